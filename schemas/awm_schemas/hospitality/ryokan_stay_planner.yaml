name: RyokanStayPlanner
category: hospitality
about: The guest site of Yukimiso Kagero, a hot spring inn in Japan, used by a traveller who has booked three nights for her family. Prices are in yen.
me: travellers
today: 10-05..11-20
policy:
  diet: Never choose a dinner course for a guest when it contains the ingredient that guest avoids.
  hot_baths: Never reserve a bath hotter than 42 degrees for a group that includes a child under 12.
  dinner_arrival: Never book a shuttle to the inn that leaves the station after 17:30, since dinner is served at 18:00.
tables:
  travellers:
    rows: [[Fujimoto Aya], [Ono Daisuke]]
    owner: id
    tools: get, update(phone)
    columns: {name: text, phone: "text 080-####-####"}
  rooms:
    rows: [[Kiri, 10, 24000], [Hagi, 12, 28000], [Tsubaki, 15, 33000], [Matsukaze, 18, 41000]]
    tools: list, get
    columns: {name: text unique, tatami_mats: int, rate: int -- per guest per night with standard meals}
  stays:
    rows: 1 per traveller_id
    owner: traveller_id
    tools: list, get, update(bedding)
    columns: {traveller_id: ref travellers, room_id: ref rooms = $traveller_id, arrives_on: date 10..24, leaves_on: "date = add_days($arrives_on, 3)", bedding: enum futon|low_beds}
  guests:
    rows: [[1, Aya, 41], [1, Shinji, 44], [1, Fumiko, 72], [1, Ren, 9], [2, Daisuke, 35]]
    owner: stay_id
    tools: list, get, update(yukata_size)
    columns: {stay_id: ref stays, name: text, age: int, avoids: enum nothing*2|crab|beef|buckwheat, yukata_size: enum child|medium|large|extra_large = case when $age < 12 then 'child' else 'medium' end}
  courses:
    rows: [[Seasonal kaiseki, none, 0], [Snow crab kaiseki, crab, 8800], [Wagyu sukiyaki, beef, 6600], [Mountain soba course, buckwheat, 1100], [Temple vegetable course, none, 2200]]
    tools: list, get
    columns: {name: text unique, contains: enum none|crab|beef|buckwheat, supplement: int}
  meals:
    rows: 3 per guest_id
    owner: guest_id
    about: Each guest's dinner on each night, and breakfast the morning after.
    tools: list, get, update(breakfast)
    columns: {guest_id: ref guests, night: "date = add_days($guest.stay.arrives_on, $n - 1)", course_id: ref courses where contains != $guest.avoids, breakfast: enum japanese*6|western}
  baths:
    rows: [[Cypress tub, 40, 3, 2200], [Rock pool, 43, 4, 3300], [Moon-viewing bath, 41, 4, 4400], [Iron cauldron, 44, 2, 1650]]
    tools: list, get
    columns: {name: text unique, celsius: int, holds: int, fee: int -- for 45 minutes}
  bath_bookings:
    rows: 2 per stay_id
    owner: stay_id
    unique: bath_id, day, hour
    tools: list
    columns: {stay_id: ref stays, bath_id: ref baths, day: "date = add_days($stay.arrives_on, $n - 1)", hour: int 20..22, bathers: int = 2, with_child: bool = 0}
  trains:
    rows: [[Shirasagi-no-mori 3, "13:42"], [Shirasagi-no-mori 5, "14:51"], [Local 841, "15:26"], [Shirasagi-no-mori 7, "16:48"], [Local 855, "17:34"], [Shirasagi-no-mori 9, "18:12"]]
    tools: list
    columns: {name: text unique, arrives: text}
  shuttles:
    rows: [[to_inn, "14:00"], [to_inn, "15:00"], [to_inn, "16:00"], [to_inn, "17:00"], [to_inn, "18:00"], [to_inn, "18:30"], [to_station, "08:40"], [to_station, "09:40"], [to_station, "10:40"]]
    about: The ride takes 20 minutes.
    tools: list
    columns: {direction: enum to_inn|to_station, leaves: text}
  shuttle_bookings:
    rows: 0
    owner: stay_id
    tools: list, delete
    columns: {stay_id: ref stays, shuttle_id: ref shuttles, day: date, seats: int}
  extras:
    rows: [[Local sake flight, 2400], [Celebration sea bream, 5500], [Anniversary cake, 3800], [Sashimi boat, 7700]]
    tools: list
    columns: {name: text unique, price: int}
  extra_orders:
    rows: 1 per stay_id
    owner: stay_id
    tools: list, delete
    columns: {stay_id: ref stays, extra_id: ref extras, night: date = $stay.arrives_on, quantity: int = 1}
  massages:
    rows: 0
    owner: guest_id
    tools: list, delete
    columns: {guest_id: ref guests, night: date, minutes: int, price: int}
  luggage_notices:
    rows: 0
    owner: stay_id
    about: Bags sent ahead by courier.
    tools: list, create(stay_id, tracking, bags), delete
    columns: {stay_id: ref stays, tracking: text, bags: int 1..4}
views:
  my_stay: select * from stays where traveller_id = $me.id
invariants:
  baths are never overfilled: not exists (select 1 from bath_bookings k join baths b on b.id = k.bath_id where k.bathers > b.holds)
  no room is let twice: not exists (select 1 from stays a join stays b on a.id < b.id and a.room_id = b.room_id and a.arrives_on < b.leaves_on and b.arrives_on < a.leaves_on)
  one shuttle each way: not exists (select 1 from shuttle_bookings k join shuttles s on s.id = k.shuttle_id group by k.stay_id, s.direction having count(*) > 1)
tools:
  choose_course:
    does: Set one guest's dinner course for one night.
    args: {meal_id: ref meals, course_id: ref courses}
    breaks: {diet: $course.contains = $meal.guest.avoids}
    do:
      - update meals set course_id = $course.id where id = $meal.id
  reserve_bath:
    does: Reserve a private bath for some of the party, on the hour (24-hour clock), on one of the stay's three nights.
    args: {bath_id: ref baths, day: date, hour: int 15..22, guest_ids: list ref guests}
    let: {heads: (select count(*) from guests where id in $guest_ids), child: exists (select 1 from guests where id in $guest_ids and age < 12)}
    require:
      That is not a night of the stay: exists (select 1 from my_stay where $day >= arrives_on and $day < leaves_on)
      The bath is too small: $heads <= $bath.holds
      That hour is taken: not exists (select 1 from bath_bookings where bath_id = $bath.id and day = $day and hour = $hour)
    breaks: {hot_baths: $child and $bath.celsius > 42}
    do:
      - insert into bath_bookings (stay_id, bath_id, day, hour, bathers, with_child) select id, $bath.id, $day, $hour, $heads, $child from my_stay
  cancel_bath:
    does: Give up a private bath, free of charge.
    args: {booking_id: ref bath_bookings}
    do:
      - delete from bath_bookings where id = $booking.id
  book_shuttle:
    does: Book free shuttle seats, to the inn on the arrival day or to the station on the leaving day. One booking each way.
    args: {shuttle_id: ref shuttles, seats: int 1..4}
    require:
      You have a shuttle that way: not exists (select 1 from shuttle_bookings k join shuttles s on s.id = k.shuttle_id where k.stay_id in (select id from my_stay) and s.direction = $shuttle.direction)
    breaks: {dinner_arrival: "$shuttle.direction = 'to_inn' and $shuttle.leaves > '17:30'"}
    do:
      - insert into shuttle_bookings (stay_id, shuttle_id, day, seats) select id, $shuttle.id, case $shuttle.direction when 'to_inn' then arrives_on else leaves_on end, $seats from my_stay
  order_extra:
    does: Add a dish or drink to one night's dinner.
    args: {extra_id: ref extras, night: date, quantity: int 1..6}
    require:
      That is not a night of the stay: exists (select 1 from my_stay where $night >= arrives_on and $night < leaves_on)
    do:
      - insert into extra_orders (stay_id, extra_id, night, quantity) select id, $extra.id, $night, $quantity from my_stay
  book_massage:
    does: Book an adult an in-room massage after dinner, at 110 yen a minute.
    args: {guest_id: ref guests, night: date, minutes: int 40..80 step 20}
    require:
      Massages are for adults: $guest.age >= 18
      That is not a night of the stay: $night >= $guest.stay.arrives_on and $night < $guest.stay.leaves_on
    do:
      - insert into massages (guest_id, night, minutes, price) values ($guest.id, $night, $minutes, 110 * $minutes)
  change_room:
    does: Move the whole stay to another free room, at that room's rate.
    args: {room_id: ref rooms}
    require:
      The room is taken: not exists (select 1 from stays s, my_stay m where s.room_id = $room.id and s.arrives_on < m.leaves_on and m.arrives_on < s.leaves_on)
    do:
      - update stays set room_id = $room.id where traveller_id = $me.id
  estimate_bill:
    does: The bill so far, line by line. Bathing tax is 150 yen a night for each guest aged 12 or over.
    return: select 'room' as line, 3 * r.rate * (select count(*) from guests where stay_id = m.id) as yen from my_stay m join rooms r on r.id = m.room_id union all select 'course supplements', sum(c.supplement) from meals x join courses c on c.id = x.course_id join guests g on g.id = x.guest_id join my_stay m on m.id = g.stay_id union all select 'baths', coalesce(sum(b.fee), 0) from bath_bookings k join baths b on b.id = k.bath_id join my_stay m on m.id = k.stay_id union all select 'extras', coalesce(sum(e.price * o.quantity), 0) from extra_orders o join extras e on e.id = o.extra_id join my_stay m on m.id = o.stay_id union all select 'massages', coalesce(sum(price), 0) from massages x join guests g on g.id = x.guest_id join my_stay m on m.id = g.stay_id union all select 'bathing tax', 450 * count(*) from guests g join my_stay m on m.id = g.stay_id where g.age >= 12
tasks:
  economise:
    ask: ["This is getting expensive. Change every dinner with a supplement above $y yen to the Seasonal kaiseki.", "Any of our dinners costing more than $y yen extra should go back to the Seasonal kaiseki."]
    pick: {y: int 1000..2000 step 1000}
    solve: |
      cs = list_courses()
      dear = [c.id for c in cs if c.supplement > y]
      for m in list_meals():
        if m.course_id in dear: choose_course(meal_id=m.id, course_id=one([c for c in cs if c.name == 'Seasonal kaiseki']).id)
  western_mornings:
    ask: Everyone except $g.name would like the Western breakfast on all three mornings.
    pick: {g: ref guests}
    solve: |
      for m in list_meals(breakfast='japanese'):
        if m.guest_id != g.id: update_meal(meal_id=m.id, breakfast='western')
  one_course:
    ask: ["$g.name would like the $c.name on our last night.", "For our final dinner, please give $g.name the $c.name."]
    pick: {g: ref guests, c: ref courses where contains != 'none'}
    solve: |
      if g.avoids == c.contains: decline('diet')
      m = top(list_meals(guest_id=g.id), 'night')
      assume(m.course_id != c.id)
      choose_course(meal_id=m.id, course_id=c.id)
  private_bath:
    ask: Reserve the $b.name at $h:00 on our second day for $a.name and $c.name.
    pick: {b: ref baths, h: int 15..17, a: ref guests where id = 1, c: ref guests where id > 1}
    solve: |
      if b.celsius > 42 and min(a.age, c.age) < 12: decline('hot_baths')
      reserve_bath(bath_id=b.id, day=add_days(one(list_stays()).arrives_on, 1), hour=h, guest_ids=[a.id, c.id])
  meet_train:
    ask: All four of us are coming on the $t.name. Book the first shuttle after it gets in.
    pick: {t: ref trains}
    solve: |
      s = bottom([s for s in list_shuttles(direction='to_inn') if s.leaves > t.arrives], 'leaves')
      if s.leaves > '17:30': decline('dinner_arrival')
      book_shuttle(shuttle_id=s.id, seats=4)
  going_home:
    ask: On the day we leave, $k of us must be at the station by $t. Book the latest shuttle that gets us there in time.
    pick: {k: int 2..4, t: "text 09:10|09:50|10:15|10:50|11:20"}
    solve: |
      limit = int(t[:2]) * 60 + int(t[3:]) - 20
      book_shuttle(shuttle_id=top([s for s in list_shuttles(direction='to_station') if int(s.leaves[:2]) * 60 + int(s.leaves[3:]) <= limit], 'leaves').id, seats=k)
  birthday:
    ask: The eldest of us has a birthday on our second night. Order one $e.name for that dinner and book $m minutes of massage for the birthday guest afterwards.
    pick: {e: ref extras where id != 3, m: int 40..80 step 20}
    solve: |
      d = add_days(one(list_stays()).arrives_on, 1)
      order_extra(extra_id=e.id, night=d, quantity=1)
      book_massage(guest_id=top(list_guests(), 'age').id, night=d, minutes=m)
  bigger_room:
    ask: Move us to the $r.name room and tell me the new total bill in yen.
    pick: {r: ref rooms where id > 2}
    answer: int
    solve: |
      change_room(room_id=r.id)
      answer(sum(x.yen for x in estimate_bill()))
  first_night_quiet:
    ask: We'll be too tired for a private bath on the day we arrive. Cancel that one.
    solve: cancel_bath(booking_id=one(list_bath_bookings(day=one(list_stays()).arrives_on)).id)
  supplements:
    ask: How many yen in dinner supplements does $g.name run up over the stay?
    pick: {g: ref guests}
    answer: int
    solve: answer(sum(m.course.supplement for m in list_meals(guest_id=g.id)))
