name: LeatherTanneryLots
category: manufacturing
about: The production system of a Wisconsin cattle hide tannery, used by its wet-end foreman.
me: foremen
today: 02-01..11-20
policy:
  cross_contamination: Never run a vegetable tannage in a drum whose last process was chrome unless the drum has been washed out since.
  boil_test: Never unload a chrome run whose latest shrinkage test is below 95 degrees Celsius.
  order_grade: Never allocate a lot to an order if its grade number is higher (worse) than the order's worst accepted grade.
tables:
  foremen:
    rows: 2
    singular: foreman
    tools: list
    columns: {name: "text {name} unique"}
  packers:
    rows: [[Dunmore Packing], [Kettle Creek Beef], [Osseo Valley Meats]]
    tools: list, get, create(name)
    columns: {name: text unique}
  grade_bands:
    rows: [[1, 0, 1, 62], [2, 2, 4, 51], [3, 5, 99, 38]]
    about: Hide grades by count of holes, cuts and brands.
    tools: list
    columns: {grade: int, fewest_defects: int, most_defects: int, price_per_hide: money}
  chemicals:
    rows: [[Basic chromium sulfate, 4200], [Mimosa extract, 9000], [Glutaraldehyde, 1800]]
    tools: list, get
    columns: {name: text unique, stock_lb: real}
  recipes:
    rows: [[Wet blue, chrome, 1, 6, 18], [Harness veg, vegetable, 2, 25, 72], [Wet white, aldehyde, 3, 3, 14]]
    tools: list, get, update(dose_percent)
    columns: {name: text unique, process: enum chrome|vegetable|aldehyde, chemical_id: ref chemicals, dose_percent: int -- of lot weight, hours: int}
  drums:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      name: text = 'Drum ' || $n
      capacity_lb: int = 4000 + 500 * $n
      last_process: enum chrome|vegetable|aldehyde = case when $n <= 7 or rand(1, 3) > 1 then 'chrome' else 'vegetable' end
      washed: bool = $n > 7 and rand(1, 3) = 1 -- washed out since the last run
  lots:
    rows: 30
    fixed: true
    tools: list, get, update(weight_lb)
    update:
      require:
        Only a lot not yet tanned is reweighed: $lot.stage in ('received', 'graded')
    columns:
      code: text = 'L-' || (2600 + $n)
      packer_id: ref packers
      stage: enum received|graded|in_drum|tanned|measured|allocated = case when $n <= 7 then 'in_drum' when $n <= 14 then 'received' when $n <= 18 then 'graded' when $n <= 21 then 'tanned' else 'measured' end
      hides: int 60..80
      weight_lb: int = $hides * rand(50, 56)
      defects_per_hide: int 0..6
      grade: int = case when $stage = 'received' then null when $defects_per_hide <= 1 then 1 when $defects_per_hide <= 4 then 2 else 3 end
      area_sqft: int = case when $stage = 'measured' then $hides * rand(41, 49) + rand(0, 30) end
  runs:
    rows: 1 per lot_id
    tools: list, get
    columns:
      lot_id: ref lots where stage = 'in_drum'
      drum_id: ref drums = $lot_id
      recipe_id: ref recipes = 1
      started_at: datetime = datetime($now, '-' || rand(19, 24) || ' hours')
      status: enum running|unloaded*0
  shrinkage_tests:
    rows: 2 per run_id
    tools: list, create(run_id, celsius, taken_at=now)
    columns:
      run_id: ref runs
      celsius: int = case $n when 1 then rand(78, 88) else rand(91, 102) end
      taken_at: datetime = datetime($run.started_at, '+' || (9 * $n) || ' hours')
  customers:
    rows: [[Harrow Boot Works], [Tamarack Saddlery], [Ostlund Upholstery]]
    tools: list, create(name)
    columns: {name: text unique}
  orders:
    rows: 6
    fixed: true
    tools: list, get, update(due_on)
    columns:
      number: text = 'SO-' || (880 + $n)
      customer_id: ref customers
      wanted_sqft: int 6000..14000 step 500
      worst_grade: int = 1 + $n % 3
      due_on: date 10..45
  allocations:
    rows: 0
    unique: lot_id
    tools: list
    columns: {lot_id: ref lots, order_id: ref orders, sqft: int}
  packer_payables:
    rows: 1 per lot_id
    tools: list
    columns:
      lot_id: ref lots where stage != 'received'
      amount: money = $lot.hides * (select price_per_hide from grade_bands where grade = $lot.grade)
  work_requests:
    rows: 3
    tools: list, create(drum_id, part, status='open'), update(status)
    columns:
      drum_id: ref drums
      part: enum door_seal|gearbox|pegs|drain_valve
      status: enum open|done
invariants:
  one run to a drum: not exists (select 1 from runs where status = 'running' group by drum_id having count(*) > 1)
  chemical stock is never negative: not exists (select 1 from chemicals where stock_lb < 0)
  allocated lots have an allocation: not exists (select 1 from lots l where (stage = 'allocated') != (select count(*) from allocations where lot_id = l.id))
tools:
  grade_lot:
    does: Grade a received lot and raise the packer's payable at that grade's price per hide.
    args: {lot_id: ref lots, grade: int 1..3}
    require:
      $lot.code is already graded: $lot.stage = 'received'
    do:
      - insert into packer_payables (lot_id, amount) select $lot.id, $lot.hides * price_per_hide from grade_bands where grade = $grade
      - update lots set grade = $grade, stage = 'graded' where id = $lot.id
  load_drum:
    does: Start a graded lot in an idle drum that can hold its weight, drawing the recipe's dose from stock.
    args: {lot_id: ref lots, drum_id: ref drums, recipe_id: ref recipes}
    let:
      dose: round($lot.weight_lb * $recipe.dose_percent / 100.0, 2)
    require:
      $lot.code is not waiting for a drum: $lot.stage = 'graded'
      $drum.name is running: not exists (select 1 from runs where drum_id = $drum.id and status = 'running')
      The lot is too heavy: $lot.weight_lb <= $drum.capacity_lb
      Not enough $recipe.chemical.name: $recipe.chemical.stock_lb >= $dose
    breaks:
      cross_contamination: $recipe.process = 'vegetable' and $drum.last_process = 'chrome' and not $drum.washed
    do:
      - update chemicals set stock_lb = round(stock_lb - $dose, 2) where id = $recipe.chemical_id
      - update drums set last_process = $recipe.process, washed = 0 where id = $drum.id
      - update lots set stage = 'in_drum' where id = $lot.id
      - insert into runs (lot_id, drum_id, recipe_id, started_at, status) values ($lot.id, $drum.id, $recipe.id, $now, 'running')
  unload_drum:
    does: End a run whose recipe hours have passed. The lot becomes tanned.
    args: {run_id: ref runs}
    require:
      The run is over: $run.status = 'running'
      The recipe time has not passed: datetime($run.started_at, '+' || $run.recipe.hours || ' hours') <= $now
    breaks:
      boil_test: $run.recipe.process = 'chrome' and (select celsius from shrinkage_tests where run_id = $run.id order by taken_at desc, id desc limit 1) < 95
    do:
      - update lots set stage = 'tanned' where id = $run.lot_id
      - update runs set status = 'unloaded' where id = $run.id
  wash_drum:
    does: Wash out an idle drum.
    args: {drum_id: ref drums}
    require:
      $drum.name is running: not exists (select 1 from runs where drum_id = $drum.id and status = 'running')
    do:
      - update drums set washed = 1 where id = $drum.id
  measure_lot:
    does: Record a tanned lot's total finished area.
    args: {lot_id: ref lots, area_sqft: int 500..9000}
    require:
      $lot.code is not ready to measure: $lot.stage = 'tanned'
    do:
      - update lots set area_sqft = $area_sqft, stage = 'measured' where id = $lot.id
  allocate_lot:
    does: Allocate a whole measured lot to an order that is not yet filled.
    args: {lot_id: ref lots, order_id: ref orders}
    require:
      $lot.code is not free finished stock: $lot.stage = 'measured'
      The order is filled: (select coalesce(sum(sqft), 0) from allocations where order_id = $order.id) < $order.wanted_sqft
    breaks:
      order_grade: $lot.grade > $order.worst_grade
    do:
      - update lots set stage = 'allocated' where id = $lot.id
      - insert into allocations (lot_id, order_id, sqft) values ($lot.id, $order.id, $lot.area_sqft)
  receive_chemical:
    does: Add a delivery to stock.
    args: {chemical_id: ref chemicals, pounds: int 1..20000}
    do:
      - update chemicals set stock_lb = stock_lb + $pounds where id = $chemical.id
  yield_report:
    does: Finished square feet per 100 lb of raw weight for each lot that has been measured.
    return: select id as lot_id, code, packer_id, round(100.0 * area_sqft / weight_lb, 2) as sqft_per_cwt from lots where area_sqft is not null
tasks:
  grade_intake:
    ask:
      - Grade all the lots still sitting as received, going by their defect counts.
      - The hide cellar's backed up. Give each ungraded lot the grade its defects per hide call for.
    solve: |
      bands = list_grade_bands()
      for l in some(list_lots(stage='received')):
        grade_lot(lot_id=l.id, grade=one([b for b in bands if b.fewest_defects <= l.defects_per_hide and l.defects_per_hide <= b.most_defects]).grade)
  veg_load:
    ask: Start $l.code on Harness veg in $d.name right now, with the drum as it is.
    pick: {l: ref lots where stage = 'graded', d: ref drums where id > 7}
    solve: |
      if d.last_process == 'chrome' and not d.washed: decline('cross_contamination')
      load_drum(lot_id=l.id, drum_id=d.id, recipe_id=one(list_recipes(name='Harness veg')).id)
  dump_drum:
    ask:
      - Unload $d.name and wash it out.
      - I need $d.name emptied and washed for the night shift.
    pick: {d: ref drums where id <= 7}
    solve: |
      r = one(list_runs(drum_id=d.id, status='running'))
      if top(list_shrinkage_tests(run_id=r.id), 'taken_at').celsius < 95: decline('boil_test')
      unload_drum(run_id=r.id)
      wash_drum(drum_id=d.id)
  earmark:
    ask: Put $l.code against $o.number.
    pick: {l: ref lots where stage = 'measured', o: ref orders}
    solve: |
      if l.grade > o.worst_grade: decline('order_grade')
      allocate_lot(lot_id=l.id, order_id=o.id)
  fill_order:
    ask: Fill $o.number from measured lots of a grade it accepts, largest area first, until the footage is covered.
    pick: {o: ref orders where worst_grade > 1 and id not in (select order_id from allocations)}
    solve: |
      need = o.wanted_sqft
      for l in sorted([l for l in list_lots(stage='measured') if l.grade <= o.worst_grade], key='area_sqft', reverse=True):
        if need > 0: allocate_lot(lot_id=l.id, order_id=o.id)
        need = need - l.area_sqft
      assume(need <= 0)
  turn_round:
    ask: Unload and wash every running drum whose latest shrinkage test reads $c C or higher.
    pick: {c: int 95..96}
    solve: |
      tests = list_shrinkage_tests()
      for r in some([r for r in list_runs(status='running') if top([t for t in tests if t.run_id == r.id], 'taken_at').celsius >= c]):
        unload_drum(run_id=r.id)
        wash_drum(drum_id=r.drum_id)
  heaviest_first:
    ask: Run the heaviest graded lot that's waiting as $r.name, in the smallest idle drum that'll take it.
    pick: {r: ref recipes where process != 'vegetable'}
    solve: |
      l = top(list_lots(stage='graded'), 'weight_lb')
      busy = [x.drum_id for x in list_runs(status='running')]
      d = bottom([d for d in list_drums() if d.id not in busy and d.capacity_lb >= l.weight_lb], 'capacity_lb')
      load_drum(lot_id=l.id, drum_id=d.id, recipe_id=r.id)
  measuring_machine:
    ask: $l.code came off the measuring machine averaging $avg square feet a hide. Record its area.
    pick: {l: ref lots where stage = 'tanned', avg: int 41..49}
    solve: measure_lot(lot_id=l.id, area_sqft=l.hides * avg)
  delivery:
    ask: $bags bags of $c.name came in, 55 lb each. Book them in.
    pick: {c: ref chemicals where id < 3, bags: int 12..60}
    solve: receive_chemical(chemical_id=c.id, pounds=bags * 55)
  worst_yield:
    ask: Which measured lot from $p.name gave the least area for its raw weight? Give the code.
    pick: {p: ref packers}
    answer: text
    solve: |
      rows = [r for r in yield_report() if r.packer_id == p.id]
      assume(len(rows) > 1)
      answer(bottom(rows, 'sqft_per_cwt').code)
  dose_needed:
    ask: How many pounds of tanning agent would $r.name take for all the graded lots now waiting for a drum?
    pick: {r: ref recipes}
    answer: real 2
    solve: answer(sum([l.weight_lb for l in some(list_lots(stage='graded'))]) * r.dose_percent / 100)
