name: ModelRailwayOperations
category: games
about: The car-routing and crew app of an HO scale American model railroad, used by the layout's owner. Lengths are in scale feet.
me: operators
today: 09-10..11-30
policy:
  bad_order: Never put a car with an open defect on a train.
  key_jobs: Only an operator with 10 or more sessions behind them may be dispatcher or yardmaster.
tables:
  operators:
    rows: 11
    fixed: true
    tools: list, create(name, sessions_worked=0), update(phone)
    columns:
      name: text {first_name_male} {last_name}*3|{first_name_female} {last_name} unique
      phone: text 608-555-01##
      sessions_worked: int = case when $n = 1 then 48 when $n % 2 = 0 then rand(0, 9) else rand(10, 35) end
  towns:
    rows: [[Marlow Junction], [Tolliver], [Pike Hollow], [East Bascom]]
    tools: list
    columns: {name: text unique}
  tracks:
    rows:
      - [Yard track 1, 1, yard, 900, null]
      - [Yard track 2, 1, yard, 900, null]
      - [Yard track 3, 1, yard, 900, null]
      - [Tolliver Feed, 2, industry, 130, boxcar]
      - [Dunlap Oil, 2, industry, 90, tank]
      - [Hollow Coal Dock, 3, industry, 160, hopper]
      - [Pike Lumber, 3, industry, 110, flatcar]
      - [Bascom Cannery, 4, industry, 150, boxcar]
      - [Bascom Gravel, 4, industry, 120, hopper]
    tools: list, get
    columns:
      name: text unique
      town_id: ref towns
      kind: enum yard|industry
      length_ft: int
      accepts: enum boxcar|tank|hopper|flatcar optional
  locomotives:
    rows: [[412, GP7, 12], [418, GP9, 14], [77, SW9, 8], [605, RS-3, 10], [901, SD9, 18]]
    tools: list, get, update(max_cars)
    columns: {number: int unique, model: text, max_cars: int}
  trains:
    rows: [[Tolliver Turn, 2, 1], [Hollow Local, 3, 4], [Bascom Peddler, 4, 2]]
    tools: list, get
    columns: {name: text unique, town_id: ref towns -- the town it switches, locomotive_id: ref locomotives}
  cars:
    rows: 54
    fixed: true
    tools: list, get, update(weight_oz)
    columns:
      marks: "text MTB ####*2|PHRR ####|WKV #####|OLX ### unique"
      type: enum boxcar|tank|hopper|flatcar = case $n % 6 when 0 then 'tank' when 1 then 'flatcar' when 2 then 'hopper' when 3 then 'hopper' else 'boxcar' end
      length_ft: int = case $type when 'hopper' then 34 when 'tank' then 36 when 'flatcar' then 53 else 10 * rand(4, 5) end
      track_id: ref tracks where (case when $n <= 10 then accepts = $type else kind = 'yard' end) and length_ft >= $length_ft + (select total(c.length_ft) from cars c where c.track_id = tracks.id)
      train_id: ref trains = null
      weight_oz: real = round(1 + $length_ft / 14.5 + rand(-8, 4) / 10.0, 1)
  commodities:
    rows: [[Sacked feed, 4], [Fuel oil, 5], [Stoker coal, 6], [Lumber, 7], [Tin cans, 8], [Sugar, 8], [Sand, 9]]
    singular: commodity
    tools: list, get
    columns: {name: text unique, track_id: ref tracks -- the consignee}
  waybills:
    rows: 1 per car_id
    unique: car_id where status = 'open'
    tools: list
    columns:
      car_id: ref cars where id > 10 and id % 5 <> 0 and id % 7 <> 0
      commodity_id: ref commodities where (select accepts from tracks t where t.id = commodities.track_id) = $car.type
      track_id: ref tracks = $commodity.track_id -- destination
      status: enum open|delivered*0|void*0
  defects:
    rows: 11
    fixed: true
    unique: car_id, fault where status = 'open'
    tools: list, create(car_id, fault, reported_on=today, status='open')
    columns:
      car_id: ref cars where id > 10
      fault: enum low_coupler|wheels_out_of_gauge|loose_truck|underweight*0
      reported_on: date -60..-2
      status: enum open*3|repaired
  sessions:
    rows: 4
    fixed: true
    unique: held_on
    tools: list, create(held_on, clock_ratio), update(clock_ratio)
    columns:
      held_on: date = date($today, '+1 day', 'weekday 6', '+' || (14 * ($n - 1)) || ' days')
      clock_ratio: int 3..6 -- fast-clock hours per real hour
  jobs:
    rows: [[Dispatcher, 1], [Yardmaster, 1], [Hostler, 0], [Tolliver crew, 0], [Hollow crew, 0], [Bascom crew, 0], [Staging, 0]]
    tools: list, get
    columns: {name: text unique, key_job: bool}
  assignments:
    rows: 7 per session_id
    unique: ["session_id, job_id", "session_id, operator_id"]
    tools: list, delete
    columns:
      session_id: ref sessions where id <= 2
      job_id: ref jobs = $n
      operator_id: ref operators where (sessions_worked >= 10 or not $job.key_job) and id not in (select operator_id from assignments where session_id = $session_id)
  moves:
    rows: 0
    tools: list
    columns: {car_id: ref cars, track_id: ref tracks, moved_on: date}
views:
  room: select t.id, t.length_ft - (select total(length_ft) from cars c where c.track_id = t.id) as free_ft from tracks t
invariants:
  no track is overfilled: not exists (select 1 from room where free_ft < 0)
  a car is on a track or a train: not exists (select 1 from cars where (track_id is null) = (train_id is null))
  an engine hauls one train: not exists (select 1 from trains group by locomotive_id having count(*) > 1)
tools:
  track_report:
    does: Every track with its free length.
    return: select t.id as track_id, t.name, t.town_id, t.kind, t.accepts, cast(r.free_ft as int) as free_ft from tracks t join room r on r.id = t.id
  switch_list:
    does: Cars with open waybills, where they stand and are bound, and whether they have an open defect.
    args: {town_id: ref towns optional -- destination town}
    return: select c.id as car_id, c.marks, c.length_ft, c.track_id as on_track_id, c.train_id, w.id as waybill_id, w.track_id as to_track_id, exists (select 1 from defects d where d.car_id = c.id and d.status = 'open') as bad_order from waybills w join cars c on c.id = w.car_id join tracks t on t.id = w.track_id where w.status = 'open' and t.town_id = coalesce($town_id, t.town_id)
  bill_car:
    does: Waybill a car to a commodity's consignee, which must accept that car type. A car has one open waybill at most.
    args: {car_id: ref cars, commodity_id: ref commodities}
    require:
      $commodity.name does not travel in a $car.type: $commodity.track.accepts = $car.type
    do:
      - insert into waybills (car_id, commodity_id, track_id, status) values ($car.id, $commodity.id, $commodity.track_id, 'open')
  void_waybill:
    does: Void an open waybill.
    args: {waybill_id: ref waybills}
    require:
      It is $waybill.status: $waybill.status = 'open'
    do:
      - update waybills set status = 'void' where id = $waybill.id
  couple_car:
    does: Take a car from its track onto a train, up to the locomotive's car limit.
    args: {car_id: ref cars, train_id: ref trains}
    require:
      $car.marks is on a train already: $car.train_id is null
      The locomotive can pull no more: (select count(*) from cars where train_id = $train.id) < $train.locomotive.max_cars
    breaks:
      bad_order: exists (select 1 from defects where car_id = $car.id and status = 'open')
    do:
      - update cars set train_id = $train.id, track_id = null where id = $car.id
  spot_car:
    does: Set a car on a track that has room, from a train or straight from another track. Reaching its waybill's destination delivers the waybill.
    args: {car_id: ref cars, track_id: ref tracks}
    require:
      It is there already: $car.track_id is not $track.id
      $track.name does not take a $car.type: coalesce($track.accepts, $car.type) = $car.type
      $track.name is too short for it: (select free_ft from room where id = $track.id) >= $car.length_ft
    do:
      - update waybills set status = 'delivered' where car_id = $car.id and track_id = $track.id and status = 'open'
      - insert into moves (car_id, track_id, moved_on) values ($car.id, $track.id, $today)
      - update cars set track_id = $track.id, train_id = null where id = $car.id
  assign_power:
    does: Put a locomotive that no train is using on a train.
    args: {train_id: ref trains, locomotive_id: ref locomotives}
    require:
      That locomotive is in use: not exists (select 1 from trains where locomotive_id = $locomotive.id)
      It cannot pull the train: (select count(*) from cars where train_id = $train.id) <= $locomotive.max_cars
    do:
      - update trains set locomotive_id = $locomotive.id where id = $train.id
  repair_defect:
    does: Mark a defect as repaired.
    args: {defect_id: ref defects}
    require:
      It is repaired already: $defect.status = 'open'
    do:
      - update defects set status = 'repaired' where id = $defect.id
  assign_job:
    does: Give an operator a job in a session, replacing whoever holds it. An operator holds one job a session.
    args: {session_id: ref sessions, job_id: ref jobs, operator_id: ref operators}
    require:
      $operator.name has a job in that session: not exists (select 1 from assignments where session_id = $session.id and operator_id = $operator.id)
    breaks:
      key_jobs: $job.key_job and $operator.sessions_worked < 10
    do:
      - delete from assignments where session_id = $session.id and job_id = $job.id
      - insert into assignments (session_id, job_id, operator_id) values ($session.id, $job.id, $operator.id)
tasks:
  build_train:
    ask:
      - Make up the $t.name with every car billed to the town it switches, leaving bad-order cars behind.
      - Couple everything waybilled for its town onto the $t.name, except cars with an open defect.
    pick: {t: ref trains}
    solve: |
      for c in some([c for c in switch_list(town_id=t.town_id) if not c.bad_order and not c.train_id]):
          couple_car(car_id=c.car_id, train_id=t.id)
  add_car:
    ask:
      - Tack $c.marks onto the $t.name.
      - $c.marks should go out on the $t.name. Couple it on.
    pick: {c: ref cars where id > 10 and train_id is null and (id % 3 = 0 or id in (select car_id from defects)), t: ref trains}
    solve: |
      if list_defects(car_id=c.id, status='open'): decline('bad_order')
      couple_car(car_id=c.id, train_id=t.id)
  deliver:
    ask: Set $c.marks straight on its waybill's siding if it fits. If it doesn't, void the waybill and leave the car be.
    pick: {c: ref cars where id in (select car_id from waybills where status = 'open')}
    solve: |
      w = one(list_waybills(car_id=c.id, status='open'))
      if one([t for t in track_report() if t.track_id == w.track_id]).free_ft >= c.length_ft: spot_car(car_id=c.id, track_id=w.track_id)
      else: void_waybill(waybill_id=w.id)
  clear_town:
    ask:
      - I'm redoing the scenery at $town.name. Move all cars on its sidings to the yard track that has the most room right now.
      - Empty the sidings in $town.name onto one yard track, whichever is roomiest at the moment.
    pick: {town: ref towns where id > 1}
    solve: |
      rep = track_report()
      y = top([t for t in rep if t.kind == 'yard'], 'free_ft')
      cs = []
      for t in rep:
          if t.town_id == town.id: cs = cs + list_cars(track_id=t.track_id)
      for c in some(cs): spot_car(car_id=c.id, track_id=y.track_id)
  same_crew:
    ask:
      - For the $b.held_on session, give everyone the same job they have on $a.held_on.
      - Copy the crew sheet of $a.held_on to the session on $b.held_on.
    pick: {a: ref sessions where id <= 2, b: ref sessions where id not in (select session_id from assignments)}
    solve: |
      for x in list_assignments(session_id=a.id):
          assign_job(session_id=b.id, job_id=x.job_id, operator_id=x.operator_id)
  give_job:
    ask: Put $o.name down for the $j.name job on $s.held_on, bumping whoever has it.
    pick: {s: ref sessions, j: ref jobs where id <= 3, o: ref operators where id not in (select operator_id from assignments where session_id = $s.id)}
    solve: |
      if j.key_job and o.sessions_worked < 10: decline('key_jobs')
      assign_job(session_id=s.id, job_id=j.id, operator_id=o.id)
  bill_empty:
    ask: Waybill a load of $k.name, using the heaviest suitable car that stands in the yard with no open waybill.
    pick: {k: ref commodities}
    solve: |
      tracks = list_tracks()
      kind = one([t for t in tracks if t.id == k.track_id]).accepts
      yard = [t.id for t in tracks if t.kind == 'yard']
      billed = [w.car_id for w in list_waybills(status='open')]
      c = top([c for c in list_cars(type=kind) if c.track_id in yard and c.id not in billed], 'weight_oz')
      bill_car(car_id=c.id, commodity_id=k.id)
  workbench:
    ask:
      - I had $c.marks on the bench, fixed everything open against it and added $oz oz of weight. Update the records.
      - $c.marks is all repaired, and $oz oz heavier than before.
    pick: {c: ref cars where id in (select car_id from defects where status = 'open'), oz: real 0.2..0.8}
    solve: |
      cid = c.id
      w = round(c.weight_oz + oz, 1)
      for d in list_defects(car_id=cid, status='open'): repair_defect(defect_id=d.id)
      update_car(car_id=cid, weight_oz=w)
  swap_engine:
    ask: The engine on the $t.name keeps stalling. Give it the spare locomotive with the $which car limit.
    pick: {t: ref trains, which: enum highest|lowest}
    solve: |
      used = [x.locomotive_id for x in list_trains()]
      l = top([l for l in list_locomotives() if l.id not in used], lambda l: l.max_cars if which == 'highest' else -l.max_cars)
      assign_power(train_id=t.id, locomotive_id=l.id)
  overflow:
    ask: If every car with an open waybill for $t.name arrived at once, with nothing pulled, by how many scale feet would they overrun the siding?
    pick: {t: ref tracks where kind = 'industry'}
    answer: int
    solve: |
      row = one([x for x in track_report() if x.name == t.name])
      over = sum(c.length_ft for c in switch_list() if c.to_track_id == row.track_id) - row.free_ft
      assume(over > 0)
      answer(over)
  who_has:
    ask: Who has the $a.job.name job on $a.session.held_on? Full name.
    pick: {a: ref assignments}
    answer: text
    solve: answer(a.operator.name)
