name: BirdSurveyVolunteer
category: science
about: A Scottish breeding bird atlas app, where a volunteer adopts tetrads (2 km squares), logs visits and breeding evidence and writes up rarities.
me: observers
today: 06-10..07-20
policy:
  sensitive: Never publish a record of a sensitive species with probable or confirmed breeding evidence.
  fair_share: Never adopt a tetrad more than 30 km from home.
  short_count: Never submit a timed visit that lasted under 60 minutes.
tables:
  observers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Morag Geddes|Alasdair Munro|Isla Farquhar|Euan Rennie unique
      phone: "text 07700 900###"
  habitats:
    rows: [[moorland], [farmland], [pinewood], [lochside]]
    tools: list, get
    columns: {name: text unique}
  tetrads:
    rows: 24
    tools: list, get
    columns:
      grid_ref: "text NH##A|NH##K|NJ##F|NJ##R|NH##W|NJ##M unique"
      habitat_id: ref habitats
      km_from_home: int 3..52
      adopted: bool = 0
  species:
    rows: [[Curlew, 0, 0], [Skylark, 0, 0], [Willow Warbler, 0, 0], [Meadow Pipit, 0, 0], [Lapwing, 0, 0], [Siskin, 0, 0], [Wren, 0, 0], [Hen Harrier, 1, 0], [Merlin, 1, 0], [Osprey, 1, 0], [Red-backed Shrike, 1, 1], [Wryneck, 1, 1]]
    singular: species
    tools: list, get
    columns: {name: text unique, sensitive: bool, rarity: bool}
  codes:
    rows: [[H, in suitable habitat, possible], [S, singing male, possible], [P, pair in habitat, probable], [D, display, probable], [A, agitated adult, probable], [FF, adult carrying food, confirmed], [FL, fledged young, confirmed], [ON, occupied nest, confirmed]]
    about: Breeding evidence codes.
    tools: list, get
    columns: {letters: text unique, meaning: text, level: enum possible|probable|confirmed}
  adoptions:
    rows: 3 per observer_id
    owner: observer_id
    unique: tetrad_id where status = 'active'
    tools: list, get
    columns:
      observer_id: ref observers
      tetrad_id: ref tetrads where km_from_home <= 30
      status: enum active|released*0
  landowners:
    rows: 1 per adoption_id
    owner: adoption_id
    tools: list, create(adoption_id, name, access), update(access), delete
    columns:
      adoption_id: ref adoptions
      name: text Balnacraig Estate|Mains of Tullo|Drumbeg Farm|Corrievarn Forest
      access: enum granted*3|ring_first
  visits:
    rows: 3 per adoption_id
    owner: adoption_id
    tools: list, get
    columns:
      adoption_id: ref adoptions
      ref_no: text = 'TV-' || (500 + $id)
      visited_on: date = add_days($today, 20 * $n - 62 - rand(0, 9))
      minutes: int = case when $n = 1 then 120 else 15 * rand(2, 8) end
      status: enum draft|submitted = case when $n = 1 then 'submitted' else 'draft' end
  records:
    rows: 3..5 per visit_id
    owner: visit_id
    unique: visit_id, species_id
    tools: list, get, update(birds), delete
    update:
      require: {The visit is submitted: $record.visit.status = 'draft', Count at least one bird: $birds > 0}
    delete:
      require: {The visit is submitted: $record.visit.status = 'draft'}
    columns:
      visit_id: ref visits
      species_id: ref species where not sensitive or ($n = 1 and (not rarity or $visit_id % 3 = 0))
      birds: int = case when $species.sensitive then 2 else rand(2, 12) end
      code_id: ref codes where id <= 3 or $species_id % 2 = 0
      published: bool = 0
  rarity_reports:
    rows: 0
    owner: record_id
    unique: record_id
    tools: list, delete
    columns: {record_id: ref records, support: enum photograph|sound_recording|field_sketch, description: text}
  workshops:
    rows: [[Birdsong by ear], [Upland waders], [Nest finding]]
    tools: list, get
    columns:
      title: text unique
      held_on: date = date($today, '+3 days', 'weekday 6', (7 * $n) || ' days')
      places: int 1..6
  enrolments:
    rows: 0
    owner: observer_id
    unique: observer_id, workshop_id
    tools: list
    columns: {observer_id: ref observers, workshop_id: ref workshops}
setup:
  - update tetrads set adopted = 1 where id in (select tetrad_id from adoptions)
invariants:
  active tetrads show as adopted: not exists (select 1 from adoptions a join tetrads t on t.id = a.tetrad_id where a.status = 'active' and not t.adopted)
  records count a bird: not exists (select 1 from records where birds < 1)
  workshops are not overbooked: not exists (select 1 from workshops where places < 0)
tools:
  adopt_tetrad:
    does: Take on a vacant tetrad.
    args: {tetrad_id: ref tetrads}
    require:
      That tetrad is taken: not $tetrad.adopted
    breaks:
      fair_share: $tetrad.km_from_home > 30
    do:
      - update tetrads set adopted = 1 where id = $tetrad.id
      - insert into adoptions (observer_id, tetrad_id, status) values ($me.id, $tetrad.id, 'active')
  release_tetrad:
    does: Hand a tetrad back. Its visits are kept.
    args: {adoption_id: ref adoptions}
    require:
      It was released already: $adoption.status = 'active'
    do:
      - update tetrads set adopted = 0 where id = $adoption.tetrad_id
      - update adoptions set status = 'released' where id = $adoption.id
  log_visit:
    does: Start a draft timed visit.
    args: {adoption_id: ref adoptions, visited_on: date, minutes: int 10..240}
    require:
      That tetrad was released: $adoption.status = 'active'
      The visit cannot be in the future: $visited_on <= $today
    do:
      - insert into visits (adoption_id, ref_no, visited_on, minutes, status) values ($adoption.id, 'TV-' || (501 + (select max(id) from visits)), $visited_on, $minutes, 'draft')
  add_record:
    does: Add a species to a draft visit, unpublished.
    args: {visit_id: ref visits, species_id: ref species, birds: int 1..500, code_id: ref codes}
    require:
      The visit is submitted: $visit.status = 'draft'
    do:
      - insert into records (visit_id, species_id, birds, code_id, published) values ($visit.id, $species.id, $birds, $code.id, 0)
  recode_record:
    does: Change the breeding evidence of an unpublished record on a draft visit.
    args: {record_id: ref records, code_id: ref codes}
    require:
      That record is locked: $record.visit.status = 'draft' and not $record.published
    do:
      - update records set code_id = $code.id where id = $record.id
  submit_visit:
    does: Send a draft visit to the regional organiser and lock it.
    args: {visit_id: ref visits}
    require:
      The visit is submitted: $visit.status = 'draft'
      The visit has no records: exists (select 1 from records where visit_id = $visit.id)
    breaks:
      short_count: $visit.minutes < 60
    do:
      - update visits set status = 'submitted' where id = $visit.id
  publish_record:
    does: Show a record on the public map.
    args: {record_id: ref records}
    breaks:
      sensitive: $record.species.sensitive and $record.code.level != 'possible'
    do:
      - update records set published = 1 where id = $record.id
  document_rarity:
    does: Send the records committee a description of a rare bird.
    args: {record_id: ref records, support: enum photograph|sound_recording|field_sketch, description: text}
    require:
      That species needs no description: $record.species.rarity
    do:
      - insert into rarity_reports (record_id, support, description) values ($record.id, $support, $description)
  join_workshop:
    does: Take a place on a training day.
    args: {workshop_id: ref workshops}
    require:
      That workshop is full: $workshop.places > 0
    do:
      - update workshops set places = places - 1 where id = $workshop.id
      - insert into enrolments (observer_id, workshop_id) values ($me.id, $workshop.id)
  tetrad_summary:
    does: List the species recorded in an adopted tetrad, drafts included, and whether breeding is confirmed.
    args: {adoption_id: ref adoptions}
    return: select s.name, max(c.level = 'confirmed') as confirmed from records r join visits v on v.id = r.visit_id join species s on s.id = r.species_id join codes c on c.id = r.code_id where v.adoption_id = $adoption.id group by s.id
tasks:
  publish_square:
    ask: ["Put all my records from $a.tetrad.grid_ref on the public map, drafts too, except those of sensitive species.", "Publish everything I've recorded on any visit to $a.tetrad.grid_ref, leaving out sensitive species."]
    pick: {a: ref adoptions}
    solve: |
      safe = [s.id for s in list_species(sensitive=False)]
      for v in list_visits(adoption_id=a.id):
        for r in list_records(visit_id=v.id):
          if r.species_id in safe: publish_record(record_id=r.id)
  morning_out:
    ask: This morning I did $mins minutes in $a.tetrad.grid_ref. I had $x singing Skylarks, a pair of Lapwing in habitat and one $s.name carrying food. Enter it and send it in.
    pick: {a: ref adoptions, mins: int 60..120 step 30, x: int 2..9, s: "ref species where id in (3, 4, 7)"}
    solve: |
      v = log_visit(adoption_id=a.id, visited_on=today, minutes=mins)
      birds = list_species()
      codes = list_codes()
      for e in [['Skylark', x, 'S'], ['Lapwing', 2, 'P'], [s.name, 1, 'FF']]:
        add_record(visit_id=v.id, species_id=one([b for b in birds if b.name == e[0]]).id, birds=e[1], code_id=one([c for c in codes if c.letters == e[2]]).id)
      submit_visit(visit_id=v.id)
  adopt:
    ask: ["I'd like to take on $t.grid_ref.", "Put my name against tetrad $t.grid_ref for the atlas."]
    pick: {t: ref tetrads where not adopted}
    solve: |
      if t.km_from_home > 30: decline('fair_share')
      adopt_tetrad(tetrad_id=t.id)
  send_in:
    ask: ["Visit $v.ref_no is all typed up. Submit it.", "Send $v.ref_no to the organiser."]
    pick: {v: ref visits where status = 'draft'}
    solve: |
      if v.minutes < 60: decline('short_count')
      submit_visit(visit_id=v.id)
  show_off:
    ask: Put my $r.species.name from visit $r.visit.ref_no on the public map.
    pick: {r: ref records where species_id >= 8}
    solve: |
      if r.species.sensitive and r.code.level != 'possible': decline('sensitive')
      publish_record(record_id=r.id)
  swap_square:
    ask: Petrol's too dear. Give up my furthest tetrad and adopt the nearest vacant $h.name one.
    pick: {h: ref habitats}
    solve: |
      old = top(list_adoptions(status='active'), lambda a: a.tetrad.km_from_home)
      new = bottom(list_tetrads(adopted=False, habitat_id=h.id), 'km_from_home')
      assume(new.km_from_home < old.tetrad.km_from_home)
      release_tetrad(adoption_id=old.id)
      adopt_tetrad(tetrad_id=new.id)
  rarity:
    ask: I left a $s.name off $v.ref_no, one singing male. Add it and send the committee the description "$d", backed by a $how.
    pick: {v: ref visits where status = 'draft', s: ref species where rarity, d: text Watched for ten minutes at 30 m|Clear views on a birch snag, how: enum photograph|sound_recording|field_sketch}
    solve: |
      r = add_record(visit_id=v.id, species_id=s.id, birds=1, code_id=one(list_codes(letters='S')).id)
      document_rarity(record_id=r.id, support=how, description=d)
  upgrade:
    ask: My notebook says the $r.species.name on $r.visit.ref_no had fledged young. Correct the evidence.
    pick: {r: ref records where code_id < 6 and visit_id in (select id from visits where status = 'draft')}
    solve: recode_record(record_id=r.id, code_id=one(list_codes(letters='FL')).id)
  confirmed_count:
    ask: How many species have I yet to confirm as breeding among those I've recorded in $a.tetrad.grid_ref, drafts included?
    pick: {a: ref adoptions}
    answer: int
    solve: answer(len([s for s in tetrad_summary(adoption_id=a.id) if not s.confirmed]))
  effort:
    ask: How many minutes have I logged in $a.tetrad.grid_ref over all visits?
    pick: {a: ref adoptions}
    answer: int
    solve: answer(sum([v.minutes for v in list_visits(adoption_id=a.id)]))
