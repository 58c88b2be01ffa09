name: RecreationalSkipperLogbook
category: maritime
about: A British sailing association's digital logbook, used by an amateur to record passages, collect skippers' endorsements and enter certificate exams.
me: sailors
today: 08-15..10-15
policy:
  sea_time: Do not book an exam unless the sailor's endorsed passages meet both the certificate's miles and its night hours.
  first_aid: Do not book an exam on a day after the sailor's first aid certificate expires.
  own_skipper: Ask for an endorsement only from the skipper recorded for that passage's cruise.
tables:
  sailors:
    rows: 2
    owner: id
    tools: get, update(club)
    columns:
      name: text Rosalind Teague|Hamish Orr|Nadia Kemble|Piers Lanyon unique
      club: text Polwenna Sailing Club|Hamblewick Cruising Club
  ports:
    rows: [[Falmouth], [Fowey], [Plymouth], [Salcombe], [Dartmouth], [Torquay], [Weymouth], [Poole]]
    tools: list, get
    columns: {name: text unique, chainage: "int = case $n when 1 then 0 when 2 then 22 when 3 then 43 when 4 then 62 when 5 then 78 when 6 then 88 when 7 then 140 else 168 end hidden"}
  yachts:
    rows: [[Morwenna, 10.4], [Kittiwake, 11.2], [Slow Tern, 9.6], [Halcyon Days, 12.1]]
    tools: list, get, create(name, length_m)
    columns: {name: text unique, length_m: real}
  skippers:
    rows: [[Alan Trevithick], [Moira Sandeman], [Geoff Pascoe], [Ingrid Holt]]
    tools: list, get, create(name, email), update(email)
    columns: {name: text unique, email: "text {user_name}@moorings.example"}
  cruises:
    rows: 4 per sailor_id
    owner: sailor_id
    tools: list, get, create(title, yacht_id, skipper_id, started_on), update(title)
    columns:
      sailor_id: ref sailors
      title: text = case $n when 1 then 'spring delivery' when 2 then 'club rally' when 3 then 'mile builder' else 'late summer cruise' end
      yacht_id: ref yachts
      skipper_id: ref skippers
      started_on: date = add_days($today, -150 + 33 * $n + rand(0, 4))
  passages:
    rows: 6..7 per cruise_id
    owner: cruise_id
    tools: list, get
    columns:
      cruise_id: ref cruises
      sailed_on: date = add_days($cruise.started_on, 2 * ($n - 1))
      origin_id: ref ports = coalesce((select destination_id from passages where cruise_id = $cruise_id order by id desc limit 1), rand(1, 8))
      destination_id: ref ports where id != $origin_id and abs(chainage - $origin.chainage) < 85
      miles: int = abs($destination.chainage - $origin.chainage) + rand(2, 9)
      night_hours: int = case when $miles > 50 then rand(2, 6) else 0 end
      role: enum crew*3|mate*2|acting_skipper
      status: enum logged|requested|endorsed = case when $cruise.title = 'late summer cruise' then 'logged' when $cruise.title = 'mile builder' and $n > 4 then 'requested' else 'endorsed' end
  endorsements:
    rows: 1 per passage_id
    owner: passage_id
    unique: passage_id
    tools: list
    columns:
      passage_id: ref passages where status != 'logged'
      skipper_id: ref skippers = $passage.cruise.skipper_id
      asked_on: date = add_days($passage.sailed_on, rand(1, 5))
      signed_on: date = add_days($asked_on, rand(1, 6)) if $passage.status = 'endorsed'
      reminders: int = 0
  certificates:
    rows: [[Inshore Skipper, 200, 4, 150], [Coastal Master, 600, 12, 215], [Offshore Master, 2500, 40, 260]]
    tools: list, get
    columns: {name: text unique, miles: int, night_hours: int, exam_fee: money}
  documents:
    rows: 2 per sailor_id
    owner: sailor_id
    tools: list, get
    columns:
      sailor_id: ref sailors
      kind: enum first_aid|medical = case $n when 1 then 'first_aid' else 'medical' end
      number: text C-######
      expires_on: date = add_days($today, case $n when 1 then rand(25, 50) else rand(200, 600) end)
  sittings:
    rows: 4 per certificate_id
    tools: list, get
    columns:
      certificate_id: ref certificates
      day: date = date($today, '+' || (14 * $n - 6) || ' days', 'weekday 6')
      port_id: ref ports
      berths_left: int 0..4
  exam_bookings:
    rows: 0..1 per sailor_id
    owner: sailor_id
    tools: list, get
    columns:
      sailor_id: ref sailors
      sitting_id: ref sittings where id = 1
      fee: money = $sitting.certificate.exam_fee
      status: enum booked|withdrawn*0
      refund: money = null
  skills:
    rows: [[man overboard recovery], [blind navigation], [reefing under way], [anchoring], [picking up a mooring], [night pilotage]]
    tools: list
    columns: {name: text unique}
  practices:
    rows: 0..1 per passage_id
    owner: passage_id
    unique: passage_id, skill_id
    about: Skills practised on a passage.
    tools: list, create(passage_id, skill_id), delete
    columns: {passage_id: ref passages, skill_id: ref skills where id < 6}
invariants:
  exam boats are never overfilled: not exists (select 1 from sittings where berths_left < 0)
  endorsed passages are signed: not exists (select 1 from passages where status = 'endorsed' and id not in (select passage_id from endorsements where signed_on is not null))
  no passage is in the future: not exists (select 1 from passages where sailed_on > $today)
views:
  my_time: select coalesce(sum(p.miles), 0) as miles, coalesce(sum(p.night_hours), 0) as night_hours from passages p join cruises c on c.id = p.cruise_id where c.sailor_id = $me.id and p.status = 'endorsed'
tools:
  log_passage:
    does: Add a passage to a cruise, in nautical miles.
    args: {cruise_id: ref cruises, sailed_on: date, origin_id: ref ports, destination_id: ref ports, miles: int 1..600, night_hours: int 0..60, role: enum crew|mate|acting_skipper}
    require:
      The date must lie between the cruise's start and today: $sailed_on between $cruise.started_on and $today
    do:
      - insert into passages (cruise_id, sailed_on, origin_id, destination_id, miles, night_hours, role, status) values ($cruise.id, $sailed_on, $origin.id, $destination.id, $miles, $night_hours, $role, 'logged')
  amend_passage:
    does: Correct a passage's miles or night hours. Any endorsement or request is voided and it goes back to logged.
    args: {passage_id: ref passages, miles: int 1..600 optional, night_hours: int 0..60 optional}
    do:
      - delete from endorsements where passage_id = $passage.id
      - update passages set miles = coalesce($miles, miles), night_hours = coalesce($night_hours, night_hours), status = 'logged' where id = $passage.id
  request_endorsement:
    does: Ask a skipper to sign a logged passage.
    args: {passage_id: ref passages, skipper_id: ref skippers}
    require:
      That passage is already $passage.status: $passage.status = 'logged'
    breaks:
      own_skipper: $skipper.id != $passage.cruise.skipper_id
    do:
      - update passages set status = 'requested' where id = $passage.id
      - insert into endorsements (passage_id, skipper_id, asked_on, reminders) values ($passage.id, $skipper.id, $today, 0)
  remind_skipper:
    does: Send a reminder about an unsigned endorsement.
    args: {endorsement_id: ref endorsements}
    require:
      It is already signed: $endorsement.signed_on is null
    do:
      - update endorsements set reminders = reminders + 1 where id = $endorsement.id
  renew_document:
    does: Record a renewed document. First aid lasts 3 years from issue, and a medical 5.
    args: {document_id: ref documents, number: text, issued_on: date}
    require:
      That date is in the future: $issued_on <= $today
    do:
      - update documents set number = $number, expires_on = date($issued_on, case kind when 'first_aid' then '+3 years' else '+5 years' end) where id = $document.id
  book_exam:
    does: Take a berth at an exam sitting and pay its fee.
    args: {sitting_id: ref sittings}
    require:
      That sitting is full: $sitting.berths_left > 0
      Already booked for that certificate: not exists (select 1 from exam_bookings b join sittings s on s.id = b.sitting_id where b.sailor_id = $me.id and b.status = 'booked' and s.certificate_id = $sitting.certificate_id)
    breaks:
      sea_time: (select miles < $sitting.certificate.miles or night_hours < $sitting.certificate.night_hours from my_time)
      first_aid: $sitting.day > (select expires_on from documents where sailor_id = $me.id and kind = 'first_aid')
    do:
      - update sittings set berths_left = berths_left - 1 where id = $sitting.id
      - insert into exam_bookings (sailor_id, sitting_id, fee, status) values ($me.id, $sitting.id, $sitting.certificate.exam_fee, 'booked')
  withdraw_from_exam:
    does: Give up an exam berth. The refund is full 14 or more days ahead, and half after that.
    args: {exam_booking_id: ref exam_bookings}
    require:
      Already withdrawn: $exam_booking.status = 'booked'
    do:
      - update sittings set berths_left = berths_left + 1 where id = $exam_booking.sitting_id
      - update exam_bookings set status = 'withdrawn', refund = fee / case when days($today, $exam_booking.sitting.day) >= 14 then 1.0 else 2.0 end where id = $exam_booking.id
  endorsed_sea_time:
    does: Total the miles and night hours of the sailor's endorsed passages.
    return: select miles, night_hours from my_time
tasks:
  gather:
    ask:
      - Send every passage I haven't yet asked anyone to endorse to its skipper for signing.
      - End of season tidy-up. Request endorsements for all the passages that are still just logged.
    solve: |
      for p in some(list_passages(status='logged')): request_endorsement(passage_id=p.id, skipper_id=p.cruise.skipper_id)
  drills:
    ask: We practised $k.name on every leg of the $c.title. Tick it off wherever it's missing.
    pick: {k: ref skills where id < 6 and id != 3, c: ref cruises}
    solve: |
      done = [x.passage_id for x in list_practices(skill_id=k.id)]
      for p in list_passages(cruise_id=c.id):
        if p.id not in done: create_practice(passage_id=p.id, skill_id=k.id)
  ask_named:
    ask: [Ask $s.name to endorse my passage of $p.sailed_on., Get $s.name to sign off the leg I sailed on $p.sailed_on.]
    pick: {p: ref passages where status = 'logged', s: "ref skippers where id in ($p.cruise.skipper_id, 1 + $p.cruise.skipper_id % 4)"}
    solve: |
      if p.cruise.skipper_id != s.id: decline('own_skipper')
      request_endorsement(passage_id=p.id, skipper_id=s.id)
  day_sail:
    ask: Start a cruise called "$t" on $y.name under $s.name, beginning $d. That day I crewed from Falmouth to Fowey, $x miles, all in daylight. Log it and ask for the endorsement.
    pick: {t: text Regatta weekend|Last sail of the year, y: ref yachts, s: ref skippers, d: date -3..-1, x: int 22..29}
    solve: |
      c = create_cruise(title=t, yacht_id=y.id, skipper_id=s.id, started_on=d)
      ps = list_ports()
      p = log_passage(cruise_id=c.id, sailed_on=d, origin_id=one([q for q in ps if q.name == 'Falmouth']).id, destination_id=one([q for q in ps if q.name == 'Fowey']).id, miles=x, night_hours=0, role='crew')
      request_endorsement(passage_id=p.id, skipper_id=s.id)
  under_read:
    ask: The log under-read on $p.sailed_on. Add $k miles to that passage and send it to its skipper to be signed afresh.
    pick: {p: ref passages where status = 'endorsed', k: int 3..8}
    solve: |
      amend_passage(passage_id=p.id, miles=p.miles + k)
      request_endorsement(passage_id=p.id, skipper_id=p.cruise.skipper_id)
  exam:
    ask: [Book me into the $c.name exam on $d., I feel ready for $c.name. Get me a berth at the $d sitting.]
    pick: {s: ref sittings where berths_left > 0 and id < 11, c: ref certificates = $s.certificate_id, d: date = $s.day}
    solve: |
      t = endorsed_sea_time()[0]
      if t.miles < c.miles or t.night_hours < c.night_hours: decline('sea_time')
      if d > one(list_documents(kind='first_aid')).expires_on: decline('first_aid')
      book_exam(sitting_id=one(list_sittings(certificate_id=c.id, day=d)).id)
  renewed:
    ask: My new first aid certificate is number "$n", issued $d. Record it, then book the latest Coastal Master sitting that has a berth.
    pick: {n: text C-######, d: date -10..-1}
    ordered: true
    solve: |
      renew_document(document_id=one(list_documents(kind='first_aid')).id, number=n, issued_on=d)
      c = one(list_certificates(name='Coastal Master'))
      book_exam(sitting_id=top([s for s in list_sittings(certificate_id=c.id) if s.berths_left > 0], 'day').id)
  chase:
    ask: Send one reminder for each endorsement I've asked for that still isn't signed.
    solve: |
      for e in list_endorsements():
        if not e.signed_on: remind_skipper(endorsement_id=e.id)
  miles_to_go:
    ask: How many more endorsed miles do I need for $c.name?
    pick: {c: ref certificates where id = 3}
    answer: int
    solve: answer(c.miles - endorsed_sea_time()[0].miles)
  miles_aboard:
    ask: How many miles have I logged aboard $y.name, endorsed or not?
    pick: {y: ref yachts}
    answer: int
    solve: answer(sum(sum(p.miles for p in list_passages(cruise_id=c.id)) for c in some(list_cruises(yacht_id=y.id))))
