name: GaugeCalibrationLab
category: manufacturing
about: The calibration system of a Sheffield machining plant, used by its metrologist to recall gauges, trace reference standards and assess out-of-tolerance impacts. Errors are in microns.
me: metrologists
today: 01-15..11-30
policy:
  standard_in_date: Never calibrate against a reference standard whose certificate expired before today.
  four_to_one: Never calibrate a gauge against a standard whose uncertainty is more than a quarter of the gauge's tolerance.
  overdue_issue: Never issue a gauge whose calibration fell due before today.
tables:
  metrologists:
    rows: [[Helen Ashdown], [Imran Siddiq]]
    tools: list
    columns: {name: text}
  cells:
    rows: [[Turning, Dave Hirst], [Grinding, Paula Wragg], [Milling, Owen Staniforth], [Final inspection, Nadia Kaur]]
    tools: list, get, update(leader)
    columns: {name: text unique, leader: text}
  laboratories:
    singular: laboratory
    rows: [[Loxmoor Metrology, 10, 240], [Rivelin Standards, 5, 390]]
    tools: list, get
    columns: {name: text unique, turnaround_days: int, price: money}
  standards:
    rows: [[Gauge block set A, 0.2, 210], [Gauge block set B, 0.5, -6], [Length bar set, 1.5, 95], [Step gauge, 2.5, 18]]
    tools: list, get
    columns:
      name: text unique
      uncertainty: real
      expires_on: date
      certificate: text CERT-##### unique
      status: enum in_lab|away*0
  gauge_types:
    rows: [[Micrometer, 4, 180], [Calliper, 20, 365], [Dial indicator, 8, 180], [Height gauge, 12, 365]]
    tools: list, get
    columns: {name: text unique, tolerance: int, usual_interval_days: int}
  gauges:
    rows: 40
    fixed: true
    tools: list, get, update(interval_days)
    columns:
      tag: text = 'G-' || (1100 + $n)
      gauge_type_id: ref gauge_types
      status: enum in_use|in_lab|quarantined|scrapped = case when $n <= 26 then 'in_use' when $n <= 37 then 'in_lab' else 'quarantined' end
      cell_id: ref cells if $status = 'in_use'
      interval_days: int = $gauge_type.usual_interval_days
      due_on: date = add_days($today, case when $n <= 26 then rand(1, 70) when $n <= 32 then rand(60, 170) else -rand(1, 12) end)
  calibrations:
    rows: 1 per gauge_id
    tools: list, get
    columns:
      gauge_id: ref gauges
      standard_id: ref standards where uncertainty * 4 <= $gauge.gauge_type.tolerance
      done_on: date = case when $gauge.status = 'quarantined' then add_days($today, -1) else add_days($gauge.due_on, -$gauge.interval_days) end
      error: real = round($gauge.gauge_type.tolerance * case when $gauge.status = 'quarantined' then rand(130, 260) else rand(10, 90) end / 100.0, 1)
      result: enum pass|fail = case when $gauge.status = 'quarantined' then 'fail' else 'pass' end
  parts:
    rows: [[Pump spindle, 15], [Bearing housing, 40], [Valve spool, 12], [Drive flange, 150], [Spacer ring, 100]]
    tools: list, get
    columns: {name: text unique, tolerance: int}
  batches:
    singular: batch
    about: Production batches, each with the gauge that passed it.
    rows: 7 per gauge_id
    tools: list, get
    columns:
      gauge_id: ref gauges where status = 'quarantined'
      number: text = 'WO' || (52000 + $id)
      part_id: ref parts
      pieces: int 20..200 step 10
      measured_on: date -60..-3
      status: enum released|on_hold*0|cleared*0
  impact_cases:
    rows: 1 per gauge_id
    tools: list, get
    columns:
      gauge_id: ref gauges where status = 'quarantined'
      error: real = (select error from calibrations where gauge_id = $gauge_id)
      status: enum open|closed*0
  send_outs:
    rows: 0
    tools: list
    columns: {standard_id: ref standards, laboratory_id: ref laboratories, back_on: date}
  room_readings:
    rows: 6
    fixed: true
    tools: list, create(celsius, humidity, read_on=today)
    columns: {read_on: "date = add_days($today, -$n)", celsius: real 19.5..20.5, humidity: int 40..52}
  repair_orders:
    rows: 1
    fixed: true
    tools: list, create(gauge_id, laboratory_id), delete
    columns: {gauge_id: ref gauges = 38, laboratory_id: ref laboratories}
invariants:
  only gauges in use have a cell: not exists (select 1 from gauges where (status = 'in_use') != (cell_id is not null))
  results follow the tolerance: not exists (select 1 from calibrations c join gauges g on g.id = c.gauge_id join gauge_types t on t.id = g.gauge_type_id where (c.error > t.tolerance) != (c.result = 'fail'))
  quarantined gauges have a case: not exists (select 1 from gauges where status = 'quarantined' and id not in (select gauge_id from impact_cases))
tools:
  recall_gauge:
    does: Bring a gauge in from its cell to the lab.
    args: {gauge_id: ref gauges}
    require:
      $gauge.tag is $gauge.status: $gauge.status = 'in_use'
    do:
      - update gauges set status = 'in_lab', cell_id = null where id = $gauge.id
  issue_gauge:
    does: Issue a gauge from the lab to a cell.
    args: {gauge_id: ref gauges, cell_id: ref cells}
    require:
      $gauge.tag is $gauge.status: $gauge.status = 'in_lab'
    breaks:
      overdue_issue: $gauge.due_on < $today
    do:
      - update gauges set status = 'in_use', cell_id = $cell.id where id = $gauge.id
  calibrate_gauge:
    does: Record the worst error of a gauge in the lab. Within tolerance it is next due after its interval; over it, it is quarantined and an impact case opens.
    args: {gauge_id: ref gauges, standard_id: ref standards, error: real 0..500}
    let: {ok: $error <= $gauge.gauge_type.tolerance}
    require:
      $gauge.tag is $gauge.status: $gauge.status = 'in_lab'
      $standard.name is away: $standard.status = 'in_lab'
    breaks:
      standard_in_date: $standard.expires_on < $today
      four_to_one: $standard.uncertainty * 4 > $gauge.gauge_type.tolerance
    do:
      - update gauges set due_on = add_days($today, interval_days) where id = $gauge.id and $ok
      - update gauges set status = 'quarantined' where id = $gauge.id and not $ok
      - insert into impact_cases (gauge_id, error, status) select $gauge.id, $error, 'open' where not $ok
      - insert into calibrations (gauge_id, standard_id, done_on, error, result) values ($gauge.id, $standard.id, $today, $error, case when $ok then 'pass' else 'fail' end)
  hold_batch:
    does: Put a released batch on hold for re-inspection.
    args: {batch_id: ref batches}
    require:
      $batch.number is $batch.status: $batch.status = 'released'
    do:
      - update batches set status = 'on_hold' where id = $batch.id
  clear_batch:
    does: Record that a batch was not affected by its gauge's error.
    args: {batch_id: ref batches}
    do:
      - update batches set status = 'cleared' where id = $batch.id
  close_impact_case:
    does: Close a case once each of its gauge's batches is on hold or cleared.
    args: {impact_case_id: ref impact_cases}
    require:
      It is closed: $impact_case.status = 'open'
      Some batches are not assessed: not exists (select 1 from batches where gauge_id = $impact_case.gauge_id and status = 'released')
    do:
      - update impact_cases set status = 'closed' where id = $impact_case.id
  scrap_gauge:
    does: Scrap a gauge for good.
    args: {gauge_id: ref gauges}
    do:
      - update gauges set status = 'scrapped', cell_id = null where id = $gauge.id
  send_standard:
    does: Send a standard to an outside laboratory. It is expected back after the turnaround.
    args: {standard_id: ref standards, laboratory_id: ref laboratories}
    require:
      It is away already: $standard.status = 'in_lab'
    do:
      - update standards set status = 'away' where id = $standard.id
      - insert into send_outs (standard_id, laboratory_id, back_on) values ($standard.id, $laboratory.id, add_days($today, $laboratory.turnaround_days))
  file_certificate:
    does: File a standard's new certificate, valid 365 days from today, and mark it in the lab.
    args: {standard_id: ref standards, certificate: text}
    do:
      - update standards set status = 'in_lab', certificate = $certificate, expires_on = add_days($today, 365) where id = $standard.id
  trace_standard:
    does: The gauges whose latest calibration used a standard.
    args: {standard_id: ref standards}
    return: select g.id as gauge_id, g.tag, g.status, c.done_on from gauges g join calibrations c on c.id = (select max(id) from calibrations where gauge_id = g.id) where c.standard_id = $standard.id
tasks:
  recall_due:
    ask:
      - Recall every gauge on the shop floor that falls due on or before $d.
      - The auditor is coming. Bring in all gauges in use that are due by $d, that day included.
    pick: {d: date 16..28}
    solve: |
      for g in list_gauges(status='in_use'):
        if g.due_on <= d: recall_gauge(gauge_id=g.id)
  assess_impact:
    ask: Work the impact case on $g.tag. Hold each of its batches where the gauge's error is more than $pc% of the part's tolerance, clear the others, and close the case.
    pick: {g: ref gauges where status = 'quarantined', pc: int 20..30 step 5}
    solve: |
      c = one(list_impact_cases(gauge_id=g.id))
      ps = list_parts()
      for b in list_batches(gauge_id=g.id):
        if c.error * 100 > pc * one([p for p in ps if p.id == b.part_id]).tolerance: hold_batch(batch_id=b.id)
        else: clear_batch(batch_id=b.id)
      close_impact_case(impact_case_id=c.id)
  dropped_standard:
    ask: We've found damage on $s.name. Recall all gauges in use that were last calibrated against it, and send the damaged standard to the laboratory with the quickest turnaround.
    pick: {s: ref standards}
    solve: |
      for g in trace_standard(standard_id=s.id):
        if g.status == 'in_use': recall_gauge(gauge_id=g.gauge_id)
      send_standard(standard_id=s.id, laboratory_id=bottom(list_laboratories(), 'turnaround_days').id)
  record_result:
    ask: ["Record a calibration of $g.tag against $s.name, worst error $e microns.", $g.tag reads $e microns out against $s.name. Enter the calibration.]
    pick: {g: ref gauges where id between 33 and 37, s: ref standards, e: real 1.0..9.0}
    solve: |
      if s.expires_on < today: decline('standard_in_date')
      if s.uncertainty * 4 > g.gauge_type.tolerance: decline('four_to_one')
      calibrate_gauge(gauge_id=g.id, standard_id=s.id, error=e)
  lend:
    ask: $c.leader is at the hatch asking for $g.tag. Issue it to that cell.
    pick: {c: ref cells, g: ref gauges where status = 'in_lab'}
    solve: |
      if g.due_on < today: decline('overdue_issue')
      issue_gauge(gauge_id=g.id, cell_id=c.id)
  spot_check:
    ask: $g.tag was knocked off a bench. Recall it and record $e microns against our lowest-uncertainty standard. If it passes, send it back to the same cell.
    pick: {g: ref gauges where status = 'in_use', e: real 2.0..14.0}
    solve: |
      home = g.cell_id
      recall_gauge(gauge_id=g.id)
      r = calibrate_gauge(gauge_id=g.id, standard_id=bottom(list_standards(), 'uncertainty').id, error=e)
      if r.result == 'pass': issue_gauge(gauge_id=g.id, cell_id=home)
  replace_broken:
    ask: $g.tag is broken beyond repair. Scrap it and give its cell the gauge of the same type in the lab with the latest due date.
    pick: {g: ref gauges where status = 'in_use'}
    solve: |
      home = g.cell_id
      n = top(list_gauges(gauge_type_id=g.gauge_type_id, status='in_lab'), 'due_on')
      scrap_gauge(gauge_id=g.id)
      issue_gauge(gauge_id=n.id, cell_id=home)
  new_certificate:
    ask: Certificate "$c" has come for the standard that had expired. File it.
    pick: {c: "text CERT-######"}
    solve: file_certificate(standard_id=one([s for s in list_standards() if s.expires_on < today]).id, certificate=c)
  pieces_exposed:
    ask: How many pieces did $g.tag pass on or after $d?
    pick: {g: ref gauges where status = 'quarantined', d: date -45..-20}
    answer: int
    solve: answer(sum(b.pieces for b in list_batches(gauge_id=g.id) if b.measured_on >= d))
  trace_certificate:
    ask: A customer wants traceability for $g.tag. What certificate number does the standard used in its latest calibration hold now?
    pick: {g: ref gauges}
    answer: text
    solve: answer(top(list_calibrations(gauge_id=g.id), 'done_on').standard.certificate)
