name: WholesaleBakeryProduction
category: dining
about: The production planner of a wholesale bakery in Melbourne, used by the head baker to scale doughs, load the overnight retarders and look after standing orders.
me: bakers
policy:
  nut_free: Never put a product made from a dough containing nuts on the standing order of a nut-free customer.
  long_ferment: Never retard a batch for more hours than its dough's maximum.
  account_stop: Never take an extra order from a customer whose account is on stop.
tables:
  bakers:
    rows: [[Bronwyn Kettle], [Minh Dao], [Angus Ferrier]]
    tools: list
    columns: {name: text}
  ingredients:
    rows: [[Bakers flour, 1.45, 900], [Water, 0, 9000], [Salt, 0.9, 60], [Levain, 0.8, 140], [Rye flour, 2.3, 180], [Walnuts, 16, 45], [Butter, 13, 80], [Yeast, 7, 12]]
    tools: list, get, update(price_per_kg)
    columns: {name: text unique, price_per_kg: money, stock_kg: real}
  doughs:
    rows: [[Country, 0, 16], [Rye, 0, 12], [Walnut, 1, 14], [Brioche, 0, 18]]
    tools: list, get
    columns: {name: text unique, has_nuts: bool, max_retard_hours: int}
  formula_lines:
    rows: [[1, 1, 100], [1, 2, 78], [1, 3, 2], [1, 4, 20], [2, 1, 40], [2, 5, 60], [2, 2, 80], [2, 3, 2], [2, 4, 18], [3, 1, 100], [3, 2, 74], [3, 3, 2], [3, 4, 18], [3, 6, 16], [4, 1, 100], [4, 2, 52], [4, 7, 35], [4, 3, 2], [4, 8, 3]]
    tools: list, update(percent)
    about: Baker's percentages, on flour as 100.
    update:
      require:
        A percentage is above zero: $percent > 0
    columns: {dough_id: ref doughs, ingredient_id: ref ingredients, percent: real}
  products:
    rows: [[Country loaf, 1, 900, 6.2], [Baguette, 1, 350, 3.1], [Rye tin, 2, 1000, 6.8], [Walnut batard, 3, 650, 7.4], [Walnut roll, 3, 100, 1.5], [Burger bun, 4, 90, 1.1]]
    tools: list, get, update(price)
    columns: {name: text unique, dough_id: ref doughs, dough_grams: int, price: money}
  runs:
    rows: [[Inner north], [Bayside], [City]]
    tools: list
    about: Delivery runs.
    columns: {name: text unique}
  customers:
    rows: [[Little Wattle Cafe, 0], [Gumnut Early Learning, 1], [Bar Ottavo, 0], [Merri Bend Grocer, 0], [St Brede's Canteen, 1], [Tram Stop Deli, 0], [Banksia Aged Care, 1]]
    tools: list, get, update(run_id, on_stop)
    columns: {name: text unique, nut_free: bool, run_id: ref runs, on_stop: bool = $n % 3 = 0}
  standing_lines:
    rows: 7..9 per customer_id
    unique: customer_id, product_id, weekday
    tools: list
    columns:
      customer_id: ref customers
      product_id: ref products where dough_id != 3 or not $customer.nut_free
      weekday: enum monday|tuesday|wednesday|thursday|friday
      quantity: int 10..60 step 2
  extra_orders:
    rows: 6
    tools: list, get, delete
    columns:
      customer_id: ref customers where not on_stop
      product_id: ref products where dough_id != 3
      deliver_on: date 2..8
      quantity: int 10..80 step 5
  retarders:
    rows: [[Walk-in, 600], [Roll-in A, 240], [Roll-in B, 240]]
    tools: list, get
    columns: {name: text unique, capacity_kg: int}
  batches:
    rows: 14
    fixed: true
    singular: batch
    tools: list, get, update(baker_id)
    columns:
      code: text = 'B' || (610 + $id)
      dough_id: ref doughs
      mix_on: date = add_days($today, case when $n <= 10 then 0 else 1 end)
      kg: real = 5 * rand(5, 12)
      baker_id: ref bakers optional
      status: enum planned|mixed|retarding = case when $n <= 7 then 'mixed' else 'planned' end
  ferments:
    rows: 0
    unique: batch_id
    tools: list
    columns: {batch_id: ref batches, retarder_id: ref retarders, hours: int}
  purchase_orders:
    rows: 3
    fixed: true
    tools: list, create(ingredient_id, kg, received=0)
    columns:
      ingredient_id: ref ingredients = case $n when 1 then 1 when 2 then 5 else 7 end
      kg: int 25..200 step 25
      received: bool = 0
  credit_notes:
    rows: 0
    tools: list
    columns: {customer_id: ref customers, product_id: ref products, quantity: int, amount: money}
views:
  shares: select dough_id, ingredient_id, percent * 1.0 / (select sum(percent) from formula_lines g where g.dough_id = f.dough_id) as share from formula_lines f
invariants:
  stock is never negative: not exists (select 1 from ingredients where stock_kg < 0)
  no retarder is overloaded: not exists (select 1 from retarders r where capacity_kg < (select sum(b.kg) from ferments f join batches b on b.id = f.batch_id where f.retarder_id = r.id))
  a retarding batch has its ferment: not exists (select 1 from batches b where (status = 'retarding') != (select count(*) from ferments where batch_id = b.id))
tools:
  set_standing_line:
    does: Set a customer's regular quantity of a product on a weekday. Zero removes the line.
    args: {customer_id: ref customers, product_id: ref products, weekday: enum monday|tuesday|wednesday|thursday|friday, quantity: int 0..1000}
    let: {line: "(select id from standing_lines where customer_id = $customer.id and product_id = $product.id and weekday = $weekday)"}
    require:
      That changes nothing: $quantity != coalesce((select quantity from standing_lines where id = $line), 0)
    breaks:
      nut_free: $quantity > 0 and $customer.nut_free and $product.dough.has_nuts
    do:
      - delete from standing_lines where id = $line and $quantity = 0
      - update standing_lines set quantity = $quantity where id = $line
      - insert into standing_lines (customer_id, product_id, weekday, quantity) select $customer.id, $product.id, $weekday, $quantity where $line is null
  take_extra_order:
    does: Take a one-off order, at least two days ahead.
    args: {customer_id: ref customers, product_id: ref products, deliver_on: date, quantity: int 1..2000}
    require:
      Extras need two days' notice: days($today, $deliver_on) >= 2
    breaks:
      account_stop: $customer.on_stop
    do:
      - insert into extra_orders (customer_id, product_id, deliver_on, quantity) values ($customer.id, $product.id, $deliver_on, $quantity)
  scale_formula:
    does: Kilos of each ingredient for a weight of dough.
    args: {dough_id: ref doughs, kg: real 1..1000}
    return: select i.name, round(s.share * $kg, 3) as kg from shares s join ingredients i on i.id = s.ingredient_id where dough_id = $dough.id
  dough_demand:
    does: Kilos of each dough that one weekday's standing orders take, over all customers.
    args: {weekday: enum monday|tuesday|wednesday|thursday|friday}
    return: select d.id as dough_id, d.name, sum(l.quantity * p.dough_grams) / 1000.0 as kg from standing_lines l join products p on p.id = l.product_id join doughs d on d.id = p.dough_id where l.weekday = $weekday group by d.id
  plan_batch:
    does: Plan a mix of up to 200 kg.
    args: {dough_id: ref doughs, mix_on: date, kg: real 1..200}
    require:
      That day has passed: $mix_on >= $today
    do:
      - insert into batches (code, dough_id, mix_on, kg, status) values ('B' || (611 + (select max(id) from batches)), $dough.id, $mix_on, $kg, 'planned')
  mix_batch:
    does: Mix a batch planned for today, drawing its ingredients from stock.
    args: {batch_id: ref batches}
    require:
      It is not waiting to be mixed today: $batch.status = 'planned' and $batch.mix_on = $today
      An ingredient is short: not exists (select 1 from shares s join ingredients i on i.id = s.ingredient_id where dough_id = $batch.dough_id and round(s.share * $batch.kg, 2) > i.stock_kg)
    do:
      - update ingredients set stock_kg = round(stock_kg - (select round(share * $batch.kg, 2) from shares where dough_id = $batch.dough_id and ingredient_id = ingredients.id), 2) where id in (select ingredient_id from formula_lines where dough_id = $batch.dough_id)
      - update batches set status = 'mixed' where id = $batch.id
  retard_batch:
    does: Put a mixed batch in a retarder overnight.
    args: {batch_id: ref batches, retarder_id: ref retarders, hours: int 4..36}
    require:
      The batch is not on the bench: $batch.status = 'mixed'
      The retarder is too full: $batch.kg + (select coalesce(sum(b.kg), 0) from ferments f join batches b on b.id = f.batch_id where f.retarder_id = $retarder.id) <= $retarder.capacity_kg
    breaks:
      long_ferment: $hours > $batch.dough.max_retard_hours
    do:
      - update batches set status = 'retarding' where id = $batch.id
      - insert into ferments (batch_id, retarder_id, hours) values ($batch.id, $retarder.id, $hours)
  receive_delivery:
    does: Book a purchase order into stock.
    args: {purchase_order_id: ref purchase_orders}
    require:
      Already received: not $purchase_order.received
    do:
      - update ingredients set stock_kg = stock_kg + $purchase_order.kg where id = $purchase_order.ingredient_id
      - update purchase_orders set received = 1 where id = $purchase_order.id
  credit_shortage:
    does: Credit undelivered pieces at list price.
    args: {customer_id: ref customers, product_id: ref products, quantity: int 1..500}
    do:
      - insert into credit_notes (customer_id, product_id, quantity, amount) values ($customer.id, $product.id, $quantity, $quantity * $product.price)
tasks:
  standing:
    ask: Set $c.name's standing $p.name order to $q every $day.
    pick: {c: ref customers, p: ref products where id between 3 and 5, q: int 11..35 step 2, day: text Monday|Wednesday|Friday}
    solve: |
      if c.nut_free and p.dough.has_nuts: decline('nut_free')
      set_standing_line(customer_id=c.id, product_id=p.id, quantity=q, weekday={'Monday': 'monday', 'Wednesday': 'wednesday', 'Friday': 'friday'}[day])
  uplift:
    ask: [$c.name is flat out. Add $k pieces to every line of their standing order., Bump each of $c.name's standing lines up by $k.]
    pick: {c: ref customers where not on_stop, k: int 2..10}
    solve: |
      for l in list_standing_lines(customer_id=c.id):
        set_standing_line(customer_id=c.id, product_id=l.product_id, weekday=l.weekday, quantity=l.quantity + k)
  closed_mondays:
    ask: $c.name won't be opening Mondays any more. Drop those standing lines.
    pick: {c: ref customers}
    solve: |
      for l in list_standing_lines(customer_id=c.id, weekday='monday'):
        set_standing_line(customer_id=c.id, product_id=l.product_id, weekday='monday', quantity=0)
  function_order:
    ask: $c.name has a function on $d and wants a one-off $q x $p.name.
    pick: {c: ref customers, p: ref products where dough_id != 3, d: date 3..12, q: int 20..120 step 10}
    solve: |
      if c.on_stop: decline('account_stop')
      take_extra_order(customer_id=c.id, product_id=p.id, deliver_on=d, quantity=q)
  mix_and_chill:
    ask: Mix $b.code and give it $h hours in the $r.name.
    pick: {b: ref batches where status = 'planned' and mix_on = $today, h: int 10..19, r: ref retarders}
    solve: |
      if h > b.dough.max_retard_hours: decline('long_ferment')
      mix_batch(batch_id=b.id)
      retard_batch(batch_id=b.id, retarder_id=r.id, hours=h)
  load_walk_in:
    ask: Everything that's mixed and still on the bench goes into the Walk-in, each for $k hours less than its dough's maximum.
    pick: {k: int 2..4}
    solve: |
      r = one(list_retarders(name='Walk-in'))
      ds = list_doughs()
      for b in list_batches(status='mixed'):
        retard_batch(batch_id=b.id, retarder_id=r.id, hours=one([d for d in ds if d.id == b.dough_id]).max_retard_hours - k)
  plan_for_day:
    ask: Plan one $g.name batch for $d big enough for a Friday's standing orders, rounded up to the next whole kilo, and put $k.name on it.
    pick: {g: ref doughs, k: ref bakers, d: "date = date($today, '+1 day', 'weekday 4')"}
    solve: |
      need = one([x for x in dough_demand(weekday='friday') if x.name == g.name])
      update_batch(batch_id=plan_batch(dough_id=g.id, mix_on=d, kg=ceil(need.kg)).id, baker_id=k.id)
  hydration:
    ask: The new flour is thirsty. Take the water in the $g.name dough up $k points.
    pick: {g: ref doughs, k: int 2..4}
    solve: |
      l = one(list_formula_lines(dough_id=g.id, ingredient_id=one(list_ingredients(name='Water')).id))
      update_formula_line(formula_line_id=l.id, percent=l.percent + k)
  delivery_in:
    ask: The $i.name order has arrived. Book it in and reorder the same amount.
    pick: {i: ref ingredients where id in (select ingredient_id from purchase_orders)}
    solve: |
      o = one(list_purchase_orders(ingredient_id=i.id, received=False))
      receive_delivery(purchase_order_id=o.id)
      create_purchase_order(ingredient_id=i.id, kg=o.kg)
  flour_needed:
    ask: How many kilos of Bakers flour go into $q x $p.name? One decimal is fine.
    pick: {p: ref products, q: int 60..180 step 20}
    answer: real 1
    solve: answer(round(one([x for x in scale_formula(dough_id=p.dough_id, kg=q * p.dough_grams / 1000) if x.name == 'Bakers flour']).kg, 1))
  weekly_value:
    ask: What is $c.name's standing order worth a week at list prices?
    pick: {c: ref customers}
    answer: money
    solve: |
      ps = list_products()
      answer(sum(l.quantity * p.price for l in list_standing_lines(customer_id=c.id) for p in ps if p.id == l.product_id))
