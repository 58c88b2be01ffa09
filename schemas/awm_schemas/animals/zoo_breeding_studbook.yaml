name: ZooBreedingStudbook
category: animals
about: A European zoo association's red panda studbook, used by the coordinator who compares kinship, recommends pairings and arranges transfers between institutions.
me: coordinators
today: 09-01..11-20
policy:
  inbreeding: Never recommend a pair whose kinship is above 0.0625.
  accredited_only: Never arrange a transfer to an institution whose accreditation is suspended.
  health_screen: Never dispatch an animal without a clear health screen dated within the last 30 days.
tables:
  coordinators:
    rows: [[Annelies Verhoeven]]
    columns: {name: text unique}
  institutions:
    rows: [[Duinrand Dierenpark, Netherlands, 0], [Tierpark Eschenau, Germany, 0], [Parc de Valcreuse, France, 0], [Fellbeck Wildlife Park, Ireland, 0], [Zoo Brezina, Czechia, 1], [Parco Monteluce, Italy, 1]]
    tools: list, get, update(spaces)
    update:
      require:
        More animals than that are held or expected: $spaces >= (select taken from occupancy where institution_id = $institution.id)
    columns: {name: text unique, country: text, suspended: bool, spaces: int 10..13}
  keepers:
    rows: 1 per institution_id
    tools: list, update(name)
    columns:
      institution_id: ref institutions
      name: text Lena Hartog|Marc Aubrac|Sinead Roche|Jan Kovar|Giulia Ferri|Uwe Brandl|Ines Morel unique
  animals:
    rows: [[Tenzing, male], [Pema, female], [Karma, male], [Dolma, female], [Norbu, male], [Yangchen, female], [Rinzen, male], [Mingma, female], [Dorje, male], [Lhamo, female], [Pasang, male], [Sonam, female], [Jampa, male], [Nima, female], [Tashi, male], [Dawa, female], [Kalden, male], [Choden, female], [Gyatso, male], [Yeshe, female], [Lobsang, male], [Diki, female], [Wangdi, male], [Kesang, female]]
    tools: list, get
    columns:
      name: text unique
      sex: enum male|female
      studbook_no: int = 1100 + $n
      sire_id: ref animals = case when $n > 6 then 1 + 2 * ((($n - 7) / 2) % 3) end
      dam_id: ref animals = case when $n > 6 then 2 + 2 * ((($n - 7) / 2) % 3) end
      born_on: date = date((cast(substr($today, 1, 4) as int) - case when $n <= 6 then 9 else 5 - ($n - 7) / 6 end) || '-06-10', '+' || ((($n + 1) / 2) * 7 % 30) || ' days')
      institution_id: ref institutions = case when $n <= 6 then ($n + 1) / 2 else 1 + ($n + $n / 4) % 4 end
      mean_kinship: real 0.060..0.110
      status: enum living*1|dead*0
      contracepted: bool = 0
  recommendations:
    rows: [[1, 2], [3, 4], [5, 6]]
    unique: dam_id where status = 'active'
    tools: list, get
    columns:
      sire_id: ref animals
      dam_id: ref animals
      status: enum active*1|withdrawn*0
  carriers:
    rows: [[Arkway Animal Transport, 1.9], [Fauna Express, 1.6], [Noordster Livestock, 2.2]]
    tools: list, get, update(per_km)
    columns: {name: text unique, per_km: money}
  transfers:
    rows: 1 per animal_id
    unique: animal_id where status in ('planned', 'in_transit')
    tools: list, get
    columns:
      animal_id: ref animals where id > 18
      from_institution_id: ref institutions = $animal.institution_id
      to_institution_id: ref institutions = 1 + $from_institution_id % 4
      carrier_id: ref carriers
      km: int 500..1300 step 10
      travel_on: date = case when $id <= 5 then $today else add_days($today, -1) end
      status: enum planned|in_transit|arrived|cancelled = case when $id <= 5 then 'planned' else 'in_transit' end
  health_screens:
    rows: 1 per animal_id
    tools: list, create(animal_id, result, day=today)
    columns:
      animal_id: ref animals where id > 18
      result: enum clear*1|parasites*0
      day: date = add_days($today, case when $animal_id in (20, 22) then -rand(33, 70) else -rand(3, 28) end)
  quarantines:
    rows: 0
    tools: list, update(ends_on)
    columns: {animal_id: ref animals, ends_on: date}
  weights:
    rows: 3 per animal_id
    tools: list, create(animal_id, kg, day=today)
    columns:
      animal_id: ref animals where id <= 10
      day: date = add_days($today, -30 * $n)
      kg: real = 4.4 + ($animal_id % 5) * 0.2 + rand(0, 5) / 10.0
  sample_requests:
    rows: 0
    unique: animal_id, material
    tools: list, create(animal_id, material, due_on), delete
    columns: {animal_id: ref animals, material: enum hair|blood|faeces, due_on: date}
  deaths:
    rows: 0
    tools: list
    columns: {animal_id: ref animals, day: date, cause: text}
  husbandry_notes:
    rows: 5
    tools: list, create(animal_id, body), delete
    columns:
      animal_id: ref animals
      body: text Crate trained|Hand-reared|Fussy about bamboo|Good climber so check the fence line
views:
  occupancy: select i.id as institution_id, i.name, i.spaces, (select count(*) from animals where institution_id = i.id and status = 'living') + (select count(*) from transfers where to_institution_id = i.id and status in ('planned', 'in_transit')) as taken from institutions i
  kin: select a.id as a_id, b.id as b_id, case when a.id = b.id then 0.5 when a.id in (b.sire_id, b.dam_id) or b.id in (a.sire_id, a.dam_id) then 0.25 else 0.125 * (coalesce(a.sire_id = b.sire_id, 0) + coalesce(a.dam_id = b.dam_id, 0)) end as kinship from animals a, animals b
invariants:
  no institution is over capacity: not exists (select 1 from occupancy where taken > spaces)
  pairs are a male and a female: not exists (select 1 from recommendations r join animals s on s.id = r.sire_id join animals d on d.id = r.dam_id where s.sex != 'male' or d.sex != 'female')
  the dead have a death record: not exists (select 1 from animals a where status = 'dead' and not exists (select 1 from deaths where animal_id = a.id))
tools:
  mate_candidates:
    does: Living animals of the other sex, with their kinship to this one.
    args: {animal_id: ref animals}
    return: select b.id as animal_id, b.name, b.institution_id, b.mean_kinship, k.kinship from kin k join animals b on b.id = k.b_id where k.a_id = $animal.id and b.sex != $animal.sex and b.status = 'living'
  recommend_pair:
    does: Issue a breeding recommendation. A female has one at a time. Moves no animal.
    args: {sire_id: ref animals where sex = 'male' and status = 'living', dam_id: ref animals where sex = 'female' and status = 'living'}
    require:
      The female is on contraception: not $dam.contracepted
    breaks:
      inbreeding: (select kinship from kin where a_id = $sire.id and b_id = $dam.id) > 0.0625
    do:
      - insert into recommendations (sire_id, dam_id, status) values ($sire.id, $dam.id, 'active')
  withdraw_recommendation:
    does: Withdraw an active breeding recommendation.
    args: {recommendation_id: ref recommendations}
    require:
      It is withdrawn already: $recommendation.status = 'active'
    do:
      - update recommendations set status = 'withdrawn' where id = $recommendation.id
  set_contraception:
    does: Start or stop contraception for a female with no active recommendation.
    args: {animal_id: ref animals where sex = 'female' and status = 'living', contracepted: bool}
    require:
      She has an active recommendation: not exists (select 1 from recommendations where dam_id = $animal.id and status = 'active')
    do:
      - update animals set contracepted = $contracepted where id = $animal.id
  arrange_transfer:
    does: Plan a move, holding a space at the receiving institution.
    args: {animal_id: ref animals where status = 'living', institution_id: ref institutions, carrier_id: ref carriers, km: int 10..4000, travel_on: date}
    require:
      The animal lives there: $animal.institution_id != $institution.id
      That date has passed: $travel_on >= $today
      There is no space: (select taken from occupancy where institution_id = $institution.id) < $institution.spaces
    breaks:
      accredited_only: $institution.suspended
    do:
      - insert into transfers (animal_id, from_institution_id, to_institution_id, carrier_id, km, travel_on, status) values ($animal.id, $animal.institution_id, $institution.id, $carrier.id, $km, $travel_on, 'planned')
  dispatch_transfer:
    does: Send a planned transfer on its way today.
    args: {transfer_id: ref transfers}
    require:
      It is not planned: $transfer.status = 'planned'
    breaks:
      health_screen: not exists (select 1 from health_screens where animal_id = $transfer.animal_id and result = 'clear' and days(day, $today) <= 30)
    do:
      - update transfers set status = 'in_transit', travel_on = $today where id = $transfer.id
  confirm_arrival:
    does: Record an arrival, moving the animal and starting 30 days of quarantine.
    args: {transfer_id: ref transfers}
    require:
      It is not in transit: $transfer.status = 'in_transit'
    do:
      - update animals set institution_id = $transfer.to_institution_id where id = $transfer.animal_id
      - insert into quarantines (animal_id, ends_on) values ($transfer.animal_id, add_days($today, 30))
      - update transfers set status = 'arrived' where id = $transfer.id
  postpone_transfer:
    does: Give a planned transfer a later date.
    args: {transfer_id: ref transfers, travel_on: date}
    require:
      It is not planned: $transfer.status = 'planned'
      The date is not later: $travel_on > $transfer.travel_on
    do:
      - update transfers set travel_on = $travel_on where id = $transfer.id
  record_death:
    does: Record a death today, withdrawing the animal's recommendations and cancelling its transfers.
    args: {animal_id: ref animals where status = 'living', cause: text}
    do:
      - update recommendations set status = 'withdrawn' where $animal.id in (sire_id, dam_id)
      - update transfers set status = 'cancelled' where animal_id = $animal.id and status in ('planned', 'in_transit')
      - update animals set status = 'dead' where id = $animal.id
      - insert into deaths (animal_id, day, cause) values ($animal.id, $today, $cause)
  space_report:
    does: Spaces at each institution, and those taken by residents and incoming transfers.
    return: select * from occupancy
tasks:
  pair:
    ask:
      - The keepers would like to breed $m.name with $f.name. Issue the recommendation.
      - Recommend $m.name and $f.name as a pair for the coming season.
    pick: {m: ref animals where sex = 'male' and id > 6, f: ref animals where sex = 'female' and id > 6}
    solve: |
      if one([c for c in mate_candidates(animal_id=f.id) if c.name == m.name]).kinship > 0.0625: decline('inbreeding')
      recommend_pair(sire_id=m.id, dam_id=f.id)
  new_mate:
    ask: Withdraw the present recommendation for $f.name and pair her instead with the unrelated male of lowest mean kinship, other than her current mate.
    pick: {f: ref animals where sex = 'female' and id <= 6}
    solve: |
      r = one(list_recommendations(dam_id=f.id, status='active'))
      m = bottom([c for c in mate_candidates(animal_id=f.id) if c.kinship == 0 and c.animal_id != r.sire_id], 'mean_kinship')
      withdraw_recommendation(recommendation_id=r.id)
      recommend_pair(sire_id=m.animal_id, dam_id=f.id)
  move:
    ask:
      - Arrange for $a.name to go to $i.name on $d with the cheapest carrier. It's $km km.
      - $i.name has offered to take $a.name. Plan the $km km trip for $d, using whichever carrier charges least.
    pick: {a: ref animals where id between 7 and 18, i: ref institutions where id != $a.institution_id, d: date 20..60, km: int 600..1400 step 20}
    solve: |
      if i.suspended: decline('accredited_only')
      arrange_transfer(animal_id=a.id, institution_id=i.id, carrier_id=bottom(list_carriers(), 'per_km').id, km=km, travel_on=d)
  dispatch:
    ask:
      - The van is at the gate for $a.name. Mark the transfer as dispatched.
      - Send $a.name off on today's planned transfer.
    pick: {a: ref animals where id in (select animal_id from transfers where status = 'planned')}
    solve: |
      if not any(days(s.day, today) <= 30 for s in list_health_screens(animal_id=a.id, result='clear')): decline('health_screen')
      dispatch_transfer(transfer_id=one(list_transfers(animal_id=a.id, status='planned')).id)
  parentage:
    ask:
      - We're checking parentage. Request $mat samples by $d from $m.name and all his offspring.
      - I need $mat samples from $m.name and from every animal he has sired, due $d.
    pick: {m: ref animals where sex = 'male' and id <= 6, mat: enum hair|blood, d: date 20..50}
    solve: |
      for x in [m.id] + [a.id for a in list_animals(sire_id=m.id)]: create_sample_request(animal_id=x, material=mat, due_on=d)
  over_represented:
    ask:
      - Put every female with a mean kinship above $k on contraception, unless she has an active recommendation.
      - Start contraception for the females whose mean kinship is over $k, leaving out those with an active breeding recommendation.
    pick: {k: real 0.062..0.074}
    solve: |
      busy = [r.dam_id for r in list_recommendations(status='active')]
      for a in some([a for a in list_animals(sex='female', status='living') if a.mean_kinship > k and a.id not in busy and not a.contracepted]): set_contraception(animal_id=a.id, contracepted=True)
  strike:
    ask: The drivers at $c.name are on strike. Put each of their planned transfers back $n days.
    pick: {c: ref carriers, n: int 5..14}
    solve: |
      for t in some(list_transfers(carrier_id=c.id, status='planned')): postpone_transfer(transfer_id=t.id, travel_on=add_days(t.travel_on, n))
  arrived:
    ask: $a.name has arrived safely and weighed in at $kg kg. Record both.
    pick: {a: ref animals where id in (select animal_id from transfers where status = 'in_transit'), kg: real 4.2..5.8}
    solve: |
      confirm_arrival(transfer_id=one(list_transfers(animal_id=a.id, status='in_transit')).id)
      create_weight(animal_id=a.id, kg=kg)
  death:
    ask: Sad news, studbook number $a.studbook_no died this morning. The cause is "$cause".
    pick: {a: ref animals where id <= 8, cause: text Heart failure|Canine distemper|Renal disease}
    solve: record_death(animal_id=a.id, cause=cause)
  haulage:
    ask: What will the carrier charge for moving $a.name, at its rate per kilometre?
    pick: {a: ref animals where id > 18}
    answer: money
    solve: |
      t = one(list_transfers(animal_id=a.id))
      answer(t.km * t.carrier.per_km)
  most_valuable:
    ask: Which animal at $i.name has the lowest mean kinship? Give the house name.
    pick: {i: ref institutions where id <= 4}
    answer: text
    solve: answer(bottom(list_animals(institution_id=i.id, status='living'), 'mean_kinship').name)
