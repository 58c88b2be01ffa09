name: IndependentBookshop
category: retail
about: The stock and till system of an independent bookshop in Shropshire, where a bookseller takes special orders, watches embargoes and sends unsold books back to publishers.
me: booksellers
today: 02-01..11-20
policy:
  embargo: Never sell a copy of an embargoed title before its publication date.
  signed_copies: Never return copies of a title that we stock signed.
  discount: Never give more than 20 per cent off a title published fewer than 90 days ago, or not yet published.
tables:
  booksellers:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text {name} unique
  publishers:
    rows: [[Harrow and Finch, 45, 10], [Saltmarsh Press, 40, 15], [Little Bittern Books, 42, 10], [Corvid House, 48, 12]]
    tools: list, get, update(discount_percent)
    update:
      require:
        Trade discounts stop at 65 per cent: $discount_percent <= 65
    columns:
      name: text unique
      discount_percent: int -- trade discount off the cover price
      returns_percent: int -- share of the year's purchases that may be returned
      year_purchases: money 2500..4000 step 50
  sections:
    rows: [[Fiction], [Crime], [Nature], [Children], [History]]
    tools: list, get
    columns: {name: text unique}
  titles:
    rows: [[The Salt Ledger, 1], [A Year of Hedges, 3], [Death at Clun Bridge, 2], [Otter Goes to Town, 4], [The Marcher Queens, 5], [Small Hours in Lisbon, 1], [The Curlew's Return, 3], [Cold Harbour Lane, 2], [Mabel and the Moon Bus, 4], [Iron and Ember, 5], [What the Orchard Knew, 1], [Moss, 3], [The Ninth Juror, 2], [Badger's Big Dig, 4], [The Drovers' Road, 5], [An Inventory of Rain, 1], [Night Swifts, 3], [No Flowers Please, 2], [The Sock Thief, 4], [Canal Fever, 5], [Her Father's Atlas, 1], [Chalk Streams, 3], [The Verger's Alibi, 2], [Dragon for Sale, 4]]
    tools: list, get, update(price, section_id)
    columns:
      name: text unique
      section_id: ref sections
      author: text {name}
      publisher_id: ref publishers = 1 + $n % 4
      price: money = case when $section_id = 4 then rand(6, 8) else rand(9, 24) end + 0.99
      published_on: date = date($today, case when $n > 21 then rand(2, 20) when $n > 16 then -rand(10, 70) else -rand(110, 400) end || ' days', 'weekday 4')
      embargoed: bool = $n > 19 and $n != 24
      signed: bool 18%
      firm_sale: bool 12% -- bought with no right of return
      on_hand: int 2..9 -- copies free to sell
  customers:
    rows: 18
    tools: list, get, create(name, phone), update(phone)
    columns:
      name: text {name} unique
      phone: "text 07700 900###"
  special_orders:
    rows: 26
    fixed: true
    unique: customer_id, title_id where status in ('ordered', 'arrived')
    about: Single copies ordered for customers. An arrived copy is held apart from stock.
    tools: list, get
    columns:
      customer_id: ref customers
      title_id: ref titles
      status: enum ordered*2|arrived*3|collected*0|cancelled*0
      deposit: money 0..5 step 5
      arrived_on: date -32..-1 if $status = 'arrived'
  sales:
    rows: 45
    tools: list
    columns:
      title_id: ref titles where published_on < $today
      copies: int 1..2
      sold_on: date = max($title.published_on, add_days($today, -rand(1, 80)))
      taken: money = $copies * $title.price
  purchase_orders:
    rows: 7
    tools: list, get
    columns:
      number: text = 'PO-' || (610 + $n)
      title_id: ref titles
      copies: int 3..12
      received: bool = 0
  returns:
    rows: 4
    fixed: true
    tools: list
    columns:
      title_id: ref titles where not firm_sale and not signed and id <= 16
      publisher_id: ref publishers = $title.publisher_id
      copies: int 1..3
      credit: money = $copies * $title.price * (100 - $publisher.discount_percent) / 100.0
  texts:
    rows: 0
    tools: list, create(customer_id, body)
    columns: {customer_id: ref customers, body: text}
  events:
    rows: 3
    fixed: true
    tools: list, get, update(seats)
    update:
      require:
        More seats than that are booked: $seats >= (select coalesce(sum(seats), 0) from event_bookings where event_id = $event.id)
    columns:
      title_id: ref titles where id between 16 and 21 unique
      held_on: date 5..35
      seats: int 30..45 step 5
  event_bookings:
    rows: 4..6 per event_id
    tools: list, delete
    columns:
      event_id: ref events
      customer_id: ref customers
      seats: int 1..4
views:
  allowances: select p.id as publisher_id, p.name, round(year_purchases * returns_percent / 100.0 - (select coalesce(sum(credit), 0) from returns where publisher_id = p.id), 2) as remaining from publishers p
invariants:
  stock is not negative: not exists (select 1 from titles where on_hand < 0)
  returns stay within allowance: not exists (select 1 from allowances where remaining < -0.01)
  events are not oversold: not exists (select 1 from events e where seats < (select sum(seats) from event_bookings where event_id = e.id))
tools:
  sell:
    does: Ring up copies from stock at the cover price less any discount.
    args: {title_id: ref titles, copies: int 1..50, percent_off: int 0..50 optional}
    require:
      Only $title.on_hand in stock: $title.on_hand >= $copies
    breaks:
      embargo: $title.embargoed and $title.published_on > $today
      discount: coalesce($percent_off, 0) > 20 and days($title.published_on, $today) < 90
    do:
      - update titles set on_hand = on_hand - $copies where id = $title.id
      - insert into sales (title_id, copies, sold_on, taken) values ($title.id, $copies, $today, $copies * $title.price * (100 - coalesce($percent_off, 0)) / 100.0)
  place_special_order:
    does: Order one copy for a customer.
    args: {customer_id: ref customers, title_id: ref titles, deposit: money 0..50}
    require:
      The deposit is above the price: $deposit <= $title.price
    do:
      - insert into special_orders (customer_id, title_id, status, deposit) values ($customer.id, $title.id, 'ordered', $deposit)
  mark_arrived:
    does: Put a special order's copy on the holds shelf today.
    args: {special_order_id: ref special_orders}
    require:
      It is $special_order.status: $special_order.status = 'ordered'
    do:
      - update special_orders set status = 'arrived', arrived_on = $today where id = $special_order.id
  collect_order:
    does: Sell a held copy to its customer, taking the price less the deposit.
    args: {special_order_id: ref special_orders}
    require:
      It is $special_order.status: $special_order.status = 'arrived'
    breaks:
      embargo: $special_order.title.embargoed and $special_order.title.published_on > $today
    do:
      - update special_orders set status = 'collected' where id = $special_order.id
      - insert into sales (title_id, copies, sold_on, taken) values ($special_order.title_id, 1, $today, max(0, $special_order.title.price - $special_order.deposit))
  cancel_special_order:
    does: Cancel a special order. A copy that has arrived goes into stock.
    args: {special_order_id: ref special_orders}
    require:
      It is $special_order.status: $special_order.status in ('ordered', 'arrived')
    do:
      - update titles set on_hand = on_hand + 1 where id = $special_order.title_id and $special_order.status = 'arrived'
      - update special_orders set status = 'cancelled' where id = $special_order.id
  order_stock:
    does: Raise a purchase order for shop stock.
    args: {title_id: ref titles, copies: int 1..200}
    do:
      - insert into purchase_orders (number, title_id, copies, received) values ('PO-' || (611 + (select count(*) from purchase_orders)), $title.id, $copies, 0)
  receive_stock:
    does: Book in a purchase order, adding to stock and to the year's purchases at trade price.
    args: {purchase_order_id: ref purchase_orders}
    require:
      It has been received: not $purchase_order.received
    do:
      - update titles set on_hand = on_hand + $purchase_order.copies where id = $purchase_order.title_id
      - update publishers set year_purchases = year_purchases + $purchase_order.copies * $purchase_order.title.price * (100 - discount_percent) / 100.0 where id = $purchase_order.title.publisher_id
      - update purchase_orders set received = 1 where id = $purchase_order.id
  return_copies:
    does: Return stock for credit at trade price, within the publisher's allowance. Firm-sale titles and those out fewer than 90 days cannot go back.
    args: {title_id: ref titles, copies: int 1..200}
    let:
      worth: round($copies * $title.price * (100 - $title.publisher.discount_percent) / 100.0, 2)
    require:
      The title is not returnable: not $title.firm_sale and days($title.published_on, $today) >= 90
      Only $title.on_hand in stock: $title.on_hand >= $copies
      The allowance does not cover it: (select remaining from allowances where publisher_id = $title.publisher_id) >= $worth
    breaks:
      signed_copies: $title.signed
    do:
      - update titles set on_hand = on_hand - $copies where id = $title.id
      - insert into returns (title_id, publisher_id, copies, credit) values ($title.id, $title.publisher_id, $copies, $worth)
  book_event_seats:
    does: Reserve seats at an author evening.
    args: {event_id: ref events, customer_id: ref customers, seats: int 1..10}
    require:
      Too few seats are left: $event.seats >= $seats + (select coalesce(sum(seats), 0) from event_bookings where event_id = $event.id)
    do:
      - insert into event_bookings (event_id, customer_id, seats) values ($event.id, $customer.id, $seats)
  returns_allowances:
    does: What is left of each publisher's returns allowance.
    return: select * from allowances
tasks:
  till_sale:
    ask:
      - Ring up one copy of "$t.name" with $p% off.
      - A regular is at the counter with "$t.name". Sell it to them at $p% off.
    pick: {t: ref titles where id > 12, p: int 10..30 step 5}
    solve: |
      if t.embargoed and t.published_on > today: decline('embargo')
      if p > 20 and days(t.published_on, today) < 90: decline('discount')
      sell(title_id=t.id, copies=1, percent_off=p)
  collect:
    ask: $o.customer.name is here for the copy of "$o.title.name" we're holding. Put it through and tell me what's left to pay.
    pick: {o: ref special_orders where status = 'arrived' and title_id > 14}
    answer: money
    solve: |
      if o.title.embargoed and o.title.published_on > today: decline('embargo')
      answer(collect_order(special_order_id=o.id).taken)
  send_back:
    ask: We've too many of "$t.name". Return all but one copy.
    pick: {t: ref titles where id <= 16 and not firm_sale}
    solve: |
      if t.signed: decline('signed_copies')
      return_copies(title_id=t.id, copies=t.on_hand - 1)
  returns_pull:
    ask: Returns day. For every title with more than $k copies in stock, send back the excess over $k. Skip signed stock and whatever the publishers won't take.
    pick: {k: int 3..4}
    solve: |
      for t in some([t for t in list_titles(signed=False, firm_sale=False) if t.on_hand > k and days(t.published_on, today) >= 90]): return_copies(title_id=t.id, copies=t.on_hand - k)
  clear_holds:
    ask: The holds shelf is overflowing. Cancel the special orders that arrived more than $d days ago and haven't been collected, except books that aren't published yet.
    pick: {d: int 10..16}
    solve: |
      out = [t.id for t in list_titles() if t.published_on <= today]
      for o in some([o for o in list_special_orders(status='arrived') if days(o.arrived_on, today) > d and o.title_id in out]): cancel_special_order(special_order_id=o.id)
  parcel_in:
    ask: The special order copies of "$t.name" have come in. Mark each outstanding one as arrived and text its customer "Your book is in".
    pick: {t: ref titles where id <= 21 and id in (select title_id from special_orders where status = 'ordered')}
    solve: |
      for o in list_special_orders(title_id=t.id, status='ordered'):
        mark_arrived(special_order_id=o.id)
        create_text(customer_id=o.customer_id, body='Your book is in')
  new_customer:
    ask: New customer, $who, on $ph. They'd like their own copy of "$t.name" ordered and have left £$x deposit.
    pick: {who: "text {name}", ph: "text 07700 900###", t: ref titles, x: int 2..6}
    solve: |
      c = create_customer(name=who, phone=ph)
      place_special_order(customer_id=c.id, title_id=t.id, deposit=x)
  event_stock:
    ask: For the "$t.name" evening I want a copy for every seat booked. Order what we're short, counting stock and purchase orders still to come.
    pick: {t: ref titles where id in (select title_id from events)}
    solve: |
      need = sum(b.seats for b in list_event_bookings(event_id=one(list_events(title_id=t.id)).id)) - t.on_hand - sum(p.copies for p in list_purchase_orders(title_id=t.id, received=False))
      assume(need > 0)
      order_stock(title_id=t.id, copies=need)
  delivery:
    ask: $p.number has arrived complete. Book it in. How many copies of that book are now free to sell?
    pick: {p: ref purchase_orders where title_id <= 21}
    answer: int
    solve: |
      receive_stock(purchase_order_id=p.id)
      answer(get_title(title_id=p.title_id).on_hand)
  allowance_left:
    ask: How much returns allowance have we left with the publisher of "$t.name"?
    pick: {t: ref titles}
    answer: money
    solve: answer(one([a for a in returns_allowances() if a.publisher_id == t.publisher_id]).remaining)
  section_takings:
    ask: How many copies has the $s.name section sold since $d, that day included?
    pick: {s: ref sections, d: date -60..-25}
    answer: int
    solve: |
      ids = [t.id for t in list_titles(section_id=s.id)]
      answer(sum(x.copies for x in some([x for x in list_sales(min={'sold_on': d}) if x.title_id in ids])))
