name: WorkplaceGrievanceCases
category: workforce
about: The employee relations casebook of Harnwell Provisions, a British food manufacturer, used by an ER adviser.
me: advisers
today: 02-01..11-15
policy:
  impartiality: An investigator must not work in the same department as the employee whom the case is about.
  hearing_notice: Give at least 7 calendar days' notice of a hearing, counted from today.
  separate_chair: A hearing must not be chaired by the person who investigated the case.
tables:
  advisers:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  departments:
    rows: [[Bakery], [Despatch], [Engineering], [Quality]]
    tools: list
    columns: {name: text unique}
  managers:
    rows: 8
    fixed: true
    tools: list, get, update(trained_investigator)
    columns:
      name: text {name} unique
      department_id: ref departments = 1 + $n % 4
      trained_investigator: bool = $n <= 6
  employees:
    rows: 56
    tools: list, get, update(department_id)
    columns:
      name: text {name} unique
      payroll_number: text = 'H' || (4100 + $id)
      department_id: ref departments
      weekly_pay: money 480..820 step 5
  representatives:
    rows: [[Moira Gledhill, union], [Tariq Bashir, union], [Colin Ashworth, colleague]]
    tools: list, create(name, capacity)
    columns: {name: text unique, capacity: enum union|colleague}
  rooms:
    rows: [[Calder Room, 1], [Aire Room, 0], [Gatehouse Office, 1]]
    tools: list
    columns: {name: text unique, step_free: bool}
  sanctions:
    rows: [[First written warning, 182], [Final written warning, 365]]
    tools: list
    columns: {name: text unique, live_days: int}
  cases:
    rows: 22
    tools: list, get, update(adviser_id)
    columns:
      reference: text = 'ER-' || (300 + $id)
      kind: enum grievance|disciplinary = case when $n % 2 = 0 then 'grievance' else 'disciplinary' end
      subject_id: ref employees where id not in (select subject_id from cases) -- whom the case is about
      complainant_id: ref employees where id <> $subject_id if $kind = 'grievance'
      topic: enum bullying|conduct|timekeeping|food_safety = case when $kind = 'grievance' then case when rand(0, 1) then 'bullying' else 'conduct' end else case when rand(0, 1) then 'timekeeping' else 'food_safety' end end
      adviser_id: ref advisers = 1 + $n % 3
      stage: enum new|investigating|reported|hearing|closed = case $n % 5 when 0 then 'new' when 1 then 'investigating' when 2 then 'reported' else 'hearing' end
      opened_on: date = add_days($today, case when $stage = 'new' then -rand(0, 5) else -rand(20, 55) end)
      investigator_id: ref managers where trained_investigator and department_id <> $subject.department_id if $stage <> 'new'
      outcome: enum upheld|not_upheld|no_case = null
  statements:
    rows: 2 per case_id
    tools: list, create(case_id, witness_id, taken_on=today, signed=0), update(signed)
    columns:
      case_id: ref cases where stage in ('investigating', 'reported')
      witness_id: ref employees where id <> $case.subject_id
      taken_on: date = add_days($case.opened_on, rand(4, 15))
      signed: bool = $case.stage = 'reported' or rand(0, 2) = 0
  hearings:
    rows: 1 per case_id
    unique: ["room_id, day, session where status = 'scheduled'", "chair_id, day, session where status = 'scheduled'"]
    tools: list, get, update(representative_id)
    columns:
      case_id: ref cases where stage = 'hearing'
      day: date = date($today, 'weekday 1', (case when $case_id % 5 = 3 then -14 else 7 end + rand(0, 4)) || ' days')
      session: enum morning|afternoon
      room_id: ref rooms
      chair_id: ref managers where id <> $case.investigator_id
      representative_id: ref representatives optional
      status: enum scheduled|held = 'scheduled'
  warnings:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      employee_id: ref employees where id not in (select employee_id from warnings)
      sanction_id: ref sanctions = case when $n % 4 = 0 then 2 else 1 end
      expires_on: date = add_days($today, case when $n % 2 = 1 then -rand(1, 35) else rand(5, 120) end)
      issued_on: date = add_days($expires_on, -$sanction.live_days)
      status: enum live|spent|overturned = 'live'
  appeals:
    rows: 4
    fixed: true
    unique: warning_id
    tools: list
    columns:
      warning_id: ref warnings where expires_on > $today
      grounds: enum new_evidence|procedure|severity
      status: enum open|allowed|dismissed = 'open'
  suspensions:
    rows: 4
    fixed: true
    unique: case_id where ended_on is null
    tools: list
    columns:
      case_id: ref cases where stage <> 'new'
      started_on: date = add_days($case.opened_on, 1)
      review_on: date 1..14
      ended_on: date
  file_notes:
    rows: 6
    tools: list, create(case_id, body, written_on=today)
    columns:
      case_id: ref cases
      body: text CCTV requested from security|Employee assistance leaflet given|Clocking records obtained
      written_on: date = $case.opened_on
invariants:
  a closed case has an outcome: not exists (select 1 from cases where (stage = 'closed') <> (outcome is not null))
  nobody complains about themselves: not exists (select 1 from cases where complainant_id = subject_id)
  no warning is spent early: not exists (select 1 from warnings where status = 'spent' and expires_on >= $today)
tools:
  open_case:
    does: Open a case with me as its adviser. A grievance needs a complainant, and a disciplinary has none.
    args: {kind: enum grievance|disciplinary, subject_id: ref employees, complainant_id: ref employees optional, topic: enum bullying|conduct|timekeeping|food_safety}
    require:
      Only a grievance has a complainant, who is not its subject: ($kind = 'grievance') = ($complainant_id is not null) and $complainant_id is not $subject_id
    do:
      - insert into cases (reference, kind, subject_id, complainant_id, topic, adviser_id, stage, opened_on) values ('ER-' || (select 301 + max(id) from cases), $kind, $subject.id, $complainant_id, $topic, $me.id, 'new', $today)
  appoint_investigator:
    does: Appoint or replace a case's investigator, who must be trained. The case goes to investigating.
    args: {case_id: ref cases, manager_id: ref managers}
    require:
      The investigation is over: $case.stage in ('new', 'investigating')
      $manager.name is not trained: $manager.trained_investigator
    breaks:
      impartiality: $manager.department_id = $case.subject.department_id
    do:
      - update cases set investigator_id = $manager.id, stage = 'investigating' where id = $case.id
  file_report:
    does: File the investigation report once all statements are signed. With a case to answer the case is reported; otherwise it closes as no case and any suspension ends.
    args: {case_id: ref cases where stage = 'investigating', case_to_answer: bool}
    require:
      Some statements are unsigned: not exists (select 1 from statements where case_id = $case.id and not signed)
    do:
      - update suspensions set ended_on = $today where case_id = $case.id and ended_on is null and not $case_to_answer
      - update cases set stage = case when $case_to_answer then 'reported' else 'closed' end, outcome = case when not $case_to_answer then 'no_case' end where id = $case.id
  schedule_hearing:
    does: Schedule a reported case's hearing on a weekday. Neither room nor chair can be double-booked.
    args: {case_id: ref cases where stage = 'reported', day: date, session: enum morning|afternoon, room_id: ref rooms, chair_id: ref managers}
    require:
      Choose a coming weekday: $day >= $today and strftime('%w', $day) not in ('0', '6')
    breaks:
      hearing_notice: days($today, $day) < 7
      separate_chair: $chair.id = $case.investigator_id
    do:
      - update cases set stage = 'hearing' where id = $case.id
      - insert into hearings (case_id, day, session, room_id, chair_id, status) values ($case.id, $day, $session, $room.id, $chair.id, 'scheduled')
  postpone_hearing:
    does: Move a hearing to a later weekday, in the same session and room.
    args: {hearing_id: ref hearings where status = 'scheduled', day: date}
    require:
      Choose a later weekday: $day > $hearing.day and $day >= $today and strftime('%w', $day) not in ('0', '6')
    breaks:
      hearing_notice: days($today, $day) < 7
    do:
      - update hearings set day = $day where id = $hearing.id
  record_outcome:
    does: Close a case after its hearing and end any suspension. An upheld disciplinary may carry a sanction, which issues a warning from today.
    args: {hearing_id: ref hearings where status = 'scheduled', outcome: enum upheld|not_upheld, sanction_id: ref sanctions optional}
    require:
      The hearing has not happened: $hearing.day <= $today
      Only an upheld disciplinary carries a sanction: $sanction_id is null or ($outcome = 'upheld' and $hearing.case.kind = 'disciplinary')
    do:
      - insert into warnings (employee_id, sanction_id, expires_on, issued_on, status) select $hearing.case.subject_id, id, add_days($today, live_days), $today, 'live' from sanctions where id = $sanction_id
      - update suspensions set ended_on = $today where case_id = $hearing.case_id and ended_on is null
      - update hearings set status = 'held' where id = $hearing.id
      - update cases set stage = 'closed', outcome = $outcome where id = $hearing.case_id
  expire_warning:
    does: Mark a live warning spent once its expiry date is before today.
    args: {warning_id: ref warnings where status = 'live'}
    require:
      It runs until $warning.expires_on: $warning.expires_on < $today
    do:
      - update warnings set status = 'spent' where id = $warning.id
  decide_appeal:
    does: Decide an open appeal. Allowing it overturns the warning.
    args: {appeal_id: ref appeals where status = 'open', decision: enum allowed|dismissed}
    do:
      - update warnings set status = 'overturned' where id = $appeal.warning_id and $decision = 'allowed'
      - update appeals set status = $decision where id = $appeal.id
  suspend_on_pay:
    does: Suspend the subject of an open case on full pay from today, with a review in 14 days.
    args: {case_id: ref cases where stage <> 'closed'}
    do:
      - insert into suspensions (case_id, started_on, review_on) values ($case.id, $today, add_days($today, 14))
  investigator_workload:
    does: Each trained investigator, with the number of their cases at the investigating stage.
    return: select m.id as manager_id, m.name, m.department_id, (select count(*) from cases where investigator_id = m.id and stage = 'investigating') as investigating from managers m where trained_investigator
tasks:
  appoint:
    ask:
      - Please have $m.name investigate $c.reference.
      - $m.name has some capacity, so appoint them as investigator on $c.reference.
    pick: {c: ref cases where stage = 'new', m: ref managers where trained_investigator}
    solve: |
      if m.department_id == c.subject.department_id: decline('impartiality')
      appoint_investigator(case_id=c.id, manager_id=m.id)
  new_grievance:
    ask: $a.name has raised a bullying grievance against $b.name. Open it, suspend $b.name on pay, and appoint the eligible investigator who has the fewest cases under investigation.
    pick: {a: ref employees, b: ref employees where id <> $a.id}
    solve: |
      m = bottom([w for w in investigator_workload() if w.department_id != b.department_id], 'investigating')
      c = open_case(kind='grievance', subject_id=b.id, complainant_id=a.id, topic='bullying')
      suspend_on_pay(case_id=c.id)
      appoint_investigator(case_id=c.id, manager_id=m.manager_id)
  set_hearing:
    ask:
      - Book the hearing for $c.reference for the $s of $d in the $r.name, with $m.name chairing.
      - $m.name can hear $c.reference on $d, $s session. Put it in the $r.name.
    pick: {c: ref cases where stage = 'reported', d: date 3..20, s: enum morning|afternoon, r: ref rooms, m: ref managers where id = $c.investigator_id or id % 3 = 0}
    solve: |
      if days(today, d) < 7: decline('hearing_notice')
      if m.id == c.investigator_id: decline('separate_chair')
      schedule_hearing(case_id=c.id, day=d, session=s, room_id=r.id, chair_id=m.id)
  spent_warnings:
    ask:
      - Housekeeping time. Mark as spent every live warning that expired more than $k days ago.
      - Any warning still showing live that ran out over $k days ago needs marking spent.
    pick: {k: int 2..7}
    solve: |
      for w in some([w for w in list_warnings(status='live') if days(w.expires_on, today) > k]): expire_warning(warning_id=w.id)
  cover_leave:
    ask: $a.name is going on long-term leave. Move all their cases that aren't closed to $b.name.
    pick: {a: ref advisers where id <> $me.id, b: ref advisers where id <> $a.id and id <> $me.id}
    solve: |
      for c in some([c for c in list_cases(adviser_id=a.id) if c.stage != 'closed']): update_case(case_id=c.id, adviser_id=b.id)
  report_in:
    ask: The witnesses on $c.reference have all signed now, and the investigator finds $f. Record the signatures and file the report.
    pick: {c: ref cases where stage = 'investigating', f: enum a_case_to_answer|no_case_to_answer}
    solve: |
      for s in some(list_statements(case_id=c.id, signed=False)): update_statement(statement_id=s.id, signed=True)
      file_report(case_id=c.id, case_to_answer=f == 'a_case_to_answer')
  sanction:
    ask: The allegation in $c.reference was upheld at the hearing. Close it with a final written warning if the employee has a live warning that's still in date, otherwise a first written warning.
    pick: {c: ref cases where kind = 'disciplinary' and id in (select case_id from hearings where day <= $today and status = 'scheduled')}
    solve: |
      prior = [w for w in list_warnings(employee_id=c.subject_id, status='live') if w.expires_on >= today]
      s = one(list_sanctions(name='Final written warning' if prior else 'First written warning'))
      record_outcome(hearing_id=one(list_hearings(case_id=c.id)).id, outcome='upheld', sanction_id=s.id)
  companion:
    ask: $r.name will be the companion at the $c.reference hearing but can't make the date. Add them and put it back exactly a week.
    pick: {c: ref cases where id in (select case_id from hearings where day > $today), r: ref representatives}
    solve: |
      h = one(list_hearings(case_id=c.id))
      assume(h.representative_id != r.id)
      postpone_hearing(hearing_id=h.id, day=add_days(h.day, 7))
      update_hearing(hearing_id=h.id, representative_id=r.id)
  appeal_result:
    ask: The appeal by $e.name against their warning has been $d. Please record it.
    pick: {e: ref employees where id in (select employee_id from warnings w join appeals a on a.warning_id = w.id where a.status = 'open'), d: enum allowed|dismissed}
    solve: decide_appeal(appeal_id=one(list_appeals(warning_id=one(list_warnings(employee_id=e.id)).id)).id, decision=d)
  suspension_cost:
    ask: Finance want to know what the suspension on $c.reference has cost in pay so far. Count completed weeks only.
    pick: {c: ref cases where id in (select case_id from suspensions where ended_on is null)}
    answer: money
    solve: answer(floor(days(one(list_suspensions(case_id=c.id)).started_on, today) / 7) * c.subject.weekly_pay)
  oldest_case:
    ask: Of the $k cases that $a.name still has open, which was opened first? Give me the reference.
    pick: {a: ref advisers where id <> $me.id, k: enum grievance|disciplinary}
    answer: text
    solve: answer(bottom([c for c in list_cases(adviser_id=a.id, kind=k) if c.stage != 'closed'], 'opened_on').reference)
