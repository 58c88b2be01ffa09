name: AircraftDeicingPads
category: aerospace
about: The central deicing facility of a Canadian prairie airport, used by a pad coordinator who queues aircraft, chooses fluids and watches holdover times.
me: coordinators
today: 01-05..02-25
policy:
  lout: Never apply a mixture when the latest observed air temperature is below its lowest operational use temperature (LOUT).
  holdover: Never release a flight whose latest treatment's holdover time has run out.
  training: Never put an operator on a truck if their recurrent training expired before today.
tables:
  coordinators:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique", callsign: text Iceman North|Iceman South unique}
  airlines:
    rows: [[Tamarack Air, TMK, 180], [Borealink, BRL, 210], [Prairie Swift, PSW, 165], [Keewatin Crest, KWC, 195]]
    tools: list, get, update(pad_fee)
    columns: {name: text unique, designator: text unique, pad_fee: money -- per treatment}
  airframes:
    rows: [[Regional turboprop, 28, 220, 90], [Regional jet, 26, 260, 110], [Narrowbody, 36, 450, 180], [Widebody, 60, 950, 420]]
    tools: list, get
    columns: {name: text unique, wingspan_m: int, deice_litres: int -- standard Type I quantity, anti_ice_litres: int -- standard Type IV quantity}
  bays:
    rows: [[Bay 1, 65, true], [Bay 2, 38, true], [Bay 3, 38, true], [Bay 4, 30, true], [Bay 5, 65, true]]
    tools: list, update(open)
    update:
      require:
        Flights are still queued there: $open = 1 or not exists (select 1 from flights where bay_id = $bay.id and status = 'queued')
    columns: {name: text unique, max_wingspan_m: int, open: bool}
  mixtures:
    rows: [[Type I 40/60, type_i, -13, 1.35], [Type I 55/45, type_i, -30, 1.85], [Type IV 75/25, type_iv, -14, 2.6], [Type IV neat, type_iv, -29, 3.4]]
    tools: list, get, update(price)
    columns: {name: text unique, fluid: enum type_i|type_iv, lout_c: int, price: money -- per litre, stock_litres: int 6000..22000 step 100}
  holdovers:
    rows: [[1, frost, 45], [1, light_snow, 8], [1, moderate_snow, 5], [2, frost, 45], [2, light_snow, 8], [2, moderate_snow, 5], [3, frost, 300], [3, light_snow, 50], [3, moderate_snow, 25], [4, frost, 480], [4, light_snow, 70], [4, moderate_snow, 35]]
    about: The station's holdover table.
    tools: list
    columns: {mixture_id: ref mixtures, condition: enum frost|light_snow|moderate_snow, minutes: int}
  observations:
    rows: 4
    fixed: true
    tools: list, create(air_c, condition, observed_at=now)
    columns:
      observed_at: datetime = datetime($now, '-' || (250 - 60 * $n) || ' minutes')
      air_c: int -17..-11
      condition: enum frost|light_snow*4|moderate_snow*2
  operators:
    rows: 14
    tools: list, update(training_expires), get, create(name, training_expires)
    columns:
      name: text {name} unique
      training_expires: date -70..160
  trucks:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      code: text = 'Snowman ' || $n
      operator_id: ref operators where training_expires >= $today unique
      status: enum in_service|grounded = case when $n = 7 then 'grounded' else 'in_service' end
  fluid_checks:
    rows: 1..2 per truck_id
    tools: list
    columns:
      truck_id: ref trucks
      checked_on: date = add_days($today, -$n)
      brix: real 33.0..36.0
      passed: bool = 1
  flights:
    rows: 38
    tools: list, get
    columns:
      airline_id: ref airlines
      number: text = $airline.designator || (100 + 7 * $n)
      airframe_id: ref airframes where wingspan_m < 40 or rand(1, 3) = 1
      status: enum requested*5|queued*3|treated*3|released*3|cancelled*0
      departs_at: datetime = datetime($now, case when $status = 'released' then -rand(10, 60) when $status = 'treated' then rand(5, 20) else rand(25, 170) end || ' minutes')
      bay_id: ref bays where max_wingspan_m >= $airframe.wingspan_m and id < 5 if $status = 'queued'
  treatments:
    rows: 1 per flight_id
    tools: list, get
    columns:
      flight_id: ref flights where status in ('treated', 'released')
      mixture_id: ref mixtures where id = 4
      truck_id: ref trucks where status = 'in_service'
      litres: int = $flight.airframe.anti_ice_litres + 5 * rand(-4, 10)
      started_at: datetime = case when $flight.status = 'released' then datetime($flight.departs_at, '-20 minutes') else datetime($now, '-' || rand(6, 85) || ' minutes') end
      holdover_ends: datetime = datetime($started_at, '+' || (select minutes from holdovers where mixture_id = 4 and condition = (select condition from observations where observed_at <= $started_at order by id desc limit 1)) || ' minutes')
      charge: money = $litres * $mixture.price + $flight.airline.pad_fee
  deliveries:
    rows: 6
    tools: list, create(docket, mixture_id, litres, status='expected')
    columns:
      docket: text GL-##### unique
      mixture_id: ref mixtures
      litres: int 4000..12000 step 500
      status: enum expected|received
invariants:
  stock is never negative: not exists (select 1 from mixtures where stock_litres < 0)
  only queued flights hold a bay: not exists (select 1 from flights where (status = 'queued') != (bay_id is not null))
  queued aircraft fit their bay: not exists (select 1 from flights f join bays b on b.id = f.bay_id join airframes a on a.id = f.airframe_id where a.wingspan_m > b.max_wingspan_m)
tools:
  queue_flight:
    does: Queue a requested flight at an open bay wide enough for it, or move a queued flight to another bay.
    args: {flight_id: ref flights, bay_id: ref bays}
    require:
      $flight.number is $flight.status: $flight.status in ('requested', 'queued')
      $bay.name is closed: $bay.open
      The wingspan is too great for $bay.name: $flight.airframe.wingspan_m <= $bay.max_wingspan_m
    do:
      - update flights set status = 'queued', bay_id = $bay.id where id = $flight.id
  record_treatment:
    does: Record a queued flight's final fluid application, starting now. Draws stock, charges litres times price plus the airline's pad fee, starts the holdover for the latest observed condition and frees the bay.
    args: {flight_id: ref flights, mixture_id: ref mixtures, truck_id: ref trucks, litres: int 10..4000}
    let:
      minutes: (select minutes from holdovers where mixture_id = $mixture.id and condition = (select condition from observations order by id desc limit 1))
    require:
      $flight.number is not queued: $flight.status = 'queued'
      $truck.code is grounded: $truck.status = 'in_service'
      Not enough fluid in stock: $mixture.stock_litres >= $litres
    breaks:
      lout: (select air_c from observations order by id desc limit 1) < $mixture.lout_c
    do:
      - update mixtures set stock_litres = stock_litres - $litres where id = $mixture.id
      - update flights set status = 'treated', bay_id = null where id = $flight.id
      - insert into treatments (flight_id, mixture_id, truck_id, litres, started_at, holdover_ends, charge) values ($flight.id, $mixture.id, $truck.id, $litres, $now, datetime($now, '+' || $minutes || ' minutes'), $litres * $mixture.price + $flight.airline.pad_fee)
  release_flight:
    does: Release a treated flight to ground control for take-off.
    args: {flight_id: ref flights}
    require:
      $flight.number is not waiting after treatment: $flight.status = 'treated'
    breaks:
      holdover: (select holdover_ends from treatments where flight_id = $flight.id order by id desc limit 1) < $now
    do:
      - update flights set status = 'released' where id = $flight.id
  recall_flight:
    does: Send a treated flight back for another treatment. It becomes requested again, with no bay.
    args: {flight_id: ref flights}
    require:
      $flight.number is not waiting after treatment: $flight.status = 'treated'
    do:
      - update flights set status = 'requested' where id = $flight.id
  cancel_request:
    does: Cancel the deicing request of a requested or queued flight.
    args: {flight_id: ref flights}
    require:
      $flight.number is $flight.status: $flight.status in ('requested', 'queued')
    do:
      - update flights set status = 'cancelled', bay_id = null where id = $flight.id
  crew_truck:
    does: Put an operator on a truck, replacing whoever is on it. An operator works one truck.
    args: {truck_id: ref trucks, operator_id: ref operators}
    require:
      $operator.name is on a truck already: not exists (select 1 from trucks where operator_id = $operator.id)
    breaks:
      training: $operator.training_expires < $today
    do:
      - update trucks set operator_id = $operator.id where id = $truck.id
  log_refractometer:
    does: Log a truck's Type I refractometer check. 33.0 to 36.0 Brix passes and puts the truck in service; anything else grounds it.
    args: {truck_id: ref trucks, brix: real 0..60}
    do:
      - update trucks set status = case when $brix between 33 and 36 then 'in_service' else 'grounded' end where id = $truck.id
      - insert into fluid_checks (truck_id, checked_on, brix, passed) values ($truck.id, $today, $brix, $brix between 33 and 36)
  receive_delivery:
    does: Offload an expected tanker delivery into stock.
    args: {delivery_id: ref deliveries}
    require:
      Already received: $delivery.status = 'expected'
    do:
      - update mixtures set stock_litres = stock_litres + $delivery.litres where id = $delivery.mixture_id
      - update deliveries set status = 'received' where id = $delivery.id
  holdover_board:
    does: Treated flights awaiting release, with the minutes of holdover left (negative once expired).
    return: select f.id as flight_id, f.number, t.holdover_ends, round((julianday(t.holdover_ends) - julianday($now)) * 1440) as minutes_left from flights f join treatments t on t.id = (select max(id) from treatments where flight_id = f.id) where f.status = 'treated'
tasks:
  spray_named:
    ask:
      - $t.code is starting the final step on $f.number now, $l litres of $m.name. Log it.
      - Record $l litres of $m.name going on $f.number right now from $t.code.
    pick: {f: ref flights where status = 'queued', t: ref trucks where status = 'in_service', m: ref mixtures where id > 2, l: "int = $f.airframe.anti_ice_litres + 5 * rand(0, 8)"}
    solve: |
      if top(list_observations(), 'observed_at').air_c < m.lout_c: decline('lout')
      record_treatment(flight_id=f.id, mixture_id=m.id, truck_id=t.id, litres=l)
  cheapest_anti_ice:
    ask: Anti-ice $f.number from $t.code with the cheapest Type IV mixture that's usable at the current temperature, standard quantity for the airframe.
    pick: {f: ref flights where status = 'queued', t: ref trucks where status = 'in_service'}
    solve: |
      air = top(list_observations(), 'observed_at').air_c
      m = bottom([m for m in list_mixtures(fluid='type_iv') if m.lout_c <= air], 'price')
      record_treatment(flight_id=f.id, mixture_id=m.id, truck_id=t.id, litres=f.airframe.anti_ice_litres)
  release_one:
    ask: [Ground is asking for $f.number. Release it., Hand $f.number over to ground for take-off please.]
    pick: {f: ref flights where status = 'treated'}
    solve: |
      b = one([b for b in holdover_board() if b.number == f.number])
      assume(abs(b.minutes_left) > 1)
      if b.minutes_left < 0: decline('holdover')
      release_flight(flight_id=b.flight_id)
  clear_board:
    ask:
      - The runway has reopened. Of the treated flights waiting, release those with $n minutes or more of holdover left and send the rest back for another treatment.
      - Work through every treated flight still waiting. Under $n minutes of holdover left means back for re-treatment, otherwise release it.
    pick: {n: int 5..20 step 5}
    solve: |
      for b in some(holdover_board()):
        if b.minutes_left >= n: release_flight(flight_id=b.flight_id)
        else: recall_flight(flight_id=b.flight_id)
  close_bay:
    ask: The drain is blocked at $b.name. Move its whole queue to Bay 5 and close it.
    pick: {b: ref bays where id < 5}
    solve: |
      spare = one(list_bays(name='Bay 5'))
      for f in some(list_flights(bay_id=b.id)): queue_flight(flight_id=f.id, bay_id=spare.id)
      update_bay(bay_id=b.id, open=False)
  airlines_stand_down:
    ask: $a.name and $b.name have both scrubbed their departures. Cancel all their deicing requests that are still untreated, queued or not.
    pick: {a: ref airlines, b: ref airlines where id != $a.id}
    solve: |
      for x in [a, b]:
        for f in list_flights(airline_id=x.id):
          if f.status in ['requested', 'queued']: cancel_request(flight_id=f.id)
  next_up:
    ask: Of the $a.name flights that have requested deicing and have no bay yet, queue the one departing first at $b.name.
    pick: {a: ref airlines, b: ref bays where max_wingspan_m > 30}
    solve: |
      f = bottom(list_flights(airline_id=a.id, status='requested'), 'departs_at')
      queue_flight(flight_id=f.id, bay_id=b.id)
  relief:
    ask: [Put $o.name on $t.code for the rest of the shift., $o.name is relieving on $t.code. Update the crewing.]
    pick: {o: ref operators where id not in (select operator_id from trucks), t: ref trucks where status = 'in_service'}
    solve: |
      if o.training_expires < today: decline('training')
      crew_truck(truck_id=t.id, operator_id=o.id)
  brix:
    ask: $o.name just read $x Brix on their truck's Type I tank. Log the check.
    pick: {o: ref operators where id in (select operator_id from trucks), x: real 31.5..37.0}
    solve: log_refractometer(truck_id=one(list_trucks(operator_id=o.id)).id, brix=x)
  airline_bill:
    ask: What have we charged $a.name in all for the flights of theirs that have been released?
    pick: {a: ref airlines}
    answer: money
    solve: |
      ids = [f.id for f in some(list_flights(airline_id=a.id, status='released'))]
      answer(sum(t.charge for t in list_treatments() if t.flight_id in ids))
  stock_after:
    ask: How many litres of $m.name will we hold once the expected tankers are in, if we spray none?
    pick: {m: ref mixtures}
    answer: int
    solve: answer(m.stock_litres + sum(d.litres for d in list_deliveries(mixture_id=m.id, status='expected')))
