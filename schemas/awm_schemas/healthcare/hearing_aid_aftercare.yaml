name: HearingAidAftercare
category: healthcare
about: The aftercare portal of a Canadian audiology clinic, used by a hearing aid wearer to order supplies, book refittings and arrange repairs and loaners.
me: wearers
today: 01-15..11-15
policy:
  fitted_domes: Order domes only in a size that one of the wearer's own aids is fitted with.
  current_audiogram: Don't book a refitting for a date more than 365 days after the wearer's latest audiogram.
  loaner_power: Never borrow a loaner whose maximum gain is below the gain prescribed for the aid under repair.
tables:
  wearers:
    rows: 3
    owner: id
    tools: get, update(phone, contact_by)
    columns:
      name: text {name} unique
      phone: text 613-555-01##
      contact_by: enum text|email|phone
  clinics:
    rows: [[Glebe], [Kanata], [Orleans]]
    tools: list
    columns: {name: text unique, phone: text 613-555-02##}
  audiologists:
    rows: [[Renee Lachance, 1], [Amrit Gill, 2], [Colm Dwyer, 3]]
    tools: list, get
    columns: {name: text unique, clinic_id: ref clinics}
  aids:
    rows: 4 per wearer_id
    owner: wearer_id
    tools: list, get
    columns:
      wearer_id: ref wearers
      label: text = case $n when 1 then 'everyday left' when 2 then 'everyday right' when 3 then 'spare left' else 'spare right' end
      serial: text 2#^#### unique
      dome_mm: int = case when $n % 2 = 1 then 8 else 6 + 4 * ($wearer_id % 2) end
      gain_db: int = case when $n % 2 = 1 then 55 else 65 end
      warranty_until: date = add_days($today, case when $n <= 2 then rand(60, 500) else -rand(200, 700) end)
      status: enum in_use|in_repair = case when $n = 2 then 'in_repair' else 'in_use' end
  audiograms:
    rows: 3 per wearer_id
    owner: wearer_id
    tools: list
    columns:
      wearer_id: ref wearers
      tested_on: date = add_days($today, -(350 + rand(0, 6) + 400 * (3 - $n)))
      left_db: int = 48 + 3 * $n + rand(0, 3) -- pure-tone average, dB HL
      right_db: int = 58 + 3 * $n + rand(0, 4) -- pure-tone average, dB HL
  supplies:
    rows: [[6 mm domes, 6, 12], [8 mm domes, 8, 12], [10 mm domes, 10, 12], [12 mm domes, 12, 12], [wax guards, null, 9.5], [size 312 batteries, null, 7], [drying capsules, null, 11], [cleaning wipes, null, 8.25], [retention locks, null, 5], [cleaning brushes, null, 4.5], [microphone covers, null, 10]]
    singular: supply
    tools: list, get
    columns: {name: text unique, dome_mm: int, pack_price: money}
  orders:
    rows: 3 per wearer_id
    owner: wearer_id
    tools: list, get
    columns:
      wearer_id: ref wearers
      number: text = 'HS-' || (2200 + $id)
      status: enum basket|placed|delivered = case when $n = 3 then 'basket' else 'delivered' end
      placed_on: date = case when $n < 3 then add_days($today, 90 * $n - 260 + rand(0, 20)) end
      delivery: enum mail|pickup if $n < 3
      total: money
  order_lines:
    rows: 6 per order_id
    owner: order_id
    unique: order_id, supply_id
    tools: list
    columns:
      order_id: ref orders where status != 'basket'
      supply_id: ref supplies where dome_mm is null or dome_mm = 8
      packs: int 1..3
  slots:
    rows: 12 per audiologist_id
    tools: list
    columns:
      audiologist_id: ref audiologists
      day: date = date($today, '+1 day', 'weekday 1', '+' || (7 * (($n - 1) / 3) + 2 * (($n - 1) % 3)) || ' days')
      time: text 09:00|10:30|13:00|15:30
      free: bool 75%
  appointments:
    rows: 1 per wearer_id
    owner: wearer_id
    unique: slot_id where status = 'booked'
    tools: list
    columns:
      wearer_id: ref wearers
      slot_id: ref slots where not free
      purpose: enum refitting*0|hearing_test*0|clean_and_check
      status: enum booked|cancelled*0
  repairs:
    rows: 1 per aid_id
    owner: aid_id
    tools: list, get
    columns:
      aid_id: ref aids where status = 'in_repair'
      fault: enum no_sound|distortion|cracked_case|moisture
      sent_on: date -4..-1
      expected_on: date = add_days($sent_on, 14)
      charge: money = 0
      status: enum open|cancelled*0
  loaners:
    rows: 12
    fixed: true
    tools: list
    columns:
      tag: text = 'LN-' || (30 + $n)
      clinic_id: ref clinics = 1 + $n % 3
      max_gain_db: int = 45 + 10 * (($n - 1) / 3) + 5 * rand(0, 1)
      available: bool 90%
  loans:
    rows: 0
    owner: repair_id
    unique: repair_id where status = 'out'
    tools: list
    columns: {repair_id: ref repairs, loaner_id: ref loaners, due_on: date, status: enum out|returned}
  programs:
    rows: 4 per aid_id
    owner: aid_id
    unique: aid_id, name
    tools: list, update(volume_step), delete
    update:
      require:
        Volume steps run from 1 to 10: $volume_step between 1 and 10
    columns:
      aid_id: ref aids
      name: text = case $n when 1 then 'general' when 2 then 'restaurant' when 3 then 'music' else 'telecoil' end
      volume_step: int 3..7
  care_reminders:
    rows: 2 per wearer_id
    owner: wearer_id
    tools: list, create(chore, every_days), update(every_days), delete
    columns:
      wearer_id: ref wearers
      chore: text = case $n when 1 then 'Change wax guards' else 'Replace domes' end
      every_days: int 30..90 step 30
setup:
  - update orders set total = (select sum(l.packs * s.pack_price) from order_lines l join supplies s on s.id = l.supply_id where l.order_id = orders.id) + case delivery when 'mail' then 8 else 0 end where status != 'basket'
invariants:
  an aid in repair has an open repair: not exists (select 1 from aids a where (status = 'in_repair') != (select count(*) from repairs where aid_id = a.id and status = 'open'))
  a loaner that is out is unavailable: not exists (select 1 from loans l join loaners x on x.id = l.loaner_id where l.status = 'out' and x.available)
  everyone has one basket: not exists (select 1 from wearers w where (select count(*) from orders where wearer_id = w.id and status = 'basket') != 1)
tools:
  set_basket_item:
    does: Set how many packs of a supply are in the basket; 0 removes it.
    args: {supply_id: ref supplies, packs: int 0..12}
    let:
      basket: (select id from orders where wearer_id = $me.id and status = 'basket')
    breaks:
      fitted_domes: $packs > 0 and $supply.dome_mm is not null and not exists (select 1 from aids where wearer_id = $me.id and dome_mm = $supply.dome_mm)
    do:
      - delete from order_lines where order_id = $basket and supply_id = $supply.id
      - insert into order_lines (order_id, supply_id, packs) select $basket, $supply.id, $packs where $packs > 0
    return: select * from order_lines where order_id = $basket
  place_order:
    does: Order what is in the basket. Mail adds 8 dollars; pickup is free.
    args: {delivery: enum mail|pickup}
    let:
      basket: (select id from orders where wearer_id = $me.id and status = 'basket')
      goods: (select sum(l.packs * s.pack_price) from order_lines l join supplies s on s.id = l.supply_id where l.order_id = $basket)
    require:
      The basket is empty: $goods > 0
    do:
      - insert into orders (wearer_id, number, status) values ($me.id, 'HS-' || (2201 + (select max(id) from orders)), 'basket')
      - update orders set status = 'placed', placed_on = $today, delivery = $delivery, total = $goods + case $delivery when 'mail' then 8 else 0 end where id = $basket
  book_appointment:
    does: Book a free slot.
    args: {slot_id: ref slots, purpose: enum refitting|hearing_test|clean_and_check}
    require:
      That slot is taken: $slot.free
    breaks:
      current_audiogram: $purpose = 'refitting' and days((select max(tested_on) from audiograms where wearer_id = $me.id), $slot.day) > 365
    do:
      - update slots set free = 0 where id = $slot.id
      - insert into appointments (wearer_id, slot_id, purpose, status) values ($me.id, $slot.id, $purpose, 'booked')
  cancel_appointment:
    does: Cancel an appointment and free its slot.
    args: {appointment_id: ref appointments}
    require:
      It is cancelled already: $appointment.status = 'booked'
    do:
      - update slots set free = 1 where id = $appointment.slot_id
      - update appointments set status = 'cancelled' where id = $appointment.id
  send_for_repair:
    does: Send an aid for a 14-day repair, free under warranty and otherwise 275 dollars.
    args: {aid_id: ref aids, fault: enum no_sound|distortion|cracked_case|moisture}
    require:
      It is in repair already: $aid.status = 'in_use'
    do:
      - update aids set status = 'in_repair' where id = $aid.id
      - insert into repairs (aid_id, fault, sent_on, expected_on, charge, status) values ($aid.id, $fault, $today, add_days($today, 14), case when $aid.warranty_until >= $today then 0 else 275 end, 'open')
  cancel_repair:
    does: Call off an open repair that has no loaner out.
    args: {repair_id: ref repairs}
    require:
      The repair is not open: $repair.status = 'open'
      Return the loaner first: not exists (select 1 from loans where repair_id = $repair.id and status = 'out')
    do:
      - update aids set status = 'in_use' where id = $repair.aid_id
      - update repairs set status = 'cancelled', charge = 0 where id = $repair.id
  borrow_loaner:
    does: Borrow an available loaner until three days after an open repair is expected back.
    args: {repair_id: ref repairs, loaner_id: ref loaners}
    require:
      The repair is not open: $repair.status = 'open'
      That loaner is out: $loaner.available
    breaks:
      loaner_power: $loaner.max_gain_db < $repair.aid.gain_db
    do:
      - update loaners set available = 0 where id = $loaner.id
      - insert into loans (repair_id, loaner_id, due_on, status) values ($repair.id, $loaner.id, add_days($repair.expected_on, 3), 'out')
  return_loaner:
    does: Hand a loaner back.
    args: {loan_id: ref loans}
    require:
      It is back already: $loan.status = 'out'
    do:
      - update loaners set available = 1 where id = $loan.loaner_id
      - update loans set status = 'returned' where id = $loan.id
tasks:
  domes:
    ask: [Mail me $n packs of $s.name., "I'd like to order $n packs of the $s.name, sent by mail."]
    pick: {s: ref supplies where dome_mm is not null, n: int 2..4}
    ignore: [orders.number]
    solve: |
      if s.dome_mm not in [a.dome_mm for a in list_aids()]: decline('fitted_domes')
      set_basket_item(supply_id=s.id, packs=n)
      place_order(delivery='mail')
  same_again:
    ask: ["Order the same things and quantities as my most recent delivered order. For delivery, choose $d.", "Repeat my last delivered supplies order exactly, with $d as the delivery option."]
    pick: {d: enum mail|pickup}
    ignore: [orders.number]
    solve: |
      for l in list_order_lines(order_id=top(list_orders(status='delivered'), 'placed_on').id): set_basket_item(supply_id=l.supply_id, packs=l.packs)
      place_order(delivery=d)
  refit:
    ask: [Voices sound tinny. Book me a refitting with $s.audiologist.name on $s.day., Can I see $s.audiologist.name on $s.day for a refitting?]
    pick: {s: ref slots where free}
    solve: |
      if days(max(a.tested_on for a in list_audiograms()), s.day) > 365: decline('current_audiogram')
      book_appointment(slot_id=s.id, purpose='refitting')
  test_instead:
    ask: Cancel my clean and check, and book a hearing test in the first slot that's free now at the $c.name clinic.
    pick: {c: ref clinics}
    solve: |
      s = bottom(list_slots(audiologist_id=one(list_audiologists(clinic_id=c.id)).id, free=True), 'day')
      cancel_appointment(appointment_id=one(list_appointments(status='booked', purpose='clean_and_check')).id)
      book_appointment(slot_id=s.id, purpose='hearing_test')
  named_loaner:
    ask: The front desk mentioned loaner $l.tag. Reserve it for me while my everyday right aid is away.
    pick: {l: ref loaners where available}
    solve: |
      a = one(list_aids(label='everyday right'))
      if l.max_gain_db < a.gain_db: decline('loaner_power')
      borrow_loaner(repair_id=one(list_repairs(aid_id=a.id, status='open')).id, loaner_id=l.id)
  broken:
    ask: My everyday left aid has a $f problem. Send it in, and borrow the least powerful available loaner at $c.name that's still strong enough for it.
    pick: {f: enum distortion|moisture, c: ref clinics}
    solve: |
      a = one(list_aids(label='everyday left'))
      l = bottom([l for l in list_loaners(clinic_id=c.id, available=True) if l.max_gain_db >= a.gain_db], 'max_gain_db')
      r = send_for_repair(aid_id=a.id, fault=f)
      borrow_loaner(repair_id=r.id, loaner_id=l.id)
  louder:
    ask: Both my spare aids are too quiet. Turn every program on them up by $n steps.
    pick: {n: int 2..3}
    solve: |
      ids = [a.id for a in list_aids() if a.label[:5] == 'spare']
      for p in list_programs():
        if p.aid_id in ids: update_program(program_id=p.id, volume_step=p.volume_step + n)
  unused_program:
    ask: I never use the $p program. Delete it from all my aids that aren't away for repair.
    pick: {p: enum music|telecoil|restaurant}
    solve: |
      ids = [a.id for a in list_aids(status='in_use')]
      for x in list_programs(name=p):
        if x.aid_id in ids: delete_program(program_id=x.id)
  nag_me:
    ask: Make my "$r.chore" reminder come up every $n days.
    pick: {r: ref care_reminders, n: int 14..49 step 7}
    solve: update_care_reminder(care_reminder_id=r.id, every_days=n)
  decline_in_hearing:
    ask: By how many dB has my right ear's average worsened from my first audiogram to my latest?
    answer: int
    solve: |
      a = list_audiograms()
      answer(top(a, 'tested_on').right_db - bottom(a, 'tested_on').right_db)
  packs_had:
    ask: How many packs of $s.name have I had across my delivered orders?
    pick: {s: ref supplies where dome_mm is null}
    answer: int
    solve: |
      ids = [o.id for o in list_orders(status='delivered')]
      answer(sum(l.packs for l in list_order_lines(supply_id=s.id) if l.order_id in ids))
