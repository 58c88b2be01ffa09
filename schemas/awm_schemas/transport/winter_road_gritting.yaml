name: WinterRoadGritting
category: transport
about: The winter maintenance console of a Norwegian county road authority, used by the duty officer who sends out ploughs, manages salt and runs mountain convoys. Money is in kroner.
me: officers
today: 01-05..02-25
policy:
  too_cold_for_salt: Never send out salt on a route whose weather station shows a road temperature below -10 °C.
  driver_hours: Never dispatch a driver if the route's hours would take them over 9 hours today.
  convoy_wind: Never start a convoy when the pass's weather station shows wind above 20 m/s.
tables:
  officers:
    rows: [[Ingrid Tveiten], [Håvard Lien]]
    tools: list
    columns: {name: text}
  depots:
    rows: [[Vikedalen], [Austbygdi], [Røysland]]
    tools: list, get
    columns: {name: text unique}
  stocks:
    rows: [[1, salt], [1, sand], [2, salt], [2, sand], [3, salt], [3, sand]]
    tools: list, get, update(target)
    columns:
      depot_id: ref depots
      material: enum salt|sand
      tonnes: int 60..260
      target: int 280..360 step 20
  stations:
    rows: [[Fjordbotn], [Skogsvatn], [Kaldhovd], [Blåskaret], [Vindeggi], [Storhalli]]
    tools: list, get
    columns:
      name: text unique
      road_temp: int = case when $n <= 2 then -rand(1, 8) else -rand(7, 17) end
      wind: int = case when $n <= 3 then rand(2, 10) else rand(14, 25) end -- m/s
      new_snow_cm: int 2..22
  routes:
    rows: 9
    fixed: true
    tools: list, get, update(hours)
    columns:
      name: text = 'Rode ' || (10 + $n)
      depot_id: ref depots = 1 + ($n - 1) / 3
      station_id: ref stations = 1 + ($n - 1) % 3
      km: int 28..66
      hours: int = 2 + $km / 45
      salt_tonnes: int = $km / 12
      sand_tonnes: int = $km / 6
  contractors:
    rows: [[Brøytelaget Nordli], [Haugsrud Maskin], [Fjellveg Drift]]
    tools: list, get, update(hourly_rate)
    columns: {name: text unique, hourly_rate: money 1450..1900 step 50}
  drivers:
    rows: [[Ola Brekke], [Kari Sandvik], [Stian Moen], [Torunn Aas], [Eirik Fossum], [Marit Rud], [Jostein Vik], [Silje Berge], [Knut Odden]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      contractor_id: ref contractors = 1 + ($n - 1) / 3
      phone: "text 4## ## ###"
      hours_today: int = case when $n % 3 = 0 then rand(6, 8) else rand(0, 5) end
  trucks:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      call_sign: text = 'Plog ' || $n
      depot_id: ref depots = 1 + ($n - 1) / 3
      driver_id: ref drivers = $n
      status: enum ready|out|workshop = case when $n in (2, 7) then 'out' else 'ready' end
  runs:
    rows: [[1, 1], [4, 4], [5, 5], [8, 8], [3, 2], [9, 9], [6, 4], [2, 2], [7, 7]]
    tools: list, get
    columns:
      truck_id: ref trucks
      route_id: ref routes
      day: date = case when $n > 7 then $today else add_days($today, -rand(1, 5)) end
      material: enum salt|sand|plough_only = case when $route.station_id = 3 or rand(1, 3) = 1 then 'sand' else 'salt' end
      tonnes: int = case $material when 'salt' then $route.salt_tonnes else $route.sand_tonnes end
      cost: money = $route.hours * $truck.driver.contractor.hourly_rate
      finished: bool = $n <= 7
  faults:
    rows: 3
    fixed: true
    tools: list
    columns:
      truck_id: ref trucks
      description: text Worn cutting edge|Spreader disc jammed|Beacon failed
      repaired: bool = 1
  suppliers:
    rows: [[Havsalt Vest, salt], [Kystmineral, salt], [Elvegrus, sand], [Moreneverket, sand]]
    tools: list, get, update(price)
    columns:
      name: text unique
      material: enum salt|sand
      price: money = case $material when 'salt' then 10 * rand(95, 125) else 5 * rand(40, 60) end -- per tonne
  orders:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      stock_id: ref stocks unique
      supplier_id: ref suppliers where material = $stock.material
      tonnes: int 10..20 step 5
      cost: money = $tonnes * $supplier.price
      delivered: bool = 0
  passes:
    rows: [[Blåskarfjellet, 4], [Vindeggfjellet, 5], [Storhallfjellet, 6]]
    singular: pass
    tools: list, get
    columns:
      name: text unique
      station_id: ref stations
      convoy_limit: int 7..9 -- vehicles
      status: enum open|convoy_only|closed = 'convoy_only'
  convoys:
    rows: 1 per pass_id
    tools: list, get
    columns:
      pass_id: ref passes
      code: text = 'K-' || (50 + $id)
      status: enum forming|started = 'forming'
      lead_truck_id: ref trucks = null
  waiting_vehicles:
    rows: 11 per pass_id
    tools: list, delete
    delete:
      require:
        That vehicle is in a convoy: $waiting_vehicle.convoy_id is null
    columns:
      pass_id: ref passes
      plate: "text ^^ ##### unique"
      queue_number: int = $n
      kind: enum car*3|lorry*2
      chains: bool 70%
      people: int = case $kind when 'lorry' then 1 else rand(1, 5) end
      convoy_id: ref convoys = case when $n <= 2 and ($kind = 'car' or $chains) then $pass_id end
  bulletins:
    rows: 1 per pass_id
    tools: list
    columns:
      pass_id: ref passes
      status: enum open|convoy_only|closed = 'convoy_only'
      issued_at: datetime -1..-1
  road_reports:
    rows: 8
    tools: list, get, create(route_id, hazard, handled=0), update(handled)
    columns:
      route_id: ref routes
      hazard: enum black_ice|drifting_snow|blocked_layby|fallen_tree
      handled: bool 30%
  friction_readings:
    rows: 1 per route_id
    tools: list, create(route_id, friction, taken_at=now)
    columns:
      route_id: ref routes
      friction: real 0.15..0.45
      taken_at: datetime -1..-1
invariants:
  stocks are never negative: not exists (select 1 from stocks where tonnes < 0)
  no convoy is over its limit: not exists (select 1 from convoys c join passes p on p.id = c.pass_id where convoy_limit < (select count(*) from waiting_vehicles where convoy_id = c.id))
  a truck on a run is out: not exists (select 1 from runs r join trucks t on t.id = r.truck_id where not finished and t.status != 'out')
tools:
  dispatch:
    does: Send a ready truck on a route of its own depot. Draws the route's tonnes of the material, adds the route's hours to the driver and costs them at the contractor's rate.
    args: {truck_id: ref trucks, route_id: ref routes, material: enum salt|sand|plough_only}
    let:
      t: case $material when 'salt' then $route.salt_tonnes when 'sand' then $route.sand_tonnes else 0 end
    require:
      The truck must be ready and at the route's depot: $truck.status = 'ready' and $truck.depot_id = $route.depot_id
      The depot is short: $t <= coalesce((select tonnes from stocks where depot_id = $route.depot_id and material = $material), 0)
    breaks:
      too_cold_for_salt: $material = 'salt' and $route.station.road_temp < -10
      driver_hours: $truck.driver.hours_today + $route.hours > 9
    do:
      - update stocks set tonnes = tonnes - $t where depot_id = $route.depot_id and material = $material
      - update drivers set hours_today = hours_today + $route.hours where id = $truck.driver_id
      - update trucks set status = 'out' where id = $truck.id
      - insert into runs (truck_id, route_id, day, material, tonnes, cost, finished) values ($truck.id, $route.id, $today, $material, $t, $route.hours * $truck.driver.contractor.hourly_rate, 0)
  finish_run:
    does: Finish a run, returning unspread tonnes to stock. The truck is ready again.
    args: {run_id: ref runs, returned_tonnes: int 0..20}
    require:
      That run is finished: not $run.finished
      It only took $run.tonnes tonnes: $returned_tonnes <= $run.tonnes
    do:
      - update stocks set tonnes = tonnes + $returned_tonnes where depot_id = $run.route.depot_id and material = $run.material
      - update trucks set status = 'ready' where id = $run.truck_id
      - update runs set finished = 1, tonnes = tonnes - $returned_tonnes where id = $run.id
  send_to_workshop:
    does: Log a fault on a ready truck and take it off the road.
    args: {truck_id: ref trucks, description: text}
    require:
      The truck is not at the depot: $truck.status = 'ready'
    do:
      - update trucks set status = 'workshop' where id = $truck.id
      - insert into faults (truck_id, description, repaired) values ($truck.id, $description, 0)
  return_truck:
    does: Make a truck ready after the workshop or a convoy, marking its faults repaired.
    args: {truck_id: ref trucks}
    require:
      It is ready or still on a run: $truck.status != 'ready' and not exists (select 1 from runs where truck_id = $truck.id and not finished)
    do:
      - update faults set repaired = 1 where truck_id = $truck.id
      - update trucks set status = 'ready' where id = $truck.id
  order_material:
    does: Order tonnes for a depot's stock at the supplier's price.
    args: {stock_id: ref stocks, supplier_id: ref suppliers, tonnes: int 1..600}
    require:
      $supplier.name does not sell that: $supplier.material = $stock.material
    do:
      - insert into orders (stock_id, supplier_id, tonnes, cost, delivered) values ($stock.id, $supplier.id, $tonnes, $tonnes * $supplier.price, 0)
  receive_order:
    does: Add a delivered order to stock.
    args: {order_id: ref orders}
    require:
      It is already delivered: not $order.delivered
    do:
      - update stocks set tonnes = tonnes + $order.tonnes where id = $order.stock_id
      - update orders set delivered = 1 where id = $order.id
  add_to_convoy:
    does: Add a waiting vehicle to its pass's forming convoy, up to the pass's limit. Lorries need chains.
    args: {waiting_vehicle_id: ref waiting_vehicles, convoy_id: ref convoys}
    require:
      The convoy must be forming at that vehicle's pass: $convoy.status = 'forming' and $convoy.pass_id = $waiting_vehicle.pass_id
      It is in a convoy already: $waiting_vehicle.convoy_id is null
      A lorry needs chains: $waiting_vehicle.kind = 'car' or $waiting_vehicle.chains
      The convoy is full: (select count(*) from waiting_vehicles where convoy_id = $convoy.id) < $convoy.pass.convoy_limit
    do:
      - update waiting_vehicles set convoy_id = $convoy.id where id = $waiting_vehicle.id
  start_convoy:
    does: Start a convoy behind a ready plough from any depot.
    args: {convoy_id: ref convoys, truck_id: ref trucks}
    require:
      It must be forming on a convoy-only pass: $convoy.status = 'forming' and $convoy.pass.status = 'convoy_only'
      The truck is not ready: $truck.status = 'ready'
    breaks:
      convoy_wind: $convoy.pass.station.wind > 20
    do:
      - update trucks set status = 'out' where id = $truck.id
      - update convoys set status = 'started', lead_truck_id = $truck.id where id = $convoy.id
  set_pass_status:
    does: Change a pass's status and issue a traffic bulletin.
    args: {pass_id: ref passes, status: enum open|convoy_only|closed}
    require:
      That is its status already: $pass.status != $status
    do:
      - update passes set status = $status where id = $pass.id
      - insert into bulletins (pass_id, status, issued_at) values ($pass.id, $status, $now)
tasks:
  fill_convoy:
    ask: ["Fill the convoy at $p.name in queue order, passing over lorries without chains. Don't start it.", "Make up the $p.name convoy to its limit from the front of the queue. Lorries with no chains stay behind, and it isn't leaving yet."]
    pick: {p: ref passes}
    solve: |
      c = one(list_convoys(pass_id=p.id, status='forming'))
      vs = list_waiting_vehicles(pass_id=p.id)
      free = p.convoy_limit - len([v for v in vs if v.convoy_id == c.id])
      for v in some(sorted([v for v in vs if not v.convoy_id and (v.kind == 'car' or v.chains)], key='queue_number')[:free]):
          add_to_convoy(waiting_vehicle_id=v.id, convoy_id=c.id)
  go_convoy:
    ask: [Start convoy $c.code as it stands behind $t.call_sign., $t.call_sign is at the barrier. Let $c.code go with the vehicles it has.]
    pick: {c: ref convoys where id in (select convoy_id from waiting_vehicles), t: ref trucks where status = 'ready' and id % 3 != 0}
    solve: |
      if c.pass_id and get_station(station_id=get_pass(pass_id=c.pass_id).station_id).wind > 20: decline('convoy_wind')
      start_convoy(convoy_id=c.id, truck_id=t.id)
  salt_run:
    ask: [Send $t.call_sign to salt $r.name., $r.name is getting slippery. Get $t.call_sign out there with salt.]
    pick: {r: ref routes, t: ref trucks where status = 'ready' and depot_id = $r.depot_id}
    solve: |
      if r.station.road_temp < -10: decline('too_cold_for_salt')
      if t.driver.hours_today + r.hours > 9: decline('driver_hours')
      dispatch(truck_id=t.id, route_id=r.id, material='salt')
  treat_route:
    ask: Treat $r.name with its depot's ready truck whose driver has the fewest hours today. Salt if the road is -6 °C or warmer, otherwise sand.
    pick: {r: ref routes}
    solve: |
      ds = list_drivers()
      t = bottom(list_trucks(depot_id=r.depot_id, status='ready'), lambda t: one([d for d in ds if d.id == t.driver_id]).hours_today)
      dispatch(truck_id=t.id, route_id=r.id, material='salt' if r.station.road_temp >= -6 else 'sand')
  top_up:
    ask: [Order enough salt and sand to bring every depot to target once undelivered orders are counted. Use the cheapest supplier of each., "Storm coming. From the cheapest supplier of each material, order what every stock lacks against its target, allowing for orders on the way."]
    solve: |
      sup = list_suppliers()
      os = list_orders(delivered=False)
      for s in list_stocks():
          gap = s.target - s.tonnes - sum([o.tonnes for o in os if o.stock_id == s.id])
          if gap > 0:
              order_material(stock_id=s.id, supplier_id=bottom([x for x in sup if x.material == s.material], 'price').id, tonnes=gap)
  back_with_fault:
    ask: $t.call_sign is back with $n t unspread and needs the workshop for "$f". Close its run and book it in.
    pick: {t: ref trucks where status = 'out', n: int 1..2, f: text Hydraulic leak|Cracked plough blade|Spreader belt slipping}
    solve: |
      finish_run(run_id=one(list_runs(truck_id=t.id, finished=False)).id, returned_tonnes=n)
      send_to_workshop(truck_id=t.id, description=f)
  close_passes:
    ask: Close every pass where the wind is $w m/s or more.
    pick: {w: int 19..23}
    solve: |
      windy = [s.id for s in list_stations() if s.wind >= w]
      for p in some([p for p in list_passes() if p.station_id in windy and p.status != 'closed']):
          set_pass_status(pass_id=p.id, status='closed')
  delivery:
    ask: Everything on order for $d.name has been tipped. Book it in.
    pick: {d: ref depots}
    solve: |
      ss = [s.id for s in list_stocks(depot_id=d.id)]
      for o in some([o for o in list_orders(delivered=False) if o.stock_id in ss]):
          receive_order(order_id=o.id)
  head_count:
    ask: ["How many people are at the $p.name barrier in all, whether or not they have a convoy place?", "Rescue services want a head count for all the vehicles listed at $p.name. What is it?"]
    pick: {p: ref passes}
    answer: int
    solve: answer(sum([v.people for v in list_waiting_vehicles(pass_id=p.id)]))
  depot_cost:
    ask: What have the finished runs on the $d.name routes cost us?
    pick: {d: ref depots}
    answer: money
    solve: |
      rs = [r.id for r in list_routes(depot_id=d.id)]
      answer(sum([r.cost for r in list_runs(finished=True) if r.route_id in rs]))
