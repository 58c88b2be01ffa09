name: BoardGameLendingClub
category: games
about: The app of the Meeple Loft, a board game club in Toronto, where a member borrows games and expansions, reports missing pieces and hosts tables on club nights.
me: members
today: 01-15..11-30
policy:
  overdue_first: Never borrow a game while the member has another that is more than 7 days overdue.
  queue_jump: Never renew a loan on a game that another member has a hold on.
tables:
  members:
    rows: 4
    owner: id
    public: true
    tools: list, get
    columns:
      name: text {name} unique
      fees_owed: money 0..6 step 0.5
  games:
    rows: [[Saltmarsh Traders, null, 4, 90], [Lantern Parade, null, 5, 30], [Orbital Foundry, null, 4, 150], [Hedge Wizards, null, 6, 45], [Tundra Post, null, 5, 60], [Clockwork Regatta, null, 6, 75], [Vineyard Feud, null, 4, 100], [Night Ferry, null, 8, 20], [Moth and Candle, null, 2, 25], [Canal Barons, null, 5, 120], [Dig Site, null, 4, 50], [Paper Dragons, null, 6, 35], [Beekeeper, null, 4, 40], [Signal Fires, null, 7, 55], [Quarry Kings, null, 4, 80], [Tea Caravan, null, 5, 65], [Saltmarsh Smugglers, 1, 5, 100], [Saltmarsh Lighthouses, 1, 4, 95], [Orbital Moons, 3, 4, 170], [Orbital Strikes, 3, 5, 160], [Hedge Familiars, 4, 6, 55], [Tundra Sled Dogs, 5, 5, 70]]
    about: One copy of each. An expansion names its base game.
    tools: list, get
    columns:
      title: text unique
      base_game_id: ref games
      max_players: int
      minutes: int
      on_shelf: bool = 1
  components:
    rows: 3 per game_id
    tools: list, get
    columns:
      game_id: ref games where base_game_id is null
      kind: enum card|die|token = case $n when 1 then 'card' when 2 then 'die' else 'token' end
      in_box: int = case $n when 1 then 10 * rand(5, 12) when 2 then rand(4, 8) else 4 * rand(6, 15) end
      replacement_cost: money 0.25..1.5 step 0.25
  loans:
    rows: 10
    fixed: true
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members = case when $n <= 7 then 1 else $n - 6 end
      game_id: ref games where id between 5 and 16 and id not in (select game_id from loans)
      due_on: date = add_days($today, case when $n = 1 then -rand(1, 13) else rand(0, 16) - 3 end)
      renewals: int 0..1
      status: enum out|returned*0
      late_fee: money = 0
  holds:
    rows: 2 per member_id
    owner: member_id
    public: true
    unique: member_id, game_id
    tools: list, create(game_id), delete
    create:
      require:
        $game.title is on the shelf: not $game.on_shelf
    columns:
      member_id: ref members
      game_id: ref games where id in (select game_id from loans where member_id != $member_id)
  piece_reports:
    rows: 0
    owner: loan_id
    tools: list
    columns:
      loan_id: ref loans
      component_id: ref components
      quantity: int
      cause: enum lost_by_me|missing_on_pickup
      charge: money
  club_nights:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, '+1 day', 'weekday 4', '+' || (7 * ($n - 1)) || ' days')
      venue: text Ossington loft|Danforth church hall
      tables_free: int 1..5
  game_tables:
    rows: 8
    fixed: true
    owner: host_id
    public: true
    unique: club_night_id, host_id
    tools: list, get, update(teaching)
    columns:
      host_id: ref members = 2 + $n % 3
      club_night_id: ref club_nights = ($n + 1) / 2
      game_id: ref games where base_game_id is null and id not in (select game_id from game_tables)
      seats_left: int = rand(0, $game.max_players - 1)
      teaching: bool 50%
  seats:
    rows: 0
    owner: member_id
    unique: member_id, game_table_id
    tools: list
    columns:
      member_id: ref members
      game_table_id: ref game_tables
      people: int
  ratings:
    rows: 4 per member_id
    owner: member_id
    public: true
    unique: member_id, game_id
    tools: list, create(game_id, score), update(score), delete
    columns:
      member_id: ref members
      game_id: ref games where id <= 8
      score: int 4..10 -- out of 10
setup:
  - update games set on_shelf = 0 where id in (select game_id from loans)
invariants:
  a game is on the shelf unless lent: not exists (select 1 from games g where on_shelf = exists (select 1 from loans where game_id = g.id and status = 'out'))
  tables are never overfilled: not exists (select 1 from game_tables where seats_left < 0)
  fees are never negative: not exists (select 1 from members where fees_owed < 0)
tools:
  borrow_game:
    does: Borrow a game for 21 days. An expansion is lent only to whoever has its base game out, so borrow that first.
    args: {game_id: ref games}
    require:
      $game.title is out: $game.on_shelf
      Borrow the base game first: $game.base_game_id is null or exists (select 1 from loans where member_id = $me.id and game_id = $game.base_game_id and status = 'out')
    breaks:
      overdue_first: exists (select 1 from loans where member_id = $me.id and status = 'out' and days(due_on, $today) > 7)
    do:
      - update games set on_shelf = 0 where id = $game.id
      - insert into loans (member_id, game_id, due_on, renewals, status, late_fee) values ($me.id, $game.id, add_days($today, 21), 0, 'out', 0)
  renew_loan:
    does: Add 14 days to a loan that is not overdue, twice at most.
    args: {loan_id: ref loans}
    require:
      That loan can't be renewed: $loan.status = 'out' and $loan.due_on >= $today and $loan.renewals < 2
    breaks:
      queue_jump: exists (select 1 from holds where game_id = $loan.game_id and member_id != $me.id)
    do:
      - update loans set due_on = add_days(due_on, 14), renewals = renewals + 1 where id = $loan.id
  return_game:
    does: Check a game back in. Each day past due adds 50 cents to the member's fees.
    args: {loan_id: ref loans}
    let: {fee: "0.5 * max(0, days($loan.due_on, $today))"}
    require:
      It has been returned: $loan.status = 'out'
    do:
      - update games set on_shelf = 1 where id = $loan.game_id
      - update members set fees_owed = fees_owed + $fee where id = $me.id
      - update loans set status = 'returned', late_fee = $fee where id = $loan.id
  report_missing_pieces:
    does: Report pieces missing from a borrowed game. Those the member lost are charged at replacement cost.
    args: {loan_id: ref loans, component_id: ref components, quantity: int 1..50, cause: enum lost_by_me|missing_on_pickup}
    let: {cost: ($cause = 'lost_by_me') * $quantity * $component.replacement_cost}
    require:
      That game does not have those pieces: $component.game_id = $loan.game_id and $quantity <= $component.in_box
    do:
      - update components set in_box = in_box - $quantity where id = $component.id
      - update members set fees_owed = fees_owed + $cost where id = $me.id
      - insert into piece_reports (loan_id, component_id, quantity, cause, charge) values ($loan.id, $component.id, $quantity, $cause, $cost)
  pay_fees:
    does: Pay toward the fees owed.
    args: {amount: money 0.25..500}
    require:
      Only $me.fees_owed is owed: $amount <= $me.fees_owed
    do:
      - update members set fees_owed = fees_owed - $amount where id = $me.id
  host_table:
    does: Host a game on a club night, one table a night. The host takes one of the game's seats.
    args: {club_night_id: ref club_nights, game_id: ref games, teaching: bool}
    require:
      No table is free that night: $club_night.tables_free > 0
    do:
      - update club_nights set tables_free = tables_free - 1 where id = $club_night.id
      - insert into game_tables (host_id, club_night_id, game_id, seats_left, teaching) values ($me.id, $club_night.id, $game.id, $game.max_players - 1, $teaching)
  join_table:
    does: Take seats at someone else's table, counting yourself.
    args: {game_table_id: ref game_tables, people: int 1..4}
    require:
      You host that table: $game_table.host_id != $me.id
      Too few seats are left: $game_table.seats_left >= $people
    do:
      - update game_tables set seats_left = seats_left - $people where id = $game_table.id
      - insert into seats (member_id, game_table_id, people) values ($me.id, $game_table.id, $people)
  leave_table:
    does: Give up your seats at a table.
    args: {seat_id: ref seats}
    do:
      - update game_tables set seats_left = seats_left + $seat.people where id = $seat.game_table_id
      - delete from seats where id = $seat.id
tasks:
  borrow_set:
    ask:
      - Check out $g.title to me with all its expansions.
      - Cottage weekend! I'll take $g.title and every expansion the club has for it.
    pick: {g: "ref games where id in (1, 3, 4)"}
    solve: |
      if [l for l in list_loans(status='out') if days(l.due_on, today) > 7]: decline('overdue_first')
      xs = list_games(base_game_id=g.id)
      borrow_game(game_id=g.id)
      for x in xs: borrow_game(game_id=x.id)
  renew:
    ask:
      - We haven't finished with $g.title. Renew it.
      - Can I hang on to $g.title for another two weeks? Please extend it.
    pick: {g: ref games where id in (select game_id from loans where member_id = $me.id and due_on >= $today)}
    solve: |
      if [h for h in list_holds(game_id=g.id) if h.member_id != me.id]: decline('queue_jump')
      renew_loan(loan_id=one(list_loans(game_id=g.id, status='out')).id)
  clear_out:
    ask:
      - I've dropped off every game I had out. Check them all in and then pay off all my fees.
      - All my borrowed games are in the return bin. Mark them returned and settle whatever I owe after that.
    solve: |
      for l in some(list_loans(status='out')): return_game(loan_id=l.id)
      pay_fees(amount=get_member(member_id=me.id).fees_owed)
  sort_loans:
    ask: Return each of my loans that's overdue or that someone has a hold on, and renew all the others.
    solve: |
      held = [h.game_id for h in list_holds()]
      for l in some(list_loans(status='out')):
        if l.due_on < today or l.game_id in held:
          return_game(loan_id=l.id)
        else:
          renew_loan(loan_id=l.id)
  dog_ate_it:
    ask: The dog got $k of the ${kind}s from $g.title. Report that as my fault and check the game back in.
    pick: {g: ref games where id in (select game_id from loans where member_id = $me.id), k: int 2..5, kind: enum card|token}
    solve: |
      l = one(list_loans(game_id=g.id, status='out'))
      report_missing_pieces(loan_id=l.id, component_id=one(list_components(game_id=g.id, kind=kind)).id, quantity=k, cause='lost_by_me')
      return_game(loan_id=l.id)
  host:
    ask: Put me down to host a teaching table on $n.day, with the longest of the games I have out.
    pick: {n: ref club_nights}
    solve: |
      ids = [l.game_id for l in list_loans(status='out')]
      host_table(club_night_id=n.id, game_id=top([g for g in list_games() if g.id in ids], 'minutes').id, teaching=True)
  join:
    ask: Get $k seats, mine included, at the soonest teaching table that has room for us.
    pick: {k: int 2..3}
    solve: |
      ns = list_club_nights()
      t = bottom([t for t in list_game_tables(teaching=True) if t.seats_left >= k and t.host_id != me.id], lambda t: one([n for n in ns if n.id == t.club_night_id]).day)
      join_table(game_table_id=t.id, people=k)
  rate:
    ask: My score for $g.title is $k out of 10. Record it, replacing any I gave before.
    pick: {g: ref games where id <= 8, k: int 3..10}
    solve: |
      rs = list_ratings(member_id=me.id, game_id=g.id)
      if rs:
        update_rating(rating_id=one(rs).id, score=k)
      else:
        create_rating(game_id=g.id, score=k)
  late_fees:
    ask: If I kept all my games until $d without renewing, what would the late fees on them come to?
    pick: {d: date 3..12}
    answer: money
    solve: answer(sum(0.5 * max(0, days(l.due_on, d)) for l in list_loans(status='out')))
  party_game:
    ask: What's the longest base game on the shelf that seats $k or more and takes no more than $m minutes? Give its title.
    pick: {k: int 4..6, m: int 40..130 step 10}
    answer: text
    solve: answer(top([g for g in list_games(on_shelf=True) if not g.base_game_id and g.max_players >= k and g.minutes <= m], 'minutes').title)
