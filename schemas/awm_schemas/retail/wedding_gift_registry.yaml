name: WeddingGiftRegistry
category: retail
about: An American department store's wedding registry, used by a bride in the weeks around her wedding to manage gifts, group funds, deliveries and her completion discount.
me: registrants
today: 05-15..09-30
policy:
  guest_money: Never close a group gift to store credit once guests have funded 75% or more of its price.
  honeymoon: Never schedule a delivery on a day when the couple is away, first and last days included.
  return_window: Never return a gift that was bought more than 60 days ago.
tables:
  registrants:
    rows: 2
    owner: id
    tools: get, update(greeting)
    columns:
      name: text {first_name_female} {last_name} unique
      wedding_on: date = date($today, 'weekday 6', '-14 days')
      store_credit: money 60..320 step 5
      greeting: note Thank you for celebrating with us
  departments:
    rows: [[Kitchen, 15], [Tabletop, 20], [Bed and bath, 20], [Electrics, 10], [Furniture, 10]]
    tools: list, get
    columns: {name: text unique, completion_percent: int -- discount when completing the registry}
  products:
    rows: [[Dutch oven, 1, 220], [Chef's knife, 1, 120], [Walnut cutting board, 1, 80], [Copper saucepan, 1, 140], [Roasting pan, 1, 90], [Dinner plate set, 2, 100], [Wine glass set, 2, 60], [Flatware set, 2, 160], [Serving platter, 2, 55], [Linen sheet set, 3, 180], [Bath towel set, 3, 70], [Wool throw, 3, 110], [Down pillow, 3, 85], [Blender, 4, 150], [Toaster, 4, 75], [Waffle maker, 4, 65], [Espresso machine, 4, 700], [Stand mixer, 4, 450], [Oak bench, 5, 600], [Bar cart, 5, 400], [Reading chair, 5, 900]]
    tools: list, get
    columns: {name: text unique, department_id: ref departments, price: money, in_stock: bool 85%}
  addresses:
    rows: 2 per registrant_id
    owner: registrant_id
    tools: list, create(label, street)
    columns:
      registrant_id: ref registrants
      label: text = case $n when 1 then 'Apartment' else 'New house' end
      street: text {street_address}
  absences:
    rows: 1 per registrant_id
    owner: registrant_id
    tools: list, create(reason, starts_on, ends_on), delete
    create:
      require:
        The end comes before the start: $ends_on >= $starts_on
    columns:
      registrant_id: ref registrants
      reason: text Honeymoon
      starts_on: date 8..14
      ends_on: date = add_days($starts_on, rand(9, 14))
  guests:
    rows: 12..15 per registrant_id
    owner: registrant_id
    tools: list, get, update(mailing_address)
    columns:
      registrant_id: ref registrants
      name: text {name} unique
      mailing_address: text {street_address}
  items:
    rows: 11..13 per registrant_id
    owner: registrant_id
    unique: registrant_id, product_id
    about: Products on the registry.
    create:
      require: {Ask for at least one: $wanted >= 1}
    tools: list, get, create(product_id, wanted, must_have, fulfilled=0), update(wanted, must_have), delete
    update:
      require:
        More than that are fulfilled already: $wanted >= $item.fulfilled
    columns:
      registrant_id: ref registrants
      product_id: ref products where price < 300
      wanted: int = case when $product.name like '%set' or $product.name like '%pillow' then rand(2, 4) else 1 end
      must_have: bool 45%
      fulfilled: int = 0
  deliveries:
    rows: 1 per registrant_id
    owner: registrant_id
    unique: registrant_id, deliver_on
    tools: list, get
    columns:
      registrant_id: ref registrants
      address_id: ref addresses where registrant_id = $registrant_id
      deliver_on: date 3..7
  gifts:
    rows: 0..1 per guest_id
    owner: guest_id
    tools: list, get
    columns:
      guest_id: ref guests
      item_id: ref items where registrant_id = $guest.registrant_id and wanted > (select count(*) from gifts where item_id = items.id)
      paid: money = $item.product.price
      bought_on: date -90..-16
      status: enum held*3|scheduled|delivered*2|returned*0
      delivery_id: ref deliveries where registrant_id = $guest.registrant_id if $status = 'scheduled'
  group_gifts:
    rows: 3 per registrant_id
    owner: registrant_id
    unique: registrant_id, product_id
    tools: list, get
    columns:
      registrant_id: ref registrants
      product_id: ref products where price >= 300
      status: enum collecting|ordered*0|credited*0
      topped_up: money = 0
  contributions:
    rows: 3..5 per group_gift_id
    owner: group_gift_id
    unique: group_gift_id, guest_id
    tools: list
    columns:
      group_gift_id: ref group_gifts
      guest_id: ref guests where registrant_id = $group_gift.registrant_id
      amount: money = 5 * cast($group_gift.product.price * rand(14, 19) / 500 as int)
  thank_you_cards:
    rows: 0..1 per guest_id
    owner: guest_id
    unique: guest_id
    tools: list
    columns:
      guest_id: ref guests where id % 3 = 0 and id in (select guest_id from gifts union select guest_id from contributions)
      design: enum botanical|monogram|photo
      sent_on: date -6..-1
  completion_orders:
    rows: 0
    owner: item_id
    tools: list
    columns: {item_id: ref items, quantity: int, total: money, paid_with: enum card|store_credit}
setup:
  - update items set fulfilled = (select count(*) from gifts where item_id = items.id)
views:
  funds: select g.id, g.registrant_id, p.name as product, p.price, g.status, (select coalesce(sum(amount), 0) from contributions where group_gift_id = g.id) as raised from group_gifts g join products p on p.id = g.product_id
invariants:
  store credit is never negative: not exists (select 1 from registrants where store_credit < 0)
  nothing is fulfilled beyond what is wanted: not exists (select 1 from items where fulfilled > wanted or fulfilled < 0)
  scheduled gifts have a delivery: not exists (select 1 from gifts where status = 'scheduled' and delivery_id is null)
tools:
  book_delivery:
    does: Open a free delivery, at least 2 days ahead. Gifts are added to it separately.
    args: {address_id: ref addresses, deliver_on: date}
    require:
      Deliveries need 2 days' notice: days($today, $deliver_on) >= 2
    breaks:
      honeymoon: exists (select 1 from absences where registrant_id = $me.id and $deliver_on between starts_on and ends_on)
    do:
      - insert into deliveries (registrant_id, address_id, deliver_on) values ($me.id, $address.id, $deliver_on)
  move_delivery:
    does: Change the date of a delivery, with all its gifts.
    args: {delivery_id: ref deliveries, deliver_on: date}
    require:
      Deliveries need 2 days' notice: days($today, $deliver_on) >= 2
    breaks:
      honeymoon: exists (select 1 from absences where registrant_id = $me.id and $deliver_on between starts_on and ends_on)
    do:
      - update deliveries set deliver_on = $deliver_on where id = $delivery.id
  release_gift:
    does: Put a held gift on a delivery.
    args: {gift_id: ref gifts, delivery_id: ref deliveries}
    require:
      That gift is not on hold: $gift.status = 'held'
    do:
      - update gifts set status = 'scheduled', delivery_id = $delivery.id where id = $gift.id
  hold_gift:
    does: Take a gift off its delivery and keep it in the warehouse.
    args: {gift_id: ref gifts}
    require:
      That gift is not scheduled: $gift.status = 'scheduled'
    do:
      - update gifts set status = 'held', delivery_id = null where id = $gift.id
  return_gift:
    does: Return a gift for store credit at the price paid, less $8 pickup if it was delivered. The registry item opens again.
    args: {gift_id: ref gifts}
    require:
      That gift was returned already: $gift.status != 'returned'
    breaks:
      return_window: days($gift.bought_on, $today) > 60
    do:
      - update registrants set store_credit = store_credit + $gift.paid - 8 * ($gift.status = 'delivered') where id = $me.id
      - update items set fulfilled = fulfilled - 1 where id = $gift.item_id
      - update gifts set status = 'returned', delivery_id = null where id = $gift.id
  finish_group_gift:
    does: Order a group gift, paying the shortfall from store credit. No discount applies.
    args: {group_gift_id: ref group_gifts}
    let: {gap: select price - raised from funds where id = $group_gift.id}
    require:
      That group gift is closed: $group_gift.status = 'collecting'
      Store credit does not cover the shortfall of $gap: $me.store_credit >= $gap
    do:
      - update registrants set store_credit = store_credit - $gap where id = $me.id
      - update group_gifts set status = 'ordered', topped_up = $gap where id = $group_gift.id
  close_group_gift:
    does: Give up a group gift and take its contributions as store credit.
    args: {group_gift_id: ref group_gifts}
    let: {raised: select raised from funds where id = $group_gift.id}
    require:
      That group gift is closed: $group_gift.status = 'collecting'
    breaks:
      guest_money: $raised >= 0.75 * $group_gift.product.price
    do:
      - update registrants set store_credit = store_credit + $raised where id = $me.id
      - update group_gifts set status = 'credited' where id = $group_gift.id
  complete_item:
    does: Buy all the unfulfilled units of a registry item at its department's completion discount.
    args: {item_id: ref items, paid_with: enum card|store_credit}
    let:
      total: round(($item.wanted - $item.fulfilled) * $item.product.price * (100 - $item.product.department.completion_percent) / 100.0, 2)
    require:
      That item is fulfilled: $item.wanted > $item.fulfilled
      $item.product.name is out of stock: $item.product.in_stock
      Store credit does not cover $total: $paid_with = 'card' or $me.store_credit >= $total
    do:
      - update registrants set store_credit = store_credit - $total where id = $me.id and $paid_with = 'store_credit'
      - update items set fulfilled = wanted where id = $item.id
      - insert into completion_orders (item_id, quantity, total, paid_with) values ($item.id, $item.wanted - $item.fulfilled, $total, $paid_with)
  send_thank_you:
    does: Mail a printed thank-you card. Each guest gets one at most.
    args: {guest_id: ref guests, design: enum botanical|monogram|photo}
    do:
      - insert into thank_you_cards (guest_id, design, sent_on) values ($guest.id, $design, $today)
  group_gift_progress:
    does: Show each group gift's price, amount raised and shortfall.
    return: select id as group_gift_id, product, status, price, raised, price - raised as shortfall from funds where registrant_id = $me.id
tasks:
  after_honeymoon:
    ask:
      - Send all the gifts on hold to the new house in one new delivery, $k days after the last day of our honeymoon.
      - Book a delivery to the new house for $k days after our honeymoon ends and load it with every held gift.
    pick: {k: int 2..6}
    solve: |
      held = list_gifts(status='held')
      assume(len(held) >= 4)
      d = book_delivery(address_id=one(list_addresses(label='New house')).id, deliver_on=add_days(one(list_absences(reason='Honeymoon')).ends_on, k))
      for g in held: release_gift(gift_id=g.id, delivery_id=d.id)
  thank_everyone:
    ask: Mail a $style card to every guest who chipped in on a group gift and hasn't had a thank-you yet.
    pick: {style: enum botanical|monogram|photo}
    solve: |
      done = [c.guest_id for c in list_thank_you_cards()]
      for g in set([c.guest_id for c in list_contributions()]):
        if g not in done: send_thank_you(guest_id=g, design=style)
  delay:
    ask: ["Push our next delivery back $k days.", "We're not ready for the next delivery. Make it $k days later."]
    pick: {k: int 2..16}
    solve: |
      d = bottom(list_deliveries(), 'deliver_on')
      day = add_days(d.deliver_on, k)
      if any([a.starts_on <= day and day <= a.ends_on for a in list_absences()]): decline('honeymoon')
      move_delivery(delivery_id=d.id, deliver_on=day)
  cash_out:
    ask: ["We've changed our minds on the $g.product.name group gift. Turn it into store credit.", "Close the $g.product.name fund and give us the credit instead."]
    pick: {g: ref group_gifts}
    solve: |
      r = one([r for r in group_gift_progress() if r.group_gift_id == g.id])
      if r.raised >= 0.75 * r.price: decline('guest_money')
      close_group_gift(group_gift_id=g.id)
  quiet_return:
    ask: ["Return the gift $g.guest.name bought us.", "I'd rather have store credit than the present from $g.guest.name. Send it back."]
    pick: {g: ref gifts}
    solve: |
      if days(g.bought_on, today) > 60: decline('return_window')
      return_gift(gift_id=g.id)
  nearest_fund:
    ask: Use our credit to finish off the open group gift that's the fewest dollars short.
    solve: finish_group_gift(group_gift_id=bottom([r for r in group_gift_progress() if r.status == 'collecting'], 'shortfall').group_gift_id)
  must_haves:
    ask: Buy whatever is still unfulfilled among our must-haves with the completion discount, on my card. Skip anything out of stock.
    solve: |
      for i in list_items(must_have=True):
        if i.wanted > i.fulfilled and i.product.in_stock: complete_item(item_id=i.id, paid_with='card')
  late_addition:
    ask: Add one $p.name to the registry, not as a must-have, and buy it with the discount. Use store credit if it covers the cost, otherwise my card.
    pick: {p: ref products where in_stock and id not in (select product_id from group_gifts where registrant_id = $me.id) and id not in (select product_id from items where registrant_id = $me.id)}
    solve: |
      i = create_item(product_id=p.id, wanted=1, must_have=False)
      cost = p.price * (100 - p.department.completion_percent) / 100
      complete_item(item_id=i.id, paid_with='store_credit' if me.store_credit >= cost else 'card')
  completion_cost:
    ask: With the discount, what would it cost to complete the $i.product.name on our registry?
    pick: {i: ref items where wanted > fulfilled}
    answer: money
    solve: answer((i.wanted - i.fulfilled) * i.product.price * (100 - i.product.department.completion_percent) / 100)
  generosity:
    ask: How much did $g.name spend on us, counting gifts (even returned ones) and group contributions?
    pick: {g: ref guests where id in (select guest_id from contributions)}
    answer: money
    solve: answer(sum([x.paid for x in list_gifts(guest_id=g.id)]) + sum([x.amount for x in list_contributions(guest_id=g.id)]))
