name: WindTurbineMaintenance
category: energy
about: The operations system of the Skerrow Bank offshore wind farm off Grimsby, used by a coordinator who plans crew transfers, weather windows and gearbox exchanges.
me: coordinators
today: 04-10..08-20
policy:
  wave_limit: Never plan a sailing for a day whose forecast significant wave height is above the vessel's transfer limit.
  sea_survival: Never put a technician on a sailing dated after their sea survival certificate expires.
  crane_wind: Never book a gearbox exchange unless the forecast wind is 10 m/s or less on both of its two days.
tables:
  coordinators:
    rows: [[Kirsty Blanchard], [Owen Maltby]]
    tools: get
    columns: {name: text}
  strings:
    about: The array cable strings.
    rows: [[Alpha], [Bravo], [Charlie]]
    tools: list
    columns: {name: text unique}
  turbines:
    rows: 8 per string_id
    tools: list, get
    columns:
      string_id: ref strings
      code: text = substr($string.name, 1, 1) || '0' || $n
      state: enum running*6|derated|stopped
      service_due: date 3..150
  oil_samples:
    rows: 1 per turbine_id
    tools: list, create(turbine_id, iron_ppm, taken_on)
    columns:
      turbine_id: ref turbines
      iron_ppm: int = case when $turbine.state = 'running' then rand(12, 95) else rand(110, 260) end
      taken_on: date -50..-5
  forecasts:
    rows: 14
    fixed: true
    tools: list
    columns:
      day: date = add_days($today, $n)
      wind: int 5..14 -- m/s
      wave_m: real = round($wind * 0.15 + rand(-2, 3) / 10.0, 1) -- significant wave height
  vessels:
    rows: [[Humber Petrel, 1.5, 12, 2900], [Spurn Skua, 1.75, 12, 3600], [Haile Fulmar, 2.0, 24, 4800]]
    tools: list, get, update(day_rate)
    columns: {name: text unique, wave_limit_m: real, seats: int, day_rate: money}
  technicians:
    rows: 20
    fixed: true
    tools: list, get, update(survival_expires, team)
    columns:
      name: text {name} unique
      team: enum red|blue|green = case $n % 3 when 0 then 'red' when 1 then 'blue' else 'green' end
      trade: enum mechanical*2|electrical*2|blades
      survival_expires: date = add_days($today, case when $n % 4 = 0 then rand(-15, 4) else rand(40, 700) end)
  sailings:
    rows: 9
    fixed: true
    unique: vessel_id, day where status = 'planned'
    tools: list, get
    columns:
      code: text = 'CT-' || (700 + $id)
      day: date 1..10
      vessel_id: ref vessels where wave_limit_m >= (select wave_m from forecasts where day = $day)
      status: enum planned|cancelled*0
      cost: money = $vessel.day_rate
  transfers:
    about: The passenger manifests.
    rows: 2..4 per sailing_id
    unique: sailing_id, technician_id
    tools: list, delete
    columns:
      sailing_id: ref sailings
      technician_id: ref technicians where survival_expires >= $sailing.day and id not in (select t.technician_id from transfers t join sailings s on s.id = t.sailing_id where s.day = $sailing.day)
  parts:
    rows: [[Yaw motor, 2400], [Pitch battery, 860], [Slip ring, 3100], [Oil filter, 140], [Anemometer, 620], [Gearbox, 410000]]
    tools: list, get
    columns:
      name: text unique
      unit_cost: money
      stock: int = case when $n = 6 then 2 else rand(1, 7) end
  work_orders:
    rows: 18
    tools: list, get, create(turbine_id, job, hours, status='open'), update(hours)
    columns:
      turbine_id: ref turbines
      job: text Yaw fault|Pitch fault|Converter trip|Davit crane inspection|Bolt torque check|Cooling leak
      hours: int 2..8
      sailing_id: ref sailings if rand(1, 3) = 1
      status: enum open|scheduled|done = case when $sailing_id is null then 'open' else 'scheduled' end
  part_issues:
    rows: 0
    tools: list
    columns: {work_order_id: ref work_orders, part_id: ref parts, quantity: int}
  purchase_orders:
    rows: 0
    tools: list, create(part_id, quantity, ordered_on=today), delete
    columns: {part_id: ref parts, quantity: int 1..9, ordered_on: date}
  exchanges:
    about: Gearbox exchanges by the jack-up vessel, each taking its start day and the next.
    rows: 0
    tools: list
    columns: {turbine_id: ref turbines, starts_on: date, cost: money, status: enum booked|cancelled}
invariants:
  stock is never negative: not exists (select 1 from parts where stock < 0)
  no vessel is overloaded: not exists (select 1 from sailings s join vessels v on v.id = s.vessel_id where v.seats < (select count(*) from transfers where sailing_id = s.id))
  cancelled sailings carry nobody: not exists (select 1 from transfers t join sailings s on s.id = t.sailing_id where s.status = 'cancelled')
tools:
  weather_windows:
    does: List the forecast days within a vessel's wave limit on which it has no planned sailing.
    args: {vessel_id: ref vessels}
    return: select day, wave_m, wind from forecasts f where wave_m <= $vessel.wave_limit_m and not exists (select 1 from sailings s where s.day = f.day and vessel_id = $vessel.id and status = 'planned') order by day
  plan_sailing:
    does: Plan a vessel's sailing for a forecast day, at its day rate.
    args: {vessel_id: ref vessels, day: date}
    require:
      There is no forecast for that day: exists (select 1 from forecasts where day = $day)
      $vessel.name already sails that day: not exists (select 1 from sailings where day = $day and vessel_id = $vessel.id and status = 'planned')
    breaks:
      wave_limit: (select wave_m from forecasts where day = $day) > $vessel.wave_limit_m
    do: ["insert into sailings (code, day, vessel_id, status, cost) values ('CT-' || (701 + (select max(id) from sailings)), $day, $vessel.id, 'planned', $vessel.day_rate)"]
  cancel_sailing:
    does: Cancel a sailing. Its manifest is cleared and its scheduled work reopens. Half its cost is still payable with 2 days' notice or less, otherwise nothing.
    args: {sailing_id: ref sailings}
    require:
      $sailing.code is cancelled already: $sailing.status = 'planned'
    do:
      - delete from transfers where sailing_id = $sailing.id
      - update work_orders set sailing_id = null, status = 'open' where sailing_id = $sailing.id and status = 'scheduled'
      - update sailings set status = 'cancelled', cost = case when days($today, day) <= 2 then cost / 2.0 else 0 end where id = $sailing.id
  add_to_manifest:
    does: Give a technician a seat on a planned sailing. Nobody sails twice in a day.
    args: {sailing_id: ref sailings, technician_id: ref technicians}
    require:
      $sailing.code is cancelled: $sailing.status = 'planned'
      The vessel is full: (select count(*) from transfers where sailing_id = $sailing.id) < $sailing.vessel.seats
      $technician.name already sails that day: not exists (select 1 from transfers t join sailings s on s.id = t.sailing_id where s.day = $sailing.day and t.technician_id = $technician.id)
    breaks:
      sea_survival: $technician.survival_expires < $sailing.day
    do: ["insert into transfers (sailing_id, technician_id) values ($sailing.id, $technician.id)"]
  schedule_work:
    does: Put an unfinished work order on a planned sailing, taking it off any other.
    args: {work_order_id: ref work_orders, sailing_id: ref sailings}
    require:
      The work is done: $work_order.status != 'done'
      $sailing.code is cancelled: $sailing.status = 'planned'
    do: ["update work_orders set sailing_id = $sailing.id, status = 'scheduled' where id = $work_order.id"]
  issue_parts:
    does: Issue parts from the quayside store to an unfinished work order.
    args: {work_order_id: ref work_orders, part_id: ref parts, quantity: int 1..20}
    require:
      The work is done: $work_order.status != 'done'
      Only $part.stock in stock: $part.stock >= $quantity
    do:
      - insert into part_issues (work_order_id, part_id, quantity) values ($work_order.id, $part.id, $quantity)
      - update parts set stock = stock - $quantity where id = $part.id
  close_work_order:
    does: Mark a work order done.
    args: {work_order_id: ref work_orders}
    require:
      The work is done already: $work_order.status != 'done'
    do: ["update work_orders set status = 'done' where id = $work_order.id"]
  set_turbine_state:
    does: Run, derate or stop a turbine remotely.
    args: {turbine_id: ref turbines, state: enum running|derated|stopped}
    do: [update turbines set state = $state where id = $turbine.id]
  book_exchange:
    does: Book the jack-up for a two-day gearbox exchange. It takes a gearbox from stock and costs the gearbox plus 190,000 pounds of charter.
    args: {turbine_id: ref turbines, starts_on: date}
    require:
      Both days must be in the forecast: (select count(*) from forecasts where day in ($starts_on, add_days($starts_on, 1))) = 2
      No gearbox is in stock: (select stock from parts where id = 6) > 0
      The turbine or the jack-up is booked already: not exists (select 1 from exchanges where status = 'booked' and (turbine_id = $turbine.id or abs(days(starts_on, $starts_on)) < 2))
    breaks:
      crane_wind: exists (select 1 from forecasts where day in ($starts_on, add_days($starts_on, 1)) and wind > 10)
    do:
      - update parts set stock = stock - 1 where id = 6
      - insert into exchanges (turbine_id, starts_on, cost, status) values ($turbine.id, $starts_on, 190000 + (select unit_cost from parts where id = 6), 'booked')
  cancel_exchange:
    does: Cancel a gearbox exchange and return its gearbox to stock.
    args: {exchange_id: ref exchanges}
    require:
      It is cancelled already: $exchange.status = 'booked'
    do:
      - update parts set stock = stock + 1 where id = 6
      - update exchanges set status = 'cancelled', cost = 0 where id = $exchange.id
tasks:
  extra_boat:
    ask: [Plan a sailing for $v.name on $d., We need $v.name out on $d. Put her on the plan.]
    pick: {v: ref vessels where id < 3, d: date 1..14}
    solve: |
      if one(list_forecasts(day=d)).wave_m > v.wave_limit_m: decline('wave_limit')
      plan_sailing(vessel_id=v.id, day=d)
  late_passenger:
    ask: [Add $t.name to the manifest for $s.code., $t.name needs a seat on sailing $s.code.]
    pick: {t: ref technicians where id % 2 = 0, s: ref sailings where status = 'planned'}
    solve: |
      if t.survival_expires < s.day: decline('sea_survival')
      add_to_manifest(sailing_id=s.id, technician_id=t.id)
  team_day:
    ask:
      - Plan $v.name for her first free weather window after $d and put the whole $team team aboard, leaving off anyone whose sea survival will have lapsed.
      - The $team team needs a day offshore on $v.name. Take her earliest free, workable day after $d and manifest all of them whose sea survival is still valid then.
    pick: {v: ref vessels, team: enum red|blue|green, d: date 5..10}
    solve: |
      w = bottom([w for w in weather_windows(vessel_id=v.id) if w.day > d], 'day')
      s = plan_sailing(vessel_id=v.id, day=w.day)
      for t in list_technicians(team=team):
        if t.survival_expires >= w.day: add_to_manifest(sailing_id=s.id, technician_id=t.id)
  replan:
    ask: Scrub $s.code. Send the same vessel in her next free weather window after that date, with the same technicians and the same jobs.
    pick: {s: ref sailings where status = 'planned' and id in (select sailing_id from work_orders)}
    solve: |
      crew = list_transfers(sailing_id=s.id)
      jobs = list_work_orders(sailing_id=s.id, status='scheduled')
      w = bottom([w for w in weather_windows(vessel_id=s.vessel_id) if w.day > s.day], 'day')
      vid = s.vessel_id
      cancel_sailing(sailing_id=s.id)
      n = plan_sailing(vessel_id=vid, day=w.day)
      for t in crew: add_to_manifest(sailing_id=n.id, technician_id=t.technician_id)
      for j in jobs: schedule_work(work_order_id=j.id, sailing_id=n.id)
  gearbox_date:
    ask: [The jack-up is offering $d as a start. Book it for the gearbox on $t.code., Book $t.code's gearbox exchange to start on $d.]
    pick: {t: ref turbines where state != 'running', d: date 3..13}
    solve: |
      if any(f.wind > 10 for f in list_forecasts(min={'day': d}, max={'day': add_days(d, 1)})): decline('crane_wind')
      book_exchange(turbine_id=t.id, starts_on=d)
  worst_gearbox:
    ask: Book a gearbox exchange for the turbine with the most iron in its oil, starting on the first day after $d that the wind allows. Stop that turbine now if it isn't stopped.
    pick: {d: date 2..7}
    solve: |
      t = top(list_oil_samples(), 'iron_ppm').turbine
      calm = [f.day for f in list_forecasts() if f.wind <= 10]
      book_exchange(turbine_id=t.id, starts_on=min(some([x for x in calm if x > d and add_days(x, 1) in calm])))
      if t.state != 'stopped': set_turbine_state(turbine_id=t.id, state='stopped')
  cable_outage:
    ask: [We have cable testing on string $g.name. Stop all its turbines that aren't stopped already., Shut down whatever is still generating on the $g.name string.]
    pick: {g: ref strings}
    solve: |
      for t in list_turbines(string_id=g.id):
        if t.state != 'stopped': set_turbine_state(turbine_id=t.id, state='stopped')
  yaw_job:
    ask: Raise a $h-hour job called "Yaw motor change" on $t.code, issue it $q yaw motors and put it on $s.code.
    pick: {h: int 4..8, t: ref turbines, q: int 2..3, s: ref sailings where status = 'planned'}
    solve: |
      w = create_work_order(turbine_id=t.id, job='Yaw motor change', hours=h)
      issue_parts(work_order_id=w.id, part_id=one(list_parts(name='Yaw motor')).id, quantity=q)
      schedule_work(work_order_id=w.id, sailing_id=s.id)
  restock:
    ask: Order enough of each part to bring the store up to $k. Leave gearboxes out of it, and ignore anything already on order.
    pick: {k: int 4..8}
    solve: |
      for p in list_parts():
        if p.name != 'Gearbox' and p.stock < k: create_purchase_order(part_id=p.id, quantity=k - p.stock)
  charter_bill:
    ask: [What do the planned sailings of $v.name cost in all?, "Add up the cost of $v.name's sailings for me, leaving out cancelled ones."]
    pick: {v: ref vessels}
    answer: money
    solve: answer(sum(s.cost for s in some(list_sailings(vessel_id=v.id, status='planned'))))
  backlog:
    ask: How many hours of open, unscheduled work are there on string $g.name?
    pick: {g: ref strings}
    answer: int
    solve: |
      ids = [t.id for t in list_turbines(string_id=g.id)]
      answer(sum(w.hours for w in list_work_orders(status='open') if w.turbine_id in ids))
