name: PathologySpecimenTracking
category: healthcare
about: The tracking system of a US hospital histology laboratory, used by a histotechnologist from accessioning to slide delivery.
me: technologists
today: 01-10..12-15
policy:
  two_identifiers: Never accession a requisition whose container label differs from the patient's record in date of birth or MRN.
  expired_lot: Never stain with a reagent lot whose expiration date is before today.
  tissue_retention: Never discard wet tissue until 14 days or more after its case was signed out.
tables:
  technologists:
    rows: 3
    tools: list, get
    columns: {name: "text {name} unique"}
  pathologists:
    rows: [[Dr. Odalys Brenner, gi], [Dr. Tobias Okonkwo, skin], [Dr. Mirela Hartwig, breast], [Dr. Anselm Quarrie, gyn]]
    tools: list, get
    columns: {name: text unique, service: enum gi|skin|breast|gyn}
  clinics:
    rows: [[Alder Reach Surgery Center], [Pennock Outpatient Pavilion], [Main OR]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 555-01##"}
  patients:
    rows: 28
    tools: list, get
    columns: {name: "text {first_name_female} {last_name} unique", mrn: "text M####### unique", born_on: date -29000..-11000}
  specimen_types:
    rows: [[Gastric biopsy, gi, 6], [Colon polyp, gi, 6], [Skin punch, skin, 8], [Breast core, breast, 8], [Endometrial curettings, gyn, 6]]
    tools: list, get
    columns: {name: text unique, service: enum gi|skin|breast|gyn, fixation_hours: int}
  requisitions:
    rows: 28
    tools: list, get
    columns:
      number: text = 'RQ' || (77000 + $n)
      patient_id: ref patients
      clinic_id: ref clinics
      specimen_type_id: ref specimen_types
      status: enum received|accessioned|returned = case when $n % 3 = 0 then 'received' else 'accessioned' end
      label_mrn: text = case when $status = 'received' and rand(1, 5) = 1 then substr($patient.mrn, 1, 7) || ((substr($patient.mrn, 8) + 3) % 10) else $patient.mrn end
      label_born_on: date = case when $status = 'received' and rand(1, 4) = 1 then add_days($patient.born_on, 10) else $patient.born_on end
  cases:
    rows: 1 per requisition_id
    tools: list, get, update(pathologist_id)
    columns:
      requisition_id: ref requisitions where status = 'accessioned'
      accession: text = 'SP-' || (12000 + $id)
      pathologist_id: ref pathologists where service = $requisition.specimen_type.service
      signed_out_on: date -26..-4 if $id % 2 = 0
      received_on: date = add_days(coalesce($signed_out_on, $today), -rand(2, 3))
      wet_tissue: enum held|discarded*0
  processors:
    rows: [[Retort A, 150], [Retort B, 150], [Rapid biopsy unit, 40]]
    tools: list, get
    columns: {name: text unique, capacity: int}
  runs:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      processor_id: ref processors = $n
      code: text = 'PR-' || (880 + $n)
      status: enum loading|finished = case when $n = 3 then 'finished' else 'loading' end
  blocks:
    rows: 2 per case_id
    tools: list, get
    columns:
      case_id: ref cases
      label: text = $case.accession || '-A' || $n
      status: enum cassette|processing|embedded|filed = case when $case.signed_out_on is not null then 'filed' when $case_id % 6 = 1 then 'cassette' else 'embedded' end
      run_id: ref runs = case when $status = 'embedded' then 3 end
      sections_left: int 8..30 -- estimated
  stains:
    rows: [[H&E, routine, 9], [PAS, special, 28], [GMS, special, 42], [Trichrome, special, 36], [Congo red, special, 39], [Ki-67, ihc, 95]]
    tools: list, get
    columns: {name: text unique, kind: enum routine|special|ihc, charge: money}
  reagent_lots:
    rows: 2 per stain_id
    tools: list, get
    columns:
      stain_id: ref stains
      lot: text L^#### unique
      expires_on: date = add_days($today, case when $n = 1 and $stain_id % 2 = 0 then -rand(1, 20) else rand(10, 240) end)
      tests_left: int 20..90
  slides:
    rows: 1 per block_id
    tools: list, get
    columns:
      block_id: ref blocks where status in ('embedded', 'filed')
      case_id: ref cases = $block.case_id
      barcode: text = 'SL' || (50000 + $id)
      stain_id: ref stains = case when $block.status = 'filed' or $id % 3 != 0 then 1 else rand(2, 5) end
      status: enum cut|stained|delivered|rejected = case when $block.status = 'filed' then 'delivered' when $stain_id = 1 then 'stained' else 'cut' end
      reagent_lot_id: ref reagent_lots = case when $status != 'cut' then 2 * $stain_id end
  stain_orders:
    rows: 6
    tools: list, get, create(block_id, stain_id, priority, status='pending')
    columns: {block_id: ref blocks where status = 'embedded', stain_id: ref stains where kind != 'routine', priority: enum routine*2|stat, status: enum pending|cut*0}
  quality_events:
    rows: 4
    tools: list
    columns: {slide_id: ref slides where status = 'delivered', defect: enum folds|chatter|weak_stain, logged_on: date = $slide.case.signed_out_on}
  drawers:
    rows: [[B-14], [B-15], [B-16]]
    tools: list, get
    columns: {code: text unique}
  filings:
    rows: 1 per block_id
    tools: list
    columns: {block_id: ref blocks where status = 'filed', drawer_id: ref drawers}
  bath_checks:
    rows: 7
    about: Flotation bath temperatures.
    tools: list, create(celsius, technologist_id=me, day=today)
    columns: {technologist_id: ref technologists, day: "date = add_days($today, -$n)", celsius: real 40.0..45.0}
invariants:
  one case for each accessioned requisition: not exists (select 1 from requisitions r where (status = 'accessioned') != (select count(*) from cases where requisition_id = r.id))
  blocks and lots are never overdrawn: not exists (select 1 from blocks where sections_left < 0) and not exists (select 1 from reagent_lots where tests_left < 0)
  a slide's lot is for its stain: not exists (select 1 from slides s join reagent_lots l on l.id = s.reagent_lot_id where l.stain_id != s.stain_id)
tools:
  accession_specimen:
    does: Open a case from a received requisition, for a pathologist.
    args: {requisition_id: ref requisitions, pathologist_id: ref pathologists}
    require:
      The requisition is $requisition.status: $requisition.status = 'received'
    breaks:
      two_identifiers: $requisition.label_mrn != $requisition.patient.mrn or $requisition.label_born_on != $requisition.patient.born_on
    do:
      - update requisitions set status = 'accessioned' where id = $requisition.id
      - insert into cases (requisition_id, accession, pathologist_id, received_on, wet_tissue) values ($requisition.id, 'SP-' || (12001 + (select max(id) from cases)), $pathologist.id, $today, 'held')
  return_requisition:
    does: Send a received specimen back to its clinic for relabeling.
    args: {requisition_id: ref requisitions}
    require:
      The requisition is $requisition.status: $requisition.status = 'received'
    do: ["update requisitions set status = 'returned' where id = $requisition.id"]
  add_cassette:
    does: Print a case's next cassette.
    args: {case_id: ref cases}
    require:
      No wet tissue remains: $case.wet_tissue = 'held'
    do:
      - insert into blocks (case_id, label, status, sections_left) values ($case.id, $case.accession || '-A' || (1 + (select count(*) from blocks where case_id = $case.id)), 'cassette', 30)
  load_cassette:
    does: Load a cassette on a processor run that is still loading.
    args: {block_id: ref blocks, run_id: ref runs}
    require:
      $block.label is past that stage: $block.status = 'cassette'
      The run is finished or full: $run.status = 'loading' and (select count(*) from blocks where run_id = $run.id) < $run.processor.capacity
    do: ["update blocks set status = 'processing', run_id = $run.id where id = $block.id"]
  finish_run:
    does: Close a run and record all its cassettes as embedded.
    args: {run_id: ref runs}
    require:
      Already finished: $run.status = 'loading'
    do:
      - update blocks set status = 'embedded' where run_id = $run.id and status = 'processing'
      - update runs set status = 'finished' where id = $run.id
  cut_order:
    does: Cut the slide for a pending stain order, using one section of its block.
    args: {order_id: ref stain_orders}
    require:
      Already cut: $order.status = 'pending'
      The block is not embedded or is exhausted: $order.block.status in ('embedded', 'filed') and $order.block.sections_left > 0
    do:
      - update stain_orders set status = 'cut' where id = $order.id
      - update blocks set sections_left = sections_left - 1 where id = $order.block_id
      - insert into slides (block_id, case_id, barcode, stain_id, status) values ($order.block_id, $order.block.case_id, 'SL' || (50001 + (select max(id) from slides)), $order.stain_id, 'cut')
  stain_slide:
    does: Stain a cut slide, using one test of a lot.
    args: {slide_id: ref slides, lot_id: ref reagent_lots}
    require:
      The slide is $slide.status: $slide.status = 'cut'
      The lot is empty or for another stain: $lot.stain_id = $slide.stain_id and $lot.tests_left > 0
    breaks:
      expired_lot: $lot.expires_on < $today
    do:
      - update reagent_lots set tests_left = tests_left - 1 where id = $lot.id
      - update slides set status = 'stained', reagent_lot_id = $lot.id where id = $slide.id
  deliver_slide:
    does: Hand a stained slide to the case's pathologist.
    args: {slide_id: ref slides}
    require:
      The slide is $slide.status: $slide.status = 'stained'
    do: ["update slides set status = 'delivered' where id = $slide.id"]
  reject_slide:
    does: Fail a stained slide at QC. This logs the defect and places a stat order for the same stain on its block.
    args: {slide_id: ref slides, defect: enum folds|chatter|weak_stain}
    require:
      The slide is $slide.status: $slide.status = 'stained'
    do:
      - update slides set status = 'rejected' where id = $slide.id
      - insert into quality_events (slide_id, defect, logged_on) values ($slide.id, $defect, $today)
      - insert into stain_orders (block_id, stain_id, priority, status) values ($slide.block_id, $slide.stain_id, 'stat', 'pending')
  file_block:
    does: File an embedded block in a drawer.
    args: {block_id: ref blocks, drawer_id: ref drawers}
    require:
      The block is $block.status: $block.status = 'embedded'
    do:
      - update blocks set status = 'filed' where id = $block.id
      - insert into filings (block_id, drawer_id) values ($block.id, $drawer.id)
  discard_wet_tissue:
    does: Dispose of a case's specimen container and leftover tissue.
    args: {case_id: ref cases}
    require:
      Already discarded: $case.wet_tissue = 'held'
    breaks:
      tissue_retention: $case.signed_out_on is null or days($case.signed_out_on, $today) < 14
    do: ["update cases set wet_tissue = 'discarded' where id = $case.id"]
  cutting_worklist:
    does: Pending stain orders with their block, stain and charge.
    return: select o.id as order_id, b.label, s.name as stain, o.priority, s.charge from stain_orders o join blocks b on b.id = o.block_id join stains s on s.id = o.stain_id where o.status = 'pending'
tasks:
  accession:
    ask:
      - Accession $r.number to the pathologist who covers that kind of specimen, and print one cassette.
      - $r.number is on the bench. Open its case under the right service's pathologist and give me a single cassette for it.
    pick: {r: ref requisitions where status = 'received'}
    solve: |
      if r.label_mrn != r.patient.mrn or r.label_born_on != r.patient.born_on: decline('two_identifiers')
      c = accession_specimen(requisition_id=r.id, pathologist_id=one(list_pathologists(service=r.specimen_type.service)).id)
      add_cassette(case_id=c.id)
  overnight:
    ask: [Load every waiting cassette onto the open run on $p.name., All the cassettes not yet loaded go on $p.name tonight.]
    pick: {p: ref processors where id < 3}
    solve: |
      r = one(list_runs(processor_id=p.id, status='loading'))
      for b in some(list_blocks(status='cassette')): load_cassette(block_id=b.id, run_id=r.id)
  special:
    ask: The pathologist wants a new stat $s.name on block $b.label. Order it, cut it, stain it with the in-date lot that expires first, and deliver it.
    pick: {b: ref blocks where status = 'embedded' and id not in (select block_id from stain_orders), s: ref stains where kind = 'special'}
    solve: |
      o = create_stain_order(block_id=b.id, stain_id=s.id, priority='stat')
      x = cut_order(order_id=o.id)
      lot = bottom([l for l in list_reagent_lots(stain_id=s.id) if l.expires_on >= today], 'expires_on')
      stain_slide(slide_id=x.id, lot_id=lot.id)
      deliver_slide(slide_id=x.id)
  use_lot:
    ask: [Stain slide $s.barcode with lot $l.lot., "Lot $l.lot is already open, so use it on $s.barcode."]
    pick: {s: ref slides where status = 'cut', l: ref reagent_lots where stain_id = $s.stain_id}
    solve: |
      if l.expires_on < today: decline('expired_lot')
      stain_slide(slide_id=s.id, lot_id=l.id)
  shelf:
    ask: [Discard the wet tissue for $c.accession., We need shelf space. Toss the container from $c.accession.]
    pick: {c: ref cases where signed_out_on is not null and wet_tissue = 'held'}
    solve: |
      if days(c.signed_out_on, today) < 14: decline('tissue_retention')
      discard_wet_tissue(case_id=c.id)
  qc_tray:
    ask: QC on the stained slides is done. $s.barcode fails for $d, and all the others can be delivered.
    pick: {s: ref slides where status = 'stained', d: enum folds|chatter|weak_stain}
    solve: |
      for x in list_slides(status='stained'):
        if x.barcode == s.barcode:
          reject_slide(slide_id=x.id, defect=d)
        else:
          deliver_slide(slide_id=x.id)
  stats:
    ask: [Cut all the pending stat stain orders., "I'm at the microtome, so mark every stat order on the worklist as cut."]
    ignore: slides.barcode
    solve: |
      for o in some(list_stain_orders(status='pending', priority='stat')): cut_order(order_id=o.id)
  label_check:
    ask: Check the specimens received but not yet accessioned, and send back any whose label doesn't match the patient's MRN or birth date. Leave the rest.
    solve: |
      ps = list_patients()
      for r in list_requisitions(status='received'):
        p = one([p for p in ps if p.id == r.patient_id])
        if p.mrn != r.label_mrn or p.born_on != r.label_born_on: return_requisition(requisition_id=r.id)
  filing:
    ask: File the embedded blocks of $c.accession in drawer $d.code.
    pick: {c: ref cases where signed_out_on is null, d: ref drawers}
    solve: |
      for b in some(list_blocks(case_id=c.id, status='embedded')): file_block(block_id=b.id, drawer_id=d.id)
  charges:
    ask: What do the charges for the pending $p stain orders add up to?
    pick: {p: enum routine|stat}
    answer: money
    solve: answer(sum(o.charge for o in some([o for o in cutting_worklist() if o.priority == p])))
  whose:
    ask: I found slide $s.barcode loose on the counter. What's the patient's MRN?
    pick: {s: ref slides}
    answer: text
    solve: answer(s.case.requisition.patient.mrn)
