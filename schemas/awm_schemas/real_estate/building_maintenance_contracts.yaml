name: BuildingMaintenanceContracts
category: real_estate
about: The facilities system of Tembusu Quay Tower, an office building in Singapore, used by its facilities manager. Amounts are in Singapore dollars before GST.
me: managers
today: 01-15..11-20
policy:
  permit: Never schedule a lift's statutory inspection for a date after its permit expires.
  insured: Never assign a work order to a contractor whose liability insurance has expired.
  renewal: Never renew a contract if its contractor's scorecards average below 70.
tables:
  managers:
    rows: [[Tan Wei Ling], [Faizal Rahman]]
    columns: {name: text}
  tenants:
    rows: [[Straitline Chartering], [Orchid Bay Capital], [Kwek & Pillai LLP], [Merbau Analytics], [Halcyon Reinsurance Asia], [Pelangi Commodities]]
    tools: list, get, update(contact)
    columns:
      name: text unique
      contact: text Grace Lim|Arjun Menon|Siti Zulaikha|Marcus Goh|Denise Chua|Ravi Chandran|Kelvin Ong unique
  floors:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      name: text = 'Level ' || ($n + 4)
      tenant_id: ref tenants = ($n + 1) / 2
      area_sqm: int 900..1500 step 100
      cooling_rate: money = $area_sqm * 0.07 -- per hour of after-hours cooling
  contractors:
    rows:
      - [Ascenda Lift Engineering, lifts]
      - [Kallang Vertical, lifts]
      - [Seng Huat Chillers, aircon]
      - [Monsoon Air Services, aircon]
      - [Bukit Ampere, electrical]
      - [Voltara Engineering, electrical]
      - [Ah Kow Sanitary Works, plumbing]
      - [Clearbore Plumbing, plumbing]
    tools: list, get, update(insured_until)
    columns:
      name: text unique
      trade: enum lifts|aircon|electrical|plumbing
      callout_fee: money 80..220 step 10
      insured_until: date = add_days($today, case when $n % 2 = 0 and rand(1, 3) > 1 then -rand(3, 40) else rand(30, 330) end)
  contracts:
    rows: 1 per contractor_id
    tools: list, get
    columns:
      contractor_id: ref contractors where id % 2 = 1 or id = 2
      code: text = 'MC-' || (40 + $id)
      monthly_fee: money 2000..9000 step 100
      response_hours: int 2..4
      ends_on: date 20..150
  scorecards:
    rows: 2 per contractor_id
    tools: list
    columns:
      contractor_id: ref contractors where id in (select contractor_id from contracts)
      scored_on: date = date($today, 'start of month', '-' || (3 * $n) || ' months')
      response: int 45..100 step 5
      workmanship: int 50..95 step 5
      safety: int 60..100 step 5
      score: real = (4 * $response + 4 * $workmanship + 2 * $safety) / 10.0
  lifts:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      bank: enum low_rise|high_rise|service = case when $n <= 6 then 'low_rise' when $n <= 12 then 'high_rise' else 'service' end
      code: text = case when $n <= 12 then 'PL' || $n else 'SL' || ($n - 12) end
      contractor_id: ref contractors = case when $n <= 12 then 1 else 2 end
      permit_expires: date 24..80
      in_service: bool 90%
  examiners:
    rows: [[Er. Lau Kok Meng, 650], [Er. Nirmala Devi, 700], [Er. Hafiz Osman, 620]]
    about: Specialist professional engineers who certify lifts.
    tools: list
    columns: {name: text unique, fee: money}
  inspections:
    rows: 1 per lift_id
    unique: [lift_id where status = 'booked']
    tools: list, get, delete
    delete:
      require:
        Only a booked inspection can be dropped: $inspection.status = 'booked'
    columns:
      lift_id: ref lifts where id in (3, 10, 13)
      examiner_id: ref examiners
      inspect_on: date = case when $lift_id = 10 then date($today, 'weekday 3', '+7 days') else date($today, '-1 day', '-6 days', 'weekday 5') end
      status: enum booked|passed*0|failed*0
  plant_items:
    rows:
      - [Chiller 1, aircon, 30]
      - [Chiller 2, aircon, 30]
      - [Cooling tower, aircon, 30]
      - [Standby generator, electrical, 30]
      - [Main switchboard, electrical, 365]
      - [Transfer pumps, plumbing, 90]
      - [Roof water tank, plumbing, 365]
    tools: list, update(serviced_on)
    columns:
      name: text unique
      trade: enum aircon|electrical|plumbing
      interval_days: int
      serviced_on: date = add_days($today, -rand(2, $interval_days + 8))
  faults:
    rows: [[Office too warm, aircon], [Fan coil dripping, aircon], [Lights tripping, electrical], [Dead floor sockets, electrical], [Pantry sink choked, plumbing], [Flush valve running, plumbing]]
    tools: list
    columns: {name: text unique, trade: enum aircon|electrical|plumbing}
  work_orders:
    rows: 32
    tools: list, get
    columns:
      code: text = 'WO-' || (2600 + $id)
      floor_id: ref floors
      fault_id: ref faults
      status: enum new*2|assigned*2|done*5
      raised_on: date = add_days($today, case when $status = 'done' then -rand(4, 28) else -rand(0, 3) end)
      contractor_id: ref contractors where trade = $fault.trade and id % 2 = 1 if $status != 'new'
      response_hours: int 1..6 if $status = 'done'
      cost: money 90..700 step 10 if $status = 'done'
  cooling_requests:
    rows: 28
    about: Tenants' bookings of after-hours cooling.
    unique: floor_id, day where status != 'cancelled'
    tools: list, get
    columns:
      floor_id: ref floors where tenant_id in (1, 2, 3, 5)
      day: date -20..7
      hours: int 1..5
      status: enum booked|billed|cancelled = 'booked'
  tenant_charges:
    rows: 3
    about: Charges for tenants' next statements.
    tools: list
    columns:
      tenant_id: ref tenants
      kind: enum cooling*0|repair|access_cards*0
      amount: money 100..600 step 5
      raised_on: date -50..-30
  penalties:
    rows: 0
    about: Sums withheld from contract fees.
    tools: list, create(contract_id, amount, raised_on=today), delete
    columns: {contract_id: ref contracts, amount: money 50..500, raised_on: date}
  contractor_invoices:
    rows: 2 per contract_id
    tools: list, get
    columns:
      contract_id: ref contracts
      number: "text INV-##### unique"
      month: text = strftime('%Y-%m', $today, 'start of month', '-' || $n || ' months')
      amount: money = $contract.monthly_fee + case when rand(1, 3) = 1 then 50 * rand(2, 9) else 0 end
      status: enum received|approved*0|queried*0
  circulars:
    rows: 2
    about: Notices to all tenants.
    tools: list, create(subject, sent_on=today)
    columns: {subject: text Fire drill next month|Facade cleaning|Car park repainting, sent_on: date -40..-3}
  work_permits:
    rows: 4
    tools: list, create(contractor_id, floor_id, kind, valid_on), delete
    columns:
      contractor_id: ref contractors where id in (3, 5, 7)
      floor_id: ref floors
      kind: enum hot_work|work_at_height|isolation
      valid_on: date 1..10
invariants:
  assigned work has a contractor: not exists (select 1 from work_orders where status != 'new' and contractor_id is null)
  future cooling is never billed: not exists (select 1 from cooling_requests where status = 'billed' and day >= $today)
  scores stay within 100: not exists (select 1 from scorecards where score not between 0 and 100)
tools:
  schedule_inspection:
    does: Book a lift's annual statutory inspection. An examiner does at most two lifts a day.
    args: {lift_id: ref lifts, examiner_id: ref examiners, inspect_on: date}
    require:
      The date must be in the future: $inspect_on > $today
      $examiner.name is full that day: (select count(*) from inspections where examiner_id = $examiner.id and inspect_on = $inspect_on) < 2
    breaks:
      permit: $inspect_on > $lift.permit_expires
    do: ["insert into inspections (lift_id, examiner_id, inspect_on, status) values ($lift.id, $examiner.id, $inspect_on, 'booked')"]
  record_inspection:
    does: Enter an inspection's result. A pass extends the permit by a year; a failure takes the lift out of service.
    args: {inspection_id: ref inspections, result: enum passed|failed}
    require:
      It is recorded already, or still to come: $inspection.status = 'booked' and $inspection.inspect_on <= $today
    do:
      - update lifts set permit_expires = case $result when 'passed' then date(permit_expires, '+1 year') else permit_expires end, in_service = in_service and $result = 'passed' where id = $inspection.lift_id
      - update inspections set status = $result where id = $inspection.id
  set_lift_service:
    does: Shut a lift down or return it to service.
    args: {lift_id: ref lifts, in_service: bool}
    do: ["update lifts set in_service = $in_service where id = $lift.id"]
  book_cooling:
    does: Book after-hours cooling for a floor.
    args: {floor_id: ref floors, day: date, hours: int 1..12}
    require:
      The date has passed: $day >= $today
    do: ["insert into cooling_requests (floor_id, day, hours, status) values ($floor.id, $day, $hours, 'booked')"]
  cancel_cooling:
    does: Cancel a cooling booking for today or later.
    args: {cooling_request_id: ref cooling_requests}
    require:
      It can no longer be cancelled: $cooling_request.status = 'booked' and $cooling_request.day >= $today
    do: ["update cooling_requests set status = 'cancelled' where id = $cooling_request.id"]
  bill_cooling:
    does: Charge the tenant for a booking dated before today, at the floor's rate with a two-hour minimum.
    args: {cooling_request_id: ref cooling_requests}
    require:
      It is not ready to bill: $cooling_request.status = 'booked' and $cooling_request.day < $today
    do:
      - update cooling_requests set status = 'billed' where id = $cooling_request.id
      - insert into tenant_charges (tenant_id, kind, amount, raised_on) values ($cooling_request.floor.tenant_id, 'cooling', max(2, $cooling_request.hours) * $cooling_request.floor.cooling_rate, $today)
  raise_work_order:
    does: Log a fault on a floor.
    args: {floor_id: ref floors, fault_id: ref faults}
    do: ["insert into work_orders (code, floor_id, fault_id, status, raised_on) values ('WO-' || (2601 + (select max(id) from work_orders)), $floor.id, $fault.id, 'new', $today)"]
  assign_work_order:
    does: Give unfinished work to a contractor of the fault's trade.
    args: {work_order_id: ref work_orders, contractor_id: ref contractors}
    require:
      The work is done: $work_order.status != 'done'
      That is the wrong trade: $contractor.trade = $work_order.fault.trade
    breaks:
      insured: $contractor.insured_until < $today
    do: ["update work_orders set status = 'assigned', contractor_id = $contractor.id where id = $work_order.id"]
  close_work_order:
    does: Finish assigned work. With recharge, the floor's tenant is charged the cost plus 10%.
    args: {work_order_id: ref work_orders, response_hours: int 0..200, cost: money 0..50000, recharge: bool}
    require:
      The work is not assigned: $work_order.status = 'assigned'
    do:
      - insert into tenant_charges (tenant_id, kind, amount, raised_on) select $work_order.floor.tenant_id, 'repair', $cost * 1.1, $today where $recharge
      - update work_orders set status = 'done', response_hours = $response_hours, cost = $cost where id = $work_order.id
  score_contractor:
    does: File a scorecard, weighted 40% response, 40% workmanship and 20% safety.
    args: {contractor_id: ref contractors, response: int 0..100, workmanship: int 0..100, safety: int 0..100}
    do: ["insert into scorecards (contractor_id, scored_on, response, workmanship, safety, score) values ($contractor.id, $today, $response, $workmanship, $safety, (4 * $response + 4 * $workmanship + 2 * $safety) / 10.0)"]
  renew_contract:
    does: Extend a contract by a year at a new monthly fee.
    args: {contract_id: ref contracts, monthly_fee: money 100..50000}
    breaks:
      renewal: (select avg(score) from scorecards where contractor_id = $contract.contractor_id) < 70
    do: ["update contracts set ends_on = date(ends_on, '+1 year'), monthly_fee = $monthly_fee where id = $contract.id"]
  decide_invoice:
    does: Approve or query a contractor's invoice.
    args: {contractor_invoice_id: ref contractor_invoices, status: enum approved|queried}
    require:
      It is approved already: $contractor_invoice.status != 'approved'
    do: ["update contractor_invoices set status = $status where id = $contractor_invoice.id"]
  league_table:
    does: Each scored contractor's average score.
    return: select c.name, round(avg(s.score), 2) as average from scorecards s join contractors c on c.id = s.contractor_id group by c.id
tasks:
  inspect_bank:
    ask: Book $e.name for every $bank lift that has no inspection booked. Two lifts a day on consecutive days from $day, earliest permit expiry first.
    pick: {e: ref examiners, bank: enum low_rise|high_rise, day: "date = date($today, 'weekday 1', '+14 days')"}
    solve: |
      booked = [i.lift_id for i in list_inspections(status='booked')]
      ls = sorted([l for l in list_lifts(bank=bank) if l.id not in booked], key='permit_expires')
      assume(len(set([l.permit_expires for l in ls])) == len(ls))
      for i in range(len(ls)):
        schedule_inspection(lift_id=ls[i].id, examiner_id=e.id, inspect_on=add_days(day, i // 2))
  inspect_one:
    ask: ["$e.name can do lift $l.code on $day. Book the annual inspection.", "Schedule the statutory inspection of $l.code for $day with $e.name, please."]
    pick: {l: ref lifts where id not in (select lift_id from inspections), e: ref examiners, day: "date = date($today, 'weekday 1', '+' || (7 * rand(3, 8) + rand(0, 4)) || ' days')"}
    solve: |
      if day > l.permit_expires: decline('permit')
      schedule_inspection(lift_id=l.id, examiner_id=e.id, inspect_on=day)
  lift_failed:
    ask: Lift $l.code failed its inspection. Record it, rebook the same examiner for 14 days after that visit, and send a circular headed "$subject".
    pick: {l: ref lifts where id in (select lift_id from inspections where inspect_on <= $today and status = 'booked'), subject: text One lift closed for repairs|Lift shutdown until further notice}
    solve: |
      i = one(list_inspections(lift_id=l.id, status='booked'))
      record_inspection(inspection_id=i.id, result='failed')
      schedule_inspection(lift_id=l.id, examiner_id=i.examiner_id, inspect_on=add_days(i.inspect_on, 14))
      create_circular(subject=subject)
  bill_tenant:
    ask: [Bill $t.name for all its unbilled after-hours cooling up to yesterday., "Statement time for $t.name. Charge every extra cooling booking before today that hasn't been billed."]
    pick: {t: "ref tenants where id in (1, 2, 3, 5)"}
    solve: |
      for f in list_floors(tenant_id=t.id):
        for c in list_cooling_requests(floor_id=f.id, status='booked'):
          if c.day < today: bill_cooling(cooling_request_id=c.id)
  late_night:
    ask: $t.name is working late on $day and wants $h hours of cooling on all its floors.
    pick: {t: ref tenants, day: date 8..14, h: int 2..5}
    solve: |
      for f in list_floors(tenant_id=t.id):
        book_cooling(floor_id=f.id, day=day, hours=h)
  dispatch:
    ask: $f.name reports "$x.name". Log it and send $c.name.
    pick: {f: ref floors, x: ref faults, c: ref contractors where trade = $x.trade}
    solve: |
      if c.insured_until < today: decline('insured')
      w = raise_work_order(floor_id=f.id, fault_id=x.id)
      assign_work_order(work_order_id=w.id, contractor_id=c.id)
  close_job:
    ask: Close $w.code at $$cost, which the tenant pays for. The contractor took $h hours to turn up, so withhold 100 dollars for each hour beyond what their contract allows, if any.
    pick: {w: ref work_orders where status = 'assigned', cost: int 120..800 step 20, h: int 2..7}
    solve: |
      k = one(list_contracts(contractor_id=w.contractor_id))
      close_work_order(work_order_id=w.id, response_hours=h, cost=cost, recharge=True)
      if h > k.response_hours: create_penalty(contract_id=k.id, amount=100 * (h - k.response_hours))
  quarterly_score:
    ask: Score $c.name at $a for workmanship and $b for safety. For response use the percentage of their finished jobs attended within the contract's hours, to the nearest whole number.
    pick: {c: "ref contractors where id in (3, 5, 7)", a: int 60..95 step 5, b: int 70..100 step 5}
    solve: |
      k = one(list_contracts(contractor_id=c.id))
      ws = some(list_work_orders(contractor_id=c.id, status='done'))
      score_contractor(contractor_id=c.id, response=round(100 * len([w for w in ws if w.response_hours <= k.response_hours]) / len(ws)), workmanship=a, safety=b)
  renew:
    ask: Renew the $c.name contract for another year with the fee up $pct%.
    pick: {c: ref contractors where id in (select contractor_id from contracts), pct: int 2..6}
    solve: |
      ss = list_scorecards(contractor_id=c.id)
      if sum(s.score for s in ss) / len(ss) < 70: decline('renewal')
      k = one(list_contracts(contractor_id=c.id))
      renew_contract(contract_id=k.id, monthly_fee=k.monthly_fee * (100 + pct) / 100)
  check_invoices:
    ask: Go through the contractor invoices awaiting a decision. Approve those no more than $$slack over the contract's monthly fee and query the rest.
    pick: {slack: int 100..300 step 100}
    solve: |
      ks = list_contracts()
      for v in some(list_contractor_invoices(status='received')):
        fee = one([k for k in ks if k.id == v.contract_id]).monthly_fee
        decide_invoice(contractor_invoice_id=v.id, status='approved' if v.amount <= fee + slack else 'queried')
  next_service:
    ask: When does "$p.name" fall due for service, going by its last one?
    pick: {p: ref plant_items}
    answer: date
    solve: answer(add_days(p.serviced_on, p.interval_days))
  upcoming_cooling:
    ask: What will the cooling booked on $f.name for today and later be billed at, in total?
    pick: {f: ref floors where id in (select floor_id from cooling_requests where day >= $today)}
    answer: money
    solve: answer(f.cooling_rate * sum(max(2, c.hours) for c in list_cooling_requests(floor_id=f.id, status='booked') if c.day >= today))
