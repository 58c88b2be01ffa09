name: LaboratoryMouseColony
category: science
about: A research animal facility's mouse colony system, used by a husbandry technician.
me: technicians
today: 01-10..12-10
policy:
  breeder_age: Never pair a mouse that is more than 240 days old.
  vet_hold: Never pair or release to a study a mouse with an open health report.
  early_weaning: Never wean a litter that is less than 21 days old.

tables:
  technicians:
    rows: 3
    owner: id
    tools: get, update(extension)
    columns:
      name: text {name} unique
      extension: "text 4###"
  protocols:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      number: "text AUP-#### unique"
      investigator: text Dr. {last_name} unique
      approved_animals: int 200..400 step 50
      used_animals: int = $approved_animals - rand(14, 50)
      expires_on: date 60..700
  strains:
    rows: [[Lepr-flox, 1, LF], [Alb-Cre, 1, AC], [Trem2-KO, 2, TK], [Sgca-null, 3, SG]]
    tools: list, get
    columns: {name: text unique, protocol_id: ref protocols, prefix: text}
  rooms:
    rows: [[B12 Barrier, 1.15, 24], [B14 Conventional, 0.85, 24], [B20 Procedure holding, 1.40, 10]]
    tools: list, get
    columns: {name: text unique, per_diem: money -- per open cage per day, cage_spaces: int}
  cages:
    rows: 5 per strain_id
    tools: list, get
    columns:
      strain_id: ref strains
      card: text = 'C' || (400 + $id)
      room_id: ref rooms where id < 3
      purpose: enum males|females|breeding = case when $n = 1 then 'males' when $n <= 3 then 'females' else 'breeding' end
      open: bool 100%
      changed_on: date -16..-1 -- last bedding change
  mice:
    singular: mouse
    rows: 4 per cage_id
    unique: tag
    tools: list, get
    columns:
      cage_id: ref cages
      strain_id: ref strains = $cage.strain_id
      tag: text = $strain.prefix || '-' || (100 + $cage_id * 4 + case when $cage.purpose = 'breeding' or $cage_id % 5 = 3 then min($n, 2) when $cage_id % 5 = 2 then min($n, 3) else $n end)
      sex: enum male|female = case when $cage.purpose = 'males' or ($cage.purpose = 'breeding' and $n = 1) then 'male' else 'female' end
      born_on: date = coalesce((select min(m.born_on) from mice m where m.cage_id = $cage_id and $cage.purpose = 'males'), add_days($today, case when $cage.purpose = 'breeding' then -rand(110, 230) when rand(1, 5) = 1 then -rand(245, 320) else -rand(50, 200) end))
      genotype: enum wild_type|het|hom|untested = case when $cage.purpose = 'breeding' then 'het' else case rand(1, 6) when 1 then 'wild_type' when 2 then 'untested' when 3 then 'hom' when 4 then 'hom' else 'het' end end
      status: enum stock|breeding|on_study = case when $cage.purpose = 'breeding' then 'breeding' else 'stock' end
  matings:
    rows: 1 per cage_id
    tools: list, get
    columns:
      cage_id: ref cages where purpose = 'breeding'
      sire_id: ref mice where cage_id = $cage_id and sex = 'male'
      dam_id: ref mice where cage_id = $cage_id and sex = 'female'
      paired_on: date -60..-50
      ended_on: date
  litters:
    rows: 1 per mating_id
    unique: mating_id, born_on
    tools: list, get
    columns:
      mating_id: ref matings
      code: text = 'L-' || (60 + $id)
      born_on: date -26..-15
      pups: int 4..8
      weaned_on: date
  assays:
    rows: [[Endpoint PCR, 4.5, 5], [qPCR, 7.25, 3], [Rush qPCR, 12, 1]]
    tools: list
    columns: {name: text unique, price: money, turnaround_days: int}
  samples:
    rows: 1 per mouse_id
    unique: mouse_id where result is null
    tools: list
    columns:
      mouse_id: ref mice where genotype = 'untested' and id % 5 != 0
      assay_id: ref assays
      sent_on: date -6..-2
      result: enum wild_type|het|hom|failed = null
  health_reports:
    rows: 6
    fixed: true
    tools: list, create(mouse_id, sign, status='open', reported_on=today)
    columns:
      mouse_id: ref mice where status = 'stock' unique
      sign: enum dermatitis|malocclusion|weight_loss|eye_lesion
      status: enum open*4|cleared
      reported_on: date -12..-1
  studies:
    rows: 2 per protocol_id
    tools: list, get
    columns:
      protocol_id: ref protocols
      code: text = 'ST-' || (20 + $id)
      title: text = case $n when 1 then 'Baseline phenotyping' else 'Twelve-week diet study' end
  releases:
    rows: 0
    unique: mouse_id
    tools: list
    columns: {mouse_id: ref mice, study_id: ref studies, released_on: date}

invariants:
  protocol limits hold: not exists (select 1 from protocols where used_animals > approved_animals)
  at most five mice share a cage: not exists (select 1 from mice where cage_id is not null group by cage_id having count(*) > 5)
  closed cages are empty: not exists (select 1 from mice m join cages c on c.id = m.cage_id where not c.open)

tools:
  pair_mice:
    does: Put two stock mice of one strain, each at least 42 days old, in a new breeding cage.
    args: {sire_id: ref mice where sex = 'male', dam_id: ref mice where sex = 'female', room_id: ref rooms}
    let: {cid: select max(id) + 1 from cages}
    require:
      Both must be stock of one strain: $sire.status = 'stock' and $dam.status = 'stock' and $sire.strain_id = $dam.strain_id
      Too young to breed: days(max($sire.born_on, $dam.born_on), $today) >= 42
      The room is full: (select count(*) from cages where room_id = $room.id and open) < $room.cage_spaces
    breaks:
      breeder_age: days(min($sire.born_on, $dam.born_on), $today) > 240
      vet_hold: exists (select 1 from health_reports where status = 'open' and mouse_id in ($sire.id, $dam.id))
    do:
      - insert into cages (strain_id, card, room_id, purpose, open, changed_on) values ($sire.strain_id, 'C' || (400 + $cid), $room.id, 'breeding', 1, $today)
      - update mice set cage_id = $cid, status = 'breeding' where id in ($sire.id, $dam.id)
      - insert into matings (cage_id, sire_id, dam_id, paired_on) values ($cid, $sire.id, $dam.id, $today)
  end_mating:
    does: End a mating with no unweaned litter. The dam stays as stock in what becomes a female cage; the sire gets a new cage in the same room.
    args: {mating_id: ref matings}
    let: {cid: select max(id) + 1 from cages}
    require:
      Already ended: $mating.ended_on is null
      A litter is not weaned: not exists (select 1 from litters where mating_id = $mating.id and weaned_on is null)
    do:
      - insert into cages (strain_id, card, room_id, purpose, open, changed_on) values ($mating.cage.strain_id, 'C' || (400 + $cid), $mating.cage.room_id, 'males', 1, $today)
      - update mice set status = 'stock', cage_id = case when id = $mating.sire_id then $cid else cage_id end where id in ($mating.sire_id, $mating.dam_id)
      - update cages set purpose = 'females' where id = $mating.cage_id
      - update matings set ended_on = $today where id = $mating.id
  record_litter:
    does: Record a birth to a current mating. Pups count against the protocol only at weaning.
    args: {mating_id: ref matings, born_on: date, pups: int 1..10}
    require:
      The mating has ended: $mating.ended_on is null
      The date must lie between pairing and today: $born_on between $mating.paired_on and $today
    do: insert into litters (mating_id, code, born_on, pups) values ($mating.id, 'L-' || (61 + (select max(id) from litters)), $born_on, $pups)
  wean_litter:
    does: Tag a litter's surviving pups as untested stock, in a new cage for each sex in the parents' room. They count against the strain's protocol. Returns the new mice.
    args: {litter_id: ref litters, males: int 1..5, females: int 1..5}
    let:
      cid: select max(id) + 1 from cages
      mid: select max(id) from mice
      sid: $litter.mating.cage.strain_id
    require:
      Already weaned: $litter.weaned_on is null
      More than were born: $males + $females <= $litter.pups
      The protocol's animal limit would be passed: $litter.mating.cage.strain.protocol.used_animals + $males + $females <= $litter.mating.cage.strain.protocol.approved_animals
    breaks:
      early_weaning: days($litter.born_on, $today) < 21
    do:
      - insert into cages (strain_id, card, room_id, purpose, open, changed_on) values ($sid, 'C' || (400 + $cid), $litter.mating.cage.room_id, 'males', 1, $today), ($sid, 'C' || (401 + $cid), $litter.mating.cage.room_id, 'females', 1, $today)
      - insert into mice (cage_id, strain_id, tag, sex, born_on, genotype, status) select $cid + (id > $males), $sid, $litter.mating.cage.strain.prefix || '-' || (200 + $mid + id), case when id > $males then 'female' else 'male' end, $litter.born_on, 'untested', 'stock' from cages where id <= $males + $females order by id
      - update protocols set used_animals = used_animals + $males + $females where id = $litter.mating.cage.strain.protocol_id
      - update litters set weaned_on = $today where id = $litter.id
    return: select * from mice where id > $mid
  send_sample:
    does: Send an ear punch from an untested mouse that has no sample waiting.
    args: {mouse_id: ref mice, assay_id: ref assays}
    require:
      Already genotyped: $mouse.genotype = 'untested'
    do: insert into samples (mouse_id, assay_id, sent_on) values ($mouse.id, $assay.id, $today)
  enter_result:
    does: Enter a sample's result. Unless it failed, it becomes the mouse's genotype.
    args: {sample_id: ref samples, result: enum wild_type|het|hom|failed}
    require:
      It has a result: $sample.result is null
    do:
      - update mice set genotype = $result where id = $sample.mouse_id and $result != 'failed'
      - update samples set result = $result where id = $sample.id
  move_mouse:
    does: Move a stock female to another open female cage of her strain, five to a cage. Males are never regrouped.
    args: {mouse_id: ref mice, cage_id: ref cages}
    require:
      Only stock females move: $mouse.sex = 'female' and $mouse.status = 'stock'
      Choose an open female cage of her strain: $cage.open and $cage.purpose = 'females' and $cage.strain_id = $mouse.strain_id
      The cage is full: (select count(*) from mice where cage_id = $cage.id) < 5
    do: update mice set cage_id = $cage.id where id = $mouse.id
  close_cage:
    does: Close an empty cage, which stops its per diem.
    args: {cage_id: ref cages}
    require:
      The cage is occupied: not exists (select 1 from mice where cage_id = $cage.id)
    do: update cages set open = 0 where id = $cage.id
  change_bedding:
    does: Log today's bedding change for an open cage.
    args: {cage_id: ref cages}
    require:
      The cage is closed: $cage.open
    do: update cages set changed_on = $today where id = $cage.id
  release_to_study:
    does: Hand a genotyped stock mouse to a study on its strain's protocol. It leaves its cage.
    args: {mouse_id: ref mice, study_id: ref studies}
    require:
      It must be genotyped stock: $mouse.status = 'stock' and $mouse.genotype != 'untested'
      The study is on another protocol: $study.protocol_id = $mouse.strain.protocol_id
    breaks:
      vet_hold: exists (select 1 from health_reports where status = 'open' and mouse_id = $mouse.id)
    do:
      - update mice set status = 'on_study', cage_id = null where id = $mouse.id
      - insert into releases (mouse_id, study_id, released_on) values ($mouse.id, $study.id, $today)
  census:
    does: Open cages and their daily cost, by strain.
    return: select s.id as strain_id, s.name, s.protocol_id, count(*) as cages, round(sum(r.per_diem), 2) as daily_cost from cages c join strains s on s.id = c.strain_id join rooms r on r.id = c.room_id where c.open group by s.id

tasks:
  set_up_pair:
    ask:
      - Set up $m.tag with $f.tag in $r.name.
      - The lab wants a new breeding pair, $m.tag x $f.tag. House them in $r.name.
    pick:
      m: ref mice where sex = 'male' and status = 'stock' and genotype != 'untested'
      f: ref mice where sex = 'female' and status = 'stock' and strain_id = $m.strain_id and genotype != 'untested'
      r: ref rooms where id < 3
    solve: |
      if days(min(m.born_on, f.born_on), today) > 240: decline('breeder_age')
      if any([h.mouse_id in [m.id, f.id] for h in list_health_reports(status='open')]): decline('vet_hold')
      pair_mice(sire_id=m.id, dam_id=f.id, room_id=r.id)
  best_pair:
    ask: Pair the youngest het male and youngest het female in $s.name stock, passing over any with an open health report. Use $r.name.
    pick: {s: ref strains, r: ref rooms where id < 3}
    solve: |
      sick = [h.mouse_id for h in list_health_reports(status='open')]
      pool = [x for x in list_mice(strain_id=s.id, status='stock', genotype='het') if x.id not in sick]
      m = top([x for x in pool if x.sex == 'male'], 'born_on')
      f = top([x for x in pool if x.sex == 'female'], 'born_on')
      pair_mice(sire_id=m.id, dam_id=f.id, room_id=r.id)
  wean:
    ask:
      - Wean $l.code. All the pups made it; $k are male and the rest female.
      - I've sexed $l.code - no losses, $k males. Put the weaning through.
    pick: {l: ref litters where weaned_on is null, k: int 2..3}
    solve: |
      if days(l.born_on, today) < 21: decline('early_weaning')
      wean_litter(litter_id=l.id, males=k, females=l.pups - k)
  wean_and_punch:
    ask: Wean $l.code as $m males and $f females, and send a sample from each by the cheapest assay that takes $d days or less.
    pick:
      l: ref litters where weaned_on is null and days(born_on, $today) >= 21 and pups >= 5
      m: int 2..3
      f: int = $l.pups - $m
      d: int 2..6
    solve: |
      a = bottom([a for a in list_assays() if a.turnaround_days <= d], 'price')
      for x in wean_litter(litter_id=l.id, males=m, females=f):
        send_sample(mouse_id=x.id, assay_id=a.id)
  results_back:
    ask: Genotyping is back. $a.tag is $g. The sample for $b.tag failed, so log that and resend by the same assay.
    pick:
      a: ref mice where id in (select mouse_id from samples where result is null)
      b: ref mice where id != $a.id and id in (select mouse_id from samples where result is null)
      g: enum wild_type|het|hom
    solve: |
      waiting = [s for s in list_samples() if not s.result]
      x = one([s for s in waiting if s.mouse_id == a.id])
      y = one([s for s in waiting if s.mouse_id == b.id])
      enter_result(sample_id=x.id, result=g)
      enter_result(sample_id=y.id, result='failed')
      send_sample(mouse_id=y.mouse_id, assay_id=y.assay_id)
  cohort:
    ask: Study $t.code needs the two oldest $g $s.name stock mice, either sex. Release them, skipping any on an open health report.
    pick:
      s: ref strains
      t: ref studies where protocol_id = $s.protocol_id
      g: enum het|hom
    solve: |
      sick = [h.mouse_id for h in list_health_reports(status='open')]
      pool = [x for x in list_mice(strain_id=s.id, status='stock', genotype=g) if x.id not in sick]
      assume(len(pool) >= 2)
      for x in bottom(pool, 'born_on', 2):
        release_to_study(mouse_id=x.id, study_id=t.id)
  changeout:
    ask:
      - I've just changed every open cage in $r.name whose bedding was $k days old or more. Log them.
      - Log today's bedding change for the open cages in $r.name last done at least $k days ago.
    pick: {r: ref rooms where id < 3, k: int 9..14}
    solve: |
      for c in some([c for c in list_cages(room_id=r.id, open=True) if days(c.changed_on, today) >= k]):
        change_bedding(cage_id=c.id)
  consolidate:
    ask: To save on per diems, move the $s.name females from the least occupied open female cage into the fullest one, and close the emptied cage.
    pick: {s: ref strains}
    solve: |
      cs = list_cages(strain_id=s.id, purpose='females', open=True)
      assume(len(cs) == 2)
      ms = list_mice(strain_id=s.id, sex='female')
      small = bottom(cs, lambda c: len([m for m in ms if m.cage_id == c.id]))
      big = top(cs, lambda c: len([m for m in ms if m.cage_id == c.id]))
      for m in some([m for m in ms if m.cage_id == small.id]):
        move_mouse(mouse_id=m.id, cage_id=big.id)
      close_cage(cage_id=small.id)
  found_sick:
    ask: The dam in cage $c.card is showing signs of $sign. File a health report on her.
    pick: {c: ref cages where purpose = 'breeding', sign: enum dermatitis|malocclusion|eye_lesion}
    solve: create_health_report(mouse_id=one(list_mice(cage_id=c.id, sex='female')).id, sign=sign)
  headroom:
    ask: If every unweaned pup of its strains were weaned, how many more animals would protocol $p.number still allow? Give a negative number if it would be over.
    pick: {p: ref protocols}
    answer: int
    solve: |
      strains = [s.id for s in list_strains(protocol_id=p.id)]
      cages = [c.id for c in list_cages(purpose='breeding') if c.strain_id in strains]
      ms = [m.id for m in list_matings() if m.cage_id in cages]
      answer(p.approved_animals - p.used_animals - sum(l.pups for l in list_litters() if l.mating_id in ms and not l.weaned_on))
  housing_cost:
    ask: What will $k days of per diems cost $p.investigator with the cages open now?
    pick: {p: ref protocols, k: int 7..31}
    answer: money
    solve: answer(round(k * sum(r.daily_cost for r in census() if r.protocol_id == p.id), 2))
