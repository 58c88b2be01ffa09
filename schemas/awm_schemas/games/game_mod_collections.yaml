name: GameModCollections
category: games
about: A modding site for the role-playing game Emberfall, used by a player who curates mod collections, their load order and their pinned versions.
me: players
today: 01-10..12-10
policy:
  permission: Never add a mod whose author forbids redistribution to a published collection, or publish a collection that holds one.
  flagged_file: Never pin a release that the virus scan has flagged.
tables:
  players:
    rows: 3
    owner: id
    tools: get, update(game_patch)
    columns:
      name: text {user_name} unique
      game_patch: int 4..6 -- installed patch of the game
      points: int 300..900 step 50 -- supporter points
  authors:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      name: text {user_name} unique
      points_received: int 500..9000 step 50
  mods:
    rows: [[Script Bridge, framework, true], [Skeleton Plus, framework, true], [Quiet Menus, interface, true], [Atlas Markers, interface, false], [True Storms of Vey, visuals, true], [Lantern Light, visuals, true], [Mossy Ruins HD, visuals, false], [Parry and Riposte, gameplay, true], [Hunger and Frost, gameplay, true], [Fair Merchants, gameplay, true], [The Drowned Abbey, quests, true], [Saltmarsh Smugglers, quests, false], [Bards of the Road, audio, true], [Deep Cave Echoes, audio, true]]
    tools: list, get
    columns:
      name: text unique
      kind: enum framework|interface|visuals|gameplay|quests|audio
      redistributable: bool
      author_id: ref authors
      downloads: int 2000..400000
  releases:
    rows: 3 per mod_id
    tools: list, get
    columns:
      mod_id: ref mods
      version: text = $n || '.' || rand(0, 9)
      released_on: date = add_days($today, -400 + 110 * $n + rand(0, 60))
      min_patch: int = 2 + $n + rand(0, 1) -- oldest game patch it runs on
      size_mb: int = case when $mod.kind in ('visuals', 'quests', 'audio') then rand(200, 1500) else rand(3, 60) end
      flagged: bool = $n > 1 and rand(1, 5) = 1
  dependencies:
    rows: [[3, 1], [4, 1], [8, 1], [8, 2], [9, 1], [11, 2], [12, 1]]
    singular: dependency
    tools: list
    columns: {mod_id: ref mods, needs_id: ref mods}
  order_rules:
    about: Known conflicts. The later mod must have a higher position than the earlier one.
    rows: [[5, 6], [7, 6], [3, 4], [8, 9], [10, 12], [13, 14], [1, 8], [1, 3]]
    tools: list
    columns: {earlier_id: ref mods, later_id: ref mods}
  collections:
    rows: 3 per player_id
    owner: player_id
    unique: player_id, title
    tools: list, get, create(title, published=0), update(title)
    columns:
      player_id: ref players
      title: text Winter Hardcore|Vanilla Plus|Screenshot Rig|Laptop Friendly|Second Playthrough|Rogue Run|Cozy Wanderer
      published: bool = $n = 1
  entries:
    about: The mods in a collection. Higher positions load later.
    rows: 6..8 per collection_id
    owner: collection_id
    unique: collection_id, mod_id
    tools: list, update(enabled)
    columns:
      collection_id: ref collections
      mod_id: ref mods where redistributable or not $collection.published
      release_id: ref releases where mod_id = $mod_id and not flagged
      position: int = $n
      enabled: bool 80%
  endorsements:
    rows: 1..3 per player_id
    owner: player_id
    unique: player_id, mod_id
    tools: list, create(mod_id), delete
    columns: {player_id: ref players, mod_id: ref mods}
  watches:
    rows: 2..4 per player_id
    singular: watch
    owner: player_id
    unique: player_id, mod_id
    tools: list, create(mod_id), delete
    columns: {player_id: ref players, mod_id: ref mods}
  bug_reports:
    rows: 1..2 per player_id
    owner: player_id
    tools: list, create(release_id, summary, status='open'), update(status)
    columns:
      player_id: ref players
      release_id: ref releases
      summary: text Crash on fast travel|Missing textures at night|Save takes minutes to load|Stutter in towns
      status: enum open*2|closed
  tips:
    rows: 1..2 per player_id
    owner: player_id
    tools: list
    columns: {player_id: ref players, author_id: ref authors, points: int 50..200 step 50}
invariants:
  an entry pins a release of its own mod: not exists (select 1 from entries e join releases r on r.id = e.release_id where r.mod_id != e.mod_id)
  positions are distinct: not exists (select 1 from entries group by collection_id, position having count(*) > 1)
  points are never negative: not exists (select 1 from players where points < 0)
tools:
  add_mod:
    does: Add a mod, enabled and pinned to the given release, at the end of a collection's load order.
    args: {collection_id: ref collections, release_id: ref releases}
    breaks:
      permission: $collection.published and not $release.mod.redistributable
      flagged_file: $release.flagged
    do:
      - insert into entries (collection_id, mod_id, release_id, position, enabled) values ($collection.id, $release.mod_id, $release.id, 1 + (select coalesce(max(position), 0) from entries where collection_id = $collection.id), 1)
  remove_entry:
    does: Take a mod out of a collection. The others keep their positions.
    args: {entry_id: ref entries}
    do:
      - delete from entries where id = $entry.id
  pin_release:
    does: Pin an entry to another release of its mod.
    args: {entry_id: ref entries, release_id: ref releases}
    require:
      That release is of another mod: $release.mod_id = $entry.mod_id
    breaks:
      flagged_file: $release.flagged
    do:
      - update entries set release_id = $release.id where id = $entry.id
  swap_positions:
    does: Swap two entries in one collection's load order.
    args: {first_id: ref entries, second_id: ref entries}
    require:
      Give two entries of one collection: $first.collection_id = $second.collection_id and $first.id != $second.id
    do:
      - update entries set position = case id when $first.id then $second.position else $first.position end where id in ($first.id, $second.id)
  publish_collection:
    does: Make a private collection public.
    args: {collection_id: ref collections}
    require:
      It is published already: not $collection.published
    breaks:
      permission: exists (select 1 from entries e join mods m on m.id = e.mod_id where e.collection_id = $collection.id and not m.redistributable)
    do:
      - update collections set published = 1 where id = $collection.id
  unpublish_collection:
    does: Make a published collection private again.
    args: {collection_id: ref collections}
    require:
      It is private already: $collection.published
    do:
      - update collections set published = 0 where id = $collection.id
  fork_collection:
    does: Copy a collection, with its pins, order and switches, into a new private one.
    args: {collection_id: ref collections, title: text}
    do:
      - insert into collections (player_id, title, published) values ($me.id, $title, 0)
      - insert into entries (collection_id, mod_id, release_id, position, enabled) select (select max(id) from collections), mod_id, release_id, position, enabled from entries where collection_id = $collection.id order by position
    return: select * from collections where player_id = $me.id and title = $title
  tip_author:
    does: Give some of your supporter points to an author.
    args: {author_id: ref authors, points: int 1..5000}
    require:
      You have only $me.points points: $me.points >= $points
    do:
      - update players set points = points - $points where id = $me.id
      - update authors set points_received = points_received + $points where id = $author.id
      - insert into tips (player_id, author_id, points) values ($me.id, $author.id, $points)
  check_load_order:
    does: The pairs of entries in a collection, enabled or not, that load the wrong way round.
    args: {collection_id: ref collections}
    return: select a.id as should_be_earlier_id, b.id as should_be_later_id from order_rules r join entries a on a.mod_id = r.earlier_id join entries b on b.mod_id = r.later_id where a.collection_id = $collection.id and b.collection_id = $collection.id and a.position > b.position
  download_manifest:
    does: A collection's entries with their mods, pinned versions, sizes and patch needs.
    args: {collection_id: ref collections}
    return: select e.id as entry_id, m.id as mod_id, m.name, r.version, r.size_mb, r.min_patch, e.enabled from entries e join mods m on m.id = e.mod_id join releases r on r.id = e.release_id where e.collection_id = $collection.id order by e.position
tasks:
  pin_version:
    ask:
      - In $e.collection.title, pin $e.mod.name to version $r.version.
      - I want $e.mod.name $r.version in my $e.collection.title collection instead of the version it has now.
    pick:
      e: ref entries
      r: ref releases where mod_id = $e.mod_id and id != $e.release_id
    solve: |
      rel = one(list_releases(mod_id=e.mod_id, version=r.version))
      if rel.flagged: decline('flagged_file')
      pin_release(entry_id=e.id, release_id=rel.id)
  add_first_release:
    ask: Add $m.name to $c.title. I want its very first release, before the author changed everything.
    pick:
      c: ref collections
      m: ref mods where id not in (select mod_id from entries where collection_id = $c.id)
    solve: |
      if c.published and not m.redistributable: decline('permission')
      add_mod(collection_id=c.id, release_id=bottom(list_releases(mod_id=m.id), 'released_on').id)
  update_all:
    ask:
      - Put every mod in $c.title, disabled ones too, on its newest unflagged release that runs on my game patch.
      - Go through all of $c.title, switched on or off, and pin each mod to the latest release my patch can run, skipping flagged files.
    pick: {c: ref collections}
    solve: |
      rels = list_releases(flagged=False)
      patch = me.game_patch
      for e in list_entries(collection_id=c.id):
        r = top([x for x in rels if x.mod_id == e.mod_id and x.min_patch <= patch], 'released_on')
        if r.id != e.release_id: pin_release(entry_id=e.id, release_id=r.id)
  fix_order:
    ask:
      - Two mods in $c.title load the wrong way round. Swap them.
      - There's a load-order conflict in $c.title; fix it by swapping the pair.
    pick: {c: ref collections}
    solve: |
      p = one(check_load_order(collection_id=c.id))
      swap_positions(first_id=p.should_be_earlier_id, second_id=p.should_be_later_id)
  shareable_fork:
    ask: Copy $c.title as "$t", drop from the copy any mods that can't be redistributed, and publish the copy.
    pick: {c: ref collections where not published, t: text Guild Edition|Stream Pack|Starter Set}
    solve: |
      new = one(fork_collection(collection_id=c.id, title=t))
      barred = [m.id for m in list_mods(redistributable=False)]
      for e in list_entries(collection_id=new.id):
        if e.mod_id in barred: remove_entry(entry_id=e.id)
      publish_collection(collection_id=new.id)
  endorse_all:
    ask:
      - Endorse every mod in $c.title that I haven't endorsed yet, disabled ones included.
      - I owe the modders some thanks. Make sure each mod in $c.title, on or off, has my endorsement.
    pick: {c: ref collections}
    solve: |
      done = [x.mod_id for x in list_endorsements()]
      for e in list_entries(collection_id=c.id):
        if e.mod_id not in done: create_endorsement(mod_id=e.mod_id)
  rollback_patch:
    ask: I rolled the game back to patch $p. Update my profile, and disable whatever in $c.title is pinned to a release that needs a later patch.
    pick: {p: int = $me.game_patch - 1, c: ref collections}
    solve: |
      update_player(game_patch=p)
      for e in some([x for x in download_manifest(collection_id=c.id) if x.enabled and x.min_patch > p]):
        update_entry(entry_id=e.entry_id, enabled=False)
  report_crash:
    ask: File a bug, "$s", against the $e.mod.name release I have pinned in $e.collection.title, and switch that mod off there.
    pick: {e: ref entries where enabled, s: text Freezes at the title screen|Corrupts quicksaves|Crashes when entering Vey}
    solve: |
      create_bug_report(release_id=e.release_id, summary=s)
      update_entry(entry_id=e.id, enabled=False)
  tip_popular:
    ask: Send $n points to whoever made the most downloaded $k mod.
    pick: {n: int 50..250 step 25, k: enum visuals|gameplay|interface|audio}
    solve: tip_author(author_id=top(list_mods(kind=k), 'downloads').author_id, points=n)
  download_size:
    ask:
      - How many MB do the enabled mods in $c.title come to?
      - Counting only what's switched on, what's the download for $c.title in MB?
    pick: {c: ref collections}
    answer: int
    solve: answer(sum(e.size_mb for e in download_manifest(collection_id=c.id) if e.enabled))
  missing_masters:
    ask: Which mods does $c.title lack altogether that its mods, enabled or not, depend on? Give their names.
    pick: {c: ref collections}
    answer: list text
    solve: |
      have = [e.mod_id for e in list_entries(collection_id=c.id)]
      answer(set([d.needs.name for d in some([x for x in list_dependencies() if x.mod_id in have and x.needs_id not in have])]))
