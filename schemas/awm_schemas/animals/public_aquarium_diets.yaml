name: PublicAquariumDiets
category: animals
about: The husbandry system of a public aquarium in Oregon, used by an aquarist.
me: aquarists
today: 01-10..12-10
policy:
  old_seafood: Never thaw from a lot that will be past its use-by date on the day it is needed.
  vet_hold: Never change the diet of an animal on veterinary hold.
  novelty: Never schedule an enrichment item for an animal within 6 days, before or after, of another session of it with that same item.
tables:
  aquarists:
    rows: 4
    fixed: true
    tools: list, update(radio)
    columns: {name: "text {name} unique", radio: int 11..39}
  exhibits:
    rows: [[Kelp Cathedral], [Otter Cove], [Rocky Ledge]]
    tools: list, get, update(aquarist_id)
    columns: {name: text unique, aquarist_id: ref aquarists}
  species:
    rows: [[Leopard shark, 1, 14, 1], [Bat ray, 1, 22, 2], [Sea otter, 2, 28, 22], [Harbor seal, 2, 75, 5], [Giant Pacific octopus, 3, 16, 2], [Wolf eel, 3, 11, 1]]
    singular: species_entry
    tools: list
    columns: {name: text unique, exhibit_id: ref exhibits, typical_kg: int, ration_pct: int -- daily food as a percentage of body weight}
  animals:
    rows: [[Domino, 1], [Freckles, 1], [Tarmac, 1], [Flapjack, 2], [Stealth, 2], [Nootka, 3], [Barnacle, 3], [Sprocket, 4], [Tillie, 4], [Inkling, 5], [Grumbles, 6], [Mabel, 6]]
    tools: list, get
    columns:
      name: text unique
      species_id: ref species
      exhibit_id: ref exhibits = $species.exhibit_id
      weight_kg: int = $species.typical_kg + rand(-3, 4)
      vet_hold: bool 22%
  foods:
    rows: [[capelin, 900, 4.2], [herring, 1750, 3.8], [squid, 850, 6.5], [surf clam, 780, 13]]
    tools: list, get, update(price_per_kg)
    columns: {name: text unique, kcal_per_kg: int, price_per_kg: money}
  diet_lines:
    rows: 2 per animal_id
    unique: animal_id, food_id
    tools: list
    columns:
      animal_id: ref animals
      food_id: ref foods
      grams: int = 10 * ($animal.weight_kg * $animal.species.ration_pct / 2) -- per day
  lots:
    rows: 3 per food_id
    tools: list, get
    columns:
      food_id: ref foods
      code: text = 'L' || (2400 + $id)
      kg: int 30..140
      use_by: date = add_days($today, case when $n = 1 then rand(-8, 2) else rand(10, 150) end)
  thaws:
    rows: 5
    fixed: true
    tools: list
    columns: {lot_id: ref lots where use_by > $today, kg: int 3..12, needed_on: date = $today}
  feedings:
    rows: 1 per diet_line_id
    tools: list
    unique: animal_id, food_id, fed_on
    columns:
      diet_line_id: ref diet_lines hidden
      animal_id: ref animals = $diet_line.animal_id
      food_id: ref foods = $diet_line.food_id
      fed_on: date = add_days($today, -1)
      offered_g: int = $diet_line.grams
      eaten_g: int = $offered_g * min(10, rand(5, 14)) / 10
  supplements:
    rows: [[Thiamine and E tablet], [Elasmobranch multivitamin], [Iodine gel]]
    tools: list
    columns: {name: text unique}
  doses:
    rows: 6
    fixed: true
    unique: animal_id, supplement_id
    tools: list, create(animal_id, supplement_id, per_week), update(per_week), delete
    columns:
      animal_id: ref animals where species_id <= 4
      supplement_id: ref supplements = case when $animal.species_id <= 2 then 2 else 1 end
      per_week: int 2..7
  enrichment_items:
    rows: [[Puzzle feeder, foraging], [Ice block, foraging], [Felt kelp, tactile], [Bubble curtain, sensory], [Target pole, training]]
    tools: list, create(name, kind)
    columns: {name: text unique, kind: enum foraging|tactile|sensory|training}
  sessions:
    rows: 3 per animal_id
    unique: animal_id, enrichment_item_id, day
    about: Enrichment sessions.
    tools: list, delete
    columns:
      animal_id: ref animals
      enrichment_item_id: ref enrichment_items where id not in (select enrichment_item_id from sessions where animal_id = $animal_id)
      day: date = add_days($today, case $n when 1 then -rand(12, 20) when 2 then -rand(2, 9) else -rand(0, 1) end)
      engagement: int 1..5 if $n < 3 -- 1 ignored to 5 absorbed
  weighings:
    rows: 1 per animal_id
    tools: list
    columns: {animal_id: ref animals, kg: int = $animal.weight_kg, weighed_on: date -60..-7}
  vet_flags:
    rows: 0
    tools: list, create(animal_id, concern, raised_on=today)
    columns: {animal_id: ref animals, concern: enum poor_appetite|weight_loss|injury, raised_on: date}
invariants:
  lots are never overdrawn: not exists (select 1 from lots where kg < 0)
  nobody eats more than offered: not exists (select 1 from feedings where eaten_g > offered_g)
  only past sessions are scored: not exists (select 1 from sessions where engagement is not null and day > $today)
tools:
  set_ration:
    does: Set an animal's daily grams of a food, adding the line if new. Zero keeps the line but stops the food.
    args: {animal_id: ref animals, food_id: ref foods, grams: int 0..12000}
    breaks:
      vet_hold: $animal.vet_hold
    do:
      - update diet_lines set grams = $grams where animal_id = $animal.id and food_id = $food.id
      - insert into diet_lines (animal_id, food_id, grams) select $animal.id, $food.id, $grams where not exists (select 1 from diet_lines where animal_id = $animal.id and food_id = $food.id)
  schedule_thaw:
    does: Pull whole kilograms from a frozen lot to thaw in the cooler for a day from tomorrow on.
    args: {lot_id: ref lots, kg: int 1..100, needed_on: date}
    require:
      Thawing takes a night: $needed_on > $today
      The lot has only $lot.kg kg: $lot.kg >= $kg
    breaks:
      old_seafood: $lot.use_by < $needed_on
    do:
      - update lots set kg = kg - $kg where id = $lot.id
      - insert into thaws (lot_id, kg, needed_on) values ($lot.id, $kg, $needed_on)
  receive_lot:
    does: Book a delivery into the freezer as a new lot.
    args: {food_id: ref foods, kg: int 1..1000, use_by: date}
    do:
      - insert into lots (food_id, code, kg, use_by) select $food.id, 'L' || (2401 + max(id)), $kg, $use_by from lots
  discard_lot:
    does: Write off what is left of a lot.
    args: {lot_id: ref lots}
    require:
      The lot is empty: $lot.kg > 0
    do:
      - update lots set kg = 0 where id = $lot.id
  log_feeding:
    does: Log today's feeding of one food.
    args: {animal_id: ref animals, food_id: ref foods, offered_g: int 1..12000, eaten_g: int 0..12000}
    require:
      More eaten than offered: $eaten_g <= $offered_g
    do:
      - insert into feedings (animal_id, food_id, fed_on, offered_g, eaten_g) values ($animal.id, $food.id, $today, $offered_g, $eaten_g)
  record_weight:
    does: Log today's weight and update the animal.
    args: {animal_id: ref animals, kg: int 1..200}
    do:
      - update animals set weight_kg = $kg where id = $animal.id
      - insert into weighings (animal_id, kg, weighed_on) values ($animal.id, $kg, $today)
  schedule_enrichment:
    does: Plan an enrichment session.
    args: {animal_id: ref animals, enrichment_item_id: ref enrichment_items, day: date}
    require:
      That day has passed: $day >= $today
    breaks:
      novelty: exists (select 1 from sessions where animal_id = $animal.id and enrichment_item_id = $enrichment_item.id and abs(days(day, $day)) <= 6)
    do:
      - insert into sessions (animal_id, enrichment_item_id, day) values ($animal.id, $enrichment_item.id, $day)
  score_session:
    does: Score a session that has taken place.
    args: {session_id: ref sessions, engagement: int 1..5}
    require:
      It has not happened yet: $session.day <= $today
    do:
      - update sessions set engagement = $engagement where id = $session.id
  prep_sheet:
    does: Total daily grams of each food over all diets.
    return: select f.id as food_id, f.name, sum(d.grams) as grams from diet_lines d join foods f on f.id = d.food_id group by f.id
tasks:
  bump_ration:
    ask:
      - Give $l.animal.name $g g more $l.food.name a day from now on.
      - Raise the daily $l.food.name in $l.animal.name's diet by $g grams.
    pick: {l: ref diet_lines, g: int 20..60 step 10}
    solve: |
      if l.animal.vet_hold: decline('vet_hold')
      set_ration(animal_id=l.animal_id, food_id=l.food_id, grams=l.grams + g)
  pull_lot:
    ask: Pull $k kg from lot $l.code to thaw for $d.
    pick: {l: ref lots, k: int 4..15, d: date 1..2}
    solve: |
      if l.use_by < d: decline('old_seafood')
      schedule_thaw(lot_id=l.id, kg=k, needed_on=d)
  tomorrow_thaw:
    ask: Set up tomorrow's thaw for the whole collection. Round each food's daily total up to whole kilos and take it from the lot with the earliest use-by that's still good tomorrow.
    solve: |
      d = add_days(today, 1)
      ls = list_lots()
      for r in prep_sheet():
        schedule_thaw(lot_id=bottom([l for l in ls if l.food_id == r.food_id and l.use_by >= d], 'use_by').id, kg=ceil(r.grams / 1000), needed_on=d)
  clean_plates:
    ask:
      - Everyone in $e.name ate their full diet today. Log the feedings.
      - Log today's feeds for $e.name, all offered as per diet and nothing left over.
    pick: {e: ref exhibits}
    solve: |
      ids = [a.id for a in list_animals(exhibit_id=e.id)]
      for l in list_diet_lines():
        if l.animal_id in ids and l.grams > 0: log_feeding(animal_id=l.animal_id, food_id=l.food_id, offered_g=l.grams, eaten_g=l.grams)
  shortage:
    ask: The supplier is short of $f.name. Halve it in every diet that has it, except for animals on vet hold.
    pick: {f: ref foods}
    solve: |
      held = [a.id for a in list_animals(vet_hold=True)]
      ls = [l for l in list_diet_lines(food_id=f.id) if l.animal_id not in held]
      assume(len(ls) >= 5)
      for l in ls: set_ration(animal_id=l.animal_id, food_id=f.id, grams=l.grams // 2)
  playtime:
    ask: Schedule the $i.name for $a.name on $d.
    pick: {a: ref animals, i: ref enrichment_items, d: date 1..4}
    solve: |
      if [s for s in list_sessions(animal_id=a.id, enrichment_item_id=i.id) if abs(days(s.day, d)) <= 6]: decline('novelty')
      schedule_enrichment(animal_id=a.id, enrichment_item_id=i.id, day=d)
  score_and_repeat:
    ask: Score $a.name's latest enrichment session a $s, and put the same item on again $n days after that session.
    pick: {a: ref animals, s: int 4..5, n: int 8..14}
    solve: |
      x = top(list_sessions(animal_id=a.id), 'day')
      score_session(session_id=x.id, engagement=s)
      schedule_enrichment(animal_id=a.id, enrichment_item_id=x.enrichment_item_id, day=add_days(x.day, n))
  weigh_in:
    ask: $a.name weighed $k kg today. Record it, and flag weight loss to the vet if that's down by more than 5%.
    pick: {a: ref animals, k: "int = $a.weight_kg + rand(-2, 1)"}
    solve: |
      old = a.weight_kg
      record_weight(animal_id=a.id, kg=k)
      if k * 100 < old * 95: create_vet_flag(animal_id=a.id, concern='weight_loss')
  freezer_clearout:
    ask: Write off whatever's left of any lot that's past its use-by date.
    solve: |
      for l in some([l for l in list_lots() if l.use_by < today and l.kg > 0]): discard_lot(lot_id=l.id)
  calories:
    ask: How many kcal did $a.name actually eat yesterday, to the nearest whole one?
    pick: {a: ref animals}
    answer: int
    solve: answer(round(sum([f.eaten_g * f.food.kcal_per_kg for f in list_feedings(animal_id=a.id, fed_on=add_days(today, -1))]) / 1000))
  grocery_bill:
    ask: What does $a.name's diet cost over $n days?
    pick: {a: ref animals, n: int 10..30 step 10}
    answer: money
    solve: answer(n * sum([l.grams * l.food.price_per_kg for l in list_diet_lines(animal_id=a.id)]) / 1000)
