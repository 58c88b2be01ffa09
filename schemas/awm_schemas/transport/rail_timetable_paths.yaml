format: 1
name: RailTimetablePaths
category: transport
about: The capacity allocation tool of Wolds and Estuary Rail, a British network, used by a planner building the next weekday timetable. Charges are in pounds.
me: planners
today: 02-01..06-30
policy:
  headway: Never grant or retime a path so that it passes its junction fewer minutes than the junction's headway from another granted path there.
  certificate: Grant no path to an operator whose safety certificate has expired.
  flex: Never put a path more minutes from its bid's requested time than the bid's flex allows.
tables:
  planners:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text {first_name} Holroyd|{first_name} Banerjee|{first_name} Cawthorne unique
      desk: enum passenger|freight
  junctions:
    rows: [[Skelder North, 3], [Thorngate, 4], [Marram Bridge, 5], [Ousby West, 4]]
    tools: list, get
    columns: {name: text unique, headway_minutes: int}
  routes:
    rows: [[Skelder to Brantham, 1, 42, 650], [Skelder to Holme Docks, 1, 28, 775], [Thorngate to Caldwick, 2, 61, 520], [Thorngate to Ferriby Yard, 2, 35, 700], [Marram to Saltcote, 3, 24, 450], [Ousby to Kirkhallam, 4, 53, 600]]
    tools: list, get, update(max_length_m)
    columns:
      name: text unique
      junction_id: ref junctions -- its governing junction
      miles: int
      max_length_m: int
  operators:
    rows: [[Larkline Trains, passenger, 2.4], [Estuary Flyer, passenger, 2.9], [Norvane Connect, passenger, 2.1], [Grindstone Freight, freight, 3.8], [Holme Intermodal, freight, 3.4], [Tarn Bulk Haul, freight, 4.2]]
    tools: list, get, update(certificate_expires)
    columns:
      name: text unique
      traffic: enum passenger|freight
      rate_per_mile: money
      certificate_expires: date = add_days($today, iif($n in (3, 6) and rand(1, 3) > 1, -rand(3, 30), rand(200, 1200)))
  contacts:
    rows: 1 per operator_id
    tools: list, create(operator_id, name, phone), update(phone), delete
    columns:
      operator_id: ref operators
      name: text {name}
      phone: "text 01632 960###"
  bids:
    rows: 56
    fixed: true
    tools: list, get, update(planner_id, flex_minutes)
    columns:
      operator_id: ref operators where $n > 28 or certificate_expires > $today
      headcode: text = iif($operator.traffic = 'freight', '6', '2') || substr('EHKM', 1 + $n % 4, 1) || (10 + $n)
      route_id: ref routes
      junction_id: ref junctions = $route.junction_id
      requested_time: text = strftime('%H:%M', '06:00', '+' || iif($n <= 28, $n * 6, rand(0, 175)) || ' minutes') -- at the junction
      flex_minutes: int 3..10
      rights: enum firm|contingent|none
      length_m: int = iif($operator.traffic = 'freight', rand(35, iif($n <= 28, 45, 75)) * 10, rand(3, 8) * 23)
      received_on: date -45..-3
      planner_id: ref planners
      status: enum pending|granted|rejected|withdrawn = iif($n <= 28, 'granted', 'pending')
      reason: enum no_capacity|too_long|no_certificate if 0
  consists:
    rows: 1 per bid_id
    tools: list, update(traction, max_speed_mph)
    columns:
      bid_id: ref bids
      traction: enum diesel*3|electric|bi_mode
      max_speed_mph: int = iif($bid.operator.traffic = 'freight', 60, 75 + 15 * rand(0, 1))
  paths:
    rows: 1 per bid_id
    tools: list, get
    about: Granted paths.
    columns:
      bid_id: ref bids where status = 'granted'
      headcode: text = $bid.headcode
      junction_id: ref junctions = $bid.junction_id
      passes_at: text = $bid.requested_time
      daily_charge: money = $bid.route.miles * $bid.operator.rate_per_mile
      offer_sent: bool 55%
  possessions:
    rows: 5
    tools: list, create(route_id, on_date, work), update(on_date), delete
    about: All-day engineering closures.
    columns:
      route_id: ref routes
      on_date: date = date($today, '+' || rand(190, 300) || ' days', 'weekday 3')
      work: text Rail renewal|Bridge repairs|Resignalling|Drainage
  suspensions:
    rows: 0
    unique: bid_id, on_date
    tools: list, delete
    columns:
      bid_id: ref bids
      on_date: date
  decisions:
    rows: 0
    tools: list
    about: Rulings between competing bids.
    columns:
      winner_id: ref bids
      loser_id: ref bids
      decided_on: date
  appeals:
    rows: 0
    tools: list, create(bid_id, grounds, lodged_on=today)
    create:
      require:
        Only a rejected bid can be appealed: $bid.status = 'rejected'
    columns:
      bid_id: ref bids
      grounds: text
      lodged_on: date
invariants:
  a granted bid has one path: not exists (select 1 from bids b where (status = 'granted') != (select count(*) from paths where bid_id = b.id))
  a rejected bid has a reason: not exists (select 1 from bids where status = 'rejected' and reason is null)
  path times are clock times: not exists (select 1 from paths where passes_at is not strftime('%H:%M', passes_at))
tools:
  timing_options:
    does: Report each minute within a bid's flex, its shift from the requested time, and whether it keeps the headway from all other granted paths.
    args: {bid_id: ref bids}
    return: select t as time, shift, not exists (select 1 from paths p where p.junction_id = $bid.junction_id and p.bid_id != $bid.id and abs(strftime('%s', p.passes_at) - strftime('%s', t)) < 60 * $bid.junction.headway_minutes) as clear from (select id - 21 as shift, strftime('%H:%M', $bid.requested_time, (id - 21) || ' minutes') as t from bids where id <= 41 and abs(id - 21) <= $bid.flex_minutes) order by shift
  grant_path:
    does: Grant a pending bid at a junction time (HH:MM). The train must fit the route's length limit. The daily charge is miles times the operator's rate.
    args: {bid_id: ref bids, time: text}
    require:
      The bid is not pending: $bid.status = 'pending'
      Give the time as HH:MM: $time = strftime('%H:%M', $time)
      The train is too long for the route: $bid.length_m <= $bid.route.max_length_m
    breaks:
      headway: exists (select 1 from paths where junction_id = $bid.junction_id and abs(strftime('%s', passes_at) - strftime('%s', $time)) < 60 * $bid.junction.headway_minutes)
      certificate: $bid.operator.certificate_expires < $today
      flex: abs(strftime('%s', $bid.requested_time) - strftime('%s', $time)) > 60 * $bid.flex_minutes
    do:
      - update bids set status = 'granted' where id = $bid.id
      - insert into paths (bid_id, headcode, junction_id, passes_at, daily_charge, offer_sent) values ($bid.id, $bid.headcode, $bid.junction_id, $time, $bid.route.miles * $bid.operator.rate_per_mile, 0)
  retime_path:
    does: Move a path later, or earlier with negative minutes. Its offer will need sending again.
    args: {path_id: ref paths, minutes: int -30..30}
    let:
      time: strftime('%H:%M', $path.passes_at, $minutes || ' minutes')
    require:
      That is no change: $minutes != 0
    breaks:
      headway: exists (select 1 from paths where id != $path.id and junction_id = $path.junction_id and abs(strftime('%s', passes_at) - strftime('%s', $time)) < 60 * $path.junction.headway_minutes)
      flex: abs(strftime('%s', $path.bid.requested_time) - strftime('%s', $time)) > 60 * $path.bid.flex_minutes
    do:
      - update paths set passes_at = $time, offer_sent = 0 where id = $path.id
  reject_bid:
    does: Reject a pending bid.
    args: {bid_id: ref bids, reason: enum no_capacity|too_long|no_certificate}
    require:
      The bid is not pending: $bid.status = 'pending'
    do:
      - update bids set status = 'rejected', reason = $reason where id = $bid.id
  rule_between:
    does: Rule between two pending bids at one junction. The loser is rejected for no capacity; the winner stays pending. The network code ranks firm rights over contingent over none, then the earlier received.
    args: {winner_id: ref bids, loser_id: ref bids}
    require:
      Give two pending bids at one junction: $winner.id != $loser.id and $winner.status = 'pending' and $loser.status = 'pending' and $winner.junction_id = $loser.junction_id
    do:
      - update bids set status = 'rejected', reason = 'no_capacity' where id = $loser.id
      - insert into decisions (winner_id, loser_id, decided_on) values ($winner.id, $loser.id, $today)
  surrender_path:
    does: Remove a path that its operator gives up, and mark the bid withdrawn.
    args: {path_id: ref paths}
    do:
      - delete from paths where id = $path.id
      - update bids set status = 'withdrawn' where id = $path.bid_id
  send_offer:
    does: Send the operator the formal offer for a path.
    args: {path_id: ref paths}
    require:
      The offer has been sent: not $path.offer_sent
    do:
      - update paths set offer_sent = 1 where id = $path.id
  suspend_train:
    does: Stop a granted bid's train from running on one date.
    args: {bid_id: ref bids, on_date: date}
    require:
      The bid is not granted: $bid.status = 'granted'
      The date has passed: $on_date > $today
    do:
      - insert into suspensions (bid_id, on_date) values ($bid.id, $on_date)
  access_charges:
    does: Report each operator's granted paths and their total daily charge.
    return: select o.name, count(*) as paths, round(sum(p.daily_charge), 2) as daily_total from paths p join bids b on b.id = p.bid_id join operators o on o.id = b.operator_id group by o.id
tasks:
  grant_as_bid:
    ask: [Grant $b.headcode at exactly the time they asked for., "$b.headcode can have its path as bid, no flexing."]
    pick: {b: ref bids where status = 'pending' and length_m <= 450}
    solve: |
      if b.operator.certificate_expires < today: decline('certificate')
      if not one([o for o in timing_options(bid_id=b.id) if o.shift == 0]).clear: decline('headway')
      grant_path(bid_id=b.id, time=b.requested_time)
  flex_in:
    ask:
      - Find $b.headcode the clear time nearest its request, the later one if it's a tie. Grant it and send the offer.
      - Path $b.headcode as close to its requested time as headways allow (go later on a tie), and get the offer out.
    pick: {b: ref bids where status = 'pending' and operator_id in (select id from operators where certificate_expires > $today)}
    solve: |
      o = bottom([o for o in timing_options(bid_id=b.id) if o.clear], lambda o: abs(o.shift) * 10 - (1 if o.shift > 0 else 0))
      p = grant_path(bid_id=b.id, time=o.time)
      send_offer(path_id=p.id)
  push_back:
    ask: [Move $p.headcode $n minutes later through its junction., The operator would like $p.headcode retimed $n minutes later. Please do it.]
    pick: {p: ref paths, n: int 2..7}
    solve: |
      if n > p.bid.flex_minutes: decline('flex')
      if not one([o for o in timing_options(bid_id=p.bid_id) if o.shift == n] or [{'clear': True}])['clear']: decline('headway')
      retime_path(path_id=p.id, minutes=n)
  competing:
    ask:
      - $a.headcode and $b.headcode are after the same slot. Record a ruling between them under the network code; don't grant anything yet.
      - Rule on $a.headcode against $b.headcode as the network code ranks them, and leave the winner pending.
    pick:
      a: ref bids where status = 'pending'
      b: ref bids where status = 'pending' and id != $a.id and junction_id = $a.junction_id and abs(strftime('%s', requested_time) - strftime('%s', $a.requested_time)) < 300
    solve: |
      rank = {'firm': 2, 'contingent': 1, 'none': 0}
      w = top([a, b], lambda x: rank[x.rights] * 1000 + days(x.received_on, today))
      rule_between(winner_id=w.id, loser_id=b.id if w.id == a.id else a.id)
  overlength:
    ask:
      - Reject as too long every pending bid whose train is over its route's length limit.
      - Sift the pending bids for trains longer than their route can take, and turn those down on that ground.
    solve: |
      routes = list_routes()
      for b in some([b for b in list_bids(status='pending') if b.length_m > one([r for r in routes if r.id == b.route_id]).max_length_m]): reject_bid(bid_id=b.id, reason='too_long')
  offers_out:
    ask:
      - Send all the unsent offers for granted paths passing their junction before 0$h:00.
      - Every path timed earlier than 0$h:00 that's still waiting on its offer, send it now please.
    pick: {h: int 8..9}
    solve: |
      for p in some([p for p in list_paths(offer_sent=False) if p.passes_at < '0' + str(h) + ':00']): send_offer(path_id=p.id)
  blockade:
    ask: Book a possession of $r.name on $d for "$w", and suspend every granted train on that route for the day.
    pick:
      r: ref routes where (select count(*) from bids where route_id = routes.id and status = 'granted') >= 5
      d: date = date($today, '+' || rand(200, 290) || ' days', 'weekday 2')
      w: text Tamping|Culvert repairs|Points renewal
    solve: |
      create_possession(route_id=r.id, on_date=d, work=w)
      for b in list_bids(route_id=r.id, status='granted'): suspend_train(bid_id=b.id, on_date=d)
  give_up:
    ask: $o.name are giving up their earliest granted path of the morning. Take it out.
    pick: {o: ref operators}
    solve: |
      ids = [b.id for b in list_bids(operator_id=o.id, status='granted')]
      surrender_path(path_id=bottom([p for p in list_paths() if p.bid_id in ids], 'passes_at').id)
  take_over:
    ask: $p.name is on leave. Move their pending bids with firm rights to me.
    pick: {p: ref planners where id != $me.id}
    solve: |
      for b in some(list_bids(planner_id=p.id, status='pending', rights='firm')): update_bid(bid_id=b.id, planner_id=me.id)
  period_charge:
    ask: What would $o.name pay in access charges for $n running days of their granted paths?
    pick: {o: ref operators, n: int 5..20 step 5}
    answer: money
    solve: answer(n * one([x for x in access_charges() if x.name == o.name]).daily_total)
  last_through:
    ask: Which granted train is the last through $j.name? Just the headcode.
    pick: {j: ref junctions}
    answer: text
    solve: answer(top(list_paths(junction_id=j.id), 'passes_at').headcode)
