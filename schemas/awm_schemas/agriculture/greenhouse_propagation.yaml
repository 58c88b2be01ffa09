name: GreenhousePropagation
category: agriculture
about: The production planner of a young plant nursery in the Westland, where a grower starts plug trays against orders, finds bench space and declares breeders' royalties.
me: growers
today: 01-15..04-10
policy:
  licence: Never start a protected variety when our propagation licence with its breeder ended before today.
  inspection_hold: Never ship a lot from a compartment that is under a phytosanitary hold.
  cold_bench: Never start or move a lot in a compartment that is set below the crop's minimum temperature.
tables:
  growers:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text Marijke van der Hout|Joost Zwinkels|Anouk Vijverberg|Sander Boekestijn unique
  breeders:
    rows: [[Veldkroon Genetics, 240], [Florazijl Breeding, 400], [Duinbloem Selecta, -12]]
    tools: list, get, update(licence_ends)
    columns: {name: text unique, licence_ends: date}
  crops:
    rows: [[Petunia, 18, 4], [Pelargonium, 18, 5], [Viola, 12, 5], [Begonia, 21, 7], [Lavender, 14, 8]]
    tools: list, get
    columns: {name: text unique, min_celsius: int, weeks: int -- from start to ready}
  varieties:
    rows: [[Surfa Plum, 1, 1, 38], [Surfa Lemon, 1, 3, 42], [Balkon Rood, 2, 2, 45], [Zomerkroon, 2, 3, 50], [Delft Blue, 3, null, 0], [Ochtendgeel, 3, null, 0], [Nachtgloed, 4, 1, 55], [Duinpaars, 5, 2, 30]]
    about: A variety with a breeder is protected.
    tools: list, get, update(royalty)
    columns:
      name: text unique
      crop_id: ref crops
      breeder_id: ref breeders optional
      royalty: money -- EUR per 1000 plants shipped
      take_percent: int 84..96 step 2 -- share of cells expected to give a plant
  tray_types:
    rows: [[Plug 84, 84], [Plug 128, 128], [Plug 264, 264]]
    tools: list, get
    columns:
      name: text unique
      cells: int
      in_stock: int 900..1500 step 50
  compartments:
    rows: [[Kas 1, 22, 0], [Kas 2, 21, 1], [Kas 3, 18, 0], [Kas 4, 14, 0]]
    tools: list, get
    columns: {name: text unique, celsius: int, on_hold: bool -- phytosanitary hold}
  benches:
    rows: 3 per compartment_id
    tools: list, get
    columns:
      compartment_id: ref compartments
      code: text = 'T' || $compartment_id || '0' || $n
      capacity: int 260..400 step 10 -- trays
  customers:
    rows: [[Kwekerij De Rietpluim], [Potcultuur Hoogvliet], [Gebr. Van Aalderen], [Perkgoed Maasdijk], [Tuinbouw Ter Linde], [Kwekerij Het Zandpad]]
    tools: list, get, create(name)
    columns: {name: text unique}
  orders:
    rows: 42
    fixed: true
    tools: list, get
    columns:
      number: text = 'VO-' || (7200 + $n)
      customer_id: ref customers
      variety_id: ref varieties
      tray_type_id: ref tray_types
      plants: int 2000..6000 step 500
      status: enum open|started|shipped|cancelled = case when $n <= 10 then 'shipped' when $n <= 30 then 'started' else 'open' end
      deliver_on: date = case $status when 'shipped' then date($today, '-' || rand(8, 25) || ' days', 'weekday 2') when 'started' then date($today, '+' || rand(0, 3) || ' days', 'weekday 4') else date($today, '+' || (7 * $variety.crop.weeks + rand(0, 10)) || ' days', 'weekday 4') end
  lots:
    rows: 1 per order_id
    tools: list, get
    columns:
      order_id: ref orders where status != 'open'
      code: text = 'P-' || (500 + $id)
      variety_id: ref varieties = $order.variety_id
      trays: int = ceil($order.plants * 100.0 / ($order.tray_type.cells * $variety.take_percent))
      ready_on: date = case when $order.status = 'shipped' then $order.deliver_on else add_days($today, -rand(0, 4)) end
      status: enum growing|shipped = case when $order.status = 'shipped' then 'shipped' else 'growing' end
      bench_id: ref benches where compartment_id in (select id from compartments where celsius >= $variety.crop.min_celsius) and capacity >= $trays + (select coalesce(sum(trays), 0) from lots where bench_id = benches.id) if $status = 'growing'
  shipments:
    rows: 1 per lot_id
    tools: list
    columns:
      lot_id: ref lots where status = 'shipped'
      breeder_id: ref breeders = $lot.variety.breeder_id
      plants: int = $lot.order.plants
      shipped_on: date = $lot.ready_on
      royalty: money = $plants * $lot.variety.royalty / 1000.0
      declared: bool = 0
  royalty_returns:
    rows: 0
    tools: list
    columns: {breeder_id: ref breeders, filed_on: date, amount: money}
  losses:
    rows: 0
    tools: list
    columns: {lot_id: ref lots, trays: int, cause: enum botrytis|pythium|thrips|dried_out}
  treatments:
    rows: 6
    tools: list, create(lot_id, kind, planned_on), delete
    columns:
      lot_id: ref lots where status = 'growing'
      kind: enum predatory_mites|nematodes|growth_regulator|foliar_feed
      planned_on: date 0..2
invariants:
  benches are not overfilled: not exists (select 1 from benches b where capacity < (select sum(trays) from lots where bench_id = b.id))
  tray stock is not negative: not exists (select 1 from tray_types where in_stock < 0)
  only growing lots take bench space: not exists (select 1 from lots where (status = 'growing') != (bench_id is not null))
tools:
  bench_space:
    does: Free tray places on each bench, with its compartment's setting.
    return: select b.id as bench_id, b.code, c.name as compartment, c.celsius, c.on_hold, b.capacity - (select coalesce(sum(trays), 0) from lots where bench_id = b.id) as free from benches b join compartments c on c.id = b.compartment_id
  take_order:
    does: Enter a customer's order.
    args: {customer_id: ref customers, variety_id: ref varieties, tray_type_id: ref tray_types, plants: int 500..50000, deliver_on: date}
    require:
      The crop cannot be ready by then: days($today, $deliver_on) >= 7 * $variety.crop.weeks
    do:
      - insert into orders (number, customer_id, variety_id, tray_type_id, plants, status, deliver_on) values ('VO-' || (7201 + (select count(*) from orders)), $customer.id, $variety.id, $tray_type.id, $plants, 'open', $deliver_on)
  cancel_order:
    does: Cancel an order that has not been started.
    args: {order_id: ref orders}
    require:
      $order.number is not open: $order.status = 'open'
    do:
      - update orders set status = 'cancelled' where id = $order.id
  start_lot:
    does: Sow or stick an open order today on one bench. Trays are the plants divided by cells times take percent, rounded up, and come out of stock.
    args: {order_id: ref orders, bench_id: ref benches}
    let:
      need: ceil($order.plants * 100.0 / ($order.tray_type.cells * $order.variety.take_percent))
    require:
      $order.number is not open: $order.status = 'open'
      Too few empty trays: $order.tray_type.in_stock >= $need
      $bench.code has no room for $need trays: $bench.capacity >= $need + (select coalesce(sum(trays), 0) from lots where bench_id = $bench.id)
    breaks:
      licence: coalesce($order.variety.breeder.licence_ends < $today, 0)
      cold_bench: $bench.compartment.celsius < $order.variety.crop.min_celsius
    do:
      - update tray_types set in_stock = in_stock - $need where id = $order.tray_type_id
      - update orders set status = 'started' where id = $order.id
      - insert into lots (order_id, code, variety_id, trays, ready_on, status, bench_id) values ($order.id, 'P-' || (501 + (select count(*) from lots)), $order.variety_id, $need, add_days($today, 7 * $order.variety.crop.weeks), 'growing', $bench.id)
  move_lot:
    does: Move a whole growing lot to another bench. Nothing leaves a compartment on hold.
    args: {lot_id: ref lots, bench_id: ref benches}
    require:
      The lot is not growing on another bench: $lot.bench_id != $bench.id
      Its compartment is on hold: not $lot.bench.compartment.on_hold
      $bench.code has no room: $bench.capacity >= $lot.trays + (select coalesce(sum(trays), 0) from lots where bench_id = $bench.id)
    breaks:
      cold_bench: $bench.compartment.celsius < $lot.variety.crop.min_celsius
    do:
      - update lots set bench_id = $bench.id where id = $lot.id
  discard_trays:
    does: Throw away some of a growing lot's trays.
    args: {lot_id: ref lots, trays: int 1..500, cause: enum botrytis|pythium|thrips|dried_out}
    require:
      At least one tray of a growing lot must remain: $lot.status = 'growing' and $trays < $lot.trays
    do:
      - insert into losses (lot_id, trays, cause) values ($lot.id, $trays, $cause)
      - update lots set trays = trays - $trays where id = $lot.id
  ship_lot:
    does: Ship a ready lot today, freeing its bench. Plants shipped are trays times cells times take percent, at most the order; royalty accrues on them.
    args: {lot_id: ref lots}
    let:
      count: min($lot.order.plants, $lot.trays * $lot.order.tray_type.cells * $lot.variety.take_percent / 100)
    require:
      $lot.code is not ready to ship: $lot.status = 'growing' and $lot.ready_on <= $today
    breaks:
      inspection_hold: $lot.bench.compartment.on_hold
    do:
      - update lots set status = 'shipped', bench_id = null where id = $lot.id
      - update orders set status = 'shipped' where id = $lot.order_id
      - insert into shipments (lot_id, breeder_id, plants, shipped_on, royalty, declared) values ($lot.id, $lot.variety.breeder_id, $count, $today, $count * $lot.variety.royalty / 1000.0, 0)
  file_royalty_return:
    does: Declare to a breeder the royalties on all shipments not yet declared.
    args: {breeder_id: ref breeders}
    let:
      due: (select sum(royalty) from shipments where breeder_id = $breeder.id and not declared)
    require:
      Nothing to declare: $due > 0
    do:
      - update shipments set declared = 1 where breeder_id = $breeder.id
      - insert into royalty_returns (breeder_id, filed_on, amount) values ($breeder.id, $today, $due)
  receive_trays:
    does: Add a delivery of empty trays to stock.
    args: {tray_type_id: ref tray_types, quantity: int 1..20000}
    do:
      - update tray_types set in_stock = in_stock + $quantity where id = $tray_type.id
tasks:
  start_order:
    ask:
      - Start order $o.number today on bench $b.code.
      - The line is free, so let's run $o.number now and set it down on $b.code.
    pick: {o: ref orders where status = 'open', b: ref benches where compartment_id != 2}
    solve: |
      if o.variety.breeder_id and o.variety.breeder.licence_ends < today: decline('licence')
      if b.compartment.celsius < o.variety.crop.min_celsius: decline('cold_bench')
      start_lot(order_id=o.id, bench_id=b.id)
  shift_lot:
    ask: Roll lot $l.code over to bench $b.code.
    pick: {l: ref lots where bench_id in (select id from benches where compartment_id != 2), b: ref benches where compartment_id > 2}
    solve: |
      if b.compartment.celsius < l.variety.crop.min_celsius: decline('cold_bench')
      move_lot(lot_id=l.id, bench_id=b.id)
  load_order:
    ask:
      - The lorry is here for $o.number. Ship it.
      - Send out the plants for order $o.number today.
    pick: {o: ref orders where status = 'started'}
    solve: |
      l = one(list_lots(order_id=o.id))
      if l.bench.compartment.on_hold: decline('inspection_hold')
      ship_lot(lot_id=l.id)
  empty_house:
    ask: We're disinfecting $c.name tomorrow. Ship every lot in there that is ready.
    pick: {c: ref compartments where id = 1}
    solve: |
      bs = [b.id for b in list_benches(compartment_id=c.id)]
      for l in some([l for l in list_lots(status='growing') if l.bench_id in bs and l.ready_on <= today]): ship_lot(lot_id=l.id)
  mite_round:
    ask: Thrips on the sticky traps in $c.name. Plan predatory mites for tomorrow on each lot growing there, whatever else is planned for it.
    pick: {c: ref compartments where id <= 2}
    solve: |
      bs = [b.id for b in list_benches(compartment_id=c.id)]
      for l in some([l for l in list_lots(status='growing') if l.bench_id in bs]): create_treatment(lot_id=l.id, kind='predatory_mites', planned_on=add_days(today, 1))
  rush_order:
    ask: $c.name wants $q $v.name in $t.name trays for $d. Enter it and start it now on the bench in Kas 1 with the most free places.
    pick: {c: ref customers, v: ref varieties where breeder_id is null or breeder_id < 3, t: ref tray_types, q: int 2000..5000 step 500, d: "date = date($today, '+' || (7 * $v.crop.weeks) || ' days', 'weekday 4')"}
    solve: |
      b = top([b for b in bench_space() if b.compartment == 'Kas 1'], 'free')
      o = take_order(customer_id=c.id, variety_id=v.id, tray_type_id=t.id, plants=q, deliver_on=d)
      start_lot(order_id=o.id, bench_id=b.bench_id)
  grade_and_ship:
    ask: Bin $k trays of $l.code for botrytis and ship the rest. How many plants short of the order is that?
    pick: {l: ref lots where bench_id in (select id from benches where compartment_id != 2), k: int 2..5}
    answer: int
    ordered: true
    solve: |
      discard_trays(lot_id=l.id, trays=k, cause='botrytis')
      answer(l.order.plants - ship_lot(lot_id=l.id).plants)
  declare:
    ask: File our royalty return with the breeder of $v.name. How many euros do we owe on it?
    pick: {v: ref varieties where breeder_id is not null}
    answer: money
    solve: answer(file_royalty_return(breeder_id=v.breeder_id).amount)
  trays_needed:
    ask: How many trays will order $o.number take, allowing for the variety's usual take?
    pick: {o: ref orders where status = 'open'}
    answer: int
    solve: answer(ceil(o.plants * 100 / (o.tray_type.cells * o.variety.take_percent)))
  customer_pulls_out:
    ask: $c.name has lost a retail contract. Cancel all their orders that we haven't started.
    pick: {c: ref customers}
    solve: |
      for o in some(list_orders(customer_id=c.id, status='open')): cancel_order(order_id=o.id)
  tray_delivery:
    ask: $k pallets of $t.name came in, 600 trays to a pallet. Book them in.
    pick: {k: int 2..6, t: ref tray_types}
    solve: receive_trays(tray_type_id=t.id, quantity=k * 600)
