format: 1
name: SharedLaundryRoom
category: household
about: The tvättstuga booking app of a Swedish apartment block, used by a tenant. Fees are in kronor and go on the rent.
me: tenants
today: 01-10..11-25
policy:
  one_evening: Hold no more than one booked evening period (starting 16:00 or later) at a time.
  rugs: Book a wash that includes rugs only in a laundry room that has a working heavy-duty washer.
  fresh_reports: Report an uncleaned machine only from a booking dated 2 days ago or later.

tables:
  tenants:
    rows: 10
    fixed: true
    owner: id
    tools: get, update(phone, reminder_minutes)
    columns:
      name: text Elin Lindqvist|Oskar Berg|Maja Sjöberg|Amir Haddad|Karin Nyström|Johan Ek|Sara Holmgren|Nils Åkesson|Leila Farah|Per Wallin|Ingrid Dahl|Viktor Sandell unique
      apartment: int = 1001 + 100 * (($n - 1) / 3) + ($n - 1) % 3
      phone: "text 070-174 06 ##"
      reminder_minutes: int 30..120 step 30
  laundry_rooms:
    rows: [[Björken, 12A], [Linden, 12B], [Rönnen, 14]]
    tools: list, get
    columns:
      name: text unique
      entrance: text
  machines:
    rows: [[1, TM1, washer], [1, TM2, washer], [1, GT1, heavy_duty_washer], [1, TT1, tumble_dryer], [2, TM3, washer], [2, TM4, washer], [2, TT2, tumble_dryer], [2, MA1, mangle], [3, TM5, washer], [3, GT2, heavy_duty_washer], [3, TT3, tumble_dryer]]
    tools: list, get
    columns:
      laundry_room_id: ref laundry_rooms
      label: text unique
      kind: enum washer|heavy_duty_washer|tumble_dryer|mangle
      working: bool = $n <> 6 and ($n <> 10 or rand(0, 1))
  drying_rooms:
    rows: [[1, Torkrum 1, 18], [1, Torkrum 2, 30], [2, Torkrum 3, 24], [2, Torkrum 4, 12], [3, Torkrum 5, 36], [3, Torkrum 6, 20]]
    tools: list, get
    columns:
      laundry_room_id: ref laundry_rooms
      name: text unique
      line_metres: int
  periods:
    rows: [["07:00", "10:00", 15], ["10:00", "13:00", 10], ["13:00", "16:00", 10], ["16:00", "19:00", 25], ["19:00", "22:00", 25]]
    tools: list, get
    columns:
      starts: text unique
      ends: text
      fee: money
  closures:
    rows: 3
    about: Whole days on which a laundry room is shut.
    tools: list, get
    columns:
      laundry_room_id: ref laundry_rooms
      closed_on: date 3..12
      reason: enum drain_flushing|machine_service|painting
  bookings:
    rows: 8 per tenant_id
    owner: tenant_id
    unique: ["laundry_room_id, wash_on, period_id where status <> 'cancelled'"]
    tools: list, get
    columns:
      tenant_id: ref tenants
      wash_on: date = add_days($today, case $n when 1 then -rand(22, 30) when 2 then -rand(12, 20) when 3 then -rand(3, 6) when 4 then -rand(1, 2) when 5 then 0 when 6 then rand(1, 3) when 7 then rand(4, 6) else rand(7, 10) end)
      period_id: ref periods where ($n <> 5 or id = 1) and ($n < 7 or id <= 3)
      laundry_room_id: ref laundry_rooms where id not in (select laundry_room_id from closures where closed_on = $wash_on) and id not in (select laundry_room_id from bookings where wash_on = $wash_on and period_id = $period_id)
      rugs: bool 0%
      status: enum booked|in_use|finished|cancelled = case when $n < 5 then 'finished' when $n = 5 then 'in_use' else 'booked' end
      fee: money = $period.fee
  drying_reservations:
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id
    tools: list, delete
    columns:
      booking_id: ref bookings where status = 'booked' and (id + tenant_id) % 3 = 0
      drying_room_id: ref drying_rooms where laundry_room_id = $booking.laundry_room_id and id not in (select d.drying_room_id from drying_reservations d join bookings b on b.id = d.booking_id where b.wash_on = $booking.wash_on)
      fee: money = 10
  cleaning_reports:
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id, machine_id, problem
    tools: list, delete
    columns:
      booking_id: ref bookings where status = 'finished' and wash_on < add_days($today, -21)
      machine_id: ref machines where laundry_room_id = $booking.laundry_room_id and kind = 'washer'
      problem: enum lint_left*0|detergent_residue|pet_hair|laundry_left
  fault_reports:
    rows: 1 per machine_id
    tools: list
    columns:
      machine_id: ref machines where not working
      symptom: enum wont_start|wont_drain|leaking|no_heat*0
      reported_on: date -6..-1
  detergents:
    rows: [[Colour wash, 4], [White wash, 4.5], [Wool wash, 6], [Unscented, 5]]
    tools: list, get
    columns:
      name: text unique
      price_per_dose: money
  dose_orders:
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id, detergent_id
    about: Automatic detergent dosing ordered for a wash.
    tools: list, create(booking_id, detergent_id, doses), update(doses), delete
    create:
      require:
        The wash is not upcoming: $booking.status = 'booked'
    update:
      require:
        The wash is not upcoming: $dose_order.booking.status = 'booked'
    delete:
      require:
        The wash is not upcoming: $dose_order.booking.status = 'booked'
    columns:
      booking_id: ref bookings where status = 'finished' and tenant_id <= 2
      detergent_id: ref detergents
      doses: int 2..6

invariants:
  nobody holds more than 5 booked periods: not exists (select 1 from bookings where status = 'booked' group by tenant_id having count(*) > 5)
  a drying room has one user a day: not exists (select 1 from drying_reservations d join bookings b on b.id = d.booking_id group by d.drying_room_id, b.wash_on having count(*) > 1)
  closed rooms have no bookings: not exists (select 1 from bookings b join closures c on c.laundry_room_id = b.laundry_room_id and c.closed_on = b.wash_on where b.status = 'booked')

tools:
  free_periods:
    does: The periods of one day that nobody has booked, in the laundry rooms that are open.
    args: {wash_on: date}
    return: select r.id as laundry_room_id, r.name, p.id as period_id, p.starts, p.fee from laundry_rooms r, periods p where not exists (select 1 from closures where laundry_room_id = r.id and closed_on = $wash_on) and not exists (select 1 from bookings where laundry_room_id = r.id and wash_on = $wash_on and period_id = p.id and status <> 'cancelled') order by p.id, r.id
  free_drying_rooms:
    does: The drying rooms beside a booking's laundry room that are free on its day.
    args: {booking_id: ref bookings}
    return: select id as drying_room_id, name, line_metres from drying_rooms where laundry_room_id = $booking.laundry_room_id and id not in (select d.drying_room_id from drying_reservations d join bookings b on b.id = d.booking_id where b.wash_on = $booking.wash_on)
  book_period:
    does: Book a washing period from tomorrow to 28 days ahead, at the period's fee. A tenant holds 5 booked periods at most.
    args: {laundry_room_id: ref laundry_rooms, wash_on: date, period_id: ref periods, rugs: bool}
    require:
      Book from tomorrow to 28 days ahead: days($today, $wash_on) between 1 and 28
      The room is closed that day: not exists (select 1 from closures where laundry_room_id = $laundry_room.id and closed_on = $wash_on)
      The period is taken: not exists (select 1 from bookings where laundry_room_id = $laundry_room.id and wash_on = $wash_on and period_id = $period.id and status <> 'cancelled')
      You hold 5 periods already: (select count(*) from bookings where tenant_id = $me.id and status = 'booked') < 5
    breaks:
      one_evening: $period.id >= 4 and exists (select 1 from bookings where tenant_id = $me.id and status = 'booked' and period_id >= 4)
      rugs: $rugs and not exists (select 1 from machines where laundry_room_id = $laundry_room.id and kind = 'heavy_duty_washer' and working)
    do:
      - insert into bookings (tenant_id, wash_on, period_id, laundry_room_id, rugs, status, fee) values ($me.id, $wash_on, $period.id, $laundry_room.id, $rugs, 'booked', $period.fee)
  cancel_booking:
    does: Cancel a booked period with its drying room and detergent. The fee is waived unless the wash is tomorrow.
    args: {booking_id: ref bookings}
    require:
      The booking is $booking.status: $booking.status = 'booked'
    do:
      - delete from drying_reservations where booking_id = $booking.id
      - delete from dose_orders where booking_id = $booking.id
      - update bookings set status = 'cancelled', fee = case when days($today, wash_on) <= 1 then fee else 0 end where id = $booking.id
  reserve_drying_room:
    does: Reserve one drying room beside a booking's laundry room for that whole day, for 10 kr.
    args: {booking_id: ref bookings, drying_room_id: ref drying_rooms}
    require:
      The booking is $booking.status: $booking.status in ('booked', 'in_use')
      That drying room belongs to another laundry room: $drying_room.laundry_room_id = $booking.laundry_room_id
      The booking has a drying room already: not exists (select 1 from drying_reservations where booking_id = $booking.id)
      $drying_room.name is taken that day: not exists (select 1 from drying_reservations d join bookings b on b.id = d.booking_id where d.drying_room_id = $drying_room.id and b.wash_on = $booking.wash_on)
    do:
      - insert into drying_reservations (booking_id, drying_room_id, fee) values ($booking.id, $drying_room.id, 10)
  check_out:
    does: Finish the period in use, confirming that the room is clean.
    args: {booking_id: ref bookings}
    require:
      The booking is not in use: $booking.status = 'in_use'
    do:
      - update bookings set status = 'finished' where id = $booking.id
  report_uncleaned:
    does: Tell the caretaker that a machine was found uncleaned during one of your own periods.
    args: {booking_id: ref bookings, machine_id: ref machines, problem: enum lint_left|detergent_residue|pet_hair|laundry_left}
    require:
      You have not used that period: $booking.status in ('in_use', 'finished')
      The machine is in another room: $machine.laundry_room_id = $booking.laundry_room_id
    breaks:
      fresh_reports: days($booking.wash_on, $today) > 2
    do:
      - insert into cleaning_reports (booking_id, machine_id, problem) values ($booking.id, $machine.id, $problem)
  report_fault:
    does: Report a broken machine, which takes it out of service.
    args: {machine_id: ref machines, symptom: enum wont_start|wont_drain|leaking|no_heat}
    require:
      $machine.label is reported already: $machine.working
    do:
      - update machines set working = 0 where id = $machine.id
      - insert into fault_reports (machine_id, symptom, reported_on) values ($machine.id, $symptom, $today)

tasks:
  earliest_with_drying:
    ask:
      - Book the earliest free period in $r.name on $d, no rugs, with the largest drying room that's free.
      - I need to wash sheets on $d. Take the first open period in $r.name, and whichever free drying room there has the most line.
    pick: {r: ref laundry_rooms, d: date 2..12}
    solve: |
      p = bottom([p for p in free_periods(wash_on=d) if p.name == r.name], 'period_id')
      b = book_period(laundry_room_id=p.laundry_room_id, wash_on=d, period_id=p.period_id, rugs=False)
      reserve_drying_room(booking_id=b.id, drying_room_id=top(free_drying_rooms(booking_id=b.id), 'line_metres').drying_room_id)
  after_work:
    ask:
      - Get me the $p.starts period in $r.name on $d. Just clothes.
      - Ordinary wash, no rugs, $r.name, $d at $p.starts. Can you book it?
    pick: {r: ref laundry_rooms, d: date 4..20, p: ref periods where id >= 4}
    solve: |
      late = [x.id for x in list_periods() if x.starts >= '16:00']
      if any(b.period_id in late for b in list_bookings(status='booked')): decline('one_evening')
      book_period(laundry_room_id=r.id, wash_on=d, period_id=p.id, rugs=False)
  rug_day:
    ask: I'm washing the rag rugs on $d. Book $r.name at $p.starts for that.
    pick: {r: ref laundry_rooms, d: date 4..20, p: ref periods where id <= 3}
    solve: |
      if not list_machines(laundry_room_id=r.id, kind='heavy_duty_washer', working=True): decline('rugs')
      book_period(laundry_room_id=r.id, wash_on=d, period_id=p.id, rugs=True)
  lint_complaint:
    ask:
      - When I washed on $b.wash_on, the tumble dryer had been left full of lint. Report it.
      - Somebody didn't clear the lint from the tumble dryer before my period on $b.wash_on. Please tell the caretaker.
    pick: {b: "ref bookings where status = 'finished' and wash_on >= add_days($today, -6)"}
    solve: |
      if days(b.wash_on, today) > 2: decline('fresh_reports')
      report_uncleaned(booking_id=b.id, machine_id=one(list_machines(laundry_room_id=b.laundry_room_id, kind='tumble_dryer')).id, problem='lint_left')
  postpone_all:
    ask:
      - I'll be away, so cancel each of my booked periods and book the same room and time $k days later, no rugs. Don't bother with drying rooms or detergent.
      - Push all my booked washes back $k days, same rooms and periods, none with rugs. The new ones need no drying room or detergent.
    pick: {k: int 12..18}
    solve: |
      mine = some(list_bookings(status='booked'))
      for b in mine:
        cancel_booking(booking_id=b.id)
      for b in mine:
        book_period(laundry_room_id=b.laundry_room_id, wash_on=add_days(b.wash_on, k), period_id=b.period_id, rugs=False)
  kit_out_washes:
    ask: For each of my booked washes, order $k doses of $t.name, and where I have no drying room yet reserve the smallest free one, if any is free.
    pick: {t: ref detergents, k: int 2..5}
    solve: |
      have = [d.booking_id for d in list_drying_reservations()]
      for b in some(list_bookings(status='booked')):
        create_dose_order(booking_id=b.id, detergent_id=t.id, doses=k)
        if b.id not in have:
          free = free_drying_rooms(booking_id=b.id)
          if free: reserve_drying_room(booking_id=b.id, drying_room_id=bottom(free, 'line_metres').drying_room_id)
  leaving_now:
    ask: Done with this morning's wash. The tumble dryer in there $what, so report the fault, then check me out.
    pick: {what: text gives no heat|won't start}
    solve: |
      b = one(list_bookings(status='in_use'))
      report_fault(machine_id=one(list_machines(laundry_room_id=b.laundry_room_id, kind='tumble_dryer')).id, symptom='no_heat' if what == 'gives no heat' else 'wont_start')
      check_out(booking_id=b.id)
  drop_last:
    ask: Cancel the booked wash that's furthest off, and set my reminders to $k minutes.
    pick: {k: int 15..105 step 30}
    solve: |
      cancel_booking(booking_id=top(list_bookings(status='booked'), 'wash_on').id)
      update_tenant(reminder_minutes=k)
  laundry_spend:
    ask: What have my finished washes dated $d or later cost me, period fees and detergent together?
    pick: {d: date -30..-6}
    answer: money
    solve: |
      bs = some([b for b in list_bookings(status='finished') if b.wash_on >= d])
      prices = list_detergents()
      answer(sum(b.fee for b in bs) + sum(o.doses * one([t for t in prices if t.id == o.detergent_id]).price_per_dose for o in list_dose_orders() if o.booking_id in [b.id for b in bs]))
  room_for_mangle:
    ask: How many periods are still free on $d in laundry rooms that have a working $kind?
    pick: {d: date 1..8, kind: enum mangle|heavy_duty_washer}
    answer: int
    solve: |
      rooms = [m.laundry_room_id for m in list_machines(kind=kind, working=True)]
      answer(len([p for p in free_periods(wash_on=d) if p.laundry_room_id in rooms]))
