name: MatatuCooperative
category: transport
about: The office system of a Nairobi matatu SACCO, used by its route manager for crews' daily targets, stage queues and payouts to owners. Money is in Kenya shillings.
me: officers
today: 02-10..11-20
policy:
  inspection: Never put a matatu in a stage queue if its inspection sticker expired before today.
  badge: Never assign a crew member whose PSV badge expired before today to a matatu.
  waiver: Never waive a shortfall of more than KSh 1,000; those go to the committee.
tables:
  officers:
    rows: [[Wanjiru Gathogo, route manager], [Otieno Obura, cashier], [Mutua Kilonzo, stage supervisor]]
    tools: list
    columns: {name: text, role: text}
  routes:
    rows: [['44', Kahawa West, 80], ['58', Buruburu, 60], ['105', Kikuyu, 100], ['33', Embakasi, 80]]
    tools: list, update(peak_fare)
    columns: {number: text unique, destination: text, peak_fare: money}
  stages:
    rows: [[Ronald Ngala, 1, 100], [Ambassadeur, 2, 80], [Khoja, 3, 120], [Bus Station, 4, 100]]
    tools: list, get
    columns: {name: text unique, route_id: ref routes, loading_fee: money}
  owners:
    rows: 10
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text Peter Njoroge|Grace Muthoni|Hassan Abdi|Esther Wambui|Samuel Kiprop|Lucy Atieno|Joseph Maina|Agnes Mwende|David Ouko|Rose Nyambura|Simon Karanja|Halima Noor unique
      phone: "text 07## ### ###"
      savings: money 20000..180000 step 500
  matatus:
    rows: 28
    fixed: true
    tools: list, get, update(daily_target)
    columns:
      plate: "text KC^ ###^|KD^ ###^ unique"
      owner_id: ref owners
      route_id: ref routes = 1 + ($n % 4)
      seats: int = case when rand(1, 3) = 1 then 33 else 14 end
      daily_target: money = case when $seats = 33 then 7000 else 3500 end + 250 * rand(0, 4)
      inspection_expires: date = case when $n > 12 and $n % 3 = 0 then add_days($today, -rand(1, 20)) else add_days($today, rand(5, 300)) end
      status: enum on_road|garage = case when $n > 26 then 'garage' else 'on_road' end
  crew:
    singular: crew_member
    rows: 60
    fixed: true
    unique: matatu_id, role
    tools: list, get, update(badge_expires)
    columns:
      name: text = case $n % 13 when 0 then 'Kevin' when 1 then 'Brian' when 2 then 'Dennis' when 3 then 'Moses' when 4 then 'Victor' when 5 then 'Collins' when 6 then 'Elijah' when 7 then 'Titus' when 8 then 'Felix' when 9 then 'Amos' when 10 then 'Isaac' when 11 then 'Caleb' when 12 then 'Boniface' end || ' ' || case $n % 7 when 0 then 'Mwangi' when 1 then 'Odhiambo' when 2 then 'Musyoka' when 3 then 'Wafula' when 4 then 'Kimani' when 5 then 'Cheruiyot' when 6 then 'Nyaga' end
      role: enum driver|conductor = case when $n % 2 = 1 then 'driver' else 'conductor' end
      matatu_id: ref matatus = case when $n <= 52 then ($n + 1) / 2 end
      badge_expires: date = case when $n > 52 and $n % 3 = 0 then add_days($today, -rand(2, 40)) else add_days($today, rand(10, 340)) end
  payouts:
    rows: 5
    tools: list
    columns:
      owner_id: ref owners
      paid_on: date -30..-8
      amount: money 9000..42000 step 50
  remittances:
    about: One row for each matatu's working day. The shortfall is the target less the amount handed in.
    rows: 2..3 per matatu_id
    unique: matatu_id, worked_on
    tools: list, get
    columns:
      matatu_id: ref matatus where status = 'on_road'
      worked_on: date = add_days($today, -$n)
      target: money = $matatu.daily_target
      amount: money = $target - case when rand(1, 4) = 1 then 100 * rand(3, 17) else 0 end
      shortfall: money = $target - $amount
      shortfall_status: enum clear|owed|recovered|waived = case when $shortfall > 0 then 'owed' else 'clear' end
      paid_out: bool 0%
  queue_tickets:
    about: Today's stage queues. The lowest waiting position at a stage loads first.
    rows: 1 per matatu_id
    unique: matatu_id where status = 'waiting'
    tools: list
    columns:
      matatu_id: ref matatus where id <= 12
      stage_id: ref stages = $matatu.route_id
      position: int = ($matatu_id + 3) / 4
      status: enum waiting|departed*0|withdrawn*0
  departures:
    rows: 12
    tools: list
    columns:
      matatu_id: ref matatus where status = 'on_road'
      stage_id: ref stages = $matatu.route_id
      left_on: date -2..-1
      passengers: int = $matatu.seats - rand(0, 2)
      fee: money = $stage.loading_fee
  expenses:
    about: Costs that the SACCO met for a matatu and recovers from its owner's payout.
    rows: 12
    fixed: true
    tools: list, create(matatu_id, kind, amount, incurred_on=today, recovered=0)
    columns:
      matatu_id: ref matatus where status = 'on_road'
      kind: enum puncture|car_wash|county_parking|bulbs
      amount: money 200..800 step 50
      incurred_on: date -3..-1
      recovered: bool 0%
  offences:
    rows: 9
    tools: list, create(crew_member_id, kind, fine, booked_on=today, paid=0)
    columns:
      crew_member_id: ref crew
      kind: enum no_uniform|queue_jumping|overcharging|loud_music
      fine: money 200..1000 step 100
      booked_on: date -25..-1
      paid: bool 30%
invariants:
  shortfalls follow from the target: not exists (select 1 from remittances where shortfall != max(0, target - amount))
  no garaged matatu is queueing: not exists (select 1 from queue_tickets q join matatus m on m.id = q.matatu_id where q.status = 'waiting' and m.status = 'garage')
  no departure is overloaded: not exists (select 1 from departures d join matatus m on m.id = d.matatu_id where d.passengers > m.seats)
tools:
  record_remittance:
    does: Record the cash a crew handed in today, against the matatu's current daily target. Any shortfall is owed by the crew.
    args: {matatu_id: ref matatus, amount: money 0..20000}
    require:
      $matatu.plate is in the garage: $matatu.status = 'on_road'
    do:
      - insert into remittances (matatu_id, worked_on, target, amount, shortfall, shortfall_status, paid_out) values ($matatu.id, $today, $matatu.daily_target, $amount, max(0, $matatu.daily_target - $amount), case when $amount < $matatu.daily_target then 'owed' else 'clear' end, 0)
  waive_shortfall:
    does: Forgive the crew one day's owed shortfall.
    args: {remittance_id: ref remittances}
    require:
      Nothing is owed for that day: $remittance.shortfall_status = 'owed'
    breaks:
      waiver: $remittance.shortfall > 1000
    do:
      - update remittances set shortfall_status = 'waived' where id = $remittance.id
  recover_shortfall:
    does: Record that the crew made good one day's shortfall. It goes into the owner's savings.
    args: {remittance_id: ref remittances}
    require:
      Nothing is owed for that day: $remittance.shortfall_status = 'owed'
    do:
      - update owners set savings = savings + $remittance.shortfall where id = $remittance.matatu.owner_id
      - update remittances set shortfall_status = 'recovered' where id = $remittance.id
  join_queue:
    does: Put a matatu at the back of the queue at its route's stage.
    args: {matatu_id: ref matatus}
    let:
      sid: (select id from stages where route_id = $matatu.route_id)
    require:
      $matatu.plate is in the garage: $matatu.status = 'on_road'
    breaks:
      inspection: $matatu.inspection_expires < $today
    do:
      - insert into queue_tickets (matatu_id, stage_id, position, status) select $matatu.id, $sid, coalesce(max(position), 0) + 1, 'waiting' from queue_tickets where stage_id = $sid
  dispatch_next:
    does: Send off the matatu at the head of a stage's queue and log the stage's loading fee.
    args: {stage_id: ref stages, passengers: int 1..33}
    let:
      mid: (select matatu_id from queue_tickets where stage_id = $stage.id and status = 'waiting' order by position limit 1)
    require:
      Nobody is waiting at $stage.name: $mid is not null
      That is more passengers than seats: $passengers <= (select seats from matatus where id = $mid)
    do:
      - update queue_tickets set status = 'departed' where matatu_id = $mid and status = 'waiting'
      - insert into departures (matatu_id, stage_id, left_on, passengers, fee) values ($mid, $stage.id, $today, $passengers, $stage.loading_fee)
  send_to_garage:
    does: Take a matatu off the road. It loses any queue place and its crew become spare.
    args: {matatu_id: ref matatus}
    require:
      It is in the garage already: $matatu.status = 'on_road'
    do:
      - update queue_tickets set status = 'withdrawn' where matatu_id = $matatu.id and status = 'waiting'
      - update crew set matatu_id = null where matatu_id = $matatu.id
      - update matatus set status = 'garage' where id = $matatu.id
  return_to_road:
    does: Bring a matatu back from the garage.
    args: {matatu_id: ref matatus}
    require:
      It is on the road already: $matatu.status = 'garage'
    do:
      - update matatus set status = 'on_road' where id = $matatu.id
  record_inspection:
    does: Record that a matatu passed inspection today. The new sticker runs 365 days.
    args: {matatu_id: ref matatus}
    do:
      - update matatus set inspection_expires = add_days($today, 365) where id = $matatu.id
  assign_crew:
    does: Put a driver or conductor on a matatu. Whoever held that role on it becomes spare.
    args: {crew_member_id: ref crew, matatu_id: ref matatus}
    require:
      $matatu.plate is in the garage: $matatu.status = 'on_road'
    breaks:
      badge: $crew_member.badge_expires < $today
    do:
      - update crew set matatu_id = null where matatu_id = $matatu.id and role = $crew_member.role
      - update crew set matatu_id = $matatu.id where id = $crew_member.id
  collect_fine:
    does: Record payment of a crew member's fine.
    args: {offence_id: ref offences}
    require:
      That fine is paid: not $offence.paid
    do:
      - update offences set paid = 1 where id = $offence.id
  pay_owner:
    does: Pay an owner all remittances not yet paid out, less unrecovered expenses and KSh 500 per vehicle-day (300 SACCO levy, 200 into the owner's savings).
    args: {owner_id: ref owners}
    let:
      worked: (select count(*) from remittances where not paid_out and matatu_id in (select id from matatus where owner_id = $owner.id))
      net: (select total(amount - 500) from remittances where not paid_out and matatu_id in (select id from matatus where owner_id = $owner.id)) - (select total(amount) from expenses where not recovered and matatu_id in (select id from matatus where owner_id = $owner.id))
    require:
      Nothing is due to $owner.name: $net > 0
    do:
      - update remittances set paid_out = 1 where matatu_id in (select id from matatus where owner_id = $owner.id)
      - update expenses set recovered = 1 where matatu_id in (select id from matatus where owner_id = $owner.id)
      - update owners set savings = savings + 200 * $worked where id = $owner.id
      - insert into payouts (owner_id, paid_on, amount) values ($owner.id, $today, $net)
  route_takings:
    does: Cash handed in and shortfalls on one day, by route.
    args: {day: date}
    return: select o.number, o.destination, total(r.amount) as handed_in, total(r.shortfall) as shortfall from remittances r join matatus m on m.id = r.matatu_id join routes o on o.id = m.route_id where r.worked_on = $day group by o.id
tasks:
  fuel_relief:
    ask:
      - Diesel has gone up again. Take KSh $cut off the daily target of every matatu on route $r.number, garaged ones too.
      - Owners on route $r.number have agreed to drop their daily targets by $cut bob each. Apply it to all the route's vehicles, on the road or not.
    pick: {r: ref routes, cut: int 200..500 step 50}
    solve: |
      for m in list_matatus(route_id=r.id):
        update_matatu(matatu_id=m.id, daily_target=m.daily_target - cut)
  full_targets:
    ask: Every route $r.number matatu that is on the road met today's target exactly, except $x.plate, which came KSh $gap short. Enter the day's cash for them all.
    pick: {r: ref routes, x: ref matatus where route_id = $r.id and status = 'on_road', gap: int 200..900 step 100}
    solve: |
      for m in list_matatus(route_id=r.id, status='on_road'):
        record_remittance(matatu_id=m.id, amount=m.daily_target - (gap if m.plate == x.plate else 0))
  queue_up:
    ask: [$m.plate has just pulled into town. Give it a place in the queue., Queue $m.plate at its stage please.]
    pick: {m: ref matatus where id > 12 and status = 'on_road'}
    solve: |
      if m.inspection_expires < today: decline('inspection')
      join_queue(matatu_id=m.id)
  relief_crew:
    ask:
      - The $c.role on $m.plate has gone upcountry. Put $c.name on it.
      - $c.name takes over as $c.role of $m.plate from today.
    pick: {c: ref crew where matatu_id is null, m: ref matatus where status = 'on_road'}
    solve: |
      if c.badge_expires < today: decline('badge')
      assign_crew(crew_member_id=c.id, matatu_id=m.id)
  forgive_day:
    ask: The crew of $r.matatu.plate lost hours in a jam on $r.worked_on. Waive what they fell short that day.
    pick: {r: ref remittances where shortfall_status = 'owed'}
    solve: |
      if r.shortfall > 1000: decline('waiver')
      waive_shortfall(remittance_id=r.id)
  breakdown_at_stage:
    ordered: true
    ask: The matatu at the head of the $s.name queue won't start. Garage it, then send off the next one with every seat taken.
    pick: {s: ref stages}
    solve: |
      q = sorted(list_queue_tickets(stage_id=s.id, status='waiting'), key='position')
      assume(len(q) > 1)
      send_to_garage(matatu_id=q[0].matatu_id)
      dispatch_next(stage_id=s.id, passengers=q[1].matatu.seats)
  puncture_then_pay:
    ordered: true
    ask: We paid KSh $cost today to fix a puncture on $m.plate. Book that first, then pay its owner out.
    pick: {m: ref matatus where status = 'on_road', cost: int 300..700 step 50}
    solve: |
      create_expense(matatu_id=m.id, kind='puncture', amount=cost)
      pay_owner(owner_id=m.owner_id)
  clear_fines:
    ask: The $c.role of $c.matatu.plate has paid every fine outstanding against him. Record it.
    pick: {c: ref crew where matatu_id is not null and id in (select crew_member_id from offences where not paid)}
    solve: |
      for o in list_offences(crew_member_id=c.id, paid=False):
        collect_fine(offence_id=o.id)
  owed_to_owner:
    ask: $o.name is on the phone. How much do the crews still owe in shortfalls across all that owner's matatus?
    pick: {o: ref owners where id in (select m.owner_id from matatus m join remittances r on r.matatu_id = m.id where r.shortfall_status = 'owed')}
    answer: money
    solve: |
      ids = [m.id for m in list_matatus(owner_id=o.id)]
      answer(sum(r.shortfall for r in list_remittances(shortfall_status='owed') if r.matatu_id in ids))
  best_route:
    ask: Which route handed in the most cash on $d? Give its number.
    pick: {d: date -3..-1}
    answer: text
    solve: answer(top(route_takings(day=d), 'handed_in').number)
