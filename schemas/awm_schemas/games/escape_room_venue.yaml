name: EscapeRoomVenue
category: games
about: The operations app of a four-room escape game venue in Minnesota, used by its manager for bookings, hosts and props.
me: hosts
today: 01-10..11-20
policy:
  trained_host: Never put a host on a game in a room they have not been trained on.
  playable_room: Do not take a booking for a room while one of its essential props is broken.
tables:
  hosts:
    rows: 6
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: text 612-555-01##
  rooms:
    rows: [[The Clockmaker, 60, 20, 6, 32], [Sunken Lab, 60, 30, 8, 35], [Night Train, 75, 25, 6, 38], [Grandma's Attic, 45, 15, 5, 26]]
    tools: list, get, update(price)
    columns: {name: text unique, play_minutes: int, reset_minutes: int, max_players: int, price: money -- per player}
  trainings:
    rows: 2..3 per host_id
    unique: host_id, room_id
    tools: list, create(host_id, room_id), delete
    columns: {host_id: ref hosts, room_id: ref rooms}
  games:
    rows: 48
    fixed: true
    tools: list, get
    columns:
      customer: text {name} unique
      room_id: ref rooms = ($n - 1) % 4 + 1
      day: date = add_days($today, case when $n <= 12 then -1 else ($n - 13) / 12 + 1 end)
      starts: text = case (($n - 1) / 4) % 3 when 0 then '12:00' when 1 then '15:30' else '19:00' end
      players: int 2..5
      total: money = $players * $room.price
      host_id: ref hosts where id in (select host_id from trainings where room_id = $room_id) and id not in (select host_id from games where day = $day and starts = $starts and host_id is not null) optional
      status: enum booked|played|cancelled = case when $n <= 8 then 'played' else 'booked' end
  results:
    rows: 1 per game_id
    tools: list
    columns:
      game_id: ref games where status = 'played'
      minutes: int = $game.room.play_minutes - rand(0, 15)
      hints: int 0..5
  props:
    rows: [[cuckoo clock maglock, 1, 1], [brass gear key, 1, 0], [periscope screen, 2, 1], [UV flashlight, 2, 0], [ticket punch reader, 3, 1], [luggage padlock, 3, 0], [music box sensor, 4, 1], [rocking chair motor, 4, 0]]
    tools: list, get, update(spares)
    columns:
      name: text unique
      room_id: ref rooms
      essential: bool
      broken: bool = $id in (3, 6) or rand(1, 8) = 1
      spares: int 0..3
  repairs:
    rows: 6
    tools: list
    columns:
      prop_id: ref props
      method: enum spare|workshop
      cost: money = case $method when 'spare' then 0 else rand(3, 24) * 5 end
      done_on: date -90..-2
  vouchers:
    rows: 3
    tools: list
    columns:
      holder: text {name}
      amount: money 64..160 step 32
      expires_on: date 60..330
views:
  slots: select g.id, g.room_id, g.host_id, g.day, time(g.starts) as t0, time(g.starts, '+' || (r.play_minutes + r.reset_minutes) || ' minutes') as t1 from games g join rooms r on r.id = g.room_id where g.status <> 'cancelled'
invariants:
  rooms get their reset: not exists (select 1 from slots a join slots b on a.room_id = b.room_id and a.day = b.day and a.id < b.id where a.t0 < b.t1 and b.t0 < a.t1)
  parties fit their room: not exists (select 1 from games g join rooms r on r.id = g.room_id where g.players > r.max_players)
  played games have a result: not exists (select 1 from games where (status = 'played') <> (id in (select game_id from results)))
tools:
  book_game:
    does: Book a room, unhosted, starting from 10:00 to 21:00 (HH:MM). A game holds its room for the play time plus the reset.
    args: {customer: text, room_id: ref rooms, day: date, starts: text, players: int 2..12}
    require:
      Give a coming day and a start from 10:00 to 21:00: $day >= $today and $starts glob '[12][0-9]:[0-5][0-9]' and $starts <= '21:00'
      $room.name takes $room.max_players: $players <= $room.max_players
      The room is in play or being reset: not exists (select 1 from slots where room_id = $room.id and day = $day and t1 > time($starts) and t0 < time($starts, '+' || ($room.play_minutes + $room.reset_minutes) || ' minutes'))
    breaks:
      playable_room: exists (select 1 from props where room_id = $room.id and essential and broken)
    do:
      - insert into games (customer, room_id, day, starts, players, total, status) values ($customer, $room.id, $day, $starts, $players, $players * $room.price, 'booked')
  move_game:
    does: Move a booked game to another day or time (HH:MM) in its room. Its host is taken off.
    args: {game_id: ref games, day: date, starts: text}
    require:
      The game is $game.status: $game.status = 'booked'
      Give a coming day and a start from 10:00 to 21:00: $day >= $today and $starts glob '[12][0-9]:[0-5][0-9]' and $starts <= '21:00'
      The room is in play or being reset: not exists (select 1 from slots where id <> $game.id and room_id = $game.room_id and day = $day and t1 > time($starts) and t0 < time($starts, '+' || ($game.room.play_minutes + $game.room.reset_minutes) || ' minutes'))
    do:
      - update games set day = $day, starts = $starts, host_id = null where id = $game.id
  change_players:
    does: Change a booked game's party size, at the same price a head.
    args: {game_id: ref games, players: int 2..12}
    require:
      The game is closed or the room is too small: $game.status = 'booked' and $players <= $game.room.max_players
    do:
      - update games set total = total / players * $players, players = $players where id = $game.id
  assign_host:
    does: Set the host of a booked game, who must be free through its play and reset. Leave the host out to clear it.
    args: {game_id: ref games, host_id: ref hosts optional}
    require:
      The game is $game.status: $game.status = 'booked'
      That host is running another game: not exists (select 1 from slots a join slots b on a.day = b.day and a.id <> b.id where a.id = $game.id and b.host_id = $host_id and a.t0 < b.t1 and b.t0 < a.t1)
    breaks:
      trained_host: $host_id is not null and not exists (select 1 from trainings where host_id = $host_id and room_id = $game.room_id)
    do:
      - update games set host_id = $host_id where id = $game.id
  cancel_game:
    does: Cancel a booked game and issue the customer a one-year voucher for its total.
    args: {game_id: ref games}
    require:
      The game is $game.status: $game.status = 'booked'
    do:
      - insert into vouchers (holder, amount, expires_on) values ($game.customer, $game.total, date($today, '+1 year'))
      - update games set status = 'cancelled' where id = $game.id
  record_result:
    does: Close a game with the minutes taken and the hints used.
    args: {game_id: ref games, minutes: int 1..90, hints: int 0..20}
    require:
      The game is closed or still to come: $game.status = 'booked' and $game.day <= $today
    do:
      - update games set status = 'played' where id = $game.id
      - insert into results (game_id, minutes, hints) values ($game.id, $minutes, $hints)
  report_broken:
    does: Mark a prop broken.
    args: {prop_id: ref props}
    require:
      It is reported already: not $prop.broken
    do:
      - update props set broken = 1 where id = $prop.id
  repair_prop:
    does: Fix a broken prop by using up a spare, or in the workshop at a cost.
    args: {prop_id: ref props, method: enum spare|workshop, cost: money 0..2000 optional}
    require:
      It is not broken: $prop.broken
      There is no spare: $method = 'workshop' or $prop.spares > 0
    do:
      - update props set broken = 0, spares = spares - ($method = 'spare') where id = $prop.id
      - insert into repairs (prop_id, method, cost, done_on) values ($prop.id, $method, coalesce($cost, 0), $today)
tasks:
  phone_booking:
    ask: [Book $r.name for "$who" on $d at $t with $k players., '"$who" is on the phone for $r.name, $k people, $t on $d. Take the booking.']
    pick: {r: ref rooms, who: "text {name}", d: date 4..12, t: "text 13:00|16:30|18:00|20:00", k: int 2..5}
    solve: |
      if any(p.essential and p.broken for p in list_props(room_id=r.id)): decline('playable_room')
      book_game(customer=who, room_id=r.id, day=d, starts=t, players=k)
  staff_game:
    ask: [Have $h.name host the $g.customer party., Put $h.name on the game booked by $g.customer.]
    pick: {g: ref games where status = 'booked' and day > $today and host_id is null, h: ref hosts}
    solve: |
      if not list_trainings(host_id=h.id, room_id=g.room_id): decline('trained_host')
      assign_host(game_id=g.id, host_id=h.id)
  room_down:
    ask: The $p.name has died and the part won't be here until after $d. Mark it broken and cancel the games in that room from today through that date.
    pick: {p: ref props where essential and not broken, d: date 2..3}
    solve: |
      report_broken(prop_id=p.id)
      for g in some([g for g in list_games(room_id=p.room_id, status='booked') if g.day >= today and g.day <= d]): cancel_game(game_id=g.id)
  private_hire:
    ask: A company has the whole building until 2 pm on every day from tomorrow through $d. Push the noon games on those days to 14:00 the same day, except in $r.name, where they need canceling. Leave the moved games without a host for now.
    pick: {d: date 2..3, r: ref rooms where id = 3}
    solve: |
      for g in some([g for g in list_games(status='booked', starts='12:00') if g.day > today and g.day <= d]):
        if g.room_id == r.id: cancel_game(game_id=g.id)
        else: move_game(game_id=g.id, day=g.day, starts='14:00')
  host_sick:
    ask: $h.name is out sick. Take them off all booked games from tomorrow on.
    pick: {h: ref hosts}
    solve: |
      for g in some([g for g in list_games(host_id=h.id, status='booked') if g.day > today]): assign_host(game_id=g.id)
  fix_prop:
    ask: Get the $p.name working again. Use a spare if we have one, otherwise log a $$c workshop repair.
    pick: {p: ref props where broken, c: int 25..120 step 5}
    solve: |
      if p.spares > 0: repair_prop(prop_id=p.id, method='spare')
      else: repair_prop(prop_id=p.id, method='workshop', cost=c)
  late_result:
    ask: Nobody closed out last night's $g.customer game. They got out with $k minutes left on the clock and took $n hints.
    pick: {g: ref games where status = 'booked' and day < $today, k: int 2..12, n: int 2..5}
    solve: record_result(game_id=g.id, minutes=g.room.play_minutes - k, hints=n)
  week_later:
    ordered: true
    ask: $g.customer wants the same time a week later, with one more player. Once it's moved, put the same host back on it.
    pick: {g: ref games where status = 'booked' and day > $today and host_id is not null}
    solve: |
      h = g.host_id
      move_game(game_id=g.id, day=add_days(g.day, 7), starts=g.starts)
      change_players(game_id=g.id, players=g.players + 1)
      assign_host(game_id=g.id, host_id=h)
  day_takings:
    ask: What are the games still booked in $r.name on $d worth?
    pick: {r: ref rooms, d: date 1..3}
    answer: money
    solve: answer(sum(g.total for g in some(list_games(room_id=r.id, day=d, status='booked'))))
  repair_spend:
    ask: How much have repairs to the props in $r.name cost us altogether?
    pick: {r: ref rooms}
    answer: money
    solve: |
      ids = [p.id for p in list_props(room_id=r.id)]
      answer(sum(x.cost for x in some([x for x in list_repairs() if x.prop_id in ids and x.cost > 0])))
