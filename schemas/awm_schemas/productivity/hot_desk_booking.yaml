format: 1
name: HotDeskBooking
category: productivity
about: A hybrid office's desk and visitor booking app, used by an employee.
me: employees
today: 01-12..11-20
policy:
  own_neighbourhood: Never book a desk in another team's neighbourhood on that team's anchor day.
  anchor_attendance: Never cancel a desk booking on your own team's anchor day unless you have leave recorded for that date.
  host_on_site: Never invite a visitor for a date on which you have no desk booked.

tables:
  teams:
    rows: [[Design, tuesday, 2], [Finance, wednesday, 3], [Platform, thursday, 2], [Legal, monday, 3]]
    tools: list, get
    columns:
      name: text unique
      anchor_day: enum monday|tuesday|wednesday|thursday|friday
      days_per_week: int -- office days expected
  employees:
    rows: 9
    fixed: true
    owner: id
    public: true
    tools: list, get, update(number_plate)
    columns:
      name: text {name} unique
      team_id: ref teams = case when $n = 1 then rand(1, 3) else $n % 4 + 1 end
      number_plate: "text ^^## ^^^"
  neighbourhoods:
    rows: [[Orchard, 1, 2], [Harbour, 2, 2], [Foundry, 3, 3], [Library, 4, 3], [Commons, null, 1]]
    tools: list, get
    columns:
      name: text unique
      team_id: ref teams
      floor: int
  desks:
    rows: 5 per neighbourhood_id
    tools: list, get
    columns:
      neighbourhood_id: ref neighbourhoods
      code: text = substr($neighbourhood.name, 1, 1) || '-0' || $n
      standing: bool 45%
      monitors: int 1..2
      by_window: bool 40%
      in_service: bool = 1
  office_days:
    about: Working days of the past two weeks, this week and the next two.
    rows: 25
    fixed: true
    tools: list
    columns:
      on_date: date = date($today, '-6 days', 'weekday 1', ((($n - 1) / 5 - 2) * 7 + ($n - 1) % 5) || ' days')
      weekday: enum monday|tuesday|wednesday|thursday|friday = case ($n - 1) % 5 when 0 then 'monday' when 1 then 'tuesday' when 2 then 'wednesday' when 3 then 'thursday' else 'friday' end
  bookings:
    rows: 12 per employee_id
    owner: employee_id
    public: true
    unique: ["employee_id, on_date where status != 'cancelled'", "desk_id, on_date where status != 'cancelled'"]
    tools: list, get
    columns:
      employee_id: ref employees where id <= 5
      on_date: date = case when $n <= 5 then (select on_date from office_days where weekday = $employee.team.anchor_day and (id - 1) / 5 = $n - 1) else (select on_date from office_days where weekday != $employee.team.anchor_day order by (id * 7 + $employee_id * 3) % 25 limit 1 offset $n) end
      desk_id: ref desks where neighbourhood_id in ($employee.team_id, 5)
      status: enum booked|attended|no_show|cancelled = case when $on_date >= $today then 'booked' when rand(1, 5) = 1 then 'no_show' else 'attended' end
  leave_days:
    rows: 2
    fixed: true
    owner: employee_id
    unique: employee_id, on_date
    tools: list, create(on_date, kind), delete
    columns:
      employee_id: ref employees = $n
      on_date: date = (select on_date from office_days where weekday = $employee.team.anchor_day and id > 20)
      kind: enum holiday|training|sick*0
  visitors:
    rows: 7 per employee_id
    owner: employee_id
    tools: list, create(name, company), update(company)
    columns:
      employee_id: ref employees where id <= 2
      name: text {name} unique
      company: text {company}
  visits:
    rows: 1 per visitor_id
    owner: visitor_id
    unique: visitor_id, on_date where status = 'expected'
    tools: list
    columns:
      visitor_id: ref visitors where id % 2 = 1
      on_date: date = (select on_date from bookings where employee_id = $visitor.employee_id and on_date > $today order by on_date limit 1 offset $visitor_id % 3)
      arrival_hour: int 9..15
      status: enum expected|cancelled = 'expected'
  rooms:
    rows: [[Nook, 3, 1], [Birch, 4, 2], [Lantern, 6, 2], [Anvil, 8, 3], [Forum, 14, 1]]
    tools: list
    columns: {name: text unique, seats: int, floor: int}
  room_holds:
    about: One-hour room reservations.
    rows: 24
    owner: employee_id
    public: true
    unique: room_id, on_date, hour
    tools: list, delete
    columns:
      employee_id: ref employees where id > 1
      room_id: ref rooms
      on_date: date = (select on_date from office_days where id = 16 + $n % 5)
      hour: int 10..12
  parking_bays:
    rows: [[P1, true], [P2, true], [P3, false], [P4, false], [P5, false]]
    tools: list
    columns: {code: text unique, charger: bool}
  parking_passes:
    rows: 16
    owner: booking_id
    public: true
    unique: [booking_id, "parking_bay_id, on_date"]
    tools: list, delete
    columns:
      booking_id: ref bookings where status = 'booked'
      parking_bay_id: ref parking_bays
      on_date: date = $booking.on_date
  faults:
    rows: 4
    tools: list
    columns:
      desk_id: ref desks
      problem: enum monitor|chair|dock|power
      blocking: bool = 0
      reported_on: date -12..-1

invariants:
  parking goes with a live desk booking: not exists (select 1 from parking_passes p join bookings b on b.id = p.booking_id where b.status = 'cancelled' or b.on_date != p.on_date)
  nobody attends in advance: not exists (select 1 from bookings where status = 'attended' and on_date > $today)
  desks are booked on working days only: not exists (select 1 from bookings where on_date not in (select on_date from office_days))

tools:
  free_desks:
    does: In-service desks that nobody has booked on a date, by code.
    args: {on_date: date}
    return: select id as desk_id, code, neighbourhood_id, standing, monitors, by_window from desks where in_service and id not in (select desk_id from bookings where on_date = $on_date and status != 'cancelled') order by code
  book_desk:
    does: Book a free desk for a listed office day, one a day.
    args: {desk_id: ref desks, on_date: date}
    require:
      That is not a coming office day: $on_date >= $today and $on_date in (select on_date from office_days)
      $desk.code is out of service: $desk.in_service
      You have a desk that day, or this one is taken: not exists (select 1 from bookings where on_date = $on_date and status != 'cancelled' and (desk_id = $desk.id or employee_id = $me.id))
    breaks:
      own_neighbourhood: $desk.neighbourhood.team_id != $me.team_id and $desk.neighbourhood.team.anchor_day = (select weekday from office_days where on_date = $on_date)
    do:
      - insert into bookings (employee_id, on_date, desk_id, status) values ($me.id, $on_date, $desk.id, 'booked')
  change_desk:
    does: Switch a booking of yours to another free desk on the same day, keeping its parking.
    args: {booking_id: ref bookings, desk_id: ref desks}
    require:
      That is not a live booking of yours: $booking.employee_id = $me.id and $booking.status = 'booked'
      $desk.code is not free: $desk.in_service and not exists (select 1 from bookings where on_date = $booking.on_date and status != 'cancelled' and desk_id = $desk.id)
    breaks:
      own_neighbourhood: $desk.neighbourhood.team_id != $me.team_id and $desk.neighbourhood.team.anchor_day = (select weekday from office_days where on_date = $booking.on_date)
    do:
      - update bookings set desk_id = $desk.id where id = $booking.id
  cancel_booking:
    does: Cancel a desk booking of yours. Its parking pass is dropped and your visits that day are cancelled.
    args: {booking_id: ref bookings}
    require:
      That is not a live booking of yours: $booking.employee_id = $me.id and $booking.status = 'booked'
    breaks:
      anchor_attendance: $me.team.anchor_day = (select weekday from office_days where on_date = $booking.on_date) and not exists (select 1 from leave_days where employee_id = $me.id and on_date = $booking.on_date)
    do:
      - delete from parking_passes where booking_id = $booking.id
      - update visits set status = 'cancelled' where on_date = $booking.on_date and visitor_id in (select id from visitors where employee_id = $me.id)
      - update bookings set status = 'cancelled' where id = $booking.id
  check_in:
    does: Check in at the desk you booked for today.
    require:
      You have no booking to check in to today: exists (select 1 from bookings where employee_id = $me.id and on_date = $today and status = 'booked')
    do:
      - update bookings set status = 'attended' where employee_id = $me.id and on_date = $today and status = 'booked'
  invite_visitor:
    does: Tell reception to expect one of your visitors.
    args: {visitor_id: ref visitors, on_date: date, arrival_hour: int 8..17}
    require:
      That is not a coming office day: $on_date >= $today and $on_date in (select on_date from office_days)
    breaks:
      host_on_site: not exists (select 1 from bookings where employee_id = $me.id and on_date = $on_date and status != 'cancelled')
    do:
      - insert into visits (visitor_id, on_date, arrival_hour, status) values ($visitor.id, $on_date, $arrival_hour, 'expected')
  hold_room:
    does: Reserve a meeting room for one hour.
    args: {room_id: ref rooms, on_date: date, hour: int 8..17}
    require:
      That is not a coming office day: $on_date >= $today and $on_date in (select on_date from office_days)
      $room.name is taken then: not exists (select 1 from room_holds where room_id = $room.id and on_date = $on_date and hour = $hour)
    do:
      - insert into room_holds (employee_id, room_id, on_date, hour) values ($me.id, $room.id, $on_date, $hour)
  add_parking:
    does: Add a parking bay to a desk booking of yours.
    args: {booking_id: ref bookings, parking_bay_id: ref parking_bays}
    require:
      That is not a live booking of yours: $booking.employee_id = $me.id and $booking.status = 'booked'
      The bay is taken, or you have one that day: not exists (select 1 from parking_passes where booking_id = $booking.id or (parking_bay_id = $parking_bay.id and on_date = $booking.on_date))
    do:
      - insert into parking_passes (booking_id, parking_bay_id, on_date) values ($booking.id, $parking_bay.id, $booking.on_date)
  report_fault:
    does: Report a desk fault. A blocking fault takes the desk out of service; its bookings stay until moved.
    args: {desk_id: ref desks, problem: enum monitor|chair|dock|power, blocking: bool}
    do:
      - update desks set in_service = 0 where id = $desk.id and $blocking
      - insert into faults (desk_id, problem, blocking, reported_on) values ($desk.id, $problem, $blocking, $today)

tasks:
  named_desk:
    ask:
      - Grab me desk $k.code for $d.
      - I'd like to sit at $k.code on $d. Could you book it?
    pick:
      k: ref desks where neighbourhood_id < 5 and neighbourhood_id != $me.team_id
      o: ref office_days where on_date > $today and on_date not in (select on_date from bookings where employee_id = 1) and (weekday = $k.neighbourhood.team.anchor_day or rand(1, 2) = 1)
      d: date = $o.on_date
    solve: |
      t = k.neighbourhood.team
      if t.id != me.team_id and t.anchor_day == one(list_office_days(on_date=d)).weekday: decline('own_neighbourhood')
      book_desk(desk_id=k.id, on_date=d)
  stay_home:
    ask:
      - I won't be in on $d after all. Cancel my desk.
      - Release my desk for $d, please.
    pick:
      b: ref bookings where employee_id = 1 and on_date > $today
      d: date = $b.on_date
    solve: |
      if me.team.anchor_day == one(list_office_days(on_date=d)).weekday and len(list_leave_days(on_date=d)) == 0: decline('anchor_attendance')
      cancel_booking(booking_id=one(list_bookings(employee_id=me.id, on_date=d, status='booked')).id)
  invite:
    ask:
      - Let reception know that $v.name is visiting me on $d at ${h}:00.
      - Invite $v.name in for $d, arriving ${h}:00.
    pick:
      v: ref visitors
      o: ref office_days where on_date > $today
      d: date = $o.on_date
      h: int 9..16
    solve: |
      if len(list_bookings(employee_id=me.id, on_date=d, status='booked')) == 0: decline('host_on_site')
      invite_visitor(visitor_id=v.id, on_date=d, arrival_hour=h)
  client_day:
    ask:
      - $who from $firm, a new visitor, is coming on $d at ${h}:00. Book me the lowest-numbered free desk in my team's neighbourhood, invite them, and hold the smallest room free for that hour that seats $k.
    pick:
      who: text {name}
      firm: text {company}
      o: ref office_days where id between 16 and 20 and on_date not in (select on_date from bookings where employee_id = 1)
      d: date = $o.on_date
      h: int 10..12
      k: int 3..7
    solve: |
      home = one(list_neighbourhoods(team_id=me.team_id))
      book_desk(desk_id=bottom([x for x in free_desks(on_date=d) if x.neighbourhood_id == home.id], 'code').desk_id, on_date=d)
      v = create_visitor(name=who, company=firm)
      invite_visitor(visitor_id=v.id, on_date=d, arrival_hour=h)
      busy = [x.room_id for x in list_room_holds(on_date=d, hour=h)]
      hold_room(room_id=bottom([r for r in list_rooms() if r.seats >= k and r.id not in busy], 'seats').id, on_date=d, hour=h)
  meet_quota:
    ask:
      - Bring my bookings for the week starting $d up to one more than my team's expected office days. Use the earliest days I haven't booked, and the lowest-numbered free Commons desk each time.
    pick:
      o: ref office_days where id = 16
      d: date = $o.on_date
    solve: |
      week = [add_days(d, i) for i in range(5)]
      have = [b.on_date for b in list_bookings(employee_id=me.id, status='booked') if b.on_date in week]
      need = me.team.days_per_week + 1 - len(have)
      assume(need > 0)
      commons = one(list_neighbourhoods(name='Commons'))
      for x in [w for w in week if w not in have][:need]:
        book_desk(desk_id=bottom([k for k in free_desks(on_date=x) if k.neighbourhood_id == commons.id], 'code').desk_id, on_date=x)
  away_days:
    ask:
      - I'm away on $kind from $a to $b inclusive. Record leave for each of those days and cancel any desks I have on them.
      - Put $kind leave on every day from $a through $b, and free up my desks for those dates.
    pick:
      kind: enum holiday|training
      o: ref office_days where id between 16 and 18
      a: date = $o.on_date
      b: date = add_days($a, 2)
    solve: |
      mine = some([x for x in list_bookings(employee_id=me.id, status='booked') if x.on_date >= a and x.on_date <= b])
      for i in range(3):
        create_leave_day(on_date=add_days(a, i), kind=kind)
      for x in mine:
        cancel_booking(booking_id=x.id)
  broken_desk:
    ask:
      - The desk I have on $d has a blocking $what fault. Report it and switch that day's booking to the lowest-numbered free standing desk in the same neighbourhood.
    pick:
      b: ref bookings where employee_id = 1 and on_date > $today
      d: date = $b.on_date
      what: enum monitor|dock|power
    solve: |
      x = one(list_bookings(employee_id=me.id, on_date=d, status='booked'))
      area = x.desk.neighbourhood_id
      k = bottom([k for k in free_desks(on_date=d) if k.standing and k.neighbourhood_id == area], 'code')
      report_fault(desk_id=x.desk_id, problem=what, blocking=True)
      change_desk(booking_id=x.id, desk_id=k.desk_id)
  new_car:
    ask:
      - I've gone electric! My plate is now $plate. For $d get me the lowest-numbered free bay with a charger.
      - Change my number plate to $plate and add parking on $d, in the first free charger bay by number.
    pick:
      b: ref bookings where employee_id = 1 and on_date > $today and id not in (select booking_id from parking_passes)
      d: date = $b.on_date
      plate: "text ^^7# ^^^"
    solve: |
      update_employee(employee_id=me.id, number_plate=plate)
      taken = [p.parking_bay_id for p in list_parking_passes(on_date=d)]
      bay = bottom([p for p in list_parking_bays(charger=True) if p.id not in taken], 'code')
      add_parking(booking_id=one(list_bookings(employee_id=me.id, on_date=d, status='booked')).id, parking_bay_id=bay.id)
  next_overlap:
    ask:
      - What's the first date after today when $e.name and I both have a desk booked?
      - I owe $e.name a coffee. From tomorrow on, when are we next both booked in?
    pick: {e: ref employees where id between 2 and 5}
    answer: date
    solve: |
      mine = [b.on_date for b in list_bookings(employee_id=me.id, status='booked') if b.on_date > today]
      answer(min(some([b.on_date for b in list_bookings(employee_id=e.id, status='booked') if b.on_date in mine])))
  attended_count:
    ask: On how many days from $d onwards have I actually attended the office?
    pick: {d: date -14..-5}
    answer: int
    solve: answer(len([b for b in list_bookings(employee_id=me.id, status='attended') if b.on_date >= d]))
