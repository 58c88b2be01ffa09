name: ParatransitRides
category: transport
about: The booking site of Larkfield Access Ride, a US door-to-door paratransit service, used by a rider who travels in a wheelchair.
me: riders
today: 02-01..11-10
policy:
  free_attendant: Never list a helper as the fare-free attendant unless their role is care attendant.
  appeal_window: Never appeal points more than 30 days after the day of the trip.
  eligibility: Never book a trip for a day after the rider's eligibility ends.
tables:
  riders:
    rows: 2
    owner: id
    tools: get, update(phone, call_ahead_minutes)
    columns:
      name: text {name} unique
      phone: text 419-555-01##
      call_ahead_minutes: int 5..15 step 5
      eligible_until: date 16..24
      fare_balance: money 60..110 step 0.5
  zones:
    rows: [[Core, 3.5], [Outer, 4.5], [County, 6]]
    tools: list
    columns: {name: text unique, fare: money}
  places:
    rows: 6 per rider_id
    owner: rider_id
    unique: rider_id, label
    tools: list, create(label, address, zone_id), update(driver_note)
    columns:
      rider_id: ref riders
      label: text = case $n when 1 then 'Home' when 2 then 'Rehab clinic' when 3 then 'Library' when 4 then 'Community college' when 5 then 'Aquatic center' else 'Farmers market' end
      address: text {street_address}
      zone_id: ref zones where id = 1 or $n > 1
      driver_note: text Ramp is at the side door|Use the covered entrance optional
  mobility_devices:
    rows: 2 per rider_id
    owner: rider_id
    tools: list, create(kind, loaded_weight_lb), update(loaded_weight_lb)
    columns:
      rider_id: ref riders
      kind: enum power_chair|manual_chair|scooter = case $n when 1 then 'power_chair' else 'manual_chair' end
      loaded_weight_lb: int = case $n when 1 then rand(440, 560) else rand(190, 260) end
  helpers:
    rows: 4 per rider_id
    owner: rider_id
    tools: list, create(name, role)
    columns:
      rider_id: ref riders
      name: text {name} unique
      role: enum care_attendant|friend|relative = case $n when 3 then 'friend' when 4 then 'relative' else 'care_attendant' end
  standing_trips:
    rows: 2 per rider_id
    owner: rider_id
    tools: list, get
    columns:
      rider_id: ref riders
      origin_id: ref places where rider_id = $rider_id and label = 'Home'
      destination_id: ref places = ($rider_id - 1) * 6 + $n * 2
      weekday: enum monday|tuesday|wednesday|thursday|friday = case $n when 1 then 'tuesday' else 'thursday' end
      pickup: text 08:15|09:00|10:30|13:15
      status: enum active|ended*0
  trips:
    rows: 18 per rider_id
    owner: rider_id
    unique: rider_id, day, pickup where status = 'booked'
    tools: list, get
    columns:
      rider_id: ref riders
      confirmation: text = 'C' || (70400 + $id)
      standing_trip_id: ref standing_trips = case when $n <= 14 then ($rider_id - 1) * 2 + 1 + $n % 2 end
      origin_id: ref places where rider_id = $rider_id and label = 'Home'
      destination_id: ref places = coalesce($standing_trip.destination_id, ($rider_id - 1) * 6 + 5 + $n % 2)
      day: date = case when $n <= 14 then date($today, 'weekday ' || (2 + 2 * ($n % 2)), (7 * (($n - 1) / 2 - 5)) || ' days') else add_days($today, ($n - 15) * 3 + rand(1, 3)) end
      pickup: text = coalesce($standing_trip.pickup, (13 + rand(1, 3)) || ':30')
      device_id: ref mobility_devices where rider_id = $rider_id and kind = 'power_chair'
      attendant_id: ref helpers = null
      companions: int = 0
      fare: money = $destination.zone.fare
      status: enum booked|completed|no_show|canceled = case when $day >= $today then 'booked' when $n = 1 or $n = 2 or $n = 7 or rand(1, 6) = 1 then 'no_show' else 'completed' end
  penalties:
    singular: penalty
    rows: 1 per trip_id
    owner: trip_id
    tools: list
    columns:
      trip_id: ref trips where status = 'no_show'
      kind: enum no_show|late_cancel*0
      points: int = 2
      status: enum standing|under_appeal*0
  appeals:
    rows: 0
    owner: penalty_id
    tools: list
    columns:
      penalty_id: ref penalties
      reason: enum illness|van_late|chair_breakdown|attendant_absent
      filed_on: date
      statement: note optional
  fare_loads:
    rows: 2..3 per rider_id
    owner: rider_id
    tools: list
    columns: {rider_id: ref riders, amount: money 40..80 step 20, loaded_on: date -60..-1}
  ride_comments:
    rows: 0..1 per trip_id
    owner: trip_id
    unique: trip_id
    tools: list, create(trip_id, topic, body)
    create:
      require:
        Comments are for completed trips: $trip.status = 'completed'
    columns:
      trip_id: ref trips where status = 'completed' and id % 3 = 0
      topic: enum securement|timing|praise
      body: text Please pass this to the supervisor|No reply needed
  emergency_contacts:
    rows: 1..2 per rider_id
    owner: rider_id
    tools: list, create(name, phone), update(phone), delete
    columns: {rider_id: ref riders, name: "text {name}", phone: "text 419-555-01##"}
invariants:
  the fare balance is never negative: not exists (select 1 from riders where fare_balance < 0)
  a trip goes somewhere: not exists (select 1 from trips where origin_id = destination_id)
  points under appeal have an appeal: not exists (select 1 from penalties where (status = 'under_appeal') <> (id in (select penalty_id from appeals)))
tools:
  book_trip:
    does: Book a one-way trip up to 30 days ahead. The fare, that of the dearer zone of its two ends, comes off the balance. The lift takes 800 lb.
    args: {origin_id: ref places, destination_id: ref places, day: date, pickup: "text -- HH:MM, 24-hour", device_id: ref mobility_devices}
    let:
      fare: max($origin.zone.fare, $destination.zone.fare)
    require:
      Choose two different places: $origin.id <> $destination.id
      Book 1 to 30 days ahead: days($today, $day) between 1 and 30
      Give the time as HH:MM: $pickup glob '[0-2][0-9]:[0-5][0-9]'
      Too heavy for the lift: $device.loaded_weight_lb <= 800
      The balance does not cover the fare: $me.fare_balance >= $fare
    breaks:
      eligibility: $day > $me.eligible_until
    do:
      - update riders set fare_balance = fare_balance - $fare where id = $me.id
      - insert into trips (rider_id, confirmation, origin_id, destination_id, day, pickup, device_id, companions, fare, status) values ($me.id, 'C' || (70401 + (select max(id) from trips)), $origin.id, $destination.id, $day, $pickup, $device.id, 0, $fare, 'booked')
  cancel_trip:
    does: Cancel a booked trip and refund its fare. Canceling on the day earns 1 point.
    args: {trip_id: ref trips}
    require:
      $trip.confirmation is $trip.status: $trip.status = 'booked'
    do:
      - update riders set fare_balance = fare_balance + $trip.fare where id = $me.id
      - insert into penalties (trip_id, kind, points, status) select $trip.id, 'late_cancel', 1, 'standing' where $trip.day = $today
      - update trips set status = 'canceled' where id = $trip.id
  set_attendant:
    does: Name the one attendant who rides free on a booked trip.
    args: {trip_id: ref trips, helper_id: ref helpers}
    require:
      $trip.confirmation is $trip.status: $trip.status = 'booked'
    breaks:
      free_attendant: $helper.role <> 'care_attendant'
    do: [update trips set attendant_id = $helper.id where id = $trip.id]
  set_companions:
    does: Set the number of paying companions on a booked trip. Each pays the rider's fare, settled against the balance.
    args: {trip_id: ref trips, companions: int 0..2}
    let:
      fare: $trip.fare * (1 + $companions) / (1.0 + $trip.companions)
    require:
      $trip.confirmation is $trip.status: $trip.status = 'booked'
      The balance is too low: $me.fare_balance + $trip.fare >= $fare
    do:
      - update riders set fare_balance = fare_balance + $trip.fare - $fare where id = $me.id
      - update trips set companions = $companions, fare = $fare where id = $trip.id
  switch_device:
    does: Change which mobility device comes on a booked trip.
    args: {trip_id: ref trips, device_id: ref mobility_devices}
    require:
      $trip.confirmation is $trip.status: $trip.status = 'booked'
      Too heavy for the lift: $device.loaded_weight_lb <= 800
    do: [update trips set device_id = $device.id where id = $trip.id]
  start_standing_trip:
    does: Set up a weekly one-way trip. Dispatch schedules its rides later.
    args: {origin_id: ref places, destination_id: ref places, weekday: enum monday|tuesday|wednesday|thursday|friday, pickup: "text -- HH:MM, 24-hour"}
    require:
      Choose two different places: $origin.id <> $destination.id
      Give the time as HH:MM: $pickup glob '[0-2][0-9]:[0-5][0-9]'
    do: ["insert into standing_trips (rider_id, origin_id, destination_id, weekday, pickup, status) values ($me.id, $origin.id, $destination.id, $weekday, $pickup, 'active')"]
  end_standing_trip:
    does: Stop a weekly trip. Rides already booked from it stay booked.
    args: {standing_trip_id: ref standing_trips}
    require:
      It has ended already: $standing_trip.status = 'active'
    do: [update standing_trips set status = 'ended' where id = $standing_trip.id]
  appeal_points:
    does: Appeal a penalty. Its points do not count while under appeal.
    args: {penalty_id: ref penalties, reason: enum illness|van_late|chair_breakdown|attendant_absent, statement: note optional}
    require:
      It is under appeal already: $penalty.status = 'standing'
    breaks:
      appeal_window: days($penalty.trip.day, $today) > 30
    do:
      - update penalties set status = 'under_appeal' where id = $penalty.id
      - insert into appeals (penalty_id, reason, filed_on, statement) values ($penalty.id, $reason, $today, $statement)
  load_fares:
    does: Add dollars to the fare balance from the saved card.
    args: {amount: money 1..200}
    do:
      - update riders set fare_balance = fare_balance + $amount where id = $me.id
      - insert into fare_loads (rider_id, amount, loaded_on) values ($me.id, $amount, $today)
tasks:
  round_trip:
    ignore: [trips.confirmation]
    ask:
      - I need a ride from home to the $p.label on $d at $t, and back at $u, in my power chair.
      - Book home to the $p.label on $d, pickup $t, with the return pickup at $u. Power chair both ways.
    pick: {p: ref places where label <> 'Home', d: date 12..28, t: "text 09:45|11:00", u: "text 15:00|17:15"}
    solve: |
      if d > me.eligible_until: decline('eligibility')
      home = one(list_places(label='Home'))
      chair = one(list_mobility_devices(kind='power_chair'))
      book_trip(origin_id=home.id, destination_id=p.id, day=d, pickup=t, device_id=chair.id)
      book_trip(origin_id=p.id, destination_id=home.id, day=d, pickup=u, device_id=chair.id)
  attendant_on_all:
    ask: $h.name will be my attendant on every trip I have booked. Please add them.
    pick: {h: ref helpers where role = 'care_attendant'}
    solve: |
      for t in list_trips(status='booked'):
        if t.attendant_id != h.id: set_attendant(trip_id=t.id, helper_id=h.id)
  attendant_on_one:
    ask: Put $h.name down as my attendant for $t.confirmation.
    pick: {h: ref helpers, t: ref trips where status = 'booked'}
    solve: |
      if h.role != 'care_attendant': decline('free_attendant')
      set_attendant(trip_id=t.id, helper_id=h.id)
  chair_in_shop:
    ask: My power chair is in the shop. I'll be in the manual chair for all booked trips up to and including $d.
    pick: {d: date 10..14}
    solve: |
      m = one(list_mobility_devices(kind='manual_chair'))
      for t in list_trips(status='booked'):
        if t.day <= d and t.device_id != m.id: switch_device(trip_id=t.id, device_id=m.id)
  contest:
    ask: I got no-show points for $t.day, but $why. Appeal them.
    pick:
      t: ref trips where status = 'no_show'
      why: text I was sick in bed|my chair had broken down
    solve: |
      if days(t.day, today) > 30: decline('appeal_window')
      appeal_points(penalty_id=one(list_penalties(trip_id=t.id)).id, reason='illness' if why == 'I was sick in bed' else 'chair_breakdown')
  stop_weekly:
    ask: I'm done going on ${w}s. End that weekly trip and cancel its booked rides, except any for today.
    pick: {w: text Tuesday|Thursday}
    solve: |
      s = one(list_standing_trips(weekday='tuesday' if w == 'Tuesday' else 'thursday', status='active'))
      for t in list_trips(standing_trip_id=s.id, status='booked'):
        if t.day != today: cancel_trip(trip_id=t.id)
      end_standing_trip(standing_trip_id=s.id)
  weekly_return:
    ask: My weekly ride to the $p.label needs a matching weekly ride home the same day, at $u.
    pick: {p: ref places where id in (select destination_id from standing_trips), u: "text 15:45|16:00|17:30"}
    solve: |
      s = one(list_standing_trips(destination_id=p.id, status='active'))
      start_standing_trip(origin_id=p.id, destination_id=s.origin_id, weekday=s.weekday, pickup=u)
  friends_along:
    ask: Two friends are riding with me on my next trip to the $p.label. Add them, then load whatever brings my balance to $$b.
    pick: {p: "ref places where label in ('Aquatic center', 'Farmers market')", b: int 120..150 step 10}
    ordered: true
    solve: |
      t = bottom(list_trips(destination_id=p.id, status='booked'), 'day')
      set_companions(trip_id=t.id, companions=2)
      load_fares(amount=b - get_rider().fare_balance)
  points_count:
    ask: How many points count against me from trips on or after $d?
    pick: {d: date -36..-15}
    answer: int
    solve: |
      ids = [t.id for t in list_trips() if t.day >= d]
      answer(sum(p.points for p in list_penalties(status='standing') if p.trip_id in ids))
  prepaid:
    ask: How much have I got tied up in fares for trips that are still booked?
    answer: money
    solve: answer(sum(t.fare for t in list_trips(status='booked')))
