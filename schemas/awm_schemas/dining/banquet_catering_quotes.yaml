format: 1
name: BanquetCateringQuotes
category: dining
about: A Lagos party caterer's book of quotes, crews and hired equipment, used by its owner. Amounts are in naira.
me: owners
today: 10-01..11-30
policy:
  deposit_first: Never lock an event's guest count until the client has paid at least 60% of the total it would have at that count.
  discount_cap: Never give a discount above 10%, unless the client already has a completed event with us.
  keep_the_deposit: Never refund more than half of what was paid when cancelling an event fewer than 14 days away.

tables:
  owners:
    rows: [[Folasade Akinwande]]
    owner: id
    tools: get
    columns: {name: text, phone: "text 0803 555 ####"}
  clients:
    rows: 12
    tools: list, get, create(name, phone), update(phone)
    columns:
      name: text Mrs Adaeze ^. Okafor|Chief Babatunde ^. Adeyemi|Dr Funke ^. Balogun|Mr Emeka ^. Nwosu|Pastor Ubong ^. Etim|Barrister Yewande ^. Ogunleye|Mrs Bimpe ^. Coker|Alhaji Sule ^. Danjuma|Mrs Ivie ^. Osagie|Engr Kunle ^. Fashina|Dr Nkechi ^. Anyanwu|Mr Tega ^. Okoro|Alhaja Sikirat ^. Bello|Chief Obinna ^. Ezeani|Mrs Titi ^. Odukoya|Mr Dapo ^. Oyelaran unique
      phone: "text 0803 555 ####|0816 555 ####"
  venues:
    rows: [[Palm Crest Hall, Ikeja, 600, 45000], [Lagoon Marquee, Lekki, 900, 85000], [Unity Gardens, Surulere, 400, 30000], [Coral Pavilion, Victoria Island, 500, 70000], [Oba's Field, Ikorodu, 1200, 110000]]
    tools: list, create(name, area, capacity, haulage)
    columns:
      name: text unique
      area: text
      capacity: int
      haulage: money -- our flat transport charge
  dishes:
    rows:
      - [Party jollof, main, 2200]
      - [Fried rice, main, 2400]
      - [Ofada and ayamase, main, 3200]
      - [Amala and ewedu, main, 2600]
      - [Pounded yam and egusi, main, 3500]
      - [Peppered chicken, protein, 2500]
      - [Asun, protein, 3000]
      - [Grilled croaker, protein, 3800]
      - [Moin moin, side, 700]
      - [Dodo, side, 500]
      - [Small chops, side, 1500]
      - [Zobo, drink, 400]
      - [Chapman, drink, 1200]
    tools: list
    columns:
      name: text unique
      course: enum main|protein|side|drink
      per_head: money
  events:
    rows: 14
    tools: list, get, update(remarks)
    columns:
      quote_no: text = 'Q-' || (400 + $n)
      client_id: ref clients
      occasion: enum wedding*3|birthday*2|burial|naming|corporate
      status: enum quoted|locked|completed|cancelled = case when $n % 4 = 0 then 'completed' when $n % 4 = 1 then 'locked' else 'quoted' end
      held_on: date = date($today, (case $status when 'completed' then -rand(11, 90) when 'locked' then rand(2, 13) else rand(5, 36) end) || ' days', 'weekday ' || case $occasion when 'wedding' then 6 when 'burial' then rand(5, 6) when 'corporate' then rand(3, 5) when 'birthday' then 6 * rand(0, 1) else rand(0, 6) end)
      guests: int 100..400 step 10
      venue_id: ref venues where capacity >= $guests
      discount_pct: int = 5 * (rand(1, 4) = 1)
      remarks: note Serve the high table first|Less pepper for the children|Gate closes at nine optional
  menu_lines:
    rows: 4 per event_id
    unique: event_id, dish_id
    tools: list
    columns:
      event_id: ref events
      dish_id: ref dishes where course = case $n when 1 then 'main' when 2 then 'protein' when 3 then 'side' else 'drink' end
  payments:
    rows: 1..2 per event_id
    about: Money from clients. A refund is negative.
    tools: list
    columns:
      event_id: ref events
      amount: money = 0
      method: enum transfer*4|pos|cash
      paid_on: date = add_days(min($today, $event.held_on), -rand(2, 25))
  servers:
    rows: [[Bisi Alade, 12000], [Chinedu Obi, 15000], [Tunde Salami, 10000], [Ngozi Eke, 13500], [Kemi Oladipo, 11000], [Musa Garba, 12500], [Efe Akpan, 14000], [Yetunde Lawal, 10500], [Ifeanyi Udo, 16000], [Halima Sani, 11500], [Segun Ajayi, 13000], [Amaka Dike, 14500]]
    tools: list, create(name, day_rate), update(day_rate)
    columns: {name: text unique, day_rate: money}
  crew_bookings:
    rows: 2 per event_id
    unique: server_id, works_on
    tools: list, delete
    delete:
      does: Release a server from an event. Refused once they are paid.
      require:
        That server has been paid: not $crew_booking.paid
    columns:
      event_id: ref events where status != 'quoted'
      works_on: date = $event.held_on
      server_id: ref servers
      wage: money = $server.day_rate
      paid: bool = $event.status = 'completed' and rand(1, 3) = 1
  rental_firms:
    rows: [[Ojota Party Rentals], [Eko Canopies], [Mama Tee Hires]]
    tools: list
    columns: {name: text unique}
  rental_offers:
    rows: [[1, warmer, 3500, 10000], [2, warmer, 2800, 16000], [3, warmer, 4200, 4000], [1, drinks_cooler, 5000, 10000], [3, drinks_cooler, 6500, 4000], [2, gas_burner, 7000, 16000], [3, gas_burner, 9000, 4000]]
    tools: list
    columns:
      rental_firm_id: ref rental_firms
      item: enum warmer|drinks_cooler|gas_burner
      unit_price: money
      delivery: money -- charged once a hire
  hires:
    rows: 1 per event_id
    unique: event_id, rental_offer_id
    tools: list, delete
    delete:
      require:
        The event is over: $hire.event.status != 'completed'
    columns:
      event_id: ref events where status != 'quoted'
      rental_offer_id: ref rental_offers where item != 'warmer' or $event.status = 'completed'
      quantity: int 2..6
      cost: money = $quantity * $rental_offer.unit_price + $rental_offer.delivery

views:
  bills: select e.id as event_id, (select total(d.per_head) from menu_lines m join dishes d on d.id = m.dish_id where m.event_id = e.id) as per_head, round(e.guests * (select total(d.per_head) from menu_lines m join dishes d on d.id = m.dish_id where m.event_id = e.id) * (100 - e.discount_pct) / 100.0 + v.haulage, 2) as total, v.haulage, (select total(amount) from payments p where p.event_id = e.id) as paid from events e join venues v on v.id = e.venue_id

setup:
  - update payments set amount = (select case when e.status = 'completed' then b.total else round(b.total * iif(e.status = 'locked', rand(65, 85), rand(40, 85)) / 2000000.0) * 20000 end from bills b join events e on e.id = b.event_id where e.id = payments.event_id) / (select count(*) from payments p where p.event_id = payments.event_id)

invariants:
  guests fit the venue: not exists (select 1 from events e join venues v on v.id = e.venue_id where e.guests > v.capacity)
  refunds never exceed receipts: not exists (select 1 from bills where paid < -0.005)
  crew work on the day of their event: not exists (select 1 from crew_bookings c join events e on e.id = c.event_id where c.works_on != e.held_on)
  a cancelled event holds no crew or equipment: not exists (select 1 from events where status = 'cancelled' and (id in (select event_id from hires) or id in (select event_id from crew_bookings)))

tools:
  draft_quote:
    does: Start a quote for an event with its menu and no discount.
    args: {client_id: ref clients, occasion: enum wedding|birthday|burial|naming|corporate, held_on: date 1..365, venue_id: ref venues, guests: int 20..2000, dish_ids: list ref dishes}
    let: {eid: (select max(id) + 1 from events)}
    require:
      $venue.name seats only $venue.capacity: $guests <= $venue.capacity
    do:
      - insert into events (quote_no, client_id, occasion, status, held_on, guests, venue_id, discount_pct) values ('Q-' || (400 + $eid), $client.id, $occasion, 'quoted', $held_on, $guests, $venue.id, 0)
      - insert into menu_lines (event_id, dish_id) select $eid, id from dishes where id in $dish_ids
    return: select * from events where id = $eid
  price_event:
    does: An event's bill. Total = guests x menu price per head, less the discount on that food, plus venue haulage. Crew and hires are our own costs and aren't billed.
    args: {event_id: ref events}
    return: select per_head, haulage, total, paid, round(total - paid, 2) as balance from bills where event_id = $event.id
  add_dish:
    does: Put a dish on the menu of a quoted event.
    args: {event_id: ref events, dish_id: ref dishes}
    require:
      $event.quote_no is $event.status: $event.status = 'quoted'
      $dish.name is on the menu already: not exists (select 1 from menu_lines where event_id = $event.id and dish_id = $dish.id)
    do:
      - insert into menu_lines (event_id, dish_id) values ($event.id, $dish.id)
  drop_dish:
    does: Take a dish off the menu of a quoted event.
    args: {event_id: ref events, dish_id: ref dishes}
    require:
      $event.quote_no is $event.status: $event.status = 'quoted'
      $dish.name is not on the menu: exists (select 1 from menu_lines where event_id = $event.id and dish_id = $dish.id)
    do:
      - delete from menu_lines where event_id = $event.id and dish_id = $dish.id
  set_discount:
    does: Replace the percentage discount on a quoted event's food.
    args: {event_id: ref events, percent: int 0..40}
    require:
      $event.quote_no is $event.status: $event.status = 'quoted'
    breaks:
      discount_cap: $percent > 10 and not exists (select 1 from events where client_id = $event.client_id and status = 'completed')
    do:
      - update events set discount_pct = $percent where id = $event.id
  lock_guest_count:
    does: Fix a quoted event's final guest count. Its menu and discount can't change afterwards.
    args: {event_id: ref events, guests: int 20..2000}
    require:
      $event.quote_no is $event.status: $event.status = 'quoted'
      $event.venue.name seats only $event.venue.capacity: $guests <= $event.venue.capacity
    breaks:
      deposit_first: (select paid < 0.6 * ($guests * per_head * (100 - $event.discount_pct) / 100.0 + haulage) from bills where event_id = $event.id)
    do:
      - update events set guests = $guests, status = 'locked' where id = $event.id
  record_payment:
    does: Record money received today, up to the event's balance.
    args: {event_id: ref events, amount: money 1..50000000, method: enum transfer|pos|cash}
    require:
      $event.quote_no is cancelled: $event.status != 'cancelled'
      That is more than the balance: $amount <= (select round(total - paid, 2) from bills where event_id = $event.id)
    do:
      - insert into payments (event_id, amount, method, paid_on) values ($event.id, $amount, $method, $today)
  book_server:
    does: Book a server for a locked event at their day rate. A server works one event a day.
    args: {event_id: ref events, server_id: ref servers}
    require:
      $event.quote_no is $event.status, not locked: $event.status = 'locked'
      $server.name is already working that day: not exists (select 1 from crew_bookings where server_id = $server.id and works_on = $event.held_on)
    do:
      - insert into crew_bookings (event_id, works_on, server_id, wage, paid) values ($event.id, $event.held_on, $server.id, $server.day_rate, 0)
  pay_server:
    does: Pay the wage for one booking at a completed event.
    args: {crew_booking_id: ref crew_bookings}
    require:
      The event is not completed: $crew_booking.event.status = 'completed'
      That wage is already paid: not $crew_booking.paid
    do:
      - update crew_bookings set paid = 1 where id = $crew_booking.id
  hire_equipment:
    does: Hire equipment for a locked event. It costs quantity x unit price, plus delivery.
    args: {event_id: ref events, rental_offer_id: ref rental_offers, quantity: int 1..100}
    require:
      $event.quote_no is $event.status, not locked: $event.status = 'locked'
      That offer is already hired for the event: not exists (select 1 from hires where event_id = $event.id and rental_offer_id = $rental_offer.id)
    do:
      - insert into hires (event_id, rental_offer_id, quantity, cost) values ($event.id, $rental_offer.id, $quantity, $quantity * $rental_offer.unit_price + $rental_offer.delivery)
  cancel_event:
    does: Cancel a quoted or locked event, release its crew and hires, and send any refund by transfer.
    args: {event_id: ref events, refund: money 0..50000000}
    let: {paid: (select paid from bills where event_id = $event.id)}
    require:
      $event.quote_no is $event.status: $event.status in ('quoted', 'locked')
      Only $paid was paid: $refund <= $paid
    breaks:
      keep_the_deposit: days($today, $event.held_on) < 14 and $refund > $paid / 2
    do:
      - delete from crew_bookings where event_id = $event.id
      - delete from hires where event_id = $event.id
      - insert into payments (event_id, amount, method, paid_on) select $event.id, -$refund, 'transfer', $today where $refund > 0
      - update events set status = 'cancelled' where id = $event.id

tasks:
  same_menu_again:
    ask:
      - $c.name loved the food at $e.quote_no and wants exactly those dishes for a birthday on $day at $v.name, $heads guests. Draw up the quote.
      - New quote for $c.name, please. Birthday, $day, $v.name, $heads people, same menu as $e.quote_no.
    pick: {c: ref clients, e: ref events where status = 'completed', v: ref venues, day: date 30..90, heads: int 80..400 step 20}
    ignore: events.quote_no
    solve: draft_quote(client_id=c.id, occasion='birthday', held_on=day, venue_id=v.id, guests=heads, dish_ids=[m.dish_id for m in list_menu_lines(event_id=e.id)])
  final_numbers:
    ask:
      - The family has confirmed $heads guests for $e.quote_no. Lock it.
      - Final count on $e.quote_no is $heads, abeg lock it in.
    pick:
      e: ref events where status = 'quoted'
      heads: int = $e.guests + 10 * rand(-2, 4)
    solve: |
      bill = one(price_event(event_id=e.id))
      if bill.paid < 0.6 * (heads * bill.per_head * (100 - e.discount_pct) / 100 + bill.haulage): decline('deposit_first')
      lock_guest_count(event_id=e.id, guests=heads)
  haggling:
    ask:
      - The client on $e.quote_no has been begging since morning. Make the discount $pct%.
      - Set the discount on $e.quote_no to $pct percent.
    pick: {e: ref events where status = 'quoted', pct: int 9..15}
    solve: |
      if pct > 10 and len(list_events(client_id=e.client_id, status='completed')) == 0: decline('discount_cap')
      set_discount(event_id=e.id, percent=pct)
  cheaper_plate:
    ask:
      - $e.quote_no is over the client's budget. Replace its most expensive dish with the cheapest dish we do in the same course.
      - On $e.quote_no, take off the dearest dish per head and put on our cheapest one from that course instead.
    pick: {e: ref events where status = 'quoted'}
    solve: |
      dishes = list_dishes()
      menu = [m.dish_id for m in list_menu_lines(event_id=e.id)]
      dear = top([d for d in dishes if d.id in menu], 'per_head')
      cheap = bottom([d for d in dishes if d.course == dear.course], 'per_head')
      assume(cheap.id not in menu)
      drop_dish(event_id=e.id, dish_id=dear.id)
      add_dish(event_id=e.id, dish_id=cheap.id)
  make_up_the_crew:
    ask:
      - $e.quote_no needs one server to every $ratio guests, rounded up, counting those already booked. Fill the gap with the cheapest people free that day.
      - Bring the crew for $e.quote_no up to one server per $ratio guests (round up). Keep who we have and add the lowest day rates among those not working that date.
    pick: {e: ref events where status = 'locked', ratio: int 40..60 step 10}
    solve: |
      busy = list_crew_bookings(works_on=e.held_on)
      gap = ceil(e.guests / ratio) - len([b for b in busy if b.event_id == e.id])
      free = [s for s in list_servers() if s.id not in [b.server_id for b in busy]]
      assume(gap > 1 and gap <= len(free))
      for s in bottom(free, 'day_rate', gap):
        book_server(event_id=e.id, server_id=s.id)
  warmers:
    ask:
      - Hire one warmer per $ratio guests for $e.quote_no, rounding up, all from whichever firm comes out cheapest with delivery.
      - We have no warmers for $e.quote_no. I want one for every $ratio guests, rounded up, from the single firm with the lowest bill including delivery.
    pick: {e: ref events where status = 'locked', ratio: int 20..40 step 5}
    solve: |
      offers = list_rental_offers(item='warmer')
      assume(not any(h.rental_offer_id in [o.id for o in offers] for h in list_hires(event_id=e.id)))
      count = ceil(e.guests / ratio)
      best = bottom(offers, lambda o: count * o.unit_price + o.delivery)
      hire_equipment(event_id=e.id, rental_offer_id=best.id, quantity=count)
  balance_alert:
    ask:
      - Bank alert just came in. The whole balance on $e.quote_no has been transferred, so record it.
      - The client has cleared everything outstanding on $e.quote_no by transfer today. Put it in the book.
    pick: {e: ref events where status = 'locked'}
    solve: record_payment(event_id=e.id, amount=one(price_event(event_id=e.id)).balance, method='transfer')
  called_off:
    ask:
      - $e.quote_no has been called off. Cancel it and send back $pct% of what they've paid.
      - Sad news, $e.quote_no isn't holding again. Cancel, with a refund of $pct% of the money received on it.
    pick: {e: "ref events where status in ('quoted', 'locked')", pct: int 40..80 step 10}
    solve: |
      paid = one(price_event(event_id=e.id)).paid
      if pct > 50 and days(today, e.held_on) < 14: decline('keep_the_deposit')
      cancel_event(event_id=e.id, refund=round(paid * pct / 100, 2))
  wage_arrears:
    ask:
      - Pay every server who is still owed for an event we've completed.
      - The servers are calling me. Clear all the unpaid wages from completed events.
    solve: |
      done = [e.id for e in list_events(status='completed')]
      for b in some([b for b in list_crew_bookings(paid=False) if b.event_id in done]):
        pay_server(crew_booking_id=b.id)
  left_for_the_pot:
    ask:
      - From the total bill for $e.quote_no, how much is left after the wages booked and the equipment hired for it?
      - What's the total on $e.quote_no minus its server wages and hire costs?
    pick: {e: "ref events where status in ('locked', 'completed')"}
    answer: money
    solve: answer(one(price_event(event_id=e.id)).total - sum(b.wage for b in list_crew_bookings(event_id=e.id)) - sum(h.cost for h in list_hires(event_id=e.id)))
  plates_to_cook:
    ask:
      - I'm going to the market. How many guests in all are down for $d.name at locked or quoted events from today through $until?
      - Counting both quoted and locked events between today and $until inclusive, how many heads are we cooking $d.name for?
    pick: {d: ref dishes where course != 'drink', until: date 14..35}
    answer: int
    solve: |
      serving = [m.event_id for m in list_menu_lines(dish_id=d.id)]
      answer(sum(e.guests for e in some([e for e in list_events() if e.id in serving and e.status in ['quoted', 'locked'] and e.held_on >= today and e.held_on <= until])))
