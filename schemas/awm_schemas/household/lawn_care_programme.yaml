name: LawnCareProgramme
category: household
about: The customer portal of a British lawn treatment firm, used by a homeowner who books seasonal treatments for the lawns round the house.
me: customers
today: 05-01..07-15
policy:
  new_seed: Never book or move a weedkiller treatment or weed revisit to a date fewer than 56 days after that lawn was last seeded.
  revisit_window: Ask for a free weed revisit only if the treatment it follows was done no more than 28 days ago.
tables:
  customers:
    rows: 3
    owner: id
    tools: get, update(phone, access_note)
    columns:
      name: text {name} unique
      phone: text 07700 900###
      access_note: text Side gate is unlocked|Ring the bell first|Key under the blue pot
      credit: money 10..40 step 5
  technicians:
    rows: 3
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique"}
  treatments:
    rows: [[feed and weed, 1, 0.2, 20], [summer feed, 0, 0.18, 18], [clover control, 1, 0.22, 22], [wetting agent, 0, 0.15, 15], [aeration, 0, 0.6, 55], [moss control, 0, 0.2, 20]]
    tools: list, get
    columns:
      name: text unique
      weedkiller: bool
      per_m2: money
      minimum: money -- least charge for a visit
  lawns:
    rows: 4 per customer_id
    owner: customer_id
    tools: list, get
    columns:
      customer_id: ref customers
      name: text = case $n when 1 then 'front lawn' when 2 then 'back lawn' when 3 then 'side lawn' else 'orchard lawn' end
      area_m2: int 60..320 step 10
      seeded_on: date = add_days($today, case when $n % 2 = 1 and rand(1, 4) > 1 then -rand(3, 14) else -rand(220, 600) end)
  visits:
    rows: 6 per lawn_id
    owner: lawn_id
    tools: list, get
    unique: lawn_id, treatment_id, visit_on where status = 'booked'
    columns:
      lawn_id: ref lawns
      treatment_id: ref treatments = case $n when 1 then 6 when 2 then 1 when 3 then 2 when 4 then 4 when 5 then 3 else 5 end
      visit_on: date = date($today, (case $n when 1 then -70 when 2 then -rand(22, 44) when 3 then 10 when 4 then 24 when 5 then 60 else 100 end) || ' days', 'weekday 2')
      technician_id: ref technicians if $n <= 2
      price: money = max($treatment.minimum, $lawn.area_m2 * $treatment.per_m2)
      status: enum booked|done|cancelled = case when $n <= 2 then 'done' else 'booked' end
  revisits:
    rows: 0
    owner: visit_id
    unique: visit_id
    tools: list, delete
    columns:
      visit_id: ref visits
      visit_on: date
      weed: enum dandelion|daisy|plantain|buttercup
  bills:
    rows: 1 per visit_id
    owner: visit_id
    tools: list, get
    columns:
      visit_id: ref visits where status = 'done'
      number: text = 'GL-' || (3300 + $id)
      amount: money = $visit.price
      paid_by: enum unpaid|card|direct_debit = case when $visit.treatment_id = 6 and rand(1, 3) > 1 then 'card' else 'unpaid' end
      credit_used: money = 0
  ratings:
    rows: 0
    owner: visit_id
    unique: visit_id
    tools: list
    columns:
      visit_id: ref visits
      stars: int
  water_logs:
    rows: 1..2 per lawn_id
    owner: lawn_id
    tools: list, create(lawn_id, minutes, watered_on=today), delete
    about: The homeowner's own record of watering.
    columns:
      lawn_id: ref lawns
      minutes: int 15..45 step 5
      watered_on: date -10..-1
invariants:
  credit is never negative: not exists (select 1 from customers where credit < 0)
  only finished visits are billed: not exists (select 1 from bills b join visits v on v.id = b.visit_id where v.status <> 'done')
  revisits follow weedkiller: not exists (select 1 from revisits r join visits v on v.id = r.visit_id join treatments t on t.id = v.treatment_id where not t.weedkiller)
tools:
  book_visit:
    does: Book a treatment on a coming weekday, priced at the lawn's area times the rate, or the minimum if that is more.
    args: {lawn_id: ref lawns, treatment_id: ref treatments, visit_on: date}
    require:
      Choose a weekday after today: $visit_on > $today and strftime('%w', $visit_on) not in ('0', '6')
    breaks:
      new_seed: $treatment.weedkiller and days($lawn.seeded_on, $visit_on) < 56
    do:
      - insert into visits (lawn_id, treatment_id, visit_on, price, status) values ($lawn.id, $treatment.id, $visit_on, max($treatment.minimum, $lawn.area_m2 * $treatment.per_m2), 'booked')
  move_visit:
    does: Move a booked visit to another coming weekday.
    args: {visit_id: ref visits, visit_on: date}
    require:
      The visit is $visit.status: $visit.status = 'booked'
      Choose a weekday after today: $visit_on > $today and strftime('%w', $visit_on) not in ('0', '6')
    breaks:
      new_seed: $visit.treatment.weedkiller and days($visit.lawn.seeded_on, $visit_on) < 56
    do:
      - update visits set visit_on = $visit_on where id = $visit.id
  cancel_visit:
    does: Cancel a booked visit, free of charge.
    args: {visit_id: ref visits}
    require:
      The visit is $visit.status: $visit.status = 'booked'
    do:
      - update visits set status = 'cancelled' where id = $visit.id
  request_revisit:
    does: Ask for a free respray on a coming weekday, after a finished weedkiller treatment.
    args: {visit_id: ref visits, visit_on: date, weed: enum dandelion|daisy|plantain|buttercup}
    require:
      That was not a finished weedkiller treatment: $visit.status = 'done' and $visit.treatment.weedkiller
      Choose a weekday after today: $visit_on > $today and strftime('%w', $visit_on) not in ('0', '6')
    breaks:
      revisit_window: days($visit.visit_on, $today) > 28
      new_seed: days($visit.lawn.seeded_on, $visit_on) < 56
    do:
      - insert into revisits (visit_id, visit_on, weed) values ($visit.id, $visit_on, $weed)
  report_seeding:
    does: Tell the firm that you seeded a lawn today. Booked visits are not moved.
    args: {lawn_id: ref lawns}
    do:
      - update lawns set seeded_on = $today where id = $lawn.id
  remeasure_lawn:
    does: Change a lawn's area and reprice its booked visits.
    args: {lawn_id: ref lawns, area_m2: int 5..2000}
    do:
      - update visits set price = (select max(minimum, $area_m2 * per_m2) from treatments where id = visits.treatment_id) where lawn_id = $lawn.id and status = 'booked'
      - update lawns set area_m2 = $area_m2 where id = $lawn.id
  pay_bill:
    does: Pay a bill, putting account credit towards it first if use_credit is true.
    args: {bill_id: ref bills, method: enum card|direct_debit, use_credit: bool}
    let:
      used: case when $use_credit then min($me.credit, $bill.amount) else 0 end
    require:
      $bill.number is paid: $bill.paid_by = 'unpaid'
    do:
      - update customers set credit = credit - $used where id = $me.id
      - update bills set paid_by = $method, credit_used = $used where id = $bill.id
  rate_visit:
    does: Rate a finished visit, once.
    args: {visit_id: ref visits, stars: int 1..5}
    require:
      The visit has not been done: $visit.status = 'done'
    do:
      - insert into ratings (visit_id, stars) values ($visit.id, $stars)
tasks:
  extra_treatment:
    ask: [Could you book an extra $t.name for the $l.name on $d?, "Add a $t.name visit on $d, just the $l.name."]
    pick: {l: ref lawns, t: ref treatments where id <= 3, d: "date = date($today, '+' || rand(3, 35) || ' days', 'weekday 4')"}
    solve: |
      if t.weedkiller and days(l.seeded_on, d) < 56: decline('new_seed')
      book_visit(lawn_id=l.id, treatment_id=t.id, visit_on=d)
  weeds_back:
    ask: The last feed and weed hasn't shifted the $w patches on the $l.name. Get them back for a free respray on $d.
    pick: {l: ref lawns, w: enum dandelion|daisy|plantain|buttercup, d: "date = date($today, '+2 days', 'weekday ' || rand(1, 5))"}
    solve: |
      v = top(list_visits(lawn_id=l.id, treatment_id=one(list_treatments(name='feed and weed')).id, status='done'), 'visit_on')
      if days(v.visit_on, today) > 28: decline('revisit_window')
      if days(l.seeded_on, d) < 56: decline('new_seed')
      request_revisit(visit_id=v.id, visit_on=d, weed=w)
  away:
    ask: [We'll have scaffolding up until $d. Put every visit booked on or before then back by $k weeks., Builders are here through $d. Whatever is booked up to that date should happen $k weeks later.]
    pick: {d: date 31..36, k: int 4..6}
    solve: |
      for v in some([v for v in list_visits(status='booked') if v.visit_on <= d]): move_visit(visit_id=v.id, visit_on=add_days(v.visit_on, 7 * k))
  economise:
    ask: We're cutting back. Cancel all our booked $a.name and $b.name visits, on every lawn.
    pick: {a: ref treatments where id = 2 or id = 4, b: ref treatments where id = 3 or id = 5}
    solve: |
      for v in some([v for v in list_visits(status='booked') if v.treatment_id in [a.id, b.id]]): cancel_visit(visit_id=v.id)
  reseeded:
    ask: I overseeded the $l.name today. Let them know, and to be safe move any weedkiller visit booked for it back by $k weeks.
    pick: {l: ref lawns, k: int 2..4}
    solve: |
      report_seeding(lawn_id=l.id)
      ids = [t.id for t in list_treatments() if t.weedkiller]
      for v in list_visits(lawn_id=l.id, status='booked'):
        if v.treatment_id in ids: move_visit(visit_id=v.id, visit_on=add_days(v.visit_on, 7 * k))
  new_patio:
    ask: The new patio has taken $k square metres off the $l.name. Please correct its size.
    pick: {l: ref lawns, k: int 12..35}
    solve: remeasure_lawn(lawn_id=l.id, area_m2=l.area_m2 - k)
  settle_up:
    ask: Pay all my unpaid bills by $m, and put my credit towards the biggest one only.
    pick: {m: enum card|direct_debit}
    solve: |
      rows = some(list_bills(paid_by='unpaid'))
      big = top(rows, 'amount')
      for b in rows: pay_bill(bill_id=b.id, method=m, use_credit=b.id == big.id)
  feedback:
    ask: Give the most recent finished visit to the $l.name $k stars.
    pick: {l: ref lawns, k: int 2..5}
    solve: rate_visit(visit_id=top(list_visits(lawn_id=l.id, status='done'), 'visit_on').id, stars=k)
  sprinkler:
    ask: I gave the lawn with the largest area $k minutes of the sprinkler this morning. Jot that down.
    pick: {k: int 15..45 step 5}
    solve: create_water_log(lawn_id=top(list_lawns(), 'area_m2').id, minutes=k)
  rest_of_season:
    ask: What will the visits still booked for the $l.name cost me?
    pick: {l: ref lawns}
    answer: money
    solve: answer(sum(v.price for v in some(list_visits(lawn_id=l.id, status='booked'))))
  safe_from:
    ask: From what date is weedkiller allowed again on the lawn I seeded most recently?
    answer: date
    solve: answer(add_days(top(list_lawns(), 'seeded_on').seeded_on, 56))
