name: TaxiDispatchOffice
category: transport
about: The dispatch board of a radio taxi circuit in a northern English town, used by the controller on duty to run the rank queues, account work and wheelchair bookings.
me: controllers
today: 02-01..11-30
policy:
  badge: Never book a driver on to a rank when their council badge expired before today.
  on_stop: Take no account booking for an account that is on stop.
  goodwill: A controller may not give a goodwill credit that takes the credits on one job above half its fare.
tables:
  controllers:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text Maureen Platt|Imran Sadiq|Denise Holroyd|Kevin Ashworth unique
  ranks:
    rows: [[Railway Station, 10], [Market Place, 8], [Infirmary, 8], [Retail Park, 8]]
    tools: list, get, update(spaces)
    update:
      require:
        More cabs than that are on the rank: $spaces >= (select count(*) from queue_places where rank_id = $rank.id)
    columns: {name: text unique, spaces: int}
  places:
    rows: [[Station Approach, 1], [Viaduct Hotel, 1], [Town Hall, 2], [Corn Exchange, 2], [Outpatients, 3], [Renal Unit, 3], [Larchfield Care Home, 3], [Sixth Form College, 4], [Beckside Business Park, 4]]
    about: Regular pick-up points, each served by one rank.
    tools: list, get
    columns: {name: text unique, rank_id: ref ranks}
  cabs:
    rows: 20
    fixed: true
    tools: list, get, update(plate_expires)
    columns:
      plate: text = 'HC' || (200 + $n * 7)
      wheelchair: bool 45%
      seats: int = case when $wheelchair then 6 else 4 end
      plate_expires: date 5..300
  drivers:
    rows: 1 per cab_id
    tools: list, get, update(mobile, badge_expires)
    columns:
      cab_id: ref cabs
      name: text {first_name_male} {last_name}*4|{first_name_female} {last_name} unique
      call_sign: text = 'Alpha ' || (10 + $id)
      mobile: "text 07700 900###"
      badge_expires: date = add_days($today, case when $id > 15 and rand(0, 1) = 1 then -rand(1, 12) else rand(10, 700) end)
      weekly_rent: money = case when $cab.wheelchair then 70 else 95 end -- radio rent, GBP
  queue_places:
    rows: 1 per driver_id
    about: Cabs waiting on the ranks. On each rank the lowest ticket is at the front.
    unique: driver_id
    tools: list
    columns:
      driver_id: ref drivers where id <= 14
      rank_id: ref ranks where (select count(*) from queue_places q where q.rank_id = ranks.id) < 5
      ticket: int 100..190 unique
  accounts:
    rows: [[Calderby Renal Transport, 10, 0], [Thwaite and Orme Solicitors, 5, 0], [Brindlow Packaging, 5, 1], [Northmoor Rail Crew, 12, 0], [Ellerby Foster Care, 8, 0], [Quillon Software, 0, 1]]
    tools: list, get, update(discount_percent)
    update:
      require:
        Discounts stop at 25 per cent: $discount_percent <= 25
    columns: {name: text unique, discount_percent: int, on_stop: bool}
  invoices:
    rows: 0
    tools: list, get
    columns:
      number: text unique
      account_id: ref accounts
      issued_on: date
      total: money
  jobs:
    rows: 70
    tools: list, get
    columns:
      docket: text = 'J' || (5100 + $n)
      passenger: text {name} unique
      place_id: ref places
      destination: text {last_name} Road|{last_name} Terrace|{last_name} Close
      account_id: ref accounts where (on_stop = 0 or $n % 7 > 1) if rand(1, 10) <= 8
      wheelchair: bool 25%
      status: enum waiting|dispatched|completed|no_show|cancelled = case when $n % 7 = 0 then 'waiting' when $n in (1, 8, 15) then 'dispatched' else 'completed' end
      pickup_at: datetime = case $status when 'waiting' then datetime($now, '+' || rand(4, 30) || ' minutes') when 'dispatched' then datetime($now, '-' || rand(5, 25) || ' minutes') else datetime($today, '-' || rand(1, 12) || ' days', '+' || (rand(84, 260) * 5) || ' minutes') end
      driver_id: ref drivers where badge_expires >= $today and ($wheelchair = 0 or cab_id in (select id from cabs where wheelchair = 1)) and ($status = 'completed' or (id > 14 and id not in (select driver_id from jobs where status = 'dispatched'))) if $status != 'waiting'
      miles: real 1.0..14.0 if $status = 'completed'
      fare: money = round((3.5 + 2 * $miles) * (100 - coalesce($account.discount_percent, 0)) / 100.0, 2)
      invoice_id: ref invoices = null
  credits:
    rows: 4
    tools: list
    columns:
      job_id: ref jobs where status = 'completed' and account_id is not null unique
      amount: money 1..2 step 0.5
  rent_weeks:
    rows: 2 per driver_id
    tools: list
    columns:
      driver_id: ref drivers
      week_starting: date = date($today, 'weekday 0', '-' || (7 * $n - 1) || ' days')
      amount: money = $driver.weekly_rent
      paid: bool 80%
  lost_items:
    rows: 6
    tools: list, create(job_id, description, status='held'), update(status)
    columns:
      job_id: ref jobs where status = 'completed' unique
      description: text Black umbrella|Door keys|Reading glasses|Walking stick|Mobile phone
      status: enum held*3|returned|sent_to_police
  radio_messages:
    rows: 4
    tools: list, create(driver_id, body)
    columns:
      driver_id: ref drivers
      body: text Call in at the office|Bridge Street is shut|Dockets in by Friday please
invariants:
  no rank is over its spaces: not exists (select 1 from ranks r where spaces < (select count(*) from queue_places where rank_id = r.id))
  a driver on a job is not on a rank: not exists (select 1 from jobs j join queue_places q on q.driver_id = j.driver_id where j.status = 'dispatched')
  wheelchair jobs get wheelchair cabs: not exists (select 1 from jobs j join drivers d on d.id = j.driver_id join cabs c on c.id = d.cab_id where j.wheelchair and not c.wheelchair)
tools:
  rank_board:
    does: Show the cabs on a rank, front first.
    args: {rank_id: ref ranks}
    return: select q.ticket, d.id as driver_id, d.call_sign, c.wheelchair, c.seats from queue_places q join drivers d on d.id = q.driver_id join cabs c on c.id = d.cab_id where q.rank_id = $rank.id order by q.ticket
  book_on:
    does: Put a free driver at the back of a rank's queue.
    args: {driver_id: ref drivers, rank_id: ref ranks}
    require:
      $driver.call_sign is on a rank already: not exists (select 1 from queue_places where driver_id = $driver.id)
      $driver.call_sign is on a job: not exists (select 1 from jobs where driver_id = $driver.id and status = 'dispatched')
      $rank.name is full: $rank.spaces > (select count(*) from queue_places where rank_id = $rank.id)
    breaks:
      badge: $driver.badge_expires < $today
    do:
      - insert into queue_places (driver_id, rank_id, ticket) select $driver.id, $rank.id, coalesce(max(ticket), 99) + 1 from queue_places where rank_id = $rank.id
  book_off:
    does: Take a driver off the rank they are waiting on.
    args: {driver_id: ref drivers}
    require:
      $driver.call_sign is not on a rank: exists (select 1 from queue_places where driver_id = $driver.id)
    do:
      - delete from queue_places where driver_id = $driver.id
  take_booking:
    does: Enter a job for pick-up now. Leave out the account for a cash job.
    args: {passenger: text, place_id: ref places, destination: text, wheelchair: bool, account_id: ref accounts optional}
    breaks:
      on_stop: coalesce($account.on_stop, 0) = 1
    do:
      - insert into jobs (docket, passenger, place_id, destination, account_id, wheelchair, status, pickup_at) values ('J' || (5101 + (select max(id) from jobs)), $passenger, $place.id, $destination, $account_id, $wheelchair, 'waiting', $now)
  dispatch_job:
    does: Give a waiting job to a driver who is on a rank; they leave the queue. A wheelchair job needs a wheelchair cab.
    args: {job_id: ref jobs, driver_id: ref drivers}
    require:
      $job.docket is not waiting: $job.status = 'waiting'
      $driver.call_sign is not on a rank: exists (select 1 from queue_places where driver_id = $driver.id)
      That cab cannot take a wheelchair: $job.wheelchair = 0 or $driver.cab.wheelchair = 1
    do:
      - delete from queue_places where driver_id = $driver.id
      - update jobs set status = 'dispatched', driver_id = $driver.id where id = $job.id
  clear_job:
    does: Complete a dispatched job. The fare is 3.50 plus 2.00 a mile, less any account discount.
    args: {job_id: ref jobs, miles: real 0.1..300.0}
    require:
      $job.docket is not under way: $job.status = 'dispatched'
    do:
      - update jobs set status = 'completed', miles = $miles, fare = round((3.5 + 2 * $miles) * (100 - coalesce($job.account.discount_percent, 0)) / 100.0, 2) where id = $job.id
  mark_no_show:
    does: Close a dispatched job whose passenger did not appear. An account pays a 5.00 call-out; a cash job pays nothing.
    args: {job_id: ref jobs}
    require:
      $job.docket is not under way: $job.status = 'dispatched'
    do:
      - update jobs set status = 'no_show', fare = case when account_id is null then 0 else 5 end where id = $job.id
  cancel_job:
    does: Cancel a job that is still waiting.
    args: {job_id: ref jobs}
    require:
      $job.docket is not waiting: $job.status = 'waiting'
    do:
      - update jobs set status = 'cancelled' where id = $job.id
  give_credit:
    does: Give a goodwill credit on a completed account job not yet invoiced.
    args: {job_id: ref jobs, amount: money 0.5..200}
    require:
      Only completed, uninvoiced account jobs take credits: $job.status = 'completed' and $job.account_id is not null and $job.invoice_id is null
    breaks:
      goodwill: $amount + (select coalesce(sum(amount), 0) from credits where job_id = $job.id) > $job.fare / 2.0
    do:
      - insert into credits (job_id, amount) values ($job.id, $amount)
  invoice_account:
    does: Invoice all of an account's uninvoiced fares and call-outs, less goodwill credits.
    args: {account_id: ref accounts}
    let:
      due: (select sum(fare - (select coalesce(sum(amount), 0) from credits where job_id = jobs.id)) from jobs where account_id = $account.id and invoice_id is null and fare is not null)
    require:
      There is nothing to invoice: $due > 0
    do:
      - insert into invoices (number, account_id, issued_on, total) values ('INV-' || (801 + (select count(*) from invoices)), $account.id, $today, $due)
      - update jobs set invoice_id = $new where account_id = $account.id and invoice_id is null and fare is not null
    return: select * from invoices order by id desc limit 1
  take_rent:
    does: Mark one week's radio rent as paid.
    args: {rent_week_id: ref rent_weeks}
    require:
      That week is paid: $rent_week.paid = 0
    do:
      - update rent_weeks set paid = 1 where id = $rent_week.id
tasks:
  send_front_cab:
    ask:
      - Cover $j.docket with the first cab in the queue that can do it, off the rank that serves the pick-up.
      - $j.passenger is ringing about job $j.docket. Give it to the frontmost suitable cab on that pick-up's own rank.
    pick: {j: ref jobs where status = 'waiting'}
    solve: |
      cabs = some([c for c in rank_board(rank_id=j.place.rank_id) if c.wheelchair or not j.wheelchair])
      dispatch_job(job_id=j.id, driver_id=cabs[0].driver_id)
  account_wheelchair:
    ask: $a.name want a wheelchair cab now for $who, from $p.name to "$dest", on their account. Book it and send the frontmost accessible cab on the rank serving that pick-up.
    pick: {a: ref accounts, p: ref places, who: "text {name}", dest: text Moorside Avenue|Tenter Lane|Albion Street}
    solve: |
      if a.on_stop: decline('on_stop')
      cabs = some([c for c in rank_board(rank_id=p.rank_id) if c.wheelchair])
      j = take_booking(passenger=who, place_id=p.id, destination=dest, wheelchair=True, account_id=a.id)
      dispatch_job(job_id=j.id, driver_id=cabs[0].driver_id)
  start_shift:
    ask:
      - $d.call_sign has just come on air. Put them on the $r.name rank.
      - Book $d.name on at the $r.name rank, please.
    pick: {d: ref drivers where id > 14, r: ref ranks}
    solve: |
      if d.badge_expires < today: decline('badge')
      book_on(driver_id=d.id, rank_id=r.id)
  rank_closed:
    ask: The police have coned off the $a.name rank. Move every cab on it to the back of the $b.name queue, keeping them in the same order.
    pick: {a: ref ranks, b: ref ranks where id != $a.id}
    ordered: true
    solve: |
      cabs = rank_board(rank_id=a.id)
      assume(len(cabs) >= 3)
      for c in cabs:
        book_off(driver_id=c.driver_id)
        book_on(driver_id=c.driver_id, rank_id=b.id)
  driver_clears:
    ask: $d.call_sign has dropped off, $m miles on the clock. Clear the job and book them on at $r.name.
    pick: {d: ref drivers where id in (select driver_id from jobs where status = 'dispatched'), m: real 1.5..12.0, r: ref ranks}
    solve: |
      clear_job(job_id=one(list_jobs(driver_id=d.id, status='dispatched')).id, miles=m)
      book_on(driver_id=d.id, rank_id=r.id)
  nobody_there:
    ask: No sign of the passenger on $j.docket. Close it as a no-show and put its driver back on the rank that serves that pick-up.
    pick: {j: ref jobs where status = 'dispatched'}
    solve: |
      mark_no_show(job_id=j.id)
      book_on(driver_id=j.driver_id, rank_id=j.place.rank_id)
  late_cab_credit:
    ask:
      - The cab was late on $j.docket. Credit the account £$x as goodwill.
      - Knock £$x off account job $j.docket as a goodwill credit, the customer wasn't happy.
    pick: {j: ref jobs where status = 'completed' and account_id is not null, x: int 3..12}
    solve: |
      if x + sum(c.amount for c in list_credits(job_id=j.id)) > j.fare / 2: decline('goodwill')
      give_credit(job_id=j.id, amount=x)
  chase_rent:
    ask: Radio every driver who has any rent unpaid, one message each, saying "$msg".
    pick: {msg: text Rent is due at the office|Please settle your radio rent today}
    solve: |
      for d in some(set([w.driver_id for w in list_rent_weeks(paid=False)])):
        create_radio_message(driver_id=d, body=msg)
  rent_paid:
    ask: $d.name has paid all the radio rent they owed. Mark it off and tell me how much that was.
    pick: {d: ref drivers where id in (select driver_id from rent_weeks where paid = 0)}
    answer: money
    solve: |
      ws = list_rent_weeks(driver_id=d.id, paid=False)
      for w in ws: take_rent(rent_week_id=w.id)
      answer(sum(w.amount for w in ws))
  bill_account:
    ask: Invoice $a.name for everything not yet billed. What does it come to?
    pick: {a: ref accounts}
    answer: money
    solve: answer(invoice_account(account_id=a.id)[0].total)
  who_found_it:
    ask: $j.passenger has rung about something left in a cab. Which driver took them? Give me the call sign.
    pick: {j: ref jobs where id in (select job_id from lost_items where status = 'held')}
    answer: text
    solve: answer(j.driver.call_sign)
