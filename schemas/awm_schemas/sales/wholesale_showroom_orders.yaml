name: WholesaleShowroomOrders
category: sales
about: The order book of a multi-label fashion showroom in Milan during the spring-summer sales campaign, used by a sales agent. Prices are wholesale, in euros.
me: agents
today: 06-16..07-20
policy:
  exclusivity: Never open an order for a label in a town where another boutique holds the exclusive on that label.
  style_minimum: Never write a line for fewer pieces than its style's minimum.
  discount_limit: Give at most 10% discount on an order, or 15% to a key account.
tables:
  agents:
    rows: [[Ludovica Ferraresi], [Tancredi Bellomo], [Ilaria Zanchetta]]
    tools: list
    columns: {name: text unique}
  labels:
    rows: [[Orsolina Vey, 12], [Nove Telai, 10], [Brumaria, 14]]
    tools: list, get
    columns: {name: text unique, commission_pct: int}
  styles:
    rows: [[Amalfi shirt dress, 1, 168, 6], [Ischia kaftan, 1, 142, 4], [Procida blouse, 1, 96, 8], [Ponza skirt, 1, 118, 6], [Biella cardigan, 2, 135, 6], [Carpi polo, 2, 78, 12], [Prato tank, 2, 52, 12], [Schio crewneck, 2, 110, 8], [Ticino trench, 3, 295, 4], [Adda blazer, 3, 240, 4], [Lambro trouser, 3, 125, 8], [Olona waistcoat, 3, 105, 6]]
    tools: list, get
    columns:
      name: text unique
      label_id: ref labels
      price: money
      minimum: int -- pieces per order line
      dropped: bool = 0
  boutiques:
    rows: [[Casa Mirtilla, Verona], [Portico Undici, Verona], [La Gazza Blu, Parma], [Atelier Sottovoce, Parma], [Filodoro, Lecce], [Barocca Store, Lecce], [Vento di Bora, Trieste], [Molo Sette, Trieste], [Le Tre Asole, Lucca], [Cortile Ambra, Lucca], [Spazio Nives, Como], [Darsena Moda, Como]]
    tools: list, get, update(buyer, email, key_account)
    columns:
      name: text unique
      town: text
      buyer: text Chiara Donati|Marta Sgarbi|Elio Paoletti|Nadia Rizzo|Furio Lanza|Greta Moser|Sara Vianello|Livio Greco|Anna Tosi|Piera Galli|Dario Neri|Rita Serra|Ugo Berti|Lia Conti|Ivo Riva|Ada Fabbri unique
      email: text acquisti##@negozio.example
      key_account: bool 35%
  exclusives:
    rows: 8
    fixed: true
    unique: label_id, town
    tools: list, delete
    columns: {boutique_id: ref boutiques, label_id: ref labels, town: text = $boutique.town}
  salons:
    rows: [[Sala Brera, 4], [Sala Navigli, 8]]
    tools: list, create(name, seats), update(seats)
    columns: {name: text unique, seats: int}
  appointments:
    rows: 20
    fixed: true
    unique: ["salon_id, day, session where status = 'booked'", "agent_id, day, session where status = 'booked'"]
    tools: list, get, update(status)
    columns:
      boutique_id: ref boutiques
      agent_id: ref agents
      salon_id: ref salons
      day: date = date($today, '+1 day', 'weekday 1', '+' || rand(0, 4) || ' days')
      session: enum morning|midday|afternoon
      status: enum booked|cancelled*0
  delivery_windows:
    rows: [[Pre-season, 12-01], [First drop, 01-20], [High summer, 03-15]]
    tools: list
    columns: {name: text unique, ships_from: text -- month and day}
  orders:
    rows: 22
    fixed: true
    unique: boutique_id, label_id
    tools: list, get, update(delivery_window_id)
    columns:
      number: text = 'PE-' || (200 + $id)
      boutique_id: ref boutiques
      label_id: ref labels where id not in (select label_id from exclusives where town = $boutique.town and boutique_id != $boutique_id)
      agent_id: ref agents
      delivery_window_id: ref delivery_windows
      discount_pct: int 0..5 step 5
      status: enum draft*2|confirmed
  lines:
    rows: 2..3 per order_id
    unique: order_id, style_id
    tools: list, update(pieces), delete
    update:
      require:
        Only drafts can change: $line.order.status = 'draft'
        Pieces must be positive: $pieces > 0
      breaks:
        style_minimum: $pieces < $line.style.minimum
    delete:
      require:
        Only drafts can change: $line.order.status = 'draft'
    columns:
      order_id: ref orders
      style_id: ref styles where label_id = $order.label_id
      pieces: int = $style.minimum + 2 * rand(0, 6)
  deposits:
    rows: 1 per order_id
    tools: list
    columns:
      order_id: ref orders where status = 'confirmed'
      amount: money = (select sum(l.pieces * s.price) from lines l join styles s on s.id = l.style_id where order_id = $order_id) * (100 - $order.discount_pct) * 0.003
      due_on: date 4..14
      paid: bool 30%
  sample_loans:
    rows: 6
    fixed: true
    unique: style_id where returned_on is null
    tools: list, create(style_id, boutique_id, due_on), update(returned_on)
    columns: {style_id: ref styles, boutique_id: ref boutiques, due_on: date -4..6, returned_on: date = null}
views:
  order_values: select o.id as order_id, o.number, o.label_id, o.agent_id, o.status, round(coalesce(sum(l.pieces * s.price), 0) * (100 - o.discount_pct) / 100.0, 2) as net from orders o left join lines l on l.order_id = o.id left join styles s on s.id = l.style_id group by o.id
invariants:
  lines belong to the order's label: not exists (select 1 from lines l join orders o on o.id = l.order_id join styles s on s.id = l.style_id where s.label_id != o.label_id)
  confirmed orders carry a deposit: not exists (select 1 from orders where status = 'confirmed' and id not in (select order_id from deposits))
  dropped styles are on no draft: not exists (select 1 from lines l join styles s on s.id = l.style_id join orders o on o.id = l.order_id where s.dropped and o.status = 'draft')
tools:
  book_appointment:
    does: Book a boutique in with you. Neither you nor the salon can have two bookings in a session.
    args: {boutique_id: ref boutiques, salon_id: ref salons, day: date, session: enum morning|midday|afternoon}
    require:
      That day has passed: $day >= $today
    do:
      - insert into appointments (boutique_id, agent_id, salon_id, day, session, status) values ($boutique.id, $me.id, $salon.id, $day, $session, 'booked')
  open_order:
    does: Open a draft in your name. A boutique has one order per label.
    args: {boutique_id: ref boutiques, label_id: ref labels, delivery_window_id: ref delivery_windows}
    breaks:
      exclusivity: exists (select 1 from exclusives where label_id = $label.id and town = $boutique.town and boutique_id != $boutique.id)
    do:
      - insert into orders (number, boutique_id, label_id, agent_id, delivery_window_id, discount_pct, status) select 'PE-' || (201 + max(id)), $boutique.id, $label.id, $me.id, $delivery_window.id, 0, 'draft' from orders
  add_line:
    does: Add a style to a draft.
    args: {order_id: ref orders, style_id: ref styles, pieces: int 1..500}
    require:
      Only drafts can change: $order.status = 'draft'
      The style is not on sale for this order: $style.label_id = $order.label_id and not $style.dropped
    breaks:
      style_minimum: $pieces < $style.minimum
    do:
      - insert into lines (order_id, style_id, pieces) values ($order.id, $style.id, $pieces)
  set_discount:
    does: Set a draft's discount.
    args: {order_id: ref orders, percent: int 0..50}
    require:
      Only drafts can change: $order.status = 'draft'
    breaks:
      discount_limit: $percent > case when $order.boutique.key_account then 15 else 10 end
    do:
      - update orders set discount_pct = $percent where id = $order.id
  confirm_order:
    does: Confirm a draft with lines, raising a deposit of 30% of its net value due in 15 days.
    args: {order_id: ref orders}
    require:
      A draft with lines is needed: $order.status = 'draft' and exists (select 1 from lines where order_id = $order.id)
    do:
      - insert into deposits (order_id, amount, due_on, paid) select order_id, net * 0.3, add_days($today, 15), 0 from order_values where order_id = $order.id
      - update orders set status = 'confirmed' where id = $order.id
  receive_deposit:
    does: Mark a deposit as paid.
    args: {deposit_id: ref deposits}
    require:
      It is paid already: not $deposit.paid
    do:
      - update deposits set paid = 1 where id = $deposit.id
  grant_exclusive:
    does: Give a boutique a label's exclusive in its town, provided no neighbour has an order for it.
    args: {boutique_id: ref boutiques, label_id: ref labels}
    require:
      Another boutique in town has ordered the label: not exists (select 1 from orders o join boutiques b on b.id = o.boutique_id where o.label_id = $label.id and b.town = $boutique.town and b.id != $boutique.id)
    do:
      - insert into exclusives (boutique_id, label_id, town) values ($boutique.id, $label.id, $boutique.town)
  drop_style:
    does: Withdraw a style from sale and strike it from all drafts.
    args: {style_id: ref styles}
    do:
      - delete from lines where style_id = $style.id and order_id in (select id from orders where status = 'draft')
      - update styles set dropped = 1 where id = $style.id
  order_book:
    does: Every order's net value after discount.
    return: select * from order_values
tasks:
  write_order:
    ask:
      - Start a $l.name order for $b.name, $w.name delivery, with every style of the label at its minimum. Leave it in draft.
      - $b.name wants the whole $l.name range at minimums for the $w.name window. Draft it for me.
    pick: {b: ref boutiques, l: ref labels where id not in (select label_id from orders where boutique_id = $b.id), w: ref delivery_windows}
    solve: |
      if [e for e in list_exclusives(label_id=l.id, town=b.town) if e.boutique_id != b.id]: decline('exclusivity')
      o = open_order(boutique_id=b.id, label_id=l.id, delivery_window_id=w.id)
      for s in list_styles(label_id=l.id, dropped=False): add_line(order_id=o.id, style_id=s.id, pieces=s.minimum)
  trim_line:
    ask: The buyer is over budget. Take $n pieces off the $l.style.name on $l.order.number.
    pick: {l: ref lines where order_id in (select id from orders where status = 'draft') and pieces > 6, n: int 2..6}
    solve: |
      if l.pieces - n < l.style.minimum: decline('style_minimum')
      update_line(line_id=l.id, pieces=l.pieces - n)
  close_deal:
    ask:
      - They'll sign $o.number at $p% discount. Apply that and confirm it.
      - Set the discount on $o.number to $p%, then confirm the order.
    pick: {o: ref orders where status = 'draft', p: int 7..16}
    solve: |
      if p > (15 if o.boutique.key_account else 10): decline('discount_limit')
      set_discount(order_id=o.id, percent=p)
      confirm_order(order_id=o.id)
  campaign_close:
    ask: Confirm every draft in the showroom, whoever wrote it, that's worth more than €$n net.
    pick: {n: int 2000..3500 step 250}
    solve: |
      os = [o for o in order_book() if o.status == 'draft' and o.net > n]
      assume(len(os) >= 6)
      for o in os: confirm_order(order_id=o.order_id)
  mill_delay:
    ask: The $l.name factory is running late. Move all its orders, draft or confirmed, to High summer delivery.
    pick: {l: ref labels}
    solve: |
      w = one(list_delivery_windows(name='High summer'))
      for o in some([o for o in list_orders(label_id=l.id) if o.delivery_window_id != w.id]): update_order(order_id=o.id, delivery_window_id=w.id)
  fit_them_in:
    ask: Book $b.name in with me in $s.name on $d, in the earliest session when both the room and I are free.
    pick: {b: ref boutiques, s: ref salons, d: "date = date($today, '+1 day', 'weekday 1', '+' || rand(0, 4) || ' days')"}
    solve: |
      busy = [a.session for a in list_appointments(day=d, status='booked') if a.agent_id == me.id or a.salon_id == s.id]
      free = some([x for x in ['morning', 'midday', 'afternoon'] if x not in busy])
      book_appointment(boutique_id=b.id, salon_id=s.id, day=d, session=free[0])
  rail_strike:
    ask: There's a rail strike on $a.day. Cancel all my own appointments that day.
    pick: {a: ref appointments where agent_id = $me.id and status = 'booked'}
    solve: |
      for x in list_appointments(day=a.day, agent_id=me.id, status='booked'): update_appointment(appointment_id=x.id, status='cancelled')
  weakest_style:
    ask: $l.name is cutting its style with the fewest pieces ordered, drafts included. Drop it from sale.
    pick: {l: ref labels}
    solve: |
      ls = list_lines()
      drop_style(style_id=bottom(list_styles(label_id=l.id), lambda s: sum([x.pieces for x in ls if x.style_id == s.id])).id)
  bonifico:
    ask: The bank transfer for the deposit on $o.number is in. Mark it paid and give that boutique the local exclusive on the order's label.
    pick: {o: ref orders where id in (select order_id from deposits where not paid)}
    solve: |
      receive_deposit(deposit_id=one(list_deposits(order_id=o.id)).id)
      grant_exclusive(boutique_id=o.boutique_id, label_id=o.label_id)
  commission:
    ask: What commission does the showroom earn on the net value of confirmed $l.name orders?
    pick: {l: ref labels}
    answer: money
    solve: answer(sum([o.net for o in some([o for o in order_book() if o.label_id == l.id and o.status == 'confirmed'])]) * l.commission_pct / 100)
  sample_chase:
    ask: Which boutique has the outstanding sample with the earliest due date? Give me its name.
    answer: text
    solve: answer(bottom([s for s in list_sample_loans() if not s.returned_on], 'due_on').boutique.name)
