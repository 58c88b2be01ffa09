name: CoffeeWashingStation
category: agriculture
about: The season ledger of Agasaro washing station in Nyamasheke, Rwanda, used by its manager. Money is in Rwandan francs.
me: staff
today: 05-05..06-10
policy:
  zoning: Never buy cherry from a farmer whose hill is outside the station's zone.
  floaters: Never accept a delivery in which floaters are more than 10% of the gross weight.
  moisture: Never bag parchment whose latest moisture reading is above 12.0%.
tables:
  staff:
    rows: [[Claudine Mukamana, manager], [Eric Habimana, machinist], [Odette Uwase, drying lead], [Theogene Nsabimana, weigher]]
    tools: list
    columns: {name: text, role: text}
  hills:
    rows: [[Gitwe, 1820, 1], [Kanyege, 1740, 1], [Rugali, 1910, 1], [Cyato, 1980, 1], [Mwezi, 1650, 0]]
    tools: list, get
    columns: {name: text unique, altitude_m: int, in_zone: bool}
  farmers:
    rows: 7..8 per hill_id
    tools: list, get, create(hill_id, card, name, trees), update(momo_number, trees)
    columns:
      hill_id: ref hills
      card: text AG-#### unique
      name: text Jean Niyonzima|Alphonsine Nyirahabimana|Vestine Uwimana|Faustin Bizimana|Beata Mukeshimana|Innocent Hakizimana|Esperance Ingabire|Callixte Ndayisaba|Josiane Umutoni|Damascene Twagirayezu|Seraphine Mukandori|Evariste Mugisha
      trees: int 120..1400 step 20
      momo_number: text 078#######
  cherry_prices:
    rows: [[-75, 600], [-40, 650], [-12, 700]]
    tools: list, create(effective_on, rwf_per_kg)
    columns: {effective_on: date, rwf_per_kg: int}
  tanks:
    rows: [[T1, 600], [T2, 800], [T3, 1000], [T4, 1200], [T5, 1500], [T6, 2000]]
    tools: list, get
    columns: {code: text unique, capacity_kg: int -- of cherry}
  beds:
    rows: 10
    fixed: true
    tools: list, get, update(shaded)
    columns:
      code: text = 'B' || (10 + $n)
      shaded: bool 40%
      length_m: int = 14 + 2 * $n
  lots:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      code: text = 'DL-' || (200 + $n)
      pulped_at: datetime = case when $n > 9 then datetime(add_days($today, -1), '+16 hours', '+' || (($n - 10) * 2) || ' hours', '+' || (15 * rand(0, 5)) || ' minutes') else datetime(add_days($today, 2 * $n - 26), '+18 hours') end
      status: enum fermenting|drying|bagged = case when $n > 9 then 'fermenting' when $n > 2 then 'drying' else 'bagged' end
      tank_id: ref tanks = case when $n > 9 then $n - 9 end
      bed_id: ref beds = case when $status = 'drying' then $n - 2 end
      target_hours: int 12..20 step 2
      cherry_kg: int = 0
      parchment_kg: int = null
  deliveries:
    rows: 2..3 per farmer_id
    tools: list, get
    columns:
      farmer_id: ref farmers where hill_id < 5
      receipt: text = 'R' || (5000 + $id)
      lot_id: ref lots = case when $id % 11 = 0 then null else 1 + $id % 12 end
      delivered_on: date = coalesce(date($lot.pulped_at), $today)
      net_kg: int 30..95
      floaters_kg: int 0..3
      paid_rwf: int = $net_kg * (select rwf_per_kg from cherry_prices where effective_on <= $delivered_on order by effective_on desc limit 1)
  moisture_readings:
    rows: 2 per lot_id
    tools: list, get
    columns:
      lot_id: ref lots where status != 'fermenting'
      read_on: date = min(add_days($today, $n - 3), add_days(date($lot.pulped_at), 17 + $n))
      percent: real = (case when $n = 1 then rand(145, 165) when $lot.status = 'bagged' or $lot.id = 3 then rand(108, 120) else rand(108, 135) end) / 10.0
  advances:
    rows: 0..1 per farmer_id
    tools: list, get
    columns:
      farmer_id: ref farmers where hill_id < 4
      purpose: enum fertiliser|seedlings|health_insurance
      owed_rwf: int 3000..15000 step 1000
  second_payments:
    rows: 0..1 per farmer_id
    unique: farmer_id
    tools: list, get
    columns:
      farmer_id: ref farmers where hill_id = 4
      rwf_per_kg: int = 50
      deducted_rwf: int = 0
      paid_rwf: int = 50 * (select sum(net_kg) from deliveries where farmer_id = $farmer_id)
  buyers:
    rows: [[Nordlys Roasters, 5200], [Kivu Crest Exporters, 4700], [Hinoki Green Coffee, 5600]]
    tools: list, create(name, rwf_per_kg), update(rwf_per_kg)
    columns: {name: text unique, rwf_per_kg: int -- offered for parchment}
  dispatches:
    rows: [[1, 2]]
    unique: lot_id
    tools: list
    columns:
      lot_id: ref lots
      buyer_id: ref buyers
      value_rwf: int = 0
setup:
  - update lots set cherry_kg = (select coalesce(sum(net_kg), 0) from deliveries where lot_id = lots.id)
  - update lots set parchment_kg = cherry_kg / 5 where status = 'bagged'
  - update dispatches set value_rwf = 4700 * (select parchment_kg from lots where id = lot_id)
invariants:
  a lot weighs what its deliveries do: not exists (select 1 from lots where cherry_kg != (select coalesce(sum(net_kg), 0) from deliveries where lot_id = lots.id))
  a tank holds one lot: not exists (select 1 from lots where tank_id is not null group by tank_id having count(*) > 1)
  a bed holds one lot: not exists (select 1 from lots where bed_id is not null group by bed_id having count(*) > 1)
tools:
  weigh_cherry:
    does: Buy a delivery. Net weight is gross less floaters, paid at the price in force today.
    args: {farmer_id: ref farmers, gross_kg: int 1..1000, floaters_kg: int 0..1000}
    require:
      Nothing is left after floating: $floaters_kg < $gross_kg
    breaks:
      zoning: not $farmer.hill.in_zone
      floaters: $floaters_kg * 10 > $gross_kg
    do:
      - insert into deliveries (farmer_id, receipt, delivered_on, net_kg, floaters_kg, paid_rwf) select $farmer.id, 'R' || (5001 + (select count(*) from deliveries)), $today, $gross_kg - $floaters_kg, $floaters_kg, ($gross_kg - $floaters_kg) * rwf_per_kg from cherry_prices where effective_on <= $today order by effective_on desc limit 1
  pulp_cherry:
    does: Pulp all the cherry that is in no lot yet into an empty tank, as one new day lot that starts fermenting now.
    args: {tank_id: ref tanks, target_hours: int 8..36}
    let:
      kg: (select sum(net_kg) from deliveries where lot_id is null)
    require:
      The hopper is empty: $kg > 0
      The tank is in use: not exists (select 1 from lots where tank_id = $tank.id)
      The tank is too small: $kg <= $tank.capacity_kg
    do:
      - insert into lots (code, pulped_at, status, tank_id, target_hours, cherry_kg) values ('DL-' || (201 + (select count(*) from lots)), $now, 'fermenting', $tank.id, $target_hours, $kg)
      - update deliveries set lot_id = $new where lot_id is null
    return: select * from lots order by id desc limit 1
  fermentation_board:
    does: Lots in the tanks, with the time each reaches its target.
    return: select id as lot_id, code, cherry_kg, target_hours, datetime(pulped_at, '+' || target_hours || ' hours') as due_at from lots where status = 'fermenting'
  extend_fermentation:
    does: Add hours to a fermenting lot's target, up to 36 in all.
    args: {lot_id: ref lots, hours: int 1..12}
    require:
      The lot is not in a tank: $lot.status = 'fermenting'
      That passes 36 hours: $lot.target_hours + $hours <= 36
    do: [update lots set target_hours = target_hours + $hours where id = $lot.id]
  wash_lot:
    does: Wash a fermenting lot and spread it on an empty bed, which frees the tank.
    args: {lot_id: ref lots, bed_id: ref beds}
    require:
      The lot is not in a tank: $lot.status = 'fermenting'
      The bed is in use: not exists (select 1 from lots where bed_id = $bed.id)
    do:
      - update lots set status = 'drying', tank_id = null, bed_id = $bed.id where id = $lot.id
  record_moisture:
    does: Record today's meter reading for a drying lot, one a day.
    args: {lot_id: ref lots, percent: real 5..60}
    require:
      The lot is not drying: $lot.status = 'drying'
      It has been read today: not exists (select 1 from moisture_readings where lot_id = $lot.id and read_on = $today)
    do:
      - insert into moisture_readings (lot_id, read_on, percent) values ($lot.id, $today, $percent)
  bag_parchment:
    does: Take a lot off its bed into store, at its weighed parchment weight, which cannot pass a quarter of the cherry weight.
    args: {lot_id: ref lots, parchment_kg: int 1..1000}
    require:
      The lot is not drying: $lot.status = 'drying'
      That outturn is impossible: $parchment_kg * 4 <= $lot.cherry_kg
    breaks:
      moisture: coalesce((select percent from moisture_readings where lot_id = $lot.id order by read_on desc limit 1), 50) > 12.0
    do:
      - update lots set status = 'bagged', bed_id = null, parchment_kg = $parchment_kg where id = $lot.id
  dispatch_lot:
    does: Send a bagged lot to the dry mill for a buyer, valued at that buyer's offer per kilo.
    args: {lot_id: ref lots, buyer_id: ref buyers}
    require:
      The lot is not bagged: $lot.status = 'bagged'
    do:
      - insert into dispatches (lot_id, buyer_id, value_rwf) values ($lot.id, $buyer.id, $lot.parchment_kg * $buyer.rwf_per_kg)
  pay_second_payment:
    does: Pay a farmer's one second payment, the rate times her net kilos this season. Any advance owed is recovered from it first, as far as it goes.
    args: {farmer_id: ref farmers, rwf_per_kg: int 10..300}
    let:
      gross: $rwf_per_kg * (select sum(net_kg) from deliveries where farmer_id = $farmer.id)
      cut: min($gross, (select coalesce(sum(owed_rwf), 0) from advances where farmer_id = $farmer.id))
    require:
      The farmer delivered nothing: $gross > 0
    do:
      - update advances set owed_rwf = owed_rwf - $cut where farmer_id = $farmer.id
      - insert into second_payments (farmer_id, rwf_per_kg, deducted_rwf, paid_rwf) values ($farmer.id, $rwf_per_kg, $cut, $gross - $cut)
  hill_report:
    does: Net kilos this season for each farmer of a hill.
    args: {hill_id: ref hills}
    return: select f.id as farmer_id, f.card, f.name, f.trees, coalesce(sum(d.net_kg), 0) as net_kg from farmers f left join deliveries d on d.farmer_id = f.id where f.hill_id = $hill.id group by f.id
tasks:
  weigh:
    ask:
      - $f.name, card $f.card, is at the scale with $g kg gross, of which $fl kg floated. Book it in.
      - Buy from card $f.card please. $g kg before floating, $fl kg of floaters.
    pick: {f: ref farmers, g: int 40..120, fl: int 2..9}
    solve: |
      if not f.hill.in_zone: decline('zoning')
      if fl * 10 > g: decline('floaters')
      weigh_cherry(farmer_id=f.id, gross_kg=g, floaters_kg=fl)
  pulp:
    ask: Start the pulper. Put everything waiting in the hopper into the smallest empty tank that holds it, for $h hours.
    pick: {h: int 12..18}
    solve: |
      kg = sum(d.net_kg for d in list_deliveries(delivered_on=today) if not d.lot_id)
      used = [l.tank_id for l in list_lots(status='fermenting')]
      pulp_cherry(tank_id=bottom([t for t in list_tanks() if t.id not in used and t.capacity_kg >= kg], 'capacity_kg').id, target_hours=h)
  wash_first:
    ask:
      - Wash the lot whose fermentation is due to end earliest and lay it on the longest empty bed.
      - Whichever tank reaches its target first, wash that lot now. Use the longest bed that's free.
    solve: |
      l = bottom(fermentation_board(), 'due_at')
      used = [x.bed_id for x in list_lots(status='drying')]
      wash_lot(lot_id=l.lot_id, bed_id=top([b for b in list_beds() if b.id not in used], 'length_m').id)
  bag:
    ask:
      - Bag $l.code, it weighed $kg kg of parchment.
      - Odette has weighed $l.code off the bed at $kg kg. Put it into store.
    pick: {l: ref lots where status = 'drying', kg: "int = $l.cherry_kg * rand(18, 22) / 100"}
    solve: |
      if top(list_moisture_readings(lot_id=l.id), 'read_on').percent > 12.0: decline('moisture')
      bag_parchment(lot_id=l.id, parchment_kg=kg)
  second_round:
    ask:
      - The board has agreed $r francs a kilo. Make the second payment to every $h.name farmer who has delivered and not had it yet.
      - Second payments for $h.name hill today at $r RWF per kg, for all who brought cherry and are still unpaid.
    pick: {h: ref hills where id < 4, r: int 40..90 step 5}
    solve: |
      done = [p.farmer_id for p in list_second_payments()]
      for f in hill_report(hill_id=h.id):
        if f.net_kg > 0 and f.farmer_id not in done: pay_second_payment(farmer_id=f.farmer_id, rwf_per_kg=r)
  tiered_round:
    ask: Pay $h.name its second payments, skipping anyone already paid. Those with $k kg or more net this season get $r francs a kilo, and the rest who delivered get 40.
    pick: {h: ref hills where id < 4, k: int 130..180 step 10, r: int 60..80 step 5}
    solve: |
      done = [p.farmer_id for p in list_second_payments()]
      for f in hill_report(hill_id=h.id):
        if f.net_kg > 0 and f.farmer_id not in done: pay_second_payment(farmer_id=f.farmer_id, rwf_per_kg=r if f.net_kg >= k else 40)
  cold_night:
    ask: It was a cold night. Give every lot still in the tanks another $h hours.
    pick: {h: int 2..6}
    solve: |
      for l in some(fermentation_board()): extend_fermentation(lot_id=l.lot_id, hours=h)
  dry_and_sell:
    ask: $l.code reads $m% today and weighs $kg kg. Log the reading, bag it and send it off for the buyer with the best offer.
    pick: {l: ref lots where status = 'drying', m: real 10.5..11.9, kg: "int = $l.cherry_kg * rand(18, 22) / 100"}
    solve: |
      record_moisture(lot_id=l.id, percent=m)
      bag_parchment(lot_id=l.id, parchment_kg=kg)
      dispatch_lot(lot_id=l.id, buyer_id=top(list_buyers(), 'rwf_per_kg').id)
  raise_price:
    ask: Traders are outbidding us. From tomorrow, pay $x francs a kilo more for cherry than we do today.
    pick: {x: int 20..80 step 10}
    solve: |
      p = top([p for p in list_cherry_prices() if p.effective_on <= today], 'effective_on')
      create_cherry_price(effective_on=add_days(today, 1), rwf_per_kg=p.rwf_per_kg + x)
  best_yield:
    ask: Who on $h.name has delivered the most net kilos per tree? Give the card number.
    pick: {h: ref hills where id < 5}
    answer: text
    solve: |
      answer(top(hill_report(hill_id=h.id), lambda f: f.net_kg / f.trees).card)
  lot_cost:
    ask: How many francs did we pay at the scale for the cherry in $l.code?
    pick: {l: ref lots}
    answer: int
    solve: answer(sum(d.paid_rwf for d in list_deliveries(lot_id=l.id)))
