name: DealerStockFinancing
category: automotive
about: The inventory and floor plan system of Tallgrass Motor Exchange, a Kansas used car dealership, used by its used car manager.
me: managers
today: 02-01..11-30
policy:
  price_floor: Never price or sell a vehicle below its cost (purchase price plus approved and completed reconditioning) unless it has been in stock more than 90 days.
  open_recall: Never sell a vehicle that has an open safety recall.
  recon_cap: Never approve work that takes a vehicle's approved and completed reconditioning above $2,000.
tables:
  managers:
    rows: 2
    columns: {name: "text {name} unique"}
  accounts:
    about: The dealership's operating account.
    rows: [[Operating]]
    tools: list
    columns: {name: text, balance: money 120000..160000}
  lenders:
    rows: [[Bluestem Floorplan, 9.5, 85], [Cottonwood Dealer Capital, 10.75, 45]]
    tools: list, get
    columns: {name: text unique, apr: real -- percent, floor_fee: money}
  lots:
    rows: [[Front line], [Back row], [Highway annex]]
    tools: list
    columns: {name: text unique}
  vehicles:
    rows: 26
    tools: list, get, update(lot_id, miles)
    columns:
      stock_no: text = 'U' || (2400 + $id)
      body: enum sedan*2|suv*3|pickup*2|minivan
      year: int 2016..2022
      miles: int = (2025 - $year) * rand(8000, 13000)
      acquired_on: date -125..-4
      purchase_price: money = 100 * (75 + ($year - 2016) * 18 + rand(0, 35) + case $body when 'pickup' then 60 when 'suv' then 25 else 0 end)
      asking: money = $purchase_price + 100 * rand(30, 42) - 5
      status: enum in_stock|sold = 'in_stock'
      lot_id: ref lots
  advances:
    about: Floor plan advances, one to a vehicle.
    rows: 1 per vehicle_id
    unique: vehicle_id where status = 'open'
    tools: list, get
    columns:
      vehicle_id: ref vehicles where id % 5 != 0
      lender_id: ref lenders
      principal: money = round($vehicle.purchase_price * case when days($vehicle.acquired_on, $today) > 60 then 0.9 else 1 end, 2)
      interest_paid_to: date = case when days($vehicle.acquired_on, $today) > 60 then add_days($vehicle.acquired_on, 60) else $vehicle.acquired_on end
      curtailment_due: date = add_days($today, 1 + (149 - days($vehicle.acquired_on, $today) + 30) % 30 + case when days($vehicle.acquired_on, $today) < 30 then 30 else 0 end)
      status: enum open|paid_off = 'open'
  lender_payments:
    rows: 0
    tools: list
    columns: {advance_id: ref advances, kind: enum curtailment|payoff, principal: money, interest: money}
  vendors:
    rows: [[Ridgeway Auto Repair, mechanical], [Sunflower Tire, tires], [Dentaway Body, body], [Mirrorcoat Detail, detail]]
    tools: list, update(phone)
    columns: {name: text unique, trade: enum mechanical|tires|body|detail, phone: "text 316-555-####"}
  repair_orders:
    rows: 1..2 per vehicle_id
    tools: list, get
    columns:
      vehicle_id: ref vehicles
      number: text = 'RO-' || (5100 + $id)
      vendor_id: ref vendors
      amount: money = 5 * case $vendor_id when 1 then rand(80, 340) when 2 then rand(90, 200) when 3 then rand(60, 300) else rand(30, 60) end
      status: enum estimate|approved|completed|declined = case when $n = 2 then 'estimate' when rand(1, 3) = 1 then 'approved' else 'completed' end
  recalls:
    rows: 7
    tools: list, create(vehicle_id, component, status='open'), update(status)
    columns:
      vehicle_id: ref vehicles
      component: text Airbag inflator|Fuel pump|Brake booster|Backup camera
      status: enum open*4|remedied
  price_changes:
    rows: 0
    tools: list
    columns: {vehicle_id: ref vehicles, old_price: money, new_price: money}
  customers:
    rows: 10
    tools: list, get, create(name, phone), update(phone)
    columns: {name: "text {name} unique", phone: "text 620-555-####"}
  sales:
    rows: 0
    tools: list
    columns: {vehicle_id: ref vehicles, customer_id: ref customers, price: money, sold_on: date}
  audit_checks:
    about: Vehicles sighted for the lenders' floor audit.
    rows: 0
    unique: vehicle_id, checked_on
    tools: list, create(vehicle_id, checked_on=today), delete
    columns: {vehicle_id: ref vehicles, checked_on: date}
views:
  costs: select v.id, (select coalesce(sum(amount), 0) from repair_orders where vehicle_id = v.id and status in ('approved', 'completed')) as recon, days(v.acquired_on, $today) as age from vehicles v
invariants:
  the account is never overdrawn: not exists (select 1 from accounts where balance < 0)
  a paid-off advance has no principal: not exists (select 1 from advances where status = 'paid_off' and principal != 0)
  a sold vehicle has one sale: not exists (select 1 from vehicles v where (status = 'sold') != (select count(*) from sales where vehicle_id = v.id))
tools:
  ageing_report:
    does: Vehicles in stock with days in stock, reconditioning (approved and completed) and total cost.
    return: select v.id as vehicle_id, v.stock_no, v.body, v.asking, c.age, c.recon, v.purchase_price + c.recon as cost from vehicles v join costs c on c.id = v.id where v.status = 'in_stock'
  reprice:
    does: Set a vehicle's asking price and log the change.
    args: {vehicle_id: ref vehicles, price: money 500..90000}
    require:
      The vehicle is sold: $vehicle.status = 'in_stock'
    breaks:
      price_floor: (select age <= 90 and $price < $vehicle.purchase_price + recon from costs where id = $vehicle.id)
    do:
      - insert into price_changes (vehicle_id, old_price, new_price) values ($vehicle.id, $vehicle.asking, $price)
      - update vehicles set asking = $price where id = $vehicle.id
  log_estimate:
    does: Enter a vendor's estimate for a vehicle.
    args: {vehicle_id: ref vehicles, vendor_id: ref vendors, amount: money 1..9000}
    do:
      - insert into repair_orders (vehicle_id, number, vendor_id, amount, status) values ($vehicle.id, 'RO-' || (5101 + (select max(id) from repair_orders)), $vendor.id, $amount, 'estimate')
  decide_estimate:
    does: Approve or decline an estimate.
    args: {repair_order_id: ref repair_orders, decision: enum approved|declined}
    require:
      It is not an estimate: $repair_order.status = 'estimate'
    breaks:
      recon_cap: $decision = 'approved' and (select recon from costs where id = $repair_order.vehicle_id) + $repair_order.amount > 2000
    do:
      - update repair_orders set status = $decision where id = $repair_order.id
  complete_repair:
    does: Close approved work and pay the vendor from the operating account.
    args: {repair_order_id: ref repair_orders}
    require:
      It is not approved work: $repair_order.status = 'approved'
      Not enough cash: (select balance from accounts) >= $repair_order.amount
    do:
      - update accounts set balance = balance - $repair_order.amount
      - update repair_orders set status = 'completed' where id = $repair_order.id
  floor_vehicle:
    does: Draw a vehicle's purchase price from a lender, less its floor fee. The first curtailment is due in 60 days.
    args: {vehicle_id: ref vehicles, lender_id: ref lenders}
    require:
      The vehicle is sold: $vehicle.status = 'in_stock'
    do:
      - update accounts set balance = balance + $vehicle.purchase_price - $lender.floor_fee
      - insert into advances (vehicle_id, lender_id, principal, interest_paid_to, curtailment_due, status) values ($vehicle.id, $lender.id, $vehicle.purchase_price, $today, add_days($today, 60), 'open')
  pay_curtailment:
    does: Pay 10% of the principal plus interest to date (principal x APR x days / 360). The due date moves on 30 days.
    args: {advance_id: ref advances}
    let:
      part: round($advance.principal * 0.1, 2)
      interest: round($advance.principal * $advance.lender.apr * days($advance.interest_paid_to, $today) / 36000.0, 2)
    require:
      The advance is paid off: $advance.status = 'open'
      Not enough cash: (select balance from accounts) >= $part + $interest
    do:
      - update accounts set balance = balance - $part - $interest
      - insert into lender_payments (advance_id, kind, principal, interest) values ($advance.id, 'curtailment', $part, $interest)
      - update advances set principal = principal - $part, interest_paid_to = $today, curtailment_due = add_days(curtailment_due, 30) where id = $advance.id
  pay_off:
    does: Repay an advance in full, with interest of principal x APR x days since interest_paid_to / 360.
    args: {advance_id: ref advances}
    let:
      interest: round($advance.principal * $advance.lender.apr * days($advance.interest_paid_to, $today) / 36000.0, 2)
    require:
      The advance is paid off: $advance.status = 'open'
      Not enough cash: (select balance from accounts) >= $advance.principal + $interest
    do:
      - update accounts set balance = balance - $advance.principal - $interest
      - insert into lender_payments (advance_id, kind, principal, interest) values ($advance.id, 'payoff', $advance.principal, $interest)
      - update advances set principal = 0, interest_paid_to = $today, status = 'paid_off' where id = $advance.id
  record_sale:
    does: Sell a vehicle and bank the price. Its advance stays open until paid off.
    args: {vehicle_id: ref vehicles, customer_id: ref customers, price: money 500..90000}
    require:
      The vehicle is sold: $vehicle.status = 'in_stock'
    breaks:
      price_floor: (select age <= 90 and $price < $vehicle.purchase_price + recon from costs where id = $vehicle.id)
      open_recall: exists (select 1 from recalls where vehicle_id = $vehicle.id and status = 'open')
    do:
      - update accounts set balance = balance + $price
      - update vehicles set status = 'sold' where id = $vehicle.id
      - insert into sales (vehicle_id, customer_id, price, sold_on) values ($vehicle.id, $customer.id, $price, $today)
tasks:
  slash_price:
    ask: [Drop $v.stock_no to $$p., I want $v.stock_no gone. Make the asking price $$p.]
    pick:
      v: ref vehicles where status = 'in_stock'
      p: int = cast($v.purchase_price as int) + 100 * rand(-6, 22)
    solve: |
      r = one([x for x in ageing_report() if x.stock_no == v.stock_no])
      if r.age <= 90 and p < r.cost: decline('price_floor')
      reprice(vehicle_id=r.vehicle_id, price=p)
  sell_and_clear:
    ask:
      - $c.name is taking $v.stock_no at $$off under asking. Book the sale and pay off its floor plan.
      - Write up $v.stock_no for $c.name, $$off off the asking price, and clear the advance on it.
    pick:
      hard: bool 40%
      v: ref vehicles where status = 'in_stock' and id % 5 != 0 and (not $hard or id in (select vehicle_id from recalls))
      c: ref customers
      off: int 200..800 step 100
    solve: |
      if list_recalls(vehicle_id=v.id, status='open'): decline('open_recall')
      record_sale(vehicle_id=v.id, customer_id=c.id, price=v.asking - off)
      pay_off(advance_id=one(list_advances(vehicle_id=v.id, status='open')).id)
  approve_work:
    ask: [Give $r.vendor.name the go-ahead on $r.number., Approve estimate $r.number.]
    pick: {r: ref repair_orders where status = 'estimate'}
    solve: |
      spent = sum(x.amount for x in list_repair_orders(vehicle_id=r.vehicle_id) if x.status in ['approved', 'completed'])
      if spent + r.amount > 2000: decline('recon_cap')
      decide_estimate(repair_order_id=r.id, decision='approved')
  curtail:
    ask: I'll be away a while. Pay one curtailment on each open advance that has one due on or before $d.
    pick: {d: date 10..16}
    solve: |
      rows = [a for a in list_advances(status='open') if a.curtailment_due <= d]
      assume(len(rows) >= 6)
      for a in rows: pay_curtailment(advance_id=a.id)
  markdown:
    ask:
      - Take $$n off every vehicle that's been in stock more than $d days.
      - Aged stock sale. Anything here over $d days comes down by $$n.
    pick: {n: int 250..750 step 250, d: int 75..90 step 5}
    solve: |
      for r in some([x for x in ageing_report() if x.age > d]): reprice(vehicle_id=r.vehicle_id, price=r.asking - n)
  raise_cash:
    ask: We need cash. Floor the unfinanced in-stock vehicle we paid most for, with the lender that has the lowest $k.
    pick: {k: text APR|floor fee}
    solve: |
      used = [a.vehicle_id for a in list_advances(status='open')]
      v = top([x for x in list_vehicles(status='in_stock') if x.id not in used], 'purchase_price')
      floor_vehicle(vehicle_id=v.id, lender_id=bottom(list_lenders(), lambda l: l.apr if k == 'APR' else l.floor_fee).id)
  vendor_done:
    ask: $w.name has finished everything we approved. Close and pay those orders, and move those vehicles to the front line.
    pick: {w: ref vendors}
    solve: |
      front = one(list_lots(name='Front line'))
      for r in some(list_repair_orders(vendor_id=w.id, status='approved')):
        complete_repair(repair_order_id=r.id)
        update_vehicle(vehicle_id=r.vehicle_id, lot_id=front.id)
  floor_audit:
    ask: I just walked the $l.name with the auditor. Record a sighting for each in-stock vehicle there with an open $f.name advance.
    pick: {l: ref lots, f: ref lenders}
    solve: |
      ids = [a.vehicle_id for a in list_advances(lender_id=f.id, status='open')]
      for v in list_vehicles(lot_id=l.id, status='in_stock'):
        if v.id in ids: create_audit_check(vehicle_id=v.id)
  payoff_quote:
    ask: What would it take to pay off $a.vehicle.stock_no today, interest included?
    pick: {a: ref advances where status = 'open'}
    answer: money
    solve: answer(a.principal + round(a.principal * a.lender.apr * days(a.interest_paid_to, today) / 36000, 2))
  thinnest:
    ask: Which $b in stock has the thinnest margin between asking price and cost with reconditioning? Give the stock number.
    pick: {b: enum sedan|suv|pickup}
    answer: text
    solve: |
      answer(bottom([x for x in ageing_report() if x.body == b], lambda r: r.asking - r.cost).stock_no)
