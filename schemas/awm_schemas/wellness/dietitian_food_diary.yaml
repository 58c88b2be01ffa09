name: DietitianFoodDiary
category: wellness
about: An Australian dietitian's coaching app, used by a client who has finished a low-FODMAP elimination phase and is logging portions and scheduling food reintroductions.
me: clients
today: 02-01..11-15
policy:
  washout: Leave at least 3 clear days between one three-day challenge and any other that is not cancelled.
  allergy: Never schedule a challenge with a food on the client's allergy list.
  plan_safe: Never plan a meal with more than a food's safe serve unless the client has a tolerated challenge for that food's group. Logging what was already eaten is always fine.
tables:
  clients:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Tessa Moloney|Harjit Gill|Brooke Lindqvist|Aaron Papas unique
      phone: "text 0491 570 ###"
      fibre_goal: int 25..30 -- grams a day
  groups:
    rows: [[lactose], [sorbitol], [mannitol], [fructose], [fructans], [GOS]]
    tools: list, get
    columns: {name: text unique}
  foods:
    rows:
      - [yoghurt, 1, 20, 0]
      - [ricotta, 1, 40, 0]
      - [avocado, 2, 30, 7]
      - [blackberries, 2, 10, 5]
      - [mushrooms, 3, 10, 2]
      - [sweet potato, 3, 75, 3]
      - [mango, 4, 40, 2]
      - [honey, 4, 7, 0]
      - [wheat pasta, 5, 75, 2]
      - [couscous, 5, 30, 1]
      - [almonds, 6, 12, 11]
      - [chickpeas, 6, 40, 6]
      - [rolled oats, null, null, 10]
      - [brown rice, null, null, 2]
      - [chicken, null, null, 0]
      - [carrot, null, null, 3]
      - [kiwifruit, null, null, 3]
      - [salmon, null, null, 0]
    tools: list, get
    columns: {name: text unique, group_id: ref groups, safe_grams: int -- none means unrestricted, fibre_per_100g: int}
  allergies:
    rows: 2 per client_id
    owner: client_id
    unique: client_id, food_id
    tools: list, create(food_id)
    columns: {client_id: ref clients, food_id: "ref foods where id in (7, 8, 11, 12)"}
  phases:
    rows: 2 per client_id
    owner: client_id
    tools: list
    columns:
      client_id: ref clients
      kind: enum elimination|reintroduction = case $n when 1 then 'elimination' else 'reintroduction' end
      starts_on: date = add_days($today, case $n when 1 then -58 else -30 end)
      ends_on: date = add_days($starts_on, case $n when 1 then 27 else 80 end)
  diary_days:
    rows: 6 per client_id
    owner: client_id
    tools: list, get, update(water_ml)
    columns:
      client_id: ref clients
      day: date = add_days($today, 1 - $n)
      water_ml: int 750..2250 step 250
      shared: bool = $n = 6
  portions:
    rows: 6 per diary_day_id
    owner: diary_day_id
    tools: list, update(grams), delete
    update:
      require:
        That day has been shared and is locked: not $portion.diary_day.shared
        A portion must weigh something: $grams > 0
    delete:
      require:
        That day has been shared and is locked: not $portion.diary_day.shared
    columns:
      diary_day_id: ref diary_days where day < $today
      meal: enum breakfast|lunch|dinner|snack = case when $n <= 2 then 'breakfast' when $n <= 4 then 'lunch' else 'dinner' end
      food_id: ref foods = case $n when 1 then 13 when 2 then 17 when 3 then 15 when 4 then 16 when 5 then 18 else 14 end
      grams: int = case $n when 1 then 10 * rand(4, 6) else 10 * rand(7, 18) end
  symptoms:
    rows: 1..2 per diary_day_id
    owner: diary_day_id
    unique: diary_day_id, kind
    tools: list, create(diary_day_id, kind, severity), delete
    create:
      require:
        Severity runs from 1 to 10: $severity between 1 and 10
    columns:
      diary_day_id: ref diary_days where day < $today
      kind: enum bloating|cramps|nausea|wind
      severity: int 1..7
  challenges:
    rows: 5 per client_id
    owner: client_id
    about: Three-day reintroductions of one food.
    tools: list, get
    columns:
      client_id: ref clients
      food_id: ref foods = case $n when 5 then 10 when 4 then 9 else 2 * $n - rand(0, 1) end
      starts_on: date = add_days($today, case $n when 1 then -28 when 2 then -18 when 3 then -4 when 4 then rand(4, 6) else rand(22, 26) end)
      status: enum scheduled|tolerated|reacted|cancelled = case when $n >= 3 then 'scheduled' when rand(1, 3) = 1 then 'reacted' else 'tolerated' end
  planned_meals:
    rows: 2 per client_id
    owner: client_id
    tools: list, delete
    columns:
      client_id: ref clients
      day: date 1..5
      food_id: ref foods where id in (14, 15, 18)
      grams: int 100..200 step 25
  dietitians:
    rows: [[Carla Benedetti, 95], [Wen Zhao, 85]]
    tools: list
    columns: {name: text unique, review_fee: money}
  review_slots:
    rows: 6 per dietitian_id
    tools: list, get
    columns:
      dietitian_id: ref dietitians
      day: date = date($today, 'weekday 1', '+' || (7 * ($n - 1) + rand(1, 4)) || ' days')
      hour: int 9..16
      free: bool 70%
  appointments:
    rows: 1 per client_id
    owner: client_id
    tools: list
    columns:
      client_id: ref clients
      review_slot_id: ref review_slots where free = 0 and id not in (select review_slot_id from appointments)
      mode: enum video|clinic
invariants:
  portions weigh something: not exists (select 1 from portions where grams <= 0)
  verdicts follow finished challenges: not exists (select 1 from challenges where status in ('tolerated', 'reacted') and add_days(starts_on, 2) > $today)
  booked slots are not free: not exists (select 1 from appointments a join review_slots s on s.id = a.review_slot_id where s.free)
tools:
  log_portion:
    does: Log food eaten on an unshared diary day.
    args: {diary_day_id: ref diary_days, meal: enum breakfast|lunch|dinner|snack, food_id: ref foods, grams: int 1..1500}
    require:
      That day has been shared and is locked: not $diary_day.shared
    do:
      - insert into portions (diary_day_id, meal, food_id, grams) values ($diary_day.id, $meal, $food.id, $grams)
  share_day:
    does: Send a diary day to the dietitian, which locks its portions.
    args: {diary_day_id: ref diary_days}
    require:
      Already shared: not $diary_day.shared
    do:
      - update diary_days set shared = 1 where id = $diary_day.id
  schedule_challenge:
    does: Schedule a challenge, which runs on its start day and the next two.
    args: {food_id: ref foods where group_id is not null, starts_on: date}
    require:
      That day has passed: $starts_on >= $today
    breaks:
      allergy: exists (select 1 from allergies where client_id = $me.id and food_id = $food.id)
      washout: exists (select 1 from challenges where client_id = $me.id and status != 'cancelled' and abs(days(starts_on, $starts_on)) < 6)
    do:
      - insert into challenges (client_id, food_id, starts_on, status) values ($me.id, $food.id, $starts_on, 'scheduled')
  cancel_challenge:
    does: Cancel a scheduled challenge.
    args: {challenge_id: ref challenges}
    require:
      That challenge is $challenge.status: $challenge.status = 'scheduled'
    do:
      - update challenges set status = 'cancelled' where id = $challenge.id
  record_verdict:
    does: Record the outcome of a challenge whose three days are over.
    args: {challenge_id: ref challenges, verdict: enum tolerated|reacted}
    require:
      That challenge is not awaiting a verdict: $challenge.status = 'scheduled' and add_days($challenge.starts_on, 2) < $today
    do:
      - update challenges set status = $verdict where id = $challenge.id
  plan_meal:
    does: Put a food in the meal plan for a future day.
    args: {day: date, food_id: ref foods, grams: int 1..1000}
    require:
      Choose a future day: $day > $today
    breaks:
      plan_safe: $grams > coalesce($food.safe_grams, 9999) and not exists (select 1 from challenges c join foods f on f.id = c.food_id where c.client_id = $me.id and c.status = 'tolerated' and f.group_id = $food.group_id)
    do:
      - insert into planned_meals (client_id, day, food_id, grams) values ($me.id, $day, $food.id, $grams)
  book_review:
    does: Book a review with a dietitian.
    args: {review_slot_id: ref review_slots, mode: enum video|clinic}
    require:
      That slot is taken: $review_slot.free
    do:
      - update review_slots set free = 0 where id = $review_slot.id
      - insert into appointments (client_id, review_slot_id, mode) values ($me.id, $review_slot.id, $mode)
  cancel_review:
    does: Cancel a review and free its slot.
    args: {appointment_id: ref appointments}
    do:
      - update review_slots set free = 1 where id = $appointment.review_slot_id
      - delete from appointments where id = $appointment.id
  day_fibre:
    does: Total the grams of fibre logged on a diary day.
    args: {diary_day_id: ref diary_days}
    return: select round(coalesce(sum(p.grams * f.fibre_per_100g), 0) / 100.0, 1) as fibre from portions p join foods f on f.id = p.food_id where p.diary_day_id = $diary_day.id
tasks:
  same_again:
    ask: [Today I ate exactly what I had on $d.day. Copy it all into today's diary., "Log today's food as a repeat of $d.day, same meals and amounts."]
    pick: {d: ref diary_days where day < $today}
    solve: |
      t = one(list_diary_days(day=today))
      for p in list_portions(diary_day_id=d.id): log_portion(diary_day_id=t.id, meal=p.meal, food_id=p.food_id, grams=p.grams)
  bad_scales:
    ask: I forgot to zero the scales on $d.day, so every portion that day is $k g too heavy. Correct them, then share the day with my dietitian.
    pick: {d: ref diary_days where day < $today and shared = 0, k: int 10..25 step 5}
    solve: |
      for p in list_portions(diary_day_id=d.id): update_portion(portion_id=p.id, grams=p.grams - k)
      share_day(diary_day_id=d.id)
  challenge:
    ask: [Schedule a challenge with $f.name starting $d., I'd like to try reintroducing $f.name from $d. Set it up.]
    pick: {f: "ref foods where id in (7, 8, 11, 12)", d: date 12..19}
    solve: |
      if len(list_allergies(food_id=f.id)) > 0: decline('allergy')
      if any([abs(days(c.starts_on, d)) < 6 for c in list_challenges() if c.status != 'cancelled']): decline('washout')
      schedule_challenge(food_id=f.id, starts_on=d)
  after_last:
    ask: Line up a challenge with $f.name to follow my last scheduled one, as soon as the washout allows.
    pick: {f: "ref foods where id in (7, 8, 11, 12) and id not in (select food_id from allergies where client_id = $me.id)"}
    solve: schedule_challenge(food_id=f.id, starts_on=add_days(top(list_challenges(status='scheduled'), 'starts_on').starts_on, 6))
  verdict:
    ask: Close off the challenge that just finished. Call it a reaction if I logged any symptom of severity $k or more during its three days, otherwise tolerated.
    pick: {k: int 6..7}
    solve: |
      c = one([c for c in list_challenges(status='scheduled') if c.starts_on < today])
      ds = [d.id for d in list_diary_days() if c.starts_on <= d.day and d.day <= add_days(c.starts_on, 2)]
      bad = any([s.severity >= k and s.diary_day_id in ds for s in list_symptoms()])
      record_verdict(challenge_id=c.id, verdict='reacted' if bad else 'tolerated')
  plan:
    ask: [Put $g g of $f.name in my meal plan for $d., I'm craving $f.name. Plan $g g for $d.]
    pick: {f: "ref foods where id in (1, 2, 3, 4, 6, 9)", g: int 40..120 step 20, d: date 1..3}
    solve: |
      if g > f.safe_grams and not any([c.food.group_id == f.group_id for c in list_challenges(status='tolerated')]): decline('plan_safe')
      plan_meal(day=d, food_id=f.id, grams=g)
  slip:
    ask: I slipped up today with $g g of $f.name as a snack and now have $s, about $k out of 10. Log both.
    pick: {g: int 90..160 step 10, f: "ref foods where id in (1, 3, 4)", s: enum bloating|cramps, k: int 3..8}
    solve: |
      t = one(list_diary_days(day=today))
      log_portion(diary_day_id=t.id, meal='snack', food_id=f.id, grams=g)
      create_symptom(diary_day_id=t.id, kind=s, severity=k)
  debrief:
    ask: Book an extra $mode review with $w.name, in the first free slot after my $f.name challenge ends.
    pick: {mode: enum video|clinic, w: ref dietitians, f: "ref foods where id in (9, 10)"}
    solve: |
      end = add_days(one(list_challenges(food_id=f.id)).starts_on, 2)
      book_review(review_slot_id=bottom([s for s in list_review_slots(dietitian_id=w.id, free=True) if s.day > end], 'day').id, mode=mode)
  fibre_gap:
    ask: How many grams short of my fibre goal was I on $d.day?
    pick: {d: ref diary_days where day < $today}
    answer: real 1
    solve: answer(me.fibre_goal - day_fibre(diary_day_id=d.id)[0].fibre)
  eaten:
    ask: How many grams of $f.name are in my diary altogether?
    pick: {f: ref foods where id > 12}
    answer: int
    solve: answer(sum(p.grams for p in list_portions(food_id=f.id)))
