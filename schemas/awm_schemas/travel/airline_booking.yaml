name: AirlineBooking
category: travel
about: The manage-my-trip site of a small airline that flies 20-seat jets, used by a passenger who books for themselves and their companions.
me: passengers
policy:
  exit_row_age: Never seat a traveler under 15 in an exit row.
  passport_validity: Never put a traveler on an international flight if their passport expires 180 days or less after its departure date.

tables:
  passengers:
    rows: 2
    owner: id
    tools: get, update(email, phone)
    columns:
      name: text {name} unique
      email: text {email} unique
      phone: "text 555-01##"
      tier: enum member*3|silver|gold
      miles: int 20000..90000 step 500
      credit: money 0..150 step 5 -- travel credit
  travelers:
    rows: 4 per passenger_id
    owner: passenger_id
    unique: passenger_id, name
    tools: list, get, create(name, age, passport_expires_on), update(passport_expires_on)
    create:
      require:
        A ticketed traveler is 2 to 120 years old: $age between 2 and 120
    columns:
      passenger_id: ref passengers
      name: text {name}
      age: int = case when $n < 3 then rand(34, 56) when $n = 3 then rand(15, 23) else rand(6, 14) end
      passport_expires_on: date = add_days($today, iif($n > 1 and rand(1, 5) < 3, rand(45, 170), rand(300, 1800)))
  cards:
    rows: 2..3 per passenger_id
    owner: passenger_id
    tools: list, create(last4, expires_on)
    create:
      require:
        last4 must be four digits: $last4 glob '[0-9][0-9][0-9][0-9]'
        That card has expired: $expires_on >= $today
    columns:
      passenger_id: ref passengers
      last4: "text ####"
      expires_on: date = date($today, 'start of month', iif($n < 3, rand(2, 40), -rand(0, 6)) || ' months', '-1 day')
  airports:
    rows: [[ORD, Chicago, US], [DEN, Denver, US], [BOS, Boston, US], [YYZ, Toronto, CA], [MEX, Mexico City, MX]]
    tools: list, get
    columns: {code: text unique, city: text unique, country: text}
  routes:
    rows: [[1, 2, 890], [2, 1, 890], [1, 3, 865], [3, 1, 865], [1, 4, 435], [4, 1, 435], [1, 5, 1690], [5, 1, 1690]]
    tools: list, get
    columns:
      origin_id: ref airports
      destination_id: ref airports
      distance_miles: int
      international: bool = $origin.country != $destination.country
  fares:
    rows: [[Basic, 0.8, 0, 0, 0, 0], [Main, 1.0, 1, 75, 0, 0], [Flex, 1.5, 1, 0, 1, 1]]
    tools: list, get
    columns: {name: text unique, multiplier: real, changeable: bool, change_fee: money, refundable: bool, free_bags: int}
  flights:
    rows: 40
    tools: list, get
    columns:
      number: "text QZ1### unique"
      route_id: ref routes = 1 + ($n - 1) % 8
      departs_at: datetime = datetime(add_days($today, 1 + 4 * (($n - 1) / 8 % 5) + rand(0, 2)), '+' || (5 * rand(78, 228)) || ' minutes')
      base_price: money = 90 + $route.distance_miles / 10 + 3 * rand(0, 50)
      agency_seats: int 1..8 hidden
      seats_left: int = 16 - $agency_seats -- economy seats for sale
      status: enum scheduled|cancelled = iif($route.destination_id = 1 and days($today, $departs_at) between 13 and 16 and rand(1, 5) < 4, 'cancelled', 'scheduled')
  seats:
    rows:
      - [1A, window, left, first, 0, 0]
      - [1B, aisle, left, first, 0, 0]
      - [1C, aisle, right, first, 0, 0]
      - [1D, window, right, first, 0, 0]
      - [2A, window, left, economy, 0, 29]
      - [2B, aisle, left, economy, 0, 32]
      - [2C, aisle, right, economy, 0, 32]
      - [2D, window, right, economy, 0, 29]
      - [3A, window, left, economy, 1, 45]
      - [3B, aisle, left, economy, 1, 49]
      - [3C, aisle, right, economy, 1, 49]
      - [3D, window, right, economy, 1, 45]
      - [4A, window, left, economy, 0, 12]
      - [4B, aisle, left, economy, 0, 14]
      - [4C, aisle, right, economy, 0, 14]
      - [4D, window, right, economy, 0, 12]
      - [5A, window, left, economy, 0, 0]
      - [5B, aisle, left, economy, 0, 0]
      - [5C, aisle, right, economy, 0, 0]
      - [5D, window, right, economy, 0, 0]
    tools: list
    columns: {label: text unique, position: enum window|aisle, side: enum left|right, cabin: enum economy|first, exit_row: bool, fee: money}
  tickets:
    rows: 4 per traveler_id
    owner: traveler_id
    unique: ["flight_id, seat_id", "traveler_id, flight_id where status != 'cancelled'"]
    tools: list, get, update(meal)
    update:
      require:
        The ticket is cancelled: $ticket.status != 'cancelled'
    columns:
      traveler_id: ref travelers
      flight_id: >-
        ref flights where (days($today, departs_at) - 1) / 4 = $n - 1
        and route_id in (select id from routes
          where origin_id = coalesce((select destination_id from itineraries where traveler_id = $traveler_id order by id desc limit 1), 1)
          and (not international or days($today, $traveler.passport_expires_on) > 200))
        and ($traveler_id in (select id from account_holders) or id in (select flight_id from itineraries where passenger_id = $traveler.passenger_id))
      fare_id: ref fares
      cabin: enum economy|first*0
      status: enum confirmed|checked_in|cancelled = iif($traveler_id not in (select id from account_holders) and rand(1, 12) = 1, 'cancelled', 'confirmed')
      seat_id: ref seats where cabin = 'economy' and not exit_row and id not in (select seat_id from taken_seats where flight_id = $flight_id) optional if $status = 'confirmed'
      price: money = $flight.base_price * $fare.multiplier
      meal: enum standard*8|vegetarian|kosher|gluten_free
  bags:
    rows: 0..1 per ticket_id
    owner: ticket_id
    tools: list
    columns:
      ticket_id: ref tickets where status = 'confirmed'
      kg: int 9..26
      fee: money = iif($ticket.fare.free_bags > 0, 0, 35) + iif($kg > 23, 100, 0)
  payments:
    rows: 1 per ticket_id
    owner: ticket_id
    tools: list
    columns:
      ticket_id: ref tickets
      card_id: ref cards where passenger_id = $ticket.traveler.passenger_id and expires_on >= $today
      kind: enum fare|change*0|seat*0|bag*0|refund*0
      amount: money = $ticket.price
  assistance_requests:
    rows: 3
    fixed: true
    owner: ticket_id
    unique: ticket_id, kind
    tools: list, create(ticket_id, kind, details), delete
    create:
      require:
        The ticket is cancelled: $ticket.status != 'cancelled'
    columns:
      ticket_id: ref tickets where status = 'confirmed'
      kind: enum wheelchair|visual|hearing|service_animal
      details: note Meet at the check-in desk|Would like to board early optional

views:
  account_holders: select min(id) id from travelers group by passenger_id
  itineraries: select t.id, t.traveler_id, t.flight_id, p.passenger_id, r.destination_id from tickets t join travelers p on p.id = t.traveler_id join flights f on f.id = t.flight_id join routes r on r.id = f.route_id
  taken_seats: select flight_id, seat_id from tickets where seat_id is not null union all select f.id, s.id from flights f join seats s on s.cabin = 'economy' and (7 * s.id + 3 * f.id) % 16 < f.agency_seats
  unsold: select f.id, 16 - f.agency_seats - (select count(*) from tickets where flight_id = f.id and cabin = 'economy' and status != 'cancelled') seats from flights f

setup:
  - update travelers set name = name || ' Jr.' where name = (select name from passengers where id = passenger_id)
  - update travelers set name = (select name from passengers where id = passenger_id) where id in (select id from account_holders)
  - update flights set seats_left = (select seats from unsold where id = flights.id)
  - insert into payments (ticket_id, card_id, kind, amount) select t.id, p.card_id, 'seat', s.fee from tickets t join seats s on s.id = t.seat_id join payments p on p.ticket_id = t.id and p.kind = 'fare' join cards c on c.id = p.card_id join passengers u on u.id = c.passenger_id where s.fee > 0 and u.tier != 'gold' order by t.id
  - insert into payments (ticket_id, card_id, kind, amount) select b.ticket_id, p.card_id, 'bag', b.fee from bags b join payments p on p.ticket_id = b.ticket_id and p.kind = 'fare' where b.fee > 0 order by b.id
  - insert into payments (ticket_id, card_id, kind, amount) select t.id, p.card_id, 'refund', -t.price from tickets t join fares f on f.id = t.fare_id join payments p on p.ticket_id = t.id and p.kind = 'fare' where t.status = 'cancelled' and f.refundable order by t.id

invariants:
  no seat is sold twice: not exists (select 1 from taken_seats group by flight_id, seat_id having count(*) > 1)
  seats left agree with seats sold, and no flight is oversold: not exists (select 1 from flights f join unsold u using (id) where f.seats_left != u.seats or f.seats_left < 0)
  a seat is in its ticket's cabin: not exists (select 1 from tickets t join seats s on s.id = t.seat_id where s.cabin != t.cabin or t.status = 'cancelled')
  miles and credit are never negative: not exists (select 1 from passengers where miles < 0 or credit < 0)

tools:
  search_flights:
    does: Scheduled flights with seats left between two airports. A ticket costs the base price times the fare's multiplier.
    args: {origin: enum ORD|DEN|BOS|YYZ|MEX, destination: enum ORD|DEN|BOS|YYZ|MEX}
    return: select f.id, f.number, f.departs_at, f.base_price, f.seats_left, r.international from flights f join routes r on r.id = f.route_id join airports a on a.id = r.origin_id join airports b on b.id = r.destination_id where a.code = $origin and b.code = $destination and f.status = 'scheduled' and f.seats_left > 0 order by f.departs_at, f.id
  open_seats:
    does: Seats that nobody has chosen yet on a flight.
    args: {flight_id: ref flights}
    return: select * from seats where id not in (select seat_id from taken_seats where flight_id = $flight.id) order by id
  book_ticket:
    does: Buy an economy ticket for one traveler. Travel credit is spent first and the card pays the rest.
    args: {traveler_id: ref travelers, flight_id: ref flights, fare_id: ref fares, card_id: ref cards}
    let:
      price: round($flight.base_price * $fare.multiplier, 2)
      used: min($me.credit, $price)
    require:
      The flight is cancelled or sold out: $flight.status = 'scheduled' and $flight.seats_left > 0
      The card has expired: $card.expires_on >= $today
      $traveler.name is on this flight already: not exists (select 1 from tickets where traveler_id = $traveler.id and flight_id = $flight.id and status != 'cancelled')
    breaks:
      passport_validity: $flight.route.international and days($flight.departs_at, $traveler.passport_expires_on) <= 180
    do:
      - update flights set seats_left = seats_left - 1 where id = $flight.id
      - update passengers set credit = credit - $used where id = $me.id
      - insert into tickets (traveler_id, flight_id, fare_id, cabin, price, meal, status) values ($traveler.id, $flight.id, $fare.id, 'economy', $price, 'standard', 'confirmed')
      - insert into payments (ticket_id, card_id, kind, amount) values ($new, $card.id, 'fare', $price - $used)
    return: select * from tickets where traveler_id = $traveler.id and flight_id = $flight.id and status = 'confirmed'
  change_flight:
    does: Move a confirmed ticket to economy on another flight of its route, losing the seat. Costs the change fee plus any fare rise; free on any fare if the airline cancelled.
    args: {ticket_id: ref tickets, flight_id: ref flights, card_id: ref cards optional}
    let:
      disrupted: $ticket.flight.status = 'cancelled'
      rise: iif($disrupted, 0, max(round($flight.base_price * $ticket.fare.multiplier - $ticket.price, 2), 0))
      due: iif($disrupted, 0, $rise + $ticket.fare.change_fee)
    require:
      The ticket is $ticket.status: $ticket.status = 'confirmed'
      Basic fares cannot be changed: $disrupted or $ticket.fare.changeable
      Choose another flight on the same route: $flight.route_id = $ticket.flight.route_id and $flight.id != $ticket.flight_id
      The flight is cancelled or sold out: $flight.status = 'scheduled' and $flight.seats_left > 0
      A valid card is needed for $due: $due = 0 or $card.expires_on >= $today
    breaks:
      passport_validity: $flight.route.international and days($flight.departs_at, $ticket.traveler.passport_expires_on) <= 180
    do:
      - update flights set seats_left = seats_left - 1 where id = $flight.id
      - update flights set seats_left = seats_left + 1 where id = $ticket.flight_id and $ticket.cabin = 'economy'
      - insert into payments (ticket_id, card_id, kind, amount) select $ticket.id, $card_id, 'change', $due where $due > 0
      - update tickets set flight_id = $flight.id, cabin = 'economy', seat_id = null, price = price + $rise where id = $ticket.id
  cancel_ticket:
    does: Cancel a ticket. Its price is refunded in full on Flex, or on any fare if the airline cancelled the flight. Otherwise Main becomes travel credit less the change fee, and Basic is forfeited. Seat and bag fees are kept.
    args: {ticket_id: ref tickets}
    let:
      refund: $ticket.fare.refundable or $ticket.flight.status = 'cancelled'
      back: iif(not $refund and $ticket.fare.changeable, max($ticket.price - $ticket.fare.change_fee, 0), 0)
    require:
      The ticket is cancelled already: $ticket.status != 'cancelled'
    do:
      - update flights set seats_left = seats_left + 1 where id = $ticket.flight_id and $ticket.cabin = 'economy'
      - update passengers set credit = credit + $back where id = $me.id
      - insert into payments (ticket_id, card_id, kind, amount) select ticket_id, card_id, 'refund', -$ticket.price from payments where ticket_id = $ticket.id and kind = 'fare' and $refund
      - update tickets set status = 'cancelled', seat_id = null where id = $ticket.id
  choose_seat:
    does: Take an open seat in the ticket's cabin, giving up any other. Gold members' parties pay no seat fee.
    args: {ticket_id: ref tickets, seat_id: ref seats, card_id: ref cards optional}
    let: {due: "iif($me.tier = 'gold', 0, $seat.fee)"}
    require:
      The ticket or its flight is cancelled: $ticket.status != 'cancelled' and $ticket.flight.status = 'scheduled'
      Seat $seat.label is in another cabin: $seat.cabin = $ticket.cabin
      Seat $seat.label is taken: not exists (select 1 from taken_seats where flight_id = $ticket.flight_id and seat_id = $seat.id)
      A valid card is needed for $due: $due = 0 or $card.expires_on >= $today
    breaks:
      exit_row_age: $seat.exit_row and $ticket.traveler.age < 15
    do:
      - insert into payments (ticket_id, card_id, kind, amount) select $ticket.id, $card_id, 'seat', $due where $due > 0
      - update tickets set seat_id = $seat.id where id = $ticket.id
  add_bag:
    does: Check a bag, three at most. A ticket's first bag costs 35, or nothing if the fare includes it, and later ones 50. Over 23 kg adds 100.
    args: {ticket_id: ref tickets, kg: int 1..32, card_id: ref cards optional}
    let:
      had: (select count(*) from bags where ticket_id = $ticket.id)
      due: iif($had < $ticket.fare.free_bags, 0, iif($had = 0, 35, 50)) + iif($kg > 23, 100, 0)
    require:
      The ticket or its flight is cancelled: $ticket.status != 'cancelled' and $ticket.flight.status = 'scheduled'
      Three bags is the limit: $had < 3
      A valid card is needed for $due: $due = 0 or $card.expires_on >= $today
    do:
      - insert into payments (ticket_id, card_id, kind, amount) select $ticket.id, $card_id, 'bag', $due where $due > 0
      - insert into bags (ticket_id, kg, fee) values ($ticket.id, $kg, $due)
  upgrade_with_miles:
    does: Move a confirmed Main or Flex ticket to first class for 15000 miles, or 25000 on international routes. The old seat is released.
    args: {ticket_id: ref tickets}
    let: {cost: "iif($ticket.flight.route.international, 25000, 15000)"}
    require:
      Only a confirmed economy ticket on a scheduled flight can be upgraded: $ticket.status = 'confirmed' and $ticket.cabin = 'economy' and $ticket.flight.status = 'scheduled'
      Basic fares cannot be upgraded: $ticket.fare.changeable
      First class is full: (select count(*) from tickets where flight_id = $ticket.flight_id and cabin = 'first' and status != 'cancelled') < 4
      You need $cost miles: $me.miles >= $cost
    do:
      - update passengers set miles = miles - $cost where id = $me.id
      - update flights set seats_left = seats_left + 1 where id = $ticket.flight_id
      - update tickets set cabin = 'first', seat_id = null where id = $ticket.id
  check_in:
    does: Check in confirmed tickets that have a seat, from three calendar days before departure.
    args: {ticket_ids: list ref tickets}
    require:
      Only confirmed tickets can be checked in: not exists (select 1 from tickets where id in $ticket_ids and status != 'confirmed')
      Check-in is not open for one of the flights: not exists (select 1 from tickets t join flights f on f.id = t.flight_id where t.id in $ticket_ids and (f.status = 'cancelled' or days($today, f.departs_at) > 3))
      Choose a seat on each ticket first: not exists (select 1 from tickets where id in $ticket_ids and seat_id is null)
    do:
      - update tickets set status = 'checked_in' where id in $ticket_ids
    return: select * from tickets where id in $ticket_ids order by id

tasks:
  book_cheapest:
    ask:
      - Book $p.name on the cheapest available flight from $r.origin.code to $r.destination.code, $f.name fare, with my card ending $c.last4.
      - $p.name needs a new one-way ticket, $r.origin.code to $r.destination.code, in $f.name. Any day will do, so take the lowest price. Card ending $c.last4.
    pick: {p: ref travelers where name != $me.name and age >= 15, r: ref routes, f: ref fares, c: ref cards where expires_on >= $today}
    solve: |
      found = search_flights(origin=r.origin.code, destination=r.destination.code)
      flight = bottom(found, 'base_price')
      if flight.international and days(flight.departs_at, p.passport_expires_on) <= 180:
        assume(all(days(x.departs_at, p.passport_expires_on) <= 180 for x in found))
        decline('passport_validity')
      book_ticket(traveler_id=p.id, flight_id=flight.id, fare_id=f.id, card_id=c.id)
  add_companion:
    ask:
      - Add "$who", age $age, passport valid until $expiry, as a traveler and book them on flight $t.flight.number in the same fare as $t.traveler.name has on it. Use the card ending $c.last4.
      - My friend "$who" ($age, passport expires $expiry) is joining $t.traveler.name on $t.flight.number. Save their details and buy them the same fare type for that flight, on the card ending $c.last4.
    pick:
      who: text {name}
      age: int 18..70
      expiry: date 400..3000
      t: ref tickets where status = 'confirmed' and flight_id in (select id from flights where status = 'scheduled') and traveler_id in (select id from travelers where name != $me.name)
      c: ref cards where expires_on >= $today
    solve: |
      fare = t.fare_id
      p = create_traveler(name=who, age=age, passport_expires_on=expiry)
      book_ticket(traveler_id=p.id, flight_id=t.flight_id, fare_id=fare, card_id=c.id)
  exit_row:
    ask:
      - Put $t.traveler.name in an exit row $pos seat on flight $t.flight.number, on the left if both are free. Any fee goes on the card ending $c.last4.
      - $t.traveler.name wants legroom on $t.flight.number. Get an exit row $pos seat, left side unless it's gone, otherwise right. Card ending $c.last4 if it costs anything.
    pick:
      t: ref tickets where status = 'confirmed' and flight_id in (select id from flights where status = 'scheduled') and traveler_id in (select id from travelers where name != $me.name)
      pos: enum window|aisle
      c: ref cards where expires_on >= $today
    solve: |
      if t.traveler.age < 15: decline('exit_row_age')
      free = some([s for s in open_seats(flight_id=t.flight_id) if s.exit_row and s.position == pos])
      choose_seat(ticket_id=t.id, seat_id=top(free, lambda s: int(s.side == 'left')).id, card_id=c.id)
  rebook_disrupted:
    ask:
      - For each confirmed ticket in my account on a flight you cancelled, move it to the next scheduled flight after it on that route.
      - I hear you've cancelled a flight on us. Everyone in my party who's still confirmed on it should be switched to the first later departure that's running on the same route.
    solve: |
      held = list_tickets(status='confirmed')
      for old in list_flights(status='cancelled'):
        hit = [t for t in held if t.flight_id == old.id]
        if hit:
          later = bottom([f for f in list_flights(route_id=old.route_id, status='scheduled') if f.departs_at > old.departs_at], 'departs_at')
          for t in hit: change_flight(ticket_id=t.id, flight_id=later.id)
  cancel_refundable:
    ask:
      - $p.name can't travel. Cancel their tickets whose price would be refunded in full, and leave the others.
      - Please cancel whichever of $p.name's tickets get us the whole ticket price back. Don't touch the rest yet.
    pick: {p: ref travelers where name != $me.name}
    solve: |
      flexible = [f.id for f in list_fares(refundable=True)]
      off = [f.id for f in list_flights(status='cancelled')]
      for t in list_tickets(traveler_id=p.id):
        if t.status != 'cancelled' and (t.fare_id in flexible or t.flight_id in off): cancel_ticket(ticket_id=t.id)
  upgrade_and_seat:
    ask:
      - Use my miles to upgrade $t.traveler.name on $t.flight.number, and pick the $pos seat on the $side up front.
      - A treat for $t.traveler.name - first class on $t.flight.number, paid in miles, in the $side-hand $pos seat.
    pick:
      t: ref tickets where status = 'confirmed' and fare_id in (select id from fares where changeable) and flight_id in (select id from flights where status = 'scheduled') and traveler_id in (select id from travelers where name != $me.name)
      pos: enum window|aisle
      side: enum left|right
    solve: |
      upgrade_with_miles(ticket_id=t.id)
      choose_seat(ticket_id=t.id, seat_id=one(list_seats(cabin='first', position=pos, side=side)).id)
  check_in_everyone:
    ask:
      - Check in every ticket in my account that can be checked in now and already has a seat.
      - Wherever check-in has opened, check in all of us who have a seat. Leave anyone without one for later.
    solve: |
      soon = [f.id for f in list_flights(status='scheduled', max={'departs_at': add_days(today, 4)}) if days(today, f.departs_at) <= 3]
      check_in(ticket_ids=some([t.id for t in list_tickets(status='confirmed') if t.seat_id and t.flight_id in soon]))
  pack_bags:
    ask:
      - $t.traveler.name has $kg kg more luggage for $t.flight.number. First add a bag at the heaviest weight with no overweight fee, then a second with the rest, on the card ending $c.last4.
      - We need two more bags for $t.traveler.name on $t.flight.number, $kg kg in all. Add the first right at the limit before overweight charges, and then one for what's left. Card ending $c.last4.
    pick:
      t: ref tickets where status = 'confirmed' and flight_id in (select id from flights where status = 'scheduled') and traveler_id in (select id from travelers where name != $me.name)
      kg: int 30..44
      c: ref cards where expires_on >= $today
    ordered: true
    solve: |
      add_bag(ticket_id=t.id, kg=23, card_id=c.id)
      add_bag(ticket_id=t.id, kg=kg - 23, card_id=c.id)
  special_meals:
    ask:
      - Order the $m meal on all of $p.name's tickets that aren't cancelled, even where the flight itself is.
      - $p.name eats $m now. Change the meal on every ticket they still hold, including any waiting to be rebooked.
    pick: {p: ref travelers where name != $me.name, m: enum vegetarian|kosher|gluten_free}
    solve: |
      for t in list_tickets(traveler_id=p.id):
        if t.status != 'cancelled' and t.meal != m: update_ticket(ticket_id=t.id, meal=m)
  traveler_cost:
    ask:
      - What do $p.name's tickets cost altogether, counting ticket prices and bag fees only? Leave out tickets I cancelled, but count any on flights that you cancelled.
      - Add up the ticket prices and bag fees, no seat fees, on every ticket $p.name still holds, including any waiting to be rebooked.
    pick: {p: ref travelers where name != $me.name}
    answer: money
    solve: |
      held = some([t for t in list_tickets(traveler_id=p.id) if t.status != 'cancelled'])
      answer(sum(t.price + sum(b.fee for b in list_bags(ticket_id=t.id)) for t in held))
  credit_if_cancelled:
    ask:
      - Don't change anything, but if I cancelled all our tickets on $f.number, how much travel credit would that add? Refunds to a card don't count.
      - Just wondering - by how much would my travel credit go up if my whole party dropped out of flight $f.number?
    pick: {f: ref flights where status = 'scheduled' and id in (select flight_id from itineraries where passenger_id = $me.id)}
    answer: money
    solve: |
      fare = one(list_fares(changeable=True, refundable=False))
      answer(sum(t.price - fare.change_fee for t in some([t for t in list_tickets(flight_id=f.id, fare_id=fare.id) if t.status != 'cancelled'])))
