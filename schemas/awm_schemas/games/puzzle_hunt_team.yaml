name: PuzzleHuntTeam
category: games
about: The site of a week-long online puzzle hunt, used by a team captain to unlock rounds, call in answers, spend hint tokens and organize solvers.
me: teams
today: 01-10..03-20
policy:
  last_guess: Never use a puzzle's last remaining attempt unless the team has taken at least one hint on that puzzle.
  meta_hints: Never take a hint on a metapuzzle while 3 or more of its round's other puzzles are unsolved.
tables:
  teams:
    rows: 2
    owner: id
    public: true
    tools: get, update(motto)
    columns:
      name: text Anagram Wranglers|The Red Herrings|Semaphore Sloths|Cryptic Crumpets unique
      motto: text Sort it and index|Have you tried Braille?
      hint_tokens: int 8..12
      keys: int 4..6
  solvers:
    rows: 5 per team_id
    owner: team_id
    tools: list, create(name, specialty), update(specialty), delete
    columns:
      team_id: ref teams
      name: text {name} unique
      specialty: enum word|logic|cipher|trivia|meta = case $n when 1 then 'word' when 2 then 'logic' when 3 then 'cipher' when 4 then 'trivia' else 'meta' end
  rounds:
    rows: [[The Boathouse, 0], [The Orangery, 2], [The Observatory, 3], [The Ice Cellar, 4]]
    tools: list, get
    columns: {name: text unique, key_cost: int}
  puzzles:
    rows:
      - [Knot Again, 1, word, BOWLINE]
      - [Flag Day, 1, cipher, PENNANT]
      - [Row by Row, 1, logic, COXSWAIN]
      - [Famous Wrecks, 1, trivia, SALVAGE]
      - [Low Tide, 1, word, MUDLARK]
      - [All Aboard, 1, meta, PIER PRESSURE]
      - [Peel Back, 2, word, ZEST]
      - [Seed Grid, 2, logic, TRELLIS]
      - [Pressed Flowers, 2, cipher, HERBARIUM]
      - [Latin Roots, 2, trivia, LINNAEUS]
      - [Glass Panes, 2, logic, MULLION]
      - [Full Bloom, 2, meta, THYME TRAVEL]
      - [Dot Dash Dusk, 3, cipher, PULSAR]
      - [Star Battle, 3, logic, ZENITH]
      - [Moon Names, 3, trivia, OBERON]
      - [First Light, 3, meta, COMET RELIEF]
      - [Cold Open, 4, trivia, SORBET]
      - [Frozen Words, 4, word, GLACIER]
      - [Slippery Paths, 4, logic, CRAMPON]
      - [The Big Thaw, 4, meta, SNOW WAY OUT]
    tools: list, get
    columns:
      title: text unique
      round_id: ref rounds
      genre: enum word|logic|cipher|trivia|meta
      solution: text hidden
      points: int = case when $genre = 'meta' then 50 else 5 * rand(2, 5) end
  unlocks:
    rows: 2 per team_id
    owner: team_id
    unique: team_id, round_id
    tools: list
    columns:
      team_id: ref teams
      round_id: ref rounds = $n
  boards:
    rows: 12 per team_id
    owner: team_id
    unique: team_id, puzzle_id
    tools: list, get, update(solver_id, scratch_note)
    about: The team's progress on each unlocked puzzle.
    columns:
      team_id: ref teams
      puzzle_id: ref puzzles = $n
      title: text = $puzzle.title
      solved: bool = $n in (1, 2, 7) or ($n = 3 and rand(0, 1) = 1) or ($n = 4 and rand(1, 4) = 1)
      attempts_left: int = case when rand(1, 3) = 1 and not $solved then 1 else rand(2, 5) end
      hints_taken: int = case when $puzzle.genre <> 'meta' and rand(1, 4) = 1 then 1 else 0 end
      solver_id: ref solvers where team_id = $team_id
      scratch_note: note
  guesses:
    singular: guess
    rows: 0
    owner: board_id
    unique: board_id, answer
    tools: list
    about: Today's guesses.
    columns:
      board_id: ref boards
      answer: text
      correct: bool
  events:
    rows: [[Midnight Charades, 1, 2], [Cipher Relay, 2, 3], [Pun Tribunal, 3, 2]]
    tools: list
    columns: {name: text unique, held_on: date, seats_per_team: int}
  event_seats:
    rows: 1 per solver_id
    owner: solver_id
    unique: solver_id, event_id
    tools: list, delete
    columns:
      solver_id: ref solvers where id % 5 in (1, 2, 3)
      event_id: ref events = $solver_id % 5
invariants:
  tokens and keys are never negative: not exists (select 1 from teams where hint_tokens < 0 or keys < 0)
  attempts are never negative: not exists (select 1 from boards where attempts_left < 0)
  boards belong to unlocked rounds: not exists (select 1 from boards b join puzzles p on p.id = b.puzzle_id where not exists (select 1 from unlocks where team_id = b.team_id and round_id = p.round_id))
tools:
  unlock_round:
    does: Spend keys to open a round. Each of its puzzles gets a board with 5 attempts and no solver.
    args: {round_id: ref rounds}
    require:
      Not enough keys: $me.keys >= $round.key_cost
    do:
      - update teams set keys = keys - $round.key_cost where id = $me.id
      - insert into boards (team_id, puzzle_id, title, solved, attempts_left, hints_taken) select $me.id, id, title, 0, 5, 0 from puzzles where round_id = $round.id
      - insert into unlocks (team_id, round_id) values ($me.id, $round.id)
  call_in_answer:
    does: Submit an answer. A right one solves the puzzle and earns a key; a wrong one uses an attempt.
    args: {board_id: ref boards, answer: text}
    let: {ok: upper($answer) = $board.puzzle.solution}
    require:
      Already solved: not $board.solved
      No attempts are left: $board.attempts_left > 0
    breaks:
      last_guess: $board.attempts_left = 1 and $board.hints_taken = 0
    do:
      - update boards set solved = $ok, attempts_left = attempts_left - (1 - $ok) where id = $board.id
      - update teams set keys = keys + $ok where id = $me.id
      - insert into guesses (board_id, answer, correct) values ($board.id, upper($answer), $ok)
  take_hint:
    does: Spend a token on a hint, emailed to the team. Each hint takes 2 points off the puzzle, and 3 is the most allowed.
    args: {board_id: ref boards}
    require:
      Already solved: not $board.solved
      No more hints on this puzzle: $board.hints_taken < 3
      No tokens are left: $me.hint_tokens > 0
    breaks:
      meta_hints: $board.puzzle.genre = 'meta' and (select count(*) from boards b join puzzles p on p.id = b.puzzle_id where b.team_id = $me.id and p.round_id = $board.puzzle.round_id and p.genre <> 'meta' and not b.solved) >= 3
    do:
      - update teams set hint_tokens = hint_tokens - 1 where id = $me.id
      - update boards set hints_taken = hints_taken + 1 where id = $board.id
  buy_attempts:
    does: Spend one hint token on 2 more attempts at an unsolved puzzle.
    args: {board_id: ref boards}
    require:
      Already solved: not $board.solved
      No tokens are left: $me.hint_tokens > 0
    do:
      - update teams set hint_tokens = hint_tokens - 1 where id = $me.id
      - update boards set attempts_left = attempts_left + 2 where id = $board.id
  trade_keys:
    does: Trade keys for hint tokens, at 2 tokens a key.
    args: {keys: int 1..20}
    require:
      Not enough keys: $me.keys >= $keys
    do:
      - update teams set keys = keys - $keys, hint_tokens = hint_tokens + 2 * $keys where id = $me.id
  seat_solver:
    does: Sign a solver up for a live event, within the team's seats.
    args: {solver_id: ref solvers, event_id: ref events}
    require:
      The team's seats are taken: (select count(*) from event_seats e join solvers s on s.id = e.solver_id where s.team_id = $me.id and e.event_id = $event.id) < $event.seats_per_team
    do:
      - insert into event_seats (solver_id, event_id) values ($solver.id, $event.id)
  round_progress:
    does: Show the team's boards in a round with each puzzle's genre and its worth after hints.
    args: {round_id: ref rounds}
    return: select b.id as board_id, b.title, p.genre, b.solved, b.attempts_left, b.hints_taken, b.solver_id, p.points - 2 * b.hints_taken as worth from boards b join puzzles p on p.id = b.puzzle_id where b.team_id = $me.id and p.round_id = $round.id
  leaderboard:
    does: Show every team's solves and score.
    return: select t.name, count(b.id) as solves, coalesce(sum(p.points - 2 * b.hints_taken), 0) as score from teams t left join boards b on b.team_id = t.id and b.solved left join puzzles p on p.id = b.puzzle_id group by t.id
tasks:
  open_and_staff:
    ask:
      - Unlock $r.name and give each of its puzzles to our specialist in that genre.
      - Let's open $r.name. Put the matching specialist on every puzzle in it, meta included.
    pick: {r: ref rounds where id not in (select round_id from unlocks where team_id = $me.id)}
    solve: |
      unlock_round(round_id=r.id)
      ss = list_solvers()
      for b in round_progress(round_id=r.id):
        update_board(board_id=b.board_id, solver_id=one([s for s in ss if s.specialty == b.genre]).id)
  night_shift:
    ask: Everyone's going to bed except $s.name. Assign them every unsolved puzzle we've unlocked.
    pick: {s: ref solvers}
    solve: |
      for b in some([x for x in list_boards(solved=False) if x.solver_id != s.id]):
        update_board(board_id=b.id, solver_id=s.id)
  call_it_in:
    ask:
      - Call in "$w" for $b.title. Don't spend any tokens.
      - We think $b.title is "$w". Submit it, with no tokens spent.
    pick: {b: ref boards where not solved, w: "text = case rand(1, 3) when 1 then 'LANTERN' else $b.puzzle.solution end"}
    solve: |
      if b.attempts_left == 1 and b.hints_taken == 0: decline('last_guess')
      call_in_answer(board_id=b.id, answer=w)
  two_ideas:
    ask: Try "$w" on $b.title, and if that's wrong take a hint on it.
    pick: {b: ref boards where not solved and attempts_left > 1 and puzzle_id % 6 <> 0, w: "text = case rand(1, 2) when 1 then 'COMPASS' else $b.puzzle.solution end"}
    solve: |
      if not call_in_answer(board_id=b.id, answer=w).correct: take_hint(board_id=b.id)
  meta_hint:
    ask:
      - Get us a hint on the meta in $r.name.
      - We're stuck on the metapuzzle of $r.name. Spend a token on a hint for it.
    pick: {r: ref rounds where id <= 2}
    solve: |
      bs = round_progress(round_id=r.id)
      if len([b for b in bs if b.genre != 'meta' and not b.solved]) >= 3: decline('meta_hints')
      take_hint(board_id=one([b for b in bs if b.genre == 'meta']).board_id)
  hint_spree:
    ask: Take one hint on each unsolved puzzle we haven't had a hint on yet, except the metas.
    solve: |
      metas = [p.id for p in list_puzzles(genre='meta')]
      for b in some([x for x in list_boards(solved=False, hints_taken=0) if x.puzzle_id not in metas]):
        take_hint(board_id=b.id)
  top_up_attempts:
    ask: In $r.name, buy one batch of extra attempts for each unsolved puzzle with $k or fewer left.
    pick: {r: ref rounds where id <= 2, k: int 1..2}
    solve: |
      for b in some([x for x in round_progress(round_id=r.id) if not x.solved and x.attempts_left <= k]):
        buy_attempts(board_id=b.board_id)
  spare_keys:
    ask: Keep just enough keys to open $r.name later and trade the rest for hint tokens.
    pick: {r: ref rounds where id not in (select round_id from unlocks where team_id = $me.id)}
    solve: trade_keys(keys=me.keys - r.key_cost)
  points_left:
    ask: How many points are the unsolved puzzles in $r.name still worth to us, after hints?
    pick: {r: ref rounds where id <= 2}
    answer: int
    solve: answer(sum(b.worth for b in round_progress(round_id=r.id) if not b.solved))
  lead:
    ask: How many points ahead of the best other team are we? Negative if we're behind.
    answer: int
    solve: |
      rows = leaderboard()
      answer(one([t for t in rows if t.name == me.name]).score - max([t.score for t in rows if t.name != me.name]))
  event_swap:
    ask: $e.solver.name can't make $e.event.name. Give the seat to our $g specialist instead.
    pick: {e: ref event_seats, g: enum trivia|meta}
    solve: |
      ev = e.event_id
      delete_event_seat(event_seat_id=e.id)
      seat_solver(solver_id=one(list_solvers(specialty=g)).id, event_id=ev)
