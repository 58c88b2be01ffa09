name: BreweryBatchCellar
category: manufacturing
about: The production system of Cobbold Reach Brewery in England, where a brewer schedules fermenters, manages yeast generations, packages beer and records the volumes that leave duty suspension.
me: brewers
today: 02-01..11-20
policy:
  yeast_generation: Never pitch a yeast crop of generation 8 or higher, or with viability below 85%.
  early_crash: Never cold crash a batch whose latest gravity reading is more than 2 points above its recipe's final gravity.
  lab_hold: Never package a batch that has a failed lab test.
tables:
  brewers:
    rows: [[Hattie Rowntree], [Callum Devereux], [Imran Sadiq]]
    tools: list
    columns: {name: text unique}
  strains:
    rows: [[House Ale], [Vermont Haze], [Bohemian Lager]]
    tools: list, get
    columns: {name: text unique}
  suppliers:
    rows: [[Stourhead Maltings, 5], [Teme Bine Hops, 3]]
    tools: list, get
    columns: {name: text unique, lead_days: int}
  ingredients:
    rows: [[pale malt, 1, 3000], [crystal malt, 1, 500], [roast barley, 1, 250], [pilsner malt, 1, 2000], [malted oats, 1, 400], [Goldings, 2, 40], [Fuggles, 2, 40], [Cascade, 2, 50], [Saaz, 2, 30], [Chinook, 2, 40]]
    tools: list, get, update(reorder_kg)
    columns:
      name: text unique
      supplier_id: ref suppliers
      reorder_kg: int
      stock_kg: real = $reorder_kg * rand(5, 11) / 10
  recipes:
    rows: [[Towpath Bitter, 1, 1039, 1009, 3.9], [Lockkeeper Stout, 1, 1050, 1014, 4.7], [Sea Fret Pale, 2, 1048, 1011, 4.9], [Reach Pils, 3, 1044, 1008, 4.7], [Bargee Mild, 1, 1035, 1010, 3.3]]
    tools: list, get
    columns: {name: text unique, strain_id: ref strains, original_gravity: int, final_gravity: int, abv: real}
  recipe_lines:
    rows: [[1, 1, 15], [1, 2, 1.5], [1, 6, 0.25], [2, 1, 19], [2, 3, 2], [2, 7, 0.25], [3, 1, 17], [3, 5, 3], [3, 8, 0.5], [4, 4, 19], [4, 9, 0.25], [5, 1, 13], [5, 2, 2], [5, 7, 0.15]]
    tools: list
    columns: {recipe_id: ref recipes, ingredient_id: ref ingredients, kg_per_hl: real}
  vessels:
    rows: 17
    fixed: true
    tools: list, get
    columns:
      name: text = 'FV' || $n
      capacity_hl: int = case when $n > 12 then 10 + 5 * ($n - 12) else 10 * rand(2, 4) end
      state: enum in_use|clean|dirty = case when $n <= 12 then 'in_use' when $n % 2 = 1 or rand(1, 3) = 1 then 'clean' else 'dirty' end
  yeast_crops:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      code: text = 'Y-' || (210 + $n)
      strain_id: ref strains = ($n - 1) % 3 + 1
      generation: int 1..9
      viability: int 81..98 -- percent
      cropped_on: date -12..-1
      status: enum stored|pitched*0|dumped*0
  batches:
    rows: 20
    fixed: true
    singular: batch
    tools: list, get
    columns:
      gyle: text = 'G' || (880 + $n)
      recipe_id: ref recipes
      status: enum planned|fermenting|conditioning|packaged = case when $n <= 5 then 'packaged' when $n <= 9 then 'conditioning' when $n <= 17 then 'fermenting' else 'planned' end
      vessel_id: ref vessels = case when $n between 6 and 17 then $n - 5 when $n <= 5 then $n end
      brew_on: date = add_days($today, case $status when 'packaged' then $n - 30 when 'conditioning' then $n - 22 when 'fermenting' then ($n - 10) / 2 - 8 else $n - 18 end)
      litres: int = case when $status = 'planned' then 500 * rand(2, 4) else $vessel.capacity_hl * 90 end
      generation: int 1..7 if $status != 'planned' -- of the yeast pitched
      yeast_crop_id: ref yeast_crops = null
      cropped: bool = $status in ('packaged', 'conditioning')
  readings:
    rows: 2 per batch_id
    tools: list, create(batch_id, gravity, celsius, day=today)
    columns:
      batch_id: ref batches where status = 'fermenting'
      day: date = add_days($today, 2 * $n - 5)
      gravity: int = $batch.recipe.final_gravity + case $n when 1 then rand(7, 14) else rand(0, 5) end
      celsius: real = case $batch.recipe.strain_id when 3 then 12 else 19 end + rand(0, 2) / 2.0
  lab_tests:
    rows: 2 per batch_id
    tools: list, create(batch_id, test, passed)
    columns:
      batch_id: ref batches where status = 'conditioning'
      test: enum micro|diacetyl = case $n when 1 then 'micro' else 'diacetyl' end
      passed: bool 82%
  dry_hops:
    rows: 0
    tools: list
    columns:
      batch_id: ref batches
      ingredient_id: ref ingredients
      kg: real
  cleans:
    rows: 1 per vessel_id
    tools: list
    columns:
      vessel_id: ref vessels where state = 'clean'
      cycle: enum caustic*3|acid
      day: date -4..-1
  containers:
    rows: [[firkin, 41], [30 litre keg, 30], [50 litre keg, 50]]
    tools: list, get
    columns: {name: text unique, litres: int}
  lots:
    rows: 1..2 per batch_id
    unique: batch_id, container_id
    about: Packaged beer held in duty suspension.
    tools: list, get
    columns:
      batch_id: ref batches where status = 'packaged'
      container_id: ref containers
      filled: int = cast($batch.litres * 0.47 / $container.litres as integer)
      in_store: int = $filled - rand(3, 6)
  duty_bands:
    rows: [[1.3, 3.4, 8.58], [3.5, 8.4, 18.76]]
    about: Draught rates, in pounds for each litre of pure alcohol.
    tools: list
    columns: {from_abv: real, to_abv: real, rate: money}
  customers:
    rows: [[The Eel's Foot], [The Dolphin & Anchor], [Orwell Cask Traders], [Brewery Tap]]
    tools: list, create(name)
    columns: {name: text unique}
  removals:
    rows: 1 per lot_id
    about: Beer that has passed the duty point.
    tools: list, get
    columns:
      lot_id: ref lots
      customer_id: ref customers
      quantity: int = $lot.filled - $lot.in_store
      litres: int = $quantity * $lot.container.litres
      duty: money = $litres * $lot.batch.recipe.abv / 100.0 * (select rate from duty_bands where $lot.batch.recipe.abv between from_abv and to_abv)
      day: date -7..-1
  losses:
    rows: 0
    singular: loss
    tools: list
    columns:
      batch_id: ref batches
      litres: int
      cause: enum packaging|spoilt
  purchase_orders:
    rows: 2
    fixed: true
    tools: list, create(ingredient_id, kg, status='ordered')
    columns:
      ingredient_id: ref ingredients
      kg: int = $ingredient.reorder_kg
      status: enum ordered|received*0
invariants:
  one live batch a vessel: not exists (select 1 from batches where status in ('fermenting', 'conditioning') group by vessel_id having count(*) > 1)
  stock is never negative: not exists (select 1 from ingredients where stock_kg < 0)
  lots balance with removals: not exists (select 1 from lots where in_store < 0 or filled - in_store != (select coalesce(sum(quantity), 0) from removals where lot_id = lots.id))
tools:
  plan_batch:
    does: Put a brew in the diary under the next gyle number.
    args: {recipe_id: ref recipes, litres: int 500..4000, brew_on: date}
    require:
      That day has passed: $brew_on >= $today
    do:
      - insert into batches (gyle, recipe_id, status, brew_on, litres, cropped) values ('G' || (881 + (select max(id) from batches)), $recipe.id, 'planned', $brew_on, $litres, 0)
  brew_batch:
    does: Brew a planned batch today into a clean vessel that holds it (1 hl is 100 litres), pitching a stored crop of the recipe's strain. Ingredients come off stock.
    args: {batch_id: ref batches, vessel_id: ref vessels, yeast_crop_id: ref yeast_crops}
    require:
      $batch.gyle is not planned: $batch.status = 'planned'
      $vessel.name is not clean or is too small: $vessel.state = 'clean' and $vessel.capacity_hl * 100 >= $batch.litres
      That is not a stored crop of the right strain: $yeast_crop.status = 'stored' and $yeast_crop.strain_id = $batch.recipe.strain_id
      An ingredient is short: not exists (select 1 from recipe_lines l join ingredients i on i.id = l.ingredient_id where l.recipe_id = $batch.recipe_id and i.stock_kg < l.kg_per_hl * $batch.litres / 100.0)
    breaks:
      yeast_generation: $yeast_crop.generation >= 8 or $yeast_crop.viability < 85
    do:
      - update ingredients set stock_kg = round(stock_kg - (select kg_per_hl from recipe_lines where recipe_id = $batch.recipe_id and ingredient_id = ingredients.id) * $batch.litres / 100.0, 2) where id in (select ingredient_id from recipe_lines where recipe_id = $batch.recipe_id)
      - update vessels set state = 'in_use' where id = $vessel.id
      - update yeast_crops set status = 'pitched' where id = $yeast_crop.id
      - update batches set status = 'fermenting', vessel_id = $vessel.id, brew_on = $today, generation = $yeast_crop.generation, yeast_crop_id = $yeast_crop.id where id = $batch.id
  crop_yeast:
    does: Harvest a fermenting batch's yeast, once. The crop is one generation on from the pitch.
    args: {batch_id: ref batches, viability: int 1..100}
    require:
      There is no yeast to crop from $batch.gyle: $batch.status = 'fermenting' and not $batch.cropped
    do:
      - update batches set cropped = 1 where id = $batch.id
      - insert into yeast_crops (code, strain_id, generation, viability, cropped_on, status) values ('Y-' || (211 + (select max(id) from yeast_crops)), $batch.recipe.strain_id, $batch.generation + 1, $viability, $today, 'stored')
  dump_yeast:
    does: Discard a stored crop.
    args: {yeast_crop_id: ref yeast_crops}
    require:
      That crop is not in store: $yeast_crop.status = 'stored'
    do:
      - update yeast_crops set status = 'dumped' where id = $yeast_crop.id
  dry_hop:
    does: Add hops from stock to a fermenting batch.
    args: {batch_id: ref batches, ingredient_id: ref ingredients where supplier_id = 2, kg: real 0.1..60}
    require:
      $batch.gyle is not fermenting: $batch.status = 'fermenting'
      Not enough in stock: $ingredient.stock_kg >= $kg
    do:
      - update ingredients set stock_kg = round(stock_kg - $kg, 2) where id = $ingredient.id
      - insert into dry_hops (batch_id, ingredient_id, kg) values ($batch.id, $ingredient.id, $kg)
  cold_crash:
    does: Chill a fermenting batch, moving it to conditioning in the same vessel.
    args: {batch_id: ref batches}
    require:
      $batch.gyle is not fermenting: $batch.status = 'fermenting'
    breaks:
      early_crash: coalesce((select gravity from readings where batch_id = $batch.id order by day desc, id desc limit 1), 1100) > $batch.recipe.final_gravity + 2
    do:
      - update batches set status = 'conditioning' where id = $batch.id
  package_batch:
    does: Empty a conditioning batch into one kind of container. The remainder is logged as packaging loss and the vessel becomes dirty.
    args: {batch_id: ref batches, container_id: ref containers, quantity: int 1..200}
    require:
      $batch.gyle is not conditioning: $batch.status = 'conditioning'
      There is not that much beer: $quantity * $container.litres <= $batch.litres
    breaks:
      lab_hold: exists (select 1 from lab_tests where batch_id = $batch.id and not passed)
    do:
      - update vessels set state = 'dirty' where id = $batch.vessel_id
      - update batches set status = 'packaged' where id = $batch.id
      - insert into losses (batch_id, litres, cause) values ($batch.id, $batch.litres - $quantity * $container.litres, 'packaging')
      - insert into lots (batch_id, container_id, filled, in_store) values ($batch.id, $container.id, $quantity, $quantity)
  clean_vessel:
    does: Run a clean-in-place cycle on a dirty vessel.
    args: {vessel_id: ref vessels, cycle: enum caustic|acid}
    require:
      $vessel.name is not dirty: $vessel.state = 'dirty'
    do:
      - insert into cleans (vessel_id, cycle, day) values ($vessel.id, $cycle, $today)
      - update vessels set state = 'clean' where id = $vessel.id
  remove_from_bond:
    does: Send containers from a lot to a customer. Duty is litres x ABV / 100 x the rate of the beer's band.
    args: {lot_id: ref lots, customer_id: ref customers, quantity: int 1..200}
    require:
      Only $lot.in_store are in store: $quantity <= $lot.in_store
    do:
      - update lots set in_store = in_store - $quantity where id = $lot.id
      - insert into removals (lot_id, customer_id, quantity, litres, duty, day) values ($lot.id, $customer.id, $quantity, $quantity * $lot.container.litres, $quantity * $lot.container.litres * $lot.batch.recipe.abv / 100.0 * (select rate from duty_bands where $lot.batch.recipe.abv between from_abv and to_abv), $today)
  receive_order:
    does: Book a purchase order into stock.
    args: {purchase_order_id: ref purchase_orders}
    require:
      It has been received: $purchase_order.status = 'ordered'
    do:
      - update ingredients set stock_kg = stock_kg + $purchase_order.kg where id = $purchase_order.ingredient_id
      - update purchase_orders set status = 'received' where id = $purchase_order.id
  cellar_board:
    does: Fermenting batches with their vessel, latest gravity and target final gravity.
    return: select b.id as batch_id, b.gyle, v.name as vessel, r.name as beer, (select gravity from readings where batch_id = b.id order by day desc, id desc limit 1) as gravity, r.final_gravity, b.cropped from batches b join vessels v on v.id = b.vessel_id join recipes r on r.id = b.recipe_id where b.status = 'fermenting'
tasks:
  brew:
    ask:
      - Brew $b.gyle today into the smallest clean fermenter that will hold it, and pitch $y.code.
      - We're mashing in $b.gyle now. Pitch $y.code, in whichever clean FV is the smallest that fits.
    pick: {b: ref batches where status = 'planned', y: ref yeast_crops where strain_id = $b.recipe.strain_id}
    solve: |
      if y.generation >= 8 or y.viability < 85: decline('yeast_generation')
      v = bottom([v for v in list_vessels(state='clean') if v.capacity_hl * 100 >= b.litres], 'capacity_hl')
      brew_batch(batch_id=b.id, vessel_id=v.id, yeast_crop_id=y.id)
  crash:
    ask: Crop the yeast off $v.name, it counted at $k% viable, and put the tank on chill.
    pick: {v: ref vessels where id between 5 and 12, k: int 88..98}
    solve: |
      b = one([b for b in cellar_board() if b.vessel == v.name])
      if b.gravity > b.final_gravity + 2: decline('early_crash')
      crop_yeast(batch_id=b.batch_id, viability=k)
      cold_crash(batch_id=b.batch_id)
  rack:
    ask: Package $b.gyle in the $c.name size, as many full ones as it will fill, then give its vessel a caustic clean.
    pick: {b: ref batches where status = 'conditioning', c: ref containers}
    solve: |
      if list_lab_tests(batch_id=b.id, passed=False): decline('lab_hold')
      package_batch(batch_id=b.id, container_id=c.id, quantity=floor(b.litres / c.litres))
      clean_vessel(vessel_id=b.vessel_id, cycle='caustic')
  crash_ready:
    ask: For each fermenting batch that's within 2 points of final gravity on its latest reading, crop the yeast at $k% viability and then cold crash it.
    pick: {k: int 90..96}
    solve: |
      for b in some([b for b in cellar_board() if b.gravity <= b.final_gravity + 2]):
        if not b.cropped: crop_yeast(batch_id=b.batch_id, viability=k)
        cold_crash(batch_id=b.batch_id)
    ignore: [yeast_crops.code]
  reorder:
    ask:
      - Order every ingredient that's below its reorder level and isn't on order already. Make each order the same size as its reorder level.
      - Anything under its reorder level with no order outstanding, raise a PO for a quantity equal to that level.
    solve: |
      on = [o.ingredient_id for o in list_purchase_orders(status='ordered')]
      for i in some([i for i in list_ingredients() if i.stock_kg < i.reorder_kg and i.id not in on]):
        create_purchase_order(ingredient_id=i.id, kg=i.reorder_kg)
  yeast_fridge:
    ask: Clear the yeast fridge. Dump every stored crop that's generation $g or higher, or was cropped more than a week ago.
    pick: {g: int 6..8}
    solve: |
      for y in some([y for y in list_yeast_crops(status='stored') if y.generation >= g or days(y.cropped_on, today) > 7]): dump_yeast(yeast_crop_id=y.id)
  hop:
    ask: Dry hop $b.gyle with $i.name at $r grams a litre.
    pick: {b: ref batches where status = 'fermenting', i: ref ingredients where supplier_id = 2, r: int 2..5}
    solve: dry_hop(batch_id=b.id, ingredient_id=i.id, kg=b.litres * r / 1000)
  dray:
    ask: Book $q firkins out of bond to $c.name, from gyle $b.gyle.
    pick: {b: ref batches where id in (select batch_id from lots where container_id = 1), c: ref customers, q: int 2..10}
    solve: remove_from_bond(lot_id=one(list_lots(batch_id=b.id, container_id=one(list_containers(name='firkin')).id)).id, customer_id=c.id, quantity=q)
  rebrew:
    ask: Plan a repeat of $b.gyle, same beer and volume, for $d.
    pick: {b: ref batches where status = 'packaged', d: "date = date($today, '+7 days', 'weekday ' || rand(1, 5))"}
    solve: plan_batch(recipe_id=b.recipe_id, litres=b.litres, brew_on=d)
  duty_on_gyle:
    ask: How much duty has arisen so far on beer removed from gyle $b.gyle?
    pick: {b: ref batches where status = 'packaged'}
    answer: money
    solve: |
      ids = [l.id for l in list_lots(batch_id=b.id)]
      answer(sum(r.duty for r in list_removals() if r.lot_id in ids))
  in_bond:
    ask: How many litres of packaged $r.name are still in duty suspension?
    pick: {r: ref recipes where id in (select recipe_id from batches where status = 'packaged')}
    answer: int
    solve: |
      ids = [b.id for b in list_batches(recipe_id=r.id)]
      cs = list_containers()
      answer(sum(l.in_store * one([c for c in cs if c.id == l.container_id]).litres for l in list_lots() if l.batch_id in ids))
