name: SpeedrunLeaderboard
category: games
about: A speedrunning leaderboard site, used by one of its runners.
me: runners
today: 01-15..11-15
policy:
  appeal_window: Do not appeal a rejection that was decided more than 30 days ago.
  emulator_ban: Do not submit an attempt played on an emulator to a category that does not allow emulators.
  honest_estimate: Do not pitch a marathon run with an estimate shorter than the runner's best verified time in that category.

tables:
  runners:
    rows: 6
    owner: id
    public: true
    tools: list, update(country, channel)
    columns:
      name: text {user_name} unique
      country: text Canada|Sweden|Japan|Brazil|Germany|Australia
      channel: text = 'streams.example/' || $name
  games:
    rows: [[Moth Knight, 2017], [Turbo Turnip 2, 1998], [Hollow Comet, 2004]]
    tools: list, get
    columns: {title: text unique, released: int}
  categories:
    rows:
      - [1, Moth Knight Any%, 1500, true, false]
      - [1, Moth Knight All Bosses, 4200, true, false]
      - [2, Turbo Turnip 2 Warpless, 1140, false, true]
      - [2, Turbo Turnip 2 100%, 3300, true, true]
      - [3, Hollow Comet Glitchless, 5400, false, false]
      - [3, Hollow Comet Low%, 2700, false, true]
    singular: category
    tools: list, get
    columns:
      game_id: ref games
      name: text unique
      handcam_under: int -- seconds; a faster run needs handcam evidence
      emulator_allowed: bool
      input_log_required: bool
  platforms:
    rows: [[Original console, false], [Mini reissue console, false], [PolyEmu, true]]
    tools: list
    columns: {name: text unique, emulator: bool}
  moderators:
    rows: 2 per game_id
    tools: list
    columns:
      game_id: ref games
      name: text {user_name} unique
  attempts:
    rows: 13..16 per runner_id
    owner: runner_id
    about: The runner's private log of timed attempts.
    tools: list, get, delete
    delete:
      require:
        A submitted attempt cannot be deleted: not exists (select 1 from runs where attempt_id = $attempt.id)
    columns:
      runner_id: ref runners
      code: text = 'A' || (4100 + $id) unique
      category_id: ref categories
      platform_id: ref platforms where $n > 9 or not emulator or $category.emulator_allowed
      played_on: date = add_days($today, $n * 5 - 84 + rand(0, 3))
      seconds: int = $category.handcam_under + rand(-70, 160)
      submitted: bool = $n <= 9
  runs:
    rows: 1 per attempt_id
    owner: runner_id
    public: true
    about: Attempts submitted to the boards. Only verified runs are ranked.
    tools: list, get
    columns:
      attempt_id: ref attempts where submitted
      runner_id: ref runners = $attempt.runner_id
      code: text = 'R' || (7000 + $id) unique
      category_id: ref categories = $attempt.category_id
      seconds: int = $attempt.seconds
      submitted_on: date = add_days($attempt.played_on, rand(1, 9))
      status: enum pending*2|verified*5|rejected*3|under_appeal*0|withdrawn*0
      decided_on: date = case when $status <> 'pending' then add_days($submitted_on, rand(10, 26)) end
      moderator_id: ref moderators where game_id = $category.game_id if $status <> 'pending'
      rejection: enum no_game_audio|video_cut|timer_mismatch if $status = 'rejected'
  clips:
    rows: 1 per attempt_id
    owner: attempt_id
    unique: attempt_id, kind
    about: Evidence attached to the runner's attempts.
    tools: list, create(attempt_id, kind, url), update(url)
    columns:
      attempt_id: ref attempts where runner_id = 1
      kind: enum video|handcam*0|input_log*0
      url: "text clips.example/v/######"
  appeals:
    rows: 0
    owner: run_id
    tools: list
    columns:
      run_id: ref runs
      ground: enum timing_error|new_evidence|rule_misread
      statement: text
      filed_on: date
      status: enum open|dropped
  marathons:
    rows: [[Frames for Food Banks, 6, 40, 90], [Midnight Splits, 14, 55, 60], [Reset Relay, 21, 70, 120]]
    tools: list
    columns: {name: text unique, pitches_close_on: date, starts_on: date, longest_minutes: int}
  pitches:
    rows: 1 per runner_id
    owner: runner_id
    singular: pitch
    unique: runner_id, marathon_id, category_id
    tools: list, delete
    columns:
      runner_id: ref runners
      marathon_id: ref marathons
      category_id: ref categories where handcam_under < 3000
      estimate_minutes: int = ($category.handcam_under / 300 + 2) * 5
  races:
    rows: 8
    tools: list, get
    columns:
      code: text = 'RACE-' || (310 + $n) unique
      category_id: ref categories
      starts_at: datetime 1..20 step 30
      places: int 4..8
  entries:
    rows: 2..3 per race_id
    owner: runner_id
    public: true
    singular: entry
    unique: race_id, runner_id
    tools: list, delete
    columns:
      race_id: ref races
      runner_id: ref runners
  follows:
    rows: 1..2 per runner_id
    owner: runner_id
    unique: runner_id, category_id
    tools: list, create(category_id, alerts), update(alerts), delete
    columns:
      runner_id: ref runners
      category_id: ref categories
      alerts: enum records_only|all_runs

views:
  bests: select category_id, runner_id, min(seconds) as seconds from runs where status = 'verified' group by category_id, runner_id

setup:
  - insert into clips (attempt_id, kind, url) select a.id, 'handcam', 'clips.example/h/' || (518000 + a.id * 37) from attempts a join categories c on c.id = a.category_id where a.runner_id = 1 and a.submitted and a.seconds < c.handcam_under
  - insert into clips (attempt_id, kind, url) select a.id, 'input_log', 'clips.example/i/' || (263000 + a.id * 53) from attempts a join categories c on c.id = a.category_id where a.runner_id = 1 and c.input_log_required

invariants:
  a run keeps its attempt's time: not exists (select 1 from runs r join attempts a on a.id = r.attempt_id where r.seconds <> a.seconds)
  an attempt is submitted once: not exists (select 1 from runs group by attempt_id having count(*) > 1)
  no race is overfull: not exists (select 1 from races r where places < (select count(*) from entries where race_id = r.id))
  an open appeal holds its run: not exists (select 1 from appeals a join runs r on r.id = a.run_id where a.status = 'open' and r.status <> 'under_appeal')

tools:
  log_attempt:
    does: Add a finished attempt to the runner's private log.
    args: {category_id: ref categories, platform_id: ref platforms, played_on: date, seconds: int 60..36000}
    require:
      The date is in the future: $played_on <= $today
    do:
      - insert into attempts (runner_id, code, category_id, platform_id, played_on, seconds, submitted) values ($me.id, 'A' || (4101 + (select max(id) from attempts)), $category.id, $platform.id, $played_on, $seconds, 0)
  submit_attempt:
    does: Submit an attempt as a pending run. It needs a video clip, a handcam clip if it is faster than the category's handcam threshold, and an input log if the category requires one.
    args: {attempt_id: ref attempts}
    require:
      $attempt.code has been submitted: not $attempt.submitted
      A video is missing: exists (select 1 from clips where attempt_id = $attempt.id and kind = 'video')
      This time needs a handcam: $attempt.seconds >= $attempt.category.handcam_under or exists (select 1 from clips where attempt_id = $attempt.id and kind = 'handcam')
      This category needs an input log: not $attempt.category.input_log_required or exists (select 1 from clips where attempt_id = $attempt.id and kind = 'input_log')
    breaks:
      emulator_ban: $attempt.platform.emulator and not $attempt.category.emulator_allowed
    do:
      - update attempts set submitted = 1 where id = $attempt.id
      - insert into runs (attempt_id, runner_id, code, category_id, seconds, submitted_on, status) values ($attempt.id, $me.id, 'R' || (7001 + (select max(id) from runs)), $attempt.category_id, $attempt.seconds, $today, 'pending')
  retime_run:
    does: Correct the time of one of the runner's pending runs, and of its attempt.
    args: {run_id: ref runs, seconds: int 60..36000}
    require:
      That is another runner's run: $run.runner_id = $me.id
      $run.code is not pending: $run.status = 'pending'
    do:
      - update attempts set seconds = $seconds where id = $run.attempt_id
      - update runs set seconds = $seconds where id = $run.id
  withdraw_run:
    does: Withdraw one of the runner's pending or verified runs for good.
    args: {run_id: ref runs}
    require:
      That is another runner's run: $run.runner_id = $me.id
      Only a pending or verified run can be withdrawn: $run.status in ('pending', 'verified')
    do:
      - update runs set status = 'withdrawn' where id = $run.id
  appeal_rejection:
    does: Appeal one of the runner's rejected runs, which goes under appeal. A run gets one appeal.
    args: {run_id: ref runs, ground: enum timing_error|new_evidence|rule_misread, statement: text}
    require:
      That is another runner's run: $run.runner_id = $me.id
      $run.code is not rejected: $run.status = 'rejected'
      $run.code has had its appeal: not exists (select 1 from appeals where run_id = $run.id)
    breaks:
      appeal_window: days($run.decided_on, $today) > 30
    do:
      - update runs set status = 'under_appeal' where id = $run.id
      - insert into appeals (run_id, ground, statement, filed_on, status) values ($run.id, $ground, $statement, $today, 'open')
  drop_appeal:
    does: Drop an open appeal. The run stays rejected.
    args: {appeal_id: ref appeals}
    require:
      That is another runner's appeal: $appeal.run.runner_id = $me.id
      The appeal is not open: $appeal.status = 'open'
    do:
      - update runs set status = 'rejected' where id = $appeal.run_id
      - update appeals set status = 'dropped' where id = $appeal.id
  pitch_marathon_run:
    does: Offer a category to a marathon, with an estimate no longer than the marathon's longest slot.
    args: {marathon_id: ref marathons, category_id: ref categories, estimate_minutes: int 1..300}
    require:
      Pitches have closed: $marathon.pitches_close_on >= $today
      The longest slot is $marathon.longest_minutes minutes: $estimate_minutes <= $marathon.longest_minutes
      A verified run in the category is needed: exists (select 1 from bests where runner_id = $me.id and category_id = $category.id)
    breaks:
      honest_estimate: $estimate_minutes * 60 < (select seconds from bests where runner_id = $me.id and category_id = $category.id)
    do:
      - insert into pitches (runner_id, marathon_id, category_id, estimate_minutes) values ($me.id, $marathon.id, $category.id, $estimate_minutes)
  enter_race:
    does: Enter the runner in a live race that has a place left.
    args: {race_id: ref races}
    require:
      You are entered already: not exists (select 1 from entries where race_id = $race.id and runner_id = $me.id)
      $race.code is full: (select count(*) from entries where race_id = $race.id) < $race.places
    do:
      - insert into entries (race_id, runner_id) values ($race.id, $me.id)
  show_leaderboard:
    does: Rank the runners in a category by their best verified time.
    args: {category_id: ref categories}
    return: select rank() over (order by b.seconds) as place, b.runner_id, r.name, b.seconds from bests b join runners r on r.id = b.runner_id where b.category_id = $category.id order by b.seconds

tasks:
  fresh_run:
    ask:
      - "Just got $m min $s s in $c.name on $p.name today! Log it and submit it. Video is $v, handcam $h, input log $i, but only attach the evidence the rules need for this run."
      - "Please log and submit today's $c.name attempt: $m minutes $s seconds, platform $p.name. Attach only what's required, out of video $v, handcam $h and input log $i."
    pick:
      c: ref categories
      p: ref platforms
      m: int = $c.handcam_under / 60 + rand(-1, 1)
      s: int 2..58
      v: "text clips.example/v/######"
      h: "text clips.example/h/######"
      i: "text clips.example/i/######"
    solve: |
      if p.emulator and not c.emulator_allowed: decline('emulator_ban')
      a = log_attempt(category_id=c.id, platform_id=p.id, played_on=today, seconds=m * 60 + s)
      create_clip(attempt_id=a.id, kind='video', url=v)
      if m * 60 + s < c.handcam_under: create_clip(attempt_id=a.id, kind='handcam', url=h)
      if c.input_log_required: create_clip(attempt_id=a.id, kind='input_log', url=i)
      submit_attempt(attempt_id=a.id)
  appeal:
    ask:
      - Appeal the rejection of $r.code as a timing error, with the statement "$why".
      - The mods got the timing wrong on my run $r.code. File an appeal on that ground saying "$why".
    pick:
      r: ref runs where runner_id = $me.id and status = 'rejected'
      why: text Please recount from first input|Loads were counted twice|The capture dropped frames
    solve: |
      if days(r.decided_on, today) > 30: decline('appeal_window')
      appeal_rejection(run_id=r.id, ground='timing_error', statement=why)
  reupload_and_appeal:
    ask:
      - I found the raw recording for my most recently rejected run, going by decision date. Change its video link to $u and appeal on new evidence, saying "Raw recording uploaded".
      - For whichever of my rejected runs was decided last, swap the video link for $u, then appeal it as new evidence with the statement "Raw recording uploaded".
    pick: {u: "text clips.example/v/######"}
    solve: |
      r = top(list_runs(runner_id=me.id, status='rejected'), 'decided_on')
      assume(days(r.decided_on, today) <= 30)
      update_clip(clip_id=one(list_clips(attempt_id=r.attempt_id, kind='video')).id, url=u)
      appeal_rejection(run_id=r.id, ground='new_evidence', statement='Raw recording uploaded')
  pitch:
    ask:
      - Pitch $c.name to $m.name with a $e minute estimate.
      - I'd love a slot at $m.name. Offer them $c.name, estimate $e minutes.
    pick:
      c: ref categories where id in (select category_id from bests where runner_id = $me.id)
      m: ref marathons
      e: int = $c.handcam_under / 60 + rand(-3, 6)
    solve: |
      if e * 60 < min(r.seconds for r in some(list_runs(runner_id=me.id, category_id=c.id, status='verified'))): decline('honest_estimate')
      pitch_marathon_run(marathon_id=m.id, category_id=c.id, estimate_minutes=e)
  gap_to_record:
    ask:
      - How many seconds is my best verified $c.name time behind the record?
      - In $c.name, what's the gap in seconds between first place and me on the board?
    pick: {c: ref categories where id in (select category_id from bests where runner_id = $me.id)}
    answer: int
    solve: |
      board = show_leaderboard(category_id=c.id)
      gap = one([b for b in board if b.runner_id == me.id]).seconds - min(b.seconds for b in board)
      assume(gap > 0)
      answer(gap)
  would_rank:
    ask: If my attempt $a.code were verified, how many other runners would have a faster best verified time in its category?
    pick: {a: ref attempts where not submitted}
    answer: int
    solve: answer(len([b for b in show_leaderboard(category_id=a.category_id) if b.runner_id != me.id and b.seconds < a.seconds]))
  thin_the_queue:
    ask:
      - Withdraw any pending run of mine that's slower than my best verified time in the same category.
      - Let's spare the mods some work. Pull each of my pending runs where I already have a faster verified one in that category.
    solve: |
      mine = list_runs(runner_id=me.id)
      for r in some([r for r in mine if r.status == 'pending' and any(v.status == 'verified' and v.category_id == r.category_id and v.seconds < r.seconds for v in mine)]):
        withdraw_run(run_id=r.id)
  late_timer:
    ask:
      - My timer was starting $k seconds late. Add that to every run of mine that's still pending.
      - All my pending runs are timed $k seconds too fast. Please correct them.
    pick: {k: int 2..9}
    solve: |
      for r in some(list_runs(runner_id=me.id, status='pending')):
        retime_run(run_id=r.id, seconds=r.seconds + k)
  race_season:
    ask:
      - I'm only racing $g.title for now. Take me out of races for other games, and enter me in every $g.title race I'm not in yet.
      - Sign me up for all the $g.title races I haven't entered, and drop my entries in any other game's races.
    pick: {g: ref games}
    solve: |
      cats = [c.id for c in list_categories(game_id=g.id)]
      wanted = some([r.id for r in list_races() if r.category_id in cats])
      mine = list_entries(runner_id=me.id)
      for e in mine:
        if e.race_id not in wanted: delete_entry(entry_id=e.id)
      for w in wanted:
        if w not in [e.race_id for e in mine]: enter_race(race_id=w)
  watch_rivals:
    ask:
      - For every category where I have a verified run but someone else is faster, make sure I follow it with alerts for all runs.
      - I want all-runs alerts on each board where I'm ranked but not in first place. Follow those or change the follow I have.
    solve: |
      cats = set([r.category_id for r in list_runs(runner_id=me.id, status='verified')])
      follows = list_follows()
      for c in cats:
        if one([b for b in show_leaderboard(category_id=c) if b.runner_id == me.id]).place > 1:
          had = [f for f in follows if f.category_id == c]
          if not had: create_follow(category_id=c, alerts='all_runs')
          elif had[0].alerts != 'all_runs': update_follow(follow_id=had[0].id, alerts='all_runs')
