name: WarehouseWavePicking
category: logistics
about: The warehouse management system of a housewares distribution center in Indiana, used by an outbound supervisor who runs waves, replenishment and short picks.
me: supervisors
today: 01-10..12-10
policy:
  credit_hold: Never add an order to a wave while its customer is on credit hold.
  quality_hold: Never replenish from a pallet that is on quality hold.
  write_off_limit: Don't post a cycle count that changes a pick face's stock by more than $200 at unit cost.
tables:
  supervisors:
    rows: 2
    tools: list
    columns: {name: "text {name} unique", shift: enum first|second}
  zones:
    rows: [[Kitchen, A], [Bath, B], [Storage, C]]
    tools: list
    columns: {name: text unique, aisle: text}
  pickers:
    rows: 7
    fixed: true
    tools: list, get, update(zone_id, on_shift)
    columns:
      name: text {name} unique
      zone_id: ref zones = 1 + $n % 3
      lines_per_hour: int 55..120
      on_shift: bool = $n != 7
  carriers:
    rows: [[Wabash Freightways, "14:00"], [Tolliver Parcel, "18:30"], [Redbud Express, "20:00"]]
    tools: list, update(cutoff)
    columns: {name: text unique, cutoff: text}
  dock_doors:
    rows: 6
    fixed: true
    tools: list, update(in_service)
    columns: {number: int = 10 + $n, in_service: bool = $n != 4}
  customers:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      name: text {last_name} Home Goods|{last_name} Hardware|{last_name} Mercantile unique
      credit_hold: bool = $n <= 3
  items:
    rows: [[Cast iron skillet, 1, 14], [Mixing bowl set, 1, 9], [Chef knife, 1, 18], [Dish rack, 1, 7], [Bath towel, 2, 6], [Shower caddy, 2, 8], [Bath mat, 2, 7], [Soap dispenser, 2, 4], [Lidded tote, 3, 5], [Shoe rack, 3, 12], [Hanger pack, 3, 3], [Wire basket, 3, 6]]
    tools: list, get
    columns: {name: text unique, zone_id: ref zones, unit_cost: money, sku: text HW-##### unique}
  pick_faces:
    rows: 1 per item_id
    tools: list, get, update(min_units)
    columns:
      item_id: ref items
      location: text = $item.zone.aisle || '-' || printf('%02d', $item_id) || '-1'
      min_units: int 30..40 step 5
      max_units: int 96..144 step 24
      on_hand: int = case when $item_id % 2 = 0 then rand(12, 28) else rand(45, 90) end
  pallets:
    rows: 3 per item_id
    tools: list, get, update(quality_hold)
    about: Reserve stock.
    columns:
      item_id: ref items
      lpn: text LP###### unique
      units: int 144..288 step 24
      received_on: date -120..-2
      quality_hold: bool = $n = 3
  waves:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      code: text = 'WV-' || (500 + $n)
      carrier_id: ref carriers = case when $n <= 2 then 1 else $n - 1 end
      status: enum planning|released|shipped = case when $n <= 2 then 'released' else 'planning' end
      dock_door_id: ref dock_doors = case when $n <= 2 then $n end
  orders:
    rows: 32
    fixed: true
    tools: list, get, update(rush)
    columns:
      number: text = 'SO-' || (88100 + $n)
      customer_id: ref customers where not credit_hold or $n > 10
      wave_id: ref waves = case when $n <= 6 then 1 + ($n - 1) / 3 when $n <= 10 then 3 + $n % 2 end
      carrier_id: ref carriers = coalesce($wave.carrier_id, 1 + $n % 3)
      ship_by: date 0..3
      rush: bool 20%
  order_lines:
    rows: 2 per order_id
    unique: order_id, item_id
    tools: list, get
    columns:
      order_id: ref orders
      item_id: ref items
      units: int 4..12 step 2
  picks:
    rows: 1 per order_line_id
    tools: list, get
    columns:
      order_line_id: ref order_lines where order_id <= 6
      wave_id: ref waves = $order_line.order.wave_id
      item_id: ref items = $order_line.item_id
      picker_id: ref pickers where on_shift and zone_id = $item.zone_id
      units: int = $order_line.units
      status: enum open|picked|short|backordered = case when $order_line_id % 3 = 0 then 'short' when $wave_id = 1 then 'picked' else 'open' end
      picked_units: int = case $status when 'picked' then $units when 'short' then $units - rand(1, 3) else 0 end
  replenishments:
    rows: 4
    tools: list
    columns:
      pallet_id: ref pallets where not quality_hold
      pick_face_id: ref pick_faces = $pallet.item_id
      units: int 48..96 step 24
      moved_on: date -2..-1
  backorders:
    rows: 0
    tools: list
    columns: {order_line_id: ref order_lines, units: int}
  cycle_counts:
    rows: 4
    tools: list
    columns: {pick_face_id: ref pick_faces, variance: int -3..2, counted_on: date -20..-1}
  carts:
    rows: 6
    fixed: true
    tools: list, update(picker_id)
    columns: {tag: "text = 'CART-' || $n", totes: int 6..12 step 3, picker_id: ref pickers where on_shift unique}
  handover_notes:
    rows: 3
    tools: list, create(supervisor_id=me, written_on=today, body), delete
    columns:
      supervisor_id: ref supervisors
      written_on: date -6..-1
      body: text Label printer 2 is jamming.|Stretch wrap is running low.|Door 14 leveler is waiting on a part.
invariants:
  stock is never negative: not exists (select 1 from pick_faces where on_hand < 0) and not exists (select 1 from pallets where units < 0)
  nothing is overpicked: not exists (select 1 from picks where picked_units > units)
  a wave has one carrier: not exists (select 1 from orders o join waves w on w.id = o.wave_id where o.carrier_id != w.carrier_id)
tools:
  open_wave:
    does: Start planning a wave for a carrier.
    args: {carrier_id: ref carriers}
    do:
      - insert into waves (code, carrier_id, status) values ('WV-' || (501 + (select max(id) from waves)), $carrier.id, 'planning')
  add_to_wave:
    does: Put an unwaved order on a planning wave of its carrier.
    args: {order_id: ref orders, wave_id: ref waves}
    require:
      The order is on a wave: $order.wave_id is null
      The wave is $wave.status: $wave.status = 'planning'
      The carriers differ: $order.carrier_id = $wave.carrier_id
    breaks:
      credit_hold: $order.customer.credit_hold
    do:
      - update orders set wave_id = $wave.id where id = $order.id
  pull_from_wave:
    does: Take an order off a planning wave.
    args: {order_id: ref orders}
    require:
      The order is not on a planning wave: $order.wave.status = 'planning'
    do:
      - update orders set wave_id = null where id = $order.id
  release_wave:
    does: Release a planning wave to an in-service door that no released wave holds. Each order line becomes an unassigned pick.
    args: {wave_id: ref waves, dock_door_id: ref dock_doors}
    require:
      The wave is $wave.status: $wave.status = 'planning'
      The wave is empty: exists (select 1 from orders where wave_id = $wave.id)
      That door is not available: $dock_door.in_service and not exists (select 1 from waves where status = 'released' and dock_door_id = $dock_door.id)
    do:
      - insert into picks (order_line_id, wave_id, item_id, units, status, picked_units) select l.id, $wave.id, l.item_id, l.units, 'open', 0 from order_lines l join orders o on o.id = l.order_id where o.wave_id = $wave.id order by l.id
      - update waves set status = 'released', dock_door_id = $dock_door.id where id = $wave.id
  assign_pick:
    does: Give an open pick to a picker on shift.
    args: {pick_id: ref picks, picker_id: ref pickers}
    require:
      The pick is $pick.status: $pick.status = 'open'
      $picker.name is off shift: $picker.on_shift
    do:
      - update picks set picker_id = $picker.id where id = $pick.id
  complete_pick:
    does: Pick the outstanding units of an open or short pick from the item's pick face.
    args: {pick_id: ref picks}
    require:
      The pick is $pick.status: $pick.status in ('open', 'short')
      The pick face holds too few: (select on_hand from pick_faces where item_id = $pick.item_id) >= $pick.units - $pick.picked_units
    do:
      - update pick_faces set on_hand = on_hand - ($pick.units - $pick.picked_units) where item_id = $pick.item_id
      - update picks set picked_units = units, status = 'picked' where id = $pick.id
  backorder_short:
    does: Close a short pick and backorder its missing units.
    args: {pick_id: ref picks}
    require:
      The pick is not short: $pick.status = 'short'
    do:
      - update picks set status = 'backordered' where id = $pick.id
      - insert into backorders (order_line_id, units) values ($pick.order_line_id, $pick.units - $pick.picked_units)
  replenish:
    does: Move units from a reserve pallet to its item's pick face, up to the face's maximum.
    args: {pallet_id: ref pallets, units: int 1..500}
    require:
      The pallet holds $pallet.units: $units <= $pallet.units
      That overfills the face: (select max_units - on_hand from pick_faces where item_id = $pallet.item_id) >= $units
    breaks:
      quality_hold: $pallet.quality_hold
    do:
      - update pallets set units = units - $units where id = $pallet.id
      - update pick_faces set on_hand = on_hand + $units where item_id = $pallet.item_id
      - insert into replenishments (pallet_id, pick_face_id, units, moved_on) select $pallet.id, id, $units, $today from pick_faces where item_id = $pallet.item_id
  post_count:
    does: Post a cycle count, setting a pick face's stock to the units counted.
    args: {pick_face_id: ref pick_faces, counted: int 0..500}
    breaks:
      write_off_limit: abs($counted - $pick_face.on_hand) * $pick_face.item.unit_cost > 200
    do:
      - update pick_faces set on_hand = $counted where id = $pick_face.id
      - insert into cycle_counts (pick_face_id, variance, counted_on) values ($pick_face.id, $counted - $pick_face.on_hand, $today)
  ship_wave:
    does: Ship a released wave that has no open or short picks.
    args: {wave_id: ref waves}
    require:
      The wave is $wave.status: $wave.status = 'released'
      Picks are still open or short: not exists (select 1 from picks where wave_id = $wave.id and status in ('open', 'short'))
    do:
      - update waves set status = 'shipped' where id = $wave.id
tasks:
  squeeze_in:
    ask: [Squeeze $o.number onto its carrier's wave that's still in planning., Sales is chasing $o.number. Add it to the planning wave for its carrier.]
    pick: {o: ref orders where wave_id is null and carrier_id > 1}
    solve: |
      if o.customer.credit_hold: decline('credit_hold')
      add_to_wave(order_id=o.id, wave_id=one(list_waves(carrier_id=o.carrier_id, status='planning')).id)
  build_wave:
    ask: Build a new wave of all unwaved $c.name orders, leaving out customers on credit hold, and release it to door $d.number.
    pick: {c: ref carriers, d: ref dock_doors where in_service and id > 2}
    ordered: true
    ignore: [waves.code]
    solve: |
      held = [x.id for x in list_customers(credit_hold=True)]
      os = some([o for o in list_orders(carrier_id=c.id) if not o.wave_id and o.customer_id not in held])
      w = open_wave(carrier_id=c.id)
      for o in os: add_to_wave(order_id=o.id, wave_id=w.id)
      release_wave(wave_id=w.id, dock_door_id=d.id)
  top_off:
    ask: [Fill every pick face that's below its minimum up to its maximum. Use each item's oldest-received pallet that isn't on hold., "Run replenishment to max for all faces under minimum, first in first out, skipping held pallets."]
    solve: |
      ps = list_pallets(quality_hold=False)
      for f in some([f for f in list_pick_faces() if f.on_hand < f.min_units]):
        replenish(pallet_id=bottom([p for p in ps if p.item_id == f.item_id], 'received_on').id, units=f.max_units - f.on_hand)
  drop_pallet:
    ask: Move $n units off pallet $p.lpn to the pick face.
    pick: {p: ref pallets, n: int 12..48 step 12}
    solve: |
      if p.quality_hold: decline('quality_hold')
      replenish(pallet_id=p.id, units=n)
  recount:
    ask: [We counted $n units in $f.location. Post it., The cycle count at $f.location came to $n. Update the system.]
    pick: {f: ref pick_faces where on_hand > 40, n: "int = $f.on_hand - rand(4, 40)"}
    solve: |
      if abs(n - f.on_hand) * f.item.unit_cost > 200: decline('write_off_limit')
      post_count(pick_face_id=f.id, counted=n)
  close_out:
    ask: The truck for $w.code is here. Its short picks get re-picked if they're missing just one unit and backordered otherwise. Complete any open picks too, then ship the wave.
    pick: {w: ref waves where status = 'released'}
    solve: |
      for p in list_picks(wave_id=w.id):
        if p.status == 'short' and p.units - p.picked_units > 1: backorder_short(pick_id=p.id)
        elif p.status in ['short', 'open']: complete_pick(pick_id=p.id)
      ship_wave(wave_id=w.id)
  gone_home:
    ask: $p.name went home sick. Mark them off shift and hand their open picks to the fastest picker still on shift.
    pick: {p: ref pickers where id in (select picker_id from picks where status = 'open')}
    solve: |
      best = top([x for x in list_pickers(on_shift=True) if x.id != p.id], 'lines_per_hour')
      update_picker(picker_id=p.id, on_shift=False)
      for k in list_picks(picker_id=p.id, status='open'): assign_pick(pick_id=k.id, picker_id=best.id)
  recall:
    ask: QA has a concern about the $i.name. Put all its reserve pallets on hold.
    pick: {i: ref items}
    solve: |
      for p in list_pallets(item_id=i.id, quality_hold=False): update_pallet(pallet_id=p.id, quality_hold=True)
  lighten:
    ask: $w.code is too heavy. Pull the order with the most units off it.
    pick: {w: ref waves where status = 'planning'}
    solve: |
      o = top(list_orders(wave_id=w.id), lambda o: sum(l.units for l in list_order_lines(order_id=o.id)))
      pull_from_wave(order_id=o.id)
  units_short:
    ask: How many units are missing on the short picks of $w.code?
    pick: {w: ref waves where status = 'released'}
    answer: int
    solve: answer(sum(p.units - p.picked_units for p in list_picks(wave_id=w.id, status='short')))
  usable_stock:
    ask: Counting the pick face and reserve pallets not on hold, how many units of the $i.name do we have?
    pick: {i: ref items}
    answer: int
    solve: answer(one(list_pick_faces(item_id=i.id)).on_hand + sum(p.units for p in list_pallets(item_id=i.id, quality_hold=False)))
