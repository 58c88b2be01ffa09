format: 1
name: MainframeBatchSchedule
category: it_operations
about: A mainframe batch scheduling console, used by an operator to hold and release jobs, restart failed steps and request extensions to overnight windows.
me: operators
today: 01-10..12-15
policy:
  restart_limit: Never restart a job that has been restarted 2 or more times already.
  critical_jobs: Never cancel a job that is marked critical.
  extension_limit: Never request an extension that takes a window's pending and approved extensions to more than 90 minutes in all.

tables:
  operators:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
  batch_windows:
    about: The overnight windows now running for overseas regions, in console time.
    rows: [[Sydney overnight], [Tokyo overnight], [Singapore overnight]]
    tools: list, get
    columns:
      name: text unique
      ends_at: datetime = datetime(strftime('%Y-%m-%d %H:00:00', $now), '+' || (2 + $n) || ' hours')
  job_classes:
    singular: job_class
    rows: [[A, 6], [B, 4], [C, 4], [D, 3], [E, 2]]
    tools: list, get
    columns:
      name: text unique
      initiators: int
      status: enum active|drained = case when $n = 5 then 'drained' else 'active' end
  applications:
    rows: [[Payroll, PAY, 1], [General Ledger, GLG, 2], [Card Settlement, CRD, 3], [Billing, BIL, 1], [Deposits, DEP, 2]]
    tools: list, get
    columns:
      name: text unique
      prefix: text unique
      batch_window_id: ref batch_windows
  engineers:
    rows: 10
    tools: list, get
    columns:
      name: text {name} unique
      phone: "text 555-####"
  on_call_slots:
    rows: 2 per application_id
    unique: [ "application_id, role", "application_id, engineer_id" ]
    tools: list
    columns:
      application_id: ref applications
      role: enum primary|backup = case when $n = 1 then 'primary' else 'backup' end
      engineer_id: ref engineers where id not in (select engineer_id from on_call_slots)
  jobs:
    about: The jobs in tonight's plan.
    rows: 8 per application_id
    tools: list, get
    columns:
      application_id: ref applications
      name: text = $application.prefix || 'D' || (100 * $n + 10 * rand(0, 9))
      batch_window_id: ref batch_windows = $application.batch_window_id
      job_class_id: ref job_classes where status = 'active'
      status: enum waiting|held|running|failed|complete|cancelled = case when $n = 1 then 'complete' when $n <= 3 then 'failed' when rand(1, 3) = 1 then 'held' else 'waiting' end
      hold_reason: enum upstream_failure|late_input|change_freeze = case when $status != 'held' then null when rand(1, 3) = 1 then 'change_freeze' else 'late_input' end
      critical: bool 35%
      estimated_minutes: int 5..45
      restarts: int = case when $status = 'failed' then max(0, rand(0, 3) - 1) else 0 end
      restarted_from: text = null
  dependencies:
    singular: dependency
    about: Each row makes a job wait for a predecessor.
    rows: 1 per job_id
    unique: job_id, predecessor_id
    tools: list
    columns:
      job_id: ref jobs where status != 'complete'
      predecessor_id: ref jobs where application_id = $job.application_id and id < $job_id and status = case when $job.status = 'failed' then 'complete' else 'failed' end
  datasets:
    rows: 1 per job_id
    tools: list, get
    columns:
      job_id: ref jobs where status in ('failed', 'complete')
      name: text = 'PROD.' || $job.name || '.OUT'
      cylinders: int 100..600 step 50
  steps:
    about: The steps of jobs that have started.
    rows: 3 per job_id
    tools: list, get
    columns:
      job_id: ref jobs where status in ('failed', 'complete')
      position: int = $n
      name: text = 'STEP0' || (10 * $n)
      status: enum pending|running|complete|failed = case when $job.status = 'complete' or $n < 2 + $job_id % 2 then 'complete' when $n = 2 + $job_id % 2 then 'failed' else 'pending' end
      abend: enum out_of_space|data_exception|timeout = case when $status != 'failed' then null when rand(1, 2) = 1 then 'out_of_space' when rand(1, 2) = 1 then 'timeout' else 'data_exception' end
      cpu_seconds: int = case when $status = 'pending' then 0 else rand(10, 900) end
  extensions:
    rows: 1..2 per batch_window_id
    tools: list, get
    columns:
      batch_window_id: ref batch_windows
      minutes: int 15..45 step 15
      reason: enum job_failure|late_input|high_volume
      status: enum pending*2|approved*3|rejected|withdrawn*0
  incidents:
    rows: 1 per job_id
    unique: job_id where status = 'open'
    tools: list, get
    columns:
      job_id: ref jobs where status = 'failed' and id % 3 = 0
      number: text = 'INC' || (40100 + $id)
      engineer_id: ref engineers = (select engineer_id from on_call_slots where application_id = $job.application_id and role = 'primary')
      severity: enum high|medium|low = case when $job.critical then 'high' else 'medium' end
      status: enum open|closed*0
      resolution: enum data_corrected|code_fixed|space_added|duplicate = null

setup:
  - update batch_windows set ends_at = datetime(ends_at, '+' || (select coalesce(sum(minutes), 0) from extensions where batch_window_id = batch_windows.id and status = 'approved') || ' minutes')

invariants:
  a job is held exactly when it has a hold reason: not exists (select 1 from jobs where (status = 'held') != (hold_reason is not null))
  a failed job has a failed step: not exists (select 1 from jobs where status = 'failed' and id not in (select job_id from steps where status = 'failed'))
  drained classes have no waiting jobs: not exists (select 1 from jobs j join job_classes c on c.id = j.job_class_id where j.status = 'waiting' and c.status = 'drained')
  closed incidents have a resolution: not exists (select 1 from incidents where status = 'closed' and resolution is null)

tools:
  restart_job:
    does: Restart a failed job from its failed step or an earlier one. That step runs, later ones become pending, and the restart count goes up by one.
    args: {job_id: ref jobs, step_id: ref steps}
    require:
      $job.name has not failed: $job.status = 'failed'
      The step belongs to another job: $step.job_id = $job.id
      A restart cannot skip the failed step: $step.status in ('failed', 'complete')
    breaks:
      restart_limit: $job.restarts >= 2
    do:
      - update steps set status = case when id = $step.id then 'running' else 'pending' end, abend = null where job_id = $job.id and position >= $step.position
      - update jobs set status = 'running', restarts = restarts + 1, restarted_from = $step.name where id = $job.id
  hold_job:
    does: Hold a waiting job.
    args: {job_id: ref jobs, reason: enum upstream_failure|late_input|change_freeze}
    require:
      $job.name is not waiting: $job.status = 'waiting'
    do:
      - update jobs set status = 'held', hold_reason = $reason where id = $job.id
  release_job:
    does: Release a held job, which goes back to waiting. Its class must be active.
    args: {job_id: ref jobs}
    require:
      $job.name is not held: $job.status = 'held'
      Class $job.job_class.name is drained: $job.job_class.status = 'active'
    do:
      - update jobs set status = 'waiting', hold_reason = null where id = $job.id
  cancel_job:
    does: Cancel a waiting, held or failed job for tonight.
    args: {job_id: ref jobs}
    require:
      $job.name is $job.status: $job.status in ('waiting', 'held', 'failed')
    breaks:
      critical_jobs: $job.critical
    do:
      - update jobs set status = 'cancelled', hold_reason = null where id = $job.id
  change_job_class:
    does: Move a waiting or held job to another active class.
    args: {job_id: ref jobs, job_class_id: ref job_classes}
    require:
      $job.name is $job.status: $job.status in ('waiting', 'held')
      Class $job_class.name is drained: $job_class.status = 'active'
      The job is in that class already: $job.job_class_id != $job_class.id
    do:
      - update jobs set job_class_id = $job_class.id where id = $job.id
  set_class_status:
    does: Drain a class that has no waiting jobs, or make it active again.
    args: {job_class_id: ref job_classes, status: enum active|drained}
    require:
      The class is $status already: $job_class.status != $status
      The class still has waiting jobs: not exists (select 1 from jobs where job_class_id = $job_class.id and status = 'waiting')
    do:
      - update job_classes set status = $status where id = $job_class.id
  resize_dataset:
    does: Enlarge a dataset to a new total of cylinders. Not possible while its job is running.
    args: {dataset_id: ref datasets, cylinders: int 1..5000}
    require:
      The dataset is in use by a running job: $dataset.job.status != 'running'
      The new size must be more than $dataset.cylinders: $cylinders > $dataset.cylinders
    do:
      - update datasets set cylinders = $cylinders where id = $dataset.id
  request_extension:
    does: Ask the duty manager for more minutes on a window. The end time moves only on approval.
    args: {batch_window_id: ref batch_windows, minutes: int 5..180, reason: enum job_failure|late_input|high_volume}
    breaks:
      extension_limit: $minutes + (select coalesce(sum(minutes), 0) from extensions where batch_window_id = $batch_window.id and status in ('pending', 'approved')) > 90
    do:
      - insert into extensions (batch_window_id, minutes, reason, status) values ($batch_window.id, $minutes, $reason, 'pending')
  withdraw_extension:
    does: Withdraw a pending extension request.
    args: {extension_id: ref extensions}
    require:
      The request is not pending: $extension.status = 'pending'
    do:
      - update extensions set status = 'withdrawn' where id = $extension.id
  raise_incident:
    does: Raise an incident on a failed job and assign it to an engineer. A job can have one open incident.
    args: {job_id: ref jobs, engineer_id: ref engineers, severity: enum high|medium|low}
    require:
      $job.name has not failed: $job.status = 'failed'
      $job.name has an open incident: not exists (select 1 from incidents where job_id = $job.id and status = 'open')
    do:
      - insert into incidents (job_id, number, engineer_id, severity, status) values ($job.id, 'INC' || (40101 + (select coalesce(max(id), 0) from incidents)), $engineer.id, $severity, 'open')
  close_incident:
    does: Close an open incident with its resolution.
    args: {incident_id: ref incidents, resolution: enum data_corrected|code_fixed|space_added|duplicate}
    require:
      $incident.number is closed already: $incident.status = 'open'
    do:
      - update incidents set status = 'closed', resolution = $resolution where id = $incident.id
  cpu_report:
    does: The CPU seconds used so far by each of an application's jobs that have started.
    args: {application_id: ref applications}
    return: select j.id as job_id, j.name, j.status, sum(s.cpu_seconds) as cpu_seconds from jobs j join steps s on s.job_id = j.id where j.application_id = $application.id group by j.id order by j.name

tasks:
  restart_failed:
    ask:
      - Restart $j.name from the step that failed.
      - Support says $j.name is good to go again. Kick it off from its failed step.
    pick:
      j: ref jobs where status = 'failed' and id in (select job_id from steps where status = 'failed' and abend != 'out_of_space')
    solve: |
      if j.restarts >= 2: decline('restart_limit')
      s = one(list_steps(job_id=j.id, status='failed'))
      restart_job(job_id=j.id, step_id=s.id)
  hold_dependents:
    ask:
      - Hold every waiting job that depends directly on $j.name, for upstream failure.
      - $j.name is down. Put its direct successors that are still waiting on hold, reason upstream failure.
    pick:
      j: ref jobs where status = 'failed'
    solve: |
      ids = [d.job_id for d in list_dependencies(predecessor_id=j.id)]
      for w in some([w for w in list_jobs(status='waiting') if w.id in ids]):
          hold_job(job_id=w.id, reason='upstream_failure')
  release_application:
    ask:
      - Release all the $a.name jobs that are held for $reason.
      - The $reason issue is over for $a.name. Let go of every job of theirs held for that reason.
    pick:
      a: ref applications
      reason: enum late_input|change_freeze
    solve: |
      for j in some(list_jobs(application_id=a.id, status='held', hold_reason=reason)):
          release_job(job_id=j.id)
  request_extension:
    ask:
      - Ask for another $n minutes on the $w.name window, because of $reason.
      - We won't make the end of $w.name. Put in a new extension request for $n minutes, citing $reason.
    pick:
      w: ref batch_windows
      n: int 15..75 step 15
      reason: enum job_failure|late_input|high_volume
    solve: |
      used = sum(e.minutes for e in list_extensions(batch_window_id=w.id) if e.status in ['pending', 'approved'])
      if used + n > 90: decline('extension_limit')
      request_extension(batch_window_id=w.id, minutes=n, reason=reason)
  cancel_job:
    ask:
      - Cancel $j.name for tonight.
      - We need to save time, so cancel tonight's run of $j.name.
    pick:
      j: ref jobs where status in ('waiting', 'held')
    solve: |
      if j.critical: decline('critical_jobs')
      cancel_job(job_id=j.id)
  fix_space_abend:
    ask:
      - $j.name ran out of space. Add $n cylinders to its dataset and restart it from the failed step.
      - Space abend on $j.name. Make its dataset $n cylinders bigger, then restart at the step that failed.
    pick:
      j: ref jobs where status = 'failed' and restarts < 2 and id in (select job_id from steps where abend = 'out_of_space')
      n: int 100..400 step 50
    solve: |
      d = one(list_datasets(job_id=j.id))
      s = one(list_steps(job_id=j.id, status='failed'))
      resize_dataset(dataset_id=d.id, cylinders=d.cylinders + n)
      restart_job(job_id=s.job_id, step_id=s.id)
  escalate_failure:
    ask:
      - Raise an incident for $j.name with its application's primary on-call engineer. Severity high if the job is critical, otherwise medium.
      - Get the $j.name failure to the primary on call for that application as an incident, medium severity unless it's a critical job, in which case high.
    pick:
      j: ref jobs where status = 'failed' and id not in (select job_id from incidents where status = 'open')
    solve: |
      slot = one(list_on_call_slots(application_id=j.application_id, role='primary'))
      if j.critical:
          raise_incident(job_id=j.id, engineer_id=slot.engineer_id, severity='high')
      else:
          raise_incident(job_id=j.id, engineer_id=slot.engineer_id, severity='medium')
  drain_class:
    ask:
      - Move the waiting jobs in class $a.name to class $b.name, then drain class $a.name. Leave held jobs where they are.
      - Class $a.name needs draining. Shift just its jobs with waiting status to class $b.name and drain it.
    pick:
      a: ref job_classes where status = 'active'
      b: ref job_classes where status = 'active' and id != $a.id
    solve: |
      source = a.id
      target = b.id
      for j in some(list_jobs(job_class_id=source, status='waiting')):
          change_job_class(job_id=j.id, job_class_id=target)
      set_class_status(job_class_id=source, status='drained')
  close_incident:
    ask:
      - Close the open incident on $j.name as $resolution.
      - The engineer is done with the $j.name incident. Close it, resolution $resolution.
    pick:
      j: ref jobs where id in (select job_id from incidents where status = 'open')
      resolution: enum data_corrected|code_fixed|duplicate
    solve: |
      i = one(list_incidents(job_id=j.id, status='open'))
      close_incident(incident_id=i.id, resolution=resolution)
  remaining_minutes:
    ask:
      - How many estimated minutes do the waiting and held jobs in $w.name add up to?
      - Total the estimated minutes of every job that's waiting or held in the $w.name window.
    pick: {w: ref batch_windows}
    answer: int
    solve: |
      answer(sum(j.estimated_minutes for j in list_jobs(batch_window_id=w.id) if j.status in ['waiting', 'held']))
  heaviest_job:
    ask:
      - Which $a.name job has used the most CPU so far tonight? Give its name.
      - Name the job in $a.name with the most CPU seconds over all its steps.
    pick: {a: ref applications}
    answer: text
    solve: |
      answer(top(cpu_report(application_id=a.id), 'cpu_seconds').name)
