name: LivestockAuctionMart
category: agriculture
about: An Irish cattle mart's sale-day system, used by one of its clerks. Today is sale day, and prices are in euro.
me: clerks
today: 09-10..11-20
policy:
  tb_in_date: Never lot an animal whose latest TB test was more than 365 days ago or was not clear.
  restricted_herd: Never record a movement into a herd that is restricted.
  reserve_price: Never record a sale below the lot's reserve.
tables:
  clerks:
    rows: 3
    tools: list
    columns: {name: text Siobhán Geraghty|Declan Moran|Aoife Tierney|Pádraig Foley unique}
  vets:
    rows: [[Niamh Costello], [Brendan Lally], [Eoin Madden]]
    tools: list
    columns: {name: text unique}
  herds:
    rows: 14
    fixed: true
    tools: list, get, update(phone, restricted)
    columns:
      keeper: text Martin Keane|Noel Duignan|Bríd Hanley|Seamus Concannon|Tom Feeney|Mary Naughton|Joe Cunniffe|Pat Gacquin|Ger Mannion|Ciarán Beirne|Nuala Finn|Liam Dockery|Frank Tully|Orla Kenny|Mick Shiel unique
      number: text T1###### unique
      phone: "text 087 ### ####"
      restricted: bool = $n > 12
  breeds:
    rows: [[CHX, Charolais cross, 3.6], [LMX, Limousin cross, 3.7], [AAX, Angus cross, 3.2], [HEX, Hereford cross, 3.0], [SIX, Simmental cross, 3.3]]
    tools: list, get
    columns: {code: text unique, name: text, guide_per_kg: money}
  sales:
    rows: [[Weanling and store sale, 0]]
    tools: list
    columns: {name: text, held_on: date}
  charge_rates:
    rows: [[seller, 2, 12, 25], [buyer, 1.5, 10, 20]]
    about: Commission on each lot, as a percentage held between a minimum and a maximum.
    tools: list
    columns: {party: enum seller|buyer, percent: real, minimum: money, maximum: money}
  pens:
    rows: 9
    fixed: true
    tools: list, get, update(washed)
    columns:
      number: int = $n
      holds: enum bullock|heifer = case $n % 2 when 1 then 'bullock' else 'heifer' end
      capacity: int 8..12
      washed: bool = $n <> 9
  animals:
    rows: 6 per herd_id
    tools: list, get
    columns:
      herd_id: ref herds where id <= 7
      tag: text = '372 2' || (14000 + $herd_id * 317) || ' ' || (1000 + 13 * $id)
      breed_id: ref breeds
      sex: enum bullock|heifer
      born_on: date -760..-440
  tb_tests:
    rows: 1 per animal_id
    tools: list, create(animal_id, vet_id, tested_on, result)
    create:
      require: {A test cannot be in the future: $tested_on <= $today}
    columns:
      animal_id: ref animals
      vet_id: ref vets = 1 + $animal.herd_id % 3
      tested_on: date = add_days($today, -case when $animal.herd_id >= 5 and rand(1, 4) = 1 then 380 + 4 * $animal.herd_id else 20 + 21 * $animal.herd_id end)
      result: enum clear|inconclusive*0|reactor*0
  bookings:
    rows: 1 per animal_id
    unique: animal_id
    about: Animals booked in for today's sale, with the weight taken at intake.
    tools: list, update(weight_kg)
    columns:
      animal_id: ref animals
      herd_id: ref herds = $animal.herd_id
      weight_kg: int 380..620 step 5
  lots:
    rows: 1 per booking_id
    unique: booking_id
    tools: list, get
    columns:
      booking_id: ref bookings where herd_id <= 4
      number: int = 100 + $id
      seller_id: ref herds = $booking.herd_id
      pen_id: ref pens where holds = $booking.animal.sex and number <= 6 and capacity > (select count(*) from lots where pen_id = pens.id)
      reserve: money = round($booking.weight_kg * $booking.animal.breed.guide_per_kg * 0.092) * 10
      status: enum penned|sold|unsold|moved_out = case when $seller_id > 2 then 'penned' when $id % 6 = 0 then 'unsold' else 'sold' end
      buyer_id: ref herds where id in (8, 9, 13) if $status = 'sold'
      price: money = case when $status = 'sold' then $reserve + 10 * rand(0, 32) end
  invoices:
    rows: 1 per lot_id
    tools: list
    columns:
      lot_id: ref lots where status = 'sold'
      buyer_id: ref herds = $lot.buyer_id
      amount: money = $lot.price + min(20, max(10, $lot.price * 0.015))
      paid_by: enum card|cheque|transfer = case when $buyer_id <> 9 then 'card' end
  payouts:
    rows: 0
    unique: lot_id
    tools: list
    columns: {lot_id: ref lots, commission: money, net: money}
  hauliers:
    rows: [[Curlew Livestock Haulage], [Suck Valley Transport], [Own trailer]]
    tools: list, create(name)
    columns: {name: text unique}
  movements:
    rows: 0
    about: Movements notified to the national database.
    tools: list
    columns: {animal_id: ref animals, from_herd_id: ref herds, to_herd_id: ref herds, haulier_id: ref hauliers, moved_on: date}
  announcements:
    rows: 4
    unique: lot_id
    about: What the auctioneer reads out for a lot.
    tools: list, create(lot_id, wording), update(wording), delete
    columns:
      lot_id: ref lots
      wording: text Quality assured herd|Dosed and vaccinated|One owner from birth
  bidder_cards:
    rows: 1 per herd_id
    unique: herd_id
    tools: list, create(herd_id, channel), delete
    columns:
      herd_id: ref herds where id in (8, 9, 10, 11, 13)
      channel: enum ringside*2|online
  incidents:
    rows: 2
    tools: list, create(pen_id, kind, noted_on=today)
    columns:
      pen_id: ref pens
      kind: enum broken_gate|lame_animal|missing_tag|drinker_leak
      noted_on: date = add_days($today, -7 * rand(1, 6))
invariants:
  pens are not overstocked: not exists (select 1 from pens p where capacity < (select count(*) from lots where pen_id = p.id))
  sold lots have a buyer and price: not exists (select 1 from lots where status = 'sold' and (buyer_id is null or price is null))
  cattle that left hold no pen: not exists (select 1 from lots where status = 'moved_out' and pen_id is not null)
tools:
  intake_sheet:
    does: A herd's booked animals that have no lot yet, with their latest TB test.
    args: {herd_id: ref herds}
    return: select b.id as booking_id, a.id as animal_id, a.tag, a.sex, b.weight_kg, t.tested_on, t.result from bookings b join animals a on a.id = b.animal_id join tb_tests t on t.id = (select id from tb_tests where animal_id = a.id order by tested_on desc, id desc limit 1) where b.herd_id = $herd.id and b.id not in (select booking_id from lots)
  pen_board:
    does: Pens with their free places.
    return: select p.id as pen_id, p.number, p.holds, p.washed, p.capacity - (select count(*) from lots where pen_id = p.id) as free from pens p
  catalogue:
    does: Today's lots with tag, breed, weight and result.
    return: select l.id as lot_id, l.number, l.seller_id, a.tag, r.name as breed, a.sex, b.weight_kg, l.reserve, l.status, l.buyer_id, l.price from lots l join bookings b on b.id = l.booking_id join animals a on a.id = b.animal_id join breeds r on r.id = a.breed_id
  lot_animal:
    does: Give a booked animal the next lot number, a reserve, and a place in a washed pen for its sex.
    args: {booking_id: ref bookings, pen_id: ref pens, reserve: money 0..6000}
    require:
      The pen is unwashed or for the other sex: $pen.washed and $pen.holds = $booking.animal.sex
      The pen is full: (select count(*) from lots where pen_id = $pen.id) < $pen.capacity
    breaks:
      tb_in_date: (select days(tested_on, $today) > 365 or result <> 'clear' from tb_tests where animal_id = $booking.animal_id order by tested_on desc, id desc limit 1)
    do:
      - insert into lots (booking_id, number, seller_id, pen_id, reserve, status) values ($booking.id, (select max(number) + 1 from lots), $booking.herd_id, $pen.id, $reserve, 'penned')
  repen_lot:
    does: Move a lot still in the yard to another washed pen for its sex.
    args: {lot_id: ref lots, pen_id: ref pens}
    require:
      The lot has left: $lot.status <> 'moved_out'
      The pen is unwashed or for the other sex: $pen.washed and $pen.holds = $lot.booking.animal.sex
      The pen is full: (select count(*) from lots where pen_id = $pen.id) < $pen.capacity
    do:
      - update lots set pen_id = $pen.id where id = $lot.id
  change_reserve:
    does: Change an unsold or penned lot's reserve, on the seller's instruction only.
    args: {lot_id: ref lots, reserve: money 0..6000}
    require:
      The lot is $lot.status: $lot.status in ('penned', 'unsold')
    do:
      - update lots set reserve = $reserve where id = $lot.id
  record_sale:
    does: Knock a penned or unsold lot down to a herd with a bidder card, and invoice the price plus buyer's commission.
    args: {lot_id: ref lots, buyer_id: ref herds, price: money 50..9000}
    require:
      The lot is $lot.status: $lot.status in ('penned', 'unsold')
      The buyer needs a bidder card and cannot be the seller: $buyer.id in (select herd_id from bidder_cards) and $buyer.id <> $lot.seller_id
    breaks:
      reserve_price: $price < $lot.reserve
    do:
      - insert into invoices (lot_id, buyer_id, amount) select $lot.id, $buyer.id, $price + min(maximum, max(minimum, $price * percent / 100.0)) from charge_rates where party = 'buyer'
      - update lots set status = 'sold', buyer_id = $buyer.id, price = $price where id = $lot.id
  pass_lot:
    does: Record that a penned lot went through the ring unsold.
    args: {lot_id: ref lots}
    require:
      The lot is $lot.status: $lot.status = 'penned'
    do:
      - update lots set status = 'unsold' where id = $lot.id
  take_payment:
    does: Take payment of one invoice.
    args: {invoice_id: ref invoices, method: enum card|cheque|transfer}
    require:
      It is paid already: $invoice.paid_by is null
    do:
      - update invoices set paid_by = $method where id = $invoice.id
  move_out:
    does: Notify a lot's movement and free its pen. A sold lot, once paid for, goes to the buyer's herd; an unsold one goes home.
    args: {lot_id: ref lots, haulier_id: ref hauliers}
    let:
      dest: coalesce($lot.buyer_id, $lot.seller_id)
    require:
      The lot is $lot.status: $lot.status in ('sold', 'unsold')
      The buyer has not paid: not exists (select 1 from invoices where lot_id = $lot.id and paid_by is null)
    breaks:
      restricted_herd: (select restricted from herds where id = $dest)
    do:
      - update animals set herd_id = $dest where id = $lot.booking.animal_id
      - update lots set status = 'moved_out', pen_id = null where id = $lot.id
      - insert into movements (animal_id, from_herd_id, to_herd_id, haulier_id, moved_on) values ($lot.booking.animal_id, $lot.seller_id, $dest, $haulier.id, $today)
  pay_seller:
    does: Pay the seller for one lot that sold, less seller's commission, once.
    args: {lot_id: ref lots}
    let:
      fee: (select min(maximum, max(minimum, $lot.price * percent / 100.0)) from charge_rates where party = 'seller')
    require:
      The lot did not sell: $lot.price is not null
    do:
      - insert into payouts (lot_id, commission, net) values ($lot.id, $fee, $lot.price - $fee)
tasks:
  lot_trailer:
    ask:
      - $h.keeper has unloaded. Lot the cattle with a reserve of €$rate a kilo, bullocks in pen 7 and heifers in pen 8. Skip any whose TB test won't do.
      - Pen up the cattle booked in by $h.keeper, leaving out any that fail the TB check. Heifers go to pen 8, bullocks to pen 7, and the reserve is €$rate per kg.
    pick: {h: ref herds where id between 5 and 7, rate: money 2.8..3.4 step 0.2}
    ignore: lots.number
    solve: |
      pens = pen_board()
      for a in some([a for a in intake_sheet(herd_id=h.id) if a.result == 'clear' and days(a.tested_on, today) <= 365]):
          lot_animal(booking_id=a.booking_id, pen_id=one([p for p in pens if p.number == (7 if a.sex == 'bullock' else 8)]).pen_id, reserve=round(a.weight_kg * rate, 2))
  lot_one:
    ask: Lot tag $a.tag with a reserve of €$reserve, in whichever suitable washed pen has the most room.
    pick: {a: "ref animals where herd_id between 5 and 7 and (id % 3 = 0 or id in (select animal_id from tb_tests where days(tested_on, $today) > 365))", reserve: money 1200..1700 step 50}
    solve: |
      x = one([x for x in intake_sheet(herd_id=a.herd_id) if x.tag == a.tag])
      if x.result != 'clear' or days(x.tested_on, today) > 365: decline('tb_in_date')
      lot_animal(booking_id=x.booking_id, pen_id=top([p for p in pen_board() if p.washed and p.holds == x.sex], 'free').pen_id, reserve=reserve)
  hammer:
    ask:
      - Lot $l.number to $h.keeper at €$price.
      - Put down lot $l.number as sold, €$price, buyer $h.keeper.
    pick: {l: ref lots where status = 'penned', h: ref herds where id between 8 and 11, price: "money = $l.reserve + 10 * rand(-14, 22)"}
    solve: |
      if price < l.reserve: decline('reserve_price')
      record_sale(lot_id=l.id, buyer_id=h.id, price=price)
  load_up:
    ask:
      - $h.keeper is at the hatch. Take anything owed by $method and move out all they bought with $t.name.
      - $t.name is here for the cattle $h.keeper bought. Settle any unpaid invoices by $method and record the movements.
    pick: {h: ref herds where id in (select buyer_id from lots where status = 'sold'), t: ref hauliers where id <= 2, method: enum card|cheque|transfer}
    solve: |
      if h.restricted: decline('restricted_herd')
      tid = t.id
      for i in list_invoices(buyer_id=h.id):
          if not i.paid_by: take_payment(invoice_id=i.id, method=method)
          move_out(lot_id=i.lot_id, haulier_id=tid)
  square_seller:
    ask: $h.keeper wants to head home. Pay out on each lot they sold, and move any unsold ones home in their own trailer.
    pick: {h: ref herds where id <= 2}
    solve: |
      t = one(list_hauliers(name='Own trailer'))
      for l in list_lots(seller_id=h.id):
          if l.price: pay_seller(lot_id=l.id)
          elif l.status == 'unsold': move_out(lot_id=l.id, haulier_id=t.id)
  trade_is_slow:
    ask: Trade is slow, and $h.keeper says to take €$cut off the reserve on each of their lots still waiting for the ring.
    pick: {h: "ref herds where id in (3, 4)", cut: int 30..100 step 10}
    solve: |
      for l in some(list_lots(seller_id=h.id, status='penned')): change_reserve(lot_id=l.id, reserve=l.reserve - cut)
  yard_deal:
    ask: The seller of unsold lot $l.number has dropped the reserve to €$price and $h.keeper is taking it at that. Record it, with a ringside bidder card if they have none.
    pick: {l: ref lots where status = 'unsold', h: ref herds where id between 10 and 12, price: "money = $l.reserve - 10 * rand(2, 9)"}
    solve: |
      lid = l.id
      hid = h.id
      if not list_bidder_cards(herd_id=hid): create_bidder_card(herd_id=hid, channel='ringside')
      change_reserve(lot_id=lid, reserve=price)
      record_sale(lot_id=lid, buyer_id=hid, price=price)
  broken_gate:
    ask: The gate's broken on pen $p.number. Log it and shift that pen's lots to pen 9, which has just been washed.
    pick: {p: ref pens where holds = 'bullock' and number < 7 and id in (select pen_id from lots)}
    solve: |
      pid = p.id
      spare = one(list_pens(number=9))
      ls = list_lots(pen_id=pid)
      create_incident(pen_id=pid, kind='broken_gate')
      update_pen(pen_id=spare.id, washed=True)
      for l in ls: repen_lot(lot_id=l.id, pen_id=spare.id)
  per_kilo:
    ask: For the mart report, what did the ${sex}s sold today make per kilo, as total price over total weight?
    pick: {sex: enum bullock|heifer}
    answer: money
    solve: |
      ls = some([l for l in catalogue() if l.sex == sex and l.price])
      answer(round(sum(l.price for l in ls) / sum(l.weight_kg for l in ls), 2))
  test_expiry:
    ask: What's the last day on which the TB test of lot $l.number is in date for a sale?
    pick: {l: ref lots}
    answer: date
    solve: answer(add_days(max(t.tested_on for t in list_tb_tests(animal_id=l.booking.animal_id)), 365))
