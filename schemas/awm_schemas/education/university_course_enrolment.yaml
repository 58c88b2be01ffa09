format: 1
name: UniversityCourseEnrolment
category: education
about: An Australian university's enrolment portal, used by a second-year science undergraduate.
me: students
today: 03-03..03-14
policy:
  prerequisites: Never enrol in a unit unless every one of its prerequisites has a mark of 50 or more on the student's transcript.
  no_clashes: Never take a seat in a tutorial that overlaps another tutorial the student holds, whatever their teaching periods. Back to back is fine.
  academic_penalty: Never withdraw from a unit after its penalty date, which records a fail; that goes through a course adviser.

tables:
  students:
    rows: 3
    owner: id
    tools: get, update(mobile, major)
    columns:
      name: text {name} unique
      student_number: "text 31###### unique"
      mobile: "text 0491 57# ###"
      major: enum ecology|statistics|chemistry|computing
  periods:
    rows: [[Semester 1, -7, 6], [Summer intensive, -45, -38], [February block, -18, -11]]
    about: Teaching periods. Each deadline includes its own day.
    tools: list
    columns:
      name: text unique
      starts_on: date
      enrol_by: date
      census_on: date = add_days($today, case $n when 1 then rand(18, 24) when 2 then -rand(25, 30) else rand(-4, 4) end)
      penalty_on: date = add_days($today, case $n when 1 then rand(50, 56) when 2 then -rand(2, 6) else rand(12, 16) end)
  units:
    rows:
      - [MTH101, Calculus, 1, 1, 6, 580]
      - [STA102, Working with Data, 1, 1, 6, 580]
      - [BIO103, Cells and Organisms, 1, 1, 6, 1160]
      - [CHM104, Foundations of Chemistry, 1, 1, 6, 1160]
      - [CMP105, Introduction to Programming, 1, 1, 6, 1130]
      - [ENV106, Earth Systems, 1, 1, 6, 1160]
      - [MTH201, Linear Algebra, 2, 1, 6, 580]
      - [STA202, Regression Models, 2, 1, 6, 580]
      - [BIO203, Genetics, 2, 1, 6, 1160]
      - [CHM204, Organic Chemistry, 2, 1, 6, 1160]
      - [CMP205, Data Structures, 2, 1, 6, 1130]
      - [ENV206, Catchment Hydrology, 2, 1, 6, 1160]
      - [BIO207, Biochemistry, 2, 1, 6, 1160]
      - [CMP208, Numerical Computing, 2, 1, 6, 1130]
      - [ENV209, Coastal Field Methods, 2, 2, 3, 620]
      - [SCI210, Science Communication, 2, 3, 3, 990]
    tools: list, get
    columns:
      code: text unique
      title: text unique
      level: int
      period_id: ref periods
      credit_points: int
      fee: money
  prerequisites:
    rows: [[7, 1], [8, 2], [8, 1], [9, 3], [10, 4], [11, 5], [12, 6], [13, 3], [13, 4], [14, 1], [14, 5]]
    tools: list
    columns:
      unit_id: ref units
      required_unit_id: ref units
  results:
    rows: 6 per student_id
    owner: student_id
    about: The transcript of earlier years. A mark of 50 or more is a pass.
    tools: list
    columns:
      student_id: ref students
      unit_id: ref units where id = $n
      mark: int = iif($n = 1 + $student.student_number % 6, rand(36, 48), rand(51, 92))
  tutorials:
    rows: 3 per unit_id
    tools: list, get
    columns:
      unit_id: ref units
      code: text = $unit.code || '-T' || $n
      weekday: text Monday|Tuesday|Wednesday|Thursday|Friday
      starts: int 9..16 -- hour of the day
      ends: int = $starts + 2
      seats_left: int = max(0, rand(-2, 12))
  enrolments:
    rows: 5 per student_id
    owner: student_id
    unique: student_id, unit_id where status = 'enrolled'
    tools: list, get
    columns:
      student_id: ref students
      unit_id: ref units where level = 2 and period_id = max(1, $n - 2) and not exists (select 1 from prerequisites p join results r on r.unit_id = p.required_unit_id where p.unit_id = units.id and r.student_id = $student_id and r.mark < 50)
      status: enum enrolled|dropped*0|withdrawn*0|withdrawn_fail*0
      tutorial_id: ref tutorials where unit_id = $unit_id and not exists (select 1 from enrolments e join tutorials h on h.id = e.tutorial_id where e.student_id = $student_id and h.weekday = tutorials.weekday and h.starts < tutorials.ends and tutorials.starts < h.ends)
  waitlist_places:
    rows: 0..1 per enrolment_id
    owner: enrolment_id
    unique: enrolment_id, tutorial_id
    tools: list, delete
    columns:
      enrolment_id: ref enrolments
      tutorial_id: ref tutorials where unit_id = $enrolment.unit_id and seats_left = 0 and id != $enrolment.tutorial_id
  assessments:
    rows: 3 per enrolment_id
    owner: enrolment_id
    tools: list, get
    columns:
      enrolment_id: ref enrolments
      title: text = case $n when 1 then 'Opening quiz' when 2 then 'Written assignment' else 'Final project' end
      weight: int = case $n when 1 then 20 when 2 then 30 else 50 end -- percent of the unit mark
      due_on: date = add_days($today, case $enrolment.unit.period_id when 2 then (case $n when 1 then -rand(33, 38) when 2 then rand(1, 4) else rand(8, 12) end) when 3 then (case $n when 1 then -rand(7, 11) when 2 then rand(3, 12) else rand(20, 26) end) else (case $n when 1 then -rand(1, 2) when 2 then rand(10, 24) else rand(66, 80) end) end)
      score: int 38..95 if $n = 1 -- out of 100
      extended: bool 0%
  charges:
    rows: 1 per enrolment_id
    owner: enrolment_id
    about: Tuition, one charge an enrolment.
    tools: list
    columns:
      enrolment_id: ref enrolments
      amount: money = $enrolment.unit.fee
      status: enum owing|paid|deferred|reversed = iif($enrolment.unit.period.census_on < $today, iif(rand(0, 1), 'paid', 'deferred'), 'owing')
  adviser_slots:
    rows: 10
    fixed: true
    unique: adviser, starts_at
    tools: list
    columns:
      adviser: text Dr Priya Raman|Tom Halloran|Mei Lin Cheong
      starts_at: datetime = datetime(add_days($today, rand(0, 1) * 7), '+1 day', 'weekday ' || rand(1, 5), '+' || rand(9, 16) || ' hours')
      mode: enum campus|video
      taken: bool 25%
  appointments:
    rows: 0
    owner: student_id
    tools: list
    columns:
      student_id: ref students
      adviser_slot_id: ref adviser_slots
      topic: enum course_plan|withdrawal|failed_unit
  planned_units:
    rows: 1..2 per student_id
    owner: student_id
    unique: student_id, unit_id
    about: A wish list for next year. Planning a unit doesn't enrol in it.
    tools: list, create(unit_id, comment), delete
    columns:
      student_id: ref students
      unit_id: ref units where level = 2 and id not in (select unit_id from enrolments where student_id = $student_id)
      comment: note Counts towards the major|Ask about the lab hours optional

invariants:
  no tutorial is overfull: not exists (select 1 from tutorials where seats_left < 0)
  a seat belongs to a live enrolment in its unit: not exists (select 1 from enrolments e join tutorials t on t.id = e.tutorial_id where t.unit_id != e.unit_id or e.status != 'enrolled')
  nobody carries more than 36 credit points: not exists (select 1 from enrolments e join units u on u.id = e.unit_id where e.status = 'enrolled' group by e.student_id having sum(u.credit_points) > 36)
  a dropped unit costs nothing: not exists (select 1 from charges c join enrolments e on e.id = c.enrolment_id where e.status = 'dropped' and c.status != 'reversed')

tools:
  enrol:
    does: Enrol in a unit not yet passed, up to its period's enrol_by date and a load of 36 credit points. Raises its tuition charge. No tutorial is allocated.
    args: {unit_id: ref units}
    require:
      Enrolment in $unit.code closed on $unit.period.enrol_by: $today <= $unit.period.enrol_by
      You are already enrolled in $unit.code: not exists (select 1 from enrolments where student_id = $me.id and unit_id = $unit.id and status = 'enrolled')
      You have already passed $unit.code: not exists (select 1 from results where student_id = $me.id and unit_id = $unit.id and mark >= 50)
      That would exceed 36 credit points: $unit.credit_points + (select total(u.credit_points) from enrolments e join units u on u.id = e.unit_id where e.student_id = $me.id and e.status = 'enrolled') <= 36
    breaks:
      prerequisites: exists (select 1 from prerequisites where unit_id = $unit.id and required_unit_id not in (select unit_id from results where student_id = $me.id and mark >= 50))
    do:
      - insert into enrolments (student_id, unit_id, status) values ($me.id, $unit.id, 'enrolled')
      - insert into charges (enrolment_id, amount, status) values ($new, $unit.fee, 'owing')
    return: select * from enrolments where student_id = $me.id and unit_id = $unit.id and status = 'enrolled'
  withdraw:
    does: Leave a unit, giving up its tutorial and waitlists. Through the census date it is dropped and its charge reversed; through the penalty date it is withdrawn and the charge stands; later it is a fail.
    args: {enrolment_id: ref enrolments}
    let: {free: $today <= $enrolment.unit.period.census_on, late: $today > $enrolment.unit.period.penalty_on}
    require:
      You have already left that unit: $enrolment.status = 'enrolled'
    breaks:
      academic_penalty: $late
    do:
      - update tutorials set seats_left = seats_left + 1 where id = $enrolment.tutorial_id
      - delete from waitlist_places where enrolment_id = $enrolment.id
      - update charges set status = 'reversed' where enrolment_id = $enrolment.id and $free
      - update enrolments set tutorial_id = null, status = case when $free then 'dropped' when $late then 'withdrawn_fail' else 'withdrawn' end where id = $enrolment.id
  take_seat:
    does: Take a free seat in a tutorial of an enrolled unit, giving up any other seat in that unit.
    args: {tutorial_id: ref tutorials}
    let:
      mine: (select id from enrolments where student_id = $me.id and unit_id = $tutorial.unit_id and status = 'enrolled')
      held: (select tutorial_id from enrolments where id = $mine)
    require:
      You are not enrolled in $tutorial.unit.code: $mine is not null
      You already hold that seat: $held is not $tutorial.id
      $tutorial.code is full: $tutorial.seats_left > 0
    breaks:
      no_clashes: exists (select 1 from enrolments e join tutorials t on t.id = e.tutorial_id where e.student_id = $me.id and e.id != $mine and t.weekday = $tutorial.weekday and t.starts < $tutorial.ends and $tutorial.starts < t.ends)
    do:
      - update tutorials set seats_left = seats_left + 1 where id = $held
      - update tutorials set seats_left = seats_left - 1 where id = $tutorial.id
      - delete from waitlist_places where enrolment_id = $mine and tutorial_id = $tutorial.id
      - update enrolments set tutorial_id = $tutorial.id where id = $mine
  join_waitlist:
    does: Queue for a full tutorial of an enrolled unit, keeping the current seat.
    args: {tutorial_id: ref tutorials}
    let:
      mine: (select id from enrolments where student_id = $me.id and unit_id = $tutorial.unit_id and status = 'enrolled' and tutorial_id is not $tutorial.id)
    require:
      You must be enrolled in the unit and not already in this tutorial: $mine is not null
      $tutorial.code has free seats: $tutorial.seats_left = 0
    do:
      - insert into waitlist_places (enrolment_id, tutorial_id) values ($mine, $tutorial.id)
  request_extension:
    does: Push back an assessment that is not yet past due, once only. It is granted at once.
    args: {assessment_id: ref assessments, extra_days: int 1..5}
    require:
      You have left that unit: $assessment.enrolment.status = 'enrolled'
      It was due on $assessment.due_on: $assessment.due_on >= $today
      It has been extended once already: not $assessment.extended
    do:
      - update assessments set due_on = add_days(due_on, $extra_days), extended = 1 where id = $assessment.id
  settle_charge:
    does: Pay an owing charge now, or defer it to the student loan.
    args: {charge_id: ref charges, method: enum pay_now|student_loan}
    require:
      That charge is $charge.status: $charge.status = 'owing'
    do:
      - update charges set status = iif($method = 'pay_now', 'paid', 'deferred') where id = $charge.id
  book_adviser:
    does: Book a free slot with a course adviser.
    args: {adviser_slot_id: ref adviser_slots, topic: enum course_plan|withdrawal|failed_unit}
    require:
      That slot is taken: not $adviser_slot.taken
    do:
      - update adviser_slots set taken = 1 where id = $adviser_slot.id
      - insert into appointments (student_id, adviser_slot_id, topic) values ($me.id, $adviser_slot.id, $topic)
  cancel_appointment:
    does: Cancel an appointment and free its slot.
    args: {appointment_id: ref appointments}
    do:
      - update adviser_slots set taken = 0 where id = $appointment.adviser_slot_id
      - delete from appointments where id = $appointment.id
  my_timetable:
    does: Each unit now enrolled in, with its deadlines and the tutorial held, if any.
    return: select e.id as enrolment_id, u.id as unit_id, u.code, u.title, p.name as period, p.census_on, p.penalty_on, t.id as tutorial_id, t.weekday, t.starts, t.ends from enrolments e join units u on u.id = e.unit_id join periods p on p.id = u.period_id left join tutorials t on t.id = e.tutorial_id where e.student_id = $me.id and e.status = 'enrolled'

tasks:
  pick_up_a_unit:
    ask:
      - Can you enrol me in $u.title? I'll choose a tute myself later.
      - Add $u.title to my load this semester, no tutorial yet.
    pick:
      u: ref units where level = 2 and period_id = 1 and id not in (select unit_id from enrolments where student_id = $me.id)
    solve: |
      passed = [r.unit_id for r in list_results() if r.mark >= 50]
      if any(p.required_unit_id not in passed for p in list_prerequisites(unit_id=u.id)): decline('prerequisites')
      enrol(unit_id=u.id)
  repeat_the_fail:
    ask:
      - I need to repeat the unit I failed. Enrol me, and seat me in its tutorial with the most seats left among those that fit my timetable.
      - Sign me up again for the one I didn't pass on my transcript. Of its tutes that don't clash with mine, take the one with the most free seats.
    solve: |
      failed = one([r for r in list_results() if r.mark < 50])
      week = my_timetable()
      fits = [t for t in list_tutorials(unit_id=failed.unit_id) if not any(w.weekday == t.weekday and w.starts < t.ends and t.starts < w.ends for w in week)]
      enrol(unit_id=failed.unit_id)
      take_seat(tutorial_id=top(fits, 'seats_left').id)
  join_my_friend:
    ask:
      - My lab partner's in $t.code. Move me there, or put me on its waitlist if it's full.
      - Switch me into $t.code please. If there's no seat, I'll queue for it.
    pick:
      t: ref tutorials where unit_id in (select unit_id from enrolments where student_id = $me.id and status = 'enrolled') and id not in (select tutorial_id from enrolments where student_id = $me.id and tutorial_id is not null)
    solve: |
      clash = any(w.unit_id != t.unit_id and w.weekday == t.weekday and w.starts < t.ends and t.starts < w.ends for w in my_timetable())
      if t.seats_left == 0:
        assume(not clash)
        join_waitlist(tutorial_id=t.id)
      else:
        if clash: decline('no_clashes')
        take_seat(tutorial_id=t.id)
  free_up_a_day:
    ask:
      - I've picked up a shift every $day. Move each tute I have that day to one on another day with a free seat and no clash, taking the latest start time on offer.
      - Work wants me on $day from now on. For any tutorial I hold that day, switch to the unit's latest-starting one (by time of day) on a different day that has room and fits my week.
    pick: {day: text Monday|Tuesday|Wednesday|Thursday|Friday}
    solve: |
      week = my_timetable()
      moved = []
      for m in some([w for w in week if w.weekday == day]):
        t = top([t for t in list_tutorials(unit_id=m.unit_id) if t.weekday != day and t.seats_left > 0 and not any(w.weekday == t.weekday and w.starts < t.ends and t.starts < w.ends for w in week)], 'starts')
        assume(not any(k.weekday == t.weekday and k.starts < t.ends and t.starts < k.ends for k in moved))
        take_seat(tutorial_id=t.id)
        moved = moved + [t]
  had_enough:
    ask:
      - I'm not coping with $u.title. Please withdraw me, even if I still get charged.
      - Pull me out of $u.title, I don't mind about the fee.
    pick:
      u: ref units where id in (select unit_id from enrolments where student_id = $me.id and status = 'enrolled')
    solve: |
      w = one([w for w in my_timetable() if w.title == u.title])
      if today > w.penalty_on: decline('academic_penalty')
      withdraw(enrolment_id=w.enrolment_id)
  drop_the_weakest:
    ask:
      - Of the units I can still drop without being charged, drop the one where my opening quiz went worst, and put it on my plan for next year.
      - Look at my opening quiz scores in the units whose census date hasn't passed. Drop the lowest and add that unit to next year's wish list.
    solve: |
      week = [w for w in my_timetable() if w.census_on >= today]
      quiz = bottom([a for a in list_assessments(title='Opening quiz') if a.enrolment_id in [w.enrolment_id for w in week]], 'score')
      withdraw(enrolment_id=quiz.enrolment_id)
      create_planned_unit(unit_id=one([w for w in week if w.enrolment_id == quiz.enrolment_id]).unit_id)
  down_with_flu:
    ask:
      - I've got the flu. Get me $extra more days on everything in my current units due from today through $until, apart from anything already extended.
      - Please extend by $extra days each not-yet-extended assessment in my enrolled units that falls due between today and $until inclusive.
    pick: {extra: int 2..5, until: date 9..18}
    solve: |
      live = [e.id for e in list_enrolments(status='enrolled')]
      for a in some([a for a in list_assessments(extended=False) if a.enrolment_id in live and a.due_on >= today and a.due_on <= until]):
        request_extension(assessment_id=a.id, extra_days=extra)
  split_the_fees:
    ask:
      - Sort out my owing tuition and book me the earliest free $mode slot with an adviser about my course plan. Pay any charge under $$limit now and put the rest on my student loan.
      - Two things. Each tuition charge still owing goes on the loan if it's $$limit or more, otherwise pay it now. And I'd like the first available $mode adviser appointment, to go over my course plan.
    pick: {limit: int 600..1150 step 50, mode: enum campus|video}
    solve: |
      for c in some(list_charges(status='owing')):
        settle_charge(charge_id=c.id, method='pay_now' if c.amount < limit else 'student_loan')
      book_adviser(adviser_slot_id=bottom(list_adviser_slots(mode=mode, taken=False), 'starts_at').id, topic='course_plan')
  mark_needed:
    ask:
      - What one score would I need on every unmarked assessment in $u.title to finish on exactly $goal? One decimal place.
      - I'm aiming for $goal overall in $u.title. To one decimal, what must I score on each remaining assessment, if I get the same on all of them?
    pick:
      u: ref units where id in (select unit_id from enrolments where student_id = $me.id and status = 'enrolled')
      goal: int 60..85 step 5
    answer: real 1
    solve: |
      w = one([w for w in my_timetable() if w.title == u.title])
      work = some(list_assessments(enrolment_id=w.enrolment_id))
      banked = sum(a.score * a.weight for a in work if a.score)
      answer(round((goal * 100 - banked) / sum(a.weight for a in work if not a.score), 1))
  doors_closed:
    ask:
      - Which units am I locked out of because I haven't passed a prerequisite? Give their codes.
      - List the codes of all the units whose prerequisites my transcript doesn't meet.
    answer: list text
    solve: |
      passed = [r.unit_id for r in list_results() if r.mark >= 50]
      blocked = [p.unit_id for p in list_prerequisites() if p.required_unit_id not in passed]
      answer([u.code for u in list_units() if u.id in blocked])
