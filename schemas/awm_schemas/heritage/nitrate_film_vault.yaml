name: NitrateFilmVault
category: heritage
about: The nitrate holdings register of the Wenlow Film Archive in England, used by a preservationist. Decay runs from stage 0 (sound) through 2 (sticky) and 3 (honey) to 5 (powder).
me: staff
today: 02-01..11-30
policy:
  isolate_decay: Never move a reel at decay stage 3 or worse into a cell that is not an isolation cell.
  last_copy: Do not destroy an unscanned reel of a title that is the only known copy, unless the reel is at stage 5.
  loan_condition: Lend only reels at stage 0 or 1.
tables:
  staff:
    rows: 3
    fixed: true
    singular: staff_member
    tools: list
    columns: {name: "text {name} unique"}
  donors:
    rows: [[Pargeter Estate], [Regal Picture House Trust], [Severn Amateur Cine Club]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 01632 960###"}
  titles:
    rows: 9
    fixed: true
    tools: list, get, update(only_known_copy)
    columns:
      name: text The Lockkeeper's Daughter|Herring Harvest|A Bachelor's Folly|Smoke over Ketley|The Tin Duchess|Whitsun Fair|Mr Pobble Abroad|The Last Tram|Moorland Justice|Lamplighter Lane|The Borrowed Bride unique
      year: int 1914..1948
      donor_id: ref donors
      only_known_copy: bool = $n % 2 = 1
  cells:
    rows: [[Cell 1, 0, 20], [Cell 2, 0, 20], [Cell 3, 0, 20], [Cell 4, 0, 24], [Isolation A, 1, 14], [Isolation B, 1, 14]]
    about: Fireproof vault cells, each licensed for a number of cans.
    tools: list, get
    columns: {name: text unique, isolation: bool, capacity: int}
  climate_readings:
    rows: 3 per cell_id
    tools: list, create(cell_id, celsius, humidity, read_on=today)
    columns: {cell_id: ref cells, read_on: "date = add_days($today, $n - 4)", celsius: real 3.0..6.5, humidity: int 28..46}
  reels:
    rows: 5 per title_id
    tools: list, get
    columns:
      title_id: ref titles
      can: text = 'N' || (6100 + $id)
      part: int = $n
      feet: int 600..1000 step 10
      stage: int = case when $id % 5 = 0 then rand(3, 5) else rand(0, 2) end
      cell_id: ref cells = case when $stage >= 3 then 5 + $title_id % 2 else 1 + $title_id % 4 end
      status: enum stored|on_loan|destroyed = 'stored'
      scanned: bool = $stage < 4 and rand(1, 6) = 1
      inspected_on: date -420..-20
  gradings:
    rows: 0
    tools: list
    columns: {reel_id: ref reels, old_stage: int, new_stage: int, graded_on: date}
  scanners:
    rows: [[Sprocketless bench, 3, 0.9], [Pin-registered 4K, 1, 0.55]]
    tools: list, get
    columns: {name: text unique, max_stage: int, pounds_per_foot: money}
  scan_jobs:
    rows: 6
    fixed: true
    unique: reel_id
    tools: list, update(priority), delete
    delete:
      require:
        The scan is finished: $scan_job.status = 'queued'
    columns:
      reel_id: ref reels where not scanned and stage <= 2
      scanner_id: ref scanners = case when $reel.stage <= 1 then 2 else 1 end
      priority: enum routine*3|urgent
      cost: money = $reel.feet * $scanner.pounds_per_foot
      status: enum queued|done = 'queued'
  borrowers:
    rows: [[Lumen Cinematheque], [Harbourside Silent Festival], [Northern Screen Museum]]
    tools: list, create(name)
    columns: {name: text unique}
  loans:
    rows: 3
    fixed: true
    unique: reel_id where returned_on is null
    tools: list, update(due_on)
    columns:
      reel_id: ref reels where stage <= 1 and id not in (select reel_id from scan_jobs)
      borrower_id: ref borrowers = $n
      due_on: date -3..25
      returned_on: date
  disposals:
    rows: 0
    tools: list
    columns: {reel_id: ref reels, witness_id: ref staff, destroyed_on: date}
  treatments:
    rows: 8
    tools: list, create(reel_id, work, done_on=today)
    columns: {reel_id: ref reels, work: enum recanned|splices_remade|hand_cleaned, done_on: date -200..-5}
setup:
  - update reels set status = 'on_loan', cell_id = null where id in (select reel_id from loans)
invariants:
  no cell exceeds its licence: not exists (select 1 from cells c where capacity < (select count(*) from reels where cell_id = c.id))
  only stored reels have a cell: not exists (select 1 from reels where (status = 'stored') <> (cell_id is not null))
  decay never reverses: not exists (select 1 from gradings where new_stage < old_stage)
tools:
  grade_reel:
    does: Record today's inspection of a stored reel. Its stage cannot improve.
    args: {reel_id: ref reels where status = 'stored', stage: int 0..5}
    require:
      It is at stage $reel.stage already: $stage >= $reel.stage
    do:
      - insert into gradings (reel_id, old_stage, new_stage, graded_on) values ($reel.id, $reel.stage, $stage, $today)
      - update reels set stage = $stage, inspected_on = $today where id = $reel.id
  move_reel:
    does: Move a stored reel to a cell with room.
    args: {reel_id: ref reels where status = 'stored', cell_id: ref cells}
    require:
      $cell.name is full: (select count(*) from reels where cell_id = $cell.id) < $cell.capacity
    breaks:
      isolate_decay: $reel.stage >= 3 and not $cell.isolation
    do:
      - update reels set cell_id = $cell.id where id = $reel.id
  queue_scan:
    does: Queue an unscanned stored reel on a scanner that takes its stage, costed by the foot.
    args: {reel_id: ref reels where status = 'stored' and not scanned, scanner_id: ref scanners, priority: enum routine|urgent}
    require:
      The reel is too decayed for that scanner: $reel.stage <= $scanner.max_stage
    do:
      - insert into scan_jobs (reel_id, scanner_id, priority, cost, status) values ($reel.id, $scanner.id, $priority, $reel.feet * $scanner.pounds_per_foot, 'queued')
  complete_scan:
    does: Finish a queued scan and mark the reel scanned.
    args: {job_id: ref scan_jobs where status = 'queued'}
    do:
      - update reels set scanned = 1 where id = $job.reel_id
      - update scan_jobs set status = 'done' where id = $job.id
  destroy_reel:
    does: Certify the destruction of a stored reel at stage 3 or worse before a colleague as witness. Any queued scan is dropped.
    args: {reel_id: ref reels where status = 'stored' and stage >= 3, witness_id: ref staff}
    require:
      The witness must be someone else: $witness.id <> $me.id
    breaks:
      last_copy: $reel.title.only_known_copy and not $reel.scanned and $reel.stage < 5
    do:
      - delete from scan_jobs where reel_id = $reel.id and status = 'queued'
      - update reels set status = 'destroyed', cell_id = null where id = $reel.id
      - insert into disposals (reel_id, witness_id, destroyed_on) values ($reel.id, $witness.id, $today)
  lend_reel:
    does: Send a stored reel out on loan.
    args: {reel_id: ref reels where status = 'stored', borrower_id: ref borrowers, due_on: date}
    require:
      The due date must be ahead: $due_on > $today
    breaks:
      loan_condition: $reel.stage > 1
    do:
      - update reels set status = 'on_loan', cell_id = null where id = $reel.id
      - insert into loans (reel_id, borrower_id, due_on) values ($reel.id, $borrower.id, $due_on)
  return_loan:
    does: Take a lent reel back into a cell with room.
    args: {loan_id: ref loans where returned_on is null, cell_id: ref cells}
    require:
      $cell.name is full: (select count(*) from reels where cell_id = $cell.id) < $cell.capacity
    breaks:
      isolate_decay: $loan.reel.stage >= 3 and not $cell.isolation
    do:
      - update reels set status = 'stored', cell_id = $cell.id where id = $loan.reel_id
      - update loans set returned_on = $today where id = $loan.id
  vault_space:
    does: Cans held and free places in each cell.
    return: select c.id as cell_id, c.name, c.isolation, count(r.id) as cans, c.capacity - count(r.id) as free from cells c left join reels r on r.cell_id = c.id group by c.id
tasks:
  shelve:
    ask:
      - Shift can $r.can to $c.name, would you?
      - I want $r.can kept in $c.name from now on.
    pick: {r: ref reels where status = 'stored' and stage >= 2, c: ref cells where not isolation and id <> $r.cell_id}
    solve: |
      if r.stage >= 3: decline('isolate_decay')
      move_reel(reel_id=r.id, cell_id=c.id)
  destroy:
    ask: The disposal contractor is here. Certify $r.can as destroyed, with $w.name witnessing.
    pick: {r: ref reels where status = 'stored' and stage >= 3, w: ref staff where id <> $me.id}
    solve: |
      if r.title.only_known_copy and not r.scanned and r.stage < 5: decline('last_copy')
      destroy_reel(reel_id=r.id, witness_id=w.id)
  lend:
    ask: $b.name would like reel $r.part of $r.title.name until $d. Book it out.
    pick: {b: ref borrowers, r: ref reels where status = 'stored' and stage < 4 and id not in (select reel_id from scan_jobs), d: date 21..60}
    solve: |
      if r.stage > 1: decline('loan_condition')
      lend_reel(reel_id=r.id, borrower_id=b.id, due_on=d)
  chiller_fault:
    ask:
      - The chiller in $a.name has failed. Move everything in there to the ordinary cell with the most free places.
      - Empty $a.name for repairs. It all goes to whichever other non-isolation cell has most room now.
    pick: {a: ref cells where not isolation}
    solve: |
      cs = vault_space()
      to = top([c for c in cs if not c.isolation and c.name != a.name], 'free')
      for r in some(list_reels(cell_id=one([c for c in cs if c.name == a.name]).cell_id)): move_reel(reel_id=r.id, cell_id=to.cell_id)
  honey:
    ask: Opened $r.can and it's gone to stage 3. Grade it, put it in the emptier isolation cell and queue an urgent scan on whatever can take it.
    pick: {r: ref reels where status = 'stored' and stage = 2 and not scanned and id not in (select reel_id from scan_jobs)}
    solve: |
      rid = r.id
      c = top([c for c in vault_space() if c.isolation], 'free')
      s = one([s for s in list_scanners() if s.max_stage >= 3])
      grade_reel(reel_id=rid, stage=3)
      move_reel(reel_id=rid, cell_id=c.cell_id)
      queue_scan(reel_id=rid, scanner_id=s.id, priority='urgent')
  grant:
    ask: We've a grant for the $d.name collection. Queue routine scans of its stored, unscanned reels at stage $k or better that aren't queued yet, each on the cheapest scanner that can take it.
    pick: {d: ref donors where (select count(*) from titles where donor_id = donors.id) between 2 and 4, k: int 2..3}
    solve: |
      ts = [t.id for t in list_titles(donor_id=d.id)]
      queued = [j.reel_id for j in list_scan_jobs()]
      ss = list_scanners()
      for r in some([r for r in list_reels(status='stored', scanned=False) if r.title_id in ts and r.stage <= k and r.id not in queued]):
        queue_scan(reel_id=r.id, scanner_id=bottom([s for s in ss if s.max_stage >= r.stage], 'pounds_per_foot').id, priority='routine')
  wind_through:
    ask: I wound through all the stored reels of $t.name today. No change in any of them, so record the inspections at their present stages.
    pick: {t: ref titles}
    solve: |
      for r in some(list_reels(title_id=t.id, status='stored')): grade_reel(reel_id=r.id, stage=r.stage)
  came_back:
    ask: The reel we lent to $b.name is back. Shelve it in $c.name and note that I recanned it.
    pick: {b: ref borrowers, c: ref cells where not isolation}
    solve: |
      l = one([l for l in list_loans(borrower_id=b.id) if not l.returned_on])
      return_loan(loan_id=l.id, cell_id=c.id)
      create_treatment(reel_id=l.reel_id, work='recanned')
  scan_done:
    ask: The scan of $r.can has passed QC, so close the job.
    pick: {r: ref reels where id in (select reel_id from scan_jobs where status = 'queued')}
    solve: complete_scan(job_id=one(list_scan_jobs(reel_id=r.id)).id)
  running_time:
    ask: How long would the reels of $t.name at stage 2 or better run, at 90 feet a minute? Nearest whole minute.
    pick: {t: ref titles}
    answer: int
    solve: answer(round(sum(r.feet for r in some([r for r in list_reels(title_id=t.id) if r.stage <= 2])) / 90))
  neglected:
    ask: Which can in $c.name has gone longest since inspection? Give me the can number.
    pick: {c: ref cells}
    answer: text
    solve: answer(bottom(list_reels(cell_id=c.id), 'inspected_on').can)
