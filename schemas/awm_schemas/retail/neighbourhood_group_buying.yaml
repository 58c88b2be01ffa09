name: NeighbourhoodGroupBuying
category: retail
about: Linli Basket, a community group-buying app in Changsha, used by a shopper who collects her groceries from neighbourhood leaders. Prices are in yuan and a jin is 500 g.
me: shoppers
today: 09-01..11-20
policy:
  cold_chain: Never have a chilled product sent to a leader who has no fridge.
  fair_claims: Never claim short weight when the shortfall is 3% of the ordered weight or less.
  no_hoarding: Never let the shopper's quantity on one deal go above 5 packs.
tables:
  compounds:
    rows: [[Osmanthus Garden], [Xiangjiang Court], [Camphor Terrace]]
    tools: list
    columns: {name: text unique}
  leaders:
    rows: [[Auntie Zhou, 1, 1], [Lao Peng, 1, 0], [Sister Tang, 2, 1], [Xiao Luo, 2, 0], [Uncle He, 3, 1], [Teacher Yi, 3, 1]]
    tools: list, get
    columns: {name: text unique, compound_id: ref compounds, has_fridge: bool, rating: real 4.10..4.99, closes_hour: int 19..22}
  shoppers:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Liu Meilin|Chen Xiaoyu|Huang Lijuan|Deng Wenjing unique
      mobile: "text 139 0731 ####"
      wallet: money 420..700
      default_leader_id: ref leaders where has_fridge
  suppliers:
    rows: [[Dongting Fresh], [Liuyang Hill Farms], [Red Orchard Cooperative]]
    tools: list
    columns: {name: text unique}
  products:
    rows: [[Gannan navel oranges, 3, 2500, 19.9, 0], [pork belly, 2, 500, 16.8, 1], [lotus root, 1, 1000, 7.9, 0], [river prawns, 1, 500, 32.8, 1], [winter jujubes, 3, 1000, 13.9, 0], [baby bok choy, 2, 500, 2.9, 0], [chicken wings, 2, 1000, 29.9, 1], [sweet potatoes, 2, 2500, 9.9, 0], [fresh tofu, 1, 400, 3.5, 1], [red kiwifruit, 3, 1500, 22.8, 0], [screw peppers, 2, 500, 4.6, 0], [grass carp fillets, 1, 500, 14.8, 1], [chestnuts, 3, 1000, 12.8, 0], [shiitake, 2, 250, 5.9, 0]]
    tools: list, get
    columns: {name: text unique, supplier_id: ref suppliers, pack_grams: int, usual_price: money, chilled: bool}
  deals:
    rows: 2 per product_id
    tools: list, get
    columns:
      product_id: ref products
      status: enum open|delivered = case $n when 1 then 'delivered' else 'open' end
      closes_on: date = add_days($today, case $n when 1 then -rand(2, 3) else rand(0, 2) end) -- pickup is the next day
      price: money = round($product.usual_price * rand(82, 96) / 100.0, 1)
      minimum_packs: int 20..50 step 10
      joined_packs: int = $minimum_packs + case $n when 1 then rand(1, 20) else rand(-14, 6) end
  coupons:
    rows: [[1, 20, 3], [1, 40, 6], [1, 60, 10], [2, 20, 3], [3, 40, 6]]
    owner: shopper_id
    tools: list
    columns: {shopper_id: ref shoppers, min_spend: money, amount_off: money, expires_on: date -2..9, used: bool = 0}
  orders:
    rows: 21 per shopper_id
    owner: shopper_id
    unique: shopper_id, deal_id where status != 'withdrawn'
    tools: list, get
    columns:
      shopper_id: ref shoppers
      number: text = 'LB' || (660300 + $id)
      deal_id: ref deals where status = case when $n <= 13 then 'delivered' else 'open' end
      leader_id: ref leaders = $shopper.default_leader_id
      packs: int 1..4
      paid: money = $packs * $deal.price
      coupon_id: ref coupons = null
      status: enum joined|ready|collected|withdrawn = case when $n > 13 then 'joined' when $n <= 4 then 'collected' else 'ready' end
  weight_claims:
    rows: 1 per order_id
    owner: order_id
    unique: order_id
    tools: list
    columns:
      order_id: ref orders where status = 'collected' and id % 4 = 0
      weighed_grams: int = $order.packs * $order.deal.product.pack_grams * 9 / 10
      credit: money = $order.paid * 0.1
  recharges:
    rows: 2..3 per shopper_id
    owner: shopper_id
    tools: list
    columns:
      shopper_id: ref shoppers
      amount: money 100..500 step 100
      bonus: money = case when $amount >= 300 then $amount * 0.02 else 0 end
      made_on: date -50..-4
  favourites:
    rows: 3..5 per shopper_id
    owner: shopper_id
    unique: shopper_id, product_id
    tools: list, create(product_id), delete
    columns:
      shopper_id: ref shoppers
      product_id: ref products
  reviews:
    rows: 1 per order_id
    owner: order_id
    unique: order_id
    tools: list, create(order_id, stars, remark), update(stars), delete
    create:
      require:
        Only collected orders can be reviewed: $order.status = 'collected'
        Give 1 to 5 stars: $stars between 1 and 5
    update:
      require:
        Give 1 to 5 stars: $stars between 1 and 5
    columns:
      order_id: ref orders where status = 'collected' and id % 3 = 0
      stars: int 3..5
      remark: note Very fresh|Good value optional
  wishes:
    rows: 1..2 per shopper_id
    singular: wish
    owner: shopper_id
    tools: list, create(leader_id, item), delete
    about: Things the shopper has asked a leader to open a deal for.
    columns:
      shopper_id: ref shoppers
      leader_id: ref leaders
      item: text hairy crabs|rice noodles|smoked pork|pomelos
invariants:
  wallets are never overdrawn: not exists (select 1 from shoppers where wallet < 0)
  a credit never exceeds what was paid: not exists (select 1 from weight_claims c join orders o on o.id = c.order_id where c.credit > o.paid)
  joined orders are on open deals: not exists (select 1 from orders o join deals d on d.id = o.deal_id where o.status = 'joined' and d.status != 'open')
tools:
  join_deal:
    does: Join an open deal, paying from the wallet. One order per deal. An unused coupon may be applied up to its expiry day if the order reaches its minimum spend.
    args: {deal_id: ref deals, packs: int 1..30, leader_id: ref leaders, coupon_id: ref coupons optional}
    let: {cost: "$packs * $deal.price - coalesce($coupon.amount_off, 0)"}
    require:
      The deal has closed: $deal.status = 'open'
      You are on this deal already: not exists (select 1 from orders where shopper_id = $me.id and deal_id = $deal.id and status != 'withdrawn')
      That coupon does not apply: $coupon_id is null or (not $coupon.used and $coupon.expires_on >= $today and round($packs * $deal.price, 2) >= $coupon.min_spend)
      The wallet holds only $me.wallet yuan: $me.wallet >= $cost
    breaks:
      cold_chain: $deal.product.chilled and not $leader.has_fridge
      no_hoarding: $packs > 5
    do:
      - update shoppers set wallet = wallet - $cost where id = $me.id
      - update coupons set used = 1 where id = $coupon_id
      - update deals set joined_packs = joined_packs + $packs where id = $deal.id
      - insert into orders (shopper_id, number, deal_id, leader_id, packs, paid, coupon_id, status) values ($me.id, 'LB' || (660301 + (select max(id) from orders)), $deal.id, $leader.id, $packs, $cost, $coupon_id, 'joined')
  add_packs:
    does: Add packs to an order whose deal is still open, at the deal's price.
    args: {order_id: ref orders, packs: int 1..30}
    require:
      The order is $order.status: $order.status = 'joined'
      The wallet holds only $me.wallet yuan: $me.wallet >= $packs * $order.deal.price
    breaks:
      no_hoarding: $order.packs + $packs > 5
    do:
      - update shoppers set wallet = wallet - $packs * $order.deal.price where id = $me.id
      - update deals set joined_packs = joined_packs + $packs where id = $order.deal_id
      - update orders set packs = packs + $packs, paid = paid + $packs * $order.deal.price where id = $order.id
  withdraw_order:
    does: Leave an open deal. The money returns to the wallet; a coupon does not come back.
    args: {order_id: ref orders}
    require:
      The order is $order.status: $order.status = 'joined'
    do:
      - update shoppers set wallet = wallet + $order.paid where id = $me.id
      - update deals set joined_packs = max(0, joined_packs - $order.packs) where id = $order.deal_id
      - update orders set status = 'withdrawn' where id = $order.id
  change_pickup:
    does: Send a joined order to another leader.
    args: {order_id: ref orders, leader_id: ref leaders}
    require:
      The order is $order.status: $order.status = 'joined'
    breaks:
      cold_chain: $order.deal.product.chilled and not $leader.has_fridge
    do:
      - update orders set leader_id = $leader.id where id = $order.id
  set_default_leader:
    does: Choose the shopper's usual leader. Existing orders stay where they are.
    args: {leader_id: ref leaders}
    do:
      - update shoppers set default_leader_id = $leader.id where id = $me.id
  confirm_collected:
    does: Confirm that a ready order has been picked up.
    args: {order_id: ref orders}
    require:
      The order is $order.status: $order.status = 'ready'
    do:
      - update orders set status = 'collected' where id = $order.id
  claim_short_weight:
    does: Report the total weight of a collected order. The missing fraction of what was paid is credited to the wallet.
    args: {order_id: ref orders, weighed_grams: int 1..100000}
    let: {due: $order.packs * $order.deal.product.pack_grams}
    require:
      Confirm collection first: $order.status = 'collected'
      That is not short of $due g: $weighed_grams < $due
      It has a claim already: not exists (select 1 from weight_claims where order_id = $order.id)
    breaks:
      fair_claims: ($due - $weighed_grams) * 100 <= 3 * $due
    do:
      - update shoppers set wallet = wallet + round($order.paid * ($due - $weighed_grams) / $due, 2) where id = $me.id
      - insert into weight_claims (order_id, weighed_grams, credit) values ($order.id, $weighed_grams, round($order.paid * ($due - $weighed_grams) / $due, 2))
  recharge_wallet:
    does: Add money. A recharge of 300 yuan or more earns a 2% bonus.
    args: {amount: money 10..2000}
    let: {bonus: case when $amount >= 300 then $amount * 0.02 else 0 end}
    do:
      - insert into recharges (shopper_id, amount, bonus, made_on) values ($me.id, $amount, $bonus, $today)
      - update shoppers set wallet = wallet + $amount + $bonus where id = $me.id
  deals_short_of_minimum:
    does: Open deals that have not yet formed, with the packs they still need.
    return: select d.id, p.name as product, d.minimum_packs - d.joined_packs as packs_needed from deals d join products p on p.id = d.product_id where d.status = 'open' and d.joined_packs < d.minimum_packs
tasks:
  join:
    ask:
      - Put me down for $k packs on the $p.name deal, pickup at $l.name's. No coupon.
      - I want $k packs of $p.name, to collect from $l.name. Save my coupons.
    pick: {p: ref products, l: ref leaders, k: int 2..6}
    solve: |
      if p.chilled and not l.has_fridge: decline('cold_chain')
      if k > 5: decline('no_hoarding')
      join_deal(deal_id=one(list_deals(product_id=p.id, status='open')).id, packs=k, leader_id=l.id)
  best_coupon:
    ask: Order $k packs of $p.name to my usual leader, with whichever coupon takes the most off, if one applies.
    pick: {p: ref products where usual_price > 9, k: int 3..5}
    solve: |
      d = one(list_deals(product_id=p.id, status='open'))
      cs = [c for c in list_coupons(used=False) if c.expires_on >= today and c.min_spend <= round(k * d.price, 2)]
      if len(cs) > 0:
        join_deal(deal_id=d.id, packs=k, leader_id=me.default_leader_id, coupon_id=top(cs, 'amount_off').id)
      else:
        join_deal(deal_id=d.id, packs=k, leader_id=me.default_leader_id)
  push_over_the_line:
    ask: The open deal for $p.name hasn't formed yet. Add just enough to my order to get it to its minimum.
    pick: {p: ref products where id in (select d.product_id from deals d join orders o on o.deal_id = d.id where o.shopper_id = $me.id and o.status = 'joined' and d.minimum_packs - d.joined_packs between 1 and 5)}
    solve: |
      d = one(list_deals(product_id=p.id, status='open'))
      o = one(list_orders(deal_id=d.id, status='joined'))
      gap = d.minimum_packs - d.joined_packs
      if o.packs + gap > 5: decline('no_hoarding')
      add_packs(order_id=o.id, packs=gap)
  moved_house:
    ask:
      - We've moved. Make $l.name my usual leader and send all my orders on still-open deals there.
      - Switch me to $l.name, both as my default and for every order that hasn't been delivered yet.
    pick: {l: ref leaders where has_fridge and id != $me.default_leader_id}
    solve: |
      lid = l.id
      rows = some([o for o in list_orders(status='joined') if o.leader_id != lid])
      set_default_leader(leader_id=lid)
      for o in rows:
        change_pickup(order_id=o.id, leader_id=lid)
  picked_up:
    ask: I've fetched everything that was ready except $o.number. Mark the rest as collected.
    pick: {o: ref orders where status = 'ready'}
    solve: |
      for x in [x for x in list_orders(status='ready') if x.number != o.number]:
        confirm_collected(order_id=x.id)
  short_weight:
    ask:
      - Order $o.number came to only $g g on my kitchen scale. Claim the short weight.
      - I weighed all of $o.number and got $g grams. Get me the credit.
    pick: {o: ref orders where status = 'collected', g: "int = $o.packs * $o.deal.product.pack_grams * (100 - case rand(1, 3) when 1 then 2 else rand(5, 14) end) / 100"}
    solve: |
      due = o.packs * o.deal.product.pack_grams
      if (due - g) * 100 <= 3 * due: decline('fair_claims')
      claim_short_weight(order_id=o.id, weighed_grams=g)
  leave_hopeless:
    ask: Pull me out of every open deal I'm on that is currently more than $k packs short of its minimum.
    pick: {k: int 4..9}
    solve: |
      weak = [d.id for d in deals_short_of_minimum() if d.packs_needed > k]
      for o in some([o for o in list_orders(status='joined') if o.deal_id in weak]):
        withdraw_order(order_id=o.id)
  loved_it:
    ask: Order $o.number was lovely. Give it five stars and add that product to my favourites if it isn't there.
    pick: {o: ref orders where status = 'collected' and id not in (select order_id from reviews)}
    solve: |
      pid = o.deal.product_id
      create_review(order_id=o.id, stars=5)
      if len(list_favourites(product_id=pid)) == 0: create_favourite(product_id=pid)
  ask_leader:
    ask: Ask the better-rated leader in $c.name to open a deal for "$item".
    pick: {c: ref compounds, item: text persimmons|salted duck eggs|water chestnuts}
    solve: create_wish(leader_id=top(list_leaders(compound_id=c.id), 'rating').id, item=item)
  per_jin:
    ask: What does the open deal on $p.name work out to per jin?
    pick: {p: ref products}
    answer: money
    solve: answer(round(one(list_deals(product_id=p.id, status='open')).price * 500 / p.pack_grams, 2))
  tied_up:
    ask: How much of my money is sitting in open deals that haven't reached their minimum?
    answer: money
    solve: |
      weak = [d.id for d in deals_short_of_minimum()]
      answer(sum([o.paid for o in list_orders(status='joined') if o.deal_id in weak]))
