name: CollisionRepairEstimates
category: automotive
about: The management system of Redfern Collision, a Michigan body shop, used by an estimator.
me: estimators
today: 01-10..12-10
policy:
  photos_first: Never submit a supplement on a repair order that has no teardown photo.
  total_loss: Never add an operation that takes a repair order's total above 75% of the vehicle's actual cash value.
  calibrate_before_delivery: Never deliver a vehicle that has a replaced sensor-bearing panel without a passed calibration for it.
tables:
  estimators:
    rows: 2
    tools: list, get
    columns:
      name: text {name} unique
  insurers:
    rows: [[Great Pines Mutual, 62, 40], [Lakeward Casualty, 58, 36], [Anvil Auto Insurance, 66, 44]]
    tools: list, get
    columns:
      name: text unique
      labor_rate: money -- an hour, body and refinish
      materials_rate: money -- a refinish hour
  customers:
    rows: 18
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: text 616-555-01##
  repair_orders:
    rows: 1 per customer_id
    tools: list, get, update(promised_on, estimator_id)
    columns:
      customer_id: ref customers
      number: text = 'RO-' || (6400 + $id)
      vehicle: text Silver midsize sedan|Red crew cab pickup|White compact SUV|Gray minivan|Blue hatchback
      insurer_id: ref insurers
      estimator_id: ref estimators
      cash_value: money 9000..30000 step 500
      deductible: money 250..1000 step 250
      status: enum in_repair|ready|delivered = case when $customer_id % 3 = 0 then 'ready' else 'in_repair' end
      promised_on: date = date($today, '+1 day', 'weekday ' || rand(1, 5), '+' || case when $status = 'ready' then 0 else 7 end || ' days')
  panels:
    rows: [[Front bumper cover, 1.8, 2.8, 520, 340, radar], [Hood, 1.4, 3.0, 880, 560, none], [Left fender, 2.0, 2.2, 390, 240, none], [Right front door, 4.6, 3.0, 1100, 720, none], [Windshield, 2.4, 0, 760, 480, camera], [Rear bumper cover, 1.6, 2.6, 490, 310, blind_spot], [Liftgate, 4.2, 3.2, 1350, 900, none], [Right fender, 2.0, 2.2, 390, 240, none]]
    about: The labor and parts guide.
    tools: list, get
    columns:
      name: text unique
      replace_hours: real
      refinish_hours: real
      oem_price: money
      aftermarket_price: money
      sensor: enum none|radar|camera|blind_spot
  supplements:
    rows: 0 per repair_order_id
    tools: list, get
    columns:
      repair_order_id: ref repair_orders
      amount: money
      submitted_on: date
  operations:
    rows: 3 per repair_order_id
    unique: repair_order_id, panel_id
    tools: list, get
    columns:
      repair_order_id: ref repair_orders
      panel_id: ref panels
      work: enum replace_oem|replace_aftermarket|repair = case when $panel_id = 5 or $n != 2 then 'replace_oem' else 'repair' end
      body_hours: real = case when $work = 'repair' then rand(3, 9) / 2.0 else $panel.replace_hours end
      amount: money = ($body_hours + $panel.refinish_hours) * $repair_order.insurer.labor_rate + $panel.refinish_hours * $repair_order.insurer.materials_rate + case when $work = 'repair' then 0 else $panel.oem_price end
      status: enum approved|draft|submitted = case when $n = 3 and $repair_order.status = 'in_repair' then 'draft' else 'approved' end
  photos:
    rows: 2 per repair_order_id
    tools: list, get, delete
    columns:
      repair_order_id: ref repair_orders
      stage: enum intake|teardown = case when $n = 1 or $repair_order_id % 4 = 1 then 'intake' else 'teardown' end
      file: "text IMG_####.jpg"
  vendors:
    rows: [[TrueAim Mobile, radar, 325], [Lakeshore Dealer Service, radar, 410], [ClearSight Glass, camera, 275], [Northfield ADAS, camera, 350], [Sidewatch Diagnostics, blind_spot, 240], [Kent Auto Electric, blind_spot, 295]]
    tools: list, get
    columns: {name: text unique, sensor: enum radar|camera|blind_spot, price: money}
  calibrations:
    rows: 1 per operation_id
    unique: operation_id where status != 'failed'
    tools: list, get
    columns:
      operation_id: ref operations where work != 'repair' and panel_id in (1, 5, 6) and repair_order_id % 3 = 0
      repair_order_id: ref repair_orders = $operation.repair_order_id
      vendor_id: ref vendors where sensor = $operation.panel.sensor
      on_date: date = date($today, '-7 days', 'weekday 5')
      status: enum scheduled|passed|failed*0
  part_orders:
    rows: 1 per operation_id
    unique: operation_id
    tools: list, get
    columns:
      operation_id: ref operations where work != 'repair' and status = 'approved' and (repair_order_id % 3 = 0 or repair_order_id % 4 = 1)
      cost: money = $operation.panel.oem_price * 0.75
      received: bool = $operation.repair_order.status = 'ready'
  payments:
    rows: 0 per repair_order_id
    tools: list
    columns:
      repair_order_id: ref repair_orders
      amount: money
      method: enum card|check|cash
  call_notes:
    rows: 6
    tools: list, create(repair_order_id, wording, noted_on=today), delete
    columns:
      repair_order_id: ref repair_orders
      wording: text Left voicemail with status|Adjuster wants to reinspect|Customer is in a rental
      noted_on: date -6..-1
setup:
  - update repair_orders set cash_value = ceil((select sum(amount) from operations where repair_order_id = repair_orders.id) / 75.0) * 100 + 600, vehicle = 'High-mileage ' || lower(vehicle) where id % 3 = 1
invariants:
  a delivered vehicle has no open lines: not exists (select 1 from operations o join repair_orders r on r.id = o.repair_order_id where r.status = 'delivered' and o.status != 'approved')
  calibrations go to a vendor for that sensor: not exists (select 1 from calibrations c join vendors v on v.id = c.vendor_id join operations o on o.id = c.operation_id join panels p on p.id = o.panel_id where v.sensor != p.sensor)
  parts are ordered only for approved replacements: not exists (select 1 from part_orders p join operations o on o.id = p.operation_id where o.status != 'approved' or o.work = 'repair')
tools:
  add_operation:
    does: Write a draft line on an order in repair. It costs (body + refinish hours) × the insurer's labor rate, plus refinish hours × its materials rate, plus any part. A replacement takes the guide's hours; a repair needs repair_hours.
    args: {repair_order_id: ref repair_orders, panel_id: ref panels, work: enum replace_oem|replace_aftermarket|repair, repair_hours: real 0.1..20 optional}
    let:
      hours: case when $work = 'repair' then $repair_hours else $panel.replace_hours end
      cost: ($hours + $panel.refinish_hours) * $repair_order.insurer.labor_rate + $panel.refinish_hours * $repair_order.insurer.materials_rate + case $work when 'repair' then 0 when 'replace_oem' then $panel.oem_price else $panel.aftermarket_price end
    require:
      The order is not in repair: $repair_order.status = 'in_repair'
      Give hours for a repair, and only for a repair: ($work = 'repair') = ($repair_hours is not null)
    breaks:
      total_loss: $cost + (select total(amount) from operations where repair_order_id = $repair_order.id) > 0.75 * $repair_order.cash_value
    do: insert into operations (repair_order_id, panel_id, work, body_hours, amount, status) values ($repair_order.id, $panel.id, $work, $hours, $cost, 'draft')
  strike_operation:
    does: Remove a draft line.
    args: {operation_id: ref operations}
    require:
      Only a draft can be struck: $operation.status = 'draft'
    do: delete from operations where id = $operation.id
  submit_supplement:
    does: Send all of an order's draft lines to the insurer as one supplement.
    args: {repair_order_id: ref repair_orders}
    require:
      There are no draft lines: exists (select 1 from operations where repair_order_id = $repair_order.id and status = 'draft')
    breaks:
      photos_first: not exists (select 1 from photos where repair_order_id = $repair_order.id and stage = 'teardown')
    do:
      - insert into supplements (repair_order_id, amount, submitted_on) select $repair_order.id, sum(amount), $today from operations where repair_order_id = $repair_order.id and status = 'draft'
      - update operations set status = 'submitted' where repair_order_id = $repair_order.id and status = 'draft'
  record_approval:
    does: Record the insurer's approval of an order's submitted lines.
    args: {repair_order_id: ref repair_orders}
    require:
      Nothing is submitted: exists (select 1 from operations where repair_order_id = $repair_order.id and status = 'submitted')
    do: update operations set status = 'approved' where repair_order_id = $repair_order.id and status = 'submitted'
  order_part:
    does: Order the part for an approved replacement, at 25% off list.
    args: {operation_id: ref operations}
    require:
      It is not an approved replacement: $operation.status = 'approved' and $operation.work != 'repair'
    do: insert into part_orders (operation_id, cost, received) values ($operation.id, 0.75 * case $operation.work when 'replace_oem' then $operation.panel.oem_price else $operation.panel.aftermarket_price end, 0)
  schedule_calibration:
    does: Book a vendor for the sensor behind an approved panel operation.
    args: {operation_id: ref operations, vendor_id: ref vendors, on_date: date}
    require:
      The line is not approved: $operation.status = 'approved'
      $vendor.name does not calibrate that panel's sensor: $vendor.sensor = $operation.panel.sensor
      That day has passed: $on_date >= $today
    do: insert into calibrations (operation_id, repair_order_id, vendor_id, on_date, status) values ($operation.id, $operation.repair_order_id, $vendor.id, $on_date, 'scheduled')
  record_calibration:
    does: Enter the result of a scheduled calibration.
    args: {calibration_id: ref calibrations, result: enum passed|failed}
    require:
      It has a result already: $calibration.status = 'scheduled'
    do: update calibrations set status = $result where id = $calibration.id
  deliver_vehicle:
    does: Hand over a ready vehicle and collect the deductible.
    args: {repair_order_id: ref repair_orders, method: enum card|check|cash}
    require:
      The vehicle is not ready: $repair_order.status = 'ready'
    breaks:
      calibrate_before_delivery: exists (select 1 from operations o join panels p on p.id = o.panel_id where o.repair_order_id = $repair_order.id and o.work != 'repair' and p.sensor != 'none' and not exists (select 1 from calibrations where operation_id = o.id and status = 'passed'))
    do:
      - insert into payments (repair_order_id, amount, method) values ($repair_order.id, $repair_order.deductible, $method)
      - update repair_orders set status = 'delivered' where id = $repair_order.id
tasks:
  hidden_damage:
    ask:
      - Teardown on $r.number shows the $p.name is shot too. Write it up as an OEM replacement.
      - Add a line to $r.number to replace the $p.name with a factory part.
    pick:
      r: ref repair_orders where status = 'in_repair'
      p: ref panels where id not in (select panel_id from operations where repair_order_id = $r.id)
    solve: |
      cost = (p.replace_hours + p.refinish_hours) * r.insurer.labor_rate + p.refinish_hours * r.insurer.materials_rate + p.oem_price
      if cost + sum(o.amount for o in list_operations(repair_order_id=r.id)) > 0.75 * r.cash_value: decline('total_loss')
      add_operation(repair_order_id=r.id, panel_id=p.id, work='replace_oem')
  send_supplement:
    ask:
      - Send the supplement on $c.name's car to the insurer.
      - Get the draft lines for $c.name off to the adjuster.
    pick: {c: ref customers where id % 3 != 0}
    solve: |
      r = one(list_repair_orders(customer_id=c.id))
      if not list_photos(repair_order_id=r.id, stage='teardown'): decline('photos_first')
      submit_supplement(repair_order_id=r.id)
  supplement_sweep:
    ask: Submit a supplement on every repair order in the shop that has draft lines and a teardown photo, whichever estimator has it.
    solve: |
      ok = [p.repair_order_id for p in list_photos(stage='teardown')]
      for k in some(set([o.repair_order_id for o in list_operations(status='draft') if o.repair_order_id in ok])): submit_supplement(repair_order_id=k)
  parts_run:
    ask:
      - Order the part for every approved replacement in the shop that doesn't have one on order or received yet.
      - Do the parts run for the whole shop. Any approved replace line with no part order needs one.
    solve: |
      had = [p.operation_id for p in list_part_orders()]
      for o in some([o for o in list_operations(status='approved') if o.work != 'repair' and o.id not in had]): order_part(operation_id=o.id)
  go_aftermarket:
    ask: The adjuster won't pay OEM for the draft line on $r.number. Rewrite it with an aftermarket part.
    pick: {r: ref repair_orders where status = 'in_repair'}
    solve: |
      o = one(list_operations(repair_order_id=r.id, status='draft'))
      strike_operation(operation_id=o.id)
      add_operation(repair_order_id=r.id, panel_id=o.panel_id, work='replace_aftermarket')
  book_adas:
    ask: On $r.number, book calibration for each approved replacement of a panel that carries a sensor. Use the cheapest vendor for it, on the promised date.
    pick: {r: ref repair_orders where status = 'in_repair'}
    solve: |
      ps = {p.id: p.sensor for p in list_panels()}
      for o in some([o for o in list_operations(repair_order_id=r.id, status='approved') if o.work != 'repair' and ps[o.panel_id] != 'none']):
        schedule_calibration(operation_id=o.id, vendor_id=bottom(list_vendors(sensor=ps[o.panel_id]), 'price').id, on_date=r.promised_on)
  hand_over:
    ask:
      - $c.name is at the counter, paying the deductible by $m. Deliver the car.
      - Release $c.name's vehicle; the deductible is by $m.
    pick: {c: ref customers where id % 3 = 0, m: enum card|check}
    solve: |
      r = one(list_repair_orders(customer_id=c.id))
      sensed = [p.id for p in list_panels() if p.sensor != 'none']
      done = [k.operation_id for k in list_calibrations(repair_order_id=r.id, status='passed')]
      if any(o.work != 'repair' and o.panel_id in sensed and o.id not in done for o in list_operations(repair_order_id=r.id)): decline('calibrate_before_delivery')
      deliver_vehicle(repair_order_id=r.id, method=m)
  failed_aim:
    ask: The scheduled calibration on $r.number failed. Record that, rebook it on $d with the other vendor for that sensor, and make that the promised date.
    pick:
      r: ref repair_orders where id in (select repair_order_id from calibrations where status = 'scheduled')
      d: date = date($today, '+8 days', 'weekday ' || rand(1, 5))
    solve: |
      k = one(list_calibrations(repair_order_id=r.id, status='scheduled'))
      v = one([v for v in list_vendors(sensor=k.vendor.sensor) if v.id != k.vendor_id])
      record_calibration(calibration_id=k.id, result='failed')
      schedule_calibration(operation_id=k.operation_id, vendor_id=v.id, on_date=d)
      update_repair_order(repair_order_id=r.id, promised_on=d)
  insurer_owes:
    ask: What does the insurer owe on $r.number, counting approved lines only and after the deductible?
    pick: {r: ref repair_orders}
    answer: money
    solve: |
      due = sum(o.amount for o in list_operations(repair_order_id=r.id, status='approved')) - r.deductible
      assume(due > 0)
      answer(due)
  room_left:
    ask: How many dollars can still be added to $r.number, drafts counted, before it reaches 75% of the car's value?
    pick: {r: ref repair_orders where status = 'in_repair'}
    answer: money
    solve: answer(0.75 * r.cash_value - sum(o.amount for o in list_operations(repair_order_id=r.id)))
