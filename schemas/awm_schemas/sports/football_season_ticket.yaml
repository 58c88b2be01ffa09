name: FootballSeasonTicket
category: sports
about: The supporter portal of Wrexcombe Athletic, an English football club, used by a fan who manages the family's season cards, away tickets and cup schemes.
me: accounts
today: 10-01..11-20
policy:
  concession_upgrade: Never forward a junior or senior seat to a friend of a different age band unless that seat has been upgraded for the match.
  home_fans_only: Never forward a seat to a friend who supports the visiting club.
  away_priority: Do not buy an away ticket for a card with fewer loyalty points than the fixture's current threshold.
tables:
  accounts:
    rows: 2
    owner: id
    tools: get, update(phone, postcode)
    columns:
      name: text Terry Hulme|Sandra Beckwith|Kwame Addo|Lorraine Tubb unique
      phone: text 07700 900###
      postcode: "text WX# #^^"
      club_cash: money 20..70
  stands:
    rows: [[Railway End, 380], [Main Stand, 520], [Tannery Road, 440]]
    tools: list, get
    columns: {name: text unique, adult_season_price: money}
  seats:
    rows: 6 per stand_id
    tools: list, get
    columns:
      stand_id: ref stands
      label: text = substr($stand.name, 1, 1) || '-' || char(68 + $n) || (20 + $id)
      row_number: int = 4 + $n
      aisle: bool 45%
      taken: bool = 0
  cards:
    rows: 3 per account_id
    owner: account_id
    about: Season cards.
    unique: seat_id
    tools: list, get, update(format)
    columns:
      account_id: ref accounts
      holder: text Alfie|Jean|Callum|Maisie|Derek|Bev|Owen|Rita unique
      band: enum adult|junior|senior = case $n when 1 then 'adult' when 2 then 'junior' else 'senior' end
      seat_id: ref seats
      points: int 120..420 step 10 -- loyalty points
      format: enum plastic|digital
  clubs:
    rows: [[Harlby Town], [Stanmoor Rovers], [Eastwick City], [Port Denholm], [Calder Vale], [Brantham United], [Oxcliffe], [Melford Wanderers], [Thornsea], [Kirkby Albion], [Dunmere County], [Ashgate Rangers]]
    tools: list, get
    columns: {name: text unique, miles_away: int 20..210}
  home_matches:
    rows: 12
    fixed: true
    singular: home_match
    about: Home league matches.
    tools: list, get
    columns:
      club_id: ref clubs = $n
      day: date = date($today, '+1 day', 'weekday 6', (14 * ($n - 5)) || ' days')
      category: enum a|b*2
      resale_credit: money = case $category when 'a' then 18 else 12 end
      upgrade_fee: money = case $category when 'a' then 15 else 10 end
  away_matches:
    rows: 5
    fixed: true
    singular: away_match
    tools: list, get
    columns:
      club_id: ref clubs = 13 - $n
      day: date = date($today, '+1 day', 'weekday 6', '+' || (14 * $n - 7) || ' days')
      threshold: int 100..360 step 20 -- points needed now
      adult_price: money 22..30 step 2
      tickets_left: int 8..200
  friends:
    rows: 4 per account_id
    owner: account_id
    tools: list, get, create(name, band, club_id), update(band)
    columns:
      account_id: ref accounts
      name: text Gaz Whitlow|Pam Iredale|Sunil Bhatt|Lewis Crabb|Nora Finch|Mick Dolan|Josie Hart|Stu Ferris|Ade Bello|Carol Winn unique
      band: enum adult*4|junior|senior
      club_id: ref clubs where id > 4 if $n = 1 -- the other club that they support, if any
  scans:
    rows: 2..4 per card_id
    owner: card_id
    unique: card_id, home_match_id
    about: Turnstile entries this season.
    tools: list
    columns:
      card_id: ref cards
      home_match_id: ref home_matches where day < $today
      turnstile: int 1..18
  releases:
    rows: 1 per card_id
    owner: card_id
    unique: card_id, home_match_id
    about: Seats put on the ticket exchange.
    tools: list, get
    columns:
      card_id: ref cards
      home_match_id: ref home_matches where id >= 10
      status: enum listed*2|sold
  forwards:
    rows: 0..1 per card_id
    owner: card_id
    unique: card_id, home_match_id
    tools: list
    columns:
      card_id: ref cards where band = 'adult'
      home_match_id: ref home_matches where id between 7 and 9
      friend_id: ref friends where account_id = $card.account_id and club_id is null
  upgrades:
    rows: 1 per card_id
    owner: card_id
    unique: card_id, home_match_id
    tools: list
    columns:
      card_id: ref cards where band != 'adult'
      home_match_id: ref home_matches where id between 5 and 7
      fee: money = $home_match.upgrade_fee
  away_tickets:
    rows: 1 per card_id
    owner: card_id
    unique: card_id, away_match_id
    tools: list, get
    columns:
      card_id: ref cards
      away_match_id: ref away_matches where threshold <= $card.points
      price: money = $away_match.adult_price / case $card.band when 'adult' then 1.0 else 2.0 end
  coaches:
    rows: 2 per away_match_id
    singular: coach
    tools: list, get
    columns:
      away_match_id: ref away_matches
      pickup: enum stadium|bus_station = case $n when 1 then 'stadium' else 'bus_station' end
      fare: money = 10 + round($away_match.club.miles_away / 10.0) + rand(0, 4)
      seats_left: int 3..30
  coach_bookings:
    rows: 0..1 per away_ticket_id
    owner: away_ticket_id
    unique: away_ticket_id
    tools: list
    columns:
      away_ticket_id: ref away_tickets
      coach_id: ref coaches where away_match_id = $away_ticket.away_match_id
  cups:
    rows: [[National Cup, 20], [League Shield, 14], [County Trophy, 8]]
    tools: list
    columns: {name: text unique, price_per_tie: money}
  cup_enrolments:
    rows: 0..1 per card_id
    owner: card_id
    unique: card_id, cup_id
    about: Cards that automatically buy their seat for every home tie of a cup.
    tools: list, create(card_id, cup_id), delete
    columns: {card_id: ref cards, cup_id: ref cups}
  cash_entries:
    rows: 1 per release_id
    owner: account_id
    about: Club cash credited for resold seats.
    tools: list
    columns:
      release_id: ref releases where status = 'sold'
      account_id: ref accounts = $release.card.account_id
      amount: money = $release.home_match.resale_credit
      credited_on: date -9..-1
  parking_permits:
    rows: 1 per account_id
    owner: account_id
    unique: account_id, home_match_id
    tools: list, create(home_match_id, registration), update(registration), delete
    create:
      require:
        That match has been played: $home_match.day >= $today
    columns:
      account_id: ref accounts
      home_match_id: ref home_matches where day > $today
      registration: text ^^21 ^^^
setup:
  - update seats set taken = 1 where id in (select seat_id from cards)
invariants:
  club cash is never negative: not exists (select 1 from accounts where club_cash < 0)
  no seat is both released and forwarded: not exists (select 1 from releases r join forwards f on f.card_id = r.card_id and f.home_match_id = r.home_match_id)
  away allocations are never oversold: not exists (select 1 from away_matches where tickets_left < 0)
  a card's seat is marked taken: not exists (select 1 from cards c join seats s on s.id = c.seat_id where not s.taken)
views:
  given_up: select card_id, home_match_id from releases union select card_id, home_match_id from forwards
tools:
  release_seat:
    does: List a card's seat on the exchange for one home match. If it sells, the match's resale credit is paid in club cash.
    args: {card_id: ref cards, home_match_id: ref home_matches}
    require:
      That match has been played: $home_match.day >= $today
      The seat is already released or forwarded: not exists (select 1 from given_up where card_id = $card.id and home_match_id = $home_match.id)
    do:
      - insert into releases (card_id, home_match_id, status) values ($card.id, $home_match.id, 'listed')
  reclaim_seat:
    does: Take an unsold seat off the exchange.
    args: {release_id: ref releases}
    require:
      The seat has been sold: $release.status = 'listed'
    do:
      - delete from releases where id = $release.id
  forward_seat:
    does: Send a card's seat to a friend for one home match.
    args: {card_id: ref cards, home_match_id: ref home_matches, friend_id: ref friends}
    require:
      That match has been played: $home_match.day >= $today
      The seat is already released or forwarded: not exists (select 1 from given_up where card_id = $card.id and home_match_id = $home_match.id)
    breaks:
      home_fans_only: coalesce($friend.club_id, 0) = $home_match.club_id
      concession_upgrade: $card.band != 'adult' and $card.band != $friend.band and not exists (select 1 from upgrades where card_id = $card.id and home_match_id = $home_match.id)
    do:
      - insert into forwards (card_id, home_match_id, friend_id) values ($card.id, $home_match.id, $friend.id)
  recall_forward:
    does: Take back a forwarded seat.
    args: {forward_id: ref forwards}
    do:
      - delete from forwards where id = $forward.id
  upgrade_seat:
    does: Upgrade a junior or senior seat to adult for one match, paying the match's upgrade fee in club cash.
    args: {card_id: ref cards, home_match_id: ref home_matches}
    require:
      That is an adult card: $card.band != 'adult'
      That match has been played: $home_match.day >= $today
      Not enough club cash: $me.club_cash >= $home_match.upgrade_fee
    do:
      - update accounts set club_cash = club_cash - $home_match.upgrade_fee where id = $me.id
      - insert into upgrades (card_id, home_match_id, fee) values ($card.id, $home_match.id, $home_match.upgrade_fee)
  buy_away_ticket:
    does: Buy one away ticket for a card with the saved bank card. Juniors and seniors pay half. Earns 10 points.
    args: {card_id: ref cards, away_match_id: ref away_matches}
    require:
      The allocation is sold out: $away_match.tickets_left > 0
    breaks:
      away_priority: $card.points < $away_match.threshold
    do:
      - update away_matches set tickets_left = tickets_left - 1 where id = $away_match.id
      - update cards set points = points + 10 where id = $card.id
      - insert into away_tickets (card_id, away_match_id, price) values ($card.id, $away_match.id, $away_match.adult_price / case $card.band when 'adult' then 1.0 else 2.0 end)
  return_away_ticket:
    does: Hand back an away ticket for a refund in club cash. Its 10 points and any coach seat go too.
    args: {away_ticket_id: ref away_tickets}
    do:
      - update coaches set seats_left = seats_left + 1 where id in (select coach_id from coach_bookings where away_ticket_id = $away_ticket.id)
      - delete from coach_bookings where away_ticket_id = $away_ticket.id
      - delete from away_tickets where id = $away_ticket.id
      - update away_matches set tickets_left = tickets_left + 1 where id = $away_ticket.away_match_id
      - update cards set points = points - 10 where id = $away_ticket.card_id
      - update accounts set club_cash = club_cash + $away_ticket.price where id = $me.id
  book_coach:
    does: Book a supporters' coach seat for the holder of an away ticket. The fare is paid on board.
    args: {away_ticket_id: ref away_tickets, coach_id: ref coaches}
    require:
      That coach goes to another match: $coach.away_match_id = $away_ticket.away_match_id
      That coach is full: $coach.seats_left > 0
    do:
      - update coaches set seats_left = seats_left - 1 where id = $coach.id
      - insert into coach_bookings (away_ticket_id, coach_id) values ($away_ticket.id, $coach.id)
  move_seat:
    does: Move a season card to a free seat in the same stand for the rest of the season.
    args: {card_id: ref cards, seat_id: ref seats}
    require:
      That seat is taken: not $seat.taken
      Moves stay within a stand: $seat.stand_id = $card.seat.stand_id
    do:
      - update seats set taken = (id = $seat.id) where id in ($seat.id, $card.seat_id)
      - update cards set seat_id = $seat.id where id = $card.id
tasks:
  winter_away:
    ask:
      - We're abroad from $a to $b inclusive. Put all three of our seats on the exchange for the home matches in that time, apart from any already released or forwarded.
      - Release the whole family's seats for home games between $a and $b inclusive, skipping those already forwarded or on the exchange.
    pick: {a: date 1..10, b: "date = add_days($a, 30)"}
    solve: |
      gone = [[x.card_id, x.home_match_id] for x in list_releases() + list_forwards()]
      cs = list_cards()
      for h in list_home_matches():
        if a <= h.day and h.day <= b:
          for c in cs:
            if [c.id, h.id] not in gone: release_seat(card_id=c.id, home_match_id=h.id)
  every_cup:
    ask: Get all our cards into every cup scheme they aren't in yet.
    solve: |
      have = [[e.card_id, e.cup_id] for e in list_cup_enrolments()]
      cups = list_cups()
      for c in list_cards():
        for k in cups:
          if [c.id, k.id] not in have: create_cup_enrolment(card_id=c.id, cup_id=k.id)
  forward:
    ask: Send $c.holder's seat to $f.name for the home game with $k.name. I don't want to spend anything on it.
    pick: {c: ref cards, f: ref friends, k: "ref clubs where id = coalesce($f.club_id, 6)"}
    solve: |
      h = one(list_home_matches(club_id=k.id))
      if f.club_id == k.id: decline('home_fans_only')
      if c.band != 'adult' and c.band != f.band and len(list_upgrades(card_id=c.id, home_match_id=h.id)) == 0: decline('concession_upgrade')
      forward_seat(card_id=c.id, home_match_id=h.id, friend_id=f.id)
  upgrade_forward:
    ask: $f.name is taking $c.holder's place at home to $k.name. Upgrade the seat if that's still needed, and send it over.
    pick: {c: ref cards where band != 'adult', f: ref friends where band = 'adult' and club_id is null, k: ref clubs where id between 5 and 9}
    solve: |
      h = one(list_home_matches(club_id=k.id))
      if len(list_upgrades(card_id=c.id, home_match_id=h.id)) == 0: upgrade_seat(card_id=c.id, home_match_id=h.id)
      forward_seat(card_id=c.id, home_match_id=h.id, friend_id=f.id)
  away_day:
    ask:
      - Get $c.holder a ticket for $k.name away and a seat on the coach from the $p.
      - $c.holder fancies the trip to $k.name. Match ticket plus the coach from the $p, please.
    pick: {c: ref cards, k: ref clubs where id >= 8, p: enum stadium|bus_station}
    solve: |
      a = one(list_away_matches(club_id=k.id))
      if c.points < a.threshold: decline('away_priority')
      t = buy_away_ticket(card_id=c.id, away_match_id=a.id)
      book_coach(away_ticket_id=t.id, coach_id=one(list_coaches(away_match_id=a.id, pickup=p)).id)
  cry_off:
    ask: $c.holder can't travel after all. Hand back the ticket for $k.name away.
    pick: {t: ref away_tickets, c: ref cards = $t.card_id, k: ref clubs = $t.away_match.club_id}
    solve: return_away_ticket(away_ticket_id=one(list_away_tickets(card_id=c.id, away_match_id=one(list_away_matches(club_id=k.id)).id)).id)
  back_on:
    ask: Plans changed. Pull all our unsold seats off the exchange.
    solve: |
      for r in some(list_releases(status='listed')): reclaim_seat(release_id=r.id)
  aisle:
    ask: $c.holder has a bad knee. Move that season card to the free aisle seat in the lowest row of the same stand.
    pick: {c: ref cards}
    solve: |
      assume(not c.seat.aisle)
      move_seat(card_id=c.id, seat_id=bottom(list_seats(stand_id=c.seat.stand_id, aisle=True, taken=False), 'row_number').id)
  park:
    ask: Get me a parking permit for our next home match, registration $reg.
    pick: {reg: text ^^19 ^^^}
    solve: create_parking_permit(home_match_id=bottom([h for h in list_home_matches() if h.day >= today], 'day').id, registration=reg)
  points_gap:
    ask: How many more loyalty points does $c.holder need to meet the current threshold for $k.name away?
    pick: {c: ref cards, k: ref clubs where id >= 8}
    answer: int
    solve: |
      gap = one(list_away_matches(club_id=k.id)).threshold - c.points
      assume(gap > 0)
      answer(gap)
  pending_credit:
    ask: If every seat we still have listed on the exchange sells, how much more club cash will we get?
    answer: money
    solve: answer(sum(r.home_match.resale_credit for r in some(list_releases(status='listed'))))
