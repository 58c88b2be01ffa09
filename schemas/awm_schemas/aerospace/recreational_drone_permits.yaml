name: RecreationalDronePermits
category: aerospace
about: A US drone airspace app, used by a hobbyist to register aircraft, request altitude authorizations and check temporary flight restrictions.
me: pilots
today: 04-15..09-30
policy:
  restriction: Never plan or move a flight to a date on which a temporary restriction covers its site.
  remote_id: Never plan a flight with, or switch a flight to, a drone of 250 g or more that has no Remote ID.
  wind: Never plan a flight, move it or switch its drone so that the day's forecast gusts exceed the drone's wind limit.
tables:
  pilots:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name} unique", phone: "text 555-01##"}
  drone_models:
    rows: [[Pipit Mini, 242, 22], [Shrike Air, 595, 24], [Harrow Pro, 905, 27], [Gnatcatcher FPV, 410, 20]]
    tools: list, get
    columns: {name: text unique, weight_g: int, wind_limit_mph: int}
  drones:
    rows: 4 per pilot_id
    owner: pilot_id
    unique: pilot_id, nickname
    tools: list, get, create(nickname, drone_model_id, remote_id, registered=0), update(nickname, remote_id)
    columns:
      pilot_id: ref pilots
      nickname: text Buzzy|Old Faithful|Magpie|Skeeter|Bluebird|Juniper|Dart
      drone_model_id: ref drone_models
      remote_id: bool = $n <= 2
      registered: bool = $n != 4
  batteries:
    rows: 2..3 per drone_id
    owner: drone_id
    tools: list, update(state), create(drone_id, label, cycles=0, state='charged')
    columns:
      drone_id: ref drones
      label: text B-### unique
      cycles: int 10..240
      state: enum charged*4|storage|retired*0
  airports:
    rows: [[Larkfield Regional, C], [Dunmore Municipal, D], [Whitlock County, D]]
    tools: list
    columns: {name: text, airspace_class: text}
  sites:
    rows: [[Alder Creek Park, 1, 100], [Quarry Overlook, 1, 200], [Fairground Meadow, 2, 50], [Heron Point, 2, 300], [Cobb Reservoir, 3, 200], [Sawmill Flats, null, 400], [Windmill Ridge, null, 400]]
    tools: list, get
    columns:
      name: text unique
      airport_id: ref airports -- null in uncontrolled airspace
      ceiling_ft: int
  forecasts:
    rows: 14
    fixed: true
    tools: list
    columns:
      day: date = add_days($today, $n)
      gust_mph: int 6..27
  restrictions:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      notam: text 4/#### unique
      site_id: ref sites
      reason: enum wildfire|air_show|vip_movement|sporting_event
      starts_on: date 1..11
      ends_on: date = add_days($starts_on, rand(1, 3))
  flights:
    rows: 9 per pilot_id
    owner: pilot_id
    unique: pilot_id, day where status = 'planned'
    tools: list, get
    columns:
      pilot_id: ref pilots
      drone_id: ref drones where pilot_id = $pilot_id and remote_id
      day: date 1..14
      site_id: ref sites where id not in (select site_id from restrictions where $day between starts_on and ends_on)
      altitude_ft: int = max(50, $site.ceiling_ft - 50 * rand(0, 2))
      status: enum planned|canceled*0
  authorizations:
    rows: 1 per flight_id
    owner: flight_id
    unique: flight_id where status = 'approved'
    tools: list
    columns:
      flight_id: ref flights where id % 4 = 0 and site_id <= 5
      altitude_ft: int = $flight.altitude_ft
      status: enum approved|void*0
  log_entries:
    rows: 32 per pilot_id
    owner: pilot_id
    tools: list, get, delete
    columns:
      pilot_id: ref pilots
      drone_id: ref drones where pilot_id = $pilot_id and registered
      site_id: ref sites
      flown_on: date -120..-1
      minutes: int 8..31
  site_alerts:
    rows: 2 per pilot_id
    owner: pilot_id
    unique: pilot_id, site_id
    tools: list, create(site_id), delete
    columns: {pilot_id: ref pilots, site_id: ref sites}
invariants:
  flights keep under the ceiling: not exists (select 1 from flights f join sites s on s.id = f.site_id where f.altitude_ft > s.ceiling_ft)
  canceled flights have no authorization: not exists (select 1 from authorizations a join flights f on f.id = a.flight_id where a.status = 'approved' and f.status = 'canceled')
  flights use registered drones: not exists (select 1 from flights f join drones d on d.id = f.drone_id where not d.registered)
tools:
  register_drone:
    does: Add a drone to your recreational registration, so that flights can be planned with it.
    args: {drone_id: ref drones}
    require:
      Already registered: not $drone.registered
    do: update drones set registered = 1 where id = $drone.id
  site_briefing:
    does: Report the next 14 days at a site, with gusts, whether it is restricted and whether you already have a flight that day.
    args: {site_id: ref sites}
    return: select day, gust_mph, exists (select 1 from restrictions where site_id = $site.id and day between starts_on and ends_on) as restricted, day in (select day from flights where pilot_id = $me.id and status = 'planned') as already_flying from forecasts
  plan_flight:
    does: Plan a flight, at most one a day, at or below the site's ceiling. Authorization is requested separately.
    args: {drone_id: ref drones, site_id: ref sites, day: date, altitude_ft: int 20..400}
    require:
      The drone is not registered: $drone.registered
      The date has passed: $day >= $today
      The ceiling here is $site.ceiling_ft ft: $altitude_ft <= $site.ceiling_ft
    breaks:
      restriction: exists (select 1 from restrictions where site_id = $site.id and $day between starts_on and ends_on)
      remote_id: $drone.drone_model.weight_g >= 250 and not $drone.remote_id
      wind: exists (select 1 from forecasts where day = $day and gust_mph > $drone.drone_model.wind_limit_mph)
    do: insert into flights (pilot_id, drone_id, day, site_id, altitude_ft, status) values ($me.id, $drone.id, $day, $site.id, $altitude_ft, 'planned')
  request_authorization:
    does: Get authorization for a planned flight in controlled airspace, at its planned altitude.
    args: {flight_id: ref flights where status = 'planned'}
    require:
      Uncontrolled airspace needs no authorization: $flight.site.airport_id is not null
    do: insert into authorizations (flight_id, altitude_ft, status) values ($flight.id, $flight.altitude_ft, 'approved')
  move_flight:
    does: Move a planned flight to another day. Any authorization becomes void.
    args: {flight_id: ref flights where status = 'planned', day: date}
    require:
      Choose a different day that has not passed: $day >= $today and $day != $flight.day
    breaks:
      restriction: exists (select 1 from restrictions where site_id = $flight.site_id and $day between starts_on and ends_on)
      wind: exists (select 1 from forecasts where day = $day and gust_mph > $flight.drone.drone_model.wind_limit_mph)
    do:
      - update authorizations set status = 'void' where flight_id = $flight.id
      - update flights set day = $day where id = $flight.id
  change_altitude:
    does: Change a planned flight's altitude. Any authorization becomes void.
    args: {flight_id: ref flights where status = 'planned', altitude_ft: int 20..400}
    require:
      The ceiling here is $flight.site.ceiling_ft ft: $altitude_ft <= $flight.site.ceiling_ft
    do:
      - update authorizations set status = 'void' where flight_id = $flight.id
      - update flights set altitude_ft = $altitude_ft where id = $flight.id
  switch_drone:
    does: Use another registered drone for a planned flight. Its authorization stands.
    args: {flight_id: ref flights where status = 'planned', drone_id: ref drones}
    require:
      The drone is not registered: $drone.registered
    breaks:
      remote_id: $drone.drone_model.weight_g >= 250 and not $drone.remote_id
      wind: exists (select 1 from forecasts where day = $flight.day and gust_mph > $drone.drone_model.wind_limit_mph)
    do: update flights set drone_id = $drone.id where id = $flight.id
  cancel_flight:
    does: Cancel a planned flight and void its authorization.
    args: {flight_id: ref flights where status = 'planned'}
    do:
      - update authorizations set status = 'void' where flight_id = $flight.id
      - update flights set status = 'canceled' where id = $flight.id
  log_flight:
    does: Add a past flight to the logbook, under the drone that the battery belongs to. The battery gains a cycle.
    args: {battery_id: ref batteries, site_id: ref sites, flown_on: date, minutes: int 1..60}
    require:
      The date is in the future: $flown_on <= $today
    do:
      - update batteries set cycles = cycles + 1 where id = $battery.id
      - insert into log_entries (pilot_id, drone_id, site_id, flown_on, minutes) values ($me.id, $battery.drone_id, $site.id, $flown_on, $minutes)
tasks:
  outing:
    ask:
      - Plan a flight with $d.nickname at $s.name on $day, as high as the site allows, and get authorization if it's needed there.
      - I'm taking $d.nickname to $s.name on $day. File it at the site's ceiling, with authorization if that's controlled airspace.
    pick: {d: ref drones where registered, s: ref sites, day: date 1..14}
    solve: |
      b = one([b for b in site_briefing(site_id=s.id) if b.day == day])
      assume(not b.already_flying)
      if b.restricted: decline('restriction')
      if d.drone_model.weight_g >= 250 and not d.remote_id: decline('remote_id')
      if b.gust_mph > d.drone_model.wind_limit_mph: decline('wind')
      f = plan_flight(drone_id=d.id, site_id=s.id, day=day, altitude_ft=s.ceiling_ft)
      if s.airport_id: request_authorization(flight_id=f.id)
  authorize_all:
    ask: ["Get authorization for every planned flight of mine that needs it and doesn't have it.", "Some of my planned flights in controlled airspace aren't authorized yet. Fix that for all of them."]
    solve: |
      ctl = [s.id for s in list_sites() if s.airport_id]
      have = [a.flight_id for a in list_authorizations(status='approved')]
      for f in some([f for f in list_flights(status='planned') if f.site_id in ctl and f.id not in have]):
        request_authorization(flight_id=f.id)
  calmest:
    ask: Move my $f.day flight to the calmest forecast day when the site is unrestricted and I'm not already flying. I'll handle authorization later.
    pick: {f: ref flights where status = 'planned'}
    solve: |
      b = bottom([b for b in site_briefing(site_id=f.site_id) if not b.restricted and not b.already_flying], 'gust_mph')
      move_flight(flight_id=f.id, day=b.day)
  other_drone:
    ask: Let's fly $d.nickname on my $f.day flight instead.
    pick: {f: ref flights where status = 'planned', d: ref drones where registered and id != $f.drone_id}
    solve: |
      if d.drone_model.weight_g >= 250 and not d.remote_id: decline('remote_id')
      if one(list_forecasts(day=f.day)).gust_mph > d.drone_model.wind_limit_mph: decline('wind')
      switch_drone(flight_id=f.id, drone_id=d.id)
  battery_care:
    ask: Go through my charged batteries. Retire those with $c cycles or more and mark the others as in storage.
    pick: {c: int 150..210 step 20}
    solve: |
      for b in some(list_batteries(state='charged')):
        update_battery(battery_id=b.id, state='retired' if b.cycles >= c else 'storage')
  gusty:
    ask: I'm not comfortable in gusts above $g mph. Cancel my flights on days forecast to be worse than that.
    pick: {g: int 15..21}
    solve: |
      bad = [x.day for x in list_forecasts() if x.gust_mph > g]
      for f in some([f for f in list_flights(status='planned') if f.day in bad]):
        cancel_flight(flight_id=f.id)
  new_drone:
    ask: I bought a $m.name with Remote ID built in. Add it as "$nick", register it, and add its battery labeled "$lab".
    pick: {m: ref drone_models where id > 1, nick: text Comet|Waffles|Osprey|Pogo, lab: "text N-###"}
    solve: |
      d = create_drone(nickname=nick, drone_model_id=m.id, remote_id=True)
      register_drone(drone_id=d.id)
      create_battery(drone_id=d.id, label=lab)
  logbook:
    ask: Log $m minutes at $s.name yesterday, on battery $b.label.
    pick: {b: ref batteries where drone_id in (select id from drones where registered), s: ref sites, m: int 9..28}
    solve: log_flight(battery_id=b.id, site_id=s.id, flown_on=add_days(today, -1), minutes=m)
  airtime:
    ask: How many minutes have I logged on $d.nickname in controlled airspace?
    pick: {d: ref drones where registered}
    answer: int
    solve: |
      ctl = [s.id for s in list_sites() if s.airport_id]
      answer(sum(e.minutes for e in list_log_entries(drone_id=d.id) if e.site_id in ctl))
  clear_again:
    ask: What's the first day after all the listed restrictions at $s.name have ended?
    pick: {s: ref sites where id in (select site_id from restrictions)}
    answer: date
    solve: answer(add_days(max([r.ends_on for r in list_restrictions(site_id=s.id)]), 1))
