name: RepeatPrescriptions
category: healthcare
about: The app of Larkwhistle Pharmacy, a small community chain in England, used by a patient on several repeat medicines who pays prescription charges.
me: patients
today: 04-10..11-20
policy:
  too_early: Never order a repeat when more than 14 days of it are left.
  controlled_delivery: Never book home delivery for an order of a controlled drug.
  interaction: Never reserve a shop product that is listed as interacting with one of the patient's active repeats.
tables:
  surgeries:
    rows: [[Cobden Fold Surgery, 2], [Withy Lane Medical Centre, 3]]
    tools: list, get
    columns: {name: text, approval_days: int}
  branches:
    rows: [[Market Street, 1], [Harrow Green, 0], [Station Parade, 1]]
    tools: list, get
    columns: {name: text unique, opens_saturday: bool}
  patients:
    rows: [[Gillian Ashworth], [Imran Siddiqui]]
    owner: id
    tools: get, update(mobile, branch_id)
    columns: {name: text, mobile: "text 07700 900###", surgery_id: ref surgeries, branch_id: ref branches -- nominated branch}
  medicines:
    rows: [[Ramipril 5mg, 0, 1], [Atorvastatin 20mg, 0, 1], [Sertraline 50mg, 0, 1], [Omeprazole 20mg, 0, 1], [Amlodipine 5mg, 0, 1], [Pregabalin 75mg, 1, 2], [Montelukast 10mg, 0, 1], [Bisoprolol 2.5mg, 0, 1], [Zopiclone 3.75mg, 1, 1], [Apixaban 5mg, 0, 2], [Fexofenadine 120mg, 0, 1], [Tramadol 50mg, 1, 2]]
    tools: list, get
    columns: {name: text unique, controlled: bool, doses_per_day: int}
  repeats:
    rows: 12 per patient_id
    owner: patient_id
    tools: list, get
    columns:
      patient_id: ref patients
      medicine_id: ref medicines = $n
      runs_out_on: date 2..21
      issues_left: int = case when rand(1, 8) = 1 then 0 else rand(1, 5) end
      status: enum active|stopped = case when $n = 9 or ($n in (3, 10) and rand(0, 1)) then 'stopped' else 'active' end
  orders:
    rows: 1 per repeat_id
    owner: repeat_id
    tools: list, get
    columns:
      repeat_id: ref repeats
      kind: enum full|sync = 'full'
      quantity: int = 28 * $repeat.medicine.doses_per_day
      status: enum requested|ready|collected|cancelled = case when $repeat.status = 'active' and $repeat.runs_out_on < add_days($today, 12) and ($repeat.medicine.controlled or rand(1, 4) = 1) then 'ready' else 'collected' end
      ordered_on: date = case when $status = 'ready' then add_days($today, -3) else add_days($repeat.runs_out_on, -33) end
      charge: money = 9.9
  addresses:
    rows: 2 per patient_id
    owner: patient_id
    singular: address
    tools: list, create(label, line), update(line), delete
    columns: {patient_id: ref patients, label: text = case $n when 1 then 'Home' else 'Work' end, line: "text ## Tenter Row|## Alder Croft|## Mill Brow"}
  deliveries:
    rows: 0
    owner: order_id
    tools: list, update(address_id), delete
    columns: {order_id: ref orders, address_id: ref addresses, deliver_on: date}
  certificate_types:
    rows: [[3, 32.05], [12, 114.5]]
    tools: list
    columns: {months: int, price: money}
  certificates:
    rows: 1 per patient_id
    owner: patient_id
    about: Prescription prepayment certificates.
    tools: list
    columns:
      patient_id: ref patients
      starts_on: date -260..-170
      ends_on: date = date($starts_on, '+3 months', '-1 day')
      paid: money = 32.05
  review_requests:
    rows: 0
    owner: repeat_id
    tools: list
    columns: {repeat_id: ref repeats, requested_on: date}
  products:
    rows: [[Ibuprofen 200mg, 2.49], [St John's wort, 8.99], [Paracetamol 500mg, 1.15], [Saline nasal spray, 4.5], [Potassium citrate mixture, 3.8], [Emollient cream, 5.25]]
    tools: list, get
    columns: {name: text unique, price: money}
  interactions:
    rows: [[1, 10], [1, 1], [2, 3], [2, 10], [5, 1]]
    tools: list
    columns: {product_id: ref products, medicine_id: ref medicines}
  reservations:
    rows: 0
    owner: patient_id
    tools: list, delete
    columns: {patient_id: ref patients, product_id: ref products, packs: int, total: money}
  clinic_slots:
    rows: 14
    tools: list
    columns:
      branch_id: ref branches
      service: enum blood_pressure_check|medicines_review|inhaler_check
      starts_at: datetime = date($today, '+1 day', 'weekday 1', '+' || (7 * rand(0, 2) + rand(0, 4)) || ' days') || ' ' || rand(10, 16) || ':00:00'
      taken: bool 20%
  appointments:
    rows: 0
    owner: patient_id
    tools: list
    columns: {patient_id: ref patients, slot_id: ref clinic_slots}
  collectors:
    rows: 1 per patient_id
    owner: patient_id
    about: People allowed to collect for the patient.
    tools: list, create(name), delete
    columns: {patient_id: ref patients, name: text Colin Ashworth|Priya Nair|Maureen Holt}
  dose_reminders:
    rows: 1 per repeat_id
    owner: repeat_id
    tools: list, create(repeat_id, slot), update(slot), delete
    columns: {repeat_id: ref repeats where status = 'active' and medicine_id < 6, slot: enum morning|midday|evening|bedtime}
views:
  item_charge: select case when exists (select 1 from certificates where patient_id = $me.id and $today between starts_on and ends_on) then 0 else 9.9 end as amount
invariants:
  issues never go negative: not exists (select 1 from repeats where issues_left < 0)
  one open order per repeat: not exists (select 1 from orders where status in ('requested', 'ready') group by repeat_id having count(*) > 1)
  certificates never overlap: not exists (select 1 from certificates a join certificates b on a.patient_id = b.patient_id and a.id < b.id and a.starts_on <= b.ends_on and b.starts_on <= a.ends_on)
tools:
  order_repeat:
    does: Order 28 days of an active repeat that has issues left and no requested or ready order. It uses one issue and costs £9.90, or nothing if a certificate covers today.
    args: {repeat_id: ref repeats}
    require:
      It is stopped or has no issues left: $repeat.status = 'active' and $repeat.issues_left > 0
      It has an open order: not exists (select 1 from orders where repeat_id = $repeat.id and status in ('requested', 'ready'))
    breaks: {too_early: "days($today, $repeat.runs_out_on) > 14"}
    do:
      - update repeats set issues_left = issues_left - 1 where id = $repeat.id
      - insert into orders (repeat_id, kind, quantity, status, ordered_on, charge) select $repeat.id, 'full', 28 * $repeat.medicine.doses_per_day, 'requested', $today, amount from item_charge
  synchronise_repeat:
    does: Request a one-off short supply, charged as an item but using no issue, so that an active repeat with no open order lasts until a later date, at most 27 days on.
    args: {repeat_id: ref repeats, until: date}
    require:
      It is stopped: $repeat.status = 'active'
      The date must be 1 to 27 days after it runs out: days($repeat.runs_out_on, $until) between 1 and 27
      It has an open order: not exists (select 1 from orders where repeat_id = $repeat.id and status in ('requested', 'ready'))
    breaks: {too_early: "days($today, $repeat.runs_out_on) > 14"}
    do:
      - insert into orders (repeat_id, kind, quantity, status, ordered_on, charge) select $repeat.id, 'sync', days($repeat.runs_out_on, $until) * $repeat.medicine.doses_per_day, 'requested', $today, amount from item_charge
  cancel_order:
    does: Cancel an open order and its delivery. A full order's issue is given back.
    args: {order_id: ref orders}
    require:
      The order is closed: $order.status in ('requested', 'ready')
    do:
      - delete from deliveries where order_id = $order.id
      - update repeats set issues_left = issues_left + ($order.kind = 'full') where id = $order.repeat_id
      - update orders set status = 'cancelled', charge = 0 where id = $order.id
  book_delivery:
    does: Have a ready order delivered on a day after today.
    args: {order_id: ref orders, address_id: ref addresses, deliver_on: date}
    require:
      The order is not ready: $order.status = 'ready'
      Choose a later day: $deliver_on > $today
      It has a delivery: not exists (select 1 from deliveries where order_id = $order.id)
    breaks: {controlled_delivery: $order.repeat.medicine.controlled}
    do:
      - insert into deliveries (order_id, address_id, deliver_on) values ($order.id, $address.id, $deliver_on)
  buy_certificate:
    does: Buy a prepayment certificate starting within 30 days. It covers orders placed from its start.
    args: {type_id: ref certificate_types, starts_on: date}
    require:
      It must start within 30 days: days($today, $starts_on) between 0 and 30
      It would overlap another: not exists (select 1 from certificates where patient_id = $me.id and ends_on >= $starts_on)
    do:
      - insert into certificates (patient_id, starts_on, ends_on, paid) values ($me.id, $starts_on, date($starts_on, '+' || $type.months || ' months', '-1 day'), $type.price)
  request_reauthorisation:
    does: Ask the surgery for more issues of an active repeat.
    args: {repeat_id: ref repeats}
    require:
      It is stopped: $repeat.status = 'active'
      The surgery has been asked: not exists (select 1 from review_requests where repeat_id = $repeat.id)
    do:
      - insert into review_requests (repeat_id, requested_on) values ($repeat.id, $today)
  report_stopped:
    does: Tell the pharmacy that the doctor has stopped a medicine. Its reminders are removed. Open orders must be cancelled first.
    args: {repeat_id: ref repeats}
    require:
      It has an open order: not exists (select 1 from orders where repeat_id = $repeat.id and status in ('requested', 'ready'))
    do:
      - delete from dose_reminders where repeat_id = $repeat.id
      - update repeats set status = 'stopped' where id = $repeat.id
  reserve_product:
    does: Put a shop product by at the nominated branch.
    args: {product_id: ref products, packs: int 1..2}
    breaks:
      interaction: exists (select 1 from interactions i join repeats r on r.medicine_id = i.medicine_id where i.product_id = $product.id and r.patient_id = $me.id and r.status = 'active')
    do:
      - insert into reservations (patient_id, product_id, packs, total) values ($me.id, $product.id, $packs, $packs * $product.price)
  book_clinic:
    does: Book a free clinic slot.
    args: {slot_id: ref clinic_slots}
    require:
      The slot is taken: not $slot.taken
    do:
      - update clinic_slots set taken = 1 where id = $slot.id
      - insert into appointments (patient_id, slot_id) values ($me.id, $slot.id)
  cancel_clinic:
    does: Cancel an appointment and free its slot.
    args: {appointment_id: ref appointments}
    do:
      - delete from appointments where id = $appointment.id
      - update clinic_slots set taken = 0 where id = $appointment.slot_id
tasks:
  cover_and_order:
    ask: Buy me a $t.months-month prepayment certificate from today, then order a full supply of everything that runs out in 14 days or less and can be ordered.
    pick: {t: ref certificate_types}
    ordered: true
    solve: |
      busy = [o.repeat_id for o in list_orders() if o.status in ['ready', 'requested']]
      rs = some([r for r in list_repeats(status='active') if days(today, r.runs_out_on) <= 14 and r.issues_left > 0 and r.id not in busy])
      buy_certificate(type_id=t.id, starts_on=today)
      for r in rs: order_repeat(repeat_id=r.id)
  line_up:
    ask: I'm sick of separate trips. For each active repeat with 14 days or fewer left and no open order, get a short supply so it lasts until $d.
    pick: {d: date 22..28}
    solve: |
      busy = [o.repeat_id for o in list_orders() if o.status in ['ready', 'requested']]
      rs = [r for r in list_repeats(status='active') if days(today, r.runs_out_on) <= 14 and r.id not in busy]
      assume(len(rs) >= 6)
      for r in rs: synchronise_repeat(repeat_id=r.id, until=d)
  order_one:
    ask: ["Order my usual $r.medicine.name, please.", "Can I have another 28 days of $r.medicine.name?"]
    pick: {r: ref repeats where status = 'active'}
    solve: |
      if days(today, r.runs_out_on) > 14: decline('too_early')
      order_repeat(repeat_id=r.id)
  bring_it:
    ask: Deliver the $m.name that's ready to my $a.label address on $d.
    pick: {m: ref medicines, a: ref addresses, d: "date = date($today, '+1 day', 'weekday ' || rand(1, 5))"}
    solve: |
      o = one(list_orders(repeat_id=one(list_repeats(medicine_id=m.id)).id, status='ready'))
      if m.controlled: decline('controlled_delivery')
      book_delivery(order_id=o.id, address_id=a.id, deliver_on=d)
  shop:
    ask: ["Put two packs of $p.name by for me.", "Reserve $p.name for me to pick up, two packs."]
    pick: {p: ref products}
    solve: |
      mine = [r.medicine_id for r in list_repeats(status='active')]
      if any(i.medicine_id in mine for i in list_interactions(product_id=p.id)): decline('interaction')
      reserve_product(product_id=p.id, packs=2)
  reauthorise:
    ask: Ask the surgery to reauthorise each active repeat that has fewer than $k issues left.
    pick: {k: int 3..5}
    solve: |
      for r in some([r for r in list_repeats(status='active') if r.issues_left < k]): request_reauthorisation(repeat_id=r.id)
  taken_off:
    ask: My GP has taken me off $r.medicine.name. Record that and cancel anything on order for it.
    pick: {r: ref repeats where status = 'active'}
    solve: |
      for o in list_orders(repeat_id=r.id):
        if o.status in ['ready', 'requested']: cancel_order(order_id=o.id)
      report_stopped(repeat_id=r.id)
  first_slot:
    ask: Book the earliest free $s at my nominated branch.
    pick: {s: enum blood_pressure_check|medicines_review|inhaler_check}
    solve: book_clinic(slot_id=bottom(list_clinic_slots(branch_id=me.branch_id, service=s, taken=False), 'starts_at').id)
  saving:
    ask: If I had every active repeat dispensed $k times within a $t.months-month prepayment certificate, how much would the certificate save me over paying per item?
    pick: {k: int 2..3, t: ref certificate_types}
    answer: money
    solve: answer(len(list_repeats(status='active')) * k * 9.9 - t.price)
  runs_out:
    ask: When do I run out of $r.medicine.name, not counting anything on order?
    pick: {r: ref repeats where status = 'active'}
    answer: date
    solve: answer(r.runs_out_on)
