name: HiddenCacheHunts
category: games
about: A New Zealand outdoor treasure hunting app, used by a hobbyist who hides caches, moves travelling tokens and answers maintenance requests.
me: players
today: 01-10..04-20
policy:
  spacing: Never hide a cache less than 161 metres from another cache that isn't archived.
  land_permission: Never hide a cache in a reserve that requires a permit unless the player holds one that expires today or later.
  token_goal: Never drop a token into a cache outside the region that its owner wants it to stay in.
tables:
  players:
    rows: [[Hana Whitiora, KeaSeeker], [Glen Faulkner, MossyBoots], [Pip Lauder, TuiTracks]]
    owner: id
    public: true
    tools: list, get, update(handle)
    columns: {name: text, handle: text unique}
  regions:
    rows: [[Canterbury], [Otago]]
    tools: list
    columns: {name: text}
  reserves:
    rows: [[Totara Gully, 1, false], [Harrier Wetland, 1, true], [Schist Tor, 2, true], [Sluicers Flat, 2, false]]
    tools: list, get
    columns: {name: text unique, region_id: ref regions, permit_required: bool}
  permits:
    rows: 2 per player_id
    owner: player_id
    tools: list
    columns:
      player_id: ref players
      reserve_id: ref reserves = $n + 1
      expires_on: date = add_days($today, case $n when 1 then rand(30, 300) else -rand(10, 90) end)
  caches:
    about: Positions are metres east and north of the reserve's gate. Reserves lie many kilometres apart.
    rows: 8 per player_id
    owner: player_id
    public: true
    unique: name
    tools: list, get, update(hint)
    columns:
      player_id: ref players
      name: text = case $n when 1 then 'Weka' when 2 then 'Fantail' when 3 then 'Kowhai' when 4 then 'Ponga' when 5 then 'Rimu' when 6 then 'Gecko' when 7 then 'Flax' else 'Morepork' end || case $player_id when 1 then ' Hollow' when 2 then ' Lookout' else ' Crossing' end
      reserve_id: ref reserves = 1 + ($id - 1) % 4
      east: int = 400 * (($id - 1) / 4) + rand(50, 150)
      north: int 100..900 step 10
      size: enum micro|small*2|regular*2
      hint: text Base of the fence post|Under the flat rock|Fork of the tree
      status: enum active|disabled|archived = case when $n = 8 then 'disabled' else 'active' end
  finds:
    rows: 5 per player_id
    owner: player_id
    public: true
    unique: player_id, cache_id
    tools: list
    columns:
      player_id: ref players
      cache_id: ref caches where player_id != $player_id
      found_on: date -200..-10
  tokens:
    about: Travelling tokens. Each is in a cache or held by a player.
    rows: [[Brass Kiwi], [Tin Jandal], [Wandering Weta], [Paua Penny], [Little Tractor], [Gumboot Tag], [Silver Fern], [Pocket Moa], [Red Caboose], [Lost Sheep], [Copper Eel], [Tiny Anchor]]
    tools: list, get
    columns:
      name: text unique
      region_id: ref regions -- where its owner wants it to stay
      holder_id: ref players = case when $n <= 6 then 1 end
      cache_id: ref caches where player_id != 1 and status = 'active' and size != 'micro' and reserve_id in (select id from reserves where region_id = $region_id) if $n > 6
      hops: int 1..30
  token_moves:
    rows: 0
    tools: list
    columns: {token_id: ref tokens, cache_id: ref caches, action: enum dropped|retrieved|visited, on_day: date}
  requests:
    about: Maintenance requests on your caches.
    rows: 1..2 per cache_id
    owner: cache_id
    unique: cache_id, problem
    tools: list
    columns:
      cache_id: ref caches where id % 4 != 1
      problem: enum wet_logbook|full_logbook|cracked_container
      raised_on: date -45..-1
      status: enum open|fixed*0|closed*0
  spares:
    rows: 2 per player_id
    owner: player_id
    tools: list, update(quantity)
    columns:
      player_id: ref players
      kind: enum logbook|container = case $n when 1 then 'logbook' else 'container' end
      quantity: int 9..15
  bookmarks:
    rows: 2 per player_id
    owner: player_id
    unique: player_id, cache_id
    tools: list, create(cache_id), delete
    columns: {player_id: ref players, cache_id: ref caches where player_id != $player_id}
  meets:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      reserve_id: ref reserves = $n
      kind: enum litter_pickup|picnic
      day: date = date($today, 'weekday 6', '+' || (7 * $n) || ' days')
  rsvps:
    rows: 0
    owner: player_id
    unique: player_id, meet_id
    tools: list, create(meet_id, guests), delete
    columns: {player_id: ref players, meet_id: ref meets, guests: int 0..4}
invariants:
  a token is in one place: not exists (select 1 from tokens where (holder_id is null) = (cache_id is null))
  archived caches hold no tokens: not exists (select 1 from tokens t join caches c on c.id = t.cache_id where c.status = 'archived')
  spares are never negative: not exists (select 1 from spares where quantity < 0)
tools:
  nearest_caches:
    does: Give the three unarchived caches nearest to a position, with distances in metres.
    args: {reserve_id: ref reserves, east: int, north: int}
    return: select id as cache_id, name, round(sqrt((east - $east) * (east - $east) + (north - $north) * (north - $north)), 1) as metres from caches where reserve_id = $reserve.id and status != 'archived' order by 3, id limit 3
  hide_cache:
    does: Publish a new cache, using one spare container and one spare logbook.
    args: {name: text, reserve_id: ref reserves, east: int 0..3000, north: int 0..3000, size: enum micro|small|regular}
    require:
      You are out of spares: not exists (select 1 from spares where player_id = $me.id and quantity < 1)
    breaks:
      spacing: exists (select 1 from caches where reserve_id = $reserve.id and status != 'archived' and (east - $east) * (east - $east) + (north - $north) * (north - $north) < 25921)
      land_permission: $reserve.permit_required and not exists (select 1 from permits where player_id = $me.id and reserve_id = $reserve.id and expires_on >= $today)
    do:
      - update spares set quantity = quantity - 1 where player_id = $me.id
      - insert into caches (player_id, name, reserve_id, east, north, size, status) values ($me.id, $name, $reserve.id, $east, $north, $size, 'active')
  set_availability:
    does: Disable or re-enable one of your caches.
    args: {cache_id: ref caches, status: enum active|disabled}
    require:
      It isn't yours or is archived: $cache.player_id = $me.id and $cache.status != 'archived'
    do: [update caches set status = $status where id = $cache.id]
  archive_cache:
    does: Retire one of your caches for good. Its open requests close and you take any tokens in it.
    args: {cache_id: ref caches}
    require:
      It isn't yours or is archived: $cache.player_id = $me.id and $cache.status != 'archived'
    do:
      - update tokens set cache_id = null, holder_id = $me.id where cache_id = $cache.id
      - update requests set status = 'closed' where cache_id = $cache.id and status = 'open'
      - update caches set status = 'archived' where id = $cache.id
  fix_request:
    does: Answer a maintenance request as fixed, using a spare container for a cracked one and otherwise a spare logbook.
    args: {request_id: ref requests}
    let: {spare: "case $request.problem when 'cracked_container' then 'container' else 'logbook' end"}
    require:
      It is not open: $request.status = 'open'
      You have no spare $spare: exists (select 1 from spares where player_id = $me.id and kind = $spare and quantity > 0)
    do:
      - update spares set quantity = quantity - 1 where player_id = $me.id and kind = $spare
      - update requests set status = 'fixed' where id = $request.id
  log_find:
    does: Log that you found another player's active cache today.
    args: {cache_id: ref caches}
    require:
      It is yours or not active: $cache.player_id != $me.id and $cache.status = 'active'
    do: ["insert into finds (player_id, cache_id, found_on) values ($me.id, $cache.id, $today)"]
  retrieve_token:
    does: Take a token from the cache it is in.
    args: {token_id: ref tokens}
    require:
      It is not in a cache: $token.cache_id is not null
    do:
      - insert into token_moves (token_id, cache_id, action, on_day) values ($token.id, $token.cache_id, 'retrieved', $today)
      - update tokens set cache_id = null, holder_id = $me.id where id = $token.id
  drop_token:
    does: Leave a token that you hold in an active cache larger than a micro, adding a hop.
    args: {token_id: ref tokens, cache_id: ref caches}
    require:
      You don't hold it: $token.holder_id = $me.id
      That cache can't take tokens: $cache.status = 'active' and $cache.size != 'micro'
    breaks:
      token_goal: $cache.reserve.region_id != $token.region_id
    do:
      - insert into token_moves (token_id, cache_id, action, on_day) values ($token.id, $cache.id, 'dropped', $today)
      - update tokens set cache_id = $cache.id, holder_id = null, hops = hops + 1 where id = $token.id
  visit_token:
    does: Record that a token you hold visited an active cache, adding a hop. You keep it.
    args: {token_id: ref tokens, cache_id: ref caches}
    require:
      You must hold it and the cache be active: $token.holder_id = $me.id and $cache.status = 'active'
    do:
      - insert into token_moves (token_id, cache_id, action, on_day) values ($token.id, $cache.id, 'visited', $today)
      - update tokens set hops = hops + 1 where id = $token.id
tasks:
  hide:
    ask: ['Publish a $z cache called "$nm" in $r.name, $e m east and $no m north of the gate.', 'I have a spot in $r.name, $e m east and $no m north. Hide a $z one there named "$nm".']
    pick: {r: ref reserves, e: int 100..2100 step 10, no: int 200..800 step 10, z: enum micro|small|regular, nm: text Smoko Stop|Billy Tea|Number Eight Wire}
    solve: |
      if r.permit_required and not list_permits(reserve_id=r.id, min={'expires_on': today}): decline('land_permission')
      if nearest_caches(reserve_id=r.id, east=e, north=no)[0].metres < 161: decline('spacing')
      hide_cache(name=nm, reserve_id=r.id, east=e, north=no, size=z)
  drop:
    ask: [Drop $t.name into $c.name., I'm leaving the $t.name token in $c.name. Log the drop.]
    pick: {t: ref tokens where holder_id = $me.id, c: ref caches where status = 'active' and size != 'micro'}
    solve: |
      if c.reserve.region_id != t.region_id: decline('token_goal')
      drop_token(token_id=t.id, cache_id=c.id)
  find_and_visit:
    ask: Just found $c.name! Log it, and record a visit there for every token I'm carrying.
    pick: {c: ref caches where player_id != $me.id and status = 'active' and id not in (select cache_id from finds where player_id = $me.id)}
    solve: |
      log_find(cache_id=c.id)
      for t in list_tokens(holder_id=me.id): visit_token(token_id=t.id, cache_id=c.id)
  maintenance_run:
    ask: [I did a maintenance run and sorted every open request raised on or before $d. Mark them fixed., All the open requests on my caches dated $d or earlier are fixed now. Answer them.]
    pick: {d: date -12..-3}
    solve: |
      rows = list_requests(status='open', max={'raised_on': d})
      assume(len(rows) >= 7)
      for r in rows: fix_request(request_id=r.id)
  back_in_play:
    ask: I've repaired my disabled cache. Mark its open requests fixed and put it back in play.
    solve: |
      c = one(list_caches(player_id=me.id, status='disabled'))
      for r in list_requests(cache_id=c.id, status='open'): fix_request(request_id=r.id)
      set_availability(cache_id=c.id, status='active')
  track_closed:
    ask: $r.name is shut after a slip. Disable my active caches there.
    pick: {r: ref reserves}
    solve: |
      for c in some(list_caches(player_id=me.id, reserve_id=r.id, status='active')): set_availability(cache_id=c.id, status='disabled')
  carry_on:
    ask: I picked up $t.name and moved it to $c.name. Log both.
    pick: {t: ref tokens where cache_id is not null, c: ref caches where player_id = $me.id and status = 'active' and size != 'micro' and reserve_id in (select id from reserves where region_id = $t.region_id)}
    solve: |
      retrieve_token(token_id=t.id)
      drop_token(token_id=t.id, cache_id=c.id)
  plan_outing:
    ask: Bookmark the active caches in $r.name that aren't mine and that I haven't found or bookmarked yet.
    pick: {r: ref reserves}
    solve: |
      skip = [f.cache_id for f in list_finds(player_id=me.id)] + [b.cache_id for b in list_bookmarks()]
      for c in list_caches(reserve_id=r.id, status='active'):
        if c.player_id != me.id and c.id not in skip: create_bookmark(cache_id=c.id)
  give_up:
    ask: Archive whichever cache of mine has the oldest open maintenance request.
    solve: archive_cache(cache_id=bottom(list_requests(status='open'), 'raised_on').cache_id)
  logbooks_left:
    ask: If I fixed all my open requests, how many spare logbooks would I have left?
    answer: int
    solve: answer(one(list_spares(kind='logbook')).quantity - len([r for r in list_requests(status='open') if r.problem != 'cracked_container']))
  neighbour:
    ask: Which other cache is closest to $c.name? Give its name.
    pick: {c: ref caches where player_id = $me.id}
    answer: text
    solve: answer(bottom([x for x in nearest_caches(reserve_id=c.reserve_id, east=c.east, north=c.north) if x.name != c.name], 'metres').name)
