format: 1
name: RangerPatrolRecords
category: environment
about: The patrol and wildlife monitoring records of a Zambian national park, used by its warden. Money is in kwacha.
me: officers
today: 06-01..10-20
policy:
  high_threat_strength: Never send a team of fewer than 4 rangers, not counting any on leave, to a sector whose threat is high.
  rest_between_patrols: A new patrol must start 3 days or more after the end of that team's last debriefed patrol.
  darting_condition: Never book a darting for an animal that is pregnant or nursing.

tables:
  officers:
    rows: [[Mutinta Hamoonga, warden], [Chanda Mulenga, ecologist], [Kondwani Zulu, vet], [Namakau Sitali, vet]]
    tools: list
    columns:
      name: text unique
      role: enum warden|ecologist|vet
  camps:
    rows: [[Chifungwe Gate], [Kapani Post], [Lukuzye Camp]]
    tools: list
    columns:
      name: text unique
      ration_packs: int 50..140 -- one pack feeds one ranger for a day
  sectors:
    rows: [[Mopane Flats, high], [Hippo Bend, high], [Salt Springs, medium], [Baobab Ridge, low], [Ebony Grove, medium], [Eastern Boundary, high], [Wafwa Lagoon, low], [Escarpment Foot, medium]]
    tools: list, get, update(threat)
    columns:
      name: text unique
      threat: enum low|medium|high
      area_km2: int 90..480 step 10
  teams:
    rows: [[Kudu, 1], [Sable, 1], [Puku, 2], [Roan, 2], [Eland, 3], [Oribi, 3], [Duiker, 1]]
    tools: list, get
    columns:
      name: text unique
      camp_id: ref camps
  rangers:
    rows: 3..5 per team_id
    tools: list, get, update(on_leave)
    columns:
      team_id: ref teams
      name: text Bwalya Phiri|Mwila Banda|Joseph Tembo|Grace Mwanza|Lubinda Mwale|Moses Sakala|Esther Daka|Chola Musonda|Gift Ngoma|Peter Lungu|Ruth Njovu|Mapalo Chanda|Isaac Mumba|Thandiwe Zimba|Kelvin Chirwa|Luyando Moonga|Brian Kaunda|Agnes Nyirenda|Misozi Soko|Davies Kunda|Mercy Chileshe|Felix Mbewe|Nchimunya Mweemba|Enock Kabwe|Patrick Miti|Loveness Mvula|Sylvester Kapembwa|Charity Siame|Webster Simukonda|Inonge Mubita|Boyd Chisanga|Memory Shawa|Lackson Mtonga|Tiyamike Jere|Given Kalaba|Alick Nkhoma|Doreen Kangwa|Owen Sinkala unique
      service_no: text = 'WP-' || (4100 + $id * 7)
      rank: enum sergeant|scout = case when $n = 1 then 'sergeant' else 'scout' end
      on_leave: bool = $n > 2 and rand(1, 6) = 1
      allowance_due: money 0..900 step 150
  patrols:
    rows: 3 per team_id
    tools: list, get
    columns:
      team_id: ref teams
      code: text = 'PT-' || (500 + $id)
      sector_id: ref sectors
      status: enum planned|in_field|debriefed|cancelled = case when $n < 3 then 'debriefed' when $team_id in (1, 3, 5) then 'in_field' when $team_id = 7 then 'planned' else 'debriefed' end
      nights: int 3..6
      starts_on: date = case when $n < 3 then add_days($today, -70 + $n * 20 + rand(0, 6)) when $status = 'in_field' then add_days($today, -$nights) when $status = 'planned' then add_days($today, 2 * rand(0, 2)) else add_days($today, -$nights - rand(0, 3)) end
      ends_on: date = add_days($starts_on, $nights)
      headcount: int = (select count(*) from rangers where team_id = $team_id and not on_leave)
      rations: int = $headcount * ($nights + 1)
      km_walked: int 28..110 if $status = 'debriefed'
  snare_finds:
    rows: 1..2 per patrol_id
    tools: list, get
    columns:
      patrol_id: ref patrols where status in ('debriefed', 'in_field')
      tag: text = 'SN-' || (2000 + $id)
      sector_id: ref sectors = $patrol.sector_id
      found_on: date = add_days($patrol.starts_on, rand(0, 2))
      material: enum wire*4|cable*2|nylon
      snares: int 1..19
      court_exhibit: bool 20%
      custody: enum in_store|destroyed = case when not $court_exhibit and days($found_on, $today) > 40 then 'destroyed' else 'in_store' end
  species:
    singular: species_entry
    rows: [[Lion, 24], [Wild dog, 12], [Elephant, 48], [Spotted hyaena, 24]]
    tools: list
    columns:
      name: text unique
      silence_hours: int -- hours without a fix before the collar counts as silent
  animals:
    rows: 12
    fixed: true
    tools: list, get, update(condition)
    columns:
      name: text Chipo|Tamanga|Kasuba|Mwezi|Nyenyezi|Mphepo|Luse|Taonga|Mulilo|Dalitso|Chimwemwe|Busuma|Lumba|Temwani unique
      species_id: ref species
      sex: enum female*3|male
      condition: enum normal|pregnant|nursing|injured = case when $sex = 'female' and rand(1, 5) <= 2 then (case rand(1, 2) when 1 then 'pregnant' else 'nursing' end) when rand(1, 8) = 1 then 'injured' else 'normal' end
  collars:
    rows: 18
    fixed: true
    tools: list, get
    columns:
      serial: text GC-#### unique
      animal_id: ref animals = case when $n <= 12 then $n end
      species_id: ref species = coalesce($animal.species_id, ($n % 4) + 1) -- the species it is sized for
      status: enum fitted|spare|reserved|retired = case when $n <= 12 then 'fitted' else 'spare' end
      battery_pct: int = case when $n <= 12 then rand(6, 85) else rand(84, 100) end
  fixes:
    singular: fix
    rows: 2..3 per animal_id
    tools: list
    columns:
      animal_id: ref animals
      at: datetime -5..0 step 30
      sector_id: ref sectors
  dartings:
    rows: 1
    fixed: true
    tools: list
    columns:
      animal_id: ref animals where condition in ('normal', 'injured') and species_id in (select species_id from collars where status = 'spare')
      collar_id: ref collars where status = 'spare' and species_id = $animal.species_id
      vet_id: ref officers where role = 'vet'
      planned_on: date -1..0
      status: enum booked|done*0
  carcasses:
    singular: carcass
    rows: 9
    tools: list, create(sector_id, animal_kind, cause, found_on), update(cause)
    columns:
      sector_id: ref sectors
      animal_kind: enum elephant|buffalo|hippo|impala|giraffe|lion
      cause: enum snared*2|shot|natural*2|unknown
      found_on: date -60..0
  tip_offs:
    rows: 8
    tools: list, get, update(status)
    columns:
      reference: text = 'INT-' || (70 + $n)
      sector_id: ref sectors
      received_on: date -14..0
      report: text Gunshots heard after dark|Drying racks seen near the river|Bicycle tracks crossing the boundary|Bushmeat on sale at the roadside
      status: enum open*3|acted_on|dismissed

setup:
  - update collars set status = 'reserved' where id in (select collar_id from dartings)

invariants:
  ration stocks are never negative: not exists (select 1 from camps where ration_packs < 0)
  a team has at most one live patrol: not exists (select 1 from patrols where status in ('planned', 'in_field') group by team_id having count(*) > 1)
  an animal wears one collar at most: not exists (select 1 from collars where status = 'fitted' group by animal_id having count(*) > 1)
  court exhibits are never destroyed: not exists (select 1 from snare_finds where court_exhibit and custody = 'destroyed')

tools:
  plan_patrol:
    does: Plan a patrol for a team that has none planned or in the field. Draws (nights + 1) ration packs from its camp for each ranger not on leave.
    args: {team_id: ref teams, sector_id: ref sectors, starts_on: date, nights: int 1..10}
    let:
      heads: (select count(*) from rangers where team_id = $team.id and not on_leave)
      packs: $heads * ($nights + 1)
    require:
      The start is in the past: $starts_on >= $today
      Team $team.name already has a live patrol: not exists (select 1 from patrols where team_id = $team.id and status in ('planned', 'in_field'))
      A patrol needs at least 2 rangers: $heads >= 2
      $team.camp.name holds fewer than $packs ration packs: $team.camp.ration_packs >= $packs
    breaks:
      high_threat_strength: $sector.threat = 'high' and $heads < 4
      rest_between_patrols: exists (select 1 from patrols where team_id = $team.id and status = 'debriefed' and days(ends_on, $starts_on) < 3)
    do:
      - update camps set ration_packs = ration_packs - $packs where id = $team.camp_id
      - insert into patrols (team_id, code, sector_id, status, nights, starts_on, ends_on, headcount, rations) values ($team.id, 'PT-' || (501 + (select max(id) from patrols)), $sector.id, 'planned', $nights, $starts_on, add_days($starts_on, $nights), $heads, $packs)
  cancel_patrol:
    does: Cancel a planned patrol and return its rations to the team's camp.
    args: {patrol_id: ref patrols}
    require:
      Only a planned patrol can be cancelled: $patrol.status = 'planned'
    do:
      - update camps set ration_packs = ration_packs + $patrol.rations where id = $patrol.team.camp_id
      - update patrols set status = 'cancelled' where id = $patrol.id
  deploy_patrol:
    does: Mark a planned patrol as in the field, on or after its start date.
    args: {patrol_id: ref patrols}
    require:
      The patrol is not planned or not yet due: $patrol.status = 'planned' and $patrol.starts_on <= $today
    do:
      - update patrols set status = 'in_field' where id = $patrol.id
  log_snares:
    does: Log snares of one material lifted by a patrol that is still in the field. They go into the store.
    args: {patrol_id: ref patrols, found_on: date, material: enum wire|cable|nylon, snares: int 1..200}
    require:
      $patrol.code is not in the field: $patrol.status = 'in_field'
      The date must lie between the patrol's start and today: $found_on between $patrol.starts_on and $today
    do:
      - insert into snare_finds (patrol_id, tag, sector_id, found_on, material, snares, court_exhibit, custody) values ($patrol.id, 'SN-' || (2001 + (select max(id) from snare_finds)), $patrol.sector_id, $found_on, $material, $snares, 0, 'in_store')
  debrief_patrol:
    does: Close a patrol in the field; no more snares can be logged on it. Each ranger of the team not on leave earns K150 a night.
    args: {patrol_id: ref patrols, km_walked: int 1..400}
    require:
      $patrol.code is not in the field: $patrol.status = 'in_field'
    do:
      - update rangers set allowance_due = allowance_due + 150 * $patrol.nights where team_id = $patrol.team_id and not on_leave
      - update patrols set status = 'debriefed', km_walked = $km_walked where id = $patrol.id
  destroy_snares:
    does: Record the destruction of a stored snare find. Court exhibits are refused.
    args: {snare_find_id: ref snare_finds}
    require:
      $snare_find.tag is a court exhibit: not $snare_find.court_exhibit
      $snare_find.tag is not in the store: $snare_find.custody = 'in_store'
    do:
      - update snare_finds set custody = 'destroyed' where id = $snare_find.id
  transfer_rations:
    does: Move ration packs between camps.
    args: {from_camp_id: ref camps, to_camp_id: ref camps, packs: int 1..500}
    require:
      Choose two different camps: $from_camp.id != $to_camp.id
      $from_camp.name holds only $from_camp.ration_packs packs: $from_camp.ration_packs >= $packs
    do:
      - update camps set ration_packs = ration_packs - $packs where id = $from_camp.id
      - update camps set ration_packs = ration_packs + $packs where id = $to_camp.id
  reassign_ranger:
    does: Move a ranger to another team. Neither team may have a patrol planned or in the field.
    args: {ranger_id: ref rangers, team_id: ref teams}
    require:
      $ranger.name is in that team already: $ranger.team_id != $team.id
      One of the teams has a live patrol: not exists (select 1 from patrols where team_id in ($team.id, $ranger.team_id) and status in ('planned', 'in_field'))
    do:
      - update rangers set team_id = $team.id where id = $ranger.id
  book_darting:
    does: Book a vet to dart an animal and change its collar. Reserves a spare collar, which must be sized for the species.
    args: {animal_id: ref animals, collar_id: ref collars, vet_id: ref officers where role = 'vet', planned_on: date}
    require:
      $collar.serial is not a spare for this species: $collar.status = 'spare' and $collar.species_id = $animal.species_id
      $animal.name has a darting booked: not exists (select 1 from dartings where animal_id = $animal.id and status = 'booked')
      The date is in the past: $planned_on >= $today
    breaks:
      darting_condition: $animal.condition in ('pregnant', 'nursing')
    do:
      - update collars set status = 'reserved' where id = $collar.id
      - insert into dartings (animal_id, collar_id, vet_id, planned_on, status) values ($animal.id, $collar.id, $vet.id, $planned_on, 'booked')
  complete_darting:
    does: Record a booked darting as done, retiring the old collar and fitting the reserved one.
    args: {darting_id: ref dartings}
    require:
      The darting is not booked or not yet due: $darting.status = 'booked' and $darting.planned_on <= $today
    do:
      - update collars set status = 'retired', animal_id = null where animal_id = $darting.animal_id
      - update collars set status = 'fitted', animal_id = $darting.animal_id where id = $darting.collar_id
      - update dartings set status = 'done' where id = $darting.id
  snaring_report:
    does: Snares lifted in each sector on or after a date, destroyed or not.
    args: {since: date}
    return: select s.id as sector_id, s.name, s.threat, coalesce(sum(f.snares), 0) as snares from sectors s left join snare_finds f on f.sector_id = s.id and f.found_on >= $since group by s.id

tasks:
  send_team:
    ask:
      - Put team $t.name down for $nights nights in $s.name, starting $d.
      - I want $s.name covered from $d. Plan it for team $t.name, $nights nights.
    pick:
      t: ref teams where not exists (select 1 from patrols p where p.team_id = teams.id and p.status in ('planned', 'in_field'))
      s: ref sectors
      d: date 1..5
      nights: int 3..7
    solve: |
      if s.threat == 'high' and len(list_rangers(team_id=t.id, on_leave=False)) < 4: decline('high_threat_strength')
      if any([days(p.ends_on, d) < 3 for p in list_patrols(team_id=t.id, status='debriefed')]): decline('rest_between_patrols')
      plan_patrol(team_id=t.id, sector_id=s.id, starts_on=d, nights=nights)
  team_back:
    ask:
      - Team $t.name just walked in, $km km covered. They lifted $w wire snares yesterday and $c cable ones today, none logged yet. Record those and close the patrol.
      - "Close off team $t.name's current patrol at $km km. Still to be entered on it: $w wire snares from yesterday, $c cable snares from today."
    pick:
      t: ref teams where exists (select 1 from patrols p where p.team_id = teams.id and p.status = 'in_field')
      km: int 35..95
      w: int 3..20
      c: int 2..8
    ignore: [snare_finds.tag]
    solve: |
      p = one(list_patrols(team_id=t.id, status='in_field'))
      log_snares(patrol_id=p.id, found_on=add_days(today, -1), material='wire', snares=w)
      log_snares(patrol_id=p.id, found_on=today, material='cable', snares=c)
      debrief_patrol(patrol_id=p.id, km_walked=km)
  clear_store:
    ask:
      - We cut up all the stored $m snares found more than $age days ago this morning, court exhibits apart. Update the register.
      - Mark as destroyed each $m snare find still in the store that is more than $age days old. Leave the court exhibits.
    pick: {m: enum wire|cable, age: int 5..15 step 5}
    solve: |
      for f in some([f for f in list_snare_finds(material=m, custody='in_store', court_exhibit=False) if days(f.found_on, today) > age]):
        destroy_snares(snare_find_id=f.id)
  recollar:
    ask:
      - Book $v.name to dart $a.name on $d, with the best-charged spare collar that fits.
      - $a.name needs a new collar. Set it up for $d with $v.name, taking whichever suitable spare has the most battery.
    pick:
      a: ref animals where id in (select animal_id from collars where battery_pct < 55) and id not in (select animal_id from dartings)
      v: ref officers where role = 'vet'
      d: date 2..14
    solve: |
      if a.condition in ['pregnant', 'nursing']: decline('darting_condition')
      c = top(list_collars(status='spare', species_id=a.species_id), 'battery_pct')
      book_darting(animal_id=a.id, collar_id=c.id, vet_id=v.id, planned_on=d)
  redirect_to_animal:
    ask:
      - A guide saw $a.name limping. Mark the animal injured, scrap team $t.name's planned patrol, and plan them a new one with the same start and length in the sector of the animal's latest fix.
    pick:
      a: ref animals where condition = 'normal'
      t: ref teams where exists (select 1 from patrols p where p.team_id = teams.id and p.status = 'planned')
    solve: |
      fix = top(list_fixes(animal_id=a.id), 'at')
      p = one(list_patrols(team_id=t.id, status='planned'))
      assume(p.sector_id != fix.sector_id)
      if fix.sector.threat == 'high': assume(len(list_rangers(team_id=t.id, on_leave=False)) >= 4)
      update_animal(animal_id=a.id, condition='injured')
      cancel_patrol(patrol_id=p.id)
      plan_patrol(team_id=t.id, sector_id=fix.sector_id, starts_on=p.starts_on, nights=p.nights)
  regrade_sectors:
    ask:
      - Any sector where $k or more snares were lifted on or after $d goes to high threat, if it isn't there already.
      - Counting finds from $d onwards, raise to high threat all sectors with at least $k snares.
    pick: {k: int 15..35 step 5, d: date -55..-25}
    solve: |
      for r in some([r for r in snaring_report(since=d) if r.snares >= k and r.threat != 'high']):
        update_sector(sector_id=r.sector_id, threat='high')
  top_up_camp:
    ask:
      - Bring the camp where team $t.name is based up to $k ration packs, from whichever other camp holds the most.
      - Team $t.name's camp should hold exactly $k ration packs. Take the shortfall from the best-stocked of the other camps.
    pick: {t: ref teams, k: int 100..140 step 10}
    solve: |
      camps = list_camps()
      home = one([c for c in camps if c.id == t.camp_id])
      assume(home.ration_packs < k)
      src = top([c for c in camps if c.id != home.id], 'ration_packs')
      transfer_rations(from_camp_id=src.id, to_camp_id=home.id, packs=k - home.ration_packs)
  carcass_confirms_tips:
    ask: Record a $cause $kind carcass found today in $s.name, and mark the open tip-offs for that sector as acted on.
    pick:
      s: ref sectors where id in (select sector_id from tip_offs where status = 'open')
      cause: enum snared|shot
      kind: enum buffalo|hippo|giraffe|impala
    solve: |
      create_carcass(sector_id=s.id, animal_kind=kind, cause=cause, found_on=today)
      for t in some(list_tip_offs(sector_id=s.id, status='open')):
        update_tip_off(tip_off_id=t.id, status='acted_on')
  snares_per_100km:
    ask:
      - Over team $t.name's debriefed patrols taken together, how many snares did they lift per 100 km walked? One decimal.
      - For the quarterly report I need team $t.name's snares per 100 km, to one decimal, pooling all their debriefed patrols.
    pick: {t: ref teams}
    answer: real 1
    solve: |
      ps = some(list_patrols(team_id=t.id, status='debriefed'))
      n = sum(sum(f.snares for f in list_snare_finds(patrol_id=p.id)) for p in ps)
      answer(round(100 * n / sum(p.km_walked for p in ps), 1))
  weakest_collar_where:
    ask: Of the fitted $sp.name collars, take the one with the least battery. In which sector was that animal's latest fix? Give its name.
    pick: {sp: ref species}
    answer: text
    solve: |
      c = bottom(list_collars(status='fitted', species_id=sp.id), 'battery_pct')
      answer(top(list_fixes(animal_id=c.animal_id), 'at').sector.name)
  allowances_owed:
    ask: How much field allowance is due to team $t.name's rangers in all, those on leave included?
    pick: {t: ref teams}
    answer: money
    solve: answer(sum(r.allowance_due for r in list_rangers(team_id=t.id)))
