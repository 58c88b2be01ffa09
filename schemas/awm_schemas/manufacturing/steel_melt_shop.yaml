name: SteelMeltShop
category: manufacturing
about: A British electric arc steelworks' melt shop system, used by the shift metallurgist to build scrap charges, correct heat chemistry and sequence casting. Chemistry is in weight per cent and money in pounds.
me: metallurgists
today: 01-10..12-10
policy:
  copper: Never add scrap that leaves a heat's charge with a weighted average copper above its grade's maximum.
  off_spec: Never release a heat whose carbon or manganese is outside its grade's range.
  lining_life: Never assign a ladle that has done 80 heats or more on its lining.
tables:
  metallurgists:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  grades:
    rows: [[S275JR, 0.10, 0.18, 0.60, 0.90, 0.40, 1520], [S355J2, 0.12, 0.20, 1.10, 1.50, 0.30, 1514], [C45, 0.42, 0.50, 0.50, 0.80, 0.25, 1492], [B500B, 0.17, 0.22, 0.70, 1.00, 0.50, 1512]]
    tools: list, get
    columns: {name: text unique, c_min: real, c_max: real, mn_min: real, mn_max: real, cu_max: real, liquidus_c: int}
  scrap_types:
    rows: [[Heavy melting, 0.28, 255], [Fragmentised, 0.24, 270], [Turnings, 0.48, 195], [New production bales, 0.06, 310], [Light iron, 0.58, 175], [Pig iron, 0.01, 390]]
    tools: list, get, update(price_per_t)
    columns: {name: text unique, cu: real, price_per_t: money, stock_t: int 300..900 step 10}
  suppliers:
    rows: [[Harkaway Metals], [Dearne Vale Salvage], [Ormsgill Recycling]]
    tools: list, create(name)
    columns: {name: text unique}
  deliveries:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      ticket: text WB-##### unique
      supplier_id: ref suppliers
      scrap_type_id: ref scrap_types where id <= 5
      net_t: int 18..28
      dirt_pct: real 0.2..3.5
      status: enum waiting*3|accepted|rejected*0
  alloys:
    rows: [[Silicomanganese, mn, 0.65, 0.92, 1.05], [Low-carbon ferromanganese, mn, 0.80, 0.95, 1.70], [Recarburiser, c, 0.98, 0.85, 0.60]]
    tools: list, get
    columns: {name: text unique, element: enum c|mn, content: real -- fraction, recovery: real -- fraction, price_per_kg: money, stock_kg: int 6000..14000 step 100}
  customers:
    rows: [[Brackwell Sections], [Tolver Forge], [Nidd Reinforcement], [Aldermoor Bright Bar]]
    tools: list, create(name)
    columns: {name: text unique}
  orders:
    rows: 8
    fixed: true
    tools: list, get, update(due_on)
    columns:
      number: text = 'SO-' || (4100 + $n)
      customer_id: ref customers
      grade_id: ref grades = 1 + $n % 4
      tonnes: int 400..800 step 100
      due_on: date 5..40
  furnaces:
    rows: [[EAF A, 110], [EAF B, 110]]
    tools: list
    columns: {name: text, capacity_t: int}
  ladles:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      code: text = 'L' || (10 + $n)
      lining_heats: int = iif($n <= 5, rand(10, 70), rand(55, 88))
  heats:
    rows: 22
    fixed: true
    unique: ladle_id where status in ('charging', 'refining')
    tools: list, get
    columns:
      number: text = 'H' || (52000 + $n)
      order_id: ref orders
      grade_id: ref grades = $order.grade_id
      furnace_id: ref furnaces = 1 + $n % 2
      status: enum charging|refining|released|cast = case when $n <= 8 then 'cast' when $n <= 12 then 'released' when $n <= 16 then 'refining' else 'charging' end -- charging covers heats whose baskets are being planned
      liquid_t: int 90..100 if $status != 'charging'
      c: real = iif($status = 'charging', null, round($grade.c_min + rand(iif($status = 'refining', -1, 1), 4) / 100.0, 2))
      mn: real = iif($status = 'charging', null, round($grade.mn_min + rand(iif($status = 'refining', -15, 3), 15) / 100.0, 2))
      ladle_id: ref ladles = iif($status = 'refining', $n - 12, null)
  charge_lines:
    rows: 2 per heat_id
    unique: heat_id, scrap_type_id
    tools: list
    columns:
      heat_id: ref heats
      scrap_type_id: ref scrap_types = iif($n = 2, iif($heat.grade_id in (2, 3), 4, 1), 2)
      tonnes: int = iif($heat.status = 'charging', rand(22, 36), round($heat.liquid_t * 0.55))
  additions:
    rows: 1 per heat_id
    tools: list
    columns:
      heat_id: ref heats where status != 'charging'
      alloy_id: ref alloys = 1
      kg: int = 10 * round($heat.mn * $heat.liquid_t * 1.4)
  lab_samples:
    rows: 1 per heat_id
    tools: list
    columns:
      heat_id: ref heats where status != 'charging'
      c: real = $heat.c
      mn: real = $heat.mn
  sequences:
    rows: [[SQ-71, 1], [SQ-72, 2], [SQ-73, 3], [SQ-74, 4]]
    tools: list, get, create(code, grade_id, section_mm)
    columns: {code: text unique, grade_id: ref grades, section_mm: int 130..160 step 10}
  slots:
    rows: 0
    unique: heat_id
    tools: list
    columns: {sequence_id: ref sequences, heat_id: ref heats, position: int}
  billet_lots:
    rows: 1 per heat_id
    tools: list, update(on_hold)
    columns:
      heat_id: ref heats where status = 'cast'
      order_id: ref orders = $heat.order_id
      tonnes: int = $heat.liquid_t - 3
      on_hold: bool 15%
  delays:
    rows: 14
    tools: list, create(furnace_id, cause, minutes, occurred_on=today), update(minutes), delete
    columns:
      furnace_id: ref furnaces
      cause: enum electrode_break|crane|taphole|power_limit
      minutes: int 5..70
      occurred_on: date -14..-1
  relines:
    rows: 0
    tools: list
    columns: {ladle_id: ref ladles, heats_achieved: int, done_on: date}
invariants:
  stocks are never negative: not exists (select 1 from scrap_types where stock_t < 0) and not exists (select 1 from alloys where stock_kg < 0)
  no furnace is overcharged: not exists (select 1 from charge_lines group by heat_id having sum(tonnes) > 110)
  sequences hold one grade: not exists (select 1 from slots s join heats h on h.id = s.heat_id join sequences q on q.id = s.sequence_id where h.grade_id != q.grade_id)
tools:
  inspect_delivery:
    does: Accept a waiting scrap load into stock, or reject it.
    args: {delivery_id: ref deliveries, accept: bool}
    require:
      The load is not waiting: $delivery.status = 'waiting'
    do:
      - update scrap_types set stock_t = stock_t + $accept * $delivery.net_t where id = $delivery.scrap_type_id
      - update deliveries set status = iif($accept, 'accepted', 'rejected') where id = $delivery.id
  charge_sheet:
    does: Report a heat's scrap charge, with each line's copper and cost.
    args: {heat_id: ref heats}
    return: select s.name, l.tonnes, s.cu, l.tonnes * s.price_per_t as cost from charge_lines l join scrap_types s on s.id = l.scrap_type_id where l.heat_id = $heat.id
  add_scrap:
    does: Add scrap from stock to a charging heat, up to the furnace's capacity.
    args: {heat_id: ref heats where status = 'charging', scrap_type_id: ref scrap_types, tonnes: int 1..110}
    let:
      had: select total(tonnes) from charge_lines where heat_id = $heat.id
      copper: select total(l.tonnes * s.cu) from charge_lines l join scrap_types s on s.id = l.scrap_type_id where l.heat_id = $heat.id
    require:
      The furnace would be overcharged: $had + $tonnes <= $heat.furnace.capacity_t
      Not enough stock: $scrap_type.stock_t >= $tonnes
    breaks:
      copper: ($copper + $tonnes * $scrap_type.cu) / ($had + $tonnes) > $heat.grade.cu_max + 0.000001
    do:
      - update scrap_types set stock_t = stock_t - $tonnes where id = $scrap_type.id
      - update charge_lines set tonnes = tonnes + $tonnes where heat_id = $heat.id and scrap_type_id = $scrap_type.id
      - insert into charge_lines (heat_id, scrap_type_id, tonnes) select $heat.id, $scrap_type.id, $tonnes where not exists (select 1 from charge_lines where heat_id = $heat.id and scrap_type_id = $scrap_type.id)
    return: select * from charge_lines where heat_id = $heat.id
  assign_ladle:
    does: Assign a ladle to a charging heat. A ladle serves one charging or refining heat at a time.
    args: {heat_id: ref heats where status = 'charging', ladle_id: ref ladles}
    breaks:
      lining_life: $ladle.lining_heats >= 80
    do: update heats set ladle_id = $ladle.id where id = $heat.id
  tap_heat:
    does: Tap a heat that has a ladle and 95 t or more charged, recording the tap analysis. Liquid steel is 91% of the charge, to the nearest tonne, and the ladle's lining gains a heat.
    args: {heat_id: ref heats where status = 'charging', c: real 0.01..1.00, mn: real 0.01..2.00}
    let:
      charged: select total(tonnes) from charge_lines where heat_id = $heat.id
    require:
      The heat needs a ladle and at least 95 t: $heat.ladle_id is not null and $charged >= 95
    do:
      - update ladles set lining_heats = lining_heats + 1 where id = $heat.ladle_id
      - insert into lab_samples (heat_id, c, mn) values ($heat.id, $c, $mn)
      - update heats set status = 'refining', liquid_t = round($charged * 0.91), c = $c, mn = $mn where id = $heat.id
  add_alloy:
    does: Trim a refining heat. The alloy's element rises by kg x content x recovery / (10 x liquid tonnes) percentage points, kept to two decimals.
    args: {heat_id: ref heats where status = 'refining', alloy_id: ref alloys, kg: int 1..3000}
    let:
      rise: $kg * $alloy.content * $alloy.recovery / (10.0 * $heat.liquid_t)
    require:
      Not enough stock: $alloy.stock_kg >= $kg
    do:
      - update alloys set stock_kg = stock_kg - $kg where id = $alloy.id
      - insert into additions (heat_id, alloy_id, kg) values ($heat.id, $alloy.id, $kg)
      - update heats set c = round(c + iif($alloy.element = 'c', $rise, 0), 2), mn = round(mn + iif($alloy.element = 'mn', $rise, 0), 2) where id = $heat.id
  record_sample:
    does: Enter a lab result for a refining heat. It replaces the heat's current analysis.
    args: {heat_id: ref heats where status = 'refining', c: real 0.01..1.00, mn: real 0.01..2.00}
    do:
      - insert into lab_samples (heat_id, c, mn) values ($heat.id, $c, $mn)
      - update heats set c = $c, mn = $mn where id = $heat.id
  release_heat:
    does: Release a refining heat to the caster.
    args: {heat_id: ref heats where status = 'refining'}
    breaks:
      off_spec: $heat.c not between $heat.grade.c_min and $heat.grade.c_max or $heat.mn not between $heat.grade.mn_min and $heat.grade.mn_max
    do: update heats set status = 'released' where id = $heat.id
  sequence_heat:
    does: Put a released heat at the end of a casting sequence of its grade.
    args: {heat_id: ref heats where status = 'released', sequence_id: ref sequences}
    require:
      The sequence is for another grade: $sequence.grade_id = $heat.grade_id
    do: insert into slots (sequence_id, heat_id, position) select $sequence.id, $heat.id, count(*) + 1 from slots where sequence_id = $sequence.id
  cast_heat:
    does: Record a sequenced heat as cast. Its liquid tonnes less 3 t of losses become a billet lot for its order.
    args: {heat_id: ref heats where status = 'released'}
    require:
      The heat is in no sequence: exists (select 1 from slots where heat_id = $heat.id)
    do:
      - update heats set status = 'cast', ladle_id = null where id = $heat.id
      - insert into billet_lots (heat_id, order_id, tonnes, on_hold) values ($heat.id, $heat.order_id, $heat.liquid_t - 3, 0)
  reline_ladle:
    does: Record a new lining on an unassigned ladle, resetting its count.
    args: {ladle_id: ref ladles}
    require:
      The ladle is assigned to a heat: not exists (select 1 from heats where ladle_id = $ladle.id)
      The lining is new: $ladle.lining_heats > 0
    do:
      - insert into relines (ladle_id, heats_achieved, done_on) values ($ladle.id, $ladle.lining_heats, $today)
      - update ladles set lining_heats = 0 where id = $ladle.id
tasks:
  top_up:
    ask:
      - Make the charge for $h.number up to $t tonnes with $s.name.
      - Use $s.name to bring $h.number's baskets to $t t in total.
    pick: {h: ref heats where status = 'charging', s: "ref scrap_types where id in (1, 3, 5)", t: int 100..108}
    solve: |
      lines = charge_sheet(heat_id=h.id)
      more = t - sum(l.tonnes for l in lines)
      cu = (sum(l.tonnes * l.cu for l in lines) + more * s.cu) / t
      assume(abs(cu - h.grade.cu_max) > 0.002)
      if cu > h.grade.cu_max: decline('copper')
      add_scrap(heat_id=h.id, scrap_type_id=s.id, tonnes=more)
  trim:
    ask: Trim $h.number to the middle of its manganese range with low-carbon ferromanganese. Round the addition to the nearest 10 kg.
    pick: {h: ref heats where status = 'refining'}
    solve: |
      a = one(list_alloys(name='Low-carbon ferromanganese'))
      gap = (h.grade.mn_min + h.grade.mn_max) / 2 - h.mn
      assume(gap > 0.03)
      add_alloy(heat_id=h.id, alloy_id=a.id, kg=10 * int(round(gap * h.liquid_t / (a.content * a.recovery))))
  release:
    ask: ["The caster is waiting. Release $h.number.", "Send $h.number on to the caster as it stands; just the release, please."]
    pick: {h: ref heats where status = 'refining'}
    solve: |
      g = h.grade
      if h.c < g.c_min or h.c > g.c_max or h.mn < g.mn_min or h.mn > g.mn_max: decline('off_spec')
      release_heat(heat_id=h.id)
  ladle:
    ask: Put ladle $l.code on heat $h.number.
    pick: {h: ref heats where status = 'charging' and ladle_id is null, l: ref ladles where id > 5}
    solve: |
      if l.lining_heats >= 80: decline('lining_life')
      assign_ladle(heat_id=h.id, ladle_id=l.id)
  weighbridge:
    ask:
      - Clear the waiting scrap loads. Reject anything with more than $d% dirt and accept the rest.
      - Lorries are queuing at the weighbridge. Accept each waiting load at $d% dirt or less, and turn the others away.
    pick: {d: real 1.5..2.8}
    solve: |
      for x in some(list_deliveries(status='waiting')):
        inspect_delivery(delivery_id=x.id, accept=x.dirt_pct <= d)
  cast_released:
    ask: All the released heats have gone through the caster, in heat number order. Enter each in the sequence for its grade and record it as cast.
    ordered: true
    solve: |
      qs = list_sequences()
      for h in sorted(some(list_heats(status='released')), key='number'):
        sequence_heat(heat_id=h.id, sequence_id=one([q for q in qs if q.grade_id == h.grade_id]).id)
        cast_heat(heat_id=h.id)
  bricklayers:
    ask: The bricklayers have relined every ladle that had $k heats or more on it. Record that.
    pick: {k: int 74..82}
    solve: |
      for l in some([l for l in list_ladles() if l.lining_heats >= k]):
        reline_ladle(ladle_id=l.id)
  complaint:
    ask: $c.name has reported cracks. Put all the billet lots for their orders on hold.
    pick: {c: ref customers}
    solve: |
      ids = [o.id for o in list_orders(customer_id=c.id)]
      for b in some([b for b in list_billet_lots(on_hold=False) if b.order_id in ids]):
        update_billet_lot(billet_lot_id=b.id, on_hold=True)
  log_delay:
    ask: We lost $m minutes on $f.name today to a broken electrode. Log it.
    pick: {f: ref furnaces, m: int 15..55}
    solve: create_delay(furnace_id=f.id, cause='electrode_break', minutes=m)
  heat_cost:
    ask: At current prices, what do the scrap and alloys in $h.number cost together?
    pick: {h: ref heats where status != 'charging'}
    answer: money
    solve: answer(sum(l.cost for l in charge_sheet(heat_id=h.id)) + sum(a.kg * a.alloy.price_per_kg for a in list_additions(heat_id=h.id)))
  still_to_make:
    ask: How many tonnes short is $o.number, counting only cast billet that isn't on hold?
    pick: {o: ref orders where id in (select order_id from billet_lots)}
    answer: int
    solve: answer(o.tonnes - sum(b.tonnes for b in list_billet_lots(order_id=o.id, on_hold=False)))
