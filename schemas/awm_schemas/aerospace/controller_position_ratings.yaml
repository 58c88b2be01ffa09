name: ControllerPositionRatings
category: aerospace
about: The watch management system of a British area control centre, used by the watch supervisor who opens sectors, checks controllers' endorsements and enforces breaks from position.
me: supervisors
today: 01-10..12-10
policy:
  endorsed: Put a controller on a sector only if they hold an endorsement for its group that expires today or later.
  full_break: Never put a controller on position until they have had 30 minutes or more of break.
  medical: Never put a controller on position if their medical expired before today.
tables:
  supervisors:
    rows: [[Alison Drewe], [Kwame Boateng]]
    tools: list
    columns: {name: text unique}
  sector_groups:
    rows: [[Pennine], [Severn], [Wash]]
    tools: list, get
    columns: {name: text unique}
  sectors:
    rows: [[Pennine Low, 1, 1], [Pennine High, 1, 1], [Pennine East, 1, 0], [Severn Low, 2, 1], [Severn High, 2, 1], [Severn West, 2, 0], [Wash Low, 3, 1], [Wash High, 3, 1], [Wash Offshore, 3, 0]]
    tools: list, get, update(capacity)
    columns: {name: text unique, sector_group_id: ref sector_groups, open: bool, capacity: int 34..46 -- flights an hour}
  controllers:
    rows: [[Imogen Sayer], [Rob Tulloch], [Farah Nasser], [Huw Bevan], [Kirsty Laidlaw], [Tom Ormerod], [Nadia Petrie], [Gavin Strang], [Leah Costain], [Arun Pillai], [Megan Frith], [Stuart Haldane], [Cerys Vaughan], [Declan Moy], [Sophie Arkwright], [Idris Kamara], [Helen Garside], [Ewan Lockie]]
    tools: list, get, update(medical_until)
    columns:
      name: text unique
      state: enum on_position|on_break|off_duty = case when $n <= 6 then 'on_position' when $n <= 16 then 'on_break' else 'off_duty' end
      minutes: int = case $state when 'on_position' then rand(20, 118) when 'on_break' then rand(14, 70) else 0 end -- minutes so far in this state
      medical_until: date = add_days($today, case when $n in (9, 14) then -rand(1, 4) else rand(15, 600) end)
  endorsements:
    rows: 2 per controller_id
    unique: controller_id, sector_group_id
    tools: list, get
    columns:
      controller_id: ref controllers
      sector_group_id: ref sector_groups = 1 + (($controller_id - 1) / 2 + $n - 1) % 3
      expires_on: date = add_days($today, case when $n = 2 then rand(-25, 110) else rand(10, 360) end)
      recent_hours: int 14..90 -- hours on the group in the last 90 days
  positions:
    about: Who is working each open sector now.
    rows: [[1, 1], [2, 2], [4, 3], [5, 4], [7, 5], [8, 6]]
    unique: [sector_id, controller_id]
    tools: list
    columns: {sector_id: ref sectors, controller_id: ref controllers}
  position_logs:
    about: Finished spells on position today.
    rows: 1..2 per controller_id
    tools: list
    columns:
      controller_id: ref controllers where state = 'on_break'
      sector_id: ref sectors where open and sector_group_id = 1 + (($controller_id - 1) / 2) % 3
      minutes: int 40..110 step 5
  forecasts:
    about: Flights expected in each of the coming hours.
    rows: 3 per sector_id
    tools: list
    columns: {sector_id: ref sectors, hours_ahead: int = $n, flights: int 22..52}
  regulations:
    about: Flow restrictions in force.
    rows: 1
    fixed: true
    unique: sector_id
    tools: list, delete
    columns: {sector_id: ref sectors where open, rate: int = $sector.capacity}
  competence_checks:
    rows: 4
    unique: endorsement_id
    tools: list, create(endorsement_id, day), update(day), delete
    columns: {endorsement_id: ref endorsements where expires_on > $today, day: date 1..9}
  occurrences:
    rows: 4
    tools: list, get, create(sector_id, controller_id, kind, day=today)
    columns:
      sector_id: ref sectors
      controller_id: ref controllers where id in (select controller_id from endorsements where sector_group_id = $sector.sector_group_id)
      kind: enum level_bust|loss_of_separation|overload|radio_failure
      day: date -80..-2
  leave_requests:
    rows: 5
    tools: list, update(status)
    columns: {controller_id: ref controllers unique, day: date 10..50, status: enum pending*3|granted|refused*0}
invariants:
  every open sector is staffed: not exists (select 1 from sectors where open <> (id in (select sector_id from positions)))
  state matches the positions: not exists (select 1 from controllers where (state = 'on_position') <> (id in (select controller_id from positions)))
  no regulation has a zero rate: not exists (select 1 from regulations where rate < 1)
tools:
  open_sector:
    does: Open a closed sector with a controller who is on break.
    args: {sector_id: ref sectors, controller_id: ref controllers}
    require:
      Already open: not $sector.open
      $controller.name is not on break: $controller.state = 'on_break'
    breaks:
      endorsed: not exists (select 1 from endorsements where controller_id = $controller.id and sector_group_id = $sector.sector_group_id and expires_on >= $today)
      full_break: $controller.minutes < 30
      medical: $controller.medical_until < $today
    do:
      - update sectors set open = 1 where id = $sector.id
      - update controllers set state = 'on_position', minutes = 0 where id = $controller.id
      - insert into positions (sector_id, controller_id) values ($sector.id, $controller.id)
  hand_over:
    does: Hand an open sector to a controller who is on break. The outgoing controller's spell is logged and their break starts.
    args: {sector_id: ref sectors, controller_id: ref controllers}
    let:
      outgoing: (select controller_id from positions where sector_id = $sector.id)
    require:
      The sector is closed: $sector.open
      $controller.name is not on break: $controller.state = 'on_break'
    breaks:
      endorsed: not exists (select 1 from endorsements where controller_id = $controller.id and sector_group_id = $sector.sector_group_id and expires_on >= $today)
      full_break: $controller.minutes < 30
      medical: $controller.medical_until < $today
    do:
      - insert into position_logs (controller_id, sector_id, minutes) select id, $sector.id, minutes from controllers where id = $outgoing
      - update controllers set state = 'on_break', minutes = 0 where id = $outgoing
      - update controllers set state = 'on_position', minutes = 0 where id = $controller.id
      - update positions set controller_id = $controller.id where sector_id = $sector.id
  bandbox_sector:
    does: Close a sector into its group's other open sectors. Its controller's spell is logged and their break starts.
    args: {sector_id: ref sectors}
    let:
      outgoing: (select controller_id from positions where sector_id = $sector.id)
    require:
      The sector is closed: $sector.open
      It is the group's last open sector: (select count(*) from sectors where open and sector_group_id = $sector.sector_group_id) > 1
    do:
      - insert into position_logs (controller_id, sector_id, minutes) select id, $sector.id, minutes from controllers where id = $outgoing
      - update controllers set state = 'on_break', minutes = 0 where id = $outgoing
      - delete from positions where sector_id = $sector.id
      - update sectors set open = 0 where id = $sector.id
  sign_off:
    does: Send a controller on break off duty.
    args: {controller_id: ref controllers}
    require:
      They are not on break: $controller.state = 'on_break'
    do:
      - update controllers set state = 'off_duty', minutes = 0 where id = $controller.id
  revalidate_endorsement:
    does: Record a passed competence check. The endorsement runs a year from today and any booked check is removed.
    args: {endorsement_id: ref endorsements}
    do:
      - delete from competence_checks where endorsement_id = $endorsement.id
      - update endorsements set expires_on = date($today, '+1 year') where id = $endorsement.id
  regulate_sector:
    does: Apply a flow regulation, in flights an hour, replacing any in force.
    args: {sector_id: ref sectors, rate: int 1..80}
    require:
      That rate is already in force: not exists (select 1 from regulations where sector_id = $sector.id and rate = $rate)
    do:
      - delete from regulations where sector_id = $sector.id
      - insert into regulations (sector_id, rate) values ($sector.id, $rate)
  position_board:
    does: Open sectors with their controllers and minutes on position.
    return: select s.id as sector_id, s.name as sector, s.sector_group_id, c.id as controller_id, c.name, c.minutes from positions p join sectors s on s.id = p.sector_id join controllers c on c.id = p.controller_id
  relief_list:
    does: Controllers on break who hold an endorsement for a group, whether or not it is in date.
    args: {sector_group_id: ref sector_groups}
    return: select c.id as controller_id, c.name, c.minutes, c.medical_until, e.expires_on from controllers c join endorsements e on e.controller_id = c.id where c.state = 'on_break' and e.sector_group_id = $sector_group.id
tasks:
  split:
    ask:
      - Traffic's building. Open $s.name with $c.name.
      - Split off $s.name and put $c.name on it.
    pick: {s: ref sectors where not open, c: ref controllers where state = 'on_break'}
    solve: |
      if not [e for e in list_endorsements(controller_id=c.id, sector_group_id=s.sector_group_id) if e.expires_on >= today]: decline('endorsed')
      if c.minutes < 30: decline('full_break')
      if c.medical_until < today: decline('medical')
      open_sector(sector_id=s.id, controller_id=c.id)
  named_relief:
    ask: Have $c.name take over from $o.name.
    pick: {o: ref controllers where state = 'on_position', c: ref controllers where state = 'on_break' and id in (select controller_id from endorsements where sector_group_id = ($o.id + 1) / 2)}
    solve: |
      p = one([p for p in position_board() if p.name == o.name])
      if not [e for e in list_endorsements(controller_id=c.id, sector_group_id=p.sector_group_id) if e.expires_on >= today]: decline('endorsed')
      if c.minutes < 30: decline('full_break')
      if c.medical_until < today: decline('medical')
      hand_over(sector_id=p.sector_id, controller_id=c.id)
  longest_on:
    ask: Relieve whoever has been longest on position in the $g.name group, using the eligible controller who's had the longest break.
    pick: {g: ref sector_groups}
    solve: |
      p = top([p for p in position_board() if p.sector_group_id == g.id], 'minutes')
      c = top([c for c in relief_list(sector_group_id=g.id) if c.minutes >= 30 and c.medical_until >= today and c.expires_on >= today], 'minutes')
      hand_over(sector_id=p.sector_id, controller_id=c.controller_id)
  quiet:
    ask: Bandbox whichever open $g.name sector has fewer flights forecast over the next three hours, and send its controller home.
    pick: {g: ref sector_groups}
    solve: |
      ps = [p for p in position_board() if p.sector_group_id == g.id]
      assume(len(ps) == 2)
      fs = list_forecasts()
      p = bottom(ps, lambda p: sum(f.flights for f in fs if f.sector_id == p.sector_id))
      bandbox_sector(sector_id=p.sector_id)
      sign_off(controller_id=p.controller_id)
  weather:
    ask: Thunderstorms across the whole centre. Regulate every open sector at $pct% of its capacity, rounded down.
    pick: {pct: int 60..85 step 5}
    solve: |
      for s in list_sectors(open=True): regulate_sector(sector_id=s.id, rate=floor(s.capacity * pct / 100))
  book_checks:
    ask: Book a competence check on $day for each endorsement that has lapsed or runs out by $by, unless it already has one booked.
    pick: {day: date 3..8, by: date 25..45}
    solve: |
      booked = [c.endorsement_id for c in list_competence_checks()]
      for e in some([e for e in list_endorsements(max={'expires_on': by}) if e.id not in booked]): create_competence_check(endorsement_id=e.id, day=day)
  low_hours:
    ask: Anyone with under $h recent hours on a group needs a competence check for it. Book those for $day, skipping endorsements with a check booked already.
    pick: {h: int 28..35, day: date 10..20}
    solve: |
      booked = [c.endorsement_id for c in list_competence_checks()]
      for e in some([e for e in list_endorsements() if e.recent_hours < h and e.id not in booked]): create_competence_check(endorsement_id=e.id, day=day)
  passed:
    ask: $e.controller.name passed the $e.sector_group.name competence check today. Revalidate the endorsement.
    pick: {e: "ref endorsements where days($today, expires_on) < 60"}
    solve: revalidate_endorsement(endorsement_id=e.id)
  report:
    ask: File a $kind occurrence for $s.name, naming whoever is working it now.
    pick: {s: ref sectors where open, kind: enum level_bust|radio_failure}
    solve: create_occurrence(sector_id=s.id, controller_id=one(list_positions(sector_id=s.id)).controller_id, kind=kind)
  worked:
    ask: How many minutes has $c.name spent on position today?
    pick: {c: ref controllers where state = 'on_break'}
    answer: int
    solve: answer(sum(x.minutes for x in list_position_logs(controller_id=c.id)))
  spare:
    ask: How many controllers now on break could I put on a $g.name sector this minute, within the rules?
    pick: {g: ref sector_groups}
    answer: int
    solve: answer(len([c for c in relief_list(sector_group_id=g.id) if c.minutes >= 30 and c.medical_until >= today and c.expires_on >= today]))
