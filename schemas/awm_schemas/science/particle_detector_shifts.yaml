name: ParticleDetectorShifts
category: science
about: The operations database of a collider experiment, used by the run coordinator who fills institutes' shift quotas, flags bad runs and certifies datasets.
me: coordinators
today: 05-01..10-15
policy:
  trained_crew: Never put someone on a shift unless their training for that desk is valid on the day of the shift.
  one_a_day: Nobody may hold two shifts on the same date.
  clean_data: Never certify a run that has an unresolved intolerable defect.
tables:
  coordinators:
    rows: 2
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  institutes:
    rows: [[Lakemont University], [Istituto Valdarno], [Nordhavn Institute], [Kitayama Laboratory]]
    tools: list, get, update(quota_points)
    columns:
      name: text unique
      quota_points: int 18..30 -- due for the current shift block
  members:
    rows: 4..5 per institute_id
    tools: list, get, update(phone, position)
    columns:
      institute_id: ref institutes
      name: text {name} unique
      position: enum student*3|postdoc*2|faculty
      phone: "text 16####"
  desks:
    rows: [[Shift leader], [Data quality]]
    tools: list
    columns: {name: text unique}
  trainings:
    rows: 2 per member_id
    unique: member_id, desk_id
    tools: list
    columns:
      member_id: ref members
      desk_id: ref desks = $n
      valid_until: date = add_days($today, case when rand(1, 4) = 1 then rand(-90, -1) else rand(30, 340) end)
  shifts:
    rows: 24 per desk_id
    tools: list, get
    columns:
      desk_id: ref desks
      held_on: date = add_days($today, 1 + ($n - 1) / 3)
      slot: enum day|evening|night = case $n % 3 when 1 then 'day' when 2 then 'evening' else 'night' end
      points: real = case when $slot = 'night' or strftime('%w', $held_on) in ('0', '6') then 2.0 else 1.0 end
      member_id: ref members where id in (select member_id from trainings where desk_id = $desk_id and valid_until >= $held_on) and id not in (select member_id from shifts where held_on = $held_on and member_id is not null) if rand(1, 5) > 2
  service_credits:
    about: Points granted towards a quota for work other than shifts.
    rows: 5
    fixed: true
    tools: list, create(institute_id, work, points), delete
    columns:
      institute_id: ref institutes
      work: enum on_call|calibration|training_others
      points: int 1..4
  subsystems:
    rows: [[Pixel tracker], [Calorimeter], [Muon chambers], [Trigger], [Solenoid]]
    tools: list, get, update(expert_id)
    columns:
      name: text unique
      expert_id: ref members unique
  defect_types:
    rows: [[PIX_READOUT_DEAD, 1, 1], [PIX_NOISY_MODULE, 1, 0], [CAL_HV_TRIP, 2, 1], [CAL_HOT_CELL, 2, 0], [MUO_GAS_LOW, 3, 1], [TRG_HIGH_DEADTIME, 4, 0], [SOL_RAMPING, 5, 1]]
    tools: list, get
    columns: {code: text unique, subsystem_id: ref subsystems, intolerable: bool}
  trigger_menus:
    rows: [[Physics_main_v4], [Physics_main_v5], [Physics_highpileup_v2]]
    tools: list
    columns: {name: text unique}
  datasets:
    rows: [[Period C], [Period D], [Period E]]
    tools: list, get
    columns:
      name: text unique
      status: enum open|frozen*0
      certified_pb: real -- inverse picobarns, set on freezing
  fills:
    rows: 5 per dataset_id
    tools: list, get
    columns:
      dataset_id: ref datasets
      number: int = 8400 + 2 * $id
      started_on: date = add_days($today, 2 * $id - 33)
      bunches: int 1800..2400 step 200
  runs:
    rows: 2 per fill_id
    tools: list, get
    columns:
      fill_id: ref fills
      dataset_id: ref datasets = $fill.dataset_id
      number: int = 451000 + 7 * $id
      trigger_menu_id: ref trigger_menus
      delivered_pb: real 120.0..480.0
      recorded_pb: real = round($delivered_pb * rand(88, 97) / 100.0, 1)
      verdict: enum pending|certified|bad = case when $dataset_id = 1 and $id <= 7 then 'certified' when rand(1, 9) = 1 then 'certified' else 'pending' end
  defects:
    rows: 16
    fixed: true
    unique: run_id, defect_type_id
    tools: list
    columns:
      run_id: ref runs where verdict = 'pending'
      defect_type_id: ref defect_types
      resolved: bool 15%
  reprocessings:
    rows: 0
    tools: list
    columns:
      run_id: ref runs
      priority: enum normal|high
      requested_on: date
  downtimes:
    rows: 18
    tools: list, create(run_id, subsystem_id, minutes), update(minutes, subsystem_id)
    columns:
      run_id: ref runs
      subsystem_id: ref subsystems where id < 5
      minutes: int 2..14
  callouts:
    rows: 3
    tools: list, update(answered)
    columns:
      subsystem_id: ref subsystems
      member_id: ref members = $subsystem.expert_id
      called_on: date -12..-1
      answered: bool 100%
  access_requests:
    about: Requests to enter the cavern at the next beam stop.
    rows: 6
    fixed: true
    tools: list, create(subsystem_id, work, hours, status='requested')
    columns:
      subsystem_id: ref subsystems
      work: text Replace power supply|Reseat optical fibre|Check cooling leak|Swap crate controller
      hours: int 1..8
      status: enum requested|granted*0|deferred*0
invariants:
  frozen datasets have no pending run: not exists (select 1 from runs r join datasets d on d.id = r.dataset_id where d.status = 'frozen' and r.verdict = 'pending')
  frozen totals match their runs: not exists (select 1 from datasets d where status = 'frozen' and abs(certified_pb - (select coalesce(sum(recorded_pb), 0) from runs where dataset_id = d.id and verdict = 'certified')) > 0.06)
  recorded never passes delivered: not exists (select 1 from runs where recorded_pb > delivered_pb)
tools:
  quota_report:
    does: Each institute's quota, points earned (booked shifts plus service credits) and shortfall.
    return: select id, name, quota_points, earned, quota_points - earned as shortfall from (select i.*, (select coalesce(sum(points), 0) from shifts s join members m on m.id = s.member_id where m.institute_id = i.id) + (select coalesce(sum(points), 0) from service_credits where institute_id = i.id) as earned from institutes i)
  book_shift:
    does: Put a member on a shift, replacing whoever holds it.
    args: {shift_id: ref shifts, member_id: ref members}
    breaks:
      trained_crew: not exists (select 1 from trainings where member_id = $member.id and desk_id = $shift.desk_id and valid_until >= $shift.held_on)
      one_a_day: exists (select 1 from shifts where member_id = $member.id and held_on = $shift.held_on and id <> $shift.id)
    do:
      - update shifts set member_id = $member.id where id = $shift.id
  vacate_shift:
    does: Take the holder off a shift.
    args: {shift_id: ref shifts}
    require:
      That shift is vacant: $shift.member_id is not null
    do:
      - update shifts set member_id = null where id = $shift.id
  record_refresher:
    does: Record a refresher course passed today. Training for that desk is then valid for 365 days.
    args: {member_id: ref members, desk_id: ref desks}
    do:
      - update trainings set valid_until = add_days($today, 365) where member_id = $member.id and desk_id = $desk.id
  flag_defect:
    does: Flag a defect on a run of an open dataset. An intolerable one puts a certified run back to pending.
    args: {run_id: ref runs, defect_type_id: ref defect_types}
    require:
      That dataset is frozen: $run.dataset.status = 'open'
    do:
      - update runs set verdict = 'pending' where id = $run.id and verdict = 'certified' and $defect_type.intolerable
      - insert into defects (run_id, defect_type_id, resolved) values ($run.id, $defect_type.id, 0)
  resolve_defect:
    does: Mark a defect as resolved.
    args: {defect_id: ref defects}
    require:
      It is resolved already: not $defect.resolved
    do:
      - update defects set resolved = 1 where id = $defect.id
  sign_off_run:
    does: Give a pending run its verdict.
    args: {run_id: ref runs, verdict: enum certified|bad}
    require:
      Run $run.number has a verdict already: $run.verdict = 'pending'
    breaks:
      clean_data: $verdict = 'certified' and exists (select 1 from defects d join defect_types t on t.id = d.defect_type_id where run_id = $run.id and intolerable and not resolved)
    do:
      - update runs set verdict = $verdict where id = $run.id
  freeze_dataset:
    does: Freeze a dataset with no pending runs, fixing its certified recorded luminosity.
    args: {dataset_id: ref datasets}
    require:
      It is frozen already: $dataset.status = 'open'
      Some runs are still pending: not exists (select 1 from runs where dataset_id = $dataset.id and verdict = 'pending')
    do:
      - update datasets set status = 'frozen', certified_pb = (select round(coalesce(sum(recorded_pb), 0), 1) from runs where dataset_id = $dataset.id and verdict = 'certified') where id = $dataset.id
  request_reprocessing:
    does: Queue a run for reconstruction with new conditions.
    args: {run_id: ref runs, priority: enum normal|high}
    require:
      That run is queued already: not exists (select 1 from reprocessings where run_id = $run.id)
    do:
      - insert into reprocessings (run_id, priority, requested_on) values ($run.id, $priority, $today)
  page_expert:
    does: Page a subsystem's on-call expert.
    args: {subsystem_id: ref subsystems}
    do:
      - insert into callouts (subsystem_id, member_id, called_on, answered) values ($subsystem.id, $subsystem.expert_id, $today, 0)
  decide_access:
    does: Grant or defer a cavern access request.
    args: {access_request_id: ref access_requests, status: enum granted|deferred}
    require:
      That request is decided: $access_request.status = 'requested'
    do:
      - update access_requests set status = $status where id = $access_request.id
tasks:
  volunteer:
    ask:
      - Put $m.name on the $s.desk.name desk for the $s.slot shift on $s.held_on.
      - $m.name has offered to cover the $s.slot shift on $s.held_on at the $s.desk.name desk. Book it.
    pick: {s: ref shifts where member_id is null, m: ref members}
    solve: |
      if one(list_trainings(member_id=m.id, desk_id=s.desk_id)).valid_until < s.held_on: decline('trained_crew')
      if len(list_shifts(member_id=m.id, held_on=s.held_on)) > 0: decline('one_a_day')
      book_shift(shift_id=s.id, member_id=m.id)
  certify_one:
    ask:
      - Certify run $r.number as it stands.
      - The analysis groups are waiting on run $r.number. Sign it off as certified.
    pick:
      r: ref runs where verdict = 'pending' and id in (select run_id from defects)
    solve: |
      if any(d.defect_type.intolerable for d in list_defects(run_id=r.id, resolved=False)): decline('clean_data')
      sign_off_run(run_id=r.id, verdict='certified')
  close_period:
    ask:
      - Finish off $d.name. Pending runs with an unresolved intolerable defect are bad, the other pending ones are certified, and then it can be frozen.
      - Freeze $d.name, after marking its pending runs bad where an intolerable defect is unresolved and certifying the rest.
    pick: {d: ref datasets where status = 'open'}
    solve: |
      fatal = [t.id for t in list_defect_types(intolerable=True)]
      hit = [x.run_id for x in list_defects(resolved=False) if x.defect_type_id in fatal]
      for r in list_runs(dataset_id=d.id, verdict='pending'):
        sign_off_run(run_id=r.id, verdict='bad' if r.id in hit else 'certified')
      freeze_dataset(dataset_id=d.id)
  travel_ban:
    ask: $i.name has frozen its travel budget. Take its people off all their shifts from $d onwards.
    pick: {i: ref institutes, d: date 1..3}
    solve: |
      ids = [m.id for m in list_members(institute_id=i.id)]
      ss = [s for s in list_shifts() if s.member_id in ids and s.held_on >= d]
      assume(len(ss) >= 5)
      for s in ss: vacate_shift(shift_id=s.id)
  refresher_nights:
    ask: $m.name passed the $k.name refresher today. Record it and book them on every vacant $slot shift at that desk, skipping dates when they already have a shift.
    pick: {m: ref members, k: ref desks, slot: enum night|evening}
    solve: |
      record_refresher(member_id=m.id, desk_id=k.id)
      busy = [s.held_on for s in list_shifts(member_id=m.id)]
      for s in some([s for s in list_shifts(desk_id=k.id, slot=slot) if not s.member_id and s.held_on not in busy]):
        book_shift(shift_id=s.id, member_id=m.id)
  flag_fill:
    ask: Flag $t.code on both runs of fill $f.number, and page the expert for that subsystem.
    pick: {t: ref defect_types, f: ref fills where dataset_id = 3}
    solve: |
      for r in list_runs(fill_id=f.id): flag_defect(run_id=r.id, defect_type_id=t.id)
      page_expert(subsystem_id=t.subsystem_id)
  new_conditions:
    ask: New conditions take care of $t.code. Resolve it wherever it is still open, and queue each of those runs for reprocessing at $p priority.
    pick: {t: ref defect_types where not intolerable and subsystem_id < 3, p: enum normal|high}
    solve: |
      for d in some(list_defects(defect_type_id=t.id, resolved=False)):
        resolve_defect(defect_id=d.id)
        request_reprocessing(run_id=d.run_id, priority=p)
  beam_stop:
    ask: The machine is giving us a $h-hour stop, and teams can work in parallel. Grant the waiting access requests that fit in it and defer the longer ones.
    pick: {h: int 3..6}
    solve: |
      for a in some(list_access_requests(status='requested')):
        decide_access(access_request_id=a.id, status='granted' if a.hours <= h else 'deferred')
  credit_laggard:
    ask: The institute furthest short of its quota has taken on the calibration work. Give it $p service points for that.
    pick: {p: int 2..5}
    solve: create_service_credit(institute_id=top(quota_report(), 'shortfall').id, work='calibration', points=p)
  efficiency:
    ask: Over all the runs of $d.name, what percentage of the delivered luminosity did we record, to one decimal?
    pick: {d: ref datasets}
    answer: real 1
    solve: |
      rs = list_runs(dataset_id=d.id)
      answer(round(100 * sum(r.recorded_pb for r in rs) / sum(r.delivered_pb for r in rs), 1))
  downtime:
    ask: How many minutes of downtime are charged to the $s.name in $d.name?
    pick: {s: ref subsystems where id < 5, d: ref datasets}
    answer: int
    solve: |
      ids = [r.id for r in list_runs(dataset_id=d.id)]
      answer(sum(x.minutes for x in some([x for x in list_downtimes(subsystem_id=s.id) if x.run_id in ids])))
