format: 1
name: VineyardCellarBook
category: agriculture
about: The cellar book of a Mendoza winery, used by its winemaker. Volumes are in litres.
me: staff
today: 06-15..11-20
policy:
  varietal_share: Never blend wine into a lot that is declared as a variety if that would leave less than 85% of that variety in it.
  sound_topping_wine: Never top barrels with wine from a lot whose latest analysis shows volatile acidity above 0.80 g/L.
  reserva_age: Never bottle under a Reserva label a lot with fewer than 12 months in oak.
  circulation_permit: Never dispatch bottles from a run that has no free-circulation number.

tables:
  staff:
    singular: staff_member
    rows: [[Florencia Quiroga, winemaker], [Matías Funes, cellar_hand], [Ramón Ontiveros, cellar_hand], [Celeste Agüero, lab], [Nahuel Sosa, cellar_hand]]
    tools: list
    columns:
      name: text unique
      role: enum winemaker|cellar_hand|lab
  varieties:
    rows: [[Malbec], [Cabernet Franc], [Bonarda], [Petit Verdot]]
    tools: list
    columns: {name: text unique}
  fincas:
    rows: [[Finca El Jarillal, Luján de Cuyo, 980], [Finca Piedra Alta, Tupungato, 1320], [Finca Los Tamarindos, Maipú, 760]]
    tools: list
    columns: {name: text unique, department: text, altitude_m: int}
  blocks:
    rows: 4 per finca_id
    tools: list, get
    columns:
      finca_id: ref fincas
      name: text = 'Cuartel ' || $id
      variety_id: ref varieties = case when $n <= 2 then 1 else 2 + ($finca_id + $n) % 3 end
      hectares: real 1.5..3.5
  harvest_loads:
    rows: 2 per block_id
    tools: list
    columns:
      block_id: ref blocks
      picked_on: date = add_days(strftime('%Y', $today) || '-03-10', $block.finca.altitude_m / 100 + $n * 4 + rand(0, 3))
      kg: int = cast($block.hectares * rand(36, 56) as int) * 100
      brix: real 23.5..25.8
  tanks:
    rows: 18
    fixed: true
    tools: list, get
    columns:
      code: text = 'T-' || (10 + $n)
      material: enum steel*2|concrete
      capacity: int = case when $n <= 12 then rand(16, 24) * 500 else 2000 + ($n - 13) * 1500 + rand(0, 2) * 500 end
      state: enum in_use|clean|dirty = case when $n <= 12 then 'in_use' when rand(1, 3) = 1 then 'dirty' else 'clean' end
  lots:
    rows: 12
    fixed: true
    tools: list, get, update(tasting_note)
    columns:
      code: text = 'L-' || (200 + $n)
      tank_id: ref tanks = $n
      declared_variety_id: ref varieties = case when $n <= 6 then 1 when $n <= 8 then 2 when $n <= 10 then 3 when $n = 11 then 4 end -- empty for an undeclared red blend
      vintage: int = cast(strftime('%Y', $today) as int) - 2
      litres: int 2000..6000 step 100 -- in its tank
      oak_months: int 6..18
      tasting_note: text Violets and plum|Firm tannins|Fresh, peppery|Ripe and round
  components:
    about: The varietal make-up of each lot.
    rows: 2 per lot_id
    unique: lot_id, variety_id
    tools: list
    columns:
      lot_id: ref lots
      variety_id: ref varieties = case when $n = 1 then coalesce($lot.declared_variety_id, 1) when coalesce($lot.declared_variety_id, 1) = 1 then rand(2, 4) else 1 end
      pct: real = case when $n = 2 then 100 - (select pct from components where lot_id = $lot_id) when $lot.declared_variety_id is null then rand(50, 65) else rand(89, 98) end
  analyses:
    singular: analysis
    rows: 2 per lot_id
    tools: list, create(lot_id, volatile_acidity, free_so2, sampled_on=today)
    columns:
      lot_id: ref lots
      sampled_on: date = add_days($today, -70 + $n * 30 + rand(0, 7))
      volatile_acidity: real = coalesce((select volatile_acidity from analyses where lot_id = $lot_id) + rand(2, 12) / 100.0, rand(48, 88) / 100.0) -- g/L
      free_so2: int 14..34 -- mg/L
  cooperages:
    rows: [[Tonelería del Plata, french], [Duelas Andinas, american]]
    tools: list
    columns: {name: text unique, oak: enum french|american}
  barrel_rooms:
    rows: [[Cava Norte, 14], [Cava Sur, 15], [Cava Vieja, 13]]
    tools: list, update(set_celsius)
    columns: {name: text unique, set_celsius: int}
  barrels:
    about: 225-litre barrels. Their wine is counted apart from the lot's tank.
    rows: 24
    tools: list, get, update(barrel_room_id)
    columns:
      code: text = 'B-' || (400 + $n)
      barrel_room_id: ref barrel_rooms
      cooperage_id: ref cooperages
      fills: int 1..5
      state: enum full|empty|retired = case when $n % 4 = 0 then 'empty' else 'full' end
      lot_id: ref lots where id in (1, 2, 3, 4, 7, 8) if $state = 'full'
      ullage: int 1..6 if $state = 'full' -- litres short of full
      topped_on: date = add_days($today, -$ullage * 7 - rand(0, 5))
  toppings:
    rows: 0
    tools: list
    columns: {barrel_id: ref barrels, lot_id: ref lots, litres: int, topped_on: date}
  blends:
    rows: 0
    tools: list
    columns: {from_lot_id: ref lots, into_lot_id: ref lots, litres: int, blended_on: date}
  supplies:
    rows: [[Potassium metabisulphite, g, 9000], [Bottles, each, 24000], [Corks, each, 21000], [Tartaric acid, g, 30000]]
    tools: list
    columns: {name: text unique, unit: enum g|each, stock: int}
  additions:
    rows: 0
    tools: list
    columns: {lot_id: ref lots, mg_per_litre: int, grams: int, added_on: date}
  labels:
    rows: [[Viento Zonda Malbec, 1, joven], [Acequia Vieja Malbec Reserva, 1, reserva], [Viento Zonda Cabernet Franc, 2, joven], [Acequia Vieja Franc Reserva, 2, reserva], [Viento Zonda Bonarda, 3, joven], [Tres Cerros Tinto, null, joven]]
    tools: list, get
    columns:
      name: text unique
      variety_id: ref varieties
      tier: enum joven|reserva
  bottling_runs:
    rows: 8
    tools: list, get
    columns:
      code: text = 'E-' || (60 + $n)
      lot_id: ref lots where id != 11
      label_id: ref labels where variety_id is $lot.declared_variety_id and (tier = 'joven' or $lot.oak_months >= 12)
      bottled_on: date -60..-3
      bottles: int 1200..3600 step 120
      in_stock: int = $bottles
      circulation_no: text M-####### if $n % 3 != 0
  importers:
    rows: [[Bebidas Ipê, Brazil], [Northshore Cellars, Canada], [Vinhuset Fjeld, Denmark], [Distribuidora Rímac, Peru]]
    tools: list, create(name, country)
    columns: {name: text unique, country: text}
  dispatches:
    rows: 1 per bottling_run_id
    tools: list
    columns:
      bottling_run_id: ref bottling_runs where circulation_no is not null
      importer_id: ref importers
      bottles: int 120..600 step 60
      sent_on: date = add_days($bottling_run.bottled_on, rand(2, 3))
  cellar_jobs:
    rows: 7
    tools: list, create(lot_id, staff_member_id, job, due_on, done=0), update(staff_member_id, due_on, done), delete
    columns:
      lot_id: ref lots
      staff_member_id: ref staff where role = 'cellar_hand'
      job: enum sample|filter|cold_stabilise|check_seals
      due_on: date 0..10
      done: bool 15%

setup:
  - update bottling_runs set in_stock = bottles - (select coalesce(sum(bottles), 0) from dispatches where bottling_run_id = bottling_runs.id)

invariants:
  lots fit their tanks: not exists (select 1 from lots l join tanks t on t.id = l.tank_id where l.litres > t.capacity or l.litres < 0)
  a tank holds one lot: not exists (select 1 from lots group by tank_id having count(*) > 1)
  components total 100: not exists (select 1 from components group by lot_id having abs(sum(pct) - 100) > 0.5)
  stocks are never negative: not exists (select 1 from supplies where stock < 0) and not exists (select 1 from bottling_runs where in_stock < 0)

tools:
  blend_lots:
    does: Pump wine from one lot's tank into another's. The receiving lot's percentages become the volume-weighted mix, to two decimals.
    args: {from_lot_id: ref lots, into_lot_id: ref lots, litres: int 1..12000}
    require:
      Choose two different lots: $from_lot.id != $into_lot.id
      $from_lot.code has only $from_lot.litres litres: $from_lot.litres >= $litres
      $into_lot.tank.code would overflow: $into_lot.litres + $litres <= $into_lot.tank.capacity
    breaks:
      varietal_share: $into_lot.declared_variety_id is not null and (select coalesce(sum(pct * case lot_id when $into_lot.id then $into_lot.litres else $litres end), 0) from components where variety_id = $into_lot.declared_variety_id and lot_id in ($into_lot.id, $from_lot.id)) < 85 * ($into_lot.litres + $litres)
    do:
      - insert into components (lot_id, variety_id, pct) select $into_lot.id, variety_id, 0 from components where lot_id = $from_lot.id and variety_id not in (select variety_id from components where lot_id = $into_lot.id)
      - update components set pct = round((pct * $into_lot.litres + $litres * coalesce((select s.pct from components s where s.lot_id = $from_lot.id and s.variety_id = components.variety_id), 0)) * 1.0 / ($into_lot.litres + $litres), 2) where lot_id = $into_lot.id
      - insert into blends (from_lot_id, into_lot_id, litres, blended_on) values ($from_lot.id, $into_lot.id, $litres, $today)
      - update lots set litres = litres - $litres where id = $from_lot.id
      - update lots set litres = litres + $litres where id = $into_lot.id
  top_barrel:
    does: Fill a barrel's ullage with wine from a lot's tank. Topping does not alter percentages.
    args: {barrel_id: ref barrels, lot_id: ref lots}
    require:
      $barrel.code needs no topping: $barrel.ullage > 0
      $lot.code has too little wine: $lot.litres >= $barrel.ullage
    breaks:
      sound_topping_wine: (select volatile_acidity from analyses where lot_id = $lot.id order by sampled_on desc, id desc limit 1) > 0.8001
    do:
      - insert into toppings (barrel_id, lot_id, litres, topped_on) values ($barrel.id, $lot.id, $barrel.ullage, $today)
      - update lots set litres = litres - $barrel.ullage where id = $lot.id
      - update barrels set ullage = 0, topped_on = $today where id = $barrel.id
  fill_barrel:
    does: Fill an empty barrel with 225 litres from a lot's tank, counting one more fill.
    args: {barrel_id: ref barrels, lot_id: ref lots}
    require:
      $barrel.code is not empty and usable: $barrel.state = 'empty'
      $lot.code has too little wine: $lot.litres >= 225
    do:
      - update lots set litres = litres - 225 where id = $lot.id
      - update barrels set state = 'full', lot_id = $lot.id, ullage = 0, topped_on = $today, fills = fills + 1 where id = $barrel.id
  empty_barrel:
    does: Return a barrel's wine, 225 litres less ullage, to its lot's tank.
    args: {barrel_id: ref barrels}
    require:
      $barrel.code is not full: $barrel.state = 'full'
      The tank would overflow: $barrel.lot.litres + 225 - $barrel.ullage <= $barrel.lot.tank.capacity
    do:
      - update lots set litres = litres + 225 - $barrel.ullage where id = $barrel.lot_id
      - update barrels set state = 'empty', lot_id = null, ullage = null, topped_on = null where id = $barrel.id
  retire_barrel:
    does: Take an empty barrel out of use for good.
    args: {barrel_id: ref barrels}
    require:
      $barrel.code is not empty: $barrel.state = 'empty'
    do:
      - update barrels set state = 'retired' where id = $barrel.id
  rack_lot:
    does: Rack a lot into a clean tank, losing the lees. The old tank is left dirty.
    args: {lot_id: ref lots, tank_id: ref tanks, lees_litres: int 0..300}
    require:
      $tank.code is not clean: $tank.state = 'clean'
      The wine left after lees must fit $tank.code: $lot.litres - $lees_litres between 0 and $tank.capacity
    do:
      - update tanks set state = case id when $tank.id then 'in_use' else 'dirty' end where id in ($tank.id, $lot.tank_id)
      - update lots set tank_id = $tank.id, litres = litres - $lees_litres where id = $lot.id
  wash_tank:
    does: Record a dirty tank as washed.
    args: {tank_id: ref tanks}
    require:
      $tank.code is not dirty: $tank.state = 'dirty'
    do:
      - update tanks set state = 'clean' where id = $tank.id
  add_sulphur:
    does: Raise the free SO2 of a lot's tank. Uses mg/L x litres / 570 grams of metabisulphite, rounded.
    args: {lot_id: ref lots, mg_per_litre: int 1..60}
    let: {g: cast(round($mg_per_litre * $lot.litres / 570.0) as int)}
    require:
      Not enough metabisulphite: (select stock from supplies where id = 1) >= $g
    do:
      - update supplies set stock = stock - $g where id = 1
      - insert into additions (lot_id, mg_per_litre, grams, added_on) values ($lot.id, $mg_per_litre, $g, $today)
  bottle_lot:
    does: Bottle from a lot's tank in 0.75 L bottles, in multiples of 12, using a bottle and cork each. A varietal label must match the lot's declared variety.
    args: {lot_id: ref lots, label_id: ref labels, bottles: int 12..12000 step 12}
    require:
      $label.name does not match the lot's declared variety: $label.variety_id is null or $label.variety_id = $lot.declared_variety_id
      $lot.code has too little wine: $lot.litres >= $bottles * 3 / 4
      Not enough bottles or corks: (select min(stock) from supplies where id in (2, 3)) >= $bottles
    breaks:
      reserva_age: $label.tier = 'reserva' and $lot.oak_months < 12
    do:
      - update supplies set stock = stock - $bottles where id in (2, 3)
      - update lots set litres = litres - $bottles * 3 / 4 where id = $lot.id
      - insert into bottling_runs (code, lot_id, label_id, bottled_on, bottles, in_stock) values ('E-' || (61 + (select max(id) from bottling_runs)), $lot.id, $label.id, $today, $bottles, $bottles)
  record_circulation:
    does: Record the free-circulation number that the wine institute issued for a run.
    args: {bottling_run_id: ref bottling_runs, circulation_no: text}
    require:
      $bottling_run.code has a number already: $bottling_run.circulation_no is null
    do:
      - update bottling_runs set circulation_no = $circulation_no where id = $bottling_run.id
  dispatch_wine:
    does: Send bottles from a run to an importer.
    args: {bottling_run_id: ref bottling_runs, importer_id: ref importers, bottles: int 1..12000}
    require:
      Only $bottling_run.in_stock bottles are left: $bottling_run.in_stock >= $bottles
    breaks:
      circulation_permit: $bottling_run.circulation_no is null
    do:
      - update bottling_runs set in_stock = in_stock - $bottles where id = $bottling_run.id
      - insert into dispatches (bottling_run_id, importer_id, bottles, sent_on) values ($bottling_run.id, $importer.id, $bottles, $today)
  lab_board:
    does: The latest analysis of every lot.
    return: select l.id as lot_id, l.code, l.declared_variety_id, a.sampled_on, a.volatile_acidity, a.free_so2 from lots l join analyses a on a.id = (select id from analyses where lot_id = l.id order by sampled_on desc, id desc limit 1)

tasks:
  bench_blend:
    ask:
      - The bench trial was lovely. Blend $k litres of $a.code into $b.code.
      - Move $k L from lot $a.code into lot $b.code, please.
    pick:
      b: ref lots where declared_variety_id = 1
      a: ref lots where id > 6
      k: int 150..800 step 50
    solve: |
      have = sum(c.pct for c in list_components(lot_id=b.id, variety_id=b.declared_variety_id))
      added = sum(c.pct for c in list_components(lot_id=a.id, variety_id=b.declared_variety_id))
      if have * b.litres + added * k < 85 * (b.litres + k): decline('varietal_share')
      blend_lots(from_lot_id=a.id, into_lot_id=b.id, litres=k)
  top_lot:
    ask:
      - Top up all the barrels of $l.code from that lot's own tank.
      - The $l.code barrels are down. Fill the ullage in each with the same lot's tank wine.
    pick: {l: ref lots where id in (select lot_id from barrels)}
    solve: |
      if top(list_analyses(lot_id=l.id), 'sampled_on').volatile_acidity > 0.8001: decline('sound_topping_wine')
      for b in some([b for b in list_barrels(lot_id=l.id) if b.ullage > 0]):
        top_barrel(barrel_id=b.id, lot_id=l.id)
  bottle_all:
    ask:
      - Bottle as many full cases of 12 as the tank of $l.code will give, as $x.name.
      - The line is free today. Run $l.code under the $x.name label, the most whole dozens we can get from its tank.
    pick:
      l: ref lots where declared_variety_id in (1, 2)
      x: ref labels where variety_id = $l.declared_variety_id and (tier = 'reserva' or $l.id % 3 = 0)
    solve: |
      if x.tier == 'reserva' and l.oak_months < 12: decline('reserva_age')
      bottle_lot(lot_id=l.id, label_id=x.id, bottles=floor(l.litres / 9) * 12)
  export_order:
    ask:
      - Send $i.name $k six-bottle cases from run $r.code.
      - The truck for $i.name is here. Dispatch $k cases of six out of $r.code.
    pick: {r: ref bottling_runs, i: ref importers, k: int 20..90 step 10}
    solve: |
      if not r.circulation_no: decline('circulation_permit')
      dispatch_wine(bottling_run_id=r.id, importer_id=i.id, bottles=6 * k)
  sulphur_round:
    ask:
      - Going by the latest analyses, sulphur each lot declared as $v.name that is under $low mg/L free SO2 up to $target, and give $s.name a sampling job on each for $d.
    pick:
      v: ref varieties where id <= 2
      low: int 22..26
      target: int 30..35 step 5
      s: ref staff where role != 'winemaker'
      d: date 2..6
    solve: |
      for r in some([r for r in lab_board() if r.declared_variety_id == v.id and r.free_so2 < low]):
        add_sulphur(lot_id=r.lot_id, mg_per_litre=target - r.free_so2)
        create_cellar_job(lot_id=r.lot_id, staff_member_id=s.id, job='sample', due_on=d)
  rack_and_wash:
    ask:
      - Rack $l.code into the smallest clean tank that will hold it after $k L of lees are lost, then mark its old tank washed.
      - We're racking $l.code, leaving $k litres of lees. Use the tightest-fitting clean tank, and record the one it came from as washed.
    pick: {l: ref lots, k: int 40..120 step 10}
    solve: |
      old = l.tank_id
      t = bottom([t for t in list_tanks(state='clean') if t.capacity >= l.litres - k], 'capacity')
      rack_lot(lot_id=l.id, tank_id=t.id, lees_litres=k)
      wash_tank(tank_id=old)
  out_of_oak:
    ask:
      - Empty all the barrels of $l.code back to its tank. Retire those of them with $k fills or more, and refill the others from $m.code.
    pick:
      l: ref lots where (select count(*) from barrels where lot_id = lots.id) >= 3
      m: ref lots where id != $l.id and oak_months < 12
      k: int 3..4
    solve: |
      for b in list_barrels(lot_id=l.id):
        empty_barrel(barrel_id=b.id)
        if b.fills >= k:
          retire_barrel(barrel_id=b.id)
        else:
          fill_barrel(barrel_id=b.id, lot_id=m.id)
  permit_arrived:
    ask: Free-circulation number $no came through for $r.code. Record it and send half that run's stock to a new importer, $who of $country.
    pick:
      r: ref bottling_runs where circulation_no is null
      no: text M-#######
      who: text Austral Wine Traders|Condor Imports|Casa Meridiano
      country: text Mexico|Ireland|Colombia
    solve: |
      record_circulation(bottling_run_id=r.id, circulation_no=no)
      i = create_importer(name=who, country=country)
      dispatch_wine(bottling_run_id=r.id, importer_id=i.id, bottles=int(r.in_stock / 2))
  blending_headroom:
    ask: How many whole litres of a wine with no $v.name in it could go into the tank of $l.code before it drops under 85% $v.name? Ignore tank capacity.
    pick:
      l: ref lots where declared_variety_id is not null
      v: ref varieties = $l.declared_variety_id
    answer: int
    solve: |
      c = one(list_components(lot_id=l.id, variety_id=v.id))
      answer(floor(l.litres * (c.pct - 85) / 85))
  finca_yield:
    ask:
      - What did the $v.name at $f.name yield this harvest, in quintals (100 kg) per hectare over all its blocks? One decimal.
    pick:
      f: ref fincas
      v: ref varieties where id in (select variety_id from blocks where finca_id = $f.id)
    answer: real 1
    solve: |
      bs = list_blocks(finca_id=f.id, variety_id=v.id)
      kg = sum(sum(x.kg for x in list_harvest_loads(block_id=b.id)) for b in bs)
      answer(round(kg / 100 / sum(b.hectares for b in bs), 1))
  lot_inventory:
    ask: For the stock declaration, how many litres of $l.code do we hold in tank and barrels together, allowing for ullage?
    pick: {l: ref lots where id in (select lot_id from barrels)}
    answer: int
    solve: answer(l.litres + sum(225 - b.ullage for b in list_barrels(lot_id=l.id)))
