format: 1
name: HouseMovingPlanner
category: household
about: A removal company's app, used by a customer to list furniture by volume, arrange moving days and claim for damage.
me: customers
today: 04-01..09-30
policy:
  claim_window: Never file a damage claim more than 14 days after the day of the move.
  short_notice: Never reschedule a move whose current date is fewer than 5 days from today.
  hazardous_goods: Never add an item of a hazardous type to a move.

tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 07700 900###"
  cards:
    rows: 2 per customer_id
    owner: customer_id
    tools: list
    columns:
      customer_id: ref customers
      kind: enum debit|credit = case when $n = 1 then 'debit' else 'credit' end
      last_four: "text 4### unique"
  vans:
    rows: [[Small van, 200, 240], [Long van, 350, 330], [Luton, 600, 460], [Lorry, 1200, 720]]
    tools: list, get
    columns:
      name: text unique
      capacity_cuft: int
      day_rate: money -- pounds, crew included
  moving_days:
    about: The calendar of bookable days.
    rows: 24
    fixed: true
    tools: list
    columns:
      day: date = add_days($today, $n)
      surcharge: money = rand(0, 12) * 5 + case when strftime('%w', $day) in ('5', '6') then 60 else 0 end
      crews_free: int 0..4
  item_types:
    rows: [[Sofa, 45, living_room, 0], [Armchair, 15, living_room, 0], [Bookcase, 20, living_room, 0], [Television, 8, living_room, 0], [Double bed, 55, bedroom, 0], [Wardrobe, 40, bedroom, 0], [Chest of drawers, 18, bedroom, 0], [Dining table, 30, kitchen, 0], [Fridge freezer, 32, kitchen, 0], [Washing machine, 16, kitchen, 0], [Bicycle, 12, garage, 0], [Workbench, 25, garage, 0], [Gas cylinder, 3, garage, 1], [Petrol can, 1, garage, 1], [Paint thinner tin, 1, garage, 1], [Pool chlorine tub, 2, garage, 1]]
    tools: list, get
    columns:
      name: text unique
      cuft: int -- cubic feet each
      usual_room: enum living_room|bedroom|kitchen|garage
      hazardous: bool
  moves:
    rows: 6 per customer_id
    owner: customer_id
    unique: customer_id, label
    tools: list, get, update(access_note)
    columns:
      customer_id: ref customers
      label: text = case $n when 1 then 'Old flat' when 2 then 'Storage unit' when 3 then 'Annexe' when 4 then 'Studio' when 5 then 'Family home' else 'Cottage' end
      from_address: text {street_address}
      to_address: text {street_address}
      move_on: date = add_days($today, case $n when 1 then -rand(15, 35) when 2 then -rand(8, 16) when 3 then -rand(4, 10) when 4 then rand(2, 4) when 5 then rand(6, 14) else rand(12, 22) end)
      status: enum booked|completed|cancelled = case when $n <= 3 then 'completed' else 'booked' end
      van_id: ref vans where id >= 3
      surcharge: money = coalesce((select surcharge from moving_days where day = $move_on), 20)
      price: money = $van.day_rate + $surcharge
      access_note: note Second floor, no lift|Park in the rear lane|Narrow stairs optional
  items:
    about: The inventory of each move.
    rows: 5..7 per move_id
    owner: move_id
    unique: move_id, item_type_id, room
    tools: list, get, delete
    delete:
      require:
        Only a booked move's inventory can be changed: $item.move.status = 'booked'
    columns:
      move_id: ref moves
      item_type_id: ref item_types where not hazardous
      room: enum living_room|bedroom|kitchen|garage = $item_type.usual_room
      quantity: int = case when $item_type.cuft <= 20 then rand(1, 3) else rand(1, 2) end
      total_cuft: int = $quantity * $item_type.cuft
  materials:
    rows: [[Small box, 1.5], [Large box, 2.5], [Wardrobe carton, 9], [Bubble wrap roll, 7]]
    tools: list
    columns:
      name: text unique
      price: money
  material_orders:
    rows: 2..3 per move_id
    owner: move_id
    tools: list
    columns:
      move_id: ref moves where status = 'booked'
      material_id: ref materials
      quantity: int 2..10
      total: money = $quantity * $material.price
      ordered_on: date -12..-1
  invoices:
    rows: 2 per move_id
    owner: move_id
    tools: list, get
    columns:
      move_id: ref moves
      kind: enum deposit|final|materials = case when $n = 1 then 'deposit' when $move.status = 'completed' then 'final' else 'materials' end
      amount: money = case $kind when 'deposit' then 100 when 'final' then $move.price - 100 else (select sum(total) from material_orders where move_id = $move_id) end
      due_on: date = add_days($move.move_on, case $kind when 'deposit' then -2 when 'final' then 14 else 0 end)
      status: enum unpaid|paid|void = case when ($kind = 'deposit' and $move.status = 'completed') or rand(1, 4) = 1 then 'paid' else 'unpaid' end
      card_id: ref cards where customer_id = $move.customer_id if $status = 'paid'
  claims:
    rows: 1 per item_id
    owner: item_id
    unique: item_id
    tools: list, get
    columns:
      item_id: ref items where id % 4 = 0 and move_id in (select id from moves where status = 'completed')
      damage: enum scratched|dented|broken
      claimed: money 60..300 step 20
      filed_on: date = add_days($item.move.move_on, rand(1, 3))
      status: enum submitted|offered*5|accepted*0|disputed*0|withdrawn*0
      offer: money = case when $status = 'offered' then $claimed * (rand(4, 9) * 10 + 5) / 100.0 end

invariants:
  crews are never overbooked: not exists (select 1 from moving_days where crews_free < 0)
  every load fits its van: not exists (select 1 from moves m join vans v on v.id = m.van_id where v.capacity_cuft < (select sum(total_cuft) from items where move_id = m.id))
  a price is the van's rate plus the surcharge: not exists (select 1 from moves m join vans v on v.id = m.van_id where abs(m.price - v.day_rate - m.surcharge) > 0.005)
  claims are only for completed moves: not exists (select 1 from claims c join items i on i.id = c.item_id join moves m on m.id = i.move_id where m.status != 'completed')

tools:
  add_item:
    does: Add items to a room of a booked move, on top of any of that type listed there. The load must fit the van.
    args: {move_id: ref moves, item_type_id: ref item_types, room: enum living_room|bedroom|kitchen|garage, quantity: int 1..20}
    let:
      extra: $quantity * $item_type.cuft
    require:
      The move is not booked: $move.status = 'booked'
      That would not fit in the $move.van.name: $extra + (select coalesce(sum(total_cuft), 0) from items where move_id = $move.id) <= $move.van.capacity_cuft
    breaks:
      hazardous_goods: $item_type.hazardous
    do:
      - update items set quantity = quantity + $quantity, total_cuft = total_cuft + $extra where move_id = $move.id and item_type_id = $item_type.id and room = $room
      - insert into items (move_id, item_type_id, room, quantity, total_cuft) select $move.id, $item_type.id, $room, $quantity, $extra where not exists (select 1 from items where move_id = $move.id and item_type_id = $item_type.id and room = $room)
    return: select * from items where move_id = $move.id and item_type_id = $item_type.id and room = $room
  reschedule_move:
    does: Shift a booked move to a calendar day with a crew free. Its price becomes the van's day rate plus that day's surcharge. Invoice due dates stay as they are.
    args: {move_id: ref moves, move_on: date}
    let:
      extra: (select surcharge from moving_days where day = $move_on)
    require:
      The move is not booked: $move.status = 'booked'
      The move is on that day already: $move_on != $move.move_on
      No crew is free on that day: exists (select 1 from moving_days where day = $move_on and crews_free > 0)
    breaks:
      short_notice: days($today, $move.move_on) < 5
    do:
      - update moving_days set crews_free = crews_free + 1 where day = $move.move_on
      - update moving_days set crews_free = crews_free - 1 where day = $move_on
      - update moves set move_on = $move_on, surcharge = $extra, price = $move.van.day_rate + $extra where id = $move.id
  change_van:
    does: Change a booked move's van to one that holds its inventory, and reprice the move.
    args: {move_id: ref moves, van_id: ref vans}
    require:
      The move is not booked: $move.status = 'booked'
      The move has that van already: $move.van_id != $van.id
      The inventory does not fit in the $van.name: (select coalesce(sum(total_cuft), 0) from items where move_id = $move.id) <= $van.capacity_cuft
    do:
      - update moves set van_id = $van.id, price = $van.day_rate + surcharge where id = $move.id
  cancel_move:
    does: Cancel a booked move and free its crew. An unpaid deposit invoice is voided; a paid deposit is kept.
    args: {move_id: ref moves}
    require:
      The move is not booked: $move.status = 'booked'
    do:
      - update moving_days set crews_free = crews_free + 1 where day = $move.move_on
      - update invoices set status = 'void' where move_id = $move.id and kind = 'deposit' and status = 'unpaid'
      - update moves set status = 'cancelled' where id = $move.id
  order_materials:
    does: Order packing materials for a booked move. Raises an invoice due on moving day.
    args: {move_id: ref moves, material_id: ref materials, quantity: int 1..100}
    require:
      The move is not booked: $move.status = 'booked'
    do:
      - insert into invoices (move_id, kind, amount, due_on, status) values ($move.id, 'materials', $quantity * $material.price, $move.move_on, 'unpaid')
      - insert into material_orders (move_id, material_id, quantity, total, ordered_on) values ($move.id, $material.id, $quantity, $quantity * $material.price, $today)
  pay_invoice:
    does: Pay an unpaid invoice in full with a saved card.
    args: {invoice_id: ref invoices, card_id: ref cards}
    require:
      The invoice is $invoice.status: $invoice.status = 'unpaid'
    do:
      - update invoices set status = 'paid', card_id = $card.id where id = $invoice.id
  file_claim:
    does: Claim for damage to an item of a completed move. One claim per inventory line.
    args: {item_id: ref items, damage: enum scratched|dented|broken, claimed: money 1..5000}
    require:
      The move is not completed: $item.move.status = 'completed'
      The item has a claim already: not exists (select 1 from claims where item_id = $item.id)
    breaks:
      claim_window: days($item.move.move_on, $today) > 14
    do:
      - insert into claims (item_id, damage, claimed, filed_on, status) values ($item.id, $damage, $claimed, $today, 'submitted')
  answer_offer:
    does: Accept or dispute the company's offer on a claim.
    args: {claim_id: ref claims, response: enum accepted|disputed}
    require:
      The claim has no offer awaiting an answer: $claim.status = 'offered'
    do:
      - update claims set status = $response where id = $claim.id
  withdraw_claim:
    does: Withdraw a claim that is not yet settled.
    args: {claim_id: ref claims}
    require:
      The claim is $claim.status already: $claim.status not in ('accepted', 'withdrawn')
    do:
      - update claims set status = 'withdrawn' where id = $claim.id
  volume_by_room:
    does: A move's listed volume in cubic feet, room by room.
    args: {move_id: ref moves}
    return: select room, sum(quantity) as pieces, sum(total_cuft) as cuft from items where move_id = $move.id group by room order by room

tasks:
  add_item:
    ask:
      - Add $n x $t.name to the $room list for my $m.label move.
      - I forgot something for the $m.label move. Put $n x $t.name on it, in the $room.
    pick:
      m: ref moves where status = 'booked'
      t: ref item_types where id not in (select item_type_id from items where move_id = $m.id)
      room: enum living_room|bedroom|kitchen|garage = $t.usual_room
      n: int 1..2
    solve: |
      if t.hazardous: decline('hazardous_goods')
      add_item(move_id=m.id, item_type_id=t.id, room=room, quantity=n)
  reschedule_move:
    ask:
      - Please change my $m.label move to $day.
      - The keys are delayed. Can the $m.label move be on $day instead?
    pick:
      m: ref moves where status = 'booked'
      day: date = (select min(day) from moving_days where crews_free > 0 and day > add_days($m.move_on, 1))
    solve: |
      assume(day)
      if days(today, m.move_on) < 5: decline('short_notice')
      reschedule_move(move_id=m.id, move_on=day)
  report_damage:
    ask:
      - The $t.name from my $m.label move arrived $damage. Claim £$amount for it.
      - File a £$amount claim for the $damage $t.name on the $m.label move.
    pick:
      m: ref moves where status = 'completed'
      t: ref item_types where id in (select item_type_id from items where move_id = $m.id and id not in (select item_id from claims))
      damage: enum scratched|dented|broken
      amount: int 40..300 step 10
    solve: |
      if days(m.move_on, today) > 14: decline('claim_window')
      item = one(list_items(move_id=m.id, item_type_id=t.id))
      file_claim(item_id=item.id, damage=damage, claimed=amount)
  cheapest_day:
    ask:
      - Shift my $m.label move to the cheapest day with a crew free from $first to $last inclusive.
      - I can do any day from $first through $last for the $m.label move. Rebook it for the available one with the lowest surcharge.
    pick:
      m: ref moves where status = 'booked' and days($today, move_on) >= 5
      first: date 6..18
      last: date = add_days($first, 5)
    solve: |
      assume(m.move_on < first or m.move_on > last)
      d = bottom([d for d in list_moving_days() if d.day >= first and d.day <= last and d.crews_free > 0], 'surcharge')
      reschedule_move(move_id=m.id, move_on=d.day)
  right_size_van:
    ask:
      - Switch my $m.label move to the smallest van that holds everything listed.
      - I don't want to pay for empty space on the $m.label move. Change to the smallest vehicle that its inventory fits in.
    pick:
      m: ref moves where status = 'booked'
    solve: |
      load = sum(i.total_cuft for i in list_items(move_id=m.id))
      v = bottom([v for v in list_vans() if v.capacity_cuft >= load], 'capacity_cuft')
      change_van(move_id=m.id, van_id=v.id)
  drop_room:
    ask:
      - Take everything in the $room off my $m.label move.
      - I've sold all the $room things, so remove them from the $m.label inventory.
    pick:
      m: ref moves where status = 'booked'
      room: enum living_room|bedroom|kitchen|garage
    solve: |
      for i in some(list_items(move_id=m.id, room=room)):
          delete_item(item_id=i.id)
  order_boxes:
    ask:
      - I need $n x $x.name in all for the $m.label move. Order whatever I'm short, counting what I've ordered for it so far.
      - Bring the total of $x.name ordered for my $m.label move up to $n, in one order.
    pick:
      m: ref moves where status = 'booked'
      x: ref materials where id in (select material_id from material_orders where move_id = $m.id)
      n: int 12..30
    solve: |
      have = sum(o.quantity for o in list_material_orders(move_id=m.id, material_id=x.id))
      assume(n > have)
      order_materials(move_id=m.id, material_id=x.id, quantity=n - have)
  answer_offers:
    ask:
      - Go through the claim offers awaiting my answer. Accept those of at least $pct% of what I claimed and dispute the rest.
      - On my damage claims, dispute each unanswered offer below $pct% of the amount claimed, and accept the others.
    pick: {pct: int 60..80 step 10}
    solve: |
      for c in some(list_claims(status='offered')):
          if c.offer * 100 >= c.claimed * pct:
              answer_offer(claim_id=c.id, response='accepted')
          else:
              answer_offer(claim_id=c.id, response='disputed')
  pay_invoices:
    ask:
      - Pay all my unpaid invoices due on or before $day, overdue ones too, with the card ending $c.last_four.
      - Use my card ending $c.last_four to clear every unpaid invoice with a due date of $day or earlier.
    pick:
      c: ref cards
      day: date 4..20
    solve: |
      for i in some([i for i in list_invoices(status='unpaid') if i.due_on <= day]):
          pay_invoice(invoice_id=i.id, card_id=c.id)
  total_volume:
    ask:
      - How many cubic feet are listed for my $m.label move altogether?
      - What's the total volume of the $m.label inventory, in cubic feet?
    pick: {m: ref moves}
    answer: int
    solve: |
      answer(sum(r.cuft for r in some(volume_by_room(move_id=m.id))))
  amount_due:
    ask:
      - What do the unpaid invoices for my $m.label move add up to?
      - How much has been invoiced but not yet paid on the $m.label move?
    pick: {m: ref moves}
    answer: money
    solve: |
      answer(sum(i.amount for i in some(list_invoices(move_id=m.id, status='unpaid'))))
