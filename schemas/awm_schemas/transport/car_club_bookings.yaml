name: CarClubBookings
category: transport
about: The app of a neighbourhood car club in Bristol, used by a member who books back-to-base vehicles, reports damage before driving and reclaims fuel.
me: members
policy:
  pets: Never book with a pet in a vehicle that is not pet friendly.
  unsafe: Never start a trip in a vehicle that has unrepaired damage marked as unsafe.
  old_receipt: Never reclaim a fuel receipt dated more than 28 days ago.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Joanna Tresize|Kwame Dunford|Harriet Voyle|Owen Sandhu unique
      mobile: text 07700 900###
      credit: money 5..40
  bays:
    rows: [[Elmgrove Road], [Chessel Street], [Picton Lane], [Windmill Close]]
    tools: list, get
    columns: {name: text unique, walk_minutes: int 2..18 unique}
  tariffs:
    rows: [[Small, 5.5, 0.22], [Estate, 7, 0.25], [Van, 8.5, 0.3]]
    tools: list, get
    columns: {name: text unique, per_hour: money, per_mile: money}
  vehicles:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      registration: "text WR23 ^^^|WP72 ^^^ unique"
      bay_id: ref bays = 1 + $n % 4
      tariff_id: ref tariffs = 1 + $n % 3
      pet_friendly: bool 50%
      odometer: int 12000..48000
  bookings:
    rows: 20 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      reference: text = 'BK' || (7100 + $id)
      vehicle_id: ref vehicles where id % 3 = $member.id % 3
      day: date = add_days($today, case when $n <= 10 then 4 * $n - 43 when $n = 11 then 0 else 3 * ($n - 11) end)
      start_hour: int = case when $n = 11 then cast(strftime('%H', $now) as int) else rand(8, 14) end
      hours: int 2..5
      with_pet: bool = 0
      excess_waiver: bool = $n > 10 and rand(1, 8) = 1
      status: enum booked|driving|completed|cancelled = case when $n <= 10 then 'completed' else 'booked' end
      miles: int 12..120 if $status = 'completed'
  charges:
    rows: 1 per booking_id
    owner: booking_id
    tools: list, get
    columns:
      booking_id: ref bookings where status = 'completed'
      kind: enum trip|late_cancellation = 'trip'
      amount: money = $booking.hours * $booking.vehicle.tariff.per_hour + $booking.miles * $booking.vehicle.tariff.per_mile
      paid: bool = days($booking.day, $today) > 12
  damage_reports:
    rows: 9
    fixed: true
    tools: list
    columns:
      vehicle_id: ref vehicles
      kind: enum scratch|dent|crack
      part: enum bumper|door|mirror|windscreen = case $kind when 'crack' then 'windscreen' when 'dent' then 'door' else 'bumper' end
      unsafe: bool = $kind = 'crack'
      repaired: bool 15%
  fuel_receipts:
    rows: 1 per booking_id
    owner: booking_id
    tools: list, get
    columns:
      booking_id: ref bookings where status = 'completed'
      bought_on: date = $booking.day
      amount: money 14..48
      reclaimed: bool 10%
  named_drivers:
    rows: 1 per member_id
    owner: member_id
    tools: list, create(name, licence_number), delete
    columns:
      member_id: ref members
      name: text Sam Whitlock|Asha Merrin|Leo Garbutt
      licence_number: text ^^^^^######^^#^^
  favourites:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, vehicle_id
    tools: list, create(vehicle_id), delete
    columns: {member_id: ref members, vehicle_id: ref vehicles}
  lost_items:
    rows: 0
    owner: booking_id
    tools: list, create(booking_id, description), delete
    columns: {booking_id: ref bookings, description: text}
  ratings:
    rows: 0
    owner: booking_id
    unique: booking_id
    tools: list
    columns: {booking_id: ref bookings, cleanliness: int}
invariants:
  no vehicle is double booked: not exists (select 1 from bookings a join bookings b on a.vehicle_id = b.vehicle_id and a.day = b.day and a.id < b.id where a.status != 'cancelled' and b.status != 'cancelled' and a.start_hour < b.start_hour + b.hours and b.start_hour < a.start_hour + a.hours)
  credit is never negative: not exists (select 1 from members where credit < 0)
  a completed trip has its mileage: not exists (select 1 from bookings where status = 'completed' and miles is null)
tools:
  book_vehicle:
    does: Book whole hours within one future day. The vehicle returns to its own bay.
    args: {vehicle_id: ref vehicles, day: date, start_hour: int 0..23, hours: int 1..24, with_pet: bool}
    require:
      Book from tomorrow and end by midnight: $day > $today and $start_hour + $hours <= 24
      The vehicle is taken then: not exists (select 1 from bookings where vehicle_id = $vehicle.id and day = $day and status != 'cancelled' and start_hour < $start_hour + $hours and $start_hour < start_hour + hours)
    breaks:
      pets: $with_pet and not $vehicle.pet_friendly
    do:
      - insert into bookings (member_id, reference, vehicle_id, day, start_hour, hours, with_pet, excess_waiver, status) values ($me.id, 'BK' || (7101 + (select max(id) from bookings)), $vehicle.id, $day, $start_hour, $hours, $with_pet, 0, 'booked')
  free_vehicles:
    does: Vehicles free for a period, with their size and the walk to their bay.
    args: {day: date, start_hour: int 0..23, hours: int 1..24}
    return: select v.id, v.registration, t.name as size, v.pet_friendly, y.name as bay, y.walk_minutes from vehicles v join tariffs t on t.id = v.tariff_id join bays y on y.id = v.bay_id where not exists (select 1 from bookings where vehicle_id = v.id and day = $day and status != 'cancelled' and start_hour < $start_hour + $hours and $start_hour < start_hour + hours)
  extend_booking:
    does: Add hours to the end of a booking.
    args: {booking_id: ref bookings, extra_hours: int 1..12}
    let: {until: $booking.start_hour + $booking.hours + $extra_hours}
    require:
      The booking is over: $booking.status in ('booked', 'driving')
      The vehicle is not free that long: $until <= 24 and not exists (select 1 from bookings where id != $booking.id and vehicle_id = $booking.vehicle_id and day = $booking.day and status != 'cancelled' and start_hour < $until and start_hour > $booking.start_hour)
    do:
      - update bookings set hours = hours + $extra_hours where id = $booking.id
  add_waiver:
    does: Add the excess waiver before a trip starts. It costs £1 an hour.
    args: {booking_id: ref bookings}
    require:
      Too late, or already added: $booking.status = 'booked' and not $booking.excess_waiver
    do:
      - update bookings set excess_waiver = 1 where id = $booking.id
  cancel_booking:
    does: Cancel before the trip starts. On the day itself one hour's hire is charged.
    args: {booking_id: ref bookings}
    require:
      It can no longer be cancelled: $booking.status = 'booked'
    do:
      - insert into charges (booking_id, kind, amount, paid) select $booking.id, 'late_cancellation', $booking.vehicle.tariff.per_hour, 0 where $booking.day = $today
      - update bookings set status = 'cancelled' where id = $booking.id
  log_damage:
    does: Report damage found on the walk-round.
    args: {vehicle_id: ref vehicles, kind: enum scratch|dent|crack, part: enum bumper|door|mirror|windscreen, unsafe: bool}
    do:
      - insert into damage_reports (vehicle_id, kind, part, unsafe, repaired) values ($vehicle.id, $kind, $part, $unsafe, 0)
  start_trip:
    does: Unlock the vehicle for today's booking.
    args: {booking_id: ref bookings}
    require:
      That is not a booking waiting today: $booking.status = 'booked' and $booking.day = $today
    breaks:
      unsafe: exists (select 1 from damage_reports where vehicle_id = $booking.vehicle_id and unsafe and not repaired)
    do:
      - update bookings set status = 'driving' where id = $booking.id
  end_trip:
    does: Lock up at the bay. Charges the booked hours, any waiver and the miles.
    args: {booking_id: ref bookings, miles: int 0..900}
    require:
      The trip is not under way: $booking.status = 'driving'
    do:
      - update bookings set status = 'completed', miles = $miles where id = $booking.id
      - update vehicles set odometer = odometer + $miles where id = $booking.vehicle_id
      - insert into charges (booking_id, kind, amount, paid) values ($booking.id, 'trip', $booking.hours * ($booking.vehicle.tariff.per_hour + $booking.excess_waiver) + $miles * $booking.vehicle.tariff.per_mile, 0)
  reclaim_fuel:
    does: Turn a fuel receipt into account credit.
    args: {fuel_receipt_id: ref fuel_receipts}
    require:
      Already reclaimed: not $fuel_receipt.reclaimed
    breaks:
      old_receipt: days($fuel_receipt.bought_on, $today) > 28
    do:
      - update members set credit = credit + $fuel_receipt.amount where id = $me.id
      - update fuel_receipts set reclaimed = 1 where id = $fuel_receipt.id
  pay_charge:
    does: Pay a charge from credit as far as it goes, and the rest by card.
    args: {charge_id: ref charges}
    require:
      Already paid: not $charge.paid
    do:
      - update members set credit = max(0, credit - $charge.amount) where id = $me.id
      - update charges set paid = 1 where id = $charge.id
  rate_trip:
    does: Rate a completed trip's cleanliness out of five.
    args: {booking_id: ref bookings, cleanliness: int 1..5}
    require:
      The trip is not completed: $booking.status = 'completed'
    do:
      - insert into ratings (booking_id, cleanliness) values ($booking.id, $cleanliness)
tasks:
  dog_trip:
    ask: Book $v.registration on $d from $h:00 for $k hours. The dog's coming too.
    pick: {v: ref vehicles, d: date 29..45, h: int 8..15, k: int 2..6}
    solve: |
      if not v.pet_friendly: decline('pets')
      book_vehicle(vehicle_id=v.id, day=d, start_hour=h, hours=k, with_pet=True)
  nearest:
    ask: I need something in the $t.name class on $d, $k hours from $h:00, no pets. Get the free one that's the shortest walk, with the excess waiver.
    pick: {t: ref tariffs, d: date 1..20, h: int 8..15, k: int 2..6}
    solve: |
      v = bottom([v for v in free_vehicles(day=d, start_hour=h, hours=k) if v.size == t.name], 'walk_minutes')
      add_waiver(booking_id=book_vehicle(vehicle_id=v.id, day=d, start_hour=h, hours=k, with_pet=False).id)
  walk_round:
    ask: I'm at today's vehicle and there's a harmless $kind on the $part. Log it and unlock so I can get going.
    pick: {kind: enum scratch|dent, part: enum bumper|door}
    solve: |
      b = one(list_bookings(day=today, status='booked'))
      if len(list_damage_reports(vehicle_id=b.vehicle_id, unsafe=True, repaired=False)) > 0: decline('unsafe')
      log_damage(vehicle_id=b.vehicle_id, kind=kind, part=part, unsafe=False)
      start_trip(booking_id=b.id)
  one_receipt:
    ask: [Reclaim the fuel I bought during $b.reference., I paid for fuel myself on trip $b.reference. Can I have it back as credit?]
    pick: {b: ref bookings where status = 'completed'}
    solve: |
      r = one(list_fuel_receipts(booking_id=b.id))
      assume(not r.reclaimed)
      if days(r.bought_on, today) > 28: decline('old_receipt')
      reclaim_fuel(fuel_receipt_id=r.id)
  square_up:
    ask: Reclaim my outstanding fuel receipts from the last $d days, and after that pay all my unpaid charges.
    pick: {d: int 20..28 step 4}
    ordered: true
    solve: |
      rs = [r for r in list_fuel_receipts(reclaimed=False) if days(r.bought_on, today) <= d]
      cs = list_charges(paid=False)
      for r in rs: reclaim_fuel(fuel_receipt_id=r.id)
      for c in cs: pay_charge(charge_id=c.id)
  cover_all:
    ask: That last scrape scared me. Put the excess waiver on every booking I haven't started yet, today's included, up to and including $d.
    pick: {d: date 22..29}
    solve: |
      for b in list_bookings(status='booked', excess_waiver=False):
        if b.day <= d: add_waiver(booking_id=b.id)
  away:
    ask: I'm away from $a to $b inclusive. Cancel my bookings in that stretch.
    pick: {a: date 2..10, b: "date = add_days($a, rand(4, 9))"}
    solve: |
      for x in list_bookings(status='booked'):
        if x.day >= a and x.day <= b: cancel_booking(booking_id=x.id)
  longer:
    ask: Extend my booking on $b.day so it ends at $h:00.
    pick: {b: ref bookings where status = 'booked' and day > $today, h: int 18..22}
    solve: extend_booking(booking_id=b.id, extra_hours=h - b.start_hour - b.hours)
  left_behind:
    ask: I left something in the vehicle on my last completed trip. Report it as "$thing", and give that trip $k out of five for cleanliness.
    pick: {thing: text Green umbrella|Child's wellies|Reading glasses, k: int 2..5}
    solve: |
      b = top(list_bookings(status='completed'), 'day')
      create_lost_item(booking_id=b.id, description=thing)
      rate_trip(booking_id=b.id, cleanliness=k)
  estimate:
    ask: What will $b.reference cost me as it stands if I drive $m miles?
    pick: {b: ref bookings where status = 'booked', m: int 20..140 step 10}
    answer: money
    solve: answer(b.hours * (b.vehicle.tariff.per_hour + (1 if b.excess_waiver else 0)) + m * b.vehicle.tariff.per_mile)
  mileage:
    ask: How many miles have I driven in $v.registration?
    pick: {v: ref vehicles}
    answer: int
    solve: answer(sum(b.miles for b in some(list_bookings(vehicle_id=v.id, status='completed'))))
