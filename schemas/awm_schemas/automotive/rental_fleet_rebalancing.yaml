name: RentalFleetRebalancing
category: automotive
about: The fleet system of a Colorado car rental company, used by the fleet controller for its branches.
me: controllers
today: 05-01..09-30
policy:
  buyback_miles: Never assign a buyback car to a reservation whose estimated miles would take it past its program's mileage cap.
  open_recall: Never assign a car that has an open safety recall.
  upgrade_limit: Never assign a car more than two class ranks above the class reserved.
tables:
  controllers:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  branches:
    rows: [[Denver Airport, 0], [Boulder, 42], [Colorado Springs, 88], [Vail, 120]]
    singular: branch
    tools: list, get, update(target_cars)
    columns: {name: text unique, miles_from_hub: int -- transfers route through Denver Airport, target_cars: "int = case $n when 4 then rand(5, 7) else rand(9, 14) end"}
  car_classes:
    rows: [[Economy, 1, 42], [Midsize, 2, 53], [Full-size, 3, 64], [SUV, 4, 88], [Premium, 5, 119]]
    singular: car_class
    tools: list, update(daily_rate)
    columns: {name: text unique, tier: int -- class rank, daily_rate: money}
  programs:
    rows: [[Aldren Motors buyback, 24000, 0.25], [Kosei Auto buyback, 30000, 0.2]]
    tools: list, get
    columns: {maker: text unique, mileage_cap: int, excess_per_mile: money}
  cars:
    rows: 48
    fixed: true
    tools: list, get
    columns:
      unit: text = 'U' || (7000 + $n)
      car_class_id: ref car_classes = 1 + $n % 5
      home_id: ref branches = 1 + $n % 3
      branch_id: ref branches = case when $n > 8 and $n <= 22 then 4 when rand(1, 6) = 1 then rand(1, 3) else $home_id end -- where it is now
      program_id: ref programs = case when $n % 2 = 0 then rand(1, 2) end -- null for cars we own outright
      odometer: int = case when $program_id is null then rand(6000, 42000) when rand(1, 3) > 1 then $program.mileage_cap - rand(60, 900) else rand(8000, 20000) end
      status: enum ready|assigned|on_rent|shop|turned_back = case when $n <= 8 then 'on_rent' else 'ready' end
  renters:
    rows: 20
    fixed: true
    tools: list, get, update(phone)
    columns: {name: "text {name} unique", phone: "text 303-555-01##"}
  reservations:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      number: text = 'R' || (88100 + $n)
      renter_id: ref renters = $n
      car_id: ref cars = case when $n <= 8 then $n end
      car_class_id: ref car_classes = case when $n <= 8 then $car.car_class_id else rand(1, 3) end
      branch_id: ref branches = case when $n <= 8 then $car.branch_id else rand(1, 3) end
      pickup_on: date = add_days($today, case when $n <= 8 then -rand(2, 6) else rand(0, 2) end)
      estimated_miles: int 200..900 step 50
      status: enum booked|assigned|out|returned = case when $n <= 8 then 'out' else 'booked' end
  recalls:
    rows: 8
    fixed: true
    tools: list, create(car_id, campaign, status='open'), update(status)
    columns:
      car_id: ref cars where status = 'ready' unique
      campaign: text Fuel pump|Airbag inflator|Brake hose|Backup camera
      status: enum open*4|remedied
  carriers:
    rows: [[Front Range Drivers, 1.1], [Summit Auto Haul, 1.45], [Pikes Shuttle Crew, 0.95]]
    tools: list, update(per_mile)
    columns: {name: text unique, per_mile: money}
  transfers:
    rows: 0
    tools: list
    columns: {car_id: ref cars, origin_id: ref branches, destination_id: ref branches, carrier_id: ref carriers, cost: money}
  drop_fees:
    rows: 0
    tools: list
    columns: {reservation_id: ref reservations, amount: money}
  turnbacks:
    rows: 0
    tools: list
    columns: {car_id: ref cars, odometer: int, excess_charge: money}
  damage_reports:
    rows: 5
    tools: list, create(car_id, panel, estimate), delete
    columns: {car_id: ref cars, panel: enum windshield|bumper|door|hood, estimate: money 150..1200 step 25}
invariants:
  a car serves one reservation at a time: not exists (select 1 from reservations where status in ('assigned', 'out') group by car_id having count(*) > 1)
  cars on rent have a rental: not exists (select 1 from cars where status = 'on_rent' and id not in (select car_id from reservations where status = 'out'))
  only buyback cars are turned back: not exists (select 1 from cars where status = 'turned_back' and program_id is null)
tools:
  assign_car:
    does: Assign a ready car at the pickup branch, of the class reserved or higher, at no extra charge.
    args: {reservation_id: ref reservations, car_id: ref cars}
    require:
      The reservation is not waiting for a car: $reservation.status = 'booked'
      $car.unit is not ready at that branch: $car.status = 'ready' and $car.branch_id = $reservation.branch_id
      That would be a downgrade: $car.car_class.tier >= $reservation.car_class.tier
    breaks:
      buyback_miles: $car.odometer + $reservation.estimated_miles > $car.program.mileage_cap
      open_recall: exists (select 1 from recalls where car_id = $car.id and status = 'open')
      upgrade_limit: $car.car_class.tier - $reservation.car_class.tier > 2
    do:
      - update cars set status = 'assigned' where id = $car.id
      - update reservations set car_id = $car.id, status = 'assigned' where id = $reservation.id
  check_in:
    does: Close a rental. Returning to another branch costs the renter a drop fee of 75 dollars.
    args: {reservation_id: ref reservations, branch_id: ref branches, odometer: int 0..200000}
    require:
      The rental is not out: $reservation.status = 'out'
      The odometer cannot go back: $odometer >= $reservation.car.odometer
    do:
      - insert into drop_fees (reservation_id, amount) select $reservation.id, 75 where $branch.id != $reservation.branch_id
      - update reservations set status = 'returned' where id = $reservation.id
      - update cars set status = 'ready', branch_id = $branch.id, odometer = $odometer where id = $reservation.car_id
  transfer_car:
    does: Truck a ready car to another branch, at the carrier's rate over both branches' miles from the hub.
    args: {car_id: ref cars, destination_id: ref branches, carrier_id: ref carriers}
    require:
      $car.unit is not ready: $car.status = 'ready'
      It is already there: $car.branch_id != $destination.id
    do:
      - update cars set branch_id = $destination.id where id = $car.id
      - insert into transfers (car_id, origin_id, destination_id, carrier_id, cost) values ($car.id, $car.branch_id, $destination.id, $carrier.id, $carrier.per_mile * ($car.branch.miles_from_hub + $destination.miles_from_hub))
  turn_back:
    does: Return a ready buyback car to its manufacturer, paying for any miles over the cap.
    args: {car_id: ref cars}
    require:
      $car.unit is not a ready buyback car: $car.status = 'ready' and $car.program_id is not null
    do:
      - update cars set status = 'turned_back' where id = $car.id
      - insert into turnbacks (car_id, odometer, excess_charge) values ($car.id, $car.odometer, max(0, $car.odometer - $car.program.mileage_cap) * $car.program.excess_per_mile)
  send_to_shop:
    does: Ground a ready car.
    args: {car_id: ref cars}
    require:
      $car.unit is not ready: $car.status = 'ready'
    do:
      - update cars set status = 'shop' where id = $car.id
  rehome_car:
    does: Change the branch that a car belongs to, without moving it.
    args: {car_id: ref cars, home_id: ref branches}
    require:
      The car has left the fleet: $car.status != 'turned_back'
    do:
      - update cars set home_id = $home.id where id = $car.id
  ready_line:
    does: Ready cars at a branch, with class rank, miles left under any buyback cap and open recalls.
    args: {branch_id: ref branches}
    return: select c.id as car_id, c.unit, c.car_class_id as tier, c.odometer, p.mileage_cap - c.odometer as miles_left, (select count(*) from recalls where car_id = c.id and status = 'open') as open_recalls from cars c left join programs p on p.id = c.program_id where c.branch_id = $branch.id and c.status = 'ready'
  balance_report:
    does: Ready cars against target at each branch.
    return: select id as branch_id, name, target_cars, (select count(*) from cars where branch_id = branches.id and status = 'ready') as ready from branches
tasks:
  counter_request:
    ask:
      - The counter wants to give $c.unit to $r.renter.name on $r.number. Assign it.
      - Put $c.unit on reservation $r.number.
    pick: {r: ref reservations where status = 'booked', c: ref cars where status = 'ready' and branch_id = $r.branch_id and car_class_id >= $r.car_class_id}
    solve: |
      if c.program_id and c.odometer + r.estimated_miles > c.program.mileage_cap: decline('buyback_miles')
      if list_recalls(car_id=c.id, status='open'): decline('open_recall')
      if c.car_class.tier - r.car_class.tier > 2: decline('upgrade_limit')
      assign_car(reservation_id=r.id, car_id=c.id)
  find_a_car:
    ask: Find $r.number a car from those at its branch. Use the lowest class our rules allow, and within that class the lowest odometer.
    pick: {r: ref reservations where status = 'booked'}
    solve: |
      t = r.car_class.tier
      pool = some([c for c in ready_line(branch_id=r.branch_id) if c.tier >= t and c.tier <= t + 2 and c.open_recalls == 0 and (c.miles_left == None or c.miles_left >= r.estimated_miles)])
      assign_car(reservation_id=r.id, car_id=bottom(pool, lambda c: c.tier * 1000000 + c.odometer).car_id)
  bring_home:
    ask: One-ways have piled up in Vail. Send every ready car there that belongs to $b.name home with the cheapest carrier.
    pick: {b: ref branches where id < 4}
    solve: |
      v = one(list_branches(name='Vail'))
      k = bottom(list_carriers(), 'per_mile')
      for c in some(list_cars(branch_id=v.id, home_id=b.id, status='ready')):
        transfer_car(car_id=c.id, destination_id=b.id, carrier_id=k.id)
  down_to_target:
    ask: Bring the ready cars in Vail down to its target. Have $k.name take the surplus to $b.name, lowest odometers first.
    pick: {b: ref branches where id < 4, k: ref carriers}
    solve: |
      v = one([r for r in balance_report() if r.name == 'Vail'])
      assume(v.ready > v.target_cars)
      for c in bottom(ready_line(branch_id=v.branch_id), 'odometer', v.ready - v.target_cars):
        transfer_car(car_id=c.car_id, destination_id=b.id, carrier_id=k.id)
  near_the_cap:
    ask: Turn back all the ready cars on the $p.maker that have fewer than $m miles left under the cap.
    pick: {p: ref programs, m: int 700..1000 step 100}
    solve: |
      for c in some([c for c in list_cars(program_id=p.id, status='ready') if p.mileage_cap - c.odometer < m]):
        turn_back(car_id=c.id)
  one_way_return:
    ask: $r.renter.name just dropped off at $b.name after driving $m miles. Check the car in, and if it's a buyback now over its cap, turn it back.
    pick: {r: ref reservations where status = 'out', b: ref branches, m: int 250..950}
    solve: |
      c = r.car
      reading = c.odometer + m
      over = c.program_id and reading > c.program.mileage_cap
      check_in(reservation_id=r.id, branch_id=b.id, odometer=reading)
      if over: turn_back(car_id=c.id)
  ground_recalls:
    ask: Send every ready car with an open recall to the shop.
    solve: |
      ready = [c.id for c in list_cars(status='ready')]
      for x in some([x for x in list_recalls(status='open') if x.car_id in ready]):
        send_to_shop(car_id=x.car_id)
  keep_it_there:
    ask: It isn't worth trucking $c.unit back. Make the branch where it's sitting its home.
    pick: {c: ref cars where status = 'ready' and branch_id != home_id}
    solve: rehome_car(car_id=c.id, home_id=c.branch_id)
  haul_quote:
    ask: What would $k.name charge to take $c.unit back to its home branch?
    pick: {c: ref cars where status = 'ready' and branch_id != home_id, k: ref carriers}
    answer: money
    solve: answer(k.per_mile * (c.branch.miles_from_hub + c.home.miles_from_hub))
  shortest_branch:
    ask: Which branch is furthest below its target of ready cars?
    answer: text
    solve: |
      answer(top(some([r for r in balance_report() if r.ready < r.target_cars]), lambda r: r.target_cars - r.ready).name)
