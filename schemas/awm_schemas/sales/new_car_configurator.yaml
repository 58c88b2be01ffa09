name: NewCarConfigurator
category: sales
about: The US ordering site of the carmaker Avenmoor, where a buyer configures builds, reserves a production slot, locks a trade-in value and arranges finance and delivery.
me: buyers
today: 02-01..05-31
policy:
  budget_cap: Never reserve a production slot for a build whose sticker price is more than the buyer's budget cap.
  payment_share: Never apply for a loan whose monthly payment is more than 12% of the buyer's monthly income.
  title_holder: Never lock a trade-in value on a vehicle that is not titled to the buyer.
tables:
  buyers:
    rows: 2
    owner: id
    tools: get, update(phone, zip)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      zip: "text 432##"
      budget_cap: int 46000..52000 step 1000
      monthly_income: int 6500..8500 step 250
  models:
    rows: [[Tern, sedan, 1195], [Cairn, crossover, 1395]]
    tools: list, get
    columns: {name: text unique, body: enum sedan|crossover, destination_fee: money}
  trims:
    rows: [[Tern Core, 1, 1, 31900], [Tern Touring, 1, 2, 36400], [Tern Summit, 1, 3, 42800], [Cairn Core, 2, 1, 35900], [Cairn Touring, 2, 2, 41200], [Cairn Summit, 2, 3, 47600]]
    tools: list, get
    columns: {name: text unique, model_id: ref models, level: int, msrp: money}
  paints:
    rows: [[Chalk White, 0], [Basalt Black, 0], [Harbor Blue, 495], [Ember Red, 695], [Lichen Green, 595]]
    tools: list, get
    columns: {name: text unique, price: money}
  options:
    rows: [[heated seats, 450, 1, null], [heated steering wheel, 200, 1, 1], [all-wheel drive, 1900, 1, null], [tow package, 950, 1, 3], [surround cameras, 800, 2, null], [self-parking, 1100, 2, 5], [panoramic roof, 1500, 2, null], [roof rails, 350, 1, null], [21-inch wheels, 1300, 2, null], [all-season comfort tires, 400, 1, null], [premium audio, 900, 1, null], [head-up display, 750, 3, null]]
    tools: list, get
    columns:
      name: text unique
      price: money
      min_level: int -- lowest trim level that can have it
      requires_id: ref options
  conflicts:
    rows: [[7, 8], [9, 10], [4, 9]]
    about: Pairs of options that can't be on one build.
    tools: list
    columns: {first_id: ref options, second_id: ref options}
  builds:
    rows: 5 per buyer_id
    owner: buyer_id
    unique: buyer_id, name
    tools: list, get, update(name)
    columns:
      buyer_id: ref buyers
      name: text = case $n when 1 then 'Front runner' when 2 then 'Commuter' when 3 then 'Road trip' when 4 then 'Ski weekend' else 'Dream spec' end
      trim_id: ref trims where level >= 2
      paint_id: ref paints
      status: enum draft|ordered = case $n when 1 then 'ordered' else 'draft' end
  build_options:
    rows: 5..6 per build_id
    owner: build_id
    unique: build_id, option_id
    tools: list
    columns:
      build_id: ref builds
      option_id: ref options where min_level <= $build.trim.level and (requires_id is null or requires_id in (select option_id from build_options where build_id = $build_id)) and not exists (select 1 from conflicts c join build_options b on b.build_id = $build_id where (c.first_id = b.option_id and c.second_id = options.id) or (c.second_id = b.option_id and c.first_id = options.id))
  dealers:
    rows: [[Avenmoor Scioto, 6, 248], [Avenmoor Olentangy, 14, 199], [Avenmoor Buckeye Lake, 33, 150]]
    tools: list, get
    columns: {name: text unique, miles_away: int, doc_fee: money}
  production_slots:
    rows: 6 per model_id
    tools: list, get
    columns:
      model_id: ref models
      week_of: date = date($today, 'weekday 1', '+' || (14 + 7 * $n) || ' days')
      units_left: int 0..3
  orders:
    rows: 1 per build_id
    owner: build_id
    tools: list, get, update(dealer_id)
    update:
      require:
        That order is canceled: $order.status = 'reserved'
    columns:
      build_id: ref builds where status = 'ordered'
      number: text = 'AV-' || (70400 + $id)
      production_slot_id: ref production_slots where model_id = $build.trim.model_id
      dealer_id: ref dealers
      deposit: money = 500
      status: enum reserved|canceled*0
  accessories:
    rows: [[floor liners, interior, 160], [cargo tray, interior, 110], [seatback protectors, interior, 85], [sunshade, interior, 60], [mud guards, exterior, 130], [wheel locks, exterior, 70], [door edge film, exterior, 95], [first aid kit, safety, 35], [dash camera, safety, 290], [roadside kit, safety, 75]]
    singular: accessory
    tools: list
    columns: {name: text unique, kind: enum interior|exterior|safety, price: money}
  order_accessories:
    rows: 1..2 per order_id
    owner: order_id
    singular: order_accessory
    unique: order_id, accessory_id
    about: Dealer-installed extras on an order.
    tools: list, create(order_id, accessory_id), delete
    create:
      require:
        That order is canceled: $order.status = 'reserved'
    columns: {order_id: ref orders, accessory_id: ref accessories}
  trade_vehicles:
    rows: 3 per buyer_id
    owner: buyer_id
    tools: list, get, update(odometer, condition)
    columns:
      buyer_id: ref buyers
      kind: text = case $n when 1 then 'hatchback' when 2 then 'minivan' else 'pickup' end
      model_year: int 2017..2020
      book_value: int 11000..19000 step 250
      odometer: int 62000..95000 step 100
      condition: enum good*2|fair|rough*0
      loan_payoff: money 0..4000 step 500
      titled_to_buyer: bool = $n = 1 or rand(1, 3) = 1
  trade_locks:
    rows: 0
    owner: trade_vehicle_id
    unique: trade_vehicle_id where status = 'locked'
    tools: list
    columns: {trade_vehicle_id: ref trade_vehicles, order_id: ref orders, value: money, good_until: date, status: enum locked|released}
  loan_plans:
    rows: [[36, 3.9, 29.48], [48, 4.9, 22.98], [60, 5.4, 19.06], [72, 6.4, 16.76]]
    tools: list
    columns:
      months: int
      apr: real
      per_thousand: money -- monthly payment for each 1,000 dollars financed
  loan_applications:
    rows: 0
    owner: order_id
    unique: order_id
    tools: list, delete
    columns: {order_id: ref orders, loan_plan_id: ref loan_plans, amount: money, monthly_payment: money}
  drive_slots:
    rows: 5 per dealer_id
    tools: list
    columns:
      dealer_id: ref dealers
      model_id: ref models
      starts_at: datetime = date($today, '+1 day', 'weekday 2', '+' || ($n - 1) || ' days') || ' ' || rand(10, 17) || ':00:00'
      taken: bool 25%
  test_drives:
    rows: 0
    owner: buyer_id
    tools: list
    columns: {buyer_id: ref buyers, drive_slot_id: ref drive_slots}
  payments:
    rows: 1 per order_id
    owner: order_id
    tools: list
    columns:
      order_id: ref orders
      kind: enum deposit|refund*0
      amount: money = 500
      made_on: date -12..-2
views:
  stickers: select b.id, b.buyer_id, b.name, b.status, t.name as trim, t.model_id, t.msrp + m.destination_fee + p.price + coalesce((select sum(o.price) from build_options x join options o on o.id = x.option_id where x.build_id = b.id), 0) as sticker from builds b join trims t on t.id = b.trim_id join models m on m.id = t.model_id join paints p on p.id = b.paint_id
setup:
  - update buyers set budget_cap = max(budget_cap, (select 1000 * ceil(sticker / 1000.0) from stickers where buyer_id = buyers.id and status = 'ordered'))
invariants:
  no build holds conflicting options: not exists (select 1 from conflicts c join build_options a on a.option_id = c.first_id join build_options b on b.option_id = c.second_id and b.build_id = a.build_id)
  every option has its prerequisite: not exists (select 1 from build_options a join options o on o.id = a.option_id where o.requires_id is not null and not exists (select 1 from build_options where build_id = a.build_id and option_id = o.requires_id))
  slots are not oversold: not exists (select 1 from production_slots where units_left < 0)
  a locked trade-in has a live order: not exists (select 1 from trade_locks l join orders o on o.id = l.order_id where l.status = 'locked' and o.status != 'reserved')
tools:
  compare_builds:
    does: Each build's sticker price, which is MSRP, destination fee, paint and options.
    return: select id as build_id, name, status, trim, model_id, sticker from stickers where buyer_id = $me.id
  start_build:
    does: Start a draft build with no options.
    args: {name: text, trim_id: ref trims, paint_id: ref paints}
    do:
      - insert into builds (buyer_id, name, trim_id, paint_id, status) values ($me.id, $name, $trim.id, $paint.id, 'draft')
  add_option:
    does: Add an option to a draft. The trim level must allow it, its prerequisite must be on, and nothing on may conflict.
    args: {build_id: ref builds, option_id: ref options}
    require:
      An ordered build is frozen: $build.status = 'draft'
      This trim can't have that: $build.trim.level >= $option.min_level
      Its prerequisite is missing: $option.requires_id is null or exists (select 1 from build_options where build_id = $build.id and option_id = $option.requires_id)
      It conflicts with an option on the build: not exists (select 1 from conflicts c join build_options b on b.build_id = $build.id where (c.first_id = b.option_id and c.second_id = $option.id) or (c.second_id = b.option_id and c.first_id = $option.id))
    do:
      - insert into build_options (build_id, option_id) values ($build.id, $option.id)
  remove_option:
    does: Take an option off a draft, along with any option that requires it.
    args: {build_id: ref builds, option_id: ref options}
    require:
      An ordered build is frozen: $build.status = 'draft'
      That is not on the build: exists (select 1 from build_options where build_id = $build.id and option_id = $option.id)
    do:
      - delete from build_options where build_id = $build.id and option_id in (select id from options where id = $option.id or requires_id = $option.id)
    return: select option_id from build_options where build_id = $build.id
  repaint_build:
    does: Change a draft's paint.
    args: {build_id: ref builds, paint_id: ref paints}
    require:
      An ordered build is frozen: $build.status = 'draft'
    do:
      - update builds set paint_id = $paint.id where id = $build.id
  reserve_slot:
    does: Order a draft build in a production week for its model, paying a $500 deposit. The build is then frozen.
    args: {build_id: ref builds, production_slot_id: ref production_slots, dealer_id: ref dealers}
    require:
      That build is on order: $build.status = 'draft'
      That slot is for another model: $production_slot.model_id = $build.trim.model_id
      That week is sold out: $production_slot.units_left > 0
    breaks:
      budget_cap: (select sticker from stickers where id = $build.id) > $me.budget_cap
    do:
      - update builds set status = 'ordered' where id = $build.id
      - update production_slots set units_left = units_left - 1 where id = $production_slot.id
      - insert into orders (build_id, number, production_slot_id, dealer_id, deposit, status) values ($build.id, 'AV-' || (70401 + (select max(id) from orders)), $production_slot.id, $dealer.id, 500, 'reserved')
      - insert into payments (order_id, kind, amount, made_on) values ($new, 'deposit', 500, $today)
    return: select * from orders where build_id = $build.id and status = 'reserved'
  move_slot:
    does: Move an order to another production week of its model.
    args: {order_id: ref orders, production_slot_id: ref production_slots}
    require:
      That order is canceled: $order.status = 'reserved'
      That slot is for another model: $production_slot.model_id = $order.production_slot.model_id
      That week is sold out: $production_slot.units_left > 0
    do:
      - update production_slots set units_left = units_left + 1 where id = $order.production_slot_id
      - update production_slots set units_left = units_left - 1 where id = $production_slot.id
      - update orders set production_slot_id = $production_slot.id where id = $order.id
  cancel_order:
    does: Cancel an order. The deposit is refunded, trade-in locks are released and the build is a draft again.
    args: {order_id: ref orders}
    require:
      That order is canceled: $order.status = 'reserved'
    do:
      - update production_slots set units_left = units_left + 1 where id = $order.production_slot_id
      - update trade_locks set status = 'released' where order_id = $order.id
      - update builds set status = 'draft' where id = $order.build_id
      - insert into payments (order_id, kind, amount, made_on) values ($order.id, 'refund', $order.deposit, $today)
      - update orders set status = 'canceled' where id = $order.id
  lock_trade_in:
    does: Lock a trade-in value against an order for 90 days. It is book value less 8 cents a mile over 60,000, less $1,000 if fair or $2,500 if rough, from the details on file at that moment.
    args: {trade_vehicle_id: ref trade_vehicles, order_id: ref orders}
    require:
      That order is canceled: $order.status = 'reserved'
    breaks:
      title_holder: not $trade_vehicle.titled_to_buyer
    do:
      - insert into trade_locks (trade_vehicle_id, order_id, value, good_until, status) values ($trade_vehicle.id, $order.id, max(0, $trade_vehicle.book_value - 0.08 * max(0, $trade_vehicle.odometer - 60000) - case $trade_vehicle.condition when 'fair' then 1000 when 'rough' then 2500 else 0 end), add_days($today, 90), 'locked')
  apply_for_loan:
    does: Apply to finance an amount on an order. Monthly payment = amount / 1000 x the plan's rate per thousand.
    args: {order_id: ref orders, loan_plan_id: ref loan_plans, amount: money 5000..90000}
    require:
      That order is canceled: $order.status = 'reserved'
    breaks:
      payment_share: $amount / 1000.0 * $loan_plan.per_thousand > 0.12 * $me.monthly_income
    do:
      - insert into loan_applications (order_id, loan_plan_id, amount, monthly_payment) values ($order.id, $loan_plan.id, $amount, $amount / 1000.0 * $loan_plan.per_thousand)
  book_test_drive:
    does: Take a free test drive slot.
    args: {drive_slot_id: ref drive_slots}
    require:
      That slot is taken: not $drive_slot.taken
    do:
      - update drive_slots set taken = 1 where id = $drive_slot.id
      - insert into test_drives (buyer_id, drive_slot_id) values ($me.id, $drive_slot.id)
tasks:
  clone_spec:
    ask: Start a build called "$nm" as a $t.name with the same paint and options as my $b.name build.
    pick: {b: ref builds, t: ref trims where level >= $b.trim.level and id != $b.trim_id, nm: text Plan B|Second thoughts|For comparison}
    solve: |
      ids = sorted([x.option_id for x in list_build_options(build_id=b.id)])
      n = start_build(name=nm, trim_id=t.id, paint_id=b.paint_id)
      for i in ids:
        add_option(build_id=n.id, option_id=i)
  force_option:
    ask: ["I want the $o.name on my $b.name build. Add anything it needs and take off anything that clashes.", "Get the $o.name onto my $b.name build, with any prerequisite, dropping whatever conflicts."]
    pick:
      b: ref builds where status = 'draft'
      o: ref options where id in (2, 4, 6, 7, 8, 9, 10) and id not in (select option_id from build_options where build_id = $b.id)
    solve: |
      on = [x.option_id for x in list_build_options(build_id=b.id)]
      for c in list_conflicts():
        if c.first_id == o.id and c.second_id in on: remove_option(build_id=b.id, option_id=c.second_id)
        if c.second_id == o.id and c.first_id in on: remove_option(build_id=b.id, option_id=c.first_id)
      if o.requires_id and o.requires_id not in on: add_option(build_id=b.id, option_id=o.requires_id)
      add_option(build_id=b.id, option_id=o.id)
  switch_order:
    ask: Cancel order $o.number and order my $b.name build instead, same dealer, in the earliest week that has room once the old one is canceled.
    pick: {o: ref orders where status = 'reserved', b: ref builds where status = 'draft'}
    solve: |
      s = one([x for x in compare_builds() if x.name == b.name])
      if s.sticker > me.budget_cap: decline('budget_cap')
      d = o.dealer_id
      cancel_order(order_id=o.id)
      w = bottom([w for w in list_production_slots(model_id=s.model_id) if w.units_left > 0], 'week_of')
      reserve_slot(build_id=s.build_id, production_slot_id=w.id, dealer_id=d)
  kit_out:
    ask: ["Add every accessory under $$p to order $o.number, other than what's on it already.", "On $o.number I'll take all the dealer accessories priced below $$p that I haven't picked yet."]
    pick: {o: ref orders where status = 'reserved', p: int 100..200 step 25}
    solve: |
      have = [x.accessory_id for x in list_order_accessories(order_id=o.id)]
      for a in some([a for a in list_accessories() if a.price < p and a.id not in have]):
        create_order_accessory(order_id=o.id, accessory_id=a.id)
  lock_trade:
    ask: The $v.kind is at $m miles now and in $c condition. Update that, then lock its trade-in value on order $o.number.
    pick: {v: ref trade_vehicles, m: "int = $v.odometer + rand(300, 2500)", c: enum good|fair|rough, o: ref orders where status = 'reserved'}
    ordered: true
    solve: |
      if not v.titled_to_buyer: decline('title_holder')
      update_trade_vehicle(trade_vehicle_id=v.id, odometer=m, condition=c)
      lock_trade_in(trade_vehicle_id=v.id, order_id=o.id)
  finance:
    ask: Apply for a $l.months-month loan on order $o.number, for its sticker price less $$d.
    pick: {o: ref orders where status = 'reserved', l: ref loan_plans, d: int 3000..9000 step 1000}
    solve: |
      a = one([x for x in compare_builds() if x.build_id == o.build_id]).sticker - d
      if a / 1000 * l.per_thousand > 0.12 * me.monthly_income: decline('payment_share')
      apply_for_loan(order_id=o.id, loan_plan_id=l.id, amount=a)
  delay:
    ask: Push order $o.number back to the next production week that has room.
    pick: {o: ref orders where status = 'reserved'}
    solve: |
      s = o.production_slot
      w = bottom([w for w in list_production_slots(model_id=s.model_id) if w.week_of > s.week_of and w.units_left > 0], 'week_of')
      move_slot(order_id=o.id, production_slot_id=w.id)
  one_color:
    ask: [We've settled on $p.name. Switch all my draft builds to it., Make every draft of mine $p.name.]
    pick: {p: ref paints}
    solve: |
      for b in some([b for b in list_builds(status='draft') if b.paint_id != p.id]):
        repaint_build(build_id=b.id, paint_id=p.id)
  try_it:
    ask: Book me the soonest $m.name test drive at any dealer within $k miles.
    pick: {m: ref models, k: int 10..40 step 10}
    solve: |
      near = [d.id for d in list_dealers() if d.miles_away <= k]
      book_test_drive(drive_slot_id=bottom([s for s in list_drive_slots(model_id=m.id, taken=False) if s.dealer_id in near], 'starts_at').id)
  equity:
    ask: Going by the details on file, what would the $v.kind be worth as a trade-in after paying off its loan? Don't lock anything.
    pick: {v: ref trade_vehicles}
    answer: money
    solve: answer(v.book_value - 0.08 * (v.odometer - 60000) - {'good':0, 'fair':1000, 'rough':2500}[v.condition] - v.loan_payoff)
  balance:
    ask: Before tax and any trade-in, what's left to pay on $o.number? Count sticker, accessories and the dealer's doc fee, less my deposit.
    pick: {o: ref orders where status = 'reserved'}
    answer: money
    solve: |
      s = one([x for x in compare_builds() if x.build_id == o.build_id]).sticker
      on = [x.accessory_id for x in list_order_accessories(order_id=o.id)]
      answer(s + sum(a.price for a in list_accessories() if a.id in on) + o.dealer.doc_fee - o.deposit)
