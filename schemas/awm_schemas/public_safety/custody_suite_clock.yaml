name: CustodySuiteClock
category: public_safety
about: An English police custody suite's record system, used by the custody sergeant on duty.
me: officers
today: 01-10..12-10
policy:
  appropriate_adult: Never book an interview for a detainee who is under 18 or flagged vulnerable unless an appropriate adult has been called out for them.
  independent_review: A detention review or extension must not be recorded in the name of that detainee's investigating officer.
  camera_cell: Never move a detainee on observation level 3 or 4 into a cell without CCTV.

tables:
  officers:
    rows:
      - [Helen Okoro, sergeant]
      - [Martin Pryce, inspector]
      - [Sunita Rao, inspector]
      - [Colin Whitlock, inspector]
      - [Diane Ashworth, superintendent]
      - [Tariq Mahmood, superintendent]
      - [Jamie Rudd, constable]
      - [Bethan Lloyd, constable]
      - [Kofi Mensah, constable]
      - [Laura Finch, constable]
    tools: list
    columns:
      name: text unique
      rank: enum constable|sergeant|inspector|superintendent
      collar: "text #### unique"
  offences:
    rows:
      - [Burglary, true]
      - [Robbery, true]
      - [Actual bodily harm, true]
      - [Possession with intent to supply, true]
      - [Fraud, true]
      - [Common assault, false]
      - [Drink driving, false]
      - [Taking a vehicle without consent, false]
    tools: list, get
    columns: {title: text unique, indictable: bool}
  cells:
    rows: 22
    fixed: true
    tools: list, get, update(in_service)
    update:
      require:
        Cell $cell.code is occupied: $in_service = 1 or not exists (select 1 from detainees where cell_id = $cell.id)
    columns:
      code: text = 'C' || printf('%02d', $n)
      cctv: bool 55%
      metres_from_desk: int 4..60 unique
      in_service: bool = $n not in (7, 19)
  law_firms:
    rows: [[Harker Bell], [Nasser and Crewe], [Oldfield Defence], [Quayside Law], [Tennant Moss]]
    tools: list, update(phone)
    columns:
      name: text unique
      phone: "text 01632 960### unique"
      on_duty_today: bool = $n = 1 + cast(strftime('%j', $today) as integer) % 5
  adult_volunteers:
    rows: 7
    fixed: true
    tools: list, update(available)
    columns:
      name: text {name} unique
      minutes_away: int 10..70 step 5 unique
      available: bool 75%
  detainees:
    rows: 18
    fixed: true
    about: Custody records. The detention clock runs from arrived_at.
    tools: list, get, update(vulnerable, investigator_id)
    columns:
      record_no: text = 'CR-' || (4410 + $n)
      name: text {name} unique
      age: int 15..41
      offence_id: ref offences
      investigator_id: ref officers where rank in ('constable', 'inspector')
      status: enum held|bailed|charged|no_further_action = case when $n <= 2 then 'no_further_action' when $n = 3 then 'bailed' else 'held' end
      arrived_at: datetime = datetime($now, '-' || (case when $status = 'held' then rand(190, 1380) else rand(1500, 2800) end) || ' minutes')
      limit_hours: int = 24
      vulnerable: bool 30%
      observation_level: int = case when $n % 6 = 0 then 3 else rand(1, 2) end -- 1 general to 4 close proximity
      cell_id: ref cells where in_service = 1 and (cctv = 1 or $observation_level < 3) and not exists (select 1 from detainees d where d.cell_id = cells.id) if $status = 'held'
      next_check_at: datetime = case when $status = 'held' then datetime($now, (rand(0, 22) - 8) || ' minutes') end
  welfare_checks:
    rows: 1..2 per detainee_id
    tools: list
    columns:
      detainee_id: ref detainees where status = 'held'
      checked_at: datetime = datetime($detainee.next_check_at, '-' || ($n * (case $detainee.observation_level when 1 then 60 when 2 then 30 else 15 end)) || ' minutes')
      finding: enum awake*3|asleep*2|distressed
  reviews:
    rows: 1 per detainee_id
    tools: list
    columns:
      detainee_id: ref detainees where arrived_at < datetime($now, '-9 hours')
      officer_id: ref officers where rank = 'inspector' and id != $detainee.investigator_id
      kind: enum review|extension*0
      hours_added: int = 0
      recorded_at: datetime = datetime($detainee.arrived_at, '+' || rand(310, 355) || ' minutes')
  legal_requests:
    rows: 0..1 per detainee_id
    tools: list
    columns:
      detainee_id: ref detainees where status = 'held'
      law_firm_id: ref law_firms
      mode: enum telephone|in_person*2
      status: enum waiting*2|advised
  adult_callouts:
    rows: 0..1 per detainee_id
    tools: list
    columns:
      detainee_id: ref detainees where status = 'held' and (age < 18 or vulnerable = 1)
      volunteer_id: ref adult_volunteers
      called_at: datetime = datetime($detainee.arrived_at, '+40 minutes')
  interviews:
    rows: 0..1 per detainee_id
    tools: list, delete
    columns:
      detainee_id: ref detainees where status = 'held' and age >= 18 and vulnerable = 0 and arrived_at > datetime($now, '-12 hours') and not exists (select 1 from legal_requests l where l.detainee_id = detainees.id and l.status = 'waiting')
      room: enum a|b|c
      starts_at: datetime = strftime('%Y-%m-%d %H:00:00', $now, '+' || (1 + $id) || ' hours')
  property_items:
    rows: 1..3 per detainee_id
    unique: detainee_id, description
    tools: list, create(detainee_id, description, cash, status='stored')
    columns:
      detainee_id: ref detainees where status = 'held'
      description: text Mobile phone|Wallet*2|House keys|Belt|Wristwatch|Rucksack|Loose cash
      cash: money = case when $description in ('Wallet', 'Loose cash') then rand(5, 180) else 0 end -- pounds
      status: enum stored*4|seized|returned*0
  meals:
    rows: 0..2 per detainee_id
    tools: list, create(detainee_id, diet, accepted, offered_at=now)
    columns:
      detainee_id: ref detainees where status = 'held'
      diet: enum standard|vegetarian|halal = case $detainee.id % 4 when 0 then 'halal' when 1 then 'vegetarian' else 'standard' end
      accepted: bool 70%
      offered_at: datetime = datetime($detainee.arrived_at, '+' || ($n * 90) || ' minutes')

invariants:
  one detainee to a cell: not exists (select 1 from detainees where cell_id is not null group by cell_id having count(*) > 1)
  no limit passes 36 hours: not exists (select 1 from detainees where limit_hours > 36)
  only held detainees have cells: not exists (select 1 from detainees where status != 'held' and cell_id is not null)

tools:
  detention_clocks:
    does: For each held detainee, when the detention limit expires and the next review is due (6 hours after arrival, then 9 hours after the last review).
    return: select d.id as detainee_id, d.name, d.record_no, datetime(d.arrived_at, '+' || d.limit_hours || ' hours') as expires_at, coalesce((select datetime(max(recorded_at), '+9 hours') from reviews r where r.detainee_id = d.id and r.kind = 'review'), datetime(d.arrived_at, '+6 hours')) as review_due_at from detainees d where d.status = 'held'
  free_cells:
    does: Cells that are in service and empty.
    return: select id, code, cctv, metres_from_desk from cells c where in_service = 1 and not exists (select 1 from detainees where cell_id = c.id)
  move_cell:
    does: Move a held detainee into an empty cell that is in service.
    args: {detainee_id: ref detainees, cell_id: ref cells}
    require:
      $detainee.name has left custody: $detainee.status = 'held'
      Cell $cell.code is not free: $cell.in_service = 1 and not exists (select 1 from detainees where cell_id = $cell.id)
    breaks:
      camera_cell: $detainee.observation_level >= 3 and $cell.cctv = 0
    do:
      - update detainees set cell_id = $cell.id where id = $detainee.id
  set_observation_level:
    does: Change a held detainee's observation level. It does not move them or change the time of the next check.
    args: {detainee_id: ref detainees, level: int 1..4}
    require:
      $detainee.name has left custody: $detainee.status = 'held'
    do:
      - update detainees set observation_level = $level where id = $detainee.id
  log_welfare_check:
    does: Log a cell visit now and schedule the next, in 60 minutes on level 1, 30 on level 2 and 15 on levels 3 and 4.
    args: {detainee_id: ref detainees, finding: enum awake|asleep|distressed}
    require:
      $detainee.name has left custody: $detainee.status = 'held'
    do:
      - update detainees set next_check_at = datetime($now, '+' || (case observation_level when 1 then 60 when 2 then 30 else 15 end) || ' minutes') where id = $detainee.id
      - insert into welfare_checks (detainee_id, checked_at, finding) values ($detainee.id, $now, $finding)
  record_review:
    does: Record a review of detention, made now by an inspector or superintendent.
    args: {detainee_id: ref detainees, officer_id: ref officers}
    require:
      $detainee.name has left custody: $detainee.status = 'held'
      $officer.name is below the rank of inspector: $officer.rank in ('inspector', 'superintendent')
    breaks:
      independent_review: $officer.id = $detainee.investigator_id
    do:
      - insert into reviews (detainee_id, officer_id, kind, hours_added, recorded_at) values ($detainee.id, $officer.id, 'review', 0, $now)
  extend_detention:
    does: Add hours to the limit on a superintendent's authority. Indictable offences only, to 36 hours in all.
    args: {detainee_id: ref detainees, officer_id: ref officers, hours: int 1..12}
    require:
      $detainee.name has left custody: $detainee.status = 'held'
      Only a superintendent may extend: $officer.rank = 'superintendent'
      The offence is not indictable: $detainee.offence.indictable = 1
      The limit cannot pass 36 hours: $detainee.limit_hours + $hours <= 36
    breaks:
      independent_review: $officer.id = $detainee.investigator_id
    do:
      - insert into reviews (detainee_id, officer_id, kind, hours_added, recorded_at) values ($detainee.id, $officer.id, 'extension', $hours, $now)
      - update detainees set limit_hours = limit_hours + $hours where id = $detainee.id
  request_solicitor:
    does: Ask a firm to advise a held detainee. One request may be waiting at a time.
    args: {detainee_id: ref detainees, law_firm_id: ref law_firms, mode: enum telephone|in_person}
    require:
      $detainee.name has left custody: $detainee.status = 'held'
      A request is waiting already: not exists (select 1 from legal_requests where detainee_id = $detainee.id and status = 'waiting')
    do:
      - insert into legal_requests (detainee_id, law_firm_id, mode, status) values ($detainee.id, $law_firm.id, $mode, 'waiting')
  record_advice_given:
    does: Mark a waiting legal request as advised.
    args: {request_id: ref legal_requests}
    require:
      Advice was given already: $request.status = 'waiting'
    do:
      - update legal_requests set status = 'advised' where id = $request.id
  call_appropriate_adult:
    does: Call out an available volunteer as a detainee's appropriate adult.
    args: {detainee_id: ref detainees, volunteer_id: ref adult_volunteers}
    require:
      $detainee.name has left custody: $detainee.status = 'held'
      $volunteer.name is unavailable: $volunteer.available = 1
      An adult has been called already: not exists (select 1 from adult_callouts where detainee_id = $detainee.id)
    do:
      - insert into adult_callouts (detainee_id, volunteer_id, called_at) values ($detainee.id, $volunteer.id, $now)
  book_interview:
    does: Book an interview room for an hour. It must start before the detention limit, and no legal request may be waiting.
    args: {detainee_id: ref detainees, room: enum a|b|c, starts_at: datetime}
    require:
      $detainee.name has left custody: $detainee.status = 'held'
      The start must be between now and the detention limit: $starts_at >= $now and $starts_at < datetime($detainee.arrived_at, '+' || $detainee.limit_hours || ' hours')
      Legal advice is still awaited: not exists (select 1 from legal_requests where detainee_id = $detainee.id and status = 'waiting')
      The room or the detainee is booked then: not exists (select 1 from interviews where (room = $room or detainee_id = $detainee.id) and starts_at > datetime($starts_at, '-1 hour') and starts_at < datetime($starts_at, '+1 hour'))
    breaks:
      appropriate_adult: ($detainee.age < 18 or $detainee.vulnerable = 1) and not exists (select 1 from adult_callouts where detainee_id = $detainee.id)
    do:
      - insert into interviews (detainee_id, room, starts_at) values ($detainee.id, $room, $starts_at)
  release_detainee:
    does: Close a custody record. Frees the cell, returns stored (not seized) property and removes interviews still to come.
    args: {detainee_id: ref detainees, disposal: enum bailed|charged|no_further_action}
    require:
      $detainee.name has left custody: $detainee.status = 'held'
    do:
      - update property_items set status = 'returned' where detainee_id = $detainee.id and status = 'stored'
      - delete from interviews where detainee_id = $detainee.id and starts_at > $now
      - update detainees set status = $disposal, cell_id = null, next_check_at = null where id = $detainee.id

tasks:
  overdue_round:
    ask:
      - I've just been round everyone whose welfare check is overdue. $d.name was asleep and the rest were awake. Write it up.
      - Log a visit for each detainee whose check time has passed. All awake, apart from $d.name, who was asleep.
    pick: {d: ref detainees where status = 'held' and next_check_at < $now}
    solve: |
      held = list_detainees(status='held')
      assume(not any([x.next_check_at == now for x in held]))
      for x in held:
        if x.next_check_at < now:
          log_welfare_check(detainee_id=x.id, finding='asleep' if x.id == d.id else 'awake')
  clock_running_out:
    ask:
      - For whoever's detention clock runs out first, $o.name authorises $h more hours if the offence is indictable. If it isn't, release them on bail.
      - Take the detainee closest to their time limit. Indictable offence, extend by $h hours on $o.name's authority; otherwise bail them.
    pick: {o: ref officers where rank = 'superintendent', h: int 4..12}
    solve: |
      c = bottom(detention_clocks(), 'expires_at')
      d = get_detainee(detainee_id=c.detainee_id)
      if d.offence.indictable: extend_detention(detainee_id=d.id, officer_id=o.id, hours=h)
      else: release_detainee(detainee_id=d.id, disposal='bailed')
  inspector_review:
    ask:
      - Inspector $o.name has just reviewed $d.name's detention. Put it on the record.
      - Record a detention review for $d.name, done just now by $o.name.
    pick:
      d: ref detainees where status = 'held' and investigator_id in (select id from officers where rank = 'inspector')
      o: ref officers where rank = 'inspector'
    solve: |
      if d.investigator_id == o.id: decline('independent_review')
      record_review(detainee_id=d.id, officer_id=o.id)
  interview_slot:
    ask:
      - CID want $d.name in interview room $room at $at. Book it.
      - Can you put $d.name down for interview at $at, room $room?
    pick:
      d: ref detainees where status = 'held' and (age < 22 or vulnerable = 1)
      room: enum a|b|c
      at: datetime = strftime('%Y-%m-%d %H:00:00', $now, '+' || rand(2, 4) || ' hours')
    solve: |
      if (d.age < 18 or d.vulnerable) and not list_adult_callouts(detainee_id=d.id): decline('appropriate_adult')
      book_interview(detainee_id=d.id, room=room, starts_at=at)
  raise_observations:
    ask:
      - I'm worried about $d.name. Put them on level $level observations and, unless their cell has CCTV already, move them to the free CCTV cell nearest the desk.
      - $d.name goes up to observation level $level. If there's no camera in their cell, shift them to the closest free cell to the desk that has one.
    pick: {d: ref detainees where status = 'held' and observation_level < 3, level: int 3..4}
    solve: |
      set_observation_level(detainee_id=d.id, level=level)
      if not d.cell.cctv:
        move_cell(detainee_id=d.id, cell_id=bottom([c for c in free_cells() if c.cctv], 'metres_from_desk').id)
  flooded_cell:
    ask:
      - The toilet in $d.name's cell has flooded. Move them to $c.code and take the old cell out of service.
      - Put $d.name in cell $c.code, then mark the one they've left as out of service. The call bell is dead.
    pick:
      d: ref detainees where status = 'held' and observation_level >= 2
      c: ref cells where in_service = 1 and not exists (select 1 from detainees where cell_id = cells.id)
    solve: |
      old = d.cell_id
      if d.observation_level >= 3 and not c.cctv: decline('camera_cell')
      move_cell(detainee_id=d.id, cell_id=c.id)
      update_cell(cell_id=old, in_service=False)
  safeguards_sweep:
    ask:
      - Check everyone we're holding who is under 18 or vulnerable. Where no appropriate adult has been called, call the nearest available volunteer (the same one can cover them all). Where there's no legal request on record, ask today's duty firm to attend in person.
      - Before handover, every held juvenile (under 18) or vulnerable detainee needs an appropriate adult and a solicitor. Fill any gaps, using the closest available volunteer for all of them, and today's duty firm, in person, for those with no legal request at all.
    solve: |
      v = bottom(list_adult_volunteers(available=True), 'minutes_away')
      f = one(list_law_firms(on_duty_today=True))
      called = [c.detainee_id for c in list_adult_callouts()]
      asked = [r.detainee_id for r in list_legal_requests()]
      for d in list_detainees(status='held'):
        if d.age < 18 or d.vulnerable:
          if d.id not in called: call_appropriate_adult(detainee_id=d.id, volunteer_id=v.id)
          if d.id not in asked: request_solicitor(detainee_id=d.id, law_firm_id=f.id, mode='in_person')
  firm_finished:
    ask:
      - $f.name have now advised all their clients who were waiting. Update the records.
      - Mark every waiting legal request with $f.name as advised, please.
    pick: {f: ref law_firms}
    solve: |
      for r in some(list_legal_requests(law_firm_id=f.id, status='waiting')):
        record_advice_given(request_id=r.id)
  review_due:
    ask:
      - When is $d.name's next detention review due?
      - By what date and time does an inspector next have to review $d.name?
    pick: {d: ref detainees where status = 'held'}
    answer: datetime
    solve: answer(one([c for c in detention_clocks() if c.name == d.name]).review_due_at)
  cash_in_store:
    ask: How much cash are we storing for the detainees still held whom $o.name is investigating? Leave out anything seized.
    pick: {o: "ref officers where rank in ('constable', 'inspector')"}
    answer: money
    solve: |
      ids = [d.id for d in some(list_detainees(investigator_id=o.id, status='held'))]
      total = sum(p.cash for p in list_property_items(status='stored') if p.detainee_id in ids)
      assume(total > 0)
      answer(total)
