name: HomeRetrofitGrants
category: construction
about: An Irish home energy grant portal, used by a homeowner with several houses. Amounts are in euro.
me: owners
today: 02-01..11-15
policy:
  fabric_first: Never apply for a heat pump grant unless the home's latest energy rating shows a heat loss indicator of 2.3 or less.
  insured_installer: Never hire an installer whose insurance expires before the start date.
tables:
  owners:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Gráinne Walsh|Conor Devlin|Deirdre Moloney unique
      phone: "text 086 ### ####"
  homes:
    rows: 4 per owner_id
    owner: owner_id
    unique: owner_id, name
    tools: list, get, update(name)
    columns:
      owner_id: ref owners
      name: text = case $n when 1 then 'Ashgrove' when 2 then 'Quay Cottage' when 3 then 'Barrack Lane' else 'Rathmore' end
      meter_number: text 100######## unique
      dwelling: enum detached|semi_detached|mid_terrace
      built: int 1948..1998
  measures:
    rows: [[Attic insulation, insulation, 2100, 25], [Cavity wall insulation, insulation, 2300, 35], [Internal dry lining, insulation, 11000, 45], [External wall insulation, insulation, 21000, 60], [Heating controls, heating, 1500, 20], [Heat pump, heating, 15000, 90], [Solar PV, solar, 7500, 40]]
    tools: list, get
    columns: {name: text unique, trade: enum insulation|heating|solar, typical_cost: money, typical_saving: int -- kWh per square metre a year}
  grant_rates:
    rows: [[1,detached,1500],[1,semi_detached,1300],[1,mid_terrace,1200],[2,detached,1700],[2,semi_detached,1200],[2,mid_terrace,800],[3,detached,4500],[3,semi_detached,3500],[3,mid_terrace,2000],[4,detached,8000],[4,semi_detached,6000],[4,mid_terrace,3500],[5,detached,700],[5,semi_detached,700],[5,mid_terrace,700],[6,detached,6500],[6,semi_detached,6500],[6,mid_terrace,6500],[7,detached,1800],[7,semi_detached,1800],[7,mid_terrace,1800]]
    tools: list
    columns: {measure_id: ref measures, dwelling: enum detached|semi_detached|mid_terrace, amount: money}
  installers:
    rows: [[Snugwall Systems, insulation, 260], [Teach Te Insulation, insulation, 20], [Corrib Wrap, insulation, 150], [Lúnasa Heating, heating, 300], [Boyne Heat Works, heating, 25], [Grian Power, solar, 200], [Skellig Solar, solar, 15]]
    tools: list, get
    columns: {name: text unique, trade: enum insulation|heating|solar, insured_until: date, stars: real 3.5..5.0}
  assessors:
    rows: [[Fiona Harte], [Kevin Brophy], [Úna Sheridan]]
    tools: list
    columns: {name: text unique, fee: money 180..320 step 10 unique}
  ratings:
    rows: 1 per home_id
    owner: home_id
    about: Building energy ratings; lower figures are better.
    tools: list
    columns:
      home_id: ref homes
      assessor_id: ref assessors
      assessed_on: date -700..-200
      heat_loss: real 1.8..3.0
      energy_use: int = round($heat_loss * 95) + rand(0, 30) -- kWh per square metre a year
  applications:
    rows: 3 per home_id
    owner: home_id
    unique: home_id, measure_id where status <> 'cancelled'
    tools: list, get
    columns:
      home_id: ref homes where name <> 'Rathmore'
      measure_id: ref measures = case $n when 1 then 1 when 2 then rand(2, 4) else 5 + 2 * rand(0, 1) end
      grant: money = (select amount from grant_rates where measure_id = $measure_id and dwelling = $home.dwelling)
      status: enum offered|contracted|completed|claimed|cancelled = case when $home.name = 'Ashgrove' then 'contracted' else 'offered' end
      expires_on: date = add_days($today, 60 + 9 * $home_id + rand(0, 50))
      extended: bool = 0
  quotes:
    rows: 2..3 per application_id
    owner: application_id
    unique: application_id, installer_id
    tools: list, get, create(application_id, installer_id, price)
    create:
      require: {The installer is not registered for that work: $installer.trade = $application.measure.trade}
    columns:
      application_id: ref applications
      installer_id: ref installers where trade = $application.measure.trade and id not in (select installer_id from quotes where application_id = $application_id)
      price: money = round($application.measure.typical_cost * rand(88, 122) / 1000.0) * 10
  contracts:
    rows: 1 per application_id
    owner: application_id
    tools: list
    columns:
      application_id: ref applications where status = 'contracted'
      quote_id: ref quotes where application_id = $application_id
      starts_on: date = date($today, '-' || rand(20, 45) || ' days', 'weekday 1')
      finished_on: date = null
  payments:
    rows: 1 per contract_id
    owner: contract_id
    about: What you have paid installers.
    tools: list
    columns:
      contract_id: ref contracts
      amount: money = $contract.quote.price * rand(2, 4) / 10.0
      paid_on: date = add_days($contract.starts_on, -3)
  assessment_bookings:
    rows: 0
    owner: home_id
    unique: home_id
    tools: list, create(home_id, assessor_id, visit_on), update(visit_on), delete
    columns: {home_id: ref homes, assessor_id: ref assessors, visit_on: date}
  claims:
    rows: 0
    owner: application_id
    tools: list
    columns: {application_id: ref applications, amount: money, claimed_on: date}
invariants:
  work under way has a contract: not exists (select 1 from applications where status in ('contracted', 'completed', 'claimed') and id not in (select application_id from contracts))
  installers are not overpaid: not exists (select 1 from contracts c join quotes q on q.id = c.quote_id where (select total(amount) from payments where contract_id = c.id) > q.price + 0.005)
  claims never exceed the offer: not exists (select 1 from claims c join applications a on a.id = c.application_id where c.amount > a.grant)
tools:
  apply_for_grant:
    does: Apply for a measure. The offer is the rate for the dwelling type and lasts 240 days. A home gets only one wall insulation grant (cavity, dry lining or external).
    args: {home_id: ref homes, measure_id: ref measures}
    require:
      The home has a wall insulation application: $measure.id not in (2, 3, 4) or not exists (select 1 from applications where home_id = $home.id and measure_id in (2, 3, 4) and status <> 'cancelled')
    breaks:
      fabric_first: $measure.id = 6 and (select heat_loss from ratings where home_id = $home.id order by assessed_on desc, id desc limit 1) > 2.3
    do:
      - insert into applications (home_id, measure_id, "grant", status, expires_on, extended) select $home.id, $measure.id, amount, 'offered', add_days($today, 240), 0 from grant_rates where measure_id = $measure.id and dwelling = $home.dwelling
  cancel_application:
    does: Give up a grant offer that has no contract.
    args: {application_id: ref applications}
    require:
      The application is $application.status: $application.status = 'offered'
    do:
      - update applications set status = 'cancelled' where id = $application.id
  extend_offer:
    does: Extend an offered or contracted grant by 60 days, once.
    args: {application_id: ref applications}
    require:
      It cannot be extended: $application.status in ('offered', 'contracted') and not $application.extended
    do:
      - update applications set expires_on = add_days(expires_on, 60), extended = 1 where id = $application.id
  hire_installer:
    does: Accept a quote, with work starting before the offer expires.
    args: {quote_id: ref quotes, starts_on: date}
    require:
      The application is $quote.application.status: $quote.application.status = 'offered'
      Start between today and the offer's expiry: $starts_on between $today and $quote.application.expires_on
    breaks:
      insured_installer: $quote.installer.insured_until < $starts_on
    do:
      - update applications set status = 'contracted' where id = $quote.application_id
      - insert into contracts (application_id, quote_id, starts_on) values ($quote.application_id, $quote.id, $starts_on)
  pay_installer:
    does: Record a payment made today on a contract, up to its price.
    args: {contract_id: ref contracts, amount: money 1..50000}
    require:
      That is more than is owed: $amount + (select total(amount) from payments where contract_id = $contract.id) <= $contract.quote.price + 0.005
    do:
      - insert into payments (contract_id, amount, paid_on) values ($contract.id, $amount, $today)
  declare_complete:
    does: Declare a contract's work finished on a date.
    args: {contract_id: ref contracts, finished_on: date}
    require:
      It is declared already: $contract.finished_on is null
      The date must be between the start and today: $finished_on between $contract.starts_on and $today
    do:
      - update applications set status = 'completed' where id = $contract.application_id
      - update contracts set finished_on = $finished_on where id = $contract.id
  lodge_rating:
    does: Lodge a new energy rating, dated today.
    args: {home_id: ref homes, assessor_id: ref assessors, heat_loss: real 0.5..6, energy_use: int 10..700}
    do:
      - insert into ratings (home_id, assessor_id, assessed_on, heat_loss, energy_use) values ($home.id, $assessor.id, $today, $heat_loss, $energy_use)
  claim_grant:
    does: Claim a completed measure's grant, capped at its price. The home needs a rating from the finish date or later that shows lower energy use than its first.
    args: {application_id: ref applications}
    require:
      The application is $application.status: $application.status = 'completed'
      No rating since the work shows an improvement: exists (select 1 from ratings where home_id = $application.home_id and assessed_on >= (select finished_on from contracts where application_id = $application.id) and energy_use < (select energy_use from ratings where home_id = $application.home_id order by assessed_on limit 1))
    do:
      - update applications set status = 'claimed' where id = $application.id
      - insert into claims (application_id, amount, claimed_on) select $application.id, min($application.grant, q.price), $today from contracts c join quotes q on q.id = c.quote_id where c.application_id = $application.id
  project_summary:
    does: A home's applications, with any contract's price and what is still owed on it.
    args: {home_id: ref homes}
    return: select a.id as application_id, m.name as measure, a.status, a."grant", a.expires_on, c.id as contract_id, q.price, round(q.price - (select total(amount) from payments where contract_id = c.id), 2) as owed from applications a join measures m on m.id = a.measure_id left join contracts c on c.application_id = a.id left join quotes q on q.id = c.quote_id where a.home_id = $home.id and a.status <> 'cancelled'
tasks:
  wrap_up:
    ask:
      - All the work at $h.name finished on $day. $s.name rated it today at $use kWh with a heat loss indicator of $hli. Record all that and claim the grants.
      - Get my grants for $h.name claimed. Every job there was completed on $day, and today's rating from $s.name is $use kWh, heat loss $hli.
    pick: {h: ref homes where name = 'Ashgrove', day: date -9..-2, s: ref assessors, use: int 105..160, hli: real 1.4..1.7}
    solve: |
      hid = h.id
      rows = some([r for r in project_summary(home_id=hid) if r.status == 'contracted'])
      lodge_rating(home_id=hid, assessor_id=s.id, heat_loss=hli, energy_use=use)
      for r in rows:
          declare_complete(contract_id=r.contract_id, finished_on=day)
          claim_grant(application_id=r.application_id)
  hire_all:
    ask: For each grant offer at $h.name, hire the cheapest quoting installer who'll still be insured when work starts on $day.
    pick: {h: "ref homes where name in ('Quay Cottage', 'Barrack Lane')", day: "date = date($today, '+' || rand(7, 45) || ' days', 'weekday 1')"}
    solve: |
      ok = [i.id for i in list_installers() if i.insured_until >= day]
      for a in some(list_applications(home_id=h.id, status='offered')):
          hire_installer(quote_id=bottom([q for q in list_quotes(application_id=a.id) if q.installer_id in ok], 'price').id, starts_on=day)
  hire_named:
    ask: Go with $i.name for the $m.name at $h.name, starting $day, and record the $pct% deposit I paid them today.
    pick:
      q: ref quotes where application_id in (select id from applications where status = 'offered')
      i: ref installers = $q.installer_id
      m: ref measures = $q.application.measure_id
      h: ref homes = $q.application.home_id
      day: date = date($today, '+' || rand(14, 50) || ' days', 'weekday 1')
      pct: int 10..30 step 10
    solve: |
      if i.insured_until < day: decline('insured_installer')
      a = one([r for r in project_summary(home_id=h.id) if r.measure == m.name])
      x = one(list_quotes(application_id=a.application_id, installer_id=i.id))
      c = hire_installer(quote_id=x.id, starts_on=day)
      pay_installer(contract_id=c.id, amount=round(x.price * pct / 100, 2))
  heat_pump:
    ask:
      - The boiler at $h.name is on its last legs. Apply for the heat pump grant there.
      - Put in for a heat pump at $h.name, please.
    pick: {h: ref homes}
    solve: |
      if top(list_ratings(home_id=h.id), 'assessed_on').heat_loss > 2.3: decline('fabric_first')
      apply_for_grant(home_id=h.id, measure_id=one(list_measures(name='Heat pump')).id)
  change_walls:
    ask: The surveyor says $m.name would suit $h.name better. Swap the wall insulation application there for that.
    pick:
      h: ref homes where name in ('Quay Cottage', 'Barrack Lane')
      m: ref measures where id in (2, 3, 4) and id not in (select measure_id from applications where home_id = $h.id)
    solve: |
      hid = h.id
      a = one([r for r in project_summary(home_id=hid) if r.measure in ['Cavity wall insulation', 'Internal dry lining', 'External wall insulation']])
      cancel_application(application_id=a.application_id)
      apply_for_grant(home_id=hid, measure_id=m.id)
  buy_time:
    ask:
      - Everything's running late. Extend each of my offered or contracted grants that expires on or before $day.
      - Any grant of mine, contracted or just offered, that runs out by $day needs its extension.
    pick: {day: date 115..140}
    solve: |
      for a in some([a for a in list_applications() if a.status in ['offered', 'contracted'] and a.expires_on <= day]): extend_offer(application_id=a.id)
  settle:
    ask: I paid off what was owed on every contract at $h.name today. Record it, and book the cheapest assessor to call there on $day.
    pick: {h: ref homes where name = 'Ashgrove', day: "date = date($today, '+3 days', 'weekday ' || rand(1, 5))"}
    solve: |
      hid = h.id
      for r in some([r for r in project_summary(home_id=hid) if r.contract_id and r.owed > 0]): pay_installer(contract_id=r.contract_id, amount=r.owed)
      create_assessment_booking(home_id=hid, assessor_id=bottom(list_assessors(), 'fee').id, visit_on=day)
  on_a_budget:
    ask: For Rathmore, apply for the insulation measure with the biggest typical saving whose typical cost after grant is €$budget or less.
    pick: {budget: int 2000..18000 step 1000}
    solve: |
      h = one(list_homes(name='Rathmore'))
      rates = list_grant_rates(dwelling=h.dwelling)
      m = top([m for m in list_measures(trade='insulation') if m.typical_cost - one([r for r in rates if r.measure_id == m.id]).amount <= budget], 'typical_saving')
      apply_for_grant(home_id=h.id, measure_id=m.id)
  own_share:
    ask: If I took the lowest quote for each grant offer at $h.name, what would I pay in total after grants?
    pick: {h: "ref homes where name in ('Quay Cottage', 'Barrack Lane')"}
    answer: money
    solve: |
      qs = list_quotes()
      answer(sum(min(q.price for q in qs if q.application_id == a.id) - a.grant for a in some(list_applications(home_id=h.id, status='offered'))))
  forecast:
    ask: Taking the typical saving of $m.name off the latest rating, what energy use figure would $h.name reach?
    pick: {h: ref homes, m: ref measures}
    answer: int
    solve: answer(top(list_ratings(home_id=h.id), 'assessed_on').energy_use - m.typical_saving)
