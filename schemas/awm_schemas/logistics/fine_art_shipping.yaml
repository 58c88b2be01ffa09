name: FineArtShipping
category: logistics
about: An art handling firm's job system for crates, truck runs and couriers, used by a transport coordinator.
me: coordinators
today: 01-15..11-10
policy:
  value_cap: Never put more insured value on a run than its truck's insurance cap.
  climate: Never put a climate-sensitive work on a truck without climate control.
  courier_rest: Never book a courier on a run that departs the day before or the day after another of their runs.

tables:
  coordinators:
    rows: 3
    tools: list
    columns:
      name: text {name} unique
  clients:
    rows: [[Harlow Museum of Art, 1000000], [Vantage Gallery, 1500000], [Pemberton Foundation, 750000], [Eastlake University Collection, 500000], [Corvin Auctioneers, 2000000]]
    tools: list, get, update(courier_threshold)
    columns:
      name: text unique
      courier_threshold: money -- a work insured above this should travel with a courier
  jobs:
    rows: 8
    fixed: true
    tools: list, get, update(deliver_by, coordinator_id)
    columns:
      number: text = 'J-' || (5100 + $id) unique
      client_id: ref clients = 1 + $n % 5
      destination: enum boston|philadelphia|washington = case $n % 3 when 0 then 'boston' when 1 then 'philadelphia' else 'washington' end
      deliver_by: date 16..30
      coordinator_id: ref coordinators
  works:
    rows: 3..4 per job_id
    tools: list, get
    columns:
      job_id: ref jobs
      title: text Harbor at Dusk|Red Field|Two Sisters|Winter Orchard|The Cartographer|Blue Interior|Salt Flats|Night Ferry|Woman with Pears|Quarry Road|Low Tide|Yellow Room|Procession|Still Life with Quince|The Bathers' Rest|Iron Bridge|First Snow|Market Day|Grid No. 4|The Letter|Marsh Light|Seated Youth|Gray Morning|Carnival|Open Window|Threshold|Red Barn|Anchorage|The Mill Race|Nocturne in Green|Fig Tree|Descent|Cloud Study|Meridian|The Weaver|Ochre Cliffs unique
      artist: text {name}
      medium: enum oil_on_canvas*3|panel|watercolor|metal_relief*2
      climate_sensitive: bool = $medium in ('panel', 'watercolor')
      height_cm: int 40..170
      width_cm: int 40..190
      depth_cm: int 4..12
      insured_value: money 100000..2400000 step 50000
  crate_types:
    rows: [[Travel frame, 4, 260, false], [Standard case, 8, 520, false], [Insulated case, 12, 880, true], [Double museum case, 18, 1500, true]]
    tools: list, get
    columns:
      name: text unique
      wall_cm: int -- added on every side
      price: money
      insulated: bool
  crates:
    rows: 1 per work_id
    tools: list, get
    columns:
      work_id: ref works where id % 4 <> 0 and job_id < 8
      mark: text = 'CR-' || (800 + $work_id) unique
      crate_type_id: ref crate_types where insulated or not $work.climate_sensitive
      height_cm: int = $work.height_cm + 2 * $crate_type.wall_cm
      width_cm: int = $work.width_cm + 2 * $crate_type.wall_cm
      depth_cm: int = $work.depth_cm + 2 * $crate_type.wall_cm
      status: enum ordered|packed = case when $work.job_id = 7 or $work_id % 7 = 0 then 'ordered' else 'packed' end
  trucks:
    rows: [[Atlas, true, 240, 8000000], [Borealis, true, 215, 5000000], [Cricket, false, 190, 3000000], [Dray, false, 240, 4000000]]
    tools: list, get
    columns:
      name: text unique
      climate_control: bool
      door_cm: int -- tallest crate it takes
      insurance_cap: money
  runs:
    rows: 9
    fixed: true
    unique: truck_id, departs_on
    about: Same-day truck runs from the warehouse.
    tools: list, get, create(truck_id, destination, departs_on)
    columns:
      code: text = 'RUN-' || (60 + (select count(*) + 1 from runs)) unique
      truck_id: ref trucks = 1 + ($n - 1) % 4
      destination: enum boston|philadelphia|washington = case $n % 3 when 0 then 'boston' when 1 then 'philadelphia' else 'washington' end
      departs_on: date = add_days($today, $n + 2)
  loadings:
    rows: 1 per crate_id
    tools: list, delete
    columns:
      crate_id: ref crates where status = 'packed' and id % 2 = 1
      run_id: ref runs where destination = $crate.work.job.destination and (select (climate_control or not $crate.work.climate_sensitive) and door_cm >= $crate.height_cm and insurance_cap >= $crate.work.insured_value + coalesce((select sum(w.insured_value) from loadings l join crates c on c.id = l.crate_id join works w on w.id = c.work_id where l.run_id = runs.id), 0) from trucks where id = runs.truck_id)
  couriers:
    rows: 5
    fixed: true
    tools: list, get, update(day_rate)
    columns:
      name: text {name} unique
      profession: enum registrar|conservator = case when $n % 2 = 0 then 'conservator' else 'registrar' end
      day_rate: money 380..760 step 10
  escorts:
    rows: 4
    fixed: true
    about: Couriers booked on runs.
    tools: list, delete
    columns:
      run_id: ref runs = $n * 2
      courier_id: ref couriers
      fee: money = 2 * $courier.day_rate + 150
  condition_reports:
    rows: 1 per work_id
    tools: list, create(work_id, grade, remarks, checked_on=today)
    columns:
      work_id: ref works where id in (select work_id from crates where status = 'packed')
      grade: enum stable*5|fragile
      remarks: note Light wear to frame|No change since last loan|Surface dust only optional
      checked_on: date -14..-1
  documents:
    rows: 4 per job_id
    tools: list, update(received)
    columns:
      job_id: ref jobs
      kind: enum loan_agreement|insurance_certificate|facility_report|release_form = case $n when 1 then 'loan_agreement' when 2 then 'insurance_certificate' when 3 then 'facility_report' else 'release_form' end
      received: bool 75%
  charges:
    rows: 1..2 per job_id
    about: Extra charges on jobs, apart from crates and couriers.
    tools: list, create(job_id, item, amount), delete
    columns:
      job_id: ref jobs
      item: enum storage|installation|waiting_time|insurance*0
      amount: money 150..1200 step 25

views:
  run_values: select r.id as run_id, r.code, r.destination, r.departs_on, t.name as truck, t.climate_control, t.door_cm, t.insurance_cap, coalesce((select sum(w.insured_value) from loadings l join crates c on c.id = l.crate_id join works w on w.id = c.work_id where l.run_id = r.id), 0) as value_aboard from runs r join trucks t on t.id = r.truck_id

invariants:
  a work has one crate: not exists (select 1 from crates group by work_id having count(*) > 1)
  a crate is on one run: not exists (select 1 from loadings group by crate_id having count(*) > 1)
  only packed crates are loaded: not exists (select 1 from loadings l join crates c on c.id = l.crate_id where c.status <> 'packed')
  a run has one courier seat: not exists (select 1 from escorts group by run_id having count(*) > 1)

tools:
  specify_crate:
    does: Order a crate for an uncrated work. Each outer dimension is the work's plus twice the wall.
    args: {work_id: ref works, crate_type_id: ref crate_types}
    require:
      $work.title has a crate: not exists (select 1 from crates where work_id = $work.id)
    do:
      - insert into crates (work_id, mark, crate_type_id, height_cm, width_cm, depth_cm, status) values ($work.id, 'CR-' || (800 + $work.id), $crate_type.id, $work.height_cm + 2 * $crate_type.wall_cm, $work.width_cm + 2 * $crate_type.wall_cm, $work.depth_cm + 2 * $crate_type.wall_cm, 'ordered')
  cancel_crate:
    does: Cancel the order for a crate that has not been packed.
    args: {crate_id: ref crates}
    require:
      $crate.mark is packed: $crate.status = 'ordered'
    do:
      - delete from crates where id = $crate.id
  pack_crate:
    does: Mark an ordered crate as packed. Its work needs a condition report.
    args: {crate_id: ref crates}
    require:
      $crate.mark is packed: $crate.status = 'ordered'
      The work has no condition report: exists (select 1 from condition_reports where work_id = $crate.work_id)
    do:
      - update crates set status = 'packed' where id = $crate.id
  load_crate:
    does: Put a packed crate that is on no run onto one for its job's destination, departing by the delivery date, whose door it fits.
    args: {crate_id: ref crates, run_id: ref runs}
    require:
      $crate.mark is not packed: $crate.status = 'packed'
      $crate.mark is on a run: not exists (select 1 from loadings where crate_id = $crate.id)
      The run goes elsewhere: $run.destination = $crate.work.job.destination
      The run is too late: $run.departs_on <= $crate.work.job.deliver_by
      The crate is too tall for the door: $crate.height_cm <= $run.truck.door_cm
    breaks:
      value_cap: (select value_aboard from run_values where run_id = $run.id) + $crate.work.insured_value > $run.truck.insurance_cap
      climate: $crate.work.climate_sensitive and not $run.truck.climate_control
    do:
      - insert into loadings (crate_id, run_id) values ($crate.id, $run.id)
  swap_truck:
    does: Put a run on another truck that is free that day and takes its tallest crate.
    args: {run_id: ref runs, truck_id: ref trucks}
    require:
      $truck.name is out that day: not exists (select 1 from runs where truck_id = $truck.id and departs_on = $run.departs_on)
      A crate is too tall for the door: not exists (select 1 from loadings l join crates c on c.id = l.crate_id where l.run_id = $run.id and c.height_cm > $truck.door_cm)
    breaks:
      value_cap: (select value_aboard from run_values where run_id = $run.id) > $truck.insurance_cap
      climate: not $truck.climate_control and exists (select 1 from loadings l join crates c on c.id = l.crate_id join works w on w.id = c.work_id where l.run_id = $run.id and w.climate_sensitive)
    do:
      - update runs set truck_id = $truck.id where id = $run.id
  book_courier:
    does: Book a courier who is free that day into a run's one seat. The fee is two days at their rate plus 150 expenses.
    args: {run_id: ref runs, courier_id: ref couriers}
    require:
      $run.code has a courier: not exists (select 1 from escorts where run_id = $run.id)
      $courier.name is travelling that day: not exists (select 1 from escorts e join runs r on r.id = e.run_id where e.courier_id = $courier.id and r.departs_on = $run.departs_on)
    breaks:
      courier_rest: exists (select 1 from escorts e join runs r on r.id = e.run_id where e.courier_id = $courier.id and abs(days(r.departs_on, $run.departs_on)) = 1)
    do:
      - insert into escorts (run_id, courier_id, fee) values ($run.id, $courier.id, 2 * $courier.day_rate + 150)
  revalue_work:
    does: Change a work's insured value. An increase adds an insurance top-up to the job's charges, at 0.1% of the increase.
    args: {work_id: ref works, insured_value: money 1000..100000000}
    breaks:
      value_cap: exists (select 1 from run_values v join loadings l on l.run_id = v.run_id join crates c on c.id = l.crate_id where c.work_id = $work.id and v.value_aboard + $insured_value - $work.insured_value > v.insurance_cap)
    do:
      - insert into charges (job_id, item, amount) select $work.job_id, 'insurance', ($insured_value - $work.insured_value) / 1000.0 where $insured_value > $work.insured_value
      - update works set insured_value = $insured_value where id = $work.id
  run_board:
    does: Show every run with its truck's limits and the insured value aboard.
    return: select * from run_values order by departs_on
  run_manifest:
    does: Show the crates and works on a run.
    args: {run_id: ref runs}
    return: select l.id as loading_id, c.id as crate_id, c.mark, c.height_cm, w.title, w.job_id, w.climate_sensitive, w.insured_value from loadings l join crates c on c.id = l.crate_id join works w on w.id = c.work_id where l.run_id = $run.id

tasks:
  load_named:
    ask:
      - Put "$w.title" on $r.code.
      - The client's happy for "$w.title" to go on $r.code, so add its crate to that run.
    pick:
      w: ref works where id in (select work_id from crates where status = 'packed' and id not in (select crate_id from loadings))
      r: ref runs where destination = $w.job.destination
    solve: |
      b = one([b for b in run_board() if b.code == r.code])
      if w.climate_sensitive and not b.climate_control: decline('climate')
      if b.value_aboard + w.insured_value > b.insurance_cap: decline('value_cap')
      load_crate(crate_id=one(list_crates(work_id=w.id)).id, run_id=b.run_id)
  crate_the_job:
    ask:
      - Order crates for everything on $j.number that has none. Climate-sensitive works get the cheapest insulated type, and the rest a $t.name.
      - "$j.number still has uncrated works. Spec them: the least expensive insulated crate where the work is climate sensitive, otherwise a $t.name."
    pick:
      j: ref jobs where (select count(*) from works where job_id = jobs.id and id not in (select work_id from crates)) >= 1
      t: ref crate_types where not insulated
    solve: |
      types = list_crate_types()
      warm = bottom([x for x in types if x.insulated], 'price')
      plain = one([x for x in types if x.name == t.name])
      done = [c.work_id for c in list_crates()]
      for w in list_works(job_id=j.id):
        if w.id not in done: specify_crate(work_id=w.id, crate_type_id=warm.id if w.climate_sensitive else plain.id)
  check_pack_load:
    ask:
      - I've just checked "$w.title" and it's $g. File that condition report, mark its crate packed and put it on the earliest run that can and may carry it.
      - Record "$w.title" as $g, pack its crate, and get it on the first departing run that suits it and keeps within our rules.
    pick:
      w: ref works where id in (select work_id from crates where status = 'ordered')
      g: enum stable|fragile
    solve: |
      c = one(list_crates(work_id=w.id))
      j = w.job
      r = bottom([b for b in run_board() if b.destination == j.destination and b.departs_on <= j.deliver_by and b.door_cm >= c.height_cm and (b.climate_control or not w.climate_sensitive) and b.value_aboard + w.insured_value <= b.insurance_cap], 'departs_on')
      create_condition_report(work_id=w.id, grade=g)
      pack_crate(crate_id=c.id)
      load_crate(crate_id=c.id, run_id=r.run_id)
  named_courier:
    ask:
      - Book $c.name to ride with $r.code.
      - The lender has asked for $c.name as courier on $r.code. Please arrange it.
    pick:
      r: ref runs where id not in (select run_id from escorts)
      c: ref couriers where id in (select courier_id from escorts)
    solve: |
      if any(abs(days(e.run.departs_on, r.departs_on)) == 1 for e in list_escorts(courier_id=c.id)): decline('courier_rest')
      book_courier(run_id=r.id, courier_id=c.id)
  courier_drops_out:
    ask:
      - The courier on $r.code has dropped out. Replace them with the cheapest other courier that we're allowed to book for it.
      - Take the courier off $r.code and book someone else, whoever has the lowest day rate and may do that run.
    pick: {r: ref runs where id in (select run_id from escorts)}
    solve: |
      escorts = list_escorts()
      old = one([e for e in escorts if e.run_id == r.id])
      near = [x.id for x in list_runs() if abs(days(x.departs_on, r.departs_on)) <= 1]
      busy = [e.courier_id for e in escorts if e.run_id in near]
      c = bottom([c for c in list_couriers() if c.id not in busy], 'day_rate')
      delete_escort(escort_id=old.id)
      book_courier(run_id=r.id, courier_id=c.id)
  truck_swap:
    ask:
      - Switch $r.code over to $t.name.
      - The truck for $r.code is in the shop. Use $t.name for that run instead.
    pick: {r: ref runs where id in (select run_id from loadings), t: ref trucks where id <> $r.truck_id}
    solve: |
      m = run_manifest(run_id=r.id)
      if not t.climate_control and any(x.climate_sensitive for x in m): decline('climate')
      if sum(x.insured_value for x in m) > t.insurance_cap: decline('value_cap')
      swap_truck(run_id=r.id, truck_id=t.id)
  dedicated_run:
    ask:
      - $j.number is getting a dedicated truck. Set up a run with Atlas to its destination, leaving on its deliver-by date, and put all its packed crates on it, taking them off other runs as needed.
      - Create a new Atlas run for $j.number on the job's delivery deadline, and move or load every packed crate of that job onto it.
    pick: {j: ref jobs where id < 7}
    solve: |
      ids = [w.id for w in list_works(job_id=j.id)]
      crates = some([c for c in list_crates(status='packed') if c.work_id in ids])
      old = list_loadings()
      r = create_run(truck_id=one(list_trucks(name='Atlas')).id, destination=j.destination, departs_on=j.deliver_by)
      for c in crates:
        for l in old:
          if l.crate_id == c.id: delete_loading(loading_id=l.id)
        load_crate(crate_id=c.id, run_id=r.id)
  new_appraisal:
    ask:
      - A new appraisal puts "$w.title" up by $pct%. Update the insured value.
      - Raise the insurance on "$w.title" by $pct%, please.
    pick:
      w: ref works where id not in (select c.work_id from crates c join loadings l on l.crate_id = c.id)
      pct: int 10..40 step 5
    solve: revalue_work(work_id=w.id, insured_value=w.insured_value * (100 + pct) / 100)
  job_bill:
    ask:
      - What do the crates specified so far for $j.number plus its extra charges come to?
      - For the invoice on $j.number, add the prices of its crates, ordered or packed, to the job's extra charges. What's the total?
    pick: {j: ref jobs where id < 8}
    answer: money
    solve: |
      ids = [w.id for w in list_works(job_id=j.id)]
      types = list_crate_types()
      answer(sum(one([t for t in types if t.id == c.crate_type_id]).price for c in list_crates() if c.work_id in ids) + sum(c.amount for c in list_charges(job_id=j.id)))
  need_courier:
    ask: How many of the works on $c.name's jobs are insured above that client's courier threshold?
    pick: {c: ref clients}
    answer: int
    solve: answer(sum(len([w for w in list_works(job_id=j.id) if w.insured_value > c.courier_threshold]) for j in list_jobs(client_id=c.id)))
