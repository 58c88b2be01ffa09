name: StreetLightingAssets
category: utilities
about: An English city council's street lighting asset system, used by the lighting engineer who sets dimming profiles, tests columns, orders repairs and declares unmetered consumption.
me: engineers
today: 09-05..11-25
policy:
  minimum_level: Never give a street a dimming profile whose lowest level is below the minimum for its lighting class.
  sound_columns: Permit attachments only on columns whose structural grade is green.
  approved_contractor: Give work orders only to contractors whose accreditation runs to today or later.
tables:
  engineers:
    rows: [[Fiona Attwell], [Rashid Karim], [Owen Tranter]]
    tools: list
    columns: {name: text unique}
  wards:
    rows: [[Abbeyfield], [Canalside], [St Osyth]]
    tools: list
    columns: {name: text unique}
  lighting_classes:
    rows: [[M3, traffic route, 70], [P3, busy residential, 50], [P5, quiet residential, 0]]
    singular: lighting_class
    tools: list
    columns: {code: text unique, use: text, minimum_pct: int}
  profiles:
    rows: [[Full Night, 100, 4100], [Late Trim, 75, 3550], [Midnight Half, 50, 3000], [Deep Dim, 30, 2560], [Part Night, 0, 2200]]
    tools: list, get
    columns: {name: text unique, lowest_pct: int, burn_hours: int -- full-power equivalent hours a year}
  lantern_types:
    rows: [[SON 70, sodium, 90, 0], [SON 150, sodium, 180, 0], [LED 22, led, 22, 14], [LED 38, led, 38, 12], [LED 74, led, 74, 10]]
    tools: list, get
    columns: {name: text unique, source: enum sodium|led, circuit_watts: int, in_store: int}
  supply_points:
    rows: [[North inventory, 0.27], [South inventory, 0.29]]
    tools: list, update(pounds_per_kwh)
    columns: {name: text unique, pounds_per_kwh: real}
  streets:
    rows: [[Fullers Way, 1, 1], [Minster Road, 1, 2], [Glebe Close, 1, 3], [Wharf Street, 2, 1], [Lockkeeper Lane, 2, 2], [Osier Drive, 2, 3], [Priory Avenue, 3, 2], [Teasel Walk, 3, 3], [Maltings Crescent, 3, 3]]
    tools: list, get
    columns:
      name: text unique
      ward_id: ref wards
      lighting_class_id: ref lighting_classes
      profile_id: ref profiles = rand(1, 2)
      supply_point_id: ref supply_points = 1 + $n % 2
  lamp_columns:
    rows: 6..7 per street_id
    tools: list, get
    columns:
      street_id: ref streets
      code: text = upper(substr($street.name, 1, 3)) || '-0' || $n
      material: enum steel|concrete = case when $street_id % 3 = 2 then 'concrete' else 'steel' end
      height_m: int = case $street.lighting_class_id when 1 then 10 else 6 end
      lantern_type_id: ref lantern_types = case when $street_id % 2 = 1 and rand(1, 9) > 1 then (case $street.lighting_class_id when 1 then 2 else 1 end) else 6 - $street.lighting_class_id end
      grade: enum green*7|amber*3|red*1
      retest_on: date = add_days($today, case $grade when 'green' then rand(20, 1800) when 'amber' then rand(10, 600) else -rand(1, 20) end)
  structural_tests:
    rows: 1 per lamp_column_id
    tools: list
    columns:
      lamp_column_id: ref lamp_columns where grade <> 'green'
      tested_on: date = case $lamp_column.grade when 'amber' then date($lamp_column.retest_on, '-2 years') else $lamp_column.retest_on end
      section_loss_pct: int = case $lamp_column.grade when 'amber' then rand(11, 49) else rand(50, 65) end
  electrical_tests:
    rows: 8
    tools: list, create(lamp_column_id, passed, tested_on=today)
    columns: {lamp_column_id: ref lamp_columns unique, passed: bool 85%, tested_on: date -700..-20}
  contractors:
    rows: [[Lumsden Highway Electrical, 200], [Brackwater Civils, -15], [Northlamp Services, 90], [Peverel Lighting, -40]]
    tools: list, get, create(name, accredited_until), update(accredited_until)
    columns: {name: text unique, accredited_until: date}
  rates:
    rows: [[night fault repair, 85, 5], [door replacement, 60, 2], [column replacement, 1450, 28], [repaint, 130, 60]]
    tools: list, update(price)
    columns: {job: text unique, price: money, target_days: int}
  faults:
    rows: 12
    tools: list, get, create(lamp_column_id, symptom, status='open', reported_on=today)
    columns:
      lamp_column_id: ref lamp_columns unique
      symptom: enum light_out*4|day_burner|flickering*2
      status: enum open*4|cleared
      reported_on: date -12..-1
  work_orders:
    rows: 6
    tools: list, get
    columns:
      number: text = 'WO-' || (2600 + $id)
      lamp_column_id: ref lamp_columns where grade <> 'red' and id not in (select lamp_column_id from faults) unique
      rate_id: ref rates where id in (2, 4)
      contractor_id: ref contractors where accredited_until >= $today
      due_on: date = add_days($today, $rate.target_days - rand(1, 9))
      status: enum issued*4|completed|cancelled*0
  payments:
    rows: 1 per work_order_id
    tools: list
    columns:
      work_order_id: ref work_orders where status = 'completed'
      amount: money = round($work_order.rate.price * case when $work_order.due_on < $today then 0.9 else 1 end, 2)
  applicants:
    rows: [[Abbeyfield Traders Guild], [Canalside in Bloom], [St Osyth Festival Committee], [Road Safety Partnership]]
    tools: list, create(name), update(name)
    columns: {name: text unique}
  attachments:
    rows: 7
    tools: list, get, update(until), delete
    columns:
      lamp_column_id: ref lamp_columns where grade = 'green' unique
      applicant_id: ref applicants
      kind: enum banner|hanging_basket|festive_motif
      until: date -20..90
  lantern_swaps:
    rows: 1 per lamp_column_id
    tools: list
    columns:
      lamp_column_id: ref lamp_columns where street_id = 2
      lantern_type_id: ref lantern_types = $lamp_column.lantern_type_id
      swapped_on: date = date($today, '-150 days', 'weekday 2')
  declarations:
    about: Monthly unmetered supply declarations to the network operator.
    rows: 2 per supply_point_id
    unique: supply_point_id, month
    tools: list
    columns:
      supply_point_id: ref supply_points
      month: text = strftime('%Y-%m', $today, 'start of month', '-' || (3 - $n) || ' months')
      annual_kwh: int = (select round(sum(t.circuit_watts * p.burn_hours) / 1000.0) from lamp_columns c join streets s on s.id = c.street_id join profiles p on p.id = s.profile_id join lantern_types t on t.id = c.lantern_type_id where s.supply_point_id = $supply_point_id)
invariants:
  no street is declared on a missing supply: not exists (select 1 from streets where supply_point_id is null)
  lantern stock is never negative: not exists (select 1 from lantern_types where in_store < 0)
  only completed orders are paid: not exists (select 1 from work_orders where (status = 'completed') <> (id in (select work_order_id from payments)))
  a job is not on order twice: not exists (select 1 from work_orders where status = 'issued' group by lamp_column_id, rate_id having count(*) > 1)
tools:
  set_profile:
    does: Put a street on a dimming profile.
    args: {street_id: ref streets, profile_id: ref profiles}
    breaks:
      minimum_level: $profile.lowest_pct < $street.lighting_class.minimum_pct
    do:
      - update streets set profile_id = $profile.id where id = $street.id
  record_structural_test:
    does: Record today's test. Section loss up to 10% is green (retest in 6 years), 11 to 49% amber (2 years), 50% or more red (due today).
    args: {lamp_column_id: ref lamp_columns, section_loss_pct: int 0..100}
    do:
      - insert into structural_tests (lamp_column_id, tested_on, section_loss_pct) values ($lamp_column.id, $today, $section_loss_pct)
      - update lamp_columns set grade = case when $section_loss_pct <= 10 then 'green' when $section_loss_pct < 50 then 'amber' else 'red' end, retest_on = date($today, case when $section_loss_pct <= 10 then '+6 years' when $section_loss_pct < 50 then '+2 years' else '+0 days' end) where id = $lamp_column.id
  swap_lantern:
    does: Record a new lantern on a column, taken from store.
    args: {lamp_column_id: ref lamp_columns, lantern_type_id: ref lantern_types}
    require:
      None in store: $lantern_type.in_store > 0
    do:
      - update lantern_types set in_store = in_store - 1 where id = $lantern_type.id
      - insert into lantern_swaps (lamp_column_id, lantern_type_id, swapped_on) values ($lamp_column.id, $lantern_type.id, $today)
      - update lamp_columns set lantern_type_id = $lantern_type.id where id = $lamp_column.id
  receive_lanterns:
    does: Book LED lanterns into store.
    args: {lantern_type_id: ref lantern_types where source = 'led', quantity: int 1..500}
    do:
      - update lantern_types set in_store = in_store + $quantity where id = $lantern_type.id
  issue_work_order:
    does: Order a job from the schedule of rates on a column, due in the rate's target days.
    args: {lamp_column_id: ref lamp_columns, rate_id: ref rates, contractor_id: ref contractors}
    require:
      That job is already on order: not exists (select 1 from work_orders where lamp_column_id = $lamp_column.id and rate_id = $rate.id and status = 'issued')
    breaks:
      approved_contractor: $contractor.accredited_until < $today
    do:
      - insert into work_orders (number, lamp_column_id, rate_id, contractor_id, due_on, status) values ('WO-' || (2601 + (select max(id) from work_orders)), $lamp_column.id, $rate.id, $contractor.id, add_days($today, $rate.target_days), 'issued')
  complete_work_order:
    does: Sign off an order and pay its rate, less 10% if past due. A night fault repair clears the column's faults; a replaced column becomes green steel.
    args: {work_order_id: ref work_orders}
    require:
      The order is not live: $work_order.status = 'issued'
    do:
      - insert into payments (work_order_id, amount) values ($work_order.id, $work_order.rate.price * case when $work_order.due_on < $today then 0.9 else 1 end)
      - update faults set status = 'cleared' where lamp_column_id = $work_order.lamp_column_id and $work_order.rate_id = 1
      - update lamp_columns set grade = 'green', material = 'steel', retest_on = date($today, '+6 years') where id = $work_order.lamp_column_id and $work_order.rate_id = 3
      - update work_orders set status = 'completed' where id = $work_order.id
  cancel_work_order:
    does: Cancel a live order.
    args: {work_order_id: ref work_orders}
    require:
      The order is not live: $work_order.status = 'issued'
    do:
      - update work_orders set status = 'cancelled' where id = $work_order.id
  permit_attachment:
    does: Permit an attachment on a column that carries none.
    args: {lamp_column_id: ref lamp_columns, applicant_id: ref applicants, kind: enum banner|hanging_basket|festive_motif, until: date}
    require:
      The column already carries an attachment: not exists (select 1 from attachments where lamp_column_id = $lamp_column.id)
    breaks:
      sound_columns: $lamp_column.grade <> 'green'
    do:
      - insert into attachments (lamp_column_id, applicant_id, kind, until) values ($lamp_column.id, $applicant.id, $kind, $until)
  declare_consumption:
    does: Send this month's declaration for a supply point from the inventory as it stands. Annual kWh is circuit watts times burn hours over 1000.
    args: {supply_point_id: ref supply_points}
    require:
      This month is already declared: not exists (select 1 from declarations where supply_point_id = $supply_point.id and month = strftime('%Y-%m', $today))
    do:
      - insert into declarations (supply_point_id, month, annual_kwh) select $supply_point.id, strftime('%Y-%m', $today), round(sum(t.circuit_watts * p.burn_hours) / 1000.0) from lamp_columns c join streets s on s.id = c.street_id join profiles p on p.id = s.profile_id join lantern_types t on t.id = c.lantern_type_id where s.supply_point_id = $supply_point.id
  street_loads:
    does: Each street's column count and total circuit watts.
    return: select s.id as street_id, s.name, count(*) as column_count, sum(t.circuit_watts) as watts from streets s join lamp_columns c on c.street_id = s.id join lantern_types t on t.id = c.lantern_type_id group by s.id
tasks:
  dim_street:
    ask:
      - Move $s.name onto the $p.name profile.
      - Finance want savings on $s.name. Switch it to $p.name.
    pick: {s: ref streets, p: ref profiles where id > $s.profile_id}
    solve: |
      if p.lowest_pct < s.lighting_class.minimum_pct: decline('minimum_level')
      set_profile(street_id=s.id, profile_id=p.id)
  dim_ward:
    ask: Put every street in $w.name ward on the profile with the fewest burn hours that its lighting class allows.
    pick: {w: ref wards}
    solve: |
      ps = list_profiles()
      lows = {c.id: c.minimum_pct for c in list_lighting_classes()}
      for s in list_streets(ward_id=w.id):
        p = bottom([p for p in ps if p.lowest_pct >= lows[s.lighting_class_id]], 'burn_hours')
        if p.id != s.profile_id: set_profile(street_id=s.id, profile_id=p.id)
  led_conversion:
    ask: The crew have changed all the remaining sodium lanterns on $s.name to $t.name. Record that, then send this month's declaration for the street's supply point.
    pick: {s: ref streets where id % 2 = 1, t: ref lantern_types where id = 6 - $s.lighting_class_id}
    ordered: true
    solve: |
      old = [x.id for x in list_lantern_types(source='sodium')]
      for c in some([c for c in list_lamp_columns(street_id=s.id) if c.lantern_type_id in old]):
        swap_lantern(lamp_column_id=c.id, lantern_type_id=t.id)
      declare_consumption(supply_point_id=s.supply_point_id)
  test_result:
    ask: Column $c.code tested at $loss% section loss today. Log it, and if that makes it red, order a column replacement from $k.name.
    pick: {c: ref lamp_columns where grade = 'amber' and material = 'steel', loss: int 30..68, k: ref contractors where accredited_until >= $today}
    solve: |
      if record_structural_test(lamp_column_id=c.id, section_loss_pct=loss).grade == 'red':
        issue_work_order(lamp_column_id=c.id, rate_id=one(list_rates(job='column replacement')).id, contractor_id=k.id)
  fault_round:
    ask: Give $k.name a night fault repair for each open fault reported $n or more days ago, unless one is already on order for the column.
    pick: {k: ref contractors where accredited_until >= $today, n: int 3..6}
    ignore: work_orders.number
    solve: |
      r = one(list_rates(job='night fault repair'))
      busy = [o.lamp_column_id for o in list_work_orders(rate_id=r.id, status='issued')]
      for f in some([f for f in list_faults(status='open') if days(f.reported_on, today) >= n and f.lamp_column_id not in busy]):
        issue_work_order(lamp_column_id=f.lamp_column_id, rate_id=r.id, contractor_id=k.id)
  door:
    ask:
      - The door's missing from $c.code. Order a door replacement from $k.name.
      - Raise a door replacement on column $c.code with $k.name.
    pick: {c: ref lamp_columns, k: ref contractors}
    solve: |
      if k.accredited_until < today: decline('approved_contractor')
      issue_work_order(lamp_column_id=c.id, rate_id=one(list_rates(job='door replacement')).id, contractor_id=k.id)
  motif:
    ask: $a.name would like a festive motif on column $c.code until $day. Please issue the permit.
    pick: {a: ref applicants where id < 4, c: ref lamp_columns, day: "date = date($today, 'start of year', '+1 year', '+' || rand(4, 14) || ' days')"}
    solve: |
      if c.grade != 'green': decline('sound_columns')
      permit_attachment(lamp_column_id=c.id, applicant_id=a.id, kind='festive_motif', until=day)
  lapsed_permits:
    ask: The crew have taken down every attachment whose permit ended before today. Remove them from the register.
    solve: |
      for a in some([a for a in list_attachments() if a.until < today]): delete_attachment(attachment_id=a.id)
  sign_off:
    ask: The $o.rate.job at $o.lamp_column.code is done. Sign the order off.
    pick: {o: ref work_orders where status = 'issued'}
    solve: complete_work_order(work_order_id=o.id)
  saving:
    ask: How many kWh a year would $s.name save on Midnight Half rather than its present profile? Nearest whole kWh.
    pick: {s: ref streets where lighting_class_id > 1 and profile_id < 3}
    answer: int
    solve: |
      watts = one([x for x in street_loads() if x.street_id == s.id]).watts
      answer(round(watts * (s.profile.burn_hours - one(list_profiles(name='Midnight Half')).burn_hours) / 1000))
  next_retest:
    ask: Leaving aside red ones, which column on $s.name is next due a structural retest? Give its code.
    pick: {s: ref streets}
    answer: text
    solve: answer(bottom([c for c in list_lamp_columns(street_id=s.id) if c.grade != 'red'], 'retest_on').code)
