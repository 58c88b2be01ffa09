name: AmateurRocketLaunches
category: aerospace
about: The site of Alkali Flat Rocketeers, a Nevada high-power rocketry club, used by a member who builds and flies rockets.
me: flyers
today: 04-10..08-20
policy:
  waiver: Never file a flight card whose simulated apogee is above the launch's waiver ceiling.
  cert_level: Never order a motor that needs a higher certification level than the flyer holds. Motors for certification attempts are supplied at the range.
tables:
  flyers:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 775-555-01##"
      cert_level: int = 1
  motors:
    rows: [[G80, 29, 0, 136, 32], [H128, 29, 1, 176, 38], [H180, 29, 1, 218, 42], [I200, 29, 1, 330, 55], [H123, 38, 1, 224, 44], [I161, 38, 1, 329, 56], [I284, 38, 1, 607, 72], [J350, 38, 2, 700, 89], [J570, 38, 2, 1060, 118]]
    tools: list, get
    columns: {designation: text unique, diameter_mm: int, level_needed: int, impulse_ns: int, price: money}
  rockets:
    rows: 9 per flyer_id
    owner: flyer_id
    unique: flyer_id, name
    tools: list, get, update(chute_inches)
    columns:
      flyer_id: ref flyers
      name: text Dust Devil|Jackrabbit|Lawn Dart|Sidewinder|Tin Pelican|Night Owl|Purple Haze|Long Tom|Chukar|Firefly|Kit Fox|Big Sky|Tumbleweed|Nighthawk
      mount_mm: int = case when $n % 2 = 0 then 29 else 38 end
      weight_oz: int 30..70
      chute_inches: int 30..54 step 6
  simulations:
    rows: 3 per rocket_id
    owner: rocket_id
    unique: rocket_id, motor_id
    tools: list, get
    columns:
      rocket_id: ref rockets
      motor_id: ref motors where diameter_mm = $rocket.mount_mm and ($n > 1 or designation = 'J350' or diameter_mm = 29)
      apogee_ft: int = cast(pow($motor.impulse_ns, 0.8) * 1500 / $rocket.weight_oz as int)
  launches:
    rows: [[Sagebrush Sport Launch, 3000], [Hayfield Fun Fly, 2500], [Playa Thunder, 12000], [Dry Lake Open, 9000]]
    singular: launch
    tools: list, get
    columns:
      name: text unique
      ceiling_ft: int -- waiver, above ground
      day: date = date($today, '+1 day', 'weekday 6', '+' || (14 * ($n - 1)) || ' days')
  flight_cards:
    rows: 1 per simulation_id
    owner: simulation_id
    unique: simulation_id, launch_id where status = 'filed'
    tools: list, get
    columns:
      simulation_id: ref simulations where motor_id <= 7 and id % 3 = 2
      launch_id: ref launches = 3
      recovery: enum motor_ejection*2|dual_deploy
      cert_attempt: bool = 0
      status: enum filed|scrubbed*0
  motor_orders:
    rows: 2 per flyer_id
    owner: flyer_id
    tools: list, get, delete
    columns:
      flyer_id: ref flyers
      motor_id: ref motors where level_needed <= 1
      launch_id: ref launches where id != 3 -- where it is collected
      quantity: int 1..2
      total: money = $quantity * $motor.price
  exams:
    rows: 1 per flyer_id
    owner: flyer_id
    about: Level 2 written tests.
    tools: list
    columns: {flyer_id: ref flyers, taken_on: date -200..-10, percent: int 90..100 step 2}
  past_flights:
    rows: 1..2 per simulation_id
    owner: simulation_id
    tools: list
    columns:
      simulation_id: ref simulations where motor_id <= 7 and id % 3 != 2
      flown_on: date = date($today, 'weekday 6', '-' || (7 * rand(2, 40)) || ' days')
      altimeter_ft: int = $simulation.apogee_ft * rand(84, 104) / 100
      outcome: enum recovered*6|damaged
  duty_shifts:
    rows: 3 per launch_id
    tools: list
    columns:
      launch_id: ref launches
      role: enum setup|pad_manager|teardown = case $n when 1 then 'setup' when 2 then 'pad_manager' else 'teardown' end
      places_left: int 1..3
  duty_signups:
    rows: 0
    owner: flyer_id
    unique: flyer_id, duty_shift_id
    tools: list
    columns: {flyer_id: ref flyers, duty_shift_id: ref duty_shifts}
invariants:
  shifts are not overfilled: not exists (select 1 from duty_shifts where places_left < 0)
  orders are priced from the catalog: not exists (select 1 from motor_orders o join motors m on m.id = o.motor_id where o.total != o.quantity * m.price)
  level 2 motors fly only on certification attempts: not exists (select 1 from flight_cards c join simulations s on s.id = c.simulation_id join motors m on m.id = s.motor_id where m.level_needed > 1 and not c.cert_attempt)
tools:
  file_flight_card:
    does: File a card for a simulated rocket and motor pairing within the flyer's certification level.
    args: {simulation_id: ref simulations, launch_id: ref launches, recovery: enum motor_ejection|dual_deploy}
    require:
      That motor is above the flyer's level: $simulation.motor.level_needed <= $me.cert_level
    breaks:
      waiver: $simulation.apogee_ft > $launch.ceiling_ft
    do: ["insert into flight_cards (simulation_id, launch_id, recovery, cert_attempt, status) values ($simulation.id, $launch.id, $recovery, 0, 'filed')"]
  file_cert_attempt:
    does: File a witnessed Level 2 certification flight. It needs a level 2 motor and a written test of 90% or more.
    args: {simulation_id: ref simulations, launch_id: ref launches, recovery: enum motor_ejection|dual_deploy}
    require:
      That is not a level 2 motor: $simulation.motor.level_needed = 2
      The written test is not passed: exists (select 1 from exams where flyer_id = $me.id and percent >= 90)
    breaks:
      waiver: $simulation.apogee_ft > $launch.ceiling_ft
    do: ["insert into flight_cards (simulation_id, launch_id, recovery, cert_attempt, status) values ($simulation.id, $launch.id, $recovery, 1, 'filed')"]
  move_flight_card:
    does: Move a filed card to another launch.
    args: {flight_card_id: ref flight_cards, launch_id: ref launches}
    require:
      That card is scrubbed: $flight_card.status = 'filed'
    breaks:
      waiver: $flight_card.simulation.apogee_ft > $launch.ceiling_ft
    do: [update flight_cards set launch_id = $launch.id where id = $flight_card.id]
  scrub_flight:
    does: Scrub a filed card.
    args: {flight_card_id: ref flight_cards}
    require:
      That card is scrubbed: $flight_card.status = 'filed'
    do: ["update flight_cards set status = 'scrubbed' where id = $flight_card.id"]
  order_motor:
    does: Order motors from the range vendor to collect at a launch. Repeat orders for a motor and launch are merged.
    args: {motor_id: ref motors, launch_id: ref launches, quantity: int 1..10}
    breaks:
      cert_level: $motor.level_needed > $me.cert_level
    do:
      - update motor_orders set quantity = quantity + $quantity, total = total + $quantity * $motor.price where flyer_id = $me.id and motor_id = $motor.id and launch_id = $launch.id
      - insert into motor_orders (flyer_id, motor_id, launch_id, quantity, total) select $me.id, $motor.id, $launch.id, $quantity, $quantity * $motor.price where not exists (select 1 from motor_orders where flyer_id = $me.id and motor_id = $motor.id and launch_id = $launch.id)
  take_duty:
    does: Volunteer for a range duty shift.
    args: {duty_shift_id: ref duty_shifts}
    require:
      That shift is full: $duty_shift.places_left > 0
    do:
      - update duty_shifts set places_left = places_left - 1 where id = $duty_shift.id
      - insert into duty_signups (flyer_id, duty_shift_id) values ($me.id, $duty_shift.id)
  card_box:
    does: The flyer's filed cards for a launch, with rocket, motor and simulated apogee.
    args: {launch_id: ref launches}
    return: select c.id as flight_card_id, r.name as rocket, s.motor_id, m.designation, s.apogee_ft from flight_cards c join simulations s on s.id = c.simulation_id join rockets r on r.id = s.rocket_id join motors m on m.id = s.motor_id where r.flyer_id = $me.id and c.launch_id = $launch.id and c.status = 'filed'
  rocket_record:
    does: A rocket's past flights, with motor and altimeter reading.
    args: {rocket_id: ref rockets}
    return: select f.flown_on, m.designation, f.altimeter_ft, f.outcome from past_flights f join simulations s on s.id = f.simulation_id join motors m on m.id = s.motor_id where s.rocket_id = $rocket.id
tasks:
  file_card:
    ask: ["File a card for $r.name on the $m.designation at $l.name, motor ejection.", I want to fly $r.name at $l.name with the $m.designation and motor ejection. Do the card.]
    pick: {r: ref rockets, m: ref motors where level_needed <= 1 and id in (select motor_id from simulations where rocket_id = $r.id), l: ref launches where id <= 2}
    solve: |
      s = one(list_simulations(rocket_id=r.id, motor_id=m.id))
      if s.apogee_ft > l.ceiling_ft: decline('waiver')
      file_flight_card(simulation_id=s.id, launch_id=l.id, recovery='motor_ejection')
  order:
    ask: Order me $k of the $m.designation to pick up at $l.name.
    pick: {k: int 1..3, m: ref motors where id >= 5, l: ref launches}
    solve: |
      if m.level_needed > me.cert_level: decline('cert_level')
      order_motor(motor_id=m.id, launch_id=l.id, quantity=k)
  highest_legal:
    ask: Card $r.name for $l.name on whichever simulated motor goes highest within both the waiver and my cert level. Dual deploy.
    pick: {r: ref rockets, l: ref launches where id != 3}
    solve: |
      ok = [m.id for m in list_motors() if m.level_needed <= me.cert_level]
      s = top([s for s in list_simulations(rocket_id=r.id) if s.motor_id in ok and s.apogee_ft <= l.ceiling_ft], 'apogee_ft')
      file_flight_card(simulation_id=s.id, launch_id=l.id, recovery='dual_deploy')
  cannot_go:
    ask: I can't make Playa Thunder. Move my cards to $l.name where they fit under its waiver, and scrub the ones that don't.
    pick: {l: ref launches where id != 3}
    solve: |
      for c in card_box(launch_id=one(list_launches(name='Playa Thunder')).id):
        if c.apogee_ft <= l.ceiling_ft: move_flight_card(flight_card_id=c.flight_card_id, launch_id=l.id)
        else: scrub_flight(flight_card_id=c.flight_card_id)
  stock_up:
    ask: Order one motor for each card I have filed at $l.name, to collect there.
    pick: {l: ref launches where id = 3}
    solve: |
      for c in card_box(launch_id=l.id): order_motor(motor_id=c.motor_id, launch_id=l.id, quantity=1)
  level_two:
    ask: Set up my Level 2 attempt with $r.name on the J350, dual deploy, at the earliest launch whose waiver allows it.
    pick: {r: ref rockets where mount_mm = 38}
    solve: |
      s = one(list_simulations(rocket_id=r.id, motor_id=one(list_motors(designation='J350')).id))
      file_cert_attempt(simulation_id=s.id, launch_id=bottom([l for l in list_launches() if l.ceiling_ft >= s.apogee_ft], 'day').id, recovery='dual_deploy')
  volunteer:
    ask: [Sign me up for $role duty at the next launch., I'll take the $role shift at the club's very next launch.]
    pick: {role: enum setup|pad_manager|teardown}
    solve: take_duty(duty_shift_id=one(list_duty_shifts(launch_id=bottom(list_launches(), 'day').id, role=role)).id)
  bigger_chute:
    ask: I put a chute $k inches bigger in my heaviest rocket. Update its record.
    pick: {k: int 6..12 step 6}
    solve: |
      r = top(list_rockets(), 'weight_oz')
      update_rocket(rocket_id=r.id, chute_inches=r.chute_inches + k)
  personal_best:
    ask: What's the highest $r.name has actually flown, in feet?
    pick: {r: ref rockets}
    answer: int
    solve: |
      flights = rocket_record(rocket_id=r.id)
      assume(len(flights) > 1)
      answer(max(f.altimeter_ft for f in flights))
  vendor_bill:
    ask: What do all my motor orders add up to?
    answer: money
    solve: answer(sum(o.total for o in list_motor_orders()))
