name: LaserAestheticsClinic
category: wellness
about: The client system of a laser aesthetics clinic in England, used by a practitioner who assesses skin, sells courses and books treatments.
me: practitioners
today: 01-10..11-20
policy:
  cooling_off: Never book or move a session to a date less than 14 days after the course's consent was signed.
  spacing: Never book or move a session to fewer days after the course's latest completed session than the treatment's minimum gap.
  skin_limit: Never sell a course whose treatment has a maximum skin type below the client's Fitzpatrick type.
tables:
  practitioners:
    rows: 3
    fixed: true
    tools: list
    columns: {name: text Imogen Sayle|Nadia Rahimi|Carys Bellamy|Joel Whitlock unique}
  lasers:
    rows: [[Alexandrite 755], [Nd YAG 1064], [Fractional erbium], [Q-switched]]
    tools: list, get
    columns:
      name: text unique
      shots: int 20000..90000 -- since the last service
      serviced_on: date -300..-30
  treatments:
    rows: [[Underarm hair removal, 1, 3, 28, 55], [Lower leg hair removal, 1, 3, 42, 120], [Chin hair removal, 2, 6, 28, 45], [Back hair removal, 2, 6, 42, 160], [Acne scar resurfacing, 3, 4, 35, 290], [Tattoo removal, 4, 5, 56, 95]]
    tools: list, get
    columns:
      name: text unique
      laser_id: ref lasers
      max_skin_type: int
      min_gap_days: int
      session_price: money -- pounds
  clients:
    rows: 20
    tools: list, get, create(name, mobile, credit=0), update(mobile)
    columns:
      name: text {name} unique
      mobile: "text 07700 900###"
      skin_type: int 1..6 if $n % 7 != 0 -- Fitzpatrick type
      credit: money = 0
  assessments:
    rows: 1 per client_id
    tools: list
    columns:
      client_id: ref clients where skin_type is not null
      score: int = case when $client.skin_type = 6 then rand(35, 40) else 7 * ($client.skin_type - 1) + rand(0, 6) end
      assessed_on: date -220..-190
  medications:
    rows: 5
    tools: list, create(client_id, name, photosensitising), delete
    columns:
      client_id: ref clients
      name: text Doxycycline|Levothyroxine|Cetirizine|Salbutamol
      photosensitising: bool = $name = 'Doxycycline'
  courses:
    rows: 26
    unique: client_id, treatment_id where status = 'active'
    tools: list, get
    columns:
      code: text = 'C-' || (1500 + $id)
      client_id: ref clients where skin_type is not null
      treatment_id: ref treatments where max_skin_type >= $client.skin_type
      sessions_bought: int 4..8 step 2
      price: money = $sessions_bought * $treatment.session_price * case when $sessions_bought >= 6 then 0.85 else 1 end
      consent_on: date = add_days($today, case when $n % 4 = 0 then -rand(0, 6) else -rand(160, 180) end)
      status: enum active|cancelled*0
  patch_tests:
    rows: 1 per course_id
    tools: list, create(course_id, fluence, reaction, tested_on=today)
    columns:
      course_id: ref courses
      fluence: int 8..20 -- J/cm2
      reaction: enum none*3|mild_redness|blistering*0
      tested_on: date = $course.consent_on
  sessions:
    rows: 3 per course_id
    unique: course_id where status = 'booked'
    tools: list, get
    columns:
      course_id: ref courses where consent_on < add_days($today, -30) and id % 5 != 0
      status: enum booked|completed|cancelled = case when $n = 3 and $course_id % 3 != 0 then 'booked' when $n = 3 then 'cancelled' else 'completed' end
      held_on: date = add_days($today, case when $n = 1 then -rand(110, 125) when $course_id % 6 = 1 then ($n - 3) * $course.treatment.min_gap_days when $n = 2 then -rand(12, 26) else case when $course.treatment.min_gap_days > 42 then 44 else $course.treatment.min_gap_days - 12 end + rand(0, 5) end)
      practitioner_id: ref practitioners
      fluence: int = case when $status = 'completed' then 10 + 2 * $n + ($course_id % 5) end -- J/cm2
  reactions:
    rows: 3
    tools: list, create(session_id, kind, resolved=0), update(resolved)
    columns:
      session_id: ref sessions where status = 'completed' unique
      kind: enum swelling|blistering|pigment_change
      resolved: bool 50%
  refunds:
    rows: 0
    tools: list
    columns: {course_id: ref courses, amount: money, method: enum card|account_credit}
  products:
    rows: [[SPF 50 fluid, 28], [Aloe cooling gel, 14], [Barrier repair balm, 22]]
    tools: list, update(stock)
    columns: {name: text unique, price: money, stock: int 6..30}
  sales:
    rows: 8
    tools: list
    columns:
      client_id: ref clients
      product_id: ref products
      quantity: int 1..2
      card_paid: money = $quantity * $product.price
invariants:
  no course is overused: not exists (select 1 from courses c where sessions_bought < (select count(*) from sessions where course_id = c.id and status != 'cancelled'))
  cancelled courses have no bookings: not exists (select 1 from sessions s join courses c on c.id = s.course_id where s.status = 'booked' and c.status = 'cancelled')
  stock and credit are never negative: not exists (select 1 from products where stock < 0) and not exists (select 1 from clients where credit < 0)
tools:
  assess_skin:
    does: Record a Fitzpatrick questionnaire. Scores 0-6 give type 1, 7-13 type 2, 14-20 type 3, 21-27 type 4, 28-34 type 5 and 35 or more type 6.
    args: {client_id: ref clients, score: int 0..40}
    do:
      - insert into assessments (client_id, score, assessed_on) values ($client_id, $score, $today)
      - update clients set skin_type = 1 + $score / 7 where id = $client_id
  sell_course:
    does: Sell a course to an assessed client, with consent signed today. Six sessions or more earn 15% off.
    args: {client_id: ref clients, treatment_id: ref treatments, sessions_bought: int 1..10}
    require:
      The client has no skin type: $client.skin_type is not null
    breaks:
      skin_limit: $client.skin_type > $treatment.max_skin_type
    do:
      - insert into courses (code, client_id, treatment_id, sessions_bought, price, consent_on, status) values ('C-' || (1501 + (select max(id) from courses)), $client_id, $treatment_id, $sessions_bought, $sessions_bought * $treatment.session_price * case when $sessions_bought >= 6 then 0.85 else 1 end, $today, 'active')
  book_session:
    does: Book a course's next session. It needs a patch test without blistering, and holds one booking at a time.
    args: {course_id: ref courses, held_on: date, practitioner_id: ref practitioners}
    require:
      The course is cancelled or used up: $course.status = 'active' and $course.sessions_bought > (select count(*) from sessions where course_id = $course_id and status != 'cancelled')
      That date has passed: $held_on >= $today
      A clear patch test is needed: exists (select 1 from patch_tests where course_id = $course_id and reaction != 'blistering')
    breaks:
      cooling_off: days($course.consent_on, $held_on) < 14
      spacing: exists (select 1 from sessions where course_id = $course_id and status = 'completed' and days(held_on, $held_on) < $course.treatment.min_gap_days)
    do:
      - insert into sessions (course_id, status, held_on, practitioner_id) values ($course_id, 'booked', $held_on, $practitioner_id)
  move_session:
    does: Change a booked session's date.
    args: {session_id: ref sessions, held_on: date}
    require:
      Only a booked session moves, and not into the past: $session.status = 'booked' and $held_on >= $today
    breaks:
      cooling_off: days($session.course.consent_on, $held_on) < 14
      spacing: exists (select 1 from sessions where course_id = $session.course_id and status = 'completed' and days(held_on, $held_on) < $session.course.treatment.min_gap_days)
    do:
      - update sessions set held_on = $held_on where id = $session_id
  hand_over_session:
    does: Give a booked session to another practitioner.
    args: {session_id: ref sessions, practitioner_id: ref practitioners}
    require:
      The session is not booked: $session.status = 'booked'
    do:
      - update sessions set practitioner_id = $practitioner_id where id = $session_id
  cancel_session:
    does: Cancel a booked session; the client keeps it to use later.
    args: {session_id: ref sessions}
    require:
      The session is not booked: $session.status = 'booked'
    do:
      - update sessions set status = 'cancelled' where id = $session_id
  complete_session:
    does: Write up a session that is due, adding its shots to the laser's counter.
    args: {session_id: ref sessions, fluence: int 1..60, shots: int 1..3000}
    require:
      The session is not due: $session.status = 'booked' and $session.held_on <= $today
    do:
      - update lasers set shots = shots + $shots where id = $session.course.treatment.laser_id
      - update sessions set status = 'completed', fluence = $fluence where id = $session_id
  cancel_course:
    does: Cancel a course and its booking. The refund is the price less completed sessions at the full session price, and less a 25 pound fee once 14 days or more have passed since consent.
    args: {course_id: ref courses, method: enum card|account_credit}
    let:
      back: max(0, $course.price - $course.treatment.session_price * (select count(*) from sessions where course_id = $course_id and status = 'completed') - case when days($course.consent_on, $today) >= 14 then 25 else 0 end)
    require:
      The course is cancelled: $course.status = 'active'
    do:
      - update sessions set status = 'cancelled' where course_id = $course_id and status = 'booked'
      - update courses set status = 'cancelled' where id = $course_id
      - update clients set credit = credit + $back where id = $course.client_id and $method = 'account_credit'
      - insert into refunds (course_id, amount, method) values ($course_id, $back, $method)
  sell_product:
    does: Sell aftercare. Account credit is spent first and the rest goes on card.
    args: {client_id: ref clients, product_id: ref products, quantity: int 1..6}
    require:
      Not enough stock: $product.stock >= $quantity
    do:
      - update products set stock = stock - $quantity where id = $product_id
      - update clients set credit = max(0, credit - $quantity * $product.price) where id = $client_id
      - insert into sales (client_id, product_id, quantity, card_paid) values ($client_id, $product_id, $quantity, max(0, $quantity * $product.price - $client.credit))
  service_laser:
    does: Record a service today and zero the shot counter.
    args: {laser_id: ref lasers}
    do:
      - update lasers set shots = 0, serviced_on = $today where id = $laser_id
tasks:
  consultation:
    ask: New client $who, mobile $tel, scored $score on the skin questionnaire and has signed for $n sessions of $t.name. The patch test at $f J/cm2 gave no reaction. Enter it all and book the first session with $p.name on the earliest date allowed.
    pick: {who: "text {name}", tel: "text 07700 900###", score: int 5..34, n: int 4..8 step 2, t: ref treatments, f: int 8..18, p: ref practitioners}
    solve: |
      if 1 + score // 7 > t.max_skin_type: decline('skin_limit')
      c = create_client(name=who, mobile=tel)
      assess_skin(client_id=c.id, score=score)
      k = sell_course(client_id=c.id, treatment_id=t.id, sessions_bought=n)
      create_patch_test(course_id=k.id, fluence=f, reaction='none')
      book_session(course_id=k.id, held_on=add_days(today, 14), practitioner_id=p.id)
  first_session:
    ask: ["Book the first session of course $k.code with me on $d.", "The client on $k.code wants to start on $d. Put it in my diary."]
    pick: {k: "ref courses where days(consent_on, $today) < 14", d: date 4..19}
    solve: |
      if days(k.consent_on, d) < 14: decline('cooling_off')
      book_session(course_id=k.id, held_on=d, practitioner_id=me.id)
  sooner:
    ask: $k.client.name has a holiday coming. Move their booked $k.treatment.name session to $d.
    pick: {k: ref courses where id in (select course_id from sessions where status = 'booked'), d: date 5..30}
    solve: |
      rows = list_sessions(course_id=k.id)
      s = one([x for x in rows if x.status == 'booked'])
      assume(d != s.held_on)
      if any([days(x.held_on, d) < k.treatment.min_gap_days for x in rows if x.status == 'completed']): decline('spacing')
      move_session(session_id=s.id, held_on=d)
  rebook:
    ask: Course $k.code has nothing in the diary. Book its next session on the first date its spacing allows, with whoever did the latest completed one.
    pick: {k: ref courses where id in (select course_id from sessions where status = 'cancelled')}
    solve: |
      last = top(list_sessions(course_id=k.id, status='completed'), 'held_on')
      book_session(course_id=k.id, held_on=add_days(last.held_on, k.treatment.min_gap_days), practitioner_id=last.practitioner_id)
  colleague_leaves:
    ask: $a.name is leaving the clinic. Hand all their booked sessions to $b.name.
    pick: {a: ref practitioners where id != $me.id and (select count(*) from sessions where practitioner_id = practitioners.id and status = 'booked') >= 5, b: ref practitioners where id != $a.id and id != $me.id}
    solve: |
      for s in list_sessions(practitioner_id=a.id, status='booked'): hand_over_session(session_id=s.id, practitioner_id=b.id)
  laser_down:
    ask: The $l.name laser is going back to the maker. Cancel every booked session of a treatment that uses it.
    pick: {l: ref lasers where id <= 2}
    solve: |
      kinds = [t.id for t in list_treatments(laser_id=l.id)]
      ids = [k.id for t in kinds for k in list_courses(treatment_id=t)]
      rows = [s for s in list_sessions(status='booked') if s.course_id in ids]
      assume(len(rows) >= 3)
      for s in rows: cancel_session(session_id=s.id)
  change_of_heart:
    ask: $k.client.name is stopping $k.treatment.name. Cancel the course to account credit, then put one $p.name through against that credit.
    pick: {k: ref courses, p: ref products}
    ordered: true
    solve: |
      cancel_course(course_id=k.id, method='account_credit')
      sell_product(client_id=k.client_id, product_id=p.id, quantity=1)
  new_medicine:
    ask: $c.name has started "$m", which is photosensitising. Add it to their record and cancel whatever sessions they have booked.
    pick: {c: ref clients where id in (select client_id from courses k join sessions s on s.course_id = k.id where s.status = 'booked'), m: text Isotretinoin|Lymecycline|Amiodarone}
    solve: |
      create_medication(client_id=c.id, name=m, photosensitising=True)
      for k in list_courses(client_id=c.id):
        for s in list_sessions(course_id=k.id, status='booked'): cancel_session(session_id=s.id)
  write_up:
    ask: Today's session on course $k.code is done, $shots shots at 2 J/cm2 above the fluence of the previous one. Write it up.
    pick: {k: ref courses where id in (select course_id from sessions where status = 'booked' and held_on = $today), shots: int 80..400 step 10}
    solve: |
      rows = list_sessions(course_id=k.id)
      last = top([s for s in rows if s.status == 'completed'], 'held_on')
      complete_session(session_id=one([s for s in rows if s.status == 'booked']).id, fluence=last.fluence + 2, shots=shots)
  refund_quote:
    ask: How much would we refund if course $k.code were cancelled today? Don't cancel it.
    pick: {k: ref courses}
    answer: money
    solve: answer(k.price - k.treatment.session_price * len(list_sessions(course_id=k.id, status='completed')) - (25 if days(k.consent_on, today) >= 14 else 0))
  last_setting:
    ask: What fluence did we use at the latest completed session of $k.treatment.name for $k.client.name?
    pick: {k: ref courses where id in (select course_id from sessions)}
    answer: int
    solve: answer(top(list_sessions(course_id=k.id, status='completed'), 'held_on').fluence)
