name: OpticalDispensing
category: healthcare
about: The dispensing system of an independent optician in Northumberland, England, used by a dispensing optician. Prices are in pounds.
me: staff
today: 01-10..11-30
policy:
  in_date: Never order spectacles from a prescription that is past its expiry date.
  child_lenses: Never order glass lenses for a patient under 16.
  evidence_seen: Never apply a voucher unless the patient's evidence of entitlement has been seen.
tables:
  staff:
    rows: [[Imogen Charlton, dispensing_optician], [Rohan Dodds, optometrist], [Elspeth Armstrong, optometrist], [Callum Hedley, dispensing_optician]]
    singular: staff_member
    tools: list
    columns: {name: text unique, role: enum dispensing_optician|optometrist}
  patients:
    rows: 28
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text {first_name} Robson|{first_name} Milburn|{first_name} Forster|{first_name} Tait|{first_name} Nixon unique
      born_on: date = add_days($today, -case when $n % 3 = 0 then rand(2500, 5400) else rand(8000, 27000) end)
      phone: text 07700 900###
      pd_mm: int = case when $n % 3 = 0 then rand(52, 58) else rand(59, 69) end -- pupillary distance
  prescriptions:
    rows: 1 per patient_id
    tools: list, get
    columns:
      patient_id: ref patients
      optometrist_id: ref staff where role = 'optometrist'
      expires_on: date = add_days($today, case when $patient_id > 16 and rand(1, 3) = 1 then -rand(5, 120) else rand(10, 320) end)
      tested_on: date = date($expires_on, case when $patient_id % 3 = 0 then '-1 year' else '-2 years' end)
      right_sphere: real = -rand(3, 32) / 4.0
      left_sphere: real = $right_sphere + rand(-2, 2) / 4.0
  entitlements:
    rows: 1 per patient_id
    unique: patient_id
    tools: list, update(evidence_seen)
    columns:
      patient_id: ref patients where id % 3 = 0 or id % 4 = 0
      ground: enum under_16|low_income = case when $patient_id % 3 = 0 then 'under_16' else 'low_income' end
      evidence_seen: bool 65%
  voucher_bands:
    rows: [[A, 6, 42.4], [B, 9.75, 64.26], [C, 14, 94.14]]
    about: Single vision voucher values. The first band covering the stronger eye's sphere applies.
    tools: list
    columns: {letter: text unique, max_sphere: real, value: money}
  suppliers:
    rows: [[Coquet Eyewear], [Lindis Frames]]
    tools: list, get, create(name, email), update(email)
    columns: {name: text unique, email: text orders##@frames.example}
  frames:
    rows: [[Alnmouth, 1, full_rim, 48, 18, 59], [Bamburgh, 1, full_rim, 54, 17, 95], [Craster, 1, supra, 52, 18, 120], [Dunstan, 2, rimless, 51, 19, 175], [Embleton, 2, full_rim, 56, 18, 140], [Puffin Junior, 2, full_rim, 43, 16, 45], [Seal Pup, 1, full_rim, 45, 16, 55]]
    tools: list, get, update(price)
    columns: {name: text unique, supplier_id: ref suppliers, mount: enum full_rim|supra|rimless, eye_mm: int, bridge_mm: int, price: money, stock: int 1..6}
  labs:
    rows: [[Tyneglaze, 5], [Cheviot Surfacing, 9]]
    tools: list, get, update(turnaround_days)
    columns: {name: text unique, turnaround_days: int}
  lenses:
    rows: [[Standard 1.5, resin, 1, 4, 0, 40], [Crown 1.52, glass, 2, 6, 0, 65], [Tough 1.59, polycarbonate, 1, 6, 1, 75], [Thin 1.6, resin, 1, 7, 1, 95], [Ultra 1.67, resin, 2, 10, 1, 150], [Flint 1.7, glass, 2, 12, 0, 135]]
    singular: lens
    tools: list, get, update(price)
    columns: {name: text unique, material: enum resin|glass|polycarbonate, lab_id: ref labs, max_sphere: real -- strongest power made, open_mounts: bool -- suits supra and rimless frames, price: money -- per pair}
  coatings:
    rows: [[anti-reflection, 35], [photochromic, 60], [solid tint, 20]]
    tools: list, update(price)
    columns: {name: text unique, price: money}
  jobs:
    rows: 1 per prescription_id
    tools: list, get
    columns:
      prescription_id: ref prescriptions where patient_id <= 16
      patient_id: ref patients = $prescription.patient_id
      number: text = 'J' || (2600 + $id)
      frame_id: ref frames where (id > 5) = ($patient_id % 3 = 0)
      lens_id: ref lenses where max_sphere >= -min($prescription.right_sphere, $prescription.left_sphere) and (open_mounts or $frame.mount = 'full_rim') and (material != 'glass' or $patient_id % 3 != 0)
      status: enum at_lab|ready|collected|cancelled = case when $patient_id <= 2 then 'collected' when $patient_id <= 6 then 'ready' else 'at_lab' end
      due_on: date = add_days($today, case when $status = 'at_lab' then rand(-3, 3) else -rand(3, 9) end)
      balance: money = case when $status = 'collected' then 0 else $frame.price + $lens.price - 20 end
  job_coatings:
    rows: 0
    unique: job_id, coating_id
    tools: list
    columns: {job_id: ref jobs, coating_id: ref coatings}
  payments:
    rows: 1 per job_id
    tools: list
    columns: {job_id: ref jobs, amount: money = $job.frame.price + $job.lens.price - $job.balance, method: enum card*3|cash}
  vouchers:
    rows: 0
    unique: prescription_id
    tools: list
    columns: {prescription_id: ref prescriptions, job_id: ref jobs, band: text, amount: money}
  remakes:
    rows: 0
    tools: list
    columns: {job_id: ref jobs, reason: enum wrong_power|centres_off|scratched, raised_on: date}
  messages:
    rows: 0
    about: Texts sent to patients.
    tools: list, create(patient_id, kind, sent_on=today)
    columns: {patient_id: ref patients, kind: enum ready_to_collect|delay|sight_test_recall, sent_on: date}
  fittings:
    rows: 3
    fixed: true
    tools: list, create(patient_id, dispenser_id, day), update(day), delete
    columns: {patient_id: ref patients where id between 3 and 6 unique, dispenser_id: ref staff where role = 'dispensing_optician', day: "date = date($today, '+1 day', 'weekday ' || rand(1, 6))"}
  frame_orders:
    rows: 2
    fixed: true
    tools: list, create(frame_id, quantity, received=0)
    columns: {frame_id: ref frames unique, quantity: int 2..4, received: bool = 0}
invariants:
  frame stock is never negative: not exists (select 1 from frames where stock < 0)
  collected jobs are paid for: not exists (select 1 from jobs where status = 'collected' and balance != 0)
  no balance is negative: not exists (select 1 from jobs where balance < 0)
  lenses suit their mounts: not exists (select 1 from jobs j join frames f on f.id = j.frame_id join lenses l on l.id = j.lens_id where f.mount != 'full_rim' and not l.open_mounts)
tools:
  order_spectacles:
    does: Send a stock frame to the lens's lab. The lens must cover the stronger eye's sphere, ignoring sign, and suit the mount.
    args: {prescription_id: ref prescriptions, frame_id: ref frames, lens_id: ref lenses}
    require:
      The frame is out of stock: $frame.stock > 0
      The lens is not made in that power: $lens.max_sphere >= max(abs($prescription.right_sphere), abs($prescription.left_sphere))
      The lens needs a full rim: $lens.open_mounts or $frame.mount = 'full_rim'
    breaks:
      in_date: $prescription.expires_on < $today
      child_lenses: $lens.material = 'glass' and date($prescription.patient.born_on, '+16 years') > $today
    do:
      - update frames set stock = stock - 1 where id = $frame.id
      - insert into jobs (prescription_id, patient_id, number, frame_id, lens_id, status, due_on, balance) select $prescription.id, $prescription.patient_id, 'J' || (2601 + max(id)), $frame.id, $lens.id, 'at_lab', add_days($today, $lens.lab.turnaround_days), $frame.price + $lens.price from jobs
  add_coating:
    does: Add a coating to a job at the lab, and its price to the balance.
    args: {job_id: ref jobs, coating_id: ref coatings}
    require:
      The job is $job.status: $job.status = 'at_lab'
    do:
      - insert into job_coatings (job_id, coating_id) values ($job.id, $coating.id)
      - update jobs set balance = balance + $coating.price where id = $job.id
  apply_voucher:
    does: Take an entitled patient's voucher off a job's balance, up to that balance. One per prescription.
    args: {job_id: ref jobs}
    let: {band: "(select id from voucher_bands where max_sphere >= max(abs($job.prescription.right_sphere), abs($job.prescription.left_sphere)) order by max_sphere limit 1)", amount: "min($job.balance, (select value from voucher_bands where id = $band))"}
    require:
      The patient has no entitlement: exists (select 1 from entitlements where patient_id = $job.patient_id)
      Nothing is owed: $job.balance > 0
    breaks:
      evidence_seen: not (select evidence_seen from entitlements where patient_id = $job.patient_id)
    do:
      - insert into vouchers (prescription_id, job_id, band, amount) select $job.prescription_id, $job.id, letter, $amount from voucher_bands where id = $band
      - update jobs set balance = balance - $amount where id = $job.id
  take_payment:
    does: Take money against a job's balance.
    args: {job_id: ref jobs, amount: money 0.01..2000, method: enum card|cash}
    require:
      Only $job.balance is owed: $amount <= $job.balance
    do:
      - insert into payments (job_id, amount, method) values ($job.id, $amount, $method)
      - update jobs set balance = balance - $amount where id = $job.id
  check_in_job:
    does: Pass a job back from the lab as ready. Sends no text.
    args: {job_id: ref jobs}
    require:
      The job is $job.status: $job.status = 'at_lab'
    do:
      - update jobs set status = 'ready' where id = $job.id
  remake_job:
    does: Return a job to the lab free of charge, due after the lab's turnaround.
    args: {job_id: ref jobs, reason: enum wrong_power|centres_off|scratched}
    require:
      The job is $job.status: $job.status in ('at_lab', 'ready')
    do:
      - insert into remakes (job_id, reason, raised_on) values ($job.id, $reason, $today)
      - update jobs set status = 'at_lab', due_on = add_days($today, $job.lens.lab.turnaround_days) where id = $job.id
  hand_over:
    does: Give a ready, fully paid job to the patient.
    args: {job_id: ref jobs}
    require:
      It must be ready and paid: $job.status = 'ready' and $job.balance = 0
    do:
      - update jobs set status = 'collected' where id = $job.id
  receive_frames:
    does: Book a frame order into stock.
    args: {frame_order_id: ref frame_orders}
    require:
      Received already: not $frame_order.received
    do:
      - update frame_orders set received = 1 where id = $frame_order.id
      - update frames set stock = stock + $frame_order.quantity where id = $frame_order.frame_id
tasks:
  dispense:
    ask:
      - $p.name has chosen the $f.name frame with $l.name lenses. Order them.
      - Order $l.name lenses in the $f.name frame for $p.name, please.
    pick: {p: ref patients where id > 16, f: ref frames where mount = 'full_rim' and (id > 5) = ($p.id % 3 = 0), l: "ref lenses where max_sphere >= (select -min(right_sphere, left_sphere) from prescriptions where patient_id = $p.id)"}
    solve: |
      rx = one(list_prescriptions(patient_id=p.id))
      if rx.expires_on < today: decline('in_date')
      if l.material == 'glass' and days(p.born_on, today) < 5844: decline('child_lenses')
      order_spectacles(prescription_id=rx.id, frame_id=f.id, lens_id=l.id)
  budget_pair:
    ask: Order $p.name the $f.name frame with the cheapest non-glass lens that works for the prescription and frame. Add $c.name and take half the total by card as a deposit.
    pick: {p: "ref patients where id > 16 and id % 3 != 0 and id in (select patient_id from prescriptions where expires_on > $today)", f: ref frames where id <= 5, c: ref coatings}
    solve: |
      rx = one(list_prescriptions(patient_id=p.id))
      power = max(abs(rx.right_sphere), abs(rx.left_sphere))
      l = bottom([l for l in list_lenses() if l.material != 'glass' and l.max_sphere >= power and (l.open_mounts or f.mount == 'full_rim')], 'price')
      j = order_spectacles(prescription_id=rx.id, frame_id=f.id, lens_id=l.id)
      j = add_coating(job_id=j.id, coating_id=c.id)
      take_payment(job_id=j.id, amount=j.balance / 2, method='card')
  voucher:
    ask: Put the NHS voucher against job $j.number.
    pick: {j: ref jobs where balance > 0 and patient_id in (select patient_id from entitlements)}
    solve: |
      if not one(list_entitlements(patient_id=j.patient_id)).evidence_seen: decline('evidence_seen')
      apply_voucher(job_id=j.id)
  collection:
    ask: $p.name is collecting and has shown me proof of entitlement. Note that if it isn't noted, apply the voucher, take whatever's left by $m and hand the glasses over.
    pick: {p: ref patients where id in (select patient_id from jobs where status = 'ready') and id in (select patient_id from entitlements), m: enum card|cash}
    ordered: true
    solve: |
      e = one(list_entitlements(patient_id=p.id))
      j = one(list_jobs(patient_id=p.id, status='ready'))
      if not e.evidence_seen: update_entitlement(entitlement_id=e.id, evidence_seen=True)
      j = apply_voucher(job_id=j.id)
      if j.balance > 0: take_payment(job_id=j.id, amount=j.balance, method=m)
      hand_over(job_id=j.id)
  lab_box:
    ask: The courier brought every outstanding $b.name job that was due today or earlier, and they all check out. Mark them ready and text the patients to collect.
    pick: {b: ref labs}
    solve: |
      ls = [l.id for l in list_lenses(lab_id=b.id)]
      for j in some([j for j in list_jobs(status='at_lab') if j.lens_id in ls and j.due_on <= today]):
        check_in_job(job_id=j.id)
        create_message(patient_id=j.patient_id, kind='ready_to_collect')
  recalls:
    ask: Text a sight test recall to everyone whose prescription has expired or will by $d.
    pick: {d: date 30..70}
    solve: |
      for r in some([r for r in list_prescriptions() if r.expires_on <= d]): create_message(patient_id=r.patient_id, kind='sight_test_recall')
  failed_check:
    ask: There's a scratch on one lens of $j.number. Send it for a remake and text the patient about the delay.
    pick: {j: ref jobs where status = 'ready'}
    solve: |
      remake_job(job_id=j.id, reason='scratched')
      create_message(patient_id=j.patient_id, kind='delay')
  top_up_frames:
    ask: Order enough of each $s.name frame to bring it up to $n, counting what's already on order.
    pick: {s: ref suppliers, n: int 4..6}
    solve: |
      os = list_frame_orders(received=False)
      for f in list_frames(supplier_id=s.id):
        q = n - f.stock - sum([o.quantity for o in os if o.frame_id == f.id])
        if q > 0: create_frame_order(frame_id=f.id, quantity=q)
  frames_in:
    ask: The $f.name frames we ordered have arrived. Book them in.
    pick: {f: ref frames where id in (select frame_id from frame_orders where not received)}
    solve: receive_frames(frame_order_id=one(list_frame_orders(frame_id=f.id, received=False)).id)
  blank_size:
    ask: What minimum blank size does job $j.number need? Take the eye size, add the gap between frame PD (eye plus bridge) and the patient's PD, then 2 mm for edging.
    pick: {j: ref jobs where status = 'at_lab'}
    answer: int
    solve: answer(j.frame.eye_mm + abs(j.frame.eye_mm + j.frame.bridge_mm - j.patient.pd_mm) + 2)
  outstanding:
    ask: How much is still to pay on jobs that are ready for collection?
    answer: money
    solve: answer(sum([j.balance for j in list_jobs(status='ready')]))
