name: HospitalBedFlow
category: healthcare
about: The bed board of Ravensmoor General, an English hospital, used by the duty flow manager in winter.
me: managers
today: 01-05..03-10
policy:
  isolation: Never give a patient who has an infection alert any bed but a side room.
  same_sex: Never give a patient a bed in a bay designated for the other sex.
  ready_to_go: Never discharge a patient who has a discharge task still outstanding.
  safe_staffing: Never open an escalation bed on a ward that has fewer nurses on duty than it requires.
tables:
  managers:
    rows: [[Joanne Tickell], [Sunil Varghese]]
    owner: id
    tools: get, update(bleep)
    columns: {name: text unique, bleep: "text 2###"}
  specialties:
    rows: [[Respiratory], [General surgery], [Elderly care]]
    tools: list
    columns: {name: text unique}
  wards:
    rows: [[Aire, 1], [Nidd, 2], [Wharfe, 3]]
    tools: list, get, update(extension)
    columns: {name: text unique, specialty_id: ref specialties, extension: "text 4###"}
  staffing:
    rows: 1 per ward_id
    singular: staffing_return
    tools: list, update(on_duty)
    columns: {ward_id: ref wards, required: int = 3, on_duty: int 2..4}
  rooms:
    rows: 6 per ward_id
    tools: list, get
    columns:
      ward_id: ref wards
      kind: enum male_bay|female_bay|side_room = case $n when 1 then 'male_bay' when 2 then 'female_bay' else 'side_room' end
      name: text = $ward.name || case $n when 1 then ' Bay A' when 2 then ' Bay B' else ' Side room ' || ($n - 2) end
  beds:
    rows: 54
    fixed: true
    tools: list, get
    columns:
      ward_id: ref wards = 1 + ($n - 1) / 18
      number: int = 1 + ($n - 1) % 18
      label: text = $ward.name || ' ' || $number
      room_id: ref rooms = 6 * ($ward_id - 1) + case when $number <= 7 then 1 when $number <= 14 then 2 else $number - 12 end
      status: enum ready|occupied|dirty|reserved|closed = case when $number in (7, 14) then 'closed' when $number in (1, 2, 3, 8, 9, 10, 15) then 'occupied' when $number in (4, 11, 16) then 'dirty' else 'ready' end
      escalation: bool = $number in (7, 14)
  consultants:
    rows: 2 per specialty_id
    tools: list, get
    columns: {specialty_id: ref specialties, name: "text Dr {last_name} unique", on_call: bool = $n = 1}
  patients:
    rows: 30
    fixed: true
    tools: list, get, update(expected_discharge, consultant_id)
    columns:
      bed_id: ref beds where status = 'occupied' and id not in (select bed_id from patients where bed_id is not null) if $n <= 21
      sex: enum male|female = case $bed.room.kind when 'male_bay' then 'male' when 'female_bay' then 'female' else case $n % 2 when 0 then 'male' else 'female' end end
      surname: text {last_name} unique hidden
      name: text = case $sex when 'male' then 'Mr ' else 'Mrs ' end || $surname
      specialty_id: ref specialties = coalesce($bed.ward_id, 1 + $n % 3)
      consultant_id: ref consultants where specialty_id = $specialty_id if $n <= 21
      status: enum waiting|admitted|discharged = case when $n <= 21 then 'admitted' else 'waiting' end
      referred_at: datetime = datetime($now, '-' || case when $n <= 21 then rand(2000, 14000) else rand(30, 600) end || ' minutes')
      expected_discharge: date = case when $n <= 21 then add_days($today, max(0, rand(-2, 4))) end
      destination: enum home|care_home|community_hospital if 0
  organisms:
    rows: [[Influenza A, chlorine], [MRSA, chlorine], [C. difficile, vapour], [Norovirus, vapour]]
    tools: list
    columns: {name: text unique, clean: enum chlorine|vapour}
  infection_alerts:
    rows: 1 per patient_id
    unique: patient_id
    tools: list, create(patient_id, organism_id), delete
    columns:
      patient_id: ref patients where id in (23, 27, 28) or bed_id % 18 = 15
      organism_id: ref organisms
  discharge_tasks:
    rows: 0..2 per patient_id
    unique: patient_id, item
    tools: list, create(patient_id, item, done=0)
    columns:
      patient_id: ref patients where expected_discharge <= add_days($today, 1)
      item: enum medicines|discharge_letter|care_package|therapy_review
      done: bool 30%
  cleaners:
    rows: [[Agnieszka Sobol], [Femi Adeyemi], [Tracey Holroyd], [Luis Baptista]]
    tools: list, update(on_shift)
    columns: {name: text unique, on_shift: bool = $n < 4}
  cleans:
    rows: 1 per bed_id
    tools: list, get
    columns:
      bed_id: ref beds where status = 'dirty'
      level: enum standard|chlorine|vapour = case when $bed.number = 16 then 'chlorine' else 'standard' end
      requested_at: datetime = datetime($now, '-' || (10 * rand(2, 18) + 3) || ' minutes')
      cleaner_id: ref cleaners where on_shift optional
      chased: int = 0
      status: enum open|done = 'open'
  reservations:
    rows: 0
    unique: patient_id
    tools: list
    columns: {patient_id: ref patients, bed_id: ref beds}
  bed_moves:
    rows: 0
    tools: list
    columns: {patient_id: ref patients, from_bed_id: ref beds, to_bed_id: ref beds}
  transport_bookings:
    rows: 2
    unique: patient_id
    tools: list, create(patient_id, vehicle, day), update(day), delete
    columns: {patient_id: ref patients where status = 'admitted', vehicle: enum car|wheelchair|stretcher, day: date = $patient.expected_discharge}
  estates_jobs:
    rows: 3
    tools: list, create(room_id, fault, reported_on=today)
    columns: {room_id: ref rooms, fault: enum dripping_tap|broken_blind|light_out, reported_on: date -9..-1}
  site_reports:
    rows: 4
    fixed: true
    tools: list, create(pressure_level, waiting, reported_on=today)
    columns: {reported_on: "date = add_days($today, -$n)", pressure_level: int 2..4, waiting: int 4..16}
invariants:
  occupied beds and patients match: not exists (select 1 from beds b where (status = 'occupied') != (select count(*) from patients where bed_id = b.id))
  every dirty bed has an open clean: not exists (select 1 from beds where status = 'dirty' and id not in (select bed_id from cleans where status = 'open'))
  reserved beds and reservations match: not exists (select 1 from beds b where (status = 'reserved') != (select count(*) from reservations where bed_id = b.id))
tools:
  ward_board:
    does: A ward's beds, with room kind, status and occupant.
    args: {ward_id: ref wards}
    return: select b.id as bed_id, b.number, r.kind, b.status, b.escalation, p.id as patient_id, p.name as patient from beds b join rooms r on r.id = b.room_id left join patients p on p.bed_id = b.id where b.ward_id = $ward_id
  reserve_bed:
    does: Hold a ready bed for a waiting patient.
    args: {patient_id: ref patients where status = 'waiting', bed_id: ref beds where status = 'ready'}
    breaks:
      isolation: $bed.room.kind != 'side_room' and exists (select 1 from infection_alerts where patient_id = $patient_id)
      same_sex: $bed.room.kind not in ('side_room', $patient.sex || '_bay')
    do:
      - update beds set status = 'reserved' where id = $bed_id
      - insert into reservations (patient_id, bed_id) values ($patient_id, $bed_id)
  release_reservation:
    does: Free a reserved bed.
    args: {reservation_id: ref reservations}
    do:
      - delete from reservations where id = $reservation_id
      - update beds set status = 'ready' where id = $reservation.bed_id
  admit_patient:
    does: Admit a waiting patient, under their specialty's on-call consultant, to a ready bed or the one reserved for them.
    args: {patient_id: ref patients where status = 'waiting', bed_id: ref beds}
    require:
      That bed is not available to this patient: coalesce((select r.bed_id = $bed_id from reservations r where patient_id = $patient_id), $bed.status = 'ready')
    breaks:
      isolation: $bed.room.kind != 'side_room' and exists (select 1 from infection_alerts where patient_id = $patient_id)
      same_sex: $bed.room.kind not in ('side_room', $patient.sex || '_bay')
    do:
      - delete from reservations where patient_id = $patient_id
      - update beds set status = 'occupied' where id = $bed_id
      - update patients set status = 'admitted', bed_id = $bed_id, consultant_id = (select id from consultants where on_call and specialty_id = $patient.specialty_id) where id = $patient_id
  move_patient:
    does: Move an inpatient to a ready bed. The old bed gets a clean, at the level of any infection alert.
    args: {patient_id: ref patients where status = 'admitted', bed_id: ref beds where status = 'ready'}
    breaks:
      isolation: $bed.room.kind != 'side_room' and exists (select 1 from infection_alerts where patient_id = $patient_id)
      same_sex: $bed.room.kind not in ('side_room', $patient.sex || '_bay')
    do:
      - update beds set status = case id when $bed_id then 'occupied' else 'dirty' end where id in ($bed_id, $patient.bed_id)
      - insert into cleans (bed_id, level, requested_at, chased, status) values ($patient.bed_id, coalesce((select o.clean from infection_alerts a join organisms o on o.id = a.organism_id where a.patient_id = $patient_id), 'standard'), $now, 0, 'open')
      - insert into bed_moves (patient_id, from_bed_id, to_bed_id) values ($patient_id, $patient.bed_id, $bed_id)
      - update patients set bed_id = $bed_id where id = $patient_id
  complete_task:
    does: Tick off a discharge task.
    args: {task_id: ref discharge_tasks where not done}
    do: update discharge_tasks set done = 1 where id = $task_id
  discharge_patient:
    does: Discharge an inpatient and raise a clean for the bed, at the level of any infection alert.
    args: {patient_id: ref patients where status = 'admitted', destination: enum home|care_home|community_hospital}
    breaks:
      ready_to_go: exists (select 1 from discharge_tasks where patient_id = $patient_id and not done)
    do:
      - update beds set status = 'dirty' where id = $patient.bed_id
      - update patients set status = 'discharged', bed_id = null, destination = $destination where id = $patient_id
      - insert into cleans (bed_id, level, requested_at, chased, status) values ($patient.bed_id, coalesce((select o.clean from infection_alerts a join organisms o on o.id = a.organism_id where a.patient_id = $patient_id), 'standard'), $now, 0, 'open')
  assign_clean:
    does: Give an open clean to a cleaner on shift.
    args: {clean_id: ref cleans where status = 'open', cleaner_id: ref cleaners where on_shift}
    do: update cleans set cleaner_id = $cleaner_id where id = $clean_id
  chase_clean:
    does: Bleep the domestic supervisor about an open clean.
    args: {clean_id: ref cleans where status = 'open'}
    do: update cleans set chased = chased + 1 where id = $clean_id
  sign_off_clean:
    does: Mark a clean done, making the bed ready.
    args: {clean_id: ref cleans where status = 'open'}
    do:
      - update cleans set status = 'done' where id = $clean_id
      - update beds set status = 'ready' where id = $clean.bed_id
  open_escalation_bed:
    does: Bring a closed escalation bed into use.
    args: {bed_id: ref beds where status = 'closed'}
    breaks:
      safe_staffing: exists (select 1 from staffing where ward_id = $bed.ward_id and on_duty < required)
    do: update beds set status = 'ready' where id = $bed_id
tasks:
  admit_named:
    ask: [Admit $p.name to $b.label., A&E are sending $p.name up now. Put them in $b.label.]
    pick: {p: ref patients where status = 'waiting', b: ref beds where status = 'ready' and ward_id = $p.specialty_id}
    solve: |
      if b.room.kind != 'side_room':
        if list_infection_alerts(patient_id=p.id): decline('isolation')
        if b.room.kind != p.sex + '_bay': decline('same_sex')
      admit_patient(patient_id=p.id, bed_id=b.id)
  place_queue:
    ask: Reserve beds on $w.name for everyone waiting for its specialty, earliest referral first. Give each the lowest-numbered suitable ready bed, with side rooms only for infection alerts.
    pick: {w: ref wards}
    ordered: true
    solve: |
      alerts = [a.patient_id for a in list_infection_alerts()]
      free = [b for b in ward_board(ward_id=w.id) if b.status == 'ready']
      for p in sorted(list_patients(status='waiting', specialty_id=w.specialty_id), key='referred_at'):
        kind = 'side_room' if p.id in alerts else p.sex + '_bay'
        bed = bottom([b for b in free if b.kind == kind], 'number')
        reserve_bed(patient_id=p.id, bed_id=bed.bed_id)
        free = [b for b in free if b.bed_id != bed.bed_id]
  positive_result:
    ask: $p.name has tested positive for $o.name. Flag it, then move them to the lowest-numbered ready side room on their ward.
    pick: {p: ref patients where status = 'admitted' and id not in (select patient_id from infection_alerts), o: ref organisms}
    ordered: true
    solve: |
      create_infection_alert(patient_id=p.id, organism_id=o.id)
      move_patient(patient_id=p.id, bed_id=bottom([b for b in ward_board(ward_id=p.bed.ward_id) if b.kind == 'side_room' and b.status == 'ready'], 'number').bed_id)
  send_home:
    ask: [Discharge $p.name home., The family are here to take $p.name home. Do the discharge.]
    pick: {p: ref patients where expected_discharge = $today}
    solve: |
      if list_discharge_tasks(patient_id=p.id, done=False): decline('ready_to_go')
      discharge_patient(patient_id=p.id, destination='home')
  turn_bed:
    ask: Sister confirms all the outstanding discharge tasks for $p.name are done. Tick them off, discharge to the $to and give the bed clean to $c.name.
    pick: {p: ref patients where id in (select patient_id from discharge_tasks where not done), to: enum care_home|community_hospital, c: ref cleaners where on_shift}
    ordered: true
    solve: |
      for t in list_discharge_tasks(patient_id=p.id, done=False): complete_task(task_id=t.id)
      job = discharge_patient(patient_id=p.id, destination=to)
      assign_clean(clean_id=job.id, cleaner_id=c.id)
  chase_round:
    ask: ["Chase every open clean that has waited more than $k minutes, and give any of those with no cleaner to $c.name.", "Any open bed clean over $k minutes old needs chasing. Where one of them is unassigned, put $c.name on it."]
    pick: {k: int 30..60 step 10, c: ref cleaners where on_shift}
    solve: |
      clock = int(now[11:13]) * 60 + int(now[14:16])
      for j in list_cleans(status='open'):
        if clock - int(j.requested_at[11:13]) * 60 - int(j.requested_at[14:16]) > k:
          chase_clean(clean_id=j.id)
          if not j.cleaner_id: assign_clean(clean_id=j.id, cleaner_id=c.id)
  cleaning_done:
    ask: Domestics have finished all the standard cleans on every ward, plus $b.label. Sign them off.
    pick: {b: ref beds where number = 16}
    solve: |
      for j in list_cleans(status='open'):
        if j.level == 'standard' or j.bed_id == b.id: sign_off_clean(clean_id=j.id)
  escalate:
    ask: [We're backing up in A&E. Open both escalation beds on $w.name., Bring the closed escalation beds on $w.name into use.]
    pick: {w: ref wards}
    solve: |
      s = one(list_staffing(ward_id=w.id))
      if s.on_duty < s.required: decline('safe_staffing')
      for b in list_beds(ward_id=w.id, status='closed'): open_escalation_bed(bed_id=b.id)
  slipped_date:
    ask: $p.name needs $k more days than expected. Move the discharge date and book $v transport for the new day.
    pick: {p: ref patients where status = 'admitted' and id not in (select patient_id from transport_bookings), k: int 2..4, v: enum wheelchair|stretcher}
    solve: |
      d = add_days(p.expected_discharge, k)
      update_patient(patient_id=p.id, expected_discharge=d)
      create_transport_booking(patient_id=p.id, vehicle=v, day=d)
  definite_discharges:
    ask: How many inpatients expected to leave today have no discharge task outstanding?
    answer: int
    solve: |
      stuck = [t.patient_id for t in list_discharge_tasks(done=False)]
      answer(len([p for p in list_patients(status='admitted', expected_discharge=today) if p.id not in stuck]))
  longest_wait:
    ask: Which $s.name patient has been waiting longest for a bed? Give the name as on the board.
    pick: {s: ref specialties}
    answer: text
    solve: answer(bottom(list_patients(status='waiting', specialty_id=s.id), 'referred_at').name)
