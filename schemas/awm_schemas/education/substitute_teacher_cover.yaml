name: SubstituteTeacherCover
category: education
about: The absence desk of a Minnesota school district, where the cover coordinator places substitutes, splits unfilled days among colleagues' prep periods and approves substitute pay.
me: coordinators
today: 10-05..11-15
policy:
  certification: Never place a substitute on an absence of more than 5 school days unless they are certified in the teacher's subject.
  exclusion: Never place a substitute at a school that has excluded them.
  prep_limit: Never give a teacher more than 3 period covers in total this term; every recorded cover counts.
tables:
  coordinators:
    rows: 2
    tools: list
    columns:
      name: text {name} unique
  schools:
    rows: [[Tamarack Middle], [Loon Lake High], [Birch Coulee Middle]]
    tools: list, get
    columns: {name: text unique}
  subjects:
    rows: [[Math], [English], [Science], [Special Education]]
    tools: list, get
    columns: {name: text unique}
  teachers:
    rows: 10 per school_id
    tools: list, get, update(prep_period)
    update:
      require:
        Periods run from 1 to 6: $prep_period between 1 and 6
    columns:
      school_id: ref schools
      name: text {name} unique
      subject_id: ref subjects
      prep_period: int = 1 + ($n - 1) % 6 -- the one of six periods they do not teach
  substitutes:
    rows: 16
    fixed: true
    tools: list, get, create(name, phone, rating=3), update(phone)
    columns:
      name: text {name} unique
      phone: "text 218-555-01##"
      rating: real 3.0..5.0
  certifications:
    rows: 1..2 per substitute_id
    unique: substitute_id, subject_id
    tools: list, create(substitute_id, subject_id), delete
    columns: {substitute_id: ref substitutes, subject_id: ref subjects}
  exclusions:
    rows: 8
    fixed: true
    unique: substitute_id, school_id
    tools: list, create(substitute_id, school_id), delete
    columns: {substitute_id: ref substitutes, school_id: ref schools}
  pay_rates:
    rows: [[daily, 150], [long_term, 215]]
    tools: list
    columns: {kind: enum daily|long_term, per_day: money}
  absences:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      teacher_id: ref teachers unique
      code: text = 'A-' || (8100 + $n)
      reason: enum medical*3|personal|training|jury_duty = case when $n % 2 = 0 then 'medical' when $n % 3 = 0 then 'training' else 'personal' end
      school_days: int = case when $n % 2 = 0 then rand(6, 15) else 1 end
      starts_on: date = case when $n <= 8 then date($today, '-35 days', 'weekday 1') else date($today, '+1 day', 'weekday 1', '+' || case when $school_days = 1 then rand(0, 4) else 0 end || ' days') end
      ends_on: date = add_days($starts_on, $school_days - 1 + 2 * (($school_days - 1) / 5))
      status: enum unfilled|filled|split|canceled = case when $n <= 13 then 'filled' else 'unfilled' end
  placements:
    rows: 1 per absence_id
    tools: list, get
    columns:
      absence_id: ref absences where status = 'filled'
      substitute_id: ref substitutes where id not in (select substitute_id from exclusions where school_id = $absence.teacher.school_id) and ($absence.school_days <= 5 or id in (select substitute_id from certifications where subject_id = $absence.teacher.subject_id)) and id not in (select p.substitute_id from placements p where (p.absence_id <= 8) = ($absence_id <= 8))
      pay: money -- null until approved
  period_covers:
    rows: 0
    unique: absence_id, period
    tools: list, delete
    columns: {absence_id: ref absences, teacher_id: ref teachers, period: int, stipend: money}
  lesson_notes:
    rows: 5
    tools: list, create(absence_id, body), delete
    columns:
      absence_id: ref absences
      body: text Plans are in the blue binder|Quiz in third period|Seating charts are on the desk
  sub_trainings:
    rows: 10
    unique: substitute_id, course
    tools: list, create(substitute_id, course, completed_on)
    columns:
      substitute_id: ref substitutes
      course: enum mandated_reporting|first_aid|de_escalation
      completed_on: date -400..-50
  sub_messages:
    rows: 0
    tools: list, create(substitute_id, body)
    columns: {substitute_id: ref substitutes, body: text}
setup:
  - update absences set status = 'unfilled' where status = 'filled' and id not in (select absence_id from placements)
  - insert into absences (teacher_id, code, reason, school_days, starts_on, ends_on, status) select min(id), 'A-' || (8124 + school_id), 'training', 1, date($today, '-14 days', 'weekday 2'), date($today, '-14 days', 'weekday 2'), 'split' from teachers where prep_period = 6 group by school_id
  - insert into absences (teacher_id, code, reason, school_days, starts_on, ends_on, status) select min(id), 'A-' || (8127 + school_id), 'training', 1, date($today, '-14 days', 'weekday 3'), date($today, '-14 days', 'weekday 3'), 'split' from teachers where prep_period = 6 group by school_id
  - insert into absences (teacher_id, code, reason, school_days, starts_on, ends_on, status) select min(id), 'A-' || (8130 + school_id), 'training', 1, date($today, '-14 days', 'weekday 4'), date($today, '-14 days', 'weekday 4'), 'split' from teachers where prep_period = 6 group by school_id
  - insert into period_covers (absence_id, teacher_id, period, stipend) select a.id, c.id, c.prep_period, 42 from absences a join teachers t on t.id = a.teacher_id join teachers c on c.school_id = t.school_id where a.status = 'split' and ((c.id - 1) % 10 < 4 or ((c.id - 1) % 10 = 4 and a.id < 31))
invariants:
  filled absences have one substitute: not exists (select 1 from absences a where (status = 'filled') != (select count(*) from placements where absence_id = a.id))
  no substitute is double-booked: not exists (select 1 from placements p join absences a on a.id = p.absence_id join placements q on q.substitute_id = p.substitute_id and q.id > p.id join absences b on b.id = q.absence_id where a.starts_on <= b.ends_on and b.starts_on <= a.ends_on)
  covers stay in the school: not exists (select 1 from period_covers c join teachers t on t.id = c.teacher_id join absences a on a.id = c.absence_id join teachers o on o.id = a.teacher_id where o.school_id != t.school_id)
tools:
  report_absence:
    does: Enter an unfilled absence of consecutive school days, Monday to Friday.
    args: {teacher_id: ref teachers, reason: enum medical|personal|training|jury_duty, starts_on: date, school_days: int 1..90}
    let:
      dow: cast(strftime('%w', $starts_on) as int)
    require:
      That is a weekend: $dow between 1 and 5
    do:
      - insert into absences (teacher_id, code, reason, school_days, starts_on, ends_on, status) values ($teacher.id, 'A-' || (8101 + (select count(*) from absences)), $reason, $school_days, $starts_on, add_days($starts_on, $school_days - 1 + 2 * (($dow + $school_days - 2) / 5)), 'unfilled')
  free_substitutes:
    does: Substitutes with no placement overlapping an absence.
    args: {absence_id: ref absences}
    return: select id as substitute_id, name, rating from substitutes where id not in (select substitute_id from placements p join absences a on a.id = p.absence_id where a.starts_on <= $absence.ends_on and a.ends_on >= $absence.starts_on)
  place_substitute:
    does: Fill a whole absence with a free substitute.
    args: {absence_id: ref absences, substitute_id: ref substitutes}
    require:
      $absence.code is $absence.status: $absence.status = 'unfilled'
      $substitute.name is booked then: not exists (select 1 from placements p join absences a on a.id = p.absence_id where p.substitute_id = $substitute.id and a.starts_on <= $absence.ends_on and a.ends_on >= $absence.starts_on)
    breaks:
      certification: $absence.school_days > 5 and not exists (select 1 from certifications where substitute_id = $substitute.id and subject_id = $absence.teacher.subject_id)
      exclusion: exists (select 1 from exclusions where substitute_id = $substitute.id and school_id = $absence.teacher.school_id)
    do:
      - update absences set status = 'filled' where id = $absence.id
      - insert into placements (absence_id, substitute_id) values ($absence.id, $substitute.id)
  release_substitute:
    does: Remove an unpaid placement, leaving the absence unfilled.
    args: {placement_id: ref placements}
    require:
      It has been paid: $placement.pay is null
    do:
      - delete from placements where id = $placement.id
      - update absences set status = 'unfilled' where id = $placement.absence_id
  cover_period:
    does: Have a colleague at the same school teach one period of a one-day absence in their own prep period, for a 42 dollar stipend. The absence becomes split.
    args: {absence_id: ref absences, teacher_id: ref teachers}
    require:
      Only an unfilled or split one-day absence takes covers: $absence.school_days = 1 and $absence.status in ('unfilled', 'split')
      They teach at another school: $teacher.school_id = $absence.teacher.school_id
      There is no class that period: $teacher.prep_period != $absence.teacher.prep_period
    breaks:
      prep_limit: (select count(*) from period_covers where teacher_id = $teacher.id) >= 3
    do:
      - update absences set status = 'split' where id = $absence.id
      - insert into period_covers (absence_id, teacher_id, period, stipend) values ($absence.id, $teacher.id, $teacher.prep_period, 42)
  cancel_absence:
    does: Cancel an absence that has not begun, dropping its placement and covers.
    args: {absence_id: ref absences}
    require:
      It has begun or is canceled: $absence.starts_on > $today and $absence.status != 'canceled'
    do:
      - delete from placements where absence_id = $absence.id
      - delete from period_covers where absence_id = $absence.id
      - update absences set status = 'canceled' where id = $absence.id
  approve_pay:
    does: Approve pay for a finished placement. More than 10 school days triggers the long-term rate, back to the first day; otherwise the daily rate applies.
    args: {placement_id: ref placements}
    require:
      It is unfinished or paid: $placement.absence.ends_on < $today and $placement.pay is null
    do:
      - update placements set pay = $placement.absence.school_days * (select per_day from pay_rates where kind = case when $placement.absence.school_days > 10 then 'long_term' else 'daily' end) where id = $placement.id
  cover_tally:
    does: Period covers and stipends so far for each teacher at a school.
    args: {school_id: ref schools}
    return: select t.id as teacher_id, t.name, t.prep_period, count(c.id) as covers, coalesce(sum(c.stipend), 0) as stipends from teachers t left join period_covers c on c.teacher_id = t.id where t.school_id = $school.id group by t.id
tasks:
  named_sub:
    ask:
      - $a.teacher.name has asked for $s.name on absence $a.code. Book it.
      - Put $s.name on $a.code, please.
    pick: {a: ref absences where status = 'unfilled' and id > 8, s: ref substitutes}
    solve: |
      if list_exclusions(substitute_id=s.id, school_id=a.teacher.school_id): decline('exclusion')
      if a.school_days > 5 and not list_certifications(substitute_id=s.id, subject_id=a.teacher.subject_id): decline('certification')
      place_substitute(absence_id=a.id, substitute_id=s.id)
  best_match:
    ask: Fill $a.code with the best-rated substitute who is free, certified in the subject and not excluded from the school.
    pick: {a: ref absences where status = 'unfilled' and id > 8}
    solve: |
      cert = [c.substitute_id for c in list_certifications(subject_id=a.teacher.subject_id)]
      out = [x.substitute_id for x in list_exclusions(school_id=a.teacher.school_id)]
      place_substitute(absence_id=a.id, substitute_id=top([s for s in free_substitutes(absence_id=a.id) if s.substitute_id in cert and s.substitute_id not in out], 'rating').substitute_id)
  one_period:
    ask: $t.name can give up their prep period to help with $a.code. Put them down.
    pick: {a: ref absences where status = 'unfilled' and school_days = 1 and id > 8, t: ref teachers where school_id = $a.teacher.school_id and id not in (select teacher_id from absences where starts_on <= $a.starts_on and ends_on >= $a.starts_on)}
    solve: |
      if len(list_period_covers(teacher_id=t.id)) >= 3: decline('prep_limit')
      cover_period(absence_id=a.id, teacher_id=t.id)
  split_day:
    ask: No sub will take $a.code, so split it. Give each period that needs teaching to a colleague at the school who has prep then, isn't absent that day and is under the cover limit. Leave a period open if there's nobody.
    pick: {a: ref absences where status = 'unfilled' and school_days = 1 and id > 8}
    solve: |
      away = [x.teacher_id for x in list_absences(max={'starts_on': a.starts_on}, min={'ends_on': a.starts_on}) if x.status != 'canceled']
      done = list_period_covers()
      ts = some([t for t in list_teachers(school_id=a.teacher.school_id) if t.id not in away and t.prep_period != a.teacher.prep_period and len([c for c in done if c.teacher_id == t.id]) < 3])
      assume(len(set([t.prep_period for t in ts])) == len(ts))
      for t in ts: cover_period(absence_id=a.id, teacher_id=t.id)
  payroll:
    ask: Payroll closes at three. Approve pay on all finished placements that are still unpaid, and give me the total.
    answer: money
    solve: |
      past = [a.id for a in list_absences(max={'ends_on': add_days(today, -1)})]
      answer(sum([approve_pay(placement_id=p.id).pay for p in some([p for p in list_placements() if p.absence_id in past and not p.pay])]))
  jury_summons:
    ask: $t.name has jury duty for $k school days from $d. Enter it and leave the sub a note saying "$txt".
    pick: {t: ref teachers where id not in (select teacher_id from absences), k: int 2..5, d: "date = date($today, '+5 days', 'weekday 1')", txt: text Plans are with the front office|Lab days are postponed}
    solve: |
      a = report_absence(teacher_id=t.id, reason='jury_duty', starts_on=d, school_days=k)
      create_lesson_note(absence_id=a.id, body=txt)
  back_after_all:
    ask: $a.teacher.name will be in after all, so cancel $a.code. If a sub was booked, message them "Your job is canceled".
    pick: {a: ref absences where starts_on > $today}
    solve: |
      for p in list_placements(absence_id=a.id): create_sub_message(substitute_id=p.substitute_id, body='Your job is canceled')
      cancel_absence(absence_id=a.id)
  principal_excludes:
    ask: The principal doesn't want the sub booked for $a.code in the building again. Exclude them from that school and take them off that job.
    pick: {a: ref absences where id > 8 and status = 'filled'}
    solve: |
      p = one(list_placements(absence_id=a.id))
      create_exclusion(substitute_id=p.substitute_id, school_id=a.teacher.school_id)
      release_substitute(placement_id=p.id)
  call_out:
    ask: Message every substitute certified in $s.name with "Long-term openings, call the desk".
    pick: {s: ref subjects}
    solve: |
      for c in some(list_certifications(subject_id=s.id)): create_sub_message(substitute_id=c.substitute_id, body='Long-term openings, call the desk')
  budget:
    ask: What will a substitute cost us for the whole of $a.code?
    pick: {a: ref absences where school_days > 1 and id > 8}
    answer: money
    solve: answer(a.school_days * one(list_pay_rates(kind='long_term' if a.school_days > 10 else 'daily')).per_day)
  open_days:
    ask: How many school days of absence are still unfilled at $s.name, over all its unfilled absences?
    pick: {s: ref schools}
    answer: int
    solve: |
      ids = [t.id for t in list_teachers(school_id=s.id)]
      answer(sum(a.school_days for a in some([a for a in list_absences(status='unfilled') if a.teacher_id in ids])))
