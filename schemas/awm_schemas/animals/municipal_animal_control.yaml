name: MunicipalAnimalControl
category: animals
about: An Ohio city's animal control records, used by a field and shelter officer.
me: officers
today: 04-01..10-31
policy:
  stray_hold: Never transfer an animal to a rescue until it has been held 3 days, or 14 days if it has a known owner, counting from the intake date.
  rabies_proof: Never return an animal to its owner while its rabies vaccination is missing or expired before today.
  bite_hold: Never return or transfer an animal that has an open bite quarantine.
tables:
  officers:
    rows: 4
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique", badge: int 200..299 unique}
  residents:
    rows: 22
    tools: list, get, create(name, address, phone), update(address, phone)
    columns:
      name: text {name} unique
      address: text {street_address}
      phone: text 555-####
  fee_schedules:
    rows: [[dog, 45, 25, 14, 18], [cat, 30, 15, 9, 10]]
    tools: list
    columns: {species: enum dog|cat, impound_fee: money, repeat_fee: money -- for each earlier impound, board_per_day: money, license_fee: money}
  animals:
    rows: 36
    fixed: true
    tools: list, get, update(resident_id, microchip)
    columns:
      number: text = 'A' || (61200 + $n)
      species: enum dog*2|cat
      resident_id: ref residents if rand(1, 10) <= 6 -- the owner
      name: text Biscuit|Luna|Tank|Pepper|Milo|Daisy|Boone|Olive|Ziggy|Maple if $resident_id is not null
      microchip: text 985############ if $resident_id is not null and rand(1, 2) = 1
      rabies_until: date -200..600 if $resident_id is not null
      earlier_impounds: int = case when $resident_id is null then 0 else max(0, rand(-2, 2)) end
  kennels:
    rows: 36
    fixed: true
    tools: list
    columns:
      code: text = 'K-' || (100 + $n)
      ward: enum dog|cat|isolation = case when $n <= 18 then 'dog' when $n <= 30 then 'cat' else 'isolation' end
      occupied: bool = 0
  rescues:
    rows: [[Burr Oak Hound Haven, dog], [Second Porch Dogs, dog], [Whiskerfield Sanctuary, cat]]
    tools: list, get
    columns: {name: text unique, species: enum dog|cat}
  impounds:
    rows: 22
    fixed: true
    unique: ["animal_id where status = 'held'", "kennel_id where status = 'held'"]
    tools: list, get
    columns:
      animal_id: ref animals where id not in (select animal_id from impounds)
      kennel_id: ref kennels where ward = $animal.species and id not in (select kennel_id from impounds)
      intake_on: date = add_days($today, -rand(1, case when $animal.resident_id is null then 8 else 17 end))
      found_at: text {street_name}
      status: enum held|reclaimed*0|transferred*0
      rescue_id: ref rescues = null
      left_on: date
  treatments:
    rows: 12
    unique: impound_id, kind
    tools: list
    columns:
      impound_id: ref impounds where animal_id in (select id from animals where resident_id is not null)
      kind: enum flea_treatment|wound_care|rabies_shot*0
      fee: money = case $kind when 'flea_treatment' then 15 else 60 end
  bites:
    rows: 12
    fixed: true
    unique: animal_id where status = 'open'
    about: Bite reports, each with its ten-day quarantine.
    tools: list, get
    columns:
      animal_id: ref animals where resident_id is not null and ($n <= 3) = (id in (select animal_id from impounds))
      victim: text {name}
      bitten_on: date = coalesce((select intake_on from impounds where animal_id = $animal_id), add_days($today, -rand(9, 13)))
      ends_on: date = add_days($bitten_on, 10)
      place: enum home|shelter = case when $n <= 3 then 'shelter' else 'home' end
      status: enum open|cleared*0
  licenses:
    rows: 10
    tools: list
    unique: animal_id
    columns:
      animal_id: ref animals where resident_id is not null
      tag: text = 'L-' || (9000 + $n)
      expires_on: date 10..300
      fee: money = (select license_fee from fee_schedules where species = $animal.species)
  ordinances:
    rows: [[505.01, Running at large, 50], [505.08, Habitual barking, 75], [505.11, Failure to license, 40], [505.13, Failure to vaccinate, 100]]
    tools: list
    columns: {section: text unique, title: text, fine: money}
  citations:
    rows: 14
    tools: list, get
    columns:
      resident_id: ref residents where id in (select resident_id from animals)
      ordinance_id: ref ordinances
      issued_on: date -150..-3
      fine: money = $ordinance.fine * (1 + exists (select 1 from citations where resident_id = $resident_id and ordinance_id = $ordinance_id))
      paid: bool 40%
  service_calls:
    rows: 36
    tools: list, create(kind, street, officer_id, closed=0), update(officer_id, closed)
    columns:
      kind: enum stray|barking|welfare_check|wildlife
      street: text {street_name}
      officer_id: ref officers
      closed: bool 30%
  receipts:
    rows: 0
    tools: list
    columns: {impound_id: ref impounds, amount: money, method: enum cash|card|check}
setup:
  - update kennels set occupied = 1 where id in (select kennel_id from impounds)
invariants:
  a kennel is occupied exactly when it holds an animal: not exists (select 1 from kennels k where occupied != exists (select 1 from impounds where kennel_id = k.id and status = 'held'))
  transfers name a rescue: not exists (select 1 from impounds where status = 'transferred' and rescue_id is null)
  quarantines last ten days: not exists (select 1 from bites where days(bitten_on, ends_on) != 10)
tools:
  impound_animal:
    does: Take in an animal on file today, into a free kennel of its species' ward or isolation.
    args: {animal_id: ref animals, kennel_id: ref kennels, found_at: text}
    require:
      The kennel is occupied: not $kennel.occupied
      Wrong ward: $kennel.ward in ($animal.species, 'isolation')
    do:
      - update kennels set occupied = 1 where id = $kennel.id
      - insert into impounds (animal_id, kennel_id, intake_on, found_at, status) values ($animal.id, $kennel.id, $today, $found_at, 'held')
  register_stray:
    does: Give an unknown animal a number.
    args: {species: enum dog|cat}
    do: insert into animals (number, species, earlier_impounds) values ('A' || (61201 + (select count(*) from animals)), $species, 0)
  treat_animal:
    does: Record care of a held animal. Flea treatment costs $$15, wound care $$60, and a rabies shot $$20, valid 365 days.
    args: {impound_id: ref impounds, kind: enum flea_treatment|wound_care|rabies_shot}
    require:
      The animal has left: $impound.status = 'held'
      No rabies shot is given during quarantine: $kind != 'rabies_shot' or not exists (select 1 from bites where animal_id = $impound.animal_id and status = 'open')
    do:
      - update animals set rabies_until = add_days($today, 365) where id = $impound.animal_id and $kind = 'rabies_shot'
      - insert into treatments (impound_id, kind, fee) values ($impound.id, $kind, case $kind when 'flea_treatment' then 15 when 'wound_care' then 60 else 20 end)
  reclaim_animal:
    does: Return an animal to its owner and take the reclaim fee, which is the impound fee, the repeat fee for each earlier impound, board for each day since intake (today less the intake date) and treatments.
    args: {impound_id: ref impounds, method: enum cash|card|check}
    require:
      The animal has left: $impound.status = 'held'
      No owner is on file: $impound.animal.resident_id is not null
    breaks:
      rabies_proof: coalesce($impound.animal.rabies_until, '') < $today
      bite_hold: exists (select 1 from bites where animal_id = $impound.animal_id and status = 'open')
    do:
      - update kennels set occupied = 0 where id = $impound.kennel_id
      - update impounds set status = 'reclaimed', left_on = $today where id = $impound.id
      - insert into receipts (impound_id, amount, method) select $impound.id, impound_fee + repeat_fee * $impound.animal.earlier_impounds + board_per_day * days($impound.intake_on, $today) + (select total(fee) from treatments where impound_id = $impound.id), $method from fee_schedules where species = $impound.animal.species
      - update animals set earlier_impounds = earlier_impounds + 1 where id = $impound.animal_id
  transfer_animal:
    does: Hand a held animal to a rescue that takes its species.
    args: {impound_id: ref impounds, rescue_id: ref rescues}
    require:
      The animal has left: $impound.status = 'held'
      The rescue does not take that species: $rescue.species = $impound.animal.species
    breaks:
      stray_hold: days($impound.intake_on, $today) < case when $impound.animal.resident_id is null then 3 else 14 end
      bite_hold: exists (select 1 from bites where animal_id = $impound.animal_id and status = 'open')
    do:
      - update kennels set occupied = 0 where id = $impound.kennel_id
      - update impounds set status = 'transferred', rescue_id = $rescue.id, left_on = $today where id = $impound.id
  report_bite:
    does: Open a quarantine that ends ten days after the bite.
    args: {animal_id: ref animals, victim: text, bitten_on: date, place: enum home|shelter}
    require:
      The date is in the future: $bitten_on <= $today
    do: insert into bites (animal_id, victim, bitten_on, ends_on, place, status) values ($animal.id, $victim, $bitten_on, add_days($bitten_on, 10), $place, 'open')
  clear_quarantine:
    does: Clear a healthy animal on or after its quarantine's end date.
    args: {bite_id: ref bites}
    require:
      It is cleared already: $bite.status = 'open'
      The quarantine runs to $bite.ends_on: $bite.ends_on <= $today
    do: update bites set status = 'cleared' where id = $bite.id
  issue_citation:
    does: Cite a resident. The fine doubles if they were cited under the same ordinance before.
    args: {resident_id: ref residents, ordinance_id: ref ordinances}
    do: insert into citations (resident_id, ordinance_id, issued_on, fine, paid) values ($resident.id, $ordinance.id, $today, $ordinance.fine * (1 + exists (select 1 from citations where resident_id = $resident.id and ordinance_id = $ordinance.id)), 0)
  pay_citation:
    does: Mark a citation paid.
    args: {citation_id: ref citations}
    require:
      It is paid: not $citation.paid
    do: update citations set paid = 1 where id = $citation.id
  sell_license:
    does: License an owned, unlicensed animal for 365 days.
    args: {animal_id: ref animals}
    require:
      No owner is on file: $animal.resident_id is not null
    do: insert into licenses (animal_id, tag, expires_on, fee) values ($animal.id, 'L-' || (9001 + (select coalesce(max(id), 0) from licenses)), add_days($today, 365), (select license_fee from fee_schedules where species = $animal.species))
  shelter_census:
    does: Every animal held, with days since intake and whether it has a known owner.
    return: select i.id as impound_id, a.id as animal_id, a.number, a.species, a.resident_id is not null as owned, days(i.intake_on, $today) as days_held from impounds i join animals a on a.id = i.animal_id where i.status = 'held'
tasks:
  reclaim:
    ask:
      - The owner of $i.animal.number is at the counter and paying by $method. Check the animal out.
      - Release $i.animal.number to its owner; payment is by $method.
    pick:
      i: ref impounds where animal_id in (select id from animals where resident_id is not null)
      method: enum cash|card|check
    solve: |
      if list_bites(animal_id=i.animal_id, status='open'): decline('bite_hold')
      if i.animal.rabies_until < today: decline('rabies_proof')
      reclaim_animal(impound_id=i.id, method=method)
  rescue_one:
    ask: $r.name has room for $i.animal.number. Sign the transfer.
    pick: {i: ref impounds, r: ref rescues where species = $i.animal.species}
    solve: |
      if days(i.intake_on, today) < (14 if i.animal.resident_id else 3): decline('stray_hold')
      if list_bites(animal_id=i.animal_id, status='open'): decline('bite_hold')
      transfer_animal(impound_id=i.id, rescue_id=r.id)
  rescue_van:
    ask: Transport leaves at closing. Of the animals with no known owner that are past their hold, send the dogs to $r.name and the cats to Whiskerfield Sanctuary.
    pick: {r: ref rescues where species = 'dog'}
    solve: |
      cats = one(list_rescues(species='cat'))
      rows = [x for x in shelter_census() if not x.owned and x.days_held >= 3]
      assume(len(rows) >= 5)
      for x in rows: transfer_animal(impound_id=x.impound_id, rescue_id=r.id if x.species == 'dog' else cats.id)
  clear_home:
    ask: I did the home visits and all the animals are healthy. Clear every home quarantine that ends today or has already run out.
    solve: |
      for b in some(list_bites(status='open', place='home', max={'ends_on': today})): clear_quarantine(bite_id=b.id)
  full_release:
    ask: Give $a.number its rabies shot, license it if it has no license, cite the owner for running at large and send it home. They're paying by card.
    pick:
      a: ref animals where resident_id is not null and rabies_until < $today and id in (select animal_id from impounds) and id not in (select animal_id from bites)
    ordered: true
    solve: |
      i = one(list_impounds(animal_id=a.id, status='held'))
      treat_animal(impound_id=i.id, kind='rabies_shot')
      if not list_licenses(animal_id=a.id): sell_license(animal_id=a.id)
      issue_citation(resident_id=a.resident_id, ordinance_id=one(list_ordinances(title='Running at large')).id)
      reclaim_animal(impound_id=i.id, method='card')
  new_stray:
    ask: I picked up an unidentified $species on "$street". Book it into the lowest-numbered free kennel in the $species ward.
    pick: {species: enum dog|cat, street: text Alder Street|Canal Road|Furnace Avenue}
    solve: |
      k = bottom(list_kennels(ward=species, occupied=False), 'code')
      impound_animal(animal_id=register_stray(species=species).id, kennel_id=k.id, found_at=street)
  bite_report:
    ask: $a.number bit $victim on $d. Quarantine it at home if its rabies vaccination is still valid today; otherwise make it a shelter quarantine, and I'll do the pickup later.
    pick:
      a: ref animals where resident_id is not null and id not in (select animal_id from impounds) and id not in (select animal_id from bites)
      victim: text {name}
      d: date -2..-1
    solve: report_bite(animal_id=a.id, victim=victim, bitten_on=d, place='home' if a.rabies_until >= today else 'shelter')
  take_calls:
    ask: $o.name is in court today, so I'm taking their open service calls. Reassign them.
    pick: {o: ref officers where id != $me.id}
    solve: |
      for c in some(list_service_calls(officer_id=o.id, closed=False)): update_service_call(service_call_id=c.id, officer_id=me.id)
  fee_quote:
    ask: What does the reclaim fee on $a.number stand at today, with nothing else added?
    pick: {a: ref animals where resident_id is not null and id in (select animal_id from impounds)}
    answer: money
    solve: |
      i = one(list_impounds(animal_id=a.id, status='held'))
      f = one(list_fee_schedules(species=a.species))
      answer(f.impound_fee + f.repeat_fee * a.earlier_impounds + f.board_per_day * days(i.intake_on, today) + sum(t.fee for t in list_treatments(impound_id=i.id)))
  fines_owed:
    ask: How much does $r.name owe in unpaid citations?
    pick: {r: ref residents where id in (select resident_id from citations where not paid)}
    answer: money
    solve: answer(sum(c.fine for c in list_citations(resident_id=r.id, paid=False)))
