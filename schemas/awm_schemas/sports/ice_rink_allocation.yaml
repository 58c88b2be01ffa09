name: IceRinkAllocation
category: sports
about: The ice scheduler of a twin-pad municipal arena in Ontario, used by its facility manager. Amounts are Canadian dollars before HST.
me: staff
today: 10-15..02-10
policy:
  youth_curfew: Never put a youth group on ice that ends after 22:00.
  arrears: Book no new ice for a group with an unpaid invoice more than 30 days past its due date.
  liability: Never book or move a group's ice to a date after its insurance expires.
tables:
  staff:
    rows: 5
    fixed: true
    singular: staff_member
    tools: list
    columns:
      name: text {name} unique
      role: enum manager|operator = case when $n = 1 then 'manager' else 'operator' end
  pads:
    rows: [[Maple Pad, 200, 85], [Birch Pad, 200, 100]]
    tools: list
    columns: {name: text unique, length_ft: int, width_ft: int}
  rates:
    rows: [[youth, 185, 120], [adult, 275, 170], [commercial, 320, 210]]
    tools: list, update(prime_hourly, non_prime_hourly)
    columns: {kind: enum youth|adult|commercial, prime_hourly: money, non_prime_hourly: money}
  user_groups:
    rows: [[Kettlebrook Minor Hockey, youth], [Larchmere Skating Club, youth], [Northpine Ringette, youth], [Tamarack Girls Hockey, youth], [Rusty Pylons Oldtimers, adult], [Millpond Broomball, adult], [Dekewell Goalie School, commercial]]
    tools: list, get, update(contact, phone, insured_until)
    columns:
      name: text unique
      kind: enum youth|adult|commercial
      contact: text {name}
      phone: text 705-555-01##
      insured_until: date = add_days($today, case when $n % 3 = 0 then rand(5, 12) else rand(40, 200) end)
  slots:
    rows: 96
    fixed: true
    about: One-hour ice times. Prime means any weekend hour, or a weekday start at 17:00 or later.
    tools: list, get
    columns:
      pad_id: ref pads = 1 + ($n - 1) % 2
      day: date = add_days($today, 1 + 3 * (($n - 1) / 12))
      starts: text = substr('06:3015:4517:0018:1519:3021:45', 1 + 5 * ((($n - 1) / 2) % 6), 5)
      ends: text = strftime('%H:%M', $starts, '+1 hour')
      prime: bool = $starts >= '17:00' or strftime('%w', $day) in ('0', '6')
      status: enum open|booked|closed = 'open'
  permits:
    rows: 44
    fixed: true
    unique: slot_id where status = 'confirmed'
    tools: list, get, update(activity)
    columns:
      number: text = 'P-' || (4100 + $id)
      user_group_id: ref user_groups
      slot_id: ref slots where day <= $user_group.insured_until and (ends <= '22:00' or $user_group.kind != 'youth') and id not in (select slot_id from permits)
      activity: enum practice*3|game*2|clinic
      fee: money = (select case when $slot.prime then prime_hourly else non_prime_hourly end from rates where kind = $user_group.kind)
      status: enum confirmed|cancelled*0
  rooms:
    rows: [[Maple A, 1, 18], [Maple B, 1, 22], [Maple C, 1, 28], [Birch A, 2, 16], [Birch B, 2, 20], [Birch C, 2, 26]]
    tools: list
    columns: {name: text unique, pad_id: ref pads, seats: int}
  room_keys:
    rows: 14
    fixed: true
    about: Dressing rooms assigned to permits.
    unique: permit_id, room_id
    tools: list, delete
    columns:
      permit_id: ref permits
      room_id: ref rooms where pad_id = $permit.slot.pad_id
  resurfacers:
    rows: [[Old Blue, 1], [Electra, 1], [Spare Propane, 0]]
    tools: list, update(in_service)
    columns: {name: text unique, in_service: bool, floods_on_blade: int 40..130}
  floods:
    rows: 12
    fixed: true
    about: Ten-minute resurfacing breaks, each straight after a slot.
    unique: slot_id
    tools: list, update(operator_id), delete
    update:
      require:
        Only operators drive resurfacers: $operator.role = 'operator'
    columns:
      slot_id: ref slots where id in (select slot_id from permits)
      resurfacer_id: ref resurfacers = $slot.pad_id
      operator_id: ref staff where role = 'operator'
  invoices:
    rows: 2 per user_group_id
    tools: list, get
    columns:
      user_group_id: ref user_groups
      number: text = 'INV-' || (700 + $id)
      due_on: date = add_days($today, rand(0, 12) - 46 + 30 * ($n - 1))
      amount: money = rand(4, 14) * (select prime_hourly from rates where kind = $user_group.kind)
      paid: bool = case when $n = 1 then rand(1, 10) > 3 else rand(1, 10) > 7 end
  payments:
    rows: 1 per invoice_id
    tools: list
    columns:
      invoice_id: ref invoices where paid
      method: enum cheque|etransfer|debit
      received_on: date = add_days($invoice.due_on, -rand(0, 9))
  waiters:
    rows: 5
    about: Groups waiting for cancelled ice on a given day.
    tools: list, create(user_group_id, day, joined_at=now), delete
    columns:
      user_group_id: ref user_groups
      day: date = add_days($today, 1 + 3 * rand(0, 4))
      joined_at: datetime -20..-1
setup:
  - update slots set status = 'booked' where id in (select slot_id from permits)
invariants:
  a slot is booked exactly when it has a confirmed permit: not exists (select 1 from slots s where (status = 'booked') != exists (select 1 from permits where slot_id = s.id and status = 'confirmed'))
  rooms are on the permit's pad: not exists (select 1 from room_keys k join rooms r on r.id = k.room_id join permits p on p.id = k.permit_id join slots s on s.id = p.slot_id where s.pad_id != r.pad_id)
  paid invoices have a payment: not exists (select 1 from invoices i where paid and not exists (select 1 from payments where invoice_id = i.id))
tools:
  book_ice:
    does: Issue a permit for an open slot at the group's prime or non-prime rate.
    args: {user_group_id: ref user_groups, slot_id: ref slots, activity: enum practice|game|clinic}
    require:
      That slot is $slot.status: $slot.status = 'open'
    breaks:
      youth_curfew: $user_group.kind = 'youth' and $slot.ends > '22:00'
      arrears: exists (select 1 from invoices where user_group_id = $user_group.id and not paid and days(due_on, $today) > 30)
      liability: $slot.day > $user_group.insured_until
    do:
      - update slots set status = 'booked' where id = $slot.id
      - insert into permits (number, user_group_id, slot_id, activity, fee, status) select 'P-' || (4101 + (select max(id) from permits)), $user_group.id, $slot.id, $activity, case when $slot.prime then prime_hourly else non_prime_hourly end, 'confirmed' from rates where kind = $user_group.kind
  cancel_permit:
    does: Cancel a permit, reopening its slot and dropping its rooms and flood. With 7 days' notice or more the fee becomes zero; otherwise half stands.
    args: {permit_id: ref permits}
    require:
      The permit is cancelled already: $permit.status = 'confirmed'
    do:
      - delete from room_keys where permit_id = $permit.id
      - delete from floods where slot_id = $permit.slot_id
      - update slots set status = 'open' where id = $permit.slot_id
      - update permits set status = 'cancelled', fee = case when days($today, $permit.slot.day) >= 7 then 0 else fee / 2.0 end where id = $permit.id
  move_permit:
    does: Move a permit to an open slot, keeping its number and fee. Its rooms and flood are dropped.
    args: {permit_id: ref permits, slot_id: ref slots}
    require:
      The permit is cancelled: $permit.status = 'confirmed'
      That slot is $slot.status: $slot.status = 'open'
    breaks:
      youth_curfew: $permit.user_group.kind = 'youth' and $slot.ends > '22:00'
      liability: $slot.day > $permit.user_group.insured_until
    do:
      - delete from room_keys where permit_id = $permit.id
      - delete from floods where slot_id = $permit.slot_id
      - update slots set status = case when id = $slot.id then 'booked' else 'open' end where id in ($slot.id, $permit.slot_id)
      - update permits set slot_id = $slot.id where id = $permit.id
  assign_room:
    does: Give a permit a dressing room on its own pad.
    args: {permit_id: ref permits, room_id: ref rooms}
    require:
      The permit is cancelled: $permit.status = 'confirmed'
      $room.name is on the other pad: $room.pad_id = $permit.slot.pad_id
    do:
      - insert into room_keys (permit_id, room_id) values ($permit.id, $room.id)
  insert_flood:
    does: Schedule a resurfacing break after a booked slot that has none.
    args: {slot_id: ref slots, resurfacer_id: ref resurfacers, operator_id: ref staff where role = 'operator'}
    require:
      The slot is not booked: $slot.status = 'booked'
      $resurfacer.name is out of service: $resurfacer.in_service
    do:
      - insert into floods (slot_id, resurfacer_id, operator_id) values ($slot.id, $resurfacer.id, $operator.id)
  close_slot:
    does: Take an open slot off sale for maintenance.
    args: {slot_id: ref slots}
    require:
      That slot is $slot.status: $slot.status = 'open'
    do:
      - update slots set status = 'closed' where id = $slot.id
  change_blade:
    does: Log a blade change, which zeroes the machine's flood count.
    args: {resurfacer_id: ref resurfacers}
    do:
      - update resurfacers set floods_on_blade = 0 where id = $resurfacer.id
  receive_payment:
    does: Record today's payment of an invoice in full.
    args: {invoice_id: ref invoices, method: enum cheque|etransfer|debit}
    require:
      $invoice.number is paid already: not $invoice.paid
    do:
      - update invoices set paid = 1 where id = $invoice.id
      - insert into payments (invoice_id, method, received_on) values ($invoice.id, $method, $today)
  prime_allocation:
    does: Confirmed prime hours and their fees for each group.
    return: select g.name, g.kind, count(*) as hours, sum(p.fee) as fees from permits p join slots s on s.id = p.slot_id join user_groups g on g.id = p.user_group_id where p.status = 'confirmed' and s.prime group by g.id
tasks:
  book_hour:
    ask:
      - $g.name would like $s.pad.name at $s.starts on $s.day for a practice. Please book it.
      - Put $g.name down for a practice on $s.day, $s.starts, $s.pad.name.
    pick: {g: ref user_groups, s: ref slots where status = 'open' and starts >= '19:00'}
    solve: |
      if g.kind == 'youth' and s.ends > '22:00': decline('youth_curfew')
      if s.day > g.insured_until: decline('liability')
      if any([days(i.due_on, today) > 30 for i in list_invoices(user_group_id=g.id, paid=False)]): decline('arrears')
      book_ice(user_group_id=g.id, slot_id=s.id, activity='practice')
  last_ice:
    ask: Move permit $p.number to the latest open slot that same day on the same pad.
    pick: {p: ref permits where status = 'confirmed'}
    solve: |
      s = top(list_slots(day=p.slot.day, pad_id=p.slot.pad_id, status='open'), 'starts')
      assume(s.starts > p.slot.starts)
      if p.user_group.kind == 'youth' and s.ends > '22:00': decline('youth_curfew')
      move_permit(permit_id=p.id, slot_id=s.id)
  plant_shutdown:
    ask:
      - The compressor is being serviced on $s.day. Close all the ice that's still open that day, both pads.
      - Take every unsold hour on $s.day off sale, on both pads. Existing bookings stay.
    pick: {s: ref slots}
    solve: |
      for x in some(list_slots(day=s.day, status='open')): close_slot(slot_id=x.id)
  flood_sheet:
    ask: On $s.day I want a flood after every booked hour on $s.pad.name that lacks one. $o.name will drive $r.name.
    pick: {s: ref slots where status = 'booked', o: ref staff where role = 'operator', r: ref resurfacers = $s.pad_id}
    solve: |
      done = [f.slot_id for f in list_floods()]
      for x in some([x for x in list_slots(day=s.day, pad_id=s.pad_id, status='booked') if x.id not in done]):
        insert_flood(slot_id=x.id, resurfacer_id=r.id, operator_id=o.id)
  dressing_room:
    ask:
      - There'll be $n skaters on permit $p.number. Give them the smallest dressing room that seats them all.
      - Assign permit $p.number the smallest dressing room with at least $n seats.
    pick: {p: ref permits where status = 'confirmed' and id not in (select permit_id from room_keys), n: int 14..25}
    solve: assign_room(permit_id=p.id, room_id=bottom([r for r in list_rooms(pad_id=p.slot.pad_id) if r.seats >= n], 'seats').id)
  group_withdraws:
    ask:
      - $g.name are giving back their ice. Cancel all of their permits.
      - Cancel every booking $g.name holds, whatever the notice.
    pick: {g: ref user_groups}
    solve: |
      ps = list_permits(user_group_id=g.id, status='confirmed')
      assume(len(ps) >= 6)
      for p in ps: cancel_permit(permit_id=p.id)
  cheque_in:
    ask: $g.name dropped off a cheque covering all their unpaid invoices. Record it, please.
    pick: {g: ref user_groups}
    solve: |
      for i in some(list_invoices(user_group_id=g.id, paid=False)): receive_payment(invoice_id=i.id, method='cheque')
  blade_day:
    ask: We just changed the blade on whichever in-service resurfacer had the most floods on it. Log that.
    solve: change_blade(resurfacer_id=top(list_resurfacers(in_service=True), 'floods_on_blade').id)
  youth_share:
    ask: Council is asking what percentage of our confirmed prime hours goes to youth groups. One decimal, please.
    answer: real 1
    solve: |
      rows = prime_allocation()
      answer(round(100 * sum([r.hours for r in rows if r.kind == 'youth']) / sum([r.hours for r in rows]), 1))
  cancel_cost:
    ask: If we cancelled permit $p.number today, how much would the group still owe for it?
    pick: {p: "ref permits where status = 'confirmed' and slot_id in (select id from slots where days($today, day) < 8)"}
    answer: money
    solve: answer(0 if days(today, p.slot.day) >= 7 else p.fee / 2)
