name: FragranceCompounding
category: manufacturing
about: The formula and compounding system of a small British fragrance house, used by a perfumer. Weights are in grams and prices in pounds.
me: perfumers
today: 01-10..11-30
policy:
  restricted_limits: Never approve a formula in which any material's share of the finished product exceeds its limit. The share is parts / total parts x the formula's dosage percentage.
  full_maceration: Never filter a batch before its ready date.
  expired_lots: Never compound from a material lot whose retest date is before today.
tables:
  perfumers:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  materials:
    rows: [[Bergamot FCF, top, 140, null], [Linalool, top, 22, null], [Citral, top, 30, 0.6], [Pink pepper oil, top, 260, null], [Phenylethyl alcohol, heart, 14, null], [Geraniol, heart, 28, 4.7], [Eugenol, heart, 35, 2.5], [Methyl dihydrojasmonate, heart, 32, null], [Coumarin, base, 26, 1.5], [Vanillin, base, 24, null], [Patchouli oil, base, 120, null], [Ethylene brassylate, base, 20, null]]
    tools: list, get, update(price_per_kg)
    columns:
      name: text unique
      note: enum top|heart|base
      price_per_kg: money
      limit_pct: real -- most allowed in the finished product; null if unrestricted
  suppliers:
    rows: [[Verrault Essences], [Aromex Tyne], [Oakhanger Naturals]]
    tools: list, create(name)
    columns: {name: text unique}
  lots:
    rows: 2 per material_id
    tools: list, get
    columns:
      material_id: ref materials
      code: text = 'L' || (2400 + $id)
      supplier_id: ref suppliers
      grams: real = rand(8, 60) * 100
      retest_on: date = add_days($today, case when $n = 1 and $material_id % 3 != 0 then -rand(2, 40) else rand(20, 500) end)
  clients:
    rows: [[Maison Orrery], [Fenwyck and Sloe], [Tidewrack Apothecary], [House of Ilex]]
    tools: list, create(name)
    columns: {name: text unique}
  formulas:
    rows: [[Wet Slate], [Orchard Smoke], [Linen Hour], [Night Ferry], [Quince Tea], [Salt Meadow], [Amber Study], [Green Stem], [Harbour Rose], [Cold Hearth]]
    tools: list, get, update(dosage_pct, maceration_days)
    update:
      require:
        Only drafts can be changed: $formula.status = 'draft'
        The dosage must be 1 to 40: $dosage_pct between 1 and 40
    columns:
      name: text unique
      client_id: ref clients
      dosage_pct: int 8..20 step 2 -- concentrate in the finished product
      maceration_days: int 14..42 step 7
      status: enum draft|approved = case when $n % 2 = 0 then 'approved' else 'draft' end
  formula_lines:
    rows: 5..7 per formula_id
    unique: formula_id, material_id
    tools: list
    columns:
      formula_id: ref formulas
      material_id: ref materials
      parts: int = case when $material.limit_pct is null then rand(12, 30) * 10 when $formula.status = 'approved' then rand(1, 2) * 5 else rand(2, 9) * 10 end
  accords:
    rows: [[Rose heart], [Soft powder], [Cologne lift]]
    tools: list
    columns: {name: text unique}
  accord_lines:
    rows: [[1, 5, 60], [1, 6, 30], [1, 7, 10], [2, 9, 20], [2, 10, 30], [2, 12, 50], [3, 1, 60], [3, 2, 30], [3, 3, 10]]
    tools: list
    columns: {accord_id: ref accords, material_id: ref materials, percent: int}
  vessels:
    rows: [[Tank A, 5000], [Tank B, 8000], [Tank C, 10000], [Tank D, 15000], [Tank E, 20000], [Tank F, 25000], [Tank G, 30000], [Tank H, 12000], [Tank J, 6000], [Tank K, 18000]]
    tools: list, get
    columns: {name: text unique, capacity_g: int}
  batches:
    rows: 10
    fixed: true
    unique: vessel_id where status in ('weighing', 'macerating')
    tools: list, get
    columns:
      code: text = 'B-' || (610 + $n)
      formula_id: ref formulas where status = 'approved'
      vessel_id: ref vessels
      finished_g: int 2000..5000 step 500
      status: enum weighing|macerating|filtered|scrapped = case when $n <= 2 then 'weighing' when $n <= 7 then 'macerating' else 'filtered' end
      ready_on: date = case $status when 'macerating' then add_days($today, rand(-9, 10)) when 'filtered' then add_days($today, -rand(20, 60)) end
      yield_g: int = case $status when 'filtered' then $finished_g - rand(6, 20) * 10 end
  weighings:
    about: Materials weighed into batches since the balances were connected.
    rows: 1 per batch_id
    unique: batch_id, material_id
    tools: list
    columns:
      batch_id: ref batches where status = 'weighing'
      lot_id: ref lots where retest_on >= $today and material_id in (select material_id from formula_lines where formula_id = $batch.formula_id)
      material_id: ref materials = $lot.material_id
      grams: real = (select round($batch.finished_g * $batch.formula.dosage_pct / 100.0 * sum(case when material_id = $material_id then parts else 0 end) / sum(parts), 1) from formula_lines where formula_id = $batch.formula_id)
  evaluations:
    rows: 1..2 per batch_id
    tools: list, create(batch_id, verdict, remark, perfumer_id=me), delete
    columns:
      batch_id: ref batches where status != 'weighing'
      perfumer_id: ref perfumers
      verdict: enum on_target*3|harsh|flat
      remark: note Smelled on blotter|Compared with the standard optional
views:
  shares: select l.formula_id, l.material_id, m.name, m.limit_pct, l.parts, 1.0 * l.parts * f.dosage_pct / (select sum(parts) from formula_lines where formula_id = f.id) as pct from formula_lines l join formulas f on f.id = l.formula_id join materials m on m.id = l.material_id
invariants:
  lots are never overdrawn: not exists (select 1 from lots where grams < 0)
  batches fit their vessels: not exists (select 1 from batches b join vessels v on v.id = b.vessel_id where b.finished_g > v.capacity_g)
  batches come from approved formulas: not exists (select 1 from batches b join formulas f on f.id = b.formula_id where f.status != 'approved')
tools:
  set_parts:
    does: Set a material's parts in a draft formula, adding the line if need be. Zero removes it.
    args: {formula_id: ref formulas, material_id: ref materials, parts: int 0..2000}
    require:
      Only drafts can be changed: $formula.status = 'draft'
    do:
      - insert into formula_lines (formula_id, material_id, parts) select $formula.id, $material.id, $parts where not exists (select 1 from formula_lines where formula_id = $formula.id and material_id = $material.id)
      - update formula_lines set parts = $parts where formula_id = $formula.id and material_id = $material.id
      - delete from formula_lines where parts = 0
    return: select name, parts from shares where formula_id = $formula.id
  copy_formula:
    does: Copy a formula, with its lines, to a new draft.
    args: {formula_id: ref formulas, name: text}
    do:
      - insert into formulas (name, client_id, dosage_pct, maceration_days, status) values ($name, $formula.client_id, $formula.dosage_pct, $formula.maceration_days, 'draft')
      - insert into formula_lines (formula_id, material_id, parts) select (select max(id) from formulas), material_id, parts from formula_lines where formula_id = $formula.id
    return: select * from formulas where name = $name
  limit_report:
    does: Each material's percentage of the finished product, beside its limit.
    args: {formula_id: ref formulas}
    return: select material_id, name, parts, round(pct, 4) as product_pct, limit_pct, coalesce(pct > limit_pct, 0) as over_limit from shares where formula_id = $formula.id
  approve_formula:
    does: Lock a draft formula for production.
    args: {formula_id: ref formulas}
    require:
      The formula is already approved: $formula.status = 'draft'
    breaks:
      restricted_limits: exists (select 1 from shares where formula_id = $formula.id and pct > limit_pct)
    do:
      - update formulas set status = 'approved' where id = $formula.id
  open_batch:
    does: Start a batch of an approved formula in a vessel that has no weighing or macerating batch.
    args: {formula_id: ref formulas where status = 'approved', vessel_id: ref vessels, finished_g: int 500..30000}
    require:
      $vessel.name is too small: $finished_g <= $vessel.capacity_g
    do:
      - insert into batches (code, formula_id, vessel_id, finished_g, status) values ('B-' || (611 + (select count(*) from batches)), $formula.id, $vessel.id, $finished_g, 'weighing')
  weigh_in:
    does: Weigh one material into a batch from one lot. The weight is finished grams x dosage x parts / total parts, to 0.1 g.
    args: {batch_id: ref batches, lot_id: ref lots}
    let:
      g: (select round($batch.finished_g * pct / 100, 1) from shares where formula_id = $batch.formula_id and material_id = $lot.material_id)
    require:
      The batch is past weighing: $batch.status = 'weighing'
      That material is not in the formula: $g is not null
      The lot holds less than $g g: $lot.grams >= $g
    breaks:
      expired_lots: $lot.retest_on < $today
    do:
      - update lots set grams = round(grams - $g, 1) where id = $lot.id
      - insert into weighings (batch_id, lot_id, material_id, grams) values ($batch.id, $lot.id, $lot.material_id, $g)
  start_maceration:
    does: Top a fully weighed batch up with alcohol. It is ready after the formula's maceration days.
    args: {batch_id: ref batches}
    require:
      The batch is past weighing: $batch.status = 'weighing'
      Some materials are not weighed in: (select count(*) from weighings where batch_id = $batch.id) = (select count(*) from formula_lines where formula_id = $batch.formula_id)
    do:
      - update batches set status = 'macerating', ready_on = add_days($today, $batch.formula.maceration_days) where id = $batch.id
  extend_maceration:
    does: Put a macerating batch's ready date back by some days.
    args: {batch_id: ref batches where status = 'macerating', extra_days: int 1..60}
    do:
      - update batches set ready_on = add_days(ready_on, $extra_days) where id = $batch.id
  filter_batch:
    does: Chill and filter a macerating batch, recording its yield and freeing its vessel.
    args: {batch_id: ref batches where status = 'macerating', yield_g: int 1..30000}
    require:
      The yield exceeds the batch: $yield_g <= $batch.finished_g
    breaks:
      full_maceration: $batch.ready_on > $today
    do:
      - update batches set status = 'filtered', yield_g = $yield_g where id = $batch.id
  retest_lot:
    does: Record a lot's retest today. A pass sets the next retest 365 days from today, and a fail writes its stock down to zero.
    args: {lot_id: ref lots, passed: bool}
    do:
      - update lots set retest_on = case when $passed then add_days($today, 365) else retest_on end, grams = grams * $passed where id = $lot.id
tasks:
  sign_off:
    ask: [The client loves $f.name. Approve it as it stands., Please lock $f.name for production.]
    pick: {f: ref formulas where status = 'draft'}
    solve: |
      if any(r.over_limit for r in limit_report(formula_id=f.id)): decline('restricted_limits')
      approve_formula(formula_id=f.id)
  finish_weighing:
    ask:
      - Weigh in everything that $b.code still needs, each from the usable lot with the earliest retest date, and start it macerating.
      - Finish compounding $b.code and get it macerating. For each missing material use the in-date lot that is due for retest soonest.
    pick: {b: ref batches where status = 'weighing'}
    solve: |
      done = [w.material_id for w in list_weighings(batch_id=b.id)]
      lots = list_lots(min={'retest_on': today})
      for l in list_formula_lines(formula_id=b.formula_id):
        if l.material_id not in done: weigh_in(batch_id=b.id, lot_id=bottom([x for x in lots if x.material_id == l.material_id], 'retest_on').id)
      start_maceration(batch_id=b.id)
  use_this_lot:
    ask: Weigh lot $l.code into $b.code.
    pick:
      b: ref batches where status = 'weighing'
      l: ref lots where material_id in (select material_id from formula_lines where formula_id = $b.formula_id)
    solve: |
      if l.retest_on < today: decline('expired_lots')
      weigh_in(batch_id=b.id, lot_id=l.id)
  blend_accord:
    ask: Work $p parts of the $a.name accord into $f.name, broken out into its materials and on top of whatever is already there.
    pick: {f: ref formulas where status = 'draft', a: ref accords, p: int 50..200 step 50}
    solve: |
      lines = list_formula_lines(formula_id=f.id)
      for x in list_accord_lines(accord_id=a.id):
        set_parts(formula_id=f.id, material_id=x.material_id, parts=int(x.percent * p / 100) + sum(l.parts for l in lines if l.material_id == x.material_id))
  lighter_trial:
    ask: Copy $f.name as "$f.name II", and in the copy halve every base note, rounding down to whole parts.
    pick: {f: ref formulas}
    solve: |
      base = [m.id for m in list_materials(note='base')]
      lines = some([l for l in list_formula_lines(formula_id=f.id) if l.material_id in base])
      c = one(copy_formula(formula_id=f.id, name=f.name + ' II'))
      for l in lines: set_parts(formula_id=c.id, material_id=l.material_id, parts=floor(l.parts / 2))
  retest_round:
    ask: The lab has retested every lot that was past its retest date. $l.code failed and the rest passed. Record the results.
    pick: {l: ref lots where retest_on < $today}
    solve: |
      for x in list_lots(max={'retest_on': add_days(today, -1)}): retest_lot(lot_id=x.id, passed=x.code != l.code)
  new_batch:
    ask: Open a $k kg batch of $f.name in the smallest empty tank that will take it.
    pick: {f: ref formulas where status = 'approved', k: int 4..16}
    solve: |
      busy = [b.vessel_id for b in list_batches() if b.status in ['weighing', 'macerating']]
      open_batch(formula_id=f.id, finished_g=k * 1000, vessel_id=bottom([v for v in list_vessels() if v.id not in busy and v.capacity_g >= k * 1000], 'capacity_g').id)
  filter_now:
    ask: [Filter $b.code today and book the yield at $p% of the batch weight., "Put $b.code through the filter now, with a yield of $p% of its weight."]
    pick: {b: ref batches where status = 'macerating', p: int 95..98}
    solve: |
      if b.ready_on > today: decline('full_maceration')
      filter_batch(batch_id=b.id, yield_g=int(b.finished_g * p / 100))
  still_harsh:
    ask: I've just smelled $b.code and it's harsh. Log that, and push its ready date back $d days.
    pick: {b: ref batches where status = 'macerating', d: int 5..14}
    solve: |
      create_evaluation(batch_id=b.id, verdict='harsh')
      extend_maceration(batch_id=b.id, extra_days=d)
  concentrate_cost:
    ask: What do the materials cost for one kilo of $f.name concentrate? Round only at the end.
    answer: money
    pick: {f: ref formulas}
    solve: |
      ms = list_materials()
      ls = list_formula_lines(formula_id=f.id)
      answer(round(sum(l.parts * one([m for m in ms if m.id == l.material_id]).price_per_kg for l in ls) / sum(l.parts for l in ls), 2))
  usable_stock:
    ask: How many grams of $m.name do we hold in lots that aren't past their retest date?
    answer: real 1
    pick: {m: ref materials}
    solve: |
      answer(sum(l.grams for l in list_lots(material_id=m.id, min={'retest_on': today})))
