format: 1
name: HotelConciergeDesk
category: hospitality
about: The concierge system of a grand hotel, used by its head concierge for tickets, cash paid out for guests, cars and the luggage room. Amounts are in euros.
me: concierges
today: 09-15..12-15
policy:
  paid_out_limit: Cash paid out for one stay must not total more than 500, leaving out voided slips.
  touts: Never buy tickets priced at more than twice their face value.
  account_first: Never release the luggage of a departed guest whose balance is above zero.

tables:
  concierges:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      cash_float: money 1200..1900 step 50
  stays:
    rows: 18
    tools: list, get, update(departs_on)
    update:
      require:
        The guest has left, or the date is past: $stay.status = 'in_house' and $departs_on >= $today
    columns:
      guest: text {name} unique
      room: int 101..699 unique
      status: enum in_house*5|departed*2
      departs_on: date = add_days($today, case when $status = 'departed' then -rand(0, 4) else rand(2, 8) end)
      vip: bool 30%
      balance: money = 0 -- concierge charges still owed
  charges:
    rows: 12
    tools: list
    columns:
      stay_id: ref stays
      kind: enum flowers*2|courier|tickets*0|paid_out*0|car*0|storage*0|payment*0
      amount: money 35..180 step 5
  performances:
    rows: [[Tosca, Opera House, 180], [Swan Lake, Opera House, 140], [Mahler Five, Philharmonic Hall, 95], [Uncle Vanya, Royal Theatre, 70], [Cup Semi-final, City Stadium, 120], [Midnight Jazz, The Cellar, 45]]
    tools: list, get
    columns:
      title: text unique
      venue: text
      face_value: money
      plays_on: date 1..4
  brokers:
    rows: [[Box Office Direct, 0], [Maison Billet, 25], [Golden Seat Agency, 40], [Encore Tickets Bureau, 15]]
    tools: list, get, update(delivery_fee)
    columns:
      name: text unique
      delivery_fee: money -- for each order
  offers:
    rows: 3 per performance_id
    unique: performance_id, broker_id
    tools: list, get, create(performance_id, broker_id, price, seats), update(price, seats)
    columns:
      performance_id: ref performances
      broker_id: ref brokers
      price: money = case when $broker_id = 1 then $performance.face_value else round($performance.face_value * rand(120, 260) / 100.0) end -- for each seat
      seats: int = case when $broker_id = 1 then rand(0, 2) else rand(2, 8) end
  ticket_orders:
    rows: 9
    tools: list, get
    columns:
      offer_id: ref offers where price <= 2 * (select face_value from performances where id = performance_id)
      stay_id: ref stays where status = 'in_house' and departs_on > $offer.performance.plays_on
      seats: int 1..4
      total: money = $seats * $offer.price * 1.1 + $offer.broker.delivery_fee
      status: enum confirmed*3|delivered|cancelled*0
  paid_outs:
    rows: 14
    tools: list, get
    columns:
      stay_id: ref stays where (select count(*) from paid_outs where stay_id = stays.id) < 2
      slip: text = 'PO-' || (7200 + $id)
      concierge_id: ref concierges
      purpose: enum taxi|pharmacy|shopping|gratuities
      amount: money 40..240 step 10
      voided: bool 0%
  racks:
    rows: [[Rack A, 14], [Rack B, 14], [Cage, 10], [Long-stay cellar, 18]]
    tools: list, update(capacity)
    update:
      require:
        The rack holds more than that: $capacity >= (select count(*) from bags where rack_id = $rack.id)
    columns:
      name: text unique
      capacity: int
  bags:
    rows: 26
    fixed: true
    tools: list, get
    columns:
      stay_id: ref stays where id <= 24 and (status = 'departed' or id % 3 = 0)
      tag: text = 'T' || (5400 + $id)
      kind: enum suitcase*4|garment_bag|trunk|golf_bag
      rack_id: ref racks where capacity > (select count(*) from bags where rack_id = racks.id)
      stored_on: date = add_days(min($today, $stay.departs_on), -rand(0, 6))
      released: bool 0%
  cars:
    rows: [[Saloon, 3, 110], [Estate, 4, 135], [People carrier, 7, 175], [Limousine, 5, 260]]
    tools: list
    columns:
      name: text unique
      seats: int
      airport_fare: money
  transfers:
    rows: 4
    unique: stay_id
    about: Cars to the airport.
    tools: list, update(pickup_at)
    columns:
      stay_id: ref stays where status = 'in_house'
      car_id: ref cars
      passengers: int 1..3
      pickup_at: datetime = $stay.departs_on || ' 10:30:00'
  messages:
    rows: 5
    tools: list, create(stay_id, body), delete
    columns:
      stay_id: ref stays where status = 'in_house'
      body: text A parcel awaits you at the desk|Your table is confirmed|Please call your office

setup:
  - insert into charges (stay_id, kind, amount) select stay_id, 'tickets', total from ticket_orders
  - insert into charges (stay_id, kind, amount) select stay_id, 'paid_out', amount from paid_outs
  - insert into charges (stay_id, kind, amount) select t.stay_id, 'car', c.airport_fare from transfers t join cars c on c.id = t.car_id
  - insert into charges (stay_id, kind, amount) select c.stay_id, 'payment', -sum(c.amount) from charges c join stays s on s.id = c.stay_id where s.status = 'departed' and s.id % 3 = 0 group by c.stay_id
  - update stays set balance = (select total(amount) from charges where stay_id = stays.id)

invariants:
  balances follow the charges: not exists (select 1 from stays s where abs(balance - (select total(amount) from charges where stay_id = s.id)) > 0.02)
  no float is overdrawn: not exists (select 1 from concierges where cash_float < 0)
  no rack is overfull: not exists (select 1 from racks r where capacity < (select count(*) from bags where rack_id = r.id))
  only stored bags have a rack: not exists (select 1 from bags where released = (rack_id is not null))

tools:
  buy_tickets:
    does: Buy seats from an offer for a guest in house, who is charged the seats' price plus 10%, plus the broker's delivery fee.
    args: {stay_id: ref stays, offer_id: ref offers, seats: int 1..10}
    let:
      total: round($seats * $offer.price * 1.1 + $offer.broker.delivery_fee, 2)
    require:
      $stay.guest has left: $stay.status = 'in_house'
      The offer has only $offer.seats seats: $offer.seats >= $seats
    breaks:
      touts: $offer.price > 2 * $offer.performance.face_value
    do:
      - update offers set seats = seats - $seats where id = $offer.id
      - insert into charges (stay_id, kind, amount) values ($stay.id, 'tickets', $total)
      - update stays set balance = balance + $total where id = $stay.id
      - insert into ticket_orders (offer_id, stay_id, seats, total, status) values ($offer.id, $stay.id, $seats, $total, 'confirmed')
  deliver_tickets:
    does: Mark a confirmed order as handed to the guest, after which it cannot be cancelled.
    args: {ticket_order_id: ref ticket_orders}
    require:
      The order is $ticket_order.status: $ticket_order.status = 'confirmed'
    do:
      - update ticket_orders set status = 'delivered' where id = $ticket_order.id
  cancel_tickets:
    does: Cancel a confirmed order. The seats go back to the offer and the guest is credited the total less the delivery fee.
    args: {ticket_order_id: ref ticket_orders}
    let:
      credit: round(max(0, $ticket_order.total - $ticket_order.offer.broker.delivery_fee), 2)
    require:
      The order is $ticket_order.status: $ticket_order.status = 'confirmed'
    do:
      - update offers set seats = seats + $ticket_order.seats where id = $ticket_order.offer_id
      - insert into charges (stay_id, kind, amount) values ($ticket_order.stay_id, 'tickets', -$credit)
      - update stays set balance = balance - $credit where id = $ticket_order.stay_id
      - update ticket_orders set status = 'cancelled' where id = $ticket_order.id
  pay_out_cash:
    does: Advance cash from your float for a guest in house, and charge it to the stay.
    args: {stay_id: ref stays, purpose: enum taxi|pharmacy|shopping|gratuities, amount: money 1..2000}
    require:
      $stay.guest has left: $stay.status = 'in_house'
      Your float holds only $me.cash_float: $me.cash_float >= $amount
    breaks:
      paid_out_limit: $amount + (select total(amount) from paid_outs where stay_id = $stay.id and not voided) > 500
    do:
      - update concierges set cash_float = cash_float - $amount where id = $me.id
      - insert into charges (stay_id, kind, amount) values ($stay.id, 'paid_out', $amount)
      - update stays set balance = balance + $amount where id = $stay.id
      - insert into paid_outs (stay_id, slip, concierge_id, purpose, amount, voided) values ($stay.id, 'PO-' || (7201 + (select max(id) from paid_outs)), $me.id, $purpose, $amount, 0)
  void_paid_out:
    does: Void a slip, crediting the stay and restoring the float of the concierge who paid it.
    args: {paid_out_id: ref paid_outs}
    require:
      The slip is void already: not $paid_out.voided
    do:
      - update concierges set cash_float = cash_float + $paid_out.amount where id = $paid_out.concierge_id
      - insert into charges (stay_id, kind, amount) values ($paid_out.stay_id, 'paid_out', -$paid_out.amount)
      - update stays set balance = balance - $paid_out.amount where id = $paid_out.stay_id
      - update paid_outs set voided = 1 where id = $paid_out.id
  take_payment:
    does: Take a card payment against a stay's balance.
    args: {stay_id: ref stays, amount: money 0.01..20000}
    require:
      The balance is only $stay.balance: $amount <= $stay.balance
    do:
      - insert into charges (stay_id, kind, amount) values ($stay.id, 'payment', -$amount)
      - update stays set balance = balance - $amount where id = $stay.id
  store_bag:
    does: Tag one piece of luggage and put it on a rack with room.
    args: {stay_id: ref stays, kind: enum suitcase|garment_bag|trunk|golf_bag, rack_id: ref racks}
    require:
      $rack.name is full: $rack.capacity > (select count(*) from bags where rack_id = $rack.id)
    do:
      - insert into bags (stay_id, tag, kind, rack_id, stored_on, released) values ($stay.id, 'T' || (5401 + (select max(id) from bags)), $kind, $rack.id, $today, 0)
  move_bag:
    does: Move a stored bag to another rack with room.
    args: {bag_id: ref bags, rack_id: ref racks}
    require:
      The bag has been released: not $bag.released
      $rack.name is full: $rack.capacity > (select count(*) from bags where rack_id = $rack.id)
    do:
      - update bags set rack_id = $rack.id where id = $bag.id
  release_bag:
    does: Hand a stored bag back.
    args: {bag_id: ref bags}
    require:
      The bag has been released: not $bag.released
    breaks:
      account_first: $bag.stay.status = 'departed' and $bag.stay.balance > 0
    do:
      - update bags set released = 1, rack_id = null where id = $bag.id
  book_airport_car:
    does: Book a stay's one car to the airport and charge the fare, which VIPs do not pay.
    args: {stay_id: ref stays, car_id: ref cars, passengers: int 1..8, pickup_at: datetime}
    require:
      The car is too small: $car.seats >= $passengers
      The pickup is in the past: $pickup_at > $now
      A car is booked already: not exists (select 1 from transfers where stay_id = $stay.id)
    do:
      - insert into charges (stay_id, kind, amount) select $stay.id, 'car', $car.airport_fare where not $stay.vip
      - update stays set balance = balance + $car.airport_fare where id = $stay.id and not vip
      - insert into transfers (stay_id, car_id, passengers, pickup_at) values ($stay.id, $car.id, $passengers, $pickup_at)
  luggage_room:
    does: The free places on each rack.
    return: select r.id as rack_id, r.name, r.capacity - (select count(*) from bags where rack_id = r.id) as free from racks r

tasks:
  source_tickets:
    ask:
      - Room $s.room would like $k seats for $p.title. Buy them from the one offer that comes to least on their bill, passing over anything above twice face value.
      - Find $s.guest $k tickets to $p.title in a single order, at the lowest total charge with delivery, and at no more than double the face value.
    pick: {p: ref performances, s: ref stays where status = 'in_house' and departs_on > $p.plays_on, k: int 2..4}
    solve: |
      o = bottom([o for o in list_offers(performance_id=p.id) if o.seats >= k and o.price <= 2 * p.face_value], lambda o: k * o.price * 1.1 + o.broker.delivery_fee)
      buy_tickets(stay_id=s.id, offer_id=o.id, seats=k)
  named_broker:
    ask: Take two of the $o.performance.title seats that $o.broker.name is offering, for $s.guest.
    pick: {o: ref offers where broker_id > 1, s: ref stays where status = 'in_house' and departs_on > $o.performance.plays_on}
    solve: |
      if o.price > 2 * o.performance.face_value: decline('touts')
      buy_tickets(stay_id=s.id, offer_id=o.id, seats=2)
  advance_cash:
    ask:
      - Pay out $k in cash for room $s.room, for shopping.
      - A boutique's courier is at the desk with shopping for $s.guest. Advance $k from my float.
    pick: {s: ref stays where status = 'in_house' and id in (select stay_id from paid_outs), k: int 180..420 step 20}
    solve: |
      if k + sum(p.amount for p in list_paid_outs(stay_id=s.id, voided=False)) > 500: decline('paid_out_limit')
      pay_out_cash(stay_id=s.id, purpose='shopping', amount=k)
  wrong_room:
    ask: I put slip $p.slip on the wrong room. Void it and pay out the same amount, for the same purpose, on room $s.room.
    pick: {p: ref paid_outs where concierge_id = 1 and not voided, s: ref stays where status = 'in_house' and id not in (select stay_id from paid_outs)}
    solve: |
      void_paid_out(paid_out_id=p.id)
      pay_out_cash(stay_id=s.id, purpose=p.purpose, amount=p.amount)
  collect_luggage:
    ask:
      - $s.guest is here for their luggage. Release all of it.
      - Hand back everything we are storing for $s.guest.
    pick: {s: ref stays where id in (select stay_id from bags where not released)}
    solve: |
      if s.status == 'departed' and s.balance > 0: decline('account_first')
      for b in some(list_bags(stay_id=s.id, released=False)):
        release_bag(bag_id=b.id)
  called_home:
    ask: $s.guest has been called home and now leaves today. Change the departure date, cancel their undelivered ticket orders, then take a card payment for whatever they still owe, and release any stored bags.
    pick: {s: ref stays where status = 'in_house' and id in (select stay_id from ticket_orders where status = 'confirmed') and id not in (select stay_id from transfers)}
    ordered: true
    solve: |
      update_stay(stay_id=s.id, departs_on=today)
      for o in list_ticket_orders(stay_id=s.id, status='confirmed'):
        cancel_tickets(ticket_order_id=o.id)
      owed = get_stay(stay_id=s.id).balance
      if owed > 0: take_payment(stay_id=s.id, amount=owed)
      for b in list_bags(stay_id=s.id, released=False):
        release_bag(bag_id=b.id)
  envelopes_up:
    ask: The $p.title envelopes have gone upstairs. Mark each confirmed order for it as delivered, and leave each of those guests one message, "Your tickets are in your room".
    pick: {p: ref performances}
    solve: |
      offers = [o.id for o in list_offers(performance_id=p.id)]
      orders = some([o for o in list_ticket_orders(status='confirmed') if o.offer_id in offers])
      for o in orders:
        deliver_tickets(ticket_order_id=o.id)
      for s in set([o.stay_id for o in orders]):
        create_message(stay_id=s, body='Your tickets are in your room')
  check_bags:
    ask:
      - Room $s.room is leaving $k more suitcases with us. Put them all on the rack that has the most free places right now.
      - Tag $k new suitcases for $s.guest, together on whichever rack currently has most room.
    pick: {s: ref stays where status = 'in_house', k: int 2..4}
    solve: |
      r = top(luggage_room(), 'free')
      for i in range(k):
        store_bag(stay_id=s.id, kind='suitcase', rack_id=r.rack_id)
  to_the_cellar:
    ask: Move every bag on $r.name that was stored $k or more days ago down to the Long-stay cellar.
    pick: {r: ref racks where id < 3, k: int 2..5}
    solve: |
      cellar = one(list_racks(name='Long-stay cellar'))
      for b in some([b for b in list_bags(rack_id=r.id) if days(b.stored_on, today) >= k]):
        move_bag(bag_id=b.id, rack_id=cellar.id)
  airport_car:
    ask: Book $s.guest the cheapest airport car that seats their party of $k, for $t on their day of departure.
    pick: {s: ref stays where status = 'in_house' and id not in (select stay_id from transfers), k: int 2..6, t: "text 07:30|09:15|11:00|14:45"}
    solve: book_airport_car(stay_id=s.id, car_id=bottom([c for c in list_cars() if c.seats >= k], 'airport_fare').id, passengers=k, pickup_at=s.departs_on + ' ' + t + ':00')
  float_check:
    ask: How much cash has $c.name paid out for guests who are still in house, voided slips aside?
    pick: {c: ref concierges where id > 1}
    answer: money
    solve: |
      here = [s.id for s in list_stays(status='in_house')]
      answer(sum(p.amount for p in some(list_paid_outs(concierge_id=c.id, voided=False)) if p.stay_id in here))
  quote_seats:
    ask: What would a guest be charged in all for $k of the $o.performance.title seats from $o.broker.name?
    pick: {o: ref offers where seats >= 2 and price <= 2 * (select face_value from performances where id = performance_id), k: "int = rand(2, $o.seats)"}
    answer: money
    solve: answer(k * o.price * 1.1 + o.broker.delivery_fee)
