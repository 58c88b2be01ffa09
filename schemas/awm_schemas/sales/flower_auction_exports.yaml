name: FlowerAuctionExports
category: sales
about: The sales desk of a rose farm at Naivasha, Kenya, used by a trader who divides stems between the Dutch auctions and direct contracts, prices lengths and credits quality claims in euros.
me: traders
today: 01-10..05-25
policy:
  fresh_contracts: Never pack a contract order from a lot that was cut more than 3 days ago.
  claim_window: Do not credit a claim that was lodged more than 2 days after the flowers were delivered.
  price_floor: Never take an order at less than 90% of the list price for that variety and length.
tables:
  traders:
    rows: [[Wanjiru Kamau], [Otieno Odhiambo], [Faith Chebet]]
    tools: list
    columns: {name: text unique}
  varieties:
    singular: variety
    rows: [[Rift Ember, red], [Longonot Snow, white], [Flamingo Dawn, pink], [Savanna Gold, yellow]]
    tools: list, get
    columns: {name: text unique, colour: text}
  grades:
    about: A variety at a stem length, with its list price.
    rows: 3 per variety_id
    tools: list, get, update(list_price)
    columns:
      variety_id: ref varieties
      length_cm: int = 30 + 10 * $n
      stems_per_box: int = 600 - 100 * $n
      list_price: money = (10 + 6 * $n + rand(0, 4)) / 100.0 -- per stem
  greenhouses:
    rows: [[GH 1, 1], [GH 2, 2], [GH 3, 3], [GH 4, 4], [GH 5, 1], [GH 6, 3]]
    tools: list, update(supervisor)
    columns:
      name: text unique
      variety_id: ref varieties
      supervisor: text Peter Mwangi|Mercy Achieng|Joseph Kiprono|Esther Njeri|Daniel Mutua|Lucy Wambui unique
  lots:
    about: Graded roses in the cold store.
    rows: 3 per grade_id
    tools: list, get
    columns:
      grade_id: ref grades
      code: text = 'L' || (800 + $id)
      greenhouse_id: ref greenhouses where variety_id = $grade.variety_id
      cut_on: date = add_days($today, case $n when 1 then -rand(4, 5) when 2 then -rand(2, 3) else -rand(0, 1) end)
      boxes: int = case when $n = 1 then rand(0, 14) else rand(8, 26) end
  customers:
    rows: [[Blumen Falkenried, Germany], [Nordlys Blomster, Norway], [Petal and Crate, UK], [Zahrat Al Waha, UAE], [Fleurs Valmont, France]]
    tools: list, get, update(trader_id)
    columns:
      name: text unique
      country: text
      trader_id: ref traders
  auctions:
    rows: [[Westerplas clock, 4], [Rijnhaven clock, 5]]
    tools: list, update(commission_percent)
    columns: {name: text unique, commission_percent: int}
  flights:
    rows: [[XF 412, 0], [XF 414, 1], [XF 418, 2]]
    tools: list, get
    columns:
      number: text unique
      departs_on: date
      free_boxes: int 140..220 step 10
  orders:
    rows: 5..6 per customer_id
    tools: list, get
    columns:
      customer_id: ref customers
      number: text = 'SO-' || (3300 + $id)
      grade_id: ref grades
      boxes: int 3..8
      stem_price: money = $grade.list_price - rand(0, 1) / 100.0
      status: enum open|packed|delivered|cancelled = case when $n <= 3 then 'open' else 'delivered' end
      delivered_on: date -16..-6 if $status = 'delivered'
      lot_id: ref lots = null
      flight_id: ref flights = null
  consignments:
    about: Boxes sent to auction.
    rows: 16
    tools: list, get
    columns:
      number: text = 'AC-' || (600 + $n)
      auction_id: ref auctions
      grade_id: ref grades
      boxes: int 5..20
      clock_price: money = $grade.list_price + rand(-7, 9) / 100.0 if rand(1, 3) > 1
      net_proceeds: money = $boxes * $grade.stems_per_box * $clock_price * (100 - $auction.commission_percent) / 100.0 if $clock_price is not null
      lot_id: ref lots = null
      flight_id: ref flights = null
  claims:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      number: text = 'QC-' || (90 + $n)
      order_id: ref orders where status = 'delivered' unique
      defect: enum botrytis|bent_neck|blown_heads|thrips
      stems: int 100..800 step 20
      lodged_on: date = add_days($order.delivered_on, rand(0, 4))
      status: enum open|credited*0|rejected*0
      credit: money
  write_offs:
    rows: 0
    tools: list
    columns:
      lot_id: ref lots
      boxes: int
      reason: enum too_old|botrytis|pest_find
invariants:
  stock is never negative: not exists (select 1 from lots where boxes < 0)
  flights are not overbooked: not exists (select 1 from flights where free_boxes < 0)
  packed orders have a lot and a flight: not exists (select 1 from orders where status = 'packed' and (lot_id is null or flight_id is null))
tools:
  take_order:
    does: Enter a contract order at a price per stem.
    args: {customer_id: ref customers, grade_id: ref grades, boxes: int 1..200, stem_price: money 0.01..5}
    breaks:
      price_floor: $stem_price < 0.9 * $grade.list_price - 0.00001
    do:
      - insert into orders (customer_id, number, grade_id, boxes, stem_price, status) values ($customer.id, 'SO-' || (3301 + (select max(id) from orders)), $grade.id, $boxes, $stem_price, 'open')
  pack_order:
    does: Pack a whole open order from one lot of its grade and book it on a flight.
    args: {order_id: ref orders, lot_id: ref lots, flight_id: ref flights}
    require:
      $order.number is not open: $order.status = 'open'
      $lot.code is another grade: $lot.grade_id = $order.grade_id
      $lot.code has only $lot.boxes boxes: $lot.boxes >= $order.boxes
      $flight.number has no room: $flight.free_boxes >= $order.boxes
    breaks:
      fresh_contracts: days($lot.cut_on, $today) > 3
    do:
      - update lots set boxes = boxes - $order.boxes where id = $lot.id
      - update flights set free_boxes = free_boxes - $order.boxes where id = $flight.id
      - update orders set status = 'packed', lot_id = $lot.id, flight_id = $flight.id where id = $order.id
  cancel_order:
    does: Cancel an undelivered order, releasing any boxes and flight space.
    args: {order_id: ref orders}
    require:
      $order.number cannot be cancelled: $order.status in ('open', 'packed')
    do:
      - update lots set boxes = boxes + $order.boxes where id = $order.lot_id
      - update flights set free_boxes = free_boxes + $order.boxes where id = $order.flight_id
      - update orders set status = 'cancelled', lot_id = null, flight_id = null where id = $order.id
  consign_to_auction:
    does: Send boxes from a lot to an auction on a flight.
    args: {lot_id: ref lots, auction_id: ref auctions, flight_id: ref flights, boxes: int 1..200}
    require:
      $lot.code has only $lot.boxes boxes: $lot.boxes >= $boxes
      $flight.number has no room: $flight.free_boxes >= $boxes
    do:
      - update lots set boxes = boxes - $boxes where id = $lot.id
      - update flights set free_boxes = free_boxes - $boxes where id = $flight.id
      - insert into consignments (number, auction_id, grade_id, boxes, lot_id, flight_id) values ('AC-' || (601 + (select max(id) from consignments)), $auction.id, $lot.grade_id, $boxes, $lot.id, $flight.id)
  record_clock_price:
    does: Record a consignment's price per stem, and its proceeds after commission.
    args: {consignment_id: ref consignments, clock_price: money 0.01..5}
    require:
      $consignment.number is sold already: $consignment.clock_price is null
    do:
      - update consignments set clock_price = $clock_price, net_proceeds = boxes * $consignment.grade.stems_per_box * $clock_price * (100 - $consignment.auction.commission_percent) / 100.0 where id = $consignment.id
  credit_claim:
    does: Credit a percentage of the claimed stems' value at the order's price.
    args: {claim_id: ref claims, percent: int 1..100}
    require:
      $claim.number is decided: $claim.status = 'open'
    breaks:
      claim_window: days($claim.order.delivered_on, $claim.lodged_on) > 2
    do:
      - update claims set status = 'credited', credit = stems * $claim.order.stem_price * $percent / 100.0 where id = $claim.id
  reject_claim:
    does: Reject a quality claim.
    args: {claim_id: ref claims}
    require:
      $claim.number is decided: $claim.status = 'open'
    do:
      - update claims set status = 'rejected' where id = $claim.id
  dump_lot:
    does: Send all that is left of a lot to compost.
    args: {lot_id: ref lots, reason: enum too_old|botrytis|pest_find}
    require:
      $lot.code is empty: $lot.boxes > 0
    do:
      - update lots set boxes = 0 where id = $lot.id
      - insert into write_offs (lot_id, boxes, reason) values ($lot.id, $lot.boxes, $reason)
  receive_lot:
    does: Book today's cut into the cold store.
    args: {greenhouse_id: ref greenhouses, grade_id: ref grades, boxes: int 1..200}
    require:
      $greenhouse.name does not grow that variety: $greenhouse.variety_id = $grade.variety_id
    do:
      - insert into lots (grade_id, code, greenhouse_id, cut_on, boxes) values ($grade.id, 'L' || (801 + (select max(id) from lots)), $greenhouse.id, $today, $boxes)
tasks:
  new_order:
    ask:
      - $c.name wants $n boxes of $g.length_cm cm $g.variety.name at €$p a stem. Take the order.
      - Book $n boxes of $g.variety.name, $g.length_cm cm, for $c.name. They're offering €$p per stem.
    pick:
      c: ref customers
      g: ref grades
      n: int 4..15
      p: money = $g.list_price - rand(0, 4) / 100.0
    solve: |
      assume(abs(p - 0.9 * g.list_price) > 0.0005)
      if p < 0.9 * g.list_price: decline('price_floor')
      take_order(customer_id=c.id, grade_id=g.id, boxes=n, stem_price=p)
  pack_named:
    ask: Pack $o.number from lot $l.code and put it on $f.number.
    pick:
      o: ref orders where status = 'open'
      l: ref lots where grade_id = $o.grade_id and boxes >= $o.boxes
      f: ref flights where id = 1
    solve: |
      if days(l.cut_on, today) > 3: decline('fresh_contracts')
      pack_order(order_id=o.id, lot_id=l.id, flight_id=f.id)
  pack_customer:
    ask: Get all the open orders for $c.name onto $f.number, each from the most recently cut lot of its grade.
    pick: {c: ref customers, f: ref flights where id < 3}
    solve: |
      for o in some(list_orders(customer_id=c.id, status='open')):
        pack_order(order_id=o.id, lot_id=top(list_lots(grade_id=o.grade_id), 'cut_on').id, flight_id=f.id)
  clear_old:
    ask:
      - Whatever is left in lots cut exactly $d days ago goes to the $a.name on tonight's flight. Consign it all.
      - Empty every lot that was cut $d days ago, no more and no less, to the $a.name on the flight leaving today.
    pick: {d: int 4..5, a: ref auctions}
    ignore: consignments.number
    solve: |
      f = one(list_flights(departs_on=today))
      ls = [l for l in list_lots(cut_on=add_days(today, -d)) if l.boxes > 0]
      assume(len(ls) >= 5)
      for l in ls: consign_to_auction(lot_id=l.id, auction_id=a.id, flight_id=f.id, boxes=l.boxes)
  split_lot:
    ask: Pack $o.number from the freshest lot of its grade, and send the rest of that lot to the auction with the lower commission. Both go on $f.number.
    pick: {o: ref orders where status = 'open', f: ref flights where id < 3}
    solve: |
      l = top(list_lots(grade_id=o.grade_id), 'cut_on')
      pack_order(order_id=o.id, lot_id=l.id, flight_id=f.id)
      consign_to_auction(lot_id=l.id, auction_id=bottom(list_auctions(), 'commission_percent').id, flight_id=f.id, boxes=l.boxes - o.boxes)
  credit:
    ask:
      - The photos for $q.number are convincing. Credit $p% of it.
      - Settle claim $q.number with a $p% credit.
    pick: {q: ref claims where status = 'open', p: int 50..100 step 25}
    solve: |
      if days(q.order.delivered_on, q.lodged_on) > 2: decline('claim_window')
      credit_claim(claim_id=q.id, percent=p)
  moth:
    ask: The scouts found false codling moth in $g.name. Dump everything from that house that's still in the cold store, as a pest find.
    pick: {g: ref greenhouses}
    solve: |
      for l in some([l for l in list_lots(greenhouse_id=g.id) if l.boxes > 0]): dump_lot(lot_id=l.id, reason='pest_find')
  reprice:
    ask: Demand for $v.name is strong. Put its list price up by $c euro cents a stem for lengths of 50 cm and over.
    pick: {v: ref varieties, c: int 2..6}
    solve: |
      for g in list_grades(variety_id=v.id):
        if g.length_cm >= 50: update_grade(grade_id=g.id, list_price=round(g.list_price + c / 100, 2))
  clock_result:
    ask: $k.number made €$p a stem on the clock this morning. Enter it.
    pick:
      k: ref consignments where clock_price is null
      p: money = $k.grade.list_price + rand(-5, 8) / 100.0
    solve: record_clock_price(consignment_id=k.id, clock_price=p)
  open_value:
    ask: What are the open orders for $c.name worth at their agreed prices?
    pick: {c: ref customers}
    answer: money
    solve: answer(round(sum(o.boxes * o.grade.stems_per_box * o.stem_price for o in some(list_orders(customer_id=c.id, status='open'))), 2))
  stems_on_hand:
    ask: How many stems of $v.name, over all lengths, are in the cold store and still fresh enough for contracts?
    pick: {v: ref varieties}
    answer: int
    solve: answer(sum(g.stems_per_box * sum(l.boxes for l in list_lots(grade_id=g.id) if days(l.cut_on, today) <= 3) for g in list_grades(variety_id=v.id)))
