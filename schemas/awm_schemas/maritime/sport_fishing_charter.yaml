name: SportFishingCharter
category: maritime
about: The booking site of Kittiwake Bight Charters in Alaska, where an angler books trips that sail on the tide, buys species tags and has the catch cut, frozen and shipped.
me: anglers
today: 06-01..07-20
policy:
  license_dates: Never book or move to a trip on a day after the angler's fishing license expires.
  big_tide: Never book or move to a halibut trip on a day whose tidal range is more than 20 feet.
tables:
  anglers:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 206-555-01##"
      license_until: date 7..12
      account: money = 0 -- new charges less refunds
  boats:
    rows: [[Sea Otter II, Marge Tollefsen], [Glacier Belle, Dov Petrakis], [Neap Runner, Ansel Kvasnikoff]]
    tools: list, get
    columns: {name: text unique, captain: text}
  species:
    rows: [[halibut, 20, 385], [king salmon, 15, 325], [silver salmon, null, 275], [rockfish, null, 250]]
    singular: target
    tools: list, get
    columns: {name: text unique, tag_fee: money -- for one day and empty if no tag is needed, seat_price: money}
  tides:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      day: date = add_days($today, $n)
      morning_slack: text = printf('%02d:%02d', 5 + (($n - 1) % 7 * 50) / 60, (($n - 1) % 7 * 50) % 60)
      range_feet: real = round(18 + 6 * sin(($n + cast(strftime('%j', $today) as integer)) * 0.425), 1)
  trips:
    rows: 3 per tide_id
    tools: list, get
    columns:
      tide_id: ref tides
      day: date = $tide.day
      boat_id: ref boats = $n
      target_id: ref species = case $n when 1 then 1 when 2 then 2 else 3 + $tide_id % 2 end
      departs: text = strftime('%H:%M', $tide.morning_slack, '-45 minutes')
      seats_left: int 0..4
  bookings:
    rows: 3 per angler_id
    owner: angler_id
    tools: list, get, update(box_lunches)
    columns:
      angler_id: ref anglers
      code: text = 'KB-' || (730 + $id)
      trip_id: ref trips where tide_id between 2 * $n - 1 and 2 * $n and (target_id != 1 or tide_id in (select id from tides where range_feet <= 20)) and (target_id <= 2 or $n = 2)
      day: date = $trip.day
      seats: int 1..2
      paid: money = $seats * $trip.target.seat_price
      box_lunches: int = 0
      status: enum booked|canceled*0
  tags:
    rows: 0
    owner: angler_id
    unique: angler_id, target_id, day
    tools: list
    columns:
      angler_id: ref anglers
      target_id: ref species
      day: date
      fee: money
  catches:
    rows: 7..9 per angler_id
    owner: angler_id
    singular: catch
    about: Fish landed in the last two days and held on ice at the dock.
    tools: list, get
    columns:
      angler_id: ref anglers
      dock_ticket: text = 'D' || (4400 + $id)
      target_id: ref species = case when $n <= 2 then 1 when $n = 3 then 2 else rand(3, 4) end
      landed_on: date -1..0
      pounds: int = case $target_id when 1 then rand(18, 90) when 2 then rand(14, 38) when 3 then rand(6, 12) else rand(3, 8) end
      status: enum on_ice|processed*0|donated*0|shipped*0
  cuts:
    rows: [[fillets, 1.5, 55], [steaks, 1.25, 65], [hot smoked, 4.5, 40]]
    tools: list, get
    columns: {name: text unique, per_pound: money -- of whole fish, yield_percent: int}
  processing_orders:
    rows: 0
    owner: catch_id
    tools: list, get
    columns:
      catch_id: ref catches
      cut_id: ref cuts
      finished_pounds: real
      charge: money
  addresses:
    rows: 2 per angler_id
    owner: angler_id
    singular: address
    unique: angler_id, label
    tools: list, create(label, line), update(line)
    columns:
      angler_id: ref anglers
      label: text = case $n when 1 then 'home' else 'cabin' end
      line: "text {street_address}, {city}"
  shipments:
    rows: 0
    owner: angler_id
    tools: list, get
    columns:
      angler_id: ref anglers
      address_id: ref addresses
      pounds: real
      boxes: int
      charge: money
  standby_requests:
    rows: 0..1 per angler_id
    owner: angler_id
    unique: angler_id, trip_id
    tools: list, create(trip_id), delete
    create:
      require:
        That trip has seats: $trip.seats_left = 0
    columns:
      angler_id: ref anglers
      trip_id: ref trips where seats_left = 0
invariants:
  boats are never overloaded: not exists (select 1 from trips where seats_left < 0)
  one trip a day: not exists (select 1 from bookings where status = 'booked' group by angler_id, day having count(*) > 1)
  cut fish have an order: not exists (select 1 from catches where status in ('processed', 'shipped') and id not in (select catch_id from processing_orders))
tools:
  book_trip:
    does: Book seats on a trip at its species' seat price, one trip a day.
    args: {trip_id: ref trips, seats: int 1..6}
    require:
      Too few seats are left: $trip.seats_left >= $seats
      You have a trip that day: not exists (select 1 from bookings where angler_id = $me.id and day = $trip.day and status = 'booked')
    breaks:
      license_dates: $trip.day > $me.license_until
      big_tide: $trip.target_id = 1 and $trip.tide.range_feet > 20
    do:
      - update trips set seats_left = seats_left - $seats where id = $trip.id
      - update anglers set account = account + $seats * $trip.target.seat_price where id = $me.id
      - insert into bookings (angler_id, code, trip_id, day, seats, paid, box_lunches, status) values ($me.id, 'KB-' || (731 + (select max(id) from bookings)), $trip.id, $trip.day, $seats, $seats * $trip.target.seat_price, 0, 'booked')
  move_booking:
    does: Move a booking, free, to another day's trip for the same species.
    args: {booking_id: ref bookings, trip_id: ref trips}
    require:
      Only a live booking can move, to the same species: $booking.status = 'booked' and $trip.target_id = $booking.trip.target_id
      Too few seats are left: $trip.seats_left >= $booking.seats
      You have a trip that day: not exists (select 1 from bookings where angler_id = $me.id and day = $trip.day and status = 'booked')
    breaks:
      license_dates: $trip.day > $me.license_until
      big_tide: $trip.target_id = 1 and $trip.tide.range_feet > 20
    do:
      - update trips set seats_left = seats_left + $booking.seats * ((id = $booking.trip_id) - (id = $trip.id)) where id in ($trip.id, $booking.trip_id)
      - update bookings set trip_id = $trip.id, day = $trip.day where id = $booking.id
  cancel_booking:
    does: Cancel a booking. It is refunded in full 4 or more days ahead, and by half otherwise.
    args: {booking_id: ref bookings}
    require:
      It is canceled already: $booking.status = 'booked'
    do:
      - update trips set seats_left = seats_left + $booking.seats where id = $booking.trip_id
      - update anglers set account = account - $booking.paid * case when days($today, $booking.day) >= 4 then 1 else 0.5 end where id = $me.id
      - update bookings set status = 'canceled' where id = $booking.id
  extend_license:
    does: Add days to the fishing license, at 7 dollars a day.
    args: {extra_days: int 1..14}
    do:
      - update anglers set license_until = add_days(license_until, $extra_days), account = account + 7 * $extra_days where id = $me.id
  buy_tag:
    does: Buy the angler's own one-day tag for a species that needs one.
    args: {target_id: ref species, day: date}
    require:
      That species needs no tag: $target.tag_fee is not null
      That day has passed: $day >= $today
    do:
      - update anglers set account = account + $target.tag_fee where id = $me.id
      - insert into tags (angler_id, target_id, day, fee) values ($me.id, $target.id, $day, $target.tag_fee)
  process_catch:
    does: Have a fish cut, vacuum packed and frozen, charged by its whole weight.
    args: {catch_id: ref catches, cut_id: ref cuts}
    require:
      That fish is not on ice: $catch.status = 'on_ice'
    do:
      - update catches set status = 'processed' where id = $catch.id
      - update anglers set account = account + $catch.pounds * $cut.per_pound where id = $me.id
      - insert into processing_orders (catch_id, cut_id, finished_pounds, charge) values ($catch.id, $cut.id, round($catch.pounds * $cut.yield_percent / 100.0, 2), $catch.pounds * $cut.per_pound)
  donate_catch:
    does: Give a fish on ice to the town's senior center.
    args: {catch_id: ref catches}
    require:
      That fish is not on ice: $catch.status = 'on_ice'
    do:
      - update catches set status = 'donated' where id = $catch.id
  ship_frozen:
    does: Ship all the processed fish overnight, at 190 dollars for each box of up to 50 finished pounds.
    args: {address_id: ref addresses}
    let:
      weight: (select round(sum(o.finished_pounds), 2) from processing_orders o join catches c on c.id = o.catch_id where c.angler_id = $me.id and c.status = 'processed')
      boxes: cast(ceil($weight / 50.0) as integer)
    require:
      Nothing is in the freezer: $weight > 0
    do:
      - update catches set status = 'shipped' where angler_id = $me.id and status = 'processed'
      - update anglers set account = account + 190 * $boxes where id = $me.id
      - insert into shipments (angler_id, address_id, pounds, boxes, charge) values ($me.id, $address.id, $weight, $boxes, 190 * $boxes)
tasks:
  book:
    ask:
      - Book $k seats on the $s.name trip on $d.
      - There'll be $k of us for $s.name on $d. Get us on the boat.
    pick: {s: ref species where id <= 2, d: date 7..12, k: int 2..3}
    solve: |
      t = one(list_trips(day=d, target_id=s.id))
      if d > me.license_until: decline('license_dates')
      if s.name == 'halibut' and t.tide.range_feet > 20: decline('big_tide')
      book_trip(trip_id=t.id, seats=k)
  gentle_tide:
    ask: From $d on, find the halibut trip with a seat left and the smallest tidal range. Book me one seat and the tag, first extending my license just enough if it wouldn't cover that day.
    pick: {d: date 7..10}
    solve: |
      s = one(list_species(name='halibut'))
      ts = list_tides()
      t = bottom([t for t in list_trips(target_id=s.id) if t.day >= d and t.seats_left > 0], lambda t: one([x for x in ts if x.id == t.tide_id]).range_feet)
      if t.day > me.license_until: extend_license(extra_days=days(me.license_until, t.day))
      book_trip(trip_id=t.id, seats=1)
      buy_tag(target_id=s.id, day=t.day)
  move:
    ask: Move booking $b.code to the same kind of trip on $d.
    pick: {b: ref bookings where status = 'booked', d: date 7..12}
    solve: |
      t = one(list_trips(day=d, target_id=b.trip.target_id))
      if d > me.license_until: decline('license_dates')
      if t.target.name == 'halibut' and t.tide.range_feet > 20: decline('big_tide')
      move_booking(booking_id=b.id, trip_id=t.id)
  tags_for_all:
    ask: Buy me the species tag for each of my booked trips that needs one.
    solve: |
      ss = list_species()
      for b in some(list_bookings(status='booked')):
        s = one([s for s in ss if s.id == b.trip.target_id])
        if s.tag_fee: buy_tag(target_id=s.id, day=b.day)
  cut_and_ship:
    ask:
      - Have my salmon on ice, kings and silvers, hot smoked and everything else cut into $c.name, then ship it all to my $a.label address.
      - Of the fish I have on ice, I want both kinds of salmon hot smoked and the rest as $c.name. Then send the lot to my $a.label address.
    pick: {c: ref cuts where id = 1, a: ref addresses}
    solve: |
      salmon = [s.id for s in list_species(search='salmon')]
      smoke = one(list_cuts(search='smoked'))
      for x in some(list_catches(status='on_ice')): process_catch(catch_id=x.id, cut_id=smoke.id if x.target_id in salmon else c.id)
      ship_frozen(address_id=a.id)
  keep_big:
    ask: My freezer's small. Cut my $k heaviest fish on ice into $c.name and donate the others.
    pick: {k: int 2..3, c: ref cuts where id <= 2}
    solve: |
      xs = list_catches(status='on_ice')
      keep = [x.id for x in top(xs, 'pounds', k)]
      for x in xs:
        if x.id in keep:
          process_catch(catch_id=x.id, cut_id=c.id)
        else:
          donate_catch(catch_id=x.id)
  fly_home:
    ask: I have to fly home early. Cancel the bookings that I'd get a full refund on, and on the ones I keep put down a box lunch for each seat.
    solve: |
      for b in some(list_bookings(status='booked')):
        if days(today, b.day) >= 4:
          cancel_booking(booking_id=b.id)
        else:
          update_booking(booking_id=b.id, box_lunches=b.seats)
  standby:
    ask: Put me on standby for the next sold-out $s.name trip.
    pick: {s: ref species}
    solve: create_standby_request(trip_id=bottom(list_trips(target_id=s.id, seats_left=0), 'day').id)
  cutting_cost:
    ask: What would it cost to have all my $s.name on ice done as $c.name?
    pick: {s: ref species, c: ref cuts where id <= 2}
    answer: money
    solve: answer(sum(x.pounds for x in some(list_catches(target_id=s.id, status='on_ice'))) * c.per_pound)
  be_at_dock:
    ask: What time does the boat leave for $b.code? Give it as HH:MM.
    pick: {b: ref bookings}
    answer: text
    solve: answer(b.trip.departs)
