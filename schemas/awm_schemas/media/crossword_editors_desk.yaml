format: 1
name: CrosswordEditorsDesk
category: media
about: A puzzle syndicate's crossword desk, used by an editor who accepts submissions, assigns test solvers, schedules publication and pays constructors.
me: editors
today: 02-01..10-31
policy:
  theme_repeat: Never schedule a puzzle 60 days or fewer before or after another puzzle with the same theme that is published or scheduled in any series. Themeless puzzles are exempt.
  tested_first: Never schedule a puzzle until at least two test solvers have returned a pass on it.
  solver_load: Never give a test solver more than 3 open test solves at once.
  originality: Never accept a submission whose originality check shows that more than 25 percent of its clues were published before.

tables:
  editors:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
  series:
    singular: series
    rows: [[Daily, 1], [Weekend, 7], [Campus Weekly, 7]]
    tools: list
    columns:
      name: text unique
      interval_days: int -- days between issues
  grid_sizes:
    rows: [[13x13, 175], [15x15, 300], [17x17, 425], [21x21, 750]]
    tools: list
    columns:
      name: text unique
      standard_fee: money
  difficulties:
    singular: difficulty
    rows: [[Easy, 1, 12], [Medium, 2, 18], [Hard, 3, 26], [Expert, 4, 40]]
    tools: list
    columns:
      name: text unique
      level: int -- higher is harder
      limit_minutes: int -- the longest average solve time for this rating
  themes:
    rows: 10
    tools: list, get, create(name)
    columns:
      name: text {city} landmarks|Anagrams of {word}|Hidden {word}|{country} travel puns|Rhymes with {word}|{state} trivia unique
  constructors:
    rows: 7
    tools: list, get, create(name, email), update(email)
    columns:
      name: text {name} unique
      email: text {email} unique
  solvers:
    rows: 9
    tools: list, get, create(name, email, active=1), update(email, active)
    columns:
      name: text {name} unique
      email: text {email} unique
      active: bool = $n % 7 != 0
  puzzles:
    about: Every crossword, from submission to publication. A puzzle with no theme is themeless.
    rows: 48
    tools: list, get, update(title, difficulty_id)
    columns:
      code: text = 'XW-' || (1000 + $id)
      title: text Lost in {city}|Ode to {first_name}|Ask {first_name}|Shades of {color_name}|Postcard from {country}|Meet Dr. {last_name} unique
      constructor_id: ref constructors
      status: enum submitted*7|revision_requested*6|rejected*1|accepted*18|scheduled*0|published*14|withdrawn*1
      run_on: date -240..-2 if $status = 'published' -- the date it ran or is scheduled to run
      received_on: date = case when $status = 'published' then add_days($run_on, -rand(60, 100)) when $status = 'submitted' then add_days($today, -rand(1, 25)) else add_days($today, -rand(75, 110)) end
      theme_id: ref themes where not exists (select 1 from puzzles p where p.theme_id = themes.id and abs(julianday(p.run_on) - julianday($run_on)) <= 60) if rand(1, 6) > 1
      grid_size_id: ref grid_sizes
      difficulty_id: ref difficulties
      reused_clue_percent: int 2..38 -- result of the originality check
      series_id: ref series if $status in ('accepted', 'published', 'withdrawn')
      fee: money = case when $series_id is not null then $grid_size.standard_fee end
      rejection_reason: text Weak fill|Inconsistent theme entries|Too many obscure names if $status = 'rejected'
      payment_id: ref payments = null
  revision_requests:
    rows: 1 per puzzle_id
    tools: list, get, update(due_on)
    update:
      require:
        This revision request is no longer open: $revision_request.status = 'open'
    columns:
      puzzle_id: ref puzzles where status = 'revision_requested'
      due_on: date -55..10
      instructions: text Rework the northeast corner|Replace the weakest theme entry|Cut the abbreviations|Freshen the long clues
      status: enum open|received*0|closed*0
  test_solves:
    singular: test_solve
    rows: 2..3 per puzzle_id
    unique: puzzle_id, solver_id
    tools: list, get, update(due_on)
    update:
      require:
        Only an open test solve can be changed: $test_solve.status = 'open'
        The due date cannot be before the day it was assigned: $due_on >= $test_solve.assigned_on
    columns:
      puzzle_id: ref puzzles where status in ('accepted', 'published')
      status: enum open|returned|cancelled = case when $puzzle.status = 'accepted' and $n > 1 and ($n = 3 or $puzzle_id % 3 = 0) then 'open' when $puzzle.status = 'accepted' and $puzzle_id % 6 = 0 then 'open' else 'returned' end
      solver_id: ref solvers where not exists (select 1 from test_solves t where t.solver_id = solvers.id and t.puzzle_id = $puzzle_id) and ($status != 'open' or (active = 1 and (select count(*) from test_solves t where t.solver_id = solvers.id and t.status = 'open') < 3))
      assigned_on: date = case when $status = 'open' then add_days($today, -rand(0, 4)) else add_days($puzzle.received_on, rand(15, 35)) end
      due_on: date = add_days($assigned_on, rand(5, 14))
      minutes: int = case when $status = 'returned' then $puzzle.difficulty.limit_minutes - rand(0, 7) end
      verdict: enum pass|fail = case when $status != 'returned' then null when $puzzle.status = 'published' or rand(1, 10) > 1 then 'pass' else 'fail' end
  slots:
    about: Upcoming publication dates. A slot with no puzzle is open.
    rows: 24
    fixed: true
    unique: series_id, run_on
    tools: list, get
    columns:
      series_id: ref series = 1 + ($n - 1) % 3
      run_on: date = case when $series_id = 1 then add_days($today, 1 + cast(($n - 1) / 3 as integer)) else date($today, '+1 day', case when $series_id = 2 then 'weekday 6' else 'weekday 3' end, '+' || (7 * cast(($n - 1) / 3 as integer)) || ' days') end
      puzzle_id: ref puzzles where status = 'accepted' and series_id = $series_id and not exists (select 1 from slots s where s.puzzle_id = puzzles.id) and (select count(*) from test_solves t where t.puzzle_id = puzzles.id and t.verdict = 'pass') >= 2 and not exists (select 1 from puzzles p left join slots s on s.puzzle_id = p.id where p.theme_id = puzzles.theme_id and abs(julianday(coalesce(s.run_on, p.run_on)) - julianday($run_on)) <= 60) optional if $n <= 7
  payments:
    rows: 1 per constructor_id
    tools: list, get
    columns:
      constructor_id: ref constructors where exists (select 1 from puzzles p where p.constructor_id = constructors.id and p.status = 'published' and p.run_on < add_days($today, -170))
      number: text = 'PAY-' || (500 + $id)
      paid_on: date -170..-155
      amount: money = (select sum(p.fee) from puzzles p where p.constructor_id = $constructor_id and p.status = 'published' and p.run_on < add_days($today, -170))
  desk_notes:
    rows: 5
    tools: list, create(puzzle_id, body, written_on=today), delete
    columns:
      puzzle_id: ref puzzles
      body: text Lovely long entries|Check the spelling at 14-Across|Constructor prefers email|Needs a fresher revealer
      written_on: date = add_days($puzzle.received_on, 1)

setup:
  - update puzzles set status = 'scheduled', run_on = (select s.run_on from slots s where s.puzzle_id = puzzles.id) where id in (select puzzle_id from slots where puzzle_id is not null)
  - update puzzles set payment_id = (select y.id from payments y where y.constructor_id = puzzles.constructor_id) where status = 'published' and run_on < add_days($today, -170)

invariants:
  a scheduled puzzle fills exactly one slot: not exists (select 1 from puzzles p where p.status = 'scheduled' and (select count(*) from slots s where s.puzzle_id = p.id) != 1)
  a filled slot matches its puzzle: not exists (select 1 from slots s join puzzles p on p.id = s.puzzle_id where p.status not in ('scheduled', 'published') or p.series_id != s.series_id or p.run_on != s.run_on)
  a returned test has a time and a verdict: not exists (select 1 from test_solves where status = 'returned' and (minutes is null or verdict is null))
  a payment equals the fees it covers: not exists (select 1 from payments y where abs(y.amount - (select coalesce(sum(p.fee), 0) from puzzles p where p.payment_id = y.id)) > 0.005)

tools:
  accept_puzzle:
    does: Accept a submitted puzzle for a series at an agreed fee. Standard fees are listed with the grid sizes.
    args: {puzzle_id: ref puzzles, series_id: ref series, fee: money 1..5000}
    require:
      Only a puzzle with the status submitted can be accepted: $puzzle.status = 'submitted'
    breaks:
      originality: $puzzle.reused_clue_percent > 25
    do:
      - update puzzles set status = 'accepted', series_id = $series.id, fee = $fee where id = $puzzle.id
  reject_puzzle:
    does: Reject a puzzle that is submitted or awaiting revision. Its open revision request is closed.
    args: {puzzle_id: ref puzzles, reason: text}
    require:
      Only a puzzle that is submitted or awaiting revision can be rejected: $puzzle.status in ('submitted', 'revision_requested')
    do:
      - update revision_requests set status = 'closed' where puzzle_id = $puzzle.id and status = 'open'
      - update puzzles set status = 'rejected', rejection_reason = $reason where id = $puzzle.id
  request_revision:
    does: Send a submitted puzzle back to its constructor for revision by a due date.
    args: {puzzle_id: ref puzzles, due_on: date, instructions: text}
    require:
      Only a puzzle with the status submitted can be sent for revision: $puzzle.status = 'submitted'
      The due date cannot be in the past: $due_on >= $today
    do:
      - update puzzles set status = 'revision_requested' where id = $puzzle.id
      - insert into revision_requests (puzzle_id, due_on, instructions, status) values ($puzzle.id, $due_on, $instructions, 'open')
  receive_revision:
    does: Mark an open revision request received. The puzzle becomes submitted again.
    args: {revision_request_id: ref revision_requests}
    require:
      This revision request is no longer open: $revision_request.status = 'open'
    do:
      - update revision_requests set status = 'received' where id = $revision_request.id
      - update puzzles set status = 'submitted' where id = $revision_request.puzzle_id
  assign_test_solve:
    does: Open a test solve of an accepted or scheduled puzzle, assigned today to an active solver who has not had that puzzle.
    args: {puzzle_id: ref puzzles, solver_id: ref solvers, due_on: date}
    require:
      Only an accepted or scheduled puzzle can be tested: $puzzle.status in ('accepted', 'scheduled')
      $solver.name is not active: $solver.active = 1
      $solver.name has had this puzzle already: not exists (select 1 from test_solves where puzzle_id = $puzzle.id and solver_id = $solver.id)
      The due date cannot be in the past: $due_on >= $today
    breaks:
      solver_load: (select count(*) from test_solves where solver_id = $solver.id and status = 'open') >= 3
    do:
      - insert into test_solves (puzzle_id, solver_id, status, assigned_on, due_on) values ($puzzle.id, $solver.id, 'open', $today, $due_on)
  reassign_test_solve:
    does: Hand an open test solve to another active solver who has not had that puzzle. Its dates stay the same.
    args: {test_solve_id: ref test_solves, solver_id: ref solvers}
    require:
      Only an open test solve can be reassigned: $test_solve.status = 'open'
      $solver.name is not active: $solver.active = 1
      $solver.name has had this puzzle already: not exists (select 1 from test_solves where puzzle_id = $test_solve.puzzle_id and solver_id = $solver.id)
    breaks:
      solver_load: (select count(*) from test_solves where solver_id = $solver.id and status = 'open') >= 3
    do:
      - update test_solves set solver_id = $solver.id where id = $test_solve.id
  record_test_result:
    does: Log the time and verdict of an open test solve and mark it returned. The puzzle's difficulty does not change.
    args: {test_solve_id: ref test_solves, minutes: int 1..300, verdict: enum pass|fail}
    require:
      This test solve is not open: $test_solve.status = 'open'
    do:
      - update test_solves set status = 'returned', minutes = $minutes, verdict = $verdict where id = $test_solve.id
  schedule_puzzle:
    does: Put an accepted puzzle into an open slot of its series. It becomes scheduled and takes the slot's date.
    args: {puzzle_id: ref puzzles, slot_id: ref slots}
    require:
      Only an accepted, unscheduled puzzle can be scheduled: $puzzle.status = 'accepted'
      That slot is taken: $slot.puzzle_id is null
      That slot belongs to another series: $slot.series_id = $puzzle.series_id
    breaks:
      theme_repeat: exists (select 1 from puzzles p where p.id != $puzzle.id and p.theme_id = $puzzle.theme_id and p.status in ('published', 'scheduled') and abs(days(p.run_on, $slot.run_on)) <= 60)
      tested_first: (select count(*) from test_solves where puzzle_id = $puzzle.id and status = 'returned' and verdict = 'pass') < 2
    do:
      - update slots set puzzle_id = $puzzle.id where id = $slot.id
      - update puzzles set status = 'scheduled', run_on = $slot.run_on where id = $puzzle.id
  unschedule_puzzle:
    does: Free a scheduled puzzle's slot. The puzzle goes back to accepted, with no run date.
    args: {puzzle_id: ref puzzles}
    require:
      $puzzle.code is not scheduled: $puzzle.status = 'scheduled'
    do:
      - update slots set puzzle_id = null where puzzle_id = $puzzle.id
      - update puzzles set status = 'accepted', run_on = null where id = $puzzle.id
  withdraw_puzzle:
    does: Mark an unpublished puzzle withdrawn. This also frees its slot, clears its run date, cancels its open test solves and closes its open revision request.
    args: {puzzle_id: ref puzzles}
    require:
      A published, rejected or withdrawn puzzle cannot be withdrawn: $puzzle.status in ('submitted', 'revision_requested', 'accepted', 'scheduled')
    do:
      - update slots set puzzle_id = null where puzzle_id = $puzzle.id
      - update test_solves set status = 'cancelled' where puzzle_id = $puzzle.id and status = 'open'
      - update revision_requests set status = 'closed' where puzzle_id = $puzzle.id and status = 'open'
      - update puzzles set status = 'withdrawn', run_on = null where id = $puzzle.id
  pay_constructor:
    does: Make one payment, dated today, of the fees for the given published puzzles of a constructor. A puzzle is unpaid while it has no payment.
    args: {constructor_id: ref constructors, puzzle_ids: list ref puzzles}
    let:
      total: (select sum(fee) from puzzles where id in $puzzle_ids)
      next_number: (select 'PAY-' || (501 + coalesce(max(id), 0)) from payments)
    require:
      Every puzzle must be by $constructor.name: not exists (select 1 from puzzles where id in $puzzle_ids and constructor_id != $constructor.id)
      Every puzzle must be published and unpaid: not exists (select 1 from puzzles where id in $puzzle_ids and (status != 'published' or payment_id is not null))
    do:
      - insert into payments (constructor_id, number, paid_on, amount) values ($constructor.id, $next_number, $today, $total)
      - update puzzles set payment_id = $new where id in $puzzle_ids
    return: select * from payments where number = $next_number
  solver_workload:
    does: Report each active solver's number of open test solves, fewest first.
    return: select s.id as solver_id, s.name, (select count(*) from test_solves t where t.solver_id = s.id and t.status = 'open') as open_tests from solvers s where s.active = 1 order by open_tests, s.name

tasks:
  accept_submission:
    ask:
      - Accept "$p.title" for the $s.name series at the standard fee for its grid size.
      - I'd like to take "$p.title" for $s.name. Please accept it at our standard fee for a grid that size.
    pick:
      p: ref puzzles where status = 'submitted'
      s: ref series
    solve: |
      if p.reused_clue_percent > 25: decline('originality')
      accept_puzzle(puzzle_id=p.id, series_id=s.id, fee=p.grid_size.standard_fee)
  assign_tester:
    ask:
      - Have $s.name test "$p.title", due back $n days from today.
      - Could you send "$p.title" to $s.name for a test solve? Make it due in $n days.
    pick:
      p: ref puzzles where status = 'accepted'
      s: ref solvers where active = 1 and not exists (select 1 from test_solves t where t.solver_id = solvers.id and t.puzzle_id = $p.id)
      n: int 3..10
    solve: |
      if len(list_test_solves(solver_id=s.id, status='open')) >= 3: decline('solver_load')
      assign_test_solve(puzzle_id=p.id, solver_id=s.id, due_on=add_days(today, n))
  schedule_puzzle:
    ask:
      - Run "$p.title" in the earliest open slot of its series.
      - Please put "$p.title" on the calendar, on the very first date that its series has open.
    pick:
      p: ref puzzles where status = 'accepted'
    solve: |
      slot = bottom([s for s in list_slots(series_id=p.series_id) if not s.puzzle_id], 'run_on')
      if len(list_test_solves(puzzle_id=p.id, verdict='pass')) < 2: decline('tested_first')
      if p.theme_id:
        near = [q for q in list_puzzles(theme_id=p.theme_id) if q.status in ['published', 'scheduled'] and abs(days(q.run_on, slot.run_on)) <= 60]
        if len(near) > 0: decline('theme_repeat')
      schedule_puzzle(puzzle_id=p.id, slot_id=slot.id)
  reject_stale_revisions:
    ask:
      - Reject every submission whose open revision request is more than $n days overdue, with the reason "No revision received".
      - Time to clear the backlog. Wherever we're still waiting on a revision more than $n days past its due date, reject the puzzle and give the reason as "No revision received".
    pick:
      n: int 10..40 step 5
    solve: |
      for r in some([r for r in list_revision_requests(status='open') if days(r.due_on, today) > n]):
        reject_puzzle(puzzle_id=r.puzzle_id, reason='No revision received')
  cover_for_solver:
    ask:
      - $s.name is away. Hand over their open tests one at a time, earliest due first, each to the active solver who then has the fewest open tests and hasn't had that puzzle. Break ties alphabetically by first name.
      - Please find cover for the open tests of $s.name. Going from the earliest due date, give each to whichever active solver has the fewest open tests at that point, among those who haven't had the puzzle. On a tie, take the first name that comes first in the alphabet.
    pick:
      s: ref solvers where (select count(*) from test_solves t where t.solver_id = solvers.id and t.status = 'open') >= 2
    solve: |
      tests = sorted(some(list_test_solves(solver_id=s.id, status='open')), key='due_on')
      assume(len(set([t.due_on for t in tests])) == len(tests))
      for t in tests:
        had = [x.solver_id for x in list_test_solves(puzzle_id=t.puzzle_id)]
        free = some([w for w in solver_workload() if w.solver_id not in had])
        best = sorted(free, key=lambda w: (w.open_tests, w.name))[0]
        reassign_test_solve(test_solve_id=t.id, solver_id=best.solver_id)
  record_test_result:
    ask:
      - $s.name solved "$p.title" in $m minutes, verdict $v. Log that, and if the puzzle's average over all returned tests is then above its difficulty's time limit, rate it one level harder.
      - Record a $v from $s.name on "$p.title", $m minutes. If the average of its returned tests, this one included, is over the limit for its difficulty, move it up one level.
    pick:
      p: ref puzzles where difficulty_id < 4 and exists (select 1 from test_solves t where t.puzzle_id = puzzles.id and t.status = 'open')
      s: ref solvers where exists (select 1 from test_solves t where t.solver_id = solvers.id and t.puzzle_id = $p.id and t.status = 'open')
      m: int = $p.difficulty.limit_minutes + rand(-5, 16)
      v: enum pass*3|fail
    solve: |
      tests = list_test_solves(puzzle_id=p.id)
      t = one([x for x in tests if x.solver_id == s.id and x.status == 'open'])
      times = [x.minutes for x in tests if x.status == 'returned'] + [m]
      levels = list_difficulties()
      current = one([d for d in levels if d.id == p.difficulty_id])
      record_test_result(test_solve_id=t.id, minutes=m, verdict=v)
      if sum(times) > current.limit_minutes * len(times):
        harder = one([d for d in levels if d.level == current.level + 1])
        update_puzzle(puzzle_id=p.id, difficulty_id=harder.id)
  withdraw_puzzle:
    ask:
      - The constructor has pulled "$p.title". Mark it withdrawn, with any slot freed and any open tests cancelled.
      - We've lost "$p.title" to another outlet. Withdraw it, please, and leave no slot or open test tied to it.
    pick:
      p: ref puzzles where status in ('accepted', 'scheduled')
    solve: withdraw_puzzle(puzzle_id=p.id)
  pay_constructor:
    ask:
      - Pay $c.name, in one payment, for all their published puzzles that are still unpaid.
      - $c.name is chasing us for money. Please make a single payment covering every puzzle of theirs that has been published and not yet paid for.
    pick:
      c: ref constructors where exists (select 1 from puzzles p where p.constructor_id = constructors.id and p.status = 'published' and p.payment_id is null)
    solve: |
      owed = some([p.id for p in list_puzzles(constructor_id=c.id, status='published') if not p.payment_id])
      pay_constructor(constructor_id=c.id, puzzle_ids=owed)
  extend_next_test:
    ask:
      - Add $n days to the due date of whichever open test on "$p.title" is due first.
      - Of the tests still out on "$p.title", push the earliest deadline back by $n days, please.
    pick:
      p: ref puzzles where (select count(*) from test_solves t where t.puzzle_id = puzzles.id and t.status = 'open') >= 2
      n: int 2..7
    solve: |
      t = bottom(list_test_solves(puzzle_id=p.id, status='open'), 'due_on')
      update_test_solve(test_solve_id=t.id, due_on=add_days(t.due_on, n))
  average_solve_time:
    ask:
      - What is the average time on the returned test solves of "$p.title", pass or fail, in minutes to one decimal?
      - How long did testers take on "$p.title" on average? Count every returned test and give minutes to one decimal.
    pick:
      p: ref puzzles where (select count(*) from test_solves t where t.puzzle_id = puzzles.id and t.status = 'returned') >= 2
    answer: real 1
    solve: |
      tests = some(list_test_solves(puzzle_id=p.id, status='returned'))
      answer(round(sum(t.minutes for t in tests) / len(tests), 1))
  theme_last_run:
    ask:
      - On what date did we last publish a puzzle with the same theme as "$p.title", in any series? Ones that are only scheduled don't count.
      - I'm looking at "$p.title". When did its theme most recently run in any of our series, counting only puzzles already published?
    pick:
      p: ref puzzles where status in ('submitted', 'accepted') and exists (select 1 from puzzles q where q.theme_id = puzzles.theme_id and q.status = 'published')
    answer: date
    solve: answer(max([q.run_on for q in some(list_puzzles(theme_id=p.theme_id, status='published'))]))
