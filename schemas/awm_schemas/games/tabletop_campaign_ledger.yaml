name: TabletopCampaignLedger
category: games
about: A fantasy roleplaying campaign manager, where a game master awards experience, hands out loot, tracks encumbrance and resolves downtime between sessions.
me: masters
today: 01-15..11-30
policy:
  encumbrance: Never give a character gear or loot that takes their load above 10 pounds per point of Strength.
  absent: Never award a session's experience to a character who did not attend it.
  rare_items: Never give rare loot to a character below level 5.
tables:
  masters:
    rows: 1
    owner: id
    tools: get
    columns:
      name: text {name}
      party_fund: int 300..900 step 10 -- gold
  players:
    rows: 7
    fixed: true
    tools: list, get, update(email)
    columns: {name: "text {name} unique", email: "text player###@dice.example"}
  callings:
    rows: [[warden], [hexer], [cutpurse], [pilgrim], [skald]]
    tools: list
    columns: {name: text unique}
  levels:
    rows: [[1, 0], [2, 300], [3, 900], [4, 2000], [5, 4000], [6, 7000], [7, 11000], [8, 16000]]
    tools: list
    columns: {level: int, xp_needed: int}
  characters:
    rows: [[Brannoch], [Ysolde], [Tamsin Crow], [Orrek], [Pell], [Maudlin Jack], [Sefa]]
    tools: list, get
    columns:
      name: text unique
      player_id: ref players = $n
      calling_id: ref callings
      strength: int 7..14
      level: int 4..5
      xp: int = case $level when 4 then 100 * rand(28, 46) else 100 * rand(48, 76) end
      gold: int 80..400 step 5
      downtime_days: int 4..20
  sessions:
    rows: [[The Drowned Bell], [Ashes at Karrow], [The Salt Stair], [A Debt of Crows]]
    tools: list, get, create(title, played_on)
    columns:
      title: text unique
      played_on: date = date($today, 'weekday 5', (7 * $n - 35) || ' days')
  attendances:
    rows: 5..6 per session_id
    unique: session_id, character_id
    tools: list, create(session_id, character_id)
    columns: {session_id: ref sessions, character_id: ref characters}
  monsters:
    rows: [[bog wight, 240], [toll troll, 600], [carrion hound, 60], [glass knight, 420], [cultist, 120]]
    tools: list, get
    columns: {name: text unique, xp: int -- for each one defeated}
  encounters:
    rows: 2 per session_id
    unique: session_id, monster_id
    tools: list, create(session_id, monster_id, defeated), update(defeated), delete
    columns: {session_id: ref sessions, monster_id: ref monsters, defeated: int 1..4}
  awards:
    rows: 0
    tools: list
    columns: {session_id: ref sessions, character_id: ref characters, xp: int}
  gear:
    rows: [[chain shirt, 25, 50], [tent, 20, 4], [rope coil, 10, 1], [crossbow, 8, 30], [iron shield, 12, 10], [ration pack, 14, 4], [climbing kit, 12, 24], [portable ram, 35, 6]]
    singular: gear
    tools: list, get
    columns: {name: text unique, pounds: int, price: int -- gold}
  packs:
    rows: 4 per character_id
    unique: character_id, gear_id
    about: Gear that characters carry.
    tools: list
    columns:
      character_id: ref characters
      gear_id: ref gear where id < 8
      quantity: int = 1
  treasures:
    rows: [[Lantern of Hours, 4, rare], [Widow's Halberd, 14, rare], [Mirror Mail, 30, rare], [Moth Cloak, 3, rare], [Bronze Idol, 35, common], [Silver Ewer, 6, common], [Amber Chessmen, 8, common], [Bishop's Tapestry, 28, common]]
    about: Loot that the party has found.
    tools: list, get
    columns:
      name: text unique
      pounds: int
      rarity: enum common|rare
      value: int = case $rarity when 'rare' then 100 * rand(8, 20) else 10 * rand(6, 25) end
      character_id: ref characters = null
      status: enum unclaimed|carried*0|sold*0
  activities:
    rows: [[brew antidotes, 8, 5], [forge a blade, 15, 6], [research a ruin, 10, 3], [learn a language, 30, 2]]
    tools: list, get
    columns: {name: text unique, days_needed: int, gold_per_day: int}
  projects:
    rows: 1 per character_id
    unique: character_id, activity_id where status = 'underway'
    tools: list, create(character_id, activity_id, days_done=0, status='underway'), delete
    columns:
      character_id: ref characters
      activity_id: ref activities
      days_done: int = rand(0, $activity.days_needed - 2)
      status: enum underway|complete*0
  factions:
    rows: [[Lamplighters], [House Verrow], [Reed Witches]]
    tools: list, get, update(standing)
    columns: {name: text unique, standing: int -3..5}
  quests:
    rows: [[Find the bell's tongue], [Escort the salt caravan], [Unmask the crow king], [Drain the crypt]]
    tools: list, get
    columns: {title: text unique, faction_id: ref factions, reward: int 100..600 step 50, status: enum open|done*0}
  journal_entries:
    rows: 1 per session_id
    tools: list, create(session_id, body), delete
    columns: {session_id: ref sessions, body: text The party made camp by the weir|A ferryman swore revenge|Nobody trusts the abbot}
views:
  loads: select c.id, c.name, 10 * strength as capacity, (select coalesce(sum(quantity * pounds), 0) from packs p join gear g on g.id = p.gear_id where p.character_id = c.id) + (select coalesce(sum(pounds), 0) from treasures where character_id = c.id) as carried from characters c
invariants:
  purses are never negative: not exists (select 1 from characters where gold < 0 or downtime_days < 0)
  levels are earned: not exists (select 1 from characters c join levels l on l.level = c.level where c.xp < l.xp_needed)
  projects do not overrun: not exists (select 1 from projects p join activities a on a.id = p.activity_id where days_done > days_needed)
tools:
  award_xp:
    does: Award a character experience for a session. Levelling up is separate.
    args: {session_id: ref sessions, character_id: ref characters, xp: int 1..5000}
    breaks:
      absent: not exists (select 1 from attendances where session_id = $session.id and character_id = $character.id)
    do:
      - update characters set xp = xp + $xp where id = $character.id
      - insert into awards (session_id, character_id, xp) values ($session.id, $character.id, $xp)
  level_up:
    does: Raise a character one level, if they have the experience.
    args: {character_id: ref characters}
    require:
      $character.name lacks the experience: $character.xp >= (select xp_needed from levels where level = $character.level + 1)
    do:
      - update characters set level = level + 1 where id = $character.id
  buy_gear:
    does: Buy one piece of gear with the character's gold.
    args: {character_id: ref characters, gear_id: ref gear}
    require:
      $character.name cannot afford it: $character.gold >= $gear.price
    breaks:
      encumbrance: (select capacity - carried from loads where id = $character.id) < $gear.pounds
    do:
      - update characters set gold = gold - $gear.price where id = $character.id
      - update packs set quantity = quantity + 1 where character_id = $character.id and gear_id = $gear.id
      - insert into packs (character_id, gear_id, quantity) select $character.id, $gear.id, 1 where not exists (select 1 from packs where character_id = $character.id and gear_id = $gear.id)
  sell_gear:
    does: Sell a whole pack line for half price, rounded down.
    args: {pack_id: ref packs}
    do:
      - update characters set gold = gold + $pack.quantity * $pack.gear.price / 2 where id = $pack.character_id
      - delete from packs where id = $pack.id
  give_treasure:
    does: Hand unclaimed loot to a character.
    args: {treasure_id: ref treasures, character_id: ref characters}
    require:
      That loot is gone: $treasure.status = 'unclaimed'
    breaks:
      encumbrance: (select capacity - carried from loads where id = $character.id) < $treasure.pounds
      rare_items: $treasure.rarity = 'rare' and $character.level < 5
    do:
      - update treasures set status = 'carried', character_id = $character.id where id = $treasure.id
  sell_treasure:
    does: Sell unclaimed loot at full value into the party fund.
    args: {treasure_id: ref treasures}
    require:
      That loot is gone: $treasure.status = 'unclaimed'
    do:
      - update masters set party_fund = party_fund + $treasure.value
      - update treasures set status = 'sold' where id = $treasure.id
  pay_from_fund:
    does: Move gold from the party fund to a character.
    args: {character_id: ref characters, gold: int 1..9000}
    require:
      The fund is short: $me.party_fund >= $gold
    do:
      - update masters set party_fund = party_fund - $gold
      - update characters set gold = gold + $gold where id = $character.id
  work_project:
    does: Spend a character's downtime days on a project at the activity's gold per day. It completes on reaching the days needed.
    args: {project_id: ref projects, day_count: int 1..60}
    require:
      The project needs fewer days: $project.days_done + $day_count <= $project.activity.days_needed
      Not enough downtime or gold: $project.character.downtime_days >= $day_count and $project.character.gold >= $day_count * $project.activity.gold_per_day
    do:
      - update characters set downtime_days = downtime_days - $day_count, gold = gold - $day_count * $project.activity.gold_per_day where id = $project.character_id
      - update projects set days_done = days_done + $day_count, status = case when days_done + $day_count = $project.activity.days_needed then 'complete' else 'underway' end where id = $project.id
  complete_quest:
    does: Close a quest. Its reward joins the party fund and its faction's standing rises by 1.
    args: {quest_id: ref quests}
    require:
      That quest is done: $quest.status = 'open'
    do:
      - update masters set party_fund = party_fund + $quest.reward
      - update factions set standing = standing + 1 where id = $quest.faction_id
      - update quests set status = 'done' where id = $quest.id
  encumbrance_report:
    does: Show each character's load and capacity in pounds.
    return: select id as character_id, name, carried, capacity from loads
tasks:
  split_xp:
    ask: ['Split the experience for the monsters beaten in "$s.title" evenly among those who attended. No levelling yet.', 'Hand out the XP for "$s.title", the monster total shared equally by the characters present. Leave levels alone.']
    pick: {s: ref sessions}
    solve: |
      total = sum([e.defeated * e.monster.xp for e in list_encounters(session_id=s.id)])
      rows = list_attendances(session_id=s.id)
      for a in rows: award_xp(session_id=s.id, character_id=a.character_id, xp=int(total / len(rows)))
  payday:
    ask: They finished "$q.title". Close it, then pay every character $g gold from the party fund.
    pick: {q: ref quests, g: int 20..55 step 5}
    solve: |
      complete_quest(quest_id=q.id)
      for c in list_characters(): pay_from_fund(character_id=c.id, gold=g)
  bonus:
    ask: Give $c.name $x bonus XP for "$s.title".
    pick: {c: ref characters, s: ref sessions, x: int 50..200 step 25}
    solve: |
      if not list_attendances(session_id=s.id, character_id=c.id): decline('absent')
      award_xp(session_id=s.id, character_id=c.id, xp=x)
  loot:
    ask: ["$c.name takes the $t.name.", "The table voted, and the $t.name goes to $c.name."]
    pick: {c: ref characters, t: ref treasures}
    solve: |
      r = one([r for r in encumbrance_report() if r.character_id == c.id])
      if r.carried + t.pounds > r.capacity: decline('encumbrance')
      if t.rarity == 'rare' and c.level < 5: decline('rare_items')
      give_treasure(treasure_id=t.id, character_id=c.id)
  ding:
    ask: Level up everyone who has the experience for their next level.
    solve: |
      levels = list_levels()
      for c in list_characters():
        if c.xp >= one([l for l in levels if l.level == c.level + 1]).xp_needed: level_up(character_id=c.id)
  downtime:
    ask: $c.name puts as much downtime as possible into their project, up to finishing it.
    pick: {c: ref characters}
    solve: |
      p = one(list_projects(character_id=c.id, status='underway'))
      work_project(project_id=p.id, day_count=min(c.downtime_days, p.activity.days_needed - p.days_done, floor(c.gold / p.activity.gold_per_day)))
  lighten:
    ask: $c.name sells their heaviest piece of ordinary gear.
    pick: {c: ref characters}
    solve: |
      gear = list_gear()
      p = top(list_packs(character_id=c.id), lambda p: one([g for g in gear if g.id == p.gear_id]).pounds)
      sell_gear(pack_id=p.id)
  fence:
    ask: The party fences all unclaimed common loot heavier than $w pounds.
    pick: {w: int 5..30 step 5}
    solve: |
      for t in list_treasures(status='unclaimed', rarity='common'):
        if t.pounds > w: sell_treasure(treasure_id=t.id)
  mule:
    ask: Which character has the most carrying capacity to spare? Give the name.
    answer: text
    solve: |
      answer(top(encumbrance_report(), lambda r: r.capacity - r.carried).name)
  finish_cost:
    ask: How much more gold will $c.name's downtime project take to finish?
    pick: {c: ref characters}
    answer: int
    solve: |
      p = one(list_projects(character_id=c.id, status='underway'))
      answer((p.activity.days_needed - p.days_done) * p.activity.gold_per_day)
