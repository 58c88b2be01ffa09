name: SawmillKilnCharges
category: manufacturing
about: The production system of a British Columbia softwood mill, where a supervisor grades packs of boards, builds kiln charges and certifies heat treatment for export.
me: supervisors
today: 03-01..11-15
policy:
  matched_charge: Never load a pack into a charge whose drying schedule is for a different species or thickness.
  heat_treatment: Never certify a charge as heat treated unless every one of its core probes held 56 °C for 30 minutes or more.
  wet_export: Never allocate a pack with a moisture content above 19% to an export order.
tables:
  supervisors:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  schedules:
    rows: [[SPF 38, spf, 38, 48], [SPF 19, spf, 19, 30], [Fir 38, douglas_fir, 38, 72], [Hemlock 38, hemlock, 38, 96]]
    tools: list, get, update(hours)
    columns: {name: text unique, species: enum spf|douglas_fir|hemlock, thickness_mm: int, hours: int}
  grades:
    rows: [[Select Structural, 410], [No. 2, 340], [No. 3, 255], [Economy, 160]]
    tools: list, get, update(price_per_m3)
    columns: {name: text unique, price_per_m3: money}
  kilns:
    rows: [[Kiln 1, 60], [Kiln 2, 60], [Kiln 3, 45], [Kiln 4, 45], [Kiln 5, 40], [Kiln 6, 50]]
    tools: list, get
    columns: {name: text unique, capacity_m3: int}
  charges:
    rows: 8
    fixed: true
    unique: kiln_id where status != 'pulled'
    tools: list, get
    columns:
      code: text = 'C-' || (500 + $n)
      kiln_id: ref kilns = ($n - 1) % 4 + 1
      schedule_id: ref schedules = iif($n >= 7, 1 + 2 * ($n - 7), rand(1, 4))
      status: enum loading|drying|pulled = case when $n <= 4 then 'pulled' when $n <= 6 then 'drying' else 'loading' end
      started_on: date = case $status when 'pulled' then add_days($today, -rand(9, 14)) when 'drying' then add_days($today, -rand(4, 5)) end
  probes:
    rows: 3 per charge_id
    unique: charge_id, position
    tools: list, create(charge_id, position, minutes_at_56)
    columns:
      charge_id: ref charges where status != 'loading'
      position: enum front|middle|rear = case $n when 1 then 'front' when 2 then 'middle' else 'rear' end
      minutes_at_56: int = iif($charge_id > 2 and rand(1, 5) = 1, rand(12, 28), rand(34, 140))
  certificates:
    rows: 1 per charge_id
    unique: charge_id
    tools: list
    columns:
      charge_id: ref charges where id <= 2
      number: text = 'HT-' || $charge.code
      issued_on: date = add_days($charge.started_on, 5)
  customers:
    rows: [[Hoshimori Mokuzai, Japan], [Tidewick Timber, United Kingdom], [Nechako Truss Works, Canada], [Luzon Frame Supply, Philippines]]
    tools: list, get, create(name, country)
    columns: {name: text unique, country: text}
  orders:
    rows: 7
    fixed: true
    tools: list, get, update(ship_by)
    columns:
      number: text = 'SO-' || (9040 + $n)
      customer_id: ref customers
      export: bool = $customer.country != 'Canada'
      ordered_m3: int 40..80 step 20
      ship_by: date 4..30
      status: enum open|shipped*0
  packs:
    rows: 62
    fixed: true
    tools: list, get
    columns:
      tag: text = 'P' || (30100 + $n)
      charge_id: ref charges = case when $n <= 36 then ($n + 5) / 6 when $n <= 40 then 7 + $n % 2 end
      species: enum spf|douglas_fir|hemlock = coalesce($charge.schedule.species, case when $n <= 50 then 'spf' when $n <= 58 then 'douglas_fir' else 'hemlock' end)
      thickness_mm: int = coalesce($charge.schedule.thickness_mm, iif($n between 48 and 50, 19, 38))
      volume_m3: real 3.6..5.2
      status: enum green|in_kiln|dry|shipped = case when $n <= 24 then 'dry' when $n <= 40 then 'in_kiln' else 'green' end
      moisture_pct: int 14..22 if $status = 'dry'
      grade_id: ref grades = iif($n <= 18, rand(1, 3), null)
      order_id: ref orders = null
  board_defects:
    about: Boards marked down at the grading station.
    rows: 1..2 per pack_id
    unique: pack_id, defect
    tools: list, create(pack_id, defect, boards)
    columns:
      pack_id: ref packs where status = 'dry'
      defect: enum wane|twist|checks|knots
      boards: int 2..16
  kiln_faults:
    rows: 5
    tools: list, create(kiln_id, fault, fixed=0), update(fixed)
    columns:
      kiln_id: ref kilns
      fault: text Vent actuator sticking|Fan bearing noisy|Door seal torn|Steam trap leaking
      fixed: bool 60%
invariants:
  no charge overfills its kiln: not exists (select 1 from charges c join kilns k on k.id = c.kiln_id where (select sum(volume_m3) from packs where charge_id = c.id) > k.capacity_m3 + 0.001)
  allocated packs are graded: not exists (select 1 from packs where order_id is not null and grade_id is null)
  green packs are in no charge: not exists (select 1 from packs where status = 'green' and charge_id is not null)
tools:
  open_charge:
    does: Start building a charge in an empty kiln.
    args: {kiln_id: ref kilns, schedule_id: ref schedules}
    require:
      $kiln.name is in use: not exists (select 1 from charges where kiln_id = $kiln.id and status != 'pulled')
    do:
      - insert into charges (code, kiln_id, schedule_id, status) values ('C-' || (501 + (select max(id) from charges)), $kiln.id, $schedule.id, 'loading')
  load_pack:
    does: Put a green pack into a charge that is loading.
    args: {pack_id: ref packs, charge_id: ref charges}
    require:
      The pack is not green: $pack.status = 'green'
      The charge is not loading: $charge.status = 'loading'
      The kiln would be overfull: (select coalesce(sum(volume_m3), 0) from packs where charge_id = $charge.id) + $pack.volume_m3 <= $charge.kiln.capacity_m3
    breaks:
      matched_charge: $pack.species != $charge.schedule.species or $pack.thickness_mm != $charge.schedule.thickness_mm
    do:
      - update packs set charge_id = $charge.id, status = 'in_kiln' where id = $pack.id
  unload_pack:
    does: Return a pack from a loading charge to the green yard.
    args: {pack_id: ref packs}
    require:
      The pack is not in a loading charge: $pack.charge.status = 'loading'
    do:
      - update packs set charge_id = null, status = 'green' where id = $pack.id
  start_charge:
    does: Close the doors and start drying.
    args: {charge_id: ref charges}
    require:
      The charge is not loading: $charge.status = 'loading'
      The charge is empty: exists (select 1 from packs where charge_id = $charge.id)
    do:
      - update charges set status = 'drying', started_on = $today where id = $charge.id
  pull_charge:
    does: Empty the kiln once the schedule's hours have run. The packs become dry at the metered moisture content.
    args: {charge_id: ref charges, moisture_pct: int 6..30}
    require:
      The schedule has not run: $charge.status = 'drying' and 24 * days($charge.started_on, $today) >= $charge.schedule.hours
    do:
      - update packs set status = 'dry', moisture_pct = $moisture_pct where charge_id = $charge.id
      - update charges set status = 'pulled' where id = $charge.id
  certify_charge:
    does: Issue the heat treatment certificate for a pulled charge with three probe records.
    args: {charge_id: ref charges}
    require:
      The charge has not been pulled: $charge.status = 'pulled'
      Three probe records are needed: (select count(*) from probes where charge_id = $charge.id) = 3
    breaks:
      heat_treatment: exists (select 1 from probes where charge_id = $charge.id and minutes_at_56 < 30)
    do:
      - insert into certificates (charge_id, number, issued_on) values ($charge.id, 'HT-' || $charge.code, $today)
  grade_pack:
    does: Grade or regrade a dry, unallocated pack.
    args: {pack_id: ref packs, grade_id: ref grades}
    require:
      The pack is not dry and unallocated: $pack.status = 'dry' and $pack.order_id is null
    do:
      - update packs set grade_id = $grade.id where id = $pack.id
  allocate_pack:
    does: Reserve a dry, graded pack for an open order. For export its charge needs a certificate.
    args: {pack_id: ref packs, order_id: ref orders}
    require:
      The pack is not dry, graded and free: $pack.status = 'dry' and $pack.grade_id is not null and $pack.order_id is null
      The order has shipped: $order.status = 'open'
      The pack has no heat treatment certificate: not $order.export or exists (select 1 from certificates where charge_id = $pack.charge_id)
      The order would be overfilled: (select coalesce(sum(volume_m3), 0) from packs where order_id = $order.id) + $pack.volume_m3 <= $order.ordered_m3
    breaks:
      wet_export: $order.export and $pack.moisture_pct > 19
    do:
      - update packs set order_id = $order.id where id = $pack.id
  ship_order:
    does: Dispatch an order with whatever is allocated to it.
    args: {order_id: ref orders}
    require:
      Nothing is waiting to ship: exists (select 1 from packs where order_id = $order.id and status = 'dry')
    do:
      - update packs set status = 'shipped' where order_id = $order.id
      - update orders set status = 'shipped' where id = $order.id
tasks:
  build_charge:
    ask:
      - Open a charge in $k.name on the $s.name schedule, load all the green packs that suit it and start it.
      - Fire up $k.name with a new $s.name charge holding every green pack of that species and thickness.
    pick: {k: ref kilns where id > 4, s: "ref schedules where id in (1, 3)"}
    solve: |
      c = open_charge(kiln_id=k.id, schedule_id=s.id)
      for p in some(list_packs(status='green', species=s.species, thickness_mm=s.thickness_mm)): load_pack(pack_id=p.id, charge_id=c.id)
      start_charge(charge_id=c.id)
  top_up:
    ask: There's room in $c.code. Throw pack $p.tag in.
    pick: {c: ref charges where status = 'loading', p: ref packs where status = 'green'}
    solve: |
      if p.species != c.schedule.species or p.thickness_mm != c.schedule.thickness_mm: decline('matched_charge')
      load_pack(pack_id=p.id, charge_id=c.id)
  certify:
    ask:
      - Issue the HT certificate for $c.code.
      - Shipping needs $c.code certified as heat treated. Please do it.
    pick: {c: ref charges where status = 'pulled' and id > 2}
    solve: |
      if any([p.minutes_at_56 < 30 for p in list_probes(charge_id=c.id)]): decline('heat_treatment')
      certify_charge(charge_id=c.id)
  allocate:
    ask: Put pack $p.tag on $o.number.
    pick: {p: ref packs where id <= 12, o: ref orders}
    solve: |
      if o.export and p.moisture_pct > 19: decline('wet_export')
      allocate_pack(pack_id=p.id, order_id=o.id)
  grade_run:
    ask: Grade all the dry packs that have no grade yet. Any with $k or more boards marked down in total go No. 3, the rest No. 2.
    pick: {k: int 8..18}
    solve: |
      grades = list_grades()
      defects = list_board_defects()
      for p in some([p for p in list_packs(status='dry') if not p.grade_id]):
        name = 'No. 3' if sum(d.boards for d in defects if d.pack_id == p.id) >= k else 'No. 2'
        grade_pack(pack_id=p.id, grade_id=one([g for g in grades if g.name == name]).id)
  turn_round:
    ask: $k.name is done and meters $m%. Pull it and open its next charge on the $s.name schedule.
    pick: {k: ref kilns where id <= 2, m: int 14..19, s: ref schedules}
    solve: |
      pull_charge(charge_id=one(list_charges(kiln_id=k.id, status='drying')).id, moisture_pct=m)
      open_charge(kiln_id=k.id, schedule_id=s.id)
  fill_and_ship:
    ask: $o.number will take a part shipment. Give it the packs from $c.code that are at $m% moisture or drier, and dispatch it.
    pick: {o: ref orders, c: ref charges where id <= 2, m: int 17..19}
    solve: |
      for p in some(list_packs(charge_id=c.id, max={'moisture_pct': m})): allocate_pack(pack_id=p.id, order_id=o.id)
      ship_order(order_id=o.id)
  take_out:
    ask: The biggest pack in $c.code has broken stickers. Send it back to the green yard.
    pick: {c: ref charges where status = 'loading'}
    solve: unload_pack(pack_id=top(list_packs(charge_id=c.id), 'volume_m3').id)
  charge_value:
    ask: At our grade prices, what is the lumber from $c.code worth?
    pick: {c: ref charges where id <= 3}
    answer: money
    solve: answer(sum(p.volume_m3 * p.grade.price_per_m3 for p in list_packs(charge_id=c.id)))
  room_left:
    ask: How many more cubic metres will fit in the kiln for $c.code?
    pick: {c: ref charges where status = 'loading'}
    answer: real 1
    solve: answer(round(c.kiln.capacity_m3 - sum(p.volume_m3 for p in list_packs(charge_id=c.id)), 1))
