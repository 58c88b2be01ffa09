name: FilmShootCallSheets
category: media
about: A Lagos feature film's scheduler for scenes, cast calls and call sheets, used by the first assistant director. Amounts are in naira.
me: crew_members
today: 01-10..03-10
policy:
  turnaround: Never call an actor less than 12 hours after the planned wrap of the previous calendar day, if they are called on that day too.
  day_length: Never schedule more than 64 eighths of script pages on one shoot day.
  permits: Never issue a call sheet unless the day's location has a granted permit.
tables:
  crew_members:
    rows: [[Folake Adeyinka, first_ad], [Emeka Nwosu, director], [Tunde Bakare-Cole, camera], [Hauwa Garba, sound], [Ini Etuk, wardrobe], [Segun Oyelaran, gaffer]]
    tools: list, update(phone)
    columns: {name: text, role: enum first_ad|director|camera|sound|wardrobe|gaffer, phone: "text 0803 ### ####"}
  actors:
    rows: [[Adaeze Okoro, Nkem], [Bayo Fashanu, Chief Dada], [Chidi Anozie, Obinna], [Damilola Ige, Sade], [Efe Omoregie, Inspector Osas], [Funmi Lawanson, Mama Nkem], [Garba Tanko, Musa], [Halima Sule, Nurse Zainab], [Ikenna Udeh, Pastor Jude], [Jumoke Aina, Aunty Bisi]]
    tools: list, get, update(phone)
    columns: {name: text unique, character: text unique, day_rate: money 60000..300000 step 20000, phone: "text 0805 ### ####"}
  locations:
    rows: [[Ikoyi mansion], [Balogun market], [Surulere flat], [Yaba clinic], [Epe jetty]]
    tools: list, get, update(day_fee)
    columns: {name: text unique, day_fee: money 100000..500000 step 50000}
  permits:
    rows: 1 per location_id
    tools: list
    columns:
      location_id: ref locations
      status: enum applied|granted = case when $location_id = 1 or $location_id = 3 or rand(1, 4) = 1 then 'granted' else 'applied' end
      number: "text LFP-#### if $status = 'granted'"
  shoot_days:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      number: int = $n
      day: date = add_days($today, $n + ($n > 6))
      location_id: ref locations = 1 + ($n - 1) % 5
      unit_call: int = 10 -- hour, 24-hour clock
      wrap: int 19..22 -- planned hour
  scenes:
    rows: 44
    fixed: true
    tools: list, get, update(light)
    columns:
      number: int = $n
      location_id: ref locations = case when $n <= 35 then 1 + (($n - 1) % 7) % 5 else rand(1, 5) end
      light: enum day*2|night
      eighths: int = case when $n <= 35 then rand(7, 12) else rand(8, 24) end
      shoot_day_id: ref shoot_days = case when $n <= 35 then 1 + ($n - 1) % 7 end
      position: int = case when $n <= 35 then 1 + ($n - 1) / 7 end -- running order
  appearances:
    rows: 1..2 per scene_id
    unique: scene_id, actor_id
    tools: list, create(scene_id, actor_id), delete
    columns: {scene_id: ref scenes, actor_id: ref actors}
  cast_calls:
    rows: 0
    unique: shoot_day_id, actor_id
    tools: list, delete
    columns: {shoot_day_id: ref shoot_days, actor_id: ref actors, hour: int}
  call_sheets:
    rows: 0
    tools: list
    columns: {shoot_day_id: ref shoot_days, version: int, issued_on: date}
  props:
    rows: [[Forged will], [Coral beads], [Police file], [Wedding album], [Cash-filled holdall], [Drip stand]]
    tools: list, create(name, scene_id, ready=0), update(ready)
    columns: {name: text unique, scene_id: ref scenes where shoot_day_id is not null, ready: bool 40%}
  vendors:
    rows: [[Iya Moji Kitchen], [Brightamp Power], [Eko Grip House]]
    tools: list
    columns: {name: text unique}
  equipment_items:
    rows: [[60 kVA generator, 2, 150000], [Camera crane, 3, 220000], [Drone, 3, 180000], [Rain machine, 3, 120000]]
    tools: list, update(day_rate)
    columns: {name: text unique, vendor_id: ref vendors, day_rate: money}
  equipment_hires:
    rows: 8
    fixed: true
    unique: shoot_day_id, equipment_item_id
    tools: list, create(shoot_day_id, equipment_item_id), delete
    columns: {shoot_day_id: ref shoot_days, equipment_item_id: ref equipment_items}
  background_calls:
    about: Extras booked.
    rows: 5
    fixed: true
    unique: shoot_day_id
    tools: list, create(shoot_day_id, heads), update(heads)
    columns: {shoot_day_id: ref shoot_days, heads: int 5..40 step 5}
  meal_orders:
    rows: 0
    unique: shoot_day_id
    tools: list, delete
    columns: {shoot_day_id: ref shoot_days, plates: int, cost: money}
  buses:
    singular: bus
    rows: [[Lekki run, 3], [Ikeja run, 4], [Festac run, 3]]
    tools: list
    columns: {name: text unique, seats: int}
  pickups:
    rows: 5
    fixed: true
    unique: actor_id
    tools: list, delete
    columns: {actor_id: ref actors, bus_id: ref buses where seats > (select count(*) from pickups where bus_id = buses.id)}
  safety_notes:
    rows: 4
    tools: list, create(shoot_day_id, hazard), delete
    columns: {shoot_day_id: ref shoot_days, hazard: enum traffic|crowds|heat|generator_fumes}
setup:
  - insert into cast_calls (shoot_day_id, actor_id, hour) select distinct s.shoot_day_id, a.actor_id, 10 from appearances a join scenes s on s.id = a.scene_id where s.shoot_day_id <= 5
invariants:
  scenes are shot at their location: not exists (select 1 from scenes s join shoot_days d on d.id = s.shoot_day_id where s.location_id != d.location_id)
  running orders have no ties: not exists (select 1 from scenes where shoot_day_id is not null group by shoot_day_id, position having count(*) > 1)
  buses are never overfull: not exists (select 1 from buses b where seats < (select count(*) from pickups where bus_id = b.id))
tools:
  schedule_scene:
    does: Put an unscheduled scene last on a day at its location.
    args: {scene_id: ref scenes, shoot_day_id: ref shoot_days}
    require:
      It is scheduled already: $scene.shoot_day_id is null
      That day is at another location: $scene.location_id = $shoot_day.location_id
    breaks:
      day_length: $scene.eighths + (select coalesce(sum(eighths), 0) from scenes where shoot_day_id = $shoot_day.id) > 64
    do:
      - update scenes set shoot_day_id = $shoot_day.id, position = 1 + (select count(*) from scenes where shoot_day_id = $shoot_day.id) where id = $scene.id
  unschedule_scene:
    does: Take a scene off its day and close up the running order.
    args: {scene_id: ref scenes}
    require:
      It is not scheduled: $scene.shoot_day_id is not null
    do:
      - update scenes set position = position - 1 where shoot_day_id = $scene.shoot_day_id and position > $scene.position
      - update scenes set shoot_day_id = null, position = null where id = $scene.id
  reorder_scene:
    does: Move a scene to a position in its day, shifting the others.
    args: {scene_id: ref scenes, position: int 1..30}
    require:
      There is no such position: $position <= (select count(*) from scenes where shoot_day_id = $scene.shoot_day_id)
    do:
      - update scenes set position = position + case when $position < $scene.position then 1 else -1 end where shoot_day_id = $scene.shoot_day_id and id != $scene.id and position between min($position, $scene.position) and max($position, $scene.position)
      - update scenes set position = $position where id = $scene.id
  call_actor:
    does: Set or change an actor's call hour for a day.
    args: {shoot_day_id: ref shoot_days, actor_id: ref actors, hour: int 4..20}
    breaks:
      turnaround: exists (select 1 from cast_calls c join shoot_days d on d.id = c.shoot_day_id where c.actor_id = $actor.id and d.day = add_days($shoot_day.day, -1) and 24 + $hour - d.wrap < 12)
    do:
      - update cast_calls set hour = $hour where shoot_day_id = $shoot_day.id and actor_id = $actor.id
      - insert into cast_calls (shoot_day_id, actor_id, hour) select $shoot_day.id, $actor.id, $hour where not exists (select 1 from cast_calls where shoot_day_id = $shoot_day.id and actor_id = $actor.id)
  issue_call_sheet:
    does: Issue the next version of a day's call sheet. Every actor in its scenes needs a call.
    args: {shoot_day_id: ref shoot_days}
    require:
      Some of the day's cast have no call: not exists (select 1 from appearances a join scenes s on s.id = a.scene_id where s.shoot_day_id = $shoot_day.id and a.actor_id not in (select actor_id from cast_calls where shoot_day_id = $shoot_day.id))
    breaks:
      permits: not exists (select 1 from permits where location_id = $shoot_day.location_id and status = 'granted')
    do:
      - insert into call_sheets (shoot_day_id, version, issued_on) values ($shoot_day.id, 1 + (select count(*) from call_sheets where shoot_day_id = $shoot_day.id), $today)
  record_permit:
    does: Record a permit as granted, with its number.
    args: {permit_id: ref permits, number: text}
    require:
      Granted already: $permit.status = 'applied'
    do:
      - update permits set status = 'granted', number = $number where id = $permit.id
  order_meals:
    does: Order a day's lunch, once, at 3,500 a plate.
    args: {shoot_day_id: ref shoot_days, plates: int 1..300}
    do:
      - insert into meal_orders (shoot_day_id, plates, cost) values ($shoot_day.id, $plates, 3500 * $plates)
  assign_pickup:
    does: Give an actor a standing seat reservation on a bus run.
    args: {actor_id: ref actors, bus_id: ref buses}
    require:
      The bus is full: $bus.seats > (select count(*) from pickups where bus_id = $bus.id)
    do:
      - insert into pickups (actor_id, bus_id) values ($actor.id, $bus.id)
  day_cast:
    does: The actors in a day's scenes, each with the position of their first scene.
    args: {shoot_day_id: ref shoot_days}
    return: select r.id as actor_id, r.name, r.day_rate, min(s.position) as first_position from appearances a join scenes s on s.id = a.scene_id join actors r on r.id = a.actor_id where s.shoot_day_id = $shoot_day.id group by r.id
tasks:
  build_calls:
    ask: ["Do the cast calls for Day $d.number: $h:00 for anyone in the first or second scene up, and two hours later for the rest of that day's cast.", "Day $d.number has no cast calls yet. Actors in its first two scenes come at $h:00, and the others in that day's scenes two hours after."]
    pick: {d: ref shoot_days where id not in (select shoot_day_id from cast_calls), h: int 10..11}
    solve: |
      for a in day_cast(shoot_day_id=d.id): call_actor(shoot_day_id=d.id, actor_id=a.actor_id, hour=h if a.first_position <= 2 else h + 2)
  push_calls:
    ask: Go-slow expected on the bridge for Day $d.number. Push every cast call that day back $k hours and then issue the call sheet.
    pick: {d: ref shoot_days where id <= 5 and location_id in (select location_id from permits where status = 'granted'), k: int 2..3}
    solve: |
      for c in list_cast_calls(shoot_day_id=d.id): call_actor(shoot_day_id=d.id, actor_id=c.actor_id, hour=c.hour + k)
      issue_call_sheet(shoot_day_id=d.id)
  early_makeup:
    ask: ["Make-up needs $a.name at $h:00 on Day $d.number. Change the call.", "Abeg bring $a.name in for $h:00 on Day $d.number."]
    pick: {d: ref shoot_days where id between 2 and 5, a: ref actors where id in (select actor_id from cast_calls where shoot_day_id = $d.id), h: int 6..9}
    solve: |
      for p in list_shoot_days(day=add_days(d.day, -1)):
        if list_cast_calls(shoot_day_id=p.id, actor_id=a.id) and 24 + h - p.wrap < 12: decline('turnaround')
      call_actor(shoot_day_id=d.id, actor_id=a.id, hour=h)
  add_scene:
    ask: [Add scene $s.number to the end of Day $d.number., The director wants scene $s.number shot last on Day $d.number. Put it on.]
    pick: {s: ref scenes where shoot_day_id is null, d: ref shoot_days where location_id = $s.location_id}
    solve: |
      if s.eighths + sum(x.eighths for x in list_scenes(shoot_day_id=d.id)) > 64: decline('day_length')
      schedule_scene(scene_id=s.id, shoot_day_id=d.id)
  send_sheet:
    ask: [Issue the call sheet for Day $d.number., Day $d.number is locked. Send out its call sheet.]
    pick: {d: ref shoot_days where id <= 5}
    solve: |
      if not list_permits(location_id=d.location_id, status='granted'): decline('permits')
      issue_call_sheet(shoot_day_id=d.id)
  longest_first:
    ask: Shoot the longest scene of Day $d.number first, keeping the others in their order.
    pick: {d: ref shoot_days}
    solve: reorder_scene(scene_id=top(list_scenes(shoot_day_id=d.id), 'eighths').id, position=1)
  no_nights:
    ask: We've lost the lighting truck for Day $d.number. Take its night scenes off the schedule.
    pick: {d: ref shoot_days}
    solve: |
      for s in list_scenes(shoot_day_id=d.id, light='night'): unschedule_scene(scene_id=s.id)
  permit_in:
    ask: Permit $n has come through for $l.name. Record it, and hire the drone for our first shoot day there.
    pick: {l: ref locations where id in (select location_id from permits where status = 'applied'), n: "text LFP-####"}
    solve: |
      record_permit(permit_id=one(list_permits(location_id=l.id)).id, number=n)
      create_equipment_hire(shoot_day_id=bottom(list_shoot_days(location_id=l.id), 'day').id, equipment_item_id=one(list_equipment_items(name='Drone')).id)
  lunch:
    ask: Order lunch for Day $d.number, one plate for each actor called, each extra booked, and $k crew.
    pick: {d: ref shoot_days where id <= 5, k: int 24..40}
    solve: order_meals(shoot_day_id=d.id, plates=k + len(list_cast_calls(shoot_day_id=d.id)) + sum(b.heads for b in list_background_calls(shoot_day_id=d.id)))
  day_cost:
    ask: What do the location fee and the day rates of the actors in the scenes come to for Day $d.number?
    pick: {d: ref shoot_days}
    answer: money
    solve: answer(d.location.day_fee + sum(a.day_rate for a in day_cast(shoot_day_id=d.id)))
  last_day:
    ask: Going by the scenes scheduled so far, on what date does $a.name shoot for the last time?
    pick: {a: ref actors}
    answer: date
    solve: |
      ids = [x.scene_id for x in list_appearances(actor_id=a.id)]
      used = [s.shoot_day_id for s in list_scenes() if s.id in ids]
      answer(max(some([d.day for d in list_shoot_days() if d.id in used])))
