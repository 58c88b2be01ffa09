name: MilkTankerCollection
category: logistics
about: The collection planner of a milk haulier in County Cork, used by the scheduler who routes tankers round farms and into the creameries.
me: schedulers
today: 04-01..09-20
policy:
  wash_validity: Never dispatch a run unless its tanker has a wash certificate issued in the last 24 hours.
  warm_milk: Never record a collection of milk warmer than 6 degrees.
  farm_hold: Never add a pickup for a farm that is on hold.
tables:
  schedulers:
    rows: 2
    tools: get
    columns: {name: text Siobhán Crowley|Donal Hegarty|Aoife Lucey unique}
  creameries:
    singular: creamery
    rows: [[Blackwater Vale Dairies, 14], [Owenabue Cheese, 16]]
    tools: list
    columns: {name: text unique, rate: money -- euro haulage per 1000 litres}
  tankers:
    rows: 9
    fixed: true
    tools: list, get, update(test_due)
    columns:
      fleet_no: text = 'T' || (10 + $n)
      litres: int 26000..30000 step 1000 -- capacity
      test_due: date 20..300
  drivers:
    rows: 9
    fixed: true
    tools: list, update(mobile)
    columns:
      name: text Pat Twomey|Mick Scanlon|Niamh Barry|Ger Foley|Tadhg Murphy|Piotr Lis|Eoin Daly|Colm Riordan|Orla Keane unique
      mobile: "text 087 ### ####"
  farms:
    rows: 40
    fixed: true
    tools: list, get, update(usual_litres)
    columns:
      supplier_no: text = 'S' || (4100 + 7 * $n)
      townland: text Ballyhooly|Kilworth|Glenville|Bartlemy|Conna|Rathcormac|Killavullen
      usual_litres: int 1500..3400 step 100
      on_hold: bool = $n in (36, 38, 40)
  washes:
    singular: wash
    rows: 1 per tanker_id
    tools: list
    columns:
      tanker_id: ref tankers
      issued_at: datetime = datetime($now, '-' || case when $tanker_id % 2 = 0 then rand(26, 40) else rand(7, 18) end || ' hours')
      seal: text SL###### unique
  runs:
    rows: 7
    fixed: true
    unique: ["tanker_id where status in ('planned', 'out')", "driver_id where status in ('planned', 'out')"]
    about: Today's runs.
    tools: list, get
    columns:
      code: text = 'R-' || (820 + $id)
      status: enum planned|out|delivered|rejected|cancelled = case when $n <= 2 then 'planned' when $n <= 4 then 'out' when $n = 5 then 'planned' else 'out' end
      tanker_id: ref tankers = case $n when 1 then 2 when 2 then 1 when 3 then 3 when 4 then 5 when 5 then 4 when 6 then 7 else 9 end
      driver_id: ref drivers unique
      creamery_id: ref creameries
  pickups:
    rows: 1 per farm_id
    unique: farm_id
    tools: list, get
    columns:
      farm_id: ref farms where id <= 33
      run_id: ref runs = case when $farm_id <= 6 then 1 when $farm_id <= 12 then 2 when $farm_id <= 16 then 3 when $farm_id <= 20 then 4 when $farm_id <= 24 then 5 when $farm_id <= 29 then 6 else 7 end
      expected: int = $farm.usual_litres
      status: enum due|collected|left = case when $run_id >= 6 or $farm_id in (13, 14, 17, 18) then 'collected' else 'due' end
      litres: int = case when $status = 'collected' then $expected + rand(-140, 140) end
      celsius: real 2.5..4.8 if $status = 'collected'
      left_because: enum warm|no_access|agitator_fault = null
  intakes:
    rows: 0
    tools: list
    columns: {run_id: ref runs, weighbridge_litres: int, variance: int, haulage: money}
  rejections:
    rows: 0
    tools: list
    columns: {run_id: ref runs, farm_id: ref farms, taint: enum antibiotics|added_water|off_smell, litres: int, charge: money}
  clearances:
    rows: 0
    tools: list
    columns: {farm_id: ref farms, lab_ref: text, cleared_on: date}
  lab_results:
    rows: 1 per farm_id
    tools: list, create(farm_id, cell_count, butterfat, tested_on=today)
    columns:
      farm_id: ref farms
      cell_count: int 70..380 -- thousands per ml
      butterfat: real 3.80..4.70
      tested_on: date -7..-2
  access_notes:
    rows: 5
    tools: list, create(farm_id, warning), delete
    columns:
      farm_id: ref farms unique
      warning: text Reverse in from the road|Low branches on the lane|Cows cross at four|Dog loose in the yard
  faults:
    rows: 4
    tools: list, create(tanker_id, fault, fixed=0), update(fixed)
    columns: {tanker_id: ref tankers, fault: text Hose reel sticking|Sampler drips|Docket printer jams, fixed: bool 40%}
views:
  loads: select r.id as run_id, coalesce(sum(case when p.status != 'left' then p.expected end), 0) as planned, coalesce(sum(p.litres), 0) as aboard from runs r left join pickups p on p.run_id = r.id group by r.id
invariants:
  no run is planned over capacity: not exists (select 1 from loads l join runs r on r.id = l.run_id join tankers t on t.id = r.tanker_id where l.planned > t.litres)
  finished runs have nothing due: not exists (select 1 from pickups p join runs r on r.id = p.run_id where p.status = 'due' and r.status not in ('planned', 'out'))
  only collected pickups have litres: not exists (select 1 from pickups where (status = 'collected') != (litres is not null))
tools:
  plan_run:
    does: Plan an empty run with a tanker and driver who have no run planned or out.
    args: {tanker_id: ref tankers, driver_id: ref drivers, creamery_id: ref creameries}
    do:
      - insert into runs (code, status, tanker_id, driver_id, creamery_id) values ('R-' || (821 + (select max(id) from runs)), 'planned', $tanker_id, $driver_id, $creamery_id)
  add_pickup:
    does: Add a farm with no pickup today to a run, at its usual litres, within the tanker's capacity.
    args: {run_id: ref runs, farm_id: ref farms}
    require:
      The run is over: $run.status in ('planned', 'out')
      The tanker would be overfull: (select planned from loads where run_id = $run_id) + $farm.usual_litres <= $run.tanker.litres
    breaks:
      farm_hold: $farm.on_hold
    do:
      - insert into pickups (farm_id, run_id, expected, status) values ($farm_id, $run_id, $farm.usual_litres, 'due')
  move_pickup:
    does: Move a due pickup to another run with room.
    args: {pickup_id: ref pickups, run_id: ref runs}
    require:
      It must be due, and go to another live run: $pickup.status = 'due' and $pickup.run_id != $run_id and $run.status in ('planned', 'out')
      The tanker would be overfull: (select planned from loads where run_id = $run_id) + $pickup.expected <= $run.tanker.litres
    do:
      - update pickups set run_id = $run_id where id = $pickup_id
  cancel_run:
    does: Cancel a planned run that has no pickups.
    args: {run_id: ref runs}
    require:
      It must be planned and empty: $run.status = 'planned' and not exists (select 1 from pickups where run_id = $run_id)
    do:
      - update runs set status = 'cancelled' where id = $run_id
  certify_wash:
    does: Issue a wash certificate now for a tanker that is not out.
    args: {tanker_id: ref tankers, seal: text}
    require:
      The tanker is out: not exists (select 1 from runs where tanker_id = $tanker_id and status = 'out')
    do:
      - insert into washes (tanker_id, issued_at, seal) values ($tanker_id, $now, $seal)
  dispatch_run:
    does: Send a planned run out.
    args: {run_id: ref runs}
    require:
      It must be planned, with pickups: $run.status = 'planned' and exists (select 1 from pickups where run_id = $run_id)
    breaks:
      wash_validity: not exists (select 1 from washes where tanker_id = $run.tanker_id and issued_at >= datetime($now, '-24 hours'))
    do:
      - update runs set status = 'out' where id = $run_id
  record_collection:
    does: Enter the docket for a due pickup on a run that is out.
    args: {pickup_id: ref pickups, litres: int 50..6000, celsius: real 0..30}
    require:
      It must be due, on a run that is out: $pickup.status = 'due' and $pickup.run.status = 'out'
    breaks:
      warm_milk: $celsius > 6
    do:
      - update pickups set status = 'collected', litres = $litres, celsius = $celsius where id = $pickup_id
  leave_milk:
    does: Record that a due pickup was left on the farm.
    args: {pickup_id: ref pickups, reason: enum warm|no_access|agitator_fault}
    require:
      It is not due: $pickup.status = 'due'
    do:
      - update pickups set status = 'left', left_because = $reason where id = $pickup_id
  deliver_load:
    does: Unload a run with nothing still due. Variance is weighbridge less docket litres; haulage is paid on weighbridge litres at the creamery's rate.
    args: {run_id: ref runs, weighbridge_litres: int 100..32000}
    require:
      It must be out, with nothing due: $run.status = 'out' and not exists (select 1 from pickups where run_id = $run_id and status = 'due')
    do:
      - update runs set status = 'delivered' where id = $run_id
      - insert into intakes (run_id, weighbridge_litres, variance, haulage) select $run_id, $weighbridge_litres, $weighbridge_litres - aboard, $weighbridge_litres * $run.creamery.rate / 1000.0 from loads where run_id = $run_id
  reject_load:
    does: Dump a tainted load traced to one collected pickup. That farm goes on hold and is charged 45 cent for every litre aboard. Nothing may still be due on the run.
    args: {pickup_id: ref pickups, taint: enum antibiotics|added_water|off_smell}
    require:
      That milk is not aboard: $pickup.status = 'collected' and $pickup.run.status = 'out'
      Pickups are still due: not exists (select 1 from pickups where run_id = $pickup.run_id and status = 'due')
    do:
      - update farms set on_hold = 1 where id = $pickup.farm_id
      - update runs set status = 'rejected' where id = $pickup.run_id
      - insert into rejections (run_id, farm_id, taint, litres, charge) select run_id, $pickup.farm_id, $taint, aboard, aboard * 0.45 from loads where run_id = $pickup.run_id
  clear_farm:
    does: Lift a farm's hold on a clear lab sample.
    args: {farm_id: ref farms, lab_ref: text}
    require:
      The farm is not on hold: $farm.on_hold
    do:
      - insert into clearances (farm_id, lab_ref, cleared_on) values ($farm_id, $lab_ref, $today)
      - update farms set on_hold = 0 where id = $farm_id
tasks:
  dispatch:
    ask: ["Send $r.code out.", "The driver for $r.code is ready at the gate. Dispatch the run."]
    pick: {r: ref runs where status = 'planned'}
    solve: |
      last = max([w.issued_at for w in list_washes(tanker_id=r.tanker_id)])
      if last < add_days(today, -1) + now[10:]: decline('wash_validity')
      dispatch_run(run_id=r.id)
  docket:
    ask: Docket phoned in from $p.farm.supplier_no, $l litres at $c degrees. Record the collection.
    pick: {p: ref pickups where status = 'due' and run_id in (select id from runs where status = 'out'), l: "int = $p.expected + rand(-150, 150)", c: real 3.0..8.0}
    solve: |
      if c > 6: decline('warm_milk')
      record_collection(pickup_id=p.id, litres=l, celsius=c)
  extra_farm:
    ask: ["Supplier $f.supplier_no rang with a full tank. Add them to $r.code.", "Fit $f.supplier_no onto run $r.code, will you?"]
    pick: {f: ref farms where id not in (select farm_id from pickups), r: ref runs where status = 'planned'}
    solve: |
      if f.on_hold: decline('farm_hold')
      add_pickup(run_id=r.id, farm_id=f.id)
  relief_run:
    ask: The pump has gone on the tanker for $r.code. Plan a new run to the same creamery with $t.fleet_no and $d.name, move all the pickups over and cancel the old run.
    pick: {r: ref runs where status = 'planned', t: ref tankers where id not in (select tanker_id from runs), d: ref drivers where id not in (select driver_id from runs)}
    solve: |
      n = plan_run(tanker_id=t.id, driver_id=d.id, creamery_id=r.creamery_id)
      for p in list_pickups(run_id=r.id): move_pickup(pickup_id=p.id, run_id=n.id)
      cancel_run(run_id=r.id)
  tainted:
    ask: The sample from $p.farm.supplier_no is positive for antibiotics. Move anything still due on that run to $r.code, reject the load, and certify the tanker's wash afterwards under seal $s.
    pick: {p: ref pickups where status = 'collected' and run_id in (select id from runs where status = 'out') and (run_id < 6 or farm_id % 4 = 0), r: ref runs where status = 'planned', s: text SL######}
    solve: |
      tanker = p.run.tanker_id
      for x in list_pickups(run_id=p.run_id, status='due'): move_pickup(pickup_id=x.id, run_id=r.id)
      reject_load(pickup_id=p.id, taint='antibiotics')
      certify_wash(tanker_id=tanker, seal=s)
  road_closed:
    ask: The road is flooded ahead of $r.code. Mark any pickups still due as left for no access, and deliver the load; the weighbridge showed $n litres less than the dockets.
    pick: {r: ref runs where status = 'out' and id in (select run_id from pickups where status = 'due'), n: int 10..60}
    solve: |
      rows = list_pickups(run_id=r.id)
      for p in rows:
        if p.status == 'due': leave_milk(pickup_id=p.id, reason='no_access')
      deliver_load(run_id=r.id, weighbridge_litres=sum(p.litres for p in rows if p.litres) - n)
  all_clear:
    ask: Lab sample $ref has cleared $f.supplier_no. Lift the hold and put them on the planned run with the most spare capacity.
    pick: {f: ref farms where on_hold and id not in (select farm_id from pickups), ref: text LB-#####}
    solve: |
      r = top(list_runs(status='planned'), lambda r: r.tanker.litres - sum(p.expected for p in list_pickups(run_id=r.id) if p.status != 'left'))
      clear_farm(farm_id=f.id, lab_ref=ref)
      add_pickup(run_id=r.id, farm_id=f.id)
  wash_and_go:
    ask: $r.tanker.fleet_no is just out of the wash bay, seal $s. Certify it and dispatch its planned run.
    pick: {r: ref runs where status = 'planned', s: text SL######}
    solve: |
      certify_wash(tanker_id=r.tanker_id, seal=s)
      dispatch_run(run_id=r.id)
  exposure:
    ask: If the milk aboard $r.code right now were rejected, what would the farm at fault be charged?
    pick: {r: ref runs where status = 'out'}
    answer: money
    solve: answer(0.45 * sum(p.litres for p in some(list_pickups(run_id=r.id, status='collected'))))
  cell_count:
    ask: Which farm on $r.code has the highest cell count? Give its supplier number.
    pick: {r: ref runs}
    answer: text
    solve: |
      ids = [p.farm_id for p in list_pickups(run_id=r.id)]
      answer(top([x for x in list_lab_results() if x.farm_id in ids], 'cell_count').farm.supplier_no)
