name: HairSalonColourBook
category: wellness
about: A one-chair-and-basin colour studio's book in Leeds, used by its stylist for formulas, skin tests and appointments. Prices are in pounds.
me: stylists
today: 02-01..11-25
policy:
  skin_test: Never book a colour service unless the client's latest skin test is clear and was applied no more than 180 days before the appointment.
  under_sixteen: Never book a colour service for a client under 16.
tables:
  stylists:
    rows: [[Bethan Lomax]]
    tools: get, update(phone)
    columns: {name: text, phone: "text 07700 900###"}
  clients:
    rows: 24
    fixed: true
    tools: list, get, create(name, age, phone), update(phone)
    columns:
      name: text {first_name_female} Firth|{first_name_female} Haigh|{first_name_female} Sykes|{first_name_female} Mistry|{first_name_female} Oldroyd unique
      age: int = case when $n > 22 then rand(14, 15) else rand(19, 72) end
      phone: "text 07700 900###"
  services:
    rows: [[Root tint, 1, 30, 45, 30, 58], [Half-head foils, 1, 45, 45, 30, 85], [Gloss, 1, 15, 30, 30, 42], [Dry cut, 0, 30, 0, 0, 26], [Fringe trim, 0, 15, 0, 0, 8]]
    about: The stylist is busy for the apply minutes, free while the colour processes, then busy for the finish minutes.
    tools: list, get, update(price)
    columns: {name: text unique, colour: bool, apply_minutes: int, process_minutes: int, finish_minutes: int, price: money}
  shades:
    rows: [[5N], [6N], [6.3], [7N], [7.1], [8.34]]
    tools: list, get
    columns: {name: text unique, stock_grams: int 120..540 step 30, par_grams: int = 360}
  formulas:
    rows: 1 per client_id
    unique: client_id
    tools: list, get, create(client_id, base_id, base_grams, tone_id, tone_grams, developer), update(base_id, base_grams, tone_id, tone_grams, developer)
    columns:
      client_id: ref clients where id <= 20
      base_id: ref shades where name like '%N'
      base_grams: int 25..45 step 5
      tone_id: ref shades where name not like '%N'
      tone_grams: int 10..20 step 5
      developer: enum vol10|vol20*3|vol30
  skin_tests:
    rows: 1 per client_id
    tools: list, get, create(client_id, applied_on=today, result='waiting')
    columns:
      client_id: ref clients where id <= 22
      applied_on: date = add_days($today, case when $client_id <= 12 then -rand(10, 120) when $client_id <= 15 then -rand(2, 3) else -rand(120, 260) end)
      result: enum clear|reaction|waiting = case when $client_id between 13 and 15 then 'waiting' else 'clear' end
  appointments:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      client_id: ref clients = $n
      service_id: ref services where colour = 1
      starts_at: datetime = datetime(case when $n <= 3 then add_days($today, -1) else add_days($today, ($n - 1) / 3) end, '+' || (9 + 3 * (($n - 1) % 3)) || ' hours')
      price: money = $service.price
      status: enum booked|done|cancelled = 'booked'
      tip: money = 0
  bowls:
    rows: 0
    tools: list
    columns: {appointment_id: ref appointments, base_id: ref shades, base_grams: int, tone_id: ref shades, tone_grams: int}
  tube_orders:
    rows: 0
    tools: list, get
    columns: {shade_id: ref shades, tubes: int, received: bool}
views:
  busy: select a.id, starts_at as from_at, datetime(starts_at, '+' || apply_minutes || ' minutes') as to_at from appointments a join services s on s.id = a.service_id where status != 'cancelled' union all select a.id, datetime(starts_at, '+' || (apply_minutes + process_minutes) || ' minutes'), datetime(starts_at, '+' || (apply_minutes + process_minutes + finish_minutes) || ' minutes') from appointments a join services s on s.id = a.service_id where status != 'cancelled' and finish_minutes > 0
invariants:
  the stylist is never in two places: not exists (select 1 from busy a join busy b on a.id < b.id and a.from_at < b.to_at and b.from_at < a.to_at)
  colour stock is never negative: not exists (select 1 from shades where stock_grams < 0)
  only finished appointments carry tips: not exists (select 1 from appointments where tip > 0 and status != 'done')
tools:
  book:
    does: Book a service. Its hands-on time may sit in another client's processing gap but not over other hands-on time.
    args: {client_id: ref clients, service_id: ref services, starts_at: datetime}
    let:
      applied: datetime($starts_at, '+' || $service.apply_minutes || ' minutes')
      rinse: datetime($applied, '+' || $service.process_minutes || ' minutes')
      ends: datetime($rinse, '+' || $service.finish_minutes || ' minutes')
    require:
      That time has passed: $starts_at > $now
      You are busy then: not exists (select 1 from busy where (from_at < $applied and to_at > $starts_at) or ($service.finish_minutes > 0 and from_at < $ends and to_at > $rinse))
    breaks:
      under_sixteen: $service.colour and $client.age < 16
      skin_test: $service.colour and not coalesce((select result = 'clear' and days(applied_on, date($starts_at)) <= 180 from skin_tests where client_id = $client.id order by applied_on desc, id desc limit 1), 0)
    do:
      - insert into appointments (client_id, service_id, starts_at, price, status, tip) values ($client.id, $service.id, $starts_at, $service.price, 'booked', 0)
  cancel:
    does: Cancel a booked appointment.
    args: {appointment_id: ref appointments}
    require:
      It is not booked: $appointment.status = 'booked'
    do:
      - update appointments set status = 'cancelled' where id = $appointment.id
  read_skin_test:
    does: Record a waiting test's result, 2 days or more after it was applied.
    args: {skin_test_id: ref skin_tests, result: enum clear|reaction}
    require:
      The test must be waiting and 2 days old: $skin_test.result = 'waiting' and days($skin_test.applied_on, $today) >= 2
    do:
      - update skin_tests set result = $result where id = $skin_test.id
  log_bowl:
    does: Log one bowl of the client's saved formula against a booked appointment, taking the grams from stock.
    args: {appointment_id: ref appointments}
    let:
      f: (select id from formulas where client_id = $appointment.client_id)
    require:
      It needs a booked appointment and a saved formula: $appointment.status = 'booked' and $f is not null
      Not enough colour in stock: not exists (select 1 from shades s, formulas f where f.id = $f and s.stock_grams < (s.id = f.base_id) * base_grams + (s.id = f.tone_id) * tone_grams)
    do:
      - update shades set stock_grams = stock_grams - (select (shades.id = base_id) * base_grams + (shades.id = tone_id) * tone_grams from formulas where id = $f)
      - insert into bowls (appointment_id, base_id, base_grams, tone_id, tone_grams) select $appointment.id, base_id, base_grams, tone_id, tone_grams from formulas where id = $f
  check_out:
    does: Close an appointment that has started, with any tip.
    args: {appointment_id: ref appointments, tip: money 0..200 optional}
    require:
      It must be booked and have started: $appointment.status = 'booked' and $appointment.starts_at <= $now
    do:
      - update appointments set status = 'done', tip = coalesce($tip, 0) where id = $appointment.id
  order_tubes:
    does: Order 60 g tubes of a shade.
    args: {shade_id: ref shades, tubes: int 1..24}
    do:
      - insert into tube_orders (shade_id, tubes, received) values ($shade.id, $tubes, 0)
  receive_tubes:
    does: Add an order's tubes to stock at 60 g each.
    args: {tube_order_id: ref tube_orders}
    require:
      That order is in already: not $tube_order.received
    do:
      - update shades set stock_grams = stock_grams + 60 * $tube_order.tubes where id = $tube_order.shade_id
      - update tube_orders set received = 1 where id = $tube_order.id
  processing_gaps:
    does: Show when each booked colour on a day starts and stops processing.
    args: {day: date}
    return: select a.id, a.client_id, datetime(starts_at, '+' || apply_minutes || ' minutes') as free_from, datetime(starts_at, '+' || (apply_minutes + process_minutes) || ' minutes') as free_until from appointments a join services s on s.id = a.service_id where status = 'booked' and colour and date(starts_at) = $day
tasks:
  squeeze_in:
    ask: ['Fit $c.name in for a $s as soon as the colour on $o.name starts processing.', 'Book $c.name a $s right at the start of the processing gap in the appointment for $o.name.']
    pick: {o: ref clients where id between 4 and 12, c: ref clients where id > 12, s: text dry cut|fringe trim}
    solve: |
      a = one(list_appointments(client_id=o.id, status='booked'))
      g = one([g for g in processing_gaps(day=a.starts_at[:10]) if g.id == a.id])
      book(client_id=c.id, service_id=one(list_services(name=s)).id, starts_at=g.free_from)
  book_colour:
    ask: ['Book $c.name for a $s at 10:00 on $d.', '$c.name would like a $s on $d, 10am. Pop it in the book.']
    pick: {c: ref clients where id > 8, s: text root tint|gloss, d: date 5..30}
    solve: |
      if c.age < 16: decline('under_sixteen')
      ts = list_skin_tests(client_id=c.id)
      if not ts: decline('skin_test')
      if ts and (top(ts, 'applied_on').result != 'clear' or days(top(ts, 'applied_on').applied_on, d) > 180): decline('skin_test')
      book(client_id=c.id, service_id=one(list_services(name=s)).id, starts_at=d + ' 10:00:00')
  catch_up:
    ask: I never closed yesterday's appointments. Each used one bowl of the saved formula, so log that and check them out. Only $c.name tipped, £$t.
    pick: {c: ref clients where id <= 3, t: int 3..12}
    solve: |
      for a in some([a for a in list_appointments(status='booked') if a.starts_at[:10] == add_days(today, -1)]):
          log_bowl(appointment_id=a.id)
          check_out(appointment_id=a.id, tip=t if a.client_id == c.id else 0)
  discontinued:
    ask: ['Shade $a.name is being discontinued. Swap it for $b.name in every formula that uses it as the base, same grams.', 'Wherever a formula has $a.name as its base, change the base to $b.name and leave the rest.']
    pick: {a: ref shades where name like '%N', b: ref shades where name like '%N' and abs(cast(name as int) - cast($a.name as int)) = 1}
    solve: |
      fs = list_formulas(base_id=a.id)
      assume(len(fs) >= 6)
      for f in fs:
          update_formula(formula_id=f.id, base_id=b.id)
  restock:
    ask: [Order the fewest tubes that bring each shade back to par or above., Do the colour order. Any shade under par needs just enough whole tubes to reach it.]
    solve: |
      for s in some([s for s in list_shades() if s.stock_grams < s.par_grams]):
          order_tubes(shade_id=s.id, tubes=ceil((s.par_grams - s.stock_grams) / 60))
  all_clear:
    ask: No reaction on the skin test for $c.name. Record it and book her a root tint at 14:00 on $d.
    pick: {c: ref clients where id in (select client_id from skin_tests where result = 'waiting'), d: date 5..20}
    solve: |
      read_skin_test(skin_test_id=one(list_skin_tests(client_id=c.id, result='waiting')).id, result='clear')
      book(client_id=c.id, service_id=one(list_services(name='Root tint')).id, starts_at=d + ' 14:00:00')
  more_grey:
    ask: $c.name has more grey coming through. Shift $g g of her formula from the tone to the base.
    pick: {c: ref clients where id <= 20 and age > 38, g: int 3..6}
    solve: |
      f = one(list_formulas(client_id=c.id))
      update_formula(formula_id=f.id, base_grams=f.base_grams + g, tone_grams=f.tone_grams - g)
  day_off:
    ask: [I can't work on $d. Cancel everyone booked that day., Clear my book for $d please.]
    pick: {d: date 1..3}
    solve: |
      for a in some([a for a in list_appointments(status='booked') if a.starts_at[:10] == d]):
          cancel(appointment_id=a.id)
  test_valid:
    ask: What's the last date I could colour $c.name on her current skin test?
    pick: {c: ref clients where id <= 12}
    answer: date
    solve: answer(add_days(top(list_skin_tests(client_id=c.id), 'applied_on').applied_on, 180))
  bowls_left:
    ask: How many full bowls of the formula for $c.name could I mix from the colour in stock?
    pick: {c: ref clients where id <= 20}
    answer: int
    solve: |
      f = one(list_formulas(client_id=c.id))
      answer(min(floor(f.base.stock_grams / f.base_grams), floor(f.tone.stock_grams / f.tone_grams)))
