name: VeterinaryClinic
category: healthcare
about: Practice software of a seven-day small-animal clinic with a boarding wing, used by a front-desk clerk.
me: clerks
today: 04-01..10-15
policy:
  debt_hold: Do not book a new appointment for a client who owes more than 300.00 in total on open invoices.
  controlled_drugs: Never dispense a refill of a controlled drug; only a vet may.
  discount_cap: The front desk may discount an invoice by at most 15%.

tables:
  clerks:
    rows: 3
    owner: id
    tools: get
    columns:
      name: text {name}
  vets:
    rows: 3
    tools: list
    columns:
      name: text Dr. {last_name} unique
      sees_exotics: bool = $n % 3 != 0
  services:
    rows: [[Wellness exam, 68], [Vaccine visit, 42], [Dental cleaning, 380], [Senior workup, 185], [Ultrasound, 260], [Sick visit, 95]]
    tools: list
    columns: {name: text unique, fee: money}
  drugs:
    rows: [[Carprofen 25 mg, dog, 0, 0.85], [Pimobendan 2.5 mg, dog, 0, 1.45], [Phenobarbital 30 mg, dog, 1, 0.70], [Tramadol 50 mg, dog, 1, 0.60], [Methimazole 5 mg, cat, 0, 0.55], [Amlodipine 2.5 mg, cat, 0, 0.45], [Phenobarbital 15 mg, cat, 1, 0.50]]
    tools: list, get
    columns: {name: text unique, species: enum dog|cat hidden, controlled: bool, tablet_price: money, stock: int 120..500 -- tablets}
  clients:
    rows: 16
    tools: list, get, create(name, phone, email), update(phone, email)
    columns:
      name: text {name} unique
      phone: "text 555-####"
      email: text = lower(replace($name, ' ', '.')) || '@mail.example' optional
  pets:
    rows: 1..3 per client_id
    unique: client_id, name
    tools: list, get, create(client_id, name, species, weight_kg, status='active'), update(weight_kg, client_id)
    create:
      require:
        A weight is above 0 and at most 120 kg: $weight_kg > 0 and $weight_kg <= 120
    update:
      require:
        A weight is above 0 and at most 120 kg: $weight_kg > 0 and $weight_kg <= 120
    columns:
      client_id: ref clients
      name: text Luna|Milo|Pepper|Ziggy|Olive|Scout|Hazel|Waffles|Juniper|Otis|Clover|Bean|Maple|Rufus|Nala|Gus|Willow|Taco|Smudge|Poppy|Bandit|Ginger|Moose|Tilly
      species: enum dog*5|cat*4|rabbit
      weight_kg: real = case $species when 'dog' then rand(60, 400) when 'cat' then rand(30, 68) else rand(12, 32) end / 10.0
      status: enum active*24|deceased
  vaccinations:
    rows: 1 per pet_id
    tools: list
    columns:
      pet_id: ref pets where species != 'rabbit' and status = 'active'
      vaccine: enum rabies|bordetella*0
      given_on: date -470..-20
      expires_on: date = add_days($given_on, 365)
  appointments:
    rows: 40
    unique:
      - vet_id, day, hour where status in ('booked', 'checked_in')
      - pet_id, day, hour where status in ('booked', 'checked_in')
    tools: list, get
    columns:
      pet_id: ref pets where status = 'active' and (select count(*) from appointments a where a.pet_id = pets.id) < 2
      vet_id: ref vets where sees_exotics or $pet.species != 'rabbit'
      service_id: ref services where id not in (select service_id from appointments where pet_id = $pet_id)
      day: date 0..4
      hour: int = rand(iif($day = $today, cast(substr($now, 12, 2) as integer), 8), 17)
      status: enum booked*12|checked_in*0|cancelled
      confirmed: bool = $status = 'booked' and rand(1, 4) <= iif($day = $today, 3, 1)
      reason: note
  prescriptions:
    rows: 12
    tools: list
    columns:
      pet_id: ref pets where species != 'rabbit' and status = 'active' unique
      drug_id: ref drugs where species = $pet.species
      tablets: int 30..90 step 30 -- in each refill
      refills_left: int 0..4
      expires_on: date -20..170
  kennels:
    rows: [[C1, cat, 10, 26], [C2, cat, 10, 29], [C3, cat, 10, 34], [D1, dog, 12, 36], [D2, dog, 25, 41], [D3, dog, 25, 44], [D4, dog, 60, 52], [D5, dog, 60, 58], [R1, rabbit, 6, 20]]
    tools: list
    columns: {code: text unique, species: enum dog|cat|rabbit, max_kg: int, nightly_rate: money}
  stays:
    rows: 0..2 per kennel_id
    tools: list
    columns:
      kennel_id: ref kennels
      arrives_on: date = add_days($today, iif($n = 1, -rand(1, 6), rand(5, 10)))
      leaves_on: date = iif($n = 1, add_days($today, rand(0, 3)), add_days($arrives_on, rand(2, 7)))
      pet_id: ref pets where status = 'active' and species = $kennel.species and weight_kg <= $kennel.max_kg and (species = 'rabbit' or id in (select pet_id from vaccinations where expires_on >= $leaves_on)) unique
      status: enum booked|ended*0|cancelled*0
  invoices:
    rows: 2..3 per client_id
    tools: list, get
    columns:
      client_id: ref clients
      kind: enum visit|pharmacy*0|boarding*0|late_cancel*0
      issued_on: date = add_days($today, 25 * $n - rand(76, 99))
      amount: money = (select fee from services where id = (select rand(1, 6)))
      discount_pct: int = 0
      status: enum open|paid = iif($client_id % 4 = 1 or rand(1, 10) = 1, 'open', 'paid')
      balance: money = iif($status = 'open', $amount, 0)
  payments:
    rows: 1 per invoice_id
    tools: list
    columns:
      invoice_id: ref invoices where status = 'paid'
      amount: money = $invoice.amount
      method: enum cash|card*4|check
      paid_on: date = $invoice.issued_on
      clerk_id: ref clerks
  reminders:
    rows: 5
    unique: pet_id, topic
    tools: list, create(pet_id, topic, channel), delete
    create:
      require:
        $pet.name is recorded as deceased: $pet.status = 'active'
        The owner has no email address: $channel != 'email' or $pet.client.email is not null
    columns:
      pet_id: ref pets where id in (select pet_id from vaccinations where days($today, expires_on) < 90)
      topic: enum vaccine*2|checkup
      channel: enum sms*2|email*0|phone

views:
  diary: select * from appointments where status in ('booked', 'checked_in')
  debts: select client_id, round(sum(balance), 2) owed from invoices group by client_id

invariants:
  an invoice's balance is what is left to pay: not exists (select 1 from invoices i where balance < 0 or abs(round(amount * (100 - discount_pct) / 100.0, 2) - balance - (select total(amount) from payments where invoice_id = i.id)) > 0.005)
  a vet is never double-booked: not exists (select 1 from diary group by vet_id, day, hour having count(*) > 1)
  a kennel holds one guest at a time: not exists (select 1 from stays a join stays b on a.kennel_id = b.kennel_id and a.id < b.id where a.status = 'booked' and b.status = 'booked' and a.arrives_on < b.leaves_on and b.arrives_on < a.leaves_on)
  stock is never negative: not exists (select 1 from drugs where stock < 0)

tools:
  free_hours:
    does: The starting hours (8 to 17) at which a vet has no appointment on a day.
    args: {vet_id: ref vets, day: date 0..60}
    return: with recursive h(hour) as (select 8 union all select hour + 1 from h where hour < 17) select hour from h where hour not in (select hour from diary where vet_id = $vet.id and day = $day) and ($day > $today or hour >= cast(substr($now, 12, 2) as integer))
  book_appointment:
    does: Book a one-hour slot. Rabbits need a vet who sees exotics.
    args: {pet_id: ref pets, vet_id: ref vets, service_id: ref services, day: date 0..60, hour: int 8..17, reason: note optional}
    require:
      $pet.name is recorded as deceased: $pet.status = 'active'
      That hour has passed: $day > $today or $hour >= cast(substr($now, 12, 2) as integer)
      $vet.name does not see exotics: $pet.species != 'rabbit' or $vet.sees_exotics
      The vet or the pet is booked then: not exists (select 1 from diary where (vet_id = $vet.id or pet_id = $pet.id) and day = $day and hour = $hour)
    breaks:
      debt_hold: exists (select 1 from debts where client_id = $pet.client_id and owed > 300)
    do:
      - insert into appointments (pet_id, vet_id, service_id, day, hour, status, confirmed, reason) values ($pet.id, $vet.id, $service.id, $day, $hour, 'booked', 0, $reason)
  move_appointment:
    does: Move a booked appointment to another vet, day or hour, without a fee.
    args: {appointment_id: ref appointments, vet_id: ref vets, day: date 0..60, hour: int 8..17}
    require:
      The appointment is $appointment.status: $appointment.status = 'booked'
      That hour has passed: $day > $today or $hour >= cast(substr($now, 12, 2) as integer)
      $vet.name does not see exotics: $appointment.pet.species != 'rabbit' or $vet.sees_exotics
      The vet or the pet is booked then: not exists (select 1 from diary where id != $appointment.id and (vet_id = $vet.id or pet_id = $appointment.pet_id) and day = $day and hour = $hour)
    do:
      - update appointments set vet_id = $vet.id, day = $day, hour = $hour where id = $appointment.id
  confirm_appointments:
    does: Record that the owners have confirmed these booked appointments.
    args: {appointment_ids: list ref appointments}
    require:
      One of them is not booked: not exists (select 1 from appointments where id in $appointment_ids and status != 'booked')
    do:
      - update appointments set confirmed = 1 where id in $appointment_ids
    return: select * from appointments where id in $appointment_ids
  cancel_appointment:
    does: Cancel a booked appointment. Cancelling on the day bills the client 25.00.
    args: {appointment_id: ref appointments}
    require:
      The appointment is $appointment.status: $appointment.status = 'booked'
    do:
      - insert into invoices (client_id, kind, issued_on, amount, discount_pct, status, balance) select $appointment.pet.client_id, 'late_cancel', $today, 25, 0, 'open', 25 where $appointment.day = $today
      - update appointments set status = 'cancelled' where id = $appointment.id
  check_in:
    does: Mark a patient as arrived for today's appointment and open the invoice for its service.
    args: {appointment_id: ref appointments}
    require:
      The appointment is $appointment.status: $appointment.status = 'booked'
      The appointment is on $appointment.day: $appointment.day = $today
    do:
      - update appointments set status = 'checked_in' where id = $appointment.id
      - insert into invoices (client_id, kind, issued_on, amount, discount_pct, status, balance) values ($appointment.pet.client_id, 'visit', $today, $appointment.service.fee, 0, 'open', $appointment.service.fee)
  take_payment:
    does: Record a full or part payment on an open invoice.
    args: {invoice_id: ref invoices, amount: money 0.01..5000, method: enum cash|card|check}
    let: {rest: "round($invoice.balance - $amount, 2)"}
    require:
      Only $invoice.balance is owed: $rest >= 0
    do:
      - insert into payments (invoice_id, amount, method, paid_on, clerk_id) values ($invoice.id, $amount, $method, $today, $me.id)
      - update invoices set balance = $rest, status = iif($rest = 0, 'paid', 'open') where id = $invoice.id
  discount_invoice:
    does: Take a percentage off an invoice, once, before anything is paid on it.
    args: {invoice_id: ref invoices, percent: int 1..50}
    require:
      The invoice has a payment or a discount already: $invoice.balance = $invoice.amount
    breaks:
      discount_cap: $percent > 15
    do:
      - update invoices set discount_pct = $percent, balance = round(amount * (100 - $percent) / 100.0, 2) where id = $invoice.id
  dispense_refill:
    does: Dispense one refill from stock and invoice the tablets plus a 9.00 dispensing fee.
    args: {prescription_id: ref prescriptions}
    let: {cost: "round($prescription.tablets * $prescription.drug.tablet_price + 9, 2)"}
    require:
      No refills are left: $prescription.refills_left > 0
      The prescription expired on $prescription.expires_on: $prescription.expires_on >= $today
      Not enough in stock: $prescription.drug.stock >= $prescription.tablets
    breaks:
      controlled_drugs: $prescription.drug.controlled
    do:
      - update drugs set stock = stock - $prescription.tablets where id = $prescription.drug_id
      - update prescriptions set refills_left = refills_left - 1 where id = $prescription.id
      - insert into invoices (client_id, kind, issued_on, amount, discount_pct, status, balance) values ($prescription.pet.client_id, 'pharmacy', $today, $cost, 0, 'open', $cost)
  book_stay:
    does: Board a pet in a kennel for its species and weight. Dogs and cats need a rabies shot valid until they leave. A kennel is free again on the day its guest leaves.
    args: {pet_id: ref pets, kennel_id: ref kennels, arrives_on: date 0..60, leaves_on: date 1..90}
    require:
      $pet.name is recorded as deceased: $pet.status = 'active'
      A stay lasts at least a night: $leaves_on > $arrives_on
      $kennel.code takes a $kennel.species of up to $kennel.max_kg kg: $pet.species = $kennel.species and $pet.weight_kg <= $kennel.max_kg
      No rabies shot covers the stay: $pet.species = 'rabbit' or exists (select 1 from vaccinations where pet_id = $pet.id and vaccine = 'rabies' and expires_on >= $leaves_on)
      The kennel or the pet is booked then: not exists (select 1 from stays where (kennel_id = $kennel.id or pet_id = $pet.id) and status = 'booked' and arrives_on < $leaves_on and leaves_on > $arrives_on)
    do:
      - insert into stays (kennel_id, pet_id, arrives_on, leaves_on, status) values ($kennel.id, $pet.id, $arrives_on, $leaves_on, 'booked')
  cancel_stay:
    does: Cancel a stay before its first night, free of charge.
    args: {stay_id: ref stays}
    require:
      The stay has begun, or is cancelled already: $stay.status = 'booked' and $stay.arrives_on >= $today
    do:
      - update stays set status = 'cancelled' where id = $stay.id
  end_stay:
    does: Send a boarder home today and invoice the nights spent at the kennel's rate.
    args: {stay_id: ref stays}
    let: {cost: "days($stay.arrives_on, $today) * $stay.kennel.nightly_rate"}
    require:
      The pet has not spent a night, or has left: $stay.status = 'booked' and $stay.arrives_on < $today
    do:
      - update stays set status = 'ended', leaves_on = $today where id = $stay.id
      - insert into invoices (client_id, kind, issued_on, amount, discount_pct, status, balance) values ($stay.pet.client_id, 'boarding', $today, $cost, 0, 'open', $cost)

tasks:
  earliest_slot:
    ask:
      - $p.client.name wants to bring $p.name to $v.name on $d ($s.name), as early in the day as we can. Book it.
      - $s.name for $p.client.name's $p.name, please. First free hour that $v.name has on $d.
    pick:
      p: ref pets where status = 'active'
      s: ref services where id not in (select service_id from diary where pet_id = $p.id)
      v: ref vets
      d: date 1..4
    solve: |
      if sum(i.balance for i in list_invoices(client_id=p.client_id, status='open')) > 300: decline('debt_hold')
      book_appointment(pet_id=p.id, vet_id=v.id, service_id=s.id, day=d, hour=bottom(free_hours(vet_id=v.id, day=d), 'hour').hour)
  vet_off_sick:
    ask:
      - $v.name is out on $d. Move that day's appointments to $w.name at the same times, and cancel any that clash with what $w.name already has.
      - $w.name is covering for $v.name on $d. Switch each booking over at its own hour where $w.name is free, and cancel the ones that don't fit.
    pick: {v: ref vets, w: ref vets where id != $v.id, d: date 1..4}
    solve: |
      booked = list_appointments(vet_id=v.id, day=d, status='booked')
      assume(len(booked) > 1)
      free = [h.hour for h in free_hours(vet_id=w.id, day=d)]
      for a in booked:
        if a.hour in free: move_appointment(appointment_id=a.id, vet_id=w.id, day=d, hour=a.hour)
        else: cancel_appointment(appointment_id=a.id)
  arrive_and_pay:
    ask:
      - $p.client.name is here with $p.name for today's appointment, and is paying for it up front by $m.
      - Check in $p.client.name's $p.name and take the fee for today's visit, by $m.
    pick: {p: ref pets where id in (select pet_id from appointments where day = $today and status = 'booked'), m: enum cash|card|check}
    solve: |
      inv = check_in(appointment_id=one(list_appointments(pet_id=p.id, day=today, status='booked')).id)
      take_payment(invoice_id=inv.id, amount=inv.balance, method=m)
  refill_at_counter:
    ask:
      - $p.client.name is at the counter for a refill of $p.name's tablets. Dispense it and take a card payment for it.
      - $p.name is nearly out of pills. Put one refill through, and $p.client.name will pay for it now by card.
    pick: {p: ref pets where id in (select pet_id from prescriptions where refills_left > 0 and expires_on >= $today)}
    solve: |
      rx = one(list_prescriptions(pet_id=p.id))
      if rx.drug.controlled: decline('controlled_drugs')
      inv = dispense_refill(prescription_id=rx.id)
      take_payment(invoice_id=inv.id, amount=inv.balance, method='card')
  spread_payment:
    ask:
      - $c.name handed me $$cash in cash. Put it against their open invoices, earliest issued first.
      - Got $$cash cash on account from $c.name. Pay off their invoices in order of issue until it runs out.
    pick: {c: ref clients where (select count(*) from invoices i where i.client_id = clients.id and i.status = 'open') > 1, cash: int 80..400 step 10}
    solve: |
      owed = sorted(list_invoices(client_id=c.id, status='open'), key='issued_on')
      assume(owed[0].balance < cash and cash <= sum(i.balance for i in owed))
      left = cash
      for inv in owed:
        if left > 0:
          part = min(left, inv.balance)
          take_payment(invoice_id=inv.id, amount=part, method='cash')
          left = round(left - part, 2)
  cheapest_kennel:
    ask:
      - Board $p.client.name's $p.name for $n nights from $d in the cheapest suitable kennel that is free throughout.
      - $p.client.name is going away and drops $p.name off on $d for $n nights. Book the lowest-priced kennel that fits and is free the whole time.
    pick: {p: ref pets where status = 'active', n: int 2..7, d: date 1..9}
    solve: |
      end = add_days(d, n)
      busy = [s.kennel_id for s in list_stays(status='booked') if s.arrives_on < end and s.leaves_on > d]
      k = bottom([k for k in list_kennels(species=p.species) if k.max_kg >= p.weight_kg and k.id not in busy], 'nightly_rate')
      book_stay(pet_id=p.id, kennel_id=k.id, arrives_on=d, leaves_on=end)
  boarder_goes_home:
    ask:
      - The guest in kennel $k.code is going home now. I promised the owner $pct% off the stay; they're paying the rest by card.
      - Check out whoever is in $k.code, knock $pct% off the boarding bill and take what's left of it on a card.
    pick: {k: ref kennels where id in (select kennel_id from stays where status = 'booked' and arrives_on < $today), pct: int 5..25 step 5}
    solve: |
      if pct > 15: decline('discount_cap')
      inv = end_stay(stay_id=one([s for s in list_stays(kennel_id=k.id, status='booked') if s.arrives_on < today]).id)
      inv = discount_invoice(invoice_id=inv.id, percent=pct)
      take_payment(invoice_id=inv.id, amount=inv.balance, method='card')
  rabies_recall:
    ask:
      - Set up a vaccine reminder by $ch for each $sp whose rabies shot on file expired before today, unless it has a vaccine reminder already.
      - Rabies recall time. Every $sp with a recorded shot that ran out before today gets a vaccine reminder by $ch; skip those that have one.
    pick: {ch: enum sms|phone, sp: enum dog|cat}
    solve: |
      ids = [p.id for p in list_pets(species=sp)]
      done = [r.pet_id for r in list_reminders(topic='vaccine')]
      for x in list_vaccinations(vaccine='rabies', max={'expires_on': add_days(today, -1)}):
        if x.pet_id in ids and x.pet_id not in done: create_reminder(pet_id=x.pet_id, topic='vaccine', channel=ch)
  new_client:
    ask:
      - New client "$who", phone "$tel", has a $kg kg cat called "$cat". Register both and book a wellness exam with $v.name in the last free hour on $d.
      - Please sign up "$who" ("$tel") and their cat "$cat", $kg kg. They'd like the latest slot $v.name has on $d, for a wellness exam.
    pick: {who: "text {name}", tel: "text 555-####", kg: real 3.0..6.5, cat: text Biscuit|Mochi|Pickle|Sable|Noodle, v: ref vets, d: date 1..4}
    solve: |
      pet = create_pet(client_id=create_client(name=who, phone=tel).id, name=cat, species='cat', weight_kg=kg)
      book_appointment(pet_id=pet.id, vet_id=v.id, service_id=one(list_services(name='Wellness exam')).id, day=d, hour=top(free_hours(vet_id=v.id, day=d), 'hour').hour)
  owner_balance:
    ask:
      - How much does the owner of $p.name, the $p.weight_kg kg $p.species, owe us on open invoices?
      - I've forgotten who owns $p.name ($p.species, $p.weight_kg kg). What do their unpaid invoices come to?
    pick: {p: ref pets where status = 'active'}
    answer: money
    solve: answer(sum(i.balance for i in some(list_invoices(client_id=p.client_id, status='open'))))
  confirm_and_quote:
    ask:
      - $c.name rang to confirm all their pets' booked appointments. Mark them confirmed, and tell me what the fees for all of them add up to.
      - Make sure every booked appointment of $c.name's animals is marked confirmed. How much will those visits cost in total?
    pick: {c: ref clients where id in (select p.client_id from pets p join appointments a on a.pet_id = p.id where a.status = 'booked' and not a.confirmed)}
    answer: money
    solve: |
      visits = [a for p in list_pets(client_id=c.id) for a in list_appointments(pet_id=p.id, status='booked')]
      confirm_appointments(appointment_ids=some([a.id for a in visits if not a.confirmed]))
      answer(sum(a.service.fee for a in visits))
