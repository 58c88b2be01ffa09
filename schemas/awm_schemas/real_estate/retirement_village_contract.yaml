name: RetirementVillageContract
category: real_estate
about: An Australian retirement village's resident portal, used by a resident who holds a licence to occupy a unit.
me: residents
today: 02-01..11-15
policy:
  assessment_first: Never add a care package unless the resident has a wellness assessment dated within the last 180 days.
  clear_arrears: Never request a transfer while any invoice is unpaid more than 30 days after its due date.
  guest_limit: Never register a guest stay that takes the resident's guest nights, past and booked, above 28 in a calendar year. A stay counts in the year of its arrival.

tables:
  residents:
    rows: 4
    owner: id
    tools: get, update(phone, statement_delivery)
    columns:
      name: text Marjorie Ellwood|Keith Brannigan|Noeline Vassallo|Trevor Pascoe|Lorraine Whitford|Graeme Sutcliffe|Dawn Kowalski unique
      phone: "text 0491 570 ###"
      statement_delivery: enum post|email
  precincts:
    rows: [[Jacaranda Court, 90], [Banksia Rise, 320], [Lakeside Mews, 210], [The Lodge, 20]]
    tools: list, get
    columns: {name: text unique, metres_to_clubhouse: int}
  units:
    rows: 72
    fixed: true
    tools: list, get
    columns:
      number: text = 'U' || (10 + $n)
      precinct_id: ref precincts
      bedrooms: int 1..3
      step_free: bool 75%
      entry_price: money = 260000 + 110000 * $bedrooms + 1000 * rand(0, 70)
      monthly_levy: money = 380 + 70 * $bedrooms
      status: enum occupied|vacant = case when $n % 12 = 7 then 'vacant' else 'occupied' end
  fee_schedules:
    rows: [[Classic, 3, 30, 50], [Standard, 5, 30, 25], [Front-loaded, 8, 24, 0]]
    about: The deferred management fee is the yearly percentage of the entry price paid, for each completed year, up to the cap.
    tools: list, get
    columns:
      name: text unique
      percent_per_year: int
      cap_percent: int
      gain_share_percent: int -- the resident's share of any rise in the unit's entry price
  contracts:
    rows: 1 per resident_id
    owner: resident_id
    tools: list, get
    columns:
      resident_id: ref residents
      unit_id: ref units = $resident_id
      fee_schedule_id: ref fee_schedules
      moved_in_on: date -2300..-400
      entry_paid: money = $unit.entry_price - 1000 * rand(25, 90)
      reinstatement_fee: money 6000..14000 step 500
  packages:
    rows:
      - [Weekly clean, household, 160, 1]
      - [Linen service, household, 70, 1]
      - [Garden upkeep, household, 55, 3]
      - [Five dinners, meals, 290, 1]
      - [Daily lunch, meals, 340, 1]
      - [Medication support, care, 210, 3]
      - [Shower assistance, care, 480, 3]
      - [Nurse check-in, care, 130, 1]
    tools: list, get
    columns:
      name: text unique
      kind: enum household|meals|care
      monthly_fee: money
      minimum_months: int
  subscriptions:
    rows: 3..4 per resident_id
    owner: resident_id
    unique: resident_id, package_id where status = 'active'
    tools: list
    columns:
      resident_id: ref residents
      package_id: ref packages where kind != 'care'
      started_on: date -380..-100
      status: enum active|ended*0
  assessments:
    rows: 1 per resident_id
    owner: resident_id
    tools: list
    columns:
      resident_id: ref residents
      assessed_on: date -330..-20
      mobility: enum independent*2|walking_stick|walking_frame
  invoices:
    rows: 7 per resident_id
    owner: resident_id
    tools: list, get
    columns:
      resident_id: ref residents
      number: text = 'INV-' || (5200 + $id)
      kind: enum levy|services|transfer_fee|guest_suite = case $n % 2 when 1 then 'levy' else 'services' end
      due_on: date = date($today, 'start of month', (($n + 1) / 2 - 3) || ' months', '+9 days')
      amount: money = case $kind when 'levy' then (select monthly_levy from units where id = $resident_id) else (select sum(p.monthly_fee) from subscriptions s join packages p on p.id = s.package_id where s.resident_id = $resident_id) end
      status: enum unpaid|paid = case when $n >= 6 or ($n in (2, 4, 5) and rand(1, 5) <= 2) then 'unpaid' else 'paid' end
      paid_by: enum bank_account*3|card if $status = 'paid'
      surcharge: money = case $paid_by when 'card' then round($amount * 0.01, 2) else 0 end
  transfer_requests:
    rows: 1 per resident_id
    about: Applications for vacant units, waiting on the village manager's decision.
    owner: resident_id
    unique: resident_id, unit_id where status = 'waiting'
    tools: list
    columns:
      resident_id: ref residents
      unit_id: ref units where status = 'vacant' and step_free and not exists (select 1 from invoices i where i.resident_id = $resident_id and i.status = 'unpaid' and days(i.due_on, $today) > 30)
      reason: enum mobility|closer_to_friends*0|cost*0
      requested_on: date -12..-2
      status: enum waiting|withdrawn*0
  inspections:
    rows: 0..1 per resident_id
    owner: resident_id
    unique: resident_id, unit_id, day
    tools: list, create(unit_id, day), delete
    create:
      require:
        $unit.number is occupied: $unit.status = 'vacant'
        That day has passed: $day >= $today
    columns:
      resident_id: ref residents
      unit_id: ref units where status = 'vacant'
      day: date 1..5
  relatives:
    rows: 3 per resident_id
    owner: resident_id
    tools: list, create(name, relation, gets_statements), update(gets_statements)
    columns:
      resident_id: ref residents
      name: text Karen {last_name}|Craig {last_name}|Fiona {last_name}|Darren {last_name}|Kylie {last_name}|Brett {last_name}|Leanne {last_name}|Wayne {last_name} unique
      relation: enum child*2|grandchild|sibling
      gets_statements: bool 35%
  guest_stays:
    rows: 1..2 per relative_id
    owner: relative_id
    tools: list
    columns:
      relative_id: ref relatives
      arrives_on: date = add_days($today, -(($n - 1) * 60 + rand(15, 55)))
      nights: int 2..4
      lodging: enum own_unit*3|guest_suite
  repairs:
    rows: 2..3 per resident_id
    owner: resident_id
    unique: resident_id, item, reported_on
    tools: list, create(item, urgent, details, reported_on=today, status='open'), update(urgent), delete
    columns:
      resident_id: ref residents
      item: enum hot_water|air_conditioner|call_button|garage_door|taps
      urgent: bool 15%
      details: note optional
      reported_on: date -50..-1
      status: enum open|fixed
  away_periods:
    rows: 0..1 per resident_id
    owner: resident_id
    tools: list
    columns:
      resident_id: ref residents
      leaves_on: date -200..-70
      returns_on: date = add_days($leaves_on, rand(5, 13))
      meal_credit: money = 0

invariants:
  paid invoices say how: not exists (select 1 from invoices where status = 'paid' and paid_by is null)
  at most three waiting transfers: not exists (select 1 from transfer_requests where status = 'waiting' group by resident_id having count(*) > 3)
  absences end after they start: not exists (select 1 from away_periods where returns_on <= leaves_on)

tools:
  exit_estimate:
    does: Your exit entitlement on a date, which is the entry price paid, less the deferred management fee and reinstatement, plus your share of the gain at today's unit price.
    args: {leaving_on: date}
    let:
      years: (select max(0, (cast(strftime('%Y%m%d', $leaving_on) as integer) - cast(strftime('%Y%m%d', moved_in_on) as integer)) / 10000) from contracts where resident_id = $me.id)
    return: select $years as completed_years, c.entry_paid * min(f.cap_percent, f.percent_per_year * $years) / 100.0 as deferred_fee, (u.entry_price - c.entry_paid) * f.gain_share_percent / 100.0 as gain_share, c.entry_paid * (100 - min(f.cap_percent, f.percent_per_year * $years)) / 100.0 - c.reinstatement_fee + (u.entry_price - c.entry_paid) * f.gain_share_percent / 100.0 as entitlement from contracts c join fee_schedules f on f.id = c.fee_schedule_id join units u on u.id = c.unit_id where c.resident_id = $me.id
  add_package:
    does: Start a service package today. Its first month is invoiced now, due in 14 days.
    args: {package_id: ref packages}
    breaks:
      assessment_first: $package.kind = 'care' and not exists (select 1 from assessments where resident_id = $me.id and days(assessed_on, $today) <= 180)
    do:
      - insert into subscriptions (resident_id, package_id, started_on, status) values ($me.id, $package.id, $today, 'active')
      - insert into invoices (resident_id, number, kind, due_on, amount, status, surcharge) values ($me.id, 'INV-' || (5201 + (select max(id) from invoices)), 'services', add_days($today, 14), $package.monthly_fee, 'unpaid', 0)
  end_package:
    does: End a subscription that has run its minimum months.
    args: {subscription_id: ref subscriptions}
    require:
      It has ended already: $subscription.status = 'active'
      The minimum term has not run: date($subscription.started_on, '+' || $subscription.package.minimum_months || ' months') <= $today
    do:
      - update subscriptions set status = 'ended' where id = $subscription.id
  pay_invoice:
    does: Pay an invoice in full. Cards carry a 1% surcharge.
    args: {invoice_id: ref invoices, method: enum bank_account|card}
    require:
      $invoice.number is paid: $invoice.status = 'unpaid'
    do:
      - update invoices set status = 'paid', paid_by = $method, surcharge = case $method when 'card' then round(amount * 0.01, 2) else 0 end where id = $invoice.id
  request_transfer:
    does: Apply to move to a vacant unit, with at most three requests waiting. A fee of 250 is invoiced, due in 14 days, unless the reason is mobility and the unit is step-free.
    args: {unit_id: ref units, reason: enum mobility|closer_to_friends|cost}
    require:
      $unit.number is occupied: $unit.status = 'vacant'
      Three requests are waiting already: (select count(*) from transfer_requests where resident_id = $me.id and status = 'waiting') < 3
    breaks:
      clear_arrears: exists (select 1 from invoices where resident_id = $me.id and status = 'unpaid' and days(due_on, $today) > 30)
    do:
      - insert into invoices (resident_id, number, kind, due_on, amount, status, surcharge) select $me.id, 'INV-' || (5201 + (select max(id) from invoices)), 'transfer_fee', add_days($today, 14), 250, 'unpaid', 0 where not ($reason = 'mobility' and $unit.step_free = 1)
      - insert into transfer_requests (resident_id, unit_id, reason, requested_on, status) values ($me.id, $unit.id, $reason, $today, 'waiting')
  withdraw_transfer:
    does: Withdraw a waiting transfer request. No fee is refunded.
    args: {request_id: ref transfer_requests}
    require:
      It is withdrawn already: $request.status = 'waiting'
    do:
      - update transfer_requests set status = 'withdrawn' where id = $request.id
  register_guest:
    does: Register a relative's stay. Your own unit is free; the guest suite is invoiced at 65 a night, due on arrival.
    args: {relative_id: ref relatives, arrives_on: date, nights: int 1..21, lodging: enum own_unit|guest_suite}
    require:
      That day has passed: $arrives_on >= $today
    breaks:
      guest_limit: $nights + (select coalesce(sum(g.nights), 0) from guest_stays g join relatives r on r.id = g.relative_id where r.resident_id = $me.id and substr(g.arrives_on, 1, 4) = substr($arrives_on, 1, 4)) > 28
    do:
      - insert into invoices (resident_id, number, kind, due_on, amount, status, surcharge) select $me.id, 'INV-' || (5201 + (select max(id) from invoices)), 'guest_suite', $arrives_on, 65 * $nights, 'unpaid', 0 where $lodging = 'guest_suite'
      - insert into guest_stays (relative_id, arrives_on, nights, lodging) values ($relative.id, $arrives_on, $nights, $lodging)
  notify_absence:
    does: Tell the village you'll be away. For 14 nights or more, active meal packages are credited at a thirtieth of their monthly fees a night.
    args: {leaves_on: date, returns_on: date}
    require:
      The dates must be in order and not past: $leaves_on >= $today and $returns_on > $leaves_on
      That overlaps another absence: not exists (select 1 from away_periods where resident_id = $me.id and leaves_on < $returns_on and returns_on > $leaves_on)
    do:
      - insert into away_periods (resident_id, leaves_on, returns_on, meal_credit) values ($me.id, $leaves_on, $returns_on, case when days($leaves_on, $returns_on) < 14 then 0 else round(days($leaves_on, $returns_on) / 30.0 * (select coalesce(sum(p.monthly_fee), 0) from subscriptions s join packages p on p.id = s.package_id where s.resident_id = $me.id and s.status = 'active' and p.kind = 'meals'), 2) end)
  monthly_outgoings:
    does: Your levy and each active package, by the month.
    return: select 'Levy' as item, 'levy' as kind, u.monthly_levy as monthly, null as subscription_id from contracts c join units u on u.id = c.unit_id where c.resident_id = $me.id union all select p.name, p.kind, p.monthly_fee, s.id from subscriptions s join packages p on p.id = s.package_id where s.resident_id = $me.id and s.status = 'active'

tasks:
  add_care:
    ask:
      - My daughter thinks I should have the $p.name package. Please add it.
      - Start $p.name for me from today, would you?
    pick: {p: ref packages where kind = 'care'}
    solve: |
      age = min([days(a.assessed_on, today) for a in list_assessments()])
      assume(age != 180)
      if age > 180: decline('assessment_first')
      add_package(package_id=p.id)
  ask_for_unit:
    ask:
      - I'd like to move to $u.number, to be closer to friends. Put in the request.
      - Request a transfer to unit $u.number for me. It's nearer my friends.
    pick: {u: ref units where status = 'vacant'}
    solve: |
      if any([days(i.due_on, today) > 30 for i in list_invoices(status='unpaid')]): decline('clear_arrears')
      request_transfer(unit_id=u.id, reason='closer_to_friends')
  fresh_start:
    ask: The steps are getting too much. Pay everything that's past its due date from my bank account and withdraw any transfer request I have waiting. Then request the cheapest vacant step-free unit with at least $b bedrooms on mobility grounds, and book to inspect it on $day.
    pick: {b: int 2..3, day: date 6..14}
    solve: |
      u = bottom([u for u in list_units(status='vacant', step_free=True) if u.bedrooms >= b], 'entry_price')
      old = list_transfer_requests(status='waiting')
      assume(u.id not in [r.unit_id for r in old])
      for i in some([i for i in list_invoices(status='unpaid') if i.due_on < today]): pay_invoice(invoice_id=i.id, method='bank_account')
      for r in old: withdraw_transfer(request_id=r.id)
      request_transfer(unit_id=u.id, reason='mobility')
      create_inspection(unit_id=u.id, day=day)
  visitor:
    ask:
      - $r.name is coming on $day for $n nights and will stay in my own unit. Let the office know.
      - Register $r.name as a guest in my unit, $n nights from $day.
    pick: {r: ref relatives, day: date 5..40, n: int 8..20}
    solve: |
      if sum(g.nights for g in list_guest_stays() if g.arrives_on[:4] == day[:4]) + n > 28: decline('guest_limit')
      register_guest(relative_id=r.id, arrives_on=day, nights=n, lodging='own_unit')
  swap_household:
    ask:
      - End my dearest household package and start $p.name instead. Pay its first invoice now by $m.
      - I'd rather have $p.name than the most expensive household package I'm on. Swap them, and settle the new bill by $m straight away.
    pick:
      p: ref packages where kind = 'meals' and id not in (select package_id from subscriptions where resident_id = $me.id and status = 'active')
      m: enum bank_account|card
    solve: |
      end_package(subscription_id=top([x for x in monthly_outgoings() if x.kind == 'household'], 'monthly').subscription_id)
      i = add_package(package_id=p.id)
      pay_invoice(invoice_id=i.id, method=m)
  trim_budget:
    ask: I must get my levy and packages down to $$cap a month or less. End packages, dearest first, until I'm there.
    pick: {cap: int 650..950 step 50}
    solve: |
      rows = monthly_outgoings()
      total = sum(x.monthly for x in rows)
      for x in sorted([x for x in rows if x.kind != 'levy'], key='monthly', reverse=True):
        if total > cap:
          end_package(subscription_id=x.subscription_id)
          total = total - x.monthly
      assume(total <= cap)
  going_north:
    ask:
      - I'm off to Cairns on $day for $n nights. Let the village know, and pay by $m every unpaid invoice due before the day I get back.
      - Record that I'm away $n nights, leaving $day. Anything unpaid with a due date earlier than my return should be paid now, by $m.
    pick: {day: date 3..15, n: int 7..28, m: enum bank_account|card}
    solve: |
      back = add_days(day, n)
      notify_absence(leaves_on=day, returns_on=back)
      for i in some([i for i in list_invoices(status='unpaid') if i.due_on < back]): pay_invoice(invoice_id=i.id, method=m)
  statements:
    ask: $r.name looks after my money now. My statements should go to $r.name and to nobody else in the family.
    pick: {r: ref relatives where gets_statements = 0}
    solve: |
      for x in list_relatives():
        if x.gets_statements: update_relative(relative_id=x.id, gets_statements=False)
      update_relative(relative_id=r.id, gets_statements=True)
  chase_repair:
    ask: I'm having trouble with the $item. If I have an open repair for that, make it urgent; otherwise report it as a new urgent one.
    pick: {item: enum hot_water|air_conditioner|call_button|garage_door|taps}
    solve: |
      found = list_repairs(item=item, status='open')
      if found:
        assume(not one(found).urgent)
        update_repair(repair_id=one(found).id, urgent=True)
      else: create_repair(item=item, urgent=True)
  fee_growth:
    ask:
      - How much more deferred management fee would I pay leaving on $day than leaving today?
      - If I stay until $day rather than going today, by how much does my deferred management fee grow?
    pick: {day: date 380..1500}
    answer: money
    solve: |
      more = one(exit_estimate(leaving_on=day)).deferred_fee - one(exit_estimate(leaving_on=today)).deferred_fee
      assume(more > 0)
      answer(more)
  changeover_gap:
    ask: If I gave up my unit today and put the whole exit entitlement toward the entry price of $u.number, how much would I be short?
    pick: {u: ref units where status = 'vacant'}
    answer: money
    solve: |
      gap = u.entry_price - one(exit_estimate(leaving_on=today)).entitlement
      assume(gap > 0)
      answer(gap)
