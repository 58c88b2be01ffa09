name: CoworkingMembership
category: productivity
about: The members' app of a Toronto coworking space, used by a freelancer who books rooms with credits, rents lockers and visits partner spaces.
me: members
today: 01-10..11-25
policy:
  fire_code: Never book a room, or change a booking, for more people than the room seats.
  partner_fair_use: Never book a partner visit that would give the member more than 3 visits to that partner.
tables:
  plans:
    rows: [[Flex desk, 320, 4], [Dedicated desk, 540, 3]]
    tools: list
    columns: {name: text unique, monthly: money, credit_price: money -- dollars per extra credit}
  members:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      plan_id: ref plans
      phone: "text 416-555-####"
      credits: int 8..24
  rooms:
    rows: [[Nook, 2, 1, 0], [Junction, 4, 2, 0], [Annex, 6, 3, 1], [Leslie, 8, 4, 0], [Boardroom, 14, 6, 1]]
    tools: list, get
    columns: {name: text unique, seats: int, hourly_credits: int, screen: bool}
  bookings:
    rows: 9..11 per member_id
    owner: member_id
    unique: member_id, booked_for where status = 'booked'
    about: A member holds one room booking a day.
    tools: list, get
    columns:
      member_id: ref members
      booked_for: date = date($today, 'weekday 1', '+' || (7 * (($n - 1) / 3) + ($n - 1) % 3 + 1) || ' days')
      room_id: ref rooms
      start_hour: int = 6 + 3 * $member_id
      hours: int 1..3
      people: int = rand(2, $room.seats)
      credits: int = $hours * $room.hourly_credits
      status: enum booked|cancelled*0
  guests:
    rows: 1..2 per booking_id
    owner: booking_id
    unique: booking_id, name
    tools: list, create(booking_id, name), delete
    columns:
      booking_id: ref bookings where people > 3
      name: text {name}
  lockers:
    rows: 12
    fixed: true
    tools: list
    columns:
      number: text = 'L' || (10 + $n)
      floor: int = 2 + ($n % 2)
      size: enum small|tall = case when $n > 6 then 'tall' else 'small' end
      monthly: money = 12 + 2 * $n
      taken: bool = 0
  rentals:
    rows: 1 per member_id
    owner: member_id
    unique: locker_id
    tools: list
    columns: {member_id: ref members, locker_id: ref lockers, paid_until: date 4..45}
  partners:
    rows: [[Atelier Chabanel, Montreal, 4], [Le Perchoir, Montreal, 6], [Lockside Works, Ottawa, 3], [Saltbox Studio, Halifax, 5]]
    tools: list
    columns: {name: text unique, city: text, day_credits: int}
  visits:
    rows: 7..8 per member_id
    owner: member_id
    unique: member_id, visit_on
    about: This season's days at partner spaces.
    tools: list
    columns:
      member_id: ref members
      partner_id: ref partners where (select count(*) from visits where member_id = $member_id and partner_id = partners.id) < 3
      visit_on: date = date($today, 'weekday 5', (7 * ($n - 4)) || ' days')
      credits: int = $partner.day_credits
  charges:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      item: enum membership|credits*0|locker*0
      amount: money = $member.plan.monthly
setup:
  - update lockers set taken = id in (select locker_id from rentals)
invariants:
  credits are never negative: not exists (select 1 from members where credits < 0)
  rooms are not double-booked: not exists (select 1 from bookings a join bookings b on a.id < b.id and a.room_id = b.room_id and a.booked_for = b.booked_for where a.status = 'booked' and b.status = 'booked' and a.start_hour < b.start_hour + b.hours and b.start_hour < a.start_hour + a.hours)
  a taken locker has a rental: not exists (select 1 from lockers where taken != (id in (select locker_id from rentals)))
tools:
  free_rooms:
    does: Rooms free for a period.
    args: {booked_for: date, start_hour: int 8..19, hours: int 1..8}
    return: select * from rooms r where not exists (select 1 from bookings where room_id = r.id and status = 'booked' and booked_for = $booked_for and start_hour < $start_hour + $hours and $start_hour < start_hour + hours)
  book_room:
    does: Book a room for its hourly credits.
    args: {room_id: ref rooms, booked_for: date, start_hour: int 8..19, hours: int 1..8, people: int 1..30}
    let: {cost: $hours * $room.hourly_credits}
    require:
      That date has passed: $booked_for >= $today
      You need $cost credits: $me.credits >= $cost
      The room is taken: not exists (select 1 from bookings where room_id = $room_id and status = 'booked' and booked_for = $booked_for and start_hour < $start_hour + $hours and $start_hour < start_hour + hours)
    breaks:
      fire_code: $people > $room.seats
    do:
      - update members set credits = credits - $cost where id = $me.id
      - insert into bookings (member_id, booked_for, room_id, start_hour, hours, people, credits, status) values ($me.id, $booked_for, $room_id, $start_hour, $hours, $people, $cost, 'booked')
  change_headcount:
    does: Change how many people a booking is for.
    args: {booking_id: ref bookings, people: int 1..30}
    require:
      It is cancelled: $booking.status = 'booked'
    breaks:
      fire_code: $people > $booking.room.seats
    do:
      - update bookings set people = $people where id = $booking_id
  cancel_booking:
    does: Cancel a booking. All credits come back 3 or more days ahead, otherwise half, rounded down.
    args: {booking_id: ref bookings}
    require:
      It is cancelled: $booking.status = 'booked'
    do:
      - update members set credits = credits + case when days($today, $booking.booked_for) >= 3 then $booking.credits else $booking.credits / 2 end where id = $me.id
      - update bookings set status = 'cancelled' where id = $booking_id
  buy_credits:
    does: Buy credits at your plan's credit price.
    args: {quantity: int 1..100}
    do:
      - insert into charges (member_id, item, amount) values ($me.id, 'credits', $quantity * $me.plan.credit_price)
      - update members set credits = credits + $quantity where id = $me.id
  rent_locker:
    does: Rent a free locker from today, paid in advance.
    args: {locker_id: ref lockers, months: int 1..12}
    require:
      It is taken: not $locker.taken
    do:
      - update lockers set taken = 1 where id = $locker_id
      - insert into charges (member_id, item, amount) values ($me.id, 'locker', $months * $locker.monthly)
      - insert into rentals (member_id, locker_id, paid_until) values ($me.id, $locker_id, date($today, '+' || $months || ' months'))
  extend_rental:
    does: Pay for more months on a locker.
    args: {rental_id: ref rentals, months: int 1..12}
    do:
      - insert into charges (member_id, item, amount) values ($me.id, 'locker', $months * $rental.locker.monthly)
      - update rentals set paid_until = date(paid_until, '+' || $months || ' months') where id = $rental_id
  give_up_locker:
    does: End a rental now, without refund.
    args: {rental_id: ref rentals}
    do:
      - update lockers set taken = 0 where id = $rental.locker_id
      - delete from rentals where id = $rental_id
  book_visit:
    does: Book a day at a partner space for its day credits.
    args: {partner_id: ref partners, visit_on: date}
    require:
      That date has passed: $visit_on >= $today
      Not enough credits: $me.credits >= $partner.day_credits
    breaks:
      partner_fair_use: (select count(*) from visits where member_id = $me.id and partner_id = $partner_id) >= 3
    do:
      - update members set credits = credits - $partner.day_credits where id = $me.id
      - insert into visits (member_id, partner_id, visit_on, credits) values ($me.id, $partner_id, $visit_on, $partner.day_credits)
  cancel_visit:
    does: Cancel a partner visit after today and get its credits back.
    args: {visit_id: ref visits}
    require:
      It is too late: $visit.visit_on > $today
    do:
      - update members set credits = credits + $visit.credits where id = $me.id
      - delete from visits where id = $visit_id
tasks:
  pitch:
    ask: I'm pitching on $d from $h:00 for $k hours, $n of us in all. Book the cheapest free room with a screen that fits, buying just the credits I'm short, and put $g on the guest list.
    pick: {d: "date = date($today, 'weekday 1', '+' || (7 * rand(1, 4)) || ' days')", h: int 9..14, k: int 2..4, n: int 3..11, g: "text {name}"}
    solve: |
      r = bottom([r for r in free_rooms(booked_for=d, start_hour=h, hours=k) if r.screen and r.seats >= n], 'hourly_credits')
      short = k * r.hourly_credits - me.credits
      if short > 0: buy_credits(quantity=short)
      b = book_room(room_id=r.id, booked_for=d, start_hour=h, hours=k, people=n)
      create_guest(booking_id=b.id, name=g)
  named_room:
    ask: ["Grab $r.name for an hour at $h:00 on $d, for $n people.", "Book $n of us into $r.name on $d, one hour from $h:00."]
    pick: {r: ref rooms where seats < 10, n: "int = max(2, $r.seats + rand(-2, 2))", h: int 9..16, d: "date = date($today, 'weekday 1', '+' || (7 * rand(1, 4)) || ' days')"}
    solve: |
      if n > r.seats: decline('fire_code')
      book_room(room_id=r.id, booked_for=d, start_hour=h, hours=1, people=n)
  more_people:
    ask: Two more people are joining my meeting on $b.booked_for. Update the booking, same room.
    pick: {b: ref bookings where status = 'booked'}
    solve: |
      if b.people + 2 > b.room.seats: decline('fire_code')
      change_headcount(booking_id=b.id, people=b.people + 2)
  away:
    ask: ["I've landed an on-site contract. Cancel all my room bookings from $d onward.", "Clear every room I've booked on or after $d; I'll be away."]
    pick: {d: date 3..8}
    solve: |
      for b in list_bookings(status='booked'):
        if b.booked_for >= d: cancel_booking(booking_id=b.id)
  staying_home:
    ask: Money's tight. Cancel all my partner visits after today, and every room booking that cost $n credits or more.
    pick: {n: int 4..6}
    solve: |
      for v in list_visits():
        if v.visit_on > today: cancel_visit(visit_id=v.id)
      for b in list_bookings(status='booked'):
        if b.credits >= n: cancel_booking(booking_id=b.id)
  partner_day:
    ask: I'll be in $p.city on $d. Get me a day at $p.name.
    pick: {p: ref partners, d: "date = date($today, 'weekday 1', '+' || (7 * rand(1, 5)) || ' days')"}
    solve: |
      if len(list_visits(partner_id=p.id)) >= 3: decline('partner_fair_use')
      book_visit(partner_id=p.id, visit_on=d)
  bigger_locker:
    ask: Give up locker $r.locker.number and rent me the cheapest other tall one that's free on floor $f, for $m months.
    pick: {r: ref rentals, f: int 2..3, m: int 2..6}
    solve: |
      k = bottom(list_lockers(size='tall', floor=f, taken=False), 'monthly')
      give_up_locker(rental_id=r.id)
      rent_locker(locker_id=k.id, months=m)
  keep_locker:
    ask: Extend locker $r.locker.number by as many whole months as $$x will cover.
    pick: {r: ref rentals, x: int 80..150 step 10}
    solve: extend_rental(rental_id=r.id, months=floor(x / r.locker.monthly))
  committed:
    ask: How many credits are tied up in my live bookings of $r.name?
    pick: {r: ref rooms}
    answer: int
    solve: answer(sum(b.credits for b in some(list_bookings(room_id=r.id, status='booked'))))
  top_up_cost:
    ask: What would it cost me to bring my balance up to $n credits?
    pick: {n: int 40..70 step 5}
    answer: money
    solve: |
      assume(n > me.credits)
      answer((n - me.credits) * me.plan.credit_price)
