name: IslandFerryAccount
category: transport
about: The booking site of Sound of Orrasay Ferries in the Hebrides, used by an islander who books deck space, joins standby queues and travels on resident fares.
me: islanders
today: 04-10..09-10
policy:
  resident_fare: Use the resident fare only for a vehicle whose resident permit is valid on the day of sailing.
  no_hoarding: Never book one vehicle on two sailings in the same direction on the same day.
tables:
  islanders:
    rows: [[Catriona MacAskill], [Donald John Morrison], [Eilidh Beaton]]
    owner: id
    tools: get, update(mobile, disruption_texts)
    columns:
      name: text
      mobile: text 07700 900###
      disruption_texts: bool 70%
      credit: money 700..950 step 5
  vessels:
    rows: [[MV Sgeir Mhor, 160], [MV Loch Tarsuinn, 120]]
    tools: list
    columns: {name: text unique, lane_metres: int}
  crossings:
    rows: [[Orrasay to Kilbrennan, 9, 5.5, 7, 4], [Kilbrennan to Orrasay, 9, 5.5, 7, 4]]
    tools: list
    columns: {name: text unique, standard_per_metre: money, resident_per_metre: money, standard_per_person: money, resident_per_person: money}
  sailings:
    rows: 84
    fixed: true
    tools: list, get
    columns:
      crossing_id: ref crossings = 1 + ($n - 1) % 2
      vessel_id: ref vessels = 1 + (($n - 1) / 28) % 2
      sails_on: date = add_days($today, 1 + ($n - 1) / 4)
      departs: text = case $n % 4 when 1 then '07:15' when 2 then '09:40' when 3 then '14:30' else '17:05' end
      other_traffic_m: int = $vessel.lane_metres - case when $n % 5 = 0 then rand(0, 3) else rand(24, 70) end hidden
      outlook: enum normal*6|liable_to_disruption
  vehicles:
    rows: 3 per islander_id
    owner: islander_id
    tools: list, get, create(nickname, registration, length_m), delete
    create:
      require:
        A vehicle is 2 to 12 metres long: $length_m between 2 and 12
    columns:
      islander_id: ref islanders
      nickname: text = case $n when 1 then 'car' when 2 then 'pickup' else 'van' end
      registration: text SY## ^^^ unique
      length_m: real = 3.5 + 0.5 * $n + 0.5 * rand(0, 1)
  permits:
    rows: 1 per vehicle_id
    owner: vehicle_id
    tools: list
    columns:
      vehicle_id: ref vehicles
      valid_until: date = add_days($today, case when $vehicle.nickname = 'car' then rand(100, 300) else rand(2, 14) end)
  trailers:
    rows: 2 per islander_id
    owner: islander_id
    tools: list, create(nickname, length_m), delete
    create:
      require:
        A trailer is 1 to 10 metres long: $length_m between 1 and 10
    columns:
      islander_id: ref islanders
      nickname: text = case $n when 1 then 'sheep trailer' else 'boat trailer' end
      length_m: real = 2 + $n + 0.5 * rand(0, 1)
  bookings:
    rows: 8 per islander_id
    owner: islander_id
    unique: sailing_id, vehicle_id where status = 'booked'
    tools: list, get
    columns:
      islander_id: ref islanders
      reference: text = 'SO' || (52000 + $id)
      sailing_id: ref sailings where id % 5 != 0 and (id - 1) / 4 = 2 * $n - 1 and crossing_id = 2 - $n % 2
      vehicle_id: ref vehicles where islander_id = $islander_id and nickname = 'car'
      trailer_id: ref trailers = null
      people: int 1..3
      fare_type: enum resident|standard*0
      metres: real = $vehicle.length_m
      fare: money = $metres * 5.5 + $people * 4
      status: enum booked|cancelled*0
  standbys:
    rows: 2..3 per islander_id
    owner: islander_id
    unique: sailing_id, vehicle_id where status = 'waiting'
    tools: list
    singular: standby
    columns:
      islander_id: ref islanders
      sailing_id: ref sailings where id % 5 = 0
      vehicle_id: ref vehicles where islander_id = $islander_id
      reason: enum leisure|work|medical
      status: enum waiting|left*0
  assistance_requests:
    rows: 2
    owner: booking_id
    unique: booking_id, need
    tools: list, create(booking_id, need), delete
    columns:
      booking_id: ref bookings
      need: enum park_near_lift|wheelchair|pet_lounge
  top_ups:
    rows: 2 per islander_id
    owner: islander_id
    tools: list
    columns: {islander_id: ref islanders, amount: money 300..500 step 50, made_on: date -90..-5}
views:
  deck: select s.id, v.lane_metres - s.other_traffic_m - (select coalesce(sum(metres), 0) from bookings where sailing_id = s.id and status = 'booked') as free_m from sailings s join vessels v on v.id = s.vessel_id
invariants:
  decks are not oversold: not exists (select 1 from deck where free_m < 0)
  credit is never negative: not exists (select 1 from islanders where credit < 0)
  a booking covers its vehicle: not exists (select 1 from bookings b join vehicles v on v.id = b.vehicle_id where b.metres < v.length_m)
tools:
  deck_space:
    does: A day's sailings, Orrasay to Kilbrennan and Kilbrennan to Orrasay, with their free lane metres.
    args: {day: date}
    return: select s.id, s.crossing_id, c.name as crossing, s.departs, d.free_m from sailings s join deck d on d.id = s.id join crossings c on c.id = s.crossing_id where s.sails_on = $day
  book_sailing:
    does: Reserve deck length for a vehicle and any trailer. The fare, per metre plus per person including the driver, comes off the credit.
    args: {sailing_id: ref sailings, vehicle_id: ref vehicles, trailer_id: ref trailers optional, people: int 1..8, fare_type: enum resident|standard}
    let:
      m: $vehicle.length_m + coalesce($trailer.length_m, 0)
      price: case $fare_type when 'resident' then $m * $sailing.crossing.resident_per_metre + $people * $sailing.crossing.resident_per_person else $m * $sailing.crossing.standard_per_metre + $people * $sailing.crossing.standard_per_person end
    require:
      The deck has no room for $m metres: (select free_m from deck where id = $sailing.id) >= $m
      Top up first: $me.credit >= $price
    breaks:
      resident_fare: $fare_type = 'resident' and not exists (select 1 from permits where vehicle_id = $vehicle.id and valid_until >= $sailing.sails_on)
      no_hoarding: exists (select 1 from bookings b join sailings s on s.id = b.sailing_id where b.vehicle_id = $vehicle.id and b.status = 'booked' and s.sails_on = $sailing.sails_on and s.crossing_id = $sailing.crossing_id)
    do:
      - update islanders set credit = credit - $price where id = $me.id
      - insert into bookings (islander_id, reference, sailing_id, vehicle_id, trailer_id, people, fare_type, metres, fare, status) values ($me.id, 'SO' || (52001 + (select max(id) from bookings)), $sailing.id, $vehicle.id, $trailer_id, $people, $fare_type, $m, $price, 'booked')
  cancel_booking:
    does: Cancel a booking and return its fare to the credit.
    args: {booking_id: ref bookings}
    require:
      It is cancelled already: $booking.status = 'booked'
    do:
      - update islanders set credit = credit + $booking.fare where id = $me.id
      - update bookings set status = 'cancelled' where id = $booking.id
  transfer_booking:
    does: Move a booking, free of charge and under the same reference, to another sailing in the same direction.
    args: {booking_id: ref bookings, sailing_id: ref sailings}
    require:
      It is cancelled: $booking.status = 'booked'
      That sailing goes the other way: $sailing.crossing_id = $booking.sailing.crossing_id
      The deck has no room: (select free_m from deck where id = $sailing.id) >= $booking.metres
    breaks:
      resident_fare: $booking.fare_type = 'resident' and not exists (select 1 from permits where vehicle_id = $booking.vehicle_id and valid_until >= $sailing.sails_on)
      no_hoarding: exists (select 1 from bookings b join sailings s on s.id = b.sailing_id where b.id != $booking.id and b.vehicle_id = $booking.vehicle_id and b.status = 'booked' and s.sails_on = $sailing.sails_on and s.crossing_id = $sailing.crossing_id)
    do:
      - update bookings set sailing_id = $sailing.id where id = $booking.id
  change_party:
    does: Change how many people travel on a booking, settling the fare difference with the credit.
    args: {booking_id: ref bookings, people: int 1..8}
    let:
      extra: ($people - $booking.people) * case $booking.fare_type when 'resident' then $booking.sailing.crossing.resident_per_person else $booking.sailing.crossing.standard_per_person end
    require:
      It is cancelled: $booking.status = 'booked'
      Top up first: $me.credit >= $extra
    do:
      - update islanders set credit = credit - $extra where id = $me.id
      - update bookings set people = $people, fare = fare + $extra where id = $booking.id
  join_standby:
    does: Join the standby queue of a sailing that has no room for the vehicle.
    args: {sailing_id: ref sailings, vehicle_id: ref vehicles, reason: enum leisure|work|medical}
    require:
      There is room, so book instead: (select free_m from deck where id = $sailing.id) < $vehicle.length_m
    do:
      - insert into standbys (islander_id, sailing_id, vehicle_id, reason, status) values ($me.id, $sailing.id, $vehicle.id, $reason, 'waiting')
  leave_standby:
    does: Give up a place in a standby queue.
    args: {standby_id: ref standbys}
    require:
      You have left that queue: $standby.status = 'waiting'
    do:
      - update standbys set status = 'left' where id = $standby.id
  renew_permit:
    does: Add a year to a resident permit that has 30 days or fewer left, for £15 from the credit.
    args: {permit_id: ref permits}
    require:
      It is too early: days($today, $permit.valid_until) <= 30
      Top up first: $me.credit >= 15
    do:
      - update islanders set credit = credit - 15 where id = $me.id
      - update permits set valid_until = date(valid_until, '+1 year') where id = $permit.id
  top_up:
    does: Add credit from the saved card.
    args: {amount: money 1..1000}
    do:
      - update islanders set credit = credit + $amount where id = $me.id
      - insert into top_ups (islander_id, amount, made_on) values ($me.id, $amount, $today)
tasks:
  resident_crossing:
    ask: ["Book the $v.nickname on the $s.departs on $s.sails_on, $n of us, resident fare.", "Resident rate please for the $v.nickname and $n people on the $s.departs boat on $s.sails_on."]
    pick: {v: ref vehicles where nickname != 'car', s: ref sailings where id % 5 != 0 and id < 64, n: int 2..4}
    ignore: [bookings.reference]
    solve: |
      if one(list_permits(vehicle_id=v.id)).valid_until < s.sails_on: decline('resident_fare')
      book_sailing(sailing_id=s.id, vehicle_id=v.id, people=n, fare_type='resident')
  car_alone:
    ask: Make a new booking for just me and the car on the $s.departs on $s.sails_on, at the resident fare. Leave my other bookings be.
    pick: {s: "ref sailings where id % 5 != 0 and sails_on in (select x.sails_on from bookings b join sailings x on x.id = b.sailing_id where b.islander_id = 1) and id not in (select sailing_id from bookings where islander_id = 1)"}
    ignore: [bookings.reference]
    solve: |
      v = one(list_vehicles(nickname='car'))
      same = [x.id for x in list_sailings(sails_on=s.sails_on, crossing_id=s.crossing_id)]
      if any(b.sailing_id in same for b in list_bookings(vehicle_id=v.id, status='booked')): decline('no_hoarding')
      book_sailing(sailing_id=s.id, vehicle_id=v.id, people=1, fare_type='resident')
  book_or_queue:
    ask: I've a hospital appointment and need the $s.departs on $s.sails_on with the $v.nickname, on my own. Book it at the standard fare, or put me on medical standby if there's no room.
    pick: {v: ref vehicles where nickname != 'car', s: ref sailings where crossing_id = 1 and (id % 5 = 0 or id % 7 = 0)}
    ignore: [bookings.reference]
    solve: |
      x = one([x for x in deck_space(day=s.sails_on) if x.departs == s.departs])
      if x.free_m >= v.length_m: book_sailing(sailing_id=x.id, vehicle_id=v.id, people=1, fare_type='standard')
      else: join_standby(sailing_id=x.id, vehicle_id=v.id, reason='medical')
  mart_trip:
    ask: I'm taking the pickup and $t.nickname off Orrasay on $d and back the next day, just me. Renew the pickup's permit first, then book the earliest boat with room each way at the resident fare.
    pick: {t: ref trailers, d: date 3..19}
    ignore: [bookings.reference]
    solve: |
      v = one(list_vehicles(nickname='pickup'))
      renew_permit(permit_id=one(list_permits(vehicle_id=v.id)).id)
      need = v.length_m + t.length_m
      for leg in [[d, 'Orrasay to Kilbrennan'], [add_days(d, 1), 'Kilbrennan to Orrasay']]:
        x = bottom([x for x in deck_space(day=leg[0]) if x.crossing == leg[1] and x.free_m >= need], 'departs')
        book_sailing(sailing_id=x.id, vehicle_id=v.id, trailer_id=t.id, people=1, fare_type='resident')
  laid_up:
    ask: [I'm laid up with my back. Cancel all my bookings for sailings up to and including $d., Cancel every crossing I have booked on or before $d.]
    pick: {d: date 10..16}
    solve: |
      ids = [s.id for s in list_sailings(max={'sails_on': d})]
      for b in some([b for b in list_bookings(status='booked') if b.sailing_id in ids]): cancel_booking(booking_id=b.id)
  day_later:
    ask: Transfer $b.reference to the same sailing time a day later, keeping the reference.
    pick: {b: ref bookings}
    solve: |
      s = b.sailing
      transfer_booking(booking_id=b.id, sailing_id=one(list_sailings(sails_on=add_days(s.sails_on, 1), departs=s.departs)).id)
  mother_along:
    ask: [My mother is coming along on every crossing I've booked. Add one person to each., "Put one more passenger on each of my live bookings, without rebooking them."]
    solve: |
      for b in list_bookings(status='booked'): change_party(booking_id=b.id, people=b.people + 1)
  drop_queues:
    ask: Take me off every standby queue except those I joined for medical reasons.
    solve: |
      for s in some([s for s in list_standbys(status='waiting') if s.reason != 'medical']): leave_standby(standby_id=s.id)
  round_up:
    ask: Top my credit up to exactly £$x.
    pick: {x: int 1000..1200 step 50}
    solve: top_up(amount=x - me.credit)
  saving:
    ask: How much cheaper is the resident fare than standard, one way from Orrasay to Kilbrennan, for the $v.nickname with the $t.nickname and $n people?
    pick: {v: ref vehicles, t: ref trailers, n: int 2..4}
    answer: money
    solve: |
      c = one(list_crossings(name='Orrasay to Kilbrennan'))
      answer((v.length_m + t.length_m) * (c.standard_per_metre - c.resident_per_metre) + n * (c.standard_per_person - c.resident_per_person))
  roomiest:
    ask: Which sailing on $d has the most deck space left? Give its departure time.
    pick: {d: date 1..20}
    answer: text
    solve: answer(top(deck_space(day=d), 'free_m').departs)
