name: HomebuiltAircraftLog
category: aerospace
about: An American builder's log for experimental amateur-built aircraft, used by an amateur who has one kit under construction and another in Phase I flight testing.
me: builders
today: 04-01..10-31
policy:
  inspect_before_closing: Never close up an assembly that has not passed a stage inspection.
  wind_limit: Never schedule a test card on a day whose forecast wind exceeds the card's wind limit.
  grounded: Never schedule a test card while the aircraft has an open grounding squawk.
tables:
  builders:
    rows: 1
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name}", phone: text 555-01##}
  aircraft:
    rows: [[Larkspur LS-2, building], [Dunlin Sport, phase_one]]
    singular: airplane
    tools: list, get
    columns:
      kit: text unique
      stage: enum building|phase_one
      registration: text N7##^^ unique
      required_hours: int = 40 -- Phase I flight time
  assemblies:
    rows: [[vertical stabilizer, 1, closed], [rudder, 1, passed], [horizontal stabilizer, 1, passed], [elevators, 1, ready], [left wing, 1, ready], [right wing, 1, in_progress], [fuel tanks, 1, in_progress], [tailcone, 1, in_progress]]
    tools: list, get
    columns: {name: text unique, airplane_id: ref aircraft, status: enum in_progress|ready|passed|closed}
  steps:
    rows: 7 per assembly_id
    tools: list, get
    columns:
      assembly_id: ref assemblies
      number: int = $n
      operation: text = case $n when 1 then 'inventory parts' when 2 then 'flute and straighten' when 3 then 'match drill' when 4 then 'deburr' when 5 then 'dimple' when 6 then 'prime' else 'rivet substructure' end
      done: bool = $assembly.status != 'in_progress' or $n = 1
  helpers:
    rows: 3
    fixed: true
    tools: list, create(name, paid), update(paid)
    columns: {name: "text {name} unique", paid: bool = $n = 3 -- commercial assistance}
  work_sessions:
    rows: 4..6 per assembly_id
    tools: list, get, update(hours), delete
    columns:
      assembly_id: ref assemblies
      day: date = add_days($today, -20 * (9 - $assembly_id) + 3 * $n)
      hours: real = rand(3, 14) / 2.0
      helper_id: ref helpers optional
  hardware_items:
    rows: [[AN426AD3-3.5 rivets], [AN470AD4-5 rivets], [AN3-5A bolts], [K1000-3 nutplates]]
    tools: list, get, update(on_hand)
    columns: {name: text unique, on_hand: int 80..600 step 10}
  hardware_uses:
    rows: 10
    tools: list
    columns: {assembly_id: ref assemblies, hardware_item_id: ref hardware_items, quantity: int 10..90}
  counselors:
    rows: 4
    fixed: true
    about: Volunteer technical counselors who do stage inspections.
    tools: list, get
    columns: {name: "text {name} unique", specialty: "enum sheet_metal|composite = case when $n = 2 then 'composite' else 'sheet_metal' end", miles_away: int 5..70 unique}
  inspections:
    rows: 1 per assembly_id
    tools: list, get
    columns:
      assembly_id: ref assemblies where id <= 4
      counselor_id: ref counselors where specialty = 'sheet_metal'
      day: date = add_days($today, case when $assembly_id = 4 then -1 else -20 * (8 - $assembly_id) + 2 end)
      result: enum booked|passed|rework = case when $assembly_id = 4 then 'booked' else 'passed' end
  test_cards:
    rows: [[First flight, 8], [Gear and flaps, 10], [Pitot-static check, 10], [Climb performance, 8], [Best glide, 8], [Stalls, 12], [Longitudinal stability, 12], [Crosswind landings, 16]]
    tools: list, get
    columns:
      title: text unique
      wind_limit: int -- knots
      airplane_id: ref aircraft = 2
      status: enum open|scheduled|complete = case when $n <= 3 then 'complete' when $n = 4 then 'scheduled' else 'open' end
      planned_on: date = $today if $status = 'scheduled'
  test_points:
    rows: 6 per test_card_id
    tools: list
    columns:
      test_card_id: ref test_cards where id <= 4 and id >= 3
      airspeed: int = 55 + 10 * $n -- knots
      reading: int = $airspeed + rand(-3, 3) if $test_card_id = 3 -- knots calibrated for pitot-static, feet per minute for climb
  flights:
    rows: 2..3 per test_card_id
    tools: list, get
    columns:
      test_card_id: ref test_cards where id <= 3
      day: date = add_days($today, -50 + 12 * $test_card_id + 3 * $n)
      hours: real 0.6..1.9
  forecasts:
    rows: 10
    fixed: true
    tools: list
    columns: {day: "date = add_days($today, $n)", wind: int 4..18 -- knots}
  squawks:
    rows: [[oil seep at the cooler fitting], [sticky left brake], [canopy seal whistle]]
    tools: list, get, create(description, grounding, airplane_id=2, status='open')
    columns:
      description: text
      grounding: bool = $n < 3
      airplane_id: ref aircraft = 2
      status: enum open|fixed = case when $n = 3 or rand(1, 5) = 1 then 'open' else 'fixed' end
      remedy: text = 'Adjusted and ground tested' if $status = 'fixed'
invariants:
  only finished assemblies leave in progress: not exists (select 1 from assemblies a join steps s on s.assembly_id = a.id where a.status != 'in_progress' and not s.done)
  hardware stock is never negative: not exists (select 1 from hardware_items where on_hand < 0)
  complete cards have been flown: not exists (select 1 from test_cards where status = 'complete' and id not in (select test_card_id from flights))
tools:
  log_work:
    does: Log shop hours on an assembly, with a helper if there was one.
    args: {assembly_id: ref assemblies, day: date, hours: real 0.5..16, helper_id: ref helpers optional}
    require:
      That day is in the future: $day <= $today
    do:
      - insert into work_sessions (assembly_id, day, hours, helper_id) values ($assembly.id, $day, $hours, $helper_id)
  finish_step:
    does: Tick off a step. With its last step done an assembly becomes ready for inspection.
    args: {step_id: ref steps}
    require:
      Already done: not $step.done
    do:
      - update assemblies set status = 'ready' where id = $step.assembly_id and (select count(*) from steps where assembly_id = $step.assembly_id and not done) = 1
      - update steps set done = 1 where id = $step.id
  use_hardware:
    does: Take hardware from stock for an assembly.
    args: {assembly_id: ref assemblies, hardware_item_id: ref hardware_items, quantity: int 1..1000}
    require:
      Only $hardware_item.on_hand on hand: $hardware_item.on_hand >= $quantity
    do:
      - update hardware_items set on_hand = on_hand - $quantity where id = $hardware_item.id
      - insert into hardware_uses (assembly_id, hardware_item_id, quantity) values ($assembly.id, $hardware_item.id, $quantity)
  book_inspection:
    does: Book a counselor's stage inspection of a ready assembly.
    args: {assembly_id: ref assemblies, counselor_id: ref counselors, day: date}
    require:
      The $assembly.name is $assembly.status: $assembly.status = 'ready'
      That day has passed: $day >= $today
      One is already booked: not exists (select 1 from inspections where assembly_id = $assembly.id and result = 'booked')
    do:
      - insert into inspections (assembly_id, counselor_id, day, result) values ($assembly.id, $counselor.id, $day, 'booked')
  record_inspection:
    does: Record the result of a booked inspection that has taken place. A pass marks the assembly passed.
    args: {inspection_id: ref inspections, passed: bool}
    require:
      No result is due: $inspection.result = 'booked' and $inspection.day <= $today
    do:
      - update assemblies set status = 'passed' where id = $inspection.assembly_id and $passed and status = 'ready'
      - update inspections set result = case when $passed then 'passed' else 'rework' end where id = $inspection.id
  close_assembly:
    does: Record an assembly whose steps are all done as skinned and closed up.
    args: {assembly_id: ref assemblies}
    require:
      The $assembly.name is $assembly.status: $assembly.status in ('ready', 'passed')
    breaks:
      inspect_before_closing: $assembly.status != 'passed'
    do:
      - update assemblies set status = 'closed' where id = $assembly.id
  schedule_card:
    does: Plan or replan an unfinished test card for a day in the forecast.
    args: {test_card_id: ref test_cards, day: date}
    require:
      That card is complete: $test_card.status != 'complete'
      There is no forecast for that day: exists (select 1 from forecasts where day = $day)
    breaks:
      wind_limit: (select wind from forecasts where day = $day) > $test_card.wind_limit
      grounded: exists (select 1 from squawks where airplane_id = $test_card.airplane_id and grounding and status = 'open')
    do:
      - update test_cards set status = 'scheduled', planned_on = $day where id = $test_card.id
  record_point:
    does: Enter the reading for a test point on a scheduled card.
    args: {test_point_id: ref test_points, reading: int 0..3000}
    require:
      That card is not being flown: $test_point.test_card.status = 'scheduled'
    do:
      - update test_points set reading = $reading where id = $test_point.id
  log_test_flight:
    does: Log today's flight on a card planned for today. The card is complete if all its points have readings by then.
    args: {test_card_id: ref test_cards, hours: real 0.1..5}
    require:
      That card is not planned for today: $test_card.status = 'scheduled' and $test_card.planned_on = $today
    do:
      - update test_cards set status = 'complete', planned_on = null where id = $test_card.id and not exists (select 1 from test_points where test_card_id = $test_card.id and reading is null)
      - insert into flights (test_card_id, day, hours) values ($test_card.id, $today, $hours)
  clear_squawk:
    does: Close a squawk, stating the remedy.
    args: {squawk_id: ref squawks, remedy: text}
    require:
      Already fixed: $squawk.status = 'open'
    do:
      - update squawks set status = 'fixed', remedy = $remedy where id = $squawk.id
tasks:
  finish_and_book:
    ask: All the remaining steps on the $a.name are done. Tick them off and book the nearest sheet metal counselor to inspect on $d.
    pick: {a: ref assemblies where status = 'in_progress', d: date 3..20}
    solve: |
      for s in list_steps(assembly_id=a.id, done=False): finish_step(step_id=s.id)
      book_inspection(assembly_id=a.id, counselor_id=bottom(list_counselors(specialty='sheet_metal'), 'miles_away').id, day=d)
  climb_card:
    ask: Flew the Climb performance card today, $h hours. From the slowest test point to the fastest I got $a, $b, $c, $d, $e and $f feet per minute. Enter it all so the card ends up complete.
    pick: {h: real 1.1..1.8, a: int 780..850 step 10, b: int 900..950 step 10, c: int 960..1020 step 10, d: int 880..940 step 10, e: int 740..820 step 10, f: int 560..660 step 10}
    ordered: true
    solve: |
      card = one(list_test_cards(title='Climb performance'))
      ps = sorted(list_test_points(test_card_id=card.id), key='airspeed')
      vs = [a, b, c, d, e, f]
      for i in range(6): record_point(test_point_id=ps[i].id, reading=vs[i])
      log_test_flight(test_card_id=card.id, hours=h)
  close_up:
    ask: [I want to rivet the last skin on the $a.name. Mark that assembly closed., Close up the $a.name in my log.]
    pick: {a: "ref assemblies where status in ('ready', 'passed')"}
    solve: |
      if a.status != 'passed': decline('inspect_before_closing')
      close_assembly(assembly_id=a.id)
  plan_card:
    ask: [Put the $c.title card down for $f.day., I've got $f.day free. Schedule the $c.title test.]
    pick: {c: ref test_cards where status = 'open', f: ref forecasts}
    solve: |
      if len(list_squawks(grounding=True, status='open')) > 0: decline('grounded')
      if f.wind > c.wind_limit: decline('wind_limit')
      schedule_card(test_card_id=c.id, day=f.day)
  back_in_the_air:
    ask: I've fixed every open squawk. Close them with the remedy "$r", then schedule $c.title for the first forecast day within its wind limit.
    pick: {r: text Part replaced and run-up OK|Reworked per kit manual, c: ref test_cards where status = 'open'}
    ordered: true
    solve: |
      for s in list_squawks(status='open'): clear_squawk(squawk_id=s.id, remedy=r)
      schedule_card(test_card_id=c.id, day=bottom([f for f in list_forecasts() if f.wind <= c.wind_limit], 'day').day)
  shop_night:
    ask: $p.name helped me for $h hours on the $a.name on $d, and we went through $q $w.name. Log the time and the hardware.
    pick: {p: ref helpers, h: int 2..6, a: ref assemblies where status = 'in_progress', d: date -3..-1, q: int 12..70, w: ref hardware_items}
    solve: |
      log_work(assembly_id=a.id, day=d, hours=h, helper_id=p.id)
      use_hardware(assembly_id=a.id, hardware_item_id=w.id, quantity=q)
  rework:
    ask: The inspection of the elevators came back as rework. Record that and have the same counselor back on $d.
    pick: {d: date 7..25}
    solve: |
      i = one(list_inspections(assembly_id=one(list_assemblies(name='elevators')).id, result='booked'))
      record_inspection(inspection_id=i.id, passed=False)
      book_inspection(assembly_id=i.assembly_id, counselor_id=i.counselor_id, day=d)
  forgot_time:
    ask: My most recent session on the $a.name ran $k hours longer than I logged. Fix it.
    pick: {a: ref assemblies, k: int 2..3}
    solve: |
      w = top(list_work_sessions(assembly_id=a.id), 'day')
      update_work_session(work_session_id=w.id, hours=w.hours + k)
  amateur_hours:
    ask: How many hours are logged on the $a.name, leaving out sessions with a paid helper?
    pick: {a: ref assemblies}
    answer: real 1
    solve: |
      paid = [h.id for h in list_helpers(paid=True)]
      answer(sum(w.hours for w in list_work_sessions(assembly_id=a.id) if w.helper_id not in paid))
  phase_one_left:
    ask: How many Phase I hours do I still have to fly off in the Dunlin Sport?
    answer: real 1
    solve: answer(one(list_aircraft(kit='Dunlin Sport')).required_hours - sum(f.hours for f in list_flights()))
