name: StoneRestorationYard
category: construction
about: The works yard of an English limestone cathedral, used by its master mason to survey decayed stones, match quarry beds and plan lime mortar work around frost.
me: masons
today: 10-20..11-25
policy:
  frost: Never book fixing on a day when the forecast low for that day or either of the next two is below 5 degrees.
  like_for_like: Allocate a block only if its bed's porosity is within 3 points of that of the stone's original bed.
  apprentices: Never give carved work to an apprentice.
tables:
  masons:
    rows: [[Edmund Thorley, master], [Bryony Askew, journeyman], [Callum Pryor, journeyman], [Isla Fenwick, apprentice], [Joss Hartnell, apprentice]]
    tools: list
    columns: {name: text unique, grade: enum master|journeyman|apprentice}
  quarries:
    rows: [[Aldwick Edge, 140], [Scarrow Down, 210]]
    tools: list, get
    columns: {name: text unique, haulage: money -- per order}
  beds:
    rows: [[Aldwick Silver, 1, 15, 2600], [Aldwick Red, 1, 17, 2300], [Aldwick Rag, 1, 11, 1700], [Scarrow Freestone, 2, 19, 2900], [Scarrow Weatherbed, 2, 13, 2100]]
    tools: list, get
    columns: {name: text unique, quarry_id: ref quarries, porosity: int -- per cent, price: money -- per cubic metre}
  elevations:
    rows: [[West Front], [North Transept], [Chapter House]]
    tools: list
    columns: {name: text unique}
  scaffolds:
    rows: 1 per elevation_id
    tools: list
    columns:
      elevation_id: ref elevations
      inspected_on: date -6..-1
      tag: enum green|red = 'green'
  stones:
    rows: 36
    tools: list, get
    columns:
      mark: text = 'S' || (200 + $n)
      elevation_id: ref elevations
      work: enum ashlar*2|moulded|carved*2
      bed_id: ref beds -- original bed
      height_mm: int 200..400 step 25
      status: enum in_situ|condemned|allocated|on_banker|worked|booked|fixed = case $n % 6 when 0 then 'in_situ' when 1 then 'condemned' when 2 then 'allocated' when 3 then 'on_banker' when 4 then 'worked' else 'in_situ' end
  surveys:
    rows: 1 per stone_id
    tools: list
    columns:
      stone_id: ref stones
      surveyed_on: date -120..-40
      decay: enum spalling|sulphation|cramp_burst|delamination
      loss_mm: int = case when $stone.status = 'in_situ' then rand(4, 29) else rand(30, 70) end
  blocks:
    rows: 18
    tools: list, get, update(bay)
    columns:
      code: text = 'B' || (700 + $id)
      bed_id: ref beds
      height_mm: int 250..520 step 10 -- on bed
      bay: enum north|south|saw_shed
      stone_id: ref stones = null -- empty while the block is free
  banker_jobs:
    rows: 1 per stone_id
    tools: list
    columns:
      stone_id: ref stones where status in ('on_banker', 'worked')
      mason_id: ref masons where grade != 'apprentice' or $stone.work != 'carved'
      hours: int 8..60 if $stone.status = 'worked'
  forecasts:
    rows: 16
    fixed: true
    tools: list
    columns:
      day: date = add_days($today, $n)
      low_celsius: int = case when rand(1, 6) = 1 then rand(-1, 4) else rand(5, 10) end
  mortars:
    rows: [[Soft lime, NHL 2, 30], [Exposed lime, NHL 3.5, 24]]
    tools: list
    columns: {name: text unique, binder: text, tubs: int}
  fixings:
    rows: 0
    tools: list
    columns: {stone_id: ref stones, day: date, mortar_id: ref mortars}
  quarry_orders:
    rows: 4
    tools: list, delete
    columns:
      bed_id: ref beds
      cubic_metres: real 0.5..2.5
      cost: money = $cubic_metres * $bed.price + $bed.quarry.haulage
  templates:
    about: Zinc templates of profiles.
    rows: 1 per stone_id
    tools: list, create(stone_id, hook), update(hook)
    columns:
      stone_id: ref stones where work = 'moulded' and status != 'in_situ'
      hook: int 1..60
setup:
  - insert into blocks (code, bed_id, height_mm, bay, stone_id) select 'B' || (2000 + id), bed_id, height_mm + 30, 'saw_shed', id from stones where status in ('allocated', 'on_banker', 'worked')
invariants:
  a stone has at most one block: not exists (select 1 from blocks where stone_id is not null group by stone_id having count(*) > 1)
  a block is tall enough: not exists (select 1 from blocks b join stones s on s.id = b.stone_id where b.height_mm < s.height_mm + 20)
  mortar stock is not negative: not exists (select 1 from mortars where tubs < 0)
tools:
  survey_stone:
    does: Record today's survey of an in situ stone. A face loss of 30 mm or more condemns it.
    args: {stone_id: ref stones, decay: enum spalling|sulphation|cramp_burst|delamination, loss_mm: int 0..200}
    require:
      $stone.mark is already being replaced: $stone.status = 'in_situ'
    do:
      - insert into surveys (stone_id, surveyed_on, decay, loss_mm) values ($stone.id, $today, $decay, $loss_mm)
      - update stones set status = case when $loss_mm >= 30 then 'condemned' else status end where id = $stone.id
  allocate_block:
    does: Allocate a free block to a condemned stone. It must be at least 20 mm taller on bed than the stone.
    args: {stone_id: ref stones, block_id: ref blocks}
    require:
      The stone is not waiting for a block: $stone.status = 'condemned'
      The block is taken: $block.stone_id is null
      The block is too shallow: $block.height_mm >= $stone.height_mm + 20
    breaks:
      like_for_like: abs($block.bed.porosity - $stone.bed.porosity) > 3
    do:
      - update blocks set stone_id = $stone.id where id = $block.id
      - update stones set status = 'allocated' where id = $stone.id
  put_on_banker:
    does: Give an allocated stone to a mason to work.
    args: {stone_id: ref stones, mason_id: ref masons}
    require:
      The stone is not ready for the banker: $stone.status = 'allocated'
    breaks:
      apprentices: $stone.work = 'carved' and $mason.grade = 'apprentice'
    do:
      - update stones set status = 'on_banker' where id = $stone.id
      - insert into banker_jobs (stone_id, mason_id) values ($stone.id, $mason.id)
  pass_stone:
    does: Pass a stone off the banker as worked, with the hours it took.
    args: {stone_id: ref stones, hours: int 1..400}
    require:
      The stone is not on the banker: $stone.status = 'on_banker'
    do:
      - update banker_jobs set hours = $hours where stone_id = $stone.id
      - update stones set status = 'worked' where id = $stone.id
  book_fixing:
    does: Book a worked stone for fixing on a forecast day, drawing one tub of mortar. Its scaffold must be tagged green.
    args: {stone_id: ref stones, day: date, mortar_id: ref mortars}
    require:
      The stone is not ready to fix: $stone.status = 'worked'
      The forecast must cover that day and the next two: (select count(*) from forecasts where day between $day and add_days($day, 2)) = 3
      The scaffold is red-tagged: (select tag from scaffolds where elevation_id = $stone.elevation_id) = 'green'
      No mortar left: $mortar.tubs > 0
    breaks:
      frost: exists (select 1 from forecasts where day between $day and add_days($day, 2) and low_celsius < 5)
    do:
      - update mortars set tubs = tubs - 1 where id = $mortar.id
      - update stones set status = 'booked' where id = $stone.id
      - insert into fixings (stone_id, day, mortar_id) values ($stone.id, $day, $mortar.id)
  cancel_fixing:
    does: Cancel a fixing and return its tub to stock.
    args: {fixing_id: ref fixings}
    do:
      - delete from fixings where id = $fixing.id
      - update mortars set tubs = tubs + 1 where id = $fixing.mortar_id
      - update stones set status = 'worked' where id = $fixing.stone_id
  order_stone:
    does: Order from a bed, at its price per cubic metre plus the quarry's haulage.
    args: {bed_id: ref beds, cubic_metres: real 0.1..10}
    do:
      - insert into quarry_orders (bed_id, cubic_metres, cost) values ($bed.id, $cubic_metres, $cubic_metres * $bed.price + $bed.quarry.haulage)
  inspect_scaffold:
    does: Record today's inspection of a scaffold and its tag.
    args: {scaffold_id: ref scaffolds, tag: enum green|red}
    do:
      - update scaffolds set tag = $tag, inspected_on = $today where id = $scaffold.id
  receive_mortar:
    does: Add delivered tubs to stock.
    args: {mortar_id: ref mortars, tubs: int 1..100}
    do:
      - update mortars set tubs = tubs + $tubs where id = $mortar.id
  elevation_progress:
    does: Stones by elevation and status.
    return: select e.name, s.status, count(*) as stones from stones s join elevations e on e.id = s.elevation_id group by 1, 2
tasks:
  fix_on_day:
    ask: [Book $s.mark for fixing on $day in $m.name., "We'll set $s.mark on $day, using $m.name. Put it in the diary."]
    pick: {s: ref stones where status = 'worked', day: "date = date($today, '+1 day', 'weekday 1', '+' || rand(0, 4) || ' days')", m: ref mortars}
    solve: |
      if any([f.low_celsius < 5 for f in list_forecasts() if f.day >= day and f.day <= add_days(day, 2)]): decline('frost')
      book_fixing(stone_id=s.id, day=day, mortar_id=m.id)
  beat_the_frost:
    ask: Book every worked stone still waiting to be fixed for the first forecast day that is safe from frost, weekend or not. Use $m.name.
    pick: {m: ref mortars}
    solve: |
      fc = list_forecasts()
      mild = [f.day for f in fc if f.low_celsius >= 5]
      day = min(some([d for d in mild if add_days(d, 1) in mild and add_days(d, 2) in mild]))
      for s in some(list_stones(status='worked')): book_fixing(stone_id=s.id, day=day, mortar_id=m.id)
  use_block:
    ask: [Cut the replacement for $s.mark out of block $b.code., Put block $b.code aside for $s.mark.]
    pick: {s: ref stones where status = 'condemned', b: ref blocks where stone_id is null and height_mm >= $s.height_mm + 20}
    solve: |
      beds = list_beds()
      if abs(one([x.porosity for x in beds if x.id == s.bed_id]) - one([x.porosity for x in beds if x.id == b.bed_id])) > 3: decline('like_for_like')
      allocate_block(stone_id=s.id, block_id=b.id)
  resurvey:
    ask: I've just surveyed $s.mark and it has lost $mm mm to $d. Record that, then allocate it the shallowest free block of its own bed that will do, or order half a cubic metre of that bed if none will.
    pick: {s: ref stones where status = 'in_situ', mm: int 32..60, d: enum spalling|sulphation|delamination}
    solve: |
      survey_stone(stone_id=s.id, decay=d, loss_mm=mm)
      fit = [b for b in list_blocks(bed_id=s.bed_id) if not b.stone_id and b.height_mm >= s.height_mm + 20]
      if fit:
        allocate_block(stone_id=s.id, block_id=bottom(fit, 'height_mm').id)
      else:
        order_stone(bed_id=s.bed_id, cubic_metres=0.5)
  give_stone:
    ask: Put $s.mark on $m.name's banker.
    pick: {s: ref stones where status = 'allocated', m: ref masons where id > 2}
    solve: |
      if s.work == 'carved' and m.grade == 'apprentice': decline('apprentices')
      put_on_banker(stone_id=s.id, mason_id=m.id)
  share_out:
    ask: Share out all the stones that have a block but haven't been started. Carved work goes to $j.name and everything else to $a.name.
    pick: {j: ref masons where grade = 'journeyman', a: ref masons where grade = 'apprentice'}
    solve: |
      for s in some(list_stones(status='allocated')):
        put_on_banker(stone_id=s.id, mason_id=j.id if s.work == 'carved' else a.id)
  passed:
    ask: $s.mark is true to the template and took $h hours. Pass it.
    pick: {s: ref stones where status = 'on_banker', h: int 9..55}
    solve: pass_stone(stone_id=s.id, hours=h)
  loose_boards:
    ask: I inspected the $e.name scaffold just now and found loose ties. Red-tag it.
    pick: {e: ref elevations}
    solve: inspect_scaffold(scaffold_id=one(list_scaffolds(elevation_id=e.id)).id, tag='red')
  price_match:
    ask: What would $v cubic metres of the original bed of $s.mark cost, haulage included?
    pick: {s: ref stones, v: real 1.1..2.9}
    answer: money
    solve: answer(v * s.bed.price + s.bed.quarry.haulage)
  banker_hours:
    ask: The Fabric Committee asks how many banker hours have been recorded on $e.name stones.
    pick: {e: ref elevations}
    answer: int
    solve: |
      ids = [s.id for s in list_stones(elevation_id=e.id)]
      answer(sum(some([j.hours for j in list_banker_jobs() if j.stone_id in ids and j.hours])))
