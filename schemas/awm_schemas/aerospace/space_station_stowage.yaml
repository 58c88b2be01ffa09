name: SpaceStationStowage
category: aerospace
about: An orbital station's inventory system, used by a stowage officer in mission control. Masses are in kilograms.
me: controllers
today: 01-10..12-10
policy:
  hold_reserve: Never issue a consumable if that leaves fewer days of supply than its reserve.
  no_hazmat_home: Never manifest a bag that holds a hazardous item, at any depth, on a vehicle with crew aboard.
  keep_egress_clear: Never stow a bag in a location that lies on an egress path.
tables:
  controllers:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  crew:
    rows: 5
    fixed: true
    singular: crew_member
    tools: list
    columns:
      name: text Ines Carvalho|Daniel Whitlock|Yuto Kaneda|Amara Diallo|Pavel Horak|Leigh Sandoval unique
      role: enum commander|flight_engineer = case $n when 1 then 'commander' else 'flight_engineer' end
  modules:
    rows: [[Node, NOD], [Laboratory, LAB], [Logistics, LOG]]
    tools: list
    columns: {name: text unique, prefix: text}
  locations:
    rows: 4 per module_id
    tools: list, get, update(egress_path)
    columns:
      module_id: ref modules
      code: text = $module.prefix || '1' || substr('PSOD', $n, 1) || rand(1, 6)
      bag_slots: int 4..6
      egress_path: bool = $n = 4
  bags:
    rows: 24
    fixed: true
    about: A bag is in a location, inside another bag, or on a vehicle.
    tools: list, get
    columns:
      barcode: text = 'CTB-' || (1100 + 13 * $n)
      size: enum half|single|triple = case when $n <= 10 then 'triple' when $n <= 18 then 'single' else 'half' end
      tare_kg: real = case $size when 'triple' then 2.8 when 'single' then 1.6 else 0.9 end
      parent_id: ref bags where size = (case $size when 'single' then 'triple' when 'half' then 'single' end) and (select count(*) from bags b where b.parent_id = bags.id) < 2 if $n > 10
      location_id: ref locations where not egress_path and (select count(*) from bags b where b.location_id = locations.id) < 3 if $parent_id is null
      vehicle_id: ref vehicles = null
      home_id: ref locations = coalesce($location_id, $parent.home_id) -- where it was first stowed
  vehicles:
    rows: [[Petrel 7, crewed_return, 120, 16], [Dunlin 12, cargo_return, 260, 31], [Mule 9, destructive_reentry, 900, 9]]
    tools: list, get, update(departs_on)
    columns: {name: text unique, kind: enum crewed_return|cargo_return|destructive_reentry, limit_kg: int, departs_on: date}
  parts:
    rows: [[Pump assembly, 9.4, 0], [Fan cartridge, 2.2, 0], [Lithium battery pack, 3.1, 1], [Fixative kit, 0.8, 1], [Crystal growth cassette, 1.5, 0], [Radiation dosimeter, 0.2, 0], [Torque wrench, 1.1, 0], [Laptop, 2.6, 0], [Air sample bottle, 0.5, 0], [Check valve, 0.7, 0]]
    tools: list, get
    columns: {name: text unique, mass_kg: real, hazardous: bool}
  items:
    rows: 2..3 per bag_id
    tools: list, get, update(disposition)
    columns:
      bag_id: ref bags
      part_id: ref parts where not hazardous or $id % 2 = 0
      serial: text = 'SN' || (20400 + 7 * $id)
      disposition: enum keep*6|return_to_earth*2|trash
      status: enum stowed|missing*0
  consumables:
    rows: [[Food rations, packs, 15, 45], [Potable water, litres, 12, 45], [Waste canisters, canisters, 1, 30], [Wet wipes, packs, 3, 30], [Nitrile gloves, pairs, 8, 21], [Toilet inserts, inserts, 10, 45]]
    tools: list, get, update(daily_use)
    update:
      require: {Daily use must be above zero: $daily_use > 0}
    columns: {name: text unique, unit: text, daily_use: int, reserve_days: int}
  lots:
    rows: 3 per consumable_id
    tools: list, get, update(expires_on)
    columns:
      consumable_id: ref consumables
      code: text = 'L' || (500 + $id)
      location_id: ref locations where not egress_path
      quantity: int = $consumable.daily_use * ($consumable.reserve_days / 3 + rand(2, 12))
      expires_on: date 60..500
  issues:
    rows: 8
    tools: list
    columns:
      lot_id: ref lots
      quantity: int = $lot.consumable.daily_use * rand(3, 7)
      issued_on: date -20..-1
  resupply_flights:
    rows: [[Dunlin 13, 26], [Mule 10, 66]]
    tools: list
    columns: {name: text unique, arrives_on: date}
  upmass_requests:
    rows: 2
    unique: resupply_flight_id, consumable_id
    tools: list, create(resupply_flight_id, consumable_id, quantity), update(quantity), delete
    columns:
      resupply_flight_id: ref resupply_flights = 2
      consumable_id: ref consumables
      quantity: int = $consumable.daily_use * 10 * rand(3, 6)
  searches:
    rows: 0
    singular: search
    tools: list
    columns: {item_id: ref items, crew_id: ref crew, opened_on: date, status: enum open|found}
  audits:
    rows: 7
    tools: list, create(location_id, crew_id, planned_on, status='planned'), update(status)
    columns:
      location_id: ref locations where not egress_path
      crew_id: ref crew
      planned_on: date -90..-5
      status: enum planned*0|done
  freezers:
    rows: [[Freezer 1, -80, 24], [Freezer 2, -20, 16], [Return cooler, -80, 10]]
    tools: list, get
    columns: {name: text unique, celsius: int, slots: int}
  cold_samples:
    rows: 18
    fixed: true
    tools: list
    columns:
      label: text = 'BIO-' || (300 + $n)
      study: enum bone_density|plant_growth|immunity
      freezer_id: ref freezers = case $study when 'plant_growth' then 2 else 1 end
      warmest_celsius: int = $freezer.celsius
  moves:
    rows: 0
    tools: list
    columns: {item_id: ref items, bag_id: ref bags, moved_on: date}
views:
  nest: select id as outer_id, id as bag_id from bags union all select parent_id, id from bags where parent_id is not null union all select p.parent_id, b.id from bags b join bags p on p.id = b.parent_id where p.parent_id is not null
  gross: select o.id as bag_id, round((select total(b.tare_kg) from nest n join bags b on b.id = n.bag_id where n.outer_id = o.id) + (select total(p.mass_kg) from nest n join items i on i.bag_id = n.bag_id join parts p on p.id = i.part_id where n.outer_id = o.id), 1) as kg, exists (select 1 from nest n join items i on i.bag_id = n.bag_id join parts p on p.id = i.part_id where n.outer_id = o.id and p.hazardous) as hazardous from bags o
  loaded: select n.bag_id from nest n join bags o on o.id = n.outer_id where o.vehicle_id is not null
invariants:
  a bag is in one place: not exists (select 1 from bags where (parent_id is not null) + (location_id is not null) + (vehicle_id is not null) <> 1)
  locations are not overfilled: not exists (select 1 from locations l where bag_slots < (select count(*) from bags where location_id = l.id))
  lots are never negative: not exists (select 1 from lots where quantity < 0)
  samples stay cold enough: not exists (select 1 from cold_samples s join freezers f on f.id = s.freezer_id where f.celsius > s.warmest_celsius)
tools:
  bag_report:
    does: Every bag with its gross mass and whether it holds anything hazardous, nested bags included.
    return: select b.id as bag_id, b.barcode, b.size, b.parent_id, b.location_id, b.vehicle_id, g.kg as gross_kg, g.hazardous from bags b join gross g on g.bag_id = b.id
  reserve_report:
    does: Each consumable's stock and days of supply.
    return: select c.id as consumable_id, c.name, c.daily_use, c.reserve_days, sum(l.quantity) as stock, round(1.0 * sum(l.quantity) / c.daily_use, 1) as days_of_supply from consumables c join lots l on l.consumable_id = c.id group by c.id
  stow_bag:
    does: Stow a bag, with its contents, in a location with a free slot, taking it from wherever it is.
    args: {bag_id: ref bags, location_id: ref locations}
    require:
      $location.code is full: (select count(*) from bags where location_id = $location.id) < $location.bag_slots
    breaks:
      keep_egress_clear: $location.egress_path
    do:
      - update bags set location_id = $location.id, parent_id = null, vehicle_id = null where id = $bag.id
  nest_bag:
    does: Put a bag inside a larger one. Neither may be on a vehicle.
    args: {bag_id: ref bags, outer_id: ref bags}
    require:
      The outer bag must be larger: $outer.tare_kg > $bag.tare_kg
      One of them is on a vehicle: not exists (select 1 from loaded where bag_id in ($bag.id, $outer.id))
    do:
      - update bags set parent_id = $outer.id, location_id = null where id = $bag.id
  new_bag:
    does: Bring an empty bag into use in a location with a free slot.
    args: {barcode: text, size: enum half|single|triple, location_id: ref locations}
    require:
      That barcode is in use: not exists (select 1 from bags where barcode = $barcode)
      $location.code is full: (select count(*) from bags where location_id = $location.id) < $location.bag_slots
    breaks:
      keep_egress_clear: $location.egress_path
    do:
      - insert into bags (barcode, size, tare_kg, location_id, home_id) values ($barcode, $size, case $size when 'triple' then 2.8 when 'single' then 1.6 else 0.9 end, $location.id, $location.id)
  pack_item:
    does: Move an item into a bag that is not on a vehicle. A missing item becomes stowed and its search ends.
    args: {item_id: ref items, bag_id: ref bags}
    require:
      The bag is on a vehicle: $bag.id not in (select bag_id from loaded)
      It is in that bag already: $item.bag_id is not $bag.id
    do:
      - update searches set status = 'found' where item_id = $item.id
      - insert into moves (item_id, bag_id, moved_on) values ($item.id, $bag.id, $today)
      - update items set bag_id = $bag.id, status = 'stowed' where id = $item.id
  manifest_bag:
    does: Load a bag, with everything in it, on a departing vehicle, within the vehicle's mass limit.
    args: {bag_id: ref bags, vehicle_id: ref vehicles}
    require:
      It is on a vehicle already: $bag.id not in (select bag_id from loaded)
      That would pass the mass limit: (select total(g.kg) from gross g join bags b on b.id = g.bag_id where b.vehicle_id = $vehicle.id or b.id = $bag.id) <= $vehicle.limit_kg
    breaks:
      no_hazmat_home: $vehicle.kind = 'crewed_return' and (select hazardous from gross where bag_id = $bag.id)
    do:
      - update bags set vehicle_id = $vehicle.id, parent_id = null, location_id = null where id = $bag.id
  report_missing:
    does: Mark an item as missing from its bag and give a crew member the search.
    args: {item_id: ref items, crew_id: ref crew}
    require:
      It is missing already: $item.status = 'stowed'
    do:
      - update items set status = 'missing', bag_id = null where id = $item.id
      - insert into searches (item_id, crew_id, opened_on, status) values ($item.id, $crew_id, $today, 'open')
  issue_stock:
    does: Issue units from one lot to the crew.
    args: {lot_id: ref lots, quantity: int 1..5000}
    require:
      The lot has $lot.quantity: $quantity <= $lot.quantity
    breaks:
      hold_reserve: (select sum(quantity) from lots where consumable_id = $lot.consumable_id) - $quantity < $lot.consumable.daily_use * $lot.consumable.reserve_days
    do:
      - update lots set quantity = quantity - $quantity where id = $lot.id
      - insert into issues (lot_id, quantity, issued_on) values ($lot.id, $quantity, $today)
  transfer_sample:
    does: Move a cold sample to a freezer that is cold enough and has a slot.
    args: {cold_sample_id: ref cold_samples, freezer_id: ref freezers}
    require:
      $freezer.name is too warm: $freezer.celsius <= $cold_sample.warmest_celsius
      $freezer.name is full: (select count(*) from cold_samples where freezer_id = $freezer.id) < $freezer.slots
    do:
      - update cold_samples set freezer_id = $freezer.id where id = $cold_sample.id
tasks:
  find_item:
    ask:
      - Crew is asking where $i.serial is. Which location code should they go to?
      - Give me the code of the location where $i.serial ends up, through whatever bags it's in.
    pick: {i: ref items where bag_id > 10 and bag_id not in (select bag_id from loaded)}
    answer: text
    solve: |
      b = i.bag
      for k in range(2):
          if b.parent_id: b = b.parent
      answer(b.location.code)
  trash_run:
    ask:
      - Start a triple bag $code in $l.code, gather every item marked as trash into it, and load it on the vehicle that burns up.
      - Trash day. All items tagged trash go in a new triple bag, barcode $code, opened at $l.code. Then manifest it for destructive reentry.
    pick: {code: "text CTB-2###", l: ref locations where not egress_path}
    solve: |
      xs = some(list_items(disposition='trash'))
      v = one(list_vehicles(kind='destructive_reentry'))
      b = new_bag(barcode=code, size='triple', location_id=l.id)
      for x in xs: pack_item(item_id=x.id, bag_id=b.id)
      manifest_bag(bag_id=b.id, vehicle_id=v.id)
  send_home:
    ask:
      - Manifest $b.barcode, as packed, on $v.name.
      - $b.barcode goes down on $v.name with everything that's in it.
    pick: {b: ref bags where id <= 18, v: ref vehicles where id = 1 or (id = 2 and $b.id % 3 = 0)}
    solve: |
      r = one([r for r in bag_report() if r.barcode == b.barcode])
      if v.kind == 'crewed_return' and r.hazardous: decline('no_hazmat_home')
      manifest_bag(bag_id=r.bag_id, vehicle_id=v.id)
  draw_stock:
    ask: Issue $n days' worth of $c.name, from the earliest-expiring lot first and then the next.
    pick: {c: ref consumables, n: int 10..28}
    solve: |
      lots = sorted(list_lots(consumable_id=c.id), key='expires_on')
      need = n * c.daily_use
      if sum(l.quantity for l in lots) - need < c.daily_use * c.reserve_days: decline('hold_reserve')
      for l in lots:
          q = min(need, l.quantity)
          if q > 0: issue_stock(lot_id=l.id, quantity=q)
          need = need - q
  clear_rack:
    ask:
      - Maintenance needs access behind $a.code. Move its bags to $b.code.
      - Shift the bags stowed at $a.code over to $b.code, contents and all.
    pick: {a: ref locations where id in (select location_id from bags), b: ref locations where id <> $a.id}
    solve: |
      if b.egress_path: decline('keep_egress_clear')
      bid = b.id
      for x in list_bags(location_id=a.id): stow_bag(bag_id=x.id, location_id=bid)
  cold_pack:
    ask: Move all the $study samples to the Return cooler.
    pick: {study: enum bone_density|plant_growth|immunity}
    solve: |
      f = one(list_freezers(name='Return cooler'))
      for s in some(list_cold_samples(study=study)):
          if s.freezer_id != f.id: transfer_sample(cold_sample_id=s.id, freezer_id=f.id)
  upmass:
    ask: For any consumable that will be under its reserve by the time $f.name arrives, at current daily use, request on that flight the amount it will be under by then plus $n more days' worth.
    pick: {f: ref resupply_flights where id = 1, n: int 30..60 step 10}
    solve: |
      wait = days(today, f.arrives_on)
      fid = f.id
      rows = reserve_report()
      assume(all(r.stock >= wait * r.daily_use for r in rows))
      assume(any(r.stock > (r.reserve_days + wait) * r.daily_use for r in rows))
      for r in rows:
          short = (r.reserve_days + wait) * r.daily_use - r.stock
          if short > 0: create_upmass_request(resupply_flight_id=fid, consumable_id=r.consumable_id, quantity=short + n * r.daily_use)
  gone_missing:
    ask: $i.serial wasn't in its bag. Put $c.name on the search, and plan an audit by them on $day of the location where that bag sits.
    pick: {i: ref items where bag_id <= 18 and bag_id not in (select bag_id from loaded), c: ref crew, day: date 2..10}
    solve: |
      b = i.bag
      if b.parent_id: b = b.parent
      cid = c.id
      report_missing(item_id=i.id, crew_id=cid)
      create_audit(location_id=b.location_id, crew_id=cid, planned_on=day)
  failed_part:
    ask: $i.serial has failed and engineering wants it back. Mark it for return to Earth and pack it in the lightest triple bag, by gross mass.
    pick: {i: ref items where disposition = 'keep' and part_id in (select id from parts where id <= 2 or id = 10)}
    solve: |
      b = bottom([r for r in bag_report() if r.size == 'triple'], 'gross_kg')
      iid = i.id
      update_item(item_id=iid, disposition='return_to_earth')
      pack_item(item_id=iid, bag_id=b.bag_id)
  module_mass:
    ask: What's the gross mass of all the bags stowed in the $m.name module, in kg to one decimal?
    pick: {m: ref modules}
    answer: real 1
    solve: |
      ids = [l.id for l in list_locations(module_id=m.id)]
      answer(round(sum(r.gross_kg for r in some([r for r in bag_report() if r.location_id in ids])), 1))
  hits_reserve:
    ask: At current use, for how many whole days can we draw on $c.name before dipping into the reserve?
    pick: {c: ref consumables}
    answer: int
    solve: |
      r = one([r for r in reserve_report() if r.name == c.name])
      answer(floor(r.stock / r.daily_use) - r.reserve_days)
