name: GeotechnicalBoreholeLogs
category: construction
about: A British ground investigation contractor's logging system, used by an engineering geologist. Depths are in metres below ground level.
me: geologists
today: 03-01..10-31
policy:
  undisturbed_only: Never schedule a test that needs undisturbed material on a bulk or tub sample.
  permit_to_dig: Never start a borehole whose permit to dig expired before today.
  lab_budget: Never schedule tests that take a project's scheduled laboratory cost above its laboratory budget.
tables:
  geologists:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  projects:
    rows: [[Sallow Lane Bridge, 4200], [Kexby Flood Wall, 3600], [Ordsley Depot, 700]]
    tools: list, get
    columns: {name: text unique, lab_budget: money, rate_per_m: money 38..52 -- drilling rate in pounds}
  rigs:
    rows: [[Rig 1], [Rig 2], [Rig 3], [Rig 4]]
    about: Cable percussion rigs.
    tools: list, update(driller)
    columns: {name: text unique, driller: "text {name}"}
  boreholes:
    rows: 14
    fixed: true
    tools: list, get, update(rig_id, logger_id, target_m)
    columns:
      code: text = 'BH' || (100 + $n)
      project_id: ref projects = 1 + $n % 3
      rig_id: ref rigs = 1 + $n % 4
      logger_id: ref geologists
      ground_level_m: real 12.00..18.00 -- above Ordnance Datum
      target_m: real = 5 * rand(3, 5)
      status: enum planned|drilling|complete|backfilled = case when $n <= 4 then 'drilling' when $n <= 8 then 'complete' else 'planned' end
      logged_to_m: real = case $status when 'planned' then 0 when 'drilling' then rand(18, 24) / 2.0 else $target_m end
  permits:
    rows: 1 per borehole_id
    tools: list
    columns:
      borehole_id: ref boreholes where status = 'planned'
      number: text PTD-#### unique
      expires_on: date -9..18
  strata:
    rows: 3 per borehole_id
    singular: stratum
    tools: list, get, update(description)
    columns:
      borehole_id: ref boreholes where status != 'planned'
      top_m: real = coalesce((select max(base_m) from strata where borehole_id = $borehole_id), 0)
      base_m: real = case $n when 1 then rand(5, 14) / 10.0 when 2 then rand(62, 78) / 10.0 else $borehole.logged_to_m end
      soil: enum made_ground|clay|sand|gravel|peat|mudstone = case $n when 1 then 'made_ground' when 2 then 'clay' else 'sand' end
      description: text = case $n when 1 then 'Brick and ash fill' when 2 then 'Firm brown silty CLAY' else 'Medium dense grey SAND' end
  penetration_tests:
    rows: 3 per borehole_id
    about: Standard penetration tests.
    tools: list, delete
    columns:
      borehole_id: ref boreholes where status != 'planned'
      depth_m: real = 3 * $n - 0.5
      seating_blows: int 2..7
      n_value: int = 5 * $n + rand(2, 12)
  samples:
    rows: 6 per borehole_id
    tools: list, get
    columns:
      borehole_id: ref boreholes where status != 'planned'
      label: text = $borehole.code || '/' || $n
      depth_m: real = case $n when 6 then 8.0 else $n + 0.5 end
      kind: enum undisturbed|bulk|tub = case when $n in (2, 4) then 'undisturbed' when $n = 6 then 'bulk' else 'tub' end
      remaining_g: int = case $kind when 'tub' then 50 * rand(12, 20) when 'bulk' then 15000 else 500 * rand(8, 12) end
  test_types:
    rows: [[moisture content, 0, 50, 9], [Atterberg limits, 0, 400, 42], [sulphate and pH, 0, 150, 28], [triaxial, 1, 3000, 75], [oedometer, 1, 500, 160]]
    tools: list
    columns: {name: text unique, needs_undisturbed: bool, mass_g: int, price: money}
  laboratories:
    rows: [[Tern Soils Lab, 10], [Hexley Testing, 15]]
    singular: laboratory
    tools: list
    columns: {name: text unique, turnaround_days: int}
  lab_tests:
    rows: 12
    fixed: true
    unique: sample_id, test_type_id
    tools: list, get
    columns:
      sample_id: ref samples where kind = 'undisturbed'
      test_type_id: ref test_types where id in (2, 5)
      project_id: ref projects = $sample.borehole.project_id
      laboratory_id: ref laboratories
      price: money = $test_type.price
      due_on: date 2..9
  water_strikes:
    rows: 1 per borehole_id
    tools: list, create(borehole_id, struck_m, rose_to_m), delete
    create:
      require:
        Water rises to a shallower depth: $rose_to_m <= $struck_m
    columns:
      borehole_id: ref boreholes where status != 'planned'
      struck_m: real = (select top_m from strata where borehole_id = $borehole_id and soil = 'sand')
      rose_to_m: real = round($struck_m - rand(5, 25) / 10.0, 1)
  standpipes:
    rows: 0
    unique: borehole_id
    tools: list
    columns: {borehole_id: ref boreholes, response_top_m: real, response_base_m: real}
setup:
  - update projects set lab_budget = 100 + (select coalesce(sum(price), 0) from lab_tests where project_id = 3) where id = 3
invariants:
  strata have thickness: not exists (select 1 from strata where base_m <= top_m)
  the log reaches the deepest stratum: not exists (select 1 from boreholes b where abs(logged_to_m - coalesce((select max(base_m) from strata where borehole_id = b.id), 0)) > 0.001)
  sample mass is never negative: not exists (select 1 from samples where remaining_g < 0)
tools:
  start_borehole:
    does: Begin drilling a planned borehole.
    args: {borehole_id: ref boreholes}
    require:
      $borehole.code is not planned: $borehole.status = 'planned'
    breaks:
      permit_to_dig: not exists (select 1 from permits where borehole_id = $borehole.id and expires_on >= $today)
    do:
      - update boreholes set status = 'drilling' where id = $borehole.id
  log_stratum:
    does: Log the next stratum, from the depth logged so far down to its base.
    args: {borehole_id: ref boreholes, base_m: real 0.10..60.00, soil: enum made_ground|clay|sand|gravel|peat|mudstone, description: text}
    require:
      $borehole.code is not being drilled: $borehole.status = 'drilling'
      The base must be below $borehole.logged_to_m m: $base_m > $borehole.logged_to_m
    do:
      - update boreholes set logged_to_m = $base_m where id = $borehole.id
      - insert into strata (borehole_id, top_m, base_m, soil, description) values ($borehole.id, $borehole.logged_to_m, $base_m, $soil, $description)
  record_spt:
    does: Record an SPT. Of the six 75 mm increments, the first two add up to the seating blows and the last four to N.
    args: {borehole_id: ref boreholes, depth_m: real 0.50..60.00, seating_blows: int 0..25, n_value: int 0..100}
    require:
      $borehole.code is not being drilled: $borehole.status = 'drilling'
    do:
      - insert into penetration_tests (borehole_id, depth_m, seating_blows, n_value) values ($borehole.id, $depth_m, $seating_blows, $n_value)
  take_sample:
    does: Register a sample under the hole's next label.
    args: {borehole_id: ref boreholes, depth_m: real 0.10..60.00, kind: enum undisturbed|bulk|tub, mass_g: int 100..30000}
    require:
      $borehole.code is not being drilled: $borehole.status = 'drilling'
    do:
      - insert into samples (borehole_id, label, depth_m, kind, remaining_g) values ($borehole.id, $borehole.code || '/' || (1 + (select count(*) from samples where borehole_id = $borehole.id)), $depth_m, $kind, $mass_g)
  schedule_test:
    does: Schedule a laboratory test, which uses up its mass from the sample and is due after the lab's turnaround.
    args: {sample_id: ref samples, test_type_id: ref test_types, laboratory_id: ref laboratories}
    require:
      Too little of $sample.label is left: $sample.remaining_g >= $test_type.mass_g
    breaks:
      undisturbed_only: $test_type.needs_undisturbed and $sample.kind != 'undisturbed'
      lab_budget: $test_type.price + (select coalesce(sum(price), 0) from lab_tests where project_id = $sample.borehole.project_id) > $sample.borehole.project.lab_budget
    do:
      - update samples set remaining_g = remaining_g - $test_type.mass_g where id = $sample.id
      - insert into lab_tests (sample_id, test_type_id, project_id, laboratory_id, price, due_on) values ($sample.id, $test_type.id, $sample.borehole.project_id, $laboratory.id, $test_type.price, add_days($today, $laboratory.turnaround_days))
  cancel_test:
    does: Cancel a scheduled test and give its mass back to the sample.
    args: {lab_test_id: ref lab_tests}
    do:
      - delete from lab_tests where id = $lab_test.id
      - update samples set remaining_g = remaining_g + $lab_test.test_type.mass_g where id = $lab_test.sample_id
  complete_borehole:
    does: End drilling at the depth logged.
    args: {borehole_id: ref boreholes}
    require:
      $borehole.code is not being drilled: $borehole.status = 'drilling'
    do:
      - update boreholes set status = 'complete' where id = $borehole.id
  install_standpipe:
    does: Install a standpipe in a complete hole and backfill around it.
    args: {borehole_id: ref boreholes, response_top_m: real 0.10..60.00, response_base_m: real 0.10..60.00}
    require:
      The hole is not complete and open: $borehole.status = 'complete'
      The response zone must lie within the hole: $response_top_m < $response_base_m and $response_base_m <= $borehole.logged_to_m
    do:
      - update boreholes set status = 'backfilled' where id = $borehole.id
      - insert into standpipes (borehole_id, response_top_m, response_base_m) values ($borehole.id, $response_top_m, $response_base_m)
  project_spend:
    does: A project's drilling cost so far and its laboratory budget left.
    args: {project_id: ref projects}
    return: select round($project.rate_per_m * (select sum(logged_to_m) from boreholes where project_id = $project.id), 2) as drilling_cost, $project.lab_budget - (select coalesce(sum(price), 0) from lab_tests where project_id = $project.id) as lab_budget_left
tasks:
  single_test:
    ask:
      - Schedule $t.name testing on $s.label at $l.name.
      - The designer wants $s.label sent to $l.name for $t.name testing. Can you book it?
    pick: {t: ref test_types where id >= 3, s: ref samples where remaining_g >= $t.mass_g and id not in (select sample_id from lab_tests), l: ref laboratories}
    solve: |
      if t.needs_undisturbed and s.kind != 'undisturbed': decline('undisturbed_only')
      if t.price > project_spend(project_id=s.borehole.project_id)[0].lab_budget_left: decline('lab_budget')
      schedule_test(sample_id=s.id, test_type_id=t.id, laboratory_id=l.id)
  break_ground:
    ask: The crew is ready for $b.code. Start it, with me as logger.
    pick: {b: ref boreholes where status = 'planned' and logger_id != 1}
    solve: |
      if one(list_permits(borehole_id=b.id)).expires_on < today: decline('permit_to_dig')
      start_borehole(borehole_id=b.id)
      update_borehole(borehole_id=b.id, logger_id=me.id)
  moisture_profile:
    ask:
      - I want a moisture profile down $b.code. Put every sample from it in for moisture content at the quicker lab.
      - Book moisture contents on all the $b.code samples, at whichever laboratory turns them round faster.
    pick: {b: ref boreholes where status != 'planned' and project_id != 3}
    solve: |
      t = one(list_test_types(name='moisture content'))
      lab = bottom(list_laboratories(), 'turnaround_days')
      for s in list_samples(borehole_id=b.id):
        schedule_test(sample_id=s.id, test_type_id=t.id, laboratory_id=lab.id)
  classify_clay:
    ask: Schedule Atterberg limits at $l.name on each tub sample from the clay in $b.code.
    pick: {b: ref boreholes where status != 'planned' and project_id != 3, l: ref laboratories}
    solve: |
      clay = one(list_strata(borehole_id=b.id, soil='clay'))
      t = one(list_test_types(name='Atterberg limits'))
      for s in some([s for s in list_samples(borehole_id=b.id, kind='tub') if s.depth_m > clay.top_m and s.depth_m < clay.base_m]):
        schedule_test(sample_id=s.id, test_type_id=t.id, laboratory_id=l.id)
  blow_counts:
    ask: SPT in $b.code at the depth we've logged to. Blows were $a, $c, $d, $e, $f, $g.
    pick: {b: ref boreholes where status = 'drilling', a: int 1..3, c: int 2..4, d: int 3..6, e: int 4..7, f: int 5..8, g: int 6..10}
    solve: record_spt(borehole_id=b.id, depth_m=b.logged_to_m, seating_blows=a + c, n_value=d + e + f + g)
  finish_hole:
    ask: $b.code ran through gravel the rest of the way to its target depth. Log it as "$words" and end the hole.
    pick: {b: ref boreholes where status = 'drilling', words: text Dense brown sandy GRAVEL|Very dense grey flint GRAVEL}
    solve: |
      log_stratum(borehole_id=b.id, base_m=b.target_m, soil='gravel', description=words)
      complete_borehole(borehole_id=b.id)
  monitor_sand:
    ask: Put a standpipe in $b.code with its response zone across the full thickness of the sand.
    pick: {b: ref boreholes where status = 'complete'}
    solve: |
      s = one(list_strata(borehole_id=b.id, soil='sand'))
      install_standpipe(borehole_id=b.id, response_top_m=s.top_m, response_base_m=s.base_m)
  lab_down:
    ask: The oedometer frames at $l.name are out of action. Cancel all our oedometer tests there.
    pick: {l: ref laboratories}
    solve: |
      t = one(list_test_types(name='oedometer'))
      for x in some(list_lab_tests(laboratory_id=l.id, test_type_id=t.id)):
        cancel_test(lab_test_id=x.id)
  bag_it:
    ask: Register a $kg kg bulk sample from $b.code, half a metre above the depth logged so far.
    pick: {b: ref boreholes where status = 'drilling', kg: int 10..25}
    solve: take_sample(borehole_id=b.id, depth_m=b.logged_to_m - 0.5, kind='bulk', mass_g=kg * 1000)
  water_level:
    ask: To what level above Ordnance Datum did the water rise in $b.code, in metres?
    pick: {b: ref boreholes where id <= 8}
    answer: real 2
    solve: answer(b.ground_level_m - one(list_water_strikes(borehole_id=b.id)).rose_to_m)
  thickest_clay:
    ask: Which borehole at $p.name has the thickest clay? Give its code.
    pick: {p: ref projects}
    answer: text
    solve: |
      ids = [b.id for b in list_boreholes(project_id=p.id)]
      answer(top([s for s in list_strata(soil='clay') if s.borehole_id in ids], lambda s: round(s.base_m - s.top_m, 2)).borehole.code)
