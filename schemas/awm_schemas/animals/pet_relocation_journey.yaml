name: PetRelocationJourney
category: animals
about: A pet relocation portal in the United States, used by an owner moving dogs and cats to rabies-free islands.
me: owners
today: 01-15..10-30
policy:
  titer_wait: Don't book a rabies titer draw less than 30 days after the pet's latest rabies vaccination.
  crate_fit: Never order a crate whose inside length is under the pet's length plus 4 inches, or whose inside height is under the pet's height plus 3 inches.
  snub_nose: Never book a snub-nosed pet on a flight with a forecast above 75°F.
tables:
  owners:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: text 206-555-01##
  breeds:
    rows: [[Labrador, dog, 0, 33, 27], [Beagle, dog, 0, 22, 17], [French bulldog, dog, 1, 19, 15], [Pug, dog, 1, 17, 14], [Domestic shorthair, cat, 0, 16, 12], [Persian, cat, 1, 15, 12]]
    tools: list, get
    columns: {name: text unique, species: enum dog|cat, snub_nosed: bool, typical_length_in: int, typical_height_in: int}
  pets:
    rows: 4 per owner_id
    owner: owner_id
    unique: owner_id, name
    tools: list, get, update(length_in, height_in)
    columns:
      owner_id: ref owners
      name: text Biscuit|Juno|Waffles|Otis|Pepper|Mabel|Ziggy|Clover|Moose
      breed_id: ref breeds where id not in (select breed_id from pets where owner_id = $owner_id)
      microchip: text 985############ unique
      length_in: int = $breed.typical_length_in + rand(-1, 2)
      height_in: int = $breed.typical_height_in + rand(-1, 1)
  destinations:
    rows: [[Australia, 180, 30], [New Zealand, 90, 10], [Singapore, 90, 30]]
    tools: list, get
    columns: {name: text unique, wait_days: int -- from a passing titer draw to arrival, quarantine_nights: int}
  clinics:
    rows: [[Alder Point Animal Hospital, 340], [Fennimore Veterinary, 295], [Cascade Paw Clinic, 385]]
    tools: list, get
    columns: {name: text unique, titer_fee: money}
  journeys:
    rows: 1 per pet_id
    owner: pet_id
    tools: list, get
    columns:
      pet_id: ref pets
      destination_id: ref destinations = coalesce((select j.destination_id from journeys j join pets p on p.id = j.pet_id where p.owner_id = $pet.owner_id), rand(1, 3))
  vaccinations:
    rows: 2 per pet_id
    owner: pet_id
    tools: list, create(pet_id, vaccine, given_on, clinic_id)
    create:
      require:
        A vaccination can't be dated in the future: $given_on <= $today
    columns:
      pet_id: ref pets
      vaccine: enum rabies|core_booster = case $n when 1 then 'rabies' else 'core_booster' end
      given_on: date = add_days($today, case when $n = 1 and $pet_id % 2 = 0 then -rand(2, 15) else -rand(200, 320) end)
      clinic_id: ref clinics
  titers:
    rows: 1 per pet_id
    owner: pet_id
    tools: list
    about: Rabies antibody tests. A result of 0.5 IU/mL or more passes.
    columns:
      pet_id: ref pets
      clinic_id: ref clinics
      drawn_on: date -165..-60
      fee: money = $clinic.titer_fee
      result_iu: real = case when $pet_id % 2 = 0 then rand(1, 4) else rand(6, 45) end / 10.0
      status: enum reported|booked*0|cancelled*0
  crate_models:
    rows: [[Series 100, 20, 15, 69], [Series 200, 26, 19, 95], [Series 300, 30, 22, 129], [Series 400, 34, 25, 169], [Series 500, 38, 29, 229], [Series 700, 46, 34, 379]]
    tools: list
    columns: {name: text unique, inside_length_in: int, inside_height_in: int, price: money}
  crate_orders:
    rows: 1
    fixed: true
    owner: pet_id
    unique: pet_id where status = 'ordered'
    tools: list
    columns:
      pet_id: ref pets where owner_id = 1
      crate_model_id: ref crate_models = 6
      price: money = $crate_model.price
      status: enum ordered|cancelled*0
  flights:
    rows: 21
    fixed: true
    tools: list, get
    columns:
      destination_id: ref destinations = 1 + $n % 3
      number: text = 'PQ' || (200 + 7 * $n)
      arrives_on: date = add_days($today, 30 + $n * 6)
      forecast_f: int 62..86 -- highest ground temperature on the way
      fare: money 1800..3400 step 50
      hold_places: int 3..6
  flight_bookings:
    rows: 1
    fixed: true
    owner: pet_id
    unique: pet_id where status = 'booked'
    tools: list
    columns:
      pet_id: ref pets = 1
      flight_id: ref flights where id > 15 and destination_id = (select destination_id from journeys where pet_id = 1) and (forecast_f <= 75 or not $pet.breed.snub_nosed)
      fare: money = $flight.fare
      status: enum booked|cancelled*0
  stations:
    rows: [[Wirrabeen Station, 1, 58], [Totara Downs Kennels, 2, 72], [Karaka Pet Isolation, 2, 64], [Sungei Lanjut Centre, 3, 31]]
    tools: list
    columns: {name: text unique, destination_id: ref destinations, nightly_rate: money}
  quarantine_stays:
    rows: 1 per flight_booking_id
    owner: flight_booking_id
    unique: flight_booking_id where status = 'reserved'
    tools: list
    columns:
      flight_booking_id: ref flight_bookings
      station_id: ref stations where destination_id = $flight_booking.flight.destination_id
      release_on: date = add_days($flight_booking.flight.arrives_on, $station.destination.quarantine_nights)
      cost: money = $station.nightly_rate * $station.destination.quarantine_nights
      status: enum reserved|cancelled*0
  papers:
    rows: 4 per pet_id
    owner: pet_id
    tools: list, create(pet_id, title, status), update(status), delete
    columns:
      pet_id: ref pets
      title: text = case $n when 1 then 'import permit application' when 2 then 'owner declaration' when 3 then 'identity photo' else 'airline waiver' end
      status: enum to_do|ready*2|sent
invariants:
  holds are not oversold: not exists (select 1 from flights f where hold_places < (select count(*) from flight_bookings where flight_id = f.id and status = 'booked'))
  quarantine follows a live flight: not exists (select 1 from quarantine_stays q join flight_bookings b on b.id = q.flight_booking_id where q.status = 'reserved' and b.status != 'booked')
  only reported titers have results: not exists (select 1 from titers where (status = 'reported') != (result_iu is not null))
tools:
  book_titer:
    does: Book a future rabies titer blood draw at the clinic's fee. A pet holds one booking at a time.
    args: {pet_id: ref pets, clinic_id: ref clinics, drawn_on: date}
    require:
      The draw must be in the future: $drawn_on > $today
      A draw is booked already: not exists (select 1 from titers where pet_id = $pet.id and status = 'booked')
    breaks:
      titer_wait: days((select max(given_on) from vaccinations where pet_id = $pet.id and vaccine = 'rabies'), $drawn_on) < 30
    do:
      - insert into titers (pet_id, clinic_id, drawn_on, fee, status) values ($pet.id, $clinic.id, $drawn_on, $clinic.titer_fee, 'booked')
  cancel_titer:
    does: Cancel a booked draw.
    args: {titer_id: ref titers}
    require:
      That draw is not booked: $titer.status = 'booked'
    do:
      - update titers set status = 'cancelled' where id = $titer.id
  order_crate:
    does: Order a travel crate for a pet that has none on order.
    args: {pet_id: ref pets, crate_model_id: ref crate_models}
    breaks:
      crate_fit: $crate_model.inside_length_in < $pet.length_in + 4 or $crate_model.inside_height_in < $pet.height_in + 3
    do:
      - insert into crate_orders (pet_id, crate_model_id, price, status) values ($pet.id, $crate_model.id, $crate_model.price, 'ordered')
  cancel_crate:
    does: Cancel a crate order.
    args: {crate_order_id: ref crate_orders}
    require:
      It is cancelled already: $crate_order.status = 'ordered'
    do:
      - update crate_orders set status = 'cancelled' where id = $crate_order.id
  earliest_arrivals:
    does: For each pet with a passing titer, its destination and the first date it may arrive (the draw date plus the destination's wait).
    return: select p.id as pet_id, p.name, d.id as destination_id, add_days(min(t.drawn_on), d.wait_days) as earliest from pets p join journeys j on j.pet_id = p.id join destinations d on d.id = j.destination_id join titers t on t.pet_id = p.id and t.result_iu >= 0.5 where p.owner_id = $me.id group by p.id
  book_flight:
    does: Book a pet on a flight to its destination arriving on or after its earliest arrival date. A pet holds one booking at a time.
    args: {pet_id: ref pets, flight_id: ref flights}
    require:
      The pet is not going there: exists (select 1 from journeys where pet_id = $pet.id and destination_id = $flight.destination_id)
      The pet has no passing titer old enough: exists (select 1 from titers where pet_id = $pet.id and result_iu >= 0.5 and days(drawn_on, $flight.arrives_on) >= $flight.destination.wait_days)
      The hold is full: $flight.hold_places > (select count(*) from flight_bookings where flight_id = $flight.id and status = 'booked')
    breaks:
      snub_nose: $pet.breed.snub_nosed and $flight.forecast_f > 75
    do:
      - insert into flight_bookings (pet_id, flight_id, fare, status) values ($pet.id, $flight.id, $flight.fare, 'booked')
  cancel_flight:
    does: Cancel a flight booking and its quarantine place.
    args: {flight_booking_id: ref flight_bookings}
    require:
      It is cancelled already: $flight_booking.status = 'booked'
    do:
      - update quarantine_stays set status = 'cancelled' where flight_booking_id = $flight_booking.id
      - update flight_bookings set status = 'cancelled' where id = $flight_booking.id
  reserve_quarantine:
    does: Reserve a quarantine place from a booked flight's arrival, for the destination's nights at the station's rate.
    args: {flight_booking_id: ref flight_bookings, station_id: ref stations}
    require:
      The flight booking is cancelled: $flight_booking.status = 'booked'
      That station is in another country: $station.destination_id = $flight_booking.flight.destination_id
    do:
      - insert into quarantine_stays (flight_booking_id, station_id, release_on, cost, status) values ($flight_booking.id, $station.id, add_days($flight_booking.flight.arrives_on, $station.destination.quarantine_nights), $station.nightly_rate * $station.destination.quarantine_nights, 'reserved')
tasks:
  retest:
    ask: [Book $p.name a repeat rabies titer at $c.name on $d., $p.name needs the titer done again. $c.name can draw blood on $d so please book that.]
    pick: {p: ref pets where id % 2 = 0, c: ref clinics, d: "date = date($today, 'weekday 1', '+' || (7 * rand(1, 4) + rand(0, 4)) || ' days')"}
    solve: |
      if days(max(v.given_on for v in list_vaccinations(pet_id=p.id, vaccine='rabies')), d) < 30: decline('titer_wait')
      book_titer(pet_id=p.id, clinic_id=c.id, drawn_on=d)
  retest_failed:
    ask: For each pet whose titer came back under 0.5, book a new draw at the cheapest clinic, exactly $n days after its latest rabies shot.
    pick: {n: int 35..42 step 7}
    solve: |
      c = bottom(list_clinics(), 'titer_fee')
      for t in some([t for t in list_titers(status='reported') if t.result_iu < 0.5]):
        last = max(v.given_on for v in list_vaccinations(pet_id=t.pet_id, vaccine='rabies'))
        book_titer(pet_id=t.pet_id, clinic_id=c.id, drawn_on=add_days(last, n))
  named_crate:
    ask: [Order the $m.name crate for $p.name., I'd like $p.name to travel in a $m.name. Please order one.]
    pick: {p: ref pets where id not in (select pet_id from crate_orders), m: ref crate_models where abs(inside_length_in - $p.length_in - 4) <= 7}
    solve: |
      if m.inside_length_in < p.length_in + 4 or m.inside_height_in < p.height_in + 3: decline('crate_fit')
      order_crate(pet_id=p.id, crate_model_id=m.id)
  crates_for_all:
    ask: I want every pet in the cheapest crate that's big enough for it. Order those, first cancelling any existing order that's for a different model.
    solve: |
      ms = list_crate_models()
      os = list_crate_orders(status='ordered')
      for p in list_pets():
        m = bottom([m for m in ms if m.inside_length_in >= p.length_in + 4 and m.inside_height_in >= p.height_in + 3], 'price')
        mine = [o for o in os if o.pet_id == p.id]
        if mine and mine[0].crate_model_id == m.id: continue
        if mine: cancel_crate(crate_order_id=mine[0].id)
        order_crate(pet_id=p.id, crate_model_id=m.id)
  fly_on:
    ask: [Put $p.name on flight $f.number., Book $f.number for $p.name. I'll sort out quarantine later.]
    pick: {p: ref pets where id = 3, f: ref flights where id > 12 and destination_id = (select destination_id from journeys where pet_id = 3)}
    solve: |
      if p.breed.snub_nosed and f.forecast_f > 75: decline('snub_nose')
      book_flight(pet_id=p.id, flight_id=f.id)
  soonest:
    ask: Get $p.name on the first flight the titer allows that has a forecast of 75°F or less, and reserve the cheapest quarantine station there. Cancel any flight $p.name already has.
    pick: {p: ref pets where id % 2 = 1}
    solve: |
      e = one([e for e in earliest_arrivals() if e.pet_id == p.id])
      f = bottom([f for f in list_flights(destination_id=e.destination_id) if f.arrives_on >= e.earliest and f.forecast_f <= 75], 'arrives_on')
      for b in list_flight_bookings(pet_id=p.id, status='booked'):
        assume(b.flight_id != f.id)
        cancel_flight(flight_booking_id=b.id)
      b = book_flight(pet_id=p.id, flight_id=f.id)
      reserve_quarantine(flight_booking_id=b.id, station_id=bottom(list_stations(destination_id=e.destination_id), 'nightly_rate').id)
  papers_posted:
    ask: [I mailed off all the paperwork that was ready for every pet. Mark it sent., "Everything marked ready, for all the animals, went in the mail today, so show it as sent."]
    solve: |
      for x in some(list_papers(status='ready')): update_paper(paper_id=x.id, status='sent')
  booster:
    ask: $p.name had a core booster at $c.name yesterday. Add it to the record.
    pick: {p: ref pets, c: ref clinics}
    solve: create_vaccination(pet_id=p.id, vaccine='core_booster', given_on=add_days(today, -1), clinic_id=c.id)
  when_allowed:
    ask: Going by the titer, what's the earliest date $p.name is allowed to land?
    pick: {p: ref pets where id % 2 = 1}
    answer: date
    solve: answer(one([e for e in earliest_arrivals() if e.name == p.name]).earliest)
  committed:
    ask: What do $p.name's titers, crate, flight and quarantine come to so far? Leave out anything cancelled.
    pick: {p: ref pets where id in (select pet_id from flight_bookings union select pet_id from crate_orders)}
    answer: money
    solve: |
      t = sum(x.fee for x in list_titers(pet_id=p.id) if x.status != 'cancelled') + sum(x.price for x in list_crate_orders(pet_id=p.id, status='ordered'))
      for b in list_flight_bookings(pet_id=p.id, status='booked'):
        t = t + b.fare + sum(q.cost for q in list_quarantine_stays(flight_booking_id=b.id, status='reserved'))
      answer(t)
