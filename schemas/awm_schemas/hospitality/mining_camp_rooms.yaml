name: MiningCampRooms
category: hospitality
about: The accommodation system of a fly-in fly-out village in the Pilbara, used by the village manager.
me: managers
today: 04-01..10-31
policy:
  quiet_blocks: Night-shift workers sleep only in day-sleeper blocks, and day-shift workers never do.
  village_induction: Do not check in a worker whose village induction expired before today.
  order_cover: Do not raise an invoice for more than what is left on the contractor's purchase order.
tables:
  managers:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  contractors:
    rows: [[Yarrie Drill and Blast, 128], [Redmulga Haulage, 115], [Spinifex Shutdowns, 140], [Karlo Electrical, 132]]
    tools: list, get
    columns:
      name: text unique
      nightly_rate: money -- Australian dollars per bed night
  purchase_orders:
    rows: 1 per contractor_id
    tools: list, get
    columns:
      contractor_id: ref contractors
      number: text PO-45#### unique
      remaining: money 2500..9500 step 250
  rosters:
    rows: [[8/6, 8, 6], [2/1, 14, 7], [Even time, 7, 7]]
    tools: list, get
    columns: {name: text unique, nights_on: int, nights_off: int}
  blocks:
    rows: [[Acacia, 0], [Bloodwood, 0], [Coolibah, 0], [Desert Pea, 1], [Emu Bush, 1]]
    tools: list, get
    columns: {name: text unique, day_sleeper: bool}
  rooms:
    rows: 45
    tools: list, get
    columns:
      block_id: ref blocks = ($n - 1) % 5 + 1
      code: text = substr($block.name, 1, 1) || (101 + ($n - 1) / 5)
      metres_to_mess: int = 40 + $id * 7
      status: enum ready|occupied|dirty|offline = case when $n % 4 = 0 then 'dirty' else 'ready' end
  workers:
    rows: 32
    tools: list, get, update(mobile)
    columns:
      name: text {name} unique
      contractor_id: ref contractors
      roster_id: ref rosters
      shift: enum day*2|night
      induction_until: date = add_days($today, case when $n % 2 = 0 and $n % 6 = 0 then -rand(2, 40) else rand(30, 330) end)
      mobile: "text 0491 57# ###"
  flights:
    rows: 6
    fixed: true
    tools: list, get
    about: Charter flights out to Perth.
    columns:
      code: text = 'PW' || (610 + $n)
      departs_on: date = add_days($today, $n - 1)
      seats: int 30..50 step 10
  stays:
    rows: 1 per worker_id
    tools: list, get
    unique: room_id where status = 'in_house'
    columns:
      worker_id: ref workers
      status: enum in_house|departed = case when $worker_id % 2 = 1 then 'in_house' else 'departed' end
      room_id: ref rooms where status = 'ready' and block_id in (select id from blocks where day_sleeper = ($worker.shift = 'night')) and id not in (select room_id from stays where status = $status)
      departs_on: date = case when $status = 'in_house' then add_days($today, case when rand(1, 5) <= 2 then 0 else rand(1, 5) end) else add_days($today, -$worker.roster.nights_off + rand(0, 2)) end
      arrived_on: date = add_days($departs_on, -$worker.roster.nights_on)
      nightly_rate: money = $worker.contractor.nightly_rate
      billed: bool = 0
  flight_seats:
    rows: 1 per stay_id
    unique: stay_id
    tools: list, delete
    columns:
      stay_id: ref stays where status = 'in_house' and departs_on = $today
      flight_id: ref flights = 1
  faults:
    rows: 6
    tools: list, get
    columns:
      room_id: ref rooms
      kind: enum air_con|plumbing|door_lock|blackout_blind
      status: enum open*2|fixed
  extras:
    rows: 6
    tools: list, create(stay_id, kind, amount)
    create:
      require:
        That stay is already billed: not $stay.billed
    columns:
      stay_id: ref stays
      kind: enum lost_key|deep_clean|late_checkout
      amount: money = case $kind when 'lost_key' then 45 when 'deep_clean' then 180 else 60 end
  lockers:
    rows: 8
    unique: worker_id
    tools: list, update(worker_id)
    about: Lockers for gear left between swings.
    columns:
      code: text = 'L' || (20 + $n)
      worker_id: ref workers if $n % 2 = 1
  invoices:
    rows: 1 per contractor_id
    tools: list, get, update(paid)
    columns:
      contractor_id: ref contractors
      number: text = 'INV-' || (8800 + $id)
      raised_on: date -40..-25
      amount: money = $contractor.nightly_rate * rand(30, 70)
      paid: bool 50%
setup:
  - update rooms set status = 'occupied' where id in (select room_id from stays where status = 'in_house')
invariants:
  occupied rooms have a resident: not exists (select 1 from rooms where (status = 'occupied') <> (id in (select room_id from stays where status = 'in_house')))
  nobody holds two rooms: not exists (select 1 from stays where status = 'in_house' group by worker_id having count(*) > 1)
  only finished stays are billed: not exists (select 1 from stays where billed and status <> 'departed')
tools:
  check_in:
    does: Check a worker into a ready room today for one swing of their roster, at their contractor's rate.
    args: {worker_id: ref workers, room_id: ref rooms}
    require:
      $room.code is $room.status: $room.status = 'ready'
      $worker.name is already in house: not exists (select 1 from stays where worker_id = $worker.id and status = 'in_house')
    breaks:
      quiet_blocks: $room.block.day_sleeper <> ($worker.shift = 'night')
      village_induction: $worker.induction_until < $today
    do:
      - update rooms set status = 'occupied' where id = $room.id
      - insert into stays (worker_id, status, room_id, departs_on, arrived_on, nightly_rate, billed) values ($worker.id, 'in_house', $room.id, add_days($today, $worker.roster.nights_on), $today, $worker.contractor.nightly_rate, 0)
  check_out:
    does: End a stay today and mark its room dirty.
    args: {stay_id: ref stays}
    require:
      The stay has ended: $stay.status = 'in_house'
    do:
      - update rooms set status = 'dirty' where id = $stay.room_id
      - update stays set status = 'departed', departs_on = $today where id = $stay.id
  move_room:
    does: Move a resident to a ready room, leaving the old one dirty. Give new_shift if they change shift with the move.
    args: {stay_id: ref stays, room_id: ref rooms, new_shift: enum day|night optional}
    require:
      The stay has ended: $stay.status = 'in_house'
      $room.code is $room.status: $room.status = 'ready'
    breaks:
      quiet_blocks: $room.block.day_sleeper <> (coalesce($new_shift, $stay.worker.shift) = 'night')
    do:
      - update rooms set status = case when id = $room.id then 'occupied' else 'dirty' end where id in ($room.id, $stay.room_id)
      - update workers set shift = coalesce($new_shift, shift) where id = $stay.worker_id
      - update stays set room_id = $room.id where id = $stay.id
  extend_stay:
    does: Add nights to a stay, releasing any seat held out.
    args: {stay_id: ref stays, nights: int 1..7}
    require:
      The stay has ended: $stay.status = 'in_house'
    do:
      - delete from flight_seats where stay_id = $stay.id
      - update stays set departs_on = add_days(departs_on, $nights) where id = $stay.id
  book_seat:
    does: Hold a seat on the charter that leaves on the stay's departure date.
    args: {stay_id: ref stays, flight_id: ref flights}
    require:
      The stay ends on $stay.departs_on: $stay.departs_on = $flight.departs_on
      A seat is already held: not exists (select 1 from flight_seats where stay_id = $stay.id)
      $flight.code is full: (select count(*) from flight_seats where flight_id = $flight.id) < $flight.seats
    do:
      - insert into flight_seats (stay_id, flight_id) values ($stay.id, $flight.id)
  release_room:
    does: Mark a dirty room serviced. It becomes ready, or offline if it has an open fault.
    args: {room_id: ref rooms}
    require:
      $room.code is $room.status: $room.status = 'dirty'
    do:
      - update rooms set status = case when exists (select 1 from faults where room_id = $room.id and status = 'open') then 'offline' else 'ready' end where id = $room.id
  report_fault:
    does: Log a room fault. A ready room goes offline.
    args: {room_id: ref rooms, kind: enum air_con|plumbing|door_lock|blackout_blind}
    do:
      - update rooms set status = 'offline' where id = $room.id and status = 'ready'
      - insert into faults (room_id, kind, status) values ($room.id, $kind, 'open')
  close_fault:
    does: Mark a fault fixed. An offline room with none left becomes ready.
    args: {fault_id: ref faults}
    require:
      It is fixed already: $fault.status = 'open'
    do:
      - update faults set status = 'fixed' where id = $fault.id
      - update rooms set status = 'ready' where id = $fault.room_id and status = 'offline' and id not in (select room_id from faults where status = 'open')
  record_induction:
    does: Record that a worker sat the village induction today, valid for a year.
    args: {worker_id: ref workers}
    do:
      - update workers set induction_until = date($today, '+1 year') where id = $worker.id
  unbilled_stays:
    does: A contractor's departed, unbilled stays, each with its nights and its charge including extras.
    args: {contractor_id: ref contractors}
    return: select s.id as stay_id, w.name, days(s.arrived_on, s.departs_on) as nights, days(s.arrived_on, s.departs_on) * s.nightly_rate + (select coalesce(sum(amount), 0) from extras where stay_id = s.id) as charge from stays s join workers w on w.id = s.worker_id where w.contractor_id = $contractor.id and s.status = 'departed' and not s.billed
  raise_invoice:
    does: Invoice all of a contractor's departed, unbilled stays with their extras, drawing down its purchase order.
    args: {contractor_id: ref contractors}
    let:
      due: (select sum(days(s.arrived_on, s.departs_on) * s.nightly_rate + (select coalesce(sum(amount), 0) from extras where stay_id = s.id)) from stays s join workers w on w.id = s.worker_id where w.contractor_id = $contractor.id and s.status = 'departed' and not s.billed)
    require:
      There is nothing to bill: $due > 0
    breaks:
      order_cover: $due > (select remaining from purchase_orders where contractor_id = $contractor.id)
    do:
      - update stays set billed = 1 where status = 'departed' and not billed and worker_id in (select id from workers where contractor_id = $contractor.id)
      - update purchase_orders set remaining = remaining - $due where contractor_id = $contractor.id
      - insert into invoices (contractor_id, number, raised_on, amount, paid) values ($contractor.id, 'INV-' || (8801 + (select max(id) from invoices)), $today, $due, 0)
tasks:
  arrival:
    ask:
      - $w.name is off the bus and asking for room $r.code. Check them in there.
      - Check $w.name into $r.code for this swing.
    pick: {w: ref workers where id not in (select worker_id from stays where status = 'in_house'), r: ref rooms where status = 'ready'}
    solve: |
      if w.induction_until < today: decline('village_induction')
      if r.block.day_sleeper != (w.shift == 'night'): decline('quiet_blocks')
      check_in(worker_id=w.id, room_id=r.id)
  bill_contractor:
    ask: [Invoice $c.name for their finished stays., Accounts want $c.name billed for everyone who has checked out. Raise it.]
    pick: {c: ref contractors}
    solve: |
      due = sum(s.charge for s in some(unbilled_stays(contractor_id=c.id)))
      if due > one(list_purchase_orders(contractor_id=c.id)).remaining: decline('order_cover')
      raise_invoice(contractor_id=c.id)
  fly_out_day:
    ask:
      - It's changeover day. Check out everyone due to leave today, apart from $w.name, who is staying $k more nights.
      - $w.name has been held back for another $k nights, so extend that stay. All the others due out today have gone and need checking out.
    pick: {w: ref workers where id in (select worker_id from stays where status = 'in_house' and departs_on = $today), k: int 2..4}
    solve: |
      for s in list_stays(status='in_house', departs_on=today):
        if s.worker_id == w.id: extend_stay(stay_id=s.id, nights=k)
        else: check_out(stay_id=s.id)
  housekeeping_done:
    ask: Housekeeping have serviced every dirty room except those in $b.name block. Release them.
    pick: {b: ref blocks}
    solve: |
      for r in some([r for r in list_rooms(status='dirty') if r.block_id != b.id]): release_room(room_id=r.id)
  onto_nights:
    ask: $w.name goes onto nights from tonight. Make the change and move them to the suitable ready room nearest the mess.
    pick: {w: ref workers where shift = 'day' and id in (select worker_id from stays where status = 'in_house')}
    solve: |
      quiet = [b.id for b in list_blocks() if b.day_sleeper]
      r = bottom([r for r in list_rooms(status='ready') if r.block_id in quiet], 'metres_to_mess')
      move_room(stay_id=one(list_stays(worker_id=w.id, status='in_house')).id, room_id=r.id, new_shift='night')
  air_con_down:
    ask: The air con has died in $r.code. Log it and shift the resident to the ready room in the same block that's closest to the mess.
    pick: {r: ref rooms where status = 'occupied' and id not in (select room_id from faults)}
    solve: |
      report_fault(room_id=r.id, kind='air_con')
      move_room(stay_id=one(list_stays(room_id=r.id, status='in_house')).id, room_id=bottom(list_rooms(block_id=r.block_id, status='ready'), 'metres_to_mess').id)
  stay_and_fly:
    ask: Keep $w.name here $k nights longer and hold a seat on the charter out on the new date.
    pick: {w: ref workers where id in (select worker_id from stays where status = 'in_house'), k: int 2..3}
    solve: |
      s = extend_stay(stay_id=one(list_stays(worker_id=w.id, status='in_house')).id, nights=k)
      book_seat(stay_id=s.id, flight_id=one(list_flights(departs_on=s.departs_on)).id)
  lost_key:
    ask: Whoever is in $r.code has lost their key. Put $$amt on the stay.
    pick: {r: ref rooms where status = 'occupied', amt: int 45..65 step 10}
    solve: create_extra(stay_id=one(list_stays(room_id=r.id, status='in_house')).id, kind='lost_key', amount=amt)
  next_swing:
    ask: Going by the roster, on what date is $w.name due back after the current swing?
    pick: {w: ref workers where id in (select worker_id from stays where status = 'in_house')}
    answer: date
    solve: answer(add_days(one(list_stays(worker_id=w.id, status='in_house')).departs_on, w.roster.nights_off))
  bed_nights:
    ask: How many bed nights from finished stays are still to be billed to $c.name?
    pick: {c: ref contractors}
    answer: int
    solve: answer(sum(s.nights for s in some(unbilled_stays(contractor_id=c.id))))
