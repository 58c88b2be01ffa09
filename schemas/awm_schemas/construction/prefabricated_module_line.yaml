name: PrefabricatedModuleLine
category: construction
about: The production system of a modular housing factory in Pennsylvania, used by its planner from framing to the crane set.
me: planners
today: 03-01..11-10
policy:
  open_wall: Never close a module's walls unless its framing, electrical and plumbing inspections all stand as passed.
  set_order: Never book a module's delivery while a module with a lower set order in its project has no delivery booked.
  wide_load: Never book a module wider than 14 feet with a hauler that has no superload permit.
tables:
  planners:
    rows: 2
    tools: get
    columns: {name: "text {name}"}
  projects:
    rows: [[Juniata Commons, JC], [Foundry Row, FR], [Laurel Run Seniors, LR]]
    tools: list, get, update(site_contact)
    columns: {name: text unique, prefix: text, miles: int 40..220 step 5, site_contact: "text {name}"}
  module_types:
    rows: [[Studio, 12, 44], [One bedroom, 14, 62], [Two bedroom, 16, 80]]
    tools: list, get
    columns: {name: text unique, width_ft: int, drywall_sheets: int}
  stations:
    rows: [[Queue, 60], [Framing, 4], [Rough-in, 9], [Drywall, 6], [Finishes, 5], [Yard, 40]]
    about: The stations, in line order.
    tools: list, get
    columns: {name: text unique, bays: int}
  modules:
    rows: 12 per project_id
    tools: list, get
    columns:
      project_id: ref projects
      tag: text = $project.prefix || '-' || (100 + $n)
      set_order: int = $n
      type_id: ref module_types
      station_id: ref stations = case $project_id when 1 then case when $n <= 9 then 6 else 5 end when 2 then case when $n <= 2 then 6 when $n <= 7 then 4 else 3 end else case when $n <= 2 then 3 when $n <= 4 then 2 else 1 end end
      walls_closed: bool = $station_id > 4
      on_hold: bool = 0
  inspectors:
    rows: 3
    tools: list, get
    columns: {name: "text {name} unique", agency: text Keystone Third Party Review|Allegheny Code Services}
  inspections:
    rows: 3 per module_id
    about: The standing result for each trade on modules still in the factory's open-wall stations.
    unique: module_id, trade
    tools: list
    columns:
      module_id: ref modules where station_id in (3, 4)
      trade: enum framing|electrical|plumbing = case $n when 1 then 'framing' when 2 then 'electrical' else 'plumbing' end
      result: enum pending|passed|failed = case when $module.station_id = 3 then case when $n = 1 then 'passed' else 'pending' end when rand(1, 6) = 1 then 'failed' else 'passed' end
      inspector_id: ref inspectors if $result != 'pending'
  crews:
    rows: [[Carpenters, 58], [Electricians, 74], [Plumbers, 71], [Finishers, 49]]
    tools: list, get
    columns: {name: text unique, hourly_rate: money}
  rework_tickets:
    rows: 9
    tools: list, get, create(module_id, crew_id, defect, status='open')
    columns:
      module_id: ref modules where station_id >= 5 and set_order > 6
      crew_id: ref crews = 4
      defect: text Drywall crack at header|Cabinet door misaligned|Paint touch-up|Flooring seam lifted
      status: enum open*2|done
      cost: money = case when $status = 'done' then 49 * rand(1, 5) end
  materials:
    rows: [[Drywall sheet, 14.5], [Mineral wool batt, 9.8], [Shrink wrap roll, 310]]
    tools: list, get
    columns: {name: text unique, unit_cost: money, stock: int = case $n when 1 then 600 when 2 then 900 else 25 end}
  receipts:
    rows: 4
    tools: list
    columns: {material_id: ref materials where id < 3, quantity: int 100..400 step 50, day: date -25..-1}
  haulers:
    rows: [[Susquehanna Heavy Haul, 1, 14], [Blue Knob Transport, 0, 9], [Tuscarora Carriers, 0, 10.5]]
    tools: list, get
    columns: {name: text unique, superload_permit: bool, per_mile: money}
  deliveries:
    rows: 1 per module_id
    unique: module_id
    tools: list, get
    columns:
      module_id: ref modules where project_id = 1 and set_order <= 3
      hauler_id: ref haulers where superload_permit or $module.type.width_ft <= 14
      day: date = date($today, '+1 day', 'weekday 2')
      cost: money = $hauler.per_mile * $module.project.miles
  change_orders:
    rows: 5
    tools: list, get, update(status)
    columns: {project_id: ref projects, number: text = 'CO-' || (10 + $n), scope: text Upgrade countertops|Add grab bar blocking|Change siding color, amount: money 1500..14000 step 50, status: enum proposed|approved|declined*0}
invariants:
  no station is over capacity: not exists (select 1 from stations s where bays < (select count(*) from modules where station_id = s.id))
  modules past drywall are closed: not exists (select 1 from modules where station_id > 4 and not walls_closed)
  stock is never negative: not exists (select 1 from materials where stock < 0)
tools:
  advance_module:
    does: Move a module to the next station if it has a free bay. Walls must be closed to leave Drywall.
    args: {module_id: ref modules}
    require:
      $module.tag is on hold or already in the yard: not $module.on_hold and $module.station_id < 6
      Close the walls first: $module.station_id != 4 or $module.walls_closed
      The next station is full: (select bays from stations where id = $module.station_id + 1) > (select count(*) from modules where station_id = $module.station_id + 1)
    do: ["update modules set station_id = station_id + 1 where id = $module.id"]
  record_inspection:
    does: Set the standing result of one trade's inspection on an open-walled module.
    args: {module_id: ref modules, trade: enum framing|electrical|plumbing, result: enum passed|failed, inspector_id: ref inspectors}
    require:
      It is not started or is closed up: $module.station_id > 1 and not $module.walls_closed
    do:
      - update inspections set result = $result, inspector_id = $inspector.id where module_id = $module.id and trade = $trade
      - insert into inspections (module_id, trade, result, inspector_id) select $module.id, $trade, $result, $inspector.id where not exists (select 1 from inspections where module_id = $module.id and trade = $trade)
  close_walls:
    does: Board a module at the Drywall station, using its type's drywall sheets.
    args: {module_id: ref modules}
    require:
      It must be open, at Drywall and not on hold: $module.station_id = 4 and not $module.walls_closed and not $module.on_hold
      Not enough drywall: (select stock from materials where id = 1) >= $module.type.drywall_sheets
    breaks:
      open_wall: (select count(*) from inspections where module_id = $module.id and result = 'passed') < 3
    do:
      - update materials set stock = stock - $module.type.drywall_sheets where id = 1
      - update modules set walls_closed = 1 where id = $module.id
  set_hold:
    does: Put a module on hold or release it.
    args: {module_id: ref modules, on_hold: bool}
    do: ["update modules set on_hold = $on_hold where id = $module.id"]
  finish_rework:
    does: Close a rework ticket, costed at its crew's hourly rate.
    args: {ticket_id: ref rework_tickets, hours: real 0.5..80}
    require:
      Already done: $ticket.status = 'open'
    do: ["update rework_tickets set status = 'done', cost = $hours * $ticket.crew.hourly_rate where id = $ticket.id"]
  receive_material:
    does: Book a delivery of material into stock.
    args: {material_id: ref materials, quantity: int 1..5000}
    do:
      - insert into receipts (material_id, quantity, day) values ($material.id, $quantity, $today)
      - update materials set stock = stock + $quantity where id = $material.id
  book_delivery:
    does: Book a yard module's trip to site at the hauler's rate per mile.
    args: {module_id: ref modules, hauler_id: ref haulers, day: date}
    require:
      It must be in the yard and not on hold: $module.station_id = 6 and not $module.on_hold
      That day has passed: $day >= $today
    breaks:
      set_order: exists (select 1 from modules where project_id = $module.project_id and set_order < $module.set_order and id not in (select module_id from deliveries))
      wide_load: $module.type.width_ft > 14 and not $hauler.superload_permit
    do: ["insert into deliveries (module_id, hauler_id, day, cost) values ($module.id, $hauler.id, $day, $hauler.per_mile * $module.project.miles)"]
  move_delivery:
    does: Change a delivery's date.
    args: {delivery_id: ref deliveries, day: date}
    require:
      That day has passed: $day >= $today
    do: ["update deliveries set day = $day where id = $delivery.id"]
  line_board:
    does: Modules and free bays at each station.
    return: select s.id as station_id, s.name, count(m.id) as modules, s.bays - count(m.id) as free_bays from stations s left join modules m on m.station_id = s.id group by s.id
tasks:
  board_up:
    ask: [Close the walls on $m.tag and move it on to Finishes., "Finishes is waiting on $m.tag. Get it boarded and send it down the line."]
    pick: {m: ref modules where station_id = 4 and not walls_closed}
    solve: |
      if len(list_inspections(module_id=m.id, result='passed')) < 3: decline('open_wall')
      close_walls(module_id=m.id)
      advance_module(module_id=m.id)
  walkdown:
    ask: $i.name did the $t inspection on every module at Rough-in today. All passed except $m.tag. Enter the results.
    pick: {i: ref inspectors, t: enum electrical|plumbing, m: ref modules where station_id = 3}
    solve: |
      for x in list_modules(station_id=one(list_stations(name='Rough-in')).id): record_inspection(module_id=x.id, trade=t, result='failed' if x.tag == m.tag else 'passed', inspector_id=i.id)
  truck:
    ask: [Book $m.tag with $h.name for $d., Have $h.name take $m.tag to site on $d.]
    pick: {m: "ref modules where station_id = 6 and set_order < 6 and id not in (select module_id from deliveries)", h: ref haulers, d: "date = date($today, '+8 days', 'weekday 3')"}
    solve: |
      booked = [x.module_id for x in list_deliveries()]
      if any(x.set_order < m.set_order and x.id not in booked for x in list_modules(project_id=m.project_id)): decline('set_order')
      if m.type.width_ft > 14 and not h.superload_permit: decline('wide_load')
      book_delivery(module_id=m.id, hauler_id=h.id, day=d)
  set_day:
    ask: The crane is at $p.name on $d. Some of its yard modules have no delivery booked at all. Book those for the crane day, in set order, each with the cheapest hauler allowed to carry it.
    pick: {p: ref projects where id = 1, d: "date = date($today, '+8 days', 'weekday ' || rand(2, 4))"}
    ordered: true
    solve: |
      booked = [x.module_id for x in list_deliveries()]
      hs = list_haulers()
      for m in sorted(some([m for m in list_modules(project_id=p.id, station_id=one(list_stations(name='Yard')).id) if m.id not in booked]), key='set_order'):
        wide = m.type.width_ft > 14
        book_delivery(module_id=m.id, hauler_id=bottom([h for h in hs if h.superload_permit or not wide], 'per_mile').id, day=d)
  release:
    ask: Fill the free Framing bays from the Queue, lowest set order first.
    solve: |
      b = line_board()
      n = one([s for s in b if s.name == 'Framing']).free_bays
      for m in bottom(list_modules(station_id=one([s for s in b if s.name == 'Queue']).station_id), 'set_order', n): advance_module(module_id=m.id)
  rain:
    ask: [Rain has washed out the site. Push the booked $p.name deliveries back by $n days., Slide every delivery booked for $p.name $n days later.]
    pick: {p: ref projects where id = 1, n: int 7..14 step 7}
    solve: |
      ids = [m.id for m in list_modules(project_id=p.id)]
      for x in some([x for x in list_deliveries() if x.module_id in ids]): move_delivery(delivery_id=x.id, day=add_days(x.day, n))
  leak:
    ask: The pressure test on $m.tag failed. Put it on hold and open a ticket for the plumbers saying "$d".
    pick: {m: ref modules where station_id = 5, d: text Leak at shower valve|Weeping supply elbow}
    solve: |
      set_hold(module_id=m.id, on_hold=True)
      create_rework_ticket(module_id=m.id, crew_id=one(list_crews(name='Plumbers')).id, defect=d)
  punch:
    ask: The "$r.defect" ticket on $r.module.tag took $h hours. Close it and tell me the cost.
    pick: {r: ref rework_tickets where status = 'open', h: int 2..7}
    answer: money
    solve: answer(finish_rework(ticket_id=r.id, hours=h).cost)
  sheets:
    ask: How many drywall sheets will it take to close all the $p.name modules whose walls are still open?
    pick: {p: ref projects where id > 1}
    answer: int
    solve: answer(sum(m.type.drywall_sheets for m in list_modules(project_id=p.id, walls_closed=False)))
  dock:
    ask: We just unloaded $n bundles of drywall, 34 sheets to a bundle. Book them in.
    pick: {n: int 4..14}
    solve: receive_material(material_id=one(list_materials(name='Drywall sheet')).id, quantity=34 * n)
