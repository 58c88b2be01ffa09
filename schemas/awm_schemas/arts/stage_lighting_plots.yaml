name: StageLightingPlots
category: arts
about: The lighting database of a British repertory theatre, used by its chief electrician to hang and patch fixtures, check bar loads and revise the cue list of the show in production.
me: electricians
today: 09-05..11-25
policy:
  load_margin: Never hang a fixture that takes a bar above 80% of its safe working load.
  designer_lock: Never retime or cut a cue that the designer has locked.
  safety_bond: Never hang a fixture that has no safety bond.
tables:
  electricians:
    rows: 4
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  bars:
    rows: [[FOH bridge, 150], [LX1, 125], [LX2, 125], [LX3, 200]]
    tools: list, get
    columns: {name: text unique, swl_kg: int -- safe working load}
  models:
    rows: [[Profile 26, 8, 750, 1], [Fresnel 1k, 7, 1000, 1], [LED wash, 11, 220, 8], [Moving spot, 32, 600, 24]]
    tools: list, get
    columns: {name: text unique, weight_kg: int, watts: int, footprint: int -- DMX addresses used}
  gels:
    rows: [[Pale straw, 14], [Steel blue, 12], [Deep amber, 16], [Surprise pink, 11]]
    tools: list, update(cuts)
    columns: {name: text unique, cuts: int -- in stock}
  fixtures:
    rows: 42
    fixed: true
    tools: list, get, update(safety_bond, focus)
    columns:
      label: text = 'U' || (100 + $n)
      model_id: ref models where $n > 28 or id < 4 or $n % 7 = 0
      bar_id: ref bars = case when $n <= 28 then 1 + ($n - 1) / 7 end
      safety_bond: bool = $n <= 28 or rand(1, 4) > 1
      gel_id: ref gels if $bar_id is not null and $model_id <= 2
      focus: text Downstage centre|Upstage door|Staircase|Window|Table special if $bar_id is not null
  universes:
    rows: [[Stage A], [Stage B]]
    tools: list
    columns: {name: text unique}
  patches:
    singular: patch
    rows: 1 per fixture_id
    unique: [fixture_id, channel]
    tools: list, delete
    columns:
      fixture_id: ref fixtures where bar_id is not null and id % 7 != 3
      channel: int = $fixture_id
      universe_id: ref universes = 1 + ($fixture.bar_id > 2)
      address: int = coalesce((select max(last_address) from patches where universe_id = $universe_id), 0) + 1
      last_address: int = $address + $fixture.model.footprint - 1
  scenes:
    rows: [[The Orchard], [The Kitchen], [The Storm]]
    tools: list
    columns: {name: text unique}
  cues:
    rows: 8 per scene_id
    unique: number
    tools: list, get, update(called_on)
    columns:
      scene_id: ref scenes
      number: int = $scene_id * 100 + $n * 5
      called_on: text Door opens|Music swell|Actor sits|Lamp is lit|End of speech|Exit left
      fade_seconds: int 2..12
      locked: bool 22%
  levels:
    rows: 1..3 per cue_id
    unique: cue_id, fixture_id
    tools: list
    columns:
      cue_id: ref cues
      fixture_id: ref fixtures where id in (select fixture_id from patches)
      percent: int 20..100 step 10
  work_notes:
    rows: 8
    tools: list, create(fixture_id, job, electrician_id, status='open'), update(electrician_id, status), delete
    columns:
      fixture_id: ref fixtures where bar_id is not null
      job: enum refocus|relamp|clean_lens|check_cable
      electrician_id: ref electricians
      status: enum open*3|done
views:
  loads: select b.id as bar_id, b.name, b.swl_kg, coalesce(sum(m.weight_kg), 0) as load_kg, coalesce(sum(m.watts), 0) as watts from bars b left join fixtures f on f.bar_id = b.id left join models m on m.id = f.model_id group by b.id
invariants:
  no bar exceeds its safe working load: not exists (select 1 from loads where load_kg > swl_kg)
  addresses do not overlap: not exists (select 1 from patches a join patches b on a.id < b.id and a.universe_id = b.universe_id and a.address <= b.last_address and b.address <= a.last_address)
  only hung fixtures are patched: not exists (select 1 from patches p join fixtures f on f.id = p.fixture_id where f.bar_id is null)
tools:
  hang_fixture:
    does: Hang a fixture from the store on a bar, within its safe working load.
    args: {fixture_id: ref fixtures, bar_id: ref bars}
    let:
      total: (select load_kg from loads where bar_id = $bar.id) + $fixture.model.weight_kg
    require:
      It is already hung: $fixture.bar_id is null
      The bar would be overloaded: $total <= $bar.swl_kg
    breaks:
      load_margin: $total * 5 > $bar.swl_kg * 4
      safety_bond: not $fixture.safety_bond
    do:
      - update fixtures set bar_id = $bar.id where id = $fixture.id
  strike_fixture:
    does: Take a fixture down to the store, clearing its patch, cue levels, gel and focus.
    args: {fixture_id: ref fixtures}
    require:
      It is not hung: $fixture.bar_id is not null
    do:
      - delete from patches where fixture_id = $fixture.id
      - delete from levels where fixture_id = $fixture.id
      - update fixtures set bar_id = null, gel_id = null, focus = null where id = $fixture.id
  patch_fixture:
    does: Patch a hung fixture to a free channel. Its footprint must fit from the start address without overlap, up to 512.
    args: {fixture_id: ref fixtures, channel: int 1..999, universe_id: ref universes, address: int 1..512}
    let:
      last: $address + $fixture.model.footprint - 1
    require:
      It is not hung: $fixture.bar_id is not null
      Those addresses are not free: $last <= 512 and not exists (select 1 from patches where universe_id = $universe.id and address <= $last and last_address >= $address)
    do:
      - insert into patches (fixture_id, channel, universe_id, address, last_address) values ($fixture.id, $channel, $universe.id, $address, $last)
  fit_gel:
    does: Put a fresh cut of gel in a hung profile or Fresnel, replacing any other.
    args: {fixture_id: ref fixtures, gel_id: ref gels}
    require:
      Only hung profiles and Fresnels take gel: $fixture.bar_id is not null and $fixture.model_id <= 2
      No cuts left: $gel.cuts > 0
    do:
      - update gels set cuts = cuts - 1 where id = $gel.id
      - update fixtures set gel_id = $gel.id where id = $fixture.id
  retime_cue:
    does: Set a cue's fade time.
    args: {cue_id: ref cues, fade_seconds: int 0..300}
    breaks:
      designer_lock: $cue.locked
    do:
      - update cues set fade_seconds = $fade_seconds where id = $cue.id
  cut_cue:
    does: Delete a cue and its levels.
    args: {cue_id: ref cues}
    breaks:
      designer_lock: $cue.locked
    do:
      - delete from levels where cue_id = $cue.id
      - delete from cues where id = $cue.id
  copy_cue:
    does: Record an unlocked copy of a cue, with its levels, under a new number in the same scene.
    args: {cue_id: ref cues, number: int 1..999, called_on: text}
    do:
      - insert into cues (scene_id, number, called_on, fade_seconds, locked) values ($cue.scene_id, $number, $called_on, $cue.fade_seconds, 0)
      - insert into levels (cue_id, fixture_id, percent) select (select id from cues where number = $number), fixture_id, percent from levels where cue_id = $cue.id
    return: select * from cues where number = $number
  set_level:
    does: Set a patched fixture's level in a cue.
    args: {cue_id: ref cues, fixture_id: ref fixtures, percent: int 0..100}
    require:
      The fixture is not patched: exists (select 1 from patches where fixture_id = $fixture.id)
    do:
      - insert into levels (cue_id, fixture_id, percent) select $cue.id, $fixture.id, $percent where not exists (select 1 from levels where cue_id = $cue.id and fixture_id = $fixture.id)
      - update levels set percent = $percent where cue_id = $cue.id and fixture_id = $fixture.id
  bar_loads:
    does: Weight and full power on each bar.
    return: select * from loads
tasks:
  hang:
    ask: [Hang $f.label on $b.name., The designer wants one more unit on $b.name. Put $f.label up there.]
    pick: {f: ref fixtures where bar_id is null, b: ref bars where id <= 3}
    solve: |
      if not f.safety_bond: decline('safety_bond')
      if (one([x.load_kg for x in bar_loads() if x.bar_id == b.id]) + f.model.weight_kg) * 5 > b.swl_kg * 4: decline('load_margin')
      hang_fixture(fixture_id=f.id, bar_id=b.id)
  patch_next:
    ask: Patch $f.label to channel $ch on $u.name, starting straight after the highest address in use there.
    pick: {f: ref fixtures where bar_id is not null and id not in (select fixture_id from patches), ch: int 51..90, u: ref universes}
    solve: patch_fixture(fixture_id=f.id, channel=ch, universe_id=u.id, address=max([p.last_address for p in list_patches(universe_id=u.id)]) + 1)
  slower_scene:
    ask: [The director finds $s.name rushed. Add $x seconds to the fade of every unlocked cue in it., "Lengthen each fade in $s.name by $x seconds, skipping locked cues."]
    pick: {s: ref scenes, x: int 2..4}
    solve: |
      for c in some(list_cues(scene_id=s.id, locked=False)): retime_cue(cue_id=c.id, fade_seconds=c.fade_seconds + x)
  clear_bar:
    ask: A flown piece needs the space at $b.name. Strike everything on it.
    pick: {b: ref bars where id > 1}
    solve: |
      for f in some(list_fixtures(bar_id=b.id)): strike_fixture(fixture_id=f.id)
  cut:
    ask: [Cut cue $c.number., We don't need cue $c.number any more. Take it out.]
    pick: {c: ref cues}
    solve: |
      if c.locked: decline('designer_lock')
      cut_cue(cue_id=c.id)
  new_cue:
    ask: Copy cue $c.number as cue $k, called on "$line", and in the copy set channel $p.channel to $pct%.
    pick: {c: ref cues, k: int = $c.number + 2, line: text Kettle boils|Letter is opened|Clock strikes, p: ref patches, pct: int 15..85 step 10}
    solve: set_level(cue_id=one(copy_cue(cue_id=c.id, number=k, called_on=line)).id, fixture_id=p.fixture_id, percent=pct)
  recolour:
    ask: Change every unit that has $a.name in it to $b.name.
    pick: {a: ref gels, b: ref gels where id != $a.id}
    solve: |
      for f in some(list_fixtures(gel_id=a.id)): fit_gel(fixture_id=f.id, gel_id=b.id)
  lamp_out:
    ask: The lamp has gone on channel $p.channel. Leave a relamp note for $e.name.
    pick: {p: ref patches where fixture_id in (select id from fixtures where model_id <= 2), e: ref electricians where id > 1}
    solve: create_work_note(fixture_id=p.fixture_id, job='relamp', electrician_id=e.id)
  headroom:
    ask: How many more kilos can go on $b.name before it reaches 80% of its safe working load?
    pick: {b: ref bars}
    answer: int
    solve: |
      x = one([x for x in bar_loads() if x.name == b.name])
      assume(x.load_kg * 5 < x.swl_kg * 4)
      answer(int(x.swl_kg * 4 / 5) - x.load_kg)
  cue_watts:
    ask: What's the combined rated wattage of the units that are up in cue $c.number?
    pick: {c: ref cues}
    answer: int
    solve: answer(sum(l.fixture.model.watts for l in some(list_levels(cue_id=c.id)) if l.percent > 0))
