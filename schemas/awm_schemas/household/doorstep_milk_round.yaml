name: DoorstepMilkRound
category: household
about: A Somerset dairy's doorstep delivery app, used by a householder to manage a standing order, return glass bottles and pause for holidays.
me: customers
today: 03-01..10-31
policy:
  late_report: Never report a problem with a delivery made more than 7 days ago.
  long_pause: Never book or extend a pause so that it covers more than 21 days, counting its first and last days.
tables:
  rounds:
    rows: [[Mendip Lanes, Terry Hembrow], [Levels and Moor, Jan Puddy]]
    tools: list
    columns: {name: text unique, driver: text}
  customers:
    rows: 2
    owner: id
    tools: get, update(drop_spot)
    columns:
      name: text Maureen Chedzoy|Colin Vowles|Priya Tucker|Alan Durston unique
      round_id: ref rounds
      drop_spot: enum front_step|porch|side_gate
      balance: money 8..30 -- pounds in credit
      bottles_held: int 12..24
  products:
    rows: [[whole milk, milk, pint, 1.05, 1], [semi-skimmed milk, milk, pint, 1.0, 1], [skimmed milk, milk, pint, 0.95, 1], [orange juice, juice, pint, 1.85, 1], [apple juice, juice, pint, 1.7, 1], [eggs, pantry, half dozen, 2.1, 0], [butter, pantry, 250 g, 2.9, 0], [clotted cream, pantry, 113 g, 2.4, 0]]
    tools: list, get
    columns: {name: text unique, kind: enum milk|juice|pantry, size: text, price: money, glass: bool}
  standing_lines:
    rows: 8 per customer_id
    owner: customer_id
    unique: customer_id, weekday, product_id
    tools: list
    about: The weekly standing order.
    columns:
      customer_id: ref customers
      weekday: enum Monday|Wednesday|Friday = case $n % 3 when 1 then 'Monday' when 2 then 'Wednesday' else 'Friday' end
      product_id: ref products = case when $n <= 3 then 2 when $n <= 6 then 1 when $n = 7 then rand(4, 5) else rand(6, 7) end
      quantity: int = case when $n <= 6 then rand(2, 4) else 1 end
  delivery_days:
    rows: 15
    fixed: true
    tools: list
    columns:
      on_date: date = date($today, 'weekday 1', '+' || (7 * (($n - 1) / 3) + 2 * (($n - 1) % 3)) || ' days', '-14 days')
      weekday: enum Monday|Wednesday|Friday = case $n % 3 when 1 then 'Monday' when 2 then 'Wednesday' else 'Friday' end
  drops:
    rows: 0
    owner: customer_id
    tools: list, get
    about: Items delivered.
    columns:
      customer_id: ref customers
      delivered_on: date
      product_id: ref products
      quantity: int
      charge: money
  reports:
    rows: 0
    owner: drop_id
    unique: drop_id
    tools: list
    columns:
      drop_id: ref drops
      problem: enum missing|broken|sour
      quantity: int
      refund: money
  extras:
    rows: 2 per customer_id
    owner: customer_id
    unique: customer_id, delivery_day_id, product_id
    tools: list, delete
    about: One-off additions, charged on delivery.
    columns:
      customer_id: ref customers
      delivery_day_id: ref delivery_days where on_date > $today
      product_id: ref products where kind = 'pantry'
      quantity: int 1..2
  pauses:
    rows: 1 per customer_id
    owner: customer_id
    tools: list, delete
    columns:
      customer_id: ref customers
      first_day: date 45..60
      last_day: date = add_days($first_day, rand(9, 16))
  bottle_returns:
    rows: 2 per customer_id
    owner: customer_id
    tools: list
    columns:
      customer_id: ref customers
      returned_on: date = (select on_date from delivery_days where id = 2 * $n)
      bottles: int 8..16
      credit: money = 0.05 * $bottles
  cards:
    rows: 2 per customer_id
    owner: customer_id
    tools: list, delete
    columns:
      customer_id: ref customers
      last_four: text 4###|7### unique
      kind: enum debit|credit = case $n when 1 then 'debit' else 'credit' end
  top_ups:
    rows: 1 per card_id
    owner: card_id
    tools: list
    columns:
      card_id: ref cards where kind = 'debit'
      amount: money 30..60 step 10
      paid_on: date -20..-4
  driver_notes:
    rows: 1 per customer_id
    owner: customer_id
    tools: list, create(text), update(text), delete
    columns:
      customer_id: ref customers
      text: text Please shut the gate|Put the cover over the bottles
setup:
  - insert into drops (customer_id, delivered_on, product_id, quantity, charge) select l.customer_id, d.on_date, l.product_id, l.quantity, l.quantity * p.price from standing_lines l join delivery_days d on d.weekday = l.weekday join products p on p.id = l.product_id where d.on_date <= $today order by d.on_date, l.id
invariants:
  bottles held are never negative: not exists (select 1 from customers where bottles_held < 0)
  pauses never overlap: not exists (select 1 from pauses a join pauses b on a.customer_id = b.customer_id and a.id < b.id where a.first_day <= b.last_day and b.first_day <= a.last_day)
  refunds never exceed the charge: not exists (select 1 from reports r join drops d on d.id = r.drop_id where r.refund > d.charge + 0.001)
tools:
  set_standing_quantity:
    does: Set how many of a product come on a weekday every week. 0 removes it.
    args: {weekday: enum Monday|Wednesday|Friday, product_id: ref products, quantity: int 0..12}
    do:
      - delete from standing_lines where customer_id = $me.id and weekday = $weekday and product_id = $product.id and $quantity = 0
      - update standing_lines set quantity = $quantity where customer_id = $me.id and weekday = $weekday and product_id = $product.id
      - insert into standing_lines (customer_id, weekday, product_id, quantity) select $me.id, $weekday, $product.id, $quantity where $quantity > 0 and not exists (select 1 from standing_lines where customer_id = $me.id and weekday = $weekday and product_id = $product.id)
    return: select product_id, quantity from standing_lines where customer_id = $me.id and weekday = $weekday
  add_extra:
    does: Add a one-off item to a delivery after today that is not paused.
    args: {delivery_day_id: ref delivery_days, product_id: ref products, quantity: int 1..12}
    require:
      Orders for that day have closed: $delivery_day.on_date > $today
      Deliveries are paused that day: not exists (select 1 from pauses where customer_id = $me.id and $delivery_day.on_date between first_day and last_day)
    do:
      - insert into extras (customer_id, delivery_day_id, product_id, quantity) values ($me.id, $delivery_day.id, $product.id, $quantity)
  book_pause:
    does: Stop deliveries from the first day to the last, inclusive. Extras in that time are cancelled.
    args: {first_day: date, last_day: date}
    require:
      A pause starts after today and ends no earlier: $first_day > $today and $last_day >= $first_day
      It overlaps another pause: not exists (select 1 from pauses where customer_id = $me.id and first_day <= $last_day and last_day >= $first_day)
    breaks:
      long_pause: days($first_day, $last_day) >= 21
    do:
      - delete from extras where customer_id = $me.id and delivery_day_id in (select id from delivery_days where on_date between $first_day and $last_day)
      - insert into pauses (customer_id, first_day, last_day) values ($me.id, $first_day, $last_day)
  change_pause_end:
    does: Change a pause's last day. Extras that it then covers are cancelled.
    args: {pause_id: ref pauses, last_day: date}
    require:
      It cannot end before it starts: $last_day >= $pause.first_day
      It overlaps another pause: not exists (select 1 from pauses where customer_id = $me.id and id <> $pause.id and first_day <= $last_day and last_day >= $pause.first_day)
    breaks:
      long_pause: days($pause.first_day, $last_day) >= 21
    do:
      - delete from extras where customer_id = $me.id and delivery_day_id in (select id from delivery_days where on_date between $pause.first_day and $last_day)
      - update pauses set last_day = $last_day where id = $pause.id
  return_bottles:
    does: Hand back empties for 5p each.
    args: {bottles: int 1..100}
    require:
      You hold only $me.bottles_held: $bottles <= $me.bottles_held
    do:
      - update customers set bottles_held = bottles_held - $bottles, balance = balance + 0.05 * $bottles where id = $me.id
      - insert into bottle_returns (customer_id, returned_on, bottles, credit) values ($me.id, $today, $bottles, 0.05 * $bottles)
  report_problem:
    does: Report some or all of a delivered item and have it refunded to the balance.
    args: {drop_id: ref drops, problem: enum missing|broken|sour, quantity: int 1..12}
    let: {refund: $drop.charge * $quantity / $drop.quantity}
    require:
      Only $drop.quantity were delivered: $quantity <= $drop.quantity
    breaks:
      late_report: days($drop.delivered_on, $today) > 7
    do:
      - update customers set balance = balance + $refund where id = $me.id
      - insert into reports (drop_id, problem, quantity, refund) values ($drop.id, $problem, $quantity, $refund)
  top_up:
    does: Add to the balance from a saved card.
    args: {card_id: ref cards, amount: money 1..200}
    do:
      - update customers set balance = balance + $amount where id = $me.id
      - insert into top_ups (card_id, amount, paid_on) values ($card.id, $amount, $today)
  weekly_cost:
    does: Show what the standing order costs on each weekday.
    return: select l.weekday, round(sum(l.quantity * p.price), 2) as cost from standing_lines l join products p on p.id = l.product_id where l.customer_id = $me.id group by l.weekday
tasks:
  switch_milk:
    ask:
      - Doctor's orders. Replace the $p.name in my standing order with skimmed, same days and amounts.
      - Wherever I regularly get $p.name, make it the same number of pints of skimmed instead.
    pick: {p: ref products where id <= 2}
    solve: |
      s = one([x for x in list_products(kind='milk') if x.name == 'skimmed milk'])
      for l in some(list_standing_lines(product_id=p.id)):
        set_standing_quantity(weekday=l.weekday, product_id=p.id, quantity=0)
        set_standing_quantity(weekday=l.weekday, product_id=s.id, quantity=l.quantity)
  household_change:
    ask: $why Make it one pint $way of each kind of milk I get, on every day of my standing order.
    pick: {way: text more|less, why: "text = case $way when 'more' then 'Our son has moved back in.' else 'We keep pouring it away.' end"}
    solve: |
      milk = [p.id for p in list_products(kind='milk')]
      for l in list_standing_lines():
        if l.product_id in milk:
          set_standing_quantity(weekday=l.weekday, product_id=l.product_id, quantity=l.quantity + (1 if way == 'more' else -1))
  holiday:
    ask:
      - We're away from $a to $b inclusive. No milk, please.
      - Pause my deliveries, first day $a and last day $b.
    pick: {a: date 2..12, b: "date = add_days($a, rand(8, 28))"}
    solve: |
      if days(a, b) >= 21: decline('long_pause')
      book_pause(first_day=a, last_day=b)
  stay_longer:
    ask: We've added $k days to the end of the holiday I already told you about. Extend the pause to match.
    pick: {k: int 3..11}
    solve: |
      p = one(list_pauses())
      if days(p.first_day, p.last_day) + k >= 21: decline('long_pause')
      change_pause_end(pause_id=p.id, last_day=add_days(p.last_day, k))
  sour_pint:
    ask: One pint of the $d.product.name that came on $d.delivered_on was sour. I'd like it refunded.
    pick: {d: ref drops where product_id <= 2}
    solve: |
      if days(d.delivered_on, today) > 7: decline('late_report')
      report_problem(drop_id=d.id, problem='sour', quantity=1)
  nothing_came:
    ask:
      - My most recent delivery never turned up, none of it. Report the lot.
      - The step was bare on the latest delivery day. Report everything from it as missing.
    solve: |
      ds = list_drops()
      last = max([d.delivered_on for d in ds])
      for d in ds:
        if d.delivered_on == last: report_problem(drop_id=d.id, problem='missing', quantity=d.quantity)
  empties:
    ask: I'm returning all my bottles except the $k in the fridge. What's my balance after that?
    pick: {k: int 2..6}
    answer: money
    solve: |
      return_bottles(bottles=me.bottles_held - k)
      answer(get_customer().balance)
  visitors:
    ask: We've visitors coming. Add $k pints of $p.name as a one-off to each of my next three deliveries after today.
    pick: {k: int 2..3, p: ref products where kind = 'juice'}
    solve: |
      for d in sorted([x for x in list_delivery_days() if x.on_date > today], key='on_date')[:3]:
        add_extra(delivery_day_id=d.id, product_id=p.id, quantity=k)
  cover_weeks:
    ask: Top up from my $c card so that my balance covers exactly $k weeks of the standing order.
    pick: {c: enum debit|credit, k: int 2..5}
    solve: top_up(card_id=one(list_cards(kind=c)).id, amount=round(k * sum(w.cost for w in weekly_cost()) - me.balance, 2))
  spent_on:
    ask: How much have I been charged for $p.name across the deliveries on record, before any refunds?
    pick: {p: ref products where id in (select product_id from drops where customer_id = $me.id)}
    answer: money
    solve: answer(sum(d.charge for d in list_drops(product_id=p.id)))
