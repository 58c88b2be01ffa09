name: OperatingTheatreLists
category: healthcare
about: An English hospital's theatre scheduler, used by the coordinator to fill surgeons' blocks, reserve implants and accommodate emergency cases.
me: coordinators
today: 01-15..11-20
policy:
  preassessment: Never book an elective case unless the patient's pre-operative assessment says fit.
  overrun: Never book an elective case that takes a session's booked minutes, with 15 minutes' turnaround for each case, above the session's length.
  implant_expiry: Never reserve an implant that expires before the day of the operation.
tables:
  coordinators:
    rows: 2
    columns: {name: "text {name}"}
  specialties:
    singular: specialty
    rows: [[Orthopaedics], [General surgery], [Urology]]
    tools: list
    columns: {name: text}
  surgeons:
    rows: [[Miss Adeyemi, 1], [Mr Carmichael, 1], [Mr Rao, 2], [Ms Lindqvist, 3]]
    tools: list, get
    columns: {name: text unique, specialty_id: ref specialties}
  anaesthetists:
    rows: [[Dr Okonjo], [Dr Pemberton], [Dr Varga], [Dr Shah]]
    tools: list, create(name)
    columns: {name: text unique}
  theatres:
    rows: [[Theatre 1, true], [Theatre 2, true], [Theatre 3, false], [Theatre 4, false]]
    tools: list
    columns: {name: text, laminar_flow: bool}
  procedures:
    rows: [[Total hip replacement, 1, 110, hip], [Total knee replacement, 1, 100, knee], [Knee arthroscopy, 1, 45, null], [Laparoscopic cholecystectomy, 2, 80, null], [Inguinal hernia repair, 2, 55, mesh], [Prostate resection, 3, 75, null], [Ureteroscopy, 3, 50, null], [Appendicectomy, 2, 60, null], [Ankle fixation, 1, 90, null], [Ureteric stent insertion, 3, 30, null]]
    tools: list, get, update(minutes)
    columns: {name: text unique, specialty_id: ref specialties, minutes: int, implant_kind: enum hip|knee|mesh}
  patients:
    rows: 44
    fixed: true
    tools: list, get, update(phone, latex_allergy)
    columns:
      name: text {name} unique
      hospital_number: text K###### unique
      phone: "text 07700 900###"
      latex_allergy: bool 8%
  assessments:
    rows: 1 per patient_id
    unique: patient_id
    tools: list, create(patient_id, outcome), update(outcome)
    columns:
      patient_id: ref patients where id <= 38
      outcome: enum fit|awaiting_tests|unfit = case when $patient_id <= 16 or rand(1, 10) <= 7 then 'fit' when rand(1, 3) = 1 then 'unfit' else 'awaiting_tests' end
  sessions:
    rows: 3 per surgeon_id
    tools: list, get
    columns:
      surgeon_id: ref surgeons
      theatre_id: ref theatres = $surgeon_id
      held_on: date = date($today, '+1 day', 'weekday 1', '+' || (7 * ($n - 1) + $surgeon_id - 1) || ' days')
      length_minutes: int = iif($n = 1, iif($surgeon_id <= 2, 420, 300), 210)
      anaesthetist_id: ref anaesthetists
      status: enum open|released*0
  cases:
    rows: 38
    fixed: true
    tools: list, get, update(urgency)
    columns:
      patient_id: ref patients = $n
      surgeon_id: ref surgeons = 1 + $n % 4
      procedure_id: ref procedures where specialty_id = $surgeon.specialty_id and id <= 7
      urgency: enum routine*4|urgent|emergency*0
      listed_on: date -300..-20
      minutes: int = $procedure.minutes
      session_id: ref sessions = iif($n <= 16, 3 * ($surgeon_id - 1) + iif($n <= 12, 1, 2), null)
      status: enum waiting|booked|removed = iif($session_id is null, 'waiting', 'booked')
  vendors:
    rows: [[Osterley Orthopaedic], [Calder Surgical]]
    tools: list
    columns: {name: text}
  implants:
    rows: 21
    fixed: true
    unique: case_id
    tools: list, get, create(lot, kind, vendor_id, expires_on)
    columns:
      lot: text LT-##### unique
      kind: enum hip|knee|mesh = case $n % 3 when 0 then 'hip' when 1 then 'knee' else 'mesh' end
      vendor_id: ref vendors = iif($kind = 'mesh', 2, 1)
      expires_on: date = add_days($today, iif(rand(1, 3) = 1, rand(0, 4), rand(30, 700)))
      case_id: ref cases = null
  wards:
    rows: [[Linnet Ward, 6], [Day Surgery Unit, 8], [High Dependency Unit, 2]]
    tools: list, get, update(elective_beds)
    columns: {name: text, elective_beds: int -- admissions a day}
  bed_bookings:
    rows: 1 per case_id
    unique: case_id
    tools: list, delete
    columns:
      case_id: ref cases where id <= 6
      ward_id: ref wards = iif($case.minutes > 70, 1, 2)
      admit_on: date = $case.session.held_on
  postponements:
    rows: 4
    fixed: true
    tools: list
    columns:
      case_id: ref cases where status = 'waiting'
      reason: enum patient_choice|emergency|no_bed|surgeon_absent
      recorded_on: date -18..-2
  equipment:
    singular: equipment_item
    rows: [[Image intensifier], [Cell saver], [Holmium laser], [Laparoscopic stack]]
    tools: list
    columns: {name: text}
  equipment_bookings:
    rows: 3
    fixed: true
    unique: session_id, equipment_item_id
    tools: list, create(session_id, equipment_item_id), delete
    columns:
      session_id: ref sessions
      equipment_item_id: ref equipment = case $session.surgeon.specialty_id when 1 then 2 when 2 then 4 else 3 end
  letters:
    rows: 1 per case_id
    tools: list
    columns:
      case_id: ref cases where id <= 3
      operation_on: date = $case.session.held_on
      channel: enum post|text_message
views:
  loads: select s.id as session_id, s.surgeon_id, s.held_on, s.length_minutes - (select coalesce(sum(minutes + 15), 0) from cases where session_id = s.id) as free_minutes from sessions s where s.status = 'open'
invariants:
  only booked cases have a session: not exists (select 1 from cases where (status = 'booked') != (session_id is not null))
  implants are held for booked cases: not exists (select 1 from implants i join cases c on c.id = i.case_id where c.status != 'booked')
  released sessions are empty: not exists (select 1 from cases c join sessions s on s.id = c.session_id where s.status = 'released')
tools:
  block_report:
    does: Report a surgeon's open sessions and their free minutes. Each case takes its own minutes plus 15 of turnaround.
    args: {surgeon_id: ref surgeons}
    return: select * from loads where surgeon_id = $surgeon.id
  book_case:
    does: Book a waiting case into an open session of its own surgeon.
    args: {case_id: ref cases where status = 'waiting', session_id: ref sessions where status = 'open'}
    require:
      That is another surgeon's session: $session.surgeon_id = $case.surgeon_id
    breaks:
      preassessment: $case.urgency != 'emergency' and not exists (select 1 from assessments where patient_id = $case.patient_id and outcome = 'fit')
      overrun: $case.urgency != 'emergency' and $case.minutes + 15 > (select free_minutes from loads where session_id = $session.id)
    do: update cases set session_id = $session.id, status = 'booked' where id = $case.id
  postpone_case:
    does: Return a booked case to the waiting list, freeing its implant and bed.
    args: {case_id: ref cases where status = 'booked', reason: enum patient_choice|emergency|no_bed|surgeon_absent}
    do:
      - update implants set case_id = null where case_id = $case.id
      - delete from bed_bookings where case_id = $case.id
      - insert into postponements (case_id, reason, recorded_on) values ($case.id, $reason, $today)
      - update cases set session_id = null, status = 'waiting' where id = $case.id
  add_emergency:
    does: Create an emergency case and book it straight into an open session of the right specialty, even if the session overruns.
    args: {patient_id: ref patients, procedure_id: ref procedures, session_id: ref sessions where status = 'open'}
    require:
      The session is for another specialty: $session.surgeon.specialty_id = $procedure.specialty_id
    do: insert into cases (patient_id, surgeon_id, procedure_id, urgency, listed_on, minutes, session_id, status) values ($patient.id, $session.surgeon_id, $procedure.id, 'emergency', $today, $procedure.minutes, $session.id, 'booked')
  remove_case:
    does: Take a waiting case off the list for good.
    args: {case_id: ref cases where status = 'waiting'}
    do: update cases set status = 'removed' where id = $case.id
  transfer_case:
    does: Pass a waiting case to another surgeon of the same specialty.
    args: {case_id: ref cases where status = 'waiting', surgeon_id: ref surgeons}
    require:
      The surgeon is in another specialty: $surgeon.specialty_id = $case.surgeon.specialty_id
    do: update cases set surgeon_id = $surgeon.id where id = $case.id
  reserve_implant:
    does: Reserve one free implant of the kind that a booked case's procedure needs.
    args: {implant_id: ref implants where case_id is null, case_id: ref cases where status = 'booked'}
    require:
      The procedure does not use this kind of implant: $implant.kind = $case.procedure.implant_kind
    breaks:
      implant_expiry: $implant.expires_on < $case.session.held_on
    do: update implants set case_id = $case.id where id = $implant.id
  book_bed:
    does: Reserve a ward bed for the day of a booked case's operation.
    args: {case_id: ref cases where status = 'booked', ward_id: ref wards}
    require:
      The ward is full that day: (select count(*) from bed_bookings where ward_id = $ward.id and admit_on = $case.session.held_on) < $ward.elective_beds
    do: insert into bed_bookings (case_id, ward_id, admit_on) values ($case.id, $ward.id, $case.session.held_on)
  send_admission_notice:
    does: Tell a booked patient the date of their operation.
    args: {case_id: ref cases where status = 'booked', channel: enum post|text_message}
    do: insert into letters (case_id, operation_on, channel) values ($case.id, $case.session.held_on, $channel)
  release_session:
    does: Give up an empty session, dropping its anaesthetist and equipment.
    args: {session_id: ref sessions where status = 'open'}
    require:
      Cases are still booked: not exists (select 1 from cases where session_id = $session.id)
    do:
      - delete from equipment_bookings where session_id = $session.id
      - update sessions set status = 'released', anaesthetist_id = null where id = $session.id
  assign_anaesthetist:
    does: Change an open session's anaesthetist.
    args: {session_id: ref sessions where status = 'open', anaesthetist_id: ref anaesthetists}
    do: update sessions set anaesthetist_id = $anaesthetist.id where id = $session.id
tasks:
  book:
    ask: ["Put $c.patient.name on $s.surgeon.name's list for $s.held_on.", "$s.surgeon.name wants to do $c.patient.name on $s.held_on. Please book it."]
    pick: {c: ref cases where status = 'waiting', s: ref sessions where surgeon_id = $c.surgeon_id and id % 3 != 0 and status = 'open'}
    solve: |
      if one(list_assessments(patient_id=c.patient_id)).outcome != 'fit': decline('preassessment')
      if c.minutes + 15 > one([b for b in block_report(surgeon_id=s.surgeon_id) if b.session_id == s.id]).free_minutes: decline('overrun')
      book_case(case_id=c.id, session_id=s.id)
  fill_gap:
    ask: Give the spare time on $s.surgeon.name's $s.held_on list to one patient, the longest waiter of that surgeon's who is assessed fit and fits in. Text them the date.
    pick: {s: ref sessions where status = 'open'}
    solve: |
      free = one([b for b in block_report(surgeon_id=s.surgeon_id) if b.session_id == s.id]).free_minutes
      fit = [a.patient_id for a in list_assessments(outcome='fit')]
      c = bottom([c for c in list_cases(surgeon_id=s.surgeon_id, status='waiting') if c.patient_id in fit and c.minutes + 15 <= free], 'listed_on')
      book_case(case_id=c.id, session_id=s.id)
      send_admission_notice(case_id=c.id, channel='text_message')
  implant:
    ask: Reserve implant lot $i.lot for $c.patient.name's operation.
    pick: {c: "ref cases where status = 'booked' and procedure_id in (1, 2, 5)", i: ref implants where kind = $c.procedure.implant_kind and case_id is null}
    solve: |
      if i.expires_on < c.session.held_on: decline('implant_expiry')
      reserve_implant(implant_id=i.id, case_id=c.id)
  surgeon_away:
    ask: ["$g.name will be absent for all their scheduled sessions. Postpone the booked patients and release the sessions.", "$g.name is off for a month. Stand down every booked case for surgeon absence and give up all their sessions."]
    pick: {g: ref surgeons}
    solve: |
      ss = some(list_sessions(surgeon_id=g.id, status='open'))
      for c in list_cases(surgeon_id=g.id, status='booked'):
        postpone_case(case_id=c.id, reason='surgeon_absent')
      for s in ss:
        release_session(session_id=s.id)
  notices:
    ask: Post admission letters to everyone booked for an operation on or before $d who hasn't been sent a notice of any kind.
    pick: {d: "date = date($today, '+1 day', 'weekday 1', '+' || rand(2, 6) || ' days')"}
    solve: |
      ids = [s.id for s in list_sessions() if s.held_on <= d]
      told = [l.case_id for l in list_letters()]
      for c in some([c for c in list_cases(status='booked') if c.session_id in ids and c.id not in told]):
        send_admission_notice(case_id=c.id, channel='post')
  trauma:
    ask: $p.name needs an ankle fixation as an emergency on $g.name's next list, once the swelling is down. Add it, and postpone the most recently listed routine case on that list to make way.
    pick: {p: ref patients where id > 38, g: ref surgeons where specialty_id = 1}
    solve: |
      s = bottom(list_sessions(surgeon_id=g.id, status='open'), 'held_on')
      c = top(list_cases(session_id=s.id, urgency='routine'), 'listed_on')
      add_emergency(patient_id=p.id, procedure_id=one(list_procedures(name='Ankle fixation')).id, session_id=s.id)
      postpone_case(case_id=c.id, reason='emergency')
  bed:
    ask: The anaesthetist wants a High Dependency Unit bed for $c.patient.name. Book one in place of any bed already held.
    pick: {c: ref cases where status = 'booked' and minutes > 70}
    solve: |
      cid = c.id
      for b in list_bed_bookings(case_id=cid):
        delete_bed_booking(bed_booking_id=b.id)
      book_bed(case_id=cid, ward_id=one(list_wards(name='High Dependency Unit')).id)
  gone_private:
    ask: $c.patient.name has had the operation elsewhere. Take them off the waiting list.
    pick: {c: ref cases where status = 'waiting'}
    solve: remove_case(case_id=c.id)
  spare:
    ask: How many free minutes does $g.name have across all open sessions, allowing for turnaround?
    pick: {g: ref surgeons}
    answer: int
    solve: answer(sum(b.free_minutes for b in block_report(surgeon_id=g.id)))
  long_waits:
    ask: How many of $g.name's cases without a date, and still on the list, have waited more than $w weeks?
    pick: {g: ref surgeons, w: int 12..30 step 6}
    answer: int
    solve: answer(len([c for c in list_cases(surgeon_id=g.id, status='waiting') if days(c.listed_on, today) > 7 * w]))
