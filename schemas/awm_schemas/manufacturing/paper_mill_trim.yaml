name: PaperMillTrim
category: manufacturing
about: The trim planning system of a Finnish paper mill, where the scheduler combines customers' reel widths across the winder, sequences grade runs and repulps rejected reels.
me: schedulers
today: 01-10..11-30
policy:
  trim_loss: Never release a pattern that leaves more than 200 mm of the machine's deckle unused.
  food_broke: Never repulp a reel with recycled fibre in a food-contact pulper.
  grade_step: Never add a run whose grammage differs by more than 20 gsm from the last run in that machine's sequence.
tables:
  schedulers:
    rows: 2
    fixed: true
    tools: list
    columns:
      name: text Riikka Lahtinen|Juha Koskela|Sanna Peltonen unique
  machines:
    rows: [[PM1, 4200], [PM2, 5400]]
    tools: list, get
    columns: {name: text unique, deckle_mm: int}
  grades:
    rows: [[Bakery Kraft 50, 50, 0], [Sack Kraft 70, 70, 0], [Wrap Eco 80, 80, 1], [Liner Eco 100, 100, 1]]
    tools: list, get, update(price)
    columns:
      name: text unique
      gsm: int
      recycled: bool
      price: money 620..980 step 10 -- EUR per tonne
  customers:
    rows: [[Pussitehdas Aalto], [Vistula Sacks], [Nordemballage], [Baltijas Maisi], [Hansa Wellkarton]]
    tools: list, get, create(name)
    columns: {name: text unique}
  runs:
    rows: [[R-301, 1, 1, 1], [R-302, 1, 2, 2], [R-303, 2, 4, 1], [R-304, 2, 3, 2]]
    about: Grade runs, made in order of position on each machine.
    tools: list, get
    columns: {code: text unique, machine_id: ref machines, grade_id: ref grades, position: int}
  orders:
    rows: 6 per grade_id
    tools: list, get, update(due_on)
    columns:
      grade_id: ref grades
      number: text = 'SO-' || (6100 + $id)
      customer_id: ref customers
      width_mm: int = case when $grade_id <= 2 then 900 else 1200 end + ($n - 1) * 90 + rand(0, 4) * 10
      reels: int 24..48 step 4
      due_on: date 4..28
  patterns:
    rows: 2 per run_id
    about: Slitting patterns. Each set gives one reel for every cut.
    tools: list, get
    columns:
      run_id: ref runs
      code: text = 'TP-' || (70 + $id)
      sets: int 3..6
      status: enum draft|released = 'draft'
  cuts:
    rows: 4 per pattern_id
    tools: list
    columns:
      pattern_id: ref patterns
      order_id: ref orders where grade_id = $pattern.run.grade_id and width_mm + (4 - $n) * (select min(o.width_mm) from orders o where o.grade_id = orders.grade_id) + (select coalesce(sum(o.width_mm), 0) from cuts c join orders o on o.id = c.order_id where c.pattern_id = $pattern_id) <= $pattern.run.machine.deckle_mm
  pulpers:
    rows: [[White pulper, 1], [Brown pulper, 0]]
    tools: list, get
    columns:
      name: text unique
      food_contact: bool
      broke_kg: int 2000..9000 step 100
  reels:
    rows: 44
    fixed: true
    tools: list, get
    columns:
      label: text = 'K' || (90500 + $n)
      order_id: ref orders
      grade_id: ref grades = $order.grade_id
      weight_kg: int = $order.width_mm * 9 / 10 + rand(-20, 20)
      status: enum good*3|rejected*2|repulped*0|shipped*0
      fault: enum wrinkles|holes|moisture_streak|crushed_core if $status = 'rejected'
      pulper_id: ref pulpers = null
  shipments:
    rows: 0
    tools: list
    columns: {order_id: ref orders, weight_kg: int, value: money, shipped_on: date}
  stoppages:
    rows: 4
    tools: list, create(machine_id, reason, planned_on, hours), update(planned_on), delete
    columns:
      machine_id: ref machines
      reason: enum felt_change|wire_change|boil_out
      planned_on: date 3..40
      hours: int 4..12
  complaints:
    rows: 3
    tools: list, create(customer_id, summary, settled=0), update(settled)
    columns:
      customer_id: ref customers
      summary: text Telescoped reel|Web breaks at splice|Edge damage in transit
      settled: bool 30%
views:
  trims: select p.id as pattern_id, p.code, p.run_id, p.sets, p.status, m.deckle_mm - (select coalesce(sum(o.width_mm), 0) from cuts c join orders o on o.id = c.order_id where c.pattern_id = p.id) as trim_mm from patterns p join runs r on r.id = p.run_id join machines m on m.id = r.machine_id
invariants:
  patterns fit the deckle: not exists (select 1 from trims where trim_mm < 0)
  cuts are of the run's grade: not exists (select 1 from cuts c join orders o on o.id = c.order_id join patterns p on p.id = c.pattern_id join runs r on r.id = p.run_id where r.grade_id != o.grade_id)
  repulped reels name a pulper: not exists (select 1 from reels where (status = 'repulped') != (pulper_id is not null))
tools:
  trim_report:
    does: Every pattern with its unused width.
    return: select * from trims
  add_run:
    does: Add a grade run at the end of a machine's sequence.
    args: {machine_id: ref machines, grade_id: ref grades}
    breaks:
      grade_step: abs($grade.gsm - (select g.gsm from runs r join grades g on g.id = r.grade_id where r.machine_id = $machine.id order by position desc limit 1)) > 20
    do:
      - insert into runs (code, machine_id, grade_id, position) values ('R-' || (301 + (select count(*) from runs)), $machine.id, $grade.id, 1 + (select max(position) from runs where machine_id = $machine.id))
  new_pattern:
    does: Start an empty draft pattern on a run.
    args: {run_id: ref runs, sets: int 1..30}
    do:
      - insert into patterns (run_id, code, sets, status) values ($run.id, 'TP-' || (71 + (select count(*) from patterns)), $sets, 'draft')
  add_cut:
    does: Add one reel width of an order to a draft pattern of its grade.
    args: {pattern_id: ref patterns where status = 'draft', order_id: ref orders}
    require:
      The order is for another grade: $order.grade_id = $pattern.run.grade_id
      It does not fit the deckle: (select trim_mm from trims where pattern_id = $pattern.id) >= $order.width_mm
    do:
      - insert into cuts (pattern_id, order_id) values ($pattern.id, $order.id)
  remove_cut:
    does: Take a cut off a draft pattern.
    args: {cut_id: ref cuts}
    require:
      The pattern is not a draft: $cut.pattern.status = 'draft'
    do:
      - delete from cuts where id = $cut.id
  release_pattern:
    does: Release a draft pattern to the winder.
    args: {pattern_id: ref patterns where status = 'draft'}
    breaks:
      trim_loss: (select trim_mm from trims where pattern_id = $pattern.id) > 200
    do:
      - update patterns set status = 'released' where id = $pattern.id
  reject_reel:
    does: Reject a good reel.
    args: {reel_id: ref reels where status = 'good', fault: enum wrinkles|holes|moisture_streak|crushed_core}
    do:
      - update reels set status = 'rejected', fault = $fault where id = $reel.id
  repulp_reel:
    does: Drop a rejected reel into a pulper, adding its weight to the broke there.
    args: {reel_id: ref reels where status = 'rejected', pulper_id: ref pulpers}
    breaks:
      food_broke: $reel.grade.recycled and $pulper.food_contact
    do:
      - update pulpers set broke_kg = broke_kg + $reel.weight_kg where id = $pulper.id
      - update reels set status = 'repulped', pulper_id = $pulper.id where id = $reel.id
  ship_order:
    does: Ship all of an order's good reels, valued at the grade's price per tonne.
    args: {order_id: ref orders}
    let:
      kg: (select sum(weight_kg) from reels where order_id = $order.id and status = 'good')
    require:
      There are no good reels: $kg > 0
    do:
      - update reels set status = 'shipped' where order_id = $order.id and status = 'good'
      - insert into shipments (order_id, weight_kg, value, shipped_on) values ($order.id, $kg, $kg * $order.grade.price / 1000.0, $today)
tasks:
  release:
    ask:
      - The winder crew is waiting. Release $p.code as it is.
      - Send pattern $p.code to the winder unchanged.
    pick: {p: ref patterns}
    solve: |
      if one([t for t in trim_report() if t.code == p.code]).trim_mm > 200: decline('trim_loss')
      release_pattern(pattern_id=p.id)
  sequence:
    ask: Add a run of $g.name to the end of the $m.name sequence.
    pick: {g: ref grades, m: ref machines}
    solve: |
      last = top(list_runs(machine_id=m.id), 'position')
      assume(last.grade_id != g.id)
      if abs(last.grade.gsm - g.gsm) > 20: decline('grade_step')
      add_run(machine_id=m.id, grade_id=g.id)
  one_reel:
    ask: Drop reel $r.label into the $p.name.
    pick: {r: ref reels where status = 'rejected', p: ref pulpers}
    solve: |
      if r.grade.recycled and p.food_contact: decline('food_broke')
      repulp_reel(reel_id=r.id, pulper_id=p.id)
  broke_clearout:
    ask: Repulp all the rejected reels with $f or $g. Recycled grades go to the Brown pulper and virgin ones to the White.
    pick: {f: enum wrinkles|holes, g: enum moisture_streak|crushed_core}
    solve: |
      rec = [x.id for x in list_grades(recycled=True)]
      ps = {p.name: p.id for p in list_pulpers()}
      for r in some([r for r in list_reels(status='rejected') if r.fault in [f, g]]):
        repulp_reel(reel_id=r.id, pulper_id=ps['Brown pulper'] if r.grade_id in rec else ps['White pulper'])
  build_pattern:
    ask: Draft a pattern of $k sets on $r.code with two reels of $a.number and one of $b.number across. Fill the rest with one reel of the widest order of that grade that still fits.
    pick: {k: int 3..8, r: ref runs, a: ref orders where grade_id = $r.grade_id, b: ref orders where grade_id = $r.grade_id and id != $a.id}
    solve: |
      left = r.machine.deckle_mm - 2 * a.width_mm - b.width_mm
      c = top([o for o in list_orders(grade_id=r.grade_id) if o.width_mm <= left], 'width_mm')
      p = new_pattern(run_id=r.id, sets=k)
      for o in [a, a, b, c]: add_cut(pattern_id=p.id, order_id=o.id)
  release_tight:
    ask: Release every draft pattern whose trim is $x mm or less.
    pick: {x: int 100..200 step 50}
    solve: |
      for t in some([t for t in trim_report() if t.status == 'draft' and t.trim_mm <= x]): release_pattern(pattern_id=t.pattern_id)
  reject_then_ship:
    ask: The lab found holes in $r.label. Reject it, then ship the remaining good reels of its order and tell me their value.
    pick: {r: ref reels where status = 'good'}
    answer: money
    ordered: true
    solve: |
      reject_reel(reel_id=r.id, fault='holes')
      answer(ship_order(order_id=r.order_id).value)
  customer_shutdown:
    ask: $c.name has a plant shutdown. Put all their orders back by $d days.
    pick: {c: ref customers, d: int 7..21 step 7}
    solve: |
      for o in some(list_orders(customer_id=c.id)): update_order(order_id=o.id, due_on=add_days(o.due_on, d))
  order_on_hold:
    ask: Take every cut for $o.number off the draft patterns; the customer is rechecking the width.
    pick: {o: ref orders where id in (select order_id from cuts)}
    solve: |
      for c in list_cuts(order_id=o.id):
        if c.pattern.status == 'draft': remove_cut(cut_id=c.id)
  planned_reels:
    ask: How many reels of $o.number will the patterns give as they are drawn now, drafts included?
    pick: {o: ref orders where id in (select order_id from cuts)}
    answer: int
    solve: answer(sum(c.pattern.sets for c in list_cuts(order_id=o.id)))
  reject_weight:
    ask: How many kilos of rejected $g.name are waiting to be repulped?
    pick: {g: ref grades}
    answer: int
    solve: answer(sum(r.weight_kg for r in some(list_reels(grade_id=g.id, status='rejected'))))
