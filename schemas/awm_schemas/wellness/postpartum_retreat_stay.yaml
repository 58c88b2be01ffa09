name: PostpartumRetreatStay
category: wellness
about: The app of Yuehe Postnatal Centre in Taichung, used by an expectant mother who has reserved her confinement stay. Prices are in New Taiwan dollars.
me: mothers
today: 02-01..11-15
policy:
  rice_wine: Never order a dish cooked with rice wine for days 1 to 7 of the stay.
  pertussis: Never give room access to a visitor with no whooping cough vaccination on record.
  massage_wait: Never book a body treatment before day 10 of the stay when a caesarean birth is planned.
tables:
  mothers:
    rows: 3
    owner: id
    tools: get, update(phone, allergen)
    columns:
      name: text Lin Ya-ting|Chen Yi-chun|Huang Shu-fen|Tsai Pei-shan unique
      phone: "text 09##-###-###"
      birth_plan: enum vaginal|caesarean
      allergen: enum peanut|shellfish|sesame
  suites:
    rows: [[Osmanthus, 6800, 24], [Magnolia, 7600, 30], [Camellia, 8800, 36], [Lotus, 10500, 46], [Peony, 12800, 60]]
    tools: list, get
    columns: {name: text unique, nightly: int, square_metres: int}
  stays:
    about: The reservation. Meals and treatments go by day of the stay, so they move with it.
    rows: 1 per mother_id
    owner: mother_id
    tools: list
    columns:
      mother_id: ref mothers
      suite_id: ref suites where id < 4
      due_date: date 20..70
      check_in: date = add_days($due_date, iif($mother.birth_plan = 'caesarean', 5, 3))
      nights: int 20..30 step 5
      room_total: int = $nights * $suite.nightly
  payments:
    rows: 1..2 per stay_id
    owner: stay_id
    tools: list
    columns: {stay_id: ref stays, amount: int 10000..20000 step 5000, paid_on: date -90..-10}
  dishes:
    singular: dish
    rows: [[Sea bass and ginger soup, 0, null, 320], [Red bean and barley porridge, 0, null, 280], [Pork trotter and peanut soup, 0, peanut, 610], [Sesame oil chicken, 1, sesame, 640], [Eucommia pork kidney, 1, sesame, 430], [Prawn and loofah noodles, 0, shellfish, 470], [Four-herb pork rib soup, 1, null, 520], [Green papaya fish soup, 0, null, 350], [Black sesame chicken rice, 0, sesame, 560], [Drunken prawns with goji, 1, shellfish, 300]]
    tools: list, get
    columns: {name: text unique, rice_wine: bool, allergen: enum peanut|shellfish|sesame, kcal: int}
  meals:
    rows: 28 per stay_id
    owner: stay_id
    tools: list, get
    about: Main dishes for the first 14 days.
    columns:
      stay_id: ref stays
      day: int = ($n + 1) / 2
      sitting: enum lunch|dinner = iif($n % 2 = 1, 'lunch', 'dinner')
      dish_id: ref dishes where $day > 7 or not rice_wine
      partner_portion: bool 15% -- 350 extra
  visitors:
    rows: 6..7 per mother_id
    owner: mother_id
    unique: mother_id, name
    tools: list, get, update(vaccinated_on), delete
    update:
      require:
        That date is in the future: $vaccinated_on is null or $vaccinated_on <= $today
    columns:
      mother_id: ref mothers
      name: text Wang Mei-ling|Liu Chih-hao|Chang Hui-ju|Wu Chun-chieh|Hsu Li-hua|Yang Tsung-han|Kuo Wan-yu|Cheng Kuan-lin|Hsieh Su-chen
      relation: enum family*2|friend
      vaccinated_on: date -400..-20 if rand(1, 5) > 2 -- whooping cough
      access: enum lounge|room = iif($n = 1 and $vaccinated_on is not null, 'room', 'lounge')
  treatments:
    rows: [[Herbal hair wash, 0, 800], [Lactation consultation, 0, 1500], [Aromatherapy massage, 1, 2800], [Abdominal binding massage, 1, 2400], [Newborn portraits, 0, 3600]]
    tools: list, get
    columns: {name: text unique, body_treatment: bool, price: int}
  appointments:
    rows: 4..5 per stay_id
    owner: stay_id
    unique: stay_id, day
    tools: list, delete
    columns: {stay_id: ref stays, day: int 10..20, treatment_id: ref treatments, price: int = $treatment.price}
  classes:
    singular: class
    rows: [[Bathing your baby, Monday], [Infant first aid, Tuesday], [Breastfeeding positions, Wednesday], [Pelvic floor recovery, Thursday], [Baby massage, Friday]]
    tools: list
    columns: {name: text unique, weekday: text}
  signups:
    rows: 2 per mother_id
    owner: mother_id
    unique: mother_id, class_id
    tools: list, create(class_id), delete
    columns: {mother_id: ref mothers, class_id: ref classes}
  date_changes:
    rows: 0
    owner: stay_id
    tools: list
    columns: {stay_id: ref stays, old_due: date, new_due: date}
views:
  mine: select * from stays where mother_id = $me.id
invariants:
  the room total follows the suite: not exists (select 1 from stays s join suites u on u.id = s.suite_id where room_total != nights * nightly)
  treatments fall within the stay: not exists (select 1 from appointments a join stays s on s.id = a.stay_id where day > nights)
  at most two visitors have room access: not exists (select 1 from visitors where access = 'room' group by mother_id having count(*) > 2)
tools:
  shift_due_date:
    does: Change the due date. Check-in moves by as many days.
    args: {due_date: date}
    require:
      The date must be new and in the future: $due_date > $today and $due_date != (select due_date from mine)
    do:
      - insert into date_changes (stay_id, old_due, new_due) select id, due_date, $due_date from mine
      - update stays set check_in = add_days(check_in, days(due_date, $due_date)), due_date = $due_date where mother_id = $me.id
  change_suite:
    does: Change suite and reprice the stay.
    args: {suite_id: ref suites}
    do: ["update stays set suite_id = $suite.id, room_total = nights * $suite.nightly where mother_id = $me.id"]
  change_nights:
    does: Change the length of the stay and reprice it. Treatments on days beyond the new number of nights are cancelled.
    args: {nights: int 14..45}
    do:
      - delete from appointments where stay_id in (select id from mine) and day > $nights
      - update stays set room_total = room_total / nights * $nights, nights = $nights where mother_id = $me.id
  choose_dish:
    does: Choose a meal's main dish.
    args: {meal_id: ref meals, dish_id: ref dishes}
    breaks:
      rice_wine: $dish.rice_wine and $meal.day <= 7
    do: [update meals set dish_id = $dish.id where id = $meal.id]
  set_partner_portion:
    does: Add or remove a partner's portion of a meal, at 350.
    args: {meal_id: ref meals, wanted: bool}
    do: [update meals set partner_portion = $wanted where id = $meal.id]
  register_visitor:
    does: Register a visitor for the lounge. The list holds 8.
    args: {name: text, relation: enum family|friend}
    require:
      The list is full: (select count(*) from visitors where mother_id = $me.id) < 8
    do: ["insert into visitors (mother_id, name, relation, access) values ($me.id, $name, $relation, 'lounge')"]
  set_access:
    does: Set where a visitor may go. Two at most may enter the room.
    args: {visitor_id: ref visitors, access: enum lounge|room}
    require:
      Two others have room access: $access = 'lounge' or (select count(*) from visitors where mother_id = $me.id and access = 'room' and id != $visitor.id) < 2
    breaks:
      pertussis: $access = 'room' and $visitor.vaccinated_on is null
    do: [update visitors set access = $access where id = $visitor.id]
  book_treatment:
    does: Book a treatment on a day of the stay, one a day at most.
    args: {treatment_id: ref treatments, day: int 1..45}
    require:
      That is after the stay: $day <= (select nights from mine)
    breaks:
      massage_wait: $treatment.body_treatment and $day < 10 and $me.birth_plan = 'caesarean'
    do: ["insert into appointments (stay_id, day, treatment_id, price) select id, $day, $treatment.id, $treatment.price from mine"]
  make_payment:
    does: Pay towards the room by the card on file.
    args: {amount: int 100..600000}
    require:
      That is more than the room balance: $amount <= (select room_total - (select total(amount) from payments where stay_id = mine.id) from mine)
    do: ["insert into payments (stay_id, amount, paid_on) select id, $amount, $today from mine"]
  statement:
    does: Show the room total, treatments, partner portions and payments so far.
    return: select room_total, (select total(price) from appointments where stay_id = m.id) as treatments, (select 350 * total(partner_portion) from meals where stay_id = m.id) as partner_meals, (select total(amount) from payments where stay_id = m.id) as paid from mine m
tasks:
  allergy_swap:
    ask:
      - Replace every meal that contains the allergen on my profile with the $d.name.
      - Some of my meals have the thing I'm allergic to in them. Change them all to $d.name, please.
    pick: {d: ref dishes where allergen is null and not rice_wine}
    solve: |
      bad = [x.id for x in list_dishes(allergen=me.allergen)]
      for m in list_meals():
        if m.dish_id in bad: choose_dish(meal_id=m.id, dish_id=d.id)
  husband_dinners:
    ask: My husband will eat dinner with me from day $a through day $b. Make sure he has a portion each of those evenings.
    pick: {a: int 2..5, b: "int = $a + rand(7, 9)"}
    solve: |
      for m in list_meals(sitting='dinner'):
        if m.day >= a and m.day <= b and not m.partner_portion: set_partner_portion(meal_id=m.id, wanted=True)
  craving:
    ask: [I'd love the $d.name for $s on day $n., Change day $n's $s to $d.name.]
    pick: {d: ref dishes where allergen is not $me.allergen, s: enum lunch|dinner, n: int 2..11}
    solve: |
      m = one(list_meals(day=n, sitting=s))
      if d.rice_wine and n <= 7: decline('rice_wine')
      choose_dish(meal_id=m.id, dish_id=d.id)
  room_guest:
    ask: [Let $v.name come up to my room., Please give $v.name room access instead of just the lounge.]
    pick: {v: ref visitors where access = 'lounge'}
    solve: |
      if not v.vaccinated_on: decline('pertussis')
      set_access(visitor_id=v.id, access='room')
  pamper:
    ask: Book me the $t.name for day $n of my stay.
    pick: {t: ref treatments where body_treatment, n: int 5..12}
    solve: |
      if n < 10 and me.birth_plan == 'caesarean': decline('massage_wait')
      book_treatment(treatment_id=t.id, day=n)
  scan:
    ask: After today's scan the doctor brought my due date forward by $n days. Update the booking, and add $k nights to the stay.
    pick: {n: int 3..10, k: int 2..7}
    solve: |
      s = one(list_stays())
      shift_due_date(due_date=add_days(s.due_date, -n))
      change_nights(nights=s.nights + k)
  upgrade:
    ask: Move me to the biggest suite that keeps my room total within NT$$b, then pay enough to bring what I've paid up to 30% of the new room total.
    pick: {b: int 220000..320000 step 20000}
    solve: |
      s = one(list_stays())
      u = top([x for x in list_suites() if x.nightly * s.nights <= b], 'square_metres')
      assume(u.id != s.suite_id)
      change_suite(suite_id=u.id)
      make_payment(amount=int(u.nightly * s.nights * 3 / 10 - sum(p.amount for p in list_payments())))
  new_relative:
    ask: Register my aunt $n as a visitor with room access. She had her whooping cough jab on $d.
    pick: {n: text Lai Hsiu-ying|Chou Yu-lan|Su Pi-hsia, d: date -90..-20}
    solve: |
      v = register_visitor(name=n, relation='family')
      update_visitor(visitor_id=v.id, vaccinated_on=d)
      set_access(visitor_id=v.id, access='room')
  unvaccinated_friends:
    ask: Take every friend with no whooping cough jab recorded off my visitor list. Family can stay.
    solve: |
      for v in list_visitors(relation='friend'):
        if not v.vaccinated_on: delete_visitor(visitor_id=v.id)
  owing:
    ask: [How much is left to pay with treatments and partner meals included?, "Counting the room and all extras, what do I still owe?"]
    answer: int
    solve: |
      r = one(statement())
      answer(int(r.room_total + r.treatments + r.partner_meals - r.paid))
  calories:
    ask: How many kcal are in my lunch and dinner dishes together on day $n?
    pick: {n: int 1..14}
    answer: int
    solve: answer(sum(m.dish.kcal for m in list_meals(day=n)))
