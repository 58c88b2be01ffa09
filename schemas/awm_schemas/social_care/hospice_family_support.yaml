name: HospiceFamilySupport
category: social_care
about: The family support system of a hospice in Yorkshire, used by the coordinator who matches vigil volunteers, arranges breaks for carers and schedules bereavement follow-ups.
me: staff
today: 01-15..11-30
policy:
  vetted: Never give a vigil shift or a carer break to a volunteer whose DBS check is due for renewal before that day.
  break_allowance: A carer may have at most 12 hours of booked breaks at any one time.
  no_contact: Never schedule a bereavement follow-up for a carer who has declined contact.
tables:
  staff:
    rows: [[Ruth Ackroyd], [Samina Akhtar], [Peter Illingworth]]
    singular: staff_member
    tools: list, get
    columns: {name: text unique}
  areas:
    rows: [[Wharfedale], [Airedale], [Calder Valley]]
    tools: list
    columns: {name: text unique}
  patients:
    rows: [[Arthur Holroyd], [Jean Barraclough], [Mohammed Rafiq], [Edna Sykes], [Stanley Firth], [Maureen Dyson], [Harold Binns], [Zofia Nowak], [Dennis Crowther], [Olive Hirst], [Leonard Pickles], [Brenda Haigh], [Walter Stead], [Irene Lumb]]
    tools: list, get, create(name, area_id, stage='stable'), update(area_id)
    columns:
      name: text unique
      area_id: ref areas = 1 + $n % 3
      stage: enum stable|last_days|died = case when $n <= 3 then 'last_days' when $n <= 8 then 'stable' else 'died' end
      died_on: date -30..-3 if $stage = 'died'
  carers:
    rows: 1 per patient_id
    tools: list, get, update(phone, declined_contact)
    columns:
      patient_id: ref patients
      name: text = case $patient_id when 1 then 'Susan' when 2 then 'Graham' when 3 then 'Nasreen' when 4 then 'Paul' when 5 then 'Linda' when 6 then 'Keith' when 7 then 'Janet' when 8 then 'Marek' when 9 then 'Carol' when 10 then 'Alan' when 11 then 'Diane' when 12 then 'Trevor' when 13 then 'Wendy' else 'Neil' end || substr($patient.name, instr($patient.name, ' '))
      phone: "text 07700 900###"
      declined_contact: bool = $patient_id in (10, 13)
  volunteers:
    rows: 12
    fixed: true
    tools: list, get, update(dbs_due, area_id)
    columns:
      name: "text {name} unique"
      area_id: ref areas = 1 + $n % 3
      vigil_trained: bool = $n <= 9
      dbs_due: date = add_days($today, case when $n in (2, 6, 7, 11) then -rand(1, 25) else rand(40, 900) end)
      hours_given: int 10..240
  vigil_shifts:
    about: Four-hour bedside shifts.
    rows: 6 per patient_id
    unique: ["volunteer_id, day, slot where status = 'filled'", "patient_id, day, slot"]
    tools: list, get
    columns:
      patient_id: ref patients where stage = 'last_days'
      day: date = add_days($today, 1 + ($n - 1) / 3)
      slot: enum morning|afternoon|evening = case $n % 3 when 1 then 'morning' when 2 then 'afternoon' else 'evening' end
      volunteer_id: ref volunteers where area_id = $patient.area_id and vigil_trained and dbs_due >= $day if $n = 1
      status: enum open|filled|stood_down = case when $volunteer_id is null then 'open' else 'filled' end
  carer_breaks:
    rows: 2..3 per carer_id
    unique: volunteer_id, day where status = 'booked'
    tools: list, get
    columns:
      carer_id: ref carers where patient_id between 4 and 8
      day: date = add_days($today, 5 * $n - 7 + rand(0, 1))
      hours: int 3..4
      volunteer_id: ref volunteers where area_id = $carer.patient.area_id and dbs_due >= $day
      status: enum booked|done|cancelled = 'booked'
  follow_up_steps:
    about: The bereavement pathway.
    rows: [[condolence card, 7], [six-week call, 42], [three-month visit, 90], [six-month call, 182], [anniversary card, 365]]
    tools: list
    columns: {name: text unique, days_after_death: int}
  follow_ups:
    rows: 5 per carer_id
    unique: carer_id, follow_up_step_id
    tools: list, get, update(staff_member_id), delete
    columns:
      carer_id: ref carers where patient_id in (9, 12)
      follow_up_step_id: ref follow_up_steps = $n
      due_on: date = add_days($carer.patient.died_on, $follow_up_step.days_after_death)
      staff_member_id: ref staff = 2 + $carer_id % 2
      done: bool = $due_on < add_days($today, -7)
  support_groups:
    rows: [[Walking group, 9], [Thursday tea circle, 16]]
    tools: list, create(name, places)
    columns: {name: text unique, places: int}
  group_places:
    rows: 2
    unique: support_group_id, carer_id
    tools: list, create(support_group_id, carer_id), delete
    create:
      require:
        The group is full: $support_group.places > (select count(*) from group_places where support_group_id = $support_group_id)
    columns: {support_group_id: ref support_groups, carer_id: ref carers where patient_id > 8 and not declined_contact}
  mileage_claims:
    rows: 7
    tools: list, create(volunteer_id, miles, paid=0), update(paid)
    columns: {volunteer_id: ref volunteers, miles: int 6..48, amount: money = $miles * 0.45, paid: bool 25%}
invariants:
  only those who have died have a date of death: not exists (select 1 from patients where (stage = 'died') <> (died_on is not null))
  no vigil runs on after a death: not exists (select 1 from vigil_shifts s join patients p on p.id = s.patient_id where p.stage = 'died' and s.status <> 'stood_down')
  filled shifts have a volunteer: not exists (select 1 from vigil_shifts where status = 'filled' and volunteer_id is null)
tools:
  start_vigil:
    does: Mark a stable patient as in their last days and open tomorrow's three shifts.
    args: {patient_id: ref patients}
    require:
      The patient is not recorded as stable: $patient.stage = 'stable'
    do:
      - update patients set stage = 'last_days' where id = $patient.id
      - insert into vigil_shifts (patient_id, day, slot, status) select $patient.id, add_days($today, 1), s, 'open' from (select 'morning' as s union all select 'afternoon' union all select 'evening')
    return: select * from vigil_shifts where patient_id = $patient.id
  fill_shift:
    does: Give an open shift to a vigil-trained volunteer.
    args: {vigil_shift_id: ref vigil_shifts, volunteer_id: ref volunteers}
    require:
      The shift is not open: $vigil_shift.status = 'open'
      $volunteer.name is not vigil trained: $volunteer.vigil_trained
    breaks:
      vetted: $volunteer.dbs_due < $vigil_shift.day
    do:
      - update vigil_shifts set volunteer_id = $volunteer.id, status = 'filled' where id = $vigil_shift.id
  release_shift:
    does: Take the volunteer off a shift and reopen it.
    args: {vigil_shift_id: ref vigil_shifts}
    require:
      The shift is not filled: $vigil_shift.status = 'filled'
    do:
      - update vigil_shifts set volunteer_id = null, status = 'open' where id = $vigil_shift.id
  book_break:
    does: Book a volunteer to sit with the patient while the carer has a break.
    args: {carer_id: ref carers, volunteer_id: ref volunteers, day: date, hours: int 1..6}
    require:
      The patient has died: $carer.patient.stage <> 'died'
      That day has passed: $day >= $today
    breaks:
      vetted: $volunteer.dbs_due < $day
      break_allowance: $hours + (select coalesce(sum(hours), 0) from carer_breaks where carer_id = $carer.id and status = 'booked') > 12
    do:
      - insert into carer_breaks (carer_id, day, hours, volunteer_id, status) values ($carer.id, $day, $hours, $volunteer.id, 'booked')
  close_break:
    does: Close a booked break as done, crediting the volunteer's hours, or as cancelled.
    args: {carer_break_id: ref carer_breaks, outcome: enum done|cancelled}
    require:
      It is not booked: $carer_break.status = 'booked'
      It has not happened yet: $outcome = 'cancelled' or $carer_break.day <= $today
    do:
      - update volunteers set hours_given = hours_given + $carer_break.hours where id = $carer_break.volunteer_id and $outcome = 'done'
      - update carer_breaks set status = $outcome where id = $carer_break.id
  record_death:
    does: Record that a patient died today. The vigil is stood down and breaks from today on are cancelled.
    args: {patient_id: ref patients}
    require:
      Already recorded: $patient.stage <> 'died'
    do:
      - update vigil_shifts set status = 'stood_down' where patient_id = $patient.id
      - update carer_breaks set status = 'cancelled' where status = 'booked' and day >= $today and carer_id in (select id from carers where patient_id = $patient.id)
      - update patients set stage = 'died', died_on = $today where id = $patient.id
  schedule_follow_up:
    does: Schedule one step of the pathway for a bereaved carer, dated from the death.
    args: {carer_id: ref carers, follow_up_step_id: ref follow_up_steps, staff_member_id: ref staff}
    require:
      No death is recorded: $carer.patient.stage = 'died'
    breaks:
      no_contact: $carer.declined_contact
    do:
      - insert into follow_ups (carer_id, follow_up_step_id, due_on, staff_member_id, done) values ($carer.id, $follow_up_step.id, add_days($carer.patient.died_on, $follow_up_step.days_after_death), $staff_member.id, 0)
  complete_follow_up:
    does: Mark a follow-up as done.
    args: {follow_up_id: ref follow_ups}
    require:
      Already done: not $follow_up.done
    do:
      - update follow_ups set done = 1 where id = $follow_up.id
tasks:
  sit_with:
    ask: $v.name has offered to sit with $s.patient.name on the $s.slot of $s.day. Put them on that vigil shift.
    pick: {s: ref vigil_shifts where status = 'open', v: ref volunteers where vigil_trained}
    solve: |
      if v.dbs_due < s.day: decline('vetted')
      fill_shift(vigil_shift_id=s.id, volunteer_id=v.id)
  new_vigil:
    ask: The nurses think $p.name is entering the last days. Start a vigil, and give tomorrow's $slot shift to the eligible volunteer from the patient's area who has given the most hours.
    pick: {p: ref patients where stage = 'stable', slot: enum afternoon|evening}
    solve: |
      v = top([v for v in list_volunteers(area_id=p.area_id, vigil_trained=True) if v.dbs_due > today], 'hours_given')
      s = one([s for s in start_vigil(patient_id=p.id) if s.slot == slot])
      fill_shift(vigil_shift_id=s.id, volunteer_id=v.id)
  respite:
    ask:
      - $c.name could do with a rest. Book $v.name for a ${h}-hour break on $day.
      - Arrange $h hours off for $c.name on $day, with $v.name sitting in.
    pick: {c: ref carers where patient_id between 4 and 8, v: ref volunteers, h: int 2..4, day: date 11..20}
    solve: |
      if v.dbs_due < day: decline('vetted')
      if h + sum(b.hours for b in list_carer_breaks(carer_id=c.id, status='booked')) > 12: decline('break_allowance')
      book_break(carer_id=c.id, volunteer_id=v.id, day=day, hours=h)
  death:
    ask: $p.name died peacefully this morning. Please record it and set up the whole bereavement pathway for the carer with $w.name.
    pick: {p: ref patients where stage = 'last_days', w: ref staff where id > 1}
    solve: |
      c = one(list_carers(patient_id=p.id))
      record_death(patient_id=p.id)
      for s in list_follow_up_steps(): schedule_follow_up(carer_id=c.id, follow_up_step_id=s.id, staff_member_id=w.id)
  one_step:
    ask: Put the $s.name for $c.name in my diary.
    pick: {c: ref carers where patient_id > 8 and id not in (select carer_id from follow_ups), s: ref follow_up_steps where id between 2 and 4}
    solve: |
      if c.declined_contact: decline('no_contact')
      schedule_follow_up(carer_id=c.id, follow_up_step_id=s.id, staff_member_id=me.id)
  take_over:
    ask: I'm taking on the bereavement work myself. Move every follow-up that isn't done yet and is due after $day over to me.
    pick: {day: date 1..20}
    solve: |
      for f in some([f for f in list_follow_ups(done=False) if f.due_on > day and f.staff_member_id != me.id]): update_follow_up(follow_up_id=f.id, staff_member_id=me.id)
  opt_out:
    ask: $c.name has asked us not to get in touch again. Note that, and remove the follow-ups that haven't been done.
    pick: {c: ref carers where id in (select carer_id from follow_ups)}
    solve: |
      update_carer(carer_id=c.id, declined_contact=True)
      for f in list_follow_ups(carer_id=c.id, done=False): delete_follow_up(follow_up_id=f.id)
  timesheets:
    ask: All the breaks booked for before today went ahead. Close them off.
    solve: |
      for b in some([b for b in list_carer_breaks(status='booked') if b.day < today]): close_break(carer_break_id=b.id, outcome='done')
  allowance:
    ask: How many more hours of breaks could we book for $c.name right now?
    pick: {c: ref carers where patient_id between 4 and 8}
    answer: int
    solve: answer(12 - sum(b.hours for b in list_carer_breaks(carer_id=c.id, status='booked')))
  when_due:
    ask: On what date would the $s.name fall for $p.name's family?
    pick: {s: ref follow_up_steps where id > 1, p: ref patients where stage = 'died'}
    answer: date
    solve: answer(add_days(p.died_on, s.days_after_death))
