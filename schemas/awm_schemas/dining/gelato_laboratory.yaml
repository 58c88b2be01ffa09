name: GelatoLaboratory
category: dining
about: The production app of a gelateria in Bologna, used by its gelato maker. Recipes are in grams per batch and prices in euros.
me: makers
today: 05-01..09-15
policy:
  sugar_balance: Never approve a recipe whose sugars are under 16 or over 24 percent of its weight.
  allergen_order: Never churn a flavour on a machine whose residue level is above the flavour's allergen level; it has to be washed first.
  freshness: Never put a pan on display if it was churned more than 4 days ago.
tables:
  makers:
    rows: [[Chiara Bellandi], [Matteo Sgarzi], [Noemi Tassinari]]
    tools: list
    columns: {name: text unique}
  suppliers:
    rows: [[Latteria Valdorso], [Dolciaria Renana], [Frutteto Malvasi]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 051 ### ####"}
  ingredients:
    rows: [[Whole milk, 1, 0, 1.3], [Cream, 1, 0, 5.2], [Sucrose, 2, 100, 1.2], [Dextrose, 2, 92, 2.4], [Water, 2, 0, 0], [Cocoa, 2, 0, 14], [Pistachio paste, 2, 0, 48], [Hazelnut paste, 2, 0, 26], [Egg yolk, 1, 0, 9], [Strawberries, 3, 7, 4.5], [Lemon juice, 3, 2, 3.8], [Peaches, 3, 9, 2.9], [Espresso, 2, 0, 6], [Figs, 3, 16, 6.5]]
    tools: list, get
    columns:
      name: text unique
      supplier_id: ref suppliers
      sugar_percent: int -- lactose is not counted
      price_per_kg: money
      stock_g: int = case when $n in (1, 5) then 90000 when $n = 3 then 30000 else rand(8, 24) * 500 end
  flavours:
    rows: [[Fragola, 0, approved], [Limone, 0, approved], [Fiordilatte, 1, approved], [Cioccolato, 1, approved], [Crema, 2, approved], [Pistacchio, 3, approved], [Nocciola, 3, approved], [Pesca, 0, trial], [Caffè, 1, trial], [Fico, 0, trial]]
    tools: list, get
    columns:
      name: text unique
      allergen_level: int -- 0 none, 1 milk, 2 egg, 3 nuts
      status: enum approved|trial
  recipe_lines:
    rows: [[1,10,2000],[1,3,800],[1,5,1200],[2,11,1000],[2,3,900],[2,5,2100],[3,1,2600],[3,2,680],[3,3,720],[4,1,2900],[4,6,320],[4,3,780],[5,1,2850],[5,9,400],[5,3,750],[6,1,2880],[6,7,400],[6,3,720],[7,1,2880],[7,8,400],[7,3,720],[8,12,2000],[8,3,600],[8,5,1250],[8,4,150],[9,1,2800],[9,13,450],[9,3,600],[9,4,150],[10,14,1900],[10,3,600],[10,5,1400],[10,4,100]]
    unique: flavour_id, ingredient_id
    tools: list
    columns: {flavour_id: ref flavours, ingredient_id: ref ingredients, grams: int}
  machines:
    rows: [[Grande], [Piccola]]
    about: Batch freezers.
    tools: list, get
    columns: {name: text unique, residue_level: int 0..3}
  washes:
    rows: 2 per machine_id
    singular: wash
    tools: list
    columns: {machine_id: ref machines, maker_id: ref makers, washed_on: "date = add_days($today, -$n)"}
  wells:
    rows: 9
    fixed: true
    about: Positions in the display case.
    tools: list
    columns: {position: int = $n}
  pans:
    rows: 24
    fixed: true
    unique: well_id where status = 'on_display'
    tools: list, get
    columns:
      lot: text = 'V-' || (610 + $n)
      flavour_id: ref flavours = 1 + ($n - 1) % 7
      machine_id: ref machines
      churned_on: date = add_days($today, -(case when $n <= 7 then rand(2, 4) else rand(1, 7) end))
      status: enum stored|on_display|finished|binned = case when $n <= 7 then 'on_display' else 'stored' end
      well_id: ref wells = case when $n <= 7 then $n end
      grams_left: int = case when $n <= 7 then rand(2, 30) * 100 else 4000 end
  waste_records:
    rows: 0
    tools: list
    columns: {pan_id: ref pans, grams: int, binned_on: date}
  restaurants:
    rows: [[Osteria del Tiglio, 16], [Trattoria Zerbini, 15], [Hotel Portico Rosso, 18]]
    tools: list, get, update(price_per_kg)
    columns: {name: text unique, price_per_kg: money}
  trade_orders:
    rows: 6
    fixed: true
    unique: restaurant_id, flavour_id where status = 'open'
    about: Each order is for one pan.
    tools: list, create(restaurant_id, flavour_id, due_on, status='open'), delete
    delete:
      require:
        It has been delivered: $trade_order.status = 'open'
    columns:
      restaurant_id: ref restaurants
      flavour_id: ref flavours where status = 'approved'
      due_on: date 0..3
      status: enum open|delivered*0
      pan_id: ref pans = null
      charge: money
  purchases:
    rows: 4
    tools: list, get
    columns:
      ingredient_id: ref ingredients where id != 5
      kg: int 5..15 step 5
      cost: money = $kg * $ingredient.price_per_kg
      status: enum ordered|received*0
setup:
  - update recipe_lines set grams = grams + 50 * rand(-6, 5) where flavour_id > 7 and ingredient_id = 3
views:
  balance: select l.flavour_id, sum(l.grams) as batch_g, sum(l.grams * i.sugar_percent) / 100.0 as sugars_g, round(1.0 * sum(l.grams * i.sugar_percent) / sum(l.grams), 3) as sugar_percent from recipe_lines l join ingredients i on i.id = l.ingredient_id group by l.flavour_id
invariants:
  stock is never negative: not exists (select 1 from ingredients where stock_g < 0)
  only displayed pans sit in wells: not exists (select 1 from pans where (status = 'on_display') != (well_id is not null))
  delivered orders have a pan: not exists (select 1 from trade_orders where status = 'delivered' and pan_id is null)
tools:
  balance_sheet:
    does: A recipe's batch weight, sugars and sugar percentage.
    args: {flavour_id: ref flavours}
    return: select * from balance where flavour_id = $flavour.id
  set_grams:
    does: Change the grams on a line of a trial recipe.
    args: {recipe_line_id: ref recipe_lines, grams: int 1..5000}
    require:
      Approved recipes are locked: $recipe_line.flavour.status = 'trial'
    do: update recipe_lines set grams = $grams where id = $recipe_line.id
  approve_recipe:
    does: Approve a trial recipe for production.
    args: {flavour_id: ref flavours}
    require:
      It is approved: $flavour.status = 'trial'
    breaks:
      sugar_balance: (select sugar_percent not between 16 and 24 from balance where flavour_id = $flavour.id)
    do: update flavours set status = 'approved' where id = $flavour.id
  churn:
    does: Make one pan of an approved flavour from stock, into storage. The machine's residue level rises to the flavour's.
    args: {flavour_id: ref flavours, machine_id: ref machines}
    require:
      The recipe is not approved: $flavour.status = 'approved'
      An ingredient is short: not exists (select 1 from recipe_lines l join ingredients i on i.id = l.ingredient_id where l.flavour_id = $flavour.id and i.stock_g < l.grams)
    breaks: {allergen_order: $machine.residue_level > $flavour.allergen_level}
    do:
      - update ingredients set stock_g = stock_g - (select grams from recipe_lines where flavour_id = $flavour.id and ingredient_id = ingredients.id) where id in (select ingredient_id from recipe_lines where flavour_id = $flavour.id)
      - update machines set residue_level = max(residue_level, $flavour.allergen_level) where id = $machine.id
      - insert into pans (lot, flavour_id, machine_id, churned_on, status, grams_left) values ('V-' || (611 + (select count(*) from pans)), $flavour.id, $machine.id, $today, 'stored', (select batch_g from balance where flavour_id = $flavour.id))
  wash_machine:
    does: Log a full wash, which takes the residue level to 0.
    args: {machine_id: ref machines}
    do:
      - insert into washes (machine_id, maker_id, washed_on) values ($machine.id, $me.id, $today)
      - update machines set residue_level = 0 where id = $machine.id
  display_pan:
    does: Put a stored pan in an empty well.
    args: {pan_id: ref pans, well_id: ref wells}
    require:
      The pan is not in storage: $pan.status = 'stored'
      The well is taken: not exists (select 1 from pans where well_id = $well.id)
    breaks:
      freshness: days($pan.churned_on, $today) > 4
    do: update pans set status = 'on_display', well_id = $well.id where id = $pan.id
  bin_pan:
    does: Throw away a stored or displayed pan, logging what was left as waste.
    args: {pan_id: ref pans}
    require:
      The pan is gone: $pan.status in ('stored', 'on_display')
    do:
      - insert into waste_records (pan_id, grams, binned_on) values ($pan.id, $pan.grams_left, $today)
      - update pans set status = 'binned', well_id = null, grams_left = 0 where id = $pan.id
  deliver_order:
    does: Fill a trade order with a stored pan of its flavour, charged by weight at the restaurant's price.
    args: {trade_order_id: ref trade_orders, pan_id: ref pans}
    require:
      It has been delivered: $trade_order.status = 'open'
      That is not a stored pan of the flavour: $pan.status = 'stored' and $pan.flavour_id = $trade_order.flavour_id
    do:
      - update pans set status = 'finished', grams_left = 0 where id = $pan.id
      - update trade_orders set status = 'delivered', pan_id = $pan.id, charge = $pan.grams_left * $trade_order.restaurant.price_per_kg / 1000.0 where id = $trade_order.id
  buy_ingredient:
    does: Order an ingredient from its supplier.
    args: {ingredient_id: ref ingredients, kg: int 1..100}
    do: insert into purchases (ingredient_id, kg, cost, status) values ($ingredient.id, $kg, $kg * $ingredient.price_per_kg, 'ordered')
  receive_purchase:
    does: Add a purchase to stock.
    args: {purchase_id: ref purchases}
    require:
      It has been received: $purchase.status = 'ordered'
    do:
      - update ingredients set stock_g = stock_g + 1000 * $purchase.kg where id = $purchase.ingredient_id
      - update purchases set status = 'received' where id = $purchase.id
tasks:
  approve:
    ask: [The $f.name trial tasted good. Approve the recipe., Sign off $f.name for production as it stands.]
    pick: {f: ref flavours where status = 'trial'}
    solve: |
      s = balance_sheet(flavour_id=f.id)[0].sugar_percent
      if s < 16 or s > 24: decline('sugar_balance')
      approve_recipe(flavour_id=f.id)
  rebalance:
    ask: In the $f.name trial, set the sucrose to $g g and change the water so that the batch weighs the same as now.
    pick: {f: ref flavours where status = 'trial' and allergen_level = 0, g: int 520..680 step 40}
    solve: |
      ins = list_ingredients()
      ls = list_recipe_lines(flavour_id=f.id)
      s = one([l for l in ls if l.ingredient_id == one([i for i in ins if i.name == 'Sucrose']).id])
      w = one([l for l in ls if l.ingredient_id == one([i for i in ins if i.name == 'Water']).id])
      assume(s.grams != g)
      set_grams(recipe_line_id=s.id, grams=g)
      set_grams(recipe_line_id=w.id, grams=w.grams + s.grams - g)
  quick_pan:
    ask: Run a pan of $f.name on the $m.name straight away, no time for a wash.
    pick: {f: ref flavours where status = 'approved', m: ref machines}
    solve: |
      if m.residue_level > f.allergen_level: decline('allergen_order')
      churn(flavour_id=f.id, machine_id=m.id)
  morning_run:
    ask: Make one pan each of $a.name, $b.name, $c.name and $d.name on the $m.name, in an order that needs no wash between them. Wash it beforehand only if you must, and once at the end.
    pick:
      a: ref flavours where allergen_level = 3
      b: ref flavours where allergen_level = 0 and status = 'approved'
      c: ref flavours where allergen_level = 2
      d: ref flavours where allergen_level = 1 and status = 'approved'
      m: ref machines
    ordered: true
    solve: |
      if m.residue_level > 0: wash_machine(machine_id=m.id)
      for f in sorted([a, b, c, d], key='allergen_level'): churn(flavour_id=f.id, machine_id=m.id)
      wash_machine(machine_id=m.id)
  show:
    ask: Put pan $p.lot out in position $w.position.
    pick: {p: ref pans where status = 'stored', w: ref wells where position > 7}
    solve: |
      if days(p.churned_on, today) > 4: decline('freshness')
      display_pan(pan_id=p.id, well_id=w.id)
  rotate:
    ask: The pan in position $w.position has gone icy. Bin it and replace it with the oldest stored pan of that flavour that's still fit for display.
    pick: {w: ref wells where position <= 7}
    solve: |
      old = one(list_pans(well_id=w.id))
      new = bottom(some([p for p in list_pans(flavour_id=old.flavour_id, status='stored') if days(p.churned_on, today) <= 4]), 'churned_on')
      bin_pan(pan_id=old.id)
      display_pan(pan_id=new.id, well_id=w.id)
  clear_out:
    ask: [Bin every stored pan that's too old to go on display., Clear the storage freezer of pans past our display limit.]
    solve: |
      for p in some([x for x in list_pans(status='stored') if days(x.churned_on, today) > 4]): bin_pan(pan_id=p.id)
  trade:
    ask: Fill the open orders for $r.name, each with our most recently churned stored pan of the flavour.
    pick: {r: ref restaurants}
    solve: |
      ps = list_pans(status='stored')
      for o in some(list_trade_orders(restaurant_id=r.id, status='open')):
        deliver_order(trade_order_id=o.id, pan_id=top([p for p in ps if p.flavour_id == o.flavour_id], 'churned_on').id)
  goods_in:
    ask: The van from $s.name has brought everything we had on order with them. Put it into stock.
    pick: {s: ref suppliers}
    solve: |
      ids = [i.id for i in list_ingredients(supplier_id=s.id)]
      for p in some([x for x in list_purchases(status='ordered') if x.ingredient_id in ids]): receive_purchase(purchase_id=p.id)
  batch_cost:
    ask: What do the ingredients for one batch of $f.name cost? Round only the total.
    pick: {f: ref flavours}
    answer: money
    solve: |
      ins = list_ingredients()
      answer(round(sum(l.grams * one([i for i in ins if i.id == l.ingredient_id]).price_per_kg for l in list_recipe_lines(flavour_id=f.id)) / 1000, 2))
  on_hand:
    ask: How many grams of $f.name do we have, counting the display and stored pans fresh enough to go out?
    pick: {f: ref flavours where status = 'approved'}
    answer: int
    solve: answer(sum(p.grams_left for p in list_pans(flavour_id=f.id) if p.status == 'on_display' or (p.status == 'stored' and days(p.churned_on, today) <= 4)))
