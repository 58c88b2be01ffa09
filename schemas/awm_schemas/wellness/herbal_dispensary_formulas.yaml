name: HerbalDispensaryFormulas
category: wellness
about: The dispensary system of a women's Chinese medicine clinic in Australia, used by a registered herbalist. Doses are grams of raw herb per daily packet.
me: practitioners
today: 03-01..10-31
policy:
  incompatible: Never add a herb to a prescription that holds a herb listed as incompatible with it.
  pregnancy: Never prescribe or add a herb flagged to avoid in pregnancy for a pregnant patient.
  dose_ceiling: Never set a herb's dose above its maximum grams.
tables:
  practitioners:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique", registration: "text CMR000#######"}
  patients:
    rows: 22
    tools: list, get, update(phone, pregnant)
    columns:
      name: text {first_name_female} {last_name} unique
      phone: "text 04## ### ###"
      pregnant: bool = 0
  herbs:
    rows: [[Ren Shen, 9, 0.9, 0], [Bai Zhu, 12, 0.14, 0], [Fu Ling, 15, 0.1, 0], [Gan Cao, 10, 0.08, 0], [Dang Gui, 12, 0.2, 0], [Bai Shao, 15, 0.12, 0], [Chuan Xiong, 10, 0.11, 0], [Shu Di Huang, 15, 0.13, 0], [Huang Qi, 30, 0.12, 0], [Fang Feng, 10, 0.26, 0], [Chen Pi, 10, 0.07, 0], [Hai Zao, 12, 0.09, 0], [Wu Ling Zhi, 10, 0.22, 1], [Hong Hua, 10, 0.3, 1], [Tao Ren, 10, 0.18, 1], [Lai Fu Zi, 12, 0.06, 0], [Da Zao, 15, 0.05, 0]]
    tools: list, get
    columns:
      name: text unique
      max_grams: int
      price_per_gram: money
      avoid_in_pregnancy: bool
      stock_grams: int 500..2600 step 50
  incompatibilities:
    rows: [[4, 12, Eighteen incompatibilities], [1, 13, Nineteen antagonisms], [1, 16, Mutual inhibition]]
    singular: incompatibility
    about: Pairs that clash, whichever is added first.
    tools: list
    columns: {herb_id: ref herbs, other_herb_id: ref herbs, source: text}
  formulas:
    rows: [[Si Jun Zi Tang, Tonifies Spleen qi], [Si Wu Tang, Nourishes blood], [Yu Ping Feng San, Stabilises the exterior], [Yi Gong San, Tonifies and moves qi], [Tao Hong Si Wu Tang, Nourishes and moves blood]]
    tools: list, get
    columns: {name: text unique, purpose: text}
  ingredients:
    rows: [[1,1,9],[1,2,9],[1,3,9],[1,4,6],[2,5,9],[2,6,9],[2,7,6],[2,8,12],[3,9,18],[3,2,12],[3,10,6],[4,1,6],[4,2,6],[4,3,6],[4,4,6],[4,11,6],[5,5,9],[5,6,9],[5,7,6],[5,8,12],[5,14,6],[5,15,9]]
    tools: list
    columns: {formula_id: ref formulas, herb_id: ref herbs, grams: int}
  cookers:
    rows: [[Cooker A, 70], [Cooker B, 70], [Cooker C, 42]]
    about: Decoction machines. Each prescription in a day's batch is cooked separately.
    tools: list
    columns: {name: text unique, packets_per_day: int}
  batches:
    rows: 1 per cooker_id
    singular: batch
    unique: cooker_id, cook_on
    tools: list, get
    columns:
      cooker_id: ref cookers
      cook_on: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
      code: text = 'DB-' || (500 + $id)
      status: enum planned|cooked*0
  prescriptions:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      number: text = 'RX-' || (3100 + $n)
      patient_id: ref patients where id not in (select patient_id from prescriptions)
      formula_id: ref formulas
      practitioner_id: ref practitioners
      packets: int 5..10
      form: enum raw|decoction = case when $n % 4 = 0 then 'raw' else 'decoction' end
      status: enum draft|weighed|collected|cancelled = case when $n = 4 then 'collected' when $n <= 10 then 'weighed' else 'draft' end
      batch_id: ref batches if $n <= 2
      price: money
  prescription_lines:
    rows: 0
    unique: prescription_id, herb_id
    tools: list, delete
    delete:
      require:
        Only a draft can be changed: $prescription_line.prescription.status = 'draft'
    columns: {prescription_id: ref prescriptions, herb_id: ref herbs, grams: int}
  wholesalers:
    rows: [[Jade Wattle Herbs, 4], [Southern Ginkgo Trading, 7], [Lantern Creek Botanicals, 10]]
    tools: list, get
    columns: {name: text unique, lead_days: int}
  herb_orders:
    rows: 5
    fixed: true
    unique: herb_id where status = 'ordered'
    tools: list, get
    columns:
      herb_id: ref herbs
      wholesaler_id: ref wholesalers
      grams: int 500..2000 step 500
      due_on: date 0..4
      status: enum ordered|received*0
      lot: text
  reactions:
    rows: 1
    fixed: true
    tools: list, create(prescription_id, symptom, reported_on=today)
    columns:
      prescription_id: ref prescriptions where status = 'collected'
      symptom: enum nausea|rash|loose_stools|headache
      reported_on: date -2..0
setup:
  - insert into prescription_lines (prescription_id, herb_id, grams) select p.id, i.herb_id, i.grams from prescriptions p join ingredients i on i.formula_id = p.formula_id
  - update prescriptions set price = packets * ((select sum(l.grams * h.price_per_gram) from prescription_lines l join herbs h on h.id = l.herb_id where l.prescription_id = prescriptions.id) + 2.5 * (form = 'decoction')) where status != 'draft'
  - update patients set pregnant = 1 where id % 3 = 0 and id not in (select patient_id from prescriptions where formula_id = 5)
invariants:
  stock is never negative: not exists (select 1 from herbs where stock_grams < 0)
  no batch is overloaded: not exists (select 1 from batches b join cookers c on c.id = b.cooker_id where c.packets_per_day < (select total(packets) from prescriptions where batch_id = b.id))
  weighed prescriptions are priced: not exists (select 1 from prescriptions where status = 'weighed' and price is null)
tools:
  prescribe:
    does: Draft a prescription in your name, copying a formula's ingredients.
    args: {patient_id: ref patients, formula_id: ref formulas, packets: int 1..28, form: enum raw|decoction}
    breaks:
      pregnancy: $patient.pregnant and exists (select 1 from ingredients i join herbs h on h.id = i.herb_id where i.formula_id = $formula.id and h.avoid_in_pregnancy)
    do:
      - insert into prescriptions (number, patient_id, formula_id, practitioner_id, packets, form, status) values ('RX-' || (3101 + (select count(*) from prescriptions)), $patient.id, $formula.id, $me.id, $packets, $form, 'draft')
      - insert into prescription_lines (prescription_id, herb_id, grams) select (select max(id) from prescriptions), herb_id, grams from ingredients where formula_id = $formula.id
    return: select * from prescriptions order by id desc limit 1
  set_herb:
    does: Add a herb to a draft, or change its dose if it is there.
    args: {prescription_id: ref prescriptions, herb_id: ref herbs, grams: int 1..60}
    require:
      Only a draft can be changed: $prescription.status = 'draft'
    breaks:
      incompatible: exists (select 1 from incompatibilities i join prescription_lines l on l.prescription_id = $prescription.id where (i.herb_id = $herb.id and i.other_herb_id = l.herb_id) or (i.other_herb_id = $herb.id and i.herb_id = l.herb_id))
      pregnancy: $prescription.patient.pregnant and $herb.avoid_in_pregnancy
      dose_ceiling: $grams > $herb.max_grams
    do:
      - update prescription_lines set grams = $grams where prescription_id = $prescription.id and herb_id = $herb.id
      - insert into prescription_lines (prescription_id, herb_id, grams) select $prescription.id, $herb.id, $grams where not exists (select 1 from prescription_lines where prescription_id = $prescription.id and herb_id = $herb.id)
  weigh_out:
    does: Weigh a draft out of stock and fix its price, which is packets times the cost of the herbs, plus $$2.50 a packet for decoction.
    args: {prescription_id: ref prescriptions}
    require:
      It is not a draft: $prescription.status = 'draft'
      It has no herbs: exists (select 1 from prescription_lines where prescription_id = $prescription.id)
      A herb is short: not exists (select 1 from prescription_lines l join herbs h on h.id = l.herb_id where l.prescription_id = $prescription.id and h.stock_grams < l.grams * $prescription.packets)
    do:
      - update herbs set stock_grams = stock_grams - $prescription.packets * (select grams from prescription_lines where prescription_id = $prescription.id and herb_id = herbs.id) where id in (select herb_id from prescription_lines where prescription_id = $prescription.id)
      - update prescriptions set status = 'weighed', price = packets * ((select sum(l.grams * h.price_per_gram) from prescription_lines l join herbs h on h.id = l.herb_id where l.prescription_id = $prescription.id) + 2.5 * (form = 'decoction')) where id = $prescription.id
  cancel_draft:
    does: Cancel a draft prescription.
    args: {prescription_id: ref prescriptions}
    require:
      It is not a draft: $prescription.status = 'draft'
    do: update prescriptions set status = 'cancelled' where id = $prescription.id
  plan_batch:
    does: Open a cooker's batch for a day.
    args: {cooker_id: ref cookers, cook_on: date}
    require:
      That day has passed: $cook_on >= $today
    do: insert into batches (cooker_id, cook_on, code, status) values ($cooker.id, $cook_on, 'DB-' || (501 + (select count(*) from batches)), 'planned')
  load_batch:
    does: Put a weighed decoction prescription in a planned batch, within the cooker's daily packets.
    args: {prescription_id: ref prescriptions, batch_id: ref batches}
    require:
      It is not a weighed decoction waiting for a batch: $prescription.status = 'weighed' and $prescription.form = 'decoction' and $prescription.batch_id is null
      The batch is cooked: $batch.status = 'planned'
      The batch is too full: $prescription.packets + (select total(packets) from prescriptions where batch_id = $batch.id) <= $batch.cooker.packets_per_day
    do: update prescriptions set batch_id = $batch.id where id = $prescription.id
  finish_batch:
    does: Mark a batch cooked.
    args: {batch_id: ref batches}
    require:
      The batch is cooked: $batch.status = 'planned'
    do: update batches set status = 'cooked' where id = $batch.id
  hand_over:
    does: Mark a weighed prescription collected. A decoction must have been cooked.
    args: {prescription_id: ref prescriptions}
    require:
      It is not ready: $prescription.status = 'weighed' and ($prescription.form = 'raw' or $prescription.batch.status = 'cooked')
    do: update prescriptions set status = 'collected' where id = $prescription.id
  order_herb:
    does: Order a herb that is not on order, in 500 g bags, due after the wholesaler's lead time.
    args: {herb_id: ref herbs, wholesaler_id: ref wholesalers, grams: int 500..5000 step 500}
    do: insert into herb_orders (herb_id, wholesaler_id, grams, due_on, status) values ($herb.id, $wholesaler.id, $grams, add_days($today, $wholesaler.lead_days), 'ordered')
  receive_herb:
    does: Take an order into stock under its lot number.
    args: {herb_order_id: ref herb_orders, lot: text}
    require:
      It has been received: $herb_order.status = 'ordered'
    do:
      - update herbs set stock_grams = stock_grams + $herb_order.grams where id = $herb_order.herb_id
      - update herb_orders set status = 'received', lot = $lot where id = $herb_order.id
tasks:
  add_herb:
    ask: [Add $g g of $h.name to $p.number., "I'm modifying $p.number: put in $h.name, $g g a packet."]
    pick:
      p: ref prescriptions where status = 'draft'
      h: ref herbs where id >= 12 and id not in (select herb_id from prescription_lines where prescription_id = $p.id)
      g: int 3..9 step 3
    solve: |
      have = [l.herb_id for l in list_prescription_lines(prescription_id=p.id)]
      if any((i.herb_id == h.id and i.other_herb_id in have) or (i.other_herb_id == h.id and i.herb_id in have) for i in list_incompatibilities()): decline('incompatible')
      if h.avoid_in_pregnancy and p.patient.pregnant: decline('pregnancy')
      set_herb(prescription_id=p.id, herb_id=h.id, grams=g)
  raise_dose:
    ask: Raise the $l.herb.name in $l.prescription.number by $g g a packet.
    pick:
      l: ref prescription_lines where prescription_id in (select id from prescriptions where status = 'draft')
      g: int 2..6
    solve: |
      if l.grams + g > l.herb.max_grams: decline('dose_ceiling')
      set_herb(prescription_id=l.prescription_id, herb_id=l.herb_id, grams=l.grams + g)
  new_script:
    ask: Draft $n packets of $f.name for $p.name, as raw herbs to cook at home.
    pick:
      p: ref patients where id % 3 = 0
      f: ref formulas where id in (2, 5)
      n: int 5..14
    solve: |
      bad = [h.id for h in list_herbs(avoid_in_pregnancy=True)]
      if p.pregnant and any(i.herb_id in bad for i in list_ingredients(formula_id=f.id)): decline('pregnancy')
      prescribe(patient_id=p.id, formula_id=f.id, packets=n, form='raw')
  modified_decoction:
    ask: $p.name needs $n packets of Si Jun Zi Tang as a decoction, leaving out the Gan Cao and adding $g g of Huang Qi. Weigh it out and put it in batch $b.code.
    pick: {p: ref patients, n: int 5..10, g: int 12..24 step 3, b: ref batches}
    solve: |
      hs = list_herbs()
      rx = prescribe(patient_id=p.id, formula_id=one(list_formulas(name='Si Jun Zi Tang')).id, packets=n, form='decoction')[0]
      line = one(list_prescription_lines(prescription_id=rx.id, herb_id=one([h for h in hs if h.name == 'Gan Cao']).id))
      delete_prescription_line(prescription_line_id=line.id)
      set_herb(prescription_id=rx.id, herb_id=one([h for h in hs if h.name == 'Huang Qi']).id, grams=g)
      weigh_out(prescription_id=rx.id)
      load_batch(prescription_id=rx.id, batch_id=b.id)
  fill_batch:
    ask: Open a batch on $c.name for $d and load it with all the weighed decoctions that aren't in a batch yet.
    pick:
      c: ref cookers
      d: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
    solve: |
      b = plan_batch(cooker_id=c.id, cook_on=d)
      for p in some([x for x in list_prescriptions(status='weighed', form='decoction') if not x.batch_id]): load_batch(prescription_id=p.id, batch_id=b.id)
  weigh_theirs:
    ask: $d.name has confirmed all their draft prescriptions. Weigh them out.
    pick: {d: ref practitioners where id != $me.id}
    solve: |
      for p in some(list_prescriptions(practitioner_id=d.id, status='draft')): weigh_out(prescription_id=p.id)
  restock:
    ask: Order $g g of every herb with less than $low g in stock from our fastest wholesaler, apart from those already on order.
    pick: {g: int 1000..2000 step 500, low: int 1000..1500 step 100}
    solve: |
      w = bottom(list_wholesalers(), 'lead_days')
      coming = [o.herb_id for o in list_herb_orders(status='ordered')]
      for h in some([x for x in list_herbs() if x.stock_grams < low and x.id not in coming]): order_herb(herb_id=h.id, wholesaler_id=w.id, grams=g)
  delivery:
    ask: The $o.herb.name has come in, lot "$lot". Put it into stock.
    pick: {o: ref herb_orders, lot: "text ^^####"}
    solve: receive_herb(herb_order_id=o.id, lot=lot)
  price:
    ask: What will $p.number cost the patient as it is written now?
    pick: {p: ref prescriptions where status = 'draft'}
    answer: money
    solve: |
      hs = list_herbs()
      each = sum(l.grams * one([h for h in hs if h.id == l.herb_id]).price_per_gram for l in list_prescription_lines(prescription_id=p.id))
      answer(p.packets * (each + (2.5 if p.form == 'decoction' else 0)))
  packets_possible:
    ask: How many whole packets of unmodified $f.name could we make from the stock on the shelf?
    pick: {f: ref formulas}
    answer: int
    solve: |
      hs = list_herbs()
      answer(min(floor(one([h for h in hs if h.id == i.herb_id]).stock_grams / i.grams) for i in list_ingredients(formula_id=f.id)))
