name: LongDistanceCyclingBrevets
category: sports
about: A New Zealand randonneuring club's site, used by one of its riders. Fees are in New Zealand dollars.
me: riders
today: 02-10..03-20
policy:
  step_up: Enter a brevet of 400 km or more only if the rider has a homologated ride of at least 300 km this season.
  one_a_weekend: Never hold entries for two brevets that start fewer than 3 days apart.
tables:
  riders:
    rows: 3
    owner: id
    tools: get, update(emergency_contact, emergency_phone)
    columns:
      name: text Aroha Ngata|Callum Reid|Bronwyn Teague|Hemi Walker|Tessa Lindqvist unique
      member_number: text KR-####
      emergency_contact: text Moana Parata|Grant Sutherland|Jill Corbett
      emergency_phone: "text 021 ### ####"
      credit: money 0..30 step 5
  routes:
    rows: [[Gorge Gallop, 200, 1850], [Two Rivers, 200, 1200], [Foothills Ramble, 200, 2300], [Salt and Tussock, 300, 2900], [Nor'wester, 300, 2100], [Inland Owl, 400, 3800], [Three Passes, 600, 6900]]
    tools: list, get
    columns:
      name: text unique
      km: int
      climb_m: int
      limit_minutes: int = case $km when 200 then 810 when 300 then 1200 when 400 then 1620 else 2400 end
  controls:
    rows: 4 per route_id
    unique: route_id, place
    tools: list
    columns:
      route_id: ref routes
      place: text = case $n when 4 then 'Rangiora' when 1 then (case $route_id % 2 when 0 then 'Oxford' else 'Amberley' end) when 2 then (case when $route.km > 300 then 'Reefton' when $route_id % 2 = 0 then 'Methven' else 'Culverden' end) else (case $route_id % 2 when 0 then 'Darfield' else 'Waikari' end) end
      km: int = case $n when 4 then $route.km else $route.km * $n / 4 + rand(-9, 9) end
      closes_after: int = case $n when 4 then $route.limit_minutes else $km * 4 end -- minutes from the start
  brevets:
    rows: [[1, -17], [2, -14], [4, -11], [3, -8], [5, -6], [1, -4], [2, -2], [3, 1], [4, 2], [2, 2], [6, 4], [1, 4], [5, 6], [7, 8], [3, 9]]
    tools: list, get
    columns:
      route_id: ref routes
      week: int hidden
      code: text = 'B' || $route.km || '-' || (10 + $id)
      held_on: date = date($today, 'weekday 6', (7 * $week + ($id in (10, 12))) || ' days')
      starts_at: datetime = $held_on || case when $route.km = 200 then ' 07:00:00' else ' 06:00:00' end
      fee: money = 5 + $route.km / 20
      places_left: int 2..25
  bikes:
    rows: 2..3 per rider_id
    owner: rider_id
    unique: rider_id, name
    tools: list, create(name, has_lights), update(has_lights), delete
    columns:
      rider_id: ref riders
      name: text = case $n when 1 then 'Steel tourer' when 2 then 'Carbon racer' else 'Gravel bike' end
      has_lights: bool = $n <> 2
  entries:
    rows: 9 per rider_id
    owner: rider_id
    singular: entry
    unique: rider_id, brevet_id where status <> 'withdrawn'
    tools: list, get
    columns:
      rider_id: ref riders
      brevet_id: ref brevets = case when $n <= 7 then $n when $n = 8 then rand(8, 10) else 12 + rand(0, 1) end
      bike_id: ref bikes where rider_id = $rider_id and has_lights
      status: enum entered|submitted|homologated|dnf|withdrawn = case when $n >= 6 then 'entered' when $n in (3, 5) and rand(1, 5) <= 3 then 'dnf' else 'homologated' end
      minutes: int = case when $status = 'homologated' then $brevet.route.limit_minutes * rand(68, 95) / 100 end
  control_times:
    rows: 2 per entry_id
    owner: entry_id
    unique: entry_id, control_id
    tools: list, delete
    delete:
      require: {The card has been sent in: $control_time.entry.status = 'entered'}
    columns:
      entry_id: ref entries where brevet_id = 6
      control_id: ref controls = 4 * ($entry.brevet.route_id - 1) + $n
      passed_at: datetime = datetime($entry.brevet.starts_at, '+' || ($control.km * 3 + rand(-9, 9)) || ' minutes')
  awards:
    rows: [[Randonneur 500, 500, 200, 12], [Triple Two Hundred, 600, 200, 14], [Night Owl, 900, 300, 16], [Randonneur 1000, 1000, 200, 18], [Randonneur 1200, 1200, 300, 22], [Randonneur 2500, 2500, 400, 30]]
    about: Season awards. Each needs a homologated total, including one ride of at least the stated length.
    tools: list
    columns: {name: text unique, total_km: int, longest_km: int, badge_price: money}
  award_claims:
    rows: 0
    owner: rider_id
    unique: rider_id, award_id
    tools: list
    columns: {rider_id: ref riders, award_id: ref awards, claimed_on: date}
  medal_orders:
    rows: 0..1 per entry_id
    owner: entry_id
    unique: entry_id
    tools: list
    columns:
      entry_id: ref entries where status = 'homologated' and brevet_id <= 2
      price: money = 15
  volunteer_shifts:
    rows: 1 per rider_id
    owner: rider_id
    unique: rider_id, brevet_id
    tools: list, create(brevet_id, duty), delete
    create:
      require: {That brevet is over: $brevet.held_on > $today}
    columns:
      rider_id: ref riders
      brevet_id: ref brevets where id in (11, 14)
      duty: enum start_desk|control|sweep
  payments:
    rows: 1 per entry_id
    owner: rider_id
    about: Card payments.
    tools: list
    columns:
      entry_id: ref entries optional
      rider_id: ref riders = $entry.rider_id
      purpose: enum entry|medal*0|badge*0
      amount: money = $entry.brevet.fee
views:
  season: select e.rider_id, total(r.km) as km, max(r.km) as longest from entries e join brevets b on b.id = e.brevet_id join routes r on r.id = b.route_id where e.status = 'homologated' group by e.rider_id
setup:
  - insert into payments (entry_id, rider_id, purpose, amount) select e.id, e.rider_id, 'medal', m.price from medal_orders m join entries e on e.id = m.entry_id
invariants:
  fields are not overfilled: not exists (select 1 from brevets where places_left < 0)
  credit is never negative: not exists (select 1 from riders where credit < 0)
  finished rides have a time: not exists (select 1 from entries where status in ('submitted', 'homologated') and minutes is null)
tools:
  my_season:
    does: Your entries this season with each brevet's date, route and distance.
    return: select e.id as entry_id, b.id as brevet_id, b.code, b.held_on, r.id as route_id, r.name as route, r.km, r.climb_m, e.bike_id, e.status, e.minutes from entries e join brevets b on b.id = e.brevet_id join routes r on r.id = b.route_id where e.rider_id = $me.id order by b.held_on
  enter_brevet:
    does: Enter a coming brevet. Club credit is used first and the card pays the rest. Rides of 300 km or more need a bike with lights.
    args: {brevet_id: ref brevets, bike_id: ref bikes}
    require:
      Entries have closed: $brevet.held_on > $today and $brevet.places_left > 0
      That ride needs lights: $bike.has_lights or $brevet.route.km < 300
    breaks:
      step_up: $brevet.route.km >= 400 and coalesce((select longest from season where rider_id = $me.id), 0) < 300
      one_a_weekend: exists (select 1 from entries e join brevets b on b.id = e.brevet_id where e.rider_id = $me.id and e.status = 'entered' and abs(days(b.held_on, $brevet.held_on)) < 3)
    do:
      - update brevets set places_left = places_left - 1 where id = $brevet.id
      - update riders set credit = max(0, credit - $brevet.fee) where id = $me.id
      - insert into entries (rider_id, brevet_id, bike_id, status) values ($me.id, $brevet.id, $bike.id, 'entered')
      - insert into payments (entry_id, rider_id, purpose, amount) select $new, $me.id, 'entry', $brevet.fee - $me.credit where $brevet.fee > $me.credit
    return: select * from entries where rider_id = $me.id and brevet_id = $brevet.id and status = 'entered'
  withdraw_entry:
    does: Withdraw from a coming brevet. Its fee comes back as club credit.
    args: {entry_id: ref entries}
    require:
      Only an entry for a coming brevet can be withdrawn: $entry.status = 'entered' and $entry.brevet.held_on > $today
    do:
      - update brevets set places_left = places_left + 1 where id = $entry.brevet_id
      - update riders set credit = credit + $entry.brevet.fee where id = $me.id
      - update entries set status = 'withdrawn' where id = $entry.id
  change_bike:
    does: Change the bike on an entry for a coming brevet.
    args: {entry_id: ref entries, bike_id: ref bikes}
    require:
      Only an entry for a coming brevet can be changed: $entry.status = 'entered' and $entry.brevet.held_on > $today
      That ride needs lights: $bike.has_lights or $entry.brevet.route.km < 300
    do:
      - update entries set bike_id = $bike.id where id = $entry.id
  record_control:
    does: Put the time you passed a control on a ride's card.
    args: {entry_id: ref entries, control_id: ref controls, passed_at: datetime}
    require:
      The card is closed: $entry.status = 'entered'
      That control is on another route: $control.route_id = $entry.brevet.route_id
      The time must be between the start and now: $passed_at > $entry.brevet.starts_at and $passed_at <= $now
    do:
      - insert into control_times (entry_id, control_id, passed_at) values ($entry.id, $control.id, $passed_at)
  submit_card:
    does: Send a card for homologation. Every control needs a time no later than its closing.
    args: {entry_id: ref entries}
    require:
      The card is closed: $entry.status = 'entered'
      A control is missing or out of time: not exists (select 1 from controls c where c.route_id = $entry.brevet.route_id and not exists (select 1 from control_times t where t.entry_id = $entry.id and t.control_id = c.id and t.passed_at <= datetime($entry.brevet.starts_at, '+' || c.closes_after || ' minutes')))
    do:
      - update entries set status = 'submitted', minutes = (select round(1440 * (julianday(max(passed_at)) - julianday($entry.brevet.starts_at))) from control_times where entry_id = $entry.id) where id = $entry.id
  report_dnf:
    does: Report that you did not finish a ride within its limits.
    args: {entry_id: ref entries}
    require:
      Only an open card for a past ride can be marked: $entry.status = 'entered' and $entry.brevet.held_on <= $today
    do:
      - update entries set status = 'dnf' where id = $entry.id
  order_medal:
    does: Order the medal for a homologated ride, 15 dollars by card, once a ride.
    args: {entry_id: ref entries}
    require:
      The ride is not homologated: $entry.status = 'homologated'
    do:
      - insert into payments (entry_id, rider_id, purpose, amount) values ($entry.id, $me.id, 'medal', 15)
      - insert into medal_orders (entry_id, price) values ($entry.id, 15)
  claim_award:
    does: Claim a season award that your homologated rides qualify for, and pay for its badge by card. Rides may count towards several awards.
    args: {award_id: ref awards}
    require:
      You do not qualify yet: exists (select 1 from season where rider_id = $me.id and km >= $award.total_km and longest >= $award.longest_km)
    do:
      - insert into payments (rider_id, purpose, amount) values ($me.id, 'badge', $award.badge_price)
      - insert into award_claims (rider_id, award_id, claimed_on) values ($me.id, $award.id, $today)
tasks:
  whole_card:
    ask:
      - Here's my card for $b.code. The four controls in order were $t1, $t2, $t3 and $t4. Put them in and send it off.
      - Submit my $b.code card, please. I went through the controls at $t1, $t2 and $t3, and finished at $t4.
    pick:
      b: ref brevets where id = 7
      t1: text = '09:' || rand(10, 35)
      t2: text = '11:' || rand(30, 59)
      t3: text = '14:' || rand(10, 59)
      t4: text = rand(17, 19) || ':' || rand(10, 59)
    solve: |
      e = one(list_entries(brevet_id=b.id))
      day = b.held_on
      cs = sorted(list_controls(route_id=b.route_id), key='km')
      ts = [t1, t2, t3, t4]
      for k in range(4): record_control(entry_id=e.id, control_id=cs[k].id, passed_at=day + ' ' + ts[k] + ':00')
      submit_card(entry_id=e.id)
  close_finish:
    ask: My $b.code card lacks the last two controls, $t3 and $h:$m. Add them. Submit it if I finished inside the time limit, otherwise report a DNF.
    pick: {b: ref brevets where id = 6, t3: "text = '16:' || rand(10, 20)", h: int 20..20, m: int 11..49 step 2}
    solve: |
      e = one(list_entries(brevet_id=b.id))
      day = b.held_on
      start = int(b.starts_at[11:13]) * 60
      cs = sorted(list_controls(route_id=b.route_id), key='km')
      record_control(entry_id=e.id, control_id=cs[2].id, passed_at=day + ' ' + t3 + ':00')
      record_control(entry_id=e.id, control_id=cs[3].id, passed_at=day + ' ' + str(h) + ':' + str(m) + ':00')
      if h * 60 + m - start <= cs[3].closes_after: submit_card(entry_id=e.id)
      else: report_dnf(entry_id=e.id)
  enter:
    ask:
      - Enter me for $b.code on my $k.name.
      - I'm keen to add $b.code to my calendar, riding the $k.name. Sign me up.
    pick: {b: ref brevets where held_on > $today and id not in (select brevet_id from entries where rider_id = $me.id), k: ref bikes where has_lights}
    solve: |
      rides = my_season()
      if b.route.km >= 400 and not [r for r in rides if r.status == 'homologated' and r.km >= 300]: decline('step_up')
      if [r for r in rides if r.status == 'entered' and abs(days(r.held_on, b.held_on)) < 3]: decline('one_a_weekend')
      enter_brevet(brevet_id=b.id, bike_id=k.id)
  swap_ride:
    ask: Pull me out of $e.brevet.code, then enter me in $b.code on the same bike.
    pick:
      e: ref entries where status = 'entered' and brevet_id > 7
      b: ref brevets where id in (8, 9, 10, 12, 13, 15) and id not in (select brevet_id from entries where rider_id = $me.id)
    ordered: true
    solve: |
      rides = my_season()
      old = one([r for r in rides if r.code == e.brevet.code and r.status == 'entered'])
      if [r for r in rides if r.status == 'entered' and r.entry_id != old.entry_id and abs(days(r.held_on, b.held_on)) < 3]: decline('one_a_weekend')
      withdraw_entry(entry_id=old.entry_id)
      enter_brevet(brevet_id=b.id, bike_id=old.bike_id)
  trophy_cabinet:
    ask:
      - Claim every season award I qualify for, and order any medals I'm missing for my homologated rides.
      - I want the lot. All the awards I've earned so far, plus a medal for each homologated ride that hasn't had one ordered.
    solve: |
      done = [r for r in my_season() if r.status == 'homologated']
      have = [m.entry_id for m in list_medal_orders()]
      for a in list_awards():
          if a.total_km <= sum(r.km for r in done) and a.longest_km <= max(r.km for r in done): claim_award(award_id=a.id)
      for r in done:
          if r.entry_id not in have: order_medal(entry_id=r.entry_id)
  new_bike:
    ask: New bike day! Add "$name", with lights, and put it on all my entries for rides still to come.
    pick: {name: text Titanium audax|Blue mixte|Green 650b|Recumbent}
    solve: |
      k = create_bike(name=name, has_lights=True)
      for r in my_season():
          if r.status == 'entered' and r.held_on > today: change_bike(entry_id=r.entry_id, bike_id=k.id)
  marshal:
    ask:
      - My knee's sore. Withdraw me from my next brevet and put me down for $duty duty at it instead.
      - I'll volunteer on $duty duty at my next brevet rather than ride, so take my entry out.
    pick: {duty: enum start_desk|control|sweep}
    solve: |
      r = bottom([r for r in my_season() if r.status == 'entered' and r.held_on > today], 'held_on')
      withdraw_entry(entry_id=r.entry_id)
      create_volunteer_shift(brevet_id=r.brevet_id, duty=duty)
  best_speed:
    ask: What's my best overall average speed in km/h on a homologated ride this season, stops included? One decimal.
    answer: real 1
    solve: answer(round(max(60 * r.km / r.minutes for r in my_season() if r.status == 'homologated'), 1))
  control_slack:
    ask: On my $b.code card, how many minutes did I have in hand at $place before the control closed?
    pick: {t: ref control_times, b: ref brevets = $t.entry.brevet_id, place: text = $t.control.place}
    answer: int
    solve: |
      c = one(list_controls(route_id=b.route_id, place=place))
      at = one(list_control_times(entry_id=one(list_entries(brevet_id=b.id)).id, control_id=c.id)).passed_at
      answer(c.closes_after - (int(at[11:13]) - int(b.starts_at[11:13])) * 60 - int(at[14:16]))
  contact:
    ask: My emergency contact is now $who, on $phone.
    pick: {who: text Rewi Tamati|Anne Fairbrother|Doug McKellar, phone: "text 027 ### ####"}
    solve: update_rider(emergency_contact=who, emergency_phone=phone)
