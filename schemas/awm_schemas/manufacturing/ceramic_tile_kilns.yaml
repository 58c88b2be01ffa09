name: CeramicTileKilns
category: manufacturing
about: The production system of a tile factory in Castellón, used by the plant manager who plans firings, classifies lots and reserves stock for orders.
me: managers
today: 09-05..11-30
policy:
  one_shade: Every lot reserved for one order line must have the same shade and the same calibre.
  lab_release: Do not release a lot whose water absorption test is above its body's limit.
  credit_block: Do not dispatch an order to a customer who has an unpaid invoice more than 30 days past its due date.
tables:
  managers:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text Amparo Beltrán|Vicent Gozalbo|Nuria Safont unique"}
  bodies:
    rows: [[Porcelánico, 1200, 0.5], [Gres, 1150, 3.0], [Azulejo, 1110, 16.0]]
    singular: body
    tools: list, get
    columns: {name: text unique, peak_celsius: int, max_absorption: real -- percent}
  formats:
    rows: [[60x60, 1.44], [30x60, 1.26], [45x45, 1.62], [20x20, 1.0]]
    tools: list, get
    columns: {name: text unique, m2_per_box: real}
  products:
    rows: [[Maestrat Gris, 1, 1, 18.5], [Penyagolosa Arena, 1, 2, 16], [Mijares Terra, 2, 3, 11.5], [Columbretes Perla, 2, 2, 12], [Alcora Blanco, 3, 4, 9.5], [Grao Azul, 3, 4, 13]]
    tools: list, get, update(price)
    columns:
      name: text unique
      body_id: ref bodies
      format_id: ref formats
      price: money -- euros per square metre
  glazes:
    rows: [[Mate satinado], [Blanco brillo], [Cobalto]]
    tools: list, get
    columns: {name: text unique, stock_kg: int 3000..7000 step 100}
  recipes:
    rows: [[1, 1, 0.5], [2, 1, 0.5], [3, 1, 0.6], [4, 2, 0.7], [5, 2, 0.9], [6, 3, 0.8]]
    tools: list
    columns: {product_id: ref products, glaze_id: ref glazes, kg_per_box: real}
  kilns:
    rows: [[Horno 1, 1230, 2400], [Horno 2, 1220, 1800], [Horno 3, 1160, 2000]]
    tools: list, get
    columns: {name: text unique, max_celsius: int, boxes_per_day: int}
  kiln_stops:
    rows: 1 per kiln_id
    tools: list, delete
    columns:
      kiln_id: ref kilns
      stop_on: date 9..14
      work: enum rollers|burners|refractory
  firings:
    rows: 10
    fixed: true
    unique: kiln_id, fire_on where status <> 'cancelled'
    tools: list, get
    columns:
      code: text = 'CO-' || (500 + $id)
      product_id: ref products
      kiln_id: ref kilns where max_celsius >= $product.body.peak_celsius
      fire_on: date = add_days($today, case when $n <= 4 then -$n else rand(1, 6) end)
      boxes: int 900..1800 step 100
      status: enum planned|fired|sorted|cancelled = case when $n <= 4 then 'fired' else 'planned' end
  lots:
    rows: 7..8 per product_id
    tools: list, get
    columns:
      product_id: ref products
      code: text = 'L' || (7000 + $id)
      shade: enum A1|A2|B1
      calibre: int 4..5
      quality: enum first*4|commercial
      boxes: int = rand(4, 50) * 10 -- boxes in stock and not reserved
      status: enum quarantine|released = case when $n > 5 then 'quarantine' else 'released' end
  lab_tests:
    rows: 1 per lot_id
    unique: lot_id
    tools: list, create(lot_id, absorption)
    columns:
      lot_id: ref lots where status = 'quarantine'
      absorption: real = round($lot.product.body.max_absorption * case when rand(1, 10) <= 3 then rand(110, 130) else rand(70, 95) end / 100.0, 2)
  scrap_entries:
    rows: 4
    singular: scrap_entry
    tools: list
    columns:
      product_id: ref products
      boxes: int 10..60 step 5
      defect: enum warping|pinholes|black_core|chipped
  customers:
    rows: 6
    fixed: true
    tools: list, get, update(discount_pct)
    columns:
      name: text Almacenes Torreblanca|Materiales Ebrolar|Azulejos Guadiel|Reformas Sotavent|Cerámicas Miñoalto|Suministros Alborán unique
      discount_pct: int 0..15 step 5
  orders:
    rows: 12
    tools: list, get, update(due_on)
    columns:
      number: text = 'PV-' || (3100 + $id)
      customer_id: ref customers
      due_on: date = date($today, 'weekday 1', '+' || (7 * rand(0, 2) + rand(0, 4)) || ' days')
      status: enum open|dispatched*0|cancelled*0
  order_lines:
    rows: 1 per order_id
    tools: list, get
    columns:
      order_id: ref orders
      product_id: ref products
      boxes: int 60..240 step 20
  reservations:
    rows: 1 per line_id
    unique: line_id, lot_id
    tools: list
    columns:
      line_id: ref order_lines where id % 3 <> 0
      lot_id: ref lots where product_id = $line.product_id and status = 'released' and quality = 'first'
      boxes: int = case when $line_id % 3 = 1 then $line.boxes else $line.boxes - 40 end
  carriers:
    rows: [[Transportes La Plana Alta], [Rutas Espadán]]
    tools: list
    columns: {name: text unique}
  delivery_notes:
    rows: 0
    tools: list
    columns:
      order_id: ref orders
      carrier_id: ref carriers
      sent_on: date
  invoices:
    rows: 10
    tools: list, update(paid)
    columns:
      number: text = 'FV-' || (9200 + $id)
      customer_id: ref customers
      amount: money 900..5200
      due_on: date -70..30
      paid: bool 30%
invariants:
  lot stock is never negative: not exists (select 1 from lots where boxes < 0)
  glaze stock is never negative: not exists (select 1 from glazes where stock_kg < 0)
  no line is over-reserved: not exists (select 1 from order_lines l where boxes < (select coalesce(sum(boxes), 0) from reservations where line_id = l.id))
tools:
  schedule_firing:
    does: Plan a future day's run on a kiln that is hot enough for the body and has no other run or stop that day.
    args: {product_id: ref products, kiln_id: ref kilns, fire_on: date, boxes: int 100..3000}
    require:
      Choose a day after today: $fire_on > $today
      $kiln.name cannot reach the temperature: $kiln.max_celsius >= $product.body.peak_celsius
      $kiln.name takes $kiln.boxes_per_day boxes a day: $boxes <= $kiln.boxes_per_day
      $kiln.name is not free that day: not exists (select 1 from firings where kiln_id = $kiln.id and fire_on = $fire_on and status <> 'cancelled') and not exists (select 1 from kiln_stops where kiln_id = $kiln.id and stop_on = $fire_on)
    do:
      - insert into firings (code, product_id, kiln_id, fire_on, boxes, status) values ('CO-' || (501 + (select max(id) from firings)), $product.id, $kiln.id, $fire_on, $boxes, 'planned')
  cancel_firing:
    does: Cancel a planned firing.
    args: {firing_id: ref firings}
    require:
      The firing is $firing.status: $firing.status = 'planned'
    do:
      - update firings set status = 'cancelled' where id = $firing.id
  stop_kiln:
    does: Book a maintenance stop on a day with no planned firing.
    args: {kiln_id: ref kilns, stop_on: date, work: enum rollers|burners|refractory}
    require:
      The day is past or has a firing: $stop_on >= $today and not exists (select 1 from firings where kiln_id = $kiln.id and fire_on = $stop_on and status = 'planned')
    do:
      - insert into kiln_stops (kiln_id, stop_on, work) values ($kiln.id, $stop_on, $work)
  sort_firing:
    does: Classify a fired run into a quarantined first-quality lot and book its glaze use. The boxes not passed are scrapped under the defect.
    args: {firing_id: ref firings, good_boxes: int 1..3000, shade: enum A1|A2|B1, calibre: int 3..6, defect: enum warping|pinholes|black_core|chipped}
    require:
      The firing is $firing.status: $firing.status = 'fired'
      The run was $firing.boxes boxes: $good_boxes <= $firing.boxes
    do:
      - update firings set status = 'sorted' where id = $firing.id
      - update glazes set stock_kg = max(0, stock_kg - cast(round($firing.boxes * (select kg_per_box from recipes where product_id = $firing.product_id)) as integer)) where id = (select glaze_id from recipes where product_id = $firing.product_id)
      - insert into scrap_entries (product_id, boxes, defect) values ($firing.product_id, $firing.boxes - $good_boxes, $defect)
      - insert into lots (product_id, code, shade, calibre, quality, boxes, status) values ($firing.product_id, 'L' || (7001 + (select max(id) from lots)), $shade, $calibre, 'first', $good_boxes, 'quarantine')
  release_lot:
    does: Release a quarantined lot that has a lab test.
    args: {lot_id: ref lots}
    require:
      $lot.code is released already: $lot.status = 'quarantine'
      $lot.code has no lab test: exists (select 1 from lab_tests where lot_id = $lot.id)
    breaks:
      lab_release: (select absorption from lab_tests where lot_id = $lot.id) > $lot.product.body.max_absorption
    do:
      - update lots set status = 'released' where id = $lot.id
  downgrade_lot:
    does: Regrade a first-quality lot with no reservations as commercial.
    args: {lot_id: ref lots}
    require:
      $lot.code is commercial or has reservations: $lot.quality = 'first' and not exists (select 1 from reservations where lot_id = $lot.id)
    do:
      - update lots set quality = 'commercial' where id = $lot.id
  reserve_boxes:
    does: Reserve boxes from a released first-quality lot for a line of an open order.
    args: {line_id: ref order_lines, lot_id: ref lots, boxes: int 1..3000}
    require:
      The order is not open: $line.order.status = 'open'
      $lot.code is not released first quality of this product: $lot.status = 'released' and $lot.quality = 'first' and $lot.product_id = $line.product_id
      $lot.code has $lot.boxes boxes free: $boxes <= $lot.boxes
      That is more than the line needs: $boxes + (select coalesce(sum(boxes), 0) from reservations where line_id = $line.id) <= $line.boxes
    breaks:
      one_shade: exists (select 1 from reservations r join lots l on l.id = r.lot_id where r.line_id = $line.id and (l.shade <> $lot.shade or l.calibre <> $lot.calibre))
    do:
      - update lots set boxes = boxes - $boxes where id = $lot.id
      - insert into reservations (line_id, lot_id, boxes) select $line.id, $lot.id, 0 where not exists (select 1 from reservations where line_id = $line.id and lot_id = $lot.id)
      - update reservations set boxes = boxes + $boxes where line_id = $line.id and lot_id = $lot.id
  cancel_order:
    does: Cancel an open order and free its reserved boxes.
    args: {order_id: ref orders}
    require:
      The order is $order.status: $order.status = 'open'
    do:
      - update lots set boxes = boxes + (select sum(r.boxes) from reservations r join order_lines l on l.id = r.line_id where l.order_id = $order.id and r.lot_id = lots.id) where id in (select r.lot_id from reservations r join order_lines l on l.id = r.line_id where l.order_id = $order.id)
      - delete from reservations where line_id in (select id from order_lines where order_id = $order.id)
      - update orders set status = 'cancelled' where id = $order.id
  dispatch_order:
    does: Ship a fully reserved order and invoice it at 60 days, at boxes times square metres per box times price, less the customer's discount, before IVA.
    args: {order_id: ref orders, carrier_id: ref carriers}
    require:
      The order is $order.status: $order.status = 'open'
      The order is not fully reserved: not exists (select 1 from order_lines l where order_id = $order.id and boxes > (select coalesce(sum(boxes), 0) from reservations where line_id = l.id))
    breaks:
      credit_block: exists (select 1 from invoices where customer_id = $order.customer_id and not paid and days(due_on, $today) > 30)
    do:
      - insert into invoices (number, customer_id, amount, due_on, paid) select 'FV-' || (9201 + (select max(id) from invoices)), $order.customer_id, sum(l.boxes * f.m2_per_box * p.price) * (100 - $order.customer.discount_pct) / 100.0, add_days($today, 60), 0 from order_lines l join products p on p.id = l.product_id join formats f on f.id = p.format_id where l.order_id = $order.id
      - update orders set status = 'dispatched' where id = $order.id
      - insert into delivery_notes (order_id, carrier_id, sent_on) values ($order.id, $carrier.id, $today)
  quarantine_report:
    does: Quarantined lots with their absorption result and their body's limit.
    return: select l.id as lot_id, l.code, l.quality, p.name as product, t.absorption, b.max_absorption from lots l join products p on p.id = l.product_id join bodies b on b.id = p.body_id left join lab_tests t on t.lot_id = l.id where l.status = 'quarantine'
tasks:
  top_up_order:
    ask: [Make up the boxes still short on order $o.number from lot $l.code., Order $o.number is only part reserved. Take the rest out of $l.code.]
    pick: {o: ref orders where status = 'open' and id % 3 = 2, l: ref lots where status = 'released' and quality = 'first' and product_id in (select product_id from order_lines where order_id = $o.id)}
    solve: |
      line = one(list_order_lines(order_id=o.id))
      held = some(list_reservations(line_id=line.id))
      if any(r.lot.shade != l.shade or r.lot.calibre != l.calibre for r in held): decline('one_shade')
      reserve_boxes(line_id=line.id, lot_id=l.id, boxes=line.boxes - sum(r.boxes for r in held))
  ship_order:
    ask: [$c.name have a lorry at the dock. Dispatch $o.number with them., Send order $o.number out today with $c.name.]
    pick: {o: ref orders where status = 'open' and id % 3 = 1, c: ref carriers}
    solve: |
      if any(not i.paid and days(i.due_on, today) > 30 for i in list_invoices(customer_id=o.customer_id)): decline('credit_block')
      dispatch_order(order_id=o.id, carrier_id=c.id)
  free_one_lot:
    ask: Sales are waiting on lot $l.code. Take it out of quarantine.
    pick: {l: ref lots where status = 'quarantine'}
    solve: |
      r = one([r for r in quarantine_report() if r.code == l.code])
      if r.absorption > r.max_absorption: decline('lab_release')
      release_lot(lot_id=r.lot_id)
  clear_quarantine:
    ask:
      - Release every quarantined lot that has passed its absorption test, except the $p.name, which stays put.
      - Leave $p.name alone for now, but release all the other lots in quarantine whose lab result is within the limit.
    pick: {p: ref products}
    solve: |
      for r in some([r for r in quarantine_report() if r.product != p.name and r.absorption and r.absorption <= r.max_absorption]): release_lot(lot_id=r.lot_id)
  remnants:
    ask: Downgrade the remnants to commercial, meaning every released first-quality lot with fewer than $k boxes free and no reservations against it.
    pick: {k: int 230..320 step 10}
    solve: |
      held = [r.lot_id for r in list_reservations()]
      for l in some([l for l in list_lots(status='released', quality='first') if l.boxes < k and l.id not in held]): downgrade_lot(lot_id=l.id)
  classify_run:
    ask: Sorting has finished $f.code. They threw out $bad boxes for $why and the rest is shade $s, calibre $k. The lab gives $a% absorption. Enter it all and release the lot.
    pick: {f: ref firings where status = 'fired', bad: int 20..80 step 5, why: enum warping|pinholes|black_core, s: enum A1|A2|B1, k: int 4..5, a: "real = round($f.product.body.max_absorption * rand(7, 9) / 10.0, 2)"}
    solve: |
      l = sort_firing(firing_id=f.id, good_boxes=f.boxes - bad, shade=s, calibre=k, defect=why)
      create_lab_test(lot_id=l.id, absorption=a)
      release_lot(lot_id=l.id)
  best_fit:
    ask: Reserve all of order $o.number from a single lot. Use the released first-quality one with the fewest free boxes that still covers it.
    pick: {o: ref orders where status = 'open' and id % 3 = 0}
    solve: |
      line = one(list_order_lines(order_id=o.id))
      l = bottom([l for l in list_lots(product_id=line.product_id, status='released', quality='first') if l.boxes >= line.boxes], 'boxes')
      reserve_boxes(line_id=line.id, lot_id=l.id, boxes=line.boxes)
  roller_change:
    ask: The kiln for $f.code needs its rollers changed on that firing's day. Cancel the firing, book the stop, and plan the same run on the same kiln for $d.
    pick: {f: ref firings where status = 'planned', d: date 7..12}
    solve: |
      cancel_firing(firing_id=f.id)
      stop_kiln(kiln_id=f.kiln_id, stop_on=f.fire_on, work='rollers')
      schedule_firing(product_id=f.product_id, kiln_id=f.kiln_id, fire_on=d, boxes=f.boxes)
  customer_pulls_out:
    ask: $c.name have withdrawn all their open orders. Cancel them so the stock is freed.
    pick: {c: ref customers}
    solve: |
      for o in some(list_orders(customer_id=c.id, status='open')): cancel_order(order_id=o.id)
  metres_free:
    ask: How many square metres of $p.name in shade $s are free to sell as released first quality, all calibres together?
    pick: {p: ref products, s: enum A1|A2|B1}
    answer: real 2
    solve: answer(sum(l.boxes for l in some(list_lots(product_id=p.id, shade=s, status='released', quality='first'))) * p.format.m2_per_box)
  glaze_need:
    ask: How many kilos of glaze will firing $f.code take, to the nearest kilo?
    pick: {f: ref firings where status = 'planned'}
    answer: int
    solve: answer(int(round(f.boxes * one(list_recipes(product_id=f.product_id)).kg_per_box)))
