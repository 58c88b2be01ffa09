name: SommelierWineList
category: dining
about: The cellar book of an Edinburgh restaurant, used by its head sommelier for bins, vintages and wines by the glass. Bottles are 750 ml and prices are in pounds.
me: sommeliers
today: 02-01..11-30
policy:
  tired_bottles: Never pour from a bottle that has been open for more days than its style keeps.
  markup: Never set a bottle's list price below 2.5 times its cost.
  reserved_stock: Never sell bottles if that leaves fewer in the bin than are reserved for private dinners.
tables:
  sommeliers:
    rows: [[Isla Drummond], [Théo Marchand]]
    tools: list
    columns: {name: text}
  styles:
    rows: [[sparkling, 1], [white, 3], [red, 3], [sweet, 10]]
    tools: list, get
    columns: {name: text unique, keeps_days: int}
  merchants:
    rows: [[Leithside Vintners], [Corrie and Vane], [Northlight Wines]]
    tools: list, get, update(email)
    columns:
      name: text unique
      email: text = 'orders@' || lower(replace($name, ' ', '')) || '.example'
  wines:
    rows: [[Vauclerc Crémant, 1], [Serre Chablis, 2], [Pazo Lindeiro Albariño, 2], [Steinhalde Riesling, 2], [Valdemora Rioja, 3], [Combe Noire Fleurie, 3], [Poggio Rasa Chianti, 3], [Clos Mielle Sauternes, 4], [Aubrac-Morel Champagne, 1], [Les Silices Sancerre, 2], [Perrelle Meursault, 2], [Kalkberg Grüner, 2], [Bricco Sanna Barolo, 3], [Tour Maurin Pauillac, 3], [Roche Brune Cornas, 3], [Tarn Ridge Pinot Noir, 3], [Alto Cardón Malbec, 3], [Aranyhegy Tokaji, 4]]
    tools: list, get, update(par)
    columns:
      name: text unique
      style_id: ref styles
      merchant_id: ref merchants
      bin: int = $style_id * 100 + $n unique
      vintage: int 2017..2022
      cost: money = case when $n in (9, 11, 13, 14, 15) then rand(34, 60) else rand(11, 22) end
      list_price: money = $cost * 3 + rand(0, 6)
      glass_price: money = case when $n <= 8 then ceil($list_price / 5.0) end -- per 125 ml
      bottles: int 4..20 -- unopened
      par: int 12..18 step 6
  open_bottles:
    rows: 1 per wine_id
    unique: wine_id where status = 'open'
    tools: list, get
    columns:
      wine_id: ref wines where id <= 8
      opened_on: date -5..0
      ml_left: int 250..625 step 125
      status: enum open|finished|discarded = 'open'
  sales:
    rows: 30
    tools: list
    columns:
      wine_id: ref wines
      unit: enum glass|bottle = case when $wine_id <= 8 and rand(1, 3) > 1 then 'glass' else 'bottle' end
      quantity: int 1..3
      amount: money = $quantity * case $unit when 'glass' then $wine.glass_price else $wine.list_price end
      sold_on: date -7..-1
  wastages:
    rows: 3
    tools: list
    columns:
      wine_id: ref wines
      ml: int = 750
      reason: enum corked|broken|tired*0
      lost_on: date -30..-1
  orders:
    rows: 4
    fixed: true
    tools: list, get, delete
    delete:
      require:
        It has been delivered: not $order.delivered
    columns:
      wine_id: ref wines unique
      cases: int 1..2 -- of six
      vintage: int = $wine.vintage + 1
      delivered: bool = 0
  dinners:
    rows: [[Lauder anniversary], [Advocates' supper], [Burgh Rowing Club]]
    tools: list, get, create(name, day, guests), update(guests)
    columns: {name: text unique, day: date 4..25, guests: int 10..24}
  reservations:
    rows: 2 per dinner_id
    unique: wine_id, dinner_id
    tools: list, delete
    columns:
      dinner_id: ref dinners
      wine_id: ref wines where id > 8 and bottles < 15 and id not in (select wine_id from reservations)
      bottles: int = $wine.bottles - rand(1, 3)
  dishes:
    rows: [[Hand-dived scallops, 2], [Roe deer loin, 15], [Halibut with mussels, 11], [Aged sirloin, 14], [Heather honey tart, 8]]
    singular: dish
    tools: list, create(name, wine_id), update(wine_id)
    columns: {name: text unique, wine_id: ref wines -- the suggested pairing}
  vintage_changes:
    rows: 0
    tools: list
    columns: {wine_id: ref wines, old_vintage: int, new_vintage: int, changed_on: date}
invariants:
  bins are never negative: not exists (select 1 from wines where bottles < 0)
  an open bottle holds some wine: not exists (select 1 from open_bottles where status = 'open' and ml_left not between 1 and 750)
  no two wines share a bin: not exists (select 1 from wines group by bin having count(*) > 1)
tools:
  open_bottle:
    does: Open a bottle of a by-the-glass wine that has none open.
    args: {wine_id: ref wines}
    require:
      It is not sold by the glass, or the bin is empty: $wine.glass_price is not null and $wine.bottles > 0
    do:
      - update wines set bottles = bottles - 1 where id = $wine.id
      - insert into open_bottles (wine_id, opened_on, ml_left, status) values ($wine.id, $today, 750, 'open')
  pour:
    does: Sell 125 ml glasses from an open bottle.
    args: {open_bottle_id: ref open_bottles, glasses: int 1..6}
    require:
      Not enough left in that bottle: $open_bottle.status = 'open' and $open_bottle.ml_left >= 125 * $glasses
    breaks:
      tired_bottles: days($open_bottle.opened_on, $today) > $open_bottle.wine.style.keeps_days
    do:
      - insert into sales (wine_id, unit, quantity, amount, sold_on) values ($open_bottle.wine_id, 'glass', $glasses, $glasses * $open_bottle.wine.glass_price, $today)
      - update open_bottles set ml_left = ml_left - 125 * $glasses, status = iif(ml_left = 125 * $glasses, 'finished', 'open') where id = $open_bottle.id
  discard:
    does: Pour away an open bottle and log what was left as tired.
    args: {open_bottle_id: ref open_bottles}
    require:
      That bottle is gone: $open_bottle.status = 'open'
    do:
      - insert into wastages (wine_id, ml, reason, lost_on) values ($open_bottle.wine_id, $open_bottle.ml_left, 'tired', $today)
      - update open_bottles set ml_left = 0, status = 'discarded' where id = $open_bottle.id
  sell_bottles:
    does: Sell whole bottles at list price.
    args: {wine_id: ref wines, quantity: int 1..24}
    require:
      Only $wine.bottles in the bin: $quantity <= $wine.bottles
    breaks:
      reserved_stock: $wine.bottles - $quantity < (select coalesce(sum(bottles), 0) from reservations where wine_id = $wine.id)
    do:
      - update wines set bottles = bottles - $quantity where id = $wine.id
      - insert into sales (wine_id, unit, quantity, amount, sold_on) values ($wine.id, 'bottle', $quantity, $quantity * $wine.list_price, $today)
  write_off_bottle:
    does: Take one faulty bottle out of the bin.
    args: {wine_id: ref wines, reason: enum corked|broken}
    require:
      The bin is empty: $wine.bottles > 0
    do:
      - update wines set bottles = bottles - 1 where id = $wine.id
      - insert into wastages (wine_id, ml, reason, lost_on) values ($wine.id, 750, $reason, $today)
  reprice:
    does: Set a bottle's list price. Any glass price becomes a fifth of it, rounded up to the pound.
    args: {wine_id: ref wines, list_price: money 10..3000}
    breaks:
      markup: $list_price < 2.5 * $wine.cost
    do:
      - update wines set list_price = $list_price, glass_price = iif(glass_price is null, null, ceil($list_price / 5.0)) where id = $wine.id
  rebin:
    does: Move a wine to an unused bin number.
    args: {wine_id: ref wines, bin: int 100..499}
    require:
      That bin is taken: not exists (select 1 from wines where bin = $bin)
    do:
      - update wines set bin = $bin where id = $wine.id
  order_cases:
    does: Order cases of six of a wine's listed vintage.
    args: {wine_id: ref wines, cases: int 1..20}
    do:
      - insert into orders (wine_id, cases, vintage, delivered) values ($wine.id, $cases, $wine.vintage, 0)
  receive_order:
    does: Bin a delivery. The listed vintage is not changed.
    args: {order_id: ref orders}
    require:
      It has been delivered: not $order.delivered
    do:
      - update wines set bottles = bottles + 6 * $order.cases where id = $order.wine_id
      - update orders set delivered = 1 where id = $order.id
  change_vintage:
    does: Change the vintage printed on the list.
    args: {wine_id: ref wines, vintage: int 1990..2027}
    require:
      That vintage is listed already: $vintage != $wine.vintage
    do:
      - insert into vintage_changes (wine_id, old_vintage, new_vintage, changed_on) values ($wine.id, $wine.vintage, $vintage, $today)
      - update wines set vintage = $vintage where id = $wine.id
  reserve:
    does: Set bottles aside for a private dinner.
    args: {dinner_id: ref dinners, wine_id: ref wines, bottles: int 1..60}
    require:
      Not enough unreserved bottles: $bottles <= $wine.bottles - (select coalesce(sum(bottles), 0) from reservations where wine_id = $wine.id)
    do:
      - insert into reservations (dinner_id, wine_id, bottles) values ($dinner.id, $wine.id, $bottles)
tasks:
  before_service:
    ask: [Pour away every open bottle that's past its keeping time and open a fresh one of each., "Get the by-the-glass station ready. Anything open too long goes down the sink, with a new bottle opened in its place."]
    solve: |
      ws = list_wines()
      ss = list_styles()
      for b in list_open_bottles(status='open'):
          w = one([w for w in ws if w.id == b.wine_id])
          if days(b.opened_on, today) > one([s for s in ss if s.id == w.style_id]).keeps_days:
              discard(open_bottle_id=b.id)
              open_bottle(wine_id=w.id)
  two_glasses:
    ask: [Pour two glasses from the bottle of $w.name that's open now., Table six wants two glasses of $w.name. Use the bottle we already have open.]
    pick: {w: ref wines where id <= 8}
    solve: |
      b = one(list_open_bottles(wine_id=w.id, status='open'))
      if days(b.opened_on, today) > w.style.keeps_days: decline('tired_bottles')
      pour(open_bottle_id=b.id, glasses=2)
  big_table:
    ask: [Ring up $n bottles of bin $w.bin., The big table is having $n bottles from bin $w.bin. Put them through.]
    pick: {w: ref wines where id in (select wine_id from reservations), n: int 2..3}
    solve: |
      if w.bottles - n < sum([r.bottles for r in list_reservations(wine_id=w.id)]): decline('reserved_stock')
      sell_bottles(wine_id=w.id, quantity=n)
  slow_mover:
    ask: [$w.name isn't moving. Take £$x off the bottle price., Cut the list price of $w.name by £$x.]
    pick: {w: ref wines, x: int 6..24 step 2}
    solve: |
      if w.list_price - x < 2.5 * w.cost: decline('markup')
      reprice(wine_id=w.id, list_price=w.list_price - x)
  weekly_order:
    ask: Order the fewest cases that bring each wine's unopened bottles up to par, skipping wines with an order already outstanding.
    solve: |
      coming = [o.wine_id for o in list_orders(delivered=False)]
      for w in some([w for w in list_wines() if w.bottles < w.par and w.id not in coming]):
          order_cases(wine_id=w.id, cases=ceil((w.par - w.bottles) / 6))
  new_vintage:
    ask: The $w.name order is here. Bin it, roll the list to the vintage on the order and put £$x on the bottle.
    pick: {w: ref wines where id in (select wine_id from orders), x: int 2..6}
    solve: |
      o = one(list_orders(wine_id=w.id, delivered=False))
      price = w.list_price + x
      receive_order(order_id=o.id)
      change_vintage(wine_id=w.id, vintage=o.vintage)
      reprice(wine_id=w.id, list_price=price)
  dinner_wine:
    ask: The $d.name party has chosen the $x.name. Reserve its paired wine at one bottle for every four guests, rounding up.
    pick: {d: ref dinners, x: ref dishes where id < 5}
    solve: reserve(dinner_id=d.id, wine_id=x.wine_id, bottles=ceil(d.guests / 4))
  corked:
    ask: The first bottle of $w.name for table two was corked, and the second was fine. Write off one and sell one.
    pick: {w: ref wines where id not in (select wine_id from reservations)}
    solve: |
      write_off_bottle(wine_id=w.id, reason='corked')
      sell_bottles(wine_id=w.id, quantity=1)
  stock_value:
    ask: At cost, what are our unopened bottles of $s.name wine worth?
    pick: {s: ref styles}
    answer: money
    solve: answer(sum([w.bottles * w.cost for w in list_wines(style_id=s.id)]))
  best_glass:
    ask: Which wine has sold the most glasses since $d, including that day? Give its bin number.
    pick: {d: date -7..-4}
    answer: int
    solve: |
      ss = [s for s in list_sales(unit='glass') if s.sold_on >= d]
      answer(top(list_wines(), lambda w: sum([s.quantity for s in ss if s.wine_id == w.id])).bin)
