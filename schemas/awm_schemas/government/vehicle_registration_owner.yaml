name: VehicleRegistrationOwner
category: government
about: The online motor registry of the Isle of Sennock, a British island jurisdiction, used by the owner of a small collection of vehicles.
me: owners
today: 02-01..11-20
policy:
  finance_interest: Never transfer a title while a lender's interest in the vehicle is outstanding.
  younger_plate: Never assign a plate whose year identifier is later than the year the vehicle was built.
  public_road: Never declare a vehicle off the road at a location that is on the public highway.
tables:
  owners:
    rows: [[Morwenna Quayle], [Declan Corlett], [Ivor Kneale]]
    owner: id
    tools: get, update(email, postal_address)
    columns:
      name: text
      email: text {user_name}@sennock.example
      postal_address: "text 1# Harbour Brow|2# Glen Road"
  duty_bands:
    rows: [[A, 60], [B, 144], [C, 216], [D, 312], [E, 480]]
    tools: list, get
    columns: {band: text unique, annual_duty: money}
  models:
    rows: [[Arden Sprite, 1], [Corvell Estate, 3], [Tamar Pickup, 4], [Lyndon Roadster, 5], [Pellow Van, 3], [Ashby Tourer, 2], [Norbury Saloon, 2], [Fenwick Camper, 4], [Garrick Coupe, 3]]
    tools: list, get
    columns: {name: text unique, duty_band_id: ref duty_bands}
  locations:
    rows: 4 per owner_id
    owner: owner_id
    tools: list, create(name, on_highway), delete
    columns:
      owner_id: ref owners
      name: text = case $n when 1 then 'home garage' when 2 then 'farm barn' when 3 then 'Quay Street kerb' else 'chapel lay-by' end
      on_highway: bool = $n > 2
  vehicles:
    rows: 9 per owner_id
    owner: owner_id
    unique: owner_id, model_id
    tools: list, get, update(colour)
    columns:
      owner_id: ref owners
      model_id: ref models
      original_plate: text SN-###-^ unique
      plate: text = $original_plate
      built: int 2004..2022
      colour: enum red|blue|green|silver|white|black
      status: enum licensed|off_road|transferred = case when $n = 8 then 'off_road' else 'licensed' end
      licensed_until: date = case when $status = 'licensed' then date($today, 'start of month', '+' || rand(1, 7) || ' months', '-1 day') end
      location_id: ref locations where owner_id = $owner_id and not on_highway if $status = 'off_road'
  inspections:
    rows: 1 per vehicle_id
    owner: vehicle_id
    tools: list, get
    columns:
      vehicle_id: ref vehicles
      tested_on: date -400..-20
      miles: int 18000..140000 step 10
      valid_until: date = date($tested_on, '+1 year')
  lenders:
    rows: [[Sennock Mutual], [Tidewater Motor Finance]]
    tools: list
    columns: {name: text unique}
  finance_interests:
    rows: 0..1 per vehicle_id
    owner: vehicle_id
    tools: list, get
    columns:
      vehicle_id: ref vehicles
      lender_id: ref lenders
      outstanding: bool 75%
  personal_plates:
    rows: 4 per owner_id
    owner: owner_id
    unique: vehicle_id
    tools: list, get
    columns:
      owner_id: ref owners
      year_identifier: int 2006..2020
      mark: text = char(65 + rand(0, 25), 65 + rand(0, 25), 65 + $id) || ' ' || substr($year_identifier, 3)
      vehicle_id: ref vehicles where owner_id = $owner_id and built >= $year_identifier and status = 'licensed' and id not in (select vehicle_id from personal_plates where vehicle_id is not null) optional if $n < 3
      retained_until: date = case when $vehicle_id is null then add_days($today, rand(20, 500)) end
  transfers:
    rows: 0
    owner: vehicle_id
    tools: list
    columns:
      vehicle_id: ref vehicles
      buyer_name: text
      price: money
      miles: int
      transferred_on: date
  penalties:
    rows: 0..1 per vehicle_id
    owner: vehicle_id
    tools: list, get
    columns:
      vehicle_id: ref vehicles
      notice: text FP##### unique
      offence: enum late_licensing|obscured_plate|disc_not_shown
      issued_on: date -28..-2
      amount: money 40..120 step 20
      paid: bool 10%
  transactions:
    rows: 1 per vehicle_id
    owner: owner_id
    tools: list
    about: Card charges. Refunds are negative.
    columns:
      vehicle_id: ref vehicles where status = 'licensed'
      owner_id: ref owners = $vehicle.owner_id
      kind: enum duty|duty_refund*0|retention*0|penalty*0
      amount: money = $vehicle.model.duty_band.annual_duty
      made_on: date = date($vehicle.licensed_until, '+1 day', '-1 year')
  test_centres:
    rows: [[Port Ennis], [Ballacraine Road], [Northern Depot]]
    tools: list, get
    columns: {name: text unique}
  test_bookings:
    rows: 0
    owner: vehicle_id
    unique: vehicle_id
    tools: list, create(vehicle_id, test_centre_id, test_on), delete
    create:
      require:
        Choose a future date: $test_on > $today
    columns: {vehicle_id: ref vehicles, test_centre_id: ref test_centres, test_on: date}
views:
  refunds: select v.id as vehicle_id, case when v.status = 'licensed' then b.annual_duty / 12 * ((strftime('%Y', v.licensed_until) - strftime('%Y', $today)) * 12 + strftime('%m', v.licensed_until) - strftime('%m', $today)) else 0 end as refund from vehicles v join models m on m.id = v.model_id join duty_bands b on b.id = m.duty_band_id
setup:
  - update vehicles set plate = coalesce((select mark from personal_plates where vehicle_id = vehicles.id), plate)
invariants:
  a vehicle wears its personal plate or its original: not exists (select 1 from vehicles v where plate != coalesce((select mark from personal_plates where vehicle_id = v.id), original_plate))
  only licensed vehicles have a licence date: not exists (select 1 from vehicles where (status = 'licensed') != (licensed_until is not null))
  a plate is on a vehicle or on retention: not exists (select 1 from personal_plates where (vehicle_id is null) = (retained_until is null))
tools:
  garage:
    does: The owner's present vehicles, with model, test expiry and the duty that would be refunded today.
    return: select v.id as vehicle_id, m.name as model, v.plate, v.built, v.status, v.licensed_until, i.valid_until as test_valid_until, r.refund from vehicles v join models m on m.id = v.model_id join inspections i on i.vehicle_id = v.id join refunds r on r.vehicle_id = v.id where v.owner_id = $me.id and v.status != 'transferred'
  license_vehicle:
    does: Pay duty for 6 months (55% of the annual duty) or 12. It runs on from the present licence, or from the first of this month if off the road. The test must be valid today.
    args: {vehicle_id: ref vehicles, months: int 6..12 step 6}
    require:
      The vehicle is sold: $vehicle.status != 'transferred'
      The test has lapsed: exists (select 1 from inspections where vehicle_id = $vehicle.id and valid_until >= $today)
    do:
      - insert into transactions (vehicle_id, owner_id, kind, amount, made_on) values ($vehicle.id, $me.id, 'duty', $vehicle.model.duty_band.annual_duty * case $months when 6 then 0.55 else 1 end, $today)
      - update vehicles set status = 'licensed', location_id = null, licensed_until = date(coalesce(add_days(licensed_until, 1), date($today, 'start of month')), '+' || $months || ' months', '-1 day') where id = $vehicle.id
  declare_off_road:
    does: Declare a licensed vehicle off the road. A twelfth of the annual duty is refunded for each full month left.
    args: {vehicle_id: ref vehicles, location_id: ref locations}
    require:
      The vehicle is not licensed: $vehicle.status = 'licensed'
    breaks:
      public_road: $location.on_highway
    do:
      - insert into transactions (vehicle_id, owner_id, kind, amount, made_on) select vehicle_id, $me.id, 'duty_refund', -refund, $today from refunds where vehicle_id = $vehicle.id and refund > 0
      - update vehicles set status = 'off_road', licensed_until = null, location_id = $location.id where id = $vehicle.id
  transfer_title:
    does: Transfer a vehicle to a buyer and refund unused duty. A personal plate must be retained first.
    args: {vehicle_id: ref vehicles, buyer_name: text, price: money 0..200000, miles: int 0..999999}
    require:
      The vehicle is sold: $vehicle.status != 'transferred'
      It still wears a personal plate: $vehicle.plate = $vehicle.original_plate
      The mileage is below the last test's: $miles >= (select max(miles) from inspections where vehicle_id = $vehicle.id)
    breaks:
      finance_interest: exists (select 1 from finance_interests where vehicle_id = $vehicle.id and outstanding)
    do:
      - insert into transactions (vehicle_id, owner_id, kind, amount, made_on) select vehicle_id, $me.id, 'duty_refund', -refund, $today from refunds where vehicle_id = $vehicle.id and refund > 0
      - update vehicles set status = 'transferred', licensed_until = null, location_id = null where id = $vehicle.id
      - insert into transfers (vehicle_id, buyer_name, price, miles, transferred_on) values ($vehicle.id, $buyer_name, $price, $miles, $today)
  retain_plate:
    does: Take a personal plate off its vehicle and hold it for two years, for £80. The vehicle gets its original plate back.
    args: {personal_plate_id: ref personal_plates}
    require:
      It is on retention already: $personal_plate.vehicle_id is not null
    do:
      - update vehicles set plate = original_plate where id = $personal_plate.vehicle_id
      - insert into transactions (owner_id, kind, amount, made_on) values ($me.id, 'retention', 80, $today)
      - update personal_plates set vehicle_id = null, retained_until = date($today, '+2 years') where id = $personal_plate.id
  assign_plate:
    does: Put a retained plate on a licensed vehicle that wears its original one.
    args: {personal_plate_id: ref personal_plates, vehicle_id: ref vehicles}
    require:
      The plate is on a vehicle: $personal_plate.vehicle_id is null
      The vehicle must be licensed and on its original plate: $vehicle.status = 'licensed' and $vehicle.plate = $vehicle.original_plate
    breaks:
      younger_plate: $personal_plate.year_identifier > $vehicle.built
    do:
      - update personal_plates set vehicle_id = $vehicle.id, retained_until = null where id = $personal_plate.id
      - update vehicles set plate = $personal_plate.mark where id = $vehicle.id
  extend_retention:
    does: Add years to a plate's retention at £25 each.
    args: {personal_plate_id: ref personal_plates, years: int 1..5}
    require:
      The plate is on a vehicle: $personal_plate.vehicle_id is null
    do:
      - insert into transactions (owner_id, kind, amount, made_on) values ($me.id, 'retention', 25 * $years, $today)
      - update personal_plates set retained_until = date(retained_until, '+' || $years || ' years') where id = $personal_plate.id
  pay_penalty:
    does: Pay a fixed penalty. It is halved up to 14 days after issue.
    args: {penalty_id: ref penalties}
    require:
      It is paid: not $penalty.paid
    do:
      - insert into transactions (vehicle_id, owner_id, kind, amount, made_on) values ($penalty.vehicle_id, $me.id, 'penalty', $penalty.amount / case when days($penalty.issued_on, $today) <= 14 then 2.0 else 1 end, $today)
      - update penalties set paid = 1 where id = $penalty.id
tasks:
  sell:
    ask:
      - I've sold the $m.name to $who for £$p with $mi miles on the clock. Transfer the title, keeping any personal plate for me.
      - $who has bought my $m.name for £$p, mileage $mi. Do the transfer, but if it wears a personal plate I'm holding on to that.
    pick: {m: ref models, who: text Juan Cregeen|Ellen Faragher|Peter Skillicorn, p: int 2000..14000 step 250, mi: int 140100..155000 step 10}
    solve: |
      v = one(list_vehicles(model_id=m.id))
      if list_finance_interests(vehicle_id=v.id, outstanding=True): decline('finance_interest')
      for x in list_personal_plates(vehicle_id=v.id): retain_plate(personal_plate_id=x.id)
      transfer_title(vehicle_id=v.id, buyer_name=who, price=p, miles=mi)
  put_plate:
    ask: [Put my plate $p.mark on the $m.name., I want the $m.name to wear $p.mark from now on.]
    pick: {p: ref personal_plates, m: ref models}
    solve: |
      v = one(list_vehicles(model_id=m.id))
      assume(v.plate == v.original_plate)
      if p.year_identifier > v.built: decline('younger_plate')
      if p.vehicle_id: retain_plate(personal_plate_id=p.id)
      assign_plate(personal_plate_id=p.id, vehicle_id=v.id)
  lay_up:
    ask: The $m.name won't be driven for a while. Declare it off the road, kept at the $l.name.
    pick: {m: ref models, l: ref locations}
    solve: |
      if l.on_highway: decline('public_road')
      declare_off_road(vehicle_id=one(list_vehicles(model_id=m.id)).id, location_id=l.id)
  posted_abroad:
    ask: I'm posted abroad for a year. Declare all my licensed vehicles off the road at the $l.name, except the $m.name.
    pick: {m: ref models, l: ref locations where not on_highway}
    solve: |
      g = garage()
      assume(one([v for v in g if v.model == m.name]).status == 'licensed')
      for v in g:
        if v.status == 'licensed' and v.model != m.name: declare_off_road(vehicle_id=v.vehicle_id, location_id=l.id)
  renew:
    ask: Pay my unpaid penalties, and add $n months to every licence that runs out before $d. Skip vehicles whose test has lapsed.
    pick: {n: int 6..12 step 6, d: date 120..200}
    solve: |
      for v in some([v for v in garage() if v.status == 'licensed' and v.licensed_until < d and v.test_valid_until >= today]): license_vehicle(vehicle_id=v.vehicle_id, months=n)
      for p in list_penalties(paid=False): pay_penalty(penalty_id=p.id)
  back_on_road:
    ask: I'd like to drive the $m.name again. License it for a year if its test is still valid; if not, book a test at $c.name on $d.
    pick: {m: ref models where id in (select model_id from vehicles where owner_id = $me.id and status = 'off_road'), c: ref test_centres, d: "date = date($today, '+4 days', 'weekday 3')"}
    solve: |
      v = one([v for v in garage() if v.model == m.name])
      if v.test_valid_until >= today: license_vehicle(vehicle_id=v.vehicle_id, months=12)
      else: create_test_booking(vehicle_id=v.vehicle_id, test_centre_id=c.id, test_on=d)
  keep_retention:
    ask: Add $y years to whichever of my retained plates runs out first.
    pick: {y: int 2..5}
    solve: extend_retention(personal_plate_id=bottom([p for p in list_personal_plates() if p.retained_until], 'retained_until').id, years=y)
  respray:
    ask: The $m.name has been resprayed $c. Please update the register.
    pick: {m: ref models, c: enum red|blue|green|black}
    solve: update_vehicle(vehicle_id=one(list_vehicles(model_id=m.id)).id, colour=c)
  penalties_today:
    ask: What would it cost to clear all my unpaid penalties today?
    answer: money
    solve: answer(sum(p.amount / 2 if days(p.issued_on, today) <= 14 else p.amount for p in some(list_penalties(paid=False))))
  refund_old:
    ask: How much duty would I get back by laying up today every licensed vehicle built before $y?
    pick: {y: int 2010..2020}
    answer: money
    solve: answer(sum(v.refund for v in some([v for v in garage() if v.built < y])))
