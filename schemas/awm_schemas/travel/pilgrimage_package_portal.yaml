name: PilgrimagePackagePortal
category: travel
about: The portal of Safar Kirana Wisata, an Indonesian hajj and umrah agency, where a pilgrim follows her family's special hajj quota positions and manages their coming umrah, with its instalments, documents and hotel rooms. Amounts are in rupiah.
me: account_holders
today: 08-01..10-15
policy:
  separate_rooms: Never put a man and a woman in one room unless both have the same household, which marks spouses and their children.
  passport_validity: Never lodge a visa application when the passport expires fewer than 180 days after the departure date.
  hajj_savings: Never pay an umrah instalment from the savings account if that leaves less than Rp 10,000,000 in it.
tables:
  account_holders:
    rows: 2
    owner: id
    tools: get, update(whatsapp, address)
    columns:
      name: text Siti Rahmawati|Nur Azizah|Dewi Kartikasari|Endang Sulastri unique
      whatsapp: "text 0812-5550-####"
      address: "text Jl. Kenanga No. 1#, Bekasi|Jl. Merpati No. 2#, Depok"
      savings: int 14000000..22000000 step 500000
  pilgrims:
    rows: [[1, Myself, female, Wibowo, 49], [1, Bambang Wibowo, male, Wibowo, 53], [1, Rizky Wibowo, male, Wibowo, 22], [1, Aisyah Wibowo, female, Wibowo, 19], [1, Sumarni, female, Hadi, 74], [1, Yusuf Hadi, male, Hadi, 77], [1, Lina Marlina, female, Marlina, 45], [2, Agus Salimun, male, Salimun, 58]]
    owner: account_holder_id
    tools: list, get, update(wheelchair)
    columns:
      account_holder_id: ref account_holders
      name: text unique
      sex: enum female|male
      household: text
      age: int
      wheelchair: bool = 0
  quota_years:
    rows: 9
    fixed: true
    about: Projected special hajj seasons and the last queue position that each will reach.
    tools: list
    columns:
      year: int = cast(strftime('%Y', $today) as integer) + $n
      reaches_position: int = 16300 * $n
  hajj_registrations:
    rows: 1 per pilgrim_id
    owner: pilgrim_id
    tools: list, get
    columns:
      pilgrim_id: ref pilgrims where age > 40
      porsi_number: "text 30004##### unique"
      queue_position: int 2000..110000
      deferred_years: int = 0
  departures:
    rows: [[Umrah Barokah, 75, 9], [Umrah Sakinah, 96, 12]]
    tools: list, get
    columns: {name: text unique, leaves_on: date, nights: int}
  bookings:
    rows: 1 per pilgrim_id
    owner: pilgrim_id
    tools: list, get
    columns:
      pilgrim_id: ref pilgrims
      departure_id: ref departures = $pilgrim.account_holder_id
      code: text = 'UMR-' || (4100 + $id)
      package_price: int = 28000000 + 3000000 * $departure_id
      room_id: ref rooms = null
  rooms:
    rows: [[1, Safa, 4, 0], [1, Marwah, 4, 0], [1, Mina, 3, 1500000], [1, Arafah, 2, 3500000], [1, Uhud, 2, 3500000], [2, Quba, 4, 0]]
    owner: account_holder_id
    about: Room groupings held for the family, used in both Makkah and Madinah.
    tools: list, get
    columns:
      account_holder_id: ref account_holders
      name: text unique
      beds: int
      supplement: int -- per person, billed with the final statement
  instalments:
    rows: 3 per booking_id
    owner: booking_id
    tools: list
    columns:
      booking_id: ref bookings
      number: int = $n
      amount: int = case $n when 1 then $booking.package_price - 12000000 when 2 then 4000000 + 1000000 * ($booking_id % 4) else 8000000 - 1000000 * ($booking_id % 4) end
      due_on: date = add_days($booking.departure.leaves_on, case $n when 1 then -120 when 2 then -68 else -40 end)
      paid: bool = $n = 1 or ($n = 2 and rand(1, 8) = 1)
  receipts:
    rows: 1 per instalment_id
    owner: instalment_id
    tools: list
    columns:
      instalment_id: ref instalments where paid
      method: enum bank_debit|savings
      paid_on: date = min(add_days($instalment.due_on, -2), add_days($today, -1))
  passports:
    rows: 1 per pilgrim_id
    owner: pilgrim_id
    tools: list, update(number, expires_on)
    columns:
      pilgrim_id: ref pilgrims
      number: "text E####### unique"
      expires_on: date = add_days($today, case when rand(1, 5) <= 2 then rand(120, 240) else rand(400, 2500) end)
  clinic_sessions:
    rows: 5
    fixed: true
    about: Meningitis vaccination sessions.
    tools: list
    columns:
      day: date = date($today, '+1 day', 'weekday 3', '+' || (7 * $n - 7) || ' days')
      doses_left: int 1..8
  vaccinations:
    rows: 1 per pilgrim_id
    owner: pilgrim_id
    unique: pilgrim_id
    tools: list
    columns:
      pilgrim_id: ref pilgrims where id in (1, 2, 5)
      day: date -300..-20
      status: enum given|booked*0
  visa_applications:
    rows: 0
    owner: booking_id
    unique: booking_id
    tools: list
    columns: {booking_id: ref bookings, passport_number: text, lodged_on: date}
  manasik_classes:
    rows: [[Ihram and miqat], [Tawaf and sai practice], [Health on the journey], [Visiting Madinah]]
    singular: manasik_class
    about: Preparation classes on the rites.
    tools: list
    columns:
      topic: text unique
      day: date = date($today, '+1 day', 'weekday 0', '+' || (14 * $n - 14) || ' days')
      seats_left: int 6..25
  enrolments:
    rows: 1 per pilgrim_id
    owner: pilgrim_id
    unique: pilgrim_id, manasik_class_id
    tools: list
    columns:
      pilgrim_id: ref pilgrims where id in (1, 2, 5)
      manasik_class_id: ref manasik_classes
  extras:
    rows: [[Taif day trip, 900000], [fast train to Madinah, 1200000], [wheelchair attendant, 2500000], [airport lounge, 350000]]
    tools: list, get
    columns: {name: text unique, price: int}
  booked_extras:
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id, extra_id
    tools: list, create(booking_id, extra_id), delete
    columns:
      booking_id: ref bookings where id <= 4
      extra_id: ref extras where id != 3
  uniform_orders:
    rows: 1 per pilgrim_id
    owner: pilgrim_id
    unique: pilgrim_id
    about: The agency's batik uniform.
    tools: list, create(pilgrim_id, size), update(size)
    columns:
      pilgrim_id: ref pilgrims where id % 2 = 0
      size: enum S|M|L|XL
  home_contacts:
    rows: 1 per account_holder_id
    owner: account_holder_id
    tools: list, create(name, phone), update(phone), delete
    columns:
      account_holder_id: ref account_holders
      name: text Hendra Gunadi|Wati Suryani
      phone: "text 0813-5550-####"
setup:
  - update pilgrims set name = (select name from account_holders where id = 1) where id = 1
  - update bookings set room_id = case when id <= 2 then 1 when id = 5 then 3 when id = 6 then 3 when id = 7 then 2 when id = 8 then 6 end
invariants:
  no room is over its beds: not exists (select 1 from rooms r where beds < (select count(*) from bookings where room_id = r.id))
  savings are never negative: not exists (select 1 from account_holders where savings < 0)
  a paid instalment has one receipt: not exists (select 1 from instalments i where paid != (select count(*) from receipts where instalment_id = i.id))
  sessions and classes are not oversubscribed: not exists (select 1 from clinic_sessions where doses_left < 0) and not exists (select 1 from manasik_classes where seats_left < 0)
tools:
  family_manifest:
    does: The family's pilgrims with their booking, departure date and room.
    return: select p.id as pilgrim_id, p.name, p.sex, p.household, p.age, b.id as booking_id, b.room_id, d.leaves_on from pilgrims p join bookings b on b.pilgrim_id = p.id join departures d on d.id = b.departure_id where p.account_holder_id = $me.id
  assign_room:
    does: Put a booking in a room with a free bed, leaving any other room.
    args: {booking_id: ref bookings, room_id: ref rooms}
    require:
      That room is full: $room.beds > (select count(*) from bookings where room_id = $room.id and id != $booking.id)
    breaks:
      separate_rooms: exists (select 1 from bookings b join pilgrims p on p.id = b.pilgrim_id where b.room_id = $room.id and p.sex != $booking.pilgrim.sex and p.household != $booking.pilgrim.household)
    do:
      - update bookings set room_id = $room.id where id = $booking.id
  pay_instalment:
    does: Pay an instalment by bank debit or from the savings account. Each booking's instalments are paid in order.
    args: {instalment_id: ref instalments, method: enum bank_debit|savings}
    require:
      That is paid: not $instalment.paid
      An earlier instalment is unpaid: not exists (select 1 from instalments where booking_id = $instalment.booking_id and number < $instalment.number and not paid)
      The savings are short: $method = 'bank_debit' or $me.savings >= $instalment.amount
    breaks:
      hajj_savings: $method = 'savings' and $me.savings - $instalment.amount < 10000000
    do:
      - update account_holders set savings = savings - $instalment.amount where id = $me.id and $method = 'savings'
      - update instalments set paid = 1 where id = $instalment.id
      - insert into receipts (instalment_id, method, paid_on) values ($instalment.id, $method, $today)
  deposit_savings:
    does: Move money from the bank into the savings account.
    args: {amount: int 100000..100000000}
    do:
      - update account_holders set savings = savings + $amount where id = $me.id
  lodge_visa:
    does: Hand a booking's passport details, as now on file, to the visa desk.
    args: {booking_id: ref bookings}
    breaks:
      passport_validity: (select days($booking.departure.leaves_on, expires_on) from passports where pilgrim_id = $booking.pilgrim_id) < 180
    do:
      - insert into visa_applications (booking_id, passport_number, lodged_on) select $booking.id, number, $today from passports where pilgrim_id = $booking.pilgrim_id
  book_vaccination:
    does: Reserve a meningitis dose for a pilgrim with no vaccination on record.
    args: {pilgrim_id: ref pilgrims, clinic_session_id: ref clinic_sessions}
    require:
      No doses are left: $clinic_session.doses_left > 0
    do:
      - update clinic_sessions set doses_left = doses_left - 1 where id = $clinic_session.id
      - insert into vaccinations (pilgrim_id, day, status) values ($pilgrim.id, $clinic_session.day, 'booked')
  enrol_in_manasik:
    does: Give a pilgrim a seat in a manasik class.
    args: {pilgrim_id: ref pilgrims, manasik_class_id: ref manasik_classes}
    require:
      That class is full: $manasik_class.seats_left > 0
    do:
      - update manasik_classes set seats_left = seats_left - 1 where id = $manasik_class.id
      - insert into enrolments (pilgrim_id, manasik_class_id) values ($pilgrim.id, $manasik_class.id)
  leave_manasik:
    does: Give up a manasik seat.
    args: {enrolment_id: ref enrolments}
    do:
      - delete from enrolments where id = $enrolment.id
      - update manasik_classes set seats_left = seats_left + 1 where id = $enrolment.manasik_class_id
  hajj_forecast:
    does: Each registered pilgrim's expected hajj year, the first season that reaches their position plus years deferred.
    return: select r.id as hajj_registration_id, p.name, r.queue_position, r.deferred_years + (select min(year) from quota_years where reaches_position >= r.queue_position) as expected_year from hajj_registrations r join pilgrims p on p.id = r.pilgrim_id where p.account_holder_id = $me.id
  defer_hajj:
    does: Ask to put a hajj departure back by further years, 6 in all at most, keeping the porsi number.
    args: {hajj_registration_id: ref hajj_registrations, years: int 1..6}
    require:
      That is more than 6 years in all: $hajj_registration.deferred_years + $years <= 6
    do:
      - update hajj_registrations set deferred_years = deferred_years + $years where id = $hajj_registration.id
tasks:
  second_instalments:
    ask: [Pay every unpaid instalment for the family that's due on or before $d by bank debit., "My salary has come in. Debit my bank for all our umrah instalments due by $d, that day included."]
    pick: {d: date 8..30}
    solve: |
      for i in some([i for i in list_instalments(paid=False) if i.due_on <= d]):
        pay_instalment(instalment_id=i.id, method='bank_debit')
  from_savings:
    ask: [Take $p.name's next umrah instalment out of my savings., Use the savings account for the next instalment on $p.name's booking.]
    pick: {p: ref pilgrims where id > 1}
    solve: |
      i = bottom(list_instalments(booking_id=one(list_bookings(pilgrim_id=p.id)).id, paid=False), 'number')
      if me.savings - i.amount < 10000000: decline('hajj_savings')
      pay_instalment(instalment_id=i.id, method='savings')
  room_move:
    ask: [Put $p.name in the $r.name room., $p.name would like a bed in room $r.name. Please arrange it.]
    pick: {p: ref pilgrims where id > 1, r: ref rooms where id <= 3 and id not in (select room_id from bookings where pilgrim_id = $p.id and room_id is not null)}
    solve: |
      ms = family_manifest()
      x = one([m for m in ms if m.name == p.name])
      if [m for m in ms if m.room_id == r.id and m.sex != x.sex and m.household != x.household]: decline('separate_rooms')
      assign_room(booking_id=x.booking_id, room_id=r.id)
  visa:
    ask: [Please lodge the visa for $p.name., Send $p.name's visa application in.]
    pick: {p: ref pilgrims where id > 1}
    solve: |
      x = one([m for m in family_manifest() if m.name == p.name])
      if days(x.leaves_on, one(list_passports(pilgrim_id=x.pilgrim_id)).expires_on) < 180: decline('passport_validity')
      lodge_visa(booking_id=x.booking_id)
  new_passport:
    ask: $p.name has a new passport, number $n, expiring $d. Save it and then lodge the visa.
    pick: {p: "ref pilgrims where id > 1 and id in (select pilgrim_id from passports where expires_on < add_days($today, 300))", n: "text X#######", d: "date = date($today, '+10 years', '-4 days')"}
    ordered: true
    solve: |
      update_passport(passport_id=one(list_passports(pilgrim_id=p.id)).id, number=n, expires_on=d)
      lodge_visa(booking_id=one(list_bookings(pilgrim_id=p.id)).id)
  all_to_class:
    ask: ["Enrol all of us for the manasik on $c.day, apart from anyone who's already in.", "The whole family should attend the $c.topic class. Sign up whoever is missing."]
    pick: {c: ref manasik_classes}
    solve: |
      have = [e.pilgrim_id for e in list_enrolments(manasik_class_id=c.id)]
      for p in some([p for p in list_pilgrims() if p.id not in have]):
        enrol_in_manasik(pilgrim_id=p.id, manasik_class_id=c.id)
  jabs:
    ask: Book meningitis shots for everyone with none on record, together, at the first session that has enough doses.
    solve: |
      have = [v.pilgrim_id for v in list_vaccinations()]
      ps = some([p for p in list_pilgrims() if p.id not in have])
      s = bottom([s for s in list_clinic_sessions() if s.doses_left >= len(ps)], 'day')
      for p in ps:
        book_vaccination(pilgrim_id=p.id, clinic_session_id=s.id)
  elders:
    ask: Everyone over 70 needs a wheelchair noted and the $e.name added to their booking. Move them to the $r.name room too.
    pick: {e: ref extras where id >= 3, r: ref rooms where beds = 2}
    solve: |
      for m in some([m for m in family_manifest() if m.age > 70]):
        update_pilgrim(pilgrim_id=m.pilgrim_id, wheelchair=True)
        create_booked_extra(booking_id=m.booking_id, extra_id=e.id)
        assign_room(booking_id=m.booking_id, room_id=r.id)
  go_together:
    ask: Bambang and I want to make hajj in the same year. Defer whichever of us is expected earlier by just enough.
    solve: |
      fs = [f for f in hajj_forecast() if f.name in [me.name, one(list_pilgrims(search='Bambang')).name]]
      a = bottom(fs, 'expected_year')
      defer_hajj(hajj_registration_id=a.hajj_registration_id, years=top(fs, 'expected_year').expected_year - a.expected_year)
  hajj_year:
    ask: In which year can $p.name expect to leave for hajj?
    pick: {p: ref pilgrims where age > 40 and id > 1}
    answer: int
    solve: answer(one([f for f in hajj_forecast() if f.name == p.name]).expected_year)
  still_owed:
    ask: How many rupiah are still to pay for $p.name, counting unpaid instalments, extras and any room supplement?
    pick: {p: ref pilgrims where id > 1}
    answer: int
    solve: |
      b = one(list_bookings(pilgrim_id=p.id))
      t = sum(i.amount for i in list_instalments(booking_id=b.id, paid=False)) + sum(e.extra.price for e in list_booked_extras(booking_id=b.id))
      answer(t + (b.room.supplement if b.room_id else 0))
