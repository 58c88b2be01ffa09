format: 1
name: SilkwormRearingBatches
category: agriculture
about: A Karnataka sericulture app, used by a farmer to order silkworm eggs, log each batch's moults and book cocoon market slots.
me: farmers
today: 08-01..12-15
policy:
  disinfection: Never start a batch in a rearing house unless it was disinfected no more than 7 days ago.
  diseased_lots: Never book a market slot for a batch that has an unresolved disease report.

tables:
  farmers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Manjunath Gowda|Lakshmi Reddy|Shivanna Naik|Savitha Hegde|Ravi Kumar|Geetha Murthy unique
      phone: "text 98450 #####"
  breeds:
    rows: [[Bivoltine hybrid], [Kolar cross], [Pure Mysore]]
    tools: list
    columns:
      name: text unique
  grainages:
    about: Silkworm egg producers.
    rows: [[Hosahalli Grainage], [Kaveri Seed Centre], [Nandi Grainage]]
    tools: list, get
    columns:
      name: text unique
  egg_stocks:
    rows: 3 per grainage_id
    unique: grainage_id, breed_id
    tools: list, get
    columns:
      grainage_id: ref grainages
      breed_id: ref breeds = $n
      price_per_100: money 700..1400 step 10 -- rupees per 100 layings
      layings: int 100..800 step 50 -- available
  houses:
    about: Rearing houses.
    rows: 8 per farmer_id
    owner: farmer_id
    unique: farmer_id, name
    tools: list, get
    columns:
      farmer_id: ref farmers
      name: text = 'Shed ' || $n
      capacity: int 250..400 step 50 -- layings
      disinfected_on: date = add_days($today, -case when rand(1, 2) = 1 then rand(1, 6) else rand(9, 30) end)
      status: enum empty|occupied = 'empty'
  plots:
    about: Mulberry plots.
    rows: 3 per farmer_id
    owner: farmer_id
    tools: list, update(leaf_kg)
    columns:
      farmer_id: ref farmers
      name: text = case $n when 1 then 'Well plot' when 2 then 'Tank plot' else 'Road plot' end
      leaf_kg: int 300..1800 step 10
  egg_orders:
    rows: 17 per farmer_id
    owner: farmer_id
    tools: list, get
    columns:
      farmer_id: ref farmers
      code: text = 'EO-' || (100 + $id)
      grainage_id: ref grainages
      breed_id: ref breeds
      layings: int 100..250 step 50
      cost: money = $layings * (select price_per_100 from egg_stocks where grainage_id = $grainage_id and breed_id = $breed_id) / 100.0
      delivery_on: date = add_days($today, case when $n <= 4 then -(190 - 30 * $n + rand(0, 10)) when $n <= 7 then -rand(31, 32) when $n <= 9 then -rand(27, 29) when $n <= 11 then -rand(6, 17) when $n <= 13 then -rand(0, 1) else rand(3, 15) end)
      status: enum ordered|delivered|used|cancelled = case when $n <= 11 then 'used' when $n <= 13 then 'delivered' else 'ordered' end
  batches:
    singular: batch
    rows: 1 per egg_order_id
    owner: farmer_id
    unique: house_id where status in ('rearing', 'spinning')
    tools: list, get
    columns:
      egg_order_id: ref egg_orders where status = 'used'
      farmer_id: ref farmers = $egg_order.farmer_id
      code: text = 'B-' || (200 + $id)
      house_id: ref houses where farmer_id = $farmer_id and id not in (select house_id from batches where status in ('rearing', 'spinning'))
      layings: int = $egg_order.layings
      started_on: date = $egg_order.delivery_on
      status: enum rearing|spinning|harvested|sold = case when days($started_on, $today) > 40 then 'sold' when days($started_on, $today) > 30 then 'harvested' when days($started_on, $today) > 25 then 'spinning' else 'rearing' end
      moults_done: int = min(4, (days($started_on, $today) - 2) / 4)
      leaf_fed_kg: int = $layings * case when $status = 'rearing' then $moults_done else rand(11, 14) end
      cocoon_kg: int = case when $status in ('harvested', 'sold') then $layings * rand(55, 90) / 100 end
      harvested_on: date = case when $cocoon_kg is not null then add_days($started_on, 30) end
  moults:
    rows: 4 per batch_id
    owner: batch_id
    unique: batch_id, number
    tools: list
    columns:
      batch_id: ref batches where status in ('rearing', 'spinning')
      number: int = min($n, $batch.moults_done)
      moulted_on: date = add_days($batch.started_on, 4 * $number)
  products:
    rows: [[Slaked lime, 20], [Bed disinfectant, 90], [Antifungal dust, 140]]
    tools: list
    columns:
      name: text unique
      price_per_kg: money
  supplies:
    about: The products in your store.
    rows: 3 per farmer_id
    owner: farmer_id
    tools: list
    columns:
      farmer_id: ref farmers
      product_id: ref products = $n
      kg: int 0..7
  purchases:
    rows: 2 per farmer_id
    owner: farmer_id
    tools: list
    columns:
      farmer_id: ref farmers
      product_id: ref products
      kg: int 5..15
      cost: money = $kg * $product.price_per_kg
      bought_on: date -90..-10
  disease_reports:
    rows: 1 per batch_id
    owner: batch_id
    unique: batch_id where status = 'unresolved'
    tools: list, create(batch_id, disease, status='unresolved', reported_on=today)
    create:
      require:
        The batch has been sold: $batch.status != 'sold'
    columns:
      batch_id: ref batches where status != 'sold' and id % 3 = 1
      disease: enum grasserie|flacherie|muscardine
      reported_on: date -5..-2
      status: enum unresolved|treated*0
      product_id: ref products = null
      used_kg: int = null
  markets:
    rows: [[Ramanagara], [Sidlaghatta], [Kollegal]]
    tools: list
    columns:
      name: text unique
  slots:
    about: Cocoon market slots, one per market and day.
    rows: 6 per market_id
    tools: list, get
    columns:
      market_id: ref markets
      slot_on: date = add_days($today, $n - 1)
      free_kg: int 40..400 step 20
  bookings:
    rows: 1 per batch_id
    owner: batch_id
    unique: batch_id where status = 'booked'
    tools: list
    columns:
      batch_id: ref batches where status = 'harvested' and id = 5
      slot_id: ref slots where slot_on = $today
      kg: int = $batch.cocoon_kg
      status: enum booked|sold*0|cancelled*0
  sales:
    rows: 1 per batch_id
    owner: batch_id
    unique: batch_id
    tools: list
    columns:
      batch_id: ref batches where status = 'sold'
      market_id: ref markets
      sold_on: date = add_days($batch.harvested_on, 1)
      price_per_kg: money 420..720 step 5
      amount: money = $batch.cocoon_kg * $price_per_kg

setup:
  - update houses set status = 'occupied', disinfected_on = (select add_days(started_on, -3) from batches where house_id = houses.id and status in ('rearing', 'spinning')) where id in (select house_id from batches where status in ('rearing', 'spinning'))

invariants:
  a house is occupied exactly when it has a live batch: not exists (select 1 from houses h where (h.status = 'occupied') != exists (select 1 from batches b where b.house_id = h.id and b.status in ('rearing', 'spinning')))
  slots are never overbooked: not exists (select 1 from slots where free_kg < 0)
  stocks are never negative: not exists (select 1 from egg_stocks where layings < 0) and not exists (select 1 from supplies where kg < 0) and not exists (select 1 from plots where leaf_kg < 0)
  a batch moults at most four times: not exists (select 1 from batches where moults_done > 4)

tools:
  order_eggs:
    does: Order layings from a grainage's stock for delivery after today, pro rata at its price per 100.
    args: {egg_stock_id: ref egg_stocks, layings: int 50..800 step 50, delivery_on: date}
    require:
      Only $egg_stock.layings layings are available: $egg_stock.layings >= $layings
      Delivery must be after today: $delivery_on > $today
    do:
      - update egg_stocks set layings = layings - $layings where id = $egg_stock.id
      - insert into egg_orders (farmer_id, code, grainage_id, breed_id, layings, cost, delivery_on, status) values ($me.id, 'EO-' || (101 + (select coalesce(max(id), 0) from egg_orders)), $egg_stock.grainage_id, $egg_stock.breed_id, $layings, $layings * $egg_stock.price_per_100 / 100.0, $delivery_on, 'ordered')
  cancel_egg_order:
    does: Cancel an undelivered order. Its layings return to the grainage's stock.
    args: {egg_order_id: ref egg_orders}
    require:
      $egg_order.code is $egg_order.status: $egg_order.status = 'ordered'
    do:
      - update egg_stocks set layings = layings + $egg_order.layings where grainage_id = $egg_order.grainage_id and breed_id = $egg_order.breed_id
      - update egg_orders set status = 'cancelled' where id = $egg_order.id
  disinfect_house:
    does: Record that an empty rearing house was disinfected today.
    args: {house_id: ref houses}
    require:
      $house.name is occupied: $house.status = 'empty'
    do:
      - update houses set disinfected_on = $today where id = $house.id
  start_batch:
    does: Start a batch today from a delivered egg order, in an empty house with the capacity for it.
    args: {egg_order_id: ref egg_orders, house_id: ref houses}
    require:
      $egg_order.code is $egg_order.status: $egg_order.status = 'delivered'
      $house.name is occupied: $house.status = 'empty'
      $house.name holds only $house.capacity layings: $house.capacity >= $egg_order.layings
    breaks:
      disinfection: days($house.disinfected_on, $today) > 7
    do:
      - update egg_orders set status = 'used' where id = $egg_order.id
      - update houses set status = 'occupied' where id = $house.id
      - insert into batches (egg_order_id, farmer_id, code, house_id, layings, started_on, status, moults_done, leaf_fed_kg) values ($egg_order.id, $me.id, 'B-' || (201 + (select coalesce(max(id), 0) from batches)), $house.id, $egg_order.layings, $today, 'rearing', 0, 0)
  log_moult:
    does: Log a rearing batch's next moult, of four.
    args: {batch_id: ref batches, moulted_on: date}
    require:
      $batch.code has no moults to come: $batch.status = 'rearing' and $batch.moults_done < 4
      The date must be after the start and the last moult, and not in the future: $moulted_on <= $today and $moulted_on > coalesce((select max(moulted_on) from moults where batch_id = $batch.id), $batch.started_on)
    do:
      - update batches set moults_done = moults_done + 1 where id = $batch.id
      - insert into moults (batch_id, number, moulted_on) values ($batch.id, $batch.moults_done + 1, $moulted_on)
  feed_batch:
    does: Record leaf cut from a plot and fed to a rearing batch. It comes off the plot's leaf.
    args: {batch_id: ref batches, plot_id: ref plots, kg: int 1..1000}
    require:
      $batch.code is not feeding: $batch.status = 'rearing'
      $plot.name has only $plot.leaf_kg kg: $plot.leaf_kg >= $kg
    do:
      - update plots set leaf_kg = leaf_kg - $kg where id = $plot.id
      - update batches set leaf_fed_kg = leaf_fed_kg + $kg where id = $batch.id
  record_harvest:
    does: Record today's cocoon harvest of a batch that has had all four moults. Its house becomes empty.
    args: {batch_id: ref batches, cocoon_kg: int 1..800}
    require:
      $batch.code is not ready to harvest: $batch.status in ('rearing', 'spinning') and $batch.moults_done = 4
    do:
      - update houses set status = 'empty' where id = $batch.house_id
      - update batches set status = 'harvested', cocoon_kg = $cocoon_kg, harvested_on = $today where id = $batch.id
  book_slot:
    does: Book a harvested batch's whole weight into a market slot with room for it.
    args: {batch_id: ref batches, slot_id: ref slots}
    require:
      $batch.code is $batch.status: $batch.status = 'harvested'
      $batch.code is booked already: not exists (select 1 from bookings where batch_id = $batch.id and status = 'booked')
      The slot has only $slot.free_kg kg free: $slot.free_kg >= $batch.cocoon_kg
    breaks:
      diseased_lots: exists (select 1 from disease_reports where batch_id = $batch.id and status = 'unresolved')
    do:
      - update slots set free_kg = free_kg - $batch.cocoon_kg where id = $slot.id
      - insert into bookings (batch_id, slot_id, kg, status) values ($batch.id, $slot.id, $batch.cocoon_kg, 'booked')
  cancel_booking:
    does: Cancel a market booking and free its room in the slot.
    args: {booking_id: ref bookings}
    require:
      The booking is $booking.status: $booking.status = 'booked'
    do:
      - update slots set free_kg = free_kg + $booking.kg where id = $booking.slot_id
      - update bookings set status = 'cancelled' where id = $booking.id
  record_sale:
    does: Record the auction price of a booked lot, once its market day has come.
    args: {booking_id: ref bookings, price_per_kg: money 1..2000}
    require:
      The booking is $booking.status: $booking.status = 'booked'
      The market day has not come: $booking.slot.slot_on <= $today
    do:
      - update bookings set status = 'sold' where id = $booking.id
      - update batches set status = 'sold' where id = $booking.batch_id
      - insert into sales (batch_id, market_id, sold_on, price_per_kg, amount) values ($booking.batch_id, $booking.slot.market_id, $booking.slot.slot_on, $price_per_kg, $booking.kg * $price_per_kg)
  buy_product:
    does: Buy a product for your store at its price per kg.
    args: {product_id: ref products, kg: int 1..100}
    do:
      - update supplies set kg = kg + $kg where farmer_id = $me.id and product_id = $product.id
      - insert into purchases (farmer_id, product_id, kg, cost, bought_on) values ($me.id, $product.id, $kg, $kg * $product.price_per_kg, $today)
  treat_disease:
    does: Resolve a disease report by treating with a product from your store.
    args: {disease_report_id: ref disease_reports, product_id: ref products, kg: int 1..50}
    require:
      The report has been treated: $disease_report.status = 'unresolved'
      You have too little $product.name: (select kg from supplies where farmer_id = $me.id and product_id = $product.id) >= $kg
    do:
      - update supplies set kg = kg - $kg where farmer_id = $me.id and product_id = $product.id
      - update disease_reports set status = 'treated', product_id = $product.id, used_kg = $kg where id = $disease_report.id
  yield_report:
    does: Your harvested and sold batches, with kg of cocoons per 100 layings.
    return: select id as batch_id, code, status, layings, cocoon_kg, round(cocoon_kg * 100.0 / layings, 2) as kg_per_100 from batches where farmer_id = $me.id and cocoon_kg is not null order by id

tasks:
  order_cheapest_eggs:
    ask:
      - Order $n layings of $b.name for delivery on $day, from the cheapest grainage that has that many.
      - I need $n $b.name layings on $day. Buy them wherever the price is lowest among those who can supply the whole lot.
    pick:
      b: ref breeds
      n: int 150..400 step 50
      day: date 4..20
    solve: |
      s = bottom([s for s in list_egg_stocks(breed_id=b.id) if s.layings >= n], 'price_per_100')
      order_eggs(egg_stock_id=s.id, layings=n, delivery_on=day)
  start_batch:
    ask:
      - Start a batch in $h.name with the eggs from order $o.code.
      - The eggs of $o.code are hatching. Begin their batch today in $h.name.
    pick:
      o: ref egg_orders where status = 'delivered'
      h: ref houses where status = 'empty'
    solve: |
      if days(h.disinfected_on, today) > 7: decline('disinfection')
      start_batch(egg_order_id=o.id, house_id=h.id)
  log_moult:
    ask:
      - The worms in $h.name moulted on $day. Log it.
      - Record the next moult, dated $day, for the batch I'm rearing in $h.name.
    pick:
      h: ref houses where id in (select house_id from batches where status = 'rearing' and moults_done < 4)
      day: date -1..0
    solve: |
      b = one(list_batches(house_id=h.id, status='rearing'))
      log_moult(batch_id=b.id, moulted_on=day)
  book_market:
    ask:
      - Book batch $b.code into the $m.name market on $day.
      - I want to sell the $b.code cocoons at $m.name on $day. Get me the slot.
    pick:
      b: ref batches where status = 'harvested' and id not in (select batch_id from bookings where status = 'booked')
      m: ref markets
      day: date 1..4
    solve: |
      s = one(list_slots(market_id=m.id, slot_on=day))
      assume(s.free_kg >= b.cocoon_kg)
      if list_disease_reports(batch_id=b.id, status='unresolved'): decline('diseased_lots')
      book_slot(batch_id=b.id, slot_id=s.id)
  harvest_and_book:
    ask:
      - Batch $b.code gave $kg kg of cocoons today. Record it and book the earliest $m.name slot after today with room for them all.
      - Enter a harvest of $kg kg for $b.code, then get the lot into the first slot at $m.name that can take it, from tomorrow on.
    pick:
      b: ref batches where status = 'spinning' and id not in (select batch_id from disease_reports where status = 'unresolved')
      kg: int = $b.layings * rand(55, 90) / 100
      m: ref markets
    solve: |
      batch_id = b.id
      assume(not list_disease_reports(batch_id=batch_id, status='unresolved'))
      s = bottom([s for s in list_slots(market_id=m.id) if s.slot_on > today and s.free_kg >= kg], 'slot_on')
      record_harvest(batch_id=batch_id, cocoon_kg=kg)
      book_slot(batch_id=batch_id, slot_id=s.id)
  disinfect_empty:
    ask:
      - Today I disinfected every empty house that was last done more than $n days ago. Record that.
      - Mark as disinfected today all my empty sheds whose last disinfection is more than $n days old.
    pick: {n: int 5..10}
    solve: |
      for h in some([h for h in list_houses(status='empty') if days(h.disinfected_on, today) > n]):
          disinfect_house(house_id=h.id)
  treat_disease:
    ask:
      - Treat the disease in batch $b.code with $kg kg of $p.name. If my store is short, buy just the difference first.
      - Use $kg kg of $p.name on the unresolved disease in $b.code, buying only what I don't already have.
    pick:
      b: ref batches where id in (select batch_id from disease_reports where status = 'unresolved')
      p: ref products
      kg: int 3..9
    solve: |
      r = one(list_disease_reports(batch_id=b.id, status='unresolved'))
      s = one(list_supplies(product_id=p.id))
      if s.kg < kg:
          buy_product(product_id=s.product_id, kg=kg - s.kg)
      treat_disease(disease_report_id=r.id, product_id=s.product_id, kg=kg)
  cancel_orders:
    ask:
      - Cancel all my undelivered egg orders from $g.name.
      - I've heard bad things about $g.name. Call off every order of mine that they haven't delivered yet.
    pick:
      g: ref grainages where id in (select grainage_id from egg_orders where farmer_id = $me.id and status = 'ordered')
    solve: |
      for o in some(list_egg_orders(grainage_id=g.id, status='ordered')):
          cancel_egg_order(egg_order_id=o.id)
  feed_batch:
    ask:
      - Record $kg kg of leaf fed to $b.code, from the plot with the most leaf.
      - Batch $b.code gets $kg kg of mulberry today. Take it from whichever plot has the most leaf and note it down.
    pick:
      b: ref batches where status = 'rearing'
      kg: int 20..120 step 5
    solve: |
      feed_batch(batch_id=b.id, plot_id=top(list_plots(), 'leaf_kg').id, kg=kg)
  sales_income:
    ask:
      - How much did my cocoon sales on or after $since bring in, before costs?
      - Add up the amounts of all my cocoon sales dated $since or later.
    pick: {since: date -140..-55}
    answer: money
    solve: |
      answer(sum(s.amount for s in some([s for s in list_sales() if s.sold_on >= since])))
  best_yield:
    ask:
      - Which of my batches, sold or not, gave the most kg of cocoons per 100 layings? Give its code.
      - Tell me the code of my best batch so far by cocoon weight per 100 layings, counting the sold ones too.
    answer: text
    solve: |
      answer(top(yield_report(), 'kg_per_100').code)
