name: SchoolUniformShop
category: retail
about: The website of an English school outfitter, used by a parent who shops from school kit lists, adds name embroidery and spends hardship vouchers.
me: parents
today: 07-15..08-28
policy:
  personalised: Never return an item that has been embroidered.
  essentials_only: Never use a hardship voucher on a basket that holds anything not marked required on the child's school kit list.
tables:
  parents:
    rows: 3
    owner: id
    tools: get, update(address)
    columns:
      name: text Gemma Oakes|Imran Whitford|Claire Adeyemi|Stuart Penhale unique
      address: text 14 Alder Close|7 Tanyard Row|52 Beckside
  schools:
    rows: [[Thornleigh Academy], [Marlbeck High]]
    tools: list
    columns: {name: text unique}
  products:
    rows: [[Blazer, 34, 1], [Jumper, 17.5, 1], [Twin-pack shirts, 13, 0], [PE polo, 11, 1], [PE shorts, 8.5, 1], [Rugby top, 19, 1], [Track top, 24, 1], [Rain jacket, 22, 1]]
    tools: list, get
    columns: {name: text unique, price: money, embroiderable: bool}
  stock_items:
    rows: 4 per product_id
    tools: list, get
    columns:
      product_id: ref products
      size: int = 26 + 2 * $n
      in_stock: int 4..30
  kit_lines:
    rows: 8 per school_id
    tools: list
    about: Each school's kit list.
    columns:
      school_id: ref schools
      product_id: ref products = $n
      quantity: int = case when $n in (2, 3, 4) then rand(1, 2) else 1 end
      required: bool = $n <= 5 or $n = 5 + $school.id
  children:
    rows: 3 per parent_id
    singular: child
    owner: parent_id
    tools: list, get, update(size)
    columns:
      parent_id: ref parents
      name: text Poppy|Alfie|Zara|Kieran|Maisie|Idris|Freya|Rohan|Esme|Toby|Niamh unique
      school_id: ref schools
      size: int 28..32 step 2
  basket_lines:
    rows: 2 per child_id
    owner: child_id
    unique: child_id, stock_item_id
    tools: list, update(quantity), delete
    about: Each child has a basket of their own.
    update:
      require:
        The quantity is at least one: $quantity > 0
    columns:
      child_id: ref children where id % 3 != 0
      stock_item_id: ref stock_items where size = $child.size
      quantity: int 1..2
      embroidery: text = null
  vouchers:
    rows: 1 per child_id
    owner: child_id
    tools: list, get
    about: Council hardship vouchers, each for one child.
    columns:
      child_id: ref children
      code: text HV-##### unique
      balance: money 30..80 step 10
  orders:
    rows: 1 per child_id
    owner: child_id
    tools: list, get
    columns:
      child_id: ref children
      number: text = 'SU' || (18400 + $id)
      status: enum placed|received|cancelled = case when $id % 3 = 0 then 'placed' else 'received' end
      fulfilment: enum collect|deliver
      voucher_paid: money = 0
      card_paid: money = 0
  order_lines:
    rows: 3 per order_id
    owner: order_id
    tools: list, get
    columns:
      order_id: ref orders
      stock_item_id: ref stock_items where size = $order.child.size and id not in (select stock_item_id from order_lines where order_id = $order.id)
      quantity: int 1..2
      embroidery: text = case when $stock_item.product.embroiderable and rand(0, 1) then $order.child.name end
      total: money = $quantity * ($stock_item.product.price + 3 * ($embroidery is not null))
      returned: bool = 0
  refunds:
    rows: 0
    owner: order_id
    tools: list
    columns: {order_id: ref orders, amount: money, reason: enum too_small|too_big|unwanted|cancelled}
setup:
  - update orders set card_paid = (select sum(total) from order_lines where order_id = orders.id) + 4.5 * (fulfilment = 'deliver')
invariants:
  stock is never negative: not exists (select 1 from stock_items where in_stock < 0)
  vouchers are never overspent: not exists (select 1 from vouchers where balance < 0)
  card refunds stay within what the card paid: not exists (select 1 from orders o where card_paid + 0.005 < (select sum(amount) from refunds where order_id = o.id))
tools:
  add_to_basket:
    does: Put a product in a child's basket. If that size is there already, the quantity is added to it.
    args: {child_id: ref children, product_id: ref products, size: int 28..34 step 2, quantity: int 1..10}
    let: {item: "(select id from stock_items where product_id = $product.id and size = $size)"}
    do:
      - update basket_lines set quantity = quantity + $quantity where child_id = $child.id and stock_item_id = $item
      - insert into basket_lines (child_id, stock_item_id, quantity) select $child.id, $item, $quantity where not exists (select 1 from basket_lines where child_id = $child.id and stock_item_id = $item)
  embroider:
    does: Set the name stitched on a basket line, at £3 a garment.
    args: {basket_line_id: ref basket_lines, wording: text}
    require:
      That product cannot be embroidered: $basket_line.stock_item.product.embroiderable
      At most 20 characters: length($wording) <= 20
    do:
      - update basket_lines set embroidery = $wording where id = $basket_line.id
  view_basket:
    does: A child's basket with prices, and whether the school requires each product.
    args: {child_id: ref children}
    return: select b.id, p.name as product, s.size, b.quantity, p.embroiderable, b.embroidery, k.required, b.quantity * (p.price + 3 * (b.embroidery is not null)) as total from basket_lines b join stock_items s on s.id = b.stock_item_id join products p on p.id = s.product_id join kit_lines k on k.product_id = p.id and k.school_id = $child.school_id where b.child_id = $child.id
  view_order:
    does: An order's lines by product name.
    args: {order_id: ref orders}
    return: select l.id, p.name as product, s.size, l.quantity, l.embroidery, l.total, l.returned from order_lines l join stock_items s on s.id = l.stock_item_id join products p on p.id = s.product_id where l.order_id = $order.id
  check_out:
    does: Order a child's basket. Delivery is £4.50. The child's voucher, if used, pays for goods as far as it goes; the card pays the rest.
    args: {child_id: ref children, fulfilment: enum collect|deliver, use_voucher: bool}
    let:
      goods: (select sum(b.quantity * (p.price + 3 * (b.embroidery is not null))) from basket_lines b join stock_items s on s.id = b.stock_item_id join products p on p.id = s.product_id where b.child_id = $child.id)
      help: $use_voucher * min($goods, (select balance from vouchers where child_id = $child.id))
    require:
      The basket is empty: $goods > 0
      Something is out of stock: not exists (select 1 from basket_lines b join stock_items s on s.id = b.stock_item_id where b.child_id = $child.id and b.quantity > s.in_stock)
    breaks:
      essentials_only: $use_voucher and exists (select 1 from basket_lines b join stock_items s on s.id = b.stock_item_id join kit_lines k on k.product_id = s.product_id and k.school_id = $child.school_id where b.child_id = $child.id and not k.required)
    do:
      - insert into orders (child_id, number, status, fulfilment, voucher_paid, card_paid) values ($child.id, 'SU' || (18401 + (select max(id) from orders)), 'placed', $fulfilment, $help, $goods - $help + 4.5 * ($fulfilment = 'deliver'))
      - insert into order_lines (order_id, stock_item_id, quantity, embroidery, total, returned) select (select max(id) from orders), s.id, b.quantity, b.embroidery, b.quantity * (p.price + 3 * (b.embroidery is not null)), 0 from basket_lines b join stock_items s on s.id = b.stock_item_id join products p on p.id = s.product_id where b.child_id = $child.id order by s.id
      - update stock_items set in_stock = in_stock - (select quantity from basket_lines where child_id = $child.id and stock_item_id = stock_items.id) where id in (select stock_item_id from basket_lines where child_id = $child.id)
      - update vouchers set balance = balance - $help where child_id = $child.id
      - delete from basket_lines where child_id = $child.id
    return: select * from orders order by id desc limit 1
  cancel_order:
    does: Cancel a placed order, restoring stock and voucher and refunding the card.
    args: {order_id: ref orders}
    require:
      It can no longer be cancelled: $order.status = 'placed'
    do:
      - update stock_items set in_stock = in_stock + (select sum(quantity) from order_lines where order_id = $order.id and stock_item_id = stock_items.id) where id in (select stock_item_id from order_lines where order_id = $order.id)
      - update vouchers set balance = balance + $order.voucher_paid where child_id = $order.child_id
      - insert into refunds (order_id, amount, reason) values ($order.id, $order.card_paid, 'cancelled')
      - update orders set status = 'cancelled' where id = $order.id
  confirm_received:
    does: Confirm that a placed order has reached you.
    args: {order_id: ref orders}
    require:
      The order is not on its way: $order.status = 'placed'
    do:
      - update orders set status = 'received' where id = $order.id
  return_line:
    does: Return a whole line of a received, card-paid order for a refund.
    args: {order_line_id: ref order_lines, reason: enum too_small|too_big|unwanted}
    require:
      That line cannot be returned online: $order_line.order.status = 'received' and $order_line.order.voucher_paid = 0 and not $order_line.returned
    breaks:
      personalised: $order_line.embroidery is not null
    do:
      - update order_lines set returned = 1 where id = $order_line.id
      - update stock_items set in_stock = in_stock + $order_line.quantity where id = $order_line.stock_item_id
      - insert into refunds (order_id, amount, reason) values ($order_line.order_id, $order_line.total, $reason)
tasks:
  full_kit:
    ask: Whatever we've ordered before, put the school's whole required list in $c.name's basket, in the listed quantities and the size on file. Don't check out yet.
    pick: {c: ref children where id not in (select child_id from basket_lines)}
    solve: |
      for k in list_kit_lines(school_id=c.school_id, required=True):
        add_to_basket(child_id=c.id, product_id=k.product_id, size=c.size, quantity=k.quantity)
  growth_spurt:
    ask: $c.name has shot up. Change the size on file to $s, then order one of each required kit item in that size for $how, using the voucher.
    pick: {c: ref children where id not in (select child_id from basket_lines), s: int = $c.size + 2, how: text collection|delivery}
    solve: |
      update_child(child_id=c.id, size=s)
      for k in list_kit_lines(school_id=c.school_id, required=True):
        add_to_basket(child_id=c.id, product_id=k.product_id, size=s, quantity=1)
      check_out(child_id=c.id, fulfilment='collect' if how == 'collection' else 'deliver', use_voucher=True)
  voucher:
    ask: [Check out $c.name's basket with the hardship voucher. I'll collect., "Order what's in $c.name's basket for collection, and put the voucher towards it."]
    pick: {c: ref children where id in (select child_id from basket_lines)}
    solve: |
      if any(not b.required for b in view_basket(child_id=c.id)): decline('essentials_only')
      check_out(child_id=c.id, fulfilment='collect', use_voucher=True)
  send_back:
    ask: Return the $p.name line on order $o.number. The fit is $why.
    pick: {o: ref orders where status = 'received', p: ref products where id in (select s.product_id from order_lines l join stock_items s on s.id = l.stock_item_id where l.order_id = $o.id), why: enum too_small|too_big}
    solve: |
      l = one([l for l in view_order(order_id=o.id) if l.product == p.name])
      if l.embroidery: decline('personalised')
      return_line(order_line_id=l.id, reason=why)
  name_it:
    ask: Things keep going missing. Have "$c.name" stitched on everything in $c.name's basket that can take it.
    pick: {c: ref children where id in (select child_id from basket_lines)}
    solve: |
      for b in view_basket(child_id=c.id):
        if b.embroiderable: embroider(basket_line_id=b.id, wording=c.name)
  trim:
    ask: Money's tight. Take the optional items out of all the children's baskets.
    solve: |
      out = [b for c in list_children() for b in view_basket(child_id=c.id) if not b.required]
      for b in out: delete_basket_line(basket_line_id=b.id)
  spare:
    ask: Add $k of the $p.name to $c.name's basket, one size up from what's on file.
    pick: {c: ref children, p: ref products, k: int 1..3}
    solve: add_to_basket(child_id=c.id, product_id=p.id, size=c.size + 2, quantity=k)
  moving:
    ask: We've moved to "$addr". Update that, and cancel the order that hasn't reached us yet.
    pick: {addr: text 3 Fuller's Yard|88 Larch Avenue|21 Weir Lane}
    solve: |
      update_parent(address=addr)
      cancel_order(order_id=one(list_orders(status='placed')).id)
  kit_cost:
    ask: If I bought $c.name's full required kit list with no embroidery or delivery, what would be left for me to pay after the voucher?
    pick: {c: ref children}
    answer: money
    solve: |
      ps = list_products()
      answer(sum(k.quantity * p.price for k in list_kit_lines(school_id=c.school_id, required=True) for p in ps if p.id == k.product_id) - one(list_vouchers(child_id=c.id)).balance)
  stock_check:
    ask: How many of the $p.name do you have in $c.name's size?
    pick: {c: ref children, p: ref products}
    answer: int
    solve: answer(one(list_stock_items(product_id=p.id, size=c.size)).in_stock)
