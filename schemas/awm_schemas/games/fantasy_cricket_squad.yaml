name: FantasyCricketSquad
category: games
about: GullyGaffer, a season-long fantasy game for an Indian T20 league, where a fan runs several elevens on a budget of 100 credits each.
me: fans
today: 04-08..05-05
policy:
  injured_captain: Never make a player who is ruled out the captain or vice-captain.
  franchise_stack: Never make a transfer that brings a squad up to more than 4 players from one franchise.
tables:
  fans:
    rows: 2
    owner: id
    tools: get, update(favourite_franchise_id)
    columns:
      name: text Ananya Kulkarni|Rohan Bhasin|Farhan Sayed|Meera Pillai unique
      coins: int 400..900 step 50
      favourite_franchise_id: ref franchises = null
  franchises:
    rows: [[Konkan Krakens], [Malwa Mavericks], [Doab Dynamos], [Nilgiri Tuskers]]
    tools: list, get
    columns: {name: text unique}
  players:
    rows: [[Arnav Thite, keeper, 1], [Jeet Solanki, keeper, 2], [Kabir Wadhwa, keeper, 3], [Dev Marathe, batter, 4], [Ishaan Gokhale, batter, 1], [Yash Tomar, batter, 2], [Nikhil Bisht, batter, 3], [Surya Velan, batter, 4], [Omkar Naik, batter, 1], [Liam Corrigal, batter, 2], [Tanish Rawal, batter, 3], [Hari Subbu, all_rounder, 4], [Zaid Mulla, all_rounder, 1], [Pranav Dangi, all_rounder, 2], [Ruan Velde, all_rounder, 3], [Kavin Raju, bowler, 4], [Sahil Parab, bowler, 1], [Mohit Patidar, bowler, 2], [Gurjot Sekhon, bowler, 3], [Arul Mani, bowler, 4], [Tevin Blakeney, bowler, 1], [Aamir Lodhi, bowler, 2], [Vikrant Tyagi, bowler, 3], [Selva Prabhu, bowler, 4]]
    tools: list, get
    columns:
      name: text unique
      role: enum keeper|batter|all_rounder|bowler
      franchise_id: ref franchises
      credits: real = 7.5 + rand(0, 3) * 0.5
      fitness: enum fit*6|doubtful|ruled_out*2
      season_points: int = 0
  matches:
    rows: [[1, 1, 2, -8], [2, 3, 4, -6], [3, 1, 3, -4], [4, 2, 4, -2], [5, 4, 1, 1], [6, 2, 3, 2], [7, 2, 1, 4], [8, 4, 3, 5], [9, 3, 1, 7], [10, 4, 2, 8], [11, 1, 4, 10], [12, 3, 2, 11]]
    singular: match
    tools: list, get
    columns:
      number: int
      home_id: ref franchises
      away_id: ref franchises
      day: date
      locks_at: datetime = $day || ' 19:30:00'
  performances:
    rows: 2 per player_id
    tools: list
    columns:
      player_id: ref players
      match_id: ref matches where (number + 1) / 2 = $n and $player.franchise_id in (home_id, away_id)
      runs: int = case $player.role when 'bowler' then rand(0, 9) else rand(3, 62) end
      wickets: int = case when $player.role in ('bowler', 'all_rounder') then rand(0, 2) else 0 end
      catches: int 0..1
      points: int = 4 + $runs + 25 * $wickets + 8 * $catches
  squads:
    rows: [[1, Googly Gang], [1, Yorker Yodhas], [1, Chai Break XI], [2, Doosra Dons]]
    owner: fan_id
    tools: list, get, update(name)
    columns:
      fan_id: ref fans
      name: text unique
      free_transfers: int 2..6
      penalty_points: int = 0
      bank: real = 0 -- unspent credits
      captain_id: ref players = null
      vice_captain_id: ref players = null
  selections:
    rows: 11 per squad_id
    owner: squad_id
    unique: squad_id, player_id
    tools: list
    columns:
      squad_id: ref squads
      player_id: ref players where role = case when $n = 1 then 'keeper' when $n <= 5 then 'batter' when $n <= 7 then 'all_rounder' else 'bowler' end and id not in (select player_id from selections where squad_id = $squad_id) and (select count(*) from selections s join players p on p.id = s.player_id where s.squad_id = $squad_id and p.franchise_id = players.franchise_id) < 4
  transfers:
    rows: 1..2 per squad_id
    owner: squad_id
    unique: squad_id, player_in_id, player_out_id, made_on
    tools: list
    columns:
      squad_id: ref squads
      player_in_id: ref players where id in (select player_id from selections where squad_id = $squad_id) and role = case $n when 1 then 'bowler' else 'batter' end
      player_out_id: ref players where role = $player_in.role and id not in (select player_id from selections where squad_id = $squad_id)
      made_on: date -7..-1
      penalty: int = 0
  boosters:
    rows: 3 per squad_id
    owner: squad_id
    unique: squad_id, match_id
    tools: list
    columns:
      squad_id: ref squads
      kind: enum triple_captain|double_wickets|power_play = case $n when 1 then 'triple_captain' when 2 then 'double_wickets' else 'power_play' end
      match_id: ref matches where number = 15 - $n * 4 if rand(1, 3) = 1
  leagues:
    rows: [[Andheri Office Cup], [Hostel Nine Legends], [Cousins Premier], [Midnight Sloggers], [Tapri Titans], [Sunday Maidan], [Silly Point Society], [Local Train League], [Cow Corner Club]]
    tools: list, get
    columns:
      name: text unique
      entry_coins: int 10..60 step 10
      places_left: int 0..9
  league_entries:
    rows: 1..2 per squad_id
    owner: squad_id
    singular: league_entry
    unique: squad_id, league_id
    tools: list
    columns:
      squad_id: ref squads
      league_id: ref leagues
  watches:
    rows: 4..5 per fan_id
    owner: fan_id
    singular: watch
    unique: fan_id, player_id
    about: The fan's watchlist.
    tools: list, create(player_id), delete
    columns:
      fan_id: ref fans
      player_id: ref players
  reminders:
    rows: 1 per fan_id
    owner: fan_id
    unique: fan_id, match_id
    about: Alerts before a match locks.
    tools: list, create(match_id, minutes_before), update(minutes_before), delete
    create:
      require:
        That match has locked: $match.locks_at > $now
    columns:
      fan_id: ref fans
      match_id: ref matches where day > $today
      minutes_before: int 15..60 step 15
setup:
  - update fans set favourite_franchise_id = id + 1
  - update players set season_points = (select sum(points) from performances where player_id = players.id)
  - update squads set bank = 100 - (select sum(credits) from selections s join players p on p.id = s.player_id where s.squad_id = squads.id), captain_id = (select min(s.player_id) from selections s join players p on p.id = s.player_id where s.squad_id = squads.id and p.fitness != 'ruled_out'), vice_captain_id = (select max(s.player_id) from selections s join players p on p.id = s.player_id where s.squad_id = squads.id and p.fitness != 'ruled_out')
invariants:
  no squad is over budget: not exists (select 1 from squads where bank < 0)
  captain and vice-captain differ: not exists (select 1 from squads where captain_id = vice_captain_id)
  a captain is in his squad: not exists (select 1 from squads q where not exists (select 1 from selections where squad_id = q.id and player_id = q.captain_id))
  coins are never negative: not exists (select 1 from fans where coins < 0)
tools:
  squad_sheet:
    does: A squad's players with role, franchise, price, fitness and season points.
    args: {squad_id: ref squads}
    return: select p.* from selections s join players p on p.id = s.player_id where s.squad_id = $squad.id order by p.id
  make_transfer:
    does: Swap a player for another of the same role, from the next match lock. The price difference goes through the bank. Uses a free transfer, or costs 20 penalty points when none is left. The captain and vice-captain can't be sold.
    args: {squad_id: ref squads, player_out_id: ref players, player_in_id: ref players}
    require:
      $player_out.name is not in this squad: exists (select 1 from selections where squad_id = $squad.id and player_id = $player_out.id)
      $player_in.name is in this squad already: not exists (select 1 from selections where squad_id = $squad.id and player_id = $player_in.id)
      The roles must match: $player_in.role = $player_out.role
      Hand the captaincy or vice-captaincy on first: $player_out.id not in ($squad.captain_id, $squad.vice_captain_id)
      Not enough credits: $squad.bank + $player_out.credits >= $player_in.credits
    breaks:
      franchise_stack: (select count(*) from selections s join players p on p.id = s.player_id where s.squad_id = $squad.id and p.franchise_id = $player_in.franchise_id and p.id != $player_out.id) >= 4
    do:
      - update selections set player_id = $player_in.id where squad_id = $squad.id and player_id = $player_out.id
      - update squads set bank = bank + $player_out.credits - $player_in.credits, penalty_points = penalty_points + 20 * (free_transfers = 0), free_transfers = max(0, free_transfers - 1) where id = $squad.id
      - insert into transfers (squad_id, player_in_id, player_out_id, made_on, penalty) values ($squad.id, $player_in.id, $player_out.id, $today, 20 * ($squad.free_transfers = 0))
  name_captain:
    does: Name a squad's captain, who scores double. If he was vice-captain, the old captain becomes vice-captain.
    args: {squad_id: ref squads, player_id: ref players}
    require:
      $player.name is not in this squad: exists (select 1 from selections where squad_id = $squad.id and player_id = $player.id)
    breaks:
      injured_captain: $player.fitness = 'ruled_out'
    do:
      - update squads set vice_captain_id = case when vice_captain_id = $player.id then captain_id else vice_captain_id end, captain_id = $player.id where id = $squad.id
  name_vice_captain:
    does: Name a squad's vice-captain, who scores one and a half times.
    args: {squad_id: ref squads, player_id: ref players}
    require:
      $player.name is not in this squad: exists (select 1 from selections where squad_id = $squad.id and player_id = $player.id)
      He is the captain: $player.id != $squad.captain_id
    breaks:
      injured_captain: $player.fitness = 'ruled_out'
    do:
      - update squads set vice_captain_id = $player.id where id = $squad.id
  play_booster:
    does: Put an unused booster on a match that has not locked. One booster per squad per match.
    args: {booster_id: ref boosters, match_id: ref matches}
    require:
      That booster is already played: $booster.match_id is null
      That match has locked: $match.locks_at > $now
    do:
      - update boosters set match_id = $match.id where id = $booster.id
  recall_booster:
    does: Take a booster back before its match locks.
    args: {booster_id: ref boosters}
    require:
      That booster is not on an open match: $booster.match.locks_at > $now
    do:
      - update boosters set match_id = null where id = $booster.id
  join_league:
    does: Enter a squad in a league that has a place left, paying its entry in game coins.
    args: {squad_id: ref squads, league_id: ref leagues}
    require:
      That league is full: $league.places_left > 0
      Not enough coins: $me.coins >= $league.entry_coins
    do:
      - update fans set coins = coins - $league.entry_coins where id = $me.id
      - update leagues set places_left = places_left - 1 where id = $league.id
      - insert into league_entries (squad_id, league_id) values ($squad.id, $league.id)
  leave_league:
    does: Take a squad out of a league. Coins are not returned.
    args: {league_entry_id: ref league_entries}
    do:
      - update leagues set places_left = places_left + 1 where id = $league_entry.league_id
      - delete from league_entries where id = $league_entry.id
  redeem_transfers:
    does: Turn coins into free transfers for a squad, at 75 coins each.
    args: {squad_id: ref squads, count: int 1..10}
    require:
      Not enough coins: $me.coins >= 75 * $count
    do:
      - update fans set coins = coins - 75 * $count where id = $me.id
      - update squads set free_transfers = free_transfers + $count where id = $squad.id
tasks:
  swap:
    ask: ["In $s.name, drop $o.name and bring in $i.name.", "$o.name out, $i.name in for $s.name, before the lock please."]
    pick:
      s: ref squads
      o: ref players where id in (select player_id from selections where squad_id = $s.id) and id not in ($s.captain_id, $s.vice_captain_id)
      i: ref players where role = $o.role and fitness != 'ruled_out' and id not in (select player_id from selections where squad_id = $s.id)
    solve: |
      if len([p for p in squad_sheet(squad_id=s.id) if p.franchise_id == i.franchise_id and p.id != o.id]) >= 4: decline('franchise_stack')
      make_transfer(squad_id=s.id, player_out_id=o.id, player_in_id=i.id)
  armband:
    ask: [Make $p.name captain of $s.name., "I have a feeling about $p.name. He captains $s.name from now."]
    pick:
      s: ref squads
      p: ref players where id in (select player_id from selections where squad_id = $s.id) and id not in ($s.captain_id, $s.vice_captain_id)
    solve: |
      if p.fitness == 'ruled_out': decline('injured_captain')
      name_captain(squad_id=s.id, player_id=p.id)
  form_leaders:
    ask: In each of my squads, make the fully fit player with the most season points captain, and the fully fit one with the next most vice-captain.
    solve: |
      for s in list_squads():
        fit = [p for p in squad_sheet(squad_id=s.id) if p.fitness == 'fit']
        a = top(fit, 'season_points')
        b = top([p for p in fit if p.id != a.id], 'season_points')
        if s.captain_id != a.id: name_captain(squad_id=s.id, player_id=a.id)
        if s.vice_captain_id != b.id: name_vice_captain(squad_id=s.id, player_id=b.id)
  every_league:
    ask: ["Put $s.name into every league with room that it isn't in yet, as long as entry is $c coins or less.", "Join all the leagues costing at most $c coins with $s.name. Skip full ones and those it's already in."]
    pick: {s: ref squads, c: int 40..60 step 10}
    solve: |
      have = [e.league_id for e in list_league_entries(squad_id=s.id)]
      for l in some([l for l in list_leagues() if l.places_left > 0 and l.entry_coins <= c and l.id not in have]):
        join_league(squad_id=s.id, league_id=l.id)
  lock_alerts:
    ask: I keep missing locks. Give me a $m minute warning for every match still to be played that has no reminder yet.
    pick: {m: int 15..90 step 15}
    solve: |
      have = [r.match_id for r in list_reminders()]
      for x in some([x for x in list_matches() if x.locks_at > now and x.id not in have]):
        create_reminder(match_id=x.id, minutes_before=m)
  triple:
    ask: Play the triple captain booster for $s.name on its captain's next match. If it's sitting on a later match, move it.
    pick: {s: ref squads}
    solve: |
      f = s.captain.franchise_id
      m = bottom([m for m in list_matches() if m.locks_at > now and f in [m.home_id, m.away_id]], 'locks_at')
      b = one(list_boosters(squad_id=s.id, kind='triple_captain'))
      if b.match_id: recall_booster(booster_id=b.id)
      play_booster(booster_id=b.id, match_id=m.id)
  prune_watchlist:
    ask: [Clear everyone who is doubtful or ruled out off my watchlist., Keep only the fully fit players on my watchlist.]
    solve: |
      bad = [p.id for p in list_players() if p.fitness != 'fit']
      for w in some([w for w in list_watches() if w.player_id in bad]):
        delete_watch(watch_id=w.id)
  stock_transfers:
    ask: Use my coins to bring $s.name up to $k free transfers.
    pick: {s: ref squads, k: int 7..9}
    solve: redeem_transfers(squad_id=s.id, count=k - s.free_transfers)
  match_score:
    ask: How many points did the players now in $s.name score between them in match $m.number, before any captain or booster multipliers?
    pick: {s: ref squads, m: ref matches where day < $today}
    answer: int
    solve: |
      ids = [p.id for p in squad_sheet(squad_id=s.id)]
      answer(sum(x.points for x in list_performances(match_id=m.id) if x.player_id in ids))
  best_value:
    ask: Which fully fit $r has the most season points per credit? Just his name.
    pick: {r: enum batter|bowler|keeper}
    answer: text
    solve: |
      answer(top(list_players(role=r, fitness='fit'), lambda p: p.season_points / p.credits).name)
