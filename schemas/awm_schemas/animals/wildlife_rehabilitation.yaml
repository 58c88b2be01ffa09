name: WildlifeRehabilitation
category: animals
about: The patient system of a wildlife hospital in Shropshire, England, used by a rehabilitator. Weights are in grams.
me: staff
today: 07-15..10-10
policy:
  release_weight: Never release an animal whose latest weight is below its species' release weight.
  finish_treatment: Never move an animal to a pre-release enclosure while it has an active treatment.
  landowner_consent: Never release at a site whose landowner's consent ended before today.
tables:
  staff:
    singular: staff_member
    rows: 4
    tools: list, get, create(name)
    columns: {name: "text {name} unique"}
  species:
    singular: species_entry
    rows: [[hedgehog, 450, garden], [tawny owl, 380, woodland], [kestrel, 180, farmland], [mallard, 900, wetland]]
    tools: list, get
    columns: {name: text unique, release_weight: int, habitat: enum garden|woodland|farmland|wetland}
  enclosures:
    rows: 6 per species_entry_id
    tools: list, get, update(needs_cleaning)
    columns:
      species_entry_id: ref species
      code: text = substr('HOKM', $species_entry_id, 1) || $n
      stage: enum intensive|recovery|pre_release = case when $n <= 2 then 'intensive' when $n <= 4 then 'recovery' else 'pre_release' end
      capacity: int = case $stage when 'intensive' then 2 else 3 + $n % 2 end
      needs_cleaning: bool 30%
  districts:
    rows: [[Clee Vale], [Onny Side], [Tern Meadows]]
    tools: list
    columns: {name: text unique}
  patients:
    rows: 36
    fixed: true
    tools: list, get, update(carer_id)
    columns:
      number: text = 'W' || (1200 + $n)
      species_entry_id: ref species
      district_id: ref districts -- where found
      enclosure_id: ref enclosures where species_entry_id = $species_entry_id and capacity - 1 > (select count(*) from patients where enclosure_id = enclosures.id)
      admitted_on: date = add_days($today, case $enclosure.stage when 'intensive' then -rand(2, 4) when 'recovery' then -rand(6, 18) else -rand(21, 50) end)
      reason: enum road_collision|orphaned|netting|dog_attack|underweight
      triage: enum critical|urgent*2|stable*2
      weight: int = $species_entry.release_weight * (case $enclosure.stage when 'pre_release' then rand(94, 116) else rand(70, 95) end) / 100 -- latest
      carer_id: ref staff
      status: enum in_care|released*0|died*0
  weighings:
    rows: 2 per patient_id
    tools: list
    columns:
      patient_id: ref patients
      weighed_on: date = case $n when 1 then $patient.admitted_on else add_days($today, -1) end
      grams: int = case $n when 1 then $patient.weight * (100 - min(25, days($patient.admitted_on, $today))) / 100 else $patient.weight end
  drugs:
    rows: [[meloxicam, 0.5, 1.5], [enrofloxacin, 10, 25], [fenbendazole, 25, 100]]
    tools: list, get
    columns: {name: text unique, mg_per_kg: real -- the vet's standing dose, mg_per_ml: real}
  treatments:
    rows: 0..2 per patient_id
    unique: patient_id, drug_id where status = 'active'
    tools: list, get
    columns:
      patient_id: ref patients where enclosure_id in (select id from enclosures where stage != 'pre_release')
      drug_id: ref drugs
      dose_ml: real = round($patient.weight / 1000.0 * $drug.mg_per_kg / $drug.mg_per_ml, 2)
      doses_left: int 1..4
      last_given_on: date = add_days($today, -1)
      status: enum active|finished*0
  sites:
    rows: [[Rectory Gardens, garden, 1], [Orchard Cottages, garden, 2], [Almshouse Lawns, garden, 3], [Hagg Coppice, woodland, 1], [Withy Hanger, woodland, 2], [Black Firs, woodland, 3], [Coldgreen Farm, farmland, 1], [Upper Lye Farm, farmland, 2], [Peplow Leys, farmland, 3], [Mill Pool, wetland, 1], [Oxbow Marsh, wetland, 2], [Sedge Mere, wetland, 3]]
    tools: list, get, update(consent_until)
    columns:
      name: text unique
      habitat: enum garden|woodland|farmland|wetland
      district_id: ref districts
      consent_until: date -80..300
      places: int 2..9 -- releases it can still take this season
  releases:
    rows: 0
    tools: list
    columns: {patient_id: ref patients, site_id: ref sites, released_on: date}
  finders:
    rows: 0..1 per patient_id
    tools: list, create(patient_id, name, phone, updated=0), update(updated)
    columns:
      patient_id: ref patients
      name: text {name}
      phone: text 07700 900###
      updated: bool = 0 -- has been told the outcome
views:
  spaces: select e.id as enclosure_id, e.code, e.species_entry_id, e.stage, e.capacity - (select count(*) from patients where enclosure_id = e.id) as free from enclosures e
invariants:
  no enclosure is overfull: not exists (select 1 from spaces where free < 0)
  only animals in care are housed: not exists (select 1 from patients where (status = 'in_care') != (enclosure_id is not null))
  species are housed apart: not exists (select 1 from patients p join enclosures e on e.id = p.enclosure_id where e.species_entry_id != p.species_entry_id)
  sites are not overstocked: not exists (select 1 from sites where places < 0)
tools:
  free_spaces:
    does: A species' enclosures and the spaces free in each.
    args: {species_entry_id: ref species}
    return: select enclosure_id, code, stage, free from spaces where species_entry_id = $species_entry.id
  admit_patient:
    does: Admit an animal under my care. Triage is critical below 60% of its species' release weight, urgent below 85%, otherwise stable.
    args: {enclosure_id: ref enclosures where stage != 'pre_release', district_id: ref districts, reason: enum road_collision|orphaned|netting|dog_attack|underweight, grams: int 10..3000}
    let:
      pct: 100.0 * $grams / $enclosure.species_entry.release_weight
    require:
      The enclosure is full: (select free from spaces where enclosure_id = $enclosure.id) > 0
    do:
      - insert into patients (number, species_entry_id, district_id, enclosure_id, admitted_on, reason, triage, weight, carer_id, status) values ('W' || (1201 + (select max(id) from patients)), $enclosure.species_entry_id, $district.id, $enclosure.id, $today, $reason, case when $pct < 60 then 'critical' when $pct < 85 then 'urgent' else 'stable' end, $grams, $me.id, 'in_care')
  weigh_patient:
    does: Record today's weight.
    args: {patient_id: ref patients where status = 'in_care', grams: int 10..3000}
    do:
      - insert into weighings (patient_id, weighed_on, grams) values ($patient.id, $today, $grams)
      - update patients set weight = $grams where id = $patient.id
  move_patient:
    does: Move an animal to another enclosure for its species. The one it leaves needs cleaning.
    args: {patient_id: ref patients where status = 'in_care', enclosure_id: ref enclosures}
    require:
      Choose another enclosure for this species: $enclosure.species_entry_id = $patient.species_entry_id and $enclosure.id != $patient.enclosure_id
      The enclosure is full: (select free from spaces where enclosure_id = $enclosure.id) > 0
    breaks:
      finish_treatment: $enclosure.stage = 'pre_release' and exists (select 1 from treatments where patient_id = $patient.id and status = 'active')
    do:
      - update enclosures set needs_cleaning = 1 where id = $patient.enclosure_id
      - update patients set enclosure_id = $enclosure.id where id = $patient.id
  start_treatment:
    does: Start a daily course that the vet has prescribed. The dose in ml is latest weight in kg x mg per kg / mg per ml, to two decimals.
    args: {patient_id: ref patients where status = 'in_care', drug_id: ref drugs, doses: int 1..14}
    do:
      - insert into treatments (patient_id, drug_id, dose_ml, doses_left, status) values ($patient.id, $drug.id, round($patient.weight / 1000.0 * $drug.mg_per_kg / $drug.mg_per_ml, 2), $doses, 'active')
  give_dose:
    does: Record today's dose. The last one finishes the course.
    args: {treatment_id: ref treatments where status = 'active'}
    require:
      Today's dose was already given: coalesce($treatment.last_given_on, '') != $today
    do:
      - update treatments set doses_left = doses_left - 1, last_given_on = $today, status = case doses_left when 1 then 'finished' else 'active' end where id = $treatment.id
  stop_treatment:
    does: End a course early on the vet's word.
    args: {treatment_id: ref treatments where status = 'active'}
    do:
      - update treatments set status = 'finished' where id = $treatment.id
  release_patient:
    does: Release an animal from a pre-release enclosure at a site of its species' habitat, using one of the site's places.
    args: {patient_id: ref patients where status = 'in_care', site_id: ref sites}
    require:
      The animal is not in pre-release: $patient.enclosure.stage = 'pre_release'
      The habitat is wrong: $site.habitat = $patient.species_entry.habitat
      The site has no places left: $site.places > 0
    breaks:
      release_weight: $patient.weight < $patient.species_entry.release_weight
      landowner_consent: $site.consent_until < $today
    do:
      - update sites set places = places - 1 where id = $site.id
      - insert into releases (patient_id, site_id, released_on) values ($patient.id, $site.id, $today)
      - update patients set status = 'released', enclosure_id = null where id = $patient.id
  record_death:
    does: Record a death in care. Treatments end and the enclosure needs cleaning.
    args: {patient_id: ref patients where status = 'in_care'}
    do:
      - update treatments set status = 'finished' where patient_id = $patient.id
      - update enclosures set needs_cleaning = 1 where id = $patient.enclosure_id
      - update patients set status = 'died', enclosure_id = null where id = $patient.id
tasks:
  new_arrival:
    ask: Just in from $d.name, a $s.name caught in netting, $g g. Admit it to the intensive enclosure with the most free space. The vet wants $n days of meloxicam, and I've given the first dose.
    pick:
      s: ref species
      d: ref districts
      g: int = $s.release_weight * rand(55, 110) / 100
      n: int 3..5
    solve: |
      e = top([e for e in free_spaces(species_entry_id=s.id) if e.stage == 'intensive'], 'free')
      p = admit_patient(enclosure_id=e.enclosure_id, district_id=d.id, reason='netting', grams=g)
      t = start_treatment(patient_id=p.id, drug_id=one(list_drugs(name='meloxicam')).id, doses=n)
      give_dose(treatment_id=t.id)
  drug_round:
    ask: [I've done the $d.name round. Record today's dose on every active course of it., Everyone on $d.name has had today's dose. Tick them all off.]
    pick: {d: ref drugs}
    solve: |
      for t in some(list_treatments(drug_id=d.id, status='active')): give_dose(treatment_id=t.id)
  go_outside:
    ask: [Move $p.number out to $e.code., $p.number is looking lively. Put it in enclosure $e.code.]
    pick:
      p: ref patients where enclosure_id in (select id from enclosures where stage = 'recovery')
      e: ref enclosures where stage = 'pre_release' and species_entry_id = $p.species_entry_id
    solve: |
      if list_treatments(patient_id=p.id, status='active'): decline('finish_treatment')
      move_patient(patient_id=p.id, enclosure_id=e.id)
  release_home:
    ask: [Release $p.number at the site that suits it in the district where it was found., Time for $p.number to go. Release it in its home district.]
    pick: {p: ref patients where enclosure_id in (select id from enclosures where stage = 'pre_release')}
    solve: |
      sp = p.species_entry
      s = one(list_sites(habitat=sp.habitat, district_id=p.district_id))
      if p.weight < sp.release_weight: decline('release_weight')
      if s.consent_until < today: decline('landowner_consent')
      release_patient(patient_id=p.id, site_id=s.id)
  release_day:
    ask: Release every $s.name in pre-release that is heavy enough, all at whichever permitted site has the most places left. I've phoned their finders, so mark those as told.
    pick: {s: ref species}
    solve: |
      es = [e.id for e in list_enclosures(species_entry_id=s.id, stage='pre_release')]
      ps = some([p for p in list_patients(species_entry_id=s.id) if p.enclosure_id in es and p.weight >= s.release_weight])
      site = top(list_sites(habitat=s.habitat, min={'consent_until': today}), 'places')
      fs = list_finders()
      for p in ps:
        release_patient(patient_id=p.id, site_id=site.id)
        for f in fs:
          if f.patient_id == p.id: update_finder(finder_id=f.id, updated=True)
  morning_weight:
    ask: $p.number weighs $g g this morning. Record it, and if that's down on its last weight, make it my patient.
    pick:
      p: ref patients where status = 'in_care' and carer_id != $me.id
      g: int = $p.weight + rand(-15, 15)
    solve: |
      down = g < p.weight
      weigh_patient(patient_id=p.id, grams=g)
      if down: update_patient(patient_id=p.id, carer_id=me.id)
  scrubbed:
    ask: The volunteers have scrubbed every enclosure that needed cleaning except $e.code. Update the board.
    pick: {e: ref enclosures where needs_cleaning}
    solve: |
      for x in list_enclosures(needs_cleaning=True):
        if x.code != e.code: update_enclosure(enclosure_id=x.id, needs_cleaning=False)
  lost_overnight:
    ask: Sadly the animal in $e.code died overnight. Please record it.
    pick: {e: ref enclosures where stage = 'intensive' and id in (select enclosure_id from patients)}
    solve: record_death(patient_id=one(list_patients(enclosure_id=e.id)).id)
  weight_gain:
    ask: How many grams has $p.number gained since its admission weighing?
    answer: int
    pick: {p: ref patients where status = 'in_care'}
    solve: answer(p.weight - bottom(list_weighings(patient_id=p.id), 'weighed_on').grams)
  drug_needed:
    ask: How many ml of $d.name will it take to finish all the active courses?
    answer: real 2
    pick: {d: ref drugs}
    solve: answer(round(sum(t.dose_ml * t.doses_left for t in some(list_treatments(drug_id=d.id, status='active'))), 2))
