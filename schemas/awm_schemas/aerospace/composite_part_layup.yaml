name: CompositePartLayup
category: aerospace
about: The shop-floor system of a carbon-fibre aerostructures factory in Kansas, used by a manufacturing engineer.
me: employees
today: 01-15..11-30
policy:
  out_life: Never cut a kit from a prepreg roll that is past its shelf expiry date or whose out time exceeds its material's limit.
  one_recipe: Never load a part into a cure whose recipe is not the one for its part number.
  use_as_is: Never disposition an indication larger than its part number's allowable area as use-as-is.
tables:
  employees:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      role: enum engineer|laminator|inspector = case when $n = 1 then 'engineer' when $n < 5 then 'laminator' else 'inspector' end
  recipes:
    rows: [[RC-350, 350, 85, 120], [RC-250, 250, 45, 90]]
    tools: list
    columns: {code: text unique, dwell_f: int, psi: int, dwell_minutes: int}
  suppliers:
    rows: [[Tessaline Fibers, 28], [Norvane Prepreg, 42]]
    tools: list, update(lead_days)
    columns: {name: text unique, lead_days: int}
  materials:
    rows: [[CT-190 tape, 1, 240, 58], [PW-193 fabric, 1, 240, 71], [GF-108 glass, 2, 360, 22]]
    tools: list, get, update(price_per_yd)
    columns: {name: text unique, supplier_id: ref suppliers, out_limit_hours: int, price_per_yd: money}
  freezers:
    rows: [[Freezer North], [Freezer South], [Walk-in 3]]
    tools: list
    columns: {name: text unique}
  freezer_logs:
    rows: 3 per freezer_id
    tools: list, create(freezer_id, degrees_f, read_on=today)
    columns: {freezer_id: ref freezers, read_on: "date = add_days($today, -$n)", degrees_f: int -12..0}
  rolls:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      code: text = 'R-' || (5200 + $n)
      material_id: ref materials
      yards: int 25..120
      expires_on: date -35..200
      out_hours: int 10..290 -- accumulated time out of the freezer
      status: enum frozen*2|thawed|scrapped*0
      freezer_id: ref freezers where id < 3 if $status = 'frozen'
  requisitions:
    rows: 2
    tools: list, create(material_id, yards, raised_on=today), delete
    columns: {material_id: ref materials, yards: int 100..300 step 50, raised_on: date -20..-2}
  programs:
    rows: [[Kestrel regional jet], [Prairie Hawk trainer]]
    tools: list
    columns: {name: text unique}
  part_numbers:
    rows: [[Aileron skin, 1, 1, 1, 18, 14, 0.25], [Flap rib, 1, 2, 1, 6, 4, 0.25], [Rudder spar, 2, 1, 1, 14, 9, 0.15], [Belly fairing, 1, 3, 2, 12, 12, 0.75], [Gear door, 2, 2, 2, 9, 8, 0.5]]
    tools: list, get
    columns: {name: text unique, program_id: ref programs, material_id: ref materials, recipe_id: ref recipes, kit_yards: int, bed_sqft: int, allowable_sqin: real}
  molds:
    rows: 2 per part_number_id
    tools: list, get
    columns:
      part_number_id: ref part_numbers
      code: text = 'LM-' || (70 + $id)
      pulls: int 0..14 -- layups since release agent was applied
  autoclaves:
    rows: [[Big Bertha, 120], [Clave 2, 48]]
    tools: list, get
    columns: {name: text unique, bed_sqft: int}
  cures:
    rows: [[1, 1, done, -6], [1, 2, done, -4], [1, 1, planned, 1], [2, 2, planned, 1], [2, 1, planned, 3]]
    tools: list, get
    columns:
      autoclave_id: ref autoclaves
      recipe_id: ref recipes
      status: enum planned|done
      run_on: date
      code: text = 'C-' || (900 + $id)
  parts:
    rows: 36
    fixed: true
    tools: list, get, update(due_on)
    columns:
      serial: text = 'SN' || (14000 + $n)
      part_number_id: ref part_numbers
      status: enum planned|kitted|bagged|loaded|cured|held|accepted|rework|scrapped = case when $n <= 3 then 'accepted' when $n <= 9 then 'held' when $n <= 13 then 'cured' when $n <= 25 then 'bagged' when $n <= 29 then 'kitted' else 'planned' end
      cure_id: ref cures = $part_number.recipe_id if $n <= 13
      due_on: date 8..45
  kits:
    rows: 1 per part_id
    tools: list
    columns:
      part_id: ref parts where status != 'planned'
      roll_id: ref rolls where material_id = $part.part_number.material_id and out_hours <= 240 and expires_on > $today
      cut_on: date = add_days($today, case when $part.cure_id is null then -2 else -9 end)
  layups:
    rows: 1 per part_id
    tools: list
    columns:
      part_id: ref parts where status not in ('planned', 'kitted')
      mold_id: ref molds where part_number_id = $part.part_number_id
      laminator_id: ref employees where role = 'laminator'
      leak_inhg: real 0.2..1.9
  scans:
    rows: 1 per part_id
    about: Ultrasonic inspections.
    tools: list
    columns:
      part_id: ref parts where status in ('accepted', 'held')
      inspector_id: ref employees where role = 'inspector'
      scanned_on: date -3..-1
  indications:
    rows: 1 per part_id
    tools: list, get
    columns:
      part_id: ref parts where status = 'held'
      number: text = 'NCR-' || (410 + $id)
      kind: enum porosity|delamination|inclusion
      area_sqin: real 0.05..0.80
      disposition: enum open|use_as_is*0|repair*0|scrap*0
invariants:
  rolls are never overdrawn: not exists (select 1 from rolls where yards < 0)
  only frozen rolls are in a freezer: not exists (select 1 from rolls where (status = 'frozen') != (freezer_id is not null))
  planned cures fit the bed: not exists (select 1 from cures c join autoclaves a on a.id = c.autoclave_id where c.status = 'planned' and a.bed_sqft < (select sum(n.bed_sqft) from parts p join part_numbers n on n.id = p.part_number_id where p.cure_id = c.id))
  accepted parts have no open indication: not exists (select 1 from indications i join parts p on p.id = i.part_id where p.status = 'accepted' and i.disposition = 'open')
tools:
  thaw_roll:
    does: Take a frozen roll out to thaw.
    args: {roll_id: ref rolls}
    require:
      The roll is $roll.status: $roll.status = 'frozen'
    do:
      - update rolls set status = 'thawed', freezer_id = null where id = $roll.id
  freeze_roll:
    does: Put a thawed roll in a freezer, or move a frozen one, adding the hours it spent out.
    args: {roll_id: ref rolls, freezer_id: ref freezers, hours_out: int 0..400}
    require:
      The roll is scrapped: $roll.status != 'scrapped'
    do:
      - update rolls set status = 'frozen', freezer_id = $freezer.id, out_hours = out_hours + $hours_out where id = $roll.id
  scrap_roll:
    does: Scrap a roll.
    args: {roll_id: ref rolls}
    require:
      The roll is scrapped: $roll.status != 'scrapped'
    do:
      - update rolls set status = 'scrapped', freezer_id = null where id = $roll.id
  cut_kit:
    does: Cut a planned part's plies from a thawed roll of its material, using the part number's kit yards.
    args: {part_id: ref parts, roll_id: ref rolls}
    require:
      The part is $part.status: $part.status = 'planned'
      The roll must be thawed, of the right material and long enough: $roll.status = 'thawed' and $roll.material_id = $part.part_number.material_id and $roll.yards >= $part.part_number.kit_yards
    breaks:
      out_life: $roll.expires_on < $today or $roll.out_hours > $roll.material.out_limit_hours
    do:
      - update rolls set yards = yards - $part.part_number.kit_yards where id = $roll.id
      - insert into kits (part_id, roll_id, cut_on) values ($part.id, $roll.id, $today)
      - update parts set status = 'kitted' where id = $part.id
  record_layup:
    does: Record a kitted part as laid up and bagged, adding a pull to the mold. The leak check may drop at most 2 inHg.
    args: {part_id: ref parts, mold_id: ref molds, laminator_id: ref employees where role = 'laminator', leak_inhg: real 0..2}
    require:
      The part is $part.status: $part.status = 'kitted'
      The mold is for another part number: $mold.part_number_id = $part.part_number_id
    do:
      - update molds set pulls = pulls + 1 where id = $mold.id
      - insert into layups (part_id, mold_id, laminator_id, leak_inhg) values ($part.id, $mold.id, $laminator.id, $leak_inhg)
      - update parts set status = 'bagged' where id = $part.id
  recoat_mold:
    does: Record fresh release agent, zeroing the pulls.
    args: {mold_id: ref molds}
    do:
      - update molds set pulls = 0 where id = $mold.id
  plan_cure:
    does: Plan an empty autoclave run.
    args: {autoclave_id: ref autoclaves, recipe_id: ref recipes, run_on: date}
    require:
      That day has passed: $run_on >= $today
    do:
      - insert into cures (autoclave_id, recipe_id, status, run_on, code) select $autoclave.id, $recipe.id, 'planned', $run_on, 'C-' || (901 + max(id)) from cures
  load_part:
    does: Add a bagged part to a planned cure, if the bed has room.
    args: {part_id: ref parts, cure_id: ref cures}
    require:
      A bagged part and a planned cure are needed: $part.status = 'bagged' and $cure.status = 'planned'
      The bed is full: $cure.autoclave.bed_sqft >= $part.part_number.bed_sqft + (select coalesce(sum(n.bed_sqft), 0) from parts p join part_numbers n on n.id = p.part_number_id where p.cure_id = $cure.id)
    breaks:
      one_recipe: $cure.recipe_id != $part.part_number.recipe_id
    do:
      - update parts set status = 'loaded', cure_id = $cure.id where id = $part.id
  complete_cure:
    does: Close a loaded run as done today; its parts become cured.
    args: {cure_id: ref cures}
    require:
      The run has no loaded parts: exists (select 1 from parts where cure_id = $cure.id and status = 'loaded')
    do:
      - update parts set status = 'cured' where cure_id = $cure.id
      - update cures set status = 'done', run_on = $today where id = $cure.id
  record_scan:
    does: Record a cured part's ultrasonic scan. With no indication it is accepted; with one (kind and area) it is held.
    args: {part_id: ref parts, inspector_id: ref employees where role = 'inspector', kind: enum porosity|delamination|inclusion optional, area_sqin: real optional}
    require:
      The part is $part.status: $part.status = 'cured'
      Give both kind and area, or neither: ($kind is null) = ($area_sqin is null)
    do:
      - insert into scans (part_id, inspector_id, scanned_on) values ($part.id, $inspector.id, $today)
      - insert into indications (part_id, number, kind, area_sqin, disposition) select $part.id, 'NCR-' || (411 + (select max(id) from indications)), $kind, $area_sqin, 'open' where $kind is not null
      - update parts set status = case when $kind is null then 'accepted' else 'held' end where id = $part.id
  disposition_indication:
    does: Decide an open indication; the part becomes accepted, rework or scrapped.
    args: {indication_id: ref indications, disposition: enum use_as_is|repair|scrap}
    require:
      It is decided already: $indication.disposition = 'open'
    breaks:
      use_as_is: $disposition = 'use_as_is' and $indication.area_sqin > $indication.part.part_number.allowable_sqin
    do:
      - update parts set status = case $disposition when 'use_as_is' then 'accepted' when 'repair' then 'rework' else 'scrapped' end where id = $indication.part_id
      - update indications set disposition = $disposition where id = $indication.id
  roll_life:
    does: Out-time hours and shelf days left on each unscrapped roll; negative means exceeded.
    return: select r.id as roll_id, r.code, r.material_id, r.status, r.yards, m.out_limit_hours - r.out_hours as hours_left, days($today, r.expires_on) as days_left from rolls r join materials m on m.id = r.material_id where r.status != 'scrapped'
tasks:
  cut_named:
    ask:
      - Cut the kit for $p.serial from roll $r.code.
      - Roll $r.code is on the cutting table. Use it to kit $p.serial.
    pick: {p: ref parts where status = 'planned', r: ref rolls where status = 'thawed' and material_id = $p.part_number.material_id}
    solve: |
      if r.expires_on < today or r.out_hours > r.material.out_limit_hours: decline('out_life')
      cut_kit(part_id=p.id, roll_id=r.id)
  first_expiring:
    ask: Kit $p.serial from whichever usable roll of its material expires first, thawing it if it's frozen.
    pick: {p: ref parts where status = 'planned'}
    solve: |
      n = p.part_number
      r = bottom([r for r in roll_life() if r.material_id == n.material_id and r.hours_left >= 0 and r.days_left >= 0 and r.yards >= n.kit_yards], 'days_left')
      if r.status == 'frozen': thaw_roll(roll_id=r.roll_id)
      cut_kit(part_id=p.id, roll_id=r.roll_id)
  freezer_down:
    ask: $f.name has lost its compressor. Move all its rolls to Walk-in 3 and charge each one $h hours of out time.
    pick: {f: ref freezers where id < 3, h: int 3..12}
    solve: |
      w = one(list_freezers(name='Walk-in 3'))
      for r in some(list_rolls(freezer_id=f.id)): freeze_roll(roll_id=r.id, freezer_id=w.id, hours_out=h)
  purge:
    ask: The audit is next week. Scrap every roll that's past its expiry date or over its out-time limit.
    solve: |
      for r in some([r for r in roll_life() if r.hours_left < 0 or r.days_left < 0]): scrap_roll(roll_id=r.roll_id)
  squeeze_in:
    ask:
      - Get $p.serial into cure $c.code.
      - Load $p.serial with run $c.code, please.
    pick: {p: ref parts where status = 'bagged', c: ref cures where status = 'planned'}
    solve: |
      if c.recipe_id != p.part_number.recipe_id: decline('one_recipe')
      load_part(part_id=p.id, cure_id=c.id)
  batch_cure:
    ask: Plan a new $r.code run in Big Bertha for $d and load it with every bagged part that takes that recipe.
    pick: {r: ref recipes, d: date 2..5}
    solve: |
      ns = [n.id for n in list_part_numbers(recipe_id=r.id)]
      ps = some([p for p in list_parts(status='bagged') if p.part_number_id in ns])
      c = plan_cure(autoclave_id=one(list_autoclaves(name='Big Bertha')).id, recipe_id=r.id, run_on=d)
      for p in ps: load_part(part_id=p.id, cure_id=c.id)
  buy_off:
    ask: Disposition $i.number as use-as-is.
    pick: {i: ref indications where disposition = 'open'}
    solve: |
      if i.area_sqin > i.part.part_number.allowable_sqin: decline('use_as_is')
      disposition_indication(indication_id=i.id, disposition='use_as_is')
  scan_result:
    ask: $e.name scanned $p.serial and found $a square inches of porosity. Record it, then use as is if it's within the allowable, otherwise send it for repair.
    pick: {e: ref employees where role = 'inspector', p: ref parts where status = 'cured', a: real 0.10..0.70}
    solve: |
      limit = p.part_number.allowable_sqin
      record_scan(part_id=p.id, inspector_id=e.id, kind='porosity', area_sqin=a)
      disposition_indication(indication_id=one(list_indications(part_id=p.id)).id, disposition='use_as_is' if a <= limit else 'repair')
  bagged_up:
    ask: $e.name has bagged $p.serial on the mold for that part with the fewest pulls. The leak check dropped $x inHg. Record the layup.
    pick: {e: ref employees where role = 'laminator', p: ref parts where status = 'kitted', x: real 0.3..1.8}
    solve: record_layup(part_id=p.id, mold_id=bottom(list_molds(part_number_id=p.part_number_id), 'pulls').id, laminator_id=e.id, leak_inhg=x)
  usable_yards:
    ask: How many yards of $m.name do we have that are still within both shelf life and out time?
    pick: {m: ref materials}
    answer: int
    solve: answer(sum([r.yards for r in roll_life() if r.material_id == m.id and r.hours_left >= 0 and r.days_left >= 0]))
  trace:
    ask: Which roll was the part on $i.number cut from? Give the roll code.
    pick: {i: ref indications}
    answer: text
    solve: answer(one(list_kits(part_id=i.part_id)).roll.code)
