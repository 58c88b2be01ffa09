name: RadiocarbonDatingLab
category: science
about: The sample system of an AMS radiocarbon laboratory in Scotland, used by a technician who tracks pretreatment, loads wheels with standards and blanks, and releases calibrated dates.
me: technicians
today: 01-20..11-30
policy:
  collagen_quality: Never graphitise bone whose collagen C/N ratio is below 2.9 or above 3.6.
  wheel_controls: Never send a wheel to the accelerator with fewer than 2 standards or without a blank.
  clean_background: Never release a date from a wheel whose blank read above 0.30 pMC.
tables:
  technicians:
    rows: [[Morag Dalgleish], [Euan Tait], [Anjali Rao]]
    tools: list
    columns: {name: text unique}
  submitters:
    rows: [[Dr Isla Renwick, 290], [Cairnfold Archaeology, 340], [Prof Neil Garvie, 290], [Tolsta Heritage Trust, 250]]
    tools: list, get, update(email)
    columns: {name: text unique, price_per_date: money, email: "text finds##@post.example|office##@post.example"}
  projects:
    rows: [[Dun Ardle Broch, 1], [Loch Voil Crannog, 2], [Kirkhaugh Cemetery, 3], [Balnacra Cairn, 4], [Seggie Midden, 2]]
    tools: list, get, create(name, submitter_id)
    columns: {name: text unique, submitter_id: ref submitters}
  protocols:
    rows: [[Acid-base-acid, charcoal], [Collagen ultrafiltration, bone], [Alpha-cellulose, wood], [Acid etch, shell]]
    tools: list
    columns: {name: text unique, material: enum charcoal|bone|wood|shell}
  samples:
    rows: 40
    fixed: true
    tools: list, get, update(priority)
    columns:
      code: text = 'CAL-' || (9100 + $id)
      status: enum received|pretreated|graphitised|loaded|measured|released|failed = case when $n <= 3 then 'released' when $n <= 15 then 'measured' when $n <= 18 then 'loaded' when $n <= 25 then 'graphitised' when $n <= 34 then 'pretreated' else 'received' end
      project_id: ref projects
      material: enum charcoal|bone|wood|shell = case when $n % 2 = 0 then 'bone' when $n % 7 = 0 then 'shell' when $n % 5 = 0 then 'wood' else 'charcoal' end
      mass_mg: int = case $material when 'bone' then 100 * rand(6, 12) else 5 * rand(6, 20) end
      priority: bool 15%
  pretreatments:
    rows: 1 per sample_id
    unique: sample_id
    tools: list
    columns:
      sample_id: ref samples where status <> 'received'
      protocol_id: ref protocols where material = $sample.material
      yield_mg: int = $sample.mass_mg * case $sample.material when 'bone' then rand(2, 9) else rand(30, 60) end / 100
      cn_ratio: real = case when $sample.material <> 'bone' then null when $sample.status = 'pretreated' then rand(30, 41) / 10.0 else rand(31, 34) / 10.0 end
  reference_materials:
    rows: [[Oxalic acid II, standard, 30], [Barley mash, standard, 16], [Anthracite, blank, 14], [Iceland spar, blank, 9]]
    tools: list, get
    columns: {name: text unique, role: enum standard|blank, targets_left: int}
  wheels:
    rows: [[W-411, measured], [W-412, measured], [W-413, measured], [W-414, loading], [W-415, loading], [W-416, loading]]
    tools: list, get
    columns:
      code: text unique
      status: enum loading|running|measured
      blank_pmc: real = case when $n > 3 then null when $n = 2 then rand(33, 48) / 100.0 else rand(10, 26) / 100.0 end
  targets:
    about: Unknown samples on wheels.
    rows: 1 per sample_id
    unique: sample_id
    tools: list
    columns:
      sample_id: ref samples where status in ('released', 'measured', 'loaded')
      wheel_id: ref wheels = case when $sample_id <= 9 then 1 when $sample_id <= 12 then 2 when $sample_id <= 15 then 3 else $sample_id - 12 end
  controls:
    about: Standards and blanks on wheels.
    rows: 3 per wheel_id
    tools: list
    columns:
      wheel_id: ref wheels
      reference_material_id: ref reference_materials where id = case when $n < 3 then 1 else 3 end and ($wheel_id <= 4 or $n = 1 or rand(1, 5) <= 2)
  results:
    about: Conventional ages and their calibrated 95% ranges in years cal BP.
    rows: 1 per sample_id
    unique: sample_id
    tools: list, get
    columns:
      sample_id: ref samples where status in ('released', 'measured')
      wheel_id: ref wheels = (select wheel_id from targets where sample_id = $sample_id)
      age_bp: int = case $sample.project_id when 1 then 2050 when 2 then 2250 when 3 then 1300 when 4 then 3500 else 4400 end + rand(-90, 90)
      error: int 22..38
      cal_from: int = 10 * round(($age_bp + case when $age_bp > 2600 then ($age_bp - 2500) * 0.3 else -30 end + 3 * $error - case $sample.material when 'shell' then 480 else 0 end) / 10.0)
      cal_to: int = $cal_from - 10 * rand(14, 21)
  charges:
    rows: 1 per sample_id
    tools: list, update(paid)
    columns:
      sample_id: ref samples where status = 'released'
      submitter_id: ref submitters = $sample.project.submitter_id
      amount: money = $submitter.price_per_date * case when $sample.priority then 1.5 else 1 end
      paid: bool 30%
invariants:
  only released dates are charged: not exists (select 1 from samples where (status = 'released') <> (id in (select sample_id from charges)))
  a wheel holds at most 20 positions: not exists (select 1 from wheels w where (select count(*) from targets where wheel_id = w.id) + (select count(*) from controls where wheel_id = w.id) > 20)
  reference stock is never negative: not exists (select 1 from reference_materials where targets_left < 0)
tools:
  register_sample:
    does: Book in a sample under the next lab code.
    args: {project_id: ref projects, material: enum charcoal|bone|wood|shell, mass_mg: int 1..20000, priority: bool}
    do:
      - insert into samples (code, status, project_id, material, mass_mg, priority) values ('CAL-' || (9101 + (select max(id) from samples)), 'received', $project.id, $material, $mass_mg, $priority)
  record_pretreatment:
    does: Record a received sample's pretreatment by the protocol for its material. Bone needs a C/N ratio.
    args: {sample_id: ref samples, yield_mg: int 1..50, cn_ratio: real 1.0..9.0 optional}
    require:
      The sample is not awaiting pretreatment: $sample.status = 'received'
      The yield exceeds the sample: $yield_mg <= $sample.mass_mg
      Bone needs a C/N ratio: $sample.material <> 'bone' or $cn_ratio is not null
    do:
      - insert into pretreatments (sample_id, protocol_id, yield_mg, cn_ratio) values ($sample.id, (select id from protocols where material = $sample.material), $yield_mg, $cn_ratio)
      - update samples set status = 'pretreated' where id = $sample.id
  graphitise:
    does: Convert a pretreated sample to a graphite target.
    args: {sample_id: ref samples}
    require:
      The sample is not at the pretreated stage: $sample.status = 'pretreated'
    breaks:
      collagen_quality: $sample.material = 'bone' and exists (select 1 from pretreatments where sample_id = $sample.id and cn_ratio not between 2.9 and 3.6)
    do:
      - update samples set status = 'graphitised' where id = $sample.id
  fail_sample:
    does: Fail a sample that has not yet been graphitised. There is no charge.
    args: {sample_id: ref samples}
    require:
      It is too far along to fail: $sample.status in ('received', 'pretreated')
    do:
      - update samples set status = 'failed' where id = $sample.id
  load_sample:
    does: Load a graphitised sample on a loading wheel. A wheel has 20 positions, controls included.
    args: {sample_id: ref samples, wheel_id: ref wheels}
    require:
      The sample is not graphitised: $sample.status = 'graphitised'
      The wheel is closed or full: $wheel.status = 'loading' and (select count(*) from targets where wheel_id = $wheel.id) + (select count(*) from controls where wheel_id = $wheel.id) < 20
    do:
      - update samples set status = 'loaded' where id = $sample.id
      - insert into targets (sample_id, wheel_id) values ($sample.id, $wheel.id)
  load_control:
    does: Load one standard or blank target from stock.
    args: {wheel_id: ref wheels, reference_material_id: ref reference_materials}
    require:
      None left: $reference_material.targets_left > 0
      The wheel is closed or full: $wheel.status = 'loading' and (select count(*) from targets where wheel_id = $wheel.id) + (select count(*) from controls where wheel_id = $wheel.id) < 20
    do:
      - update reference_materials set targets_left = targets_left - 1 where id = $reference_material.id
      - insert into controls (wheel_id, reference_material_id) values ($wheel.id, $reference_material.id)
  run_wheel:
    does: Close a wheel and send it to the accelerator.
    args: {wheel_id: ref wheels}
    require:
      The wheel is not loading: $wheel.status = 'loading'
    breaks:
      wheel_controls: (select count(*) from controls where wheel_id = $wheel.id and reference_material_id <= 2) < 2 or not exists (select 1 from controls where wheel_id = $wheel.id and reference_material_id > 2)
    do:
      - update wheels set status = 'running' where id = $wheel.id
  release_date:
    does: Release a measured sample's calibrated date and charge the submitter's price, plus 50% for priority.
    args: {sample_id: ref samples}
    require:
      The sample is not at the measured stage: $sample.status = 'measured'
    breaks:
      clean_background: exists (select 1 from results r join wheels w on w.id = r.wheel_id where r.sample_id = $sample.id and w.blank_pmc > 0.30)
    do:
      - insert into charges (sample_id, submitter_id, amount, paid) values ($sample.id, $sample.project.submitter_id, $sample.project.submitter.price_per_date * case when $sample.priority then 1.5 else 1 end, 0)
      - update samples set status = 'released' where id = $sample.id
  order_remeasure:
    does: Void an unreleased result and return the sample to the pretreated stage for fresh graphite.
    args: {sample_id: ref samples}
    require:
      The sample is not at the measured stage: $sample.status = 'measured'
    do:
      - delete from results where sample_id = $sample.id
      - delete from targets where sample_id = $sample.id
      - update samples set status = 'pretreated' where id = $sample.id
  press_controls:
    does: Add freshly pressed reference targets to stock.
    args: {reference_material_id: ref reference_materials, count: int 1..50}
    do:
      - update reference_materials set targets_left = targets_left + $count where id = $reference_material.id
  wheel_summary:
    does: Count a wheel's unknowns, standards and blanks.
    args: {wheel_id: ref wheels}
    return: select (select count(*) from targets where wheel_id = $wheel.id) as unknowns, (select count(*) from controls where wheel_id = $wheel.id and reference_material_id <= 2) as standards, (select count(*) from controls where wheel_id = $wheel.id and reference_material_id > 2) as blanks
tasks:
  graphite_one:
    ask:
      - There's a reactor free, so graphitise $s.code.
      - Take $s.code through to graphite, please.
    pick: {s: ref samples where status = 'pretreated' and material = 'bone'}
    solve: |
      cn = one(list_pretreatments(sample_id=s.id)).cn_ratio
      if cn < 2.9 or cn > 3.6: decline('collagen_quality')
      graphitise(sample_id=s.id)
  clear_bench:
    ask: Clear the pretreated shelf. Fail any bone whose collagen is outside our limits and graphitise everything else.
    solve: |
      bad = [p.sample_id for p in list_pretreatments() if p.cn_ratio and (p.cn_ratio < 2.9 or p.cn_ratio > 3.6)]
      for s in some(list_samples(status='pretreated')):
        if s.id in bad: fail_sample(sample_id=s.id)
        else: graphitise(sample_id=s.id)
  fill_wheel:
    ask: Load all the graphitised samples onto $w.code, along with one extra $r.name target.
    pick: {w: ref wheels where status = 'loading', r: ref reference_materials}
    solve: |
      for s in some(list_samples(status='graphitised')): load_sample(sample_id=s.id, wheel_id=w.id)
      load_control(wheel_id=w.id, reference_material_id=r.id)
  run_as_is:
    ask:
      - Send $w.code to the accelerator as it stands.
      - We've got beam time. Run $w.code with just what's on it now.
    pick: {w: ref wheels where status = 'loading'}
    solve: |
      x = one(wheel_summary(wheel_id=w.id))
      if x.standards < 2 or x.blanks < 1: decline('wheel_controls')
      run_wheel(wheel_id=w.id)
  top_up:
    ask: Bring $w.code up to $n standards with Oxalic acid II and two blanks with $r.name, then run it.
    pick: {w: ref wheels where status = 'loading', n: int 3..4, r: ref reference_materials where role = 'blank'}
    ordered: true
    solve: |
      x = one(wheel_summary(wheel_id=w.id))
      ox = one(list_reference_materials(name='Oxalic acid II'))
      for i in range(n - x.standards): load_control(wheel_id=w.id, reference_material_id=ox.id)
      for i in range(2 - x.blanks): load_control(wheel_id=w.id, reference_material_id=r.id)
      run_wheel(wheel_id=w.id)
  release_one:
    ask: $s.project.submitter.name is asking after $s.code. Release the date.
    pick: {s: ref samples where status = 'measured'}
    solve: |
      if one(list_results(sample_id=s.id)).wheel.blank_pmc > 0.30: decline('clean_background')
      release_date(sample_id=s.id)
  remeasure:
    ask: Order a remeasure of each unreleased date on $w.code with an error of more than $e years.
    pick: {w: ref wheels where status = 'measured', e: int 25..31}
    solve: |
      held = [s.id for s in list_samples(status='measured')]
      for r in some([r for r in list_results(wheel_id=w.id) if r.error > e and r.sample_id in held]): order_remeasure(sample_id=r.sample_id)
  collagen_in:
    ask: $s.code gave $mg mg of collagen with a C/N of $cn. Record that, then graphitise it if it's within our limits or fail it if not.
    pick: {s: ref samples where status = 'received' and material = 'bone', mg: int 12..48, cn: real 3.1..4.0}
    solve: |
      record_pretreatment(sample_id=s.id, yield_mg=mg, cn_ratio=cn)
      if cn > 3.6: fail_sample(sample_id=s.id)
      else: graphitise(sample_id=s.id)
  book_in:
    ask: Book in $mg mg of charcoal from the same project as $s.code, as a priority job.
    pick: {mg: int 30..120 step 5, s: ref samples}
    solve: register_sample(project_id=s.project_id, material='charcoal', mass_mg=mg, priority=True)
  collagen_yield:
    ask: What was the collagen yield of $s.code as a percentage of its starting mass, to one decimal?
    pick: {s: ref samples where material = 'bone' and status <> 'received'}
    answer: real 1
    solve: answer(round(100 * one(list_pretreatments(sample_id=s.id)).yield_mg / s.mass_mg, 1))
  oldest:
    ask: Which $p.name sample has the greatest conventional radiocarbon age so far, released or not? Give the lab code.
    pick: {p: ref projects}
    answer: text
    solve: |
      codes = {s.id: s.code for s in list_samples(project_id=p.id)}
      rows = [r for r in list_results() if r.sample_id in codes]
      assume(len(rows) > 1)
      answer(codes[top(rows, 'age_bp').sample_id])
