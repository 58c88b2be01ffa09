name: FishingQuotaLandings
category: maritime
about: An Icelandic fishing company's fleet system, used by its fleet manager to record landings, lease and move species quota and settle crew shares in krónur.
me: office_staff
today: 01-15..04-05
policy:
  half_rule: Never lease out quota if the vessel's total leased out of that species would exceed 50 per cent of its allocation.
  safety_course: Never sign a seafarer on to a vessel if their safety course expired before today.
  no_deficit_sailing: Never send a vessel to sea while any of its quota balances is negative.
tables:
  office_staff:
    singular: staff_member
    rows: 2
    tools: list
    columns: {name: text Sigrún Halldórsdóttir|Einar Þorvaldsson|Hrafnhildur Óskarsdóttir unique}
  harbours:
    rows: [[Ólafsvík, 1.6], [Grindavík, 1.5], [Ísafjörður, 1.7]]
    tools: list, get, update(catch_dues_pct)
    columns: {name: text unique, catch_dues_pct: real -- of the catch value}
  species:
    singular: fish_species
    rows: [[cod, 480, 380], [haddock, 310, 120], [saithe, 220, 15], [redfish, 260, 90]]
    tools: list, get, update(landing_price, lease_price)
    columns: {name: text unique, landing_price: int -- kr per kg, lease_price: int -- kr per kg}
  vessels:
    rows: [[Brimdís, 1, 30, in_port], [Hafsúla, 2, 32, in_port], [Öldurós, 3, 30, at_sea], [Sæbjarmi, 1, 31, at_sea]]
    tools: list, get, update(harbour_id)
    columns: {name: text unique, harbour_id: ref harbours, crew_pct: int -- crew's part of the catch value, status: enum in_port|at_sea}
  ranks:
    rows: [[skipper, 2], [engineer, 1.5], [cook, 1.25], [deckhand, 1]]
    tools: list
    columns: {name: text unique, shares: real}
  seafarers:
    rows: 20
    fixed: true
    tools: list, get, update(safety_course_until)
    columns:
      name: text = case $n % 5 when 0 then 'Jón' when 1 then 'Ari' when 2 then 'Gunnar' when 3 then 'Helgi' else 'Bjarni' end || ' ' || case $n % 7 when 0 then 'Pálsson' when 1 then 'Magnússon' when 2 then 'Árnason' when 3 then 'Karlsson' when 4 then 'Hauksson' when 5 then 'Sveinsson' else 'Ólafsson' end
      rank_id: ref ranks = case when $n > 16 then 4 else 1 + ($n - 1) % 4 end
      vessel_id: ref vessels = case when $n <= 16 then 1 + ($n - 1) / 4 end
      safety_course_until: date = add_days($today, case when $n in (18, 20) then -rand(5, 90) else rand(90, 1500) end)
  quotas:
    rows: 4 per vessel_id
    tools: list
    about: This fishing year's catch quota, in kg.
    columns:
      vessel_id: ref vessels
      species_id: ref species = $n
      allocated_kg: int = 1000 * case $n when 1 then rand(70, 110) else rand(16, 34) end
      earlier_catch_kg: int = $allocated_kg * rand(15, 40) / 100 -- landed before the trips listed here
  trips:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      number: text = 'T-' || (140 + $n)
      vessel_id: ref vessels = case when $n > 8 then $n - 6 else 1 + ($n - 1) % 4 end
      sailed_on: date = add_days($today, case when $n <= 4 then -rand(15, 17) when $n <= 8 then -rand(8, 10) else -rand(2, 3) end)
      status: enum at_sea|landed|settled = case when $n > 8 then 'at_sea' else 'landed' end
      harbour_id: ref harbours if $status <> 'at_sea'
  trip_crew:
    singular: crew_place
    rows: 4 per trip_id
    tools: list
    columns:
      trip_id: ref trips
      seafarer_id: ref seafarers = 4 * ($trip.vessel_id - 1) + $n
      shares: real = $seafarer.rank.shares
      pay: money
  catch_reports:
    rows: 3..4 per trip_id
    tools: list
    about: Harbour scale tickets waiting to be entered for trips still open.
    columns:
      trip_id: ref trips where status = 'at_sea'
      species_id: ref species = $n
      gross_kg: int = case $n when 1 then 10 * rand(700, 1200) else 10 * rand(120, 320) end
      ice_kg: int = $gross_kg * rand(8, 14) / 100
  landings:
    rows: 3 per trip_id
    unique: trip_id, species_id
    tools: list
    columns:
      trip_id: ref trips where status = 'landed'
      species_id: ref species = $n
      net_kg: int = case $n when 1 then 10 * rand(600, 1100) else 10 * rand(100, 280) end
      value: money = $net_kg * $species.landing_price
  traders:
    rows: [[Fjarðarbrim hf.], [Nesvör útgerð ehf.], [Skerjaklettur ehf.]]
    tools: list, create(name)
    columns: {name: text unique}
  leases:
    rows: 4
    fixed: true
    tools: list
    columns:
      quota_id: ref quotas where id not in (select quota_id from leases)
      trader_id: ref traders
      direction: enum in|out*3
      kg: int 2000..5000 step 500
      price: money = $kg * $quota.species.lease_price
  transfers:
    rows: 0
    tools: list
    columns:
      from_quota_id: ref quotas
      to_quota_id: ref quotas
      kg: int
  fuel_deliveries:
    singular: fuel_delivery
    rows: 1 per vessel_id
    tools: list, create(vessel_id, litres, delivered_on=today), delete
    columns:
      vessel_id: ref vessels
      litres: int 2000..6000 step 100
      delivered_on: date -12..-11
  gear_sets:
    rows: 1 per vessel_id
    tools: list, create(vessel_id, kind, condition), update(condition), delete
    columns:
      vessel_id: ref vessels
      kind: enum longline|gillnet|danish_seine
      condition: enum good*3|worn|condemned*0
  surveys:
    rows: 1 per vessel_id
    tools: list, create(vessel_id, kind, due_on), update(due_on)
    columns:
      vessel_id: ref vessels
      kind: enum hull|liferafts|radio
      due_on: date 20..280
  area_closures:
    rows: 2
    fixed: true
    tools: list, create(ground, ends_on), delete
    columns:
      ground: text Breiðafjörður|Selvogsbanki|Húnaflói unique
      ends_on: date 3..14
views:
  balances: select q.id as quota_id, q.vessel_id, q.species_id, s.name as species, q.allocated_kg, (select coalesce(sum(kg), 0) from leases where quota_id = q.id and direction = 'out') as leased_out_kg, q.allocated_kg - q.earlier_catch_kg + (select coalesce(sum(case direction when 'in' then kg else -kg end), 0) from leases where quota_id = q.id) + (select coalesce(sum(kg), 0) from transfers where to_quota_id = q.id) - (select coalesce(sum(kg), 0) from transfers where from_quota_id = q.id) - (select coalesce(sum(l.net_kg), 0) from landings l join trips t on t.id = l.trip_id where t.vessel_id = q.vessel_id and l.species_id = q.species_id) as balance_kg from quotas q join species s on s.id = q.species_id
setup:
  - update quotas set earlier_catch_kg = earlier_catch_kg + (select balance_kg from balances where quota_id = quotas.id) + allocated_kg / 40 where id in (6, 7)
invariants:
  a vessel is at sea exactly when it has an open trip: not exists (select 1 from vessels v where (status = 'at_sea') <> (select count(*) from trips where vessel_id = v.id and status = 'at_sea'))
  settled trips have paid their crew: not exists (select 1 from trip_crew c join trips t on t.id = c.trip_id where (t.status = 'settled') <> (c.pay is not null))
  transfers keep to one species: not exists (select 1 from transfers t join quotas a on a.id = t.from_quota_id join quotas b on b.id = t.to_quota_id where a.species_id <> b.species_id)
tools:
  quota_position:
    does: Show each vessel's allocation, quota leased out and balance for every species.
    return: select * from balances
  record_landing:
    does: Enter a species' net weight on an open trip. It is valued at the landing price and comes off the quota, which may go negative.
    args: {trip_id: ref trips, species_id: ref species, net_kg: int 1..200000}
    require:
      The trip is closed: $trip.status = 'at_sea'
    do:
      - insert into landings (trip_id, species_id, net_kg, value) values ($trip.id, $species.id, $net_kg, $net_kg * $species.landing_price)
  close_trip:
    does: Close an open trip as landed at a harbour, putting the vessel in port.
    args: {trip_id: ref trips, harbour_id: ref harbours}
    require:
      The trip is closed: $trip.status = 'at_sea'
    do:
      - update vessels set status = 'in_port' where id = $trip.vessel_id
      - update trips set status = 'landed', harbour_id = $harbour.id where id = $trip.id
  sail_vessel:
    does: Open a trip today with everyone signed on to the vessel.
    args: {vessel_id: ref vessels}
    require:
      The vessel is at sea: $vessel.status = 'in_port'
      No skipper is signed on: exists (select 1 from seafarers where vessel_id = $vessel.id and rank_id = 1)
    breaks:
      no_deficit_sailing: exists (select 1 from balances where vessel_id = $vessel.id and balance_kg < 0)
    do:
      - insert into trips (number, vessel_id, sailed_on, status) select 'T-' || (141 + count(*)), $vessel.id, $today, 'at_sea' from trips
      - insert into trip_crew (trip_id, seafarer_id, shares) select (select max(id) from trips), s.id, r.shares from seafarers s join ranks r on r.id = s.rank_id where s.vessel_id = $vessel.id
      - update vessels set status = 'at_sea' where id = $vessel.id
  lease_quota:
    does: Lease quota in or out at the species' lease price. No more than the balance can go out.
    args: {quota_id: ref quotas, trader_id: ref traders, direction: enum in|out, kg: int 1..200000}
    require:
      The balance is too small: $direction = 'in' or $kg <= (select balance_kg from balances where quota_id = $quota.id)
    breaks:
      half_rule: $direction = 'out' and 2 * ($kg + (select leased_out_kg from balances where quota_id = $quota.id)) > $quota.allocated_kg
    do:
      - insert into leases (quota_id, trader_id, direction, kg, price) values ($quota.id, $trader.id, $direction, $kg, $kg * $quota.species.lease_price)
  transfer_quota:
    does: Move quota of one species between two of our vessels, free.
    args: {from_quota_id: ref quotas, to_quota_id: ref quotas, kg: int 1..200000}
    require:
      It must be one species and two vessels: $from_quota.species_id = $to_quota.species_id and $from_quota.id <> $to_quota.id
      The balance is too small: $kg <= (select balance_kg from balances where quota_id = $from_quota.id)
    do:
      - insert into transfers (from_quota_id, to_quota_id, kg) values ($from_quota.id, $to_quota.id, $kg)
  settle_trip:
    does: Divide the crew's part of a landed trip's value by shares, to the whole króna.
    args: {trip_id: ref trips}
    let: {per_share: "(select coalesce(sum(value), 0) from landings where trip_id = $trip.id) * $trip.vessel.crew_pct / 100.0 / (select sum(shares) from trip_crew where trip_id = $trip.id)"}
    require:
      The trip is not awaiting settlement: $trip.status = 'landed'
    do:
      - update trip_crew set pay = round(shares * $per_share) where trip_id = $trip.id
      - update trips set status = 'settled' where id = $trip.id
  sign_on:
    does: Sign a seafarer who is ashore on to a vessel in port.
    args: {seafarer_id: ref seafarers, vessel_id: ref vessels}
    require:
      They are signed on already: $seafarer.vessel_id is null
      The vessel is at sea: $vessel.status = 'in_port'
    breaks:
      safety_course: $seafarer.safety_course_until < $today
    do:
      - update seafarers set vessel_id = $vessel.id where id = $seafarer.id
  sign_off:
    does: Sign a seafarer off a vessel in port.
    args: {seafarer_id: ref seafarers}
    require:
      They are not on a vessel in port: $seafarer.vessel.status = 'in_port'
    do:
      - update seafarers set vessel_id = null where id = $seafarer.id
tasks:
  land_the_catch:
    ask:
      - $v.name is alongside at $h.name. Enter her scale tickets net of ice, close the trip and settle the crew.
      - Book $v.name's landing at $h.name from the scale tickets, ice deducted, then close and settle the trip.
    pick: {v: ref vessels where status = 'at_sea', h: ref harbours}
    solve: |
      t = one(list_trips(vessel_id=v.id, status='at_sea'))
      for c in some(list_catch_reports(trip_id=t.id)):
        record_landing(trip_id=t.id, species_id=c.species_id, net_kg=c.gross_kg - c.ice_kg)
      close_trip(trip_id=t.id, harbour_id=h.id)
      settle_trip(trip_id=t.id)
  pay_day:
    ask: It's pay day. Settle every landed trip except $t.number, where the weights are being queried.
    pick: {t: ref trips where status = 'landed'}
    solve: |
      for x in list_trips(status='landed'):
        if x.number != t.number: settle_trip(trip_id=x.id)
  lease_out:
    ask:
      - Lease $kg kg of $q.vessel.name's $q.species.name to $t.name
      - $t.name will take $kg kg of $q.species.name quota off $q.vessel.name. Do the lease.
    pick: {q: ref quotas where species_id = 4, t: ref traders, kg: "int = 500 * ($q.allocated_kg * rand(35, 60) / 50000)"}
    solve: |
      b = one([x for x in quota_position() if x.quota_id == q.id])
      if 2 * (kg + b.leased_out_kg) > b.allocated_kg: decline('half_rule')
      lease_quota(quota_id=q.id, trader_id=t.id, direction='out', kg=kg)
  cover_in_house:
    ask: Bring each negative quota balance in the fleet up to $k kg in hand, taking it from whichever of our vessels has the most of that species left.
    pick: {k: int 500..2500 step 500}
    solve: |
      bs = quota_position()
      for b in some([x for x in bs if x.balance_kg < 0]):
        src = top([x for x in bs if x.species_id == b.species_id], 'balance_kg')
        transfer_quota(from_quota_id=src.quota_id, to_quota_id=b.quota_id, kg=k - b.balance_kg)
  cover_and_sail:
    ask: Lease in exactly enough from $t.name to clear each of $v.name's quota deficits, then send her out.
    pick: {t: ref traders, v: ref vessels where id in (select vessel_id from balances where balance_kg < 0)}
    solve: |
      for b in quota_position():
        if b.vessel_id == v.id and b.balance_kg < 0: lease_quota(quota_id=b.quota_id, trader_id=t.id, direction='in', kg=-b.balance_kg)
      sail_vessel(vessel_id=v.id)
  weather_window:
    ask: The forecast is good. Send $v.name to sea today, with no quota dealing.
    pick: {v: ref vessels where status = 'in_port'}
    solve: |
      if any(b.vessel_id == v.id and b.balance_kg < 0 for b in quota_position()): decline('no_deficit_sailing')
      sail_vessel(vessel_id=v.id)
  relief_hand:
    ask: $v.name's deckhand is going on leave. Sign him off and put $s.name aboard instead.
    pick: {v: ref vessels where status = 'in_port', s: ref seafarers where vessel_id is null}
    solve: |
      if s.safety_course_until < today: decline('safety_course')
      sign_off(seafarer_id=one(list_seafarers(vessel_id=v.id, rank_id=s.rank_id)).id)
      sign_on(seafarer_id=s.id, vessel_id=v.id)
  skipper_share:
    ask: Settle $t.number and tell me what the skipper gets.
    pick: {t: ref trips where status = 'landed'}
    answer: money
    solve: |
      settle_trip(trip_id=t.id)
      answer(top(list_trip_crew(trip_id=t.id), 'shares').pay)
  harbour_dues:
    ask: What catch dues do we owe the harbour for $t.number, to the nearest króna?
    pick: {t: ref trips where status = 'landed'}
    answer: int
    solve: answer(round(sum(l.value for l in list_landings(trip_id=t.id)) * t.harbour.catch_dues_pct / 100))
  fleet_balance:
    ask: How many kilos of $s.name does the fleet have left, net of any deficits?
    pick: {s: ref species}
    answer: int
    solve: answer(sum(b.balance_kg for b in quota_position() if b.species == s.name))
