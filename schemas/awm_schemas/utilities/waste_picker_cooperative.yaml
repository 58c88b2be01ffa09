name: WastePickerCooperative
category: utilities
about: The ledger of a recyclers' cooperative in Bogotá, used by its coordinator to weigh members' materials, assign routes and share out the municipal service payment. Amounts are in pesos.
me: coordinators
today: 02-08..11-25
policy:
  registered_only: Never pay a service payment to a member who has no RURO registration number.
  certified_scale: Never record a weighing on a scale whose certificate expired before today.
  advance_cap: Never give an advance that takes a member's debt above 200,000 pesos.
tables:
  coordinators:
    rows: [[Yolanda Cárdenas], [Fabio Rincón]]
    columns: {name: text unique}
  localities:
    singular: locality
    rows: [[Kennedy], [Suba], [Engativá]]
    tools: list
    columns: {name: text unique}
  members:
    rows: 20
    fixed: true
    tools: list, get, update(phone, ruro)
    columns:
      name: text Blanca Pulido|Jairo Moreno|Luz Dary Peña|Wilson Garzón|Nubia Forero|Édgar Sierra|Flor Castañeda|Álvaro Bernal|Rosalba Niño|Jhon Quiroga|Mireya Lozano|Hernando Ávila|Stella Buitrago|Óscar Chaparro|Dora Pinzón|Ferney Rubio|Aura Beltrán|Germán Suárez|Yamile Roa|Libardo Mora|Gladys Torres|Nelson Parra unique
      locality_id: ref localities = 1 + $n % 3
      phone: "text 31# ### ####"
      ruro: text R-##### if $n % 5 != 0 -- number in the city's register of recyclers
      debt: money = case when rand(0, 1) = 1 then rand(2, 16) * 10000 else 0 end
  materials:
    rows: [[Cardboard, 450], [Office paper, 800], [Clear PET, 1500], [Glass, 120], [Scrap steel, 700]]
    tools: list, get, update(price_per_kg)
    columns: {name: text unique, price_per_kg: money -- paid to members, stock_kg: int 600..2400 step 10}
  scales:
    rows: [[Platform scale, 140], [Yard scale, 60], [Hanging scale, -12]]
    tools: list, update(certified_until)
    columns: {name: text unique, certified_until: date}
  routes:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      code: text = 'MR-' || (10 + $n)
      locality_id: ref localities = 1 + $n % 3
      days: enum mon_wed_fri|tue_thu_sat
      households: int 250..900 step 10
      member_id: ref members = case when $n <= 7 then $n end
  weighings:
    rows: 2..3 per member_id
    tools: list, get
    columns:
      member_id: ref members
      material_id: ref materials
      scale_id: ref scales where certified_until >= $today
      weighed_on: date -5..-1
      gross_kg: int 20..160
      reject_kg: int 0..6
      amount: money = ($gross_kg - $reject_kg) * $material.price_per_kg
      status: enum unpaid*2|paid|void*0
  service_shares:
    about: Each member's share of last month's municipal payment (tarifa de aprovechamiento), at 140 pesos a kilo.
    rows: 1 per member_id
    tools: list, get
    columns:
      member_id: ref members
      kg: int 900..2800 step 10
      amount: money = $kg * 140
      status: enum pending|paid = 'pending'
  payouts:
    rows: 0
    tools: list
    columns: {member_id: ref members, kind: enum materials|service|advance, cash: money, withheld: money}
  carts:
    rows: 10
    fixed: true
    tools: list
    columns:
      code: text = 'C-' || (20 + $n)
      kind: enum handcart|tricycle
      capacity_kg: int 150..400 step 10
      member_id: ref members = case when $n <= 6 then $n end
  buyers:
    rows: [[Fibras Tunjuelo], [Resinas Guacharaca], [Fundidora El Chircal]]
    tools: list, create(name)
    columns: {name: text unique}
  offers:
    rows: [[1, 1], [1, 2], [2, 1], [2, 3], [3, 5], [3, 4], [1, 3], [2, 2]]
    unique: buyer_id, material_id
    tools: list, create(buyer_id, material_id, price_per_kg), update(price_per_kg)
    columns:
      buyer_id: ref buyers
      material_id: ref materials
      price_per_kg: money = round($material.price_per_kg * rand(120, 150) / 1000.0) * 10
  sales:
    rows: 5
    tools: list
    columns:
      offer_id: ref offers
      kg: int 500..2000 step 50
      total: money = $kg * $offer.price_per_kg
invariants:
  debts are not negative: not exists (select 1 from members where debt < 0)
  stock is not negative: not exists (select 1 from materials where stock_kg < 0)
  rejects weigh less than the load: not exists (select 1 from weighings where reject_kg >= gross_kg)
tools:
  weigh_in:
    does: Record a load. Gross less rejects goes into stock and is owed at the material's price.
    args: {member_id: ref members, material_id: ref materials, scale_id: ref scales, gross_kg: int 1..600, reject_kg: int 0..600}
    require:
      Rejects must weigh less than the load: $reject_kg < $gross_kg
    breaks:
      certified_scale: $scale.certified_until < $today
    do:
      - update materials set stock_kg = stock_kg + $gross_kg - $reject_kg where id = $material.id
      - insert into weighings (member_id, material_id, scale_id, weighed_on, gross_kg, reject_kg, amount, status) values ($member.id, $material.id, $scale.id, $today, $gross_kg, $reject_kg, ($gross_kg - $reject_kg) * $material.price_per_kg, 'unpaid')
  void_weighing:
    does: Void an unpaid weighing and take it out of stock.
    args: {weighing_id: ref weighings}
    require:
      It is paid or void: $weighing.status = 'unpaid'
      The material has been sold: $weighing.material.stock_kg >= $weighing.gross_kg - $weighing.reject_kg
    do:
      - update materials set stock_kg = stock_kg - $weighing.gross_kg + $weighing.reject_kg where id = $weighing.material_id
      - update weighings set status = 'void' where id = $weighing.id
  pay_materials:
    does: Pay a member in cash for all their unpaid weighings.
    args: {member_id: ref members}
    let:
      due: (select sum(amount) from weighings where member_id = $member.id and status = 'unpaid')
    require:
      Nothing is unpaid: $due > 0
    do:
      - update weighings set status = 'paid' where member_id = $member.id and status = 'unpaid'
      - insert into payouts (member_id, kind, cash, withheld) values ($member.id, 'materials', $due, 0)
  pay_service_share:
    does: Pay a pending share, withholding the member's debt up to half of the share.
    args: {service_share_id: ref service_shares}
    let:
      kept: min($service_share.member.debt, $service_share.amount / 2.0)
    require:
      Already paid: $service_share.status = 'pending'
    breaks:
      registered_only: $service_share.member.ruro is null
    do:
      - update members set debt = debt - $kept where id = $service_share.member_id
      - update service_shares set status = 'paid' where id = $service_share.id
      - insert into payouts (member_id, kind, cash, withheld) values ($service_share.member_id, 'service', $service_share.amount - $kept, $kept)
  give_advance:
    does: Hand a member a cash advance, adding it to their debt.
    args: {member_id: ref members, amount: money 1000..500000}
    breaks:
      advance_cap: $member.debt + $amount > 200000
    do:
      - update members set debt = debt + $amount where id = $member.id
      - insert into payouts (member_id, kind, cash, withheld) values ($member.id, 'advance', $amount, 0)
  assign_route:
    does: Give a route to a member of its locality, replacing any holder.
    args: {route_id: ref routes, member_id: ref members}
    require:
      The member works in another locality: $member.locality_id = $route.locality_id
    do:
      - update routes set member_id = $member.id where id = $route.id
  lend_cart:
    does: Lend a free cart to a member who has none.
    args: {cart_id: ref carts, member_id: ref members}
    require:
      The cart is out: $cart.member_id is null
      The member has a cart: not exists (select 1 from carts where member_id = $member.id)
    do:
      - update carts set member_id = $member.id where id = $cart.id
  return_cart:
    does: Take a cart back.
    args: {cart_id: ref carts}
    require:
      The cart is not out: $cart.member_id is not null
    do:
      - update carts set member_id = null where id = $cart.id
  sell_material:
    does: Sell stock at a buyer's offer.
    args: {offer_id: ref offers, kg: int 1..20000}
    require:
      Not enough stock: $offer.material.stock_kg >= $kg
    do:
      - update materials set stock_kg = stock_kg - $kg where id = $offer.material_id
      - insert into sales (offer_id, kg, total) values ($offer.id, $kg, $kg * $offer.price_per_kg)
  unpaid_balances:
    does: What each member is owed for unpaid weighings.
    return: select m.id as member_id, m.name, m.locality_id, sum(w.amount) as owed from members m join weighings w on w.member_id = m.id and w.status = 'unpaid' group by m.id
tasks:
  weigh:
    ask:
      - $m.name brought $g kg of $x.name on the $s.name, $r kg of it rejects. Write it down.
      - Load in from $m.name. $x.name, $g kg gross with $r kg rejected, weighed on the $s.name.
    pick: {m: ref members, x: ref materials, s: ref scales, g: int 25..150, r: int 2..7}
    solve: |
      if s.certified_until < today: decline('certified_scale')
      weigh_in(member_id=m.id, material_id=x.id, scale_id=s.id, gross_kg=g, reject_kg=r)
  distribute:
    ask: The city's money is in. Pay the pending service shares of our $l.name members, skipping anyone who isn't eligible.
    pick: {l: ref localities}
    solve: |
      ids = [m.id for m in list_members(locality_id=l.id) if m.ruro]
      for s in some([s for s in list_service_shares(status='pending') if s.member_id in ids]): pay_service_share(service_share_id=s.id)
  one_share:
    ask: $m.name is at the window for last month's service payment. Pay it.
    pick: {m: ref members where id % 5 < 2}
    solve: |
      if not m.ruro: decline('registered_only')
      pay_service_share(service_share_id=one(list_service_shares(member_id=m.id)).id)
  advance:
    ask: [Give $m.name an advance of $a pesos., $m.name needs $a pesos up front for rent. Please advance it.]
    pick: {m: ref members, a: int 80000..180000 step 10000}
    solve: |
      if m.debt + a > 200000: decline('advance_cap')
      give_advance(member_id=m.id, amount=a)
  payday:
    ask: Cash is short today, so pay for materials only to the members who are owed more than $a pesos for them.
    pick: {a: int 70000..120000 step 10000}
    solve: |
      rows = [b for b in unpaid_balances() if b.owed > a]
      assume(len(rows) >= 7)
      for b in rows: pay_materials(member_id=b.member_id)
  first_route:
    ask: Set $m.name up with the vacant route in their locality that has the most households, and lend them the biggest free cart.
    pick: {m: ref members where id > 7}
    solve: |
      assign_route(route_id=top([r for r in list_routes(locality_id=m.locality_id) if not r.member_id], 'households').id, member_id=m.id)
      lend_cart(cart_id=top([c for c in list_carts() if not c.member_id], 'capacity_kg').id, member_id=m.id)
  handover:
    ask: $a.name is retiring. Pass their route and their cart to $b.name.
    pick: {a: ref members where id <= 6, b: ref members where id > 7 and locality_id = $a.locality_id}
    solve: |
      assign_route(route_id=one(list_routes(member_id=a.id)).id, member_id=b.id)
      c = one(list_carts(member_id=a.id))
      return_cart(cart_id=c.id)
      lend_cart(cart_id=c.id, member_id=b.id)
  sell_out:
    ask: Sell all the $x.name we have to whoever offers most for it.
    pick: {x: ref materials where id <= 3}
    solve: sell_material(offer_id=top(list_offers(material_id=x.id), 'price_per_kg').id, kg=x.stock_kg)
  card_arrived:
    ask: $m.name is finally in the RURO, number $no. Save that and pay their service share.
    pick: {m: ref members where ruro is null, no: text R-#####}
    solve: |
      update_member(member_id=m.id, ruro=no)
      pay_service_share(service_share_id=one(list_service_shares(member_id=m.id)).id)
  take_home:
    ask: How much cash will $m.name actually receive from their pending service share?
    pick: {m: ref members where debt > 0 and ruro is not null}
    answer: money
    solve: |
      s = one(list_service_shares(member_id=m.id, status='pending'))
      answer(s.amount - min(m.debt, s.amount / 2))
  net_kilos:
    ask: For the regulator's report, how many net kilos of $x.name do the weighings on file add up to? Leave out voided ones.
    pick: {x: ref materials}
    answer: int
    solve: answer(sum(w.gross_kg - w.reject_kg for w in list_weighings(material_id=x.id) if w.status != 'void'))
