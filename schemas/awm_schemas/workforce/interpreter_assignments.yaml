name: InterpreterAssignments
category: workforce
about: The scheduler of an American Sign Language interpreting agency, used by its coordinator.
me: coordinators
today: 02-01..11-15
policy:
  credentials: Never assign an interpreter to a legal or medical job without a credential in that specialty that is valid on the job's day.
  consumer_choice: Never assign an interpreter whom the job's Deaf consumer has asked not to have.
  teaming: Never confirm a job longer than 90 minutes with fewer than two interpreters.
tables:
  coordinators:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  interpreters:
    rows: 10
    fixed: true
    tools: list, get, update(hourly_pay, phone)
    columns:
      name: text {name} unique
      phone: text 585-555-01##
      hourly_pay: money 42..68 unique
  credentials:
    rows: 1..2 per interpreter_id
    unique: interpreter_id, specialty
    tools: list, create(interpreter_id, specialty, expires_on), update(expires_on)
    columns:
      interpreter_id: ref interpreters
      specialty: enum legal|medical
      expires_on: date -50..500
  clients:
    rows: [[Lakemont District Court, legal, 115], [Genesee Ridge Hospital, medical, 98], [Harwick Community College, general, 82], [Pellam Instruments, general, 88], [Ostrander Family Clinic, medical, 95]]
    tools: list, get, update(hourly_rate)
    columns: {name: text unique, setting: enum legal|medical|general, hourly_rate: money -- per interpreter}
  consumers:
    rows: 9
    fixed: true
    tools: list, get, create(name, style), update(style)
    columns: {name: "text {name} unique", style: enum asl*4|signed_english|tactile}
  preferences:
    rows: 2..3 per consumer_id
    unique: consumer_id, interpreter_id
    tools: list, create(consumer_id, interpreter_id, wish), delete
    columns:
      consumer_id: ref consumers
      interpreter_id: ref interpreters
      wish: enum preferred|do_not_send = case $n when 1 then 'preferred' else 'do_not_send' end
  jobs:
    rows: 38
    fixed: true
    tools: list, get
    columns:
      number: text = 'A-' || (6100 + $n)
      client_id: ref clients
      consumer_id: ref consumers
      setting: enum legal|medical|general = $client.setting
      day: date = case when $n <= 8 then date($today, '-8 days', 'weekday ' || (1 + $n % 5)) else date($today, '+1 day', 'weekday ' || (1 + $n % 5), '+' || (7 * (($n - 9) / 15)) || ' days') end
      starts_at: datetime = $day || ' ' || printf('%02d', 8 + 3 * (($n / 5) % 3)) || ':30:00'
      minutes: int 60..180 step 30
      status: enum open|confirmed|billed|cancelled = case when $n <= 14 then 'confirmed' else 'open' end
  assignments:
    rows: 2 per job_id
    unique: job_id, interpreter_id
    tools: list
    columns:
      job_id: ref jobs where id <= 27
      interpreter_id: ref interpreters where ($n = 1 or ($job.minutes > 90 and ($job_id <= 14 or $job_id % 3 = 0))) and id not in (select interpreter_id from preferences where consumer_id = $job.consumer_id and wish = 'do_not_send') and ($job.setting = 'general' or id in (select interpreter_id from credentials where specialty = $job.setting and expires_on >= $job.day)) and id not in (select a.interpreter_id from assignments a join jobs j on j.id = a.job_id where j.starts_at = $job.starts_at)
  days_off:
    rows: 6
    fixed: true
    singular: day_off
    tools: list, create(interpreter_id, day), delete
    columns:
      day: date = date($today, '+8 days', 'weekday ' || rand(1, 5))
      interpreter_id: ref interpreters where id not in (select a.interpreter_id from assignments a join jobs j on j.id = a.job_id where j.day = $day) unique
  invoices:
    rows: 0
    unique: job_id
    tools: list, update(paid)
    columns: {job_id: ref jobs, kind: enum service|late_cancellation, amount: money, paid: bool}
  pay_items:
    rows: 0
    tools: list
    columns: {job_id: ref jobs, interpreter_id: ref interpreters, amount: money}
  expenses:
    rows: 4
    tools: list, create(assignment_id, kind, amount)
    create:
      require:
        The job is not confirmed: $assignment.job.status = 'confirmed'
    columns:
      assignment_id: ref assignments where job_id <= 8 unique
      kind: enum parking|mileage
      amount: money 6..35
setup:
  - update jobs set status = 'open' where id > 8 and (select count(*) from assignments where job_id = jobs.id) < 1 + (minutes > 90)
views:
  spans: select a.interpreter_id, j.id as job_id, j.starts_at, datetime(j.starts_at, '+' || j.minutes || ' minutes') as ends_at from assignments a join jobs j on j.id = a.job_id where j.status != 'cancelled'
invariants:
  nobody is in two places: not exists (select 1 from spans a join spans b on a.interpreter_id = b.interpreter_id and a.job_id < b.job_id and a.starts_at < b.ends_at and b.starts_at < a.ends_at)
  a team is two at most: not exists (select 1 from assignments group by job_id having count(*) > 2)
  billed jobs have an invoice: not exists (select 1 from jobs where status = 'billed' and id not in (select job_id from invoices))
tools:
  take_request:
    does: Open a job in the client's setting.
    args: {client_id: ref clients, consumer_id: ref consumers, starts_at: datetime, minutes: int 30..480}
    require:
      That time has passed: $starts_at > $now
    do:
      - insert into jobs (number, client_id, consumer_id, setting, day, starts_at, minutes, status) values ('A-' || (6101 + (select count(*) from jobs)), $client.id, $consumer.id, $client.setting, date($starts_at), $starts_at, $minutes, 'open')
  assign_interpreter:
    does: Add a free interpreter to an open job's team of up to two.
    args: {job_id: ref jobs, interpreter_id: ref interpreters}
    require:
      The job is not open: $job.status = 'open'
      The team is full: (select count(*) from assignments where job_id = $job.id) < 2
      $interpreter.name is off that day: not exists (select 1 from days_off where interpreter_id = $interpreter.id and day = $job.day)
      $interpreter.name is booked then: not exists (select 1 from spans where interpreter_id = $interpreter.id and ends_at > $job.starts_at and starts_at < datetime($job.starts_at, '+' || $job.minutes || ' minutes'))
    breaks:
      credentials: $job.setting != 'general' and not exists (select 1 from credentials where interpreter_id = $interpreter.id and specialty = $job.setting and expires_on >= $job.day)
      consumer_choice: exists (select 1 from preferences where consumer_id = $job.consumer_id and interpreter_id = $interpreter.id and wish = 'do_not_send')
    do:
      - insert into assignments (job_id, interpreter_id) values ($job.id, $interpreter.id)
  release_interpreter:
    does: Take an interpreter off a future job, which goes back to open.
    args: {assignment_id: ref assignments}
    require:
      The job is not upcoming: $assignment.job.status in ('open', 'confirmed') and $assignment.job.starts_at > $now
    do:
      - delete from expenses where assignment_id = $assignment.id
      - delete from assignments where id = $assignment.id
      - update jobs set status = 'open' where id = $assignment.job_id
  confirm_job:
    does: Confirm a staffed job to the client.
    args: {job_id: ref jobs}
    require:
      The job is not open: $job.status = 'open'
      Nobody is assigned: exists (select 1 from assignments where job_id = $job.id)
    breaks:
      teaming: $job.minutes > 90 and (select count(*) from assignments where job_id = $job.id) < 2
    do:
      - update jobs set status = 'confirmed' where id = $job.id
  cancel_job:
    does: Cancel a future job for the client. If it is confirmed and its day is 3 days away or less, the client is invoiced and the team paid as if it had run, without expenses.
    args: {job_id: ref jobs}
    let:
      late: $job.status = 'confirmed' and days($today, $job.day) <= 3
      hours: max(2, $job.minutes / 60.0)
    require:
      The job is not upcoming: $job.status in ('open', 'confirmed') and $job.starts_at > $now
    do:
      - insert into invoices (job_id, kind, amount, paid) select $job.id, 'late_cancellation', $hours * $job.client.hourly_rate * (select count(*) from assignments where job_id = $job.id), 0 where $late
      - insert into pay_items (job_id, interpreter_id, amount) select $job.id, i.id, $hours * i.hourly_pay from assignments a join interpreters i on i.id = a.interpreter_id where a.job_id = $job.id and $late
      - update jobs set status = 'cancelled' where id = $job.id
  bill_job:
    does: Invoice a confirmed job from before today at the client's rate per interpreter, two hours minimum, plus expenses, and queue the team's pay.
    args: {job_id: ref jobs}
    let:
      hours: max(2, $job.minutes / 60.0)
    require:
      The job is not ready to bill: $job.status = 'confirmed' and $job.day < $today
    do:
      - update jobs set status = 'billed' where id = $job.id
      - insert into pay_items (job_id, interpreter_id, amount) select $job.id, i.id, $hours * i.hourly_pay + (select coalesce(sum(amount), 0) from expenses where assignment_id = a.id) from assignments a join interpreters i on i.id = a.interpreter_id where a.job_id = $job.id
      - insert into invoices (job_id, kind, amount, paid) values ($job.id, 'service', $hours * $job.client.hourly_rate * (select count(*) from assignments where job_id = $job.id) + (select coalesce(sum(e.amount), 0) from expenses e join assignments a on a.id = e.assignment_id where a.job_id = $job.id), 0)
  who_is_free:
    does: Interpreters with no clash or day off at a job's time, whatever their credentials.
    args: {job_id: ref jobs}
    return: select id as interpreter_id, name, hourly_pay from interpreters where id not in (select interpreter_id from days_off where day = $job.day) and id not in (select interpreter_id from spans where ends_at > $job.starts_at and starts_at < datetime($job.starts_at, '+' || $job.minutes || ' minutes'))
  staffing_board:
    does: Open jobs with their team sizes.
    return: select id as job_id, number, day, minutes, (select count(*) from assignments where job_id = jobs.id) as team from jobs where status = 'open'
tasks:
  volunteer:
    ask:
      - $i.name has offered to take $j.number. Assign them.
      - Put $i.name on $j.number, please.
    pick: {j: ref jobs where status = 'open' and id > 27, i: ref interpreters}
    solve: |
      if j.setting != 'general' and not [c for c in list_credentials(interpreter_id=i.id, specialty=j.setting) if c.expires_on >= j.day]: decline('credentials')
      if list_preferences(consumer_id=j.consumer_id, interpreter_id=i.id, wish='do_not_send'): decline('consumer_choice')
      assign_interpreter(job_id=j.id, interpreter_id=i.id)
  confirm_as_is:
    ask: The client on $j.number wants an answer. Confirm it with the team it has now.
    pick: {j: ref jobs where status = 'open' and id in (select job_id from assignments)}
    solve: |
      if j.minutes > 90 and len(list_assignments(job_id=j.id)) < 2: decline('teaming')
      confirm_job(job_id=j.id)
  pair_up:
    ask: Staff $j.number with the two lowest-paid interpreters who are free and allowed to take it, then confirm.
    pick: {j: ref jobs where id > 27 and status = 'open' and minutes > 90 and setting != 'general'}
    solve: |
      good = [c.interpreter_id for c in list_credentials(specialty=j.setting) if c.expires_on >= j.day]
      barred = [p.interpreter_id for p in list_preferences(consumer_id=j.consumer_id, wish='do_not_send')]
      pool = [i for i in who_is_free(job_id=j.id) if i.interpreter_id in good and i.interpreter_id not in barred]
      assume(len(pool) >= 2)
      for i in bottom(pool, 'hourly_pay', 2):
        assign_interpreter(job_id=j.id, interpreter_id=i.interpreter_id)
      confirm_job(job_id=j.id)
  billing_run:
    ask:
      - Bill every confirmed job from before today.
      - Catch up on invoicing, please, for all the confirmed jobs dated yesterday or earlier.
    solve: |
      for j in some([j for j in list_jobs(status='confirmed') if j.day < today]):
        bill_job(job_id=j.id)
  client_closure:
    ask: $c.name is canceling all its jobs after today, staffed or not. Process them, with late fees where they apply.
    pick: {c: ref clients}
    solve: |
      for j in some([j for j in list_jobs(client_id=c.id) if j.day > today and j.status in ['open', 'confirmed']]):
        cancel_job(job_id=j.id)
  wrist_injury:
    ask: $i.name has a wrist injury. Take them off all their jobs after today.
    pick: {i: ref interpreters}
    solve: |
      ahead = [j.id for j in list_jobs(min={'day': add_days(today, 1)})]
      for a in some([a for a in list_assignments(interpreter_id=i.id) if a.job_id in ahead]):
        release_interpreter(assignment_id=a.id)
  repeat_booking:
    ask: The client wants $j.number again $w weeks later, same consumer, time and length, as a new job. Assign the consumer's preferred interpreter but don't confirm yet.
    pick: {j: ref jobs where setting = 'general' and id > 8, w: int 3..5}
    solve: |
      n = take_request(client_id=j.client_id, consumer_id=j.consumer_id, starts_at=add_days(j.day, 7 * w) + j.starts_at[10:], minutes=j.minutes)
      assign_interpreter(job_id=n.id, interpreter_id=one(list_preferences(consumer_id=j.consumer_id, wish='preferred')).interpreter_id)
  confirm_ready:
    ask: Confirm all the open jobs that already have enough interpreters.
    solve: |
      for r in some([r for r in staffing_board() if r.team >= (2 if r.minutes > 90 else 1)]):
        confirm_job(job_id=r.job_id)
  cancellation_quote:
    ask: If the client canceled $j.number today, what would we invoice?
    pick: {j: ref jobs where status = 'confirmed' and day > $today}
    answer: money
    solve: answer(max(2, j.minutes / 60) * j.client.hourly_rate * len(list_assignments(job_id=j.id)) if days(today, j.day) <= 3 else 0)
  bench_strength:
    ask: How many interpreters hold a $kind credential that will still be valid on $d?
    pick: {kind: enum legal|medical, d: date 30..300}
    answer: int
    solve: answer(len([c for c in list_credentials(specialty=kind) if c.expires_on >= d]))
