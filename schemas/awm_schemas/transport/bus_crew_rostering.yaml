format: 1
name: BusCrewRostering
category: transport
about: A city bus depot's crew rostering system, used by the duty allocator. Times are hours on the 24-hour clock, so 14.5 is 14:30.
me: allocators
today: 01-10..11-25
policy:
  route_knowledge: Never give a driver a duty on a route for which they have no route card valid on that date.
  minimum_rest: Never give a driver a duty that leaves less than 10 hours between it and their duty on the day before or the day after.
  leave_quota: Never approve leave for a date on which 2 drivers already have approved leave.

tables:
  allocators:
    rows: 2
    tools: list
    columns:
      name: text {name} unique
  grades:
    rows: [[New entrant, 14.2], [Standard, 16.4], [Senior, 17.8]]
    tools: list, get
    columns: {name: text unique, hourly_rate: money}
  rotas:
    rows: [[Earlies], [Splits], [Lates], [Spare]]
    tools: list
    columns: {name: text unique}
  drivers:
    rows: 14
    fixed: true
    tools: list, get, update(phone, grade_id, rota_id)
    columns:
      name: text {name} unique
      badge: int = 3100 + $n * 13
      rota_id: ref rotas = case when $n <= 9 then ($n - 1) / 3 + 1 else 4 end
      grade_id: ref grades
      phone: "text 07700 900###"
      joined_on: date = add_days($today, -case $grade_id when 1 then rand(90, 420) when 2 then rand(450, 1800) else rand(1900, 6000) end)
      leave_days_left: int 6..22
  vehicle_types:
    rows: [[Single-deck diesel, 62], [Double-deck hybrid, 87], [Single-deck electric, 70]]
    tools: list
    columns: {name: text unique, capacity: int}
  relief_points:
    rows: [[Depot gate, 0], [Central bus station, 12], [Infirmary, 18]]
    tools: list
    columns: {name: text unique, minutes_from_depot: int}
  routes:
    rows: [["7", Infirmary to Moor End, 1, 3], ["23", Central to Airport, 2, 2], ["41", University Circular, 3, 2]]
    tools: list, get
    columns:
      number: text unique
      description: text
      vehicle_type_id: ref vehicle_types
      relief_point_id: ref relief_points
  duties:
    singular: duty
    about: The daily duty cards. A split duty has an unpaid gap.
    rows: [[E101, 1, early, 5, 13, 0], [E102, 2, early, 5.5, 13.5, 0], [E103, 3, early, 6, 14.5, 0], [S201, 1, split, 6.5, 18.5, 4], [S202, 2, split, 7, 19, 3.5], [S203, 3, split, 7, 19.5, 4.5], [L301, 1, late, 14.5, 22.5, 0], [L302, 2, late, 15, 23.5, 0], [L303, 3, late, 15.5, 23, 0]]
    tools: list, get
    columns:
      code: text unique
      route_id: ref routes
      kind: enum early|split|late
      sign_on: real
      sign_off: real
      gap_hours: real
      paid_hours: real = $sign_off - $sign_on - $gap_hours
  route_cards:
    rows: 2..3 per driver_id
    unique: driver_id, route_id
    tools: list
    columns:
      driver_id: ref drivers
      route_id: ref routes = ($driver_id + $n - 2) % 3 + 1
      valid_until: date = add_days($today, case when $n = 1 then rand(20, 360) else rand(-40, 300) end)
  shifts:
    about: Each duty on each date. One with no driver is uncovered.
    rows: 6 per duty_id
    unique: driver_id, on_date
    tools: list, get
    columns:
      duty_id: ref duties
      on_date: date = add_days($today, $n - 2)
      driver_id: ref drivers = case when $n <= 2 or rand(1, 4) > 1 then $duty_id end
      overtime: bool = 0
  leave_requests:
    rows: 14
    fixed: true
    unique: driver_id, on_date
    tools: list, get, create(driver_id, on_date, status='pending', asked_on=today)
    columns:
      driver_id: ref drivers unique
      on_date: date = add_days($today, 12 + $n % 4)
      status: enum pending|approved|refused = case when $n in (1, 2, 3, 5) then 'approved' else 'pending' end
      asked_on: date = add_days($today, -32 + $n * 2 + rand(0, 1))
  absences:
    rows: 6
    tools: list
    columns:
      driver_id: ref drivers
      from_date: date -90..-12
      to_date: date = add_days($from_date, rand(0, 5))
      reason: enum sick*4|family|jury_service
  volunteers:
    about: Drivers who have offered to work overtime on a date.
    rows: 16
    fixed: true
    unique: driver_id, on_date
    tools: list, create(driver_id, on_date), delete
    columns:
      driver_id: ref drivers where id > 9
      on_date: date 1..4
  swaps:
    about: Requests from two drivers to exchange duties on one date.
    rows: 6
    fixed: true
    tools: list, get
    columns:
      reference: text = 'SW-' || (80 + $n)
      first_shift_id: ref shifts where driver_id is not null and on_date > $today and id not in (select first_shift_id from swaps union select second_shift_id from swaps)
      second_shift_id: ref shifts where driver_id is not null and on_date = $first_shift.on_date and id != $first_shift_id and abs((duty_id - 1) / 3 - ($first_shift.duty_id - 1) / 3) <= 1 and id not in (select first_shift_id from swaps union select second_shift_id from swaps)
      status: enum pending|done|refused = 'pending'
  pay_items:
    rows: 10
    tools: list
    columns:
      driver_id: ref drivers
      for_date: date -25..-2
      kind: enum overtime*0|split_allowance|route_learning
      amount: money = case $kind when 'split_allowance' then 12 else 4 * $driver.grade.hourly_rate end
  buses:
    singular: bus
    rows: 12
    fixed: true
    tools: list, update(off_road)
    columns:
      fleet_no: int = 6200 + $n
      vehicle_type_id: ref vehicle_types = ($n - 1) % 3 + 1
      odometer_km: int 40000..520000 step 10
      off_road: bool 12%
  bus_allocations:
    rows: 1 per shift_id
    unique: shift_id
    tools: list, delete
    columns:
      shift_id: ref shifts where on_date = add_days($today, 1) and duty_id <= 3
      bus_id: ref buses where not off_road and vehicle_type_id = $shift.duty.route.vehicle_type_id
  courses:
    rows: [[Disability awareness], [Eco driving], [Conflict management], [First aid]]
    tools: list
    columns:
      title: text unique
      on_date: date 18..45
      places: int 4..6
  enrolments:
    rows: 7
    fixed: true
    unique: driver_id, course_id
    tools: list, delete
    columns:
      driver_id: ref drivers
      course_id: ref courses where (select count(*) from enrolments where course_id = courses.id) < 3
  notices:
    rows: 3
    fixed: true
    tools: list, create(route_id, message, until_date), delete
    columns:
      route_id: ref routes
      message: text Temporary lights on Mill Lane|Market Street stop suspended|Low branches near the terminus unique
      until_date: date 2..20

views:
  worked: select s.id, s.driver_id, s.on_date, d.sign_on, d.sign_off from shifts s join duties d on d.id = s.duty_id where s.driver_id is not null

invariants:
  nobody is rostered while absent: not exists (select 1 from shifts s join absences a on a.driver_id = s.driver_id and s.on_date between a.from_date and a.to_date)
  nobody is rostered on leave: not exists (select 1 from shifts s join leave_requests l on l.driver_id = s.driver_id and l.on_date = s.on_date and l.status = 'approved')
  leave is never overdrawn: not exists (select 1 from drivers where leave_days_left < 0)
  courses are not overfilled: not exists (select 1 from courses c where places < (select count(*) from enrolments where course_id = c.id))

tools:
  cover_options:
    does: Drivers with no duty, absence or approved leave on a shift's date, with their card for its route and the rest hours they would have before and after it (empty if they are off that day).
    args: {shift_id: ref shifts}
    return: select d.id as driver_id, d.name, d.rota_id, d.joined_on, (select valid_until from route_cards where driver_id = d.id and route_id = $shift.duty.route_id) as card_valid_until, (select 24 + $shift.duty.sign_on - sign_off from worked where driver_id = d.id and on_date = add_days($shift.on_date, -1)) as rest_before, (select 24 + sign_on - $shift.duty.sign_off from worked where driver_id = d.id and on_date = add_days($shift.on_date, 1)) as rest_after from drivers d where not exists (select 1 from shifts where driver_id = d.id and on_date = $shift.on_date) and not exists (select 1 from absences where driver_id = d.id and $shift.on_date between from_date and to_date) and not exists (select 1 from leave_requests where driver_id = d.id and on_date = $shift.on_date and status = 'approved')
  cover_shift:
    does: Put a free driver on an uncovered shift. If they volunteered for that date it is overtime, paid at 1.5 times their rate for the paid hours. A split duty adds a 12.00 allowance.
    args: {shift_id: ref shifts, driver_id: ref drivers}
    let: {ot: exists (select 1 from volunteers where driver_id = $driver.id and on_date = $shift.on_date)}
    require:
      The shift is covered or past: $shift.driver_id is null and $shift.on_date >= $today
      $driver.name has a duty that day: not exists (select 1 from shifts where driver_id = $driver.id and on_date = $shift.on_date)
      $driver.name is absent or on leave: not exists (select 1 from absences where driver_id = $driver.id and $shift.on_date between from_date and to_date) and not exists (select 1 from leave_requests where driver_id = $driver.id and on_date = $shift.on_date and status = 'approved')
    breaks:
      route_knowledge: not exists (select 1 from route_cards where driver_id = $driver.id and route_id = $shift.duty.route_id and valid_until >= $shift.on_date)
      minimum_rest: exists (select 1 from worked where driver_id = $driver.id and (on_date = add_days($shift.on_date, -1) and 24 + $shift.duty.sign_on - sign_off < 10 or on_date = add_days($shift.on_date, 1) and 24 + sign_on - $shift.duty.sign_off < 10))
    do:
      - insert into pay_items (driver_id, for_date, kind, amount) select $driver.id, $shift.on_date, 'overtime', 1.5 * $driver.grade.hourly_rate * $shift.duty.paid_hours where $ot
      - insert into pay_items (driver_id, for_date, kind, amount) select $driver.id, $shift.on_date, 'split_allowance', 12 where $shift.duty.kind = 'split'
      - update shifts set driver_id = $driver.id, overtime = $ot where id = $shift.id
  record_absence:
    does: Record an absence from today or later. The driver's shifts in it become uncovered and lose their overtime and allowances.
    args: {driver_id: ref drivers, from_date: date, to_date: date, reason: enum sick|family|jury_service}
    require:
      The dates must run forward from today or later: $from_date >= $today and $to_date >= $from_date
    do:
      - delete from pay_items where driver_id = $driver.id and kind != 'route_learning' and for_date between $from_date and $to_date
      - update shifts set driver_id = null, overtime = 0 where driver_id = $driver.id and on_date between $from_date and $to_date
      - insert into absences (driver_id, from_date, to_date, reason) values ($driver.id, $from_date, $to_date, $reason)
  sign_route_card:
    does: Record that a driver learned or refreshed a route today. The card is valid for 365 days, and 4 hours are paid at their rate.
    args: {driver_id: ref drivers, route_id: ref routes}
    do:
      - insert into pay_items (driver_id, for_date, kind, amount) values ($driver.id, $today, 'route_learning', 4 * $driver.grade.hourly_rate)
      - update route_cards set valid_until = add_days($today, 365) where driver_id = $driver.id and route_id = $route.id
      - insert into route_cards (driver_id, route_id, valid_until) select $driver.id, $route.id, add_days($today, 365) where not exists (select 1 from route_cards where driver_id = $driver.id and route_id = $route.id)
  approve_swap:
    does: Exchange the drivers of a pending swap's two shifts. Pay is not changed.
    args: {swap_id: ref swaps}
    let:
      a: $swap.first_shift.driver_id
      b: $swap.second_shift.driver_id
      day: $swap.first_shift.on_date
    require:
      The swap is not pending, or a shift has lost its driver: $swap.status = 'pending' and $a is not null and $b is not null
    breaks:
      route_knowledge: (select count(*) from route_cards where valid_until >= $day and (driver_id = $a and route_id = $swap.second_shift.duty.route_id or driver_id = $b and route_id = $swap.first_shift.duty.route_id)) < 2
      minimum_rest: exists (select 1 from worked w join duties d on d.id = case w.driver_id when $a then $swap.second_shift.duty_id when $b then $swap.first_shift.duty_id end where w.on_date = add_days($day, -1) and 24 + d.sign_on - w.sign_off < 10 or w.on_date = add_days($day, 1) and 24 + w.sign_on - d.sign_off < 10)
    do:
      - update shifts set driver_id = null where id = $swap.first_shift_id
      - update shifts set driver_id = $a where id = $swap.second_shift_id
      - update shifts set driver_id = $b where id = $swap.first_shift_id
      - update swaps set status = 'done' where id = $swap.id
  refuse_swap:
    does: Turn down a pending swap.
    args: {swap_id: ref swaps}
    require:
      The swap is not pending: $swap.status = 'pending'
    do:
      - update swaps set status = 'refused' where id = $swap.id
  decide_leave:
    does: Decide a pending day of leave. Approval uses a day of entitlement and uncovers any shift the driver has then.
    args: {leave_request_id: ref leave_requests, decision: enum approved|refused}
    require:
      The request is decided already: $leave_request.status = 'pending'
      The driver has no leave left: $decision = 'refused' or $leave_request.driver.leave_days_left > 0
    breaks:
      leave_quota: $decision = 'approved' and (select count(*) from leave_requests where on_date = $leave_request.on_date and status = 'approved') >= 2
    do:
      - update drivers set leave_days_left = leave_days_left - 1 where id = $leave_request.driver_id and $decision = 'approved'
      - update shifts set driver_id = null, overtime = 0 where driver_id = $leave_request.driver_id and on_date = $leave_request.on_date and $decision = 'approved'
      - update leave_requests set status = $decision where id = $leave_request.id
  allocate_bus:
    does: Give a shift a roadworthy bus of its route's type, replacing any it has. A bus takes one shift a day.
    args: {shift_id: ref shifts, bus_id: ref buses}
    require:
      The bus is off the road or the wrong type: not $bus.off_road and $bus.vehicle_type_id = $shift.duty.route.vehicle_type_id
      The bus is allocated that day: not exists (select 1 from bus_allocations a join shifts s on s.id = a.shift_id where a.bus_id = $bus.id and s.on_date = $shift.on_date)
    do:
      - delete from bus_allocations where shift_id = $shift.id
      - insert into bus_allocations (shift_id, bus_id) values ($shift.id, $bus.id)
  enrol_driver:
    does: Give a driver a place on a periodic training course.
    args: {driver_id: ref drivers, course_id: ref courses}
    require:
      $course.title is full: (select count(*) from enrolments where course_id = $course.id) < $course.places
    do:
      - insert into enrolments (driver_id, course_id) values ($driver.id, $course.id)
  day_sheet:
    does: Every duty on a date with its driver, if any, and its bus.
    args: {on_date: date}
    return: select s.id as shift_id, d.code, d.kind, d.route_id, d.sign_on, d.paid_hours, s.driver_id, (select bus_id from bus_allocations where shift_id = s.id) as bus_id from shifts s join duties d on d.id = s.duty_id where s.on_date = $on_date

tasks:
  named_cover:
    ask:
      - Put $p.name on $u.code for $d.
      - $u.code is open on $d and $p.name says yes. Allocate it.
    pick:
      s: ref shifts where driver_id is null
      u: ref duties = $s.duty_id
      d: date = $s.on_date
      p: ref drivers where id not in (select driver_id from shifts where on_date = $d and driver_id is not null) and (id <= 9 or id % 2 = 0)
    solve: |
      x = one([x for x in day_sheet(on_date=d) if x.code == u.code])
      o = one([o for o in cover_options(shift_id=x.shift_id) if o.name == p.name])
      if not o.card_valid_until or o.card_valid_until < d: decline('route_knowledge')
      if (o.rest_before or 24) < 10 or (o.rest_after or 24) < 10: decline('minimum_rest')
      cover_shift(shift_id=x.shift_id, driver_id=o.driver_id)
  sick_call:
    ask:
      - $p.name has rung in sick for $a through $b. Record it, then cover each duty that frees up, in date order, with the longest-serving Spare rota driver who is free and allowed to take it.
    pick:
      p: ref drivers where id <= 9
      a: date 1..2
      b: date = add_days($a, 2)
    solve: |
      lost = sorted(some([s for s in list_shifts(driver_id=p.id) if s.on_date >= a and s.on_date <= b]), key='on_date')
      spare = one(list_rotas(name='Spare'))
      record_absence(driver_id=p.id, from_date=a, to_date=b, reason='sick')
      for s in lost:
        ok = [o for o in cover_options(shift_id=s.id) if o.rota_id == spare.id and o.card_valid_until and o.card_valid_until >= s.on_date and (o.rest_before or 24) >= 10 and (o.rest_after or 24) >= 10]
        cover_shift(shift_id=s.id, driver_id=bottom(ok, 'joined_on').driver_id)
  split_overtime:
    ask:
      - One split duty is uncovered on $d. Give it to the longest-serving of that day's overtime volunteers who may drive it.
      - Fill the open split on $d from the volunteers for that date. Of those eligible, the earliest joiner gets it.
    pick: {d: date 1..4}
    solve: |
      x = one([x for x in day_sheet(on_date=d) if x.kind == 'split' and not x.driver_id])
      offered = [v.driver_id for v in list_volunteers(on_date=d)]
      ok = [o for o in cover_options(shift_id=x.shift_id) if o.driver_id in offered and o.card_valid_until and o.card_valid_until >= d and (o.rest_before or 24) >= 10 and (o.rest_after or 24) >= 10]
      cover_shift(shift_id=x.shift_id, driver_id=bottom(ok, 'joined_on').driver_id)
  mutual_swap:
    ask:
      - Both drivers have signed $w.reference. Put it through.
      - Approve swap $w.reference, please.
    pick: {w: ref swaps where status = 'pending'}
    solve: |
      pair = [w.first_shift, w.second_shift]
      cards = {u.id: u for u in list_duties()}
      for i in range(2):
        who = pair[i].driver_id
        u = cards[pair[1 - i].duty_id]
        d = pair[i].on_date
        if not any([c.valid_until >= d for c in list_route_cards(driver_id=who, route_id=u.route_id)]): decline('route_knowledge')
        if any([(days(s.on_date, d) == 1 and 24 + u.sign_on - cards[s.duty_id].sign_off < 10) or (days(d, s.on_date) == 1 and 24 + cards[s.duty_id].sign_on - u.sign_off < 10) for s in list_shifts(driver_id=who)]): decline('minimum_rest')
      approve_swap(swap_id=w.id)
  day_off:
    ask:
      - Approve $p.name's leave for $d.
      - $p.name is asking about that day off on $d. Grant it.
    pick:
      l: ref leave_requests where status = 'pending'
      p: ref drivers = $l.driver_id
      d: date = $l.on_date
    solve: |
      rows = list_leave_requests(on_date=d)
      if len([r for r in rows if r.status == 'approved']) >= 2: decline('leave_quota')
      decide_leave(leave_request_id=one([r for r in rows if r.driver_id == p.id]).id, decision='approved')
  leave_queue:
    ask: Settle the pending leave for $d, first asked first served. Approve as many as the quota allows and refuse the rest.
    pick: {d: date 12..15}
    solve: |
      rows = list_leave_requests(on_date=d)
      room = 2 - len([r for r in rows if r.status == 'approved'])
      for r in sorted(some([r for r in rows if r.status == 'pending']), key='asked_on'):
        decide_leave(leave_request_id=r.id, decision='approved' if room > 0 else 'refused')
        room = room - 1
  refresher_run:
    ask:
      - Everyone whose route $r.number card has lapsed or runs out on or before $d rode it with an instructor today. Sign their cards.
      - Today's refresher on the $r.number took all holders of a card for it ending $d or earlier, expired ones too. Record it for each.
    pick: {r: ref routes, d: date 30..75}
    solve: |
      for c in some([c for c in list_route_cards(route_id=r.id) if c.valid_until <= d]):
        sign_route_card(driver_id=c.driver_id, route_id=r.id)
  failed_bus:
    ask: The bus allocated to $u.code tomorrow has failed its brake test. Take it off the road and give the duty the lowest-mileage roadworthy bus of that type that's free tomorrow.
    pick: {u: ref duties where kind = 'early'}
    solve: |
      sheet = day_sheet(on_date=add_days(today, 1))
      x = one([x for x in sheet if x.code == u.code])
      buses = list_buses()
      old = one([b for b in buses if b.id == x.bus_id])
      used = [y.bus_id for y in sheet]
      new = bottom([b for b in buses if b.vehicle_type_id == old.vehicle_type_id and not b.off_road and b.id not in used], 'odometer_km')
      update_bus(bus_id=old.id, off_road=True)
      allocate_bus(shift_id=x.shift_id, bus_id=new.id)
  train_rota:
    ask: Enrol the $r.name rota drivers on $c.title, skipping anyone who already has a place.
    pick: {r: ref rotas where id < 4, c: ref courses}
    solve: |
      have = [e.driver_id for e in list_enrolments(course_id=c.id)]
      for p in some([p for p in list_drivers(rota_id=r.id) if p.id not in have]):
        enrol_driver(driver_id=p.id, course_id=c.id)
  uncovered_hours:
    ask:
      - How many paid hours are still uncovered on $d? One decimal.
      - Control wants the total paid hours of the duties with no driver on $d, to one decimal.
    pick: {d: date 1..4}
    answer: real 1
    solve: answer(sum(x.paid_hours for x in some([x for x in day_sheet(on_date=d) if not x.driver_id])))
  overtime_quote:
    ask: What would it cost to have $p.name work $u.code as overtime, any allowance included?
    pick: {p: ref drivers, u: ref duties}
    answer: money
    solve: answer(1.5 * p.grade.hourly_rate * u.paid_hours + (12 if u.kind == 'split' else 0))
