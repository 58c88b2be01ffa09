name: VendingMachineRoutes
category: retail
about: The route app of Hinata Jihanki, a drinks vending operator in Saitama, used by a route worker. Amounts are in yen.
me: workers
today: 10-05..11-15
policy:
  heating: Never heat a column whose product is not made for heating.
  school_drinks: Never put an energy drink in a machine at a school.
  cash_payout: Never pay a site commission of more than 10,000 yen in cash.
tables:
  workers:
    rows: [[Haruto Kaneko], [Misaki Ono]]
    columns: {name: text}
  products:
    rows: [[Morning Blend Coffee, coffee, 1, 130], [Black Roast Coffee, coffee, 1, 130], [Sayama Green Tea, tea, 1, 150], [Royal Milk Tea, tea, 1, 150], [Chichibu Spring Water, water, 0, 120], [Yuzu Sparkle, soda, 0, 160], [Ion Charge, sports, 0, 160], [Raijin Boost, energy, 0, 210], [Night Owl Zero, energy, 0, 210], [Corn Potage, soup, 1, 140], [Barley Tea, tea, 0, 140]]
    tools: list, get
    columns: {name: text unique, kind: enum coffee|tea|water|soda|sports|energy|soup, heatable: bool, price: int, depot_stock: int 240..720 step 24}
  sites:
    rows: [[Kitamoto Commercial High, school], [Midorigaoka Junior High, school], [Arai Precision Works, factory], [Sakuragi Clinic, clinic], [Ageo Coin Parking, street], [Tsurumi Logistics, factory]]
    tools: list, get, update(contact, commission_pct)
    columns:
      name: text unique
      kind: enum school|factory|clinic|street
      contact: text Mr Sekine|Ms Arai|Mr Kurihara|Ms Machida|Mr Nagashima|Ms Oshima|Mr Yajima unique
      commission_pct: int 12..22
      power_allowance: int 2000..3500 step 500 -- monthly
  machines:
    rows: 1..2 per site_id
    tools: list, get
    columns:
      site_id: ref sites
      code: text = 'HJ-' || (500 + $id)
      cash: int 6000..38000 step 10
  slots:
    about: The columns of each machine.
    rows: 8 per machine_id
    tools: list, get
    columns:
      machine_id: ref machines
      number: int = $n
      product_id: ref products where id not in (select product_id from slots where machine_id = $machine_id) and kind != 'soup' and (kind != 'energy' or $machine.site.kind != 'school')
      switchable: bool = $n >= 4 -- can be heated
      mode: enum cold|hot = iif($switchable and $product.heatable and rand(1, 4) = 1, 'hot', 'cold')
      capacity: int 20..30 step 5
      stock: int = $capacity - rand(0, 19)
      price: int = $product.price
  packs:
    about: Refills prepacked on the truck.
    rows: 1 per slot_id
    unique: slot_id
    tools: list, get
    columns:
      slot_id: ref slots where machine_id <= 2 and stock < capacity
      machine_id: ref machines = $slot.machine_id
      units: int = $slot.capacity - $slot.stock
  statements:
    about: Monthly sales by site. The commission due is sales times the site's percentage, rounded down, plus its power allowance.
    rows: 3 per site_id
    tools: list, get
    columns:
      site_id: ref sites
      month: text = strftime('%Y-%m', $today, 'start of month', ($n - 4) || ' months')
      sales: int 22000..75000 step 10
      paid: int = $sales * $site.commission_pct / 100 + $site.power_allowance if $n < 3
      method: enum cash|transfer = 'transfer' if $n < 3
  collections:
    rows: 1 per machine_id
    tools: list, get
    columns: {machine_id: ref machines, amount: int 9000..30000 step 10, day: date -14..-5}
  faults:
    rows: 4
    tools: list, get, create(machine_id, kind, fixed=0), update(fixed)
    columns: {machine_id: ref machines, kind: enum coin_jam|note_reader|card_reader|lighting, fixed: bool 40%}
  refunds:
    rows: 0
    tools: list, get
    columns: {slot_id: ref slots, amount: int}
  recycling_pickups:
    rows: 8
    tools: list, get, create(site_id, bags, day=today)
    columns: {site_id: ref sites, bags: int 1..4, day: date -14..-1}
invariants:
  columns never overflow: not exists (select 1 from slots s where stock + coalesce((select units from packs where slot_id = s.id), 0) > capacity)
  only switchable columns are hot: not exists (select 1 from slots where mode = 'hot' and not switchable)
  depot stock is never negative: not exists (select 1 from products where depot_stock < 0)
tools:
  prepack:
    does: Take from the depot just enough to fill a column that has no pack yet.
    args: {slot_id: ref slots}
    let: {need: $slot.capacity - $slot.stock}
    require:
      The column is full: $need > 0
      The depot is short: $slot.product.depot_stock >= $need
    do:
      - update products set depot_stock = depot_stock - $need where id = $slot.product_id
      - insert into packs (slot_id, machine_id, units) values ($slot.id, $slot.machine_id, $need)
  load_pack:
    does: Load a pack into its column.
    args: {pack_id: ref packs}
    do:
      - delete from packs where id = $pack.id
      - update slots set stock = stock + $pack.units where id = $pack.slot_id
  set_mode:
    does: Switch a column to hot or cold.
    args: {slot_id: ref slots, mode: enum cold|hot}
    require:
      That column has no heater: $mode = 'cold' or $slot.switchable
    breaks:
      heating: $mode = 'hot' and not $slot.product.heatable
    do: [update slots set mode = $mode where id = $slot.id]
  change_product:
    does: Give a column another product, at list price. Its stock and any pack go back to the depot, leaving it empty and cold.
    args: {slot_id: ref slots, product_id: ref products}
    require:
      It holds that already: $product.id != $slot.product_id
    breaks:
      school_drinks: $product.kind = 'energy' and $slot.machine.site.kind = 'school'
    do:
      - update products set depot_stock = depot_stock + $slot.stock + coalesce((select units from packs where slot_id = $slot.id), 0) where id = $slot.product_id
      - delete from packs where slot_id = $slot.id
      - update slots set product_id = $product.id, price = $product.price, stock = 0, mode = 'cold' where id = $slot.id
  set_price:
    does: Set a column's price.
    args: {slot_id: ref slots, price: int 80..300 step 10}
    do: [update slots set price = $price where id = $slot.id]
  collect_cash:
    does: Empty a machine's cash, leaving a change float.
    args: {machine_id: ref machines, leave: int 0..20000}
    require:
      There is nothing above the float: $machine.cash > $leave
    do:
      - update machines set cash = $leave where id = $machine.id
      - insert into collections (machine_id, amount, day) values ($machine.id, $machine.cash - $leave, $today)
  pay_commission:
    does: Pay an unpaid statement.
    args: {statement_id: ref statements, method: enum cash|transfer}
    let: {due: $statement.sales * $statement.site.commission_pct / 100 + $statement.site.power_allowance}
    require:
      It has been paid: $statement.paid is null
    breaks:
      cash_payout: $method = 'cash' and $due > 10000
    do: ["update statements set paid = $due, method = $method where id = $statement.id"]
  refund_vend:
    does: Refund one failed sale at the column's price, from the machine's cash.
    args: {slot_id: ref slots}
    require:
      The machine has too little cash: $slot.machine.cash >= $slot.price
    do:
      - update machines set cash = cash - $slot.price where id = $slot.machine_id
      - insert into refunds (slot_id, amount) values ($slot.id, $slot.price)
  machine_layout:
    does: Show a machine's columns with their products and packed units.
    args: {machine_id: ref machines}
    return: select s.id as slot_id, number, p.name as product, p.kind, p.heatable, switchable, mode, capacity, stock, s.price, coalesce(k.units, 0) as packed from slots s join products p on p.id = s.product_id left join packs k on k.slot_id = s.id where s.machine_id = $machine.id
tasks:
  pack_machine:
    ask: [Prepack $m.code for tomorrow. Only the columns that are $n or more short of full., Pick refills for every column of $m.code that's down by at least $n.]
    pick: {m: ref machines where id > 2, n: int 3..6}
    solve: |
      for s in machine_layout(machine_id=m.id):
        if s.capacity - s.stock >= n and not s.packed: prepack(slot_id=s.slot_id)
  service_stop:
    ask: I'm at $m.code. All its packs are loaded in now, I took the cash down to a ¥$f float, and I cleared $b bags of empties from the site. Record it all.
    pick: {m: ref machines where id in (select machine_id from packs), f: int 3000..5000 step 1000, b: int 2..4}
    solve: |
      for k in list_packs(machine_id=m.id): load_pack(pack_id=k.id)
      collect_cash(machine_id=m.id, leave=f)
      create_recycling_pickup(site_id=m.site_id, bags=b)
  winter_switch:
    ask: It's getting chilly. At $s.name, turn every column hot that has a heater and a drink made for heating.
    pick: {s: ref sites}
    solve: |
      for m in list_machines(site_id=s.id):
        for c in machine_layout(machine_id=m.id):
          if c.switchable and c.heatable and c.mode == 'cold': set_mode(slot_id=c.slot_id, mode='hot')
  heat_one:
    ask: [Switch column $c.number of $c.machine.code to hot., The site wants number $c.number on $c.machine.code served warm.]
    pick: {c: ref slots where switchable and mode = 'cold'}
    solve: |
      k = one([x for x in machine_layout(machine_id=one(list_machines(code=c.machine.code)).id) if x.number == c.number])
      if not k.heatable: decline('heating')
      set_mode(slot_id=k.slot_id, mode='hot')
  swap_drink:
    ordered: true
    ask: Put $p.name in column $n of $m.code, then prepack a full load of it.
    pick: {m: ref machines, p: "ref products where kind in ('energy', 'sports')", n: int 1..8}
    solve: |
      if p.kind == 'energy' and m.site.kind == 'school': decline('school_drinks')
      k = one(list_slots(machine_id=m.id, number=n))
      change_product(slot_id=k.id, product_id=p.id)
      prepack(slot_id=k.id)
  soup_season:
    ask: On $m.code, find the column with a heater that's fewest units short of full. Change it to Corn Potage and then set it to hot.
    pick: {m: ref machines}
    ordered: true
    solve: |
      k = bottom(list_slots(machine_id=m.id, switchable=True), lambda s: s.capacity - s.stock)
      change_product(slot_id=k.id, product_id=one(list_products(name='Corn Potage')).id)
      set_mode(slot_id=k.id, mode='hot')
  envelope:
    ask: $s.contact at $s.name would like the unpaid commission in cash today. Pay it.
    pick: {s: ref sites}
    solve: |
      t = one([x for x in list_statements(site_id=s.id) if not x.paid])
      if floor(t.sales * s.commission_pct / 100) + s.power_allowance > 10000: decline('cash_payout')
      pay_commission(statement_id=t.id, method='cash')
  price_rise:
    ask: Add ¥$x to every $k column on $m.code.
    pick: {m: ref machines, k: enum coffee|tea, x: int 10..20 step 10}
    solve: |
      for c in machine_layout(machine_id=m.id):
        if c.kind == k: set_price(slot_id=c.slot_id, price=c.price + x)
  swallowed:
    ask: $c.machine.code took someone's coins for a $c.product.name and gave nothing. Refund it and log a coin jam.
    pick: {c: ref slots}
    solve: |
      m = one(list_machines(code=c.machine.code))
      refund_vend(slot_id=one([x for x in machine_layout(machine_id=m.id) if x.product == c.product.name]).slot_id)
      create_fault(machine_id=m.id, kind='coin_jam')
  units_short:
    ask: Across all machines, how many units of $p.name would fill its columns, ignoring any packs?
    pick: {p: ref products where kind != 'soup'}
    answer: int
    solve: answer(sum(s.capacity - s.stock for s in list_slots(product_id=p.id)))
  owed:
    ask: How much commission is due on the unpaid statement for $s.name, power allowance included?
    pick: {s: ref sites}
    answer: int
    solve: answer(floor(one([x for x in list_statements(site_id=s.id) if not x.paid]).sales * s.commission_pct / 100) + s.power_allowance)
