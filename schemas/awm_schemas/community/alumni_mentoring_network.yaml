name: AlumniMentoringNetwork
category: community
about: The alumni portal of Harrowgate College in Pennsylvania, used by a graduate who seeks mentors, belongs to regional chapters and hosts a reunion table.
me: graduates
today: 02-15..04-20
policy:
  mentor_seniority: Never request a mentor who graduated fewer than 5 years before you.
  class_dinners: Never book a table at a class dinner for a class other than your own.
  late_cancel: Never cancel a mentoring session less than 2 days before its date.
tables:
  graduates:
    rows: 3
    owner: id
    tools: get, update(employer, city)
    columns:
      name: text {name} unique
      class_year: int 2015..2016
      employer: text {company}
      city: text Philadelphia|Boston|Chicago
  fields:
    rows: [[Finance], [Medicine], [Software], [Public policy]]
    tools: list
    columns: {name: text unique}
  mentors:
    rows: 18
    tools: list, get
    columns:
      name: text {name} unique
      field_id: ref fields
      class_year: int = case when $n > 2 and $n % 3 = 0 then rand(2012, 2014) else rand(1985, 2009) end
      rating: real 3.8..5.0
      open_slots: int 1..3
  mentorships:
    rows: 2 per graduate_id
    owner: graduate_id
    unique: graduate_id, mentor_id where status != 'ended'
    tools: list, get
    columns:
      graduate_id: ref graduates
      mentor_id: ref mentors = $n
      goal: enum career_change|promotion|graduate_school
      status: enum requested*0|active*1|ended*0
  sessions:
    rows: 6 per mentorship_id
    owner: mentorship_id
    tools: list, get
    columns:
      mentorship_id: ref mentorships
      day: date = add_days($today, 14 * ($n - 4) + case when $mentorship_id % 2 = 1 then 1 else rand(3, 6) end)
      minutes: int 30..60 step 15
      status: enum booked|held|cancelled = case when $day < $today then 'held' else 'booked' end
  chapters:
    rows: [[Delaware Valley, 35], [New England, 40], [Great Lakes, 25], [Bay Area, 50], [Capital Region, 45]]
    tools: list, get
    columns: {name: text unique, dues: money}
  memberships:
    rows: 2 per graduate_id
    owner: graduate_id
    unique: graduate_id, chapter_id
    tools: list
    columns: {graduate_id: ref graduates, chapter_id: ref chapters}
  chapter_events:
    rows: 4 per chapter_id
    tools: list, get
    columns:
      chapter_id: ref chapters
      title: text = $chapter.name || case $n when 1 then ' Trivia Night' when 2 then ' Career Panel' when 3 then ' Service Day' else ' Faculty Lecture' end
      day: date 3..60
      price: money 0..30 step 10
  rsvps:
    rows: 1 per membership_id
    owner: graduate_id
    unique: graduate_id, chapter_event_id
    tools: list, delete
    columns:
      membership_id: ref memberships hidden
      graduate_id: ref graduates = $membership.graduate_id
      chapter_event_id: ref chapter_events where chapter_id = $membership.chapter_id
      people: int 1..2
  dinners:
    rows: [[All-Alumni Gala, null, 85], [Founders Barbecue, null, 30], [Class of 2015 Dinner, 2015, 60], [Class of 2016 Dinner, 2016, 60], [Class of 2014 Dinner, 2014, 60]]
    tools: list, get
    columns:
      name: text unique
      class_year: int -- null when open to all
      seat_price: money
      day: date = date(substr($today, 1, 4) || '-06-01', 'weekday 5', '+' || (case $n when 1 then 1 when 2 then 2 else 0 end) || ' days')
  table_bookings:
    rows: 1 per graduate_id
    owner: graduate_id
    unique: graduate_id, dinner_id
    tools: list, get
    columns:
      graduate_id: ref graduates
      dinner_id: ref dinners = 1
      seats: int 8..9
  guests:
    rows: 6..7 per table_booking_id
    owner: table_booking_id
    tools: list, create(table_booking_id, name, meal), update(meal), delete
    create:
      require:
        The table is full, counting the host: (select count(*) from guests where table_booking_id = $table_booking.id) + 1 < $table_booking.seats
    columns:
      table_booking_id: ref table_bookings
      name: text {name}
      meal: enum beef|salmon|vegetarian
  payments:
    rows: 1 per table_booking_id
    owner: graduate_id
    tools: list
    columns:
      table_booking_id: ref table_bookings
      graduate_id: ref graduates = $table_booking.graduate_id
      purpose: enum table*1|dues*0|event*0
      amount: money = $table_booking.seats * $table_booking.dinner.seat_price
  funds:
    rows: [[Scholarship Fund], [Library Fund], [Athletics Fund]]
    tools: list
    columns: {name: text unique}
  gifts:
    rows: 5 per graduate_id
    owner: graduate_id
    tools: list, create(fund_id, amount, given_on=today)
    columns:
      graduate_id: ref graduates
      fund_id: ref funds
      amount: money 25..250 step 25
      given_on: date -900..-10
invariants:
  a table seats its host and guests: not exists (select 1 from table_bookings t where seats < 1 + (select count(*) from guests where table_booking_id = t.id))
  mentors are never oversubscribed: not exists (select 1 from mentors where open_slots < 0)
  an ended mentorship has no booked session: not exists (select 1 from sessions s join mentorships m on m.id = s.mentorship_id where m.status = 'ended' and s.status = 'booked')
tools:
  request_mentor:
    does: Ask for a mentor, holding one of their open slots.
    args: {mentor_id: ref mentors, goal: enum career_change|promotion|graduate_school}
    require:
      The mentor has no open slot: $mentor.open_slots > 0
    breaks:
      mentor_seniority: $me.class_year - $mentor.class_year < 5
    do:
      - update mentors set open_slots = open_slots - 1 where id = $mentor.id
      - insert into mentorships (graduate_id, mentor_id, goal, status) values ($me.id, $mentor.id, $goal, 'requested')
  end_mentorship:
    does: End a mentorship that has no booked sessions, freeing the mentor's slot.
    args: {mentorship_id: ref mentorships}
    require:
      It has ended: $mentorship.status != 'ended'
      Sessions are still booked: not exists (select 1 from sessions where mentorship_id = $mentorship.id and status = 'booked')
    do:
      - update mentors set open_slots = open_slots + 1 where id = $mentorship.mentor_id
      - update mentorships set status = 'ended' where id = $mentorship.id
  book_session:
    does: Book a session in an active mentorship.
    args: {mentorship_id: ref mentorships, day: date, minutes: int 15..90 step 15}
    require:
      The mentorship is not active: $mentorship.status = 'active'
      Choose a day after today: $day > $today
    do:
      - insert into sessions (mentorship_id, day, minutes, status) values ($mentorship.id, $day, $minutes, 'booked')
  cancel_session:
    does: Cancel a booked session.
    args: {session_id: ref sessions}
    require:
      The session is not booked: $session.status = 'booked'
    breaks:
      late_cancel: days($today, $session.day) < 2
    do:
      - update sessions set status = 'cancelled' where id = $session.id
  join_chapter:
    does: Join a chapter and pay its dues.
    args: {chapter_id: ref chapters}
    do:
      - insert into payments (graduate_id, purpose, amount) values ($me.id, 'dues', $chapter.dues)
      - insert into memberships (graduate_id, chapter_id) values ($me.id, $chapter.id)
  leave_chapter:
    does: Leave a chapter, dropping your RSVPs for its events. Nothing is refunded.
    args: {membership_id: ref memberships}
    do:
      - delete from rsvps where membership_id = $membership.id
      - delete from memberships where id = $membership.id
  rsvp_event:
    does: Reserve places, yours included, at an event of one of your chapters, paying the price for each.
    args: {chapter_event_id: ref chapter_events, people: int 1..4}
    let:
      member: (select id from memberships where graduate_id = $me.id and chapter_id = $chapter_event.chapter_id)
    require:
      Join the chapter first: $member is not null
    do:
      - insert into payments (graduate_id, purpose, amount) select $me.id, 'event', $people * $chapter_event.price where $chapter_event.price > 0
      - insert into rsvps (membership_id, graduate_id, chapter_event_id, people) values ($member, $me.id, $chapter_event.id, $people)
  book_table:
    does: Book and pay for a reunion table. The host takes one of the seats.
    args: {dinner_id: ref dinners, seats: int 2..12}
    breaks:
      class_dinners: $dinner.class_year is not null and $dinner.class_year != $me.class_year
    do:
      - insert into table_bookings (graduate_id, dinner_id, seats) values ($me.id, $dinner.id, $seats)
      - insert into payments (table_booking_id, graduate_id, purpose, amount) values ($new, $me.id, 'table', $seats * $dinner.seat_price)
    return: select * from table_bookings where graduate_id = $me.id and dinner_id = $dinner.id
  resize_table:
    does: Set a table's seats, paying or being refunded the difference.
    args: {table_booking_id: ref table_bookings, seats: int 2..12}
    require:
      The host and guests would not fit: $seats > (select count(*) from guests where table_booking_id = $table_booking.id)
      That is its size already: $seats != $table_booking.seats
    do:
      - update payments set amount = $seats * $table_booking.dinner.seat_price where table_booking_id = $table_booking.id
      - update table_bookings set seats = $seats where id = $table_booking.id
tasks:
  ask_mentor:
    ask:
      - I'd love $m.name as a mentor for my career change. Put in the request.
      - Ask $m.name to mentor me. My goal is a career change.
    pick: {m: ref mentors where id > 2}
    solve: |
      if me.class_year - m.class_year < 5: decline('mentor_seniority')
      request_mentor(mentor_id=m.id, goal='career_change')
  best_mentor:
    ask: I'm going for a promotion. Request the top-rated $f.name mentor who graduated at least ten years before me, leaving out any I already have.
    pick: {f: ref fields}
    solve: |
      mine = [x.mentor_id for x in list_mentorships()]
      request_mentor(mentor_id=top([m for m in list_mentors(field_id=f.id) if m.class_year <= me.class_year - 10 and m.id not in mine], 'rating').id, goal='promotion')
  cancel_next:
    ask:
      - Something came up. Cancel my next session with $m.mentor.name.
      - Please call off the next meeting I have booked with $m.mentor.name.
    pick: {m: ref mentorships where status = 'active'}
    solve: |
      s = bottom(list_sessions(mentorship_id=m.id, status='booked'), 'day')
      if days(today, s.day) < 2: decline('late_cancel')
      cancel_session(session_id=s.id)
  small_table:
    ask:
      - Book me a table for $n at the $d.name.
      - I'd like to host a table of $n at the $d.name. Reserve it, please.
    pick: {d: ref dinners where id > 1, n: int 4..10}
    solve: |
      if d.class_year and d.class_year != me.class_year: decline('class_dinners')
      book_table(dinner_id=d.id, seats=n)
  same_crowd:
    ask:
      - My gala guests all want to come to the Founders Barbecue too. Book a table just big enough for them and me, and add them with the same meals.
      - Get a Founders Barbecue table with exactly enough seats for me and my gala guest list, and copy the names and meal choices over.
    solve: |
      ds = list_dinners()
      gala = one([d for d in ds if d.name == 'All-Alumni Gala'])
      bbq = one([d for d in ds if d.name == 'Founders Barbecue'])
      gs = list_guests(table_booking_id=one(list_table_bookings(dinner_id=gala.id)).id)
      t = book_table(dinner_id=bbq.id, seats=len(gs) + 1)[0]
      for g in gs: create_guest(table_booking_id=t.id, name=g.name, meal=g.meal)
  relocating:
    ask: I've moved. Take me out of the $old.chapter.name chapter, join $c.name, and RSVP for $n people to every one of its events.
    pick: {old: ref memberships, c: ref chapters where id not in (select chapter_id from memberships where graduate_id = 1), n: int 2..3}
    solve: |
      leave_chapter(membership_id=old.id)
      join_chapter(chapter_id=c.id)
      for e in list_chapter_events(chapter_id=c.id): rsvp_event(chapter_event_id=e.id, people=n)
  keep_going:
    ask: Add $n more sessions with $m.mentor.name, carrying on every two weeks from the last one booked and the same length as that one.
    pick: {m: ref mentorships where status = 'active', n: int 3..6}
    solve: |
      last = top(list_sessions(mentorship_id=m.id, status='booked'), 'day')
      for k in range(1, n + 1): book_session(mentorship_id=m.id, day=add_days(last.day, 14 * k), minutes=last.minutes)
  drop_guest:
    ask: $g.name can't come to the gala. Take them off my table and cut it down to just the seats the rest of us need.
    pick: {g: ref guests}
    solve: |
      t = g.table_booking_id
      n = len(list_guests(table_booking_id=t))
      delete_guest(guest_id=g.id)
      resize_table(table_booking_id=t, seats=n)
  repeat_gift:
    ask: Repeat my most recent gift, to the same fund, but make it $$x more.
    pick: {x: int 10..50 step 5}
    solve: |
      g = top(list_gifts(), 'given_on')
      create_gift(fund_id=g.fund_id, amount=g.amount + x)
  minutes_had:
    ask: How many minutes of mentoring have I actually had with $m.mentor.name so far?
    pick: {m: ref mentorships}
    answer: int
    solve: answer(sum(s.minutes for s in some(list_sessions(mentorship_id=m.id, status='held'))))
  given:
    ask: What have I given to the $f.name altogether?
    pick: {f: ref funds}
    answer: money
    solve: answer(sum(g.amount for g in some(list_gifts(fund_id=f.id))))
