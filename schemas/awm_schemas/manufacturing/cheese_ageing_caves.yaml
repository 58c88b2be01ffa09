name: CheeseAgeingCaves
category: manufacturing
about: The cellar book of a Jura creamery, used by the cheesemaker who tends its wheels, washes rinds and releases cheese under its protected-origin rules.
me: affineurs
today: 09-15..11-28
policy:
  minimum_age: Never band a wheel as AOP before it has reached its cheese's minimum age in days, counted from the make date.
  milk_zone: Never band a wheel as AOP if its milk came from a farm outside the appellation zone.
  listeria_hold: Never sell a wheel whose batch has a listeria test that is pending or detected.
tables:
  affineurs:
    rows: [[Maëlle Vuillermoz], [Thibaut Grandperret], [Odile Jacquenod], [Rémi Bouveret]]
    tools: list
    columns: {name: text unique}
  cheeses:
    singular: cheese
    rows: [[Haut-Risoux, 120, 38, 4, 15.8, 9.5], [Tomme de Valserre, 60, 6, 3, 13.2, 8.4], [Cendré des Combes, 45, 7, 2, 12.6, 7.9]]
    tools: list, get
    columns:
      name: text unique
      minimum_days: int
      nominal_kg: int
      wash_every_days: int
      aop_price: money -- euros per kg
      plain_price: money -- euros per kg when declassified
  farms:
    rows: [[GAEC du Crêt Moniot, 1], [Ferme des Rousselets, 1], [EARL Chaux-Sèche, 1], [Ferme de la Plaine Basse, 0]]
    tools: list, get
    columns: {name: text unique, in_zone: bool}
  caves:
    singular: cave
    rows: [[Cave Saint-Lupicin, 13, 400], [Cave du Fort, 8, 400], [Cave Voûtée, 11, 400]]
    tools: list, get, update(target_celsius)
    columns: {name: text unique, target_celsius: int, places: int}
  brines:
    about: Morge, the cultured brine for washing rinds.
    rows: [[Morge mère], [Morge jeune], [Morge au savagnin]]
    tools: list
    columns:
      name: text unique
      litres: real 25.0..60.0
  batches:
    singular: batch
    rows: 10
    tools: list, get
    columns:
      lot: text = 'L' || (2400 + $n)
      cheese_id: ref cheeses
      farm_id: ref farms
      made_on: date = add_days($today, -($cheese.minimum_days + rand(-20, 55)))
  wheels:
    rows: 4..7 per batch_id
    tools: list, get
    columns:
      batch_id: ref batches
      plaque: text = 'M' || (7000 + $id) -- number on the casein plaque
      cave_id: ref caves where id = 1 + $batch_id % 3
      kg: real = round($batch.cheese.nominal_kg * rand(93, 106) / 100.0, 1)
      washed_on: date -6..-1
      status: enum ageing|aop|declassified|sold = case when days($batch.made_on, $today) < $batch.cheese.minimum_days + 15 or rand(1, 2) = 1 then 'ageing' when $batch.farm.in_zone then 'aop' else 'declassified' end
      score: int 12..19 if $status != 'ageing' -- tasting score out of 20
  washes:
    singular: wash
    rows: 1 per wheel_id
    tools: list
    columns:
      wheel_id: ref wheels where id % 4 = 0
      brine_id: ref brines
      day: date = $wheel.washed_on
  lab_tests:
    rows: 1 per batch_id
    tools: list, create(batch_id, organism, result='pending')
    columns:
      batch_id: ref batches
      organism: enum listeria*1|salmonella*0|e_coli*0
      result: enum absent*6|pending*3|detected*0
  readings:
    rows: 5 per cave_id
    tools: list, create(cave_id, celsius, humidity, day=today)
    columns:
      cave_id: ref caves
      day: date = add_days($today, -$n)
      celsius: real = $cave.target_celsius + rand(-9, 9) / 10.0
      humidity: int 90..98
  customers:
    rows: [[Crèmerie Pontarlaise], [Fromagerie Delorme-Vial], [Auberge du Lac Noir], [Halles de Brévans], [Maison Tissandier]]
    tools: list, get, update(discount_pct)
    columns:
      name: text unique
      discount_pct: int 0..10 step 2
  sales:
    rows: 0
    tools: list
    columns:
      wheel_id: ref wheels
      customer_id: ref customers
      amount: money
      day: date
  wash_rounds:
    about: Planned rind-washing rounds.
    rows: 7
    unique: cave_id, day
    tools: list, create(cave_id, day, affineur_id), update(affineur_id, day), delete
    columns:
      cave_id: ref caves
      day: date 1..9
      affineur_id: ref affineurs
invariants:
  brine never runs below zero: not exists (select 1 from brines where litres < 0)
  a sold wheel has exactly one sale: not exists (select 1 from wheels w where (status = 'sold') != (select count(*) from sales where wheel_id = w.id))
  a banded wheel scored 12 or more: not exists (select 1 from wheels where status = 'aop' and coalesce(score, 0) < 12)
tools:
  wash_wheel:
    does: Wash and turn an ageing wheel today, using 0.2 litres of brine.
    args: {wheel_id: ref wheels, brine_id: ref brines}
    require:
      Only ageing wheels are washed: $wheel.status = 'ageing'
      It was washed today already: $wheel.washed_on < $today
      The brine has run out: $brine.litres >= 0.2
    do:
      - update brines set litres = round(litres - 0.2, 1) where id = $brine.id
      - insert into washes (wheel_id, brine_id, day) values ($wheel.id, $brine.id, $today)
      - update wheels set washed_on = $today where id = $wheel.id
  move_wheel:
    does: Move an unsold wheel to another cave.
    args: {wheel_id: ref wheels, cave_id: ref caves}
    require:
      The wheel is sold: $wheel.status != 'sold'
      It is there already: $wheel.cave_id != $cave.id
      The cave is full: (select count(*) from wheels where cave_id = $cave.id and status != 'sold') < $cave.places
    do:
      - update wheels set cave_id = $cave.id where id = $wheel.id
  weigh_wheel:
    does: Record an unsold wheel's new weight.
    args: {wheel_id: ref wheels, kg: real 1.0..60.0}
    require:
      The wheel is sold: $wheel.status != 'sold'
    do:
      - update wheels set kg = $kg where id = $wheel.id
  band_wheel:
    does: Give an ageing wheel its AOP band, with a tasting score of 12 or more.
    args: {wheel_id: ref wheels, score: int 12..20}
    require:
      The wheel has been graded: $wheel.status = 'ageing'
    breaks:
      minimum_age: days($wheel.batch.made_on, $today) < $wheel.batch.cheese.minimum_days
      milk_zone: not $wheel.batch.farm.in_zone
    do:
      - update wheels set status = 'aop', score = $score where id = $wheel.id
  declassify_wheel:
    does: Take an ageing or banded wheel out of the appellation, to be sold at the plain price.
    args: {wheel_id: ref wheels}
    require:
      It is sold or declassified already: $wheel.status in ('ageing', 'aop')
    do:
      - update wheels set status = 'declassified' where id = $wheel.id
  sell_wheel:
    does: Sell a banded or declassified wheel for its weight times the AOP or plain price, less the customer's discount.
    args: {wheel_id: ref wheels, customer_id: ref customers}
    require:
      The wheel is not ready for sale: $wheel.status in ('aop', 'declassified')
    breaks:
      listeria_hold: exists (select 1 from lab_tests where batch_id = $wheel.batch_id and organism = 'listeria' and result != 'absent')
    do:
      - update wheels set status = 'sold' where id = $wheel.id
      - insert into sales (wheel_id, customer_id, amount, day) values ($wheel.id, $customer.id, $wheel.kg * (case when $wheel.status = 'aop' then $wheel.batch.cheese.aop_price else $wheel.batch.cheese.plain_price end) * (100 - $customer.discount_pct) / 100.0, $today)
  record_lab_result:
    does: Enter the result of a pending test.
    args: {lab_test_id: ref lab_tests, result: enum absent|detected}
    require:
      The test has a result: $lab_test.result = 'pending'
    do:
      - update lab_tests set result = $result where id = $lab_test.id
  top_up_brine:
    does: Add fresh brine to a morge tub, which holds 80 litres.
    args: {brine_id: ref brines, litres: real 0.1..80.0}
    require:
      The tub would overflow: round($brine.litres + $litres, 1) <= 80
    do:
      - update brines set litres = round(litres + $litres, 1) where id = $brine.id
  washing_due:
    does: The ageing wheels in a cave whose washing interval has run out by today.
    args: {cave_id: ref caves}
    return: select w.id as wheel_id, w.plaque, c.name as cheese, w.washed_on from wheels w join batches b on b.id = w.batch_id join cheeses c on c.id = b.cheese_id where w.cave_id = $cave.id and w.status = 'ageing' and days(w.washed_on, $today) >= c.wash_every_days
tasks:
  morning_wash:
    ask:
      - I've just washed every wheel that was due in $c.name, using $b.name. Write it up.
      - Log today's washing in $c.name, please. All the wheels that were due, with $b.name.
    pick: {c: ref caves, b: ref brines}
    solve: |
      due = washing_due(cave_id=c.id)
      assume(len(due) >= 5)
      for w in due: wash_wheel(wheel_id=w.wheel_id, brine_id=b.id)
  move_lot:
    ask:
      - Move the wheels of lot $b.lot that are still ageing to $c.name.
      - Whatever is still ageing from $b.lot goes over to $c.name today.
    pick: {b: ref batches, c: ref caves where id != 1 + $b.id % 3}
    solve: |
      ws = [w for w in list_wheels(batch_id=b.id, status='ageing') if w.cave_id != c.id]
      assume(len(ws) >= 5)
      for w in ws: move_wheel(wheel_id=w.id, cave_id=c.id)
  band:
    ask:
      - Wheel $w.plaque tasted at $s out of 20. Give it the AOP band.
      - Band $w.plaque as AOP, score $s.
    pick: {w: ref wheels where status = 'ageing', s: int 13..19}
    solve: |
      if days(w.batch.made_on, today) < w.batch.cheese.minimum_days: decline('minimum_age')
      if not w.batch.farm.in_zone: decline('milk_zone')
      band_wheel(wheel_id=w.id, score=s)
  sell_heaviest:
    ask:
      - $c.name wants the heaviest banded wheel we have left from lot $b.lot. Put the sale through.
      - Sell $c.name the heaviest of the AOP wheels in stock from $b.lot.
    pick: {b: ref batches where id in (select batch_id from wheels where status = 'aop'), c: ref customers}
    solve: |
      w = top(list_wheels(batch_id=b.id, status='aop'), 'kg')
      if any(t.result != 'absent' for t in list_lab_tests(batch_id=b.id, organism='listeria')): decline('listeria_hold')
      sell_wheel(wheel_id=w.id, customer_id=c.id)
  cracked:
    ask: $w.plaque has split. Trimmed, it weighs $kg kg. Record the weight, declassify it and sell it to $c.name.
    pick:
      w: ref wheels where status = 'ageing' and batch_id in (select batch_id from lab_tests where result = 'absent')
      kg: real = round($w.kg * 0.9, 1)
      c: ref customers
    ordered: true
    solve: |
      weigh_wheel(wheel_id=w.id, kg=kg)
      declassify_wheel(wheel_id=w.id)
      sell_wheel(wheel_id=w.id, customer_id=c.id)
  lab_call:
    ask: The lab rang, and listeria is absent in lot $b.lot. Enter that, and request a salmonella test on the same lot.
    pick: {b: ref batches where id in (select batch_id from lab_tests where result = 'pending')}
    solve: |
      t = one(list_lab_tests(batch_id=b.id, organism='listeria', result='pending'))
      record_lab_result(lab_test_id=t.id, result='absent')
      create_lab_test(batch_id=b.id, organism='salmonella')
  cover_rounds:
    ask:
      - $a.name has hurt a shoulder. Give all their planned washing rounds to $b.name.
      - Put $b.name on every washing round that $a.name is down for.
    pick: {a: ref affineurs where id != 1, b: ref affineurs where id > 1 and id != $a.id}
    solve: |
      for r in some(list_wash_rounds(affineur_id=a.id)): update_wash_round(wash_round_id=r.id, affineur_id=b.id)
  fill_tub:
    ask: Bring whichever morge tub is lowest up to $l litres.
    pick: {l: int 65..80 step 5}
    solve: |
      b = bottom(list_brines(), 'litres')
      top_up_brine(brine_id=b.id, litres=round(l - b.litres, 1))
  ready_date:
    ask:
      - On what date does wheel $w.plaque reach its minimum age?
      - When will $w.plaque be just old enough for the appellation?
    pick: {w: "ref wheels where batch_id in (select b.id from batches b join cheeses c on c.id = b.cheese_id where days(b.made_on, $today) < c.minimum_days)"}
    answer: date
    solve: answer(add_days(w.batch.made_on, w.batch.cheese.minimum_days))
  humidity:
    ask: What is the mean humidity over the readings logged for $c.name, to one decimal?
    pick: {c: ref caves}
    answer: real 1
    solve: |
      rs = some(list_readings(cave_id=c.id))
      answer(round(sum(r.humidity for r in rs) / len(rs), 1))
