name: OysterLeaseHarvests
category: maritime
about: The farm system of a Maine oyster grower who works floating baskets on several leases.
me: growers
today: 06-10..09-20
policy:
  rain_closure: Never harvest in a growing area that had 2 inches of rain or more on any one day from 3 days ago through today.
  resubmergence: Never harvest a line until at least 7 days after it was last air-dried.
  cold_chain: Never ship a lot whose latest temperature reading is above 50 degrees Fahrenheit.
tables:
  growers:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  areas:
    rows: [[Upper Tarrow River], [Hake Cove], [Outer Sound]]
    about: State shellfish growing areas.
    tools: list
    columns: {name: text unique}
  rainfalls:
    rows: 5 per area_id
    unique: area_id, day
    tools: list, create(area_id, day, inches)
    create:
      require:
        That day is still ahead: $day <= $today
    columns:
      area_id: ref areas
      day: date = add_days($today, -$n)
      inches: real = case when ($area_id = 1 and $n = 2) or ($area_id = 2 and $n = 4) then rand(20, 31) / 10.0 else rand(0, 7) / 10.0 end
  leases:
    rows: [[Heron Ledge, 1], [Mill Narrows, 2], [Seal Rock, 3]]
    tools: list, get
    columns: {name: text unique, area_id: ref areas, acres: real 2.0..6.0}
  lines:
    rows: 7 per lease_id
    about: Longlines of floating baskets.
    tools: list, get
    columns:
      lease_id: ref leases
      code: text = substr($lease.name, 1, 1) || '-' || $n
      baskets: int 40..60 step 10
      size: enum empty|seed|juvenile|market = case when $n = 7 then 'empty' when $n = 6 then 'seed' when $n = 5 then 'juvenile' else 'market' end
      oysters: int = case $size when 'empty' then 0 when 'seed' then $baskets * 800 when 'juvenile' then $baskets * rand(35, 45) * 10 else $baskets * rand(11, 16) * 10 end
      last_dried_on: date -22..-2
  hatcheries:
    rows: [[Pemmick Hatchery, 38], [Bold Coast Seed, 42]]
    singular: hatchery
    tools: list, update(price_per_thousand)
    columns: {name: text unique, price_per_thousand: money}
  plantings:
    rows: 1 per line_id
    tools: list
    columns:
      line_id: ref lines where size = 'seed'
      hatchery_id: ref hatcheries
      thousands: int = $line.oysters / 1000
      cost: money = $thousands * $hatchery.price_per_thousand
  losses:
    rows: 4
    singular: loss
    tools: list
    columns:
      line_id: ref lines where size != 'empty'
      oysters: int 50..400 step 10
      cause: enum green_crab|storm|disease
  lots:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      tag: text = 'T' || (1400 + $n)
      line_id: ref lines where size = 'market' and lease_id != 1 and days(last_dried_on, $today) >= 9
      area_id: ref areas = $line.lease.area_id
      harvested_on: date = add_days($today, case when $n <= 4 then -2 else -1 end)
      harvested: int 800..2000 step 100
      on_hand: int = $harvested
      status: enum in_cooler|destroyed*0
  readings:
    rows: 2 per lot_id
    tools: list, create(lot_id, fahrenheit, taken_at=now)
    columns:
      lot_id: ref lots
      taken_at: datetime = $lot.harvested_on || case $n when 1 then ' 10:00:00' else ' 18:00:00' end
      fahrenheit: int = case when $n = 1 then rand(48, 58) when $lot_id % 3 = 0 then rand(51, 55) else rand(36, 46) end
  buyers:
    rows: [[The Wrack Line Raw Bar], [Gannet Seafood Supply], [Dory and Dram], [Portside Fish Market]]
    tools: list, get, create(name, price_each), update(price_each)
    columns: {name: text unique, price_each: money 0.7..1.1 step 0.05}
  orders:
    rows: 12
    fixed: true
    tools: list, get, update(oysters, due_on), delete
    update:
      require:
        The order has shipped: $order.status = 'open'
    columns:
      number: text = 'SO' || (640 + $n)
      buyer_id: ref buyers
      oysters: int 100..400 step 100
      due_on: date 0..3
      status: enum open|shipped*0
  shipments:
    rows: 0
    tools: list
    columns: {order_id: ref orders, lot_id: ref lots, amount: money}
  gear_faults:
    rows: 4
    tools: list, create(line_id, fault, repaired=0), update(repaired)
    columns: {line_id: ref lines, fault: enum chafed_rope|flooded_float|dragged_anchor, repaired: bool 25%}
invariants:
  counts are never negative: not exists (select 1 from lines where oysters < 0)
  a lot never grows: not exists (select 1 from lots where on_hand < 0 or on_hand > harvested)
  shipped orders trace to a lot: not exists (select 1 from orders where status = 'shipped' and id not in (select order_id from shipments))
tools:
  flip_line:
    does: Rotate a line's baskets up to air-dry today, against fouling.
    args: {line_id: ref lines}
    do:
      - update lines set last_dried_on = $today where id = $line.id
  split_line:
    does: Move oysters to an empty line on the same lease, which takes on their size and drying date.
    args: {line_id: ref lines, target_id: ref lines, oysters: int 1..100000}
    require:
      The target must be empty and on the same lease: $target.size = 'empty' and $target.lease_id = $line.lease_id
      Some must stay behind: $oysters < $line.oysters
    do:
      - update lines set oysters = oysters - $oysters where id = $line.id
      - update lines set oysters = $oysters, size = $line.size, last_dried_on = $line.last_dried_on where id = $target.id
  plant_seed:
    does: Stock an empty line with hatchery seed, in thousands.
    args: {line_id: ref lines, hatchery_id: ref hatcheries, thousands: int 1..100}
    require:
      The line is in use: $line.size = 'empty'
    do:
      - update lines set size = 'seed', oysters = 1000 * $thousands where id = $line.id
      - insert into plantings (line_id, hatchery_id, thousands, cost) values ($line.id, $hatchery.id, $thousands, $thousands * $hatchery.price_per_thousand)
  record_loss:
    does: Write dead or lost oysters off a line.
    args: {line_id: ref lines, oysters: int 1..100000, cause: enum green_crab|storm|disease}
    require:
      The line has fewer than that: $oysters <= $line.oysters
    do:
      - update lines set oysters = oysters - $oysters, size = case when oysters = $oysters then 'empty' else size end where id = $line.id
      - insert into losses (line_id, oysters, cause) values ($line.id, $oysters, $cause)
  harvest_line:
    does: Harvest market oysters into a newly tagged lot.
    args: {line_id: ref lines, oysters: int 1..20000}
    require:
      The line lacks that many market oysters: $line.size = 'market' and $oysters <= $line.oysters
    breaks:
      rain_closure: exists (select 1 from rainfalls where area_id = $line.lease.area_id and inches >= 2 and days(day, $today) <= 3)
      resubmergence: days($line.last_dried_on, $today) < 7
    do:
      - update lines set oysters = oysters - $oysters, size = case when oysters = $oysters then 'empty' else size end where id = $line.id
      - insert into lots (tag, line_id, area_id, harvested_on, harvested, on_hand, status) values ('T' || (1401 + (select count(*) from lots)), $line.id, $line.lease.area_id, $today, $oysters, $oysters, 'in_cooler')
  ship_order:
    does: Fill a whole order from one lot that has a temperature reading, at the buyer's price.
    args: {order_id: ref orders, lot_id: ref lots}
    require:
      The order has shipped: $order.status = 'open'
      The lot has too few: $lot.on_hand >= $order.oysters
      The lot has no reading: exists (select 1 from readings where lot_id = $lot.id)
    breaks:
      cold_chain: (select fahrenheit from readings where lot_id = $lot.id order by taken_at desc, id desc limit 1) > 50
    do:
      - update lots set on_hand = on_hand - $order.oysters where id = $lot.id
      - update orders set status = 'shipped' where id = $order.id
      - insert into shipments (order_id, lot_id, amount) values ($order.id, $lot.id, $order.oysters * $order.buyer.price_each)
  destroy_lot:
    does: Discard what is left of a lot.
    args: {lot_id: ref lots}
    require:
      Nothing is left: $lot.on_hand > 0
    do:
      - update lots set on_hand = 0, status = 'destroyed' where id = $lot.id
  cooler_report:
    does: Lots on hand with their latest temperature.
    return: select id as lot_id, tag, harvested_on, on_hand, (select fahrenheit from readings where lot_id = lots.id order by taken_at desc, id desc limit 1) as fahrenheit from lots where on_hand > 0
tasks:
  haul:
    ask:
      - Harvest $k oysters off line $l.code today and tag the lot.
      - I'd like $k from $l.code this tide. Make up the harvest tag.
    pick: {l: ref lines where size = 'market', k: int 500..2500 step 100}
    solve: |
      if [r for r in list_rainfalls(area_id=l.lease.area_id) if r.inches >= 2 and days(r.day, today) <= 3]: decline('rain_closure')
      if days(l.last_dried_on, today) < 7: decline('resubmergence')
      harvest_line(line_id=l.id, oysters=k)
  ship_one:
    ask: Fill $o.number from lot $t.tag.
    pick: {o: ref orders where status = 'open', t: ref lots where on_hand > 0}
    solve: |
      if top(list_readings(lot_id=t.id), 'taken_at').fahrenheit > 50: decline('cold_chain')
      ship_order(order_id=o.id, lot_id=t.id)
  rotation:
    ask:
      - Flip every stocked line on the farm that was last dried more than $k days ago.
      - Fouling's getting bad. Air-dry all the lines holding oysters that have gone over $k days since their last drying.
    pick: {k: int 11..15}
    solve: |
      for l in some([l for l in list_lines() if l.oysters > 0 and days(l.last_dried_on, today) > k]):
        flip_line(line_id=l.id)
  harvest_to_order:
    ask: Harvest one lot from $l.code, just enough for all open orders due by $d inclusive. Log it at $f F after icing and ship those orders from it.
    pick: {l: "ref lines where size = 'market' and lease_id != 1 and days(last_dried_on, $today) >= 7", d: date 1..2, f: int 38..45}
    solve: |
      due = some([o for o in list_orders(status='open') if o.due_on <= d])
      lot = harvest_line(line_id=l.id, oysters=sum([o.oysters for o in due]))
      create_reading(lot_id=lot.id, fahrenheit=f)
      for o in due:
        ship_order(order_id=o.id, lot_id=lot.id)
  thin_out:
    ask: The juveniles at $s.name are crowded. Move half of them to the empty line there.
    pick: {s: ref leases}
    solve: |
      ls = list_lines(lease_id=s.id)
      a = one([l for l in ls if l.size == 'juvenile'])
      split_line(line_id=a.id, target_id=one([l for l in ls if l.size == 'empty']).id, oysters=a.oysters // 2)
  new_seed:
    ask: Plant the empty line at $s.name with $per seed a basket, from the cheaper hatchery.
    pick: {s: ref leases, per: int 600..1000 step 100}
    solve: |
      l = one(list_lines(lease_id=s.id, size='empty'))
      plant_seed(line_id=l.id, hatchery_id=bottom(list_hatcheries(), 'price_per_thousand').id, thousands=l.baskets * per // 1000)
  blow:
    ask: Last night's storm dragged the anchor on $l.code and we lost $pct% of its oysters. Record the loss and the gear fault.
    pick: {l: ref lines where oysters > 0 and id not in (select line_id from gear_faults), pct: int 5..20 step 5}
    solve: |
      record_loss(line_id=l.id, oysters=l.oysters * pct // 100, cause='storm')
      create_gear_fault(line_id=l.id, fault='dragged_anchor')
  warm_lots:
    ask: Dump every lot in the cooler whose latest reading is over $f F.
    pick: {f: int 50..52}
    solve: |
      for r in some([r for r in cooler_report() if r.fahrenheit and r.fahrenheit > f]):
        destroy_lot(lot_id=r.lot_id)
  standing_crop:
    ask: How many market oysters at $s.name have been back in the water long enough to harvest, rain aside?
    pick: {s: ref leases}
    answer: int
    solve: answer(sum([l.oysters for l in list_lines(lease_id=s.id, size='market') if days(l.last_dried_on, today) >= 7]))
  order_book:
    ask: What are the open orders from $b.name worth?
    pick: {b: ref buyers}
    answer: money
    solve: answer(b.price_each * sum([o.oysters for o in some(list_orders(buyer_id=b.id, status='open'))]))
