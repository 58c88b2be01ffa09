name: IncrementalHomeMaterials
category: construction
about: A Mexican self-build programme's app, where a householder saves pesos towards each new room, freezes material prices and has each stage delivered when it is needed.
me: members
today: 01-15..05-30
policy:
  dry_cement: Never have more than 10 bags of cement sent in one delivery to a plot with no covered storage.
  roof_check: Never order delivery of roof-stage materials for a room that has no passed wall inspection.
tables:
  yards:
    rows: [[Materiales El Huizache, 150], [Depósito La Noria, 120], [Bloquera San Isidro, 180]]
    tools: list, get
    columns: {name: text unique, freight: money -- pesos per delivery line}
  members:
    rows: 2
    owner: id
    tools: get, update(phone, yard_id)
    columns:
      name: text Guadalupe Ríos|Efraín Zamudio|Maricela Tovar|Anselmo Cruz unique
      phone: "text 33 #### ####"
      yard_id: ref yards
  plots:
    rows: 2 per member_id
    owner: member_id
    tools: list, get, update(directions)
    columns:
      member_id: ref members
      street: "text Calle Fresno 1#|Privada Nopal 2#|Camino al Cerro 3# unique"
      covered_storage: bool = $n = 1
      directions: note Blue gate|Past the tortillería
  materials:
    rows: [[cement, bag, 245], [lime, bag, 95], [rebar, rod, 160], [block, piece, 14], [sand, m3, 420], [roof joist, piece, 380]]
    tools: list, get
    columns: {name: text unique, unit: enum bag|rod|piece|m3, price: money -- pesos today}
  rooms:
    rows: 2 per plot_id
    owner: plot_id
    tools: list, get, update(weekly_goal)
    columns:
      plot_id: ref plots
      name: text = case ($id - 1) % 4 when 0 then 'kitchen' when 1 then 'bedroom' when 2 then 'workshop' else 'shop' end
      weekly_goal: money 300..700 step 50
      savings: money 14000..26000 step 100
  needs:
    rows: 8 per room_id
    owner: room_id
    about: The architect's bill of materials for each stage.
    tools: list, get
    columns:
      room_id: ref rooms
      stage: enum foundation|walls|roof = case when $n <= 2 then 'foundation' when $n <= 6 then 'walls' else 'roof' end
      material_id: ref materials = case $n when 2 then 3 when 4 then 4 when 5 then 2 when 6 then 5 when 8 then 6 else 1 end
      quantity: int = case $material_id when 4 then 20 * rand(15, 25) when 5 then rand(2, 3) else rand(7, 16) end
      frozen_price: money = round($material.price * rand(88, 97) / 100.0) if rand(1, 5) = 1
      status: enum planned|ordered|received = case when $n <= 2 and $room_id % 2 = 1 then 'ordered' when $room_id % 2 = 0 and $n <= 6 and $room_id % 4 = 2 then 'received' else 'planned' end
  deliveries:
    rows: 1 per need_id
    owner: need_id
    tools: list, get
    columns:
      need_id: ref needs where status != 'planned'
      deliver_on: date = case when $need.status = 'ordered' then date($today, '+2 days', 'weekday 3') else date($today, case $need.stage when 'walls' then '-45 days' else '-90 days' end, 'weekday 3') end
      cost: money = $need.quantity * coalesce($need.frozen_price, $need.material.price) + $need.room.plot.member.yard.freight
      status: enum scheduled|received|cancelled = case when $need.status = 'ordered' then 'scheduled' else 'received' end
  deposits:
    rows: 4 per room_id
    owner: room_id
    about: Recent deposits.
    tools: list
    columns:
      room_id: ref rooms
      amount: money = $room.weekly_goal + 50 * rand(-3, 3)
      source: enum cash*3|remittance|tanda
      paid_on: date = add_days($today, -7 * $n)
  transfers:
    rows: 0
    owner: from_room_id
    tools: list
    columns: {from_room_id: ref rooms, to_room_id: ref rooms, amount: money}
  advisers:
    rows: [[Arq. Itzel Barragán], [Ing. Rubén Ocampo], [Arq. Noé Salcido]]
    tools: list, get
    columns: {name: text unique, visit_fee: money 150..300 step 10}
  inspections:
    rows: 1 per room_id
    owner: room_id
    about: Wall inspections.
    tools: list
    columns:
      room_id: ref rooms where id % 4 = 2
      adviser_id: ref advisers
      visit_on: date -12..-2
      result: enum passed|failed*0|booked*0
  masons:
    rows: [[Don Chuy Arreola], [Fidel Montaño], [Ramiro Ledesma], [Eulalia Prado]]
    tools: list, get
    columns: {name: text unique, day_rate: money 450..700 step 10, builds_roofs: bool 60%}
  hires:
    rows: 0
    owner: room_id
    tools: list, create(room_id, mason_id, starts_on, work_days), update(starts_on, work_days), delete
    columns: {room_id: ref rooms, mason_id: ref masons, starts_on: date, work_days: int 1..20}
invariants:
  savings are never negative: not exists (select 1 from rooms where savings < 0)
  each line has one live delivery: not exists (select 1 from deliveries where status != 'cancelled' group by need_id having count(*) > 1)
  ordered lines are scheduled: not exists (select 1 from needs where status = 'ordered' and id not in (select need_id from deliveries where status = 'scheduled'))
tools:
  deposit:
    does: Pay into a room's savings.
    args: {room_id: ref rooms, amount: money 1..50000, source: enum cash|remittance|tanda}
    do:
      - update rooms set savings = savings + $amount where id = $room.id
      - insert into deposits (room_id, amount, source, paid_on) values ($room.id, $amount, $source, $today)
  move_savings:
    does: Move savings between rooms.
    args: {from_room_id: ref rooms, to_room_id: ref rooms, amount: money 1..90000}
    require:
      Choose two different rooms: $from_room.id != $to_room.id
      Not enough is saved: $from_room.savings >= $amount
    do:
      - update rooms set savings = savings - $amount where id = $from_room.id
      - update rooms set savings = savings + $amount where id = $to_room.id
      - insert into transfers (from_room_id, to_room_id, amount) values ($from_room.id, $to_room.id, $amount)
  freeze_price:
    does: Lock today's price on a planned line, for a fee of 2% of its value from the room's savings.
    args: {need_id: ref needs}
    let: {fee: "round($need.quantity * $need.material.price * 0.02, 2)"}
    require:
      Only a planned line with no frozen price can be frozen: $need.status = 'planned' and $need.frozen_price is null
      Not enough is saved: $need.room.savings >= $fee
    do:
      - update rooms set savings = savings - $fee where id = $need.room_id
      - update needs set frozen_price = $need.material.price where id = $need.id
  order_delivery:
    does: Order a whole planned line as its own delivery. The room's savings pay the frozen price, or else today's, plus the member's yard's freight.
    args: {need_id: ref needs, deliver_on: date}
    let: {cost: "$need.quantity * coalesce($need.frozen_price, $need.material.price) + $me.yard.freight"}
    require:
      That line is ordered already: $need.status = 'planned'
      Choose a future day: $deliver_on > $today
      The room's savings do not cover $cost: $need.room.savings >= $cost
    breaks:
      dry_cement: $need.material.name = 'cement' and $need.quantity > 10 and not $need.room.plot.covered_storage
      roof_check: $need.stage = 'roof' and not exists (select 1 from inspections where room_id = $need.room_id and result = 'passed')
    do:
      - update rooms set savings = savings - $cost where id = $need.room_id
      - update needs set status = 'ordered' where id = $need.id
      - insert into deliveries (need_id, deliver_on, cost, status) values ($need.id, $deliver_on, $cost, 'scheduled')
  postpone_delivery:
    does: Put a scheduled delivery back to a later day.
    args: {delivery_id: ref deliveries, deliver_on: date}
    require:
      It must be scheduled and the new day later: $delivery.status = 'scheduled' and $deliver_on > $delivery.deliver_on
    do:
      - update deliveries set deliver_on = $deliver_on where id = $delivery.id
  cancel_delivery:
    does: Cancel a scheduled delivery and return its cost to the room's savings.
    args: {delivery_id: ref deliveries}
    require:
      That delivery is not scheduled: $delivery.status = 'scheduled'
    do:
      - update rooms set savings = savings + $delivery.cost where id = $delivery.need.room_id
      - update needs set status = 'planned' where id = $delivery.need_id
      - update deliveries set status = 'cancelled' where id = $delivery.id
  book_inspection:
    does: Book an adviser to check a room's walls, with the fee paid from its savings.
    args: {room_id: ref rooms, adviser_id: ref advisers, visit_on: date}
    require:
      Choose a future day: $visit_on > $today
      Not enough is saved: $room.savings >= $adviser.visit_fee
    do:
      - update rooms set savings = savings - $adviser.visit_fee where id = $room.id
      - insert into inspections (room_id, adviser_id, visit_on, result) values ($room.id, $adviser.id, $visit_on, 'booked')
  stage_costs:
    does: Price a room's planned lines by stage, at frozen prices where set, without freight.
    args: {room_id: ref rooms}
    return: select stage, sum(quantity * coalesce(frozen_price, price)) as cost from needs n join materials m on m.id = n.material_id where room_id = $room.id and status = 'planned' group by stage
tasks:
  freeze_cement:
    ask: ["They say cement is going up. Freeze every planned cement line that isn't frozen yet, in all my rooms.", "Lock today's price on all the cement I haven't ordered or frozen."]
    solve: |
      rows = [x for x in list_needs(material_id=one(list_materials(name='cement')).id, status='planned') if not x.frozen_price]
      assume(len(rows) >= 6)
      for x in rows: freeze_price(need_id=x.id)
  start_walls:
    ask: Have all the wall materials for the kitchen delivered on $day, and hire $m.name for $k days on it starting the day after.
    pick: {day: "date = date($today, 'weekday 2', (7 * rand(3, 6)) || ' days')", m: ref masons, k: int 4..10}
    solve: |
      r = one(list_rooms(name='kitchen'))
      for x in list_needs(room_id=r.id, stage='walls', status='planned'): order_delivery(need_id=x.id, deliver_on=day)
      create_hire(room_id=r.id, mason_id=m.id, starts_on=add_days(day, 1), work_days=k)
  send_cement:
    ask: Send the cement for the $x.room.name $x.stage on $day.
    pick: {x: ref needs where material_id = 1 and status = 'planned' and stage != 'roof', day: date 9..25}
    solve: |
      need = one(list_needs(room_id=x.room_id, stage=x.stage, material_id=one(list_materials(name='cement')).id))
      if need.quantity > 10 and not x.room.plot.covered_storage: decline('dry_cement')
      order_delivery(need_id=need.id, deliver_on=day)
  send_joists:
    ask: ["I want the roof joists for the $r.name on $day.", "Order the $r.name's roof joists to arrive $day."]
    pick: {r: "ref rooms where name in ('bedroom', 'kitchen')", day: date 5..25}
    solve: |
      if not list_inspections(room_id=r.id, result='passed'): decline('roof_check')
      order_delivery(need_id=one(list_needs(room_id=r.id, material_id=one(list_materials(name='roof joist')).id)).id, deliver_on=day)
  mason_ill:
    ask: The mason is ill. Put every scheduled delivery back $k days.
    pick: {k: int 7..21 step 7}
    solve: |
      for d in list_deliveries(status='scheduled'): postpone_delivery(delivery_id=d.id, deliver_on=add_days(d.deliver_on, k))
  remittance:
    ask: My son sent a remittance of $x pesos. Put it towards the room with the least saved.
    pick: {x: int 1500..6000 step 250}
    solve: deposit(room_id=bottom(list_rooms(), 'savings').id, amount=x, source='remittance')
  shelve:
    ask: I'm shelving the $r.name. Cancel its scheduled deliveries, then move all its savings to the $to.name.
    pick: {r: ref rooms where id % 2 = 1, to: ref rooms where id != $r.id}
    ordered: true
    solve: |
      ids = [x.id for x in list_needs(room_id=r.id)]
      for d in list_deliveries(status='scheduled'):
        if d.need_id in ids: cancel_delivery(delivery_id=d.id)
      move_savings(from_room_id=r.id, to_room_id=to.id, amount=get_room(room_id=r.id).savings)
  inspection:
    ask: Get the adviser with the lowest fee to check the $r.name walls on $day.
    pick: {r: ref rooms where id % 4 != 2, day: date 45..70}
    solve: book_inspection(room_id=r.id, adviser_id=bottom(list_advisers(), 'visit_fee').id, visit_on=day)
  weeks_to_go:
    ask: At its weekly goal, how many weeks until the $r.name's savings cover all its planned materials, leaving out freight? Round up.
    pick: {r: ref rooms}
    answer: int
    solve: |
      gap = sum([s.cost for s in stage_costs(room_id=r.id)]) - r.savings
      assume(gap > 0)
      answer(ceil(gap / r.weekly_goal))
  recent_saving:
    ask: How many pesos of my listed deposits came from $src payments, over all rooms?
    pick: {src: enum cash|remittance|tanda}
    answer: money
    solve: answer(sum([d.amount for d in some(list_deposits(source=src))]))
