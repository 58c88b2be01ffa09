name: TyreRetreadPlant
category: automotive
about: The works system of Dunmarra Retreads, an Australian precure truck tyre retreading plant, used by the production supervisor.
me: staff
today: 02-01..11-30
policy:
  retread_limit: Do not order a retread on a casing that has already had as many retreads as its customer's maximum.
  casing_age: Do not order a retread on a casing whose year of manufacture is more than 7 years before this year.
  account_hold: Do not deliver tyres to a customer whose account is on hold.
tables:
  staff:
    rows: 5
    fixed: true
    singular: staff_member
    tools: list
    columns:
      name: text {name} unique
      role: enum supervisor|inspector|builder = case when $n = 1 then 'supervisor' when $n <= 3 then 'inspector' else 'builder' end
  runs:
    rows: [[Northern, Monday], [Wharf, Wednesday], [Highway, Friday]]
    tools: list
    columns: {name: text unique, weekday: text}
  customers:
    rows: 5
    fixed: true
    tools: list, get, update(max_retreads, on_hold, run_id)
    columns:
      name: text Warrabin Haulage|Coolabah Tippers|Yarrick Freight|Brolga Bulk|Kurrawong Livestock|Tallara Logistics|Mundoo Tankers unique
      run_id: ref runs
      max_retreads: int 2..3
      on_hold: bool = $n in (2, 4)
      reject_credit: money 20..45 step 5 -- allowance for each casing rejected at inspection
  contacts:
    rows: 1 per customer_id
    tools: list, create(customer_id, name, mobile), update(mobile), delete
    columns: {customer_id: ref customers, name: "text {name}", mobile: "text 04## ### ###"}
  sizes:
    rows: [[11R22.5, 11.5], [295/80R22.5, 13.0], [385/65R22.5, 15.5]]
    tools: list, get
    columns: {name: text unique, rubber_kg: real}
  treads:
    rows: [[Roadrib, trailer, 205], [Lugmaster, drive, 255], [Pitgrip, drive, 290], [Fuelsave, trailer, 225]]
    tools: list, get, update(price)
    columns: {name: text unique, axle: enum drive|trailer, price: money, stock_kg: int 180..520 step 10, reorder_kg: int 300..400 step 50}
  suppliers:
    rows: [[Elastrand Compounds, 10], [Vulcara Rubber, 4]]
    tools: list, create(name, lead_days), update(lead_days)
    columns: {name: text unique, lead_days: int}
  rubber_orders:
    rows: 3
    fixed: true
    tools: list
    columns:
      tread_id: ref treads = $n
      supplier_id: ref suppliers
      kg: int 200..600 step 100
      due_on: date 0..3
      status: enum open|received = 'open'
  reject_reasons:
    rows: [[Belt separation, 1], [Bead damage, 1], [Run flat, 0], [Oil contamination, 0], [Zipper rupture, 1]]
    tools: list
    columns: {name: text unique, creditable: bool}
  repair_types:
    rows: [[Nail hole, 18], [Section repair, 55], [Spot repair, 12]]
    tools: list, get, update(price)
    columns: {name: text unique, price: money}
  dockets:
    rows: 2 per customer_id
    about: Collection dockets.
    tools: list, get
    columns:
      customer_id: ref customers
      number: text = 'D' || (7200 + $id)
      collected_on: date = date($today, 'weekday ' || (2 * $customer.run_id - 1), case when $n = 1 then '-14 days' else '-7 days' end)
  chambers:
    rows: [[Chamber A, 11], [Chamber B, 22]]
    tools: list
    columns: {name: text unique, capacity: int}
  casings:
    rows: 7 per docket_id
    tools: list, get
    columns:
      docket_id: ref dockets
      customer_id: ref customers = $docket.customer_id
      tag: text = 'C' || (50100 + $id)
      size_id: ref sizes
      stage: enum received|passed|ordered|built|curing|finished|delivered|rejected = case when $docket_id % 2 = 0 then case when $docket_id % 4 = 0 or $n <= 2 then 'received' when $n <= 5 then 'passed' else 'ordered' end when $n <= 3 then 'built' when $n <= 5 then 'finished' else 'delivered' end
      made_year: int = cast(strftime('%Y', $today) as integer) - case when $stage in ('received', 'passed') then rand(3, 9) else rand(3, 7) end
      retreads: int = case when $stage in ('received', 'passed') then rand(0, 2) when $stage in ('finished', 'delivered') then rand(1, 2) else rand(0, 1) end
      tread_id: ref treads if $stage not in ('received', 'passed')
      chamber_id: ref chambers = null
  inspections:
    rows: 1 per casing_id
    unique: casing_id
    tools: list
    columns:
      casing_id: ref casings where stage <> 'received'
      inspector_id: ref staff where role = 'inspector'
      reason_id: ref reject_reasons = null
      inspected_on: date = $casing.docket.collected_on
  repairs:
    rows: 14
    tools: list, create(casing_id, repair_type_id), delete
    create:
      require:
        Repairs are made after passing inspection and before building: $casing.stage in ('passed', 'ordered')
    delete:
      require:
        The repair is under the tread now: $repair.casing.stage in ('passed', 'ordered')
    columns:
      casing_id: ref casings where stage in ('finished', 'ordered', 'built')
      repair_type_id: ref repair_types
  invoices:
    rows: 1 per casing_id
    unique: casing_id
    tools: list
    columns:
      casing_id: ref casings where stage = 'delivered'
      customer_id: ref customers = $casing.customer_id
      amount: money = $casing.tread.price
      issued_on: date = add_days($casing.docket.collected_on, 7)
  credit_notes:
    rows: 0
    unique: casing_id
    tools: list
    columns: {casing_id: ref casings, customer_id: ref customers, kind: enum reject|warranty, amount: money, issued_on: date}
  cure_cycles:
    rows: 0
    tools: list
    columns: {chamber_id: ref chambers, tyres: int, minutes: int, cured_on: date}
invariants:
  rubber stock is never negative: not exists (select 1 from treads where stock_kg < 0)
  no chamber is overloaded: not exists (select 1 from chambers h where capacity < (select count(*) from casings where chamber_id = h.id))
  only curing tyres are in a chamber: not exists (select 1 from casings where (stage = 'curing') <> (chamber_id is not null))
  only delivered tyres are invoiced: not exists (select 1 from invoices i join casings c on c.id = i.casing_id where c.stage <> 'delivered')
tools:
  book_in_casing:
    does: Tag another received casing on a collection docket.
    args: {docket_id: ref dockets, size_id: ref sizes, made_year: int 2005..2027, retreads: int 0..5}
    do:
      - insert into casings (docket_id, customer_id, tag, size_id, stage, made_year, retreads) values ($docket.id, $docket.customer_id, 'C' || (select 50101 + max(id) from casings), $size.id, 'received', $made_year, $retreads)
  pass_casing:
    does: Record that a received casing passed initial inspection.
    args: {casing_id: ref casings where stage = 'received', inspector_id: ref staff where role = 'inspector'}
    do:
      - insert into inspections (casing_id, inspector_id, inspected_on) values ($casing.id, $inspector.id, $today)
      - update casings set stage = 'passed' where id = $casing.id
  reject_casing:
    does: Record that a received casing failed initial inspection. No credit is raised by this.
    args: {casing_id: ref casings where stage = 'received', inspector_id: ref staff where role = 'inspector', reason_id: ref reject_reasons}
    do:
      - insert into inspections (casing_id, inspector_id, reason_id, inspected_on) values ($casing.id, $inspector.id, $reason.id, $today)
      - update casings set stage = 'rejected' where id = $casing.id
  credit_reject:
    does: Credit the customer's reject allowance for a casing rejected for a creditable reason.
    args: {casing_id: ref casings where stage = 'rejected'}
    require:
      That reason earns no credit: exists (select 1 from inspections i join reject_reasons r on r.id = i.reason_id where i.casing_id = $casing.id and r.creditable)
    do:
      - insert into credit_notes (casing_id, customer_id, kind, amount, issued_on) values ($casing.id, $casing.customer_id, 'reject', $casing.customer.reject_credit, $today)
  order_retread:
    does: Put a passed casing into production with a tread pattern.
    args: {casing_id: ref casings where stage = 'passed', tread_id: ref treads}
    breaks:
      retread_limit: $casing.retreads >= $casing.customer.max_retreads
      casing_age: cast(strftime('%Y', $today) as integer) - $casing.made_year > 7
    do:
      - update casings set stage = 'ordered', tread_id = $tread.id where id = $casing.id
  build_tyre:
    does: Apply the tread to an ordered casing. Its size's rubber weight, rounded up to a whole kg, comes off that tread's stock.
    args: {casing_id: ref casings where stage = 'ordered'}
    require:
      Not enough tread rubber: $casing.tread.stock_kg >= ceil($casing.size.rubber_kg)
    do:
      - update treads set stock_kg = stock_kg - ceil($casing.size.rubber_kg) where id = $casing.tread_id
      - update casings set stage = 'built' where id = $casing.id
  load_chamber:
    does: Hang one built tyre in a curing chamber.
    args: {casing_id: ref casings where stage = 'built', chamber_id: ref chambers}
    require:
      $chamber.name is full: (select count(*) from casings where chamber_id = $chamber.id) < $chamber.capacity
    do:
      - update casings set stage = 'curing', chamber_id = $chamber.id where id = $casing.id
  complete_cure:
    does: Log a chamber's cure cycle. Its tyres come out finished, each with one more retread counted.
    args: {chamber_id: ref chambers, minutes: int 120..300}
    let: {load: (select count(*) from casings where chamber_id = $chamber.id)}
    require:
      The chamber is empty: $load > 0
    do:
      - update casings set stage = 'finished', retreads = retreads + 1, chamber_id = null where chamber_id = $chamber.id
      - insert into cure_cycles (chamber_id, tyres, minutes, cured_on) values ($chamber.id, $load, $minutes, $today)
  deliver_tyre:
    does: Deliver a finished tyre and invoice its tread price plus its repairs.
    args: {casing_id: ref casings where stage = 'finished'}
    breaks:
      account_hold: $casing.customer.on_hold
    do:
      - update casings set stage = 'delivered' where id = $casing.id
      - insert into invoices (casing_id, customer_id, amount, issued_on) values ($casing.id, $casing.customer_id, $casing.tread.price + (select coalesce(sum(t.price), 0) from repairs r join repair_types t on t.id = r.repair_type_id where r.casing_id = $casing.id), $today)
  credit_warranty:
    does: Credit a percentage of a delivered tyre's invoice after a failure in service.
    args: {casing_id: ref casings where stage = 'delivered', percent: int 1..100}
    do:
      - insert into credit_notes (casing_id, customer_id, kind, amount, issued_on) select casing_id, customer_id, 'warranty', amount * $percent / 100.0, $today from invoices where casing_id = $casing.id
  order_rubber:
    does: Order tread rubber, due after the supplier's lead time.
    args: {tread_id: ref treads, supplier_id: ref suppliers, kg: int 50..3000}
    do:
      - insert into rubber_orders (tread_id, supplier_id, kg, due_on, status) values ($tread.id, $supplier.id, $kg, add_days($today, $supplier.lead_days), 'open')
  receive_rubber:
    does: Take an open rubber order into stock.
    args: {order_id: ref rubber_orders where status = 'open'}
    do:
      - update treads set stock_kg = stock_kg + $order.kg where id = $order.tread_id
      - update rubber_orders set status = 'received' where id = $order.id
tasks:
  inspect_docket:
    ask:
      - $i.name has been through docket $d.number. $c.tag failed with $r.name, and every other casing on it still waiting for inspection passed. Record it all, with a credit for the reject if it earns one.
      - "Inspection results from $i.name for the uninspected casings on $d.number: all good except $c.tag, $r.name. Enter them, and credit that one if the reason qualifies."
    pick: {d: ref dockets where id % 4 = 0, c: ref casings where docket_id = $d.id and stage = 'received', i: ref staff where role = 'inspector', r: ref reject_reasons}
    solve: |
      for x in list_casings(docket_id=d.id, stage='received'):
        if x.tag == c.tag:
          reject_casing(casing_id=x.id, inspector_id=i.id, reason_id=r.id)
          if r.creditable: credit_reject(casing_id=x.id)
        else: pass_casing(casing_id=x.id, inspector_id=i.id)
  order_one:
    ask:
      - The customer wants $t.name on casing $c.tag. Put it into production.
      - Order a $t.name retread for $c.tag, thanks.
    pick: {c: ref casings where stage = 'passed', t: ref treads}
    solve: |
      if c.retreads >= c.customer.max_retreads: decline('retread_limit')
      if int(today[0:4]) - c.made_year > 7: decline('casing_age')
      order_retread(casing_id=c.id, tread_id=t.id)
  cure_load:
    ask: All the built tyres for $a.name and $b.name went through $h.name together, $m minutes. Record the load and the cure.
    pick: {a: ref customers, b: ref customers where id <> $a.id, h: ref chambers, m: int 170..230 step 10}
    ordered: true
    solve: |
      for x in some([x for x in list_casings(stage='built') if x.customer_id in [a.id, b.id]]): load_chamber(casing_id=x.id, chamber_id=h.id)
      complete_cure(chamber_id=h.id, minutes=m)
  send_home:
    ask:
      - The truck's leaving. Deliver all the finished tyres for $c.name.
      - $c.name are chasing their retreads, so send out whatever of theirs is finished.
    pick: {c: ref customers}
    solve: |
      xs = some(list_casings(customer_id=c.id, stage='finished'))
      if c.on_hold: decline('account_hold')
      for x in xs: deliver_tyre(casing_id=x.id)
  repair_and_build:
    ask: We found more damage buffing $c.tag, so it got one more repair ($r.name) and has now been built. Update the job.
    pick: {c: ref casings where stage = 'ordered', r: ref repair_types}
    ordered: true
    solve: |
      create_repair(casing_id=c.id, repair_type_id=r.id)
      build_tyre(casing_id=c.id)
  stray_casing:
    ask: There's an untagged $s.name on the floor from the latest collection for $c.name, made in $y, never retreaded. Book it in, please.
    pick: {s: ref sizes, c: ref customers, y: int 2020..2023}
    solve: book_in_casing(docket_id=top(list_dockets(customer_id=c.id), 'collected_on').id, size_id=s.id, made_year=y, retreads=0)
  warranty:
    ask: The tread lifted on $c.tag with $left mm left of the original 20 mm. Give the customer a warranty credit for the unworn share.
    pick: {c: ref casings where stage = 'delivered', left: int 15..19}
    solve: credit_warranty(casing_id=c.id, percent=left * 5)
  restock:
    ask: For each tread whose stock on hand is below its reorder level, order enough from our quickest supplier to bring it to $k kg. Ignore what's already on order.
    pick: {k: int 700..1000 step 100}
    solve: |
      s = bottom(list_suppliers(), 'lead_days')
      for t in some([t for t in list_treads() if t.stock_kg < t.reorder_kg]): order_rubber(tread_id=t.id, supplier_id=s.id, kg=k - t.stock_kg)
  goods_in:
    ask: The $t.name rubber we had on order just turned up. Receive it and tell me how many kg we hold now.
    pick: {t: ref treads where id in (select tread_id from rubber_orders where status = 'open')}
    answer: int
    solve: |
      before = t.stock_kg
      answer(before + receive_rubber(order_id=one(list_rubber_orders(tread_id=t.id, status='open')).id).kg)
  quote:
    ask: What will $c.tag be invoiced at when it's delivered, going by the work on it so far?
    pick: {c: "ref casings where stage in ('built', 'finished') and id in (select casing_id from repairs)"}
    answer: money
    solve: answer(c.tread.price + sum(r.repair_type.price for r in list_repairs(casing_id=c.id)))
  last_life:
    ask: How many of the casings on docket $d.number have been retreaded at least once and were made in $y or earlier?
    pick: {d: ref dockets, y: "int = cast(strftime('%Y', $today) as integer) - rand(4, 6)"}
    answer: int
    solve: answer(len([x for x in list_casings(docket_id=d.id) if x.retreads > 0 and x.made_year <= y]))
