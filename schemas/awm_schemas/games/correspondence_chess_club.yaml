name: CorrespondenceChessClub
category: games
about: Slow Rook, a correspondence chess server, used by a member who keeps many games going at several days a move.
me: players
today: 03-01..10-31
policy:
  sandbagging: Never resign a rated game before move 10, as the club treats it as rating manipulation.
  grace: In a team match game, don't claim a time forfeit until the opponent's deadline is more than 2 days past.
  blocked: Never start a game with someone on the member's block list.
tables:
  players:
    rows: 3
    owner: id
    tools: get, update(motto)
    columns:
      name: text {name} unique
      rating: int 1650..2050
      vacation_days: int 14..30 -- left this year
      motto: text Knights before bishops|Sit on your hands|Passed pawns must be pushed
  opponents:
    rows: 36
    fixed: true
    tools: list, get
    columns:
      handle: text {user_name} unique
      country: text Norway|Argentina|Poland|Canada|India|Portugal|Latvia
      rating: int 1500..2250
      away_until: date 1..12 if rand(1, 8) = 1 -- on vacation through this day
  time_controls:
    rows: [[Brisk, 3], [Standard, 5], [Leisurely, 7], [Postal, 14]]
    tools: list
    columns: {name: text unique, days_per_move: int}
  openings:
    rows: [[B90, Sicilian Najdorf], [C67, Berlin Defence], [D37, Queen's Gambit Declined], [E97, King's Indian], [B12, Caro-Kann], [A29, English Four Knights]]
    tools: list
    columns: {eco: text unique, name: text}
  team_matches:
    rows: [[Baltic Shield], [Autumn Inter-club], [Atlantic Cup]]
    singular: team_match
    tools: list
    columns: {name: text unique, boards: int 8..20 step 2}
  games:
    rows: 20..23 per player_id
    owner: player_id
    tools: list, get
    columns:
      player_id: ref players
      number: int = 48100 + $id
      opponent_id: ref opponents where id <= 28
      time_control_id: ref time_controls
      opening_id: ref openings
      team_match_id: ref team_matches if $n % 4 = 0
      rated: bool = $team_match_id is not null or rand(1, 5) > 1
      colour: enum white|black
      move: int = case when $n % 5 = 1 then rand(5, 9) else rand(12, 48) end
      turn: enum mine|theirs = case when $n % 2 = 0 then 'theirs' else 'mine' end
      deadline: date = case when $turn = 'theirs' and $opponent.away_until is null and rand(1, 6) > 1 then add_days($today, -rand(1, 5)) else add_days($today, rand(1, $time_control.days_per_move)) end
      draw_offer: enum none|theirs|mine = case when $turn = 'mine' and $move > 20 and rand(1, 3) > 1 then 'theirs' else 'none' end
      result: enum playing|won|drawn|lost = 'playing'
  rating_changes:
    rows: 0
    owner: game_id
    tools: list
    columns: {game_id: ref games, points: int}
  challenges:
    rows: 11..13 per player_id
    owner: player_id
    unique: player_id, opponent_id where status = 'open'
    about: Challenges sent to the member.
    tools: list, get
    columns:
      player_id: ref players
      opponent_id: ref opponents where id > 20
      time_control_id: ref time_controls
      rated: bool 75%
      colour: enum white|black -- the member's colour
      status: enum open|accepted*0|declined*0
  blocks:
    rows: 3..4 per player_id
    owner: player_id
    unique: player_id, opponent_id
    tools: list, create(opponent_id, reason), delete
    columns:
      player_id: ref players
      opponent_id: ref opponents where id > 28
      reason: note Rude in chat|Abandons games|Drags out lost endings optional
  vacations:
    rows: 1 per player_id
    owner: player_id
    tools: list
    columns:
      player_id: ref players
      starts_on: date 20..35
      length_days: int 3..8
      status: enum planned|cancelled*0
  notebook_entries:
    rows: 0..1 per game_id
    owner: game_id
    singular: notebook_entry
    tools: list, create(game_id, line), update(line), delete
    columns:
      game_id: ref games
      line: text Trade the dark bishops|Prepare the f5 break|Watch the back rank|Double on the c-file
  seeks:
    rows: 1..2 per player_id
    owner: player_id
    about: The member's open adverts for a game.
    tools: list, create(time_control_id, min_rating, max_rating), delete
    create:
      require:
        The range is upside down: $min_rating <= $max_rating
    columns:
      player_id: ref players
      time_control_id: ref time_controls
      min_rating: int 1500..1700 step 50
      max_rating: int 1900..2200 step 50
invariants:
  vacation is never overdrawn: not exists (select 1 from players where vacation_days < 0)
  only finished rated games change ratings: not exists (select 1 from rating_changes r join games g on g.id = r.game_id where g.result = 'playing' or not g.rated)
  a game is rated once: not exists (select 1 from rating_changes group by game_id having count(*) > 1)
tools:
  accept_challenge:
    does: Accept an open challenge and start the game, with White on the clock.
    args: {challenge_id: ref challenges}
    require:
      That challenge is not open: $challenge.status = 'open'
    breaks:
      blocked: exists (select 1 from blocks where player_id = $me.id and opponent_id = $challenge.opponent_id)
    do:
      - update challenges set status = 'accepted' where id = $challenge.id
      - insert into games (player_id, number, opponent_id, time_control_id, rated, colour, move, turn, deadline, draw_offer, result) values ($me.id, 60000 + $challenge.id, $challenge.opponent_id, $challenge.time_control_id, $challenge.rated, $challenge.colour, 1, case $challenge.colour when 'white' then 'mine' else 'theirs' end, add_days($today, $challenge.time_control.days_per_move), 'none', 'playing')
  decline_challenge:
    does: Turn down an open challenge.
    args: {challenge_id: ref challenges}
    require:
      That challenge is not open: $challenge.status = 'open'
    do: ["update challenges set status = 'declined' where id = $challenge.id"]
  claim_forfeit:
    does: Win a game on time when it is the opponent's turn and their deadline was before today. A rated result is queued for the monthly list as 20 x (score - Elo expectation), rounded.
    args: {game_id: ref games}
    require:
      The opponent has not overstepped: $game.result = 'playing' and $game.turn = 'theirs' and $game.deadline < $today
    breaks:
      grace: $game.team_match_id is not null and days($game.deadline, $today) <= 2
    do:
      - insert into rating_changes (game_id, points) select $game.id, round(20 * (1 - 1 / (1 + pow(10, ($game.opponent.rating - $me.rating) / 400.0)))) where $game.rated
      - update games set result = 'won', draw_offer = 'none' where id = $game.id
  resign_game:
    does: Resign a game in play. A rated result is queued for the monthly list.
    args: {game_id: ref games}
    require:
      The game is over: $game.result = 'playing'
    breaks:
      sandbagging: $game.rated and $game.move < 10
    do:
      - insert into rating_changes (game_id, points) select $game.id, round(-20 / (1 + pow(10, ($game.opponent.rating - $me.rating) / 400.0))) where $game.rated
      - update games set result = 'lost', draw_offer = 'none' where id = $game.id
  answer_draw_offer:
    does: Accept or refuse the opponent's draw offer. A rated draw is queued for the monthly list.
    args: {game_id: ref games, accept: bool}
    require:
      No draw is on offer: $game.result = 'playing' and $game.draw_offer = 'theirs'
    do:
      - insert into rating_changes (game_id, points) select $game.id, round(20 * (0.5 - 1 / (1 + pow(10, ($game.opponent.rating - $me.rating) / 400.0)))) where $game.rated and $accept
      - update games set draw_offer = 'none', result = case when $accept then 'drawn' else 'playing' end where id = $game.id
  offer_draw:
    does: Offer a draw in a game with no offer standing.
    args: {game_id: ref games}
    require:
      The game is over or an offer stands: $game.result = 'playing' and $game.draw_offer = 'none'
    do: ["update games set draw_offer = 'mine' where id = $game.id"]
  book_vacation:
    does: Spend vacation days to stop the member's clocks from a future day.
    args: {starts_on: date 1..200, length_days: int 1..30}
    require:
      Only $me.vacation_days days are left: $length_days <= $me.vacation_days
      That overlaps a planned vacation: not exists (select 1 from vacations where player_id = $me.id and status = 'planned' and starts_on < add_days($starts_on, $length_days) and add_days(starts_on, length_days) > $starts_on)
    do:
      - update players set vacation_days = vacation_days - $length_days where id = $me.id
      - insert into vacations (player_id, starts_on, length_days, status) values ($me.id, $starts_on, $length_days, 'planned')
  cancel_vacation:
    does: Cancel a planned vacation and get its days back.
    args: {vacation_id: ref vacations}
    require:
      It is cancelled already: $vacation.status = 'planned'
    do:
      - update players set vacation_days = vacation_days + $vacation.length_days where id = $me.id
      - update vacations set status = 'cancelled' where id = $vacation.id
  challenge_board:
    does: The open challenges with each challenger's handle, rating and days per move.
    return: select c.id as challenge_id, o.handle, o.rating, t.days_per_move, c.rated from challenges c join opponents o on o.id = c.opponent_id join time_controls t on t.id = c.time_control_id where c.player_id = $me.id and c.status = 'open'
tasks:
  sweep_forfeits:
    ask:
      - Claim the win in every game where my opponent has run out of time, but leave team match games alone.
      - Outside the team matches, take all the time forfeits I'm entitled to today.
    solve: |
      for g in list_games(result='playing', turn='theirs'):
        if g.deadline < today and not g.team_match_id: claim_forfeit(game_id=g.id)
  prune_challenges:
    ask:
      - Turn down every open challenge from anyone rated below $r.
      - I only want opposition of $r or better. Decline the other open challenges, and don't accept anything yet.
    pick: {r: int 1950..2150 step 50}
    solve: |
      for c in challenge_board():
        if c.rating < r: decline_challenge(challenge_id=c.challenge_id)
  one_forfeit:
    ask: [My opponent's flag has fallen in game $g.number. Claim it., Take the win on time in game $g.number.]
    pick: {g: ref games where deadline < $today and result = 'playing' and team_match_id is not null}
    solve: |
      if g.team_match_id and days(g.deadline, today) <= 2: decline('grace')
      claim_forfeit(game_id=g.id)
  resign:
    ask: [I can't face game $g.number any more. Resign it., Resign game $g.number for me.]
    pick: {g: ref games where result = 'playing' and move < 25}
    solve: |
      if g.rated and g.move < 10: decline('sandbagging')
      resign_game(game_id=g.id)
  take_challenge:
    ask: [Accept the challenge from $o.handle., $o.handle has challenged me. Let's play.]
    pick: {o: ref opponents where id > 26 and id in (select opponent_id from challenges where player_id = $me.id and status = 'open')}
    solve: |
      if list_blocks(opponent_id=o.id): decline('blocked')
      accept_challenge(challenge_id=one(list_challenges(opponent_id=o.id, status='open')).id)
  draw_offers:
    ask: Go through the draw offers waiting for me. Accept those from players rated above me and refuse the rest.
    solve: |
      for g in some(list_games(result='playing', draw_offer='theirs')):
        answer_draw_offer(game_id=g.id, accept=g.opponent.rating > me.rating)
  move_vacation:
    ask: My trip has moved. Cancel the vacation I had planned and book the same number of days starting $d.
    pick: {d: date 45..60}
    solve: |
      v = one(list_vacations(status='planned'))
      cancel_vacation(vacation_id=v.id)
      book_vacation(starts_on=d, length_days=v.length_days)
  longest_game:
    ask: Offer a draw in the game with the most moves played, of those still going with no offer standing, and jot "$t" in its notebook as a new entry.
    pick: {t: text Fortress holds|Opposite bishops|No way through}
    solve: |
      g = top(list_games(result='playing', draw_offer='none'), 'move')
      offer_draw(game_id=g.id)
      create_notebook_entry(game_id=g.id, line=t)
  toughest:
    ask: What's the rating of the strongest opponent I'm currently playing in the $o.name?
    pick: {o: ref openings}
    answer: int
    solve: answer(max(g.opponent.rating for g in some(list_games(opening_id=o.id, result='playing'))))
  moves_due:
    ask: In how many of my live games must I move by $d, that day included?
    pick: {d: date 2..6}
    answer: int
    solve: answer(len([g for g in list_games(result='playing', turn='mine') if g.deadline <= d]))
  fresh_seek:
    ask: Take down my seeks and post one at the $t.name time control for players within $k points of my rating either way.
    pick: {t: ref time_controls, k: int 75..200 step 25}
    solve: |
      for s in list_seeks(): delete_seek(seek_id=s.id)
      create_seek(time_control_id=t.id, min_rating=me.rating - k, max_rating=me.rating + k)
