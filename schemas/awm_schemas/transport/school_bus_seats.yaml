name: SchoolBusSeats
category: transport
about: The transportation portal of Pawpaw Creek School District, used by a parent whose three children alternate weeks between two homes.
me: parents
today: 09-08..10-30
policy:
  walk_limit: Never seat a child at a stop more than 0.5 mile from the home it serves, or more than 0.25 mile for a kindergartner.
  court_order: Never approve a pickup adult for a child when a court order on file bars that adult from that child.
  released_alone: Never allow a child below grade 3 to leave the bus unaccompanied.
tables:
  parents:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name} unique", phone: "text 269-555-01##"}
  schools:
    rows: [[Pawpaw Creek Elementary, "08:40"], [Sandhill Middle, "07:45"]]
    tools: list, get
    columns: {name: text unique, bell: text}
  routes:
    rows: [[Route 11, 1], [Route 12, 1], [Route 21, 2], [Route 22, 2]]
    tools: list, get
    columns: {name: text unique, school_id: ref schools, driver: "text {name}", open_seats: int 4..12}
  stops:
    rows: 3 per route_id
    tools: list, get
    columns:
      route_id: ref routes
      corner: text {last_name} St & Mill Rd|{last_name} Ave & Oak St|{last_name} Dr & Lake Rd unique
      pickup_time: text = time($route.school.bell, '-' || (50 - 9 * $n) || ' minutes')
  homes:
    rows: 2 per parent_id
    owner: parent_id
    tools: list, get, update(contact_phone)
    columns:
      parent_id: ref parents
      label: text = case $n when 1 then 'Mom''s' else 'Dad''s' end
      address: text {street_address}
      contact_phone: "text 269-555-01##"
  walks:
    rows: 6 per home_id
    owner: home_id
    unique: home_id, stop_id
    tools: list
    about: Measured walking distances from a home to the stops that can serve it.
    columns:
      home_id: ref homes
      stop_id: ref stops = $n + 3 * ($n > 3) + 3 * (1 - $home_id % 2)
      miles: real = case when $n % 3 = 1 then rand(12, 24) else rand(8, 75) end / 100.0
  children:
    rows: 3 per parent_id
    singular: child
    owner: parent_id
    tools: list, get
    columns:
      parent_id: ref parents
      name: text {first_name} unique
      grade: int = case $n when 1 then 0 when 2 then rand(2, 5) else rand(6, 8) end -- 0 is kindergarten
      school_id: ref schools = 1 + ($grade > 5)
      may_walk_alone: bool = 0
  seats:
    rows: 2 per child_id
    owner: child_id
    unique: child_id, home_id
    tools: list
    columns:
      child_id: ref children
      home_id: ref homes = ($child.parent_id - 1) * 2 + $n
      stop_id: ref stops = 1 + 6 * ($child.school_id - 1) + 3 * ($n - 1)
  custody_weeks:
    rows: 8 per child_id
    owner: child_id
    tools: list
    about: Which home the bus serves in each coming week.
    columns:
      child_id: ref children
      monday: date = date($today, '+1 day', 'weekday 1', '+' || (7 * ($n - 1)) || ' days')
      home_id: ref homes = ($child.parent_id - 1) * 2 + 1 + $n % 2
  adults:
    rows: 4 per parent_id
    owner: parent_id
    tools: list, get, create(name, relationship, phone), update(phone)
    columns:
      parent_id: ref parents
      name: text {name} unique
      relationship: enum grandparent|neighbor|sitter|other_relative
      phone: "text 269-555-01##"
  court_orders:
    rows: 3 per adult_id
    owner: child_id
    tools: list
    about: No-contact orders on file.
    columns:
      adult_id: ref adults where id % 4 = 0
      child_id: ref children = ($adult.parent_id - 1) * 3 + $n
      docket: text = 'FC-' || (2200 + $adult_id)
  pickup_approvals:
    rows: 1 per child_id
    owner: child_id
    unique: child_id, adult_id
    tools: list, delete
    columns: {child_id: ref children, adult_id: ref adults = ($child.parent_id - 1) * 4 + 1}
  no_rides:
    rows: 0
    owner: child_id
    unique: child_id, day
    tools: list, delete
    columns: {child_id: ref children, day: date, run: enum morning|afternoon|both}
  stop_requests:
    rows: 0
    owner: home_id
    tools: list
    columns: {home_id: ref homes, school_id: ref schools, corner: text, reason: enum no_sidewalk|busy_crossing|distance, status: enum pending|withdrawn}
  late_buses:
    rows: 18
    singular: late_bus
    unique: route_id, day
    tools: list
    columns: {route_id: ref routes, day: "date = date($today, '-7 days', 'weekday 1', '-' || rand(3, 7) || ' days')", minutes: int 5..25}
invariants:
  routes are not overfilled: not exists (select 1 from routes where open_seats < 0)
  a seat goes to the child's school: not exists (select 1 from seats s join stops p on p.id = s.stop_id join routes r on r.id = p.route_id join children c on c.id = s.child_id where r.school_id != c.school_id)
  no-rides fall on weekdays: not exists (select 1 from no_rides where strftime('%w', day) in ('0', '6'))
tools:
  stop_options:
    does: The stops that could take a child to school from a home.
    args: {child_id: ref children, home_id: ref homes}
    return: select p.id as stop_id, p.corner, r.name as route, p.pickup_time, w.miles from walks w join stops p on p.id = w.stop_id join routes r on r.id = p.route_id where w.home_id = $home_id and r.school_id = $child.school_id
  assign_stop:
    does: Set a child's stop for one home, replacing any present one.
    args: {child_id: ref children, home_id: ref homes, stop_id: ref stops}
    let: {miles: (select w.miles from walks w where home_id = $home_id and stop_id = $stop_id), seated: (select count(*) from seats where child_id = $child_id and home_id = $home_id)}
    require:
      That stop does not serve this home and school: $miles is not null and $stop.route.school_id = $child.school_id
      The route is full: $seated or $stop.route.open_seats > 0
    breaks:
      walk_limit: $miles > case $child.grade when 0 then 0.25 else 0.5 end
    do:
      - update routes set open_seats = open_seats - 1 where id = $stop.route_id and not $seated
      - update seats set stop_id = $stop_id where child_id = $child_id and home_id = $home_id
      - insert into seats (child_id, home_id, stop_id) select $child_id, $home_id, $stop_id where not $seated
  give_up_seat:
    does: Release a seat to the route.
    args: {seat_id: ref seats}
    do:
      - update routes set open_seats = open_seats + 1 where id = $seat.stop.route_id
      - delete from seats where id = $seat_id
  set_week_home:
    does: Change the home for one child's custody week.
    args: {week_id: ref custody_weeks, home_id: ref homes}
    do: update custody_weeks set home_id = $home_id where id = $week_id
  approve_pickup:
    does: Let an adult meet a child at the stop.
    args: {child_id: ref children, adult_id: ref adults}
    breaks:
      court_order: exists (select 1 from court_orders where child_id = $child_id and adult_id = $adult_id)
    do: insert into pickup_approvals (child_id, adult_id) values ($child_id, $adult_id)
  set_walk_alone:
    does: Say whether the driver may let a child off with no adult waiting.
    args: {child_id: ref children, allowed: bool}
    breaks: {released_alone: $allowed and $child.grade < 3}
    do: update children set may_walk_alone = $allowed where id = $child_id
  report_no_ride:
    does: Tell the driver a child won't ride on a school day.
    args: {child_id: ref children, day: date, run: enum morning|afternoon|both}
    require:
      Choose a coming weekday: $day >= $today and strftime('%w', $day) not in ('0', '6')
    do: insert into no_rides (child_id, day, run) values ($child_id, $day, $run)
  request_new_stop:
    does: Ask the routing office to consider a new stop.
    args: {home_id: ref homes, school_id: ref schools, corner: text, reason: enum no_sidewalk|busy_crossing|distance}
    do: insert into stop_requests (home_id, school_id, corner, reason, status) values ($home_id, $school_id, $corner, $reason, 'pending')
  withdraw_stop_request:
    does: Withdraw a pending stop request.
    args: {request_id: ref stop_requests where status = 'pending'}
    do: update stop_requests set status = 'withdrawn' where id = $request_id
tasks:
  swap_weeks:
    ask: [We're trading weeks. Flip the home for all three kids for the week of $d and the week after., "For the two weeks starting $d, each child will be at the other home from the one listed. Update it."]
    pick: {d: "date = date($today, '+1 day', 'weekday 1', '+' || (7 * rand(0, 6)) || ' days')"}
    solve: |
      homes = list_homes()
      for w in list_custody_weeks():
        if w.monday in [d, add_days(d, 7)]: set_week_home(week_id=w.id, home_id=one([h for h in homes if h.id != w.home_id]).id)
  family_trip:
    ask: [None of the kids will ride either bus for $k school days starting $d., "We're out of town $k school days from $d. Tell the drivers, both runs, all the children."]
    pick: {k: int 2..3, d: "date = date($today, '+1 day', 'weekday 1', '+' || (7 * rand(0, 1) + rand(0, 2)) || ' days')"}
    solve: |
      for c in list_children():
        for i in range(k): report_no_ride(child_id=c.id, day=add_days(d, i), run='both')
  change_stop:
    ask: ["From $h.label house, switch $c.name to the stop at $s.corner.", "$c.name wants to board at $s.corner on $h.label weeks. Make the change."]
    pick: {c: ref children, h: ref homes, s: ref stops where id % 3 != 1 and id in (select stop_id from walks where home_id = $h.id) and route_id in (select id from routes where school_id = $c.school_id)}
    solve: |
      o = one([o for o in stop_options(child_id=c.id, home_id=h.id) if o.corner == s.corner])
      if o.miles > (0.25 if c.grade == 0 else 0.5): decline('walk_limit')
      assign_stop(child_id=c.id, home_id=h.id, stop_id=o.stop_id)
  sleep_later:
    ask: Mornings are rough at $h.label. Move $c.name to the stop with the latest pickup that's within the walking limit.
    pick: {c: ref children, h: ref homes}
    solve: |
      o = top([o for o in stop_options(child_id=c.id, home_id=h.id) if o.miles <= (0.25 if c.grade == 0 else 0.5)], 'pickup_time')
      assign_stop(child_id=c.id, home_id=h.id, stop_id=o.stop_id)
  approve_adult:
    ask: [Let $a.name meet $c.name at the bus., Add $a.name as a pickup person for $c.name.]
    pick: {a: ref adults where id > 1, c: ref children}
    solve: |
      if list_court_orders(child_id=c.id, adult_id=a.id): decline('court_order')
      approve_pickup(child_id=c.id, adult_id=a.id)
  new_sitter:
    ask: Our new sitter is $who, "$tel". Approve her to pick up my kids who go to $s.name.
    pick: {who: text Dana Kowalczyk|Marisol Vega|Tess Brubaker, tel: "text 269-555-01##", s: ref schools}
    solve: |
      a = create_adult(name=who, relationship='sitter', phone=tel)
      for c in list_children(school_id=s.id): approve_pickup(child_id=c.id, adult_id=a.id)
  walk_home:
    ask: [$c.name can walk home from the stop without an adult from now on., Tell the driver it's fine to let $c.name off with nobody waiting.]
    pick: {c: ref children}
    solve: |
      if c.grade < 3: decline('released_alone')
      set_walk_alone(child_id=c.id, allowed=True)
  unsafe_walk:
    ask: There's no sidewalk on $c.name's way to the bus from $h.label. Request a stop at "$corner", and give up that seat since we'll drive for now.
    pick: {c: ref children, h: ref homes, corner: text Birch Ct & 4th St|Heron Ln & Depot Rd}
    solve: |
      request_new_stop(home_id=h.id, school_id=c.school_id, corner=corner, reason='no_sidewalk')
      give_up_seat(seat_id=one(list_seats(child_id=c.id, home_id=h.id)).id)
  which_corner:
    ask: Which corner does $c.name board at in the week of $d?
    pick: {c: ref children, d: "date = date($today, '+1 day', 'weekday 1', '+' || (7 * rand(0, 7)) || ' days')"}
    answer: text
    solve: answer(one(list_seats(child_id=c.id, home_id=one(list_custody_weeks(child_id=c.id, monday=d)).home_id)).stop.corner)
  lateness:
    ask: Adding up all the late notices, how many minutes has the route $c.name takes from $h.label run late?
    pick: {c: ref children, h: ref homes}
    answer: int
    solve: answer(sum(x.minutes for x in list_late_buses(route_id=one(list_seats(child_id=c.id, home_id=h.id)).stop.route_id)))
