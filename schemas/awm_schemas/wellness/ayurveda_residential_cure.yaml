name: AyurvedaResidentialCure
category: wellness
about: The guest portal of Thamarakkulam Ayurveda Mana in Kerala, used by a guest part-way through a monsoon panchakarma stay.
me: guests
today: 06-15..08-15
policy:
  rest_day: Never book or move a therapy, or join an outing, on one of the guest's rest days.
  pathya: Never choose a dish that aggravates the dosha the guest is being treated for.
  blood_pressure: Never book a heat therapy while the guest's latest systolic reading is above 140.
tables:
  vaidyas:
    rows: [[Dr. Lakshmi Warrier], [Dr. Unnikrishnan Moosad]]
    tools: list
    columns: {name: text unique}
  guests:
    rows: [[Annika Lindqvist], [Meera Raghavan]]
    owner: id
    tools: get, update(wake_up_call)
    columns:
      name: text unique
      cottage: text Tulsi|Neem|Ashoka|Chembakam unique
      dosha: enum vata|pitta|kapha -- the one being treated
      vaidya_id: ref vaidyas
      arrived_on: date = add_days($today, -6)
      leaves_on: date = add_days($today, 15)
      wake_up_call: text 05:30|06:00
  therapies:
    rows: [[Abhyanga, preparation, 0, 2800, 1], [Snehapana, preparation, 0, 1200, 0], [Bashpa sweda, preparation, 1, 1100, 1], [Virechana, cleansing, 0, 3500, 0], [Matra vasti, cleansing, 0, 1800, 0], [Shirodhara, restoration, 0, 3600, 1], [Njavarakizhi, restoration, 1, 4200, 1], [Mukha lepam, restoration, 0, 1500, 1], [Elakizhi, preparation, 1, 3000, 1]]
    tools: list, get
    columns: {name: text unique, phase: enum preparation|cleansing|restoration, uses_heat: bool, price: money -- rupees, guest_bookable: bool}
  therapists:
    rows: [[Bindu], [Sreeja], [Remya], [Ambili]]
    tools: list, get
    columns: {name: text unique, years_practising: int 2..24}
  rest_days:
    rows: 3 per guest_id
    owner: guest_id
    tools: list
    columns:
      guest_id: ref guests
      day: date = add_days($today, case $n when 1 then 4 when 2 then 9 else 14 end)
      reason: text = case $n when 1 then 'After virechana' when 2 then 'After the vasti course' else 'Before travel' end
  sessions:
    rows: 17 per guest_id
    owner: guest_id
    unique: ["guest_id, day, slot where status != 'cancelled'", "therapist_id, day, slot where status != 'cancelled'"]
    tools: list, get
    columns:
      guest_id: ref guests
      day: date = add_days($today, $n - 6 + ($n >= 10) + ($n >= 14))
      slot: enum morning|afternoon = 'morning'
      therapy_id: ref therapies = case when $n <= 5 then 2 when $n <= 8 then 1 when $n = 9 then 4 when $n <= 13 then 5 else 6 end
      therapist_id: ref therapists = 2 * $guest_id - rand(0, 1)
      prescribed: bool = 1
      charge: money = 0 -- prescribed sessions are in the package
      status: enum booked|done|cancelled = case when $day < $today then 'done' else 'booked' end
  vitals:
    rows: 6 per guest_id
    singular: vital_reading
    owner: guest_id
    tools: list
    columns: {guest_id: ref guests, day: "date = add_days($today, $n - 6)", systolic: int 124..154, pulse: int 62..84}
  dishes:
    rows: [[Rice kanji with ghee, none], [Mung khichdi, none], [Ash gourd olan, kapha], [Pepper rasam and rice, pitta], [Ragi puttu, vata], [Horse gram soup, pitta], [Steamed nendran banana, kapha], [Bitter gourd thoran, vata]]
    tools: list, get
    columns: {name: text unique, aggravates: enum none|vata|pitta|kapha}
  meals:
    rows: 16 per guest_id
    owner: guest_id
    tools: list, get
    columns:
      guest_id: ref guests
      day: date = add_days($today, 5 + ($n - 1) / 2)
      sitting: enum lunch|supper = case $n % 2 when 1 then 'lunch' else 'supper' end
      dish_id: ref dishes where id <= 2
      served_in: enum dining_hall|cottage = 'dining_hall'
  medicines:
    rows: [[Dhanwantharam kashayam, 200, 190], [Amruthotharam kashayam, 200, 160], [Ashwagandharishtam, 450, 210], [Drakshadi kashayam, 200, 230], [Dasamoolarishtam, 450, 175]]
    tools: list, get
    columns: {name: text unique, bottle_ml: int, price: money}
  prescriptions:
    rows: 4 per guest_id
    owner: guest_id
    unique: guest_id, medicine_id
    tools: list
    columns: {guest_id: ref guests, medicine_id: ref medicines, dose_ml: int 15..25 step 5, times_daily: int 2..3}
  pharmacy_orders:
    rows: 0
    owner: prescription_id
    tools: list, delete
    columns: {prescription_id: ref prescriptions, bottles: int, total: money}
  outings:
    rows: [[Backwater canoe ride, 4, 1400], [Kathakali evening, 7, 900], [Herb garden walk, 9, 300], [Temple mural visit, 11, 700], [Handloom village, 13, 800], [Spice market, 14, 600]]
    tools: list, get
    columns: {name: text unique, day: date, price: money}
  outing_places:
    rows: 0
    owner: guest_id
    unique: guest_id, outing_id
    tools: list, delete
    columns: {guest_id: ref guests, outing_id: ref outings, price: money}
  consultations:
    rows: 1 per guest_id
    owner: guest_id
    unique: guest_id, day
    tools: list
    columns: {guest_id: ref guests, vaidya_id: ref vaidyas = $guest.vaidya_id, day: date = $guest.arrived_on, topic: enum intake|sleep*0|digestion*0|home_regimen*0}
  diary_entries:
    rows: 4 per guest_id
    owner: guest_id
    unique: guest_id, day
    tools: list, create(day, sleep_hours, appetite), update(sleep_hours, appetite)
    columns: {guest_id: ref guests, day: "date = add_days($today, -$n)", sleep_hours: int 5..9, appetite: enum poor|fair|strong}
invariants:
  sessions fall within the stay: not exists (select 1 from sessions s join guests g on g.id = s.guest_id where s.day < g.arrived_on or s.day >= g.leaves_on)
  the prescribed course is never cancelled: not exists (select 1 from sessions where prescribed and status = 'cancelled')
  restoration follows cleansing: not exists (select 1 from sessions a join sessions b on a.guest_id = b.guest_id where a.therapy_id in (6, 7, 8) and b.therapy_id in (4, 5) and a.day <= b.day)
tools:
  book_therapy:
    does: Add an afternoon therapy at its list price. Restoration therapies must come after the day of the last cleansing session.
    args: {therapy_id: ref therapies where guest_bookable, therapist_id: ref therapists, day: date}
    require:
      Choose a day from tomorrow until the day before you leave: $day > $today and $day < $me.leaves_on
      Cleansing is not finished by then: $therapy.phase != 'restoration' or $day > (select max(s.day) from sessions s where guest_id = $me.id and therapy_id in (4, 5))
    breaks:
      rest_day: exists (select 1 from rest_days r where guest_id = $me.id and r.day = $day)
      blood_pressure: $therapy.uses_heat and (select systolic from vitals v where guest_id = $me.id order by v.day desc limit 1) > 140
    do: insert into sessions (guest_id, day, slot, therapy_id, therapist_id, prescribed, charge, status) values ($me.id, $day, 'afternoon', $therapy_id, $therapist_id, 0, $therapy.price, 'booked')
  cancel_therapy:
    does: Cancel a therapy you added, free of charge. Prescribed ones cannot be cancelled.
    args: {session_id: ref sessions where status = 'booked' and not prescribed}
    do: update sessions set status = 'cancelled', charge = 0 where id = $session_id
  change_therapist:
    does: Ask for another therapist at a booked session.
    args: {session_id: ref sessions where status = 'booked', therapist_id: ref therapists}
    do: update sessions set therapist_id = $therapist_id where id = $session_id
  choose_dish:
    does: Change the dish at a meal.
    args: {meal_id: ref meals, dish_id: ref dishes}
    breaks: {pathya: $dish.aggravates = $me.dosha}
    do: update meals set dish_id = $dish_id where id = $meal_id
  set_meal_place:
    does: Say where a meal is served.
    args: {meal_id: ref meals, served_in: enum dining_hall|cottage}
    do: update meals set served_in = $served_in where id = $meal_id
  order_medicine:
    does: Order whole bottles of a prescribed medicine to take home.
    args: {prescription_id: ref prescriptions, bottles: int 1..40}
    do: insert into pharmacy_orders (prescription_id, bottles, total) values ($prescription_id, $bottles, $bottles * $prescription.medicine.price)
  join_outing:
    does: Take a place on an outing.
    args: {outing_id: ref outings}
    breaks:
      rest_day: exists (select 1 from rest_days where guest_id = $me.id and day = $outing.day)
    do: insert into outing_places (guest_id, outing_id, price) values ($me.id, $outing_id, $outing.price)
  request_consultation:
    does: See your own vaidya on a day of your stay. Rest days are fine.
    args: {day: date, topic: enum sleep|digestion|home_regimen}
    require:
      That is outside the rest of your stay: $day between $today and $me.leaves_on
    do: insert into consultations (guest_id, vaidya_id, day, topic) values ($me.id, $me.vaidya_id, $day, $topic)
tasks:
  extra_therapy:
    ask: [I'd love an extra $t.name with $p.name on $d., Please add $t.name on the afternoon of $d with $p.name.]
    pick: {t: "ref therapies where id in (6, 7, 8)", p: ref therapists, d: date 9..14}
    solve: |
      if list_rest_days(day=d): decline('rest_day')
      if t.uses_heat and top(list_vitals(), 'day').systolic > 140: decline('blood_pressure')
      book_therapy(therapy_id=t.id, therapist_id=p.id, day=d)
  first_possible:
    ask: Book me a $t.name on the first day after cleansing that isn't a rest day, with your most experienced therapist.
    pick: {t: "ref therapies where id in (6, 8)"}
    solve: |
      cleansing = [x.id for x in list_therapies(phase='cleansing')]
      last = max([s.day for s in list_sessions() if s.therapy_id in cleansing])
      rest = [r.day for r in list_rest_days()]
      d = min([add_days(last, i) for i in range(1, 5) if add_days(last, i) not in rest])
      book_therapy(therapy_id=t.id, therapist_id=top(list_therapists(), 'years_practising').id, day=d)
  supper_dish:
    ask: ["Could I have $x.name for every $s on my meal plan from $d on?", "Change each planned $s, from $d onwards, to $x.name."]
    pick: {x: ref dishes where id > 2, s: enum lunch|supper, d: date 5..7}
    solve: |
      if x.aggravates == me.dosha: decline('pathya')
      for m in list_meals(sitting=s):
        if m.day >= d: choose_dish(meal_id=m.id, dish_id=x.id)
  quiet_days:
    ask: [I'm keeping silence from $d to $e inclusive. Have all my meals on those days brought to the cottage., "Serve every meal from $d through $e in my cottage, please."]
    pick: {d: date 5..8, e: "date = add_days($d, rand(3, 4))"}
    solve: |
      for m in list_meals():
        if m.day >= d and m.day <= e: set_meal_place(meal_id=m.id, served_in='cottage')
  same_hands:
    ask: I'm most at ease with $p.name. Give her all my sessions after today that are with someone else.
    pick: {p: ref therapists where id <= 2}
    solve: |
      for s in list_sessions(status='booked'):
        if s.day > today and s.therapist_id != p.id: change_therapist(session_id=s.id, therapist_id=p.id)
  take_home:
    ask: Order just enough of each medicine I'm prescribed to last $k days at home.
    pick: {k: int 14..42 step 7}
    solve: |
      for p in list_prescriptions():
        order_medicine(prescription_id=p.id, bottles=ceil(p.dose_ml * p.times_daily * k / p.medicine.bottle_ml))
  go_out:
    ask: [Put my name down for the $o.name., I'd like to join the $o.name outing.]
    pick: {o: ref outings}
    solve: |
      if list_rest_days(day=o.day): decline('rest_day')
      join_outing(outing_id=o.id)
  bad_night:
    ask: For today's diary, I slept $h hours and my appetite is $a. If that's less sleep than in yesterday's entry, get me a consultation about sleep tomorrow.
    pick: {h: int 4..8, a: enum poor|fair|strong}
    solve: |
      before = one(list_diary_entries(day=add_days(today, -1)))
      create_diary_entry(day=today, sleep_hours=h, appetite=a)
      if h < before.sleep_hours: request_consultation(day=add_days(today, 1), topic='sleep')
  medicine_cost:
    ask: In rupees, what would $k days of my $p.medicine.name cost, bought in whole bottles?
    pick: {p: ref prescriptions, k: int 20..60 step 10}
    answer: money
    solve: answer(ceil(p.dose_ml * p.times_daily * k / p.medicine.bottle_ml) * p.medicine.price)
  pressure_change:
    ask: By how many points does my latest systolic reading differ from the one on $v.day?
    pick: {v: ref vitals where day < $today}
    answer: int
    solve: answer(abs(top(list_vitals(), 'day').systolic - v.systolic))
