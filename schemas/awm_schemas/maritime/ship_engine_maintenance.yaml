name: ShipEngineMaintenance
category: maritime
about: The planned maintenance system of the bulk carrier MV Halvard Trader, used by her chief engineer on passage.
me: engineers
today: 01-10..12-10
policy:
  critical_deferral: Never defer a job on critical machinery unless the superintendent has granted a dispensation for it.
  separator_alarm: Never discharge bilge water overboard at a meter reading above 15 ppm.
  rest_hours: Never assign a job to an engineer who has had less than 10 hours of rest in the last 24.
tables:
  engineers:
    rows: [[Dragan Vukelic, chief], [Rommel Abad, second], [Oleksiy Hrytsenko, third], [Nikhil Menon, fourth], [Jomar Salcedo, fitter]]
    tools: list, get
    columns:
      name: text unique
      rank: enum chief|second|third|fourth|fitter
      rest_hours: int = case when $id <= 2 then rand(11, 14) else rand(8, 13) end -- in the last 24
  machines:
    rows: [[Main engine, 1], [Generator 1, 1], [Generator 2, 1], [Air compressor, 0], [Fuel purifier, 0], [Fresh water generator, 0], [Sea water pump, 0]]
    tools: list, get
    columns:
      name: text unique
      critical: bool
      running_hours: int 18000..42000
  suppliers:
    rows: [[Norrvik Marine Supply, 12], [Straits Ship Spares, 5], [Hanse Technik, 21]]
    tools: list, get
    columns: {name: text unique, lead_days: int}
  spares:
    rows: [[Fuel injector nozzle, 1, 640], [Exhaust valve seal kit, 1, 310], [Gen 1 oil filter, 2, 48], [Gen 1 cover gasket, 2, 35], [Gen 2 oil filter, 3, 48], [Gen 2 cover gasket, 3, 35], [Compressor valve plate, 4, 120], [Compressor air filter, 4, 22], [Bowl seal ring set, 5, 95], [Friction pad set, 5, 70], [Plate gasket set, 6, 260], [Zinc anode, 6, 18], [Mechanical seal, 7, 210], [Coupling insert, 7, 40]]
    tools: list, get, update(minimum)
    columns:
      name: text unique
      machine_id: ref machines
      price: money -- US dollars
      minimum: int 2..5
      on_board: int 1..5
  routines:
    rows: [[Overhaul fuel injector, 1, 4000], [Overhaul exhaust valve, 2, 8000], [Gen 1 filter change, 3, 1000], [Gen 1 tappet check, 4, 2000], [Gen 2 filter change, 5, 1000], [Gen 2 tappet check, 6, 2000], [Renew compressor valves, 7, 3000], [Renew compressor filter, 8, 500], [Clean purifier bowl, 9, 2000], [Renew friction pads, 10, 4000], [Descale evaporator, 11, 4000], [Renew anode, 12, 2000], [Renew pump seal, 13, 8000], [Inspect pump coupling, 14, 4000]]
    about: Each routine uses one of its spare, and is due at the machine's hours when last done plus its interval.
    tools: list, get
    columns:
      name: text unique
      spare_id: ref spares
      interval_hours: int
      machine_id: ref machines = $spare.machine_id
      last_done_hours: int = $machine.running_hours - $interval_hours + case when $id % 2 = 1 then rand(-60, 80) else rand(100, 450) end
  jobs:
    rows: 1 per routine_id
    unique: routine_id where status = 'open'
    tools: list, get
    columns:
      routine_id: ref routines where id % 2 = 1
      number: text = 'J-' || (1500 + $id)
      engineer_id: ref engineers where id > 1
      due_on: date 0..9
      status: enum open|done*0
  dispensations:
    rows: 1
    fixed: true
    tools: list, get
    columns:
      job_id: ref jobs where routine_id <= 5
      granted_on: date -5..-1
  hour_readings:
    rows: 2 per machine_id
    tools: list
    columns:
      machine_id: ref machines
      read_on: date = add_days($today, -$n)
      hours: int = $machine.running_hours - ($n - 1) * rand(8, 24)
  stock_issues:
    rows: 5
    tools: list
    columns:
      spare_id: ref spares
      job_id: ref jobs = null
      issued_on: date -90..-10
  ports:
    rows: [[Port Louis, 6, 95], [Singapore, 16, 60], [Qingdao, 27, 45]]
    about: The coming port calls.
    tools: list, get
    columns:
      name: text unique
      eta: date
      sludge_fee_per_m3: money
  requisitions:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      spare_id: ref spares unique
      quantity: int 1..3
      supplier_id: ref suppliers = 2
      port_id: ref ports = 1
      status: enum ordered|received*0|cancelled*0
  tanks:
    rows: [[Bilge holding tank, bilge, 30], [Aft bilge tank, bilge, 12], [Sludge tank, sludge, 18], [Waste oil tank, sludge, 6]]
    tools: list, get
    columns:
      name: text unique
      contents: enum bilge|sludge
      capacity: real -- m³
      volume: real = round($capacity * rand(35, 80) / 100.0, 1)
  oil_records:
    rows: 2 per tank_id
    about: Oil Record Book Part I. Code C is sludge and code D is bilge water.
    tools: list, get
    columns:
      tank_id: ref tanks
      code: enum C|D = case $tank.contents when 'sludge' then 'C' else 'D' end
      operation: enum incinerated|overboard|transferred = case $code when 'C' then 'incinerated' else 'overboard' end
      quantity: real 0.4..2.4
      to_tank_id: ref tanks = null
      ppm: int 2..12 if $code = 'D'
      entered_on: date -20..-1
      signed: bool 15%
  landings:
    rows: 0 per tank_id
    unique: tank_id, port_id
    about: Sludge landings booked with port reception facilities.
    tools: list, delete
    columns: {tank_id: ref tanks, port_id: ref ports, quantity: real, fee: money}
  defects:
    rows: 4
    tools: list, get, create(machine_id, description, reported_on=today, cleared=0), update(cleared)
    columns:
      machine_id: ref machines
      description: text Weeping flange|Abnormal vibration|Gauge reads erratically|Loose foundation bolt
      reported_on: date -25..-1
      cleared: bool 25%
  oil_samples:
    rows: 1 per machine_id
    tools: list, create(machine_id, drawn_on=today)
    columns:
      machine_id: ref machines where id <= 4
      drawn_on: date -85..-40
      verdict: enum normal*3|caution
  surveys:
    rows: 1 per machine_id
    about: Continuous class survey items.
    tools: list, update(port_id)
    columns:
      machine_id: ref machines
      due_on: date 20..900
      port_id: ref ports = null -- where the surveyor is asked to attend
  standing_orders:
    rows: [[Call me for any main engine slowdown], [Sound all bilge wells each watch]]
    tools: list, create(wording), delete
    columns: {wording: text unique}
invariants:
  tanks stay within their capacity: not exists (select 1 from tanks where volume < 0 or volume > capacity)
  spares are never negative: not exists (select 1 from spares where on_board < 0)
  no routine was done at future hours: not exists (select 1 from routines r join machines m on m.id = r.machine_id where r.last_done_hours > m.running_hours)
tools:
  log_hours:
    does: Add the hours a machine has run since its last reading.
    args: {machine_id: ref machines, hours_run: int 1..24}
    do:
      - insert into hour_readings (machine_id, read_on, hours) values ($machine.id, $today, $machine.running_hours + $hours_run)
      - update machines set running_hours = running_hours + $hours_run where id = $machine.id
  raise_job:
    does: Open a job for a routine that has none open, assigned to an engineer.
    args: {routine_id: ref routines, engineer_id: ref engineers, due_on: date}
    require:
      That day has passed: $due_on >= $today
    breaks:
      rest_hours: $engineer.rest_hours < 10
    do: insert into jobs (routine_id, number, engineer_id, due_on, status) values ($routine.id, 'J-' || (1501 + (select max(id) from jobs)), $engineer.id, $due_on, 'open')
  reassign_job:
    does: Give an open job to another engineer.
    args: {job_id: ref jobs, engineer_id: ref engineers}
    require:
      The job is done: $job.status = 'open'
    breaks:
      rest_hours: $engineer.rest_hours < 10
    do: update jobs set engineer_id = $engineer.id where id = $job.id
  complete_job:
    does: Close a job at the machine's present hours, issuing one of the routine's spare.
    args: {job_id: ref jobs}
    require:
      The job is done: $job.status = 'open'
      The spare is out of stock: $job.routine.spare.on_board > 0
    do:
      - update spares set on_board = on_board - 1 where id = $job.routine.spare_id
      - insert into stock_issues (spare_id, job_id, issued_on) values ($job.routine.spare_id, $job.id, $today)
      - update routines set last_done_hours = $job.routine.machine.running_hours where id = $job.routine_id
      - update jobs set status = 'done' where id = $job.id
  defer_job:
    does: Move an open job to a later date.
    args: {job_id: ref jobs, due_on: date}
    require:
      The job is done, or the date is not later: $job.status = 'open' and $due_on > $job.due_on
    breaks:
      critical_deferral: $job.routine.machine.critical and not exists (select 1 from dispensations where job_id = $job.id)
    do: update jobs set due_on = $due_on where id = $job.id
  requisition_spare:
    does: Order spares to a port call that the supplier's lead time can meet.
    args: {spare_id: ref spares, quantity: int 1..50, supplier_id: ref suppliers, port_id: ref ports}
    require:
      $supplier.name cannot deliver by then: add_days($today, $supplier.lead_days) <= $port.eta
    do: insert into requisitions (spare_id, quantity, supplier_id, port_id, status) values ($spare.id, $quantity, $supplier.id, $port.id, 'ordered')
  cancel_requisition:
    does: Cancel an order that has not come aboard.
    args: {requisition_id: ref requisitions}
    require:
      It is not on order: $requisition.status = 'ordered'
    do: update requisitions set status = 'cancelled' where id = $requisition.id
  discharge_bilge:
    does: Pump bilge water overboard through the separator, with an unsigned code D entry.
    args: {tank_id: ref tanks, quantity: real 0.1..30, ppm: int 0..99}
    require:
      That is not a bilge tank holding so much: $tank.contents = 'bilge' and $tank.volume >= $quantity
    breaks:
      separator_alarm: $ppm > 15
    do:
      - update tanks set volume = round(volume - $quantity, 2) where id = $tank.id
      - insert into oil_records (tank_id, code, operation, quantity, ppm, entered_on, signed) values ($tank.id, 'D', 'overboard', $quantity, $ppm, $today, 0)
  transfer_oil:
    does: Transfer between two tanks of the same contents, with an unsigned entry.
    args: {tank_id: ref tanks, to_tank_id: ref tanks, quantity: real 0.1..30}
    require:
      Choose two tanks of the same contents: $tank.id != $to_tank.id and $tank.contents = $to_tank.contents
      There is too little in the one or too little room in the other: $tank.volume >= $quantity and round($to_tank.volume + $quantity, 2) <= $to_tank.capacity
    do:
      - update tanks set volume = round(volume - $quantity, 2) where id = $tank.id
      - update tanks set volume = round(volume + $quantity, 2) where id = $to_tank.id
      - insert into oil_records (tank_id, code, operation, quantity, to_tank_id, entered_on, signed) values ($tank.id, case $tank.contents when 'sludge' then 'C' else 'D' end, 'transferred', $quantity, $to_tank.id, $today, 0)
  sign_oil_record:
    does: Sign an Oil Record Book entry.
    args: {oil_record_id: ref oil_records}
    require:
      It is signed already: not $oil_record.signed
    do: update oil_records set signed = 1 where id = $oil_record.id
  book_landing:
    does: Book a port's reception facility for what a sludge tank holds now, at the port's fee.
    args: {tank_id: ref tanks, port_id: ref ports}
    require:
      That is not a sludge tank: $tank.contents = 'sludge'
    do: insert into landings (tank_id, port_id, quantity, fee) values ($tank.id, $port.id, $tank.volume, $tank.volume * $port.sludge_fee_per_m3)
  due_list:
    does: Running hours left until each routine is due, and whether it has an open job.
    return: select r.id as routine_id, r.name, m.name as machine, r.last_done_hours + r.interval_hours - m.running_hours as hours_left, exists (select 1 from jobs where routine_id = r.id and status = 'open') as job_open from routines r join machines m on m.id = r.machine_id
tasks:
  noon_hours:
    ask: Noon figures. Main engine, Generator 1, the purifier and the sea water pump each ran 24 hours, Generator 2 ran $g, the compressor $c and the fresh water generator $f. Log them.
    pick: {g: int 2..9, c: int 3..8, f: int 14..22}
    solve: |
      ran = {'Generator 2': g, 'Air compressor': c, 'Fresh water generator': f}
      for m in list_machines(): log_hours(machine_id=m.id, hours_run=ran[m.name] if m.name in ran else 24)
  restock:
    ask:
      - For each spare below its minimum with nothing on order, requisition the shortfall from $s.name to $p.name.
      - Bring the spares back up to minimum through $s.name, delivery at $p.name. Skip any that already have an open requisition.
    pick:
      s: ref suppliers
      p: ref ports where eta >= add_days($today, $s.lead_days)
    solve: |
      had = [r.spare_id for r in list_requisitions(status='ordered')]
      for x in some([x for x in list_spares() if x.on_board < x.minimum and x.id not in had]):
        requisition_spare(spare_id=x.id, quantity=x.minimum - x.on_board, supplier_id=s.id, port_id=p.id)
  put_off:
    ask:
      - Heavy weather ahead. Defer $j.number to our arrival at $p.name.
      - Put job $j.number back to the day we're due in $p.name.
    pick: {j: ref jobs, p: ref ports where eta > $j.due_on}
    solve: |
      if j.routine.machine.critical and not list_dispensations(job_id=j.id): decline('critical_deferral')
      defer_job(job_id=j.id, due_on=p.eta)
  pump_bilge:
    ask: We're en route and the separator meter reads $n ppm. Pump the $t.name down to $v m³ overboard and make the entry, unsigned for now.
    pick: {t: ref tanks where contents = 'bilge', n: int 4..22, v: int 1..3}
    solve: |
      if n > 15: decline('separator_alarm')
      discharge_bilge(tank_id=t.id, quantity=round(t.volume - v, 1), ppm=n)
  next_routine:
    ask: Of the routines with no open job, raise one for whichever has the fewest hours left. Give it to $e.name for tomorrow.
    pick: {e: ref engineers where id > 2}
    solve: |
      if e.rest_hours < 10: decline('rest_hours')
      raise_job(routine_id=bottom([r for r in due_list() if not r.job_open], 'hours_left').routine_id, engineer_id=e.id, due_on=add_days(today, 1))
  close_and_reorder:
    ask: $j.number is finished. Close it, and if that leaves its spare below minimum, order one more from Straits Ship Spares to Singapore.
    pick: {j: ref jobs}
    solve: |
      s = j.routine.spare
      complete_job(job_id=j.id)
      if s.on_board - 1 < s.minimum:
        requisition_spare(spare_id=s.id, quantity=1, supplier_id=one(list_suppliers(name='Straits Ship Spares')).id, port_id=one(list_ports(name='Singapore')).id)
  sign_book:
    ask:
      - I've checked the Oil Record Book against the soundings. Sign all the unsigned entries.
      - The master wants the Oil Record Book today, and I've verified it. Put my signature on every entry that lacks it.
    solve: |
      for r in some(list_oil_records(signed=False)): sign_oil_record(oil_record_id=r.id)
  land_sludge:
    ask: Transfer everything in the waste oil tank to the sludge tank, then book the sludge tank for landing at the cheapest port we reach within $n days.
    pick: {n: int 10..30 step 10}
    ordered: true
    solve: |
      ts = list_tanks(contents='sludge')
      w = one([t for t in ts if t.name == 'Waste oil tank'])
      s = one([t for t in ts if t.name == 'Sludge tank'])
      transfer_oil(tank_id=w.id, to_tank_id=s.id, quantity=w.volume)
      book_landing(tank_id=s.id, port_id=bottom([p for p in list_ports() if days(today, p.eta) <= n], 'sludge_fee_per_m3').id)
  sick_bay:
    ask: $e.name is off sick. Hand all his open jobs to the second engineer.
    pick: {e: ref engineers where id > 2}
    solve: |
      s = one(list_engineers(rank='second'))
      for j in some(list_jobs(engineer_id=e.id, status='open')): reassign_job(job_id=j.id, engineer_id=s.id)
  hours_to_go:
    ask: How many running hours are left before "$r.name" falls due?
    pick: {r: ref routines where id % 2 = 0}
    answer: int
    solve: answer(one([d for d in due_list() if d.name == r.name]).hours_left)
  ullage:
    ask: How many m³ of room are left across the $k tanks?
    pick: {k: enum bilge|sludge}
    answer: real 1
    solve: answer(round(sum(t.capacity - t.volume for t in list_tanks(contents=k)), 1))
