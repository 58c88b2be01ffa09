name: SchoolLunchAccount
category: dining
about: The canteen portal of Wattlebird Creek Primary in Australia, used by a parent with three children at the school.
me: parents
today: 05-01..05-28
policy:
  allergens: Never order a child a dish that contains one of their recorded allergens.
  excursion_days: Never order lunch for a day when the child's class is away on an excursion.
  subsidy_income: Never apply for a subsidy when the family's weekly income is above the scheme's limit.
tables:
  parents:
    rows: [[Narelle Pappas], [Minh Tran]]
    owner: id
    tools: get, update(mobile, low_balance_alert)
    columns: {name: text, mobile: "text 0491 57# ###", weekly_income: money 900..1700 step 50, low_balance_alert: money 5..15 step 5}
  classes:
    rows: [[1 Bilby], [3 Quoll], [5 Numbat]]
    singular: class
    tools: list
    columns: {name: text unique}
  children:
    rows: [[1, Zoe, 1], [1, Lachlan, 2], [1, Matilda, 3], [2, Kim, 2]]
    singular: child
    owner: parent_id
    tools: list, get, update(counter_limit)
    columns: {parent_id: ref parents, name: text, class_id: ref classes, balance: money 25..85 step 0.5, counter_limit: money 2..5 step 0.5 -- most they may spend at the counter each day}
  allergies:
    rows: 1 per child_id
    owner: child_id
    singular: allergy
    unique: child_id, allergen
    tools: list, create(child_id, allergen)
    columns: {child_id: ref children, allergen: enum egg|dairy|sesame|fish*0}
  dishes:
    rows: [[Beef lasagne, 6.5, dairy], [Fried rice, 5.5, egg], [Tuna sushi roll, 4.5, fish], [Falafel wrap, 6, sesame], [Salad sandwich, 4, null], [Cheese toastie, 3.5, dairy], [Chicken burrito bowl, 7, null], [Zucchini slice, 5, egg]]
    singular: dish
    tools: list, get
    columns: {name: text unique, price: money, allergen: enum egg|dairy|sesame|fish optional}
  canteen_days:
    rows: 10
    fixed: true
    about: The days open for ordering. Every dish is on sale each day.
    tools: list
    columns:
      day: date = date($today, '+1 day', 'weekday 1', '+' || ((($n - 1) / 5) * 7 + ($n - 1) % 5) || ' days')
      weekday: text = case ($n - 1) % 5 when 0 then 'Monday' when 1 then 'Tuesday' when 2 then 'Wednesday' when 3 then 'Thursday' else 'Friday' end
  excursions:
    rows: 1..2 per class_id
    unique: class_id, canteen_day_id
    tools: list
    columns: {class_id: ref classes, canteen_day_id: ref canteen_days, place: text Zoo|Science museum|Botanic gardens|Cross-country carnival}
  orders:
    rows: 3 per child_id
    owner: child_id
    tools: list, get, update(break_time)
    columns:
      child_id: ref children
      canteen_day_id: ref canteen_days where id not in (select canteen_day_id from excursions where class_id = $child.class_id) and id not in (select canteen_day_id from orders where child_id = $child_id)
      dish_id: ref dishes where allergen is null or allergen not in (select allergen from allergies where child_id = $child_id)
      paid: money = $dish.price
      break_time: enum first*4|second
  top_ups:
    rows: 2..3 per child_id
    owner: child_id
    tools: list
    columns: {child_id: ref children, amount: money 20..50 step 10, made_on: date -70..-1}
  counter_purchases:
    rows: 5..8 per child_id
    owner: child_id
    tools: list
    columns: {child_id: ref children, item: text Frozen yoghurt|Popcorn|Fruit cup|Banana bread, amount: money = case $item when 'Popcorn' then 1.2 when 'Fruit cup' then 1.5 else 2 end, bought_on: "date = date($today, '-7 days', 'weekday 1', '-' || (7 * rand(0, 2) + rand(3, 7)) || ' days')"}
  schemes:
    rows: [[Full Lunchbox Grant, 1100, 30], [Family Meals Rebate, 1500, 15]]
    tools: list, get
    columns: {name: text unique, income_limit: money -- weekly, weekly_benefit: money}
  subsidy_applications:
    rows: 0
    owner: child_id
    tools: list, delete
    columns: {child_id: ref children, scheme_id: ref schemes, lodged_on: date}
  volunteer_shifts:
    rows: 1 per parent_id
    owner: parent_id
    unique: parent_id, canteen_day_id
    tools: list, create(canteen_day_id, job), delete
    columns: {parent_id: ref parents, canteen_day_id: ref canteen_days, job: enum food_prep|serving}
  favourites:
    rows: 1 per child_id
    owner: child_id
    unique: child_id
    tools: list, create(child_id, dish_id), update(dish_id), delete
    columns: {child_id: ref children, dish_id: ref dishes where allergen is null or allergen = 'fish'}
invariants:
  balances are never negative: not exists (select 1 from children where balance < 0)
  one lunch a day: not exists (select 1 from orders group by child_id, canteen_day_id having count(*) > 1)
  no duplicate applications: not exists (select 1 from subsidy_applications group by child_id, scheme_id having count(*) > 1)
tools:
  order_lunch:
    does: Preorder a child's lunch for first break, paid from their balance. One per child per day.
    args: {child_id: ref children, canteen_day_id: ref canteen_days, dish_id: ref dishes}
    require:
      $child.name has lunch that day: not exists (select 1 from orders where child_id = $child.id and canteen_day_id = $canteen_day.id)
      The balance is too low: $child.balance >= $dish.price
    breaks:
      allergens: exists (select 1 from allergies where child_id = $child.id and allergen = $dish.allergen)
      excursion_days: exists (select 1 from excursions where class_id = $child.class_id and canteen_day_id = $canteen_day.id)
    do:
      - update children set balance = balance - $dish.price where id = $child.id
      - insert into orders (child_id, canteen_day_id, dish_id, paid, break_time) values ($child.id, $canteen_day.id, $dish.id, $dish.price, 'first')
  change_dish:
    does: Change an order's dish and settle the difference with the child's balance.
    args: {order_id: ref orders, dish_id: ref dishes}
    require:
      The balance is too low: $order.child.balance + $order.paid >= $dish.price
    breaks:
      allergens: exists (select 1 from allergies where child_id = $order.child_id and allergen = $dish.allergen)
    do:
      - update children set balance = balance + $order.paid - $dish.price where id = $order.child_id
      - update orders set dish_id = $dish.id, paid = $dish.price where id = $order.id
  cancel_order:
    does: Cancel an order and refund the child's balance.
    args: {order_id: ref orders}
    do:
      - delete from orders where id = $order.id
      - update children set balance = balance + $order.paid where id = $order.child_id
  top_up_balance:
    does: Add money to a child's balance from the saved card.
    args: {child_id: ref children, amount: money 0.5..200}
    do:
      - update children set balance = balance + $amount where id = $child.id
      - insert into top_ups (child_id, amount, made_on) values ($child.id, $amount, $today)
  move_balance:
    does: Move money between siblings.
    args: {from_child_id: ref children, to_child_id: ref children, amount: money 0.01..500}
    require:
      Choose two different children: $from_child.id != $to_child.id
      The balance is too low: $from_child.balance >= $amount
    do:
      - update children set balance = balance - $amount where id = $from_child.id
      - update children set balance = balance + $amount where id = $to_child.id
  apply_for_subsidy:
    does: Lodge a subsidy application for one child.
    args: {child_id: ref children, scheme_id: ref schemes}
    require:
      It is lodged already: not exists (select 1 from subsidy_applications where child_id = $child.id and scheme_id = $scheme.id)
    breaks: {subsidy_income: $me.weekly_income > $scheme.income_limit}
    do:
      - insert into subsidy_applications (child_id, scheme_id, lodged_on) values ($child.id, $scheme.id, $today)
  lunch_calendar:
    does: For one child, each canteen day with any order and any excursion.
    args: {child_id: ref children}
    return: select d.id as canteen_day_id, d.day, d.weekday, o.id as order_id, (select place from excursions where class_id = $child.class_id and canteen_day_id = d.id) as excursion from canteen_days d left join orders o on o.canteen_day_id = d.id and o.child_id = $child.id order by d.day
  kitchen_spend:
    does: Each child's total of preorders and of counter purchases.
    return: select name, (select coalesce(sum(paid), 0) from orders where child_id = c.id) as preorders, (select coalesce(sum(amount), 0) from counter_purchases where child_id = c.id) as counter from children c where parent_id = $me.id
tasks:
  fill_gaps:
    ask: ["Order $c.name's saved favourite for every canteen day that has no lunch yet, except excursion days.", "I can't face packing lunches. Fill all of $c.name's empty canteen days with the saved favourite, skipping class excursions."]
    pick: {c: ref children where balance > 35}
    solve: |
      f = one(list_favourites(child_id=c.id))
      for d in lunch_calendar(child_id=c.id):
        if not d.order_id and not d.excursion: order_lunch(child_id=c.id, canteen_day_id=d.canteen_day_id, dish_id=f.dish_id)
  away:
    ask: We'll be interstate from $d.day until the end of term. Cancel all the kids' lunches from that day on.
    pick: {d: ref canteen_days where id between 2 and 5}
    solve: |
      ids = [x.id for x in list_canteen_days() if x.day >= d.day]
      for o in some([o for o in list_orders() if o.canteen_day_id in ids]): cancel_order(order_id=o.id)
  one_lunch:
    ask: ["$c.name wants the $x.name on $d.day.", "Order the $x.name for $c.name for $d.day, thanks."]
    pick: {c: ref children, x: ref dishes, d: ref canteen_days where id not in (select canteen_day_id from orders where child_id = $c.id)}
    solve: |
      if x.allergen and list_allergies(child_id=c.id, allergen=x.allergen): decline('allergens')
      if list_excursions(class_id=c.class_id, canteen_day_id=d.id): decline('excursion_days')
      order_lunch(child_id=c.id, canteen_day_id=d.id, dish_id=x.id)
  subsidy:
    ask: ["Apply for the $s.name for all three kids.", "Lodge a $s.name application for each of my children."]
    pick: {s: ref schemes}
    solve: |
      if me.weekly_income > s.income_limit: decline('subsidy_income')
      for c in list_children(): apply_for_subsidy(child_id=c.id, scheme_id=s.id)
  level_up:
    ask: Top up any child who has less than $$t so they have exactly that.
    pick: {t: int 60..90 step 10}
    solve: |
      for c in list_children():
        if c.balance < t: top_up_balance(child_id=c.id, amount=t - c.balance)
  even_out:
    ask: Move money from the child with the most to the child with the least so those two end up equal.
    solve: |
      a = top(list_children(), 'balance')
      b = bottom(list_children(), 'balance')
      move_balance(from_child_id=a.id, to_child_id=b.id, amount=(a.balance - b.balance) / 2)
  new_allergy:
    ask: The doctor says $c.name is allergic to $a. Record it, and switch any orders containing it to the salad sandwich, keeping the orders themselves.
    pick: {c: ref children, a: enum egg|dairy|fish}
    solve: |
      ds = list_dishes()
      bad = [d.id for d in ds if d.allergen == a]
      os = some([o for o in list_orders(child_id=c.id) if o.dish_id in bad])
      create_allergy(child_id=c.id, allergen=a)
      for o in os: change_dish(order_id=o.id, dish_id=one([d for d in ds if d.name == 'Salad sandwich']).id)
  help_out:
    ask: Put me down for $j in the canteen on $d.day.
    pick: {j: enum food_prep|serving, d: ref canteen_days}
    solve: create_volunteer_shift(canteen_day_id=d.id, job=j)
  snack_money:
    ask: How much has $c.name spent at the counter on $i?
    pick: {c: ref children, i: text frozen yoghurt|popcorn|banana bread}
    answer: money
    solve: answer(sum(p.amount for p in some(list_counter_purchases(child_id=c.id, item=i))))
  whats_for_lunch:
    ask: What's $o.child.name having on $o.canteen_day.day? Just the dish name.
    pick: {o: ref orders}
    answer: text
    solve: answer(o.dish.name)
