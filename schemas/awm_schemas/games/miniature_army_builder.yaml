name: MiniatureArmyBuilder
category: games
about: An army builder and collection tracker for the tabletop wargame Ashen Marches, used by a British hobbyist.
me: players
today: 01-10..11-15
policy:
  painted: Never submit a list to a painted-only event unless the collection has enough painted models for every unit in it.
  rule_of_two: Never put more than 2 units of the same elite or monster profile in a list.
  late_drop: Never withdraw from an event that is fewer than 14 days away.
tables:
  players:
    rows: 2
    owner: id
    tools: get, update(club)
    columns: {name: text Rhys Pemberton|Tamsin Oakley|Dev Chaudhry unique, club: text Avon Irregulars|Sherwood Dice Guild}
  factions:
    rows: [[Cinder Legion], [Fenwrought]]
    tools: list
    columns: {name: text unique}
  profiles:
    rows: [[Pyre Marshal, 1, leader, 120, 1, 1], [Ash Spearmen, 1, core, 11, 10, 20], [Ember Bowmen, 1, core, 13, 5, 15], [Kiln Guard, 1, elite, 24, 5, 10], [Soot Riders, 1, elite, 35, 3, 6], [Slag Golems, 1, monster, 95, 1, 2], [Bog Witch, 2, leader, 110, 1, 1], [Reed Stalkers, 2, core, 9, 10, 20], [Eel Slingers, 2, core, 12, 5, 15], [Peat Knights, 2, elite, 27, 5, 10], [Heron Lancers, 2, elite, 33, 3, 6], [Mire Trolls, 2, monster, 85, 1, 2]]
    tools: list, get
    columns: {name: text unique, faction_id: ref factions, role: enum leader|core|elite|monster, points: int -- per model, min_models: int, max_models: int}
  upgrades:
    rows: [[War banner, 20], [Musician, 10], [Veteran champion, 15], [Warding charm, 25]]
    tools: list, get
    columns: {name: text unique, points: int -- per unit}
  stocks:
    about: The collection, by profile.
    rows: 12 per player_id
    owner: player_id
    tools: list, get
    columns:
      player_id: ref players
      profile_id: ref profiles = $n
      name: text = $profile.name
      painted: int = iif(rand(1, 6) = 1, $profile.min_models - 1, $profile.max_models * 2)
      unpainted: int = $profile.min_models + rand(0, $profile.min_models)
  armies:
    singular: army
    rows: 4 per player_id
    owner: player_id
    unique: player_id, name
    tools: list, get, create(name, faction_id, points_limit), update(name)
    columns:
      player_id: ref players
      faction_id: ref factions = 1 + $n % 2
      name: text Dawn Raid|Long Winter|Hammer and Anvil|Glass Cannon|Old Faithful|Night March|The Wall
      points_limit: int 1250..1500 step 250
  units:
    rows: 6 per army_id
    owner: army_id
    tools: list, get
    columns:
      army_id: ref armies
      profile_id: ref profiles = 6 * ($army.faction_id - 1) + iif($n = 6 and $army_id % 4 < 2, 5, $n)
      name: text = $profile.name
      models: int = $profile.min_models + rand(0, ($profile.max_models - $profile.min_models) / 2)
      upgrade_id: ref upgrades if rand(1, 4) = 1
  events:
    rows: [[Severn Skirmish, 1000, 0], [Pennine Open, 1500, 1], [Fenland Fray, 1250, 1], [Solent Siege, 1250, 0], [Border Reivers Cup, 1500, 1], [Mendip Melee, 1500, 0]]
    tools: list, get
    columns:
      name: text unique
      points_limit: int
      painted_only: bool
      held_on: date = date($today, '+1 day', 'weekday 6', '+' || (7 * iif($n = 4, rand(0, 1), $n + 1)) || ' days')
      fee: money 15..35 step 5
  entries:
    rows: 4 per player_id
    owner: player_id
    unique: player_id, event_id
    tools: list, get
    columns:
      player_id: ref players
      event_id: ref events = $n + 1
      army_id: ref armies = null -- the submitted list
  battles:
    rows: 14..18 per player_id
    owner: player_id
    tools: list, create(army_id, opponent, result, played_on), delete
    columns:
      player_id: ref players
      army_id: ref armies where player_id = $player_id
      opponent: text Gaz|Imran|Lottie|Stu|Megan
      result: enum win*2|loss*2|draw
      played_on: date -150..-2
  painting_sessions:
    rows: 5 per player_id
    owner: player_id
    tools: list
    columns: {player_id: ref players, stock_id: ref stocks where player_id = $player_id and painted >= 6, models: int 1..3, day: date -60..-1}
views:
  totals: select a.id, a.player_id, a.name, a.points_limit, (select total(u.models * p.points + coalesce(g.points, 0)) from units u join profiles p on p.id = u.profile_id left join upgrades g on g.id = u.upgrade_id where u.army_id = a.id) as points from armies a
invariants:
  lists keep to their limit: not exists (select 1 from totals where points > points_limit)
  units match their faction: not exists (select 1 from units u join armies a on a.id = u.army_id join profiles p on p.id = u.profile_id where p.faction_id != a.faction_id)
  model counts are never negative: not exists (select 1 from stocks where painted < 0 or unpainted < 0)
tools:
  add_unit:
    does: Add a unit, with no upgrade, to an unsubmitted list, within its points limit.
    args: {army_id: ref armies, profile_id: ref profiles, models: int 1..20}
    require:
      The list is submitted: not exists (select 1 from entries where army_id = $army.id)
      Wrong faction: $profile.faction_id = $army.faction_id
      Illegal unit size: $models between $profile.min_models and $profile.max_models
      Over the points limit: (select points from totals where id = $army.id) + $models * $profile.points <= $army.points_limit
    breaks:
      rule_of_two: $profile.role in ('elite', 'monster') and (select count(*) from units where army_id = $army.id and profile_id = $profile.id) >= 2
    do: ["insert into units (army_id, profile_id, name, models) values ($army.id, $profile.id, $profile.name, $models)"]
  resize_unit:
    does: Change the number of models in a unit of an unsubmitted list.
    args: {unit_id: ref units, models: int 1..20}
    require:
      The list is submitted: not exists (select 1 from entries where army_id = $unit.army_id)
      Illegal unit size: $models between $unit.profile.min_models and $unit.profile.max_models
      Over the points limit: (select points from totals where id = $unit.army_id) + ($models - $unit.models) * $unit.profile.points <= $unit.army.points_limit
    do: [update units set models = $models where id = $unit.id]
  remove_unit:
    does: Remove a unit from an unsubmitted list.
    args: {unit_id: ref units}
    require:
      The list is submitted: not exists (select 1 from entries where army_id = $unit.army_id)
    do: [delete from units where id = $unit.id]
  set_upgrade:
    does: Set the one upgrade of a unit in an unsubmitted list, or clear it by giving none.
    args: {unit_id: ref units, upgrade_id: ref upgrades optional}
    require:
      The list is submitted: not exists (select 1 from entries where army_id = $unit.army_id)
      Over the points limit: (select points from totals where id = $unit.army_id) + coalesce($upgrade.points, 0) - coalesce($unit.upgrade.points, 0) <= $unit.army.points_limit
    do: [update units set upgrade_id = $upgrade_id where id = $unit.id]
  log_painting:
    does: Move models from unpainted to painted and log today's session.
    args: {stock_id: ref stocks, models: int 1..60}
    require:
      There aren't that many unpainted: $models <= $stock.unpainted
    do:
      - insert into painting_sessions (player_id, stock_id, models, day) values ($me.id, $stock.id, $models, $today)
      - update stocks set painted = painted + $models, unpainted = unpainted - $models where id = $stock.id
  add_models:
    does: Add unpainted models to the collection.
    args: {stock_id: ref stocks, models: int 1..60}
    do: [update stocks set unpainted = unpainted + $models where id = $stock.id]
  enter_event:
    does: Take a place at an event, with no list yet.
    args: {event_id: ref events}
    do: ["insert into entries (player_id, event_id) values ($me.id, $event.id)"]
  submit_list:
    does: Submit a list for an entry, which locks it. It needs a leader and must cost no more than the event's limit.
    args: {entry_id: ref entries, army_id: ref armies}
    require:
      It has no leader: exists (select 1 from units u join profiles p on p.id = u.profile_id where army_id = $army.id and role = 'leader')
      Over the event's limit: (select points from totals where id = $army.id) <= $entry.event.points_limit
    breaks:
      painted: $entry.event.painted_only and exists (select 1 from stocks s where player_id = $me.id and painted < (select total(models) from units where army_id = $army.id and profile_id = s.profile_id))
    do: [update entries set army_id = $army.id where id = $entry.id]
  withdraw_entry:
    does: Give up a place at an event.
    args: {entry_id: ref entries}
    breaks:
      late_drop: days($today, $entry.event.held_on) < 14
    do: [delete from entries where id = $entry.id]
  army_totals:
    does: Show each of your lists with its points.
    return: select id, name, points_limit, points from totals where player_id = $me.id
  painting_needed:
    does: Show, for each profile in a list, the models fielded and the models painted.
    args: {army_id: ref armies}
    return: select s.id as stock_id, s.name, sum(u.models) as fielded, s.painted from units u join stocks s on s.profile_id = u.profile_id and s.player_id = $me.id where u.army_id = $army.id group by s.id
tasks:
  skeleton_list:
    ask:
      - Start a 1,000-point $f.name list called "$n" with one minimum-size unit of every profile in the faction.
      - I want to try everything in $f.name. New list "$n", limit 1,000, one unit of each profile at its smallest size.
    pick: {f: ref factions, n: text Taster|One of Each|Club Night}
    solve: |
      a = create_army(name=n, faction_id=f.id, points_limit=1000)
      for p in list_profiles(faction_id=f.id): add_unit(army_id=a.id, profile_id=p.id, models=p.min_models)
  paint_marathon:
    ask: Finally done! Log every unpainted $f.name model that I own as painted.
    pick: {f: ref factions}
    solve: |
      ids = [p.id for p in list_profiles(faction_id=f.id)]
      for s in list_stocks():
        if s.profile_id in ids and s.unpainted > 0: log_painting(stock_id=s.id, models=s.unpainted)
  submit:
    ask: [Send in "$a.name" as my list for the $e.name., I'm taking "$a.name" to the $e.name. Submit it.]
    pick: {a: ref armies, e: ref events where id in (select event_id from entries where player_id = $me.id)}
    solve: |
      if e.painted_only and any(r.fielded > r.painted for r in painting_needed(army_id=a.id)): decline('painted')
      submit_list(entry_id=one(list_entries(event_id=e.id)).id, army_id=a.id)
  another_unit:
    ask: Add another unit of $p.name to "$a.name", minimum size.
    pick: {a: ref armies, p: "ref profiles where faction_id = $a.faction_id and role = 'elite'"}
    solve: |
      if len(list_units(army_id=a.id, profile_id=p.id)) >= 2: decline('rule_of_two')
      add_unit(army_id=a.id, profile_id=p.id, models=p.min_models)
  drop_out:
    ask: [Can't make the $e.name after all. Pull me out., Please withdraw my entry for the $e.name.]
    pick: {e: ref events where id in (select event_id from entries where player_id = $me.id)}
    solve: |
      if days(today, e.held_on) < 14: decline('late_drop')
      withdraw_entry(entry_id=one(list_entries(event_id=e.id)).id)
  bulk_up:
    ask: Make the $p.name in "$a.name" as big as the unit size and the list's points limit allow.
    pick: {a: ref armies, p: ref profiles where faction_id = $a.faction_id and role = 'core'}
    solve: |
      t = one([x for x in army_totals() if x.name == a.name])
      u = one(list_units(army_id=t.id, profile_id=p.id))
      resize_unit(unit_id=u.id, models=min(p.max_models, u.models + floor((t.points_limit - t.points) / p.points)))
  strip_upgrades:
    ask: Boys before toys. Take every upgrade off "$a.name".
    pick: {a: ref armies}
    solve: |
      for u in list_units(army_id=a.id):
        if u.upgrade_id: set_upgrade(unit_id=u.id)
  best_fit:
    ask: Enter me for the $e.name and submit whichever of my lists comes closest to its points limit without going over.
    pick: {e: ref events where not painted_only and id not in (select event_id from entries where player_id = $me.id)}
    solve: |
      a = top([x for x in army_totals() if x.points <= e.points_limit], 'points')
      submit_list(entry_id=enter_event(event_id=e.id).id, army_id=a.id)
  new_box:
    ask: Bought $n more $s.name today and have already painted $k of them. Update my collection.
    pick: {s: ref stocks where profile_id in (select id from profiles where role = 'core'), n: int 10..20 step 5, k: int 2..5}
    solve: |
      add_models(stock_id=s.id, models=n)
      log_painting(stock_id=s.id, models=k)
  win_rate:
    ask: What percentage of its recorded games has "$a.name" won? Nearest whole number.
    pick: {a: ref armies}
    answer: int
    solve: |
      bs = some(list_battles(army_id=a.id))
      answer(round(100 * len([b for b in bs if b.result == 'win']) / len(bs)))
  grey_points:
    ask: How many points' worth of unpainted $f.name models do I own?
    pick: {f: ref factions}
    answer: int
    solve: |
      ss = list_stocks()
      answer(sum(p.points * sum(s.unpainted for s in ss if s.profile_id == p.id) for p in list_profiles(faction_id=f.id)))
