name: DomesticWorkerPayroll
category: household
about: A Brazilian household employer's portal, where an employer records her domestic staff's hours, schedules férias and pays the thirteenth-month salary.
me: employers
today: 11-16..11-28
policy:
  overtime_cap: Never record more than 2 hours of overtime for one day.
  holiday_notice: Never schedule a holiday that starts fewer than 30 days from today.
  advance_cap: Never let a worker's open salary advances total more than 40% of the monthly salary.
tables:
  employers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Beatriz Nogueira|Renata Sampaio|Cláudia Teixeira|Marina Albuquerque unique
      phone: "text (11) 9####-####"
  occupations:
    rows: [[housekeeper, 1900], [nanny, 2100], [elder carer, 2300]]
    tools: list, get
    columns: {name: text unique, floor_salary: money -- reais a month}
  workers:
    rows: 2 per employer_id
    owner: employer_id
    tools: list, get, update(pix_key)
    columns:
      employer_id: ref employers
      name: text Josefa Lima|Cida Moreira|Ivone Batista|Rosângela Dias|Neide Carvalho|Lúcia Prates unique
      occupation_id: ref occupations = case when $n = 1 then 1 else rand(2, 3) end
      salary: money 2400..3600 step 120
      hired_on: date = case when $n = 1 then date($today, 'start of month', '-' || rand(15, 22) || ' months') else date($today, 'start of month', '-' || rand(3, 8) || ' months') end
      holiday_days: int = case when $n = 1 then 30 else 0 end -- earned and not yet scheduled
      pix_key: "text 119########"
  timesheets:
    rows: 10 per worker_id
    owner: worker_id
    unique: worker_id, day
    tools: list, get
    columns:
      worker_id: ref workers
      day: date = date($today, 'weekday 1', (7 * (($n - 1) / 5) + ($n - 1) % 5 - 21) || ' days')
      hours: int = 8 + max(0, rand(-2, 2)) -- anything over 8 is overtime
      status: enum pending|approved = case when $n <= rand(1, 4) then 'approved' else 'pending' end
  holidays:
    rows: 0
    owner: worker_id
    tools: list
    columns: {worker_id: ref workers, starts_on: date, day_count: int, days_sold: int, gross_pay: money}
  thirteenths:
    rows: 0
    owner: worker_id
    unique: worker_id, instalment
    about: This year's thirteenth-salary payments.
    tools: list
    columns: {worker_id: ref workers, instalment: enum first|second, gross: money, paid_on: date}
  advances:
    rows: 2 per worker_id
    owner: worker_id
    tools: list
    columns:
      worker_id: ref workers
      amount: money 150..450 step 50
      paid_on: date -14..-1
      status: enum open*3|repaid
  raises:
    rows: 0
    owner: worker_id
    tools: list
    columns: {worker_id: ref workers, old_salary: money, new_salary: money}
  fares:
    rows: [[city bus, 5], [metro, 5.2], [intercity bus, 7.4]]
    tools: list, get
    columns: {name: text unique, price: money}
  commutes:
    rows: 1..2 per worker_id
    owner: worker_id
    unique: worker_id, fare_id
    about: Journeys covered by vale-transporte.
    tools: list, create(worker_id, fare_id, rides_per_day), update(rides_per_day), delete
    columns: {worker_id: ref workers, fare_id: ref fares, rides_per_day: int = 2}
  absences:
    rows: 1 per worker_id
    owner: worker_id
    unique: worker_id, day
    tools: list, create(worker_id, day, reason), update(reason), delete
    columns:
      worker_id: ref workers
      day: date = date($today, 'weekday 3', (-7 * rand(4, 7)) || ' days')
      reason: enum unexcused*2|medical_certificate|bereavement*0
  tax_slips:
    rows: 5 per employer_id
    owner: employer_id
    about: Monthly DAE slips for social security and FGTS.
    tools: list, get
    columns:
      employer_id: ref employers
      month: text = strftime('%Y-%m', $today, 'start of month', '-' || $n || ' months')
      due_on: date = date($today, 'start of month', (1 - $n) || ' months', '+19 days')
      amount: money = round(0.28 * (select sum(salary) from workers where employer_id = $employer_id and hired_on < date($due_on, 'start of month')), 2)
      paid: money = $amount if $n > 2 or ($n = 2 and rand(0, 1))
  dependants:
    rows: 1 per worker_id
    owner: worker_id
    tools: list, create(worker_id, name, born_on), delete
    columns: {worker_id: ref workers, name: text Davi|Heloísa|Enzo|Lívia, born_on: date -4800..-900}
views:
  entitlements: select id, round(salary * (case when strftime('%Y', hired_on) < strftime('%Y', $today) then 12 else 13 - cast(strftime('%m', hired_on) as int) end) / 12.0, 2) as thirteenth from workers
invariants:
  holiday balances are never negative: not exists (select 1 from workers where holiday_days < 0)
  salaries meet the floor: not exists (select 1 from workers w join occupations o on o.id = w.occupation_id where salary < floor_salary)
  the first instalment comes first: not exists (select 1 from thirteenths where instalment = 'second' and worker_id not in (select worker_id from thirteenths where instalment = 'first'))
tools:
  record_hours:
    does: Record or correct a day's total hours, pending approval. Hours over 8 are overtime, paid at 1.5 times salary / 220.
    args: {worker_id: ref workers, day: date, hours: int 1..16}
    require:
      That day is in the future: $day <= $today
      That day is approved: not exists (select 1 from timesheets where worker_id = $worker.id and day = $day and status = 'approved')
    breaks:
      overtime_cap: $hours > 10
    do:
      - update timesheets set hours = $hours where worker_id = $worker.id and day = $day
      - insert into timesheets (worker_id, day, hours, status) select $worker.id, $day, $hours, 'pending' where not exists (select 1 from timesheets where worker_id = $worker.id and day = $day)
  approve_day:
    does: Approve and lock a timesheet day.
    args: {timesheet_id: ref timesheets}
    require:
      That day is approved: $timesheet.status = 'pending'
    do:
      - update timesheets set status = 'approved' where id = $timesheet.id
  schedule_holiday:
    does: Schedule calendar days of férias, selling up to 10 more. Both leave the balance and pay salary / 30 a day plus a third.
    args: {worker_id: ref workers, starts_on: date, day_count: int 5..30, days_sold: int 0..10}
    require:
      Too few holiday days are earned: $day_count + $days_sold <= $worker.holiday_days
    breaks:
      holiday_notice: days($today, $starts_on) < 30
    do:
      - update workers set holiday_days = holiday_days - $day_count - $days_sold where id = $worker.id
      - insert into holidays (worker_id, starts_on, day_count, days_sold, gross_pay) values ($worker.id, $starts_on, $day_count, $days_sold, $worker.salary * ($day_count + $days_sold) * 4 / 90.0)
  cancel_holiday:
    does: Cancel a holiday and restore its days.
    args: {holiday_id: ref holidays}
    do:
      - update workers set holiday_days = holiday_days + $holiday.day_count + $holiday.days_sold where id = $holiday.worker_id
      - delete from holidays where id = $holiday.id
  pay_thirteenth:
    does: Pay an instalment of the thirteenth salary, which is a twelfth of salary for each month employed this calendar year, to December. The first is half, and the second the rest.
    args: {worker_id: ref workers, instalment: enum first|second}
    let: {whole: select thirteenth from entitlements where id = $worker.id}
    require:
      Pay the first instalment first: $instalment = 'first' or exists (select 1 from thirteenths where worker_id = $worker.id)
    do:
      - insert into thirteenths (worker_id, instalment, gross, paid_on) values ($worker.id, $instalment, $whole - coalesce((select gross from thirteenths where worker_id = $worker.id), $whole / 2), $today)
  give_advance:
    does: Pay a salary advance (vale).
    args: {worker_id: ref workers, amount: money 10..5000}
    breaks:
      advance_cap: $amount + (select coalesce(sum(amount), 0) from advances where worker_id = $worker.id and status = 'open') > 0.4 * $worker.salary
    do:
      - insert into advances (worker_id, amount, paid_on, status) values ($worker.id, $amount, $today, 'open')
  mark_repaid:
    does: Record that an advance has been paid back.
    args: {advance_id: ref advances}
    do:
      - update advances set status = 'repaid' where id = $advance.id
  raise_salary:
    does: Set a higher monthly salary from now on.
    args: {worker_id: ref workers, new_salary: money 1..20000}
    require:
      A salary can only go up: $new_salary > $worker.salary
    do:
      - update workers set salary = $new_salary where id = $worker.id
      - insert into raises (worker_id, old_salary, new_salary) values ($worker.id, $worker.salary, $new_salary)
  pay_tax_slip:
    does: Pay a DAE slip, with a fine of 0.33% for each day late, up to 20%.
    args: {tax_slip_id: ref tax_slips}
    require:
      That slip is paid: $tax_slip.paid is null
    do:
      - update tax_slips set paid = amount * (1 + min(0.2, 0.0033 * max(0, days(due_on, $today)))) where id = $tax_slip.id
tasks:
  approve_all:
    ask: ["I've checked $w.name's hours. Approve all her pending days.", "Sign off every day still pending for $w.name."]
    pick: {w: ref workers}
    solve: |
      for t in list_timesheets(worker_id=w.id, status='pending'): approve_day(timesheet_id=t.id)
  november:
    ask: Give both workers a $p% raise, then pay each the first half of the thirteenth on the new salary. Settle any unpaid DAE slips as well, and mark all their open advances repaid.
    pick: {p: int 5..10 step 5}
    ordered: true
    solve: |
      for w in list_workers():
        raise_salary(worker_id=w.id, new_salary=w.salary * (100 + p) / 100)
        pay_thirteenth(worker_id=w.id, instalment='first')
      for s in list_tax_slips():
        if not s.paid: pay_tax_slip(tax_slip_id=s.id)
      for a in list_advances(status='open'): mark_repaid(advance_id=a.id)
  stayed_late:
    ask: $t.worker.name worked $h hours longer on $t.day than the timesheet shows. Correct it.
    pick: {t: ref timesheets where status = 'pending', h: int 2..3}
    solve: |
      if t.hours + h > 10: decline('overtime_cap')
      record_hours(worker_id=t.worker_id, day=t.day, hours=t.hours + h)
  ferias:
    ask: $w.name wants $k days of férias from $day and to sell me the rest of her balance. Set it up.
    pick: {w: ref workers where holiday_days = 30, k: int 20..25 step 5, day: "date = date($today, 'weekday 1', (7 * rand(2, 7)) || ' days')"}
    solve: |
      if days(today, day) < 30: decline('holiday_notice')
      schedule_holiday(worker_id=w.id, starts_on=day, day_count=k, days_sold=w.holiday_days - k)
  vale:
    ask: ["$w.name asked for an advance of $x reais. Pay it.", "Give $w.name a vale of $x reais today."]
    pick: {w: ref workers, x: int 400..1100 step 50}
    solve: |
      if x + sum([a.amount for a in list_advances(worker_id=w.id, status='open')]) > 0.4 * w.salary: decline('advance_cap')
      give_advance(worker_id=w.id, amount=x)
  paid_back:
    ask: $w.name has paid back all her open advances in cash. Note that.
    pick: {w: ref workers}
    solve: |
      for a in list_advances(worker_id=w.id, status='open'): mark_repaid(advance_id=a.id)
  certificate:
    ask: $a.worker.name brought a doctor's certificate for her unexcused absence. Reclassify it.
    pick: {a: ref absences where reason = 'unexcused'}
    solve: update_absence(absence_id=a.id, reason='medical_certificate')
  moved_house:
    ask: $w.name moved and now takes only the $f.name, two rides a day. Replace her vale-transporte journeys with that.
    pick: {w: ref workers, f: ref fares where id not in (select fare_id from commutes where worker_id = $w.id)}
    solve: |
      for c in list_commutes(worker_id=w.id): delete_commute(commute_id=c.id)
      create_commute(worker_id=w.id, fare_id=f.id, rides_per_day=2)
  overtime_pay:
    ask: What is all the overtime on $w.name's timesheets worth, approved or not? Round only at the end.
    pick: {w: ref workers}
    answer: money
    solve: answer(round(sum([max(0, t.hours - 8) for t in list_timesheets(worker_id=w.id)]) * w.salary * 1.5 / 220, 2))
  transport:
    ask: What do $w.name's fares come to for $k working days?
    pick: {w: ref workers, k: int 18..23}
    answer: money
    solve: answer(k * sum([c.rides_per_day * c.fare.price for c in list_commutes(worker_id=w.id)]))
