name: HeatingOilBuyingClub
category: energy
about: A rural Norfolk heating oil buying club's portal, used by a homeowner who looks after several tanks. Prices include VAT.
me: members
today: 09-20..11-15
policy:
  no_overfill: Never order more than would take a tank above 90% of its capacity, counting its latest reading and its orders not yet delivered.
  sound_tank: Never order oil for a tank whose latest inspection failed.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone, monthly_payment)
    columns:
      name: text Margaret Thurlow|Alan Gotts|Judith Larwood|Simon Bullen|Carol Howlett unique
      phone: "text 01632 960###"
      balance: money 300..900 step 10 -- budget account, pounds
      monthly_payment: money 80..160 step 10
  areas:
    rows: [[Glaven Valley], [Upper Bure]]
    tools: list
    columns: {name: text unique}
  suppliers:
    rows: [[Flintfield Fuels], [Samphire Oils], [Brecks Tanker Company]]
    tools: list, get
    columns: {name: text unique, small_tanker: bool 50%}
  tanks:
    rows: 4 per member_id
    owner: member_id
    unique: member_id, name
    tools: list, get, update(access_note, alert_litres)
    columns:
      member_id: ref members
      name: text = case $n when 1 then 'Farmhouse' when 2 then 'Holiday barn' when 3 then 'Church cottage' else 'Mill annexe' end
      area_id: ref areas = case when $n <= 2 then 1 else 2 end
      capacity: int 1500..2500 step 500 -- litres
      alert_litres: int 200..400 step 50
      access_note: text Side gate, mind the dog|Tank behind the garage|Key under the trough
      base: int 22..52 hidden
  readings:
    rows: 4 per tank_id
    owner: tank_id
    unique: tank_id, read_on
    tools: list, delete
    columns:
      tank_id: ref tanks
      read_on: date = add_days($today, -1 - 10 * (4 - $n))
      litres: int = $tank.capacity * $tank.base / 1000 * 10 + (4 - $n) * (40 + 10 * ($tank.base % 6)) - 10 * rand(0, 1)
  inspections:
    rows: 2 per tank_id
    owner: tank_id
    tools: list
    columns:
      tank_id: ref tanks
      inspected_on: date = add_days($today, -365 * (2 - $n) - rand(10, 120))
      result: enum pass|fail = case when rand(1, 5) = 1 then 'fail' else 'pass' end
      finding: text Hairline crack|Base has subsided|Weeping outlet valve if $result = 'fail'
  pools:
    rows: 5 per area_id
    tools: list, get
    columns:
      area_id: ref areas
      code: text = (case $area_id when 1 then 'GV-' else 'UB-' end) || (60 + $n)
      closes_on: date = date($today, '+1 day', 'weekday 1', (28 * ($n - 3)) || ' days')
      delivers_on: date = add_days($closes_on, 3)
      status: enum open|delivered = case when $n <= 2 then 'delivered' else 'open' end
      others_litres: int 6000..24000 step 500 -- pledged by other households
      supplier_id: ref suppliers if $status = 'delivered'
      pence_per_litre: real 58.0..72.0 -- the guide price while open
  discounts:
    rows: [[10000, 1.0], [15000, 2.0], [20000, 3.5]]
    about: Pence off the guide price once a pool's total litres reach a level.
    tools: list
    columns: {from_litres: int, pence_off: real}
  offers:
    rows: [[Early winter fix, 66.5, 500, 2000, 6], [Big tank fix, 63.9, 1500, 5000, 12], [Top-up fix, 69.0, 200, 1000, 20], [Midwinter fix, 65.2, 1000, 3000, 9]]
    about: Fixed-price winter prebuy offers.
    tools: list, get
    columns: {name: text unique, pence_per_litre: real, min_litres: int, max_litres: int, closes_on: date}
  prebuys:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      offer_id: ref offers = 1
      litres: int 600..1500 step 100
      litres_left: int = $litres
      paid: money = $litres * $offer.pence_per_litre / 100
  orders:
    rows: 1..2 per tank_id
    owner: tank_id
    unique: tank_id, pool_id where status <> 'cancelled'
    tools: list, get
    columns:
      tank_id: ref tanks
      pool_id: ref pools where area_id = $tank.area_id and (id - 1) % 5 = (case $n when 1 then 0 else 3 end) and ($n = 1 or (select result from inspections where tank_id = $tank_id order by inspected_on desc limit 1) = 'pass')
      litres: int = case $n when 1 then 500 else 500 + 50 * rand(0, 1) end
      prebuy_id: ref prebuys = null
      status: enum pledged|delivered|cancelled = case $n when 1 then 'delivered' else 'pledged' end
  bills:
    rows: 1 per order_id
    owner: order_id
    tools: list
    columns:
      order_id: ref orders where status = 'delivered'
      amount: money = $order.litres * $order.pool.pence_per_litre / 100
      due_on: date = add_days($order.pool.delivers_on, 60)
      status: enum unpaid*2|paid
  top_ups:
    rows: 3 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      paid_on: date = date($today, 'start of month', (1 - $n) || ' months')
      amount: money = $member.monthly_payment
  engineer_visits:
    rows: 0
    owner: tank_id
    unique: tank_id, job
    tools: list, create(tank_id, job, visit_on), update(visit_on), delete
    columns: {tank_id: ref tanks, job: enum tank_repair|boiler_service|fit_gauge, visit_on: date}
views:
  levels: select t.id as tank_id, (select litres from readings where tank_id = t.id order by read_on desc limit 1) as litres, (select cast(total(litres) as int) from orders where tank_id = t.id and status = 'pledged') as on_order, (select result from inspections where tank_id = t.id order by inspected_on desc limit 1) as inspection from tanks t
invariants:
  the budget account is never overdrawn: not exists (select 1 from members where balance < 0)
  prebought litres stay in range: not exists (select 1 from prebuys where litres_left not between 0 and litres)
  readings fit the tank: not exists (select 1 from readings r join tanks t on t.id = r.tank_id where r.litres > t.capacity)
tools:
  tank_levels:
    does: Your tanks with their latest reading, litres on order and latest inspection result.
    return: select t.id as tank_id, t.name, t.area_id, t.capacity, t.alert_litres, l.litres, l.on_order, l.inspection from tanks t join levels l on l.tank_id = t.id where t.member_id = $me.id
  log_reading:
    does: Log today's gauge reading in litres.
    args: {tank_id: ref tanks, litres: int 0..5000}
    require:
      The tank holds $tank.capacity litres: $litres <= $tank.capacity
    do:
      - insert into readings (tank_id, read_on, litres) values ($tank.id, $today, $litres)
  join_pool:
    does: Pledge at least 500 litres for a tank to an open pool in its area, once a pool.
    args: {tank_id: ref tanks, pool_id: ref pools, litres: int 500..3000}
    require:
      $pool.code is closed or serves another area: $pool.status = 'open' and $pool.area_id = $tank.area_id
    breaks:
      no_overfill: (select litres + on_order from levels where tank_id = $tank.id) + $litres > 0.9 * $tank.capacity
      sound_tank: (select inspection from levels where tank_id = $tank.id) = 'fail'
    do:
      - insert into orders (tank_id, pool_id, litres, status) values ($tank.id, $pool.id, $litres, 'pledged')
  change_order:
    does: Change a pledged order's litres or move it to another open pool in the area. Not for orders covered by a prebuy.
    args: {order_id: ref orders, litres: int 500..3000 optional, pool_id: ref pools optional}
    require:
      The order can no longer be changed: $order.status = 'pledged' and $order.prebuy_id is null
      That pool is closed or serves another area: $pool_id is null or ($pool.status = 'open' and $pool.area_id = $order.tank.area_id)
    breaks:
      no_overfill: coalesce($litres, 0) > $order.litres and (select litres + on_order from levels where tank_id = $order.tank_id) + $litres - $order.litres > 0.9 * $order.tank.capacity
      sound_tank: coalesce($litres, 0) > $order.litres and (select inspection from levels where tank_id = $order.tank_id) = 'fail'
    do:
      - update orders set litres = coalesce($litres, litres), pool_id = coalesce($pool_id, pool_id) where id = $order.id
  cancel_order:
    does: Cancel a pledged order. Any prebought litres go back.
    args: {order_id: ref orders}
    require:
      The order is $order.status: $order.status = 'pledged'
    do:
      - update prebuys set litres_left = litres_left + $order.litres where id = $order.prebuy_id
      - update orders set status = 'cancelled' where id = $order.id
  top_up:
    does: Pay into the budget account by card.
    args: {amount: money 0.01..5000}
    do:
      - update members set balance = balance + $amount where id = $me.id
      - insert into top_ups (member_id, paid_on, amount) values ($me.id, $today, $amount)
  prebuy_litres:
    does: Buy winter litres under an offer, paid now from the budget account.
    args: {offer_id: ref offers, litres: int 100..5000}
    let:
      cost: round($litres * $offer.pence_per_litre / 100, 2)
    require:
      The offer is for $offer.min_litres to $offer.max_litres litres: $litres between $offer.min_litres and $offer.max_litres
      The budget account does not cover $cost: $me.balance >= $cost
    do:
      - update members set balance = balance - $cost where id = $me.id
      - insert into prebuys (member_id, offer_id, litres, litres_left, paid) values ($me.id, $offer.id, $litres, $litres, $cost)
  cover_order:
    does: Cover a whole pledged order with prebought litres, so that it is not billed.
    args: {order_id: ref orders, prebuy_id: ref prebuys}
    require:
      The order is covered already or not pledged: $order.status = 'pledged' and $order.prebuy_id is null
      Only $prebuy.litres_left litres are left: $prebuy.litres_left >= $order.litres
    do:
      - update prebuys set litres_left = litres_left - $order.litres where id = $prebuy.id
      - update orders set prebuy_id = $prebuy.id where id = $order.id
  pay_bill:
    does: Pay a delivery bill from the budget account.
    args: {bill_id: ref bills}
    require:
      It is paid already: $bill.status = 'unpaid'
      The budget account does not cover it: $me.balance >= $bill.amount
    do:
      - update members set balance = balance - $bill.amount where id = $me.id
      - update bills set status = 'paid' where id = $bill.id
tasks:
  order_oil:
    ask:
      - Put the $t.name down for $n litres in the next pool for its area.
      - I'd like $n litres for the $t.name, please, with whichever of its area's open pools closes first.
    pick: {t: ref tanks, n: int 500..1100 step 100}
    solve: |
      x = one([x for x in tank_levels() if x.name == t.name])
      if x.inspection == 'fail': decline('sound_tank')
      if x.litres + x.on_order + n > 0.9 * x.capacity: decline('no_overfill')
      join_pool(tank_id=x.tank_id, pool_id=bottom(list_pools(area_id=x.area_id, status='open'), 'closes_on').id, litres=n)
  gauge_round:
    ordered: true
    ask: Today's gauges are Farmhouse $a, Holiday barn $b, Church cottage $c and Mill annexe $d litres. Log them, then order each tank the most it may safely take, by raising its existing order or, if it has none, in its area's next pool. Don't order for a tank that failed its latest inspection.
    pick:
      a: int = (select l.litres from levels l join tanks t on t.id = l.tank_id where t.member_id = $me.id and t.name = 'Farmhouse') - 10
      b: int = (select l.litres from levels l join tanks t on t.id = l.tank_id where t.member_id = $me.id and t.name = 'Holiday barn') - 10
      c: int = (select l.litres from levels l join tanks t on t.id = l.tank_id where t.member_id = $me.id and t.name = 'Church cottage') - 10
      d: int = (select l.litres from levels l join tanks t on t.id = l.tank_id where t.member_id = $me.id and t.name = 'Mill annexe') - 10
    solve: |
      vals = {'Farmhouse': a, 'Holiday barn': b, 'Church cottage': c, 'Mill annexe': d}
      ts = tank_levels()
      pools = list_pools(status='open')
      orders = list_orders(status='pledged')
      for t in ts: log_reading(tank_id=t.tank_id, litres=vals[t.name])
      for t in ts:
          if t.inspection == 'pass' and t.on_order == 0:
              join_pool(tank_id=t.tank_id, pool_id=bottom([p for p in pools if p.area_id == t.area_id], 'closes_on').id, litres=int(round(0.9 * t.capacity)) - vals[t.name])
          elif t.inspection == 'pass':
              change_order(order_id=one([o for o in orders if o.tank_id == t.tank_id]).id, litres=int(round(0.9 * t.capacity)) - vals[t.name])
  fix_winter:
    ask:
      - Prebuy $n litres on the cheapest offer that allows that amount. Top up the budget account by exactly what's missing, if anything.
      - Lock in $n winter litres at the best price on offer for that quantity, adding only the shortfall to my budget account.
    pick: {n: int 300..2400 step 100}
    solve: |
      o = bottom([o for o in list_offers() if o.min_litres <= n and n <= o.max_litres], 'pence_per_litre')
      gap = round(n * o.pence_per_litre / 100 - me.balance, 2)
      if gap > 0: top_up(amount=gap)
      prebuy_litres(offer_id=o.id, litres=n)
  settle_up:
    ask: Pay all my outstanding delivery bills. If the budget account won't stretch, make one top-up of just the difference.
    solve: |
      bs = some(list_bills(status='unpaid'))
      gap = round(sum(b.amount for b in bs) - me.balance, 2)
      if gap > 0: top_up(amount=gap)
      for b in bs: pay_bill(bill_id=b.id)
  use_prebuy:
    ask: For the oil on order for the $t.name, use my prebought litres if their price beats that pool's guide price. If it doesn't, move the order to the area's following pool.
    pick: {t: ref tanks where id in (select tank_id from orders where status = 'pledged' and prebuy_id is null)}
    solve: |
      o = one(list_orders(tank_id=t.id, status='pledged'))
      p = one(list_prebuys())
      pools = list_pools(area_id=t.area_id, status='open')
      cur = one([x for x in pools if x.id == o.pool_id])
      if p.offer.pence_per_litre < cur.pence_per_litre: cover_order(order_id=o.id, prebuy_id=p.id)
      else: change_order(order_id=o.id, pool_id=bottom([x for x in pools if x.closes_on > cur.closes_on], 'closes_on').id)
  bigger_order:
    ask: Cold snap forecast. Add $n litres to the existing order for the $t.name.
    pick: {t: ref tanks where id in (select tank_id from orders where status = 'pledged' and prebuy_id is null), n: int 100..600 step 100}
    solve: |
      x = one([x for x in tank_levels() if x.name == t.name])
      o = one(list_orders(tank_id=x.tank_id, status='pledged'))
      if x.litres + x.on_order + n > 0.9 * x.capacity: decline('no_overfill')
      change_order(order_id=o.id, litres=o.litres + n)
  winter_ready:
    ask:
      - Get the engineer round on $day for a boiler service at every tank, plus a repair wherever the latest inspection failed. And set each low-level alert to $pct% of capacity.
      - Winter prep, please. Low-level alerts at $pct% of capacity on all my tanks, a boiler service for each on $day, and a tank repair that day for any that failed its last inspection.
    pick: {day: "date = date($today, '+7 days', 'weekday ' || rand(1, 5))", pct: int 25..35 step 5}
    solve: |
      for t in tank_levels():
          update_tank(tank_id=t.tank_id, alert_litres=int(t.capacity * pct / 100))
          create_engineer_visit(tank_id=t.tank_id, job='boiler_service', visit_on=day)
          if t.inspection == 'fail': create_engineer_visit(tank_id=t.tank_id, job='tank_repair', visit_on=day)
  heat_pump:
    ask: The $t.name is getting a heat pump. Cancel the oil on order for it and lower my monthly payment by £$n.
    pick: {t: ref tanks where id in (select tank_id from orders where status = 'pledged'), n: int 15..40 step 5}
    solve: |
      pay = me.monthly_payment - n
      for o in list_orders(tank_id=t.id, status='pledged'): cancel_order(order_id=o.id)
      update_member(monthly_payment=pay)
  burn_rate:
    ask: Between its earliest and latest readings, how many litres a day did the $t.name burn? One decimal.
    pick: {t: ref tanks}
    answer: real 1
    solve: |
      rs = sorted(list_readings(tank_id=t.id), key='read_on')
      answer(round((rs[0].litres - rs[-1].litres) / days(rs[0].read_on, rs[-1].read_on), 1))
  pool_price:
    ask: If I pledged $n litres to $p.code, what would they cost me at the guide price less the volume discount we'd then reach?
    pick: {p: ref pools where status = 'open' and id % 5 <> 4, n: int 500..1500 step 100}
    answer: money
    solve: answer(n * (p.pence_per_litre - max([0] + [d.pence_off for d in list_discounts() if d.from_litres <= p.others_litres + n])) / 100)
