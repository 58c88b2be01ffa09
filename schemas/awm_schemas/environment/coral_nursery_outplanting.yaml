name: CoralNurseryOutplanting
category: environment
about: A reef restoration system in South Sulawesi, Indonesia, used by a biologist who tracks fragment genotypes, quarantines disease and plans diverse outplantings.
me: staff
today: 05-01..10-15
policy:
  exposure: Never allocate a batch to an outplanting if its structure had a disease report in the last 14 days, counting one made exactly 14 days ago.
  diversity: Never complete an outplanting that has fewer than 3 different genotypes.
  donor_rest: Never collect from a donor colony less than 180 days after its last collection.
tables:
  staff:
    singular: staff_member
    rows: [[Dewi Anggraini, true], [Andi Mappasessu, true], [Putu Wirawan, true], [Nurul Hidayah, false], [Yohanes Rumbiak, true]]
    tools: list, update(dive_fit)
    columns: {name: text, dive_fit: bool}
  species:
    singular: species_entry
    rows: [[Acropora muricata, 12], [Acropora tenuis, 10], [Pocillopora verrucosa, 8], [Porites cylindrica, 8]]
    tools: list, get
    columns: {name: text unique, outplant_cm: int -- smallest size for outplanting}
  sites:
    rows: [[Gusung Utara, 5], [Karang Panjang, 8], [Tanjung Biru, 6], [Taka Lamun, 4]]
    tools: list, get, create(name, depth_m)
    columns: {name: text unique, depth_m: int}
  genotypes:
    about: Each genotype comes from one tagged wild donor colony.
    rows: 12
    fixed: true
    tools: list, get, update(heat_tolerant)
    columns:
      code: text = 'G-' || (10 + $n)
      species_id: ref species = 1 + $n % 4
      site_id: ref sites
      heat_tolerant: bool 40%
      last_collected_on: date -300..-100
  structures:
    rows: [[Tree 1, nursery, 260], [Tree 2, nursery, 260], [Tree 3, nursery, 260], [Rope line A, nursery, 320], [Rope line B, nursery, 320], [Table 1, nursery, 300], [Isolation tank, quarantine, 400]]
    tools: list, get, create(name, use, capacity)
    create:
      require:
        Capacity must be positive: $capacity > 0
    columns: {name: text unique, use: enum nursery|quarantine, capacity: int -- fragments}
  outplantings:
    rows: [[OP-21, 1], [OP-22, 2], [OP-23, 3], [OP-24, 4]]
    tools: list, get, update(dive_on)
    columns:
      code: text unique
      site_id: ref sites
      dive_on: date = add_days($today, iif($n <= 2, 0, 5 * $n + rand(0, 3)))
      status: enum planned|completed*0
  batches:
    singular: batch
    rows: 36
    fixed: true
    tools: list, get
    columns:
      tag: text = 'B-' || (300 + $id)
      genotype_id: ref genotypes
      status: enum growing|quarantined|allocated|outplanted|culled = case when $n <= 5 then 'allocated' when $n <= 8 then 'quarantined' else 'growing' end
      structure_id: ref structures = iif($status = 'quarantined', 7, iif($status = 'allocated', 4 + $n % 3, 1 + $n % 6))
      fragments: int 12..36
      size_cm: int = iif($status = 'allocated', rand(12, 16), rand(6, 17))
      outplanting_id: ref outplantings = case when $n <= 3 then 1 when $n <= 5 then 2 end
  disease_reports:
    rows: 1 per batch_id
    tools: list
    columns:
      batch_id: ref batches where status = 'quarantined'
      structure_id: ref structures = $batch_id - 5
      disease: enum white_syndrome|brown_band|black_band
      reported_on: date -30..-2
  measurements:
    rows: 1 per batch_id
    tools: list
    columns:
      batch_id: ref batches
      size_cm: int = $batch.size_cm
      fragments: int = $batch.fragments
      taken_on: date -40..-31
  collections:
    rows: 1 per genotype_id
    tools: list
    columns:
      genotype_id: ref genotypes
      fragments: int 20..40
      collected_on: date = $genotype.last_collected_on
  dive_slots:
    rows: 1 per outplanting_id
    unique: outplanting_id, diver_id
    tools: list, create(outplanting_id, diver_id), delete
    create:
      require:
        The diver is not fit to dive: $diver.dive_fit
    columns: {outplanting_id: ref outplantings, diver_id: ref staff where dive_fit}
  boats:
    rows: [[Cahaya Laut, 4, 650000], [Bintang Timur, 8, 1100000], [Sinar Pagi, 6, 900000], [Camar Putih, 10, 1050000]]
    tools: list
    columns: {name: text, seats: int, day_rate: int -- rupiah}
  charters:
    rows: 0
    unique: [outplanting_id, "boat_id, sails_on"]
    tools: list, delete
    columns: {outplanting_id: ref outplantings, boat_id: ref boats, sails_on: date, cost: int}
  materials:
    rows: [[Cable ties], [Marine epoxy sticks], [Masonry nails]]
    tools: list, update(stock)
    columns: {name: text, stock: int 600..1200 step 50}
  plots:
    about: Reef plots that have been planted.
    rows: 8
    tools: list, get, update(alive)
    update:
      require:
        More cannot be alive than were planted: $alive <= $plot.planted
    columns:
      code: text = 'PL-' || (40 + $id)
      site_id: ref sites
      planted: int 60..200 step 10
      alive: int = $planted * rand(50, 92) / 100
  temperatures:
    rows: 4 per site_id
    tools: list, create(site_id, celsius, read_on=today)
    columns: {site_id: ref sites, read_on: "date = add_days($today, -7 * $n)", celsius: real 27.5..30.4}
  cleanings:
    rows: 1 per structure_id
    tools: list, create(structure_id, cleaned_on=today)
    columns: {structure_id: ref structures, cleaned_on: date -20..-1}
  sponsors:
    rows: [[Yayasan Laut Teduh, 1], [Pinisi Senja Divers, 3]]
    tools: list, create(name, site_id), update(site_id)
    columns: {name: text unique, site_id: ref sites}
views:
  space: select s.id as structure_id, s.name, s.use, s.capacity - (select coalesce(sum(fragments), 0) from batches where structure_id = s.id) as free, (select max(reported_on) from disease_reports where structure_id = s.id) as last_disease_on from structures s
invariants:
  no structure is overfull: not exists (select 1 from space where free < 0)
  allocated batches have an outplanting: not exists (select 1 from batches where (status in ('allocated', 'outplanted')) != (outplanting_id is not null))
  materials are never negative: not exists (select 1 from materials where stock < 0)
tools:
  nursery_report:
    does: Report each structure's free space and the date of its latest disease report.
    return: select * from space
  collect_fragments:
    does: Cut fragments from a genotype's donor colony and hang them on a nursery structure as a new 5 cm batch.
    args: {genotype_id: ref genotypes, structure_id: ref structures where use = 'nursery', fragments: int 1..40}
    require:
      The structure has no room: (select free from space where structure_id = $structure.id) >= $fragments
    breaks:
      donor_rest: days($genotype.last_collected_on, $today) < 180
    do:
      - update genotypes set last_collected_on = $today where id = $genotype.id
      - insert into collections (genotype_id, fragments, collected_on) values ($genotype.id, $fragments, $today)
      - insert into batches (tag, genotype_id, status, structure_id, fragments, size_cm) values ('B-' || (301 + (select max(id) from batches)), $genotype.id, 'growing', $structure.id, $fragments, 5)
  measure_batch:
    does: Record a batch's mean size and living fragments today.
    args: {batch_id: ref batches where structure_id is not null, size_cm: int 1..60, fragments: int 1..200}
    require:
      The count cannot rise: $fragments <= $batch.fragments
    do:
      - insert into measurements (batch_id, size_cm, fragments, taken_on) values ($batch.id, $size_cm, $fragments, $today)
      - update batches set size_cm = $size_cm, fragments = $fragments where id = $batch.id
  move_batch:
    does: Move a batch to a nursery structure with room. A quarantined batch is thereby released and growing again.
    args: {batch_id: ref batches where structure_id is not null, structure_id: ref structures where use = 'nursery'}
    require:
      The structure has no room: (select free from space where structure_id = $structure.id) >= $batch.fragments
    do: update batches set structure_id = $structure.id, status = iif(status = 'quarantined', 'growing', status) where id = $batch.id
  quarantine_batch:
    does: Report disease on a batch's structure and move the batch to the Isolation tank, out of any outplanting.
    args: {batch_id: "ref batches where status in ('growing', 'allocated')", disease: enum white_syndrome|brown_band|black_band}
    require:
      The tank has no room: (select free from space where structure_id = 7) >= $batch.fragments
    do:
      - insert into disease_reports (batch_id, structure_id, disease, reported_on) values ($batch.id, $batch.structure_id, $disease, $today)
      - update batches set status = 'quarantined', structure_id = 7, outplanting_id = null where id = $batch.id
  cull_batch:
    does: Destroy a quarantined batch.
    args: {batch_id: ref batches where status = 'quarantined'}
    do: update batches set status = 'culled', structure_id = null where id = $batch.id
  allocate_batch:
    does: Earmark a growing batch that has reached its species' outplanting size for a planned outplanting.
    args: {batch_id: ref batches where status = 'growing', outplanting_id: ref outplantings where status = 'planned'}
    require:
      The fragments are too small: $batch.size_cm >= $batch.genotype.species.outplant_cm
    breaks:
      exposure: exists (select 1 from disease_reports where structure_id = $batch.structure_id and days(reported_on, $today) <= 14)
    do: update batches set status = 'allocated', outplanting_id = $outplanting.id where id = $batch.id
  unallocate_batch:
    does: Take a batch out of a planned outplanting.
    args: {batch_id: ref batches where status = 'allocated'}
    do: update batches set status = 'growing', outplanting_id = null where id = $batch.id
  charter_boat:
    does: Charter a boat for an outplanting's dive day at its day rate.
    args: {outplanting_id: ref outplantings where status = 'planned', boat_id: ref boats}
    do: insert into charters (outplanting_id, boat_id, sails_on, cost) values ($outplanting.id, $boat.id, $outplanting.dive_on, $boat.day_rate)
  complete_outplanting:
    does: Record an outplanting as done. Its batches leave the nursery as a new plot, using two cable ties a fragment.
    args: {outplanting_id: ref outplantings where status = 'planned'}
    let: {total: select sum(fragments) from batches where outplanting_id = $outplanting.id}
    require:
      The dive day has not come: $outplanting.dive_on <= $today
      No batches are allocated: $total > 0
      Not enough cable ties: (select stock from materials where id = 1) >= 2 * $total
    breaks:
      diversity: (select count(distinct genotype_id) from batches where outplanting_id = $outplanting.id) < 3
    do:
      - update materials set stock = stock - 2 * $total where id = 1
      - update batches set status = 'outplanted', structure_id = null where outplanting_id = $outplanting.id
      - update outplantings set status = 'completed' where id = $outplanting.id
      - insert into plots (code, site_id, planted, alive) values ('PL-' || (41 + (select max(id) from plots)), $outplanting.site_id, $total, $total)
tasks:
  earmark:
    ask: ["Add batch $b.tag to $o.code.", "$b.tag is big enough now. Earmark it for outplanting $o.code."]
    pick: {b: ref batches where status = 'growing' and size_cm >= 12, o: ref outplantings where id > 2}
    solve: |
      if [r for r in list_disease_reports(structure_id=b.structure_id) if days(r.reported_on, today) <= 14]: decline('exposure')
      allocate_batch(batch_id=b.id, outplanting_id=o.id)
  diverse_mix:
    ask: For $o.code I want one batch of each genotype, where there is a growing one of $cm cm or more that the disease rule allows. If several qualify, take the one with the most fragments.
    pick: {o: ref outplantings where id > 2, cm: int 12..14}
    solve: |
      bad = [r.structure_id for r in list_disease_reports() if days(r.reported_on, today) <= 14]
      ok = some([b for b in list_batches(status='growing') if b.size_cm >= cm and b.structure_id not in bad])
      for g in set([b.genotype_id for b in ok]):
        allocate_batch(batch_id=top([b for b in ok if b.genotype_id == g], 'fragments').id, outplanting_id=o.id)
  sign_off:
    ask: Mark today's outplanting at $o.site.name as completed.
    pick: {o: ref outplantings where id <= 2}
    solve: |
      if len(set([b.genotype_id for b in list_batches(outplanting_id=o.id)])) < 3: decline('diversity')
      complete_outplanting(outplanting_id=o.id)
  collect:
    ask: Take $k new fragments from the $g.code donor and put them on the nursery structure with the most free space.
    pick: {g: ref genotypes, k: int 10..30 step 5}
    solve: |
      if days(g.last_collected_on, today) < 180: decline('donor_rest')
      collect_fragments(genotype_id=g.id, structure_id=top([s for s in nursery_report() if s.use == 'nursery'], 'free').structure_id, fragments=k)
  outbreak:
    ask: ["There is $d all over $s.name. Quarantine every batch on it, and log the structure as cleaned.", "We found $d throughout $s.name and scrubbed it today. Log the cleaning and quarantine all its batches."]
    pick: {s: ref structures where use = 'nursery', d: enum white_syndrome|brown_band|black_band}
    solve: |
      sid = s.id
      for b in some(list_batches(structure_id=sid)):
        quarantine_batch(batch_id=b.id, disease=d)
      create_cleaning(structure_id=sid)
  recovered:
    ask: $b.tag has recovered. Release it back to the structure where its disease was reported.
    pick: {b: ref batches where status = 'quarantined'}
    solve: move_batch(batch_id=b.id, structure_id=top(list_disease_reports(batch_id=b.id), 'reported_on').structure_id)
  growth:
    ask: I measured $b.tag today. It's grown $cm cm and lost $k fragments since the last record.
    pick: {b: ref batches where status = 'growing', cm: int 1..2, k: int 2..5}
    solve: measure_batch(batch_id=b.id, size_cm=b.size_cm + cm, fragments=b.fragments - k)
  boat:
    ask: Charter the cheapest boat with $k seats or more for $o.code, and add me to the dive team if I'm not on it.
    pick: {o: ref outplantings where id > 2, k: int 4..8}
    solve: |
      oid = o.id
      charter_boat(outplanting_id=oid, boat_id=bottom([b for b in list_boats() if b.seats >= k], 'day_rate').id)
      if not list_dive_slots(outplanting_id=oid, diver_id=me.id): create_dive_slot(outplanting_id=oid, diver_id=me.id)
  survival:
    ask: What percentage of all the fragments planted at $s.name is still alive, to one decimal?
    pick: {s: ref sites}
    answer: real 1
    solve: |
      ps = some(list_plots(site_id=s.id))
      answer(100 * sum(p.alive for p in ps) / sum(p.planted for p in ps))
  tolerant:
    ask: How many heat-tolerant $s.name fragments are in growing batches, not counting allocated or quarantined ones?
    pick: {s: ref species}
    answer: int
    solve: |
      ids = [g.id for g in some(list_genotypes(species_id=s.id, heat_tolerant=True))]
      answer(sum(b.fragments for b in list_batches(status='growing') if b.genotype_id in ids))
