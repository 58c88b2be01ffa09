name: WeddingVenuePlanner
category: hospitality
about: The client portal of an Irish country house, where a groom seats his guests, books suppliers, orders catering and works towards the minimum spend.
me: clients
today: 04-01..07-15
policy:
  keep_apart: Never seat a guest at the same table as someone they are to be kept apart from.
  insured: Never book a supplier whose liability insurance expires before the wedding day.
  minimum_spend: Never cancel or reduce a catering order if the catering total would then be below the minimum spend.
tables:
  suites:
    rows: [[The Orangery, 6600], [The Coach House, 6900], [The Long Library, 7200]]
    tools: list, get
    columns: {name: text unique, minimum_spend: money -- euro of catering}
  clients:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Cian Moriarty|Darragh Keane|Oisín Hanley|Ronan Tierney unique
      phone: "text 087 ### ####"
      suite_id: ref suites
      wedding_on: date = date($today, '+50 days', 'weekday 6')
  dining_tables:
    rows: 6 per client_id
    owner: client_id
    unique: client_id, name
    tools: list, get, create(name, seats), update(name), delete
    columns:
      client_id: ref clients
      name: text Achill|Valentia|Inishmore|Rathlin|Sherkin|Tory|Lambay|Dursey|Arranmore|Garnish
      seats: int 8..10 step 2
  mains:
    rows: [[beef], [hake], [risotto]]
    tools: list
    columns: {name: text unique}
  guests:
    rows: 22..24 per client_id
    owner: client_id
    tools: list, get, create(name, side, rsvp='awaited'), update(main_id)
    columns:
      client_id: ref clients
      name: text Aoife {last_name}|Sean {last_name}|Maeve {last_name}|Declan {last_name}|Orla {last_name}|Padraig {last_name}|Una {last_name}|Colm {last_name} unique
      side: enum groom|bride
      rsvp: enum accepted*8|awaited|declined
      main_id: ref mains if $rsvp = 'accepted' and rand(1, 3) > 1
      dining_table_id: ref dining_tables where client_id = $client_id and id % 6 != 0 and (select count(*) from guests g where g.dining_table_id = dining_tables.id) < 6 if $rsvp = 'accepted' and rand(1, 3) > 1
  separations:
    rows: 3 per client_id
    owner: client_id
    about: Pairs of guests to keep apart.
    unique: guest_id, other_id
    tools: list, delete
    columns:
      client_id: ref clients
      guest_id: ref guests where client_id = $client_id and dining_table_id is not null and side = 'groom'
      other_id: ref guests where client_id = $client_id and dining_table_id is not null and side = 'bride' and dining_table_id != $guest.dining_table_id
  dietary_needs:
    rows: 0..1 per guest_id
    owner: guest_id
    unique: guest_id, need
    tools: list, create(guest_id, need), delete
    columns:
      guest_id: ref guests where id % 4 = 0
      need: enum coeliac|dairy_free|nut_allergy
  trades:
    rows: [[photographer], [florist], [band], [cake maker]]
    tools: list, get
    columns: {name: text unique}
  suppliers:
    rows: [[Halfdoor Pictures, 1, 2100], [Rushlight Studio, 1, 1750], [Corncrake Images, 1, 2400], [Bogcotton Blooms, 2, 950], [Fuchsia Ditch, 2, 1200], [Sloe and Sedge, 2, 780], [The Turf Cutters, 3, 2300], [Velvet Currach, 3, 2650], [Late Ferry, 3, 1900], [Crumb Boreen, 4, 420], [Three Tiers West, 4, 510]]
    about: The venue's approved suppliers.
    tools: list, get
    columns: {name: text unique, trade_id: ref trades, fee: money, insured_until: date 15..140}
  engagements:
    rows: 1 per client_id
    owner: client_id
    about: Supplier bookings, one for each trade.
    tools: list, delete
    columns:
      client_id: ref clients
      supplier_id: ref suppliers where insured_until >= $client.wedding_on
      fee: money = $supplier.fee
  catering_items:
    rows: [[Banquet dinner, 88, head], [Canapés, 14, head], [Prosecco toast, 9, head], [Midnight chipper, 11, head], [House wine, 32, bottle], [Cheese board, 65, board], [Whiskey tasting, 18, head]]
    tools: list, get
    columns: {name: text unique, price: money, unit: enum head|bottle|board}
  orders:
    rows: 5 per client_id
    owner: client_id
    unique: client_id, catering_item_id
    tools: list
    columns:
      client_id: ref clients
      catering_item_id: ref catering_items = case $n when 1 then 1 when 2 then 2 when 3 then rand(3, 4) when 4 then 5 else rand(6, 7) end
      quantity: int = case when $catering_item_id = 6 then rand(6, 10) when $n = 1 then 52 else rand(40, 52) end
  milestones:
    rows: 3 per client_id
    owner: client_id
    about: How much of the minimum spend must be paid in all by each date.
    tools: list
    columns:
      client_id: ref clients
      percent: int = case $n when 1 then 25 when 2 then 60 else 100 end
      due_on: date = add_days($client.wedding_on, case $n when 1 then -180 when 2 then -42 else -14 end)
  payments:
    rows: 2 per client_id
    owner: client_id
    tools: list
    columns:
      client_id: ref clients
      amount: money = case $n when 1 then $client.suite.minimum_spend / 4 else 50 * rand(4, 24) end
      method: enum card|transfer
      paid_on: date = add_days($client.wedding_on, -260 + 70 * $n)
  bedrooms:
    rows: [[Heron, 160], [Curlew, 175], [Plover, 145], [Snipe, 130], [Kestrel, 210], [Merlin, 195], [Dipper, 120], [Chough, 185]]
    tools: list, get
    columns: {name: text unique, rate: money}
  stays:
    rows: 3 per client_id
    owner: client_id
    unique: ["client_id, bedroom_id", guest_id]
    tools: list, delete
    columns:
      client_id: ref clients
      guest_id: ref guests where client_id = $client_id and rsvp = 'accepted'
      bedroom_id: ref bedrooms
  tasting_slots:
    rows: 6
    fixed: true
    tools: list
    columns:
      held_on: date = date($today, '+1 day', 'weekday 3', (7 * ($n - 1)) || ' days')
      places_left: int 0..6 step 2
  tastings:
    rows: 0
    owner: client_id
    unique: client_id
    tools: list
    columns: {client_id: ref clients, tasting_slot_id: ref tasting_slots, people: int}
  moments:
    rows: 4 per client_id
    owner: client_id
    about: The running order of the day.
    tools: list, create(title, starts_at), update(starts_at), delete
    columns:
      client_id: ref clients
      title: text = case $n when 1 then 'Ceremony' when 2 then 'Dinner' when 3 then 'Speeches' else 'First dance' end
      starts_at: datetime = datetime($client.wedding_on, '+' || (case $n when 1 then 14 when 2 then 17 when 3 then 19 else 21 end) || ' hours')
views:
  spend: select c.id, s.minimum_spend, (select coalesce(sum(quantity * price), 0) from orders o join catering_items i on i.id = o.catering_item_id where o.client_id = c.id) as catering, (select coalesce(sum(amount), 0) from payments where client_id = c.id) as paid from clients c join suites s on s.id = c.suite_id
invariants:
  no table is overfull: not exists (select 1 from dining_tables t where (select count(*) from guests where dining_table_id = t.id) > t.seats)
  only accepted guests sit: not exists (select 1 from guests where dining_table_id is not null and rsvp != 'accepted')
  tastings are not oversold: not exists (select 1 from tasting_slots where places_left < 0)
tools:
  record_rsvp:
    does: Record a reply. Declining frees the guest's seat and bedroom.
    args: {guest_id: ref guests, rsvp: enum accepted|declined}
    do:
      - delete from stays where guest_id = $guest.id and $rsvp = 'declined'
      - update guests set rsvp = $rsvp, dining_table_id = case when $rsvp = 'accepted' then dining_table_id end where id = $guest.id
  seat_guest:
    does: Seat or move a guest who has accepted.
    args: {guest_id: ref guests, dining_table_id: ref dining_tables}
    require:
      $guest.name has not accepted: $guest.rsvp = 'accepted'
      That table is full: (select count(*) from guests where dining_table_id = $dining_table.id and id != $guest.id) < $dining_table.seats
    breaks:
      keep_apart: exists (select 1 from separations s join guests g on g.id = s.guest_id + s.other_id - $guest.id where $guest.id in (s.guest_id, s.other_id) and g.dining_table_id = $dining_table.id)
    do:
      - update guests set dining_table_id = $dining_table.id where id = $guest.id
  book_supplier:
    does: Book an approved supplier at the listed fee, replacing any booked in the same trade.
    args: {supplier_id: ref suppliers}
    breaks:
      insured: $supplier.insured_until < $me.wedding_on
    do:
      - delete from engagements where client_id = $me.id and supplier_id in (select id from suppliers where trade_id = $supplier.trade_id)
      - insert into engagements (client_id, supplier_id, fee) values ($me.id, $supplier.id, $supplier.fee)
  set_order:
    does: Set the total quantity of a catering item. 0 cancels it.
    args: {catering_item_id: ref catering_items, quantity: int 0..300}
    let: {old: "select coalesce(sum(quantity), 0) from orders where client_id = $me.id and catering_item_id = $catering_item.id"}
    breaks:
      minimum_spend: $quantity < $old and (select catering - minimum_spend from spend where id = $me.id) < ($old - $quantity) * $catering_item.price
    do:
      - update orders set quantity = $quantity where client_id = $me.id and catering_item_id = $catering_item.id
      - insert into orders (client_id, catering_item_id, quantity) select $me.id, $catering_item.id, $quantity where $old = 0
      - delete from orders where quantity = 0
  pay_venue:
    does: Make a payment on account.
    args: {amount: money 1..20000, method: enum card|transfer}
    do:
      - insert into payments (client_id, amount, method, paid_on) values ($me.id, $amount, $method, $today)
  allocate_bedroom:
    does: Give a free bedroom to an accepted guest for the wedding night.
    args: {guest_id: ref guests, bedroom_id: ref bedrooms}
    require:
      $guest.name has not accepted: $guest.rsvp = 'accepted'
    do:
      - insert into stays (client_id, guest_id, bedroom_id) values ($me.id, $guest.id, $bedroom.id)
  book_tasting:
    does: Book the one menu tasting included with the wedding.
    args: {tasting_slot_id: ref tasting_slots, people: int 1..6}
    require:
      Too few places are left: $tasting_slot.places_left >= $people
    do:
      - update tasting_slots set places_left = places_left - $people where id = $tasting_slot.id
      - insert into tastings (client_id, tasting_slot_id, people) values ($me.id, $tasting_slot.id, $people)
  account_summary:
    does: Show the minimum spend, the catering total and the amount paid.
    return: select minimum_spend, catering, paid from spend where id = $me.id
  seating_summary:
    does: Show the free seats at each table.
    return: select id as dining_table_id, name, seats - (select count(*) from guests where dining_table_id = t.id) as free from dining_tables t where client_id = $me.id
tasks:
  default_mains:
    ask: ["The kitchen wants numbers. Anyone who has accepted but not picked a main gets the $m.name.", "Put down $m.name for all accepted guests with no main course chosen."]
    pick: {m: ref mains}
    solve: |
      rows = [g for g in list_guests(rsvp='accepted') if not g.main_id]
      assume(len(rows) >= 6)
      for g in rows: update_guest(guest_id=g.id, main_id=m.id)
  extra_table:
    ask: Add a table for $k called "$t" and put every accepted guest who has no seat yet at it.
    pick: {t: text Blasket|Skellig|Saltee, k: int 10..12 step 2}
    solve: |
      rows = [g for g in list_guests(rsvp='accepted') if not g.dining_table_id]
      assume(len(rows) >= 6)
      new = create_dining_table(name=t, seats=k)
      for g in rows: seat_guest(guest_id=g.id, dining_table_id=new.id)
  move_beside:
    ask: ["Move $a.name to the table where $b.name is sitting.", "$a.name would like to join $b.name's table. Can you do that?"]
    pick:
      a: ref guests where id in (select other_id from separations)
      b: ref guests where dining_table_id != $a.dining_table_id
    solve: |
      foes = [s.guest_id + s.other_id - a.id for s in list_separations() if a.id in [s.guest_id, s.other_id]]
      if any([g.id in foes for g in list_guests(dining_table_id=b.dining_table_id)]): decline('keep_apart')
      seat_guest(guest_id=a.id, dining_table_id=b.dining_table_id)
  hire:
    ask: ["We've settled on $s.name as our $s.trade.name. Book them.", "Lock in $s.name for the day."]
    pick: {s: ref suppliers where id not in (select supplier_id from engagements where client_id = $me.id)}
    solve: |
      if s.insured_until < me.wedding_on: decline('insured')
      book_supplier(supplier_id=s.id)
  trim:
    ask: Cancel the $o.catering_item.name order altogether, we can do without it.
    pick: {o: ref orders where catering_item_id != 1}
    solve: |
      s = account_summary()[0]
      if s.catering - o.quantity * o.catering_item.price < s.minimum_spend: decline('minimum_spend')
      set_order(catering_item_id=o.catering_item_id, quantity=0)
  next_milestone:
    ask: Pay by $how exactly what's still needed to meet the next milestone falling due.
    pick: {how: enum card|transfer}
    solve: |
      s = account_summary()[0]
      m = bottom([m for m in list_milestones() if m.due_on >= today], 'due_on')
      pay_venue(amount=s.minimum_spend * m.percent / 100 - s.paid, method=how)
  late_yes:
    ask: $g.name is coming after all and wants the $m.name. Record that, and give them the cheapest bedroom still free.
    pick: {g: ref guests where rsvp != 'accepted', m: ref mains}
    solve: |
      record_rsvp(guest_id=g.id, rsvp='accepted')
      update_guest(guest_id=g.id, main_id=m.id)
      taken = [s.bedroom_id for s in list_stays()]
      allocate_bedroom(guest_id=g.id, bedroom_id=bottom([b for b in list_bedrooms() if b.id not in taken], 'rate').id)
  tasting:
    ask: Get $k of us into the earliest menu tasting with room.
    pick: {k: int 2..5}
    solve: book_tasting(tasting_slot_id=bottom([s for s in list_tasting_slots() if s.places_left >= k], 'held_on').id, people=k)
  bedroom_bill:
    ask: If I treat everyone who has been given a bedroom, what will the night cost me?
    answer: money
    solve: answer(sum([s.bedroom.rate for s in list_stays()]))
  count_mains:
    ask: How many accepted guests on the $side's side are down for the $m.name?
    pick: {side: enum groom|bride, m: ref mains}
    answer: int
    solve: answer(len(list_guests(rsvp='accepted', side=side, main_id=m.id)))
