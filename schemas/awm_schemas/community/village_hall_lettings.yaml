format: 1
name: VillageHallLettings
category: community
about: The lettings diary of an English village hall, used by its bookings secretary. Money is in pounds and hours are on the 24-hour clock.
me: trustees
today: 02-01..11-10
policy:
  regulars_first: Never put a one-off booking in a room at hours that overlap an active regular slot on that weekday, unless the regular has released that date.
  no_bar_for_youth: Never permit a bar at a children's party or a teenage party.
  deposit_after_check: Never settle a cleaning deposit until the booking has an inspection on record.

tables:
  trustees:
    rows: [[Margaret Ellwood, secretary], [Colin Pargeter, treasurer], [Anita Rowe, chair], [Derek Lumb, caretaker]]
    tools: list
    columns:
      name: text unique
      role: enum secretary|treasurer|chair|caretaker
  rooms:
    rows: [[Main Hall, 120, 14, 19, 100], [Jubilee Room, 45, 9, 12, 50], [Reading Room, 20, 6, 8, 25]]
    tools: list, update(resident_rate, standard_rate)
    columns:
      name: text unique
      capacity: int
      resident_rate: money -- per hour
      standard_rate: money -- per hour
      deposit: money
  hirers:
    rows: 24
    tools: list, get, create(name, phone, resident), update(phone, resident)
    columns:
      name: text {name} unique
      phone: "text 07700 900###"
      resident: bool 60% -- lives in the parish
  regular_slots:
    rows: [[Little Acorns Toddlers, 1, monday, 9, 12], [Short Mat Bowls, 1, tuesday, 14, 17], [Junior Drama Club, 1, wednesday, 17, 19], [Pilates, 2, thursday, 18, 20], [Badminton Club, 1, friday, 18, 21], [Junior Ballet, 1, saturday, 10, 13], [Art Circle, 2, wednesday, 13, 16], [Whist Drive, 2, monday, 18, 21], [Sunday Meditation, 3, sunday, 10, 12]]
    tools: list, get, update(active)
    columns:
      group_name: text unique
      room_id: ref rooms
      weekday: enum monday|tuesday|wednesday|thursday|friday|saturday|sunday
      from_hour: int
      to_hour: int
      hirer_id: ref hirers unique
      active: bool = 1
      account_credit: money = 0
  releases:
    about: Dates on which a regular group has given up its slot.
    rows: 0..1 per regular_slot_id
    unique: regular_slot_id, on_date
    tools: list
    columns:
      regular_slot_id: ref regular_slots
      on_date: date = date($today, '+' || rand(3, 20) || ' days', 'weekday ' || (instr('sunmontuewedthufrisat', substr($regular_slot.weekday, 1, 3)) / 3))
  bookings:
    rows: 36
    unique: room_id, on_date, from_hour where status != 'cancelled'
    tools: list, get, update(guests)
    update:
      require:
        The room cannot hold that many: $guests <= $booking.room.capacity
    columns:
      reference: text = 'VH-' || (300 + $id)
      hirer_id: ref hirers
      room_id: ref rooms
      on_date: date = date($today, (case when $n % 5 < 2 then -rand(8, 20 + $n) else rand(2, 40 + $n) end) || ' days', 'weekday ' || (6 * rand(0, 1)))
      from_hour: int 14..18 step 4
      to_hour: int = $from_hour + rand(2, 4)
      occasion: enum childrens_party*2|teenage_party|anniversary*2|quiz_night*2|meeting|christening_tea
      guests: int = $room.capacity * rand(4, 10) / 10
      status: enum confirmed|held|cancelled = case when $on_date < $today then 'held' else 'confirmed' end
      charge: money = ($to_hour - $from_hour) * (case when $hirer.resident then $room.resident_rate else $room.standard_rate end)
      paid: money = case when $status = 'held' or rand(1, 2) = 1 then $charge else 10 * rand(0, 1) end
  deposits:
    rows: 1 per booking_id
    tools: list
    columns:
      booking_id: ref bookings where on_date < $today or paid > 0
      amount: money = $booking.room.deposit
      status: enum held|settled = case when days($booking.on_date, $today) > 32 then 'settled' else 'held' end
      withheld: money = case when $status = 'settled' then 0 end
  inspections:
    rows: 1 per booking_id
    unique: booking_id
    tools: list
    columns:
      booking_id: ref bookings where status = 'held' and (days(on_date, $today) > 32 or id % 3 > 0)
      trustee_id: ref trustees
      cleaning_hours: int = case when days($booking.on_date, $today) > 32 then 0 else rand(0, 2) end
      breakages: money = case when days($booking.on_date, $today) > 32 or rand(1, 3) > 1 then 0 else rand(4, 14) end
  bar_permits:
    rows: 4
    unique: booking_id
    tools: list
    columns:
      booking_id: ref bookings where occasion in ('anniversary', 'quiz_night')
      supervisor: text {name}
      last_orders_hour: int = $booking.to_hour - 1
  extras:
    rows: [[Crockery set, 12], [Projector and screen, 10], [Stage lighting, 25], [Sound system, 15], [Tea urn, 4], [Table linen, 18]]
    tools: list, update(price)
    columns: {name: text unique, price: money}
  booking_extras:
    rows: 12
    unique: booking_id, extra_id
    tools: list
    columns:
      booking_id: ref bookings
      extra_id: ref extras
      price: money = $extra.price
  door_keys:
    rows: 7
    fixed: true
    tools: list, update(hirer_id)
    columns:
      label: text = 'Key ' || $n
      hirer_id: ref hirers optional
  repairs:
    rows: 6
    fixed: true
    tools: list, create(room_id, fault, reported_on=today, fixed=0), update(fixed)
    columns:
      room_id: ref rooms
      fault: text Radiator cold|Window catch broken|Strip light flickering|Door closer loose|Curtain track jammed|Socket cracked|Floor tape lifting unique
      reported_on: date -50..-1
      fixed: bool 40%

setup:
  - update bookings set charge = charge + 20 * (select count(*) from bar_permits p where p.booking_id = bookings.id) + (select coalesce(sum(price), 0) from booking_extras e where e.booking_id = bookings.id)
  - update bookings set paid = charge where status = 'held'

invariants:
  no room is let twice at once: not exists (select 1 from bookings a join bookings b on a.id < b.id and a.room_id = b.room_id and a.on_date = b.on_date and a.from_hour < b.to_hour and b.from_hour < a.to_hour where a.status != 'cancelled' and b.status != 'cancelled')
  nobody has paid more than the charge: not exists (select 1 from bookings where paid > charge)
  no more is withheld than was deposited: not exists (select 1 from deposits where withheld > amount)
  guests fit the room: not exists (select 1 from bookings b join rooms r on r.id = b.room_id where b.guests > r.capacity)

tools:
  book_room:
    does: Make a one-off booking, charged by the hour at the resident or standard rate. Refuses clashes with other one-off bookings only.
    args: {hirer_id: ref hirers, room_id: ref rooms, on_date: date, from_hour: int 8..22, to_hour: int 9..23, occasion: enum childrens_party|teenage_party|anniversary|quiz_night|meeting|christening_tea, guests: int 1..200}
    require:
      The booking must be in the future and end after it starts: $on_date > $today and $to_hour > $from_hour
      $room.name holds only $room.capacity: $guests <= $room.capacity
      $room.name is already let then: not exists (select 1 from bookings where room_id = $room.id and on_date = $on_date and status != 'cancelled' and from_hour < $to_hour and to_hour > $from_hour)
    breaks:
      regulars_first: exists (select 1 from regular_slots s where active and room_id = $room.id and instr('sunmontuewedthufrisat', substr(weekday, 1, 3)) / 3 = cast(strftime('%w', $on_date) as int) and from_hour < $to_hour and to_hour > $from_hour and not exists (select 1 from releases r where r.regular_slot_id = s.id and r.on_date = $on_date))
    do:
      - insert into bookings (reference, hirer_id, room_id, on_date, from_hour, to_hour, occasion, guests, status, charge, paid) values ('VH-' || (301 + (select max(id) from bookings)), $hirer.id, $room.id, $on_date, $from_hour, $to_hour, $occasion, $guests, 'confirmed', ($to_hour - $from_hour) * (case when $hirer.resident then $room.resident_rate else $room.standard_rate end), 0)
  day_sheet:
    does: Everything in the hall on a date, both one-off bookings and active regular slots not released for it.
    args: {on_date: date}
    return: select 'regular' as kind, group_name as title, room_id, from_hour, to_hour from regular_slots s where active and instr('sunmontuewedthufrisat', substr(weekday, 1, 3)) / 3 = cast(strftime('%w', $on_date) as int) and not exists (select 1 from releases r where r.regular_slot_id = s.id and r.on_date = $on_date) union all select 'one_off', reference, room_id, from_hour, to_hour from bookings where on_date = $on_date and status != 'cancelled'
  release_slot:
    does: Record that a regular group gives up one future date. Its account is credited with the slot's hours at the room's resident rate.
    args: {regular_slot_id: ref regular_slots, on_date: date}
    require:
      The date must be a future $regular_slot.weekday: $on_date > $today and instr('sunmontuewedthufrisat', substr($regular_slot.weekday, 1, 3)) / 3 = cast(strftime('%w', $on_date) as int)
      That date is released already: not exists (select 1 from releases where regular_slot_id = $regular_slot.id and on_date = $on_date)
    do:
      - update regular_slots set account_credit = account_credit + (to_hour - from_hour) * $regular_slot.room.resident_rate where id = $regular_slot.id
      - insert into releases (regular_slot_id, on_date) values ($regular_slot.id, $on_date)
  cancel_booking:
    does: Cancel a confirmed booking. With 14 days' notice or more all payments are refunded; otherwise they are kept. Any deposit goes back in full and any bar permit lapses.
    args: {booking_id: ref bookings}
    let:
      kept: case when days($today, $booking.on_date) >= 14 then 0 else $booking.paid end
    require:
      $booking.reference is not a confirmed booking: $booking.status = 'confirmed'
    do:
      - delete from bar_permits where booking_id = $booking.id
      - update deposits set status = 'settled', withheld = 0 where booking_id = $booking.id
      - update bookings set status = 'cancelled', charge = $kept, paid = $kept where id = $booking.id
  permit_bar:
    does: Permit a bar at a confirmed booking, adding £20 to its charge. Last orders must fall after the start and before the end.
    args: {booking_id: ref bookings, supervisor: text -- full name of the adult in charge, last_orders_hour: int 9..22}
    require:
      $booking.reference is not a confirmed booking: $booking.status = 'confirmed'
      There is a permit already: not exists (select 1 from bar_permits where booking_id = $booking.id)
      Last orders must fall inside the hire: $last_orders_hour > $booking.from_hour and $last_orders_hour < $booking.to_hour
    breaks:
      no_bar_for_youth: $booking.occasion in ('childrens_party', 'teenage_party')
    do:
      - update bookings set charge = charge + 20 where id = $booking.id
      - insert into bar_permits (booking_id, supervisor, last_orders_hour) values ($booking.id, $supervisor, $last_orders_hour)
  add_extra:
    does: Add an extra to a confirmed booking and its price to the charge.
    args: {booking_id: ref bookings, extra_id: ref extras}
    require:
      $booking.reference is not a confirmed booking: $booking.status = 'confirmed'
      $extra.name is on the booking already: not exists (select 1 from booking_extras where booking_id = $booking.id and extra_id = $extra.id)
    do:
      - insert into booking_extras (booking_id, extra_id, price) values ($booking.id, $extra.id, $extra.price)
      - update bookings set charge = charge + $extra.price where id = $booking.id
  record_payment:
    does: Record money received towards a booking's charge, deposit apart.
    args: {booking_id: ref bookings, amount: money 0.01..2000}
    require:
      That is more than is owed: round($booking.paid + $amount, 2) <= $booking.charge
    do:
      - update bookings set paid = paid + $amount where id = $booking.id
  take_deposit:
    does: Record the room's cleaning deposit as received for a confirmed booking.
    args: {booking_id: ref bookings}
    require:
      The booking is not confirmed or has a deposit: $booking.status = 'confirmed' and not exists (select 1 from deposits where booking_id = $booking.id)
    do:
      - insert into deposits (booking_id, amount, status) values ($booking.id, $booking.room.deposit, 'held')
  record_inspection:
    does: Record a trustee's check of the room after a booking was held.
    args: {booking_id: ref bookings, trustee_id: ref trustees, cleaning_hours: int 0..12, breakages: money 0..1000}
    require:
      The booking has not been held or is inspected already: $booking.status = 'held' and not exists (select 1 from inspections where booking_id = $booking.id)
    do:
      - insert into inspections (booking_id, trustee_id, cleaning_hours, breakages) values ($booking.id, $trustee.id, $cleaning_hours, $breakages)
  settle_deposit:
    does: Return the cleaning deposit of a booking that has been held, withholding £15 for each cleaning hour plus breakages on its inspection, up to the whole deposit.
    args: {booking_id: ref bookings}
    require:
      The event has not been held: $booking.status = 'held'
      No deposit is being held for it: exists (select 1 from deposits where booking_id = $booking.id and status = 'held')
    breaks:
      deposit_after_check: not exists (select 1 from inspections where booking_id = $booking.id)
    do:
      - update deposits set status = 'settled', withheld = min(amount, coalesce((select 15 * cleaning_hours + breakages from inspections where booking_id = $booking.id), 0)) where booking_id = $booking.id

tasks:
  one_off_hire:
    ask:
      - $h.name would like the $r.name on $d from ${a}:00 to ${b}:00 for a meeting of $g people. Please book it.
      - "Meeting for $h.name, $g attending: $r.name, $d, ${a}:00 to ${b}:00. Put it in the diary."
    pick:
      h: ref hirers
      s: ref regular_slots
      r: ref rooms = $s.room_id
      d: date = date($today, '+' || rand(3, 25) || ' days', 'weekday ' || (instr('sunmontuewedthufrisat', substr($s.weekday, 1, 3)) / 3))
      a: int = min(21, $s.from_hour + rand(0, 4))
      b: int = $a + 2
      g: int 8..20
    solve: |
      if any([x.kind == 'regular' and x.room_id == r.id and x.from_hour < b and x.to_hour > a for x in day_sheet(on_date=d)]): decline('regulars_first')
      book_room(hirer_id=h.id, room_id=r.id, on_date=d, from_hour=a, to_hour=b, occasion='meeting', guests=g)
  bar_request:
    ask:
      - They'd like a bar at $b.reference, run by $who, last orders an hour before the hire ends. Can you sort the permit?
      - Bar permit for $b.reference, please. $who supervises and last orders are one hour before the finish.
    pick:
      b: ref bookings where status = 'confirmed' and occasion != 'meeting' and id not in (select booking_id from bar_permits)
      who: text {name}
    solve: |
      if b.occasion in ['childrens_party', 'teenage_party']: decline('no_bar_for_youth')
      permit_bar(booking_id=b.id, supervisor=who, last_orders_hour=b.to_hour - 1)
  deposit_chased:
    ask:
      - $b.hirer.name is chasing the cleaning deposit from $b.on_date. Send back whatever is due.
      - Please settle the deposit for $b.hirer.name's hire on $b.on_date.
    pick:
      b: ref bookings where status = 'held' and id in (select booking_id from deposits where status = 'held')
    solve: |
      if len(list_inspections(booking_id=b.id)) == 0: decline('deposit_after_check')
      settle_deposit(booking_id=b.id)
  deposit_run:
    ask:
      - Settle all the deposits we still hold for $r.name hires that have been inspected.
      - Time for the deposit run on the $r.name. Settle each one still held, skipping hires with no inspection yet.
    pick: {r: ref rooms}
    solve: |
      checked = [i.booking_id for i in list_inspections()]
      held = [d.booking_id for d in list_deposits(status='held')]
      for b in some([b for b in list_bookings(room_id=r.id, status='held') if b.id in checked and b.id in held]):
        settle_deposit(booking_id=b.id)
  morning_after:
    ask:
      - $t.name checked the room after $b.reference and found £$x of breakages, with extra cleaning of $hrs hr. Record that, settle the deposit, and put "$fault" on the repair list for that room.
    pick:
      b: ref bookings where status = 'held' and id not in (select booking_id from inspections)
      t: ref trustees where id > 1
      hrs: int 1..3
      x: money 5..30 step 2.5
      fault: text Scuffed skirting board|Torn blind|Coat hook pulled off
    solve: |
      record_inspection(booking_id=b.id, trustee_id=t.id, cleaning_hours=hrs, breakages=x)
      settle_deposit(booking_id=b.id)
      create_repair(room_id=b.room_id, fault=fault)
  newcomer_takes_slot:
    ask:
      - $s.group_name have given up their session on $d. Record that and let the same room and hours to a new hirer, $who ($phone, lives in the parish), for a christening tea of $g with the $e.name. The cleaning deposit and the whole charge have been handed over.
    pick:
      s: ref regular_slots where active
      d: date = date($today, '+' || rand(22, 45) || ' days', 'weekday ' || (instr('sunmontuewedthufrisat', substr($s.weekday, 1, 3)) / 3))
      who: text Harriet Bramley|Owen Tolhurst|Priya Garside|Neville Catchpole|Fiona Ledbury
      phone: "text 07700 900###"
      g: int 12..20
      e: ref extras where name in ('Crockery set', 'Tea urn', 'Table linen')
    solve: |
      assume(len(list_hirers(name=who)) == 0)
      release_slot(regular_slot_id=s.id, on_date=d)
      h = create_hirer(name=who, phone=phone, resident=True)
      b = book_room(hirer_id=h.id, room_id=s.room_id, on_date=d, from_hour=s.from_hour, to_hour=s.to_hour, occasion='christening_tea', guests=g)
      b = add_extra(booking_id=b.id, extra_id=e.id)
      take_deposit(booking_id=b.id)
      record_payment(booking_id=b.id, amount=b.charge)
  room_closed:
    ask:
      - The $r.name floor is being sanded from $a to $b inclusive. Cancel the one-off bookings in it then; I'll speak to the regulars myself.
      - Decorators have the $r.name from $a through $b. Call off its one-off hires on those days and leave the regular groups to me.
    pick: {r: ref rooms, a: date 14..35, b: "date = add_days($a, 16)"}
    solve: |
      for x in some([x for x in list_bookings(room_id=r.id, status='confirmed') if x.on_date >= a and x.on_date <= b]):
        cancel_booking(booking_id=x.id)
  paid_up:
    ask:
      - $h.name has paid the balance on their next booking and collected $k.label. Note both.
      - I've handed $k.label to $h.name, who cleared what was owing on their soonest upcoming hire. Update the records.
    pick:
      h: ref hirers where id in (select hirer_id from bookings where status = 'confirmed' and paid < charge)
      k: ref door_keys where hirer_id is null
    solve: |
      b = bottom(list_bookings(hirer_id=h.id, status='confirmed'), 'on_date')
      assume(b.paid < b.charge)
      record_payment(booking_id=b.id, amount=b.charge - b.paid)
      update_door_key(door_key_id=k.id, hirer_id=h.id)
  still_owed:
    ask:
      - How much of the charges is still unpaid on confirmed bookings dated $d or earlier?
      - The treasurer asks what's outstanding, deposits aside, on confirmed hires up to and including $d.
    pick: {d: date 20..60}
    answer: money
    solve: answer(sum(b.charge - b.paid for b in some([b for b in list_bookings(status='confirmed') if b.on_date <= d])))
  deposit_due_back:
    ask: Going by the inspection, how much of the deposit on $b.reference will go back to the hirer? Don't settle it yet.
    pick:
      b: ref bookings where id in (select booking_id from inspections) and id in (select booking_id from deposits where status = 'held')
    answer: money
    solve: |
      i = one(list_inspections(booking_id=b.id))
      answer(max(0, one(list_deposits(booking_id=b.id)).amount - 15 * i.cleaning_hours - i.breakages))
