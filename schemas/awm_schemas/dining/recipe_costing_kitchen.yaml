name: RecipeCostingKitchen
category: dining
about: A British restaurant group's recipe costing and allergen system, used by its executive chef.
me: chefs
today: 09-15..11-25
policy:
  margin_floor: Never put a dish on a menu, or reprice it there, at a gross profit below 65% of its price net of 20% VAT.
  approved_supply: Never move an ingredient to a supplier whose food safety certificate expired before today.
  nut_free_site: Never list a dish that contains tree nuts, directly or through a sub-recipe, at a nut-free restaurant.
tables:
  chefs:
    rows: 4
    tools: list
    columns:
      name: text Imogen Pryce|Callum Rudd|Anjali Mistry|Tom Hebden|Rhian Bevan|Kofi Ansah unique
  restaurants:
    rows: [[Larkspit, Ludlow, 0], [The Copper Quince, Hereford, 0], [Little Tansy, Worcester, 1]]
    tools: list
    columns: {name: text unique, town: text, nut_free: bool}
  suppliers:
    rows: [[Marchbank Provisions, 210], [Oddingley Foodservice, 95], [Temeside Larder, -12], [Brockhurst Wholesale, 300]]
    tools: list, update(certificate_expires)
    columns: {name: text unique, certificate_expires: date}
  ingredients:
    rows:
      - [Beef shin, meat, 11.40, 82, null]
      - [Whole chicken, meat, 5.20, 62, null]
      - [Lamb rump, meat, 19.50, 85, null]
      - [Whole hake, fish, 12.80, 55, fish]
      - [Mussels, fish, 4.90, 88, molluscs]
      - [Potatoes, produce, 1.10, 80, null]
      - [Shallots, produce, 2.90, 84, null]
      - [Celeriac, produce, 1.90, 72, celery]
      - [Leeks, produce, 2.40, 65, null]
      - [Pears, produce, 2.70, 76, null]
      - [Parsley, produce, 11.00, 60, null]
      - [Butter, dairy, 8.60, 100, milk]
      - [Double cream, dairy, 4.80, 100, milk]
      - [Liquid egg, dairy, 4.40, 100, eggs]
      - [Plain flour, dry, 0.95, 100, gluten]
      - [Hazelnuts, dry, 14.20, 100, tree_nuts]
      - [Caster sugar, dry, 1.30, 100, null]
      - [Dark chocolate, dry, 15.50, 100, soya]
    tools: list, get
    columns:
      name: text unique
      section: enum meat|fish|produce|dairy|dry
      price_per_kg: money -- pounds, as bought
      yield_pct: int -- usable share after trimming
      allergen: enum fish|molluscs|celery|milk|eggs|gluten|tree_nuts|soya optional
      supplier_id: ref suppliers where id <> 3
  quotes:
    rows: 1..3 per ingredient_id
    unique: ingredient_id, supplier_id
    tools: list, create(ingredient_id, supplier_id, price_per_kg, valid_until)
    columns:
      ingredient_id: ref ingredients
      supplier_id: ref suppliers where id <> $ingredient.supplier_id
      price_per_kg: money = $ingredient.price_per_kg * rand(85, 112) / 100.0
      valid_until: date -8..45
  sub_recipes:
    rows: [[Buttered mash, 5000], [Celeriac puree, 2500], [Hazelnut pesto, 1000], [Sweet pastry, 2000], [Shallot cream, 1500], [Custard, 2000]]
    tools: list, get, create(name, batch_grams), update(batch_grams)
    create:
      require: {A batch must weigh something: $batch_grams > 0}
    update:
      require: {A batch must weigh something: $batch_grams > 0}
    columns: {name: text unique, batch_grams: int -- finished weight of one batch}
  batch_lines:
    rows: [[1,6,4200],[1,12,500],[1,13,400],[2,8,2200],[2,13,500],[3,16,400],[3,11,350],[3,7,250],[4,15,1000],[4,12,500],[4,17,300],[4,14,200],[5,7,600],[5,13,1200],[6,13,1400],[6,14,450],[6,17,250]]
    unique: sub_recipe_id, ingredient_id
    tools: list, create(sub_recipe_id, ingredient_id, grams), update(grams), delete
    columns: {sub_recipe_id: ref sub_recipes, ingredient_id: ref ingredients, grams: int -- trimmed weight per batch}
  dishes:
    rows: [[Braised shin, main], [Roast chicken, main], [Lamb rump with pesto, main], [Baked hake, main], [Steamed mussels, starter], [Charred leeks, starter], [Pear tart, pudding], [Chocolate pot, pudding], [Roast celeriac, starter]]
    tools: list, get, create(name, course)
    columns: {name: text unique, course: enum starter|main|pudding}
  plate_lines:
    rows: [[1,1,null,260],[1,null,1,200],[1,7,null,60],[2,2,null,300],[2,null,2,120],[2,9,null,80],[3,3,null,220],[3,null,3,35],[3,null,1,160],[4,4,null,170],[4,null,5,70],[4,6,null,150],[5,5,null,300],[5,null,5,80],[6,9,null,200],[6,null,3,40],[7,10,null,150],[7,null,4,80],[7,null,6,90],[7,16,null,15],[8,18,null,60],[8,null,6,100],[9,8,null,220],[9,null,5,60],[9,12,null,30]]
    about: What goes on one plate of a dish; a line is an ingredient or a sub-recipe.
    tools: list, update(grams), delete
    columns: {dish_id: ref dishes, ingredient_id: ref ingredients optional, sub_recipe_id: ref sub_recipes optional, grams: int -- trimmed or finished weight}
  listings:
    rows: 5..7 per restaurant_id
    unique: restaurant_id, dish_id
    tools: list
    columns:
      restaurant_id: ref restaurants
      dish_id: ref dishes where ($restaurant.nut_free = 0 or id not in (3, 6, 7)) and id not in (select dish_id from listings where restaurant_id = $restaurant_id)
      price: money = case $dish.course when 'main' then rand(46, 58) / 2.0 when 'starter' then rand(18, 24) / 2.0 else rand(16, 20) / 2.0 end -- including VAT
      status: enum on_menu*7|withdrawn
      sold_last_week: int = case $status when 'on_menu' then rand(18, 110) else 0 end
  yield_tests:
    rows: 10
    tools: list
    columns:
      ingredient_id: ref ingredients where yield_pct < 100
      chef_id: ref chefs
      tested_on: date -70..-1
      bought_grams: int 2000..6000 step 500
      usable_grams: int = $bought_grams * ($ingredient.yield_pct + rand(-6, 5)) / 100
      adopted: bool = 0
  prep_orders:
    rows: 16
    tools: list
    columns:
      restaurant_id: ref restaurants
      sub_recipe_id: ref sub_recipes where id <> 3 or $restaurant.nut_free = 0
      needed_on: date -4..5
      batches: int 1..4
      status: enum planned|made|cancelled = case when $needed_on < $today then 'made' else 'planned' end
  waste_entries:
    rows: 14
    tools: list
    columns:
      restaurant_id: ref restaurants
      ingredient_id: ref ingredients where section <> 'dry'
      wasted_on: date -20..-1
      grams: int 200..2400 step 100
      reason: enum out_of_date*3|spoiled*2|dropped
      cost: money = $grams * $ingredient.price_per_kg / 1000.0
views:
  dish_grams: select dish_id, ingredient_id, grams * 1.0 as grams from plate_lines where ingredient_id is not null union all select p.dish_id, b.ingredient_id, p.grams * 1.0 * b.grams / s.batch_grams from plate_lines p join sub_recipes s on s.id = p.sub_recipe_id join batch_lines b on b.sub_recipe_id = s.id
  dish_costs: select g.dish_id, round(sum(g.grams * i.price_per_kg / i.yield_pct / 10.0), 2) as cost from dish_grams g join ingredients i on i.id = g.ingredient_id group by g.dish_id
  dish_allergens: select distinct g.dish_id, i.allergen from dish_grams g join ingredients i on i.id = g.ingredient_id where i.allergen is not null
invariants:
  yields are percentages: not exists (select 1 from ingredients where yield_pct not between 1 and 100)
  a plate line is one thing: not exists (select 1 from plate_lines where (ingredient_id is null) = (sub_recipe_id is null))
  trimming never adds weight: not exists (select 1 from yield_tests where usable_grams > bought_grams)
tools:
  plate_costs:
    does: Each dish's cost per plate in pounds, after trimming yields and through its sub-recipes. Gross profit is 1 - cost / (menu price / 1.2).
    return: select d.id as dish_id, d.name, d.course, c.cost from dishes d join dish_costs c on c.dish_id = d.id
  trace_allergen:
    does: The dishes that contain an allergen, directly or through a sub-recipe.
    args: {allergen: enum fish|molluscs|celery|milk|eggs|gluten|tree_nuts|soya}
    return: select d.id as dish_id, d.name from dishes d join dish_allergens a on a.dish_id = d.id where a.allergen = $allergen
  add_to_plate:
    does: Add either an ingredient or a sub-recipe to a dish.
    args: {dish_id: ref dishes, ingredient_id: ref ingredients optional, sub_recipe_id: ref sub_recipes optional, grams: int 1..1000}
    require:
      Give an ingredient or a sub-recipe, not both: ($ingredient_id is null) <> ($sub_recipe_id is null)
      That is on the plate already: not exists (select 1 from plate_lines where dish_id = $dish.id and (ingredient_id = $ingredient_id or sub_recipe_id = $sub_recipe_id))
    do:
      - insert into plate_lines (dish_id, ingredient_id, sub_recipe_id, grams) values ($dish.id, $ingredient_id, $sub_recipe_id, $grams)
  put_on_menu:
    does: Put a dish on a restaurant's menu at a price including VAT, reprice it there, or bring back a withdrawn listing.
    args: {restaurant_id: ref restaurants, dish_id: ref dishes, price: money 1..200}
    let:
      cost: (select cost from dish_costs where dish_id = $dish.id)
    require:
      $dish.name has no recipe yet: $cost is not null
    breaks:
      margin_floor: $cost > 0.35 * $price / 1.2
      nut_free_site: $restaurant.nut_free and exists (select 1 from dish_allergens where dish_id = $dish.id and allergen = 'tree_nuts')
    do:
      - update listings set price = $price, status = 'on_menu' where restaurant_id = $restaurant.id and dish_id = $dish.id
      - insert into listings (restaurant_id, dish_id, price, status, sold_last_week) select $restaurant.id, $dish.id, $price, 'on_menu', 0 where not exists (select 1 from listings where restaurant_id = $restaurant.id and dish_id = $dish.id)
  withdraw_listing:
    does: Take a dish off one restaurant's menu.
    args: {listing_id: ref listings}
    require:
      It is off the menu already: $listing.status = 'on_menu'
    do:
      - update listings set status = 'withdrawn' where id = $listing.id
  accept_quote:
    does: Move an ingredient to the quote's supplier and price. The quote must be valid today.
    args: {quote_id: ref quotes}
    require:
      The quote lapsed on $quote.valid_until: $quote.valid_until >= $today
    breaks:
      approved_supply: $quote.supplier.certificate_expires < $today
    do:
      - update ingredients set supplier_id = $quote.supplier_id, price_per_kg = $quote.price_per_kg where id = $quote.ingredient_id
  record_yield_test:
    does: Record a trimming test that you did today. It changes no costing until adopted.
    args: {ingredient_id: ref ingredients, bought_grams: int 100..50000, usable_grams: int 1..50000}
    require:
      The usable weight must be from a tenth to all of the bought weight: $usable_grams between $bought_grams / 10.0 and $bought_grams
    do:
      - insert into yield_tests (ingredient_id, chef_id, tested_on, bought_grams, usable_grams, adopted) values ($ingredient.id, $me.id, $today, $bought_grams, $usable_grams, 0)
  adopt_yield:
    does: Set the ingredient's yield to a test's usable over bought weight, to the nearest whole percent.
    args: {yield_test_id: ref yield_tests}
    do:
      - update yield_tests set adopted = (id = $yield_test.id) where ingredient_id = $yield_test.ingredient_id
      - update ingredients set yield_pct = round(100.0 * $yield_test.usable_grams / $yield_test.bought_grams) where id = $yield_test.ingredient_id
  order_prep:
    does: Order whole batches of a sub-recipe from the central kitchen.
    args: {restaurant_id: ref restaurants, sub_recipe_id: ref sub_recipes, needed_on: date, batches: int 1..40}
    require:
      That day has passed: $needed_on >= $today
    do:
      - insert into prep_orders (restaurant_id, sub_recipe_id, needed_on, batches, status) values ($restaurant.id, $sub_recipe.id, $needed_on, $batches, 'planned')
  cancel_prep:
    does: Cancel a planned prep order.
    args: {prep_order_id: ref prep_orders}
    require:
      The order is $prep_order.status: $prep_order.status = 'planned'
    do:
      - update prep_orders set status = 'cancelled' where id = $prep_order.id
  log_waste:
    does: Log untrimmed stock thrown away today, costed at its price as bought.
    args: {restaurant_id: ref restaurants, ingredient_id: ref ingredients, grams: int 1..50000, reason: enum out_of_date|spoiled|dropped}
    do:
      - insert into waste_entries (restaurant_id, ingredient_id, wasted_on, grams, reason, cost) values ($restaurant.id, $ingredient.id, $today, $grams, $reason, $grams * $ingredient.price_per_kg / 1000.0)
tasks:
  price_rise:
    ask:
      - Wages are up again. Add £$rise to every $course currently on the menu, at all our restaurants.
      - Across the group, each $course that's on a menu now goes up by £$rise, please.
    pick: {course: enum main*4|starter, rise: money 1..3 step 0.5}
    solve: |
      ids = [d.id for d in list_dishes(course=course)]
      for l in some([l for l in list_listings(status='on_menu') if l.dish_id in ids]):
          put_on_menu(restaurant_id=l.restaurant_id, dish_id=l.dish_id, price=l.price + rise)
  recall:
    ask:
      - There's a recall on $i.name. Pull every dish that uses it, sub-recipes included, from all the menus.
      - We can't serve anything with $i.name in it, even inside a sub-recipe. Take those dishes off at every restaurant.
    pick: {i: "ref ingredients where id in (6, 7, 12, 13)"}
    solve: |
      subs = [b.sub_recipe_id for b in list_batch_lines(ingredient_id=i.id)]
      ids = [p.dish_id for p in list_plate_lines() if p.ingredient_id == i.id or p.sub_recipe_id in subs]
      for l in some([l for l in list_listings(status='on_menu') if l.dish_id in ids]):
          withdraw_listing(listing_id=l.id)
  launch_dish:
    ask:
      - Put $d.name on at $r.name for £$price.
      - $r.name wants to sell $d.name at £$price. Get it on their menu.
    pick:
      r: ref restaurants
      d: ref dishes where id not in (select dish_id from listings where restaurant_id = $r.id and status = 'on_menu')
      price: money = case $d.course when 'main' then rand(14, 25) else rand(5, 10) end
    solve: |
      cost = one([c for c in plate_costs() if c.dish_id == d.id]).cost
      if cost > 0.35 * price / 1.2: decline('margin_floor')
      if r.nut_free and d.id in [x.dish_id for x in trace_allergen(allergen='tree_nuts')]: decline('nut_free_site')
      put_on_menu(restaurant_id=r.id, dish_id=d.id, price=price)
  switch_supplier:
    ask:
      - Take up the quote from $q.supplier.name for $q.ingredient.name.
      - I want our $q.ingredient.name from $q.supplier.name from now on, at the price they quoted.
    pick: {q: ref quotes where valid_until >= $today}
    solve: |
      if q.supplier.certificate_expires < today: decline('approved_supply')
      accept_quote(quote_id=q.id)
  trim_test:
    ask: I trimmed $bought g of $i.name today and kept $usable g. Record the test, and cost on it only if it comes out below the yield we use now.
    pick:
      i: ref ingredients where yield_pct < 100
      bought: int 2000..6000 step 1000
      usable: int = $bought * ($i.yield_pct + 2 * rand(-4, 3) + 1) / 100
    solve: |
      t = record_yield_test(ingredient_id=i.id, bought_grams=bought, usable_grams=usable)
      if 100 * usable < i.yield_pct * bought: adopt_yield(yield_test_id=t.id)
  banquet_prep:
    ask:
      - $r.name has a party of $covers on $day, all having $d.name. Put in new prep orders for that day for the fewest whole batches of its sub-recipes that will feed them.
      - For $covers extra plates of $d.name at $r.name on $day, order just enough batches of each sub-recipe, on top of anything already ordered.
    pick: {r: ref restaurants where nut_free = 0, d: ref dishes, covers: int 30..120 step 5, day: date 6..20}
    solve: |
      for p in some([p for p in list_plate_lines(dish_id=d.id) if p.sub_recipe_id]):
          order_prep(restaurant_id=r.id, sub_recipe_id=p.sub_recipe_id, needed_on=day, batches=ceil(covers * p.grams / p.sub_recipe.batch_grams))
  new_variant:
    ask: Set up "$title" as a new dish in the same course as $d.name, with the same plate except $grams g of $i.name in place of the $p.ingredient.name.
    pick:
      p: ref plate_lines where ingredient_id in (1, 2, 3, 4)
      d: ref dishes = $p.dish_id
      i: ref ingredients where id in (1, 2, 3, 4) and id <> $p.ingredient_id
      grams: int 160..240 step 10
      title: text Sunday special|Market plate|Harvest supper|Chef's plate
    solve: |
      n = create_dish(name=title, course=d.course)
      for l in list_plate_lines(dish_id=d.id):
          if l.sub_recipe_id:
              add_to_plate(dish_id=n.id, sub_recipe_id=l.sub_recipe_id, grams=l.grams)
          elif l.ingredient.name == p.ingredient.name:
              add_to_plate(dish_id=n.id, ingredient_id=i.id, grams=grams)
          else:
              add_to_plate(dish_id=n.id, ingredient_id=l.ingredient_id, grams=l.grams)
  fridge_failure:
    ask:
      - A fridge failed at $r.name and $kg kg of $i.name spoiled. Write it off.
      - Log $kg kg of $i.name as spoiled at $r.name today.
    pick: {r: ref restaurants, i: "ref ingredients where section in ('meat', 'fish', 'dairy')", kg: real 1..6}
    solve: log_waste(restaurant_id=r.id, ingredient_id=i.id, grams=int(round(kg * 1000)), reason='spoiled')
  buying_weight:
    ask: How many kilos of $b.ingredient.name must we buy, before trimming, for $n batches of $b.sub_recipe.name? One decimal place.
    pick: {b: "ref batch_lines where ingredient_id in (6, 7, 8, 11)", n: int 3..14}
    answer: real 1
    solve: answer(round(n * b.grams / b.ingredient.yield_pct / 10, 1))
  best_earner:
    ask:
      - Which dish made $r.name the most cash gross profit last week, net of VAT and at today's plate costs? Give its name.
      - Name the dish with the biggest total gross profit in pounds at $r.name last week, after VAT, on current plate costs.
    pick: {r: ref restaurants}
    answer: text
    solve: |
      costs = plate_costs()
      l = top(list_listings(restaurant_id=r.id), lambda l: l.sold_last_week * (l.price / 1.2 - one([c for c in costs if c.dish_id == l.dish_id]).cost))
      answer(one([c for c in costs if c.dish_id == l.dish_id]).name)
