name: CelebrationCakeOrders
category: dining
about: The ordering site of Sugarlark Cake Studio in the US, used by a customer who plans parties and orders tiered cakes for them.
me: customers
today: 03-01..10-15
policy:
  allergy: Never put a flavor in a cake whose order lists an allergy to that flavor's allergen.
  summer_cream: Never choose a finish that needs refrigeration for a cake served outdoors.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: text 615-555-01##
  pans:
    rows: [[6, 12, 60], [8, 24, 105], [10, 38, 160], [12, 56, 230], [14, 78, 310]]
    tools: list, get
    columns: {inches: int, servings: int, price: money}
  flavors:
    rows: [[Vanilla bean, none, 0], [Dark chocolate, soy, 0], [Lemon curd, none, 10], [Hazelnut praline, tree_nuts, 20], [Carrot walnut, tree_nuts, 12], [Peanut butter fudge, peanuts, 15], [Red velvet, none, 8]]
    tools: list, get
    columns:
      name: text unique
      allergen: enum none|soy|tree_nuts|peanuts -- besides wheat, egg and milk
      surcharge: money -- per tier
  finishes:
    singular: finish
    rows: [[Buttercream, 0, 0], [Fondant, 0, 90], [Whipped cream, 1, 20], [Cream cheese frosting, 1, 30], [Ganache, 0, 55]]
    tools: list
    columns: {name: text unique, needs_refrigeration: bool, price: money}
  orders:
    rows: 7 per customer_id
    owner: customer_id
    unique: customer_id, occasion
    tools: list, get, update(inscription, guests)
    columns:
      customer_id: ref customers
      occasion: text Engagement party|Retirement dinner|Baby shower|Golden anniversary|Sweet sixteen|Family reunion|Office launch|Rehearsal dinner|Housewarming|Church centennial
      event_on: date = date($today, 'weekday 6', (7 * $n + 7) || ' days')
      decorating_deadline: date = add_days($event_on, -10)
      guests: int 40..90 step 5
      outdoors: bool = $n % 2 = 0
      allergy: enum none*2|soy*0|tree_nuts*2|peanuts
      finish_id: ref finishes where not needs_refrigeration
      inscription: text Congratulations|With love|Cheers optional
      total: money = 0
      paid: money = 0
      status: enum open|canceled*0
  tiers:
    rows: 2..3 per order_id
    owner: order_id
    unique: order_id, pan_id
    tools: list
    columns:
      order_id: ref orders
      pan_id: ref pans = $n
      flavor_id: ref flavors where allergen = 'none' or allergen <> $order.allergy
  decorations:
    rows: [[Sugar peonies, 65], [Gold leaf, 45], [Hand-piped lace, 80], [Macaron crown, 38], [Fresh berries, 24]]
    tools: list
    columns: {name: text unique, price: money}
  order_decorations:
    rows: 2..3 per order_id
    owner: order_id
    unique: order_id, decoration_id
    tools: list
    columns: {order_id: ref orders, decoration_id: ref decorations where id <> 4}
  sketches:
    singular: sketch
    rows: 1..2 per order_id
    owner: order_id
    tools: list, get
    columns:
      order_id: ref orders
      version: int = $n
      drawn_on: date = add_days($today, $n * 6 - 14 - rand(0, 3))
      status: enum awaiting|approved|changes_asked = 'awaiting'
      feedback: text
  tasting_slots:
    rows: 10
    fixed: true
    tools: list
    columns:
      day: date = date($today, '+1 day', 'weekday 4', (7 * (($n - 1) / 2)) || ' days')
      time: text = case $n % 2 when 1 then '11:00' else '16:00' end
      seats_left: int 0..6
  tastings:
    rows: 1 per order_id
    owner: order_id
    unique: order_id
    tools: list
    columns:
      order_id: ref orders where id % 7 in (5, 6)
      slot_id: ref tasting_slots
      people: int 2..3
      fee: money = 15 * $people
  payments:
    rows: 0
    owner: order_id
    tools: list
    columns: {order_id: ref orders, amount: money, paid_on: date}
  deliveries:
    singular: delivery
    rows: 0..1 per order_id
    owner: order_id
    unique: order_id
    tools: list, create(order_id, address, arrive_by), update(address, arrive_by), delete
    columns:
      order_id: ref orders
      address: text {street_address}
      arrive_by: text 11:00|13:00|15:30
views:
  prices: select o.id as order_id, f.price + (select coalesce(sum(p.price + v.surcharge), 0) from tiers t join pans p on p.id = t.pan_id join flavors v on v.id = t.flavor_id where t.order_id = o.id) + (select coalesce(sum(d.price), 0) from order_decorations x join decorations d on d.id = x.decoration_id where x.order_id = o.id) as price from orders o join finishes f on f.id = o.finish_id
setup:
  - update sketches set status = 'changes_asked', feedback = 'Softer colors please' where exists (select 1 from sketches s where s.order_id = sketches.order_id and s.version > sketches.version)
  - update orders set total = (select price from prices where order_id = orders.id), paid = 100
  - insert into payments (order_id, amount, paid_on) select id, 100, add_days($today, -20 - id) from orders
invariants:
  totals follow the design: not exists (select 1 from orders o join prices p on p.order_id = o.id where abs(o.total - p.price) > 0.01)
  paid matches the payments: not exists (select 1 from orders o where abs(paid - (select coalesce(sum(amount), 0) from payments where order_id = o.id)) > 0.01)
  tastings are never overbooked: not exists (select 1 from tasting_slots where seats_left < 0)
tools:
  start_order:
    does: Open an order with no tiers, at least 14 days ahead. Its decorating deadline is 10 days before the event.
    args: {occasion: text, event_on: date, guests: int 6..400, outdoors: bool, allergy: enum none|soy|tree_nuts|peanuts, finish_id: ref finishes}
    require:
      We need 14 days: days($today, $event_on) >= 14
    breaks:
      summer_cream: $outdoors and $finish.needs_refrigeration
    do: ["insert into orders (customer_id, occasion, event_on, decorating_deadline, guests, outdoors, allergy, finish_id, total, paid, status) values ($me.id, $occasion, $event_on, add_days($event_on, -10), $guests, $outdoors, $allergy, $finish.id, $finish.price, 0, 'open')"]
  add_tier:
    does: Add a tier, one of each pan size, for the pan's price plus the flavor's surcharge.
    args: {order_id: ref orders, pan_id: ref pans, flavor_id: ref flavors}
    require:
      That order is canceled: $order.status = 'open'
    breaks:
      allergy: $flavor.allergen <> 'none' and $flavor.allergen = $order.allergy
    do:
      - update orders set total = total + $pan.price + $flavor.surcharge where id = $order.id
      - insert into tiers (order_id, pan_id, flavor_id) values ($order.id, $pan.id, $flavor.id)
  change_flavor:
    does: Change a tier's flavor and reprice the order.
    args: {tier_id: ref tiers, flavor_id: ref flavors}
    require:
      That order is canceled: $tier.order.status = 'open'
    breaks:
      allergy: $flavor.allergen <> 'none' and $flavor.allergen = $tier.order.allergy
    do:
      - update orders set total = total - $tier.flavor.surcharge + $flavor.surcharge where id = $tier.order_id
      - update tiers set flavor_id = $flavor.id where id = $tier.id
  change_finish:
    does: Change the outer finish and reprice the order.
    args: {order_id: ref orders, finish_id: ref finishes}
    require:
      That order is canceled: $order.status = 'open'
    breaks:
      summer_cream: $order.outdoors and $finish.needs_refrigeration
    do: ["update orders set finish_id = $finish.id, total = total - $order.finish.price + $finish.price where id = $order.id"]
  add_decoration:
    does: Add a decoration up to the decorating deadline.
    args: {order_id: ref orders, decoration_id: ref decorations}
    require:
      The design is closed: $order.status = 'open' and $order.decorating_deadline >= $today
    do:
      - update orders set total = total + $decoration.price where id = $order.id
      - insert into order_decorations (order_id, decoration_id) values ($order.id, $decoration.id)
  approve_sketch:
    does: Approve an awaiting sketch, up to the decorating deadline.
    args: {sketch_id: ref sketches}
    require:
      That sketch is answered: $sketch.status = 'awaiting'
      The design is closed: $sketch.order.status = 'open' and $sketch.order.decorating_deadline >= $today
    do: [update sketches set status = 'approved' where id = $sketch.id]
  ask_for_changes:
    does: Send an awaiting sketch back to the decorator.
    args: {sketch_id: ref sketches, feedback: text}
    require:
      That sketch is answered: $sketch.status = 'awaiting'
    do: ["update sketches set status = 'changes_asked', feedback = $feedback where id = $sketch.id"]
  book_tasting:
    does: Book an order's one tasting, on or before its decorating deadline. It costs 15 dollars a person, paid at the studio.
    args: {order_id: ref orders, slot_id: ref tasting_slots, people: int 1..6}
    require:
      Too few seats: $slot.seats_left >= $people
      That is after the deadline: $slot.day <= $order.decorating_deadline
    do:
      - update tasting_slots set seats_left = seats_left - $people where id = $slot.id
      - insert into tastings (order_id, slot_id, people, fee) values ($order.id, $slot.id, $people, 15 * $people)
  pay_order:
    does: Pay toward an order's balance by card.
    args: {order_id: ref orders, amount: money 1..5000}
    require:
      That order is canceled: $order.status = 'open'
      That is more than is owed: $amount <= $order.total - $order.paid
    do:
      - update orders set paid = paid + $amount where id = $order.id
      - insert into payments (order_id, amount, paid_on) values ($order.id, $amount, $today)
  cancel_order:
    does: Cancel an order and its delivery. Payments are not refunded.
    args: {order_id: ref orders}
    require:
      That order is canceled: $order.status = 'open'
    do:
      - delete from deliveries where order_id = $order.id
      - update orders set status = 'canceled' where id = $order.id
tasks:
  top_tier:
    ask: [Make the smallest tier of the $o.occasion cake $f.name., Could the top tier for the $o.occasion be $f.name instead?]
    pick: {o: ref orders, f: ref flavors where id between 3 and 6}
    solve: |
      if f.allergen != 'none' and f.allergen == o.allergy: decline('allergy')
      change_flavor(tier_id=bottom(list_tiers(order_id=o.id), lambda t: t.pan.inches).id, flavor_id=f.id)
  new_finish:
    ask: Cover the $o.occasion cake in $f.name.
    pick: {o: ref orders, f: ref finishes where id > 1 and id <> $o.finish_id}
    solve: |
      if o.outdoors and f.needs_refrigeration: decline('summer_cream')
      change_finish(order_id=o.id, finish_id=f.id)
  approve_round:
    ask: The sketches look great. Approve all that are waiting on me, except send the $o.occasion one back with "$b".
    pick: {o: ref orders, b: text Fewer flowers on the top tier|Make the lettering larger}
    solve: |
      for s in list_sketches(status='awaiting'):
        if s.order_id == o.id: ask_for_changes(sketch_id=s.id, feedback=b)
        else: approve_sketch(sketch_id=s.id)
  copy_cake:
    ask: New order, "$n", on $d for $g guests, indoors, no allergies. Give it the same tiers, finish and decorations as the $o.occasion cake.
    pick: {o: ref orders, n: text Book club gala|Team banquet|Promotion party, d: date 30..80, g: int 30..70 step 5}
    solve: |
      ts = list_tiers(order_id=o.id)
      ds = list_order_decorations(order_id=o.id)
      c = start_order(occasion=n, event_on=d, guests=g, outdoors=False, allergy='none', finish_id=o.finish_id)
      for t in ts: add_tier(order_id=c.id, pan_id=t.pan_id, flavor_id=t.flavor_id)
      for x in ds: add_decoration(order_id=c.id, decoration_id=x.decoration_id)
  feed_everyone:
    ask: The $o.occasion cake won't feed my guest count. Add one $f.name tier in the smallest unused pan that makes up the difference.
    pick: {o: ref orders, f: ref flavors where allergen = 'none'}
    solve: |
      used = [t.pan_id for t in list_tiers(order_id=o.id)]
      pans = list_pans()
      short = o.guests - sum(p.servings for p in pans if p.id in used)
      assume(short > 0)
      add_tier(order_id=o.id, pan_id=bottom([p for p in pans if p.id not in used and p.servings >= short], 'inches').id, flavor_id=f.id)
  first_tasting:
    ask: Book the earliest tasting with room for $n of us, for the $o.occasion.
    pick: {o: ref orders where id not in (select order_id from tastings), n: int 2..4}
    solve: |
      book_tasting(order_id=o.id, slot_id=bottom([s for s in list_tasting_slots() if s.seats_left >= n], lambda s: s.day + s.time).id, people=n)
  settle_soon:
    ask: Pay off every open order whose event is on or before $d.
    pick: {d: date 28..60}
    solve: |
      for o in list_orders(status='open'):
        if o.event_on <= d and o.total > o.paid: pay_order(order_id=o.id, amount=o.total - o.paid)
  deliver_it:
    ask: The $o.occasion cake should go to "$a" by $t. Set up the delivery, or fix the one that's there.
    pick: {o: ref orders, a: text 14 Orchard Bend|902 Larch Court|77 Ferry Street, t: "text 10:30|12:00|14:00"}
    solve: |
      d = list_deliveries(order_id=o.id)
      if d: update_delivery(delivery_id=d[0].id, address=a, arrive_by=t)
      else: create_delivery(order_id=o.id, address=a, arrive_by=t)
  servings:
    ask: As designed, how many servings short of my guest count is the $o.occasion cake?
    pick: {o: ref orders}
    answer: int
    solve: |
      used = [t.pan_id for t in list_tiers(order_id=o.id)]
      short = o.guests - sum(p.servings for p in list_pans() if p.id in used)
      assume(short > 0)
      answer(short)
  still_owed:
    ask: What do I still owe across my open orders?
    answer: money
    solve: answer(sum(o.total - o.paid for o in list_orders(status='open')))
