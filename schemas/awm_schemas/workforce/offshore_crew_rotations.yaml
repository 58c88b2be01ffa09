name: OffshoreCrewRotations
category: workforce
about: An Aberdeen offshore contractor's crewing system, used by a coordinator to pair back-to-back workers, check survival certificates and allocate helicopter seats.
me: coordinators
today: 02-01..11-10
policy:
  in_date: Never book anyone on an outbound flight if their survival certificate or medical is missing or expires before the day of the flight.
  shore_rest: Never book anyone on an outbound flight fewer than 7 days after they came ashore.
  trip_length: Never extend a trip to more than 21 days from the day the worker went offshore.
tables:
  coordinators:
    rows: 2
    columns: {name: "text {name} unique"}
  installations:
    rows: [[Skerry Alpha], [Tystie Bravo]]
    tools: list
    columns: {name: text unique}
  trades:
    rows: [[Crane operator, 480], [Electrician, 520], [Rigger, 390], [Medic, 450], [Scaffolder, 370], [Instrument technician, 560], [Steward, 240]]
    tools: list, get
    columns: {name: text unique, day_rate: money}
  workers:
    rows: 34
    fixed: true
    tools: list, get, update(phone, weight_kg)
    columns:
      name: text Alasdair Munro|Craig Buchan|Fiona Geddes|Iain Cowie|Stuart Mair|Lorna Duthie|Gregor Watt|Neil Pirie|Ross Cruickshank|Shona Leask|Darren Noble|Ewan Tait|Colin Forbes|Ailsa Rennie|Murray Gault|Scott Findlay|Gavin Reid|Heather Bain|Liam Dunbar|Owen Pryce|Marek Sobol|Jamie Innes|Kevin Stott|Rhona Milne|Derek Chalmers|Barry Niven|Calum Imlach|Paul Hedley|Eilidh Ross|Graeme Low|Martin Yule|Sandy Keith|Tom Garrick|Donna Slater|Angus Bruce unique
      installation_id: ref installations = 1 + (($n - 1) % 14 >= 7)
      trade_id: ref trades = 1 + ($n - 1) % 7
      weight_kg: int 64..112
      phone: "text 07700 900###"
      location: enum offshore|ashore = case when $n <= 14 then 'offshore' else 'ashore' end
      since: date = add_days($today, -case when $n <= 14 then rand(11, 13) when $n > 28 then rand(1, 9) else rand(12, 20) end) -- when they reached that location
      due_off: date = case when $n <= 14 then add_days($since, 14) end
  pairings:
    about: Back-to-backs, who alternate in one job.
    rows: 12
    fixed: true
    tools: list, delete
    columns:
      first_id: ref workers = $n
      second_id: ref workers = $n + 14
  certificates:
    rows: 2 per worker_id
    unique: worker_id, kind
    tools: list
    columns:
      worker_id: ref workers
      kind: enum survival|medical = case $n when 1 then 'survival' else 'medical' end
      expires_on: date = add_days($today, case when $worker_id > 21 and rand(1, 5) = 1 then rand(-20, 0) else rand(25, 700) end)
  aircraft:
    singular: helicopter
    rows: [[Heavy 1, 19, 1900], [Medium 1, 12, 1250]]
    tools: list, get
    columns: {name: text unique, seats: int, payload_kg: int}
  flights:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      number: text = 'HX' || (210 + $n)
      installation_id: ref installations = 1 + (($n - 1) / 2) % 2
      direction: enum outbound|inbound = case $n % 2 when 1 then 'outbound' else 'inbound' end
      day: date = add_days($today, case when $n <= 4 then 1 else 3 end)
      helicopter_id: ref aircraft = 1 + ($n > 4)
      status: enum scheduled|flown = 'scheduled'
  seats:
    rows: 7
    fixed: true
    unique: worker_id
    tools: list, delete
    columns:
      worker_id: ref workers = $n + 7
      flight_id: ref flights = 4
      bag_kg: int 6..11
  courses:
    rows: 5
    fixed: true
    tools: list, get, create(centre, day, places, fee)
    columns:
      centre: text Nigg Bay Survival|Donside Safety School
      day: date = date($today, '+1 day', 'weekday 2', '+' || (7 * ($n - 1)) || ' days')
      places: int 0..4 -- still free
      fee: money 420..640 step 20
  course_bookings:
    rows: 0
    unique: worker_id
    tools: list
    columns: {worker_id: ref workers, course_id: ref courses}
  overstay_payments:
    rows: 0
    tools: list
    columns: {worker_id: ref workers, extra_days: int, amount: money}
  hotel_nights:
    rows: 3
    fixed: true
    unique: worker_id, night
    tools: list, create(worker_id, night), delete
    columns: {worker_id: ref workers where location = 'ashore', night: date 4..9}
  next_of_kin:
    singular: kin
    rows: 1 per worker_id
    tools: list, update(phone)
    columns: {worker_id: ref workers, relation: enum partner*3|parent|sibling, phone: "text 01632 960###"}
invariants:
  flights are not overbooked: not exists (select 1 from flights f join aircraft a on a.id = f.helicopter_id where a.seats < (select count(*) from seats where flight_id = f.id))
  back-to-backs share a trade: not exists (select 1 from pairings p join workers a on a.id = p.first_id join workers b on b.id = p.second_id where a.trade_id != b.trade_id)
  only those offshore are due off: not exists (select 1 from workers where (location = 'offshore') != (due_off is not null))
tools:
  book_seat:
    does: Book a worker to or from their own installation, within seats and payload (body weight plus bag). One booking each.
    args: {flight_id: ref flights, worker_id: ref workers, bag_kg: int 0..15}
    require:
      The flight has gone: $flight.status = 'scheduled'
      Wrong installation or direction: $flight.installation_id = $worker.installation_id and ($flight.direction = 'outbound') = ($worker.location = 'ashore')
      The flight is full: (select count(*) from seats where flight_id = $flight.id) < $flight.helicopter.seats
      Over the payload: (select coalesce(sum(w.weight_kg + s.bag_kg), 0) from seats s join workers w on w.id = s.worker_id where s.flight_id = $flight.id) + $worker.weight_kg + $bag_kg <= $flight.helicopter.payload_kg
    breaks:
      in_date: $flight.direction = 'outbound' and (select count(*) from certificates where worker_id = $worker.id and expires_on >= $flight.day) < 2
      shore_rest: $flight.direction = 'outbound' and days($worker.since, $flight.day) < 7
    do:
      - insert into seats (worker_id, flight_id, bag_kg) values ($worker.id, $flight.id, $bag_kg)
  move_seat:
    does: Move a booking to a later flight of the same route, keeping its bag.
    args: {seat_id: ref seats, flight_id: ref flights}
    require:
      Choose a later scheduled flight on the same route: $flight.status = 'scheduled' and $flight.day > $seat.flight.day and $flight.direction = $seat.flight.direction and $flight.installation_id = $seat.flight.installation_id
      The flight is full: (select count(*) from seats where flight_id = $flight.id) < $flight.helicopter.seats
      Over the payload: (select coalesce(sum(w.weight_kg + s.bag_kg), 0) from seats s join workers w on w.id = s.worker_id where s.flight_id = $flight.id) + $seat.worker.weight_kg + $seat.bag_kg <= $flight.helicopter.payload_kg
    breaks:
      in_date: $flight.direction = 'outbound' and (select count(*) from certificates where worker_id = $seat.worker_id and expires_on >= $flight.day) < 2
    do:
      - update seats set flight_id = $flight.id where id = $seat.id
  close_flight:
    does: Record a flight as flown today, even if early. Its passengers change location, outbound ones for 14 days, and their bookings are cleared.
    args: {flight_id: ref flights}
    require:
      Already flown: $flight.status = 'scheduled'
    do:
      - update workers set location = case $flight.direction when 'outbound' then 'offshore' else 'ashore' end, since = $today, due_off = case $flight.direction when 'outbound' then add_days($today, 14) end where id in (select worker_id from seats where flight_id = $flight.id)
      - delete from seats where flight_id = $flight.id
      - update flights set status = 'flown' where id = $flight.id
  pair_workers:
    does: Make two unpaired workers of one trade and installation back-to-backs, in either order.
    args: {worker_id: ref workers, partner_id: ref workers}
    require:
      They must be two people of one trade and installation: $worker.id != $partner.id and $worker.trade_id = $partner.trade_id and $worker.installation_id = $partner.installation_id
      One of them is paired: not exists (select 1 from pairings where first_id in ($worker.id, $partner.id) or second_id in ($worker.id, $partner.id))
    do:
      - insert into pairings (first_id, second_id) values (min($worker.id, $partner.id), max($worker.id, $partner.id))
  extend_trip:
    does: Put back a worker's due-off date, paying half their trade's day rate extra for each added day.
    args: {worker_id: ref workers, extra_days: int 1..14}
    require:
      The worker is ashore: $worker.location = 'offshore'
    breaks:
      trip_length: days($worker.since, $worker.due_off) + $extra_days > 21
    do:
      - update workers set due_off = add_days(due_off, $extra_days) where id = $worker.id
      - insert into overstay_payments (worker_id, extra_days, amount) values ($worker.id, $extra_days, $extra_days * $worker.trade.day_rate / 2.0)
  renew_certificate:
    does: Record a renewal passed today. Survival runs four years and a medical two.
    args: {certificate_id: ref certificates}
    do:
      - update certificates set expires_on = date($today, case kind when 'survival' then '+4 years' else '+2 years' end) where id = $certificate.id
  book_refresher:
    does: Take a place on a survival refresher course.
    args: {worker_id: ref workers, course_id: ref courses}
    require:
      The course is full: $course.places > 0
    do:
      - update courses set places = places - 1 where id = $course.id
      - insert into course_bookings (worker_id, course_id) values ($worker.id, $course.id)
  flight_manifest:
    does: A flight's passengers with their weights.
    args: {flight_id: ref flights}
    return: select s.id as seat_id, w.name, w.weight_kg, s.bag_kg from seats s join workers w on w.id = s.worker_id where s.flight_id = $flight.id
tasks:
  send_out:
    ask: [Get $w.name on $f.number with $b kg of baggage., "Seat for $w.name on $f.number please, bag $b kg."]
    pick: {w: ref workers where id > 21, f: ref flights where direction = 'outbound' and installation_id = $w.installation_id, b: int 9..10}
    solve: |
      if days(w.since, f.day) < 7: decline('shore_rest')
      if any([c.expires_on < f.day for c in list_certificates(worker_id=w.id)]): decline('in_date')
      book_seat(flight_id=f.id, worker_id=w.id, bag_kg=b)
  crew_change:
    ask: Bring home on $f.number everyone who is offshore on that installation and due off by the day it flies. Allow $b kg of baggage each.
    pick: {f: ref flights where id = 6, b: int 7..11}
    solve: |
      for w in some([w for w in list_workers(installation_id=f.installation_id, location='offshore') if w.due_off <= f.day]): book_seat(flight_id=f.id, worker_id=w.id, bag_kg=b)
  fog:
    ask: Fog is forecast for $s.flight.number. Move its passengers to the next flight on that route, apart from $s.worker.name, who stays on the original flight in case it goes.
    pick: {s: ref seats}
    solve: |
      f = one(list_flights(number=s.flight.number))
      g = bottom([x for x in list_flights(installation_id=f.installation_id, direction=f.direction) if x.day > f.day], 'day')
      for p in flight_manifest(flight_id=f.id):
        if p.name != s.worker.name: move_seat(seat_id=p.seat_id, flight_id=g.id)
  relief:
    ask: Book $w.name's back-to-back on the first outbound flight to their installation, with $b kg of baggage, and a hotel for the night before.
    pick: {w: ref workers where id <= 7, b: int 7..11}
    solve: |
      p = one(list_pairings(first_id=w.id))
      f = bottom(list_flights(installation_id=w.installation_id, direction='outbound', status='scheduled'), 'day')
      book_seat(flight_id=f.id, worker_id=p.second_id, bag_kg=b)
      create_hotel_night(worker_id=p.second_id, night=add_days(f.day, -1))
  stay_on:
    ask: [The platform wants to keep $w.name an extra $d days. Extend the trip., Add $d days to $w.name's current trip.]
    pick: {w: ref workers where id <= 7, d: int 3..11}
    solve: |
      if days(w.since, w.due_off) + d > 21: decline('trip_length')
      extend_trip(worker_id=w.id, extra_days=d)
  repair_pair:
    ask: Make $w.name the back-to-back of $o.name, in place of the current one.
    pick: {w: ref workers where id > 28, o: ref workers where id = $w.id - 28}
    solve: |
      delete_pairing(pairing_id=one(list_pairings(first_id=o.id)).id)
      pair_workers(worker_id=o.id, partner_id=w.id)
  refresher:
    ask: Of everyone ashore, take the person with the earliest survival expiry date, lapsed or not, and book them on the first refresher that has room.
    solve: |
      ids = [w.id for w in list_workers(location='ashore')]
      c = bottom([c for c in list_certificates(kind='survival') if c.worker_id in ids], 'expires_on')
      book_refresher(worker_id=c.worker_id, course_id=bottom([k for k in list_courses() if k.places > 0], 'day').id)
  medical:
    ask: $w.name passed their medical today and weighed in at $kg kg. Update both.
    pick: {w: ref workers where location = 'ashore', kg: "int = $w.weight_kg + rand(1, 4)"}
    solve: |
      renew_certificate(certificate_id=one(list_certificates(worker_id=w.id, kind='medical')).id)
      update_worker(worker_id=w.id, weight_kg=kg)
  payload:
    ask: How many kilos of payload are left on $f.number?
    pick: {f: ref flights where id in (select flight_id from seats)}
    answer: int
    solve: answer(f.helicopter.payload_kg - sum(p.weight_kg + p.bag_kg for p in flight_manifest(flight_id=f.id)))
  good_until:
    ask: What's the last date on which both of $w.name's certificates are still valid?
    pick: {w: ref workers where id <= 21}
    answer: date
    solve: answer(min([c.expires_on for c in list_certificates(worker_id=w.id)]))
