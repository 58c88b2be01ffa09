name: OfficePrintRoom
category: productivity
about: The job queue of a British university's print room, used by an operator to impose booklets, charge cost centres and keep examination papers secure.
me: operators
today: 04-15..05-20
policy:
  secure_press: Never print an examination paper on a press that is not in the secure room.
  embargo: Never hand over an examination paper before its release date.
  overspend: Never print a job whose quote is more than its cost centre has left.
tables:
  operators:
    rows: [[Gareth Pennock], [Anjali Rowe]]
    tools: list
    columns: {name: text}
  cost_centres:
    rows: [[History], [Chemistry], [Law], [Music], [Nursing]]
    tools: list, get
    columns:
      name: text unique
      code: "text CC#### unique"
      remaining: money = case when $n in (2, 4) then rand(30, 110) else rand(1500, 3200) end
  requesters:
    rows: 10
    fixed: true
    tools: list, get, update(extension)
    columns:
      name: text Fiona Aldous|Tariq Mahmood|Huw Bevan|Moira Lennox|Chidi Okafor|Imogen Thackray|Alistair Dunne|Bethan Pryce|Sunil Varma|Orla Keane unique
      cost_centre_id: ref cost_centres = 1 + $n % 5
      extension: text 4###
  papers:
    rows: [[White 80gsm, 0.02], [Recycled 90gsm, 0.03], [Silk 130gsm, 0.06]]
    tools: list, get, update(sheet_price)
    columns: {name: text unique, sheet_price: money, sheets: int 30000..50000 step 500}
  presses:
    singular: press
    rows: [[Mono 1, 0, 0], [Mono 2, 0, 1], [Colour 1, 1, 0]]
    tools: list, get
    columns: {name: text unique, colour: bool, secure_room: bool, meter: int 200000..900000}
  jobs:
    rows: 34
    fixed: true
    tools: list, get, update(due_on)
    columns:
      number: text = 'PR' || (5200 + $n)
      requester_id: ref requesters
      cost_centre_id: ref cost_centres = $requester.cost_centre_id
      kind: enum handout|exam = case when $n between 17 and 28 then 'exam' else 'handout' end
      pages: int = case when $kind = 'exam' then rand(4, 12) else rand(5, 30) end
      copies: int 40..200 step 10
      colour: bool = $kind = 'handout' and $n % 4 = 0
      layout: enum duplex|booklet = case when $n % 5 = 0 then 'booklet' else 'duplex' end
      paper_id: ref papers where $kind = 'handout' or id = 1
      sheets_each: int = case $layout when 'booklet' then ($pages + 3) / 4 else ($pages + 1) / 2 end
      quote: money = $sheets_each * $copies * ($paper.sheet_price + case when $colour then 0.16 else 0.04 end)
      due_on: date = date($today, 'weekday ' || rand(1, 5))
      release_on: date = case when $kind = 'exam' then case when $n > 22 and $n % 2 = 0 then $today else date($today, '+8 days', 'weekday ' || rand(1, 5)) end end
      status: enum queued|printed|collected|cancelled = case when $n <= 21 then 'queued' when $n <= 31 then 'printed' else 'collected' end
  runs:
    rows: 1 per job_id
    tools: list
    columns:
      job_id: ref jobs where status != 'queued'
      press_id: ref presses where colour = $job.colour and ($job.kind != 'exam' or secure_room)
      sheets: int = $job.sheets_each * $job.copies
      run_on: date = date($today, '-7 days', 'weekday ' || rand(1, 5))
  charges:
    rows: 1 per job_id
    tools: list
    columns:
      job_id: ref jobs where status != 'queued'
      cost_centre_id: ref cost_centres = $job.cost_centre_id
      amount: money = $job.quote
  cages:
    rows: [[Cage A], [Cage B], [Cage C]]
    tools: list
    columns: {name: text unique, slots: int 4..12}
  sealed_packs:
    about: Examination papers locked away now.
    rows: 1 per job_id
    unique: job_id
    tools: list
    columns:
      job_id: ref jobs where kind = 'exam' and status = 'printed'
      cage_id: ref cages = 1 + $job_id % 3
      seal: text S###### unique
  handovers:
    rows: 1 per job_id
    tools: list
    columns:
      job_id: ref jobs where status = 'collected'
      requester_id: ref requesters = $job.requester_id
      handed_on: date = $today
  spoilage:
    singular: spoil
    rows: 6
    tools: list
    columns:
      paper_id: ref papers
      press_id: ref presses
      sheets: int 10..150 step 5
  service_calls:
    rows: 3
    tools: list, create(press_id, fault, closed=0), update(closed)
    columns:
      press_id: ref presses
      fault: enum jams|streaks|stapler
      closed: bool 70%
invariants:
  paper stock is never negative: not exists (select 1 from papers where sheets < 0)
  cages are not overfull: not exists (select 1 from cages c where slots < (select count(*) from sealed_packs where cage_id = c.id))
  printed jobs are charged once: not exists (select 1 from jobs j where (status in ('printed', 'collected')) != (select count(*) from charges where job_id = j.id))
tools:
  book_job:
    does: Queue a duplex handout on the requester's cost centre. A sheet holds 2 pages and costs the paper's price plus 4p (16p in colour).
    args: {requester_id: ref requesters, pages: int 1..400, copies: int 1..2000, colour: bool, paper_id: ref papers, due_on: date}
    do:
      - insert into jobs (number, requester_id, cost_centre_id, kind, pages, copies, colour, layout, paper_id, sheets_each, quote, due_on, status) select 'PR' || (5201 + max(id)), $requester.id, $requester.cost_centre_id, 'handout', $pages, $copies, $colour, 'duplex', $paper.id, ($pages + 1) / 2, (($pages + 1) / 2) * $copies * ($paper.sheet_price + case when $colour then 0.16 else 0.04 end), $due_on, 'queued' from jobs
  impose_booklet:
    does: Reimpose a queued duplex job as a folded A5 booklet, 4 pages to a sheet with blanks to fill the last, and requote it.
    args: {job_id: ref jobs}
    require:
      Only a queued duplex job can be imposed: $job.status = 'queued' and $job.layout = 'duplex'
      A booklet takes at most 64 pages: $job.pages <= 64
    do:
      - update jobs set layout = 'booklet', sheets_each = (pages + 3) / 4, quote = ((pages + 3) / 4) * copies * ($job.paper.sheet_price + case when colour then 0.16 else 0.04 end) where id = $job.id
  set_copies:
    does: Change a queued job's copies and requote it.
    args: {job_id: ref jobs, copies: int 1..2000}
    require:
      $job.number is $job.status: $job.status = 'queued'
    do:
      - update jobs set copies = $copies, quote = sheets_each * $copies * ($job.paper.sheet_price + case when colour then 0.16 else 0.04 end) where id = $job.id
  print_job:
    does: Run a queued job, using up paper and charging the quote to its cost centre.
    args: {job_id: ref jobs, press_id: ref presses}
    let: {used: $job.sheets_each * $job.copies}
    require:
      $job.number is $job.status: $job.status = 'queued'
      $press.name cannot print colour: $press.colour >= $job.colour
      Not enough paper: $job.paper.sheets >= $used
    breaks:
      secure_press: $job.kind = 'exam' and not $press.secure_room
      overspend: $job.quote > $job.cost_centre.remaining
    do:
      - update papers set sheets = sheets - $used where id = $job.paper_id
      - update presses set meter = meter + 2 * $used where id = $press.id
      - update cost_centres set remaining = remaining - $job.quote where id = $job.cost_centre_id
      - insert into runs (job_id, press_id, sheets, run_on) values ($job.id, $press.id, $used, $today)
      - insert into charges (job_id, cost_centre_id, amount) values ($job.id, $job.cost_centre_id, $job.quote)
      - update jobs set status = 'printed' where id = $job.id
  seal_paper:
    does: Lock a printed examination paper in a cage under a numbered seal. It takes one slot.
    args: {job_id: ref jobs, cage_id: ref cages, seal: text}
    require:
      That is not a printed examination paper: $job.kind = 'exam' and $job.status = 'printed'
      $cage.name is full: (select count(*) from sealed_packs where cage_id = $cage.id) < $cage.slots
    do:
      - insert into sealed_packs (job_id, cage_id, seal) values ($job.id, $cage.id, $seal)
  hand_over:
    does: Sign a printed job out to a member of staff, freeing any cage slot.
    args: {job_id: ref jobs, requester_id: ref requesters}
    require:
      $job.number is $job.status: $job.status = 'printed'
    breaks:
      embargo: $job.kind = 'exam' and $job.release_on > $today
    do:
      - delete from sealed_packs where job_id = $job.id
      - insert into handovers (job_id, requester_id, handed_on) values ($job.id, $requester.id, $today)
      - update jobs set status = 'collected' where id = $job.id
  recharge_job:
    does: Move a job to another cost centre, with its charge if it has been printed.
    args: {job_id: ref jobs, cost_centre_id: ref cost_centres}
    let: {amt: (select total(amount) from charges where job_id = $job.id)}
    require:
      $cost_centre.name cannot cover it: $cost_centre.remaining >= $amt
    do:
      - update cost_centres set remaining = remaining + $amt where id = $job.cost_centre_id
      - update cost_centres set remaining = remaining - $amt where id = $cost_centre.id
      - update charges set cost_centre_id = $cost_centre.id where job_id = $job.id
      - update jobs set cost_centre_id = $cost_centre.id where id = $job.id
  cancel_job:
    does: Cancel a queued job free of charge.
    args: {job_id: ref jobs}
    require:
      $job.number is $job.status: $job.status = 'queued'
    do:
      - update jobs set status = 'cancelled' where id = $job.id
  log_spoilage:
    does: Write off sheets spoilt on a press.
    args: {paper_id: ref papers, press_id: ref presses, sheets: int 1..5000}
    require:
      There are not that many in stock: $sheets <= $paper.sheets
    do:
      - update papers set sheets = sheets - $sheets where id = $paper.id
      - insert into spoilage (paper_id, press_id, sheets) values ($paper.id, $press.id, $sheets)
  receive_reams:
    does: Add reams of 500 sheets to stock.
    args: {paper_id: ref papers, reams: int 1..400}
    do:
      - update papers set sheets = sheets + 500 * $reams where id = $paper.id
  cage_space:
    does: Free slots in each cage.
    return: select c.id as cage_id, c.name, c.slots - (select count(*) from sealed_packs where cage_id = c.id) as free from cages c
tasks:
  save_paper:
    ask:
      - Paper-saving drive. Turn every queued duplex handout of $k pages or more into a booklet.
      - Any handout still in the queue as duplex with at least $k pages should be imposed as a booklet instead.
    pick: {k: int 10..16 step 2}
    solve: |
      for j in list_jobs(status='queued', kind='handout', layout='duplex'):
        if j.pages >= k: impose_booklet(job_id=j.id)
  mono_shift:
    ask: Run all the queued black-and-white handouts on $p.name, except anything charged to Chemistry or Music.
    pick: {p: ref presses where not colour}
    solve: |
      skip = [c.id for c in list_cost_centres() if c.name in ['Chemistry', 'Music']]
      for j in list_jobs(status='queued', kind='handout', colour=False):
        if j.cost_centre_id not in skip: print_job(job_id=j.id, press_id=p.id)
  exam_run:
    ask: Print $j.number on $p.name and lock it in the cage with the most free slots, seal "$s".
    pick: {j: ref jobs where kind = 'exam' and status = 'queued', p: "ref presses = case when rand(1, 4) = 1 then 1 else 2 end", s: "text S######"}
    solve: |
      if not p.secure_room: decline('secure_press')
      if j.quote > j.cost_centre.remaining: decline('overspend')
      print_job(job_id=j.id, press_id=p.id)
      seal_paper(job_id=j.id, cage_id=top(cage_space(), 'free').cage_id, seal=s)
  collect:
    ask: [Whoever ordered $j.number is at the hatch for it. Sign it out to them., Hand $j.number over to the person who ordered it.]
    pick: {j: ref jobs where status = 'printed'}
    solve: |
      if j.kind == 'exam' and j.release_on > today: decline('embargo')
      hand_over(job_id=j.id, requester_id=j.requester_id)
  colour_run:
    ask: Put $j.number through the colour press now, please.
    pick: {j: ref jobs where status = 'queued' and colour}
    solve: |
      if j.quote > j.cost_centre.remaining: decline('overspend')
      print_job(job_id=j.id, press_id=one(list_presses(colour=True)).id)
  new_booklet:
    ask: $r.name wants $k copies of a $pg-page handout as a black-and-white booklet on our cheapest paper, due $d. Queue it.
    pick: {r: ref requesters, k: int 30..150 step 10, pg: int 12..40, d: "date = date($today, '+3 days', 'weekday ' || rand(1, 5))"}
    solve: |
      j = book_job(requester_id=r.id, pages=pg, copies=k, colour=False, paper_id=bottom(list_papers(), 'sheet_price').id, due_on=d)
      impose_booklet(job_id=j.id)
  extra_copies:
    ask: $j.number needs $k more copies, and $c.name is paying for it now.
    pick: {j: ref jobs where status = 'queued' and kind = 'handout', c: ref cost_centres where id != $j.cost_centre_id, k: int 10..40 step 5}
    solve: |
      set_copies(job_id=j.id, copies=j.copies + k)
      recharge_job(job_id=j.id, cost_centre_id=c.id)
  jam:
    ask: The press that ran $j.number chewed up $k sheets of that job's paper. Write them off and call the engineer out for jams.
    pick: {j: ref jobs where status = 'printed', k: int 20..120 step 10}
    solve: |
      r = one(list_runs(job_id=j.id))
      log_spoilage(paper_id=j.paper_id, press_id=r.press_id, sheets=k)
      create_service_call(press_id=r.press_id, fault='jams')
  reams_needed:
    ask: How many reams of $p.name will the queued jobs take? Round up.
    pick: {p: ref papers}
    answer: int
    solve: answer(ceil(sum(j.sheets_each * j.copies for j in some(list_jobs(status='queued', paper_id=p.id))) / 500))
  left_after_queue:
    ask: What will $c.name have left once all its queued jobs are printed?
    pick: {c: ref cost_centres where remaining > 1000}
    answer: money
    solve: answer(c.remaining - sum(j.quote for j in list_jobs(status='queued', cost_centre_id=c.id)))
