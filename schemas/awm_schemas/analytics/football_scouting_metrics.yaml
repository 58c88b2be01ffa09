name: FootballScoutingMetrics
category: analytics
about: An English football club's recruitment database, used by an analyst who compares players per ninety minutes and keeps the positional shortlists.
me: analysts
today: 03-10..05-15
policy:
  sample_size: Do not shortlist a player who has played fewer than 900 minutes this season.
  seen_live: Do not recommend a player to the sporting director until there is a live scouting report on him.
  wage_ceiling: Do not recommend a player whose weekly wage is above the shortlist's ceiling.
tables:
  analysts:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  leagues:
    rows: [[Northern Premiership, 0.9], [Lowlands Eerste, 0.8], [Baltic Superliga, 0.6], [Iberian Segunda, 0.75]]
    tools: list, get, update(strength)
    columns: {name: text unique, strength: real -- multiplies per-90 figures; our own league is 1}
  clubs:
    rows: [[Kilbrannock, 1], [Strathmorran, 1], [Veldhaven SV, 2], [Oostmeer, 2], [Dzintars Liepa, 3], [Rannaku FC, 3], [Real Valdemora, 4], [CD Almarosa, 4]]
    tools: list, get
    columns: {name: text unique, league_id: ref leagues}
  agents:
    rows: 5
    tools: list, get, update(email)
    columns:
      name: text {name} unique
      email: text {user_name}@touchlinereps.example
  players:
    rows: 36
    tools: list, get, update(agent_id, contract_ends)
    columns:
      name: text {first_name_male} {last_name} unique
      position: enum striker|winger|centre_back = case $n % 3 when 0 then 'striker' when 1 then 'winger' else 'centre_back' end
      club_id: ref clubs
      agent_id: ref agents
      age: int 19..30
      weekly_wage: money 3000..16000 step 500
      valuation: money = $weekly_wage * rand(15, 30) * 10
      contract_ends: date = date(strftime('%Y-06-30', $today), '+' || rand(0, 3) || ' years')
      minutes: int 400..2400
      goals: int = $minutes * case $position when 'striker' then rand(25, 70) when 'winger' then rand(12, 40) else rand(0, 10) end / 9000
      assists: int = $minutes * case $position when 'centre_back' then rand(0, 6) else rand(10, 38) end / 9000
      interceptions: int = $minutes * case $position when 'centre_back' then rand(110, 230) else rand(20, 70) end / 9000
  injuries:
    rows: 12
    singular: injury
    tools: list, create(player_id, kind, days_out)
    columns:
      player_id: ref players
      kind: enum hamstring|ankle|knee|groin
      days_out: int 7..70
  scouts:
    rows: 4
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique"}
  fixtures:
    rows: 2 per home_club_id
    tools: list, get
    columns:
      home_club_id: ref clubs
      opponent: text Port Ellery|Athletic Norte|Union Brakel|Dynamo Sarva|Rovers 1904
      played_on: date = date($today, '+1 day', 'weekday 6', '+' || (14 * ($n - 1) + 7 * ($home_club_id % 2)) || ' days')
  assignments:
    rows: 3
    tools: list, delete
    columns:
      player_id: ref players
      fixture_id: ref fixtures where home_club_id = $player.club_id
      scout_id: ref scouts where id not in (select scout_id from assignments)
  reports:
    rows: 1..2 per player_id
    tools: list, create(player_id, scout_id, method, grade, filed_on=today)
    create:
      require:
        Grades run from 1 to 10: $grade between 1 and 10
    columns:
      player_id: ref players
      scout_id: ref scouts
      method: enum live|video
      grade: int 4..9
      filed_on: date -120..-2
  shortlists:
    rows: [[Summer striker, striker], [Wide forwards, winger], [Back line, centre_back]]
    tools: list, get, update(wage_ceiling)
    columns:
      name: text unique
      position: enum striker|winger|centre_back
      wage_ceiling: money 11000..14000 step 500
  entries:
    rows: 4 per shortlist_id
    singular: entry
    unique: shortlist_id, player_id
    tools: list
    columns:
      shortlist_id: ref shortlists
      player_id: ref players where position = $shortlist.position and minutes >= 900
      rank: int = $n
      stage: enum watching|recommended*0
invariants:
  shortlists keep to their position: not exists (select 1 from entries e join players p on p.id = e.player_id join shortlists s on s.id = e.shortlist_id where p.position <> s.position)
  ranks are positive: not exists (select 1 from entries where rank < 1)
  scouts watch the right club: not exists (select 1 from assignments a join players p on p.id = a.player_id join fixtures f on f.id = a.fixture_id where p.club_id <> f.home_club_id)
tools:
  per_ninety_table:
    does: Players in a position with league-adjusted per-90 figures (total times 90 over minutes, times league strength), and any shortlist entry.
    args: {position: enum striker|winger|centre_back}
    return: select p.id as player_id, p.name, p.age, p.minutes, p.valuation, round(p.goals * 90.0 / p.minutes * l.strength, 3) as goals_90, round(p.assists * 90.0 / p.minutes * l.strength, 3) as assists_90, round(p.interceptions * 90.0 / p.minutes * l.strength, 3) as interceptions_90, (select id from entries where player_id = p.id) as entry_id from players p join clubs c on c.id = p.club_id join leagues l on l.id = c.league_id where p.position = $position
  shortlist_player:
    does: Add a player to the shortlist for his position at a rank. Other ranks do not move.
    args: {player_id: ref players, rank: int 1..200}
    require:
      $player.name is listed already: not exists (select 1 from entries where player_id = $player.id)
    breaks:
      sample_size: $player.minutes < 900
    do:
      - insert into entries (shortlist_id, player_id, rank, stage) select id, $player.id, $rank, 'watching' from shortlists where position = $player.position
  set_rank:
    does: Set one entry's rank. Other ranks do not move.
    args: {entry_id: ref entries, rank: int 1..200}
    do:
      - update entries set rank = $rank where id = $entry.id
  drop_entry:
    does: Take a player off his shortlist and cancel scouting trips to see him. Other ranks do not move.
    args: {entry_id: ref entries}
    do:
      - delete from assignments where player_id = $entry.player_id
      - delete from entries where id = $entry.id
  recommend_player:
    does: Send a shortlisted player up to the sporting director.
    args: {entry_id: ref entries}
    require:
      He is recommended already: $entry.stage = 'watching'
    breaks:
      seen_live: not exists (select 1 from reports where player_id = $entry.player_id and method = 'live')
      wage_ceiling: $entry.player.weekly_wage > $entry.shortlist.wage_ceiling
    do:
      - update entries set stage = 'recommended' where id = $entry.id
  send_scout:
    does: Send a scout to watch a player at one of his club's home fixtures. A scout attends one fixture a day.
    args: {scout_id: ref scouts, player_id: ref players, fixture_id: ref fixtures}
    require:
      That is not his club's fixture: $fixture.home_club_id = $player.club_id
      $scout.name is busy that day: not exists (select 1 from assignments a join fixtures f on f.id = a.fixture_id where a.scout_id = $scout.id and f.played_on = $fixture.played_on and (f.id <> $fixture.id or a.player_id = $player.id))
    do:
      - insert into assignments (player_id, fixture_id, scout_id) values ($player.id, $fixture.id, $scout.id)
  add_match_stats:
    does: Add one match missing from the data feed to a player's season totals.
    args: {player_id: ref players, minutes: int 1..120, goals: int 0..9, assists: int 0..9, interceptions: int 0..20}
    do:
      - update players set minutes = minutes + $minutes, goals = goals + $goals, assists = assists + $assists, interceptions = interceptions + $interceptions where id = $player.id
  revalue_player:
    does: Set our estimate of a player's transfer fee.
    args: {player_id: ref players, valuation: money 0..100000000}
    do:
      - update players set valuation = $valuation where id = $player.id
tasks:
  add_to_list:
    ask: [Put $p.name on the shortlist for his position at number $k., The chief scout likes $p.name. Shortlist him with a rank of $k.]
    pick: {p: ref players where id not in (select player_id from entries), k: int 5..6}
    solve: |
      if p.minutes < 900: decline('sample_size')
      shortlist_player(player_id=p.id, rank=k)
  send_up:
    ask: [Recommend $p.name to the sporting director., I'm convinced on $p.name. Send him up as a recommendation.]
    pick: {p: ref players where id in (select player_id from entries where stage = 'watching')}
    solve: |
      e = one(list_entries(player_id=p.id))
      if not list_reports(player_id=p.id, method='live'): decline('seen_live')
      if p.weekly_wage > e.shortlist.wage_ceiling: decline('wage_ceiling')
      recommend_player(entry_id=e.id)
  rebuild_list:
    ask: Add every $pos with at least $m minutes who isn't on the shortlist yet, then rank that whole list from 1 by league-adjusted goals per 90, best first.
    pick: {pos: enum striker|winger, m: int 900..1100 step 100}
    solve: |
      rows = [r for r in per_ninety_table(position=pos) if r.entry_id or r.minutes >= m]
      assume(len(set([r.goals_90 for r in rows])) == len(rows))
      k = 0
      for r in sorted(rows, key='goals_90', reverse=True):
        k = k + 1
        if r.entry_id: set_rank(entry_id=r.entry_id, rank=k)
        else: shortlist_player(player_id=r.player_id, rank=k)
  contract_discount:
    ask: [Knock $k% off our valuation of every player whose contract ends this summer., Players out of contract this June are overpriced in our model. Cut each valuation by $k%.]
    pick: {k: int 30..70 step 10}
    solve: |
      for p in some([p for p in list_players() if p.contract_ends[:4] == today[:4]]): revalue_player(player_id=p.id, valuation=p.valuation * (100 - k) / 100)
  league_rethink:
    ask: Set the strength of the $l.name to $v. On the new numbers, shortlist at rank 5 the unlisted centre back with the best adjusted interceptions per 90, among those with 900 minutes or more.
    pick: {l: ref leagues, v: "real = round($l.strength + 0.05 * (2 * rand(0, 1) - 1), 2)"}
    solve: |
      update_league(league_id=l.id, strength=v)
      r = top([r for r in per_ninety_table(position='centre_back') if not r.entry_id and r.minutes >= 900], 'interceptions_90')
      shortlist_player(player_id=r.player_id, rank=5)
  watch_top_target:
    ask: Send $s.name to see the top-ranked player on the $l.name shortlist at his club's next home game.
    pick: {s: ref scouts, l: ref shortlists}
    solve: |
      p = bottom(list_entries(shortlist_id=l.id), 'rank').player
      send_scout(scout_id=s.id, player_id=p.id, fixture_id=bottom(list_fixtures(home_club_id=p.club_id), 'played_on').id)
  injury_news:
    ask: $p.name has done his hamstring and will miss $k days. Log it, and drop him from the shortlist if his recorded days out now total more than 45.
    pick: {p: ref players where id in (select player_id from entries), k: int 21..56 step 7}
    solve: |
      create_injury(player_id=p.id, kind='hamstring', days_out=k)
      if sum(i.days_out for i in list_injuries(player_id=p.id)) > 45: drop_entry(entry_id=one(list_entries(player_id=p.id)).id)
  missing_match:
    ask: The feed missed a cup tie in which $p.name played $m minutes, scored once, set up none and made $k interceptions. Add it, and file the live grade of $g that $s.name gave him.
    pick: {p: ref players, m: int 60..90, k: int 2..4, g: int 6..9, s: ref scouts}
    solve: |
      add_match_stats(player_id=p.id, minutes=m, goals=1, assists=0, interceptions=k)
      create_report(player_id=p.id, scout_id=s.id, method='live', grade=g)
  best_creator:
    ask: Among wingers aged $a or under with at least $m minutes, who has the most league-adjusted assists per 90? Give his name.
    pick: {a: int 24..28, m: int 600..1000 step 100}
    answer: text
    solve: |
      rows = [r for r in per_ninety_table(position='winger') if r.age <= a and r.minutes >= m]
      assume(len(rows) > 2)
      answer(top(rows, 'assists_90').name)
  raw_output:
    ask: What are goals plus assists per 90 for $p.name, before any league adjustment?
    pick: {p: ref players where position <> 'centre_back'}
    answer: real 2
    solve: answer(round((p.goals + p.assists) * 90 / p.minutes, 2))
