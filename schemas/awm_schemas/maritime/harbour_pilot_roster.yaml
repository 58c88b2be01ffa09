name: HarbourPilotRoster
category: maritime
about: The pilotage system of Port Inverskail, a Scottish estuary port, used by its duty dispatcher. Charges are in pounds.
me: dispatchers
today: 01-10..12-10
policy:
  tidal_window: Never time a movement of a ship drawing more than 9.0 m more than 120 minutes from the nearest high water.
  medical: Never assign a pilot to a movement dated after the pilot's medical expires.
tables:
  dispatchers:
    rows: [[Morag Sinclair], [Euan Buchan]]
    columns: {name: text}
  grades:
    rows: [[Class 3, 120], [Class 2, 180], [Class 1, 300]]
    tools: list, get
    columns: {name: text unique, max_length_m: int}
  pilots:
    rows: [[Alec Moncur, 3], [Shona Geddes, 3], [Iain Rennie, 3], [Piotr Sadowski, 3], [Catriona Wishart, 2], [Fergus Baird, 2], [Niall Cargill, 2], [Rhona Tait, 1], [Duncan Spence, 1]]
    tools: list, get, update(grade_id, medical_expires)
    columns:
      name: text unique
      grade_id: ref grades
      medical_expires: date = add_days($today, iif($n in (4, 7, 9), rand(-3, 2), rand(30, 600)))
  agents:
    rows: [[Skail Marine Agency], [Duthie and Garvock], [Norfirth Shipping]]
    tools: list, get, update(email)
    columns: {name: text unique, email: "text = 'ops@' || lower(replace($name, ' ', '')) || '.example'"}
  berths:
    rows: [[Oil Jetty, 280], [Grain Quay, 240], [North Wall, 170], [Timber Wharf, 130]]
    tools: list, get
    columns: {name: text unique, max_length_m: int}
  tides:
    rows: 14
    fixed: true
    tools: list
    columns:
      high_water: datetime = datetime($today, '+' || (cast(strftime('%j', $today) as int) * 50 % 700 + 745 * ($n - 1)) || ' minutes')
      height_m: real = round(4.6 + 0.05 * $n + rand(0, 2) / 10.0, 1)
  tugs:
    rows: [[Skail Puffin, 28], [Skail Gannet, 42], [Skail Skua, 55], [Skail Osprey, 70]]
    tools: list, get, update(in_service)
    columns: {name: text unique, bollard_pull_t: int, in_service: bool 100%}
  ships:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      name: text Baltic Sorrel|Nordvik Tern|Anneke Dorn|Cape Lirren|Stella Varde|Hanse Ember|Sula Trader|Ocean Myrtle|Fjell Runa|Marit Holm|Bro Kestrin|Atlantic Teasel|Elske Vos|Polar Vetch|Lady Isbister|Sigrid Kvam|Arden Crest|Wilna Bay|Torsa Spirit|Jutland Avens|Frisian Sedge|Karla Brandt|Mistral Dawn|Orla Grace|Ronja Falk unique
      length_m: int 85..230 step 5
      gross_tonnage: int = 100 * round($length_m * $length_m * $length_m / 28000.0)
      agent_id: ref agents
  movements:
    rows: 1 per ship_id
    tools: list, get
    columns:
      ship_id: ref ships where id <= 21
      ship_name: text = $ship.name
      kind: enum arrival|departure
      berth_id: ref berths where max_length_m >= $ship.length_m
      draught_m: real = round($ship.length_m / 22.0 + rand(5, 20) / 10.0, 1)
      starts_at: datetime = iif($id <= 3, datetime($today, '-1 day', '+' || (4 + 4 * $id) || ' hours'), (select datetime(strftime('%Y-%m-%d %H:00:00', high_water), (($id % 3) * 30 - 30) || ' minutes') from tides where id = 4 + $id % 9))
      pull_needed_t: int = case when $ship.length_m > 200 then 90 when $ship.length_m > 160 then 50 when $ship.length_m > 130 then 25 else 0 end
      pilot_id: ref pilots = case when $id <= 3 then $id when $id <= 9 then 1 + $id % 3 end
      status: enum ordered|confirmed|completed|cancelled = iif($id <= 3, 'confirmed', 'ordered')
  tug_jobs:
    rows: 2 per movement_id
    unique: movement_id, tug_id
    tools: list, delete
    delete:
      require:
        The movement is no longer just ordered: $tug_job.movement.status = 'ordered'
    columns:
      movement_id: ref movements where id <= 3 and pull_needed_t > 0
      tug_id: ref tugs = $n + 2
  charges:
    rows: 0
    tools: list
    columns: {movement_id: ref movements, agent_id: ref agents, kind: enum pilotage|cancellation, amount: money}
  leaves:
    singular: leave
    rows: 3
    fixed: true
    tools: list, create(pilot_id, day), delete
    unique: pilot_id, day
    columns: {pilot_id: ref pilots where id > 3, day: date 1..6}
  ladder_reports:
    rows: 4
    tools: list, create(ship_id, defect)
    columns: {ship_id: ref ships, defect: text Worn side ropes|No heaving line|Steps not level|Unlit boarding area}
  logged_acts:
    about: Acts from earlier months, counted towards revalidation.
    rows: 6..7 per pilot_id
    tools: list
    columns: {pilot_id: ref pilots, berth_id: ref berths, day: date -150..-31, in_darkness: bool 40%}
invariants:
  confirmed movements have a pilot: not exists (select 1 from movements where status = 'confirmed' and pilot_id is null)
  ships fit their berths: not exists (select 1 from movements m join ships s on s.id = m.ship_id join berths b on b.id = m.berth_id where s.length_m > b.max_length_m)
  a movement is charged once: not exists (select 1 from charges group by movement_id having count(*) > 1)
tools:
  order_movement:
    does: Order a movement. Tug pull needed is 25 t over 130 m, 50 t over 160 m and 90 t over 200 m.
    args: {ship_id: ref ships, kind: enum arrival|departure, berth_id: ref berths, draught_m: real 2.0..14.0, starts_at: datetime}
    require:
      The berth is too short: $berth.max_length_m >= $ship.length_m
      That time has passed: $starts_at > $now
    breaks:
      tidal_window: $draught_m > 9 and not exists (select 1 from tides where round(abs(julianday(high_water) - julianday($starts_at)) * 1440) <= 120)
    do: ["insert into movements (ship_id, ship_name, kind, berth_id, draught_m, starts_at, pull_needed_t, status) values ($ship.id, $ship.name, $kind, $berth.id, $draught_m, $starts_at, case when $ship.length_m > 200 then 90 when $ship.length_m > 160 then 50 when $ship.length_m > 130 then 25 else 0 end, 'ordered')"]
  retime_movement:
    does: Retime an ordered or confirmed movement. It loses its pilot and tugs and goes back to ordered.
    args: {movement_id: ref movements, starts_at: datetime}
    require:
      The movement is over: $movement.status in ('ordered', 'confirmed')
      That time has passed: $starts_at > $now
    breaks:
      tidal_window: $movement.draught_m > 9 and not exists (select 1 from tides where round(abs(julianday(high_water) - julianday($starts_at)) * 1440) <= 120)
    do:
      - delete from tug_jobs where movement_id = $movement.id
      - update movements set starts_at = $starts_at, pilot_id = null, status = 'ordered' where id = $movement.id
  assign_pilot:
    does: Assign or replace the pilot of an ordered movement. The pilot needs the grade for the ship's length, no leave that day and no other act within 3 hours.
    args: {movement_id: ref movements, pilot_id: ref pilots}
    require:
      The movement is not in the ordered state: $movement.status = 'ordered'
      The ship is too long for that grade: $pilot.grade.max_length_m >= $movement.ship.length_m
      The pilot is on leave: not exists (select 1 from leaves where pilot_id = $pilot.id and day = date($movement.starts_at))
      The pilot has another act within 3 hours: not exists (select 1 from movements where pilot_id = $pilot.id and id != $movement.id and abs(julianday(starts_at) - julianday($movement.starts_at)) < 0.125)
    breaks:
      medical: $pilot.medical_expires < date($movement.starts_at)
    do: [update movements set pilot_id = $pilot.id where id = $movement.id]
  available_pilots:
    does: List the pilots who could be assigned to a movement, with their medical expiry and other acts that day.
    args: {movement_id: ref movements}
    return: select p.id as pilot_id, p.name, g.name as grade, g.max_length_m, p.medical_expires, (select count(*) from movements where pilot_id = p.id and id != $movement.id and date(starts_at) = date($movement.starts_at)) as acts_that_day from pilots p join grades g on g.id = p.grade_id where g.max_length_m >= $movement.ship.length_m and not exists (select 1 from leaves where pilot_id = p.id and day = date($movement.starts_at)) and not exists (select 1 from movements where pilot_id = p.id and id != $movement.id and abs(julianday(starts_at) - julianday($movement.starts_at)) < 0.125)
  book_tug:
    does: Book a tug for an ordered movement.
    args: {movement_id: ref movements, tug_id: ref tugs}
    require:
      The movement is not in the ordered state: $movement.status = 'ordered'
      The tug is out of service: $tug.in_service
      The tug has a job less than an hour away: not exists (select 1 from tug_jobs j join movements m on m.id = j.movement_id where tug_id = $tug.id and abs(julianday(m.starts_at) - julianday($movement.starts_at)) < 0.04)
    do: ["insert into tug_jobs (movement_id, tug_id) values ($movement.id, $tug.id)"]
  confirm_movement:
    does: Confirm an ordered movement that has a pilot and enough tug pull.
    args: {movement_id: ref movements}
    require:
      It must be ordered and have a pilot: $movement.status = 'ordered' and $movement.pilot_id is not null
      Not enough tug pull: (select total(bollard_pull_t) from tug_jobs j join tugs t on t.id = j.tug_id where movement_id = $movement.id) >= $movement.pull_needed_t
    do: [update movements set status = 'confirmed' where id = $movement.id]
  complete_movement:
    does: Complete a confirmed movement whose time has come. The agent is charged £350 plus 4p a gross ton, plus £80 for each hour of detention.
    args: {movement_id: ref movements, detention_hours: int 0..12}
    require:
      It is not confirmed and under way: $movement.status = 'confirmed' and $movement.starts_at <= $now
    do:
      - update movements set status = 'completed' where id = $movement.id
      - insert into charges (movement_id, agent_id, kind, amount) values ($movement.id, $movement.ship.agent_id, 'pilotage', 350 + 0.04 * $movement.ship.gross_tonnage + 80 * $detention_hours)
  cancel_movement:
    does: Cancel a movement and free its pilot and tugs. The agent pays £175 if a pilot was assigned.
    args: {movement_id: ref movements}
    require:
      The movement is over: $movement.status in ('ordered', 'confirmed')
    do:
      - delete from tug_jobs where movement_id = $movement.id
      - insert into charges (movement_id, agent_id, kind, amount) select $movement.id, $movement.ship.agent_id, 'cancellation', 175 where $movement.pilot_id is not null
      - update movements set status = 'cancelled', pilot_id = null where id = $movement.id
  change_berth:
    does: Send an ordered movement to another berth.
    args: {movement_id: ref movements, berth_id: ref berths}
    require:
      The movement is not in the ordered state: $movement.status = 'ordered'
      The berth is too short: $berth.max_length_m >= $movement.ship.length_m
    do: [update movements set berth_id = $berth.id where id = $movement.id]
tasks:
  set_up_big_ship:
    ask:
      - Get the $m.ship_name confirmed. Of the available pilots take the one whose medical runs longest, and book tugs from the weakest up until she has enough pull.
      - For the $m.ship_name, add tugs in rising order of bollard pull until her requirement is met, assign whichever available pilot has the latest medical expiry, and confirm.
    pick: {m: ref movements where status = 'ordered' and pilot_id is null and pull_needed_t >= 50}
    solve: |
      assign_pilot(movement_id=m.id, pilot_id=top(available_pilots(movement_id=m.id), 'medical_expires').pilot_id)
      assume(not list_tug_jobs(movement_id=m.id))
      pull = 0
      for t in sorted(list_tugs(in_service=True), key='bollard_pull_t'):
        if pull < m.pull_needed_t:
          book_tug(movement_id=m.id, tug_id=t.id)
          pull = pull + t.bollard_pull_t
      confirm_movement(movement_id=m.id)
  agent_withdraws:
    ask: $a.name has pulled all its movements that aren't confirmed yet. Cancel them.
    pick: {a: ref agents}
    solve: |
      ids = [s.id for s in list_ships(agent_id=a.id)]
      for m in list_movements(status='ordered'):
        if m.ship_id in ids: cancel_movement(movement_id=m.id)
  named_pilot:
    ask: [Give the $m.ship_name to $p.name., $p.name will take the $m.ship_name. Put that on the board.]
    pick: {m: ref movements where status = 'ordered' and pilot_id is null, p: ref pilots}
    solve: |
      r = one([x for x in available_pilots(movement_id=m.id) if x.name == p.name])
      if r.medical_expires < m.starts_at[:10]: decline('medical')
      assign_pilot(movement_id=m.id, pilot_id=r.pilot_id)
  running_late:
    ask: [The $m.ship_name is running late. Retime her to $at., Agent wants the $m.ship_name put back to $at.]
    pick: {m: ref movements where status = 'ordered' and draught_m > 8, at: "datetime = datetime($m.starts_at, '+' || rand(1, 4) || ' hours')"}
    solve: |
      t = int(at[11:13]) * 60 + int(at[14:16])
      gap = min(abs(days(at[:10], h.high_water[:10]) * 1440 + int(h.high_water[11:13]) * 60 + int(h.high_water[14:16]) - t) for h in list_tides())
      if m.draught_m > 9 and gap > 120: decline('tidal_window')
      retime_movement(movement_id=m.id, starts_at=at)
  on_the_tide:
    ask: New arrival, the $s.name, drawing $dr m. Order her in right on the first high water of $d, to the shortest berth that takes her length.
    pick: {s: ref ships where id > 21, dr: "real = round($s.length_m / 22.0 + 1, 1)", d: date 1..5}
    solve: |
      b = bottom([x for x in list_berths() if x.max_length_m >= s.length_m], 'max_length_m')
      order_movement(ship_id=s.id, kind='arrival', berth_id=b.id, draught_m=dr, starts_at=min(t.high_water for t in list_tides() if t.high_water[:10] == d))
  close_yesterday:
    ask: Complete all of yesterday's confirmed movements. The $m.ship_name kept her pilot waiting $h hours; the others had no detention.
    pick: {m: ref movements where status = 'confirmed' and starts_at < $today, h: int 2..4}
    solve: |
      for k in list_movements(status='confirmed'):
        if k.starts_at[:10] == add_days(today, -1): complete_movement(movement_id=k.id, detention_hours=h if k.ship_name == m.ship_name else 0)
  berth_shut:
    ask: $b.name is shut for fender repairs. Send all its ordered arrivals to the Grain Quay.
    pick: {b: ref berths where id > 2}
    solve: |
      g = one(list_berths(name='Grain Quay'))
      for m in list_movements(berth_id=b.id, kind='arrival', status='ordered'): change_berth(movement_id=m.id, berth_id=g.id)
  ladder:
    ask: $p.name reported "$d" on the ship they piloted yesterday. File a ladder report.
    pick: {p: ref pilots where id <= 3, d: text Spreader cracked|Ladder secured to handrail|No lifebuoy at the rail}
    solve: |
      m = one([x for x in list_movements(pilot_id=p.id) if x.starts_at[:10] == add_days(today, -1)])
      create_ladder_report(ship_id=m.ship_id, defect=d)
  quote:
    ask: What will pilotage cost the $s.name for one movement with $h hours' detention?
    pick: {s: ref ships, h: int 2..5}
    answer: money
    solve: answer(350 + 0.04 * s.gross_tonnage + 80 * h)
  senior_demand:
    ask: How many ordered movements still without a pilot are for ships too long for a $g.name pilot?
    pick: {g: ref grades where id < 3}
    answer: int
    solve: |
      ids = [s.id for s in list_ships() if s.length_m > g.max_length_m]
      answer(len([m for m in list_movements(status='ordered') if not m.pilot_id and m.ship_id in ids]))
