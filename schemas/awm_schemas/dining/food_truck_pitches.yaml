name: FoodTruckPitches
category: dining
about: The operations app of a taco truck in Oregon, used by its owner to book pitches, plan prep and keep the commissary log that the county requires.
me: owners
today: 05-01..09-15
policy:
  permit: Never book a pitch for a date after the truck's permit for that county expires.
  commissary_first: Never open a service unless a commissary visit is logged for today or yesterday.
  handler_card: Never put someone on a service dated after their food handler card expires.
tables:
  owners:
    rows: 1
    tools: get, update(phone)
    columns: {name: "text {name}", phone: "text 503-555-####"}
  counties:
    rows: [[Multnomah, 200, 760], [Washington, 16, 690], [Clackamas, 22, 640]]
    tools: list, get
    columns: {name: text unique, permit_expires: date, permit_fee: money}
  pitches:
    singular: pitch
    rows: [[Alder Yard, 1, 60, 0], [Foghollow Brewing, 1, 0, 10], [Cedar Tech Campus, 2, 45, 5], [Millrace Market, 3, 80, 0], [Heron Park, 2, 35, 0], [Quarry Taproom, 3, 25, 8]]
    tools: list, get, update(flat_fee)
    columns:
      name: text unique
      county_id: ref counties
      flat_fee: money
      sales_percent: int
      usual_covers: int 80..200 step 20
  services:
    rows: 22
    fixed: true
    unique: day where status != 'cancelled'
    tools: list, get
    columns:
      day: date = add_days($today, $n - 11)
      pitch_id: ref pitches
      covers: int = $pitch.usual_covers + 20 * rand(-1, 1) -- expected
      status: enum booked|open|closed|cancelled = case when $day < $today then 'closed' else 'booked' end
      takings: money = case when $status = 'closed' then $covers * rand(11, 15) end
      pitch_cost: money = $pitch.flat_fee + $takings * $pitch.sales_percent / 100
  dishes:
    singular: dish
    rows: [[Carnitas taco, 4.5, 80], [Pollo taco, 4, 60], [Hongos taco, 4, 30], [Quesadilla, 9, 20], [Elote, 5, 25], [Churros, 5, 15], [Horchata, 4, 35]]
    tools: list, get, update(price, per_hundred)
    columns: {name: text unique, price: money, per_hundred: int -- portions sold per 100 covers}
  ingredients:
    rows: [[Pork shoulder, 3.4], [Chicken thigh, 2.9], [Mushrooms, 4.8], [Oaxaca cheese, 5.6], [Corn, 1.1], [Flour, 0.6], [Rice, 0.9]]
    tools: list, get, update(cost_per_lb)
    columns: {name: text unique, cost_per_lb: money, pounds: real 55.0..90.0}
  recipe_lines:
    about: The main ingredient of each dish.
    rows: [[1, 1, 0.2], [2, 2, 0.2], [3, 3, 0.15], [4, 4, 0.25], [5, 5, 0.5], [6, 6, 0.1], [7, 7, 0.1]]
    tools: list
    columns: {dish_id: ref dishes, ingredient_id: ref ingredients, pounds_each: real}
  prep_lines:
    rows: 7 per service_id
    unique: service_id, dish_id
    tools: list, delete
    delete:
      require:
        That has been cooked: not $prep_line.cooked
    columns:
      service_id: ref services where day = $today
      dish_id: ref dishes = $n
      portions: int = $service.covers * $dish.per_hundred / 100
      cooked: bool 0%
  commissaries:
    rows: [[Ironpot Kitchens, 35], [Eastbank Galley, 28]]
    tools: list
    columns: {name: text unique, visit_fee: money}
  commissary_visits:
    rows: 8
    fixed: true
    tools: list
    columns:
      commissary_id: ref commissaries
      day: date = case when $n = 1 then add_days($today, -rand(1, 2)) else add_days($today, -1 - $n) end
      fresh_gallons: int 20..40 step 5
      grey_gallons: int = $fresh_gallons - rand(0, 4)
      fee: money = $commissary.visit_fee
  helpers:
    rows: 5
    fixed: true
    tools: list, get, update(card_expires, hourly)
    columns:
      name: text {first_name} unique
      hourly: money 18..23 step 0.5
      card_expires: date = case when $n > 3 then add_days($today, rand(2, 5)) else add_days($today, rand(100, 900)) end
  shifts:
    rows: 1 per service_id
    unique: service_id, helper_id
    tools: list, update(hours), delete
    columns:
      service_id: ref services
      helper_id: ref helpers where id <= 2
      hours: int 4..8
  expenses:
    rows: 8
    tools: list, create(kind, amount, day=today), delete
    columns:
      kind: enum propane|gasoline|packaging|permit*0|ingredients|cancellation*0
      amount: money 25..140
      day: date -12..-1
invariants:
  stock is never negative: not exists (select 1 from ingredients where pounds < 0)
  closed services have takings: not exists (select 1 from services where status = 'closed' and takings is null)
  nobody works a cancelled service: not exists (select 1 from shifts h join services s on s.id = h.service_id where s.status = 'cancelled')
tools:
  book_pitch:
    does: Book a pitch for a free day, expecting its usual covers.
    args: {pitch_id: ref pitches, day: date}
    require:
      That day has passed: $day >= $today
    breaks:
      permit: $day > $pitch.county.permit_expires
    do:
      - insert into services (day, pitch_id, covers, status) values ($day, $pitch.id, $pitch.usual_covers, 'booked')
  cancel_service:
    does: Cancel a booked service with its shifts. With under 3 days' notice, any flat fee is logged as a cancellation expense.
    args: {service_id: ref services}
    require:
      That service is $service.status: $service.status = 'booked'
    do:
      - delete from shifts where service_id = $service.id
      - insert into expenses (kind, amount, day) select 'cancellation', $service.pitch.flat_fee, $today where days($today, $service.day) < 3 and $service.pitch.flat_fee > 0
      - update services set status = 'cancelled' where id = $service.id
  plan_prep:
    does: Add a dish to a booked service's prep list.
    args: {service_id: ref services, dish_id: ref dishes, portions: int 1..600}
    require:
      That service is $service.status: $service.status = 'booked'
    do:
      - insert into prep_lines (service_id, dish_id, portions, cooked) values ($service.id, $dish.id, $portions, 0)
  cook_prep:
    does: Mark a prep line cooked and take its ingredient out of stock.
    args: {prep_line_id: ref prep_lines}
    let:
      ing: (select ingredient_id from recipe_lines where dish_id = $prep_line.dish_id)
      lb: (select pounds_each * $prep_line.portions from recipe_lines where dish_id = $prep_line.dish_id)
    require:
      It is cooked already: not $prep_line.cooked
      Not enough stock: (select pounds from ingredients where id = $ing) >= $lb
    do:
      - update ingredients set pounds = round(pounds - $lb, 2) where id = $ing
      - update prep_lines set cooked = 1 where id = $prep_line.id
  buy_ingredient:
    does: Add stock and log its cost as an expense.
    args: {ingredient_id: ref ingredients, pounds: int 1..300}
    do:
      - insert into expenses (kind, amount, day) values ('ingredients', $pounds * $ingredient.cost_per_lb, $today)
      - update ingredients set pounds = round(pounds + $pounds, 2) where id = $ingredient.id
  log_commissary_visit:
    does: Log today's commissary visit, with fresh water taken on and grey water dumped.
    args: {commissary_id: ref commissaries, fresh_gallons: int 0..40, grey_gallons: int 0..46}
    do:
      - insert into commissary_visits (commissary_id, day, fresh_gallons, grey_gallons, fee) values ($commissary.id, $today, $fresh_gallons, $grey_gallons, $commissary.visit_fee)
  open_service:
    does: Open the window for today's service.
    args: {service_id: ref services}
    require:
      That is not today's booked service: $service.status = 'booked' and $service.day = $today
    breaks:
      commissary_first: not exists (select 1 from commissary_visits where day >= add_days($today, -1))
    do:
      - update services set status = 'open' where id = $service.id
  record_takings:
    does: Close an open service, or correct a closed one's takings. The pitch costs its flat fee plus its percent of takings.
    args: {service_id: ref services, takings: money 0..20000}
    require:
      That service is $service.status: $service.status in ('open', 'closed')
    do:
      - update services set status = 'closed', takings = $takings, pitch_cost = $service.pitch.flat_fee + $takings * $service.pitch.sales_percent / 100.0 where id = $service.id
  roster_helper:
    does: Give a helper a shift on a booked service.
    args: {service_id: ref services, helper_id: ref helpers, hours: int 2..12}
    require:
      That service is $service.status: $service.status = 'booked'
    breaks:
      handler_card: $service.day > $helper.card_expires
    do:
      - insert into shifts (service_id, helper_id, hours) values ($service.id, $helper.id, $hours)
  renew_permit:
    does: Extend a county's permit by a year and log the fee as an expense.
    args: {county_id: ref counties}
    require:
      Renewal opens 60 days before expiry: days($today, $county.permit_expires) <= 60
    do:
      - insert into expenses (kind, amount, day) values ('permit', $county.permit_fee, $today)
      - update counties set permit_expires = date(permit_expires, '+1 year') where id = $county.id
tasks:
  prep_list:
    ask:
      - Build the prep list for $d. Every dish, at its usual rate for the covers we expect that day.
      - I need prep quantities entered for all dishes on $d, scaled from the per-100 figures to that service's expected covers.
    pick: {d: date 1..6}
    solve: |
      s = one(list_services(day=d, status='booked'))
      for x in list_dishes():
        plan_prep(service_id=s.id, dish_id=x.id, portions=ceil(s.covers * x.per_hundred / 100))
  morning_cook:
    ask: Today's prep is all cooked except $x.name, which I'm dropping from today's list. Update it.
    pick: {x: ref dishes}
    solve: |
      for l in list_prep_lines(service_id=one(list_services(day=today, status='booked')).id):
        if l.dish_id == x.id: delete_prep_line(prep_line_id=l.id)
        else: cook_prep(prep_line_id=l.id)
  new_booking:
    ask: [Grab $p.name for $d., $p.name has a spot on $d. Book us in.]
    pick: {p: ref pitches, d: date 13..30}
    solve: |
      if d > p.county.permit_expires: decline('permit')
      book_pitch(pitch_id=p.id, day=d)
  window_up:
    ask: We're parked. Open today's service, and log $$a for the propane I just bought.
    pick: {a: int 28..60}
    solve: |
      if not [v for v in list_commissary_visits() if v.day >= add_days(today, -1)]: decline('commissary_first')
      open_service(service_id=one(list_services(day=today, status='booked')).id)
      create_expense(kind='propane', amount=a)
  extra_hand:
    ask: Add $h.name to the service on $d for the same hours as whoever's on it already.
    pick: {h: ref helpers where id > 2, d: date 1..10}
    solve: |
      if d > h.card_expires: decline('handler_card')
      s = one(list_services(day=d, status='booked'))
      roster_helper(service_id=s.id, helper_id=h.id, hours=one(list_shifts(service_id=s.id)).hours)
  swap_pitch:
    ask: Cancel our service on $d and book $p.name for that day instead, with the same helper and hours.
    pick: {d: date 1..9, p: ref pitches where id not in (select pitch_id from services where day = $d)}
    solve: |
      s = one(list_services(day=d, status='booked'))
      h = one(list_shifts(service_id=s.id))
      cancel_service(service_id=s.id)
      n = book_pitch(pitch_id=p.id, day=d)
      roster_helper(service_id=n.id, helper_id=h.helper_id, hours=h.hours)
  commissary_stop:
    ask: Just left the cheaper of our commissaries. Took on $f gallons and dumped $g. I also picked up $lb lb of $i.name at the usual price.
    pick: {f: int 30..40 step 5, g: int 24..30, lb: int 10..40 step 5, i: ref ingredients}
    solve: |
      log_commissary_visit(commissary_id=bottom(list_commissaries(), 'visit_fee').id, fresh_gallons=f, grey_gallons=g)
      buy_ingredient(ingredient_id=i.id, pounds=lb)
  found_cash:
    ask: Found $$a in the lockbox that belongs to $d. Add it to that day's takings.
    pick: {a: int 40..160 step 10, d: date -8..-1}
    solve: |
      s = one(list_services(day=d, status='closed'))
      record_takings(service_id=s.id, takings=s.takings + a)
  next_permit:
    ask: Renew whichever county permit runs out first, then book $p.name for $d.
    pick: {p: ref pitches where county_id = 2, d: date 20..40}
    solve: |
      renew_permit(county_id=bottom(list_counties(), 'permit_expires').id)
      book_pitch(pitch_id=p.id, day=d)
  day_margin:
    ask: What was left of the takings on $d after the pitch cost and the helper's wages?
    pick: {d: date -10..-1}
    answer: money
    solve: |
      s = one(list_services(day=d, status='closed'))
      answer(s.takings - s.pitch_cost - sum(h.hours * h.helper.hourly for h in list_shifts(service_id=s.id)))
  pitch_total:
    ask: What have we taken in total at $p.name?
    pick: {p: ref pitches}
    answer: money
    solve: answer(sum(s.takings for s in some(list_services(pitch_id=p.id, status='closed'))))
