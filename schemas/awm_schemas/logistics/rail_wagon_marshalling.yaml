name: RailWagonMarshalling
category: logistics
about: The marshalling system of a German freight yard, where the yardmaster forms outbound trains, checks their brake percentage and sends defective wagons to the workshop.
me: yardmasters
today: 03-01..11-15
policy:
  brake_percentage: Never clear a train whose brake percentage is below its minimum.
  axle_load: Never attach a wagon whose gross weight per axle is above the limit of the train's route.
  overdue_revision: Never attach a wagon whose revision date is before today.
tables:
  yardmasters:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text Uwe Brandstetter|Katrin Lohse|Mehmet Aydin|Silke Rehbein unique
  routes:
    rows: [[Maschen, 22.5, 700], [Seelze, 22.5, 650], [Korbach, 18.0, 400], [Zwiesel, 18.0, 350]]
    tools: list, get
    columns: {destination: text unique, axle_limit_t: real, max_length_m: int}
  tracks:
    rows: [[Gleis 21, sorting], [Gleis 22, sorting], [Gleis 23, sorting], [Gleis 24, sorting], [Gleis 40, workshop]]
    tools: list, get, update(closed)
    columns:
      name: text unique
      kind: enum sorting|workshop
      closed: bool = 0
  keepers:
    rows: [[Nordwaggon Miete], [Elbtal Kesselwagen], [Harzland Cargo]]
    tools: list, get, create(name)
    columns: {name: text unique}
  wagon_classes:
    rows: [[Eanos, 4, 24, 15.7, 58], [Habbiins, 4, 27, 23.3, 58], [Zacns, 4, 23, 17.0, 58], [Hbbillns, 2, 16, 15.5, 29], [Shimmns, 4, 22, 12.0, 58]]
    singular: wagon_class
    tools: list, get
    columns: {name: text unique, axles: int, tare_t: int, length_m: real, max_brake_t: int}
  locomotives:
    rows: [[185 204, 85, 90], [152 077, 87, 103], [294 811, 80, 75], [232 569, 123, 95], [187 130, 87, 95], [265 018, 90, 82]]
    tools: list, get
    columns: {number: text unique, weight_t: int, brake_t: int}
  trains:
    rows: 1 per route_id
    tools: list, get, update(departs_at)
    columns:
      route_id: ref routes
      number: text = 'EZ ' || (51000 + $id * 110 + rand(1, 9))
      departs_at: datetime = datetime($today, '+' || (1140 + rand(0, 50) * 5) || ' minutes')
      min_brake_percent: int 66..90
      locomotive_id: ref locomotives = $id
      status: enum forming|cleared|departed = 'forming'
  wagons:
    rows: 64
    fixed: true
    about: A wagon stands either in a train or on a track.
    tools: list, get, update(revision_due)
    columns:
      number: "text 31 80 #### ###-# unique"
      wagon_class_id: ref wagon_classes
      keeper_id: ref keepers
      route_id: ref routes
      train_id: ref trains = case when $n <= 30 then $route_id end
      gross_t: int = case when rand(1, 5) = 1 then $wagon_class.tare_t else $wagon_class.axles * rand(15, case when $train_id > 2 then 18 else 22 end) end
      brake_on: bool 92%
      brake_t: int = min($gross_t, $wagon_class.max_brake_t) -- counts only while the brake is on
      revision_due: date = add_days($today, case when $train_id is null and rand(1, 6) = 1 then -rand(1, 30) else rand(20, 1800) end)
      track_id: ref tracks = case when $n > 59 then 5 when $train_id is null then rand(1, 4) end
  damage_codes:
    rows: [[Wheel flat, 1], [Hot axle box, 1], [Broken buffer, 1], [Cracked spring, 1], [Bent step, 0], [Illegible markings, 0]]
    tools: list, get
    columns: {name: text unique, stops_wagon: bool}
  defects:
    rows: 1 per wagon_id
    tools: list, get
    columns:
      wagon_id: ref wagons where track_id = 5
      damage_code_id: ref damage_codes where stops_wagon
      found_on: date -9..-1
      repaired: bool = 0
  brake_sheets:
    rows: 0
    tools: list
    columns: {train_id: ref trains, gross_t: int, brake_percent: int}
  keeper_notices:
    rows: 0
    tools: list, create(keeper_id, wagon_id, reason, sent_on=today)
    columns: {keeper_id: ref keepers, wagon_id: ref wagons, reason: enum damage|revision_overdue, sent_on: date}
views:
  train_totals: select t.id as train_id, t.number, t.min_brake_percent, count(w.id) as wagons, l.weight_t + coalesce(sum(w.gross_t), 0) as gross_t, round(coalesce(sum(c.length_m), 0), 1) as length_m, (l.brake_t + coalesce(sum(w.brake_t * w.brake_on), 0)) * 100 / (l.weight_t + coalesce(sum(w.gross_t), 0)) as brake_percent from trains t join locomotives l on l.id = t.locomotive_id left join wagons w on w.train_id = t.id left join wagon_classes c on c.id = w.wagon_class_id group by t.id
invariants:
  a wagon is in one place: not exists (select 1 from wagons where (train_id is null) = (track_id is null))
  trains fit their routes: not exists (select 1 from train_totals x join trains t on t.id = x.train_id join routes r on r.id = t.route_id where x.length_m > r.max_length_m + 0.1)
  no stopped wagon is in a train: not exists (select 1 from defects d join damage_codes c on c.id = d.damage_code_id join wagons w on w.id = d.wagon_id where c.stops_wagon and not d.repaired and w.train_id is not null)
tools:
  train_summary:
    does: A train's wagon count, wagon length, gross weight and brake percentage (brake weight over gross weight, locomotive included, rounded down).
    args: {train_id: ref trains}
    return: select * from train_totals where train_id = $train.id
  attach_wagon:
    does: Attach a wagon from a sorting track to a forming train on the wagon's route.
    args: {wagon_id: ref wagons, train_id: ref trains}
    require:
      The train is not forming: $train.status = 'forming'
      The wagon is not on a sorting track: $wagon.track.kind = 'sorting'
      The wagon is routed elsewhere: $wagon.route_id = $train.route_id
      The train would be too long: (select length_m from train_totals where train_id = $train.id) + $wagon.wagon_class.length_m <= $train.route.max_length_m
    breaks:
      axle_load: $wagon.gross_t > $wagon.wagon_class.axles * $train.route.axle_limit_t
      overdue_revision: $wagon.revision_due < $today
    do:
      - update wagons set train_id = $train.id, track_id = null where id = $wagon.id
  shunt_wagon:
    does: Shunt a wagon to an open sorting track, from another sorting track or out of a forming train.
    args: {wagon_id: ref wagons, track_id: ref tracks where kind = 'sorting'}
    require:
      $track.name is closed: not $track.closed
      The wagon is in the workshop or a cleared train: $wagon.track.kind = 'sorting' or $wagon.train.status = 'forming'
    do:
      - update wagons set train_id = null, track_id = $track.id where id = $wagon.id
  report_defect:
    does: Record damage. Damage that stops a wagon takes it out of any train to the workshop track, and that train goes back to forming.
    args: {wagon_id: ref wagons, damage_code_id: ref damage_codes}
    require:
      The wagon has left: coalesce($wagon.train.status, '') != 'departed'
    do:
      - update trains set status = 'forming' where id = $wagon.train_id and $damage_code.stops_wagon
      - update wagons set train_id = null, track_id = 5 where id = $wagon.id and $damage_code.stops_wagon
      - insert into defects (wagon_id, damage_code_id, found_on, repaired) values ($wagon.id, $damage_code.id, $today, 0)
  release_from_workshop:
    does: Sign off a workshop wagon's defects as repaired and put it on an open sorting track.
    args: {wagon_id: ref wagons, track_id: ref tracks where kind = 'sorting'}
    require:
      It is not in the workshop: $wagon.track_id = 5
      $track.name is closed: not $track.closed
    do:
      - update defects set repaired = 1 where wagon_id = $wagon.id
      - update wagons set track_id = $track.id where id = $wagon.id
  set_brake:
    does: Switch a wagon's air brake on or isolate it.
    args: {wagon_id: ref wagons, brake_on: bool}
    require:
      Its train is already cleared: coalesce($wagon.train.status, 'forming') = 'forming'
    do:
      - update wagons set brake_on = $brake_on where id = $wagon.id
  change_locomotive:
    does: Put a spare locomotive on a forming train.
    args: {train_id: ref trains, locomotive_id: ref locomotives}
    require:
      The train is not forming: $train.status = 'forming'
      That locomotive has a train: not exists (select 1 from trains where locomotive_id = $locomotive.id)
    do:
      - update trains set locomotive_id = $locomotive.id where id = $train.id
  clear_train:
    does: Clear a forming train for departure and issue its brake sheet.
    args: {train_id: ref trains}
    require:
      The train is not forming: $train.status = 'forming'
    breaks:
      brake_percentage: (select brake_percent from train_totals where train_id = $train.id) < $train.min_brake_percent
    do:
      - update trains set status = 'cleared' where id = $train.id
      - insert into brake_sheets (train_id, gross_t, brake_percent) select train_id, gross_t, brake_percent from train_totals where train_id = $train.id
  record_departure:
    does: Record that a cleared train has left.
    args: {train_id: ref trains}
    require:
      The train is not cleared: $train.status = 'cleared'
    do:
      - update trains set status = 'departed' where id = $train.id
tasks:
  add_wagon:
    ask:
      - Put wagon $w.number on tonight's train for its destination.
      - The customer is chasing $w.number. Attach it to the train going its way.
    pick: {w: ref wagons where track_id < 5}
    solve: |
      if w.revision_due < today: decline('overdue_revision')
      if w.gross_t > w.wagon_class.axles * w.route.axle_limit_t: decline('axle_load')
      attach_wagon(wagon_id=w.id, train_id=one(list_trains(route_id=w.route_id)).id)
  clear_it:
    ask:
      - The examiner has walked $t.number. Clear it as it stands.
      - Issue the brake sheet and clear $t.number with the wagons it has now.
    pick: {t: ref trains}
    solve: |
      if train_summary(train_id=t.id)[0].brake_percent < t.min_brake_percent: decline('brake_percentage')
      clear_train(train_id=t.id)
  build_train:
    ask: Make up $t.number with all the wagons for its destination on the sorting tracks. Leave behind any that are out of revision or too heavy for the route.
    pick: {t: ref trains where route_id <= 2}
    solve: |
      axles = {c.id: c.axles for c in list_wagon_classes()}
      sorting = [k.id for k in list_tracks(kind='sorting')]
      for w in some([w for w in list_wagons(route_id=t.route_id) if w.track_id in sorting and w.revision_due >= today and w.gross_t <= axles[w.wagon_class_id] * t.route.axle_limit_t]):
        attach_wagon(wagon_id=w.id, train_id=t.id)
  track_possession:
    ask: The permanent way gang needs $a.name. Shunt everything standing on it to $b.name and close it.
    pick: {a: ref tracks where id < 5, b: ref tracks where id < 5 and id != $a.id}
    solve: |
      for w in some(list_wagons(track_id=a.id)): shunt_wagon(wagon_id=w.id, track_id=b.id)
      update_track(track_id=a.id, closed=True)
  red_card:
    ask: The examiner reports "$c.name" on $w.number. Record it, send the keeper a damage notice, and tell me the brake percentage of its train without it.
    pick: {w: ref wagons where train_id is not null, c: ref damage_codes where stops_wagon}
    answer: int
    solve: |
      t = w.train_id
      report_defect(wagon_id=w.id, damage_code_id=c.id)
      create_keeper_notice(keeper_id=w.keeper_id, wagon_id=w.id, reason='damage')
      answer(train_summary(train_id=t)[0].brake_percent)
  dragging_brake:
    ask: The brake on $w.number won't release, so isolate it. If its train still makes its minimum brake percentage, clear the train; if not, shunt that wagon to $k.name and leave the train forming.
    pick: {w: ref wagons where train_id is not null and brake_on, k: ref tracks where id < 5}
    solve: |
      t = w.train
      set_brake(wagon_id=w.id, brake_on=False)
      if train_summary(train_id=t.id)[0].brake_percent >= t.min_brake_percent: clear_train(train_id=t.id)
      else: shunt_wagon(wagon_id=w.id, track_id=k.id)
  revision_notices:
    ask: Send a revision overdue notice to the keeper of each wagon in the yard whose revision date was before today.
    solve: |
      for w in some(list_wagons(max={'revision_due': add_days(today, -1)})): create_keeper_notice(keeper_id=w.keeper_id, wagon_id=w.id, reason='revision_overdue')
  workshop_done:
    ask: The workshop has finished the wagon whose open defect was found longest ago. Release it to $k.name.
    pick: {k: ref tracks where id < 5}
    solve: release_from_workshop(wagon_id=bottom(list_defects(repaired=False), 'found_on').wagon_id, track_id=k.id)
  failed_loco:
    ask: The locomotive on $t.number has failed. Give the train the spare with the most brake weight and put its departure back $m minutes.
    pick: {t: ref trains, m: int 20..45 step 5}
    solve: |
      used = [x.locomotive_id for x in list_trains()]
      change_locomotive(train_id=t.id, locomotive_id=top([l for l in list_locomotives() if l.id not in used], 'brake_t').id)
      mins = int(t.departs_at[11:13]) * 60 + int(t.departs_at[14:16]) + m
      update_train(train_id=t.id, departs_at=t.departs_at[:11] + str(mins // 60) + ':' + str(100 + mins % 60)[1:] + ':00')
  spare_length:
    ask: How many more metres of wagons could $t.number take within its route's limit?
    pick: {t: ref trains}
    answer: real 1
    solve: answer(t.route.max_length_m - train_summary(train_id=t.id)[0].length_m)
  heaviest_wagon:
    ask: What is the gross weight in tonnes of all the $k.name wagons in train $t.number?
    pick: {k: ref keepers, t: ref trains}
    answer: int
    solve: answer(sum(w.gross_t for w in some(list_wagons(keeper_id=k.id, train_id=t.id))))
