name: HomeFermentationCellar
category: household
about: Crockbook, a preserving journal for vegetable ferments and starter cultures, used by a hobbyist in New Zealand.
me: makers
today: 02-15..05-15
policy:
  salt_floor: Never start a batch at less than 2 percent salt.
  gift_acidity: Do not give away a batch unless its latest pH reading is 4.2 or lower.
tables:
  makers:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique", salt_grams: int 900..2400 step 50, flour_grams: int 2500..5000 step 100}
  recipes:
    rows: [[Sauerkraut, 2.0, 28, 0], [Kimchi, 2.5, 10, 0], [Dill gherkins, 3.5, 14, 1], [Chilli mash, 4.0, 30, 0], [Ginger carrots, 2.5, 12, 1], [Beetroot kvass, 2.0, 7, 1]]
    tools: list, get
    columns: {name: text unique, salt_percent: real, ferment_days: int, brined: bool}
  spots:
    rows: [[Kitchen bench, 21], [Pantry, 18], [Under the stairs, 15], [Garage fridge, 4]]
    tools: list
    columns: {name: text unique, celsius: int}
  jars:
    rows: 16 per maker_id
    owner: maker_id
    unique: maker_id, label
    tools: list, get, create(label, capacity_ml, lid), update(lid)
    columns:
      maker_id: ref makers
      label: text = 'J' || $n
      capacity_ml: int 1000..5000 step 250
      lid: enum airlock|clip_top|water_seal
  batches:
    rows: 1 per jar_id
    singular: batch
    owner: jar_id
    unique: jar_id where status in ('fermenting', 'stored')
    tools: list, get
    columns:
      jar_id: ref jars where (id - 1) % 16 < 12
      recipe_id: ref recipes
      produce_grams: int = $jar.capacity_ml / 250 * case when $recipe.brined then 120 else 190 end
      water_grams: int = case when $recipe.brined then $jar.capacity_ml / 250 * 80 else 0 end
      salt_grams: int = cast(round(($produce_grams + $water_grams) * $recipe.salt_percent / 100) as integer)
      status: enum fermenting|stored|gifted|composted = case when $jar_id % 4 = 0 then 'stored' else 'fermenting' end
      started_on: date = add_days($today, case when $status = 'stored' then -rand(35, 60) else -rand(5, $recipe.ferment_days + 5) end)
      ready_on: date = add_days($started_on, $recipe.ferment_days)
      spot_id: ref spots = case when $status = 'stored' then 4 else rand(1, 3) end
  readings:
    rows: 2 per batch_id
    owner: batch_id
    tools: list, create(batch_id, ph, taken_on=today)
    create:
      require:
        pH runs from 0 to 14: $ph between 0 and 14
    columns:
      batch_id: ref batches
      taken_on: date = case when $n = 1 then add_days($batch.started_on, 1) else add_days($today, -rand(1, 3)) end
      ph: real = case when $n = 1 then rand(52, 60) when $batch.ready_on <= $today then rand(33, 42) else rand(39, 48) end / 10.0
  checks:
    rows: 1 per batch_id
    owner: batch_id
    tools: list, create(batch_id, job, due_on, done=0), update(due_on), delete
    columns:
      batch_id: ref batches where status = 'fermenting'
      job: enum burp|skim|taste
      due_on: date -1..4
      done: bool = 0
  cultures:
    rows: 3 per maker_id
    owner: maker_id
    unique: maker_id, name
    tools: list, get, update(name)
    columns:
      maker_id: ref makers
      name: text Doris|Bubbles|Old Tom|Gertie|Clint|Mabel|Herman
      kind: enum rye_sourdough|white_sourdough|wholemeal_sourdough
      grams: int 120..260 step 20
      fed_on: date -8..-1
  feedings:
    rows: 2 per culture_id
    owner: culture_id
    tools: list
    columns:
      culture_id: ref cultures
      fed_on: date = add_days($culture.fed_on, -7 * (2 - $n))
      kept_grams: int = $culture.grams / 5
      flour_grams: int = $kept_grams * 2
  friends:
    rows: 4 per maker_id
    owner: maker_id
    tools: list, create(name)
    columns: {maker_id: ref makers, name: "text {first_name} unique"}
  gifts:
    rows: 0
    owner: friend_id
    tools: list
    columns: {friend_id: ref friends, batch_id: ref batches, given_on: date}
invariants:
  supplies never go negative: not exists (select 1 from makers where salt_grams < 0 or flour_grams < 0)
  a batch fits its jar: not exists (select 1 from batches b join jars j on j.id = b.jar_id where produce_grams + water_grams > capacity_ml * 0.8)
  stored batches are in the fridge: not exists (select 1 from batches where status = 'stored' and spot_id <> 4)
tools:
  start_batch:
    does: Start a batch in an empty jar (one with no fermenting or stored batch). Produce plus water in grams may be at most 80% of the jar's ml. Salt is the percent of produce plus water, to the nearest gram, and comes out of my supply.
    args: {jar_id: ref jars, recipe_id: ref recipes, produce_grams: int 100..5000, water_grams: int 0..5000, salt_percent: real 0.5..12.0, spot_id: ref spots}
    let: {salt: "cast(round(($produce_grams + $water_grams) * $salt_percent / 100.0) as integer)"}
    require:
      That leaves too little headspace: $produce_grams + $water_grams <= $jar.capacity_ml * 0.8
      Not enough salt: $me.salt_grams >= $salt
    breaks:
      salt_floor: $salt_percent < 2
    do:
      - update makers set salt_grams = salt_grams - $salt where id = $me.id
      - insert into batches (jar_id, recipe_id, produce_grams, water_grams, salt_grams, status, started_on, ready_on, spot_id) values ($jar.id, $recipe.id, $produce_grams, $water_grams, $salt, 'fermenting', $today, add_days($today, $recipe.ferment_days), $spot.id)
  add_salt:
    does: Stir more salt from my supply into a fermenting batch. Strength is salt as a percent of produce plus water.
    args: {batch_id: ref batches where status = 'fermenting', grams: int 1..300}
    require:
      Not enough salt: $me.salt_grams >= $grams
    do:
      - update makers set salt_grams = salt_grams - $grams where id = $me.id
      - update batches set salt_grams = salt_grams + $grams where id = $batch.id
  move_batch:
    does: Move a fermenting batch to another room-temperature spot.
    args: {batch_id: ref batches where status = 'fermenting', spot_id: ref spots}
    require:
      Use store_batch for the fridge: $spot.id <> 4
    do:
      - update batches set spot_id = $spot.id where id = $batch.id
  store_batch:
    does: End fermentation and put the batch in the garage fridge. Its open checks are dropped.
    args: {batch_id: ref batches where status = 'fermenting'}
    do:
      - delete from checks where batch_id = $batch.id and not done
      - update batches set status = 'stored', spot_id = 4 where id = $batch.id
  compost_batch:
    does: Throw a batch out, freeing its jar and dropping its open checks.
    args: {batch_id: ref batches}
    require:
      That batch is gone already: $batch.status in ('fermenting', 'stored')
    do:
      - delete from checks where batch_id = $batch.id and not done
      - update batches set status = 'composted' where id = $batch.id
  give_batch:
    does: Give a whole fermenting or stored batch to a friend, freeing its jar and dropping its open checks.
    args: {batch_id: ref batches, friend_id: ref friends}
    require:
      That batch is gone already: $batch.status in ('fermenting', 'stored')
    breaks:
      gift_acidity: coalesce((select ph from readings where batch_id = $batch.id order by taken_on desc, id desc limit 1), 7) > 4.2
    do:
      - delete from checks where batch_id = $batch.id and not done
      - update batches set status = 'gifted' where id = $batch.id
      - insert into gifts (friend_id, batch_id, given_on) values ($friend.id, $batch.id, $today)
  tick_check:
    does: Mark a jar check as done.
    args: {check_id: ref checks}
    require:
      Done already: not $check.done
    do:
      - update checks set done = 1 where id = $check.id
  feed_culture:
    does: Discard all but the kept grams of a starter, then add flour from my supply and the same weight of water.
    args: {culture_id: ref cultures, kept_grams: int 5..500, flour_grams: int 5..1000}
    require:
      There is not that much starter: $kept_grams <= $culture.grams
      Not enough flour: $me.flour_grams >= $flour_grams
    do:
      - update makers set flour_grams = flour_grams - $flour_grams where id = $me.id
      - insert into feedings (culture_id, fed_on, kept_grams, flour_grams) values ($culture.id, $today, $kept_grams, $flour_grams)
      - update cultures set grams = $kept_grams + 2 * $flour_grams, fed_on = $today where id = $culture.id
tasks:
  new_batch:
    ask:
      - I'm packing $g g of veg with $w g of water into $j.label for $r.name, at $pct percent salt. It'll sit in the pantry. Log it.
      - Start $r.name in jar $j.label, pantry, $g g produce and $w g water. I want $pct percent salt this time.
    pick:
      j: ref jars where id not in (select jar_id from batches where status in ('fermenting', 'stored'))
      r: ref recipes where brined
      g: int 500..900 step 100
      w: int 300..600 step 100
      k: int 2..7
      pct: real = $k / 2.0
    solve: |
      if pct < 2: decline('salt_floor')
      start_batch(jar_id=j.id, recipe_id=r.id, produce_grams=g, water_grams=w, salt_percent=pct, spot_id=one(list_spots(name='Pantry')).id)
  best_jar:
    ask: I've prepped $g g of veg for $r.name, no added water, the recipe's usual salt. Start it on the kitchen bench in the smallest empty jar that'll take it, and remind me to burp it in $d days.
    pick: {r: ref recipes where not brined, g: int 800..2400 step 200, d: int 2..4}
    solve: |
      used = [b.jar_id for b in list_batches() if b.status in ['fermenting', 'stored']]
      j = bottom([x for x in list_jars() if x.id not in used and x.capacity_ml * 0.8 >= g], 'capacity_ml')
      b = start_batch(jar_id=j.id, recipe_id=r.id, produce_grams=g, water_grams=0, salt_percent=r.salt_percent, spot_id=one(list_spots(name='Kitchen bench')).id)
      create_check(batch_id=b.id, job='burp', due_on=add_days(today, d))
  going_away:
    ask:
      - I'm off tramping and back on $d. Move every open jar check that's due before then, overdue ones too, to that day.
      - Away until $d. Any jar check I haven't done that falls earlier than that should be due that day instead.
    pick: {d: date 4..8}
    solve: |
      for c in some([c for c in list_checks(done=False) if c.due_on < d]):
        update_check(check_id=c.id, due_on=d)
  taste_days:
    ask: Add a new taste check for everything still fermenting, $k days after its ready date. If the ready date has already passed, count from today instead.
    pick: {k: int 2..5}
    solve: |
      for b in some(list_batches(status='fermenting')):
        create_check(batch_id=b.id, job='taste', due_on=add_days(max(b.ready_on, today), k))
  present:
    ask:
      - I'd like $f.name to have what's in $j.label. Put it down as given.
      - Record the batch in jar $j.label as a gift to $f.name.
    pick: {f: ref friends, j: "ref jars where id in (select jar_id from batches where status in ('fermenting', 'stored'))"}
    solve: |
      b = one([x for x in list_batches(jar_id=j.id) if x.status in ['fermenting', 'stored']])
      if top(list_readings(batch_id=b.id), 'taken_on').ph > 4.2: decline('gift_acidity')
      give_batch(batch_id=b.id, friend_id=f.id)
  test_and_act:
    ask: $j.label reads pH $ph today. Note that down. If it has dropped by 0.4 or more since the previous reading, fridge it; if not, add a taste check for a week from now.
    pick: {j: ref jars where id in (select jar_id from batches where status = 'fermenting'), ph: real 3.4..4.0}
    solve: |
      b = one(list_batches(jar_id=j.id, status='fermenting'))
      drop = round(top(list_readings(batch_id=b.id), 'taken_on').ph - ph, 1)
      assume(drop >= 0)
      create_reading(batch_id=b.id, ph=ph)
      if drop >= 0.4: store_batch(batch_id=b.id)
      else: create_check(batch_id=b.id, job='taste', due_on=add_days(today, 7))
  stronger:
    ask: It's been muggy, so bring $j.label up to $pct percent salt. Round the extra up to a whole gram.
    pick: {j: ref jars where id in (select jar_id from batches where status = 'fermenting'), pct: int 3..5}
    solve: |
      b = one(list_batches(jar_id=j.id, status='fermenting'))
      extra = ceil((b.produce_grams + b.water_grams) * pct / 100 - b.salt_grams)
      assume(extra > 2)
      add_salt(batch_id=b.id, grams=extra)
  feed_hungriest:
    ask: Just fed the starter that had gone longest without, 1:$k:$k, keeping $g g. Log it for me.
    pick: {k: int 2..5, g: int 20..50 step 10}
    solve: feed_culture(culture_id=bottom(list_cultures(), 'fed_on').id, kept_grams=g, flour_grams=g * k)
  mould:
    ask: Ugh, fuzzy mould in $j.label. Compost it, and mark that jar as having an airlock lid now.
    pick: {j: ref jars where lid = 'clip_top' and id in (select jar_id from batches where status = 'fermenting')}
    solve: |
      compost_batch(batch_id=one(list_batches(jar_id=j.id, status='fermenting')).id)
      update_jar(jar_id=j.id, lid='airlock')
  salt_left:
    ask: If I made $r.name to the recipe with $kg kg in the crock all up, how many grams of salt would I have left?
    pick: {r: ref recipes, kg: int 2..4}
    answer: int
    solve: answer(round(me.salt_grams - kg * 10 * r.salt_percent))
  produce_total:
    ask: How many grams of produce went into all the $r.name I've got fermenting or stored?
    pick: {r: ref recipes}
    answer: int
    solve: answer(sum(b.produce_grams for b in some([x for x in list_batches(recipe_id=r.id) if x.status in ['fermenting', 'stored']])))
