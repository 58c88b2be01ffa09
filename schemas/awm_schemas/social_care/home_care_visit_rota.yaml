name: HomeCareVisitRota
category: social_care
about: An English home care agency's rota system, used by a care coordinator.
me: coordinators
today: 01-15..11-25
policy:
  client_exclusion: Never assign a carer to a client who has an exclusion on record against them.
  hoist_training: Never assign a carer to a client who is hoisted unless the carer's Moving and handling training is valid on the day of the visit.
  no_short_personal_care: Never book or shorten a personal care visit to less than 30 minutes.

tables:
  coordinators:
    rows: 3
    tools: list
    columns:
      name: text {name} unique
      extension: "text 2## unique"
  zones:
    rows: [[Town Centre], [Eastfield], [Moorside]]
    tools: list
    columns: {name: text unique}
  travel_times:
    rows: [[1, 1, 5, 1], [1, 2, 15, 4], [1, 3, 25, 9], [2, 1, 15, 4], [2, 2, 5, 1], [2, 3, 20, 7], [3, 1, 25, 9], [3, 2, 20, 7], [3, 3, 10, 3]]
    tools: list
    columns:
      from_zone_id: ref zones
      to_zone_id: ref zones
      minutes: int
      miles: int
  funders:
    rows: [[County Council, 24], [Continuing Healthcare, 28], [Self-funded, 32]]
    tools: list, get
    columns:
      name: text unique
      hourly_rate: money -- per carer
  courses:
    rows: [[Moving and handling, 365], [Medication, 365], [Safeguarding adults, 730], [Dementia awareness, 1095]]
    tools: list
    columns: {name: text unique, valid_days: int}
  carers:
    rows: 10
    fixed: true
    tools: list, get, update(phone, zone_id, drives)
    columns:
      name: text Amara Eze|Becky Tranter|Carys Powell|Dorota Nowak|Femi Adeyemi|Gemma Holt|Ioana Marin|Joy Mutasa|Liam Cotter|Priya Nair|Shona Baird|Tom Ridley unique
      zone_id: ref zones
      phone: "text 07700 900### unique"
      drives: bool 75%
      contract_hours: int 16..40 step 4
  trainings:
    rows: 1..2 per carer_id
    unique: carer_id, course_id
    tools: list
    columns:
      carer_id: ref carers
      course_id: ref courses = case when $n = 1 then 1 else rand(2, 4) end
      expires_on: date = case when $n = 1 and $carer_id % 4 = 0 then add_days($today, -rand(3, 40)) else add_days($today, rand(20, 340)) end
  clients:
    rows: 12
    fixed: true
    tools: list, get, update(key_safe, funder_id, coordinator_id)
    columns:
      name: text Edith Marlow|Harold Binns|Joyce Pickering|Stanley Oakes|Mavis Thorne|Gurdev Gill|Winifred Cole|Dennis Harker|Beryl Sykes|Arthur Lomax|Iris Campbell|Norman Tate|Olive Prentice|Cyril Webb unique
      zone_id: ref zones
      funder_id: ref funders
      coordinator_id: ref coordinators
      hoisted: bool = $n % 3 = 0 -- needs two carers for personal care
      key_safe: "text ####"
      status: enum at_home|in_hospital*0
  contacts:
    rows: 0..1 per client_id
    tools: list, create(client_id, name, relation, phone), update(phone), delete
    columns:
      client_id: ref clients
      name: text {name}
      relation: enum child*3|spouse|neighbour
      phone: "text 07700 900###"
  care_tasks:
    rows: 1..2 per client_id
    unique: client_id, instruction
    tools: list, create(client_id, instruction), delete
    columns:
      client_id: ref clients
      instruction: text Check pendant alarm|Leave a drink in reach|Apply leg cream|Check hearing aids|Record fluids
  exclusions:
    rows: 0..1 per client_id
    unique: client_id, carer_id
    tools: list, create(client_id, carer_id, reason), delete
    columns:
      client_id: ref clients
      carer_id: ref carers
      reason: enum client_request*2|family_request|pet_allergy
  absences:
    rows: 3
    fixed: true
    tools: list, delete
    columns:
      carer_id: ref carers unique
      first_day: date 2..6
      last_day: date = add_days($first_day, rand(0, 4))
      reason: enum holiday*2|sickness*0|training
  visits:
    rows: 4 per client_id
    tools: list, get
    columns:
      client_id: ref clients
      day: date = add_days($today, case $n when 1 then -2 when 2 then -1 when 3 then 1 else 2 end)
      starts_at: datetime = datetime($day, '+' || (420 + (($client_id - 1) / 2) * 120 + 15 * ($client_id % 2)) || ' minutes')
      kind: enum personal_care|meal|medication|welfare = case when $client.hoisted = 1 or $client_id % 2 = 0 then 'personal_care' when $client_id % 4 = 1 then 'meal' else 'medication' end
      minutes: int = case $kind when 'medication' then 30 else 45 + 15 * ($client_id % 2) end
      carers_needed: int = 1 + $client.hoisted
      status: enum planned|completed|cancelled = case when $day < $today then 'completed' else 'planned' end
  shifts:
    rows: 2 per visit_id
    unique: visit_id, carer_id
    about: Which carer is on which visit.
    tools: list
    columns:
      visit_id: ref visits
      carer_id: ref carers where $n <= $visit.carers_needed and ($visit.status = 'completed' or ($visit.id + $n) % 5 > 1) and (id + $visit.client_id) % 2 = 0 and id not in (select carer_id from shifts where visit_id = $visit_id) and id not in (select carer_id from exclusions where client_id = $visit.client_id) and ($visit.client.hoisted = 0 or id % 4 != 0) and id not in (select carer_id from absences where $visit.day between first_day and last_day)
  mileage_claims:
    rows: 0..2 per carer_id
    tools: list, create(carer_id, day, miles, status='submitted')
    columns:
      carer_id: ref carers where drives = 1
      day: date -12..-1
      miles: int 6..48
      status: enum submitted*3|approved|queried*0
      paid: money = case when $status = 'approved' then $miles * 0.35 end
  concerns:
    rows: 5
    tools: list, create(client_id, kind, details, raised_on=today, status='open'), update(status)
    columns:
      client_id: ref clients
      kind: enum fall|skin|medication_error|poor_appetite|no_answer
      details: note optional
      raised_on: date -20..-1
      status: enum open|closed
  equipment_items:
    rows: 1 per client_id
    tools: list, update(service_due)
    columns:
      client_id: ref clients where hoisted = 1
      item: enum mobile_hoist|ceiling_hoist
      service_due: date 5..170
  hospital_stays:
    rows: 2
    tools: list
    columns:
      client_id: ref clients
      admitted_on: date -120..-40
      discharged_on: date = add_days($admitted_on, rand(2, 14))

views:
  diary: select s.carer_id, v.id as visit_id, v.client_id, v.day, v.starts_at, datetime(v.starts_at, '+' || v.minutes || ' minutes') as ends_at, c.zone_id, v.status from shifts s join visits v on v.id = s.visit_id join clients c on c.id = v.client_id where v.status != 'cancelled'
  clashes: select v.id as visit_id, d.carer_id from visits v join clients c on c.id = v.client_id join diary d on d.day = v.day and d.visit_id != v.id join travel_times t on t.from_zone_id = d.zone_id and t.to_zone_id = c.zone_id where datetime(d.ends_at, '+' || t.minutes || ' minutes') > v.starts_at and datetime(v.starts_at, '+' || (v.minutes + t.minutes) || ' minutes') > d.starts_at

invariants:
  no visit is overstaffed: not exists (select 1 from visits v where carers_needed < (select count(*) from shifts where visit_id = v.id))
  carers have time to travel: not exists (select 1 from shifts s join clashes c on c.visit_id = s.visit_id and c.carer_id = s.carer_id)
  cancelled visits have no carers: not exists (select 1 from shifts s join visits v on v.id = s.visit_id where v.status = 'cancelled')

tools:
  rota_gaps:
    does: Planned visits that are short of carers.
    return: select v.id as visit_id, c.name as client, v.day, v.starts_at, v.carers_needed - (select count(*) from shifts where visit_id = v.id) as short_by from visits v join clients c on c.id = v.client_id where v.status = 'planned' and short_by > 0 order by v.starts_at
  carer_diary:
    does: A carer's completed and planned visits.
    args: {carer_id: ref carers}
    return: select d.visit_id, d.client_id, c.name as client, d.day, d.starts_at, d.ends_at, d.zone_id, d.status from diary d join clients c on c.id = d.client_id where d.carer_id = $carer.id order by d.starts_at
  free_carers:
    does: Carers not on a visit who could reach it, allowing for absence and travel, with their completed visits to that client. It doesn't check exclusions or training.
    args: {visit_id: ref visits}
    return: select k.id as carer_id, k.name, k.contract_hours, (select count(*) from diary d where d.carer_id = k.id and d.client_id = $visit.client_id and d.status = 'completed') as past_visits from carers k where k.id not in (select carer_id from shifts where visit_id = $visit.id) and k.id not in (select carer_id from clashes where visit_id = $visit.id) and k.id not in (select carer_id from absences where $visit.day between first_day and last_day)
  book_visit:
    does: Add an unstaffed visit. Personal care for a hoisted client needs two carers, and anything else one.
    args: {client_id: ref clients, starts_at: datetime, minutes: int 15..120 step 5, kind: enum personal_care|meal|medication|welfare}
    require:
      $client.name is in hospital: $client.status = 'at_home'
      Visits start in future, between 06.00 and 21.30: $starts_at > $now and time($starts_at) between '06:00:00' and '21:30:00'
    breaks:
      no_short_personal_care: $kind = 'personal_care' and $minutes < 30
    do:
      - insert into visits (client_id, day, starts_at, kind, minutes, carers_needed, status) values ($client.id, date($starts_at), $starts_at, $kind, $minutes, 1 + ($client.hoisted = 1 and $kind = 'personal_care'), 'planned')
  assign_carer:
    does: Put a carer on a planned visit that has room. They must not be absent, and need the zone travel time to and from their other visits.
    args: {visit_id: ref visits, carer_id: ref carers}
    require:
      The visit is $visit.status: $visit.status = 'planned'
      The visit is fully staffed: (select count(*) from shifts where visit_id = $visit.id) < $visit.carers_needed
      $carer.name is absent that day: not exists (select 1 from absences where carer_id = $carer.id and $visit.day between first_day and last_day)
      $carer.name could not get there in time: not exists (select 1 from clashes where visit_id = $visit.id and carer_id = $carer.id)
    breaks:
      client_exclusion: exists (select 1 from exclusions where client_id = $visit.client_id and carer_id = $carer.id)
      hoist_training: $visit.client.hoisted = 1 and not exists (select 1 from trainings where carer_id = $carer.id and course_id = 1 and expires_on >= $visit.day)
    do:
      - insert into shifts (visit_id, carer_id) values ($visit.id, $carer.id)
  unassign_carer:
    does: Take a carer off a planned visit.
    args: {visit_id: ref visits, carer_id: ref carers}
    require:
      The visit is $visit.status: $visit.status = 'planned'
      $carer.name is not on it: exists (select 1 from shifts where visit_id = $visit.id and carer_id = $carer.id)
    do:
      - delete from shifts where visit_id = $visit.id and carer_id = $carer.id
  shorten_visit:
    does: Cut a planned visit to fewer minutes, keeping its start and carers.
    args: {visit_id: ref visits, minutes: int 15..120 step 5}
    require:
      The visit is $visit.status: $visit.status = 'planned'
      That is no shorter: $minutes < $visit.minutes
    breaks:
      no_short_personal_care: $visit.kind = 'personal_care' and $minutes < 30
    do:
      - update visits set minutes = $minutes where id = $visit.id
  cancel_visit:
    does: Cancel a planned visit and release its carers.
    args: {visit_id: ref visits}
    require:
      The visit is $visit.status: $visit.status = 'planned'
    do:
      - delete from shifts where visit_id = $visit.id
      - update visits set status = 'cancelled' where id = $visit.id
  record_absence:
    does: Record a carer's absence and take them off planned visits on those days.
    args: {carer_id: ref carers, first_day: date, last_day: date, reason: enum holiday|sickness|training}
    require:
      The days are out of order: $first_day <= $last_day
    do:
      - delete from shifts where carer_id = $carer.id and visit_id in (select id from visits where status = 'planned' and day between $first_day and $last_day)
      - insert into absences (carer_id, first_day, last_day, reason) values ($carer.id, $first_day, $last_day, $reason)
  record_admission:
    does: Record that a client went into hospital today. Cancels all their planned visits.
    args: {client_id: ref clients}
    require:
      $client.name is in hospital already: $client.status = 'at_home'
    do:
      - delete from shifts where visit_id in (select id from visits where client_id = $client.id and status = 'planned')
      - update visits set status = 'cancelled' where client_id = $client.id and status = 'planned'
      - update clients set status = 'in_hospital' where id = $client.id
      - insert into hospital_stays (client_id, admitted_on) values ($client.id, $today)
  record_discharge:
    does: Record that a client came home today. Cancelled visits are not restored.
    args: {client_id: ref clients}
    require:
      $client.name is at home: $client.status = 'in_hospital'
    do:
      - update hospital_stays set discharged_on = $today where client_id = $client.id and discharged_on is null
      - update clients set status = 'at_home' where id = $client.id
  record_course_pass:
    does: Record a course passed today, valid for the course's number of days.
    args: {carer_id: ref carers, course_id: ref courses}
    do:
      - update trainings set expires_on = add_days($today, $course.valid_days) where carer_id = $carer.id and course_id = $course.id
      - insert into trainings (carer_id, course_id, expires_on) select $carer.id, $course.id, add_days($today, $course.valid_days) where not exists (select 1 from trainings where carer_id = $carer.id and course_id = $course.id)
  decide_mileage:
    does: Approve a submitted mileage claim at 35p a mile, or query it.
    args: {claim_id: ref mileage_claims, decision: enum approved|queried}
    require:
      The claim is $claim.status already: $claim.status = 'submitted'
    do:
      - update mileage_claims set status = $decision, paid = case when $decision = 'approved' then miles * 0.35 end where id = $claim.id

tasks:
  fill_with_named:
    ask:
      - Put $k.name on $v.client.name's visit on $v.day.
      - $k.name has offered to cover the gap at $v.client.name's on $v.day. Assign them.
    pick:
      v: ref visits where status = 'planned' and carers_needed > (select count(*) from shifts where visit_id = visits.id)
      k: ref carers where id not in (select carer_id from shifts where visit_id = $v.id) and (id % 4 = 0 or id = 1 or id in (select carer_id from exclusions where client_id = $v.client_id))
    solve: |
      if list_exclusions(client_id=v.client_id, carer_id=k.id): decline('client_exclusion')
      if v.client.hoisted:
        m = one(list_courses(name='Moving and handling'))
        if not [t for t in list_trainings(carer_id=k.id, course_id=m.id) if t.expires_on >= v.day]: decline('hoist_training')
      assign_carer(visit_id=v.id, carer_id=k.id)
  familiar_face:
    ask:
      - $c.name gets anxious with strangers. Fill the gap on $day with the free carer who has completed the most visits there.
      - For continuity, give $c.name's unstaffed visit on $day to whichever available carer has done the most past visits to them.
    pick: {c: ref clients where hoisted = 0, day: date 1..2}
    solve: |
      g = one([g for g in rota_gaps() if g.client == c.name and g.day == day])
      k = top(free_carers(visit_id=g.visit_id), 'past_visits')
      assume(not list_exclusions(client_id=c.id, carer_id=k.carer_id))
      assign_carer(visit_id=g.visit_id, carer_id=k.carer_id)
  extra_double_up:
    ask:
      - $c.name needs an extra $m-minute personal care call at $at. Book it and send the same two carers who did their most recent completed visit.
      - Add a double-up for $c.name, personal care, $m minutes from $at, staffed by the pair from their last completed visit.
    pick: {c: ref clients where hoisted = 1, m: int 30..60 step 15, at: "datetime = datetime($today, '+' || rand(1, 3) || ' days', '+' || (1170 + 15 * rand(0, 4)) || ' minutes')"}
    solve: |
      last = top(list_visits(client_id=c.id, status='completed'), 'starts_at')
      pair = list_shifts(visit_id=last.id)
      assume(len(pair) == 2)
      barred = [x.carer_id for x in list_exclusions(client_id=c.id)]
      trained = [t.carer_id for t in list_trainings(course_id=one(list_courses(name='Moving and handling')).id) if t.expires_on > at]
      assume(all([s.carer_id in trained and s.carer_id not in barred for s in pair]))
      v = book_visit(client_id=c.id, starts_at=at, minutes=m, kind='personal_care')
      for s in pair: assign_carer(visit_id=v.id, carer_id=s.carer_id)
  sick_cover:
    ask: $k.name has rung in sick for tomorrow only. Record that, and give tomorrow's visits of theirs to $r.name wherever $r.name is free and allowed to go. Leave any others unfilled.
    pick: {k: ref carers, r: ref carers where id != $k.id}
    solve: |
      day = add_days(today, 1)
      mine = some([d for d in carer_diary(carer_id=k.id) if d.day == day])
      barred = [x.client_id for x in list_exclusions(carer_id=r.id)]
      trained = [t for t in list_trainings(carer_id=r.id, course_id=one(list_courses(name='Moving and handling')).id) if t.expires_on >= day]
      hoisted = [c.id for c in list_clients(hoisted=True)]
      record_absence(carer_id=k.id, first_day=day, last_day=day, reason='sickness')
      for d in mine:
        if d.client_id not in barred and (trained or d.client_id not in hoisted) and r.id in [f.carer_id for f in free_carers(visit_id=d.visit_id)]:
          assign_carer(visit_id=d.visit_id, carer_id=r.id)
  trim_call:
    ask:
      - The funder has cut $c.name's visit on $day to $m minutes. Change it.
      - Shorten the $day call for $c.name so it lasts $m minutes.
    pick: {c: ref clients, day: date 1..2, m: int 20..30 step 5}
    solve: |
      v = one(list_visits(client_id=c.id, day=day, status='planned'))
      if v.kind == 'personal_care' and m < 30: decline('no_short_personal_care')
      shorten_visit(visit_id=v.id, minutes=m)
  family_objects:
    ask:
      - $c.name's family have asked us not to send $k.name again. Put that on record and take them off the planned visits there.
      - At the family's request, exclude $k.name from $c.name's care and remove them from that client's upcoming calls.
    pick:
      c: ref clients
      k: ref carers where id in (select carer_id from diary where client_id = $c.id and status = 'planned')
    solve: |
      create_exclusion(client_id=c.id, carer_id=k.id, reason='family_request')
      for d in carer_diary(carer_id=k.id):
        if d.client_id == c.id and d.status == 'planned': unassign_carer(visit_id=d.visit_id, carer_id=k.id)
  fall_and_admission:
    ask:
      - $c.name had a fall this morning and has been admitted. Raise the concern and record the admission.
      - Ambulance took $c.name into hospital today after a fall. Log both the fall and the hospital stay.
    pick: {c: ref clients where status = 'at_home'}
    solve: |
      create_concern(client_id=c.id, kind='fall')
      record_admission(client_id=c.id)
  refresher_day:
    ask: Every carer whose Moving and handling has lapsed, or runs out within $n days from today, passed the refresher this morning. Update their training.
    pick: {n: int 30..90 step 15}
    solve: |
      m = one(list_courses(name='Moving and handling'))
      for t in some([t for t in list_trainings(course_id=m.id) if days(today, t.expires_on) <= n]):
        assume(days(today, t.expires_on) != n)
        record_course_pass(carer_id=t.carer_id, course_id=m.id)
  mileage_run:
    ask: Go through the submitted mileage of carers based in $z.name. Query claims over $n miles and approve the rest.
    pick: {z: ref zones, n: int 25..40 step 5}
    solve: |
      ids = [k.id for k in list_carers(zone_id=z.id)]
      for m in some([m for m in list_mileage_claims(status='submitted') if m.carer_id in ids]):
        decide_mileage(claim_id=m.id, decision='queried' if m.miles > n else 'approved')
  travel_minutes:
    ask: By our zone times, how many minutes will $k.name spend travelling between visits on $day? Leave out getting to the first and home from the last.
    pick: {k: ref carers, day: date 1..2}
    answer: int
    solve: |
      run = sorted([d for d in carer_diary(carer_id=k.id) if d.day == day], key='starts_at')
      assume(len(run) >= 2)
      times = list_travel_times()
      answer(sum(one([t for t in times if t.from_zone_id == run[i].zone_id and t.to_zone_id == run[i + 1].zone_id]).minutes for i in range(len(run) - 1)))
  billable:
    ask: What can we bill for $c.name's completed visits, at their funder's hourly rate for each carer needed?
    pick: {c: ref clients}
    answer: money
    solve: answer(sum(v.minutes * v.carers_needed for v in list_visits(client_id=c.id, status='completed')) / 60 * c.funder.hourly_rate)
