name: FlightSimulatorCareer
category: games
about: The crew site of a virtual airline for flight simulator fans, where a hobby pilot bids on routes, files flight reports and works up through ranks and type ratings.
me: pilots
today: 01-10..12-10
policy:
  padding: Never file a flight report with a block time more than 30 minutes over the route's scheduled time.
  bid_hoarding: Never place a bid that would leave the pilot holding more than 5 open bids.
tables:
  ranks:
    rows: [[Cadet, 0, 40], [First Officer, 25, 60], [Senior First Officer, 75, 80], [Captain, 150, 110], [Fleet Captain, 300, 140]]
    tools: list, get
    columns: {name: text unique, min_hours: int, hourly_pay: int -- credits}
  airports:
    rows: [[KSEA, Seattle], [KPDX, Portland], [KBOI, Boise], [KGEG, Spokane], [KSFO, San Francisco]]
    tools: list, get
    columns: {icao: text unique, city: text}
  pilots:
    rows: 3
    owner: id
    tools: get, update(simulator, hub_id)
    columns:
      name: text {name} unique
      simulator: text AeroVista|SkyForge|Open Yoke
      hub_id: ref airports
      location_id: ref airports
      rank_id: ref ranks = 2
      minutes: int 4380..4490 -- career block time
      credits: int 2500..5000 step 10
  aircraft_types:
    rows: [[Utility single, 1, 0], [Commuter turboprop, 1, 400], [Regional turboprop, 2, 900], [Regional jet, 2, 1400], [Narrowbody jet, 3, 2200]]
    tools: list, get
    columns: {name: text unique, rank_id: ref ranks, rating_cost: int}
  type_ratings:
    rows: 2 per pilot_id
    owner: pilot_id
    unique: pilot_id, aircraft_type_id
    tools: list
    columns: {pilot_id: ref pilots, aircraft_type_id: ref aircraft_types = $n}
  routes:
    rows: [[CV101, 1, 2, 50], [CV102, 2, 1, 50], [CV111, 1, 3, 95], [CV112, 3, 1, 100], [CV121, 1, 4, 65], [CV122, 4, 1, 70], [CV201, 2, 3, 85], [CV202, 3, 2, 90], [CV211, 2, 5, 125], [CV212, 5, 2, 130], [CV301, 3, 4, 75], [CV302, 4, 3, 75], [CV311, 3, 5, 120], [CV312, 5, 3, 115], [CV401, 4, 2, 80], [CV402, 2, 4, 75]]
    tools: list, get
    columns:
      flight: text unique
      origin_id: ref airports
      destination_id: ref airports
      scheduled_minutes: int
      aircraft_type_id: ref aircraft_types = case when $scheduled_minutes > 110 then rand(3, 4) when $scheduled_minutes < 70 then 1 else 2 end
  bids:
    about: Open bids.
    rows: 3..5 per pilot_id
    owner: pilot_id
    unique: pilot_id, route_id
    tools: list, delete
    columns:
      pilot_id: ref pilots
      route_id: ref routes where aircraft_type_id <= 2
      placed_on: date -12..-1
  flight_reports:
    rows: 14..20 per pilot_id
    owner: pilot_id
    tools: list, get, update(shared)
    columns:
      pilot_id: ref pilots
      route_id: ref routes where aircraft_type_id <= 2
      flown_on: date = add_days($today, -3 * $n + rand(0, 2))
      block_minutes: int = $route.scheduled_minutes + rand(-8, 18)
      landing_fpm: int 60..480 -- descent rate at touchdown
      pay: int = $block_minutes + iif($landing_fpm <= 150, 25, 0)
      shared: bool 15%
  jumpseats:
    rows: 0
    owner: pilot_id
    tools: list
    columns: {pilot_id: ref pilots, airport_id: ref airports, taken_on: date}
  group_flights:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      name: text Cascade Sunrise|Fog Run|Mail Night|Volcano Circuit|Snake River Hop|Crosswind Clinic|Bay Arrival Rush|Rookie Convoy|Midnight Freight unique
      flies_on: date = date($today, 'weekday 6', '+' || (7 * $n) || ' days')
      airport_id: ref airports
  signups:
    rows: 1..2 per pilot_id
    owner: pilot_id
    unique: pilot_id, group_flight_id
    tools: list, create(group_flight_id), delete
    columns: {pilot_id: ref pilots, group_flight_id: ref group_flights}
  liveries:
    rows: [[Salmon Run, 300], [Retro Cheatline, 450], [Evergreen, 250], [Night Mail, 600], [Bare Metal, 380]]
    tools: list, get
    columns: {name: text unique, price: int}
  hangar_items:
    rows: 1..2 per pilot_id
    owner: pilot_id
    unique: pilot_id, livery_id
    tools: list
    columns: {pilot_id: ref pilots, livery_id: ref liveries}
invariants:
  credits are never negative: not exists (select 1 from pilots where credits < 0)
  every rank has been earned: not exists (select 1 from pilots p join ranks r on r.id = p.rank_id where p.minutes < 60 * r.min_hours)
  bids are on rated aircraft: not exists (select 1 from bids b join routes r on r.id = b.route_id where not exists (select 1 from type_ratings where pilot_id = b.pilot_id and aircraft_type_id = r.aircraft_type_id))
tools:
  place_bid:
    does: Bid on a route whose aircraft you are rated on.
    args: {route_id: ref routes}
    require:
      You lack the type rating: exists (select 1 from type_ratings where pilot_id = $me.id and aircraft_type_id = $route.aircraft_type_id)
    breaks:
      bid_hoarding: (select count(*) from bids where pilot_id = $me.id) >= 5
    do:
      - insert into bids (pilot_id, route_id, placed_on) values ($me.id, $route.id, $today)
  file_report:
    does: File today's flight on a bid, which is used up. You must be at its origin, and end at its destination. Pays your rank's hourly rate, plus 25 credits for a landing of 150 fpm or less.
    args: {bid_id: ref bids, block_minutes: int 10..600, landing_fpm: int 0..1500}
    let:
      pay: cast(round($block_minutes * $me.rank.hourly_pay / 60.0) as integer) + iif($landing_fpm <= 150, 25, 0)
    require:
      You are not at the origin: $me.location_id = $bid.route.origin_id
    breaks:
      padding: $block_minutes > $bid.route.scheduled_minutes + 30
    do:
      - update pilots set minutes = minutes + $block_minutes, credits = credits + $pay, location_id = $bid.route.destination_id where id = $me.id
      - delete from bids where id = $bid.id
      - insert into flight_reports (pilot_id, route_id, flown_on, block_minutes, landing_fpm, pay, shared) values ($me.id, $bid.route_id, $today, $block_minutes, $landing_fpm, $pay, 0)
  take_jumpseat:
    does: Move your pilot to another airport for 50 credits, or free to your hub.
    args: {airport_id: ref airports}
    let:
      fare: iif($airport.id = $me.hub_id, 0, 50)
    require:
      You are there already: $airport.id != $me.location_id
      Not enough credits: $me.credits >= $fare
    do:
      - update pilots set location_id = $airport.id, credits = credits - $fare where id = $me.id
      - insert into jumpseats (pilot_id, airport_id, taken_on) values ($me.id, $airport.id, $today)
  claim_promotion:
    does: Move up one rank once your career hours reach its minimum.
    require:
      You lack the hours: $me.minutes >= 60 * (select min_hours from ranks where id = $me.rank_id + 1)
    do:
      - update pilots set rank_id = rank_id + 1 where id = $me.id
  buy_type_rating:
    does: Buy a rating on an aircraft type that your rank allows.
    args: {aircraft_type_id: ref aircraft_types}
    require:
      Your rank is too low: $me.rank_id >= $aircraft_type.rank_id
      Not enough credits: $me.credits >= $aircraft_type.rating_cost
    do:
      - update pilots set credits = credits - $aircraft_type.rating_cost where id = $me.id
      - insert into type_ratings (pilot_id, aircraft_type_id) values ($me.id, $aircraft_type.id)
  buy_livery:
    does: Add a paint scheme to your hangar.
    args: {livery_id: ref liveries}
    require:
      Not enough credits: $me.credits >= $livery.price
    do:
      - update pilots set credits = credits - $livery.price where id = $me.id
      - insert into hangar_items (pilot_id, livery_id) values ($me.id, $livery.id)
  sell_livery:
    does: Sell a paint scheme back for half its price.
    args: {hangar_item_id: ref hangar_items}
    do:
      - delete from hangar_items where id = $hangar_item.id
      - update pilots set credits = credits + $hangar_item.livery.price / 2 where id = $me.id
  logbook_summary:
    does: Your reported flights, minutes and pay by route.
    return: select r.id as route_id, r.flight, r.aircraft_type_id, count(*) as flights, sum(f.block_minutes) as minutes, sum(f.pay) as pay from flight_reports f join routes r on r.id = f.route_id where f.pilot_id = $me.id group by r.id
tasks:
  bid:
    ask:
      - Grab $r.flight for me.
      - I fancy flying $r.flight this week. Put in a bid.
    pick: {r: ref routes where aircraft_type_id <= 2 and id not in (select route_id from bids where pilot_id = $me.id)}
    solve: |
      if len(list_bids()) >= 5: decline('bid_hoarding')
      place_bid(route_id=r.id)
  report:
    ask: Just landed $r.flight - $m minutes block, $f fpm. File it, jumpseating me to the origin first if the site has me elsewhere.
    pick: {r: ref routes where id in (select route_id from bids where pilot_id = $me.id), m: "int = $r.scheduled_minutes + rand(0, 55)", f: int 70..390}
    solve: |
      if m > r.scheduled_minutes + 30: decline('padding')
      if me.location_id != r.origin_id: take_jumpseat(airport_id=r.origin_id)
      file_report(bid_id=one(list_bids(route_id=r.id)).id, block_minutes=m, landing_fpm=f)
  step_up:
    ask: File $r.flight exactly on schedule with a $f fpm landing (jumpseat me there if needed). Then claim my promotion and buy the rating that the new rank unlocks.
    pick: {r: ref routes where id in (select route_id from bids where pilot_id = $me.id) and scheduled_minutes + $me.minutes >= 4500, f: int 80..300}
    solve: |
      if me.location_id != r.origin_id: take_jumpseat(airport_id=r.origin_id)
      file_report(bid_id=one(list_bids(route_id=r.id)).id, block_minutes=r.scheduled_minutes, landing_fpm=f)
      p = claim_promotion()
      buy_type_rating(aircraft_type_id=one(list_aircraft_types(rank_id=p.rank_id)).id)
  show_off:
    ask: Share all my flight reports with landings softer than $f fpm that aren't shared yet.
    pick: {f: int 220..300 step 20}
    solve: |
      rows = list_flight_reports(shared=False, max={'landing_fpm': f - 1})
      assume(len(rows) >= 7)
      for x in rows: update_flight_report(flight_report_id=x.id, shared=True)
  join_events:
    ask: Sign me up for every group flight I'm not already on, except $g.name.
    pick: {g: ref group_flights where id not in (select group_flight_id from signups where pilot_id = $me.id)}
    solve: |
      mine = [s.group_flight_id for s in list_signups()]
      for x in list_group_flights():
        if x.id != g.id and x.id not in mine: create_signup(group_flight_id=x.id)
  stale_bids:
    ask: Drop any bid I placed more than $k days ago.
    pick: {k: int 3..8}
    solve: |
      for b in some([b for b in list_bids() if days(b.placed_on, today) > k]): delete_bid(bid_id=b.id)
  new_metal:
    ask: I want to fly $r.flight. Buy the rating it needs, drop the bid I placed longest ago and bid on this flight instead.
    pick: {r: ref routes where aircraft_type_id > 2}
    solve: |
      buy_type_rating(aircraft_type_id=r.aircraft_type_id)
      delete_bid(bid_id=bottom(list_bids(), 'placed_on').id)
      place_bid(route_id=r.id)
  repaint:
    ask: Sell my $a.name livery and get me $b.name.
    pick: {a: ref liveries where id in (select livery_id from hangar_items where pilot_id = $me.id), b: ref liveries where id not in (select livery_id from hangar_items where pilot_id = $me.id)}
    solve: |
      sell_livery(hangar_item_id=one(list_hangar_items(livery_id=a.id)).id)
      buy_livery(livery_id=b.id)
  to_rank:
    ask: How many more minutes of block time until I qualify for $k.name?
    pick: {k: ref ranks where min_hours * 60 > $me.minutes}
    answer: int
    solve: answer(k.min_hours * 60 - me.minutes)
  on_type:
    ask: Going by my flight reports, how many credits have I earned flying the $t.name?
    pick: {t: ref aircraft_types where id <= 2}
    answer: int
    solve: answer(sum(r.pay for r in logbook_summary() if r.aircraft_type_id == t.id))
