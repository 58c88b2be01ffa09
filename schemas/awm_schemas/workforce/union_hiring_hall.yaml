name: UnionHiringHall
category: workforce
about: The dispatch board of a British Columbia longshore local, used by the dispatcher who calls members in rotation, checks machine tickets and records refusals.
me: dispatchers
today: 01-10..12-10
policy:
  valid_ticket: Never dispatch a member to a machine job unless they hold that job's ticket and it expires today or later.
  dues_standing: Never dispatch a member who owes more than $200 in dues.
  late_excuse: Never excuse a refusal made more than 7 days ago.
tables:
  dispatchers:
    rows: 2
    columns:
      name: text {name} unique
  terminals:
    rows: [[Heron Spit Container], [Cedar Reach Forest Products], [Tolmie Point Grain]]
    tools: list, get, update(foreman)
    columns:
      name: text unique
      foreman: text {name}
  job_classes:
    singular: job_class
    rows: [[Lasher, 0, 54.2], [General labour, 0, 52.8], [Lift truck, 1, 55.1], [Tractor trailer, 1, 55.6], [Gantry crane, 1, 58.4]]
    tools: list, get
    columns: {name: text unique, machine: bool, hourly: money}
  members:
    rows: 26
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      plate: text = 'P' || (3100 + 11 * $n)
      position: int = 1 + ($n * 7) % 26 -- place in the rotation, lowest called first
      status: enum available*8|booked_off*1|working*0
      dues_owed: money = case when $n % 5 = 0 then rand(3, 6) * 80 else rand(0, 2) * 80 end
      phone: "text 604-555-01##"
  tickets:
    rows: 2 per member_id
    unique: member_id, job_class_id
    tools: list, get
    columns:
      member_id: ref members
      job_class_id: ref job_classes where machine
      expires_on: date = add_days($today, case when rand(1, 5) = 1 then -rand(2, 60) else rand(10, 700) end)
  vessels:
    rows: [[Pacific Larch, 1], [Oriole Trader, 1], [Nordic Hemlock, 2], [Golden Sheaf, 3]]
    tools: list, get, create(name, terminal_id)
    columns: {name: text unique, terminal_id: ref terminals}
  orders:
    about: Employers' labour orders for today's shifts.
    rows: 10
    fixed: true
    tools: list, get
    columns:
      number: text = 'LO-' || (640 + $n)
      job_class_id: ref job_classes = 1 + $n % 5
      vessel_id: ref vessels where $job_class_id = 2 or terminal_id = 1 or ($job_class_id = 3 and terminal_id = 2)
      shift: enum afternoon|graveyard
      wanted: int = case when $job_class.machine then rand(1, 3) else rand(6, 8) end
      status: enum open*1|cancelled*0
  dispatches:
    singular: dispatch
    rows: 0
    tools: list, get
    columns: {order_id: ref orders, member_id: ref members}
  timesheets:
    about: Shifts worked in the past fortnight.
    rows: 24
    unique: member_id, day
    tools: list, update(hours)
    columns:
      member_id: ref members where id <= 10
      job_class_id: ref job_classes where not machine or id in (select job_class_id from tickets where member_id = $member_id and expires_on >= $today)
      day: date -14..-1
      hours: int 8..10
  refusals:
    rows: 9
    tools: list, get
    columns:
      member_id: ref members unique
      day: date -14..-1
      reason: enum no_answer|declined|sick
      excused: bool = 0
  dues_payments:
    rows: 5
    tools: list
    columns:
      member_id: ref members
      amount: money 80..240 step 80
      day: date -30..-1
  courses:
    rows: [[3], [4], [5]]
    tools: list, update(day)
    columns:
      job_class_id: ref job_classes
      day: date = date($today, '+7 days', 'weekday ' || rand(1, 5))
  course_seats:
    rows: 0
    unique: course_id, member_id
    tools: list, create(course_id, member_id), delete
    columns: {course_id: ref courses, member_id: ref members}
invariants:
  no order is overfilled: not exists (select 1 from orders o where wanted < (select count(*) from dispatches where order_id = o.id))
  a working member has one dispatch: not exists (select 1 from members m where (status = 'working') != (select count(*) from dispatches where member_id = m.id))
  dues owed are never negative: not exists (select 1 from members where dues_owed < 0)
tools:
  dispatch_member:
    does: Send an available member to an order. They leave the board and keep their position until the shift is settled.
    args: {order_id: ref orders, member_id: ref members}
    require:
      The order is cancelled: $order.status = 'open'
      The order is full: (select count(*) from dispatches where order_id = $order.id) < $order.wanted
      The member is not available: $member.status = 'available'
    breaks:
      valid_ticket: $order.job_class.machine and not exists (select 1 from tickets where member_id = $member.id and job_class_id = $order.job_class_id and expires_on >= $today)
      dues_standing: $member.dues_owed > 200
    do:
      - update members set status = 'working' where id = $member.id
      - insert into dispatches (order_id, member_id) values ($order.id, $member.id)
  record_refusal:
    does: Record that an available member turned down or missed a call today. They drop to the bottom of the rotation.
    args: {member_id: ref members, reason: enum no_answer|declined|sick}
    require:
      The member is not available: $member.status = 'available'
    do:
      - update members set position = (select max(position) + 1 from members) where id = $member.id
      - insert into refusals (member_id, day, reason, excused) values ($member.id, $today, $reason, 0)
  excuse_refusal:
    does: Strike a refusal from a member's record.
    args: {refusal_id: ref refusals}
    require:
      It is excused already: not $refusal.excused
    breaks:
      late_excuse: days($refusal.day, $today) > 7
    do:
      - update refusals set excused = 1 where id = $refusal.id
  set_availability:
    does: Book a member off, or plug them back in.
    args: {member_id: ref members, status: enum available|booked_off}
    require:
      The member is out on a job: $member.status != 'working'
    do:
      - update members set status = $status where id = $member.id
  take_order:
    does: Post an employer's labour order for today.
    args: {vessel_id: ref vessels, job_class_id: ref job_classes, shift: enum afternoon|graveyard, wanted: int 1..20}
    do:
      - insert into orders (number, job_class_id, vessel_id, shift, wanted, status) values ('LO-' || (641 + (select max(id) from orders)), $job_class.id, $vessel.id, $shift, $wanted, 'open')
  cancel_order:
    does: Cancel an order. Anyone dispatched to it goes back on the board.
    args: {order_id: ref orders}
    require:
      The order is cancelled: $order.status = 'open'
    do:
      - update members set status = 'available' where id in (select member_id from dispatches where order_id = $order.id)
      - delete from dispatches where order_id = $order.id
      - update orders set status = 'cancelled' where id = $order.id
  take_dues:
    does: Take a dues payment at the window.
    args: {member_id: ref members, amount: money 1..2000}
    require:
      That is more than is owed: $amount <= $member.dues_owed
    do:
      - update members set dues_owed = dues_owed - $amount where id = $member.id
      - insert into dues_payments (member_id, amount, day) values ($member.id, $amount, $today)
  revalidate_ticket:
    does: Record a passed check ride. The ticket runs three years from today.
    args: {ticket_id: ref tickets}
    do:
      - update tickets set expires_on = date($today, '+3 years') where id = $ticket.id
  rotation_board:
    does: Available members in calling order, with dues owed and the expiry of any ticket for a job class.
    args: {job_class_id: ref job_classes}
    return: select m.id as member_id, m.name, m.position, m.dues_owed, (select expires_on from tickets where member_id = m.id and job_class_id = $job_class.id) as ticket_expires from members m where m.status = 'available' order by m.position
tasks:
  fill_gang:
    ask:
      - Fill $o.number from the top of the rotation, passing over anyone we aren't allowed to send.
      - Dispatch the whole gang for $o.number in rotation order. Skip members who aren't eligible.
    pick: {o: ref orders where job_class_id <= 2}
    solve: |
      n = o.wanted - len(list_dispatches(order_id=o.id))
      for m in [m for m in rotation_board(job_class_id=o.job_class_id) if m.dues_owed <= 200][:n]:
        dispatch_member(order_id=o.id, member_id=m.member_id)
  name_call:
    ask:
      - $m.name is at the window and will take $o.number. Send them.
      - Dispatch $m.name to order $o.number.
    pick: {m: ref members where status = 'available', o: ref orders where job_class_id > 2}
    solve: |
      if m.dues_owed > 200: decline('dues_standing')
      if not any(t.expires_on >= today for t in list_tickets(member_id=m.id, job_class_id=o.job_class_id)): decline('valid_ticket')
      dispatch_member(order_id=o.id, member_id=m.id)
  next_in_line:
    ask: The first eligible member in rotation for $o.number just declined it. Record the refusal and give one spot to the next eligible member.
    pick: {o: ref orders where job_class_id > 2}
    solve: |
      ok = [m for m in rotation_board(job_class_id=o.job_class_id) if m.dues_owed <= 200 and m.ticket_expires and m.ticket_expires >= today]
      assume(len(ok) >= 2)
      record_refusal(member_id=ok[0].member_id, reason='declined')
      dispatch_member(order_id=o.id, member_id=ok[1].member_id)
  late_order:
    ask: The $v.name needs $n more lashers on the graveyard shift. Post a new order and fill it with the first eligible members in rotation.
    pick: {v: ref vessels where terminal_id = 1, n: int 4..7}
    solve: |
      j = one(list_job_classes(name='Lasher'))
      o = take_order(vessel_id=v.id, job_class_id=j.id, shift='graveyard', wanted=n)
      for m in [m for m in rotation_board(job_class_id=j.id) if m.dues_owed <= 200][:n]:
        dispatch_member(order_id=o.id, member_id=m.member_id)
  excuse:
    ask:
      - $r.member.name brought in a note for the refusal on their record. Excuse it.
      - Please strike the refusal we have against $r.member.name.
    pick: {r: ref refusals where not excused}
    solve: |
      if days(r.day, today) > 7: decline('late_excuse')
      excuse_refusal(refusal_id=r.id)
  square_up:
    ask: $m.name has just paid all their back dues. Take the payment and send them out on $o.number.
    pick: {m: ref members where status = 'available' and dues_owed > 200, o: ref orders where job_class_id <= 2}
    ordered: true
    solve: |
      take_dues(member_id=m.id, amount=m.dues_owed)
      dispatch_member(order_id=o.id, member_id=m.id)
  ship_late:
    ask:
      - The $v.name is stuck at anchor. Cancel all her open orders.
      - No work on the $v.name today after all, so pull every order for that ship.
    pick: {v: ref vessels}
    solve: |
      for o in some(list_orders(vessel_id=v.id, status='open')): cancel_order(order_id=o.id)
  refresher:
    ask: Put everyone whose $j.name ticket has expired on the course for that machine.
    pick: {j: ref job_classes where machine}
    solve: |
      c = one(list_courses(job_class_id=j.id))
      for t in some([t for t in list_tickets(job_class_id=j.id) if t.expires_on < today]): create_course_seat(course_id=c.id, member_id=t.member_id)
  check_ride:
    ask: $t.member.name passed the $t.job_class.name check ride today. Update the ticket.
    pick: {t: ref tickets where expires_on < $today}
    solve: revalidate_ticket(ticket_id=t.id)
  wages:
    ask: At the plain hourly rates, what do the timesheets for $m.name come to?
    pick: {m: ref members where id in (select member_id from timesheets)}
    answer: money
    solve: answer(sum(t.hours * t.job_class.hourly for t in list_timesheets(member_id=m.id)))
  how_far:
    ask: $m.name is on the phone asking how many available members are ahead of them in the rotation.
    pick: {m: ref members where status = 'available'}
    answer: int
    solve: answer(len([x for x in list_members(status='available') if x.position < m.position]))
