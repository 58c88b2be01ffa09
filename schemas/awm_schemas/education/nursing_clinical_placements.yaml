name: NursingClinicalPlacements
category: education
about: An Australian nursing school's clinical placement system, used by the coordinator who allocates wards, checks compliance and totals supervised hours.
me: coordinators
today: 04-20..09-15
policy:
  immunised: Never place a student unless every one of their immunisation records is verified.
  own_workplace: Never place a student at the hospital that employs them.
  supervised_hours: Never approve a shift that has no preceptor's signature.
tables:
  coordinators:
    rows: [[Bronwyn Tully]]
    tools: get
    columns: {name: text}
  hospitals:
    rows: [[Warrabel Base Hospital], [St Brigid's Private], [Coolamon Bay Health]]
    tools: list, get, update(daily_fee)
    columns: {name: text unique, daily_fee: money 55..85 step 5 -- per student per weekday}
  wards:
    rows: [[Banksia, 1, medical], [Waratah, 1, surgical], [Jarrah, 1, mental_health], [Acacia, 2, surgical], [Grevillea, 2, medical], [Boronia, 3, mental_health], [Karri, 3, medical]]
    tools: list, get, update(places)
    update:
      require:
        More students than that are placed in one block: not exists (select 1 from placements where ward_id = $ward.id and status != 'withdrawn' group by block_id having count(*) > $places)
    columns: {name: text unique, hospital_id: ref hospitals, specialty: enum medical|surgical|mental_health, places: int 3..7 -- students per block}
  preceptors:
    rows: 2 per ward_id
    tools: list, get, create(ward_id, name)
    columns: {ward_id: ref wards, name: "text {name} unique"}
  blocks:
    rows: [[Block A], [Block B], [Block C]]
    tools: list, get
    columns:
      name: text unique
      starts_on: date = date($today, 'weekday 1', (35 * $n - 56) || ' days')
      ends_on: date = add_days($starts_on, 11)
      hours_required: int = 80
  students:
    rows: 20
    fixed: true
    tools: list, get, update(employer_id, phone)
    columns:
      name: text {name} unique
      year: int = case when $n <= 12 then 2 else 3 end
      phone: "text 0491 570 ###"
      employer_id: ref hospitals if $n % 3 = 0
      hours: int = ($year - 1) * 240 + 8 * rand(0, 10) -- approved so far, of 800 needed to register
  immunisations:
    rows: 3 per student_id
    tools: list, get
    columns:
      student_id: ref students
      vaccine: enum hepatitis_b|mmr|influenza = case $n when 1 then 'hepatitis_b' when 2 then 'mmr' else 'influenza' end
      status: enum verified|uploaded|missing = case when $student_id <= 12 or $n = 2 or rand(1, 3) > 1 then 'verified' when rand(1, 3) > 1 then 'uploaded' else 'missing' end
  placements:
    rows: 9
    fixed: true
    unique: student_id, block_id where status != 'withdrawn'
    tools: list, get
    columns:
      student_id: ref students = case when $n <= 5 then $n else $n - 5 end
      block_id: ref blocks = case when $n <= 5 then 1 else 2 end
      ward_id: ref wards where hospital_id is not $student.employer_id and (select count(*) from placements where ward_id = wards.id) < 2
      hours: int = case when $block_id = 1 then 56 else 0 end
      status: enum allocated|passed|failed|withdrawn = 'allocated'
  shifts:
    rows: 3 per placement_id
    about: The latest timesheet entries; earlier ones are already in the placement's hours.
    tools: list, get
    columns:
      placement_id: ref placements where block_id = 1
      worked_on: date = add_days($placement.block.starts_on, 8 + $n)
      hours: int = 8
      signed_by_id: ref preceptors where ward_id = $placement.ward_id if $placement_id <= 2 or rand(1, 2) = 1
      status: enum submitted|approved|returned = 'submitted'
  skills:
    rows: [[Medication round], [Aseptic dressing], [Clinical handover], [Vital signs]]
    tools: list
    columns: {name: text unique}
  sign_offs:
    rows: 1..2 per student_id
    unique: student_id, skill_id
    tools: list, create(student_id, skill_id), delete
    columns: {student_id: ref students where id <= 8, skill_id: ref skills}
  reminders:
    rows: 0
    unique: immunisation_id, sent_on
    tools: list
    columns: {immunisation_id: ref immunisations, sent_on: date}
  incidents:
    rows: 2
    fixed: true
    tools: list, create(placement_id, kind, closed=0), update(closed)
    columns: {placement_id: ref placements where block_id = 1, kind: enum needlestick|manual_handling|near_miss, closed: bool 50%}
invariants:
  no ward is over capacity: not exists (select 1 from placements p join wards w on w.id = p.ward_id where status != 'withdrawn' group by ward_id, block_id having count(*) > max(places))
  a pass has its hours: not exists (select 1 from placements p join blocks b on b.id = p.block_id where status = 'passed' and hours < hours_required)
  shifts are signed on their own ward: not exists (select 1 from shifts s join placements p on p.id = s.placement_id join preceptors r on r.id = s.signed_by_id where r.ward_id != p.ward_id)
tools:
  allocate:
    does: Place a student on a ward for a block that has not started. A student has one placement per block.
    args: {student_id: ref students, ward_id: ref wards, block_id: ref blocks}
    require:
      That block has started: $block.starts_on > $today
      $ward.name is full: (select count(*) from placements where ward_id = $ward.id and block_id = $block.id and status != 'withdrawn') < $ward.places
    breaks:
      immunised: exists (select 1 from immunisations where student_id = $student.id and status != 'verified')
      own_workplace: $student.employer_id is $ward.hospital_id
    do:
      - insert into placements (student_id, block_id, ward_id, hours, status) values ($student.id, $block.id, $ward.id, 0, 'allocated')
  withdraw:
    does: Withdraw an allocated placement and free the place.
    args: {placement_id: ref placements}
    require:
      It is closed: $placement.status = 'allocated'
    do:
      - update placements set status = 'withdrawn' where id = $placement.id
  verify_immunisation:
    does: Verify an immunisation record after sighting the evidence.
    args: {immunisation_id: ref immunisations}
    require:
      It is verified already: $immunisation.status != 'verified'
    do:
      - update immunisations set status = 'verified' where id = $immunisation.id
  send_reminder:
    does: Remind a student about one unverified immunisation.
    args: {immunisation_id: ref immunisations}
    require:
      It is verified already: $immunisation.status != 'verified'
    do:
      - insert into reminders (immunisation_id, sent_on) values ($immunisation.id, $today)
  add_signature:
    does: Record that a preceptor of the ward has signed a shift, which is then submitted.
    args: {shift_id: ref shifts, preceptor_id: ref preceptors}
    require:
      It is signed already: $shift.signed_by_id is null and $shift.status != 'approved'
      That preceptor is on another ward: $preceptor.ward_id = $shift.placement.ward_id
    do:
      - update shifts set signed_by_id = $preceptor.id, status = 'submitted' where id = $shift.id
  approve_shift:
    does: Approve a submitted shift, adding its hours to the placement and the student.
    args: {shift_id: ref shifts}
    require:
      It is not awaiting approval: $shift.status = 'submitted'
    breaks:
      supervised_hours: $shift.signed_by_id is null
    do:
      - update placements set hours = hours + $shift.hours where id = $shift.placement_id
      - update students set hours = hours + $shift.hours where id = $shift.placement.student_id
      - update shifts set status = 'approved' where id = $shift.id
  return_shift:
    does: Send a submitted shift back to the student.
    args: {shift_id: ref shifts}
    require:
      It is not awaiting approval: $shift.status = 'submitted'
    do:
      - update shifts set status = 'returned' where id = $shift.id
  grade_placement:
    does: Grade a finished placement. A pass needs the block's required hours.
    args: {placement_id: ref placements, result: enum passed|failed}
    require:
      It must be finished and ungraded: $placement.status = 'allocated' and $placement.block.ends_on < $today
      The hours are short: $result = 'failed' or $placement.hours >= $placement.block.hours_required
    do:
      - update placements set status = $result where id = $placement.id
tasks:
  timesheets:
    ask: [Clear the submitted shifts. Approve the signed ones and send the unsigned ones back., "Timesheet day. Every submitted shift with a preceptor's signature gets approved; return the rest."]
    solve: |
      for s in some(list_shifts(status='submitted')):
          if s.signed_by_id:
              approve_shift(shift_id=s.id)
          else:
              return_shift(shift_id=s.id)
  place:
    ask: [Put $s.name on $w.name ward for $b.name., $w.name ward can take $s.name in $b.name. Allocate it.]
    pick: {s: ref students where id > 5 and (id > 12 or employer_id is not null), w: ref wards, b: ref blocks where id > 1}
    solve: |
      if any([i.status != 'verified' for i in list_immunisations(student_id=s.id)]): decline('immunised')
      if s.employer_id == w.hospital_id: decline('own_workplace')
      allocate(student_id=s.id, ward_id=w.id, block_id=b.id)
  one_shift:
    ask: [Approve the last shift that $s.name worked., $s.name is asking about their most recent shift. Approve those hours.]
    pick: {s: ref students where id <= 5}
    solve: |
      p = bottom(list_placements(student_id=s.id), 'block_id')
      x = top(list_shifts(placement_id=p.id), 'worked_on')
      if not x.signed_by_id: decline('supervised_hours')
      approve_shift(shift_id=x.id)
  finish_block:
    ask: $r.name has now signed any Block A shifts of $s.name that lacked a signature. Record that, approve all the submitted shifts and pass the placement.
    pick:
      s: ref students where id in (select student_id from placements p join shifts x on x.placement_id = p.id where signed_by_id is null)
      r: ref preceptors where ward_id = (select ward_id from placements where student_id = $s.id and block_id = 1)
    solve: |
      p = one(list_placements(student_id=s.id, block_id=one(list_blocks(name='Block A')).id))
      for x in list_shifts(placement_id=p.id, status='submitted'):
          if not x.signed_by_id:
              add_signature(shift_id=x.id, preceptor_id=r.id)
          approve_shift(shift_id=x.id)
      grade_placement(placement_id=p.id, result='passed')
  best_ward:
    ask: Find $s.name a $k placement in $b.name, on whichever permitted ward has the most free places.
    pick: {s: ref students where id between 6 and 12, k: enum medical|surgical|mental_health, b: ref blocks where id > 1}
    solve: |
      ps = [p for p in list_placements(block_id=b.id) if p.status != 'withdrawn']
      w = top([w for w in list_wards(specialty=k) if w.hospital_id != s.employer_id], lambda w: w.places - len([p for p in ps if p.ward_id == w.id]))
      allocate(student_id=s.id, ward_id=w.id, block_id=b.id)
  compliance:
    ask: I've sighted all the uploaded immunisation evidence, so verify it. Send a reminder for each record that's missing.
    solve: |
      for i in list_immunisations(status='uploaded'):
          verify_immunisation(immunisation_id=i.id)
      for i in list_immunisations(status='missing'):
          send_reminder(immunisation_id=i.id)
  defer:
    ask: [$s.name can't do Block B. Withdraw that placement and book the same ward in Block C., "Defer $s.name from Block B to Block C, same ward."]
    pick: {s: ref students where id <= 4}
    solve: |
      bs = list_blocks()
      p = one(list_placements(student_id=s.id, block_id=one([b for b in bs if b.name == 'Block B']).id))
      withdraw(placement_id=p.id)
      allocate(student_id=s.id, ward_id=p.ward_id, block_id=one([b for b in bs if b.name == 'Block C']).id)
  competent:
    ask: $s.name has now been assessed competent in all the skills. Add the sign-offs that aren't there yet.
    pick: {s: ref students where id <= 5}
    solve: |
      got = [x.skill_id for x in list_sign_offs(student_id=s.id)]
      for k in list_skills():
          if k.id not in got:
              create_sign_off(student_id=s.id, skill_id=k.id)
  hours_to_go:
    ask: How many hours short of registration will $s.name be once their signed, submitted shifts are approved?
    pick: {s: ref students where id <= 5}
    answer: int
    solve: |
      ps = [p.id for p in list_placements(student_id=s.id)]
      answer(800 - s.hours - sum([x.hours for x in list_shifts(status='submitted') if x.placement_id in ps and x.signed_by_id]))
  hospital_bill:
    ask: At ten weekdays a placement, what will $h.name charge us for $b.name? Leave out withdrawals.
    pick: {h: ref hospitals, b: ref blocks where id < 3}
    answer: money
    solve: |
      ws = [w.id for w in list_wards(hospital_id=h.id)]
      answer(10 * h.daily_fee * len(some([p for p in list_placements(block_id=b.id) if p.ward_id in ws and p.status != 'withdrawn'])))
