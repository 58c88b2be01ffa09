name: ShipChandlerOrders
category: maritime
about: A Singapore ship chandler's order system, used by a coordinator to quote requisitions, seal bonded stores and book launches to vessels at anchor. Prices are in Singapore dollars.
me: coordinators
today: 01-10..12-05
policy:
  bonded_foreign: Never seal bonded stores for a vessel whose next port is in Singapore.
  discount_cap: Never quote a discount above the ship manager's maximum.
  credit_stop: Never confirm an order for a ship manager with an unpaid invoice more than 30 days past its due date.
tables:
  coordinators:
    rows: [[Mei Ling Tan], [Farid Osman]]
    columns: {name: text unique}
  managers:
    rows: [[Corvane Ship Management, 10], [Halcyard Tankers, 5], [Meridell Bulk, 8], [Ostrava Reach Lines, 6]]
    tools: list, get, update(email)
    columns: {name: text unique, max_discount: int -- per cent, email: "text = 'purchasing' || $id || '@fleet.example'"}
  anchorages:
    rows: [[Eastern Working, 280], [Western Petroleum, 420], [Sudong Bunkering, 560]]
    tools: list, get
    columns: {name: text unique, launch_fare: money}
  vessels:
    rows: 14
    fixed: true
    tools: list, get, update(anchorage_id, sails_on)
    columns:
      name: text Amber Petrel|Coral Ledger|Nordic Plover|Straits Marigold|Iron Tamarind|Pacific Sorrel|Jade Meridian|Cape Larkspur|Ocean Juniper|Silver Dugong|Monsoon Iris|Baltic Saffron|Golden Skua|Andaman Fern unique
      manager_id: ref managers
      anchorage_id: ref anchorages
      sails_on: date 2..5
      next_port: enum Fujairah|Busan|Durban|Port_Hedland|Singapore_shipyard = case when rand(1, 4) = 1 then 'Singapore_shipyard' else case $n % 4 when 0 then 'Fujairah' when 1 then 'Busan' when 2 then 'Durban' else 'Port_Hedland' end end
  products:
    rows: [[Jasmine rice, 25 kg sack, 42, 25, false], [Frozen chicken, 12 kg carton, 58, 12, false], [Drinking water, case, 9, 18, false], [Cotton rags, bale, 24, 10, false], [Deck paint, 20 litre drum, 165, 28, false], [Work gloves, dozen, 14, 1, false], [Cooking oil, 18 litre tin, 46, 17, false], [Lager, case, 26, 9, true], [Cigarettes, carton, 22, 1, true]]
    tools: list, get, update(price)
    columns: {name: text unique, unit: text, price: money, unit_kg: int, bonded: bool, stock: int 90..260}
  orders:
    rows: 1 per vessel_id
    tools: list, get
    columns:
      vessel_id: ref vessels
      number: text = 'RQ-' || (7300 + $id)
      status: enum requested|quoted|confirmed|booked|delivered = case when $id <= 3 then 'requested' when $id <= 7 then 'quoted' else 'confirmed' end
      discount: int = case when $status = 'requested' then 0 else rand(0, 5) end
      total: money = 0
  order_lines:
    rows: 6..7 per order_id
    unique: order_id, product_id
    tools: list, create(order_id, product_id, quantity), update(quantity), delete
    create:
      require:
        The order is already quoted: $order.status = 'requested'
        Order at least one: $quantity > 0
    update:
      require:
        The order is already quoted: $order_line.order.status = 'requested'
        Order at least one: $quantity > 0
    delete:
      require:
        The order is already quoted: $order_line.order.status = 'requested'
    columns:
      order_id: ref orders
      product_id: ref products where (not bonded or $order_id <= 10) and id not in (select product_id from order_lines l where l.order_id = $order_id)
      quantity: int 4..30 step 2
  seals:
    rows: 0
    unique: [order_id, seal_number]
    tools: list
    columns: {order_id: ref orders, seal_number: text, customs_permit: text, sealed_on: date}
  launches:
    singular: launch
    rows: [[Bumboat Selat, 1200, 0], [Harbour Mynah, 2500, 90], [Lighter Bakau, 8000, 260]]
    tools: list
    columns: {name: text unique, capacity_kg: int, surcharge: money}
  trips:
    rows: 0
    unique: launch_id, day, run
    tools: list, get
    columns: {order_id: ref orders, launch_id: ref launches, day: date, run: enum morning|afternoon, cost: money}
  invoices:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      number: text = 'INV-' || (900 + $id)
      manager_id: ref managers
      amount: money 1800..9500
      due_on: date -48..25
      status: enum unpaid*2|paid
  suppliers:
    rows: [[Pasirmas Provisions], [Tuasline Marine Hardware], [Keppelgate Bond]]
    tools: list, create(name)
    columns: {name: text unique}
  purchases:
    rows: 7
    fixed: true
    tools: list, delete
    delete:
      require:
        Already received: $purchase.status = 'ordered'
    columns:
      product_id: ref products unique
      supplier_id: ref suppliers = case when $product.bonded then 3 when $product_id between 4 and 6 then 2 else 1 end
      quantity: int 40..120 step 10
      status: enum ordered|received = 'ordered'
views:
  order_sums: select l.order_id, sum(l.quantity * p.price) as list_value, sum(l.quantity * p.unit_kg) as kg, max(p.bonded) as has_bonded from order_lines l join products p on p.id = l.product_id group by l.order_id
setup:
  - update orders set total = (select list_value from order_sums where order_id = orders.id) * (100 - discount) / 100.0 where status != 'requested'
invariants:
  stock is not negative: not exists (select 1 from products where stock < 0)
  booked orders have a trip: not exists (select 1 from orders where status = 'booked' and id not in (select order_id from trips))
  bonded goods travel sealed: not exists (select 1 from trips t join order_sums s on s.order_id = t.order_id where s.has_bonded and t.order_id not in (select order_id from seals))
tools:
  quote_order:
    does: Quote a requisition at catalogue prices less a percentage discount.
    args: {order_id: ref orders, discount: int 0..30}
    require:
      It must be an unquoted requisition with lines: $order.status = 'requested' and exists (select 1 from order_lines where order_id = $order.id)
    breaks:
      discount_cap: $discount > $order.vessel.manager.max_discount
    do:
      - update orders set status = 'quoted', discount = $discount, total = (select list_value from order_sums where order_id = $order.id) * (100 - $discount) / 100.0 where id = $order.id
  open_requisition:
    does: Start an empty requisition for a vessel.
    args: {vessel_id: ref vessels}
    do:
      - insert into orders (vessel_id, number, status, discount, total) values ($vessel.id, 'RQ-' || (7301 + (select max(id) from orders)), 'requested', 0, 0)
  confirm_order:
    does: Confirm a quoted order and draw its goods from stock.
    args: {order_id: ref orders}
    require:
      The order is not at the quoted stage: $order.status = 'quoted'
      Stock is short: not exists (select 1 from order_lines l join products p on p.id = l.product_id where l.order_id = $order.id and l.quantity > p.stock)
    breaks:
      credit_stop: exists (select 1 from invoices where manager_id = $order.vessel.manager_id and status = 'unpaid' and days(due_on, $today) > 30)
    do:
      - update products set stock = stock - (select quantity from order_lines where order_id = $order.id and product_id = products.id) where id in (select product_id from order_lines where order_id = $order.id)
      - update orders set status = 'confirmed' where id = $order.id
  seal_bonded_stores:
    does: Seal the bonded goods of a confirmed order under a customs permit.
    args: {order_id: ref orders, seal_number: text, customs_permit: text}
    require:
      It must be confirmed and hold bonded goods: $order.status = 'confirmed' and (select has_bonded from order_sums where order_id = $order.id)
    breaks:
      bonded_foreign: $order.vessel.next_port = 'Singapore_shipyard'
    do:
      - insert into seals (order_id, seal_number, customs_permit, sealed_on) values ($order.id, $seal_number, $customs_permit, $today)
  book_launch:
    does: Book a launch big enough for a confirmed order, no later than sailing day, at the anchorage's fare plus the launch's surcharge. Bonded goods must be sealed.
    args: {order_id: ref orders, launch_id: ref launches, day: date, run: enum morning|afternoon}
    require:
      The order is not awaiting a launch: $order.status = 'confirmed'
      The vessel is not in port that day: $day between $today and $order.vessel.sails_on
      The load is too heavy: (select kg from order_sums where order_id = $order.id) <= $launch.capacity_kg
      Bonded goods are not sealed: not (select has_bonded from order_sums where order_id = $order.id) or exists (select 1 from seals where order_id = $order.id)
    do:
      - update orders set status = 'booked' where id = $order.id
      - insert into trips (order_id, launch_id, day, run, cost) values ($order.id, $launch.id, $day, $run, $order.vessel.anchorage.launch_fare + $launch.surcharge)
  record_delivery:
    does: Record the master's signature on a trip that is due, and invoice goods plus launch, payable in 30 days.
    args: {trip_id: ref trips}
    require:
      It is delivered or not yet due: $trip.order.status = 'booked' and $trip.day <= $today
    do:
      - update orders set status = 'delivered' where id = $trip.order_id
      - insert into invoices (number, manager_id, amount, due_on, status) values ('INV-' || (901 + (select max(id) from invoices)), $trip.order.vessel.manager_id, $trip.order.total + $trip.cost, add_days($today, 30), 'unpaid')
  record_payment:
    does: Mark an invoice paid.
    args: {invoice_id: ref invoices}
    require:
      Already paid: $invoice.status = 'unpaid'
    do:
      - update invoices set status = 'paid' where id = $invoice.id
  receive_purchase:
    does: Take a supplier's delivery into stock.
    args: {purchase_id: ref purchases}
    require:
      Already received: $purchase.status = 'ordered'
    do:
      - update products set stock = stock + $purchase.quantity where id = $purchase.product_id
      - update purchases set status = 'received' where id = $purchase.id
  order_summary:
    does: An order's catalogue value, weight and whether it holds bonded goods.
    args: {order_id: ref orders}
    return: select * from order_sums where order_id = $order.id
tasks:
  quote:
    ask: [Quote the $o.vessel.name requisition at $d% off., We're up against another chandler for the $o.vessel.name. Send the quote with a $d% discount.]
    pick: {o: ref orders where status = 'requested', d: int 4..10}
    solve: |
      if d > o.vessel.manager.max_discount: decline('discount_cap')
      quote_order(order_id=o.id, discount=d)
  confirm:
    ask: The master has accepted our quote on $o.number. Confirm the order.
    pick: {o: ref orders where status = 'quoted'}
    solve: |
      if any([days(i.due_on, today) > 30 for i in list_invoices(manager_id=o.vessel.manager_id, status='unpaid')]): decline('credit_stop')
      confirm_order(order_id=o.id)
  seal:
    ask: Seal the bond on $o.number with seal "$s" under permit "$p".
    pick: {o: ref orders where status = 'confirmed' and id in (select order_id from order_lines where product_id > 7), s: text SG######, p: text OO######}
    solve: |
      if o.vessel.next_port == 'Singapore_shipyard': decline('bonded_foreign')
      seal_bonded_stores(order_id=o.id, seal_number=s, customs_permit=p)
  double_up:
    ask: The $o.vessel.name has a longer passage ahead than planned. Double every quantity on her requisition, then quote it at $d% off.
    pick: {o: ref orders where status = 'requested', d: int 2..5}
    solve: |
      for l in list_order_lines(order_id=o.id): update_order_line(order_line_id=l.id, quantity=l.quantity * 2)
      quote_order(order_id=o.id, discount=d)
  boat:
    ask: Send $o.number out on tomorrow's $r run, on the cheapest launch that can carry it.
    pick: {o: ref orders where id > 10 and status = 'confirmed', r: enum morning|afternoon}
    solve: |
      kg = one(order_summary(order_id=o.id)).kg
      book_launch(order_id=o.id, launch_id=bottom([l for l in list_launches() if l.capacity_kg >= kg], 'surcharge').id, day=add_days(today, 1), run=r)
  went_early:
    ask: $o.number already went out on this morning's run of the $l.name and the master has signed. Catch the system up, through to the invoice.
    pick: {o: ref orders where id > 10 and status = 'confirmed', l: ref launches where id > 1}
    solve: record_delivery(trip_id=book_launch(order_id=o.id, launch_id=l.id, day=today, run='morning').id)
  goods_in:
    ask: Everything we had on order from suppliers has arrived except the $p.product.name. Book the rest into stock.
    pick: {p: ref purchases where status = 'ordered'}
    solve: |
      x = one(list_products(name=p.product.name))
      for q in some([q for q in list_purchases(status='ordered') if q.product_id != x.id]): receive_purchase(purchase_id=q.id)
  top_up:
    ask: The $v.name radioed for $a cases of drinking water and $b sacks of jasmine rice. Open a separate requisition and quote it with no discount.
    pick: {v: ref vessels where id > 7, a: int 20..60 step 10, b: int 2..8}
    solve: |
      o = open_requisition(vessel_id=v.id)
      goods = list_products()
      create_order_line(order_id=o.id, product_id=one([g.id for g in goods if g.name == 'Drinking water']), quantity=a)
      create_order_line(order_id=o.id, product_id=one([g.id for g in goods if g.name == 'Jasmine rice']), quantity=b)
      quote_order(order_id=o.id, discount=0)
  landed:
    ask: What will we invoice for $o.number if it goes out on the $l.name?
    pick: {o: ref orders where status = 'confirmed', l: ref launches where id > 1}
    answer: money
    solve: answer(o.total + o.vessel.anchorage.launch_fare + l.surcharge)
  overdue:
    ask: How much does $m.name owe on invoices that fell due before today?
    pick: {m: ref managers}
    answer: money
    solve: answer(sum(some([i.amount for i in list_invoices(manager_id=m.id, status='unpaid') if i.due_on < today])))
