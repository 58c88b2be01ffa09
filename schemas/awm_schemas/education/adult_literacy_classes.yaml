name: AdultLiteracyClasses
category: education
about: The records of an EJA adult education centre in Recife, Brazil, used by its coordinator for rolling intake, level assessments and monthly attendance stipends in reais.
me: staff
today: 08-10..10-25
policy:
  minors_by_day: Never place a learner who is under 18 in an evening class.
  promotion_mark: Promote a learner only if their most recent assessment scored 60 or more.
  medical_proof: Excuse an absence on medical grounds only if a medical certificate on file for that learner covers the day.
tables:
  staff:
    singular: staff_member
    rows: [[Luciana Tavares, coordinator], [Edson Barreto, teacher], [Marta Queiroz, teacher], [Ivone Sampaio, teacher], [Caio Meireles, teacher]]
    tools: list
    columns: {name: text unique, role: enum coordinator|teacher}
  levels:
    rows: [[Alfabetização, 1, 220], [Pós-alfabetização, 2, 200], [Consolidação, 3, 180]]
    tools: list
    columns: {name: text unique, stage: int, stipend: money -- full monthly stipend}
  rooms:
    rows: [[Sala Mangue, 14], [Sala Frevo, 12], [Sala Cordel, 15]]
    tools: list
    columns: {name: text unique, seats: int}
  classes:
    singular: class
    rows: [[1M, 1, morning, 1, 2], [1N, 1, evening, 1, 3], [2M, 2, morning, 2, 4], [2N, 2, evening, 2, 5], [3M, 3, morning, 3, 3], [3N, 3, evening, 3, 2]]
    tools: list, get, update(teacher_id)
    columns: {code: text unique, level_id: ref levels, shift: enum morning|evening, room_id: ref rooms, teacher_id: ref staff}
  learners:
    rows: 32
    fixed: true
    tools: list, get, update(phone, pix_key)
    columns:
      name: text Severina Lopes|José Arruda|Maria do Carmo Lins|Cícero Batista|Josefa Nunes|Raimundo Paz|Edileuza Rocha|Antônio Bezerra|Francisca Melo|Damião Freire|Luzia Campos|Geraldo Pontes|Rosilda Farias|Wellington Cruz|Jaciara Brito|Manoel Teles|Quitéria Ramos|Ednaldo Prado|Cleide Moura|Ronaldo Vidal|Ivanete Sales|Kauã Leite|Taís Galvão|Jailson Neves|Marlene Dantas|Valdir Coelho|Socorro Maia|Genival Pires|Adriana Lira|Nilton Cabral|Zuleide Fontes|Davi Peixoto|Célia Aragão|Osmar Viana unique
      age: int = case when $n % 4 = 0 then rand(15, 17) else rand(19, 67) end
      phone: "text (81) 9####-####"
      pix_key: "text 819######## optional"
      status: enum waiting|enrolled|left = case when $n <= 22 then 'enrolled' else 'waiting' end
      applied_on: date = add_days($today, case when $status = 'enrolled' then -rand(110, 170) else -rand(8, 25) end)
      class_id: ref classes where ($age >= 18 or shift = 'morning') and (select count(*) from learners l where l.class_id = classes.id) < 6 if $status = 'enrolled'
  assessments:
    rows: 1..2 per learner_id
    tools: list
    columns:
      learner_id: ref learners where status = 'enrolled' or id % 5 > 0
      taken_on: date = date(add_days($today, -7 * $n), 'weekday 3', '-7 days')
      score: int 22..96
  placement_tests:
    rows: 1 per learner_id
    tools: list
    columns:
      learner_id: ref learners where status = 'waiting'
      score: int 5..92
  lessons:
    about: Lessons of the current fortnight whose register has been taken.
    rows: 3 per class_id
    tools: list
    columns:
      class_id: ref classes
      held_on: date = date($today, 'weekday 1', '-14 days', '+' || (2 * ($n - 1)) || ' days')
      topic: text Reading a bus timetable|Syllable families|Writing a shopping list|Making change|Medicine labels|Filling in a form
  absences:
    rows: 18
    fixed: true
    unique: learner_id, lesson_id
    tools: list
    columns:
      learner_id: ref learners where status = 'enrolled'
      lesson_id: ref lessons where class_id = $learner.class_id
      excuse: enum none|medical|work|family = 'none'
  certificates:
    about: Medical certificates (atestados); both end dates are covered.
    rows: 1 per learner_id
    tools: list, create(learner_id, from_on, to_on)
    create:
      require:
        A certificate cannot end before it starts: $to_on >= $from_on
    columns:
      learner_id: ref learners where id in (select learner_id from absences) and id % 4 > 0
      from_on: date = (select min(s.held_on) from absences a join lessons s on s.id = a.lesson_id where a.learner_id = $learner_id)
      to_on: date = add_days($from_on, rand(0, 2))
  stipends:
    about: Last month's stipend claims, with the closed attendance count.
    rows: 1 per learner_id
    tools: list, get
    columns:
      learner_id: ref learners where status = 'enrolled'
      month: text = strftime('%Y-%m', $today, 'start of month', '-1 month')
      lessons_due: int = 12
      attended: int = min(12, rand(5, 14))
      full_amount: money = $learner.class.level.stipend
      status: enum pending|paid|forfeited = 'pending'
      paid: money = 0
  materials:
    rows: [[Primer, 30], [Exercise book, 44], [Number workbook, 26], [Pencil kit, 38]]
    tools: list, create(name, stock=0), update(stock)
    update:
      require:
        Stock cannot be negative: $stock >= 0
    columns: {name: text unique, stock: int}
  handouts:
    rows: 10
    fixed: true
    unique: learner_id, material_id
    tools: list
    columns:
      learner_id: ref learners where status = 'enrolled'
      material_id: ref materials
  home_visits:
    rows: 4
    tools: list, create(learner_id, staff_id, visit_on), delete
    columns:
      learner_id: ref learners where id in (select learner_id from absences)
      staff_id: ref staff = $learner.class.teacher_id
      visit_on: date = date($today, 'weekday 5', '+' || (7 * rand(0, 2)) || ' days')
invariants:
  no class outgrows its room: not exists (select 1 from classes c join rooms r on r.id = c.room_id where r.seats < (select count(*) from learners where class_id = c.id))
  exactly the enrolled have a class: not exists (select 1 from learners where (status = 'enrolled') != (class_id is not null))
  no stipend is overpaid: not exists (select 1 from stipends where paid > full_amount)
  stock is never negative: not exists (select 1 from materials where stock < 0)
tools:
  register_applicant:
    does: Put a new applicant, aged 15 or over, on the waiting list.
    args: {name: text, age: int 15..100}
    do:
      - insert into learners (name, age, status, applied_on) values ($name, $age, 'waiting', $today)
  enrol_learner:
    does: Enrol a waiting learner in a class of the stage their placement test gives (under 40 stage 1, 40 to 69 stage 2, 70 or more stage 3; no test, stage 1).
    args: {learner_id: ref learners, class_id: ref classes}
    let:
      mark: coalesce((select score from placement_tests where learner_id = $learner.id), 0)
    require:
      $learner.name is not waiting: $learner.status = 'waiting'
      The placement test gives another stage: $class.level.stage = 1 + ($mark >= 40) + ($mark >= 70)
      The class is full: (select count(*) from learners where class_id = $class.id) < $class.room.seats
    breaks:
      minors_by_day: $learner.age < 18 and $class.shift = 'evening'
    do:
      - update learners set status = 'enrolled', class_id = $class.id where id = $learner.id
  change_shift:
    does: Move an enrolled learner to their level's class in the given shift.
    args: {learner_id: ref learners, shift: enum morning|evening}
    let:
      dest: (select id from classes where level_id = $learner.class.level_id and shift = $shift)
    require:
      The learner must be enrolled in the other shift: $learner.class.shift != $shift
      The class is full: (select count(*) from learners where class_id = $dest) < (select seats from rooms r join classes c on c.room_id = r.id where c.id = $dest)
    breaks:
      minors_by_day: $learner.age < 18 and $shift = 'evening'
    do:
      - update learners set class_id = $dest where id = $learner.id
  promote_learner:
    does: Move a learner up one stage, keeping their shift.
    args: {learner_id: ref learners}
    let:
      dest: (select id from classes where level_id = $learner.class.level_id + 1 and shift = $learner.class.shift)
    require:
      There is no higher class for this learner: $dest is not null
      The class is full: (select count(*) from learners where class_id = $dest) < (select seats from rooms r join classes c on c.room_id = r.id where c.id = $dest)
    breaks:
      promotion_mark: coalesce((select score from assessments where learner_id = $learner.id order by taken_on desc limit 1), 0) < 60
    do:
      - update learners set class_id = $dest where id = $learner.id
  record_assessment:
    does: Record today's progress assessment of an enrolled learner, out of 100.
    args: {learner_id: ref learners, score: int 0..100}
    require:
      $learner.name is not enrolled: $learner.status = 'enrolled'
      Already assessed today: not exists (select 1 from assessments where learner_id = $learner.id and taken_on = $today)
    do:
      - insert into assessments (learner_id, taken_on, score) values ($learner.id, $today, $score)
  record_placement:
    does: Record a waiting applicant's one placement test, out of 100.
    args: {learner_id: ref learners, score: int 0..100}
    require:
      $learner.name is not waiting: $learner.status = 'waiting'
      Already tested: not exists (select 1 from placement_tests where learner_id = $learner.id)
    do:
      - insert into placement_tests (learner_id, score) values ($learner.id, $score)
  excuse_absence:
    does: Mark an absence as excused.
    args: {absence_id: ref absences, grounds: enum medical|work|family}
    require:
      Already excused: $absence.excuse = 'none'
    breaks:
      medical_proof: $grounds = 'medical' and not exists (select 1 from certificates where learner_id = $absence.learner_id and $absence.lesson.held_on between from_on and to_on)
    do:
      - update absences set excuse = $grounds where id = $absence.id
  settle_stipend:
    does: Settle a pending claim. Attendance of 75% or more earns the full amount, 50% or more earns half, and less forfeits it.
    args: {stipend_id: ref stipends}
    let:
      share: case when $stipend.attended * 4 >= $stipend.lessons_due * 3 then 1 when $stipend.attended * 2 >= $stipend.lessons_due then 0.5 else 0 end
    require:
      Already settled: $stipend.status = 'pending'
    do:
      - update stipends set paid = full_amount * $share, status = case when $share > 0 then 'paid' else 'forfeited' end where id = $stipend.id
  hand_out_material:
    does: Give an enrolled learner one of a material from stock; each gets one only.
    args: {learner_id: ref learners, material_id: ref materials}
    require:
      $learner.name is not enrolled: $learner.status = 'enrolled'
      Out of stock: $material.stock > 0
    do:
      - update materials set stock = stock - 1 where id = $material.id
      - insert into handouts (learner_id, material_id) values ($learner.id, $material.id)
  withdraw_learner:
    does: Record that a learner has left, freeing the seat and dropping their home visits from today on.
    args: {learner_id: ref learners}
    require:
      Already left: $learner.status != 'left'
    do:
      - delete from home_visits where learner_id = $learner.id and visit_on >= $today
      - update learners set status = 'left', class_id = null where id = $learner.id
  class_occupancy:
    does: Enrolled learners and free seats in each class.
    return: select c.id as class_id, c.code, count(l.id) as enrolled, r.seats - count(l.id) as free_seats from classes c join rooms r on r.id = c.room_id left join learners l on l.class_id = c.id group by c.id
tasks:
  intake:
    ask:
      - $l.name can start this week, in the $shift. Enrol them at the level their placement test gives and hand them an exercise book.
      - Please take $l.name off the waiting list into the right $shift class for their placement result, with an exercise book from stock.
    pick: {l: ref learners where status = 'waiting', shift: enum morning|evening*2}
    solve: |
      if l.age < 18 and shift == 'evening': decline('minors_by_day')
      mark = one(list_placement_tests(learner_id=l.id)).score
      stage = 3 if mark >= 70 else 2 if mark >= 40 else 1
      c = one(list_classes(level_id=one(list_levels(stage=stage)).id, shift=shift))
      enrol_learner(learner_id=l.id, class_id=c.id)
      hand_out_material(learner_id=l.id, material_id=one(list_materials(name='Exercise book')).id)
  walk_in:
    ask: We had a walk-in, $who, aged $age, who scored $mark on the placement test. Register them, record the result and get them into the right evening class.
    pick: {who: text Benedita Souto|Aluísio Gomes|Terezinha Vaz|Heleno Matos, age: int 21..70, mark: int 8..90}
    solve: |
      l = register_applicant(name=who, age=age)
      record_placement(learner_id=l.id, score=mark)
      stage = 3 if mark >= 70 else 2 if mark >= 40 else 1
      enrol_learner(learner_id=l.id, class_id=one(list_classes(level_id=one(list_levels(stage=stage)).id, shift='evening')).id)
  move_up:
    ask: [Move $l.name up to the next level., $l.name is keen to go up a stage. Please promote them.]
    pick: {l: ref learners where class_id <= 4}
    solve: |
      if top(list_assessments(learner_id=l.id), 'taken_on').score < 60: decline('promotion_mark')
      promote_learner(learner_id=l.id)
  sick_day:
    ask: $a.learner.name was ill on $a.lesson.held_on. Put that absence down as medical.
    pick: {a: ref absences where excuse = 'none'}
    solve: |
      l = one(list_learners(name=a.learner.name))
      day = a.lesson.held_on
      if not any([c.from_on <= day and day <= c.to_on for c in list_certificates(learner_id=l.id)]): decline('medical_proof')
      s = one(list_lessons(class_id=l.class_id, held_on=day))
      excuse_absence(absence_id=one(list_absences(learner_id=l.id, lesson_id=s.id)).id, grounds='medical')
  settle_level:
    ask:
      - The funds have arrived for the $v.name level. Settle the pending stipends of everyone now in its two classes.
      - Settle all outstanding stipend claims for learners currently at the $v.name level, morning and evening.
    pick: {v: ref levels}
    solve: |
      ids = [l.id for c in list_classes(level_id=v.id) for l in list_learners(class_id=c.id)]
      for s in some([s for s in list_stipends(status='pending') if s.learner_id in ids]):
        settle_stipend(stipend_id=s.id)
  equip_class:
    ask: Hand out the $m.name to every learner at the $v.name level, both shifts, unless they have had one already.
    pick: {v: ref levels, m: ref materials}
    solve: |
      had = [h.learner_id for h in list_handouts(material_id=m.id)]
      for l in some([l for c in list_classes(level_id=v.id) for l in list_learners(class_id=c.id) if l.id not in had]):
        hand_out_material(learner_id=l.id, material_id=m.id)
  mark_and_decide:
    ask: $l.name got $mark in today's assessment. Record it, and if that's 60 or more promote them; otherwise book their class teacher for a home visit on $day.
    pick: {l: ref learners where class_id <= 4, mark: int 35..85, day: "date = date($today, '+1 day', 'weekday 4')"}
    solve: |
      record_assessment(learner_id=l.id, score=mark)
      if mark >= 60:
        promote_learner(learner_id=l.id)
      else:
        create_home_visit(learner_id=l.id, staff_id=get_class(class_id=l.class_id).teacher_id, visit_on=day)
  new_job:
    ask: $l.name has a day job now and needs evening classes. Their new number is $phone.
    pick: {l: "ref learners where class_id in (1, 3, 5)", phone: "text (81) 9####-####"}
    solve: |
      if l.age < 18: decline('minors_by_day')
      change_shift(learner_id=l.id, shift='evening')
      update_learner(learner_id=l.id, phone=phone)
  stipend_forecast:
    ask: How much will we pay out when the pending stipends of those now in class $c.code are settled?
    pick: {c: ref classes}
    answer: money
    solve: |
      ids = [l.id for l in list_learners(class_id=c.id)]
      rows = some([s for s in list_stipends(status='pending') if s.learner_id in ids])
      answer(sum(s.full_amount * (1 if s.attended * 4 >= s.lessons_due * 3 else 0.5 if s.attended * 2 >= s.lessons_due else 0) for s in rows))
  emptiest:
    ask: How many free seats do we have across the $shift classes?
    pick: {shift: enum morning|evening}
    answer: int
    solve: |
      ids = [c.id for c in list_classes(shift=shift)]
      answer(sum(r.free_seats for r in class_occupancy() if r.class_id in ids))
  moved_away:
    ask: $l.name has moved to Caruaru and won't be back. Take them off the roll.
    pick: {l: ref learners where status = 'enrolled'}
    solve: withdraw_learner(learner_id=l.id)
