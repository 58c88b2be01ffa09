name: PantryMealPlanner
category: household
about: Larderlight, a kitchen inventory app in a British home, where the cook tracks packs of food, plans dinners, sets ingredients aside and batch-cooks for the freezer.
me: cooks
today: 10-01..11-25
policy:
  allergy: Never add a diner to a meal if their allergen is in one of its ingredients.
  refreeze: Never freeze a pack that has been thawed before.
  use_by: Never reserve a pack for a meal that falls after the pack's use-by date.
tables:
  cooks:
    rows: 2
    owner: id
    tools: get, update(freezer_capacity)
    update:
      require:
        The freezer holds more than that now: $freezer_capacity >= (select coalesce(sum(portions), 0) from batches where cook_id = $me.id)
    columns:
      name: text Bryony Latchford|Imran Qadri|Nell Hartopp|Callum Reece unique
      freezer_capacity: int 36..48 step 4 -- cooked portions
  ingredients:
    rows: [[beef mince, none, 1, 500, 4.2], [chicken thighs, none, 1, 600, 4.5], [haddock, fish, 1, 400, 5.5], [cheddar, milk, 1, 350, 3.1], [spinach, none, 1, 250, 1.4], [mushrooms, none, 1, 300, 1.2], [potatoes, none, 0, 2000, 1.6], [red lentils, none, 0, 500, 1.5], [passata, none, 0, 500, 0.7], [penne, gluten, 0, 500, 0.8], [basmati rice, none, 0, 1000, 2.1], [peanut butter, peanut, 0, 340, 2.0]]
    tools: list, get
    columns:
      name: text unique
      allergen: enum none|fish|milk|gluten|peanut
      chilled: bool
      pack_grams: int
      pack_price: money
  recipes:
    rows: [[cottage pie, 70, 1], [chicken satay, 35, 1], [fish pie, 60, 1], [spinach dal, 30, 1], [mushroom pasta bake, 40, 0], [chilli con carne, 55, 1]]
    tools: list, get
    columns: {name: text unique, minutes: int, freezes_well: bool}
  recipe_lines:
    rows: [[1, 1, 125], [1, 7, 250], [1, 4, 20], [2, 2, 150], [2, 12, 30], [2, 11, 75], [3, 3, 130], [3, 7, 250], [3, 4, 25], [4, 8, 70], [4, 5, 60], [4, 9, 80], [5, 6, 90], [5, 10, 90], [5, 4, 40], [6, 1, 120], [6, 9, 125], [6, 11, 75]]
    tools: list
    columns: {recipe_id: ref recipes, ingredient_id: ref ingredients, grams_per_portion: int}
  packs:
    rows: 22 per cook_id
    owner: cook_id
    tools: list, get
    columns:
      cook_id: ref cooks
      label: text = 'P' || (100 + $id)
      ingredient_id: ref ingredients = case when $n <= 12 then $n else 1 + ($n - 13) % 6 end
      grams: int = $ingredient.pack_grams - case when $n > 12 then 0 else 50 * rand(0, 2) end
      place: enum fridge|cupboard|freezer = case when not $ingredient.chilled then 'cupboard' when $n > 20 then 'freezer' else 'fridge' end
      thawed: bool = $place = 'fridge' and $ingredient_id <= 3 and rand(1, 2) = 1
      use_by: date = add_days($today, case when $place != 'fridge' then rand(30, 85) when $n > 12 and $n <= 16 and rand(1, 3) > 1 then rand(-3, -1) when $thawed then 1 else rand(1, 6) end)
  diners:
    rows: [[1, Maisie, peanut], [1, Grandad, none], [1, Theo, milk], [1, Auntie Ros, gluten], [1, Jonah, fish], [2, Samira, none]]
    owner: cook_id
    tools: list, create(name, allergen), update(allergen)
    columns:
      cook_id: ref cooks
      name: text
      allergen: enum none|fish|milk|gluten|peanut
  meals:
    rows: 5 per cook_id
    owner: cook_id
    unique: cook_id, day where status = 'planned'
    tools: list, get, update(portions)
    columns:
      cook_id: ref cooks
      day: date = add_days($today, $n - 1)
      recipe_id: ref recipes where id not in (select recipe_id from meals where cook_id = $cook_id)
      portions: int 2..4
      status: enum planned|cooked*0|dropped*0
  places_at_table:
    rows: 1 per meal_id
    singular: place_at_table
    owner: meal_id
    unique: meal_id, diner_id
    tools: list
    columns:
      meal_id: ref meals where id % 3 = 0
      diner_id: ref diners where cook_id = $meal.cook_id and allergen = 'none'
  reservations:
    rows: 1 per meal_id
    owner: meal_id
    unique: meal_id, pack_id
    tools: list, delete
    columns:
      meal_id: ref meals where day > add_days($today, 2)
      pack_id: ref packs where cook_id = $meal.cook_id and place = 'cupboard' and ingredient_id in (select ingredient_id from recipe_lines where recipe_id = $meal.recipe_id) and id not in (select pack_id from reservations)
      grams: int = min($pack.grams, $meal.portions * (select grams_per_portion from recipe_lines where recipe_id = $meal.recipe_id and ingredient_id = $pack.ingredient_id))
  batches:
    rows: 4..5 per cook_id
    owner: cook_id
    singular: batch
    about: Cooked portions in the freezer.
    tools: list, get
    columns:
      cook_id: ref cooks
      recipe_id: ref recipes where freezes_well and id in (1, 4, 6)
      portions: int 2..6
      frozen_on: date = add_days($today, -14 * $n - rand(0, 9))
  shopping_items:
    rows: 6..8 per cook_id
    owner: cook_id
    unique: cook_id, ingredient_id
    tools: list, create(ingredient_id, packs), update(packs), delete
    columns:
      cook_id: ref cooks
      ingredient_id: ref ingredients
      packs: int 1..3
  waste_records:
    rows: 4..6 per cook_id
    owner: cook_id
    tools: list
    columns:
      cook_id: ref cooks
      ingredient_id: ref ingredients where chilled
      grams: int 50..250 step 50
      binned_on: date -45..-2
views:
  free_stock: select p.*, p.grams - coalesce((select sum(grams) from reservations where pack_id = p.id), 0) as free from packs p
invariants:
  no pack is over-reserved: not exists (select 1 from free_stock where free < 0)
  the freezer is never overfull: not exists (select 1 from cooks c where freezer_capacity < (select sum(portions) from batches where cook_id = c.id))
  only planned meals hold food: not exists (select 1 from reservations r join meals m on m.id = r.meal_id where m.status != 'planned')
tools:
  plan_meal:
    does: Plan dinner for a day that has none planned.
    args: {day: date, recipe_id: ref recipes, portions: int 1..16}
    require:
      That day has passed: $day >= $today
    do:
      - insert into meals (cook_id, day, recipe_id, portions, status) values ($me.id, $day, $recipe.id, $portions, 'planned')
  drop_meal:
    does: Drop a planned meal and release what was reserved for it.
    args: {meal_id: ref meals}
    require:
      That meal is not planned: $meal.status = 'planned'
    do:
      - delete from reservations where meal_id = $meal.id
      - update meals set status = 'dropped' where id = $meal.id
  invite_diner:
    does: Add a diner to a planned meal, which adds one portion to it.
    args: {meal_id: ref meals, diner_id: ref diners}
    require:
      That meal is not planned: $meal.status = 'planned'
    breaks:
      allergy: $diner.allergen != 'none' and exists (select 1 from recipe_lines l join ingredients i on i.id = l.ingredient_id where l.recipe_id = $meal.recipe_id and i.allergen = $diner.allergen)
    do:
      - insert into places_at_table (meal_id, diner_id) values ($meal.id, $diner.id)
      - update meals set portions = portions + 1 where id = $meal.id
  reserve_pack:
    does: Set grams of a pack aside for a planned meal whose recipe uses it.
    args: {meal_id: ref meals, pack_id: ref packs, grams: int 1..5000}
    require:
      That meal is not planned: $meal.status = 'planned'
      The recipe does not use that: exists (select 1 from recipe_lines where recipe_id = $meal.recipe_id and ingredient_id = $pack.ingredient_id)
      Not that much of $pack.label is free: $grams <= (select free from free_stock where id = $pack.id)
    breaks:
      use_by: $meal.day > $pack.use_by
    do:
      - insert into reservations (meal_id, pack_id, grams) values ($meal.id, $pack.id, $grams)
  cook_meal:
    does: Mark today's meal cooked. What was reserved for it comes out of the packs, and any spare portions go in the freezer as a batch.
    args: {meal_id: ref meals, portions_to_freeze: int 0..16}
    require:
      Only today's planned meal can be cooked: $meal.status = 'planned' and $meal.day = $today
      The meal doesn't make that many: $portions_to_freeze <= $meal.portions
      That dish does not freeze: $portions_to_freeze = 0 or $meal.recipe.freezes_well
      The freezer is too full: $portions_to_freeze + (select coalesce(sum(portions), 0) from batches where cook_id = $me.id) <= $me.freezer_capacity
    do:
      - update packs set grams = grams - (select grams from reservations where pack_id = packs.id and meal_id = $meal.id) where id in (select pack_id from reservations where meal_id = $meal.id)
      - delete from reservations where meal_id = $meal.id
      - insert into batches (cook_id, recipe_id, portions, frozen_on) select $me.id, $meal.recipe_id, $portions_to_freeze, $today where $portions_to_freeze > 0
      - update meals set status = 'cooked' where id = $meal.id
  take_portions:
    does: Take portions out of a frozen batch.
    args: {batch_id: ref batches, portions: int 1..20}
    require:
      The batch has only $batch.portions: $portions <= $batch.portions
    do:
      - update batches set portions = portions - $portions where id = $batch.id
  freeze_pack:
    does: Move an in-date fridge pack to the freezer. Its use-by becomes 90 days from today.
    args: {pack_id: ref packs}
    require:
      Only an in-date fridge pack can be frozen: $pack.place = 'fridge' and $pack.use_by >= $today and $pack.grams > 0
    breaks:
      refreeze: $pack.thawed
    do:
      - update packs set place = 'freezer', use_by = add_days($today, 90) where id = $pack.id
  thaw_pack:
    does: Move a frozen pack to the fridge, to be used by tomorrow.
    args: {pack_id: ref packs}
    require:
      That pack is not frozen: $pack.place = 'freezer'
    do:
      - update packs set place = 'fridge', thawed = 1, use_by = add_days($today, 1) where id = $pack.id
  bin_pack:
    does: Throw a pack away, logging its weight as waste and dropping its reservations.
    args: {pack_id: ref packs}
    do:
      - delete from reservations where pack_id = $pack.id
      - delete from packs where id = $pack.id
      - insert into waste_records (cook_id, ingredient_id, grams, binned_on) values ($me.id, $pack.ingredient_id, $pack.grams, $today)
  put_away:
    does: Tick a shopping item off as bought. All of it is stocked as one pack, in the fridge if chilled and otherwise the cupboard.
    args: {shopping_item_id: ref shopping_items, use_by: date}
    require:
      The list asks for none: $shopping_item.packs > 0
    do:
      - delete from shopping_items where id = $shopping_item.id
      - insert into packs (cook_id, label, ingredient_id, grams, place, thawed, use_by) values ($me.id, 'P' || (101 + (select max(id) from packs)), $shopping_item.ingredient_id, $shopping_item.packs * $shopping_item.ingredient.pack_grams, case when $shopping_item.ingredient.chilled then 'fridge' else 'cupboard' end, 0, $use_by)
  scale_recipe:
    does: What a recipe needs for a number of portions, with allergens and the unreserved, in-date grams in the house.
    args: {recipe_id: ref recipes, portions: int 1..40}
    return: select i.id as ingredient_id, i.name, i.allergen, i.pack_grams, l.grams_per_portion * $portions as needed, (select coalesce(sum(free), 0) from free_stock where cook_id = $me.id and ingredient_id = i.id and use_by >= $today) as in_stock from recipe_lines l join ingredients i on i.id = l.ingredient_id where l.recipe_id = $recipe.id
tasks:
  big_shop:
    ask:
      - Back from the shops with everything on the list. Put it all away; chilled things are good until $a and the rest until $b.
      - I bought the whole shopping list. Stock it with a use-by of $a for anything chilled and $b for everything else.
    pick: {a: date 4..7, b: date 30..60}
    ignore: [packs.label]
    solve: |
      cold = [i.id for i in list_ingredients(chilled=True)]
      for s in some(list_shopping_items()):
        put_away(shopping_item_id=s.id, use_by=a if s.ingredient_id in cold else b)
  fridge_sweep:
    ask: I'm going away. Bin whatever in the fridge is past its use-by, and freeze the other fridge packs dated $d or earlier, apart from any that have been thawed.
    pick: {d: date 3..6}
    solve: |
      for p in list_packs(place='fridge'):
        if p.use_by < today: bin_pack(pack_id=p.id)
        elif p.use_by <= d and not p.thawed: freeze_pack(pack_id=p.id)
  guest:
    ask: [$d.name is coming for dinner on $m.day. Add them to the meal., Lay a place for $d.name at dinner on $m.day.]
    pick: {d: ref diners, m: ref meals where status = 'planned'}
    solve: |
      if d.allergen != 'none' and d.allergen in [x.allergen for x in scale_recipe(recipe_id=m.recipe_id, portions=1)]: decline('allergy')
      invite_diner(meal_id=m.id, diner_id=d.id)
  freeze_one:
    ask: ["I won't get round to the $p.ingredient.name labelled $p.label. Freeze it.", Move pack $p.label to the freezer.]
    pick: {p: ref packs where place = 'fridge' and use_by >= $today and ingredient_id <= 4}
    solve: |
      if p.thawed: decline('refreeze')
      freeze_pack(pack_id=p.id)
  set_aside:
    ask: From pack $p.label, set aside exactly what the dinner on $m.day needs of it.
    pick:
      m: ref meals where status = 'planned'
      p: ref packs where place = 'fridge' and use_by >= $today and ingredient_id in (select ingredient_id from recipe_lines where recipe_id = $m.recipe_id)
    solve: |
      l = one(list_recipe_lines(recipe_id=m.recipe_id, ingredient_id=p.ingredient_id))
      if m.day > p.use_by: decline('use_by')
      reserve_pack(meal_id=m.id, pack_id=p.id, grams=l.grams_per_portion * m.portions)
  batch_day:
    ask: Plan $k portions of $r.name for $d. For whatever I'm short of, going by today's unreserved in-date stock, put enough whole packs on the shopping list, on top of any already there.
    pick: {k: int 10..16 step 2, r: ref recipes where freezes_well, d: date 5..8}
    solve: |
      short = some([x for x in scale_recipe(recipe_id=r.id, portions=k) if x.needed > x.in_stock])
      items = list_shopping_items()
      plan_meal(day=d, recipe_id=r.id, portions=k)
      for x in short:
        n = ceil((x.needed - x.in_stock) / x.pack_grams)
        old = [s for s in items if s.ingredient_id == x.ingredient_id]
        if old: update_shopping_item(shopping_item_id=old[0].id, packs=old[0].packs + n)
        else: create_shopping_item(ingredient_id=x.ingredient_id, packs=n)
  double_up:
    ask: I made double the planned portions of tonight's dinner. Update the meal, mark it cooked and freeze the extra half.
    solve: |
      m = one(list_meals(day=today, status='planned'))
      update_meal(meal_id=m.id, portions=m.portions * 2)
      cook_meal(meal_id=m.id, portions_to_freeze=m.portions)
  freezer_night:
    ask: No cooking tonight. Drop today's dinner and take $k portions of $r.name out of the freezer, oldest batch first.
    pick: {k: int 3..5, r: "ref recipes where id in (select recipe_id from batches where cook_id = $me.id)"}
    solve: |
      bs = sorted([b for b in list_batches(recipe_id=r.id) if b.portions > 0], key='frozen_on')
      assume(sum(b.portions for b in bs) >= k)
      drop_meal(meal_id=one(list_meals(day=today, status='planned')).id)
      left = k
      for b in bs:
        if left > 0:
          take_portions(batch_id=b.id, portions=min(left, b.portions))
          left = left - b.portions
  list_cost:
    ask: [What will the shopping list cost as it stands?, How much am I going to spend if I buy the whole shopping list?]
    answer: money
    solve: |
      price = {i.id: i.pack_price for i in list_ingredients()}
      answer(sum(s.packs * price[s.ingredient_id] for s in list_shopping_items()))
  how_many:
    ask: How many whole portions of $r.name could I make from the unreserved, in-date food in the house, frozen included?
    pick: {r: ref recipes}
    answer: int
    solve: answer(min([floor(x.in_stock / x.needed) for x in scale_recipe(recipe_id=r.id, portions=1)]))
