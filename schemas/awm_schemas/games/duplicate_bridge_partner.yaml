name: DuplicateBridgePartner
category: games
about: The members' portal of Wyvern Lane Bridge Club in England, used by a duplicate player. Money is in pounds and ranking points are local points.
me: players
today: 01-10..11-10
policy:
  novice_events: Never enter a pair in a novice session if either player has more than 5,000 local points.
  permitted_methods: Never enter a session with a partnership whose card holds a convention above the session's level.
  correction_period: Never query a board's score more than 7 days after the session.
tables:
  players:
    rows: 14
    fixed: true
    owner: id
    public: true
    tools: list, get, update(phone)
    columns:
      name: text {first_name} {last_name} unique
      phone: "text 01632 960###"
      system: enum Acol*2|Benji_Acol|Five_card_majors
      local_points: int = case when $n = 1 then rand(1800, 4200) else rand(300, 9500) end
      grade: real 42.0..62.0 -- average percentage
  purses:
    rows: 1 per player_id
    owner: player_id
    tools: list
    columns:
      player_id: ref players where id <= 2
      balance: money 45..80
  ranks:
    rows: [[Local Master, 100], [Club Master, 200], [Area Master, 500], [District Master, 1000], [County Master, 2500], [Master, 5000], [Advanced Master, 7500], [Star Master, 10000]]
    tools: list
    columns: {name: text unique, points_needed: int}
  conventions:
    rows: [[Stayman, 2], [Red suit transfers, 2], [Blackwood, 2], [Weak twos, 2], [Splinters, 2], [Negative doubles, 2], [Fourth suit forcing, 2], [Unusual no trump, 2], [Multi two diamonds, 4], [Transfer pre-empts, 4]]
    tools: list, get
    columns: {name: text unique, level: int}
  partnerships:
    rows: 4 per player_id
    owner: player_id
    unique: player_id, partner_id
    tools: list, get, update(no_trump)
    columns:
      player_id: ref players where id <= 2
      partner_id: ref players where id between 3 and 8
      no_trump: enum 12_14*2|15_17
      card: enum draft|registered = 'registered'
  card_lines:
    rows: 5..7 per partnership_id
    owner: partnership_id
    unique: partnership_id, convention_id
    about: The conventions on each partnership's card.
    tools: list
    columns:
      partnership_id: ref partnerships
      convention_id: ref conventions where level = 2 or $partnership_id % 2 = 0
  sessions:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      held_on: date = date($today, '+1 day', 'weekday 1', (7 * (($n - 1) / 2) - 28 + 3 * (($n - 1) % 2) - case when $n <= 8 and strftime('%w', $today) in ('1', '2', '3', '4') then 7 else 0 end) || ' days')
      event: enum Monday_pairs|Thursday_pairs|Novice_pairs = case when $n % 2 = 1 then 'Monday_pairs' when $n % 4 = 0 then 'Novice_pairs' else 'Thursday_pairs' end
      level: int = case when $event = 'Monday_pairs' then 4 else 2 end
      table_money: money = case when $event = 'Novice_pairs' then 3 else 4.5 end
      pairs_free: int = case when $n <= 8 then 0 else rand(1, 8) end
  entries:
    rows: 2 per player_id
    singular: entry
    owner: player_id
    unique: player_id, session_id where status = 'entered'
    tools: list, get
    columns:
      player_id: ref players where id <= 2
      session_id: ref sessions where id > 8 and event = 'Monday_pairs'
      partnership_id: ref partnerships where player_id = $player_id
      status: enum entered|withdrawn*0
  adverts:
    rows: 20
    fixed: true
    owner: player_id
    public: true
    unique: player_id, session_id
    about: The partner-wanted board.
    tools: list, create(session_id), delete
    columns:
      player_id: ref players where id > 8
      session_id: ref sessions where id > 8
  results:
    rows: 7 per player_id
    owner: player_id
    tools: list, get
    columns:
      player_id: ref players where id <= 2
      session_id: ref sessions = case when $n <= 3 then $n else $n + 1 end
      partnership_id: ref partnerships where player_id = $player_id
      percentage: real 43.00..64.00
      points: int = case when $percentage > 52 then 6 * cast(($percentage - 50) / 2 as integer) else 0 end
  boards:
    rows: 3 per result_id
    owner: result_id
    about: Boards that the player flagged at the table.
    tools: list, get
    columns:
      result_id: ref results where session_id >= 6
      number: int = 8 * ($n - 1) + rand(1, 8)
      contract: enum 3NT|4S|4H|2S
      tricks: int 7..10
  score_queries:
    rows: 0 per board_id
    singular: score_query
    owner: board_id
    unique: board_id
    tools: list, delete
    columns: {board_id: ref boards, tricks_claimed: int}
  purse_payments:
    rows: 2 per player_id
    owner: player_id
    tools: list
    columns:
      player_id: ref players where id <= 2
      amount: money 20..50 step 10
      paid_on: date -120..-5
invariants:
  no purse is overdrawn: not exists (select 1 from purses where balance < 0)
  no session is overfull: not exists (select 1 from sessions where pairs_free < 0)
  nobody partners themselves: not exists (select 1 from partnerships where player_id = partner_id)
tools:
  form_partnership:
    does: Start a partnership with an empty draft card.
    args: {partner_id: ref players, no_trump: enum 12_14|15_17}
    require:
      Choose someone else: $partner.id != $me.id
    do: insert into partnerships (player_id, partner_id, no_trump, card) values ($me.id, $partner.id, $no_trump, 'draft')
  add_convention:
    does: Add a convention to a card, which goes back to draft.
    args: {partnership_id: ref partnerships, convention_id: ref conventions}
    do:
      - update partnerships set card = 'draft' where id = $partnership.id
      - insert into card_lines (partnership_id, convention_id) values ($partnership.id, $convention.id)
  strike_convention:
    does: Take a convention off a card, which goes back to draft.
    args: {card_line_id: ref card_lines}
    do:
      - delete from card_lines where id = $card_line.id
      - update partnerships set card = 'draft' where id = $card_line.partnership_id
  register_card:
    does: Lodge a draft card with the director.
    args: {partnership_id: ref partnerships}
    require:
      The card is registered already: $partnership.card = 'draft'
    do: update partnerships set card = 'registered' where id = $partnership.id
  enter_session:
    does: Enter a coming session with a partnership whose card is registered. The user's table money comes from their purse, and both players' adverts for it come down.
    args: {session_id: ref sessions, partnership_id: ref partnerships}
    require:
      The session is full or over: $session.held_on >= $today and $session.pairs_free > 0
      Register the card first: $partnership.card = 'registered'
      The purse is too low: (select balance from purses where player_id = $me.id) >= $session.table_money
    breaks:
      novice_events: $session.event = 'Novice_pairs' and max($me.local_points, $partnership.partner.local_points) > 5000
      permitted_methods: exists (select 1 from card_lines l join conventions c on c.id = l.convention_id where l.partnership_id = $partnership.id and c.level > $session.level)
    do:
      - update purses set balance = balance - $session.table_money where player_id = $me.id
      - update sessions set pairs_free = pairs_free - 1 where id = $session.id
      - delete from adverts where session_id = $session.id and player_id in ($me.id, $partnership.partner_id)
      - insert into entries (player_id, session_id, partnership_id, status) values ($me.id, $session.id, $partnership.id, 'entered')
  withdraw_entry:
    does: Withdraw from a session, with the table money refunded.
    args: {entry_id: ref entries}
    require:
      It is withdrawn already: $entry.status = 'entered'
    do:
      - update purses set balance = balance + $entry.session.table_money where player_id = $me.id
      - update sessions set pairs_free = pairs_free + 1 where id = $entry.session_id
      - update entries set status = 'withdrawn' where id = $entry.id
  query_score:
    does: Tell the scorer how many tricks declarer really took on a board.
    args: {board_id: ref boards, tricks: int 0..13}
    require:
      That is what was recorded: $tricks != $board.tricks
    breaks:
      correction_period: days($board.result.session.held_on, $today) > 7
    do: insert into score_queries (board_id, tricks_claimed) values ($board.id, $tricks)
  top_up_purse:
    does: Add money to the table money purse.
    args: {amount: money 5..200}
    do:
      - insert into purse_payments (player_id, amount, paid_on) values ($me.id, $amount, $today)
      - update purses set balance = balance + $amount where player_id = $me.id
tasks:
  enter_with:
    ask:
      - Enter $p.name and me for $s.held_on.
      - $p.name can play on $s.held_on, so put our names down.
    pick:
      p: ref players where id in (select partner_id from partnerships where player_id = $me.id)
      s: ref sessions where id > 8 and level = 2
    solve: |
      k = one(list_partnerships(partner_id=p.id))
      if s.event == 'Novice_pairs' and max(p.local_points, me.local_points) > 5000: decline('novice_events')
      high = [c.id for c in list_conventions() if c.level > s.level]
      if any(l.convention_id in high for l in list_card_lines(partnership_id=k.id)): decline('permitted_methods')
      enter_session(session_id=s.id, partnership_id=k.id)
  copy_card:
    ask: I'm starting to play with $n.name. Give us the same no-trump range and conventions that I play with $o.name, and register the card.
    pick:
      n: ref players where id > 8
      o: ref players where id in (select partner_id from partnerships where player_id = $me.id)
    ordered: true
    solve: |
      old = one(list_partnerships(partner_id=o.id))
      ls = list_card_lines(partnership_id=old.id)
      k = form_partnership(partner_id=n.id, no_trump=old.no_trump)
      for l in ls: add_convention(partnership_id=k.id, convention_id=l.convention_id)
      register_card(partnership_id=k.id)
  all_mondays:
    ask:
      - Put $p.name and me down for every coming Monday pairs that I'm not already entered in, and top up my purse by £$x.
      - Add £$x to my purse, and enter me with $p.name in all the future Monday sessions where I have no entry yet.
    pick: {p: ref players where id in (select partner_id from partnerships where player_id = $me.id), x: int 20..40 step 10}
    solve: |
      k = one(list_partnerships(partner_id=p.id))
      had = [e.session_id for e in list_entries(status='entered')]
      ss = some([s for s in list_sessions(event='Monday_pairs') if s.held_on > today and s.id not in had])
      top_up_purse(amount=x)
      for s in ss: enter_session(session_id=s.id, partnership_id=k.id)
  answer_advert:
    ask: Of the people wanting a partner on $s.held_on, pair me with the highest graded. We'll play a 12-14 no trump and nothing else on the card. Register it and enter us.
    pick: {s: ref sessions where id > 8 and event != 'Novice_pairs' and id in (select session_id from adverts) and id not in (select session_id from entries where player_id = $me.id)}
    solve: |
      ids = [a.player_id for a in list_adverts(session_id=s.id)]
      k = form_partnership(partner_id=top([p for p in list_players() if p.id in ids], 'grade').id, no_trump='12_14')
      register_card(partnership_id=k.id)
      enter_session(session_id=s.id, partnership_id=k.id)
  simplify:
    ask: $p.name and I keep forgetting our gadgets. Strike everything above level 2 from our card, then register it again.
    pick: {p: ref players where id in (select partner_id from partnerships where player_id = $me.id and id % 2 = 0)}
    ordered: true
    solve: |
      k = one(list_partnerships(partner_id=p.id))
      high = [c.id for c in list_conventions() if c.level > 2]
      for l in some([l for l in list_card_lines(partnership_id=k.id) if l.convention_id in high]): strike_convention(card_line_id=l.id)
      register_card(partnership_id=k.id)
  partner_ill:
    ask: My partner can't make the next session I'm entered in. Withdraw us and advertise me as wanting a partner for it.
    solve: |
      e = bottom(list_entries(status='entered'), lambda e: e.session.held_on)
      withdraw_entry(entry_id=e.id)
      create_advert(session_id=e.session_id)
  wrong_score:
    ask:
      - Board $n on $s.held_on went in wrongly. Declarer made one more trick than it shows. Please query it.
      - Tell the scorer that declarer took a trick more than recorded on board $n of the $s.held_on session.
    pick:
      s: ref sessions where id in (7, 8)
      n: int = (select b.number from boards b join results r on r.id = b.result_id where r.session_id = $s.id and r.player_id = $me.id order by rand(1, 1000) limit 1)
    solve: |
      b = one(list_boards(result_id=one(list_results(session_id=s.id)).id, number=n))
      if days(s.held_on, today) > 7: decline('correction_period')
      query_score(board_id=b.id, tricks=b.tricks + 1)
  next_rank:
    ask: How many more local points does $p.name need for the next rank?
    pick: {p: ref players where id > 1}
    answer: int
    solve: answer(min(r.points_needed for r in list_ranks() if r.points_needed > p.local_points) - p.local_points)
  points_with:
    ask: How many local points have I won with $p.name in the results on the portal?
    pick: {p: ref players where id in (select partner_id from partnerships where player_id = $me.id)}
    answer: int
    solve: answer(sum(r.points for r in some(list_results(partnership_id=one(list_partnerships(partner_id=p.id)).id))))
  best_night:
    ask: On what date did I score my best percentage?
    answer: date
    solve: answer(top(list_results(), 'percentage').session.held_on)
