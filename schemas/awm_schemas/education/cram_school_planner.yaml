name: CramSchoolPlanner
category: education
about: The student app of Saebyeokbit Academy, a hagwon in Daechi-dong, Seoul, where a high school student sits level tests, moves between streamed classes and reserves study booths. Fees are in won.
me: students
today: 09-05..10-25
policy:
  stream_cutoff: Never enrol in or transfer to a class whose cut-off is above the student's most recent marked level test score in that subject.
  booth_penalty: Never reserve a premium booth while the student's uncleared penalty points total 5 or more.
tables:
  students:
    rows: [[Kim Seo-yeon], [Park Ji-ho], [Choi Min-jun]]
    owner: id
    tools: get, update(phone, parent_phone)
    columns:
      name: text unique
      phone: "text 010-####-####"
      parent_phone: "text 010-####-####"
      booth_hours: int 36..50 -- prepaid hours left
  subjects:
    rows: [[Maths], [English], [Korean], [Physics]]
    tools: list, get
    columns: {name: text unique}
  teachers:
    rows: [[Han Do-yun, 1], [Seo Eun-bi, 2], [Oh Tae-sik, 3], [Lim Ha-neul, 4]]
    tools: list, get
    columns: {name: text unique, subject_id: ref subjects}
  courses:
    rows: [[Maths Foundation, 1, 0], [Maths Advanced, 1, 65], [Maths Summit, 1, 85], [English Foundation, 2, 0], [English Advanced, 2, 70], [English Summit, 2, 88], [Korean Foundation, 3, 0], [Korean Advanced, 3, 68], [Korean Summit, 3, 86], [Physics Foundation, 4, 0], [Physics Advanced, 4, 66], [Physics Summit, 4, 82]]
    about: The streamed classes.
    tools: list, get
    columns:
      name: text unique
      subject_id: ref subjects
      cutoff: int -- level test score out of 100
      teacher_id: ref teachers = $subject_id
      evening: enum monday|tuesday|wednesday|thursday = case $subject_id when 1 then 'monday' when 2 then 'tuesday' when 3 then 'wednesday' else 'thursday' end
      monthly_fee: int = 280000 + 40000 * (($n - 1) % 3) + 10000 * rand(0, 3)
      seats_left: int 1..6
  sittings:
    rows: 20
    fixed: true
    about: Saturday level tests.
    tools: list, get
    columns:
      subject_id: ref subjects = ($n - 1) % 4 + 1
      held_on: date = date($today, '+1 day', 'weekday 6', (21 * (($n - 1) / 4) - 42) || ' days')
      seats_left: int 0..5
  test_entries:
    rows: 8 per student_id
    owner: student_id
    tools: list
    columns:
      student_id: ref students
      sitting_id: ref sittings = $n
      subject_id: ref subjects = $sitting.subject_id
      held_on: date = $sitting.held_on
      score: int 58..95 -- null until marked
  enrolments:
    rows: 3 per student_id
    owner: student_id
    tools: list, get
    columns:
      student_id: ref students
      subject_id: ref subjects = $n
      course_id: ref courses where subject_id = $subject_id and cutoff <= (select score from test_entries where student_id = $student_id and sitting_id = $subject_id)
      status: enum active|withdrawn*0
  lessons:
    rows: 4 per enrolment_id
    owner: enrolment_id
    about: The student's attendance record.
    tools: list, get
    columns:
      enrolment_id: ref enrolments
      held_on: date = date($today, 'weekday ' || $enrolment.subject_id, (-7 * $n) || ' days')
      attendance: enum present*4|late|absent*2
      makeup: enum video|clinic = null
  invoices:
    rows: 2 per enrolment_id
    owner: enrolment_id
    tools: list, get
    columns:
      enrolment_id: ref enrolments
      month: text = strftime('%Y-%m', date($today, 'start of month', '+' || ($n - 1) || ' months'))
      amount: int = $enrolment.course.monthly_fee
      status: enum paid|unpaid|sent_to_parent|void = case $n when 1 then 'paid' else 'unpaid' end
  booths:
    rows: [[A1, standard], [A2, standard], [A3, standard], [A4, standard], [P1, premium], [P2, premium], [P3, premium]]
    tools: list, get
    columns: {code: text unique, kind: enum standard|premium}
  reservations:
    rows: 6..7 per student_id
    owner: student_id
    tools: list, get
    columns:
      student_id: ref students
      day: date = add_days($today, $n)
      booth_id: ref booths where kind = 'standard' and id not in (select booth_id from reservations where day = $day)
      from_hour: int 16..17
      to_hour: int = $from_hour + rand(1, 2)
      status: enum reserved|cancelled*0
  penalties:
    rows: 2..4 per student_id
    owner: student_id
    tools: list
    columns:
      student_id: ref students
      reason: enum phone_in_booth|missed_homework|failed_vocabulary_quiz
      points: int = case $reason when 'phone_in_booth' then 3 when 'missed_homework' then 2 else 1 end
      given_on: date -30..-1
      cleared: bool 20%
  shuttle_stops:
    rows: [[Hanti Station, "22:10"], [Dogok Station, "22:15"], [Gaepo Park, "22:25"], [Jamsil Saenae, "22:35"]]
    tools: list
    columns: {name: text unique, drop_off: text}
  shuttle_seats:
    rows: 3 per student_id
    owner: student_id
    unique: student_id, evening
    tools: list, create(evening, shuttle_stop_id), update(shuttle_stop_id), delete
    columns:
      student_id: ref students
      evening: enum monday|tuesday|wednesday|thursday = case $n when 1 then 'monday' when 2 then 'tuesday' else 'wednesday' end
      shuttle_stop_id: ref shuttle_stops = $student_id
invariants:
  one active class a subject: not exists (select 1 from enrolments where status = 'active' group by student_id, subject_id having count(*) > 1)
  booth hours are never negative: not exists (select 1 from students where booth_hours < 0)
  booths are never double booked: not exists (select 1 from reservations a join reservations b on a.id < b.id and a.booth_id = b.booth_id and a.day = b.day and a.from_hour < b.to_hour and b.from_hour < a.to_hour where a.status = 'reserved' and b.status = 'reserved')
tools:
  enter_test:
    does: Take a seat at a future level test.
    args: {sitting_id: ref sittings}
    require:
      That sitting is past or full: $sitting.held_on > $today and $sitting.seats_left > 0
      Already entered: not exists (select 1 from test_entries where student_id = $me.id and sitting_id = $sitting.id)
    do:
      - update sittings set seats_left = seats_left - 1 where id = $sitting.id
      - insert into test_entries (student_id, sitting_id, subject_id, held_on) values ($me.id, $sitting.id, $sitting.subject_id, $sitting.held_on)
  enrol:
    does: Join a class in a subject not yet taken. Next month's fee is invoiced.
    args: {course_id: ref courses}
    require:
      That class is full: $course.seats_left > 0
      Already taking that subject, so transfer instead: not exists (select 1 from enrolments where student_id = $me.id and subject_id = $course.subject_id and status = 'active')
    breaks:
      stream_cutoff: $course.cutoff > (select score from test_entries where student_id = $me.id and subject_id = $course.subject_id and score is not null order by held_on desc limit 1)
    do:
      - update courses set seats_left = seats_left - 1 where id = $course.id
      - insert into enrolments (student_id, subject_id, course_id, status) values ($me.id, $course.subject_id, $course.id, 'active')
      - insert into invoices (enrolment_id, month, amount, status) values ($new, strftime('%Y-%m', date($today, 'start of month', '+1 month')), $course.monthly_fee, 'unpaid')
  transfer_stream:
    does: Move an enrolment to another class of the same subject. Invoices not yet paid take the new fee.
    args: {enrolment_id: ref enrolments, course_id: ref courses}
    require:
      Pick another class of the same subject: $course.subject_id = $enrolment.subject_id and $course.id != $enrolment.course_id
      That enrolment has ended: $enrolment.status = 'active'
      That class is full: $course.seats_left > 0
    breaks:
      stream_cutoff: $course.cutoff > (select score from test_entries where student_id = $me.id and subject_id = $course.subject_id and score is not null order by held_on desc limit 1)
    do:
      - update courses set seats_left = seats_left + (id = $enrolment.course_id) - (id = $course.id) where subject_id = $course.subject_id
      - update invoices set amount = $course.monthly_fee where enrolment_id = $enrolment.id and status in ('unpaid', 'sent_to_parent')
      - update enrolments set course_id = $course.id where id = $enrolment.id
  withdraw:
    does: Leave a class and void its invoices not yet paid. Shuttle seats are not touched.
    args: {enrolment_id: ref enrolments}
    require:
      That enrolment has ended: $enrolment.status = 'active'
    do:
      - update courses set seats_left = seats_left + 1 where id = $enrolment.course_id
      - update invoices set status = 'void' where enrolment_id = $enrolment.id and status != 'paid'
      - update enrolments set status = 'withdrawn' where id = $enrolment.id
  request_makeup:
    does: Ask for the recording of a missed lesson, or a clinic with the teaching assistant.
    args: {lesson_id: ref lessons, format: enum video|clinic}
    require:
      Make-ups are given once, for absences only: $lesson.attendance = 'absent' and $lesson.makeup is null
    do:
      - update lessons set makeup = $format where id = $lesson.id
  send_invoice_to_parent:
    does: Text a payment link for an unpaid invoice to the parent's phone.
    args: {invoice_id: ref invoices}
    require:
      That invoice is $invoice.status: $invoice.status = 'unpaid'
    do:
      - update invoices set status = 'sent_to_parent' where id = $invoice.id
  free_booths:
    does: Booths free on a day between two hours of the 24-hour clock.
    args: {day: date, from_hour: int 9..21, to_hour: int 10..22}
    return: select * from booths b where not exists (select 1 from reservations where booth_id = b.id and day = $day and status = 'reserved' and from_hour < $to_hour and to_hour > $from_hour)
  reserve_booth:
    does: Reserve a booth. Each hour costs one prepaid hour, or two in a premium booth.
    args: {booth_id: ref booths, day: date, from_hour: int 9..21, to_hour: int 10..22}
    let: {cost: ($to_hour - $from_hour) * (1 + ($booth.kind = 'premium'))}
    require:
      Give a valid time from today on: $day >= $today and $to_hour > $from_hour
      The booth or the student is booked then: not exists (select 1 from reservations where (booth_id = $booth.id or student_id = $me.id) and day = $day and status = 'reserved' and from_hour < $to_hour and to_hour > $from_hour)
      Not enough prepaid hours: $me.booth_hours >= $cost
    breaks:
      booth_penalty: $booth.kind = 'premium' and (select coalesce(sum(points), 0) from penalties where student_id = $me.id and not cleared) >= 5
    do:
      - update students set booth_hours = booth_hours - $cost where id = $me.id
      - insert into reservations (student_id, day, booth_id, from_hour, to_hour, status) values ($me.id, $day, $booth.id, $from_hour, $to_hour, 'reserved')
  cancel_reservation:
    does: Cancel a booth and get its prepaid hours back.
    args: {reservation_id: ref reservations}
    require:
      It is cancelled already: $reservation.status = 'reserved'
    do:
      - update students set booth_hours = booth_hours + ($reservation.to_hour - $reservation.from_hour) * (1 + ($reservation.booth.kind = 'premium')) where id = $me.id
      - update reservations set status = 'cancelled' where id = $reservation.id
tasks:
  move_up:
    ask:
      - Move me into $c.name.
      - My friends are all in $c.name. Can you switch me to it?
    pick: {c: "ref courses where subject_id < 4 and cutoff > 0 and id not in (select course_id from enrolments where student_id = $me.id)"}
    solve: |
      if top([t for t in list_test_entries(subject_id=c.subject_id) if t.score], 'held_on').score < c.cutoff: decline('stream_cutoff')
      transfer_stream(enrolment_id=one(list_enrolments(subject_id=c.subject_id, status='active')).id, course_id=c.id)
  add_physics:
    ask: Enrol me in the highest Physics stream my latest level test allows, and get me a shuttle seat to $s.name on that class's evening.
    pick: {s: ref shuttle_stops}
    solve: |
      sub = one(list_subjects(name='Physics'))
      t = top([t for t in list_test_entries(subject_id=sub.id) if t.score], 'held_on')
      c = top([c for c in list_courses(subject_id=sub.id) if c.cutoff <= t.score], 'cutoff')
      enrol(course_id=c.id)
      create_shuttle_seat(evening=c.evening, shuttle_stop_id=s.id)
  premium_booth:
    ask:
      - Reserve booth $b.code on $d from $h:00 to 22:00.
      - I need $b.code for cramming on $d, $h:00 until 22:00.
    pick: {b: ref booths where kind = 'premium', d: date 1..10, h: int 19..20}
    solve: |
      if sum(p.points for p in list_penalties(cleared=False)) >= 5: decline('booth_penalty')
      reserve_booth(booth_id=b.id, day=d, from_hour=h, to_hour=22)
  exam_week:
    ask: Midterms are coming. Book me booth $b.code from $h:00 to 22:00 for seven days running, starting $d.
    pick: {b: ref booths where kind = 'standard', d: date 9..16, h: int 19..20}
    solve: |
      for i in range(7): reserve_booth(booth_id=b.id, day=add_days(d, i), from_hour=h, to_hour=22)
  flu:
    ask:
      - I've got the flu. Cancel all my booth reservations up to and including $d.
      - The doctor says to stay home until after $d. Drop every booth I hold through that day.
    pick: {d: date 6..8}
    solve: |
      for r in some([r for r in list_reservations(status='reserved') if r.day <= d]): cancel_reservation(reservation_id=r.id)
  catch_up:
    ask: Request a $f make-up for every lesson I was absent from that doesn't have one yet.
    pick: {f: enum video|clinic}
    solve: |
      for l in some([l for l in list_lessons(attendance='absent') if not l.makeup]): request_makeup(lesson_id=l.id, format=f)
  retest:
    ask: In whichever subject my latest level test score was lowest, enter me for the next sitting that has a seat.
    solve: |
      ts = [t for t in list_test_entries() if t.score]
      latest = [top([t for t in ts if t.subject_id == i], 'held_on') for i in set([t.subject_id for t in ts])]
      low = bottom(latest, 'score')
      enter_test(sitting_id=bottom([s for s in list_sittings(subject_id=low.subject_id) if s.held_on > today and s.seats_left > 0], 'held_on').id)
  drop_subject:
    ask: I'm getting a private tutor for $s.name. Withdraw me from that class, give up my shuttle seat on its evening, and text Mum the unpaid invoices for my other classes.
    pick: {s: ref subjects where id < 4}
    solve: |
      e = one(list_enrolments(subject_id=s.id, status='active'))
      evening = e.course.evening
      withdraw(enrolment_id=e.id)
      delete_shuttle_seat(shuttle_seat_id=one(list_shuttle_seats(evening=evening)).id)
      for i in list_invoices(status='unpaid'): send_invoice_to_parent(invoice_id=i.id)
  moved_house:
    ask: We've moved. Change all my shuttle rides to drop me at $s.name.
    pick: {s: ref shuttle_stops where id > 1}
    solve: |
      for x in list_shuttle_seats(): update_shuttle_seat(shuttle_seat_id=x.id, shuttle_stop_id=s.id)
  gap:
    ask: How many points short of the $c.name cut-off was my latest level test in that subject?
    pick: {c: ref courses where cutoff > 80}
    answer: int
    solve: |
      gap = c.cutoff - top([t for t in list_test_entries(subject_id=c.subject_id) if t.score], 'held_on').score
      assume(gap > 0)
      answer(gap)
  tuition:
    ask: How many won of tuition are invoiced to me and not yet paid?
    answer: int
    solve: answer(sum(i.amount for i in list_invoices() if i.status in ['unpaid', 'sent_to_parent']))
