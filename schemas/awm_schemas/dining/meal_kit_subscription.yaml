name: MealKitSubscription
category: dining
about: An Australian meal kit service, where a home cook fills weekly boxes with recipes, swaps proteins and skips weeks before the cutoff.
me: cooks
today: 02-01..11-15
policy:
  allergy: Never add a recipe or swap in a protein that contains an allergen listed for someone in the household.
  stale_complaint: Never report a problem with a box delivered more than 14 days ago.
tables:
  cooks:
    rows: 2
    owner: id
    tools: get, update(drop_note)
    columns:
      name: text Tahlia Nguyen|Lachlan Burke|Matilda Rossi|Hamish Kaur unique
      credit: money 0..30 step 5
      drop_note: note Leave by the side gate|Under the carport
  diners:
    rows: 2 per cook_id
    owner: cook_id
    about: The people in the household.
    tools: list, create(name, allergen), update(allergen)
    columns:
      cook_id: ref cooks
      name: text {first_name} unique
      allergen: enum none|peanut|sesame|soy|crustacean = case when $n = 1 then 'none' else case rand(1, 4) when 1 then 'peanut' when 2 then 'sesame' when 3 then 'soy' else 'crustacean' end end
  proteins:
    rows: [[chicken, 0, none], [pork, 0, none], [tofu, 0, soy], [beef, 2, none], [prawns, 3.5, crustacean], [lamb, 4, none]]
    tools: list, get
    columns: {name: text unique, surcharge: money -- per serve, allergen: enum none|soy|crustacean}
  recipes:
    rows: [[Satay skewers, 1, peanut, 30], [Parmigiana, 1, none, 40], [Bibimbap, 4, sesame, 35], [San choy bow, 2, soy, 20], [Souvlaki, 6, none, 25], [Laksa, 5, crustacean, 32], [Pad thai, 3, peanut, 22], [Smoky tacos, 4, none, 18], [Dukkah tray bake, 1, sesame, 45], [Fennel ragu, 2, none, 38], [Teriyaki bowl, 1, soy, 24], [Rogan josh, 6, none, 50]]
    tools: list, get
    columns: {name: text unique, protein_id: ref proteins, allergen: enum none|peanut|sesame|soy|crustacean -- in the sauce or sides, minutes: int}
  extras:
    rows: [[garlic bread, 5], [fruit box, 14], [sticky date pudding, 9], [pumpkin soup, 8]]
    tools: list
    columns: {name: text unique, price: money}
  boxes:
    rows: 11 per cook_id
    owner: cook_id
    tools: list, get
    columns:
      cook_id: ref cooks
      deliver_on: date = date($today, 'weekday 1', (7 * ($n - 5)) || ' days')
      cutoff_on: date = add_days($deliver_on, -5) -- last day for changes
      serves: int = 2
      status: enum open|skipped|locked|delivered = case when $deliver_on < $today then 'delivered' when $cutoff_on < $today then 'locked' when $n = 11 and rand(0, 1) then 'skipped' else 'open' end
  meals:
    rows: 2..3 per box_id
    owner: box_id
    unique: box_id, recipe_id
    tools: list, get
    columns:
      box_id: ref boxes
      recipe_id: ref recipes where allergen = 'none' or (allergen not in (select allergen from diners where cook_id = $box.cook_id) and protein_id != 3)
      protein_id: ref proteins = $recipe.protein_id
  box_extras:
    rows: 0..1 per box_id
    owner: box_id
    unique: box_id, extra_id
    tools: list
    columns: {box_id: ref boxes, extra_id: ref extras, quantity: int 1..2}
  ratings:
    rows: 4 per cook_id
    owner: cook_id
    unique: cook_id, recipe_id
    tools: list, create(recipe_id, stars), update(stars), delete
    create:
      require: {Stars run from 1 to 5: $stars between 1 and 5}
    update:
      require: {Stars run from 1 to 5: $stars between 1 and 5}
    columns:
      cook_id: ref cooks
      recipe_id: ref recipes where id in (select recipe_id from meals m join boxes b on b.id = m.box_id where b.cook_id = $cook_id and b.status = 'delivered')
      stars: int 1..5
  complaints:
    rows: 0
    owner: meal_id
    unique: meal_id
    tools: list
    columns: {meal_id: ref meals, problem: enum missing_ingredient|spoiled, credit: money}
invariants:
  a box holds five meals at most: not exists (select 1 from meals group by box_id having count(*) > 5)
  only delivered meals draw complaints: not exists (select 1 from complaints c join meals m on m.id = c.meal_id join boxes b on b.id = m.box_id where b.status != 'delivered')
  boxes serve two or four: not exists (select 1 from boxes where serves not in (2, 4))
tools:
  add_meal:
    does: Add a recipe to an open box with its standard protein. A box holds up to 5.
    args: {box_id: ref boxes, recipe_id: ref recipes}
    require:
      That box is not open: $box.status = 'open'
      That box is full: (select count(*) from meals where box_id = $box.id) < 5
    breaks:
      allergy: exists (select 1 from diners where cook_id = $me.id and allergen != 'none' and allergen in ($recipe.allergen, $recipe.protein.allergen))
    do:
      - insert into meals (box_id, recipe_id, protein_id) values ($box.id, $recipe.id, $recipe.protein_id)
  remove_meal:
    does: Take a meal out of an open box. At least 2 must remain.
    args: {meal_id: ref meals}
    require:
      That box is not open: $meal.box.status = 'open'
      A box needs at least 2 meals: (select count(*) from meals where box_id = $meal.box_id) > 2
    do:
      - delete from meals where id = $meal.id
  swap_protein:
    does: Change the protein of a meal in an open box.
    args: {meal_id: ref meals, protein_id: ref proteins}
    require:
      That box is not open: $meal.box.status = 'open'
    breaks:
      allergy: exists (select 1 from diners where cook_id = $me.id and allergen != 'none' and allergen = $protein.allergen)
    do:
      - update meals set protein_id = $protein.id where id = $meal.id
  skip_box:
    does: Skip an open box, free of charge. Its choices are kept.
    args: {box_id: ref boxes}
    require:
      That box is not open: $box.status = 'open'
    do:
      - update boxes set status = 'skipped' where id = $box.id
  restore_box:
    does: Reopen a skipped box.
    args: {box_id: ref boxes}
    require:
      That box is not skipped: $box.status = 'skipped'
    do:
      - update boxes set status = 'open' where id = $box.id
  resize_box:
    does: Set an open box to 2 or 4 serves a meal.
    args: {box_id: ref boxes, serves: int 2..4 step 2}
    require:
      That box is not open: $box.status = 'open'
    do:
      - update boxes set serves = $serves where id = $box.id
  set_extra:
    does: Set how many of an extra an open box holds. 0 removes it.
    args: {box_id: ref boxes, extra_id: ref extras, quantity: int 0..6}
    require:
      That box is not open: $box.status = 'open'
    do:
      - update box_extras set quantity = $quantity where box_id = $box.id and extra_id = $extra.id
      - insert into box_extras (box_id, extra_id, quantity) select $box.id, $extra.id, $quantity where not exists (select 1 from box_extras where box_id = $box.id and extra_id = $extra.id)
      - delete from box_extras where quantity = 0
  report_problem:
    does: Report a delivered meal. A missing ingredient earns 5 dollars of credit, and spoiled food 11 dollars a serve.
    args: {meal_id: ref meals, problem: enum missing_ingredient|spoiled}
    let: {amount: case when $problem = 'spoiled' then 11 * $meal.box.serves else 5 end}
    require:
      That box has not been delivered: $meal.box.status = 'delivered'
    breaks:
      stale_complaint: days($meal.box.deliver_on, $today) > 14
    do:
      - update cooks set credit = credit + $amount where id = $me.id
      - insert into complaints (meal_id, problem, credit) values ($meal.id, $problem, $amount)
  price_box:
    does: Price a box before credit, at 11 dollars a serve plus protein surcharges, extras and 10 dollars delivery.
    args: {box_id: ref boxes}
    return: select 10 + (select sum((11 + p.surcharge) * $box.serves) from meals m join proteins p on p.id = m.protein_id where m.box_id = $box.id) + (select coalesce(sum(quantity * price), 0) from box_extras x join extras e on e.id = x.extra_id where box_id = $box.id) as total
tasks:
  go_off_meat:
    ask:
      - Switch every beef or lamb meal to $p.name in all my open boxes.
      - We're cutting out beef and lamb. Wherever an open box has either, make it $p.name.
    pick: {p: ref proteins where id <= 2}
    solve: |
      red = [x.id for x in list_proteins() if x.name in ['beef', 'lamb']]
      boxes = [b.id for b in list_boxes(status='open')]
      for m in list_meals():
        if m.box_id in boxes and m.protein_id in red: swap_protein(meal_id=m.id, protein_id=p.id)
  standing_extra:
    ask: Make sure every open box has exactly $q of the $e.name.
    pick: {e: ref extras, q: int 2..3}
    solve: |
      for b in list_boxes(status='open'): set_extra(box_id=b.id, extra_id=e.id, quantity=q)
  add_dinner:
    ask: ["Pop the $r.name in my box for $b.deliver_on.", "Can I have the $r.name as well on $b.deliver_on?"]
    pick: {b: ref boxes where status = 'open', r: ref recipes where id not in (select recipe_id from meals where box_id = $b.id)}
    solve: |
      if any([d.allergen != 'none' and d.allergen in [r.allergen, r.protein.allergen] for d in list_diners()]): decline('allergy')
      add_meal(box_id=b.id, recipe_id=r.id)
  one_swap:
    ask: Make the $m.recipe.name arriving on $m.box.deliver_on with $p.name instead.
    pick: {m: ref meals where box_id in (select id from boxes where status = 'open'), p: "ref proteins where id in (3, 5) and id != $m.protein_id"}
    solve: |
      if any([d.allergen != 'none' and d.allergen == p.allergen for d in list_diners()]): decline('allergy')
      swap_protein(meal_id=m.id, protein_id=p.id)
  spoiled:
    ask: ["The $m.recipe.name delivered on $m.box.deliver_on arrived spoiled. Please report it.", "Get me a credit for the $m.recipe.name from $m.box.deliver_on, it had gone off."]
    pick: {m: ref meals where box_id in (select id from boxes where status = 'delivered')}
    solve: |
      if days(m.box.deliver_on, today) > 14: decline('stale_complaint')
      report_problem(meal_id=m.id, problem='spoiled')
  holiday:
    ask: We're up the coast from $a to $z, both days included. Skip any boxes due then.
    pick: {a: date 8..18, z: "date = add_days($a, rand(9, 17))"}
    solve: |
      for b in list_boxes(status='open'):
        if a <= b.deliver_on and b.deliver_on <= z: skip_box(box_id=b.id)
  quicker:
    ask: In the $b.deliver_on box, replace the slowest recipe with the quickest one not already in it that is free of all the listed allergens.
    pick: {b: ref boxes where status = 'open'}
    solve: |
      meals = list_meals(box_id=b.id)
      slow = top(meals, lambda m: m.recipe.minutes)
      r = bottom([r for r in list_recipes(allergen='none') if r.id not in [m.recipe_id for m in meals]], 'minutes')
      assume(r.minutes < slow.recipe.minutes)
      add_meal(box_id=b.id, recipe_id=r.id)
      remove_meal(meal_id=slow.id)
  visitors:
    ask: The in-laws are staying the week of the $b.deliver_on delivery. Make that box serve four, and unskip it if need be.
    pick: {b: "ref boxes where status in ('open', 'skipped') and days($today, deliver_on) > 27"}
    solve: |
      if b.status == 'skipped': restore_box(box_id=b.id)
      resize_box(box_id=b.id, serves=4)
  next_bills:
    ask: Before credit, what will my next $k open boxes cost altogether?
    pick: {k: int 2..3}
    answer: money
    solve: answer(sum([price_box(box_id=b.id)[0].total for b in bottom(list_boxes(status='open'), 'deliver_on', k)]))
  times_had:
    ask: How many of my delivered boxes had the $r.name in them?
    pick: {r: ref recipes where allergen = 'none'}
    answer: int
    solve: |
      past = [b.id for b in list_boxes(status='delivered')]
      answer(len([m for m in list_meals(recipe_id=r.id) if m.box_id in past]))
