name: DutyFreeShop
category: retail
about: The till system of an airside duty-free shop at a British airport, used by the shift supervisor. Prices are in pounds.
me: staff
today: 05-01..09-30
policy:
  spirits_allowance: Never add spirits to a basket if that takes its total spirits above the litres allowed at the flight's destination.
  under_age: Never add spirits or tobacco to the basket of a passenger under 18.
  variance_limit: Do not sign off a drawer whose count differs from the expected amount by more than £20, converted at the shop rate.
tables:
  staff:
    rows: 5
    fixed: true
    singular: staff_member
    tools: list
    columns:
      name: text {name} unique
      badge: text AS-#### unique
  currencies:
    rows: [[GBP, pounds, 1], [EUR, euros, 1.15], [USD, US dollars, 1.25], [CHF, Swiss francs, 1.1]]
    singular: currency
    tools: list, get
    columns:
      code: text unique
      name: text
      per_pound: real -- shop rate, units to one pound
  destinations:
    rows: [[Malaga, 1, 200], [Zurich, 1, 250], [Dubai, 4, 400], [Toronto, 1.14, 200], [Delhi, 2, 100], [Sydney, 2.25, 25]]
    tools: list, get
    columns: {name: text unique, spirits_litres: real, cigarettes: int}
  flights:
    rows: 8
    tools: list, get, update(gate)
    columns:
      number: text QV###|ZK###|HN### unique
      destination_id: ref destinations
      departs_at: datetime = datetime($today || ' 18:30:00', '+' || (rand(0, 50) * 5) || ' minutes')
      gate: int 1..28
  products:
    rows: [[Glen Orrery 12 whisky 1L, spirits, 44, 1], [Fenwhistle gin 1L, spirits, 26, 1], [Saltmarsh rum 50cl, spirits, 17, 0.5], [Vaudrec cognac 70cl, spirits, 58, 0.7], [Nuit d'Ambrel perfume 100ml, fragrance, 82, 0.1], [Harrowby cologne 200ml, fragrance, 54, 0.2], [Corvane cigarillos tin, tobacco, 19, 0], [Thistledown shortbread, confectionery, 9, 0], [Pellam truffles, confectionery, 14, 0], [Wexcombe fudge, confectionery, 7, 0], [Larchmont tea caddy, gifts, 12, 0], [Guardsman bear, gifts, 16, 0]]
    tools: list, get, update(shelf_target)
    columns:
      name: text unique
      department: enum spirits|fragrance|tobacco|confectionery|gifts
      price: money
      litres: real -- liquid per unit
      on_shelf: int 4..30
      in_bond: int 48..180
      shelf_target: int 24..36 step 6
  tills:
    rows: [[Till 1], [Till 2], [Till 3]]
    tools: list, get, update(cashier_id)
    columns: {name: text unique, cashier_id: ref staff}
  drawers:
    rows: [[1, 1], [1, 2], [1, 3], [1, 4], [2, 1], [2, 2], [2, 3], [2, 4], [3, 1], [3, 2], [3, 3], [3, 4]]
    tools: list, get
    about: Cash held in each currency at each till.
    columns:
      till_id: ref tills
      currency_id: ref currencies
      expected: money 250..1100 step 5
      counted: money
      status: enum open|signed_off*0
  passengers:
    rows: 30
    tools: list, get
    columns:
      name: text {name} unique
      flight_id: ref flights
      age: int = case when $id % 8 = 1 then rand(15, 17) else rand(19, 74) end
      connecting: bool 45% -- passes security again at a transfer airport
  baskets:
    rows: 1 per passenger_id
    tools: list, get
    columns:
      passenger_id: ref passengers
      receipt: text = 'DF' || (41000 + $id)
      till_id: ref tills
      status: enum open|paid|refunded = case when $id % 3 = 1 then 'open' else 'paid' end
      total: money = 0
  basket_lines:
    rows: 1..2 per basket_id
    unique: basket_id, product_id
    tools: list
    columns:
      basket_id: ref baskets
      product_id: ref products where case when $n = 1 and $basket.passenger.age >= 18 and $basket_id % 6 <> 4 then litres > 0 else department in ('confectionery', 'gifts') end
      quantity: int = case when $product.litres > 0 then 1 else rand(1, 3) end
      unit_price: money = $product.price
  payments:
    rows: 1 per basket_id
    tools: list
    columns:
      basket_id: ref baskets where status = 'paid'
      method: enum card*2|cash
      currency_id: ref currencies
      amount: money = round((select sum(quantity * unit_price) from basket_lines where basket_id = $basket_id) * $currency.per_pound, 2)
  security_bags:
    rows: 1 per basket_id
    unique: basket_id
    tools: list
    about: Tamper-evident bags sealed over liquids.
    columns:
      basket_id: ref baskets where status = 'paid' and id % 7 = 0 and id in (select basket_id from basket_lines where product_id <= 6)
      sealed_by_id: ref staff
  safe_drops:
    rows: 4
    tools: list
    columns:
      drawer_id: ref drawers
      amount: money 100..400 step 50
  write_offs:
    rows: 4
    tools: list
    columns:
      product_id: ref products where litres > 0
      quantity: int 1..2
      reason: enum breakage|theft|damaged_pack
      written_on: date -20..-1
setup:
  - update baskets set total = (select coalesce(sum(quantity * unit_price), 0) from basket_lines where basket_id = baskets.id)
invariants:
  stock is never negative: not exists (select 1 from products where on_shelf < 0 or in_bond < 0)
  a basket totals its lines: not exists (select 1 from baskets b where abs(total - (select coalesce(sum(quantity * unit_price), 0) from basket_lines where basket_id = b.id)) > 0.01)
  no drawer is overdrawn: not exists (select 1 from drawers where expected < 0)
tools:
  scan_item:
    does: Add units of a product to an open basket, taking them off the shelf.
    args: {basket_id: ref baskets, product_id: ref products, quantity: int 1..12}
    require:
      The basket is $basket.status: $basket.status = 'open'
      Only $product.on_shelf on the shelf: $product.on_shelf >= $quantity
    breaks:
      under_age: $product.department in ('spirits', 'tobacco') and $basket.passenger.age < 18
      spirits_allowance: $product.department = 'spirits' and round($quantity * $product.litres + (select coalesce(sum(l.quantity * p.litres), 0) from basket_lines l join products p on p.id = l.product_id where l.basket_id = $basket.id and p.department = 'spirits'), 2) > $basket.passenger.flight.destination.spirits_litres
    do:
      - update products set on_shelf = on_shelf - $quantity where id = $product.id
      - update basket_lines set quantity = quantity + $quantity where basket_id = $basket.id and product_id = $product.id
      - insert into basket_lines (basket_id, product_id, quantity, unit_price) select $basket.id, $product.id, $quantity, $product.price where not exists (select 1 from basket_lines where basket_id = $basket.id and product_id = $product.id)
      - update baskets set total = total + $quantity * $product.price where id = $basket.id
  void_line:
    does: Take a whole line out of an open basket and put it back on the shelf.
    args: {line_id: ref basket_lines}
    require:
      The basket is not open: $line.basket.status = 'open'
    do:
      - update products set on_shelf = on_shelf + $line.quantity where id = $line.product_id
      - delete from basket_lines where id = $line.id
      - update baskets set total = total - $line.quantity * $line.unit_price where id = $line.basket_id
  take_payment:
    does: Settle an open basket at its total times the shop rate. Cash goes into that currency's drawer at the basket's till.
    args: {basket_id: ref baskets, currency_id: ref currencies, method: enum card|cash}
    let:
      due: round($basket.total * $currency.per_pound, 2)
    require:
      The basket is empty or not open: $basket.status = 'open' and $basket.total > 0
      That drawer is signed off: $method = 'card' or exists (select 1 from drawers where till_id = $basket.till_id and currency_id = $currency.id and status = 'open')
    do:
      - update drawers set expected = expected + $due where $method = 'cash' and till_id = $basket.till_id and currency_id = $currency.id
      - update baskets set status = 'paid' where id = $basket.id
      - insert into payments (basket_id, method, currency_id, amount) values ($basket.id, $method, $currency.id, $due)
  seal_liquids:
    does: Seal a paid basket's liquids and receipt in a tamper-evident security bag.
    args: {basket_id: ref baskets}
    require:
      The basket is not paid: $basket.status = 'paid'
      The basket holds no liquids: exists (select 1 from basket_lines l join products p on p.id = l.product_id where l.basket_id = $basket.id and p.litres > 0)
      It is sealed already: not exists (select 1 from security_bags where basket_id = $basket.id)
    do:
      - insert into security_bags (basket_id, sealed_by_id) values ($basket.id, $me.id)
  refund_basket:
    does: Refund a paid basket by its original tender and return the goods to the shelf.
    args: {basket_id: ref baskets}
    let:
      cash: (select coalesce(sum(amount), 0) from payments where basket_id = $basket.id and method = 'cash')
      drawer: (select d.id from drawers d join payments p on p.currency_id = d.currency_id where p.basket_id = $basket.id and d.till_id = $basket.till_id)
    require:
      The basket is not paid: $basket.status = 'paid'
      The drawer cannot pay this out: $cash = 0 or exists (select 1 from drawers where id = $drawer and status = 'open' and expected >= $cash)
    do:
      - update drawers set expected = expected - $cash where id = $drawer
      - update products set on_shelf = on_shelf + (select quantity from basket_lines where basket_id = $basket.id and product_id = products.id) where id in (select product_id from basket_lines where basket_id = $basket.id)
      - update baskets set status = 'refunded' where id = $basket.id
  draw_from_bond:
    does: Move units from the bonded store to the shelf.
    args: {product_id: ref products, quantity: int 1..200}
    require:
      Only $product.in_bond in bond: $product.in_bond >= $quantity
    do:
      - update products set in_bond = in_bond - $quantity, on_shelf = on_shelf + $quantity where id = $product.id
  write_off_stock:
    does: Write shelf units off for the customs stock account.
    args: {product_id: ref products, quantity: int 1..50, reason: enum breakage|theft|damaged_pack}
    require:
      Only $product.on_shelf on the shelf: $product.on_shelf >= $quantity
    do:
      - update products set on_shelf = on_shelf - $quantity where id = $product.id
      - insert into write_offs (product_id, quantity, reason, written_on) values ($product.id, $quantity, $reason, $today)
  drop_to_safe:
    does: Lift cash from an open drawer into the safe, in the drawer's currency.
    args: {drawer_id: ref drawers, amount: money 1..5000}
    require:
      The drawer is closed or holds too little: $drawer.status = 'open' and $drawer.expected >= $amount
    do:
      - update drawers set expected = expected - $amount where id = $drawer.id
      - insert into safe_drops (drawer_id, amount) values ($drawer.id, $amount)
  sign_off_drawer:
    does: Record a drawer's count, in its own currency, and close it for the day.
    args: {drawer_id: ref drawers, counted: money 0..20000}
    require:
      The drawer is signed off already: $drawer.status = 'open'
    breaks:
      variance_limit: abs($counted - $drawer.expected) / $drawer.currency.per_pound > 20
    do:
      - update drawers set counted = $counted, status = 'signed_off' where id = $drawer.id
  liquids_report:
    does: Paid baskets that hold liquids, with the passenger, whether they are connecting and whether the bag is sealed.
    return: select b.id as basket_id, b.receipt, x.name, x.connecting, f.number as flight, b.id in (select basket_id from security_bags) as sealed from baskets b join passengers x on x.id = b.passenger_id join flights f on f.id = x.flight_id where b.status = 'paid' and b.id in (select l.basket_id from basket_lines l join products p on p.id = l.product_id where p.litres > 0)
tasks:
  add_bottle:
    ask:
      - $x.name wants a bottle of $p.name as well. Add it to the basket.
      - Scan one $p.name into the open basket for $x.name.
    pick: {x: ref passengers where id in (select passenger_id from baskets where status = 'open'), p: ref products where department = 'spirits'}
    solve: |
      b = one(list_baskets(passenger_id=x.id))
      if x.age < 18: decline('under_age')
      held = sum(l.quantity * l.product.litres for l in list_basket_lines(basket_id=b.id) if l.product.department == 'spirits')
      if round(held + p.litres, 2) > x.flight.destination.spirits_litres: decline('spirits_allowance')
      scan_item(basket_id=b.id, product_id=p.id, quantity=1)
  cash_up:
    ask:
      - I've counted $count $d.currency.name in $d.till.name. Sign that drawer off.
      - Close the $d.currency.code drawer on $d.till.name with a count of $count.
    pick: {d: ref drawers where status = 'open', count: "int = cast($d.expected as integer) + rand(-42, 25)"}
    solve: |
      if abs(count - d.expected) / d.currency.per_pound > 20: decline('variance_limit')
      sign_off_drawer(drawer_id=d.id, counted=count)
  fill_shelves:
    ask:
      - Before the evening wave, top up from bond every product that is $k or more units under its shelf target, right up to target.
      - Anything short of its shelf target by at least $k units needs filling to target from the bonded store.
    pick: {k: int 5..12}
    solve: |
      for p in some([p for p in list_products() if p.shelf_target - p.on_shelf >= k]): draw_from_bond(product_id=p.id, quantity=p.shelf_target - p.on_shelf)
  skim_tills:
    ask: Skim the tills. Any open drawer expected to hold more than $cap in its own currency goes down to a float of $keep, with the rest into the safe.
    pick: {cap: int 450..600 step 50, keep: int 150..300 step 50}
    solve: |
      for d in some([d for d in list_drawers(status='open') if d.expected > cap]): drop_to_safe(drawer_id=d.id, amount=d.expected - keep)
  seal_transfers:
    ask:
      - Seal the liquids for every connecting passenger who has paid and has no security bag yet.
      - Some transfer passengers have paid for liquids that aren't sealed. Bag all of those, please.
    solve: |
      for r in some([r for r in liquids_report() if r.connecting and not r.sealed]): seal_liquids(basket_id=r.basket_id)
  checkout:
    ask: $x.name is paying cash in $c.name. Ring it through, and seal any liquids if they have a connection to make.
    pick: {x: ref passengers where id in (select passenger_id from baskets where status = 'open'), c: ref currencies}
    solve: |
      b = one(list_baskets(passenger_id=x.id))
      take_payment(basket_id=b.id, currency_id=c.id, method='cash')
      if x.connecting and any(l.product.litres > 0 for l in list_basket_lines(basket_id=b.id)): seal_liquids(basket_id=b.id)
  cancelled_flight:
    ask: Flight $f.number is cancelled, so its passengers can't take their goods. Refund everyone on it who has paid.
    pick: {f: ref flights}
    solve: |
      for x in list_passengers(flight_id=f.id):
        for b in list_baskets(passenger_id=x.id, status='paid'): refund_basket(basket_id=b.id)
  breakage:
    ask: A trolley took out $k bottles of $p.name on the shop floor. Write them off and bring the same number out of bond.
    pick: {p: ref products where litres > 0, k: int 2..4}
    solve: |
      write_off_stock(product_id=p.id, quantity=k, reason='breakage')
      draw_from_bond(product_id=p.id, quantity=k)
  drop_dearest:
    ask: The customer on $b.receipt is short of money. Void the line with the highest value and charge the rest to their card in GBP.
    pick: {b: ref baskets where status = 'open' and (select count(*) from basket_lines where basket_id = baskets.id) > 1}
    solve: |
      void_line(line_id=top(list_basket_lines(basket_id=b.id), lambda l: l.quantity * l.unit_price).id)
      take_payment(basket_id=b.id, currency_id=one(list_currencies(code='GBP')).id, method='card')
  till_in_sterling:
    ask: What should all the cash in $t.name be worth in pounds at shop rates? Round only the total.
    pick: {t: ref tills}
    answer: money
    solve: answer(round(sum(d.expected / d.currency.per_pound for d in list_drawers(till_id=t.id)), 2))
  foreign_quote:
    ask: How much is the basket for $x.name in $c.name?
    pick: {x: ref passengers where id in (select passenger_id from baskets where status = 'open'), c: ref currencies where code <> 'GBP'}
    answer: money
    solve: answer(round(one(list_baskets(passenger_id=x.id)).total * c.per_pound, 2))
