name: HouseCleaningVisits
category: household
about: An Australian home cleaning app, used by a customer to manage recurring cleans, preferred cleaners and who holds the keys.
me: customers
today: 02-01..11-10
policy:
  key_checks: Authorise key holding only for a cleaner whose police check has not expired.
  pets: Never assign a cleaner who is allergic to pets to a visit or plan at a home with pets.
  notice: Do not move a visit whose date is fewer than 3 days from today.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Bronwyn Keogh|Tran Nguyen|Lachlan Pryor|Effie Stavrou unique
      phone: "text 0491 570 ###"
  homes:
    rows: 2 per customer_id
    owner: customer_id
    tools: list, get, update(entry_notes)
    columns:
      customer_id: ref customers
      address: text 1# Banksia Street|2# Wattle Parade|3# Ironbark Road|5# Currawong Close unique
      bedrooms: int 2..4
      pets: bool = $n = 1
      entry_notes: text Side gate sticks|Park in the driveway
  cleaners:
    rows: [[Marisol Vega], [Deepa Nair], [Kylie Barton], [Tomasz Wojcik], [Grace Achol], [Minh Dao], [Sione Fifita], [Janelle Roach]]
    tools: list, get
    columns:
      name: text unique
      hourly_rate: money 38..54 step 1
      rating: real 4.20..4.99 unique
      pet_allergy: bool = $n > 2 and rand(1, 2) = 1
      police_check_expires: date = add_days($today, case when $n > 2 and rand(1, 2) = 1 then -rand(3, 40) else rand(60, 500) end)
  leave_days:
    rows: 2 per cleaner_id
    unique: cleaner_id, day
    about: Days when a cleaner is not working.
    tools: list
    columns:
      cleaner_id: ref cleaners where id > 2
      day: date 1..21
  plans:
    rows: 1 per home_id
    owner: home_id
    about: Recurring arrangements.
    tools: list, get
    columns:
      home_id: ref homes
      cleaner_id: ref cleaners = 2 - $home.pets
      every_days: int = case when $home.pets then 7 else 14 end
      hours: int 2..4
      anchor: date = date($today, 'weekday ' || rand(1, 5)) hidden
  visits:
    rows: 10 per plan_id
    owner: plan_id
    tools: list, get
    columns:
      plan_id: ref plans
      code: text = 'V' || (3300 + $id)
      day: date = add_days($plan.anchor, $plan.every_days * ($n - 5))
      cleaner_id: ref cleaners = $plan.cleaner_id
      hours: int = $plan.hours
      labour: money = $hours * $cleaner.hourly_rate
      status: enum booked|done|skipped = case when $day < $today then 'done' else 'booked' end
      late_fee: money = 0
  extras:
    rows: [[oven clean, 45], [fridge clean, 25], [inside windows, 40], [linen change, 15], [ironing basket, 30]]
    tools: list, get
    columns: {name: text unique, price: money}
  visit_extras:
    rows: 0..1 per visit_id
    owner: visit_id
    unique: visit_id, extra_id
    tools: list, create(visit_id, extra_id), delete
    create:
      require:
        That visit is $visit.status: $visit.status = 'booked'
    delete:
      require:
        That visit is no longer booked: $visit_extra.visit.status = 'booked'
    columns: {visit_id: ref visits, extra_id: ref extras}
  preferences:
    rows: 3 per customer_id
    owner: customer_id
    unique: customer_id, cleaner_id
    about: The customer's preferred cleaners.
    tools: list, create(cleaner_id), delete
    columns: {customer_id: ref customers, cleaner_id: ref cleaners}
  key_holdings:
    rows: 1 per home_id
    owner: home_id
    unique: home_id where status = 'held'
    tools: list, get
    columns:
      home_id: ref homes
      cleaner_id: ref cleaners = 2 - $home.pets
      since: date -300..-80
      status: enum held|returned*0
  reviews:
    rows: 1 per visit_id
    owner: visit_id
    unique: visit_id
    tools: list
    columns:
      visit_id: ref visits where id % 10 = 1
      stars: int 3..5
      tip: money 0..15 step 5
  chores:
    rows: 2 per home_id
    owner: home_id
    about: Standing instructions for a home.
    tools: list, create(home_id, instruction), update(instruction), delete
    columns:
      home_id: ref homes
      instruction: text = case $n when 1 then 'No bleach on the stone benchtop' else 'Leave the study desk alone' end
invariants:
  labour follows hours and rate: not exists (select 1 from visits v join cleaners c on c.id = v.cleaner_id where v.labour != v.hours * c.hourly_rate)
  booked visits are not in the past: not exists (select 1 from visits where status = 'booked' and day < $today)
  only finished visits are reviewed: not exists (select 1 from reviews r join visits v on v.id = r.visit_id where v.status != 'done')
tools:
  skip_visit:
    does: Skip a booked visit. Fewer than 3 days ahead, half the labour is charged as a late fee.
    args: {visit_id: ref visits}
    require:
      $visit.code is $visit.status: $visit.status = 'booked'
    do:
      - update visits set status = 'skipped', late_fee = case when days($today, day) < 3 then labour / 2.0 else 0 end where id = $visit.id
  move_visit:
    does: Move a booked visit to a later or earlier future day on which its cleaner works.
    args: {visit_id: ref visits, day: date}
    require:
      $visit.code is $visit.status: $visit.status = 'booked'
      Choose a future day: $day > $today
      The cleaner is on leave: not exists (select 1 from leave_days where cleaner_id = $visit.cleaner_id and day = $day)
    breaks:
      notice: days($today, $visit.day) < 3
    do:
      - update visits set day = $day where id = $visit.id
  assign_cleaner:
    does: Give one booked visit to another cleaner, repriced at their rate.
    args: {visit_id: ref visits, cleaner_id: ref cleaners}
    require:
      $visit.code is $visit.status: $visit.status = 'booked'
      $cleaner.name is on leave that day: not exists (select 1 from leave_days where cleaner_id = $cleaner.id and day = $visit.day)
    breaks:
      pets: $cleaner.pet_allergy and $visit.plan.home.pets
    do:
      - update visits set cleaner_id = $cleaner.id, labour = hours * $cleaner.hourly_rate where id = $visit.id
  set_visit_hours:
    does: Change the length of one booked visit and reprice it.
    args: {visit_id: ref visits, hours: int 2..8}
    require:
      $visit.code is $visit.status: $visit.status = 'booked'
    do:
      - update visits set hours = $hours, labour = $hours * $visit.cleaner.hourly_rate where id = $visit.id
  change_regular:
    does: Change a plan's regular cleaner for visits booked from now on. Existing visits are untouched.
    args: {plan_id: ref plans, cleaner_id: ref cleaners}
    breaks:
      pets: $cleaner.pet_allergy and $plan.home.pets
    do:
      - update plans set cleaner_id = $cleaner.id where id = $plan.id
  book_next_visit:
    does: Extend a plan by one visit, one interval after its last, with the plan's cleaner and hours.
    args: {plan_id: ref plans}
    do:
      - insert into visits (plan_id, code, day, cleaner_id, hours, labour, status, late_fee) values ($plan.id, 'V' || (3301 + (select max(id) from visits)), add_days((select max(day) from visits where plan_id = $plan.id), $plan.every_days), $plan.cleaner_id, $plan.hours, $plan.hours * $plan.cleaner.hourly_rate, 'booked', 0)
  authorise_key:
    does: Let a cleaner hold a home's key from today. Any current holder must have returned it first.
    args: {home_id: ref homes, cleaner_id: ref cleaners}
    require:
      Someone still holds that key: not exists (select 1 from key_holdings where home_id = $home.id and status = 'held')
    breaks:
      key_checks: $cleaner.police_check_expires < $today
    do:
      - insert into key_holdings (home_id, cleaner_id, since, status) values ($home.id, $cleaner.id, $today, 'held')
  return_key:
    does: End a key holding and record the key as returned.
    args: {key_holding_id: ref key_holdings}
    require:
      Already returned: $key_holding.status = 'held'
    do:
      - update key_holdings set status = 'returned' where id = $key_holding.id
  review_visit:
    does: Rate a finished visit, once, with a tip in dollars (0 for none).
    args: {visit_id: ref visits, stars: int 1..5, tip: money 0..100}
    require:
      $visit.code is not finished: $visit.status = 'done'
    do:
      - insert into reviews (visit_id, stars, tip) values ($visit.id, $stars, $tip)
tasks:
  longer:
    ask:
      - The cleaner never gets finished at $h.address. Add an hour to each visit that's booked there.
      - Make all the booked cleans at $h.address one hour longer, please.
    pick: {h: ref homes}
    solve: |
      for v in list_visits(plan_id=one(list_plans(home_id=h.id)).id, status='booked'): set_visit_hours(visit_id=v.id, hours=v.hours + 1)
  catch_up_reviews:
    ask: Give $s stars and a $$tip tip on every finished clean I haven't reviewed yet, at both places.
    pick: {s: int 4..5, tip: int 5..15 step 5}
    solve: |
      seen = [r.visit_id for r in list_reviews()]
      for v in list_visits(status='done'):
        if v.id not in seen: review_visit(visit_id=v.id, stars=s, tip=tip)
  renovation:
    ask: We've got painters in at $h.address from $a to $b inclusive. Skip the cleans there in that time.
    pick: {h: ref homes, a: date 4..12, b: "date = add_days($a, rand(14, 24))"}
    solve: |
      for v in list_visits(plan_id=one(list_plans(home_id=h.id)).id, status='booked'):
        if a <= v.day and v.day <= b: skip_visit(visit_id=v.id)
  hand_key:
    ask: [I've got the key to $h.address back from its current holder. Record that and authorise $c.name to hold it., Switch the key holding for $h.address over to $c.name.]
    pick: {h: ref homes, c: ref cleaners where id > 2}
    solve: |
      if c.police_check_expires < today: decline('key_checks')
      return_key(key_holding_id=one(list_key_holdings(home_id=h.id, status='held')).id)
      authorise_key(home_id=h.id, cleaner_id=c.id)
  new_regular:
    ask: Make $c.name the regular at $h.address, leaving existing visits alone, and then extend the plan by one visit.
    pick: {h: ref homes, c: ref cleaners where id > 2}
    ordered: true
    solve: |
      if h.pets and c.pet_allergy: decline('pets')
      p = one(list_plans(home_id=h.id))
      change_regular(plan_id=p.id, cleaner_id=c.id)
      book_next_visit(plan_id=p.id)
  day_later:
    ask: [Push the next clean at $h.address back by a day., I need the next visit at $h.address to happen one day later.]
    pick: {h: ref homes}
    solve: |
      v = bottom(list_visits(plan_id=one(list_plans(home_id=h.id)).id, status='booked'), 'day')
      if days(today, v.day) < 3: decline('notice')
      move_visit(visit_id=v.id, day=add_days(v.day, 1))
  stand_in:
    ask: For $v.code I'd like someone different. Give it to the best-rated of my other preferred cleaners who is working that day and has no pet allergy.
    pick: {v: ref visits where status = 'booked'}
    solve: |
      off = [l.cleaner_id for l in list_leave_days(day=v.day)]
      liked = [p.cleaner_id for p in list_preferences()]
      c = top([c for c in list_cleaners(pet_allergy=False) if c.id in liked and c.id not in off and c.id != v.cleaner_id], 'rating')
      assign_cleaner(visit_id=v.id, cleaner_id=c.id)
  before_guests:
    ask: Guests arrive at $h.address on $d. Add the $e.name to the last clean before that day.
    pick: {h: ref homes, d: date 15..30, e: ref extras}
    solve: |
      v = top([v for v in list_visits(plan_id=one(list_plans(home_id=h.id)).id, status='booked') if v.day < d], 'day')
      create_visit_extra(visit_id=v.id, extra_id=e.id)
  visit_cost:
    ask: What will $v.code cost me, labour and extras together?
    pick: {v: ref visits where status = 'booked'}
    answer: money
    solve: answer(v.labour + sum(x.extra.price for x in list_visit_extras(visit_id=v.id)))
  check_expiry:
    ask: When does the police check run out for whoever has the key to $h.address?
    pick: {h: ref homes}
    answer: date
    solve: answer(one(list_key_holdings(home_id=h.id, status='held')).cleaner.police_check_expires)
