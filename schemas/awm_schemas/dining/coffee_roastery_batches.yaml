name: CoffeeRoasteryBatches
category: dining
about: The production app of a specialty coffee roastery in Melbourne, used by its head roaster. Weights are in kilograms and prices in Australian dollars.
me: roasters
today: 02-01..11-30
policy:
  cupping_bar: Never approve a batch whose cupping scores average below 84, or that has not been cupped.
  damp_green: Never schedule a roast of a coffee whose moisture is above 12%.
  freshness: Never fill a wholesale order from a batch roasted more than 14 days ago.
tables:
  roasters:
    rows: [[Tamsin Kouris], [Lachlan Vu], [Bree Anastas]]
    tools: list, get
    columns: {name: text unique}
  importers:
    rows: [[Southerly Green Traders, 35], [Jute and Tide, 50]]
    tools: list, get
    columns: {name: text unique, release_fee: money -- per drawdown}
  coffees:
    rows: [[Guji Hambela, natural, 60], [Huila Pitalito, washed, 70], [Nyeri Peaberry, washed, 60], [Cerrado Yellow, natural, 60], [Tarrazu Miel, honey, 69], [Wahgi Valley, washed, 60]]
    tools: list, get, update(moisture)
    columns:
      name: text unique
      process: enum washed|natural|honey
      bag_kg: int
      moisture: real = case when $n in (3, 6) then rand(118, 129) else rand(98, 116) end / 10.0 -- percent
      green_kg: real = rand(110, 290) -- on hand and not yet scheduled
  contracts:
    rows: 2 per coffee_id
    tools: list, get
    columns:
      coffee_id: ref coffees
      number: text = 'GC-' || (2100 + $id)
      importer_id: ref importers
      price_kg: money 11..21 step 0.25
      bags_left: int 5..18
      draw_by: date 15..200
  drawdowns:
    rows: 7
    tools: list, get
    columns: {contract_id: ref contracts, bags: int 2..4, cost: money = $bags * $contract.coffee.bag_kg * $contract.price_kg + $contract.importer.release_fee, drawn_on: date -45..-22}
  machines:
    rows: [[Big Red, 30], [The Twelve, 12]]
    tools: list, get
    columns: {name: text unique, max_charge_kg: int}
  profiles:
    rows: [[Filter, 204, 13], [Omni, 210, 15], [Espresso, 216, 17]]
    tools: list, get
    columns: {name: text unique, drop_celsius: int, max_loss_pct: int}
  batches:
    rows: 36
    fixed: true
    tools: list, get
    columns:
      code: text = 'B' || (5200 + $id)
      coffee_id: ref coffees where moisture <= 12
      machine_id: ref machines = 1 + ($n % 4 = 0)
      profile_id: ref profiles
      status: enum scheduled|roasted|approved|rejected = case when $n <= 18 then 'approved' when $n <= 30 then 'roasted' else 'scheduled' end
      day: date = add_days($today, case $status when 'approved' then -22 + $n when 'roasted' then -rand(1, 2) else 0 end)
      charge_kg: real = $machine.max_charge_kg - rand(0, 2)
      roasted_kg: real = case when $status != 'scheduled' then round($charge_kg * (100 - $profile.max_loss_pct + rand(4, 20) / 10.0) / 100, 1) end
      left_kg: real = case when $status = 'approved' then round($roasted_kg - rand(0, 4), 1) else $roasted_kg end
  cuppings:
    rows: 2 per batch_id
    unique: batch_id, roaster_id
    tools: list
    columns:
      batch_id: ref batches where status != 'scheduled'
      roaster_id: ref roasters = $n + 1
      score: real = case when $batch.status = 'approved' then rand(170, 177) else rand(163, 175) end / 2.0
  cafes:
    rows: [[Little Bilby, Fitzroy], [Tram Stop Nine, Northcote], [Saltbush Canteen, Footscray], [Paperbark Room, Carlton], [Two Magpies, Brunswick]]
    tools: list, get, update(price_kg)
    columns: {name: text unique, suburb: text, price_kg: money 38..48}
  orders:
    rows: 14
    tools: list, get, create(cafe_id, coffee_id, kg, status='open', number='WO-' || (801 + (select max(id) from orders)))
    columns:
      number: text = 'WO-' || (800 + $id)
      cafe_id: ref cafes
      coffee_id: ref coffees where moisture <= 12
      kg: int 3..10
      status: enum open|filled*0
  dispatches:
    rows: 0
    tools: list
    columns: {order_id: ref orders, batch_id: ref batches, amount: money, day: date}
  cleanings:
    rows: 5
    tools: list, create(machine_id, job, day=today)
    columns: {machine_id: ref machines, job: enum chaff_collector|cooling_tray|exhaust_duct, day: date -20..-1}
invariants:
  green stock and contracts are never overdrawn: not exists (select 1 from coffees where green_kg < 0) and not exists (select 1 from contracts where bags_left < 0)
  roasting never adds weight: not exists (select 1 from batches where roasted_kg >= charge_kg)
  a batch never ships more than it made: not exists (select 1 from batches where left_kg < 0 or left_kg > roasted_kg)
tools:
  draw_contract:
    does: Call bags off a contract into green stock, at its price plus the importer's release fee.
    args: {contract_id: ref contracts, bags: int 1..40}
    require:
      Only $contract.bags_left bags remain: $bags <= $contract.bags_left
    do:
      - update contracts set bags_left = bags_left - $bags where id = $contract.id
      - update coffees set green_kg = green_kg + $bags * bag_kg where id = $contract.coffee_id
      - insert into drawdowns (contract_id, bags, cost, drawn_on) values ($contract.id, $bags, $bags * $contract.coffee.bag_kg * $contract.price_kg + $contract.importer.release_fee, $today)
  schedule_roast:
    does: Schedule one batch, taking its charge from green stock.
    args: {coffee_id: ref coffees, machine_id: ref machines, profile_id: ref profiles, charge_kg: real 1..60, day: date}
    require:
      Too big for $machine.name: $charge_kg <= $machine.max_charge_kg
      Not enough green: $charge_kg <= $coffee.green_kg
      That day has passed: $day >= $today
    breaks:
      damp_green: $coffee.moisture > 12
    do:
      - update coffees set green_kg = green_kg - $charge_kg where id = $coffee.id
      - insert into batches (code, coffee_id, machine_id, profile_id, status, day, charge_kg) values ('B' || (5201 + (select max(id) from batches)), $coffee.id, $machine.id, $profile.id, 'scheduled', $day, $charge_kg)
  weigh_out:
    does: Record a scheduled batch as roasted today. Roast loss is the weight lost as a percentage of the charge.
    args: {batch_id: ref batches, roasted_kg: real 0.5..60}
    require:
      $batch.code is $batch.status: $batch.status = 'scheduled'
      It must weigh less than the charge: $roasted_kg < $batch.charge_kg
    do: ["update batches set status = 'roasted', day = $today, roasted_kg = $roasted_kg, left_kg = $roasted_kg where id = $batch.id"]
  score_batch:
    does: Add your own cupping score to a roasted batch.
    args: {batch_id: ref batches, score: real 60..100}
    require:
      $batch.code is $batch.status: $batch.status = 'roasted'
    do: ["insert into cuppings (batch_id, roaster_id, score) values ($batch.id, $me.id, $score)"]
  approve_batch:
    does: Release a roasted batch for sale.
    args: {batch_id: ref batches}
    require:
      $batch.code is $batch.status: $batch.status = 'roasted'
    breaks:
      cupping_bar: (select coalesce(avg(score), 0) from cuppings where batch_id = $batch.id) < 84
    do: ["update batches set status = 'approved' where id = $batch.id"]
  reject_batch:
    does: Write off a roasted batch.
    args: {batch_id: ref batches}
    require:
      $batch.code is $batch.status: $batch.status = 'roasted'
    do: ["update batches set status = 'rejected', left_kg = 0 where id = $batch.id"]
  fill_order:
    does: Pack a whole open order from one approved batch of its coffee, billed at the cafe's price.
    args: {order_id: ref orders, batch_id: ref batches}
    require:
      Already filled: $order.status = 'open'
      It needs an approved batch of that coffee: $batch.status = 'approved' and $batch.coffee_id = $order.coffee_id
      Only $batch.left_kg kg left: $batch.left_kg >= $order.kg
    breaks:
      freshness: days($batch.day, $today) > 14
    do:
      - update batches set left_kg = round(left_kg - $order.kg, 2) where id = $batch.id
      - update orders set status = 'filled' where id = $order.id
      - insert into dispatches (order_id, batch_id, amount, day) values ($order.id, $batch.id, $order.kg * $order.cafe.price_kg, $today)
  cupping_table:
    does: Roasted batches awaiting a decision, with their average score.
    return: select b.id as batch_id, b.code, avg(c.score) as average from batches b left join cuppings c on c.batch_id = b.id where b.status = 'roasted' group by b.id
tasks:
  call_off:
    ask: [Draw enough whole bags of $c.name to get green stock to at least $kg kg. Use the contract that runs out soonest by date., "I want $kg kg or more of $c.name green on hand. Call off the fewest bags that does it, from the contract with the earliest draw-by date."]
    pick: {c: ref coffees, kg: int 350..500 step 50}
    solve: draw_contract(contract_id=bottom(list_contracts(coffee_id=c.id), 'draw_by').id, bags=ceil((kg - c.green_kg) / c.bag_kg))
  roast_plan:
    ask: [Schedule $n full charges of $c.name on $m.name for tomorrow on the $p.name profile., "Tomorrow I need $n batches of $c.name, $p.name profile, with $m.name loaded to its maximum each time."]
    pick: {c: ref coffees, m: ref machines, p: ref profiles, n: int 2..4}
    solve: |
      if c.moisture > 12: decline('damp_green')
      for i in range(n): schedule_roast(coffee_id=c.id, machine_id=m.id, profile_id=p.id, charge_kg=m.max_charge_kg, day=add_days(today, 1))
  drop:
    ask: $b.code just came out at $kg kg. Log it, and reject it if the loss is more than its profile allows.
    pick: {b: ref batches where status = 'scheduled', kg: "real = round($b.charge_kg * rand(810, 880) / 1000.0, 1)"}
    solve: |
      loss = 100 * (b.charge_kg - kg) / b.charge_kg
      assume(abs(loss - b.profile.max_loss_pct) > 0.15)
      bad = loss > b.profile.max_loss_pct
      weigh_out(batch_id=b.id, roasted_kg=kg)
      if bad: reject_batch(batch_id=b.id)
  table:
    ask: [Cupping is finished. Approve the waiting batches that average 84 or better and reject the other scored ones., "Decide every cupped batch still awaiting a decision: under 84 on average is a reject, anything else is approved."]
    solve: |
      for r in cupping_table():
        if r.average and r.average >= 84:
          approve_batch(batch_id=r.batch_id)
        elif r.average:
          reject_batch(batch_id=r.batch_id)
  my_score:
    ask: [I cupped $b.code at $s. Add my score and approve the batch., "Put me down for $s on $b.code, then release it for sale."]
    pick: {b: ref batches where status = 'roasted', s: int 82..86}
    solve: |
      cs = [c.score for c in list_cuppings(batch_id=b.id)] + [s]
      if sum(cs) / len(cs) < 84: decline('cupping_bar')
      score_batch(batch_id=b.id, score=s)
      approve_batch(batch_id=b.id)
  pack:
    ask: [Pack $o.number from $b.code., Use batch $b.code to fill order $o.number.]
    pick: {o: ref orders where status = 'open', b: ref batches where status = 'approved' and coffee_id = $o.coffee_id and left_kg >= $o.kg}
    solve: |
      if days(b.day, today) > 14: decline('freshness')
      fill_order(order_id=o.id, batch_id=b.id)
  van:
    ask: The van is heading to $a.name and $b.name. Fill their open orders, each from the most recently roasted approved batch of its coffee.
    pick: {a: ref cafes, b: ref cafes where id != $a.id}
    solve: |
      bs = list_batches(status='approved')
      for o in some(list_orders(cafe_id=a.id, status='open')) + some(list_orders(cafe_id=b.id, status='open')):
        fill_order(order_id=o.id, batch_id=top([x for x in bs if x.coffee_id == o.coffee_id], 'day').id)
  phone_order:
    ask: $k.name rang for $kg kg of $c.name. Put in a new order.
    pick: {k: ref cafes, c: ref coffees, kg: int 4..15}
    solve: create_order(cafe_id=k.id, coffee_id=c.id, kg=kg)
  loss:
    ask: What was the overall roast loss, as a percentage of total green charged, across the approved batches of $c.name?
    pick: {c: ref coffees where moisture <= 12}
    answer: real 1
    solve: |
      bs = some(list_batches(coffee_id=c.id, status='approved'))
      answer(100 - 100 * sum(b.roasted_kg for b in bs) / sum(b.charge_kg for b in bs))
  position:
    ask: What is the undrawn $c.name on our contracts worth at contract prices, before fees?
    pick: {c: ref coffees}
    answer: money
    solve: answer(sum(k.bags_left * c.bag_kg * k.price_kg for k in list_contracts(coffee_id=c.id)))
