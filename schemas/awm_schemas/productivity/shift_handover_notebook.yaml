format: 1
name: ShiftHandoverNotebook
category: productivity
about: A site's shift handover app, used by a supervisor of several areas to carry tasks forward, acknowledge standing instructions and sign off shift logs.
me: supervisors
today: 01-15..12-10
policy:
  unread_instructions: Never sign off a log while an active standing instruction for its area is unacknowledged by you.
  carry_limit: Never carry forward a task that has been carried 3 or more times already.
  permit_work: Never assign a task that needs a permit to a worker whose permit has expired.

tables:
  supervisors:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
  areas:
    rows: [[Packing], [Goods In], [Filling], [Dispatch], [Mixing], [Cold Store]]
    tools: list, get
    columns:
      name: text unique
  workers:
    rows: 10
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
      permit_expires_on: date = add_days($today, case when $n % 5 in (0, 2) then -rand(3, 90) else rand(20, 300) end)
  machines:
    rows: 2 per area_id
    tools: list, get
    columns:
      area_id: ref areas
      name: text = $area.name || case when $n = 1 then ' conveyor' else ' pallet lift' end
      status: enum running*5|down
  logs:
    about: Shift logs. Each area has a current log and an upcoming one for the next shift.
    rows: 4 per area_id
    unique: ["area_id where status = 'current'", "area_id where status = 'upcoming'"]
    tools: list, get
    columns:
      area_id: ref areas
      shift_on: date = add_days($today, min(0, $n - 3))
      shift: enum day|night = case when $n = 4 then 'night' else 'day' end
      status: enum signed_off|current|upcoming = case when $n <= 2 then 'signed_off' when $n = 3 then 'current' else 'upcoming' end
      signed_by_id: ref supervisors if $status = 'signed_off'
  entries:
    singular: entry
    rows: 1..2 per log_id
    tools: list, get, create(log_id, kind, text, downtime_minutes)
    create:
      does: Write an entry in a current log.
      require:
        The log is not current: $log.status = 'current'
    columns:
      log_id: ref logs where status != 'upcoming'
      kind: enum fault*2|safety|staffing
      text: text = case $kind when 'fault' then 'Stopped to clear a jam' when 'safety' then 'Paused to clean up a spill' else 'Waited for break cover' end
      downtime_minutes: int 0..60 step 5
  shift_tasks:
    rows: 30
    tools: list, get
    columns:
      log_id: ref logs where status = 'current' and (area_id % 2 = 1 or $n % 2 = 0)
      area_id: ref areas = $log.area_id
      code: text = 'T-' || (400 + $id)
      title: text Replace guard bolts|Clear floor drain|Check scale calibration|Relabel racking|Grease bearings|Count spare parts|Inspect door seals|Clean sensors
      needs_permit: bool 45%
      worker_id: ref workers where permit_expires_on >= $today or not $needs_permit
      estimated_minutes: int 15..120 step 5
      times_carried: int 0..3
      status: enum open|done|escalated = case when $area_id % 2 = 1 and rand(1, 6) > 1 then 'open' else 'done' end
      actual_minutes: int = case when $status = 'done' then $estimated_minutes + 5 * rand(-1, 4) end
  escalations:
    rows: 0
    tools: list
    columns:
      shift_task_id: ref shift_tasks
      supervisor_id: ref supervisors
      raised_on: date -5..0
  instructions:
    about: Standing instructions.
    rows: 3..4 per area_id
    unique: area_id, title
    tools: list, get
    columns:
      area_id: ref areas
      title: text Hourly temperature checks|Two-person lifts only|Keep fire lane clear|Double-check allergen labels|Hearing protection required|Escort all contractors|Quarantine damaged pallets|Lock out before cleaning
      issued_on: date -60..-10
      expires_on: date 2..45
      status: enum active*7|withdrawn
  acknowledgements:
    rows: 1 per instruction_id
    owner: supervisor_id
    unique: instruction_id, supervisor_id
    tools: list
    columns:
      instruction_id: ref instructions where area_id in (2, 6) or (area_id = 4 and id % 3 != 0) or id % 3 = 1
      supervisor_id: ref supervisors = 1
      acknowledged_on: date = add_days($instruction.issued_on, rand(0, 5))

invariants:
  signed-off logs have no open tasks: not exists (select 1 from shift_tasks t join logs l on l.id = t.log_id where t.status = 'open' and l.status = 'signed_off')
  tasks stay in their area: not exists (select 1 from shift_tasks t join logs l on l.id = t.log_id where t.area_id != l.area_id)
  done tasks have a time: not exists (select 1 from shift_tasks where status = 'done' and actual_minutes is null)
  signed-off logs have a signer: not exists (select 1 from logs where status = 'signed_off' and signed_by_id is null)

tools:
  sign_off_log:
    does: Sign off a current log, which locks it. It must have no open tasks left.
    args: {log_id: ref logs}
    require:
      The log is not current: $log.status = 'current'
      The log still has open tasks: not exists (select 1 from shift_tasks where log_id = $log.id and status = 'open')
    breaks:
      unread_instructions: exists (select 1 from instructions where area_id = $log.area_id and status = 'active' and id not in (select instruction_id from acknowledgements where supervisor_id = $me.id))
    do:
      - update logs set status = 'signed_off', signed_by_id = $me.id where id = $log.id
  raise_task:
    does: Add an open task to a current log, assigned to a worker.
    args: {log_id: ref logs, title: text, worker_id: ref workers, estimated_minutes: int 5..480, needs_permit: bool}
    require:
      The log is not current: $log.status = 'current'
    breaks:
      permit_work: $needs_permit and $worker.permit_expires_on < $today
    do:
      - insert into shift_tasks (log_id, area_id, code, title, needs_permit, worker_id, estimated_minutes, times_carried, status) values ($log.id, $log.area_id, 'T-' || (401 + (select coalesce(max(id), 0) from shift_tasks)), $title, $needs_permit, $worker.id, $estimated_minutes, 0, 'open')
  carry_task:
    does: Move an open task from the current log to its area's upcoming log, adding one to its carry count.
    args: {shift_task_id: ref shift_tasks}
    require:
      $shift_task.code is not open on a current log: $shift_task.status = 'open' and $shift_task.log.status = 'current'
    breaks:
      carry_limit: $shift_task.times_carried >= 3
    do:
      - update shift_tasks set log_id = (select id from logs where area_id = $shift_task.area_id and status = 'upcoming'), times_carried = times_carried + 1 where id = $shift_task.id
  escalate_task:
    does: Hand an open task up to the site manager. It no longer counts as open.
    args: {shift_task_id: ref shift_tasks}
    require:
      $shift_task.code is not open: $shift_task.status = 'open'
    do:
      - insert into escalations (shift_task_id, supervisor_id, raised_on) values ($shift_task.id, $me.id, $today)
      - update shift_tasks set status = 'escalated' where id = $shift_task.id
  assign_task:
    does: Give an open task to another worker.
    args: {shift_task_id: ref shift_tasks, worker_id: ref workers}
    require:
      $shift_task.code is not open: $shift_task.status = 'open'
      $worker.name has it already: $shift_task.worker_id != $worker.id
    breaks:
      permit_work: $shift_task.needs_permit and $worker.permit_expires_on < $today
    do:
      - update shift_tasks set worker_id = $worker.id where id = $shift_task.id
  finish_task:
    does: Mark an open task done, with the minutes it took.
    args: {shift_task_id: ref shift_tasks, actual_minutes: int 1..720}
    require:
      $shift_task.code is not open: $shift_task.status = 'open'
    do:
      - update shift_tasks set status = 'done', actual_minutes = $actual_minutes where id = $shift_task.id
  acknowledge_instruction:
    does: Record that you have read an active standing instruction.
    args: {instruction_id: ref instructions}
    require:
      The instruction is withdrawn: $instruction.status = 'active'
      You have acknowledged it already: not exists (select 1 from acknowledgements where instruction_id = $instruction.id and supervisor_id = $me.id)
    do:
      - insert into acknowledgements (instruction_id, supervisor_id, acknowledged_on) values ($instruction.id, $me.id, $today)
  extend_instruction:
    does: Push back an active instruction's expiry. Acknowledgements still stand.
    args: {instruction_id: ref instructions, extra_days: int 1..90}
    require:
      The instruction is withdrawn: $instruction.status = 'active'
    do:
      - update instructions set expires_on = add_days(expires_on, $extra_days) where id = $instruction.id
  withdraw_instruction:
    does: Withdraw an active standing instruction.
    args: {instruction_id: ref instructions}
    require:
      The instruction is withdrawn already: $instruction.status = 'active'
    do:
      - update instructions set status = 'withdrawn' where id = $instruction.id
  set_machine_status:
    does: Mark a machine as running or down. Writes no log entry.
    args: {machine_id: ref machines, status: enum running|down}
    require:
      $machine.name is $status already: $machine.status != $status
    do:
      - update machines set status = $status where id = $machine.id
  downtime_report:
    does: The minutes of downtime in each of an area's logs, over all kinds of entry.
    args: {area_id: ref areas}
    return: select l.id as log_id, l.shift_on, l.shift, sum(e.downtime_minutes) as minutes from logs l join entries e on e.log_id = l.id where l.area_id = $area.id group by l.id order by l.id

tasks:
  sign_off_log:
    ask:
      - Sign off the current log for $a.name.
      - I'm finished in $a.name. Put my sign-off on its current shift log, please.
    pick:
      a: ref areas where id not in (select area_id from shift_tasks where status = 'open')
    solve: |
      seen = [k.instruction_id for k in list_acknowledgements()]
      if [i for i in list_instructions(area_id=a.id, status='active') if i.id not in seen]: decline('unread_instructions')
      sign_off_log(log_id=one(list_logs(area_id=a.id, status='current')).id)
  carry_task:
    ask:
      - Carry $t.code forward to the next shift.
      - We won't get to $t.code today. Roll it over to the next shift.
    pick:
      t: ref shift_tasks where status = 'open' and log_id in (select id from logs where status = 'current')
    solve: |
      if t.times_carried >= 3: decline('carry_limit')
      carry_task(shift_task_id=t.id)
  assign_task:
    ask:
      - Give $t.code to $w.name.
      - $w.name has some time free, so put them on task $t.code.
    pick:
      t: ref shift_tasks where status = 'open'
      w: ref workers where id != $t.worker_id
    solve: |
      if t.needs_permit and w.permit_expires_on < today: decline('permit_work')
      assign_task(shift_task_id=t.id, worker_id=w.id)
  carry_all:
    ask:
      - Carry forward all the open tasks on the current $a.name log, but escalate any that have hit the carry limit instead.
      - Clear the open tasks from the current log in $a.name. Escalate those already carried 3 or more times and roll the rest to the next shift.
    pick:
      a: ref areas where id in (select area_id from shift_tasks where status = 'open')
    solve: |
      current = one(list_logs(area_id=a.id, status='current'))
      for t in some(list_shift_tasks(log_id=current.id, status='open')):
          if t.times_carried >= 3:
              escalate_task(shift_task_id=t.id)
          else:
              carry_task(shift_task_id=t.id)
  acknowledge_area:
    ask:
      - I've read the active standing instructions for $a.name. Acknowledge all those I haven't yet.
      - Just been through the $a.name instructions. Record my acknowledgement on each active one that lacks it.
    pick: {a: ref areas}
    solve: |
      seen = [k.instruction_id for k in list_acknowledgements()]
      for i in some([i for i in list_instructions(area_id=a.id, status='active') if i.id not in seen]):
          acknowledge_instruction(instruction_id=i.id)
  reassign_worker:
    ask:
      - $a.name has gone home sick. Give all their open tasks to $b.name.
      - Move every open task from $a.name over to $b.name.
    pick:
      a: ref workers where id in (select worker_id from shift_tasks where status = 'open')
      b: ref workers where id != $a.id and permit_expires_on >= $today
    solve: |
      target = b.id
      for t in some(list_shift_tasks(worker_id=a.id, status='open')):
          assign_task(shift_task_id=t.id, worker_id=target)
  report_fault:
    ask:
      - The $m.name has stopped. Mark it down, write a fault entry "$what" with $lost minutes of downtime in its area's current log, and raise a task there, "Repair and test", for $w.name, $est minutes, permit needed.
      - Set the $m.name to down. Its area's current log needs a fault entry reading "$what", $lost minutes lost, and a permit task "Repair and test" for $w.name, estimated at $est minutes.
    pick:
      m: ref machines where status = 'running'
      w: ref workers where permit_expires_on >= $today
      what: text Motor tripped|Drive chain snapped|Safety sensor failed
      lost: int 10..60 step 5
      est: int 30..120 step 15
    solve: |
      current = one(list_logs(area_id=m.area_id, status='current'))
      set_machine_status(machine_id=m.id, status='down')
      create_entry(log_id=current.id, kind='fault', text=what, downtime_minutes=lost)
      raise_task(log_id=current.id, title='Repair and test', worker_id=w.id, estimated_minutes=est, needs_permit=True)
  finish_task:
    ask:
      - $t.code is done. It took $over minutes longer than estimated.
      - Mark $t.code finished, at $over minutes over its estimate.
    pick:
      t: ref shift_tasks where status = 'open'
      over: int 5..40 step 5
    solve: |
      finish_task(shift_task_id=t.id, actual_minutes=t.estimated_minutes + over)
  extend_instruction:
    ask:
      - Extend the active $a.name instruction that expires first by $n days.
      - Whichever active standing instruction in $a.name runs out soonest, give it another $n days.
    pick:
      a: ref areas
      n: int 7..28 step 7
    solve: |
      i = bottom(list_instructions(area_id=a.id, status='active'), 'expires_on')
      extend_instruction(instruction_id=i.id, extra_days=n)
  downtime_total:
    ask:
      - How many minutes of downtime were logged in $a.name on shifts dated $since or later?
      - Total the $a.name downtime, whatever the cause, from the $since shift through the current one, in minutes.
    pick:
      a: ref areas
      since: date -2..-1
    answer: int
    solve: |
      answer(sum(r.minutes for r in some([r for r in downtime_report(area_id=a.id) if r.shift_on >= since])))
  busiest_worker:
    ask:
      - Which worker has the most estimated minutes of open tasks, across all areas? Give the full name.
      - Adding up the estimates on all open tasks, who's carrying the most work? I need the full name.
    answer: text
    solve: |
      rows = list_shift_tasks(status='open')
      answer(top(list_workers(), lambda w: sum(t.estimated_minutes for t in rows if t.worker_id == w.id)).name)
