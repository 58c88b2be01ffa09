name: TractorHireCooperative
category: agriculture
about: The scheduler of a tractor hire cooperative in Kaduna State, Nigeria, used by a booking agent at the start of the rains. Amounts are in naira.
me: agents
today: 05-01..06-15
policy:
  stumps: Never put a plot that still has stumps on a run.
  old_debt: Take no new booking from a farmer who owes more than ₦30000.
  service_due: Never plan a run for a tractor with 250 hours or more since its last service.
tables:
  agents:
    rows: [[Hauwa Danjuma], [Ishaku Bature]]
    tools: list, update(phone)
    columns: {name: text unique, phone: text 0803555####}
  villages:
    rows: [[Unguwan Rimi], [Gidan Waya], [Tudun Kaya]]
    tools: list, get, update(agent_id)
    columns: {name: text unique, agent_id: ref agents}
  farmers:
    rows: 18
    fixed: true
    tools: list, get, update(phone, member)
    columns:
      name: text Musa Garba|Ladi Yakubu|Sani Bello|Rifkatu Audu|Danladi Gajere|Amina Lawal|Bulus Kure|Talatu Shehu|Yusuf Tanko|Asabe Maikudi|Haruna Idris|Jummai Bako|Umar Aliyu|Saratu Dogo|Iliya Gambo|Binta Sule|Nuhu Waziri|Laraba Joshua|Kabiru Isa|Maryam Dauda|Ayuba Madaki|Hadiza Umar unique
      village_id: ref villages = 1 + $n % 3
      phone: text 0706555####
      member: bool 60%
      owes: int = 5000 * max(0, rand(-8, 12)) -- includes last season
  plots:
    rows: 2 per farmer_id
    tools: list, get, update(has_stumps)
    columns:
      farmer_id: ref farmers
      code: text = 'PL-' || (100 + $id)
      village_id: ref villages = $farmer.village_id
      hectares: real 0.3..1.1 -- as declared, until measured
      has_stumps: bool = $id > 6 and rand(1, 5) = 1
  services:
    rows: [[ploughing, 60000], [harrowing, 40000], [ridging, 35000]]
    tools: list, update(rate_per_ha)
    columns: {name: text unique, rate_per_ha: int}
  operators:
    rows: [[Garba Mai-Tarakta], [Emmanuel Yohanna], [Shuaibu Ango], [Istifanus Gora]]
    tools: list, update(phone)
    columns: {name: text unique, phone: text 0812555####}
  tractors:
    rows: [[Giwa, 90, 1], [Zaki, 75, 2], [Doki, 50, 3], [Rakumi, 75, 4]]
    tools: list, get, update(operator_id)
    columns: {name: text unique, horsepower: int, operator_id: ref operators, hours_since_service: "int = case when $n = 1 then rand(40, 200) else rand(150, 310) end"}
  implements:
    rows: [[Three-disc plough, 1, 50, 4], [Four-disc plough, 1, 75, 6], [Light harrow, 2, 50, 6], [Offset harrow, 2, 80, 9], [Two-row ridger, 3, 50, 6]]
    tools: list, get
    columns: {name: text unique, service_id: ref services, min_horsepower: int, ha_per_day: int}
  runs:
    rows: [[1, 2, 1, 0], [1, 2, 2, 2], [1, 2, 3, 3], [1, 2, 1, 4]]
    about: One tractor and implement in one village for a day.
    unique: ["tractor_id, day", "implement_id, day"]
    tools: list, get, delete
    columns: {tractor_id: ref tractors, implement_id: ref implements, village_id: ref villages, day: date, code: text = 'RUN-' || (40 + $id)}
  bookings:
    rows: 1 per plot_id
    unique: plot_id, service_id where status != 'cancelled'
    tools: list, get
    columns:
      plot_id: ref plots where id % 6 != 0 or id < 7
      service_id: ref services = 1
      village_id: ref villages = $plot.village_id
      status: enum waiting|scheduled|done|cancelled = case when $village_id = 1 and not $plot.has_stumps and $plot_id < 20 then 'scheduled' else 'waiting' end
      run_id: ref runs = 1 if $status = 'scheduled'
  bills:
    rows: 0
    tools: list
    columns: {booking_id: ref bookings, measured_ha: real, amount: int}
  receipts:
    rows: 8
    tools: list
    columns: {farmer_id: ref farmers, amount: int 5000..40000 step 5000, method: enum cash|transfer, paid_on: date -30..-1}
  diesel_issues:
    rows: 8
    tools: list, create(tractor_id, litres, issued_on=today)
    columns: {tractor_id: ref tractors, litres: int 30..80 step 5, issued_on: date -14..-1}
invariants:
  scheduled bookings are on a run in their village: not exists (select 1 from bookings b left join runs r on r.id = b.run_id where b.status = 'scheduled' and (r.id is null or r.village_id != b.village_id))
  finished work is billed: not exists (select 1 from bookings where status = 'done' and id not in (select booking_id from bills))
  nobody is in credit: not exists (select 1 from farmers where owes < 0)
tools:
  take_booking:
    does: Put a plot on the waiting list for a service.
    args: {plot_id: ref plots, service_id: ref services}
    breaks:
      old_debt: $plot.farmer.owes > 30000
    do:
      - insert into bookings (plot_id, service_id, village_id, status) values ($plot.id, $service.id, $plot.village_id, 'waiting')
  plan_run:
    does: Plan an empty run. The tractor must have the implement's horsepower, and both must be free that day.
    args: {tractor_id: ref tractors, implement_id: ref implements, village_id: ref villages, day: date}
    require:
      $tractor.name is too weak for it: $tractor.horsepower >= $implement.min_horsepower
      That day has passed: $day >= $today
    breaks:
      service_due: $tractor.hours_since_service >= 250
    do:
      - insert into runs (tractor_id, implement_id, village_id, day, code) select $tractor.id, $implement.id, $village.id, $day, 'RUN-' || (41 + coalesce(max(id), 0)) from runs
  add_to_run:
    does: Put a waiting booking on a run of its village and service, up to the implement's hectares per day.
    args: {booking_id: ref bookings, run_id: ref runs}
    require:
      The booking is $booking.status: $booking.status = 'waiting'
      Village or service differ: $run.village_id = $booking.village_id and $run.implement.service_id = $booking.service_id
      The run is full: round($booking.plot.hectares + (select coalesce(sum(p.hectares), 0) from bookings b join plots p on p.id = b.plot_id where b.run_id = $run.id), 2) <= $run.implement.ha_per_day
    breaks:
      stumps: $booking.plot.has_stumps
    do:
      - update bookings set status = 'scheduled', run_id = $run.id where id = $booking.id
  return_to_waiting:
    does: Take a scheduled booking off its run.
    args: {booking_id: ref bookings}
    require:
      The booking is $booking.status: $booking.status = 'scheduled'
    do:
      - update bookings set status = 'waiting', run_id = null where id = $booking.id
  cancel_booking:
    does: Cancel unfinished work.
    args: {booking_id: ref bookings}
    require:
      The booking is $booking.status: $booking.status in ('waiting', 'scheduled')
    do:
      - update bookings set status = 'cancelled', run_id = null where id = $booking.id
  bill_work:
    does: Finish a booking and bill the measured hectares (half a hectare at least) at the service rate, less 10% for members. Updates the plot's size.
    args: {booking_id: ref bookings, measured_ha: real}
    let: {amount: "round(max(0.5, $measured_ha) * $booking.service.rate_per_ha * (1 - 0.1 * $booking.plot.farmer.member))"}
    require:
      The work is not due yet: $booking.status = 'scheduled' and $booking.run.day <= $today
      The area is not plausible: $measured_ha between 0.1 and 10
    do:
      - update bookings set status = 'done' where id = $booking.id
      - update plots set hectares = $measured_ha where id = $booking.plot_id
      - update farmers set owes = owes + $amount where id = $booking.plot.farmer_id
      - insert into bills (booking_id, measured_ha, amount) values ($booking.id, $measured_ha, $amount)
  collect_payment:
    does: Receipt money against what a farmer owes.
    args: {farmer_id: ref farmers, amount: int 100..1000000, method: enum cash|transfer}
    require:
      Only $farmer.owes is owed: $amount <= $farmer.owes
    do:
      - update farmers set owes = owes - $amount where id = $farmer.id
      - insert into receipts (farmer_id, amount, method, paid_on) values ($farmer.id, $amount, $method, $today)
  record_service:
    does: Record a tractor's service, zeroing its hours.
    args: {tractor_id: ref tractors}
    do:
      - update tractors set hours_since_service = 0 where id = $tractor.id
  waiting_list:
    does: A village's waiting bookings with plot details.
    args: {village_id: ref villages}
    return: select b.id as booking_id, p.code, s.name as service, p.hectares, p.has_stumps from bookings b join plots p on p.id = b.plot_id join services s on s.id = b.service_id where b.village_id = $village.id and b.status = 'waiting'
tasks:
  new_booking:
    ask:
      - Book $s.name for plot $p.code.
      - The farmer of $p.code is here asking for $s.name. Abeg put it on the list.
    pick: {p: ref plots, s: ref services where id > 1}
    solve: |
      if p.farmer.owes > 30000: decline('old_debt')
      take_booking(plot_id=p.id, service_id=s.id)
  cluster:
    ask: Fill $r.code with all the plots in its village that are waiting for ploughing and are $h ha or smaller. Leave out any with stumps.
    pick: {r: ref runs where id in (select id from runs where village_id > 1), h: real 0.7..0.9}
    solve: |
      xs = [x for x in waiting_list(village_id=r.village_id) if x.service == 'ploughing' and x.hectares <= h and not x.has_stumps]
      assume(len(xs) >= 6)
      for x in xs: add_to_run(booking_id=x.booking_id, run_id=r.id)
  one_more_plot:
    ask: Add the ploughing of $p.code to the next run in its village after today.
    pick: {p: ref plots where id in (select plot_id from bookings where status = 'waiting')}
    solve: |
      if p.has_stumps: decline('stumps')
      r = bottom([r for r in list_runs(village_id=p.village_id) if r.day > today], 'day')
      add_to_run(booking_id=one(list_bookings(plot_id=p.id, status='waiting')).id, run_id=r.id)
  match_implement:
    ask: Plan a $s.name run in $v.name on $d with $t.name, using the highest-output implement it can pull.
    pick: {s: ref services, v: ref villages, d: date 5..12, t: ref tractors}
    solve: |
      if t.hours_since_service >= 250: decline('service_due')
      plan_run(tractor_id=t.id, implement_id=top([i for i in list_implements(service_id=s.id) if i.min_horsepower <= t.horsepower], 'ha_per_day').id, village_id=v.id, day=d)
  measured:
    ask: Ploughing on $p.code is finished and the GPS says $h ha. Bill it, and receipt that bill's amount, which the farmer just paid in cash.
    pick: {p: ref plots where id in (select plot_id from bookings where status = 'scheduled'), h: "real = round($p.hectares + rand(-1, 2) / 10.0, 1)"}
    solve: |
      f = p.farmer_id
      b = bill_work(booking_id=one(list_bookings(plot_id=p.id, status='scheduled')).id, measured_ha=h)
      collect_payment(farmer_id=f, amount=b.amount, method='cash')
  washed_out:
    ask: Rain has stopped today's run before it started. Move all its plots to the next run planned for that village.
    solve: |
      r = one(list_runs(day=today))
      n = bottom([x for x in list_runs(village_id=r.village_id) if x.day > today], 'day')
      for b in some(list_bookings(run_id=r.id, status='scheduled')):
        return_to_waiting(booking_id=b.id)
        add_to_run(booking_id=b.id, run_id=n.id)
  went_with_oxen:
    ask: $f.name has hired oxen instead. Cancel all their unfinished bookings.
    pick: {f: ref farmers}
    solve: |
      ps = [p.id for p in list_plots(farmer_id=f.id)]
      for b in some([b for b in list_bookings(village_id=f.village_id) if b.plot_id in ps and b.status in ['waiting', 'scheduled']]): cancel_booking(booking_id=b.id)
  cleared_debt:
    ask: $f.name has transferred everything they owe. Receipt it, then book harrowing for their larger plot.
    pick: {f: ref farmers where owes > 0}
    ordered: true
    solve: |
      p = top(list_plots(farmer_id=f.id), 'hectares')
      collect_payment(farmer_id=f.id, amount=f.owes, method='transfer')
      take_booking(plot_id=p.id, service_id=one(list_services(name='harrowing')).id)
  mechanic:
    ask: The mechanic serviced every tractor that had done $n hours or more since its last service. Record it.
    pick: {n: int 200..250 step 25}
    solve: |
      for t in some([t for t in list_tractors() if t.hours_since_service >= n]): record_service(tractor_id=t.id)
  estimate:
    ask: What would we bill for $s.name on $p.code if it measures as declared?
    pick: {s: ref services, p: ref plots}
    answer: int
    solve: answer(round(max(0.5, p.hectares) * s.rate_per_ha * (0.9 if p.farmer.member else 1)))
  backlog:
    ask: How many stump-free hectares are on the waiting list in $v.name?
    pick: {v: ref villages}
    answer: real 1
    solve: answer(round(sum([x.hectares for x in waiting_list(village_id=v.id) if not x.has_stumps]), 1))
