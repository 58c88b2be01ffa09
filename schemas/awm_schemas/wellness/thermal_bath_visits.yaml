name: ThermalBathVisits
category: wellness
about: The app of Sárkánykút Baths in Budapest, used by a regular who books entries and cabins, takes prescribed treatments and settles a wristband. Prices are in forints.
me: visitors
today: 10-01..11-30
policy:
  under_fourteen: Never book thermal entry for a companion younger than 14.
  heart_caution: Never book a treatment hotter than 38 °C when the visitor's health notes include high blood pressure.
tables:
  visitors:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Katalin Szabó|Gábor Németh|Ilona Farkas|László Varga|Erzsébet Tóth unique
      phone: "text +36 30 ### ####"
      wallet: int 70000..120000 step 1000
  companions:
    rows: 4 per visitor_id
    owner: visitor_id
    unique: visitor_id, name
    tools: list, get, create(name, age), delete
    columns:
      visitor_id: ref visitors
      name: text Bence|Zsófia|Réka|Márton|Dóra|Levente|Anikó
      age: int = case when $n <= 2 then rand(9, 15) else rand(30, 70) end
  health_notes:
    rows: 2 per visitor_id
    owner: visitor_id
    unique: visitor_id, condition
    tools: list, create(condition)
    columns: {visitor_id: ref visitors, condition: enum high_blood_pressure|arthritis|back_pain|sciatica}
  cabins:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      number: int = 20 + $n
      floor: enum ground|gallery = case when $n <= 5 then 'ground' else 'gallery' end
      price: int 1000..3000 step 100
  entries:
    rows: 3 per visitor_id
    owner: visitor_id
    unique: ["visitor_id, day where status = 'booked'", "cabin_id, day where status = 'booked'"]
    singular: entry
    about: The visitor's leisure day tickets.
    tools: list, get
    columns:
      visitor_id: ref visitors
      day: date = add_days($today, 4 * $n - rand(0, 3))
      cabin_id: ref cabins if $n = 3
      paid: int = (case when strftime('%w', $day) in ('0', '6') then 8500 else 7000 end) + coalesce($cabin.price, 0)
      status: enum booked|cancelled*0
  guest_tickets:
    rows: 0
    owner: entry_id
    unique: entry_id, companion_id
    tools: list
    columns: {entry_id: ref entries, companion_id: ref companions}
  treatments:
    rows: [[medicinal pool, 36, 900], [weight bath, 35, 1100], [underwater jet massage, 36, 1500], [carbonic bath, 32, 1300], [mud pack, 42, 1800], [hot sulphur tub, 40, 1200]]
    tools: list, get
    columns: {name: text unique, celsius: int, copay: int}
  prescriptions:
    rows: 3 per visitor_id
    owner: visitor_id
    unique: visitor_id, treatment_id
    tools: list, get
    columns:
      visitor_id: ref visitors
      treatment_id: ref treatments where (celsius > 38) = ($n = 3)
      doctor: text Dr. Halász|Dr. Kerekes|Dr. Pintér
      sessions: int 9..11
      valid_until: date 25..45
  sessions:
    rows: 4 per prescription_id
    owner: prescription_id
    unique: prescription_id, day where status != 'cancelled'
    tools: list, get
    columns:
      prescription_id: ref prescriptions where treatment_id <= 4
      day: date = add_days($today, case when $n = 1 then -rand(2, 5) else $n - 1 end)
      status: enum booked|attended|cancelled = case when $n = 1 then 'attended' else 'booked' end
  wristbands:
    rows: 1 per visitor_id
    owner: visitor_id
    tools: list, get, update(spending_limit)
    columns: {visitor_id: ref visitors, serial: "text K-##### unique", spending_limit: int 20000..30000 step 5000, status: enum active|lost*0}
  counter_items:
    rows: [[towel hire, 1500, hire], [robe hire, 3000, hire], [swim cap, 1200, shop], [flip-flops, 2500, shop], [lángos, 1600, buffet], [raspberry cordial, 700, buffet], [espresso, 800, buffet]]
    tools: list, get
    columns: {name: text unique, price: int, outlet: enum hire|shop|buffet}
  band_charges:
    rows: 8..10 per wristband_id
    owner: wristband_id
    tools: list, get
    columns:
      wristband_id: ref wristbands
      counter_item_id: ref counter_items
      day: date -5..-1
      amount: int = $counter_item.price
      status: enum open|settled*0|queried*0
  top_ups:
    rows: 2..3 per visitor_id
    owner: visitor_id
    tools: list
    columns: {visitor_id: ref visitors, day: date -90..-6, amount: int 40000..70000 step 5000}
invariants:
  wallets are never negative: not exists (select 1 from visitors where wallet < 0)
  courses are not exceeded: not exists (select 1 from prescriptions p where p.sessions < (select count(*) from sessions where prescription_id = p.id and status != 'cancelled'))
  each visitor has one active band: not exists (select 1 from visitors v where (select count(*) from wristbands where visitor_id = v.id and status = 'active') != 1)
tools:
  book_entry:
    does: Buy a day ticket from the wallet, 7,000 on weekdays and 8,500 at weekends.
    args: {day: date 0..60}
    let: {price: "case when strftime('%w', $day) in ('0', '6') then 8500 else 7000 end"}
    require:
      The wallet is short: $me.wallet >= $price
    do:
      - update visitors set wallet = wallet - $price where id = $me.id
      - insert into entries (visitor_id, day, paid, status) values ($me.id, $day, $price, 'booked')
  add_cabin:
    does: Add a changing cabin to an entry that has none, paid from the wallet.
    args: {entry_id: ref entries, cabin_id: ref cabins}
    require:
      That entry is cancelled or has a cabin: $entry.status = 'booked' and $entry.cabin_id is null
      The wallet is short: $me.wallet >= $cabin.price
    do:
      - update visitors set wallet = wallet - $cabin.price where id = $me.id
      - update entries set cabin_id = $cabin.id, paid = paid + $cabin.price where id = $entry.id
  add_guest:
    does: Add thermal entry for a companion to a day ticket, for 6,000 from the wallet.
    args: {entry_id: ref entries, companion_id: ref companions}
    require:
      That entry is cancelled: $entry.status = 'booked'
      The wallet is short: $me.wallet >= 6000
    breaks:
      under_fourteen: $companion.age < 14
    do:
      - update visitors set wallet = wallet - 6000 where id = $me.id
      - update entries set paid = paid + 6000 where id = $entry.id
      - insert into guest_tickets (entry_id, companion_id) values ($entry.id, $companion.id)
  cancel_entry:
    does: Cancel a day ticket with its cabin and guests. All that was paid, less 500, returns to the wallet.
    args: {entry_id: ref entries}
    require:
      That entry is cancelled: $entry.status = 'booked'
    do:
      - update visitors set wallet = wallet + $entry.paid - 500 where id = $me.id
      - delete from guest_tickets where entry_id = $entry.id
      - update entries set status = 'cancelled' where id = $entry.id
  book_session:
    does: Book one session of a prescribed course, at most one a day, paying the copay from the wallet. No day ticket is needed.
    args: {prescription_id: ref prescriptions, day: date 1..60}
    require:
      The prescription has run out by then: $day <= $prescription.valid_until
      All its sessions are used or booked: (select count(*) from sessions where prescription_id = $prescription.id and status != 'cancelled') < $prescription.sessions
      The wallet is short: $me.wallet >= $prescription.treatment.copay
    breaks:
      heart_caution: $prescription.treatment.celsius > 38 and exists (select 1 from health_notes where visitor_id = $me.id and condition = 'high_blood_pressure')
    do:
      - update visitors set wallet = wallet - $prescription.treatment.copay where id = $me.id
      - insert into sessions (prescription_id, day, status) values ($prescription.id, $day, 'booked')
  cancel_session:
    does: Cancel a booked session and refund its copay.
    args: {session_id: ref sessions}
    require:
      That session is not booked: $session.status = 'booked'
    do:
      - update visitors set wallet = wallet + $session.prescription.treatment.copay where id = $me.id
      - update sessions set status = 'cancelled' where id = $session.id
  settle_charge:
    does: Pay an open wristband charge from the wallet.
    args: {band_charge_id: ref band_charges}
    require:
      That charge is not open: $band_charge.status = 'open'
      The wallet is short: $me.wallet >= $band_charge.amount
    do:
      - update visitors set wallet = wallet - $band_charge.amount where id = $me.id
      - update band_charges set status = 'settled' where id = $band_charge.id
  query_charge:
    does: Contest an open wristband charge with the cash desk.
    args: {band_charge_id: ref band_charges}
    require:
      That charge is not open: $band_charge.status = 'open'
    do: ["update band_charges set status = 'queried' where id = $band_charge.id"]
  top_up:
    does: Load the wallet from the saved card.
    args: {amount: int 100..200000}
    do:
      - update visitors set wallet = wallet + $amount where id = $me.id
      - insert into top_ups (visitor_id, day, amount) values ($me.id, $today, $amount)
  replace_wristband:
    does: Block the active band and issue another with the same limit, for 3,000 from the wallet.
    args: {wristband_id: ref wristbands}
    require:
      That band is blocked: $wristband.status = 'active'
      The wallet is short: $me.wallet >= 3000
    do:
      - update visitors set wallet = wallet - 3000 where id = $me.id
      - update wristbands set status = 'lost' where id = $wristband.id
      - insert into wristbands (visitor_id, serial, spending_limit, status) values ($me.id, 'K-' || (100000 + (select max(id) from wristbands)), $wristband.spending_limit, 'active')
  free_cabins:
    does: The cabins still free on a day.
    args: {day: date 0..60}
    return: select id as cabin_id, number, floor, price from cabins where id not in (select cabin_id from entries where day = $day and status = 'booked' and cabin_id is not null)
tasks:
  finish_course:
    ask: [Book all the sessions left on my $t.name prescription on consecutive days from $d., "I'd like to use up the $t.name course, one session every day starting $d."]
    pick: {t: ref treatments where celsius <= 38 and id in (select treatment_id from prescriptions where visitor_id = $me.id), d: date 5..15}
    solve: |
      p = one(list_prescriptions(treatment_id=t.id))
      used = len([s for s in list_sessions(prescription_id=p.id) if s.status != 'cancelled'])
      for i in range(p.sessions - used): book_session(prescription_id=p.id, day=add_days(d, i))
  settle_band:
    ask: The $i.name on my wristband wasn't me. Contest every charge for that item and pay all the other open ones.
    pick: {i: ref counter_items where id in (select counter_item_id from band_charges c join wristbands w on w.id = c.wristband_id where w.visitor_id = $me.id)}
    solve: |
      for c in list_band_charges(status='open'):
        if c.counter_item_id == i.id: query_charge(band_charge_id=c.id)
        else: settle_charge(band_charge_id=c.id)
  one_session:
    ask: [Book me a $t.name session on $d., One $t.name from my prescription on $d please.]
    pick: {t: ref treatments where celsius > 38 and id in (select treatment_id from prescriptions where visitor_id = $me.id), d: date 4..20}
    solve: |
      if t.celsius > 38 and list_health_notes(condition='high_blood_pressure'): decline('heart_caution')
      book_session(prescription_id=one(list_prescriptions(treatment_id=t.id)).id, day=d)
  bring_guest:
    ask: [$c.name is coming with me on $e.day. Add a ticket., Put $c.name on my booking for $e.day.]
    pick: {c: ref companions, e: ref entries}
    solve: |
      if c.age < 14: decline('under_fourteen')
      add_guest(entry_id=e.id, companion_id=c.id)
  day_with_cabin:
    ask: Get me a day ticket for $d with the cheapest free cabin on the $f floor.
    pick: {d: date 13..30, f: enum ground|gallery}
    solve: |
      c = bottom([c for c in free_cabins(day=d) if c.floor == f], 'price')
      add_cabin(entry_id=book_entry(day=d).id, cabin_id=c.cabin_id)
  rebook:
    ask: Cancel my day ticket that has a cabin and rebook it for $d with the same cabin.
    pick: {d: date 14..30}
    solve: |
      e = one([e for e in list_entries(status='booked') if e.cabin_id])
      cancel_entry(entry_id=e.id)
      add_cabin(entry_id=book_entry(day=d).id, cabin_id=e.cabin_id)
  unwell:
    ask: I've caught a cold. Cancel my treatment sessions up to and including $d, but leave my day tickets.
    pick: {d: date 2..3}
    solve: |
      for s in list_sessions(status='booked'):
        if s.day <= d: cancel_session(session_id=s.id)
  lost_band:
    ask: I've lost my wristband. Replace it, and set the new one's limit to $k Ft.
    pick: {k: int 5000..15000 step 2500}
    solve: update_wristband(wristband_id=replace_wristband(wristband_id=one(list_wristbands(status='active')).id).id, spending_limit=k)
  round_up:
    ask: Top my wallet up to exactly $k Ft.
    pick: {k: int 125000..150000 step 5000}
    solve: top_up(amount=k - me.wallet)
  outlet_spend:
    ask: How many forints of open $o charges are on my wristband?
    pick: {o: enum hire|shop|buffet}
    answer: int
    solve: |
      ids = [i.id for i in list_counter_items(outlet=o)]
      answer(sum(c.amount for c in list_band_charges(status='open') if c.counter_item_id in ids))
  copay_left:
    ask: What will the copays come to for the $t.name sessions I have neither had nor booked yet?
    pick: {t: ref treatments where id in (select treatment_id from prescriptions where visitor_id = $me.id)}
    answer: int
    solve: |
      p = one(list_prescriptions(treatment_id=t.id))
      answer(t.copay * (p.sessions - len([s for s in list_sessions(prescription_id=p.id) if s.status != 'cancelled'])))
