name: RickshawElectricConversions
category: automotive
about: The job book of an autorickshaw retrofit workshop in Pune, used by its owner, who matches type-approved electric kits, records scrapped engines and claims the conversion subsidy in rupees.
me: staff
today: 01-15..11-20
policy:
  approved_kit: Book a kit only for a vehicle model for which it holds an approval that has not expired.
  financier_noc: Never book a conversion on a vehicle under hypothecation unless the financier's NOC is on file.
  one_subsidy: Never claim a subsidy for a driver who has had one before, here or elsewhere.
tables:
  staff:
    singular: worker
    rows: [[Santosh Jagtap, owner], [Imran Shaikh, fitter], [Ganesh Pawar, fitter], [Rohit Kamble, fitter]]
    tools: list
    columns: {name: text unique, role: enum owner|fitter}
  models:
    rows: [[Chetna Compact], [Vayu King], [Gajraj City]]
    tools: list, get
    columns: {name: text unique}
  kits:
    rows: [[Bijli 5, 5, 118000], [Bijli 7, 7, 146000], [Urja Six, 6, 129000], [Tejo Long Range, 9, 178000]]
    tools: list, get, update(price)
    columns:
      name: text unique
      battery_kwh: int
      price: money
      in_stock: int 2..6
  approvals:
    rows: [[1, 1, 400], [1, 2, -40], [2, 1, 250], [2, 2, 520], [3, 2, 310], [3, 3, 180], [4, 3, 600], [4, 1, -15]]
    tools: list, update(valid_until)
    columns:
      kit_id: ref kits
      model_id: ref models
      valid_until: date
  drivers:
    rows: 28
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text = case $n % 7 when 0 then 'Balu' when 1 then 'Sachin' when 2 then 'Dattatray' when 3 then 'Vikas' when 4 then 'Sunita' when 5 then 'Anil' else 'Tukaram' end || ' ' || case $n % 4 when 0 then 'Shinde' when 1 then 'More' when 2 then 'Gaikwad' else 'Bhosale' end
      phone: "text 97### #####"
      subsidised_elsewhere: bool 25%
  vehicles:
    rows: 1 per driver_id
    tools: list, get
    columns:
      driver_id: ref drivers
      registration: "text MH12 ^^ #### unique"
      model_id: ref models
      engine_number: "text E^####### unique"
      hypothecated: bool 45%
      noc_number: "text NOC/##### if $hypothecated and ($driver_id <= 20 or rand(1, 3) = 1)"
  jobs:
    rows: 1 per vehicle_id
    unique: vehicle_id where status <> 'cancelled'
    tools: list, get, update(fitter_id)
    columns:
      vehicle_id: ref vehicles where id <= 20
      card: text = 'JC-' || (240 + $vehicle_id)
      kit_id: ref kits where id in (select kit_id from approvals where model_id = $vehicle.model_id and valid_until >= $today)
      fitter_id: ref staff where role = 'fitter'
      price: money = $kit.price + 9000
      status: enum booked|fitted|endorsed|cancelled = case when $vehicle_id <= 9 then 'endorsed' when $vehicle_id <= 16 then 'fitted' else 'booked' end
      battery_serial: "text LFP-###### if $status <> 'booked'"
  receipts:
    rows: 1..2 per job_id
    tools: list
    columns:
      job_id: ref jobs
      amount: money 15000..45000 step 5000
      mode: enum cash|upi*2|bank_loan
  scrap_yards:
    rows: [[Chakan Metal Recovery, 38], [Hadapsar Vehicle Recyclers, 42], [Bhosari Scrap Centre, 35]]
    tools: list, update(rate_per_kg)
    columns: {name: text unique, rate_per_kg: money}
  engines:
    about: Engines taken out of converted vehicles.
    rows: 1 per job_id
    tools: list
    columns:
      job_id: ref jobs where status <> 'booked'
      weight_kg: int 34..48
      scrap_yard_id: ref scrap_yards if $job_id <= 9
      proceeds: money = $weight_kg * $scrap_yard.rate_per_kg if $scrap_yard_id is not null
  claims:
    rows: 1 per job_id
    unique: job_id
    tools: list
    columns:
      job_id: ref jobs where id <= 4 and vehicle_id in (select v.id from vehicles v join drivers d on d.id = v.driver_id where not subsidised_elsewhere)
      amount: money = min(30000, 4000 * $job.kit.battery_kwh)
      status: enum lodged|paid*0
invariants:
  kit stock is never negative: not exists (select 1 from kits where in_stock < 0)
  claims rest on a scrapped engine: not exists (select 1 from claims c where not exists (select 1 from engines where job_id = c.job_id and scrap_yard_id is not null))
  nobody overpays: not exists (select 1 from jobs j where price < (select sum(amount) from receipts where job_id = j.id))
tools:
  file_noc:
    does: File the financier's no-objection certificate for a hypothecated vehicle.
    args: {vehicle_id: ref vehicles, noc_number: text}
    require:
      No NOC is wanted for $vehicle.registration: $vehicle.hypothecated and $vehicle.noc_number is null
    do:
      - update vehicles set noc_number = $noc_number where id = $vehicle.id
  book_conversion:
    does: Open a job card and reserve a kit, at the kit's price plus ₹9,000 for fitting.
    args: {vehicle_id: ref vehicles, kit_id: ref kits, fitter_id: ref staff}
    require:
      $kit.name is out of stock: $kit.in_stock > 0
    breaks:
      approved_kit: not exists (select 1 from approvals where kit_id = $kit.id and model_id = $vehicle.model_id and valid_until >= $today)
      financier_noc: $vehicle.hypothecated and $vehicle.noc_number is null
    do:
      - update kits set in_stock = in_stock - 1 where id = $kit.id
      - insert into jobs (vehicle_id, card, kit_id, fitter_id, price, status) values ($vehicle.id, 'JC-' || (241 + (select max(id) from jobs)), $kit.id, $fitter.id, $kit.price + 9000, 'booked')
  cancel_job:
    does: Cancel a booked job and put its kit back in stock.
    args: {job_id: ref jobs}
    require:
      $job.card is past booking: $job.status = 'booked'
    do:
      - update kits set in_stock = in_stock + 1 where id = $job.kit_id
      - update jobs set status = 'cancelled' where id = $job.id
  complete_fitting:
    does: Mark a booked job fitted, and put the old engine in the engine register.
    args: {job_id: ref jobs, battery_serial: text, engine_kg: int 15..90}
    require:
      $job.card is not awaiting fitting: $job.status = 'booked'
    do:
      - insert into engines (job_id, weight_kg) values ($job.id, $engine_kg)
      - update jobs set status = 'fitted', battery_serial = $battery_serial where id = $job.id
  scrap_engine:
    does: Hand an engine to an authorised yard, at its rate per kilo.
    args: {engine_id: ref engines, scrap_yard_id: ref scrap_yards}
    require:
      That engine is scrapped: $engine.scrap_yard_id is null
    do:
      - update engines set scrap_yard_id = $scrap_yard.id, proceeds = weight_kg * $scrap_yard.rate_per_kg where id = $engine.id
  record_endorsement:
    does: Record that the RTO has endorsed a fitted vehicle as electric.
    args: {job_id: ref jobs}
    require:
      $job.card is not awaiting the RTO: $job.status = 'fitted'
    do:
      - update jobs set status = 'endorsed' where id = $job.id
  lodge_claim:
    does: Claim ₹4,000 per battery kWh, up to ₹30,000, for the driver. The job must be endorsed and its engine scrapped.
    args: {job_id: ref jobs}
    require:
      $job.card is not endorsed: $job.status = 'endorsed'
      The engine is not scrapped: exists (select 1 from engines where job_id = $job.id and scrap_yard_id is not null)
    breaks:
      one_subsidy: $job.vehicle.driver.subsidised_elsewhere
    do:
      - insert into claims (job_id, amount, status) values ($job.id, min(30000, 4000 * $job.kit.battery_kwh), 'lodged')
  mark_claim_paid:
    does: Note that a subsidy has reached the driver's bank account.
    args: {claim_id: ref claims}
    require:
      It is paid already: $claim.status = 'lodged'
    do:
      - update claims set status = 'paid' where id = $claim.id
  take_payment:
    does: Receipt a payment towards a job's price.
    args: {job_id: ref jobs, amount: money 1..250000, mode: enum cash|upi|bank_loan}
    require:
      $job.card is cancelled: $job.status <> 'cancelled'
      That is more than the balance: $amount + (select coalesce(sum(amount), 0) from receipts where job_id = $job.id) <= $job.price
    do:
      - insert into receipts (job_id, amount, mode) values ($job.id, $amount, $mode)
  receive_kits:
    does: Add delivered kits to stock.
    args: {kit_id: ref kits, quantity: int 1..50}
    do:
      - update kits set in_stock = in_stock + $quantity where id = $kit.id
tasks:
  book:
    ask:
      - Book $v.registration for the $k.name kit, with $f.name fitting it.
      - The driver of $v.registration has settled on the $k.name. Open a job card and give it to $f.name.
    pick:
      v: ref vehicles where id > 20
      k: ref kits where id in (select kit_id from approvals where model_id = $v.model_id)
      f: ref staff where role = 'fitter'
    solve: |
      if not any(a.valid_until >= today for a in list_approvals(kit_id=k.id, model_id=v.model_id)): decline('approved_kit')
      if v.hypothecated and not v.noc_number: decline('financier_noc')
      book_conversion(vehicle_id=v.id, kit_id=k.id, fitter_id=f.id)
  walk_in:
    ask: $d.name has brought the financier's NOC, number "$n". File it, book the auto with $f.name for the cheapest kit currently approved for its model, and receipt ₹$a paid by UPI.
    pick:
      d: ref drivers where id in (select driver_id from vehicles where hypothecated and noc_number is null)
      n: "text NOC/#####"
      f: ref staff where role = 'fitter'
      a: int 10000..30000 step 5000
    solve: |
      v = one(list_vehicles(driver_id=d.id))
      file_noc(vehicle_id=v.id, noc_number=n)
      ok = [x.kit_id for x in list_approvals(model_id=v.model_id) if x.valid_until >= today]
      j = book_conversion(vehicle_id=v.id, kit_id=bottom([k for k in list_kits() if k.id in ok], 'price').id, fitter_id=f.id)
      take_payment(job_id=j.id, amount=a, mode='upi')
  claim:
    ask:
      - Lodge the subsidy claim on $j.card.
      - The driver on $j.card keeps ringing about the subsidy. Put the claim in.
    pick:
      j: ref jobs where status = 'endorsed' and id not in (select job_id from claims)
    solve: |
      if j.vehicle.driver.subsidised_elsewhere: decline('one_subsidy')
      lodge_claim(job_id=j.id)
  tempo_load:
    ask: The tempo is here. Send every engine we still hold of $w kg or more to the yard that pays best.
    pick: {w: int 34..38}
    solve: |
      y = top(list_scrap_yards(), 'rate_per_kg')
      es = [e for e in list_engines() if not e.scrap_yard_id and e.weight_kg >= w]
      assume(len(es) >= 5)
      for e in es: scrap_engine(engine_id=e.id, scrap_yard_id=y.id)
  rto_day:
    ask: We took all the fitted autos to the RTO today and only $v.registration failed. Record the endorsement for the rest.
    pick:
      v: ref vehicles where id in (select vehicle_id from jobs where status = 'fitted')
    solve: |
      for j in list_jobs(status='fitted'):
        if j.vehicle_id != v.id: record_endorsement(job_id=j.id)
  fitted:
    ask: $j.card is fitted, with battery "$b". The old engine weighed $w kg and has gone to $y.name. Write it all up.
    pick: {j: ref jobs where status = 'booked', b: "text LFP-######", w: int 34..48, y: ref scrap_yards}
    solve: |
      complete_fitting(job_id=j.id, battery_serial=b, engine_kg=w)
      scrap_engine(engine_id=one(list_engines(job_id=j.id)).id, scrap_yard_id=y.id)
  loan_came:
    ask: The bank loan has cleared the whole balance on $v.registration. Receipt it.
    pick:
      v: ref vehicles where id in (select vehicle_id from jobs)
    solve: |
      j = one(list_jobs(vehicle_id=v.id))
      take_payment(job_id=j.id, amount=j.price - sum(r.amount for r in list_receipts(job_id=j.id)), mode='bank_loan')
  fitter_away:
    ask: $a.name has gone to his village. Give the jobs he has yet to fit to $b.name.
    pick: {a: ref staff where role = 'fitter', b: ref staff where role = 'fitter' and id <> $a.id}
    solve: |
      for j in some(list_jobs(fitter_id=a.id, status='booked')): update_job(job_id=j.id, fitter_id=b.id)
  net_cost:
    ask: A customer is asking about the $k.name. What does it cost fitted, after taking off the subsidy?
    pick: {k: ref kits}
    answer: money
    solve: answer(k.price + 9000 - min(30000, 4000 * k.battery_kwh))
  dues:
    ask: How much is still to be collected on the jobs with the $k.name kit, leaving out any cancelled ones?
    pick: {k: ref kits}
    answer: money
    solve: |
      js = some([j for j in list_jobs(kit_id=k.id) if j.status != 'cancelled'])
      ids = [j.id for j in js]
      answer(sum(j.price for j in js) - sum(r.amount for r in list_receipts() if r.job_id in ids))
