name: AirportStandAllocation
category: aerospace
about: The apron system of Calder Vale Airport in England, used by a stand controller who is building tomorrow's stand plan.
me: controllers
today: 04-01..10-20
policy:
  wingspan: Never put an aircraft on a stand whose maximum span is less than its wingspan.
  segregation: Never allocate an international arrival to a stand on a domestic pier. Remote stands take any flight.
  tug_rating: Never order a tow with a tug rated below the aircraft's maximum take-off weight.
tables:
  controllers:
    rows: [[Hazel Ormerod], [Tariq Bashir]]
    owner: id
    tools: get, update(radio_channel)
    columns: {name: text unique, radio_channel: int 1..6}
  piers:
    rows: [[Pier A, domestic], [Pier B, international], [West apron, remote]]
    tools: list, get
    columns: {name: text unique, kind: enum domestic|international|remote}
  stands:
    rows: 24
    fixed: true
    tools: list, get, update(ground_power)
    columns:
      pier_id: ref piers = 1 + ($n - 1) / 8
      code: text = substr('ABW', $pier_id, 1) || (1 + ($n - 1) % 8)
      max_span_m: int = case when $n % 8 in (1, 2) then 29 when $n % 8 = 0 and $n > 8 then 65 when $n % 8 = 7 and $n > 8 then 61 else 36 end
      walk_m: int = 60 + 55 * (($n - 1) % 8) + 300 * ($pier_id = 3) + rand(0, 20) -- distance from the terminal
      ground_power: bool 80%
  aircraft_types:
    rows: [[AT76, 27.1, 23, 70], [E190, 28.7, 52, 100], [A320, 35.8, 78, 180], [B738, 35.8, 79, 189], [A333, 60.3, 242, 300], [B77W, 64.8, 352, 380]]
    tools: list, get
    columns: {code: text unique, wingspan_m: real, mtow_tonnes: int, seats: int}
  handlers:
    rows: [[Aprona Ground], [Ramplink]]
    tools: list, update(duty_phone)
    columns: {name: text unique, duty_phone: "text 01632 960###"}
  airlines:
    rows: [[Pennine Air, PQ, 1], [Solvana, ZV, 2], [Boreal Wings, QB, 1]]
    tools: list, get
    columns: {name: text unique, prefix: text, handler_id: ref handlers}
  origins:
    rows: [[Belfast, 0], [Aberdeen, 0], [Southampton, 0], [Alicante, 1], [Oslo, 1], [Faro, 1], [Toronto, 1]]
    tools: list, get
    columns: {name: text unique, international: bool}
  turns:
    rows: 42
    fixed: true
    tools: list, get, update(passengers)
    about: Tomorrow's turnarounds, named by arriving flight.
    columns:
      airline_id: ref airlines
      flight: text = $airline.prefix || (100 + 11 * $n)
      origin_id: ref origins
      type_id: ref aircraft_types = case when $origin_id = 7 then rand(5, 6) when $origin_id <= 3 then rand(1, 3) else rand(2, 4) end
      passengers: int = $type.seats * rand(65, 98) / 100
      on_blocks: datetime = datetime($today, '+1 day', '+' || (345 + 20 * $n) || ' minutes')
      off_blocks: datetime = datetime($on_blocks, '+' || case when $n % 5 = 0 then 5 * rand(48, 60) when $origin_id = 7 then 120 else 5 * rand(8, 14) end || ' minutes')
  allocations:
    rows: 1 per turn_id
    unique: turn_id
    tools: list
    columns:
      turn_id: ref turns where id % 7 != 3
      stand_id: ref stands where max_span_m >= $turn.type.wingspan_m and (pier_id = 3 or pier_id = 1 + $turn.origin.international) and not exists (select 1 from allocations a join turns t on t.id = a.turn_id where a.stand_id = stands.id and t.on_blocks < $turn.off_blocks and t.off_blocks > $turn.on_blocks)
      published: bool 15%
  tugs:
    rows: [[Tug 1, 60], [Tug 2, 75], [Tug 3, 160], [Tug 4, 400]]
    tools: list, update(serviceable)
    columns: {name: text unique, rated_tonnes: int, serviceable: bool = 1}
  tows:
    rows: 0
    unique: turn_id where status = 'ordered'
    tools: list, get
    columns: {turn_id: ref turns, tug_id: ref tugs, to_stand_id: ref stands, starts_at: datetime, status: enum ordered|cancelled}
  closures:
    rows: 0
    unique: stand_id
    tools: list, delete
    about: Stands closed for all of tomorrow.
    columns: {stand_id: ref stands, reason: enum fuel_spill|pavement_works|lighting_fault}
  coach_orders:
    rows: 0
    unique: turn_id
    tools: list, delete
    columns: {turn_id: ref turns, coaches: int}
  assistance_requests:
    rows: 10
    unique: turn_id, code
    tools: list, create(turn_id, code, passengers), delete
    columns: {turn_id: ref turns, code: enum wchr|wchs|wchc, passengers: int 1..4}
  delays:
    rows: 0
    tools: list
    columns: {turn_id: ref turns, minutes: int, cause: enum atc|weather|technical|crew}
  tariffs:
    rows: [[domestic, 14], [international, 22], [remote, 8]]
    tools: list
    about: Parking is charged for each started 15 minutes between on-blocks and off-blocks.
    columns: {kind: enum domestic|international|remote, per_quarter_hour: money}
  inspections:
    rows: 10
    tools: list, create(stand_id, result, checked_at=now)
    columns: {stand_id: ref stands, result: enum clear*5|debris_removed, checked_at: datetime -3..-1 step 5}
  handover_notes:
    rows: 2 per controller_id
    owner: controller_id
    public: true
    tools: list, create(body, written_at=now), delete
    columns: {controller_id: ref controllers, body: text Gulls on the west apron at dusk|Solvana want pier service where possible|Line painting due next week, written_at: datetime -3..-1 step 5}
views:
  plan: select a.stand_id, a.turn_id, t.on_blocks, t.off_blocks from allocations a join turns t on t.id = a.turn_id union all select w.to_stand_id, w.turn_id, w.starts_at, t.off_blocks from tows w join turns t on t.id = w.turn_id where w.status = 'ordered'
invariants:
  no two aircraft share a stand: not exists (select 1 from plan a join plan b on a.stand_id = b.stand_id and a.turn_id < b.turn_id where a.on_blocks < b.off_blocks and b.on_blocks < a.off_blocks)
  closed stands are empty: not exists (select 1 from closures c join plan p on p.stand_id = c.stand_id)
  turns end after they start: not exists (select 1 from turns where off_blocks <= on_blocks)
tools:
  free_stands:
    does: Open stands that no other aircraft holds during a turn, whatever their size or pier.
    args: {turn_id: ref turns}
    return: select s.id as stand_id, s.code, p.kind, s.max_span_m, s.walk_m, s.ground_power from stands s join piers p on p.id = s.pier_id where s.id not in (select stand_id from closures) and not exists (select 1 from plan x where x.stand_id = s.id and x.turn_id != $turn_id and x.on_blocks < $turn.off_blocks and x.off_blocks > $turn.on_blocks)
  stand_plan:
    does: An airline's turns with their stands, null where unallocated.
    args: {airline_id: ref airlines}
    return: select t.id as turn_id, t.flight, t.passengers, t.on_blocks, t.off_blocks, s.code as stand, p.kind, a.published from turns t left join allocations a on a.turn_id = t.id left join stands s on s.id = a.stand_id left join piers p on p.id = s.pier_id where t.airline_id = $airline_id order by t.on_blocks
  allocate_stand:
    does: Put a turn on a stand, or move it there. The allocation becomes unpublished.
    args: {turn_id: ref turns, stand_id: ref stands}
    require:
      Stand $stand.code is closed: $stand_id not in (select stand_id from closures)
      Stand $stand.code is occupied then: not exists (select 1 from plan x where x.stand_id = $stand_id and x.turn_id != $turn_id and x.on_blocks < $turn.off_blocks and x.off_blocks > $turn.on_blocks)
    breaks:
      wingspan: $turn.type.wingspan_m > $stand.max_span_m
      segregation: $turn.origin.international and $stand.pier.kind = 'domestic'
    do:
      - update allocations set stand_id = $stand_id, published = 0 where turn_id = $turn_id
      - insert into allocations (turn_id, stand_id, published) select $turn_id, $stand_id, 0 where not exists (select 1 from allocations where turn_id = $turn_id)
  release_stand:
    does: Take a turn off its stand, leaving it unallocated.
    args: {turn_id: ref turns where id in (select turn_id from allocations)}
    do: delete from allocations where turn_id = $turn_id
  publish_stand:
    does: Release a turn's stand to its handler and the flight displays.
    args: {turn_id: ref turns where id in (select turn_id from allocations)}
    do: update allocations set published = 1 where turn_id = $turn_id
  order_tow:
    does: Tow an allocated aircraft to a remote stand during its turn. Its own stand stays reserved for the departure.
    args: {turn_id: ref turns where id in (select turn_id from allocations), tug_id: ref tugs where serviceable, to_stand_id: ref stands where pier_id = 3, starts_at: datetime}
    require:
      The tow must start during the turn: $starts_at > $turn.on_blocks and $starts_at < $turn.off_blocks
      That stand is closed or occupied: $to_stand_id not in (select stand_id from closures) and not exists (select 1 from plan x where x.stand_id = $to_stand_id and x.on_blocks < $turn.off_blocks and x.off_blocks > $starts_at)
    breaks:
      tug_rating: $tug.rated_tonnes < $turn.type.mtow_tonnes
      wingspan: $turn.type.wingspan_m > $to_stand.max_span_m
    do: insert into tows (turn_id, tug_id, to_stand_id, starts_at, status) values ($turn_id, $tug_id, $to_stand_id, $starts_at, 'ordered')
  cancel_tow:
    does: Cancel a tow.
    args: {tow_id: ref tows where status = 'ordered'}
    do: update tows set status = 'cancelled' where id = $tow_id
  close_stand:
    does: Close a stand for tomorrow. Nothing may be planned on it.
    args: {stand_id: ref stands, reason: enum fuel_spill|pavement_works|lighting_fault}
    require:
      Aircraft are planned on $stand.code: not exists (select 1 from plan where stand_id = $stand_id)
    do: insert into closures (stand_id, reason) values ($stand_id, $reason)
  order_coaches:
    does: Order coaches for an arrival on a remote stand. Each carries 70 passengers.
    args: {turn_id: ref turns, coaches: int 1..8}
    require:
      The turn is not on a remote stand: exists (select 1 from allocations a join stands s on s.id = a.stand_id where a.turn_id = $turn_id and s.pier_id = 3)
    do: insert into coach_orders (turn_id, coaches) values ($turn_id, $coaches)
  record_delay:
    does: Move both block times later. The turn loses its stand, and any tow is cancelled.
    args: {turn_id: ref turns, minutes: int 5..300, cause: enum atc|weather|technical|crew}
    do:
      - delete from allocations where turn_id = $turn_id
      - update tows set status = 'cancelled' where turn_id = $turn_id
      - insert into delays (turn_id, minutes, cause) values ($turn_id, $minutes, $cause)
      - update turns set on_blocks = datetime(on_blocks, '+' || $minutes || ' minutes'), off_blocks = datetime(off_blocks, '+' || $minutes || ' minutes') where id = $turn_id
tasks:
  named_stand:
    ask: [Put $t.flight on $s.code., The handler is asking for stand $s.code for $t.flight. Allocate it.]
    pick: {t: ref turns where id % 7 = 3, s: ref stands where pier_id = 1 or (pier_id = 2 and $t.origin.international)}
    solve: |
      assume(s.id in [x.stand_id for x in free_stands(turn_id=t.id)])
      if t.type.wingspan_m > s.max_span_m: decline('wingspan')
      if t.origin.international and s.pier.kind == 'domestic': decline('segregation')
      allocate_stand(turn_id=t.id, stand_id=s.id)
  nearest_stand:
    ask: $t.flight has no stand. Give it the free one nearest the terminal that fits, on the pier for its kind of arrival, and publish it.
    pick: {t: ref turns where id not in (select turn_id from allocations)}
    solve: |
      kind = 'international' if t.origin.international else 'domestic'
      s = bottom([s for s in free_stands(turn_id=t.id) if s.kind == kind and s.max_span_m >= t.type.wingspan_m], 'walk_m')
      allocate_stand(turn_id=t.id, stand_id=s.stand_id)
      publish_stand(turn_id=t.id)
  publish_airline:
    ask: [$a.name have agreed the plan. Publish all their allocated stands that aren't out yet., Release every unpublished stand allocation for $a.name.]
    pick: {a: ref airlines}
    solve: |
      for r in stand_plan(airline_id=a.id):
        if r.stand and not r.published: publish_stand(turn_id=r.turn_id)
  coaching:
    ask: Order just enough coaches for each $a.name arrival that's on a remote stand.
    pick: {a: ref airlines}
    solve: |
      for r in stand_plan(airline_id=a.id):
        if r.kind == 'remote': order_coaches(turn_id=r.turn_id, coaches=ceil(r.passengers / 70))
  works_closure:
    ask: Close $s.code tomorrow for $why. Move each aircraft planned there, in arrival order, to the nearest free remote stand that fits it.
    pick: {s: ref stands where pier_id < 3 and (select count(*) from allocations where stand_id = stands.id) >= 2, why: enum pavement_works}
    ordered: true
    solve: |
      turns = [a.turn for a in list_allocations(stand_id=s.id)]
      types = list_aircraft_types()
      for t in sorted(turns, key='on_blocks'):
        span = one([y for y in types if y.id == t.type_id]).wingspan_m
        allocate_stand(turn_id=t.id, stand_id=bottom([x for x in free_stands(turn_id=t.id) if x.kind == 'remote' and x.max_span_m >= span], 'walk_m').stand_id)
      close_stand(stand_id=s.id, reason=why)
  tow_off:
    ask: ["$t.flight has a long layover. Have $g.name tow it to $s.code at $at.", "Order $g.name to take $t.flight over to $s.code, starting $at."]
    pick: {t: ref turns where id % 5 = 0 and id in (select turn_id from allocations where stand_id <= 16), g: ref tugs, s: ref stands where pier_id = 3 and max_span_m >= $t.type.wingspan_m, at: "datetime = datetime($t.on_blocks, '+45 minutes')"}
    solve: |
      if g.rated_tonnes < t.type.mtow_tonnes: decline('tug_rating')
      order_tow(turn_id=t.id, tug_id=g.id, to_stand_id=s.id, starts_at=at)
  late_inbound:
    ask: $t.flight will be $k minutes late for $why reasons. Record it and keep its stand if that's still free; if not, leave it unallocated.
    pick: {t: ref turns where id in (select turn_id from allocations where published), k: int 60..180 step 15, why: enum weather|technical|crew}
    ordered: true
    solve: |
      old = one(list_allocations(turn_id=t.id)).stand_id
      record_delay(turn_id=t.id, minutes=k, cause=why)
      if old in [s.stand_id for s in free_stands(turn_id=t.id)]: allocate_stand(turn_id=t.id, stand_id=old)
  load_message:
    ask: New load for $t.flight is $pax passengers, $k of them WCHC. Update the count and raise the assistance request.
    pick: {t: ref turns where id not in (select turn_id from assistance_requests), pax: "int = $t.passengers - rand(3, 12)", k: int 2..3}
    solve: |
      update_turn(turn_id=t.id, passengers=pax)
      create_assistance_request(turn_id=t.id, code='wchc', passengers=k)
  parking_charge:
    ask: What will parking cost for $t.flight on its planned stand?
    pick: {t: ref turns where id < 30 and id in (select turn_id from allocations)}
    answer: money
    solve: |
      kind = one(list_allocations(turn_id=t.id)).stand.pier.kind
      mins = days(t.on_blocks[:10], t.off_blocks[:10]) * 1440 + int(t.off_blocks[11:13]) * 60 + int(t.off_blocks[14:16]) - int(t.on_blocks[11:13]) * 60 - int(t.on_blocks[14:16])
      answer(ceil(mins / 15) * one(list_tariffs(kind=kind)).per_quarter_hour)
  remote_pax:
    ask: How many arriving $a.name passengers are planned onto remote stands?
    pick: {a: ref airlines}
    answer: int
    solve: answer(sum(r.passengers for r in stand_plan(airline_id=a.id) if r.kind == 'remote'))
