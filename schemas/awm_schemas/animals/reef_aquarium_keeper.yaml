name: ReefAquariumKeeper
category: animals
about: A saltwater aquarium log, used by an American reef hobbyist.
me: keepers
today: 01-10..12-10
policy:
  full_quarantine: Never move a fish from quarantine into a display tank until it has spent at least 30 days there.
  tankmates: Never move a fish into a display tank that holds a living fish of a species it is listed as conflicting with.
  slow_alkalinity: Never raise a tank's alkalinity by more than 1.0 dKH in one day, all that day's doses together.
tables:
  keepers:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  tanks:
    rows: 4 per keeper_id
    owner: keeper_id
    unique: keeper_id, name
    tools: list, get, update(name, target_dkh)
    columns:
      keeper_id: ref keepers
      name: text = case $n when 1 then 'Living room reef' when 2 then 'Den lagoon' when 3 then 'Basement QT' else 'Garage QT' end
      kind: enum display|quarantine = case when $n <= 2 then 'display' else 'quarantine' end
      gallons: int = case $n when 1 then 20 * rand(6, 9) when 2 then 20 * rand(3, 4) else 55 end
      target_dkh: real = rand(16, 18) / 2.0
  species:
    rows: [[Ocellaris clownfish, 20, 25], [Maroon clownfish, 30, 45], [Royal gramma, 30, 32], [Orchid dottyback, 30, 48], [Firefish, 20, 22], [Sixline wrasse, 30, 30], [Yellow tang, 100, 180], [Purple tang, 120, 210], [Banggai cardinal, 30, 28], [Watchman goby, 30, 27], [Tailspot blenny, 10, 35], [Green chromis, 30, 12], [Coral beauty, 70, 65], [Foxface, 100, 75]]
    singular: species
    tools: list, get
    columns: {name: text unique, min_gallons: int, typical_price: money}
  conflicts:
    rows: [[1, 2, Clownfish species fight], [3, 4, Rivals for caves], [5, 6, The wrasse harasses timid fish], [5, 4, The dottyback bullies firefish], [7, 8, Same-shaped tangs fight], [6, 4, Both claim the rockwork]]
    about: Pairs of species that cannot share a tank, in either order.
    tools: list
    columns: {species_id: ref species, other_species_id: ref species, reason: text}
  fish:
    rows: 4..5 per tank_id
    owner: tank_id
    singular: fish
    tools: list, get, update(nickname)
    columns:
      tank_id: ref tanks
      nickname: text {first_name} unique
      species_id: ref species where (case when $tank.kind = 'display' then min_gallons <= $tank.gallons and id not in (2, 4, 6, 8) else id in (2, 4, 6, 9, 10, 11, 12) end) and id not in (select species_id from fish f where f.tank_id = $tank_id)
      in_tank_since: date = add_days($today, -case when $tank.kind = 'display' then rand(90, 700) when $tank.name = 'Basement QT' then 32 + $tank_id + cast(strftime('%d', $today) as int) % 9 else 9 + cast(strftime('%d', $today) as int) % 14 end)
      price: money = $species.typical_price + rand(-3, 6)
      status: enum living|rehomed*0|dead*0
  corals:
    rows: 4..5 per tank_id
    owner: tank_id
    tools: list, update(tank_id)
    columns:
      tank_id: ref tanks where kind = 'display'
      name: text Green hammer|Gold torch|Duncan|Candy cane|Frogspawn|Trumpet|Blastomussa|Octospawn|Purple hammer|Dragon torch|Acan lord|Branching alveopora|Sun coral|Whisker coral|Teal candy cane|Peach hammer|Holy grail torch|Neon trumpet|Toxic frogspawn|Red blasto|Bicolor hammer unique
      heads: int 2..18
  frags:
    rows: 0..1 per coral_id
    owner: coral_id
    tools: list
    columns:
      coral_id: ref corals
      heads: int 1..3
      asking_price: money = $heads * 5 * rand(3, 8)
      cut_on: date -60..-5
  water_tests:
    rows: 6 per tank_id
    owner: tank_id
    unique: tank_id, tested_on
    tools: list
    columns:
      tank_id: ref tanks where kind = 'display'
      tested_on: date = add_days($today, -1 - 7 * (6 - $n))
      dkh: real 7.0..8.6
      calcium: int 390..450 step 5 -- ppm
      nitrate: int 3..26 -- ppm
  supplies:
    rows: 3 per keeper_id
    owner: keeper_id
    singular: supply
    tools: list
    columns:
      keeper_id: ref keepers
      item: enum alkalinity_buffer|calcium_solution|salt_mix = case $n when 1 then 'alkalinity_buffer' when 2 then 'calcium_solution' else 'salt_mix' end
      unit: enum ml|cups = case $n when 3 then 'cups' else 'ml' end
      on_hand: real = case $n when 3 then rand(50, 90) else 50 * rand(14, 40) end
  doses:
    rows: 3 per tank_id
    owner: tank_id
    tools: list
    columns:
      tank_id: ref tanks where kind = 'display'
      dosed_on: date = add_days($today, -2 * $n)
      ml: real = $tank.gallons * rand(2, 6) / 10.0
  water_changes:
    rows: 2..3 per tank_id
    owner: tank_id
    tools: list
    columns:
      tank_id: ref tanks
      changed_on: date = add_days($today, -4 * $n + rand(0, 2))
      gallons: real = $tank.gallons / 10.0
  treatments:
    rows: 0
    owner: fish_id
    tools: list
    columns: {fish_id: ref fish, medicine: enum copper|praziquantel|kanamycin, starts_on: date, ends_on: date}
  chores:
    rows: 5 per tank_id
    owner: tank_id
    unique: tank_id, job
    tools: list, create(tank_id, job, every_days, due_on), update(every_days), delete
    columns:
      tank_id: ref tanks where kind = 'display'
      job: text = case $n when 1 then 'Empty skimmer cup' when 2 then 'Swap filter socks' when 3 then 'Replace carbon' when 4 then 'Scrape glass' else 'Calibrate pH probe' end
      every_days: int = case $n when 1 then 7 when 2 then 4 when 3 then 30 when 4 then 5 else 60 end
      due_on: date -6..3
invariants:
  supplies never go negative: not exists (select 1 from supplies where on_hand < 0)
  a colony keeps a head: not exists (select 1 from corals where heads < 1)
  treatments end after they start: not exists (select 1 from treatments where ends_on < starts_on)
tools:
  log_test:
    does: Log today's water test for a tank.
    args: {tank_id: ref tanks, dkh: real 3..16, calcium: int 200..700, nitrate: int 0..200}
    do:
      - insert into water_tests (tank_id, tested_on, dkh, calcium, nitrate) values ($tank.id, $today, $dkh, $calcium, $nitrate)
  dose_buffer:
    does: Dose alkalinity buffer from your supply today. 1 ml per gallon of tank volume raises alkalinity by 1.0 dKH.
    args: {tank_id: ref tanks, ml: real 1..1000}
    require:
      Not enough buffer: (select on_hand from supplies where keeper_id = $me.id and item = 'alkalinity_buffer') >= $ml
    breaks:
      slow_alkalinity: $ml + (select total(ml) from doses where tank_id = $tank.id and dosed_on = $today) > $tank.gallons
    do:
      - update supplies set on_hand = on_hand - $ml where keeper_id = $me.id and item = 'alkalinity_buffer'
      - insert into doses (tank_id, dosed_on, ml) values ($tank.id, $today, $ml)
  change_water:
    does: Log a water change today. It uses half a cup of salt mix per gallon.
    args: {tank_id: ref tanks, gallons: real 1..200}
    require:
      The tank holds $tank.gallons gallons: $gallons <= $tank.gallons
      Not enough salt: (select on_hand from supplies where keeper_id = $me.id and item = 'salt_mix') >= $gallons / 2.0
    do:
      - update supplies set on_hand = on_hand - $gallons / 2.0 where keeper_id = $me.id and item = 'salt_mix'
      - insert into water_changes (tank_id, changed_on, gallons) values ($tank.id, $today, $gallons)
  restock_supply:
    does: Add to a supply, in its own unit.
    args: {supply_id: ref supplies, amount: real 1..10000}
    do:
      - update supplies set on_hand = on_hand + $amount where id = $supply.id
  add_fish:
    does: Add a newly bought fish to a quarantine tank today.
    args: {tank_id: ref tanks where kind = 'quarantine', species_id: ref species, nickname: text, price: money 0..2000}
    do:
      - insert into fish (tank_id, nickname, species_id, in_tank_since, price, status) values ($tank.id, $nickname, $species_id, $today, $price, 'living')
  move_fish:
    does: Move a fish to another tank today. A display tank must meet the species' minimum size.
    args: {fish_id: ref fish, tank_id: ref tanks}
    require:
      Only a living fish in another tank can be moved: $fish.status = 'living' and $fish.tank_id <> $tank.id
      The tank is too small: $tank.kind = 'quarantine' or $tank.gallons >= $fish.species.min_gallons
    breaks:
      full_quarantine: $tank.kind = 'display' and $fish.tank.kind = 'quarantine' and days($fish.in_tank_since, $today) < 30
      tankmates: $tank.kind = 'display' and exists (select 1 from fish f join conflicts c on (c.species_id = f.species_id and c.other_species_id = $fish.species_id) or (c.other_species_id = f.species_id and c.species_id = $fish.species_id) where f.tank_id = $tank.id and f.status = 'living')
    do:
      - update fish set tank_id = $tank.id, in_tank_since = $today where id = $fish.id
  start_treatment:
    does: Start a course today for a fish in quarantine. It ends the given number of days from today.
    args: {fish_id: ref fish, medicine: enum copper|praziquantel|kanamycin, course_days: int 1..45}
    require:
      Medicate only living fish in quarantine: $fish.tank.kind = 'quarantine' and $fish.status = 'living'
    do:
      - insert into treatments (fish_id, medicine, starts_on, ends_on) values ($fish.id, $medicine, $today, add_days($today, $course_days))
  record_departure:
    does: Record that a fish was rehomed or died.
    args: {fish_id: ref fish, outcome: enum rehomed|dead}
    require:
      $fish.nickname is $fish.status: $fish.status = 'living'
    do:
      - update fish set status = $outcome where id = $fish.id
  cut_frag:
    does: Cut one frag from a colony, which loses those heads.
    args: {coral_id: ref corals, heads: int 1..10, asking_price: money 0..1000 -- for the whole frag}
    require:
      The colony must keep a head: $heads < $coral.heads
    do:
      - update corals set heads = heads - $heads where id = $coral.id
      - insert into frags (coral_id, heads, asking_price, cut_on) values ($coral.id, $heads, $asking_price, $today)
  finish_chore:
    does: Tick off a chore; it next falls due its interval after today.
    args: {chore_id: ref chores}
    do:
      - update chores set due_on = add_days($today, coalesce(every_days, 7)) where id = $chore.id
  latest_chemistry:
    does: Each of your tested tanks with its latest test.
    return: select t.id as tank_id, t.name, t.gallons, t.target_dkh, w.tested_on, w.dkh, w.calcium, w.nitrate from tanks t join water_tests w on w.tank_id = t.id where t.keeper_id = $me.id and w.tested_on = (select max(tested_on) from water_tests where tank_id = t.id)
tasks:
  graduate:
    ask:
      - Move $f.nickname out of quarantine into the $t.name.
      - $f.nickname is eating well, so I'd like that fish in the $t.name today.
    pick: {f: ref fish where status = 'living' and tank_id in (select id from tanks where kind = 'quarantine'), t: ref tanks where kind = 'display'}
    solve: |
      if days(f.in_tank_since, today) < 30: decline('full_quarantine')
      there = [x.species_id for x in list_fish(tank_id=t.id, status='living')]
      for c in list_conflicts():
          if (c.species_id == f.species_id and c.other_species_id in there) or (c.other_species_id == f.species_id and c.species_id in there): decline('tankmates')
      move_fish(fish_id=f.id, tank_id=t.id)
  hit_target:
    ask:
      - Dose enough buffer right now to take the $t.name from its latest test all the way to its alkalinity target.
      - Going by the last test, bring the $t.name up to target dKH in one dose today.
    pick: {t: ref tanks where kind = 'display'}
    solve: |
      r = one([x for x in latest_chemistry() if x.name == t.name])
      gap = round(r.target_dkh - r.dkh, 1)
      assume(gap > 0)
      if gap * r.gallons + sum(d.ml for d in list_doses(tank_id=r.tank_id, dosed_on=today)) > r.gallons: decline('slow_alkalinity')
      dose_buffer(tank_id=r.tank_id, ml=round(gap * r.gallons, 1))
  test_day:
    ask: The $t.name tested at $dkh dKH, calcium $ca and nitrate $no3 today. Log it, plus a water change of 20% if nitrate is up on the previous test, or 10% if not.
    pick: {t: ref tanks where kind = 'display', dkh: real 7.4..8.8, ca: int 400..450 step 5, no3: int 4..25}
    solve: |
      r = one([x for x in latest_chemistry() if x.name == t.name])
      log_test(tank_id=r.tank_id, dkh=dkh, calcium=ca, nitrate=no3)
      change_water(tank_id=r.tank_id, gallons=r.gallons / 5 if no3 > r.nitrate else r.gallons / 10)
  ich_outbreak:
    ask:
      - Ich in the $t.name! Move every fish there to the $q.name and start each of those on $n days of copper.
      - All the fish in the $t.name have white spots. They go into the $q.name today, each on a ${n}-day copper course.
    pick: {t: ref tanks where kind = 'display', q: ref tanks where kind = 'quarantine', n: int 14..28 step 7}
    solve: |
      qid = q.id
      for f in some(list_fish(tank_id=t.id, status='living')):
          move_fish(fish_id=f.id, tank_id=qid)
          start_treatment(fish_id=f.id, medicine='copper', course_days=n)
  catch_up:
    ask:
      - Spent all morning on maintenance. Tick off every chore that's due today or overdue.
      - I've just done all the chores due up to and including today, on every tank.
    solve: |
      for c in some([c for c in list_chores() if c.due_on <= today]): finish_chore(chore_id=c.id)
  new_arrival:
    ask: Just paid $$price for a new $s.name called "$nick". Put it in whichever quarantine tank has fewer living fish, and start $n days of praziquantel.
    pick: {s: ref species, price: money = $s.typical_price + 4, nick: text Biscuit|Pickle|Captain|Noodle|Mango, n: int 5..10}
    solve: |
      living = list_fish(status='living')
      q = bottom(list_tanks(kind='quarantine'), lambda t: len([f for f in living if f.tank_id == t.id]))
      f = add_fish(tank_id=q.id, species_id=s.id, nickname=nick, price=price)
      start_treatment(fish_id=f.id, medicine='praziquantel', course_days=n)
  frag_swap:
    ask: For the frag swap, cut one ${h}-head frag from each colony in the $t.name with $n heads or more, priced at $$p a head.
    pick: {t: ref tanks where kind = 'display', h: int 2..3, n: int 7..12, p: int 15..35 step 5}
    solve: |
      for c in some([c for c in list_corals(tank_id=t.id) if c.heads >= n]): cut_frag(coral_id=c.id, heads=h, asking_price=h * p)
  rehome:
    ask: A club friend took the fish that had been in the $t.name the longest. Record it as rehomed.
    pick: {t: ref tanks where kind = 'display'}
    solve: record_departure(fish_id=bottom(list_fish(tank_id=t.id, status='living'), 'in_tank_since').id, outcome='rehomed')
  nitrate_average:
    ask: What's the average nitrate over the last $n tests of the $t.name, to one decimal?
    pick: {t: ref tanks where kind = 'display', n: int 3..5 step 2}
    answer: real 1
    solve: answer(round(sum(w.nitrate for w in top(list_water_tests(tank_id=t.id), 'tested_on', n)) / n, 1))
  salt_left:
    ask: How many complete rounds of $pct% water changes on both display tanks will my salt mix cover?
    pick: {pct: int 10..20 step 5}
    answer: int
    solve: answer(floor(one(list_supplies(item='salt_mix')).on_hand * 200 / (pct * sum(t.gallons for t in list_tanks(kind='display')))))
