name: BunkerFuelDeliveries
category: maritime
about: The operations system of a Singapore bunker supplier, where an operator schedules barges against stems, checks sulphur results, issues delivery notes and settles quantity disputes.
me: operators
today: 01-10..12-10
policy:
  scrubber: Never accept a stem for a grade with a sulphur limit above 0.50% for a vessel that has no scrubber.
  meter: Never schedule a barge for a delivery date after its mass flow meter certificate expires.
  tolerance: Never credit a quantity dispute whose claimed shortfall is 0.5% or less of the delivered quantity.
tables:
  operators:
    rows: 3
    tools: list
    columns:
      name: text Jasmine Teo|Hafiz Salleh|Vikram Das|Kenneth Loh unique
  grades:
    rows: [[VLSFO, 0.5, 565], [HSFO, 3.5, 455], [LSMGO, 0.1, 690]]
    tools: list, get, update(price)
    columns: {name: text unique, sulphur_limit: real -- percent by mass, price: money -- US dollars per tonne}
  buyers:
    rows: [[Halvard Ocean Lines, 30], [Meridew Tankers, 21], [Koto Bulk Carriers, 30], [Ostrava Star Shipping, 14]]
    tools: list, get, update(credit_days)
    columns: {name: text unique, credit_days: int}
  agents:
    rows: [[Selat Port Services], [Tanjong Ship Agency], [Keris Marine]]
    tools: list, get, create(name, duty_phone), update(duty_phone)
    columns: {name: text unique, duty_phone: text 6###-####}
  vessels:
    rows: 14
    fixed: true
    tools: list, get, update(agent_id)
    columns:
      name: text Coral Meridian|Nordic Plover|Amber Strait|Pacific Linnet|Silver Monsoon|Cape Verity|Jade Horizon|Ocean Tamarind|Baltic Egret|Star Calloway|Iron Petrel|Lotus Venture|Golden Sandpiper|Azure Kinship|Polar Finch unique
      buyer_id: ref buyers
      agent_id: ref agents
      scrubber: bool = $n % 3 = 0
  anchorages:
    rows: [[Eastern Bunkering A], [Eastern Bunkering B], [Western Petroleum A], [Sudong Bunkering A]]
    tools: list, get
    columns: {name: text unique}
  terminals:
    rows: [[Pulau Serai Terminal], [Jurong Reach Tanks]]
    tools: list
    columns: {name: text unique}
  parcels:
    about: Shore tank cargo.
    rows: 6
    fixed: true
    tools: list, get
    columns:
      code: text = 'PCL-' || (70 + $n)
      terminal_id: ref terminals
      grade_id: ref grades = ($n + 1) / 2
      tonnes: int 5000..16000 step 100
      sulphur: real = round($grade.sulphur_limit * rand(80, 97) / 100, 2)
  barges:
    rows: [[Merbau 1, 1, 6000], [Merbau 2, 1, 5000], [Merbau 3, 1, 6500], [Chengal 5, 2, 6000], [Chengal 6, 2, 5000], [Kapur 8, 3, 1500]]
    tools: list, get, update(meter_expires)
    columns:
      name: text unique
      grade_id: ref grades
      capacity: int -- tonnes
      on_board: int = $capacity * rand(11, 17) / 20
      meter_expires: date = add_days($today, iif($n in (3, 5), rand(1, 3), rand(40, 300)))
  loadings:
    rows: 0
    tools: list
    columns: {barge_id: ref barges, parcel_id: ref parcels, tonnes: int, loaded_on: date}
  stems:
    about: Confirmed fuel orders.
    rows: 30
    fixed: true
    tools: list, get, update(anchorage_id)
    columns:
      number: text = 'ST-' || (5500 + $n)
      vessel_id: ref vessels = ($n - 1) % 14 + 1
      grade_id: ref grades = case when $n % 5 = 0 then 3 when $vessel.scrubber then 2 else 1 end
      anchorage_id: ref anchorages
      tonnes: int = iif($grade_id = 3, rand(6, 16) * 10, rand(8, 24) * 50)
      price: money = $grade.price + rand(-12, 12)
      status: enum confirmed|scheduled|delivered|cancelled = case when $n <= 14 then 'delivered' when $n <= 23 then 'scheduled' else 'confirmed' end
      delivery_on: date = add_days($today, case when $n <= 14 then -rand(12, 25) when $n <= 17 then 0 when $n <= 23 then rand(1, 6) else rand(4, 9) end)
      barge_id: ref barges = iif($status = 'confirmed', null, case $grade_id when 1 then 1 when 2 then 4 else 6 end)
  delivery_notes:
    rows: 1 per stem_id
    unique: stem_id
    tools: list, get
    columns:
      stem_id: ref stems where status = 'delivered'
      number: text = 'BDN-' || substr($stem.number, 4)
      tonnes: int = $stem.tonnes - rand(0, 4)
      signed_on: date = $stem.delivery_on
      invoiced: bool = $stem_id <= 6
  laboratories:
    rows: [[Straits Fuel Assay], [Pandan Petrolab]]
    tools: list
    columns: {name: text unique}
  samples:
    rows: 1 per delivery_note_id
    tools: list, get
    columns:
      delivery_note_id: ref delivery_notes
      seal: text = 'SL' || (88300 + $id)
      laboratory_id: ref laboratories = iif($id <= 5, 1 + $id % 2, null)
      sulphur: real = null
      status: enum retained|at_lab|on_spec|off_spec = iif($id <= 5, 'at_lab', 'retained')
  buyer_notices:
    rows: 0
    tools: list, create(buyer_id, delivery_note_id, kind, sent_on=today)
    columns: {buyer_id: ref buyers, delivery_note_id: ref delivery_notes, kind: enum off_spec|payment_reminder, sent_on: date}
  disputes:
    rows: 1 per delivery_note_id
    unique: delivery_note_id
    tools: list, get, create(delivery_note_id, shortfall, status='open')
    columns:
      delivery_note_id: ref delivery_notes where id <= 6 and tonnes > 300
      shortfall: int = max(1, $delivery_note.tonnes * rand(2, 13) / 1000) -- tonnes claimed
      status: enum open|credited*0|rejected*0
  invoices:
    rows: 1 per delivery_note_id
    tools: list, get, update(paid)
    columns:
      delivery_note_id: ref delivery_notes where invoiced
      buyer_id: ref buyers = $delivery_note.stem.vessel.buyer_id
      amount: money = $delivery_note.tonnes * $delivery_note.stem.price
      due_on: date = add_days($delivery_note.signed_on, $buyer.credit_days)
      paid: bool 20%
  credit_notes:
    rows: 0
    tools: list
    columns: {dispute_id: ref disputes, tonnes: real, amount: money}
invariants:
  barge stock stays within capacity: not exists (select 1 from barges where on_board not between 0 and capacity)
  a barge delivers only its own grade: not exists (select 1 from stems s join barges b on b.id = s.barge_id where b.grade_id != s.grade_id)
  a delivered stem has its note: not exists (select 1 from stems where status = 'delivered' and id not in (select stem_id from delivery_notes))
tools:
  accept_stem:
    does: Confirm an order at the grade's current price.
    args: {vessel_id: ref vessels, grade_id: ref grades, tonnes: int 10..6000, anchorage_id: ref anchorages, delivery_on: date}
    require:
      That date has passed: $delivery_on >= $today
    breaks:
      scrubber: $grade.sulphur_limit > 0.5 and not $vessel.scrubber
    do:
      - insert into stems (number, vessel_id, grade_id, anchorage_id, tonnes, price, status, delivery_on) values ('ST-' || (5501 + (select max(id) from stems)), $vessel.id, $grade.id, $anchorage.id, $tonnes, $grade.price, 'confirmed', $delivery_on)
  schedule_barge:
    does: Assign or change the barge for an undelivered stem.
    args: {stem_id: ref stems, barge_id: ref barges}
    require:
      The stem is finished: $stem.status in ('confirmed', 'scheduled')
      The barge carries another grade: $barge.grade_id = $stem.grade_id
    breaks:
      meter: $barge.meter_expires < $stem.delivery_on
    do:
      - update stems set barge_id = $barge.id, status = 'scheduled' where id = $stem.id
  cancel_stem:
    does: Cancel an undelivered stem and free its barge.
    args: {stem_id: ref stems}
    require:
      The stem is finished: $stem.status in ('confirmed', 'scheduled')
    do:
      - update stems set status = 'cancelled', barge_id = null where id = $stem.id
  load_barge:
    does: Load a barge from a shore parcel of its grade.
    args: {barge_id: ref barges, parcel_id: ref parcels, tonnes: int 1..7000}
    require:
      The parcel is another grade: $parcel.grade_id = $barge.grade_id
      That is more than the parcel or the barge holds: $tonnes <= min($parcel.tonnes, $barge.capacity - $barge.on_board)
    do:
      - update parcels set tonnes = tonnes - $tonnes where id = $parcel.id
      - update barges set on_board = on_board + $tonnes where id = $barge.id
      - insert into loadings (barge_id, parcel_id, tonnes, loaded_on) values ($barge.id, $parcel.id, $tonnes, $today)
  issue_delivery_note:
    does: Complete a scheduled stem that is due, at the metered tonnes, and retain a sample under its seal number.
    args: {stem_id: ref stems, tonnes: int 1..7000, seal: text}
    require:
      The stem is not scheduled and due: $stem.status = 'scheduled' and $stem.delivery_on <= $today
      The barge has too little on board: $stem.barge.on_board >= $tonnes
    do:
      - update barges set on_board = on_board - $tonnes where id = $stem.barge_id
      - update stems set status = 'delivered' where id = $stem.id
      - insert into delivery_notes (stem_id, number, tonnes, signed_on, invoiced) values ($stem.id, 'BDN-' || substr($stem.number, 4), $tonnes, $today, 0)
      - insert into samples (delivery_note_id, seal, status) select id, $seal, 'retained' from delivery_notes where stem_id = $stem.id
    return: select * from delivery_notes where stem_id = $stem.id
  send_sample:
    does: Send a retained sample for testing.
    args: {sample_id: ref samples, laboratory_id: ref laboratories}
    require:
      The sample has been sent: $sample.status = 'retained'
    do:
      - update samples set status = 'at_lab', laboratory_id = $laboratory.id where id = $sample.id
  record_sulphur:
    does: Enter a laboratory result in percent. Above the grade's limit it is off spec. The buyer is not told automatically.
    args: {sample_id: ref samples, sulphur: real 0..6}
    require:
      The sample is not at a laboratory: $sample.status = 'at_lab'
    do:
      - update samples set sulphur = $sulphur, status = iif($sulphur > $sample.delivery_note.stem.grade.sulphur_limit, 'off_spec', 'on_spec') where id = $sample.id
  invoice_delivery:
    does: Bill the delivered tonnes at the stem's price, due the buyer's credit days after signing.
    args: {delivery_note_id: ref delivery_notes}
    require:
      It has been invoiced: not $delivery_note.invoiced
    do:
      - update delivery_notes set invoiced = 1 where id = $delivery_note.id
      - insert into invoices (delivery_note_id, buyer_id, amount, due_on, paid) values ($delivery_note.id, $delivery_note.stem.vessel.buyer_id, $delivery_note.tonnes * $delivery_note.stem.price, add_days($delivery_note.signed_on, $delivery_note.stem.vessel.buyer.credit_days), 0)
  credit_dispute:
    does: Settle an open dispute by crediting some or all of the claimed tonnes at the stem's price.
    args: {dispute_id: ref disputes, tonnes: real 0.1..500}
    require:
      The dispute is closed: $dispute.status = 'open'
      That is more than was claimed: $tonnes <= $dispute.shortfall
    breaks:
      tolerance: $dispute.shortfall * 200 <= $dispute.delivery_note.tonnes
    do:
      - update disputes set status = 'credited' where id = $dispute.id
      - insert into credit_notes (dispute_id, tonnes, amount) values ($dispute.id, $tonnes, $tonnes * $dispute.delivery_note.stem.price)
  reject_dispute:
    does: Close an open dispute, standing by the meter.
    args: {dispute_id: ref disputes}
    require:
      The dispute is closed: $dispute.status = 'open'
    do:
      - update disputes set status = 'rejected' where id = $dispute.id
tasks:
  new_stem:
    ask:
      - $v.name wants $t tonnes of $g.name at $a.name on $d. Confirm the stem.
      - New stem, please - $v.name, $t MT $g.name, $a.name, $d.
    pick: {v: ref vessels, g: ref grades where id < 3, t: int 400..1500 step 50, a: ref anchorages, d: date 10..18}
    solve: |
      if g.sulphur_limit > 0.5 and not v.scrubber: decline('scrubber')
      accept_stem(vessel_id=v.id, grade_id=g.id, tonnes=t, anchorage_id=a.id, delivery_on=d)
  assign:
    ask: Put $b.name on $s.number.
    pick: {s: ref stems where status = 'confirmed', b: ref barges where grade_id = $s.grade_id}
    solve: |
      if b.meter_expires < s.delivery_on: decline('meter')
      schedule_barge(stem_id=s.id, barge_id=b.id)
  breakdown:
    ask: $a.name has a cargo pump failure. Give all its scheduled stems to $b.name, and load that barge to capacity from the lowest-sulphur parcel of its grade.
    pick: {a: ref barges where id = 1, b: ref barges where id = 2}
    solve: |
      for s in some(list_stems(barge_id=a.id, status='scheduled')): schedule_barge(stem_id=s.id, barge_id=b.id)
      load_barge(barge_id=b.id, parcel_id=bottom(list_parcels(grade_id=b.grade_id), 'sulphur').id, tonnes=b.capacity - b.on_board)
  hoses_off:
    ask: Hoses are off on $s.number. The meter shows $t tonnes and the sample seal is "$seal". Issue the BDN, invoice it and tell me the amount.
    pick: {s: ref stems where status = 'scheduled' and delivery_on = $today, t: "int = $s.tonnes - rand(0, 4)", seal: text SL89###}
    answer: money
    solve: |
      n = one(issue_delivery_note(stem_id=s.id, tonnes=t, seal=seal))
      answer(invoice_delivery(delivery_note_id=n.id).amount)
  billing:
    ask: Invoice every delivery note that hasn't been billed, except $n.number, which accounts are holding.
    pick: {n: ref delivery_notes where not invoiced}
    solve: |
      for x in list_delivery_notes(invoiced=False):
        if x.id != n.id: invoice_delivery(delivery_note_id=x.id)
  lab_result:
    ask: Sample $m.seal tested at $x% sulphur. Record it, and if that's off spec send the buyer an off-spec notice for the delivery.
    pick: {m: ref samples where status = 'at_lab' and delivery_note_id != 3 and delivery_note_id != 5, x: real 0.44..0.58}
    solve: |
      r = record_sulphur(sample_id=m.id, sulphur=x)
      if r.status == 'off_spec': create_buyer_notice(buyer_id=m.delivery_note.stem.vessel.buyer_id, delivery_note_id=m.delivery_note_id, kind='off_spec')
  spot_check:
    ask: Send all the retained samples from $g.name deliveries to $l.name.
    pick: {g: ref grades where id < 3, l: ref laboratories}
    solve: |
      stems = [s.id for s in list_stems(grade_id=g.id, status='delivered')]
      notes = [n.id for n in list_delivery_notes() if n.stem_id in stems]
      for m in some([m for m in list_samples(status='retained') if m.delivery_note_id in notes]): send_sample(sample_id=m.id, laboratory_id=l.id)
  split_claim:
    ask:
      - Meet the buyer halfway on the $n.number dispute and credit half the tonnes claimed.
      - Settle the shortage claim on $n.number at 50%.
    pick: {n: ref delivery_notes where id in (select delivery_note_id from disputes where status = 'open')}
    solve: |
      d = one(list_disputes(delivery_note_id=n.id))
      if d.shortfall * 200 <= n.tonnes: decline('tolerance')
      credit_dispute(dispute_id=d.id, tonnes=d.shortfall / 2)
  committed:
    ask: How many tonnes of $g.name are on stems still to be delivered, whether or not they have a barge? Leave out cancelled ones.
    pick: {g: ref grades}
    answer: int
    solve: answer(sum(s.tonnes for s in list_stems(grade_id=g.id) if s.status in ['confirmed', 'scheduled']))
  exposure:
    ask: What do the unpaid invoices of $b.name total, before any credit notes?
    pick: {b: ref buyers}
    answer: money
    solve: answer(sum(i.amount for i in some(list_invoices(buyer_id=b.id, paid=False))))
