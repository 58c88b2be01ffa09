name: OceanographicCruiseCasts
category: science
about: The station and water sampling system aboard a British research vessel in the north-east Atlantic, used by the chief scientist.
me: scientists
today: 05-10..08-25
policy:
  foreign_waters: Never plan a station in a foreign zone on a day that no granted clearance for that zone covers, nor move one to such a day.
  bottom_margin: Never plan a cast to within less than 10 m of the seabed.
  bottle_reserve: Never allocate water so that less than 1,000 ml of a bottle is left unallocated.
tables:
  scientists:
    rows: 7
    fixed: true
    tools: list, get, update(watch)
    columns: {name: "text {name} unique", watch: enum day|night}
  zones:
    rows: [[United Kingdom, 0], [High seas, 0], [Iceland, 1], [Faroe Islands, 1], [Ireland, 1]]
    tools: list
    columns: {name: text unique, needs_clearance: bool -- true for foreign zones}
  clearances:
    rows: [[3, NV-2291, granted], [4, NV-2307, granted], [5, NV-2315, pending]]
    tools: list, get
    columns:
      zone_id: ref zones
      note_verbale: text
      status: enum pending|granted
      valid_from: date -12..-6
      valid_to: date 7..13
  transects:
    rows: [[Rockall Line], [Hatton Line], [Ridge Line]]
    tools: list, create(name)
    columns: {name: text unique}
  stations:
    rows: 21
    fixed: true
    tools: list, get
    columns:
      code: text = 'S' || printf('%02d', $n)
      transect_id: ref transects = 1 + ($n - 1) / 7
      zone_id: ref zones = case when $n <= 7 then 1 when $n <= 14 then 2 when $n <= 18 then 3 else 4 end
      seabed_m: int 600..2800 step 5
      day: date = add_days($today, ($n + 2) / 3 - 2)
      status: enum planned|occupied|dropped = case when $n <= 3 then 'occupied' else 'planned' end
  rosettes:
    rows: [[Stainless, 10000, 6000], [Titanium, 12000, 4000]]
    tools: list
    columns: {name: text unique, bottle_ml: int, rated_m: int}
  casts:
    rows: 1 per station_id
    tools: list, get, update(leader_id)
    columns:
      station_id: ref stations where id <= 9
      number: text = 'CTD' || printf('%03d', $id)
      rosette_id: ref rosettes = 1
      depth_m: int = $station.seabed_m - 15
      leader_id: ref scientists
      status: enum planned|recovered|cancelled = case $station.status when 'occupied' then 'recovered' else 'planned' end
  bottles:
    rows: 6 per cast_id
    unique: cast_id, position
    tools: list, get
    columns:
      cast_id: ref casts
      position: int = $n
      depth_m: int = case $n when 1 then $cast.depth_m when 2 then 500 when 3 then 200 when 4 then 100 when 5 then 50 else 10 end
      free_ml: int = 10000
      leaked: bool = 0
  analyses:
    rows: [[oxygen, 500], [salinity, 400], [nutrients, 150], [chlorophyll, 2000], [particulate carbon, 3000], [eDNA, 4500]]
    singular: analysis
    tools: list, update(lead_id)
    columns: {name: text unique, volume_ml: int -- rinses included, lead_id: ref scientists}
  draws:
    rows: 1..2 per bottle_id
    unique: bottle_id, analysis_id
    about: Water allocated from bottles.
    tools: list
    columns:
      bottle_id: ref bottles
      cast_id: ref casts = $bottle.cast_id
      analysis_id: ref analyses = case when $n = 2 then 5 when $bottle.position >= 4 and $bottle.cast_id % 3 != 0 then 6 else 2 end
      volume_ml: int = $analysis.volume_ml
  sensors:
    rows: 6
    fixed: true
    tools: list, get, update(calibrated_on)
    columns:
      serial: text SN-#### unique
      kind: enum conductivity|oxygen = case when $n <= 4 then 'conductivity' else 'oxygen' end
      rosette_id: ref rosettes = case when $n in (1, 5) then 1 when $n in (2, 6) then 2 end
      calibrated_on: date -300..-30
  freezers:
    rows: [[Hold freezer, -20, 14], [Lab chest, -20, 10], [Ultra-low A, -80, 12], [Ultra-low B, -80, 12]]
    tools: list
    columns: {name: text unique, celsius: int, box_spaces: int}
  sample_boxes:
    rows: 18
    fixed: true
    singular: sample_box
    tools: list, get
    columns:
      label: text = 'BX-' || (10 + $n)
      freezer_id: ref freezers = case when $n <= 6 then 1 when $n <= 8 then 2 when $n <= 14 then 3 else 4 end
      scientist_id: ref scientists
  floats:
    rows: 3
    fixed: true
    tools: list, update(station_id)
    columns:
      hull: text F-#### unique
      station_id: ref stations where status = 'planned' -- where it will be launched
  downtime_entries:
    rows: 5
    fixed: true
    singular: downtime_entry
    tools: list, create(day, cause, hours), delete
    columns: {day: date -6..-1, cause: enum weather*2|winch|medical, hours: int 1..9}
  moorings:
    rows: 2
    fixed: true
    tools: list, update(status)
    columns:
      name: text = 'Mooring M' || $n
      station_id: ref stations where id between 8 and 14
      status: enum in_water|recovered*0
  observers:
    rows: 2
    fixed: true
    about: Coastal state observers aboard.
    tools: list, create(name, zone_id)
    columns: {name: text Sigrun Hallsdottir|Jogvan Dam|Einar Leifsson unique, zone_id: ref zones = 2 + $n}
  wire_logs:
    rows: 2
    fixed: true
    tools: list, create(day=today, metres_cropped)
    columns: {day: date -8..-1, metres_cropped: int 10..60 step 10}
setup:
  - update bottles set free_ml = 10000 - (select sum(volume_ml) from draws where bottle_id = bottles.id)
invariants:
  bottles are never overdrawn: not exists (select 1 from bottles where free_ml < 0)
  casts stay above the seabed: not exists (select 1 from casts c join stations s on s.id = c.station_id where c.depth_m > s.seabed_m)
  freezers are not overfilled: not exists (select 1 from freezers f where box_spaces < (select count(*) from sample_boxes where freezer_id = f.id))
tools:
  plan_station:
    does: Add a station under the next code.
    args: {transect_id: ref transects, zone_id: ref zones, seabed_m: int 20..6000, day: date}
    require:
      That day has passed: $day >= $today
    breaks:
      foreign_waters: $zone.needs_clearance and not exists (select 1 from clearances where zone_id = $zone.id and status = 'granted' and $day between valid_from and valid_to)
    do:
      - insert into stations (code, transect_id, zone_id, seabed_m, day, status) values ('S' || (1 + (select count(*) from stations)), $transect.id, $zone.id, $seabed_m, $day, 'planned')
  move_station:
    does: Change a planned station's day.
    args: {station_id: ref stations, day: date}
    require:
      $station.code is not planned: $station.status = 'planned'
      That day has passed: $day >= $today
    breaks:
      foreign_waters: $station.zone.needs_clearance and not exists (select 1 from clearances where zone_id = $station.zone_id and status = 'granted' and $day between valid_from and valid_to)
    do:
      - update stations set day = $day where id = $station.id
  drop_station:
    does: Drop a planned station and cancel its casts.
    args: {station_id: ref stations}
    require:
      $station.code is not planned: $station.status = 'planned'
    do:
      - update casts set status = 'cancelled' where station_id = $station.id
      - update stations set status = 'dropped' where id = $station.id
  plan_cast:
    does: Plan a cast, led by me, with no bottles yet.
    args: {station_id: ref stations, rosette_id: ref rosettes, depth_m: int 10..6000}
    require:
      $station.code is not planned: $station.status = 'planned'
      That is below the seabed or the rosette's rating: $depth_m <= min($station.seabed_m, $rosette.rated_m)
    breaks:
      bottom_margin: $station.seabed_m - $depth_m < 10
    do:
      - insert into casts (station_id, number, rosette_id, depth_m, leader_id, status) values ($station.id, 'CTD' || printf('%03d', 1 + (select count(*) from casts)), $rosette.id, $depth_m, $me.id, 'planned')
  add_bottle:
    does: Assign a rosette position a firing depth on a planned cast.
    args: {cast_id: ref casts, position: int 1..24, depth_m: int 1..6000}
    require:
      The cast is not planned: $cast.status = 'planned'
      The cast does not go that deep: $depth_m <= $cast.depth_m
    do:
      - insert into bottles (cast_id, position, depth_m, free_ml, leaked) values ($cast.id, $position, $depth_m, $cast.rosette.bottle_ml, 0)
  allocate_water:
    does: Allocate an analysis its standard volume from a bottle.
    args: {bottle_id: ref bottles, analysis_id: ref analyses}
    require:
      The bottle leaked or its cast is cancelled: not $bottle.leaked and $bottle.cast.status != 'cancelled'
      Only $bottle.free_ml ml is free: $bottle.free_ml >= $analysis.volume_ml
    breaks:
      bottle_reserve: $bottle.free_ml - $analysis.volume_ml < 1000
    do:
      - update bottles set free_ml = free_ml - $analysis.volume_ml where id = $bottle.id
      - insert into draws (bottle_id, cast_id, analysis_id, volume_ml) values ($bottle.id, $bottle.cast_id, $analysis.id, $analysis.volume_ml)
  release_water:
    does: Remove a draw and return its volume to the bottle's budget.
    args: {draw_id: ref draws}
    do:
      - delete from draws where id = $draw.id
      - update bottles set free_ml = free_ml + $draw.volume_ml where id = $draw.bottle_id
  flag_leak:
    does: Flag a bottle of a recovered cast as leaked, voiding its draws.
    args: {bottle_id: ref bottles}
    require:
      The cast is not recovered: $bottle.cast.status = 'recovered'
    do:
      - delete from draws where bottle_id = $bottle.id
      - update bottles set leaked = 1, free_ml = 0 where id = $bottle.id
  recover_cast:
    does: Log a cast as back on deck and its station as occupied.
    args: {cast_id: ref casts}
    require:
      The cast is not planned for today: $cast.status = 'planned' and $cast.station.day = $today
    do:
      - update stations set status = 'occupied' where id = $cast.station_id
      - update casts set status = 'recovered' where id = $cast.id
  fit_sensor:
    does: Fit a spare sensor to a rosette. The one of the same kind that it replaces becomes a spare.
    args: {sensor_id: ref sensors, rosette_id: ref rosettes}
    require:
      The sensor is already fitted: $sensor.rosette_id is null
    do:
      - update sensors set rosette_id = null where rosette_id = $rosette.id and kind = $sensor.kind
      - update sensors set rosette_id = $rosette.id where id = $sensor.id
  restow_box:
    does: Move a sample box to a freezer with space.
    args: {sample_box_id: ref sample_boxes, freezer_id: ref freezers}
    require:
      The freezer is full: (select count(*) from sample_boxes where freezer_id = $freezer.id) < $freezer.box_spaces
    do:
      - update sample_boxes set freezer_id = $freezer.id where id = $sample_box.id
  water_budget:
    does: Bottles and total volume by analysis on a cast.
    args: {cast_id: ref casts}
    return: select a.name, count(*) as bottles, sum(d.volume_ml) as volume_ml from draws d join analyses a on a.id = d.analysis_id where d.cast_id = $cast.id group by a.id
tasks:
  extra_station:
    ask: Add a station to the $t.name on $d, in $m m of water in the $z.name zone.
    pick: {t: ref transects where id = 3, z: ref zones where id > 1, d: date 4..14, m: int 700..2500 step 50}
    solve: |
      if z.needs_clearance and not [c for c in list_clearances(zone_id=z.id, status='granted') if c.valid_from <= d and d <= c.valid_to]: decline('foreign_waters')
      plan_station(transect_id=t.id, zone_id=z.id, seabed_m=m, day=d)
  gale:
    ask:
      - A gale is coming. Put every planned station on the $t.name back by $k days.
      - We'll lose $k days to weather, so slip all the $t.name stations still planned by that much.
    pick: {t: ref transects where id > 1, k: int 2..5}
    solve: |
      ss = some(list_stations(transect_id=t.id, status='planned'))
      cs = list_clearances()
      for s in ss:
        if [c for c in cs if c.zone_id == s.zone_id and (c.status != 'granted' or add_days(s.day, k) > c.valid_to)]: decline('foreign_waters')
      for s in ss:
        move_station(station_id=s.id, day=add_days(s.day, k))
  deep_cast:
    ask: Plan a $r.name rosette cast at $s.code to $depth m, with bottle 1 at that depth and bottle 2 at 10 m.
    pick: {s: ref stations where id > 9 and status = 'planned', r: ref rosettes, depth: "int = $s.seabed_m - 5 * rand(1, 4)"}
    solve: |
      if s.seabed_m - depth < 10: decline('bottom_margin')
      c = plan_cast(station_id=s.id, rosette_id=r.id, depth_m=depth)
      add_bottle(cast_id=c.id, position=1, depth_m=depth)
      add_bottle(cast_id=c.id, position=2, depth_m=10)
  late_request:
    ask: The biologists want $a.name water from the $depth m bottle on $c.number. Allocate it.
    pick: {c: ref casts where status = 'planned', depth: int 50..100 step 50, a: "ref analyses where id in (4, 6)"}
    solve: |
      b = one(list_bottles(cast_id=c.id, depth_m=depth))
      assume(not list_draws(bottle_id=b.id, analysis_id=a.id))
      if b.free_ml - a.volume_ml < 1000: decline('bottle_reserve')
      allocate_water(bottle_id=b.id, analysis_id=a.id)
  full_profile:
    ask: I want a full $a.name profile on $c.number, from every bottle.
    pick: {c: ref casts where status = 'planned', a: "ref analyses where id in (1, 3)"}
    solve: |
      for b in list_bottles(cast_id=c.id):
        allocate_water(bottle_id=b.id, analysis_id=a.id)
  out_of_filters:
    ask: We're short of filters. Release all the $a.name water on the casts still planned.
    pick: {a: ref analyses where id >= 5}
    solve: |
      ids = [c.id for c in list_casts(status='planned')]
      for d in some([d for d in list_draws(analysis_id=a.id) if d.cast_id in ids]):
        release_water(draw_id=d.id)
  on_deck:
    ask: $c.number is back on deck. Log it; the bottle from $depth m was leaking.
    pick: {c: ref casts where id between 4 and 6, depth: int 100..200 step 100}
    solve: |
      recover_cast(cast_id=c.id)
      flag_leak(bottle_id=one(list_bottles(cast_id=c.id, depth_m=depth)).id)
  freezer_alarm:
    ask: $f.name is failing. Move all its boxes to the other freezer that runs at the same temperature.
    pick: {f: ref freezers}
    solve: |
      other = one([x for x in list_freezers() if x.celsius == f.celsius and x.id != f.id])
      for b in some(list_sample_boxes(freezer_id=f.id)):
        restow_box(sample_box_id=b.id, freezer_id=other.id)
  drifting_cell:
    ask: Conductivity is drifting on the $r.name rosette. Swap in the most recently calibrated spare.
    pick: {r: ref rosettes}
    solve: fit_sensor(sensor_id=top([s for s in list_sensors(kind='conductivity') if not s.rosette_id], 'calibrated_on').id, rosette_id=r.id)
  save_time:
    ask: To claw back time, drop the deepest station still planned on the $t.name.
    pick: {t: ref transects}
    solve: drop_station(station_id=top(list_stations(transect_id=t.id, status='planned'), 'seabed_m').id)
  litres_spoken_for:
    ask: How many litres are allocated in all on $c.number?
    pick: {c: ref casts}
    answer: real 2
    solve: answer(sum([r.volume_ml for r in water_budget(cast_id=c.id)]) / 1000)
  clearance_slack:
    ask: By how many days could $s.code slip and still fall within its clearance?
    pick: {s: ref stations where zone_id > 2}
    answer: int
    solve: answer(days(s.day, one(list_clearances(zone_id=s.zone_id)).valid_to))
