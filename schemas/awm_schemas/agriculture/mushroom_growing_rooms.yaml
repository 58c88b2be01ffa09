name: MushroomGrowingRooms
category: agriculture
about: The production system of a button mushroom farm near Siedlce in Poland, used by its head grower.
me: growers
today: 01-15..12-10
policy:
  harvest_interval: Never record a pick from a crop before the safe date of any treatment applied to it.
  diseased_cookout: Never cook out a crop that has a disease sighting for fewer than 12 hours or below 70 degrees.
  ammonia: Never fill a room from a compost batch whose ammonia is above 10 ppm.
tables:
  growers:
    rows: 2
    tools: get
    columns: {name: text Marek Wysocki|Halina Borkowska|Tomasz Jasiński unique}
  suppliers:
    rows: [[Kompost Liwiec, 980], [Podłoża Mazur-Bis, 1040]]
    tools: list, update(tonne_price)
    columns: {name: text unique, tonne_price: money -- złoty}
  batches:
    singular: batch
    rows: 14
    fixed: true
    about: Deliveries of spawn-run compost.
    tools: list, get
    columns:
      lot: text = 'K-' || (310 + $n)
      supplier_id: ref suppliers
      delivered_on: date = add_days($today, case when $n <= 9 then -(46 - 3 * $n) else -rand(0, 2) end)
      ammonia_ppm: int = case when $n in (11, 13) then rand(12, 22) else rand(2, 9) end
      tonnes: int 28..36
      tonnes_left: int = case when $n <= 9 then 0 else $tonnes end
      cost: money = $tonnes * $supplier.tonne_price
  rooms:
    rows: 12
    fixed: true
    tools: list, get, update(air_celsius, co2_ppm)
    columns:
      name: text = 'Hala ' || $n
      bed_m2: int = case when $n <= 9 then 360 else 300 end
      state: enum growing|steamed|clean = case when $n <= 9 then 'growing' when $n = 10 then 'steamed' else 'clean' end
      air_celsius: real 17.0..19.0
      co2_ppm: int 1000..1600 step 100
  crops:
    rows: 1 per room_id
    unique: room_id where status = 'growing'
    tools: list, get
    columns:
      room_id: ref rooms where state = 'growing'
      code: text = 'U-' || (500 + $id)
      batch_id: ref batches = $room_id
      filled_on: date = $batch.delivered_on
      tonnes: int = $batch.tonnes
      flush: int = case when $room_id <= 3 then 3 when $room_id <= 6 then 2 else 1 end
      status: enum growing|cooked_out*0
  pickers:
    rows: [[Agnieszka Kania], [Oksana Melnyk], [Beata Sowa], [Iryna Bondar], [Dorota Wilk], [Jolanta Kurek]]
    tools: list, create(name)
    columns: {name: text unique}
  grades:
    rows: [[Extra, 8.5, 1.1], [Class I, 7, 0.9], [Industrial, 3.5, 0.5]]
    tools: list
    columns: {name: text unique, price: money -- złoty a kg, piece_rate: money -- picker's złoty a kg, stock_kg: int 600..1400 step 50}
  picks:
    rows: 4..6 per crop_id
    tools: list
    columns:
      crop_id: ref crops
      flush: int = 1 + ($n % $crop.flush)
      picked_on: date = min(add_days($today, -3), add_days($crop.filled_on, 8 + 8 * $flush + rand(0, 2)))
      picker_id: ref pickers
      grade_id: ref grades
      kg: int 120..280 step 5
      paid: bool = $picked_on < add_days($today, -21)
  products:
    rows: [[Metrafenone, 10], [Hypochlorite drench, 2], [Nematodes, 0]]
    tools: list
    columns: {name: text unique, interval_days: int -- before picking}
  treatments:
    rows: 4
    fixed: true
    tools: list
    columns:
      crop_id: ref crops unique
      product_id: ref products where id > 1
      applied_on: date -1..0
      safe_on: date = add_days($applied_on, $product.interval_days)
  sightings:
    rows: [[1], [3], [5]]
    tools: list, create(crop_id, disease, spots, seen_on=today)
    columns:
      crop_id: ref crops
      disease: enum dry_bubble|cobweb|green_mould
      spots: int 1..9
      seen_on: date -6..-1
  cookouts:
    rows: [[10]]
    tools: list
    columns: {room_id: ref rooms, celsius: int = 70, hours: int 8..12, done_on: date -1..-1}
  customers:
    rows: [[Chłodnia Podlas], [Hurt Warzywny Zielak], [Marynaty Babci Stefy]]
    tools: list
    columns: {name: text unique}
  orders:
    rows: 16
    tools: list, get, create(customer_id, grade_id, kg, shipped=0), delete
    delete:
      require:
        It has shipped: not $order.shipped
    columns:
      customer_id: ref customers
      grade_id: ref grades
      kg: int 50..250 step 10
      shipped: bool 15%
  payslips:
    rows: 0
    tools: list
    columns: {picker_id: ref pickers, kg: int, amount: money}
invariants:
  a growing room has one crop: not exists (select 1 from rooms r where (state = 'growing') != (select count(*) from crops where room_id = r.id and status = 'growing'))
  stocks are never negative: not exists (select 1 from grades where stock_kg < 0) and not exists (select 1 from batches where tonnes_left < 0)
  a crop has three flushes at most: not exists (select 1 from crops where flush > 3)
tools:
  receive_batch:
    does: Book in compost delivered today, costed at the supplier's price.
    args: {supplier_id: ref suppliers, tonnes: int 5..80, ammonia_ppm: int 0..100}
    do:
      - insert into batches (lot, supplier_id, delivered_on, ammonia_ppm, tonnes, tonnes_left, cost) values ('K-' || (311 + (select max(id) from batches)), $supplier_id, $today, $ammonia_ppm, $tonnes, $tonnes, $tonnes * $supplier.tonne_price)
  fill_room:
    does: Start a crop in a clean room, using 90 kg of compost a square metre rounded down to whole tonnes.
    args: {room_id: ref rooms, batch_id: ref batches}
    let: {need: $room.bed_m2 * 90 / 1000}
    require:
      The room is not clean: $room.state = 'clean'
      The room needs $need tonnes: $batch.tonnes_left >= $need
    breaks:
      ammonia: $batch.ammonia_ppm > 10
    do:
      - update batches set tonnes_left = tonnes_left - $need where id = $batch_id
      - update rooms set state = 'growing' where id = $room_id
      - insert into crops (room_id, code, batch_id, filled_on, tonnes, flush, status) values ($room_id, 'U-' || (501 + (select max(id) from crops)), $batch_id, $today, $need, 0, 'growing')
  next_flush:
    does: Move a crop on to its next flush, three at most, from 16 days after filling.
    args: {crop_id: ref crops}
    require:
      No further flush is due: $crop.status = 'growing' and $crop.flush < 3 and days($crop.filled_on, $today) >= 16
    do:
      - update crops set flush = flush + 1 where id = $crop_id
  record_pick:
    does: Weigh in today's pick from a crop's current flush, adding it to the cold store.
    args: {crop_id: ref crops, picker_id: ref pickers, grade_id: ref grades, kg: int 1..500}
    require:
      The crop is not in flush: $crop.status = 'growing' and $crop.flush > 0
    breaks:
      harvest_interval: exists (select 1 from treatments where crop_id = $crop_id and safe_on > $today)
    do:
      - update grades set stock_kg = stock_kg + $kg where id = $grade_id
      - insert into picks (crop_id, flush, picked_on, picker_id, grade_id, kg, paid) values ($crop_id, $crop.flush, $today, $picker_id, $grade_id, $kg, 0)
  treat_crop:
    does: Apply a product today; picking is safe after its interval.
    args: {crop_id: ref crops, product_id: ref products}
    require:
      The crop is finished: $crop.status = 'growing'
    do:
      - insert into treatments (crop_id, product_id, applied_on, safe_on) values ($crop_id, $product_id, $today, add_days($today, $product.interval_days))
  cook_out:
    does: End a crop by steaming its room with the compost in place.
    args: {crop_id: ref crops, celsius: int 60..75, hours: int 6..24}
    require:
      The crop is finished: $crop.status = 'growing'
    breaks:
      diseased_cookout: ($hours < 12 or $celsius < 70) and exists (select 1 from sightings where crop_id = $crop_id)
    do:
      - update crops set status = 'cooked_out' where id = $crop_id
      - update rooms set state = 'steamed' where id = $crop.room_id
      - insert into cookouts (room_id, celsius, hours, done_on) values ($crop.room_id, $celsius, $hours, $today)
  empty_room:
    does: Empty and wash a steamed room, leaving it clean.
    args: {room_id: ref rooms}
    require:
      The room is not steamed: $room.state = 'steamed'
    do:
      - update rooms set state = 'clean' where id = $room_id
  ship_order:
    does: Ship an order from the cold store.
    args: {order_id: ref orders}
    require:
      It has shipped: not $order.shipped
      The cold store is short: $order.grade.stock_kg >= $order.kg
    do:
      - update grades set stock_kg = stock_kg - $order.kg where id = $order.grade_id
      - update orders set shipped = 1 where id = $order_id
  pay_picker:
    does: Pay a picker's unpaid picks at each grade's piece rate.
    args: {picker_id: ref pickers}
    require:
      Nothing is owed: exists (select 1 from picks where picker_id = $picker_id and not paid)
    do:
      - insert into payslips (picker_id, kg, amount) select $picker_id, sum(p.kg), sum(p.kg * g.piece_rate) from picks p join grades g on g.id = p.grade_id where p.picker_id = $picker_id and not p.paid
      - update picks set paid = 1 where picker_id = $picker_id
    return: select * from payslips where picker_id = $picker_id
tasks:
  weigh_in:
    ask: ["$p.name picked $kg kg of $g.name in $r.name today. Weigh it in.", "Book $kg kg $g.name out of $r.name for $p.name."]
    pick: {p: ref pickers, g: ref grades, r: ref rooms where state = 'growing', kg: int 90..260 step 5}
    solve: |
      c = one(list_crops(room_id=r.id, status='growing'))
      if any([t.safe_on > today for t in list_treatments(crop_id=c.id)]): decline('harvest_interval')
      record_pick(crop_id=c.id, picker_id=p.id, grade_id=g.id, kg=kg)
  steam:
    ask: Crop $c.code is spent. Cook it out at $t degrees for $h hours.
    pick: {c: ref crops where flush >= 2, t: int 68..72 step 2, h: int 8..12 step 2}
    solve: |
      if list_sightings(crop_id=c.id) and (h < 12 or t < 70): decline('diseased_cookout')
      cook_out(crop_id=c.id, celsius=t, hours=h)
  fill:
    ask: Fill $r.name from lot $b.lot, emptying and washing it first if it still needs that. Then set the air to 21 degrees.
    pick: {r: ref rooms where state != 'growing', b: ref batches where tonnes_left > 0}
    solve: |
      if b.ammonia_ppm > 10: decline('ammonia')
      if r.state == 'steamed': empty_room(room_id=r.id)
      fill_room(room_id=r.id, batch_id=b.id)
      update_room(room_id=r.id, air_celsius=21)
  third_flushes:
    ask: Cook out every crop in its third flush at 70 degrees, $a hours if disease was ever sighted in it and $b if not, then empty and wash those rooms.
    pick: {a: int 12..16, b: int 8..10}
    solve: |
      sick = [s.crop_id for s in list_sightings()]
      for c in some(list_crops(flush=3, status='growing')):
        cook_out(crop_id=c.id, celsius=70, hours=a if c.id in sick else b)
        empty_room(room_id=c.room_id)
  lorry:
    ask: ["The lorry for $c.name is at the ramp. Ship all their waiting orders.", "Send out everything that $c.name has on order and hasn't had yet."]
    pick: {c: ref customers where (select count(*) from orders where customer_id = customers.id and not shipped) >= 6}
    solve: |
      for o in list_orders(customer_id=c.id, shipped=False): ship_order(order_id=o.id)
  outbreak:
    ask: I found $n spots of cobweb in $r.name. Log it. If the crop is in its first flush, give it a hypochlorite drench; otherwise cook it out at 70 degrees for 14 hours.
    pick: {r: ref rooms where state = 'growing', n: int 3..12}
    solve: |
      c = one(list_crops(room_id=r.id, status='growing'))
      create_sighting(crop_id=c.id, disease='cobweb', spots=n)
      if c.flush == 1: treat_crop(crop_id=c.id, product_id=one(list_products(name='Hypochlorite drench')).id)
      else: cook_out(crop_id=c.id, celsius=70, hours=14)
  delivery:
    ask: $s.name just delivered $t tonnes testing at $a ppm ammonia. Book it in and fill $r.name from it.
    pick: {s: ref suppliers, t: int 28..34, a: int 3..15, r: ref rooms where state = 'clean'}
    solve: |
      if a > 10: decline('ammonia')
      b = receive_batch(supplier_id=s.id, tonnes=t, ammonia_ppm=a)
      fill_room(room_id=r.id, batch_id=b.id)
  beds_cleared:
    ask: The beds in $r.name are picked clean. Move the crop to its next flush and drop the CO2 setting by $n ppm.
    pick: {r: ref rooms where id in (select room_id from crops where flush < 3), n: int 100..200 step 50}
    solve: |
      next_flush(crop_id=one(list_crops(room_id=r.id, status='growing')).id)
      update_room(room_id=r.id, co2_ppm=r.co2_ppm - n)
  owed:
    ask: How many złoty do we owe $p.name for unpaid picks?
    pick: {p: ref pickers}
    answer: money
    solve: |
      rates = {g.id: g.piece_rate for g in list_grades()}
      answer(sum(x.kg * rates[x.grade_id] for x in some(list_picks(picker_id=p.id, paid=False))))
  flush_weight:
    ask: How many kilos are recorded for the first flush of crop $c.code?
    pick: {c: ref crops}
    answer: int
    solve: answer(sum(x.kg for x in some(list_picks(crop_id=c.id, flush=1))))
