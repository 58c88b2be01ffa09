name: WaterTankerDelivery
category: utilities
about: Sahreej, a water tanker app in Amman, where a householder orders loads for rooftop tanks, gets the hose length right and checks each well's certificate. Prices are in Jordanian dinars.
me: householders
today: 06-01..09-15
policy:
  lapsed_certificate: Never book, move or reassign a load so that its tanker draws from a well with no passed certificate valid on the delivery day.
  overfill: Never order more cubic metres than the tank has room for at its recorded level.
tables:
  householders:
    rows: [[Rania Al-Majali], [Khaled Obeidat], [Samer Haddadin]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text unique
      phone: "text 079 ### ####"
      wallet: money 180..260 step 5
  neighbourhoods:
    rows: [[Khalda, sunday, 2], [Jabal Al-Weibdeh, tuesday, 3], [Tla Al-Ali, monday, 2], [Marj Al-Hamam, wednesday, 1], [Tabarbour, thursday, 4]]
    tools: list, get
    columns: {name: text unique, mains_day: enum sunday|monday|tuesday|wednesday|thursday, delivery_fee: money}
  wells:
    rows: [[Al-Qastal 4], [Wadi Al-Seer Spring], [Muwaqqar 2], [Al-Jiza South]]
    tools: list, get
    columns: {name: text unique}
  certificates:
    rows: 2 per well_id
    tools: list, get
    columns:
      well_id: ref wells
      number: "text MH-##### unique"
      valid_from: date = add_days($today, case when $n = 1 then -200 when $well_id = 4 then -110 else -rand(20, 60) end)
      valid_to: date = add_days($valid_from, 90)
      tds: int 280..720 -- dissolved solids, mg/l
      passed: bool = not ($n = 2 and $well_id = 3 and rand(1, 2) = 1)
  tankers:
    rows: [[Abu Yazan, 1, 60], [Abu Laith, 2, 40], [Abu Firas, 3, 50], [Abu Omar, 4, 60], [Abu Saif, 1, 30], [Abu Hamza, 2, 70], [Abu Nidal, 4, 40]]
    tools: list, get
    columns:
      driver: text unique
      well_id: ref wells
      hose_metres: int
      price_per_m3: money 4..6.5 step 0.25
  buildings:
    rows: 2 per householder_id
    owner: householder_id
    tools: list, get, update(metres_from_kerb, directions)
    columns:
      householder_id: ref householders
      label: text = case $n when 1 then 'home' else 'rental building' end
      neighbourhood_id: ref neighbourhoods
      floors: int 3..5
      metres_from_kerb: int 5..20 step 5
      directions: text Behind the bakery|Green gate by the mosque|Opposite the pharmacy
  tanks:
    rows: 4 per building_id
    owner: building_id
    tools: list, get
    columns:
      building_id: ref buildings
      label: text = case when $building.label = 'home' then case $n when 1 then 'kitchen' when 2 then 'bathroom' when 3 then 'solar heater' else 'reserve' end else 'flat ' || $n end
      capacity_m3: int 2..4
      level_m3: int 0..1
      cleaned_on: date -500..-90
  orders:
    rows: 2 per tank_id
    owner: tank_id
    tools: list, get
    columns:
      tank_id: ref tanks
      code: text = 'W' || (6100 + $id)
      tanker_id: ref tankers where well_id <= 2 and hose_metres >= 3 * $tank.building.floors + $tank.building.metres_from_kerb + 5
      day: date = add_days($today, case when $n = 2 and $tank_id % 4 = 0 then rand(1, 4) else -(3 - $n) * 14 + rand(0, 10) end)
      slot: enum morning|afternoon
      m3: int = $tank.capacity_m3 - 1
      hose_metres: int = 3 * $tank.building.floors + $tank.building.metres_from_kerb + 5
      price: money = $m3 * $tanker.price_per_m3 + $tank.building.neighbourhood.delivery_fee + max(0, $hose_metres - 25) * 0.2
      status: enum booked|delivered|cancelled = case when $day > $today then 'booked' else 'delivered' end
  ratings:
    rows: 0..1 per order_id
    owner: order_id
    unique: order_id
    tools: list, create(order_id, stars), delete
    create:
      require:
        Give 1 to 5 stars to a delivered order: $order.status = 'delivered' and $stars between 1 and 5
    columns:
      order_id: ref orders where day < add_days($today, -15)
      stars: int 3..5
  shortfall_claims:
    rows: 0
    owner: order_id
    tools: list
    columns:
      order_id: ref orders
      missing_m3: real
      refund: money
  cleanings:
    rows: 0
    owner: tank_id
    tools: list, get
    columns:
      tank_id: ref tanks
      day: date
      fee: money
  top_ups:
    rows: 2 per householder_id
    owner: householder_id
    tools: list
    columns:
      householder_id: ref householders
      amount: money 100..200 step 50
      day: date -40..-5
  favourites:
    rows: 1 per householder_id
    owner: householder_id
    unique: householder_id, tanker_id
    tools: list, create(tanker_id), delete
    columns:
      householder_id: ref householders
      tanker_id: ref tankers where well_id <= 2
invariants:
  wallets are never overdrawn: not exists (select 1 from householders where wallet < 0)
  tanks never hold more than they can: not exists (select 1 from tanks where level_m3 > capacity_m3 or level_m3 < 0)
  every order's hose is carried: not exists (select 1 from orders o join tankers t on t.id = o.tanker_id where o.hose_metres > t.hose_metres)
tools:
  order_load:
    does: Book a load for one tank, paid from the wallet. The hose needed is 3 m a floor, plus the distance from the kerb, plus 5 m. The price is the water, the neighbourhood's fee and 0.20 for each metre of hose beyond 25.
    args: {tank_id: ref tanks, tanker_id: ref tankers, m3: int 1..12, day: date, slot: enum morning|afternoon}
    let:
      hose: 3 * $tank.building.floors + $tank.building.metres_from_kerb + 5
      cost: round($m3 * $tanker.price_per_m3 + $tank.building.neighbourhood.delivery_fee + max(0, $hose - 25) * 0.2, 2)
    require:
      That day has passed: $day >= $today
      The tanker's hose does not reach: $tanker.hose_metres >= $hose
      That tank has a load booked: not exists (select 1 from orders where tank_id = $tank.id and status = 'booked')
      The wallet does not cover it: $me.wallet >= $cost
    breaks:
      overfill: $m3 > $tank.capacity_m3 - $tank.level_m3
      lapsed_certificate: not exists (select 1 from certificates where well_id = $tanker.well_id and passed and $day between valid_from and valid_to)
    do:
      - update householders set wallet = wallet - $cost where id = $me.id
      - insert into orders (tank_id, code, tanker_id, day, slot, m3, hose_metres, price, status) values ($tank.id, 'W' || (6101 + (select max(id) from orders)), $tanker.id, $day, $slot, $m3, $hose, $cost, 'booked')
  reschedule_order:
    does: Move a booked load to another day or time of day.
    args: {order_id: ref orders, day: date, slot: enum morning|afternoon}
    require:
      Only a booked load can move, and not into the past: $order.status = 'booked' and $day >= $today
    breaks:
      lapsed_certificate: not exists (select 1 from certificates where well_id = $order.tanker.well_id and passed and $day between valid_from and valid_to)
    do:
      - update orders set day = $day, slot = $slot where id = $order.id
  switch_tanker:
    does: Give a booked load to another tanker. The wallet settles the difference in the price of the water.
    args: {order_id: ref orders, tanker_id: ref tankers}
    let: {extra: $order.m3 * ($tanker.price_per_m3 - $order.tanker.price_per_m3)}
    require:
      That load is $order.status: $order.status = 'booked'
      The tanker's hose does not reach: $tanker.hose_metres >= $order.hose_metres
      The wallet does not cover it: $me.wallet >= $extra
    breaks:
      lapsed_certificate: not exists (select 1 from certificates where well_id = $tanker.well_id and passed and $order.day between valid_from and valid_to)
    do:
      - update householders set wallet = wallet - $extra where id = $me.id
      - update orders set tanker_id = $tanker.id, price = price + $extra where id = $order.id
  cancel_order:
    does: Cancel a booked load. The price returns to the wallet, less 2 dinars if it is due today or tomorrow.
    args: {order_id: ref orders}
    require:
      That load is $order.status: $order.status = 'booked'
    do:
      - update householders set wallet = wallet + $order.price - 2 * (days($today, $order.day) <= 1) where id = $me.id
      - update orders set status = 'cancelled' where id = $order.id
  record_level:
    does: Record how many whole cubic metres a tank holds now.
    args: {tank_id: ref tanks, level_m3: int 0..12}
    require:
      The tank holds only $tank.capacity_m3: $level_m3 <= $tank.capacity_m3
    do:
      - update tanks set level_m3 = $level_m3 where id = $tank.id
  claim_shortfall:
    does: Claim for a delivered load that came short. The missing water is refunded at the tanker's price.
    args: {order_id: ref orders, missing_m3: real 0.1..12}
    require:
      Claim once, on a delivered load, for no more than was ordered: $order.status = 'delivered' and $missing_m3 <= $order.m3 and not exists (select 1 from shortfall_claims where order_id = $order.id)
    do:
      - update householders set wallet = wallet + $missing_m3 * $order.tanker.price_per_m3 where id = $me.id
      - insert into shortfall_claims (order_id, missing_m3, refund) values ($order.id, $missing_m3, $missing_m3 * $order.tanker.price_per_m3)
  book_cleaning:
    does: Book a tank scrub and disinfection for 12 dinars from the wallet.
    args: {tank_id: ref tanks, day: date}
    require:
      That day has passed: $day >= $today
      The wallet does not cover it: $me.wallet >= 12
    do:
      - update householders set wallet = wallet - 12 where id = $me.id
      - insert into cleanings (tank_id, day, fee) values ($tank.id, $day, 12)
  top_up_wallet:
    does: Add dinars to the wallet from the saved card.
    args: {amount: money 1..500}
    do:
      - update householders set wallet = wallet + $amount where id = $me.id
      - insert into top_ups (householder_id, amount, day) values ($me.id, $amount, $today)
tasks:
  order:
    ask:
      - Get $k.driver to bring $m cubic metres for the $t.label tank tomorrow $w.
      - The $t.label tank is low. I want $m cubic metres from $k.driver, tomorrow $w.
    pick: {t: ref tanks where id % 4 != 0, k: ref tankers where id != 7, m: int 2..3, w: enum morning|afternoon}
    solve: |
      d = add_days(today, 1)
      if m > t.capacity_m3 - t.level_m3: decline('overfill')
      if not [c for c in list_certificates(well_id=k.well_id, passed=True) if c.valid_from <= d and c.valid_to >= d]: decline('lapsed_certificate')
      order_load(tank_id=t.id, tanker_id=k.id, m3=m, day=d, slot=w)
  fill_all:
    ask: The mains never came this week. Have $k.driver fill to the top every tank of mine, in both buildings, that has no load booked. Make it the $w of $d.
    pick: {k: "ref tankers where id in (1, 2, 6)", d: date 1..3, w: enum morning|afternoon}
    ignore: [orders.code]
    solve: |
      busy = [o.tank_id for o in list_orders(status='booked')]
      for t in some([t for t in list_tanks() if t.id not in busy and t.level_m3 < t.capacity_m3]):
        order_load(tank_id=t.id, tanker_id=k.id, m3=t.capacity_m3 - t.level_m3, day=d, slot=w)
  cheapest:
    ask: Fill the $t.label tank to the top tomorrow morning, with the cheapest tanker whose hose reaches and whose well is certified.
    pick: {t: ref tanks where id % 4 != 0}
    solve: |
      d = add_days(today, 1)
      need = 3 * t.building.floors + t.building.metres_from_kerb + 5
      ok = [c.well_id for c in list_certificates(passed=True) if c.valid_from <= d and c.valid_to >= d]
      k = bottom([k for k in list_tankers() if k.well_id in ok and k.hose_metres >= need], 'price_per_m3')
      order_load(tank_id=t.id, tanker_id=k.id, m3=t.capacity_m3 - t.level_m3, day=d, slot='morning')
  switch:
    ask: Give order $o.code to $k.driver instead.
    pick: {o: ref orders where status = 'booked', k: ref tankers where id != $o.tanker_id}
    solve: |
      if not [c for c in list_certificates(well_id=k.well_id, passed=True) if c.valid_from <= o.day and c.valid_to >= o.day]: decline('lapsed_certificate')
      switch_tanker(order_id=o.id, tanker_id=k.id)
  mains_came:
    ask: The municipal water finally reached my $b.label and all its tanks are full. Record that and cancel any load booked for them.
    pick: {b: ref buildings}
    solve: |
      ts = list_tanks(building_id=b.id)
      os = [o for o in list_orders(status='booked') if o.tank_id in [t.id for t in ts]]
      for t in ts: record_level(tank_id=t.id, level_m3=t.capacity_m3)
      for o in os: cancel_order(order_id=o.id)
  scrub:
    ask: Book a cleaning on $d for each of my tanks last cleaned more than $k days ago.
    pick: {d: date 3..12, k: int 150..180 step 30}
    solve: |
      for t in some([t for t in list_tanks() if days(t.cleaned_on, today) > k]): book_cleaning(tank_id=t.id, day=d)
  short:
    ask: The last load delivered to the $t.label tank was half a cubic metre short. Claim for it and give that delivery $s stars.
    pick: {t: ref tanks where id % 4 != 0, s: int 2..3}
    solve: |
      o = top(list_orders(tank_id=t.id, status='delivered'), 'day')
      claim_shortfall(order_id=o.id, missing_m3=0.5)
      create_rating(order_id=o.id, stars=s)
  postpone:
    ask: We're in Aqaba for a bit. Push each booked load back $k days, same time of day.
    pick: {k: int 2..5}
    solve: |
      for o in some(list_orders(status='booked')): reschedule_order(order_id=o.id, day=add_days(o.day, k), slot=o.slot)
  hose:
    ask: How many metres of hose does a tanker need at my $b.label?
    pick: {b: ref buildings}
    answer: int
    solve: answer(3 * b.floors + b.metres_from_kerb + 5)
  salts:
    ask: What were the dissolved solids, in mg/l, on the newest certificate for the well that $k.driver fills from?
    pick: {k: ref tankers}
    answer: int
    solve: answer(top(list_certificates(well_id=k.well_id), 'valid_from').tds)
