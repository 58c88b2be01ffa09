name: CorporateTravelApprovals
category: travel
about: The in-house travel desk of Corvane Instruments, a US manufacturer based in Denver, used by a travel coordinator.
me: coordinators
today: 02-01..10-15
policy:
  rate_cap: Do not book a hotel whose nightly rate is above the city's cap, unless the trip has a rate waiver.
  high_risk: Do not ticket a trip to a high-risk city until it has a security clearance.
  cabin: Business class may be ticketed only when the flight to the city is 8 hours or longer.
tables:
  coordinators:
    rows: 2
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  cost_centers:
    rows: [[Field Service], [Sales], [Engineering]]
    tools: list, get, update(budget_left)
    columns: {name: text unique, budget_left: money 40000..70000 step 500}
  travelers:
    rows: 20
    tools: list, get, update(cost_center_id, passport_expires)
    columns: {name: "text {name} unique", cost_center_id: ref cost_centers, passport_expires: date 300..3000}
  emergency_contacts:
    rows: 1 per traveler_id
    unique: traveler_id
    tools: list, create(traveler_id, name, phone), update(phone), delete
    columns: {traveler_id: ref travelers where id % 2 = 0, name: "text {name}", phone: "text 303-555-01##"}
  cities:
    rows: [[Chicago, low, 240, 2.5, 79], [Boston, low, 290, 4, 92], [Frankfurt, low, 220, 9.5, 105], [Lagos, high, 260, 17, 90], [Tegucigalpa, high, 170, 6.5, 65]]
    singular: city
    tools: list, get, update(hotel_cap)
    columns: {name: text unique, risk: enum low|high, hotel_cap: money, flight_hours: real, per_diem: money}
  airlines:
    rows: [[Meridale Air], [Bluecrest Airways], [Transpolar]]
    tools: list, get, update(cancel_fee)
    columns: {name: text unique, cancel_fee: money 50..200 step 25}
  fares:
    rows: 4 per city_id
    about: Negotiated round-trip fares from Denver.
    tools: list, get
    columns:
      city_id: ref cities
      airline_id: ref airlines = case when $n = 4 then rand(1, 3) else $n end
      cabin: enum economy|business = case when $n = 4 then 'business' else 'economy' end
      price: money = round((200 + $city.flight_hours * 85 + rand(0, 160)) * case when $n = 4 then 3 else 1 end)
  hotels:
    rows: 3 per city_id
    tools: list, get, update(nightly_rate)
    columns:
      city_id: ref cities
      name: text = case $n when 1 then 'Larkfield Inn ' when 2 then 'Quorum Suites ' else 'The Aldermoor ' end || $city.name
      nightly_rate: money = $city.hotel_cap + case $n when 1 then -rand(25, 60) when 2 then rand(-20, 15) else rand(10, 70) end
      miles_to_office: real 0.2..7.0
  trips:
    rows: 30
    tools: list, get
    columns:
      code: text = 'T-' || (4000 + $id)
      traveler_id: ref travelers
      city_id: ref cities = 1 + $n % 5
      departs_on: date 6..50
      returns_on: date = add_days($departs_on, rand(3, 7))
      status: enum requested|approved|ticketed|cancelled = case when $n % 3 = 0 then 'requested' when $n % 3 = 1 then 'approved' else 'ticketed' end
  waivers:
    rows: 3
    unique: trip_id
    about: Hotel rate waivers granted by finance.
    tools: list
    columns: {trip_id: ref trips where status = 'approved', reason: enum conference_hotel|city_sold_out}
  briefings:
    rows: 1 per traveler_id
    about: Security briefings attended.
    tools: list, create(traveler_id, attended_on=today)
    columns: {traveler_id: ref travelers where id % 3 > 0 or id in (select traveler_id from trips where status = 'ticketed' and city_id > 3), attended_on: date -300..-10}
  clearances:
    rows: 1 per trip_id
    unique: trip_id
    tools: list
    columns:
      trip_id: ref trips where city_id > 3 and (status = 'ticketed' or status = 'approved' and id % 30 = 4 and traveler_id % 3 > 0)
      ground_transport: enum vetted_driver|armed_escort
      cleared_on: date -8..-1
  credits:
    rows: 14
    about: Unspent ticket credits, personal to a traveler and good on one airline.
    tools: list, get
    columns: {traveler_id: ref travelers where id in (select traveler_id from trips where status = 'approved'), airline_id: ref airlines, balance: money 120..620, expires_on: date 1..300}
  tickets:
    rows: 1 per trip_id
    unique: trip_id
    tools: list, get
    columns:
      trip_id: ref trips where status = 'ticketed'
      fare_id: ref fares where city_id = $trip.city_id and cabin = 'economy'
      price: money = $fare.price
      credit_used: money = 0
  stays:
    rows: 1 per trip_id
    unique: trip_id
    tools: list
    columns:
      trip_id: ref trips where status = 'ticketed'
      hotel_id: ref hotels where city_id = $trip.city_id and nightly_rate <= $trip.city.hotel_cap
      total: money = $hotel.nightly_rate * days($trip.departs_on, $trip.returns_on)
  advances:
    rows: 0
    unique: trip_id
    tools: list
    columns: {trip_id: ref trips, amount: money}
  advisories:
    rows: [[4, Use the airport meet-and-greet service], [5, Avoid road travel after dark]]
    singular: advisory
    tools: list, create(city_id, wording), delete
    columns: {city_id: ref cities, wording: text}
  write_offs:
    rows: 0
    tools: list
    columns: {credit_id: ref credits, amount: money, written_on: date}
setup:
  - update credits set expires_on = add_days($today, case when id % 2 = 0 then -(3 + id * 7 % 40) else 60 + id * 37 % 240 end)
invariants:
  credits are never negative: not exists (select 1 from credits where balance < 0)
  budgets are never overspent: not exists (select 1 from cost_centers where budget_left < 0)
  trips end after they start: not exists (select 1 from trips where returns_on <= departs_on)
  hotels are in the trip's city: not exists (select 1 from stays s join trips t on t.id = s.trip_id join hotels h on h.id = s.hotel_id where h.city_id <> t.city_id)
tools:
  request_trip:
    does: Enter a trip request.
    args: {traveler_id: ref travelers, city_id: ref cities, departs_on: date, returns_on: date}
    require:
      The dates must be ahead and in order: $departs_on > $today and $returns_on > $departs_on
    do:
      - insert into trips (code, traveler_id, city_id, departs_on, returns_on, status) values ('T-' || (select 4001 + max(id) from trips), $traveler.id, $city.id, $departs_on, $returns_on, 'requested')
  approve_trip:
    does: Approve a requested trip so that it can be booked.
    args: {trip_id: ref trips where status = 'requested'}
    do:
      - update trips set status = 'approved' where id = $trip.id
  clear_trip:
    does: Give security clearance to a high-risk trip. The traveler needs a briefing on record.
    args: {trip_id: ref trips where status <> 'cancelled', ground_transport: enum vetted_driver|armed_escort}
    require:
      The city is not high risk: $trip.city.risk = 'high'
      The traveler has not been briefed: exists (select 1 from briefings where traveler_id = $trip.traveler_id)
    do:
      - insert into clearances (trip_id, ground_transport, cleared_on) values ($trip.id, $ground_transport, $today)
  issue_ticket:
    does: Ticket an approved trip, optionally drawing on one of the traveler's unexpired credits with that airline. The rest is charged to their cost center.
    args: {trip_id: ref trips where status = 'approved', fare_id: ref fares, credit_id: ref credits optional}
    let: {used: "min($fare.price, coalesce($credit.balance, 0))"}
    require:
      The fare is for another city: $fare.city_id = $trip.city_id
      That credit cannot be used here: $credit_id is null or ($credit.traveler_id = $trip.traveler_id and $credit.airline_id = $fare.airline_id and $credit.expires_on >= $today and $credit.balance > 0)
      The budget is too low: $trip.traveler.cost_center.budget_left >= $fare.price - $used
    breaks:
      high_risk: $trip.city.risk = 'high' and not exists (select 1 from clearances where trip_id = $trip.id)
      cabin: $fare.cabin = 'business' and $trip.city.flight_hours < 8
    do:
      - update credits set balance = balance - $used where id = $credit_id
      - update cost_centers set budget_left = budget_left - $fare.price + $used where id = $trip.traveler.cost_center_id
      - update trips set status = 'ticketed' where id = $trip.id
      - insert into tickets (trip_id, fare_id, price, credit_used) values ($trip.id, $fare.id, $fare.price, $used)
  book_hotel:
    does: Book a hotel for all nights of an approved or ticketed trip, charged to the cost center.
    args: {trip_id: ref trips, hotel_id: ref hotels}
    let: {total: "$hotel.nightly_rate * days($trip.departs_on, $trip.returns_on)"}
    require:
      The trip must be approved and in that city: $trip.status in ('approved', 'ticketed') and $hotel.city_id = $trip.city_id
      The budget is too low: $trip.traveler.cost_center.budget_left >= $total
    breaks:
      rate_cap: $hotel.nightly_rate > $trip.city.hotel_cap and not exists (select 1 from waivers where trip_id = $trip.id)
    do:
      - update cost_centers set budget_left = budget_left - $total where id = $trip.traveler.cost_center_id
      - insert into stays (trip_id, hotel_id, total) values ($trip.id, $hotel.id, $total)
  cancel_trip:
    does: Cancel a trip. Its hotel is refunded to the cost center, and its ticket price less the airline's fee becomes a credit good for 365 days.
    args: {trip_id: ref trips where status <> 'cancelled'}
    do:
      - update cost_centers set budget_left = budget_left + (select coalesce(sum(total), 0) from stays where trip_id = $trip.id) where id = $trip.traveler.cost_center_id
      - delete from stays where trip_id = $trip.id
      - insert into credits (traveler_id, airline_id, balance, expires_on) select $trip.traveler_id, a.id, max(0, t.price - a.cancel_fee), add_days($today, 365) from tickets t join fares f on f.id = t.fare_id join airlines a on a.id = f.airline_id where t.trip_id = $trip.id
      - update trips set status = 'cancelled' where id = $trip.id
  pay_advance:
    does: Pay a cash advance for a ticketed trip from the cost center.
    args: {trip_id: ref trips where status = 'ticketed', amount: money 1..3000}
    require:
      The budget is too low: $trip.traveler.cost_center.budget_left >= $amount
    do:
      - update cost_centers set budget_left = budget_left - $amount where id = $trip.traveler.cost_center_id
      - insert into advances (trip_id, amount) values ($trip.id, $amount)
  write_off_credit:
    does: Write off what remains of a credit that expired before today.
    args: {credit_id: ref credits where balance > 0 and expires_on < $today}
    do:
      - update credits set balance = 0 where id = $credit.id
      - insert into write_offs (credit_id, amount, written_on) values ($credit.id, $credit.balance, $today)
tasks:
  hotel:
    ask:
      - Book $h.name for trip $t.code.
      - The traveler on $t.code has asked for $h.name. Please reserve it.
    pick: {t: ref trips where status = 'approved', h: ref hotels where city_id = $t.city_id}
    solve: |
      if h.nightly_rate > t.city.hotel_cap and not list_waivers(trip_id=t.id): decline('rate_cap')
      book_hotel(trip_id=t.id, hotel_id=h.id)
  ticket:
    ask: Ticket $t.code in $f.cabin on $f.airline.name, without touching any credits.
    pick: {t: ref trips where status = 'approved', f: ref fares where city_id = $t.city_id}
    solve: |
      if t.city.risk == 'high' and not list_clearances(trip_id=t.id): decline('high_risk')
      if f.cabin == 'business' and t.city.flight_hours < 8: decline('cabin')
      issue_ticket(trip_id=t.id, fare_id=one(list_fares(city_id=t.city_id, cabin=f.cabin, airline_id=one(list_airlines(name=f.airline.name)).id)).id)
  use_credit:
    ask: Ticket $t.code in economy on the airline where the traveler has their largest unexpired credit, and apply that credit.
    pick: {t: ref trips where status = 'approved' and city_id < 4 and traveler_id in (select traveler_id from credits where expires_on > $today)}
    solve: |
      c = top([c for c in list_credits(traveler_id=t.traveler_id) if c.expires_on >= today], 'balance')
      issue_ticket(trip_id=t.id, fare_id=one(list_fares(city_id=t.city_id, airline_id=c.airline_id, cabin='economy')).id, credit_id=c.id)
  end_to_end:
    ask: $p.name needs to be in $c.name from $d for $k nights. Enter and approve it, ticket the cheapest economy fare with no credits, and book the hotel nearest the office that's within the cap.
    pick: {p: ref travelers, c: ref cities where risk = 'low', d: date 58..80, k: int 2..5}
    solve: |
      f = bottom(list_fares(city_id=c.id, cabin='economy'), 'price')
      h = bottom([h for h in list_hotels(city_id=c.id) if h.nightly_rate <= c.hotel_cap], 'miles_to_office')
      t = request_trip(traveler_id=p.id, city_id=c.id, departs_on=d, returns_on=add_days(d, k))
      approve_trip(trip_id=t.id)
      issue_ticket(trip_id=t.id, fare_id=f.id)
      book_hotel(trip_id=t.id, hotel_id=h.id)
  stand_down:
    ask: Security has suspended travel to $c.name. Cancel every trip there, whatever its stage, and post the advisory "$w".
    pick: {c: ref cities where risk = 'high', w: text Travel suspended until further notice|No company travel this quarter}
    solve: |
      cid = c.id
      for t in some([t for t in list_trips(city_id=cid) if t.status != 'cancelled']): cancel_trip(trip_id=t.id)
      create_advisory(city_id=cid, wording=w)
  lapsed:
    ask: Write off all the expired ticket credits that still have more than $$x on them.
    pick: {x: int 100..200 step 25}
    solve: |
      for c in some([c for c in list_credits() if c.expires_on < today and c.balance > x]): write_off_credit(credit_id=c.id)
  clear:
    ask: Clear $t.code, with $g as the ground transport. If the traveler has no security briefing on record, log the one they sat this morning first.
    pick: {t: ref trips where city_id > 3 and status <> 'cancelled' and id not in (select trip_id from clearances), g: enum vetted_driver|armed_escort}
    solve: |
      tid = t.id
      if not list_briefings(traveler_id=t.traveler_id): create_briefing(traveler_id=t.traveler_id)
      clear_trip(trip_id=tid, ground_transport=g)
  advance:
    ask: Pay the per diem for $t.code up front. The departure and return days count at 75 percent, and the days between in full.
    pick: {t: ref trips where status = 'ticketed'}
    solve: pay_advance(trip_id=t.id, amount=t.city.per_diem * (days(t.departs_on, t.returns_on) + 0.5))
  salvage:
    ask: If $t.code were cancelled, how big a credit would we get from the airline?
    pick: {t: ref trips where status = 'ticketed'}
    answer: money
    solve: |
      k = one(list_tickets(trip_id=t.id))
      answer(k.price - k.fare.airline.cancel_fee)
  live_credit:
    ask: How much unexpired credit are our people holding with $a.name altogether?
    pick: {a: ref airlines}
    answer: money
    solve: answer(sum(c.balance for c in some([c for c in list_credits(airline_id=a.id) if c.expires_on >= today])))
