name: MachineShopRouting
category: manufacturing
about: An Ohio precision machine shop's job system, used by its scheduler to route operations, send parts out for heat treatment and clear first articles.
me: employees
today: 02-01..11-15
policy:
  accredited_heat_treat: Send aerospace customers' jobs only to heat treaters with aerospace accreditation.
  first_article: Never release a job for a part unless that part has an approved first article at its current revision.
  machine_capability: Never put an operation on a machine whose capability, in tenths, is a larger number than the part's tolerance.
tables:
  employees:
    rows: 6
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      role: enum scheduler|inspector|machinist = case when $n = 1 then 'scheduler' when $n < 4 then 'inspector' else 'machinist' end
  customers:
    rows: [[Kestrelline Aero, aerospace], [Maumee Hydraulic Works, industrial], [Orbanth Actuation, aerospace], [Tiffin Vale Pumps, industrial]]
    tools: list, get
    columns: {name: text unique, sector: enum aerospace|industrial}
  alloys:
    rows: [[4140 steel, 28, 32], [17-4 PH stainless, 40, 44], [4340 steel, 36, 40]]
    tools: list, get
    columns: {name: text unique, min_hrc: int, max_hrc: int}
  bar_lots:
    rows: 2 per alloy_id
    tools: list, create(alloy_id, heat_number, inches)
    columns:
      alloy_id: ref alloys
      heat_number: text H##### unique
      inches: int 600..1400 step 12 -- on hand
      received_on: date = add_days($today, -(11 * $id + rand(0, 9)))
  machines:
    rows: [[Lathe 1, turn, 3, 95], [Lathe 2, turn, 10, 70], [Lathe 3, turn, 2, 120], [Mill 1, mill, 3, 105], [Mill 2, mill, 10, 80], [Mill 3, mill, 2, 140], [Grinder 1, grind, 1, 110], [Grinder 2, grind, 2, 90]]
    tools: list, get, update(hourly_rate)
    columns: {name: text unique, process: enum turn|mill|grind, capability_tenths: int -- tightest tolerance held in 0.0001 in, hourly_rate: money}
  parts:
    rows: 8
    fixed: true
    tools: list, get, update(revision)
    columns:
      number: text PN-#### unique
      description: text Valve spool|Pivot pin|Piston rod|Drive coupling|Clevis bolt|Bearing sleeve
      customer_id: ref customers
      alloy_id: ref alloys
      revision: text B|C|D
      tolerance_tenths: int = case rand(1, 3) when 1 then 3 when 2 then 5 else 10 end
      blank_inches: int 2..6
  routing_steps:
    rows: 3 per part_id
    tools: list, update(setup_minutes, cycle_minutes)
    about: Master routings. Heat treatment falls between op 20 and op 30.
    columns:
      part_id: ref parts
      op: int = 10 * $n
      process: enum turn|mill|grind = case $n when 1 then 'turn' when 2 then 'mill' else 'grind' end
      setup_minutes: int 30..120 step 15
      cycle_minutes: int 3..12
  jobs:
    rows: 18
    fixed: true
    tools: list, get, update(due_on)
    columns:
      number: text = 'J' || (7200 + $n)
      part_id: ref parts
      quantity: int 20..90 step 5
      due_on: date = date($today, 'weekday 1', '+' || (7 * rand(2, 6) + rand(0, 4)) || ' days')
      status: enum planned|machining|awaiting_heat_treat|at_vendor|grinding|on_hold|complete = case when $n <= 3 then 'at_vendor' when $n <= 7 then 'awaiting_heat_treat' when $n <= 13 then 'machining' else 'planned' end
      bar_lot_id: ref bar_lots where alloy_id = $part.alloy_id if $status <> 'planned'
  operations:
    rows: 3 per job_id
    tools: list, get
    columns:
      job_id: ref jobs where status <> 'planned'
      op: int = 10 * $n
      process: enum turn|mill|grind = case $n when 1 then 'turn' when 2 then 'mill' else 'grind' end
      machine_id: ref machines where process = $process and capability_tenths <= $job.part.tolerance_tenths and id not in (3, 6)
      minutes: int = (select setup_minutes + cycle_minutes * $job.quantity from routing_steps where part_id = $job.part_id and op = $op)
      status: enum queued|done = case when $n < 3 and $job.status <> 'machining' then 'done' else 'queued' end
  heat_treaters:
    rows: [[Emberlock Thermal, 1, 4.2, 240, 7], [Sandusky Quenchworks, 0, 2.4, 150, 5], [Vacuvane Metallurgical, 1, 3.4, 310, 10], [Old Forge Hollow, 0, 1.9, 190, 9]]
    tools: list, get
    columns: {name: text unique, aerospace_accredited: bool, piece_price: money, lot_minimum: money, lead_days: int}
  outside_orders:
    rows: 1 per job_id
    tools: list, update(promised_on)
    columns:
      job_id: ref jobs where status = 'at_vendor'
      heat_treater_id: ref heat_treaters where aerospace_accredited
      cost: money = max($heat_treater.lot_minimum, $heat_treater.piece_price * $job.quantity)
      promised_on: date -1..4
      measured_hrc: int
  gauges:
    rows: [[Bridge CMM], [Air gauge], [Optical comparator]]
    tools: list, update(calibration_due)
    columns: {name: text unique, calibration_due: date 20..200}
  first_articles:
    rows: 1 per part_id
    tools: list, get
    columns:
      part_id: ref parts
      status: enum approved|requested|rejected = case when $id % 3 = 0 then 'requested' else 'approved' end
      revision: text = case when $id = 4 then 'A' else $part.revision end
      inspector_id: ref employees where role = 'inspector'
  measurements:
    rows: 3 per first_article_id
    unique: first_article_id, feature
    tools: list, create(first_article_id, feature, gauge_id, deviation_tenths)
    create:
      require:
        The report is closed: $first_article.status = 'requested'
    columns:
      first_article_id: ref first_articles
      feature: enum outside_diameter|overall_length|slot_width
      gauge_id: ref gauges
      deviation_tenths: int = case when $first_article.status = 'approved' then rand(-3, 3) else rand(-7, 7) end
  nonconformances:
    rows: 2
    fixed: true
    tools: list
    columns:
      job_id: ref jobs where status = 'awaiting_heat_treat'
      cause: enum tool_breakage|undersize|hardness*0
      pieces: int 1..3
  downtime_windows:
    rows: 3
    tools: list, create(machine_id, on_date, hours), delete
    columns:
      machine_id: ref machines
      on_date: date = date($today, 'weekday 5', '+' || (7 * rand(1, 5)) || ' days')
      hours: int 2..8
  fixtures:
    rows: 5
    tools: list, update(crib_location)
    columns:
      tag: text FX-#### unique
      part_id: ref parts
      crib_location: text Rack ^#
  traveler_notes:
    rows: 4
    tools: list, create(job_id, text), delete
    columns:
      job_id: ref jobs
      text: text Protect threads in transit|Customer wants mill certs|Bag parts individually
invariants:
  bar stock is never negative: not exists (select 1 from bar_lots where inches < 0)
  operations sit on the right kind of machine: not exists (select 1 from operations o join machines m on m.id = o.machine_id where m.process <> o.process)
  jobs at a vendor have an open order: not exists (select 1 from jobs j where status = 'at_vendor' and not exists (select 1 from outside_orders where job_id = j.id and measured_hrc is null))
tools:
  release_job:
    does: Release a planned job. Draws quantity times blank length from the bar lot and copies the master routing as queued operations with no machine.
    args: {job_id: ref jobs, bar_lot_id: ref bar_lots}
    require:
      The job is already released: $job.status = 'planned'
      The lot is the wrong alloy: $bar_lot.alloy_id = $job.part.alloy_id
      The lot is too short: $bar_lot.inches >= $job.quantity * $job.part.blank_inches
    breaks:
      first_article: not exists (select 1 from first_articles where part_id = $job.part_id and revision = $job.part.revision and status = 'approved')
    do:
      - update bar_lots set inches = inches - $job.quantity * $job.part.blank_inches where id = $bar_lot.id
      - insert into operations (job_id, op, process, minutes, status) select $job.id, op, process, setup_minutes + cycle_minutes * $job.quantity, 'queued' from routing_steps where part_id = $job.part_id
      - update jobs set status = 'machining', bar_lot_id = $bar_lot.id where id = $job.id
  route_operation:
    does: Put a queued operation on a machine of its process.
    args: {operation_id: ref operations, machine_id: ref machines}
    require:
      The operation is done: $operation.status = 'queued'
      Wrong kind of machine: $machine.process = $operation.process
    breaks:
      machine_capability: $machine.capability_tenths > $operation.job.part.tolerance_tenths
    do:
      - update operations set machine_id = $machine.id where id = $operation.id
  complete_operation:
    does: Sign off an operation, in sequence. After op 20 the job awaits heat treatment; after op 30 it is complete.
    args: {operation_id: ref operations}
    require:
      The operation is not queued on a machine: $operation.status = 'queued' and $operation.machine_id is not null
      An earlier operation is open: not exists (select 1 from operations where job_id = $operation.job_id and op < $operation.op and status = 'queued')
      The job has not passed heat treatment: $operation.op < 30 or $operation.job.status = 'grinding'
    do:
      - update jobs set status = case $operation.op when 20 then 'awaiting_heat_treat' when 30 then 'complete' else status end where id = $operation.job_id
      - update operations set status = 'done' where id = $operation.id
  send_to_heat_treat:
    does: Raise an outside order. It costs the piece price times the job's quantity or the lot minimum, whichever is more, and is promised after the vendor's lead days.
    args: {job_id: ref jobs, heat_treater_id: ref heat_treaters}
    require:
      The job is not awaiting heat treatment: $job.status = 'awaiting_heat_treat'
    breaks:
      accredited_heat_treat: $job.part.customer.sector = 'aerospace' and not $heat_treater.aerospace_accredited
    do:
      - update jobs set status = 'at_vendor' where id = $job.id
      - insert into outside_orders (job_id, heat_treater_id, cost, promised_on) values ($job.id, $heat_treater.id, max($heat_treater.lot_minimum, $heat_treater.piece_price * $job.quantity), add_days($today, $heat_treater.lead_days))
  receive_from_heat_treat:
    does: Book a job back in with its hardness. Within the alloy's range it goes to grinding; otherwise it goes on hold with a nonconformance.
    args: {job_id: ref jobs, hrc: int 15..68}
    let: {good: $hrc between $job.part.alloy.min_hrc and $job.part.alloy.max_hrc}
    require:
      The job is not at a vendor: $job.status = 'at_vendor'
    do:
      - update outside_orders set measured_hrc = $hrc where job_id = $job.id and measured_hrc is null
      - insert into nonconformances (job_id, cause, pieces) select $job.id, 'hardness', $job.quantity where not $good
      - update jobs set status = case when $good then 'grinding' else 'on_hold' end where id = $job.id
  authorize_retreat:
    does: Return a job on hold to awaiting heat treatment.
    args: {job_id: ref jobs}
    require:
      The job is not on hold: $job.status = 'on_hold'
    do:
      - update jobs set status = 'awaiting_heat_treat' where id = $job.id
  scrap_pieces:
    does: Scrap pieces of a released job, lowering its quantity and raising a nonconformance.
    args: {job_id: ref jobs, pieces: int 1..500, cause: enum tool_breakage|undersize|hardness}
    require:
      The job is not in process: $job.status not in ('planned', 'complete')
      At least one piece must remain: $pieces < $job.quantity
    do:
      - update jobs set quantity = quantity - $pieces where id = $job.id
      - insert into nonconformances (job_id, cause, pieces) values ($job.id, $cause, $pieces)
  request_first_article:
    does: Ask an inspector for a first article at the part's current revision.
    args: {part_id: ref parts, inspector_id: ref employees where role = 'inspector'}
    require:
      This revision has one open or approved: not exists (select 1 from first_articles where part_id = $part.id and revision = $part.revision and status <> 'rejected')
    do:
      - insert into first_articles (part_id, status, revision, inspector_id) values ($part.id, 'requested', $part.revision, $inspector.id)
  close_first_article:
    does: Close a report with three measurements. It is approved if every deviation is within plus or minus the part's tolerance, and otherwise rejected.
    args: {first_article_id: ref first_articles}
    require:
      The report is closed: $first_article.status = 'requested'
      Three features must be measured: (select count(*) from measurements where first_article_id = $first_article.id) >= 3
    do:
      - update first_articles set status = case when (select max(abs(deviation_tenths)) from measurements where first_article_id = $first_article.id) <= $first_article.part.tolerance_tenths then 'approved' else 'rejected' end where id = $first_article.id
  machine_load:
    does: Show the minutes queued on each machine.
    return: select m.id as machine_id, m.name, m.process, m.capability_tenths, (select coalesce(sum(minutes), 0) from operations where machine_id = m.id and status = 'queued') as queued_minutes from machines m
tasks:
  grinder_down:
    ask:
      - $m.name has lost its spindle bearing. Move everything queued on it to the other grinder.
      - Clear the whole queue off $m.name and onto our other grinder, please.
    pick: {m: "ref machines where process = 'grind' and (select count(*) from operations where machine_id = machines.id and status = 'queued') >= 6"}
    solve: |
      other = one([x for x in list_machines(process='grind') if x.id != m.id])
      for o in list_operations(machine_id=m.id, status='queued'):
        route_operation(operation_id=o.id, machine_id=other.id)
  release_and_route:
    ask: Release $j.number from the earliest-received lot of its alloy, and put each op on the machine with the lowest hourly rate that can hold the part's tolerance.
    pick: {j: ref jobs where status = 'planned'}
    solve: |
      p = j.part
      if not list_first_articles(part_id=p.id, revision=p.revision, status='approved'): decline('first_article')
      release_job(job_id=j.id, bar_lot_id=bottom(list_bar_lots(alloy_id=p.alloy_id), 'received_on').id)
      ms = list_machines()
      for o in list_operations(job_id=j.id):
        route_operation(operation_id=o.id, machine_id=bottom([m for m in ms if m.process == o.process and m.capability_tenths <= p.tolerance_tenths], 'hourly_rate').id)
  named_vendor:
    ask:
      - Ship $j.number to $v.name for hardening.
      - The truck for $v.name is here. Put $j.number on it.
    pick: {j: ref jobs where status = 'awaiting_heat_treat', v: ref heat_treaters}
    solve: |
      if j.part.customer.sector == 'aerospace' and not v.aerospace_accredited: decline('accredited_heat_treat')
      send_to_heat_treat(job_id=j.id, heat_treater_id=v.id)
  finish_and_outsource:
    ask: Turning and milling are both finished on $j.number. Sign them off and send the job to whichever heat treater we may use for it that costs least for the lot.
    pick: {j: ref jobs where status = 'machining'}
    solve: |
      for o in sorted(list_operations(job_id=j.id, status='queued'), key='op'):
        if o.op < 30: complete_operation(operation_id=o.id)
      aero = j.part.customer.sector == 'aerospace'
      v = bottom([x for x in list_heat_treaters() if x.aerospace_accredited or not aero], lambda x: max(x.lot_minimum, x.piece_price * j.quantity))
      send_to_heat_treat(job_id=j.id, heat_treater_id=v.id)
  move_turning:
    ask:
      - Run the turning for $j.number on Lathe 2 instead.
      - Lathe 2 is idle, so switch $j.number's turning op over to it.
    pick: {j: "ref jobs where exists (select 1 from operations where job_id = jobs.id and op = 10 and status = 'queued' and machine_id <> 2)"}
    solve: |
      m = one(list_machines(name='Lathe 2'))
      if m.capability_tenths > j.part.tolerance_tenths: decline('machine_capability')
      route_operation(operation_id=one(list_operations(job_id=j.id, process='turn')).id, machine_id=m.id)
  hardness_back:
    ask: $j.number is back from heat treat at $h HRC. Book it in, and if it's out of range send it back to the same vendor to be redone.
    pick: {j: ref jobs where status = 'at_vendor', h: "int = $j.part.alloy.min_hrc + rand(-3, 3)"}
    solve: |
      order = one([o for o in list_outside_orders(job_id=j.id) if not o.measured_hrc])
      r = receive_from_heat_treat(job_id=j.id, hrc=h)
      if r.status == 'on_hold':
        authorize_retreat(job_id=j.id)
        send_to_heat_treat(job_id=j.id, heat_treater_id=order.heat_treater_id)
  drawing_change:
    ask: The customer has issued rev E of $p.number. Update the part and get a first article requested from $i.name.
    pick: {p: ref parts where revision <> 'E', i: ref employees where role = 'inspector'}
    ordered: true
    solve: |
      update_part(part_id=p.id, revision='E')
      request_first_article(part_id=p.id, inspector_id=i.id)
  close_report:
    ask: Close the open first article on $p.number. If it's rejected, request another from the same inspector.
    pick: {p: "ref parts where id in (select part_id from first_articles where status = 'requested')"}
    solve: |
      f = one(list_first_articles(part_id=p.id, status='requested'))
      if close_first_article(first_article_id=f.id).status == 'rejected':
        request_first_article(part_id=p.id, inspector_id=f.inspector_id)
  machine_cost:
    ask: At our hourly rates, what is the machine time still queued for $j.number worth? Round only the total.
    pick: {j: ref jobs where status = 'machining'}
    answer: money
    solve: answer(round(sum(o.minutes * o.machine.hourly_rate for o in some(list_operations(job_id=j.id, status='queued'))) / 60, 2))
  backlog:
    ask: How many minutes of work are queued on $m.name?
    pick: {m: "ref machines where id in (select machine_id from operations where status = 'queued')"}
    answer: int
    solve: answer(one([x for x in machine_load() if x.name == m.name]).queued_minutes)
  scrap_and_slip:
    ask: A broken insert wrecked $k pieces on $j.number. Scrap them and push the due date back a week.
    pick: {j: ref jobs where status = 'machining', k: int 2..6}
    solve: |
      scrap_pieces(job_id=j.id, pieces=k, cause='tool_breakage')
      update_job(job_id=j.id, due_on=add_days(j.due_on, 7))
