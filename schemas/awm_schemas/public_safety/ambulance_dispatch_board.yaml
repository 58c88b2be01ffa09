name: AmbulanceDispatchBoard
category: public_safety
about: The dispatch board of Tallow County EMS in the United States, used by a dispatcher during a busy shift.
me: dispatchers
today: 01-05..12-20
policy:
  als_calls: Never assign a BLS unit to a call whose complaint needs ALS.
  diversion: Never send a patient to a hospital that is on diversion, unless the call is priority 1.
  specialty: Never send a patient to a hospital that lacks the service their complaint needs.
  fatigue: Never hold a crew over so that its shift is longer than 14 hours.
tables:
  dispatchers:
    rows: 2
    owner: id
    tools: get, update(console)
    columns: {name: "text {name} unique", console: int 1..6}
  stations:
    rows: [[Courthouse, 10, 10], [Millbrook, 3, 15], [Quarry Road, 17, 4], [Lakeside, 16, 17], [Fairgrounds, 4, 3]]
    tools: list, get
    columns: {name: text unique, x: int -- grid miles east, y: int -- grid miles north}
  hospitals:
    rows: [[Tallow Regional, 11, 8, 0], [St. Brannock, 5, 13, 1], [Lakeside Memorial, 17, 15, 0], [Verity Medical Center, 14, 2, 1], [Westfield Community, 2, 5, 0]]
    tools: list, get
    columns: {name: text unique, x: int, y: int, on_diversion: bool}
  services:
    rows: [[1, emergency], [1, trauma], [1, cardiac], [1, stroke], [2, emergency], [2, cardiac], [3, emergency], [3, stroke], [3, cardiac], [4, emergency], [4, trauma], [4, stroke], [5, emergency]]
    tools: list
    columns: {hospital_id: ref hospitals, service: enum emergency|trauma|cardiac|stroke}
  complaints:
    rows: [[Chest pain, 1, 1, cardiac], [Stroke symptoms, 1, 1, stroke], [Major crash, 1, 1, trauma], [Breathing trouble, 2, 1, emergency], [Diabetic problem, 2, 1, emergency], [Ground-level fall, 3, 0, emergency], [Abdominal pain, 3, 0, emergency], [Back pain, 4, 0, emergency], [Minor cut, 4, 0, emergency]]
    tools: list, get
    columns: {name: text unique, priority: int -- 1 is the most urgent, needs_als: bool, service: enum emergency|trauma|cardiac|stroke}
  units:
    rows: 24
    fixed: true
    tools: list, get, update(radio_channel)
    columns:
      level: enum als|bls = case when $n % 3 = 0 and $n > 6 then 'bls' else 'als' end
      name: text = case $level when 'als' then 'Medic ' else 'Ambulance ' end || (10 + $n)
      station_id: ref stations
      status: enum available|on_scene|en_route|transporting|at_hospital|out_of_service = case when $n <= 6 then 'on_scene' when $n <= 13 then 'at_hospital' else 'available' end
      shift_hours: int 10..12 step 2
      radio_channel: int 1..4
  crew_members:
    rows: 2 per unit_id
    tools: list
    columns:
      unit_id: ref units
      name: text {name} unique
      license: enum paramedic|emt = case when $n = 1 and $unit.level = 'als' then 'paramedic' else 'emt' end
  calls:
    rows: 20
    fixed: true
    tools: list, get, update(address)
    columns:
      number: text = 'E' || (2400 + $n)
      complaint_id: ref complaints where ($n <= 6 or ($n <= 13 and ($n % 3 != 0 or not needs_als)) or ($n > 13 and priority > 1))
      address: text {street_address}
      x: int 0..20
      y: int 0..20
      priority: int = $complaint.priority
      received_at: datetime = datetime($now, '-' || case when $n <= 6 then rand(15, 30) when $n <= 13 then rand(55, 90) else rand(1, 14) end || ' minutes')
      status: enum waiting|active|closed = case when $n <= 13 then 'active' else 'waiting' end
      outcome: enum handed_over|refused_care|canceled_by_caller|duplicate if 0
  responses:
    rows: 1 per call_id
    tools: list
    columns:
      call_id: ref calls where id <= 13
      unit_id: ref units = $call_id
      hospital_id: ref hospitals where not on_diversion and id in (select hospital_id from services where service = $call.complaint.service) if $call_id > 6
      open: bool = 1
  diversion_logs:
    rows: [[2, 1, ed_full], [4, 1, ed_full]]
    tools: list
    columns: {hospital_id: ref hospitals, started: bool, reason: enum ed_full|ct_down|power_failure}
  holdovers:
    rows: 0
    tools: list
    columns: {unit_id: ref units, hours: int}
  downtimes:
    rows: 0
    tools: list
    columns: {unit_id: ref units, reason: enum decontamination|mechanical|restock}
  call_notes:
    rows: 8
    tools: list, create(call_id, body), delete
    columns: {call_id: ref calls, body: text Caller will flag the crew down|Dog secured|Use the side entrance|Interpreter on the line}
invariants:
  a unit has one open response at most: not exists (select 1 from responses where open group by unit_id having count(*) > 1)
  available units are on no call: not exists (select 1 from responses r join units u on u.id = r.unit_id where r.open and u.status in ('available', 'out_of_service'))
  active calls have a unit: not exists (select 1 from calls where status = 'active' and id not in (select call_id from responses where open))
tools:
  log_call:
    does: Enter a new waiting call at its complaint's priority.
    args: {complaint_id: ref complaints, address: text, x: int 0..20, y: int 0..20}
    do: insert into calls (number, complaint_id, address, x, y, priority, received_at, status) values ('E' || (2401 + (select max(id) from calls)), $complaint_id, $address, $x, $y, $complaint.priority, $now, 'waiting')
  retriage_call:
    does: Change a live call's complaint, which resets its priority.
    args: {call_id: ref calls where status != 'closed', complaint_id: ref complaints}
    do: update calls set complaint_id = $complaint_id, priority = $complaint.priority where id = $call_id
  nearby_units:
    does: Available units with their grid miles to a call, east-west plus north-south.
    args: {call_id: ref calls}
    return: select u.id as unit_id, u.name, u.level, abs(s.x - $call.x) + abs(s.y - $call.y) as miles from units u join stations s on s.id = u.station_id where u.status = 'available' order by miles
  hospital_options:
    does: Hospitals that have the service a call needs, with grid miles from the scene.
    args: {call_id: ref calls}
    return: select h.id as hospital_id, h.name, h.on_diversion, abs(h.x - $call.x) + abs(h.y - $call.y) as miles from hospitals h join services s on s.hospital_id = h.id where s.service = $call.complaint.service
  dispatch_unit:
    does: Assign an available unit to a waiting call.
    args: {call_id: ref calls where status = 'waiting', unit_id: ref units where status = 'available'}
    breaks: {als_calls: $call.complaint.needs_als and $unit.level = 'bls'}
    do:
      - update units set status = 'en_route' where id = $unit_id
      - update calls set status = 'active' where id = $call_id
      - insert into responses (call_id, unit_id, open) values ($call_id, $unit_id, 1)
  mark_arrival:
    does: Show a moving unit as arrived, on scene or at the hospital.
    args: {unit_id: "ref units where status in ('en_route', 'transporting')"}
    do: update units set status = case status when 'en_route' then 'on_scene' else 'at_hospital' end where id = $unit_id
  begin_transport:
    does: Send an on-scene unit and its patient to a hospital.
    args: {unit_id: ref units where status = 'on_scene', hospital_id: ref hospitals}
    breaks:
      diversion: $hospital.on_diversion and exists (select 1 from responses r join calls c on c.id = r.call_id where r.unit_id = $unit_id and r.open and c.priority > 1)
      specialty: not exists (select 1 from responses r join calls c on c.id = r.call_id join complaints k on k.id = c.complaint_id join services s on s.service = k.service where r.unit_id = $unit_id and r.open and s.hospital_id = $hospital_id)
    do:
      - update responses set hospital_id = $hospital_id where unit_id = $unit_id and open
      - update units set status = 'transporting' where id = $unit_id
  clear_unit:
    does: Make a unit available and close its call, as handed over from a hospital or as refused care from the scene.
    args: {unit_id: "ref units where status in ('on_scene', 'at_hospital')"}
    do:
      - update calls set status = 'closed', outcome = case $unit.status when 'at_hospital' then 'handed_over' else 'refused_care' end where id in (select call_id from responses where unit_id = $unit_id and open)
      - update responses set open = 0 where unit_id = $unit_id
      - update units set status = 'available' where id = $unit_id
  cancel_call:
    does: Close a waiting call with no response.
    args: {call_id: ref calls where status = 'waiting', outcome: enum canceled_by_caller|duplicate}
    do: update calls set status = 'closed', outcome = $outcome where id = $call_id
  post_unit:
    does: Move an available unit to another station.
    args: {unit_id: ref units where status = 'available', station_id: ref stations}
    do: update units set station_id = $station_id where id = $unit_id
  take_out_of_service:
    does: Stand an available unit down.
    args: {unit_id: ref units where status = 'available', reason: enum decontamination|mechanical|restock}
    do:
      - insert into downtimes (unit_id, reason) values ($unit_id, $reason)
      - update units set status = 'out_of_service' where id = $unit_id
  return_to_service:
    does: Make a stood-down unit available.
    args: {unit_id: ref units where status = 'out_of_service'}
    do: update units set status = 'available' where id = $unit_id
  start_diversion:
    does: Put a hospital on diversion.
    args: {hospital_id: ref hospitals where not on_diversion, reason: enum ed_full|ct_down|power_failure}
    do:
      - insert into diversion_logs (hospital_id, started, reason) values ($hospital_id, 1, $reason)
      - update hospitals set on_diversion = 1 where id = $hospital_id
  end_diversion:
    does: Reopen a hospital to ambulances.
    args: {hospital_id: ref hospitals where on_diversion}
    do:
      - insert into diversion_logs (hospital_id, started) values ($hospital_id, 0)
      - update hospitals set on_diversion = 0 where id = $hospital_id
  hold_over:
    does: Add hours to a unit's shift.
    args: {unit_id: ref units, hours: int 1..8}
    breaks: {fatigue: $unit.shift_hours + $hours > 14}
    do:
      - insert into holdovers (unit_id, hours) values ($unit_id, $hours)
      - update units set shift_hours = shift_hours + $hours where id = $unit_id
tasks:
  assign_named:
    ask: [Send $u.name to $c.number., $u.name can take $c.number. Dispatch them.]
    pick: {c: ref calls where status = 'waiting', u: ref units where status = 'available' and (level = 'bls' or id % 4 = 0)}
    solve: |
      if c.complaint.needs_als and u.level == 'bls': decline('als_calls')
      dispatch_unit(call_id=c.id, unit_id=u.id)
  new_emergency:
    ask: New call, $k.name at "$addr", grid $x east $y north. Enter it and send the closest available ALS unit, lowest unit number if tied.
    pick: {k: ref complaints where priority = 1, addr: "text ### Sycamore Road|## Depot Street", x: int 0..20, y: int 0..20}
    solve: |
      c = log_call(complaint_id=k.id, address=addr, x=x, y=y)
      u = bottom([u for u in nearby_units(call_id=c.id) if u.level == 'als'], lambda u: u.miles * 100 + u.unit_id)
      dispatch_unit(call_id=c.id, unit_id=u.unit_id)
  work_queue:
    ask: Work the top $k waiting calls, most urgent first and longest wait within a priority. Each gets the closest available unit that's qualified for it, lowest unit number if tied.
    pick: {k: int 3..4}
    ordered: true
    solve: |
      queue = sorted(list_calls(status='waiting'), key=lambda c: (c.priority, c.received_at))
      assume(len(set([str(c.priority) + c.received_at for c in queue[:k + 1]])) == k + 1)
      als = [x.id for x in list_complaints(needs_als=True)]
      for c in queue[:k]:
        u = bottom([u for u in nearby_units(call_id=c.id) if u.level == 'als' or c.complaint_id not in als], lambda u: u.miles * 100 + u.unit_id)
        dispatch_unit(call_id=c.id, unit_id=u.unit_id)
  destination:
    ask: [$u.name is leaving the scene and wants $h.name. Show them transporting there., Start $u.name's transport to $h.name.]
    pick: {u: ref units where status = 'on_scene', h: ref hospitals}
    solve: |
      c = one(list_responses(unit_id=u.id, open=True)).call
      if h.on_diversion and c.priority > 1: decline('diversion')
      if h.id not in [o.hospital_id for o in hospital_options(call_id=c.id)]: decline('specialty')
      begin_transport(unit_id=u.id, hospital_id=h.id)
  nearest_open:
    ask: The crew on $c.number is ready to roll. Send them to the closest suitable hospital that's not diverting.
    pick: {c: ref calls where id <= 6}
    solve: |
      h = bottom([h for h in hospital_options(call_id=c.id) if not h.on_diversion], 'miles')
      begin_transport(unit_id=one(list_responses(call_id=c.id, open=True)).unit_id, hospital_id=h.hospital_id)
  clear_hospitals:
    ask: Every unit at a hospital has handed over. Clear them all, then take $u.name out of service for $why.
    pick: {u: ref units where status = 'at_hospital', why: enum decontamination|restock}
    solve: |
      for x in list_units(status='at_hospital'): clear_unit(unit_id=x.id)
      take_out_of_service(unit_id=u.id, reason=why)
  late_relief:
    ask: [Relief is late. Hold $u.name over $k hours., Extend $u.name's shift by $k hours.]
    pick: {u: ref units, k: int 2..5}
    solve: |
      if u.shift_hours + k > 14: decline('fatigue')
      hold_over(unit_id=u.id, hours=k)
  status_swap:
    ask: $a.name is taking ambulances again, but $b.name is diverting because its CT is down. Update the board.
    pick: {a: ref hospitals where on_diversion, b: ref hospitals where not on_diversion}
    solve: |
      end_diversion(hospital_id=a.id)
      start_diversion(hospital_id=b.id, reason='ct_down')
  station_outage:
    ask: The power's out at $a.name station. Post its available units to $b.name.
    pick: {a: ref stations, b: ref stations where id != $a.id}
    solve: |
      for u in some(list_units(station_id=a.id, status='available')): post_unit(unit_id=u.id, station_id=b.id)
  medic_name:
    ask: Who is the paramedic on call $c.number? Full name.
    pick: {c: ref calls where id <= 8}
    answer: text
    solve: answer(one(list_crew_members(unit_id=one(list_responses(call_id=c.id)).unit_id, license='paramedic')).name)
  als_distance:
    ask: How many grid miles from $c.number is the closest available ALS unit?
    pick: {c: ref calls where status = 'waiting'}
    answer: int
    solve: answer(min([u.miles for u in nearby_units(call_id=c.id) if u.level == 'als']))
