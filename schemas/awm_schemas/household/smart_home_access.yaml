name: SmartHomeAccess
category: household
about: The Hearthwire home automation console, where a homeowner in Oregon grants timed door codes, untangles routines that fight each other and keeps sensor batteries fresh.
me: homeowners
today: 01-10..12-10
policy:
  contractor_window: Never let a contractor's code run to more than 14 days after its first day.
  smoke_snooze: Never snooze a smoke or carbon monoxide sensor.
tables:
  homeowners:
    rows: 1
    tools: list, update(phone)
    columns:
      name: text {name}
      phone: "text 503-555-01##"
  rooms:
    rows: [[kitchen], [living room], [hallway], [basement], [garage], [nursery]]
    tools: list, get, update(name)
    columns: {name: text unique}
  locks:
    rows: [[front door], [back door], [garage side door]]
    tools: list, get
    columns:
      name: text unique
      locked: bool 60%
      auto_lock_minutes: int 5..30 step 5
  people:
    rows: 8
    fixed: true
    singular: person
    tools: list, get, create(name, role), update(name)
    columns:
      name: text {name} unique
      role: enum family|sitter|contractor = case when $n <= 2 then 'family' when $n <= 4 then 'sitter' else 'contractor' end
  door_codes:
    rows: 2 per person_id
    tools: list, get
    columns:
      person_id: ref people
      lock_id: ref locks where id not in (select lock_id from door_codes where person_id = $person_id)
      pin: "text ###### unique"
      first_day: date = add_days($today, -rand(3, 7))
      last_day: date = add_days($today, case $person.role when 'family' then 365 else rand(1, 6) end)
      status: enum active|revoked*0
  unlocks:
    rows: 1..3 per door_code_id
    tools: list
    columns:
      door_code_id: ref door_codes
      person_id: ref people = $door_code.person_id
      lock_id: ref locks = $door_code.lock_id
      at: datetime -3..0
  battery_types:
    rows: [[CR2032, 1.25], [CR123A, 3.5], [AA lithium, 2.25]]
    tools: list, get
    columns:
      name: text unique
      price: money
      spares: int 10..16
  sensors:
    rows: [[kitchen smoke, 1, smoke, 3, 2], [sink leak, 1, leak, 1, 1], [pantry contact, 1, contact, 1, 1], [living room motion, 2, motion, 2, 1], [patio contact, 2, contact, 1, 1], [hallway smoke, 3, smoke, 3, 2], [hallway motion, 3, motion, 2, 1], [furnace CO, 4, carbon_monoxide, 3, 2], [sump leak, 4, leak, 2, 1], [water heater leak, 4, leak, 2, 1], [garage tilt, 5, contact, 1, 1], [garage motion, 5, motion, 2, 1], [nursery smoke, 6, smoke, 3, 2], [nursery window, 6, contact, 1, 1]]
    tools: list, get, update(room_id)
    columns:
      name: text unique
      room_id: ref rooms
      kind: enum smoke|carbon_monoxide|leak|contact|motion
      battery_type_id: ref battery_types
      cells: int
      battery_percent: int 5..85
      snoozed_until: date
  battery_changes:
    rows: 1 per sensor_id
    tools: list
    columns:
      sensor_id: ref sensors
      day: date = add_days($today, -4 * (100 - $sensor.battery_percent))
      cells: int = $sensor.cells
  battery_orders:
    rows: 0
    tools: list
    columns:
      battery_type_id: ref battery_types
      quantity: int
      total: money
  appliances:
    rows: [[porch light, 3], [floor lamp, 2], [dehumidifier, 4], [under-cabinet lights, 1], [sound machine, 6]]
    tools: list, get
    columns: {name: text unique, room_id: ref rooms}
  routines:
    rows: [[Wake up, "06:30"], [Leave for work, "08:00"], [Nap time, "13:00"], [Dusk, "18:00"], [Dinner, "18:00"], [Movie night, "21:00"], [Wind down, "21:00"], [Lights out, "23:00"]]
    tools: list, get, update(enabled)
    columns:
      name: text unique
      runs_at: text -- every day
      enabled: bool = 1
      edited_on: date -200..-2
  steps:
    rows: 3 per routine_id
    unique: routine_id, appliance_id
    tools: list, create(routine_id, appliance_id, action), update(action), delete
    columns:
      routine_id: ref routines
      appliance_id: ref appliances
      action: enum turn_on|turn_off
invariants:
  spares are never negative: not exists (select 1 from battery_types where spares < 0)
  codes run forward: not exists (select 1 from door_codes where last_day < first_day)
  one active code a person a lock: not exists (select 1 from door_codes where status = 'active' group by person_id, lock_id having count(*) > 1)
tools:
  grant_code:
    does: Give a person a code for one lock, valid on both end dates.
    args: {person_id: ref people, lock_id: ref locks, pin: text, first_day: date, last_day: date}
    require:
      A PIN is six digits: length($pin) = 6 and $pin not glob '*[^0-9]*'
      The dates must run forward from today: $first_day >= $today and $last_day >= $first_day
      They have an active code for that lock: not exists (select 1 from door_codes where person_id = $person.id and lock_id = $lock.id and status = 'active')
    breaks:
      contractor_window: $person.role = 'contractor' and days($first_day, $last_day) > 14
    do:
      - insert into door_codes (person_id, lock_id, pin, first_day, last_day, status) values ($person.id, $lock.id, $pin, $first_day, $last_day, 'active')
  extend_code:
    does: Move an active code's last day later.
    args: {door_code_id: ref door_codes, last_day: date}
    require:
      The code must be active and the day later: $door_code.status = 'active' and $last_day > $door_code.last_day
    breaks:
      contractor_window: $door_code.person.role = 'contractor' and days($door_code.first_day, $last_day) > 14
    do:
      - update door_codes set last_day = $last_day where id = $door_code.id
  revoke_code:
    does: Stop a code working.
    args: {door_code_id: ref door_codes}
    require:
      It is revoked already: $door_code.status = 'active'
    do:
      - update door_codes set status = 'revoked' where id = $door_code.id
  lock_door:
    does: Throw the bolt on an unlocked door.
    args: {lock_id: ref locks}
    require:
      It is locked already: not $lock.locked
    do:
      - update locks set locked = 1 where id = $lock.id
  replace_battery:
    does: Record fresh cells in a sensor. They come out of the spares and it reads 100%.
    args: {sensor_id: ref sensors}
    require:
      Too few spares: $sensor.battery_type.spares >= $sensor.cells
    do:
      - update battery_types set spares = spares - $sensor.cells where id = $sensor.battery_type_id
      - insert into battery_changes (sensor_id, day, cells) values ($sensor.id, $today, $sensor.cells)
      - update sensors set battery_percent = 100 where id = $sensor.id
  order_batteries:
    does: Order cells for delivery. They don't count as spares until they arrive.
    args: {battery_type_id: ref battery_types, quantity: int 1..48}
    do:
      - insert into battery_orders (battery_type_id, quantity, total) values ($battery_type.id, $quantity, $quantity * $battery_type.price)
  snooze_sensor:
    does: Silence a sensor's alerts through a date.
    args: {sensor_id: ref sensors, until: date}
    require:
      That day has passed: $until >= $today
    breaks:
      smoke_snooze: $sensor.kind in ('smoke', 'carbon_monoxide')
    do:
      - update sensors set snoozed_until = $until where id = $sensor.id
  retime_routine:
    does: Change when a routine runs, on the 24-hour clock.
    args: {routine_id: ref routines, hour: int 0..23, minute: int 0..59}
    do:
      - update routines set runs_at = printf('%02d:%02d', $hour, $minute), edited_on = $today where id = $routine.id
  find_conflicts:
    does: Pairs of steps in enabled routines that give one appliance opposite actions at the same time.
    return: select p.name as appliance, ra.runs_at, a.id as on_step_id, ra.name as on_routine, ra.edited_on as on_routine_edited, b.id as off_step_id, rb.name as off_routine, rb.edited_on as off_routine_edited from steps a join steps b on b.appliance_id = a.appliance_id and a.action = 'turn_on' and b.action = 'turn_off' join routines ra on ra.id = a.routine_id join routines rb on rb.id = b.routine_id join appliances p on p.id = a.appliance_id where ra.runs_at = rb.runs_at and ra.enabled and rb.enabled
tasks:
  new_contractor:
    ask: $who is redoing our bathroom from $a through $b. Add them as a contractor with code $pin on the $l.name.
    pick: {who: "text {name}", a: date 1..6, b: "date = add_days($a, rand(5, 22))", pin: "text 7#####", l: ref locks}
    solve: |
      if days(a, b) > 14: decline('contractor_window')
      p = create_person(name=who, role='contractor')
      grant_code(person_id=p.id, lock_id=l.id, pin=pin, first_day=a, last_day=b)
  extend:
    ask:
      - Push the end of each code $p.name has back by $k days.
      - $p.name needs $k more days. Extend all their door codes by that much.
    pick: {p: ref people where role != 'family', k: int 2..8}
    solve: |
      cs = some(list_door_codes(person_id=p.id, status='active'))
      if p.role == 'contractor' and any([days(c.first_day, c.last_day) + k > 14 for c in cs]): decline('contractor_window')
      for c in cs: extend_code(door_code_id=c.id, last_day=add_days(c.last_day, k))
  job_done:
    ask:
      - The renovation is over. Revoke every contractor's codes and lock any door that's unlocked.
      - No more contractors in the house. Kill all their active codes and make sure each door is locked.
    solve: |
      ids = [p.id for p in list_people(role='contractor')]
      for c in some([c for c in list_door_codes(status='active') if c.person_id in ids]): revoke_code(door_code_id=c.id)
      for l in list_locks(locked=False): lock_door(lock_id=l.id)
  battery_day:
    ask: I just put new batteries in every sensor that was reading under $k%. Record it.
    pick: {k: int 45..60 step 5}
    solve: |
      for s in some([s for s in list_sensors() if s.battery_percent < k]): replace_battery(sensor_id=s.id)
  weakest:
    ask: I changed the battery in the sensor with the lowest charge. Log that, then order enough of that type to bring my spares up to $k.
    pick: {k: int 18..24 step 2}
    solve: |
      s = bottom(list_sensors(), 'battery_percent')
      replace_battery(sensor_id=s.id)
      order_batteries(battery_type_id=s.battery_type_id, quantity=k - get_battery_type(battery_type_id=s.battery_type_id).spares)
  snooze:
    ask:
      - The $s.name sensor keeps going off. Snooze it through $d.
      - Silence alerts from the $s.name sensor up to and including $d.
    pick: {s: ref sensors, d: date 1..4}
    solve: |
      if s.kind in ['smoke', 'carbon_monoxide']: decline('smoke_snooze')
      snooze_sensor(sensor_id=s.id, until=d)
  newer_wins:
    ask: Some of my routines fight over the same device. In each clash, delete the step from the routine that was edited longer ago.
    solve: |
      for c in some(find_conflicts()):
        assume(c.on_routine_edited != c.off_routine_edited)
        delete_step(step_id=c.on_step_id if c.on_routine_edited < c.off_routine_edited else c.off_step_id)
  rework_routine:
    ask: Move the "$r.name" routine to $h:45 on the 24-hour clock, and make sure it turns off the $a.name.
    pick: {r: ref routines where id > 5, h: int 21..23, a: ref appliances}
    solve: |
      retime_routine(routine_id=r.id, hour=h, minute=45)
      xs = list_steps(routine_id=r.id, appliance_id=a.id)
      if not xs:
        create_step(routine_id=r.id, appliance_id=a.id, action='turn_off')
      elif one(xs).action == 'turn_on':
        update_step(step_id=one(xs).id, action='turn_off')
  last_in:
    ask: Who last let themselves in by the $l.name? Give their full name.
    pick: {l: ref locks}
    answer: text
    solve: answer(top(list_unlocks(lock_id=l.id), 'at').person.name)
  recell_cost:
    ask: What would it cost to buy new cells for every sensor in the $r.name?
    pick: {r: ref rooms}
    answer: money
    solve: answer(sum(s.cells * s.battery_type.price for s in some(list_sensors(room_id=r.id))))
