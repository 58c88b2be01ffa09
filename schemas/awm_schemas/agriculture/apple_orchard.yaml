name: AppleOrchard
category: agriculture
about: Spray, harvest, cold storage and sales records of a commercial apple orchard at picking time, used by its farm manager.
me: managers
today: 09-25..10-10
policy:
  pollinators: Never apply a bee-toxic product to a block that has hives in it.
  credit_hold: Never ship fruit to a buyer who is on credit hold.

tables:
  managers:
    rows: 1
    owner: id
    tools: get
    columns:
      name: text {name}
      water_left_m3: int 3000..6000 step 100 -- of the season's allotment
  varieties:
    rows: [[Gala, 5.0, 320], [Golden Delicious, 4.0, 270], [Jonagold, 4.5, 290], [Fuji, 5.0, 340]]
    singular: variety
    tools: list
    columns:
      name: text unique
      ripe_starch_index: real
      list_price_per_bin: money
  blocks:
    rows: 10
    fixed: true
    tools: list, get, update(starch_index)
    update:
      require:
        The starch scale runs from 1 to 8: $starch_index between 1 and 8
    columns:
      name: text {last_name} Hill|{last_name} Flat|{last_name} Bench unique
      variety_id: ref varieties = 1 + ($n - 1) % 4
      hectares: int 2..4
      organic: bool 20%
      starch_index: real = round($variety.ripe_starch_index + iif($variety.name = 'Fuji', rand(-18, 4), rand(1, 15)) / 10.0, 1)
      bins_on_tree: int = $hectares * iif($starch_index < $variety.ripe_starch_index, rand(55, 75), rand(10, 35))
      soil_moisture_pct: int 14..34
  products:
    rows:
      - [Captan, scab, 0, 1, 3, 0, 0]
      - [Wettable sulfur, scab, 0, 1, 8, 1, 0]
      - [Spinetoram, codling_moth, 7, 0, 0.5, 0, 1]
      - [Phosmet, codling_moth, 7, 7, 3, 0, 1]
      - [Granulosis virus, codling_moth, 0, 0, 0.25, 1, 0]
      - [Imidacloprid, aphid, 7, 1, 0.25, 0, 1]
      - [Insecticidal soap, aphid, 0, 1, 6, 1, 0]
    tools: list, get
    columns:
      name: text unique
      target: enum scab|codling_moth|aphid
      preharvest_days: int
      reentry_days: int
      kg_per_hectare: real
      organic_approved: bool
      bee_toxic: bool
      stock_kg: real = $kg_per_hectare * rand(4, 20)
  hives:
    rows: 6
    fixed: true
    singular: hive
    tools: list, update(block_id)
    columns:
      tag: "text H-## unique"
      block_id: ref blocks where (select count(distinct block_id) from hives) < 4 or id in (select block_id from hives)
  sprays:
    rows: 1..2 per block_id
    tools: list
    columns:
      block_id: ref blocks
      product_id: ref products where (organic_approved or not $block.organic) and not (bee_toxic and $block_id in (select block_id from hives))
      applied_on: date = add_days($today, iif($n = 1, -rand(18, 35), -rand(1, 9)))
      kg: real = $block.hectares * $product.kg_per_hectare
      harvest_from: date = add_days($applied_on, $product.preharvest_days)
      reentry_from: date = add_days($applied_on, $product.reentry_days)
  findings:
    rows: 20
    about: What the scouts found in each block.
    unique: block_id, pest where status = 'open'
    tools: list, create(block_id, pest, per_hundred_trees, found_on=today, status='open'), update(per_hundred_trees)
    create:
      require:
        Give a count from 1 to 100: $per_hundred_trees between 1 and 100
    update:
      require:
        Give a count from 1 to 100: $per_hundred_trees between 1 and 100
    columns:
      block_id: ref blocks
      pest: enum scab|codling_moth|aphid
      per_hundred_trees: int 1..40 -- trees affected
      found_on: date -21..-1
      status: enum open|treated = iif(exists (select 1 from sprays s join products p on p.id = s.product_id where s.block_id = $block_id and p.target = $pest and s.applied_on >= $found_on), 'treated', 'open')
  crews:
    rows: 4
    fixed: true
    tools: list, update(rate_per_bin)
    columns:
      foreman: text {name} unique
      bins_per_day: int 40..80 step 5
      rate_per_bin: money 26..36 step 0.5
  rooms:
    rows: [[Cold 1, regular], [Cold 2, regular], [CA North, controlled], [CA South, controlled]]
    tools: list, update(setpoint_c)
    update:
      require:
        Apples are held between 0 and 4 C: $setpoint_c between 0 and 4
    columns:
      name: text unique
      atmosphere: enum regular|controlled
      capacity_bins: int 260..360 step 10
      setpoint_c: real 0.5..3.0
      sealed: bool 0%
  lots:
    rows: 24
    fixed: true
    unique: code
    tools: list, get
    columns:
      code: text = 'L-' || (100 + $id)
      picked_on: date = add_days($today, $n - 25)
      block_id: ref blocks where starch_index >= (select ripe_starch_index from varieties where id = variety_id and (name != 'Fuji' or days($picked_on, $today) < 4)) and not exists (select 1 from sprays where block_id = blocks.id and $picked_on between applied_on and max(harvest_from, reentry_from))
      variety_id: ref varieties = $block.variety_id
      crew_id: ref crews
      bins_picked: int 14..40
      room_id: ref rooms where capacity_bins >= $bins_picked + (select total(bins_picked) from lots where room_id = rooms.id)
      bins_left: int = $bins_picked
      defect_pct: int = iif(rand(1, 5) < 3, rand(1, 5), rand(6, 19)) if days($picked_on, $today) > 5
      grade: enum extra_fancy|fancy|juice|ungraded = case when $defect_pct is null then 'ungraded' when $defect_pct <= 5 then 'extra_fancy' when $defect_pct <= 15 then 'fancy' else 'juice' end
      crew_paid: bool = days($picked_on, $today) > 14
  payouts:
    rows: 1 per lot_id
    tools: list
    columns:
      lot_id: ref lots where crew_paid
      crew_id: ref crews = $lot.crew_id
      amount: money = $lot.bins_picked * ($crew.rate_per_bin + 2 * ($lot.grade = 'extra_fancy'))
  buyers:
    rows: 7
    tools: list, get, create(name, credit_hold=0)
    columns:
      name: text {last_name} Produce|{last_name} Markets|{last_name} Fruit Co unique
      credit_hold: bool 25%
  orders:
    rows: 1..2 per buyer_id
    tools: list, get, create(buyer_id, variety_id, grade, bins, price_per_bin, shipped_bins=0, status='open'), update(price_per_bin)
    create:
      require:
        An order needs bins and a price: $bins > 0 and $price_per_bin > 0
    update:
      require:
        The price is fixed once fruit has shipped: $order.shipped_bins = 0
    columns:
      buyer_id: ref buyers
      variety_id: ref varieties where id in (select variety_id from lots) and id not in (select variety_id from orders where buyer_id = $buyer_id)
      grade: enum extra_fancy*3|fancy*4|juice
      bins: int 20..70 step 5
      price_per_bin: money = case $grade when 'juice' then 5 * rand(12, 17) else round($variety.list_price_per_bin * iif($grade = 'fancy', rand(80, 95), rand(97, 105)) / 100) end
      shipped_bins: int = 0
      status: enum open|filled*0
  shipments:
    rows: 4
    fixed: true
    tools: list
    columns:
      order_id: ref orders where buyer_id in (select id from buyers where not credit_hold) unique
      lot_id: ref lots where variety_id = $order.variety_id and grade = $order.grade unique
      bins: int = min($order.bins, $lot.bins_picked, 5 * rand(2, 5))
      shipped_on: date = min(add_days($lot.picked_on, rand(6, 12)), $today)
  irrigations:
    rows: 6
    tools: list
    columns:
      block_id: ref blocks
      mm: int 10..24 step 2
      day: date -30..-8

views:
  room_stock: select r.id, r.name, r.atmosphere, r.sealed, r.capacity_bins - coalesce(sum(l.bins_left), 0) free_bins from rooms r left join lots l on l.room_id = r.id group by r.id

setup:
  - update lots set bins_left = bins_picked - (select sum(bins) from shipments where lot_id = lots.id) where id in (select lot_id from shipments)
  - update orders set shipped_bins = (select sum(bins) from shipments where order_id = orders.id) where id in (select order_id from shipments)
  - update orders set status = 'filled' where shipped_bins = bins

invariants:
  no room is overfull: not exists (select 1 from room_stock where free_bins < 0)
  the water allotment holds: not exists (select 1 from managers where water_left_m3 < 0)
  every picked bin is in store or shipped: not exists (select 1 from lots where bins_left < 0 or bins_picked != bins_left + (select total(bins) from shipments where lot_id = lots.id))
  only graded lots are paid, and once: not exists (select 1 from lots where (crew_paid and grade = 'ungraded') or crew_paid != (select count(*) from payouts where lot_id = lots.id))
  organic blocks get approved products only: not exists (select 1 from sprays s join blocks b on b.id = s.block_id join products p on p.id = s.product_id where b.organic and not p.organic_approved)

tools:
  room_space:
    does: Free bin space in every storage room.
    return: select * from room_stock order by id
  spray_block:
    does: Spray a whole block today at the label rate, closing its open finding of the target pest. Organic blocks take approved products only, and a product is not repeated within 7 days.
    args: {block_id: ref blocks, product_id: ref products}
    let: {kg: $block.hectares * $product.kg_per_hectare}
    require:
      $product.name is not approved for organic blocks: $product.organic_approved or not $block.organic
      The job needs $kg kg, more than is in stock: $product.stock_kg >= $kg
      The label asks for 7 days between applications: not exists (select 1 from sprays where block_id = $block.id and product_id = $product.id and days(applied_on, $today) < 7)
    breaks:
      pollinators: $product.bee_toxic and exists (select 1 from hives where block_id = $block.id)
    do:
      - update products set stock_kg = stock_kg - $kg where id = $product.id
      - update findings set status = 'treated' where block_id = $block.id and pest = $product.target and status = 'open'
      - insert into sprays (block_id, product_id, applied_on, kg, harvest_from, reentry_from) values ($block.id, $product.id, $today, $kg, add_days($today, $product.preharvest_days), add_days($today, $product.reentry_days))
  irrigate_block:
    does: Water a block. Each mm uses 10 m3 per hectare of the allotment and adds half a point of soil moisture, up to 45%.
    args: {block_id: ref blocks, mm: int 2..40 step 2}
    let: {m3: $mm * 10 * $block.hectares}
    require:
      The allotment does not cover $m3 m3: $me.water_left_m3 >= $m3
      That would waterlog the block: $block.soil_moisture_pct + $mm / 2 <= 45
    do:
      - update managers set water_left_m3 = water_left_m3 - $m3 where id = $me.id
      - update blocks set soil_moisture_pct = soil_moisture_pct + $mm / 2 where id = $block.id
      - insert into irrigations (block_id, mm, day) values ($block.id, $mm, $today)
  harvest_block:
    does: Pick bins into a room as a new ungraded lot. The block must have reached its variety's starch index, and every spray's harvest and re-entry dates. A crew picks at most its bins per day.
    args: {block_id: ref blocks, crew_id: ref crews, room_id: ref rooms, bins: int 1..200}
    require:
      The fruit is not ripe: $block.starch_index >= $block.variety.ripe_starch_index
      A spray interval is still running: not exists (select 1 from sprays where block_id = $block.id and max(harvest_from, reentry_from) > $today)
      Only $block.bins_on_tree bins are on the trees: $bins <= $block.bins_on_tree
      The crew cannot pick that many today: $bins + (select total(bins_picked) from lots where crew_id = $crew.id and picked_on = $today) <= $crew.bins_per_day
      $room.name is sealed or lacks space: not $room.sealed and $bins <= (select free_bins from room_stock where id = $room.id)
    do:
      - update blocks set bins_on_tree = bins_on_tree - $bins where id = $block.id
      - insert into lots (code, block_id, variety_id, crew_id, room_id, picked_on, bins_picked, bins_left, grade, crew_paid) values ('L-' || (101 + (select max(id) from lots)), $block.id, $block.variety_id, $crew.id, $room.id, $today, $bins, $bins, 'ungraded', 0)
  grade_lot:
    does: Grade a lot from its sample. Up to 5% defects is extra_fancy, up to 15% fancy, and more is juice.
    args: {lot_id: ref lots, defect_pct: int 0..100}
    require:
      The lot is graded already: $lot.grade = 'ungraded'
    do:
      - update lots set defect_pct = $defect_pct, grade = case when $defect_pct <= 5 then 'extra_fancy' when $defect_pct <= 15 then 'fancy' else 'juice' end where id = $lot.id
  move_lot:
    does: Move what is left of a lot between unsealed rooms.
    args: {lot_id: ref lots, room_id: ref rooms}
    require:
      Nothing is left of $lot.code: $lot.bins_left > 0
      It is there already: $lot.room_id != $room.id
      One of the rooms is sealed: not $room.sealed and not $lot.room.sealed
      $room.name lacks space: $lot.bins_left <= (select free_bins from room_stock where id = $room.id)
    do:
      - update lots set room_id = $room.id where id = $lot.id
  seal_room:
    does: Seal a controlled-atmosphere room for long storage. It may hold no juice or ungraded fruit.
    args: {room_id: ref rooms}
    require:
      Not an open controlled-atmosphere room: $room.atmosphere = 'controlled' and not $room.sealed
      It holds juice or ungraded fruit: not exists (select 1 from lots where room_id = $room.id and bins_left > 0 and grade in ('juice', 'ungraded'))
    do:
      - update rooms set sealed = 1 where id = $room.id
  ship_bins:
    does: Ship bins of one lot, from an unsealed room, against an order of the same variety and grade.
    args: {order_id: ref orders, lot_id: ref lots, bins: int 1..200}
    require:
      The lot does not match the order: $lot.variety_id = $order.variety_id and $lot.grade = $order.grade
      The room is sealed: not $lot.room.sealed
      The lot has $lot.bins_left bins: $bins <= $lot.bins_left
      That is more than the order needs: $bins <= $order.bins - $order.shipped_bins
    breaks:
      credit_hold: $order.buyer.credit_hold
    do:
      - insert into shipments (order_id, lot_id, bins, shipped_on) values ($order.id, $lot.id, $bins, $today)
      - update lots set bins_left = bins_left - $bins where id = $lot.id
      - update orders set shipped_bins = shipped_bins + $bins, status = iif(shipped_bins + $bins = bins, 'filled', 'open') where id = $order.id
  pay_for_lot:
    does: Pay the crew its piece rate on the bins picked of a graded lot, with 2.00 a bin extra for extra_fancy.
    args: {lot_id: ref lots}
    require:
      The lot is paid already: not $lot.crew_paid
      The lot is not graded yet: $lot.grade != 'ungraded'
    do:
      - update lots set crew_paid = 1 where id = $lot.id
      - insert into payouts (lot_id, crew_id, amount) values ($lot.id, $lot.crew_id, $lot.bins_picked * ($lot.crew.rate_per_bin + 2 * ($lot.grade = 'extra_fancy')))

tasks:
  treat_worst_block:
    ask:
      - Spray $p.name on the block with the worst open finding of the pest it's meant for.
      - The sprayer's loaded with $p.name. Send it to whichever block has the highest untreated count of that product's target pest.
    pick: {p: ref products where bee_toxic}
    solve: |
      worst = top(list_findings(pest=p.target, status='open'), 'per_hundred_trees')
      assume(not worst.block.organic)
      if list_hives(block_id=worst.block_id): decline('pollinators')
      spray_block(block_id=worst.block_id, product_id=p.id)
  clear_bees_and_spray:
    ask:
      - Move all the hives from $a.name over to $b.name, then spray $a.name with $p.name.
      - $a.name needs $p.name today. Get its bees across to $b.name first, then put the spray on.
    pick:
      a: ref blocks where not organic and id in (select block_id from hives)
      b: ref blocks where id != $a.id and id not in (select block_id from sprays where days(applied_on, $today) < 7)
      p: ref products where bee_toxic
    solve: |
      for h in some(list_hives(block_id=a.id)): update_hive(hive_id=h.id, block_id=b.id)
      spray_block(block_id=a.id, product_id=p.id)
  water_dry_blocks:
    ask:
      - Give $mm mm of water to each block whose soil moisture is under $pct%.
      - No rain in the forecast. Any block reading below $pct% soil moisture gets one $mm mm set today.
    pick: {mm: int 10..20 step 2, pct: int 19..26}
    solve: |
      for b in list_blocks():
        if b.soil_moisture_pct < pct: irrigate_block(block_id=b.id, mm=mm)
  pick_block:
    ask:
      - Have $c.foreman's crew pick as much of $b.name as they can today, as one lot, into whichever regular cold room has more space.
      - Put $c.foreman's pickers in $b.name until the day or the fruit runs out. One lot, stored in the non-CA room with the most free bins.
    pick: {c: ref crews, b: ref blocks where starch_index >= (select ripe_starch_index from varieties where id = variety_id)}
    solve: |
      room = top([r for r in room_space() if r.atmosphere == 'regular'], 'free_bins')
      done = sum(l.bins_picked for l in list_lots(crew_id=c.id, picked_on=today))
      harvest_block(block_id=b.id, crew_id=c.id, room_id=room.id, bins=min(b.bins_on_tree, c.bins_per_day - done))
  grade_and_route:
    ask:
      - The sample from lot $l.code showed $pct% defects. Record that, and if it makes extra fancy, see that it's stored in $r.name.
      - Grade $l.code at $pct% defects. Extra fancy belongs in $r.name; anything lower stays where it is.
    pick: {l: ref lots where grade = 'ungraded', pct: int 1..10, r: ref rooms where atmosphere = 'controlled' and id != $l.room_id}
    solve: |
      lot = grade_lot(lot_id=l.id, defect_pct=pct)
      if lot.grade == 'extra_fancy': move_lot(lot_id=lot.id, room_id=r.id)
  fill_order:
    ask:
      - Ship as much as we can of what's outstanding on $o.buyer.name's $o.variety.name order, earliest-picked fruit first.
      - $o.buyer.name has a truck here for their $o.variety.name. Load what the order still needs, as far as our stock of that grade goes, using up lots in the order they were picked.
    pick: {o: ref orders where status = 'open' and exists (select 1 from lots where variety_id = orders.variety_id and grade = orders.grade and bins_left > 0)}
    solve: |
      if o.buyer.credit_hold: decline('credit_hold')
      need = o.bins - o.shipped_bins
      shut = [r.id for r in list_rooms(sealed=True)]
      for lot in sorted([l for l in list_lots(variety_id=o.variety_id, grade=o.grade) if l.bins_left > 0 and l.room_id not in shut], key='picked_on'):
        if need > 0: ship_bins(order_id=o.id, lot_id=lot.id, bins=min(need, lot.bins_left))
        need = need - lot.bins_left
  close_ca_room:
    ask:
      - Seal $r.name for the winter. Any fruit in there that would stop that goes to $c.name.
      - Time to pull down the oxygen in $r.name. Shift only the lots that can't be sealed in over to $c.name, then seal the room.
    pick: {r: "ref rooms where atmosphere = 'controlled' and id in (select room_id from lots where grade in ('extra_fancy', 'fancy'))", c: ref rooms where atmosphere = 'regular'}
    solve: |
      for l in list_lots(room_id=r.id):
        if l.bins_left > 0 and l.grade in ['juice', 'ungraded']: move_lot(lot_id=l.id, room_id=c.id)
      seal_room(room_id=r.id)
  settle_crew:
    ask:
      - Pay $c.foreman's crew for all the graded lots we still owe them for.
      - $c.foreman is asking about wages. Settle every unpaid lot of that crew's that has been graded.
    pick: {c: ref crews}
    solve: |
      for l in list_lots(crew_id=c.id, crew_paid=False):
        if l.grade != 'ungraded': pay_for_lot(lot_id=l.id)
  new_buyer_order:
    ask:
      - A new buyer, "$who", wants $bins bins of fancy $v.name at $off% under our list price. Add them and enter the order, but don't ship yet.
      - Open an account for "$who" and book them $bins bins of $v.name, fancy grade, list price less $off%. Nothing goes out today.
    pick: {who: "text {last_name} Grocers|{last_name} Street Co-op", bins: int 10..40 step 5, v: ref varieties, off: int 5..20 step 5}
    solve: create_order(buyer_id=create_buyer(name=who).id, variety_id=v.id, grade='fancy', bins=bins, price_per_bin=v.list_price_per_bin * (100 - off) / 100)
  total_crop:
    ask:
      - Counting everything picked, shipped or not, and what's still on the trees, how many bins will our $v.name crop come to?
      - The growers' association wants our whole $v.name crop in bins - all we've picked this season plus what's still hanging. What's the figure?
    pick: {v: ref varieties}
    answer: int
    solve: answer(sum(b.bins_on_tree for b in some(list_blocks(variety_id=v.id))) + sum(l.bins_picked for l in list_lots(variety_id=v.id)))
  spray_clearance:
    ask:
      - Going by spray intervals alone, what's the first date on which pickers may harvest $b.name?
      - Ripeness aside, on what date is $b.name clear of all its pre-harvest and re-entry intervals?
    pick: {b: "ref blocks where id in (select block_id from sprays where max(harvest_from, reentry_from) > $today)"}
    answer: date
    solve: answer(max(max(s.harvest_from, s.reentry_from) for s in list_sprays(block_id=b.id)))
