name: CarServiceHistory
category: automotive
about: The customer app of Pellow and Garth Motors, an independent garage in England, where a motorist books servicing for the household's cars, approves extra repairs and reserves courtesy cars.
me: motorists
today: 09-10..11-20
policy:
  red_items: Never decline a repair graded red; the customer must talk that over with the workshop.
  courtesy_driver: Never reserve a courtesy car for a driver who is under 25 or has more than 6 penalty points.
tables:
  motorists:
    rows: 2
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Denise Halliwell|Marcus Okonjo|Sian Treadgold|Vik Sandhu unique
      mobile: "text 07700 900###"
  drivers:
    rows: [[1, Robin, 52], [1, Ellie, 22], [1, Joe, 27], [1, Pat, 71], [2, Lee, 40]]
    owner: motorist_id
    tools: list, create(name, age, penalty_points), delete
    columns:
      motorist_id: ref motorists
      name: text
      age: int
      penalty_points: int = case rand(1, 6) when 1 then 9 when 2 then 6 when 3 then 3 else 0 end
  cars:
    rows: 3 per motorist_id
    owner: motorist_id
    tools: list, get
    columns:
      motorist_id: ref motorists
      registration: "text WK19 ^^^|WA68 ^^^|WJ20 ^^^ unique"
      body: text = case $n when 1 then 'estate' when 2 then 'hatchback' else 'saloon' end
      mileage: int 42000..78000 step 10
      last_service_mileage: int = $mileage - rand(70, 125) * 100
      last_major_mileage: int = $last_service_mileage - 10000 * rand(0, 2)
      mot_due: date 12..70
  packages:
    rows: [[interim service, 139], [full service, 219], [major service, 349], [MOT, 49], [air-con regas, 69], [winter check, 25]]
    tools: list, get
    columns: {name: text unique, price: money}
  workshop_days:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, '+1 day', 'weekday 1', '+' || (($n - 1) / 5 * 7 + ($n - 1) % 5) || ' days')
      ramps_free: int 0..3
  bookings:
    rows: 1 per car_id
    owner: car_id
    unique: car_id, package_id where status = 'booked'
    tools: list, get
    columns:
      car_id: ref cars
      package_id: ref packages where id >= 5
      workshop_day_id: ref workshop_days
      status: enum booked|cancelled*0
  courtesy_cars:
    rows: [[Loan 1, manual, 10], [Loan 2, manual, 14], [Loan 3, automatic, 16], [Loan 4, automatic, 22]]
    tools: list
    columns: {name: text unique, gearbox: enum manual|automatic, daily_fee: money}
  loans:
    rows: 1 per booking_id
    owner: booking_id
    unique: ["booking_id", "courtesy_car_id, day"]
    tools: list, delete
    columns:
      booking_id: ref bookings where car_id % 3 = 0 or car_id > 3
      courtesy_car_id: ref courtesy_cars
      driver_id: ref drivers where motorist_id = $booking.car.motorist_id and age >= 25 and penalty_points <= 6
      day: date = $booking.workshop_day.day
  job_cards:
    rows: 3 per car_id
    owner: car_id
    tools: list, get
    columns:
      car_id: ref cars where id % 3 != 0
      number: text = 'J' || (5200 + $id)
      opened_on: date = case $n when 3 then $today when 2 then date($today, '-20 days', 'weekday 2') else date($today, '-380 days', 'weekday 3') end
      work: text = case $n when 3 then 'Vehicle health check' when 2 then 'Fault diagnosis' else 'Full service' end
      labour_and_parts: money = case $n when 3 then 0 when 2 then 60 + 15 * rand(0, 6) else 219 end
      status: enum in_workshop|closed = case $n when 3 then 'in_workshop' else 'closed' end
  repair_types:
    rows: [[front brake pads, 135], [rear brake discs, 210], [nearside front tyre, 92], [wiper blades, 28], [battery, 145], [auxiliary belt, 88], [anti-roll bar link, 76], [headlamp bulb, 19], [exhaust mount, 42], [brake fluid change, 55]]
    tools: list, get
    columns: {name: text unique, price: money}
  findings:
    rows: 8..9 per job_card_id
    owner: job_card_id
    unique: job_card_id, repair_type_id
    about: Extra repairs that the technician recommends, with prices including VAT.
    tools: list
    columns:
      job_card_id: ref job_cards where status = 'in_workshop'
      repair_type_id: ref repair_types
      grade: enum red*4|amber*5
      price: money = $repair_type.price
      decision: enum pending|approved*0|declined*0|deferred*0
      remind_on: date = null
  invoices:
    rows: 1 per job_card_id
    owner: job_card_id
    tools: list, get
    columns:
      job_card_id: ref job_cards where status = 'closed'
      number: text = 'INV-' || (8800 + $id)
      total: money = $job_card.labour_and_parts
      balance: money = case when days($job_card.opened_on, $today) < 30 then $total else 0 end
  vouchers:
    rows: 3 per motorist_id
    owner: motorist_id
    tools: list
    columns:
      motorist_id: ref motorists
      code: "text PG-^^## unique"
      value: money 10..30 step 5
      expires_on: date -15..60
      invoice_id: ref invoices = null -- where it was spent
  payments:
    rows: 1 per invoice_id
    owner: invoice_id
    tools: list
    columns:
      invoice_id: ref invoices where balance = 0
      amount: money = $invoice.total
      paid_on: date = $invoice.job_card.opened_on
invariants:
  ramps are never overbooked: not exists (select 1 from workshop_days where ramps_free < 0)
  an invoice is never overpaid: not exists (select 1 from invoices where balance < 0)
  a courtesy car goes with a live booking on its day: not exists (select 1 from loans l join bookings b on b.id = l.booking_id join workshop_days w on w.id = b.workshop_day_id where b.status != 'booked' or w.day != l.day)
tools:
  report_mileage:
    does: Record a car's odometer reading.
    args: {car_id: ref cars, mileage: int 1..400000}
    require:
      Mileage can't go down: $mileage >= $car.mileage
    do:
      - update cars set mileage = $mileage where id = $car.id
  service_due:
    does: Which service a car needs. Major at 30,000 miles or more since the last major, otherwise full at 10,000 or more since the last service, otherwise interim.
    args: {car_id: ref cars}
    return: select id as package_id, name, price from packages where id = case when $car.mileage - $car.last_major_mileage >= 30000 then 3 when $car.mileage - $car.last_service_mileage >= 10000 then 2 else 1 end
  book_work:
    does: Book one package for a car, taking a ramp that day.
    args: {car_id: ref cars, package_id: ref packages, workshop_day_id: ref workshop_days}
    require:
      That day is full: $workshop_day.ramps_free > 0
    do:
      - update workshop_days set ramps_free = ramps_free - 1 where id = $workshop_day.id
      - insert into bookings (car_id, package_id, workshop_day_id, status) values ($car.id, $package.id, $workshop_day.id, 'booked')
  move_booking:
    does: Move a booking to another day. Any courtesy car is released.
    args: {booking_id: ref bookings, workshop_day_id: ref workshop_days}
    require:
      That booking is cancelled: $booking.status = 'booked'
      That day is full: $workshop_day.ramps_free > 0
    do:
      - delete from loans where booking_id = $booking.id
      - update workshop_days set ramps_free = ramps_free + 1 where id = $booking.workshop_day_id
      - update workshop_days set ramps_free = ramps_free - 1 where id = $workshop_day.id
      - update bookings set workshop_day_id = $workshop_day.id where id = $booking.id
  cancel_booking:
    does: Cancel a booking and any courtesy car with it.
    args: {booking_id: ref bookings}
    require:
      That booking is cancelled: $booking.status = 'booked'
    do:
      - delete from loans where booking_id = $booking.id
      - update workshop_days set ramps_free = ramps_free + 1 where id = $booking.workshop_day_id
      - update bookings set status = 'cancelled' where id = $booking.id
  free_courtesy_cars:
    does: Courtesy cars not yet reserved on a workshop day.
    args: {workshop_day_id: ref workshop_days}
    return: select * from courtesy_cars where id not in (select courtesy_car_id from loans where day = $workshop_day.day)
  reserve_courtesy_car:
    does: Reserve a courtesy car for a booking's day, in a named driver's name.
    args: {booking_id: ref bookings, courtesy_car_id: ref courtesy_cars, driver_id: ref drivers}
    require:
      That booking is cancelled: $booking.status = 'booked'
    breaks:
      courtesy_driver: $driver.age < 25 or $driver.penalty_points > 6
    do:
      - insert into loans (booking_id, courtesy_car_id, driver_id, day) values ($booking.id, $courtesy_car.id, $driver.id, $booking.workshop_day.day)
  approve_repair:
    does: Approve a pending finding, adding its price to the job card.
    args: {finding_id: ref findings}
    require:
      That is already decided: $finding.decision = 'pending'
    do:
      - update job_cards set labour_and_parts = labour_and_parts + $finding.price where id = $finding.job_card_id
      - update findings set decision = 'approved' where id = $finding.id
  decline_repair:
    does: Turn a pending finding down for good.
    args: {finding_id: ref findings}
    require:
      That is already decided: $finding.decision = 'pending'
    breaks:
      red_items: $finding.grade = 'red'
    do:
      - update findings set decision = 'declined' where id = $finding.id
  defer_repair:
    does: Put a pending amber finding off, with a reminder date.
    args: {finding_id: ref findings, remind_on: date}
    require:
      Only a pending amber item can be deferred: $finding.decision = 'pending' and $finding.grade = 'amber'
      The reminder must be in the future: $remind_on > $today
    do:
      - update findings set decision = 'deferred', remind_on = $remind_on where id = $finding.id
  redeem_voucher:
    does: Take an unspent, unexpired voucher off an invoice's balance. No change is given.
    args: {voucher_id: ref vouchers, invoice_id: ref invoices}
    require:
      That voucher is spent or expired: $voucher.invoice_id is null and $voucher.expires_on >= $today
      Nothing is owed: $invoice.balance > 0
    do:
      - update vouchers set invoice_id = $invoice.id where id = $voucher.id
      - update invoices set balance = max(0, balance - $voucher.value) where id = $invoice.id
  pay_invoice:
    does: Pay an invoice's whole balance by the saved card.
    args: {invoice_id: ref invoices}
    require:
      Nothing is owed: $invoice.balance > 0
    do:
      - insert into payments (invoice_id, amount, paid_on) values ($invoice.id, $invoice.balance, $today)
      - update invoices set balance = 0 where id = $invoice.id
tasks:
  triage:
    ask:
      - On the $c.body that's in today, approve all the red items and any amber under £$p. Put the other ambers off, with a reminder on $d.
      - Just seen the health check for $c.registration. Do the reds, and the ambers costing less than £$p; defer the rest and remind me on $d.
    pick: {c: ref cars where id % 3 != 0, p: int 50..100 step 10, d: date 45..100}
    solve: |
      j = one(list_job_cards(car_id=c.id, status='in_workshop'))
      for f in some(list_findings(job_card_id=j.id, decision='pending')):
        if f.grade == 'red' or f.price < p: approve_repair(finding_id=f.id)
        else: defer_repair(finding_id=f.id, remind_on=d)
  all_reds:
    ask: [Approve every red item across all our cars in the workshop. I'll think about the rest., "Whatever is graded red on any of our cars, go ahead and do it. Leave the ambers undecided."]
    solve: |
      for f in some(list_findings(grade='red', decision='pending')):
        approve_repair(finding_id=f.id)
  no_thanks:
    ask: ["I'm not paying for the $t.name on job $j.number. Decline it.", Say no to the $t.name they've recommended on $j.number.]
    pick:
      j: ref job_cards where status = 'in_workshop'
      t: ref repair_types where id in (select repair_type_id from findings where job_card_id = $j.id and decision = 'pending')
    solve: |
      f = one(list_findings(job_card_id=j.id, repair_type_id=t.id))
      if f.grade == 'red': decline('red_items')
      decline_repair(finding_id=f.id)
  service_by_miles:
    ask: The $c.body is now on $m miles. Record that and book whichever service it's due, on the first day with a ramp free.
    pick: {c: ref cars, m: "int = $c.mileage + 10 * rand(20, 180)"}
    solve: |
      report_mileage(car_id=c.id, mileage=m)
      p = service_due(car_id=c.id)[0]
      book_work(car_id=c.id, package_id=p.package_id, workshop_day_id=bottom([w for w in list_workshop_days() if w.ramps_free > 0], 'day').id)
  mot_with_loan:
    ask: Book the $c.body an MOT on the last free day before it's due, and get $d.name the cheapest $g courtesy car available for it.
    pick: {c: "ref cars where mot_due < add_days($today, 35)", d: ref drivers where age >= 25 and penalty_points <= 6, g: enum manual|automatic}
    solve: |
      w = top([w for w in list_workshop_days() if w.ramps_free > 0 and w.day < c.mot_due], 'day')
      k = bottom([k for k in free_courtesy_cars(workshop_day_id=w.id) if k.gearbox == g], 'daily_fee')
      b = book_work(car_id=c.id, package_id=one(list_packages(name='MOT')).id, workshop_day_id=w.id)
      reserve_courtesy_car(booking_id=b.id, courtesy_car_id=k.id, driver_id=d.id)
  loan_car:
    ask: $d.name will need wheels while the $c.body is in for its $b.package.name. Reserve $k.name.
    pick: {c: ref cars where id % 3 != 0, b: ref bookings where car_id = $c.id and status = 'booked', d: ref drivers, k: ref courtesy_cars}
    solve: |
      if d.age < 25 or d.penalty_points > 6: decline('courtesy_driver')
      x = one(list_bookings(car_id=c.id, package_id=b.package.id, status='booked'))
      reserve_courtesy_car(booking_id=x.id, courtesy_car_id=k.id, driver_id=d.id)
  push_all:
    ask: I get back on $d. Take any booking on or before that date, earliest first, and move it to the first day after I'm back that still has a ramp free. If one had a courtesy car, let that go.
    pick: {d: date 15..22}
    ordered: true
    solve: |
      when = {w.id: w.day for w in list_workshop_days()}
      bs = some([b for b in list_bookings(status='booked') if when[b.workshop_day_id] <= d])
      assume(len(bs) >= 2 and len(set([b.workshop_day_id for b in bs])) == len(bs))
      for b in sorted(bs, key=lambda b: when[b.workshop_day_id]):
        move_booking(booking_id=b.id, workshop_day_id=bottom([w for w in list_workshop_days() if w.day > d and w.ramps_free > 0], 'day').id)
  winter_checks:
    ask: Get a winter check booked for each of our cars that hasn't one booked, all together on the first day that has enough ramps.
    solve: |
      p = one(list_packages(name='winter check'))
      done = [b.car_id for b in list_bookings(package_id=p.id, status='booked')]
      cs = some([c for c in list_cars() if c.id not in done])
      w = bottom([w for w in list_workshop_days() if w.ramps_free >= len(cs)], 'day')
      for c in cs:
        book_work(car_id=c.id, package_id=p.id, workshop_day_id=w.id)
  settle:
    ask: [Use my biggest valid voucher on $i.number and pay the rest by card., "Settle $i.number, knocking off the most valuable voucher I can still use."]
    pick: {i: ref invoices where balance > 0}
    solve: |
      v = top([v for v in list_vouchers() if not v.invoice_id and v.expires_on >= today], 'value')
      redeem_voucher(voucher_id=v.id, invoice_id=i.id)
      pay_invoice(invoice_id=i.id)
  amber_cost:
    ask: What do the undecided $g items on job $j.number add up to?
    pick: {j: ref job_cards where status = 'in_workshop', g: enum red|amber}
    answer: money
    solve: answer(sum(f.price for f in some(list_findings(job_card_id=j.id, grade=g, decision='pending'))))
  miles_left:
    ask: How many more miles can the $c.body do before it reaches its major service interval?
    pick: {c: ref cars where mileage - last_major_mileage < 30000}
    answer: int
    solve: answer(30000 - c.mileage + c.last_major_mileage)
