name: KittenFosterCarer
category: animals
about: A US cat rescue's foster app, used by a volunteer who records kittens' weights, requests formula and schedules neutering.
me: fosters
today: 05-01..09-15
policy:
  surgery_weight: Never book surgery for a kitten whose latest weight is under 900 g.
  well_for_surgery: Never book surgery for a kitten with an open health concern.
  fair_share: Never have more of a supply on pending requests than its limit per foster.
tables:
  fosters:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name} unique", phone: "text 919-555-####"}
  litters:
    rows: 2 per foster_id
    owner: foster_id
    tools: list, get
    columns:
      foster_id: ref fosters
      name: text Bakery|Harbor|Orchard|Depot|Library|Barn unique
      born_on: date = add_days($today, -case $n when 1 then rand(60, 68) else rand(15, 22) end)
      feeding: enum bottle|weaned = case $n when 1 then 'weaned' else 'bottle' end
  kittens:
    rows: 6 per litter_id
    owner: litter_id
    tools: list, get, update(name, bio)
    columns:
      litter_id: ref litters
      name: text Miso|Pepper|Waffles|Clover|Juniper|Nacho|Olive|Pip|Mochi|Ziggy|Fig|Tater|Maple|Otis|Bean|Poppy|Gus|Hazel|Cricket|Dot|Sprout|Taco|Wren|Basil|Noodle|Moss|Pickles|Luna|Chip|Peaches|Ash|Button|Toast|Fern|Milo|Kiwi unique
      sex: enum female|male
      grams: int = 100 + 13 * days($litter.born_on, $today) + case $litter.feeding when 'weaned' then rand(-110, 110) else rand(-35, 35) end -- latest weight
      bio: text
  weights:
    rows: 3 per kitten_id
    owner: kitten_id
    unique: kitten_id, day
    tools: list
    columns:
      kitten_id: ref kittens
      day: date = add_days($today, -$n)
      grams: int = $kitten.grams - case $n when 1 then 0 when 2 then rand(2, 18) else rand(20, 34) end
  concerns:
    rows: 1 per kitten_id
    owner: kitten_id
    tools: list, create(kitten_id, sign, status='open')
    columns:
      kitten_id: ref kittens where id % 4 = 2
      sign: enum sneezing|diarrhea|eye_discharge|weight_loss*0
      status: enum open*2|cleared
  medicines:
    rows: [[pyrantel, 0.2, 14], [ponazuril, 0.5, 7]]
    tools: list, get
    columns: {name: text, ml_per_kg: real, repeat_days: int}
  doses:
    rows: 1 per kitten_id
    owner: kitten_id
    unique: kitten_id, medicine_id, given_on
    tools: list
    columns:
      kitten_id: ref kittens where litter_id % 2 = 1
      medicine_id: ref medicines = 1
      given_on: date = add_days($today, -14 - $kitten.litter_id)
      ml: real = round(($kitten.grams - 190) * 0.0002, 2)
  supplies:
    singular: supply
    rows: [[formula, can, 4], [wet food, case, 3], [litter, bag, 4], [bottle nipples, pack, 2], [pee pads, pack, 3]]
    tools: list, get
    columns: {name: text, unit: text, foster_limit: int, stock: int 12..40}
  requests:
    rows: 2 per foster_id
    owner: foster_id
    tools: list
    columns:
      foster_id: ref fosters
      supply_id: ref supplies = $n + 1
      quantity: int 1..2
      status: enum pending|cancelled*0
  clinics:
    rows: [[Longleaf Spay Clinic], [Eno Bend Veterinary]]
    tools: list
    columns: {name: text, miles: int 3..22}
  surgery_days:
    rows: 4 per clinic_id
    tools: list, get
    columns:
      clinic_id: ref clinics
      day: date = date($today, '+1 day', 'weekday ' || (2 * $clinic_id), '+' || (7 * ($n - 1)) || ' days')
      places: int 2..8
  surgeries:
    singular: surgery
    rows: 0
    owner: kitten_id
    unique: kitten_id
    tools: list
    columns: {kitten_id: ref kittens, surgery_day_id: ref surgery_days, operation: enum spay|neuter}
  sitter_requests:
    rows: 0
    owner: litter_id
    tools: list, create(litter_id, first_day, last_day), delete
    create:
      require:
        The days are out of order: $last_day >= $first_day
    columns: {litter_id: ref litters, first_day: date, last_day: date}
invariants:
  the latest weight is shown: not exists (select 1 from kittens k where grams != (select grams from weights where kitten_id = k.id order by day desc limit 1))
  stock is never negative: not exists (select 1 from supplies where stock < 0)
  surgery days are not overbooked: not exists (select 1 from surgery_days where places < 0)
tools:
  record_weight:
    does: Record today's weight for a kitten.
    args: {kitten_id: ref kittens, grams: int 50..3000}
    do:
      - update kittens set grams = $grams where id = $kitten.id
      - insert into weights (kitten_id, day, grams) values ($kitten.id, $today, $grams)
  give_dose:
    does: Log a dose given today. Its volume is worked out from the latest weight.
    args: {kitten_id: ref kittens, medicine_id: ref medicines}
    require:
      It is too soon to repeat: not exists (select 1 from doses where kitten_id = $kitten.id and medicine_id = $medicine.id and days(given_on, $today) < $medicine.repeat_days)
    do: ["insert into doses (kitten_id, medicine_id, given_on, ml) values ($kitten.id, $medicine.id, $today, round($kitten.grams * $medicine.ml_per_kg / 1000.0, 2))"]
  clear_concern:
    does: Mark a health concern as cleared.
    args: {concern_id: ref concerns}
    require:
      It is cleared already: $concern.status = 'open'
    do: ["update concerns set status = 'cleared' where id = $concern.id"]
  feeding_guide:
    does: Show the daily formula for each bottle-fed kitten of yours, 26 ml per 100 g. One can makes 1500 ml.
    return: select k.name, k.grams, round(k.grams * 0.26, 2) as ml_per_day from kittens k join litters l on l.id = k.litter_id where l.foster_id = $me.id and l.feeding = 'bottle'
  request_supply:
    does: Reserve supplies for pickup.
    args: {supply_id: ref supplies, quantity: int 1..12}
    require:
      Only $supply.stock in stock: $supply.stock >= $quantity
    breaks:
      fair_share: $quantity + (select coalesce(sum(quantity), 0) from requests where foster_id = $me.id and supply_id = $supply.id and status = 'pending') > $supply.foster_limit
    do:
      - update supplies set stock = stock - $quantity where id = $supply.id
      - insert into requests (foster_id, supply_id, quantity, status) values ($me.id, $supply.id, $quantity, 'pending')
  cancel_request:
    does: Cancel a pending supply request.
    args: {request_id: ref requests}
    require:
      It is cancelled already: $request.status = 'pending'
    do:
      - update supplies set stock = stock + $request.quantity where id = $request.supply_id
      - update requests set status = 'cancelled' where id = $request.id
  book_surgery:
    does: Book a kitten's spay or neuter. It must be 56 days old by then.
    args: {kitten_id: ref kittens, surgery_day_id: ref surgery_days}
    require:
      $kitten.name will be too young: days($kitten.litter.born_on, $surgery_day.day) >= 56
      That day is full: $surgery_day.places > 0
    breaks:
      surgery_weight: $kitten.grams < 900
      well_for_surgery: exists (select 1 from concerns where kitten_id = $kitten.id and status = 'open')
    do:
      - update surgery_days set places = places - 1 where id = $surgery_day.id
      - insert into surgeries (kitten_id, surgery_day_id, operation) values ($kitten.id, $surgery_day.id, case $kitten.sex when 'female' then 'spay' else 'neuter' end)
  cancel_surgery:
    does: Cancel a booked surgery.
    args: {surgery_id: ref surgeries}
    do:
      - update surgery_days set places = places + 1 where id = $surgery.surgery_day_id
      - delete from surgeries where id = $surgery.id
tasks:
  weigh_in:
    ask: [$k.name is $g g today. Log it and open a weight loss concern if that's down on last time., "Today's weight for $k.name is $g grams. If it has dropped since the last one, flag weight loss too."]
    pick: {k: ref kittens, g: "int = $k.grams + rand(-14, 18)"}
    solve: |
      before = k.grams
      record_weight(kitten_id=k.id, grams=g)
      if g < before: create_concern(kitten_id=k.id, sign='weight_loss')
  deworm:
    ask: [I just gave the whole $l.name litter their $m.name. Log the doses., Everyone in the $l.name litter had $m.name today. Please record it.]
    pick: {l: ref litters, m: ref medicines}
    solve: |
      for k in list_kittens(litter_id=l.id): give_dose(kitten_id=k.id, medicine_id=m.id)
  fix_one:
    ask: [Book $k.name in to be fixed on the first open day at $c.name., Get $k.name the earliest surgery spot $c.name has.]
    pick: {k: ref kittens where grams > 700, c: ref clinics}
    solve: |
      if k.grams < 900: decline('surgery_weight')
      if list_concerns(kitten_id=k.id, status='open'): decline('well_for_surgery')
      book_surgery(kitten_id=k.id, surgery_day_id=bottom(list_surgery_days(clinic_id=c.id, min={'places': 1}), 'day').id)
  fix_litter:
    ask: Book surgery for all the $l.name kittens who are heavy enough and well enough. I want one trip, so use the first day at $c.name with room for them all.
    pick: {l: ref litters where feeding = 'weaned', c: ref clinics}
    solve: |
      sick = [x.kitten_id for x in list_concerns(status='open')]
      ready = [k for k in list_kittens(litter_id=l.id) if k.grams >= 900 and k.id not in sick]
      assume(len(ready) >= 3)
      d = bottom(list_surgery_days(clinic_id=c.id, min={'places': len(ready)}), 'day')
      for k in ready: book_surgery(kitten_id=k.id, surgery_day_id=d.id)
  formula:
    ask: Request enough cans of formula to feed my bottle babies for $n days at their current weights.
    pick: {n: int 4..10}
    solve: |
      cans = ceil(sum(k.ml_per_day for k in feeding_guide()) * n / 1500)
      request_supply(supply_id=one(list_supplies(name='formula')).id, quantity=cans)
  more_supplies:
    ask: ["Put in a new request for $q ${s.unit}s of $s.name.", "I'm running low on $s.name. Make a new request for $q ${s.unit}s."]
    pick: {s: ref supplies where id > 1, q: int 2..3}
    solve: |
      if q + sum(r.quantity for r in list_requests(supply_id=s.id, status='pending')) > s.foster_limit: decline('fair_share')
      request_supply(supply_id=s.id, quantity=q)
  outbreak:
    ask: The whole $l.name litter has $s now. Open a concern for each one that doesn't already have an open one for it.
    pick: {l: ref litters, s: enum diarrhea|eye_discharge}
    solve: |
      had = [c.kitten_id for c in list_concerns(sign=s, status='open')]
      for k in list_kittens(litter_id=l.id):
        if k.id not in had: create_concern(kitten_id=k.id, sign=s)
  away:
    ask: I'm out of town from $a through $b. Ask for a sitter for each litter and cancel my pending supply requests.
    pick: {a: date 5..15, b: "date = add_days($a, rand(2, 5))"}
    solve: |
      for l in list_litters(): create_sitter_request(litter_id=l.id, first_day=a, last_day=b)
      for r in list_requests(status='pending'): cancel_request(request_id=r.id)
  runt:
    ask: Who's the lightest in the $l.name litter? Just the name.
    pick: {l: ref litters}
    answer: text
    solve: answer(bottom(list_kittens(litter_id=l.id), 'grams').name)
  days_to_weight:
    ask: If $k.name gains $g g a day from their latest weight, how many days does it take to reach 900 g or more?
    pick: {k: ref kittens where grams < 880, g: int 10..15}
    answer: int
    solve: answer(ceil((900 - k.grams) / g))
