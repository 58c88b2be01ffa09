name: PeerCarLendingHost
category: automotive
about: A US car sharing marketplace, used by a private owner who sets availability, screens drivers and claims fuel and damage costs.
me: hosts
today: 04-01..10-31
policy:
  driver_screen: Never accept a driver who is younger than the car's minimum age or has more than one moving violation.
  photo_proof: Never file a damage claim unless the trip has both a check-in and a check-out photo.
  late_cancel: Never cancel a confirmed trip that starts in 3 days or fewer.
tables:
  hosts:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name} unique", phone: "text 503-555-####"}
  plans:
    about: Protection plans.
    rows: [[basic, 90, 2500], [standard, 75, 250], [premier, 60, 0]]
    tools: list, get
    columns: {name: text, host_percent: int, deductible: money}
  cars:
    rows: 3 per host_id
    owner: host_id
    tools: list, get, update(daily_rate, min_age, plan_id)
    columns:
      host_id: ref hosts
      nickname: text = case $n when 1 then 'hatchback' when 2 then 'minivan' else 'convertible' end
      plate: text {license_plate} unique
      daily_rate: money = 20 + 22 * $n + rand(0, 9)
      min_age: int = case $n when 1 then 21 when 2 then 25 else 30 end
      tank_gallons: int = case $n when 1 then 12 when 2 then 20 else 16 end
      plan_id: ref plans where id > 1
  drivers:
    rows: 30
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      age: int 21..48
      violations: int = max(0, rand(-3, 3))
      rating: real 4.0..5.0
  trips:
    rows: 8 per car_id
    owner: car_id
    tools: list, get
    columns:
      car_id: ref cars
      code: text = 'T' || (58100 + $id)
      driver_id: ref drivers where $n > 5 or (age >= $car.min_age and violations < 2)
      starts_on: date = add_days($today, case when $n < 4 then 7 * $n - 27 else 7 * ($n - 4) + 1 end + rand(0, 2))
      ends_on: date = add_days($starts_on, rand(1, 3))
      status: enum requested|confirmed|completed|declined|cancelled = case when $n < 4 then 'completed' when $n < 6 then 'confirmed' else 'requested' end
      payout: money = days($starts_on, $ends_on) * $car.daily_rate * $car.plan.host_percent / 100.0
      miles: int = days($starts_on, $ends_on) * rand(90, 270) if $status = 'completed'
      eighths_short: int = max(0, rand(-1, 5)) if $status = 'completed' -- eighths of a tank not refilled
  photos:
    rows: 1..2 per trip_id
    owner: trip_id
    tools: list
    columns:
      trip_id: ref trips where status = 'completed'
      stage: enum check_in|check_out = case $n when 1 then 'check_in' else 'check_out' end
      file: text IMG_####.jpg
  blocks:
    about: Days on which a car isn't offered, both ends included.
    rows: 1 per car_id
    owner: car_id
    tools: list, delete
    columns:
      car_id: ref cars
      first_day: date 45..60
      last_day: date = add_days($first_day, rand(1, 5))
  reimbursements:
    rows: 0
    owner: trip_id
    unique: trip_id, kind
    tools: list, delete
    columns: {trip_id: ref trips, kind: enum fuel|mileage, amount: money}
  damage_claims:
    rows: 0
    owner: trip_id
    unique: trip_id, panel
    tools: list
    columns: {trip_id: ref trips, panel: enum bumper|door|windshield|wheel, estimate: money, payable: money}
  ratings:
    rows: 0
    owner: trip_id
    unique: trip_id
    tools: list, create(trip_id, stars)
    create:
      require:
        Give 1 to 5 stars after a completed trip: $stars between 1 and 5 and $trip.status = 'completed'
    columns: {trip_id: ref trips, stars: int 1..5}
  add_ons:
    rows: 1 per car_id
    owner: car_id
    unique: car_id, name
    tools: list, create(car_id, name, price), update(price), delete
    columns: {car_id: ref cars, name: text Child seat|Phone mount|Cooler, price: money 5..25 step 5}
  penalties:
    singular: penalty
    rows: 0
    owner: trip_id
    tools: list
    columns: {trip_id: ref trips, amount: money}
invariants:
  confirmed trips avoid blocked days: not exists (select 1 from trips t join blocks b on b.car_id = t.car_id where t.status = 'confirmed' and t.starts_on <= b.last_day and t.ends_on >= b.first_day)
  only completed trips are reimbursed: not exists (select 1 from reimbursements r join trips t on t.id = r.trip_id where t.status != 'completed')
  claims pay no more than the estimate: not exists (select 1 from damage_claims where payable > estimate or payable <= 0)
tools:
  pending_requests:
    does: List the trip requests waiting on you, with each driver's record.
    return: select t.id as trip_id, t.code, c.nickname, c.min_age, t.starts_on, t.ends_on, t.payout, d.name, d.age, d.violations, d.rating from trips t join cars c on c.id = t.car_id join drivers d on d.id = t.driver_id where c.host_id = $me.id and t.status = 'requested'
  accept_request:
    does: Confirm a requested trip.
    args: {trip_id: ref trips}
    require:
      $trip.code is $trip.status: $trip.status = 'requested'
      The car is blocked then: not exists (select 1 from blocks where car_id = $trip.car_id and first_day <= $trip.ends_on and last_day >= $trip.starts_on)
    breaks:
      driver_screen: $trip.driver.age < $trip.car.min_age or $trip.driver.violations > 1
    do: ["update trips set status = 'confirmed' where id = $trip.id"]
  decline_request:
    does: Turn down a requested trip.
    args: {trip_id: ref trips}
    require:
      $trip.code is $trip.status: $trip.status = 'requested'
    do: ["update trips set status = 'declined', payout = 0 where id = $trip.id"]
  cancel_trip:
    does: Cancel a confirmed trip, at a penalty of 25 dollars.
    args: {trip_id: ref trips}
    require:
      $trip.code is $trip.status: $trip.status = 'confirmed'
    breaks:
      late_cancel: days($today, $trip.starts_on) <= 3
    do:
      - insert into penalties (trip_id, amount) values ($trip.id, 25)
      - update trips set status = 'cancelled', payout = 0 where id = $trip.id
  block_days:
    does: Take a car off the market for some days. Waiting requests are not answered.
    args: {car_id: ref cars, first_day: date, last_day: date}
    require:
      The days must be in order and not past: $first_day >= $today and $last_day >= $first_day
      A confirmed trip falls in those days: not exists (select 1 from trips where car_id = $car.id and status = 'confirmed' and starts_on <= $last_day and ends_on >= $first_day)
    do: ["insert into blocks (car_id, first_day, last_day) values ($car.id, $first_day, $last_day)"]
  claim_fuel:
    does: Bill a driver for the missing share of the tank at the pump price, plus 10 dollars.
    args: {trip_id: ref trips, price_per_gallon: money 2..8}
    require:
      No fuel is missing: $trip.eighths_short > 0
    do: ["insert into reimbursements (trip_id, kind, amount) values ($trip.id, 'fuel', 10 + $price_per_gallon * $trip.car.tank_gallons * $trip.eighths_short / 8.0)"]
  claim_mileage:
    does: Bill 40 cents for each mile beyond 200 a day. A trip's days are its end date minus its start date.
    args: {trip_id: ref trips}
    let: {extra: "$trip.miles - 200 * days($trip.starts_on, $trip.ends_on)"}
    require:
      The trip stayed within its allowance: $extra > 0
    do: ["insert into reimbursements (trip_id, kind, amount) values ($trip.id, 'mileage', 0.4 * $extra)"]
  claim_damage:
    does: Claim for damage on a completed trip. It pays the estimate less the car's plan deductible.
    args: {trip_id: ref trips, panel: enum bumper|door|windshield|wheel, estimate: money 50..20000}
    require:
      The trip is not completed: $trip.status = 'completed'
      The estimate is within the deductible: $estimate > $trip.car.plan.deductible
    breaks:
      photo_proof: (select count(distinct stage) from photos where trip_id = $trip.id) < 2
    do: ["insert into damage_claims (trip_id, panel, estimate, payable) values ($trip.id, $panel, $estimate, $estimate - $trip.car.plan.deductible)"]
tasks:
  accept_one:
    ask: [Accept $t.driver.name's request for the $t.car.nickname., $t.driver.name wants my $t.car.nickname. Say yes.]
    pick: {t: ref trips where status = 'requested'}
    solve: |
      r = one([r for r in pending_requests() if r.name == t.driver.name and r.nickname == t.car.nickname])
      if r.age < r.min_age or r.violations > 1: decline('driver_screen')
      accept_request(trip_id=r.trip_id)
  clear_inbox:
    ask: [Answer all my waiting requests. Accept drivers who pass screening and are rated $x or better and decline the rest., "Go through the requests. Anyone I'm allowed to accept with a rating of at least $x is a yes, everyone else a no."]
    pick: {x: real 4.1..4.6}
    solve: |
      for r in pending_requests():
        if r.age >= r.min_age and r.violations <= 1 and r.rating >= x: accept_request(trip_id=r.trip_id)
        else: decline_request(trip_id=r.trip_id)
  fuel_round:
    ask: [Gas is $$p a gallon. Bill every completed trip that came back short on fuel., Claim fuel at $$p a gallon from everybody who didn't refill.]
    pick: {p: money 3.55..4.45 step 0.1}
    solve: |
      rows = [t for t in list_trips(status='completed') if t.eighths_short > 0]
      assume(len(rows) >= 7)
      for t in rows: claim_fuel(trip_id=t.id, price_per_gallon=p)
  over_miles:
    ask: Charge the extra miles on any finished $c.nickname trip that went over its allowance.
    pick: {c: ref cars}
    solve: |
      for t in list_trips(car_id=c.id, status='completed'):
        if t.miles > 200 * days(t.starts_on, t.ends_on): claim_mileage(trip_id=t.id)
  damage:
    ask: [Trip $t.code left me with a damaged $p. The shop quotes $$e. File the claim., Claim for the $p damaged on trip $t.code. The estimate is $$e.]
    pick: {t: ref trips where status = 'completed', p: enum bumper|door|windshield|wheel, e: int 420..1800 step 20}
    solve: |
      if len(set([x.stage for x in list_photos(trip_id=t.id)])) < 2: decline('photo_proof')
      claim_damage(trip_id=t.id, panel=p, estimate=e)
  need_it_back:
    ask: I need the $t.car.nickname myself during $t.code. Cancel that trip and block the same days.
    pick: {t: ref trips where status = 'confirmed'}
    solve: |
      if days(today, t.starts_on) <= 3: decline('late_cancel')
      row = cancel_trip(trip_id=t.id)
      block_days(car_id=row.car_id, first_day=row.starts_on, last_day=row.ends_on)
  vacation:
    ask: I'm away from $a through $b. Block all my cars for those days and decline any request that touches them.
    pick: {a: date 15..22, b: "date = add_days($a, rand(6, 10))"}
    solve: |
      for r in pending_requests():
        if r.starts_on <= b and r.ends_on >= a: decline_request(trip_id=r.trip_id)
      for c in list_cars(): block_days(car_id=c.id, first_day=a, last_day=b)
  reprice:
    ask: Whichever car has earned me the most on completed trips, raise its daily rate by $$x.
    pick: {x: int 3..12}
    solve: |
      done = list_trips(status='completed')
      c = top(list_cars(), lambda c: sum(t.payout for t in done if t.car_id == c.id))
      update_car(car_id=c.id, daily_rate=c.daily_rate + x)
  rate_driver:
    ask: Rate the most recent finished trip in the $c.nickname. Five stars if it came back full, three if not.
    pick: {c: ref cars}
    solve: |
      t = top(list_trips(car_id=c.id, status='completed'), 'ends_on')
      create_rating(trip_id=t.id, stars=5 if t.eighths_short == 0 else 3)
  miles_on:
    ask: How many miles have renters put on the $c.nickname?
    pick: {c: ref cars}
    answer: int
    solve: answer(sum(t.miles for t in list_trips(car_id=c.id, status='completed')))
  coming_in:
    ask: What will my confirmed upcoming trips pay out in total?
    answer: money
    solve: answer(sum(t.payout for t in list_trips(status='confirmed')))
