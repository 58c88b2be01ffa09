name: CocoaTraceability
category: agriculture
about: The traceability register of the Kanvoula cocoa cooperative near Soubre, Cote d'Ivoire, used by its traceability officer in the main crop. Money is in CFA francs.
me: officers
today: 11-01..12-20
policy:
  yield_cap: Do not buy cocoa that would take a plot's deliveries this season above 800 kg per mapped hectare.
  forest: Never buy cocoa from a plot that overlaps classified forest.
  segregation: Never put a conventional delivery into a certified lot.
tables:
  officers:
    rows: 3
    fixed: true
    tools: list
    columns: {name: text Aya Kouassi|Ibrahim Coulibaly|Serge Gnahore|Mariam Traore unique}
  sections:
    rows: [[Gnipi], [Koffikro], [Petit Bondoukou]]
    tools: list, get, update(officer_id)
    columns: {name: text unique, officer_id: ref officers}
  prices:
    rows: [[1800, 70]]
    about: This season's farmgate price and certification premium, per kg.
    tools: list
    columns: {farmgate: int, premium: int}
  farmers:
    rows: 15
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text Kouame Yao|Adjoua Konan|Salif Ouedraogo|Affoue Brou|Drissa Kone|Amenan Koffi|Blaise Zadi|Moussa Sawadogo|Akissi Kouadio|Lassina Bamba|Firmin Digbeu|Awa Diarra|Konan Loukou|Odette Tape|Yacouba Sanogo|Celestin Gbale|Fanta Cisse unique
      section_id: ref sections = 1 + $n % 3
      certified: bool = $n % 4 <> 0
      phone: "text 07 ## ## ## ##"
      premium_due: int = 0
  plots:
    rows: 2 per farmer_id
    tools: list, get
    columns:
      farmer_id: ref farmers
      code: text = 'KV-' || (200 + $id)
      hectares: real 0.8..2.6
      in_forest: bool = $n = 2 and $farmer_id % 4 = 0
      mapped_on: date -700..-90
  buyers:
    rows: [[Ebrie Export], [Sassandra Negoce]]
    tools: list, create(name)
    columns: {name: text unique}
  lots:
    rows: [[L-41, 1], [L-42, 0], [L-43, 1]]
    tools: list, get
    columns: {code: text unique, certified: bool, status: enum open|sealed|shipped = 'open'}
  deliveries:
    rows: 1 per plot_id
    singular: delivery
    about: This season's purchases. Cocoa is certified if its farmer was certified on delivery.
    tools: list, get
    columns:
      plot_id: ref plots where not in_forest
      farmer_id: ref farmers = $plot.farmer_id
      receipt: text = 'R' || (5000 + $id)
      kg: int = cast($plot.hectares * rand(300, 700) as integer)
      bags: int = ($kg + 64) / 65
      certified: bool = $farmer.certified
      paid: int = $kg * 1800
      delivered_on: date -28..-1
      lot_id: ref lots = case when $plot_id % 5 = 1 then case when $certified then 1 else 2 end end
  quality_tests:
    rows: 1 per lot_id
    tools: list, create(lot_id, moisture_percent, beans_per_100g, tested_on=today)
    columns: {lot_id: ref lots where id < 3, moisture_percent: real 8.1..9.5, beans_per_100g: int 92..108, tested_on: date -3..-1}
  shipments:
    rows: 0
    tools: list
    columns: {lot_id: ref lots, buyer_id: ref buyers, truck: text, kg: int, shipped_on: date}
  premium_payments:
    rows: 0
    tools: list
    columns: {farmer_id: ref farmers, amount: int, method: enum mobile_money|cash, paid_on: date}
  audits:
    rows: 6
    tools: list
    columns: {farmer_id: ref farmers where certified, finding: enum compliant|banned_pesticide*0|child_labour*0, audited_on: date -200..-40}
  trainings:
    rows: 10
    tools: list, create(farmer_id, topic, attended_on=today), delete
    columns: {farmer_id: ref farmers, topic: enum pruning|fermentation|shade_trees, attended_on: date -240..-30}
setup:
  - update farmers set premium_due = 70 * (select coalesce(sum(kg), 0) from deliveries where farmer_id = farmers.id and certified)
invariants:
  premiums due are never negative: not exists (select 1 from farmers where premium_due < 0)
  a shipment weighs what its lot holds: not exists (select 1 from shipments s where kg <> (select sum(kg) from deliveries where lot_id = s.lot_id))
  every plot has an area: not exists (select 1 from plots where hectares <= 0)
tools:
  map_plot:
    does: Register a newly walked plot.
    args: {farmer_id: ref farmers, hectares: real 0.1..30.0, in_forest: bool}
    do:
      - insert into plots (farmer_id, code, hectares, in_forest, mapped_on) values ($farmer.id, 'KV-' || (select 201 + max(id) from plots), $hectares, $in_forest, $today)
  remap_plot:
    does: Replace a plot's area after a new GPS walk.
    args: {plot_id: ref plots, hectares: real 0.1..30.0}
    do:
      - update plots set hectares = $hectares, mapped_on = $today where id = $plot.id
  buy_cocoa:
    does: Buy a delivery at the farmgate price, in 65 kg bags. A certified farmer also accrues the premium.
    args: {plot_id: ref plots, kg: int 1..5000}
    breaks:
      yield_cap: $kg + (select coalesce(sum(kg), 0) from deliveries where plot_id = $plot.id) > round(800 * $plot.hectares)
      forest: $plot.in_forest
    do:
      - update farmers set premium_due = premium_due + $kg * (select premium from prices) where id = $plot.farmer_id and certified
      - insert into deliveries (plot_id, farmer_id, receipt, kg, bags, certified, paid, delivered_on) values ($plot.id, $plot.farmer_id, 'R' || (select 5001 + max(id) from deliveries), $kg, ($kg + 64) / 65, $plot.farmer.certified, $kg * (select farmgate from prices), $today)
  open_lot:
    does: Start an empty certified or conventional lot.
    args: {certified: bool}
    do:
      - insert into lots (code, certified, status) values ('L-' || (select 41 + max(id) from lots), $certified, 'open')
  stack_delivery:
    does: Put a delivery's bags into an open lot, or move them from another open lot.
    args: {delivery_id: ref deliveries, lot_id: ref lots where status = 'open'}
    require:
      Its lot is sealed: $delivery.lot_id is null or $delivery.lot.status = 'open'
    breaks:
      segregation: $lot.certified and not $delivery.certified
    do:
      - update deliveries set lot_id = $lot.id where id = $delivery.id
  seal_lot:
    does: Seal a lot that holds cocoa and whose latest test shows 8 percent moisture or less.
    args: {lot_id: ref lots where status = 'open'}
    require:
      The lot is empty: exists (select 1 from deliveries where lot_id = $lot.id)
      The lot is untested or too damp: (select moisture_percent from quality_tests where lot_id = $lot.id order by id desc limit 1) <= 8
    do:
      - update lots set status = 'sealed' where id = $lot.id
  ship_lot:
    does: Send a sealed lot to an exporter.
    args: {lot_id: ref lots where status = 'sealed', buyer_id: ref buyers, truck: text}
    do:
      - update lots set status = 'shipped' where id = $lot.id
      - insert into shipments (lot_id, buyer_id, truck, kg, shipped_on) values ($lot.id, $buyer.id, $truck, (select sum(kg) from deliveries where lot_id = $lot.id), $today)
  pay_premium:
    does: Pay a farmer all the premium they are due.
    args: {farmer_id: ref farmers where premium_due > 0, method: enum mobile_money|cash}
    do:
      - update farmers set premium_due = 0 where id = $farmer.id
      - insert into premium_payments (farmer_id, amount, method, paid_on) values ($farmer.id, $farmer.premium_due, $method, $today)
  record_audit:
    does: Record an internal audit. Any finding but compliant ends the farmer's certification for future deliveries.
    args: {farmer_id: ref farmers, finding: enum compliant|banned_pesticide|child_labour}
    do:
      - update farmers set certified = 0 where id = $farmer.id and $finding <> 'compliant'
      - insert into audits (farmer_id, finding, audited_on) values ($farmer.id, $finding, $today)
tasks:
  at_the_scale:
    ask:
      - There's $kg kg on the scale from plot $p.code. Buy it.
      - Write a receipt for $kg kg from $p.code, please.
    pick: {p: ref plots where id % 2 = 0, kg: int 130..780 step 65}
    solve: |
      if p.in_forest: decline('forest')
      if kg + sum(d.kg for d in list_deliveries(plot_id=p.id)) > round(800 * p.hectares): decline('yield_cap')
      buy_cocoa(plot_id=p.id, kg=kg)
  stack:
    ask: Stack the bags from receipt $d.receipt with lot $l.code.
    pick: {d: ref deliveries where lot_id is null and (not certified or id % 3 = 0), l: ref lots where status = 'open' and certified}
    solve: |
      if l.certified and not d.certified: decline('segregation')
      stack_delivery(delivery_id=d.id, lot_id=l.id)
  village_lot:
    ask:
      - An exporter wants single-origin beans. Open a certified lot and fill it with all the certified deliveries from $s.name farmers that aren't in a lot yet.
      - Make up a new certified lot from every unstacked certified delivery out of the $s.name section.
    pick: {s: ref sections}
    solve: |
      fs = [f.id for f in list_farmers(section_id=s.id)]
      ds = some([d for d in list_deliveries(certified=True) if d.farmer_id in fs and not d.lot_id])
      l = open_lot(certified=True)
      for d in ds: stack_delivery(delivery_id=d.id, lot_id=l.id)
  premium_day:
    ask: It's premium day for $a.name and $b.name. Pay every farmer there who is due something, by mobile money if it's more than $x francs and in cash otherwise.
    pick: {a: ref sections, b: ref sections where id <> $a.id, x: int 90000..130000 step 10000}
    solve: |
      ids = [s.id for s in list_sections() if s.name in [a.name, b.name]]
      for f in some([f for f in list_farmers() if f.section_id in ids and f.premium_due > 0]): pay_premium(farmer_id=f.id, method='mobile_money' if f.premium_due > x else 'cash')
  dispatch:
    ask: $l.code has dried down to $m percent, with $n beans per 100 g. Record the test, seal it and ship it to $b.name on truck "$t".
    pick: {l: ref lots where status = 'open' and id < 3, m: real 6.8..7.9, n: int 92..104, b: ref buyers, t: "text #### ^^ 01"}
    solve: |
      lid = l.id
      create_quality_test(lot_id=lid, moisture_percent=m, beans_per_100g=n)
      seal_lot(lot_id=lid)
      ship_lot(lot_id=lid, buyer_id=b.id, truck=t)
  new_plot:
    ask: I walked a new plot for $f.name, $h hectares and clear of the forest. Register it and buy the first $kg kg from it.
    pick: {f: ref farmers, h: real 0.9..2.4, kg: int 130..390 step 65}
    solve: buy_cocoa(plot_id=map_plot(farmer_id=f.id, hectares=h, in_forest=False).id, kg=kg)
  failed_audit:
    ask: Today's audit found a banned pesticide on the farm of $f.name. Record it, and put all their deliveries, stacked or not, into the open conventional lot.
    pick: {f: ref farmers where certified}
    solve: |
      fid = f.id
      l = one(list_lots(certified=False, status='open'))
      record_audit(farmer_id=fid, finding='banned_pesticide')
      for d in list_deliveries(farmer_id=fid): stack_delivery(delivery_id=d.id, lot_id=l.id)
  rewalk:
    ask: The GPS walk shows the larger of $f.name's plots is $k hectares bigger than we had it. Correct it.
    pick: {f: ref farmers, k: real 0.2..0.6}
    solve: |
      p = top(list_plots(farmer_id=f.id), 'hectares')
      remap_plot(plot_id=p.id, hectares=round(p.hectares + k, 1))
  quota_left:
    ask: How many more kilos could we buy from $f.name this season, over all the plots we're allowed to buy from?
    pick: {f: ref farmers}
    answer: int
    solve: |
      ds = list_deliveries(farmer_id=f.id)
      answer(int(sum(round(800 * p.hectares) - sum(d.kg for d in ds if d.plot_id == p.id) for p in list_plots(farmer_id=f.id, in_forest=False))))
  biggest_supplier:
    ask: The auditor asks which farmer has the most kilos in lot $l.code. What's the name?
    pick: {l: ref lots where id = 1}
    answer: text
    solve: |
      ds = some(list_deliveries(lot_id=l.id))
      answer(get_farmer(farmer_id=top(set([d.farmer_id for d in ds]), lambda i: sum(d.kg for d in ds if d.farmer_id == i))).name)
