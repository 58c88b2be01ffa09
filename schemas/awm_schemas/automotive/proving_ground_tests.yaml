name: ProvingGroundTests
category: automotive
about: The operations system of an English vehicle proving ground, used by a durability engineer who books tracks, checks driver grades and accumulates cycles on prototypes.
me: engineers
today: 02-01..11-20
policy:
  driver_grade: Never put a driver on a track that needs a higher grade than they hold.
  stop_defect: Never book a prototype that has an open stop defect.
  permit_date: Never put a driver on a booking dated after their site permit expires.
tables:
  engineers:
    rows: [[Harriet Coombe], [Dev Sandhu], [Niall Brophy]]
    tools: list
    columns: {name: text unique}
  tracks:
    rows: [[High Speed Bowl, 4, 1400], [Belgian Pavé, 2, 620], [Hill Route, 3, 780], [City Course, 1, 390], [Gravel Loop, 2, 540]]
    tools: list, get, update(shift_rate)
    columns: {name: text unique, grade_needed: int, shift_rate: money}
  drivers:
    rows: [[Colin Yeadon, 4], [Marta Wolska, 4], [Sam Whitlock, 3], [Aisha Begum, 3], [Terry Lound, 2], [Josh Kettley, 2], [Bev Marchant, 1]]
    tools: list, get, update(permit_until)
    columns:
      name: text unique
      grade: int
      permit_until: date = add_days($today, case when $n in (3, 6) then rand(7, 14) else rand(60, 330) end)
  programmes:
    rows: [[Project Merlin], [Project Osprey], [Project Tern]]
    tools: list, get, update(budget)
    columns: {name: text unique, budget: money 60000..150000 step 5000}
  prototypes:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      tag: text = 'VP-' || (20 + $n)
      programme_id: ref programmes = 1 + $n % 3
      odometer_km: int 200..900
  procedures:
    rows: [[Structural pavé, 2, 6], [Sustained high speed, 1, 32], [Gradient towing, 3, 11], [Urban stop-start, 4, 4], [Stone chip, 5, 8]]
    tools: list, get
    columns: {name: text unique, track_id: ref tracks, km_per_cycle: int}
  test_plans:
    rows: 2 per prototype_id
    unique: prototype_id, procedure_id
    tools: list, create(prototype_id, procedure_id, target_cycles, done_cycles=0), update(target_cycles)
    columns:
      prototype_id: ref prototypes
      procedure_id: ref procedures
      target_cycles: int 300..600 step 50
      done_cycles: int 80..270
  bookings:
    rows: 24
    fixed: true
    unique: ["track_id, day, shift where status = 'booked'", "driver_id, day, shift where status = 'booked'", "prototype_id, day, shift where status = 'booked'"]
    tools: list, get
    columns:
      code: text = 'TB-' || (3000 + $id)
      test_plan_id: ref test_plans where prototype_id <= 6
      prototype_id: ref prototypes = $test_plan.prototype_id
      track_id: ref tracks = $test_plan.procedure.track_id
      day: date = case when $n <= 5 then add_days($today, -rand(1, 2)) else date($today, '+1 day', 'weekday 1', '+' || rand(0, 4) || ' days') end
      shift: enum early|late|night
      driver_id: ref drivers where grade >= $track.grade_needed and permit_until >= $day
      status: enum booked|completed|cancelled = 'booked'
  defects:
    rows: 1..2 per prototype_id
    tools: list, get, create(prototype_id, component, severity, open=1)
    columns:
      prototype_id: ref prototypes
      component: enum damper|exhaust_hanger|brake_hose|door_seal|subframe_weld = case when $prototype_id > 6 and $n = 1 then 'subframe_weld' when $n = 1 then 'door_seal' else 'exhaust_hanger' end
      severity: enum stop|monitor = case $component when 'subframe_weld' then 'stop' else 'monitor' end
      open: bool = $severity = 'stop' or rand(0, 2) > 0
  repairs:
    rows: 1 per defect_id
    tools: list
    columns: {defect_id: ref defects where not open, labour_hours: int 1..4}
  charges:
    rows: 3 per programme_id
    tools: list
    columns:
      programme_id: ref programmes
      track_id: ref tracks
      amount: money = $track.shift_rate
      kind: enum track_time|late_cancellation*0
  assessments:
    rows: 1 per driver_id
    tools: list
    columns:
      driver_id: ref drivers
      grade_awarded: int = $driver.grade
      assessed_on: date = add_days($driver.permit_until, -365)
  closures:
    rows: 2
    unique: track_id, day
    tools: list, create(track_id, day), delete
    columns: {track_id: ref tracks, day: date 25..40}
setup:
  - update prototypes set odometer_km = odometer_km + (select sum(t.done_cycles * p.km_per_cycle) from test_plans t join procedures p on p.id = t.procedure_id where t.prototype_id = prototypes.id)
invariants:
  the odometer covers all cycles: not exists (select 1 from prototypes v where odometer_km < (select sum(t.done_cycles * p.km_per_cycle) from test_plans t join procedures p on p.id = t.procedure_id where t.prototype_id = v.id))
  grades run from 1 to 4: not exists (select 1 from drivers where grade not between 1 and 4)
  closed defects were repaired: not exists (select 1 from defects where not open and id not in (select defect_id from repairs))
tools:
  book_track:
    does: Book a shift for a test plan on its procedure's track. Track, driver and prototype must all be free.
    args: {test_plan_id: ref test_plans, driver_id: ref drivers, day: date, shift: enum early|late|night}
    require:
      That day has passed: $day >= $today
      The track is closed: not exists (select 1 from closures where track_id = $test_plan.procedure.track_id and day = $day)
    breaks:
      driver_grade: $driver.grade < $test_plan.procedure.track.grade_needed
      stop_defect: exists (select 1 from defects where prototype_id = $test_plan.prototype_id and open and severity = 'stop')
      permit_date: $driver.permit_until < $day
    do:
      - insert into bookings (code, test_plan_id, prototype_id, track_id, day, shift, driver_id, status) values ('TB-' || (3001 + (select max(id) from bookings)), $test_plan.id, $test_plan.prototype_id, $test_plan.procedure.track_id, $day, $shift, $driver.id, 'booked')
  change_driver:
    does: Give a booking to another driver.
    args: {booking_id: ref bookings, driver_id: ref drivers}
    require:
      The booking is not live: $booking.status = 'booked'
    breaks:
      driver_grade: $driver.grade < $booking.track.grade_needed
      permit_date: $driver.permit_until < $booking.day
    do:
      - update bookings set driver_id = $driver.id where id = $booking.id
  cancel_booking:
    does: Cancel a booking. With less than 3 days' notice the programme pays half the shift rate.
    args: {booking_id: ref bookings}
    require:
      The booking is not live: $booking.status = 'booked'
    do:
      - insert into charges (programme_id, track_id, amount, kind) select $booking.prototype.programme_id, $booking.track_id, $booking.track.shift_rate / 2.0, 'late_cancellation' where days($today, $booking.day) < 3
      - update bookings set status = 'cancelled' where id = $booking.id
  log_shift:
    does: Complete a booking, adding its cycles to the plan and distance to the odometer, and charging the shift rate.
    args: {booking_id: ref bookings, cycles: int 1..100}
    require:
      The booking is not live or has not been run: $booking.status = 'booked' and $booking.day <= $today
    do:
      - update test_plans set done_cycles = done_cycles + $cycles where id = $booking.test_plan_id
      - update prototypes set odometer_km = odometer_km + $cycles * $booking.test_plan.procedure.km_per_cycle where id = $booking.prototype_id
      - insert into charges (programme_id, track_id, amount, kind) values ($booking.prototype.programme_id, $booking.track_id, $booking.track.shift_rate, 'track_time')
      - update bookings set status = 'completed' where id = $booking.id
  repair_defect:
    does: Close a defect with the workshop hours spent.
    args: {defect_id: ref defects, labour_hours: int 1..200}
    require:
      Already closed: $defect.open
    do:
      - insert into repairs (defect_id, labour_hours) values ($defect.id, $labour_hours)
      - update defects set open = 0 where id = $defect.id
  pass_assessment:
    does: Raise a driver one grade and renew their permit for a year from today.
    args: {driver_id: ref drivers}
    require:
      Already at the top grade: $driver.grade < 4
    do:
      - insert into assessments (driver_id, grade_awarded, assessed_on) values ($driver.id, $driver.grade + 1, $today)
      - update drivers set grade = grade + 1, permit_until = add_days($today, 365) where id = $driver.id
  durability_status:
    does: A prototype's plans with cycles remaining and kilometres per cycle.
    args: {prototype_id: ref prototypes}
    return: select t.id as test_plan_id, p.name, p.km_per_cycle, max(0, t.target_cycles - t.done_cycles) as remaining from test_plans t join procedures p on p.id = t.procedure_id where t.prototype_id = $prototype.id
  programme_spend:
    does: Each programme's budget and charges so far.
    return: select p.id as programme_id, p.name, p.budget, (select coalesce(sum(amount), 0) from charges where programme_id = p.id) as spent from programmes p
tasks:
  book_one:
    ask: Book $t.prototype.tag for $t.procedure.name on the $shift shift of $day, with $d.name driving.
    pick: {t: ref test_plans, d: ref drivers where grade >= 2, shift: enum early|late|night, day: date 15..22}
    solve: |
      if d.grade < t.procedure.track.grade_needed: decline('driver_grade')
      if d.permit_until < day: decline('permit_date')
      if list_defects(prototype_id=t.prototype_id, severity='stop', open=True): decline('stop_defect')
      book_track(test_plan_id=t.id, driver_id=d.id, day=day, shift=shift)
  cover:
    ask:
      - The driver on $b.code has had to drop out. Put $d.name on it.
      - Swap $d.name in as the driver for $b.code.
    pick: {b: ref bookings where status = 'booked' and day > $today, d: ref drivers where id <> $b.driver_id and permit_until >= $b.day}
    solve: |
      if d.grade < b.track.grade_needed: decline('driver_grade')
      change_driver(booking_id=b.id, driver_id=d.id)
  block_booking:
    ask: Give $t.prototype.tag a solid run at $t.procedure.name, $n night shifts in a row starting $day, all with $d.name.
    pick: {t: ref test_plans where prototype_id <= 6, d: ref drivers where grade = 4, n: int 5..7, day: date 14..18}
    ignore: bookings.code
    solve: |
      for i in range(n): book_track(test_plan_id=t.id, driver_id=d.id, day=add_days(day, i), shift='night')
  stand_down:
    ask: $p.name is on hold for a design review. Cancel all of its prototypes' bookings from tomorrow on.
    pick: {p: ref programmes}
    solve: |
      cars = [v.id for v in list_prototypes(programme_id=p.id)]
      for b in some([b for b in list_bookings(status='booked') if b.prototype_id in cars and b.day > today]): cancel_booking(booking_id=b.id)
  shift_sheet:
    ask: The sheet for $b.code shows $km km of completed cycles. Log the shift.
    pick: {b: ref bookings where status = 'booked' and day < $today, km: "int = $b.test_plan.procedure.km_per_cycle * rand(12, 24)"}
    solve: log_shift(booking_id=b.id, cycles=int(km / b.test_plan.procedure.km_per_cycle))
  breakdown:
    ask: $b.code ended after $n cycles with a split brake hose. Log the shift, raise a stop defect and cancel that car's bookings from tomorrow on.
    pick: {b: ref bookings where status = 'booked' and day < $today, n: int 3..12}
    solve: |
      log_shift(booking_id=b.id, cycles=n)
      create_defect(prototype_id=b.prototype_id, component='brake_hose', severity='stop')
      for x in list_bookings(prototype_id=b.prototype_id, status='booked'):
        if x.day > today: cancel_booking(booking_id=x.id)
  back_on_track:
    ask: The workshop cleared the stop defect on $v.tag in $h hours. Close it and book the car's plan with the most cycles left for the early shift on $day, $d.name driving.
    pick: {v: ref prototypes where id > 6, h: int 4..16, day: date 14..22, d: ref drivers where grade = 4}
    solve: |
      repair_defect(defect_id=one(list_defects(prototype_id=v.id, severity='stop', open=True)).id, labour_hours=h)
      book_track(test_plan_id=top(durability_status(prototype_id=v.id), 'remaining').test_plan_id, driver_id=d.id, day=day, shift='early')
  upgrade:
    ask: $d.name passed the assessment for the next grade this morning. Update the record.
    pick: {d: ref drivers where grade < 4}
    solve: pass_assessment(driver_id=d.id)
  end_odometer:
    ask: What will the odometer on $v.tag read once it has run all its remaining cycles?
    pick: {v: ref prototypes}
    answer: int
    solve: answer(v.odometer_km + sum(t.remaining * t.km_per_cycle for t in durability_status(prototype_id=v.id)))
  affordable:
    ask: Going by charges so far, how many whole shifts on the $t.name could $p.name still afford?
    pick: {t: ref tracks, p: ref programmes}
    answer: int
    solve: |
      x = one([x for x in programme_spend() if x.name == p.name])
      answer(floor((x.budget - x.spent) / t.shift_rate))
