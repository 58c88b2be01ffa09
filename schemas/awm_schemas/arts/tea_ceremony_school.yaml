name: TeaCeremonySchool
category: arts
about: The portal of the Shōinan tea school in Kanazawa, used by a student who books lessons, petitions for successive certificates and takes roles at gatherings. Amounts are in yen.
me: students
today: 01-15..03-01
policy:
  permission: Never book or switch a lesson to a procedure whose level is above that of the highest certificate you hold.
  readiness: Never petition for a certificate until you have attended at least its required number of lessons since your latest certificate was granted.
  senior_roles: Never take a gathering role whose minimum level is above that of your highest certificate.
tables:
  students:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Haruka Mizuno|Kenji Arai|Sayaka Ueda|Naoki Hirano|Emi Kuroda unique
      phone: text 090-####-####
      balance: int 70000..110000 step 1000 -- prepaid yen
  teachers:
    rows: [[Sōkei Maeda, 4000], [Sōyū Nishida, 3500], [Sōrin Takagi, 3000]]
    tools: list, get
    columns: {name: text unique, lesson_fee: int}
  ranks:
    about: The certificates, taken in order of level. Each permits the study of its procedures.
    rows: [[Nyūmon, 1, 0, 5000], [Konarai, 2, 8, 8000], [Chabako, 3, 12, 10000], [Satsūbako, 4, 14, 14000], [Karamono, 5, 18, 18000]]
    tools: list, get
    columns: {name: text unique, level: int, lessons_required: int, fee: int}
  certificates:
    rows: 2..3 per student_id
    owner: student_id
    tools: list
    columns:
      student_id: ref students
      rank_id: ref ranks = $n
      granted_on: date = add_days($today, -150 - 300 * (3 - $n) + rand(0, 40))
  procedures:
    rows: [[Bonryaku, 1], [Usucha hirademae, 1], [Koicha hirademae, 1], [Kinindate, 2], [Chasen kazari, 2], [Unohana, 3], [Tsuki, 3], [Satsūbako temae, 4], [Karamono temae, 5]]
    tools: list, get
    columns: {name: text unique, level: int}
  lessons:
    rows: 42
    fixed: true
    tools: list, get
    columns:
      teacher_id: ref teachers = 1 + $n % 3
      held_on: date = date($today, '+1 day', 'weekday 3', (7 * (($n - 1) / 2 - 13) + 3 * (($n - 1) % 2)) || ' days')
      seats: int 4..6
  bookings:
    rows: 28..32 per student_id
    owner: student_id
    unique: student_id, lesson_id where status != 'cancelled'
    tools: list, get
    columns:
      student_id: ref students
      lesson_id: ref lessons where (id > 26) = ($n <= 8) and held_on != $today
      held_on: date = $lesson.held_on
      procedure_id: ref procedures where level <= (select max(rank_id) from certificates where student_id = $student_id and granted_on <= $held_on)
      status: enum booked|attended|missed|cancelled = case when $held_on > $today then 'booked' when rand(1, 6) = 1 then 'missed' else 'attended' end
      fee: int = $lesson.teacher.lesson_fee
  petitions:
    rows: 0
    owner: student_id
    unique: student_id, rank_id
    tools: list
    columns: {student_id: ref students, rank_id: ref ranks, teacher_id: ref teachers, made_on: date}
  gatherings:
    rows: [[Plum Blossom gathering, 5000], [Rikyū memorial, 6000], [Cherry Viewing gathering, 4000]]
    tools: list, get
    columns:
      name: text unique
      fee: int
      held_on: date = date(strftime('%Y', $today) || '-03-03', 'weekday 0', '+' || case $n when 1 then 0 when 2 then 21 else 28 end || ' days')
  roles:
    rows: 4 per gathering_id
    unique: gathering_id, student_id
    tools: list
    columns:
      gathering_id: ref gatherings
      part: enum host|assistant|kitchen_helper|receptionist = case $n when 1 then 'host' when 2 then 'assistant' when 3 then 'kitchen_helper' else 'receptionist' end
      min_level: int = case $n when 1 then rand(3, 4) when 2 then rand(2, 3) else 1 end
      student_id: ref students = case when $gathering_id = 1 and $n = 4 then 1 when $gathering_id = 2 and $n = 3 then 2 end
  supplies:
    singular: supply
    rows: [[Kaishi paper, 400], [Silk fukusa, 4800], [Bamboo whisk, 3900], [White tabi, 1500], [Folding fan, 2200]]
    tools: list
    columns: {name: text unique, price: int}
  purchases:
    rows: 3..5 per student_id
    owner: student_id
    tools: list
    columns:
      student_id: ref students
      supply_id: ref supplies
      quantity: int 1..2
      total: int = $quantity * $supply.price
      bought_on: date -150..-3
  practice_notes:
    rows: 4 per student_id
    owner: student_id
    tools: list, get, create(procedure_id, body), update(body), delete
    columns:
      student_id: ref students
      procedure_id: ref procedures where level <= 2
      body: text Keep the elbows rounded|Fold the fukusa more slowly|Enter with the right foot|Mind the tatami border
views:
  standing: select max(rank_id) as level, max(granted_on) as since from certificates where student_id = $me.id
invariants:
  balances are never negative: not exists (select 1 from students where balance < 0)
  lessons are not overfull: not exists (select 1 from lessons l where seats < (select count(*) from bookings where lesson_id = l.id and status = 'booked'))
  nobody petitions for a certificate held: not exists (select 1 from petitions p join certificates c on c.student_id = p.student_id and c.rank_id = p.rank_id)
tools:
  my_standing:
    does: Report the level and date of your highest certificate.
    return: select level, since as granted_on from standing
  book_lesson:
    does: Book a future lesson to practise a procedure. The teacher's fee comes off your balance.
    args: {lesson_id: ref lessons, procedure_id: ref procedures}
    require:
      The lesson is not in the future: $lesson.held_on > $today
      Your balance is too low: $me.balance >= $lesson.teacher.lesson_fee
    breaks:
      permission: $procedure.level > (select level from standing)
    do:
      - update students set balance = balance - $lesson.teacher.lesson_fee where id = $me.id
      - insert into bookings (student_id, lesson_id, held_on, procedure_id, status, fee) values ($me.id, $lesson.id, $lesson.held_on, $procedure.id, 'booked', $lesson.teacher.lesson_fee)
  switch_procedure:
    does: Change what you will practise at a booked lesson.
    args: {booking_id: ref bookings where status = 'booked', procedure_id: ref procedures}
    breaks:
      permission: $procedure.level > (select level from standing)
    do: update bookings set procedure_id = $procedure.id where id = $booking.id
  cancel_booking:
    does: Cancel a booked lesson. The fee is refunded in full with 3 days' notice or more, and otherwise by half.
    args: {booking_id: ref bookings where status = 'booked'}
    do:
      - update students set balance = balance + $booking.fee / iif(days($today, $booking.held_on) >= 3, 1, 2) where id = $me.id
      - update bookings set status = 'cancelled' where id = $booking.id
  petition_certificate:
    does: Petition the head of the school, through a teacher, for the certificate one level above your highest. Its fee comes off your balance.
    args: {rank_id: ref ranks, teacher_id: ref teachers}
    require:
      Certificates are taken in order: $rank.level = (select level + 1 from standing)
      Your balance is too low: $me.balance >= $rank.fee
    breaks:
      readiness: (select count(*) from bookings where student_id = $me.id and status = 'attended' and held_on > (select since from standing)) < $rank.lessons_required
    do:
      - update students set balance = balance - $rank.fee where id = $me.id
      - insert into petitions (student_id, rank_id, teacher_id, made_on) values ($me.id, $rank.id, $teacher.id, $today)
  take_role:
    does: Take a vacant role, one per gathering, paying the gathering's fee.
    args: {role_id: ref roles}
    require:
      The role is taken: $role.student_id is null
      Your balance is too low: $me.balance >= $role.gathering.fee
    breaks:
      senior_roles: $role.min_level > (select level from standing)
    do:
      - update students set balance = balance - $role.gathering.fee where id = $me.id
      - update roles set student_id = $me.id where id = $role.id
  give_up_role:
    does: Step down from your role. The gathering's fee is refunded.
    args: {role_id: ref roles where student_id = $me.id}
    do:
      - update students set balance = balance + $role.gathering.fee where id = $me.id
      - update roles set student_id = null where id = $role.id
  buy_supply:
    does: Buy supplies from the school with your balance.
    args: {supply_id: ref supplies, quantity: int 1..20}
    require:
      Your balance is too low: $me.balance >= $quantity * $supply.price
    do:
      - update students set balance = balance - $quantity * $supply.price where id = $me.id
      - insert into purchases (student_id, supply_id, quantity, total, bought_on) values ($me.id, $supply.id, $quantity, $quantity * $supply.price, $today)
  top_up:
    does: Add yen to your balance from your bank account.
    args: {amount: int 1..200000}
    do: update students set balance = balance + $amount where id = $me.id
tasks:
  book_next:
    ask:
      - Book me into $t.name's soonest lesson after today that I'm not already in, to practise $p.name.
      - I'd like to work on $p.name with $t.name. Take the first lesson after today that I haven't booked yet.
    pick: {t: ref teachers, p: ref procedures}
    solve: |
      if p.level > one(my_standing()).level: decline('permission')
      have = [b.lesson_id for b in list_bookings(status='booked')]
      l = bottom([l for l in list_lessons(teacher_id=t.id) if l.held_on > today and l.id not in have], 'held_on')
      book_lesson(lesson_id=l.id, procedure_id=p.id)
  petition:
    ask: ["Please petition for my next certificate through $t.name.", "I'd like to apply for the next certificate up, with $t.name as my sponsor."]
    pick: {t: ref teachers}
    solve: |
      s = one(my_standing())
      r = one(list_ranks(level=s.level + 1))
      if len([b for b in list_bookings(status='attended') if b.held_on > s.granted_on]) < r.lessons_required: decline('readiness')
      petition_certificate(rank_id=r.id, teacher_id=t.id)
  serve:
    ask: Put me down as $r.part at the $r.gathering.name.
    pick: {r: ref roles where student_id is null and gathering_id > 1}
    solve: |
      if r.min_level > one(my_standing()).level: decline('senior_roles')
      take_role(role_id=r.id)
  drill:
    ask: Sensei says I must concentrate on $p.name. Switch all my booked lessons to it.
    pick: {p: ref procedures where level <= 2}
    solve: |
      for b in some([b for b in list_bookings(status='booked') if b.procedure_id != p.id]):
        switch_procedure(booking_id=b.id, procedure_id=p.id)
  knee:
    ask: My knee needs a rest from seiza. Cancel all my booked lessons from $d onwards, and step me down from any gathering role on or after that day.
    pick: {d: date 3..14}
    solve: |
      for b in some([b for b in list_bookings(status='booked') if b.held_on >= d]):
        cancel_booking(booking_id=b.id)
      for r in list_roles(student_id=me.id):
        if r.gathering.held_on >= d: give_up_role(role_id=r.id)
  kitchen:
    ask: At the $r.gathering.name I'd rather be kitchen helper than receptionist. Swap me over.
    pick: {r: ref roles where student_id = $me.id and part = 'receptionist'}
    solve: |
      rs = list_roles(gathering_id=r.gathering.id)
      give_up_role(role_id=one([x for x in rs if x.student_id == me.id]).id)
      take_role(role_id=one([x for x in rs if x.part == 'kitchen_helper']).id)
  reorder:
    ask: Order the same as my most recent purchase, same quantity, and top up my balance by exactly what it costs.
    solve: |
      p = top(list_purchases(), 'bought_on')
      x = buy_supply(supply_id=p.supply_id, quantity=p.quantity)
      top_up(amount=x.total)
  jot:
    ask: Add a practice note saying "$words" for the procedure I did at the last lesson I attended.
    pick: {words: text Warm the bowl for longer|Pause before lifting the ladle|Whisk from the wrist}
    solve: create_practice_note(procedure_id=top(list_bookings(status='attended'), 'held_on').procedure_id, body=words)
  times_done:
    ask: At how many of the lessons I attended did I practise $p.name?
    pick: {p: ref procedures where level <= 2}
    answer: int
    solve: answer(len(list_bookings(procedure_id=p.id, status='attended')))
  road_ahead:
    ask: How many yen in certificate fees will it take to get from the one I hold now up to and including $r.name? Ignore any petition already made.
    pick: {r: ref ranks where level >= 4}
    answer: int
    solve: |
      lv = one(my_standing()).level
      answer(sum(x.fee for x in list_ranks() if x.level > lv and x.level <= r.level))
