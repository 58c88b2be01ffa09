name: ReptileKeeperRecords
category: animals
about: A British reptile husbandry app, used by a hobby keeper to log feeds and sheds, plan winter cooling and keep provenance papers.
me: keepers
today: 10-15..11-20
policy:
  empty_gut: Never schedule cooling to start fewer than 14 days after the animal's last eaten meal.
  clear_screen: Never schedule cooling for an animal whose latest faecal screen was positive.
  article_10: Never sell an Annex A animal that has no Article 10 certificate on file.
tables:
  keepers:
    rows: 2
    owner: id
    tools: get, update(postcode)
    columns:
      name: text {name} unique
      postcode: "text LS1# #AB|YO2# #DH"
  foods:
    rows: [[Small mouse, 0.85], [Large mouse, 1.3], [Weaner rat, 1.9], [Locust portion, 0.6], [Dried weed portion, 0.25]]
    tools: list
    columns: {name: text unique, unit_price: money}
  species:
    singular: species_entry
    rows: [[Corn snake, 2, 14, true, false, 650], [Western hognose, 1, 7, true, false, 220], [Royal python, 3, 14, false, false, 1400], [Leopard gecko, 4, 4, true, false, 65], [Hermann's tortoise, 5, 1, true, true, 900]]
    tools: list
    columns: {name: text unique, food_id: ref foods, feed_every_days: int, brumates: bool, annex_a: bool, typical_grams: int}
  enclosures:
    rows: 14 per keeper_id
    owner: keeper_id
    tools: list, get, update(basking_c)
    columns:
      keeper_id: ref keepers
      label: text = 'Viv ' || $n
      length_cm: int 90..180 step 10
      basking_c: int 29..33
  animals:
    rows: 1 per enclosure_id
    owner: keeper_id
    tools: list, get, update(name)
    unique: enclosure_id
    columns:
      enclosure_id: ref enclosures where (id - 1) % 14 < 11
      keeper_id: ref keepers = $enclosure.keeper_id
      name: text Biscuit|Noodle|Saffron|Pickle|Juniper|Marmite|Clover|Ziggy|Pretzel|Mabel|Otto|Fig|Nutmeg|Basil|Ember|Tango|Waffle|Sage|Pebble|Hazel|Mango|Rolo|Dumpling|Bramble|Toffee|Ivy|Monty|Cinder unique
      species_id: ref species = case when $id % 4 = 0 then 5 when $id % 4 = 1 then 1 else rand(1, 4) end
      status: enum active|cooling_planned|sold = 'active'
  feeds:
    rows: 2 per animal_id
    owner: animal_id
    tools: list
    columns:
      animal_id: ref animals
      day: date = add_days($today, -1 - ($animal_id * 5) % ($animal.species.feed_every_days + 2) - (2 - $n) * $animal.species.feed_every_days)
      eaten: bool = $n = 1 or rand(1, 5) > 1
  stocks:
    about: Food in the freezer and cupboard.
    rows: 5 per keeper_id
    owner: keeper_id
    tools: list
    columns: {keeper_id: ref keepers, food_id: ref foods = $n, quantity: int 6..24}
  purchases:
    rows: 0
    owner: keeper_id
    tools: list
    columns: {keeper_id: ref keepers, food_id: ref foods, quantity: int, cost: money}
  weights:
    rows: 2 per animal_id
    owner: animal_id
    tools: list, create(animal_id, grams, day=today), delete
    columns:
      animal_id: ref animals
      day: date = add_days($today, -70 + 30 * $n + rand(0, 5))
      grams: int = $animal.species.typical_grams * (85 + ($animal_id * 7) % 25 + rand(0, 6)) / 100
  sheds:
    rows: 1 per animal_id
    owner: animal_id
    tools: list, create(animal_id, day, quality), delete
    columns:
      animal_id: ref animals where species_id != 5
      day: date -60..-8
      quality: enum complete*3|patchy|retained_eye_caps
  screens:
    about: Faecal parasite screens.
    rows: 2 per animal_id
    owner: animal_id
    tools: list, create(animal_id, result, day=today)
    columns:
      animal_id: ref animals
      day: date = add_days($today, -230 + 105 * $n + rand(0, 10))
      result: enum negative*3|positive
  papers:
    rows: 1 per animal_id
    owner: animal_id
    tools: list, create(animal_id, kind, reference), update(reference)
    columns:
      animal_id: ref animals
      kind: enum article_10|breeder_receipt = case when $animal.species.annex_a and rand(1, 5) <= 2 then 'article_10' else 'breeder_receipt' end
      reference: "text 6#####/0#"
  coolings:
    rows: 0
    owner: animal_id
    unique: animal_id
    tools: list
    columns: {animal_id: ref animals, starts_on: date, ends_on: date, celsius: int}
  sales:
    rows: 0
    owner: animal_id
    tools: list
    columns: {animal_id: ref animals, buyer: text, price: money}
  reminders:
    rows: 0
    owner: animal_id
    tools: list, create(animal_id, task, due_on), delete
    columns: {animal_id: ref animals, task: enum weigh|soak|vet_check, due_on: date}
invariants:
  food stock is never negative: not exists (select 1 from stocks where quantity < 0)
  only sold animals have no enclosure: not exists (select 1 from animals where (status = 'sold') != (enclosure_id is null))
  a cooling plan matches the animal's status: not exists (select 1 from coolings c join animals a on a.id = c.animal_id where a.status != 'cooling_planned')
tools:
  log_feed:
    does: Log one item of the species' usual food offered today. It leaves the stock, eaten or not.
    args: {animal_id: ref animals, eaten: bool}
    require:
      $animal.name is sold: $animal.status != 'sold'
      That food has run out: exists (select 1 from stocks where keeper_id = $me.id and food_id = $animal.species.food_id and quantity > 0)
    do:
      - update stocks set quantity = quantity - 1 where keeper_id = $me.id and food_id = $animal.species.food_id
      - insert into feeds (animal_id, day, eaten) values ($animal.id, $today, $eaten)
  buy_food:
    does: Record a purchase at the unit price and add it to the stock.
    args: {food_id: ref foods, quantity: int 1..200}
    do:
      - update stocks set quantity = quantity + $quantity where keeper_id = $me.id and food_id = $food.id
      - insert into purchases (keeper_id, food_id, quantity, cost) values ($me.id, $food.id, $quantity, $quantity * $food.unit_price)
  schedule_cooling:
    does: Plan a winter cooling for an active animal of a species that brumates.
    args: {animal_id: ref animals, starts_on: date, weeks: int 4..16, celsius: int 3..18}
    require:
      $animal.name is not active: $animal.status = 'active'
      That species does not brumate: $animal.species.brumates
      The date has passed: $starts_on >= $today
    breaks:
      empty_gut: days((select max(day) from feeds where animal_id = $animal.id and eaten), $starts_on) < 14
      clear_screen: (select result from screens where animal_id = $animal.id order by day desc, id desc limit 1) = 'positive'
    do:
      - update animals set status = 'cooling_planned' where id = $animal.id
      - insert into coolings (animal_id, starts_on, ends_on, celsius) values ($animal.id, $starts_on, add_days($starts_on, 7 * $weeks), $celsius)
  cancel_cooling:
    does: Drop a cooling plan.
    args: {cooling_id: ref coolings}
    do:
      - delete from coolings where id = $cooling.id
      - update animals set status = 'active' where id = $cooling.animal_id
  rehouse:
    does: Move an animal to an empty enclosure.
    args: {animal_id: ref animals, enclosure_id: ref enclosures}
    require:
      $animal.name is sold: $animal.status != 'sold'
    do:
      - update animals set enclosure_id = $enclosure.id where id = $animal.id
  record_sale:
    does: Record the sale of an active animal and free its enclosure. Its papers stay on file.
    args: {animal_id: ref animals, buyer: text, price: money 1..5000}
    require:
      $animal.name is not active: $animal.status = 'active'
    breaks:
      article_10: $animal.species.annex_a and not exists (select 1 from papers where animal_id = $animal.id and kind = 'article_10')
    do:
      - update animals set status = 'sold', enclosure_id = null where id = $animal.id
      - insert into sales (animal_id, buyer, price) values ($animal.id, $buyer, $price)
  feeding_board:
    does: Your active animals with their last eaten meal and the date the next is due.
    return: select a.id as animal_id, a.name, s.name as species, max(f.day) as last_ate, add_days(max(f.day), s.feed_every_days) as due_on from animals a join species s on s.id = a.species_id join feeds f on f.animal_id = a.id and f.eaten where a.keeper_id = $me.id and a.status = 'active' group by a.id
  weight_trend:
    does: An animal's weighings, each with its change in grams from the one before.
    args: {animal_id: ref animals}
    return: select day, grams, grams - lag(grams) over (order by day, id) as change from weights where animal_id = $animal.id order by day, id
tasks:
  cool_down:
    ask:
      - Plan $a.name's winter cooling from $d, $w weeks at $c degrees.
      - I'd like $a.name to go down on $d for $w weeks, at $c °C.
    pick:
      a: ref animals where species_id != 3 and status = 'active'
      d: date 6..22
      w: int 8..12
      c: int = case $a.species_id when 5 then 5 when 4 then 17 else 13 end
    solve: |
      if days(max(f.day for f in list_feeds(animal_id=a.id, eaten=True)), d) < 14: decline('empty_gut')
      if top(list_screens(animal_id=a.id), 'day').result == 'positive': decline('clear_screen')
      schedule_cooling(animal_id=a.id, starts_on=d, weeks=w, celsius=c)
  sell:
    ask: [I'm selling $a.name to $b for £$p. Put it through., "Record the sale of $a.name, £$p, buyer $b."]
    pick: {a: "ref animals where species_id in (3, 5)", b: "text {name}", p: int 90..220 step 10}
    solve: |
      if a.species.annex_a and not list_papers(animal_id=a.id, kind='article_10'): decline('article_10')
      record_sale(animal_id=a.id, buyer=b, price=p)
  feeding_night:
    ask: I've just offered food to every animal due a meal on or before $d. They all ate except $a.name. Log the lot.
    pick: {d: date 0..2, a: ref animals where species_id != 5}
    solve: |
      rows = [r for r in feeding_board() if r.due_on <= d]
      assume(len(rows) >= 7 and a.name in [r.name for r in rows])
      for r in rows: log_feed(animal_id=r.animal_id, eaten=r.name != a.name)
  weigh_reminders:
    ask: Set a weighing reminder for $d on each active animal of a species that brumates.
    pick: {d: date 3..14}
    solve: |
      ids = [s.id for s in list_species(brumates=True)]
      for a in list_animals(status='active'):
        if a.species_id in ids: create_reminder(animal_id=a.id, task='weigh', due_on=d)
  top_up:
    ask: I bought just enough to bring every food that was below $n back up to $n. Record the purchases.
    pick: {n: int 15..25 step 5}
    solve: |
      for s in list_stocks():
        if s.quantity < n: buy_food(food_id=s.food_id, quantity=n - s.quantity)
  weigh_in:
    ask: $a.name weighs $g g today. Log it, and if that's more than 5% down on the previous weighing, set a vet check reminder for tomorrow.
    pick:
      a: ref animals
      g: int = (select grams from weights where animal_id = $a.id order by day desc limit 1) * rand(88, 103) / 100
    solve: |
      last = top(list_weights(animal_id=a.id), 'day')
      create_weight(animal_id=a.id, grams=g)
      if g * 100 < last.grams * 95: create_reminder(animal_id=a.id, task='vet_check', due_on=add_days(today, 1))
  upgrade:
    ask: Move $a.name into my longest empty viv, and set its basking temperature to match the old one.
    pick: {a: ref animals}
    solve: |
      used = [x.enclosure_id for x in list_animals()]
      e = top([x for x in list_enclosures() if x.id not in used], 'length_cm')
      heat = a.enclosure.basking_c
      rehouse(animal_id=a.id, enclosure_id=e.id)
      update_enclosure(enclosure_id=e.id, basking_c=heat)
  bad_shed:
    ask: $a.name had a patchy shed yesterday. Note it and remind me to do a soak in $n days.
    pick: {a: ref animals where species_id != 5, n: int 2..4}
    solve: |
      create_shed(animal_id=a.id, day=add_days(today, -1), quality='patchy')
      create_reminder(animal_id=a.id, task='soak', due_on=add_days(today, n))
  missing_papers:
    ask: Which of my Annex A animals have no Article 10 certificate on file? Names, please.
    answer: list text
    solve: |
      ok = [p.animal_id for p in list_papers(kind='article_10')]
      ids = [s.id for s in list_species(annex_a=True)]
      answer([a.name for a in some([x for x in list_animals() if x.species_id in ids and x.id not in ok])])
  meals_left:
    ask: If only $a.name ate it, how many days would my stock of that food last at the species' usual interval?
    pick: {a: ref animals}
    answer: int
    solve: answer(one(list_stocks(food_id=a.species.food_id)).quantity * a.species.feed_every_days)
