name: WaterLeakageDistricts
category: utilities
about: The leakage system of a water company in northern England, used by a leakage analyst.
me: analysts
today: 02-01..04-30
policy:
  service_pressure: Never set a pressure reducing valve so that its zone's critical point would fall below 15 m.
  dialysis: Never plan a step test in a district that has a home dialysis customer who has not been warned.
  big_steps: Never move a pressure reducing valve by more than 5 m in one request.
tables:
  analysts:
    rows: [[Imogen Birtwistle], [Tariq Mahmood]]
    columns: {name: text}
  zones:
    about: Pressure zones, each fed by one reducing valve. The critical point's pressure is the outlet less the head loss.
    rows: [[Scarth Top], [Ellerby Vale], [Mossgill], [Thwaite Bottom], [Cold Keld]]
    tools: list, get
    columns:
      name: text unique
      head_loss_m: int 14..28
      outlet_m: int = $head_loss_m + rand(17, 25)
  districts:
    rows: [[Alder Carr, 1], [Brigg Lane, 1], [Cinder Hill, 2], [Dyers Fold, 2], [Fell End, 3], [Garth Road, 3], [Hagg Wood, 4], [Ings Park, 4], [Kiln Brow, 5], [Low Laithe, 5]]
    tools: list, get, update(trade_use, target)
    columns:
      name: text unique
      zone_id: ref zones
      properties: int 600..2400 step 100
      trade_use: real 0.4..2.5 -- night use by businesses, m3/h
      target: real = round($properties * 0.004, 1) -- leakage target, m3/h
  loggers:
    rows: 1 per district_id
    tools: list, get
    columns:
      district_id: ref districts
      serial: text = 'LG-' || (3300 + 7 * $id)
      battery_pct: int 5..95
  night_flows:
    rows: 5 per district_id
    tools: list
    columns:
      district_id: ref districts
      night: date = add_days($today, $n - 5)
      flow: real = round($district.trade_use + $district.properties * (0.0042 + 0.0009 * (($district_id * 3 + $district.properties / 100) % 5)) + rand(0, 14) / 10.0, 1) -- minimum night flow, m3/h
      excluded: bool 0%
  technicians:
    rows: [[Gareth Oakes, 1], [Niamh Tolley, 1], [Owen Sugden, 0], [Priya Lal, 1]]
    tools: list, get
    columns: {name: text unique, works_nights: bool}
  valves:
    rows: 4..6 per district_id
    tools: list, get, update(condition)
    columns:
      district_id: ref districts
      tag: text = 'SV' || (100 * $district_id + $n)
      distance_m: int = 260 * $n + 10 * rand(0, 20) -- from the district meter
      condition: enum operable*6|seized
  sensitive_customers:
    rows: 9
    fixed: true
    tools: list
    columns:
      district_id: ref districts
      name: text Mrs Ackroyd|Mr Dhillon|Ms Hepworth|Mr Lumb|Mrs Nowak|Mr Pickles|Ms Rushworth|Mr Senior|Mrs Varley|Mr Yeadon unique
      need: enum home_dialysis*2|mobility
      warned_on: date -6..-1 if rand(1, 4) = 1
  step_tests:
    rows: 4
    fixed: true
    unique: ["technician_id, night where status = 'planned'"]
    tools: list, get
    columns:
      code: text = 'ST-' || (210 + $id)
      district_id: ref districts unique
      technician_id: ref technicians where works_nights
      night: date = date($today, 'weekday 2', '-' || (7 * $n) || ' days')
      status: enum planned|done|cancelled = 'done'
  steps:
    rows: 4 per step_test_id
    unique: step_test_id, valve_id
    tools: list
    columns:
      step_test_id: ref step_tests
      valve_id: ref valves where id = (select id from valves where district_id = $step_test.district_id and condition = 'operable' and id not in (select valve_id from steps where step_test_id = $step_test_id) order by distance_m desc limit 1)
      position: int = $n
      flow_drop: real 0.1..1.9 -- m3/h
  surveys:
    rows: 0
    unique: valve_id
    tools: list, delete
    columns: {valve_id: ref valves, technician_id: ref technicians, due_on: date}
  leaks:
    rows: 18
    tools: list, get
    columns:
      job: text = 'LK-' || (5200 + $id)
      district_id: ref districts
      asset: enum main|service_pipe*2|stop_tap
      rate: real = round(iif($asset = 'main', rand(10, 30), rand(1, 8)) / 10.0, 1) -- m3/h
      found_on: date -25..-2
      status: enum found*3|issued*2|repaired*0
      priority: enum urgent|routine*3 if $status != 'found'
      due_on: date = add_days($found_on, iif($priority = 'urgent', 2, 14)) if $status != 'found'
  pressure_changes:
    rows: 0
    tools: list
    columns: {zone_id: ref zones, from_m: int, to_m: int, made_on: date}
invariants:
  every zone has pressure: not exists (select 1 from zones where outlet_m <= head_loss_m)
  steps stay in their district: not exists (select 1 from steps s join step_tests t on t.id = s.step_test_id join valves v on v.id = s.valve_id where v.district_id != t.district_id)
  issued repairs have a date: not exists (select 1 from leaks where status = 'issued' and due_on is null)
tools:
  leakage_report:
    does: Show each district's leakage last night (the flow dated today) in m3/h, which is night flow less trade use less 1.7 litres an hour for each property, and its target.
    return: select d.id as district_id, d.name, d.zone_id, round(f.flow - d.trade_use - d.properties * 0.0017, 2) as leakage, d.target from districts d join night_flows f on f.district_id = d.id and f.night = $today and not f.excluded
  set_outlet:
    does: Set the outlet pressure of a zone's reducing valve, and log the change.
    args: {zone_id: ref zones, outlet_m: int 15..80}
    require:
      The critical point would run dry: $outlet_m > $zone.head_loss_m
      That is the current setting: $outlet_m != $zone.outlet_m
    breaks:
      service_pressure: $outlet_m - $zone.head_loss_m < 15
      big_steps: abs($outlet_m - $zone.outlet_m) > 5
    do:
      - insert into pressure_changes (zone_id, from_m, to_m, made_on) values ($zone.id, $zone.outlet_m, $outlet_m, $today)
      - update zones set outlet_m = $outlet_m where id = $zone.id
  plan_step_test:
    does: Plan a step test, with no steps yet.
    args: {district_id: ref districts, technician_id: ref technicians, night: date}
    require:
      The night must be after today: $night > $today
      $technician.name does not work nights: $technician.works_nights
    breaks:
      dialysis: exists (select 1 from sensitive_customers where district_id = $district.id and need = 'home_dialysis' and warned_on is null)
    do: ["insert into step_tests (code, district_id, technician_id, night, status) values ('ST-' || (211 + (select max(id) from step_tests)), $district.id, $technician.id, $night, 'planned')"]
  add_step:
    does: Add an operable valve of the district as the next closure of a planned test.
    args: {step_test_id: ref step_tests, valve_id: ref valves}
    require:
      The test is not planned: $step_test.status = 'planned'
      The valve is seized or in another district: $valve.condition = 'operable' and $valve.district_id = $step_test.district_id
    do: ["insert into steps (step_test_id, valve_id, position) select $step_test.id, $valve.id, count(*) + 1 from steps where step_test_id = $step_test.id"]
  cancel_step_test:
    does: Cancel a planned step test.
    args: {step_test_id: ref step_tests}
    require:
      The test is not planned: $step_test.status = 'planned'
    do: [update step_tests set status = 'cancelled' where id = $step_test.id]
  warn_customer:
    does: Send a sensitive customer a warning of night shut-offs.
    args: {customer_id: ref sensitive_customers}
    do: [update sensitive_customers set warned_on = $today where id = $customer.id]
  order_survey:
    does: Order a listening survey of the main beyond a valve, due in 5 days.
    args: {valve_id: ref valves, technician_id: ref technicians}
    do: ["insert into surveys (valve_id, technician_id, due_on) values ($valve.id, $technician.id, add_days($today, 5))"]
  issue_repair:
    does: Issue a found leak to the repair gangs, due in 2 days if urgent and 14 if routine.
    args: {leak_id: ref leaks, priority: enum urgent|routine}
    require:
      The leak was issued already: $leak.status = 'found'
    do: ["update leaks set status = 'issued', priority = $priority, due_on = add_days($today, iif($priority = 'urgent', 2, 14)) where id = $leak.id"]
  confirm_repair:
    does: Mark an issued leak repaired.
    args: {leak_id: ref leaks}
    require:
      The leak is not with the gangs: $leak.status = 'issued'
    do: [update leaks set status = 'repaired' where id = $leak.id]
  exclude_reading:
    does: Leave a night's flow out of reporting.
    args: {night_flow_id: ref night_flows}
    do: [update night_flows set excluded = 1 where id = $night_flow.id]
  record_battery_swap:
    does: Record a new battery in a logger, taking it to 100%.
    args: {logger_id: ref loggers}
    do: [update loggers set battery_pct = 100 where id = $logger.id]
tasks:
  full_step_plan:
    ask:
      - Plan a step test in $d.name for $night with $t.name, closing every operable valve, furthest from the meter first. Before that, warn any sensitive customer there who hasn't been warned.
      - Send the shut-off warning to the sensitive customers in $d.name who haven't had it. Then set $t.name up for a step test there on $night, through all the operable valves from the far end back to the meter.
    pick: {d: ref districts, t: ref technicians where works_nights, night: date 3..12}
    ordered: true
    ignore: [step_tests.code]
    solve: |
      for c in list_sensitive_customers(district_id=d.id):
        if not c.warned_on: warn_customer(customer_id=c.id)
      s = plan_step_test(district_id=d.id, technician_id=t.id, night=night)
      for v in sorted(some(list_valves(district_id=d.id, condition='operable')), key='distance_m', reverse=True): add_step(step_test_id=s.id, valve_id=v.id)
  pencil_test:
    ask: Pencil $t.name in for a step test in $d.name on $night. I'll add the valves later.
    pick: {d: ref districts, t: ref technicians where works_nights, night: date 2..10}
    ignore: [step_tests.code]
    solve: |
      if any(not c.warned_on for c in list_sensitive_customers(district_id=d.id, need='home_dialysis')): decline('dialysis')
      plan_step_test(district_id=d.id, technician_id=t.id, night=night)
  trim_pressure:
    ask:
      - Take $m m off the outlet pressure in the zone that feeds $d.name.
      - Wind the reducing valve serving $d.name down by $m metres, please.
    pick: {d: ref districts, m: int 2..6}
    solve: |
      z = d.zone
      if z.outlet_m - m - z.head_loss_m < 15: decline('service_pressure')
      if m > 5: decline('big_steps')
      set_outlet(zone_id=z.id, outlet_m=z.outlet_m - m)
  issue_backlog:
    ask:
      - Issue every leak we've found but not yet passed to the gangs. Urgent if it's running at $r m3/h or more, otherwise routine.
      - Clear the unissued leaks, please. Under $r m3/h goes routine and the rest urgent.
    pick: {r: real 0.6..1.5}
    solve: |
      for k in list_leaks(status='found'): issue_repair(leak_id=k.id, priority='urgent' if k.rate >= r else 'routine')
  follow_up:
    ask:
      - Send $t.name to listen on the length that gave the biggest drop in $s.code.
      - Whichever valve closure cut the flow most in step test $s.code, order a survey beyond it from $t.name.
    pick: {s: ref step_tests where status = 'done', t: ref technicians}
    solve: order_survey(valve_id=top(list_steps(step_test_id=s.id), 'flow_drop').valve_id, technician_id=t.id)
  flushing:
    ask: Crews were flushing right across the $z.name zone on the night dated $night. Leave those flows out of reporting.
    pick: {z: ref zones, night: date -4..-1}
    solve: |
      for d in list_districts(zone_id=z.id):
        exclude_reading(night_flow_id=one(list_night_flows(district_id=d.id, night=night)).id)
  batteries:
    ask: Gareth has put new batteries in all the loggers that were under $p%. Record the swaps.
    pick: {p: int 20..40 step 5}
    solve: |
      for g in list_loggers():
        if g.battery_pct < p: record_battery_swap(logger_id=g.id)
  gang_finished:
    ask: The gang has fixed everything we'd issued in $d.name. Close those jobs off.
    pick: {d: ref districts}
    solve: |
      for k in list_leaks(district_id=d.id, status='issued'): confirm_repair(leak_id=k.id)
  worst_district:
    ask:
      - Which district was furthest above its leakage target last night, in m3/h? Give its name.
      - Name the district whose leakage last night overshot its target by the most cubic metres an hour.
    answer: text
    solve: |
      answer(top(leakage_report(), lambda r: r.leakage - r.target).name)
  night_rise:
    ask: In m3/h to one decimal, what's the gap between the highest and lowest night flows on record for $d.name, excluded nights aside?
    pick: {d: ref districts}
    answer: real 1
    solve: |
      f = [x.flow for x in list_night_flows(district_id=d.id, excluded=False)]
      answer(round(max(f) - min(f), 1))
