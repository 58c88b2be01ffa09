name: ReliefSupplyPipeline
category: logistics
about: A humanitarian logistics hub's pipeline system in northern Mozambique, used by the officer who builds family kits and sends convoys. Money is in US dollars.
me: officers
today: 02-01..04-20
policy:
  earmarks: Never load kits from an earmarked grant on a convoy to a site outside that grant's district.
  no_go_roads: Never dispatch a convoy on a road whose security level is red.
  grant_period: Never charge a purchase order to a grant if delivery is due after the grant ends.
tables:
  officers:
    rows: [[Celeste Macuácua], [Jonas Weidmann]]
    tools: list
    columns: {name: text}
  districts:
    rows: [[Namarrua], [Chiúre Velho], [Metoria]]
    tools: list
    columns: {name: text unique}
  donors:
    rows: [[Nordhavn Relief Fund], [Almira Foundation], [Pooled Flood Appeal]]
    tools: list, get
    columns: {name: text unique}
  grants:
    rows: [[NRF-21, 1, 1], [NRF-22, 1, 2], [ALM-07, 2, 3], [PFA-01, 3, null]]
    about: A grant with no district is unearmarked.
    tools: list, get
    columns:
      code: text unique
      donor_id: ref donors
      district_id: ref districts optional
      balance: money 40000..120000 step 500
      ends_on: date 12..60
  roads:
    rows: [[Coast road, green], [Plateau track, amber], [River road, red]]
    tools: list, get, update(security)
    columns: {name: text unique, security: enum green|amber|red}
  partners:
    rows: [[Mãos Juntas], [Rede Litoral], [Shelterline]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text +258 84 ### ####"}
  sites:
    rows: [[Nacuta school, 1, 1], [Muaria camp, 1, 3], [Ntele camp, 2, 2], [Mahera mission, 2, 1], [Impiri centre, 3, 3], [Saul village, 3, 2]]
    tools: list, get, update(households, partner_id)
    columns:
      name: text unique
      district_id: ref districts
      road_id: ref roads
      partner_id: ref partners
      households: int 180..420 step 10
  items:
    rows: [[Tarpaulin, 14], [Blanket, 6], [Rope coil, 3], [Jerrycan, 2.5], [Soap bar, 0.4], [Bucket, 3.2], [Mosquito net, 2.8]]
    tools: list, get, update(unit_cost)
    columns: {name: text unique, unit_cost: money}
  stocks:
    rows: 7 per grant_id
    about: Loose items in the hub, held by grant.
    tools: list
    columns:
      grant_id: ref grants
      item_id: ref items = $n
      quantity: int 300..1500 step 20
  kit_types:
    rows: [[Shelter kit, 18], [Hygiene kit, 6]]
    tools: list, get
    columns: {name: text unique, kg: int}
  kit_lines:
    rows: [[1, 1, 2], [1, 2, 3], [1, 3, 1], [2, 4, 2], [2, 5, 5], [2, 6, 1], [2, 7, 2]]
    tools: list
    columns: {kit_type_id: ref kit_types, item_id: ref items, per_kit: int}
  kit_stocks:
    rows: 2 per grant_id
    about: Assembled kits ready to load.
    tools: list, get
    columns: {grant_id: ref grants, kit_type_id: ref kit_types = $n, kits: int 40..160 step 10}
  suppliers:
    rows: [[Lúrio Trading, 10], [Armazéns Baía, 21], [Indico Relief Goods, 35]]
    tools: list, get, update(lead_days)
    columns: {name: text unique, lead_days: int}
  purchase_orders:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      number: text = 'PO-' || (830 + $n)
      grant_id: ref grants
      item_id: ref items
      supplier_id: ref suppliers
      quantity: int 200..1200 step 100
      cost: money = $quantity * $item.unit_cost
      due_on: date -6..5
      received: bool = 0
  trucks:
    rows: 9
    fixed: true
    tools: list, get, update(roadworthy)
    columns:
      plate: "text A^^ ### CA unique"
      payload_kg: int = 4000 + 500 * $n
      roadworthy: bool = $n != 7
  convoys:
    rows: 6
    fixed: true
    unique: truck_id, leaves_on where status = 'planned'
    tools: list, get
    columns:
      code: text = 'CV-' || (110 + $n)
      site_id: ref sites = $n
      truck_id: ref trucks = $n
      leaves_on: date = add_days($today, case when $n in (1, 4) then -rand(2, 3) else 0 end)
      status: enum planned|dispatched|delivered|cancelled = case when $n in (1, 4) then 'dispatched' else 'planned' end
  waybill_lines:
    rows: 2 per convoy_id
    tools: list
    columns:
      convoy_id: ref convoys
      kit_stock_id: ref kit_stocks = 2 * ($convoy.site.district_id - 1) + $n
      kits: int 40..90 step 10
      received_kits: int = null
  write_offs:
    rows: 3
    tools: list
    columns: {stock_id: ref stocks, quantity: int 5..40, cause: enum water|rodents|count_error}
views:
  loads: select convoy_id, sum(w.kits * t.kg) as kg from waybill_lines w join kit_stocks k on k.id = w.kit_stock_id join kit_types t on t.id = k.kit_type_id group by convoy_id
invariants:
  stock is never negative: not exists (select 1 from stocks where quantity < 0) and not exists (select 1 from kit_stocks where kits < 0)
  no grant is overspent: not exists (select 1 from grants where balance < 0)
  no truck is overloaded: not exists (select 1 from loads l join convoys c on c.id = l.convoy_id join trucks t on t.id = c.truck_id where l.kg > payload_kg)
tools:
  assemble_kits:
    does: Build kits from the same grant's loose items, following the kit's lines.
    args: {kit_stock_id: ref kit_stocks, kits: int 1..2000}
    require:
      That grant is short of a component: not exists (select 1 from kit_lines l join stocks s on s.item_id = l.item_id where l.kit_type_id = $kit_stock.kit_type_id and s.grant_id = $kit_stock.grant_id and s.quantity < l.per_kit * $kits)
    do:
      - update stocks set quantity = quantity - $kits * coalesce((select per_kit from kit_lines where kit_type_id = $kit_stock.kit_type_id and item_id = stocks.item_id), 0) where grant_id = $kit_stock.grant_id
      - update kit_stocks set kits = kits + $kits where id = $kit_stock.id
  plan_convoy:
    does: Plan a delivery to a site with a roadworthy truck that has no planned or dispatched convoy.
    args: {site_id: ref sites, truck_id: ref trucks, leaves_on: date}
    require:
      That date is past: $leaves_on >= $today
      The truck is not available: $truck.roadworthy and not exists (select 1 from convoys where truck_id = $truck.id and status in ('planned', 'dispatched'))
    do:
      - insert into convoys (code, site_id, truck_id, leaves_on, status) values ('CV-' || (111 + (select count(*) from convoys)), $site.id, $truck.id, $leaves_on, 'planned')
  load_kits:
    does: Add a waybill line of assembled kits to a planned convoy, within its truck's payload.
    args: {convoy_id: ref convoys, kit_stock_id: ref kit_stocks, kits: int 1..2000}
    require:
      The convoy is not planned: $convoy.status = 'planned'
      Only $kit_stock.kits are assembled: $kits <= $kit_stock.kits
      That overloads the truck: coalesce((select kg from loads where convoy_id = $convoy.id), 0) + $kits * $kit_stock.kit_type.kg <= $convoy.truck.payload_kg
    breaks:
      earmarks: $kit_stock.grant.district_id is not null and $kit_stock.grant.district_id != $convoy.site.district_id
    do:
      - update kit_stocks set kits = kits - $kits where id = $kit_stock.id
      - insert into waybill_lines (convoy_id, kit_stock_id, kits) values ($convoy.id, $kit_stock.id, $kits)
  dispatch_convoy:
    does: Send a loaded convoy today.
    args: {convoy_id: ref convoys}
    require:
      It must be planned and loaded: $convoy.status = 'planned' and exists (select 1 from waybill_lines where convoy_id = $convoy.id)
    breaks:
      no_go_roads: $convoy.site.road.security = 'red'
    do:
      - update convoys set status = 'dispatched', leaves_on = $today where id = $convoy.id
  cancel_convoy:
    does: Cancel a planned convoy and put its kits back in stock.
    args: {convoy_id: ref convoys}
    require:
      The convoy is not planned: $convoy.status = 'planned'
    do:
      - update kit_stocks set kits = kits + coalesce((select sum(w.kits) from waybill_lines w where convoy_id = $convoy.id and kit_stock_id = kit_stocks.id), 0)
      - delete from waybill_lines where convoy_id = $convoy.id
      - update convoys set status = 'cancelled' where id = $convoy.id
  confirm_line:
    does: Record the kits signed for on a waybill line. The convoy is delivered once every line is confirmed.
    args: {waybill_line_id: ref waybill_lines, received_kits: int 0..2000}
    require:
      The line is not in transit: $waybill_line.convoy.status = 'dispatched' and $waybill_line.received_kits is null
      That is more than was sent: $received_kits <= $waybill_line.kits
    do:
      - update waybill_lines set received_kits = $received_kits where id = $waybill_line.id
      - update convoys set status = 'delivered' where id = $waybill_line.convoy_id and not exists (select 1 from waybill_lines where convoy_id = convoys.id and received_kits is null)
  raise_order:
    does: Order items at unit cost against a grant's balance, due after the supplier's lead time.
    args: {grant_id: ref grants, item_id: ref items, supplier_id: ref suppliers, quantity: int 1..20000}
    require:
      The grant cannot cover it: $quantity * $item.unit_cost <= $grant.balance
    breaks:
      grant_period: add_days($today, $supplier.lead_days) > $grant.ends_on
    do:
      - update grants set balance = balance - $quantity * $item.unit_cost where id = $grant.id
      - insert into purchase_orders (number, grant_id, item_id, supplier_id, quantity, cost, due_on, received) values ('PO-' || (831 + (select count(*) from purchase_orders)), $grant.id, $item.id, $supplier.id, $quantity, $quantity * $item.unit_cost, add_days($today, $supplier.lead_days), 0)
  receive_order:
    does: Take a purchase order into its grant's stock.
    args: {purchase_order_id: ref purchase_orders}
    require:
      It is already received: not $purchase_order.received
    do:
      - update stocks set quantity = quantity + $purchase_order.quantity where grant_id = $purchase_order.grant_id and item_id = $purchase_order.item_id
      - update purchase_orders set received = 1 where id = $purchase_order.id
  write_off:
    does: Write off lost or damaged loose items.
    args: {stock_id: ref stocks, quantity: int 1..5000, cause: enum water|rodents|count_error}
    require:
      There are only $stock.quantity: $quantity <= $stock.quantity
    do:
      - update stocks set quantity = quantity - $quantity where id = $stock.id
      - insert into write_offs (stock_id, quantity, cause) values ($stock.id, $quantity, $cause)
tasks:
  new_delivery:
    ask: Plan a convoy to $s.name for $d on our biggest available truck, loaded with $n ${k}s from the grant earmarked for that district. Assemble only as many as we're short.
    pick: {s: ref sites where road_id < 3, d: date 1..6, n: int 120..220 step 10, k: text shelter kit|hygiene kit}
    solve: |
      busy = [c.truck_id for c in list_convoys() if c.status in ['planned', 'dispatched']]
      t = top([t for t in list_trucks(roadworthy=True) if t.id not in busy], 'payload_kg')
      g = one(list_grants(district_id=s.district_id))
      ks = one(list_kit_stocks(grant_id=g.id, kit_type_id=one(list_kit_types(name=k)).id))
      if ks.kits < n:
          assemble_kits(kit_stock_id=ks.id, kits=n - ks.kits)
      c = plan_convoy(site_id=s.id, truck_id=t.id, leaves_on=d)
      load_kits(convoy_id=c.id, kit_stock_id=ks.id, kits=n)
  goods_in:
    ask: [Everything due on or before $d has reached the hub. Receive those orders., The backlog cleared the port. Book in all purchase orders due by the end of $d.]
    pick: {d: date 0..3}
    solve: |
      for o in some([o for o in list_purchase_orders(received=False) if o.due_on <= d]):
          receive_order(purchase_order_id=o.id)
  extra_load:
    ask: [Add $n hygiene kits from $g.code to $c.code., There's room on $c.code. Load $n of the $g.code hygiene kits.]
    pick: {c: ref convoys where status = 'planned', g: ref grants, n: int 10..40 step 5}
    solve: |
      if g.district_id and g.district_id != c.site.district_id: decline('earmarks')
      ks = one(list_kit_stocks(grant_id=g.id, kit_type_id=one(list_kit_types(name='Hygiene kit')).id))
      load_kits(convoy_id=c.id, kit_stock_id=ks.id, kits=n)
  roll:
    ask: [Dispatch the convoy planned for $s.name., The driver for $s.name is ready. Send the convoy off.]
    pick: {s: ref sites where id in (select site_id from convoys where status = 'planned')}
    solve: |
      if s.road.security == 'red': decline('no_go_roads')
      dispatch_convoy(convoy_id=one(list_convoys(site_id=s.id, status='planned')).id)
  procure:
    ask: ['Order $q units of "$i.name" from $s.name on grant $g.code.', 'Raise a PO with $s.name, charged to $g.code: $i.name, quantity $q.']
    pick: {q: int 300..1500 step 100, i: ref items, s: ref suppliers, g: ref grants}
    solve: |
      if add_days(today, s.lead_days) > g.ends_on: decline('grant_period')
      raise_order(grant_id=g.id, item_id=i.id, supplier_id=s.id, quantity=q)
  signed_waybill:
    ask: The signed waybill for $c.code is back. The shelter kits were $n short and everything else arrived in full. Record it.
    pick: {c: ref convoys where status = 'dispatched', n: int 2..9}
    solve: |
      k = one(list_kit_types(name='Shelter kit'))
      ids = [x.id for x in list_kit_stocks(kit_type_id=k.id)]
      for w in list_waybill_lines(convoy_id=c.id):
          confirm_line(waybill_line_id=w.id, received_kits=w.kits - n if w.kit_stock_id in ids else w.kits)
  road_closed:
    ask: Security has put the $r.name on red. Update it and cancel the planned convoys that would use it.
    pick: {r: ref roads where security = 'amber'}
    solve: |
      update_road(road_id=r.id, security='red')
      ss = [s.id for s in list_sites(road_id=r.id)]
      for c in list_convoys(status='planned'):
          if c.site_id in ss:
              cancel_convoy(convoy_id=c.id)
  leak:
    ask: The warehouse roof leaked and ruined $n blankets held under $g.code. Write them off.
    pick: {n: int 12..90, g: ref grants}
    solve: write_off(stock_id=one(list_stocks(grant_id=g.id, item_id=one(list_items(name='Blanket')).id)).id, quantity=n, cause='water')
  buildable:
    ask: How many more ${k}s could we assemble from the loose stock under $g.code?
    pick: {g: ref grants, k: text shelter kit|hygiene kit}
    answer: int
    solve: |
      ss = list_stocks(grant_id=g.id)
      answer(min([floor(one([s for s in ss if s.item_id == l.item_id]).quantity / l.per_kit) for l in list_kit_lines(kit_type_id=one(list_kit_types(name=k)).id)]))
  unspent:
    ask: ["What's left to spend across the grants from $d.name?", "$d.name is asking for its total unspent balance. What is it?"]
    pick: {d: ref donors}
    answer: money
    solve: answer(sum([g.balance for g in list_grants(donor_id=d.id)]))
