name: ShelfPlanogramPlanner
category: retail
about: A UK grocery chain's space planning tool, used by a merchandiser who assigns facings, fits products to shelves and honours supplier placement agreements.
me: merchandisers
today: 01-10..10-30
policy:
  agreed_facings: Never take a product below the minimum facings in a supplier agreement that has not ended, by reducing or removing it.
  eye_level: Never move a product off an eye-level shelf to another level while an agreement that has not ended promises it eye level.
  heavy_items: Never put a product weighing more than 1,000 g on a top shelf.
tables:
  merchandisers:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  suppliers:
    rows: [[Hollin Mills], [Barrowby Foods], [Tansy & Pike], [Own label]]
    tools: list, get, update(account_manager)
    columns: {name: text unique, account_manager: "text {name}"}
  planograms:
    rows: [[Breakfast], [Hot drinks]]
    tools: list, get
    columns: {name: text unique, revision: int 3..9}
  shelves:
    rows: [[1, Breakfast top, top], [1, Breakfast eye, eye], [1, Breakfast waist, waist], [1, Breakfast base, base], [2, Hot drinks top, top], [2, Hot drinks eye, eye], [2, Hot drinks waist, waist], [2, Hot drinks base, base]]
    singular: shelf
    tools: list, get
    columns:
      planogram_id: ref planograms
      name: text unique
      level: enum top|eye|waist|base
      width_mm: int = 2500
      clearance_mm: int = case $level when 'base' then 400 when 'top' then 380 else 320 end
      depth_mm: int = case $level when 'base' then 570 else 470 end
  products:
    rows: [[Corn Flakes 500g, 1, 500], [Bran Flakes 750g, 1, 750], [Rice Puffs 375g, 1, 375], [Jumbo Oats 1.5kg, 1, 1500], [Fruit Muesli 1.1kg, 1, 1100], [Nut Granola 450g, 1, 450], [Wheat Biscuits 430g, 1, 430], [Honey Hoops 375g, 1, 375], [Family Porridge 2kg, 1, 2000], [Choco Pillows 400g, 1, 400], [Malt Squares 625g, 1, 625], [Oat Sachets 270g, 1, 270], [Berry Crisp 500g, 1, 500], [Swiss Muesli 1.4kg, 1, 1400], [Breakfast Tea 250g, 2, 250], [Earl Grey 125g, 2, 125], [Green Tea 100g, 2, 100], [Catering Tea 1.5kg, 2, 1500], [Instant Coffee 200g, 2, 200], [Decaf Coffee 100g, 2, 100], [Espresso Beans 1.2kg, 2, 1200], [Ground Coffee 227g, 2, 227], [Cocoa 250g, 2, 250], [Malted Drink 400g, 2, 400], [Peppermint Tea 40g, 2, 40], [Drinking Chocolate 2kg, 2, 2000], [Protein Granola 400g, 1, 400], [Spelt Flakes 375g, 1, 375], [Chai Latte 250g, 2, 250], [Rooibos 100g, 2, 100]]
    tools: list, get, update(price)
    columns:
      name: text unique
      planogram_id: ref planograms -- its category
      weight_g: int
      supplier_id: ref suppliers
      width_mm: int = case when $planogram_id = 1 then rand(15, 19) else rand(9, 14) end * 10
      height_mm: int = case when $planogram_id = 1 then rand(22, 30) else rand(12, 20) end * 10
      depth_mm: int 60..90 step 5
      price: money = 1.25 + 0.25 * rand(0, 6) + round($weight_g * $planogram_id / 500)
      weekly_units: int 6..70 -- per store
  positions:
    rows: 1 per product_id
    unique: product_id
    tools: list, get
    columns:
      product_id: ref products where id <= 26
      shelf_id: ref shelves = 4 * ($product.planogram_id - 1) + case when $product.weight_g > 1000 then 4 else 1 + $product_id % 3 end
      facings: int 2..3
  agreements:
    rows: 12
    fixed: true
    tools: list, get, update(ends_on)
    columns:
      product_id: ref products where id <= 26 and supplier_id != 4 unique
      min_facings: int = (select facings from positions where product_id = $product_id)
      eye_level: bool = (select shelf_id in (2, 6) from positions where product_id = $product_id)
      ends_on: date -40..200
      annual_fee: money 2000..12000 step 500
  clusters:
    rows: [[City], [Suburban], [Coastal]]
    tools: list, create(name)
    columns: {name: text unique}
  stores:
    rows: [[Leeds Kirkgate, 1], [Sheffield Moor, 1], [York Micklegate, 1], [Hull Paragon, 1], [Bradford Broadway, 1], [Horsforth, 2], [Wetherby, 2], [Dore, 2], [Haxby, 2], [Ilkley, 2], [Cottingham, 2], [Whitby, 3], [Filey, 3], [Bridlington, 3], [Hornsea, 3], [Redcar, 3]]
    tools: list, get, update(cluster_id, refit)
    columns: {name: text unique, cluster_id: ref clusters, refit: bool 12% -- closed for refit}
  resets:
    rows: 6
    unique: store_id, planogram_id where status = 'planned'
    tools: list, update(due_on)
    columns: {store_id: ref stores, planogram_id: ref planograms, due_on: date -20..-3, status: enum planned*0|done}
  audits:
    rows: 1 per store_id
    tools: list, create(store_id, compliance_pct, audited_on=today)
    columns: {store_id: ref stores, compliance_pct: int 68..100, audited_on: date -40..-5}
  shelf_talkers:
    rows: 5
    tools: list, create(product_id, wording), delete
    columns: {product_id: ref products where id <= 26 unique, wording: text New recipe|Price locked|Customer favourite}
views:
  space: select s.id as shelf_id, s.planogram_id, s.name, s.level, s.width_mm - (select coalesce(sum(p.facings * r.width_mm), 0) from positions p join products r on r.id = p.product_id where p.shelf_id = s.id) as free_mm from shelves s
invariants:
  shelves are not overfilled: not exists (select 1 from space where free_mm < 0)
  products fit under the shelf above: not exists (select 1 from positions p join products r on r.id = p.product_id join shelves s on s.id = p.shelf_id where r.height_mm > s.clearance_mm)
  every position has a facing: not exists (select 1 from positions where facings < 1)
tools:
  place_product:
    does: Put an unplaced product on a shelf. Each facing takes the product's width.
    args: {product_id: ref products, shelf_id: ref shelves, facings: int 1..20}
    require:
      It does not fit on $shelf.name: $product.height_mm <= $shelf.clearance_mm and $facings * $product.width_mm <= (select free_mm from space where shelf_id = $shelf.id)
    breaks:
      heavy_items: $shelf.level = 'top' and $product.weight_g > 1000
    do:
      - insert into positions (product_id, shelf_id, facings) values ($product.id, $shelf.id, $facings)
  set_facings:
    does: Change a position's number of facings.
    args: {position_id: ref positions, facings: int 1..20}
    require:
      The shelf is too full: ($facings - $position.facings) * $position.product.width_mm <= (select free_mm from space where shelf_id = $position.shelf_id)
    breaks:
      agreed_facings: exists (select 1 from agreements where product_id = $position.product_id and ends_on >= $today and min_facings > $facings)
    do:
      - update positions set facings = $facings where id = $position.id
  move_position:
    does: Move a product, with its facings, to another shelf.
    args: {position_id: ref positions, shelf_id: ref shelves}
    require:
      It does not fit on $shelf.name: $position.product.height_mm <= $shelf.clearance_mm and $position.facings * $position.product.width_mm <= (select free_mm from space where shelf_id = $shelf.id)
    breaks:
      heavy_items: $shelf.level = 'top' and $position.product.weight_g > 1000
      eye_level: $shelf.level != 'eye' and exists (select 1 from agreements where product_id = $position.product_id and ends_on >= $today and eye_level)
    do:
      - update positions set shelf_id = $shelf.id where id = $position.id
  remove_position:
    does: Take a product off its planogram, with its shelf talkers.
    args: {position_id: ref positions}
    breaks:
      agreed_facings: exists (select 1 from agreements where product_id = $position.product_id and ends_on >= $today)
    do:
      - delete from shelf_talkers where product_id = $position.product_id
      - delete from positions where id = $position.id
  publish_planogram:
    does: Publish the current layout as the next revision.
    args: {planogram_id: ref planograms}
    do:
      - update planograms set revision = revision + 1 where id = $planogram.id
  schedule_reset:
    does: Ask a trading store to reset its bay to a planogram by a date.
    args: {store_id: ref stores, planogram_id: ref planograms, due_on: date}
    require:
      $store.name is closed for refit: not $store.refit
      That date has passed: $due_on >= $today
    do:
      - insert into resets (store_id, planogram_id, due_on, status) values ($store.id, $planogram.id, $due_on, 'planned')
  complete_reset:
    does: Mark a store's reset as done.
    args: {reset_id: ref resets}
    do:
      - update resets set status = 'done' where id = $reset.id
  free_space:
    does: Unused width on each shelf of a planogram.
    args: {planogram_id: ref planograms}
    return: select shelf_id, name, level, free_mm from space where planogram_id = $planogram.id
tasks:
  trim:
    ask: [Take one facing off $p.name., $p.name is over-spaced. Drop it by a facing.]
    pick: {p: ref products where id <= 26}
    solve: |
      x = one(list_positions(product_id=p.id))
      if any(a.ends_on >= today and a.min_facings > x.facings - 1 for a in list_agreements(product_id=p.id)): decline('agreed_facings')
      set_facings(position_id=x.id, facings=x.facings - 1)
  to_the_top:
    ask: [Move $p.name up to the top shelf of its bay., I'd like $p.name on the top shelf of its planogram with the same facings.]
    pick: {p: "ref products where id in (select product_id from positions where shelf_id not in (1, 5))"}
    solve: |
      if p.weight_g > 1000: decline('heavy_items')
      if any(a.ends_on >= today and a.eye_level for a in list_agreements(product_id=p.id)): decline('eye_level')
      move_position(position_id=one(list_positions(product_id=p.id)).id, shelf_id=one(list_shelves(planogram_id=p.planogram_id, level='top')).id)
  launch:
    ask: $p.name is launching. Give it $n facings on whichever shelf in its category has the most free width, with a shelf talker reading "$w".
    pick: {p: ref products where id > 26, n: int 2..4, w: text New in|Just landed|Try me}
    solve: |
      place_product(product_id=p.id, shelf_id=top(free_space(planogram_id=p.planogram_id), 'free_mm').shelf_id, facings=n)
      create_shelf_talker(product_id=p.id, wording=w)
  one_in_one_out:
    ask: $p.name is coming onto the $g.name planogram. Take off the slowest seller there that has no current supplier agreement, and give the newcomer its shelf and facings.
    pick: {g: ref planograms, p: ref products where id > 26 and planogram_id = $g.id}
    solve: |
      ps = list_positions()
      safe = [a.product_id for a in list_agreements() if a.ends_on >= today]
      out = bottom([r for r in list_products(planogram_id=g.id) if r.id in [x.product_id for x in ps] and r.id not in safe], 'weekly_units')
      x = one([x for x in ps if x.product_id == out.id])
      remove_position(position_id=x.id)
      place_product(product_id=p.id, shelf_id=x.shelf_id, facings=x.facings)
  fast_movers:
    ask: Give an extra facing to every product on the Hot drinks planogram that sells more than $n units a week, then publish it.
    pick: {n: int 25..40 step 5}
    ordered: true
    solve: |
      g = one(list_planograms(name='Hot drinks'))
      ids = [r.id for r in list_products(planogram_id=g.id) if r.weekly_units > n]
      for x in some([x for x in list_positions() if x.product_id in ids]): set_facings(position_id=x.id, facings=x.facings + 1)
      publish_planogram(planogram_id=g.id)
  roll_out:
    ask: Schedule the $g.name reset for $d in every $c.name store that isn't closed for refit.
    pick: {g: ref planograms, c: ref clusters, d: date 7..28}
    solve: |
      for s in some(list_stores(cluster_id=c.id, refit=False)): schedule_reset(store_id=s.id, planogram_id=g.id, due_on=d)
  fill_gap:
    ask: Widen $p.name by as many facings as will fit in the free space on its shelf.
    pick: {p: ref products where id <= 14}
    solve: |
      x = one(list_positions(product_id=p.id))
      more = floor(one([s for s in free_space(planogram_id=p.planogram_id) if s.shelf_id == x.shelf_id]).free_mm / p.width_mm)
      assume(more > 0)
      set_facings(position_id=x.id, facings=x.facings + more)
  renew:
    ask: $s.name have re-signed. Add $n days to the end date of each of their agreements that hasn't ended.
    pick: {s: ref suppliers where id < 4, n: int 90..180 step 90}
    solve: |
      ids = [p.id for p in list_products(supplier_id=s.id)]
      for a in some([a for a in list_agreements() if a.product_id in ids and a.ends_on >= today]): update_agreement(agreement_id=a.id, ends_on=add_days(a.ends_on, n))
  capacity:
    ask: How many packs of $p.name does its position hold, filled to the back of the shelf and not stacked?
    pick: {p: ref products where id <= 26}
    answer: int
    solve: |
      x = one(list_positions(product_id=p.id))
      answer(x.facings * floor(x.shelf.depth_mm / p.depth_mm))
  shelf_sales:
    ask: What are the weekly sales per store, in pounds, of everything on the $s.name shelf?
    pick: {s: ref shelves}
    answer: money
    solve: |
      ids = [x.product_id for x in list_positions(shelf_id=s.id)]
      answer(sum(p.price * p.weekly_units for p in list_products() if p.id in ids))
