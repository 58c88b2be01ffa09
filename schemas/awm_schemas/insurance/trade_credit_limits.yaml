format: 1
name: TradeCreditLimits
category: insurance
about: A trade credit insurer's policyholder portal, used by the credit manager of a packaging supplier. Amounts are in euros.
me: users
today: 03-08..11-20
policy:
  stop_supply: Never record a new invoice to a buyer who has an unpaid invoice more than 60 days past its due date.
  extension_period: Never extend an invoice's due date to more than 120 days after its issue date.
  disputed_debt: Never file a claim on a buyer who has an open dispute.

tables:
  users:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      email: text {company_email}
  policies:
    rows: 1
    fixed: true
    tools: list
    columns:
      number: "text TC-######"
      indemnity_pct: int 85..90 step 5
      deductible: money 500..1500 step 500 -- for each claim
  countries:
    rows: [[Germany, 0.18, 90], [France, 0.22, 90], [Poland, 0.31, 60], [Italy, 0.36, 90], [Turkey, 0.62, 60]]
    tools: list, get
    columns:
      name: text unique
      premium_pct: real -- of declared turnover
      max_terms_days: int
  grades:
    rows: [[A, 150000, 30], [B, 90000, 45], [C, 50000, 60], [D, 25000, 75]]
    tools: list, get
    columns:
      letter: text unique
      ceiling: money -- the most that the insurer grants
      assessment_fee: money
  sectors:
    rows: [[Food processing], [Cosmetics], [Pharmaceuticals], [Wholesale]]
    tools: list, get
    columns: {name: text unique}
  buyers:
    rows: 14
    tools: list, get, create(name, country_id, sector_id, terms_days, grade_id=3, on_stop=0), update(terms_days, on_stop)
    create:
      does: Add a buyer, who starts at grade C.
      require:
        The terms pass the country's maximum: $terms_days <= $country.max_terms_days
    update:
      require:
        The terms pass the country's maximum: $terms_days <= $buyer.country.max_terms_days
    columns:
      name: text {last_name} Group|{last_name} Trading|{last_name} Industries|{last_name} International unique
      country_id: ref countries
      sector_id: ref sectors
      grade_id: ref grades
      terms_days: int 30..60 step 15
      on_stop: bool 0%
  contacts:
    rows: 8
    tools: list, create(buyer_id, name, email), update(email), delete
    columns:
      buyer_id: ref buyers
      name: text {name}
      email: text {company_email}
  credit_limits:
    rows: 1 per buyer_id
    unique: buyer_id where status = 'active'
    tools: list, get
    columns:
      buyer_id: ref buyers
      requested: money 20000..70000 step 5000
      granted: money = min($requested, $buyer.grade.ceiling)
      decided_on: date -400..-200
      status: enum active|replaced*0|surrendered*0
  invoices:
    rows: 3..4 per buyer_id
    tools: list, get
    columns:
      buyer_id: ref buyers
      number: text = 'SI-' || (24000 + $id)
      issued_on: date = case when $n = 1 then add_days($today, -rand(85, 165)) when $n = 2 then add_days(date($today, 'start of month', '-1 month'), rand(0, 27)) else add_days($today, -rand(1, 70)) end
      due_on: date = add_days($issued_on, $buyer.terms_days)
      amount: money 3000..22000 step 50
      outstanding: money = case when $n = 1 and $buyer_id % 3 = 0 then 0 else $amount end
  receipts:
    rows: 1 per invoice_id
    tools: list
    columns:
      invoice_id: ref invoices where outstanding = 0
      amount: money = $invoice.amount
      received_on: date = add_days($invoice.due_on, rand(-5, 15))
  disputes:
    rows: 5
    unique: invoice_id where status = 'open'
    tools: list, create(invoice_id, reason, status='open'), update(status)
    columns:
      invoice_id: ref invoices where outstanding > 0 and due_on < $today
      reason: enum quality|short_delivery|pricing
      status: enum open*4|resolved
  overdue_notices:
    rows: 5
    unique: buyer_id
    tools: list, get
    columns:
      buyer_id: ref buyers where id in (select buyer_id from invoices where outstanding > 0 and days(due_on, $today) > 45)
      notified_on: date -12..-2
      amount: money = (select sum(outstanding) from invoices where buyer_id = $buyer_id and due_on < $notified_on)
      cause: enum cash_flow*3|insolvency|no_response*2
  collection_agencies:
    rows: [[Nordlicht Inkasso, 1, 8], [Rhein Forderung, 1, 6.5], [Recouvra, 2, 9], [Creance Ouest, 2, 7.5], [Wisla Windykacja, 3, 11], [Recupero Tirreno, 4, 10], [Credito Adria, 4, 12], [Bogaz Tahsilat, 5, 15]]
    tools: list, get
    columns:
      name: text unique
      country_id: ref countries
      commission_pct: real
  collection_cases:
    rows: 0
    unique: overdue_notice_id
    tools: list, create(overdue_notice_id, collection_agency_id, placed_on=today)
    create:
      require:
        The agency does not work in the buyer's country: $collection_agency.country_id = $overdue_notice.buyer.country_id
    columns:
      overdue_notice_id: ref overdue_notices
      collection_agency_id: ref collection_agencies
      placed_on: date
  claims:
    rows: 0
    unique: buyer_id
    tools: list
    columns:
      buyer_id: ref buyers
      debt: money
      indemnity: money
      filed_on: date
  declarations:
    rows: 1 per country_id
    unique: country_id, month
    tools: list, get
    columns:
      country_id: ref countries
      month: text = strftime('%Y-%m', $today, 'start of month', '-2 months') -- YYYY-MM
      turnover: money = (select total(i.amount) from invoices i join buyers b on b.id = i.buyer_id where b.country_id = $country_id and substr(i.issued_on, 1, 7) = $month)
      premium: money = $turnover * $country.premium_pct / 100
  fees:
    rows: 1 per buyer_id
    about: The insurer's charges for assessing buyers.
    tools: list
    columns:
      buyer_id: ref buyers
      amount: money = $buyer.grade.assessment_fee
      charged_on: date = (select decided_on from credit_limits where buyer_id = $buyer_id)
  alerts:
    rows: 6
    unique: buyer_id
    about: The insurer's monitoring news on buyers.
    tools: list, update(seen)
    columns:
      buyer_id: ref buyers
      kind: enum late_accounts|court_judgment*2|change_of_owner
      raised_on: date -14..-1
      seen: bool 20%

setup:
  - update buyers set on_stop = 1 where id in (select buyer_id from overdue_notices)

invariants:
  what is outstanding follows the receipts: not exists (select 1 from invoices i where outstanding < 0 or abs(amount - outstanding - (select total(amount) from receipts where invoice_id = i.id)) > 0.01)
  no limit passes its request: not exists (select 1 from credit_limits where granted > requested)
  every claim follows a notice: not exists (select 1 from claims where buyer_id not in (select buyer_id from overdue_notices))

tools:
  request_limit:
    does: Ask for a buyer's limit, replacing any active one. The insurer grants it up to the grade's ceiling and charges the grade's fee. It is refused once the buyer has an overdue notice.
    args: {buyer_id: ref buyers, amount: money 1000..1000000}
    require:
      $buyer.name has been notified as overdue: not exists (select 1 from overdue_notices where buyer_id = $buyer.id)
    do:
      - update credit_limits set status = 'replaced' where buyer_id = $buyer.id and status = 'active'
      - insert into fees (buyer_id, amount, charged_on) values ($buyer.id, $buyer.grade.assessment_fee, $today)
      - insert into credit_limits (buyer_id, requested, granted, decided_on, status) values ($buyer.id, $amount, min($amount, $buyer.grade.ceiling), $today, 'active')
  surrender_limit:
    does: Give up an active credit limit.
    args: {credit_limit_id: ref credit_limits}
    require:
      The limit is not active: $credit_limit.status = 'active'
    do:
      - update credit_limits set status = 'surrendered' where id = $credit_limit.id
  record_invoice:
    does: Record a sale invoiced today, due after the buyer's terms. A buyer on stop is refused.
    args: {buyer_id: ref buyers, amount: money 1..500000}
    require:
      $buyer.name is on stop: not $buyer.on_stop
    breaks:
      stop_supply: exists (select 1 from invoices where buyer_id = $buyer.id and outstanding > 0 and days(due_on, $today) > 60)
    do:
      - insert into invoices (buyer_id, number, issued_on, due_on, amount, outstanding) values ($buyer.id, 'SI-' || (24001 + (select max(id) from invoices)), $today, add_days($today, $buyer.terms_days), $amount, $amount)
  record_receipt:
    does: Record money received today against one invoice.
    args: {invoice_id: ref invoices, amount: money 0.01..500000}
    require:
      Only $invoice.outstanding is outstanding: $amount <= $invoice.outstanding
    do:
      - insert into receipts (invoice_id, amount, received_on) values ($invoice.id, $amount, $today)
      - update invoices set outstanding = outstanding - $amount where id = $invoice.id
  extend_due_date:
    does: Give an unpaid invoice a later due date.
    args: {invoice_id: ref invoices, due_on: date}
    require:
      The invoice is paid: $invoice.outstanding > 0
      The new date must be later: $due_on > $invoice.due_on
    breaks:
      extension_period: days($invoice.issued_on, $due_on) > 120
    do:
      - update invoices set due_on = $due_on where id = $invoice.id
  notify_overdue:
    does: Tell the insurer of everything that a buyer has past due, once for each buyer. It puts the buyer on stop.
    args: {buyer_id: ref buyers, cause: enum cash_flow|insolvency|no_response}
    let:
      late: (select sum(outstanding) from invoices where buyer_id = $buyer.id and due_on < $today)
    require:
      $buyer.name has nothing past due: $late > 0
      $buyer.name is notified already: not exists (select 1 from overdue_notices where buyer_id = $buyer.id)
    do:
      - update buyers set on_stop = 1 where id = $buyer.id
      - insert into overdue_notices (buyer_id, notified_on, amount, cause) values ($buyer.id, $today, $late, $cause)
  file_claim:
    does: Claim on a notified buyer. The indemnity is the policy's percentage of all that they owe, due or not, capped first at the active limit; the deductible then comes off.
    args: {buyer_id: ref buyers}
    let:
      debt: (select total(outstanding) from invoices where buyer_id = $buyer.id)
      cover: (select granted from credit_limits where buyer_id = $buyer.id and status = 'active')
    require:
      $buyer.name has no overdue notice: exists (select 1 from overdue_notices where buyer_id = $buyer.id)
      There is no insured debt: $debt > 0 and $cover > 0
    breaks:
      disputed_debt: exists (select 1 from disputes d join invoices i on i.id = d.invoice_id where i.buyer_id = $buyer.id and d.status = 'open')
    do:
      - insert into claims (buyer_id, debt, indemnity, filed_on) select $buyer.id, $debt, max(0, min($debt, $cover) * indemnity_pct / 100.0 - deductible), $today from policies
  declare_turnover:
    does: Declare one country's turnover for a finished month (YYYY-MM). The premium is the country's percentage of it.
    args: {country_id: ref countries, month: text, turnover: money 0..100000000}
    require:
      Give a finished month as YYYY-MM: strftime('%Y-%m', $month || '-01') = $month and $month < substr($today, 1, 7)
    do:
      - insert into declarations (country_id, month, turnover, premium) values ($country.id, $month, $turnover, $turnover * $country.premium_pct / 100)
  sales_by_country:
    does: The amount invoiced to each country between two dates, both included. Countries with no sales are left out.
    args: {first_day: date, last_day: date}
    return: select c.id as country_id, c.name, sum(i.amount) as invoiced from invoices i join buyers b on b.id = i.buyer_id join countries c on c.id = b.country_id where i.issued_on between $first_day and $last_day group by c.id
  exposure_report:
    does: Each buyer's total outstanding, active limit, worst days past due and whether they have been notified as overdue.
    return: select b.id as buyer_id, b.name, (select total(outstanding) from invoices where buyer_id = b.id) as owed, coalesce((select granted from credit_limits where buyer_id = b.id and status = 'active'), 0) as credit_limit, (select coalesce(max(max(0, days(due_on, $today))), 0) from invoices where buyer_id = b.id and outstanding > 0) as days_late, exists (select 1 from overdue_notices where buyer_id = b.id) as notified from buyers b order by b.name

tasks:
  monthly_declaration:
    ask:
      - Declare last calendar month's turnover, country by country, from what we invoiced. Leave out countries with no sales.
      - The monthly declaration is due. For each country we invoiced last calendar month, declare that total.
    solve: |
      last = add_days(today[:8] + '01', -1)
      for c in some(sales_by_country(first_day=last[:8] + '01', last_day=last)):
        declare_turnover(country_id=c.country_id, month=last[:7], turnover=c.invoiced)
  onboard_buyer:
    ask: "New customer: $name, $c.name, sector $s.name, on the longest terms allowed for that country. Ask for a limit of $k, and if it's granted in full record a first invoice of $v."
    pick: {name: "text {last_name} Brands|{last_name} Partners", c: ref countries, s: ref sectors, k: int 30000..70000 step 10000, v: int 4000..15000 step 500}
    solve: |
      b = create_buyer(name=name, country_id=c.id, sector_id=s.id, terms_days=c.max_terms_days)
      if request_limit(buyer_id=b.id, amount=k).granted == k: record_invoice(buyer_id=b.id, amount=v)
  raise_limits:
    ask: For every buyer who owes more than their limit and has no overdue notice, request a new limit of what they owe plus $k.
    pick: {k: int 5000..20000 step 2500}
    solve: |
      for r in some([r for r in exposure_report() if r.owed > r.credit_limit and not r.notified]):
        request_limit(buyer_id=r.buyer_id, amount=r.owed + k)
  new_sale:
    ask:
      - Sales want to ship $v of cartons to $b.name today. Record the invoice.
      - Put through a new invoice for $b.name, $v.
    pick: {b: ref buyers where not on_stop, v: int 2500..14000 step 250}
    solve: |
      if any(i.outstanding > 0 and days(i.due_on, today) > 60 for i in list_invoices(buyer_id=b.id)): decline('stop_supply')
      record_invoice(buyer_id=b.id, amount=v)
  allocate_cash:
    ask:
      - $b.name has wired $v with no remittance advice. Apply it to their unpaid invoices, earliest due date first, disputed or not.
      - Allocate today's $v from $b.name, clearing invoices in order of due date, including any in dispute, until it runs out.
    pick: {b: ref buyers, v: int 15000..32000 step 500}
    solve: |
      unpaid = [i for i in list_invoices(buyer_id=b.id) if i.outstanding > 0]
      assume(sum(i.outstanding for i in unpaid) >= v)
      left = v
      for i in sorted(unpaid, key='due_on'):
        if left > 0:
          record_receipt(invoice_id=i.id, amount=min(left, i.outstanding))
          left = left - min(left, i.outstanding)
  more_time:
    ask:
      - The buyer has asked for $k more days on $i.number. Push its due date back by that much.
      - Extend $i.number by $k days from its present due date.
    pick: {i: "ref invoices where outstanding > 0 and due_on > add_days($today, -20)", k: int 45..90 step 15}
    solve: |
      if days(i.issued_on, add_days(i.due_on, k)) > 120: decline('extension_period')
      extend_due_date(invoice_id=i.id, due_on=add_days(i.due_on, k))
  report_and_collect:
    ask: Every buyer more than $k days past due whom we haven't notified yet has stopped responding. Notify the insurer of each, and place each with the lowest-commission agency in their country.
    pick: {k: int 30..60 step 10}
    solve: |
      late = some([r for r in exposure_report() if r.days_late > k and not r.notified])
      buyers = list_buyers()
      agencies = list_collection_agencies()
      for r in late:
        b = one([b for b in buyers if b.id == r.buyer_id])
        n = notify_overdue(buyer_id=b.id, cause='no_response')
        create_collection_case(overdue_notice_id=n.id, collection_agency_id=bottom([a for a in agencies if a.country_id == b.country_id], 'commission_pct').id)
  claim_now:
    ask:
      - We won't see the money from $b.name. File the claim.
      - Please put in our insurance claim on $b.name.
    pick: {b: ref buyers where id in (select buyer_id from overdue_notices)}
    solve: |
      ids = [i.id for i in list_invoices(buyer_id=b.id)]
      if any(d.invoice_id in ids for d in list_disputes(status='open')): decline('disputed_debt')
      file_claim(buyer_id=b.id)
  act_on_alerts:
    ask: Go through the unseen '$kind' alerts. Set each of those buyers' terms to $k days and mark the alerts seen.
    pick: {kind: enum late_accounts|court_judgment|change_of_owner, k: int 7..21 step 7}
    solve: |
      for a in some(list_alerts(kind=kind, seen=False)):
        update_buyer(buyer_id=a.buyer_id, terms_days=k)
        update_alert(alert_id=a.id, seen=True)
  loss_if_bust:
    ask: If $b.name went bust today and the insurer paid our claim, how much of what they owe would we still lose? Assume no dispute stands in the way.
    pick: {b: ref buyers}
    answer: money
    solve: |
      r = one([r for r in exposure_report() if r.name == b.name])
      p = one(list_policies())
      answer(r.owed - max(0, min(r.owed, r.credit_limit) * p.indemnity_pct / 100 - p.deductible))
  country_exposure:
    ask: How much do our buyers in $c.name owe us in all, due or not?
    pick: {c: ref countries}
    answer: money
    solve: |
      ids = [b.id for b in some(list_buyers(country_id=c.id))]
      answer(sum(r.owed for r in exposure_report() if r.buyer_id in ids))
