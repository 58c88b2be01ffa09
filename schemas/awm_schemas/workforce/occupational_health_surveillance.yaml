name: OccupationalHealthSurveillance
category: workforce
about: The occupational health system of an Ohio foundry, used by the nurse who schedules exposure-based screenings, compares audiograms with baselines and issues work restrictions.
me: clinicians
today: 01-15..11-15
policy:
  lead_return: Lift a lead removal only when the worker's two most recent blood lead results are both below 40 µg/dL.
  clearance_first: Never book a respirator fit test for a worker who is not medically cleared for a respirator.
tables:
  clinicians:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  departments:
    rows: [[Melt Deck], [Grinding], [Molding], [Shakeout]]
    tools: list, get
    columns: {name: text unique}
  programs:
    rows: [[audiogram, noise, 85, dBA, 365], [blood lead, lead, 30, µg/m3, 180], [spirometry, silica, 25, µg/m3, 1095], [respirator fit test, silica, 50, µg/m3, 365]]
    tools: list, get
    columns: {name: text unique, agent: enum noise|lead|silica, action_level: int, unit: text, interval_days: int}
  exposures:
    about: Each department's latest eight-hour average, in the unit of the agent's programs.
    rows: 3 per department_id
    unique: department_id, agent
    tools: list, update(level)
    columns:
      department_id: ref departments
      agent: enum noise|lead|silica = case $n when 1 then 'noise' when 2 then 'lead' else 'silica' end
      level: int = case $n when 1 then rand(86, 98) when 2 then case $department_id when 1 then rand(55, 90) else rand(2, 20) end else case $department_id when 1 then rand(8, 20) else rand(26, 70) end end
  workers:
    rows: 24
    tools: list, get, create(name, department_id, respirator_cleared=0), update(department_id, respirator_cleared)
    columns:
      name: "text {name} unique"
      department_id: ref departments = 1 + ($n - 1) % 4
      respirator_cleared: bool 65%
  enrollments:
    rows: 1 per worker_id
    unique: worker_id, program_id
    tools: list, delete
    columns:
      worker_id: ref workers
      program_id: ref programs = 1
      due_on: date -20..90
  clinics:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      held_on: date = date($today, '+1 day', 'weekday 2', '+' || (7 * ($n - 1)) || ' days')
      clinician_id: ref clinicians
      places: int 12..16
  appointments:
    rows: 5
    fixed: true
    unique: worker_id, program_id
    tools: list, get, delete
    columns: {worker_id: ref workers, program_id: ref programs = 1, clinic_id: ref clinics}
  baselines:
    about: Baseline hearing thresholds in dB, averaged over 2, 3 and 4 kHz.
    rows: 1 per worker_id
    unique: worker_id
    tools: list
    columns: {worker_id: ref workers, left_db: int 5..20, right_db: int 5..20}
  audiograms:
    about: Each worker's latest audiogram, averaged like the baselines.
    rows: 1 per worker_id
    unique: worker_id
    tools: list
    columns:
      worker_id: ref workers
      left_db: int = (select left_db from baselines where worker_id = $worker_id) + rand(-1, 11)
      right_db: int = (select right_db from baselines where worker_id = $worker_id) + rand(-1, 10)
      taken_on: date = (select add_days(due_on, -365) from enrollments where worker_id = $worker_id)
  lead_results:
    rows: 3 per worker_id
    unique: worker_id, drawn_on
    tools: list
    columns:
      worker_id: ref workers where department_id = 1
      drawn_on: date = add_days($today, 30 * $n - 95)
      ug_dl: int = case when $worker_id > 9 then rand(8, 28) when $n = 1 then rand(60, 66) when $n = 2 then rand(35, 44) else rand(28, 39) end
  restrictions:
    rows: 1 per worker_id
    unique: worker_id, kind where active = 1
    tools: list, get
    columns:
      worker_id: ref workers where id in (1, 5, 9, 2, 7)
      kind: enum lead_removal|double_hearing_protection|no_dusty_work = case $worker.department_id when 1 then 'lead_removal' else 'no_dusty_work' end
      review_on: date 3..40
      active: bool = 1
  letters:
    rows: 1 per restriction_id
    tools: list
    columns:
      restriction_id: ref restrictions
      sent_on: date = add_days($today, -64)
  referrals:
    rows: 2
    unique: worker_id, specialty
    tools: list, create(worker_id, specialty), delete
    columns: {worker_id: ref workers where id = 2 or id = 7, specialty: enum audiology*0|pulmonology|toxicology*0}
invariants:
  no clinic is overbooked: not exists (select 1 from clinics c where places < (select count(*) from appointments where clinic_id = c.id))
  every restriction was notified: not exists (select 1 from restrictions where id not in (select restriction_id from letters))
  every tested worker has a baseline: not exists (select 1 from audiograms where worker_id not in (select worker_id from baselines))
tools:
  enroll_worker:
    does: Enroll a worker in a program, first due in 30 days.
    args: {worker_id: ref workers, program_id: ref programs}
    do:
      - insert into enrollments (worker_id, program_id, due_on) values ($worker.id, $program.id, add_days($today, 30))
  book_screening:
    does: Book a worker into a clinic for a program's screening. One booking per worker and program.
    args: {worker_id: ref workers, program_id: ref programs, clinic_id: ref clinics}
    require:
      The clinic is full: $clinic.places > (select count(*) from appointments where clinic_id = $clinic.id)
    breaks:
      clearance_first: $program.id = 4 and not $worker.respirator_cleared
    do:
      - insert into appointments (worker_id, program_id, clinic_id) values ($worker.id, $program.id, $clinic.id)
  record_audiogram:
    does: Record today's audiogram as the latest, and make the next due in a year. A first one also becomes the baseline.
    args: {worker_id: ref workers, left_db: int 0..110, right_db: int 0..110}
    do:
      - insert into baselines (worker_id, left_db, right_db) select $worker.id, $left_db, $right_db where not exists (select 1 from baselines where worker_id = $worker.id)
      - update enrollments set due_on = add_days($today, 365) where worker_id = $worker.id and program_id = 1
      - delete from audiograms where worker_id = $worker.id
      - insert into audiograms (worker_id, left_db, right_db, taken_on) values ($worker.id, $left_db, $right_db, $today)
  revise_baseline:
    does: Replace one ear's baseline with the latest audiogram's value.
    args: {worker_id: ref workers, ear: enum left|right}
    require:
      No audiogram on file: exists (select 1 from audiograms where worker_id = $worker.id)
    do:
      - update baselines set left_db = case $ear when 'left' then (select left_db from audiograms where worker_id = $worker.id) else left_db end, right_db = case $ear when 'right' then (select right_db from audiograms where worker_id = $worker.id) else right_db end where worker_id = $worker.id
  record_blood_lead:
    does: Record a blood lead result drawn today, in µg/dL.
    args: {worker_id: ref workers, ug_dl: int 0..150}
    do:
      - insert into lead_results (worker_id, drawn_on, ug_dl) values ($worker.id, $today, $ug_dl)
  issue_restriction:
    does: Restrict a worker and send the supervisor's letter.
    args: {worker_id: ref workers, kind: enum lead_removal|double_hearing_protection|no_dusty_work, review_on: date}
    require:
      The review must be in the future: $review_on > $today
    do:
      - insert into restrictions (worker_id, kind, review_on, active) values ($worker.id, $kind, $review_on, 1)
      - insert into letters (restriction_id, sent_on) values ($new, $today)
  lift_restriction:
    does: Lift an active restriction.
    args: {restriction_id: ref restrictions}
    require:
      Already lifted: $restriction.active
    breaks:
      lead_return: $restriction.kind = 'lead_removal' and (select count(*) from (select ug_dl from lead_results where worker_id = $restriction.worker_id order by drawn_on desc limit 2) where ug_dl < 40) < 2
    do:
      - update restrictions set active = 0 where id = $restriction.id
  hearing_shifts:
    does: Latest audiogram minus baseline for a department's workers. 10 dB or more in either ear is a standard threshold shift.
    args: {department_id: ref departments}
    return: select w.id as worker_id, w.name, a.left_db - b.left_db as left_shift, a.right_db - b.right_db as right_shift from workers w join audiograms a on a.worker_id = w.id join baselines b on b.worker_id = w.id where w.department_id = $department.id
tasks:
  recall:
    ask: Book everyone whose audiogram is due on or before $day into the $c.held_on clinic, unless they already have an audiogram booked.
    pick: {day: date 15..30, c: ref clinics where id <= 2}
    solve: |
      p = one(list_programs(name='audiogram'))
      booked = [a.worker_id for a in list_appointments(program_id=p.id)]
      for e in some([e for e in list_enrollments(program_id=p.id) if e.due_on <= day and e.worker_id not in booked]):
        book_screening(worker_id=e.worker_id, program_id=p.id, clinic_id=c.id)
  enroll_department:
    ask:
      - The hygiene survey is back. Enroll all of $d.name in spirometry.
      - Everyone who works in $d.name needs to go into the spirometry program.
    pick: {d: ref departments where id > 1}
    solve: |
      p = one(list_programs(name='spirometry'))
      for w in list_workers(department_id=d.id): enroll_worker(worker_id=w.id, program_id=p.id)
  new_hire:
    ask: $who starts in $d.name. Add them and enroll them in each program whose action level that department's exposure meets or exceeds.
    pick: {who: "text {name}", d: ref departments}
    solve: |
      levels = {x.agent: x.level for x in list_exposures(department_id=d.id)}
      ps = list_programs()
      w = create_worker(name=who, department_id=d.id)
      for p in ps:
        if levels[p.agent] >= p.action_level: enroll_worker(worker_id=w.id, program_id=p.id)
  fit_test:
    ask: Get $w.name into the $c.held_on clinic for a respirator fit test.
    pick: {w: ref workers, c: ref clinics}
    solve: |
      if not w.respirator_cleared: decline('clearance_first')
      book_screening(worker_id=w.id, program_id=one(list_programs(name='respirator fit test')).id, clinic_id=c.id)
  booth_result:
    ask: $w.name just tested at $l dB left and $r dB right. Record it. If it's a standard threshold shift, refer them to audiology and require double hearing protection, for review in 30 days.
    pick: {w: ref workers, l: int 12..30, r: int 12..24}
    solve: |
      b = one(list_baselines(worker_id=w.id))
      record_audiogram(worker_id=w.id, left_db=l, right_db=r)
      if l - b.left_db >= 10 or r - b.right_db >= 10:
        create_referral(worker_id=w.id, specialty='audiology')
        issue_restriction(worker_id=w.id, kind='double_hearing_protection', review_on=add_days(today, 30))
  persistent_shifts:
    ask: The audiologist confirms that the standard threshold shifts in $d.name are persistent. Revise the baseline for each shifted ear.
    pick: {d: ref departments}
    solve: |
      for s in hearing_shifts(department_id=d.id):
        if s.left_shift >= 10: revise_baseline(worker_id=s.worker_id, ear='left')
        if s.right_shift >= 10: revise_baseline(worker_id=s.worker_id, ear='right')
  back_to_work:
    ask:
      - The supervisor wants $r.worker.name back on regular duty. Lift the $r.kind restriction.
      - End the $r.kind restriction on $r.worker.name.
    pick: {r: ref restrictions where active}
    solve: |
      if r.kind == 'lead_removal' and any(x.ug_dl >= 40 for x in top(list_lead_results(worker_id=r.worker_id), 'drawn_on', 2)): decline('lead_return')
      lift_restriction(restriction_id=r.id)
  lead_in:
    ask: Today's blood lead for $w.name is $v. Enter it, and at 60 or above start a lead removal with a review on $day.
    pick: {w: ref workers where department_id = 1 and id > 9, v: int 44..70, day: date 25..31}
    solve: |
      record_blood_lead(worker_id=w.id, ug_dl=v)
      if v >= 60: issue_restriction(worker_id=w.id, kind='lead_removal', review_on=day)
  lead_average:
    ask: What's the average of $w.name's last three blood leads, to one decimal?
    pick: {w: ref workers where department_id = 1}
    answer: real 1
    solve: answer(round(sum(x.ug_dl for x in top(list_lead_results(worker_id=w.id), 'drawn_on', 3)) / 3, 1))
  shift_count:
    ask: How many $d.name workers show a standard threshold shift on their latest audiogram?
    pick: {d: ref departments}
    answer: int
    solve: answer(len([s for s in hearing_shifts(department_id=d.id) if s.left_shift >= 10 or s.right_shift >= 10]))
