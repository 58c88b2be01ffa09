name: DaySpaTreatmentRooms
category: wellness
about: The diary of a day spa in Bath, used by the receptionist who pairs therapists with rooms, screens for contraindications and redeems package vouchers. Every appointment takes a one-hour slot.
me: receptionists
today: 01-10..12-10
policy:
  contraindicated: Never book a treatment that is contraindicated for a condition on the client's health form.
  voucher_expiry: Never redeem a voucher for an appointment dated after the voucher expires.
tables:
  receptionists:
    rows: [[Poppy Hartnell], [Jas Dhillon]]
    tools: list
    columns: {name: text unique}
  treatments:
    rows: [[Swedish massage, massage, 75], [Hot stone massage, massage, 90], [Radiance facial, facial, 70], [Glycolic peel, facial, 85], [Seaweed wrap, wet, 80]]
    tools: list, get, update(price)
    columns: {name: text unique, kind: enum massage|facial|wet, price: money}
  contraindications:
    rows: [[2, pregnancy], [2, high_blood_pressure], [4, retinoid_use], [4, pregnancy], [5, iodine_allergy], [5, pregnancy], [5, high_blood_pressure]]
    tools: list
    columns: {treatment_id: ref treatments, condition: enum pregnancy|high_blood_pressure|retinoid_use|iodine_allergy}
  therapists:
    rows: [[Amelie, massage], [Bryony, massage], [Carys, facial], [Dinah, facial], [Esme, wet], [Freya, wet]]
    tools: list, get
    columns: {name: text unique, kind: enum massage|facial|wet -- the kind of treatment she gives}
  rooms:
    rows: [[Willow, massage], [Cedar, massage], [Rose, facial], [Iris, facial], [Spring, wet], [Grotto, wet]]
    tools: list, get
    columns: {name: text unique, kind: enum massage|facial|wet}
  clients:
    rows: 18
    tools: list, get, create(name, mobile), update(mobile)
    columns: {name: "text {first_name_female} {last_name} unique", mobile: "text 07700 900###"}
  health_flags:
    about: Conditions declared on clients' health forms.
    rows: 1 per client_id
    unique: client_id, condition
    tools: list, create(client_id, condition), delete
    columns: {client_id: ref clients where id % 3 = 0, condition: enum pregnancy*2|high_blood_pressure*2|retinoid_use|iodine_allergy}
  packages:
    rows: [[Unwind Trio, 1, 3, 195], [Glow Course, 3, 6, 350], [Sea Ritual, 5, 3, 210]]
    tools: list, update(price)
    columns: {name: text unique, treatment_id: ref treatments, sessions: int, price: money}
  appointments:
    rows: 30
    fixed: true
    unique: ["therapist_id, day, hour where status = 'booked'", "room_id, day, hour where status = 'booked'", "client_id, day, hour where status = 'booked'"]
    tools: list, get
    columns:
      therapist_id: ref therapists = case when $n <= 18 then 1 + 2 * ($n % 3) else 2 + 2 * ($n % 3) end
      room_id: ref rooms = $therapist_id
      treatment_id: ref treatments where kind = $therapist.kind
      client_id: ref clients where not exists (select 1 from health_flags h join contraindications c on c.condition = h.condition where h.client_id = clients.id and c.treatment_id = $treatment_id)
      day: date = add_days($today, case when $n <= 18 then 1 else 2 + $n % 4 end)
      hour: int = case when $n <= 18 then 10 + ($n - 1) / 3 else rand(10, 17) end -- 24-hour start
      status: enum booked|cancelled = 'booked'
      to_pay: money = $treatment.price
  vouchers:
    rows: 10
    tools: list, get
    columns:
      code: "text V-##### unique"
      client_id: ref clients where id in (select client_id from appointments where treatment_id % 2 = 1) unique
      package_id: ref packages where treatment_id in (select treatment_id from appointments where client_id = $client_id)
      sessions_left: int 1..3
      expires_on: date = add_days($today, case when $n % 3 = 0 then -rand(1, 20) else rand(20, 200) end)
  redemptions:
    rows: 0
    unique: appointment_id
    tools: list
    columns: {appointment_id: ref appointments, voucher_id: ref vouchers}
invariants:
  vouchers are never overdrawn: not exists (select 1 from vouchers where sessions_left < 0)
  room and therapist suit the treatment: not exists (select 1 from appointments a join treatments t on t.id = a.treatment_id join rooms r on r.id = a.room_id join therapists h on h.id = a.therapist_id where r.kind <> t.kind or h.kind <> t.kind)
  a redeemed appointment has nothing to pay: not exists (select 1 from appointments where to_pay > 0 and id in (select appointment_id from redemptions))
tools:
  book_treatment:
    does: Book a treatment with a free therapist and room of its kind.
    args: {client_id: ref clients, treatment_id: ref treatments, therapist_id: ref therapists, room_id: ref rooms, day: date, hour: int 9..18}
    require:
      That day has passed: $day >= $today
      Therapist and room must be of the treatment's kind: $therapist.kind = $treatment.kind and $room.kind = $treatment.kind
    breaks:
      contraindicated: exists (select 1 from health_flags h join contraindications c on c.condition = h.condition where h.client_id = $client.id and c.treatment_id = $treatment.id)
    do:
      - insert into appointments (therapist_id, room_id, treatment_id, client_id, day, hour, status, to_pay) values ($therapist.id, $room.id, $treatment.id, $client.id, $day, $hour, 'booked', $treatment.price)
  change_therapist:
    does: Give an appointment to another therapist of the same kind.
    args: {appointment_id: ref appointments, therapist_id: ref therapists}
    require:
      It is cancelled: $appointment.status = 'booked'
      She does not give that treatment: $therapist.kind = $appointment.treatment.kind
    do:
      - update appointments set therapist_id = $therapist.id where id = $appointment.id
  change_room:
    does: Move an appointment to another room of the same kind.
    args: {appointment_id: ref appointments, room_id: ref rooms}
    require:
      It is cancelled: $appointment.status = 'booked'
      The room does not suit the treatment: $room.kind = $appointment.treatment.kind
    do:
      - update appointments set room_id = $room.id where id = $appointment.id
  reschedule:
    does: Move an appointment to another slot, keeping its therapist and room.
    args: {appointment_id: ref appointments, day: date, hour: int 9..18}
    require:
      It is cancelled or the day has passed: $appointment.status = 'booked' and $day >= $today
    breaks:
      voucher_expiry: exists (select 1 from redemptions r join vouchers v on v.id = r.voucher_id where r.appointment_id = $appointment.id and v.expires_on < $day)
    do:
      - update appointments set day = $day, hour = $hour where id = $appointment.id
  cancel_appointment:
    does: Cancel an appointment free of charge, giving back any voucher session.
    args: {appointment_id: ref appointments}
    require:
      Already cancelled: $appointment.status = 'booked'
    do:
      - update vouchers set sessions_left = sessions_left + 1 where id in (select voucher_id from redemptions where appointment_id = $appointment.id)
      - delete from redemptions where appointment_id = $appointment.id
      - update appointments set status = 'cancelled', to_pay = 0 where id = $appointment.id
  sell_package:
    does: Sell a package as a voucher valid for 365 days.
    args: {client_id: ref clients, package_id: ref packages}
    do:
      - insert into vouchers (code, client_id, package_id, sessions_left, expires_on) values ('V-' || (100001 + (select max(id) from vouchers)), $client.id, $package.id, $package.sessions, add_days($today, 365))
  redeem_voucher:
    does: Pay for an appointment with one session of the client's voucher for that treatment.
    args: {appointment_id: ref appointments, voucher_id: ref vouchers}
    require:
      There is nothing to pay: $appointment.to_pay > 0
      The voucher is for another client or treatment: $voucher.client_id = $appointment.client_id and $voucher.package.treatment_id = $appointment.treatment_id
      The voucher is used up: $voucher.sessions_left > 0
    breaks:
      voucher_expiry: $appointment.day > $voucher.expires_on
    do:
      - update vouchers set sessions_left = sessions_left - 1 where id = $voucher.id
      - insert into redemptions (appointment_id, voucher_id) values ($appointment.id, $voucher.id)
      - update appointments set to_pay = 0 where id = $appointment.id
  free_at:
    does: Therapists and rooms with nothing booked in a slot.
    args: {day: date, hour: int 9..18}
    return: select 'therapist' as what, id, name, kind from therapists where id not in (select therapist_id from appointments where day = $day and hour = $hour and status = 'booked') union all select 'room', id, name, kind from rooms where id not in (select room_id from appointments where day = $day and hour = $hour and status = 'booked')
tasks:
  phone_booking:
    ask:
      - $c.name would like a $t.name tomorrow at $h:00, with whichever therapist and room are free.
      - Fit $c.name in for a $t.name at $h:00 tomorrow, please. Use the therapist and room that aren't taken.
    pick: {c: ref clients where id % 3 = 0 or id % 5 = 0, t: ref treatments, h: int 10..15}
    solve: |
      bad = [x.condition for x in list_contraindications(treatment_id=t.id)]
      if any(f.condition in bad for f in list_health_flags(client_id=c.id)): decline('contraindicated')
      free = [x for x in free_at(day=add_days(today, 1), hour=h) if x.kind == t.kind]
      book_treatment(client_id=c.id, treatment_id=t.id, therapist_id=one([x for x in free if x.what == 'therapist']).id, room_id=one([x for x in free if x.what == 'room']).id, day=add_days(today, 1), hour=h)
  off_sick:
    ask: $a.name won't be in tomorrow. Give all her appointments that day to $b.name.
    pick: {a: ref therapists where id % 2 = 1, b: ref therapists where id = $a.id + 1}
    solve: |
      for x in some(list_appointments(therapist_id=a.id, day=add_days(today, 1), status='booked')): change_therapist(appointment_id=x.id, therapist_id=b.id)
  room_shut:
    ask: The plumber needs the $r.name room from $h:00 tomorrow. Move its appointments from then to the end of that day into the other room of the same kind.
    pick: {r: ref rooms where id % 2 = 1, h: int 10..11}
    solve: |
      other = one([x for x in list_rooms(kind=r.kind) if x.id != r.id])
      for x in list_appointments(room_id=r.id, day=add_days(today, 1), status='booked'):
        if x.hour >= h: change_room(appointment_id=x.id, room_id=other.id)
  use_voucher:
    ask: Put voucher $v.code against the holder's next appointment for the treatment it covers.
    pick: {v: ref vouchers}
    solve: |
      a = bottom(list_appointments(client_id=v.client_id, treatment_id=v.package.treatment_id, status='booked'), lambda a: days(today, a.day) * 24 + a.hour)
      if a.day > v.expires_on: decline('voucher_expiry')
      redeem_voucher(appointment_id=a.id, voucher_id=v.id)
  expecting:
    ask: $c.name has just told us she's pregnant. Add it to her health form and cancel whichever of her bookings that rules out.
    pick: {c: ref clients where id % 3 <> 0 and id in (select client_id from appointments)}
    solve: |
      create_health_flag(client_id=c.id, condition='pregnancy')
      bad = [x.treatment_id for x in list_contraindications(condition='pregnancy')]
      for a in list_appointments(client_id=c.id, status='booked'):
        if a.treatment_id in bad: cancel_appointment(appointment_id=a.id)
  buy_course:
    ask: $a.client.name is buying the $p.name. Sell it to her and use the first session on her $a.hour:00 appointment on $a.day.
    pick: {a: ref appointments where treatment_id % 2 = 1 and status = 'booked', p: ref packages where treatment_id = $a.treatment_id}
    solve: |
      v = sell_package(client_id=a.client_id, package_id=p.id)
      redeem_voucher(appointment_id=a.id, voucher_id=v.id)
  week_later:
    ask: $a.client.name can't make $a.hour:00 on $a.day. Move her to the same time a week later.
    pick: {a: ref appointments where status = 'booked'}
    solve: reschedule(appointment_id=a.id, day=add_days(a.day, 7), hour=a.hour)
  new_number:
    ask: $c.name has a new mobile, $m.
    pick: {c: ref clients, m: "text 07700 900###"}
    solve: update_client(client_id=c.id, mobile=m)
  takings:
    ask: How much is there still to pay across all of $c.name's bookings?
    pick: {c: ref clients where id in (select client_id from appointments)}
    answer: money
    solve: answer(sum(a.to_pay for a in list_appointments(client_id=c.id, status='booked')))
  voucher_worth:
    ask: What would the sessions left on $v.code cost at the normal treatment price?
    pick: {v: ref vouchers}
    answer: money
    solve: answer(v.sessions_left * v.package.treatment.price)
