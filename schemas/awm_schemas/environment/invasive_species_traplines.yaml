name: InvasiveSpeciesTraplines
category: environment
about: The predator control system of a New Zealand harbour conservation trust, used by its coordinator.
me: coordinators
today: 10-15..12-15
policy:
  boat_ticket: Never assign a trapline on an island to a trapper without a boat induction.
  workload: Never make an assignment that leaves a trapper with more than 2 traplines.
  all_clear: Never close an incursion less than 28 days after its last sign.
tables:
  coordinators:
    rows: 1
    owner: id
    tools: get
    columns:
      name: text Marama Hetaraka|Fiona Strachan|Rawiri Bell
  sites:
    rows: [[Motukiore Iti, 1, 42], [Petrel Island, 1, 118], [Te Rangi Rock, 1, 16], [Kererū Ridge, 0, 640], [Harakeke Wetland, 0, 210], [Dotterel Spit, 0, 85]]
    tools: list, get
    columns: {name: text unique, island: bool, hectares: int}
  trappers:
    rows: 10
    fixed: true
    tools: list, get, create(name, phone, boat_inducted), update(phone, boat_inducted)
    columns:
      name: text Hemi Walker|Aroha Ngata|Bruce Laidlaw|Sina Tuala|Moira Cargill|Nikau Reid|Glenys Hope|Tane Morrison|Priya Naidu|Callum Frew|Ngaire Todd|Wei Zhang unique
      phone: "text 021 ### ####"
      boat_inducted: bool = $n <= 6
  lures:
    rows: [[Hen egg, 2, 0.6], [Salted rabbit, 3, 0.9], [Peanut butter, 4, 0.25], [Mayonnaise, 1, 0.3]]
    tools: list, get
    columns:
      name: text unique
      next_in_rotation: int -- id of the lure that follows this one
      portion_cost: money
      portions: int 90..160 -- in stock
  traplines:
    rows: [[Landing Bay, 1, 1], [Shag Point, 2, 2], [Lighthouse Track, 2, 2], [Gannet Ledge, 3, 3], [Rimu Spur, 4, 7], [Trig Loop, 4, 7], [Old Tramway, 4, 8], [Boardwalk, 5, 4], [Stopbank, 5, 8], [Dune Edge, 6, 9], [Shellbank, 6, 1], [Saddle, 4, 5]]
    tools: list, get, update(check_every_days)
    columns:
      name: text unique
      site_id: ref sites
      trapper_id: ref trappers
      lure_id: ref lures
      lure_since: date -75..-22
      check_every_days: int 14..28 step 7
      last_checked: date -21..-1
  trap_models:
    rows: [[Stoat box 200, 98], [Double set 150, 164], [Rat tunnel, 24]]
    tools: list
    columns: {name: text unique, price: money}
  traps:
    rows: 4..7 per trapline_id
    tools: list, get
    columns:
      trapline_id: ref traplines
      tag: text = 'T' || (100 + $id)
      trap_model_id: ref trap_models
      status: enum set*8|faulty*2|retired*0
  species:
    singular: species
    rows: [[Ship rat, 30], [Norway rat, 30], [Stoat, 50], [Weasel, 40], [Mouse, 20], [Hedgehog, 10]]
    tools: list
    columns:
      name: text unique
      response_devices: int -- minimum deployed after an incursion
  catches:
    rows: 40
    singular: catch
    tools: list, delete
    columns:
      trap_id: ref traps where trapline_id > 4
      species_id: ref species
      found_on: date = add_days($trap.trapline.last_checked, -rand(0, 4) * $trap.trapline.check_every_days)
  sightings:
    rows: 9
    tools: list, get
    columns:
      code: text = 'S-' || (300 + $id)
      site_id: ref sites
      species_id: ref species where id < 6
      evidence: enum tracking_card|camera|chew_card|scat|public_report
      seen_on: date -9..-1
      status: enum new|escalated|dismissed = 'new'
  dog_teams:
    rows: [[Pip and Huia Grant, rodent, 520], [Moss and Ian Keogh, rodent, 580], [Tui and Sal Brennan, mustelid, 610], [Flint and Jo Parata, mustelid, 560]]
    tools: list, update(day_rate)
    columns: {name: text unique, certified_for: enum rodent|mustelid, day_rate: money}
  incursions:
    rows: [[1, 1], [2, 3], [3, 5]]
    unique: site_id, species_id where status = 'open'
    tools: list, get
    columns:
      site_id: ref sites
      species_id: ref species
      code: text = 'INC-' || (10 + $id)
      last_sign_on: date -45..-12
      devices: int = $species.response_devices
      status: enum open|closed = 'open'
  sweeps:
    rows: 1..2 per incursion_id
    unique: dog_team_id, sweep_on
    tools: list, delete
    delete:
      require:
        That sweep has taken place: $sweep.sweep_on > $today
    columns:
      incursion_id: ref incursions
      dog_team_id: ref dog_teams where (certified_for = 'mustelid') = ($incursion.species_id = 3)
      sweep_on: date -11..-1
      cost: money = $dog_team.day_rate
invariants:
  incursions are on islands: not exists (select 1 from incursions i join sites s on s.id = i.site_id where not s.island)
  lure stock is never negative: not exists (select 1 from lures where portions < 0)
  no catch is dated ahead: not exists (select 1 from catches where found_on > $today)
tools:
  assign_trapline:
    does: Hand a trapline to a trapper.
    args: {trapline_id: ref traplines, trapper_id: ref trappers}
    require:
      $trapper.name has it already: $trapline.trapper_id != $trapper.id
    breaks:
      boat_ticket: $trapline.site.island and not $trapper.boat_inducted
      workload: (select count(*) from traplines where trapper_id = $trapper.id) >= 2
    do:
      - update traplines set trapper_id = $trapper.id where id = $trapline.id
  change_lure:
    does: Put a different lure on a trapline from today, using one portion for each trap that is set.
    args: {trapline_id: ref traplines, lure_id: ref lures}
    let:
      need: (select count(*) from traps where trapline_id = $trapline.id and status = 'set')
    require:
      That lure is on the line already: $trapline.lure_id != $lure.id
      Only $lure.portions portions are left: $lure.portions >= $need
    do:
      - update lures set portions = portions - $need where id = $lure.id
      - update traplines set lure_id = $lure.id, lure_since = $today where id = $trapline.id
  receive_lure:
    does: Add delivered portions to the stock.
    args: {lure_id: ref lures, portions: int 1..1000}
    do:
      - update lures set portions = portions + $portions where id = $lure.id
  log_check:
    does: Record that a trapline was walked today with nothing caught.
    args: {trapline_id: ref traplines}
    do:
      - update traplines set last_checked = $today where id = $trapline.id
  log_catch:
    does: Record an animal found in a trap today. Its line counts as checked today.
    args: {trap_id: ref traps where status = 'set', species_id: ref species}
    do:
      - update traplines set last_checked = $today where id = $trap.trapline_id
      - insert into catches (trap_id, species_id, found_on) values ($trap.id, $species.id, $today)
  service_trap:
    does: Mark a trap set after repair, faulty, or retired for good.
    args: {trap_id: ref traps, status: enum set|faulty|retired}
    require:
      $trap.tag is retired: $trap.status != 'retired'
    do:
      - update traps set status = $status where id = $trap.id
  escalate_sighting:
    does: Escalate a new island sighting. It updates the last sign of the open incursion of that species there, or opens one with the species' response devices. Gives the incursion.
    args: {sighting_id: ref sightings}
    require:
      $sighting.code is dealt with: $sighting.status = 'new'
      Only island sightings are incursions: $sighting.site.island
    do:
      - update sightings set status = 'escalated' where id = $sighting.id
      - insert into incursions (site_id, species_id, code, last_sign_on, devices, status) select $sighting.site_id, $sighting.species_id, 'INC-' || (select 11 + max(id) from incursions), $sighting.seen_on, $sighting.species.response_devices, 'open' where not exists (select 1 from incursions where site_id = $sighting.site_id and species_id = $sighting.species_id and status = 'open')
      - update incursions set last_sign_on = max(last_sign_on, $sighting.seen_on) where site_id = $sighting.site_id and species_id = $sighting.species_id and status = 'open'
    return: select * from incursions where site_id = $sighting.site_id and species_id = $sighting.species_id and status = 'open'
  dismiss_sighting:
    does: Close a new sighting with no response.
    args: {sighting_id: ref sightings}
    require:
      $sighting.code is dealt with: $sighting.status = 'new'
    do:
      - update sightings set status = 'dismissed' where id = $sighting.id
  book_sweep:
    does: Book a detection dog for a day at its day rate. Stoats and weasels need a mustelid dog, rats and mice a rodent dog.
    args: {incursion_id: ref incursions where status = 'open', dog_team_id: ref dog_teams, sweep_on: date}
    require:
      The date is past: $sweep_on >= $today
      That dog is not certified for the species: ($dog_team.certified_for = 'mustelid') = ($incursion.species_id in (3, 4))
    do:
      - insert into sweeps (incursion_id, dog_team_id, sweep_on, cost) values ($incursion.id, $dog_team.id, $sweep_on, $dog_team.day_rate)
  close_incursion:
    does: Stand an incursion down and bring its devices in.
    args: {incursion_id: ref incursions where status = 'open'}
    breaks:
      all_clear: days($incursion.last_sign_on, $today) < 28
    do:
      - update incursions set status = 'closed', devices = 0 where id = $incursion.id
  catch_report:
    does: All catches of a species, counted by trapline.
    args: {species_id: ref species}
    return: select l.name as trapline, l.site_id, count(*) as catches from catches c join traps t on t.id = c.trap_id join traplines l on l.id = t.trapline_id where c.species_id = $species.id group by l.id
tasks:
  hand_over:
    ask:
      - Give the $l.name line to $t.name.
      - Kia ora, $t.name has offered to take over the $l.name line. Please make the change.
    pick: {l: ref traplines, t: ref trappers where id != $l.trapper_id}
    solve: |
      if l.site.island and not t.boat_inducted: decline('boat_ticket')
      if len(list_traplines(trapper_id=t.id)) >= 2: decline('workload')
      assign_trapline(trapline_id=l.id, trapper_id=t.id)
  rotate:
    ask:
      - Every line that has had the same lure for more than $k days should go on to the next lure in the rotation.
      - The pests are getting lure-shy. Move each line one step along the rotation if its lure went on more than $k days ago.
    pick: {k: int 35..48}
    solve: |
      lures = list_lures()
      rows = [l for l in list_traplines() if days(l.lure_since, today) > k]
      assume(len(rows) >= 6)
      for l in rows:
        change_lure(trapline_id=l.id, lure_id=one([u for u in lures if u.id == l.lure_id]).next_in_rotation)
  working_bee:
    ask:
      - The working bee fixed every faulty trap at $s.name and $z.name. Mark them set again.
      - All the faulty traps across $s.name and $z.name are repaired and set. Update them, please.
    pick: {s: ref sites where id = 4, z: ref sites where id != 4}
    solve: |
      for l in list_traplines():
        if l.site_id in [s.id, z.id]:
          for t in list_traps(trapline_id=l.id, status='faulty'):
            service_trap(trap_id=t.id, status='set')
  respond:
    ask:
      - Escalate sighting $s.code and book the cheapest suitable dog for that incursion on $d.
      - Treat $s.code as an incursion, and get a dog out there on $d, the lowest-priced one certified for the animal.
    pick: {s: ref sightings where status = 'new' and site_id <= 3, d: date 1..5}
    solve: |
      kind = 'mustelid' if s.species.name in ['Stoat', 'Weasel'] else 'rodent'
      i = one(escalate_sighting(sighting_id=s.id))
      book_sweep(incursion_id=i.id, dog_team_id=bottom(list_dog_teams(certified_for=kind), 'day_rate').id, sweep_on=d)
  triage:
    ask: Deal with sighting $s.code. If it's from an island, escalate it; on the mainland just dismiss it.
    pick: {s: ref sightings where status = 'new'}
    solve: |
      if s.site.island: escalate_sighting(sighting_id=s.id)
      else: dismiss_sighting(sighting_id=s.id)
  stand_down:
    ask:
      - Stand down $i.code, we need the gear back.
      - Please close incursion $i.code.
    pick: {i: ref incursions where status = 'open'}
    solve: |
      if days(i.last_sign_on, today) < 28: decline('all_clear')
      close_incursion(incursion_id=i.id)
  kill:
    ask:
      - One $s.name in trap $t.tag today. Log it.
      - Trap $t.tag had a $s.name in it when it was cleared today, can you record that?
    pick: {t: ref traps where status = 'set' and trapline_id > 4, s: ref species}
    solve: log_catch(trap_id=t.id, species_id=s.id)
  delivery:
    ask: $k portions have arrived of the lure that's on the $l.name line. Add them to stock.
    pick: {k: int 40..200 step 20, l: ref traplines}
    solve: receive_lure(lure_id=l.lure_id, portions=k)
  site_total:
    ask:
      - How many $p.name catches do we have on record at $s.name?
      - For the funder's report, what's the all-time $p.name count at $s.name?
    pick: {p: ref species, s: ref sites where not island}
    answer: int
    solve: answer(sum(r.catches for r in some([r for r in catch_report(species_id=p.id) if r.site_id == s.id])))
  replace_cost:
    ask: What would it cost to buy new, like for like, every trap on the $l.name line that isn't retired?
    pick: {l: ref traplines}
    answer: money
    solve: answer(sum(t.trap_model.price for t in list_traps(trapline_id=l.id) if t.status != 'retired'))
