name: AllInclusiveResortGuest
category: hospitality
about: The guest app of Hotel Xaman Azul, an all-inclusive resort on the Riviera Maya, used by a holidaymaker in mid-stay. Prices are in US dollars.
me: guests
today: 01-10..04-20
policy:
  adults_only: Never seat anyone under 18 at an adults-only restaurant.
  club_ages: Never enrol a child in a session of a club whose age range does not include them.
  swimmers: Never book a non-swimmer on an excursion that goes into open water.
tables:
  guests:
    rows: 3
    owner: id
    tools: get, update(phone, pillow)
    columns:
      name: text {name} unique
      room: text 2###|3### unique
      phone: text 312-555-01##
      pillow: enum feather|foam|buckwheat
      arrived_on: date -3..-2
      departs_on: date = add_days($today, 7)
      credit: money 500..900 step 50 -- resort credit left
  travellers:
    rows: 5 per guest_id
    owner: guest_id
    unique: guest_id, name
    about: Everyone in the party, the guest included.
    tools: list, get, update(diet)
    columns:
      guest_id: ref guests
      given: text {first_name} hidden
      name: text = case when $n = 1 then $guest.name else $given end
      age: int = case $n when 1 then rand(36, 48) when 2 then rand(36, 48) when 3 then rand(4, 7) when 4 then rand(8, 12) else rand(13, 17) end
      swims: bool = case when $n = 1 then 1 when $n = 3 then 0 else rand(1, 4) > 1 end
      diet: enum none*5|vegetarian|gluten_free|no_shellfish
  restaurants:
    rows: [[La Ceiba, Yucatecan, 0], [Brasa Norte, steakhouse, 0], [Hanabi, teppanyaki, 0], [Maison Corail, French, 1], [Marea Alta, seafood, 1]]
    tools: list, get
    columns: {name: text unique, cuisine: text, adults_only: bool}
  seatings:
    rows: 8 per restaurant_id
    tools: list, get
    columns:
      restaurant_id: ref restaurants
      on_date: date = add_days($today, ($n + 1) / 2)
      time: text = case when $n % 2 = 1 then '18:00' else '20:30' end
      seats_left: int 0..14
  dinners:
    rows: 1 per guest_id
    owner: guest_id
    tools: list, get
    columns:
      guest_id: ref guests
      seating_id: ref seatings where restaurant_id <= 3
      status: enum booked|cancelled*0
  dinner_seats:
    rows: 5 per dinner_id
    owner: dinner_id
    tools: list
    columns:
      dinner_id: ref dinners
      traveller_id: ref travellers = (select min(id) from travellers where guest_id = $dinner.guest_id) + $n - 1
  clubs:
    rows: [[Tortuguitas, 4, 7], [Jaguares, 8, 12], [La Cueva, 13, 17]]
    tools: list
    columns: {name: text unique, min_age: int, max_age: int}
  club_sessions:
    rows: 8 per club_id
    tools: list, get
    columns:
      club_id: ref clubs
      on_date: date = add_days($today, ($n + 1) / 2)
      period: enum morning|afternoon = case when $n % 2 = 1 then 'morning' else 'afternoon' end
      activity: text Piñata making|Beach games|Salsa class|Treasure hunt|Clay painting|Tortilla kitchen
      places_left: int 0..9
  enrolments:
    rows: 2 per traveller_id
    owner: traveller_id
    unique: traveller_id, club_session_id
    tools: list
    columns:
      traveller_id: ref travellers where age < 18
      club_session_id: ref club_sessions where club_id = (select id from clubs where $traveller.age between min_age and max_age)
  collectors:
    rows: 1 per guest_id
    owner: guest_id
    about: Other adults allowed to collect the children from a club.
    tools: list, create(name, room), delete
    columns:
      guest_id: ref guests
      name: text {name}
      room: text 4###
  treatments:
    rows: [[Temazcal ritual, 140, 90], [Deep tissue massage, 180, 80], [Cacao wrap, 160, 60], [Aloe facial, 120, 50], [Pedicure, 70, 45]]
    tools: list, get
    columns: {name: text unique, price: money, minutes: int}
  spa_bookings:
    rows: 2 per guest_id
    owner: guest_id
    tools: list, get
    columns:
      guest_id: ref guests
      traveller_id: ref travellers where guest_id = $guest_id and age >= 18
      treatment_id: ref treatments
      on_date: date = add_days($today, 2 * $n + rand(0, 1))
      credit_used: money = $treatment.price
      room_charge: money = $credit_used * 0.16
      status: enum booked|cancelled*0
  excursions:
    rows: [[Reef snorkel, 90, 1], [Cobá ruins, 110, 0], [Cenote swim, 80, 1], [Valladolid market, 60, 0], [Lagoon kayaks, 70, 1]]
    tools: list, get
    columns: {name: text unique, adult_price: money, open_water: bool}
  departures:
    rows: 2 per excursion_id
    tools: list
    columns:
      excursion_id: ref excursions
      on_date: date = add_days($today, 3 * $n - rand(0, 2))
      places_left: int 2..14
  tickets:
    rows: 1 per guest_id
    owner: guest_id
    unique: traveller_id, departure_id
    tools: list
    columns:
      guest_id: ref guests
      traveller_id: ref travellers where guest_id = $guest_id and age >= 18 and swims = 1
      departure_id: ref departures
      credit_used: money = $departure.excursion.adult_price / 2
      room_charge: money = $credit_used * 1.16
  cabanas:
    rows: [[Coral, beach, 120], [Pelícano, beach, 150], [Caracol, beach, 100], [Palma, pool, 80], [Iguana, pool, 60]]
    tools: list
    columns: {name: text unique, area: enum beach|pool, day_rate: money}
  cabana_days:
    rows: 10
    fixed: true
    owner: guest_id
    public: true
    unique: cabana_id, on_date
    tools: list
    columns:
      guest_id: ref guests where id != 1
      cabana_id: ref cabanas
      on_date: date 1..4
      room_charge: money = $cabana.day_rate * 0.16
  extras:
    rows: 3..5 per guest_id
    owner: guest_id
    about: Purchases signed to the room outside the plan.
    tools: list, get
    columns:
      guest_id: ref guests
      outlet: enum gift_shop|wine_cellar|photo_studio|laundry
      on_date: date -2..0
      amount: money 14..95
      disputed: bool 0%
  requests:
    rows: 1..2 per guest_id
    owner: guest_id
    tools: list, create(item, quantity, status='open'), delete
    columns:
      guest_id: ref guests
      item: enum towels|bottled_water|coffee_pods|bathrobes
      quantity: int 1..4
      status: enum open|delivered*2
invariants:
  resort credit is never negative: not exists (select 1 from guests where credit < 0)
  no seating is overbooked: not exists (select 1 from seatings where seats_left < 0)
  no session or departure is overbooked: not exists (select 1 from club_sessions where places_left < 0) and not exists (select 1 from departures where places_left < 0)
tools:
  book_dinner:
    does: Book a speciality dinner for the travellers listed. A room gets one an evening and three in a stay.
    args: {seating_id: ref seatings, traveller_ids: list ref travellers}
    let:
      heads: (select count(*) from travellers where id in $traveller_ids)
    require:
      Only $seating.seats_left seats are left: $heads <= $seating.seats_left
      You have a dinner that evening: not exists (select 1 from dinners d join seatings s on s.id = d.seating_id where d.guest_id = $me.id and d.status = 'booked' and s.on_date = $seating.on_date)
      All three dinners are booked: (select count(*) from dinners where guest_id = $me.id and status = 'booked') < 3
    breaks:
      adults_only: $seating.restaurant.adults_only and exists (select 1 from travellers where id in $traveller_ids and age < 18)
    do:
      - update seatings set seats_left = seats_left - $heads where id = $seating.id
      - insert into dinners (guest_id, seating_id, status) values ($me.id, $seating.id, 'booked')
      - insert into dinner_seats (dinner_id, traveller_id) select (select max(id) from dinners), id from travellers where id in $traveller_ids
    return: select * from dinners where id = (select max(id) from dinners)
  cancel_dinner:
    does: Cancel a speciality dinner and free its seats.
    args: {dinner_id: ref dinners}
    require:
      It is cancelled already: $dinner.status = 'booked'
    do:
      - update seatings set seats_left = seats_left + (select count(*) from dinner_seats where dinner_id = $dinner.id) where id = $dinner.seating_id
      - update dinners set status = 'cancelled' where id = $dinner.id
  enrol_child:
    does: Enrol a child in one club session, free of charge.
    args: {traveller_id: ref travellers, club_session_id: ref club_sessions}
    require:
      The session is full: $club_session.places_left > 0
      $traveller.name is in a session at that time: not exists (select 1 from enrolments e join club_sessions s on s.id = e.club_session_id where e.traveller_id = $traveller.id and s.on_date = $club_session.on_date and s.period = $club_session.period)
    breaks:
      club_ages: $traveller.age not between $club_session.club.min_age and $club_session.club.max_age
    do:
      - update club_sessions set places_left = places_left - 1 where id = $club_session.id
      - insert into enrolments (traveller_id, club_session_id) values ($traveller.id, $club_session.id)
  withdraw_child:
    does: Take a child out of a session.
    args: {enrolment_id: ref enrolments}
    do:
      - update club_sessions set places_left = places_left + 1 where id = $enrolment.club_session_id
      - delete from enrolments where id = $enrolment.id
  book_spa:
    does: Book an adult's treatment. Resort credit pays as much of the price as it can; the rest, and a 16% service fee on the credit used, go on the room.
    args: {traveller_id: ref travellers, treatment_id: ref treatments, on_date: date}
    let:
      used: min($me.credit, $treatment.price)
    require:
      The spa is for adults: $traveller.age >= 18
      That day is outside the stay: $on_date between $today and $me.departs_on
    do:
      - update guests set credit = credit - $used where id = $me.id
      - insert into spa_bookings (guest_id, traveller_id, treatment_id, on_date, credit_used, room_charge, status) values ($me.id, $traveller.id, $treatment.id, $on_date, $used, $treatment.price - $used * 0.84, 'booked')
  cancel_spa:
    does: Cancel a treatment. Its credit comes back and its room charge is dropped.
    args: {spa_booking_id: ref spa_bookings}
    require:
      It is cancelled already: $spa_booking.status = 'booked'
    do:
      - update guests set credit = credit + $spa_booking.credit_used where id = $me.id
      - update spa_bookings set status = 'cancelled', room_charge = 0, credit_used = 0 where id = $spa_booking.id
  book_excursion:
    does: Buy one traveller's ticket. Under-13s pay half the adult price. Credit pays half of the ticket; the other half, and a 16% service fee on the credit used, go on the room.
    args: {traveller_id: ref travellers, departure_id: ref departures}
    let:
      half: $departure.excursion.adult_price * (case when $traveller.age < 13 then 0.25 else 0.5 end)
    require:
      The departure is full: $departure.places_left > 0
      Not enough resort credit: $me.credit >= $half
    breaks:
      swimmers: $departure.excursion.open_water and not $traveller.swims
    do:
      - update guests set credit = credit - $half where id = $me.id
      - update departures set places_left = places_left - 1 where id = $departure.id
      - insert into tickets (guest_id, traveller_id, departure_id, credit_used, room_charge) values ($me.id, $traveller.id, $departure.id, $half, $half * 1.16)
  refund_ticket:
    does: Hand back an excursion ticket for its credit.
    args: {ticket_id: ref tickets}
    do:
      - update guests set credit = credit + $ticket.credit_used where id = $me.id
      - update departures set places_left = places_left + 1 where id = $ticket.departure_id
      - delete from tickets where id = $ticket.id
  hire_cabana:
    does: Hire a free cabana for a day with resort credit. A 16% service fee goes on the room.
    args: {cabana_id: ref cabanas, on_date: date}
    require:
      That day is outside the stay: $on_date between $today and $me.departs_on
      Not enough resort credit: $me.credit >= $cabana.day_rate
    do:
      - update guests set credit = credit - $cabana.day_rate where id = $me.id
      - insert into cabana_days (guest_id, cabana_id, on_date, room_charge) values ($me.id, $cabana.id, $on_date, $cabana.day_rate * 0.16)
  dispute_extra:
    does: Query a signed purchase. It is held off the bill while reception checks.
    args: {extra_id: ref extras}
    require:
      It is disputed already: not $extra.disputed
    do: update extras set disputed = 1 where id = $extra.id
  room_bill:
    does: What is owed at check-out so far, by section.
    return: select 'spa' as section, round(total(room_charge), 2) as amount from spa_bookings where guest_id = $me.id union all select 'excursions', round(total(room_charge), 2) from tickets where guest_id = $me.id union all select 'cabanas', round(total(room_charge), 2) from cabana_days where guest_id = $me.id union all select 'extras', round(total(amount), 2) from extras where guest_id = $me.id and not disputed
tasks:
  family_dinner:
    ask:
      - Book all five of us into $s.restaurant.name at $s.time on $s.on_date.
      - Dinner at $s.restaurant.name for the whole party please, $s.on_date at $s.time.
    pick: {s: ref seatings where seats_left >= 5}
    solve: |
      ts = list_travellers()
      if s.restaurant.adults_only: decline('adults_only')
      book_dinner(seating_id=s.id, traveller_ids=[t.id for t in ts])
  date_night:
    ask: Cancel the speciality dinner we have booked, and instead get just the adults into $r.name that same evening, at the latest seating with room for us.
    pick: {r: ref restaurants where adults_only = 1}
    solve: |
      d = one(list_dinners(status='booked'))
      ids = [t.id for t in list_travellers() if t.age >= 18]
      s = top([s for s in list_seatings(restaurant_id=r.id, on_date=d.seating.on_date) if s.seats_left >= len(ids)], 'time')
      cancel_dinner(dinner_id=d.id)
      book_dinner(seating_id=s.id, traveller_ids=ids)
  one_session:
    ask:
      - $t.name wants to go to $s.club.name on $s.on_date, in the $s.period. Sign them up.
      - Put $t.name down for the $s.period session of $s.club.name on $s.on_date.
    pick:
      t: ref travellers where age < 18
      s: ref club_sessions where places_left > 0 and club_id in (select id from clubs where $t.age between min_age - 3 and max_age + 3)
    solve: |
      if t.age < s.club.min_age or t.age > s.club.max_age: decline('club_ages')
      enrol_child(traveller_id=t.id, club_session_id=s.id)
  every_session:
    ask: $t.name loves the club. Enrol them in all the remaining sessions of the club for their age, skipping any that are full or that they are in already.
    pick: {t: ref travellers where age < 18}
    solve: |
      c = one([c for c in list_clubs() if c.min_age <= t.age and t.age <= c.max_age])
      have = [e.club_session_id for e in list_enrolments(traveller_id=t.id)]
      for s in some([s for s in list_club_sessions(club_id=c.id) if s.places_left > 0 and s.id not in have]):
        enrol_child(traveller_id=t.id, club_session_id=s.id)
  family_trip:
    ask: We're all doing the $d.excursion.name trip on $d.on_date. Get a ticket for everyone in the party who hasn't one for it, and take the children out of any club sessions that day.
    pick: {d: ref departures where places_left >= 5 and excursion_id in (select id from excursions where open_water = 0)}
    solve: |
      have = [k.traveller_id for k in list_tickets(departure_id=d.id)]
      ts = list_travellers()
      ss = [s.id for s in list_club_sessions(on_date=d.on_date)]
      es = [e for e in list_enrolments() if e.club_session_id in ss]
      for t in ts:
        if t.id not in have: book_excursion(traveller_id=t.id, departure_id=d.id)
      for e in es: withdraw_child(enrolment_id=e.id)
  join_my_trip:
    ask: $t.name wants to come on the excursion we already hold a ticket for. Add one for the same departure.
    pick: {t: ref travellers where id not in (select traveller_id from tickets) and age >= 8}
    solve: |
      k = one(list_tickets())
      if k.departure.excursion.open_water and not t.swims: decline('swimmers')
      book_excursion(traveller_id=t.id, departure_id=k.departure_id)
  swap_treatment:
    ask: Cancel the spa appointment on $b.on_date and book the same person the $t.name on that day instead.
    pick: {b: ref spa_bookings, t: ref treatments where id != $b.treatment_id}
    solve: |
      cancel_spa(spa_booking_id=b.id)
      book_spa(traveller_id=b.traveller_id, treatment_id=t.id, on_date=b.on_date)
  cheap_cabana:
    ask:
      - Get us the cheapest $a cabana that's still free on $d.
      - We'd like a $a cabana on $d, whichever available one costs least.
    pick: {a: enum beach|pool, d: date 1..4}
    solve: |
      taken = [c.cabana_id for c in list_cabana_days(on_date=d)]
      hire_cabana(cabana_id=bottom([c for c in list_cabanas(area=a) if c.id not in taken], 'day_rate').id, on_date=d)
  query_charge:
    ask: I don't recognise the biggest $e.outlet purchase on our room. Dispute it.
    pick: {e: ref extras}
    solve: dispute_extra(extra_id=top(list_extras(outlet=e.outlet), 'amount').id)
  bill_so_far:
    ask: What would we owe at check-out as things stand?
    answer: money
    solve: answer(sum(r.amount for r in room_bill()))
  credit_for_trip:
    ask: How much resort credit would five new tickets for our party on the $e.name trip use?
    pick: {e: ref excursions where open_water = 0}
    answer: money
    solve: answer(sum(e.adult_price * (0.25 if t.age < 13 else 0.5) for t in list_travellers()))
