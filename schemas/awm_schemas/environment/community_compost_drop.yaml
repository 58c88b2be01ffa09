name: CommunityCompostDrop
category: environment
about: A New Zealand neighbourhood composting app for scrap drop-offs, turning shifts and finished compost, used by a member.
me: members
today: 10-01..11-30
policy:
  bokashi_only: Never log bokashi at a hub that doesn't accept it.
  late_pullout: Never give up a shift that is fewer than 3 days away.
  cured: Never order compost from a batch that will have cured for fewer than 42 days on the pickup date.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Aroha Wiremu|Fergus Lim|Sione Taufa|Hazel Prentice|Nikhil Rao unique
      phone: "text 021 ### ####"
      points: int 260..480
  hubs:
    rows: [[Kōwhai Reserve, true], [Tramway Gardens, false], [Pūkeko School, false], [Old Bowling Green, true]]
    tools: list, get
    columns: {name: text unique, accepts_bokashi: bool}
  bays:
    rows: 3 per hub_id
    tools: list, get
    columns:
      hub_id: ref hubs
      code: text = substr($hub.name, 1, 1) || $n
      phase: enum filling|hot|resting = case $n when 1 then 'filling' when 2 then 'hot' else 'resting' end
      scraps_kg: real = case when $n = 1 then rand(90, 220) else rand(370, 400) end
  buckets:
    rows: 3 per member_id
    owner: member_id
    tools: list, create(label, tare_kg), update(label, tare_kg), delete
    unique: member_id, label
    columns:
      member_id: ref members
      label: text = case $n when 1 then 'kitchen caddy' when 2 then 'paint pail' else 'green bin' end
      tare_kg: real 0.4..1.4
  drops:
    rows: 16..20 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      bay_id: ref bays where phase = 'filling'
      material: enum fruit_and_veg|coffee_grounds|bokashi = case when $bay.hub.accepts_bokashi and rand(1, 3) = 1 then 'bokashi' when rand(1, 4) = 1 then 'coffee_grounds' else 'fruit_and_veg' end
      net_kg: real 1.0..5.0
      dropped_on: date = add_days($today, -3 * $n + rand(0, 2))
      points: int = floor($net_kg) * 2
  shifts:
    rows: 10 per hub_id
    tools: list, get
    columns:
      hub_id: ref hubs
      day: date = date($today, '-14 days', 'weekday ' || case $hub_id when 1 then 6 when 2 then 0 when 3 then 3 else 5 end, '+' || (7 * ($n - 1)) || ' days')
      starts: text = case when $hub_id <= 2 then '09:30' else '17:30' end
      minutes: int 60..90 step 30
      places_left: int 0..3
  signups:
    rows: 11 per member_id
    owner: member_id
    unique: member_id, shift_id
    tools: list
    columns:
      member_id: ref members
      shift_id: ref shifts where case when $n <= 3 then day < $today when $n <= 5 then day between $today and add_days($today, 6) else day > add_days($today, 6) end
      status: enum booked|worked = case when $n = 1 then 'worked' else 'booked' end
  readings:
    rows: 5 per bay_id
    tools: list, create(bay_id, celsius, taken_on=today)
    columns:
      bay_id: ref bays where phase = 'hot'
      celsius: int 46..68
      taken_on: date = add_days($today, 2 * $n - 11)
  batches:
    singular: batch
    rows: 2 per hub_id
    tools: list, get
    columns:
      hub_id: ref hubs
      code: text = 'C-' || (40 + $id)
      curing_since: date = add_days($today, -case $n when 1 then rand(50, 90) else rand(8, 32) end)
      bags_left: int 6..25
      points_per_bag: int 20..35 step 5
  orders:
    rows: 2 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      batch_id: ref batches where days(curing_since, $today) >= 50
      bags: int 1..3
      pickup_on: date = add_days($today, case $n when 1 then -rand(2, 7) else rand(2, 9) end)
      status: enum reserved|collected|cancelled = case $n when 1 then 'collected' else 'reserved' end
  causes:
    rows: [[Kindy veggie patch], [Marae māra kai], [Stream planting crew]]
    tools: list
    columns: {name: text unique}
  gifts:
    rows: 1..2 per member_id
    owner: member_id
    tools: list
    columns: {member_id: ref members, cause_id: ref causes, points: int 10..40 step 10}
  reports:
    rows: 1 per member_id
    owner: member_id
    tools: list, create(bay_id, problem), delete
    columns: {member_id: ref members, bay_id: ref bays, problem: enum smell|rats|plastic|too_dry}
invariants:
  points are never negative: not exists (select 1 from members where points < 0)
  shifts are never overfull: not exists (select 1 from shifts where places_left < 0)
  batches are never oversold: not exists (select 1 from batches where bags_left < 0)
tools:
  weigh_in:
    does: Log a drop in a filling bay. The bucket's tare comes off the scale weight, and each whole net kilo earns 2 points.
    args: {bay_id: ref bays, bucket_id: ref buckets, scale_kg: real 0.1..40, material: enum fruit_and_veg|coffee_grounds|bokashi}
    let: {net: "round($scale_kg - $bucket.tare_kg, 1)"}
    require:
      That bay is not taking scraps: $bay.phase = 'filling'
      That is no more than the empty bucket: $net > 0
    breaks:
      bokashi_only: $material = 'bokashi' and not $bay.hub.accepts_bokashi
    do:
      - update bays set scraps_kg = round(scraps_kg + $net, 1) where id = $bay.id
      - update members set points = points + 2 * floor($net) where id = $me.id
      - insert into drops (member_id, bay_id, material, net_kg, dropped_on, points) values ($me.id, $bay.id, $material, $net, $today, 2 * floor($net))
  take_shift:
    does: Take a place on a turning shift from today on.
    args: {shift_id: ref shifts}
    require:
      That shift has passed: $shift.day >= $today
      That shift is full: $shift.places_left > 0
    do:
      - update shifts set places_left = places_left - 1 where id = $shift.id
      - insert into signups (member_id, shift_id, status) values ($me.id, $shift.id, 'booked')
  give_up_shift:
    does: Give back a place on a shift that hasn't passed.
    args: {signup_id: ref signups}
    require:
      That shift has passed: $signup.shift.day >= $today and $signup.status = 'booked'
    breaks:
      late_pullout: days($today, $signup.shift.day) < 3
    do:
      - update shifts set places_left = places_left + 1 where id = $signup.shift_id
      - delete from signups where id = $signup.id
  confirm_worked:
    does: Confirm a past shift, earning a point for every 3 minutes.
    args: {signup_id: ref signups}
    require:
      It is not a past, unconfirmed shift: $signup.status = 'booked' and $signup.shift.day < $today
    do:
      - update members set points = points + $signup.shift.minutes / 3 where id = $me.id
      - update signups set status = 'worked' where id = $signup.id
  my_roster:
    does: Your signups with each shift's day and hub.
    return: select u.id as signup_id, s.id as shift_id, s.day, h.name as hub, s.minutes, u.status from signups u join shifts s on s.id = u.shift_id join hubs h on h.id = s.hub_id where u.member_id = $me.id order by s.day
  order_compost:
    does: Spend points on bags from a batch.
    args: {batch_id: ref batches, bags: int 1..25, pickup_on: date}
    require:
      That date has passed: $pickup_on >= $today
      Too few bags are left: $bags <= $batch.bags_left
      Too few points: $me.points >= $bags * $batch.points_per_bag
    breaks:
      cured: days($batch.curing_since, $pickup_on) < 42
    do:
      - update batches set bags_left = bags_left - $bags where id = $batch.id
      - update members set points = points - $bags * $batch.points_per_bag where id = $me.id
      - insert into orders (member_id, batch_id, bags, pickup_on, status) values ($me.id, $batch.id, $bags, $pickup_on, 'reserved')
  cancel_order:
    does: Cancel a reserved order and get its points back.
    args: {order_id: ref orders}
    require:
      The order is $order.status: $order.status = 'reserved'
    do:
      - update batches set bags_left = bags_left + $order.bags where id = $order.batch_id
      - update members set points = points + $order.bags * $order.batch.points_per_bag where id = $me.id
      - update orders set status = 'cancelled' where id = $order.id
  collect_order:
    does: Mark a reserved order picked up.
    args: {order_id: ref orders}
    require:
      The order is $order.status: $order.status = 'reserved'
    do:
      - update orders set status = 'collected' where id = $order.id
  donate_points:
    does: Give points to a local cause.
    args: {cause_id: ref causes, points: int 1..2000}
    require:
      Too few points: $me.points >= $points
    do:
      - update members set points = points - $points where id = $me.id
      - insert into gifts (member_id, cause_id, points) values ($me.id, $cause.id, $points)
tasks:
  drop_off:
    ask: ["At $h.name with my $b.label full of $m. The scale says $w kg with the bucket. Log it.", "Log a drop of $m at $h.name, $w kg including my $b.label."]
    pick: {h: ref hubs, b: ref buckets, m: enum bokashi*2|coffee_grounds|fruit_and_veg, w: real 2.6..7.5}
    solve: |
      if m == 'bokashi' and not h.accepts_bokashi: decline('bokashi_only')
      weigh_in(bay_id=one(list_bays(hub_id=h.id, phase='filling')).id, bucket_id=b.id, scale_kg=w, material=m)
  regular_turner:
    ask: [Sign me up for every $h.name shift after today that has room and that I'm not already on., "Keen to help at $h.name. From tomorrow on, put me on all their shifts with a spare place, unless I'm on already."]
    pick: {h: ref hubs}
    solve: |
      mine = [u.shift_id for u in list_signups()]
      todo = [s for s in list_shifts(hub_id=h.id) if s.day > today and s.places_left > 0 and s.id not in mine]
      assume(len(todo) > 4)
      for s in todo: take_shift(shift_id=s.id)
  bad_back:
    ask: I've done my back in. Take me off all my shifts from $d onwards, and confirm any past ones still unconfirmed, as I did work those.
    pick: {d: date 4..12}
    solve: |
      for r in my_roster():
        if r.day >= d: give_up_shift(signup_id=r.signup_id)
        if r.day < today and r.status == 'booked': confirm_worked(signup_id=r.signup_id)
  cant_make_it:
    ask: [I can't make my shift on $s.day. Take me off it., "Something's come up on $s.day, so give up my turning shift."]
    pick: {s: "ref shifts where day between $today and add_days($today, 9) and id in (select shift_id from signups where member_id = $me.id)"}
    solve: |
      r = one([x for x in my_roster() if x.day == s.day])
      if days(today, s.day) < 3: decline('late_pullout')
      give_up_shift(signup_id=r.signup_id)
  tomatoes:
    ask: [Order $k bags from batch $b.code to pick up on $d., "Tomatoes are going in. I'd like $k bags of $b.code, collecting $d."]
    pick: {b: ref batches, k: int 2..5, d: date 2..16}
    solve: |
      if days(b.curing_since, d) < 42: decline('cured')
      order_compost(batch_id=b.id, bags=k, pickup_on=d)
  switch_pickup:
    ask: Cancel my reserved compost order and reorder the same number of bags, same pickup day, from the longest-cured batch at $h.name.
    pick: {h: ref hubs}
    solve: |
      o = one(list_orders(status='reserved'))
      b = bottom(list_batches(hub_id=h.id), 'curing_since')
      assume(b.id != o.batch_id)
      cancel_order(order_id=o.id)
      order_compost(batch_id=b.id, bags=o.bags, pickup_on=o.pickup_on)
  probe:
    ask: The hot bay at $h.name reads $c degrees. Log that, and if it's below the previous reading, report the bay as too dry.
    pick: {h: ref hubs, c: int 45..66}
    solve: |
      b = one(list_bays(hub_id=h.id, phase='hot'))
      last = top(list_readings(bay_id=b.id), 'taken_on')
      create_reading(bay_id=b.id, celsius=c)
      if c < last.celsius: create_report(bay_id=b.id, problem='too_dry')
  give_surplus:
    ask: [Keep $k points for me and give the rest to $c.name., Donate all my points above $k to $c.name.]
    pick: {k: int 100..250 step 50, c: ref causes}
    solve: donate_points(cause_id=c.id, points=me.points - k)
  diverted:
    ask: How many kilos of scraps have I dropped at $h.name in all?
    pick: {h: ref hubs}
    answer: real 1
    solve: |
      ids = [b.id for b in list_bays(hub_id=h.id)]
      answer(round(sum(some([d.net_kg for d in list_drops() if d.bay_id in ids])), 1))
  can_afford:
    ask: How many more bags of $b.code could I get right now, given my points and what's left of it?
    pick: {b: "ref batches where days(curing_since, $today) >= 42"}
    answer: int
    solve: answer(min(b.bags_left, floor(me.points / b.points_per_bag)))
