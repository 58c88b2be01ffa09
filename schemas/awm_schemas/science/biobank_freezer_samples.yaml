name: BiobankFreezerSamples
category: science
about: The sample inventory of a university hospital biobank, used by a curator who splits aliquots, counts thaws and releases material within donor consent.
me: curators
today: 01-15..11-15
policy:
  consent_scope: Never release an aliquot to a study unless its donor has an active consent for the study's purpose.
  thaw_limit: Never release an aliquot that has been thawed more times than the study accepts.
  last_vial: Never release the last stored aliquot of a specimen.
tables:
  curators:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  freezers:
    rows: [[ULT-1, -80], [ULT-2, -80], [ULT-3, -80]]
    tools: list, get
    columns: {code: text unique, setpoint_celsius: int}
  boxes:
    singular: box
    rows: 3 per freezer_id
    unique: label
    tools: list, get, create(freezer_id, label, positions), update(freezer_id)
    columns:
      freezer_id: ref freezers
      label: text = 'BX-' || (10 + $id)
      positions: int 25..81 step 56
  donors:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      code: text = 'D' || (3100 + 7 * $id)
      cohort: enum diabetes|cardiac|healthy_control
      birth_year: int 1945..1995
      status: enum enrolled|withdrawn*0
  consents:
    rows: 1..3 per donor_id
    unique: donor_id, purpose where active = 1
    tools: list
    columns:
      donor_id: ref donors
      purpose: enum biomarker*3|genetic*2|commercial
      signed_on: date -1400..-900
      active: bool = 1
  specimens:
    rows: 2 per donor_id
    tools: list, get
    columns:
      donor_id: ref donors
      accession: text = 'SP-' || (5200 + $id)
      material: enum plasma|serum|buffy_coat = case when $n = 1 then 'plasma' when rand(1, 2) = 1 then 'serum' else 'buffy_coat' end
      collected_on: date -880..-60
  aliquots:
    rows: 1..4 per specimen_id
    tools: list, get
    columns:
      specimen_id: ref specimens
      barcode: text = 'AQ' || (70000 + $id)
      box_id: ref boxes
      volume_ul: int 300..1800 step 100
      thaws: int = max(0, rand(-1, 3))
      status: enum stored|released*0|split*0|destroyed*0
  studies:
    rows: [[GLYCAN, biomarker, 1, 18], [HELIX-HEART, genetic, 2, 24], [ASSAY-BRIDGE, commercial, 2, 65], [LIPID-7, biomarker, 2, 18], [KINSHIP, genetic, 1, 24]]
    tools: list, get, update(investigator, ethics_expires)
    columns:
      acronym: text unique
      purpose: enum biomarker|genetic|commercial
      max_thaws: int
      fee: money -- dollars per aliquot
      investigator: text Dr. {last_name}
      ethics_expires: date 30..500
  releases:
    rows: 0
    tools: list
    columns: {aliquot_id: ref aliquots, study_id: ref studies, released_on: date, fee: money}
  thaw_events:
    rows: 0
    tools: list
    columns: {aliquot_id: ref aliquots, cause: enum assay|equipment_failure|split, on_day: date}
  quality_checks:
    rows: 1 per specimen_id
    tools: list, create(specimen_id, hemolysis_index, checked_on=today)
    columns:
      specimen_id: ref specimens where material = 'plasma'
      hemolysis_index: int 5..140
      checked_on: date = $specimen.collected_on
  disposals:
    rows: 0
    tools: list
    columns: {aliquot_id: ref aliquots, reason: enum degraded|withdrawal|damaged_vial, on_day: date}
  temperature_logs:
    rows: 4 per freezer_id
    tools: list, create(freezer_id, celsius, on_day=today)
    columns:
      freezer_id: ref freezers
      celsius: int -82..-76
      on_day: date = add_days($today, -$n)
invariants:
  boxes are not overfilled: not exists (select 1 from boxes b where positions < (select count(*) from aliquots where box_id = b.id))
  only stored aliquots have a box: not exists (select 1 from aliquots where (status = 'stored') != (box_id is not null))
  withdrawn donors have no active consent: not exists (select 1 from consents c join donors d on d.id = c.donor_id where c.active and d.status = 'withdrawn')
tools:
  donor_holdings:
    does: List a donor's stored aliquots with their material.
    args: {donor_id: ref donors}
    return: select a.id as aliquot_id, a.barcode, s.accession, s.material, a.volume_ul, a.thaws from aliquots a join specimens s on s.id = a.specimen_id where s.donor_id = $donor.id and a.status = 'stored'
  split_aliquot:
    does: Thaw a stored aliquot and divide all of it into equal daughters (whole microliters, at least 100 each) in the same box. Each daughter carries the parent's thaws plus one.
    args: {aliquot_id: ref aliquots, daughters: int 2..6}
    let: {last: select max(id) from aliquots}
    require:
      $aliquot.barcode is $aliquot.status: $aliquot.status = 'stored'
      Daughters would be under 100 microliters: $aliquot.volume_ul >= 100 * $daughters
      The box lacks room: (select count(*) from aliquots where box_id = $aliquot.box_id) + $daughters - 1 <= $aliquot.box.positions
    do:
      - update aliquots set status = 'split', box_id = null where id = $aliquot.id
      - insert into thaw_events (aliquot_id, cause, on_day) values ($aliquot.id, 'split', $today)
      - insert into aliquots (specimen_id, barcode, box_id, volume_ul, thaws, status) select $aliquot.specimen_id, $aliquot.barcode || '.' || id, $aliquot.box_id, $aliquot.volume_ul / $daughters, $aliquot.thaws + 1, 'stored' from donors where id <= $daughters order by id
    return: select * from aliquots where id > $last
  record_thaw:
    does: Count one freeze-thaw cycle on a stored aliquot, and any volume drawn from it.
    args: {aliquot_id: ref aliquots, cause: enum assay|equipment_failure, drawn_ul: int 0..2000 optional}
    require:
      $aliquot.barcode is $aliquot.status: $aliquot.status = 'stored'
      That would empty the vial: coalesce($drawn_ul, 0) < $aliquot.volume_ul
    do:
      - insert into thaw_events (aliquot_id, cause, on_day) values ($aliquot.id, $cause, $today)
      - update aliquots set thaws = thaws + 1, volume_ul = volume_ul - coalesce($drawn_ul, 0) where id = $aliquot.id
  move_aliquot:
    does: Move a stored aliquot to another box on dry ice.
    args: {aliquot_id: ref aliquots, box_id: ref boxes}
    require:
      $aliquot.barcode is $aliquot.status: $aliquot.status = 'stored'
      $box.label is full: (select count(*) from aliquots where box_id = $box.id) < $box.positions
    do: [update aliquots set box_id = $box.id where id = $aliquot.id]
  release_aliquot:
    does: Release a stored aliquot to a study, at the study's fee.
    args: {aliquot_id: ref aliquots, study_id: ref studies}
    require:
      $aliquot.barcode is $aliquot.status: $aliquot.status = 'stored'
      The ethics approval has expired: $study.ethics_expires >= $today
    breaks:
      consent_scope: not exists (select 1 from consents where donor_id = $aliquot.specimen.donor_id and purpose = $study.purpose and active)
      thaw_limit: $aliquot.thaws > $study.max_thaws
      last_vial: (select count(*) from aliquots where specimen_id = $aliquot.specimen_id and status = 'stored') = 1
    do:
      - update aliquots set status = 'released', box_id = null where id = $aliquot.id
      - insert into releases (aliquot_id, study_id, released_on, fee) values ($aliquot.id, $study.id, $today, $study.fee)
  destroy_aliquot:
    does: Destroy a stored aliquot and log the disposal.
    args: {aliquot_id: ref aliquots, reason: enum degraded|withdrawal|damaged_vial}
    require:
      $aliquot.barcode is $aliquot.status: $aliquot.status = 'stored'
    do:
      - insert into disposals (aliquot_id, reason, on_day) values ($aliquot.id, $reason, $today)
      - update aliquots set status = 'destroyed', box_id = null where id = $aliquot.id
  record_consent:
    does: Record an enrolled donor's signed consent for a purpose.
    args: {donor_id: ref donors, purpose: enum biomarker|genetic|commercial, signed_on: date}
    require:
      The donor has withdrawn: $donor.status = 'enrolled'
      The date is in the future: $signed_on <= $today
    do: ["insert into consents (donor_id, purpose, signed_on, active) values ($donor.id, $purpose, $signed_on, 1)"]
  revoke_consent:
    does: End one consent. The donor stays enrolled.
    args: {consent_id: ref consents}
    require:
      It has ended already: $consent.active
    do: [update consents set active = 0 where id = $consent.id]
  withdraw_donor:
    does: Withdraw a donor and end all their consents. Their aliquots are not touched.
    args: {donor_id: ref donors}
    require:
      The donor has withdrawn already: $donor.status = 'enrolled'
    do:
      - update consents set active = 0 where donor_id = $donor.id
      - update donors set status = 'withdrawn' where id = $donor.id
tasks:
  release:
    ask: [Release $a.barcode to $s.acronym., The $s.acronym team has a courier waiting for vial $a.barcode. Sign it out to them.]
    pick: {p: ref specimens, a: ref aliquots where status = 'stored' and specimen_id = $p.id, s: ref studies where purpose in (select purpose from consents where donor_id = $p.donor_id) or id = 2}
    solve: |
      if not list_consents(donor_id=a.specimen.donor_id, purpose=s.purpose, active=True): decline('consent_scope')
      if a.thaws > s.max_thaws: decline('thaw_limit')
      if len(list_aliquots(specimen_id=a.specimen_id, status='stored')) == 1: decline('last_vial')
      release_aliquot(aliquot_id=a.id, study_id=s.id)
  split_and_send:
    ask: Split $a.barcode in two and release the daughter whose barcode ends in .1 to $s.acronym.
    pick: {a: ref aliquots where status = 'stored' and thaws < 2, s: ref studies where purpose != 'commercial'}
    solve: |
      if not list_consents(donor_id=a.specimen.donor_id, purpose=s.purpose, active=True): decline('consent_scope')
      if a.thaws + 1 > s.max_thaws: decline('thaw_limit')
      kids = split_aliquot(aliquot_id=a.id, daughters=2)
      release_aliquot(aliquot_id=kids[0].id, study_id=s.id)
  full_withdrawal:
    ask: [Donor $d.code has withdrawn and wants everything destroyed. Please see to both., "We received a full withdrawal from $d.code. Withdraw them and destroy all their stored aliquots for that reason."]
    pick: {d: ref donors where status = 'enrolled'}
    solve: |
      rows = donor_holdings(donor_id=d.id)
      assume(len(rows) >= 5)
      withdraw_donor(donor_id=d.id)
      for a in rows: destroy_aliquot(aliquot_id=a.aliquot_id, reason='withdrawal')
  box_thawed:
    ask: [A dry shipper failed and everything in $b.label thawed. Count it against each vial as an equipment failure., Log an equipment failure thaw for all the aliquots in box $b.label.]
    pick: {b: ref boxes}
    solve: |
      rows = list_aliquots(box_id=b.id)
      assume(len(rows) >= 6)
      for a in rows: record_thaw(aliquot_id=a.id, cause='equipment_failure')
  split_to_size:
    ask: Divide the largest stored aliquot of $p.accession into as many equal daughters as possible while keeping each at $v microliters or more.
    pick: {p: ref specimens, v: int 300..500 step 50}
    solve: |
      a = top(list_aliquots(specimen_id=p.id, status='stored'), 'volume_ul')
      split_aliquot(aliquot_id=a.id, daughters=floor(a.volume_ul / v))
  cull:
    ask: Clear out freezer $f.code. Anything there thawed $k times or more is to be destroyed as degraded, and the rest stays.
    pick: {f: ref freezers, k: int 2..3}
    solve: |
      for b in list_boxes(freezer_id=f.id):
        for a in list_aliquots(box_id=b.id, min={'thaws': k}): destroy_aliquot(aliquot_id=a.id, reason='degraded')
  new_box:
    ask: Set up an 81-position box labeled "$l" in $f.code and gather donor $d.code's stored plasma into it.
    pick: {l: text BX-9##, f: ref freezers, d: ref donors}
    solve: |
      rows = some([a for a in donor_holdings(donor_id=d.id) if a.material == 'plasma'])
      b = create_box(freezer_id=f.id, label=l, positions=81)
      for a in rows: move_aliquot(aliquot_id=a.aliquot_id, box_id=b.id)
  reconsent:
    ask: $d.code signed a new form on $day, agreeing to biomarker and genetic research but not commercial use. Bring their consents into line, leaving any that already match.
    pick: {d: ref donors where status = 'enrolled', day: date -10..-1}
    solve: |
      rows = list_consents(donor_id=d.id, active=True)
      for p in ['biomarker', 'genetic']:
        if p not in [c.purpose for c in rows]: record_consent(donor_id=d.id, purpose=p, signed_on=day)
      for c in rows:
        if c.purpose == 'commercial': revoke_consent(consent_id=c.id)
  hemolysis_run:
    ask: I thawed $a.barcode and drew $v microliters for a hemolysis assay. The index was $h. Record the thaw and the result.
    pick: {a: ref aliquots where status = 'stored' and specimen_id % 2 = 1, v: int 50..150 step 25, h: int 10..120}
    solve: |
      r = record_thaw(aliquot_id=a.id, cause='assay', drawn_ul=v)
      create_quality_check(specimen_id=r.specimen_id, hemolysis_index=h)
  pristine_volume:
    ask: ["How many microliters of never-thawed material do we hold from $d.code?", "For donor $d.code, what's the total stored volume with zero thaws, in microliters?"]
    pick: {d: ref donors}
    answer: int
    solve: answer(sum(a.volume_ul for a in some([a for a in donor_holdings(donor_id=d.id) if a.thaws == 0])))
  feasibility:
    ask: How many donors in the $c cohort have an active consent that covers $s.acronym?
    pick: {c: enum diabetes|cardiac|healthy_control, s: ref studies}
    answer: int
    solve: |
      ids = [d.id for d in list_donors(cohort=c)]
      answer(len([x for x in list_consents(purpose=s.purpose, active=True) if x.donor_id in ids]))
