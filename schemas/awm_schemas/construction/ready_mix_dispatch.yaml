name: ReadyMixDispatch
category: construction
about: The dispatch system of Flintrock Ready Mix in Ohio, used by a dispatcher who tickets today's loads and schedules the next working day's pours. Sundays see only small pours.
me: dispatchers
today: 04-15..10-20
policy:
  discharge_limit: Never record a discharge more than 90 minutes after batching, or more than 120 if the mix has retarder.
  credit_hold: Never take an order for a job whose customer is on credit hold.
  mix_spec: Never put on an order a mix that is weaker than the job's specified psi, or one without air on a job exposed to freezing.
  water_limit: Never record added water that takes a ticket's total above its yards times the mix's allowance.
tables:
  dispatchers:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  plants:
    rows: [[Quarry Road], [Eastgate]]
    tools: list, get
    columns: {name: text unique, yards_per_hour: int 120..180 step 20}
  mixes:
    rows: [[3000N, 3000, 0, 0, 142], [3500A, 3500, 1, 0, 151], [4000N, 4000, 0, 0, 156], [4000A, 4000, 1, 0, 161], [4000AR, 4000, 1, 1, 168], [4500A, 4500, 1, 0, 172], [5000NR, 5000, 0, 1, 181], [5000A, 5000, 1, 0, 184]]
    singular: mix
    tools: list, get
    columns: {code: text unique, psi: int, air_entrained: bool, retarder: bool, price_per_yard: money, water_allowance: int 1..2 -- gallons per yard that may be added on site}
  materials:
    rows: [[Portland cement], [Fly ash], [No. 57 limestone], [Concrete sand]]
    tools: list
    columns: {name: text unique}
  stockpiles:
    rows: 4 per plant_id
    tools: list, update(reorder_at_tons)
    columns:
      plant_id: ref plants
      material_id: ref materials = $n
      tons: int = rand(30, 130) * case when $n > 2 then 5 else 1 end
      reorder_at_tons: int = case when $n > 2 then 350 else 70 end
  material_orders:
    rows: 0
    tools: list, create(stockpile_id, tons), delete
    columns:
      stockpile_id: ref stockpiles
      tons: int 25..200
  drivers:
    rows: 14
    fixed: true
    tools: list, update(phone)
    columns:
      name: text {name} unique
      phone: "text 614-555-01##"
  trucks:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      number: text = 'T' || (20 + $n)
      plant_id: ref plants = 1 + $n % 2
      driver_id: ref drivers = $n
      capacity_yards: int = 10
      status: enum in_yard|loaded|out_of_service = case when $n <= 6 then 'loaded' else 'in_yard' end
  customers:
    rows: [[Dorsey Flatwork, 0], [Keel Foundations, 0], [Amity Paving, 0], [Brandt Builders, 0], [Tri-Oak Concrete, 1], [Lazar Curb and Gutter, 1]]
    tools: list, get
    columns: {name: text unique, credit_hold: bool, discount_per_yard: money 0..9 step 1.5}
  jobs:
    rows: 2 per customer_id
    tools: list, get, update(travel_minutes)
    columns:
      customer_id: ref customers
      name: text {last_name} Elementary|{last_name} Plaza|{last_name} Warehouse|{last_name} Clinic unique
      plant_id: ref plants
      travel_minutes: int 15..35 step 5
      specified_psi: int 3000..4000 step 500
      freeze_exposed: bool 60%
  site_contacts:
    rows: 1 per job_id
    tools: list, create(job_id, name, phone), update(phone), delete
    columns:
      job_id: ref jobs
      name: text {name}
      phone: "text 740-555-01##"
  orders:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      number: text = 'O-' || (5200 + $n)
      job_id: ref jobs where customer_id <= 4
      mix_id: ref mixes where psi >= $job.specified_psi and air_entrained >= $job.freeze_exposed and psi <= 4500
      pour_on: date = case when $n <= 6 then $today else add_days($today, 1 + (strftime('%w', $today) = '6')) end
      yards: int = case when $n <= 6 then 10 else rand(52, 78) end
      yards_per_hour: int = case rand(1, 3) when 1 then 20 when 2 then 30 else 40 end -- the crew's placing rate
      status: enum booked|canceled = 'booked'
  planned_loads:
    rows: 6 per order_id
    tools: list, delete
    columns:
      order_id: ref orders where id in (13, 14)
      on_site_at: datetime = datetime($order.pour_on, '+7 hours', '+' || (($n - 1) * 600 / $order.yards_per_hour) || ' minutes')
      yards: int = case when $n = 6 then min(10, $order.yards - 50) else 10 end
  tickets:
    rows: 1 per order_id
    tools: list, get
    columns:
      order_id: ref orders where id <= 6
      number: text = 'D' || (90400 + $id)
      truck_id: ref trucks = $order_id
      yards: int = 10
      batched_at: datetime = datetime(strftime('%Y-%m-%d %H:%M:00', $now), '-' || case when $order_id % 3 = 0 then rand(100, 135) else rand(40, 80) end || ' minutes')
      water_added: int 0..6 step 2 -- gallons
      status: enum on_site|discharged|rejected = 'on_site'
      returned_yards: real = null
      reject_reason: enum over_time|slump|air = null
  field_tests:
    rows: 1 per ticket_id
    tools: list, create(ticket_id, slump_in, air_percent), delete
    columns:
      ticket_id: ref tickets where id % 2 = 0
      slump_in: real = rand(14, 20) / 4.0
      air_percent: real = case when $ticket.order.mix.air_entrained then rand(50, 70) else rand(12, 22) end / 10.0
  additives:
    rows: [[fiber mesh, 9], [mid-range reducer, 5], [non-chloride accelerator, 11]]
    tools: list
    columns: {name: text unique, price_per_yard: money}
  order_additives:
    rows: 0..1 per order_id
    unique: order_id, additive_id
    tools: list, create(order_id, additive_id), delete
    columns:
      order_id: ref orders where id > 6
      additive_id: ref additives
  pumps:
    rows: [[P1, 92, 650], [P2, 105, 780], [P3, 128, 950], [P4, 154, 1250]]
    tools: list
    columns: {code: text unique, reach_ft: int, setup_fee: money}
  pump_bookings:
    rows: 1 per order_id
    tools: list, delete
    columns:
      order_id: ref orders where id = 13
      pump_id: ref pumps where id < 4
  shop_orders:
    rows: 3
    tools: list
    columns:
      truck_id: ref trucks
      fault: enum drum_motor|chute|brakes|water_pump
      opened_on: date -40..-5
      closed: bool = 1
setup:
  - update orders set yards = (select sum(yards) from planned_loads where order_id = orders.id) where id in (13, 14)
invariants:
  planned loads stay within the order: not exists (select 1 from orders o where yards < (select sum(yards) from planned_loads where order_id = o.id))
  a truck carries one load at a time: not exists (select 1 from tickets where status = 'on_site' group by truck_id having count(*) > 1)
  a loaded truck has a live ticket: not exists (select 1 from trucks t where (status = 'loaded') != exists (select 1 from tickets where truck_id = t.id and status = 'on_site'))
tools:
  take_order:
    does: Book a pour for today or later.
    args: {job_id: ref jobs, mix_id: ref mixes, pour_on: date, yards: int 1..400, yards_per_hour: int 5..120}
    require:
      That day has passed: $pour_on >= $today
    breaks:
      credit_hold: $job.customer.credit_hold
      mix_spec: $mix.psi < $job.specified_psi or $mix.air_entrained < $job.freeze_exposed
    do:
      - insert into orders (number, job_id, mix_id, pour_on, yards, yards_per_hour, status) values ('O-' || (5201 + (select max(id) from orders)), $job.id, $mix.id, $pour_on, $yards, $yards_per_hour, 'booked')
  change_mix:
    does: Change the mix on an order with no tickets.
    args: {order_id: ref orders, mix_id: ref mixes}
    require:
      The order is canceled or has been batched: $order.status = 'booked' and not exists (select 1 from tickets where order_id = $order.id)
    breaks:
      mix_spec: $mix.psi < $order.job.specified_psi or $mix.air_entrained < $order.job.freeze_exposed
    do:
      - update orders set mix_id = $mix.id where id = $order.id
  cancel_order:
    does: Cancel an order with no tickets, dropping its planned loads and pump.
    args: {order_id: ref orders}
    require:
      The order is canceled or has been batched: $order.status = 'booked' and not exists (select 1 from tickets where order_id = $order.id)
    do:
      - delete from planned_loads where order_id = $order.id
      - delete from pump_bookings where order_id = $order.id
      - update orders set status = 'canceled' where id = $order.id
  plan_load:
    does: Plan one load to be on site at an hour and minute of the pour day. Full trucks are spaced 600 / yards_per_hour minutes apart.
    args: {order_id: ref orders, hour: int 4..20, minute: int 0..59, yards: int 1..10}
    require:
      The order is canceled: $order.status = 'booked'
      That is more than the order: $yards + (select coalesce(sum(yards), 0) from planned_loads where order_id = $order.id) <= $order.yards
    do:
      - insert into planned_loads (order_id, on_site_at, yards) values ($order.id, datetime($order.pour_on, '+' || (60 * $hour + $minute) || ' minutes'), $yards)
  shift_load:
    does: Move a planned load later, or earlier with negative minutes.
    args: {load_id: ref planned_loads, minutes: int -240..240}
    do:
      - update planned_loads set on_site_at = datetime(on_site_at, $minutes || ' minutes') where id = $load.id
  batch_load:
    does: Batch and ticket a load for one of today's orders, on a truck in the yard at the job's plant.
    args: {order_id: ref orders, truck_id: ref trucks, yards: int 1..10}
    require:
      The order is not live today: $order.status = 'booked' and $order.pour_on = $today
      The truck is not in that plant's yard: $truck.status = 'in_yard' and $truck.plant_id = $order.job.plant_id
      That is more than the order still needs: $yards + (select coalesce(sum(yards), 0) from tickets where order_id = $order.id and status != 'rejected') <= $order.yards
    do:
      - update trucks set status = 'loaded' where id = $truck.id
      - insert into tickets (order_id, number, truck_id, yards, batched_at, water_added, status) values ($order.id, 'D' || (90401 + (select max(id) from tickets)), $truck.id, $yards, $now, 0, 'on_site')
  add_water:
    does: Record gallons added to a load on site.
    args: {ticket_id: ref tickets, gallons: int 1..60}
    require:
      The load is $ticket.status: $ticket.status = 'on_site'
    breaks:
      water_limit: $ticket.water_added + $gallons > $ticket.yards * $ticket.order.mix.water_allowance
    do:
      - update tickets set water_added = water_added + $gallons where id = $ticket.id
  record_discharge:
    does: Record that a load is discharged now, with any yards left in the drum, and free the truck.
    args: {ticket_id: ref tickets, returned_yards: real 0.0..10.0}
    require:
      The load is $ticket.status: $ticket.status = 'on_site'
      That is more than the load: $returned_yards <= $ticket.yards
    breaks:
      discharge_limit: $now > datetime($ticket.batched_at, case when $ticket.order.mix.retarder then '+120 minutes' else '+90 minutes' end)
    do:
      - update trucks set status = 'in_yard' where id = $ticket.truck_id
      - update tickets set status = 'discharged', returned_yards = $returned_yards where id = $ticket.id
  reject_load:
    does: Reject a whole load and free the truck.
    args: {ticket_id: ref tickets, reason: enum over_time|slump|air}
    require:
      The load is $ticket.status: $ticket.status = 'on_site'
    do:
      - update trucks set status = 'in_yard' where id = $ticket.truck_id
      - update tickets set status = 'rejected', reject_reason = $reason, returned_yards = yards where id = $ticket.id
  book_pump:
    does: Give an order a boom pump. A pump does one pour a day.
    args: {order_id: ref orders, pump_id: ref pumps}
    require:
      The order is canceled or has a pump: $order.status = 'booked' and not exists (select 1 from pump_bookings where order_id = $order.id)
      That pump is taken that day: not exists (select 1 from pump_bookings b join orders o on o.id = b.order_id where b.pump_id = $pump.id and o.pour_on = $order.pour_on)
    do:
      - insert into pump_bookings (order_id, pump_id) values ($order.id, $pump.id)
  down_truck:
    does: Take a truck in the yard out of service and open a shop order.
    args: {truck_id: ref trucks, fault: enum drum_motor|chute|brakes|water_pump}
    require:
      The truck is $truck.status: $truck.status = 'in_yard'
    do:
      - insert into shop_orders (truck_id, fault, opened_on, closed) values ($truck.id, $fault, $today, 0)
      - update trucks set status = 'out_of_service' where id = $truck.id
  loads_on_the_clock:
    does: Undischarged loads, with their age and limit in minutes.
    return: select t.id, t.number, k.number as truck, round((julianday($now) - julianday(t.batched_at)) * 1440) as age_minutes, case when m.retarder then 120 else 90 end as limit_minutes from tickets t join trucks k on k.id = t.truck_id join orders o on o.id = t.order_id join mixes m on m.id = o.mix_id where t.status = 'on_site'
tasks:
  space_the_loads:
    ask:
      - Lay out the loads for $o.number. First truck on site at $h:00, full 10-yard loads spaced to the crew's placing rate, and any remainder last at the same spacing.
      - $o.number starts at $h:00 on site. Plan it in 10-yard loads evenly spaced for its yards per hour, with whatever's left over as the final load.
    pick: {o: ref orders where id between 7 and 12 and status = 'booked', h: int 6..10}
    solve: |
      gap = int(600 / o.yards_per_hour)
      for i in range(ceil(o.yards / 10)):
        plan_load(order_id=o.id, hour=h + floor(i * gap / 60), minute=(i * gap) % 60, yards=min(10, o.yards - 10 * i))
  forms_not_ready:
    ask: [The forms won't be ready for $o.number. Push every planned load back $m minutes., Slide all of $o.number's loads $m minutes later.]
    pick: {o: ref orders where id in (select order_id from planned_loads), m: int 30..120 step 15}
    solve: |
      for l in some(list_planned_loads(order_id=o.id)):
        shift_load(load_id=l.id, minutes=m)
  phone_order:
    ask: $j.name wants $y yards on $d, placing $r an hour. Book it with the cheapest mix that meets the job's spec.
    pick: {j: ref jobs, y: int 20..120 step 5, d: "date = date($today, 'weekday 1', '+' || rand(1, 4) || ' days')", r: int 20..40 step 10}
    solve: |
      if j.customer.credit_hold: decline('credit_hold')
      m = bottom([m for m in list_mixes() if m.psi >= j.specified_psi and (m.air_entrained or not j.freeze_exposed)], 'price_per_yard')
      take_order(job_id=j.id, mix_id=m.id, pour_on=d, yards=y, yards_per_hour=r)
  swap_mix:
    ask: [Switch $o.number to $m.code., The foreman wants $m.code on $o.number instead.]
    pick: {o: ref orders where id > 6 and status = 'booked', m: ref mixes where id != $o.mix_id}
    solve: |
      if m.psi < o.job.specified_psi or (o.job.freeze_exposed and not m.air_entrained): decline('mix_spec')
      change_mix(order_id=o.id, mix_id=m.id)
  poured_out:
    ask: [Truck $k.number is pouring out now with $y yards coming back. Close its ticket., "Mark $k.number's load discharged, $y yards left in the drum."]
    pick: {k: ref trucks where status = 'loaded', y: real 0.2..1.8}
    solve: |
      t = one([t for t in loads_on_the_clock() if t.truck == k.number])
      assume(abs(t.age_minutes - t.limit_minutes) > 2)
      if t.age_minutes > t.limit_minutes: decline('discharge_limit')
      record_discharge(ticket_id=t.id, returned_yards=y)
  wet_it_up:
    ask: The finisher wants $g more gallons in ticket $t.number. Put it on the ticket.
    pick: {t: ref tickets where status = 'on_site' and id % 3 != 0, g: int 4..18}
    solve: |
      if t.water_added + g > t.yards * t.order.mix.water_allowance: decline('water_limit')
      add_water(ticket_id=t.id, gallons=g)
  reject_and_resend:
    ask: The inspector failed $t.number on $why. Reject it and batch the same yardage on the highest-numbered truck that's in the yard at that job's plant.
    pick: {t: ref tickets where status = 'on_site', why: enum slump|air}
    solve: |
      k = top(list_trucks(plant_id=t.order.job.plant_id, status='in_yard'), 'number')
      reject_load(ticket_id=t.id, reason=why)
      batch_load(order_id=t.order_id, truck_id=k.id, yards=t.yards)
  find_a_pump:
    ask: $o.number needs a boom that reaches at least $ft feet. Book the cheapest one that's free that day.
    pick: {o: ref orders where id between 7 and 12, ft: int 80..125 step 5}
    solve: |
      taken = [b.pump_id for b in list_pump_bookings() if b.order.pour_on == o.pour_on]
      book_pump(order_id=o.id, pump_id=bottom([p for p in list_pumps() if p.reach_ft >= ft and p.id not in taken], 'setup_fee').id)
  restock:
    ask: Order $k tons of each material that's below its reorder level at $p.name.
    pick: {p: ref plants, k: int 50..100 step 25}
    solve: |
      for s in some([s for s in list_stockpiles(plant_id=p.id) if s.tons < s.reorder_at_tons]):
        create_material_order(stockpile_id=s.id, tons=k)
  bad_truck:
    ask: $d.name just reported a problem with the $f. Take that driver's truck out of service.
    pick: {d: ref drivers where id > 6, f: enum drum_motor|chute|brakes|water_pump}
    solve: down_truck(truck_id=one(list_trucks(driver_id=d.id)).id, fault=f)
  order_value:
    ask: What does $o.number come to for concrete and additives, after the customer's discount? Leave out any pump.
    pick: {o: ref orders where id > 6}
    answer: money
    solve: answer(o.yards * (o.mix.price_per_yard - o.job.customer.discount_per_yard + sum([a.additive.price_per_yard for a in list_order_additives(order_id=o.id)])))
  tomorrows_yardage:
    ask: How many yards are booked out of $p.name for $d?
    pick: {p: ref plants, d: "date = add_days($today, 1 + (strftime('%w', $today) = '6'))"}
    answer: int
    solve: |
      js = [j.id for j in list_jobs(plant_id=p.id)]
      answer(sum([o.yards for o in list_orders(pour_on=d, status='booked') if o.job_id in js]))
