name: PubQuizLeague
category: games
about: The system of a Yorkshire pub quiz league, used by its quizmaster.
me: quizmasters
today: 10-10..11-30
policy:
  no_repeats: Never set a question at a venue on a night within 180 days of another night there that has the same question.
  challenge_window: Never uphold a challenge raised more than 2 days after its quiz night.
tables:
  quizmasters:
    rows: 1
    tools: get
    columns: {name: "text {name}"}
  venues:
    rows: [[The Drovers Rest], [The Tup and Shears], [The Lamplighter]]
    tools: list, update(entry_fee)
    columns: {name: text unique, entry_fee: money 4..8 -- pounds per team}
  questions:
    rows:
      - [geography, "Which river flows through York?", Ouse]
      - [geography, "What is the capital of Slovenia?", Ljubljana]
      - [geography, "Which is the deepest lake in England?", Wastwater]
      - [geography, "Which country surrounds Lesotho?", South Africa]
      - [geography, "What is the capital of Canada?", Ottawa]
      - [geography, "Which strait divides Spain from Morocco?", Gibraltar]
      - [geography, "On which island is Palermo?", Sicily]
      - [geography, "What is the highest peak in Scotland?", Ben Nevis]
      - [science, "Which element has the symbol W?", Tungsten]
      - [science, "Which planet does Titan orbit?", Saturn]
      - [science, "What is the unit of capacitance?", Farad]
      - [science, "What is the longest human bone?", Femur]
      - [science, "Which gas makes up most of the air?", Nitrogen]
      - [science, "Which organ makes insulin?", Pancreas]
      - [science, "What is the hardest mineral?", Diamond]
      - [science, "Which metal is alloyed with copper in brass?", Zinc]
      - [history, "In which year was Magna Carta sealed?", "1215"]
      - [history, "Which battle ended the reign of Richard III?", Bosworth]
      - [history, "What did the Romans call York?", Eboracum]
      - [history, "In which lane did the Great Fire of London start?", Pudding Lane]
      - [history, "Which people built Machu Picchu?", The Incas]
      - [history, "In which year did the Berlin Wall fall?", "1989"]
      - [history, "Which volcano buried Pompeii?", Vesuvius]
      - [history, "In which year did the Armada sail?", "1588"]
    tools: list, get, update(difficulty)
    columns:
      topic: enum geography|science|history
      wording: text
      solution: text
      code: text = 'Q' || (100 + $n)
      difficulty: int 1..5
  nights:
    rows: 4 per venue_id
    tools: list, get
    columns:
      venue_id: ref venues
      day: date = date($today, case $n when 1 then '-230 days' when 2 then '-70 days' when 3 then '-12 days' else '+3 days' end, 'weekday ' || (1 + $venue_id))
      status: enum upcoming|played|final = case $n when 4 then 'upcoming' when 3 then 'played' else 'final' end
  set_questions:
    rows: 3..4 per night_id
    unique: night_id, question_id
    about: League questions set for each night, by round.
    tools: list
    columns:
      night_id: ref nights where status != 'upcoming'
      question_id: ref questions where id not in (select s.question_id from set_questions s join nights n on n.id = s.night_id where n.venue_id = $night.venue_id)
      round_no: int 1..4
  teams:
    rows: [[Les Quizerables], [Ey Up Einstein], [The Ferret Fanciers], [Nowt Between Us], [Parkin Wardens], [Universally Challenged], [Flat Cap Society], [The Also Rans], [Rhubarb Triangle], [Last Orders], [Ginnel Rats], [Mardy Bunch]]
    tools: list, get, update(name, captain)
    columns: {name: text unique, captain: "text {name}", venue_id: ref venues = 1 + $n % 3}
  scores:
    rows: 4 per night_id
    unique: night_id, team_id
    tools: list
    columns:
      night_id: ref nights where id % 4 in (2, 3)
      team_id: ref teams = (select id from teams where venue_id = $night.venue_id and id not in (select team_id from scores where night_id = $night_id) order by id limit 1)
      points: int 22..46
      league_points: int
  challenges:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      number: text = 'C' || (30 + $n)
      score_id: ref scores where night_id % 4 = 3 unique
      points_claimed: int 1..2
      raised_on: date = add_days($score.night.day, rand(0, 4))
      status: enum open|upheld*0|rejected*0
  dues:
    rows: 1 per team_id
    singular: due
    tools: list, update(paid)
    columns: {team_id: ref teams, amount: money = 20, paid: bool 60%}
setup:
  - update scores set league_points = max(1, 5 - (select count(*) from scores o where o.night_id = scores.night_id and o.points > scores.points)) where night_id % 4 = 2
invariants:
  final nights have league points: not exists (select 1 from scores s join nights n on n.id = s.night_id where (n.status = 'final') != (s.league_points is not null))
  final nights have no open challenges: not exists (select 1 from challenges c join scores s on s.id = c.score_id join nights n on n.id = s.night_id where n.status = 'final' and c.status = 'open')
  rounds hold ten at most: not exists (select 1 from set_questions group by night_id, round_no having count(*) > 10)
tools:
  set_question:
    does: Put a question in a round of an upcoming night.
    args: {night_id: ref nights, question_id: ref questions, round_no: int 1..6}
    require:
      That night has been played: $night.status = 'upcoming'
      The round is full: (select count(*) from set_questions where night_id = $night.id and round_no = $round_no) < 10
    breaks:
      no_repeats: exists (select 1 from set_questions s join nights n on n.id = s.night_id where s.question_id = $question.id and n.venue_id = $night.venue_id and n.id != $night.id and abs(days(n.day, $night.day)) <= 180)
    do:
      - insert into set_questions (night_id, question_id, round_no) values ($night.id, $question.id, $round_no)
  pull_question:
    does: Take a question out of an upcoming night.
    args: {set_question_id: ref set_questions}
    require:
      That night has been played: $set_question.night.status = 'upcoming'
    do:
      - delete from set_questions where id = $set_question.id
  schedule_night:
    does: Add a quiz night at a venue.
    args: {venue_id: ref venues, day: date}
    require:
      Choose a free future day: $day > $today and not exists (select 1 from nights where venue_id = $venue.id and day = $day)
    do:
      - insert into nights (venue_id, day, status) values ($venue.id, $day, 'upcoming')
  uphold_challenge:
    does: Uphold a challenge, adding its points to the team's score.
    args: {challenge_id: ref challenges}
    require:
      The challenge is settled: $challenge.status = 'open'
    breaks:
      challenge_window: days($challenge.score.night.day, $challenge.raised_on) > 2
    do:
      - update scores set points = points + $challenge.points_claimed where id = $challenge.score_id
      - update challenges set status = 'upheld' where id = $challenge.id
  reject_challenge:
    does: Reject a challenge.
    args: {challenge_id: ref challenges}
    require:
      The challenge is settled: $challenge.status = 'open'
    do:
      - update challenges set status = 'rejected' where id = $challenge.id
  dock_points:
    does: Take penalty points off a score that is not yet final.
    args: {score_id: ref scores, points: int 1..20}
    require:
      The night is final: $score.night.status = 'played'
    do:
      - update scores set points = max(0, points - $points) where id = $score.id
  finalise_night:
    does: Award league points, 5 for first and one fewer for each team that scored higher. No challenge may be open.
    args: {night_id: ref nights}
    require:
      The night is not awaiting its result: $night.status = 'played'
      Challenges are still open: not exists (select 1 from challenges c join scores s on s.id = c.score_id where s.night_id = $night.id and c.status = 'open')
    do:
      - update scores set league_points = max(1, 5 - (select count(*) from scores o where o.night_id = scores.night_id and o.points > scores.points)) where night_id = $night.id
      - update nights set status = 'final' where id = $night.id
  venue_history:
    does: Each question set at a venue, with the latest night it was set for.
    args: {venue_id: ref venues}
    return: select s.question_id, max(n.day) as last_set from set_questions s join nights n on n.id = s.night_id where n.venue_id = $venue.id group by 1
tasks:
  add_one:
    ask:
      - Stick $q.code in round $r of the next quiz at $v.name.
      - For the coming night at $v.name, I'd like $q.code in round $r.
    pick: {v: ref venues, q: ref questions, r: int 1..4}
    solve: |
      n = one(list_nights(venue_id=v.id, status='upcoming'))
      if [h for h in venue_history(venue_id=v.id) if h.question_id == q.id and days(h.last_set, n.day) <= 180]: decline('no_repeats')
      set_question(night_id=n.id, question_id=q.id, round_no=r)
  build_round:
    ask: Make round $r of the next night at $v.name a $topic round, using every $topic question that wouldn't break the repeat rule.
    pick: {v: ref venues, r: int 1..4, topic: enum geography|science|history}
    solve: |
      n = one(list_nights(venue_id=v.id, status='upcoming'))
      stale = [h.question_id for h in venue_history(venue_id=v.id) if days(h.last_set, n.day) <= 180]
      for q in some([q for q in list_questions(topic=topic) if q.id not in stale]):
        set_question(night_id=n.id, question_id=q.id, round_no=r)
  charity_night:
    ask: Add a charity night at $v.name on $d. Round 1 gets all the questions of difficulty $level or above that have never been set there.
    pick: {v: ref venues, d: date 20..40, level: int 3..4}
    solve: |
      used = [h.question_id for h in venue_history(venue_id=v.id)]
      n = schedule_night(venue_id=v.id, day=d)
      for q in some([q for q in list_questions() if q.difficulty >= level and q.id not in used]):
        set_question(night_id=n.id, question_id=q.id, round_no=1)
  fair_cop:
    ask: They're right about $c.number, their answer was fine. Uphold it.
    pick: {c: ref challenges where status = 'open'}
    solve: |
      if days(c.score.night.day, c.raised_on) > 2: decline('challenge_window')
      uphold_challenge(challenge_id=c.id)
  settle_venue:
    ask: Settle the last quiz at $v.name. Uphold the challenges that came in on time, reject the late ones and finalise the night.
    pick: {v: ref venues}
    solve: |
      n = one(list_nights(venue_id=v.id, status='played'))
      ids = [s.id for s in list_scores(night_id=n.id)]
      for c in some([c for c in list_challenges(status='open') if c.score_id in ids]):
        if days(n.day, c.raised_on) <= 2:
          uphold_challenge(challenge_id=c.id)
        else:
          reject_challenge(challenge_id=c.id)
      finalise_night(night_id=n.id)
  phones_out:
    ask: $t.name were caught on their phones at their last quiz. Dock them $k points.
    pick: {t: ref teams, k: int 2..10}
    solve: |
      n = one(list_nights(venue_id=t.venue_id, status='played'))
      dock_points(score_id=one(list_scores(team_id=t.id, night_id=n.id)).id, points=k)
  subs_in:
    ask: The landlord of $v.name has handed over the subs for all the teams based there. Mark them paid.
    pick: {v: ref venues}
    solve: |
      ids = [t.id for t in list_teams(venue_id=v.id)]
      for d in some([d for d in list_dues(paid=False) if d.team_id in ids]):
        update_due(due_id=d.id, paid=True)
  too_easy:
    ask: Everyone got the one whose answer is $q.solution. Knock its difficulty down by one.
    pick: {q: ref questions where difficulty > 1}
    solve: update_question(question_id=q.id, difficulty=q.difficulty - 1)
  who_leads:
    ask: As the scores stand, which team won the most recent quiz at $v.name?
    pick: {v: ref venues}
    answer: text
    solve: answer(top(list_scores(night_id=one(list_nights(venue_id=v.id, status='played')).id), 'points').team.name)
  season_points:
    ask: How many quiz points, not league points, have $t.name scored altogether?
    pick: {t: ref teams}
    answer: int
    solve: answer(sum([s.points for s in list_scores(team_id=t.id)]))
