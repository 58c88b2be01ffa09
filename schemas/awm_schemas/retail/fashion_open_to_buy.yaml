name: FashionOpenToBuy
category: retail
about: A British womenswear chain's buying system for season budgets, orders and store packs, used by a buyer. Amounts are in pounds.
me: buyers
today: 03-01..04-30
policy:
  open_to_buy: Never commit an order whose cost is more than the open-to-buy left in its budget.
  intake_margin: Never set a price or cost that leaves a style's intake margin below 55%. Margin is 1 - cost / (retail price / 1.2).
  late_cancel: Never cancel a committed order that leaves the factory in fewer than 45 days.
tables:
  buyers:
    rows: 3
    fixed: true
    tools: list
    columns: {name: text Imogen Platt|Priya Sandhu|Rhys Bevan|Freya Okafor|Niamh Doyle unique}
  budgets:
    about: Autumn/winter intake budgets at cost.
    rows: [[Knitwear], [Dresses], [Outerwear], [Trousers]]
    tools: list, get
    columns: {department: text unique, planned: money 0..0}
  suppliers:
    rows: [[Tessavira Confecções, Portugal, 100], [Karmenli Tekstil, Turkey, 120], [Padmarekha Apparel, Bangladesh, 200], [Wrenlow Mills, England, 50]]
    tools: list, get, update(minimum_packs)
    columns: {name: text unique, country: text, minimum_packs: int}
  size_curves:
    about: Garments of each size in one pack.
    rows: [[Core, 1, 2, 2, 1], [Small skew, 2, 3, 2, 1], [Large skew, 1, 2, 3, 2], [Flat, 1, 1, 1, 1]]
    tools: list, get, create(name, s, m, l, xl)
    create:
      require:
        A pack needs a garment: $s + $m + $l + $xl > 0
    columns: {name: text unique, s: int 0..4, m: int 0..4, l: int 0..4, xl: int 0..4}
  stores:
    rows: [[Leeds, A, north], [Manchester, A, north], [Glasgow, A, north], [York, B, north], [Chester, B, north], [Durham, C, north], [Carlisle, C, north], [Bristol, A, south], [Reading, A, south], [Brighton, A, south], [Bath, B, south], [Exeter, B, south], [Oxford, B, south], [Truro, C, south]]
    tools: list, update(grade)
    columns: {name: text unique, grade: enum A|B|C, region: enum north|south}
  styles:
    rows: 28
    tools: list, get, update(colour)
    columns:
      code: "text W#### unique"
      budget_id: ref budgets
      garment: text = case $budget_id when 1 then 'Cable jumper' when 2 then 'Midi dress' when 3 then 'Quilted jacket' else 'Wide-leg trouser' end
      colour: text Navy|Oatmeal|Black|Forest|Damson|Rust
      supplier_id: ref suppliers
      retail_price: money = case when $budget_id = 3 then 79 else 39 end + 5 * rand(0, 6)
      cost: money = round($retail_price * rand(28, 35) / 100.0, 1)
  orders:
    rows: 32
    tools: list, get
    columns:
      number: text = 'PO-' || (4400 + $id)
      style_id: ref styles
      size_curve_id: ref size_curves
      packs: int = $style.supplier.minimum_packs + 10 * rand(0, 10)
      unit_cost: money = $style.cost
      status: enum draft*3|committed*4|received*2|cancelled*0
      ex_factory: date = add_days($today, case $status when 'draft' then rand(90, 140) when 'committed' then rand(20, 90) else -rand(35, 50) end)
  allocations:
    rows: 2..4 per order_id
    unique: order_id, store_id
    tools: list, delete
    columns:
      order_id: ref orders where status = 'committed' and id % 2 = 0 or status = 'received'
      store_id: ref stores
      packs: int 3..10
  samples:
    rows: 1 per style_id
    tools: list, create(style_id, stage, status='pending')
    columns:
      style_id: ref styles
      stage: enum fit|pre_production
      status: enum pending|approved|rejected = case when exists (select 1 from orders where style_id = $style_id and status != 'draft') or rand(1, 3) = 1 then 'approved' else 'pending' end
  budget_transfers:
    rows: 2
    fixed: true
    tools: list
    columns: {source_id: ref budgets, target_id: ref budgets where id != $source_id, amount: money 1000..4000 step 500}
  supplier_meetings:
    rows: 6
    tools: list, create(supplier_id, held_on), update(held_on), delete
    columns: {supplier_id: ref suppliers, held_on: "date = date($today, 'weekday 2', '+' || (7 * rand(1, 6)) || ' days')"}
views:
  order_values: select o.id, s.budget_id, o.status, round(o.packs * o.unit_cost * (c.s + c.m + c.l + c.xl), 2) as value from orders o join styles s on s.id = o.style_id join size_curves c on c.id = o.size_curve_id
  otb: select b.id, b.department, round(b.planned - (select coalesce(sum(value), 0) from order_values where budget_id = b.id and status in ('committed', 'received')), 2) as open_to_buy from budgets b
setup:
  - update budgets set planned = 1000 * ceil((select coalesce(sum(value), 0) from order_values where budget_id = budgets.id and status != 'draft') / 1000.0) + 1000 * rand(10, 30)
invariants:
  no order is over-allocated: not exists (select 1 from orders o where packs < (select sum(packs) from allocations where order_id = o.id))
  only live orders are allocated: not exists (select 1 from allocations a join orders o on o.id = a.order_id where o.status in ('draft', 'cancelled'))
  budgets are never negative: not exists (select 1 from budgets where planned < 0)
tools:
  open_to_buy_report:
    does: Each budget less the cost of its committed and received orders. An order costs packs x garments per pack x unit cost.
    return: select * from otb
  draft_order:
    does: Draft an order at the style's current cost, for at least the supplier's minimum packs.
    args: {style_id: ref styles, size_curve_id: ref size_curves, packs: int 1..5000, ex_factory: date}
    require:
      Below the supplier's minimum: $packs >= $style.supplier.minimum_packs
      The date has passed: $ex_factory > $today
    do:
      - insert into orders (number, style_id, size_curve_id, packs, unit_cost, status, ex_factory) values ('PO-' || (4401 + (select max(id) from orders)), $style.id, $size_curve.id, $packs, $style.cost, 'draft', $ex_factory)
  set_size_curve:
    does: Change a draft order's size curve, keeping its pack count.
    args: {order_id: ref orders, size_curve_id: ref size_curves}
    require:
      Only drafts can change: $order.status = 'draft'
    do:
      - update orders set size_curve_id = $size_curve.id where id = $order.id
  commit_order:
    does: Commit a draft against its style's budget.
    args: {order_id: ref orders}
    require:
      Not a draft: $order.status = 'draft'
    breaks:
      open_to_buy: (select value from order_values where id = $order.id) > (select open_to_buy from otb where id = $order.style.budget_id)
    do:
      - update orders set status = 'committed' where id = $order.id
  cancel_order:
    does: Cancel a draft or committed order and drop its allocations.
    args: {order_id: ref orders}
    require:
      The order is $order.status: $order.status in ('draft', 'committed')
    breaks:
      late_cancel: $order.status = 'committed' and days($today, $order.ex_factory) < 45
    do:
      - delete from allocations where order_id = $order.id
      - update orders set status = 'cancelled' where id = $order.id
  allocate_packs:
    does: Set how many packs of a committed or received order one store gets, replacing any earlier figure.
    args: {order_id: ref orders, store_id: ref stores, packs: int 1..500}
    require:
      The order is $order.status: $order.status in ('committed', 'received')
      Too few packs are left: $packs + (select coalesce(sum(packs), 0) from allocations where order_id = $order.id and store_id != $store.id) <= $order.packs
    do:
      - update allocations set packs = $packs where order_id = $order.id and store_id = $store.id
      - insert into allocations (order_id, store_id, packs) select $order.id, $store.id, $packs where not exists (select 1 from allocations where order_id = $order.id and store_id = $store.id)
  transfer_budget:
    does: Move unspent open-to-buy between departments.
    args: {source_id: ref budgets, target_id: ref budgets, amount: money 1..500000}
    require:
      Choose two departments: $source.id != $target.id
      The source has too little open: $amount <= (select open_to_buy from otb where id = $source.id)
    do:
      - update budgets set planned = planned + case when id = $target.id then $amount else -$amount end where id in ($source.id, $target.id)
      - insert into budget_transfers (source_id, target_id, amount) values ($source.id, $target.id, $amount)
  reprice_style:
    does: Set a style's retail price including VAT, its cost, or both. Draft orders take the new cost.
    args: {style_id: ref styles, retail_price: money 1..999 optional, cost: money 1..500 optional}
    let: {p: "coalesce($retail_price, $style.retail_price)", c: "coalesce($cost, $style.cost)"}
    breaks:
      intake_margin: $c > 0.375 * $p
    do:
      - update orders set unit_cost = $c where style_id = $style.id and status = 'draft'
      - update styles set retail_price = $p, cost = $c where id = $style.id
  review_sample:
    does: Approve or reject a pending sample.
    args: {sample_id: ref samples, verdict: enum approved|rejected}
    require:
      Reviewed already: $sample.status = 'pending'
    do:
      - update samples set status = $verdict where id = $sample.id
tasks:
  grade_allocation:
    ask: ["Allocate $o.number across the $r: $a packs to each A store, $b to each B, nothing to the Cs.", "From $o.number, every grade A shop in the $r gets $a packs and every grade B there gets $b."]
    pick: {o: ref orders where status = 'committed' and id not in (select order_id from allocations), r: enum north|south, a: int 6..9, b: int 2..5}
    solve: |
      for s in list_stores(region=r):
        if s.grade != 'C': allocate_packs(order_id=o.id, store_id=s.id, packs=a if s.grade == 'A' else b)
  recurve:
    ask: Sizing review is back. Move every draft order that's still on another curve to $c.name.
    pick: {c: ref size_curves}
    solve: |
      for o in list_orders(status='draft'):
        if o.size_curve_id != c.id: set_size_curve(order_id=o.id, size_curve_id=c.id)
  commit:
    ask: [Commit $o.number as it stands., "The factory is holding space for $o.number, so please commit it."]
    pick: {o: ref orders where status = 'draft'}
    solve: |
      c = o.size_curve
      left = one([b for b in open_to_buy_report() if b.id == o.style.budget_id]).open_to_buy
      if o.packs * o.unit_cost * (c.s + c.m + c.l + c.xl) > left: decline('open_to_buy')
      commit_order(order_id=o.id)
  sharpen_price:
    ask: [Take £$x off the retail price of $s.code., $s.code looks dear against the high street. Drop it by £$x.]
    pick: {s: ref styles, x: int 4..14}
    solve: |
      if s.cost > 0.375 * (s.retail_price - x): decline('intake_margin')
      reprice_style(style_id=s.id, retail_price=s.retail_price - x)
  pull_out:
    ask: [Cancel $o.number., "We've gone off $o.number, cancel it please."]
    pick: {o: ref orders where status = 'committed'}
    solve: |
      if days(today, o.ex_factory) < 45: decline('late_cancel')
      cancel_order(order_id=o.id)
  repeat_buy:
    ask: Draft a repeat of $o.number on the same curve, at the supplier's minimum, leaving the factory $d days after the original.
    pick: {o: ref orders where status = 'committed', d: int 28..56 step 7}
    solve: draft_order(style_id=o.style_id, size_curve_id=o.size_curve_id, packs=o.style.supplier.minimum_packs, ex_factory=add_days(o.ex_factory, d))
  rebalance:
    ask: Move £$x from the department with the most open-to-buy to the one with the least.
    pick: {x: int 2000..8000 step 500}
    solve: |
      r = open_to_buy_report()
      transfer_budget(source_id=top(r, 'open_to_buy').id, target_id=bottom(r, 'open_to_buy').id, amount=x)
  failed_fit:
    ask: The sample waiting on $s.code is wrong. Reject it and log a fresh one for the same stage.
    pick: {s: ref styles where id in (select style_id from samples where status = 'pending')}
    solve: |
      x = one(list_samples(style_id=s.id, status='pending'))
      review_sample(sample_id=x.id, verdict='rejected')
      create_sample(style_id=s.id, stage=x.stage)
  unallocated:
    ask: How many garments on $o.number haven't been allocated to a store yet?
    pick: {o: ref orders where id in (select order_id from allocations)}
    answer: int
    solve: |
      c = o.size_curve
      answer((o.packs - sum(a.packs for a in list_allocations(order_id=o.id))) * (c.s + c.m + c.l + c.xl))
  mediums:
    ask: Across all orders allocated to $s.name, how many size M garments is that shop getting?
    pick: {s: ref stores}
    answer: int
    solve: answer(sum(a.packs * a.order.size_curve.m for a in some(list_allocations(store_id=s.id))))
