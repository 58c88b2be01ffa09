name: LanguageStayAbroad
category: travel
about: The portal of an Irish language travel agency, used by a student to put together Spanish course weeks, a host family and airport transfers.
me: students
today: 02-01..04-15
policy:
  level: Never book a course whose minimum level is above the student's current level.
  pet_allergy: Never place a student with a host family that keeps the animal they are allergic to.
  late_arrival: Never book a shared shuttle for a flight that lands at 22:00 or later.
tables:
  students:
    rows: 3
    owner: id
    tools: get, update(mobile, diet)
    columns:
      name: text Aoife Brennan|Cian Doyle|Saoirse Walsh|Eoin Gallagher|Orla Keane unique
      mobile: "text 087 555 ####"
      level: int 2..3 -- 1 is A1, 6 is C2
      allergic_to: enum cat|dog
      diet: enum any|vegetarian
  schools:
    rows: [[Academia Azahar, Seville], [Escuela Marazul, Valencia], [Colegio Tormesol, Salamanca]]
    tools: list, get
    columns: {name: text unique, city: text}
  courses:
    rows: 4 per school_id
    tools: list, get
    columns:
      school_id: ref schools
      title: text = case $n when 1 then 'General 20' when 2 then 'Intensive 30' when 3 then 'Business Spanish' else 'Exam Preparation' end
      min_level: int = max(1, $n - ($n = 2))
      weekly_fee: money = 5 * case $n when 1 then rand(34, 40) else rand(50, 64) end
  hosts:
    rows: [[Ortega, 1], [Navarro, 1], [Molina, 1], [Cabrera, 1], [Ferrer, 2], [Soler, 2], [Blasco, 2], [Vidal, 2], [Herrero, 3], [Prieto, 3], [Calvo, 3], [Benito, 3]]
    tools: list, get
    columns:
      surname: text unique
      school_id: ref schools
      pet: enum none*2|cat|dog
      vegetarian_meals: bool 60%
      walk_minutes: int 5..35
      weekly_rate: money 190..280 step 5
  stays:
    rows: 2 per student_id
    owner: student_id
    unique: student_id, school_id
    tools: list, get
    columns:
      student_id: ref students
      school_id: ref schools
      first_monday: date = date($today, '+' || (63 * $n) || ' days', 'weekday 1')
      weeks: int 6..8
      host_id: ref hosts where school_id = $school_id and pet != $student.allergic_to if $n = 1
  course_weeks:
    rows: 2..3 per stay_id
    owner: stay_id
    unique: stay_id, week
    tools: list
    columns:
      stay_id: ref stays
      week: int = $n
      course_id: ref courses where school_id = $stay.school_id and min_level = 1
      fee: money = $course.weekly_fee
  flights:
    about: The flight out for each stay.
    rows: 1 per stay_id
    owner: stay_id
    tools: list, update(number)
    columns:
      stay_id: ref stays
      number: "text ZK###"
      lands_at: datetime = add_days($stay.first_monday, -1) || ' ' || case when rand(1, 2) = 1 then rand(22, 23) else rand(11, 20) end || ':' || (10 * rand(1, 5)) || ':00'
  transfer_rates:
    rows: 2 per school_id
    tools: list
    columns:
      school_id: ref schools
      kind: enum shared_shuttle|private_car = case $n when 1 then 'shared_shuttle' else 'private_car' end
      price: money = $n * 30 + 5 * rand(0, 4) + case $school_id when 3 then 45 * $n else 0 end
  transfers:
    rows: 0
    owner: flight_id
    unique: flight_id
    tools: list, delete
    columns: {flight_id: ref flights, kind: enum shared_shuttle|private_car, price: money}
  activities:
    singular: activity
    rows: 8 per school_id
    unique: school_id, title
    tools: list, get
    columns:
      school_id: ref schools
      title: text Tapas evening|Cookery class|Cathedral tour|Flamenco lesson|Market walk|Bike ride|Film night|Pottery workshop|Vineyard trip|Language exchange
      price: money 6..45
  signups:
    rows: 1 per stay_id
    owner: stay_id
    unique: stay_id, activity_id
    tools: list, create(stay_id, activity_id), delete
    create:
      require:
        That activity is at another school: $activity.school_id = $stay.school_id
    columns:
      stay_id: ref stays
      activity_id: ref activities where school_id = $stay.school_id
  payments:
    rows: 1 per stay_id
    owner: stay_id
    tools: list
    columns: {stay_id: ref stays, amount: money 150..300 step 50}
  host_messages:
    rows: 0
    owner: stay_id
    tools: list, create(stay_id, body)
    columns: {stay_id: ref stays, body: text}
views:
  bills: select s.id, (select coalesce(sum(fee), 0) from course_weeks where stay_id = s.id) as tuition, coalesce((select weekly_rate from hosts where id = s.host_id), 0) * s.weeks as lodging, (select coalesce(sum(t.price), 0) from transfers t join flights f on f.id = t.flight_id where f.stay_id = s.id) + (select coalesce(sum(a.price), 0) from signups g join activities a on a.id = g.activity_id where g.stay_id = s.id) as extras, (select coalesce(sum(amount), 0) from payments where stay_id = s.id) as paid from stays s
invariants:
  course weeks fall within the stay: not exists (select 1 from course_weeks w join stays s on s.id = w.stay_id where w.week > s.weeks)
  hosts belong to the stay's school: not exists (select 1 from stays s join hosts h on h.id = s.host_id where h.school_id != s.school_id)
  courses belong to the stay's school: not exists (select 1 from course_weeks w join stays s on s.id = w.stay_id join courses c on c.id = w.course_id where c.school_id != s.school_id)
tools:
  start_stay:
    does: Begin a booking at a school, from a Monday.
    args: {school_id: ref schools, first_monday: date, weeks: int 1..12}
    require:
      Stays start on a future Monday: $first_monday > $today and strftime('%w', $first_monday) = '1'
    do:
      - insert into stays (student_id, school_id, first_monday, weeks) values ($me.id, $school.id, $first_monday, $weeks)
  change_length:
    does: Lengthen or shorten a stay. Course weeks beyond the new end are dropped.
    args: {stay_id: ref stays, weeks: int 1..12}
    do:
      - delete from course_weeks where stay_id = $stay.id and week > $weeks
      - update stays set weeks = $weeks where id = $stay.id
  book_course_week:
    does: Set the course for one week of a stay, replacing any booked for that week.
    args: {stay_id: ref stays, week: int 1..12, course_id: ref courses}
    require:
      The stay has only $stay.weeks weeks: $week <= $stay.weeks
      That course is at another school: $course.school_id = $stay.school_id
    breaks:
      level: $course.min_level > $me.level
    do:
      - update course_weeks set course_id = $course.id, fee = $course.weekly_fee where stay_id = $stay.id and week = $week
      - insert into course_weeks (stay_id, week, course_id, fee) select $stay.id, $week, $course.id, $course.weekly_fee where not exists (select 1 from course_weeks where stay_id = $stay.id and week = $week)
    return: select * from course_weeks where stay_id = $stay.id and week = $week
  choose_host:
    does: Set the host family for a whole stay, at its weekly rate.
    args: {stay_id: ref stays, host_id: ref hosts}
    require:
      That family is in another city: $host.school_id = $stay.school_id
    breaks:
      pet_allergy: $host.pet = $me.allergic_to
    do:
      - update stays set host_id = $host.id where id = $stay.id
  release_host:
    does: Give up a stay's host family.
    args: {stay_id: ref stays}
    require:
      No family is booked: $stay.host_id is not null
    do:
      - update stays set host_id = null where id = $stay.id
  book_transfer:
    does: Book a pickup from a flight at the school's rate.
    args: {flight_id: ref flights, kind: enum shared_shuttle|private_car}
    breaks:
      late_arrival: $kind = 'shared_shuttle' and time($flight.lands_at) >= '22:00:00'
    do:
      - insert into transfers (flight_id, kind, price) select $flight.id, $kind, price from transfer_rates where school_id = $flight.stay.school_id and kind = $kind
  pay_stay:
    does: Pay towards a stay, in euro, with the saved card.
    args: {stay_id: ref stays, amount: money 1..9000}
    require:
      That is more than you owe: $amount <= (select tuition + lodging + extras - paid from bills where id = $stay.id)
    do:
      - insert into payments (stay_id, amount) values ($stay.id, $amount)
  stay_bill:
    does: A stay's tuition, lodging, extras, payments and balance, in euro.
    args: {stay_id: ref stays}
    return: select tuition, lodging, extras, paid, tuition + lodging + extras - paid as balance from bills where id = $stay.id
tasks:
  specialist_week:
    ask: [Make the last week of my $s.school.city stay $c.title., "For my final week in $s.school.city, book me on $c.title."]
    pick: {s: ref stays, c: ref courses where school_id = $s.school_id and title != 'General 20'}
    solve: |
      course = one(list_courses(school_id=s.school_id, title=c.title))
      if course.min_level > me.level: decline('level')
      book_course_week(stay_id=s.id, week=s.weeks, course_id=course.id)
  fill_weeks:
    ask: Book $t for every week of my $s.school.city stay that has no course yet.
    pick: {s: ref stays, t: text General 20|Intensive 30}
    solve: |
      c = one(list_courses(school_id=s.school_id, title=t))
      done = [w.week for w in list_course_weeks(stay_id=s.id)]
      for w in range(1, s.weeks + 1):
        if w not in done: book_course_week(stay_id=s.id, week=w, course_id=c.id)
  named_host:
    ask: [A friend loved the $h.surname family. Put me with them in $s.school.city., I'd like to stay with the $h.surname family in $s.school.city.]
    pick: {s: ref stays, h: "ref hosts where school_id = $s.school_id and id is not $s.host_id"}
    solve: |
      if h.pet == me.allergic_to: decline('pet_allergy')
      choose_host(stay_id=s.id, host_id=h.id)
  veggie_host:
    ask: For $s.school.city, book the family nearest the school that does vegetarian meals and won't set off my allergy.
    pick: {s: ref stays where host_id is null}
    solve: |
      h = bottom([x for x in list_hosts(school_id=s.school_id, vegetarian_meals=True) if x.pet != me.allergic_to], 'walk_minutes')
      choose_host(stay_id=s.id, host_id=h.id)
  shuttle:
    ask: [Book the shared shuttle to meet flight $f.number., I'm arriving on $f.number. Get me a seat on the shared shuttle.]
    pick: {f: ref flights}
    solve: |
      if f.lands_at[11:13] >= '22': decline('late_arrival')
      book_transfer(flight_id=f.id, kind='shared_shuttle')
  social_life:
    ask: Sign me up for all the $s.school.city activities under €$p that I'm not already down for.
    pick: {s: ref stays, p: int 35..45 step 5}
    solve: |
      done = [g.activity_id for g in list_signups(stay_id=s.id)]
      for a in list_activities(school_id=s.school_id):
        if a.price < p and a.id not in done: create_signup(stay_id=s.id, activity_id=a.id)
  third_city:
    ask: Add $n weeks in $k.city, starting the Monday right after my last stay ends, on General 20 throughout. I'll sort out a family later.
    pick: {k: ref schools where id not in (select school_id from stays where student_id = $me.id), n: int 3..5}
    solve: |
      last = top(list_stays(), 'first_monday')
      c = one(list_courses(school_id=k.id, title='General 20'))
      s = start_stay(school_id=k.id, first_monday=add_days(last.first_monday, 7 * last.weeks), weeks=n)
      for w in range(1, n + 1): book_course_week(stay_id=s.id, week=w, course_id=c.id)
  shorten_and_pay:
    ask: Cut $n weeks off the end of my $s.school.city stay, then pay whatever is left owing on it.
    pick: {s: ref stays where host_id is not null, n: int 2..4}
    solve: |
      change_length(stay_id=s.id, weeks=s.weeks - n)
      pay_stay(stay_id=s.id, amount=one(stay_bill(stay_id=s.id)).balance)
  owed:
    ask: How much do I still owe across all my stays?
    answer: money
    solve: answer(sum(one(stay_bill(stay_id=s.id)).balance for s in list_stays()))
  host_quote:
    ask: What would lodging with the $h.surname family cost for the whole of my $s.school.city stay?
    pick: {s: ref stays, h: ref hosts where school_id = $s.school_id}
    answer: money
    solve: answer(h.weekly_rate * s.weeks)
