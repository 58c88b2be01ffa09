name: BikeShare
category: transport
about: A city's dock-based bike rental, used by one of its riders.
me: riders
today: 04-15..10-15
policy:
  dispute_window: Never dispute a trip that started more than 14 calendar days ago.
  low_battery: Never reserve an e-bike that has under 20% battery.

tables:
  plans:
    rows: [[Casual, 0, 0.25], [Member, 6, 0.17], [Commuter, 15, 0.10], [Everyday, 39, 0.04]]
    tools: list, get
    columns: {name: text unique, monthly_fee: money, per_minute: money}
  riders:
    rows: 3
    owner: id
    tools: get, update(email, phone)
    columns:
      name: text {name} unique
      email: text {email} unique
      phone: "text 555-01##"
      plan_id: ref plans
      wallet: money 12..70
  stations:
    rows: 12
    tools: list, get
    columns:
      name: text {last_name} Square|{last_name} Park|{last_name} Street unique
      district: enum Harbor|Old Town|University|Midtown
      docks: int 8..14
      is_open: bool = $n < 4 or rand(1, 6) > 1
  bikes:
    rows: 3..7 per station_id
    tools: list, get
    columns:
      station_id: ref stations
      code: "text B-#### unique"
      kind: enum classic|ebike
      battery: int 5..100 if $kind = 'ebike' -- percent
      status: enum docked*9|repair|reserved*0|in_use*0
  cards:
    rows: 3..4 per rider_id
    owner: rider_id
    tools: list, get, create(kind, last4, expires_on), delete
    create:
      require:
        last4 must be four digits: $last4 glob '[0-9][0-9][0-9][0-9]'
        That card has expired: $expires_on >= $today
    columns:
      rider_id: ref riders
      kind: enum credit*2|debit*2|prepaid
      last4: "text ####"
      expires_on: date = date($today, 'start of month', iif($n = 1 or rand(1, 2) = 1, rand(2, 40), -rand(0, 9)) || ' months', '-1 day')
  top_ups:
    rows: 2..3 per rider_id
    owner: rider_id
    tools: list
    columns:
      rider_id: ref riders
      card_last4: text = (select last4 from cards where rider_id = $rider_id order by expires_on desc, id limit 1)
      amount: money 25..50 step 5
      paid_at: datetime -60..-1
  reservations:
    rows: 1..3 per rider_id
    owner: rider_id
    unique: bike_id where status = 'held'
    tools: list, get
    columns:
      rider_id: ref riders
      bike_id: ref bikes where status = 'docked' and coalesce(battery, 100) >= 20 and station_id in (select id from stations where is_open)
      status: enum held|cancelled|used = iif($n = 1, 'cancelled', 'held')
      reserved_at: datetime = datetime($now, '-' || iif($status = 'held', rand(2, 14), 1440 * rand(1, 9) + rand(0, 50)) || ' minutes')
  trips:
    rows: 12..13 per rider_id
    owner: rider_id
    unique: bike_id where status = 'active'
    tools: list, get
    columns:
      rider_id: ref riders
      status: enum done|active = iif($n = 13, 'active', 'done')
      bike_id: ref bikes where $status = 'done' or (status = 'docked' and id not in (select bike_id from reservations))
      origin_id: ref stations where is_open and id <= 8
      started_at: datetime = iif($status = 'active', datetime($now, '-' || rand(6, 40) || ' minutes'), datetime(add_days($today, 2 * $n - 26 + rand(0, 1)), '+' || rand(420, 1200) || ' minutes'))
      destination_id: ref stations where is_open and id != $origin_id if $status = 'done'
      minutes: int 4..55 if $status = 'done'
      fare: money = $minutes * $rider.plan.per_minute
  disputes:
    rows: 5
    fixed: true
    owner: trip_id
    unique: trip_id
    tools: list, get, update(reason)
    update:
      require:
        The dispute is $dispute.status: $dispute.status = 'open'
    columns:
      trip_id: ref trips where status = 'done'
      reason: enum overcharged|dock_fault|bike_fault
      status: enum open|upheld|rejected|withdrawn = case when days($trip.started_at, $today) < 8 then 'open' when rand(1, 2) = 1 then 'upheld' else 'rejected' end
  favorites:
    rows: 5..6 per rider_id
    owner: rider_id
    unique: ["rider_id, station_id", "rider_id, label"]
    tools: list, create(station_id, label), update(label), delete
    columns:
      rider_id: ref riders
      station_id: ref stations
      label: text Home|Office|Gym|Campus|Market|Pool|Library|Station|Clinic
  faults:
    rows: 1 per bike_id
    owner: rider_id
    tools: list
    columns:
      bike_id: ref bikes where status = 'repair'
      rider_id: ref riders
      part: enum brakes*3|chain|tyre|lights*0
      reported_at: datetime = max(datetime($now, '-' || rand(1, 3) || ' days'), coalesce((select datetime(max(started_at), '+1 hour') from trips where bike_id = $bike_id), ''))
      comment: note optional

views:
  station_load: select s.id, s.name, s.district, s.is_open, count(b.id) filter (where b.status = 'docked') ready, s.docks - count(b.id) free_docks from stations s left join bikes b on b.station_id = s.id group by s.id

setup:
  - update bikes set status = 'reserved' where id in (select bike_id from reservations where status = 'held')
  - update bikes set status = 'in_use', station_id = null where id in (select bike_id from trips where status = 'active')

invariants:
  a wallet is never overdrawn: not exists (select 1 from riders where wallet < 0)
  a bike is reserved exactly when it is held: not exists (select 1 from bikes where (status = 'reserved') != (id in (select bike_id from reservations where status = 'held')))
  a bike is out of its dock exactly when it is on a trip: not exists (select 1 from bikes where (station_id is null) != (id in (select bike_id from trips where status = 'active')))
  no station has more bikes than docks: not exists (select 1 from station_load where free_docks < 0)

tools:
  reserve_bike:
    does: Hold a docked bike at an open station. A rider can hold two at a time.
    args: {bike_id: ref bikes}
    require:
      Bike $bike.code is $bike.status, not docked: $bike.status = 'docked'
      $bike.station.name is closed: $bike.station.is_open
      You already hold two bikes: (select count(*) from reservations where rider_id = $me.id and status = 'held') < 2
    breaks:
      low_battery: $bike.kind = 'ebike' and $bike.battery < 20
    do:
      - update bikes set status = 'reserved' where id = $bike.id
      - insert into reservations (rider_id, bike_id, status, reserved_at) values ($me.id, $bike.id, 'held', $now)
  cancel_reservation:
    does: Release a held bike.
    args: {reservation_id: ref reservations}
    require:
      Only a held reservation can be cancelled: $reservation.status = 'held'
    do:
      - update bikes set status = 'docked' where id = $reservation.bike_id
      - update reservations set status = 'cancelled' where id = $reservation.id
  start_trip:
    does: Unlock a held bike. Needs at least 10.00 in the wallet. A rider can have two bikes out.
    args: {reservation_id: ref reservations}
    require:
      The reservation is $reservation.status: $reservation.status = 'held'
      The wallet holds $me.wallet, under 10.00: $me.wallet >= 10
      You have two bikes out already: (select count(*) from trips where rider_id = $me.id and status = 'active') < 2
    do:
      - update reservations set status = 'used' where id = $reservation.id
      - update bikes set status = 'in_use', station_id = null where id = $reservation.bike_id
      - insert into trips (rider_id, bike_id, origin_id, started_at, status) values ($me.id, $reservation.bike_id, $reservation.bike.station_id, $now, 'active')
  end_trip:
    does: Return the bike to a free dock at an open station. The wallet pays the plan's rate for each minute, one at least.
    args: {trip_id: ref trips, station_id: ref stations}
    let:
      minutes: max(cast(round((julianday($now) - julianday($trip.started_at)) * 1440) as int), 1)
      fare: round($minutes * $me.plan.per_minute, 2)
    require:
      The trip has ended already: $trip.status = 'active'
      $station.name is closed: $station.is_open
      $station.name has no free dock: (select free_docks from station_load where id = $station.id) > 0
      Top up first, as the fare is $fare: $me.wallet >= $fare
    do:
      - update riders set wallet = wallet - $fare where id = $me.id
      - update bikes set status = 'docked', station_id = $station.id where id = $trip.bike_id
      - update trips set status = 'done', destination_id = $station.id, minutes = $minutes, fare = $fare where id = $trip.id
  top_up_wallet:
    does: Add money to the wallet from a saved card.
    args: {card_id: ref cards, amount: money 1..200}
    require:
      The card expired on $card.expires_on: $card.expires_on >= $today
    do:
      - insert into top_ups (rider_id, card_last4, amount, paid_at) values ($me.id, $card.last4, $amount, $now)
      - update riders set wallet = wallet + $amount where id = $me.id
  change_plan:
    does: Switch plan. Any rise in the monthly fee is taken from the wallet.
    args: {plan_id: ref plans}
    let: {due: "max($plan.monthly_fee - $me.plan.monthly_fee, 0)"}
    require:
      You are on that plan already: $plan.id != $me.plan_id
      The wallet does not cover $due: $me.wallet >= $due
    do:
      - update riders set plan_id = $plan.id, wallet = wallet - $due where id = $me.id
  dispute_trip:
    does: Contest the fare of a finished trip, once.
    args: {trip_id: ref trips, reason: enum overcharged|dock_fault|bike_fault}
    require:
      The trip is still running: $trip.status = 'done'
      The trip has a dispute already: not exists (select 1 from disputes where trip_id = $trip.id)
    breaks:
      dispute_window: days($trip.started_at, $today) > 14
    do:
      - insert into disputes (trip_id, reason, status) values ($trip.id, $reason, 'open')
  withdraw_dispute:
    does: Drop an open dispute for good.
    args: {dispute_id: ref disputes}
    require:
      The dispute is $dispute.status: $dispute.status = 'open'
    do:
      - update disputes set status = 'withdrawn' where id = $dispute.id
  report_fault:
    does: Report a broken part. Bad brakes take a docked bike out of service.
    args: {bike_id: ref bikes, part: enum brakes|chain|tyre|lights, comment: note optional}
    do:
      - update bikes set status = 'repair' where id = $bike.id and status = 'docked' and $part = 'brakes'
      - insert into faults (rider_id, bike_id, part, reported_at, comment) values ($me.id, $bike.id, $part, $now, $comment)
  station_availability:
    does: Bikes ready to rent and free docks at each open station of a district.
    args: {district: enum Harbor|Old Town|University|Midtown}
    return: select id, name, ready, free_docks from station_load where district = $district and is_open order by id

tasks:
  reserve_fullest_ebike:
    ask:
      - Reserve whichever available e-bike at $s.name has the most charge.
      - I'm walking over to $s.name. Of the e-bikes free there, hold the best-charged one for me.
    pick:
      thin: bool 30%
      s: ref stations where is_open and (select max(battery) from bikes where station_id = stations.id and status = 'docked') <= iif($thin, 19, 100) and (select count(*) from reservations where rider_id = $me.id and status = 'held') < 2
    solve: |
      bike = top(list_bikes(station_id=s.id, kind='ebike', status='docked'), 'battery')
      if bike.battery < 20: decline('low_battery')
      reserve_bike(bike_id=bike.id)
  ride_now:
    ask:
      - I'm standing at bike $b.code. Hold it and unlock it for me.
      - Unlock $b.code please, I want to ride off now.
    pick: {b: ref bikes where kind = 'classic' and status = 'docked'}
    solve: start_trip(reservation_id=reserve_bike(bike_id=b.id).id)
  end_ride:
    ask:
      - I've just docked at the station I saved as "$f.label". End my ride there, then put exactly what it cost back in my wallet from the card ending $c.last4.
      - Finish the trip I'm on at my "$f.label" favorite, and afterwards top up by the amount of its fare. Card ending $c.last4.
    pick: {f: ref favorites where station_id in (select id from stations where is_open), c: ref cards where expires_on >= $today}
    solve: |
      trip = end_trip(trip_id=one(list_trips(status='active')).id, station_id=f.station_id)
      top_up_wallet(card_id=c.id, amount=trip.fare)
  release_holds:
    ask:
      - Plans changed, so let go of every bike I'm holding.
      - It's started to pour. Cancel any bike reservations I still have.
    solve: |
      for r in list_reservations(status='held'): cancel_reservation(reservation_id=r.id)
  fill_wallet:
    ask:
      - Bring my wallet up to exactly $$goal with my card ending in $c.last4.
      - One top-up from the card ending $c.last4, please, so that my balance lands on $$goal.
    pick: {goal: int 75..120 step 5, c: ref cards where expires_on >= $today}
    solve: top_up_wallet(card_id=c.id, amount=goal - get_rider().wallet)
  cheapest_minutes:
    ask:
      - Move me to the plan with the lowest per-minute rate that costs at most $$cap a month.
      - I can spend up to $$cap a month on membership. Switch me to whatever makes my minutes cheapest within that.
    pick: {cap: int 6..45}
    solve: change_plan(plan_id=bottom([p for p in list_plans() if p.monthly_fee <= cap], 'per_minute').id)
  dispute_fare:
    ask:
      - I was overcharged for my ride on bike $t.bike.code from $t.origin.name. Please dispute it.
      - You billed me too much for the trip from $t.origin.name on $t.bike.code. Open a dispute for the overcharge.
    pick: {t: ref trips where status = 'done' and id not in (select trip_id from disputes)}
    solve: |
      if days(t.started_at, today) > 14: decline('dispute_window')
      dispute_trip(trip_id=t.id, reason='overcharged')
  report_last_bike:
    ask:
      - The bike from my most recent finished trip had a problem with its $part. Report that.
      - Please flag the $part on the last bike I returned, before someone else takes it out.
    pick: {part: enum brakes|chain|tyre|lights}
    solve: report_fault(bike_id=top(list_trips(status='done'), 'started_at').bike_id, part=part)
  save_best_station:
    ask:
      - Save the open $d station with the most bikes ready to rent as a favorite called "$label".
      - Whichever open station in $d has the most rentable bikes right now, add it to my favorites as "$label".
    pick: {d: enum Harbor|Old Town|University|Midtown, label: text Weekend|Backup|Lunch run}
    solve: create_favorite(station_id=top(station_availability(district=d), 'ready').id, label=label)
  drop_expired_cards:
    ask:
      - Remove all of my expired cards.
      - Could you tidy up my saved cards? Any that are past their expiry date can go.
    solve: |
      for c in list_cards():
        if c.expires_on < today: delete_card(card_id=c.id)
  spend_from_station:
    ask:
      - What do the fares of my finished trips that began at $s.name add up to, disputed or not?
      - For my expenses, total the fares of every completed ride I started at $s.name. Include any that I disputed.
    pick: {s: ref stations where id in (select origin_id from trips where rider_id = $me.id and status = 'done')}
    answer: money
    solve: answer(sum(t.fare for t in some(list_trips(origin_id=s.id, status='done'))))
  charged_at_favorites:
    ask:
      - Across my favorite stations that are open, how many e-bikes with $pct% charge or more are docked and free to take?
      - Count the available e-bikes with at least $pct% battery at my saved stations. Leave out closed stations, and bikes on hold or in repair.
    pick: {pct: int 30..60 step 10}
    answer: int
    solve: |
      shut = [s.id for s in list_stations(is_open=False)]
      spots = [f.station_id for f in list_favorites() if f.station_id not in shut]
      answer(len([b for s in spots for b in list_bikes(station_id=s, kind='ebike', status='docked') if b.battery >= pct]))
