name: MobileWindscreenFitting
category: automotive
about: The scheduler of a mobile windscreen firm in the East Midlands, used by the dispatcher who matches glass, clears insurers and books fitters.
me: dispatchers
today: 02-01..11-20
policy:
  insurer_first: Do not book a fitter for an insured job until the insurer has authorised it.
  camera_calibration: Book a vehicle with a windscreen camera only with a fitter who is qualified to calibrate.
  drive_away: Never book a slot in which the hour of fitting plus the adhesive's cure time ends after the hour the customer needs the vehicle.
tables:
  dispatchers:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  fitters:
    rows: 4
    fixed: true
    tools: list, get, update(calibrates)
    columns:
      name: text {name} unique
      calibrates: bool = $n <> 3
      van: text FD22 ^^^|FG73 ^^^ unique
  insurers:
    rows: [[Trent Mutual, 75], [Ashgrove Motor, 115], [Kestrelline, 95]]
    tools: list, get
    columns: {name: text unique, excess: money}
  models:
    rows: [[Verano Pico], [Halden Tourer], [Marlow Cargo], [Senko Trail]]
    tools: list, get
    columns: {name: text unique}
  screens:
    rows: 4 per model_id
    tools: list, get, update(minimum)
    columns:
      model_id: ref models
      heated: bool = $n % 2 = 0
      camera: bool = $n > 2
      part: text = (3560 + $model_id * 17) || 'AGS' || case when $camera then 'C' else '' end || case when $heated then 'H' else '' end
      price: money = 240 + $model_id * 30 + $heated * 110 + $camera * 170 -- fitted, with any calibration
      in_stock: int 1..5
      minimum: int 4..5
  adhesives:
    rows: [[Rapid, 1, 30], [Standard, 4, 0]]
    tools: list, get
    columns: {name: text unique, cure_hours: int, supplement: money}
  vehicles:
    rows: 36
    fixed: true
    tools: list, get, update(phone)
    columns:
      registration: text F^1# ^^^|F^6# ^^^ unique
      keeper: text {name} unique
      phone: text 07700 900###
      model_id: ref models
      heated: bool 35%
      camera: bool 45%
      insurer_id: ref insurers if $n % 5 <> 0
  jobs:
    rows: 1 per vehicle_id
    tools: list, get
    columns:
      vehicle_id: ref vehicles
      number: text = 'WJ' || (8000 + $id)
      status: enum new|booked|fitted|cancelled = case when $id <= 14 then 'booked' else 'new' end
      screen_id: ref screens = case when $id <= 28 then (select id from screens where model_id = $vehicle.model_id and heated = $vehicle.heated and camera = $vehicle.camera) end
      authorisation: text AU-###### if $vehicle.insurer_id is not null and ($id <= 14 or ($id <= 28 and rand(1, 4) > 1))
      needed_by: int = case when $id <= 14 then rand(18, 20) else rand(14, 19) end -- hour of the day, 24-hour clock
  appointments:
    rows: 1 per job_id
    unique: ["fitter_id, day, hour", job_id]
    tools: list
    columns:
      job_id: ref jobs where status = 'booked'
      fitter_id: ref fitters = ($job_id - 1) % 2 + 1
      day: date = case when $job_id <= 6 then $today else date($today, case strftime('%w', $today) when '6' then '+2 days' else '+1 day' end) end
      hour: int = 8 + 2 * (case when $job_id <= 6 then $job_id - 1 else $job_id - 7 end / 2)
      adhesive_id: ref adhesives where $hour + 1 + cure_hours <= $job.needed_by
  invoices:
    rows: 0
    tools: list, get, update(paid)
    columns:
      job_id: ref jobs
      customer_pays: money
      insurer_pays: money
      paid: bool
  glass_orders:
    rows: 3
    tools: list, get, create(screen_id, quantity, received=0), delete
    delete:
      require:
        The order has been received: not $glass_order.received
    columns:
      screen_id: ref screens
      quantity: int 1..4
      received: bool = 0
invariants:
  glass stock is never negative: not exists (select 1 from screens where in_stock < 0)
  booked jobs have glass and a slot: not exists (select 1 from jobs where status = 'booked' and (screen_id is null or id not in (select job_id from appointments)))
  fitted jobs are invoiced: not exists (select 1 from jobs where status = 'fitted' and id not in (select job_id from invoices))
tools:
  reserve_screen:
    does: Take a screen from stock for a new job. It must match the vehicle's model, heating and camera.
    args: {job_id: ref jobs, screen_id: ref screens}
    require:
      The job has glass or is closed: $job.status = 'new' and $job.screen_id is null
      $screen.part does not fit: $screen.model_id = $job.vehicle.model_id and $screen.heated = $job.vehicle.heated and $screen.camera = $job.vehicle.camera
      $screen.part is out of stock: $screen.in_stock > 0
    do:
      - update screens set in_stock = in_stock - 1 where id = $screen.id
      - update jobs set screen_id = $screen.id where id = $job.id
  record_authorisation:
    does: Record the insurer's authorisation code on a job.
    args: {job_id: ref jobs, code: text}
    require:
      The vehicle has no glass cover: $job.vehicle.insurer_id is not null
      It is authorised already: $job.authorisation is null
    do:
      - update jobs set authorisation = $code where id = $job.id
  book_fitter:
    does: Book a job that has glass, or replace its booking. Slots start at 8, 10, 12, 14 or 16 and fitting takes an hour.
    args: {job_id: ref jobs, fitter_id: ref fitters, day: date, hour: int 8..16 step 2, adhesive_id: ref adhesives}
    require:
      The job is closed or has no glass: $job.status in ('new', 'booked') and $job.screen_id is not null
      That day has passed: $day >= $today
      $fitter.name is busy then: not exists (select 1 from appointments where fitter_id = $fitter.id and day = $day and hour = $hour and job_id <> $job.id)
    breaks:
      insurer_first: $job.vehicle.insurer_id is not null and $job.authorisation is null
      camera_calibration: $job.vehicle.camera and not $fitter.calibrates
      drive_away: $hour + 1 + $adhesive.cure_hours > $job.needed_by
    do:
      - update jobs set status = 'booked' where id = $job.id
      - insert into appointments (job_id, fitter_id, day, hour, adhesive_id) select $job.id, $fitter.id, $day, $hour, $adhesive.id where $job.status = 'new'
      - update appointments set fitter_id = $fitter.id, day = $day, hour = $hour, adhesive_id = $adhesive.id where job_id = $job.id
  complete_job:
    does: Close and invoice a job booked for today. The customer pays the excess, or the screen's price if uninsured, plus any adhesive supplement.
    args: {job_id: ref jobs}
    let:
      own: coalesce($job.vehicle.insurer.excess, $job.screen.price)
    require:
      The job is not booked for today: $job.status = 'booked' and exists (select 1 from appointments where job_id = $job.id and day <= $today)
    do:
      - update jobs set status = 'fitted' where id = $job.id
      - insert into invoices (job_id, customer_pays, insurer_pays, paid) select $job.id, $own + g.supplement, $job.screen.price - $own, 0 from appointments a join adhesives g on g.id = a.adhesive_id where a.job_id = $job.id
  cancel_job:
    does: Cancel a job, freeing its slot and returning its glass to stock.
    args: {job_id: ref jobs}
    require:
      The job is $job.status: $job.status in ('new', 'booked')
    do:
      - delete from appointments where job_id = $job.id
      - update screens set in_stock = in_stock + 1 where id = $job.screen_id
      - update jobs set status = 'cancelled', screen_id = null where id = $job.id
  set_needed_by:
    does: Change the hour by which the customer needs the vehicle, on a job not yet booked.
    args: {job_id: ref jobs, hour: int 9..23}
    require:
      The job is $job.status: $job.status = 'new'
    do:
      - update jobs set needed_by = $hour where id = $job.id
  receive_glass:
    does: Book a delivered glass order into stock.
    args: {order_id: ref glass_orders}
    require:
      It is in already: not $order.received
    do:
      - update screens set in_stock = in_stock + $order.quantity where id = $order.screen_id
      - update glass_orders set received = 1 where id = $order.id
  run_sheet:
    does: A fitter's appointments on a day.
    args: {fitter_id: ref fitters, day: date}
    return: select a.job_id, j.number, j.status, v.registration, v.camera, a.hour, a.adhesive_id from appointments a join jobs j on j.id = a.job_id join vehicles v on v.id = j.vehicle_id where a.fitter_id = $fitter.id and a.day = $day order by a.hour
tasks:
  book_in:
    ask: ["Book $f.name for $v.registration on $d at $h:00, using $g.name adhesive.", "$v.keeper can do $h:00 on $d. Send $f.name, with the $g.name adhesive."]
    pick: {v: ref vehicles where id in (select vehicle_id from jobs where status = 'new' and screen_id is not null), f: ref fitters where id > 1, d: "date = date($today, '+3 days', 'weekday ' || rand(1, 5))", h: int 8..14 step 2, g: ref adhesives}
    solve: |
      j = one(list_jobs(vehicle_id=v.id))
      if v.insurer_id and not j.authorisation: decline('insurer_first')
      if v.camera and not f.calibrates: decline('camera_calibration')
      if h + 1 + g.cure_hours > j.needed_by: decline('drive_away')
      book_fitter(job_id=j.id, fitter_id=f.id, day=d, hour=h, adhesive_id=g.id)
  swap_fitter:
    ask: Give job $j.number to $f.name instead, with the same slot and adhesive.
    pick: {j: ref jobs where status = 'booked' and id > 6, f: ref fitters where id > 2}
    solve: |
      if j.vehicle.camera and not f.calibrates: decline('camera_calibration')
      a = one(list_appointments(job_id=j.id))
      book_fitter(job_id=j.id, fitter_id=f.id, day=a.day, hour=a.hour, adhesive_id=a.adhesive_id)
  match_glass:
    ask: [Find the right windscreen for $v.registration and reserve it., Put the correct glass aside for the $v.keeper job.]
    pick: {v: ref vehicles where id in (select vehicle_id from jobs where status = 'new' and screen_id is null)}
    solve: reserve_screen(job_id=one(list_jobs(vehicle_id=v.id)).id, screen_id=one(list_screens(model_id=v.model_id, heated=v.heated, camera=v.camera)).id)
  end_to_end:
    ask: The insurer has authorised $v.registration under code "$c". Record it, reserve the glass and book $f.name for $h:00 on $d, with the cheapest adhesive that cures in time.
    pick: {v: ref vehicles where insurer_id is not null and id in (select vehicle_id from jobs where status = 'new' and screen_id is null), c: text AU-######, f: ref fitters where calibrates, h: int 10..14 step 2, d: "date = date($today, '+3 days', 'weekday ' || rand(1, 5))"}
    solve: |
      j = one(list_jobs(vehicle_id=v.id))
      record_authorisation(job_id=j.id, code=c)
      reserve_screen(job_id=j.id, screen_id=one(list_screens(model_id=v.model_id, heated=v.heated, camera=v.camera)).id)
      g = bottom([g for g in list_adhesives() if h + 1 + g.cure_hours <= j.needed_by], 'supplement')
      book_fitter(job_id=j.id, fitter_id=f.id, day=d, hour=h, adhesive_id=g.id)
  van_off_road:
    ask: $a.name can't work on $d. Pass that day's jobs to $b.name, keeping the times and adhesives.
    pick: {a: ref fitters where id <= 2, b: ref fitters where id = 4, d: "date = (select max(day) from appointments)"}
    solve: |
      for x in some(run_sheet(fitter_id=a.id, day=d)): book_fitter(job_id=x.job_id, fitter_id=b.id, day=d, hour=x.hour, adhesive_id=x.adhesive_id)
  restock:
    ask: Place a new order for each screen whose stock is under its minimum, enough to bring it to $k above the minimum. Skip any with an order still on its way.
    pick: {k: int 2..3}
    solve: |
      coming = [o.screen_id for o in list_glass_orders() if not o.received]
      for s in some([s for s in list_screens() if s.in_stock < s.minimum and s.id not in coming]): create_glass_order(screen_id=s.id, quantity=s.minimum + k - s.in_stock)
  day_done:
    ask: $f.name has phoned in. All of today's jobs are fitted, except the last one of the day, where the customer cancelled. Close them off.
    pick: {f: ref fitters where id <= 2}
    solve: |
      assume(now[11:13] >= '13')
      rows = some(run_sheet(fitter_id=f.id, day=today))
      for x in rows[:-1]: complete_job(job_id=x.job_id)
      cancel_job(job_id=rows[-1].job_id)
  delivery:
    ask: The outstanding order of $s.part has turned up. Book it in.
    pick: {s: ref screens where id in (select screen_id from glass_orders where not received)}
    solve: receive_glass(order_id=one(list_glass_orders(screen_id=s.id, received=False)).id)
  customer_share:
    ask: How much will $v.keeper have to pay us for the job as booked?
    pick: {v: ref vehicles where id in (select vehicle_id from jobs where status = 'booked')}
    answer: money
    solve: |
      j = one(list_jobs(vehicle_id=v.id))
      answer((v.insurer.excess if v.insurer_id else j.screen.price) + one(list_appointments(job_id=j.id)).adhesive.supplement)
  safe_to_drive:
    ask: From what hour, on the 24-hour clock, will the vehicle on $j.number be safe to drive?
    pick: {j: ref jobs where status = 'booked'}
    answer: int
    solve: |
      a = one(list_appointments(job_id=j.id))
      answer(a.hour + 1 + a.adhesive.cure_hours)
