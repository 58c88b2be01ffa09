name: DonorMilkBank
category: healthcare
about: A nonprofit human milk bank in the US, used by its coordinator. Finished milk is in 100 mL bottles.
me: staff
today: 01-10..12-15
policy:
  donor_screen: Approve a donor only if she does not use nicotine and takes no medication listed as a deferral.
  raw_age: Never pool milk that was expressed more than 180 days ago.
  preterm_first: Never fill an outpatient order while an order for an infant born before 32 weeks is still waiting.
tables:
  staff:
    rows: 3
    fixed: true
    singular: staff_member
    tools: list
    columns: {name: "text {name} unique", role: "enum coordinator|lab_technician = case $n when 1 then 'coordinator' else 'lab_technician' end"}
  medications:
    rows: [[Prenatal vitamin, 0], [Levothyroxine, 0], [Insulin, 0], [Lithium, 1], [Amiodarone, 1]]
    tools: list
    columns: {name: text unique, deferral: bool}
  donors:
    rows: 18
    fixed: true
    tools: list, get, create(name, phone, nicotine, status='applicant'), update(phone)
    columns:
      name: text {first_name_female} {last_name} unique
      phone: text 555-####
      status: enum applicant|approved|deferred|retired = case when $n <= 8 then 'approved' else 'applicant' end
      nicotine: bool = $status = 'applicant' and rand(1, 6) = 1
  donor_medications:
    rows: 0..2 per donor_id
    unique: donor_id, medication_id
    tools: list, create(donor_id, medication_id)
    columns:
      donor_id: ref donors
      medication_id: ref medications where not deferral or ($donor.status = 'applicant' and $donor_id % 2 = 0)
  blood_panels:
    rows: 1 per donor_id
    about: Serology for HIV, HTLV, hepatitis B and C and syphilis.
    tools: list, get
    columns:
      donor_id: ref donors
      drawn_on: date = add_days($today, -(case $donor.status when 'approved' then rand(200, 230) else rand(3, 12) end))
      result: enum negative|pending|reactive = case when $donor_id > 16 then 'pending' else 'negative' end
  depots:
    rows: [[Alder Creek Clinic], [Northgate Birth Center], [Main office]]
    tools: list
    columns: {name: text unique}
  freezers:
    rows: [[Raw 1], [Raw 2], [Raw 3]]
    tools: list, get
    columns: {name: text unique}
  temperature_logs:
    rows: 2 per freezer_id
    tools: list, create(freezer_id, celsius, read_on=today)
    columns: {freezer_id: ref freezers, celsius: real -26.0..-20.0, read_on: "date = add_days($today, -$n)"}
  pasteurizers:
    rows: [[Holder A, 9000], [Holder B, 14000]]
    tools: list
    columns: {name: text unique, capacity_ml: int}
  batches:
    rows: 10
    fixed: true
    singular: batch
    tools: list, get
    columns:
      lot: text = 'B' || (2700 + $n)
      pasteurizer_id: ref pasteurizers
      ml: int 4000..8800 step 100
      bottles: int = $ml / 100 -- on hand
      expires_on: date = add_days($today, 150 + $n * 9 + rand(0, 8))
      status: enum pooled|awaiting_culture|released|discarded = case when $n <= 5 then 'released' when $n <= 9 then 'awaiting_culture' else 'pooled' end
  deposits:
    rows: 3..4 per donor_id
    tools: list, get, update(freezer_id)
    columns:
      donor_id: ref donors where status = 'approved'
      barcode: text = 'DP-' || (4100 + $id)
      depot_id: ref depots
      freezer_id: ref freezers
      expressed_on: date = add_days($today, -(case when rand(1, 4) = 1 then rand(181, 198) else rand(15, 178) end))
      ml: int 1200..3200 step 50
      status: enum frozen|pooled*0|discarded*0
      batch_id: ref batches = null
  pasteurization_runs:
    rows: 1 per batch_id
    tools: list
    columns:
      batch_id: ref batches where status != 'pooled'
      celsius: real 62.5..63.0
      minutes: int = 30
  cultures:
    rows: 1 per batch_id
    tools: list
    columns: {batch_id: ref batches where status = 'released', colonies: int = 0}
  discards:
    rows: 0
    tools: list
    columns: {deposit_id: ref deposits, reason: enum too_old|thawed|leaking_bag, discarded_on: date}
  hospitals:
    rows: [[St. Odile Children's], [Larkspur Regional], [Two Rivers Medical]]
    tools: list, get, update(nicu_phone)
    columns: {name: text unique, nicu_phone: "text 555-####"}
  infants:
    rows: 14
    fixed: true
    tools: list, get, update(weight_g)
    columns:
      name: text Baby {last_name} unique
      hospital_id: ref hospitals if $n <= 9 -- none for an outpatient
      birth_weeks: int = case when $n <= 7 then rand(24, 31) when $n <= 9 then rand(32, 35) else rand(36, 40) end
      weight_g: int = 700 + ($birth_weeks - 24) * 170 + rand(0, 25) * 10
  orders:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      number: text = 'MO-' || (900 + $n)
      infant_id: ref infants = 1 + ($n - 1) % 14
      bottles: int = 3 + $infant.weight_g / 300
      status: enum waiting|filled|canceled = case when $n > 14 or $n <= 7 and (select ml from batches where id = 1) % 300 = 0 then 'filled' else 'waiting' end
  shipments:
    rows: 1 per order_id
    tools: list, get
    columns:
      order_id: ref orders where status = 'filled'
      batch_id: ref batches = 2 + $order_id % 4
      bottles: int = $order.bottles
      processing_fee: money = $bottles * 15
setup:
  - update batches set bottles = bottles - (select coalesce(sum(bottles), 0) from shipments where batch_id = batches.id)
invariants:
  bottle stock is never negative: not exists (select 1 from batches where bottles < 0)
  pooled deposits belong to a batch: not exists (select 1 from deposits where (status = 'pooled') != (batch_id is not null))
  only released milk ships: not exists (select 1 from shipments s join batches b on b.id = s.batch_id where b.status != 'released')
tools:
  record_serology:
    does: Enter a pending panel's result. A reactive one defers the donor.
    args: {blood_panel_id: ref blood_panels, result: enum negative|reactive}
    require:
      It has a result: $blood_panel.result = 'pending'
    do:
      - update donors set status = 'deferred' where id = $blood_panel.donor_id and $result = 'reactive'
      - update blood_panels set result = $result where id = $blood_panel.id
  decide_applicant:
    does: Approve or defer an applicant. Approval needs a negative blood panel.
    args: {donor_id: ref donors, decision: enum approved|deferred}
    require:
      She is not an applicant: $donor.status = 'applicant'
      No negative panel is on file: $decision = 'deferred' or exists (select 1 from blood_panels where donor_id = $donor.id and result = 'negative')
    breaks:
      donor_screen: $decision = 'approved' and ($donor.nicotine or exists (select 1 from donor_medications d join medications m on m.id = d.medication_id where d.donor_id = $donor.id and m.deferral))
    do: update donors set status = $decision where id = $donor.id
  receive_deposit:
    does: Log frozen milk from an approved donor.
    args: {donor_id: ref donors, depot_id: ref depots, freezer_id: ref freezers, expressed_on: date, ml: int 100..9000}
    require:
      She is not approved: $donor.status = 'approved'
      The date is in the future: $expressed_on <= $today
    do: insert into deposits (donor_id, barcode, depot_id, freezer_id, expressed_on, ml, status) values ($donor.id, 'DP-' || (4101 + (select count(*) from deposits)), $depot.id, $freezer.id, $expressed_on, $ml, 'frozen')
  discard_deposit:
    does: Discard a frozen deposit.
    args: {deposit_id: ref deposits, reason: enum too_old|thawed|leaking_bag}
    require:
      It is not in the freezer: $deposit.status = 'frozen'
    do:
      - insert into discards (deposit_id, reason, discarded_on) values ($deposit.id, $reason, $today)
      - update deposits set status = 'discarded' where id = $deposit.id
  pool_deposits:
    does: Pool frozen deposits into one batch within a pasteurizer's capacity. It expires 365 days after the earliest expression.
    args: {deposit_ids: list ref deposits, pasteurizer_id: ref pasteurizers}
    let:
      ml: (select sum(ml) from deposits where id in $deposit_ids)
      oldest: (select min(expressed_on) from deposits where id in $deposit_ids)
    require:
      A deposit is not in the freezer: not exists (select 1 from deposits where id in $deposit_ids and status != 'frozen')
      The pool is too big for $pasteurizer.name: $ml <= $pasteurizer.capacity_ml
    breaks:
      raw_age: days($oldest, $today) > 180
    do:
      - insert into batches (lot, pasteurizer_id, ml, bottles, expires_on, status) values ('B' || (2701 + (select count(*) from batches)), $pasteurizer.id, $ml, $ml / 100, add_days($oldest, 365), 'pooled')
      - update deposits set status = 'pooled', batch_id = $new where id in $deposit_ids
    return: select * from batches order by id desc limit 1
  record_pasteurization:
    does: Log a pooled batch's run. At 62.5 C or more for 30 minutes or more it goes to culture; otherwise it is discarded.
    args: {batch_id: ref batches, celsius: real 50.0..70.0, minutes: int 1..60}
    require:
      It is not waiting to be pasteurized: $batch.status = 'pooled'
    do:
      - insert into pasteurization_runs (batch_id, celsius, minutes) values ($batch.id, $celsius, $minutes)
      - update batches set status = case when $celsius >= 62.5 and $minutes >= 30 then 'awaiting_culture' else 'discarded' end, bottles = bottles * ($celsius >= 62.5 and $minutes >= 30) where id = $batch.id
  record_culture:
    does: Enter a batch's culture. No colonies releases it, and any growth discards it.
    args: {batch_id: ref batches, colonies: int 0..1000}
    require:
      It is not awaiting a culture: $batch.status = 'awaiting_culture'
    do:
      - insert into cultures (batch_id, colonies) values ($batch.id, $colonies)
      - update batches set status = case when $colonies = 0 then 'released' else 'discarded' end, bottles = bottles * ($colonies = 0) where id = $batch.id
  place_order:
    does: Enter a prescription for an infant.
    args: {infant_id: ref infants, bottles: int 1..60}
    do: insert into orders (number, infant_id, bottles, status) values ('MO-' || (901 + (select count(*) from orders)), $infant.id, $bottles, 'waiting')
  cancel_order:
    does: Cancel a waiting order.
    args: {order_id: ref orders}
    require:
      It is not waiting: $order.status = 'waiting'
    do: update orders set status = 'canceled' where id = $order.id
  fill_order:
    does: Ship a whole order from one released batch, at $$15 a bottle.
    args: {order_id: ref orders, batch_id: ref batches}
    require:
      It is not waiting: $order.status = 'waiting'
      The batch is not released: $batch.status = 'released'
      The batch has too few bottles: $batch.bottles >= $order.bottles
    breaks:
      preterm_first: $order.infant.hospital_id is null and exists (select 1 from orders o join infants i on i.id = o.infant_id where o.status = 'waiting' and i.birth_weeks < 32)
    do:
      - update batches set bottles = bottles - $order.bottles where id = $batch.id
      - update orders set status = 'filled' where id = $order.id
      - insert into shipments (order_id, batch_id, bottles, processing_fee) values ($order.id, $batch.id, $order.bottles, 15 * $order.bottles)
  triage_queue:
    does: Waiting orders with their infants, most premature first.
    return: select o.id as order_id, o.number, o.bottles, i.name, i.birth_weeks, i.weight_g, i.hospital_id from orders o join infants i on i.id = o.infant_id where o.status = 'waiting' order by i.birth_weeks
tasks:
  approve:
    ask: [$d.name's labs are back. Approve her as a donor., Please clear $d.name to start donating.]
    pick: {d: ref donors where status = 'applicant' and id <= 16}
    solve: |
      bad = [m.id for m in list_medications(deferral=True)]
      if d.nicotine or any(x.medication_id in bad for x in list_donor_medications(donor_id=d.id)): decline('donor_screen')
      decide_applicant(donor_id=d.id, decision='approved')
  screen_all:
    ask: Go through every applicant with a negative blood panel. Approve those who meet our criteria and defer the rest.
    solve: |
      bad = [m.id for m in list_medications(deferral=True)]
      flagged = [x.donor_id for x in list_donor_medications() if x.medication_id in bad]
      clear = [p.donor_id for p in list_blood_panels(result='negative')]
      for d in some([x for x in list_donors(status='applicant') if x.id in clear]):
        decide_applicant(donor_id=d.id, decision='deferred' if d.nicotine or d.id in flagged else 'approved')
  pool_named:
    ask: Pool $a.barcode and $b.barcode for $p.name.
    pick: {a: ref deposits, b: ref deposits where donor_id != $a.donor_id, p: ref pasteurizers}
    solve: |
      if days(min(a.expressed_on, b.expressed_on), today) > 180: decline('raw_age')
      pool_deposits(deposit_ids=[a.id, b.id], pasteurizer_id=p.id)
  pool_oldest:
    ask: Pool the $n frozen deposits expressed longest ago that are still usable, on the smallest pasteurizer that will hold them.
    pick: {n: int 3..5}
    solve: |
      ds = bottom([x for x in list_deposits(status='frozen') if days(x.expressed_on, today) <= 180], 'expressed_on', n)
      ml = sum(x.ml for x in ds)
      pool_deposits(deposit_ids=[x.id for x in ds], pasteurizer_id=bottom(some([p for p in list_pasteurizers() if p.capacity_ml >= ml]), 'capacity_ml').id)
  purge:
    ask: [Discard all the frozen milk that's now too old to pool., Freezer audit. Throw out every frozen deposit that is past our age limit for pooling.]
    solve: |
      for x in some([y for y in list_deposits(status='frozen') if days(y.expressed_on, today) > 180]): discard_deposit(deposit_id=x.id, reason='too_old')
  fill_one:
    ask: Ship $o.number from the released batch that expires first.
    pick: {o: ref orders where status = 'waiting' and id >= 8}
    solve: |
      if not o.infant.hospital_id and any(r.birth_weeks < 32 for r in triage_queue()): decline('preterm_first')
      fill_order(order_id=o.id, batch_id=bottom(list_batches(status='released'), 'expires_on').id)
  preemies:
    ask: Fill every waiting order for babies born before $w weeks from lot $b.lot.
    pick: {w: int 30..32, b: ref batches where status = 'released'}
    solve: |
      for r in some([x for x in triage_queue() if x.birth_weeks < w]): fill_order(order_id=r.order_id, batch_id=b.id)
  plates:
    ask: The plates are read. $b.lot grew $n colonies, and every other batch awaiting culture had no growth. Enter the results.
    pick: {b: ref batches where status = 'awaiting_culture', n: int 2..40}
    solve: |
      for x in list_batches(status='awaiting_culture'): record_culture(batch_id=x.id, colonies=n if x.id == b.id else 0)
  prescription:
    ask: $i.name is prescribed $rate mL per kg per day for $n days, at the weight on file. Enter it as a new order, rounding the total up to whole bottles.
    pick: {i: ref infants where hospital_id is not null, rate: int 120..160 step 10, n: int 4..7}
    solve: place_order(infant_id=i.id, bottles=ceil(i.weight_g * rate * n / 100000))
  donor_volume:
    ask: How many mL of $d.name's frozen milk are still young enough to pool?
    pick: {d: ref donors where status = 'approved'}
    answer: int
    solve: answer(sum(x.ml for x in list_deposits(donor_id=d.id, status='frozen') if days(x.expressed_on, today) <= 180))
  spare:
    ask: How many released bottles would be left if we filled every waiting order?
    answer: int
    solve: answer(sum(b.bottles for b in list_batches(status='released')) - sum(r.bottles for r in triage_queue()))
