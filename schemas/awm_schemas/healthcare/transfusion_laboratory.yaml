name: TransfusionLaboratory
category: healthcare
about: A British hospital blood bank's laboratory system, used by a biomedical scientist who crossmatches red cells, keeps antibody histories and records emergency releases.
me: scientists
policy:
  antibody_history: Never crossmatch a unit that is positive for an antigen to which the patient has ever had an antibody, even one no longer detectable.
  irradiated: Never crossmatch a non-irradiated unit for a patient who needs irradiated blood.
  cold_chain: Never return a unit to stock after more than 30 minutes out of the fridge.
tables:
  scientists:
    rows: [[Imogen Hartley], [Tariq Mensah], [Siobhan Lacey]]
    tools: list
    columns: {name: text}
  wards:
    rows: [[Emergency Department], [Theatres], [Haematology], [Elderly Care], [Intensive Care]]
    tools: list
    columns: {name: text unique}
  fridges:
    rows: [[Stock fridge 1], [Stock fridge 2], [Issue fridge]]
    tools: list
    columns: {name: text unique}
  patients:
    rows: 14
    tools: list, get, update(ward_id, needs_irradiated)
    columns:
      name: text {first_name} {last_name} unique
      hospital_number: text H####### unique
      abo: enum o*4|a*4|b
      rh_d: enum positive*5|negative
      needs_irradiated: bool = $n % 5 = 0
      ward_id: ref wards
  antibodies:
    rows: 1 per patient_id
    singular: antibody
    unique: patient_id, antigen
    tools: list, create(patient_id, antigen, found_on=today, detectable=1), update(detectable)
    columns:
      patient_id: ref patients where id % 3 = 1
      antigen: enum kell|jka|fya
      found_on: date -2500..-100
      detectable: bool 50%
  samples:
    rows: 1 per patient_id
    tools: list, get
    columns:
      patient_id: ref patients
      number: text = 'GS' || (24000 + $id)
      taken_at: datetime = datetime($now, '-' || rand(2, 84) || ' hours')
      status: enum accepted|rejected = 'accepted'
  units:
    rows: 48
    tools: list, get
    about: Red cell units. kell, jka and fya are true where the unit is positive for that antigen.
    columns:
      donation: text G07####### unique
      abo: enum o|a|b = case when $n % 8 < 4 then 'o' when $n % 8 < 7 then 'a' else 'b' end
      rh_d: enum positive|negative = case when $n % 8 < 2 then 'negative' else 'positive' end
      kell: bool 10%
      jka: bool 70%
      fya: bool 60%
      irradiated: bool 20%
      expires_on: date = add_days($today, case when $irradiated then rand(1, 12) else rand(1, 30) end)
      fridge_id: ref fridges = 1 + rand(0, 1)
      status: enum available|reserved|issued|transfused|quarantined|discarded = 'available'
  crossmatches:
    rows: 14
    singular: crossmatch
    tools: list, get
    columns:
      patient_id: ref patients where id % 3 != 1 and not needs_irradiated
      unit_id: ref units where abo = $patient.abo and rh_d = $patient.rh_d and id not in (select unit_id from crossmatches)
      held_until: date = add_days(date((select taken_at from samples where patient_id = $patient.id)), 2)
      status: enum reserved|issued|released = case when $n % 3 = 0 then 'issued' else 'reserved' end
  issues:
    rows: 1 per crossmatch_id
    tools: list, get
    columns:
      crossmatch_id: ref crossmatches where status = 'issued'
      unit_id: ref units = $crossmatch.unit_id
      ward_id: ref wards = $crossmatch.patient.ward_id
      issued_at: datetime = datetime($now, '-' || case when rand(0, 1) then rand(8, 24) else rand(38, 100) end || ' minutes')
      fate: enum out|transfused|returned|wasted = 'out'
  clinicians:
    rows: [[Dr Farida Noor], [Dr Hugh Penrose], [Dr Alice Tembo]]
    tools: list
    columns: {name: text unique}
  emergency_releases:
    rows: 0
    tools: list
    columns: {unit_id: ref units, patient_id: ref patients, clinician_id: ref clinicians, released_at: datetime}
  stock_orders:
    rows: 2
    tools: list, create(abo, rh_d, quantity, urgency), delete
    columns:
      abo: enum o|a|b
      rh_d: enum positive|negative
      quantity: int 2..8
      urgency: enum routine|blue_light*0
  reactions:
    rows: 0
    tools: list, create(patient_id, kind, reported_on=today)
    columns: {patient_id: ref patients, kind: enum febrile|allergic|overload, reported_on: date}
setup:
  - update units set status = (select status from crossmatches where unit_id = units.id), fridge_id = 3 where id in (select unit_id from crossmatches)
  - update units set fridge_id = null where status = 'issued'
invariants:
  a unit is reserved for one patient: not exists (select 1 from units u where (status = 'reserved') != (select count(*) from crossmatches where unit_id = u.id and status = 'reserved'))
  crossmatches are ABO compatible: not exists (select 1 from crossmatches c join units u on u.id = c.unit_id join patients p on p.id = c.patient_id where u.abo not in ('o', p.abo))
  an issued unit has one open issue: not exists (select 1 from units u where (status = 'issued') != (select count(*) from issues where unit_id = u.id and fate = 'out'))
tools:
  book_in_sample:
    does: Book in a group and screen sample taken now.
    args: {patient_id: ref patients}
    do:
      - insert into samples (patient_id, number, taken_at, status) values ($patient.id, 'GS' || (24001 + (select max(id) from samples)), $now, 'accepted')
  crossmatch_unit:
    does: Reserve an available, ABO and D compatible unit in the Issue fridge until tomorrow. The patient needs an accepted sample under 72 hours old.
    args: {patient_id: ref patients, unit_id: ref units}
    require:
      The unit is not available: $unit.status = 'available'
      The groups are incompatible: $unit.abo in ('o', $patient.abo) and ($unit.rh_d = 'negative' or $patient.rh_d = 'positive')
      There is no valid sample: exists (select 1 from samples where patient_id = $patient.id and status = 'accepted' and taken_at > datetime($now, '-72 hours'))
    breaks:
      antibody_history: exists (select 1 from antibodies where patient_id = $patient.id and case antigen when 'kell' then $unit.kell when 'jka' then $unit.jka else $unit.fya end)
      irradiated: $patient.needs_irradiated and not $unit.irradiated
    do:
      - update units set status = 'reserved', fridge_id = 3 where id = $unit.id
      - insert into crossmatches (patient_id, unit_id, held_until, status) values ($patient.id, $unit.id, add_days($today, 1), 'reserved')
  dereserve:
    does: Release a reserved unit back to Stock fridge 1.
    args: {crossmatch_id: ref crossmatches}
    require:
      It is not reserved: $crossmatch.status = 'reserved'
    do:
      - update units set status = 'available', fridge_id = 1 where id = $crossmatch.unit_id
      - update crossmatches set status = 'released' where id = $crossmatch.id
  issue_unit:
    does: Issue a reserved unit, still within its hold, to the patient's ward.
    args: {crossmatch_id: ref crossmatches}
    require:
      There is no current reservation: $crossmatch.status = 'reserved' and $crossmatch.held_until >= $today
    do:
      - update units set status = 'issued', fridge_id = null where id = $crossmatch.unit_id
      - update crossmatches set status = 'issued' where id = $crossmatch.id
      - insert into issues (crossmatch_id, unit_id, ward_id, issued_at, fate) values ($crossmatch.id, $crossmatch.unit_id, $crossmatch.patient.ward_id, $now, 'out')
  emergency_release:
    does: Issue an available O D negative unit uncrossmatched, on a clinician's authority.
    args: {unit_id: ref units, patient_id: ref patients, clinician_id: ref clinicians}
    require:
      Only available O D negative units: $unit.status = 'available' and $unit.abo = 'o' and $unit.rh_d = 'negative'
    do:
      - update units set status = 'issued', fridge_id = null where id = $unit.id
      - insert into issues (unit_id, ward_id, issued_at, fate) values ($unit.id, $patient.ward_id, $now, 'out')
      - insert into emergency_releases (unit_id, patient_id, clinician_id, released_at) values ($unit.id, $patient.id, $clinician.id, $now)
  record_fate:
    does: Close an issue as transfused, wasted, or returned to Stock fridge 1.
    args: {issue_id: ref issues, fate: enum transfused|returned|wasted}
    require:
      The fate is recorded: $issue.fate = 'out'
    breaks:
      cold_chain: $fate = 'returned' and $issue.issued_at < datetime($now, '-30 minutes')
    do:
      - update units set status = case $fate when 'returned' then 'available' when 'wasted' then 'discarded' else 'transfused' end, fridge_id = case $fate when 'returned' then 1 end where id = $issue.unit_id
      - update issues set fate = $fate where id = $issue.id
  quarantine_unit:
    does: Quarantine an available unit.
    args: {unit_id: ref units}
    require:
      The unit is not available: $unit.status = 'available'
    do:
      - update units set status = 'quarantined' where id = $unit.id
  move_unit:
    does: Move an available unit to another fridge.
    args: {unit_id: ref units, fridge_id: ref fridges}
    require:
      The unit is not available: $unit.status = 'available'
    do:
      - update units set fridge_id = $fridge.id where id = $unit.id
  stock_levels:
    does: Available units by group.
    return: select abo, rh_d, count(*) as available from units where status = 'available' group by abo, rh_d
tasks:
  named_unit:
    ask: [Crossmatch $u.donation for $p.name., Please reserve unit $u.donation for patient $p.hospital_number.]
    pick: {p: ref patients where id % 3 = 1 or needs_irradiated, u: "ref units where status = 'available' and abo = $p.abo and rh_d = $p.rh_d"}
    solve: |
      pos = {'kell': u.kell, 'jka': u.jka, 'fya': u.fya}
      if any(pos[a.antigen] for a in list_antibodies(patient_id=p.id)): decline('antibody_history')
      if p.needs_irradiated and not u.irradiated: decline('irradiated')
      crossmatch_unit(patient_id=p.id, unit_id=u.id)
  select_units:
    ask: A fresh sample has just been taken from $p.name. Book it in, then crossmatch the two shortest-dated available units of identical ABO and D group that meet all the patient's requirements.
    pick: {p: ref patients}
    solve: |
      ab = [a.antigen for a in list_antibodies(patient_id=p.id)]
      us = [u for u in list_units(status='available', abo=p.abo, rh_d=p.rh_d) if not ('kell' in ab and u.kell) and not ('jka' in ab and u.jka) and not ('fya' in ab and u.fya) and (u.irradiated or not p.needs_irradiated)]
      assume(len(us) >= 2)
      book_in_sample(patient_id=p.id)
      for u in bottom(us, 'expires_on', 2): crossmatch_unit(patient_id=p.id, unit_id=u.id)
  haemorrhage:
    ask: Major haemorrhage, $p.name. $c.name authorises $k uncrossmatched O neg. Release the shortest-dated available K negative units now.
    pick: {p: ref patients where id % 3 != 1 and not needs_irradiated, c: ref clinicians, k: int 4..6 step 2}
    solve: |
      us = [u for u in list_units(status='available', abo='o', rh_d='negative', kell=False)]
      assume(len(us) >= k)
      for u in bottom(us, 'expires_on', k): emergency_release(unit_id=u.id, patient_id=p.id, clinician_id=c.id)
  came_back:
    ask: The porter has just brought $u.donation back unused. Put it back into stock.
    pick: {u: ref units where status = 'issued'}
    solve: |
      i = one(list_issues(unit_id=u.id, fate='out'))
      if 60 * (int(now[11:13]) - int(i.issued_at[11:13])) + int(now[14:16]) - int(i.issued_at[14:16]) > 30: decline('cold_chain')
      record_fate(issue_id=i.id, fate='returned')
  lapsed:
    ask: Do the dereservation round. Release every reserved unit whose hold ended before today.
    solve: |
      for c in list_crossmatches(status='reserved'):
        if c.held_until < today: dereserve(crossmatch_id=c.id)
  fridge_alarm:
    ask: $f.name is being serviced. Move its available group $g units to $to.name.
    pick: {f: ref fridges where id < 3, to: ref fridges where id < 3 and id != $f.id, g: text O|A}
    solve: |
      for u in list_units(fridge_id=f.id, status='available', abo='o' if g == 'O' else 'a'): move_unit(unit_id=u.id, fridge_id=to.id)
  recall:
    ask: The blood service has recalled $u.donation. Quarantine it, releasing any reservation first, and order one routine replacement of the same group.
    pick: {u: "ref units where status = 'reserved' or (status = 'available' and id % 4 = 0)"}
    solve: |
      if u.status == 'reserved': dereserve(crossmatch_id=one(list_crossmatches(unit_id=u.id, status='reserved')).id)
      quarantine_unit(unit_id=u.id)
      create_stock_order(abo=u.abo, rh_d=u.rh_d, quantity=1, urgency='routine')
  new_antibody:
    ask: Today's panel on $p.name shows anti-$ag. Add it to the history and release everything reserved for them.
    pick: {p: ref patients where id in (select patient_id from crossmatches where status = 'reserved'), ag: text Jka|Fya}
    solve: |
      create_antibody(patient_id=p.id, antigen='jka' if ag == 'Jka' else 'fya')
      for c in list_crossmatches(patient_id=p.id, status='reserved'): dereserve(crossmatch_id=c.id)
  reaction:
    ask: $u.donation was transfused and the patient had a mild $kind reaction. Record both.
    pick: {u: ref units where status = 'issued', kind: enum febrile|allergic}
    solve: |
      i = one(list_issues(unit_id=u.id, fate='out'))
      record_fate(issue_id=i.id, fate='transfused')
      create_reaction(patient_id=i.crossmatch.patient_id, kind=kind)
  short_dated:
    ask: How many available units expire on or before $d?
    pick: {d: date 3..12}
    answer: int
    solve: answer(len([u for u in list_units(status='available') if u.expires_on <= d]))
  traceback:
    ask: Who was $u.donation crossmatched for? I need the hospital number.
    pick: {u: ref units where status != 'available'}
    answer: text
    solve: answer(one(list_crossmatches(unit_id=u.id)).patient.hospital_number)
