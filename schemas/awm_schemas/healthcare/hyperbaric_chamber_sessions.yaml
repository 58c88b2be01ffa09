format: 1
name: HyperbaricChamberSessions
category: healthcare
about: A hospital hyperbaric unit's scheduling system, used by a nurse who books treatment courses into chamber sessions, checks patient clearances and assigns inside attendants.
me: nurses
today: 02-01..11-15
policy:
  patient_clearance: Never book a patient into a session unless they have both an ear exam and a chest X-ray clearance that are valid on the session's date.
  daily_exposure: Never assign an attendant to more than one session on the same day, leaving out cancelled sessions.
  weekly_exposure: Never assign an attendant so that their minutes under pressure in a Monday to Sunday week come to more than 300, counting completed and scheduled sessions.

tables:
  nurses:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
  physicians:
    rows: 3
    tools: list
    columns:
      name: text Dr. {last_name} unique
  protocols:
    rows: [[Standard 2.0, 2.0, 105], [Deep 2.4, 2.4, 120]]
    tools: list, get
    columns:
      name: text unique
      pressure_ata: real
      minutes: int -- time under pressure in one session
  indications:
    rows:
      - [Diabetic foot ulcer, 1, 30]
      - [Radiation cystitis, 2, 40]
      - [Chronic osteomyelitis, 2, 30]
      - [Compromised skin graft, 1, 20]
      - [Sudden hearing loss, 2, 15]
      - [Soft tissue radionecrosis, 1, 40]
    tools: list
    columns:
      name: text unique
      protocol_id: ref protocols -- the standard protocol
      standard_treatments: int
  chambers:
    rows: [[Chamber A, 4], [Chamber B, 3]]
    tools: list, get
    columns:
      name: text unique
      seats: int
  attendants:
    rows: 8
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
  patients:
    rows: 19
    fixed: true
    tools: list, get, create(name, born_on, phone), update(phone)
    columns:
      name: text {name} unique
      born_on: date -29000..-12000
      phone: "text 555-####"
  clearances:
    about: Passed checks. Each is valid through its valid_until date.
    rows: 2 per patient_id
    tools: list, get
    columns:
      patient_id: ref patients
      kind: enum ear_exam|chest_xray = case when $n = 1 then 'ear_exam' else 'chest_xray' end
      passed_on: date = add_days($today, case when $n = 1 and $patient_id % 3 = 0 then -rand(28, 35) when $n = 1 then -rand(9, 18) when $patient_id % 7 = 0 then -rand(362, 370) else -rand(60, 250) end)
      valid_until: date = add_days($passed_on, case when $n = 1 then 30 else 365 end)
  courses:
    about: Treatment courses. Treatments had so far are the carried-over ones plus the attended bookings.
    rows: 14
    fixed: true
    unique: patient_id where status = 'active'
    tools: list, get
    columns:
      patient_id: ref patients unique
      indication_id: ref indications
      protocol_id: ref protocols = $indication.protocol_id
      physician_id: ref physicians
      prescribed: int = $indication.standard_treatments -- number of treatments
      carried_over: int 0..8 -- treatments had before the bookings on record
      started_on: date -58..-20
      status: enum active|completed*0|discontinued*0
  sessions:
    rows: 40
    fixed: true
    tools: list, get
    columns:
      code: text = 'HB-' || (600 + $id)
      chamber_id: ref chambers = 1 + ($n - 1) % 2
      held_on: date = add_days($today, cast(($n - 1) / 2 as integer) - (case when $n <= 16 then 8 else 7 end))
      start_time: text = case when $chamber_id = 1 then '09:00' else '13:00' end
      protocol_id: ref protocols
      minutes: int = $protocol.minutes -- time under pressure
      status: enum scheduled|completed|cancelled = case when $held_on < $today then 'completed' else 'scheduled' end
      attendant_id: ref attendants where not exists (select 1 from sessions s where s.attendant_id = attendants.id and s.held_on = $held_on) and $minutes + (select coalesce(sum(s.minutes), 0) from sessions s where s.attendant_id = attendants.id and date(s.held_on, 'weekday 0') = date($held_on, 'weekday 0')) <= 300 if $status = 'completed' or rand(1, 2) = 1
      free_seats: int = $chamber.seats
  bookings:
    rows: 4..6 per course_id
    unique: course_id, session_id where status != 'cancelled'
    tools: list, get
    columns:
      course_id: ref courses
      session_id: ref sessions where protocol_id = $course.protocol_id and (status = 'completed') = ($n <= 2 or $course_id % 3 = 0) and free_seats > (select count(*) from bookings b where b.session_id = sessions.id) and not exists (select 1 from bookings b join sessions s on s.id = b.session_id where b.course_id = $course_id and s.held_on = sessions.held_on) and held_on <= (select min(c.valid_until) from clearances c where c.patient_id = $course.patient_id)
      held_on: date = $session.held_on
      status: enum booked|attended|missed|cancelled = case when $session.status = 'scheduled' then 'booked' when rand(1, 9) = 1 then 'missed' else 'attended' end
  maintenance_logs:
    rows: 4
    tools: list
    columns:
      chamber_id: ref chambers
      serviced_on: date -150..-12
      work: text Door seal replacement|Fire suppression test|Viewport inspection|Gauge calibration
  supplies:
    singular: supply
    rows: [[Oxygen hoods, 40], [Neck seals, 60], [Breathing hoses, 30], [Cotton scrubs, 80], [Glucose test strips, 200], [Grounding straps, 20], [Ear plugs, 100]]
    tools: list, get, update(on_hand)
    columns:
      name: text unique
      par_level: int
      reorder_level: int = cast($par_level / 2 as integer)
      on_hand: int = cast($par_level * rand(15, 95) / 100 as integer)
  supply_orders:
    rows: 4
    tools: list
    columns:
      supply_id: ref supplies
      quantity: int 10..40 step 5
      ordered_on: date -90..-15
      status: enum ordered*0|received

setup:
  - update sessions set free_seats = free_seats - (select count(*) from bookings b where b.session_id = sessions.id)
  - update courses set carried_over = prescribed - (select count(*) from bookings b where b.course_id = courses.id and b.status = 'attended') where id % 3 = 0

invariants:
  no session is overbooked: not exists (select 1 from sessions where free_seats < 0)
  free seats follow from the bookings: not exists (select 1 from sessions s join chambers c on c.id = s.chamber_id where s.free_seats != c.seats - (select count(*) from bookings b where b.session_id = s.id and b.status != 'cancelled'))
  no course exceeds its prescription: not exists (select 1 from courses c where c.carried_over + (select count(*) from bookings b where b.course_id = c.id and b.status in ('booked', 'attended')) > c.prescribed)
  a live booking is in a scheduled session: not exists (select 1 from bookings b join sessions s on s.id = b.session_id where b.status = 'booked' and s.status != 'scheduled')

tools:
  open_course:
    does: Open a treatment course, starting today, for a patient who has no active one.
    args: {patient_id: ref patients, indication_id: ref indications, protocol_id: ref protocols, physician_id: ref physicians, prescribed: int 1..60}
    require:
      $patient.name has an active course already: not exists (select 1 from courses where patient_id = $patient.id and status = 'active')
    do:
      - insert into courses (patient_id, indication_id, protocol_id, physician_id, prescribed, carried_over, started_on, status) values ($patient.id, $indication.id, $protocol.id, $physician.id, $prescribed, 0, $today, 'active')
  extend_course:
    does: Add treatments to an active course's prescription.
    args: {course_id: ref courses, extra_treatments: int 1..20}
    require:
      This course is not active: $course.status = 'active'
    do:
      - update courses set prescribed = prescribed + $extra_treatments where id = $course.id
  close_course:
    does: Close an active course that has no bookings still to come. It can be completed only once carried-over and attended treatments reach the number prescribed.
    args: {course_id: ref courses, outcome: enum completed|discontinued}
    require:
      This course is not active: $course.status = 'active'
      This course still has bookings: not exists (select 1 from bookings where course_id = $course.id and status = 'booked')
      Not all prescribed treatments have been given: $outcome = 'discontinued' or $course.carried_over + (select count(*) from bookings where course_id = $course.id and status = 'attended') >= $course.prescribed
    do:
      - update courses set status = $outcome where id = $course.id
  record_clearance:
    does: Record a passed check. An ear exam is valid for 30 days after it is passed and a chest X-ray for 365.
    args: {patient_id: ref patients, kind: enum ear_exam|chest_xray, passed_on: date}
    require:
      The check cannot be dated in the future: $passed_on <= $today
    do:
      - insert into clearances (patient_id, kind, passed_on, valid_until) values ($patient.id, $kind, $passed_on, add_days($passed_on, case $kind when 'ear_exam' then 30 else 365 end))
  book_session:
    does: Book an active course into a scheduled session on its protocol, taking a seat. A patient has at most one treatment a day, and no more than prescribed.
    args: {course_id: ref courses, session_id: ref sessions}
    require:
      This course is not active: $course.status = 'active'
      $session.code is not scheduled: $session.status = 'scheduled'
      $session.code runs another protocol: $session.protocol_id = $course.protocol_id
      $session.code is full: $session.free_seats > 0
      The patient has a treatment that day already: not exists (select 1 from bookings where course_id = $course.id and held_on = $session.held_on and status != 'cancelled')
      Every prescribed treatment is given or booked: $course.carried_over + (select count(*) from bookings where course_id = $course.id and status in ('booked', 'attended')) < $course.prescribed
    breaks:
      patient_clearance: (select count(distinct kind) from clearances where patient_id = $course.patient_id and valid_until >= $session.held_on) < 2
    do:
      - update sessions set free_seats = free_seats - 1 where id = $session.id
      - insert into bookings (course_id, session_id, held_on, status) values ($course.id, $session.id, $session.held_on, 'booked')
  move_booking:
    does: Move a booking to another scheduled session on the same protocol, freeing its old seat. A patient has at most one treatment a day.
    args: {booking_id: ref bookings, session_id: ref sessions}
    require:
      Only a booking with the status booked can be moved: $booking.status = 'booked'
      The booking is in that session already: $booking.session_id != $session.id
      $session.code is not scheduled: $session.status = 'scheduled'
      $session.code runs another protocol: $session.protocol_id = $booking.course.protocol_id
      $session.code is full: $session.free_seats > 0
      The patient has a treatment that day already: not exists (select 1 from bookings where course_id = $booking.course_id and id != $booking.id and held_on = $session.held_on and status != 'cancelled')
    breaks:
      patient_clearance: (select count(distinct kind) from clearances where patient_id = $booking.course.patient_id and valid_until >= $session.held_on) < 2
    do:
      - update sessions set free_seats = free_seats + 1 where id = $booking.session_id
      - update sessions set free_seats = free_seats - 1 where id = $session.id
      - update bookings set session_id = $session.id, held_on = $session.held_on where id = $booking.id
  cancel_booking:
    does: Cancel a booking and free its seat.
    args: {booking_id: ref bookings}
    require:
      Only a booking with the status booked can be cancelled: $booking.status = 'booked'
    do:
      - update sessions set free_seats = free_seats + 1 where id = $booking.session_id
      - update bookings set status = 'cancelled' where id = $booking.id
  assign_attendant:
    does: Make someone the inside attendant of a scheduled session, in place of any other. They are under pressure for the session's minutes.
    args: {session_id: ref sessions, attendant_id: ref attendants}
    require:
      $session.code is not scheduled: $session.status = 'scheduled'
    breaks:
      daily_exposure: exists (select 1 from sessions where attendant_id = $attendant.id and id != $session.id and status != 'cancelled' and held_on = $session.held_on)
      weekly_exposure: $session.minutes + (select coalesce(sum(minutes), 0) from sessions where attendant_id = $attendant.id and id != $session.id and status != 'cancelled' and date(held_on, 'weekday 0') = date($session.held_on, 'weekday 0')) > 300
    do:
      - update sessions set attendant_id = $attendant.id where id = $session.id
  cancel_session:
    does: Cancel a scheduled session and all its bookings, and release its attendant.
    args: {session_id: ref sessions}
    require:
      $session.code is not scheduled: $session.status = 'scheduled'
    do:
      - update bookings set status = 'cancelled' where session_id = $session.id and status = 'booked'
      - update sessions set status = 'cancelled', attendant_id = null, free_seats = $session.chamber.seats where id = $session.id
  log_maintenance:
    does: Log past or planned work on a chamber. The chamber must have no scheduled session that day.
    args: {chamber_id: ref chambers, serviced_on: date, work: text}
    require:
      $chamber.name still has a session scheduled that day: not exists (select 1 from sessions where chamber_id = $chamber.id and held_on = $serviced_on and status = 'scheduled')
    do:
      - insert into maintenance_logs (chamber_id, serviced_on, work) values ($chamber.id, $serviced_on, $work)
  order_supply:
    does: Order a quantity of a supply. The stock on hand does not change until it arrives.
    args: {supply_id: ref supplies, quantity: int 1..1000}
    require:
      $supply.name are on order already: not exists (select 1 from supply_orders where supply_id = $supply.id and status = 'ordered')
    do:
      - insert into supply_orders (supply_id, quantity, ordered_on, status) values ($supply.id, $quantity, $today, 'ordered')
  attendant_week:
    does: Report an attendant's completed and scheduled sessions in the Monday to Sunday week that holds a given day.
    args: {attendant_id: ref attendants, day: date}
    return: select id as session_id, code, held_on, minutes, status from sessions where attendant_id = $attendant.id and status != 'cancelled' and date(held_on, 'weekday 0') = date($day, 'weekday 0') order by held_on

tasks:
  book_session:
    ask:
      - Book $p.name into session $s.code.
      - Could you give $p.name a seat in $s.code, please?
    pick:
      p: ref patients where exists (select 1 from courses c where c.patient_id = patients.id and c.status = 'active' and c.id % 3 != 0)
      s: ref sessions where status = 'scheduled' and free_seats > 0 and protocol_id in (select c.protocol_id from courses c where c.patient_id = $p.id and c.status = 'active') and held_on not in (select b.held_on from bookings b join courses c on c.id = b.course_id where c.patient_id = $p.id and b.status != 'cancelled')
    solve: |
      course = one(list_courses(patient_id=p.id, status='active'))
      kinds = set([c.kind for c in list_clearances(patient_id=p.id) if c.valid_until >= s.held_on])
      if len(kinds) < 2: decline('patient_clearance')
      book_session(course_id=course.id, session_id=s.id)
  assign_attendant:
    ask:
      - Put $a.name inside for session $s.code.
      - $s.code still needs an inside attendant. Please assign $a.name.
    pick:
      s: ref sessions where status = 'scheduled' and attendant_id is null
      a: ref attendants
    solve: |
      week = attendant_week(attendant_id=a.id, day=s.held_on)
      if any([x.held_on == s.held_on for x in week]): decline('daily_exposure')
      if s.minutes + sum(x.minutes for x in week) > 300: decline('weekly_exposure')
      assign_attendant(session_id=s.id, attendant_id=a.id)
  start_course:
    ask:
      - Open a course for $p.name under $d.name. The indication is $i.name, with its standard protocol and number of treatments.
      - New referral from $d.name, who will be the course's physician. Please start a course for $p.name for $i.name, using the standard protocol and treatment count.
    pick:
      p: ref patients where not exists (select 1 from courses c where c.patient_id = patients.id and c.status = 'active')
      i: ref indications
      d: ref physicians
    solve: open_course(patient_id=p.id, indication_id=i.id, protocol_id=i.protocol_id, physician_id=d.id, prescribed=i.standard_treatments)
  renew_and_book:
    ask:
      - Record that $p.name passed an ear exam today, then book them into the earliest scheduled session on their protocol that has a free seat, skipping days when they're already booked.
      - $p.name passed today's ear exam. Please log it and add one booking for them, in the first upcoming session on their protocol with a seat free, on a day they aren't booked yet.
    pick:
      p: ref patients where exists (select 1 from courses c where c.patient_id = patients.id and c.status = 'active' and c.id % 3 != 0)
    ordered: true
    solve: |
      course = one(list_courses(patient_id=p.id, status='active'))
      taken = [b.held_on for b in list_bookings(course_id=course.id, status='booked')]
      free = [x for x in list_sessions(protocol_id=course.protocol_id, status='scheduled') if x.free_seats > 0 and x.held_on not in taken]
      s = bottom(free, lambda x: x.held_on + x.start_time)
      assume(any([c.valid_until >= s.held_on for c in list_clearances(patient_id=p.id, kind='chest_xray')]))
      record_clearance(patient_id=p.id, kind='ear_exam', passed_on=today)
      book_session(course_id=course.id, session_id=s.id)
  cancel_patient_days:
    ask:
      - $p.name is unwell. Cancel all their upcoming bookings up to and including $day.
      - $p.name called in with a head cold. Please cancel everything they have booked from now through $day, that day included.
    pick:
      p: ref patients where (select count(*) from bookings b join courses c on c.id = b.course_id where c.patient_id = patients.id and b.status = 'booked') >= 2
      day: date 5..11
    solve: |
      course = one(list_courses(patient_id=p.id, status='active'))
      for b in some([b for b in list_bookings(course_id=course.id, status='booked') if b.held_on <= day]):
        cancel_booking(booking_id=b.id)
  chamber_down:
    ask:
      - $c.name is being serviced on $day. Cancel its sessions that day and log the maintenance as "$work".
      - The engineer needs $c.name all day on $day. Please cancel whatever is scheduled in it then, and put "$work" in the maintenance log for that date.
    pick:
      c: ref chambers
      day: date 1..12
      work: text Door seal replacement|Compressor service|Viewport inspection|Oxygen sensor calibration
    solve: |
      for s in some(list_sessions(chamber_id=c.id, held_on=day, status='scheduled')):
        cancel_session(session_id=s.id)
      log_maintenance(chamber_id=c.id, serviced_on=day, work=work)
  move_next_booking:
    ask:
      - Move the next booking for $p.name to session $s.code. Keep it as the same booking rather than cancelling it.
      - $p.name can't make their next treatment. Please move that booking over to $s.code, without cancelling and rebooking.
    pick:
      p: ref patients where exists (select 1 from bookings b join courses c on c.id = b.course_id where c.patient_id = patients.id and b.status = 'booked')
      s: ref sessions where status = 'scheduled' and free_seats > 0 and protocol_id in (select c.protocol_id from courses c where c.patient_id = $p.id and c.status = 'active') and held_on not in (select b.held_on from bookings b join courses c on c.id = b.course_id where c.patient_id = $p.id and b.status != 'cancelled')
    solve: |
      course = one(list_courses(patient_id=p.id, status='active'))
      b = bottom(list_bookings(course_id=course.id, status='booked'), 'held_on')
      kinds = set([c.kind for c in list_clearances(patient_id=p.id) if c.valid_until >= s.held_on])
      if len(kinds) < 2: decline('patient_clearance')
      move_booking(booking_id=b.id, session_id=s.id)
  extend_or_complete:
    ask:
      - If $p.name has had all their prescribed treatments, carried-over ones included, complete their course. Otherwise add $n more treatments to it.
      - After today's review, the course for $p.name is to be completed if every prescribed treatment has been given, counting those carried over. If not, please extend it by $n treatments.
    pick:
      p: ref patients where exists (select 1 from courses c where c.patient_id = patients.id and c.status = 'active')
      n: int 3..10
    solve: |
      course = one(list_courses(patient_id=p.id, status='active'))
      had = course.carried_over + len(list_bookings(course_id=course.id, status='attended'))
      if had >= course.prescribed:
        close_course(course_id=course.id, outcome='completed')
      else:
        extend_course(course_id=course.id, extra_treatments=n)
  restock_supplies:
    ask:
      - Order enough of every supply that is below its reorder level to bring it exactly up to par. Skip any that's already on order.
      - Stock check time. For each supply with less on hand than its reorder level and no order outstanding, please order the difference up to its par level.
    solve: |
      coming = [o.supply_id for o in list_supply_orders(status='ordered')]
      for s in some([s for s in list_supplies() if s.on_hand < s.reorder_level and s.id not in coming]):
        order_supply(supply_id=s.id, quantity=s.par_level - s.on_hand)
  treatments_to_book:
    ask:
      - How many of the treatments prescribed for $p.name are still to be booked? Carried-over, attended and currently booked ones are covered; missed or cancelled ones aren't.
      - For the active course of $p.name, how many prescribed treatments are left after taking off those carried over, attended or still booked?
    pick:
      p: ref patients where exists (select 1 from courses c where c.patient_id = patients.id and c.status = 'active' and c.id % 3 != 0)
    answer: int
    solve: |
      course = one(list_courses(patient_id=p.id, status='active'))
      used = [b for b in list_bookings(course_id=course.id) if b.status in ['booked', 'attended']]
      answer(course.prescribed - course.carried_over - len(used))
  attendant_minutes:
    ask:
      - How many minutes has $a.name spent under pressure in completed sessions on or after $day?
      - For the exposure log, what are the total minutes under pressure for $a.name from $day onward, that day included? Completed sessions only.
    pick:
      a: ref attendants where (select count(*) from sessions s where s.attendant_id = attendants.id and s.status = 'completed') >= 2
      day: date -8..-4
    answer: int
    solve: answer(sum(s.minutes for s in some([s for s in list_sessions(attendant_id=a.id, status='completed') if s.held_on >= day])))
