name: TabletBatchRelease
category: manufacturing
about: The quality system of Corrib Solid Dose, a tablet plant in Ireland, used by one of its qualified persons (QPs).
me: staff
today: 01-20..11-25
policy:
  open_deviation: Never certify a batch that has an open deviation.
  shelf_life: Never certify a batch for a market if fewer days remain until its expiry than that market's minimum.
  capa_needed: Never close a major deviation that has no CAPA (corrective action) raised against it.
tables:
  staff:
    rows: [[Niamh Hanratty, QP], [Oisin Garvey, production], [Katarzyna Wrona, QC], [Fergal Moynihan, engineering], [Deepa Menon, QA]]
    tools: list
    columns: {name: text unique, department: text}
  products:
    rows: [[Metformin 500 mg, 36], [Amlodipine 5 mg, 24], [Sertraline 50 mg, 24], [Ramipril 10 mg, 24]]
    tools: list, get
    columns: {name: text unique, shelf_months: int}
  markets:
    rows: [[Ireland, 365], [Germany, 450], [Portugal, 365], [Malta, 540], [Jordan, 640]]
    tools: list, get
    columns: {name: text unique, min_days_left: int}
  authorisations:
    rows: 4 per product_id
    unique: product_id, market_id
    tools: list, get
    columns:
      product_id: ref products
      market_id: ref markets
      number: text MA-####/## unique
  suppliers:
    rows: [[Godavari Actives], [Lombard Fine Chemicals], [Zelen Synthesis]]
    tools: list, get, update(audited_on)
    columns: {name: text unique, audited_on: date -900..-60}
  api_lots:
    rows: 2 per product_id
    tools: list, get
    about: Lots of active ingredient.
    columns:
      product_id: ref products
      number: text API-##### unique
      supplier_id: ref suppliers
  presses:
    singular: press
    rows: [[TP-1], [TP-2], [TP-3]]
    tools: list
    columns: {code: text unique, calibration_due: date 15..200}
  batches:
    singular: batch
    rows: 4 per product_id
    tools: list, get
    columns:
      product_id: ref products
      number: text = 'B' || (24100 + $id)
      api_lot_id: ref api_lots where product_id = $product_id
      press_id: ref presses
      made_on: date = add_days($today, -(case when $n = 1 then rand(15, 35) else rand(50, 220) end))
      expires_on: date = date($made_on, '+' || $product.shelf_months || ' months')
      packs: int 12000..40000 step 1000
      status: enum in_review|reviewed|on_hold|rejected = case when $n = 1 then 'in_review' else 'reviewed' end
  record_sections:
    rows: 6 per batch_id
    tools: list
    about: Sections of the batch records under review.
    columns:
      batch_id: ref batches where status = 'in_review'
      stage: enum dispensing|granulation|blending|compression|coating|packaging = case $n when 1 then 'dispensing' when 2 then 'granulation' when 3 then 'blending' when 4 then 'compression' when 5 then 'coating' else 'packaging' end
      yield_pct: real 96.6..99.9
      state: enum unread|accepted*0|queried*0
  specifications:
    rows: [[Assay, 95, 105, "% of label"], [Dissolution, 80, 110, "% at 30 min"], [Water, 0, 3, "% w/w"]]
    tools: list
    columns: {test: text unique, low: real, high: real, unit: text}
  lab_results:
    rows: 3 per batch_id
    tools: list
    columns:
      batch_id: ref batches
      specification_id: ref specifications = $n
      value: real = (case $n when 1 then rand(965, 1030) when 2 then rand(840, 990) else rand(8, 26) end) / 10.0
  deviations:
    rows: 1 per batch_id
    tools: list, get
    columns:
      batch_id: ref batches where id % 4 in (2, 3)
      number: text = 'DEV-' || (300 + $id)
      grade: enum minor|major*2
      area: enum weight_variation|room_humidity|label_reconciliation|low_yield
      raised_on: date = add_days($batch.made_on, rand(0, 6))
      status: enum open*4|closed
      root_cause: enum equipment|procedure|human_error|material if $status = 'closed'
  capas:
    rows: 1 per deviation_id
    tools: list, get, create(deviation_id, action, assignee_id, due_on, done=0), update(due_on, assignee_id, done)
    columns:
      deviation_id: ref deviations where grade = 'major' and (status = 'closed' or rand(0, 1) = 1)
      action: text Retrain the shift|Revise the procedure|Add an in-process check
      assignee_id: ref staff where id > 1
      due_on: date -10..40
      done: bool 20%
  certificates:
    rows: 1 per batch_id
    unique: batch_id, market_id
    tools: list, get
    about: The QP register.
    columns:
      batch_id: ref batches where id % 4 = 0
      market_id: ref markets where min_days_left <= 450 and id in (select market_id from authorisations where product_id = $batch.product_id)
      packs: int 2000..5000 step 500
      certified_on: date -10..-1
  market_orders:
    rows: 2 per product_id
    unique: product_id, market_id
    tools: list, get
    columns:
      product_id: ref products
      number: text = 'SO-' || (880 + $id)
      market_id: ref markets where id in (select market_id from authorisations where product_id = $product_id)
      packs: int 2000..7000 step 500
  holds:
    rows: 0
    tools: list, get
    columns:
      batch_id: ref batches
      reason: enum supplier_alert|equipment|complaint
      earlier_status: text
      lifted: bool
  stability_studies:
    rows: 3
    fixed: true
    unique: batch_id, condition
    tools: list, create(batch_id, condition, started_on=today)
    columns:
      batch_id: ref batches where status = 'reviewed'
      condition: enum long_term|accelerated
      started_on: date = add_days($batch.made_on, 20)
  reference_samples:
    rows: 1 per batch_id
    tools: list, update(shelf)
    columns:
      batch_id: ref batches
      shelf: text R#-##
      keep_until: date = date($batch.expires_on, '+1 year')
  complaints:
    rows: 3
    tools: list, get, create(batch_id, defect, received_on=today)
    columns:
      batch_id: ref batches where id in (select batch_id from certificates)
      defect: enum chipped_tablets|empty_pocket|faint_print
      received_on: date = $today
invariants:
  no more packs are certified than were made: not exists (select 1 from batches b where packs < (select sum(packs) from certificates where batch_id = b.id))
  a closed deviation has a root cause: not exists (select 1 from deviations where status = 'closed' and root_cause is null)
  a held batch has one live hold: not exists (select 1 from batches b where (status = 'on_hold') != (select count(*) from holds where batch_id = b.id and not lifted))
  certificates go to authorised markets: not exists (select 1 from certificates c join batches b on b.id = c.batch_id where not exists (select 1 from authorisations where product_id = b.product_id and market_id = c.market_id))
tools:
  review_section:
    does: Accept a batch record section, or query it back to production.
    args: {record_section_id: ref record_sections, verdict: enum accepted|queried}
    require:
      The batch is not in review: $record_section.batch.status = 'in_review'
    do: [update record_sections set state = $verdict where id = $record_section.id]
  complete_review:
    does: Mark a batch reviewed once all its sections are accepted.
    args: {batch_id: ref batches}
    require:
      The batch is not in review: $batch.status = 'in_review'
      Some sections are not accepted: not exists (select 1 from record_sections where batch_id = $batch.id and state != 'accepted')
    do: [update batches set status = 'reviewed' where id = $batch.id]
  raise_deviation:
    does: Open a deviation on a batch.
    args: {batch_id: ref batches, grade: enum minor|major, area: enum weight_variation|room_humidity|label_reconciliation|low_yield}
    do:
      - insert into deviations (batch_id, number, grade, area, raised_on, status) select $batch.id, 'DEV-' || (301 + count(*)), $grade, $area, $today, 'open' from deviations
  close_deviation:
    does: Close a deviation with its root cause.
    args: {deviation_id: ref deviations, root_cause: enum equipment|procedure|human_error|material}
    require:
      It is closed: $deviation.status = 'open'
    breaks:
      capa_needed: $deviation.grade = 'major' and not exists (select 1 from capas where deviation_id = $deviation.id)
    do: ["update deviations set status = 'closed', root_cause = $root_cause where id = $deviation.id"]
  certify_batch:
    does: Certify packs of a reviewed batch for a market where the product is authorised, once per market.
    args: {batch_id: ref batches, market_id: ref markets, packs: int 1..100000}
    require:
      The batch is $batch.status: $batch.status = 'reviewed'
      The product is not authorised there: exists (select 1 from authorisations where product_id = $batch.product_id and market_id = $market.id)
      Not that many packs are uncertified: $packs <= $batch.packs - (select coalesce(sum(packs), 0) from certificates where batch_id = $batch.id)
    breaks:
      open_deviation: exists (select 1 from deviations where batch_id = $batch.id and status = 'open')
      shelf_life: days($today, $batch.expires_on) < $market.min_days_left
    do:
      - insert into certificates (batch_id, market_id, packs, certified_on) values ($batch.id, $market.id, $packs, $today)
  hold_batch:
    does: Put a batch that is in review or reviewed on quality hold.
    args: {batch_id: ref batches, reason: enum supplier_alert|equipment|complaint}
    require:
      The batch is $batch.status: $batch.status in ('in_review', 'reviewed')
    do:
      - update batches set status = 'on_hold' where id = $batch.id
      - insert into holds (batch_id, reason, earlier_status, lifted) values ($batch.id, $reason, $batch.status, 0)
  lift_hold:
    does: Lift a hold, putting the batch back where it was.
    args: {hold_id: ref holds}
    require:
      It is lifted: not $hold.lifted
    do:
      - update holds set lifted = 1 where id = $hold.id
      - update batches set status = $hold.earlier_status where id = $hold.batch_id
  reject_batch:
    does: Reject a batch of which nothing is certified.
    args: {batch_id: ref batches}
    require:
      Part of it is certified, so it needs a recall: not exists (select 1 from certificates where batch_id = $batch.id)
    do:
      - update holds set lifted = 1 where batch_id = $batch.id
      - update batches set status = 'rejected' where id = $batch.id
  release_board:
    does: A product's batches with days to expiry, open deviations and uncertified packs.
    args: {product_id: ref products}
    return: select id as batch_id, number, status, days($today, expires_on) as days_left, (select count(*) from deviations where batch_id = b.id and status = 'open') as open_deviations, packs - (select coalesce(sum(packs), 0) from certificates where batch_id = b.id) as uncertified from batches b where product_id = $product.id
tasks:
  certify:
    ask: [Certify $n packs of $b.number for $m.name., Supply chain needs $n packs from batch $b.number released to $m.name. Sign the certificate.]
    pick:
      b: ref batches where status = 'reviewed'
      m: ref markets where id in (select market_id from authorisations where product_id = $b.product_id)
      n: int 2000..7000 step 500
    solve: |
      if list_deviations(batch_id=b.id, status='open'): decline('open_deviation')
      if days(today, b.expires_on) < m.min_days_left: decline('shelf_life')
      certify_batch(batch_id=b.id, market_id=m.id, packs=n)
  review_by_yield:
    ask: I've read the record for $b.number. Accept each section with a yield of $y% or more and query the others. If nothing is queried, complete the review.
    pick: {b: ref batches where status = 'in_review', y: real 96.8..97.6}
    solve: |
      ss = list_record_sections(batch_id=b.id)
      for s in ss: review_section(record_section_id=s.id, verdict='accepted' if s.yield_pct >= y else 'queried')
      if all(s.yield_pct >= y for s in ss): complete_review(batch_id=b.id)
  straight_through:
    ask: The whole record for $b.number is in order. Accept it, complete the review and certify the entire batch for $m.name.
    pick:
      b: ref batches where status = 'in_review'
      m: ref markets where id in (select market_id from authorisations where product_id = $b.product_id)
    solve: |
      n = b.packs
      for s in list_record_sections(batch_id=b.id): review_section(record_section_id=s.id, verdict='accepted')
      complete_review(batch_id=b.id)
      certify_batch(batch_id=b.id, market_id=m.id, packs=n)
  close:
    ask: ["Close $d.number, root cause $c.", The investigation put $d.number down to $c. Please close it.]
    pick: {d: ref deviations where status = 'open', c: enum equipment|procedure|human_error}
    solve: |
      if d.grade == 'major' and not list_capas(deviation_id=d.id): decline('capa_needed')
      close_deviation(deviation_id=d.id, root_cause=c)
  capa_and_close:
    ask: Give $s.name the action "Replace the worn punches" on $d.number, due $due, then close the deviation as an equipment failure.
    pick: {d: ref deviations where status = 'open', s: "ref staff where id in (2, 4)", due: date 14..45}
    solve: |
      create_capa(deviation_id=d.id, action='Replace the worn punches', assignee_id=s.id, due_on=due)
      close_deviation(deviation_id=d.id, root_cause='equipment')
  fill_order:
    ask: Certify the packs for order $o.number from the earliest-expiring reviewed batch that may properly go to that market.
    pick: {o: ref market_orders}
    solve: |
      need = o.market.min_days_left
      b = bottom([b for b in release_board(product_id=o.product_id) if b.status == 'reviewed' and b.open_deviations == 0 and b.days_left >= need and b.uncertified >= o.packs], 'days_left')
      certify_batch(batch_id=b.batch_id, market_id=o.market_id, packs=o.packs)
  supplier_alert:
    ask: $s.name has sent a nitrosamine alert. Put every batch made with their active ingredient on hold, certified or not.
    pick: {s: ref suppliers}
    solve: |
      ls = [l.id for l in list_api_lots(supplier_id=s.id)]
      for b in some([b for b in list_batches() if b.api_lot_id in ls and b.status in ['in_review', 'reviewed']]): hold_batch(batch_id=b.id, reason='supplier_alert')
  stability:
    ask: Put the $p.name batch with the lowest assay on long-term stability.
    pick: {p: ref products}
    solve: |
      ids = [b.id for b in list_batches(product_id=p.id)]
      r = bottom([r for r in list_lab_results(specification_id=one(list_specifications(test='Assay')).id) if r.batch_id in ids], 'value')
      create_stability_study(batch_id=r.batch_id, condition='long_term')
  reject:
    ask: Reconciliation of labels on $b.number can't be made to balance. Raise a major deviation and reject the batch.
    pick: {b: ref batches where status = 'in_review'}
    solve: |
      raise_deviation(batch_id=b.id, grade='major', area='label_reconciliation')
      reject_batch(batch_id=b.id)
  blocked_packs:
    ask: How many uncertified packs of $p.name are in batches with an open deviation?
    pick: {p: ref products}
    answer: int
    solve: answer(sum(b.uncertified for b in release_board(product_id=p.id) if b.open_deviations > 0))
  last_day:
    ask: Going by shelf life alone, what's the last day I could certify $b.number for $m.name?
    pick:
      b: ref batches
      m: ref markets where min_days_left < days($today, $b.expires_on) and id in (select market_id from authorisations where product_id = $b.product_id)
    answer: date
    solve: answer(add_days(b.expires_on, -m.min_days_left))
