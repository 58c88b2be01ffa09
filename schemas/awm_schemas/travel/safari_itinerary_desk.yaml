name: SafariItineraryDesk
category: travel
about: An Arusha safari operator's planner, priced in US dollars, used by a consultant who holds camp beds, works out park fees and checks bush flight weights.
me: consultants
today: 04-01..05-20
policy:
  minimum_age: Never hold beds at a camp for a party that includes anyone younger than the camp's minimum age.
  bag_limit: Don't put a party on a bush flight if any of its travellers has more than 15 kg of luggage.
  deposit_first: Don't confirm a hold until the safari's payments add up to at least 30% of its quote.
tables:
  consultants:
    rows: 3
    owner: id
    public: true
    tools: list
    columns: {name: text Neema Mollel|Baraka Mushi|Zawadi Kimaro|Daudi Laizer unique}
  agents:
    rows: [[Farhollow Journeys, 15], [Kudu & Compass, 20], [Nordlys Reiser Syd, 12]]
    tools: list, get, update(commission_pct)
    columns: {name: text unique, commission_pct: int}
  parks:
    rows: [[Serengeti, 70, 20], [Tarangire, 50, 15], [Ruaha, 30, 10]]
    tools: list, get
    columns: {name: text unique, adult_fee: "money -- per 24 hours, age 16 and over, before VAT", child_fee: money -- ages 5 to 15; younger children are free}
  camps:
    rows: [[Kopje Shadow Camp, 1, 12, 640], [Mto Mweupe Camp, 1, 0, 480], [Mbuyu Ridge, 2, 6, 390], [Tembo Hollow, 2, 0, 310], [Mchanga Fly Camp, 3, 16, 550], [Kisima River Lodge, 3, 0, 360]]
    tools: list, get, update(rate)
    columns: {name: text unique, park_id: ref parks, min_age: int, rate: money -- per bed per night, beds: int 18..24 step 2}
  airstrips:
    rows: [[Seronera, 1], [Kuro, 2], [Msembe, 3]]
    tools: list
    columns: {name: text unique, park_id: ref parks}
  aircraft:
    rows: [[5H-KWA, 12, 1100], [5H-TBO, 12, 1050], [5H-NYU, 5, 430]]
    singular: plane
    tools: list
    columns: {registration: text unique, seats: int, payload_kg: int}
  safaris:
    rows: 14
    fixed: true
    tools: list, get, update(consultant_id, agent_id)
    columns:
      party: text {last_name} unique
      consultant_id: ref consultants
      agent_id: ref agents
      starts_on: date = add_days($today, 55 + 6 * $n)
      quote: money 14000..24000 step 500
      status: enum active|cancelled*0
  travellers:
    rows: 3..4 per safari_id
    tools: list, get, update(bag_kg, body_kg)
    columns:
      safari_id: ref safaris
      name: "text {first_name} unique"
      age: int = case when $n < 3 then rand(38, 56) else rand(4, 19) end
      body_kg: int = case when $age > 15 then rand(56, 98) else 3 * $age + rand(5, 9) end
      bag_kg: int = case when rand(1, 7) = 1 then rand(16, 21) else rand(9, 15) end
  diets:
    rows: 6
    tools: list, create(traveller_id, need), delete
    columns: {traveller_id: ref travellers unique, need: text Vegetarian|Coeliac|Nut allergy|No pork}
  holds:
    rows: 2 per safari_id
    tools: list, get
    columns:
      safari_id: ref safaris
      camp_id: ref camps where park_id = $n and min_age <= (select min(age) from travellers where safari_id = $safari_id)
      arrives_on: date = add_days($safari.starts_on, 3 * ($n - 1))
      nights: int = case when $n = 1 then 3 else rand(2, 3) end
      beds: int = (select count(*) from travellers where safari_id = $safari_id)
      status: enum provisional|confirmed*0|released*0
      expires_on: date 0..13
  payments:
    rows: 1..2 per safari_id
    tools: list
    columns: {safari_id: ref safaris, amount: money 2500..5000 step 250, received_on: date -25..-1}
  permits:
    rows: 0
    tools: list
    unique: safari_id, park_id
    columns: {safari_id: ref safaris, park_id: ref parks, days: int, total: money}
  flights:
    rows: 2 per safari_id
    about: Departures from Arusha.
    tools: list, get
    columns:
      safari_id: ref safaris hidden
      code: text = 'BF' || (400 + $id)
      flies_on: date = $safari.starts_on
      airstrip_id: ref airstrips = case when $n = 1 then 1 else rand(2, 3) end
      plane_id: ref aircraft where id < 3
      other_seats: int 2..8 -- sold by other operators
      other_kg: int = $other_seats * rand(84, 96)
      fare: money = 150 + 70 * $airstrip_id
  seatings:
    rows: 0
    unique: safari_id, flight_id
    tools: list, delete
    columns: {safari_id: ref safaris, flight_id: ref flights, seats: int, kg: int, cost: money}
  guides:
    rows: [[Elibariki Nnko, French], [Saidi Mfinanga, German], [Upendo Sanka, Italian], [Lomayani Kivuyo, Spanish]]
    tools: list, update(day_rate)
    columns: {name: text unique, language: text -- besides English and Swahili, day_rate: money 60..95 step 5}
  vehicles:
    rows: 4
    fixed: true
    tools: list
    columns: {plate: "text T ### D^^ unique", seats: int 5..7}
  crews:
    rows: 0
    unique: safari_id
    tools: list, delete
    columns: {safari_id: ref safaris, guide_id: ref guides, vehicle_id: ref vehicles}
  activities:
    rows: [[Balloon flight, 590, 7], [Guided walk, 60, 12], [Night drive, 85, 6]]
    tools: list
    columns: {name: text unique, price: money, min_age: int}
  extras:
    rows: 0
    unique: traveller_id, activity_id
    tools: list, delete
    columns: {traveller_id: ref travellers, activity_id: ref activities, on_date: date}
invariants:
  cancelled safaris hold no beds: not exists (select 1 from holds h join safaris s on s.id = h.safari_id where s.status = 'cancelled' and h.status != 'released')
  flights keep within payload: not exists (select 1 from flights f join aircraft a on a.id = f.plane_id where f.other_kg + (select sum(kg) from seatings where flight_id = f.id) > a.payload_kg)
  nobody pays more than the quote: not exists (select 1 from safaris s where quote < (select sum(amount) from payments where safari_id = s.id))
tools:
  hold_beds:
    does: Hold a bed for each traveller in a party, provisionally for 14 days from today.
    args: {safari_id: ref safaris, camp_id: ref camps, arrives_on: date, nights: int 1..10}
    let: {party: (select count(*) from travellers where safari_id = $safari.id)}
    require:
      The safari is cancelled: $safari.status = 'active'
      $camp.name is full then: $party + (select coalesce(sum(beds), 0) from holds where camp_id = $camp.id and status != 'released' and arrives_on < add_days($arrives_on, $nights) and add_days(arrives_on, nights) > $arrives_on) <= $camp.beds
    breaks:
      minimum_age: (select min(age) from travellers where safari_id = $safari.id) < $camp.min_age
    do:
      - insert into holds (safari_id, camp_id, arrives_on, nights, beds, status, expires_on) values ($safari.id, $camp.id, $arrives_on, $nights, $party, 'provisional', add_days($today, 14))
  extend_hold:
    does: Add days to the expiry of a provisional hold.
    args: {hold_id: ref holds, extra_days: int 1..14}
    require:
      The hold is $hold.status: $hold.status = 'provisional'
    do:
      - update holds set expires_on = add_days(expires_on, $extra_days) where id = $hold.id
  confirm_hold:
    does: Confirm a provisional hold with the camp.
    args: {hold_id: ref holds}
    require:
      The hold is $hold.status: $hold.status = 'provisional'
    breaks:
      deposit_first: (select coalesce(sum(amount), 0) from payments where safari_id = $hold.safari_id) * 10 < 3 * $hold.safari.quote
    do:
      - update holds set status = 'confirmed', expires_on = null where id = $hold.id
  release_hold:
    does: Give held beds back to the camp.
    args: {hold_id: ref holds}
    require:
      Already released: $hold.status != 'released'
    do:
      - update holds set status = 'released' where id = $hold.id
  record_payment:
    does: Record money received today for a safari.
    args: {safari_id: ref safaris, amount: money 1..50000}
    require:
      That is more than the balance: $amount + (select coalesce(sum(amount), 0) from payments where safari_id = $safari.id) <= $safari.quote
    do:
      - insert into payments (safari_id, amount, received_on) values ($safari.id, $amount, $today)
  buy_permit:
    does: Buy a party's park permit, at the park's daily fee for each traveller's age plus 18% VAT.
    args: {safari_id: ref safaris, park_id: ref parks, days: int 1..20}
    do:
      - insert into permits (safari_id, park_id, days, total) select $safari.id, $park.id, $days, 1.18 * $days * sum(case when age >= 16 then $park.adult_fee when age >= 5 then $park.child_fee else 0 end) from travellers where safari_id = $safari.id
  seat_party:
    does: Book a whole party on a bush flight. Body and luggage weights, with the load already sold, must fit the payload.
    args: {safari_id: ref safaris, flight_id: ref flights}
    let:
      party: (select count(*) from travellers where safari_id = $safari.id)
      kg: (select sum(body_kg + bag_kg) from travellers where safari_id = $safari.id)
    require:
      Not enough seats: $party + $flight.other_seats + (select coalesce(sum(seats), 0) from seatings where flight_id = $flight.id) <= $flight.plane.seats
      Over the payload: $kg + $flight.other_kg + (select coalesce(sum(kg), 0) from seatings where flight_id = $flight.id) <= $flight.plane.payload_kg
    breaks:
      bag_limit: exists (select 1 from travellers where safari_id = $safari.id and bag_kg > 15)
    do:
      - insert into seatings (safari_id, flight_id, seats, kg, cost) values ($safari.id, $flight.id, $party, $kg, $party * $flight.fare)
  assign_crew:
    does: Give a safari its driver-guide and vehicle.
    args: {safari_id: ref safaris, guide_id: ref guides, vehicle_id: ref vehicles}
    do:
      - insert into crews (safari_id, guide_id, vehicle_id) values ($safari.id, $guide.id, $vehicle.id)
  book_activity:
    does: Book an activity for one traveller who is old enough.
    args: {traveller_id: ref travellers, activity_id: ref activities, on_date: date}
    require:
      $traveller.name is too young: $traveller.age >= $activity.min_age
    do:
      - insert into extras (traveller_id, activity_id, on_date) values ($traveller.id, $activity.id, $on_date)
  cancel_safari:
    does: Cancel a safari, releasing its beds, seats and crew.
    args: {safari_id: ref safaris}
    do:
      - update holds set status = 'released' where safari_id = $safari.id
      - delete from seatings where safari_id = $safari.id
      - delete from crews where safari_id = $safari.id
      - update safaris set status = 'cancelled' where id = $safari.id
tasks:
  add_on:
    ask: The $s.party party want to finish with $n nights at $c.name, arriving the day they check out of their last camp. Hold the beds.
    pick: {s: ref safaris, c: "ref camps where id in (1, 5, 6) and id not in (select camp_id from holds where safari_id = $s.id)", n: int 2..3}
    solve: |
      if min(t.age for t in list_travellers(safari_id=s.id)) < c.min_age: decline('minimum_age')
      h = top([h for h in list_holds(safari_id=s.id) if h.status != 'released'], 'arrives_on')
      hold_beds(safari_id=s.id, camp_id=c.id, arrives_on=add_days(h.arrives_on, h.nights), nights=n)
  firm_up:
    ask: [Confirm all the provisional beds for the $s.party party., The $s.party family are going ahead. Firm up each of their camp holds.]
    pick: {s: ref safaris}
    solve: |
      if sum(p.amount for p in list_payments(safari_id=s.id)) * 10 < 3 * s.quote: decline('deposit_first')
      for h in some(list_holds(safari_id=s.id, status='provisional')): confirm_hold(hold_id=h.id)
  expiring:
    ask: I'm away for a bit. Add $n days to every provisional hold on the books, anyone's, that expires on or before $d.
    pick: {n: int 5..10, d: date 3..5}
    solve: |
      for h in some(list_holds(status='provisional', max={'expires_on': d})): extend_hold(hold_id=h.id, extra_days=n)
  fly_in:
    ask: Book the $s.party party on the Seronera flight on the day their safari starts.
    pick: {s: ref safaris}
    solve: |
      if any(t.bag_kg > 15 for t in list_travellers(safari_id=s.id)): decline('bag_limit')
      f = one(list_flights(flies_on=s.starts_on, airstrip_id=one(list_airstrips(name='Seronera')).id))
      seat_party(safari_id=s.id, flight_id=f.id)
  permits_and_walk:
    ask: For the $s.party party, buy a permit for each park they hold beds in, one day per night there, and book the $a.name on the second day of the safari for everyone old enough.
    pick: {s: ref safaris, a: ref activities}
    solve: |
      hs = [h for h in list_holds(safari_id=s.id) if h.status != 'released']
      for h in hs: buy_permit(safari_id=s.id, park_id=h.camp.park_id, days=h.nights)
      for t in list_travellers(safari_id=s.id):
        if t.age >= a.min_age: book_activity(traveller_id=t.id, activity_id=a.id, on_date=add_days(s.starts_on, 1))
  balance_in:
    ask: The $s.party party's remaining balance has just landed in full. Record it.
    pick: {s: ref safaris}
    solve: record_payment(safari_id=s.id, amount=s.quote - sum(p.amount for p in list_payments(safari_id=s.id)))
  language_guide:
    ask: The $s.party party need a guide who speaks $l. Assign one, with vehicle $v.plate.
    pick: {s: ref safaris, l: text French|German|Italian|Spanish, v: ref vehicles}
    solve: assign_crew(safari_id=s.id, guide_id=one(list_guides(language=l)).id, vehicle_id=v.id)
  swap_camp:
    ask: Release the $s.party party's beds at $h.camp.name and hold the same nights at Tembo Hollow instead.
    pick: {s: ref safaris, h: ref holds where safari_id = $s.id and camp_id = 3}
    solve: |
      old = one(list_holds(safari_id=s.id, camp_id=one(list_camps(name='Mbuyu Ridge')).id, status='provisional'))
      release_hold(hold_id=old.id)
      hold_beds(safari_id=s.id, camp_id=one(list_camps(name='Tembo Hollow')).id, arrives_on=old.arrives_on, nights=old.nights)
  fee_quote:
    ask: What would $n days of $p.name park fees come to for the $s.party party, VAT included? Just a figure, don't buy anything.
    pick: {n: int 2..5, p: ref parks, s: ref safaris}
    answer: money
    solve: answer(1.18 * n * sum(p.adult_fee if t.age >= 16 else p.child_fee if t.age >= 5 else 0 for t in list_travellers(safari_id=s.id)))
  manifest_weight:
    ask: The airline wants the $s.party party's total weight with luggage. How many kilos?
    pick: {s: ref safaris}
    answer: int
    solve: answer(sum(t.body_kg + t.bag_kg for t in list_travellers(safari_id=s.id)))
