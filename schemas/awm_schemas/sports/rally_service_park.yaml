format: 1
name: RallyServicePark
category: sports
about: The service system of Cwmderw Motorsport, a Welsh rally team, used by its crew chief on the eve of a two-day gravel rally. Prices are in pounds.
me: staff
today: 04-01..10-31
policy:
  sealed_parts: Never fit a sealed component whose seal is broken.
  component_life: Never fit a component that has run 90% or more of its life.
  no_lateness: Never plan a job that takes the total minutes of a car's planned jobs past the length of the service.
tables:
  staff:
    rows: 9
    fixed: true
    singular: staff_member
    tools: list, get, update(radio_channel)
    columns:
      name: text {first_name_male} Pritchard|{first_name} Bevan|{first_name_male} Gwilliam|{first_name} Llewellyn unique
      trade: enum chief|transmission|suspension|engine|general = case when $n = 1 then 'chief' when $n % 4 = 0 then 'transmission' when $n % 4 = 1 then 'suspension' when $n % 4 = 2 then 'engine' else 'general' end
      radio_channel: int 1..4
  cars:
    rows: [[7, Rhodri Vaughan, Elin Parry], [12, Marta Keane, Owain Tudor], [23, Callum Frayne, Nia Bowen]]
    tools: list, get, update(co_driver)
    columns:
      number: int unique
      driver: text
      co_driver: text
      litres_per_stage_km: real 0.55..0.70
      tyre_limit: int 14..14
  services:
    rows: [[Service A, 15], [Service B, 30], [Service C, 45], [Service D, 30]]
    tools: list, get
    columns:
      name: text unique
      minutes: int
      opens_at: datetime = datetime($today, '+' || (case $n when 1 then 31 when 2 then 36 when 3 then 42 else 59 end) || ' hours')
  stages:
    rows: [[SS1 Coed Du, 1], [SS2 Bryn Eithin, 1], [SS3 Nant Goch, 1], [SS4 Coed Du 2, 2], [SS5 Bryn Eithin 2, 2], [SS6 Pen Rhiw, 3], [SS7 Cefn Llwyd, 3], [SS8 Waun Fawr, 4]]
    tools: list, get, update(surface)
    columns:
      name: text unique
      service_id: ref services -- the service before it; stages after one service form a loop
      km: real 9.0..24.0 = coalesce((select km from stages where $n in (4, 5) and id = $n - 3), rand(90, 240) / 10.0)
      surface: enum dry*2|damp|muddy
  compounds:
    rows: [[Soft, 265], [Medium, 255], [Hard, 255]]
    tools: list
    columns: {name: text unique, price: money}
  tyres:
    rows: 56
    tools: list, get, update(tread_mm)
    columns:
      barcode: "text 48###### unique"
      compound_id: ref compounds
      car_id: ref cars where (select count(*) from tyres where car_id = cars.id) < 11 optional if $n <= 42 -- the car that it is declared to
      stage_km: int = iif(rand(1, 3) = 1, 0, rand(8, 70)) * ($car_id is not null)
      tread_mm: real = round(11 - $stage_km * rand(7, 11) / 100.0, 1)
      status: enum racked|fitted*0|scrapped*0
  tyre_orders:
    rows: 3
    tools: list, create(compound_id, quantity), update(quantity), delete
    columns:
      compound_id: ref compounds
      quantity: int 4..12 step 2
  component_types:
    rows: [[Gearbox, 1, 1200], [Rear differential, 1, 1500], [Turbocharger, 1, 1000], [Steering rack, 0, 2000]]
    tools: list, get
    columns: {name: text unique, sealed: bool, life_km: int}
  components:
    rows: 6 per component_type_id
    tools: list, get
    columns:
      component_type_id: ref component_types
      serial: text = upper(substr($component_type.name, 1, 2)) || '-' || (300 + $id)
      car_id: ref cars = case when $n <= 3 then $n end -- null for a spare
      km_run: int = $component_type.life_km * iif($n <= 3, rand(15, 80), rand(5, 105)) / 100
      seal: enum intact|broken|not_needed = case when not $component_type.sealed then 'not_needed' when $n > 3 and rand(1, 3) = 1 then 'broken' else 'intact' end
      seal_number: "text S-##### if $seal = 'intact'"
  component_changes:
    rows: 0
    tools: list
    columns:
      car_id: ref cars
      removed_id: ref components
      fitted_id: ref components
  parts:
    rows: [[Front pad set, 210], [Brake disc, 295], [Driveshaft, 840], [Lower wishbone, 460], [Air filter, 48], [Sump guard, 520]]
    tools: list, get, update(minimum)
    columns:
      name: text unique
      price: money
      in_truck: int 2..9
      minimum: int 4..8
  job_types:
    rows: [[Spanner check, 5, general, null], [Pad change, 6, general, 1], [Driveshaft change, 12, transmission, 3], [Wishbone change, 14, suspension, 4], [Air filter change, 3, engine, 5], [Sump guard change, 8, general, 6], [Geometry reset, 10, suspension, null]]
    tools: list, get
    columns:
      name: text unique
      minutes: int
      trade: enum transmission|suspension|engine|general
      part_id: ref parts optional
  jobs:
    rows: 22
    fixed: true
    unique: car_id, service_id, job_type_id
    tools: list, get, update(staff_member_id), delete
    delete:
      require:
        That job is done: $job.status = 'planned'
    columns:
      car_id: ref cars
      service_id: ref services
      job_type_id: ref job_types where minutes + (select coalesce(sum(minutes), 0) from jobs where car_id = $car_id and service_id = $service_id) <= $service.minutes
      minutes: int = $job_type.minutes
      staff_member_id: ref staff where trade = $job_type.trade
      status: enum planned|done*0
  part_orders:
    rows: 0
    tools: list, create(part_id, quantity), delete
    columns:
      part_id: ref parts
      quantity: int 1..9
  fuel_plans:
    rows: 0
    unique: car_id, service_id
    tools: list, create(car_id, service_id, litres), update(litres), delete
    create:
      require:
        The tank takes 1 to 80 litres: $litres between 1 and 80
    update:
      require:
        The tank takes 1 to 80 litres: $litres between 1 and 80
    columns:
      car_id: ref cars
      service_id: ref services
      litres: int 20..80
  setups:
    rows: 1 per car_id
    tools: list, update(ride_height_mm, damper_clicks)
    columns:
      car_id: ref cars
      ride_height_mm: int 190..220 step 5
      damper_clicks: int 8..18
  faults:
    rows: 6
    fixed: true
    unique: car_id, job_type_id
    tools: list, update(status)
    about: Faults that drivers reported at shakedown, each with the job that cures it.
    columns:
      car_id: ref cars
      job_type_id: ref job_types where id in (2, 3, 4, 7)
      symptom: text = case $job_type_id when 2 then 'Long brake pedal' when 3 then 'Vibration under power' when 4 then 'Knock over bumps' else 'Pulling to the left' end
      status: enum open|closed*0
  scrutineering_calls:
    rows: 0
    unique: component_id
    tools: list
    columns:
      component_id: ref components
      requested_on: date
invariants:
  no car passes its tyre allocation: not exists (select 1 from cars c where tyre_limit < (select count(*) from tyres where car_id = c.id))
  a car has four tyres on at most: not exists (select 1 from tyres where status = 'fitted' group by car_id having count(*) > 4)
  a car has one component of a type: not exists (select 1 from components where car_id is not null group by car_id, component_type_id having count(*) > 1)
  truck stock is never negative: not exists (select 1 from parts where in_truck < 0)
tools:
  declare_tyre:
    does: Declare an unallocated tyre to a car. Every declared tyre, even once scrapped, counts toward the car's limit.
    args: {tyre_id: ref tyres, car_id: ref cars}
    require:
      The tyre is declared or scrapped already: $tyre.car_id is null and $tyre.status = 'racked'
      The allocation is full: (select count(*) from tyres where car_id = $car.id) < $car.tyre_limit
    do:
      - update tyres set car_id = $car.id where id = $tyre.id
  fit_tyres:
    does: Fit four of a car's declared tyres. Any others on it go back on the rack.
    args: {car_id: ref cars, tyre_ids: list ref tyres}
    require:
      Give exactly four usable tyres declared to this car: (select count(*) from tyres where id in $tyre_ids and car_id = $car.id and status != 'scrapped') = 4 and (select count(*) from $tyre_ids) = 4
    do:
      - update tyres set status = iif(id in $tyre_ids, 'fitted', 'racked') where car_id = $car.id and status != 'scrapped'
    return: select * from tyres where id in $tyre_ids
  scrap_tyre:
    does: Scrap a tyre.
    args: {tyre_id: ref tyres}
    require:
      It is scrapped already: $tyre.status != 'scrapped'
    do:
      - update tyres set status = 'scrapped' where id = $tyre.id
  swap_component:
    does: Fit a spare component to a car. The one of that type that it replaces becomes a spare.
    args: {car_id: ref cars, component_id: ref components}
    let:
      old: (select id from components where car_id = $car.id and component_type_id = $component.component_type_id)
    require:
      $component.serial is on a car: $component.car_id is null
    breaks:
      sealed_parts: $component.seal = 'broken'
      component_life: $component.km_run * 10 >= 9 * $component.component_type.life_km
    do:
      - update components set car_id = null where id = $old
      - update components set car_id = $car.id where id = $component.id
      - insert into component_changes (car_id, removed_id, fitted_id) values ($car.id, $old, $component.id)
  call_scrutineer:
    does: Ask the scrutineers to come and reseal a component whose seal is broken.
    args: {component_id: ref components}
    require:
      Its seal is not broken: $component.seal = 'broken'
    do:
      - insert into scrutineering_calls (component_id, requested_on) values ($component.id, $today)
  record_seal:
    does: Record a scrutineer's new seal on a component, and clear any call for it.
    args: {component_id: ref components, seal_number: text}
    require:
      Its seal is not broken: $component.seal = 'broken'
    do:
      - delete from scrutineering_calls where component_id = $component.id
      - update components set seal = 'intact', seal_number = $seal_number where id = $component.id
  plan_job:
    does: Plan a job on a car in a service, at the job type's standard minutes.
    args: {car_id: ref cars, service_id: ref services, job_type_id: ref job_types, staff_member_id: ref staff}
    breaks:
      no_lateness: $job_type.minutes + (select coalesce(sum(minutes), 0) from jobs where car_id = $car.id and service_id = $service.id and status = 'planned') > $service.minutes
    do:
      - insert into jobs (car_id, service_id, job_type_id, minutes, staff_member_id, status) values ($car.id, $service.id, $job_type.id, $job_type.minutes, $staff_member.id, 'planned')
  complete_job:
    does: Sign a job off, taking its part from the truck and closing the fault that it cures.
    args: {job_id: ref jobs}
    require:
      It is done already: $job.status = 'planned'
      The part is out of stock: $job.job_type.part_id is null or $job.job_type.part.in_truck > 0
    do:
      - update parts set in_truck = in_truck - 1 where id = $job.job_type.part_id
      - update faults set status = 'closed' where car_id = $job.car_id and job_type_id = $job.job_type_id
      - update jobs set status = 'done' where id = $job.id
  service_load:
    does: Report a car's planned and free minutes in each service.
    args: {car_id: ref cars}
    return: select s.id as service_id, s.name, s.opens_at, coalesce(sum(j.minutes), 0) as planned, s.minutes - coalesce(sum(j.minutes), 0) as free from services s left join jobs j on j.service_id = s.id and j.car_id = $car.id and j.status = 'planned' group by s.id
tasks:
  scrap_worn:
    ask:
      - Scrap every tyre with less than $n mm of tread, whichever car it's declared to.
      - Anything under $n mm is no use on these stages. Mark those tyres as scrapped across the team.
    pick: {n: int 7..8}
    solve: |
      for t in some(list_tyres(max={'tread_mm': n})):
        if t.tread_mm < n and t.status != 'scrapped': scrap_tyre(tyre_id=t.id)
  best_four:
    ask:
      - Bolt the four $k.name tyres with the most tread from car $c.number's allocation onto it.
      - Car $c.number starts on $k.name. Fit the four deepest-treaded of those declared to it.
    pick: {c: ref cars, k: ref compounds}
    solve: |
      rows = [t for t in list_tyres(car_id=c.id, compound_id=k.id) if t.status != 'scrapped']
      assume(len(rows) >= 4)
      fit_tyres(car_id=c.id, tyre_ids=[t.id for t in top(rows, 'tread_mm', 4)])
  fill_allocation:
    ask: Fill what's left of car $c.number's tyre allocation from the undeclared $k.name stock, lowest barcodes first.
    pick: {c: ref cars, k: ref compounds}
    solve: |
      left = c.tyre_limit - len(list_tyres(car_id=c.id))
      free = sorted([t for t in list_tyres(compound_id=k.id, status='racked') if not t.car_id], key='barcode')
      assume(left > 0 and len(free) >= left)
      for t in free[:left]: declare_tyre(tyre_id=t.id, car_id=c.id)
  fit_spare:
    ask: [Put $p.serial into car $c.number., $c.driver wants $p.serial in the car. Make the swap.]
    pick: {p: ref components where car_id is null, c: ref cars}
    solve: |
      if p.seal == 'broken': decline('sealed_parts')
      if p.km_run * 10 >= 9 * p.component_type.life_km: decline('component_life')
      swap_component(car_id=c.id, component_id=p.id)
  resealed:
    ask: The scrutineer has just put seal $s on $p.serial. Log it, then fit the unit to whichever car has the most kilometres on that type of component.
    pick: {p: ref components where seal = 'broken' and km_run < 850, s: "text S-#####"}
    solve: |
      worst = top([x for x in list_components(component_type_id=p.component_type_id) if x.car_id], 'km_run')
      assume(worst.km_run > p.km_run)
      record_seal(component_id=p.id, seal_number=s)
      swap_component(car_id=worst.car_id, component_id=p.id)
  squeeze_in:
    ask:
      - Put $m.name down for the $j.name job on car $c.number in $s.name.
      - Car $c.number, $s.name, add the $j.name job and give it to $m.name.
    pick: {c: ref cars, s: ref services where id != 3, j: "ref job_types where minutes >= 8 and id not in (select job_type_id from jobs where car_id = $c.id and service_id = $s.id)", m: ref staff where trade = $j.trade}
    solve: |
      if one([x for x in service_load(car_id=c.id) if x.service_id == s.id]).free < j.minutes: decline('no_lateness')
      plan_job(car_id=c.id, service_id=s.id, job_type_id=j.id, staff_member_id=m.id)
  fuel_sheet:
    ask:
      - Do car $c.number's fuel plans for all four services. Each is the following loop's stage distance at the car's consumption, plus $n litres for road sections, rounded up to a whole litre.
      - I need a fuel plan at every service for car $c.number, enough for the stages in the loop after it plus $n litres. Round each up to the litre.
    pick: {c: ref cars, n: int 14..24}
    solve: |
      stages = list_stages()
      rate = c.litres_per_stage_km
      for s in list_services():
        create_fuel_plan(car_id=c.id, service_id=s.id, litres=ceil(round(sum(x.km for x in stages if x.service_id == s.id) * rate + n, 4)))
  mechanic_out:
    ask: $a.name has hurt a wrist. Hand all their planned jobs to $b.name.
    pick:
      a: ref staff where (select count(*) from jobs where staff_member_id = staff.id) >= 4
      b: ref staff where trade = $a.trade and id != $a.id
    solve: |
      for j in some(list_jobs(staff_member_id=a.id, status='planned')): update_job(job_id=j.id, staff_member_id=b.id)
  restock:
    ask: Order whatever it takes to bring each part in the truck that's below its minimum back up to it.
    solve: |
      for p in some([p for p in list_parts() if p.in_truck < p.minimum]): create_part_order(part_id=p.id, quantity=p.minimum - p.in_truck)
  weather_call:
    ask: If any stage in the loop after $s.name is muddy, raise car $c.number by $n mm. If none is, drop it 5 mm.
    pick: {s: ref services, c: ref cars, n: int 10..20 step 5}
    solve: |
      u = one(list_setups(car_id=c.id))
      muddy = len(list_stages(service_id=s.id, surface='muddy')) > 0
      update_setup(setup_id=u.id, ride_height_mm=u.ride_height_mm + (n if muddy else -5))
  life_left:
    ask: How many kilometres of life has $p.serial got left?
    pick: {p: ref components where car_id is not null}
    answer: int
    solve: answer(p.component_type.life_km - p.km_run)
  tyre_bill:
    ask: What will our tyre orders come to altogether?
    answer: money
    solve: answer(sum(o.quantity * o.compound.price for o in list_tyre_orders()))
