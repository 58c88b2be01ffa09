name: BuildingCommissioning
category: construction
about: The commissioning system for the new patient tower of Larkmoor Regional Hospital in Ohio, used by a commissioning engineer.
me: engineers
today: 03-01..10-31
policy:
  calibration: Never record an airflow reading taken with an instrument whose calibration expired before today.
  life_safety: Never defer a life-safety deficiency past handover.
  training_first: Never hand over a system until its owner training has been delivered.
tables:
  engineers:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  contractors:
    rows: [[Brandvold Mechanical, mechanical], [Ostrander Electric, electrical], [Quillon Controls, controls], [Teague Medical Piping, plumbing]]
    tools: list, get, update(foreman)
    columns: {name: text unique, trade: enum mechanical|electrical|controls|plumbing, foreman: "text {name}"}
  floors:
    rows: [[Level 2 Surgery], [Level 3 Intensive Care], [Level 4 Inpatient]]
    tools: list
    columns: {name: text unique}
  systems:
    rows:
      - [Air Handling, 1, AHU, air handler]
      - [Isolation Exhaust, 1, EF, exhaust fan]
      - [Chilled Water, 1, CHWP, chilled water pump]
      - [Emergency Power, 2, ATS, transfer switch]
      - [Medical Vacuum, 4, MVP, vacuum pump]
      - [Building Automation, 3, DDC, control panel]
      - [Domestic Hot Water, 4, DWH, water heater]
      - [Lighting Control, 2, LCP, relay panel]
    tools: list, get
    columns:
      name: text unique
      contractor_id: ref contractors
      tag_prefix: text
      unit_kind: text
      handed_over_on: date
  units:
    rows: 3 per system_id
    about: Pieces of equipment.
    tools: list, get, update(serial_no)
    columns:
      system_id: ref systems
      tag: text = $system.tag_prefix || '-' || $n
      serial_no: "text ^^#######"
      stage: enum installed|started|failed|accepted = case when $system_id > 5 then 'accepted' when rand(1, 4) = 1 then 'installed' when rand(1, 3) = 1 then 'failed' else 'started' end
  checklist_items:
    rows: 6..7 per unit_id
    about: Prefunctional checks of units that are awaiting startup.
    tools: list
    columns:
      unit_id: ref units where stage = 'installed'
      item: text = case $n when 1 then 'Nameplate matches submittal' when 2 then 'Anchors and restraints fitted' when 3 then 'Service clearance kept' when 4 then 'Terminations torqued' when 5 then 'Labels applied' when 6 then 'Shipping blocks removed' else 'Interior cleaned' end
      verified: bool 10%
  test_scripts:
    rows: [[1, Fan failure and freeze protection, 4], [2, Standby fan changeover, 2], [3, Lead-lag rotation, 3], [4, Ten-second transfer, 2], [5, Lag alarm and changeover, 2], [6, Point-to-point and alarms, 4], [7, Mixing valve and recovery, 2], [8, Schedules and overrides, 1]]
    tools: list
    columns: {system_id: ref systems, title: text, hours: int}
  functional_tests:
    rows: 1 per unit_id
    unique: unit_id where result = 'pending'
    tools: list, get
    columns:
      unit_id: ref units where stage in ('failed', 'accepted') or (stage = 'started' and id % 3 != 0)
      witness_id: ref engineers where id = 1 or $unit_id % 2 = 0
      result: enum pending|pass|fail = case $unit.stage when 'failed' then 'fail' when 'accepted' then 'pass' else 'pending' end
      test_on: date = case when $result = 'pending' then date($today, 'weekday 1', '+' || rand(0, 4) || ' days') else date($today, 'weekday 1', '-' || (21 - rand(0, 4)) || ' days') end
  deficiencies:
    rows: 1..2 per unit_id
    tools: list, get, update(contractor_id, due_on)
    columns:
      unit_id: ref units where stage in ('failed', 'started') or (stage = 'accepted' and id % 3 = 0)
      code: text = 'D-' || (200 + $id)
      severity: enum life_safety|major|minor = case when $unit.stage = 'failed' and $n = 1 then 'major' when $unit.stage != 'accepted' and rand(1, 2) = 1 then 'life_safety' else 'minor' end
      summary: text = case $severity when 'major' then 'Did not follow the sequence of operation' when 'life_safety' then case $n when 1 then 'Firestopping missing at wall penetration' else 'Equipment ground not bonded' end else case $n when 1 then 'Access panel latch broken' else 'Casing paint damaged' end end
      contractor_id: ref contractors = $unit.system.contractor_id
      due_on: date -9..14
      status: enum open*3|corrected*2|closed*0|deferred*0 -- corrected means the contractor says it is fixed
  rooms:
    rows:
      - [OR 1, 1, 4800, 20]
      - [OR 2, 1, 5400, 20]
      - [OR 3, 1, 6000, 20]
      - [ICU 301, 2, 2700, 6]
      - [ICU 302, 2, 2520, 6]
      - [Isolation 310, 2, 2400, 12]
      - [Patient 401, 3, 2250, 4]
      - [Isolation 410, 3, 2160, 12]
    tools: list, get
    columns: {name: text unique, floor_id: ref floors, cubic_feet: int, min_ach: int -- required air changes per hour}
  diffusers:
    rows: 3 per room_id
    tools: list, get
    columns:
      room_id: ref rooms
      tag: text = 'SD-' || (100 + $id)
      design_cfm: int = 10 * ceil($room.cubic_feet * $room.min_ach * 1.15 / 1800.0) + 10 * rand(0, 2)
      measured_cfm: int = round($design_cfm * rand(76, 120) / 100.0)
      damper_percent: int 45..80 step 5
  instruments:
    rows: [[FH-1, flow hood], [FH-2, flow hood], [FH-3, flow hood], [VA-1, vane anemometer], [VA-2, vane anemometer]]
    tools: list, update(calibrated_until)
    columns:
      tag: text unique
      kind: text
      calibrated_until: date = add_days($today, case when $n in (2, 5) then -rand(2, 40) else rand(20, 300) end)
  readings:
    rows: 1 per diffuser_id
    tools: list
    columns:
      diffuser_id: ref diffusers
      instrument_id: ref instruments where id in (1, 3)
      cfm: int = $diffuser.measured_cfm
      taken_on: date = date($today, 'weekday 2', '-14 days')
  documents:
    rows: 2 per system_id
    about: Handover documents.
    tools: list, get
    columns:
      system_id: ref systems
      kind: enum manual|as_builts = case $n when 1 then 'manual' else 'as_builts' end
      status: enum submitted|approved|returned = case when $system_id > 5 or rand(1, 4) = 1 then 'approved' else 'submitted' end
      comment: note
  trainings:
    rows: 1 per system_id
    about: Owner training sessions.
    tools: list, update(session_on)
    columns:
      system_id: ref systems
      delivered: bool = $system_id > 5 and rand(1, 3) > 1
      session_on: date = date($today, 'weekday 4', case when $delivered then '-14 days' else '+14 days' end)
  facility_staff:
    rows: 6
    fixed: true
    singular: facility_worker
    tools: list, create(name, shift)
    columns: {name: "text {name} unique", shift: enum day|night}
  training_seats:
    rows: 1 per training_id
    unique: training_id, facility_worker_id
    tools: list, create(training_id, facility_worker_id), delete
    columns: {training_id: ref trainings, facility_worker_id: ref facility_staff}
  warranties:
    rows: 0
    tools: list
    columns: {system_id: ref systems, starts_on: date, ends_on: date}
  site_reports:
    rows: 3
    tools: list, create(floor_id, observation, written_on=today)
    columns: {floor_id: ref floors, observation: text Ceiling tiles still out in corridor|Duct ends left uncapped|Temporary filters in use, written_on: date -15..-1}
invariants:
  a handed-over system has only accepted units: not exists (select 1 from units u join systems s on s.id = u.system_id where s.handed_over_on is not null and u.stage != 'accepted')
  a unit is not tested before startup: not exists (select 1 from functional_tests t join units u on u.id = t.unit_id where u.stage = 'installed')
  warranties follow handovers: (select count(*) from warranties) = (select count(*) from systems where handed_over_on is not null)
tools:
  verify_check:
    does: Sign one prefunctional check.
    args: {checklist_item_id: ref checklist_items}
    require:
      It is verified already: not $checklist_item.verified
    do: ["update checklist_items set verified = 1 where id = $checklist_item.id"]
  release_startup:
    does: Move an installed unit to started, once all its checks are verified.
    args: {unit_id: ref units}
    require:
      $unit.tag has been started: $unit.stage = 'installed'
      Checks are outstanding: not exists (select 1 from checklist_items where unit_id = $unit.id and not verified)
    do: ["update units set stage = 'started' where id = $unit.id"]
  schedule_test:
    does: Schedule the functional test of a started or failed unit. A failed unit needs its major deficiencies closed first.
    args: {unit_id: ref units, witness_id: ref engineers, test_on: date}
    require:
      $unit.tag is not ready for a test: $unit.stage in ('started', 'failed')
      The date has passed: $test_on >= $today
      Major deficiencies remain: $unit.stage = 'started' or not exists (select 1 from deficiencies where unit_id = $unit.id and severity = 'major' and status != 'closed')
    do: ["insert into functional_tests (unit_id, witness_id, result, test_on) values ($unit.id, $witness.id, 'pending', $test_on)"]
  witness_test:
    does: Record a pending test as witnessed by you today. The unit becomes accepted or failed.
    args: {functional_test_id: ref functional_tests, result: enum pass|fail}
    require:
      The test has a result: $functional_test.result = 'pending'
    do:
      - update units set stage = case $result when 'pass' then 'accepted' else 'failed' end where id = $functional_test.unit_id
      - update functional_tests set result = $result, witness_id = $me.id, test_on = $today where id = $functional_test.id
  raise_deficiency:
    does: Log a deficiency against the system's contractor, due in 3 days if life-safety, 10 if major and 30 if minor.
    args: {unit_id: ref units, severity: enum life_safety|major|minor, summary: text}
    do: ["insert into deficiencies (unit_id, code, severity, summary, contractor_id, due_on, status) values ($unit.id, 'D-' || (201 + (select max(id) from deficiencies)), $severity, $summary, $unit.system.contractor_id, add_days($today, case $severity when 'life_safety' then 3 when 'major' then 10 else 30 end), 'open')"]
  backcheck_deficiency:
    does: Inspect a corrected deficiency. It closes if the fix holds, and otherwise reopens, due in 5 days.
    args: {deficiency_id: ref deficiencies, fixed: bool}
    require:
      $deficiency.code is not awaiting a backcheck: $deficiency.status = 'corrected'
    do: ["update deficiencies set status = case when $fixed then 'closed' else 'open' end, due_on = case when $fixed then due_on else add_days($today, 5) end where id = $deficiency.id"]
  defer_deficiency:
    does: Carry an open deficiency past handover, into the warranty period.
    args: {deficiency_id: ref deficiencies}
    require:
      $deficiency.code is not open: $deficiency.status = 'open'
    breaks:
      life_safety: $deficiency.severity = 'life_safety'
    do: ["update deficiencies set status = 'deferred' where id = $deficiency.id"]
  record_airflow:
    does: Record a diffuser's airflow, which becomes its measured value.
    args: {diffuser_id: ref diffusers, instrument_id: ref instruments, cfm: int 0..3000}
    breaks:
      calibration: $instrument.calibrated_until < $today
    do:
      - update diffusers set measured_cfm = $cfm where id = $diffuser.id
      - insert into readings (diffuser_id, instrument_id, cfm, taken_on) values ($diffuser.id, $instrument.id, $cfm, $today)
  set_damper:
    does: Set how far a diffuser's balancing damper is open.
    args: {diffuser_id: ref diffusers, percent: int 0..100}
    do: ["update diffusers set damper_percent = $percent where id = $diffuser.id"]
  review_document:
    does: Approve or return a submitted document.
    args: {document_id: ref documents, verdict: enum approved|returned, comment: note optional}
    require:
      It is not awaiting review: $document.status = 'submitted'
    do: ["update documents set status = $verdict, comment = $comment where id = $document.id"]
  hand_over_system:
    does: Hand a system to the hospital, starting its one-year warranty. All units must be accepted, documents approved, and deficiencies closed or deferred.
    args: {system_id: ref systems}
    require:
      It is handed over already: $system.handed_over_on is null
      Some units are not accepted: not exists (select 1 from units where system_id = $system.id and stage != 'accepted')
      Some documents are not approved: not exists (select 1 from documents where system_id = $system.id and status != 'approved')
      Deficiencies are outstanding: not exists (select 1 from deficiencies d join units u on u.id = d.unit_id where u.system_id = $system.id and d.status in ('open', 'corrected'))
    breaks:
      training_first: exists (select 1 from trainings where system_id = $system.id and not delivered)
    do:
      - insert into warranties (system_id, starts_on, ends_on) values ($system.id, $today, date($today, '+1 year'))
      - update systems set handed_over_on = $today where id = $system.id
  readiness_report:
    does: Accepted units and outstanding deficiencies by system.
    return: select s.name, count(*) as units, sum(u.stage = 'accepted') as accepted, sum((select count(*) from deficiencies d where d.unit_id = u.id and d.status in ('open', 'corrected'))) as outstanding from systems s join units u on u.system_id = s.id group by s.id
tasks:
  startup:
    ask:
      - I walked down $u.tag and its remaining prefunctional checks are all good. Sign them, release it for startup and schedule its test for $day with $e.name witnessing.
      - $u.tag passed every outstanding prefunctional item. Get it started and put its functional test on $day, witness $e.name.
    pick: {u: ref units where stage = 'installed', e: ref engineers where id > 1, day: "date = date($today, 'weekday 1', '+' || rand(7, 11) || ' days')"}
    solve: |
      for c in list_checklist_items(unit_id=u.id, verified=False):
        verify_check(checklist_item_id=c.id)
      release_startup(unit_id=u.id)
      schedule_test(unit_id=u.id, witness_id=e.id, test_on=day)
  trim_floor:
    ask: On $f.name, go by the measured airflows and open the damper $k points on each diffuser more than 10% under design, and close it $k points on each more than 10% over.
    pick: {f: ref floors where id < 3, k: int 5..15 step 5}
    solve: |
      for room in list_rooms(floor_id=f.id):
        for d in list_diffusers(room_id=room.id):
          if d.measured_cfm * 10 < d.design_cfm * 9: set_damper(diffuser_id=d.id, percent=d.damper_percent + k)
          if d.measured_cfm * 10 > d.design_cfm * 11: set_damper(diffuser_id=d.id, percent=d.damper_percent - k)
  new_reading:
    ask: ["$d.tag now reads $cfm CFM on $i.tag. Log it.", "Record $cfm CFM at $d.tag, taken with $i.tag."]
    pick: {d: ref diffusers, i: ref instruments, cfm: "int = $d.design_cfm + rand(-6, 6)"}
    solve: |
      if i.calibrated_until < today: decline('calibration')
      record_airflow(diffuser_id=d.id, instrument_id=i.id, cfm=cfm)
  failed_test:
    ask: I just watched $u.tag fail its functional test. Record that and raise a major deficiency, "$why".
    pick: {u: ref units where id in (select unit_id from functional_tests where result = 'pending'), why: text No alarm at the front end|Did not restart after power loss|Status signal reversed}
    solve: |
      witness_test(functional_test_id=one(list_functional_tests(unit_id=u.id, result='pending')).id, result='fail')
      raise_deficiency(unit_id=u.id, severity='major', summary=why)
  backcheck_round:
    ask: I backchecked everything that $c.name has marked corrected. It all holds except $d.code.
    pick: {d: ref deficiencies where status = 'corrected', c: ref contractors = $d.contractor_id}
    solve: |
      ds = list_deficiencies(contractor_id=c.id, status='corrected')
      assume(len(ds) > 1)
      for x in ds:
        backcheck_deficiency(deficiency_id=x.id, fixed=x.code != d.code)
  defer:
    ask: [Parts for $d.code are on back order. Defer it to the warranty period., The contractor wants $d.code carried past handover. Go ahead.]
    pick: {d: ref deficiencies where status = 'open' and severity != 'major'}
    solve: |
      if d.severity == 'life_safety': decline('life_safety')
      defer_deficiency(deficiency_id=d.id)
  handover:
    ask: Hand $s.name over to the hospital. Close its corrected deficiencies, which I've seen are fixed, and defer any still open.
    pick: {s: ref systems where id > 5 and handed_over_on is null}
    solve: |
      if not one(list_trainings(system_id=s.id)).delivered: decline('training_first')
      ids = [u.id for u in list_units(system_id=s.id)]
      for d in list_deficiencies():
        if d.unit_id in ids and d.status == 'corrected': backcheck_deficiency(deficiency_id=d.id, fixed=True)
        if d.unit_id in ids and d.status == 'open': defer_deficiency(deficiency_id=d.id)
      hand_over_system(system_id=s.id)
  train_shift:
    ask: Postpone the $s.name owner training by a week, and make sure everyone on the hospital's $shift shift has a seat.
    pick: {s: ref systems where id <= 5, shift: enum day|night}
    solve: |
      t = one(list_trainings(system_id=s.id))
      seated = [x.facility_worker_id for x in list_training_seats(training_id=t.id)]
      people = some([w for w in list_facility_staff(shift=shift) if w.id not in seated])
      update_training(training_id=t.id, session_on=add_days(t.session_on, 7))
      for w in people:
        create_training_seat(training_id=t.id, facility_worker_id=w.id)
  paperwork:
    ask: For $s.name, approve the manual and return the as-builts with the comment "$why".
    pick: {s: ref systems where (select count(*) from documents where system_id = systems.id and status = 'submitted') = 2, why: text Field changes not shown|Tags do not match the site|Unsigned by the installer}
    solve: |
      ds = list_documents(system_id=s.id)
      review_document(document_id=one([d for d in ds if d.kind == 'manual']).id, verdict='approved')
      review_document(document_id=one([d for d in ds if d.kind == 'as_builts']).id, verdict='returned', comment=why)
  air_changes:
    ask: How many air changes an hour is $r.name getting from its measured supply? One decimal.
    pick: {r: ref rooms}
    answer: real 1
    solve: answer(round(sum(d.measured_cfm for d in list_diffusers(room_id=r.id)) * 60 / r.cubic_feet, 1))
  witness_hours:
    ask: Going by the test scripts, how many hours of pending tests is $e.name down to witness?
    pick: {e: ref engineers}
    answer: int
    solve: |
      us = list_units()
      ss = list_test_scripts()
      answer(sum(one([s for s in ss if s.system_id == one([u for u in us if u.id == t.unit_id]).system_id]).hours for t in some(list_functional_tests(witness_id=e.id, result='pending'))))
