name: OnlineGuildBank
category: games
about: The portal of the guild Emberwake Vigil in an online fantasy game, used by its leader to fill raids, award loot points (DKP) and control the vault.
me: leaders
today: 01-10..12-10
policy:
  gear_check: Never seat a character in a raid if their item level is below the dungeon's minimum.
  armor_match: Award loot only to a character who wears its armor type.
  daily_limit: Never hand out vault items that would take a character's total units withdrawn today above their rank's daily limit.
tables:
  leaders:
    rows: 1
    tools: get, update(motd)
    columns:
      name: text Maerwyn|Thorgal|Isketh
      motd: text Flasks up before the first pull -- message of the day
  ranks:
    rows: [[Officer, 30], [Raider, 12], [Trial, 4]]
    tools: list, get, update(daily_limit)
    columns: {name: text unique, daily_limit: int -- vault units a day}
  characters:
    rows: [[Brakka, tank, plate], [Oldstone, tank, plate], [Vurn, tank, leather], [Lumeria, healer, cloth], [Mossfoot, healer, leather], [Sael, healer, plate], [Pipwick, healer, cloth], [Zixx, damage, cloth], [Grimtally, damage, plate], [Nyssara, damage, leather], [Hexley, damage, cloth], [Korrin, damage, plate], [Fenna, damage, leather], [Drusk, damage, leather], [Ashvane, damage, cloth], [Tobble, damage, plate]]
    tools: list, get, update(rank_id, role)
    columns:
      name: text unique
      role: enum tank|healer|damage
      armor: enum plate|leather|cloth
      rank_id: ref ranks
      item_level: int 402..449 unique
      dkp: int 40..260
  dungeons:
    rows: [[Sunken Reliquary, 400], [Cinder Spire, 412], [Hollow Throne, 420]]
    tools: list, get
    columns: {name: text unique, min_item_level: int}
  raids:
    rows: 6
    fixed: true
    about: Eight-player raids, each with seats for 2 tanks, 2 healers and 4 damage.
    tools: list, get, create(dungeon_id, day, status='planned')
    create:
      require:
        That day has passed: $day >= $today
    columns:
      dungeon_id: ref dungeons = case when $n <= 3 then 1 else $n - 3 end
      day: date = add_days($today, 4 * $n - 14)
      status: enum planned|cleared|paid_out = case when $n = 1 then 'paid_out' when $n <= 3 then 'cleared' else 'planned' end
  signups:
    rows: 13..15 per raid_id
    unique: raid_id, character_id
    tools: list, get, create(raid_id, character_id, role, status='waiting')
    create:
      require:
        That raid is over: $raid.status = 'planned'
    columns:
      raid_id: ref raids
      character_id: ref characters
      role: enum tank|healer|damage = $character.role
      status: enum waiting|seated|benched = case when $raid.status = 'planned' and ($role = 'damage' or $n > 7 or $character.item_level < $raid.dungeon.min_item_level) then 'waiting' when (select count(*) from signups s where s.raid_id = $raid_id and s.role = $role and s.status = 'seated') < case $role when 'damage' then 4 else 2 end then 'seated' when $raid.status = 'planned' then 'waiting' else 'benched' end
  drops:
    rows: 3 per raid_id
    tools: list, get
    columns:
      raid_id: ref raids where status = 'cleared'
      name: text Wyrmscale Gloves|Tidecaller Boots|Crown of Silt|Drowned Shoulders|Belt of Echoes|Bracers of Brine|Pearlbound Leggings unique
      armor: enum plate|leather|cloth
      cost: int 20..40 step 5 -- DKP
      character_id: ref characters = null -- who won it
  bids:
    rows: 3 per drop_id
    unique: drop_id, character_id
    tools: list
    columns:
      drop_id: ref drops
      character_id: ref characters where armor = $drop.armor and id in (select character_id from signups where raid_id = $drop.raid_id and status = 'seated')
      need: enum main_spec*2|off_spec
  dkp_entries:
    rows: 1 per character_id
    tools: list
    columns:
      character_id: ref characters
      points: int = $character.dkp
      reason: enum carried_over|raid*0|bench*0|loot*0|bonus*0|penalty*0
  tabs:
    rows: [[Consumables], [Materials], [Repairs]]
    tools: list, create(name), update(name)
    columns: {name: text unique}
  vault_items:
    rows: [[Titan flasks, 1], [Mana draughts, 1], [Spiced feasts, 1], [Starsilver bars, 2], [Void shards, 2], [Repair kits, 3]]
    tools: list, get, update(tab_id)
    columns: {name: text unique, tab_id: ref tabs, stock: int 40..120}
  withdrawals:
    rows: 26
    tools: list
    columns:
      character_id: ref characters
      vault_item_id: ref vault_items
      units: int 1..3
      day: date -3..0
  deposits:
    rows: 10
    tools: list
    columns:
      character_id: ref characters
      vault_item_id: ref vault_items
      units: int 5..30 step 5
      day: date -14..-1
invariants:
  balances match the ledger: not exists (select 1 from characters c where dkp != (select sum(points) from dkp_entries where character_id = c.id))
  vault stock is never negative: not exists (select 1 from vault_items where stock < 0)
  roles are never overfilled: not exists (select 1 from signups where status = 'seated' group by raid_id, role having count(*) > case role when 'damage' then 4 else 2 end)
tools:
  seat_signup:
    does: Seat a waiting or benched signup in a planned raid (2 tanks, 2 healers, 4 damage).
    args: {signup_id: ref signups}
    require:
      That raid is over: $signup.raid.status = 'planned'
      Already seated: $signup.status != 'seated'
      That role is full: (select count(*) from signups where raid_id = $signup.raid_id and role = $signup.role and status = 'seated') < case $signup.role when 'damage' then 4 else 2 end
    breaks:
      gear_check: $signup.character.item_level < $signup.raid.dungeon.min_item_level
    do:
      - update signups set status = 'seated' where id = $signup.id
  bench_signup:
    does: Put a signup for a planned raid on the bench.
    args: {signup_id: ref signups}
    require:
      That raid is over: $signup.raid.status = 'planned'
    do:
      - update signups set status = 'benched' where id = $signup.id
  pay_out_raid:
    does: Pay attendance DKP for a cleared raid, once. Seated characters get the points and benched ones half, rounded down.
    args: {raid_id: ref raids, points: int 2..100}
    require:
      That raid is $raid.status: $raid.status = 'cleared'
    do:
      - insert into dkp_entries (character_id, points, reason) select character_id, case status when 'seated' then $points else $points / 2 end, case status when 'seated' then 'raid' else 'bench' end from signups where raid_id = $raid.id and status != 'waiting'
      - update characters set dkp = (select sum(points) from dkp_entries where character_id = characters.id)
      - update raids set status = 'paid_out' where id = $raid.id
  adjust_dkp:
    does: Give a character bonus DKP, or a penalty with a negative number.
    args: {character_id: ref characters, points: int -100..100}
    require:
      The change must be non-zero and leave no debt: $points != 0 and $character.dkp + $points >= 0
    do:
      - insert into dkp_entries (character_id, points, reason) values ($character.id, $points, case when $points > 0 then 'bonus' else 'penalty' end)
      - update characters set dkp = dkp + $points where id = $character.id
  award_loot:
    does: Give a drop to a character who was seated in its raid, charging its DKP cost.
    args: {drop_id: ref drops, character_id: ref characters}
    require:
      Already awarded: $drop.character_id is null
      $character.name was not seated in that raid: exists (select 1 from signups where raid_id = $drop.raid_id and character_id = $character.id and status = 'seated')
      Not enough DKP: $character.dkp >= $drop.cost
    breaks:
      armor_match: $drop.armor != $character.armor
    do:
      - insert into dkp_entries (character_id, points, reason) values ($character.id, -$drop.cost, 'loot')
      - update characters set dkp = dkp - $drop.cost where id = $character.id
      - update drops set character_id = $character.id where id = $drop.id
  hand_out:
    does: Withdraw vault items for a character.
    args: {character_id: ref characters, vault_item_id: ref vault_items, units: int 1..100}
    require:
      Only $vault_item.stock in stock: $vault_item.stock >= $units
    breaks:
      daily_limit: $units + (select coalesce(sum(units), 0) from withdrawals where character_id = $character.id and day = $today) > $character.rank.daily_limit
    do:
      - update vault_items set stock = stock - $units where id = $vault_item.id
      - insert into withdrawals (character_id, vault_item_id, units, day) values ($character.id, $vault_item.id, $units, $today)
  record_deposit:
    does: Add a character's donation to the vault.
    args: {character_id: ref characters, vault_item_id: ref vault_items, units: int 1..500}
    do:
      - update vault_items set stock = stock + $units where id = $vault_item.id
      - insert into deposits (character_id, vault_item_id, units, day) values ($character.id, $vault_item.id, $units, $today)
  raid_roster:
    does: Show a raid's signups with names, item levels and DKP.
    args: {raid_id: ref raids}
    return: select s.id as signup_id, c.id as character_id, c.name, s.role, s.status, c.item_level, c.dkp from signups s join characters c on c.id = s.character_id where s.raid_id = $raid.id
tasks:
  fill_damage:
    ask:
      - For the raid on $r.day, seat the four best-geared damage signups and bench the other damage signups.
      - Sort out damage for $r.day. The top four signups by item level get seats, and the remaining damage players go on the bench.
    pick: {r: ref raids where status = 'planned'}
    solve: |
      ds = [s for s in raid_roster(raid_id=r.id) if s.role == 'damage']
      best = [s.signup_id for s in top(ds, 'item_level', 4)]
      for s in ds:
        if s.signup_id in best:
          seat_signup(signup_id=s.signup_id)
        else:
          bench_signup(signup_id=s.signup_id)
  first_kill:
    ask: Everyone who was seated on $r.day earned a $k DKP bonus for the no-wipe clear. Just the bonus, not the attendance payout.
    pick: {r: ref raids where status != 'planned', k: int 5..25 step 5}
    solve: |
      for s in list_signups(raid_id=r.id, status='seated'): adjust_dkp(character_id=s.character_id, points=k)
  seat_one:
    ask: [Give $c.name a seat on $r.day., $c.name is asking for a spot in the $r.day raid. Seat them.]
    pick: {r: ref raids where status = 'planned' and dungeon_id > 1, c: ref characters where id in (select character_id from signups where raid_id = $r.id and status = 'waiting')}
    solve: |
      if c.item_level < r.dungeon.min_item_level: decline('gear_check')
      seat_signup(signup_id=one(list_signups(raid_id=r.id, character_id=c.id)).id)
  loot_council:
    ask: Award the $d.name to the main-spec bidder with the most DKP, or to the bidder with the most DKP if nobody bid main spec.
    pick: {d: ref drops}
    solve: |
      bs = some(list_bids(drop_id=d.id))
      main = [b for b in bs if b.need == 'main_spec']
      award_loot(drop_id=d.id, character_id=top(main if len(main) > 0 else bs, lambda b: b.character.dkp).character_id)
  loot_named:
    ask: [Give the $d.name to $c.name., Council voted and $c.name gets the $d.name.]
    pick: {d: ref drops, c: ref characters where id in (select character_id from signups where raid_id = $d.raid_id and status = 'seated')}
    solve: |
      if d.armor != c.armor: decline('armor_match')
      award_loot(drop_id=d.id, character_id=c.id)
  supplies:
    ask: [Hand $c.name $k $v.name from the vault., $c.name needs $k $v.name. Pull them from the bank.]
    pick: {c: ref characters, v: ref vault_items, k: int 3..14}
    solve: |
      if k + sum(w.units for w in list_withdrawals(character_id=c.id, day=today)) > c.rank.daily_limit: decline('daily_limit')
      hand_out(character_id=c.id, vault_item_id=v.id, units=k)
  donation:
    ask: $c.name donated $k $v.name. Log it and give one bonus DKP for every full five.
    pick: {c: ref characters, v: ref vault_items, k: int 11..59}
    solve: |
      record_deposit(character_id=c.id, vault_item_id=v.id, units=k)
      adjust_dkp(character_id=c.id, points=floor(k / 5))
  payouts:
    ask: Pay $k attendance DKP for each cleared raid that hasn't been paid out.
    pick: {k: int 10..30 step 2}
    solve: |
      for r in some(list_raids(status='cleared')): pay_out_raid(raid_id=r.id, points=k)
  promote:
    ask: Promote every Trial with item level $k or more to Raider.
    pick: {k: int 410..430 step 5}
    solve: |
      rs = list_ranks()
      for c in list_characters(rank_id=one([r for r in rs if r.name == 'Trial']).id):
        if c.item_level >= k: update_character(character_id=c.id, rank_id=one([r for r in rs if r.name == 'Raider']).id)
  richest:
    ask: Who has the most DKP among the $role signups for $r.day? Just the name.
    pick: {r: ref raids where status = 'planned', role: enum healer|damage}
    answer: text
    solve: answer(top([s for s in raid_roster(raid_id=r.id) if s.role == role], 'dkp').name)
  drain:
    ask: How many $v.name does the log show being withdrawn in total?
    pick: {v: ref vault_items}
    answer: int
    solve: answer(sum(w.units for w in some(list_withdrawals(vault_item_id=v.id))))
