name: MadeToOrderBicycle
category: manufacturing
about: A Yorkshire framebuilder's customer portal, where a cyclist holds build slots, signs off frame drawings and specifies paint and components.
me: customers
today: 01-15..10-15
policy:
  standover: Never approve a drawing whose standover is less than 25 mm below the rider's inseam.
  clearance: Never specify tyres wider than the frame model's maximum tyre width.
tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Freya Holroyd|Tom Illingworth|Asha Mistry|Owen Garside unique
      phone: "text 07700 900###"
      inseam_mm: int 780..860 step 5
  models:
    rows: [[Fleet Moss road, 2200, 32, rim], [Buttertubs audax, 2350, 35, disc], [Mastiles gravel, 2500, 45, disc], [Wharfe tourer, 2400, 40, rim]]
    tools: list, get
    columns: {name: text unique, frame_price: money, max_tyre_mm: int, brake: enum rim|disc}
  slots:
    rows: 12
    fixed: true
    about: Workshop weeks, one frame each.
    tools: list, get
    columns:
      starts_on: date = date($today, 'weekday 1', (21 + 14 * $n) || ' days')
      free: bool 75%
  builds:
    rows: 2 per customer_id
    owner: customer_id
    unique: slot_id
    tools: list, get, update(top_tube_text)
    columns:
      customer_id: ref customers
      code: text = 'FR-' || (310 + $id)
      model_id: ref models
      slot_id: ref slots
      status: enum design|approved = case when $n = 1 then 'design' else 'approved' end
      top_tube_text: text Ride on|Chapeau optional
  drawings:
    rows: 3 per build_id
    owner: build_id
    tools: list, get
    columns:
      build_id: ref builds
      revision: int = $n
      stack_mm: int 545..600
      reach_mm: int 370..395
      standover_mm: int = $build.customer.inseam_mm - case when $build.status = 'approved' then rand(30, 55) else rand(10, 45) end
      status: enum proposed|approved|superseded = case when $build.status = 'design' then 'proposed' when $n = 3 then 'approved' else 'superseded' end
  revision_requests:
    rows: 0
    owner: drawing_id
    tools: list, delete
    columns: {drawing_id: ref drawings, stack_mm: int, reach_mm: int, fee: money}
  components:
    rows: [[Arkle 28, tyres, 70, 520, any, 28], [Arkle 35, tyres, 84, 700, any, 35], [Grit 38, tyres, 92, 860, any, 38], [Grit 44, tyres, 104, 1040, any, 44], [Skell Classic, wheels, 420, 1750, rim, null], [Skell Aero, wheels, 890, 1480, rim, null], [Nidd Trail, wheels, 480, 1860, disc, null], [Nidd Carbon, wheels, 1150, 1420, disc, null], [Cam Eleven, groupset, 690, 2500, rim, null], [Cam Twelve, groupset, 1250, 2200, rim, null], [Ure Hydro, groupset, 820, 2750, disc, null], [Ure Wireless, groupset, 1690, 2450, disc, null], [Dales Leather, saddle, 130, 510, any, null], [Feather Ti, saddle, 175, 190, any, null], [Tarn Alloy, handlebar, 55, 310, any, null], [Tarn Carbon, handlebar, 210, 205, any, null], [Gill Flat, pedals, 45, 380, any, null], [Gill Clip, pedals, 95, 290, any, null]]
    tools: list, get
    columns: {name: text unique, kind: enum tyres|wheels|groupset|saddle|handlebar|pedals, price: money, grams: int, brake: enum rim|disc|any, width_mm: int}
  parts:
    rows: 6 per build_id
    owner: build_id
    unique: build_id, kind
    about: The components specified for a build, one of each kind.
    tools: list, delete
    columns:
      build_id: ref builds
      kind: enum tyres|wheels|groupset|saddle|handlebar|pedals = case $n when 1 then 'tyres' when 2 then 'wheels' when 3 then 'groupset' when 4 then 'saddle' when 5 then 'handlebar' else 'pedals' end
      component_id: ref components where kind = $kind and brake in ('any', $build.model.brake) and coalesce(width_mm, 0) <= $build.model.max_tyre_mm
  fittings:
    rows: [[rack mounts, 60], [mudguard eyes, 35], [third bottle bosses, 25], [dynamo routing, 85], [pump peg, 20]]
    about: Optional braze-ons.
    tools: list, get
    columns: {name: text unique, price: money}
  braze_ons:
    rows: 1..2 per build_id
    owner: build_id
    unique: build_id, fitting_id
    tools: list, delete
    delete:
      require: {The frame is signed off: $braze_on.build.status = 'design'}
    columns: {build_id: ref builds, fitting_id: ref fittings}
  colours:
    rows: [[Heather, 0], [Millstone, 0], [Rhubarb Flam, 140], [Moorland Pearl, 190]]
    tools: list, get
    columns: {name: text unique, supplement: money}
  paint_jobs:
    rows: 1 per build_id
    owner: build_id
    tools: list, update(colour_id, finish)
    columns: {build_id: ref builds, colour_id: ref colours, finish: enum gloss|satin}
  payments:
    rows: 1 per build_id
    owner: build_id
    tools: list
    columns: {build_id: ref builds, amount: money 500..900 step 100, paid_on: date -120..-30}
views:
  totals: select b.id, m.frame_price + (select coalesce(sum(price), 0) from parts p join components c on c.id = p.component_id where p.build_id = b.id) + (select coalesce(sum(price), 0) from braze_ons z join fittings f on f.id = z.fitting_id where z.build_id = b.id) + (select coalesce(sum(supplement), 0) from paint_jobs j join colours c on c.id = j.colour_id where j.build_id = b.id) + (select coalesce(sum(fee), 0) from revision_requests r join drawings d on d.id = r.drawing_id where d.build_id = b.id) as total, (select coalesce(sum(amount), 0) from payments where build_id = b.id) as paid from builds b join models m on m.id = b.model_id
setup:
  - update slots set free = 0 where id in (select slot_id from builds)
invariants:
  held slots are not free: not exists (select 1 from builds b join slots s on s.id = b.slot_id where s.free)
  one approved drawing a build: not exists (select 1 from drawings where status = 'approved' group by build_id having count(*) > 1)
  parts suit the brakes: not exists (select 1 from parts p join components c on c.id = p.component_id join builds b on b.id = p.build_id join models m on m.id = b.model_id where c.brake not in ('any', m.brake))
tools:
  hold_slot:
    does: Start a new build in a free slot, paying a 500 pound deposit.
    args: {model_id: ref models, slot_id: ref slots, colour_id: ref colours, finish: enum gloss|satin}
    require:
      That slot is taken: $slot.free
    do:
      - insert into builds (customer_id, code, model_id, slot_id, status) values ($me.id, 'FR-' || (311 + (select max(id) from builds)), $model.id, $slot.id, 'design')
      - insert into payments (build_id, amount, paid_on) select id, 500, $today from builds where slot_id = $slot.id
      - insert into paint_jobs (build_id, colour_id, finish) select id, $colour.id, $finish from builds where slot_id = $slot.id
      - update slots set free = 0 where id = $slot.id
    return: select id, code, status from builds where slot_id = $slot.id
  move_slot:
    does: Move a build to a free slot and release its old one.
    args: {build_id: ref builds, slot_id: ref slots}
    require:
      That slot is taken: $slot.free
    do:
      - update slots set free = (id != $slot.id) where id in ($slot.id, $build.slot_id)
      - update builds set slot_id = $slot.id where id = $build.id
  approve_drawing:
    does: Sign off a drawing. The others are superseded and braze-ons can no longer change.
    args: {drawing_id: ref drawings}
    require:
      That drawing is not open for approval: $drawing.status = 'proposed'
    breaks:
      standover: $me.inseam_mm - $drawing.standover_mm < 25
    do:
      - update builds set status = 'approved' where id = $drawing.build_id
      - update drawings set status = case when id = $drawing.id then 'approved' else 'superseded' end where build_id = $drawing.build_id
  request_revision:
    does: Ask for a proposed drawing to be redrawn to a new stack and reach, for 40 pounds.
    args: {drawing_id: ref drawings, stack_mm: int 480..680, reach_mm: int 340..430}
    require:
      That drawing is closed: $drawing.status = 'proposed'
    do:
      - insert into revision_requests (drawing_id, stack_mm, reach_mm, fee) values ($drawing.id, $stack_mm, $reach_mm, 40)
  choose_component:
    does: Specify a component, replacing the build's choice of that kind. It must suit the model's brake type.
    args: {build_id: ref builds, component_id: ref components}
    require:
      $component.name does not suit these brakes: $component.brake in ('any', $build.model.brake)
    breaks:
      clearance: coalesce($component.width_mm, 0) > $build.model.max_tyre_mm
    do:
      - update parts set component_id = $component.id where build_id = $build.id and kind = $component.kind
      - insert into parts (build_id, kind, component_id) select $build.id, $component.kind, $component.id where not exists (select 1 from parts where build_id = $build.id and kind = $component.kind)
  add_braze_on:
    does: Add a fitting to a frame that is still in design.
    args: {build_id: ref builds, fitting_id: ref fittings}
    require:
      The frame is signed off: $build.status = 'design'
    do:
      - insert into braze_ons (build_id, fitting_id) values ($build.id, $fitting.id)
  pay_towards:
    does: Pay towards a build, up to its balance.
    args: {build_id: ref builds, amount: money 1..10000}
    require:
      That is more than the balance: $amount <= (select total - paid from totals where id = $build.id)
    do:
      - insert into payments (build_id, amount, paid_on) values ($build.id, $amount, $today)
  quote:
    does: Show a build's total price, the amount paid and the balance.
    args: {build_id: ref builds}
    return: select total, paid, total - paid as balance from totals where id = $build.id
tasks:
  lightest:
    ask: ["Money's no object on $b.code. Give it the lightest compatible component of every kind.", "Respec $b.code so each of the six components is the lightest that fits."]
    pick: {b: ref builds}
    solve: |
      have = [p.component_id for p in list_parts(build_id=b.id)]
      ok = [c for c in list_components() if c.brake in ['any', b.model.brake]]
      best = [bottom([c for c in ok if c.kind == k], 'grams') for k in set([c.kind for c in ok])]
      todo = [c for c in best if c.id not in have]
      assume(len(todo) >= 4)
      for c in todo: choose_component(build_id=b.id, component_id=c.id)
  another_bike:
    ask: Hold the last free slot on the calendar for a new $m.name in $f $c.name, with the same six components as $b.code.
    pick: {b: ref builds, m: ref models where brake = $b.model.brake and max_tyre_mm >= $b.model.max_tyre_mm, c: ref colours, f: enum gloss|satin}
    solve: |
      parts = list_parts(build_id=b.id)
      new = hold_slot(model_id=m.id, slot_id=top(list_slots(free=True), 'starts_on').id, colour_id=c.id, finish=f)[0]
      for p in parts: choose_component(build_id=new.id, component_id=p.component_id)
  sign_off:
    ask: ["Revision $d.revision of $d.build.code looks right to me. Sign it off.", "Approve drawing revision $d.revision for $d.build.code."]
    pick: {d: ref drawings where status = 'proposed'}
    solve: |
      if me.inseam_mm - d.standover_mm < 25: decline('standover')
      approve_drawing(drawing_id=d.id)
  tyres:
    ask: ["Put $c.name tyres on $b.code.", "I fancy the $c.name tyres for $b.code instead."]
    pick: {b: ref builds, c: ref components where kind = 'tyres' and id not in (select component_id from parts where build_id = $b.id)}
    solve: |
      if c.width_mm > b.model.max_tyre_mm: decline('clearance')
      choose_component(build_id=b.id, component_id=c.id)
  redraw:
    ask: Ask for the latest drawing of $b.code to be redone with $s mm more stack and $r mm less reach.
    pick: {b: ref builds where status = 'design', s: int 5..20 step 5, r: int 3..10}
    solve: |
      d = top(list_drawings(build_id=b.id), 'revision')
      request_revision(drawing_id=d.id, stack_mm=d.stack_mm + s, reach_mm=d.reach_mm - r)
  later:
    ask: I need longer to save. Move $b.code to the next free slot after its present one.
    pick: {b: ref builds}
    solve: move_slot(build_id=b.id, slot_id=bottom([s for s in list_slots(free=True) if s.starts_on > b.slot.starts_on], 'starts_on').id)
  fittings_under:
    ask: Add every braze-on under £$x that $b.code doesn't have yet.
    pick: {b: ref builds where status = 'design', x: int 40..90 step 25}
    solve: |
      have = [z.fitting_id for z in list_braze_ons(build_id=b.id)]
      for f in list_fittings():
        if f.price < x and f.id not in have: add_braze_on(build_id=b.id, fitting_id=f.id)
  repaint_and_pay:
    ask: Change the colour of $b.code to $c.name, then pay half of the resulting balance.
    pick: {b: ref builds, c: ref colours where id not in (select colour_id from paint_jobs where build_id = $b.id)}
    ordered: true
    solve: |
      update_paint_job(paint_job_id=one(list_paint_jobs(build_id=b.id)).id, colour_id=c.id)
      pay_towards(build_id=b.id, amount=quote(build_id=b.id)[0].balance / 2)
  weight:
    ask: How many grams do the components chosen for $b.code add up to?
    pick: {b: ref builds}
    answer: int
    solve: |
      ids = [p.component_id for p in list_parts(build_id=b.id)]
      answer(sum([c.grams for c in list_components() if c.id in ids]))
  owing:
    ask: What do I still owe across all my builds?
    answer: money
    solve: answer(sum([quote(build_id=b.id)[0].balance for b in list_builds()]))
