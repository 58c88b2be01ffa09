name: BushFlightLoadsheets
category: aerospace
about: The dispatch system of Kumul Ridge Air, which flies single turboprops from Mount Hagen to Papua New Guinean bush airstrips, used by a dispatcher. Money is in kina.
me: dispatchers
today: 03-01..11-15
policy:
  strip_check: Do not roster a pilot on a flight to a class C airstrip unless they have a strip check for it dated within the last 180 days.
  wet_strip: Do not release a flight while its destination's surface is reported wet.
  drums_and_people: Fuel drums and passengers must never be on the same flight.
tables:
  dispatchers:
    rows: 1
    tools: get
    columns: {name: text Grace Kombuk|Samson Wama|Lucy Pundari}
  airstrips:
    rows: [[Kalumbe, A, 3900, 70, 4.5], [Yambari, B, 3700, 90, 5.5], [Tekimap, C, 3500, 110, 7], [Wasuma, C, 3450, 80, 6], [Oksabip, B, 3650, 130, 8], [Dusinai, C, 3550, 60, 5]]
    tools: list, get, update(surface)
    columns:
      name: text unique
      strip_class: enum A|B|C
      weight_limit_kg: int -- checked against take-off weight
      trip_fuel_kg: int
      freight_rate: money -- kina per kg
      surface: enum dry*2|wet
      drums: int 0..5 -- 200-litre drums cached there
      drums_wanted: int 3..7
  aircraft:
    rows: [[P2-KRA, 2150, 3970, 4.3], [P2-KRB, 2190, 3970, 4.32], [P2-KRD, 2120, 3630, 4.29]]
    singular: plane
    tools: list, get
    columns: {registration: text unique, empty_kg: int -- with pilot, max_takeoff_kg: int, empty_arm_m: real}
  zones:
    rows: [[Forward cabin, 4.4, 520], [Aft cabin, 5.9, 380], [Pod, 4.7, 450]]
    tools: list
    columns: {name: text unique, arm_m: real, limit_kg: int}
  pilots:
    rows: 4
    fixed: true
    tools: list, get, update(mobile)
    columns:
      name: text Joseph Kaupa|Naomi Temu|Peter Yalo|Ruth Anderson|Michael Gari|Esther Wari unique
      mobile: "text 7### ####"
  strip_checks:
    rows: 3 per pilot_id
    tools: list, create(pilot_id, airstrip_id, checked_on=today)
    columns:
      pilot_id: ref pilots
      airstrip_id: ref airstrips = case $n when 1 then 3 when 2 then 4 else 6 end
      checked_on: date = add_days($today, -case when $pilot_id = 1 then rand(10, 90) else rand(60, 300) end)
  flights:
    rows: 2 per airstrip_id
    tools: list, get
    columns:
      airstrip_id: ref airstrips
      number: text = 'KR' || (200 + $id)
      day: date = add_days($today, case when $n = 1 then 0 else rand(1, 4) end)
      plane_id: ref aircraft = 1 + $airstrip_id % 3
      pilot_id: ref pilots = case when $n = 1 then case when $airstrip.strip_class = 'C' then 1 else 2 + $airstrip_id % 3 end end
      fuel_kg: int = 2 * $airstrip.trip_fuel_kg + 140
      status: enum planned|released|flown = 'planned'
  passengers:
    rows: 3 per flight_id
    tools: list, get
    columns:
      flight_id: ref flights where day = $today or id % 4 = 0
      name: text {first_name} Kewa|{first_name} Tambua|{first_name} Nori|{first_name} Pokawa|{first_name} Waim unique
      kg: int 52..92
      zone_id: ref zones = 1
  shippers:
    rows: [[Highlands Rural Health], [Mambu Trade Stores], [Provincial Education Office], [Wara Klin Project]]
    tools: list, create(name)
    columns: {name: text unique}
  consignments:
    rows: 7 per airstrip_id
    tools: list, get
    columns:
      airstrip_id: ref airstrips
      waybill: text = 'WB' || (3300 + $id)
      shipper_id: ref shippers
      goods: text = case $shipper_id when 1 then 'Clinic supplies' when 2 then 'Rice and tinned fish' when 3 then 'School books' else 'Pipe fittings' end
      kg: int 15..70
      charge: money = $kg * $airstrip.freight_rate
      flight_id: ref flights = case when $n = 1 then 2 * $airstrip_id - 1 end
      zone_id: ref zones = case when $n = 1 then 3 end
  drum_lifts:
    rows: 0
    unique: flight_id
    tools: list
    columns: {flight_id: ref flights, drums: int, zone_id: ref zones}
  drum_draws:
    rows: 5
    tools: list
    columns: {airstrip_id: ref airstrips, plane_id: ref aircraft, drums: int 1..2, drawn_on: date -25..-2}
  defects:
    rows: 3
    tools: list, create(plane_id, description, cleared=0), update(cleared)
    columns: {plane_id: ref aircraft, description: text Pod latch stiff|Landing light out|Mudflap cracked, cleared: bool 50%}
views:
  items: select flight_id, zone_id, kg from passengers union all select flight_id, zone_id, kg from consignments where flight_id is not null union all select flight_id, zone_id, drums * 180 from drum_lifts
  sheets: select f.id as flight_id, a.empty_kg + f.fuel_kg + (select coalesce(sum(kg), 0) from items where flight_id = f.id) as takeoff_kg, min(a.max_takeoff_kg, s.weight_limit_kg) as limit_kg, a.empty_kg * a.empty_arm_m + f.fuel_kg * 4.65 + (select coalesce(sum(i.kg * z.arm_m), 0) from items i join zones z on z.id = i.zone_id where i.flight_id = f.id) as moment from flights f join aircraft a on a.id = f.plane_id join airstrips s on s.id = f.airstrip_id
invariants:
  no flight is overweight: not exists (select 1 from sheets where takeoff_kg > limit_kg)
  no zone is overloaded: not exists (select 1 from items i join zones z on z.id = i.zone_id group by i.flight_id, z.id having sum(i.kg) > max(z.limit_kg))
  drum caches are never negative: not exists (select 1 from airstrips where drums < 0)
tools:
  loadsheet:
    does: A flight's take-off weight, its limit (the lower of aircraft and airstrip), spare kg and centre of gravity in metres.
    args: {flight_id: ref flights}
    return: select takeoff_kg, limit_kg, limit_kg - takeoff_kg as spare_kg, round(moment / takeoff_kg, 3) as cg_m from sheets where flight_id = $flight.id
  accept_freight:
    does: Write a waybill for freight, charged at the airstrip's rate. It waits in the shed until loaded.
    args: {airstrip_id: ref airstrips, shipper_id: ref shippers, goods: text, kg: int 1..450}
    do:
      - insert into consignments (airstrip_id, waybill, shipper_id, goods, kg, charge) values ($airstrip.id, 'WB' || (select 3301 + max(id) from consignments), $shipper.id, $goods, $kg, $kg * $airstrip.freight_rate)
  stow_freight:
    does: Load a consignment into a zone of a planned flight to its airstrip, or restow one already aboard that flight.
    args: {consignment_id: ref consignments, flight_id: ref flights where status = 'planned', zone_id: ref zones}
    require:
      It is for another airstrip or on another flight: $consignment.airstrip_id = $flight.airstrip_id and coalesce($consignment.flight_id, $flight.id) = $flight.id
      The zone would be overloaded: (select coalesce(sum(kg), 0) from items where flight_id = $flight.id and zone_id = $zone.id) + $consignment.kg <= $zone.limit_kg
      The flight would be overweight: $consignment.flight_id is not null or (select limit_kg - takeoff_kg from sheets where flight_id = $flight.id) >= $consignment.kg
    do:
      - update consignments set flight_id = $flight.id, zone_id = $zone.id where id = $consignment.id
  offload_freight:
    does: Take a consignment off a planned flight and back to the shed.
    args: {consignment_id: ref consignments}
    require:
      It is not on a planned flight: $consignment.flight.status = 'planned'
    do:
      - update consignments set flight_id = null, zone_id = null where id = $consignment.id
  board_passenger:
    does: Add a weighed passenger to a cabin zone of a planned flight.
    args: {flight_id: ref flights where status = 'planned', name: text, kg: int 5..180, zone_id: ref zones}
    require:
      Nobody rides in the pod: $zone.id <> 3
      The zone would be overloaded: (select coalesce(sum(kg), 0) from items where flight_id = $flight.id and zone_id = $zone.id) + $kg <= $zone.limit_kg
      The flight would be overweight: (select limit_kg - takeoff_kg from sheets where flight_id = $flight.id) >= $kg
    breaks:
      drums_and_people: exists (select 1 from drum_lifts where flight_id = $flight.id)
    do:
      - insert into passengers (flight_id, name, kg, zone_id) values ($flight.id, $name, $kg, $zone.id)
  remove_passenger:
    does: Take a passenger off a planned flight's manifest.
    args: {passenger_id: ref passengers}
    require:
      The loadsheet is closed: $passenger.flight.status = 'planned'
    do:
      - delete from passengers where id = $passenger.id
  load_drums:
    does: Lash a flight's one lift of fuel drums, 180 kg each, in the forward cabin. They join the airstrip's cache when the flight is flown.
    args: {flight_id: ref flights where status = 'planned', drums: int 1..2}
    require:
      The forward cabin would be overloaded: (select coalesce(sum(kg), 0) from items where flight_id = $flight.id and zone_id = 1) + 180 * $drums <= 520
      The flight would be overweight: (select limit_kg - takeoff_kg from sheets where flight_id = $flight.id) >= 180 * $drums
    breaks:
      drums_and_people: exists (select 1 from passengers where flight_id = $flight.id)
    do:
      - insert into drum_lifts (flight_id, drums, zone_id) values ($flight.id, $drums, 1)
  set_fuel:
    does: Set a planned flight's fuel. The minimum is twice the airstrip's trip fuel plus 140 kg of reserve.
    args: {flight_id: ref flights where status = 'planned', fuel_kg: int 100..1000}
    require:
      That is below minimum fuel: $fuel_kg >= 2 * $flight.airstrip.trip_fuel_kg + 140
      The flight would be overweight: (select limit_kg - takeoff_kg from sheets where flight_id = $flight.id) >= $fuel_kg - $flight.fuel_kg
    do:
      - update flights set fuel_kg = $fuel_kg where id = $flight.id
  roster_pilot:
    does: Set a planned flight's pilot.
    args: {flight_id: ref flights where status = 'planned', pilot_id: ref pilots}
    breaks:
      strip_check: $flight.airstrip.strip_class = 'C' and not exists (select 1 from strip_checks where pilot_id = $pilot.id and airstrip_id = $flight.airstrip_id and days(checked_on, $today) <= 180)
    do:
      - update flights set pilot_id = $pilot.id where id = $flight.id
  release_flight:
    does: Close the loadsheet of one of today's flights. It needs a pilot and a centre of gravity from 4.25 to 4.60 m.
    args: {flight_id: ref flights where status = 'planned'}
    require:
      It must be today's flight and have a pilot: $flight.day = $today and $flight.pilot_id is not null
      The aircraft is out of balance: (select moment / takeoff_kg from sheets where flight_id = $flight.id) between 4.25 and 4.6
    breaks:
      wet_strip: $flight.airstrip.surface = 'wet'
    do:
      - update flights set status = 'released' where id = $flight.id
  report_landed:
    does: Mark a released flight flown and add its drums to the airstrip's cache.
    args: {flight_id: ref flights where status = 'released'}
    do:
      - update airstrips set drums = drums + (select coalesce(sum(drums), 0) from drum_lifts where flight_id = $flight.id) where id = $flight.airstrip_id
      - update flights set status = 'flown' where id = $flight.id
  draw_drums:
    does: Record drums pumped from an airstrip's cache into an aircraft.
    args: {airstrip_id: ref airstrips, plane_id: ref aircraft, drums: int 1..4}
    require:
      The cache has only $airstrip.drums: $airstrip.drums >= $drums
    do:
      - insert into drum_draws (airstrip_id, plane_id, drums, drawn_on) values ($airstrip.id, $plane.id, $drums, $today)
      - update airstrips set drums = drums - $drums where id = $airstrip.id
tasks:
  clear_shed:
    ask:
      - Load everything in the shed for its airstrip onto $f.number. Pieces of $k kg or more go in the aft cabin and the lighter ones in the pod.
      - $f.number can take all the waiting freight for that strip. Under $k kg in the pod, the rest in the aft cabin.
    pick: {f: ref flights where status = 'planned', k: int 40..55 step 5}
    solve: |
      zs = list_zones()
      for c in some([c for c in list_consignments(airstrip_id=f.airstrip_id) if not c.flight_id]):
        stow_freight(consignment_id=c.id, flight_id=f.id, zone_id=one([z for z in zs if z.name == ('Aft cabin' if c.kg >= k else 'Pod')]).id)
  roll_over:
    ask: Today's flight to $s.name is going freight-only. Move all its passengers to the later flight there, aft cabin, at the same weights.
    pick: {s: ref airstrips}
    solve: |
      fs = list_flights(airstrip_id=s.id)
      a = one([f for f in fs if f.day == today])
      b = one([f for f in fs if f.day > today])
      z = one(list_zones(name='Aft cabin'))
      for p in some(list_passengers(flight_id=a.id)):
        remove_passenger(passenger_id=p.id)
        board_passenger(flight_id=b.id, name=p.name, kg=p.kg, zone_id=z.id)
  roster:
    ask:
      - Put $p.name on $f.number.
      - $f.number still needs a pilot. Give it to $p.name, please.
    pick: {f: ref flights where pilot_id is null, p: ref pilots}
    solve: |
      if f.airstrip.strip_class == 'C' and not [c for c in list_strip_checks(pilot_id=p.id, airstrip_id=f.airstrip_id) if days(c.checked_on, today) <= 180]: decline('strip_check')
      roster_pilot(flight_id=f.id, pilot_id=p.id)
  release:
    ask: Loading's finished for today's $s.name run. Release it.
    pick: {s: ref airstrips}
    solve: |
      if s.surface == 'wet': decline('wet_strip')
      release_flight(flight_id=one(list_flights(airstrip_id=s.id, day=today)).id)
  position_drums:
    ask: Send drums on $f.number to make up that strip's shortfall against what we want cached there, two at most.
    pick: {f: ref flights where day > $today and airstrip_id in (select id from airstrips where drums < drums_wanted)}
    solve: |
      if list_passengers(flight_id=f.id): decline('drums_and_people')
      load_drums(flight_id=f.id, drums=min(2, f.airstrip.drums_wanted - f.airstrip.drums))
  counter_freight:
    ask: $h.name just brought in $kg kg of "$g" for $s.name. Write the waybill and put it in the pod on today's flight there.
    pick: {h: ref shippers, kg: int 12..60, g: text Solar batteries|Roofing nails|Mosquito nets|Water filters, s: ref airstrips}
    solve: |
      c = accept_freight(airstrip_id=s.id, shipper_id=h.id, goods=g, kg=kg)
      stow_freight(consignment_id=c.id, flight_id=one(list_flights(airstrip_id=s.id, day=today)).id, zone_id=one(list_zones(name='Pod')).id)
  holding_fuel:
    ask: Cloud is building in the gaps. Add $m minutes of holding fuel to $f.number at 150 kg an hour, then tell me its spare kg.
    pick: {f: ref flights where day = $today and status = 'planned', m: int 20..60 step 10}
    answer: int
    solve: |
      set_fuel(flight_id=f.id, fuel_kg=f.fuel_kg + int(m * 2.5))
      answer(one(loadsheet(flight_id=f.id)).spare_kg)
  radio_call:
    ask: HF call from $s.name. $a.registration took a drum from the cache, and the surface is now $w.
    pick: {s: ref airstrips where drums > 0, a: ref aircraft, w: "text = case when $s.surface = 'dry' then 'wet' else 'dry' end"}
    solve: |
      draw_drums(airstrip_id=s.id, plane_id=a.id, drums=1)
      update_airstrip(airstrip_id=s.id, surface=w)
  what_if_cg:
    ask: If I put another $kg kg in the $z.name of $f.number, how far aft would the centre of gravity move, in millimetres to the nearest ten? Don't load anything.
    pick: {f: ref flights, z: ref zones where id = 2, kg: int 60..160 step 10}
    answer: int
    solve: |
      s = one(loadsheet(flight_id=f.id))
      shift = 100 * kg * (z.arm_m - s.cg_m) / (s.takeoff_kg + kg)
      assume(abs(shift - round(shift)) < 0.4)
      answer(10 * int(round(shift)))
  backlog_value:
    ask: How many kina of freight charges are sitting unloaded in the shed for $h.name?
    pick: {h: ref shippers}
    answer: money
    solve: answer(sum(c.charge for c in some([c for c in list_consignments(shipper_id=h.id) if not c.flight_id])))
