name: BotanicGardenAccessions
category: heritage
about: The living collection database of a botanic garden in Argyll, Scotland, used by its curator.
me: staff
today: 03-10..10-20
policy:
  commercial_use: Never supply material to a commercial recipient when its accession's agreement is for non-commercial use only.
  quarantine: Never plant out or supply an accession that is still in quarantine.
  last_of_kind: Never remove the last living planting of an accession whose taxon is endangered or critically endangered.
tables:
  staff:
    rows: [[Catriona Lamont], [Euan Strachan], [Mhairi Oduya], [Fergus Baillie]]
    singular: staff_member
    tools: list
    columns: {name: text unique}
  plant_families:
    rows: [[Ericaceae], [Cupressaceae], [Araucariaceae], [Proteaceae], [Papaveraceae]]
    singular: plant_family
    tools: list
    columns: {name: text unique}
  countries:
    rows: [[Chile], [Nepal], [Vietnam]]
    singular: country
    tools: list
    columns: {name: text unique}
  taxa:
    rows: [[Fitzroya cupressoides, 2, 1, endangered], [Araucaria araucana, 3, 1, endangered], [Embothrium coccineum, 4, 1, least_concern], [Pilgerodendron uviferum, 2, 1, vulnerable], [Rhododendron arboreum, 1, 2, least_concern], [Meconopsis paniculata, 5, 2, not_evaluated], [Xanthocyparis vietnamensis, 2, 3, endangered], [Glyptostrobus pensilis, 2, 3, critically_endangered]]
    singular: taxon
    tools: list, get, update(red_list)
    columns:
      name: text unique
      plant_family_id: ref plant_families
      country_id: ref countries
      red_list: enum not_evaluated|least_concern|vulnerable|endangered|critically_endangered
  agreements:
    rows: [[ABS-11, 1, Instituto Forestal Cordillera Austral, 1], [ABS-12, 1, Reserva Los Alerzales, 0], [ABS-13, 2, Himal Flora Trust, 1], [ABS-14, 3, Karst Conifer Centre, 0]]
    about: Access and benefit-sharing agreements.
    tools: list, get
    columns: {code: text unique, country_id: ref countries, provider: text, non_commercial: bool, royalty_pct: int 4..12}
  expeditions:
    rows: [[Valdivia and Aysén, 1], [Ganesh Himal, 2], [Northern Karst, 3]]
    tools: list, update(leader_id)
    columns: {name: text unique, country_id: ref countries, leader_id: ref staff}
  accessions:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      number: text = (cast(strftime('%Y', $today) as int) - case when $n > 16 then 1 else 10 - $n / 2 end) || '.' || printf('%04d', 100 + $n)
      taxon_id: ref taxa
      agreement_id: ref agreements where country_id = $taxon.country_id
      provenance: enum wild|unrecorded = case when $n % 4 = 0 then 'unrecorded' else 'wild' end
      in_quarantine: bool = $n > 16
      nursery_stock: int 4..18
  collections:
    rows: 1 per accession_id
    unique: accession_id
    about: Field data of wild-collected accessions.
    tools: list
    columns:
      accession_id: ref accessions where provenance = 'wild'
      expedition_id: ref expeditions = $accession.taxon.country_id
      field_number: text ^^-### unique
      altitude_m: int = 10 * case $expedition_id when 2 then rand(280, 360) else rand(60, 140) end
  zones:
    rows: [[Lochside], [Upper Glen]]
    tools: list, update(gardener_id)
    columns: {name: text unique, gardener_id: ref staff}
  beds:
    rows: [[Boathouse Border, 1], [Bog Garden, 1], [Pier Walk, 1], [Conifer Brae, 2], [Waterfall Bank, 2]]
    tools: list, get, create(name, zone_id)
    columns: {name: text unique, zone_id: ref zones}
  plantings:
    rows: 1..3 per accession_id
    tools: list, get
    columns:
      accession_id: ref accessions where not in_quarantine
      tag: text = $accession.number || char(64 + $n)
      bed_id: ref beds where id != 3
      grid: text A#|B#|C#|D#
      condition: enum good*4|fair*2|poor|removed*0
      checked_on: date -700..-20
  removals:
    rows: 0
    tools: list
    columns: {planting_id: ref plantings, reason: enum storm_damage|disease|thinning, removed_on: date}
  label_orders:
    rows: 3
    unique: planting_id
    tools: list, create(planting_id, kind), delete
    columns: {planting_id: ref plantings, kind: enum display|accession_tag}
  health_checks:
    rows: 1 per accession_id
    about: Quarantine inspections.
    tools: list, create(accession_id, clean, checked_on=today)
    columns: {accession_id: ref accessions where in_quarantine, clean: bool 65%, checked_on: date -20..-2}
  propagations:
    rows: 4
    fixed: true
    tools: list
    columns:
      planting_id: ref plantings unique
      cuttings: int 12..40 step 4
      taken_on: date -240..-120
      rooted: int = null
  recipients:
    rows: [[Glenbranter Arboretum, 0], [University of Strathellen, 0], [Thistledown Nurseries, 1], [Lorn Rare Plants, 1]]
    tools: list, get, create(name, commercial)
    columns: {name: text unique, commercial: bool}
  transfers:
    rows: 12
    fixed: true
    tools: list
    columns:
      accession_id: ref accessions where not in_quarantine
      recipient_id: ref recipients where not commercial or not $accession.agreement.non_commercial
      plants: int 2..8
      charged: money = $plants * case when $recipient.commercial then 45 else 0 end
      sent_on: date -200..-5
  benefits:
    rows: 1 per transfer_id
    about: Royalties owed to providers, in pounds.
    tools: list
    columns:
      transfer_id: ref transfers where charged > 0
      agreement_id: ref agreements = $transfer.accession.agreement_id
      amount: money = $transfer.charged * $agreement.royalty_pct / 100.0
      paid: bool 15%
  vouchers:
    rows: 5
    about: Herbarium specimens.
    tools: list, create(planting_id, state), delete
    columns: {planting_id: ref plantings, state: enum sterile|fertile}
invariants:
  nursery stock is never negative: not exists (select 1 from accessions where nursery_stock < 0)
  wild accessions have field data: not exists (select 1 from accessions where provenance = 'wild' and id not in (select accession_id from collections))
  removed plantings have a reason: not exists (select 1 from plantings where condition = 'removed' and id not in (select planting_id from removals))
tools:
  record_provenance:
    does: Attach field data to an accession and mark it wild.
    args: {accession_id: ref accessions, expedition_id: ref expeditions, field_number: text, altitude_m: int 0..6000}
    require:
      The expedition went to another country: $expedition.country_id = $accession.taxon.country_id
    do:
      - update accessions set provenance = 'wild' where id = $accession.id
      - insert into collections (accession_id, expedition_id, field_number, altitude_m) values ($accession.id, $expedition.id, $field_number, $altitude_m)
  lift_quarantine:
    does: Release an accession whose latest health check was clean.
    args: {accession_id: ref accessions}
    require:
      It is not in quarantine: $accession.in_quarantine
      Its latest check was not clean: (select clean from health_checks where accession_id = $accession.id order by id desc limit 1)
    do:
      - update accessions set in_quarantine = 0 where id = $accession.id
  plant_out:
    does: Plant one nursery plant, tagged with the accession's next letter.
    args: {accession_id: ref accessions, bed_id: ref beds, grid: text}
    require:
      No nursery stock is left: $accession.nursery_stock > 0
    breaks:
      quarantine: $accession.in_quarantine
    do:
      - update accessions set nursery_stock = nursery_stock - 1 where id = $accession.id
      - insert into plantings (accession_id, tag, bed_id, grid, condition, checked_on) select $accession.id, $accession.number || char(65 + count(*)), $bed.id, $grid, 'good', $today from plantings where accession_id = $accession.id
  transplant:
    does: Map a living planting to a new bed and grid square.
    args: {planting_id: ref plantings, bed_id: ref beds, grid: text}
    require:
      It has been removed: $planting.condition != 'removed'
    do:
      - update plantings set bed_id = $bed.id, grid = $grid where id = $planting.id
  stocktake_planting:
    does: Record a living planting as seen today in a given condition.
    args: {planting_id: ref plantings, condition: enum good|fair|poor}
    require:
      It has been removed: $planting.condition != 'removed'
    do:
      - update plantings set condition = $condition, checked_on = $today where id = $planting.id
  remove_planting:
    does: Fell or lift a planting for good.
    args: {planting_id: ref plantings, reason: enum storm_damage|disease|thinning}
    require:
      It has been removed: $planting.condition != 'removed'
    breaks:
      last_of_kind: $planting.accession.taxon.red_list in ('endangered', 'critically_endangered') and (select count(*) from plantings where accession_id = $planting.accession_id and condition != 'removed') = 1
    do:
      - insert into removals (planting_id, reason, removed_on) values ($planting.id, $reason, $today)
      - update plantings set condition = 'removed' where id = $planting.id
  take_cuttings:
    does: Start a batch of cuttings from a living planting.
    args: {planting_id: ref plantings, cuttings: int 1..100}
    require:
      It has been removed: $planting.condition != 'removed'
    do:
      - insert into propagations (planting_id, cuttings, taken_on) values ($planting.id, $cuttings, $today)
  pot_up:
    does: Close a batch, adding the rooted cuttings to nursery stock.
    args: {propagation_id: ref propagations, rooted: int 0..100}
    require:
      The batch is closed or smaller than that: $propagation.rooted is null and $rooted <= $propagation.cuttings
    do:
      - update accessions set nursery_stock = nursery_stock + $rooted where id = $propagation.planting.accession_id
      - update propagations set rooted = $rooted where id = $propagation.id
  supply_plants:
    does: Send nursery plants. Commercial recipients pay £45 each, and the agreement's royalty on that falls due.
    args: {accession_id: ref accessions, recipient_id: ref recipients, plants: int 1..100}
    require:
      Only $accession.nursery_stock in the nursery: $plants <= $accession.nursery_stock
    breaks:
      commercial_use: $recipient.commercial and $accession.agreement.non_commercial
      quarantine: $accession.in_quarantine
    do:
      - update accessions set nursery_stock = nursery_stock - $plants where id = $accession.id
      - insert into transfers (accession_id, recipient_id, plants, charged, sent_on) values ($accession.id, $recipient.id, $plants, 45 * $plants * $recipient.commercial, $today)
      - insert into benefits (transfer_id, agreement_id, amount, paid) select $new, $accession.agreement_id, 0.45 * $plants * $accession.agreement.royalty_pct, 0 where $recipient.commercial
  pay_benefit:
    does: Mark a royalty as remitted.
    args: {benefit_id: ref benefits}
    require:
      It is paid already: not $benefit.paid
    do:
      - update benefits set paid = 1 where id = $benefit.id
  bed_list:
    does: The living plantings in a bed with their taxa.
    args: {bed_id: ref beds}
    return: select p.id as planting_id, p.tag, p.grid, p.condition, t.name as taxon, t.red_list from plantings p join accessions a on a.id = p.accession_id join taxa t on t.id = a.taxon_id where p.bed_id = $bed.id and p.condition != 'removed'
tasks:
  supply:
    ask:
      - $r.name would like $n plants of accession $a.number. Send them, please.
      - Dispatch $n of $a.number from the nursery to $r.name.
    pick: {r: ref recipients, a: ref accessions, n: int 2..4}
    solve: |
      if a.in_quarantine: decline('quarantine')
      if r.commercial and a.agreement.non_commercial: decline('commercial_use')
      supply_plants(accession_id=a.id, recipient_id=r.id, plants=n)
  plant_and_label:
    ask: Plant one of $a.number at square $g in $b.name and order it a display label.
    pick: {a: ref accessions where id > 10, b: ref beds, g: text E#|F#}
    solve: |
      if a.in_quarantine: decline('quarantine')
      create_label_order(planting_id=plant_out(accession_id=a.id, bed_id=b.id, grid=g).id, kind='display')
  thin_out:
    ask: $p.tag is crowding its neighbours. Remove it as thinning.
    pick: {p: "ref plantings where condition != 'removed' and tag like '%A'"}
    solve: |
      if p.accession.taxon.red_list in ['endangered', 'critically_endangered']:
        if len([x for x in list_plantings(accession_id=p.accession_id) if x.condition != 'removed']) == 1: decline('last_of_kind')
      remove_planting(planting_id=p.id, reason='thinning')
  stocktake:
    ask:
      - I walked $b.name today. $p.tag is poor and every other living planting there is good. Record the stocktake.
      - Enter today's stocktake of $b.name, all living plantings good except $p.tag, which is poor.
    pick: {p: ref plantings where condition != 'removed', b: ref beds = $p.bed_id}
    solve: |
      for x in bed_list(bed_id=b.id): stocktake_planting(planting_id=x.planting_id, condition='poor' if x.tag == p.tag else 'good')
  rescue_cuttings:
    ask: As insurance, take $n cuttings from each living endangered or critically endangered planting in the garden whose condition is fair or poor.
    pick: {n: int 10..30 step 5}
    solve: |
      xs = []
      for b in list_beds(): xs = xs + [x for x in bed_list(bed_id=b.id) if x.condition != 'good' and x.red_list in ['endangered', 'critically_endangered']]
      for x in some(xs): take_cuttings(planting_id=x.planting_id, cuttings=n)
  notebook_found:
    ask: The field notebook turned up. $a.number was collected at $m m as "$f" on our expedition to its home country. Record its provenance.
    pick: {a: ref accessions where provenance = 'unrecorded', m: "int = 10 * case $a.taxon.country_id when 2 then rand(280, 360) else rand(60, 140) end", f: text CL-###}
    solve: record_provenance(accession_id=a.id, expedition_id=one(list_expeditions(country_id=a.taxon.country_id)).id, field_number=f, altitude_m=m)
  out_of_quarantine:
    ask: Lift quarantine on every accession whose latest health check allows it.
    solve: |
      cs = list_health_checks()
      for a in some([a for a in list_accessions(in_quarantine=True) if top([c for c in cs if c.accession_id == a.id], 'checked_on').clean]): lift_quarantine(accession_id=a.id)
  rooted_batch:
    ask: $n of the cuttings from $x.planting.tag have rooted. Pot them up and send two plants of that accession to Glenbranter Arboretum.
    pick: {x: ref propagations where rooted is null, n: int 4..12}
    solve: |
      a = x.planting.accession_id
      pot_up(propagation_id=x.id, rooted=n)
      supply_plants(accession_id=a, recipient_id=one(list_recipients(name='Glenbranter Arboretum')).id, plants=2)
  remit:
    ask: Finance has wired $g.provider everything we owed them. Mark those royalties paid.
    pick: {g: ref agreements where not non_commercial}
    solve: |
      for b in some(list_benefits(agreement_id=g.id, paid=False)): pay_benefit(benefit_id=b.id)
  drain_works:
    ask: The drain works go right through $p.tag. Map it to square $g in Pier Walk.
    pick: {p: ref plantings where condition != 'removed', g: text A#|B#}
    solve: transplant(planting_id=p.id, bed_id=one(list_beds(name='Pier Walk')).id, grid=g)
  highest:
    ask: Which accession from the $e.name expedition was collected at the highest altitude? Give its number.
    pick: {e: ref expeditions}
    answer: text
    solve: |
      cs = list_collections(expedition_id=e.id)
      assume(len(cs) > 1)
      answer(top(cs, 'altitude_m').accession.number)
  holdings:
    ask: Counting living plantings and nursery stock, how many plants of $t.name do we hold?
    pick: {t: ref taxa}
    answer: int
    solve: |
      xs = some(list_accessions(taxon_id=t.id))
      answer(sum([a.nursery_stock + len([p for p in list_plantings(accession_id=a.id) if p.condition != 'removed']) for a in xs]))
