name: MeditationRetreatBooking
category: hospitality
about: The site of Suan Phaya Mok, a donation-run meditation centre near Chiang Mai, used by a participant to apply for courses, prove past retreats and choose chores.
me: participants
today: 10-01..12-15
policy:
  prerequisites: Never apply for a course unless the participant has at least as many verified ten-day retreats as its type requires.
  rest_between: Don't apply for a course that overlaps, or has a gap of fewer than 7 days from last day to first day with, another that the participant has applied for or been accepted on.
  light_duty: Never sign up for a heavy chore on an application marked light duties.
tables:
  participants:
    rows: [[Pimchanok Srisuk], [Lena Hartwig], [Araya Wongsawat]]
    owner: id
    tools: get, update(phone, emergency_contact)
    columns:
      name: text
      phone: text 081 555 0###
      emergency_contact: text Somchai, 089 555 01##|Nok, 086 555 02##
  course_types:
    rows: [[Weekend introduction, 2, 0], [Ten-day Vipassana, 10, 0], [Satipatthana study, 8, 2], [Twenty-day silent, 20, 3]]
    tools: list, get
    columns: {name: text unique, nights: int, retreats_required: int}
  teachers:
    rows: [[Ajahn Suthep, Thai], [Mae Chee Kanya, Thai and English], [Ajahn Dhammiko, English]]
    tools: list, get
    columns: {name: text unique, teaches_in: text}
  courses:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      code: text = 'C' || (60 + $n)
      course_type_id: ref course_types = case $n % 8 when 0 then 4 when 3 then 3 when 6 then 3 when 2 then 1 when 7 then 1 else 2 end
      teacher_id: ref teachers
      starts_on: date = date($today, 'weekday 5', '+' || (14 * $n) || ' days')
      ends_on: date = add_days($starts_on, $course_type.nights)
      places_left: int 2..14
  past_retreats:
    rows: 5 per participant_id
    owner: participant_id
    tools: list, get, create(centre, ended_on, nights, status='unproven'), delete
    about: A ten-day retreat is one of 10 nights or more.
    create:
      require:
        The retreat must be over: $ended_on < $today
    columns:
      participant_id: ref participants
      centre: text = case $n when 1 then 'Wat Pa Doi Luang' when 2 then 'Khao Sam Ngam Hermitage' when 3 then 'Ban Rim Nam' when 4 then 'Wat Tham Khiao' else 'Phu Lom Forest Centre' end
      ended_on: date = add_days($today, 200 * $n - 1200 + rand(0, 60))
      nights: int = case when $n = 3 then 3 else 10 end
      status: enum unproven|under_review|verified = case when $n = 1 or $n = 3 or ($n = 2 and rand(0, 2) > 0) then 'verified' else 'unproven' end
      proof: enum certificate|teacher_letter if $status = 'verified'
  lodgings:
    rows: [[Bamboo kuti, 1, 400], [Teak kuti, 0, 650], [Lotus dormitory, 1, 80], [Hill dormitory, 0, 250], [Garden room, 1, 150]]
    tools: list
    columns: {name: text unique, step_free: bool, metres_to_hall: int}
  applications:
    rows: 2 per participant_id
    owner: participant_id
    unique: participant_id, course_id where status != 'withdrawn'
    tools: list, get, update(lodging_id, diet)
    columns:
      participant_id: ref participants
      course_id: ref courses = case $n when 1 then 1 else 9 end
      status: enum applied*0|accepted|withdrawn*0
      light_duties: bool = $n = 1
      diet: enum vegetarian|vegan
      lodging_id: ref lodgings
  chores:
    rows: [[sweeping paths, "06:00", 0], [ringing the bell, "04:00", 0], [chopping vegetables, "08:30", 0], [carrying water, "07:30", 1], [scrubbing pots, "12:00", 1], [raking the grounds, "16:00", 1]]
    tools: list
    columns: {name: text unique, starts: text, heavy: bool}
  chore_days:
    rows: 3 per application_id
    owner: application_id
    unique: application_id, day
    tools: list, delete
    columns:
      application_id: ref applications
      day: int = $n
      chore_id: ref chores where not heavy
  shuttles:
    rows: [[Arcade bus station, "11:00", 120], [Tha Phae Gate, "12:30", 150], [Chiang Mai airport, "13:15", 250]]
    tools: list
    columns: {pickup: text unique, leaves: text, fare: money -- baht}
  shuttle_seats:
    rows: 1 per application_id
    owner: application_id
    unique: application_id
    tools: list, delete
    columns:
      application_id: ref applications where course_id = 1
      shuttle_id: ref shuttles
      travel_on: date = $application.course.starts_on
  loan_items:
    rows: [[white clothes, 300], [meditation bench, 200], [blanket, 100], [torch, 50], [mosquito net, 100], [alarm clock, 50]]
    tools: list
    columns: {name: text unique, deposit: money}
  item_reservations:
    rows: 3..4 per application_id
    owner: application_id
    unique: application_id, loan_item_id
    tools: list, create(application_id, loan_item_id), delete
    create:
      require:
        The application is withdrawn: $application.status != 'withdrawn'
    columns:
      application_id: ref applications where course_id = 1
      loan_item_id: ref loan_items
  donations:
    rows: 4..6 per participant_id
    owner: participant_id
    tools: list
    columns:
      participant_id: ref participants
      fund: enum kitchen|buildings|monastics
      amount: money 300..3000 step 100
      given_on: date -500..-5
invariants:
  courses are not overfilled: not exists (select 1 from courses where places_left < 0)
  chores fall within the course: not exists (select 1 from chore_days d join applications a on a.id = d.application_id join courses c on c.id = a.course_id where d.day > days(c.starts_on, c.ends_on))
  withdrawn applications hold no shuttle: not exists (select 1 from shuttle_seats s join applications a on a.id = s.application_id where a.status = 'withdrawn')
tools:
  apply_for_course:
    does: Apply for a course, which holds a place. No lodging is chosen yet.
    args: {course_id: ref courses, diet: enum vegetarian|vegan, light_duties: bool}
    require:
      The course is full: $course.places_left > 0
    breaks:
      prerequisites: $course.course_type.retreats_required > (select count(*) from past_retreats where participant_id = $me.id and status = 'verified' and nights >= 10)
      rest_between: exists (select 1 from applications a join courses c on c.id = a.course_id where a.participant_id = $me.id and a.status != 'withdrawn' and days(c.ends_on, $course.starts_on) < 7 and days($course.ends_on, c.starts_on) < 7)
    do:
      - update courses set places_left = places_left - 1 where id = $course.id
      - insert into applications (participant_id, course_id, status, light_duties, diet) values ($me.id, $course.id, 'applied', $light_duties, $diet)
  withdraw_application:
    does: Give up a place, with its chores, shuttle seat and reserved items.
    args: {application_id: ref applications}
    require:
      It is withdrawn already: $application.status != 'withdrawn'
    do:
      - delete from chore_days where application_id = $application.id
      - delete from shuttle_seats where application_id = $application.id
      - delete from item_reservations where application_id = $application.id
      - update courses set places_left = places_left + 1 where id = $application.course_id
      - update applications set status = 'withdrawn' where id = $application.id
  send_proof:
    does: Send proof of an unproven past retreat for the registrar to review.
    args: {past_retreat_id: ref past_retreats, proof: enum certificate|teacher_letter}
    require:
      That retreat is $past_retreat.status: $past_retreat.status = 'unproven'
    do:
      - update past_retreats set status = 'under_review', proof = $proof where id = $past_retreat.id
  choose_chore:
    does: Set or change the chore for one day of an accepted course. Days run from 1 to its number of nights.
    args: {application_id: ref applications, day: int 1..20, chore_id: ref chores}
    require:
      The application is not accepted: $application.status = 'accepted'
      The course is not that long: $day <= $application.course.course_type.nights
    breaks:
      light_duty: $application.light_duties and $chore.heavy
    do:
      - update chore_days set chore_id = $chore.id where application_id = $application.id and day = $day
      - insert into chore_days (application_id, day, chore_id) select $application.id, $day, $chore.id where not exists (select 1 from chore_days where application_id = $application.id and day = $day)
    return: select * from chore_days where application_id = $application.id and day = $day
  book_shuttle:
    does: Take a songthaew seat on a course's first day, in place of any held for it.
    args: {application_id: ref applications, shuttle_id: ref shuttles}
    require:
      The application is withdrawn: $application.status != 'withdrawn'
    do:
      - update shuttle_seats set shuttle_id = $shuttle.id where application_id = $application.id
      - insert into shuttle_seats (application_id, shuttle_id, travel_on) select $application.id, $shuttle.id, $application.course.starts_on where not exists (select 1 from shuttle_seats where application_id = $application.id)
    return: select * from shuttle_seats where application_id = $application.id
  offer_dana:
    does: Donate baht to one of the centre's funds.
    args: {fund: enum kitchen|buildings|monastics, amount: money 20..100000}
    do:
      - insert into donations (participant_id, fund, amount, given_on) values ($me.id, $fund, $amount, $today)
  set_light_duties:
    does: Mark or unmark an application as light duties. It can't be marked while it has heavy chores.
    args: {application_id: ref applications, light_duties: bool}
    require:
      Change the heavy chores first: not $light_duties or not exists (select 1 from chore_days d join chores c on c.id = d.chore_id where d.application_id = $application.id and c.heavy)
    do:
      - update applications set light_duties = $light_duties where id = $application.id
  my_standing:
    does: How many verified ten-day retreats the participant has.
    return: select count(*) as verified_ten_day_retreats from past_retreats where participant_id = $me.id and status = 'verified' and nights >= 10
tasks:
  apply:
    ask: ["Apply for course $c.code for me, $d meals, normal duties.", "I'd like to sit $c.code. I eat $d and don't need light duties."]
    pick: {c: "ref courses where id not in (1, 9)", d: enum vegetarian|vegan}
    solve: |
      if c.course_type.retreats_required > my_standing()[0].verified_ten_day_retreats: decline('prerequisites')
      for a in list_applications():
        if a.status != 'withdrawn' and days(a.course.ends_on, c.starts_on) < 7 and days(c.ends_on, a.course.starts_on) < 7: decline('rest_between')
      apply_for_course(course_id=c.id, diet=d, light_duties=False)
  one_chore:
    ask: [Put me down for $h.name on day $n of $c.code., "On day $n of course $c.code I'd like $h.name as my chore."]
    pick: {c: "ref courses where id in (1, 9)", h: ref chores where id > 1, n: int 4..10}
    solve: |
      a = one(list_applications(course_id=c.id))
      if a.light_duties and h.heavy: decline('light_duty')
      choose_chore(application_id=a.id, day=n, chore_id=h.id)
  fill_chores:
    ask: [For $c.code give me $h.name on every day that has no chore yet., Sign me up for $h.name on all the days of $c.code where I have no chore.]
    pick: {c: "ref courses where id in (1, 9)", h: ref chores where not heavy}
    solve: |
      a = one(list_applications(course_id=c.id))
      have = [d.day for d in list_chore_days(application_id=a.id)]
      for n in range(1, days(c.starts_on, c.ends_on) + 1):
        if n not in have: choose_chore(application_id=a.id, day=n, chore_id=h.id)
  postpone:
    ask: I can't make C61. Withdraw it and apply for $c.code instead, carrying over my diet, light duties, lodging, shuttle pickup and reserved items.
    pick: {c: "ref courses where id in (4, 5, 12, 13)"}
    solve: |
      old = one(list_applications(course_id=one(list_courses(code='C61')).id))
      seat = one(list_shuttle_seats(application_id=old.id))
      items = list_item_reservations(application_id=old.id)
      cid = c.id
      withdraw_application(application_id=old.id)
      a = apply_for_course(course_id=cid, diet=old.diet, light_duties=old.light_duties)
      update_application(application_id=a.id, lodging_id=old.lodging_id)
      book_shuttle(application_id=a.id, shuttle_id=seat.shuttle_id)
      for i in items: create_item_reservation(application_id=a.id, loan_item_id=i.loan_item_id)
  prove_all:
    ask: I've found a $p for each of my unproven retreats. Send them to the registrar.
    pick: {p: enum certificate|teacher_letter}
    solve: |
      for r in some(list_past_retreats(status='unproven')): send_proof(past_retreat_id=r.id, proof=p)
  add_history:
    ask: Add the $n-night retreat at "$w" that I finished on $d, and send my teacher's letter as proof.
    pick: {n: int 7..14, w: text Wat Pa Huai Sai|Doi Kham Hermitage, d: date -120..-20}
    solve: send_proof(past_retreat_id=create_past_retreat(centre=w, ended_on=d, nights=n).id, proof='teacher_letter')
  bad_knee:
    ask: My knee is playing up. For $c.code, move me to the step-free lodging nearest the hall.
    pick: {c: "ref courses where id in (1, 9)"}
    solve: update_application(application_id=one(list_applications(course_id=c.id)).id, lodging_id=bottom(list_lodgings(step_free=True), 'metres_to_hall').id)
  dana_again:
    ask: Give the same amount as my most recent donation, this time to the $f fund.
    pick: {f: enum kitchen|buildings|monastics}
    solve: offer_dana(fund=f, amount=top(list_donations(), 'given_on').amount)
  cash_needed:
    ask: How many baht do I need on arrival day for C61, for the shuttle fare and the deposits on my reserved items?
    answer: money
    solve: |
      a = one(list_applications(course_id=one(list_courses(code='C61')).id))
      ids = [i.loan_item_id for i in list_item_reservations(application_id=a.id)]
      answer(one(list_shuttle_seats(application_id=a.id)).shuttle.fare + sum(i.deposit for i in list_loan_items() if i.id in ids))
  next_with:
    ask: When does the next course taught by $t.name begin?
    pick: {t: ref teachers}
    answer: date
    solve: answer(bottom(list_courses(teacher_id=t.id), 'starts_on').starts_on)
