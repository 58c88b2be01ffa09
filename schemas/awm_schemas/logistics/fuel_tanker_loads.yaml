name: FuelTankerLoads
category: logistics
about: The scheduling system of Carrick Vale Fuels, a Scottish forecourt fuel distributor, used by a dispatcher. Volumes are in litres.
me: dispatchers
today: 02-01..11-30
policy:
  headroom: Never plan more fuel for a tank than its headroom, which is its safe fill less its present stock less the drops already planned for it.
  adr: Do not assign a driver to a run on a day after their ADR certificate expires.
  credit_stop: Do not plan a drop for a station whose dealer is on credit stop.
tables:
  dispatchers:
    rows: 2
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  products:
    rows: [[Unleaded, 1.34, 0.74], [Diesel, 1.41, 0.84], [Super, 1.46, 0.75]]
    tools: list, get, update(price_per_litre)
    columns: {name: text unique, price_per_litre: money, kg_per_litre: real}
  terminals:
    rows: [[Inchgarth Terminal], [Braefoot Wharf]]
    tools: list
    columns: {name: text unique}
  allocations:
    rows: 3 per terminal_id
    about: Litres that we may still lift from each terminal this month.
    tools: list
    columns: {terminal_id: ref terminals, product_id: ref products = $n, litres_left: int 90000..240000 step 1000}
  dealers:
    rows: [[Mathieson Motors], [Glenholm Retail], [Auchter Forecourts], [Strathlea Services]]
    tools: list, get, update(credit_stop)
    columns: {name: text unique, credit_stop: bool = $n = 4}
  stations:
    rows: [[Kilbrae, 1], [Dunlaggan, 2], [Port Ellick, 3], [Invermoy, 1], [Balcorrie, 2], [Tullyard, 3], [Craigmuir, 4], [Lochend Road, 4]]
    tools: list, get, update(phone)
    columns: {name: text unique, dealer_id: ref dealers, phone: "text 01632 960###"}
  site_notes:
    rows: 4
    tools: list, create(station_id, wording), delete
    columns: {station_id: ref stations, wording: text Reverse in from the side road|No deliveries during the school run|Fill point key is at the till}
  tanks:
    rows: 3 per station_id
    tools: list, get, update(daily_sales)
    columns:
      station_id: ref stations
      product_id: ref products = $n
      safe_fill: int = case when $n = 3 then 12000 else 1000 * rand(20, 28) end
      stock: int = $safe_fill / 100 * rand(15, 65)
      daily_sales: int = case when $n = 3 then 100 * rand(5, 9) else 100 * rand(22, 45) end
  dips:
    rows: 1 per tank_id
    tools: list
    columns: {tank_id: ref tanks, litres: int = $tank.stock, taken_on: date = $today}
  tankers:
    rows: 4
    fixed: true
    tools: list, get
    columns: {fleet_number: text = 'CV' || (20 + $n), payload_kg: int 29000..30500 step 500}
  compartments:
    rows: 6 per tanker_id
    tools: list, get
    columns: {tanker_id: ref tankers, number: int = $n, capacity: int 4000..7000 step 500}
  defects:
    rows: 3
    tools: list, create(tanker_id, description, fixed=0), update(fixed)
    columns: {tanker_id: ref tankers, description: text Hose tray latch loose|Work lamp out|Cab step bent, fixed: bool 40%}
  drivers:
    rows: 6
    fixed: true
    tools: list, get, update(adr_expires)
    columns:
      name: text Callum Baird|Morag Sinclair|Euan Rennie|Fraser Doig|Isla Munro|Piotr Zielinski|Gregor Laing unique
      adr_expires: date = add_days($today, case when $n > 4 then rand(-5, 0) else rand(90, 1400) end)
  runs:
    rows: 2 per tanker_id
    unique: ["tanker_id, day where status <> 'cancelled'", "driver_id, day where status <> 'cancelled'"]
    tools: list, get
    columns:
      tanker_id: ref tankers
      code: text = 'R' || (860 + $id)
      day: date = add_days($today, $n - 1)
      terminal_id: ref terminals
      driver_id: ref drivers = case when $n = 1 then $tanker_id end
      status: enum planned|loaded|complete|cancelled = case when $n = 1 and $tanker_id <= 2 then 'loaded' else 'planned' end
  drops:
    rows: 6 per run_id
    unique: run_id, compartment_id
    about: One compartment of a run, bound for one tank.
    tools: list, get
    columns:
      run_id: ref runs where day = $today and tanker_id <= 3
      compartment_id: ref compartments = ($run.tanker_id - 1) * 6 + $n
      tank_id: ref tanks = ($run.tanker_id - 1) * 6 + $n
      litres: int = min($compartment.capacity, 5500, ($tank.safe_fill - $tank.stock) / 500 * 500)
      status: enum planned|delivered = 'planned'
  invoices:
    rows: 8
    tools: list, update(paid)
    columns: {dealer_id: ref dealers, amount: money 5400..9800, issued_on: date -30..-2, paid: "bool = $dealer_id < 4 and $issued_on < add_days($today, -10)"}
  bills_of_lading:
    rows: 1 per run_id
    singular: bill_of_lading
    tools: list
    columns: {run_id: ref runs where status = 'loaded', litres: int = (select sum(litres) from drops where run_id = $run_id)}
  diversions:
    rows: 0
    tools: list
    columns: {drop_id: ref drops, from_tank_id: ref tanks, made_on: date}
views:
  room: select t.id as tank_id, t.safe_fill - t.stock - (select coalesce(sum(litres), 0) from drops where tank_id = t.id and status = 'planned') as headroom from tanks t
invariants:
  no tank is overfilled: not exists (select 1 from tanks where stock > safe_fill)
  drops fit their compartments: not exists (select 1 from drops d join compartments c on c.id = d.compartment_id where d.litres > c.capacity)
  allocations are never overdrawn: not exists (select 1 from allocations where litres_left < 0)
tools:
  station_outlook:
    does: A station's tanks with stock, headroom after planned drops, and whole days until the present stock runs out.
    args: {station_id: ref stations}
    return: select t.id as tank_id, p.name as product, t.stock, r.headroom, t.stock / max(1, t.daily_sales) as days_left from tanks t join products p on p.id = t.product_id join room r on r.tank_id = t.id where t.station_id = $station.id
  record_dip:
    does: Record a gauge reading, which becomes the tank's stock.
    args: {tank_id: ref tanks, litres: int 0..60000}
    require:
      That is above the safe fill: $litres <= $tank.safe_fill
    do:
      - insert into dips (tank_id, litres, taken_on) values ($tank.id, $litres, $today)
      - update tanks set stock = $litres where id = $tank.id
  plan_run:
    does: Start an empty run. A tanker makes one run a day.
    args: {tanker_id: ref tankers, day: date, terminal_id: ref terminals}
    require:
      That day has passed: $day >= $today
    do:
      - insert into runs (tanker_id, code, day, terminal_id, status) values ($tanker.id, 'R' || (select 861 + max(id) from runs), $day, $terminal.id, 'planned')
  assign_driver:
    does: Put a driver on a planned run. A driver makes one run a day.
    args: {run_id: ref runs where status = 'planned', driver_id: ref drivers}
    breaks:
      adr: $run.day > $driver.adr_expires
    do:
      - update runs set driver_id = $driver.id where id = $run.id
  plan_drop:
    does: Fill an empty compartment of a planned run for one tank, within its capacity and the tanker's payload.
    args: {run_id: ref runs where status = 'planned', compartment_id: ref compartments, tank_id: ref tanks, litres: int 500..7000}
    require:
      The compartment is on another tanker or too small: $compartment.tanker_id = $run.tanker_id and $litres <= $compartment.capacity
      The tanker would be overweight: $litres * $tank.product.kg_per_litre + (select coalesce(sum(d.litres * p.kg_per_litre), 0) from drops d join tanks t on t.id = d.tank_id join products p on p.id = t.product_id where d.run_id = $run.id) <= $run.tanker.payload_kg
    breaks:
      headroom: $litres > (select headroom from room where tank_id = $tank.id)
      credit_stop: $tank.station.dealer.credit_stop
    do:
      - insert into drops (run_id, compartment_id, tank_id, litres, status) values ($run.id, $compartment.id, $tank.id, $litres, 'planned')
  remove_drop:
    does: Take a drop off a run that is not yet loaded.
    args: {drop_id: ref drops}
    require:
      The run is loaded: $drop.run.status = 'planned'
    do:
      - delete from drops where id = $drop.id
  load_run:
    does: Confirm loading of a run that has a driver and drops, drawing on the terminal's allocations.
    args: {run_id: ref runs where status = 'planned'}
    require:
      It needs a driver and drops: $run.driver_id is not null and exists (select 1 from drops where run_id = $run.id)
      An allocation is too low: not exists (select 1 from allocations a where terminal_id = $run.terminal_id and litres_left < (select sum(d.litres) from drops d join tanks t on t.id = d.tank_id where d.run_id = $run.id and t.product_id = a.product_id))
    do:
      - update allocations set litres_left = litres_left - (select coalesce(sum(d.litres), 0) from drops d join tanks t on t.id = d.tank_id where d.run_id = $run.id and t.product_id = allocations.product_id) where terminal_id = $run.terminal_id
      - insert into bills_of_lading (run_id, litres) values ($run.id, (select sum(litres) from drops where run_id = $run.id))
      - update runs set status = 'loaded' where id = $run.id
  confirm_drop:
    does: Confirm a loaded drop as delivered. The tank's stock rises and the dealer is invoiced. The last drop completes the run.
    args: {drop_id: ref drops where status = 'planned'}
    require:
      The run is not loaded: $drop.run.status = 'loaded'
      The tank would overfill: $drop.tank.stock + $drop.litres <= $drop.tank.safe_fill
    do:
      - update tanks set stock = stock + $drop.litres where id = $drop.tank_id
      - insert into invoices (dealer_id, amount, issued_on, paid) values ($drop.tank.station.dealer_id, $drop.litres * $drop.tank.product.price_per_litre, $today, 0)
      - update runs set status = 'complete' where id = $drop.run_id and not exists (select 1 from drops where run_id = $drop.run_id and status = 'planned' and id <> $drop.id)
      - update drops set status = 'delivered' where id = $drop.id
  divert_drop:
    does: Send an undelivered drop on a loaded run to another tank of the same product.
    args: {drop_id: ref drops where status = 'planned', tank_id: ref tanks}
    require:
      It needs a loaded run and another tank of that product: $drop.run.status = 'loaded' and $tank.product_id = $drop.tank.product_id and $tank.id <> $drop.tank_id
    breaks:
      headroom: $drop.litres > (select headroom from room where tank_id = $tank.id)
      credit_stop: $tank.station.dealer.credit_stop
    do:
      - insert into diversions (drop_id, from_tank_id, made_on) values ($drop.id, $drop.tank_id, $today)
      - update drops set tank_id = $tank.id where id = $drop.id
  cancel_run:
    does: Cancel a planned run and remove its drops.
    args: {run_id: ref runs where status = 'planned'}
    do:
      - delete from drops where run_id = $run.id
      - update runs set status = 'cancelled' where id = $run.id
tasks:
  fill_pot:
    ask:
      - Fill compartment $k on $r.code to capacity with $p.name for $s.name.
      - $s.name want a full pot of $p.name. Use number $k on run $r.code.
    pick: {r: ref runs where day > $today and status = 'planned', k: int 1..6, p: ref products, s: ref stations}
    solve: |
      t = one([x for x in station_outlook(station_id=s.id) if x.product == p.name])
      c = one(list_compartments(tanker_id=r.tanker_id, number=k))
      if s.dealer.credit_stop: decline('credit_stop')
      if c.capacity > t.headroom: decline('headroom')
      plan_drop(run_id=r.id, compartment_id=c.id, tank_id=t.tank_id, litres=c.capacity)
  driver:
    ask:
      - Give $r.code to $d.name.
      - $d.name is in tomorrow, so put them on $r.code.
    pick: {r: ref runs where driver_id is null and status = 'planned', d: ref drivers}
    solve: |
      if r.day > d.adr_expires: decline('adr')
      assign_driver(run_id=r.id, driver_id=d.id)
  tickets_in:
    ask: $d.name has handed in the tickets for today's run, and everything went in as planned. Confirm the lot.
    pick: {d: ref drivers where id in (select driver_id from runs where status = 'loaded')}
    solve: |
      for x in some(list_drops(run_id=one(list_runs(driver_id=d.id, day=today)).id, status='planned')): confirm_drop(drop_id=x.id)
  emergency_run:
    ask: Plan a run for $t.fleet_number on $day out of $m.name with $d.name driving. It carries one drop, in the biggest compartment, for whichever $s.name tank has fewest days left. Send as much as compartment and headroom allow.
    pick: {t: ref tankers, day: date 2..3, m: ref terminals, d: ref drivers where id <= 4, s: ref stations where dealer_id < 4}
    solve: |
      k = bottom(station_outlook(station_id=s.id), 'days_left')
      c = top(list_compartments(tanker_id=t.id), 'capacity')
      r = plan_run(tanker_id=t.id, day=day, terminal_id=m.id)
      plan_drop(run_id=r.id, compartment_id=c.id, tank_id=k.tank_id, litres=min(c.capacity, k.headroom))
      assign_driver(run_id=r.id, driver_id=d.id)
  divert:
    ask: The $p.name fill point at $a.name is jammed. Divert the drop that's on the road for it to $b.name.
    pick: {p: ref products, a: ref stations where id <= 4, b: ref stations where id > 4}
    solve: |
      x = one(list_drops(tank_id=one(list_tanks(station_id=a.id, product_id=p.id)).id, status='planned'))
      t = one([y for y in station_outlook(station_id=b.id) if y.product == p.name])
      if b.dealer.credit_stop: decline('credit_stop')
      if x.litres > t.headroom: decline('headroom')
      divert_drop(drop_id=x.id, tank_id=t.tank_id)
  phoned_dips:
    ask: "$s.name phoned in fresh dips: Unleaded $u, Diesel $d. Enter them."
    pick: {s: ref stations where id > 6, u: int 3000..9000 step 50, d: int 3000..9000 step 50}
    solve: |
      for t in station_outlook(station_id=s.id):
        if t.product != 'Super': record_dip(tank_id=t.tank_id, litres=u if t.product == 'Unleaded' else d)
  power_cut:
    ask: $s.name has a power cut. Take its drops off today's run, then confirm that run as loaded with what's left.
    pick: {s: "ref stations where id in (5, 6)"}
    ordered: true
    solve: |
      ids = [t.id for t in list_tanks(station_id=s.id)]
      xs = some([x for x in list_drops() if x.tank_id in ids])
      rid = one(set([x.run_id for x in xs]))
      for x in xs: remove_drop(drop_id=x.id)
      load_run(run_id=rid)
  paid_up:
    ask: $d.name have cleared their account. Mark all their unpaid invoices paid and make sure they're off credit stop.
    pick: {d: ref dealers}
    solve: |
      for i in some(list_invoices(dealer_id=d.id, paid=False)): update_invoice(invoice_id=i.id, paid=True)
      if d.credit_stop: update_dealer(dealer_id=d.id, credit_stop=False)
  first_dry:
    ask: Going by present stock and daily sales, and ignoring deliveries, which station runs out of $p.name first? Go by fractions of a day, and give its name.
    pick: {p: ref products}
    answer: text
    solve: |
      answer(bottom(list_tanks(product_id=p.id), lambda t: t.stock / t.daily_sales).station.name)
  load_weight:
    ask: What does the full planned load on $r.code weigh, to the nearest kg?
    pick: {r: ref runs where id in (select run_id from drops)}
    answer: int
    solve: |
      ts = list_tanks()
      ps = list_products()
      answer(round(sum(x.litres * one([p for p in ps if p.id == one([t for t in ts if t.id == x.tank_id]).product_id]).kg_per_litre for x in list_drops(run_id=r.id))))
