name: DockAppointmentYard
category: logistics
about: The gate and yard system of a grocery distribution centre in Victoria, Australia, used by a gatehouse clerk.
me: clerks
today: 02-01..11-30
policy:
  cold_chain: Never book or move a chilled or frozen load to a door of another temperature zone.
  seal_hold: Never move a trailer that is on hold to a door.
  insured_carrier: Never book a door for a day after the carrier's insurance expires.
tables:
  clerks:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  carriers:
    rows: [[Wimmera Linehaul], [Coldgum Transport], [Bellarine Freight], [Yarrawee Carriers], [Strzelecki Haulage]]
    tools: list, get, update(insured_until, phone)
    columns:
      name: text unique
      insured_until: date = add_days($today, case when $n = 3 then 1 else rand(30, 300) end)
      phone: "text 03 5550 ####"
      detention_rate: money 60..95 step 5 -- per started hour on site beyond 24
  suppliers:
    rows: [[Mallee Gold Cereals, ambient], [Tarwin Paper Goods, ambient], [Otway Valley Dairy, chilled], [Koo Wee Salads, chilled], [Polar Wombat Desserts, frozen]]
    tools: list, get
    columns: {name: text unique, zone: enum ambient|chilled|frozen}
  doors:
    rows: [[D1, ambient], [D2, ambient], [D3, ambient], [D4, chilled], [D5, chilled], [D6, frozen], [D7, frozen]]
    tools: list, get, update(working)
    columns: {name: text unique, zone: enum ambient|chilled|frozen, working: bool = 1}
  bays:
    rows: 20
    fixed: true
    about: Trailer parking.
    tools: list, update(powered)
    columns: {name: "text = 'Y' || printf('%02d', $n)", powered: bool = $n > 8}
  loads:
    rows: 34
    fixed: true
    tools: list, get, update(pallets, advised_seal)
    columns:
      po: text = 'PO' || (88100 + $n)
      supplier_id: ref suppliers
      carrier_id: ref carriers
      zone: enum ambient|chilled|frozen = $supplier.zone
      pallets: int 8..22
      advised_seal: text S###### unique
      status: enum unbooked|booked|on_site|unloaded = case when $n <= 7 then 'unloaded' when $n <= 13 then 'on_site' when $n <= 28 then 'booked' else 'unbooked' end
  appointments:
    rows: 1 per load_id
    unique: ["door_id, day, hour", load_id]
    about: Two-hour door bookings.
    tools: list, get
    columns:
      load_id: ref loads where status = 'booked'
      day: date = add_days($today, $load_id > 18)
      door_id: ref doors where zone = $load.zone
      hour: int 6..20 step 2
  trailers:
    rows: 1 per load_id
    unique: ["bay_id where bay_id is not null", "door_id where door_id is not null"]
    tools: list, get
    columns:
      load_id: ref loads where status in ('unloaded', 'on_site')
      rego: text Y^#-#^^ unique
      arrived_at: datetime = datetime($now, '-' || rand(120, 3400) || ' minutes')
      state: enum full|empty|gone = case when $load.status = 'unloaded' then 'empty' else 'full' end
      on_hold: bool = $load_id in (9, 12)
      bay_id: ref bays where (powered or $load.zone = 'ambient' or $state = 'empty') and id not in (select bay_id from trailers) and (not powered or ($load.zone != 'ambient' and $state = 'full'))
      door_id: ref doors = null
  seal_checks:
    rows: 1 per trailer_id
    tools: list
    columns:
      trailer_id: ref trailers
      seen_seal: text = case when $trailer.on_hold then 'S' || rand(100000, 999999) else $trailer.load.advised_seal end
      matched: bool = not $trailer.on_hold
  shunters:
    rows: [[Dazza Kostopoulos], [Leilani Fa'asau], [Harpreet Gill]]
    tools: list, update(on_shift)
    columns: {name: text unique, on_shift: bool = $n < 3}
  moves:
    rows: 0
    tools: list
    columns: {trailer_id: ref trailers, shunter_id: ref shunters, destination: text}
  hold_releases:
    rows: 0
    tools: list
    columns: {trailer_id: ref trailers, qa_reference: text}
  shortages:
    rows: 0
    tools: list
    columns: {load_id: ref loads, pallets_short: int}
  reefer_readings:
    rows: 1 per trailer_id
    tools: list, create(trailer_id, celsius, read_at=now)
    columns:
      trailer_id: ref trailers where state = 'full' and load_id in (select id from loads where zone != 'ambient')
      celsius: int = case $trailer.load.zone when 'frozen' then -rand(18, 24) else rand(1, 5) end
      read_at: datetime = $trailer.arrived_at
invariants:
  a trailer on site is in exactly one place: not exists (select 1 from trailers where state != 'gone' and (bay_id is null) = (door_id is null))
  departed trailers take no space: not exists (select 1 from trailers where state = 'gone' and coalesce(bay_id, door_id) is not null)
  only booked loads hold appointments: not exists (select 1 from appointments a join loads l on l.id = a.load_id where l.status != 'booked')
tools:
  book_door:
    does: Book a working door for a load that has not arrived, or move its existing appointment. Slots start on even hours from 6 to 20.
    args: {load_id: ref loads, door_id: ref doors, day: date, hour: int 6..20 step 2}
    require:
      The load has arrived: $load.status in ('unbooked', 'booked')
      The door is out of order or the day is past: $door.working and $day >= $today
    breaks:
      cold_chain: $load.zone != 'ambient' and $door.zone != $load.zone
      insured_carrier: $day > $load.carrier.insured_until
    do:
      - update loads set status = 'booked' where id = $load.id
      - update appointments set door_id = $door.id, day = $day, hour = $hour where load_id = $load.id
      - insert into appointments (load_id, day, door_id, hour) select $load.id, $day, $door.id, $hour where not exists (select 1 from appointments where load_id = $load.id)
  cancel_appointment:
    does: Drop an appointment; its load becomes unbooked.
    args: {appointment_id: ref appointments}
    do:
      - update loads set status = 'unbooked' where id = $appointment.load_id
      - delete from appointments where id = $appointment.id
  gate_in:
    does: Admit a booked load's trailer to a free bay, powered unless the load is ambient. A seal other than the advised one puts it on hold.
    args: {load_id: ref loads, rego: text, seal: text, bay_id: ref bays}
    require:
      The load is $load.status: $load.status = 'booked'
      The bay has no power: $bay.powered or $load.zone = 'ambient'
    do:
      - delete from appointments where load_id = $load.id
      - update loads set status = 'on_site' where id = $load.id
      - insert into trailers (load_id, rego, arrived_at, state, on_hold, bay_id) values ($load.id, $rego, $now, 'full', $seal != $load.advised_seal, $bay.id)
      - insert into seal_checks (trailer_id, seen_seal, matched) values ($new, $seal, $seal = $load.advised_seal)
    return: select * from trailers where load_id = $load.id
  shunt_to_door:
    does: Have an on-shift shunter put a full trailer on a free, working door.
    args: {trailer_id: ref trailers, door_id: ref doors, shunter_id: ref shunters}
    require:
      The trailer is $trailer.state: $trailer.state = 'full'
      The door or shunter is unavailable: $door.working and $shunter.on_shift
    breaks:
      cold_chain: $trailer.load.zone != 'ambient' and $door.zone != $trailer.load.zone
      seal_hold: $trailer.on_hold
    do:
      - insert into moves (trailer_id, shunter_id, destination) values ($trailer.id, $shunter.id, $door.name)
      - update trailers set bay_id = null, door_id = $door.id where id = $trailer.id
  shunt_to_bay:
    does: Have an on-shift shunter park a trailer in a free bay; full chilled and frozen trailers need power.
    args: {trailer_id: ref trailers, bay_id: ref bays, shunter_id: ref shunters}
    require:
      The trailer or shunter is not here: $trailer.state != 'gone' and $shunter.on_shift
      The bay has no power: $bay.powered or $trailer.state = 'empty' or $trailer.load.zone = 'ambient'
    do:
      - insert into moves (trailer_id, shunter_id, destination) values ($trailer.id, $shunter.id, $bay.name)
      - update trailers set door_id = null, bay_id = $bay.id where id = $trailer.id
  finish_unloading:
    does: Empty a trailer at a door, logging any shortage against the advised pallets.
    args: {trailer_id: ref trailers, pallets: int 0..26}
    require:
      A full trailer at a door is needed: $trailer.state = 'full' and $trailer.door_id is not null
      More than was advised: $pallets <= $trailer.load.pallets
    do:
      - insert into shortages (load_id, pallets_short) select $trailer.load_id, $trailer.load.pallets - $pallets where $pallets < $trailer.load.pallets
      - update loads set status = 'unloaded' where id = $trailer.load_id
      - update trailers set state = 'empty' where id = $trailer.id
  release_hold:
    does: Lift a hold on the authority of a QA reference.
    args: {trailer_id: ref trailers, qa_reference: text}
    require:
      It is not on hold: $trailer.on_hold
    do:
      - insert into hold_releases (trailer_id, qa_reference) values ($trailer.id, $qa_reference)
      - update trailers set on_hold = 0 where id = $trailer.id
  gate_out:
    does: Let an empty trailer leave.
    args: {trailer_id: ref trailers}
    require:
      The trailer is $trailer.state: $trailer.state = 'empty'
    do:
      - update trailers set state = 'gone', bay_id = null, door_id = null where id = $trailer.id
  yard_check:
    does: Every bay, with its trailer and that trailer's started hours on site.
    return: select b.id as bay_id, b.name, b.powered, t.id as trailer_id, t.rego, t.state, cast(ceil((strftime('%s', $now) - strftime('%s', t.arrived_at)) / 3600.0) as int) as hours from bays b left join trailers t on t.bay_id = b.id
tasks:
  book_named:
    ask:
      - Book $l.po onto $o.name at $h:00 on $d.
      - The carrier for $l.po wants door $o.name, $d, $h:00. Lock it in.
    pick: {l: ref loads where status = 'unbooked', k: int 0..1, o: "ref doors where $k = 0 or zone = $l.zone", d: date 2..5, h: int 10..20 step 2}
    solve: |
      if l.zone != 'ambient' and o.zone != l.zone: decline('cold_chain')
      if d > l.carrier.insured_until: decline('insured_carrier')
      book_door(load_id=l.id, door_id=o.id, day=d, hour=h)
  arrival:
    ask: Trailer $r is at the gate with $l.po, seal $s. Check it into the lowest-numbered free bay that suits it, keeping powered bays for cold loads only.
    pick: {l: ref loads where status = 'booked' and id <= 18, r: text X^#-#^^, s: "text = case when rand(1, 3) = 1 then 'S' || rand(100000, 999999) else $l.advised_seal end"}
    solve: |
      b = bottom([b for b in yard_check() if not b.trailer_id and (not b.powered) == (l.zone == 'ambient')], 'name')
      gate_in(load_id=l.id, rego=r, seal=s, bay_id=b.bay_id)
  call_to_door:
    ask: Get $s.name to put $t.rego on $o.name.
    pick: {t: ref trailers where state = 'full', s: ref shunters where on_shift, o: ref doors where zone = $t.load.zone}
    solve: |
      if t.on_hold: decline('seal_hold')
      shunt_to_door(trailer_id=t.id, door_id=o.id, shunter_id=s.id)
  catch_up_log:
    ask: The system was down, so catch it up. QA cleared $t.rego under "$q", $s.name put it on $o.name, it unloaded $n pallets short, then the same shunter parked it back in the bay it came from.
    pick: {t: ref trailers where on_hold, q: text QA-####, s: ref shunters where on_shift, o: ref doors where zone = $t.load.zone, n: int 2..4}
    ordered: true
    solve: |
      bay = t.bay_id
      got = t.load.pallets - n
      release_hold(trailer_id=t.id, qa_reference=q)
      shunt_to_door(trailer_id=t.id, door_id=o.id, shunter_id=s.id)
      finish_unloading(trailer_id=t.id, pallets=got)
      shunt_to_bay(trailer_id=t.id, bay_id=bay, shunter_id=s.id)
  empties_out:
    ask:
      - All the empties have been collected. Gate them out.
      - Every empty trailer in the yard has just left. Please check them all out.
    solve: |
      for t in some(list_trailers(state='empty')): gate_out(trailer_id=t.id)
  leveller_broken:
    ask: The leveller on $a.name has failed. Mark the door out of order and shift its appointments for tomorrow to $b.name at the same times.
    pick: {a: ref doors, b: ref doors where zone = $a.zone and id != $a.id}
    solve: |
      xs = some(list_appointments(door_id=a.id, day=add_days(today, 1)))
      update_door(door_id=a.id, working=False)
      for x in xs: book_door(load_id=x.load_id, door_id=b.id, day=x.day, hour=x.hour)
  carrier_stoppage:
    ask: $c.name has grounded its fleet. Cancel all of its door appointments.
    pick: {c: ref carriers}
    solve: |
      ids = [l.id for l in list_loads(carrier_id=c.id, status='booked')]
      for a in some([a for a in list_appointments() if a.load_id in ids]): cancel_appointment(appointment_id=a.id)
  running_late:
    ask: $l.po is running late. Push it to the next free slot on the same door that day.
    pick: {l: ref loads where status = 'booked' and id > 18}
    solve: |
      a = one(list_appointments(load_id=l.id))
      taken = [x.hour for x in list_appointments(door_id=a.door_id, day=a.day)]
      book_door(load_id=l.id, door_id=a.door_id, day=a.day, hour=some([h for h in range(a.hour + 2, 22, 2) if h not in taken])[0])
  detention:
    ask: How much detention has trailer $t.rego run up so far?
    pick: {t: "ref trailers where julianday($now) - julianday(arrived_at) > 1.05"}
    answer: money
    solve: answer((one([b for b in yard_check() if b.rego == t.rego]).hours - 24) * t.load.carrier.detention_rate)
  pallets_due:
    ask: How many $z pallets are booked in for tomorrow?
    pick: {z: enum ambient|chilled|frozen}
    answer: int
    solve: |
      ids = [a.load_id for a in list_appointments(day=add_days(today, 1))]
      answer(sum([l.pallets for l in list_loads(zone=z, status='booked') if l.id in ids]))
