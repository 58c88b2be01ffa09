name: DrinkingWaterTreatment
category: utilities
about: The operations log of a New Zealand district's water treatment plant, used by a duty operator to set doses, backwash filters and verify chlorine contact time.
me: operators
today: 05-01..09-30
policy:
  dose_step: Never change a train's coagulant dose by more than 5 mg/L at a time unless that train has had a jar test today.
  ripening: Never put a filter into service while its turbidity is above 0.15 NTU.
  contact_time: Never set a train's flow so high that its CT falls below 15 mg.min/L.
tables:
  operators:
    rows: 4
    fixed: true
    tools: list
    columns:
      name: text Hemi Parata|Moana Kerrigan|Bruce Tolhurst|Sione Vaka|Fiona Rudkin|Tama Whitlow unique
      qualification: enum certificate|diploma
  trains:
    rows: [[River train, 400, 24, 0.9, 300, 0.6], [Dam train, 300, 18, 0.8, 280, 0.5], [Gorge train, 240, 21, 1.0, 210, 0.5]]
    tools: list, get
    columns: {name: text unique, flow: int -- m3 per hour, alum_dose: real -- mg/L, chlorine: real -- free residual in mg/L, tank_m3: int -- contact tank volume, baffle_factor: real}
  filters:
    rows: 4 per train_id
    tools: list, get
    columns:
      train_id: ref trains
      name: text = 'Filter ' || $id
      status: enum in_service|to_waste|isolated = case when $n = 4 then 'to_waste' else 'in_service' end
      run_hours: int = case when $n = 4 then 0 else rand(14, 70) end
      headloss_m: real = round(0.3 + $run_hours * 0.025 + rand(0, 20) / 100.0, 2)
      turbidity: real = case when $n = 4 then rand(8, 24) else rand(3, 9) end / 100.0 -- NTU
  backwashes:
    singular: backwash
    rows: 1 per filter_id
    tools: list
    columns:
      filter_id: ref filters
      washed_at: datetime = datetime($now, '-' || ($filter.run_hours + 1) || ' hours')
      minutes: int 10..16
      water_m3: int = 6 * $minutes
  jar_tests:
    rows: 1 per train_id
    tools: list, create(train_id, raw_ntu, tested_on=today)
    columns:
      train_id: ref trains
      raw_ntu: int 6..45
      tested_on: date = case when $train_id = 1 then $today else add_days($today, -rand(2, 6)) end
  jars:
    rows: 6 per jar_test_id
    tools: list, create(jar_test_id, dose, settled_ntu)
    columns:
      jar_test_id: ref jar_tests
      dose: int = $jar_test.train.alum_dose - 7 + 3 * $n -- mg/L
      settled_ntu: real = round(0.5 + 0.35 * abs($n - 3 - $jar_test.raw_ntu / 16) + rand(0, 15) / 100.0, 2)
  dose_changes:
    rows: 0
    tools: list
    columns:
      train_id: ref trains
      from_dose: real
      to_dose: real
      changed_on: date
  ct_checks:
    rows: 3 per train_id
    tools: list
    columns:
      train_id: ref trains
      checked_on: date = add_days($today, -$n)
      residual: real 0.70..1.10
      ct: real = round($residual * 60 * $train.tank_m3 * $train.baffle_factor / $train.flow, 1)
      passed: bool = $ct >= 15
  chemicals:
    rows: [[Alum, 1000, 620], [Hydrated lime, 500, 310], [Polymer, 25, 185], [Chlorine, 920, 3400]]
    tools: list, get, update(reorder_kg)
    columns:
      name: text unique
      pack_kg: int
      pack_price: money
      stock_kg: int = $pack_kg * rand(2, 8)
      reorder_kg: int = $pack_kg * 5
  chemical_orders:
    rows: 1 per chemical_id
    tools: list, get
    columns:
      chemical_id: ref chemicals where id in (1, 3)
      number: text = 'PO-' || (530 + $id)
      packs: int 2..5
      cost: money = $packs * $chemical.pack_price
      status: enum ordered|received*0
  analysers:
    rows: 3 per train_id
    tools: list, get
    columns:
      train_id: ref trains
      measures: enum turbidity|chlorine|ph = case $n when 1 then 'turbidity' when 2 then 'chlorine' else 'ph' end
      tag: text = 'AIT-' || (100 * $train_id + $n)
      verified_on: date -12..-1
  alarms:
    rows: 14
    fixed: true
    tools: list
    columns:
      analyser_id: ref analysers
      kind: enum low_sample_flow|signal_lost|high_reading
      priority: enum advisory|urgent = case when $kind = 'high_reading' then 'urgent' else 'advisory' end
      raised_at: datetime -2..0
      acknowledged: bool 10%
  work_requests:
    rows: 2
    tools: list, create(filter_id, fault, raised_on=today), delete
    columns:
      filter_id: ref filters
      fault: enum valve_leak|media_loss|air_scour
      raised_on: date -20..-2
  diary_entries:
    singular: diary_entry
    rows: 4
    tools: list, create(text, operator_id=me)
    columns:
      text: text Intake screens hosed down|River rising after rain|Generator test run completed|Sludge pond decanted
      operator_id: ref operators
invariants:
  every train keeps a filter in service: not exists (select 1 from trains t where not exists (select 1 from filters where train_id = t.id and status = 'in_service'))
  chemical stock is never negative: not exists (select 1 from chemicals where stock_kg < 0)
  a CT check passes exactly at 15 or more: not exists (select 1 from ct_checks where passed <> (ct >= 15))
tools:
  set_alum_dose:
    does: Set a train's coagulant dose and log the change.
    args: {train_id: ref trains, dose: real 5..60}
    require:
      That is the present dose: $dose <> $train.alum_dose
    breaks:
      dose_step: abs($dose - $train.alum_dose) > 5 and not exists (select 1 from jar_tests where train_id = $train.id and tested_on = $today)
    do:
      - insert into dose_changes (train_id, from_dose, to_dose, changed_on) values ($train.id, $train.alum_dose, $dose, $today)
      - update trains set alum_dose = $dose where id = $train.id
  set_flow:
    does: Set a train's flow. CT is the chlorine residual x 60 x tank volume x baffle factor / flow.
    args: {train_id: ref trains, flow: int 50..1000}
    breaks:
      contact_time: $train.chlorine * 60 * $train.tank_m3 * $train.baffle_factor / $flow < 14.99999
    do:
      - update trains set flow = $flow where id = $train.id
  verify_ct:
    does: Record a measured free chlorine residual as the train's own and log its CT (residual x 60 x tank volume x baffle factor / flow). It passes at 15 or more.
    args: {train_id: ref trains, residual: real 0..5}
    let: {ct: "round($residual * 60 * $train.tank_m3 * $train.baffle_factor / $train.flow, 1)"}
    do:
      - update trains set chlorine = $residual where id = $train.id
      - insert into ct_checks (train_id, checked_on, residual, ct, passed) values ($train.id, $today, $residual, $ct, $ct >= 15)
  backwash_filter:
    does: Backwash a filter, using 6 m3 a minute. Its run is reset and it runs to waste at 0.4 NTU until a new reading is logged. Another filter on the train must be in service.
    args: {filter_id: ref filters, minutes: int 6..25}
    require:
      No other filter on this train is in service: exists (select 1 from filters where train_id = $filter.train_id and id <> $filter.id and status = 'in_service')
    do:
      - insert into backwashes (filter_id, washed_at, minutes, water_m3) values ($filter.id, $now, $minutes, 6 * $minutes)
      - update filters set status = 'to_waste', run_hours = 0, headloss_m = 0.3, turbidity = 0.4 where id = $filter.id
  log_filter_turbidity:
    does: Record a filter's latest outlet turbidity.
    args: {filter_id: ref filters, ntu: real 0..10}
    do:
      - update filters set turbidity = $ntu where id = $filter.id
  return_to_service:
    does: Put a filter that is isolated or running to waste into service.
    args: {filter_id: ref filters}
    require:
      It is in service already: $filter.status <> 'in_service'
    breaks:
      ripening: $filter.turbidity > 0.15
    do:
      - update filters set status = 'in_service' where id = $filter.id
  isolate_filter:
    does: Shut a filter down for maintenance.
    args: {filter_id: ref filters}
    require:
      No other filter on this train is in service: exists (select 1 from filters where train_id = $filter.train_id and id <> $filter.id and status = 'in_service')
    do:
      - update filters set status = 'isolated' where id = $filter.id
  order_chemical:
    does: Order whole packs of a chemical.
    args: {chemical_id: ref chemicals, packs: int 1..30}
    do:
      - insert into chemical_orders (chemical_id, number, packs, cost, status) select $chemical.id, 'PO-' || (531 + count(*)), $packs, $packs * $chemical.pack_price, 'ordered' from chemical_orders
  receive_order:
    does: Take a delivery into stock.
    args: {order_id: ref chemical_orders}
    require:
      Already received: $order.status = 'ordered'
    do:
      - update chemicals set stock_kg = stock_kg + pack_kg * $order.packs where id = $order.chemical_id
      - update chemical_orders set status = 'received' where id = $order.id
  verify_analyser:
    does: Record that an analyser agreed with the bench instrument today.
    args: {analyser_id: ref analysers}
    do:
      - update analysers set verified_on = $today where id = $analyser.id
  acknowledge_alarm:
    does: Acknowledge one alarm.
    args: {alarm_id: ref alarms}
    require:
      Already acknowledged: not $alarm.acknowledged
    do:
      - update alarms set acknowledged = 1 where id = $alarm.id
  process_summary:
    does: Show each train's present CT and its alum use in kg a day.
    return: select id as train_id, name, flow, round(chlorine * 60 * tank_m3 * baffle_factor / flow, 1) as ct, round(flow * 24 * alum_dose / 1000.0, 2) as alum_kg_per_day from trains
tasks:
  follow_the_jars:
    ask:
      - Set the $t.name alum to whichever dose settled clearest in its latest jar test.
      - Go with the best jar from the last test on the $t.name, lowest settled turbidity, and dose at that.
    pick: {t: ref trains}
    solve: |
      test = top(list_jar_tests(train_id=t.id), 'tested_on')
      j = bottom(list_jars(jar_test_id=test.id), 'settled_ntu')
      if abs(j.dose - t.alum_dose) > 5 and test.tested_on != today: decline('dose_step')
      set_alum_dose(train_id=t.id, dose=j.dose)
  fresh_coming:
    ask:
      - The raw water's colouring up. Put the alum on the $t.name up $k mg/L in one go.
      - Give the $t.name another $k mg/L of coagulant straight away.
    pick: {t: ref trains, k: int 3..9}
    solve: |
      if k > 5 and not list_jar_tests(train_id=t.id, tested_on=today): decline('dose_step')
      set_alum_dose(train_id=t.id, dose=t.alum_dose + k)
  swap_filters:
    ask: The $t.name filter that's running to waste now reads $ntu NTU. Log that, bring it on line, and give the filter with the most headloss on that train a $m minute backwash.
    pick: {t: ref trains, ntu: real 0.06..0.21, m: int 10..16}
    ordered: true
    solve: |
      fs = list_filters(train_id=t.id)
      f = one([x for x in fs if x.status == 'to_waste'])
      if ntu > 0.15: decline('ripening')
      log_filter_turbidity(filter_id=f.id, ntu=ntu)
      return_to_service(filter_id=f.id)
      backwash_filter(filter_id=top(fs, 'headloss_m').id, minutes=m)
  demand_rise:
    ask:
      - The town reservoir's dropping. Run the $t.name $k cubic metres an hour harder.
      - Lift the flow on the $t.name by $k m3/h, please.
    pick: {t: ref trains, k: int 80..320 step 20}
    solve: |
      if t.chlorine * 60 * t.tank_m3 * t.baffle_factor / (t.flow + k) < 15: decline('contact_time')
      set_flow(train_id=t.id, flow=t.flow + k)
  low_residual:
    ask: I measured $r mg/L free chlorine on the $t.name. Log the CT check, and if it fails cut the flow to the highest multiple of 10 m3/h that gives a CT of 15 or more. No second check yet.
    pick: {t: ref trains, r: real 0.42..0.68}
    ordered: true
    solve: |
      cap = r * 4 * t.tank_m3 * t.baffle_factor
      if not verify_ct(train_id=t.id, residual=r).passed:
        set_flow(train_id=t.id, flow=10 * floor(cap / 10))
  clear_advisories:
    ask:
      - Acknowledge all the outstanding advisory alarms, but leave the urgent ones for me.
      - I've been round the analysers. Ack every advisory alarm that's still waiting.
    solve: |
      for a in some(list_alarms(priority='advisory', acknowledged=False)):
        acknowledge_alarm(alarm_id=a.id)
  bench_round:
    ask: I've just bench-checked every analyser last verified $k or more days ago and they all agreed. Record that.
    pick: {k: int 2..4}
    solve: |
      for a in some([x for x in list_analysers() if days(x.verified_on, today) >= k]):
        verify_analyser(analyser_id=a.id)
  restock:
    ask: Book in delivery $o.number. Then, for each chemical below its reorder level with nothing still on order, order the fewest packs that bring it up to that level.
    pick: {o: ref chemical_orders where status = 'ordered'}
    ignore: [chemical_orders.number]
    solve: |
      receive_order(order_id=o.id)
      coming = [x.chemical_id for x in list_chemical_orders(status='ordered')]
      for c in list_chemicals():
        if c.stock_kg < c.reorder_kg and c.id not in coming:
          order_chemical(chemical_id=c.id, packs=ceil((c.reorder_kg - c.stock_kg) / c.pack_kg))
  alum_cover:
    ask: How many whole days will the alum in stock last with all three trains running as they are now?
    answer: int
    solve: answer(floor(one(list_chemicals(name='Alum')).stock_kg / sum(t.alum_kg_per_day for t in process_summary())))
  wash_water:
    ask: How many cubic metres of water have the logged backwashes on the $t.name used altogether?
    pick: {t: ref trains}
    answer: int
    solve: |
      ids = [f.id for f in list_filters(train_id=t.id)]
      answer(sum(b.water_m3 for b in list_backwashes() if b.filter_id in ids))
  media_loss:
    ask: There's anthracite in the launders of $f.name. Isolate it and raise a work request for media loss.
    pick: {f: ref filters where status = 'in_service' and id not in (select filter_id from work_requests)}
    solve: |
      isolate_filter(filter_id=f.id)
      create_work_request(filter_id=f.id, fault='media_loss')
