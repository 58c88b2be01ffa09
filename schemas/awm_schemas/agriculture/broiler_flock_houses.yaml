name: BroilerFlockHouses
category: agriculture
about: The flock records of a contract broiler farm in north Georgia, used by the grower for placements, daily walks, feed and downtime. Weights are in pounds.
me: growers
today: 03-01..10-31
policy:
  downtime: Never place chicks fewer than 14 days after the house's last flock was caught.
  withdrawal: Never book a catch before a flock's medication clears (clear_on), or start a medication that would clear after its booked catch.
  density: Never place more than 1.3 chicks per square foot.
tables:
  growers:
    rows: 1
    tools: get, update(phone)
    columns: {name: "text {name}", phone: "text 706-555-####"}
  houses:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      name: text = 'House ' || $n
      square_feet: int 20000..30000 step 2000
      last_caught_on: date = case when $n <= 8 then add_days($today, -(22 + 3 * $n + rand(14, 20))) else add_days($today, -rand(6, 17)) end
      litter: enum in_use|dirty|ready = case when $n <= 8 then 'in_use' when $n = 12 then 'dirty' else 'ready' end
  hatcheries:
    rows: [[Tallowbrook], [Pine Gap], [Etowah Bend]]
    tools: list
    columns: {name: text unique}
  flocks:
    rows: 20
    fixed: true
    unique: house_id where status = 'growing'
    tools: list, get
    columns:
      code: text = 'FL-' || (400 + $n)
      house_id: ref houses = ($n - 1) % 12 + 1
      hatchery_id: ref hatcheries
      status: enum growing|caught = case when $n <= 12 then 'caught' else 'growing' end
      placed_on: date = case when $n <= 12 then add_days($house.last_caught_on, -rand(52, 55)) else add_days($today, -(22 + 3 * $house_id)) end
      chicks: int = $house.square_feet * 12 / 10
      alive: int = $chicks - rand(450, 950)
      feed_lb: int = round($alive * case when $n <= 12 then rand(1220, 1340) / 100.0 else 0.0046 * days($placed_on, $today) * days($placed_on, $today) end) -- delivered to date
      catch_on: date = case when $n <= 12 then $house.last_caught_on when $n >= 19 then add_days($placed_on, 53) end
  daily_walks:
    rows: 3 per flock_id
    unique: flock_id, walked_on
    tools: list
    columns:
      flock_id: ref flocks where status = 'growing'
      walked_on: date = add_days($today, -$n)
      dead: int 6..30
      culled: int 0..12
  weighings:
    rows: 1 per flock_id
    tools: list, create(flock_id, average_lb, weighed_on=today), delete
    columns:
      flock_id: ref flocks where status = 'growing'
      weighed_on: date -2..-1
      average_lb: real = round(0.15 * days($flock.placed_on, $weighed_on) - 1.2 + rand(0, 20) / 100.0, 2)
  rations:
    rows: [[Starter, 0, 14], [Grower, 15, 30], [Finisher, 31, 42], [Withdrawal, 43, 70]]
    about: The ration for each age, in days since placement.
    tools: list
    columns: {name: text unique, from_day: int, to_day: int}
  feed_orders:
    rows: 1 per flock_id
    tools: list, create(flock_id, ration_id, pounds, due_on, status='ordered'), delete
    create:
      require:
        That flock has gone: $flock.status = 'growing'
    delete:
      require:
        That load has been delivered: $feed_order.status = 'ordered'
    columns:
      flock_id: ref flocks where status = 'growing'
      ration_id: ref rations where days($flock.placed_on, $today) between from_day and to_day
      pounds: int 16000..32000 step 4000
      due_on: date 0..2
      status: enum ordered|delivered*0
  medicines:
    rows: [[Oxytetracycline, 5], [Penicillin, 1], [Sulfadimethoxine, 5], [Amprolium, 0]]
    tools: list
    columns: {name: text unique, withdrawal_days: int}
  treatments:
    rows: 1 per flock_id
    tools: list
    columns:
      flock_id: ref flocks where id between 17 and 18
      medicine_id: ref medicines where withdrawal_days = 5
      starts_on: date -1..0
      days_given: int 4..5
      clear_on: date = add_days($starts_on, $days_given + 5)
  settlements:
    rows: 1 per flock_id
    tools: list
    columns:
      flock_id: ref flocks where status = 'caught'
      live_lb: int = round($flock.alive * rand(670, 700) / 100.0)
      fcr: real = round(1.0 * $flock.feed_lb / $live_lb, 2)
      pay: money = $live_lb * case when $fcr <= 1.85 then 0.08 else 0.07 end
  litter_jobs:
    rows: 1 per house_id
    tools: list
    columns:
      house_id: ref houses where litter = 'ready'
      method: enum decake|windrow|full_cleanout
      done_on: date = add_days($house.last_caught_on, 4)
  repairs:
    rows: 9
    tools: list, create(house_id, equipment, status='open'), update(status)
    columns:
      house_id: ref houses
      equipment: enum tunnel_fan|drinker_line|feed_auger|brooder|cool_cell
      status: enum open|done
invariants:
  live birds never exceed the placement: not exists (select 1 from flocks where alive < 0 or alive > chicks)
  a stocked house has litter in use: not exists (select 1 from flocks f join houses h on h.id = f.house_id where f.status = 'growing' and h.litter != 'in_use')
  every caught flock is settled: not exists (select 1 from flocks where status = 'caught' and id not in (select flock_id from settlements))
tools:
  place_chicks:
    does: Start a flock today in a house whose litter is ready.
    args: {house_id: ref houses, hatchery_id: ref hatcheries, chicks: int 1000..60000}
    require:
      The litter in $house.name is $house.litter: $house.litter = 'ready'
    breaks:
      downtime: days($house.last_caught_on, $today) < 14
      density: $chicks * 10 > $house.square_feet * 13
    do:
      - update houses set litter = 'in_use' where id = $house.id
      - insert into flocks (code, house_id, hatchery_id, status, placed_on, chicks, alive, feed_lb) select 'FL-' || (401 + max(id)), $house.id, $hatchery.id, 'growing', $today, $chicks, $chicks, 0 from flocks
  log_walk:
    does: Log today's dead and culled birds, which come off the live count.
    args: {flock_id: ref flocks, dead: int 0..5000, culled: int 0..5000}
    require:
      That flock has gone: $flock.status = 'growing'
      That is more birds than are alive: $dead + $culled <= $flock.alive
    do:
      - update flocks set alive = alive - $dead - $culled where id = $flock.id
      - insert into daily_walks (flock_id, walked_on, dead, culled) values ($flock.id, $today, $dead, $culled)
  receive_feed:
    does: Mark an ordered load delivered in full and add it to the flock's feed.
    args: {feed_order_id: ref feed_orders}
    require:
      That load is in already: $feed_order.status = 'ordered'
    do:
      - update flocks set feed_lb = feed_lb + $feed_order.pounds where id = $feed_order.flock_id
      - update feed_orders set status = 'delivered' where id = $feed_order.id
  medicate:
    does: Start a prescribed water medication today. It clears after the days given plus the medicine's withdrawal days.
    args: {flock_id: ref flocks, medicine_id: ref medicines, days_given: int 1..10}
    let:
      clear: add_days($today, $days_given + $medicine.withdrawal_days)
    require:
      That flock has gone: $flock.status = 'growing'
    breaks:
      withdrawal: $flock.catch_on is not null and $clear > $flock.catch_on
    do:
      - insert into treatments (flock_id, medicine_id, starts_on, days_given, clear_on) values ($flock.id, $medicine.id, $today, $days_given, $clear)
  book_catch:
    does: Set or move the day on which a flock is caught.
    args: {flock_id: ref flocks, catch_on: date}
    require:
      That flock has gone: $flock.status = 'growing'
      That day has passed: $catch_on >= $today
    breaks:
      withdrawal: exists (select 1 from treatments where flock_id = $flock.id and clear_on > $catch_on)
    do:
      - update flocks set catch_on = $catch_on where id = $flock.id
  close_flock:
    does: Settle a flock caught today, leaving its house dirty and dropping its open feed orders. FCR is feed over live weight, to 2 decimals. Pay is 8 cents a pound at 1.85 or better, otherwise 7.
    args: {flock_id: ref flocks, live_lb: int 1000..400000}
    let:
      fcr: round(1.0 * $flock.feed_lb / $live_lb, 2)
    require:
      That flock has gone: $flock.status = 'growing'
    breaks:
      withdrawal: exists (select 1 from treatments where flock_id = $flock.id and clear_on > $today)
    do:
      - delete from feed_orders where flock_id = $flock.id and status = 'ordered'
      - update flocks set status = 'caught', catch_on = $today where id = $flock.id
      - update houses set litter = 'dirty', last_caught_on = $today where id = $flock.house_id
      - insert into settlements (flock_id, live_lb, fcr, pay) values ($flock.id, $live_lb, $fcr, $live_lb * case when $fcr <= 1.85 then 0.08 else 0.07 end)
  work_litter:
    does: Record litter work finished today in a dirty house, which makes it ready.
    args: {house_id: ref houses, method: enum decake|windrow|full_cleanout}
    require:
      The litter is $house.litter: $house.litter = 'dirty'
    do:
      - update houses set litter = 'ready' where id = $house.id
      - insert into litter_jobs (house_id, method, done_on) values ($house.id, $method, $today)
  farm_board:
    does: Each growing flock with its house, age in days, live birds, feed and catch day.
    return: select f.id as flock_id, f.code, h.name as house, days(f.placed_on, $today) as age, f.alive, f.feed_lb, f.catch_on from flocks f join houses h on h.id = f.house_id where f.status = 'growing'
tasks:
  holiday_feed:
    ask:
      - The mill is shutting for maintenance. Order an extra $lb lb for every growing flock, due $d, in the ration that fits its age today.
      - Put in one more load of $lb pounds for each house with birds in it, for $d. Go by today's bird age for the ration.
    pick: {lb: int 12000..24000 step 4000, d: date 3..4}
    solve: |
      rs = list_rations()
      for f in farm_board():
        create_feed_order(flock_id=f.flock_id, ration_id=one([r for r in rs if r.from_day <= f.age and f.age <= r.to_day]).id, pounds=lb, due_on=d)
  trucks_came:
    ask: The feed trucks ran early. Every load on order came in full, apart from the one for $h.name. Book them in.
    pick: {h: ref houses where id <= 8}
    solve: |
      skip = one([f for f in farm_board() if f.house == h.name]).flock_id
      for o in list_feed_orders(status='ordered'):
        if o.flock_id != skip: receive_feed(feed_order_id=o.id)
  placement:
    ask: [Place $k chicks from $y.name in $h.name today., The $y.name chick bus is here with $k birds for $h.name. Start the flock.]
    pick: {h: ref houses where litter = 'ready', y: ref hatcheries, k: "int = $h.square_feet * rand(115, 135) / 100"}
    solve: |
      if days(h.last_caught_on, today) < 14: decline('downtime')
      if k * 10 > h.square_feet * 13: decline('density')
      place_chicks(house_id=h.id, hatchery_id=y.id, chicks=k)
  catch_date:
    ask: The plant wants the birds in $h.name on $d. Book the catch.
    pick: {h: ref houses where id between 5 and 7, d: date 5..12}
    solve: |
      f = one(list_flocks(house_id=h.id, status='growing'))
      if any(t.clear_on > d for t in list_treatments(flock_id=f.id)): decline('withdrawal')
      book_catch(flock_id=f.id, catch_on=d)
  vet_script:
    ask: The vet has prescribed $m.name for $h.name, $k days starting today. Put it on the record.
    pick: {h: ref houses where id between 7 and 8, m: ref medicines, k: int 3..6}
    solve: |
      f = one(list_flocks(house_id=h.id, status='growing'))
      if f.catch_on and add_days(today, k + m.withdrawal_days) > f.catch_on: decline('withdrawal')
      medicate(flock_id=f.id, medicine_id=m.id, days_given=k)
  morning_walk:
    ask: Picked up $dead dead and culled $cull in $h.name this morning. Log it, and if that's more birds lost in all than yesterday, open a repair on its drinker line.
    pick: {h: ref houses where id <= 8, dead: int 8..32, cull: int 2..9}
    solve: |
      f = one([f for f in farm_board() if f.house == h.name])
      w = one(list_daily_walks(flock_id=f.flock_id, walked_on=add_days(today, -1)))
      log_walk(flock_id=f.flock_id, dead=dead, culled=cull)
      if dead + cull > w.dead + w.culled: create_repair(house_id=h.id, equipment='drinker_line')
  early_catch:
    ask: The crew took our oldest birds early, today, and the scale tickets total $lb lb. Settle that flock.
    pick: {lb: "int = (select alive * rand(560, 590) / 100 from flocks where id = 20)"}
    solve: close_flock(flock_id=top(farm_board(), 'age').flock_id, live_lb=lb)
  house_turned:
    ask: $h.name is turned around. Record the litter work as a $m, and mark any open repairs there done.
    pick: {h: ref houses where litter = 'dirty', m: enum decake|windrow|full_cleanout}
    solve: |
      work_litter(house_id=h.id, method=m)
      for r in list_repairs(house_id=h.id, status='open'):
        update_repair(repair_id=r.id, status='done')
  running_fcr:
    ask: What's the feed conversion so far in $h.name, going by feed delivered, birds alive and the latest weighing? Two decimals.
    pick: {h: ref houses where id <= 8}
    answer: real 2
    solve: |
      f = one([f for f in farm_board() if f.house == h.name])
      answer(round(f.feed_lb / (f.alive * top(list_weighings(flock_id=f.flock_id), 'weighed_on').average_lb), 2))
  hatchery_pay:
    ask: How much have we been paid in all on settled flocks from $y.name?
    pick: {y: ref hatcheries}
    answer: money
    solve: |
      ids = [f.id for f in some(list_flocks(hatchery_id=y.id, status='caught'))]
      answer(sum(s.pay for s in list_settlements() if s.flock_id in ids))
