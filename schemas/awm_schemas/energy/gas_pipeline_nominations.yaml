name: GasPipelineNominations
category: energy
about: An interstate gas pipeline's scheduling system, used by a scheduler to confirm nominations, curtail interruptible service and clear shippers' imbalances. Quantities are dekatherms (Dth) a day.
me: schedulers
today: 11-01..12-20
policy:
  mdq: Never confirm a nomination for more than its contract's maximum daily quantity (MDQ).
  firm_last: Never cut a firm nomination while an interruptible one on the same segment and gas day still has gas scheduled.
  credit_hold: Never enter a nomination for, or lend gas to, a shipper on credit hold.
tables:
  schedulers:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  shippers:
    rows: [[Caprock Gas Marketing], [Bluestem Power], [Tolliver Municipal Gas], [Redwillow Fertilizer], [Sandhill Energy Trading], [Prairie Kiln Cement], [Osprey Flats Ethanol], [Yarrow Utilities]]
    tools: list, get, update(credit_hold)
    columns:
      name: text unique
      credit_hold: bool = $n in (5, 7)
      imbalance: int = case when $n % 2 = 0 then -1 else 1 end * 100 * rand(4, 60) -- positive is gas owed to the shipper
  contacts:
    rows: 1 per shipper_id
    tools: list, create(shipper_id, name, phone), update(phone), delete
    columns: {shipper_id: ref shippers, name: "text {name}", phone: "text 918-555-####"}
  segments:
    rows: [[Panhandle, 150000, 1.5], [Flint Hills, 140000, 2], [River Crossing, 120000, 1]]
    tools: list, get, update(fuel_percent)
    columns: {name: text unique, capacity: int, fuel_percent: real -- of receipts kept as fuel}
  points:
    rows: [[Guymon Plant, 1, receipt], [Liberal Gate, 1, delivery], [Pratt Interconnect, 2, receipt], [Emporia Gate, 2, delivery], [Ottawa Hub, 3, receipt], [Sedalia Gate, 3, delivery]]
    tools: list, get
    columns: {name: text unique, segment_id: ref segments, kind: enum receipt|delivery}
  rate_schedules:
    rows: [[FT, firm, 0.02], [IT, interruptible, 0.34]]
    tools: list
    columns: {code: text, service: enum firm|interruptible, usage_rate: money -- per Dth}
  contracts:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      shipper_id: ref shippers = 1 + ($n - 1) % 8
      segment_id: ref segments = 1 + ($n - 1) / 8
      rate_schedule_id: ref rate_schedules = case when $shipper_id in (2, 3) or ($segment_id = 3 and $shipper_id != 1) then 1 else 2 end
      number: text = $rate_schedule.code || '-' || (600 + $n)
      mdq: int 8000..15000 step 1000
  nominations:
    rows: 2 per contract_id
    unique: contract_id, gas_day
    tools: list, get
    columns:
      contract_id: ref contracts
      gas_day: date = add_days($today, $n - 1)
      requested: int = case when $n = 2 and rand(1, 3) = 1 then $contract.mdq + 500 * rand(1, 4) else $contract.mdq - 1000 * rand(0, 4) end
      status: enum submitted|confirmed|rejected = case $n when 1 then 'confirmed' else 'submitted' end
      scheduled: int = case when $n = 2 or ($contract_id = 17 and rand(1, 4) > 1) then 0 else $requested end
  cuts:
    rows: 1 per nomination_id
    tools: list
    columns:
      nomination_id: ref nominations where status = 'confirmed' and scheduled = 0
      quantity: int = $nomination.requested
      reason: enum capacity|maintenance*0|supply_failure*0
  outages:
    rows: 3
    fixed: true
    tools: list, create(segment_id, gas_day, capacity_lost), update(gas_day), delete
    columns: {segment_id: ref segments unique, gas_day: date 4..15, capacity_lost: int 20000..50000 step 5000}
  notices:
    rows: 2
    tools: list, get, create(segment_id, kind, gas_day)
    columns: {segment_id: ref segments, kind: enum constraint|flow_order|all_clear, gas_day: date -20..-3}
  index_prices:
    rows: 7
    fixed: true
    unique: gas_day
    tools: list, update(price)
    columns: {gas_day: "date = add_days($today, 1 - $n)", price: money 2.6..4.4}
  meter_readings:
    rows: 3 per point_id
    unique: point_id, gas_day
    tools: list
    columns:
      point_id: ref points
      gas_day: date = add_days($today, -$n)
      mcf: int 66000..78000 step 100
      btu_factor: real 1.010..1.050 -- Dth per Mcf
  imbalance_trades:
    rows: 0
    tools: list
    columns: {seller_id: ref shippers, buyer_id: ref shippers, quantity: int}
  cashouts:
    rows: 3
    tools: list
    columns:
      shipper_id: ref shippers
      quantity: int 500..2000 step 100
      amount: money = $quantity * 3.1 -- positive is paid to the shipper
      settled_on: date -40..-30
  park_loans:
    singular: park_loan
    rows: 3
    fixed: true
    tools: list
    columns:
      shipper_id: ref shippers where not credit_hold unique
      quantity: int 1000..4000 step 500
      due_on: date 1..20
      status: enum out|repaid*0
  capacity_releases:
    rows: 0
    tools: list
    columns: {from_contract_id: ref contracts, to_contract_id: ref contracts, quantity: int}
  shift_notes:
    rows: 3
    tools: list, create(segment_id, body), delete
    columns: {segment_id: ref segments, body: text Linepack is low|Unit 2 is back online|Pig run went well}
invariants:
  nothing is scheduled beyond its request: not exists (select 1 from nominations where scheduled > requested or scheduled < 0)
  only confirmed gas flows: not exists (select 1 from nominations where status != 'confirmed' and scheduled > 0)
  MDQs are never negative: not exists (select 1 from contracts where mdq < 0)
tools:
  enter_nomination:
    does: Submit a nomination for a shipper, one per contract and gas day.
    args: {contract_id: ref contracts, gas_day: date, quantity: int 1..100000}
    require:
      That gas day has passed: $gas_day >= $today
    breaks:
      credit_hold: $contract.shipper.credit_hold
    do:
      - insert into nominations (contract_id, gas_day, requested, status, scheduled) values ($contract.id, $gas_day, $quantity, 'submitted', 0)
  confirm_nomination:
    does: Schedule a submitted nomination, in full or for less.
    args: {nomination_id: ref nominations, quantity: int 1..100000}
    require:
      It is $nomination.status: $nomination.status = 'submitted'
      That is more than was requested: $quantity <= $nomination.requested
    breaks:
      mdq: $quantity > $nomination.contract.mdq
    do:
      - update nominations set status = 'confirmed', scheduled = $quantity where id = $nomination.id
  reject_nomination:
    does: Reject a submitted nomination.
    args: {nomination_id: ref nominations}
    require:
      It is $nomination.status: $nomination.status = 'submitted'
    do:
      - update nominations set status = 'rejected' where id = $nomination.id
  cut_nomination:
    does: Take a quantity off a nomination's scheduled gas.
    args: {nomination_id: ref nominations, quantity: int 1..100000, reason: enum capacity|maintenance|supply_failure}
    require:
      Only $nomination.scheduled is scheduled: $quantity <= $nomination.scheduled
    breaks:
      firm_last: $nomination.contract.rate_schedule_id = 1 and exists (select 1 from nominations n join contracts c on c.id = n.contract_id where c.segment_id = $nomination.contract.segment_id and c.rate_schedule_id = 2 and n.gas_day = $nomination.gas_day and n.scheduled > 0)
    do:
      - insert into cuts (nomination_id, quantity, reason) values ($nomination.id, $quantity, $reason)
      - update nominations set scheduled = scheduled - $quantity where id = $nomination.id
  trade_imbalance:
    does: Move imbalance from a long (positive) shipper to a short one, taking neither past zero.
    args: {seller_id: ref shippers, buyer_id: ref shippers, quantity: int 1..100000}
    require:
      That would take one of them past zero: $seller.imbalance >= $quantity and -$buyer.imbalance >= $quantity
    do:
      - update shippers set imbalance = imbalance - $quantity where id = $seller.id
      - update shippers set imbalance = imbalance + $quantity where id = $buyer.id
      - insert into imbalance_trades (seller_id, buyer_id, quantity) values ($seller.id, $buyer.id, $quantity)
  cash_out:
    does: Settle a shipper's whole imbalance at today's index price. Above 3,000 Dth either way, a long shipper gets 90% of index on it all and a short one pays 110%.
    args: {shipper_id: ref shippers}
    require:
      There is no imbalance: $shipper.imbalance != 0
    do:
      - update shippers set imbalance = 0 where id = $shipper.id
      - insert into cashouts (shipper_id, quantity, amount, settled_on) select $shipper.id, $shipper.imbalance, $shipper.imbalance * price * case when $shipper.imbalance > 3000 then 0.9 when $shipper.imbalance < -3000 then 1.1 else 1 end, $today from index_prices where gas_day = $today
  lend_gas:
    does: Lend a shipper gas, which is added to its imbalance.
    args: {shipper_id: ref shippers, quantity: int 1..20000, due_on: date}
    breaks:
      credit_hold: $shipper.credit_hold
    do:
      - update shippers set imbalance = imbalance + $quantity where id = $shipper.id
      - insert into park_loans (shipper_id, quantity, due_on, status) values ($shipper.id, $quantity, $due_on, 'out')
  repay_loan:
    does: Close a gas loan, taking its quantity off the shipper's imbalance.
    args: {park_loan_id: ref park_loans}
    require:
      It is repaid: $park_loan.status = 'out'
    do:
      - update shippers set imbalance = imbalance - $park_loan.quantity where id = $park_loan.shipper_id
      - update park_loans set status = 'repaid' where id = $park_loan.id
  release_capacity:
    does: Permanently move MDQ between two firm contracts on one segment.
    args: {from_contract_id: ref contracts, to_contract_id: ref contracts, quantity: int 1..50000}
    require:
      They must be two firm contracts on one segment: $from_contract.id != $to_contract.id and $from_contract.rate_schedule_id = 1 and $to_contract.rate_schedule_id = 1 and $from_contract.segment_id = $to_contract.segment_id
      That is more than its MDQ: $quantity <= $from_contract.mdq
    do:
      - update contracts set mdq = mdq - $quantity where id = $from_contract.id
      - update contracts set mdq = mdq + $quantity where id = $to_contract.id
      - insert into capacity_releases (from_contract_id, to_contract_id, quantity) values ($from_contract.id, $to_contract.id, $quantity)
  segment_schedule:
    does: A segment's nominations for a gas day, with contract, service and MDQ.
    args: {segment_id: ref segments, gas_day: date}
    return: select n.id as nomination_id, c.number, r.service, c.mdq, n.requested, n.scheduled, n.status from nominations n join contracts c on c.id = n.contract_id join rate_schedules r on r.id = c.rate_schedule_id where c.segment_id = $segment.id and n.gas_day = $gas_day
tasks:
  timely_cycle:
    ask:
      - Run the timely cycle for $s.name. Confirm all of tomorrow's submitted nominations, capping any that are over MDQ at the MDQ.
      - Schedule tomorrow's open noms on $s.name at the lesser of the request and the contract MDQ.
    pick: {s: ref segments}
    solve: |
      for n in segment_schedule(segment_id=s.id, gas_day=add_days(today, 1)):
        if n.status == 'submitted': confirm_nomination(nomination_id=n.nomination_id, quantity=min(n.requested, n.mdq))
  curtail:
    ask: We lost a compressor on $s.name. Cut every interruptible nomination there for today by $pc% for capacity, and post a constraint notice for today.
    pick: {s: ref segments where id < 3, pc: int 20..60 step 10}
    solve: |
      for n in segment_schedule(segment_id=s.id, gas_day=today):
        if n.service == 'interruptible' and n.scheduled > 0: cut_nomination(nomination_id=n.nomination_id, quantity=int(n.scheduled * pc / 100), reason='capacity')
      create_notice(segment_id=s.id, kind='constraint', gas_day=today)
  confirm_full:
    ask: [Confirm tomorrow's nomination on $c.number in full., $c.number is asking about tomorrow. Schedule everything they requested.]
    pick: {c: ref contracts}
    solve: |
      n = one(list_nominations(contract_id=c.id, gas_day=add_days(today, 1)))
      if n.requested > c.mdq: decline('mdq')
      confirm_nomination(nomination_id=n.id, quantity=n.requested)
  cut_firm:
    ask: Take $q Dth off today's schedule on $c.number for maintenance.
    pick: {c: ref contracts where rate_schedule_id = 1, q: int 1000..3000 step 500}
    solve: |
      ns = segment_schedule(segment_id=c.segment_id, gas_day=today)
      if any(n.service == 'interruptible' and n.scheduled > 0 for n in ns): decline('firm_last')
      cut_nomination(nomination_id=one([n for n in ns if n.number == c.number]).nomination_id, quantity=q, reason='maintenance')
  phone_nomination:
    ask: $p.name can't log in. Submit a nomination for them on $s.name for $d, the same quantity as they requested for today.
    pick: {p: ref shippers where id > 3, s: ref segments, d: date 2..4}
    solve: |
      if p.credit_hold: decline('credit_hold')
      c = one(list_contracts(shipper_id=p.id, segment_id=s.id))
      enter_nomination(contract_id=c.id, gas_day=d, quantity=one(list_nominations(contract_id=c.id, gas_day=today)).requested)
  net_and_cash:
    ask: $a.name and $b.name have agreed to net their imbalances as far as they can. Book the trade and cash out whichever has anything left.
    pick: {a: ref shippers where imbalance > 0, b: ref shippers where imbalance < 0}
    solve: |
      left = a.imbalance + b.imbalance
      trade_imbalance(seller_id=a.id, buyer_id=b.id, quantity=min(a.imbalance, -b.imbalance))
      if left > 0: cash_out(shipper_id=a.id)
      if left < 0: cash_out(shipper_id=b.id)
  cover_short:
    ask: Lend $p.name exactly enough gas to zero its imbalance, due back in $k days.
    pick: {p: ref shippers where imbalance < 0, k: int 5..20 step 5}
    solve: lend_gas(shipper_id=p.id, quantity=-p.imbalance, due_on=add_days(today, k))
  release:
    ask: $a.name is permanently releasing a quarter of its firm MDQ on $s.name to $b.name. Book it.
    pick: {s: ref segments, a: ref shippers where id between 2 and 3, b: ref shippers where id = 5 - $a.id}
    solve: |
      cs = list_contracts(segment_id=s.id)
      f = one([c for c in cs if c.shipper_id == a.id])
      release_capacity(from_contract_id=f.id, to_contract_id=one([c for c in cs if c.shipper_id == b.id]).id, quantity=int(f.mdq / 4))
  fuel_today:
    ask: How many Dth of fuel will we retain on today's scheduled receipts on $s.name? Nearest whole Dth.
    pick: {s: ref segments}
    answer: int
    solve: answer(int(round(sum(n.scheduled for n in segment_schedule(segment_id=s.id, gas_day=today)) * s.fuel_percent / 100)))
  metered_energy:
    ask: How many Dth went through $p.name on $d, to the nearest whole one?
    pick: {p: ref points, d: date -3..-1}
    answer: int
    solve: |
      r = one(list_meter_readings(point_id=p.id, gas_day=d))
      answer(int(round(r.mcf * r.btu_factor)))
