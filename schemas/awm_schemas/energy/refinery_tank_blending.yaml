name: RefineryTankBlending
category: energy
about: A Gulf Coast refinery's gasoline blending system, used by the blend planner who writes recipes, certifies finished tanks and loads pipeline and barge nominations.
me: planners
today: 03-20..10-20
policy:
  vapor_limit: Never certify a tank whose latest sample has an RVP above the limit of the season that today falls in.
  octane_floor: Never certify a tank whose latest sample has an octane below its grade's minimum.
  credit_hold: Never load a nomination for a shipper on credit hold.
  four_eyes: Never approve a blend that you wrote yourself.
tables:
  planners:
    rows: 3
    tools: list
    columns:
      name: text {name} unique
  grades:
    rows: [[Regular 87, 87, 92.4], [Midgrade 89, 89, 97.1], [Premium 93, 93, 104.6]]
    tools: list, get
    columns: {name: text unique, min_octane: int, price: money -- per barrel}
  seasons:
    rows: [[Early spring, "01-01", "04-30", 11.5], [Summer, "05-01", "09-15", 9.0], [Fall and winter, "09-16", "12-31", 11.5]]
    tools: list
    columns: {name: text, first_day: text -- MM-DD, last_day: text -- MM-DD, max_rvp: real -- psi}
  process_units:
    rows: [[Cat cracker], [Reformer], [Alkylation unit], [Isomerization unit], [Gas plant]]
    tools: list
    columns: {name: text unique}
  components:
    rows: [[FCC naphtha, 1, 86.5, 6.2, 88], [Light cat naphtha, 1, 87.4, 10.5, 86], [Reformate, 2, 94.2, 4.1, 103], [Heavy reformate, 2, 98.0, 1.5, 109], [Alkylate, 3, 93.1, 4.8, 107], [Isomerate, 4, 84.6, 13.2, 82], [Light straight run, 5, 68.5, 11.8, 71], [Normal butane, 5, 91.5, 55.0, 41]]
    tools: list, get, update(cost)
    columns:
      name: text unique
      process_unit_id: ref process_units
      octane: real
      rvp: real
      cost: money -- per barrel
      barrels: int 60000..140000 step 500
  rundowns:
    about: Receipts of components from the process units.
    rows: 12
    tools: list
    columns:
      component_id: ref components
      barrels: int 2000..9000 step 100
      day: date -7..-1
  outages:
    rows: 3
    fixed: true
    tools: list, create(process_unit_id, starts_on, days_down), update(starts_on, days_down), delete
    columns:
      process_unit_id: ref process_units unique
      starts_on: date 5..40
      days_down: int 2..14
  tanks:
    rows: 18
    fixed: true
    tools: list, get
    columns:
      code: text = 'TK-' || (500 + $n)
      grade_id: ref grades
      capacity: int 80000..120000 step 10000
      heel: int 3000..5000 step 500 -- barrels that cannot be pumped out
      status: enum available|testing|certified = case when $n <= 7 then 'testing' when $n <= 12 then 'certified' else 'available' end
      barrels: int = case when $status = 'available' then $heel else rand(50, 74) * 1000 end
  blends:
    rows: 1 per tank_id
    tools: list, get
    columns:
      tank_id: ref tanks where status = 'available' and id < 18
      code: text = 'B-' || (3100 + $id)
      planner_id: ref planners
      status: enum draft|approved|run = case when $id = 5 then 'approved' else 'draft' end
  recipe_lines:
    rows: 4 per blend_id
    unique: blend_id, component_id
    tools: list
    columns:
      blend_id: ref blends
      component_id: ref components where id = case $n when 1 then (case when $blend.tank.grade_id = 3 then 4 else 1 end) when 2 then 3 when 3 then 5 else 8 end
      barrels: int = case $n when 1 then rand(20, 30) * 1000 when 4 then rand(10, 22) * 100 else rand(6, 12) * 1000 end
  analysts:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text {name} unique
  samples:
    rows: 2 per tank_id
    tools: list, get
    columns:
      tank_id: ref tanks where status != 'available'
      analyst_id: ref analysts
      taken_at: datetime = datetime($today, '-' || (4 - $n) || ' days', '+' || rand(6, 18) || ' hours')
      rvp: real = (select max_rvp from seasons where substr($today, 6) between first_day and last_day) + (case when $tank.status = 'testing' then rand(-7, 3) else rand(-8, -1) end) / 10.0
      octane: real = $tank.grade.min_octane + (case when $tank.status = 'testing' then rand(-2, 7) else rand(1, 7) end) / 10.0
  certificates:
    rows: 1 per tank_id
    tools: list
    columns:
      tank_id: ref tanks where status = 'certified'
      sample_id: ref samples = (select max(id) from samples where tank_id = $tank_id)
      issued_on: date = add_days($today, -1)
      void: bool = 0
  additives:
    rows: [[Antioxidant, 38], [Corrosion inhibitor, 44], [Metal deactivator, 61]]
    tools: list, update(cost)
    columns: {name: text unique, cost: money -- per gallon, gallons: int 300..900 step 10}
  doses:
    rows: 5
    tools: list
    columns:
      tank_id: ref tanks where status != 'available'
      additive_id: ref additives
      gallons: int 15..40
  shippers:
    rows: [[Bayou Larue Fuels, 0], [Caddo Star Marketing, 0], [Pelican Reach Trading, 1], [Trinity Fork Petroleum, 0], [Sabine Crest Energy, 1]]
    tools: list, get
    columns: {name: text unique, credit_hold: bool}
  outlets:
    rows: [[Eastline pipeline, 1.85], [Piney Woods pipeline, 1.4], [Barge dock 1, 0.95], [Barge dock 2, 0.95]]
    tools: list, get
    columns: {name: text unique, tariff: money -- per barrel}
  nominations:
    rows: 24
    tools: list, get, create(shipper_id, grade_id, outlet_id, barrels, lift_on, status='open')
    columns:
      shipper_id: ref shippers
      grade_id: ref grades
      outlet_id: ref outlets
      barrels: int 10000..35000 step 5000
      lift_on: date 0..12
      status: enum open*1|loaded*0|cancelled*0
      number: text = 'N-' || (8200 + coalesce((select max(id) from nominations), 0) + 1)
  liftings:
    rows: 0
    tools: list
    columns:
      nomination_id: ref nominations
      tank_id: ref tanks
      amount: money
invariants:
  tanks stay between heel and capacity: not exists (select 1 from tanks where barrels < heel or barrels > capacity)
  component stock is never negative: not exists (select 1 from components where barrels < 0)
  a certified tank has one live certificate: not exists (select 1 from tanks t where (status = 'certified') != (select count(*) from certificates where tank_id = t.id and not void))
tools:
  start_blend:
    does: Open an empty draft blend for an available tank that has no blend waiting.
    args: {tank_id: ref tanks}
    require:
      The tank is not available: $tank.status = 'available'
      The tank has a blend waiting: not exists (select 1 from blends where tank_id = $tank.id and status != 'run')
    do:
      - insert into blends (tank_id, code, planner_id, status) values ($tank.id, 'B-' || (3101 + (select coalesce(max(id), 0) from blends)), $me.id, 'draft')
  set_recipe_line:
    does: Set the barrels of a component in a draft blend, adding the line if need be.
    args: {blend_id: ref blends, component_id: ref components, barrels: int 1..100000}
    require:
      The blend is not a draft: $blend.status = 'draft'
    do:
      - update recipe_lines set barrels = $barrels where blend_id = $blend.id and component_id = $component.id
      - insert into recipe_lines (blend_id, component_id, barrels) select $blend.id, $component.id, $barrels where not exists (select 1 from recipe_lines where blend_id = $blend.id and component_id = $component.id)
  approve_blend:
    does: Approve a draft blend, freezing its recipe.
    args: {blend_id: ref blends}
    require:
      The blend is not a draft: $blend.status = 'draft'
      The recipe is empty: exists (select 1 from recipe_lines where blend_id = $blend.id)
    breaks:
      four_eyes: $blend.planner_id = $me.id
    do:
      - update blends set status = 'approved' where id = $blend.id
  run_blend:
    does: Pump an approved blend. Components are drawn from stock and the tank goes to testing.
    args: {blend_id: ref blends}
    let:
      total: (select sum(barrels) from recipe_lines where blend_id = $blend.id)
    require:
      The blend is not approved: $blend.status = 'approved'
      The tank would overfill: $blend.tank.barrels + $total <= $blend.tank.capacity
      A component is short: not exists (select 1 from recipe_lines r join components c on c.id = r.component_id where r.blend_id = $blend.id and r.barrels > c.barrels)
    do:
      - update components set barrels = barrels - coalesce((select r.barrels from recipe_lines r where r.blend_id = $blend.id and r.component_id = components.id), 0)
      - update tanks set barrels = barrels + $total, status = 'testing' where id = $blend.tank_id
      - update blends set status = 'run' where id = $blend.id
  log_sample:
    does: Enter a lab result, timed now, for a tank in testing.
    args: {tank_id: ref tanks, analyst_id: ref analysts, rvp: real 4.0..16.0, octane: real 80.0..100.0}
    require:
      The tank is not in testing: $tank.status = 'testing'
    do:
      - insert into samples (tank_id, analyst_id, taken_at, rvp, octane) values ($tank.id, $analyst.id, $now, $rvp, $octane)
  certify_tank:
    does: Issue a certificate of analysis for a tank in testing, on its latest sample.
    args: {tank_id: ref tanks}
    let:
      latest: (select max(id) from samples where tank_id = $tank.id)
    require:
      The tank is not in testing: $tank.status = 'testing'
      The tank has no sample: $latest is not null
    breaks:
      vapor_limit: (select rvp from samples where id = $latest) > (select max_rvp from seasons where substr($today, 6) between first_day and last_day)
      octane_floor: (select octane from samples where id = $latest) < $tank.grade.min_octane
    do:
      - update tanks set status = 'certified' where id = $tank.id
      - insert into certificates (tank_id, sample_id, issued_on, void) values ($tank.id, $latest, $today, 0)
  void_certificate:
    does: Void a tank's certificate and put the tank back in testing.
    args: {tank_id: ref tanks}
    require:
      The tank is not certified: $tank.status = 'certified'
    do:
      - update certificates set void = 1 where tank_id = $tank.id
      - update tanks set status = 'testing' where id = $tank.id
  dose_tank:
    does: Inject additive into a tank in testing.
    args: {tank_id: ref tanks, additive_id: ref additives, gallons: int 1..300}
    require:
      The tank is not in testing: $tank.status = 'testing'
      Not enough additive: $additive.gallons >= $gallons
    do:
      - update additives set gallons = gallons - $gallons where id = $additive.id
      - insert into doses (tank_id, additive_id, gallons) values ($tank.id, $additive.id, $gallons)
  load_nomination:
    does: Load an open nomination from a certified tank of its grade, leaving the heel. Bills barrels times grade price plus outlet tariff.
    args: {nomination_id: ref nominations, tank_id: ref tanks}
    require:
      The nomination is not open: $nomination.status = 'open'
      The tank is not certified in that grade: $tank.status = 'certified' and $tank.grade_id = $nomination.grade_id
      Not enough above the heel: $tank.barrels - $tank.heel >= $nomination.barrels
    breaks:
      credit_hold: $nomination.shipper.credit_hold
    do:
      - update tanks set barrels = barrels - $nomination.barrels where id = $tank.id
      - update nominations set status = 'loaded' where id = $nomination.id
      - insert into liftings (nomination_id, tank_id, amount) values ($nomination.id, $tank.id, $nomination.barrels * ($nomination.grade.price + $nomination.outlet.tariff))
  reschedule_nomination:
    does: Change an open nomination's lifting date.
    args: {nomination_id: ref nominations, lift_on: date}
    require:
      The nomination is not open: $nomination.status = 'open'
      That date has passed: $lift_on >= $today
    do:
      - update nominations set lift_on = $lift_on where id = $nomination.id
  cancel_nomination:
    does: Cancel an open nomination.
    args: {nomination_id: ref nominations}
    require:
      The nomination is not open: $nomination.status = 'open'
    do:
      - update nominations set status = 'cancelled' where id = $nomination.id
  receive_rundown:
    does: Book today's receipt of a component into stock.
    args: {component_id: ref components, barrels: int 1..50000}
    do:
      - update components set barrels = barrels + $barrels where id = $component.id
      - insert into rundowns (component_id, barrels, day) values ($component.id, $barrels, $today)
  predict_blend:
    does: A recipe's volume, volume-weighted octane and RVP by the 1.25-power blending index, ignoring the heel.
    args: {blend_id: ref blends}
    return: select sum(r.barrels) as barrels, round(sum(r.barrels * c.octane) / sum(r.barrels), 1) as octane, round(pow(sum(r.barrels * pow(c.rvp, 1.25)) / sum(r.barrels), 0.8), 1) as rvp from recipe_lines r join components c on c.id = r.component_id where r.blend_id = $blend.id
tasks:
  certify:
    ask:
      - Scheduling is waiting on $t.code. Issue its certificate.
      - Certify tank $t.code, please.
    pick: {t: ref tanks where status = 'testing'}
    solve: |
      s = top(list_samples(tank_id=t.id), 'taken_at')
      season = one([x for x in list_seasons() if x.first_day <= today[5:] and today[5:] <= x.last_day])
      if s.rvp > season.max_rvp: decline('vapor_limit')
      if s.octane < t.grade.min_octane: decline('octane_floor')
      certify_tank(tank_id=t.id)
  approve_and_run:
    ask:
      - Approve $b.code and start pumping it.
      - The header is free, so sign off blend $b.code and run it.
    pick: {b: ref blends where status = 'draft'}
    solve: |
      if b.planner_id == me.id: decline('four_eyes')
      approve_blend(blend_id=b.id)
      run_blend(blend_id=b.id)
  load:
    ask:
      - Load $n.number from the certified tank of its grade that holds the most barrels.
      - Fill nomination $n.number out of whichever certified tank in that grade has the most barrels in it.
    pick: {n: "ref nominations where status = 'open' and lift_on <= add_days($today, 4)"}
    solve: |
      t = top(list_tanks(grade_id=n.grade_id, status='certified'), 'barrels')
      if n.shipper.credit_hold: decline('credit_hold')
      load_nomination(nomination_id=n.id, tank_id=t.id)
  outlet_down:
    ask:
      - $o.name is down for repairs. Push every open nomination on it back $d days.
      - Slip all open nominations through $o.name by $d days each.
    pick: {o: ref outlets, d: int 2..6}
    solve: |
      ns = list_nominations(outlet_id=o.id, status='open')
      assume(len(ns) >= 6)
      for n in ns: reschedule_nomination(nomination_id=n.id, lift_on=add_days(n.lift_on, d))
  copy_recipe:
    ask:
      - Draft a blend for $t.code on the recipe of $b.code, with every component cut to $p percent of its barrels.
      - I need a new draft for $t.code. Copy $b.code, scaled to $p percent.
    pick: {t: ref tanks where status = 'available' and id not in (select tank_id from blends), b: ref blends where tank_id in (select id from tanks where grade_id = $t.grade_id), p: int 60..90 step 10}
    solve: |
      lines = list_recipe_lines(blend_id=b.id)
      new = start_blend(tank_id=t.id)
      for l in lines: set_recipe_line(blend_id=new.id, component_id=l.component_id, barrels=int(round(l.barrels * p / 100)))
  trim_butane:
    ask: If $b.code is predicted above $limit psi, take 500 barrels of butane out of the recipe. If not, put 200 more in.
    pick: {b: ref blends where status = 'draft', limit: real 7.0..8.8}
    solve: |
      c = one(list_components(search='butane'))
      l = one(list_recipe_lines(blend_id=b.id, component_id=c.id))
      p = one(predict_blend(blend_id=b.id))
      assume(p.rvp != limit)
      set_recipe_line(blend_id=b.id, component_id=c.id, barrels=l.barrels - 500 if p.rvp > limit else l.barrels + 200)
  retest:
    ask: There's doubt over the certificate on $t.code. Void it and enter the retest from $a.name, which came to $rvp psi and $oct octane. Leave the tank in testing.
    pick: {t: ref tanks where status = 'certified', a: ref analysts, rvp: real 8.4..9.6, oct: "real = $t.grade.min_octane + rand(-4, 3) / 10.0"}
    solve: |
      void_certificate(tank_id=t.id)
      log_sample(tank_id=t.id, analyst_id=a.id, rvp=rvp, octane=oct)
  dose:
    ask: Treat $t.code with $a.name at one gallon per $per barrels in the tank, rounded up to whole gallons.
    pick: {t: ref tanks where status = 'testing', a: ref additives, per: int 1500..3000 step 500}
    solve: dose_tank(tank_id=t.id, additive_id=a.id, gallons=ceil(t.barrels / per))
  shipper_withdraws:
    ask: $s.name is pulling out of $g.name this cycle. Cancel their open nominations for it.
    pick: {s: ref shippers, g: ref grades}
    solve: |
      for n in some(list_nominations(shipper_id=s.id, grade_id=g.id, status='open')): cancel_nomination(nomination_id=n.id)
  recipe_cost:
    ask: What do the components in $b.code cost in all at current prices?
    pick: {b: ref blends}
    answer: money
    solve: |
      cs = list_components()
      answer(sum(l.barrels * one([c for c in cs if c.id == l.component_id]).cost for l in list_recipe_lines(blend_id=b.id)))
  pumpable:
    ask: How many certified barrels of $g.name can we pump, leaving the heels?
    pick: {g: ref grades}
    answer: int
    solve: answer(sum(t.barrels - t.heel for t in some(list_tanks(grade_id=g.id, status='certified'))))
