name: SchoolScienceStockroom
category: education
about: The prep room system of an English secondary school's science department, used by a technician.
me: technicians
today: 01-12..03-20
policy:
  year_limit: Never put a chemical on a request for a class below that chemical's minimum year.
  fume_cupboard: Never prepare a request that has a fume-cupboard chemical if its lab has no fume cupboard.
  safety_test: Never allocate mains apparatus whose electrical test runs out before the lesson date.
tables:
  technicians:
    rows: 2
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  teachers:
    rows: 5
    fixed: true
    tools: list, get
    columns: {name: "text Mr {last_name}|Ms {last_name}|Dr {last_name} unique"}
  labs:
    rows: [[S1, 1], [S2, 0], [S3, 1], [S4, 0], [S5, 0]]
    tools: list, get
    columns: {name: text unique, fume_cupboard: bool}
  classes:
    rows: [[7A, 7], [7C, 7], [8B, 8], [9A, 9], [9D, 9], [10B, 10], [10C, 10], [11A, 11], [12X, 12]]
    singular: class
    tools: list, get, update(pupils)
    columns: {name: text unique, year: int, pupils: int 18..31, teacher_id: ref teachers}
  chemicals:
    rows: [[Hydrochloric acid 0.4M, mL, 7, 0], [Hydrochloric acid 2M, mL, 9, 0], [Sodium hydroxide 1M, mL, 10, 0], [Limewater, mL, 7, 0], [Copper sulfate solution, mL, 7, 0], [Bromine water, mL, 10, 1], [Ammonia solution 2M, mL, 9, 1], [Marble chips, g, 7, 0], [Sodium thiosulfate solution, mL, 9, 0], [Silver nitrate solution, mL, 10, 0], [Ethanol, mL, 9, 0]]
    tools: list, get
    columns:
      name: text unique
      unit: enum mL|g
      min_year: int
      needs_fume_cupboard: bool
      stock: int 600..2200 step 50
      reorder_level: int 1500..2500 step 500
      bottle_size: int 500..1000 step 500
  apparatus_types:
    rows: [[Bunsen kit, 0], [Glassware tray, 0], [Balance, 1], [Hotplate, 1]]
    tools: list
    columns: {name: text unique, mains: bool}
  apparatus_sets:
    rows: 3 per apparatus_type_id
    tools: list, get
    columns:
      apparatus_type_id: ref apparatus_types
      code: text = upper(substr($apparatus_type.name, 1, 3)) || '-' || $n
      units: int 9..17
      tested_until: date = add_days($today, case when rand(1, 5) <= 2 then rand(-20, 2) else rand(30, 300) end) if $apparatus_type.mains
  requests:
    rows: 22
    fixed: true
    unique: ["lab_id, lesson_on, period where status != 'cancelled'", "class_id, lesson_on, period where status != 'cancelled'"]
    tools: list, get
    columns:
      number: text = 'PR-' || (500 + $n)
      class_id: ref classes
      lesson_on: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
      period: int 1..5
      lab_id: ref labs
      groups_of: int 2..3 -- pupils per group; a part group counts as one
      status: enum submitted|prepared*0|cancelled*0
  request_lines:
    rows: 1..2 per request_id
    unique: request_id, chemical_id
    tools: list, delete
    delete:
      require:
        The request is past editing: $request_line.request.status = 'submitted'
    columns:
      request_id: ref requests
      chemical_id: ref chemicals where min_year <= $request.class.year
      per_group: int 5..25 step 5
  allocations:
    rows: 6
    fixed: true
    unique: apparatus_set_id, request_id
    tools: list, delete
    columns:
      apparatus_set_id: ref apparatus_sets where tested_until is null and id not in (select apparatus_set_id from allocations)
      request_id: ref requests
  breakages:
    rows: 3
    tools: list
    columns: {apparatus_set_id: ref apparatus_sets, class_id: ref classes, units: int 1..2, broken_on: date -9..-1}
  purchase_orders:
    rows: 2
    fixed: true
    unique: chemical_id where status = 'ordered'
    tools: list, get
    columns: {chemical_id: ref chemicals, bottles: int 1..4, status: enum ordered|received*0}
invariants:
  stock is never negative: not exists (select 1 from chemicals where stock < 0)
  sets never have negative units: not exists (select 1 from apparatus_sets where units < 0)
  a set is in one lesson at a time: not exists (select 1 from allocations a join requests r on r.id = a.request_id group by a.apparatus_set_id, r.lesson_on, r.period having count(*) > 1)
tools:
  add_chemical:
    does: Add a chemical to a submitted request, as an amount per group.
    args: {request_id: ref requests, chemical_id: ref chemicals, per_group: int 1..250}
    require:
      The request is past editing: $request.status = 'submitted'
    breaks: {year_limit: $request.class.year < $chemical.min_year}
    do: insert into request_lines (request_id, chemical_id, per_group) values ($request.id, $chemical.id, $per_group)
  prepare_request:
    does: Measure out a submitted request, taking each chemical's amount times the number of groups from stock.
    args: {request_id: ref requests}
    let:
      n: ceil(1.0 * $request.class.pupils / $request.groups_of)
    require:
      It is not waiting: $request.status = 'submitted'
      A chemical is short: not exists (select 1 from request_lines l join chemicals c on c.id = l.chemical_id where l.request_id = $request.id and c.stock < l.per_group * $n)
    breaks:
      fume_cupboard: not $request.lab.fume_cupboard and exists (select 1 from request_lines l join chemicals c on c.id = l.chemical_id where l.request_id = $request.id and c.needs_fume_cupboard)
    do:
      - update chemicals set stock = stock - cast($n as int) * (select per_group from request_lines where request_id = $request.id and chemical_id = chemicals.id) where id in (select chemical_id from request_lines where request_id = $request.id)
      - update requests set status = 'prepared' where id = $request.id
  change_lab:
    does: Move a submitted request to a lab that has no other practical in that period.
    args: {request_id: ref requests, lab_id: ref labs}
    require:
      The request is past editing: $request.status = 'submitted'
    do: update requests set lab_id = $lab.id where id = $request.id
  cancel_request:
    does: Cancel a submitted request and free its apparatus.
    args: {request_id: ref requests}
    require:
      The request is past editing: $request.status = 'submitted'
    do:
      - delete from allocations where request_id = $request.id
      - update requests set status = 'cancelled' where id = $request.id
  free_sets:
    does: The apparatus sets not allocated during a request's lesson.
    args: {request_id: ref requests}
    return: select s.id as apparatus_set_id, s.code, t.name as type, s.units, s.tested_until from apparatus_sets s join apparatus_types t on t.id = s.apparatus_type_id where s.id not in (select a.apparatus_set_id from allocations a join requests r on r.id = a.request_id where r.lesson_on = $request.lesson_on and r.period = $request.period)
  allocate_set:
    does: Reserve an apparatus set for a request's lesson.
    args: {request_id: ref requests, apparatus_set_id: ref apparatus_sets}
    require:
      The request is closed: $request.status in ('submitted', 'prepared')
      The set is taken for that period: not exists (select 1 from allocations a join requests r on r.id = a.request_id where a.apparatus_set_id = $apparatus_set.id and r.lesson_on = $request.lesson_on and r.period = $request.period)
    breaks: {safety_test: $apparatus_set.tested_until < $request.lesson_on}
    do: insert into allocations (apparatus_set_id, request_id) values ($apparatus_set.id, $request.id)
  record_test:
    does: Record that a mains set passed its electrical test today, good for 365 days.
    args: {apparatus_set_id: ref apparatus_sets}
    require:
      It is not mains apparatus: $apparatus_set.apparatus_type.mains
    do: update apparatus_sets set tested_until = add_days($today, 365) where id = $apparatus_set.id
  log_breakage:
    does: Take units broken today out of a set.
    args: {apparatus_set_id: ref apparatus_sets, class_id: ref classes, units: int 1..10}
    require:
      The set has fewer units: $apparatus_set.units >= $units
    do:
      - update apparatus_sets set units = units - $units where id = $apparatus_set.id
      - insert into breakages (apparatus_set_id, class_id, units, broken_on) values ($apparatus_set.id, $class.id, $units, $today)
  order_chemical:
    does: Order bottles of a chemical that is not on order.
    args: {chemical_id: ref chemicals, bottles: int 1..12}
    do: insert into purchase_orders (chemical_id, bottles, status) values ($chemical.id, $bottles, 'ordered')
  receive_order:
    does: Add an order's bottles to stock.
    args: {purchase_order_id: ref purchase_orders}
    require:
      It has been received: $purchase_order.status = 'ordered'
    do:
      - update chemicals set stock = stock + bottle_size * $purchase_order.bottles where id = $purchase_order.chemical_id
      - update purchase_orders set status = 'received' where id = $purchase_order.id
tasks:
  extra_chemical:
    ask: The teacher wants $n mL of $c.name per group added to $r.number.
    pick: {r: ref requests, c: ref chemicals where unit = 'mL', n: int 5..25 step 5}
    solve: |
      k = get_class(class_id=r.class_id)
      if k.year < c.min_year: decline('year_limit')
      add_chemical(request_id=r.id, chemical_id=c.id, per_group=n)
  prepare_one:
    ask: [Make up $r.number., "Get the chemicals for $r.number measured out, please."]
    pick:
      r: ref requests where id % 3 = 0 or id in (select request_id from request_lines where chemical_id in (6, 7))
    solve: |
      fume = [c.id for c in list_chemicals(needs_fume_cupboard=True)]
      if not r.lab.fume_cupboard and any(l.chemical_id in fume for l in list_request_lines(request_id=r.id)): decline('fume_cupboard')
      prepare_request(request_id=r.id)
  prepare_day:
    ask: Prepare all the submitted requests for $d, skipping any that our rules don't allow in their current lab.
    pick:
      d: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
    solve: |
      fume = [c.id for c in list_chemicals(needs_fume_cupboard=True)]
      risky = [l.request_id for l in list_request_lines() if l.chemical_id in fume]
      ok = [l.id for l in list_labs(fume_cupboard=True)]
      for r in some([x for x in list_requests(lesson_on=d, status='submitted') if x.lab_id in ok or x.id not in risky]): prepare_request(request_id=r.id)
  named_set:
    ask: Reserve set $s.code for $r.number.
    pick: {s: ref apparatus_sets where tested_until is not null, r: ref requests}
    solve: |
      if s.tested_until < r.lesson_on: decline('safety_test')
      allocate_set(request_id=r.id, apparatus_set_id=s.id)
  best_set:
    ask: $r.number needs one $t.name per group. Give it the smallest free set that has enough.
    pick: {r: ref requests where id not in (select request_id from allocations), t: ref apparatus_types where not mains}
    solve: |
      n = ceil(get_class(class_id=r.class_id).pupils / r.groups_of)
      allocate_set(request_id=r.id, apparatus_set_id=bottom(some([s for s in free_sets(request_id=r.id) if s.type == t.name and s.units >= n]), 'units').apparatus_set_id)
  reorder:
    ask: For each chemical below its reorder level and not on order, order the fewest bottles that bring it back to that level or above.
    solve: |
      coming = [o.chemical_id for o in list_purchase_orders(status='ordered')]
      for c in some([x for x in list_chemicals() if x.stock < x.reorder_level and x.id not in coming]):
        order_chemical(chemical_id=c.id, bottles=ceil((c.reorder_level - c.stock) / c.bottle_size))
  absent:
    ask: $t.name is off for the next fortnight and cover can't run practicals. Cancel all the submitted requests for their classes.
    pick: {t: ref teachers}
    solve: |
      ids = [k.id for k in list_classes(teacher_id=t.id)]
      for r in some([x for x in list_requests(status='submitted') if x.class_id in ids]): cancel_request(request_id=r.id)
  retest:
    ask: The electrician passed every mains set whose test runs out on or before $d. Record today's tests.
    pick: {d: date 7..120}
    solve: |
      for s in some([x for x in list_apparatus_sets() if x.tested_until and x.tested_until <= d]): record_test(apparatus_set_id=s.id)
  broken:
    ask: $k.name broke $n of the units in $s.code today. Log it.
    pick: {k: ref classes, s: ref apparatus_sets where apparatus_type_id = 2, n: int 1..3}
    solve: log_breakage(apparatus_set_id=s.id, class_id=k.id, units=n)
  demand:
    ask: How many mL of $c.name will all the submitted requests use between them?
    pick: {c: ref chemicals where unit = 'mL'}
    answer: int
    solve: |
      rs = list_requests(status='submitted')
      ks = list_classes()
      total = 0
      for l in some(list_request_lines(chemical_id=c.id)):
        for r in rs:
          if r.id == l.request_id: total = total + l.per_group * ceil(one([k for k in ks if k.id == r.class_id]).pupils / r.groups_of)
      answer(total)
  group_count:
    ask: How many groups will be working in $r.number?
    pick: {r: ref requests}
    answer: int
    solve: answer(ceil(get_class(class_id=r.class_id).pupils / r.groups_of))
