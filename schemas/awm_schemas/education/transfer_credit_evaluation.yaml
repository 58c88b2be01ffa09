name: TransferCreditEvaluation
category: education
about: The transfer credit system in the registrar's office of an Ohio college, used by a credential evaluator.
me: evaluators
today: 06-01..08-10
policy:
  official_only: Never post credit from a transcript that is not official.
  stale_science: Never post credit for a science course completed in a calendar year more than 7 years before this one.
  open_appeal: Never remove credit for a course while an appeal on that course is open.
tables:
  evaluators:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  programs:
    rows: [[BA Economics, 64], [BS Biology, 60], [AA Liberal Arts, 30], [Certificate in Data Analysis, 12]]
    tools: list
    columns: {name: text unique, transfer_cap: real -- most semester credits a student may transfer}
  scales:
    rows: [[US semester, 1], [US quarter, 0.67], [French ECTS, 0.5], [UK CATS, 0.25]]
    tools: list
    columns: {name: text unique, factor: real -- semester credits per local unit}
  grade_bands:
    about: A mark earns the grade of the highest band of its scale whose minimum it reaches; below every band it fails and cannot transfer.
    rows: [[1, 90, A, 4], [1, 80, B, 3], [1, 70, C, 2], [2, 90, A, 4], [2, 80, B, 3], [2, 70, C, 2], [3, 14, A, 4], [3, 12, B, 3], [3, 10, C, 2], [4, 65, A, 4], [4, 50, B, 3], [4, 40, C, 2]]
    tools: list
    columns: {scale_id: ref scales, min_mark: int, grade: text, points: int}
  institutions:
    rows: [[Tamarack Fork Community College, United States, 1], [Olverton Technical College, United States, 2], [Institut Valcreuse, France, 3], [University of Wendmouth, United Kingdom, 4]]
    tools: list, get
    columns: {name: text unique, country: text, scale_id: ref scales}
  catalog_courses:
    rows: [[MAT 151, Calculus I, math], [STA 201, Statistics, math], [BIO 110, Cell Biology, science], [CHM 121, General Chemistry, science], [ECO 101, Microeconomics, social], [PSY 100, Psychology, social], [HIS 130, World History, humanities], [PHI 105, Ethics, humanities], [ELE 100, General Elective, elective]]
    tools: list, get
    columns: {code: text unique, title: text, area: enum math|science|social|humanities|elective}
  equivalencies:
    about: Lines of the articulation agreements, matched to transcript courses by institution and title.
    rows: 4..5 per institution_id
    unique: institution_id, title
    tools: list, update(expires_on)
    columns:
      institution_id: ref institutions
      catalog_course_id: ref catalog_courses where id < 9 and id not in (select catalog_course_id from equivalencies where institution_id = $institution_id)
      title: text = $catalog_course.title
      expires_on: date = date($today, 'start of year', '+' || rand(1, 3) || ' years', '-1 day')
  students:
    rows: 12
    tools: list, get, update(email)
    columns:
      name: text {name} unique
      email: text = lower(replace($name, ' ', '.')) || '@harrowgate.example'
      program_id: ref programs
  transcripts:
    rows: 1 per student_id
    tools: list, get, update(evaluator_id)
    columns:
      student_id: ref students
      number: text = 'TR-' || (4100 + $id)
      institution_id: ref institutions
      evaluator_id: ref evaluators
      received_on: date = date($today, 'weekday 1', '-' || (7 * rand(2, 6) - rand(0, 4)) || ' days')
      official: bool 70%
      year_completed: int = cast(strftime('%Y', $today) as int) - rand(1, 11)
      status: enum open|closed = 'open'
  courses:
    about: Courses on incoming transcripts, all completed in their transcript's year.
    rows: 7..8 per transcript_id
    tools: list, get
    columns:
      transcript_id: ref transcripts
      subject_id: ref catalog_courses where id < 9 and title not in (select title from courses where transcript_id = $transcript_id) hidden
      title: text = $subject.title
      area: enum math|science|social|humanities = $subject.area
      units: int = case $transcript.institution.scale_id when 1 then rand(3, 4) when 2 then rand(4, 5) when 3 then 2 * rand(3, 4) else 5 * rand(3, 4) end
      mark: int = case $transcript.institution.scale_id when 3 then rand(9, 16) when 4 then rand(36, 76) else rand(66, 98) end
      status: enum pending|posted|denied|referred = case when $n = 1 and $transcript.official and $mark >= (select min(min_mark) from grade_bands where scale_id = $transcript.institution.scale_id) and $area != 'science' then 'posted' else 'pending' end
      denial: enum low_grade|too_old|over_cap|duplicate = null
  awards:
    rows: 1 per course_id
    unique: course_id
    tools: list
    columns:
      course_id: ref courses where status = 'posted'
      student_id: ref students = $course.transcript.student_id
      catalog_course_id: ref catalog_courses = coalesce((select catalog_course_id from equivalencies where institution_id = $course.transcript.institution_id and title = $course.title), 9)
      credits: real = round($course.units * $course.transcript.institution.scale.factor, 2)
      grade: text = (select grade from grade_bands where scale_id = $course.transcript.institution.scale_id and min_mark <= $course.mark order by min_mark desc limit 1)
  referrals:
    rows: 0
    tools: list
    columns: {course_id: ref courses, catalog_course_id: ref catalog_courses, due_on: date, status: enum open|approved|rejected}
  appeals:
    rows: 4
    unique: course_id where status = 'open'
    tools: list, create(course_id, grounds, status='open'), update(status)
    columns:
      course_id: ref courses where status = 'posted'
      grounds: text Lab hours were not counted|Syllabus covers a higher level|Disputes the credit value
      status: enum open*3|upheld*0|dismissed
views:
  converted: select c.id, t.student_id, round(c.units * s.factor, 2) as credits, (select grade from grade_bands b where b.scale_id = s.id and b.min_mark <= c.mark order by min_mark desc limit 1) as grade from courses c join transcripts t on t.id = c.transcript_id join institutions i on i.id = t.institution_id join scales s on s.id = i.scale_id
  standings: select s.id, s.name, p.transfer_cap, round(coalesce((select sum(credits) from awards where student_id = s.id), 0), 2) as posted from students s join programs p on p.id = s.program_id
invariants:
  nobody is over the cap: not exists (select 1 from standings where posted > transfer_cap + 0.001)
  posted courses and awards agree: not exists (select 1 from courses c where (status = 'posted') != exists (select 1 from awards where course_id = c.id))
  denials have a reason: not exists (select 1 from courses where status = 'denied' and denial is null)
tools:
  post_credit:
    does: Post a pending, passed course. Credits are units times the scale's factor, cut down to the room left under the program's cap. It counts as the course in an unexpired equivalency, otherwise as ELE 100.
    args: {course_id: ref courses}
    let:
      room: (select round(transfer_cap - posted, 2) from standings where id = $course.transcript.student_id)
      grade: (select grade from converted where id = $course.id)
    require:
      The course is not pending: $course.status = 'pending'
      The mark is a fail: $grade is not null
      The student has reached the cap: $room > 0
    breaks:
      official_only: not $course.transcript.official
      stale_science: $course.area = 'science' and cast(strftime('%Y', $today) as int) - $course.transcript.year_completed > 7
    do:
      - update courses set status = 'posted' where id = $course.id
      - insert into awards (course_id, student_id, catalog_course_id, credits, grade) select id, student_id, coalesce((select catalog_course_id from equivalencies where institution_id = $course.transcript.institution_id and title = $course.title and expires_on >= $today), 9), min(credits, $room), $grade from converted where id = $course.id
  deny_course:
    does: Deny credit for a pending course.
    args: {course_id: ref courses, reason: enum low_grade|too_old|over_cap|duplicate}
    require:
      The course is not pending: $course.status = 'pending'
    do: ["update courses set status = 'denied', denial = $reason where id = $course.id"]
  reverse_decision:
    does: Return a posted or denied course to pending, removing any credit and reopening its transcript.
    args: {course_id: ref courses}
    require:
      The course has not been decided: $course.status in ('posted', 'denied')
    breaks:
      open_appeal: $course.status = 'posted' and exists (select 1 from appeals where course_id = $course.id and status = 'open')
    do:
      - delete from awards where course_id = $course.id
      - update transcripts set status = 'open' where id = $course.transcript_id
      - update courses set status = 'pending', denial = null where id = $course.id
  refer_to_faculty:
    does: Ask the department whether a pending course equals a catalog course. The reply is due in 14 days.
    args: {course_id: ref courses, catalog_course_id: ref catalog_courses}
    require:
      The course is not pending: $course.status = 'pending'
    do:
      - update courses set status = 'referred' where id = $course.id
      - insert into referrals (course_id, catalog_course_id, due_on, status) values ($course.id, $catalog_course.id, add_days($today, 14), 'open')
  record_faculty_reply:
    does: Close a referral and return the course to pending. Approval adds an equivalency good for three years, if none exists.
    args: {referral_id: ref referrals, approved: bool}
    require:
      The referral is closed: $referral.status = 'open'
    do:
      - insert into equivalencies (institution_id, catalog_course_id, title, expires_on) select $referral.course.transcript.institution_id, $referral.catalog_course_id, $referral.course.title, date($today, '+3 years') where $approved and not exists (select 1 from equivalencies where institution_id = $referral.course.transcript.institution_id and title = $referral.course.title)
      - update courses set status = 'pending' where id = $referral.course_id
      - update referrals set status = iif($approved, 'approved', 'rejected') where id = $referral.id
  receive_official_copy:
    does: Mark a transcript official, received today.
    args: {transcript_id: ref transcripts}
    require:
      It is official already: not $transcript.official
    do: ["update transcripts set official = 1, received_on = $today where id = $transcript.id"]
  close_evaluation:
    does: Close a transcript once every course is posted or denied.
    args: {transcript_id: ref transcripts}
    require:
      It is closed already: $transcript.status = 'open'
      Some courses are undecided: not exists (select 1 from courses where transcript_id = $transcript.id and status in ('pending', 'referred'))
    do: ["update transcripts set status = 'closed' where id = $transcript.id"]
  change_program:
    does: Move a student to a program whose cap covers the credit already posted.
    args: {student_id: ref students, program_id: ref programs}
    require:
      Posted credit exceeds that cap: (select posted from standings where id = $student.id) <= $program.transfer_cap
    do: [update students set program_id = $program.id where id = $student.id]
  preview_conversion:
    does: Show each course of a transcript with its semester credits before any cap, and its US grade, which is empty for a fail.
    args: {transcript_id: ref transcripts}
    return: select c.id as course_id, c.title, c.area, c.status, v.credits, v.grade from courses c join converted v on v.id = c.id where c.transcript_id = $transcript.id
  credit_standing:
    does: Show a student's cap and posted credits.
    args: {student_id: ref students}
    return: select * from standings where id = $student.id
tasks:
  whole_transcript:
    ask:
      - Finish off $t.number for me. Post whatever is pending and passed, deny the fails for low grade, and close the evaluation.
      - Advising is waiting on $t.number. Pending passes get credit, pending fails are denied as low grade, then it can be closed.
    pick: {t: "ref transcripts where official and student_id in (select id from students where program_id < 3)"}
    solve: |
      for c in preview_conversion(transcript_id=t.id):
        if c.status == 'pending':
          if c.grade: post_credit(course_id=c.course_id)
          else: deny_course(course_id=c.course_id, reason='low_grade')
      close_evaluation(transcript_id=t.id)
  sealed_copy:
    ask:
      - The sealed copy of $s.name's transcript came today. Log it and post every pending course that passed, except the sciences, which I'll look at myself.
      - We now have the official transcript for $s.name. Record that, then give credit for the pending passes outside science. Leave the rest.
    pick: {s: ref students where program_id < 4 and id in (select student_id from transcripts where not official)}
    solve: |
      t = one(list_transcripts(student_id=s.id))
      receive_official_copy(transcript_id=t.id)
      for c in preview_conversion(transcript_id=t.id):
        if c.status == 'pending' and c.grade and c.area != 'science': post_credit(course_id=c.course_id)
  post_one:
    ask:
      - Give $c.transcript.student.name credit for $c.title.
      - Please post the $c.title course on $c.transcript.student.name's transcript.
    pick: {c: "ref courses where status = 'pending' and area in ('science', 'math')"}
    solve: |
      t = one(list_transcripts(student_id=one(list_students(name=c.transcript.student.name)).id))
      k = one(list_courses(transcript_id=t.id, title=c.title))
      if not t.official: decline('official_only')
      if k.area == 'science' and int(today[:4]) - t.year_completed > 7: decline('stale_science')
      post_credit(course_id=k.id)
  duplicate_credit:
    ask:
      - The $c.title on $c.transcript.number duplicates an exam credit. Take the posted credit back and deny it as a duplicate.
      - Undo the credit for $c.title on $c.transcript.number and deny the course instead. It's a duplicate.
    pick: {c: ref courses where status = 'posted'}
    solve: |
      if list_appeals(course_id=c.id, status='open'): decline('open_appeal')
      reverse_decision(course_id=c.id)
      deny_course(course_id=c.id, reason='duplicate')
  unarticulated:
    ask: On $t.number, send faculty each pending course that no articulation agreement with that school covers, whatever its mark. Propose our catalog course of the same title.
    pick: {t: ref transcripts}
    solve: |
      covered = [e.title for e in list_equivalencies(institution_id=t.institution_id)]
      catalog = list_catalog_courses()
      for c in list_courses(transcript_id=t.id, status='pending'):
        if c.title not in covered: refer_to_faculty(course_id=c.id, catalog_course_id=one([k for k in catalog if k.title == c.title]).id)
  renew_agreement:
    ask:
      - $i.name re-signed with us. Every equivalency of theirs that runs out before $d should now run to that date.
      - Extend to $d any of the $i.name equivalencies that would expire sooner.
    pick: {i: ref institutions, d: "date = date($today, 'start of year', '+3 years', '+6 months', '-1 day')"}
    solve: |
      for e in list_equivalencies(institution_id=i.id):
        if e.expires_on < d: update_equivalency(equivalency_id=e.id, expires_on=d)
  cover_colleague:
    ask:
      - $e.name is out this week. Give me whichever of their open official transcripts was received earliest.
      - I'll take over one from $e.name, the open official transcript that we received longest ago.
    pick: {e: ref evaluators where id != $me.id}
    solve: update_transcript(transcript_id=bottom(list_transcripts(evaluator_id=e.id, official=True, status='open'), 'received_on').id, evaluator_id=me.id)
  switch_program:
    ask: $s.name has been admitted to the $p.name instead. Please switch the record.
    pick: {s: ref students, p: ref programs where id != $s.program_id}
    solve: change_program(student_id=s.id, program_id=p.id)
  transfer_gpa:
    ask:
      - What's the GPA on $t.number in our terms? Weight by units, count fails as zero and give two decimals.
      - Scholarships wants a four-point GPA for $t.number, over every course, weighted by units, fails at zero, to two decimals.
    pick: {t: ref transcripts}
    answer: real 2
    solve: |
      bands = list_grade_bands(scale_id=t.institution.scale_id)
      cs = list_courses(transcript_id=t.id)
      answer(round(sum(c.units * max([0] + [b.points for b in bands if b.min_mark <= c.mark]) for c in cs) / sum(c.units for c in cs), 2))
  room_left:
    ask: How many more semester credits can $s.name transfer in, beyond what's posted? Two decimals.
    pick: {s: ref students}
    answer: real 2
    solve: |
      r = one(credit_standing(student_id=s.id))
      answer(r.transfer_cap - r.posted)
