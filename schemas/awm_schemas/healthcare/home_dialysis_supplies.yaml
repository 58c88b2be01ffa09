name: HomeDialysisSupplies
category: healthcare
about: The home delivery portal of Fenwater Renal Care in England, where a peritoneal dialysis patient counts stock, orders supplies, logs exchanges and plans holidays.
me: patients
today: 03-01..08-31
policy:
  prescribed_only: Never order a product that is not on the patient's prescription.
  holiday_notice: Never request a holiday delivery with less notice before arrival than the destination's notice days.
  recalled_lots: Never log an exchange with a bag from a recalled batch; the patient must ring the renal unit.
tables:
  patients:
    rows: 3
    owner: id
    tools: get, update(phone, delivery_note)
    columns:
      name: text Graham Tuckwell|Sunita Bhamra|Moira Lindsell|Derek Oyelaran unique
      phone: "text 07700 900###"
      delivery_note: note Stack in the garage|Ring twice and wait
  products:
    rows: [[1.36% glucose 2L, fluid, 4], [2.27% glucose 2L, fluid, 4], [icodextrin 2L, fluid, 4], [disconnect caps, ancillary, 60], [exit-site dressings, ancillary, 25], [alcohol wipes, ancillary, 100], [face masks, ancillary, 50], [3.86% glucose 2L, fluid, 4], [amino acid 2L, fluid, 4]]
    tools: list, get
    columns: {name: text unique, kind: enum fluid|ancillary, per_box: int}
  prescription_lines:
    rows: 7 per patient_id
    owner: patient_id
    tools: list
    columns:
      patient_id: ref patients
      product_id: ref products = $n
      per_day: int = case $n when 1 then 2 when 4 then 4 when 6 then rand(4, 8) when 7 then 4 else 1 end -- units used daily
  batches:
    rows: 3 per product_id
    singular: batch
    tools: list, get
    columns:
      product_id: ref products where id <= 3
      lot: "text ##^##G## unique"
      expires_on: date 120..500
      recalled: bool = $n = 3 and $product_id != 3
  stock_counts:
    rows: 7 per patient_id
    owner: patient_id
    tools: list
    about: Single units held at home.
    columns:
      patient_id: ref patients
      product_id: ref products = $n
      units: int = (select per_day from prescription_lines where patient_id = $patient_id and product_id = $n) * rand(16, 27) + rand(0, 1)
      counted_on: date -6..-1
  deliveries:
    rows: 3 per patient_id
    owner: patient_id
    tools: list, get
    columns:
      patient_id: ref patients
      reference: text = 'HD' || (88100 + $id)
      due_on: date = date($today, 'weekday ' || (1 + $patient_id), (28 * ($n - 2) + 7) || ' days')
      slot: enum morning|afternoon
      status: enum delivered|open|confirmed = case when $n = 1 then 'delivered' else 'open' end
  order_lines:
    rows: 7 per delivery_id
    owner: delivery_id
    unique: delivery_id, product_id
    tools: list
    columns:
      delivery_id: ref deliveries where status = 'delivered'
      product_id: ref products = $n
      boxes: int = ceil(28.0 * (select per_day from prescription_lines where patient_id = $delivery.patient_id and product_id = $n) / $product.per_box)
  exchanges:
    rows: 16 per patient_id
    owner: patient_id
    unique: patient_id, done_on, round
    tools: list, update(drained_ml)
    columns:
      patient_id: ref patients
      done_on: date = add_days($today, -1 - ($n - 1) / 4)
      round: enum morning|midday|teatime|bedtime = case $n % 4 when 1 then 'morning' when 2 then 'midday' when 3 then 'teatime' else 'bedtime' end
      batch_id: ref batches where not recalled and product_id = case $round when 'bedtime' then 3 when 'midday' then 2 else 1 end
      filled_ml: int = 2000
      drained_ml: int 1950..2450 step 10
      effluent: enum clear|fibrin|cloudy = case when rand(1, 15) = 1 then 'fibrin' else 'clear' end
  observations:
    rows: 5 per patient_id
    owner: patient_id
    unique: patient_id, taken_on
    tools: list, create(taken_on, weight_kg, systolic, diastolic), update(weight_kg, systolic, diastolic), delete
    columns:
      patient_id: ref patients
      taken_on: date = add_days($today, -$n)
      weight_kg: real 73.0..75.0
      systolic: int 118..152
      diastolic: int 68..90
  destinations:
    rows: [[Cornwall, 14], [the Highlands, 21], [Jersey, 28], [Spain, 42], [Malta, 56]]
    tools: list
    columns: {name: text unique, notice_days: int}
  holidays:
    rows: 1..2 per patient_id
    owner: patient_id
    tools: list, get, update(lodging)
    columns:
      patient_id: ref patients
      destination_id: ref destinations
      lodging: text Seaview Apartments|Harbour Guest House|Hillside Villas
      arrives_on: date = add_days($today, 60 + 30 * $n + rand(0, 10))
      nights: int 5..14
      status: enum requested|cancelled = 'requested'
  holiday_lines:
    rows: 3 per holiday_id
    owner: holiday_id
    tools: list
    columns:
      holiday_id: ref holidays
      product_id: ref products = $n
      boxes: int = ceil(($holiday.nights + 2.0) * (select per_day from prescription_lines where patient_id = $holiday.patient_id and product_id = $n) / 4)
  fault_reports:
    rows: 1..2 per patient_id
    owner: patient_id
    tools: list
    columns:
      patient_id: ref patients
      batch_id: ref batches
      fault: enum leaking|discoloured|broken_connector
      bags: int 1..3
  nurse_callbacks:
    rows: 1 per patient_id
    owner: patient_id
    tools: list, create(topic, urgent, status='waiting', raised_on=today), delete
    columns:
      patient_id: ref patients
      topic: enum cloudy_fluid*0|weight_gain|exit_site|slow_drain
      urgent: bool 10%
      raised_on: date -40..-8
      status: enum waiting|done = 'done'
  key_holders:
    rows: 1..2 per patient_id
    owner: patient_id
    tools: list, create(name, phone), update(phone), delete
    columns:
      patient_id: ref patients
      name: text Pauline Webb|Raj Sandhu|Ted Marlow|Gwen Price|Ian Foss|Bev Hale unique
      phone: "text 07700 900###"
invariants:
  stock is never negative: not exists (select 1 from stock_counts where units < 0)
  order lines are for whole boxes: not exists (select 1 from order_lines where boxes < 1)
  no exchange is in the future: not exists (select 1 from exchanges where done_on > $today)
tools:
  record_count:
    does: Replace the home stock of a prescribed product with today's count, in single units.
    args: {product_id: ref products, units: int 0..900}
    require:
      That product is not stocked at home: exists (select 1 from stock_counts where patient_id = $me.id and product_id = $product.id)
    do:
      - update stock_counts set units = $units, counted_on = $today where patient_id = $me.id and product_id = $product.id
  order_boxes:
    does: Set the number of boxes of a product on an open delivery.
    args: {delivery_id: ref deliveries, product_id: ref products, boxes: int 1..40}
    require:
      The delivery is $delivery.status: $delivery.status = 'open'
    breaks:
      prescribed_only: not exists (select 1 from prescription_lines where patient_id = $me.id and product_id = $product.id)
    do:
      - update order_lines set boxes = $boxes where delivery_id = $delivery.id and product_id = $product.id
      - insert into order_lines (delivery_id, product_id, boxes) select $delivery.id, $product.id, $boxes where not exists (select 1 from order_lines where delivery_id = $delivery.id and product_id = $product.id)
  confirm_delivery:
    does: Send an open delivery to the warehouse. Its lines are then fixed.
    args: {delivery_id: ref deliveries}
    require:
      The delivery is $delivery.status: $delivery.status = 'open'
      Nothing is on the order: exists (select 1 from order_lines where delivery_id = $delivery.id)
    do:
      - update deliveries set status = 'confirmed' where id = $delivery.id
  move_delivery:
    does: Move a coming delivery to another weekday and slot, within 7 days of its current date.
    args: {delivery_id: ref deliveries, due_on: date, slot: enum morning|afternoon}
    require:
      It has been delivered: $delivery.status != 'delivered'
      Vans run on future weekdays only: $due_on > $today and strftime('%w', $due_on) not in ('0', '6')
      That is more than 7 days from its date: abs(days($delivery.due_on, $due_on)) <= 7
    do:
      - update deliveries set due_on = $due_on, slot = $slot where id = $delivery.id
  log_exchange:
    does: Log one of today's 2000 ml exchanges and take a bag off the stock. Cloudy effluent raises an urgent nurse callback by itself.
    args: {round: enum morning|midday|teatime|bedtime, batch_id: ref batches, drained_ml: int 0..4000, effluent: enum clear|fibrin|cloudy}
    require:
      That round is logged already: not exists (select 1 from exchanges e where e.patient_id = $me.id and e.done_on = $today and e.round = $round)
      None of that fluid is in stock: (select units from stock_counts where patient_id = $me.id and product_id = $batch.product_id) > 0
    breaks:
      recalled_lots: $batch.recalled
    do:
      - update stock_counts set units = units - 1 where patient_id = $me.id and product_id = $batch.product_id
      - insert into nurse_callbacks (patient_id, topic, urgent, raised_on, status) select $me.id, 'cloudy_fluid', 1, $today, 'waiting' where $effluent = 'cloudy'
      - insert into exchanges (patient_id, done_on, round, batch_id, filled_ml, drained_ml, effluent) values ($me.id, $today, $round, $batch.id, 2000, $drained_ml, $effluent)
  report_faulty_bags:
    does: Report faulty bags and write them off the home stock.
    args: {batch_id: ref batches, fault: enum leaking|discoloured|broken_connector, bags: int 1..20}
    require:
      That is more than the stock: (select units from stock_counts where patient_id = $me.id and product_id = $batch.product_id) >= $bags
    do:
      - update stock_counts set units = units - $bags where patient_id = $me.id and product_id = $batch.product_id
      - insert into fault_reports (patient_id, batch_id, fault, bags) values ($me.id, $batch.id, $fault, $bags)
  request_holiday_delivery:
    does: Have prescribed fluids sent to a holiday address, enough for the nights plus two spare days, in whole boxes.
    args: {destination_id: ref destinations, lodging: text, arrives_on: date, nights: int 2..28}
    require:
      Arrival must be after today: $arrives_on > $today
    breaks:
      holiday_notice: days($today, $arrives_on) < $destination.notice_days
    do:
      - insert into holidays (patient_id, destination_id, lodging, arrives_on, nights, status) values ($me.id, $destination.id, $lodging, $arrives_on, $nights, 'requested')
      - insert into holiday_lines (holiday_id, product_id, boxes) select (select max(id) from holidays), p.id, ceil(($nights + 2.0) * l.per_day / p.per_box) from prescription_lines l join products p on p.id = l.product_id where l.patient_id = $me.id and p.kind = 'fluid'
    return: select * from holidays where id = (select max(id) from holidays)
  cancel_holiday_delivery:
    does: Call off a holiday delivery.
    args: {holiday_id: ref holidays}
    require:
      It is cancelled already: $holiday.status = 'requested'
    do:
      - update holidays set status = 'cancelled' where id = $holiday.id
  days_of_cover:
    does: How many whole days each product's home stock lasts at the prescribed rate.
    return: select p.name as product, s.units, l.per_day, s.units / l.per_day as days_left from stock_counts s join products p on p.id = s.product_id join prescription_lines l on l.patient_id = s.patient_id and l.product_id = s.product_id where s.patient_id = $me.id
tasks:
  build_order:
    ask:
      - Fill in my next delivery so that today's stock plus the order makes $k days' worth of everything on my prescription, rounding up to whole boxes. Don't confirm it yet.
      - For each prescribed item, put on my next delivery the fewest boxes that, with what's recorded at home now, come to $k days' supply. Leave it open.
    pick: {k: int 42..56 step 7}
    solve: |
      d = bottom([d for d in list_deliveries() if d.status != 'delivered'], 'due_on')
      box = {p.id: p.per_box for p in list_products()}
      held = {s.product_id: s.units for s in list_stock_counts()}
      for l in list_prescription_lines():
        need = k * l.per_day - held[l.product_id]
        if need > 0: order_boxes(delivery_id=d.id, product_id=l.product_id, boxes=ceil(need / box[l.product_id]))
  same_again:
    ask: [Order the same as my last delivered order on $d.reference and confirm it., "Copy what came last time onto $d.reference, then send it to the warehouse."]
    pick: {d: ref deliveries where status = 'open'}
    solve: |
      did = d.id
      last = top(list_deliveries(status='delivered'), 'due_on')
      for l in list_order_lines(delivery_id=last.id):
        order_boxes(delivery_id=did, product_id=l.product_id, boxes=l.boxes)
      confirm_delivery(delivery_id=did)
  add_item:
    ask: [Put $k boxes of $p.name on $d.reference., Could I have $k boxes of the $p.name with delivery $d.reference?]
    pick: {k: int 2..6, p: ref products where kind = 'fluid', d: ref deliveries where status = 'open'}
    solve: |
      if len(list_prescription_lines(product_id=p.id)) == 0: decline('prescribed_only')
      assume(len(list_order_lines(delivery_id=d.id, product_id=p.id)) == 0)
      order_boxes(delivery_id=d.id, product_id=p.id, boxes=k)
  count_boxes:
    ask: I've just counted the $p.name and have $b full boxes plus $u loose bags. Record that.
    pick: {p: ref products where id <= 3, b: int 3..9, u: int 2..3}
    solve: record_count(product_id=p.id, units=b * p.per_box + u)
  morning_exchange:
    ask:
      - Log this morning's exchange. The bag was lot $b.lot and I drained $ml ml, all clear.
      - Morning round done with lot $b.lot, $ml ml out, clear. Put it in the log.
    pick: {b: ref batches where product_id < 3, ml: int 2000..2400 step 10}
    solve: |
      if b.recalled: decline('recalled_lots')
      log_exchange(round='morning', batch_id=b.id, drained_ml=ml, effluent='clear')
  book_holiday:
    ask:
      - We're off to $x.name on $d for $k nights, staying at "$l". Please get my fluids sent there.
      - Arrange a holiday delivery to "$l" in $x.name. I arrive on $d and stay $k nights.
    pick: {x: ref destinations, d: date 12..58, k: int 4..14, l: text Marina Court|The Old Boathouse|Bayside Lodge}
    solve: |
      if days(today, d) < x.notice_days: decline('holiday_notice')
      request_holiday_delivery(destination_id=x.id, lodging=l, arrives_on=d, nights=k)
  longer_holiday:
    ask: The trip starting $h.arrives_on is now $k nights longer. Cancel its delivery and request a new one, everything else the same.
    pick: {h: ref holidays where status = 'requested', k: int 2..7}
    solve: |
      cancel_holiday_delivery(holiday_id=h.id)
      request_holiday_delivery(destination_id=h.destination_id, lodging=h.lodging, arrives_on=h.arrives_on, nights=h.nights + k)
  leaking_bags:
    ask: $k bags from the lot I used at $r yesterday are leaking. Please report them.
    pick: {k: int 2..4, r: enum midday|teatime|bedtime}
    solve: report_faulty_bags(batch_id=one(list_exchanges(done_on=add_days(today, -1), round=r)).batch_id, fault='leaking', bags=k)
  weigh_in:
    ask: Record today's weight of $w kg and BP of $s over $dia. If I'm more than a kilo up on yesterday, also ask for a non-urgent nurse callback about weight gain.
    pick: {w: real 74.0..76.2, s: int 120..150, dia: int 70..90}
    solve: |
      gain = round(w - one(list_observations(taken_on=add_days(today, -1))).weight_kg, 1)
      create_observation(taken_on=today, weight_kg=w, systolic=s, diastolic=dia)
      if gain > 1: create_nurse_callback(topic='weight_gain', urgent=False)
  ultrafiltration:
    ask: What was my net ultrafiltration on $d, drained minus filled over all exchanges, in ml?
    pick: {d: date -4..-1}
    answer: int
    solve: answer(sum([e.drained_ml - e.filled_ml for e in some(list_exchanges(done_on=d))]))
  runs_out_first:
    ask: Going by whole days of cover, which of my supplies runs out first? Give the product's name.
    answer: text
    solve: answer(bottom(days_of_cover(), 'days_left').product)
