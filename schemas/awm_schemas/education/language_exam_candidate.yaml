name: LanguageExamCandidate
category: education
about: The portal of a modular English test, scored out of 100 per module, used by a candidate applying to universities.
me: candidates
today: 01-20..10-20
policy:
  notice: Do not request an access arrangement for a sitting fewer than 21 days away.
  remark_window: Do not ask for a re-mark of a result released more than 30 days ago.
  score_age: Do not send a programme a result whose test date is more days before today than its university accepts.

tables:
  candidates:
    rows: 3
    owner: id
    tools: get, update(phone, passport)
    columns:
      name: text Mei Lin Zhou|Farid Rahimi|Camila Duarte|Oksana Hrytsenko|Tunde Adebayo unique
      phone: "text 07700 900###"
      passport: "text ^#######"
      balance: money 420..700 step 10
  modules:
    rows: [[Reading, 55, 30], [Listening, 55, 30], [Writing, 70, 45], [Speaking, 80, 50]]
    tools: list, get
    columns: {name: text unique, fee: money, remark_fee: money}
  centres:
    rows: [[Riverside, true, 0], [Old Town, false, 0], [Airport Park, true, 12]]
    tools: list, get
    columns: {name: text unique, step_free: bool, surcharge: money}
  sittings:
    rows: 8 per module_id
    tools: list, get
    columns:
      module_id: ref modules
      code: text = upper(substr($module.name, 1, 1)) || '-' || (200 + $id) unique
      centre_id: ref centres
      held_on: date = add_days($today, $n * 7 - rand(0, 5))
      places_left: int = case when rand(1, 6) = 1 then 0 else rand(2, 14) end
  bookings:
    rows: 3 per candidate_id
    owner: candidate_id
    tools: list, get
    columns:
      candidate_id: ref candidates
      sitting_id: ref sittings where id % 8 between 1 and 5 and module_id not in (select s.module_id from bookings b join sittings s on s.id = b.sitting_id where b.candidate_id = $candidate_id)
      module_id: ref modules = $sitting.module_id
      paid: money = $sitting.module.fee + $sitting.centre.surcharge
      status: enum booked|cancelled*0
  arrangement_types:
    rows: [[Extra time, specialist_report], [Rest breaks, doctor_letter], [Enlarged print, eye_test], [Separate room, doctor_letter]]
    tools: list
    columns:
      name: text unique
      needs: enum specialist_report|doctor_letter|eye_test
  documents:
    rows: 4 per candidate_id
    owner: candidate_id
    tools: list, create(kind, file, issued_on), delete
    columns:
      candidate_id: ref candidates
      kind: enum specialist_report|doctor_letter|eye_test = case $n when 1 then 'specialist_report' when 2 then 'eye_test' else 'doctor_letter' end
      file: "text scan_####.pdf"
      issued_on: date -600..-10
  arrangements:
    rows: 0..1 per booking_id
    owner: booking_id
    unique: booking_id, arrangement_type_id
    tools: list, delete
    columns:
      booking_id: ref bookings
      arrangement_type_id: ref arrangement_types where id in (2, 4)
      document_id: ref documents where candidate_id = $booking.candidate_id and kind = $arrangement_type.needs
      status: enum requested|approved
  results:
    rows: 12 per candidate_id
    owner: candidate_id
    tools: list, get
    columns:
      candidate_id: ref candidates
      module_id: ref modules = 1 + ($n - 1) % 4
      tested_on: date = add_days($today, case ($n - 1) / 4 when 0 then -rand(400, 640) when 1 then -rand(120, 300) else -rand(14, 56) end)
      released_on: date = add_days($tested_on, 10)
      score: int 54..84
      remark: enum not_requested|requested*0
  universities:
    rows: [[Ashcombe University, 730, 0], [Lothian Institute of Technology, 365, 15], [Port Mercer University, 540, 20], [St Aldhelm College, 365, 12]]
    singular: university
    tools: list, get
    columns:
      name: text unique
      accepts_days: int -- the oldest test it accepts
      report_fee: money -- per result sent
  programmes:
    rows: [[1, MSc Data Science], [1, MA Linguistics], [2, MEng Civil Engineering], [2, MSc Robotics], [3, LLM Maritime Law], [3, Master of Public Health], [4, MA Education], [4, MSc Economics]]
    tools: list, get
    columns:
      university_id: ref universities
      name: text unique
      minimum_score: int 62..76 step 2 -- in every module
      deadline: date 30..120
  applications:
    rows: 4..5 per candidate_id
    owner: candidate_id
    unique: candidate_id, programme_id
    about: The programmes that the candidate is applying to.
    tools: list, create(programme_id, reference), update(reference), delete
    columns:
      candidate_id: ref candidates
      programme_id: ref programmes
      reference: "text PG-######"
  reports:
    rows: 0..1 per application_id
    owner: application_id
    unique: application_id, result_id
    about: Results sent to applications.
    tools: list
    columns:
      application_id: ref applications
      result_id: ref results where candidate_id = $application.candidate_id and days(tested_on, $today) between 100 and 320
      sent_on: date -60..-3
      fee: money = $application.programme.university.report_fee
  cards:
    rows: 2 per candidate_id
    owner: candidate_id
    tools: list
    columns:
      candidate_id: ref candidates
      kind: enum debit|credit = case $n when 1 then 'debit' else 'credit' end
      last_four: "text ####"
  top_ups:
    rows: 1..2 per card_id
    owner: card_id
    tools: list
    columns:
      card_id: ref cards
      amount: money 200..500 step 50
      paid_on: date -300..-5

invariants:
  the balance is never negative: not exists (select 1 from candidates where balance < 0)
  no sitting is oversold: not exists (select 1 from sittings where places_left < 0)
  one live booking per module: not exists (select 1 from bookings where status = 'booked' group by candidate_id, module_id having count(*) > 1)
  arrangements belong to live bookings: not exists (select 1 from arrangements a join bookings b on b.id = a.booking_id where b.status <> 'booked')

tools:
  book_sitting:
    does: Book a sitting of a module that has no live booking. The module's fee and the centre's surcharge come off the balance.
    args: {sitting_id: ref sittings}
    let:
      price: $sitting.module.fee + $sitting.centre.surcharge
    require:
      That module is booked already: not exists (select 1 from bookings where candidate_id = $me.id and module_id = $sitting.module_id and status = 'booked')
      $sitting.code is full: $sitting.places_left > 0
      The balance is too low: $me.balance >= $price
    do:
      - update candidates set balance = balance - $price where id = $me.id
      - update sittings set places_left = places_left - 1 where id = $sitting.id
      - insert into bookings (candidate_id, sitting_id, module_id, paid, status) values ($me.id, $sitting.id, $sitting.module_id, $price, 'booked')
  transfer_booking:
    does: Transfer a booking, with its arrangements, to another sitting of the module, for a flat fee of 20.
    args: {booking_id: ref bookings, sitting_id: ref sittings}
    require:
      The booking is cancelled: $booking.status = 'booked'
      Choose another sitting of the same module: $sitting.module_id = $booking.module_id and $sitting.id <> $booking.sitting_id
      $sitting.code is full: $sitting.places_left > 0
      The balance is too low: $me.balance >= 20
    do:
      - update candidates set balance = balance - 20 where id = $me.id
      - update sittings set places_left = places_left + case id when $sitting.id then -1 else 1 end where id in ($sitting.id, $booking.sitting_id)
      - update bookings set sitting_id = $sitting.id where id = $booking.id
  cancel_booking:
    does: Cancel a booking and its arrangements. What was paid is refunded in full 28 or more days before the sitting, by half 14 to 27 days before, and otherwise not at all.
    args: {booking_id: ref bookings}
    let:
      notice_days: days($today, $booking.sitting.held_on)
    require:
      The booking is cancelled: $booking.status = 'booked'
    do:
      - delete from arrangements where booking_id = $booking.id
      - update candidates set balance = balance + $booking.paid * case when $notice_days >= 28 then 1 when $notice_days >= 14 then 0.5 else 0 end where id = $me.id
      - update sittings set places_left = places_left + 1 where id = $booking.sitting_id
      - update bookings set status = 'cancelled' where id = $booking.id
  request_arrangement:
    does: Request an access arrangement for a booking, backed by a document of the kind that it needs.
    args: {booking_id: ref bookings, arrangement_type_id: ref arrangement_types, document_id: ref documents}
    require:
      The booking is cancelled: $booking.status = 'booked'
      That is the wrong kind of document: $document.kind = $arrangement_type.needs
    breaks:
      notice: days($today, $booking.sitting.held_on) < 21
    do:
      - insert into arrangements (booking_id, arrangement_type_id, document_id, status) values ($booking.id, $arrangement_type.id, $document.id, 'requested')
  request_remark:
    does: Have a result marked again, for the module's re-mark fee.
    args: {result_id: ref results}
    require:
      A re-mark has been requested: $result.remark = 'not_requested'
      The balance is too low: $me.balance >= $result.module.remark_fee
    breaks:
      remark_window: days($result.released_on, $today) > 30
    do:
      - update candidates set balance = balance - $result.module.remark_fee where id = $me.id
      - update results set remark = 'requested' where id = $result.id
  withdraw_remark:
    does: Withdraw a re-mark request and get half its fee back.
    args: {result_id: ref results}
    require:
      No re-mark is requested: $result.remark = 'requested'
    do:
      - update candidates set balance = balance + $result.module.remark_fee / 2.0 where id = $me.id
      - update results set remark = 'not_requested' where id = $result.id
  send_result:
    does: Send one result to an application's university, once, for its report fee.
    args: {application_id: ref applications, result_id: ref results}
    let:
      cost: $application.programme.university.report_fee
    require:
      That result has been sent there: not exists (select 1 from reports where application_id = $application.id and result_id = $result.id)
      The balance is too low: $me.balance >= $cost
    breaks:
      score_age: days($result.tested_on, $today) > $application.programme.university.accepts_days
    do:
      - update candidates set balance = balance - $cost where id = $me.id
      - insert into reports (application_id, result_id, sent_on, fee) values ($application.id, $result.id, $today, $cost)
  add_funds:
    does: Top up the balance from a saved card.
    args: {card_id: ref cards, amount: money 1..2000}
    do:
      - update candidates set balance = balance + $amount where id = $me.id
      - insert into top_ups (card_id, amount, paid_on) values ($card.id, $amount, $today)
  my_timetable:
    does: Show the live bookings with their dates and centres.
    return: select b.id as booking_id, m.name as module, b.module_id, s.code, s.held_on, c.name as centre, c.step_free, b.paid from bookings b join sittings s on s.id = b.sitting_id join modules m on m.id = b.module_id join centres c on c.id = s.centre_id where b.candidate_id = $me.id and b.status = 'booked' order by s.held_on

tasks:
  book_missing:
    ask:
      - There's one module I haven't booked. Get me its earliest sitting with a place on or after $d, at a centre with no surcharge.
      - Please book the module that's missing from my timetable, in the first available sitting from $d onward that carries no centre surcharge.
    pick: {d: date 5..30}
    solve: |
      have = [b.module_id for b in my_timetable()]
      m = one([m for m in list_modules() if m.id not in have])
      free = [c.id for c in list_centres() if c.surcharge == 0]
      book_sitting(sitting_id=bottom([s for s in list_sittings(module_id=m.id) if s.held_on >= d and s.places_left > 0 and s.centre_id in free], 'held_on').id)
  access:
    ask:
      - Request $a.name for my $m.name test, using my most recently issued document of the right kind.
      - I'll need $a.name in the $m.name module I've booked. Please apply, with the newest suitable evidence on file by issue date.
    pick:
      m: ref modules where id in (select module_id from bookings where candidate_id = $me.id and status = 'booked')
      a: ref arrangement_types where id not in (select arrangement_type_id from arrangements x join bookings b on b.id = x.booking_id where b.candidate_id = $me.id and b.module_id = $m.id)
    solve: |
      b = one([b for b in my_timetable() if b.module == m.name])
      if days(today, b.held_on) < 21: decline('notice')
      request_arrangement(booking_id=b.booking_id, arrangement_type_id=a.id, document_id=top(list_documents(kind=a.needs), 'issued_on').id)
  new_report:
    ask:
      - Add my new specialist report, "$file", issued $on, and use it to request Extra time on each booking that's far enough off to allow it.
      - My dyslexia assessment came through. File "$file" as a specialist report dated $on, then ask for Extra time with it for all my booked tests, skipping those too soon for a request.
    pick: {file: "text assessment_##.pdf", on: date -9..-1}
    solve: |
      a = one(list_arrangement_types(name='Extra time'))
      doc = create_document(kind='specialist_report', file=file, issued_on=on)
      for b in some([b for b in my_timetable() if days(today, b.held_on) >= 21]):
        request_arrangement(booking_id=b.booking_id, arrangement_type_id=a.id, document_id=doc.id)
  remark:
    ask:
      - I can't believe my latest $m.name score. Ask for a re-mark.
      - Please have my most recent $m.name result marked again.
    pick: {m: ref modules}
    solve: |
      r = top(list_results(module_id=m.id), 'tested_on')
      if days(r.released_on, today) > 30: decline('remark_window')
      request_remark(result_id=r.id)
  send_best:
    ask:
      - Send my highest ever $m.name score to my $p.name application, that one and no other.
      - For $p.name, I want them to get my all-time best $m.name result. Send exactly that one.
    pick:
      p: ref programmes where id in (select programme_id from applications where candidate_id = $me.id)
      m: ref modules
    solve: |
      r = top(list_results(module_id=m.id), 'score')
      if days(r.tested_on, today) > p.university.accepts_days: decline('score_age')
      send_result(application_id=one(list_applications(programme_id=p.id)).id, result_id=r.id)
  new_application:
    ask:
      - I've applied for $p.name, reference $ref. Add it, and for each module send my highest score among those recent enough for that university.
      - Add $p.name to my applications under reference $ref and send them four results, my best in each module that they'll still accept by age.
    pick:
      p: ref programmes where id not in (select programme_id from applications where candidate_id = $me.id)
      ref: "text PG-######"
    solve: |
      limit = p.university.accepts_days
      ok = [r for r in list_results() if days(r.tested_on, today) <= limit]
      a = create_application(programme_id=p.id, reference=ref)
      for m in set([r.module_id for r in ok]):
        send_result(application_id=a.id, result_id=top([r for r in ok if r.module_id == m], 'score').id)
  crutches:
    ask:
      - I've broken my ankle. Transfer each of my bookings at a centre that isn't step-free to the first later sitting of that module that is step-free and has a place.
      - I'm on crutches, so any test I have at a centre without step-free access needs transferring to the next sitting after it with space at a step-free centre.
    solve: |
      ok = [c.id for c in list_centres(step_free=True)]
      for b in some([b for b in my_timetable() if not b.step_free]):
        s = bottom([s for s in list_sittings(module_id=b.module_id) if s.held_on > b.held_on and s.centre_id in ok and s.places_left > 0], 'held_on')
        transfer_booking(booking_id=b.booking_id, sitting_id=s.id)
  good_enough:
    ask:
      - Cancel my bookings for any module where my latest score already meets or beats the minimum for $p.name.
      - I've settled on $p.name. Where my most recent result in a module is at or above its minimum, I don't need the resit, so cancel it.
    pick: {p: ref programmes where id in (select programme_id from applications where candidate_id = $me.id)}
    solve: |
      results = list_results()
      for b in my_timetable():
        if top([r for r in results if r.module_id == b.module_id], 'tested_on').score >= p.minimum_score:
          cancel_booking(booking_id=b.booking_id)
  round_up:
    ask: Top my balance up to exactly $target from my $kind card.
    pick: {target: int 750..1000 step 50, kind: enum debit|credit}
    solve: add_funds(card_id=one(list_cards(kind=kind)).id, amount=target - me.balance)
  refund_quote:
    ask:
      - If I cancelled all my booked tests today, how much would I get back?
      - Don't change anything, but what would the refunds come to if I dropped every live booking now?
    answer: money
    solve: |
      answer(sum(b.paid * (1 if days(today, b.held_on) >= 28 else (0.5 if days(today, b.held_on) >= 14 else 0)) for b in my_timetable()))
  points_short:
    ask: Taking my best score in each module among those recent enough for $p.name, how many points short of its minimum am I, added over the modules that fall short?
    pick: {p: ref programmes}
    answer: int
    solve: |
      ok = [r for r in list_results() if days(r.tested_on, today) <= p.university.accepts_days]
      gap = sum(max(0, p.minimum_score - max(r.score for r in ok if r.module_id == m)) for m in set([r.module_id for r in ok]))
      assume(gap > 0)
      answer(gap)
