name: LayawayPurchases
category: retail
about: The layaway portal of Hollin and Marsh Furniture in Ohio, used by a customer who is furnishing a new house piece by piece. Prices include tax.
me: customers
today: 03-01..11-10
policy:
  expired_card: Never charge a card whose expiry date has passed.
  stairs: Never book curbside delivery of a piece heavier than 100 lb to an address above the ground floor.
  overdue_first: Never open a new layaway while any installment is more than 10 days overdue.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(phone, email)
    columns: {name: "text {name} unique", phone: "text 937-555-01##", email: "text {user_name}@mail.example", store_credit: money 20..140 step 5}
  products:
    rows: [[Alder dining table, 960, 140], [Wexcombe sofa, 1440, 165], [Spindle bed frame, 720, 95], [Tambour sideboard, 840, 130], [Linen armchair, 480, 48], [Ladder bookcase, 240, 40], [Oak dresser, 780, 150], [Writing desk, 420, 65], [Storage ottoman, 180, 25], [Hall bench, 300, 38], [Glass cabinet, 1080, 170], [Swivel rocker, 600, 80]]
    tools: list, get
    columns: {name: text unique, list_price: money, weight_lb: int, in_stock: int 2..7}
  sales:
    rows: 7
    fixed: true
    tools: list
    columns: {product_id: ref products unique, sale_price: "money = $product.list_price * (100 - 5 * rand(2, 5)) / 100", ends_on: date -4..12}
  cards:
    rows: 3 per customer_id
    owner: customer_id
    tools: list, update(nickname), delete
    columns:
      customer_id: ref customers
      nickname: text = case $n when 1 then 'Everyday' when 2 then 'Credit union' else 'Rewards' end
      last_four: text = '' || rand(1000, 9999)
      expires_on: date = date($today, 'start of month', case when $n = 3 then '-1 months' else '+' || rand(8, 30) || ' months' end, '-1 day')
  addresses:
    rows: 2 per customer_id
    owner: customer_id
    singular: address
    tools: list, create(label, street, floor), update(street), delete
    columns: {customer_id: ref customers, label: text = case $n when 1 then 'House' else 'Studio' end, street: "text {street_address}", floor: int = 2 * $n - 1 -- 1 is the ground floor}
  layaways:
    rows: 8 per customer_id
    owner: customer_id
    unique: customer_id, product_id where status = 'open'
    tools: list, get
    columns:
      customer_id: ref customers where id = 1
      ticket: text = 'LW-' || (700 + $id)
      product_id: ref products where id not in (select product_id from layaways)
      price: money = $product.list_price
      status: enum open|paid_off|cancelled = case when $n <= 3 then 'paid_off' else 'open' end
      opened_on: date = add_days($today, -case when $n <= 3 then rand(72, 90) else rand(16, 45) end)
  installments:
    rows: 6 per layaway_id
    owner: layaway_id
    tools: list, get
    columns:
      layaway_id: ref layaways
      number: int = $n
      due_on: date = add_days($layaway.opened_on, 14 * ($n - 1))
      amount: money = $layaway.price / 6.0
      paid: bool = $due_on < add_days($today, case when $layaway_id = 4 then -15 else -6 end) or $layaway.status = 'paid_off'
  payments:
    rows: 1 per installment_id
    owner: installment_id
    tools: list
    columns: {installment_id: ref installments where paid, card_id: ref cards where id = 1, amount: money = $installment.amount, paid_on: date = $installment.due_on}
  delivery_slots:
    rows: 10
    fixed: true
    tools: list, get
    columns: {day: "date = add_days($today, $n + 1)", period: enum morning|afternoon, places: int 0..5}
  deliveries:
    rows: 1 per layaway_id
    owner: layaway_id
    tools: list
    columns: {layaway_id: ref layaways where id = 1, slot_id: ref delivery_slots, address_id: ref addresses where id = 1, service: enum curbside|in_room, fee: money = case $service when 'curbside' then 39 else 99 end -- paid to the driver}
  protection_plans:
    rows: 0
    owner: layaway_id
    tools: list
    columns: {layaway_id: ref layaways, card_id: ref cards, years: int, price: money}
  wishes:
    rows: 3 per customer_id
    owner: customer_id
    singular: wish
    unique: customer_id, product_id
    tools: list, create(product_id), delete
    columns: {customer_id: ref customers, product_id: ref products}
  price_adjustments:
    rows: 0
    owner: layaway_id
    tools: list
    columns: {layaway_id: ref layaways, credited: money, made_on: date}
invariants:
  stock is never negative: not exists (select 1 from products where in_stock < 0)
  store credit is never negative: not exists (select 1 from customers where store_credit < 0)
  only paid-off pieces are delivered: not exists (select 1 from deliveries d join layaways l on l.id = d.layaway_id where l.status != 'paid_off')
tools:
  open_layaway:
    does: Hold a piece at today's price, the sale price if a sale is running. It makes six equal installments two weeks apart, the first due today and not yet paid.
    args: {product_id: ref products}
    let: {price: "coalesce((select sale_price from sales where product_id = $product.id and ends_on >= $today), $product.list_price)"}
    require:
      It is out of stock: $product.in_stock > 0
    breaks:
      overdue_first: exists (select 1 from installments i join layaways l on l.id = i.layaway_id where l.customer_id = $me.id and not i.paid and days(i.due_on, $today) > 10)
    do:
      - update products set in_stock = in_stock - 1 where id = $product.id
      - insert into layaways (customer_id, ticket, product_id, price, status, opened_on) select $me.id, 'LW-' || (701 + max(id)), $product.id, $price, 'open', $today from layaways
      - insert into installments (layaway_id, number, due_on, amount, paid) select (select max(id) from layaways), k, add_days($today, 14 * (k - 1)), $price / 6.0, 0 from (select 1 as k union select 2 union select 3 union select 4 union select 5 union select 6)
    return: select * from layaways where customer_id = $me.id order by id desc limit 1
  pay_installment:
    does: Pay one installment by card. The last one marks the layaway paid off.
    args: {installment_id: ref installments, card_id: ref cards}
    require:
      It is paid already: not $installment.paid
    breaks: {expired_card: $card.expires_on < $today}
    do:
      - update installments set paid = 1 where id = $installment.id
      - update layaways set status = 'paid_off' where id = $installment.layaway_id and not exists (select 1 from installments where layaway_id = $installment.layaway_id and not paid)
      - insert into payments (installment_id, card_id, amount, paid_on) values ($installment.id, $card.id, $installment.amount, $today)
  pay_from_credit:
    does: Pay one whole installment from store credit.
    args: {installment_id: ref installments}
    require:
      It is paid already: not $installment.paid
      Not enough store credit: $me.store_credit >= $installment.amount
    do:
      - update customers set store_credit = store_credit - $installment.amount where id = $me.id
      - update installments set paid = 1 where id = $installment.id
      - update layaways set status = 'paid_off' where id = $installment.layaway_id and not exists (select 1 from installments where layaway_id = $installment.layaway_id and not paid)
      - insert into payments (installment_id, amount, paid_on) values ($installment.id, $installment.amount, $today)
  hold_sale_price:
    does: Drop an open layaway's price to a running sale price. The difference becomes store credit and the installments stay as they are.
    args: {layaway_id: ref layaways}
    let: {low: (select sale_price from sales where product_id = $layaway.product_id and ends_on >= $today)}
    require:
      It must be open with a lower sale price running: $layaway.status = 'open' and $low < $layaway.price
    do:
      - update customers set store_credit = store_credit + $layaway.price - $low where id = $me.id
      - update layaways set price = $low where id = $layaway.id
      - insert into price_adjustments (layaway_id, credited, made_on) values ($layaway.id, $layaway.price - $low, $today)
  cancel_layaway:
    does: Cancel an open layaway. What was paid, less a 25 dollar fee and any price adjustments, becomes store credit.
    args: {layaway_id: ref layaways}
    require:
      It is not open: $layaway.status = 'open'
    do:
      - update customers set store_credit = store_credit + max(0, (select coalesce(sum(amount), 0) from installments where layaway_id = $layaway.id and paid) - 25 - (select coalesce(sum(credited), 0) from price_adjustments where layaway_id = $layaway.id)) where id = $me.id
      - delete from installments where layaway_id = $layaway.id and not paid
      - update products set in_stock = in_stock + 1 where id = $layaway.product_id
      - update layaways set status = 'cancelled' where id = $layaway.id
  schedule_delivery:
    does: Book delivery of a paid-off piece. Curbside costs 39 dollars and in-room 99.
    args: {layaway_id: ref layaways, slot_id: ref delivery_slots, address_id: ref addresses, service: enum curbside|in_room}
    require:
      It is not paid off: $layaway.status = 'paid_off'
      It has a delivery: not exists (select 1 from deliveries where layaway_id = $layaway.id)
      The slot is full: $slot.places > 0
    breaks: {stairs: $service = 'curbside' and $address.floor > 1 and $layaway.product.weight_lb > 100}
    do:
      - update delivery_slots set places = places - 1 where id = $slot.id
      - insert into deliveries (layaway_id, slot_id, address_id, service, fee) values ($layaway.id, $slot.id, $address.id, $service, case $service when 'curbside' then 39 else 99 end)
  cancel_delivery:
    does: Call off a delivery and free its place.
    args: {delivery_id: ref deliveries}
    do:
      - delete from deliveries where id = $delivery.id
      - update delivery_slots set places = places + 1 where id = $delivery.slot_id
  buy_protection:
    does: Buy stain and breakage cover by card, at 3% of the layaway's price for each year.
    args: {layaway_id: ref layaways, card_id: ref cards, years: int 1..5}
    require:
      It is cancelled or covered already: $layaway.status != 'cancelled' and not exists (select 1 from protection_plans where layaway_id = $layaway.id)
    breaks: {expired_card: $card.expires_on < $today}
    do:
      - insert into protection_plans (layaway_id, card_id, years, price) values ($layaway.id, $card.id, $years, $layaway.price * 0.03 * $years)
tasks:
  pay_through:
    ask: ["I just got paid. Put every unpaid installment due by $d on my $c.nickname card.", "Use my $c.nickname card for all unpaid installments due on or before $d."]
    pick: {d: date 12..22, c: ref cards where expires_on > $today}
    solve: |
      for i in some(list_installments(paid=False, max={'due_on':d})): pay_installment(installment_id=i.id, card_id=c.id)
  finish_and_deliver:
    ask: Pay off the $l.product.name with my $c.nickname card and have it carried into the room at the House address, in the first slot with space.
    pick: {l: ref layaways where status = 'open', c: ref cards where expires_on > $today}
    solve: |
      for i in list_installments(layaway_id=l.id, paid=False): pay_installment(installment_id=i.id, card_id=c.id)
      schedule_delivery(layaway_id=l.id, slot_id=bottom(list_delivery_slots(min={'places':1}), 'day').id, address_id=one(list_addresses(label='House')).id, service='in_room')
  next_payment:
    ask: Pay the earliest unpaid installment on $l.ticket with the card ending $c.last_four.
    pick: {l: ref layaways where status = 'open', c: ref cards}
    solve: |
      if c.expires_on < today: decline('expired_card')
      pay_installment(installment_id=bottom(list_installments(layaway_id=l.id, paid=False), 'due_on').id, card_id=c.id)
  new_hold:
    ask: ["Put the $p.name on layaway for me. I'll make the first payment myself later.", "Start a layaway on the $p.name, but don't pay anything yet."]
    pick: {p: ref products where id not in (select product_id from layaways)}
    solve: |
      if any(days(i.due_on, today) > 10 for i in list_installments(paid=False)): decline('overdue_first')
      open_layaway(product_id=p.id)
  curbside:
    ask: Have $l.ticket dropped curbside at my $a.label address on $s.day.
    pick: {l: ref layaways where status = 'paid_off' and id > 1, a: ref addresses, s: ref delivery_slots where places > 0}
    solve: |
      if l.product.weight_lb > 100 and a.floor > 1: decline('stairs')
      schedule_delivery(layaway_id=l.id, slot_id=s.id, address_id=a.id, service='curbside')
  catch_sales:
    ask: ["If anything I have on open layaway is cheaper in a current sale, get me the sale price.", "Lock in the sale price on every open layaway that qualifies today."]
    solve: |
      ss = list_sales(min={'ends_on':today})
      for l in some([l for l in list_layaways(status='open') if any(s.product_id == l.product_id and s.sale_price < l.price for s in ss)]): hold_sale_price(layaway_id=l.id)
  give_up:
    ask: Cancel my most expensive open layaway and tell me my store credit afterwards.
    answer: money
    solve: |
      cancel_layaway(layaway_id=top(list_layaways(status='open'), 'price').id)
      answer(get_customer().store_credit)
  move_delivery:
    ask: Move my booked delivery to $s.day, same address and service.
    pick: {s: ref delivery_slots where places > 0 and id not in (select slot_id from deliveries)}
    solve: |
      d = one(list_deliveries())
      cancel_delivery(delivery_id=d.id)
      schedule_delivery(layaway_id=d.layaway_id, slot_id=s.id, address_id=d.address_id, service=d.service)
  cover_it:
    ask: We're getting a puppy. Add $y years of protection to my $l.product.name, on the $c.nickname card.
    pick: {y: int 2..5, l: ref layaways, c: ref cards where expires_on > $today}
    solve: buy_protection(layaway_id=l.id, card_id=c.id, years=y)
  still_owed:
    ask: How much is left to pay on $l.ticket?
    pick: {l: ref layaways where status = 'open'}
    answer: money
    solve: answer(sum(i.amount for i in list_installments(layaway_id=l.id, paid=False)))
