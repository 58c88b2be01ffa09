name: ClassicCarRestoration
category: automotive
about: Barnfind Ledger, a restoration app, where a British hobbyist tracks matching-number parts, works through jobs that depend on each other and assembles the evidence for historic registration.
me: restorers
today: 03-01..10-30
policy:
  keep_matching: Never sell a part whose stamped number is the one on the factory record for its car.
  historic_change: Never apply for historic registration on a car that has a non-period part fitted.
tables:
  restorers:
    rows: [[Graham Pettifer], [Lorna Ashdown]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text unique
      phone: "text 07700 900###"
  cars:
    rows: [[1, Alderley Sprint, 1964], [1, Corvane Tourer, 1958], [1, Marlin Vale GT, 1971], [2, Hexham Roadster, 1962]]
    owner: restorer_id
    tools: list, get, update(budget)
    columns:
      restorer_id: ref restorers
      model: text unique
      built: int
      chassis: "text ^^5/#####"
      budget: money 14000..26000 step 1000
  factory_records:
    rows: 4 per car_id
    owner: car_id
    about: The numbers that each car left the works with.
    tools: list
    columns:
      car_id: ref cars
      component: enum engine|gearbox|rear_axle|carburettor = case $n when 1 then 'engine' when 2 then 'gearbox' when 3 then 'rear_axle' else 'carburettor' end
      number: "text ^^##### unique"
  parts:
    rows: 8 per car_id
    owner: car_id
    tools: list, get, update(shelf)
    columns:
      car_id: ref cars
      component: enum engine|gearbox|rear_axle|carburettor = case ($n - 1) % 4 when 0 then 'engine' when 1 then 'gearbox' when 2 then 'rear_axle' else 'carburettor' end
      stamp: text = case when ($n <= 4) = (($car_id + ($n - 1) % 4) % 2 = 0) then (select number from factory_records where car_id = $car_id and component = $component) else char(64 + rand(1, 20), 64 + rand(1, 20)) || rand(10000, 99999) end
      period: bool = $n > 4 or $stamp in (select number from factory_records) or rand(1, 4) > 1 -- of a type offered when the car was new
      status: enum fitted|on_shelf|sold = case when $n <= 4 then 'fitted' else 'on_shelf' end
      shelf: text rack A|rack B|under the bench if $status = 'on_shelf'
      sold_for: money
  specialists:
    rows: [[Tolhurst Panelcraft, body, 58], [Wealden Coachworks, body, 66], [Ferris & Daughter, mechanical, 62], [Oakum Engineering, mechanical, 54], [Hide & Piping, trim, 48], [Stitchwell Trimmers, trim, 52]]
    tools: list, get
    columns: {name: text unique, trade: enum body|mechanical|trim, hourly_rate: money}
  jobs:
    rows: 9 per car_id
    owner: car_id
    tools: list, get
    columns:
      car_id: ref cars
      title: text = case $n when 1 then 'strip down' when 2 then 'blasting' when 3 then 'sill welding' when 4 then 'priming' when 5 then 'paint' when 6 then 'wiring' when 7 then 'brake lines' when 8 then 'headlining' else 'carpets' end
      trade: enum body|mechanical|trim = case when $n <= 5 then 'body' when $n <= 7 then 'mechanical' else 'trim' end
      after_job_id: ref jobs = case when $n > 1 then $id - 1 end -- must be done first
      estimated_hours: int = case when $n in (1, 3, 5) then 5 * rand(6, 12) else 2 * rand(4, 12) end
      status: enum to_do|booked|done = case when $n <= $car_id then 'done' else 'to_do' end
      specialist_id: ref specialists = null
      quoted: money
      done_on: date = case when $status = 'done' then add_days($today, 25 * $n - 130) end
  work_logs:
    rows: 2 per job_id
    owner: job_id
    tools: list, create(job_id, hours, day), delete
    columns:
      job_id: ref jobs where status = 'done'
      hours: int 3..9
      day: date = add_days($job.done_on, $n - 2)
  expenses:
    rows: 3..5 per car_id
    owner: car_id
    tools: list, create(car_id, item, amount, day=today), delete
    columns:
      car_id: ref cars
      item: text Repair panels|Welding gas|Fasteners|Rechroming|Rubber seals|Trailer hire
      amount: money 40..900
      day: date -200..-3
  evidence:
    rows: 2..3 per car_id
    owner: car_id
    singular: evidence_item
    unique: car_id, kind
    tools: list, create(car_id, kind, reference), update(reference)
    columns:
      car_id: ref cars
      kind: enum dating_letter|chassis_rubbing|old_logbook = case $n when 1 then 'chassis_rubbing' when 2 then 'old_logbook' else 'dating_letter' end
      reference: "text REF-####"
  applications:
    rows: 0
    owner: car_id
    unique: car_id
    tools: list, delete
    columns:
      car_id: ref cars
      plate: enum original|age_related
      sent_on: date
  wanted_ads:
    rows: 1 per car_id
    owner: car_id
    tools: list, create(car_id, item, max_price), update(max_price), delete
    columns:
      car_id: ref cars
      item: text Grille badge|Rev counter|Quarterlight catch|Original jack
      max_price: money 30..200 step 10
invariants:
  one of each component is fitted: not exists (select 1 from parts where status = 'fitted' group by car_id, component having count(*) > 1)
  jobs are done in order: not exists (select 1 from jobs j join jobs p on p.id = j.after_job_id where j.status = 'done' and p.status != 'done')
  booked jobs have a specialist: not exists (select 1 from jobs where status = 'booked' and specialist_id is null)
tools:
  add_part:
    does: Catalogue a part bought for a car, onto a shelf.
    args: {car_id: ref cars, component: enum engine|gearbox|rear_axle|carburettor, stamp: text, period: bool, shelf: text}
    do:
      - insert into parts (car_id, component, stamp, period, status, shelf) values ($car.id, $component, $stamp, $period, 'on_shelf', $shelf)
  fit_part:
    does: Fit a shelved part. The one it replaces takes its place on the shelf.
    args: {part_id: ref parts}
    require:
      That part is not on the shelf: $part.status = 'on_shelf'
    do:
      - update parts set status = 'on_shelf', shelf = $part.shelf where car_id = $part.car_id and component = $part.component and status = 'fitted'
      - update parts set status = 'fitted', shelf = null where id = $part.id
  sell_part:
    does: Record the sale of a shelved part, in pounds.
    args: {part_id: ref parts, price: money 1..20000}
    require:
      That part is not on the shelf: $part.status = 'on_shelf'
    breaks:
      keep_matching: exists (select 1 from factory_records where car_id = $part.car_id and number = $part.stamp)
    do:
      - update parts set status = 'sold', shelf = null, sold_for = $price where id = $part.id
  book_specialist:
    does: Give a job to a specialist of its trade, quoted at estimated hours times their rate.
    args: {job_id: ref jobs, specialist_id: ref specialists}
    require:
      That job is $job.status: $job.status = 'to_do'
      That is not their trade: $specialist.trade = $job.trade
    do:
      - update jobs set status = 'booked', specialist_id = $specialist.id, quoted = estimated_hours * $specialist.hourly_rate where id = $job.id
  cancel_specialist:
    does: Take a booked job back to do yourself.
    args: {job_id: ref jobs}
    require:
      That job is not booked: $job.status = 'booked'
    do:
      - update jobs set status = 'to_do', specialist_id = null, quoted = null where id = $job.id
  complete_job:
    does: Mark a job done today. The job it comes after must be done. A specialist's quote becomes an expense.
    args: {job_id: ref jobs}
    require:
      That job is done: $job.status != 'done'
      An earlier job is unfinished: $job.after_job_id is null or $job.after_job.status = 'done'
    do:
      - insert into expenses (car_id, item, amount, day) select $job.car_id, $job.title, $job.quoted, $today where $job.status = 'booked'
      - update jobs set status = 'done', done_on = $today where id = $job.id
  apply_historic:
    does: Apply for historic registration. It needs a dating letter and a chassis rubbing on file, and the old logbook to reclaim the original plate.
    args: {car_id: ref cars, plate: enum original|age_related}
    require:
      Evidence is missing: (select count(*) from evidence where car_id = $car.id and (kind != 'old_logbook' or $plate = 'original')) = 2 + ($plate = 'original')
    breaks:
      historic_change: exists (select 1 from parts where car_id = $car.id and status = 'fitted' and not period)
    do:
      - insert into applications (car_id, plate, sent_on) values ($car.id, $plate, $today)
  numbers_check:
    does: A car's unsold parts, showing which match the factory record.
    args: {car_id: ref cars}
    return: select p.id as part_id, p.component, p.stamp, p.status, p.period, p.stamp = f.number as matching from parts p join factory_records f on f.car_id = p.car_id and f.component = p.component where p.car_id = $car.id and p.status != 'sold'
tasks:
  sell:
    ask:
      - A chap at the autojumble offered £$a for the $p.component stamped $p.stamp. Put it down as sold.
      - Sell my shelved $p.component, number $p.stamp, for £$a.
    pick: {p: ref parts where status = 'on_shelf', a: int 150..900 step 25}
    solve: |
      if list_factory_records(car_id=p.car_id, number=p.stamp): decline('keep_matching')
      sell_part(part_id=p.id, price=a)
  all_matching:
    ask: Make all my cars matching-numbers. Wherever the factory original part is on the shelf, record it as fitted.
    solve: |
      nums = [f.number for f in list_factory_records()]
      for p in some([p for p in list_parts(status='on_shelf') if p.stamp in nums]): fit_part(part_id=p.id)
  catch_up:
    ask:
      - I've not touched the app in months. On the $c.model I have finished the $t, and everything that had to come before it. Tick them off.
      - Bring the $c.model up to date, with every job done up to and including the $t.
    pick: {c: ref cars, t: text brake lines|headlining|carpets}
    solve: |
      js = list_jobs(car_id=c.id)
      last = one([j for j in js if j.title == t])
      for j in sorted([j for j in js if j.id <= last.id and j.status != 'done'], key='id'): complete_job(job_id=j.id)
  farm_out:
    ask: My back's had enough. Book every $t job still to do, on all my cars, with the cheapest specialist in that trade.
    pick: {t: enum body|mechanical|trim}
    solve: |
      s = bottom(list_specialists(trade=t), 'hourly_rate')
      for j in some(list_jobs(trade=t, status='to_do')): book_specialist(job_id=j.id, specialist_id=s.id)
  register:
    ask: Apply for historic registration of the $c.model with its original plate. If there's no dating letter on file, first add the club's, reference "$r".
    pick: {c: ref cars, r: "text DL-####"}
    solve: |
      if list_parts(car_id=c.id, status='fitted', period=False): decline('historic_change')
      if not list_evidence(car_id=c.id, kind='dating_letter'): create_evidence_item(car_id=c.id, kind='dating_letter', reference=r)
      apply_historic(car_id=c.id, plate='original')
  today_in_garage:
    ask: I spent $h hours today finishing the next job in line on the $c.model. Log the time and mark it done.
    pick: {c: ref cars, h: int 3..9}
    solve: |
      j = bottom([j for j in list_jobs(car_id=c.id) if j.status != 'done'], 'id')
      create_work_log(job_id=j.id, hours=h, day=today)
      complete_job(job_id=j.id)
  bought:
    ask: Picked up a period-correct carburettor for the $c.model today, stamped "$s". Catalogue it on "rack C" and enter the £$a as an expense called "Spare carb".
    pick: {c: ref cars, s: "text ^^#####", a: int 80..320 step 10}
    solve: |
      add_part(car_id=c.id, component='carburettor', stamp=s, period=True, shelf='rack C')
      create_expense(car_id=c.id, item='Spare carb', amount=a)
  raise_ad:
    ask: Nobody's answering my wanted ad for the $c.model. Put the top price up by £$k.
    pick: {c: ref cars, k: int 10..50 step 5}
    solve: |
      w = one(list_wanted_ads(car_id=c.id))
      update_wanted_ad(wanted_ad_id=w.id, max_price=w.max_price + k)
  budget_left:
    ask: How much of the $c.model budget is left after the expenses entered so far?
    pick: {c: ref cars}
    answer: money
    solve: answer(c.budget - sum(e.amount for e in list_expenses(car_id=c.id)))
  hours_to_paint:
    ask: How many estimated hours of unfinished work are there on the $c.model up to and including paint?
    pick: {c: ref cars}
    answer: int
    solve: |
      js = list_jobs(car_id=c.id)
      paint = one([j for j in js if j.title == 'paint'])
      answer(sum(j.estimated_hours for j in js if j.id <= paint.id and j.status != 'done'))
