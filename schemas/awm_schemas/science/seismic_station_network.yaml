name: SeismicStationNetwork
category: science
about: A regional seismic network in Nevada, used by the duty analyst who reviews phase picks, merges duplicate detections and keeps sensor calibration histories.
me: analysts
today: 01-15..12-10
policy:
  merge_window: Never merge events whose origin times are more than 10 seconds apart.
  four_picks: Never publish an event with fewer than 4 accepted picks.
  fresh_calibration: Never install a sensor whose latest calibration is more than 365 days old.
tables:
  analysts:
    rows: 3
    tools: list
    columns:
      name: text {name} unique
  regions:
    rows: [[Alkali Flat], [Gabbro Range], [Tule Basin], [Sawtooth Wash]]
    tools: list
    columns: {name: text unique}
  stations:
    rows: [[ALKF, 1], [BRXP, 1], [GABR, 2], [CHKR, 2], [TULE, 3], [DRYW, 3], [SAWT, 4], [PNYN, 4]]
    tools: list, get, update(telemetry)
    columns:
      code: text unique
      region_id: ref regions
      elevation_m: int 1200..2700 step 10
      telemetry: enum radio|cellular|satellite
  sensor_models:
    rows: [[BB-120 broadband, 1200], [SP-1 short period, 280], [BB-40 posthole, 800]]
    tools: list, get
    columns: {name: text unique, nominal_gain: int -- volts per meter per second}
  sensors:
    rows: 14
    fixed: true
    unique: station_id
    tools: list, get
    columns:
      serial: text T#### unique
      sensor_model_id: ref sensor_models
      station_id: ref stations = case when $n <= 8 then $n end
      status: enum installed|spare|repair = case when $n <= 8 then 'installed' else 'spare' end
  calibrations:
    rows: 2 per sensor_id
    tools: list
    columns:
      sensor_id: ref sensors
      day: date = add_days($today, case when $n = 1 then -rand(700, 900) when $sensor_id > 8 and $sensor_id % 2 = 0 then -rand(370, 520) else -rand(20, 340) end)
      gain: int = $sensor.sensor_model.nominal_gain * rand(975, 1025) / 1000
  events:
    rows: 12
    tools: list, get, update(magnitude, depth_km)
    update:
      require:
        Only an event under review can be edited: $event.status = 'automatic'
    columns:
      code: text = 'nv' || (90410 + $n)
      region_id: ref regions = 1 + (($n + 1) / 2) % 4
      origin_at: datetime = case when $n % 2 = 0 then datetime((select origin_at from events where id = $id - 1), '+' || (case when $n % 4 = 2 then rand(1, 8) else rand(14, 55) end) || ' seconds') else datetime($today, '-' || rand(600, 400000) || ' seconds') end
      magnitude: real 0.8..3.4
      depth_km: real 1.0..14.0
      kind: enum earthquake*1|quarry_blast*0
      status: enum automatic*1|published*0|merged*0|rejected*0
      analyst_id: ref analysts = null
  picks:
    rows: 6..8 per event_id
    unique: event_id, station_id, phase
    tools: list, get
    columns:
      event_id: ref events
      station_id: ref stations where id = 1 + ($event_id + $n) % 8
      phase: enum p|s = case when $event_id % 2 = 0 and $n > 4 then 's' else 'p' end
      travel_s: real = 2 + $n * 1.7 + rand(0, 9) / 10.0 + ($phase = 's') * 7 -- seconds after origin
      residual_s: real -0.90..0.90
      status: enum unreviewed|accepted|rejected = case when $event_id % 3 != 0 then 'unreviewed' when abs($residual_s) <= 0.55 then 'accepted' else 'rejected' end
  merges:
    singular: merge
    rows: 0
    tools: list
    columns: {kept_event_id: ref events, dropped_event_id: ref events}
  felt_reports:
    rows: 12
    tools: list, create(event_id, town, intensity), delete
    columns:
      event_id: ref events where magnitude >= 2.0
      town: text Borax Springs|Dry Fork|Pinyon Junction|Galena Wells
      intensity: int 2..4
  site_visits:
    rows: 5
    tools: list, create(station_id, day, purpose), update(day), delete
    columns:
      station_id: ref stations
      day: date = date($today, '+' || (7 * rand(1, 4)) || ' days', 'weekday ' || rand(1, 5))
      purpose: enum batteries|telemetry|gps_clock|vault
  data_gaps:
    rows: 16
    tools: list, create(station_id, day, minutes)
    columns:
      station_id: ref stations
      day: date -28..-1
      minutes: int 5..400 step 5
invariants:
  every station has one sensor: not exists (select 1 from stations s where (select count(*) from sensors where station_id = s.id) != 1)
  a published event has a reviewer: not exists (select 1 from events where status = 'published' and analyst_id is null)
  a merged event has a merge record: not exists (select 1 from events e where status = 'merged' and not exists (select 1 from merges where dropped_event_id = e.id))
tools:
  review_pick:
    does: Accept or reject a pick on an automatic event.
    args: {pick_id: ref picks, verdict: enum accepted|rejected}
    require:
      The event is not under review: $pick.event.status = 'automatic'
    do:
      - update picks set status = $verdict where id = $pick.id
  add_pick:
    does: Add a manual pick, accepted and with zero residual, to an automatic event.
    args: {event_id: ref events, station_id: ref stations, phase: enum p|s, travel_s: real 0.1..120.0}
    require:
      The event is not under review: $event.status = 'automatic'
    do:
      - insert into picks (event_id, station_id, phase, travel_s, residual_s, status) values ($event.id, $station.id, $phase, $travel_s, 0, 'accepted')
  merge_events:
    does: Fold a duplicate into the event that is kept. Its felt reports move over; its picks stay with it for the record.
    args: {kept_event_id: ref events, dropped_event_id: ref events}
    require:
      Two different automatic events are needed: $kept_event.id != $dropped_event.id and $kept_event.status = 'automatic' and $dropped_event.status = 'automatic'
    breaks:
      merge_window: abs(strftime('%s', $kept_event.origin_at) - strftime('%s', $dropped_event.origin_at)) > 10
    do:
      - update felt_reports set event_id = $kept_event.id where event_id = $dropped_event.id
      - update events set status = 'merged' where id = $dropped_event.id
      - insert into merges (kept_event_id, dropped_event_id) values ($kept_event.id, $dropped_event.id)
  publish_event:
    does: Send an automatic event to the catalog under the user's name, once no pick is unreviewed.
    args: {event_id: ref events}
    require:
      The event is not under review: $event.status = 'automatic'
      Picks are still unreviewed: not exists (select 1 from picks where event_id = $event.id and status = 'unreviewed')
    breaks:
      four_picks: (select count(*) from picks where event_id = $event.id and status = 'accepted') < 4
    do:
      - update events set status = 'published', analyst_id = $me.id where id = $event.id
  reject_event:
    does: Discard an automatic event as noise, rejecting all its picks.
    args: {event_id: ref events}
    require:
      The event is not under review: $event.status = 'automatic'
    do:
      - update picks set status = 'rejected' where event_id = $event.id
      - update events set status = 'rejected', analyst_id = $me.id where id = $event.id
  mark_quarry_blast:
    does: Classify an automatic event as a quarry blast and fix its depth at zero.
    args: {event_id: ref events}
    require:
      The event is not under review: $event.status = 'automatic'
    do:
      - update events set kind = 'quarry_blast', depth_km = 0 where id = $event.id
  swap_sensor:
    does: Install a spare sensor at a station. The one it replaces goes to repair.
    args: {station_id: ref stations, sensor_id: ref sensors}
    require:
      That sensor is not a spare: $sensor.status = 'spare'
    breaks:
      fresh_calibration: days((select max(day) from calibrations where sensor_id = $sensor.id), $today) > 365
    do:
      - update sensors set station_id = null, status = 'repair' where station_id = $station.id
      - update sensors set station_id = $station.id, status = 'installed' where id = $sensor.id
  record_calibration:
    does: Add today's measured gain to a sensor's history. A sensor in repair becomes a spare.
    args: {sensor_id: ref sensors, gain: int 1..5000}
    do:
      - update sensors set status = 'spare' where id = $sensor.id and status = 'repair'
      - insert into calibrations (sensor_id, day, gain) values ($sensor.id, $today, $gain)
  origin_separation:
    does: The seconds between two events' origin times.
    args: {first_event_id: ref events, second_event_id: ref events}
    return: select abs(strftime('%s', $first_event.origin_at) - strftime('%s', $second_event.origin_at)) as seconds
  downtime_report:
    does: Total logged gap minutes for each station.
    return: select s.id as station_id, s.code, s.region_id, coalesce(sum(g.minutes), 0) as minutes from stations s left join data_gaps g on g.station_id = s.id group by s.id
tasks:
  review_by_residual:
    ask:
      - Go through the unreviewed picks on $e.code. Reject any with a residual more than $cut seconds off either way and accept the rest.
      - On $e.code, accept each unreviewed pick whose absolute residual is $cut s or less, and reject the other unreviewed ones.
    pick: {e: ref events where status = 'automatic' and id % 3 != 0, cut: real 0.4..0.7}
    solve: |
      for p in some(list_picks(event_id=e.id, status='unreviewed')):
        review_pick(pick_id=p.id, verdict='rejected' if abs(p.residual_s) > cut else 'accepted')
  bad_clock:
    ask:
      - The GPS clock at $s.code has been drifting. Reject all its unreviewed picks and book a clock visit for $d.
      - Timing at $s.code can't be trusted. Throw out every pick from it that's still unreviewed, and schedule a GPS clock visit on $d.
    pick:
      s: ref stations
      d: date = date($today, '+2 days', 'weekday ' || rand(1, 5))
    solve: |
      for p in some(list_picks(station_id=s.id, status='unreviewed')): review_pick(pick_id=p.id, verdict='rejected')
      create_site_visit(station_id=s.id, day=d, purpose='gps_clock')
  merge_pair:
    ask:
      - $a.code and $b.code look like one quake to me. Merge them, keeping the one with the larger magnitude.
      - Merge $a.code and $b.code. The bigger magnitude survives.
    pick: {a: ref events where id % 2 = 1, b: ref events where id = $a.id + 1}
    solve: |
      if one(origin_separation(first_event_id=a.id, second_event_id=b.id)).seconds > 10: decline('merge_window')
      assume(a.magnitude != b.magnitude)
      if a.magnitude > b.magnitude: merge_events(kept_event_id=a.id, dropped_event_id=b.id)
      else: merge_events(kept_event_id=b.id, dropped_event_id=a.id)
  publish:
    ask:
      - Set the magnitude of $e.code to $m and publish it.
      - I make $e.code a magnitude $m. Update that and send it to the catalog.
    pick: {e: ref events where status = 'automatic' and id % 3 = 0, m: "real = round($e.magnitude + rand(1, 3) / 10.0, 1)"}
    solve: |
      if len(list_picks(event_id=e.id, status='accepted')) < 4: decline('four_picks')
      update_event(event_id=e.id, magnitude=m)
      publish_event(event_id=e.id)
  swap:
    ask:
      - The field crew is heading to $st.code. Swap in sensor $s.serial there.
      - Replace the sensor at $st.code with spare $s.serial.
    pick: {st: ref stations, s: ref sensors where status = 'spare'}
    solve: |
      if days(top(list_calibrations(sensor_id=s.id), 'day').day, today) > 365: decline('fresh_calibration')
      swap_sensor(station_id=st.id, sensor_id=s.id)
  remote_calibration:
    ask: Today's calibration of the sensor at $s.station.code gave a gain of $g. Record it, and if that's more than 3 percent off its model's nominal gain, book a vault visit for $d.
    pick:
      s: ref sensors where status = 'installed'
      g: int = $s.sensor_model.nominal_gain * rand(930, 1040) / 1000
      d: date = date($today, '+3 days', 'weekday ' || rand(1, 5))
    solve: |
      off = abs(g - s.sensor_model.nominal_gain) * 100 / s.sensor_model.nominal_gain
      assume(abs(off - 3) > 0.1)
      record_calibration(sensor_id=s.id, gain=g)
      if off > 3: create_site_visit(station_id=s.station_id, day=d, purpose='vault')
  blast:
    ask: The mine confirmed a shot. Mark the shallowest automatic event in $r.name as a quarry blast.
    pick: {r: ref regions}
    solve: |
      e = bottom(list_events(region_id=r.id, status='automatic'), 'depth_km')
      assume(e.depth_km < 4 and e.magnitude < 2.8)
      mark_quarry_blast(event_id=e.id)
  manual_s:
    ask: I can see an S arrival at $p.station.code for $p.event.code, $lag seconds after that station's P pick. Add it.
    pick: {p: ref picks where phase = 'p', lag: "real = round($p.travel_s * 0.73, 1)"}
    solve: |
      first = one(list_picks(event_id=p.event.id, station_id=p.station.id, phase='p'))
      add_pick(event_id=first.event_id, station_id=first.station_id, phase='s', travel_s=round(first.travel_s + lag, 1))
  worst_link:
    ask: Book a telemetry visit on $d for the $r.name station that has lost the most minutes of data.
    pick:
      r: ref regions
      d: date = date($today, '+4 days', 'weekday ' || rand(1, 5))
    solve: |
      rid = r.id
      s = top([x for x in downtime_report() if x.region_id == rid], 'minutes')
      create_site_visit(station_id=s.station_id, day=d, purpose='telemetry')
  gain_drift:
    ask: By how much has the gain of the sensor at $st.code moved between its earliest and latest calibrations? Give a fall as negative.
    pick: {st: ref stations}
    answer: int
    solve: |
      cs = list_calibrations(sensor_id=one(list_sensors(station_id=st.id)).id)
      answer(top(cs, 'day').gain - bottom(cs, 'day').gain)
  worst_pick:
    ask: Which station has the largest absolute residual on $e.code, counting all picks? Give its code.
    pick: {e: ref events}
    answer: text
    solve: "answer(top(list_picks(event_id=e.id), lambda p: abs(p.residual_s)).station.code)"
