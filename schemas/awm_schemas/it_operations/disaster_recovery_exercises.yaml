name: DisasterRecoveryExercises
category: it_operations
about: The IT continuity planning system of a regional credit union, used by its continuity manager to run recovery exercises and chase their findings.
me: staff
today: 02-01..11-15
policy:
  freeze: Never schedule or move a failover exercise to a date within a change freeze, first and last days included. Tabletops may fall in one.
  independent_closure: Never close a finding with its own assignee as the verifier.
  tier_one_waiver: Never waive a high severity finding on a tier 1 service.
tables:
  teams:
    rows: [[Infrastructure], [Payments], [Digital channels], [Data platform]]
    tools: list
    columns: {name: text unique}
  staff:
    singular: staff_member
    rows: 12
    fixed: true
    tools: list, get, update(mobile)
    columns:
      name: text {name} unique
      team_id: ref teams = 1 + ($n % 4)
      mobile: "text 614-555-####"
  recovery_sites:
    rows: [[Dayton warm site, 1800], [Toledo colocation, 2400], [Cloud standby region, 950]]
    tools: list
    columns: {name: text unique, day_fee: money}
  services:
    rows: [[Core network, 1, 1, 30, 60], [Directory, 1, 1, 45, 30], [Ledger database, 4, 1, 60, 5], [Message broker, 1, 2, 90, 15], [Card switch, 2, 1, 120, 5], [Wire gateway, 2, 1, 120, 5], [Online banking, 3, 2, 180, 15], [Loan origination, 3, 2, 240, 60], [Statement archive, 4, 3, 480, 240], [Reporting warehouse, 4, 3, 720, 480]]
    tools: list, get, update(rto_minutes, rpo_minutes)
    columns:
      name: text unique
      team_id: ref teams
      tier: int
      rto_minutes: int -- recovery time objective
      rpo_minutes: int -- recovery point objective
      owner_id: ref staff where team_id = $team_id
  dependencies:
    rows: 1..3 per service_id
    unique: service_id, upstream_id
    about: Each row says that a service needs an upstream service running first.
    tools: list, delete
    columns:
      service_id: ref services where id > 1
      upstream_id: ref services where id < $service_id and id <= 4
  processes:
    singular: process
    rows: [[Debit card purchases, 5], [Outgoing wires, 6], [Member bill pay, 7], [Auto loan approvals, 8], [Teller transactions, 3], [Mobile check deposit, 7], [ATM withdrawals, 5]]
    tools: list, update(hourly_loss)
    columns: {name: text unique, service_id: ref services, hourly_loss: money 1200..18000 step 600}
  runbooks:
    rows: 1 per service_id
    tools: list, get
    columns:
      service_id: ref services
      version: int 1..7
      reviewed_on: date -500..-20
  runbook_revisions:
    rows: 0
    tools: list
    columns: {runbook_id: ref runbooks, version: int, change: text}
  backup_jobs:
    rows: 1 per service_id
    tools: list, update(interval_minutes, immutable)
    columns:
      service_id: ref services
      interval_minutes: int = $service.rpo_minutes * rand(1, 2)
      immutable: bool 60%
  vendors:
    rows: [[Quillon Carrier Services, 1], [Harbrook Card Processing, 5], [Ledgewick Software, 3], [Fennimore Imaging, 9]]
    tools: list, update(hotline)
    columns: {name: text unique, service_id: ref services, hotline: "text 800-555-####"}
  freezes:
    rows: [[Core upgrade, 12, 19], [Card reissue, 30, 38]]
    tools: list, create(name, starts_on, ends_on)
    create:
      require:
        A freeze cannot end before it starts: $ends_on >= $starts_on
    columns: {name: text, starts_on: date, ends_on: date}
  exercises:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      code: text = 'DRX-' || (30 + $id)
      kind: enum failover|tabletop = case when $n in (7, 9) then 'tabletop' else 'failover' end
      status: enum planned|running|closed = case when $n <= 3 then 'closed' when $n <= 5 then 'running' else 'planned' end
      held_on: date = add_days($today, case when $n <= 3 then -35 * (4 - $n) when $n <= 5 then 0 else 36 + $n end)
      recovery_site_id: ref recovery_sites
      cost: money = case when $kind = 'failover' then $recovery_site.day_fee else 0 end
  tests:
    rows: 2..4 per exercise_id
    unique: exercise_id, service_id
    about: The services in each exercise's scope, with their results.
    tools: list, get
    columns:
      exercise_id: ref exercises
      service_id: ref services
      recovery_minutes: int = case when $exercise.status = 'closed' then $service.rto_minutes * rand(60, 140) / 100 end
      loss_minutes: int = case when $exercise.status = 'closed' then $service.rpo_minutes * rand(20, 100) / 100 end
      outcome: enum pending|met|missed = case when $recovery_minutes is null then 'pending' when $recovery_minutes <= $service.rto_minutes then 'met' else 'missed' end
  participants:
    rows: 2..3 per exercise_id
    unique: exercise_id, person_id
    tools: list, create(exercise_id, person_id, role), delete
    columns: {exercise_id: ref exercises, person_id: ref staff, role: enum operator*2|observer|scribe}
  findings:
    rows: 40
    tools: list, get
    columns:
      code: text = 'FND-' || (400 + $id)
      test_id: ref tests where outcome != 'pending'
      service_id: ref services = $test.service_id
      title: text Runbook names a retired host|Standby certificate expired|DNS cutover done by hand|Break-glass password out of date|Firewall rule missing at standby|Monitoring blind after cutover
      severity: enum high*2|medium*2|low
      due_on: date = add_days($test.exercise.held_on, case $severity when 'high' then 30 when 'medium' then 60 else 90 end)
      status: enum open*5|closed|waived*0
      assignee_id: ref staff where team_id = $service.team_id if $status = 'closed' or rand(1, 2) = 1
      verifier_id: ref staff where id != $assignee_id if $status = 'closed'
  waivers:
    rows: 0
    tools: list
    columns: {finding_id: ref findings, expires_on: date}
  call_tree_drills:
    rows: 2 per team_id
    tools: list, create(team_id, minutes_to_reach_all, run_on=today)
    columns: {team_id: ref teams, run_on: date -200..-5, minutes_to_reach_all: int 6..55}
  attestations:
    rows: 3
    fixed: true
    tools: list
    columns:
      exercise_id: ref exercises where status = 'closed' unique
      signer_id: ref staff
      missed_services: int = (select count(*) from tests where exercise_id = $exercise_id and outcome = 'missed')
views:
  needs: with recursive r(service_id, upstream_id) as (select service_id, upstream_id from dependencies union select r.service_id, d.upstream_id from r join dependencies d on d.service_id = r.upstream_id) select * from r
invariants:
  dependencies have no cycle: not exists (select 1 from needs where service_id = upstream_id)
  closed exercises have every result: not exists (select 1 from tests t join exercises e on e.id = t.exercise_id where e.status = 'closed' and t.outcome = 'pending')
  closed findings have a verifier: not exists (select 1 from findings where status = 'closed' and verifier_id is null)
tools:
  add_dependency:
    does: Record that a service needs an upstream service. Cycles are refused.
    args: {service_id: ref services, upstream_id: ref services}
    require:
      That would make a cycle: $service_id != $upstream_id and not exists (select 1 from needs where service_id = $upstream_id and upstream_id = $service_id)
    do:
      - insert into dependencies (service_id, upstream_id) values ($service_id, $upstream_id)
  recovery_order:
    does: Everything a service needs, directly or indirectly, in the order to bring it up.
    args: {service_id: ref services}
    return: select s.id, s.name, s.rto_minutes, s.owner_id from services s join needs n on n.upstream_id = s.id where n.service_id = $service_id order by (select count(*) from needs where service_id = s.id), s.id
  schedule_exercise:
    does: Plan an exercise with an empty scope. A failover costs the site's day fee; a tabletop is free.
    args: {kind: enum failover|tabletop, held_on: date, recovery_site_id: ref recovery_sites}
    require:
      That date has passed: $held_on >= $today
    breaks:
      freeze: $kind = 'failover' and exists (select 1 from freezes where $held_on between starts_on and ends_on)
    do:
      - insert into exercises (code, kind, status, held_on, recovery_site_id, cost) values ('DRX-' || (31 + (select max(id) from exercises)), $kind, 'planned', $held_on, $recovery_site_id, case when $kind = 'failover' then $recovery_site.day_fee else 0 end)
  move_exercise:
    does: Change a planned exercise's date.
    args: {exercise_id: ref exercises, held_on: date}
    require:
      Only a planned exercise moves, and not into the past: $exercise.status = 'planned' and $held_on >= $today
    breaks:
      freeze: $exercise.kind = 'failover' and exists (select 1 from freezes where $held_on between starts_on and ends_on)
    do:
      - update exercises set held_on = $held_on where id = $exercise_id
  add_to_scope:
    does: Add one service to a planned exercise.
    args: {exercise_id: ref exercises, service_id: ref services}
    require:
      The scope is locked: $exercise.status = 'planned'
    do:
      - insert into tests (exercise_id, service_id, outcome) values ($exercise_id, $service_id, 'pending')
  record_result:
    does: Record a test in a running exercise. It is met when neither recovery time nor data loss is above the service's objective.
    args: {test_id: ref tests, recovery_minutes: int 1..5000, loss_minutes: int 0..5000}
    require:
      The exercise is not running: $test.exercise.status = 'running'
    do:
      - update tests set recovery_minutes = $recovery_minutes, loss_minutes = $loss_minutes, outcome = case when $recovery_minutes <= $test.service.rto_minutes and $loss_minutes <= $test.service.rpo_minutes then 'met' else 'missed' end where id = $test_id
  close_exercise:
    does: Close a running exercise whose results are all in, with a signed attestation.
    args: {exercise_id: ref exercises, signer_id: ref staff}
    require:
      The exercise is not running: $exercise.status = 'running'
      Results are missing: not exists (select 1 from tests where exercise_id = $exercise_id and outcome = 'pending')
    do:
      - insert into attestations (exercise_id, signer_id, missed_services) values ($exercise_id, $signer_id, (select count(*) from tests where exercise_id = $exercise_id and outcome = 'missed'))
      - update exercises set status = 'closed' where id = $exercise_id
  raise_finding:
    does: Raise an unassigned finding on a test with a result, due 30, 60 or 90 days after the exercise for high, medium or low.
    args: {test_id: ref tests, title: text, severity: enum high|medium|low}
    require:
      The test has no result: $test.outcome != 'pending'
    do:
      - insert into findings (code, test_id, service_id, title, severity, due_on, status) values ('FND-' || (401 + (select max(id) from findings)), $test_id, $test.service_id, $title, $severity, add_days($test.exercise.held_on, case $severity when 'high' then 30 when 'medium' then 60 else 90 end), 'open')
  assign_finding:
    does: Give an open finding to someone.
    args: {finding_id: ref findings, assignee_id: ref staff}
    require:
      The finding is not open: $finding.status = 'open'
    do:
      - update findings set assignee_id = $assignee_id where id = $finding_id
  close_finding:
    does: Close an assigned finding, naming who verified the fix.
    args: {finding_id: ref findings, verifier_id: ref staff}
    require:
      The finding must be open and assigned: $finding.status = 'open' and $finding.assignee_id is not null
    breaks:
      independent_closure: $finding.assignee_id = $verifier_id
    do:
      - update findings set status = 'closed', verifier_id = $verifier_id where id = $finding_id
  waive_finding:
    does: Accept the risk of an open finding for a number of days from today.
    args: {finding_id: ref findings, days: int 30..365}
    require:
      The finding is not open: $finding.status = 'open'
    breaks:
      tier_one_waiver: $finding.severity = 'high' and $finding.service.tier = 1
    do:
      - update findings set status = 'waived' where id = $finding_id
      - insert into waivers (finding_id, expires_on) values ($finding_id, add_days($today, $days))
  publish_runbook:
    does: Publish the next version of a runbook, reviewed today.
    args: {runbook_id: ref runbooks, change: text}
    do:
      - insert into runbook_revisions (runbook_id, version, change) values ($runbook_id, $runbook.version + 1, $change)
      - update runbooks set version = version + 1, reviewed_on = $today where id = $runbook_id
tasks:
  plan_failover:
    ask:
      - Schedule a failover at the $r.name on $d, covering $s.name and everything it needs, directly or not. Add the owner of $s.name as an operator and me as observer.
      - I want to fail $s.name over to the $r.name on $d. Set up the exercise with it and its whole upstream chain in scope, its owner taking part as operator and me as observer.
    pick: {s: ref services where id > 4, r: ref recovery_sites, d: date 8..34}
    solve: |
      if any([f.starts_on <= d and d <= f.ends_on for f in list_freezes()]): decline('freeze')
      chain = recovery_order(service_id=s.id)
      e = schedule_exercise(kind='failover', held_on=d, recovery_site_id=r.id)
      for i in [u.id for u in chain] + [s.id]: add_to_scope(exercise_id=e.id, service_id=i)
      create_participant(exercise_id=e.id, person_id=s.owner_id, role='operator')
      create_participant(exercise_id=e.id, person_id=me.id, role='observer')
  bring_forward:
    ask: ["Bring $e.code forward to $d.", "The auditors want $e.code held on $d instead. Change it."]
    pick: {e: ref exercises where status = 'planned', d: date 10..38}
    solve: |
      if e.kind == 'failover' and any([f.starts_on <= d and d <= f.ends_on for f in list_freezes()]): decline('freeze')
      move_exercise(exercise_id=e.id, held_on=d)
  result:
    ask: In $t.exercise.code, $t.service.name came back in $m minutes with $l minutes of data lost. Record it. If that misses an objective, raise a high finding "Recovery objective missed" and give it to the service's owner.
    pick:
      t: ref tests where exercise_id in (select id from exercises where status = 'running')
      m: int = $t.service.rto_minutes * rand(70, 130) / 100
      l: int 2..7
    solve: |
      r = record_result(test_id=t.id, recovery_minutes=m, loss_minutes=l)
      if r.outcome == 'missed':
        f = raise_finding(test_id=t.id, title='Recovery objective missed', severity='high')
        assign_finding(finding_id=f.id, assignee_id=t.service.owner_id)
  hand_out:
    ask: Give every open $v severity finding that has no assignee to the owner of its service.
    pick: {v: enum high|medium}
    solve: |
      todo = [f for f in list_findings(status='open', severity=v) if not f.assignee_id]
      assume(len(todo) >= 6)
      owners = {s.id: s.owner_id for s in list_services()}
      for f in todo: assign_finding(finding_id=f.id, assignee_id=owners[f.service_id])
  verify:
    ask: ["$p.name has checked the fix for $f.code. Close it.", "Close $f.code, verified by $p.name."]
    pick: {f: ref findings where status = 'open' and assignee_id is not null, p: ref staff where team_id = $f.assignee.team_id}
    solve: |
      if f.assignee_id == p.id: decline('independent_closure')
      close_finding(finding_id=f.id, verifier_id=p.id)
  waive:
    ask: There's no budget for $f.code this quarter. Waive it for $n days.
    pick: {f: ref findings where status = 'open' and severity != 'low', n: int 60..180 step 30}
    solve: |
      if f.severity == 'high' and f.service.tier == 1: decline('tier_one_waiver')
      waive_finding(finding_id=f.id, days=n)
  backup_gaps:
    ask: For tier $n services, wherever the backup interval is longer than the recovery point objective, shorten it to match.
    pick: {n: int 1..3}
    solve: |
      for s in list_services(tier=n):
        for j in list_backup_jobs(service_id=s.id):
          if j.interval_minutes > s.rpo_minutes: update_backup_job(backup_job_id=j.id, interval_minutes=s.rpo_minutes)
  hidden_dependency:
    ask: It turns out $s.name can't start without $u.name. Record that, and publish a new version of the $s.name runbook noting "Wait for $u.name".
    pick: {s: ref services where id > 4, u: ref services where id < $s.id}
    solve: |
      add_dependency(service_id=s.id, upstream_id=u.id)
      publish_runbook(runbook_id=one(list_runbooks(service_id=s.id)).id, change='Wait for ' + u.name)
  worst_overrun:
    ask: Which service overran its recovery time objective by the most minutes in $e.code? Give its name.
    pick: {e: ref exercises where status = 'closed'}
    answer: text
    solve: |
      answer(top(list_tests(exercise_id=e.id, outcome='missed'), lambda t: t.recovery_minutes - t.service.rto_minutes).service.name)
  outage_cost:
    ask: If $s.name is down for exactly its recovery time objective, what do the business processes that run directly on it lose in all?
    pick: {s: ref services where id in (select service_id from processes)}
    answer: money
    solve: answer(sum(p.hourly_loss for p in list_processes(service_id=s.id)) * s.rto_minutes / 60)
