name: KnittingProjectStash
category: arts
about: Castonly, a knitting organizer, used by an American hobbyist who tracks her yarn stash, projects, swatches and pattern tests.
me: knitters
today: 08-15..11-30
policy:
  dye_lots: Never allocate yarn to a project that already holds the same yarn and colorway from a different dye lot.
  test_load: Never join a pattern test whose deadline is within 14 days, either way, of the deadline of a test the knitter has joined.
  wool_allergy: Never allocate wool to a project whose recipient is allergic to wool.
tables:
  knitters:
    rows: 2
    owner: id
    tools: get, update(handle)
    columns:
      name: text {first_name_female} {last_name} unique
      handle: text purlgirl##|tinkandfrog##
  yarns:
    rows: [[Hearthside Worsted, worsted, wool, 220], [Boll Weevil Cotton, worsted, cotton, 180], [Moorhen DK, dk, wool, 250], [Easywash DK, dk, acrylic, 270], [Tiptoe Sock, fingering, wool, 420]]
    tools: list, get
    columns: {name: text unique, weight: enum fingering|dk|worsted, fiber: enum wool|cotton|acrylic, yards_per_skein: int}
  bins:
    rows: 3 per knitter_id
    owner: knitter_id
    unique: knitter_id, name
    tools: list, create(name), update(name), delete
    columns:
      knitter_id: ref knitters
      name: text cedar chest|hall closet|window seat|under-bed box
  stash_lots:
    rows: 20 per knitter_id
    owner: knitter_id
    unique: knitter_id, yarn_id, colorway, dye_lot
    tools: list, get, create(yarn_id, colorway, dye_lot, bin_id, free_skeins), update(bin_id)
    columns:
      knitter_id: ref knitters
      yarn_id: ref yarns = 1 + (($n - 1) / 2) % 5
      colorway: text = case ($n - 1) / 2 when 0 then 'Juniper' when 1 then 'Oatmeal' when 2 then 'Ember' when 3 then 'Slate' when 4 then 'Plum' when 5 then 'Mustard' when 6 then 'Denim' when 7 then 'Moss' when 8 then 'Coral' else 'Ink' end
      dye_lot: "text ^#### unique"
      bin_id: ref bins where knitter_id = $knitter_id
      free_skeins: int 2..9
  designers:
    rows: [[Ingrid Vollan], [Marisol Teague], [June Akiyama]]
    tools: list
    columns: {name: text unique}
  patterns:
    rows: [[Fernway Cardigan, worsted, 18, 1300], [Porchlight Blanket, worsted, 17, 1100], [Tidepool Pullover, dk, 22, 1200], [Little Wren Vest, dk, 22, 600], [Switchback Shawl, fingering, 24, 800], [Cobble Wrap, worsted, 18, 700], [Larkspur Yoke, dk, 21, 1250], [Hedgerow Socks, fingering, 32, 400], [Quarry Hat, worsted, 19, 200], [Thimble Mitts, dk, 24, 230]]
    tools: list, get
    columns: {name: text unique, weight: enum fingering|dk|worsted, gauge: int -- stitches per 4 inches, yards: int, designer_id: ref designers}
  recipients:
    rows: 3 per knitter_id
    owner: knitter_id
    unique: knitter_id, name
    tools: list, create(name, wool_allergy), update(name), delete
    columns:
      knitter_id: ref knitters
      name: text Aunt Bev|Marcus|Grandpa Lou|Josie|Nell
      wool_allergy: bool = $n = 2
  projects:
    rows: 6 per knitter_id
    owner: knitter_id
    unique: knitter_id, title
    tools: list, get, create(title, pattern_id, recipient_id, status='planned'), update(title)
    columns:
      knitter_id: ref knitters
      pattern_id: ref patterns = $n
      recipient_id: ref recipients where knitter_id = $knitter_id and wool_allergy = ($n in (2, 4))
      title: text = $pattern.name || ' for ' || $recipient.name
      status: enum planned|on_needles|finished|frogged = case when $n in (1, 2, 3) then 'on_needles' else 'planned' end
  allocations:
    rows: 1 per project_id
    owner: project_id
    unique: project_id, lot_id
    tools: list
    columns:
      project_id: ref projects where status = 'on_needles'
      lot_id: ref stash_lots where knitter_id = $project.knitter_id and yarn_id = $project.pattern_id
      skeins: int 2..4
  needles:
    rows: 7 per knitter_id
    owner: knitter_id
    tools: list, create(size_mm), delete
    columns:
      knitter_id: ref knitters
      size_mm: real = 2.5 + 0.5 * $n
      project_id: ref projects = case $n when 5 then 6 * $knitter_id - 5 when 6 then 6 * $knitter_id - 4 when 3 then 6 * $knitter_id - 3 end -- in use on
  swatches:
    rows: 2 per project_id
    singular: swatch
    owner: project_id
    tools: list, delete
    columns:
      project_id: ref projects
      needle_mm: real = case $project.pattern.weight when 'worsted' then 4 + case when $project.status = 'planned' then 0 else 0.5 * $project.pattern_id end when 'dk' then 3.5 else 2.5 end + 0.5 * ($n - 1) + case when $project.pattern.weight = 'fingering' then 0.5 else 0 end
      gauge: real = $project.pattern.gauge + case $n when 1 then rand(1, 4) else -rand(0, 3) end / 2.0 -- stitches per 4 inches
      blocked: bool 70%
  pattern_tests:
    rows: 1 per pattern_id
    tools: list, get
    columns:
      pattern_id: ref patterns where id > 6
      deadline: date = add_days($today, case $pattern_id when 7 then 70 when 8 then 40 when 9 then rand(30, 50) else rand(12, 24) end)
      places_left: int 1..6
  test_signups:
    rows: 1 per knitter_id
    owner: knitter_id
    unique: knitter_id, test_id where status = 'joined'
    tools: list
    columns:
      knitter_id: ref knitters
      test_id: ref pattern_tests = 2
      size: enum small|medium|large
      status: enum joined|dropped = 'joined'
  shopping_items:
    rows: 0..1 per knitter_id
    owner: knitter_id
    tools: list, create(yarn_id, colorway, dye_lot, skeins), update(skeins), delete
    columns:
      knitter_id: ref knitters
      yarn_id: ref yarns
      colorway: text Birch|Rosehip
      dye_lot: "text ^####"
      skeins: int 1..4
invariants:
  the stash is never negative: not exists (select 1 from stash_lots where free_skeins < 0)
  tests are never oversubscribed: not exists (select 1 from pattern_tests where places_left < 0)
  needles are only held by live projects: not exists (select 1 from needles n join projects p on p.id = n.project_id where p.status != 'on_needles')
tools:
  allocate_yarn:
    does: Set aside free skeins of a lot for a planned or started project. The yarn's weight must match the pattern's.
    args: {project_id: ref projects, lot_id: ref stash_lots, skeins: int 1..30}
    require:
      The project is $project.status: $project.status in ('planned', 'on_needles')
      The pattern calls for $project.pattern.weight yarn: $lot.yarn.weight = $project.pattern.weight
      Only $lot.free_skeins skeins are free: $skeins <= $lot.free_skeins
    breaks:
      dye_lots: exists (select 1 from allocations a join stash_lots s on s.id = a.lot_id where a.project_id = $project.id and s.yarn_id = $lot.yarn_id and s.colorway = $lot.colorway and s.id != $lot.id)
      wool_allergy: $lot.yarn.fiber = 'wool' and $project.recipient.wool_allergy
    do:
      - update stash_lots set free_skeins = free_skeins - $skeins where id = $lot.id
      - update allocations set skeins = skeins + $skeins where project_id = $project.id and lot_id = $lot.id
      - insert into allocations (project_id, lot_id, skeins) select $project.id, $lot.id, $skeins where not exists (select 1 from allocations where project_id = $project.id and lot_id = $lot.id)
  return_skeins:
    does: Put unused skeins of an allocation back in the stash.
    args: {allocation_id: ref allocations, skeins: int 1..30}
    require:
      Only $allocation.skeins are allocated: $skeins <= $allocation.skeins
    do:
      - update allocations set skeins = skeins - $skeins where id = $allocation.id
      - delete from allocations where id = $allocation.id and skeins = 0
      - update stash_lots set free_skeins = free_skeins + $skeins where id = $allocation.lot_id
  record_swatch:
    does: Record a swatch from a stitch count over a width. It is stored as stitches per 4 inches.
    args: {project_id: ref projects, needle_mm: real 1.50..15.00, stitches: int 5..80, inches: real 1.00..10.00, blocked: bool}
    do:
      - insert into swatches (project_id, needle_mm, gauge, blocked) values ($project.id, $needle_mm, round(4.0 * $stitches / $inches, 1), $blocked)
  cast_on:
    does: Start a planned project that has yarn, on a free needle.
    args: {project_id: ref projects, needle_id: ref needles}
    require:
      The project is $project.status: $project.status = 'planned'
      Allocate yarn first: exists (select 1 from allocations where project_id = $project.id)
      That needle is in use: $needle.project_id is null
    do:
      - update needles set project_id = $project.id where id = $needle.id
      - update projects set status = 'on_needles' where id = $project.id
  finish_project:
    does: Mark a started project finished and free its needle.
    args: {project_id: ref projects}
    require:
      The project is $project.status: $project.status = 'on_needles'
    do:
      - update needles set project_id = null where project_id = $project.id
      - update projects set status = 'finished' where id = $project.id
  frog_project:
    does: Unravel a started project. All its yarn returns to the stash and its needle is freed.
    args: {project_id: ref projects}
    require:
      The project is $project.status: $project.status = 'on_needles'
    do:
      - update stash_lots set free_skeins = free_skeins + (select skeins from allocations where project_id = $project.id and lot_id = stash_lots.id) where id in (select lot_id from allocations where project_id = $project.id)
      - delete from allocations where project_id = $project.id
      - update needles set project_id = null where project_id = $project.id
      - update projects set status = 'frogged' where id = $project.id
  join_test:
    does: Take a place in a designer's test knit.
    args: {test_id: ref pattern_tests, size: enum small|medium|large}
    require:
      The test is full: $test.places_left > 0
      You have joined it: not exists (select 1 from test_signups where knitter_id = $me.id and test_id = $test.id and status = 'joined')
    breaks:
      test_load: exists (select 1 from test_signups s join pattern_tests t on t.id = s.test_id where s.knitter_id = $me.id and s.status = 'joined' and abs(days(t.deadline, $test.deadline)) <= 14)
    do:
      - update pattern_tests set places_left = places_left - 1 where id = $test.id
      - insert into test_signups (knitter_id, test_id, size, status) values ($me.id, $test.id, $size, 'joined')
  drop_test:
    does: Give up a place in a test knit.
    args: {signup_id: ref test_signups}
    require:
      It was dropped already: $signup.status = 'joined'
    do:
      - update pattern_tests set places_left = places_left + 1 where id = $signup.test_id
      - update test_signups set status = 'dropped' where id = $signup.id
  yardage_check:
    does: The yards a project's pattern needs and the yards allocated to it.
    args: {project_id: ref projects}
    return: select $project.pattern.yards as needed, coalesce(sum(a.skeins * y.yards_per_skein), 0) as allocated from allocations a join stash_lots s on s.id = a.lot_id join yarns y on y.id = s.yarn_id where a.project_id = $project.id
tasks:
  more_yarn:
    ask: ['Put two skeins of $l.colorway, lot $l.dye_lot, toward "$p.title".', '"$p.title" needs more yarn. Allocate it two skeins from dye lot $l.dye_lot of the $l.colorway.']
    pick: {p: ref projects where status = 'on_needles', l: ref stash_lots where yarn_id in (select id from yarns where weight = $p.pattern.weight) and (yarn_id != $p.pattern_id or colorway in (select s.colorway from allocations a join stash_lots s on s.id = a.lot_id where a.project_id = $p.id))}
    solve: |
      if l.yarn.fiber == 'wool' and p.recipient.wool_allergy: decline('wool_allergy')
      if any([a.lot_id != l.id and a.lot.colorway == l.colorway and a.lot.yarn_id == l.yarn_id for a in list_allocations(project_id=p.id)]): decline('dye_lots')
      allocate_yarn(project_id=p.id, lot_id=l.id, skeins=2)
  get_started:
    ask: Let's start "$p.title". Allocate just enough whole skeins from lot $l.dye_lot for the pattern, and cast on with the needle size whose swatch came closest to the pattern's gauge.
    pick: {p: ref projects where status = 'planned', l: ref stash_lots where yarn_id in (select id from yarns where weight = $p.pattern.weight and not (fiber = 'wool' and $p.recipient.wool_allergy))}
    solve: |
      want = p.pattern.gauge
      s = bottom(list_swatches(project_id=p.id), lambda s: abs(s.gauge - want))
      n = one(list_needles(size_mm=s.needle_mm))
      allocate_yarn(project_id=p.id, lot_id=l.id, skeins=ceil(p.pattern.yards / l.yarn.yards_per_skein))
      cast_on(project_id=p.id, needle_id=n.id)
  moth_scare:
    ask: [I saw a moth! Move every wool lot that's anywhere else into the $b.name., All my wool should be in the $b.name. Move whichever lots aren't.]
    pick: {b: ref bins}
    solve: |
      wool = [y.id for y in list_yarns(fiber='wool')]
      bid = b.id
      for l in some([l for l in list_stash_lots() if l.yarn_id in wool and l.bin_id != bid]):
        update_stash_lot(stash_lot_id=l.id, bin_id=bid)
  top_up_or_shop:
    ask: Cover the yardage "$p.title" is still short from the dye lot it's already using. Allocate what's needed as far as the free skeins go, and put any skeins still missing on my shopping list under that same lot.
    pick: {p: ref projects where status = 'on_needles'}
    solve: |
      y = one(yardage_check(project_id=p.id))
      l = one(list_allocations(project_id=p.id)).lot
      need = ceil((y.needed - y.allocated) / l.yarn.yards_per_skein)
      assume(need > 0)
      take = min(need, l.free_skeins)
      if take > 0: allocate_yarn(project_id=p.id, lot_id=l.id, skeins=take)
      if need > take: create_shopping_item(yarn_id=l.yarn_id, colorway=l.colorway, dye_lot=l.dye_lot, skeins=need - take)
  swatch:
    ask: ['My blocked swatch for "$p.title" on $mm mm needles has $st stitches over 5 inches. Record it.', 'Log a swatch for "$p.title", $st stitches across 5 inches after blocking, $mm mm needles.']
    pick: {p: ref projects where status = 'planned', mm: "real = case $p.pattern.weight when 'worsted' then 5.5 when 'dk' then 4.5 else 3.25 end", st: "int = $p.pattern.gauge * 5 / 4 + rand(-3, 1)"}
    solve: record_swatch(project_id=p.id, needle_mm=mm, stitches=st, inches=5, blocked=True)
  volunteer:
    ask: [Sign me up to test the $t.pattern.name in $size., I'd like to join the test knit for the $t.pattern.name. Size $size.]
    pick: {t: ref pattern_tests where id != 2, size: enum small|medium|large}
    solve: |
      if any([abs(days(s.test.deadline, t.deadline)) <= 14 for s in list_test_signups(status='joined')]): decline('test_load')
      join_test(test_id=t.id, size=size)
  bound_off:
    ask: I bound off "$p.title" with one skein untouched. Put that back in the stash and mark it done.
    pick: {p: ref projects where status = 'on_needles'}
    solve: |
      return_skeins(allocation_id=one(list_allocations(project_id=p.id)).id, skeins=1)
      finish_project(project_id=p.id)
  frog_and_replan:
    ask: Frog "$p.title" and plan a $q.name for the same person instead, titled "Second try".
    pick: {p: ref projects where status = 'on_needles', q: ref patterns where id between 4 and 6}
    solve: |
      frog_project(project_id=p.id)
      create_project(title='Second try', pattern_id=q.id, recipient_id=p.recipient_id)
  fiber_festival:
    ask: I came home with $k skeins of $y.name in "$c", dye lot $lot. Stash them in the $b.name.
    pick: {k: int 2..8, y: ref yarns, c: text Heather|Goldenrod|Storm, lot: "text Z###", b: ref bins}
    solve: create_stash_lot(yarn_id=y.id, colorway=c, dye_lot=lot, bin_id=b.id, free_skeins=k)
  free_yardage:
    ask: How many unallocated yards of $w weight do I have altogether?
    pick: {w: enum fingering|dk|worsted}
    answer: int
    solve: |
      per = {y.id: y.yards_per_skein for y in list_yarns(weight=w)}
      answer(sum([l.free_skeins * per[l.yarn_id] for l in list_stash_lots() if l.yarn_id in per]))
  stitches_to_cast_on:
    ask: At the gauge of my $s.needle_mm mm swatch for "$s.project.title", how many stitches make $w inches?
    pick: {s: ref swatches, w: int 16..40 step 8}
    answer: int
    solve: answer(round(s.gauge * w / 4))
