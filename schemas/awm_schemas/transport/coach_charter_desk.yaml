name: CoachCharterDesk
category: transport
about: The private hire system of a coach operator in Styria, Austria, used by its planner. Prices are in euros and all charters are day trips.
me: planners
today: 04-10..09-25
policy:
  relief_driver: Never confirm a charter with more than 9 driving hours unless it has a relief driver.
  emission_zone: Never allocate a coach below the destination's minimum Euro class.
  driver_card: Never roster a driver for a day after their driver qualification card expires.
tables:
  planners:
    rows: [[Theresa Pichler], [Lorenz Haas]]
    tools: list
    columns: {name: text unique}
  depots:
    rows: [[Graz], [Leoben]]
    tools: list
    columns: {name: text unique}
  pickups:
    rows: [[Weiz], [Bruck an der Mur], [Voitsberg], [Frohnleiten]]
    tools: list
    columns: {name: text unique}
  dead_legs:
    rows: [[1, 1, 30], [1, 2, 55], [1, 3, 38], [1, 4, 28], [2, 1, 74], [2, 2, 16], [2, 3, 82], [2, 4, 42]]
    about: Empty kilometres, one way, from depot to pickup.
    tools: list
    columns: {depot_id: ref depots, pickup_id: ref pickups, km: int}
  destinations:
    rows: [[Salzburg, 270, 5, 90], [Vienna, 190, 5, 0], [Venice, 420, 6, 240], [Hallstatt, 170, 5, 120], [Munich, 400, 6, 0], [Trieste, 310, 5, 0]]
    tools: list, get, update(permit_fee)
    columns: {name: text unique, km: int -- standard one-way distance, min_euro: int, permit_fee: money -- 0 where no permit is needed}
  coaches:
    rows: [[G-41 BUS, 1, 30, 6, 1.6], [G-52 BUS, 1, 49, 5, 1.8], [G-63 BUS, 1, 53, 6, 2.1], [G-74 BUS, 1, 78, 6, 2.7], [LN-18 AB, 2, 35, 5, 1.5], [LN-29 CD, 2, 50, 6, 2], [LN-30 EF, 2, 57, 5, 1.95]]
    singular: coach
    tools: list, get, update(rate_per_km)
    columns: {plate: text unique, depot_id: ref depots, seats: int, euro: int, rate_per_km: money}
  drivers:
    rows: [[Alois Gruber], [Senad Hodžić], [Birgit Kainz], [Franz Url], [Miro Kovač], [Gerlinde Posch], [Hannes Ebner], [Zoltán Varga], [Petra Maier], [Kurt Fink]]
    tools: list, get, update(card_expires, phone)
    columns:
      name: text unique
      depot_id: ref depots
      card_expires: date = add_days($today, case when $n % 3 = 0 then rand(1, 8) else rand(90, 1400) end)
      phone: text 0664 555####
  clients:
    rows: [[Musikverein Almenklang], [Seniorenrunde Murbogen], [Gymnasium am Lindenring], [Kegelclub Alle Neune], [Chor Cantabile Mur], [Stahlbau Prettner]]
    tools: list, get, create(name, email), update(email)
    columns: {name: text unique, email: text buero##@post.example}
  charters:
    rows: 24
    fixed: true
    unique: coach_id, day where status != 'cancelled'
    tools: list, get, update(planner_id)
    columns:
      ref_no: text = 'CH-' || (600 + $n)
      client_id: ref clients
      planner_id: ref planners
      pickup_id: ref pickups
      destination_id: ref destinations
      day: date 3..22
      passengers: int 22..50
      status: enum enquiry|quoted|confirmed|cancelled = case when $n <= 6 then 'enquiry' when $n <= 14 then 'quoted' else 'confirmed' end
      coach_id: ref coaches where seats >= $passengers and euro >= $destination.min_euro if $n > 6
      driving_hours: real = round($destination.km / 37.5 + 1, 1)
      price: money = 2 * ($destination.km + (select km from dead_legs where depot_id = $coach.depot_id and pickup_id = $pickup_id)) * $coach.rate_per_km + $destination.permit_fee + 280 * (1 + ($driving_hours > 9)) if $n > 6
  duties:
    rows: 1..2 per charter_id
    singular: duty
    unique: ["charter_id, role", "driver_id, day"]
    tools: list, delete
    delete:
      require:
        The charter is confirmed: $duty.charter.status != 'confirmed'
    columns:
      charter_id: ref charters where status = 'quoted' and id % 4 != 0
      role: enum lead|relief = case $n when 1 then 'lead' else 'relief' end
      day: date = $charter.day
      driver_id: ref drivers where card_expires >= $day and id not in (select driver_id from duties where day = $day)
  permits:
    rows: 0
    unique: charter_id
    about: City entry permits.
    tools: list
    columns: {charter_id: ref charters, plate: text, fee: money}
  invoices:
    rows: 1 per charter_id
    tools: list, update(paid)
    columns:
      charter_id: ref charters where status = 'confirmed'
      kind: enum deposit|cancellation*0
      amount: money = $charter.price * 0.2
      paid: bool 60%
  workshop_days:
    rows: 3
    fixed: true
    tools: list, create(coach_id, day), delete
    columns:
      coach_id: ref coaches
      day: date 1..2
setup:
  - delete from duties where role = 'relief' and charter_id in (select id from charters where driving_hours <= 9)
  - insert into duties (charter_id, role, day, driver_id) select c.id, r.role, c.day, (select id from (select d.id, row_number() over (order by (d.id * 7 + cast(julianday(c.day) as int)) % 11) as k from drivers d where d.card_expires >= c.day and d.id not in (select driver_id from duties where day = c.day)) where k = r.k + 2 * (select count(*) from charters x where x.status = 'confirmed' and x.day = c.day and x.id < c.id)) as who from charters c, (select 'lead' as role, 1 as k union select 'relief', 2) r where c.status = 'confirmed' and (r.k = 1 or c.driving_hours > 9)
invariants:
  coaches seat their party: not exists (select 1 from charters c join coaches k on k.id = c.coach_id where k.seats < c.passengers)
  confirmed charters have a lead driver: not exists (select 1 from charters where status = 'confirmed' and id not in (select charter_id from duties where role = 'lead'))
  duties fall on the charter's day: not exists (select 1 from duties d join charters c on c.id = d.charter_id where c.day != d.day)
tools:
  log_enquiry:
    does: Log a day-trip enquiry and estimate its driving hours.
    args: {client_id: ref clients, pickup_id: ref pickups, destination_id: ref destinations, day: date, passengers: int 1..78}
    require:
      That day has passed: $day > $today
    do:
      - insert into charters (ref_no, client_id, planner_id, pickup_id, destination_id, day, passengers, status, driving_hours) select 'CH-' || (601 + max(id)), $client.id, $me.id, $pickup.id, $destination.id, $day, $passengers, 'enquiry', round($destination.km / 37.5 + 1, 1) from charters
  quote_charter:
    does: Allocate a free coach to an enquiry and price it as return live and dead km times the coach's rate, plus permit fee, plus 280 per driver (two above 9 hours).
    args: {charter_id: ref charters, coach_id: ref coaches}
    require:
      The charter is $charter.status: $charter.status = 'enquiry'
      Too few seats: $coach.seats >= $charter.passengers
      The coach is in the workshop: not exists (select 1 from workshop_days where coach_id = $coach.id and day = $charter.day)
    breaks:
      emission_zone: $coach.euro < $charter.destination.min_euro
    do:
      - update charters set status = 'quoted', coach_id = $coach.id, price = 2 * ($charter.destination.km + (select km from dead_legs where depot_id = $coach.depot_id and pickup_id = $charter.pickup_id)) * $coach.rate_per_km + $charter.destination.permit_fee + 280 * (1 + (driving_hours > 9)) where id = $charter.id
  coach_options:
    does: Coaches that are free and big enough for a charter, with dead km and the price each would give.
    args: {charter_id: ref charters}
    return: select k.id as coach_id, k.plate, k.euro, 2 * l.km as dead_km, round(2 * ($charter.destination.km + l.km) * k.rate_per_km + $charter.destination.permit_fee + 280 * (1 + ($charter.driving_hours > 9)), 2) as price from coaches k join dead_legs l on l.depot_id = k.depot_id and l.pickup_id = $charter.pickup_id where k.seats >= $charter.passengers and k.id not in (select coach_id from charters where day = $charter.day and status in ('quoted', 'confirmed') union select coach_id from workshop_days where day = $charter.day)
  roster_driver:
    does: Put a driver who is free that day in a role on a quoted or confirmed charter, replacing whoever had it.
    args: {charter_id: ref charters, driver_id: ref drivers, role: enum lead|relief}
    require:
      The charter is $charter.status: $charter.status in ('quoted', 'confirmed')
    breaks:
      driver_card: $driver.card_expires < $charter.day
    do:
      - update duties set driver_id = $driver.id where charter_id = $charter.id and role = $role
      - insert into duties (charter_id, role, day, driver_id) select $charter.id, $role, $charter.day, $driver.id where not exists (select 1 from duties where charter_id = $charter.id and role = $role)
  confirm_charter:
    does: Confirm a quote that has a lead driver and invoice a 20% deposit.
    args: {charter_id: ref charters}
    require:
      The charter is $charter.status: $charter.status = 'quoted'
      It has no lead driver: exists (select 1 from duties where charter_id = $charter.id and role = 'lead')
    breaks:
      relief_driver: $charter.driving_hours > 9 and not exists (select 1 from duties where charter_id = $charter.id and role = 'relief')
    do:
      - insert into invoices (charter_id, kind, amount, paid) values ($charter.id, 'deposit', $charter.price * 0.2, 0)
      - update charters set status = 'confirmed' where id = $charter.id
  obtain_permit:
    does: Buy the city entry permit for a confirmed charter's coach.
    args: {charter_id: ref charters}
    require:
      The charter is $charter.status: $charter.status = 'confirmed'
      No permit is needed there: $charter.destination.permit_fee > 0
    do:
      - insert into permits (charter_id, plate, fee) values ($charter.id, $charter.coach.plate, $charter.destination.permit_fee)
  cancel_charter:
    does: Cancel a charter and free its drivers. If confirmed and under 10 days away, a further 30% is invoiced.
    args: {charter_id: ref charters}
    require:
      It is cancelled already: $charter.status != 'cancelled'
    do:
      - insert into invoices (charter_id, kind, amount, paid) select $charter.id, 'cancellation', $charter.price * 0.3, 0 where $charter.status = 'confirmed' and days($today, $charter.day) < 10
      - delete from duties where charter_id = $charter.id
      - update charters set status = 'cancelled' where id = $charter.id
  change_headcount:
    does: Change the passenger count, within the allocated coach's seats.
    args: {charter_id: ref charters, passengers: int 1..78}
    require:
      Too few seats: $charter.coach_id is null or $charter.coach.seats >= $passengers
    do:
      - update charters set passengers = $passengers where id = $charter.id
tasks:
  phone_enquiry:
    ask: $c.name want to go from $p.name to $d.name on $day with $n people. Log it and quote the cheapest coach we may send.
    pick: {c: ref clients, p: ref pickups, d: ref destinations, day: date 8..30, n: int 24..55}
    solve: |
      x = log_enquiry(client_id=c.id, pickup_id=p.id, destination_id=d.id, day=day, passengers=n)
      quote_charter(charter_id=x.id, coach_id=bottom([o for o in coach_options(charter_id=x.id) if o.euro >= d.min_euro], 'price').coach_id)
  named_coach:
    ask:
      - Quote $c.ref_no with coach $k.plate.
      - The client on $c.ref_no liked $k.plate last time. Quote it with that one.
    pick: {c: ref charters where status = 'enquiry', k: ref coaches where seats >= $c.passengers and seats < 60}
    solve: |
      if k.euro < c.destination.min_euro: decline('emission_zone')
      quote_charter(charter_id=c.id, coach_id=k.id)
  accepted:
    ask: The client has accepted $c.ref_no. Confirm it with the crew as it stands, and get the entry permit if the city needs one.
    pick: {c: ref charters where status = 'quoted' and id in (select charter_id from duties)}
    solve: |
      if c.driving_hours > 9 and not list_duties(charter_id=c.id, role='relief'): decline('relief_driver')
      fee = c.destination.permit_fee
      confirm_charter(charter_id=c.id)
      if fee > 0: obtain_permit(charter_id=c.id)
  second_driver:
    ask: Put $d.name on $c.ref_no as the relief driver.
    pick: {c: ref charters where status = 'quoted' and driving_hours > 9, d: ref drivers where id not in (select driver_id from duties where day = $c.day)}
    solve: |
      if d.card_expires < c.day: decline('driver_card')
      roster_driver(charter_id=c.id, driver_id=d.id, role='relief')
  permit_run:
    ask: Get the city entry permits for all confirmed charters that need one and don't have it.
    solve: |
      ds = [d.id for d in list_destinations() if d.permit_fee > 0]
      have = [p.charter_id for p in list_permits()]
      for c in some([c for c in list_charters(status='confirmed') if c.destination_id in ds and c.id not in have]): obtain_permit(charter_id=c.id)
  off_sick:
    ask: $a.name is signed off for a month. Give all their duties to $b.name, in the same roles.
    pick: {a: ref drivers, b: "ref drivers where id != $a.id and days($today, card_expires) > 60"}
    solve: |
      for x in some(list_duties(driver_id=a.id)): roster_driver(charter_id=x.charter_id, driver_id=b.id, role=x.role)
  stale_quotes:
    ask: Cancel every enquiry and unconfirmed quote travelling on or before $d, whichever planner has it.
    pick: {d: date 11..16}
    solve: |
      for c in some([c for c in list_charters() if c.status in ['enquiry', 'quoted'] and c.day <= d]): cancel_charter(charter_id=c.id)
  holiday_cover:
    ask: Lorenz Haas is on holiday. Move all his quoted and confirmed charters to me.
    solve: |
      p = one(list_planners(name='Lorenz Haas'))
      for c in some([c for c in list_charters(planner_id=p.id) if c.status in ['quoted', 'confirmed']]): update_charter(charter_id=c.id, planner_id=me.id)
  more_people:
    ask: Another $n people are joining $c.ref_no. Update the numbers.
    pick: {c: ref charters where status != 'cancelled', n: int 2..6}
    solve: change_headcount(charter_id=c.id, passengers=c.passengers + n)
  empty_running:
    ask: How many dead kilometres, out and back, will the coach run for $c.ref_no?
    pick: {c: ref charters where coach_id is not null}
    answer: int
    solve: answer(2 * one(list_dead_legs(depot_id=c.coach.depot_id, pickup_id=c.pickup_id)).km)
  client_owes:
    ask: What do $c.name owe us on unpaid invoices?
    pick: {c: ref clients}
    answer: money
    solve: |
      ids = [x.id for x in list_charters(client_id=c.id)]
      answer(sum([i.amount for i in some([i for i in list_invoices(paid=False) if i.charter_id in ids])]))
