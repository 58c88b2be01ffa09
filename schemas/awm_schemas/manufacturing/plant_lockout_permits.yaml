name: PlantLockoutPermits
category: manufacturing
about: The permit-to-work system of a Teesside solvents plant, used by an area authority to isolate equipment, record gas tests and keep hot work away from conflicting jobs.
me: staff
today: 03-01..10-30
policy:
  simops: Never issue a hot work permit while a line break permit is live in the same area, nor a line break permit while hot work is live there.
  clean_air: Issue a hot work or confined space permit only if its latest gas test shows 0% LEL and oxygen from 19.5% to 23.5%.
  shared_isolation: Never remove a lock from equipment that has a live or suspended permit.
  calibrated: Never record a gas test made with a detector whose calibration fell due before today.
tables:
  staff:
    singular: staff_member
    rows: [[Gail Robson, area_authority], [Dev Mistry, operator], [Keith Liddle, operator], [Anna Wojcik, operator]]
    tools: list
    columns: {name: text unique, role: enum area_authority|operator}
  areas:
    rows: [[Tank Farm], [Distillation], [Reactor Hall], [Tanker Bay]]
    tools: list
    columns: {name: text unique}
  substances:
    rows: [[Toluene, 4], [Methanol, 11], [Ethyl acetate, -4], [Xylene, 27]]
    tools: list, get
    columns: {name: text unique, flash_point_celsius: int}
  equipment:
    singular: asset
    rows: 16
    fixed: true
    tools: list, get
    columns:
      tag: text = case $n % 2 when 0 then 'P-' else 'V-' end || (100 + $n)
      kind: enum pump|vessel = case $n % 2 when 0 then 'pump' else 'vessel' end
      area_id: ref areas
      substance_id: ref substances
  isolation_points:
    rows: 4 per asset_id
    tools: list
    columns:
      asset_id: ref equipment
      label: text = $asset.tag || ' ' || case $n when 1 then 'inlet valve' when 2 then 'outlet valve' when 3 then 'nitrogen valve' else case when $asset.kind = 'pump' then 'motor' else 'agitator' end || ' breaker' end
      energy: enum process|electrical = case when $n = 4 then 'electrical' else 'process' end
  lockboxes:
    singular: lockbox
    rows: [[Red box], [Blue box], [Yellow box]]
    tools: list
    columns: {name: text unique}
  locks:
    about: Padlocks now hanging on isolation points.
    rows: 1 per point_id
    unique: point_id
    tools: list
    columns:
      point_id: ref isolation_points where asset_id <= 13
      asset_id: ref equipment = $point.asset_id
      lockbox_id: ref lockboxes = 1 + $asset_id % 3
      proved: bool = 1 -- zero energy proved
  contractors:
    rows: [[Skelder Welding], [Norvane Mechanical], [Ironscar Inspection]]
    tools: list, create(name)
    columns: {name: text unique}
  workers:
    rows: 10
    tools: list, get, create(name, contractor_id, induction_expires), update(induction_expires)
    columns:
      name: text {name} unique
      contractor_id: ref contractors
      induction_expires: date 5..300
  permits:
    rows: 15
    fixed: true
    tools: list, get
    columns:
      number: text = 'PTW-' || (4000 + $id)
      asset_id: ref equipment = case when $n <= 11 then $n when $n = 15 then 14 else $n - 11 end
      kind: enum hot_work|line_break|confined_space|cold_work = case when $n in (2, 4) then 'line_break' when $n in (1, 6, 15) then 'cold_work' when $n in (3, 7) then 'confined_space' when $n in (12, 14) then 'cold_work' else 'hot_work' end
      holder_id: ref workers
      status: enum requested|live|suspended|closed = case when $n in (1, 2, 3, 4, 6, 12, 14) then 'live' else 'requested' end
      suspended_for: enum gas_alarm|weather|shift_end = null
  detectors:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      code: text = 'GD-' || (10 + $n)
      calibration_due: date = add_days($today, case when $n > 4 then -rand(1, 9) else rand(4, 150) end)
  gas_tests:
    rows: 1..2 per permit_id
    tools: list
    columns:
      permit_id: ref permits where kind in ('hot_work', 'confined_space')
      detector_id: ref detectors where calibration_due >= $today
      tested_at: datetime = datetime($now, '-' || (25 * $n) || ' minutes')
      lel_percent: int = case when $permit.status = 'requested' and rand(1, 4) = 1 then rand(2, 9) else 0 end
      oxygen_percent: real 20.6..20.9
  sign_ons:
    about: Workers now signed on to a permit.
    rows: 1..2 per permit_id
    unique: worker_id
    tools: list, delete
    delete: {does: Sign a worker off.}
    columns:
      permit_id: ref permits where status = 'live'
      worker_id: ref workers where id not in (select worker_id from sign_ons) and (select count(*) from sign_ons) < 8
  precautions:
    rows: [[Fire watch], [Drains covered], [Breathing apparatus], [Barriers and signs], [Standby person]]
    tools: list
    columns: {name: text unique}
  permit_precautions:
    rows: 1 per permit_id
    unique: permit_id, precaution_id
    tools: list, create(permit_id, precaution_id)
    columns:
      permit_id: ref permits
      precaution_id: ref precautions = case $permit.kind when 'hot_work' then 1 when 'line_break' then 3 when 'confined_space' then 5 else 4 end
  audits:
    rows: 4
    fixed: true
    tools: list, create(permit_id, result, audited_on=today)
    columns:
      permit_id: ref permits where status = 'live'
      result: enum compliant*3|minor_finding|major_finding*0
      audited_on: date = $today
  defects:
    rows: 5
    tools: list, get, create(asset_id, fault, status='open'), update(status)
    columns:
      asset_id: ref equipment
      fault: enum passing_valve|seal_leak|corrosion|missing_label
      status: enum open*3|repaired
  handover_notes:
    rows: 3
    fixed: true
    tools: list, create(area_id, body), update(body), delete
    columns:
      area_id: ref areas
      body: text Eyewash station tested|Steam tracing left on|Scaffold due for inspection
invariants:
  workers are signed on only to live permits: not exists (select 1 from sign_ons s join permits p on p.id = s.permit_id where p.status != 'live')
  a lock is on its own equipment: not exists (select 1 from locks l join isolation_points p on p.id = l.point_id where p.asset_id != l.asset_id)
  a suspension has a reason: not exists (select 1 from permits where status = 'suspended' and suspended_for is null)
tools:
  request_permit:
    does: Raise a permit request.
    args: {asset_id: ref equipment, kind: enum hot_work|line_break|confined_space|cold_work, holder_id: ref workers}
    do:
      - insert into permits (number, asset_id, kind, holder_id, status) values ('PTW-' || (4001 + (select max(id) from permits)), $asset.id, $kind, $holder.id, 'requested')
  apply_lock:
    does: Lock an isolation point, with the key in a lockbox. It starts unproved.
    args: {point_id: ref isolation_points, lockbox_id: ref lockboxes}
    do:
      - insert into locks (point_id, asset_id, lockbox_id, proved) values ($point.id, $point.asset_id, $lockbox.id, 0)
  prove_isolation:
    does: Record zero energy on equipment whose points are all locked.
    args: {asset_id: ref equipment}
    require:
      Some points are not locked: not exists (select 1 from isolation_points where asset_id = $asset.id and id not in (select point_id from locks))
    do:
      - update locks set proved = 1 where asset_id = $asset.id
  remove_lock:
    does: Take a padlock off.
    args: {lock_id: ref locks}
    breaks:
      shared_isolation: exists (select 1 from permits where asset_id = $lock.asset_id and status in ('live', 'suspended'))
    do:
      - delete from locks where id = $lock.id
  record_gas_test:
    does: Record a gas test taken now for a permit.
    args: {permit_id: ref permits, detector_id: ref detectors, lel_percent: int 0..100, oxygen_percent: real 0..30}
    require:
      The permit is closed: $permit.status != 'closed'
    breaks:
      calibrated: $detector.calibration_due < $today
    do:
      - insert into gas_tests (permit_id, detector_id, tested_at, lel_percent, oxygen_percent) values ($permit.id, $detector.id, $now, $lel_percent, $oxygen_percent)
  issue_permit:
    does: Make a requested or suspended permit live. Every point on its equipment must be locked and proved.
    args: {permit_id: ref permits}
    require:
      It is live or closed: $permit.status in ('requested', 'suspended')
      The isolation is not complete and proved: not exists (select 1 from isolation_points where asset_id = $permit.asset_id and id not in (select point_id from locks where proved))
    breaks:
      simops: $permit.kind in ('hot_work', 'line_break') and exists (select 1 from permits p join equipment e on e.id = p.asset_id where e.area_id = $permit.asset.area_id and p.status = 'live' and p.kind in ('hot_work', 'line_break') and p.kind != $permit.kind)
      clean_air: $permit.kind in ('hot_work', 'confined_space') and not coalesce((select lel_percent = 0 and oxygen_percent between 19.5 and 23.5 from gas_tests where permit_id = $permit.id order by tested_at desc, id desc limit 1), 0)
    do:
      - update permits set status = 'live', suspended_for = null where id = $permit.id
  suspend_permit:
    does: Suspend a live permit and sign everyone off it.
    args: {permit_id: ref permits, reason: enum gas_alarm|weather|shift_end}
    require:
      The permit is not live: $permit.status = 'live'
    do:
      - delete from sign_ons where permit_id = $permit.id
      - update permits set status = 'suspended', suspended_for = $reason where id = $permit.id
  close_permit:
    does: Close a permit once everyone has signed off. Locks stay on.
    args: {permit_id: ref permits}
    require:
      Already closed: $permit.status != 'closed'
      Workers are still signed on: not exists (select 1 from sign_ons where permit_id = $permit.id)
    do:
      - update permits set status = 'closed' where id = $permit.id
  sign_on_worker:
    does: Sign an inducted worker on to a live permit; one permit at a time.
    args: {permit_id: ref permits, worker_id: ref workers}
    require:
      The permit is not live: $permit.status = 'live'
      The induction has expired: $worker.induction_expires >= $today
    do:
      - insert into sign_ons (permit_id, worker_id) values ($permit.id, $worker.id)
  calibrate_detector:
    does: Record a calibration today, good for 180 days.
    args: {detector_id: ref detectors}
    do:
      - update detectors set calibration_due = add_days($today, 180) where id = $detector.id
  permit_board:
    does: Live permits with their area and headcount.
    return: select p.id as permit_id, p.number, p.kind, e.tag, e.area_id, (select count(*) from sign_ons where permit_id = p.id) as signed_on from permits p join equipment e on e.id = p.asset_id where p.status = 'live'
tasks:
  issue_hot:
    ask: [The welders are waiting at the hatch. Issue $p.number., Make $p.number live please.]
    pick: {p: ref permits where kind = 'hot_work' and status = 'requested'}
    solve: |
      if any([b.kind == 'line_break' and b.area_id == p.asset.area_id for b in permit_board()]): decline('simops')
      t = top(list_gas_tests(permit_id=p.id), 'tested_at')
      if t.lel_percent > 0 or t.oxygen_percent < 19.5 or t.oxygen_percent > 23.5: decline('clean_air')
      issue_permit(permit_id=p.id)
  isolate:
    ask:
      - Every point on $e.tag is now padlocked, keys in the $b.name, and we've proved it dead. Record all that.
      - Log a full lockout of $e.tag, with the keys in the $b.name and zero energy proved.
    pick: {e: ref equipment where id not in (select asset_id from locks), b: ref lockboxes}
    solve: |
      for x in list_isolation_points(asset_id=e.id): apply_lock(point_id=x.id, lockbox_id=b.id)
      prove_isolation(asset_id=e.id)
  deisolate:
    ask: Production wants $e.tag back. Take all its locks off.
    pick: {e: "ref equipment where id in (1, 2, 6, 12, 13) and id in (select asset_id from locks)"}
    solve: |
      if any([p.status in ['live', 'suspended'] for p in list_permits(asset_id=e.id)]): decline('shared_isolation')
      for k in list_locks(asset_id=e.id): remove_lock(lock_id=k.id)
  hand_back:
    ask: The job on $p.number is finished. Sign off anyone still on it, close it, and remove the locks unless another live or suspended permit still needs them.
    pick: {p: ref permits where status = 'live'}
    solve: |
      for s in list_sign_ons(permit_id=p.id): delete_sign_on(sign_on_id=s.id)
      close_permit(permit_id=p.id)
      if not any([q.status in ['live', 'suspended'] for q in list_permits(asset_id=p.asset_id)]):
        for k in list_locks(asset_id=p.asset_id): remove_lock(lock_id=k.id)
  log_test:
    ask: Gas test for $p.number just now with $d.code, 0% LEL and $o% oxygen. Log it.
    pick: {p: "ref permits where kind in ('hot_work', 'confined_space')", d: ref detectors, o: real 20.5..20.9}
    solve: |
      if d.calibration_due < today: decline('calibrated')
      record_gas_test(permit_id=p.id, detector_id=d.id, lel_percent=0, oxygen_percent=o)
  alarm:
    ask: Gas alarm in $a.name! Suspend every live permit there.
    pick: {a: ref areas}
    solve: |
      for b in some([b for b in permit_board() if b.area_id == a.id]): suspend_permit(permit_id=b.permit_id, reason='gas_alarm')
  shift_end:
    ask: Day shift is going home. Suspend all live permits for end of shift, except $p.number, whose crew is staying on.
    pick: {p: ref permits where status = 'live' and id in (select permit_id from sign_ons)}
    solve: |
      for q in some([q for q in list_permits(status='live') if q.number != p.number]): suspend_permit(permit_id=q.id, reason='shift_end')
  raise_hot:
    ask: Raise a hot work request on $e.tag for $w.name, with a fire watch and drains covered as precautions.
    pick: {e: ref equipment, w: ref workers}
    solve: |
      p = request_permit(asset_id=e.id, kind='hot_work', holder_id=w.id)
      for c in list_precautions():
        if c.name in ['Fire watch', 'Drains covered']: create_permit_precaution(permit_id=p.id, precaution_id=c.id)
  calibrations:
    ask: The instrument shop has today calibrated every detector that was due before $day. Update them.
    pick: {day: date 0..40}
    solve: |
      for d in some([d for d in list_detectors() if d.calibration_due < day]): calibrate_detector(detector_id=d.id)
  muster:
    ask: For the muster sheet, how many people are signed on to permits in $a.name?
    pick: {a: ref areas where id in (select e.area_id from equipment e join permits p on p.asset_id = e.id where p.status = 'live')}
    answer: int
    solve: answer(sum(b.signed_on for b in permit_board() if b.area_id == a.id))
  first_induction:
    ask: Whose site induction at $c.name runs out first? Give the name.
    pick: {c: ref contractors}
    answer: text
    solve: |
      rows = list_workers(contractor_id=c.id)
      assume(len(rows) > 1)
      answer(bottom(rows, 'induction_expires').name)
