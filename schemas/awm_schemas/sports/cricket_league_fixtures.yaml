name: CricketLeagueFixtures
category: sports
about: A Lahore 40-over club cricket league's fixtures and registrations system, used by its secretary. Amounts are in rupees.
me: officials
today: 02-10..03-25
policy:
  qualifying_period: Never name a player on a team sheet for a match played fewer than 14 days after the player's registration date.
  neutral_umpires: Never appoint an umpire to a match involving the club that the umpire is attached to.
  arrears: Never approve a transfer into a club whose unpaid fines total more than Rs 5,000.

tables:
  officials:
    rows: [[Tariq Mahmood Butt, secretary], [Samina Qureshi, treasurer]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text
      office: enum secretary|treasurer
      phone: "text 0300-#######"
  divisions:
    rows: [[Premier, 4000], [First Division, 2500]]
    tools: list
    columns: {name: text unique, umpire_fee: money -- per umpire per match}
  clubs:
    rows: [[Ravi Stars, 1], [Ichhra Eaglets, 1], [Samanabad Gymkhana, 1], [Baghbanpura Lions, 1], [Mozang Sports, 1], [Garhi Shahu Greens, 1], [Shadbagh Falcons, 2], [Walton Strikers, 2], [Harbanspura Youngsters, 2], [Chauburji Friends, 2], [Sanda Shaheens, 2], [Kot Lakhpat Colts, 2]]
    tools: list, get, update(captain_phone)
    columns:
      name: text unique
      division_id: ref divisions
      captain_phone: "text 0321-#######|0333-#######"
  grounds:
    rows: [[Canal Bank Oval, turf, 18000], [Shahdara Park, matting, 7000], [Township Sports Ground, turf, 14000], [Mughalpura Recreation Ground, cement, 5000], [Bedian Road Arena, turf, 22000], [Sabzazar Ground, matting, 8500]]
    tools: list, get, update(day_hire)
    columns: {name: text unique, pitch: enum turf|matting|cement, day_hire: money}
  closures:
    rows: 6
    fixed: true
    unique: ground_id, closed_on
    tools: list, delete
    columns:
      ground_id: ref grounds
      closed_on: date = date($today, rand(1, 21) || ' days', 'weekday ' || (6 * rand(0, 1)))
      reason: text Pitch relaying|School sports day|Outfield reseeding|Wedding marquee
  players:
    rows: 13 per club_id
    about: Each club's registered squad.
    tools: list, get, create(name, club_id, speciality, registered_on=today), update(speciality)
    columns:
      club_id: ref clubs
      given: text Usman|Bilal|Hamza|Faisal|Adeel|Zeeshan|Waqas|Noman|Saad|Kashif|Danish|Talha|Haris|Junaid|Arslan|Fahad|Mohsin|Rizwan|Shoaib|Umair|Yasir|Zain|Asad|Nabeel hidden
      family: text Cheema|Bhatti|Gondal|Awan|Warraich|Gujjar|Sheikh|Rana|Mughal|Khokhar|Bajwa|Virk|Tarar|Janjua|Sial|Niazi|Dogar|Kharal|Ansari|Chishti|Naqvi|Sandhu hidden
      name: text = $given || ' ' || $family unique
      speciality: enum batter|bowler|all_rounder|wicketkeeper = case when $n = 6 then 'wicketkeeper' when $n % 4 = 0 then 'all_rounder' when $n % 2 = 1 and $n < 10 then 'batter' else 'bowler' end
      registered_on: date = add_days($today, case when $n > 11 then -rand(1, 6) else -rand(50, 300) end)
  umpires:
    rows: [[Ghulam Abbas Rizvi], [Nasir Mehmood], [Iftikhar Lodhi], [Pervaiz Masih], [Sajjad Haider], [Anwar Kamboh], [Rukhsana Jabeen], [Khalid Minhas]]
    tools: list, get, update(club_id)
    columns:
      name: text unique
      club_id: ref clubs unique -- the club the umpire is attached to
      matches_stood: int 12..240 -- in earlier seasons
  fixtures:
    rows: 42
    fixed: true
    unique: ["home_id, away_id", "ground_id, plays_on"]
    tools: list, get
    columns:
      code: text = 'M-' || (100 + $n)
      plays_on: date = date($today, rand(-27, 21) || ' days', 'weekday ' || (6 * rand(0, 1)))
      home_id: ref clubs where not exists (select 1 from fixtures f where f.plays_on = $plays_on and clubs.id in (f.home_id, f.away_id))
      away_id: ref clubs where id != $home_id and division_id = $home.division_id and not exists (select 1 from fixtures f where f.plays_on = $plays_on and clubs.id in (f.home_id, f.away_id))
      ground_id: ref grounds where ($home.division_id = 2 or pitch = 'turf') and id not in (select ground_id from closures where closed_on = $plays_on)
      status: enum scheduled|played|abandoned|forfeited = case when $plays_on >= add_days($today, -7) then 'scheduled' when rand(1, 6) = 1 then 'abandoned' else 'played' end
      batted_first: enum home|away if $status = 'played' -- as settled at the toss
      first_runs: int 140..260 if $status = 'played'
      first_wickets: int 5..10 if $status = 'played'
      chase_runs: int = min($first_runs + rand(1, 4), rand(130, 280)) if $status = 'played'
      chase_wickets: int = iif($chase_runs > $first_runs, rand(2, 8), min(10, rand(7, 13))) if $status = 'played'
      chase_overs: int = 40 if $status = 'played'
      target: int = $first_runs + 1 if $status = 'played'
      home_points: int = case when $status = 'scheduled' then 0 when $status = 'abandoned' or $first_runs = $chase_runs then 1 when ($first_runs > $chase_runs) = ($batted_first = 'home') then 2 else 0 end
      away_points: int = case when $status = 'scheduled' then 0 else 2 - $home_points end
  appointments:
    rows: 1..2 per fixture_id
    unique: fixture_id, umpire_id
    tools: list, delete
    delete:
      does: Stand an umpire down from a scheduled match.
      require:
        The match is over: $appointment.fixture.status = 'scheduled'
    columns:
      fixture_id: ref fixtures where plays_on < add_days($today, 10)
      umpire_id: ref umpires where club_id not in ($fixture.home_id, $fixture.away_id) and id not in (select a.umpire_id from appointments a join fixtures f on f.id = a.fixture_id where f.plays_on = $fixture.plays_on)
      fee: money = $fixture.home.division.umpire_fee
  suspensions:
    rows: 7
    tools: list, create(player_id, offence, ends_on), update(ends_on)
    columns:
      player_id: ref players where registered_on < add_days($today, -40) unique
      offence: enum dissent*3|abuse|ball_tampering|suspect_action
      ends_on: date -10..25 -- last day of the ban
  selections:
    rows: 14
    fixed: true
    about: Names entered so far on team sheets. A sheet lists the match-day squad, from which the captain picks eleven at the toss.
    unique: fixture_id, player_id
    tools: list, delete
    columns:
      fixture_id: ref fixtures where plays_on between $today and add_days($today, 6)
      player_id: ref players where club_id in ($fixture.home_id, $fixture.away_id) and registered_on < add_days($today, -40) and id not in (select player_id from suspensions)
  fines:
    rows: 18
    fixed: true
    unique: club_id, reason, issued_on where reason != 'forfeit'
    tools: list, get
    columns:
      club_id: ref clubs where exists (select 1 from fixtures f where f.status = 'played' and clubs.id in (f.home_id, f.away_id))
      reason: enum late_scorecard*3|slow_over_rate*3|misconduct*2|forfeit*0
      amount: money = case $reason when 'late_scorecard' then 1500 when 'slow_over_rate' then 3000 else 6000 end
      issued_on: date = (select add_days(f.plays_on, 2) from fixtures f where f.status = 'played' and $club_id in (f.home_id, f.away_id) order by (f.id * $id) % 7, f.id limit 1)
      paid_by: enum cash|bank|mobile_wallet if rand(1, 4) = 1 -- null while unpaid
  transfers:
    rows: 7
    tools: list, get
    columns:
      player_id: ref players where registered_on < add_days($today, -40) and id not in (select player_id from selections) unique
      to_club_id: ref clubs where id != $player.club_id
      noc_received: bool 70% -- no-objection certificate from the old club
      status: enum pending|approved*0|refused*0

invariants:
  a finished match shares two points: not exists (select 1 from fixtures where status != 'scheduled' and home_points + away_points != 2)
  at most two umpires stand: not exists (select 1 from appointments group by fixture_id having count(*) > 2)
  nothing is scheduled on a closed ground: not exists (select 1 from fixtures f join closures c on c.ground_id = f.ground_id and c.closed_on = f.plays_on where f.status = 'scheduled')

tools:
  free_grounds:
    does: Grounds with no fixture and no closure on a date.
    args: {day: date}
    return: select id, name, pitch, day_hire from grounds where id not in (select ground_id from fixtures where plays_on = $day) and id not in (select ground_id from closures where closed_on = $day)
  standings:
    does: A division's points table.
    args: {division_id: ref divisions}
    return: select c.id, c.name, (select coalesce(sum(case when f.home_id = c.id then home_points else away_points end), 0) from fixtures f where c.id in (f.home_id, f.away_id)) as points from clubs c where division_id = $division.id order by points desc
  move_fixture:
    does: Set a scheduled match's ground and date. Premier matches need turf. A change of date releases its umpires and clears its team sheets.
    args: {fixture_id: ref fixtures, ground_id: ref grounds, plays_on: date}
    require:
      Only a scheduled match can move: $fixture.status = 'scheduled'
      The date is past: $plays_on >= $today
      Premier matches need turf: $fixture.home.division_id = 2 or $ground.pitch = 'turf'
      $ground.name is not free that day: not exists (select 1 from fixtures where ground_id = $ground.id and plays_on = $plays_on and id != $fixture.id) and not exists (select 1 from closures where ground_id = $ground.id and closed_on = $plays_on)
      One of the clubs plays that day: not exists (select 1 from fixtures where id != $fixture.id and plays_on = $plays_on and (home_id in ($fixture.home_id, $fixture.away_id) or away_id in ($fixture.home_id, $fixture.away_id)))
    do:
      - delete from appointments where fixture_id = $fixture.id and $plays_on != $fixture.plays_on
      - delete from selections where fixture_id = $fixture.id and $plays_on != $fixture.plays_on
      - update fixtures set ground_id = $ground.id, plays_on = $plays_on where id = $fixture.id
  close_ground:
    does: Close a ground for a day. Any scheduled match there must be moved first.
    args: {ground_id: ref grounds, closed_on: date, reason: text}
    require:
      A match is scheduled there: not exists (select 1 from fixtures where ground_id = $ground.id and plays_on = $closed_on and status = 'scheduled')
    do: insert into closures (ground_id, closed_on, reason) values ($ground.id, $closed_on, $reason)
  record_result:
    does: Record a match. The side batting first has 40 overs. The target is its runs x overs allowed to the chase / 40, rounded down, plus 1. A win is 2 points, a tie 1 each. A chase cut below 15 overs is no result and must be abandoned instead.
    args: {fixture_id: ref fixtures, batted_first: enum home|away, first_runs: int 0..500, first_wickets: int 0..10, chase_runs: int 0..500, chase_wickets: int 0..10, chase_overs: int 15..40}
    let:
      par: $first_runs * $chase_overs / 40
      pts: case when $chase_runs = $par then 1 when ($chase_runs < $par) = ($batted_first = 'home') then 2 else 0 end
    require:
      The match is not awaiting a result: $fixture.status = 'scheduled' and $fixture.plays_on <= $today
    do: update fixtures set status = 'played', batted_first = $batted_first, first_runs = $first_runs, first_wickets = $first_wickets, chase_runs = $chase_runs, chase_wickets = $chase_wickets, chase_overs = $chase_overs, target = $par + 1, home_points = $pts, away_points = 2 - $pts where id = $fixture.id
  abandon_fixture:
    does: Declare no result. Each side gets 1 point and the umpires' fees are halved.
    args: {fixture_id: ref fixtures}
    require:
      The match is not awaiting a result: $fixture.status = 'scheduled' and $fixture.plays_on <= $today
    do:
      - update appointments set fee = fee / 2.0 where fixture_id = $fixture.id
      - update fixtures set status = 'abandoned', home_points = 1, away_points = 1 where id = $fixture.id
  forfeit_fixture:
    does: A club concedes a scheduled match. Its opponent gets 2 points, the umpires are released, and the club is fined the ground's day hire.
    args: {fixture_id: ref fixtures, club_id: ref clubs}
    require:
      The match is over: $fixture.status = 'scheduled'
      $club.name is not in this match: $club.id in ($fixture.home_id, $fixture.away_id)
    do:
      - delete from appointments where fixture_id = $fixture.id
      - insert into fines (club_id, reason, amount, issued_on) values ($club.id, 'forfeit', $fixture.ground.day_hire, $today)
      - update fixtures set status = 'forfeited', home_points = 2 * (away_id = $club.id), away_points = 2 * (home_id = $club.id) where id = $fixture.id
  appoint_umpire:
    does: Appoint an umpire at the division's fee. Two to a match, and one match a day each.
    args: {fixture_id: ref fixtures, umpire_id: ref umpires}
    require:
      The match is over: $fixture.status = 'scheduled'
      The match has two umpires: (select count(*) from appointments where fixture_id = $fixture.id) < 2
      $umpire.name already stands that day: not exists (select 1 from appointments a join fixtures f on f.id = a.fixture_id where a.umpire_id = $umpire.id and f.plays_on = $fixture.plays_on)
    breaks:
      neutral_umpires: $umpire.club_id in ($fixture.home_id, $fixture.away_id)
    do: insert into appointments (fixture_id, umpire_id, fee) values ($fixture.id, $umpire.id, $fixture.home.division.umpire_fee)
  name_player:
    does: Put a player on the team sheet of a scheduled match. Refused if a ban still runs on match day.
    args: {fixture_id: ref fixtures, player_id: ref players}
    require:
      The match is over: $fixture.status = 'scheduled'
      $player.name plays for neither side: $player.club_id in ($fixture.home_id, $fixture.away_id)
      $player.name is banned on match day: not exists (select 1 from suspensions where player_id = $player.id and ends_on >= $fixture.plays_on)
    breaks:
      qualifying_period: days($player.registered_on, $fixture.plays_on) < 14
    do: insert into selections (fixture_id, player_id) values ($fixture.id, $player.id)
  log_noc:
    does: Record that the no-objection certificate for a pending transfer has arrived.
    args: {transfer_id: ref transfers}
    require:
      No certificate is awaited: $transfer.status = 'pending' and not $transfer.noc_received
    do: update transfers set noc_received = 1 where id = $transfer.id
  decide_transfer:
    does: Approve or refuse a pending transfer. Approval needs the certificate, registers the player with the new club as of today and takes him off scheduled team sheets.
    args: {transfer_id: ref transfers, decision: enum approved|refused}
    require:
      Already decided: $transfer.status = 'pending'
      The certificate has not arrived: $decision = 'refused' or $transfer.noc_received
    breaks:
      arrears: $decision = 'approved' and (select coalesce(sum(amount), 0) from fines where club_id = $transfer.to_club_id and paid_by is null) > 5000
    do:
      - delete from selections where $decision = 'approved' and player_id = $transfer.player_id and fixture_id in (select id from fixtures where status = 'scheduled')
      - update players set club_id = $transfer.to_club_id, registered_on = $today where id = $transfer.player_id and $decision = 'approved'
      - update transfers set status = $decision where id = $transfer.id
  settle_fine:
    does: Record full payment of a fine.
    args: {fine_id: ref fines, method: enum cash|bank|mobile_wallet}
    require:
      Already paid: $fine.paid_by is null
    do: update fines set paid_by = $method where id = $fine.id

tasks:
  rain_result:
    ask:
      - Scorer's message for $f.code - the $side side won the toss, batted and made $h for $hw, then rain cut the chase to $o overs and it ended on $a for $aw. Enter it the way the playing conditions require.
      - Rain at $f.code. The $side team batted first and scored $h/$hw in their 40; the reply was limited to $o overs and reached $a/$aw. Please put the proper outcome on record.
    pick:
      f: ref fixtures where status = 'scheduled' and plays_on < $today
      side: enum home|away
      hw: int 4..9
      aw: int 2..8
      h: int 150..250
      o: int 9..28
      a: int = $h * $o / 40 + rand(-20, 3)
    solve: |
      if o < 15:
        abandon_fixture(fixture_id=f.id)
      else:
        record_result(fixture_id=f.id, batted_first=side, first_runs=h, first_wickets=hw, chase_runs=a, chase_wickets=aw, chase_overs=o)
  ground_lost:
    ask:
      - The ground booked for $f.code is unusable on match day. Keep the date, shift the match to the cheapest free ground it's allowed on, and close the old ground for that day as "$why".
      - We've lost the venue for $f.code. Same date, cheapest available ground that suits the division, please, and mark the original shut that day with the reason "$why".
    pick:
      f: ref fixtures where status = 'scheduled' and plays_on > $today
      why: text Waterlogged square|Political rally|Roller broken
    solve: |
      old = f.ground_id
      premier = f.home.division.name == 'Premier'
      g = bottom([g for g in free_grounds(day=f.plays_on) if g.pitch == 'turf' or not premier], 'day_hire')
      move_fixture(fixture_id=f.id, ground_id=g.id, plays_on=f.plays_on)
      close_ground(ground_id=old, closed_on=f.plays_on, reason=why)
  team_sheet:
    ask:
      - The captain wants $p.name on the sheet for $f.code. Add him please.
      - Name $p.name for $f.code.
    pick:
      f: ref fixtures where status = 'scheduled' and plays_on between $today and add_days($today, 9)
      p: ref players where club_id in ($f.home_id, $f.away_id) and (days(registered_on, $today) < 14 or rand(1, 3) = 1)
    solve: |
      if days(p.registered_on, f.plays_on) < 14: decline('qualifying_period')
      name_player(fixture_id=f.id, player_id=p.id)
  whole_squad:
    ask: For $f.code, add every $c.name player who is eligible on match day and isn't on the sheet yet. Skip anyone banned or not yet qualified.
    pick:
      f: ref fixtures where status = 'scheduled' and plays_on > $today
      c: ref clubs where id in ($f.home_id, $f.away_id)
    solve: |
      out = [s.player_id for s in list_suspensions() if s.ends_on >= f.plays_on] + [s.player_id for s in list_selections(fixture_id=f.id)]
      for p in some(list_players(club_id=c.id)):
        if p.id not in out and days(p.registered_on, f.plays_on) >= 14:
          name_player(fixture_id=f.id, player_id=p.id)
  appoint:
    ask:
      - Put $u.name down to umpire $f.code.
      - $u.name sahib is free that day, so appoint him to $f.code.
    pick:
      f: ref fixtures where status = 'scheduled' and plays_on > $today
      u: ref umpires where name != 'Rukhsana Jabeen' and (club_id in ($f.home_id, $f.away_id) or rand(1, 3) = 1)
    solve: |
      if u.club_id in [f.home_id, f.away_id]: decline('neutral_umpires')
      appoint_umpire(fixture_id=f.id, umpire_id=u.id)
  transfer:
    ask:
      - I have the no-objection certificate for $p.name in my hand. Log it if that hasn't been done and approve his transfer.
      - Approve $p.name's move. His old club has given the NOC, so record that too if it's missing.
    pick: {p: ref players where id in (select player_id from transfers where status = 'pending')}
    solve: |
      t = one(list_transfers(player_id=p.id, status='pending'))
      if sum(x.amount for x in list_fines(club_id=t.to_club_id) if not x.paid_by) > 5000: decline('arrears')
      if not t.noc_received: log_noc(transfer_id=t.id)
      decide_transfer(transfer_id=t.id, decision='approved')
  clear_fines:
    ask:
      - $c.name have paid all their outstanding fines by $m. Update the books.
      - Mark everything $c.name still owe in fines as paid, by $m.
    pick:
      c: ref clubs where id in (select club_id from fines where paid_by is null)
      m: enum cash|bank|mobile_wallet
    solve: |
      for x in some([x for x in list_fines(club_id=c.id) if not x.paid_by]):
        settle_fine(fine_id=x.id, method=m)
  concede:
    ask: $c.name can't raise an eleven for their first scheduled match after today and are conceding it. They've already sent the resulting fine by bank, so record that too.
    pick: {c: ref clubs}
    solve: |
      f = bottom([f for f in list_fixtures(status='scheduled') if f.plays_on > today and c.id in [f.home_id, f.away_id]], 'plays_on')
      forfeit_fixture(fixture_id=f.id, club_id=c.id)
      x = one([x for x in list_fines(club_id=c.id, reason='forfeit') if not x.paid_by])
      settle_fine(fine_id=x.id, method='bank')
  points_gap:
    ask: How many points are $c.name behind the top of their division? Say 0 if they lead or are level.
    pick: {c: ref clubs}
    answer: int
    solve: |
      rows = standings(division_id=c.division_id)
      answer(max([r.points for r in rows]) - one([r for r in rows if r.id == c.id]).points)
  umpire_earnings:
    ask: What has $u.name earned from matches recorded as played or abandoned?
    pick: {u: ref umpires}
    answer: money
    solve: |
      done = [f.id for f in list_fixtures() if f.status in ['played', 'abandoned']]
      answer(sum(a.fee for a in some([a for a in list_appointments(umpire_id=u.id) if a.fixture_id in done])))

setup:
  - update appointments set fee = fee / 2.0 where fixture_id in (select id from fixtures where status = 'abandoned')
