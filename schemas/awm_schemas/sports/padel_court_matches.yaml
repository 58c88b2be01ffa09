name: PadelCourtMatches
category: sports
about: A padel app for clubs in Valencia, used by a player. Prices are in euro and court slots last 90 minutes.
me: players
today: 02-01..11-15
policy:
  level_band: Never join or add a player to a match if their level is more than 0.5 from the match's level.
  late_leave: Never leave a match that is less than 2 days away once it has four players.
tables:
  players:
    rows: 24
    fixed: true
    owner: id
    public: true
    tools: list, get, update(side)
    columns:
      given: text Marta|Javier|Lucía|Sergio|Nuria|Pablo|Inés|Álvaro|Carmen|Raúl|Elena|Vicent hidden
      family: text Soler|Ferrer|Navarro|Giménez|Ribes|Moreno|Peris|Blasco|Llorens|Ortega hidden
      name: text = $given || ' ' || $family unique
      level: real = case $n when 1 then 3.25 else rand(250, 400) / 100.0 end
      side: enum drive|backhand
  wallets:
    rows: 1 per player_id
    owner: player_id
    tools: list
    columns:
      player_id: ref players
      balance: money 50..90 step 0.5
  clubs:
    rows: [[Pádel La Barraca, 2.4], [Club Tarongers Nord, 5.1], [Nave Dotze Indoor, 7.8]]
    tools: list, get
    columns: {name: text unique, distance_km: real}
  courts:
    rows: [[1, Pista Azahar, false, 22], [1, Pista Albufera, true, 28], [2, Pista Central, false, 24], [2, Pista Levante, false, 18], [3, Pista Cristal, true, 32], [3, Pista Fondo, true, 26]]
    tools: list, get
    columns: {club_id: ref clubs, name: text unique, indoor: bool, price: money}
  slots:
    rows: [["09:00", 0], ["17:30", 4], ["19:00", 8], ["20:30", 8]]
    tools: list
    columns: {starts: text unique, surcharge: money}
  matches:
    singular: match
    rows: 20
    fixed: true
    unique: court_id, day, slot_id where status = 'open'
    tools: list, get
    columns:
      code: text = 'PT-' || (400 + $n)
      day: date = add_days($today, 1 + ($n - 1) / 2)
      slot_id: ref slots = 2 + $n % 2
      court_id: ref courts
      host_id: ref players = case when $n % 3 = 1 then 1 else rand(2, 24) end
      level: real = $host.level
      share: money = ($court.price + $slot.surcharge) / 4 -- per player
      status: enum open|cancelled*0
  seats:
    rows: 2..3 per match_id
    unique: match_id, player_id
    tools: list
    columns:
      match_id: ref matches
      player_id: ref players where ($n = 1 and id = $match.host_id) or ($n > 1 and id != $match.host_id and abs(level - $match.level) <= 0.5 and (id = 1) = ($n = 2 and $match_id % 3 = 2 and abs(3.25 - $match.level) <= 0.5))
  friends:
    rows: 8
    fixed: true
    owner: owner_id
    unique: owner_id, player_id
    tools: list, create(player_id), delete
    columns:
      owner_id: ref players = 1
      player_id: ref players where id != 1
  ladder_places:
    rows: 1 per player_id
    tools: list
    columns:
      player_id: ref players where id <= 12
      pair: text = $player.name || ' / ' || (select name from players where id = $player_id + 12)
      points: int = 10 * rand(8, 30) + $id
  results:
    about: Ladder results between pairs, each named by its captain. The loser confirms.
    rows: 7
    fixed: true
    unique: winner_id
    tools: list, get
    columns:
      winner_id: ref players where id between 2 and 12
      loser_id: ref players = 1
      played_on: date = add_days($today, -3 * $n)
      score: text 6-4 6-3|7-5 6-2|6-3 4-6 6-4|6-2 7-6|3-6 6-4 7-5
      status: enum pending|confirmed|disputed = case when $n <= 4 then 'pending' else 'confirmed' end
      objection: text
  rental_items:
    rows: [[racket, 4], [tube of balls, 5.5], [towel, 1.5]]
    tools: list
    columns: {name: text unique, price: money}
  extras:
    rows: 2
    owner: player_id
    tools: list
    columns:
      player_id: ref players = 1
      match_id: ref matches where host_id = 1
      rental_item_id: ref rental_items
      quantity: int 1..2
      cost: money = $quantity * $rental_item.price
  court_alerts:
    rows: 2
    owner: player_id
    tools: list, create(club_id, day), delete
    columns:
      player_id: ref players = 1
      club_id: ref clubs
      day: date 3..12
setup:
  - insert into seats (match_id, player_id) select m.id, (select max(p.id) from players p where p.id > 1 and abs(p.level - m.level) <= 0.5 and p.id not in (select player_id from seats where match_id = m.id)) from matches m where m.id in (2, 5, 9, 12) and (select count(*) from players p where p.id > 1 and abs(p.level - m.level) <= 0.5) > 3
invariants:
  a match has at most four players: not exists (select 1 from seats group by match_id having count(*) > 4)
  wallets are never overdrawn: not exists (select 1 from wallets where balance < 0)
  cancelled matches are empty: not exists (select 1 from seats s join matches m on m.id = s.match_id where m.status = 'cancelled')
tools:
  free_courts:
    does: Courts free in a slot on a day, with the full price including the slot's surcharge.
    args: {day: date, slot_id: ref slots}
    return: select c.id as court_id, c.name, c.indoor, c.club_id, c.price + $slot.surcharge as price from courts c where not exists (select 1 from matches where court_id = c.id and day = $day and slot_id = $slot.id and status = 'open')
  book_court:
    does: Host a match at my level. I take a seat and pay a quarter of the full price from my wallet.
    args: {court_id: ref courts, day: date, slot_id: ref slots}
    let:
      share: ($court.price + $slot.surcharge) / 4.0
    require:
      Book from tomorrow on: $day > $today
      The wallet is too low: (select balance from wallets where player_id = $me.id) >= $share
    do:
      - update wallets set balance = balance - $share where player_id = $me.id
      - insert into matches (code, day, slot_id, court_id, host_id, level, share, status) values ('PT-' || (401 + (select max(id) from matches)), $day, $slot.id, $court.id, $me.id, $me.level, $share, 'open')
      - insert into seats (match_id, player_id) values ((select max(id) from matches), $me.id)
    return: select * from matches order by id desc limit 1
  join_match:
    does: Take a seat in an open match, paying the share from my wallet.
    args: {match_id: ref matches where status = 'open'}
    require:
      The match is full: (select count(*) from seats where match_id = $match.id) < 4
      The wallet is too low: (select balance from wallets where player_id = $me.id) >= $match.share
    breaks:
      level_band: round(abs($me.level - $match.level), 2) > 0.5
    do:
      - update wallets set balance = balance - $match.share where player_id = $me.id
      - insert into seats (match_id, player_id) values ($match.id, $me.id)
  add_player:
    does: Seat another player in a match that I host. They pay their own share at the club.
    args: {match_id: ref matches where status = 'open', player_id: ref players}
    require:
      Only the host can add players: $match.host_id = $me.id
      The match is full: (select count(*) from seats where match_id = $match.id) < 4
    breaks:
      level_band: round(abs($player.level - $match.level), 2) > 0.5
    do:
      - insert into seats (match_id, player_id) values ($match.id, $player.id)
  leave_match:
    does: Give up my seat in someone else's match. My share is refunded.
    args: {match_id: ref matches}
    require:
      I must be a guest in the match: $match.host_id != $me.id and exists (select 1 from seats where match_id = $match.id and player_id = $me.id)
    breaks:
      late_leave: days($today, $match.day) < 2 and (select count(*) from seats where match_id = $match.id) = 4
    do:
      - delete from seats where match_id = $match.id and player_id = $me.id
      - update wallets set balance = balance + $match.share where player_id = $me.id
  cancel_match:
    does: Cancel a match that I host, emptying its seats. My share is refunded; extras are not.
    args: {match_id: ref matches where status = 'open'}
    require:
      Only the host can cancel: $match.host_id = $me.id
    do:
      - delete from seats where match_id = $match.id
      - update wallets set balance = balance + $match.share where player_id = $me.id
      - update matches set status = 'cancelled' where id = $match.id
  confirm_result:
    does: Confirm a pending ladder result that I lost. The winners gain 30 points, and we gain 10 if it went to three sets.
    args: {result_id: ref results where status = 'pending'}
    do:
      - update ladder_places set points = points + 30 where player_id = $result.winner_id
      - update ladder_places set points = points + 10 where player_id = $me.id and length($result.score) > 7
      - update results set status = 'confirmed' where id = $result.id
  dispute_result:
    does: Dispute a pending result, giving the score as I recall it.
    args: {result_id: ref results where status = 'pending', score: text}
    do:
      - update results set status = 'disputed', objection = $score where id = $result.id
  add_extra:
    does: Pay from my wallet for kit at a match I am in.
    args: {match_id: ref matches, rental_item_id: ref rental_items, quantity: int 1..4}
    require:
      I am not in that match: exists (select 1 from seats where match_id = $match.id and player_id = $me.id)
      The wallet is too low: (select balance from wallets where player_id = $me.id) >= $quantity * $rental_item.price
    do:
      - update wallets set balance = balance - $quantity * $rental_item.price where player_id = $me.id
      - insert into extras (player_id, match_id, rental_item_id, quantity, cost) values ($me.id, $match.id, $rental_item.id, $quantity, $quantity * $rental_item.price)
  top_up_wallet:
    does: Add money to my wallet.
    args: {amount: money 0.5..300}
    do:
      - update wallets set balance = balance + $amount where player_id = $me.id
tasks:
  full_foursome:
    ask:
      - Book the cheapest free indoor court on $d at $s.starts and fill it with the three friends of mine closest to my level.
      - I fancy a game on $d at $s.starts, indoors, on the cheapest court going. Add the three people on my friends list whose level is nearest mine.
    pick: {d: date 2..12, s: ref slots}
    solve: |
      c = bottom([c for c in free_courts(day=d, slot_id=s.id) if c.indoor], 'price')
      ids = [f.player_id for f in list_friends()]
      ps = bottom([p for p in list_players() if p.id in ids], lambda p: round(abs(p.level - me.level), 2), 3)
      m = one(book_court(court_id=c.court_id, day=d, slot_id=s.id))
      for p in ps: add_player(match_id=m.id, player_id=p.id)
  invite:
    ask: [Add $p.name to my match on $d., $p.name is up for the game I'm hosting on $d. Put them in.]
    pick:
      x: ref matches where host_id = $me.id and status = 'open'
      d: date = $x.day
      p: ref players where id != $me.id
    solve: |
      m = one(list_matches(host_id=me.id, day=d, status='open'))
      if round(abs(p.level - m.level), 2) > 0.5: decline('level_band')
      add_player(match_id=m.id, player_id=p.id)
  jump_in:
    ask: Get me into $m.code and hire me a racket for it.
    pick: {m: ref matches where id not in (select match_id from seats where player_id = $me.id)}
    solve: |
      if round(abs(me.level - m.level), 2) > 0.5: decline('level_band')
      join_match(match_id=m.id)
      add_extra(match_id=m.id, rental_item_id=one(list_rental_items(name='racket')).id, quantity=1)
  drop_out:
    ask: [Something's come up. Take me out of $m.code., Please give up my seat in $m.code.]
    pick: {m: ref matches where host_id != $me.id and id in (select match_id from seats where player_id = $me.id)}
    solve: |
      if days(today, m.day) < 2 and len(list_seats(match_id=m.id)) == 4: decline('late_leave')
      leave_match(match_id=m.id)
  injured:
    ask: I've hurt my elbow. Clear my diary from $d on. Cancel the matches I host and leave the others I'm in.
    pick: {d: date 2..4}
    solve: |
      mine = [s.match_id for s in list_seats(player_id=me.id)]
      for m in list_matches(status='open', min={'day': d}):
        if m.host_id == me.id: cancel_match(match_id=m.id)
        elif m.id in mine: leave_match(match_id=m.id)
  ladder_catch_up:
    ask: Confirm my pending ladder results, except the one against $p.name. Dispute that, the score was "$s".
    pick:
      p: ref players where id in (select winner_id from results where status = 'pending')
      s: text 6-4 3-6 7-6|7-6 4-6 6-3|5-7 7-5 6-4
    solve: |
      for r in list_results(status='pending'):
        if r.winner_id == p.id: dispute_result(result_id=r.id, score=s)
        else: confirm_result(result_id=r.id)
  need_a_side:
    ask: My match $m.code needs a $s player. Add the highest-level one in the app who is allowed in and isn't in it already.
    pick: {m: ref matches where host_id = $me.id and status = 'open', s: enum drive|backhand}
    solve: |
      seated = [x.player_id for x in list_seats(match_id=m.id)]
      add_player(match_id=m.id, player_id=top([p for p in list_players(side=s) if p.id not in seated and round(abs(p.level - m.level), 2) <= 0.5], 'level').id)
  round_wallet:
    ask: Bring my wallet up to exactly €$t.
    pick: {t: int 100..150 step 10}
    solve: top_up_wallet(amount=t - one(list_wallets()).balance)
  gap_to_top:
    ask: How many points is the pair captained by $p.name behind the ladder leaders?
    answer: int
    pick: {p: ref players where id in (select player_id from ladder_places)}
    solve: |
      ls = list_ladder_places()
      answer(max([l.points for l in ls]) - one([l for l in ls if l.player_id == p.id]).points)
  strongest:
    ask: Who has the highest level of everyone seated in $m.code? Give their name.
    answer: text
    pick: {m: ref matches where status = 'open'}
    solve: |
      ids = [s.player_id for s in list_seats(match_id=m.id)]
      answer(top([p for p in list_players() if p.id in ids], 'level').name)
