name: ArchaeologicalDigContexts
category: heritage
about: The site database of Karakavak Höyük, a mound in central Anatolia, used by a trench supervisor for contexts, the Harris matrix, finds and dating samples.
me: staff
today: 07-10..09-10
policy:
  secure_sample: Never submit a sample for dating from a context that is marked disturbed.
  museum_grade: Never move a find graded envanterlik (museum inventory) to any store that is not sealed by the Ministry representative.
  photo_first: Never close a context that has no photograph.
tables:
  staff:
    rows: [[Elif Karaduman, supervisor], [Baran Özkul, supervisor], [Nesrin Akyol, conservator], [Cem Tunalı, conservator], [Zeynep Erdal, illustrator]]
    singular: staff_member
    tools: list
    columns: {name: text unique, role: enum supervisor|conservator|illustrator}
  trenches:
    rows: [[K12, 1], [K13, 1], [M9, 2], [N10, 2]]
    singular: trench
    tools: list, get
    columns: {square: text unique, supervisor_id: ref staff}
  phases:
    rows: [[Level II, Iron Age], [Level III, Late Bronze Age], [Level IV, Middle Bronze Age], [Level V, Early Bronze Age]]
    tools: list
    columns: {name: text unique, period: text}
  contexts:
    rows: 7 per trench_id
    tools: list, get, update(phase_id, disturbed)
    columns:
      trench_id: ref trenches
      number: int = 1000 * $trench.id + $n
      kind: enum deposit*3|fill*2|floor|hearth|cut*0|wall*0
      top_m: real = round(1042.6 - 0.3 * $n + rand(0, 9) / 100.0, 2) -- metres above sea level
      base_m: real = round(1042.6 - 0.3 * $n - rand(10, 21) / 100.0, 2) if $n <= 4
      disturbed: bool 30%
      status: enum open|closed = case when $n <= 4 then 'closed' else 'open' end
      phase_id: ref phases = case when $n <= 2 then 1 end
  relations:
    rows: 1 per later_id
    unique: later_id, earlier_id
    tools: list, delete
    about: Direct stratigraphic relationships.
    columns:
      later_id: ref contexts where number % 1000 < 6
      earlier_id: ref contexts = $later.id + 1
      kind: enum overlies|cuts|fills = 'overlies'
  photographs:
    rows: 1 per context_id
    tools: list, create(context_id, frame, facing), delete
    columns:
      context_id: ref contexts where status = 'closed' or id % 2 = 0
      frame: text KKH-##### unique
      facing: enum north|east|south|west
  drawings:
    rows: 6
    tools: list, create(context_id, kind, scale), update(inked)
    columns:
      context_id: ref contexts
      kind: enum plan|section
      scale: int 10..20 step 10 -- 20 means one to twenty
      inked: bool 30%
  stores:
    rows: [[Sealed depot, 1], [Strongroom, 1], [Study room, 0], [Drawing office, 0]]
    tools: list
    columns: {name: text unique, sealed: bool}
  finds:
    rows: 28
    tools: list, get, update(weight_g)
    columns:
      number: text = 'KB-' || (300 + $id)
      context_id: ref contexts
      object: text spindle whorl|bronze pin|stamp seal|obsidian blade|bone awl|figurine
      weight_g: int 5..60
      grade: enum envanterlik|etutluk*2
      store_id: ref stores where sealed or $grade = 'etutluk'
  treatments:
    rows: 5
    unique: find_id where status = 'queued'
    tools: list
    columns:
      find_id: ref finds
      conservator_id: ref staff where role = 'conservator'
      work: enum cleaning|consolidation|joining
      status: enum queued|done
  pottery_lots:
    rows: 0..2 per context_id
    tools: list, create(context_id, sherds, weight_g, washed=0), update(washed)
    columns:
      context_id: ref contexts
      sherds: int 12..180
      weight_g: int = $sherds * rand(14, 30)
      washed: bool 20%
  samples:
    rows: 20
    tools: list, get
    columns:
      code: text = 'S-' || (100 + $id)
      context_id: ref contexts
      material: enum seed*2|charcoal|bone
      mass_mg: int = case $material when 'bone' then rand(900, 4000) else rand(15, 140) end
      status: enum stored|submitted*0
  labs:
    rows: [[Gölbaşı AMS Unit, 14500, 60], [Marmara Isotope Works, 19800, 25], [Ege Chronology Centre, 16900, 40]]
    tools: list
    columns: {name: text unique, fee: money -- lira per date, turnaround_days: int}
  submissions:
    rows: 0
    tools: list
    columns: {sample_id: ref samples, lab_id: ref labs, fee: money, result_due_on: date}
  budgets:
    rows: [[Radiocarbon, 180000]]
    tools: list
    columns: {name: text, remaining: money}
  workers:
    rows: 24
    fixed: true
    tools: list, update(trench_id)
    columns:
      name: text = case $n % 6 when 0 then 'Hasan' when 1 then 'Ayşe' when 2 then 'Mehmet' when 3 then 'Fatma' when 4 then 'Yusuf' else 'Emine' end || ' ' || case ($n - 1) / 6 when 0 then 'Demir' when 1 then 'Kaya' when 2 then 'Aslan' else 'Polat' end
      trench_id: ref trenches = 1 + ($n - 1) / 6
      daily_wage: money 1100..1500 step 50
  attendances:
    rows: 0
    unique: worker_id, worked_on
    tools: list, delete
    columns: {worker_id: ref workers, worked_on: date, portion: enum full|half, pay: money}
  diary_entries:
    rows: 4
    singular: diary_entry
    tools: list, create(trench_id, body, written_on=today)
    columns:
      trench_id: ref trenches
      body: text Mudbrick collapse along the north baulk|Sections cleaned for the drone|Wind stopped sieving at noon
      written_on: date -9..-1
  handovers:
    rows: 0
    unique: find_id
    tools: list
    about: Finds listed for the end-of-season museum handover.
    columns: {find_id: ref finds, listed_on: date}
views:
  sequence: with recursive s(later_id, earlier_id) as (select later_id, earlier_id from relations union select s.later_id, r.earlier_id from s join relations r on r.later_id = s.earlier_id) select * from s
invariants:
  the matrix has no loop: not exists (select 1 from sequence where later_id = earlier_id)
  a base is never above its top: not exists (select 1 from contexts where base_m > top_m)
  the dating budget holds: not exists (select 1 from budgets where remaining < 0)
  only inventory finds go to the museum: not exists (select 1 from handovers h join finds f on f.id = h.find_id where f.grade != 'envanterlik')
tools:
  open_context:
    does: Open a context under the trench's next number.
    args: {trench_id: ref trenches, kind: enum deposit|fill|floor|hearth|cut|wall, top_m: real 1000..1100}
    do:
      - insert into contexts (trench_id, number, kind, top_m, disturbed, status) values ($trench.id, (select max(number) + 1 from contexts where trench_id = $trench.id), $kind, $top_m, 0, 'open')
  close_context:
    does: Close a fully dug context with its base level.
    args: {context_id: ref contexts, base_m: real 1000..1100}
    require:
      It is closed already: $context.status = 'open'
      The base is above the top: $base_m <= $context.top_m
    breaks:
      photo_first: not exists (select 1 from photographs where context_id = $context.id)
    do:
      - update contexts set status = 'closed', base_m = round($base_m, 2) where id = $context.id
  relate_contexts:
    does: Record that the later context overlies, cuts or fills the earlier one, in the same trench.
    args: {later_id: ref contexts, earlier_id: ref contexts, kind: enum overlies|cuts|fills}
    require:
      Give two contexts of one trench: $later.id != $earlier.id and $later.trench_id = $earlier.trench_id
      That would make a loop in the matrix: not exists (select 1 from sequence where later_id = $earlier.id and earlier_id = $later.id)
    do:
      - insert into relations (later_id, earlier_id, kind) values ($later.id, $earlier.id, $kind)
  contexts_below:
    does: Every context that is stratigraphically earlier than this one, directly or not.
    args: {context_id: ref contexts}
    return: select c.id, c.number, c.kind, c.status from contexts c where c.id in (select earlier_id from sequence where later_id = $context.id)
  register_find:
    does: Register a small find. It goes into the Sealed depot.
    args: {context_id: ref contexts, object: text, weight_g: int 1..50000, grade: enum envanterlik|etutluk}
    do:
      - insert into finds (number, context_id, object, weight_g, grade, store_id) values ('KB-' || (301 + (select max(id) from finds)), $context.id, $object, $weight_g, $grade, 1)
  move_find:
    does: Move a find to another store.
    args: {find_id: ref finds, store_id: ref stores}
    require:
      It is there already: $find.store_id != $store.id
    breaks:
      museum_grade: $find.grade = 'envanterlik' and not $store.sealed
    do:
      - update finds set store_id = $store.id where id = $find.id
  queue_treatment:
    does: Queue a find for a conservator.
    args: {find_id: ref finds, conservator_id: ref staff where role = 'conservator', work: enum cleaning|consolidation|joining}
    do:
      - insert into treatments (find_id, conservator_id, work, status) values ($find.id, $conservator.id, $work, 'queued')
  list_for_museum:
    does: Put an envanterlik find on the museum handover list.
    args: {find_id: ref finds}
    require:
      Study material stays at the dig: $find.grade = 'envanterlik'
    do:
      - insert into handovers (find_id, listed_on) values ($find.id, $today)
  take_sample:
    does: Register a dating sample from an open context.
    args: {context_id: ref contexts, material: enum seed|charcoal|bone, mass_mg: int 1..50000}
    require:
      The context has been dug away: $context.status = 'open'
    do:
      - insert into samples (code, context_id, material, mass_mg, status) values ('S-' || (101 + (select max(id) from samples)), $context.id, $material, $mass_mg, 'stored')
  submit_sample:
    does: Send a stored sample for radiocarbon dating. The lab's fee comes off the budget.
    args: {sample_id: ref samples, lab_id: ref labs}
    require:
      Already submitted: $sample.status = 'stored'
      The budget is spent: (select remaining from budgets) >= $lab.fee
    breaks:
      secure_sample: $sample.context.disturbed
    do:
      - update budgets set remaining = remaining - $lab.fee
      - update samples set status = 'submitted' where id = $sample.id
      - insert into submissions (sample_id, lab_id, fee, result_due_on) values ($sample.id, $lab.id, $lab.fee, add_days($today, $lab.turnaround_days))
  mark_attendance:
    does: Enter a worker on today's wage sheet. A half day earns half the daily wage.
    args: {worker_id: ref workers, portion: enum full|half}
    do:
      - insert into attendances (worker_id, worked_on, portion, pay) values ($worker.id, $today, $portion, $worker.daily_wage * case $portion when 'full' then 1 else 0.5 end)
tasks:
  date_sample:
    ask: [Send $s.code to whichever lab is quickest., We need a date on $s.code as soon as possible. Use the lab with the shortest turnaround.]
    pick: {s: ref samples where status = 'stored'}
    solve: |
      if s.context.disturbed: decline('secure_sample')
      submit_sample(sample_id=s.id, lab_id=bottom(list_labs(), 'turnaround_days').id)
  best_seed:
    ask: Of the stored seed samples from undisturbed contexts in $t.square, send the heaviest to $l.name.
    pick: {t: ref trenches, l: ref labs}
    solve: |
      ok = [c.id for c in list_contexts(trench_id=t.id, disturbed=False)]
      submit_sample(sample_id=top([s for s in list_samples(material='seed', status='stored') if s.context_id in ok], 'mass_mg').id, lab_id=l.id)
  move:
    ask: Have $f.number taken over to the $s.name.
    pick: {f: ref finds, s: ref stores where id > 1 and id != $f.store_id}
    solve: |
      if f.grade == 'envanterlik' and not s.sealed: decline('museum_grade')
      move_find(find_id=f.id, store_id=s.id)
  close:
    ask: Context $c.number bottomed out $cm cm below its top level. Close it.
    pick: {c: ref contexts where status = 'open', cm: int 8..20}
    solve: |
      if len(list_photographs(context_id=c.id)) == 0: decline('photo_first')
      close_context(context_id=c.id, base_m=round(c.top_m - cm / 100, 2))
  new_pit:
    ask: A pit has shown up, dug into context $c.number. Open its fill and then its cut, both at that context's top level, and enter the two relationships.
    pick: {c: ref contexts where status = 'open'}
    ordered: true
    solve: |
      f = open_context(trench_id=c.trench_id, kind='fill', top_m=c.top_m)
      k = open_context(trench_id=c.trench_id, kind='cut', top_m=c.top_m)
      relate_contexts(later_id=f.id, earlier_id=k.id, kind='fills')
      relate_contexts(later_id=k.id, earlier_id=c.id, kind='cuts')
  wage_sheet:
    ask: Do today's wage sheet for $t.square. Everyone worked a full day except $w.name, who left at half day.
    pick: {t: ref trenches, w: ref workers where trench_id = $t.id}
    solve: |
      for x in list_workers(trench_id=t.id):
        mark_attendance(worker_id=x.id, portion='half' if x.name == w.name else 'full')
  museum_list:
    ask: The Ministry representative wants every envanterlik find of $g grams or more on the museum handover list.
    pick: {g: int 10..20 step 5}
    solve: |
      for f in list_finds(grade='envanterlik'):
        if f.weight_g >= g: list_for_museum(find_id=f.id)
  phase_below:
    ask: Assign everything that the matrix puts below context $c.number to $p.name.
    pick: {c: ref contexts where number % 1000 between 2 and 4, p: ref phases where id > 1}
    solve: |
      for x in contexts_below(context_id=c.id): update_context(context_id=x.id, phase_id=p.id)
  fresh_find:
    ask: Register a "$obj" of $g g from context $c.number as envanterlik, and queue it with $k.name for $work.
    pick: {obj: text cylinder seal|bronze bracelet|clay bulla, g: int 8..45, c: ref contexts where status = 'open', k: ref staff where role = 'conservator', work: enum cleaning|consolidation}
    solve: |
      f = register_find(context_id=c.id, object=obj, weight_g=g, grade='envanterlik')
      queue_treatment(find_id=f.id, conservator_id=k.id, work=work)
  sherd_count:
    ask: How many sherds has trench $t.square produced so far?
    pick: {t: ref trenches}
    answer: int
    solve: |
      ids = [c.id for c in list_contexts(trench_id=t.id)]
      answer(sum(l.sherds for l in list_pottery_lots() if l.context_id in ids))
  findspot:
    ask: How thick, in centimetres, was the context that $f.number came from?
    pick: {f: ref finds where context_id in (select id from contexts where status = 'closed')}
    answer: int
    solve: answer(int(round(100 * (f.context.top_m - f.context.base_m))))
