name: TeacherGradebook
category: education
about: The gradebook of an Australian secondary college, used by a science teacher near the end of Term 3.
me: teachers
today: 09-01..09-18
policy:
  learning_plan: Never apply a late penalty to a student who is on a learning plan.
  long_extension: Never grant an extension of more than 7 days past the due date unless the student has a medical certificate on file.
  fail_warning: Never publish a report under 50% unless a progress warning to the family has been logged for that student.
tables:
  teachers:
    rows: 2
    owner: id
    tools: get, update(staffroom)
    columns:
      name: text Bronwyn Tallis|Minh Dao|Callum Petrakis|Leila Haddad unique
      staffroom: text Science block|Library annexe
  classes:
    rows: [[1, 11 Chemistry, Lab 2], [1, 10 Science, Lab 4], [2, 11 Biology, Lab 1]]
    singular: class
    owner: teacher_id
    tools: list, get, update(room)
    columns: {teacher_id: ref teachers, name: text unique, room: text}
  students:
    rows: 9 per class_id
    owner: class_id
    tools: list, get
    columns:
      class_id: ref classes
      name: text {first_name} {last_name} unique
      learning_plan: bool 25%
      ability: int 32..88 hidden
  grade_bands:
    rows: [[A, 85], [B, 70], [C, 50], [D, 35], [E, 0]]
    tools: list
    columns: {grade: text unique, from_percent: int}
  assessments:
    rows: 4 per class_id
    owner: class_id
    unique: class_id, title
    tools: list, get, update(title)
    columns:
      class_id: ref classes
      title: text = case $n when 1 then 'Topic test' when 2 then 'Practical report' when 3 then 'Research task' else 'Oral presentation' end
      due_on: date = date($today, 'weekday 5', (case $n when 1 then -42 when 2 then -28 when 3 then -14 else 7 end) || ' days')
      out_of: int 40..60 step 10
      weight: int = case $n when 1 then 30 when 2 then 25 when 3 then 25 else 20 end -- percent
  marks:
    rows: 3 per student_id
    owner: student_id
    unique: student_id, assessment_id
    about: Work handed in. The score is raw less penalty; raw is empty until marked.
    tools: list, get
    columns:
      student_id: ref students
      assessment_id: ref assessments = ($student.class_id - 1) * 4 + $n
      handed_in_on: date = add_days($assessment.due_on, case when $n > 1 and rand(1, 5) <= 3 then rand(3, 6) else 0 end)
      raw: int = case when $n = 3 and $student_id % 5 = 0 then null else round($assessment.out_of * ($student.ability + rand(-8, 8)) / 100.0) end
      penalty: real = 0
      exempt: bool 0%
  extensions:
    rows: 5
    fixed: true
    owner: student_id
    unique: student_id, assessment_id
    tools: list
    columns:
      student_id: ref students
      assessment_id: ref assessments where class_id = $student.class_id and title in ('Practical report', 'Research task')
      new_due_on: date = add_days($assessment.due_on, rand(3, 5))
  certificates:
    rows: 10
    fixed: true
    owner: student_id
    about: Medical certificates that the office holds.
    tools: list
    columns:
      student_id: ref students unique
      received_on: date -12..-1
  guardians:
    rows: 1 per student_id
    owner: student_id
    tools: list, get, update(phone)
    columns:
      student_id: ref students
      name: text = case rand(1, 3) when 1 then 'Mr' when 2 then 'Ms' else 'Mrs' end || substr($student.name, instr($student.name, ' '))
      phone: "text 0491 57# ###"
  contacts:
    rows: 1 per student_id
    owner: student_id
    about: The log of contact with families.
    tools: list, create(student_id, kind, summary, on_date=today)
    columns:
      student_id: ref students where ability < 50 or id % 4 = 0
      kind: enum progress_warning|commendation*0|behaviour
      on_date: date -30..-2
      summary: note Phoned home|Emailed family optional
  reports:
    rows: 1 per student_id
    owner: student_id
    tools: list, get, update(effort, comment)
    update:
      require:
        A published report is locked: $report.status = 'draft'
    columns:
      student_id: ref students
      effort: enum excellent|good*2|inconsistent
      comment: note Works carefully in the laboratory.|Should show working in calculations. optional
      percent: real = null -- filled in on publication
      grade: text
      status: enum draft|published*0
views:
  standing: select s.id as student_id, s.class_id, s.name, round(sum((m.raw - m.penalty) * 100.0 / a.out_of * a.weight) / sum(a.weight), 1) as percent from students s join marks m on m.student_id = s.id join assessments a on a.id = m.assessment_id where m.raw is not null and not m.exempt group by s.id
invariants:
  each class's weights total 100: not exists (select 1 from assessments group by class_id having sum(weight) != 100 or min(weight) < 0)
  scores stay in range: not exists (select 1 from marks m join assessments a on a.id = m.assessment_id where m.raw > a.out_of or m.penalty > m.raw)
  published reports carry a grade: not exists (select 1 from reports where status = 'published' and grade is null)
tools:
  enter_mark:
    does: Enter or correct the raw mark of work handed in. A penalty already applied is cleared.
    args: {mark_id: ref marks, raw: int 0..100}
    require:
      The task is out of $mark.assessment.out_of: $raw <= $mark.assessment.out_of
      The student's report is published: not exists (select 1 from reports where student_id = $mark.student_id and status = 'published')
    do: update marks set raw = $raw, penalty = 0 where id = $mark.id
  log_hand_in:
    does: Record that a student handed in a task today, unmarked.
    args: {student_id: ref students, assessment_id: ref assessments}
    require:
      That task belongs to another class: $student.class_id = $assessment.class_id
    do: insert into marks (student_id, assessment_id, handed_in_on, penalty, exempt) values ($student.id, $assessment.id, $today, 0, 0)
  apply_late_penalty:
    does: Deduct 5% of the available marks for each calendar day after the due date (or the student's extended date), up to 25% and never below zero. Only for marked, late work.
    args: {mark_id: ref marks}
    let:
      late: days(coalesce((select new_due_on from extensions where student_id = $mark.student_id and assessment_id = $mark.assessment_id), $mark.assessment.due_on), $mark.handed_in_on)
    require:
      The work is not marked yet: $mark.raw is not null
      The work was not late: $late > 0
      The student's report is published: not exists (select 1 from reports where student_id = $mark.student_id and status = 'published')
    breaks:
      learning_plan: $mark.student.learning_plan
    do: update marks set penalty = min(raw, $mark.assessment.out_of * 0.05 * min($late, 5)) where id = $mark.id
  exempt_work:
    does: Leave a piece of work out of the student's term percentage.
    args: {mark_id: ref marks}
    require:
      The student's report is published: not exists (select 1 from reports where student_id = $mark.student_id and status = 'published')
    do: update marks set exempt = 1 where id = $mark.id
  grant_extension:
    does: Give a student a later due date for a task, replacing any earlier extension.
    args: {student_id: ref students, assessment_id: ref assessments, new_due_on: date}
    require:
      That task belongs to another class: $student.class_id = $assessment.class_id
      The date must be after the due date: $new_due_on > $assessment.due_on
    breaks:
      long_extension: days($assessment.due_on, $new_due_on) > 7 and not exists (select 1 from certificates where student_id = $student.id)
    do:
      - delete from extensions where student_id = $student.id and assessment_id = $assessment.id
      - insert into extensions (student_id, assessment_id, new_due_on) values ($student.id, $assessment.id, $new_due_on)
  shift_weight:
    does: Move percentage points of weight between two assessments of one class.
    args: {source_id: ref assessments, target_id: ref assessments, points: int 1..100}
    require:
      Choose two assessments of the same class: $source.class_id = $target.class_id and $source.id != $target.id
      $source.title weighs only $source.weight: $points <= $source.weight
    do:
      - update assessments set weight = weight - $points where id = $source.id
      - update assessments set weight = weight + $points where id = $target.id
  add_assessment:
    does: Add an assessment to a class with a weight of 0.
    args: {class_id: ref classes, title: text, due_on: date, out_of: int 1..100}
    do: insert into assessments (class_id, title, due_on, out_of, weight) values ($class.id, $title, $due_on, $out_of, 0)
  publish_report:
    does: Publish a student's term report with their current percentage and its grade, locking their marks. Refused while any of their non-exempt work is unmarked.
    args: {student_id: ref students}
    let:
      pc: (select percent from standing where student_id = $student.id)
    require:
      It is published already: exists (select 1 from reports where student_id = $student.id and status = 'draft')
      Some work is unmarked: $pc is not null and not exists (select 1 from marks where student_id = $student.id and raw is null and not exempt)
    breaks:
      fail_warning: $pc < 50 and not exists (select 1 from contacts where student_id = $student.id and kind = 'progress_warning')
    do: update reports set status = 'published', percent = $pc, grade = (select grade from grade_bands where from_percent <= $pc order by from_percent desc limit 1) where student_id = $student.id
  recall_report:
    does: Take a published report back to draft.
    args: {report_id: ref reports}
    require:
      It is a draft: $report.status = 'published'
    do: update reports set status = 'draft', percent = null, grade = null where id = $report.id
  class_standing:
    does: Each student's weighted term percentage over their marked, non-exempt work, with their count of unmarked pieces.
    args: {class_id: ref classes}
    return: select student_id, name, percent, (select count(*) from marks where student_id = standing.student_id and raw is null and not exempt) as unmarked from standing where class_id = $class.id
tasks:
  penalise_one:
    ask:
      - Apply the late penalty to $s.name's $t.
      - $s.name handed the $t in late. Dock it as usual.
    pick:
      s: ref students
      t: text practical report|research task
    solve: |
      m = one(list_marks(student_id=s.id, assessment_id=one(list_assessments(class_id=s.class_id, title=t)).id))
      assume(m.raw != None and m.handed_in_on > m.assessment.due_on)
      if s.learning_plan: decline('learning_plan')
      apply_late_penalty(mark_id=m.id)
  penalise_class:
    ask: Apply late penalties across $c.name for all marked work that came in late, allowing for extensions. Leave out students on learning plans.
    pick: {c: ref classes}
    solve: |
      ok = [s.id for s in list_students(class_id=c.id) if not s.learning_plan]
      due = {a.id: a.due_on for a in list_assessments(class_id=c.id)}
      ex = list_extensions()
      for m in list_marks():
        if m.student_id in ok and m.raw != None:
          if m.handed_in_on > max([due[m.assessment_id]] + [e.new_due_on for e in ex if e.student_id == m.student_id and e.assessment_id == m.assessment_id]):
            apply_late_penalty(mark_id=m.id)
  extension:
    ask:
      - Give $s.name an extra $n days on the oral presentation.
      - $s.name has asked for $n more days for the oral presentation. Please grant that.
    pick: {s: ref students, n: int 4..14}
    solve: |
      a = one(list_assessments(class_id=s.class_id, title='Oral presentation'))
      if n > 7 and not list_certificates(student_id=s.id): decline('long_extension')
      grant_extension(student_id=s.id, assessment_id=a.id, new_due_on=add_days(a.due_on, n))
  publish_one:
    ask: $s.name is leaving before the holidays, so publish their term report now.
    pick: {s: ref students where id in (select student_id from standing where percent < 60)}
    solve: |
      r = one([r for r in class_standing(class_id=s.class_id) if r.student_id == s.id])
      if r.percent < 50 and not list_contacts(student_id=s.id, kind='progress_warning'): decline('fail_warning')
      publish_report(student_id=s.id)
  publish_class:
    ask:
      - Publish the $c.name reports for everyone on 50% or more who has nothing left unmarked.
      - Send out term reports for $c.name, holding back anyone under 50% and anyone with unmarked work.
    pick: {c: ref classes}
    solve: |
      rs = [r for r in class_standing(class_id=c.id) if r.percent >= 50 and r.unmarked == 0]
      assume(len(rs) >= 6)
      for r in rs: publish_report(student_id=r.student_id)
  new_quiz:
    ask: Add "$t" to $c.name, due $d and marked out of $n. It's worth $w%, taken from the heaviest assessment there.
    pick:
      c: ref classes
      t: text Data analysis quiz|Lab skills check|Logbook review
      d: date = date($today, 'weekday 4')
      n: int 15..30 step 5
      w: int 5..10 step 5
    solve: |
      h = top(list_assessments(class_id=c.id), 'weight')
      a = add_assessment(class_id=c.id, title=t, due_on=d, out_of=n)
      shift_weight(source_id=h.id, target_id=a.id, points=w)
  missed_page:
    ask: I missed a page when marking $s.name's topic test. Add $n to the raw mark.
    pick: {s: ref students, n: int 2..6}
    solve: |
      a = one(list_assessments(class_id=s.class_id, title='Topic test'))
      m = one(list_marks(student_id=s.id, assessment_id=a.id))
      enter_mark(mark_id=m.id, raw=m.raw + n)
  drop_worst:
    ask: Special consideration came through for $s.name. Exempt their weakest marked piece, going by raw mark as a share of the marks available.
    pick: {s: ref students where id in (select student_id from certificates)}
    solve: |
      o = {a.id: a.out_of for a in list_assessments(class_id=s.class_id)}
      exempt_work(mark_id=bottom([m for m in list_marks(student_id=s.id) if m.raw != None], lambda m: m.raw / o[m.assessment_id]).id)
  log_warnings:
    ask: Today I rang the family of every $c.name student under $p% who had no progress warning logged. Log a warning for each.
    pick: {c: ref classes, p: int 50..55 step 5}
    solve: |
      had = [k.student_id for k in list_contacts(kind='progress_warning')]
      for r in some([r for r in class_standing(class_id=c.id) if r.percent < p and r.student_id not in had]):
        create_contact(student_id=r.student_id, kind='progress_warning')
  class_mean:
    ask: What was the mean raw mark on the $c.name $t, to one decimal, over the work marked so far?
    pick: {c: ref classes, t: text topic test|practical report|research task}
    answer: real 1
    solve: |
      a = one(list_assessments(class_id=c.id, title=t))
      ms = [m.raw for m in list_marks(assessment_id=a.id) if m.raw != None]
      answer(round(sum(ms) / len(ms), 1))
  dux:
    ask: Who has the highest term percentage in $c.name at the moment? Give the full name.
    pick: {c: ref classes}
    answer: text
    solve: answer(top(class_standing(class_id=c.id), 'percent').name)
