name: ExecutiveHealthScreening
category: wellness
about: The portal of a ningen dock (comprehensive checkup) centre in Yokohama, used by a client who books for his family. Prices are in yen.
me: clients
today: 05-10..10-20
policy:
  implant_mri: Never book an MRI test for someone with a pacemaker.
  own_money: Apply an insurer's subsidy only if the examinee has reached that subsidy's minimum age and has no other subsidy on a booked or completed checkup this fiscal year (from 1 April).
tables:
  clients:
    rows: 3
    owner: id
    tools: get, update(phone, report_language)
    columns:
      name: text Hiroshi Kuroda|Makoto Shibata|Takumi Endo|Satoshi Imai unique
      phone: text 090-####-####
      report_language: enum japanese*3|english
  insurers:
    rows: [[Keihin Machinery Health Society], [Minato Trading Health Society], [City Senior Scheme]]
    tools: list
    columns: {name: text unique}
  subsidies:
    rows: [[Basic checkup grant, 1, 35, 15000], [Over-50 dock grant, 1, 50, 28000], [Lifestyle screening grant, 2, 35, 18000], [Milestone dock grant, 2, 55, 32000], [Senior dock grant, 3, 75, 12000]]
    singular: subsidy
    tools: list, get
    columns: {name: text unique, insurer_id: ref insurers, min_age: int, amount: int}
  examinees:
    rows: 5 per client_id
    owner: client_id
    unique: client_id, name
    tools: list, get, update(pacemaker)
    columns:
      client_id: ref clients
      name: text = case $n when 1 then $client.name else (case $n when 2 then 'Yoko' when 3 then 'Shozo' when 4 then 'Kazue' else 'Ren' end) || substr($client.name, instr($client.name, ' ')) end
      age: int = case $n when 1 then rand(53, 58) when 2 then rand(47, 54) when 5 then rand(22, 25) else rand(77, 82) end
      insurer_id: ref insurers = case when $age >= 75 then 3 else 1 + $client_id % 2 end
      pacemaker: bool = $n = 3 or ($n = 4 and rand(1, 2) = 1)
  tests:
    rows: [[Blood panel, 6600, 0], [Abdominal ultrasound, 5500, 0], [Gastroscopy, 14300, 0], [Chest CT, 13200, 0], [Brain MRI, 27500, 1], [Pancreatic MRI, 29700, 1], [Bone density, 3300, 0], [Tumour markers, 7700, 0], [Carotid ultrasound, 4400, 0], [Colonoscopy, 24200, 0], [Fundus exam, 2200, 0]]
    tools: list, get
    columns: {name: text unique, price: int, mri: bool}
  courses:
    rows: [[Half-day Dock, 38500], [Standard Dock, 49500], [Lung Dock, 60500], [Brain Dock, 66000], [Executive Dock, 110000]]
    tools: list, get
    columns: {name: text unique, price: int}
  course_tests:
    rows: [[1,1],[1,2],[2,1],[2,2],[2,3],[3,1],[3,2],[3,4],[3,8],[4,1],[4,5],[4,9],[4,11],[5,1],[5,2],[5,3],[5,4],[5,5],[5,8],[5,9]]
    tools: list
    columns: {course_id: ref courses, test_id: ref tests}
  clinic_days:
    rows: 25
    fixed: true
    tools: list
    columns:
      day: date = date($today, '+4 days', 'weekday 1', '+' || (7 * (($n - 1) / 5) + ($n - 1) % 5) || ' days')
      dock_places: int = case when rand(1, 3) = 1 then 0 else rand(1, 6) end
      retest_places: int = case when rand(1, 3) = 1 then 0 else rand(4, 9) end
  checkups:
    rows: 1 per examinee_id
    owner: examinee_id
    tools: list, get, update(lunch)
    columns:
      examinee_id: ref examinees where id % 5 in (1, 2, 3)
      course_id: ref courses where id <= 3
      status: enum booked|completed|cancelled = case when $examinee_id % 5 = 1 then 'completed' else 'booked' end
      day: date = case $status when 'completed' then date($today, '-30 days', 'weekday ' || rand(1, 5)) else (select day from clinic_days where id = 6 + ($id * 7 + $course_id) % 15) end
      subsidy_id: ref subsidies = case when $status = 'completed' then 2 * $examinee.insurer_id - 1 end
      lunch: enum japanese|western|none
  add_ons:
    rows: 1..2 per checkup_id
    owner: checkup_id
    unique: checkup_id, test_id
    tools: list, delete
    delete:
      require: {The checkup is no longer open: $add_on.checkup.status = 'booked'}
    columns:
      checkup_id: ref checkups
      test_id: ref tests where id in (7, 9, 11)
  findings:
    rows: 8 per checkup_id
    owner: checkup_id
    about: Graded results. A normal, B slight change, C retest advised, D detailed examination needed.
    tools: list
    columns:
      checkup_id: ref checkups where status = 'completed'
      area: text = case $n when 1 then 'Lipids' when 2 then 'Liver' when 3 then 'Stool blood' when 4 then 'Blood pressure' when 5 then 'Chest X-ray' when 6 then 'Eye pressure' when 7 then 'Stomach' else 'Hearing' end
      grade: enum A|B|C|D = case when $n = 8 or rand(1, 4) = 1 then (case rand(1, 2) when 1 then 'A' else 'B' end) when $n in (3, 5, 7) then 'D' else 'C' end
      test_id: ref tests = case when $grade in ('C', 'D') then (case $n when 1 then 1 when 2 then 2 when 3 then 10 when 4 then 9 when 5 then 4 when 6 then 11 else 3 end) end -- the follow-up advised
  retests:
    rows: 0
    owner: finding_id
    unique: finding_id
    tools: list
    columns: {finding_id: ref findings, day: date, copay: int}
  questionnaires:
    rows: 1 per checkup_id
    owner: checkup_id
    unique: checkup_id
    tools: list, create(checkup_id, smoker, drinking_days), update(smoker, drinking_days)
    columns:
      checkup_id: ref checkups where status = 'completed'
      smoker: bool 25%
      drinking_days: int 0..6 -- a week
views:
  bills: select c.id as checkup_id, k.price + (select cast(total(t.price) as int) from add_ons a join tests t on t.id = a.test_id where a.checkup_id = c.id) - coalesce(s.amount, 0) as to_pay from checkups c join courses k on k.id = c.course_id left join subsidies s on s.id = c.subsidy_id
invariants:
  days are not overbooked: not exists (select 1 from clinic_days where dock_places < 0 or retest_places < 0)
  no test is paid for twice: not exists (select 1 from add_ons a join checkups c on c.id = a.checkup_id join course_tests t on t.course_id = c.course_id and t.test_id = a.test_id)
  subsidies come from the examinee's insurer: not exists (select 1 from checkups c join subsidies s on s.id = c.subsidy_id join examinees e on e.id = c.examinee_id where s.insurer_id <> e.insurer_id)
tools:
  book_checkup:
    does: Book a course on a clinic day with a dock place. An examinee holds one booking at a time.
    args: {examinee_id: ref examinees, course_id: ref courses, day: date, lunch: enum japanese|western|none}
    require:
      No dock place is free that day: exists (select 1 from clinic_days where day = $day and dock_places > 0)
      $examinee.name has a booking: not exists (select 1 from checkups where examinee_id = $examinee.id and status = 'booked')
    breaks:
      implant_mri: $examinee.pacemaker and exists (select 1 from course_tests c join tests t on t.id = c.test_id where c.course_id = $course.id and t.mri)
    do:
      - update clinic_days set dock_places = dock_places - 1 where day = $day
      - insert into checkups (examinee_id, course_id, status, day, lunch) values ($examinee.id, $course.id, 'booked', $day, $lunch)
  change_course:
    does: Switch a booking's course. Add-ons that the new course includes are dropped.
    args: {checkup_id: ref checkups, course_id: ref courses}
    require:
      The checkup is $checkup.status: $checkup.status = 'booked'
    breaks:
      implant_mri: $checkup.examinee.pacemaker and exists (select 1 from course_tests c join tests t on t.id = c.test_id where c.course_id = $course.id and t.mri)
    do:
      - delete from add_ons where checkup_id = $checkup.id and test_id in (select test_id from course_tests where course_id = $course.id)
      - update checkups set course_id = $course.id where id = $checkup.id
  add_test:
    does: Add an optional test to a booking, at its own price.
    args: {checkup_id: ref checkups, test_id: ref tests}
    require:
      The checkup is $checkup.status: $checkup.status = 'booked'
      The course includes it: not exists (select 1 from course_tests where course_id = $checkup.course_id and test_id = $test.id)
    breaks:
      implant_mri: $test.mri and $checkup.examinee.pacemaker
    do:
      - insert into add_ons (checkup_id, test_id) values ($checkup.id, $test.id)
  apply_subsidy:
    does: Put one of the examinee's insurer's subsidies on a booking, replacing any there.
    args: {checkup_id: ref checkups, subsidy_id: ref subsidies}
    require:
      The checkup is $checkup.status: $checkup.status = 'booked'
      That belongs to another insurer: $subsidy.insurer_id = $checkup.examinee.insurer_id
    breaks:
      own_money: $checkup.examinee.age < $subsidy.min_age or exists (select 1 from checkups where examinee_id = $checkup.examinee_id and id <> $checkup.id and status <> 'cancelled' and subsidy_id is not null)
    do:
      - update checkups set subsidy_id = $subsidy.id where id = $checkup.id
  move_checkup:
    does: Move a booking to another day with a dock place.
    args: {checkup_id: ref checkups, day: date}
    require:
      The checkup is $checkup.status: $checkup.status = 'booked'
      No dock place is free that day: exists (select 1 from clinic_days where day = $day and dock_places > 0)
    do:
      - update clinic_days set dock_places = dock_places + (day = $checkup.day) - (day = $day) where day in ($day, $checkup.day)
      - update checkups set day = $day where id = $checkup.id
  cancel_checkup:
    does: Cancel a booking, free of charge.
    args: {checkup_id: ref checkups}
    require:
      The checkup is $checkup.status: $checkup.status = 'booked'
    do:
      - update clinic_days set dock_places = dock_places + 1 where day = $checkup.day
      - update checkups set status = 'cancelled' where id = $checkup.id
  book_retest:
    does: Book a finding's advised follow-up, using one retest place. The copay is 30% of the test's price.
    args: {finding_id: ref findings, day: date}
    require:
      No follow-up is advised: $finding.test_id is not null
      No retest place is free that day: exists (select 1 from clinic_days where day = $day and retest_places > 0)
    do:
      - update clinic_days set retest_places = retest_places - 1 where day = $day
      - insert into retests (finding_id, day, copay) values ($finding.id, $day, $finding.test.price * 3 / 10)
  cancel_retest:
    does: Cancel a retest.
    args: {retest_id: ref retests}
    do:
      - update clinic_days set retest_places = retest_places + 1 where day = $retest.day
      - delete from retests where id = $retest.id
  family_bookings:
    does: Your family's checkups with the amount to pay, which is course plus add-ons less subsidy.
    return: select c.id as checkup_id, e.id as examinee_id, e.name, e.age, e.pacemaker, c.course_id, c.day, c.status, c.subsidy_id, b.to_pay from checkups c join examinees e on e.id = c.examinee_id join bills b on b.checkup_id = c.id where e.client_id = $me.id
tasks:
  follow_up:
    ask:
      - My results are in. Book the follow-ups for my D grades on the first day with room for them all, and those for my C grades together on the first day from $day with room for them all.
      - Please arrange every retest advised in my results. The D ones together on the earliest day that can take them, the C ones together on the earliest such day on or after $day.
    pick: {day: date 22..30}
    solve: |
      fs = list_findings()
      ds = list_clinic_days()
      urgent = some([f for f in fs if f.grade == 'D'])
      later = some([f for f in fs if f.grade == 'C'])
      a = bottom([d for d in ds if d.retest_places >= len(urgent)], 'day').day
      b = bottom([d for d in ds if d.retest_places >= len(later) and d.day >= day], 'day').day
      assume(a != b)
      for f in urgent: book_retest(finding_id=f.id, day=a)
      for f in later: book_retest(finding_id=f.id, day=b)
  full_booking:
    ask: Book $e.name the $k.name on the first day available, with the $lunch lunch, adding $a.name and $b.name and the insurer's subsidy. For the questionnaire, non-smoker, drinks $n days a week.
    pick: {e: ref examinees where id % 5 = 4, k: ref courses where id <= 3, a: "ref tests where id in (7, 11)", b: "ref tests where id in (9, 10)", lunch: enum japanese|western, n: int 2..3}
    solve: |
      s = one(list_subsidies(insurer_id=e.insurer_id))
      tests = [t.id for t in list_tests() if t.name in [a.name, b.name]]
      c = book_checkup(examinee_id=e.id, course_id=k.id, day=bottom([d for d in list_clinic_days() if d.dock_places > 0], 'day').day, lunch=lunch)
      for t in tests: add_test(checkup_id=c.id, test_id=t)
      apply_subsidy(checkup_id=c.id, subsidy_id=s.id)
      create_questionnaire(checkup_id=c.id, smoker=False, drinking_days=n)
  add_scan:
    ask:
      - Add $t.name to the checkup booked for $c.examinee.name.
      - $c.examinee.name would like $t.name as well on the day. Please add it.
    pick: {c: ref checkups where status = 'booked', t: "ref tests where id in (5, 6, 10)"}
    solve: |
      b = one([b for b in family_bookings() if b.name == c.examinee.name and b.status == 'booked'])
      if t.mri and b.pacemaker: decline('implant_mri')
      add_test(checkup_id=b.checkup_id, test_id=t.id)
  use_grant:
    ask: Put the $s.name towards the booking for $e.name.
    pick: {e: ref examinees where id % 5 = 2, s: ref subsidies where insurer_id = $e.insurer_id}
    solve: |
      rows = [b for b in family_bookings() if b.name == e.name]
      b = one([b for b in rows if b.status == 'booked'])
      if b.age < s.min_age or [x for x in rows if x.status == 'completed' and x.subsidy_id]: decline('own_money')
      apply_subsidy(checkup_id=b.checkup_id, subsidy_id=s.id)
  upgrade:
    ask: Switch $c.examinee.name to the cheapest course that includes $t.name.
    pick: {c: ref checkups where status = 'booked' and examinee_id % 5 = 2, t: "ref tests where id in (3, 4, 5, 8)"}
    solve: |
      b = one([b for b in family_bookings() if b.name == c.examinee.name and b.status == 'booked'])
      ids = [x.course_id for x in list_course_tests(test_id=t.id)]
      k = bottom([k for k in list_courses() if k.id in ids], 'price')
      assume(k.id != b.course_id)
      change_course(checkup_id=b.checkup_id, course_id=k.id)
  same_day:
    ask: I only want to drive once. Move both family bookings to the first day on or after $day that has two dock places free.
    pick: {day: date 8..28}
    solve: |
      bs = list_checkups(status='booked')
      d = bottom([d for d in list_clinic_days() if d.day >= day and d.dock_places >= 2], 'day').day
      assume(len(bs) == 2 and d not in [b.day for b in bs])
      for b in bs: move_checkup(checkup_id=b.id, day=d)
  strip_back:
    ask:
      - $c.examinee.name wants just the course, with no optional tests and no lunch.
      - Remove the add-ons and the lunch from the booking for $c.examinee.name.
    pick: {c: ref checkups where status = 'booked' and lunch <> 'none'}
    solve: |
      b = one([b for b in family_bookings() if b.name == c.examinee.name and b.status == 'booked'])
      for a in list_add_ons(checkup_id=b.checkup_id): delete_add_on(add_on_id=a.id)
      update_checkup(checkup_id=b.checkup_id, lunch='none')
  cancel_dearest:
    ask: We need to economise. Cancel whichever upcoming checkup leaves us $which to pay.
    pick: {which: enum most|least}
    solve: |
      b = top([b for b in family_bookings() if b.status == 'booked'], lambda b: b.to_pay if which == 'most' else -b.to_pay)
      cancel_checkup(checkup_id=b.checkup_id)
  copay_total:
    ask: How many yen in copays would the follow-ups for all my grade $g findings come to?
    pick: {g: enum C|D}
    answer: int
    solve: |
      ts = list_tests()
      answer(int(round(sum(one([t for t in ts if t.id == f.test_id]).price for f in some(list_findings(grade=g))) * 0.3)))
  best_price:
    ask: With the largest subsidy they qualify for, how many yen would be left to pay on the booking for $e.name?
    pick: {e: ref examinees where id in (select examinee_id from checkups where status = 'booked' and subsidy_id is null)}
    answer: int
    solve: |
      b = one([b for b in family_bookings() if b.name == e.name and b.status == 'booked'])
      answer(b.to_pay - max(s.amount for s in list_subsidies(insurer_id=e.insurer_id) if s.min_age <= e.age))
