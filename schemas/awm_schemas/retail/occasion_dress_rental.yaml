name: OccasionDressRental
category: retail
about: Velvet Errand, a US formalwear rental app, used by a customer with a busy season of weddings and galas.
me: customers
today: 04-01..06-10
policy:
  fitting_day: Never have a rental arrive fewer than 2 days before its event.
  guest_white: Never rent an ivory dress for a wedding.
  waiver_first: Never buy a damage waiver for a rental that has already been delivered.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(usual_size, address)
    columns:
      name: text {first_name_female} {last_name} unique
      usual_size: int 6..8 step 2
      address: text {street_address}
  designers:
    rows: [[Isaude Marchetti], [Wren Halloway], [Odile Varga], [Maison Terrel]]
    tools: list
    columns: {name: text unique}
  dresses:
    singular: dress
    rows: [[Calla, ivory, cocktail], [Vesper, navy, black_tie], [Marguerite, ivory, black_tie], [Juno, emerald, black_tie], [Saffron, gold, cocktail], [Thalia, blush, cocktail], [Ondine, teal, black_tie], [Lumen, ivory, cocktail], [Noor, black, cocktail], [Carmine, red, black_tie]]
    tools: list, get
    columns:
      name: text unique
      color: text
      dress_code: enum cocktail|black_tie
      designer_id: ref designers
      four_day_price: money 45..160 step 5 unique
      retail: money = $four_day_price * 8
  garments:
    about: A dress in one size, and how many copies exist.
    rows: 4 per dress_id
    tools: list, get
    columns: {dress_id: ref dresses, size: int = 2 + 2 * $n, copies: int 2..3}
  events:
    rows: 12 per customer_id
    owner: customer_id
    unique: customer_id, name
    tools: list, get, create(name, kind, dress_code, held_on)
    columns:
      customer_id: ref customers
      kind: enum wedding|gala|party = case $n % 3 when 0 then 'gala' when 1 then 'wedding' else case when $n = 11 then 'wedding' else 'party' end end
      host: text {last_name} unique hidden
      name: text = $host || case $kind when 'gala' then ' Foundation gala' when 'wedding' then ' wedding' else ' anniversary party' end
      dress_code: enum cocktail|black_tie = case when $kind = 'gala' or $n % 2 = 0 and $kind = 'wedding' then 'black_tie' else 'cocktail' end
      held_on: date = case when $n = 1 then date($today, '-20 days', 'weekday 6') when $n = 2 then add_days($today, -rand(3, 6)) when $n = 3 then add_days($today, 1) else date($today, 'weekday 6', (7 * ($n - 3)) || ' days') end
  rentals:
    rows: 1 per event_id
    owner: event_id
    unique: event_id where status <> 'canceled'
    tools: list, get
    columns:
      event_id: ref events where (id - 1) % 12 < 9
      number: text = 'VE-' || (9100 + $id)
      garment_id: ref garments where size = $event.customer.usual_size and dress_id in (select id from dresses where color <> 'ivory' and dress_code = $event.dress_code)
      backup_id: ref garments = null
      arrives_on: date = add_days($event.held_on, -2)
      length_days: int = 4
      due_back: date = add_days($arrives_on, $length_days)
      price: money = $garment.dress.four_day_price
      waiver: money = 0 -- paid for a damage waiver
      status: enum reserved|delivered|returned|canceled = case when $arrives_on > $today then 'reserved' when days($due_back, $today) > 8 then 'returned' else 'delivered' end
      fees: money = 0
  accessories:
    singular: accessory
    rows: [[Pearl drop earrings, 15], [Satin clutch, 20], [Crystal cuff, 18], [Velvet wrap, 25]]
    tools: list
    columns: {name: text unique, price: money}
  add_ons:
    rows: 0..1 per rental_id
    owner: rental_id
    unique: rental_id, accessory_id
    tools: list, create(rental_id, accessory_id), delete
    create:
      require:
        That rental has shipped or is canceled: $rental.status = 'reserved'
    delete:
      require:
        That rental has shipped or is canceled: $add_on.rental.status = 'reserved'
    columns: {rental_id: ref rentals, accessory_id: ref accessories, price: money = $accessory.price}
  favorites:
    rows: 4..6 per customer_id
    owner: customer_id
    unique: customer_id, dress_id
    tools: list, create(dress_id), delete
    columns: {customer_id: ref customers, dress_id: ref dresses}
  fit_reviews:
    rows: 0..1 per rental_id
    owner: rental_id
    unique: rental_id
    tools: list, create(rental_id, fit), update(fit)
    create:
      require:
        You have not had that dress yet: $rental.status in ('delivered', 'returned')
    columns:
      rental_id: ref rentals where status = 'returned'
      fit: enum small|true_to_size|large
  return_methods:
    rows: [[Drop box, 0], [Home pickup, 9]]
    tools: list
    columns: {name: text unique, fee: money}
  returns:
    singular: return_record
    rows: 1 per rental_id
    owner: rental_id
    tools: list
    columns:
      rental_id: ref rentals where status = 'returned'
      method_id: ref return_methods = 1
      sent_on: date = $rental.due_back
invariants:
  a backup is the same dress in another size: not exists (select 1 from rentals r join garments g on g.id = r.garment_id join garments b on b.id = r.backup_id where b.dress_id <> g.dress_id or b.id = g.id)
  the window covers the event: not exists (select 1 from rentals r join events e on e.id = r.event_id where e.held_on not between r.arrives_on and r.due_back)
  returned rentals have a return: not exists (select 1 from rentals where (status = 'returned') <> (id in (select rental_id from returns)))
tools:
  reserve_dress:
    does: Reserve a garment for an event, for 4 or 8 days from arrival. Eight days cost 1.5 times the four-day price.
    args: {event_id: ref events, garment_id: ref garments, arrives_on: date, length_days: int 4..8 step 4}
    require:
      Arrival must be after today: $arrives_on > $today
      The window must cover the event: days($arrives_on, $event.held_on) between 0 and $length_days
      Every copy is out then: $garment.copies > (select count(*) from rentals where $garment.id in (garment_id, backup_id) and status = 'reserved' and arrives_on <= add_days($arrives_on, $length_days) and due_back >= $arrives_on)
    breaks:
      fitting_day: days($arrives_on, $event.held_on) < 2
      guest_white: $event.kind = 'wedding' and $garment.dress.color = 'ivory'
    do: ["insert into rentals (event_id, number, garment_id, arrives_on, length_days, due_back, price, waiver, status, fees) values ($event.id, 'VE-' || (9101 + (select max(id) from rentals)), $garment.id, $arrives_on, $length_days, add_days($arrives_on, $length_days), $garment.dress.four_day_price * (0.5 + $length_days / 8.0), 0, 'reserved', 0)"]
  set_backup_size:
    does: Add or change the free second size of a reserved dress. Sizes run 4 to 10 in twos.
    args: {rental_id: ref rentals, size: int 4..10 step 2}
    require:
      $rental.number is $rental.status: $rental.status = 'reserved'
      That is the main size: $size <> $rental.garment.size
    do: [update rentals set backup_id = (select id from garments where dress_id = $rental.garment.dress_id and size = $size) where id = $rental.id]
  change_window:
    does: Change a reserved rental's arrival and length, and reprice it.
    args: {rental_id: ref rentals, arrives_on: date, length_days: int 4..8 step 4}
    require:
      $rental.number is $rental.status: $rental.status = 'reserved'
      Arrival must be after today: $arrives_on > $today
      The window must cover the event: days($arrives_on, $rental.event.held_on) between 0 and $length_days
    breaks:
      fitting_day: days($arrives_on, $rental.event.held_on) < 2
    do: ["update rentals set arrives_on = $arrives_on, length_days = $length_days, due_back = add_days($arrives_on, $length_days), price = $rental.garment.dress.four_day_price * (0.5 + $length_days / 8.0) where id = $rental.id"]
  swap_dress:
    does: Change a reserved rental to another garment and reprice it. The backup size is dropped, and add-ons and waiver stay.
    args: {rental_id: ref rentals, garment_id: ref garments}
    require:
      $rental.number is $rental.status: $rental.status = 'reserved'
    breaks:
      guest_white: $rental.event.kind = 'wedding' and $garment.dress.color = 'ivory'
    do: ["update rentals set garment_id = $garment.id, backup_id = null, price = $garment.dress.four_day_price * (0.5 + length_days / 8.0) where id = $rental.id"]
  buy_waiver:
    does: Buy a damage waiver for 1% of the dress's retail value.
    args: {rental_id: ref rentals}
    require:
      $rental.number is $rental.status: $rental.status in ('reserved', 'delivered')
      It has a waiver: $rental.waiver = 0
    breaks:
      waiver_first: $rental.status = 'delivered'
    do: [update rentals set waiver = $rental.garment.dress.retail / 100.0 where id = $rental.id]
  cancel_rental:
    does: Cancel a reservation and its add-ons. Half the price is kept as a fee when arrival is fewer than 14 days away.
    args: {rental_id: ref rentals}
    require:
      $rental.number is $rental.status: $rental.status = 'reserved'
    do:
      - delete from add_ons where rental_id = $rental.id
      - update rentals set status = 'canceled', waiver = 0, fees = case when days($today, arrives_on) < 14 then price / 2.0 else 0 end where id = $rental.id
  send_back:
    does: Return a delivered rental today. Fees are the method's fee plus 25 dollars for each day past due.
    args: {rental_id: ref rentals, method_id: ref return_methods}
    require:
      $rental.number is $rental.status: $rental.status = 'delivered'
    do:
      - insert into returns (rental_id, method_id, sent_on) values ($rental.id, $method.id, $today)
      - update rentals set status = 'returned', fees = $method.fee + 25 * max(0, days(due_back, $today)) where id = $rental.id
  my_lineup:
    does: Your reserved rentals with their event, dress and sizes.
    return: select r.id as rental_id, e.name as event, e.held_on, d.name as dress, g.size, b.size as backup_size, r.waiver from rentals r join events e on e.id = r.event_id join garments g on g.id = r.garment_id join dresses d on d.id = g.dress_id left join garments b on b.id = r.backup_id where e.customer_id = $me.id and r.status = 'reserved'
tasks:
  rent_named:
    ask: [Reserve the $d.name in size $s for the $e.name. Four days arriving $a., "I'd like the $d.name, size $s, delivered $a for the $e.name, as a four-day rental."]
    pick:
      e: ref events where id not in (select event_id from rentals)
      d: ref dresses
      s: int 4..10 step 2
      a: date = add_days($e.held_on, -rand(1, 4))
    solve: |
      if days(a, e.held_on) < 2: decline('fitting_day')
      if e.kind == 'wedding' and d.color == 'ivory': decline('guest_white')
      reserve_dress(event_id=e.id, garment_id=one(list_garments(dress_id=d.id, size=s)).id, arrives_on=a, length_days=4)
  whole_look:
    ask: For the $e.name, rent my cheapest favorite that matches the dress code and isn't ivory. Usual size with the next one up as backup, four days arriving two days ahead, plus a waiver and the $x.name.
    pick: {e: ref events where id not in (select event_id from rentals), x: ref accessories}
    solve: |
      liked = [f.dress_id for f in list_favorites()]
      d = bottom([d for d in list_dresses(dress_code=e.dress_code) if d.id in liked and d.color != 'ivory'], 'four_day_price')
      size = me.usual_size
      r = reserve_dress(event_id=e.id, garment_id=one(list_garments(dress_id=d.id, size=size)).id, arrives_on=add_days(e.held_on, -2), length_days=4)
      set_backup_size(rental_id=r.id, size=size + 2)
      buy_waiver(rental_id=r.id)
      create_add_on(rental_id=r.id, accessory_id=x.id)
  backups_everywhere:
    ask: I'm between sizes. Add a backup one size $w on every reserved rental that has none.
    pick: {w: text up|down}
    solve: |
      for r in my_lineup():
        if not r.backup_size: set_backup_size(rental_id=r.rental_id, size=r.size + (2 if w == 'up' else -2))
  signature_piece:
    ask: I want the $x.name with every rental that's still reserved. Add it where it's missing.
    pick: {x: ref accessories}
    solve: |
      has = [a.rental_id for a in list_add_ons(accessory_id=x.id)]
      for r in list_rentals(status='reserved'):
        if r.id not in has: create_add_on(rental_id=r.id, accessory_id=x.id)
  waiver_one:
    ask: [Add the damage waiver to my dress for the $e.name., There's always red wine. Get me a waiver on the $e.name rental.]
    pick: {e: ref events where (id - 1) % 12 between 1 and 5}
    solve: |
      r = one(list_rentals(event_id=e.id))
      if r.status == 'delivered': decline('waiver_first')
      buy_waiver(rental_id=r.id)
  traveling:
    ask: I'm flying out early for the $e.name. Make that rental eight days, arriving $n days before the event.
    pick: {e: ref events where (id - 1) % 12 between 3 and 8, n: int 3..5}
    solve: change_window(rental_id=one(list_rentals(event_id=e.id)).id, arrives_on=add_days(e.held_on, -n), length_days=8)
  second_thoughts:
    ask: Switch my dress for the $e.name to the $d.name, same size.
    pick: {e: ref events where (id - 1) % 12 between 3 and 8 and kind <> 'party', d: ref dresses where id <= 5 or id = 8}
    solve: |
      if e.kind == 'wedding' and d.color == 'ivory': decline('guest_white')
      r = one([r for r in my_lineup() if r.event == e.name])
      assume(r.dress != d.name)
      swap_dress(rental_id=r.rental_id, garment_id=one(list_garments(dress_id=d.id, size=r.size)).id)
  overdue:
    ask: Send back my overdue dress by $m.name, and note that it ran $f.
    pick: {m: ref return_methods, f: enum small|large}
    solve: |
      r = one([r for r in list_rentals(status='delivered') if r.due_back < today])
      send_back(rental_id=r.id, method_id=m.id)
      create_fit_review(rental_id=r.id, fit=f)
  called_off:
    ask: The $e.name is off. Cancel the dress, even if there's a fee.
    pick: {e: ref events where (id - 1) % 12 between 3 and 8}
    solve: cancel_rental(rental_id=one(list_rentals(event_id=e.id)).id)
  season_cost:
    ask: What do my reserved rentals cost altogether, with add-ons and any waivers?
    answer: money
    solve: |
      rs = list_rentals(status='reserved')
      answer(sum(r.price + r.waiver for r in rs) + sum(a.price for a in list_add_ons() if a.rental_id in [r.id for r in rs]))
  when_due:
    ask: When is my dress for the $e.name due back?
    pick: {e: ref events where (id - 1) % 12 between 2 and 8}
    answer: date
    solve: answer(one(list_rentals(event_id=e.id)).due_back)
