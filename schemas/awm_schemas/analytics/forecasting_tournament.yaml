name: ForecastingTournament
category: analytics
about: A forecasting platform, where a hobbyist puts probabilities on yes-or-no questions, joins tournament teams and studies her Brier scores and calibration.
me: forecasters
today: 02-01..11-15
policy:
  insider: Never forecast a question in a topic on which the user has declared a conflict of interest.
  late_dispute: Never dispute a resolution more than 21 days after the question closed.
tables:
  forecasters:
    rows: 2
    owner: id
    tools: get, update(digest)
    columns:
      name: text {first_name_female} {last_name} unique
      digest: enum daily|weekly|never
      tokens: int 60..140 step 10
  topics:
    rows: [[Weather], [Economy], [Space], [Transit], [Health]]
    tools: list, get
    columns: {name: text unique}
  tournaments:
    rows: [[Foghorn Cup, 20], [Long Odds League, 35], [Base Rate Open, 10]]
    tools: list, get
    columns: {name: text unique, entry_tokens: int}
  questions:
    rows: 40
    fixed: true
    tools: list, get
    columns:
      code: text = 'Q' || (200 + $n)
      topic_id: ref topics
      place: text {city} unique hidden
      title: text = case $topic_id when 1 then 'Will ' || $place || ' set a monthly rainfall record?' when 2 then 'Will unemployment in ' || $place || ' top 5%?' when 3 then 'Will the ' || $place || ' student satellite launch on time?' when 4 then 'Will ' || $place || ' raise its bus fare?' else 'Will ' || $place || ' report a measles case?' end
      tournament_id: ref tournaments
      closes_on: date = add_days($today, case when $n <= 16 then -rand(2, 45) else rand(2, 80) end)
      crowd_percent: int 8..92
      outcome: enum open|yes|no = case when $n > 16 then 'open' when rand(1, 100) <= $crowd_percent then 'yes' else 'no' end
  conflicts:
    rows: 1 per forecaster_id
    owner: forecaster_id
    unique: forecaster_id, topic_id
    about: Declared conflicts of interest.
    tools: list, create(topic_id)
    columns: {forecaster_id: ref forecasters, topic_id: ref topics}
  forecasts:
    rows: 21..24 per forecaster_id
    owner: forecaster_id
    unique: forecaster_id, question_id
    about: The standing probability of yes on each question.
    tools: list, get
    columns:
      forecaster_id: ref forecasters
      question_id: ref questions where topic_id not in (select topic_id from conflicts where forecaster_id = $forecaster_id)
      percent: int = max(3, min(97, $question.crowd_percent + rand(-22, 22)))
      updated_on: date = add_days(min($today, $question.closes_on), -rand(1, 40))
  rationales:
    rows: 0
    owner: forecast_id
    tools: list, create(forecast_id, body), update(body), delete
    columns: {forecast_id: ref forecasts, body: text}
  teams:
    rows: [[Bayes Watchers], [Fat Tails], [The Priors], [Hedgehog Club], [Noise Floor], [Fermi Pianos], [Wide Intervals], [Black Cygnets], [Mean Reverters]]
    about: Teams hold six members at most.
    tools: list, get
    columns:
      name: text unique
      tournament_id: ref tournaments = ($n - 1) % 3 + 1
      members: int 3..6
      brier: real 0.120..0.260 -- lower is better
  memberships:
    rows: 1 per forecaster_id
    owner: forecaster_id
    tools: list
    columns: {forecaster_id: ref forecasters, team_id: ref teams}
  alerts:
    rows: 4 per forecaster_id
    owner: forecaster_id
    unique: forecaster_id, question_id
    tools: list, create(question_id, swing_points), update(swing_points), delete
    columns: {forecaster_id: ref forecasters, question_id: ref questions, swing_points: int 5..20 step 5 -- crowd move that triggers it}
  disputes:
    rows: 0
    owner: forecaster_id
    unique: forecaster_id, question_id
    tools: list
    columns: {forecaster_id: ref forecasters, question_id: ref questions, ground: enum wrong_source|ambiguous_wording}
  proposals:
    rows: 0
    owner: forecaster_id
    about: Questions suggested to the moderators.
    tools: list, create(topic_id, title, closes_on), delete
    columns: {forecaster_id: ref forecasters, topic_id: ref topics, title: text, closes_on: date}
invariants:
  tokens are never negative: not exists (select 1 from forecasters where tokens < 0)
  teams hold six at most: not exists (select 1 from teams where members > 6)
  one team a tournament: not exists (select 1 from memberships m join teams t on t.id = m.team_id group by forecaster_id, tournament_id having count(*) > 1)
tools:
  set_forecast:
    does: Make or update the forecast on an open question, dated today.
    args: {question_id: ref questions, percent: int 1..99}
    require:
      $question.code has closed: $question.outcome = 'open'
    breaks:
      insider: exists (select 1 from conflicts where forecaster_id = $me.id and topic_id = $question.topic_id)
    do:
      - update forecasts set percent = $percent, updated_on = $today where forecaster_id = $me.id and question_id = $question.id
      - insert into forecasts (forecaster_id, question_id, percent, updated_on) select $me.id, $question.id, $percent, $today where not exists (select 1 from forecasts where forecaster_id = $me.id and question_id = $question.id)
  withdraw_forecast:
    does: Remove a forecast and its rationales from an open question.
    args: {forecast_id: ref forecasts}
    require:
      That question has closed: $forecast.question.outcome = 'open'
    do:
      - delete from rationales where forecast_id = $forecast.id
      - delete from forecasts where id = $forecast.id
  join_team:
    does: Join a team with room, paying its tournament's entry tokens. One team a tournament.
    args: {team_id: ref teams}
    require:
      That team is full: $team.members < 6
      You have a team in that tournament: not exists (select 1 from memberships m join teams t on t.id = m.team_id where forecaster_id = $me.id and tournament_id = $team.tournament_id)
      Too few tokens: $me.tokens >= $team.tournament.entry_tokens
    do:
      - update forecasters set tokens = tokens - $team.tournament.entry_tokens where id = $me.id
      - update teams set members = members + 1 where id = $team.id
      - insert into memberships (forecaster_id, team_id) values ($me.id, $team.id)
  leave_team:
    does: Leave a team, with no refund.
    args: {membership_id: ref memberships}
    do:
      - update teams set members = members - 1 where id = $membership.team_id
      - delete from memberships where id = $membership.id
  dispute_resolution:
    does: Contest how a question resolved, staking 10 tokens.
    args: {question_id: ref questions, ground: enum wrong_source|ambiguous_wording}
    require:
      $question.code is still open: $question.outcome != 'open'
      Too few tokens: $me.tokens >= 10
    breaks:
      late_dispute: days($question.closes_on, $today) > 21
    do:
      - update forecasters set tokens = tokens - 10 where id = $me.id
      - insert into disputes (forecaster_id, question_id, ground) values ($me.id, $question.id, $ground)
  drop_dispute:
    does: Drop a dispute and get half the stake back.
    args: {dispute_id: ref disputes}
    do:
      - update forecasters set tokens = tokens + 5 where id = $me.id
      - delete from disputes where id = $dispute.id
  open_positions:
    does: List the user's forecasts on open questions beside the crowd's.
    return: select f.id as forecast_id, question_id, code, tournament_id, percent, crowd_percent, updated_on, closes_on from forecasts f join questions q on q.id = f.question_id where forecaster_id = $me.id and outcome = 'open'
  track_record:
    does: List the user's resolved forecasts with Brier scores, the squared gap between probability and outcome, where lower is better.
    return: select question_id, code, topic_id, percent, outcome, round(power(percent / 100.0 - (outcome = 'yes'), 2), 4) as brier from forecasts f join questions q on q.id = f.question_id where forecaster_id = $me.id and outcome != 'open'
tasks:
  refresh:
    ask: ["Any open forecast I last touched more than $d days ago, reset to the crowd's number.", "I've been away. Copy the crowd on each of my open forecasts that's more than $d days old."]
    pick: {d: int 7..14 step 7}
    solve: |
      rows = [p for p in open_positions() if days(p.updated_on, today) > d]
      assume(len(rows) >= 7)
      for p in rows: set_forecast(question_id=p.question_id, percent=p.crowd_percent)
  less_bold:
    ask: My calibration says I'm overconfident. Move each open forecast above 60% down $k points and each one below 40% up $k.
    pick: {k: int 2..7}
    solve: |
      for p in open_positions():
        if p.percent > 60: set_forecast(question_id=p.question_id, percent=p.percent - k)
        if p.percent < 40: set_forecast(question_id=p.question_id, percent=p.percent + k)
  first_call:
    ask: ["Put me at $p% on $q.code.", "I make $q.code a $p% shot. Enter that."]
    pick: {q: ref questions where outcome = 'open' and id not in (select question_id from forecasts where forecaster_id = $me.id), p: int 5..95}
    solve: |
      if list_conflicts(topic_id=q.topic_id): decline('insider')
      set_forecast(question_id=q.id, percent=p)
  contest:
    ask: ["$q.code was resolved from the wrong source. Dispute it.", "Open a wrong-source dispute on $q.code."]
    pick: {q: ref questions where outcome != 'open'}
    solve: |
      if days(q.closes_on, today) > 21: decline('late_dispute')
      dispute_resolution(question_id=q.id, ground='wrong_source')
  best_team:
    ask: Get me into the $t.name on the best-scoring team that has room.
    pick: {t: ref tournaments where id not in (select tournament_id from teams where id in (select team_id from memberships where forecaster_id = $me.id))}
    solve: join_team(team_id=bottom([x for x in list_teams(tournament_id=t.id) if x.members < 6], 'brier').id)
  defect:
    ask: Leave $m.team.name and sign me up with $t.name instead.
    pick: {m: ref memberships, t: ref teams where tournament_id = $m.team.tournament_id and id != $m.team_id and members < 6}
    solve: |
      leave_team(membership_id=m.id)
      join_team(team_id=t.id)
  contrarian:
    ask: On the open question where I'm furthest from the crowd, add the rationale "$why" to my forecast.
    pick: {why: text The crowd is ignoring the base rate|Local reports point the other way}
    solve: |
      p = top(open_positions(), lambda p: abs(p.percent - p.crowd_percent))
      create_rationale(forecast_id=p.forecast_id, body=why)
  step_back:
    ask: I've started consulting in the $t.name field. Withdraw my open forecasts on that topic and declare the conflict.
    pick: {t: ref topics where id not in (select topic_id from conflicts where forecaster_id = $me.id)}
    solve: |
      ids = [q.id for q in list_questions(topic_id=t.id, outcome='open')]
      for p in some([p for p in open_positions() if p.question_id in ids]): withdraw_forecast(forecast_id=p.forecast_id)
      create_conflict(topic_id=t.id)
  worst_miss:
    ask: Which resolved question gave me my worst Brier score? Give its code.
    answer: text
    solve: answer(top(track_record(), 'brier').code)
  calibration:
    ask: Of my resolved forecasts at $p% or more, what percentage came true? One decimal.
    pick: {p: int 30..60 step 10}
    answer: real 1
    solve: |
      rows = some([r for r in track_record() if r.percent >= p])
      answer(round(100 * len([r for r in rows if r.outcome == 'yes']) / len(rows), 1))
