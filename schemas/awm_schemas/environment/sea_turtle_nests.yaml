name: SeaTurtleNests
category: environment
about: The nest database of the Sawgrass Key Turtle Watch, on Florida's Atlantic coast, used by its permit-holding biologist.
me: staff
today: 07-20..08-15
policy:
  relocation_window: Relocate a nest only on the day it was laid or the day after.
  inventory_wait: Do not inventory a nest until 3 or more days after its first emergence or, with no emergence, 70 or more days after laying.
  permitted_tagger: Only someone with tagging authorization may be recorded as applying a tag.
tables:
  staff:
    rows: 7
    fixed: true
    singular: staff_member
    tools: list, update(tagging_authorized)
    columns: {name: "text {name} unique", tagging_authorized: bool = $n % 2 = 1}
  species:
    rows: [[Loggerhead, 55], [Green, 58], [Leatherback, 66]]
    singular: species_entry
    tools: list, get
    columns: {name: text unique, incubation_days: int}
  zones:
    rows: [[Inlet Spit, 45], [Coquina Reach, 36], [Pelican Dune, 30], [Old Pier, 40]]
    tools: list, get, update(surge_line_ft)
    columns: {name: text unique, surge_line_ft: int 30..50 -- how far above high tide a storm surge reaches}
  turtles:
    rows: 22
    tools: list, get, update(carapace_cm)
    columns:
      name: text {first_name_female} unique
      species_id: ref species = case when $n % 11 = 0 then 3 when $n % 4 = 0 then 2 else 1 end
      carapace_cm: int = case $species_id when 3 then rand(145, 165) when 2 then rand(100, 115) else rand(88, 106) end
  tags:
    rows: 1 per turtle_id
    unique: turtle_id, position where not lost
    tools: list
    columns:
      turtle_id: ref turtles
      code: "text ^^^### unique"
      position: enum left_flipper|right_flipper
      tagger_id: ref staff where tagging_authorized
      applied_on: date -88..-75
      lost: bool = 0
  nests:
    rows: 48
    tools: list, get
    columns:
      code: text = 'N' || (100 + $id)
      turtle_id: ref turtles
      species_id: ref species = $turtle.species_id
      zone_id: ref zones
      status: enum incubating|emerged|inventoried|lost = case when $n % 4 = 0 then 'inventoried' when $n % 6 = 1 then 'emerged' else 'incubating' end
      laid_on: date = add_days($today, -case when $status = 'inventoried' then $species.incubation_days + rand(6, 9) when $status = 'emerged' then $species.incubation_days + rand(1, 5) when $n % 6 = 3 then rand(0, 3) else rand(4, 54) end)
      feet_above_tide: int 8..70
      emerged_on: date = case when $status <> 'incubating' then add_days($laid_on, $species.incubation_days) end
      caged: bool = $status = 'incubating' and rand(1, 6) = 1
  inventories:
    rows: 1 per nest_id
    singular: inventory
    unique: nest_id
    about: Clutch size is empty shells plus unhatched eggs. Hatching success is empty shells as a percent of the clutch. Emergence success also takes hatchlings found in the nest off the shells.
    tools: list
    columns:
      nest_id: ref nests where status = 'inventoried'
      empty_shells: int 55..105
      unhatched: int 3..32
      hatchlings_in_nest: int 0..7
      dug_on: date = add_days($nest.emerged_on, 3)
  relocations:
    rows: 0
    unique: nest_id
    tools: list
    columns: {nest_id: ref nests, from_zone_id: ref zones, eggs_moved: int, moved_on: date}
  disturbances:
    rows: 14
    tools: list, create(nest_id, cause, seen_on=today), delete
    columns:
      nest_id: ref nests where status = 'incubating' and laid_on < add_days($today, -8)
      cause: enum raccoon*3|ghost_crab|overwash*2|coyote
      seen_on: date -7..-1
  false_crawls:
    rows: 24
    tools: list, create(zone_id, species_id, seen_on=today)
    columns: {zone_id: ref zones, species_id: ref species where id < 3, seen_on: date -30..-1}
  patrols:
    rows: 4 per zone_id
    unique: zone_id, day
    tools: list, create(zone_id, day, surveyor_id), update(surveyor_id), delete
    columns: {zone_id: ref zones, day: "date = add_days($today, $n)", surveyor_id: ref staff}
  supplies:
    rows: [[Predator cages]]
    singular: supply
    tools: list
    columns: {item: text, on_hand: int 14..22}
invariants:
  nothing emerges before it is laid: not exists (select 1 from nests where emerged_on < laid_on)
  cage stock is never negative: not exists (select 1 from supplies where on_hand < 0)
  an inventoried nest has its counts: not exists (select 1 from nests n where (status = 'inventoried') <> exists (select 1 from inventories where nest_id = n.id))
tools:
  record_nest:
    does: Mark a nest laid today by a known female.
    args: {turtle_id: ref turtles, zone_id: ref zones, feet_above_tide: int 0..200}
    do:
      - insert into nests (code, turtle_id, species_id, zone_id, status, laid_on, feet_above_tide, caged) values ('N' || (select 101 + max(id) from nests), $turtle.id, $turtle.species_id, $zone.id, 'incubating', $today, $feet_above_tide, 0)
  apply_tag:
    does: Record a new flipper tag. A flipper carries one tag that is not lost.
    args: {turtle_id: ref turtles, code: text, position: enum left_flipper|right_flipper, tagger_id: ref staff}
    breaks:
      permitted_tagger: not $tagger.tagging_authorized
    do:
      - insert into tags (turtle_id, code, position, tagger_id, applied_on, lost) values ($turtle.id, $code, $position, $tagger.id, $today, 0)
  report_tag_lost:
    does: Mark a tag as shed.
    args: {tag_id: ref tags where not lost}
    do:
      - update tags set lost = 1 where id = $tag.id
  relocate_nest:
    does: Move an incubating clutch, once only, to a new site.
    args: {nest_id: ref nests where status = 'incubating', zone_id: ref zones, feet_above_tide: int 0..200, eggs_moved: int 1..220}
    breaks:
      relocation_window: days($nest.laid_on, $today) > 1
    do:
      - insert into relocations (nest_id, from_zone_id, eggs_moved, moved_on) values ($nest.id, $nest.zone_id, $eggs_moved, $today)
      - update nests set zone_id = $zone.id, feet_above_tide = $feet_above_tide where id = $nest.id
  cage_nest:
    does: Put a self-releasing predator cage from stock on an incubating nest.
    args: {nest_id: ref nests where status = 'incubating'}
    require:
      $nest.code is caged already: not $nest.caged
      No cages are left: (select on_hand from supplies) > 0
    do:
      - update supplies set on_hand = on_hand - 1
      - update nests set caged = 1 where id = $nest.id
  record_emergence:
    does: Record a nest's first hatchling emergence, 40 days or more after laying.
    args: {nest_id: ref nests where status = 'incubating', emerged_on: date}
    require:
      That date is not possible: $emerged_on <= $today and days($nest.laid_on, $emerged_on) >= 40
    do:
      - update nests set status = 'emerged', emerged_on = $emerged_on where id = $nest.id
  inventory_nest:
    does: Record an excavation's counts and close the nest. Any cage returns to stock.
    args: {nest_id: ref nests, empty_shells: int 0..220, unhatched: int 0..220, hatchlings_in_nest: int 0..220}
    require:
      The nest is closed: $nest.status in ('incubating', 'emerged')
      There are more hatchlings than shells: $hatchlings_in_nest <= $empty_shells
    breaks:
      inventory_wait: case when $nest.emerged_on is null then days($nest.laid_on, $today) < 70 else days($nest.emerged_on, $today) < 3 end
    do:
      - update supplies set on_hand = on_hand + $nest.caged
      - update nests set status = 'inventoried', caged = 0 where id = $nest.id
      - insert into inventories (nest_id, empty_shells, unhatched, hatchlings_in_nest, dug_on) values ($nest.id, $empty_shells, $unhatched, $hatchlings_in_nest, $today)
  record_washout:
    does: Close an incubating nest as lost to the sea, along with any cage.
    args: {nest_id: ref nests where status = 'incubating'}
    do:
      - update nests set status = 'lost', caged = 0 where id = $nest.id
  hatch_forecast:
    does: Incubating nests expected to emerge on or before a date, by their species' usual incubation.
    args: {until: date}
    return: select n.id as nest_id, n.code, n.zone_id, add_days(n.laid_on, s.incubation_days) as expected_on from nests n join species s on s.id = n.species_id where n.status = 'incubating' and add_days(n.laid_on, s.incubation_days) <= $until order by 4
tasks:
  move_clutch:
    ask:
      - $n.code is going to get swamped. Relocate its $e eggs to $f feet above the tide line in the same zone.
      - I want $n.code moved up the beach to $f feet, same zone. There are $e eggs.
    pick: {n: "ref nests where status = 'incubating' and feet_above_tide < 35 and laid_on >= add_days($today, -6)", e: int 85..130, f: int 60..80}
    solve: |
      if days(n.laid_on, today) > 1: decline('relocation_window')
      relocate_nest(nest_id=n.id, zone_id=n.zone_id, feet_above_tide=f, eggs_moved=e)
  dig:
    ask: "Enter an inventory for $n.code dated today: $s empty shells, $u unhatched, $h hatchlings still in the chamber."
    pick: {n: ref nests where status = 'emerged', s: int 60..100, u: int 4..25, h: int 2..6}
    solve: |
      if days(n.emerged_on, today) < 3: decline('inventory_wait')
      inventory_nest(nest_id=n.id, empty_shells=s, unhatched=u, hatchlings_in_nest=h)
  retag:
    ask: $t.name came ashore without her tag. Mark it lost and record "$c" on the same flipper, applied by $s.name.
    pick: {t: ref turtles, c: "text ^^^###", s: ref staff}
    solve: |
      if not s.tagging_authorized: decline('permitted_tagger')
      old = one(list_tags(turtle_id=t.id, lost=False))
      report_tag_lost(tag_id=old.id)
      apply_tag(turtle_id=t.id, code=c, position=old.position, tagger_id=s.id)
  cage_zone:
    ask:
      - Coyote tracks all over $z.name. Cage every incubating nest there that doesn't have one.
      - We put cages on all the uncaged nests still incubating in $z.name. Update the records.
    pick: {z: ref zones}
    solve: |
      for n in some(list_nests(zone_id=z.id, status='incubating', caged=False)): cage_nest(nest_id=n.id)
  after_storm:
    ask: Last night's swell hit $z.name. Incubating nests there under $a feet above the tide line washed out completely, and all the other incubating ones were overwashed. Log it.
    pick: {z: ref zones, a: int 18..30}
    solve: |
      for n in some(list_nests(zone_id=z.id, status='incubating')):
        if n.feet_above_tide < a: record_washout(nest_id=n.id)
        else: create_disturbance(nest_id=n.id, cause='overwash')
  night_encounter:
    ask: The female with tag $g.code nested today in $z.name, $f feet above the tide. Mark the nest, and cage it if that zone's nests have had two or more raccoon disturbances logged.
    pick: {g: ref tags where not lost, z: ref zones, f: int 35..65}
    solve: |
      ids = [n.id for n in list_nests(zone_id=z.id)]
      raids = [d for d in list_disturbances(cause='raccoon') if d.nest_id in ids]
      n = record_nest(turtle_id=g.turtle_id, zone_id=z.id, feet_above_tide=f)
      if len(raids) >= 2: cage_nest(nest_id=n.id)
  boil:
    ask: Hatchling tracks this morning from the incubating nest in $z.name that was laid earliest. Record its emergence as today.
    pick: {z: ref zones}
    solve: record_emergence(nest_id=bottom(list_nests(zone_id=z.id, status='incubating'), 'laid_on').id, emerged_on=today)
  swap_patrols:
    ask: $a.name sprained an ankle. Give all their upcoming patrols to $b.name.
    pick: {a: ref staff where id <> $me.id, b: ref staff where id <> $a.id and id <> $me.id}
    solve: |
      for p in some(list_patrols(surveyor_id=a.id)): update_patrol(patrol_id=p.id, surveyor_id=b.id)
  zone_success:
    ask: What's the hatching success for $z.name, pooling the eggs from all its inventoried nests? Percent, to one decimal.
    pick: {z: ref zones}
    answer: real 1
    solve: |
      ids = [n.id for n in some(list_nests(zone_id=z.id, status='inventoried'))]
      xs = [i for i in list_inventories() if i.nest_id in ids]
      answer(round(100 * sum(i.empty_shells for i in xs) / sum(i.empty_shells + i.unhatched for i in xs), 1))
  due_date:
    ask: Someone has adopted $n.code and wants to know when it should hatch. What date do we expect?
    pick: {n: ref nests where status = 'incubating'}
    answer: date
    solve: answer(add_days(n.laid_on, n.species.incubation_days))
  at_risk:
    ask: How many incubating nests in $z.name sit lower on the beach than its surge line?
    pick: {z: ref zones}
    answer: int
    solve: answer(len([n for n in list_nests(zone_id=z.id, status='incubating') if n.feet_above_tide < z.surge_line_ft]))
