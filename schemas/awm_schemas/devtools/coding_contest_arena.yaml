name: CodingContestArena
category: devtools
about: A competitive programming site, used by a hobby competitor who enters rounds, captains teams and appeals verdicts.
me: coders
today: 01-10..12-10
policy:
  tester_conflict: Never register the user or their team for a contest that the user tested.
  appeal_window: Never appeal a submission more than 7 days after its contest was held.
tables:
  coders:
    rows: 14
    fixed: true
    owner: id
    public: true
    tools: list, get, update(language)
    columns:
      name: text {user_name} unique
      rating: int = case when $n = 1 then rand(1610, 1880) else rand(1100, 2300) end
      language: enum cpp*3|python|rust|java
      tokens: int 12..20 -- spent on appeals and editorials
  contests:
    rows: 18
    fixed: true
    tools: list, get
    columns:
      name: text = case when $n in (9, 13, 17) then 'Relay Cup ' || ($n / 4) else 'Round ' || (210 + $n) end
      held_on: date = add_days($today, case when $n <= 5 then 4 * $n - 22 else 3 * ($n - 5) end)
      teams_only: bool = $n in (9, 13, 17)
      minutes: int 120..180 step 30
  divisions:
    rows: 3 per contest_id
    tools: list
    columns:
      contest_id: ref contests where not teams_only
      label: text = 'Div. ' || $n
      min_rating: int = case $n when 1 then 1900 when 2 then case when $contest_id % 2 then 1400 else 1750 end else 0 end
      max_rating: int = case $n when 1 then 4000 when 2 then 1899 else case when $contest_id % 2 then 1399 else 1749 end end
  testers:
    rows: [[1, 7], [1, 12], [1, 13], [3, 8], [4, 10], [5, 7]]
    about: Who tested a contest's problems beforehand.
    tools: list
    columns: {coder_id: ref coders, contest_id: ref contests}
  entries:
    singular: entry
    rows: 7 per coder_id
    owner: coder_id
    unique: coder_id, contest_id
    tools: list, get
    columns:
      coder_id: ref coders where id <= 2
      contest_id: ref contests = case $n when 6 then 6 when 7 then 10 else $n end
      division_id: ref divisions where contest_id = $contest_id and $coder.rating between min_rating and max_rating
      rated: bool = 1
      place: int 80..2400 if $contest.held_on < $today
      rating_change: int = (1100 - $place) / 25
  problems:
    rows: 4 per contest_id
    unique: title
    tools: list, get
    columns:
      contest_id: ref contests where held_on < $today
      letter: text = char(64 + $n)
      title: text = case $contest_id when 1 then 'Lazy ' when 2 then 'Mirrored ' when 3 then 'Infinite ' when 4 then 'Broken ' else 'Greedy ' end || case $n when 1 then 'Staircase' when 2 then 'Brackets' when 3 then 'Couriers' else 'Forest' end
      topic: enum graphs|dp|strings|maths
      points: int = 500 * $n
  submissions:
    rows: 4 per entry_id
    owner: entry_id
    tools: list, get
    columns:
      entry_id: ref entries where place is not null
      problem_id: ref problems = 4 * ($entry.contest_id - 1) + $n
      number: text = '' || (884000 + 137 * $id)
      verdict: enum accepted*4|wrong_answer*2|time_limit*2
      minute: int = 25 * $n + rand(-15, 10)
  appeals:
    rows: 0
    owner: submission_id
    unique: submission_id
    tools: list
    columns: {submission_id: ref submissions, ground: enum invalid_test|checker_bug|judge_timing, filed_on: date}
  teams:
    rows: [[1, Off By One], [1, Segfault Society], [2, Null Pointers]]
    owner: captain_id
    tools: list, create(name), update(name)
    columns: {captain_id: ref coders, name: text unique}
  teammates:
    rows: 2 per team_id
    owner: team_id
    unique: team_id, coder_id
    about: Members besides the captain.
    tools: list, delete
    columns: {team_id: ref teams, coder_id: ref coders where id > 5}
  team_entries:
    singular: team_entry
    rows: 0
    owner: team_id
    unique: team_id, contest_id
    tools: list, delete
    columns: {team_id: ref teams, contest_id: ref contests}
  bookmarks:
    rows: 2 per coder_id
    owner: coder_id
    unique: coder_id, problem_id
    about: The user's practice list.
    tools: list, create(problem_id), delete
    columns: {coder_id: ref coders where id <= 2, problem_id: ref problems}
  editorial_unlocks:
    rows: 0
    owner: coder_id
    unique: coder_id, problem_id
    tools: list
    columns: {coder_id: ref coders, problem_id: ref problems}
  follows:
    rows: 4 per coder_id
    owner: coder_id
    unique: coder_id, friend_id
    tools: list, create(friend_id), delete
    create:
      require:
        You cannot follow yourself: $friend_id != $me.id
    columns: {coder_id: ref coders where id <= 2, friend_id: ref coders where id > 5}
invariants:
  tokens are never negative: not exists (select 1 from coders where tokens < 0)
  a team has three people at most: not exists (select 1 from teammates group by team_id having count(*) > 2)
  an entry's division is of its contest: not exists (select 1 from entries e join divisions d on d.id = e.division_id where d.contest_id != e.contest_id)
tools:
  register:
    does: Enter a division of a coming round. A rated entry needs your rating within the division's band.
    args: {division_id: ref divisions, rated: bool}
    require:
      The round is over: $division.contest.held_on > $today
      Your rating is outside the band: not $rated or $me.rating between $division.min_rating and $division.max_rating
    breaks:
      tester_conflict: exists (select 1 from testers where coder_id = $me.id and contest_id = $division.contest_id)
    do:
      - insert into entries (coder_id, contest_id, division_id, rated) values ($me.id, $division.contest_id, $division_id, $rated)
  go_unrated:
    does: Make an entry in a coming round unrated.
    args: {entry_id: ref entries}
    require:
      It must be rated and still to come: $entry.rated and $entry.contest.held_on > $today
    do:
      - update entries set rated = 0 where id = $entry_id
  withdraw_entry:
    does: Withdraw from a coming round.
    args: {entry_id: ref entries}
    require:
      The round is over: $entry.contest.held_on > $today
    do:
      - delete from entries where id = $entry_id
  add_teammate:
    does: Add a coder to your team, which takes two besides you.
    args: {team_id: ref teams, coder_id: ref coders}
    require:
      You are the captain: $coder_id != $me.id
      The team is full: (select count(*) from teammates where team_id = $team_id) < 2
    do:
      - insert into teammates (team_id, coder_id) values ($team_id, $coder_id)
  enter_team:
    does: Enter a full team in a teams-only contest, one of your teams per contest.
    args: {team_id: ref teams, contest_id: ref contests}
    require:
      It is not a team contest: $contest.teams_only
      The team needs three people: (select count(*) from teammates where team_id = $team_id) = 2
      You have a team in it: not exists (select 1 from team_entries e join teams t on t.id = e.team_id where t.captain_id = $me.id and e.contest_id = $contest_id)
    breaks:
      tester_conflict: exists (select 1 from testers where coder_id = $me.id and contest_id = $contest_id)
    do:
      - insert into team_entries (team_id, contest_id) values ($team_id, $contest_id)
  file_appeal:
    does: Appeal a rejected submission, for 3 tokens.
    args: {submission_id: ref submissions, ground: enum invalid_test|checker_bug|judge_timing}
    require:
      It was accepted: $submission.verdict != 'accepted'
      Not enough tokens: $me.tokens >= 3
    breaks:
      appeal_window: days($submission.entry.contest.held_on, $today) > 7
    do:
      - update coders set tokens = tokens - 3 where id = $me.id
      - insert into appeals (submission_id, ground, filed_on) values ($submission_id, $ground, $today)
  unlock_editorial:
    does: Unlock a problem's editorial for one token per 500 points.
    args: {problem_id: ref problems}
    require:
      Not enough tokens: $me.tokens >= $problem.points / 500
    do:
      - update coders set tokens = tokens - $problem.points / 500 where id = $me.id
      - insert into editorial_unlocks (coder_id, problem_id) values ($me.id, $problem_id)
  scorecard:
    does: Your points in an entry. An accepted problem earns its points less 2 for each minute gone.
    args: {entry_id: ref entries}
    return: select p.letter, s.verdict, case when s.verdict = 'accepted' then p.points - 2 * s.minute else 0 end as earned from submissions s join problems p on p.id = s.problem_id where s.entry_id = $entry_id
tasks:
  sign_up:
    ask: ["Sign me up for $c.name, rated, in whichever division I belong.", "I want a rated go at $c.name. Register me."]
    pick: {c: ref contests where held_on > $today and not teams_only and id <= 14 and id not in (select contest_id from entries where coder_id = $me.id)}
    solve: |
      if list_testers(coder_id=me.id, contest_id=c.id): decline('tester_conflict')
      d = one([d for d in list_divisions(contest_id=c.id) if d.min_rating <= me.rating and me.rating <= d.max_rating])
      register(division_id=d.id, rated=True)
  grind:
    ask: I'm on a rating push. Enter me, rated, in every coming solo round up to and including $c.name, skipping ones I tested or am already in.
    pick: {c: ref contests where id >= 15 and not teams_only}
    solve: |
      skip = [t.contest_id for t in list_testers(coder_id=me.id)] + [e.contest_id for e in list_entries()]
      ids = [x.id for x in list_contests(teams_only=False) if x.held_on > today and x.held_on <= c.held_on and x.id not in skip]
      for d in list_divisions(min={'max_rating': me.rating}, max={'min_rating': me.rating}):
        if d.contest_id in ids: register(division_id=d.id, rated=True)
  new_team:
    ask: Start a team called "$t" with the two highest-rated people I follow, and enter it in $c.name.
    pick: {t: text Heap Overflow|Amortized Llamas|Bitmask Bandits, c: ref contests where teams_only}
    solve: |
      if list_testers(coder_id=me.id, contest_id=c.id): decline('tester_conflict')
      ids = [f.friend_id for f in list_follows()]
      best = top([x for x in list_coders() if x.id in ids], 'rating', 2)
      team = create_team(name=t)
      for x in best: add_teammate(team_id=team.id, coder_id=x.id)
      enter_team(team_id=team.id, contest_id=c.id)
  appeal:
    ask: ["My submission $s.number failed on input that breaks the constraints. Appeal it.", "Appeal submission $s.number for me; one of the tests is invalid."]
    pick: {s: ref submissions where verdict != 'accepted' and problem_id > 4}
    solve: |
      if days(s.entry.contest.held_on, today) > 7: decline('appeal_window')
      file_appeal(submission_id=s.id, ground='invalid_test')
  upsolve:
    ask: Bookmark every problem worth $n points or more that I submitted and didn't get accepted, unless it's bookmarked already.
    pick: {n: int 500..1000 step 500}
    solve: |
      have = [b.problem_id for b in list_bookmarks()]
      failed = [s.problem_id for s in list_submissions() if s.verdict != 'accepted']
      for p in list_problems():
        if p.id in failed and p.id not in have and p.points >= n: create_bookmark(problem_id=p.id)
  replace_mate:
    ask: The lower-rated of my two teammates in $t.name is taking a break. Replace them with $x.name.
    pick: {t: ref teams, x: ref coders where id > 5 and id not in (select coder_id from teammates where team_id = $t.id)}
    solve: |
      out = bottom(list_teammates(team_id=t.id), lambda m: m.coder.rating)
      delete_teammate(teammate_id=out.id)
      add_teammate(team_id=t.id, coder_id=x.id)
  tired:
    ask: I'll be jet-lagged for $e.contest.name. If it runs longer than two hours pull me out; otherwise just make my entry unrated.
    pick: {e: ref entries where place is null}
    solve: |
      if e.contest.minutes > 120: withdraw_entry(entry_id=e.id)
      else: go_unrated(entry_id=e.id)
  editorial:
    ask: Unlock the editorial for the lowest-value problem I failed in $c.name.
    pick: {c: ref contests where held_on < $today}
    solve: |
      e = one(list_entries(contest_id=c.id))
      s = bottom([s for s in list_submissions(entry_id=e.id) if s.verdict != 'accepted'], lambda s: s.problem.points)
      unlock_editorial(problem_id=s.problem_id)
  score:
    ask: How many points did I score in $c.name?
    pick: {c: ref contests where held_on < $today}
    answer: int
    solve: answer(sum(r.earned for r in scorecard(entry_id=one(list_entries(contest_id=c.id)).id)))
  best_round:
    ask: In which round did I place best? Give its name.
    answer: text
    solve: answer(bottom([e for e in list_entries() if e.place], 'place').contest.name)
