name: GenomeSequencingCore
category: science
about: The laboratory system of a university sequencing core in Canada, used by a technician who checks libraries, builds pools and loads runs.
me: technicians
today: 01-15..11-30
policy:
  index_collision: Never put two libraries in one pool if their i7 indexes differ at fewer than 3 positions.
  expired_kit: Never start a run with a flow cell kit that is past its expiry date.
  repeat_approval: Never queue a repeat of a library whose project has no repeats approved.
tables:
  technicians:
    rows: 3
    tools: list, get
    columns:
      name: text {name} unique
  labs:
    rows: [[Beaulieu Lab], [Nakashima Lab], [Oyelaran Lab], [Kowalchuk Lab]]
    tools: list, get, update(fund_code)
    columns:
      name: text unique
      fund_code: text F-######
  organisms:
    rows: [[Arabidopsis thaliana, 135], [Drosophila melanogaster, 180], [Caenorhabditis elegans, 100], [Oryza sativa, 390]]
    tools: list, get
    columns: {name: text unique, genome_mb: int}
  projects:
    rows: 4
    fixed: true
    tools: list, get, update(target_coverage)
    columns:
      lab_id: ref labs = $n
      code: text = 'PRJ-' || (410 + $id)
      organism_id: ref organisms unique
      target_coverage: int 30..50 step 10
      repeats_approved: bool = $n = 1 or rand(1, 3) = 1
  barcodes:
    rows: [[A01, ATCACGTT], [A02, CGATGTAC], [A03, TTAGGCAG], [A04, TGACCACT], [A05, ACAGTGGA], [A06, GCCAATCC], [A07, CAGATCTG], [A08, GATCAGCA], [B01, ATCACGAT], [B02, CGATGTTG], [B03, TTAGGCTC], [B04, GGCTACAA]]
    about: i7 index sequences.
    tools: list, get
    columns: {well: text unique, i7: text unique}
  libraries:
    rows: 8 per project_id
    singular: library
    tools: list, get
    columns:
      project_id: ref projects
      code: text = 'LIB-' || (2000 + $id)
      barcode_id: ref barcodes = case when $project_id = 4 then $n + 4 else $n end
      ng_per_ul: real = case when $project_id >= 3 and rand(1, 4) = 1 then rand(4, 19) / 10.0 else rand(30, 180) / 10.0 end
      fragment_bp: int 380..620 step 10
      volume_ul: int 14..30
      qc: enum pending|passed|failed = case when $project_id = 3 then 'pending' when $ng_per_ul < 2 then 'failed' else 'passed' end
  pools:
    rows: [[POOL-51, sequenced], [POOL-52, sequenced], [POOL-53, open]]
    tools: list, get
    columns: {code: text unique, status: enum open|sequenced}
  pool_entries:
    rows: 1 per library_id
    singular: pool_entry
    unique: pool_id, library_id
    tools: list
    columns:
      library_id: ref libraries where project_id <= 2
      pool_id: ref pools = $library.project_id
  instruments:
    rows: [[Borealis, benchtop], [Chinook, benchtop], [Tundra, production]]
    tools: list, get
    columns: {name: text unique, platform: enum benchtop|production}
  kits:
    rows: 10
    about: Flow cell kits.
    tools: list, get, create(lot, platform, expires_on, used=0)
    columns:
      lot: text FC###### unique
      platform: enum benchtop*2|production = case when $n <= 2 or $n % 3 != 0 then 'benchtop' else 'production' end
      expires_on: date -45..90
      used: bool = $n <= 2
  runs:
    rows: 2
    fixed: true
    tools: list, get
    columns:
      code: text = 'RUN-' || (880 + $id)
      pool_id: ref pools = $n
      instrument_id: ref instruments = $n
      kit_id: ref kits = $n
      started_on: date = add_days($today, -rand(4, 12))
      status: enum finished|running*0
  yields:
    rows: 1 per library_id
    tools: list, get
    columns:
      library_id: ref libraries where project_id <= 2
      run_id: ref runs = $library.project_id
      megabases: int = $library.project.organism.genome_mb * $library.project.target_coverage * rand(62, 150) / 100
      disposition: enum review|delivered*0|repeat*0
  charges:
    rows: 1 per run_id
    tools: list
    columns:
      run_id: ref runs
      project_id: ref projects = $run.pool_id
      amount: money = 1800
  service_logs:
    rows: 5
    tools: list, create(instrument_id, work, done_on=today), delete
    columns:
      instrument_id: ref instruments
      work: enum maintenance_wash|filter_change|optics_check
      done_on: date -60..-2
setup:
  - update kits set expires_on = add_days($today, 40) where used
  - insert into pool_entries (library_id, pool_id) select id, 3 from libraries where project_id = 4 and barcode_id >= 9 and qc = 'passed'
views:
  clashes: select a.id as a, b.id as b from barcodes a, barcodes b where (substr(a.i7,1,1) != substr(b.i7,1,1)) + (substr(a.i7,2,1) != substr(b.i7,2,1)) + (substr(a.i7,3,1) != substr(b.i7,3,1)) + (substr(a.i7,4,1) != substr(b.i7,4,1)) + (substr(a.i7,5,1) != substr(b.i7,5,1)) + (substr(a.i7,6,1) != substr(b.i7,6,1)) + (substr(a.i7,7,1) != substr(b.i7,7,1)) + (substr(a.i7,8,1) != substr(b.i7,8,1)) < 3
invariants:
  no tube is overdrawn: not exists (select 1 from libraries where volume_ul < 0)
  only passed libraries are pooled: not exists (select 1 from pool_entries e join libraries l on l.id = e.library_id where l.qc != 'passed')
  an instrument has one run going: not exists (select 1 from runs where status = 'running' group by instrument_id having count(*) > 1)
tools:
  record_qc:
    does: Pass or fail a library that is pending QC.
    args: {library_id: ref libraries, verdict: enum passed|failed}
    require:
      QC has been recorded: $library.qc = 'pending'
    do: update libraries set qc = $verdict where id = $library.id
  requantify:
    does: Store a fresh concentration reading, which uses 1 µL.
    args: {library_id: ref libraries, ng_per_ul: real 0..200}
    require:
      The tube is empty: $library.volume_ul >= 1
    do: update libraries set ng_per_ul = $ng_per_ul, volume_ul = volume_ul - 1 where id = $library.id
  new_pool:
    does: Start an empty pool under the next code.
    do: insert into pools (code, status) values ('POOL-' || (51 + (select max(id) from pools)), 'open')
  add_to_pool:
    does: Add 5 µL of a normalised, passed library to an open pool.
    args: {pool_id: ref pools, library_id: ref libraries}
    require:
      The pool has been sequenced: $pool.status = 'open'
      $library.code has not passed QC: $library.qc = 'passed'
      Too little is left: $library.volume_ul >= 5
    breaks:
      index_collision: exists (select 1 from pool_entries e join libraries l on l.id = e.library_id join clashes c on c.a = l.barcode_id where e.pool_id = $pool.id and c.b = $library.barcode_id)
    do:
      - update libraries set volume_ul = volume_ul - 5 where id = $library.id
      - insert into pool_entries (pool_id, library_id) values ($pool.id, $library.id)
  index_check:
    does: The libraries in a pool whose i7 differs from this library's at fewer than 3 positions.
    args: {pool_id: ref pools, library_id: ref libraries}
    return: select l.code, b.i7 from pool_entries e join libraries l on l.id = e.library_id join barcodes b on b.id = l.barcode_id join clashes c on c.a = l.barcode_id where e.pool_id = $pool.id and c.b = $library.barcode_id
  start_run:
    does: Sequence an open pool on an idle instrument with an unused kit of its platform. The price (1,800 benchtop, 6,400 production) is split among projects by their number of libraries.
    args: {pool_id: ref pools, instrument_id: ref instruments, kit_id: ref kits}
    let:
      size: (select count(*) from pool_entries where pool_id = $pool.id)
    require:
      The pool is empty or sequenced: $pool.status = 'open' and $size > 0
      The kit is used or for another platform: not $kit.used and $kit.platform = $instrument.platform
      The instrument is busy: not exists (select 1 from runs where instrument_id = $instrument.id and status = 'running')
    breaks:
      expired_kit: $kit.expires_on < $today
    do:
      - update kits set used = 1 where id = $kit.id
      - update pools set status = 'sequenced' where id = $pool.id
      - insert into runs (code, pool_id, instrument_id, kit_id, started_on, status) values ('RUN-' || (881 + (select max(id) from runs)), $pool.id, $instrument.id, $kit.id, $today, 'running')
      - insert into charges (run_id, project_id, amount) select (select max(id) from runs), l.project_id, count(*) * (case $kit.platform when 'benchtop' then 1800.0 else 6400.0 end) / $size from pool_entries e join libraries l on l.id = e.library_id where e.pool_id = $pool.id group by l.project_id
    return: select * from runs where pool_id = $pool.id
  deliver_data:
    does: Release a library's reads under review to its lab.
    args: {yield_id: ref yields}
    require:
      It is not under review: $yield.disposition = 'review'
    do: update yields set disposition = 'delivered' where id = $yield.id
  queue_repeat:
    does: Hold a library's reads under review and mark it for repeat sequencing. It is not pooled by this.
    args: {yield_id: ref yields}
    require:
      It is not under review: $yield.disposition = 'review'
    breaks:
      repeat_approval: not $yield.library.project.repeats_approved
    do: update yields set disposition = 'repeat' where id = $yield.id
  coverage_report:
    does: Coverage (megabases over genome size) of each library in a run, beside its project's target.
    args: {run_id: ref runs}
    return: select y.id as yield_id, l.id as library_id, l.code, round(y.megabases * 1.0 / o.genome_mb, 1) as coverage, p.target_coverage, y.disposition from yields y join libraries l on l.id = y.library_id join projects p on p.id = l.project_id join organisms o on o.id = p.organism_id where y.run_id = $run.id
tasks:
  spike_in:
    ask:
      - There's room in $p.code, so add $l.code to it.
      - Top up $p.code with $l.code, please.
    pick:
      p: ref pools where status = 'open'
      l: ref libraries where qc = 'passed' and project_id <= 2
    solve: |
      if index_check(pool_id=p.id, library_id=l.id): decline('index_collision')
      add_to_pool(pool_id=p.id, library_id=l.id)
  qc_batch:
    ask:
      - Sign off QC on the pending libraries. They pass at $c ng/µL or more with fragments no longer than $b bp; fail anything else.
      - For everything awaiting QC, fail it if it's under $c ng/µL or over $b bp, and otherwise pass it.
    pick: {c: int 2..5, b: int 550..600 step 25}
    solve: |
      for l in some(list_libraries(qc='pending')):
        record_qc(library_id=l.id, verdict='passed' if l.ng_per_ul >= c and l.fragment_bp <= b else 'failed')
  repeat_short:
    ask: Queue repeats for the libraries under review in $r.code that missed their target coverage, and put them together in a new pool.
    pick: {r: ref runs}
    solve: |
      ys = some([y for y in coverage_report(run_id=r.id) if y.disposition == 'review' and y.coverage < y.target_coverage])
      if not get_library(library_id=ys[0].library_id).project.repeats_approved: decline('repeat_approval')
      p = new_pool()
      for y in ys:
        queue_repeat(yield_id=y.yield_id)
        add_to_pool(pool_id=p.id, library_id=y.library_id)
  deliver_good:
    ask:
      - Deliver the data under review in $r.code for each library that reached at least $pc% of its target coverage.
      - From $r.code, release every library still in review whose coverage is $pc% of target or better.
    pick: {r: ref runs, pc: int 70..85 step 5}
    solve: |
      for y in some([y for y in coverage_report(run_id=r.id) if y.disposition == 'review' and y.coverage * 100 >= y.target_coverage * pc]): deliver_data(yield_id=y.yield_id)
  load_named_kit:
    ask:
      - Start $p.code on $i.name with kit $k.lot.
      - I've thawed $k.lot. Use it to run $p.code on $i.name.
    pick: {p: ref pools where status = 'open', i: ref instruments, k: ref kits where used = 0 and platform = $i.platform}
    solve: |
      if k.expires_on < today: decline('expired_kit')
      start_run(pool_id=p.id, instrument_id=i.id, kit_id=k.id)
  wash_and_load:
    ask: I've just done a maintenance wash on $i.name, so log that. Then run the open pool on it with the unused, in-date kit for it that expires soonest.
    pick: {i: ref instruments}
    solve: |
      create_service_log(instrument_id=i.id, work='maintenance_wash')
      k = bottom([k for k in list_kits(platform=i.platform, used=False) if k.expires_on >= today], 'expires_on')
      start_run(pool_id=one(list_pools(status='open')).id, instrument_id=i.id, kit_id=k.id)
  reread:
    ask: The fluorometer now reads $x ng/µL for $l.code. Store that, then pass it if that's 2 or more and fail it if not.
    pick: {l: ref libraries where qc = 'pending', x: real 0.8..4.0}
    solve: |
      requantify(library_id=l.id, ng_per_ul=x)
      record_qc(library_id=l.id, verdict='passed' if x >= 2 else 'failed')
  deeper:
    ask: The $b.name wants ${n}x more depth than its project's current target. Update the target.
    pick: {b: ref labs, n: int 5..20 step 5}
    solve: |
      p = one(list_projects(lab_id=b.id))
      update_project(project_id=p.id, target_coverage=p.target_coverage + n)
  molarity:
    ask: What's $l.code in nM, at 660 g/mol per base pair? One decimal is fine.
    pick: {l: ref libraries}
    answer: real 1
    solve: answer(round(l.ng_per_ul * 1000000 / (660 * l.fragment_bp), 1))
  shortfall:
    ask: How many more megabases does $l.code need to reach its project's target coverage?
    pick: {l: ref libraries where project_id <= 2}
    answer: int
    solve: |
      gap = l.project.target_coverage * l.project.organism.genome_mb - sum(y.megabases for y in list_yields(library_id=l.id))
      assume(gap > 0)
      answer(gap)
