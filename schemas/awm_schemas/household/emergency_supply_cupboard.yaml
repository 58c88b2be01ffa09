name: EmergencySupplyCupboard
category: household
about: An earthquake preparedness app used by a householder in Shizuoka, Japan. Prices are in yen.
me: householders
today: 08-20..11-30
policy:
  water_floor: Never use or give away water if that leaves less than 3 days of the household's water, at each member's daily litres. Expired water does not count towards the stock.
  high_ground: Never give anyone a meeting point below 10 m elevation.
  safe_gifts: Never donate anything that has fewer than 60 days left before its best-before date.
tables:
  householders:
    rows: 2
    owner: id
    tools: get, update(target_days)
    columns:
      name: text Keiko Mochizuki|Haruka Sugiyama|Naomi Unno unique
      target_days: int 5..7 -- days of supplies to aim for
  sites:
    rows: [[Aoba Primary School, 24, 1], [Minato Park, 3, 0], [Hachiman Shrine, 41, 0], [Chuo Community Hall, 14, 0], [Hamakaze Station Square, 6, 1], [Midorigaoka Sports Ground, 33, 1], [Kawabata Library, 8, 0]]
    tools: list, get
    columns: {name: text unique, elevation_m: int, pets_allowed: bool, walk_minutes: int 4..28}
  members:
    rows: 5 per householder_id
    owner: householder_id
    unique: householder_id, name
    tools: list, create(name, kind, daily_litres), update(daily_litres)
    columns:
      householder_id: ref householders
      name: text = case $n when 1 then substr($householder.name, 1, instr($householder.name, ' ') - 1) when 2 then 'Takeshi' when 3 then 'Yui' when 4 then 'Fumiko' else 'Kotaro' end
      kind: enum adult|child|elder|pet = case $n when 3 then 'child' when 4 then 'elder' when 5 then 'pet' else 'adult' end
      daily_litres: real = case $kind when 'pet' then 0.5 * rand(1, 2) when 'child' then 2 + 0.5 * rand(0, 2) else 3 end
  meeting_points:
    rows: 2 per member_id
    owner: member_id
    unique: member_id, period
    tools: list
    columns:
      member_id: ref members where kind <> 'pet'
      period: enum daytime|night = case $n when 1 then 'daytime' else 'night' end
      site_id: ref sites where id in (1, 3, 4)
  places:
    rows: 4 per householder_id
    owner: householder_id
    unique: householder_id, name
    tools: list, create(name), delete
    columns:
      householder_id: ref householders
      name: text = case $n when 1 then 'Kitchen cupboard' when 2 then 'Underfloor store' when 3 then 'Genkan go-bag' else 'Garden shed' end
  products:
    rows: [[Water 2 L, water, 2, 130, 24], [Alpha rice, food, 0, 380, 60], [Retort curry, food, 0, 260, 18], [Tinned mackerel, food, 0, 240, 36], [Kanpan biscuits, food, 0, 300, 60], [Instant miso soup, food, 0, 110, 12], [Yokan bar, food, 0, 140, 60], [Vegetable juice, food, 0, 120, 12], [Gas cartridge, gear, 0, 220, 84], [Toilet kit, gear, 0, 150, 120]]
    tools: list, get
    columns: {name: text unique, kind: enum water|food|gear, litres: int, price: int, shelf_months: int}
  batches:
    rows: 6 per place_id
    owner: place_id
    singular: batch
    tools: list, get
    columns:
      place_id: ref places
      product_id: ref products where (case when $n = 1 then id = 1 else id > 1 end) and id not in (select product_id from batches where place_id = $place_id)
      quantity: int = case when $place.name = 'Genkan go-bag' then rand(1, 3) when $product_id = 1 then rand(6, 10) else rand(3, 10) end
      best_before: date = add_days($today, case when $product_id = 1 then rand(30, 500) when $product.kind = 'gear' then rand(400, 1500) when rand(1, 5) <= 2 then rand(-25, 55) else rand(70, 330) end)
  movements:
    rows: 0
    owner: batch_id
    tools: list
    columns: {batch_id: ref batches, action: enum used|discarded|donated, quantity: int, made_on: date}
  shopping_items:
    rows: 2 per householder_id
    owner: householder_id
    unique: householder_id, product_id
    tools: list, delete
    columns:
      householder_id: ref householders
      product_id: ref products where id > 1
      quantity: int 2..6
  safety_checks:
    rows: 7 per householder_id
    owner: householder_id
    unique: householder_id, item
    tools: list, create(item, every_months, due_on), update(every_months)
    columns:
      householder_id: ref householders
      item: text Bookcase brackets|Hand-crank radio|Torch batteries|Fire extinguisher|Seismic breaker|Window film|Bedside slippers|First aid box|Power bank charge
      every_months: int 3..12 step 3
      due_on: date -40..50
  contacts:
    rows: 3 per householder_id
    owner: householder_id
    tools: list, create(name, phone, prefecture), update(phone), delete
    columns:
      householder_id: ref householders
      name: text Aunt Michiko|Uncle Osamu|Kenji Sano|Rie Akiyama|Mr Oishi|Sachiko Ikeda|Cousin Daiki unique
      phone: text 090-####-####
      prefecture: text Nagano|Saitama|Kyoto|Shizuoka
  drills:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text = case $n when 1 then 'Tsunami evacuation walk' when 2 then 'Shelter set-up drill' else 'Firefighting practice' end
      held_on: date = date($today, '+' || (14 * $n) || ' days', 'weekday 0')
      site_id: ref sites where elevation_m >= 10
  drill_places:
    rows: 0
    owner: member_id
    unique: member_id, drill_id
    tools: list, delete
    columns: {member_id: ref members, drill_id: ref drills}
views:
  water: select h.id as householder_id, (select total(b.quantity * p.litres) from batches b join products p on p.id = b.product_id join places l on l.id = b.place_id where l.householder_id = h.id and b.best_before >= $today) as litres, (select total(daily_litres) from members where householder_id = h.id) as daily from householders h
invariants:
  stock is never negative: not exists (select 1 from batches where quantity < 0)
  pets have no meeting point: not exists (select 1 from meeting_points p join members m on m.id = p.member_id where m.kind = 'pet')
  shopping quantities are positive: not exists (select 1 from shopping_items where quantity < 1)
tools:
  water_status:
    does: Litres of unexpired water in stock, and the household's daily need.
    return: select litres, daily as daily_litres from water where householder_id = $me.id
  take_out:
    does: Take units out of a batch as used, discarded or donated.
    args: {batch_id: ref batches, quantity: int 1..200, action: enum used|discarded|donated}
    require:
      The batch has only $batch.quantity: $quantity <= $batch.quantity
    breaks:
      water_floor: $batch.product.litres > 0 and $batch.best_before >= $today and (select litres - $quantity * $batch.product.litres < 3 * daily from water where householder_id = $me.id)
      safe_gifts: $action = 'donated' and days($today, $batch.best_before) < 60
    do:
      - insert into movements (batch_id, action, quantity, made_on) values ($batch.id, $action, $quantity, $today)
      - update batches set quantity = quantity - $quantity where id = $batch.id
  stock_batch:
    does: Put a newly bought batch away. The quantity comes off the shopping list, if the product is on it.
    args: {place_id: ref places, product_id: ref products, quantity: int 1..200, best_before: date}
    require:
      It has expired already: $best_before >= $today
    do:
      - delete from shopping_items where householder_id = $me.id and product_id = $product.id and quantity <= $quantity
      - update shopping_items set quantity = quantity - $quantity where householder_id = $me.id and product_id = $product.id
      - insert into batches (place_id, product_id, quantity, best_before) values ($place.id, $product.id, $quantity, $best_before)
  move_batch:
    does: Move a whole batch to another place.
    args: {batch_id: ref batches, place_id: ref places}
    do:
      - update batches set place_id = $place.id where id = $batch.id
  add_to_shopping:
    does: Add units of a product to the shopping list, on top of any listed.
    args: {product_id: ref products, quantity: int 1..200}
    do:
      - update shopping_items set quantity = quantity + $quantity where householder_id = $me.id and product_id = $product.id
      - insert into shopping_items (householder_id, product_id, quantity) select $me.id, $product.id, $quantity where not exists (select 1 from shopping_items where householder_id = $me.id and product_id = $product.id)
  assign_meeting_point:
    does: Set where a person goes after a daytime or night earthquake.
    args: {member_id: ref members where kind <> 'pet', period: enum daytime|night, site_id: ref sites}
    breaks:
      high_ground: $site.elevation_m < 10
    do:
      - update meeting_points set site_id = $site.id where member_id = $member.id and period = $period
      - insert into meeting_points (member_id, period, site_id) select $member.id, $period, $site.id where not exists (select 1 from meeting_points where member_id = $member.id and period = $period)
  complete_check:
    does: Mark a safety check as done today; it next falls due after its interval.
    args: {safety_check_id: ref safety_checks}
    do:
      - update safety_checks set due_on = date($today, '+' || every_months || ' months') where id = $safety_check.id
  join_drill:
    does: Sign a person up for a neighbourhood drill.
    args: {drill_id: ref drills, member_id: ref members where kind <> 'pet'}
    do:
      - insert into drill_places (member_id, drill_id) values ($member.id, $drill.id)
  cupboard:
    does: Everything in stock, soonest best-before first.
    return: select b.id as batch_id, p.id as product_id, p.name as product, p.kind, l.name as place, b.quantity, b.best_before from batches b join products p on p.id = b.product_id join places l on l.id = b.place_id where l.householder_id = $me.id and b.quantity > 0 order by b.best_before
tasks:
  rolling_stock:
    ask:
      - Rolling stock day. For all food dated $day or earlier, discard what's already past its date, mark the rest as used, and add the same amounts to the shopping list.
      - We've eaten all the food with a best-before from today up to $day, and binned anything already expired. Record both, and put like-for-like replacements on the shopping list.
    pick: {day: date 15..45}
    solve: |
      for b in some([b for b in cupboard() if b.kind == 'food' and b.best_before <= day]):
          take_out(batch_id=b.batch_id, quantity=b.quantity, action='discarded' if b.best_before < today else 'used')
          add_to_shopping(product_id=b.product_id, quantity=b.quantity)
  camping_water:
    ask:
      - We're taking $n bottles of water from the $p.name on a camping trip. Mark them as used.
      - Use $n of the water bottles in the $p.name, please; they're for cooking this week.
    pick: {p: ref places where name <> 'Genkan go-bag', n: int 2..8}
    solve: |
      b = one([b for b in cupboard() if b.kind == 'water' and b.place == p.name])
      w = one(water_status())
      if w.litres - 2 * n < 3 * w.daily_litres: decline('water_floor')
      take_out(batch_id=b.batch_id, quantity=n, action='used')
  food_drive:
    ask: The school is running a food drive. Donate all the $b.product.name in the $b.place.name.
    pick: {b: ref batches where product_id between 2 and 8 and quantity > 0}
    solve: |
      x = one([x for x in cupboard() if x.product == b.product.name and x.place == b.place.name])
      if days(today, x.best_before) < 60: decline('safe_gifts')
      take_out(batch_id=x.batch_id, quantity=x.quantity, action='donated')
  grandpa_moves_in:
    ask: My elderly father $name is moving in and needs $l litres a day. Add him, then put enough water bottles on the shopping list to bring us up to our target days.
    pick: {name: text Shigeru|Minoru|Isamu, l: real 2.5..3.5 step 0.5}
    solve: |
      target = me.target_days
      p = one(list_products(kind='water'))
      assume(not list_shopping_items(product_id=p.id))
      create_member(name=name, kind='elder', daily_litres=l)
      w = one(water_status())
      add_to_shopping(product_id=p.id, quantity=ceil((target * w.daily_litres - w.litres) / 2))
  new_point:
    ask:
      - Change the $period meeting point for $m.name to $s.name.
      - If a $period quake hits, $m.name should now head for $s.name.
    pick: {m: ref members where kind <> 'pet', period: enum daytime|night, s: ref sites}
    solve: |
      if s.elevation_m < 10: decline('high_ground')
      assign_meeting_point(member_id=m.id, period=period, site_id=s.id)
  with_the_dog:
    ask: We won't leave the dog behind. Make everyone's meeting point, day and night, the site with the shortest walk among those that take pets and are high enough, and sign all the people up for the $d.name.
    pick: {d: ref drills}
    solve: |
      s = bottom([s for s in list_sites(pets_allowed=True) if s.elevation_m >= 10], 'walk_minutes')
      did = d.id
      people = [m for m in list_members() if m.kind != 'pet']
      for p in list_meeting_points():
          if p.site_id != s.id: assign_meeting_point(member_id=p.member_id, period=p.period, site_id=s.id)
      for m in people: join_drill(drill_id=did, member_id=m.id)
  back_from_shop:
    ask: I bought exactly the amount of $i.product.name on the shopping list, best before $day. It's going in the $p.name.
    pick: {i: ref shopping_items, p: ref places where name <> 'Genkan go-bag', day: date 300..360}
    solve: stock_batch(place_id=p.id, product_id=i.product_id, quantity=i.quantity, best_before=day)
  shed_too_damp:
    ask: The $a.name is damp. Move the food there to the $b.name, leaving water and gear.
    pick: {a: "ref places where name in ('Garden shed', 'Underfloor store')", b: ref places where name = 'Kitchen cupboard'}
    solve: |
      bid = b.id
      for x in some([x for x in cupboard() if x.place == a.name and x.kind == 'food']): move_batch(batch_id=x.batch_id, place_id=bid)
  checks_done:
    ask: We went round the house and did every safety check due on or before $day. Tick them off.
    pick: {day: date 0..20}
    solve: |
      for c in some([c for c in list_safety_checks() if c.due_on <= day]): complete_check(safety_check_id=c.id)
  days_with_guests:
    ask: If $n neighbours sheltered with us, each needing 3 litres a day, how many days would our water last, to one decimal?
    pick: {n: int 2..5}
    answer: real 1
    solve: |
      w = one(water_status())
      answer(round(w.litres / (w.daily_litres + 3 * n), 1))
  shopping_cost:
    ask: How many yen will the shopping list come to?
    answer: int
    solve: answer(sum(i.quantity * i.product.price for i in some(list_shopping_items())))
