name: OutsideBroadcastKit
category: media
about: The resource planner of a British sports broadcaster, used by an outside broadcast coordinator to assign trucks, book satellite windows and prepare ATA carnets. Times are UK time.
me: planners
today: 02-01..10-20
policy:
  no_consumables: Never list a consumable on a carnet.
  tested_kit: Never pack kit whose electrical test expires before the day of the fixture.
  turnaround: Never assign a truck to a fixture on the day before or after another of its fixtures.
tables:
  planners:
    rows: 2
    columns: {name: "text {name} unique"}
  countries:
    singular: country
    rows: [[United Kingdom, 0, 0], [France, 1, 30], [Netherlands, 1, 30], [Switzerland, 1, 20]]
    tools: list, get
    columns: {name: text unique, needs_carnet: bool, security_percent: int}
  venues:
    rows: [[Harrowmere Park, 1], [Kelderby Arena, 1], [Stade des Aulnes, 2], [Veldhaven Stadion, 3], [Seematt Halle, 4]]
    tools: list, get
    columns: {name: text unique, country_id: ref countries}
  trucks:
    rows: [[Unit Kestrel, 8, 3200], [Unit Merlin, 12, 4600], [Unit Osprey, 16, 6100], [Unit Condor, 24, 8400]]
    tools: list, get, update(day_rate)
    columns: {name: text unique, camera_channels: int, day_rate: money}
  fixtures:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      title: text Harbour Sevens|Spring Sprint Cup|Masters Hockey Final|Northern Derby|Tri-City Athletics|Lakeside Open|Champions Shield|Youth Cup Final|Grand Relay|Invitational Tens|Floodlit Trophy|Challenge Vase unique
      venue_id: ref venues = 1 + $n % 5
      day: date = date($today, '+5 days', 'weekday 6', '+' || (7 * (($n - 1) / 3) + ($n % 3 = 0)) || ' days')
      on_air: datetime = $day || ' ' || rand(12, 18) || ':00:00'
      off_air: datetime = datetime($on_air, '+' || (30 * rand(4, 7)) || ' minutes')
      cameras: int 6..14 step 2
      truck_id: ref trucks where camera_channels >= $cameras if $n % 3 = 1
  kit_types:
    rows: [[Camera body, 42000, 0], [Box lens, 68000, 0], [Tripod, 5200, 0], [Effects microphone, 900, 0], [Fibre drum, 1400, 0], [Talkback set, 2100, 0], [Gaffer tape carton, 120, 1], [Dry cell carton, 80, 1]]
    tools: list
    columns: {name: text unique, value: money, consumable: bool}
  kit_items:
    rows: 64
    fixed: true
    tools: list, get
    columns:
      asset: text = 'K' || (3000 + $n)
      kit_type_id: ref kit_types = 1 + $n % 8
      test_expires: date = case when $kit_type.consumable or $kit_type_id = 3 then null when $n > 40 and rand(1, 3) = 1 then add_days($today, -rand(1, 20)) else add_days($today, rand(50, 330)) end
      fixture_id: ref fixtures = case ($n - 1) / 8 when 0 then 2 when 1 then 3 when 2 then 4 when 3 then 1 end -- the fixture it is packed for
  carnets:
    rows: 1 per fixture_id
    unique: fixture_id
    tools: list, get
    columns:
      fixture_id: ref fixtures where id in (2, 3)
      status: enum draft|lodged = 'draft'
      security: money = 0
  carnet_lines:
    rows: 2 per carnet_id
    unique: kit_item_id
    tools: list, delete
    delete:
      require:
        The carnet is lodged: $carnet_line.carnet.status = 'draft'
    columns:
      carnet_id: ref carnets
      kit_item_id: ref kit_items where fixture_id = $carnet.fixture_id and kit_type_id <= 6 and id not in (select kit_item_id from carnet_lines)
      value: money = $kit_item.kit_type.value
  transponders:
    rows: [[Aurelsat 7 slot A, 9, 6.5], [Aurelsat 7 slot B, 18, 11], [Borealink 3 slot C, 18, 12.5], [Borealink 3 slot D, 36, 20]]
    tools: list
    columns: {name: text unique, megahertz: int, rate_per_minute: money}
  windows:
    rows: 1 per fixture_id
    tools: list, get
    columns:
      fixture_id: ref fixtures where id % 3 = 1
      transponder_id: ref transponders
      starts: datetime = datetime($fixture.on_air, '-30 minutes')
      minutes: int = round((julianday($fixture.off_air) - julianday($starts)) * 1440)
      cost: money = $minutes * $transponder.rate_per_minute
      status: enum booked|cancelled = 'booked'
  freelancers:
    rows: 12
    tools: list, get, create(name, craft, day_rate), update(day_rate)
    columns:
      name: text {name} unique
      craft: enum camera*2|sound|vision|uplink
      day_rate: money 320..520 step 10
  crew_calls:
    rows: 2..3 per fixture_id
    unique: fixture_id, freelancer_id
    tools: list, delete
    columns:
      fixture_id: ref fixtures where truck_id is not null
      freelancer_id: ref freelancers
      fee: money = $freelancer.day_rate
  hotel_blocks:
    rows: 1 per fixture_id
    tools: list, create(fixture_id, rooms), update(rooms), delete
    columns: {fixture_id: ref fixtures where id <= 5, rooms: int 8..22}
  frequency_licences:
    rows: 1 per fixture_id
    unique: fixture_id, use
    tools: list, create(fixture_id, use, channels)
    columns: {fixture_id: ref fixtures where id <= 4, use: enum radio_camera|radio_mic|talkback, channels: int 1..6}
  site_surveys:
    rows: 1 per venue_id
    tools: list, update(cable_run_m, shore_power)
    columns: {venue_id: ref venues, cable_run_m: int 80..450 step 10, shore_power: bool 60%}
  generator_hires:
    rows: 0
    unique: fixture_id
    tools: list, create(fixture_id, kva), delete
    columns: {fixture_id: ref fixtures, kva: int}
  truck_faults:
    rows: 4
    tools: list, create(truck_id, system, status='open'), update(status)
    columns: {truck_id: ref trucks, system: enum air_conditioning|router|tail_lift|talkback, status: enum open|fixed}
invariants:
  a truck covers one fixture a day: not exists (select 1 from fixtures where truck_id is not null group by truck_id, day having count(*) > 1)
  trucks have enough channels: not exists (select 1 from fixtures f join trucks t on t.id = f.truck_id where t.camera_channels < f.cameras)
  carnets list only packed kit: not exists (select 1 from carnet_lines l join carnets c on c.id = l.carnet_id join kit_items k on k.id = l.kit_item_id where k.fixture_id is not c.fixture_id)
tools:
  assign_truck:
    does: Assign a truck with enough camera channels that is free that day, replacing any other.
    args: {fixture_id: ref fixtures, truck_id: ref trucks}
    require:
      Too few camera channels: $truck.camera_channels >= $fixture.cameras
      The truck is out that day: not exists (select 1 from fixtures where truck_id = $truck.id and day = $fixture.day)
    breaks:
      turnaround: exists (select 1 from fixtures where truck_id = $truck.id and abs(days(day, $fixture.day)) = 1)
    do:
      - update fixtures set truck_id = $truck.id where id = $fixture.id
  pack_kit:
    does: Pack a free item for a fixture.
    args: {kit_item_id: ref kit_items, fixture_id: ref fixtures}
    require:
      The item is already packed: $kit_item.fixture_id is null
    breaks:
      tested_kit: coalesce($kit_item.test_expires < $fixture.day, 0)
    do:
      - update kit_items set fixture_id = $fixture.id where id = $kit_item.id
  unpack_kit:
    does: Return an item to stores, unless a carnet lists it.
    args: {kit_item_id: ref kit_items}
    require:
      It is not packed: $kit_item.fixture_id is not null
      It is on a carnet: not exists (select 1 from carnet_lines where kit_item_id = $kit_item.id)
    do:
      - update kit_items set fixture_id = null where id = $kit_item.id
  record_electrical_test:
    does: Record a pass today, valid for 365 days.
    args: {kit_item_id: ref kit_items}
    require:
      This item needs no test: $kit_item.test_expires is not null
    do:
      - update kit_items set test_expires = add_days($today, 365) where id = $kit_item.id
  open_carnet:
    does: Start a draft carnet for a fixture abroad.
    args: {fixture_id: ref fixtures}
    require:
      No carnet is needed: $fixture.venue.country.needs_carnet
    do:
      - insert into carnets (fixture_id, status, security) values ($fixture.id, 'draft', 0)
  declare_item:
    does: Add an item packed for the fixture to its draft carnet, at its type's value.
    args: {carnet_id: ref carnets, kit_item_id: ref kit_items}
    require:
      The carnet is lodged: $carnet.status = 'draft'
      The item is not packed for that fixture: $kit_item.fixture_id = $carnet.fixture_id
    breaks:
      no_consumables: $kit_item.kit_type.consumable
    do:
      - insert into carnet_lines (carnet_id, kit_item_id, value) values ($carnet.id, $kit_item.id, $kit_item.kit_type.value)
  lodge_carnet:
    does: Lodge a carnet, with security of the country's percentage of its listed value.
    args: {carnet_id: ref carnets}
    require:
      It must be a draft with items: $carnet.status = 'draft' and exists (select 1 from carnet_lines where carnet_id = $carnet.id)
    do:
      - update carnets set status = 'lodged', security = (select sum(value) from carnet_lines where carnet_id = $carnet.id) * $carnet.fixture.venue.country.security_percent / 100.0 where id = $carnet.id
  book_window:
    does: Book a transponder from some line-up minutes before on-air until some overrun minutes after off-air, charged by the minute. Windows on a transponder cannot overlap.
    args: {fixture_id: ref fixtures, transponder_id: ref transponders, lineup_minutes: int 0..120, overrun_minutes: int 0..120}
    let:
      t0: datetime($fixture.on_air, '-' || $lineup_minutes || ' minutes')
      t1: datetime($fixture.off_air, '+' || $overrun_minutes || ' minutes')
      length: cast(round((julianday($t1) - julianday($t0)) * 1440) as integer)
    require:
      The transponder is taken: not exists (select 1 from windows where transponder_id = $transponder.id and status = 'booked' and starts < $t1 and datetime(starts, '+' || minutes || ' minutes') > $t0)
    do:
      - insert into windows (fixture_id, transponder_id, starts, minutes, cost, status) values ($fixture.id, $transponder.id, $t0, $length, $length * $transponder.rate_per_minute, 'booked')
  cancel_window:
    does: Cancel a window. It is free more than 14 days ahead; otherwise half the cost stands.
    args: {window_id: ref windows}
    require:
      Already cancelled: $window.status = 'booked'
    do:
      - update windows set status = 'cancelled', cost = case when days($today, $window.fixture.day) > 14 then 0 else cost / 2.0 end where id = $window.id
  call_freelancer:
    does: Book a freelancer who is free that day, at their day rate.
    args: {fixture_id: ref fixtures, freelancer_id: ref freelancers}
    require:
      Already booked that day: not exists (select 1 from crew_calls c join fixtures f on f.id = c.fixture_id where c.freelancer_id = $freelancer.id and f.day = $fixture.day)
    do:
      - insert into crew_calls (fixture_id, freelancer_id, fee) values ($fixture.id, $freelancer.id, $freelancer.day_rate)
tasks:
  send_truck:
    ask: [Put $t.name on the $f.title., The $f.title still has no truck. Give it $t.name.]
    pick: {f: ref fixtures where truck_id is null and id % 3 = 0, t: ref trucks where camera_channels >= $f.cameras}
    solve: |
      if any([abs(days(x.day, f.day)) == 1 for x in list_fixtures(truck_id=t.id)]): decline('turnaround')
      assign_truck(fixture_id=f.id, truck_id=t.id)
  whole_carnet:
    ask: Get the carnet for the $f.title lodged, with everything packed for it that may go on one. Start it if nobody has.
    pick: {f: ref fixtures where id between 2 and 4}
    solve: |
      found = list_carnets(fixture_id=f.id)
      c = one(found) if found else open_carnet(fixture_id=f.id)
      done = [l.kit_item_id for l in list_carnet_lines(carnet_id=c.id)] if found else []
      ok = [t.id for t in list_kit_types(consumable=False)]
      for k in list_kit_items(fixture_id=f.id):
        if k.kit_type_id in ok and k.id not in done: declare_item(carnet_id=c.id, kit_item_id=k.id)
      lodge_carnet(carnet_id=c.id)
  one_line:
    ask: Add $k.asset to the carnet for the fixture it's packed for.
    pick: {k: "ref kit_items where fixture_id in (2, 3) and id not in (select kit_item_id from carnet_lines)"}
    solve: |
      if k.kit_type.consumable: decline('no_consumables')
      declare_item(carnet_id=one(list_carnets(fixture_id=k.fixture_id)).id, kit_item_id=k.id)
  pack_one:
    ask: [Pack $k.asset for the $f.title., The $f.title crew are asking for $k.asset. Add it to their kit.]
    pick: {k: ref kit_items where id > 40 and fixture_id is null and test_expires is not null, f: ref fixtures where id > 4}
    solve: |
      if k.test_expires < f.day: decline('tested_kit')
      pack_kit(kit_item_id=k.id, fixture_id=f.id)
  stand_down:
    ask: The $f.title is going to be covered by the host broadcaster. Send all its kit back to stores and cancel its satellite window. Leave the rest for now.
    pick: {f: "ref fixtures where id in (1, 4)"}
    solve: |
      for k in some(list_kit_items(fixture_id=f.id)): unpack_kit(kit_item_id=k.id)
      cancel_window(window_id=one(list_windows(fixture_id=f.id, status='booked')).id)
  uplink:
    ask: Book the cheapest transponder of $mhz MHz or more for the $f.title, with $a minutes of line-up and $b for overrun.
    pick: {f: ref fixtures where id % 3 != 1, mhz: int 9..27 step 9, a: int 15..45 step 15, b: int 10..30 step 10}
    solve: book_window(fixture_id=f.id, transponder_id=bottom([t for t in list_transponders() if t.megahertz >= mhz], 'rate_per_minute').id, lineup_minutes=a, overrun_minutes=b)
  power:
    ask: Check the site survey for the $f.title. If there's no shore power, hire a $kva kVA generator. Either way, book $p.name for the day.
    pick: {f: ref fixtures, kva: int 60..150 step 30, p: ref freelancers}
    solve: |
      if not one(list_site_surveys(venue_id=f.venue_id)).shore_power: create_generator_hire(fixture_id=f.id, kva=kva)
      call_freelancer(fixture_id=f.id, freelancer_id=p.id)
  bench_day:
    ask: The workshop has today retested everything whose electrical test had run out, and it all passed except $k.asset. Record the passes.
    pick: {k: ref kit_items where test_expires < $today}
    solve: |
      for x in some([x for x in list_kit_items(max={'test_expires': add_days(today, -1)}) if x.asset != k.asset]): record_electrical_test(kit_item_id=x.id)
  match_cost:
    ask: What does the $f.title come to for one day of its truck, its freelancers and its booked satellite time?
    pick: {f: ref fixtures where truck_id is not null}
    answer: money
    solve: answer(f.truck.day_rate + sum(c.fee for c in list_crew_calls(fixture_id=f.id)) + sum(w.cost for w in list_windows(fixture_id=f.id, status='booked')))
  next_call:
    ask: What date is $p.name next working for us?
    pick: {p: ref freelancers where id in (select freelancer_id from crew_calls)}
    answer: date
    solve: answer(min(some([c.fixture.day for c in list_crew_calls(freelancer_id=p.id)])))
