name: CircuitAssemblyLine
category: manufacturing
about: The shop-floor system of a contract electronics factory in Penang, used by the lead of its surface-mount lines.
me: operators
today: 01-10..12-10
policy:
  floor_life: Never load a reel whose exposure has reached its part's floor life. It must be baked first.
  third_rework: Never send a board to rework if it has been reworked twice already.
  paste_life: Never open a jar of solder paste that is past its use-by date.
tables:
  operators:
    rows: [[Farah Ismail, line_lead, 0], [Tan Wei Ling, rework, 1], [Arun Muthu, rework, 0], [Siti Rohana, rework, 0], [Lim Kah Hoe, operator, 0]]
    tools: list, get
    columns: {name: text unique, role: enum line_lead|rework|operator, bga_certified: bool}
  lines:
    rows: [[SMT-1], [SMT-2]]
    tools: list
    columns: {name: text unique}
  parts:
    rows: [[R-10K-0402, 1, null, 0], [C-100N-0402, 1, null, 0], [C-10U-0805, 1, null, 0], [LDO-33-SOT, 1, null, 0], [MCU-48-QFN, 3, 168, 9], [DDR-96-BGA, 4, 72, 24], [LED-RGB-5050, 5, 48, 12], [PHY-32-QFN, 3, 168, 9]]
    tools: list, get
    columns:
      number: text unique
      msl: int -- moisture sensitivity level
      floor_life_hours: int -- empty means unlimited
      bake_hours: int
  products:
    rows: [[Gateway main board], [Thermostat controller], [Door reader]]
    tools: list, get
    columns: {name: text unique}
  bom_lines:
    rows: [[1, 1, 1, 14], [1, 2, 2, 22], [1, 3, 3, 4], [1, 5, 4, 1], [1, 6, 5, 2], [1, 8, 6, 1], [2, 1, 1, 9], [2, 2, 2, 12], [2, 3, 3, 3], [2, 4, 4, 1], [2, 5, 5, 1], [2, 7, 6, 2], [3, 1, 1, 6], [3, 2, 2, 8], [3, 4, 3, 2], [3, 5, 4, 1], [3, 7, 5, 4], [3, 8, 6, 1]]
    about: Each product's parts, with the feeder slot that its placement program expects.
    tools: list
    columns: {product_id: ref products, part_id: ref parts, slot: int, per_board: int}
  work_orders:
    rows: 6
    fixed: true
    tools: list, get, update(due_on)
    columns:
      product_id: ref products = ($n - 1) % 3 + 1
      number: text = 'WO-' || (5500 + $id)
      quantity: int 100..400 step 50
      due_on: date 2..16
      status: enum released|running|closed*0 = case when $n = 1 then 'running' else 'released' end
      line_id: ref lines = case when $n = 1 then 1 end
  reels:
    rows: 4 per part_id
    tools: list, get
    columns:
      part_id: ref parts
      code: text = 'RL-' || (8000 + $id)
      received_on: date = add_days($today, -25 * $n - rand(0, 20))
      quantity: int = case when $part.msl = 1 then 100 * rand(20, 100) else 50 * rand(8, 30) end
      location: enum store|floor|dry_cabinet|oven|feeder|scrapped*0 = case when $n = 4 and $part_id in (1, 2, 3, 5, 6, 8) then 'feeder' when $n = 1 or $part.msl = 1 then 'store' when $n = 2 then 'floor' else 'dry_cabinet' end
      exposure_hours: int = case when $location = 'store' or $part.msl = 1 then 0 when $location = 'feeder' then rand(8, 40) else $part.floor_life_hours * rand(40, 140) / 100 end
  feeders:
    rows: 6 per line_id
    tools: list, get
    columns:
      line_id: ref lines
      slot: int = $n
      reel_id: ref reels = case when $line_id = 1 then (select r.id from reels r join bom_lines b on b.part_id = r.part_id where r.location = 'feeder' and b.product_id = 1 and b.slot = $n) end
  ovens:
    rows: [[Bake A, 4], [Bake B, 6]]
    tools: list
    columns: {name: text unique, reel_capacity: int}
  bakes:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      reel_id: ref reels where location = 'dry_cabinet' unique
      oven_id: ref ovens
      ends_at: datetime -30..-15 step 30
      status: enum done|baking*0
  paste_jars:
    rows: 9
    tools: list, get
    columns:
      code: text = 'SP-' || (300 + $id)
      alloy: enum SAC305*3|SnBi
      use_by: date -25..50
      status: enum fridge|open*0|discarded*0
      line_id: ref lines = null
  stencils:
    rows: 1 per product_id
    tools: list, get
    columns:
      product_id: ref products
      code: text = 'ST-' || (70 + $id)
      prints_since_wash: int 40..900
  defect_codes:
    rows: [[Solder bridge, 0, 8], [Tombstone, 0, 5], [Missing part, 0, 6], [Insufficient solder, 0, 4], [BGA open, 1, 45], [Head in pillow, 1, 50]]
    tools: list
    columns: {name: text unique, needs_bga_station: bool, rework_minutes: int}
  boards:
    rows: 26
    tools: list, get
    columns:
      work_order_id: ref work_orders = 1
      serial: text = 'GW' || (240100 + $id)
      status: enum passed*2|failed*4|in_rework|scrapped*0
      reworks: int = case when $status = 'failed' then max(0, rand(-1, 2)) else 0 end -- completed so far
  defects:
    rows: 1 per board_id
    tools: list, get
    columns:
      board_id: ref boards where status != 'passed'
      defect_code_id: ref defect_codes
      found_at: enum AOI|ICT|X_ray = case when $defect_code.needs_bga_station then 'X_ray' when rand(1, 2) = 1 then 'AOI' else 'ICT' end
      open: bool = 1
  rework_jobs:
    rows: 1 per board_id
    tools: list, get
    columns:
      board_id: ref boards where status = 'in_rework'
      operator_id: ref operators where role = 'rework' and (bga_certified = 1 or not exists (select 1 from defects where board_id = $board_id and defect_code_id > 4))
      status: enum queued|done*0
  stoppages:
    rows: 12
    tools: list, create(line_id, cause, minutes, on_date=today), update(minutes), delete
    columns:
      line_id: ref lines
      cause: enum feeder_jam|changeover|material_wait|printer_fault
      minutes: int 5..70 step 5
      on_date: date -7..-1
  material_requests:
    rows: 3
    tools: list, create(part_id, quantity, raised_on=today), delete
    columns:
      part_id: ref parts
      quantity: int 1000..5000 step 500
      raised_on: date -6..-1
invariants:
  a reel is on a feeder exactly when it is located there: not exists (select 1 from reels r where (location = 'feeder') != (select count(*) from feeders where reel_id = r.id))
  no oven is overloaded: not exists (select 1 from ovens o where reel_capacity < (select count(*) from bakes where oven_id = o.id and status = 'baking'))
  a board in rework has one queued job: not exists (select 1 from boards b where (status = 'in_rework') != (select count(*) from rework_jobs where board_id = b.id and status = 'queued'))
tools:
  load_feeder:
    does: Load a reel from the store, floor or dry cabinet on to an empty feeder.
    args: {feeder_id: ref feeders, reel_id: ref reels}
    require:
      The feeder is loaded: $feeder.reel_id is null
      The reel is not available: $reel.location in ('store', 'floor', 'dry_cabinet')
    breaks:
      floor_life: $reel.exposure_hours >= coalesce($reel.part.floor_life_hours, 1000000)
    do:
      - update reels set location = 'feeder' where id = $reel.id
      - update feeders set reel_id = $reel.id where id = $feeder.id
  unload_feeder:
    does: Take a reel off a feeder. An MSL 1 part goes back to the store, any other to the dry cabinet.
    args: {feeder_id: ref feeders}
    require:
      The feeder is empty: $feeder.reel_id is not null
    do:
      - update reels set location = case when $feeder.reel.part.msl = 1 then 'store' else 'dry_cabinet' end where id = $feeder.reel_id
      - update feeders set reel_id = null where id = $feeder.id
  log_exposure:
    does: Add hours in open air to a moisture-sensitive reel.
    args: {reel_id: ref reels, hours: int 1..200}
    require:
      The part is not moisture sensitive: $reel.part.msl > 1
    do: update reels set exposure_hours = exposure_hours + $hours where id = $reel.id
  dry_store:
    does: Move a reel from the floor to the dry cabinet, which pauses its clock.
    args: {reel_id: ref reels}
    require:
      The reel is not on the floor: $reel.location = 'floor'
    do: update reels set location = 'dry_cabinet' where id = $reel.id
  start_bake:
    does: Put a reel from the floor or dry cabinet in an oven for its part's bake hours. Its exposure is reset to zero.
    args: {reel_id: ref reels, oven_id: ref ovens}
    require:
      The reel is not on the floor or in the dry cabinet: $reel.location in ('floor', 'dry_cabinet')
      The oven is full: (select count(*) from bakes where oven_id = $oven.id and status = 'baking') < $oven.reel_capacity
    do:
      - update reels set location = 'oven', exposure_hours = 0 where id = $reel.id
      - insert into bakes (reel_id, oven_id, ends_at, status) values ($reel.id, $oven.id, datetime($now, '+' || $reel.part.bake_hours || ' hours'), 'baking')
  open_paste:
    does: Take a jar out of the fridge for a line. The line's previous open jar is discarded.
    args: {paste_jar_id: ref paste_jars, line_id: ref lines}
    require:
      The jar is not in the fridge: $paste_jar.status = 'fridge'
    breaks:
      paste_life: $paste_jar.use_by < $today
    do:
      - update paste_jars set status = 'discarded' where line_id = $line.id and status = 'open'
      - update paste_jars set status = 'open', line_id = $line.id where id = $paste_jar.id
  discard_paste:
    does: Send a jar to hazardous waste.
    args: {paste_jar_id: ref paste_jars}
    do: update paste_jars set status = 'discarded' where id = $paste_jar.id
  wash_stencil:
    does: Record a stencil wash.
    args: {stencil_id: ref stencils}
    do: update stencils set prints_since_wash = 0 where id = $stencil.id
  start_work_order:
    does: Start a released order on an idle line whose feeders all match the product's BOM slots.
    args: {work_order_id: ref work_orders, line_id: ref lines}
    require:
      The order is not waiting: $work_order.status = 'released'
      The line is busy: not exists (select 1 from work_orders where line_id = $line.id and status = 'running')
      The feeders do not match the BOM: not exists (select 1 from bom_lines b where product_id = $work_order.product_id and not exists (select 1 from feeders f join reels r on r.id = f.reel_id where f.line_id = $line.id and f.slot = b.slot and r.part_id = b.part_id))
    do: update work_orders set status = 'running', line_id = $line.id where id = $work_order.id
  close_work_order:
    does: Close placement on a running order and free its line.
    args: {work_order_id: ref work_orders}
    require:
      The order is not running: $work_order.status = 'running'
    do: update work_orders set status = 'closed' where id = $work_order.id
  route_to_rework:
    does: Queue a failed board with a rework technician. A defect that needs the BGA station needs a certified one.
    args: {board_id: ref boards, operator_id: ref operators}
    require:
      The board is not waiting as failed: $board.status = 'failed'
      $operator.name does not do rework: $operator.role = 'rework'
      This defect needs a BGA-certified technician: $operator.bga_certified or not exists (select 1 from defects d join defect_codes c on c.id = d.defect_code_id where d.board_id = $board.id and d.open and c.needs_bga_station)
    breaks:
      third_rework: $board.reworks >= 2
    do:
      - update boards set status = 'in_rework' where id = $board.id
      - insert into rework_jobs (board_id, operator_id, status) values ($board.id, $operator.id, 'queued')
  finish_rework:
    does: Close a rework job with its retest result. A pass closes the board's defects.
    args: {rework_job_id: ref rework_jobs, retest: enum passed|failed}
    require:
      The job is done: $rework_job.status = 'queued'
    do:
      - update defects set open = 0 where board_id = $rework_job.board_id and $retest = 'passed'
      - update rework_jobs set status = 'done' where id = $rework_job.id
      - update boards set status = $retest, reworks = reworks + 1 where id = $rework_job.board_id
  scrap_board:
    does: Scrap a failed board.
    args: {board_id: ref boards}
    require:
      The board is not waiting as failed: $board.status = 'failed'
    do: update boards set status = 'scrapped' where id = $board.id
  exposure_report:
    does: Opened moisture-sensitive reels with the floor life left, in hours.
    return: select r.id as reel_id, r.code, p.number, r.location, p.floor_life_hours - r.exposure_hours as hours_left from reels r join parts p on p.id = r.part_id where p.msl > 1 and r.location in ('floor', 'dry_cabinet', 'feeder')
tasks:
  load_one:
    ask:
      - Load $r.code on SMT-2, slot $s.
      - Put reel $r.code on the slot $s feeder of SMT-2.
    pick: {r: "ref reels where location in ('floor', 'dry_cabinet')", s: int 4..6}
    solve: |
      if r.exposure_hours >= r.part.floor_life_hours: decline('floor_life')
      load_feeder(feeder_id=one(list_feeders(line_id=one(list_lines(name='SMT-2')).id, slot=s)).id, reel_id=r.id)
  set_up_line:
    ask:
      - Set up SMT-2 for $w.number and start it. For each slot take the earliest-received reel in the store.
      - Kit $w.number on to SMT-2 from store reels only, oldest receipt first, then start the order.
    pick: {w: ref work_orders where status = 'released'}
    solve: |
      l = one(list_lines(name='SMT-2'))
      fs = {f.slot: f.id for f in list_feeders(line_id=l.id)}
      rs = list_reels(location='store')
      for b in list_bom_lines(product_id=w.product_id):
        load_feeder(feeder_id=fs[b.slot], reel_id=bottom([r for r in rs if r.part_id == b.part_id], 'received_on').id)
      start_work_order(work_order_id=w.id, line_id=l.id)
  tear_down:
    ask: Placement is finished on SMT-1. Close its running order, strip all its feeders and record a wash of that product's stencil.
    solve: |
      l = one(list_lines(name='SMT-1'))
      w = one(list_work_orders(line_id=l.id, status='running'))
      close_work_order(work_order_id=w.id)
      for f in list_feeders(line_id=l.id):
        if f.reel_id: unload_feeder(feeder_id=f.id)
      wash_stencil(stencil_id=one(list_stencils(product_id=w.product_id)).id)
  shift_end_msd:
    ask: End of shift. Reels lying on the floor with under $h hours of floor life left go into Bake B; put the other floor reels in the dry cabinet.
    pick: {h: int 8..24 step 8}
    solve: |
      o = one(list_ovens(name='Bake B'))
      for r in some([r for r in exposure_report() if r.location == 'floor']):
        if r.hours_left < h: start_bake(reel_id=r.reel_id, oven_id=o.id)
        else: dry_store(reel_id=r.reel_id)
  route_one:
    ask:
      - Send $b.serial to rework with Tan Wei Ling if it needs the BGA station, otherwise with Arun Muthu.
      - Route failed board $b.serial to Arun Muthu, or to Tan Wei Ling if its defect calls for the BGA station.
    pick: {b: ref boards where status = 'failed'}
    solve: |
      if b.reworks >= 2: decline('third_rework')
      bga = any(d.defect_code.needs_bga_station for d in list_defects(board_id=b.id, open=True))
      route_to_rework(board_id=b.id, operator_id=one(list_operators(name='Tan Wei Ling' if bga else 'Arun Muthu')).id)
  clear_rack:
    ask: Deal with the failed boards that have an open $c.name defect. Scrap those reworked twice and give the rest to Tan Wei Ling.
    pick: {c: ref defect_codes}
    solve: |
      ids = [d.board_id for d in list_defects(defect_code_id=c.id, open=True)]
      o = one(list_operators(name='Tan Wei Ling'))
      for b in some([b for b in list_boards(status='failed') if b.id in ids]):
        if b.reworks >= 2: scrap_board(board_id=b.id)
        else: route_to_rework(board_id=b.id, operator_id=o.id)
  paste:
    ask:
      - Open paste jar $j.code for SMT-1.
      - SMT-1's printer is running dry. Book out $j.code to it.
    pick: {j: ref paste_jars where alloy = 'SAC305'}
    solve: |
      if j.use_by < today: decline('paste_life')
      open_paste(paste_jar_id=j.id, line_id=one(list_lines(name='SMT-1')).id)
  retest:
    ask: Everything queued with $o.name has passed retest. Close those jobs.
    pick: {o: ref operators where role = 'rework'}
    solve: |
      for j in some(list_rework_jobs(operator_id=o.id, status='queued')): finish_rework(rework_job_id=j.id, retest='passed')
  boards_from_reel:
    ask: How many complete boards of $w.number could reel $r.code supply?
    pick:
      w: ref work_orders
      r: ref reels where part_id in (select part_id from bom_lines where product_id = $w.product_id)
    answer: int
    solve: answer(floor(r.quantity / one(list_bom_lines(product_id=w.product_id, part_id=r.part_id)).per_board))
  downtime:
    ask: How many minutes of stoppage are logged on $l.name, leaving out changeovers?
    pick: {l: ref lines}
    answer: int
    solve: answer(sum(s.minutes for s in list_stoppages(line_id=l.id) if s.cause != 'changeover'))
