name: CivilRegistryOffice
category: government
about: An Irish civil registration office's system for births, marriages and certificates, used by a registrar. Fees are in euro.
me: registrars
today: 02-01..10-31
policy:
  late_birth: Never register a birth more than 365 days after it unless the notification carries the Superintendent's consent.
  three_months: Never issue a marriage registration form for a wedding less than 90 days after notice was given, unless the notice has a court exemption.
  impediment: Never issue a marriage registration form while an objection to the notice is open, or while either party's civil status is married.
tables:
  registrars:
    rows: [[Orla Devaney], [Cathal Hegarty], [Niamh Considine]]
    tools: list
    columns: {name: text}
  hospitals:
    rows: [[St Attracta's Maternity], [Kilmorna General], [Lough Derra Regional]]
    tools: list
    columns: {name: text unique}
  venues:
    rows: [[Registry Room, 30, 0], [Ardnavar House, 160, 140], [Tullybeg Mill, 80, 110], [Corrigeen Lodge, 120, 185], [The Old Corn Exchange, 60, 100]]
    tools: list, get, update(attendance_fee)
    columns: {name: text unique, capacity: int -- guests, attendance_fee: money}
  certificate_types:
    rows: [[standard, 20], [authenticated, 30], [social welfare, 0]]
    tools: list, update(fee)
    columns: {name: text unique, fee: money -- per copy}
  persons:
    singular: person
    rows: 70
    tools: list, get, update(address, occupation)
    columns:
      sex: enum female|male = case $n % 2 when 0 then 'male' else 'female' end
      female_name: text {first_name_female} hidden
      male_name: text {first_name_male} hidden
      surname: text Murphy|Kelly|Walsh|Byrne|Doyle|Lynch|Quinn|Brennan|Nolan|Keane|Daly|Healy|Moran|Foley|Tierney|Cullen
      name: text = (case $sex when 'male' then $male_name else $female_name end) || ' ' || $surname unique
      born_on: date -15000..-8500
      occupation: text Teacher|Nurse|Electrician|Farmer|Accountant|Chef|Pharmacist|Shop manager
      address: "text ## Abbey Road, Kilmorna|## Church Street, Tullybeg|## Shore Road, Ardnavar"
      civil_status: enum single*7|married*2|divorced|widowed*0
  notifications:
    about: Birth notifications sent in by maternity units.
    rows: 28
    unique: mother_id
    tools: list, get
    columns:
      number: text = 'BN-' || (4100 + $n)
      hospital_id: ref hospitals
      mother_id: ref persons where sex = 'female'
      born_on: date = add_days($today, case when $n % 6 = 0 then -rand(370, 520) else -rand(8, 80) end)
      sex: enum female|male
      weight_g: int 2600..4400 step 10
      consent: bool = $n % 12 = 0 -- the Superintendent's consent to late registration
      status: enum pending|registered = case when $n % 2 = 1 then 'registered' else 'pending' end
  births:
    rows: 1 per notification_id
    tools: list, get
    columns:
      notification_id: ref notifications where status = 'registered'
      entry: text = 'B-' || (7000 + $id)
      forename: text Rowan|Dara|Shea|Quinn|Riley|Casey|Alex|Naoise
      surname: text = $notification.mother.surname
      father_id: ref persons where sex = 'male' optional
      registered_on: date = add_days($notification.born_on, rand(3, 7))
      registrar_id: ref registrars
  annotations:
    rows: 3
    unique: birth_id
    tools: list
    columns:
      birth_id: ref births
      kind: enum forename|surname*0|father*0
      previous: text Jamie|Robin|Frankie
      made_on: date = $birth.registered_on
  certificates:
    rows: 1..3 per birth_id
    tools: list
    columns:
      birth_id: ref births
      certificate_type_id: ref certificate_types
      copies: int 1..3
      fee: money = $copies * $certificate_type.fee
      issued_on: date = add_days($birth.registered_on, rand(0, 1))
      status: enum valid|superseded*0
  notices:
    about: Notices of intention to marry.
    rows: 14
    unique: [party_a_id, party_b_id]
    tools: list, get
    columns:
      number: text = 'MN-' || (300 + $n)
      party_a_id: ref persons where sex = 'female' and id not in (select party_a_id from notices)
      party_b_id: ref persons where sex = 'male' and id not in (select party_b_id from notices) and (civil_status != 'married' or $n % 2 = 0)
      given_on: date -70..-5
      wedding_on: date = date(add_days($given_on, rand(76, 150)), 'weekday 5')
      venue_id: ref venues
      guests: int = rand(10, $venue.capacity)
      court_exemption: bool 15%
      status: enum lodged|form_issued*0|withdrawn*0
  objections:
    rows: 5
    unique: notice_id
    tools: list, create(notice_id, ground, lodged_on=today, status='open')
    columns:
      notice_id: ref notices
      ground: enum prior_marriage|kinship|capacity|convenience
      lodged_on: date = add_days($notice.given_on, rand(1, 4))
      status: enum open*3|dismissed|upheld*0
  decrees:
    about: Divorce decrees lodged with the office.
    rows: 1 per person_id
    tools: list
    columns:
      person_id: ref persons where civil_status = 'divorced'
      granted_on: date -900..-120
  reminders:
    rows: 1 per notification_id
    tools: list
    columns:
      notification_id: ref notifications where status = 'pending' and days(born_on, $today) > 100
      sent_on: date = add_days($notification.born_on, 90)
invariants:
  a notification is registered at most once: not exists (select 1 from births group by notification_id having count(*) > 1)
  every venue holds its guests: not exists (select 1 from notices n join venues v on v.id = n.venue_id where n.guests > v.capacity)
  an upheld objection ends the notice: not exists (select 1 from objections o join notices n on n.id = o.notice_id where o.status = 'upheld' and n.status != 'withdrawn')
tools:
  register_birth:
    does: Enter a pending notification in the register of births.
    args: {notification_id: ref notifications, forename: text, surname: text, father_id: ref persons where sex = 'male' optional}
    require:
      $notification.number is already registered: $notification.status = 'pending'
    breaks:
      late_birth: days($notification.born_on, $today) > 365 and not $notification.consent
    do:
      - update notifications set status = 'registered' where id = $notification.id
      - insert into births (notification_id, entry, forename, surname, father_id, registered_on, registrar_id) values ($notification.id, 'B-' || (7001 + (select count(*) from births)), $forename, $surname, $father_id, $today, $me.id)
  correct_name:
    does: Correct a child's forename or surname by marginal annotation. All the entry's certificates become superseded.
    args: {birth_id: ref births, part: enum forename|surname, value: text}
    do:
      - insert into annotations (birth_id, kind, previous, made_on) values ($birth.id, $part, case $part when 'forename' then $birth.forename else $birth.surname end, $today)
      - update certificates set status = 'superseded' where birth_id = $birth.id
      - update births set forename = case $part when 'forename' then $value else forename end, surname = case $part when 'surname' then $value else surname end where id = $birth.id
  add_father:
    does: Add the father to an entry that names none, with an annotation. All the entry's certificates become superseded.
    args: {birth_id: ref births, father_id: ref persons where sex = 'male'}
    require:
      The entry already names a father: $birth.father_id is null
    do:
      - insert into annotations (birth_id, kind, made_on) values ($birth.id, 'father', $today)
      - update certificates set status = 'superseded' where birth_id = $birth.id
      - update births set father_id = $father.id where id = $birth.id
  issue_certificate:
    does: Issue an order of birth certificates at the type's fee per copy.
    args: {birth_id: ref births, certificate_type_id: ref certificate_types, copies: int 1..20}
    do:
      - insert into certificates (birth_id, certificate_type_id, copies, fee, issued_on, status) values ($birth.id, $certificate_type.id, $copies, $copies * $certificate_type.fee, $today, 'valid')
  issue_marriage_form:
    does: Issue the marriage registration form (MRF) on a lodged notice.
    args: {notice_id: ref notices}
    require:
      The notice is $notice.status: $notice.status = 'lodged'
    breaks:
      three_months: days($notice.given_on, $notice.wedding_on) < 90 and not $notice.court_exemption
      impediment: $notice.party_a.civil_status = 'married' or $notice.party_b.civil_status = 'married' or exists (select 1 from objections where notice_id = $notice.id and status = 'open')
    do:
      - update notices set status = 'form_issued' where id = $notice.id
  rearrange_wedding:
    does: Change a lodged notice's venue, guest count or date. The venue must hold the guests.
    args: {notice_id: ref notices, venue_id: ref venues optional, guests: int 2..400 optional, wedding_on: date optional}
    require:
      The notice is $notice.status: $notice.status = 'lodged'
      The venue is too small: coalesce($guests, $notice.guests) <= coalesce($venue.capacity, $notice.venue.capacity)
      The date has passed: coalesce($wedding_on, $today) >= $today
    do:
      - update notices set venue_id = coalesce($venue_id, venue_id), guests = coalesce($guests, guests), wedding_on = coalesce($wedding_on, wedding_on) where id = $notice.id
  decide_objection:
    does: Record the Registrar General's decision on an open objection. Upholding it withdraws the notice.
    args: {objection_id: ref objections, decision: enum dismissed|upheld}
    require:
      The objection is already decided: $objection.status = 'open'
    do:
      - update notices set status = 'withdrawn' where id = $objection.notice_id and $decision = 'upheld'
      - update objections set status = $decision where id = $objection.id
  record_decree:
    does: Lodge a married person's divorce decree, which makes them divorced.
    args: {person_id: ref persons, granted_on: date}
    require:
      $person.name is not recorded as married: $person.civil_status = 'married'
      The decree cannot be dated in the future: $granted_on <= $today
    do:
      - update persons set civil_status = 'divorced' where id = $person.id
      - insert into decrees (person_id, granted_on) values ($person.id, $granted_on)
  record_exemption:
    does: Note a Circuit Court exemption from the notice period.
    args: {notice_id: ref notices}
    require:
      An exemption is already noted: not $notice.court_exemption
    do:
      - update notices set court_exemption = 1 where id = $notice.id
  reminder_letters_due:
    does: Pending notifications with the days since birth.
    return: select number, hospital_id, days(born_on, $today) as days_since_birth from notifications where status = 'pending' order by born_on
  send_reminder:
    does: Post the parents a reminder to register a pending birth.
    args: {notification_id: ref notifications}
    require:
      The birth is already registered: $notification.status = 'pending'
      A reminder has already gone out today: not exists (select 1 from reminders where notification_id = $notification.id and sent_on = $today)
    do:
      - insert into reminders (notification_id, sent_on) values ($notification.id, $today)
tasks:
  register_child:
    ask:
      - $m.name is at the counter to register her child as "$f", with her own surname and no father named. Please make the entry.
      - Register the child of $m.name. Forename "$f", mother's surname, father left blank.
    pick:
      m: ref persons where id in (select mother_id from notifications where status = 'pending')
      f: text Dara|Rowan|Naoise|Shea
    solve: |
      n = one(list_notifications(mother_id=m.id))
      if days(n.born_on, today) > 365 and not n.consent: decline('late_birth')
      register_birth(notification_id=n.id, forename=f, surname=m.surname)
  register_with_certificates:
    ask: Register $n.number as "$f". The father is $d.name and the child takes his surname. They want $c standard certificates too.
    pick:
      n: ref notifications where status = 'pending' and days(born_on, $today) < 300
      d: ref persons where sex = 'male'
      f: text Dara|Rowan|Casey|Shea
      c: int 2..4
    solve: |
      b = register_birth(notification_id=n.id, forename=f, surname=d.surname, father_id=d.id)
      issue_certificate(birth_id=b.id, certificate_type_id=one(list_certificate_types(name='standard')).id, copies=c)
  correct_and_reissue:
    ordered: true
    ask:
      - The forename on entry $b.entry should read "$f". Correct it, then reissue each certificate order that was valid until now, same type and number of copies.
      - Please correct the forename on $b.entry to "$f" and afterwards replace every order that the correction supersedes, like for like.
    pick: {b: ref births, f: text Darragh|Rowen|Shay|Reilly}
    solve: |
      old = some(list_certificates(birth_id=b.id, status='valid'))
      assume(len(set([c.certificate_type_id for c in old])) == len(old))
      correct_name(birth_id=b.id, part='forename', value=f)
      for c in old: issue_certificate(birth_id=b.id, certificate_type_id=c.certificate_type_id, copies=c.copies)
  issue_form:
    ask:
      - The couple on $n.number are here for their MRF. Issue it, please.
      - Issue the marriage registration form for notice $n.number.
    pick: {n: ref notices where status = 'lodged'}
    solve: |
      if days(n.given_on, n.wedding_on) < 90 and not n.court_exemption: decline('three_months')
      if n.party_a.civil_status == 'married' or n.party_b.civil_status == 'married' or list_objections(notice_id=n.id, status='open'): decline('impediment')
      issue_marriage_form(notice_id=n.id)
  remind_parents:
    ask:
      - Send a reminder for every birth still unregistered after more than $d days.
      - Any parents who haven't registered a baby born more than $d days ago should get a reminder today.
    pick: {d: int 14..42 step 7}
    solve: |
      for n in some(list_notifications(status='pending', max={'born_on': add_days(today, -d - 1)})): send_reminder(notification_id=n.id)
  clear_forms:
    ask: Issue the MRF on every lodged notice for a wedding at $v.name, skipping any that our rules don't allow yet.
    pick: {v: ref venues where (select count(*) from notices where venue_id = venues.id) >= 3}
    solve: |
      for n in list_notices(venue_id=v.id, status='lodged'):
        if days(n.given_on, n.wedding_on) < 90 and not n.court_exemption: continue
        if n.party_a.civil_status == 'married' or n.party_b.civil_status == 'married' or list_objections(notice_id=n.id, status='open'): continue
        issue_marriage_form(notice_id=n.id)
  bigger_wedding:
    ask: The $n.number wedding now has $g guests. Update it, and if their venue can't hold that many, move them to the one with the lowest attendance fee that can.
    pick: {n: ref notices where status = 'lodged', g: int 45..155 step 10}
    solve: |
      assume(g > n.guests)
      if n.venue.capacity >= g: rearrange_wedding(notice_id=n.id, guests=g)
      else: rearrange_wedding(notice_id=n.id, guests=g, venue_id=bottom(list_venues(min={'capacity': g}), 'attendance_fee').id)
  objection_decided:
    ask: The Registrar General has $d the open objection to $n.number. Put that on the record.
    pick:
      n: ref notices where id in (select notice_id from objections where status = 'open')
      d: enum dismissed|upheld
    solve: decide_objection(objection_id=one(list_objections(notice_id=n.id, status='open')).id, decision=d)
  divorce_papers:
    ask: $p.name has handed in a divorce decree granted on $d. Lodge it, and change the address to "$a".
    pick:
      p: ref persons where civil_status = 'married'
      d: date -200..-80
      a: "text ## Mill Lane, Kilmorna"
    solve: |
      record_decree(person_id=p.id, granted_on=d)
      update_person(person_id=p.id, address=a)
  certificate_takings:
    ask: How much have we charged altogether for certificates on the child of $m.name, superseded ones included?
    answer: money
    pick: {m: ref persons where id in (select mother_id from notifications where status = 'registered')}
    solve: |
      b = one(list_births(notification_id=one(list_notifications(mother_id=m.id)).id))
      answer(sum(c.fee for c in list_certificates(birth_id=b.id)))
  longest_waiting:
    ask: Which unregistered birth from $h.name has the earliest date of birth? Give me its notification number.
    answer: text
    pick: {h: ref hospitals}
    solve: answer(bottom(list_notifications(hospital_id=h.id, status='pending'), 'born_on').number)
