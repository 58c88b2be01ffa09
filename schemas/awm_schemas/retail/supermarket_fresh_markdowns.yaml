name: SupermarketFreshMarkdowns
category: retail
about: The fresh food back office of a British supermarket, where the department manager runs date checks, yellow-sticker reductions, waste and charity collections.
me: colleagues
today: 01-10..11-30
policy:
  past_use_by: Never donate a batch whose use-by date is before today. Food past a best-before date may be donated.
  early_final: The Final reduction is only for batches dated today or earlier.
  chilled_transport: Chilled food goes only to charities that have a refrigerated van.
tables:
  colleagues:
    rows: 4
    tools: list
    columns:
      name: text Priya Nair|Callum Reid|Megan Pryce|Tunde Okafor|Joanne Tibbs|Marek Wolny unique
      shift: enum early|late
  sections:
    rows: [[Meat and fish, 1], [Dairy, 1], [Ready meals, 1], [Bakery, 0], [Produce, 0]]
    tools: list, get, update(checker_id)
    columns: {name: text unique, chilled: bool, checker_id: ref colleagues}
  suppliers:
    rows: [[Wenlow Farms, 50], [Aldercroft Creamery, 40], [Pennock Kitchens, 60], [Hobb Lane Bakers, 30], [Fenwold Growers, 50]]
    tools: list, get
    columns:
      name: text unique
      short_life_credit_pct: int -- share of cost credited for short-dated deliveries
  products:
    rows:
      - [Chicken thighs 600g, 1, 1, 4.2, use_by]
      - [Beef mince 500g, 1, 1, 4.8, use_by]
      - [Salmon fillets 240g, 1, 1, 5.2, use_by]
      - [Double cream 300ml, 2, 2, 1.8, use_by]
      - [Greek yoghurt 500g, 2, 2, 2.2, use_by]
      - [Whole milk 4 pints, 2, 2, 1.6, use_by]
      - [Cottage pie 400g, 3, 3, 3.6, use_by]
      - [Vegetable lasagne 400g, 3, 3, 3.4, use_by]
      - [Seeded bloomer, 4, 4, 2.0, best_before]
      - [Crumpets 6 pack, 4, 4, 0.8, best_before]
      - [Vine tomatoes 450g, 5, 5, 1.8, best_before]
      - [Conference pears 550g, 5, 5, 2.4, best_before]
    tools: list, get, update(daily_order)
    columns:
      name: text unique
      section_id: ref sections
      supplier_id: ref suppliers
      price: money
      date_type: enum use_by|best_before
      cost: money = round($price * 0.65, 2)
      daily_order: int 12..48 step 6 -- units
  stages:
    rows: [[First, 1, 25], [Second, 2, 50], [Final, 3, 75]]
    tools: list, get
    columns: {name: text unique, step: int, percent_off: int}
  batches:
    rows: 3..4 per product_id
    tools: list, get
    columns:
      product_id: ref products
      lot: text = 'L' || (5200 + $id)
      dated: date = add_days($today, case $n when 1 then rand(-1, 0) when 2 then 1 else $n + rand(-1, 0) end) -- use-by or best-before date
      received_on: date = add_days($dated, -6)
      received: int 18..48 step 6
      on_shelf: int = case when $n < 3 then rand(2, 11) else $received - rand(0, 8) end
      stage_id: ref stages = case when $dated < $today then 3 when $dated = $today and rand(1, 2) = 1 then 1 end
      shelf_price: money = round($product.price * (100 - coalesce($stage.percent_off, 0)) / 100.0, 2)
  reductions:
    rows: 0
    tools: list
    columns: {batch_id: ref batches, stage_id: ref stages, labels: int, made_on: date}
  date_checks:
    rows: 0
    tools: list
    columns: {batch_id: ref batches, expected: int, counted: int, checked_on: date}
  waste_records:
    rows: 26
    tools: list
    columns:
      product_id: ref products
      reason: enum out_of_date*5|damaged*2|temperature*0|recall*0
      units: int 1..7
      cost_value: money = $units * $product.cost
      recorded_on: date -14..-1
  charities:
    rows: [[Brindle Street Larder, 1], [St Osyth Night Shelter, 0], [Harrowmead Community Fridge, 1], [Tuckers Yard Youth Club, 0]]
    tools: list, get, update(contact)
    columns:
      name: text unique
      refrigerated_van: bool
      contact: text Ruth Amery|Dev Patel|Colin Marsh|Aisha Begum|Gwen Lloyd unique
  donations:
    rows: 14
    tools: list
    columns:
      charity_id: ref charities
      product_id: ref products where section_id > 3 or $charity.refrigerated_van
      units: int 3..14
      given_on: date -21..-1
  chillers:
    rows: [[Meat well, 1], [Dairy wall, 2], [Meals multideck, 3]]
    tools: list
    columns: {name: text unique, section_id: ref sections}
  readings:
    rows: 4 per chiller_id
    tools: list, create(chiller_id, celsius, taken_on=today)
    columns:
      chiller_id: ref chillers
      celsius: real 1.0..4.9
      taken_on: date = add_days($today, -$n)
  supplier_claims:
    rows: 0
    tools: list, delete
    columns: {batch_id: ref batches, amount: money, raised_on: date}
setup:
  - insert into reductions (batch_id, stage_id, labels, made_on) select id, stage_id, on_shelf, add_days($today, -1) from batches where stage_id is not null
invariants:
  shelf stock lies between nothing and what was received: not exists (select 1 from batches where on_shelf < 0 or on_shelf > received)
  no sticker exceeds the full price: not exists (select 1 from batches b join products p on p.id = b.product_id where b.shelf_price > p.price)
  a batch is claimed for once: not exists (select 1 from supplier_claims group by batch_id having count(*) > 1)
tools:
  reduce_batch:
    does: Sticker everything left in a batch at a later stage than its current one. The percentage comes off the full price. Out-of-date batches can't be stickered.
    args: {batch_id: ref batches, stage_id: ref stages}
    require:
      Nothing is left on the shelf: $batch.on_shelf > 0
      The batch is out of date: $batch.dated >= $today
      The batch is at that stage or beyond: $stage.step > coalesce($batch.stage.step, 0)
    breaks:
      early_final: $stage.step = 3 and $batch.dated > $today
    do:
      - insert into reductions (batch_id, stage_id, labels, made_on) values ($batch.id, $stage.id, $batch.on_shelf, $today)
      - update batches set stage_id = $stage.id, shelf_price = round($batch.product.price * (100 - $stage.percent_off) / 100.0, 2) where id = $batch.id
  check_batch:
    does: Record a date-check count, which replaces the batch's shelf stock.
    args: {batch_id: ref batches, counted: int 0..500}
    require:
      That is more than was received: $counted <= $batch.received
    do:
      - insert into date_checks (batch_id, expected, counted, checked_on) values ($batch.id, $batch.on_shelf, $counted, $today)
      - update batches set on_shelf = $counted where id = $batch.id
  waste_stock:
    does: Bin units from a batch, valued at cost.
    args: {batch_id: ref batches, units: int 1..500, reason: enum out_of_date|damaged|temperature|recall}
    require:
      Only $batch.on_shelf on the shelf: $units <= $batch.on_shelf
    do:
      - update batches set on_shelf = on_shelf - $units where id = $batch.id
      - insert into waste_records (product_id, reason, units, cost_value, recorded_on) values ($batch.product_id, $reason, $units, $units * $batch.product.cost, $today)
  donate_batch:
    does: Hand everything left in a batch to a charity.
    args: {batch_id: ref batches, charity_id: ref charities}
    require:
      Nothing is left on the shelf: $batch.on_shelf > 0
    breaks:
      past_use_by: $batch.product.date_type = 'use_by' and $batch.dated < $today
      chilled_transport: $batch.product.section.chilled and not $charity.refrigerated_van
    do:
      - update batches set on_shelf = 0 where id = $batch.id
      - insert into donations (charity_id, product_id, units, given_on) values ($charity.id, $batch.product_id, $batch.on_shelf, $today)
  receive_batch:
    does: Book in a delivery as a new lot at full price.
    args: {product_id: ref products, units: int 1..500, dated: date}
    require:
      The delivery is out of date: $dated >= $today
    do:
      - insert into batches (product_id, lot, dated, received_on, received, on_shelf, shelf_price) values ($product.id, 'L' || (5201 + (select max(id) from batches)), $dated, $today, $units, $units, $product.price)
  claim_short_life:
    does: Claim the supplier's short-life percentage of a batch's cost. It must have arrived with fewer than 4 days of life.
    args: {batch_id: ref batches}
    require:
      The batch arrived with enough life: days($batch.received_on, $batch.dated) < 4
      It has been claimed for: not exists (select 1 from supplier_claims where batch_id = $batch.id)
    do:
      - insert into supplier_claims (batch_id, amount, raised_on) values ($batch.id, $batch.received * $batch.product.cost * $batch.product.supplier.short_life_credit_pct / 100.0, $today)
  change_price:
    does: Change a product's full price, and that of its unreduced batches.
    args: {product_id: ref products, price: money 0.1..50}
    require:
      A stickered batch would cost more than that: not exists (select 1 from batches where product_id = $product.id and stage_id is not null and shelf_price > $price)
    do:
      - update batches set shelf_price = $price where product_id = $product.id and stage_id is null
      - update products set price = $price where id = $product.id
  waste_report:
    does: Units wasted and their cost by product, from a date up to and including today.
    args: {since: date}
    return: select p.id as product_id, p.name, p.section_id, sum(w.units) as units, round(sum(w.cost_value), 2) as cost_value from waste_records w join products p on p.id = w.product_id where w.recorded_on >= $since group by p.id
tasks:
  morning_pull:
    ask:
      - Waste off everything still on the shelf with a date before today, as out of date. Leave the $p.name for me to look at.
      - Apart from the $p.name, bin all stock whose date has already gone (today's is fine) and book it as out of date.
    pick: {p: ref products}
    solve: |
      rows = [b for b in list_batches(max={'dated': add_days(today, -1)}) if b.on_shelf > 0 and b.product_id != p.id]
      assume(len(rows) >= 6)
      for b in rows: waste_stock(batch_id=b.id, units=b.on_shelf, reason='out_of_date')
  tomorrow_stickers:
    ask:
      - Put the First reduction on every unstickered batch dated tomorrow that has $k or more left.
      - Tomorrow's dates need their First stickers. Only batches not yet reduced, with at least $k on the shelf.
    pick: {k: int 3..7}
    solve: |
      s = one(list_stages(name='First'))
      rows = [b for b in list_batches(dated=add_days(today, 1)) if b.on_shelf >= k and not b.stage_id]
      assume(len(rows) >= 6)
      for b in rows: reduce_batch(batch_id=b.id, stage_id=s.id)
  final_sticker:
    ask:
      - Lot $b.lot isn't shifting. Take it straight to the Final reduction.
      - Final stickers on $b.lot, please.
    pick: {b: "ref batches where dated between $today and add_days($today, 1)"}
    solve: |
      if b.dated > today: decline('early_final')
      reduce_batch(batch_id=b.id, stage_id=one(list_stages(name='Final')).id)
  donate:
    ask:
      - $c.name are at the back door. Give them our earliest-dated lot of $p.name that still has stock.
      - Donate the earliest-dated $p.name lot left on the shelf to $c.name.
    pick: {c: ref charities, p: ref products}
    solve: |
      b = bottom([b for b in list_batches(product_id=p.id) if b.on_shelf > 0], 'dated')
      if p.date_type == 'use_by' and b.dated < today: decline('past_use_by')
      if p.section.chilled and not c.refrigerated_van: decline('chilled_transport')
      donate_batch(batch_id=b.id, charity_id=c.id)
  chiller_down:
    ask: The $c.name has failed and reads $t degrees. Log the reading and waste all the stock in that section under temperature, whatever its date.
    pick: {c: ref chillers, t: real 11.0..15.0}
    solve: |
      create_reading(chiller_id=c.id, celsius=t)
      for p in list_products(section_id=c.section_id):
        for b in list_batches(product_id=p.id):
          if b.on_shelf > 0: waste_stock(batch_id=b.id, units=b.on_shelf, reason='temperature')
  delivery:
    ask: We've just had $u of the $p.name in, dated $d. Book them in, and claim from the supplier if they qualify as short life.
    pick: {p: ref products, u: int 12..36 step 6, d: date 2..5}
    solve: |
      b = receive_batch(product_id=p.id, units=u, dated=d)
      if days(today, d) < 4: claim_short_life(batch_id=b.id)
  count_then_sticker:
    ask: I counted $k in lot $b.lot. Record the count, then sticker them - Second if that's more than we had on the system, otherwise First.
    pick: {b: "ref batches where dated = add_days($today, 1) and stage_id is null", k: int 2..12}
    ordered: true
    solve: |
      name = 'Second' if k > b.on_shelf else 'First'
      check_batch(batch_id=b.id, counted=k)
      reduce_batch(batch_id=b.id, stage_id=one(list_stages(name=name)).id)
  trim_order:
    ask: Find the $s.name line that has cost us most in waste from $d onwards and cut its daily order by $k units.
    pick: {s: ref sections, d: date -13..-7, k: int 2..6 step 2}
    solve: |
      r = top([r for r in waste_report(since=d) if r.section_id == s.id], 'cost_value')
      update_product(product_id=r.product_id, daily_order=get_product(product_id=r.product_id).daily_order - k)
  given:
    ask: How many items have we given $c.name from $d onwards?
    pick: {c: ref charities, d: date -20..-8}
    answer: int
    solve: |
      answer(sum(x.units for x in some(list_donations(charity_id=c.id, min={'given_on': d}))))
  at_risk:
    ask: At current shelf prices, what is the $s.name stock dated today or tomorrow worth?
    pick: {s: ref sections}
    answer: money
    solve: |
      ids = [p.id for p in list_products(section_id=s.id)]
      answer(sum(b.on_shelf * b.shelf_price for b in list_batches(min={'dated': today}, max={'dated': add_days(today, 1)}) if b.product_id in ids))
