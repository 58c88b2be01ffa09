format: 1
name: FloatTankCentre
category: wellness
about: A flotation centre's front desk system, used by an attendant to book tanks around filtration cycles, log water readings and manage memberships.
me: attendants
today: 01-15..11-30
policy:
  waiver: Never book a float for a customer unless they have a waiver signed no more than 365 days before today.
  freeze_limit: Never freeze a membership if that would bring its frozen days, over all its freezes, to more than 60.
  fee_waiver: Never waive a charge for a customer who has had a charge waived already.

tables:
  attendants:
    rows: 3
    owner: id
    tools: get
    columns:
      name: text {name} unique
  tanks:
    rows: [[Drift, 15, 12], [Lagoon, 30, 15], [Nebula, 20, 12], [Tide, 25, 18], [Haven, 30, 20]]
    tools: list, get
    columns:
      name: text unique
      filtration_minutes: int -- needed after every float
      salt_kg_per_point: int -- salt that raises density by 10 g/L
      target_density: int 1260..1280 step 10 -- g/L
      filter_changed_on: date -40..-3
      status: enum in_service|out_of_service*0
      outage_reason: enum pump_fault|heater_fault|water_quality|leak = null
  services:
    rows: [[Classic float, 60, 65], [Deep float, 90, 85], [Extended float, 120, 110]]
    tools: list
    columns:
      name: text unique
      minutes: int
      price: money
  plans:
    rows: [[Monthly One, 55, 1], [Monthly Two, 99, 2], [Monthly Four, 179, 4]]
    tools: list
    columns:
      name: text unique
      monthly_fee: money
      monthly_credits: int
  customers:
    rows: 24
    tools: list, get, create(name, phone), update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
  waivers:
    rows: 1 per customer_id
    tools: list
    columns:
      customer_id: ref customers
      signed_on: date = add_days($today, -case when $customer_id % 3 = 0 then rand(370, 600) else rand(65, 340) end)
  memberships:
    rows: 1 per customer_id
    unique: customer_id where status = 'active'
    tools: list, get
    columns:
      customer_id: ref customers where id % 2 = 1
      plan_id: ref plans
      credits: int = rand(0, $plan.monthly_credits) -- one credit pays for any float
      renews_on: date 2..30
      status: enum active|ended*0
  freezes:
    singular: freeze
    rows: 0..2 per membership_id
    tools: list
    columns:
      membership_id: ref memberships
      starts_on: date = add_days($today, -(100 * $n + rand(0, 40)))
      length_days: int 14..28 step 7
      ends_on: date = add_days($starts_on, $length_days - 1)
  floats:
    rows: 8 per tank_id
    tools: list, get
    columns:
      tank_id: ref tanks
      customer_id: ref customers where (id % 3 != 0 or $n <= 3) and id not in (select customer_id from floats where status = 'checked_in' or (status = 'booked' and $n > 4 and float_on = add_days($today, ($n - 3) / 2)))
      service_id: ref services
      status: enum booked|checked_in|completed|no_show|cancelled = case when $n = 1 then 'completed' when $n <= 3 then 'no_show' when $n = 4 then 'checked_in' else 'booked' end
      float_on: date = add_days($today, case when $n <= 3 then -(60 - 15 * $n - rand(0, 12)) when $n = 4 then 0 else ($n - 3) / 2 end)
      starts_at: datetime = case when $n = 4 then datetime(strftime('%Y-%m-%d %H:00:00', $now), '-60 minutes') else datetime($float_on, '+' || (case when $n % 2 = 1 then 540 else 840 end + 30 * rand(0, 4)) || ' minutes') end
      ends_at: datetime = datetime($starts_at, '+' || $service.minutes || ' minutes')
      paid_with: enum credit|card|cash = case when $status = 'completed' then 'card' end
  charges:
    rows: 1 per float_id
    tools: list, get
    columns:
      float_id: ref floats where status in ('completed', 'no_show')
      customer_id: ref customers = $float.customer_id
      kind: enum float|no_show = case when $float.status = 'no_show' then 'no_show' else 'float' end
      amount: money = case when $kind = 'no_show' then $float.service.price / 2.0 else $float.service.price end
      charged_on: date = $float.float_on
      status: enum unpaid|paid|waived = case when $kind = 'float' then 'paid' else 'unpaid' end
      method: enum card|cash = case when $status = 'paid' then 'card' end
  readings:
    rows: 3 per tank_id
    tools: list, create(tank_id, density, read_at=now)
    create:
      does: Log a tank's salt density now, in g/L.
      require:
        The density must be between 1100 and 1400 g/L: $density between 1100 and 1400
    columns:
      tank_id: ref tanks
      read_at: datetime = add_days($today, $n - 4) || ' 08:30:00'
      density: int 1240..1290 -- g/L
  salt_doses:
    singular: salt_dose
    rows: 8
    tools: list
    columns:
      tank_id: ref tanks
      kg: int 12..48 step 6
      added_on: date -45..-4
  supplies:
    rows: [[Epsom salt, kg, 1.4, 300, 600], [Filter cartridge, each, 18, 10, 24], [Earplugs, pair, 0.2, 200, 500], [Hydrogen peroxide, litre, 6, 12, 30], [Test strips, pack, 9, 6, 15]]
    tools: list, get
    columns:
      name: text unique
      unit: text
      unit_cost: money
      reorder_level: int
      target_stock: int
      in_stock: int = rand($reorder_level * 6 / 10, $reorder_level * 14 / 10)
  supply_orders:
    rows: 5
    tools: list
    columns:
      supply_id: ref supplies
      quantity: int = $supply.target_stock - $supply.reorder_level
      total: money = $quantity * $supply.unit_cost
      ordered_on: date -90..-15
      status: enum ordered*0|received

setup:
  - insert into charges (float_id, customer_id, kind, amount, charged_on, status) select null, id, 'no_show', 32.5, add_days($today, -62), 'waived' from customers where id % 5 in (1, 2)
  - insert into floats (tank_id, customer_id, service_id, status, float_on, starts_at, ends_at) select k, id, 1, 'booked', $today, datetime(strftime('%Y-%m-%d %H:00:00', $now), '+2 hours'), datetime(strftime('%Y-%m-%d %H:00:00', $now), '+3 hours') from (select id, row_number() over (order by id) as k from customers where id % 3 != 0 and id not in (select customer_id from floats where status = 'checked_in')) where k <= 4

invariants:
  stock is never negative: not exists (select 1 from supplies where in_stock < 0)
  credits are never negative: not exists (select 1 from memberships where credits < 0)
  live floats leave time for filtration: not exists (select 1 from floats a join floats b on a.tank_id = b.tank_id and a.id != b.id join tanks t on t.id = a.tank_id where a.status in ('booked', 'checked_in') and b.status in ('booked', 'checked_in') and a.starts_at <= b.starts_at and b.starts_at < datetime(a.ends_at, '+' || t.filtration_minutes || ' minutes'))
  tanks out of service have no booked floats: not exists (select 1 from floats f join tanks t on t.id = f.tank_id where f.status = 'booked' and t.status = 'out_of_service')

tools:
  book_float:
    does: Book a future float. A tank needs its filtration minutes after each float ends before the next starts; starting exactly then is fine.
    args: {customer_id: ref customers, tank_id: ref tanks, service_id: ref services, starts_at: datetime}
    let:
      ends: datetime($starts_at, '+' || $service.minutes || ' minutes')
      gap: "'+' || $tank.filtration_minutes || ' minutes'"
    require:
      $tank.name is out of service: $tank.status = 'in_service'
      The time is in the past: $starts_at >= $now
      That clashes with another float or its filtration: not exists (select 1 from floats where tank_id = $tank.id and status in ('booked', 'checked_in', 'completed') and starts_at < datetime($ends, $gap) and $starts_at < datetime(ends_at, $gap))
      $customer.name has another float at that time: not exists (select 1 from floats where customer_id = $customer.id and status in ('booked', 'checked_in') and starts_at < $ends and $starts_at < ends_at)
    breaks:
      waiver: not exists (select 1 from waivers where customer_id = $customer.id and days(signed_on, $today) <= 365)
    do:
      - insert into floats (tank_id, customer_id, service_id, status, float_on, starts_at, ends_at) values ($tank.id, $customer.id, $service.id, 'booked', date($starts_at), $starts_at, $ends)
  cancel_float:
    does: Cancel a booked float, free of charge.
    args: {float_id: ref floats}
    require:
      The float is not booked: $float.status = 'booked'
    do:
      - update floats set status = 'cancelled' where id = $float.id
  record_attendance:
    does: Check in a float booked for today, or mark it a no-show, which raises an unpaid charge of half the service's price.
    args: {float_id: ref floats, outcome: enum checked_in|no_show}
    require:
      The float is not booked for today: $float.status = 'booked' and $float.float_on = $today
    do:
      - insert into charges (float_id, customer_id, kind, amount, charged_on, status) select $float.id, $float.customer_id, 'no_show', $float.service.price / 2.0, $today, 'unpaid' where $outcome = 'no_show'
      - update floats set status = $outcome where id = $float.id
  check_out:
    does: Complete a checked-in float and take payment. Credit uses one membership credit; card or cash records a paid charge at the service's price.
    args: {float_id: ref floats, paid_with: enum credit|card|cash}
    require:
      The float is not checked in: $float.status = 'checked_in'
      The customer has no membership credit: $paid_with != 'credit' or exists (select 1 from memberships where customer_id = $float.customer_id and status = 'active' and credits > 0)
    do:
      - update memberships set credits = credits - 1 where customer_id = $float.customer_id and status = 'active' and $paid_with = 'credit'
      - insert into charges (float_id, customer_id, kind, amount, charged_on, status, method) select $float.id, $float.customer_id, 'float', $float.service.price, $today, 'paid', $paid_with where $paid_with != 'credit'
      - update floats set status = 'completed', paid_with = $paid_with where id = $float.id
  pay_charge:
    does: Take payment of an unpaid charge.
    args: {charge_id: ref charges, method: enum card|cash}
    require:
      The charge is not unpaid: $charge.status = 'unpaid'
    do:
      - update charges set status = 'paid', method = $method where id = $charge.id
  waive_charge:
    does: Waive an unpaid charge.
    args: {charge_id: ref charges}
    require:
      The charge is not unpaid: $charge.status = 'unpaid'
    breaks:
      fee_waiver: exists (select 1 from charges where customer_id = $charge.customer_id and status = 'waived')
    do:
      - update charges set status = 'waived' where id = $charge.id
  freeze_membership:
    does: Freeze an active membership from today or later. Its renewal date moves back by the same number of days.
    args: {membership_id: ref memberships, starts_on: date, length_days: int 1..120}
    require:
      The membership has ended: $membership.status = 'active'
      The start is in the past: $starts_on >= $today
      That overlaps another freeze: not exists (select 1 from freezes where membership_id = $membership.id and starts_on < add_days($starts_on, $length_days) and ends_on >= $starts_on)
    breaks:
      freeze_limit: $length_days + (select coalesce(sum(length_days), 0) from freezes where membership_id = $membership.id) > 60
    do:
      - update memberships set renews_on = add_days(renews_on, $length_days) where id = $membership.id
      - insert into freezes (membership_id, starts_on, length_days, ends_on) values ($membership.id, $starts_on, $length_days, add_days($starts_on, $length_days - 1))
  add_salt:
    does: Add Epsom salt from stock to a tank. Each salt_kg_per_point kilograms raise that tank's density by 10 g/L.
    args: {tank_id: ref tanks, kg: int 1..300}
    require:
      There is not enough salt in stock: (select in_stock from supplies where name = 'Epsom salt') >= $kg
    do:
      - update supplies set in_stock = in_stock - $kg where name = 'Epsom salt'
      - insert into salt_doses (tank_id, kg, added_on) values ($tank.id, $kg, $today)
  change_filter:
    does: Change a tank's filter today, using one cartridge from stock.
    args: {tank_id: ref tanks}
    require:
      No cartridges are in stock: (select in_stock from supplies where name = 'Filter cartridge') > 0
      The filter was changed today: $tank.filter_changed_on < $today
    do:
      - update supplies set in_stock = in_stock - 1 where name = 'Filter cartridge'
      - update tanks set filter_changed_on = $today where id = $tank.id
  set_tank_status:
    does: Take a tank out of service for a reason, or put it back. Its booked floats must be cancelled first; a checked-in float may finish.
    args:
      tank_id: ref tanks
      status: enum in_service|out_of_service
      reason: enum pump_fault|heater_fault|water_quality|leak optional
    require:
      $tank.name is $status already: $tank.status != $status
      Give a reason when taking a tank out of service, and only then: ($status = 'out_of_service') = ($reason is not null)
      The tank still has booked floats: not exists (select 1 from floats where tank_id = $tank.id and status = 'booked')
    do:
      - update tanks set status = $status, outage_reason = $reason where id = $tank.id
  order_supply:
    does: Order a quantity of a supply at its unit cost.
    args: {supply_id: ref supplies, quantity: int 1..2000}
    do:
      - insert into supply_orders (supply_id, quantity, total, ordered_on, status) values ($supply.id, $quantity, $quantity * $supply.unit_cost, $today, 'ordered')
  receive_order:
    does: Take a delivered supply order into stock.
    args: {supply_order_id: ref supply_orders}
    require:
      The order has been received already: $supply_order.status = 'ordered'
    do:
      - update supplies set in_stock = in_stock + $supply_order.quantity where id = $supply_order.supply_id
      - update supply_orders set status = 'received' where id = $supply_order.id
  day_sheet:
    does: A day's floats, except cancelled ones, with the time at which the tank is ready again.
    args: {day: date}
    return: select f.id as float_id, t.name as tank, c.name as customer, f.status, f.starts_at, f.ends_at, datetime(f.ends_at, '+' || t.filtration_minutes || ' minutes') as ready_at from floats f join tanks t on t.id = f.tank_id join customers c on c.id = f.customer_id where f.float_on = $day and f.status != 'cancelled' order by t.name, f.starts_at

tasks:
  book_float:
    ask:
      - Book $c.name a $s.name in $t.name on $day at $time.
      - $c.name is on the phone and wants the $t.name tank at $time on $day, a $s.name. Put it in, please.
    pick:
      c: ref customers
      t: ref tanks where status = 'in_service'
      s: ref services
      day: date 3..12
      time: "text 09:00|10:30|12:00|14:30|16:00|18:00"
    solve: |
      if not [w for w in list_waivers(customer_id=c.id) if days(w.signed_on, today) <= 365]: decline('waiver')
      book_float(customer_id=c.id, tank_id=t.id, service_id=s.id, starts_at=day + ' ' + time + ':00')
  book_after_filtration:
    ask:
      - Book $c.name a $s.name in $t.name on $day, starting the minute the tank has finished filtering after its last booked float that day.
      - Add a $s.name for $c.name at the end of the $t.name tank's bookings on $day, as soon as filtration after the last one allows.
    pick:
      c: ref customers where id in (select customer_id from waivers where days(signed_on, $today) <= 365)
      t: ref tanks where status = 'in_service'
      s: ref services
      day: date 1..2
    solve: |
      last = top([f for f in day_sheet(day=day) if f.tank == t.name], 'starts_at')
      assume(any(days(w.signed_on, today) <= 365 for w in list_waivers(customer_id=c.id)))
      book_float(customer_id=c.id, tank_id=t.id, service_id=s.id, starts_at=last.ready_at)
  log_and_dose:
    ask:
      - $t.name reads $density g/L. Log it, and if that's under its target, add exactly the salt needed to reach the target.
      - Record a density of $density g/L for the $t.name tank. If it's below target, dose it with just enough salt to get back there. No second reading needed.
    pick:
      t: ref tanks
      density: int 1230..1280 step 10
    solve: |
      gap = t.target_density - density
      create_reading(tank_id=t.id, density=density)
      if gap > 0:
          add_salt(tank_id=t.id, kg=int(round(gap * t.salt_kg_per_point / 10)))
  freeze_membership:
    ask:
      - Freeze the membership of $c.name for $n days from $day.
      - $c.name is going away and wants a membership freeze of $n days, starting $day. Can you set that up?
    pick:
      c: ref customers where id in (select customer_id from memberships where status = 'active')
      day: date 1..14
      n: int 14..56 step 7
    solve: |
      m = one(list_memberships(customer_id=c.id, status='active'))
      if n + sum(f.length_days for f in list_freezes(membership_id=m.id)) > 60: decline('freeze_limit')
      freeze_membership(membership_id=m.id, starts_on=day, length_days=n)
  waive_charge:
    ask:
      - Waive the unpaid no-show charge for $c.name.
      - $c.name has apologised for the missed float. Please let them off the outstanding no-show charge.
    pick:
      c: ref customers where (select count(*) from charges h where h.customer_id = customers.id and h.status = 'unpaid') = 1
    solve: |
      rows = list_charges(customer_id=c.id)
      charge = one([h for h in rows if h.status == 'unpaid' and h.kind == 'no_show'])
      if any(h.status == 'waived' for h in rows): decline('fee_waiver')
      waive_charge(charge_id=charge.id)
  close_tank:
    ask:
      - Take $t.name out of service, reason $reason, and cancel all its booked floats. Anyone checked in can finish.
      - The $t.name tank has to go out of service ($reason). Call off every float still booked in it and close it, leaving checked-in floats alone.
    pick:
      t: ref tanks where status = 'in_service'
      reason: enum pump_fault|heater_fault|leak
    solve: |
      for f in list_floats(tank_id=t.id, status='booked'):
          cancel_float(float_id=f.id)
      set_tank_status(tank_id=t.id, status='out_of_service', reason=reason)
  complete_and_pay:
    ask:
      - Check out $c.name. Use a membership credit if they have one, otherwise it's $method.
      - $c.name is out of the tank. Complete the float on a membership credit, or by $method if there isn't one.
    pick:
      c: ref customers where id in (select customer_id from floats where status = 'checked_in')
      method: enum card|cash
    solve: |
      f = one(list_floats(customer_id=c.id, status='checked_in'))
      if any(m.credits > 0 for m in list_memberships(customer_id=c.id, status='active')):
          check_out(float_id=f.id, paid_with='credit')
      else:
          check_out(float_id=f.id, paid_with=method)
  change_overdue_filters:
    ask:
      - Change the filter on every tank where it was last changed $n or more days ago.
      - Any tank whose filter is at least $n days old gets a new one today. Please record the changes.
    pick: {n: int 12..28}
    solve: |
      for t in some([t for t in list_tanks() if days(t.filter_changed_on, today) >= n]):
          change_filter(tank_id=t.id)
  reorder_supplies:
    ask:
      - For each supply whose stock is below its reorder level, order just enough to bring it up to its target.
      - Do the stock order, please. Anything strictly under its reorder level should be ordered up to target stock.
    solve: |
      for s in some([s for s in list_supplies() if s.in_stock < s.reorder_level]):
          order_supply(supply_id=s.id, quantity=s.target_stock - s.in_stock)
  customer_owes:
    ask:
      - How much does $c.name owe in unpaid charges?
      - What's the total of the charges that $c.name still has to pay?
    pick:
      c: ref customers where id in (select customer_id from charges where status = 'unpaid')
    answer: money
    solve: |
      answer(sum(h.amount for h in some(list_charges(customer_id=c.id, status='unpaid'))))
  lowest_density:
    ask:
      - Which tank had the lowest density at its latest reading? Give its name.
      - Going by each tank's most recent reading, name the one with the lowest salt density.
    answer: text
    solve: |
      rows = list_readings()
      latest = [top([r for r in rows if r.tank_id == i], 'read_at') for i in set([r.tank_id for r in rows])]
      answer(bottom(latest, 'density').tank.name)
