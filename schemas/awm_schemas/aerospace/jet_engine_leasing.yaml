name: JetEngineLeasing
category: aerospace
about: A Shannon spare-engine lessor's asset system, used by the asset manager who bills maintenance reserves, approves shop visits and takes engines back. Amounts are US dollars.
me: managers
today: 02-10..11-25
policy:
  approval_limit: Never approve a shop visit whose quote is more than the manager's own approval limit.
  arrears_block: Never pay a reserve claim to a lessee that has an unpaid invoice more than 30 days past its due date.
  insured_term: Never extend a lease to a date after the lessee's insurance expires.
tables:
  managers:
    rows: [[Aoife Considine, 3500000], [Declan Hehir, 2000000]]
    tools: list
    columns: {name: text, approval_limit: money}
  lessees:
    rows: [[Aerolume, Portugal], [Kestrava Air, Poland], [Monsoonwing, Vietnam], [Altipampa, Chile], [Sahelia Express, Senegal], [Norvinter, Finland], [Coralreach, Fiji]]
    tools: list, get, update(insured_until, terms_days)
    columns:
      name: text unique
      country: text
      terms_days: int 15..30 step 15
      insured_until: date 200..520
  models:
    rows: [[TF56-7, 195, 160], [TF56-5, 210, 172], [VX25-A, 265, 188]]
    tools: list
    columns:
      name: text unique
      hour_rate: money -- standard restoration reserve per flight hour
      cycle_rate: money -- standard life-limited part reserve per cycle
  shops:
    rows: [[Brennholt Turbines, Germany, 65], [Tagusprop, Portugal, 80], [Selatan Aero Works, Malaysia, 55], [Cwmdare Engine Services, Wales, 72]]
    tools: list, get, update(turnaround_days)
    columns: {name: text unique, country: text, turnaround_days: int}
  engines:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      esn: text = cast(874000 + $n * 137 as text) -- engine serial number
      model_id: ref models
      cycles: int 9000..15000 -- since new, as last billed
      hours: int = $cycles * 2 + rand(0, 1500)
      egt_margin: int 14..70 -- degrees Celsius
      status: enum on_lease|available = case when $n <= 16 then 'on_lease' else 'available' end
  life_limited_parts:
    rows: 3 per engine_id
    tools: list
    columns:
      engine_id: ref engines
      name: text = case $n when 1 then 'Fan disk' when 2 then 'HPT disk' else 'LPT shaft' end
      serial: "text ^^###### unique"
      cycles_left: int 1800..9000
  leases:
    rows: 16
    fixed: true
    unique: engine_id where status = 'active'
    tools: list, get
    columns:
      code: text = 'ELA-' || (300 + $n)
      engine_id: ref engines = $n
      lessee_id: ref lessees
      starts_on: date -1400..-400
      ends_on: date 3..190
      hour_rate: money = $engine.model.hour_rate + 5 * rand(-2, 3)
      cycle_rate: money = $engine.model.cycle_rate + 2 * rand(-2, 3)
      reserve_balance: money 900000..3200000 step 500
      return_egt: int 20..30 step 5 -- lowest EGT margin at redelivery
      return_cycles: int 3000..5000 step 500 -- cycles each part should have left at redelivery
      status: enum active|redelivered = 'active'
  utilisation_reports:
    rows: 2 per lease_id
    unique: lease_id, month
    tools: list
    columns:
      lease_id: ref leases
      month: text = strftime('%Y-%m', $today, 'start of month', '-' || (3 - $n) || ' months')
      cycles: int 90..180
      hours: int = $cycles * 2 + rand(-30, 50)
      billed: bool = $n = 1 or rand(1, 2) = 1
  invoices:
    rows: 1 per report_id
    tools: list, get
    columns:
      report_id: ref utilisation_reports where billed = 1
      number: text = 'INV-' || (5000 + $id)
      lessee_id: ref lessees = $report.lease.lessee_id
      lease_id: ref leases = $report.lease_id
      kind: enum reserves|redelivery = 'reserves'
      amount: money = $report.hours * $lease.hour_rate + $report.cycles * $lease.cycle_rate
      due_on: date = add_days(date($report.month || '-03', '+1 month'), $lessee.terms_days)
      paid: bool 55%
  workscopes:
    rows: [[Hot section repair, 1400000], [Core restoration, 3000000], [Full overhaul, 4300000]]
    tools: list
    columns: {name: text unique, budget: money}
  shop_visits:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      code: text = 'SV-' || (70 + $n)
      engine_id: ref engines unique
      workscope_id: ref workscopes
      status: enum proposed|approved|cancelled = 'proposed'
      shop_id: ref shops = null
      cost: money = null
      induction_on: date = null
      due_out_on: date = null
  quotes:
    rows: 3 per shop_visit_id
    unique: shop_visit_id, shop_id
    tools: list, create(shop_visit_id, shop_id, amount), update(amount)
    columns:
      shop_visit_id: ref shop_visits
      shop_id: ref shops
      amount: money = $shop_visit.workscope.budget + 5000 * rand(-50, 70)
  claims:
    rows: 9
    fixed: true
    about: Lessees' claims on their reserves for finished shop work.
    tools: list, get
    columns:
      code: text = 'RC-' || (40 + $n)
      lease_id: ref leases unique
      claimed: money 700000..2800000 step 1000
      excluded: money 0..160000 step 2000 -- foreign object damage and freight
      status: enum submitted|paid|rejected = 'submitted'
      paid_amount: money = 0
      reason: text
  borescopes:
    rows: 1 per engine_id
    tools: list, create(engine_id, result, inspected_on=today)
    columns:
      engine_id: ref engines
      inspected_on: date -200..-35
      result: enum serviceable*5|watch_item|unserviceable*0
invariants:
  reserves are never overdrawn: not exists (select 1 from leases where reserve_balance < 0)
  an engine is on lease exactly when it has an active lease: not exists (select 1 from engines e where (status = 'on_lease') != exists (select 1 from leases where engine_id = e.id and status = 'active'))
  an approved visit has a shop: not exists (select 1 from shop_visits where status = 'approved' and shop_id is null)
tools:
  bill_reserves:
    does: Invoice a utilisation report at the lease's hour and cycle rates, due after the lessee's terms. Adds the usage to the engine and takes the cycles off its parts.
    args: {report_id: ref utilisation_reports}
    require:
      That report is already billed: not $report.billed
    do:
      - update engines set cycles = cycles + $report.cycles, hours = hours + $report.hours where id = $report.lease.engine_id
      - update life_limited_parts set cycles_left = max(0, cycles_left - $report.cycles) where engine_id = $report.lease.engine_id
      - update utilisation_reports set billed = 1 where id = $report.id
      - insert into invoices (report_id, number, lessee_id, lease_id, kind, amount, due_on, paid) values ($report.id, 'INV-' || (5001 + (select count(*) from invoices)), $report.lease.lessee_id, $report.lease_id, 'reserves', $report.hours * $report.lease.hour_rate + $report.cycles * $report.lease.cycle_rate, add_days($today, $report.lease.lessee.terms_days), 0)
  correct_report:
    does: Replace the hours and cycles on an unbilled report.
    args: {report_id: ref utilisation_reports, hours: int 0..744, cycles: int 0..400}
    require:
      A billed report cannot be corrected: not $report.billed
    do:
      - update utilisation_reports set hours = $hours, cycles = $cycles where id = $report.id
  receive_payment:
    does: Mark an invoice paid in full. A reserves invoice is added to the lease's reserve balance.
    args: {invoice_id: ref invoices}
    require:
      $invoice.number is already paid: not $invoice.paid
    do:
      - update leases set reserve_balance = reserve_balance + $invoice.amount where id = $invoice.lease_id and $invoice.kind = 'reserves'
      - update invoices set paid = 1 where id = $invoice.id
  approve_shop_visit:
    does: Approve a proposed visit on one of its quotes. It is due out after the shop's turnaround.
    args: {quote_id: ref quotes, induction_on: date}
    require:
      The visit is no longer proposed: $quote.shop_visit.status = 'proposed'
      Induction cannot be in the past: $induction_on >= $today
    breaks:
      approval_limit: $quote.amount > $me.approval_limit
    do:
      - update shop_visits set status = 'approved', shop_id = $quote.shop_id, cost = $quote.amount, induction_on = $induction_on, due_out_on = add_days($induction_on, $quote.shop.turnaround_days) where id = $quote.shop_visit_id
  cancel_shop_visit:
    does: Cancel a proposed or approved visit.
    args: {shop_visit_id: ref shop_visits}
    require:
      It is already cancelled: $shop_visit.status != 'cancelled'
    do:
      - update shop_visits set status = 'cancelled' where id = $shop_visit.id
  pay_claim:
    does: Pay a submitted claim from the lease's reserves. Pays the amount claimed less exclusions, capped at the reserve balance.
    args: {claim_id: ref claims}
    let:
      amount: min($claim.claimed - $claim.excluded, $claim.lease.reserve_balance)
    require:
      $claim.code is already decided: $claim.status = 'submitted'
    breaks:
      arrears_block: exists (select 1 from invoices where lessee_id = $claim.lease.lessee_id and not paid and days(due_on, $today) > 30)
    do:
      - update leases set reserve_balance = reserve_balance - $amount where id = $claim.lease_id
      - update claims set status = 'paid', paid_amount = $amount where id = $claim.id
  reject_claim:
    does: Reject a submitted claim with a reason.
    args: {claim_id: ref claims, reason: text}
    require:
      $claim.code is already decided: $claim.status = 'submitted'
    do:
      - update claims set status = 'rejected', reason = $reason where id = $claim.id
  extend_lease:
    does: Move an active lease's end to a later date.
    args: {lease_id: ref leases, ends_on: date}
    require:
      Only an active lease can be extended, and only to a later date: $lease.status = 'active' and $ends_on > $lease.ends_on
    breaks:
      insured_term: $ends_on > $lease.lessee.insured_until
    do:
      - update leases set ends_on = $ends_on where id = $lease.id
  record_test_cell_run:
    does: Store an engine's newly measured EGT margin.
    args: {engine_id: ref engines, egt_margin: int 0..120}
    do:
      - update engines set egt_margin = $egt_margin where id = $engine.id
  accept_redelivery:
    does: End a lease today. Needs every report billed, a serviceable borescope in the last 30 days and the return EGT margin. If the part with least life is under the lease's return cycles, the shortfall is invoiced at the lease's cycle rate.
    args: {lease_id: ref leases}
    let:
      short: $lease.return_cycles - (select min(cycles_left) from life_limited_parts where engine_id = $lease.engine_id)
    require:
      The lease has ended: $lease.status = 'active'
      A utilisation report is still unbilled: not exists (select 1 from utilisation_reports where lease_id = $lease.id and not billed)
      No serviceable borescope in the last 30 days: exists (select 1 from borescopes where engine_id = $lease.engine_id and result = 'serviceable' and days(inspected_on, $today) <= 30)
      The EGT margin is under the return condition: $lease.engine.egt_margin >= $lease.return_egt
    do:
      - insert into invoices (number, lessee_id, lease_id, kind, amount, due_on, paid) select 'INV-' || (5001 + (select count(*) from invoices)), $lease.lessee_id, $lease.id, 'redelivery', $short * $lease.cycle_rate, add_days($today, $lease.lessee.terms_days), 0 where $short > 0
      - update engines set status = 'available' where id = $lease.engine_id
      - update leases set status = 'redelivered', ends_on = $today where id = $lease.id
tasks:
  month_end_billing:
    ask:
      - Month-end run, please. Bill reserves on every utilisation report that's still unbilled.
      - Any utilisation we haven't invoiced yet needs its reserves billed today, across all lessees.
    ignore: invoices.number
    solve: |
      for r in some(list_utilisation_reports(billed=False)):
          bill_reserves(report_id=r.id)
  take_back:
    ask:
      - Engine $e.esn is back from its lessee. Today's borescope was serviceable and the test cell gave a $egt degree margin. Record both, bill any outstanding utilisation and accept redelivery.
      - We're closing out the lease on ESN $e.esn. Log a serviceable borescope and an EGT margin of $egt, invoice any unbilled usage, then take the engine back.
    pick: {e: "ref engines where id in (select engine_id from leases where days($today, ends_on) < 60)", egt: int 31..48}
    ignore: invoices.number
    solve: |
      l = one(list_leases(engine_id=e.id, status='active'))
      create_borescope(engine_id=e.id, result='serviceable')
      record_test_cell_run(engine_id=e.id, egt_margin=egt)
      for r in list_utilisation_reports(lease_id=l.id, billed=False):
          bill_reserves(report_id=r.id)
      accept_redelivery(lease_id=l.id)
  cheapest_shop:
    ask:
      - Approve $v.code on its lowest quote, induction on $d.
      - Give shop visit $v.code to whoever quoted least. The engine goes in on $d.
    pick: {v: ref shop_visits where status = 'proposed', d: date 7..40}
    solve: |
      q = bottom(list_quotes(shop_visit_id=v.id), 'amount')
      if q.amount > me.approval_limit: decline('approval_limit')
      approve_shop_visit(quote_id=q.id, induction_on=d)
  settle_claim:
    ask: [Pay out reserve claim $c.code., The lessee is chasing $c.code. Release the reserves for it.]
    pick: {c: ref claims where status = 'submitted'}
    solve: |
      if any([days(i.due_on, today) > 30 for i in list_invoices(lessee_id=c.lease.lessee_id, paid=False)]): decline('arrears_block')
      pay_claim(claim_id=c.id)
  extension:
    ask:
      - Extend $l.code by $n days beyond its present end date.
      - The airline wants to keep the engine on $l.code another $n days past expiry. Put that through.
    pick: {l: ref leases where status = 'active', n: int 90..360 step 90}
    solve: |
      d = add_days(l.ends_on, n)
      if d > l.lessee.insured_until: decline('insured_term')
      extend_lease(lease_id=l.id, ends_on=d)
  revised_usage:
    ask: The operator of ESN $e.esn has revised its unbilled report to $h hours and $c cycles. Fix it and bill it.
    pick: {e: ref engines where id in (select engine_id from leases l join utilisation_reports r on r.lease_id = l.id where not billed), h: int 240..330, c: int 110..160}
    ignore: invoices.number
    solve: |
      l = one(list_leases(engine_id=e.id))
      r = one(list_utilisation_reports(lease_id=l.id, billed=False))
      correct_report(report_id=r.id, hours=h, cycles=c)
      bill_reserves(report_id=r.id)
  bank_statement:
    ask:
      - Treasury confirms that every unpaid invoice of $$x or more has been settled. Post those receipts.
      - Post payment on all open invoices of $$x and up; the wires arrived overnight.
    pick: {x: int 55000..75000 step 5000}
    solve: |
      rows = [i for i in list_invoices(paid=False) if i.amount >= x]
      assume(len(rows) >= 6)
      for i in rows:
          receive_payment(invoice_id=i.id)
  shortfall:
    ask: Going by the part lives on file now, what cycle shortfall would we invoice if the engine on $l.code came back today?
    pick: {l: ref leases where status = 'active'}
    answer: money
    solve: |
      s = l.return_cycles - min([p.cycles_left for p in list_life_limited_parts(engine_id=l.engine_id)])
      assume(s > 0)
      answer(s * l.cycle_rate)
  reserves_held:
    ask: ["How much do we hold in reserves over all active leases to $a.name?", "What's the total reserve balance on the active $a.name leases?"]
    pick: {a: ref lessees}
    answer: money
    solve: answer(sum([l.reserve_balance for l in some(list_leases(lessee_id=a.id, status='active'))]))
  margin_decides:
    ask: ESN $e.esn just tested at a $m degree EGT margin. Record it, and if that's more than 10 above its lease's return condition, cancel its proposed shop visit.
    pick: {e: ref engines where status = 'on_lease' and id in (select engine_id from shop_visits where status = 'proposed'), m: int 24..50}
    solve: |
      l = one(list_leases(engine_id=e.id, status='active'))
      record_test_cell_run(engine_id=e.id, egt_margin=m)
      if m > l.return_egt + 10:
          cancel_shop_visit(shop_visit_id=one(list_shop_visits(engine_id=e.id, status='proposed')).id)
