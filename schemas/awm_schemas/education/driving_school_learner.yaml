name: DrivingSchoolLearner
category: education
about: A German driving school's app, where a class B learner attends theory units, books lessons and special drives (Sonderfahrten) and registers for examinations.
me: learners
today: 10-01..11-25
policy:
  darkness: Never book a night drive in a slot that starts before 18:00.
  mock_ready: Never register for the theory examination unless each of the learner's last 3 mock tests has 10 error points or fewer.
tables:
  instructors:
    rows: [[Jürgen Haberkorn], [Sibel Aydin], [Maren Lüdtke]]
    tools: list, get
    columns: {name: text unique}
  learners:
    rows: 2
    owner: id
    tools: get, update(phone, instructor_id)
    columns:
      name: text Finja Brandt|Emre Koç|Jannik Weidner|Lotte Sauer unique
      phone: "text 0151 #######"
      instructor_id: ref instructors
      balance: money 700..1200 step 10 -- prepaid euros
      theory_passed: bool = 0
  units:
    rows: [[Personal requirements], [The human risk factor], [Legal framework], [The road system], [Right of way], [Traffic controls], [Signs and level crossings], [Other road users], [Manoeuvres], [Stationary traffic], [Special situations], [Lifelong learning], [Vehicle technology], [Trailers and loads]]
    about: The 14 compulsory theory units.
    tools: list, get
    columns: {title: text unique}
  classes:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      unit_id: ref units = ($n - 1) % 14 + 1
      held_on: date = date($today, '+1 day', 'weekday 1', (7 * (($n - 1) / 4) + ($n - 1) % 4) || ' days')
      seats_left: int 0..7
  completions:
    rows: 7..8 per learner_id
    owner: learner_id
    unique: learner_id, unit_id
    about: Theory units already attended.
    tools: list
    columns:
      learner_id: ref learners
      unit_id: ref units
      attended_on: date = date($today, 'weekday 2', (-7 * ($n + 1)) || ' days')
  reservations:
    rows: 0
    owner: learner_id
    unique: learner_id, class_id
    tools: list
    columns: {learner_id: ref learners, class_id: ref classes}
  mock_tests:
    rows: 5..7 per learner_id
    owner: learner_id
    tools: list, create(taken_on, error_points)
    columns:
      learner_id: ref learners
      taken_on: date = add_days($today, -3 * $n)
      error_points: int = rand(0, 9 + 2 * $n)
  drive_types:
    rows: [[practice, 62, 0], [country road, 74, 5], [motorway, 76, 4], [night, 78, 3]]
    tools: list, get
    columns: {name: text unique, price: money -- per 45-minute lesson, required_lessons: int}
  slots:
    rows: 48
    fixed: true
    about: Driving slots, each with an instructor.
    tools: list, get
    columns:
      instructor_id: ref instructors
      day: date = date($today, 'weekday 1', (7 * (($n - 1) / 5 - 4) + ($n - 1) % 5) || ' days')
      start_hour: int = case rand(1, 4) when 1 then 14 when 2 then 16 when 3 then 19 else 20 end
      lessons: int = 1 + (rand(1, 4) = 1) -- 45-minute lessons in the slot
      free: bool = $day > $today
  drives:
    rows: 11..13 per learner_id
    owner: learner_id
    unique: slot_id where status != 'cancelled'
    tools: list, get
    columns:
      learner_id: ref learners
      slot_id: ref slots where day != $today and (day > $today) = ($n <= 6)
      drive_type_id: ref drive_types = case when $slot.day < $today and $n > 9 then rand(2, 3) else 1 end
      day: date = $slot.day
      price: money = $drive_type.price * $slot.lessons
      status: enum booked|driven|cancelled = case when $day < $today then 'driven' else 'booked' end
  papers:
    rows: 3 per learner_id
    owner: learner_id
    tools: list
    columns:
      learner_id: ref learners
      kind: enum eye_test|first_aid|photo = case $n when 1 then 'eye_test' when 2 then 'first_aid' else 'photo' end
      issued_on: date -200..-80
  exam_dates:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      kind: enum theory|practical = case when $n <= 4 then 'theory' else 'practical' end
      held_on: date = date($today, 'weekday 5', (42 + 7 * $n) || ' days')
      fee: money = case when $n <= 4 then 85 else 310 end
  registrations:
    rows: 0
    owner: learner_id
    tools: list
    columns: {learner_id: ref learners, exam_date_id: ref exam_dates, language: enum German|English|Turkish|Polish}
  top_ups:
    rows: 2 per learner_id
    owner: learner_id
    tools: list
    columns: {learner_id: ref learners, amount: money 900..1300 step 100, paid_on: date -80..-10}
setup:
  - update slots set free = 0 where id in (select slot_id from drives)
invariants:
  the balance is never negative: not exists (select 1 from learners where balance < 0)
  booked slots are not free: not exists (select 1 from drives d join slots s on s.id = d.slot_id where d.status = 'booked' and s.free)
  classes are not overbooked: not exists (select 1 from classes where seats_left < 0)
tools:
  reserve_class:
    does: Take a seat in a theory class.
    args: {class_id: ref classes}
    require:
      That class is full: $class.seats_left > 0
    do:
      - update classes set seats_left = seats_left - 1 where id = $class.id
      - insert into reservations (learner_id, class_id) values ($me.id, $class.id)
  release_class:
    does: Give up a seat in a theory class.
    args: {reservation_id: ref reservations}
    do:
      - update classes set seats_left = seats_left + 1 where id = $reservation.class_id
      - delete from reservations where id = $reservation.id
  book_drive:
    does: Book a free slot. The type's price times the slot's lessons comes off the balance.
    args: {slot_id: ref slots, drive_type_id: ref drive_types}
    let: {price: $drive_type.price * $slot.lessons}
    require:
      That slot is not free: $slot.free
      The balance does not cover $price: $me.balance >= $price
    breaks:
      darkness: $drive_type.name = 'night' and $slot.start_hour < 18
    do:
      - update learners set balance = balance - $price where id = $me.id
      - update slots set free = 0 where id = $slot.id
      - insert into drives (learner_id, slot_id, drive_type_id, day, price, status) values ($me.id, $slot.id, $drive_type.id, $slot.day, $price, 'booked')
  cancel_drive:
    does: Cancel a booked drive. The refund is full with 2 or more days' notice, otherwise a quarter.
    args: {drive_id: ref drives}
    require:
      That drive is not booked: $drive.status = 'booked'
    do:
      - update learners set balance = balance + $drive.price * (case when days($today, $drive.day) >= 2 then 1 else 0.25 end) where id = $me.id
      - update slots set free = 1 where id = $drive.slot_id
      - update drives set status = 'cancelled' where id = $drive.id
  top_up:
    does: Add to the balance by direct debit.
    args: {amount: money 1..3000}
    do:
      - update learners set balance = balance + $amount where id = $me.id
      - insert into top_ups (learner_id, amount, paid_on) values ($me.id, $amount, $today)
  register_exam:
    does: Register for an examination, paying its fee from the balance. A theory place is provisional until all 14 units are attended. The practical needs a theory pass.
    args: {exam_date_id: ref exam_dates, language: enum German|English|Turkish|Polish}
    require:
      The theory examination comes first: $exam_date.kind = 'theory' or $me.theory_passed
      You are registered already: not exists (select 1 from registrations where learner_id = $me.id)
      The balance does not cover the fee: $me.balance >= $exam_date.fee
    breaks:
      mock_ready: $exam_date.kind = 'theory' and (select max(error_points) from (select error_points from mock_tests where learner_id = $me.id order by taken_on desc limit 3)) > 10
    do:
      - update learners set balance = balance - $exam_date.fee where id = $me.id
      - insert into registrations (learner_id, exam_date_id, language) values ($me.id, $exam_date.id, $language)
  withdraw_exam:
    does: Withdraw a registration and refund its fee.
    args: {registration_id: ref registrations}
    do:
      - update learners set balance = balance + $registration.exam_date.fee where id = $me.id
      - delete from registrations where id = $registration.id
  replace_paper:
    does: File a newer eye test, first aid certificate or photo in place of the old one.
    args: {paper_id: ref papers, issued_on: date}
    require:
      It must be newer and not dated ahead: $issued_on > $paper.issued_on and $issued_on <= $today
    do:
      - update papers set issued_on = $issued_on where id = $paper.id
  training_record:
    does: Show the lessons required, driven and booked for each type of drive.
    return: select t.name, t.price, t.required_lessons, coalesce(sum(s.lessons * (d.status = 'driven')), 0) as driven, coalesce(sum(s.lessons * (d.status = 'booked')), 0) as booked from drive_types t left join drives d on d.drive_type_id = t.id and d.learner_id = $me.id left join slots s on s.id = d.slot_id group by t.id
tasks:
  finish_theory:
    ask:
      - For each theory unit I haven't attended, reserve the earliest class with a seat. Leave out units where every class is full.
      - Sign me up for all my missing theory units, always the first class that has room, if any has.
    solve: |
      done = [c.unit_id for c in list_completions()]
      rows = [c for c in list_classes() if c.seats_left > 0 and c.unit_id not in done]
      for u in set([c.unit_id for c in rows]):
        reserve_class(class_id=bottom([c for c in rows if c.unit_id == u], 'held_on').id)
  broken_wrist:
    ask: I've broken my wrist. Cancel all my booked drives, then reserve me the earliest class with a seat on "$u.title" so I keep learning.
    pick: {u: ref units where id not in (select unit_id from completions where learner_id = $me.id)}
    solve: |
      for d in list_drives(status='booked'): cancel_drive(drive_id=d.id)
      reserve_class(class_id=bottom([c for c in list_classes(unit_id=u.id) if c.seats_left > 0], 'held_on').id)
  night_on_day:
    ask: ["Book $s.instructor.name's slot on $s.day as a night drive.", "I'd like a Nachtfahrt in the free slot with $s.instructor.name on $s.day."]
    pick: {s: ref slots where free}
    solve: |
      if s.start_hour < 18: decline('darkness')
      book_drive(slot_id=s.id, drive_type_id=one(list_drive_types(name='night')).id)
  theory_exam:
    ask: ["Enter me for the theory exam on $e.held_on, in $lang.", "I want to sit theory in $lang on $e.held_on. Please register me."]
    pick: {e: ref exam_dates where kind = 'theory', lang: enum German|English|Turkish|Polish}
    solve: |
      if any([m.error_points > 10 for m in top(list_mock_tests(), 'taken_on', 3)]): decline('mock_ready')
      register_exam(exam_date_id=e.id, language=lang)
  next_special:
    ask: Book a $t.name drive in my own instructor's next free slot.
    pick: {t: "ref drive_types where id in (2, 3)"}
    solve: book_drive(slot_id=bottom(list_slots(free=True, instructor_id=me.instructor_id), 'day').id, drive_type_id=t.id)
  reschedule:
    ask: I can't make my drive on $d.day. Cancel it and book the same kind in that instructor's first free slot after that day.
    pick: {d: ref drives where status = 'booked'}
    solve: |
      s = bottom([s for s in list_slots(free=True, instructor_id=d.slot.instructor_id) if s.day > d.day], 'day')
      cancel_drive(drive_id=d.id)
      book_drive(slot_id=s.id, drive_type_id=d.drive_type_id)
  round_up:
    ask: Top my account up so that it stands at exactly €$x.
    pick: {x: int 1300..1800 step 50}
    solve: top_up(amount=x - me.balance)
  new_glasses:
    ask: I got glasses and had a new eye test on $day. Put it on file.
    pick: {day: date -9..-1}
    solve: replace_paper(paper_id=one(list_papers(kind='eye_test')).id, issued_on=day)
  specials_cost:
    ask: What will the compulsory special drive lessons that I've neither driven nor booked cost me?
    answer: money
    solve: answer(sum([max(0, r.required_lessons - r.driven - r.booked) * r.price for r in training_record()]))
  mock_average:
    ask: What's my average error score over my last $k mock tests, to one decimal?
    pick: {k: int 3..5 step 2}
    answer: real 1
    solve: answer(round(sum([m.error_points for m in top(list_mock_tests(), 'taken_on', k)]) / k, 1))
