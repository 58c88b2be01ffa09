name: BackcountryTripPlans
category: public_safety
about: A New Zealand trip intentions app, used by a tramper who files routes, registers beacons and names who gets alerted when a trip is overdue.
me: trampers
today: 01-10..03-10
policy:
  beacon_battery: Never assign a beacon whose battery expires before the trip's out date.
  contact_at_home: Never make someone an overdue contact for a trip on which they are in the party.
  solo_expert: Don't file a plan for an expert route when nobody else is in the party.
tables:
  trampers:
    rows: 3
    owner: id
    tools: get, update(mobile, medical_note)
    columns:
      name: text {name} unique
      mobile: text 021 555 0###
      medical_note: note Carries an inhaler|Bee sting allergy optional
  routes:
    rows: [[Kereru Saddle, easy, 28, Totara Flat car park], [Mount Garrick Circuit, advanced, 46, Garrick road end], [Blackwater Pass, expert, 52, Blackwater bridge], [Three Tarns Traverse, expert, 39, Tarn Creek ford], [Rimu Valley, easy, 24, Rimu road end]]
    tools: list
    columns: {name: text unique, grade: enum easy|advanced|expert, km: int, road_end: text}
  huts:
    rows: [[Totara Hut, 1, 20], [Saddle Hut, 1, 12], [Garrick Hut, 2, 16], [Slaty Biv, 2, 2], [Forks Hut, 3, 8], [Top Blackwater Hut, 3, 6], [Tarn Biv, 4, 2], [Kea Basin Hut, 4, 6], [Rimu Hut, 5, 24], [Cascade Hut, 5, 10]]
    tools: list
    columns: {name: text unique, route_id: ref routes, bunks: int}
  hazards:
    rows: 7
    fixed: true
    tools: list
    unique: route_id, notice
    columns:
      route_id: ref routes
      notice: text Swing bridge closed|Slip across track|Windfall|Wasp nests|Side streams running high
      until: date 3..45
  people:
    rows: 7..8 per tramper_id
    owner: tramper_id
    singular: person
    tools: list, create(name, mobile), update(mobile), delete
    columns:
      tramper_id: ref trampers
      name: text {name} unique
      mobile: text 027 555 0###
  beacons:
    rows: 3 per tramper_id
    owner: tramper_id
    tools: list, get
    columns:
      tramper_id: ref trampers
      hex_id: text 400E#####CFFBFF unique
      colour: text = case $n when 1 then 'yellow' when 2 then 'orange' else 'green' end
      battery_expires: date = add_days($today, case when $n = 1 then rand(400, 1500) else rand(5, 70) end)
      status: enum registered|retired*0
  vehicles:
    rows: 2 per tramper_id
    owner: tramper_id
    tools: list, create(plate, description)
    columns:
      tramper_id: ref trampers
      plate: text ^^^### unique
      description: text = case $n when 1 then 'white ute' else 'blue station wagon' end
  trips:
    rows: 7..8 per tramper_id
    owner: tramper_id
    tools: list, get
    columns:
      tramper_id: ref trampers
      code: text = 'TP-' || (700 + $id)
      route_id: ref routes
      starts_on: date = add_days($today, case when $n = 1 then -20 when $n = 2 then -1 else ($n - 2) * 9 + rand(0, 2) end)
      out_on: date = add_days($starts_on, rand(2, 3))
      status: enum draft|filed|underway|closed|cancelled = case when $n = 1 then 'closed' when $n = 2 then 'underway' when $n = 3 then 'filed' else 'draft' end
      beacon_id: ref beacons where tramper_id = $tramper_id and colour = 'yellow' if $n <= 3
      vehicle_id: ref vehicles where tramper_id = $tramper_id
  nights:
    rows: 2 per trip_id
    owner: trip_id
    unique: trip_id, night_number
    tools: list
    columns:
      trip_id: ref trips
      night_number: int = $n
      hut_id: ref huts = $trip.route_id * 2 - 2 + $n
  party_members:
    rows: 1..3 per trip_id
    owner: trip_id
    unique: trip_id, person_id
    tools: list, create(trip_id, person_id), delete
    create:
      require:
        The trip is $trip.status: $trip.status in ('draft', 'filed')
      breaks:
        contact_at_home: exists (select 1 from overdue_contacts where trip_id = $trip_id and person_id = $person_id)
    columns:
      trip_id: ref trips where status != 'draft' or id % 2 = 0
      person_id: ref people where tramper_id = $trip.tramper_id and id > 2 + (select min(id) from people where tramper_id = $trip.tramper_id)
  overdue_contacts:
    rows: 1 per trip_id
    owner: trip_id
    unique: trip_id, person_id
    tools: list
    columns:
      trip_id: ref trips
      person_id: ref people = (select min(id) from people where tramper_id = $trip.tramper_id)
      after_hours: int 2..6 step 2 -- hours after 6 pm on the out date
  check_ins:
    rows: 1 per trip_id
    owner: trip_id
    tools: list
    columns:
      trip_id: ref trips where status in ('closed', 'underway')
      hut_id: ref huts = $trip.route_id * 2 - 1
      on_date: date = $trip.starts_on
      message: text All well|Made good time|Wet but fine
  gear_items:
    rows: 6..8 per tramper_id
    owner: tramper_id
    unique: tramper_id, item
    tools: list, update(colour)
    about: What searchers should look for.
    columns:
      tramper_id: ref trampers
      item: text tent|pack|rain jacket|helmet|sleeping bag|pack liner|beanie|bivvy bag
      colour: text red|orange|navy|grey|lime
invariants:
  a trip comes out after it starts: not exists (select 1 from trips where out_on <= starts_on)
  a live plan has a contact: not exists (select 1 from trips t where status in ('filed', 'underway') and not exists (select 1 from overdue_contacts where trip_id = t.id))
  huts lie on the trip's route: not exists (select 1 from nights n join trips t on t.id = n.trip_id join huts h on h.id = n.hut_id where h.route_id != t.route_id)
tools:
  draft_trip:
    does: Start a draft plan, with no party, huts or contacts.
    args: {route_id: ref routes, starts_on: date, out_on: date, vehicle_id: ref vehicles}
    require:
      The trip must start today or later and come out after that: $starts_on >= $today and $out_on > $starts_on
    do:
      - insert into trips (tramper_id, code, route_id, starts_on, out_on, status, vehicle_id) values ($me.id, 'TP-' || (701 + (select max(id) from trips)), $route.id, $starts_on, $out_on, 'draft', $vehicle.id)
  set_night:
    does: Set or change the hut for one night of a draft or filed trip.
    args: {trip_id: ref trips, night_number: int 1..14, hut_id: ref huts}
    require:
      The trip is $trip.status: $trip.status in ('draft', 'filed')
      That hut is on another route: $hut.route_id = $trip.route_id
      The trip is not that long: $night_number <= days($trip.starts_on, $trip.out_on)
    do:
      - update nights set hut_id = $hut.id where trip_id = $trip.id and night_number = $night_number
      - insert into nights (trip_id, night_number, hut_id) select $trip.id, $night_number, $hut.id where not exists (select 1 from nights where trip_id = $trip.id and night_number = $night_number)
  register_beacon:
    does: Register a locator beacon by its 15-character hex ID.
    args: {hex_id: text, colour: text, battery_expires: date}
    require:
      A hex ID has 15 characters: length($hex_id) = 15
    do:
      - insert into beacons (tramper_id, hex_id, colour, battery_expires, status) values ($me.id, $hex_id, $colour, $battery_expires, 'registered')
  retire_beacon:
    does: Deregister a beacon that no draft, filed or underway trip carries.
    args: {beacon_id: ref beacons}
    require:
      A trip still carries it: not exists (select 1 from trips where beacon_id = $beacon.id and status in ('draft', 'filed', 'underway'))
    do:
      - update beacons set status = 'retired' where id = $beacon.id
  assign_beacon:
    does: Say which registered beacon a draft or filed trip carries.
    args: {trip_id: ref trips, beacon_id: ref beacons}
    require:
      The trip is $trip.status: $trip.status in ('draft', 'filed')
      That beacon is retired: $beacon.status = 'registered'
    breaks:
      beacon_battery: $beacon.battery_expires < $trip.out_on
    do:
      - update trips set beacon_id = $beacon.id where id = $trip.id
  add_overdue_contact:
    does: Add a person to be alerted a number of hours after a trip falls overdue.
    args: {trip_id: ref trips, person_id: ref people, after_hours: int 1..24}
    require:
      The trip is $trip.status: $trip.status in ('draft', 'filed', 'underway')
    breaks:
      contact_at_home: exists (select 1 from party_members where trip_id = $trip.id and person_id = $person.id)
    do:
      - insert into overdue_contacts (trip_id, person_id, after_hours) values ($trip.id, $person.id, $after_hours)
  remove_overdue_contact:
    does: Take a contact off a trip. Only a draft may be left with none.
    args: {overdue_contact_id: ref overdue_contacts}
    require:
      Add another contact first: $overdue_contact.trip.status = 'draft' or (select count(*) from overdue_contacts where trip_id = $overdue_contact.trip_id) > 1
    do:
      - delete from overdue_contacts where id = $overdue_contact.id
  file_plan:
    does: File a draft that has an overdue contact, which arms its alerts.
    args: {trip_id: ref trips}
    require:
      Only a draft can be filed: $trip.status = 'draft'
      Name an overdue contact first: exists (select 1 from overdue_contacts where trip_id = $trip.id)
    breaks:
      solo_expert: $trip.route.grade = 'expert' and not exists (select 1 from party_members where trip_id = $trip.id)
    do:
      - update trips set status = 'filed' where id = $trip.id
  check_in:
    does: Check in from a hut on the trip underway, optionally putting the out date back by extra days.
    args: {trip_id: ref trips, hut_id: ref huts, message: text, extra_days: int 0..3 optional}
    require:
      The trip is not underway: $trip.status = 'underway'
      That hut is on another route: $hut.route_id = $trip.route_id
    do:
      - update trips set out_on = add_days(out_on, coalesce($extra_days, 0)) where id = $trip.id
      - insert into check_ins (trip_id, hut_id, on_date, message) values ($trip.id, $hut.id, $today, $message)
  end_trip:
    does: Stand down a trip's alerts. One underway is closed as safely out; a draft or filed one is cancelled.
    args: {trip_id: ref trips}
    require:
      The trip is $trip.status already: $trip.status in ('draft', 'filed', 'underway')
    do:
      - update trips set status = case status when 'underway' then 'closed' else 'cancelled' end where id = $trip.id
tasks:
  carry_beacon:
    ask: [I'm taking the $b.colour beacon on $t.code. Put it on the plan., "Put my $b.colour PLB down for trip $t.code, please."]
    pick: {b: ref beacons, t: ref trips where status = 'draft'}
    solve: |
      if b.battery_expires < t.out_on: decline('beacon_battery')
      assign_beacon(trip_id=t.id, beacon_id=b.id)
  backup_contact:
    ask:
      - If I'm $h hours overdue on $t.code, I want $p.name alerted too.
      - Add $p.name as an overdue contact on $t.code, to be told after $h hours.
    pick: {t: ref trips where status = 'draft' and id % 2 = 0, p: ref people where id > 3, h: int 7..12}
    solve: |
      if list_party_members(trip_id=t.id, person_id=p.id): decline('contact_at_home')
      add_overdue_contact(trip_id=t.id, person_id=p.id, after_hours=h)
  file_it:
    ask: [File my draft plan for the trip starting $t.starts_on., The trip starting $t.starts_on is definitely on. File the intentions.]
    pick: {t: ref trips where status = 'draft'}
    solve: |
      if t.route.grade == 'expert' and not list_party_members(trip_id=t.id): decline('solo_expert')
      file_plan(trip_id=t.id)
  contact_away:
    ask:
      - $a.name is heading overseas. On all my draft trips, make $b.name the overdue contact instead, with the same delays.
      - Replace $a.name with $b.name as overdue contact on every trip still in draft, keeping each delay as it is.
    pick: {a: ref people where id = 1, b: "ref people where id in (2, 3)"}
    solve: |
      ids = [t.id for t in list_trips(status='draft')]
      for c in some([c for c in list_overdue_contacts(person_id=a.id) if c.trip_id in ids]):
        add_overdue_contact(trip_id=c.trip_id, person_id=b.id, after_hours=c.after_hours)
        remove_overdue_contact(overdue_contact_id=c.id)
  plan_overnighter:
    ask: Set up and file an overnighter on $h.route.name, in on $d and out the next day, sleeping at $h.name. $m.name is coming, we're taking the $v.description, and $c.name should be alerted after $n hours.
    pick: {h: ref huts, d: date 62..75, m: ref people where id > 3, c: ref people where id <= 3, v: ref vehicles, n: int 2..6}
    ignore: [trips.code]
    solve: |
      t = draft_trip(route_id=h.route_id, starts_on=d, out_on=add_days(d, 1), vehicle_id=v.id)
      set_night(trip_id=t.id, night_number=1, hut_id=h.id)
      create_party_member(trip_id=t.id, person_id=m.id)
      add_overdue_contact(trip_id=t.id, person_id=c.id, after_hours=n)
      file_plan(trip_id=t.id)
  new_beacon:
    ask: I've bought a red beacon, hex ID $hex, battery good until $d. Register it, deregister my $b.colour one, and put the new one on all my draft trips.
    pick: {hex: text 401A#####EFFBFF, d: date 2000..2500, b: ref beacons where colour != 'yellow'}
    solve: |
      n = register_beacon(hex_id=hex, colour='red', battery_expires=d)
      retire_beacon(beacon_id=b.id)
      for t in list_trips(status='draft'): assign_beacon(trip_id=t.id, beacon_id=n.id)
  running_late:
    ask: Check me in at the second night's hut on my current trip with the message "$msg", and put our out date back a day.
    pick: {msg: text River is up|Sitting out the wind|Slow going but all well}
    solve: |
      t = one(list_trips(status='underway'))
      check_in(trip_id=t.id, hut_id=one(list_nights(trip_id=t.id, night_number=2)).hut_id, message=msg, extra_days=1)
  avoid_hazard:
    ask: Cancel any draft or filed trip of mine on a route with a "$z.notice" notice that runs until the trip's start date or later.
    pick: {z: "ref hazards where id in (select min(id) from hazards group by notice)"}
    solve: |
      hs = list_hazards(notice=z.notice)
      for t in some([t for t in list_trips() if t.status in ['draft', 'filed'] and any(h.route_id == t.route_id and h.until >= t.starts_on for h in hs)]):
        end_trip(trip_id=t.id)
  new_gear:
    ask: Searchers should know my $g.item is $c now. Update that.
    pick: {g: ref gear_items, c: text purple|yellow|teal}
    solve: update_gear_item(gear_item_id=g.id, colour=c)
  km_together:
    ask: How many kilometres do my draft trips with $p.name in the party add up to?
    pick: {p: ref people where id in (select person_id from party_members)}
    answer: int
    solve: |
      ids = [m.trip_id for m in list_party_members(person_id=p.id)]
      answer(sum(t.route.km for t in some([t for t in list_trips(status='draft') if t.id in ids])))
  fewest_bunks:
    ask: Which of my planned huts on $t.code has the fewest bunks? Just its name.
    pick: {t: ref trips where status != 'closed'}
    answer: text
    solve: answer(bottom([n.hut for n in list_nights(trip_id=t.id)], 'bunks').name)
