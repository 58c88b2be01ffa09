name: BackyardPoolChemistry
category: household
about: A pool care app, used by the owner of a chlorinated backyard pool in Texas. Doses are in ounces (fluid ounces for liquids).
me: owners
today: 05-20..08-30
policy:
  acid_and_chlorine: Never dose acid on the same day as chlorine, or chlorine on the same day as acid.
  swim_wait: Never schedule a swim to start before the waiting time of every logged dose has run out.
  old_stock: Never dose from a container that is past its best-by date.
tables:
  owners:
    rows: 2
    owner: id
    tools: get, update(phone, gallons)
    columns:
      name: text {name} unique
      phone: text 512-555-01##
      gallons: int 10000..20000 step 5000
  targets:
    rows: 1 per owner_id
    owner: owner_id
    tools: list, update(chlorine, alkalinity, calcium, stabilizer)
    columns:
      owner_id: ref owners
      chlorine: real = 4 -- ppm
      alkalinity: int 90..100 step 10
      calcium: int 280..300 step 20
      stabilizer: int 40..50 step 10
  chemicals:
    rows: [[Liquid chlorine, chlorine, 10, 1 ppm more free chlorine, 4, 128, 7.5], [Muriatic acid, acid, 6, 0.1 lower pH, 2, 128, 11], [Baking soda, balancer, 2.4, 1 ppm more alkalinity, 6, 192, 12], [Calcium chloride, balancer, 2, 1 ppm more calcium, 4, 160, 19], [Stabilizer granules, balancer, 1.3, 1 ppm more stabilizer, 12, 64, 22], [Algaecide, treatment, 4, one weekly treatment, 1, 32, 24]]
    tools: list, get
    columns:
      name: text unique
      kind: enum chlorine|acid|balancer|treatment
      oz_per_10000_gal: real
      effect: text -- of that dose
      wait_hours: int
      pack_oz: int
      price: money
  containers:
    rows: 12 per owner_id
    owner: owner_id
    about: What is in the shed.
    tools: list, get
    columns:
      owner_id: ref owners
      chemical_id: ref chemicals = ($n - 1) % 6 + 1
      label: text = 'S' || (10 + $id)
      oz_left: real = case when $n <= 6 then $chemical.pack_oz else rand(1, 8) * $chemical.pack_oz / 16 end
      best_by: date = add_days($today, case when $n <= 6 then rand(40, 400) else rand(-120, 60) end)
      status: enum in_use|disposed*0
  water_tests:
    rows: 10 per owner_id
    owner: owner_id
    tools: list, get, delete
    columns:
      owner_id: ref owners
      tested_on: date = add_days($today, 3 - 3 * $n)
      chlorine: real = rand(2, 7) / 2.0
      ph: real 7.3..8.1
      alkalinity: int 60..90 step 10
      calcium: int 240..280 step 10
      stabilizer: int 30..40 step 10
  doses:
    rows: 6 per owner_id
    owner: owner_id
    tools: list, get
    columns:
      owner_id: ref owners
      chemical_id: ref chemicals where id <= 3 or ($n = 1 and id = 5)
      dosed_at: datetime = case when $n = 1 and rand(1, 4) > 1 then datetime($today, '+450 minutes') else datetime($today, (-3 * $n) || ' days', '+18 hours') end
      oz: real = 4 * rand(4, 12)
      swim_after: datetime = datetime($dosed_at, '+' || $chemical.wait_hours || ' hours')
  swims:
    rows: 3 per owner_id
    owner: owner_id
    tools: list, get, delete
    columns:
      owner_id: ref owners
      title: text = case $n when 1 then 'Swim lesson' when 2 then 'Neighbors over' else 'Birthday splash' end
      starts_at: datetime = datetime($today, '+' || (3 * $n) || ' days', '+' || rand(10, 17) || ' hours')
      swimmers: int 2..12
  equipment:
    rows: 3 per owner_id
    singular: device
    owner: owner_id
    tools: list, get, update(hours_per_day)
    columns:
      owner_id: ref owners
      name: text = case $n when 1 then 'Filter pump' when 2 then 'Robot cleaner' else 'Waterfall pump' end
      hours_per_day: int = case $n when 1 then rand(6, 10) else rand(1, 3) end
      watts: int = case $n when 1 then 100 * rand(9, 15) when 2 then 180 else 600 end
  chores:
    rows: 10 per owner_id
    owner: owner_id
    unique: owner_id, name
    tools: list, create(name, every_days, next_due), update(every_days, next_due)
    columns:
      owner_id: ref owners
      name: text = case $n when 1 then 'Empty skimmer baskets' when 2 then 'Brush walls' when 3 then 'Vacuum floor' when 4 then 'Scrub tile line' when 5 then 'Empty pump basket' when 6 then 'Check water level' when 7 then 'Rinse robot filter' when 8 then 'Test gate latch' when 9 then 'Backwash filter' else 'Lube lid gasket' end
      every_days: int = case when $n <= 7 then 7 else 30 end
      next_due: date -5..1
  chore_logs:
    rows: 1 per chore_id
    owner: chore_id
    tools: list
    columns:
      chore_id: ref chores
      done_on: date = add_days($chore.next_due, -$chore.every_days)
  shopping_items:
    rows: 2 per owner_id
    owner: owner_id
    unique: owner_id, chemical_id
    tools: list, create(chemical_id, packs), update(packs), delete
    columns:
      owner_id: ref owners
      chemical_id: ref chemicals
      packs: int 1..3
  purchases:
    rows: 4 per owner_id
    owner: owner_id
    tools: list
    columns:
      owner_id: ref owners
      chemical_id: ref chemicals
      packs: int 1..3
      cost: money = $packs * $chemical.price
      bought_on: date -80..-5
invariants:
  no container is overdrawn: not exists (select 1 from containers where oz_left < 0)
  a wait never ends before its dose: not exists (select 1 from doses where swim_after < dosed_at)
  there is one test a day: not exists (select 1 from water_tests group by owner_id, tested_on having count(*) > 1)
tools:
  record_test:
    does: Record today's chlorine and pH, replacing any earlier reading today. The other readings carry over from the last test.
    args: {chlorine: real 0..20, ph: real 6..9}
    do:
      - insert into water_tests (owner_id, tested_on, alkalinity, calcium, stabilizer) select owner_id, $today, alkalinity, calcium, stabilizer from water_tests where owner_id = $me.id and not exists (select 1 from water_tests where owner_id = $me.id and tested_on = $today) order by tested_on desc limit 1
      - update water_tests set chlorine = $chlorine, ph = $ph where owner_id = $me.id and tested_on = $today
  add_dose:
    does: Log a dose now from one container. The amount needed is the chemical's oz_per_10000_gal for each step of its effect, scaled to the pool's gallons. Starts the chemical's waiting time.
    args: {container_id: ref containers, oz: real 0.1..400}
    require:
      The container is gone or holds too little: $container.status = 'in_use' and $container.oz_left >= $oz
    breaks:
      old_stock: $container.best_by < $today
      acid_and_chlorine: $container.chemical_id <= 2 and exists (select 1 from doses where owner_id = $me.id and date(dosed_at) = $today and chemical_id = 3 - $container.chemical_id)
    do:
      - update containers set oz_left = round(oz_left - $oz, 2) where id = $container.id
      - insert into doses (owner_id, chemical_id, dosed_at, oz, swim_after) values ($me.id, $container.chemical_id, $now, $oz, datetime($now, '+' || $container.chemical.wait_hours || ' hours'))
  schedule_swim:
    does: Put a swim on the family calendar.
    args: {title: text, starts_at: datetime, swimmers: int 1..30}
    require:
      That time has passed: $starts_at >= $now
    breaks:
      swim_wait: exists (select 1 from doses where owner_id = $me.id and swim_after > $starts_at)
    do: insert into swims (owner_id, title, starts_at, swimmers) values ($me.id, $title, $starts_at, $swimmers)
  complete_chore:
    does: Log a chore as done today and set its next due date one interval from today.
    args: {chore_id: ref chores}
    do:
      - insert into chore_logs (chore_id, done_on) values ($chore.id, $today)
      - update chores set next_due = add_days($today, every_days) where id = $chore.id
  dispose_container:
    does: Mark a container as taken to hazardous waste.
    args: {container_id: ref containers}
    require:
      It is gone already: $container.status = 'in_use'
    do: update containers set status = 'disposed', oz_left = 0 where id = $container.id
  mark_bought:
    does: Take an item off the shopping list, log its cost and shelve it as one container, good for 90 days if chlorine and 730 otherwise.
    args: {shopping_item_id: ref shopping_items}
    do:
      - insert into purchases (owner_id, chemical_id, packs, cost, bought_on) values ($me.id, $shopping_item.chemical_id, $shopping_item.packs, $shopping_item.packs * $shopping_item.chemical.price, $today)
      - delete from shopping_items where id = $shopping_item.id
      - insert into containers (owner_id, chemical_id, label, oz_left, best_by, status) values ($me.id, $shopping_item.chemical_id, 'S' || (11 + (select max(id) from containers)), $shopping_item.packs * $shopping_item.chemical.pack_oz, add_days($today, case $shopping_item.chemical.kind when 'chlorine' then 90 else 730 end), 'in_use')
  swim_clearance:
    does: When the last waiting time runs out.
    return: select max(swim_after) as clear_from from doses where owner_id = $me.id
  shed_summary:
    does: In-date ounces of each chemical in the shed.
    return: select c.id as chemical_id, c.name, (select total(oz_left) from containers where owner_id = $me.id and chemical_id = c.id and best_by >= $today) as oz from chemicals c
tasks:
  chlorinate:
    ask:
      - Going by my latest test, dose enough liquid chlorine to reach my target, from the fullest jug.
      - Bring free chlorine up to target from the most recent reading. Use whichever liquid chlorine container has the most left.
    solve: |
      acid = one(list_chemicals(kind='acid'))
      ds = [d.chemical_id for d in list_doses() if d.dosed_at[:10] == today]
      c = one(list_chemicals(kind='chlorine'))
      assume(c.id not in ds)
      if acid.id in ds: decline('acid_and_chlorine')
      gap = one(list_targets()).chlorine - top(list_water_tests(), 'tested_on').chlorine
      add_dose(container_id=top(list_containers(chemical_id=c.id), 'oz_left').id, oz=gap * c.oz_per_10000_gal * me.gallons / 10000)
  use_up:
    ask:
      - Use up what's left in container $c.label and log it as a dose.
      - I want to empty $c.label into the pool. Dose all that remains in it.
    pick: {c: "ref containers where chemical_id in (3, 4) and oz_left < 100"}
    solve: |
      if c.best_by < today: decline('old_stock')
      add_dose(container_id=c.id, oz=c.oz_left)
  kids_swim:
    ask: Schedule "$t" for $n swimmers today at $h:00.
    pick:
      t: text Cousins swim|Cannonball contest|Water polo
      n: int 3..8
      h: int = cast(strftime('%H', $now) as integer) + 1
    solve: |
      at = today + ' ' + ('0' if h < 10 else '') + str(h) + ':00:00'
      if swim_clearance()[0].clear_from > at: decline('swim_wait')
      schedule_swim(title=t, starts_at=at, swimmers=n)
  big_clean:
    ask:
      - Spent the morning on the pool. Mark every chore that was due today or earlier as done.
      - I've caught up on everything overdue, and today's chores too. Check them all off.
    solve: |
      for c in some([c for c in list_chores() if c.next_due <= today]): complete_chore(chore_id=c.id)
  clear_shed:
    ask: It's hazardous waste day. Dispose of every container past its best-by date, and put one pack of each of those chemicals on my shopping list unless it's already listed.
    solve: |
      cs = some([c for c in list_containers(status='in_use') if c.best_by < today])
      had = [s.chemical_id for s in list_shopping_items()]
      for c in cs: dispose_container(container_id=c.id)
      for k in set([c.chemical_id for c in cs]):
        if k not in had: create_shopping_item(chemical_id=k, packs=1)
  alkalinity:
    ask: Raise alkalinity from my latest reading to my target, using the fullest baking soda container.
    solve: |
      c = one(list_chemicals(name='Baking soda'))
      assume(not [d for d in list_doses(chemical_id=c.id) if d.dosed_at[:10] == today])
      gap = one(list_targets()).alkalinity - top(list_water_tests(), 'tested_on').alkalinity
      assume(gap > 0)
      add_dose(container_id=top(list_containers(chemical_id=c.id), 'oz_left').id, oz=round(gap * c.oz_per_10000_gal * me.gallons / 10000, 1))
  retest:
    ask: Just retested, chlorine $c and pH $p. Record it, and if chlorine is under 2, run the filter pump two hours a day longer.
    pick: {c: real 0.6..3.6, p: real 7.2..7.8}
    solve: |
      record_test(chlorine=c, ph=p)
      if c < 2:
        d = one(list_equipment(name='Filter pump'))
        update_device(device_id=d.id, hours_per_day=d.hours_per_day + 2)
  store_trip:
    ask: I picked up the $s.chemical.name from my shopping list. Mark it bought.
    pick: {s: ref shopping_items}
    solve: mark_bought(shopping_item_id=s.id)
  acid_needed:
    ask: How many ounces of muriatic acid would take my latest pH reading down to $p?
    pick: {p: real 7.3..7.5}
    answer: real 1
    solve: |
      gap = round((top(list_water_tests(), 'tested_on').ph - p) * 10)
      assume(gap > 0)
      answer(gap * one(list_chemicals(name='Muriatic acid')).oz_per_10000_gal * me.gallons / 10000)
  list_cost:
    ask: What will everything on my shopping list cost?
    answer: money
    solve: answer(sum(s.packs * s.chemical.price for s in some(list_shopping_items())))
