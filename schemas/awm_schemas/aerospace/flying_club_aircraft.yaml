name: FlyingClubAircraft
category: aerospace
about: The scheduling app of Larkfield Aero Club in the US, where a private pilot books club airplanes, logs flights, keeps passenger currency and reports squawks.
me: pilots
today: 04-01..09-30
policy:
  passenger_currency: Never add a passenger to a reservation unless the pilot's logbook shows at least 3 landings in the 90 days before that reservation's day. For a night block they must be night landings.
  checkout: Never reserve an airplane without an instructor unless the pilot has a checkout in its type.
tables:
  pilots:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      weight_lb: int 150..210 step 5
      balance: money 100..600 -- on account; negative when owing
  aircraft_types:
    rows: [[Plover 150, 2, 112], [Plover 180, 4, 158], [Merganser RG, 4, 205]]
    tools: list, get
    columns:
      name: text unique
      seats: int
      wet_rate: money -- per Hobbs hour, fuel included
  airplanes:
    rows: [[N417LK, 1, 510], [N582LK, 2, 880], [N639LK, 2, 845], [N904LK, 3, 1010]]
    tools: list, get
    columns:
      tail: text unique
      aircraft_type_id: ref aircraft_types
      useful_load_lb: int
      hobbs: real 2100.0..4800.0
      grounded: bool = 0
  checkouts:
    rows: 2 per pilot_id
    owner: pilot_id
    tools: list
    columns:
      pilot_id: ref pilots
      aircraft_type_id: ref aircraft_types = $n
      signed_on: date -600..-200
  instructors:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      hourly_rate: money 55..85 step 5 unique
  reservations:
    rows: 8 per pilot_id
    owner: pilot_id
    public: true
    unique: ["airplane_id, day, block where status = 'booked'", "pilot_id, day, block where status = 'booked'", "instructor_id, day, block where status = 'booked'"]
    tools: list, get
    columns:
      pilot_id: ref pilots
      day: date = add_days($today, case $n when 1 then 0 else 3 * $n - rand(2, 4) end)
      block: enum morning|afternoon|night = case when $n = 1 then 'morning' when $n % 3 = 0 then 'night' when $pilot_id = 1 then 'afternoon' else 'morning' end
      airplane_id: ref airplanes where id <= 3 and not exists (select 1 from reservations r where r.airplane_id = airplanes.id and r.day = $day and r.block = $block)
      instructor_id: ref instructors = null
      status: enum booked|flown*0|canceled*0
  passengers:
    rows: 4 per pilot_id
    owner: pilot_id
    tools: list, create(name, weight_lb), update(weight_lb), delete
    columns:
      pilot_id: ref pilots
      name: text {name} unique
      weight_lb: int 115..220 step 5
  manifest_lines:
    rows: 0
    owner: passenger_id
    unique: reservation_id, passenger_id
    tools: list, delete
    columns: {passenger_id: ref passengers, reservation_id: ref reservations}
  flights:
    rows: 9 per pilot_id
    owner: pilot_id
    about: The pilot's logbook.
    tools: list, get
    columns:
      pilot_id: ref pilots
      airplane_id: ref airplanes where id <= 3
      flown_on: date = add_days($today, -13 * $n - rand(0, 7))
      hours: real 0.8..2.6
      day_landings: int = case when $n in (2, 6) then 0 else rand(1, 3) end
      night_landings: int = case $n when 2 then rand(1, 3) when 6 then 1 else 0 end
      charge: money = $hours * $airplane.aircraft_type.wet_rate
  squawks:
    rows: 1..2 per airplane_id
    unique: airplane_id, defect where status = 'open'
    tools: list, get
    columns:
      airplane_id: ref airplanes
      defect: text Passenger sun visor loose|Second radio scratchy|Cabin vent sticks|Seat cover torn
      grounding: bool = 0
      reported_on: date -30..-1
      status: enum open*2|repaired
  fuel_receipts:
    rows: 7..9 per pilot_id
    owner: pilot_id
    about: Fuel bought away from home base.
    tools: list, create(airport, gallons, price_per_gallon, bought_on, claimed=0), delete
    delete:
      require:
        That receipt is claimed: not $fuel_receipt.claimed
    columns:
      pilot_id: ref pilots
      airport: text Millbrook Muni|Cedar Gap|Tamarack County|Osprey Field
      gallons: int 8..22
      price_per_gallon: money 5.6..7.4 step 0.1
      bought_on: date = (select flown_on from flights where pilot_id = $pilot_id order by flown_on desc limit 1 offset $n - 1)
      claimed: bool = 0
  payments:
    rows: 3 per pilot_id
    owner: pilot_id
    tools: list
    columns:
      pilot_id: ref pilots
      amount: money 400..900 step 100
      paid_on: date = add_days($today, -30 * $n + rand(0, 9))
invariants:
  a grounding squawk grounds the airplane: not exists (select 1 from squawks s join airplanes a on a.id = s.airplane_id where s.grounding and s.status = 'open' and not a.grounded)
  nobody is listed on a canceled flight: not exists (select 1 from manifest_lines m join reservations r on r.id = m.reservation_id where r.status = 'canceled')
  every logged flight has a landing: not exists (select 1 from flights where day_landings + night_landings < 1)
tools:
  reserve_airplane:
    does: Reserve an airplane for a block, alone or with an instructor.
    args: {airplane_id: ref airplanes, day: date, block: enum morning|afternoon|night, instructor_id: ref instructors optional}
    require:
      That day has passed: $day >= $today
      $airplane.tail is grounded: not $airplane.grounded
    breaks:
      checkout: $instructor_id is null and not exists (select 1 from checkouts where pilot_id = $me.id and aircraft_type_id = $airplane.aircraft_type_id)
    do:
      - insert into reservations (pilot_id, day, block, airplane_id, instructor_id, status) values ($me.id, $day, $block, $airplane.id, $instructor_id, 'booked')
  cancel_reservation:
    does: Cancel one of the pilot's reservations and clear its passengers.
    args: {reservation_id: ref reservations}
    require:
      That is not a live reservation of yours: $reservation.pilot_id = $me.id and $reservation.status = 'booked'
    do:
      - delete from manifest_lines where reservation_id = $reservation.id
      - update reservations set status = 'canceled' where id = $reservation.id
  add_instructor:
    does: Put an instructor on one of the pilot's reservations.
    args: {reservation_id: ref reservations, instructor_id: ref instructors}
    require:
      That is not a live reservation of yours: $reservation.pilot_id = $me.id and $reservation.status = 'booked'
    do:
      - update reservations set instructor_id = $instructor.id where id = $reservation.id
  board_passenger:
    does: List a passenger on a reservation, if a seat is free.
    args: {reservation_id: ref reservations, passenger_id: ref passengers}
    require:
      That is not a live reservation of yours: $reservation.pilot_id = $me.id and $reservation.status = 'booked'
      No seat is free: 1 + ($reservation.instructor_id is not null) + (select count(*) from manifest_lines where reservation_id = $reservation.id) < $reservation.airplane.aircraft_type.seats
    breaks:
      passenger_currency: (select coalesce(sum(night_landings + day_landings * ($reservation.block != 'night')), 0) from flights where pilot_id = $me.id and days(flown_on, $reservation.day) <= 90) < 3
    do:
      - insert into manifest_lines (passenger_id, reservation_id) values ($passenger.id, $reservation.id)
  close_flight:
    does: Check an airplane back in after today's reservation. Hours are the Hobbs difference; they are logged and charged to the account at the wet rate.
    args: {reservation_id: ref reservations, hobbs_in: real, day_landings: int 0..30, night_landings: int 0..30}
    let: {h: "round($hobbs_in - $reservation.airplane.hobbs, 1)"}
    require:
      That is not your reservation for today: $reservation.pilot_id = $me.id and $reservation.status = 'booked' and $reservation.day = $today
      That Hobbs reading is not plausible: $h > 0 and $h <= 10
      A flight needs a landing: $day_landings + $night_landings > 0
    do:
      - update airplanes set hobbs = round($hobbs_in, 1) where id = $reservation.airplane_id
      - update reservations set status = 'flown' where id = $reservation.id
      - update pilots set balance = balance - $h * $reservation.airplane.aircraft_type.wet_rate where id = $me.id
      - insert into flights (pilot_id, airplane_id, flown_on, hours, day_landings, night_landings, charge) values ($me.id, $reservation.airplane_id, $today, $h, $day_landings, $night_landings, $h * $reservation.airplane.aircraft_type.wet_rate)
  report_squawk:
    does: Report a defect. A grounding one stops new reservations; existing ones stay until their pilots cancel.
    args: {airplane_id: ref airplanes, defect: text, grounding: bool}
    do:
      - update airplanes set grounded = max(grounded, $grounding) where id = $airplane.id
      - insert into squawks (airplane_id, defect, grounding, reported_on, status) values ($airplane.id, $defect, $grounding, $today, 'open')
  claim_fuel:
    does: Credit a fuel receipt to the account at the price paid, capped at $6.50 a gallon.
    args: {fuel_receipt_id: ref fuel_receipts}
    require:
      That receipt is claimed: not $fuel_receipt.claimed
    do:
      - update pilots set balance = balance + $fuel_receipt.gallons * min(6.5, $fuel_receipt.price_per_gallon) where id = $me.id
      - update fuel_receipts set claimed = 1 where id = $fuel_receipt.id
  fund_account:
    does: Pay into the flying account by card.
    args: {amount: money 1..5000}
    do:
      - update pilots set balance = balance + $amount where id = $me.id
      - insert into payments (pilot_id, amount, paid_on) values ($me.id, $amount, $today)
  landings_before:
    does: The pilot's logged landings in the 90 days before a date, in all and at night.
    args: {day: date}
    return: select coalesce(sum(day_landings + night_landings), 0) as landings, coalesce(sum(night_landings), 0) as night_landings from flights where pilot_id = $me.id and days(flown_on, $day) between 0 and 90
tasks:
  fuel_claims:
    ask: [Claim all my outstanding fuel receipts., I never got credit for the gas I bought on cross-countries. Put in every unclaimed receipt.]
    solve: |
      for r in some(list_fuel_receipts(claimed=False)):
        claim_fuel(fuel_receipt_id=r.id)
  off_flying:
    ask: ["The doctor wants me on the ground through $d. Cancel all my reservations from tomorrow up to and including that day.", "Scrub everything I have booked after today, through $d."]
    pick: {d: date 19..26}
    solve: |
      for r in some([r for r in list_reservations(pilot_id=me.id, status='booked') if r.day > today and r.day <= d]):
        cancel_reservation(reservation_id=r.id)
  take_along:
    ask: [$p.name is riding along on my $r.day flight. Add them., Put $p.name on the manifest for my flight on $r.day.]
    pick: {p: ref passengers, r: ref reservations where pilot_id = $me.id and status = 'booked' and day > $today}
    solve: |
      x = one(list_reservations(pilot_id=me.id, day=r.day, status='booked'))
      c = landings_before(day=r.day)[0]
      if (c.night_landings if x.block == 'night' else c.landings) < 3: decline('passenger_currency')
      board_passenger(reservation_id=x.id, passenger_id=p.id)
  solo:
    ask: ["Book $a.tail for the $b of $d, just me.", I'd like to take $a.tail up solo on $d in the $b block.]
    pick: {a: ref airplanes, b: enum morning|afternoon, d: date 23..35}
    solve: |
      if not list_checkouts(aircraft_type_id=a.aircraft_type_id): decline('checkout')
      reserve_airplane(airplane_id=a.id, day=d, block=b)
  check_in:
    ask: Check in this morning's flight. The Hobbs reads $h and I made $k landings, all in daylight. Also squawk "$s", not grounding.
    pick:
      r: ref reservations where pilot_id = $me.id and day = $today and status = 'booked'
      h: real = round($r.airplane.hobbs + rand(8, 24) / 10.0, 1)
      k: int 2..6
      s: text Map light flickers|Door pocket torn|Intercom hums
    solve: |
      x = one(list_reservations(pilot_id=me.id, day=today, status='booked'))
      close_flight(reservation_id=x.id, hobbs_in=h, day_landings=k, night_landings=0)
      report_squawk(airplane_id=x.airplane_id, defect=s, grounding=False)
  ground_and_swap:
    ask: Ground $a.tail with the squawk "$s". Cancel my reservations in it after today and rebook the same blocks in the club's other airplane of that type.
    pick: {a: ref airplanes where aircraft_type_id = 2, s: text Left brake soft|Fuel weeping at wing root|Right magneto dead}
    solve: |
      o = one([x for x in list_airplanes(aircraft_type_id=a.aircraft_type_id) if x.id != a.id])
      rs = some([r for r in list_reservations(pilot_id=me.id, airplane_id=a.id, status='booked') if r.day > today])
      report_squawk(airplane_id=a.id, defect=s, grounding=True)
      for r in rs:
        cancel_reservation(reservation_id=r.id)
        reserve_airplane(airplane_id=o.id, day=r.day, block=r.block)
  night_dual:
    ask: If I won't be night current for passengers on the day of my last booked night flight, add the cheapest instructor to it. If I will be, add $p.name as a passenger.
    pick: {p: ref passengers}
    solve: |
      r = top(list_reservations(pilot_id=me.id, block='night', status='booked'), 'day')
      if landings_before(day=r.day)[0].night_landings >= 3: board_passenger(reservation_id=r.id, passenger_id=p.id)
      else: add_instructor(reservation_id=r.id, instructor_id=bottom(list_instructors(), 'hourly_rate').id)
  prepay:
    ask: Add just enough to my account for the balance to cover $k hours in $a.tail.
    pick: {k: int 6..10, a: ref airplanes}
    solve: fund_account(amount=round(k * a.aircraft_type.wet_rate - me.balance, 2))
  payload:
    ask: In $a.tail with me, $p.name and $g gallons of fuel at 6 lb a gallon, how many pounds of useful load are left?
    pick: {a: ref airplanes where id > 1, p: ref passengers, g: int 25..48}
    answer: int
    solve: answer(a.useful_load_lb - me.weight_lb - p.weight_lb - 6 * g)
  time_in_type:
    ask: How many hours does my club logbook show in the $t.name type?
    pick: {t: ref aircraft_types where id <= 2}
    answer: real 1
    solve: |
      ids = [a.id for a in list_airplanes(aircraft_type_id=t.id)]
      answer(sum(f.hours for f in list_flights() if f.airplane_id in ids))
