name: BloodDonorAppointments
category: healthcare
about: The donor app of Westmarch Blood Service in the UK, where a donor books platelet and whole blood sessions, reports travel and medicines, and keeps to the intervals between donations.
me: donors
today: 02-01..09-30
policy:
  deferral: Never book a donation for a day before the eligible date of any of the donor's deferrals.
  aspirin: Never book platelets for a day fewer than 7 days after the last dose of a medicine that affects platelets.
tables:
  donors:
    rows: 2
    owner: id
    tools: get, update(mobile, preferred_arm)
    columns:
      name: text Gareth Loomis|Anil Deshpande|Rory McAteer|Tom Whitlam unique
      mobile: "text 07700 900###"
      blood_group: text A negative|A positive|AB negative
      preferred_arm: enum left|right
  centres:
    rows: [[Castlegate, 2, 3.5], [Infirmary Road, 6, 5], [Harbourside, 14, 0]]
    tools: list, get
    columns: {name: text unique, miles_away: int, parking_fee: money}
  donation_types:
    rows: [[platelets, 14, 90], [whole blood, 84, 60]]
    tools: list, get
    columns:
      name: text unique
      rest_days: int -- least gap before any next donation
      minutes: int
  slots:
    rows: 16 per centre_id
    tools: list, get
    columns:
      centre_id: ref centres
      day: date = add_days($today, 7 * $n - 7 + $centre_id)
      time: text 08:30|10:00|13:15|17:30
      donation_type_id: ref donation_types = case when $centre_id = 3 then 2 else 1 end
      chairs_free: int 0..5
  donations:
    rows: 12 per donor_id
    owner: donor_id
    tools: list, get
    columns:
      donor_id: ref donors
      centre_id: ref centres where id <= 2
      donation_type_id: ref donation_types = 1
      day: date = add_days($today, -21 * $n + rand(0, 5))
      doses: int 2..3
      haemoglobin: int 136..162 -- g per litre
      parking_claimed: bool = $n > 8
  appointments:
    rows: 3 per donor_id
    owner: donor_id
    tools: list, get
    columns:
      donor_id: ref donors
      slot_id: ref slots where centre_id <= 2 and days($today, day) between 21 * $n + 40 and 21 * $n + 46
      day: date = $slot.day
      donation_type_id: ref donation_types = 1
      status: enum booked|cancelled*0
  destinations:
    rows: [[Kenya, 120, malaria], [India, 120, malaria], [Ghana, 120, malaria], [Barbados, 28, tropical_virus], [Singapore, 28, tropical_virus], [Fiji, 28, tropical_virus], [Norway, 0, none], [Iceland, 0, none]]
    tools: list, get
    columns: {name: text unique, deferral_days: int, risk: enum malaria|tropical_virus|none}
  trips:
    rows: 1 per donor_id
    owner: donor_id
    tools: list
    columns:
      donor_id: ref donors
      destination_id: ref destinations where deferral_days = 28
      returned_on: date -12..-6
  procedures:
    rows: [[tattoo, 120], [tooth extraction, 7], [filling, 1], [endoscopy, 120]]
    tools: list
    columns: {name: text unique, deferral_days: int}
  deferrals:
    rows: 1 per trip_id
    owner: donor_id
    tools: list
    columns:
      trip_id: ref trips
      donor_id: ref donors = $trip.donor_id
      procedure_id: ref procedures = null
      eligible_on: date = add_days($trip.returned_on, 28)
  medicines:
    rows: [[aspirin, 1], [naproxen, 1], [paracetamol, 0], [loratadine, 0]]
    tools: list, get
    columns: {name: text unique, affects_platelets: bool}
  medicine_courses:
    rows: 1 per donor_id
    owner: donor_id
    tools: list, create(medicine_id, last_dose_on), update(last_dose_on), delete
    columns:
      donor_id: ref donors
      medicine_id: ref medicines where id = 2
      last_dose_on: date 20..27
  expense_claims:
    rows: 1 per donation_id
    owner: donation_id
    tools: list
    columns:
      donation_id: ref donations where parking_claimed
      amount: money = $donation.centre.parking_fee
      payee: enum donor|charity_fund
  reminders:
    rows: 0
    owner: appointment_id
    unique: appointment_id
    tools: list, create(appointment_id, channel, days_before), update(channel, days_before), delete
    columns: {appointment_id: ref appointments, channel: enum sms|email, days_before: int 1..7}
  standby_centres:
    rows: 1 per donor_id
    owner: donor_id
    unique: donor_id, centre_id
    about: Centres that may ring the donor at short notice.
    tools: list, create(centre_id), delete
    columns: {donor_id: ref donors, centre_id: ref centres}
views:
  diary: select a.id, a.donor_id, a.day, t.rest_days from appointments a join donation_types t on t.id = a.donation_type_id where a.status = 'booked' union all select -d.id, d.donor_id, d.day, t.rest_days from donations d join donation_types t on t.id = d.donation_type_id
invariants:
  chairs are never overbooked: not exists (select 1 from slots where chairs_free < 0)
  rest intervals are kept: not exists (select 1 from diary a join diary b on a.donor_id = b.donor_id and a.id != b.id and b.day >= a.day where days(a.day, b.day) < a.rest_days)
  parking is claimed once: not exists (select 1 from expense_claims group by donation_id having count(*) > 1)
tools:
  book_appointment:
    does: Book a slot. It must respect the rest days after earlier donations and appointments, and leave its own before later ones.
    args: {slot_id: ref slots}
    require:
      No chair is free: $slot.chairs_free > 0
      That is too close to another donation: not exists (select 1 from diary where donor_id = $me.id and days(day, $slot.day) < rest_days and days($slot.day, day) < $slot.donation_type.rest_days)
    breaks:
      deferral: exists (select 1 from deferrals where donor_id = $me.id and eligible_on > $slot.day)
      aspirin: $slot.donation_type_id = 1 and exists (select 1 from medicine_courses c join medicines m on m.id = c.medicine_id where c.donor_id = $me.id and m.affects_platelets and days(c.last_dose_on, $slot.day) < 7)
    do:
      - update slots set chairs_free = chairs_free - 1 where id = $slot.id
      - insert into appointments (donor_id, slot_id, day, donation_type_id, status) values ($me.id, $slot.id, $slot.day, $slot.donation_type_id, 'booked')
  cancel_appointment:
    does: Cancel an appointment and its reminder.
    args: {appointment_id: ref appointments}
    require:
      It is cancelled already: $appointment.status = 'booked'
    do:
      - delete from reminders where appointment_id = $appointment.id
      - update slots set chairs_free = chairs_free + 1 where id = $appointment.slot_id
      - update appointments set status = 'cancelled' where id = $appointment.id
  report_travel:
    does: Report a trip by its return date. A risk destination defers the donor for its days from then. Appointments are not cancelled by this.
    args: {destination_id: ref destinations, returned_on: date}
    do:
      - insert into trips (donor_id, destination_id, returned_on) values ($me.id, $destination.id, $returned_on)
      - insert into deferrals (trip_id, donor_id, eligible_on) select $new, $me.id, add_days($returned_on, $destination.deferral_days) where $destination.deferral_days > 0
  correct_return_date:
    does: Correct a trip's return date, moving its deferral with it.
    args: {trip_id: ref trips, returned_on: date}
    do:
      - update deferrals set eligible_on = add_days($returned_on, $trip.destination.deferral_days) where trip_id = $trip.id
      - update trips set returned_on = $returned_on where id = $trip.id
  report_procedure:
    does: Report a procedure, which defers the donor for its days from its date. Appointments are not cancelled by this.
    args: {procedure_id: ref procedures, done_on: date}
    do:
      - insert into deferrals (donor_id, procedure_id, eligible_on) values ($me.id, $procedure.id, add_days($done_on, $procedure.deferral_days))
  claim_parking:
    does: Claim a donation's parking fee, for the donor or for the service's charity fund.
    args: {donation_id: ref donations, payee: enum donor|charity_fund}
    require:
      That is claimed already: not $donation.parking_claimed
    do:
      - update donations set parking_claimed = 1 where id = $donation.id
      - insert into expense_claims (donation_id, amount, payee) values ($donation.id, $donation.centre.parking_fee, $payee)
  eligibility:
    does: The first day clear of all deferrals, and the first day clear of medicines that affect platelets.
    return: select max($today, coalesce((select max(eligible_on) from deferrals where donor_id = $me.id), $today)) as clear_of_deferrals, max($today, coalesce((select date(max(c.last_dose_on), '+7 days') from medicine_courses c join medicines m on m.id = c.medicine_id where c.donor_id = $me.id and m.affects_platelets), $today)) as clear_of_medicines
  donation_summary:
    does: Donations and patient doses given at each centre since a date, inclusive.
    args: {since: date}
    return: select c.name as centre, count(*) as donations, sum(d.doses) as doses from donations d join centres c on c.id = d.centre_id where d.donor_id = $me.id and d.day >= $since group by c.id
tasks:
  parking:
    ask: [Claim all the parking I haven't claimed yet and give it to the charity fund., "I never put in for my parking. Claim every outstanding one, with the money going to the charity fund."]
    solve: |
      for d in some(list_donations(parking_claimed=False)):
        claim_parking(donation_id=d.id, payee='charity_fund')
  book_day:
    ask: [Book me in for platelets at $c.name on $s.day., "I'm free on $s.day. Can I have the platelet slot at $c.name?"]
    pick: {c: ref centres where id <= 2, s: "ref slots where centre_id = $c.id and chairs_free > 0 and days($today, day) <= 46"}
    solve: |
      e = eligibility()[0]
      if s.day < e.clear_of_deferrals: decline('deferral')
      if s.day < e.clear_of_medicines: decline('aspirin')
      book_appointment(slot_id=s.id)
  holiday:
    ask: I've booked a trip to $x.name, getting back on $d. Report it and cancel any appointments from that day until I'm eligible again.
    pick: {x: ref destinations where deferral_days > 0, d: date 48..60}
    solve: |
      end = add_days(d, x.deferral_days)
      report_travel(destination_id=x.id, returned_on=d)
      for a in list_appointments(status='booked'):
        if a.day >= d and a.day < end: cancel_appointment(appointment_id=a.id)
  soonest:
    ask: [Book the earliest platelet slot I'm allowed within $k miles., "Get me back giving platelets as soon as I'm eligible, no more than $k miles away."]
    pick: {k: int 3..10}
    solve: |
      e = eligibility()[0]
      near = [c.id for c in list_centres() if c.miles_away <= k]
      t = one(list_donation_types(name='platelets'))
      s = bottom([s for s in list_slots(donation_type_id=t.id) if s.centre_id in near and s.chairs_free > 0 and s.day >= e.clear_of_deferrals and s.day >= e.clear_of_medicines], 'day')
      book_appointment(slot_id=s.id)
  change_centre:
    ask: Move each of my appointments that isn't at $c.name to that centre's slot closest in date, provided it has a chair free. Otherwise keep it.
    pick: {c: ref centres where id <= 2}
    solve: |
      ss = list_slots(centre_id=c.id)
      for a in some([a for a in list_appointments(status='booked') if a.slot_id not in [s.id for s in ss]]):
        s = bottom(ss, lambda s: abs(days(s.day, a.day)))
        if s.chairs_free > 0:
          cancel_appointment(appointment_id=a.id)
          book_appointment(slot_id=s.id)
  inked:
    ask: I had a tattoo done yesterday. Report it, cancel the appointments it rules out, and take me off every standby list.
    solve: |
      x = report_procedure(procedure_id=one(list_procedures(name='tattoo')).id, done_on=add_days(today, -1))
      for a in list_appointments(status='booked'):
        if a.day < x.eligible_on: cancel_appointment(appointment_id=a.id)
      for s in list_standby_centres():
        delete_standby_centre(standby_centre_id=s.id)
  nudge:
    ask: Remind me by $c $k days before each booked appointment.
    pick: {c: enum sms|email, k: int 2..5}
    solve: |
      for a in some(list_appointments(status='booked')):
        create_reminder(appointment_id=a.id, channel=c, days_before=k)
  longer_course:
    ask: My GP has kept me on the naproxen $k days longer than I told you. Update the last dose date.
    pick: {k: int 3..14}
    solve: |
      c = one(list_medicine_courses(medicine_id=one(list_medicines(name='naproxen')).id))
      update_medicine_course(medicine_course_id=c.id, last_dose_on=add_days(c.last_dose_on, k))
  wrong_date:
    ask: I actually got back from $x.name $k days later than I reported. Please correct it.
    pick: {x: ref destinations where id in (select destination_id from trips where donor_id = $me.id), k: int 2..5}
    solve: |
      t = one(list_trips(destination_id=x.id))
      correct_return_date(trip_id=t.id, returned_on=add_days(t.returned_on, k))
  doses:
    ask: How many patient doses have my donations made since $d, counting that day?
    pick: {d: date -240..-60}
    answer: int
    solve: answer(sum(r.doses for r in donation_summary(since=d)))
  lowest_iron:
    ask: What's the lowest haemoglobin I've recorded at $c.name?
    pick: {c: ref centres where id <= 2}
    answer: int
    solve: answer(min([d.haemoglobin for d in some(list_donations(centre_id=c.id))]))
