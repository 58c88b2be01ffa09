name: RoadsideRescueMember
category: automotive
about: The app of the Fenwick Motoring Club, a British breakdown service, used by a member who manages the cover for a family's vehicles. Prices are in pounds.
me: members
today: 10-01..12-10
policy:
  roadworthy: Never request a callout for a vehicle whose MOT expired before today.
  repeat_fault: Don't request a callout for a fault that a patrol attended on the same vehicle within the last 28 days, unless proof of repair for that visit is on file.
tables:
  plans:
    rows: [[Kerbside, 69, 4, 10], [Regional, 115, 6, 30], [Nationwide, 179, 9, 100]]
    tools: list, get
    columns: {name: text unique, annual_price: money, callouts_included: int, free_tow_miles: int}
  members:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Gareth Pryce|Moira Sutcliffe|Nasreen Akhtar|Colin Tebbutt|Bethan Lowe unique
      mobile: "text 07700 900###"
      plan_id: ref plans where id <= 2
      year_started: date -300..-200 -- first day of this membership year
  vehicles:
    rows: 5 per member_id
    owner: member_id
    unique: member_id, kind
    tools: list, get, update(mot_until)
    columns:
      member_id: ref members
      kind: text estate|hatchback|van|camper|motorbike|convertible|pickup
      registration: "text ^^6# ^^^ unique"
      mot_until: date = add_days($today, case when $n = 5 then -rand(3, 40) else rand(20, 330) end)
  drivers:
    rows: 2..3 per member_id
    owner: member_id
    unique: member_id, name
    tools: list, create(name, mobile), update(mobile), delete
    columns: {member_id: ref members, name: text Rhys|Ellie|Owen|Zara|Fraser|Megan, mobile: "text 07700 900###"}
  garages:
    rows: [[Hobb Lane Motors], [Crowther Autocare], [Stanner Tyre and Clutch], [Wyke Bridge Garage], [Aldous Vehicle Works], [Tollbar Service Centre]]
    tools: list, get
    columns: {name: text unique, open_weekends: bool 50%, rating: real 3.2..4.9}
  callouts:
    rows: 1 per vehicle_id
    owner: vehicle_id
    unique: vehicle_id where status = 'waiting'
    tools: list, get
    columns:
      vehicle_id: ref vehicles
      reference: text = 'BD-' || (7100 + $id)
      fault: enum flat_battery|puncture|overheating|clutch = case when $id % 5 = 1 then 'clutch' when rand(1, 3) = 1 then 'puncture' when rand(1, 2) = 1 then 'overheating' else 'flat_battery' end
      location: text A46 Newark lay-by|M1 junction 29|Station Road car park|A17 Sleaford bypass
      called_on: date = add_days($today, case when $id % 5 = 1 then 0 when $id % 5 = 0 then -rand(60, 180) else -rand(3, 40) end)
      status: enum waiting|needs_tow|fixed|towed|cancelled = case when $id % 5 = 1 then 'needs_tow' when $fault = 'overheating' then 'towed' else 'fixed' end
      rating: int 2..5 if $id % 5 = 0
  tow_routes:
    rows: 4 per callout_id
    owner: callout_id
    unique: callout_id, garage_id
    about: Road miles from a stranded vehicle to the garages that can take it.
    tools: list
    columns: {callout_id: ref callouts where status = 'needs_tow', garage_id: ref garages, miles: int 8..70}
  tows:
    rows: 1 per callout_id
    owner: callout_id
    tools: list
    columns: {callout_id: ref callouts where status = 'towed', garage_id: ref garages, miles: int 3..10}
  repair_proofs:
    rows: 0..1 per callout_id
    owner: callout_id
    unique: callout_id
    tools: list, create(callout_id, garage_id, invoice_no), delete
    columns: {callout_id: ref callouts where status != 'needs_tow', garage_id: ref garages, invoice_no: "text INV-####"}
  bills:
    rows: 7..9 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      item: text Wiper blades|Coolant top-up|Headlamp bulb|Tyre sealant|Fuse kit|Engine oil
      amount: money 6..32 step 0.5
      status: enum due|paid = case when $n = 1 then 'paid' else 'due' end
  extras:
    rows: [[Home start, 35], [Key cover, 18], [Misfuelling cover, 22], [European cover, 64]]
    tools: list
    columns: {name: text unique, annual_price: money}
  vehicle_extras:
    rows: 0..1 per vehicle_id
    owner: vehicle_id
    unique: vehicle_id, extra_id
    tools: list, delete
    columns: {vehicle_id: ref vehicles, extra_id: ref extras}
  travel_claims:
    rows: 0
    owner: callout_id
    unique: callout_id
    tools: list
    columns: {callout_id: ref callouts, fare: money, payable: money}
invariants:
  towed vehicles have a tow: not exists (select 1 from callouts c where status = 'towed' and not exists (select 1 from tows where callout_id = c.id))
  bills are positive: not exists (select 1 from bills where amount <= 0)
  travel claims are capped: not exists (select 1 from travel_claims where payable > 60 or payable > fare)
tools:
  request_help:
    does: Send a patrol. Once the plan's included callouts are used this membership year (cancelled ones don't count), each raises a bill of 85 pounds.
    args: {vehicle_id: ref vehicles, fault: enum flat_battery|puncture|overheating|clutch, location: text}
    let:
      used: (select count(*) from callouts c join vehicles v on v.id = c.vehicle_id where v.member_id = $me.id and c.status != 'cancelled' and c.called_on >= $me.year_started)
    require:
      That vehicle is waiting for a tow: not exists (select 1 from callouts where vehicle_id = $vehicle.id and status = 'needs_tow')
    breaks:
      roadworthy: $vehicle.mot_until < $today
      repeat_fault: exists (select 1 from callouts c where vehicle_id = $vehicle.id and fault = $fault and status in ('fixed', 'towed') and days(called_on, $today) <= 28 and not exists (select 1 from repair_proofs where callout_id = c.id))
    do:
      - insert into bills (member_id, item, amount, status) select $me.id, 'Extra callout', 85, 'due' where $used >= $me.plan.callouts_included
      - insert into callouts (vehicle_id, reference, fault, location, called_on, status) values ($vehicle.id, 'BD-' || (7101 + (select max(id) from callouts)), $fault, $location, $today, 'waiting')
  cancel_callout:
    does: Stand down a callout that is waiting for a patrol or a tow.
    args: {callout_id: ref callouts}
    require:
      That callout is closed: $callout.status in ('waiting', 'needs_tow')
    do: ["update callouts set status = 'cancelled' where id = $callout.id"]
  order_tow:
    does: Tow a stranded vehicle along one of its routes. Miles beyond the plan's free distance raise a bill at 2.50 a mile.
    args: {tow_route_id: ref tow_routes}
    require:
      That vehicle needs no tow: $tow_route.callout.status = 'needs_tow'
    do:
      - update callouts set status = 'towed' where id = $tow_route.callout_id
      - insert into tows (callout_id, garage_id, miles) values ($tow_route.callout_id, $tow_route.garage_id, $tow_route.miles)
      - insert into bills (member_id, item, amount, status) select $me.id, 'Excess towing', 2.5 * ($tow_route.miles - $me.plan.free_tow_miles), 'due' where $tow_route.miles > $me.plan.free_tow_miles
  pay_bill:
    does: Pay a bill with the saved card.
    args: {bill_id: ref bills}
    require:
      It is paid already: $bill.status = 'due'
    do: ["update bills set status = 'paid' where id = $bill.id"]
  upgrade_plan:
    does: Move to a dearer plan, raising a bill for the difference in annual price.
    args: {plan_id: ref plans}
    require:
      That is no upgrade: $plan.annual_price > $me.plan.annual_price
    do:
      - update members set plan_id = $plan.id where id = $me.id
      - insert into bills (member_id, item, amount, status) values ($me.id, 'Plan upgrade', $plan.annual_price - $me.plan.annual_price, 'due')
  add_extra:
    does: Add optional cover to a vehicle and raise a bill for its annual price.
    args: {vehicle_id: ref vehicles, extra_id: ref extras}
    do:
      - insert into vehicle_extras (vehicle_id, extra_id) values ($vehicle.id, $extra.id)
      - insert into bills (member_id, item, amount, status) values ($me.id, $extra.name, $extra.annual_price, 'due')
  claim_onward_travel:
    does: Claim a taxi or train fare after a tow. The club pays up to 60 pounds.
    args: {callout_id: ref callouts, fare: money 1..500}
    require:
      The vehicle was not towed: $callout.status = 'towed'
    do: ["insert into travel_claims (callout_id, fare, payable) values ($callout.id, $fare, min(60, $fare))"]
  rate_patrol:
    does: Rate a finished callout from 1 to 5.
    args: {callout_id: ref callouts, rating: int 1..5}
    require:
      That callout is not finished: $callout.status in ('fixed', 'towed')
    do: [update callouts set rating = $rating where id = $callout.id]
tasks:
  broken_down:
    ask: ['The $v.kind has a flat battery. Send someone to "$loc".', 'Flat battery on our $v.kind, we are at "$loc". Help, please.']
    pick: {v: ref vehicles where id % 5 != 1, loc: text Mill Street car park|Grantham services|Bottesford church}
    solve: |
      if v.mot_until < today: decline('roadworthy')
      for c in list_callouts(vehicle_id=v.id, fault='flat_battery'):
        if c.status in ['fixed', 'towed'] and days(c.called_on, today) <= 28 and not list_repair_proofs(callout_id=c.id): decline('repeat_fault')
      request_help(vehicle_id=v.id, fault='flat_battery', location=loc)
  same_again:
    ask: The $c.vehicle.kind has the same trouble as on callout $c.reference. Get a patrol out to "$loc".
    pick: {c: ref callouts where id % 5 > 1, loc: text Lincoln Road lay-by|A1 Colsterworth}
    solve: |
      if days(c.called_on, today) <= 28 and not list_repair_proofs(callout_id=c.id): decline('repeat_fault')
      request_help(vehicle_id=c.vehicle_id, fault=c.fault, location=loc)
  settle_up:
    ask: [Pay everything I owe the club., Please clear all my outstanding bills.]
    solve: |
      for b in list_bills(status='due'): pay_bill(bill_id=b.id)
  cover_fleet:
    ask: Add $e.name to each of our vehicles that doesn't have it, and pay just those new bills straight away.
    pick: {e: ref extras}
    solve: |
      has = [x.vehicle_id for x in list_vehicle_extras(extra_id=e.id)]
      for v in list_vehicles():
        if v.id not in has: pay_bill(bill_id=add_extra(vehicle_id=v.id, extra_id=e.id).id)
  tow_and_pay:
    ask: Have the stranded vehicle towed to $g.name and pay the excess mileage now, if there is any.
    pick: {g: ref garages}
    solve: |
      r = one(list_tow_routes(garage_id=g.id))
      b = order_tow(tow_route_id=r.id)
      if r.miles > me.plan.free_tow_miles: pay_bill(bill_id=b.id)
  nearest_weekend:
    ask: Tow my stranded vehicle to the nearest garage that opens at weekends, then claim my £$f taxi home. I'll pay any bill later.
    pick: {f: int 22..85}
    solve: |
      ok = [g.id for g in list_garages(open_weekends=True)]
      r = bottom([r for r in list_tow_routes() if r.garage_id in ok], 'miles')
      order_tow(tow_route_id=r.id)
      claim_onward_travel(callout_id=r.callout_id, fare=f)
  proof:
    ask: $g.name has fixed the fault from callout $c.reference. Their invoice is $i, so please put it on file.
    pick: {g: ref garages, c: ref callouts where status != 'needs_tow', i: "text INV-####"}
    solve: create_repair_proof(callout_id=c.id, garage_id=g.id, invoice_no=i)
  rate_all:
    ask: Give $k stars to every finished callout that I haven't rated.
    pick: {k: int 4..5}
    solve: |
      for c in list_callouts():
        if c.status in ['fixed', 'towed'] and not c.rating: rate_patrol(callout_id=c.id, rating=k)
  upgrade:
    ask: Move me to the cheapest plan with at least $k miles of free towing, and pay the difference.
    pick: {k: int 20..80 step 10}
    solve: |
      p = bottom([p for p in list_plans() if p.free_tow_miles >= k], 'annual_price')
      pay_bill(bill_id=upgrade_plan(plan_id=p.id).id)
  callouts_left:
    ask: How many included callouts have I got left this membership year? Say 0 if I've used them all.
    answer: int
    solve: answer(max(0, me.plan.callouts_included - len([c for c in list_callouts() if c.status != 'cancelled' and c.called_on >= me.year_started])))
  tow_quote:
    ask: On my plan, what would I pay to have the stranded vehicle taken to $g.name?
    pick: {g: ref garages}
    answer: money
    solve: answer(2.5 * max(0, one(list_tow_routes(garage_id=g.id)).miles - me.plan.free_tow_miles))
