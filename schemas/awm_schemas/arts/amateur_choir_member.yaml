name: AmateurChoirMember
category: arts
about: A Welsh choral society's members' portal, where a singer borrows numbered scores, keeps up rehearsal attendance, auditions for solos and orders concert tickets.
me: singers
today: 10-20..11-10
policy:
  attendance: Never sign up to sing in a concert after missing more than 2 of its past rehearsals.
  own_voice: Never book an audition for a solo written for another voice part.
tables:
  singers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Carys Bevan|Nia Prosser|Eleri Vaughan|Sioned Howells unique
      voice: enum soprano|alto
      phone: "text 07700 900###"
      owed: money 0..40 step 5 -- pounds
  concerts:
    rows: [[Summer Prom], [Advent Concert], [Winter Gala]]
    tools: list, get
    columns:
      name: text unique
      held_on: date = date($today, 'weekday 6', case $n when 1 then '-119 days' when 2 then '+28 days' else '+42 days' end)
      ticket_price: money 12..20 step 1
  works:
    rows: [[Songs of the Estuary, 1, 9], [Three Harvest Psalms, 1, 7], [The Drovers' Road, 1, 11], [Sea Litany, 1, 8], [Magnificat in D, 2, 12], [Plygain Carols, 2, 6], [A Candle Mass, 2, 14], [Gloria, 3, 10], [The Snow Cantata, 3, 15], [Te Deum, 3, 9]]
    tools: list, get
    columns: {title: text unique, concert_id: ref concerts, replacement_cost: money}
  scores:
    rows: 5 per work_id
    about: Numbered library copies.
    tools: list, get
    columns:
      work_id: ref works
      number: int = 3 * $n - rand(0, 2)
      large_print: bool = $n = 5
      status: enum shelf*4|out|lost*0
  loans:
    rows: 5 per singer_id
    owner: singer_id
    unique: score_id where status = 'out'
    tools: list, get
    columns:
      singer_id: ref singers
      score_id: ref scores where status = 'shelf' and work_id = $n
      due_on: date = add_days($score.work.concert.held_on, 10)
      status: enum out|returned*0|lost*0
  rehearsals:
    rows: 10 per concert_id
    tools: list, get
    columns:
      concert_id: ref concerts where id > 1
      held_on: date = date($today, '+1 day', 'weekday ' || (2 * $concert_id - 2), (7 * ($n - 7)) || ' days')
  marks:
    rows: 10 per singer_id
    owner: singer_id
    about: The register of past rehearsals.
    tools: list
    columns:
      singer_id: ref singers
      rehearsal_id: ref rehearsals = case when $n <= 5 then $n else $n + 5 end
      present: bool 58%
  apologies:
    rows: 0
    owner: singer_id
    unique: singer_id, rehearsal_id
    tools: list, delete
    columns: {singer_id: ref singers, rehearsal_id: ref rehearsals, reason: enum work|illness|holiday}
  signups:
    rows: 0
    owner: singer_id
    unique: singer_id, concert_id
    tools: list, update(needs_chair), delete
    columns: {singer_id: ref singers, concert_id: ref concerts, needs_chair: bool}
  solos:
    rows: [[Quia respexit, 5, soprano], [Esurientes, 5, alto], [Benedictus, 7, soprano], [Agnus Dei, 7, alto], [Domine Deus, 8, soprano], [The Shepherd's Air, 9, tenor], [Frost Lullaby, 9, alto]]
    tools: list, get
    columns: {title: text unique, work_id: ref works, voice: enum soprano|alto|tenor|bass}
  audition_slots:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      starts_at: datetime = datetime(date($today, '+3 days', 'weekday 1'), '+19 hours', (10 * $n) || ' minutes')
      free: bool 60%
  auditions:
    rows: 0
    owner: singer_id
    unique: singer_id, solo_id
    tools: list
    columns: {singer_id: ref singers, solo_id: ref solos, audition_slot_id: ref audition_slots}
  ticket_orders:
    rows: 1 per singer_id
    owner: singer_id
    tools: list
    columns:
      singer_id: ref singers
      concert_id: ref concerts = 1
      quantity: int 1..4
      total: money = $quantity * $concert.ticket_price
  payments:
    rows: 1 per singer_id
    owner: singer_id
    tools: list
    columns: {singer_id: ref singers, amount: money 60..90 step 15, paid_on: date -55..-30}
setup:
  - update scores set status = 'out' where id in (select score_id from loans)
  - insert into marks (singer_id, rehearsal_id, present) select s.id, r.id, 1 from singers s, rehearsals r where r.id in (6, 16)
invariants:
  borrowed scores are off the shelf: not exists (select 1 from loans l join scores s on s.id = l.score_id where l.status = 'out' and s.status != 'out')
  nobody overpays: not exists (select 1 from singers where owed < 0)
  auditions hold their slots: not exists (select 1 from auditions a join audition_slots s on s.id = a.audition_slot_id where s.free)
tools:
  borrow_score:
    does: Borrow a copy, one per work, due 10 days after its concert.
    args: {score_id: ref scores}
    require:
      That copy is not on the shelf: $score.status = 'shelf'
      You have a copy of that work: not exists (select 1 from loans l join scores s on s.id = l.score_id where singer_id = $me.id and l.status = 'out' and work_id = $score.work_id)
    do:
      - update scores set status = 'out' where id = $score.id
      - insert into loans (singer_id, score_id, due_on, status) values ($me.id, $score.id, add_days($score.work.concert.held_on, 10), 'out')
  return_score:
    does: Return a copy. An overdue one adds 2 pounds to what is owed.
    args: {loan_id: ref loans}
    require:
      That loan is closed: $loan.status = 'out'
    do:
      - update singers set owed = owed + 2 * ($loan.due_on < $today) where id = $me.id
      - update scores set status = 'shelf' where id = $loan.score_id
      - update loans set status = 'returned' where id = $loan.id
  report_lost:
    does: Report a copy lost and be charged its replacement cost.
    args: {loan_id: ref loans}
    require:
      That loan is closed: $loan.status = 'out'
    do:
      - update singers set owed = owed + $loan.score.work.replacement_cost where id = $me.id
      - update scores set status = 'lost' where id = $loan.score_id
      - update loans set status = 'lost' where id = $loan.id
  send_apology:
    does: Tell the section leader you will miss a rehearsal.
    args: {rehearsal_id: ref rehearsals, reason: enum work|illness|holiday}
    require:
      That rehearsal has passed: $rehearsal.held_on >= $today
    do:
      - insert into apologies (singer_id, rehearsal_id, reason) values ($me.id, $rehearsal.id, $reason)
  sign_up:
    does: Put your name down to sing in a concert.
    args: {concert_id: ref concerts, needs_chair: bool}
    require:
      That concert has passed: $concert.held_on > $today
    breaks:
      attendance: (select count(*) from marks m join rehearsals r on r.id = m.rehearsal_id where singer_id = $me.id and concert_id = $concert.id and not present) > 2
    do:
      - insert into signups (singer_id, concert_id, needs_chair) values ($me.id, $concert.id, $needs_chair)
  book_audition:
    does: Take a free slot to audition for a solo.
    args: {solo_id: ref solos, audition_slot_id: ref audition_slots}
    require:
      That slot is taken: $audition_slot.free
    breaks:
      own_voice: $solo.voice != $me.voice
    do:
      - update audition_slots set free = 0 where id = $audition_slot.id
      - insert into auditions (singer_id, solo_id, audition_slot_id) values ($me.id, $solo.id, $audition_slot.id)
  cancel_audition:
    does: Give up an audition and free its slot.
    args: {audition_id: ref auditions}
    do:
      - update audition_slots set free = 1 where id = $audition.audition_slot_id
      - delete from auditions where id = $audition.id
  order_tickets:
    does: Order audience tickets on account, with 10% off five or more.
    args: {concert_id: ref concerts, quantity: int 1..12}
    let: {total: $quantity * $concert.ticket_price * (case when $quantity >= 5 then 0.9 else 1 end)}
    require:
      That concert has passed: $concert.held_on > $today
    do:
      - update singers set owed = owed + $total where id = $me.id
      - insert into ticket_orders (singer_id, concert_id, quantity, total) values ($me.id, $concert.id, $quantity, $total)
  pay_treasurer:
    does: Pay towards what is owed.
    args: {amount: money 0.5..900}
    require:
      That is more than you owe: $amount <= $me.owed
    do:
      - update singers set owed = owed - $amount where id = $me.id
      - insert into payments (singer_id, amount, paid_on) values ($me.id, $amount, $today)
  my_folder:
    does: List the scores you have out.
    return: select l.id as loan_id, work_id, title, number, due_on from loans l join scores s on s.id = l.score_id join works w on w.id = s.work_id where singer_id = $me.id and l.status = 'out'
tasks:
  stock_up:
    ask: ["For each work in the coming concerts that I have no copy of, borrow the lowest-numbered one on the shelf.", "Fill my folder for both upcoming concerts. Take the lowest copy number available of anything I'm missing."]
    solve: |
      have = [l.work_id for l in my_folder()]
      soon = [c.id for c in list_concerts() if c.held_on > today]
      shelf = list_scores(status='shelf')
      for w in list_works():
        if w.concert_id in soon and w.id not in have:
          borrow_score(score_id=bottom([s for s in shelf if s.work_id == w.id], 'number').id)
  confess:
    ask: I've lost my copy of $w.title. Report that, return all my other overdue scores, and then pay everything I owe.
    pick: {w: ref works where concert_id = 1}
    solve: |
      for l in my_folder():
        if l.work_id == w.id: report_lost(loan_id=l.loan_id)
        elif l.due_on < today: return_score(loan_id=l.loan_id)
      pay_treasurer(amount=get_singer().owed)
  sing:
    ask: ["Put me down to sing in the $c.name. I'll need a chair.", "Count me in for the $c.name, with a chair on the platform please."]
    pick: {c: ref concerts where id > 1}
    solve: |
      ids = [r.id for r in list_rehearsals(concert_id=c.id)]
      if len([m for m in list_marks(present=False) if m.rehearsal_id in ids]) > 2: decline('attendance')
      sign_up(concert_id=c.id, needs_chair=True)
  audition:
    ask: ['I want to try for "$s.title". Book the earliest free audition.', 'Get me the first audition slot going, for the "$s.title" solo.']
    pick: {s: ref solos}
    solve: |
      if s.voice != me.voice: decline('own_voice')
      book_audition(solo_id=s.id, audition_slot_id=bottom(list_audition_slots(free=True), 'starts_at').id)
  away:
    ask: Send apologies for every rehearsal from tomorrow up to and including $day. The reason is $why.
    pick: {day: date 8..22, why: enum work|illness|holiday}
    solve: |
      for r in list_rehearsals():
        if r.held_on > today and r.held_on <= day: send_apology(rehearsal_id=r.id, reason=why)
  eyesight:
    ask: The print in my Magnificat in D is too small. Swap it for a large-print copy.
    solve: |
      l = one([l for l in my_folder() if l.title == 'Magnificat in D'])
      s = one(list_scores(work_id=l.work_id, large_print=True, status='shelf'))
      return_score(loan_id=l.loan_id)
      borrow_score(score_id=s.id)
  family_tickets:
    ask: Order $k tickets for the concert that has $w.title in it.
    pick: {k: int 2..7, w: ref works where concert_id > 1}
    solve: order_tickets(concert_id=w.concert_id, quantity=k)
  square_up:
    ask: Add $k tickets for the $c.name and then clear my whole account.
    pick: {k: int 2..6, c: ref concerts where id > 1}
    solve: |
      order_tickets(concert_id=c.id, quantity=k)
      pay_treasurer(amount=get_singer().owed)
  attended:
    ask: How many rehearsals for the $c.name have I been marked present at?
    pick: {c: ref concerts where id > 1}
    answer: int
    solve: |
      ids = [r.id for r in list_rehearsals(concert_id=c.id)]
      answer(len([m for m in list_marks(present=True) if m.rehearsal_id in ids]))
  which_copy:
    ask: What number is on the copy of $w.title that I have out?
    pick: {w: ref works where id <= 5}
    answer: int
    solve: answer(one([l for l in my_folder() if l.title == w.title]).number)
