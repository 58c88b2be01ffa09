name: FoodBankAllocations
category: community
about: The inventory system of a regional food bank in Iowa, used by the coordinator who shares donations among partner pantries and handles recalls.
me: coordinators
today: 02-01..11-20
policy:
  cold_space: Never allocate chilled or frozen cases that would take a pantry's pending cases of that storage type above its space for them.
  commodity_agreement: Allocate federal commodity lots only to pantries with a commodity agreement.
  handler_certificate: Do not release an order to a pantry whose food handler certificate expired before today.
tables:
  coordinators:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  counties:
    rows: [[Alder], [Bluestem], [Cedar Fork]]
    singular: county
    tools: list
    columns: {name: text unique}
  pantries:
    rows: [[St. Brendan's Cupboard], [Eastside Table], [Prairie Hands], [Millrace Pantry], [Loaves on Locust], [Hilltop Share], [Grange Hall Pantry], [Open Door Market]]
    singular: pantry
    tools: list, get, update(households, chilled_space, frozen_space, certificate_until)
    columns:
      name: text unique
      county_id: ref counties = ($id - 1) % 3 + 1
      households: int 60..300 step 20 -- served a month
      chilled_space: int 20..40 step 5 -- cases
      frozen_space: int 20..40 step 5 -- cases
      commodity_agreement: bool 60%
      certificate_until: date = add_days($today, case when $id % 3 = 0 then -rand(2, 30) else rand(40, 700) end)
  contacts:
    rows: 1 per pantry_id
    tools: list, create(pantry_id, name, phone), update(phone)
    columns:
      pantry_id: ref pantries
      name: text {name}
      phone: text 515-555-01##
  donors:
    rows: [[State Commodity Program, 1], [Harvest Bend Grocers, 0], [Tallgrass Distributing, 0], [Corncrib Markets, 0]]
    tools: list, get
    columns: {name: text unique, federal: bool}
  foods:
    rows: [[peanut butter, dry, 14], [canned corn, dry, 24], [long grain rice, dry, 30], [milk, chilled, 36], [yogurt, chilled, 12], [eggs, chilled, 23], [chicken thighs, frozen, 40], [frozen peas, frozen, 20]]
    tools: list, get
    columns: {name: text unique, storage: enum dry|chilled|frozen, case_lb: int}
  lots:
    rows: 22
    tools: list, get
    columns:
      code: text = 'LOT-' || (4100 + $id)
      food_id: ref foods
      donor_id: ref donors
      cases: int 70..200 step 5 -- on hand and not allocated
      best_by: date = add_days($today, case $food.storage when 'chilled' then rand(5, 24) else rand(60, 400) end)
      status: enum available|recalled*0
  routes:
    rows: [[North loop, 9000], [River run, 7000]]
    tools: list, get
    columns: {name: text unique, payload_lb: int}
  orders:
    rows: 2 per pantry_id
    tools: list, get, update(route_id)
    about: Each pantry has one open order at a time.
    columns:
      pantry_id: ref pantries
      number: text = 'AO-' || (900 + $id)
      route_id: ref routes
      status: enum open|released = case $n when 1 then 'released' else 'open' end
      released_on: date -12..-3 if $n = 1
  allocations:
    rows: 3 per order_id
    unique: order_id, lot_id
    tools: list
    columns:
      order_id: ref orders
      lot_id: ref lots where (donor_id > 1 or $order.pantry.commodity_agreement) and ($n > 1 or id <= 2)
      cases: int 3..6
  recalls:
    rows: 0
    tools: list, get
    columns:
      lot_id: ref lots
      hazard: enum listeria|undeclared_allergen|foreign_material
      opened_on: date
  recall_notices:
    rows: 0
    unique: recall_id, pantry_id
    tools: list
    columns:
      recall_id: ref recalls
      pantry_id: ref pantries
      cases: int
  disposals:
    rows: 3
    tools: list
    columns:
      lot_id: ref lots
      cases: int 1..6
      reason: enum damaged|spoiled|recalled*0
  fees:
    rows: 1 per order_id
    tools: list, update(paid)
    about: Shared maintenance fees.
    columns:
      order_id: ref orders where status = 'released'
      amount: money = (select coalesce(sum(a.cases * f.case_lb), 0) * 0.12 from allocations a join lots l on l.id = a.lot_id join foods f on f.id = l.food_id where a.order_id = $order_id and l.donor_id > 1)
      paid: bool 50%
  wishes:
    rows: 7
    singular: wish
    unique: pantry_id, food_id
    tools: list, create(pantry_id, food_id, cases), delete
    about: Pantries' wish lists.
    columns:
      pantry_id: ref pantries
      food_id: ref foods
      cases: int 4..12
  site_visits:
    rows: 5
    tools: list, create(pantry_id, visit_on), update(visit_on), delete
    columns:
      pantry_id: ref pantries
      visit_on: date = date($today, '-' || rand(30, 300) || ' days', 'weekday 3')
  coolers:
    rows: [[Walk-in cooler, 41], [Main freezer, 0]]
    tools: list
    columns: {name: text unique, max_fahrenheit: int}
  cooler_checks:
    rows: 3 per cooler_id
    tools: list, create(cooler_id, fahrenheit, checked_on=today)
    columns:
      cooler_id: ref coolers
      checked_on: date = add_days($today, -$n)
      fahrenheit: int -10..40
setup:
  - update cooler_checks set fahrenheit = (select max_fahrenheit from coolers where id = cooler_id) - 2 - id % 4
invariants:
  stock is never negative: not exists (select 1 from lots where cases < 0)
  recalled food is on no open order: not exists (select 1 from allocations a join lots l on l.id = a.lot_id join orders o on o.id = a.order_id where l.status = 'recalled' and o.status = 'open')
  each pantry has one open order: not exists (select 1 from pantries p where (select count(*) from orders where pantry_id = p.id and status = 'open') <> 1)
tools:
  receive_donation:
    does: Book a donation in as a new lot.
    args: {donor_id: ref donors, food_id: ref foods, cases: int 1..2000, best_by: date}
    require:
      The food is out of date: $best_by >= $today
    do:
      - insert into lots (code, food_id, donor_id, cases, best_by, status) values ('LOT-' || (4101 + (select max(id) from lots)), $food.id, $donor.id, $cases, $best_by, 'available')
  allocate_cases:
    does: Add cases from a lot to a pantry's open order, where they are pending.
    args: {lot_id: ref lots, pantry_id: ref pantries, cases: int 1..500}
    let:
      o: (select id from orders where pantry_id = $pantry.id and status = 'open')
      held: (select coalesce(sum(a.cases), 0) from allocations a join lots l on l.id = a.lot_id join foods f on f.id = l.food_id where a.order_id = $o and f.storage = $lot.food.storage)
    require:
      $lot.code is recalled: $lot.status = 'available'
      $lot.code has $lot.cases cases: $cases <= $lot.cases
    breaks:
      cold_space: $lot.food.storage <> 'dry' and $held + $cases > case $lot.food.storage when 'chilled' then $pantry.chilled_space else $pantry.frozen_space end
      commodity_agreement: $lot.donor.federal and not $pantry.commodity_agreement
    do:
      - update lots set cases = cases - $cases where id = $lot.id
      - insert into allocations (order_id, lot_id, cases) select $o, $lot.id, 0 where not exists (select 1 from allocations where order_id = $o and lot_id = $lot.id)
      - update allocations set cases = cases + $cases where order_id = $o and lot_id = $lot.id
  remove_allocation:
    does: Take a line off an open order and return its cases to the lot.
    args: {allocation_id: ref allocations}
    require:
      The order has been released: $allocation.order.status = 'open'
    do:
      - update lots set cases = cases + $allocation.cases where id = $allocation.lot_id
      - delete from allocations where id = $allocation.id
  release_order:
    does: Send out an open order, charge 12 cents a pound on its non-federal food, and start the pantry's next order.
    args: {order_id: ref orders}
    require:
      The order is empty or released: $order.status = 'open' and exists (select 1 from allocations where order_id = $order.id)
    breaks:
      handler_certificate: $order.pantry.certificate_until < $today
    do:
      - insert into fees (order_id, amount, paid) select $order.id, coalesce(sum(a.cases * f.case_lb), 0) * 0.12, 0 from allocations a join lots l on l.id = a.lot_id join foods f on f.id = l.food_id where a.order_id = $order.id and l.donor_id > 1
      - insert into orders (pantry_id, number, route_id, status) values ($order.pantry_id, 'AO-' || (901 + (select max(id) from orders)), $order.route_id, 'open')
      - update orders set status = 'released', released_on = $today where id = $order.id
  open_recall:
    does: Recall a lot, pulling its cases off all open orders and back into the lot.
    args: {lot_id: ref lots, hazard: enum listeria|undeclared_allergen|foreign_material}
    require:
      $lot.code is recalled already: $lot.status = 'available'
    do:
      - update lots set status = 'recalled', cases = cases + (select coalesce(sum(a.cases), 0) from allocations a join orders o on o.id = a.order_id where a.lot_id = $lot.id and o.status = 'open') where id = $lot.id
      - delete from allocations where lot_id = $lot.id and order_id in (select id from orders where status = 'open')
      - insert into recalls (lot_id, hazard, opened_on) values ($lot.id, $hazard, $today)
  notify_pantry:
    does: Send a recall notice to a pantry that received the lot.
    args: {recall_id: ref recalls, pantry_id: ref pantries}
    let:
      got: (select sum(a.cases) from allocations a join orders o on o.id = a.order_id where a.lot_id = $recall.lot_id and o.pantry_id = $pantry.id)
    require:
      $pantry.name received none: $got > 0
    do:
      - insert into recall_notices (recall_id, pantry_id, cases) values ($recall.id, $pantry.id, $got)
  dispose_cases:
    does: Write off unallocated cases of a lot.
    args: {lot_id: ref lots, cases: int 1..2000, reason: enum damaged|spoiled|recalled}
    require:
      $lot.code has $lot.cases cases: $cases <= $lot.cases
    do:
      - update lots set cases = cases - $cases where id = $lot.id
      - insert into disposals (lot_id, cases, reason) values ($lot.id, $cases, $reason)
  trace_lot:
    does: Where a lot's cases have gone or are pending.
    args: {lot_id: ref lots}
    return: select o.pantry_id, p.name, o.number, o.status, a.cases from allocations a join orders o on o.id = a.order_id join pantries p on p.id = o.pantry_id where a.lot_id = $lot.id
  pick_list:
    does: The pending lines on a pantry's open order, with storage type and pounds.
    args: {pantry_id: ref pantries}
    return: select a.id as allocation_id, l.code, f.name as food, f.storage, a.cases, a.cases * f.case_lb as pounds from allocations a join orders o on o.id = a.order_id join lots l on l.id = a.lot_id join foods f on f.id = l.food_id where o.pantry_id = $pantry.id and o.status = 'open'
tasks:
  pantry_asks:
    ask: [$p.name can use $k cases from $l.code. Add them to their order., Allocate $k cases of $l.code to $p.name.]
    pick: {p: ref pantries, l: ref lots where food_id > 2, k: int 10..35 step 5}
    solve: |
      kind = l.food.storage
      if l.donor.federal and not p.commodity_agreement: decline('commodity_agreement')
      if kind != 'dry':
        held = sum(x.cases for x in pick_list(pantry_id=p.id) if x.storage == kind)
        if held + k > (p.chilled_space if kind == 'chilled' else p.frozen_space): decline('cold_space')
      allocate_cases(lot_id=l.id, pantry_id=p.id, cases=k)
  send_out:
    ask: [Release the open order for $p.name., The truck has room for $p.name today. Send their order out.]
    pick: {p: ref pantries}
    solve: |
      if p.certificate_until < today: decline('handler_certificate')
      release_order(order_id=one(list_orders(pantry_id=p.id, status='open')).id)
  fair_share:
    ask: $d.name dropped off $k cases of $f.name, best by $b. Book it in and split it among all pantries in proportion to households served, rounding each share down.
    pick: {d: ref donors where not federal, f: ref foods where storage = 'dry', k: int 120..300 step 20, b: date 120..400}
    solve: |
      l = receive_donation(donor_id=d.id, food_id=f.id, cases=k, best_by=b)
      ps = list_pantries()
      total = sum(p.households for p in ps)
      for p in ps: allocate_cases(lot_id=l.id, pantry_id=p.id, cases=floor(k * p.households / total))
  recall:
    ask: We've had a recall on $l.code for $h. Open it, notify each pantry that has actually received any, and then write off all we still hold, including cases pulled from orders.
    pick: {l: ref lots where id <= 2, h: enum undeclared_allergen|foreign_material}
    ordered: true
    solve: |
      r = open_recall(lot_id=l.id, hazard=h)
      for x in some(trace_lot(lot_id=l.id)): notify_pantry(recall_id=r.id, pantry_id=x.pantry_id)
      dispose_cases(lot_id=l.id, cases=get_lot(lot_id=l.id).cases, reason='recalled')
  fridge_failed:
    ask: The refrigerator at $p.name has quit. Set their chilled space to zero and take everything chilled off their open order.
    pick: {p: ref pantries}
    solve: |
      rows = some([x for x in pick_list(pantry_id=p.id) if x.storage == 'chilled'])
      update_pantry(pantry_id=p.id, chilled_space=0)
      for x in rows: remove_allocation(allocation_id=x.allocation_id)
  fill_wish:
    ask: Fill the wish for $f.name from $p.name out of the non-federal lot with the earliest best-by date, and take it off the wish list.
    pick: {w: ref wishes where food_id <= 3, p: ref pantries = $w.pantry_id, f: ref foods = $w.food_id}
    solve: |
      x = one(list_wishes(pantry_id=p.id, food_id=f.id))
      fed = [d.id for d in list_donors() if d.federal]
      l = bottom([l for l in list_lots(food_id=f.id, status='available') if l.donor_id not in fed], 'best_by')
      allocate_cases(lot_id=l.id, pantry_id=p.id, cases=x.cases)
      delete_wish(wish_id=x.id)
  reroute:
    ask: Put the open orders of all $c.name County pantries on the $r.name.
    pick: {c: ref counties, r: ref routes}
    solve: |
      ids = [p.id for p in list_pantries(county_id=c.id)]
      for o in some([o for o in list_orders(status='open') if o.pantry_id in ids and o.route_id != r.id]): update_order(order_id=o.id, route_id=r.id)
  forklift:
    ask: A forklift crushed $k cases of $l.code. Write them off as damaged.
    pick: {l: ref lots, k: int 2..9}
    solve: dispose_cases(lot_id=l.id, cases=k, reason='damaged')
  order_weight:
    ask: How many pounds are on the open order for $p.name?
    pick: {p: ref pantries}
    answer: int
    solve: answer(sum(x.pounds for x in some(pick_list(pantry_id=p.id))))
  short_dated:
    ask: How many unallocated cases do we have with a best-by date of $d or sooner, leaving out recalled lots?
    pick: {d: date 10..25}
    answer: int
    solve: answer(sum(l.cases for l in some([l for l in list_lots(status='available') if l.best_by <= d])))
