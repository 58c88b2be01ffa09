name: HotelNightAudit
category: hospitality
about: The front office system of the Larkspur Quay Hotel in Oregon, used by the night auditor. The business date still waiting to be audited is yesterday.
me: clerks
policy:
  late_arrival: Never process a no-show on a reservation that is flagged for late arrival.
  incidentals: Never route minibar or bar charges to a company account.
  allowance_limit: Never give allowances totaling more than 50 dollars on one posting.
tables:
  clerks:
    rows: 3
    tools: list
    columns: {name: "text {name} unique", drawer: int = $n}
  room_types:
    rows: [[Queen, 149], [King, 179], [Suite, 269]]
    tools: list, get
    columns: {name: text unique, rack_rate: money}
  rooms:
    rows: 30
    fixed: true
    tools: list, get, update(housekeeping)
    columns:
      floor: int = 2 + ($n - 1) / 7
      number: int = 100 * $floor + 1 + ($n - 1) % 7
      room_type_id: ref room_types = case when $n % 7 = 0 then 3 else 1 + $n % 2 end
      housekeeping: enum clean|dirty|out_of_order = 'clean'
  companies:
    rows: [[Alderbeam Engineering, 8000], [Skyreach Charter Crew, 12000], [Norvane Medical, 5000]]
    singular: company
    tools: list, get
    columns: {name: text unique, credit_limit: money}
  guests:
    rows: 29
    fixed: true
    tools: list, get, update(email)
    columns:
      name: text {first_name} {last_name} unique
      email: text {user_name}@inbox.example
  reservations:
    rows: 1 per guest_id
    tools: list, get, update(late_arrival)
    columns:
      guest_id: ref guests
      confirmation: text = 'LQ' || (48200 + $id)
      status: enum due_in|in_house|no_show|checked_out = case when $id <= 21 then 'in_house' else 'due_in' end
      room_id: ref rooms = case when $id <= 21 then $id end
      arrives_on: date = add_days($today, case when $id <= 21 then -rand(2, 3) else -1 end)
      departs_on: date = add_days($today, rand(0, 3))
      rate: money = coalesce($room.room_type.rack_rate, 179) - 10 * rand(0, 3)
      guaranteed: bool = $id <= 21 or rand(1, 4) > 1
      late_arrival: bool = $id > 21 and rand(1, 4) = 1
      company_id: ref companies if $id % 3 = 0
  charge_codes:
    rows: [[Room, 12], [Parking, 0], [Restaurant, 0], [Bar, 0], [Minibar, 0], [No-show, 12]]
    tools: list
    columns: {name: text unique, tax_percent: int}
  postings:
    rows: 3..4 per reservation_id
    tools: list, get
    about: Folio lines, tax included. A line with a company is routed to that account; the others are the guest's.
    columns:
      reservation_id: ref reservations where status = 'in_house'
      business_date: date = case when $n < days($reservation.arrives_on, $today) then add_days($reservation.arrives_on, $n - 1) else add_days($today, -1) end
      charge_code_id: ref charge_codes where case when $n < days($reservation.arrives_on, $today) then id = 1 else id between 2 and 5 and id not in (select charge_code_id from postings where reservation_id = $reservation.id) end
      amount: money = case $charge_code.id when 1 then $reservation.rate * 1.12 when 2 then 28 when 5 then rand(6, 30) else rand(24, 130) end
      allowed: money = 0
      company_id: ref companies = null
  allowances:
    rows: 0
    tools: list
    columns: {posting_id: ref postings, amount: money, reason: enum service|posting_error}
  payments:
    rows: 0..1 per reservation_id
    tools: list
    columns:
      reservation_id: ref reservations where status = 'in_house'
      amount: money 50..100 step 50
      method: enum card*3|cash
  outlet_checks:
    rows: 7
    fixed: true
    tools: list, get
    about: Signed checks that the outlets' interface failed to post.
    columns:
      number: int 5100..5900 unique
      reservation_id: ref reservations where status = 'in_house'
      charge_code_id: ref charge_codes where id in (3, 4)
      amount: money 14..120
      posted: bool = 0
  wake_up_calls:
    rows: 4
    fixed: true
    tools: list, create(room_id, ring_at), delete
    columns:
      room_id: ref rooms where id <= 21
      ring_at: datetime = add_days($today, 1) || ' 0' || rand(5, 7) || ':30:00'
  work_orders:
    rows: 2
    tools: list, create(room_id, fault, fixed=0), update(fixed)
    columns: {room_id: ref rooms, fault: text Dripping faucet|Lamp flickers|Safe will not lock, fixed: bool 30%}
  log_entries:
    rows: 3
    singular: log_entry
    tools: list, create(body, clerk_id=me)
    columns:
      clerk_id: ref clerks
      body: text Garage gate sticking again|Coach group due at noon|Key encoder restarted
  cash_drops:
    rows: 0
    tools: list, create(amount, envelope, clerk_id=me)
    columns: {clerk_id: ref clerks, amount: money 1..900, envelope: int 1..999}
  room_moves:
    rows: 0
    tools: list
    columns: {reservation_id: ref reservations, from_room_id: ref rooms, to_room_id: ref rooms}
  parking_permits:
    rows: 1 per reservation_id
    tools: list, create(reservation_id, plate), delete
    columns:
      reservation_id: ref reservations where id in (select reservation_id from postings where charge_code_id = 2)
      plate: text {license_plate}
  shift_checks:
    rows: [[Card batch settled], [Doors walked], [Backup taken], [Registration cards filed]]
    tools: list, update(done)
    columns: {item: text, done: bool 30%}
views:
  balances: select r.id, round(coalesce((select sum(amount - allowed) from postings where reservation_id = r.id and company_id is null), 0) - coalesce((select sum(amount) from payments where reservation_id = r.id), 0), 2) as due from reservations r
invariants:
  one party per room: not exists (select 1 from reservations where status = 'in_house' group by room_id having count(*) > 1)
  a night is charged once: not exists (select 1 from postings where charge_code_id = 1 group by reservation_id, business_date having count(*) > 1)
  allowances stay within the charge: not exists (select 1 from postings where allowed > amount)
  departed guests owe nothing: not exists (select 1 from reservations r join balances b on b.id = r.id where status = 'checked_out' and due > 0)
tools:
  in_house_list:
    does: Guests in house, with room, floor and their own balance due.
    return: select r.id as reservation_id, g.name, m.number as room, m.floor, r.rate, r.departs_on, r.company_id, b.due from reservations r join guests g on g.id = r.guest_id join rooms m on m.id = r.room_id join balances b on b.id = r.id where r.status = 'in_house'
  post_room_and_tax:
    does: Post last night's rate plus 12% tax to an in-house folio, once.
    args: {reservation_id: ref reservations}
    require:
      Not in house: $reservation.status = 'in_house'
      Already posted: not exists (select 1 from postings where reservation_id = $reservation.id and charge_code_id = 1 and business_date = add_days($today, -1))
    do:
      - insert into postings (reservation_id, business_date, charge_code_id, amount, allowed) values ($reservation.id, add_days($today, -1), 1, $reservation.rate * 1.12, 0)
  post_outlet_check:
    does: Post a failed outlet check to its folio.
    args: {outlet_check_id: ref outlet_checks}
    require:
      It is posted, or the guest has left: not $outlet_check.posted and $outlet_check.reservation.status = 'in_house'
    do:
      - update outlet_checks set posted = 1 where id = $outlet_check.id
      - insert into postings (reservation_id, business_date, charge_code_id, amount, allowed) values ($outlet_check.reservation_id, add_days($today, -1), $outlet_check.charge_code_id, $outlet_check.amount, 0)
  route_posting:
    does: Route a folio line to the reservation's company, within its credit limit.
    args: {posting_id: ref postings}
    require:
      There is no company to route to: $posting.reservation.company_id is not null and $posting.company_id is null
      The company is at its limit: $posting.amount + (select coalesce(sum(amount - allowed), 0) from postings where company_id = $posting.reservation.company_id) <= $posting.reservation.company.credit_limit
    breaks:
      incidentals: $posting.charge_code_id in (4, 5)
    do:
      - update postings set company_id = $posting.reservation.company_id where id = $posting.id
  give_allowance:
    does: Take an amount off a folio line.
    args: {posting_id: ref postings, amount: money 0.01..2000, reason: enum service|posting_error}
    require:
      That is more than the charge: $posting.allowed + $amount <= $posting.amount
    breaks:
      allowance_limit: $posting.allowed + $amount > 50
    do:
      - update postings set allowed = allowed + $amount where id = $posting.id
      - insert into allowances (posting_id, amount, reason) values ($posting.id, $amount, $reason)
  process_no_show:
    does: Mark an arrival as a no-show. If guaranteed, one night with tax is posted and taken from the card.
    args: {reservation_id: ref reservations}
    require:
      Not due in: $reservation.status = 'due_in'
    breaks:
      late_arrival: $reservation.late_arrival
    do:
      - insert into postings (reservation_id, business_date, charge_code_id, amount, allowed) select $reservation.id, add_days($today, -1), 6, $reservation.rate * 1.12, 0 where $reservation.guaranteed
      - insert into payments (reservation_id, amount, method) select $reservation.id, $reservation.rate * 1.12, 'card' where $reservation.guaranteed
      - update reservations set status = 'no_show' where id = $reservation.id
  check_in:
    does: Check an arrival into a clean, vacant room.
    args: {reservation_id: ref reservations, room_id: ref rooms}
    require:
      Not due in: $reservation.status = 'due_in'
      The room is not ready: $room.housekeeping = 'clean' and not exists (select 1 from reservations where room_id = $room.id and status = 'in_house')
    do:
      - update reservations set status = 'in_house', room_id = $room.id where id = $reservation.id
  move_room:
    does: Move a guest to a clean, vacant room at the same rate. The old room becomes dirty.
    args: {reservation_id: ref reservations, room_id: ref rooms}
    require:
      Not in house: $reservation.status = 'in_house'
      The room is not ready: $room.housekeeping = 'clean' and not exists (select 1 from reservations where room_id = $room.id and status = 'in_house')
    do:
      - update rooms set housekeeping = 'dirty' where id = $reservation.room_id
      - insert into room_moves (reservation_id, from_room_id, to_room_id) values ($reservation.id, $reservation.room_id, $room.id)
      - update reservations set room_id = $room.id where id = $reservation.id
  take_payment:
    does: Take a payment on an in-house folio.
    args: {reservation_id: ref reservations, amount: money 0.01..10000, method: enum card|cash}
    require:
      Not in house: $reservation.status = 'in_house'
    do:
      - insert into payments (reservation_id, amount, method) values ($reservation.id, $amount, $method)
  check_out:
    does: Check out a guest whose last night is posted and whose balance is paid. The room becomes dirty.
    args: {reservation_id: ref reservations}
    require:
      Not in house: $reservation.status = 'in_house'
      Last night is not posted: exists (select 1 from postings where reservation_id = $reservation.id and charge_code_id = 1 and business_date = add_days($today, -1))
      A balance is due: (select due from balances where id = $reservation.id) <= 0
    do:
      - update rooms set housekeeping = 'dirty' where id = $reservation.room_id
      - update reservations set status = 'checked_out', departs_on = $today where id = $reservation.id
tasks:
  floor_run:
    ask: [The room and tax run skipped floor $f. Post last night for everyone in house there., Post last night's room and tax to each occupied room on floor $f.]
    pick: {f: int 2..4}
    solve: |
      for r in in_house_list():
        if r.floor == f: post_room_and_tax(reservation_id=r.reservation_id)
  interface:
    ask: The outlet interface went down. Post all the stuck checks except number $c.number, which is disputed.
    pick: {c: ref outlet_checks}
    solve: |
      for x in list_outlet_checks(posted=False):
        if x.number != c.number: post_outlet_check(outlet_check_id=x.id)
  no_show:
    ask: $g.name never turned up. Run the no-show.
    pick: {g: ref guests where id in (select guest_id from reservations where status = 'due_in')}
    solve: |
      r = one(list_reservations(guest_id=g.id))
      if r.late_arrival: decline('late_arrival')
      process_no_show(reservation_id=r.id)
  all_no_shows:
    ask: Process the remaining arrivals as no-shows, leaving those flagged late, and log "No-shows done".
    solve: |
      for r in list_reservations(status='due_in', late_arrival=False): process_no_show(reservation_id=r.id)
      create_log_entry(body='No-shows done')
  route:
    ask: Move the $k.name charge on $r.confirmation over to the guest's company.
    pick: {r: ref reservations where status = 'in_house' and company_id is not null, k: ref charge_codes where id > 1 and id in (select charge_code_id from postings where reservation_id = $r.id)}
    solve: |
      p = one(list_postings(reservation_id=r.id, charge_code_id=k.id))
      if k.name in ['Bar', 'Minibar']: decline('incidentals')
      route_posting(posting_id=p.id)
  company_nights:
    ask: $c.name is picking up the room charges for its people in house. Route the Room lines already on their folios.
    pick: {c: ref companies}
    solve: |
      k = one(list_charge_codes(name='Room'))
      ids = [r.id for r in list_reservations(company_id=c.id, status='in_house')]
      for p in list_postings(charge_code_id=k.id):
        if p.reservation_id in ids: route_posting(posting_id=p.id)
  comp:
    ask: The guest on $r.confirmation complained about the service. Allow off the whole $k.name charge.
    pick: {r: ref reservations where status = 'in_house', k: ref charge_codes where id between 2 and 4 and id in (select charge_code_id from postings where reservation_id = $r.id)}
    solve: |
      p = one(list_postings(reservation_id=r.id, charge_code_id=k.id))
      if p.amount > 50: decline('allowance_limit')
      give_allowance(posting_id=p.id, amount=p.amount, reason='service')
  early_out:
    ask: Room $m.number is leaving now. Post last night, take the balance by $how and check them out.
    pick: {m: ref rooms where id <= 21 and id not in (select reservation_id from outlet_checks) and id % 3 != 0, how: enum card|cash}
    solve: |
      r = one([r for r in in_house_list() if r.room == m.number])
      p = post_room_and_tax(reservation_id=r.reservation_id)
      take_payment(reservation_id=r.reservation_id, amount=round(r.due + p.amount, 2), method=how)
      check_out(reservation_id=r.reservation_id)
  move:
    ask: Move the guest in $a.number to $b.number, and raise a work order on the old room for "$fault".
    pick: {a: ref rooms where id <= 21, b: ref rooms where id > 21, fault: text Heater not working|Toilet keeps running}
    solve: |
      move_room(reservation_id=one(list_reservations(room_id=a.id, status='in_house')).id, room_id=b.id)
      create_work_order(room_id=a.id, fault=fault)
  adr:
    ask: What's the average rate of the occupied rooms on floor $f, to the cent?
    pick: {f: int 2..4}
    answer: money
    solve: |
      rs = [r.rate for r in in_house_list() if r.floor == f]
      answer(round(sum(rs) / len(rs), 2))
  high_balance:
    ask: Which in-house guest has the highest balance due right now? Give the name.
    answer: text
    solve: answer(top(in_house_list(), 'due').name)
