name: SkincareRoutineShelf
category: wellness
about: A US skincare app, used by an enthusiast to build routines, track opened products and record patch tests.
me: users
today: 01-10..12-10
policy:
  clash: Never put two products whose key ingredients clash into the same routine.
  reaction: Never add a product to a routine if its latest patch test showed a reaction.
  expired: Never add a product to a routine after its use-by date.
tables:
  users:
    rows: 3
    owner: id
    tools: get, update(skin_type)
    columns: {name: "text {name} unique", skin_type: enum dry|oily|combination|sensitive}
  ingredients:
    rows: [[Retinol], [Glycolic acid], [Salicylic acid], [Benzoyl peroxide], [Vitamin C], [Niacinamide], [Ceramides], [Hyaluronic acid], [Zinc oxide]]
    tools: list
    columns: {name: text unique}
  clashes:
    about: Pairs of ingredients that clash, in either order.
    singular: clash
    rows: [[1, 2], [1, 3], [1, 4], [2, 3], [4, 5], [2, 5]]
    tools: list
    columns: {first_id: ref ingredients, second_id: ref ingredients}
  products:
    rows: [[Nocturne Serum, 1, 6, 38], [Slow Night Oil, 1, 6, 44], [Glass Toner, 2, 12, 19], [Sunday Peel, 2, 6, 29], [Clear Pore Liquid, 3, 12, 24], [Spot Rescue Gel, 4, 6, 11], [Citrine Drops, 5, 3, 42], [Even Keel Serum, 6, 12, 14], [Calm Veil Mist, 6, 6, 17], [Barrier Balm, 7, 12, 22], [Cloud Cream, 7, 6, 31], [Dewpoint Essence, 8, 6, 26], [Rainwater Gel, 8, 12, 16], [Parasol Fluid, 9, 12, 21], [Mineral Shade, 9, 6, 27]]
    tools: list, get
    columns: {name: text unique, ingredient_id: ref ingredients, months_after_opening: int, price: money}
  bottles:
    about: The products on your shelf.
    rows: 13..14 per user_id
    owner: user_id
    unique: user_id, product_id where status != 'discarded'
    tools: list, get, update(percent_left)
    columns:
      user_id: ref users
      product_id: ref products
      status: enum sealed|open*6|discarded*0
      opened_on: date = case $status when 'open' then add_days($today, -rand(10, 36 * $product.months_after_opening)) end
      use_by: date = case $status when 'open' then add_days($opened_on, 30 * $product.months_after_opening) end
      percent_left: int = case $status when 'open' then 5 * rand(1, 17) else 100 end
  patch_tests:
    rows: 1..2 per bottle_id
    owner: bottle_id
    tools: list, create(bottle_id, site, result, day=today), delete
    columns:
      bottle_id: ref bottles where status = 'open' and id % 2 = 0
      day: date = add_days($bottle.opened_on, 4 * $n - 3)
      site: enum inner_arm|behind_ear|jawline
      result: enum clear*3|reaction*2
  routines:
    rows: 3 per user_id
    owner: user_id
    unique: user_id, name
    tools: list, create(name), update(name)
    columns:
      user_id: ref users
      name: text = case $n when 1 then 'Morning' when 2 then 'Retinol night' else 'Acid night' end
  steps:
    rows: 4 per routine_id
    owner: routine_id
    unique: routine_id, bottle_id
    tools: list
    columns:
      routine_id: ref routines
      bottle_id: ref bottles where user_id = $routine.user_id and status = 'open' and (($n = 1 and product_id in (7, 1, 3, 4, 2) and (select ingredient_id from products where products.id = product_id) = case $routine.name when 'Morning' then 5 when 'Retinol night' then 1 else 2 end) or ($n > 1 and product_id >= 8 and (product_id < 14 or $routine.name = 'Morning')))
      position: int = $n
  uses:
    singular: use
    rows: 2 per routine_id
    owner: routine_id
    unique: routine_id, day
    tools: list, delete
    columns: {routine_id: ref routines, day: date -30..-12, skin_felt: enum calm*3|tight|stinging}
  wishes:
    about: Your shopping list.
    singular: wish
    rows: 1..2 per user_id
    owner: user_id
    unique: user_id, product_id
    tools: list, create(product_id), delete
    columns: {user_id: ref users, product_id: ref products}
invariants:
  routines use only open bottles: not exists (select 1 from steps s join bottles b on b.id = s.bottle_id where b.status != 'open')
  an open bottle has a use-by date: not exists (select 1 from bottles where status = 'open' and use_by is null)
  no two steps share a position: not exists (select 1 from steps group by routine_id, position having count(*) > 1)
tools:
  shelf_overview:
    does: Your sealed and open bottles with product name, key ingredient, price and use-by date.
    return: select b.id as bottle_id, p.id as product_id, p.name, p.ingredient_id, p.price, b.status, b.use_by, b.percent_left from bottles b join products p on p.id = b.product_id where b.user_id = $me.id and b.status != 'discarded'
  shelve_product:
    does: Put a sealed bottle on the shelf and take it off the shopping list. The shelf holds one bottle of a product.
    args: {product_id: ref products}
    do:
      - delete from wishes where user_id = $me.id and product_id = $product.id
      - insert into bottles (user_id, product_id, status, percent_left) values ($me.id, $product.id, 'sealed', 100)
  open_bottle:
    does: Open a sealed bottle today. It keeps for its months after opening, at 30 days a month.
    args: {bottle_id: ref bottles}
    require:
      It is not sealed: $bottle.status = 'sealed'
    do:
      - update bottles set status = 'open', opened_on = $today, use_by = add_days($today, 30 * $bottle.product.months_after_opening) where id = $bottle.id
  discard_bottle:
    does: Throw a bottle out, which removes it from every routine.
    args: {bottle_id: ref bottles}
    require:
      It is gone already: $bottle.status != 'discarded'
    do:
      - delete from steps where bottle_id = $bottle.id
      - update bottles set status = 'discarded' where id = $bottle.id
  add_step:
    does: Add an open bottle as the last step of a routine.
    args: {routine_id: ref routines, bottle_id: ref bottles}
    require:
      The bottle is not open: $bottle.status = 'open'
    breaks:
      clash: exists (select 1 from steps s join bottles b on b.id = s.bottle_id join products p on p.id = b.product_id join clashes c on c.first_id = min(p.ingredient_id, $bottle.product.ingredient_id) and c.second_id = max(p.ingredient_id, $bottle.product.ingredient_id) where s.routine_id = $routine.id)
      reaction: (select result from patch_tests where bottle_id = $bottle.id order by day desc, id desc limit 1) = 'reaction'
      expired: $bottle.use_by < $today
    do:
      - insert into steps (routine_id, bottle_id, position) values ($routine.id, $bottle.id, 1 + (select coalesce(max(position), 0) from steps where routine_id = $routine.id))
  remove_step:
    does: Take a step out of its routine. The others keep their positions.
    args: {step_id: ref steps}
    do:
      - delete from steps where id = $step.id
  swap_steps:
    does: Swap two steps of a routine.
    args: {first_id: ref steps, second_id: ref steps}
    require:
      They are in different routines: $first.routine_id = $second.routine_id
    do:
      - update steps set position = case id when $first.id then $second.position else $first.position end where id in ($first.id, $second.id)
  log_routine:
    does: Record that a routine was done on a day, and how the skin felt.
    args: {routine_id: ref routines, day: date, skin_felt: enum calm|tight|stinging}
    require:
      That day is still to come: $day <= $today
    do:
      - insert into uses (routine_id, day, skin_felt) values ($routine.id, $day, $skin_felt)
tasks:
  add_product:
    ask:
      - Add my $b.product.name to the end of the $r.name routine.
      - I want to finish my $r.name routine with $b.product.name from now on.
    pick:
      r: ref routines
      b: ref bottles where status = 'open' and id not in (select bottle_id from steps where routine_id = $r.id) and (product_id < 14 or $r.name = 'Morning') and (product_id > 4 or $r.name != 'Morning')
    solve: |
      shelf = shelf_overview()
      x = one([s for s in shelf if s.name == b.product.name])
      ids = [s.bottle_id for s in list_steps(routine_id=r.id)]
      have = [s.ingredient_id for s in shelf if s.bottle_id in ids]
      if any((c.first_id == x.ingredient_id and c.second_id in have) or (c.second_id == x.ingredient_id and c.first_id in have) for c in list_clashes()): decline('clash')
      tests = list_patch_tests(bottle_id=x.bottle_id)
      if tests and top(tests, 'day').result == 'reaction': decline('reaction')
      if x.use_by < today: decline('expired')
      add_step(routine_id=r.id, bottle_id=x.bottle_id)
  travel_routine:
    ask: Start a routine called "$t" with just my $b.product.name in it for now.
    pick: {t: text Travel|Gym bag|Lazy night, b: ref bottles where status = 'open' and product_id >= 8}
    solve: |
      tests = list_patch_tests(bottle_id=b.id)
      if tests and top(tests, 'day').result == 'reaction': decline('reaction')
      if b.use_by < today: decline('expired')
      add_step(routine_id=create_routine(name=t).id, bottle_id=b.id)
  shelf_purge:
    ask:
      - Toss every open bottle with a use-by date before $d, and make sure each is on my shopping list.
      - Shelf clear-out! Anything open that expires before $d goes in the trash and onto the shopping list, if it isn't there already.
    pick: {d: date 20..60}
    solve: |
      listed = [w.product_id for w in list_wishes()]
      for b in some([x for x in list_bottles(status='open') if x.use_by < d]):
        discard_bottle(bottle_id=b.id)
        if b.product_id not in listed: create_wish(product_id=b.product_id)
  catch_up:
    ask: I did my Morning routine on each of the last $n days, not counting today, and forgot to log it. Skin was calm except yesterday, when it was $f.
    pick: {n: int 6..10, f: enum tight|stinging}
    solve: |
      r = one(list_routines(name='Morning'))
      for i in range(1, n + 1): log_routine(routine_id=r.id, day=add_days(today, -i), skin_felt=f if i == 1 else 'calm')
  replace_bottle:
    ask: My $b.product.name is empty. Throw it out; I bought a new one and opened it today. Leave it out of my routines for now.
    pick: {b: ref bottles where status = 'open' and percent_left <= 30}
    solve: |
      discard_bottle(bottle_id=b.id)
      open_bottle(bottle_id=shelve_product(product_id=b.product_id).id)
  flare_up:
    ask: Today's $w patch test of $b.product.name gave me a reaction. Record it and pull that product from all my routines, but keep the bottle.
    pick: {w: enum inner_arm|jawline, b: ref bottles where id in (select bottle_id from steps)}
    solve: |
      create_patch_test(bottle_id=b.id, site=w, result='reaction')
      for s in list_steps(bottle_id=b.id): remove_step(step_id=s.id)
  reorder_steps:
    ask: Swap the first and last steps of my $r.name routine.
    pick: {r: ref routines}
    solve: |
      rows = list_steps(routine_id=r.id)
      assume(len(rows) > 1)
      swap_steps(first_id=bottom(rows, 'position').id, second_id=top(rows, 'position').id)
  cheapest_with:
    ask: Put the cheapest product with $i.name on my shopping list.
    pick: {i: "ref ingredients where id in (1, 2, 6, 7, 8, 9)"}
    solve: create_wish(product_id=bottom(list_products(ingredient_id=i.id), 'price').id)
  routine_cost:
    ask: What would it cost to rebuy everything in my $r.name routine?
    pick: {r: ref routines}
    answer: money
    solve: |
      ids = [s.bottle_id for s in some(list_steps(routine_id=r.id))]
      answer(sum(x.price for x in shelf_overview() if x.bottle_id in ids))
  next_to_go:
    ask: Of my open bottles that haven't expired yet, which has the nearest use-by date? Give the product name.
    answer: text
    solve: |
      x = bottom([s for s in shelf_overview() if s.status == 'open' and s.use_by >= today], 'use_by')
      assume(x.use_by != today)
      answer(x.name)
