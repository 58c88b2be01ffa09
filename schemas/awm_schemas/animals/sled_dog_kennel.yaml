name: SledDogKennel
category: animals
about: A distance-racing kennel's book in Interior Alaska, used by the musher who builds teams, logs training miles and packs drop bags.
me: mushers
today: 12-01..01-15
policy:
  sore_dogs_rest: Never put a dog with an open injury on a team.
  yearling_cap: Never log a run of more than 40 miles for a team that has a dog under 2 years old.
  bag_weight: Never pack a drop bag to more than 50 pounds.
tables:
  mushers:
    rows: [[Tess Halvorsen, owner], [Eli Bergstrand, handler]]
    tools: list
    columns: {name: text, role: text}
  dogs:
    rows: [[Sitka], [Juniper], [Moose], [Pika], [Tok], [Ember], [Gravel], [Willow], [Biscuit], [Otter], [Kobuk], [Raven], [Sprocket], [Tansy], [Fiddle], [Huck], [Marten], [Nettle], [Quill], [Rhubarb], [Slate], [Teal], [Umiak], [Wren]]
    tools: list, get, update(weight_lb, leader)
    update:
      require:
        Move the dog out of lead first: $leader or not exists (select 1 from team_spots where dog_id = $dog.id and position = 'lead')
    columns:
      name: text unique
      age: int = case when $n in (13, 14, 24) then 1 else rand(2, 8) end
      weight_lb: int 42..68
      leader: bool = $n in (1, 2, 9, 10, 17, 18, 19)
      season_miles: int = 0
      base_miles: int = case when $age = 1 then rand(200, 350) else rand(550, 950) end -- fall four-wheeler miles, included in season miles
  teams:
    rows: [[Race string], [Second string]]
    tools: list, get, create(name), update(name)
    columns: {name: text unique}
  team_spots:
    rows: [[1, 1, lead], [1, 2, lead], [1, 3, swing], [1, 4, swing], [1, 5, team], [1, 6, team], [1, 7, wheel], [1, 8, wheel], [2, 9, lead], [2, 10, lead], [2, 11, swing], [2, 12, swing], [2, 13, team], [2, 14, team], [2, 15, wheel], [2, 16, wheel]]
    unique: dog_id
    tools: list, delete
    columns: {team_id: ref teams, dog_id: ref dogs, position: enum lead|swing|team|wheel}
  trails:
    rows: [[Slough Loop, 18], [Burn Ridge, 32], [Trapline Cabin, 38], [River Run, 46], [Hot Springs, 60]]
    tools: list, get, create(name, miles)
    columns: {name: text unique, miles: int}
  runs:
    rows: 7 per team_id
    tools: list, get
    columns:
      team_id: ref teams
      trail_id: ref trails where miles <= 40 or $team_id = 1
      ran_on: date = add_days($today, -3 * $n)
      minutes: int = $trail.miles * 6 + rand(0, 45)
  injuries:
    rows: [[18], [21], [22], [5], [12]]
    tools: list, get
    columns:
      dog_id: ref dogs
      problem: text Sore wrist|Split pad|Harness rub|Sore shoulder
      found_on: date = add_days($today, case when $n <= 3 then -rand(2, 9) else -rand(35, 50) end)
      open: bool = $n <= 3
  vaccinations:
    rows: 1 per dog_id
    tools: list
    columns:
      dog_id: ref dogs
      vaccine: enum five_way|rabies|kennel_cough = 'five_way'
      expires_on: date 5..200
  races:
    rows: [[Birchline 200, 35, 250], [Tolvana Ridge 300, 56, 400]]
    tools: list, get
    columns:
      name: text unique
      days_out: int hidden
      entry_fee: money
      starts_on: date = date(add_days($today, $days_out), 'weekday 6')
  checkpoints:
    rows: [[1, Mud Lake, 52], [1, Sourdough Bend, 104], [1, Lynx Creek, 155], [2, Old Roadhouse, 68], [2, Caribou Flats, 150], [2, Windy Gap, 228]]
    tools: list, get
    columns: {race_id: ref races, name: text unique, mile: int}
  supplies:
    rows: [[Kibble sack, 8], [Salmon snack pack, 4], [Beef fat block, 3], [Bootie bundle, 1], [Runner plastic, 2]]
    singular: supply
    tools: list, get, update(on_hand)
    columns: {name: text unique, pounds: int, on_hand: int 25..70}
  drop_bags:
    rows: 2 per checkpoint_id
    tools: list, get
    columns:
      checkpoint_id: ref checkpoints
      tag: text = $checkpoint.name || ' ' || $n
      pounds: int = 0
      sealed: bool = 0
  bag_items:
    rows: 3 per drop_bag_id
    unique: drop_bag_id, supply_id
    tools: list
    columns: {drop_bag_id: ref drop_bags, supply_id: ref supplies = $n, quantity: int 1..3}
setup:
  - update drop_bags set pounds = (select sum(quantity * s.pounds) from bag_items i join supplies s on s.id = i.supply_id where drop_bag_id = drop_bags.id)
  - update dogs set season_miles = base_miles + coalesce((select sum(t.miles) from team_spots s join runs r on r.team_id = s.team_id join trails t on t.id = r.trail_id where s.dog_id = dogs.id), 0)
invariants:
  only leaders run in lead: not exists (select 1 from team_spots s join dogs d on d.id = s.dog_id where position = 'lead' and not leader)
  a bag weighs what is in it: not exists (select 1 from drop_bags b where pounds != coalesce((select sum(quantity * s.pounds) from bag_items i join supplies s on s.id = i.supply_id where drop_bag_id = b.id), 0))
  stock is never negative: not exists (select 1 from supplies where on_hand < 0)
tools:
  hook_up:
    does: Put a dog that is on no team into a position. Lead, swing and wheel take two dogs each, team up to eight; only leaders run lead.
    args: {team_id: ref teams, dog_id: ref dogs, position: enum lead|swing|team|wheel}
    require:
      $dog.name is not a leader: $position != 'lead' or $dog.leader
      That position is full: (select count(*) from team_spots where team_id = $team.id and position = $position) < iif($position = 'team', 8, 2)
    breaks:
      sore_dogs_rest: exists (select 1 from injuries where dog_id = $dog.id and open)
    do:
      - insert into team_spots (team_id, dog_id, position) values ($team.id, $dog.id, $position)
  log_run:
    does: Log today's run and add the trail's miles to each dog on the team.
    args: {team_id: ref teams, trail_id: ref trails, minutes: int 20..900}
    breaks:
      yearling_cap: $trail.miles > 40 and exists (select 1 from team_spots s join dogs d on d.id = s.dog_id where team_id = $team.id and age < 2)
    do:
      - update dogs set season_miles = season_miles + $trail.miles where id in (select dog_id from team_spots where team_id = $team.id)
      - insert into runs (team_id, trail_id, ran_on, minutes) values ($team.id, $trail.id, $today, $minutes)
  report_injury:
    does: Open an injury and take the dog off its team.
    args: {dog_id: ref dogs, problem: text}
    do:
      - delete from team_spots where dog_id = $dog.id
      - insert into injuries (dog_id, problem, found_on, open) values ($dog.id, $problem, $today, 1)
  clear_injury:
    does: Close an injury once the dog is sound.
    args: {injury_id: ref injuries}
    require:
      That injury is closed: $injury.open
    do:
      - update injuries set open = 0 where id = $injury.id
  give_booster:
    does: Renew a vaccination for 365 days from today.
    args: {vaccination_id: ref vaccinations}
    do:
      - update vaccinations set expires_on = add_days($today, 365) where id = $vaccination.id
  pack:
    does: Add supplies from the shed to an unsealed drop bag.
    args: {drop_bag_id: ref drop_bags, supply_id: ref supplies, quantity: int 1..40}
    require:
      The bag is sealed: not $drop_bag.sealed
      Only $supply.on_hand on hand: $quantity <= $supply.on_hand
    breaks:
      bag_weight: $drop_bag.pounds + $quantity * $supply.pounds > 50
    do:
      - update supplies set on_hand = on_hand - $quantity where id = $supply.id
      - insert into bag_items (drop_bag_id, supply_id, quantity) select $drop_bag.id, $supply.id, 0 where not exists (select 1 from bag_items where drop_bag_id = $drop_bag.id and supply_id = $supply.id)
      - update bag_items set quantity = quantity + $quantity where drop_bag_id = $drop_bag.id and supply_id = $supply.id
      - update drop_bags set pounds = pounds + $quantity * $supply.pounds where id = $drop_bag.id
  unpack:
    does: Return a whole line from an unsealed bag to the shed.
    args: {bag_item_id: ref bag_items}
    require:
      The bag is sealed: not $bag_item.drop_bag.sealed
    do:
      - delete from bag_items where id = $bag_item.id
      - update supplies set on_hand = on_hand + $bag_item.quantity where id = $bag_item.supply_id
      - update drop_bags set pounds = pounds - $bag_item.quantity * $bag_item.supply.pounds where id = $bag_item.drop_bag_id
  seal_bag:
    does: Zip-tie a bag for the food drop. Nothing can go in or out afterward.
    args: {drop_bag_id: ref drop_bags}
    require:
      It is sealed already: not $drop_bag.sealed
    do:
      - update drop_bags set sealed = 1 where id = $drop_bag.id
tasks:
  booties:
    ask: ["Put $n bootie bundles in every drop bag for the $r.name.", "Trail report says sharp snow. Each $r.name drop bag gets $n bootie bundles."]
    pick: {r: ref races, n: int 2..4}
    solve: |
      s = one(list_supplies(name='Bootie bundle'))
      cs = [c.id for c in list_checkpoints(race_id=r.id)]
      for b in [b for b in list_drop_bags() if b.checkpoint_id in cs]:
          pack(drop_bag_id=b.id, supply_id=s.id, quantity=n)
  vet_day:
    ask: The vet boosted every dog whose five-way would have expired before the $r.name starts. Record today's shots.
    pick: {r: ref races}
    solve: |
      vs = [v for v in list_vaccinations(vaccine='five_way') if v.expires_on < r.starts_on]
      assume(len(vs) >= 6)
      for v in vs:
          give_booster(vaccination_id=v.id)
  todays_run:
    ask: ["Just got in with the $t.name. $r.name, $m minutes. Log it.", "Log today's run for the $t.name on the $r.name trail, $m minutes."]
    pick: {t: ref teams, r: ref trails, m: "int = $r.miles * 6 + rand(0, 40)"}
    solve: |
      young = [d.id for d in list_dogs() if d.age < 2]
      if r.miles > 40 and any([s.dog_id in young for s in list_team_spots(team_id=t.id)]): decline('yearling_cap')
      log_run(team_id=t.id, trail_id=r.id, minutes=m)
  add_dog:
    ask: [Add $d.name to the $t.name in team position., I want $d.name running in team on the $t.name.]
    pick: {d: ref dogs where id not in (select dog_id from team_spots), t: ref teams}
    solve: |
      if list_injuries(dog_id=d.id, open=True): decline('sore_dogs_rest')
      hook_up(team_id=t.id, dog_id=d.id, position='team')
  replace_dog:
    ask: $d.name came up lame. Write it up as "$p" and fill the spot with the highest-mileage dog that's on no team, has no open injury and can run that position.
    pick: {d: ref dogs where id in (select dog_id from team_spots), p: text Sore wrist|Sore shoulder|Split pad}
    solve: |
      spots = list_team_spots()
      s = one([x for x in spots if x.dog_id == d.id])
      out = [x.dog_id for x in spots] + [i.dog_id for i in list_injuries(open=True)]
      sub = top([x for x in list_dogs() if x.id not in out and (x.leader or s.position != 'lead')], 'season_miles')
      report_injury(dog_id=d.id, problem=p)
      hook_up(team_id=s.team_id, dog_id=sub.id, position=s.position)
  extra_kibble:
    ask: [Add $n more kibble sacks to the bag tagged "$b.tag" and seal it., 'Bag "$b.tag" needs another $n kibble sacks, then it can be sealed.']
    pick: {b: ref drop_bags where not sealed, n: int 2..3}
    solve: |
      s = one(list_supplies(name='Kibble sack'))
      if b.pounds + n * s.pounds > 50: decline('bag_weight')
      pack(drop_bag_id=b.id, supply_id=s.id, quantity=n)
      seal_bag(drop_bag_id=b.id)
  sound_again:
    ask: $d.name is moving well again. Clear the injury and put the dog in team position on the $t.name.
    pick: {d: ref dogs where id in (select dog_id from injuries where open), t: ref teams}
    solve: |
      clear_injury(injury_id=one(list_injuries(dog_id=d.id, open=True)).id)
      hook_up(team_id=t.id, dog_id=d.id, position='team')
  no_fat:
    ask: I won't be cooking at $c.name. Pull every beef fat block out of the bags going there.
    pick: {c: ref checkpoints}
    solve: |
      s = one(list_supplies(name='Beef fat block'))
      bs = [b.id for b in list_drop_bags(checkpoint_id=c.id)]
      for i in some([i for i in list_bag_items(supply_id=s.id) if i.drop_bag_id in bs]):
          unpack(bag_item_id=i.id)
  miles_since:
    ask: How many miles has the $t.name run since $d, that day included?
    pick: {t: ref teams, d: date -20..-7}
    answer: int
    solve: |
      ts = list_trails()
      answer(sum([one([x for x in ts if x.id == r.trail_id]).miles for r in list_runs(team_id=t.id) if r.ran_on >= d]))
  freight:
    ask: ["What do all the bags for $c.name weigh together, in pounds?", "The pilot wants the total pounds we're sending to $c.name. What is it?"]
    pick: {c: ref checkpoints}
    answer: int
    solve: answer(sum([b.pounds for b in list_drop_bags(checkpoint_id=c.id)]))
