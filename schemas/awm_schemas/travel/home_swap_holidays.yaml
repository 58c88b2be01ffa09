format: 1
name: HomeSwapHolidays
category: travel
about: A home exchange club's site, used by a member who swaps homes, hosts for points and spends them on stays.
me: members
today: 02-01..05-15
policy:
  pets: Never book or swap into a home that bans pets when a pet is coming.
  car_licence: Add a car swap only when both members have held a driving licence for 3 years or more.
  late_cancel: Never cancel a guest's stay at your home fewer than 21 days before it starts.

tables:
  members:
    rows: 14
    fixed: true
    owner: id
    public: true
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
      points: int 1800..3400 step 10
      licence_years: int = case when $n = 1 or rand(1, 5) > 2 then rand(4, 25) else rand(1, 2) end
  regions:
    rows: [[Algarve], [Brittany], [Tuscany], [Scottish Highlands]]
    tools: list
    columns: {name: text unique}
  homes:
    rows: [[1, Juniper House], [2, Casa da Figueira], [3, Ker Avel], [4, Podere Alto], [5, Rowan Croft], [6, Quinta do Sol], [7, Maison des Dunes], [8, Il Fienile], [9, The Old Manse], [10, Monte Branco], [11, Ty Glas], [12, Casa Cipresso], [13, Lochside Lodge], [14, Vila Amendoeira]]
    owner: member_id
    public: true
    tools: list, get, update(points_per_night, sleeps, pets_allowed)
    columns:
      member_id: ref members
      name: text unique
      region_id: ref regions = case when $n = 1 then 4 else 1 + ($n - 2) % 4 end
      sleeps: int = case when $n = 1 then 5 else rand(2, 8) end
      points_per_night: int = 50 + 15 * $sleeps + rand(0, 40)
      pets_allowed: bool 50%
      cleaning_fee: money 40..120 step 10 -- euros, paid on arrival
  cars:
    rows: 1 per member_id
    owner: member_id
    public: true
    tools: list, update(seats, gearbox)
    columns:
      member_id: ref members
      body: enum hatchback|estate|minivan
      seats: int = case when $body = 'minivan' then 7 else 5 end
      gearbox: enum manual*2|automatic
  openings:
    rows: 2 per home_id
    owner: home_id
    public: true
    about: Periods in which a home is offered. A stay must start and end within one.
    tools: list, create(home_id, starts_on, ends_on), delete
    create:
      require:
        The period must end after it starts: $ends_on > $starts_on
    columns:
      home_id: ref homes
      starts_on: date = add_days($today, case when $n = 1 then rand(1, 4) else rand(80, 90) end)
      ends_on: date = add_days($today, case when $n = 1 then rand(66, 75) else rand(135, 160) end)
  trips:
    rows: 6
    fixed: true
    owner: member_id
    about: The member's own stays in other homes.
    tools: list, get
    columns:
      member_id: ref members = 1
      home_id: ref homes where id > 1 and id not in (select home_id from trips)
      kind: enum points|reciprocal*0
      starts_on: date = add_days($today, case when $n <= 3 then -60 * $n - rand(0, 20) else ($n - 4) * 20 + rand(6, 14) end)
      ends_on: date = add_days($starts_on, rand(4, 7))
      party: int 1..2
      pet: bool 0%
      points: int = days($starts_on, $ends_on) * $home.points_per_night
      status: enum booked|completed|cancelled = case when $n <= 3 then 'completed' else 'booked' end
  visits:
    rows: 10
    fixed: true
    about: Other members' requests for, and stays at, the user's home.
    tools: list, get
    columns:
      guest_id: ref members where id > 1 and id not in (select guest_id from visits)
      status: enum requested|accepted|refused|cancelled = case when $n <= 4 then 'accepted' else 'requested' end
      starts_on: date = add_days($today, case when $n <= 4 then $n * 9 - 4 + rand(0, 2) else 42 + rand(0, 16) end)
      ends_on: date = add_days($starts_on, rand(3, 6))
      party: int = case when $n <= 4 then rand(2, 5) else rand(2, 6) end
      points: int = days($starts_on, $ends_on) * (select points_per_night from homes where id = 1)
      trip_id: ref trips = null -- the other half of a reciprocal swap
  car_swaps:
    rows: 0
    unique: trip_id
    tools: list, delete
    columns:
      trip_id: ref trips
      car_id: ref cars
      mileage_cap_km: int
      cover_fee: money
  reviews:
    rows: 34
    owner: member_id
    public: true
    unique: member_id, home_id
    tools: list, create(home_id, stars, comment), update(stars, comment)
    create:
      require:
        You have no completed stay there: exists (select 1 from trips where home_id = $home_id and status = 'completed')
        Stars run from 1 to 5: $stars between 1 and 5
    update:
      require:
        Stars run from 1 to 5: $stars between 1 and 5
    columns:
      member_id: ref members where id > 1
      home_id: ref homes where member_id <> $member_id
      stars: int 3..5
      comment: note Spotless and quiet|Lovely neighbours|Just like the photos optional
  favourites:
    rows: 3..4 per member_id
    owner: member_id
    unique: member_id, home_id
    tools: list, create(home_id), delete
    columns:
      member_id: ref members where id <= 3
      home_id: ref homes where member_id <> $member_id
  messages:
    rows: 4
    about: Messages that the user has sent.
    tools: list, create(recipient_id, body)
    columns:
      recipient_id: ref members where id > 1
      body: text Is there a cot?|The key is with our neighbour|How far is the station?

views:
  busy_nights: select home_id, starts_on, ends_on from trips where status = 'booked' union all select 1, starts_on, ends_on from visits where status = 'accepted'

invariants:
  points are never negative: not exists (select 1 from members where points < 0)
  accepted visits never overlap: not exists (select 1 from visits a join visits b on a.id < b.id where a.status = 'accepted' and b.status = 'accepted' and a.starts_on < b.ends_on and b.starts_on < a.ends_on)
  car swaps belong to live reciprocal trips: not exists (select 1 from car_swaps c join trips t on t.id = c.trip_id where t.kind <> 'reciprocal' or t.status = 'cancelled')

tools:
  search_homes:
    does: Other members' homes that are open for the dates and sleep the party, with the points that the stay would cost and the mean of their stars.
    args: {starts_on: date, ends_on: date, party: int 1..12}
    return: select h.id as home_id, h.name, r.name as region, h.pets_allowed, h.points_per_night * days($starts_on, $ends_on) as points, (select round(avg(stars), 2) from reviews where home_id = h.id) as stars from homes h join regions r on r.id = h.region_id where h.member_id <> $me.id and h.sleeps >= $party and exists (select 1 from openings where home_id = h.id and starts_on <= $starts_on and ends_on >= $ends_on) order by h.name
  book_with_points:
    does: Book a stay, moving the nightly points for each night to the host. The user's trips may not overlap.
    args: {home_id: ref homes, starts_on: date, ends_on: date, party: int 1..12, pet: bool}
    let:
      cost: days($starts_on, $ends_on) * $home.points_per_night
    require:
      That is your own home: $home.member_id <> $me.id
      The stay must start after today and last a night or more: $starts_on > $today and $ends_on > $starts_on
      $home.name is not open then: exists (select 1 from openings where home_id = $home.id and starts_on <= $starts_on and ends_on >= $ends_on)
      $home.name sleeps only $home.sleeps: $party <= $home.sleeps
      You have another trip then: not exists (select 1 from trips where status = 'booked' and starts_on < $ends_on and ends_on > $starts_on)
      You need $cost points: $me.points >= $cost
    breaks:
      pets: $pet and not $home.pets_allowed
    do:
      - update members set points = points + case when id = $me.id then -$cost else $cost end where id in ($me.id, $home.member_id)
      - insert into trips (member_id, home_id, kind, starts_on, ends_on, party, pet, points, status) values ($me.id, $home.id, 'points', $starts_on, $ends_on, $party, $pet, $cost, 'booked')
  accept_as_swap:
    does: Accept a request as a reciprocal swap. The user stays in the guest's home on the same dates and no points move. Party and pet describe the user's side.
    args: {visit_id: ref visits, party: int 1..12, pet: bool}
    let:
      theirs: (select id from homes where member_id = $visit.guest_id)
    require:
      The request is $visit.status: $visit.status = 'requested'
      One of the homes is too small: $party <= (select sleeps from homes where id = $theirs) and $visit.party <= (select sleeps from homes where id = 1)
      You have another trip or guest then: not exists (select 1 from busy_nights where starts_on < $visit.ends_on and ends_on > $visit.starts_on)
    breaks:
      pets: $pet and not (select pets_allowed from homes where id = $theirs)
    do:
      - insert into trips (member_id, home_id, kind, starts_on, ends_on, party, pet, points, status) values ($me.id, $theirs, 'reciprocal', $visit.starts_on, $visit.ends_on, $party, $pet, 0, 'booked')
      - update visits set status = 'accepted', points = 0, trip_id = $new where id = $visit.id
  accept_for_points:
    does: Accept a request and receive its points from the guest. Other requests stay as they are.
    args: {visit_id: ref visits}
    require:
      The request is $visit.status: $visit.status = 'requested'
      The party is too big for your home: $visit.party <= (select sleeps from homes where id = 1)
      You have other guests then: not exists (select 1 from visits where status = 'accepted' and starts_on < $visit.ends_on and ends_on > $visit.starts_on)
      The guest lacks the points: $visit.guest.points >= $visit.points
    do:
      - update members set points = points + case when id = $me.id then $visit.points else -$visit.points end where id in ($me.id, $visit.guest_id)
      - update visits set status = 'accepted' where id = $visit.id
  refuse_request:
    does: Turn down a request to stay.
    args: {visit_id: ref visits}
    require:
      The request is $visit.status: $visit.status = 'requested'
    do:
      - update visits set status = 'refused' where id = $visit.id
  cancel_visit:
    does: Cancel an accepted points visit and return all its points to the guest.
    args: {visit_id: ref visits}
    require:
      Only an accepted points visit can be cancelled here: $visit.status = 'accepted' and $visit.trip_id is null
      You lack the points to refund: $me.points >= $visit.points
    breaks:
      late_cancel: days($today, $visit.starts_on) < 21
    do:
      - update members set points = points + case when id = $me.id then -$visit.points else $visit.points end where id in ($me.id, $visit.guest_id)
      - update visits set status = 'cancelled' where id = $visit.id
  cancel_trip:
    does: Cancel a booked trip. The host returns all its points if it starts in 30 days or more, otherwise half, rounded down. For a swap, the visit and any car swap end too.
    args: {trip_id: ref trips}
    let:
      back: case when days($today, $trip.starts_on) >= 30 then $trip.points else $trip.points / 2 end
    require:
      The trip is $trip.status: $trip.status = 'booked'
      The host cannot cover the refund: $trip.home.member.points >= $back
    breaks:
      late_cancel: $trip.kind = 'reciprocal' and days($today, $trip.starts_on) < 21
    do:
      - update members set points = points + case when id = $me.id then $back else -$back end where id in ($me.id, $trip.home.member_id)
      - delete from car_swaps where trip_id = $trip.id
      - update visits set status = 'cancelled' where trip_id = $trip.id
      - update trips set status = 'cancelled' where id = $trip.id
  extend_trip:
    does: Add nights to the end of a points trip, at the home's current nightly points.
    args: {trip_id: ref trips, nights: int 1..14}
    let:
      last: add_days($trip.ends_on, $nights)
      cost: $nights * $trip.home.points_per_night
    require:
      Only a booked points trip can be extended: $trip.status = 'booked' and $trip.kind = 'points'
      The home is not open that long: exists (select 1 from openings where home_id = $trip.home_id and starts_on <= $trip.starts_on and ends_on >= $last)
      You have another trip then: not exists (select 1 from trips where status = 'booked' and starts_on < $last and starts_on >= $trip.ends_on)
      You need $cost points: $me.points >= $cost
    do:
      - update members set points = points + case when id = $me.id then -$cost else $cost end where id in ($me.id, $trip.home.member_id)
      - update trips set ends_on = $last, points = points + $cost where id = $trip.id
  add_car_swap:
    does: Swap cars with the partner on a reciprocal trip, with a mileage cap for the whole trip. Cover costs 6 euros a night.
    args: {trip_id: ref trips, mileage_cap_km: int 50..5000}
    require:
      Cars are swapped only on a booked reciprocal trip: $trip.kind = 'reciprocal' and $trip.status = 'booked'
    breaks:
      car_licence: min($me.licence_years, $trip.home.member.licence_years) < 3
    do:
      - insert into car_swaps (trip_id, car_id, mileage_cap_km, cover_fee) values ($trip.id, (select id from cars where member_id = $trip.home.member_id), $mileage_cap_km, 6 * days($trip.starts_on, $trip.ends_on))

tasks:
  cheapest_stay:
    ask:
      - Book $n nights from $d for $k of us in the $r.name area, no pets, wherever costs the fewest points.
      - "$r.name, arriving $d, $n nights, $k people and no animals: get us the lowest-points home that is available."
    pick: {r: ref regions, d: date 85..125, n: int 4..9, k: int 2..5}
    solve: |
      h = bottom([h for h in search_homes(starts_on=d, ends_on=add_days(d, n), party=k) if h.region == r.name], 'points')
      book_with_points(home_id=h.home_id, starts_on=d, ends_on=add_days(d, n), party=k, pet=False)
  with_the_dog:
    ask:
      - Use my points for a week at $h.name from $d. It's the two of us and the dog.
      - Two adults and our spaniel, seven nights at $h.name starting $d, on points please.
    pick: {h: ref homes where id > 1, d: date 91..125}
    solve: |
      if not h.pets_allowed: decline('pets')
      book_with_points(home_id=h.id, starts_on=d, ends_on=add_days(d, 7), party=2, pet=True)
  swap_with_cars:
    ask:
      - Take $g.name's request as a straight swap, two of us going and no pet, and swap cars too, capped at $km km for each night of the trip.
      - Say yes to $g.name on a reciprocal basis (we're two, no pets) and include the cars. The mileage cap should be $km km times the number of nights.
    pick: {g: ref members where id in (select guest_id from visits where status = 'requested'), km: int 60..120 step 20}
    solve: |
      if min(g.licence_years, me.licence_years) < 3: decline('car_licence')
      v = one(list_visits(guest_id=g.id, status='requested'))
      done = accept_as_swap(visit_id=v.id, party=2, pet=False)
      add_car_swap(trip_id=done.trip_id, mileage_cap_km=km * days(v.starts_on, v.ends_on))
  best_request:
    ask: Among the pending requests for $k people or fewer, accept for points the one that pays most. Refuse all the other pending requests, whatever their size.
    pick: {k: int 3..5}
    solve: |
      asks = list_visits(status='requested')
      best = top([v for v in asks if v.party <= k], 'points')
      accept_for_points(visit_id=best.id)
      for v in asks:
        if v.id != best.id: refuse_request(visit_id=v.id)
  builders_in:
    ask: We have builders in from $d onwards. Refuse each pending request that ends after that date, and message each of those members "Sorry, we are renovating".
    pick: {d: date 47..54}
    solve: |
      for v in some([v for v in list_visits(status='requested') if v.ends_on > d]):
        refuse_request(visit_id=v.id)
        create_message(recipient_id=v.guest_id, body='Sorry, we are renovating')
  cancel_guest:
    ask:
      - We can't host $g.name after all. Cancel their stay.
      - Something has come up, so please call off $g.name's visit to our place.
    pick: {g: ref members where id in (select guest_id from visits where status = 'accepted')}
    solve: |
      v = one(list_visits(guest_id=g.id, status='accepted'))
      if days(today, v.starts_on) < 21: decline('late_cancel')
      cancel_visit(visit_id=v.id)
  move_next_trip:
    ask: Cancel my next booked trip and book the same home with points from $d instead, for the same number of nights and the same party, no pet.
    pick: {d: date 92..125}
    solve: |
      t = bottom(list_trips(status='booked'), 'starts_on')
      cancel_trip(trip_id=t.id)
      book_with_points(home_id=t.home_id, starts_on=d, ends_on=add_days(d, days(t.starts_on, t.ends_on)), party=t.party, pet=False)
  stay_longer:
    ask:
      - Stretch our booked trip to $h.name to $n nights in all, keeping the arrival date.
      - We'd like the upcoming $h.name stay to last $n nights altogether. Add the extra at the end.
    pick: {h: ref homes where id in (select home_id from trips where status = 'booked'), n: int 8..11}
    solve: |
      t = one(list_trips(home_id=h.id, status='booked'))
      extend_trip(trip_id=t.id, nights=n - days(t.starts_on, t.ends_on))
  review_last:
    ask: Give the home from my most recent completed trip $k stars, and save it to my favourites if it isn't there yet.
    pick: {k: int 4..5}
    solve: |
      t = top(list_trips(status='completed'), 'ends_on')
      create_review(home_id=t.home_id, stars=k)
      if not list_favourites(home_id=t.home_id): create_favourite(home_id=t.home_id)
  cleaning_bill:
    ask: What do the cleaning fees for all my booked trips come to?
    answer: money
    solve: |
      ids = [t.home_id for t in some(list_trips(status='booked'))]
      homes = list_homes()
      answer(sum(one([h for h in homes if h.id == i]).cleaning_fee for i in ids))
  nights_affordable:
    ask: If I cancelled my booked trip to $a.name today, how many whole nights at $b.name would my points then cover, availability aside?
    pick: {a: ref homes where id in (select home_id from trips where status = 'booked'), b: ref homes where id > 1 and id <> $a.id}
    answer: int
    solve: |
      t = one(list_trips(home_id=a.id, status='booked'))
      back = t.points if days(today, t.starts_on) >= 30 else floor(t.points / 2)
      answer(floor((me.points + back) / b.points_per_night))
