name: EsportsTournamentAdmin
category: games
about: The admin panel of Voltgrid Circuit, a North American league for the five-a-side shooter Breachline, used by a tournament administrator.
me: admins
today: 02-01..11-15
policy:
  grace_period: Do not award a no-show forfeit until the match is more than 15 minutes past its start time.
  banned_player: Never add a player to a roster while they have a ban ending today or later.
  age_floor: Players under 16 may not be added to a roster.
tables:
  admins:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  tournaments:
    rows: [[Ember Open, registration, 9, 5000], [Cobalt Cup, live, 0, 8000], [Foundry Invitational, finished, -21, 12000]]
    tools: list, get
    columns: {name: text unique, status: enum registration|live|finished, starts_on: date, prize_pool: money}
  teams:
    rows: 8
    fixed: true
    tools: list, get, update(contact)
    columns:
      name: text Null Pointers|Tundra Owls|Hexbyte|Ghost Ferry|Rust Belt Rats|Neon Mantis|Quiet Riptide|Low Orbit|Paper Wyverns|Dusk Patrol|Iron Minnows unique
      rating: int 1350..2150 unique
      contact: text = lower(replace($name, ' ', '')) || '@teams.example'
      roster_locked: bool = $n in (1, 2)
  players:
    rows: 54
    fixed: true
    tools: list, get, create(handle, age), update(handle)
    columns:
      handle: text {word}##|{first_name}^# unique
      team_id: ref teams = case when $n <= 40 then 1 + ($n - 1) / 5 end
      age: int = case when $n > 40 then rand(14, 22) else rand(17, 28) end
  bans:
    rows: 7
    fixed: true
    tools: list
    columns:
      player_id: ref players where team_id is null and id not in (select player_id from bans)
      reason: enum abuse|smurfing|cheating
      ends_on: date -30..60
  maps:
    rows: [[Drydock], [Monsoon], [Citadel], [Quarry], [Terminal], [Glacier], [Bazaar]]
    tools: list
    columns: {name: text unique}
  servers:
    rows: [[Chicago 1, 28], [Chicago 2, 31], [Dallas 1, 39], [Ashburn 1, 35], [Denver 1, 44], [Seattle 1, 58], [Atlanta 1, 41]]
    tools: list, update(online)
    columns: {name: text unique, ping_ms: int, online: bool 85%}
  entries:
    rows: 8 per tournament_id
    unique: ["tournament_id, team_id", "tournament_id, seed"]
    tools: list
    columns:
      tournament_id: ref tournaments
      team_id: ref teams = $n
      seed: int = case when $tournament_id > 1 then 1 + (select count(*) from teams where rating > $team.rating) end
      placing: int = case when $tournament_id = 3 then 1 + ($n * 3 + (select rating from teams where id = 1)) % 8 end
  matches:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      code: text = 'QF' || $n
      tournament_id: ref tournaments = 2
      home_id: ref teams = (select team_id from entries where tournament_id = 2 and seed = $n)
      away_id: ref teams = (select team_id from entries where tournament_id = 2 and seed = 9 - $n)
      starts_at: datetime = datetime(strftime('%Y-%m-%d %H:%M:00', $now), (case when $n % 2 = 0 then -rand(20, 50) else rand(-9, 40) end) || ' minutes')
      server_id: ref servers where id not in (select server_id from matches)
      status: enum pending|played|forfeited = 'pending'
      winner_id: ref teams = null
      loser_maps: int
  vetoes:
    rows: 2 per match_id
    unique: match_id, map_id
    singular: veto
    tools: list
    columns:
      match_id: ref matches
      turn: int = $n
      map_id: ref maps where id not in (select map_id from vetoes where match_id = $match_id)
      action: enum ban|pick = 'ban'
      team_id: ref teams = case when $n = 1 then $match.home_id else $match.away_id end
  prize_shares:
    rows: [[1, 50], [2, 25], [3, 15], [4, 10]]
    tools: list
    columns: {placing: int, percent: int}
  fines:
    rows: 9
    tools: list, create(team_id, reason, amount, settled=0), delete
    delete:
      require:
        A settled fine stays on record: not $fine.settled
    columns:
      team_id: ref teams
      reason: enum late_start|pause_abuse|missed_interview|no_show*0
      amount: money 25..100 step 25
      settled: bool 25%
  payouts:
    rows: 0
    unique: entry_id
    tools: list
    columns: {entry_id: ref entries, amount: money, paid_on: date}
invariants:
  a roster has at most seven players: not exists (select 1 from players where team_id is not null group by team_id having count(*) > 7)
  a winner played in the match: not exists (select 1 from matches where winner_id not in (home_id, away_id))
  a veto has at most six turns: not exists (select 1 from vetoes where turn > 6)
tools:
  set_seed:
    does: Seed an entry in a tournament still in registration. A seed can be held by one team only.
    args: {entry_id: ref entries, seed: int 1..8}
    require:
      Seeding is closed: $entry.tournament.status = 'registration'
    do:
      - update entries set seed = $seed where id = $entry.id
  sign_player:
    does: Add a free agent to an unlocked roster of at most seven.
    args: {player_id: ref players, team_id: ref teams}
    require:
      $player.handle is already on a roster: $player.team_id is null
      The roster is locked: not $team.roster_locked
      The roster is full: (select count(*) from players where team_id = $team.id) < 7
    breaks:
      banned_player: exists (select 1 from bans where player_id = $player.id and ends_on >= $today)
      age_floor: $player.age < 16
    do:
      - update players set team_id = $team.id where id = $player.id
  release_player:
    does: Make a player on an unlocked roster a free agent.
    args: {player_id: ref players}
    require:
      The player is not on an unlocked roster: $player.team.roster_locked = 0
    do:
      - update players set team_id = null where id = $player.id
  lock_roster:
    does: Lock a team's roster. It needs five players or more.
    args: {team_id: ref teams}
    require:
      Already locked: not $team.roster_locked
      Fewer than five players: (select count(*) from players where team_id = $team.id) >= 5
    do:
      - update teams set roster_locked = 1 where id = $team.id
  ban_player:
    does: Ban a player until today plus a number of days, removing them from any roster, locked or not.
    args: {player_id: ref players, reason: enum abuse|smurfing|cheating, days: int 1..730}
    do:
      - update players set team_id = null where id = $player.id
      - insert into bans (player_id, reason, ends_on) values ($player.id, $reason, add_days($today, $days))
  record_veto:
    does: Record the next turn of a best-of-three veto. The six turns go ban, ban, pick, pick, ban, ban, alternating from the home team. The map left over is the decider.
    args: {match_id: ref matches, map_id: ref maps}
    let: {turn: 1 + (select count(*) from vetoes where match_id = $match.id)}
    require:
      The match is over: $match.status = 'pending'
      The veto is complete: $turn <= 6
    do:
      - insert into vetoes (match_id, turn, map_id, action, team_id) values ($match.id, $turn, $map.id, case when $turn in (3, 4) then 'pick' else 'ban' end, case when $turn % 2 = 1 then $match.home_id else $match.away_id end)
  report_result:
    does: Report a played best-of-three, with the maps the loser took. The winner gains 16 rating and the loser drops 16.
    args: {match_id: ref matches, winner_id: ref teams, loser_maps: int 0..1}
    require:
      The match is over: $match.status = 'pending'
      That team is not in the match: $winner.id in ($match.home_id, $match.away_id)
    do:
      - update teams set rating = rating + case when id = $winner.id then 16 else -16 end where id in ($match.home_id, $match.away_id)
      - update matches set status = 'played', winner_id = $winner.id, loser_maps = $loser_maps where id = $match.id
  forfeit_no_show:
    does: Forfeit a match against the absent team, which is fined 200 dollars automatically.
    args: {match_id: ref matches, absent_id: ref teams}
    require:
      The match is over: $match.status = 'pending'
      That team is not in the match: $absent.id in ($match.home_id, $match.away_id)
    breaks:
      grace_period: $now <= datetime($match.starts_at, '+15 minutes')
    do:
      - insert into fines (team_id, reason, amount, settled) values ($absent.id, 'no_show', 200, 0)
      - update matches set status = 'forfeited', winner_id = home_id + away_id - $absent.id, loser_maps = 0 where id = $match.id
  move_server:
    does: Move a pending match to an online server that no pending match is using.
    args: {match_id: ref matches, server_id: ref servers}
    require:
      The match is over: $match.status = 'pending'
      $server.name is offline or busy: $server.online and not exists (select 1 from matches where server_id = $server.id and status = 'pending')
    do:
      - update matches set server_id = $server.id where id = $match.id
  pay_prize:
    does: Pay a placed entry its share of the prize pool less the team's unsettled fines, which become settled.
    args: {entry_id: ref entries}
    let:
      net: (select percent from prize_shares where placing = $entry.placing) * $entry.tournament.prize_pool / 100.0 - (select coalesce(sum(amount), 0) from fines where team_id = $entry.team_id and not settled)
    require:
      No prize is payable to that entry: $net > 0
    do:
      - update fines set settled = 1 where team_id = $entry.team_id
      - insert into payouts (entry_id, amount, paid_on) values ($entry.id, $net, $today)
tasks:
  seed_bracket:
    ask:
      - Seed the Ember Open. $t.name get the top seed as hosts, and the others follow by current rating, highest first.
      - "Ember Open seeding please: $t.name are hosting so they're number 1, then everyone else from best current rating to worst."
    pick: {t: ref teams}
    solve: |
      teams = list_teams()
      assume(len(set([x.rating for x in teams])) == 8)
      order = [x for x in teams if x.name == t.name] + sorted([x for x in teams if x.name != t.name], key='rating', reverse=True)
      es = list_entries(tournament_id=one(list_tournaments(name='Ember Open')).id)
      for i in range(len(order)):
        set_seed(entry_id=one([e for e in es if e.team_id == order[i].id]).id, seed=i + 1)
  lock_all:
    ask: Roster deadline has hit. Lock every open roster except $t.name, who got an extension, and bill them a $$f late start fine.
    pick: {t: ref teams where not roster_locked, f: int 25..100 step 25}
    solve: |
      for x in some(list_teams(roster_locked=False)):
        if x.name != t.name: lock_roster(team_id=x.id)
      create_fine(team_id=t.id, reason='late_start', amount=f)
  finish_veto:
    ask: "Rest of the $m.code veto just came in, in this order: $a.name picked, $b.name picked, $c.name banned, $d.name banned. Log it and tell me the name of the decider map."
    pick:
      m: ref matches where status = 'pending'
      a: ref maps where id not in (select map_id from vetoes where match_id = $m.id)
      b: ref maps where id <> $a.id and id not in (select map_id from vetoes where match_id = $m.id)
      c: ref maps where id not in ($a.id, $b.id) and id not in (select map_id from vetoes where match_id = $m.id)
      d: ref maps where id not in ($a.id, $b.id, $c.id) and id not in (select map_id from vetoes where match_id = $m.id)
    answer: text
    ordered: true
    solve: |
      pool = list_maps()
      for n in [a.name, b.name, c.name, d.name]:
        record_veto(match_id=m.id, map_id=one([x for x in pool if x.name == n]).id)
      used = [v.map_id for v in list_vetoes(match_id=m.id)]
      answer(one([x for x in pool if x.id not in used]).name)
  stand_in:
    ask:
      - $t.name want $p.handle on their roster as a sub. Add them.
      - Can you sign $p.handle to $t.name?
    pick: {t: ref teams where not roster_locked, p: ref players where team_id is null}
    solve: |
      if [b for b in list_bans(player_id=p.id) if b.ends_on >= today]: decline('banned_player')
      if p.age < 16: decline('age_floor')
      sign_player(player_id=p.id, team_id=t.id)
  no_show:
    ask:
      - $t.name aren't in the lobby for their Cobalt Cup match. Forfeit them.
      - No sign of $t.name, so give their Cobalt Cup opponents the walkover.
    pick: {t: ref teams}
    solve: |
      m = one([x for x in list_matches(status='pending') if t.id in [x.home_id, x.away_id]])
      late = int(now[11:13]) * 60 + int(now[14:16]) - int(m.starts_at[11:13]) * 60 - int(m.starts_at[14:16])
      assume(abs(late - 15) > 1)
      if late < 15: decline('grace_period')
      forfeit_no_show(match_id=m.id, absent_id=t.id)
  server_down:
    ask: The server hosting $m.code keeps dropping packets. Take it offline and move the match to the lowest-ping server that's online and free.
    pick: {m: ref matches where status = 'pending' and server_id in (select id from servers where online)}
    solve: |
      busy = [x.server_id for x in list_matches(status='pending')]
      old = m.server_id
      move_server(match_id=m.id, server_id=bottom([s for s in list_servers(online=True) if s.id not in busy], 'ping_ms').id)
      update_server(server_id=old, online=False)
  discipline:
    ask: Conduct panel ruled against $p.handle for $r. It's $a days if they've never had a ban, otherwise $b days. Issue it.
    pick: {p: ref players where id > 36, r: enum abuse|smurfing, a: int 7..21 step 7, b: int 60..120 step 30}
    solve: |
      ban_player(player_id=p.id, reason=r, days=b if list_bans(player_id=p.id) else a)
  prizes:
    ask: Pay out the top $k finishers from the Foundry Invitational.
    pick: {k: int 2..4}
    solve: |
      for e in list_entries(tournament_id=one(list_tournaments(name='Foundry Invitational')).id):
        if e.placing <= k: pay_prize(entry_id=e.id)
  prize_quote:
    ask: Don't pay anything yet, but what would $e.team.name take home from the $e.tournament.name once their unsettled fines come off?
    pick: {e: ref entries where placing <= 4 and id not in (select entry_id from payouts)}
    answer: money
    solve: answer(e.tournament.prize_pool * one(list_prize_shares(placing=e.placing)).percent / 100 - sum(f.amount for f in list_fines(team_id=e.team_id, settled=False)))
  roster_age:
    ask: For the casters, what's the average age of the $t.name roster, to one decimal?
    pick: {t: ref teams}
    answer: real 1
    solve: |
      ps = some(list_players(team_id=t.id))
      answer(round(sum(p.age for p in ps) / len(ps), 1))
