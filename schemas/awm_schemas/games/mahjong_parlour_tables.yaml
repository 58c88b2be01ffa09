name: MahjongParlourTables
category: games
about: The floor system of a no-gambling riichi mahjong parlour in Osaka, used by its manager to seat foursomes, score league games with placement bonuses and bill table time in yen.
me: staff
today: 01-10..12-10
policy:
  adults_only: Never seat a player who is under 18.
  tab_limit: Never seat a player whose tab is above 5,000 yen.
  comp_limit: Never waive more than 1,000 yen from a tab at one time.
tables:
  staff:
    singular: staff_member
    rows: [[Noriko Hamada], [Daichi Ueno]]
    columns: {name: text unique}
  players:
    rows: 28
    fixed: true
    tools: list, get, create(name, age, student, tab=0, league_points=0), update(student)
    columns:
      name: text Haruto Sakai|Yui Morita|Kenji Ono|Aiko Fujii|Ren Takeda|Mio Kondo|Sota Ishii|Hana Murata|Takumi Endo|Emi Aoki|Shun Okada|Rina Goto|Kaito Hara|Nao Matsuda|Yuto Nakano|Saki Kaneko|Riku Wada|Mai Tamura|Goro Shibata|Chie Kudo|Isamu Miura|Kana Sugimoto|Jun Hirano|Ayaka Noguchi|Minoru Chiba|Fumiko Iwata|Ryo Kikuchi|Eri Sano|Taro Nomura|Yoko Imai unique
      age: int = case when $n > 26 then 17 else rand(19, 68) end
      student: bool = $age < 25
      tab: money = case when $n in (25, 26) then rand(52, 70) * 100 when $n <= 24 and rand(0, 2) > 0 then rand(3, 30) * 100 else 0 end
      league_points: real = 0
  rule_sets:
    rows: [[Standard, 20, 10], [Light, 10, 5], [Tournament, 30, 10]]
    tools: list
    columns: {name: text unique, big_uma: int -- first gains and fourth loses this, small_uma: int -- second gains and third loses this}
  tables:
    singular: table
    rows: [[Pine, 400], [Bamboo, 400], [Plum, 400], [Orchid, 500], [Crane, 500], [Moon, 600]]
    tools: list, update(hourly_rate)
    columns: {name: text unique, hourly_rate: money -- per player}
  sessions:
    rows: 3
    fixed: true
    unique: table_id where status = 'open'
    tools: list, get
    columns:
      table_id: ref tables unique
      rule_set_id: ref rule_sets
      status: enum open|closed = 'open'
      billed_hours: int = 0
  seats:
    rows: 4 per session_id
    tools: list
    columns:
      session_id: ref sessions
      player_id: ref players = ($session_id - 1) * 4 + $n
      wind: enum east|south|west|north = case $n when 1 then 'east' when 2 then 'south' when 3 then 'west' else 'north' end
  results:
    rows: 4 per session_id
    tools: list
    columns:
      session_id: ref sessions
      game: int = 1
      player_id: ref players where id between $session_id * 4 - 3 and $session_id * 4 and id not in (select player_id from results)
      place: int = $n
      score: int = case $n when 1 then rand(360, 420) * 100 when 2 then rand(260, 300) * 100 when 3 then rand(200, 240) * 100 else 100000 - (select sum(score) from results where session_id = $session_id) end
      points: real = round(($score - 30000) / 1000.0 + case $n when 1 then 20 + $session.rule_set.big_uma when 2 then $session.rule_set.small_uma when 3 then -$session.rule_set.small_uma else -$session.rule_set.big_uma end, 1)
  waiting_entries:
    singular: waiting_entry
    rows: 6
    fixed: true
    unique: player_id
    tools: list, create(player_id, joined_at=now), delete
    columns:
      player_id: ref players where id between 13 and 24 and id not in (select player_id from waiting_entries)
      joined_at: datetime = datetime($now, '-' || ($player_id % 5 * 6 + $n) || ' minutes', '-' || $n || ' seconds')
  menu_items:
    rows: [[Curry rice, 700], [Yakisoba, 650], [Onigiri, 200], [Iced coffee, 300]]
    tools: list, update(price)
    columns: {name: text unique, price: money}
  entries:
    singular: entry
    about: Movements on players' tabs.
    rows: 1 per player_id
    tools: list
    columns:
      player_id: ref players where tab > 0
      kind: enum brought_forward|table_time|food|cash|card|waived = 'brought_forward'
      amount: money = $player.tab
setup:
  - update players set league_points = coalesce((select round(sum(points), 1) from results where player_id = players.id), 0)
invariants:
  a tab equals its entries: not exists (select 1 from players p where abs(tab - (select coalesce(sum(amount), 0) from entries where player_id = p.id)) > 0.05)
  every game adds up: not exists (select 1 from results group by session_id, game having sum(score) != 100000)
  nobody sits at two tables: not exists (select 1 from seats s join sessions x on x.id = s.session_id where x.status = 'open' group by s.player_id having count(*) > 1)
tools:
  seat_foursome:
    does: Open a session at a free table, taking the four off the waiting list.
    args: {table_id: ref tables, rule_set_id: ref rule_sets, east_id: ref players, south_id: ref players, west_id: ref players, north_id: ref players}
    require:
      Four different players are needed: (select count(*) from players where id in ($east.id, $south.id, $west.id, $north.id)) = 4
      Someone is already playing: not exists (select 1 from seats s join sessions x on x.id = s.session_id where x.status = 'open' and s.player_id in ($east.id, $south.id, $west.id, $north.id))
    breaks:
      adults_only: min($east.age, $south.age, $west.age, $north.age) < 18
      tab_limit: max($east.tab, $south.tab, $west.tab, $north.tab) > 5000
    do:
      - delete from waiting_entries where player_id in ($east.id, $south.id, $west.id, $north.id)
      - insert into sessions (table_id, rule_set_id, status, billed_hours) values ($table.id, $rule_set.id, 'open', 0)
      - insert into seats (session_id, player_id, wind) select (select max(id) from sessions), p, w from (select $east.id as p, 'east' as w union all select $south.id, 'south' union all select $west.id, 'west' union all select $north.id, 'north')
    return: select * from sessions order by id desc limit 1
  swap_player:
    does: Put a player in an open session's seat, taking them off the waiting list. They take over its table time.
    args: {seat_id: ref seats, player_id: ref players}
    require:
      The session is over: $seat.session.status = 'open'
      That player is already playing: not exists (select 1 from seats s join sessions x on x.id = s.session_id where x.status = 'open' and s.player_id = $player.id)
    breaks:
      adults_only: $player.age < 18
      tab_limit: $player.tab > 5000
    do:
      - delete from waiting_entries where player_id = $player.id
      - update seats set player_id = $player.id where id = $seat.id
  score_game:
    does: Score a hanchan by starting seat. League points are (score - 30,000) / 1,000 plus uma, and 20 oka for first. Ties go to the earlier seat.
    args: {session_id: ref sessions, east: int -50000..150000 step 100, south: int -50000..150000 step 100, west: int -50000..150000 step 100, north: int -50000..150000 step 100}
    let:
      game: (select coalesce(max(game), 0) + 1 from results where session_id = $session.id)
    require:
      The session is over: $session.status = 'open'
      Scores must total 100,000: $east + $south + $west + $north = 100000
    do:
      - insert into results (session_id, game, player_id, place, score, points) select $session.id, $game, player_id, pl, sc, round((sc - 30000) / 1000.0 + case pl when 1 then 20 + $session.rule_set.big_uma when 2 then $session.rule_set.small_uma when 3 then -$session.rule_set.small_uma else -$session.rule_set.big_uma end, 1) from (select player_id, sc, row_number() over (order by sc desc, id) as pl from (select id, player_id, case wind when 'east' then $east when 'south' then $south when 'west' then $west else $north end as sc from seats where session_id = $session.id))
      - update players set league_points = (select round(sum(points), 1) from results where player_id = players.id) where id in (select player_id from seats where session_id = $session.id)
    return: select * from results where session_id = $session.id and game = $game
  close_session:
    does: Close a session, putting the hours at the table's rate on each player's tab. Students pay 75%.
    args: {session_id: ref sessions, hours: int 1..12}
    require:
      Already closed: $session.status = 'open'
    do:
      - insert into entries (player_id, kind, amount) select id, 'table_time', $hours * $session.table.hourly_rate * (1 - 0.25 * student) from players where id in (select player_id from seats where session_id = $session.id)
      - update players set tab = tab + $hours * $session.table.hourly_rate * (1 - 0.25 * student) where id in (select player_id from seats where session_id = $session.id)
      - update sessions set status = 'closed', billed_hours = $hours where id = $session.id
  serve_item:
    does: Put one menu item on a player's tab.
    args: {player_id: ref players, menu_item_id: ref menu_items}
    do:
      - update players set tab = tab + $menu_item.price where id = $player.id
      - insert into entries (player_id, kind, amount) values ($player.id, 'food', $menu_item.price)
  settle_tab:
    does: Take payment of a player's whole tab.
    args: {player_id: ref players, method: enum cash|card}
    require:
      Nothing is owed: $player.tab > 0
    do:
      - update players set tab = 0 where id = $player.id
      - insert into entries (player_id, kind, amount) values ($player.id, $method, -$player.tab)
  waive_amount:
    does: Take a goodwill amount off a tab.
    args: {player_id: ref players, yen: int 1..20000}
    require:
      The tab is smaller than that: $player.tab >= $yen
    breaks:
      comp_limit: $yen > 1000
    do:
      - update players set tab = tab - $yen where id = $player.id
      - insert into entries (player_id, kind, amount) values ($player.id, 'waived', -$yen)
  floor_view:
    does: Who is sitting where now, with their tabs.
    return: select t.name as table_name, x.id as session_id, s.id as seat_id, s.wind, p.id as player_id, p.name, p.student, p.tab from sessions x join tables t on t.id = x.table_id join seats s on s.session_id = x.id join players p on p.id = s.player_id where x.status = 'open'
tasks:
  next_four:
    ask: Seat the four who have waited longest at the $t.name table under $r.name rules. Longest wait takes East, then South, West and North in order.
    pick: {t: ref tables where id not in (select table_id from sessions where status = 'open'), r: ref rule_sets}
    solve: |
      q = sorted(list_waiting_entries(), key='joined_at')
      assume(len(q) >= 4)
      seat_foursome(table_id=t.id, rule_set_id=r.id, east_id=q[0].player_id, south_id=q[1].player_id, west_id=q[2].player_id, north_id=q[3].player_id)
  stand_in:
    ask: [$a.name has to catch a train. Give the seat to $b.name., Put $b.name in for $a.name.]
    pick: {a: ref players where id <= 12, b: ref players where id > 19}
    solve: |
      if b.age < 18: decline('adults_only')
      if b.tab > 5000: decline('tab_limit')
      swap_player(seat_id=one([s.seat_id for s in floor_view() if s.name == a.name]), player_id=b.id)
  score:
    ask: Hanchan over at the $x.table.name table. By starting seat, East has $e, South $s and West $w, and North has the rest. Score it.
    pick: {x: ref sessions where status = 'open', e: int 12000..42000 step 100, s: int 15000..33000 step 100, w: int 9000..28000 step 100}
    solve: score_game(session_id=x.id, east=e, south=s, west=w, north=100000 - e - s - w)
  pay_up:
    ask: The $x.table.name table is done after $h hours. Close it, then settle all four tabs in full. $p.name pays by card, the others in cash.
    pick: {x: ref sessions where status = 'open', h: int 2..5, p: ref players where id in (select player_id from seats where session_id = $x.id)}
    ordered: true
    solve: |
      close_session(session_id=x.id, hours=h)
      for s in list_seats(session_id=x.id): settle_tab(player_id=s.player_id, method='card' if s.player_id == p.id else 'cash')
  lunch:
    ask: One $i.name each for everyone at the $x.table.name and $y.table.name tables, on their own tabs.
    pick: {i: ref menu_items, x: ref sessions where status = 'open', y: ref sessions where status = 'open' and id != $x.id}
    solve: |
      for s in floor_view():
        if s.table_name in [x.table.name, y.table.name]: serve_item(player_id=s.player_id, menu_item_id=i.id)
  goodwill:
    ask: The tile shuffler jammed on $p.name last visit. Waive their whole tab.
    pick: {p: ref players where tab between 100 and 2000}
    solve: |
      if p.tab > 1000: decline('comp_limit')
      waive_amount(player_id=p.id, yen=int(p.tab))
  newcomer:
    ask: Sign up $who, $age, a student, and put them on the waiting list.
    pick: {who: text Akira Nishi|Miku Hoshino|Sora Kuroda, age: int 19..23}
    solve: create_waiting_entry(player_id=create_player(name=who, age=age, student=True).id)
  consolation:
    ask: Whoever came last in the latest game at the $x.table.name table wants one $i.name to cheer up. Put it on their tab.
    pick: {x: ref sessions where status = 'open', i: ref menu_items}
    solve: serve_item(player_id=top(list_results(session_id=x.id, place=4), 'game').player_id, menu_item_id=i.id)
  quote:
    ask: If their table closes at $h hours, what will $p.name owe altogether, tab included?
    pick: {p: ref players where id <= 12, h: int 2..6}
    answer: money
    solve: |
      s = one([s for s in floor_view() if s.name == p.name])
      answer(s.tab + h * one(list_tables(name=s.table_name)).hourly_rate * (0.75 if s.student else 1))
  behind:
    ask: How many league points is $p.name behind the leader?
    pick: {p: ref players where league_points < 0}
    answer: real 1
    solve: answer(round(top(list_players(), 'league_points').league_points - p.league_points, 1))
