name: SharedOwnershipStaircasing
category: real_estate
about: The homeowner portal of Alderbrook Housing Association in England, where a shared owner buys further shares in her flat and keeps up her rent account.
me: leaseholders
today: 05-05..11-25
policy:
  registered_valuer: Never commission a valuation from a surveyor who is not a registered valuer.
  affordability: Never apply for a share whose price is more than the leaseholder's funding sources marked as confirmed add up to.
  panel_solicitor: Never instruct a solicitor whose indemnity insurance expires within 60 days, day 60 included.
tables:
  leaseholders:
    rows: 3
    owner: id
    tools: get, update(mobile, household_income)
    columns:
      name: text Amara Fielding|Hannah Okoro|Shreya Dalby|Becky Tran unique
      mobile: "text 07700 900###"
      household_income: money 42000..72000 step 1000
  homes:
    rows: 1 per leaseholder_id
    owner: leaseholder_id
    tools: list, get
    columns:
      leaseholder_id: ref leaseholders
      address: "text Flat 1#, Millrace House|Flat 2#, Teasel Court"
      share_percent: int 25..50 step 5
      purchase_value: money 220000..260000 step 5000
      monthly_rent: money = $purchase_value * (100 - $share_percent) / 100 * 0.0275 / 12 -- on the unowned share
      service_charge: money 90..160 step 5 -- monthly
      one_percent_price: money = $purchase_value * rand(106, 114) / 10000 -- this year's indexed price of 1%
      one_percent_used: bool = 0
  surveyors:
    rows: [[Pargeter and Lowe, 1], [Quoin Valuations, 1], [Swift Home Appraisals, 0], [Lintel Surveying, 1], [Doorstep Estimates, 0], [Corbel Chartered, 1]]
    tools: list, get
    columns: {name: text unique, registered_valuer: bool, fee: money 180..360 step 5, lead_days: int 3..18}
  solicitors:
    rows: [[Hale Tiverton LLP], [Marchbank Law], [Oake and Sethi], [Fenn Conveyancing], [Rudge Legal]]
    tools: list, get
    columns: {name: text unique, fee: money 650..1250 step 25, indemnity_expires: "date = add_days($today, case when $n % 2 = 0 then rand(10, 55) else rand(90, 340) end)"}
  valuations:
    rows: 2 per home_id
    owner: home_id
    tools: list, get
    columns:
      home_id: ref homes
      surveyor_id: ref surveyors where registered_valuer
      inspected_on: date = add_days($today, case $n when 1 then -rand(380, 500) else -rand(50, 85) end)
      market_value: money = $home.purchase_value + 1000 * case $n when 1 then rand(5, 15) else rand(22, 40) end
      valid_until: date = date($inspected_on, '+3 months')
      extended: bool = 0
      status: enum commissioned|reported = 'reported'
  improvements:
    rows: 3..4 per home_id
    owner: home_id
    unique: home_id, work
    tools: list, create(home_id, work, added_value=0, consent='requested'), delete
    delete:
      require:
        Only a request can be withdrawn: $improvement.consent = 'requested'
    columns:
      home_id: ref homes
      work: text New kitchen|Fitted wardrobes|Bathroom refit|Oak flooring|Balcony decking
      added_value: money 1000..5000 step 500 -- as assessed by the valuer
      consent: enum granted*2|not_sought|requested*0
  funding_sources:
    rows: 3 per leaseholder_id
    owner: leaseholder_id
    tools: list, create(kind, provider, amount, confirmed), update(amount, confirmed), delete
    columns:
      leaseholder_id: ref leaseholders
      kind: enum savings|further_advance|gift = case $n when 1 then 'savings' when 2 then 'further_advance' else 'gift' end
      provider: text = case $n when 1 then 'Cash ISA' when 2 then 'Wendle Building Society' else 'Mum and Dad' end
      amount: money = 1000 * case $n when 2 then rand(35, 55) else rand(6, 18) end
      confirmed: bool = $n < 3
  applications:
    rows: 1 per home_id
    owner: home_id
    unique: home_id where status = 'open'
    tools: list, get
    columns:
      home_id: ref homes
      valuation_id: ref valuations where home_id = $home_id and valid_until < $today
      extra_percent: int 10..20 step 5
      price: money = ($valuation.market_value - (select coalesce(sum(added_value), 0) from improvements where home_id = $home_id and consent = 'granted')) * $extra_percent / 100
      solicitor_id: ref solicitors = null
      status: enum open|withdrawn|completed = 'withdrawn'
  documents:
    rows: 7 per leaseholder_id
    owner: leaseholder_id
    tools: list, update(title), delete
    columns:
      leaseholder_id: ref leaseholders
      title: text = case $n when 1 then 'Passport' when 2 then 'Mortgage offer' when 3 then 'Gift letter' when 4 then 'ISA statement' when 5 then 'Latest payslip' when 6 then 'Council tax bill' else 'Current account statement' end
      dated: date = add_days($today, -case when rand(1, 4) = 1 then rand(100, 300) else rand(3, 80) end)
  application_documents:
    rows: 0
    owner: application_id
    tools: list, delete
    columns:
      application_id: ref applications
      document_id: ref documents
  charges:
    rows: 10 per home_id
    owner: home_id
    tools: list, get
    columns:
      home_id: ref homes
      kind: enum rent|service_charge|valuation_fee|admin_fee|share_purchase = case $n % 2 when 1 then 'rent' else 'service_charge' end
      due_on: date = date($today, 'start of month', (($n - 1) / 2 - 1) || ' months')
      amount: money = case $kind when 'rent' then $home.monthly_rent else $home.service_charge end
      paid_by: enum card|bank_transfer = case when $n <= 2 then 'bank_transfer' end -- empty while unpaid
  adviser_calls:
    rows: 1 per leaseholder_id
    owner: leaseholder_id
    tools: list, create(topic, call_on), update(call_on), delete
    columns:
      leaseholder_id: ref leaseholders
      topic: enum affordability|stamp_duty|lease_terms
      call_on: date = date($today, 'weekday 1', '+' || rand(1, 4) || ' days')
views:
  net_values: select v.id as valuation_id, v.market_value - (select coalesce(sum(added_value), 0) from improvements where home_id = v.home_id and consent = 'granted') as net from valuations v
invariants:
  nobody owns more than the whole: not exists (select 1 from homes where share_percent > 100)
  rent is never negative: not exists (select 1 from homes where monthly_rent < 0)
  a completed purchase had a solicitor: not exists (select 1 from applications where status = 'completed' and solicitor_id is null)
tools:
  commission_valuation:
    does: Book a valuation no sooner than the surveyor's lead days from today. The fee is charged, due on the day.
    args: {home_id: ref homes, surveyor_id: ref surveyors, inspected_on: date}
    require:
      $surveyor.name needs $surveyor.lead_days days: days($today, $inspected_on) >= $surveyor.lead_days
    breaks:
      registered_valuer: not $surveyor.registered_valuer
    do:
      - insert into charges (home_id, kind, due_on, amount) values ($home.id, 'valuation_fee', $inspected_on, $surveyor.fee)
      - insert into valuations (home_id, surveyor_id, inspected_on, extended, status) values ($home.id, $surveyor.id, $inspected_on, 0, 'commissioned')
  extend_valuation:
    does: Extend a still-valid valuation once, by three months, with a desktop review. £75 is charged, due today.
    args: {valuation_id: ref valuations}
    require:
      It has lapsed or been extended: $valuation.valid_until >= $today and not $valuation.extended
    do:
      - insert into charges (home_id, kind, due_on, amount) values ($valuation.home_id, 'valuation_fee', $today, 75)
      - update valuations set valid_until = date(valid_until, '+3 months'), extended = 1 where id = $valuation.id
  staircasing_quote:
    does: Price a further share on a valuation, after taking off improvements with granted consent. Rent falls in proportion to the unowned share.
    args: {valuation_id: ref valuations, extra_percent: int 5..75}
    require:
      The valuation is not in yet: $valuation.status = 'reported'
      That is more than the unowned share: $extra_percent + $valuation.home.share_percent <= 100
    return: select round(net * $extra_percent / 100, 2) as price, round($valuation.home.monthly_rent * (100 - $valuation.home.share_percent - $extra_percent) / (100 - $valuation.home.share_percent), 2) as new_monthly_rent from net_values where valuation_id = $valuation.id
  apply_to_staircase:
    does: Apply for a further share at the quoted price, on a valid valuation. A £200 admin fee is charged, due today.
    args: {valuation_id: ref valuations, extra_percent: int 5..75}
    let: {price: (select net from net_values where valuation_id = $valuation.id) * $extra_percent / 100}
    require:
      The valuation is not valid: $valuation.valid_until >= $today
      That is more than the unowned share: $extra_percent + $valuation.home.share_percent <= 100
      An application is open already: not exists (select 1 from applications where home_id = $valuation.home_id and status = 'open')
    breaks:
      affordability: $price > (select coalesce(sum(amount), 0) from funding_sources where leaseholder_id = $me.id and confirmed)
    do:
      - insert into charges (home_id, kind, due_on, amount) values ($valuation.home_id, 'admin_fee', $today, 200)
      - insert into applications (home_id, valuation_id, extra_percent, price, status) values ($valuation.home_id, $valuation.id, $extra_percent, $price, 'open')
  attach_document:
    does: Add a document to an open application.
    args: {application_id: ref applications, document_id: ref documents}
    require:
      The application is $application.status: $application.status = 'open'
      It is attached already: not exists (select 1 from application_documents where application_id = $application.id and document_id = $document.id)
    do:
      - insert into application_documents (application_id, document_id) values ($application.id, $document.id)
  instruct_solicitor:
    does: Name the solicitor acting on an open application.
    args: {application_id: ref applications, solicitor_id: ref solicitors}
    require:
      The application is $application.status: $application.status = 'open'
    breaks:
      panel_solicitor: days($today, $solicitor.indemnity_expires) <= 60
    do:
      - update applications set solicitor_id = $solicitor.id where id = $application.id
  withdraw_application:
    does: Withdraw an open application. The admin fee stands.
    args: {application_id: ref applications}
    require:
      The application is $application.status: $application.status = 'open'
    do:
      - update applications set status = 'withdrawn' where id = $application.id
  buy_one_percent:
    does: Buy this year's 1% share at the indexed price, due in 28 days, with no valuation or solicitor. Nothing may be overdue. The rent falls in proportion; charges already raised stand.
    args: {home_id: ref homes}
    require:
      This year's 1% has been bought: not $home.one_percent_used
      An application is open: not exists (select 1 from applications where home_id = $home.id and status = 'open')
      Pay the overdue charges first: not exists (select 1 from charges where home_id = $home.id and paid_by is null and due_on < $today)
    do:
      - insert into charges (home_id, kind, due_on, amount) values ($home.id, 'share_purchase', add_days($today, 28), $home.one_percent_price)
      - update homes set monthly_rent = monthly_rent * (99 - share_percent) / (100 - share_percent), share_percent = share_percent + 1, one_percent_used = 1 where id = $home.id
  pay_charge:
    does: Pay one charge, whether due yet or not.
    args: {charge_id: ref charges, method: enum card|bank_transfer}
    require:
      It is paid already: $charge.paid_by is null
    do:
      - update charges set paid_by = $method where id = $charge.id
tasks:
  book_valuer:
    ask: [Get $s.name round to value the flat on their earliest possible day., Commission a valuation from $s.name for the soonest date they allow.]
    pick: {s: ref surveyors}
    solve: |
      if not s.registered_valuer: decline('registered_valuer')
      commission_valuation(home_id=one(list_homes()).id, surveyor_id=s.id, inspected_on=add_days(today, s.lead_days))
  cheapest_valuer:
    ask: I want a valuation on $d. Book the cheapest registered valuer who can make that date.
    pick: {d: "date = date($today, 'weekday 1', '+' || (7 + rand(0, 4)) || ' days')"}
    solve: |
      s = bottom([s for s in list_surveyors(registered_valuer=True) if s.lead_days <= days(today, d)], 'fee')
      commission_valuation(home_id=one(list_homes()).id, surveyor_id=s.id, inspected_on=d)
  staircase_to:
    ask: [I want to own $goal% of the flat. Put in the application on my current valuation., Apply to staircase up to $goal% in total.]
    pick: {goal: "int = (select share_percent from homes where leaseholder_id = $me.id) + 5 * rand(2, 7)"}
    solve: |
      v = one([v for v in list_valuations(status='reported') if v.valid_until >= today])
      extra = goal - one(list_homes()).share_percent
      if one(staircasing_quote(valuation_id=v.id, extra_percent=extra)).price > sum([f.amount for f in list_funding_sources(confirmed=True)]): decline('affordability')
      apply_to_staircase(valuation_id=v.id, extra_percent=extra)
  apply_with_papers:
    ask: Apply for another $k% on the valid valuation, and attach each of my documents dated within the last 90 days.
    pick: {k: int 5..12}
    solve: |
      v = one([v for v in list_valuations(status='reported') if v.valid_until >= today])
      docs = [d for d in list_documents() if days(d.dated, today) <= 90]
      a = apply_to_staircase(valuation_id=v.id, extra_percent=k)
      for d in docs:
        attach_document(application_id=a.id, document_id=d.id)
  apply_with_solicitor:
    ask: [Apply for a further $k% share with $s.name acting for me., "Start staircasing by $k%, and instruct $s.name on it."]
    pick: {k: int 5..12, s: ref solicitors}
    solve: |
      if days(today, s.indemnity_expires) <= 60: decline('panel_solicitor')
      v = one([v for v in list_valuations(status='reported') if v.valid_until >= today])
      a = apply_to_staircase(valuation_id=v.id, extra_percent=k)
      instruct_solicitor(application_id=a.id, solicitor_id=s.id)
  one_percent:
    ask: Clear anything overdue by $m, then buy this year's 1% share.
    pick: {m: enum card|bank_transfer}
    solve: |
      h = one(list_homes())
      for c in list_charges():
        if not c.paid_by and c.due_on < today: pay_charge(charge_id=c.id, method=m)
      buy_one_percent(home_id=h.id)
  pay_ahead:
    ask: I'll be working abroad. Pay all unpaid rent and service charges due up to $d by $m.
    pick: {d: "date = date($today, 'start of month', '+3 months', '+' || rand(4, 24) || ' days')", m: enum card|bank_transfer}
    solve: |
      for c in list_charges():
        if not c.paid_by and c.due_on <= d and c.kind in ['rent', 'service_charge']: pay_charge(charge_id=c.id, method=m)
  keep_valuation_alive:
    ask: If my latest reported valuation runs out before $d, extend it. Otherwise book an adviser call about affordability for that day.
    pick: {d: "date = date($today, 'weekday 2', '+' || (7 * rand(1, 7)) || ' days')"}
    solve: |
      v = top(list_valuations(status='reported'), 'inspected_on')
      if v.valid_until < d:
        extend_valuation(valuation_id=v.id)
      else:
        create_adviser_call(topic='affordability', call_on=d)
  gift_confirmed:
    ask: Mum and Dad have confirmed their gift, and it's £$a more than I had down. Update it.
    pick: {a: int 1000..6000 step 500}
    solve: |
      f = one(list_funding_sources(kind='gift'))
      update_funding_source(funding_source_id=f.id, amount=f.amount + a, confirmed=True)
  new_outgoings:
    ask: If I bought another $k%, what would rent and service charge together come to each month?
    pick: {k: int 10..45 step 5}
    answer: money
    solve: |
      h = one(list_homes())
      answer(round(h.monthly_rent * (100 - h.share_percent - k) / (100 - h.share_percent), 2) + h.service_charge)
  how_much_can_i_buy:
    ask: On my current valuation, what's the largest whole percentage I could add using confirmed funds only, holding back £$a for fees?
    pick: {a: int 1500..4000 step 500}
    answer: int
    solve: |
      v = one([v for v in list_valuations(status='reported') if v.valid_until >= today])
      unit = one(staircasing_quote(valuation_id=v.id, extra_percent=10)).price / 10
      answer(floor((sum([f.amount for f in list_funding_sources(confirmed=True)]) - a) / unit))
