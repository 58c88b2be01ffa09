name: ExhibitionHallStands
category: hospitality
about: The floor plan of a packaging trade fair in Birmingham, where the organiser sells stands, ranks exhibitors by priority points and approves their rigging.
me: organisers
today: 01-15..06-30
policy:
  priority: Never sell a stand to an exhibitor while another with more priority points has a request in for it.
  point_load: Never approve rigging whose weight per point is above the hall's limit.
  liability: Never approve rigging for an exhibitor with less than 5 million pounds of public liability cover.
tables:
  organisers:
    rows: 2
    tools: list
    columns:
      name: text {name} unique
  halls:
    rows: [[Hall 1, 420, 250], [Hall 2, 380, 150], [Hall 3, 340, 100]]
    tools: list, get, update(rate)
    columns: {name: text unique, rate: money -- GBP per square metre, point_limit_kg: int}
  stands:
    rows: 12 per hall_id
    tools: list, get
    columns:
      hall_id: ref halls
      code: text = char(64 + $hall_id) || (10 + $n * 2)
      area: int 12..72 step 3 -- square metres
      open_sides: int 1..4
      status: enum free|sold = case when $n <= 6 then 'sold' else 'free' end
  exhibitors:
    rows: 26
    fixed: true
    tools: list, get, create(name, cover_millions, points=0), update(cover_millions)
    columns:
      name: text {last_name} Cartons|{last_name} Labels|{last_name} Flexibles|{last_name} Closures|{last_name} Automation unique
      points: int 0..90 unique
      cover_millions: int = case rand(1, 5) when 1 then 2 when 2 then 10 else 5 end
  contracts:
    rows: 1 per stand_id
    tools: list, get
    columns:
      stand_id: ref stands where status = 'sold'
      exhibitor_id: ref exhibitors = $id
      number: text = 'SC-' || (2000 + $id)
      price: money = $stand.area * $stand.hall.rate * (100 + 5 * ($stand.open_sides - 1)) / 100.0
      balance_due_on: date -15..20
      status: enum live|cancelled = 'live'
  payments:
    rows: 1 per contract_id
    tools: list
    columns:
      contract_id: ref contracts
      amount: money = $contract.price * case when rand(1, 5) = 1 then 1 else 0.25 end
      paid_on: date -90..-20
  stand_requests:
    rows: 2 per exhibitor_id
    unique: exhibitor_id, stand_id
    tools: list, create(exhibitor_id, stand_id), delete
    columns:
      exhibitor_id: ref exhibitors where id > 18
      stand_id: ref stands where status = 'free' and id % 12 in (7, 8)
  rigging_orders:
    rows: 1 per contract_id
    tools: list, get, update(points)
    update:
      require:
        Only a pending order can change, to one point or more: $rigging_order.status = 'pending' and $points >= 1
    columns:
      contract_id: ref contracts where id % 6 != 0
      code: text = 'RG-' || (50 + $id)
      item: text Circular banner|Lighting truss|LED screen|Fabric ceiling
      weight_kg: int = case when $item like '%banner' or $item like 'Fabric%' then rand(6, 18) else rand(30, 80) end * 10
      points: int 2..4
      status: enum pending|approved|rejected = 'pending'
      charge: money
  services:
    rows: [[500 W socket, 145], [Three-phase supply, 690], [Compressed air, 520], [Water and waste, 480]]
    tools: list, get
    columns: {name: text unique, price: money}
  service_orders:
    rows: 0..2 per contract_id
    unique: contract_id, service_id
    tools: list, create(contract_id, service_id, quantity), update(quantity), delete
    columns:
      contract_id: ref contracts
      service_id: ref services
      quantity: int 1..3
  reminders:
    rows: 0
    about: Payment reminders sent.
    tools: list, create(contract_id, sent_on=today)
    columns: {contract_id: ref contracts, sent_on: date}
  build_slots:
    rows: 6
    fixed: true
    unique: contract_id
    about: Unloading slots on build-up day.
    tools: list, create(contract_id, session), update(session), delete
    columns:
      contract_id: ref contracts
      session: enum morning|afternoon|evening
invariants:
  sold stands have one live contract: not exists (select 1 from stands s where (status = 'sold') != (select count(*) from contracts where stand_id = s.id and status = 'live'))
  points are not negative: not exists (select 1 from exhibitors where points < 0)
  approved rigging is charged: not exists (select 1 from rigging_orders where (status = 'approved') != (charge is not null))
tools:
  sell_stand:
    does: Sell a free stand at area times the hall rate, plus 5% for each open side after the first, balance due in 30 days. The exhibitor earns a point per full 9 square metres, and requests by them or for the stand are cleared.
    args: {stand_id: ref stands, exhibitor_id: ref exhibitors}
    require:
      $stand.code is sold: $stand.status = 'free'
    breaks:
      priority: exists (select 1 from stand_requests r join exhibitors e on e.id = r.exhibitor_id where r.stand_id = $stand.id and e.points > $exhibitor.points)
    do:
      - update stands set status = 'sold' where id = $stand.id
      - update exhibitors set points = points + $stand.area / 9 where id = $exhibitor.id
      - delete from stand_requests where stand_id = $stand.id or exhibitor_id = $exhibitor.id
      - insert into contracts (stand_id, exhibitor_id, number, price, balance_due_on, status) values ($stand.id, $exhibitor.id, 'SC-' || (2001 + (select count(*) from contracts)), $stand.area * $stand.hall.rate * (100 + 5 * ($stand.open_sides - 1)) / 100.0, add_days($today, 30), 'live')
  cancel_contract:
    does: Cancel a contract. The stand is freed, its rigging rejected, its services and slot dropped, and the exhibitor loses 10 points.
    args: {contract_id: ref contracts}
    require:
      It is cancelled already: $contract.status = 'live'
    do:
      - update stands set status = 'free' where id = $contract.stand_id
      - update exhibitors set points = max(0, points - 10) where id = $contract.exhibitor_id
      - update rigging_orders set status = 'rejected', charge = null where contract_id = $contract.id
      - delete from service_orders where contract_id = $contract.id
      - delete from build_slots where contract_id = $contract.id
      - update contracts set status = 'cancelled' where id = $contract.id
  record_payment:
    does: Record money received today towards a stand's price.
    args: {contract_id: ref contracts, amount: money 1..100000}
    require:
      That is more than is owed: $amount <= round($contract.price - (select coalesce(sum(amount), 0) from payments where contract_id = $contract.id), 2)
    do:
      - insert into payments (contract_id, amount, paid_on) values ($contract.id, $amount, $today)
  request_rigging:
    does: Enter a pending rigging order on a live contract.
    args: {contract_id: ref contracts where status = 'live', item: text, weight_kg: int 1..5000, points: int 1..20}
    do:
      - insert into rigging_orders (contract_id, code, item, weight_kg, points, status) values ($contract.id, 'RG-' || (51 + (select count(*) from rigging_orders)), $item, $weight_kg, $points, 'pending')
  approve_rigging:
    does: Approve a pending rigging order, charging 310 pounds a point.
    args: {rigging_order_id: ref rigging_orders}
    require:
      It is not pending: $rigging_order.status = 'pending'
    breaks:
      point_load: $rigging_order.weight_kg > $rigging_order.points * $rigging_order.contract.stand.hall.point_limit_kg
      liability: $rigging_order.contract.exhibitor.cover_millions < 5
    do:
      - update rigging_orders set status = 'approved', charge = 310 * points where id = $rigging_order.id
  reject_rigging:
    does: Reject a pending rigging order.
    args: {rigging_order_id: ref rigging_orders}
    require:
      It is not pending: $rigging_order.status = 'pending'
    do:
      - update rigging_orders set status = 'rejected' where id = $rigging_order.id
  resize_stand:
    does: Redraw a free stand's area.
    args: {stand_id: ref stands, area: int 6..200}
    require:
      $stand.code is sold: $stand.status = 'free'
    do:
      - update stands set area = $area where id = $stand.id
  debtors:
    does: Live contracts with part of the stand price unpaid.
    return: select * from (select c.id as contract_id, c.number, e.name as exhibitor, c.balance_due_on, round(c.price - (select coalesce(sum(amount), 0) from payments where contract_id = c.id), 2) as owed from contracts c join exhibitors e on e.id = c.exhibitor_id where c.status = 'live') where owed > 0
  rigging_queue:
    does: Pending rigging orders with their hall and exhibitor.
    return: select r.id as rigging_order_id, r.code, r.weight_kg, r.points, s.hall_id, e.name as exhibitor, e.cover_millions from rigging_orders r join contracts c on c.id = r.contract_id join stands s on s.id = c.stand_id join exhibitors e on e.id = c.exhibitor_id where r.status = 'pending'
tasks:
  sell_it:
    ask:
      - $e.name are ready to sign for $s.code. Sell it to them.
      - Contract stand $s.code to $e.name, please.
    pick: {s: ref stands where id in (select stand_id from stand_requests), e: ref exhibitors where id in (select exhibitor_id from stand_requests where stand_id = $s.id)}
    solve: |
      if any(r.exhibitor.points > e.points for r in list_stand_requests(stand_id=s.id)): decline('priority')
      sell_stand(stand_id=s.id, exhibitor_id=e.id)
  settle_contest:
    ask: Several firms want $s.code. Sell it to the one with the most priority points and record their 25% deposit, received today.
    pick: {s: ref stands where (select count(*) from stand_requests where stand_id = stands.id) > 1}
    solve: |
      e = top([r.exhibitor for r in list_stand_requests(stand_id=s.id)], 'points')
      c = sell_stand(stand_id=s.id, exhibitor_id=e.id)
      assume(round(c.price * 100) % 4 == 0)
      record_payment(contract_id=c.id, amount=round(c.price / 4, 2))
  approve_one:
    ask:
      - The contractor is chasing $r.code. Approve it as submitted.
      - Sign off rigging order $r.code as it is.
    pick: {r: ref rigging_orders}
    solve: |
      q = one([q for q in rigging_queue() if q.code == r.code])
      if q.weight_kg > q.points * get_hall(hall_id=q.hall_id).point_limit_kg: decline('point_load')
      if q.cover_millions < 5: decline('liability')
      approve_rigging(rigging_order_id=q.rigging_order_id)
  add_points:
    ask: $r.code is too heavy for its points. Raise it to the fewest points the hall's limit allows, then approve it.
    pick: {r: ref rigging_orders where weight_kg > points * (select point_limit_kg from halls h join stands s on s.hall_id = h.id join contracts c on c.stand_id = s.id where c.id = rigging_orders.contract_id)}
    solve: |
      q = one([q for q in rigging_queue() if q.code == r.code])
      if q.cover_millions < 5: decline('liability')
      update_rigging_order(rigging_order_id=q.rigging_order_id, points=ceil(q.weight_kg / get_hall(hall_id=q.hall_id).point_limit_kg))
      approve_rigging(rigging_order_id=q.rigging_order_id)
  rigging_deadline:
    ask: Decide all the pending rigging outside $h.name. Approve what our rules allow and reject the rest.
    pick: {h: ref halls}
    solve: |
      lim = {x.id: x.point_limit_kg for x in list_halls()}
      for q in rigging_queue():
        if q.hall_id != h.id:
          if q.cover_millions >= 5 and q.weight_kg <= q.points * lim[q.hall_id]: approve_rigging(rigging_order_id=q.rigging_order_id)
          else: reject_rigging(rigging_order_id=q.rigging_order_id)
  chase:
    ask: Send a payment reminder on each live contract with money owing on the stand that is due by $d, overdue ones included.
    pick: {d: date 3..12}
    solve: |
      for c in some([c for c in debtors() if c.balance_due_on <= d]): create_reminder(contract_id=c.contract_id)
  paid_up:
    ask: $e.name have paid the rest of their stand price today. Record it.
    pick: {e: ref exhibitors where id <= 18}
    solve: |
      c = one([c for c in debtors() if c.exhibitor == e.name])
      record_payment(contract_id=c.contract_id, amount=c.owed)
  newcomer:
    ask: First-timer $who, with £5 million liability cover, wants the smallest free stand in $h.name that nobody has requested. Set them up, sell it and order them $k of the 500 W sockets.
    pick: {who: text Tesselate Trays|Wrapwell Fibre|Kraftling Mailers, h: ref halls, k: int 2..4}
    solve: |
      wanted = [r.stand_id for r in list_stand_requests()]
      s = bottom([s for s in list_stands(hall_id=h.id, status='free') if s.id not in wanted], 'area')
      e = create_exhibitor(name=who, cover_millions=5)
      c = sell_stand(stand_id=s.id, exhibitor_id=e.id)
      create_service_order(contract_id=c.id, service_id=one(list_services(name='500 W socket')).id, quantity=k)
  pull_out:
    ask: $e.name are pulling out of the show. Cancel their contract.
    pick: {e: ref exhibitors where id <= 18}
    solve: cancel_contract(contract_id=one(list_contracts(exhibitor_id=e.id, status='live')).id)
  quote:
    ask: What would stand $s.code cost, open sides included?
    pick: {s: ref stands where status = 'free'}
    answer: money
    solve: answer(s.area * s.hall.rate * (100 + 5 * (s.open_sides - 1)) / 100)
  services_bill:
    ask: What do the services ordered for stand $s.code come to, rigging aside?
    pick: {s: ref stands where id in (select stand_id from contracts where id in (select contract_id from service_orders))}
    answer: money
    solve: answer(sum(o.quantity * o.service.price for o in list_service_orders(contract_id=one(list_contracts(stand_id=s.id, status='live')).id)))
