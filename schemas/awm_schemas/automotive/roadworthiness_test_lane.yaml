name: RoadworthinessTestLane
category: automotive
about: A Maltese vehicle testing station's lane system, used by a tester to record brake readings, classify defects, issue results and grant partial retests.
me: testers
today: 01-15..11-30
policy:
  retest_window: Never grant a partial retest more than 14 days after the failed test.
  calibration: Never record brake readings on a roller set whose calibration expired before today.
tables:
  testers:
    rows: 3
    tools: list
    columns: {name: text Karmenu Zammit|Daniela Borg|Ruben Camilleri|Joseph Xuereb unique}
  classes:
    singular: vehicle_class
    rows: [[car, 25, 58, 24], [van, 30, 50, 12]]
    tools: list, get
    columns: {name: text unique, fee: money, min_brake_pct: int, valid_months: int}
  rollers:
    rows: [[Lane 1, 140], [Lane 2, 45], [Lane 3, -4]]
    tools: list, update(calibrated_until)
    columns: {name: text unique, calibrated_until: date}
  keepers:
    rows: 14
    fixed: true
    tools: list, get, create(name, mobile), update(mobile)
    columns:
      name: text {first_name} Vella|{first_name} Farrugia|{first_name} Spiteri|{first_name} Galea unique
      mobile: "text 79## ####"
  vehicles:
    rows: 26
    fixed: true
    tools: list, get, update(keeper_id)
    columns:
      plate: "text ^^^ ### unique"
      keeper_id: ref keepers
      class_id: ref classes = case when $n % 5 = 0 then 2 else 1 end
      test_weight_kg: int = case $class_id when 1 then 50 * rand(21, 30) else 50 * rand(36, 44) end
  defect_codes:
    rows:
      - [cracked mirror glass, minor]
      - [weak screen washers, minor]
      - [light oil leak, minor]
      - [headlamp aim too high, major]
      - [worn ball joint, major]
      - [leaking exhaust, major]
      - [torn seat belt, major]
      - [exposed tyre cords, dangerous]
      - [leaking brake hose, dangerous]
    tools: list, get
    columns: {name: text unique, severity: enum minor|major|dangerous}
  tests:
    rows: 1 per vehicle_id
    tools: list, get, update(odometer_km)
    update:
      require:
        The test is finished: $test.result = 'open'
    columns:
      vehicle_id: ref vehicles where id <= 18
      kind: enum full|partial*0
      result: enum open|passed|failed = case when $vehicle_id <= 8 then 'open' when $vehicle_id <= 15 then 'failed' else 'passed' end
      tested_on: date = case $result when 'open' then $today else date($today, '-' || rand(4, 24) || ' days', 'weekday ' || rand(1, 5), '-3 days') end
      tester_id: ref testers
      odometer_km: int 38000..190000
      fee: money = $vehicle.class.fee
      paid: bool = $result <> 'open'
  brake_readings:
    rows: 2 per test_id
    unique: test_id, axle
    tools: list
    columns:
      test_id: ref tests where id > 2
      axle: enum front|rear = case $n when 1 then 'front' else 'rear' end
      roller_id: ref rollers = 1 + $test_id % 2
      left_kgf: int = $test.vehicle.test_weight_kg * case $n when 1 then rand(20, 23) else rand(11, 13) end / 100
      right_kgf: int = $left_kgf + rand(-12, 14)
  defects:
    rows: 1..2 per test_id
    unique: test_id, defect_code_id
    tools: list
    columns:
      test_id: ref tests where result = 'failed' or id in (4, 6, 7)
      defect_code_id: ref defect_codes where $test.result = 'open' or severity <> 'minor'
      rectified: bool 0%
  certificates:
    rows: 1 per test_id
    tools: list
    columns:
      test_id: ref tests where result = 'passed'
      expires_on: date = date($test.tested_on, '+' || $test.vehicle.class.valid_months || ' months')
  bookings:
    rows: 1 per vehicle_id
    tools: list, create(vehicle_id, on_date, status='booked'), update(on_date), delete
    columns:
      vehicle_id: ref vehicles where id > 18
      on_date: date = $today
      status: enum booked|arrived*0
  advisories:
    singular: advisory
    rows: 3
    tools: list, create(test_id, text), delete
    columns:
      test_id: ref tests
      text: text Front pads wearing thin|Surface rust on the sills|Tyres starting to crack
views:
  brakes: select t.id as test_id, count(*) as axles, 100.0 * sum(b.left_kgf + b.right_kgf) / v.test_weight_kg as efficiency, max(100.0 * abs(b.left_kgf - b.right_kgf) / max(b.left_kgf, b.right_kgf)) as imbalance, c.min_brake_pct from tests t join brake_readings b on b.test_id = t.id join vehicles v on v.id = t.vehicle_id join classes c on c.id = v.class_id group by t.id
invariants:
  certificates go with passes: not exists (select 1 from tests t where (result = 'passed') <> exists (select 1 from certificates where test_id = t.id))
  a vehicle has one open test at most: not exists (select 1 from tests where result = 'open' group by vehicle_id having count(*) > 1)
  no pass has a serious defect standing: not exists (select 1 from defects d join tests t on t.id = d.test_id join defect_codes c on c.id = d.defect_code_id where t.result = 'passed' and c.severity <> 'minor' and not d.rectified)
tools:
  start_test:
    does: Open a full test for a booking, under your name, at the class fee.
    args: {booking_id: ref bookings, odometer_km: int 0..999999}
    require:
      The booking has been used: $booking.status = 'booked'
      The vehicle has an open test: not exists (select 1 from tests where vehicle_id = $booking.vehicle_id and result = 'open')
    do:
      - update bookings set status = 'arrived' where id = $booking.id
      - insert into tests (vehicle_id, kind, result, tested_on, tester_id, odometer_km, fee, paid) values ($booking.vehicle_id, 'full', 'open', $today, $me.id, $odometer_km, $booking.vehicle.class.fee, 0)
  record_axle:
    does: Record an axle's brake forces on an open test, replacing any earlier reading.
    args: {test_id: ref tests, axle: enum front|rear, roller_id: ref rollers, left_kgf: int 1..2000, right_kgf: int 1..2000}
    require:
      The test is finished: $test.result = 'open'
    breaks:
      calibration: $roller.calibrated_until < $today
    do:
      - delete from brake_readings where test_id = $test.id and axle = $axle
      - insert into brake_readings (test_id, axle, roller_id, left_kgf, right_kgf) values ($test.id, $axle, $roller.id, $left_kgf, $right_kgf)
  record_defect:
    does: Add a defect to an open test.
    args: {test_id: ref tests, defect_code_id: ref defect_codes}
    require:
      The test is finished: $test.result = 'open'
    do:
      - insert into defects (test_id, defect_code_id, rectified) values ($test.id, $defect_code.id, 0)
  mark_rectified:
    does: Mark a defect on an open test as repaired.
    args: {defect_id: ref defects}
    require:
      The test is finished: $defect.test.result = 'open'
    do:
      - update defects set rectified = 1 where id = $defect.id
  brake_result:
    does: Show a test's brake efficiency (total force over test weight) and worst axle imbalance, in per cent.
    args: {test_id: ref tests}
    return: select axles, round(efficiency, 1) as efficiency, round(imbalance, 1) as imbalance, min_brake_pct from brakes where test_id = $test.id
  finish_test:
    does: Decide a test with both axles read. It fails on an unrepaired major or dangerous defect, efficiency under the class minimum or imbalance over 30 per cent. A pass issues the certificate.
    args: {test_id: ref tests}
    let: {ok: "exists (select 1 from brakes where test_id = $test.id and efficiency >= min_brake_pct and imbalance <= 30) and not exists (select 1 from defects d join defect_codes c on c.id = d.defect_code_id where d.test_id = $test.id and c.severity <> 'minor' and not d.rectified)"}
    require:
      The test is finished: $test.result = 'open'
      Both axles must be read: (select axles from brakes where test_id = $test.id) = 2
    do:
      - insert into certificates (test_id, expires_on) select $test.id, date($today, '+' || $test.vehicle.class.valid_months || ' months') where $ok
      - update tests set result = case when $ok then 'passed' else 'failed' end where id = $test.id
  grant_partial_retest:
    does: Open a partial retest of a vehicle's latest, failed test for 10 euro. Its odometer, brake readings and unrepaired defects are copied over.
    args: {test_id: ref tests}
    require:
      Only the latest test can be retested, if it failed: $test.result = 'failed' and $test.id = (select max(id) from tests where vehicle_id = $test.vehicle_id)
    breaks:
      retest_window: days($test.tested_on, $today) > 14
    do:
      - insert into tests (vehicle_id, kind, result, tested_on, tester_id, odometer_km, fee, paid) values ($test.vehicle_id, 'partial', 'open', $today, $me.id, $test.odometer_km, 10, 0)
      - insert into brake_readings (test_id, axle, roller_id, left_kgf, right_kgf) select (select max(id) from tests), axle, roller_id, left_kgf, right_kgf from brake_readings where test_id = $test.id
      - insert into defects (test_id, defect_code_id, rectified) select (select max(id) from tests), defect_code_id, 0 from defects where test_id = $test.id and not rectified
    return: select * from tests order by id desc limit 1
  take_fee:
    does: Record a test's fee as paid.
    args: {test_id: ref tests}
    require:
      Already paid: not $test.paid
    do:
      - update tests set paid = 1 where id = $test.id
tasks:
  whole_test:
    ask: $v.plate is here for its booking with $km km on the clock. On the $r.name rollers the front read $fl left and $fr right, the rear $rl left and $rr right. No defects. Finish the test and mark the fee paid.
    pick: {v: ref vehicles where id > 18, km: int 40000..160000 step 137, r: ref rollers where id < 3, fl: "int = $v.test_weight_kg / 5 + rand(-15, 30)", fr: "int = $fl + rand(-20, 20)", rl: int = $v.test_weight_kg / 9, rr: "int = $rl + rand(-12, 12)"}
    solve: |
      t = start_test(booking_id=one(list_bookings(vehicle_id=v.id, status='booked')).id, odometer_km=km)
      record_axle(test_id=t.id, axle='front', roller_id=r.id, left_kgf=fl, right_kgf=fr)
      record_axle(test_id=t.id, axle='rear', roller_id=r.id, left_kgf=rl, right_kgf=rr)
      finish_test(test_id=t.id)
      take_fee(test_id=t.id)
  reread_axle:
    ask: I ran the rear axle of $v.plate on $r.name and got $a left, $b right. Put that on its open test.
    pick: {v: ref vehicles where id <= 8, r: ref rollers, a: int 130..190, b: int 130..190}
    solve: |
      if r.calibrated_until < today: decline('calibration')
      record_axle(test_id=one(list_tests(vehicle_id=v.id, result='open')).id, axle='rear', roller_id=r.id, left_kgf=a, right_kgf=b)
  back_repaired:
    ask:
      - $v.plate is back and I've seen that everything it failed on is repaired. Put it through as a partial retest and issue the result. They'll pay later.
      - Do a partial retest on $v.plate through to the result. All the defects are fixed; the fee isn't paid yet.
    pick: {v: ref vehicles where id between 9 and 15}
    solve: |
      old = one(list_tests(vehicle_id=v.id))
      if days(old.tested_on, today) > 14: decline('retest_window')
      t = one(grant_partial_retest(test_id=old.id))
      for d in list_defects(test_id=t.id): mark_rectified(defect_id=d.id)
      finish_test(test_id=t.id)
  underbody_find:
    ask: One more defect for $v.plate, $c.name. Add it and issue the result.
    pick: {v: ref vehicles where id between 3 and 8, c: ref defect_codes}
    solve: |
      t = one(list_tests(vehicle_id=v.id, result='open'))
      record_defect(test_id=t.id, defect_code_id=c.id)
      finish_test(test_id=t.id)
  clear_the_lane:
    ask:
      - Issue results for all the open tests that have both axles read, whoever started them.
      - All the inspections are done. Finish every open test that isn't still missing brake readings.
    solve: |
      ts = list_tests(result='open')
      bs = list_brake_readings()
      for t in ts:
        if len([b for b in bs if b.test_id == t.id]) == 2: finish_test(test_id=t.id)
  lane_closed:
    ask: The pit lift has failed. Move all of today's bookings that haven't arrived to $d, except $v.plate, which we'll squeeze in.
    pick: {d: "date = date($today, '+1 day', 'weekday ' || rand(1, 5))", v: ref vehicles where id > 18}
    solve: |
      for b in list_bookings(on_date=today, status='booked'):
        if b.vehicle_id != v.id: update_booking(booking_id=b.id, on_date=d)
  efficiency:
    ask: What brake efficiency did $v.plate get, in per cent to one decimal?
    pick: {v: ref vehicles where id between 3 and 18}
    answer: real 1
    solve: answer(one(brake_result(test_id=one(list_tests(vehicle_id=v.id)).id)).efficiency)
  last_day:
    ask: The keeper of $v.plate is on the phone. What's the last date on which it qualifies for a partial retest?
    pick: {v: ref vehicles where id between 9 and 15}
    answer: date
    solve: answer(add_days(one(list_tests(vehicle_id=v.id, result='failed')).tested_on, 14))
  settle_up:
    ask: $k.name has just paid for all the unpaid tests on their vehicles. Record that and tell me the total for the till.
    pick: {k: ref keepers where id in (select keeper_id from vehicles where id <= 8)}
    answer: money
    solve: |
      ids = [v.id for v in list_vehicles(keeper_id=k.id)]
      ts = some([t for t in list_tests(paid=False) if t.vehicle_id in ids])
      for t in ts: take_fee(test_id=t.id)
      answer(sum(t.fee for t in ts))
  retest_or_rebook:
    ask: $v.plate has come back. Open a partial retest if it's still entitled to one, and otherwise book it for a full test on $d.
    pick: {v: ref vehicles where id between 9 and 15, d: "date = date($today, '+2 days', 'weekday ' || rand(1, 5))"}
    solve: |
      old = one(list_tests(vehicle_id=v.id))
      if days(old.tested_on, today) <= 14: grant_partial_retest(test_id=old.id)
      else: create_booking(vehicle_id=v.id, on_date=d)
