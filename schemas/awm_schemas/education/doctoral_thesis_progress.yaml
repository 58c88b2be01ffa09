name: DoctoralThesisProgress
category: education
about: The candidature system of an Australian university's graduate research school, used by an administrator.
me: administrators
today: 02-15..11-15
policy:
  independent_examiners: Never appoint an examiner who has a declared conflict with the candidate's supervisor that ended less than 5 years ago.
  leave_cap: Never grant leave that takes a candidate's total above 12 months.
  embargo_cap: Never let an embargo end more than 24 months after the thesis was deposited.
tables:
  administrators:
    rows: 2
    columns: {name: "text {name}"}
  schools:
    rows: [[Earth Sciences], [Public Health], [History]]
    tools: list, get, update(name)
    columns: {name: text unique}
  supervisors:
    rows: 3 per school_id
    tools: list, get, update(max_load)
    update:
      require:
        That is below their present load: $max_load >= (select count(*) from candidates where supervisor_id = $supervisor.id and status = 'enrolled')
    columns:
      school_id: ref schools
      name: text Dr {name}|Prof {name} unique
      max_load: int 7..8 -- enrolled candidates
  candidates:
    rows: 28
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      supervisor_id: ref supervisors where (select count(*) from candidates where supervisor_id = supervisors.id) < 5
      school_id: ref schools = $supervisor.school_id
      status: enum enrolled|submitted|passed|withdrawn = case when $n <= 16 then 'enrolled' when $n <= 23 then 'submitted' else 'passed' end
      started_on: date = date($today, 'start of month', (case when $n <= 16 then -rand(10, 36) when $n <= 23 then -rand(42, 47) else -rand(54, 57) end) || ' months')
      leave_months: int = case when $n % 2 = 0 and days($started_on, $today) > 500 then rand(4, 9) else 0 end
      submit_by: date = date($started_on, (48 + $leave_months) || ' months')
  milestones:
    rows: 3 per candidate_id
    tools: list, get
    columns:
      candidate_id: ref candidates where status = 'enrolled'
      kind: enum confirmation|mid_review|final_review = case $n when 1 then 'confirmation' when 2 then 'mid_review' else 'final_review' end
      due_on: date = date($candidate.started_on, (12 * $n + $candidate.leave_months) || ' months')
      status: enum pending|achieved = case when $due_on < add_days($today, -75) then 'achieved' else 'pending' end
      attempts: int = $status = 'achieved'
  leaves:
    singular: leave
    rows: 1 per candidate_id
    tools: list
    columns:
      candidate_id: ref candidates where leave_months > 0
      months: int = $candidate.leave_months
      reason: enum medical|carer|work
  theses:
    singular: thesis
    rows: 1 per candidate_id
    unique: candidate_id
    tools: list, get, update(title)
    columns:
      candidate_id: ref candidates where status != 'enrolled'
      number: text = 'TH-' || (500 + $id)
      place: text the Pilbara|Gippsland|the Riverina|Cape York|the Kimberley|western Tasmania|the Mallee hidden
      title: text = (case $candidate.school_id when 1 then 'Groundwater systems of ' when 2 then 'Access to primary care in ' else 'Labour and settlement in ' end) || $place
      submitted_on: date = add_days($today, case $candidate.status when 'passed' then -rand(300, 360) else -rand(60, 90) end)
      deposited_on: date = case $candidate.status when 'passed' then date($today, 'start of month', -rand(2, 6) || ' months', '+14 days') end
      embargo_until: date = case when $candidate_id % 4 != 0 then date($deposited_on, '+12 months') end
  examiners:
    rows: 6 per school_id
    tools: list, get, update(available)
    columns:
      school_id: ref schools -- field
      name: text Dr {name}|Prof {name} unique
      overseas: bool = $n % 2
      theses_examined: int 1..40 unique
      available: bool 85%
  conflicts:
    about: Declared ties between examiners and supervisors.
    rows: 2..3 per supervisor_id
    unique: supervisor_id, examiner_id
    tools: list, create(supervisor_id, examiner_id, kind, ended_on), update(ended_on)
    columns:
      supervisor_id: ref supervisors
      examiner_id: ref examiners where school_id = $supervisor.school_id
      kind: enum coauthor|shared_grant|former_colleague
      ended_on: date = add_days($today, case when $n = 2 then -rand(2000, 3000) else -rand(100, 1600) end)
  appointments:
    rows: 2 per thesis_id
    unique: thesis_id, examiner_id
    tools: list
    columns:
      thesis_id: ref theses where id > 3
      examiner_id: ref examiners where school_id = $thesis.candidate.school_id and id not in (select examiner_id from conflicts where supervisor_id = $thesis.candidate.supervisor_id and days(ended_on, $today) < 1900)
      due_on: date = add_days($thesis.submitted_on, 56)
      recommendation: enum pass|minor_corrections*2|resubmit*0 if $thesis_id > 7 or ($n = 1 and $thesis_id > 4)
      honorarium: money = case when $thesis_id > 9 then 450 + 100 * $examiner.overseas else 0 end
  reminders:
    rows: 0
    tools: list
    columns: {appointment_id: ref appointments, sent_on: date}
invariants:
  no supervisor is overloaded: not exists (select 1 from supervisors s where max_load < (select count(*) from candidates where supervisor_id = s.id and status = 'enrolled'))
  leave totals match the records: not exists (select 1 from candidates c where leave_months != (select coalesce(sum(months), 0) from leaves where candidate_id = c.id))
  a thesis has at most three examiners: not exists (select 1 from appointments group by thesis_id having count(*) > 3)
tools:
  record_review:
    does: Record a panel's result on a pending milestone. If not achieved, it falls due again 90 days from today.
    args: {milestone_id: ref milestones where status = 'pending', achieved: bool}
    require:
      An earlier milestone is pending: not exists (select 1 from milestones where candidate_id = $milestone.candidate_id and id < $milestone.id and status = 'pending')
    do:
      - update milestones set attempts = attempts + 1, status = case when $achieved then 'achieved' else 'pending' end, due_on = case when $achieved then due_on else add_days($today, 90) end where id = $milestone.id
  grant_leave:
    does: Grant an enrolled candidate leave, moving their pending milestones and submission deadline back as many months.
    args: {candidate_id: ref candidates where status = 'enrolled', months: int 1..12, reason: enum medical|carer|work}
    breaks:
      leave_cap: $candidate.leave_months + $months > 12
    do:
      - insert into leaves (candidate_id, months, reason) values ($candidate.id, $months, $reason)
      - update milestones set due_on = date(due_on, $months || ' months') where candidate_id = $candidate.id and status = 'pending'
      - update candidates set leave_months = leave_months + $months, submit_by = date(submit_by, $months || ' months') where id = $candidate.id
  change_supervisor:
    does: Move an enrolled candidate to a supervisor in their school who has room.
    args: {candidate_id: ref candidates where status = 'enrolled', supervisor_id: ref supervisors}
    require:
      The supervisor is in another school: $supervisor.school_id = $candidate.school_id
      The supervisor has a full load: (select count(*) from candidates where supervisor_id = $supervisor.id and status = 'enrolled') < $supervisor.max_load
    do:
      - update candidates set supervisor_id = $supervisor.id where id = $candidate.id
  appoint_examiner:
    does: Appoint an available examiner to a thesis under examination, with the report due in 42 days. Three at most.
    args: {thesis_id: ref theses where deposited_on is null, examiner_id: ref examiners}
    require:
      The examiner is unavailable: $examiner.available
      The thesis has three examiners: (select count(*) from appointments where thesis_id = $thesis.id) < 3
    breaks:
      independent_examiners: exists (select 1 from conflicts where examiner_id = $examiner.id and supervisor_id = $thesis.candidate.supervisor_id and ended_on > date($today, '-5 years'))
    do:
      - insert into appointments (thesis_id, examiner_id, due_on, honorarium) values ($thesis.id, $examiner.id, add_days($today, 42), 0)
  record_report:
    does: Record an examiner's recommendation.
    args: {appointment_id: ref appointments where recommendation is null, recommendation: enum pass|minor_corrections|resubmit}
    do:
      - update appointments set recommendation = $recommendation where id = $appointment.id
  chase_report:
    does: Remind an examiner about an outstanding report and make it due 14 days from today.
    args: {appointment_id: ref appointments where recommendation is null}
    do:
      - insert into reminders (appointment_id, sent_on) values ($appointment.id, $today)
      - update appointments set due_on = add_days($today, 14) where id = $appointment.id
  pay_honorarium:
    does: Pay an examiner who has reported $450, or $550 if overseas.
    args: {appointment_id: ref appointments}
    require:
      There is no unpaid report: $appointment.recommendation is not null and $appointment.honorarium = 0
    do:
      - update appointments set honorarium = 450 + 100 * $appointment.examiner.overseas where id = $appointment.id
  deposit_thesis:
    does: Deposit the final thesis today and pass the candidate. It needs two recommendations of pass or minor corrections.
    args: {thesis_id: ref theses where deposited_on is null}
    require:
      Two favourable reports are needed: (select count(*) from appointments where thesis_id = $thesis.id and recommendation != 'resubmit') >= 2
    do:
      - update candidates set status = 'passed' where id = $thesis.candidate_id
      - update theses set deposited_on = $today where id = $thesis.id
  extend_embargo:
    does: Add months to a deposited thesis's embargo, counted from its present end, or from deposit if it has none.
    args: {thesis_id: ref theses where deposited_on is not null, months: int 1..36}
    let:
      until: date(coalesce($thesis.embargo_until, $thesis.deposited_on), $months || ' months')
    breaks:
      embargo_cap: $until > date($thesis.deposited_on, '+24 months')
    do:
      - update theses set embargo_until = $until where id = $thesis.id
  lift_embargo:
    does: Make an embargoed thesis open access now.
    args: {thesis_id: ref theses where embargo_until is not null}
    do:
      - update theses set embargo_until = null where id = $thesis.id
  supervisor_loads:
    does: Enrolled candidates per supervisor in a school.
    args: {school_id: ref schools}
    return: select s.id as supervisor_id, name, max_load, (select count(*) from candidates where supervisor_id = s.id and status = 'enrolled') as enrolled from supervisors s where school_id = $school.id
tasks:
  nominate:
    ask: [Appoint $e.name to examine the thesis by $c.name., The school has nominated $e.name as an examiner for $c.name. Please appoint.]
    pick:
      c: ref candidates where status = 'submitted' and id <= 19
      e: ref examiners where school_id = $c.school_id and available
    solve: |
      if any(days(x.ended_on, today) < 1826 for x in list_conflicts(examiner_id=e.id, supervisor_id=c.supervisor_id)): decline('independent_examiners')
      appoint_examiner(thesis_id=one(list_theses(candidate_id=c.id)).id, examiner_id=e.id)
  build_panel:
    ask: $t.number needs one overseas and one Australian examiner from the candidate's field. For each, appoint whoever has examined the most theses among those available and independent.
    pick: {t: ref theses where id not in (select thesis_id from appointments)}
    solve: |
      c = t.candidate
      out = [x.examiner_id for x in list_conflicts(supervisor_id=c.supervisor_id) if days(x.ended_on, today) < 1826]
      es = [e for e in list_examiners(school_id=c.school_id, available=True) if e.id not in out]
      appoint_examiner(thesis_id=t.id, examiner_id=top([e for e in es if e.overseas], 'theses_examined').id)
      appoint_examiner(thesis_id=t.id, examiner_id=top([e for e in es if not e.overseas], 'theses_examined').id)
  last_report:
    ask: The outstanding report on $c.name's thesis is in, recommending a pass. Record it, pay both examiners, deposit the thesis and embargo it for $m months.
    pick: {c: ref candidates where id between 21 and 23, m: int 6..18 step 6}
    solve: |
      t = one(list_theses(candidate_id=c.id))
      xs = list_appointments(thesis_id=t.id)
      record_report(appointment_id=one([a for a in xs if not a.recommendation]).id, recommendation='pass')
      for a in xs: pay_honorarium(appointment_id=a.id)
      deposit_thesis(thesis_id=t.id)
      extend_embargo(thesis_id=t.id, months=m)
  honoraria:
    ask: [Pay every examiner who has reported and is still unpaid., Finance closes off today. Put through all the honoraria owed for reports we've received.]
    solve: |
      for a in some([a for a in list_appointments(honorarium=0) if a.recommendation]): pay_honorarium(appointment_id=a.id)
  chase:
    ask: Chase each examiner's report that is more than $d days overdue.
    pick: {d: int 5..15}
    solve: |
      for a in some([a for a in list_appointments(max={'due_on': add_days(today, -d - 1)}) if not a.recommendation]): chase_report(appointment_id=a.id)
  leave_request:
    ask: [$c.name has applied for $m months of $r leave. Grant it., Please put $c.name on $r leave for $m months.]
    pick: {c: ref candidates where status = 'enrolled', m: int 4..9, r: enum medical|carer}
    solve: |
      if c.leave_months + m > 12: decline('leave_cap')
      grant_leave(candidate_id=c.id, months=m, reason=r)
  longer_embargo:
    ask: $c.name has a book contract and wants $m more months on the thesis embargo. Extend it.
    pick:
      c: ref candidates where id in (select candidate_id from theses where embargo_until is not null)
      m: int 6..18 step 3
    solve: |
      t = one(list_theses(candidate_id=c.id))
      if round(days(t.deposited_on, t.embargo_until) / 30.44) + m > 24: decline('embargo_cap')
      extend_embargo(thesis_id=t.id, months=m)
  sabbatical:
    ask: $s.name is leaving. Move all their enrolled candidates to whichever other supervisor in the school has the fewest enrolled right now.
    pick: {s: ref supervisors}
    solve: |
      to = bottom([x for x in supervisor_loads(school_id=s.school_id) if x.supervisor_id != s.id], 'enrolled')
      for c in some(list_candidates(supervisor_id=s.id, status='enrolled')): change_supervisor(candidate_id=c.id, supervisor_id=to.supervisor_id)
  panel_met:
    ask: The panel for $c.name's next milestone met today and found it $w. Record the result.
    pick:
      c: ref candidates where id in (select candidate_id from milestones where status = 'pending' and days($today, due_on) < 45)
      w: text achieved|not achieved
    solve: record_review(milestone_id=bottom(list_milestones(candidate_id=c.id, status='pending'), 'due_on').id, achieved=w == 'achieved')
  upcoming:
    ask: How many pending milestones in $s.name are due on or before $d, overdue ones included?
    answer: int
    pick: {s: ref schools, d: date 60..240}
    solve: |
      ids = [c.id for c in list_candidates(school_id=s.id, status='enrolled')]
      answer(len([m for m in list_milestones(status='pending', max={'due_on': d}) if m.candidate_id in ids]))
  first_deadline:
    ask: Which of $s.name's enrolled candidates has the earliest submission deadline? Give the name.
    answer: text
    pick: {s: ref supervisors}
    solve: answer(bottom(list_candidates(supervisor_id=s.id, status='enrolled'), 'submit_by').name)
