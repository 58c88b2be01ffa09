name: ApprenticeshipLogbook
category: education
about: The training platform of a Swiss engineering works, used by a workplace trainer (Berufsbildner) who signs off polymechanic apprentices' competencies, plans department rotations and keeps their vocational school days free.
me: trainers
today: 09-08..11-10
policy:
  school_days: Never schedule a work assignment on a weekday when the apprentice's class has vocational school.
  evidence: Don't sign off a competency unless the apprentice has an approved logbook entry for it.
  hazardous_work: Don't plan a rotation into a hazardous department for an apprentice who has had no safety briefing for that department.
tables:
  trainers:
    rows: 3
    owner: id
    public: true
    tools: list
    columns: {name: text Reto Amstutz|Corinne Bühler|Urs Zgraggen|Mirjam Hodel unique}
  classes:
    rows: [[PM1a, 1], [PM2a, 2], [PM3a, 3]]
    singular: class
    tools: list, get
    columns: {name: text unique, year: int}
  school_days:
    rows: [[1, monday], [1, tuesday], [2, wednesday], [2, thursday], [3, friday]]
    tools: list
    columns: {class_id: ref classes, weekday: enum monday|tuesday|wednesday|thursday|friday}
  apprentices:
    rows: [[Noah Imhof], [Lea Stalder], [Luca Bernasconi], [Elin Wyss], [Arben Krasniqi], [Jonas Furrer], [Mia Odermatt], [Nico Schürch], [Sara Pereira], [Timo Gisler], [Alina Kälin], [Levin Roos]]
    tools: list, get, update(trainer_id)
    columns: {name: text unique, class_id: ref classes = 1 + $n % 3, trainer_id: ref trainers, holiday_days: int 8..22 -- left this year}
  departments:
    rows: [[Turning, false], [Milling, false], [Assembly, false], [Metrology, false], [Welding, true], [Heat treatment, true]]
    tools: list, get
    columns: {name: text unique, hazardous: bool, places: int 4..5}
  competencies:
    rows: [[Manual machining, 3], [Conventional turning, 1], [CNC milling, 2], [Measuring and testing, 4], [Assembling units, 3], [Joining parts, 5]]
    tools: list, get
    columns: {name: text unique, department_id: ref departments}
  entries:
    rows: 3..4 per apprentice_id
    unique: apprentice_id, competency_id
    about: Learning documentation written by apprentices.
    tools: list, get
    columns:
      apprentice_id: ref apprentices
      competency_id: ref competencies
      written_on: date -30..-1
      words: int 80..600 step 10
      status: enum submitted|approved|returned*0
      feedback: note = null
  signoffs:
    rows: 0
    unique: apprentice_id, competency_id
    tools: list, delete
    columns: {apprentice_id: ref apprentices, competency_id: ref competencies, trainer_id: ref trainers, level: enum guided|independent, signed_on: date}
  briefings:
    rows: 14
    fixed: true
    unique: apprentice_id, department_id
    tools: list, create(apprentice_id, department_id, given_on=today)
    columns: {apprentice_id: ref apprentices, department_id: ref departments where hazardous, given_on: date -30..-3}
  rotations:
    rows: 1 per apprentice_id
    tools: list, get, delete
    columns:
      apprentice_id: ref apprentices
      department_id: ref departments = 1 + $apprentice_id % 4
      starts_on: date = date($today, 'weekday 1', '-' || (7 * rand(2, 4)) || ' days')
      ends_on: date = add_days($starts_on, 7 * rand(8, 12) - 3)
  assignments:
    rows: 6
    unique: apprentice_id, on_date
    tools: list, delete
    columns:
      apprentice_id: ref apprentices
      on_date: date = date($today, 'weekday 1', '+' || (21 + case $apprentice.class_id when 1 then 3 else 0 end) || ' days')
      title: text Stocktake|Machine maintenance|Taster day host
  grades:
    rows: 3 per apprentice_id
    about: Last semester's school marks, from 1 to 6. 4 is a pass.
    tools: list
    columns:
      apprentice_id: ref apprentices where class_id > 1
      subject: text = case $n when 1 then 'Technical basics' when 2 then 'Drawing' else 'General education' end
      mark: real = rand(7, 12) / 2.0
  courses:
    rows: [[Turning techniques], [CNC programming], [Pneumatics]]
    about: Inter-company courses (üK).
    tools: list, get
    columns: {name: text unique, starts_on: "date = date($today, 'weekday 1', '+' || (70 + 14 * $n) || ' days')", fee: money 480..960 step 60, seats: int 8..12}
  enrolments:
    rows: 5
    fixed: true
    unique: apprentice_id, course_id
    tools: list, delete
    columns: {apprentice_id: ref apprentices, course_id: ref courses}
  reviews:
    rows: 0
    about: Planned training report meetings.
    tools: list, create(apprentice_id, on_date), update(on_date), delete
    columns: {apprentice_id: ref apprentices, on_date: date}
invariants:
  rotations never overlap: not exists (select 1 from rotations a join rotations b on a.id < b.id and a.apprentice_id = b.apprentice_id where a.starts_on <= b.ends_on and b.starts_on <= a.ends_on)
  holiday is never overdrawn: not exists (select 1 from apprentices where holiday_days < 0)
  courses are not overfilled: not exists (select 1 from courses c where seats < (select count(*) from enrolments where course_id = c.id))
tools:
  review_entry:
    does: Approve a submitted logbook entry or return it for rework.
    args: {entry_id: ref entries, outcome: enum approved|returned, feedback: note optional}
    require:
      The entry is $entry.status: $entry.status = 'submitted'
    do:
      - update entries set status = $outcome, feedback = $feedback where id = $entry.id
  sign_competency:
    does: Sign off a competency for an apprentice at a level.
    args: {apprentice_id: ref apprentices, competency_id: ref competencies, level: enum guided|independent}
    breaks:
      evidence: not exists (select 1 from entries where apprentice_id = $apprentice.id and competency_id = $competency.id and status = 'approved')
    do:
      - insert into signoffs (apprentice_id, competency_id, trainer_id, level, signed_on) values ($apprentice.id, $competency.id, $me.id, $level, $today)
  plan_rotation:
    does: Plan a rotation from a Monday for whole weeks, ending on the last Friday.
    args: {apprentice_id: ref apprentices, department_id: ref departments, starts_on: date, weeks: int 1..26}
    let:
      ends: add_days($starts_on, 7 * $weeks - 3)
    require:
      Rotations start on a Monday: strftime('%w', $starts_on) = '1'
      It overlaps another of their rotations: not exists (select 1 from rotations where apprentice_id = $apprentice.id and starts_on <= $ends and ends_on >= $starts_on)
      $department.name has no place then: (select count(*) from rotations where department_id = $department.id and starts_on <= $ends and ends_on >= $starts_on) < $department.places
    breaks:
      hazardous_work: $department.hazardous and not exists (select 1 from briefings where apprentice_id = $apprentice.id and department_id = $department.id)
    do:
      - insert into rotations (apprentice_id, department_id, starts_on, ends_on) values ($apprentice.id, $department.id, $starts_on, $ends)
  extend_rotation:
    does: Add weeks to a rotation.
    args: {rotation_id: ref rotations, weeks: int 1..12}
    require:
      It would run into their next rotation: not exists (select 1 from rotations where apprentice_id = $rotation.apprentice_id and starts_on > $rotation.starts_on and starts_on <= add_days($rotation.ends_on, 7 * $weeks))
    do:
      - update rotations set ends_on = add_days(ends_on, 7 * $weeks) where id = $rotation.id
  schedule_assignment:
    does: Give an apprentice a full-day work assignment.
    args: {apprentice_id: ref apprentices, on_date: date, title: text}
    breaks:
      school_days: exists (select 1 from school_days where class_id = $apprentice.class_id and weekday = case strftime('%w', $on_date) when '1' then 'monday' when '2' then 'tuesday' when '3' then 'wednesday' when '4' then 'thursday' when '5' then 'friday' end)
    do:
      - insert into assignments (apprentice_id, on_date, title) values ($apprentice.id, $on_date, $title)
  enrol_course:
    does: Enrol an apprentice on an inter-company course with a free seat.
    args: {apprentice_id: ref apprentices, course_id: ref courses}
    require:
      The course is full: (select count(*) from enrolments where course_id = $course.id) < $course.seats
    do:
      - insert into enrolments (apprentice_id, course_id) values ($apprentice.id, $course.id)
  deduct_holiday:
    does: Take days off an apprentice's holiday balance.
    args: {apprentice_id: ref apprentices, days: int 1..25}
    require:
      Only $apprentice.holiday_days days are left: $days <= $apprentice.holiday_days
    do:
      - update apprentices set holiday_days = holiday_days - $days where id = $apprentice.id
  school_averages:
    does: Each apprentice's mean school mark, for those who have marks.
    return: select a.id as apprentice_id, a.name, round(avg(g.mark), 2) as average from apprentices a join grades g on g.apprentice_id = a.id group by a.id
tasks:
  day_job:
    ask: ['Put $a.name down for "$t" on $w, $d.', 'I need $a.name for a full day on $w, $d. Call the assignment "$t".']
    pick:
      a: ref apprentices
      t: text Trade fair stand|Fixture build|Customer visit
      k: int 0..4
      d: date = date($today, 'weekday 1', '+' || (7 + $k) || ' days')
      w: text = case $k when 0 then 'Monday' when 1 then 'Tuesday' when 2 then 'Wednesday' when 3 then 'Thursday' else 'Friday' end
    solve: |
      names = {'monday': 'Monday', 'tuesday': 'Tuesday', 'wednesday': 'Wednesday', 'thursday': 'Thursday', 'friday': 'Friday'}
      if any(names[s.weekday] == w for s in list_school_days(class_id=a.class_id)): decline('school_days')
      schedule_assignment(apprentice_id=a.id, on_date=d, title=t)
  sign_one:
    ask: [Sign off $c.name for $a.name at the $l level., $a.name did well today. Mark $c.name as achieved at $l level.]
    pick: {a: ref apprentices, c: ref competencies where id in (select competency_id from entries where apprentice_id = $a.id), l: enum guided|independent}
    solve: |
      if not list_entries(apprentice_id=a.id, competency_id=c.id, status='approved'): decline('evidence')
      sign_competency(apprentice_id=a.id, competency_id=c.id, level=l)
  next_rotation:
    ask: Plan $n weeks in $d.name for $a.name, from the Monday after their current rotation ends.
    pick: {a: ref apprentices, d: ref departments where hazardous, n: int 4..8}
    solve: |
      if d.hazardous and not list_briefings(apprentice_id=a.id, department_id=d.id): decline('hazardous_work')
      plan_rotation(apprentice_id=a.id, department_id=d.id, starts_on=add_days(one([r for r in list_rotations(apprentice_id=a.id) if r.starts_on <= today]).ends_on, 3), weeks=n)
  marking:
    ask: Clear the submitted logbook entries from class $c.name. Return any under $w words and approve the rest.
    pick: {c: ref classes, w: int 200..300 step 50}
    solve: |
      ids = [a.id for a in list_apprentices(class_id=c.id)]
      for e in some([e for e in list_entries(status='submitted') if e.apprentice_id in ids]): review_entry(entry_id=e.id, outcome='returned' if e.words < w else 'approved')
  catch_up:
    ask: Approve whatever $a.name has submitted in the logbook, then sign off at $l level every competency they have an approved entry for.
    pick: {a: ref apprentices, l: enum guided|independent}
    solve: |
      for e in list_entries(apprentice_id=a.id):
        if e.status == 'submitted': review_entry(entry_id=e.id, outcome='approved')
        if e.status != 'returned': sign_competency(apprentice_id=a.id, competency_id=e.competency_id, level=l)
  course_block:
    ask: Enrol all second- and third-year apprentices on the $c.name course, if they aren't on it yet.
    pick: {c: ref courses}
    solve: |
      ks = [k.id for k in list_classes() if k.year > 1]
      on = [e.apprentice_id for e in list_enrolments(course_id=c.id)]
      for a in list_apprentices():
        if a.class_id in ks and a.id not in on: enrol_course(apprentice_id=a.id, course_id=c.id)
  weakest:
    ask: Plan a training report meeting on $d with the apprentice whose school average is lowest, and make me their trainer if I'm not already.
    pick: {d: "date = date($today, 'weekday 1', '+' || (7 * rand(1, 3)) || ' days')"}
    solve: |
      a = bottom(school_averages(), 'average')
      create_review(apprentice_id=a.apprentice_id, on_date=d)
      update_apprentice(apprentice_id=a.apprentice_id, trainer_id=me.id)
  keep_on:
    ask: $d.name has a big order on. Extend everyone currently rotating there by $n weeks.
    pick: {d: ref departments where not hazardous, n: int 2..4}
    solve: |
      for r in some([r for r in list_rotations(department_id=d.id) if r.starts_on <= today]): extend_rotation(rotation_id=r.id, weeks=n)
  holiday:
    ask: $a.name took $n days off. Deduct them and tell me how many holiday days remain.
    pick: {a: ref apprentices, n: int 2..5}
    answer: int
    solve: answer(deduct_holiday(apprentice_id=a.id, days=n).holiday_days)
  course_costs:
    ask: What do all our inter-company course enrolments cost together, in francs?
    answer: money
    solve: |
      cs = list_courses()
      answer(sum(one([c for c in cs if c.id == e.course_id]).fee for e in list_enrolments()))
