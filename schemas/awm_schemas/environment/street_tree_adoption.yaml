name: StreetTreeAdoption
category: environment
about: Port Alder's street tree stewardship app, used by a resident who looks after young trees through a dry summer.
me: stewards
today: 07-10..08-25
policy:
  wire_clearance: Never request a species whose mature height is more than 25 feet for a pit under overhead wires.
  overwatering: Never log more than 30 gallons in total for one tree on one day.
  hazard_handover: Never give up a tree that has an open problem report.
tables:
  stewards:
    rows: 3
    owner: id
    tools: get, update(phone, drought_alerts)
    columns:
      name: text {name} unique
      phone: text 503-555-01##
      drought_alerts: bool 60%
      supply_credits: int 30..60
  streets:
    rows: [[Quillon Avenue], [Marrow Street], [Tansy Lane], [Old Cannery Road], [Heron Terrace]]
    tools: list
    columns: {name: text unique}
  species:
    singular: species
    rows: [[Eastern redbud, 25, 3, 15], [Serviceberry, 20, 3, 20], [Paperbark maple, 24, 4, 20], [Crape myrtle, 18, 3, 10], [Ginkgo, 50, 5, 15], [Swamp white oak, 60, 6, 25], [Hackberry, 55, 5, 10], [Black tupelo, 40, 4, 25]]
    tools: list
    columns:
      name: text unique
      mature_height_ft: int
      min_pit_width_ft: int
      weekly_gallons: int -- what a sapling needs in drought
  trees:
    rows: 42
    fixed: true
    tools: list, get
    columns:
      tag: text = 'T-' || (4100 + $n * 7)
      street_id: ref streets
      house_number: int 10..480
      species_id: ref species
      planted_year: int = cast(strftime('%Y', $today) as integer) - rand(1, 3)
      adopted: bool = $n <= 30
  adoptions:
    rows: 10 per steward_id
    owner: steward_id
    unique: tree_id where status = 'active'
    tools: list, update(nickname)
    columns:
      steward_id: ref stewards
      tree_id: ref trees = $id
      nickname: text {first_name} unique
      since: date -170..-30
      status: enum active|released*0
  waterings:
    rows: 1..3 per adoption_id
    owner: adoption_id
    tools: list, delete
    columns:
      adoption_id: ref adoptions
      watered_on: date = add_days($today, 4 - $n * 4 - rand(0, 3))
      gallons: int 5..20 step 5
  empty_pits:
    rows: 14
    tools: list, get
    columns:
      code: text = 'P-' || (300 + $n)
      street_id: ref streets
      width_ft: int 3..6
      overhead_wires: bool 45%
      spoken_for: bool = 0
  planting_requests:
    rows: 1..2 per steward_id
    owner: steward_id
    unique: pit_id where status = 'pending'
    tools: list
    columns:
      steward_id: ref stewards
      pit_id: ref empty_pits
      species_id: ref species where min_pit_width_ft <= $pit.width_ft and (mature_height_ft <= 25 or not $pit.overhead_wires)
      requested_on: date -40..-1
      status: enum pending|withdrawn*0
  problem_reports:
    rows: 0..1 per adoption_id
    owner: adoption_id
    unique: adoption_id, kind where status = 'open'
    tools: list, create(adoption_id, kind, details, reported_on=today, status='open')
    columns:
      adoption_id: ref adoptions
      kind: enum leaf_scorch|broken_limb|loose_stake|bark_damage|pests
      details: note Seen from the sidewalk|Worse than last week optional
      reported_on: date -25..-1
      status: enum open*3|resolved
  supplies:
    rows: [[Watering bag, 3], [Mulch sack, 2], [Trunk guard, 2], [Stake tie, 1]]
    tools: list
    columns: {name: text unique, credits: int}
  supply_orders:
    rows: 0..1 per adoption_id
    owner: adoption_id
    unique: adoption_id, supply_id
    tools: list
    columns:
      adoption_id: ref adoptions
      supply_id: ref supplies
      ordered_on: date -28..-1
  workdays:
    rows: 5
    fixed: true
    tools: list
    columns:
      topic: text Mulching|Young tree pruning|Weeding pits|Stake removal|Tree census unique
      held_on: date = date($today, '+1 day', 'weekday 6', '+' || (7 * ($n - 1)) || ' days')
      street_id: ref streets
  signups:
    rows: 1..2 per steward_id
    owner: steward_id
    unique: steward_id, workday_id
    tools: list, create(workday_id, guests), update(guests), delete
    columns: {steward_id: ref stewards, workday_id: ref workdays, guests: int 0..2}
setup:
  - update empty_pits set spoken_for = id in (select pit_id from planting_requests)
invariants:
  credits are never negative: not exists (select 1 from stewards where supply_credits < 0)
  a tree is adopted when it has a steward: not exists (select 1 from trees where adopted <> (id in (select tree_id from adoptions where status = 'active')))
  requested species fit their pits: not exists (select 1 from planting_requests r join empty_pits p on p.id = r.pit_id join species s on s.id = r.species_id where s.min_pit_width_ft > p.width_ft)
tools:
  adopt_tree:
    does: Adopt a free sapling and name it. A steward keeps at most 12 trees.
    args: {tree_id: ref trees, nickname: text}
    require:
      $tree.tag has a steward: not $tree.adopted
      You have 12 trees already: (select count(*) from adoptions where steward_id = $me.id and status = 'active') < 12
    do:
      - update trees set adopted = 1 where id = $tree.id
      - insert into adoptions (steward_id, tree_id, nickname, since, status) values ($me.id, $tree.id, $nickname, $today, 'active')
  release_tree:
    does: Give up an adopted tree so that a neighbor can take it.
    args: {adoption_id: ref adoptions}
    require:
      That tree was given up already: $adoption.status = 'active'
    breaks:
      hazard_handover: exists (select 1 from problem_reports where adoption_id = $adoption.id and status = 'open')
    do:
      - update trees set adopted = 0 where id = $adoption.tree_id
      - update adoptions set status = 'released' where id = $adoption.id
  log_watering:
    does: Record water given to an adopted tree, today or up to 7 days back.
    args: {adoption_id: ref adoptions, watered_on: date, gallons: int 1..60}
    require:
      That tree was given up: $adoption.status = 'active'
      The date must be within the last 7 days: days($watered_on, $today) between 0 and 7
    breaks:
      overwatering: $gallons + (select coalesce(sum(gallons), 0) from waterings where adoption_id = $adoption.id and watered_on = $watered_on) > 30
    do: ["insert into waterings (adoption_id, watered_on, gallons) values ($adoption.id, $watered_on, $gallons)"]
  request_planting:
    does: Ask for a species to be planted this fall in a pit that is not spoken for and is wide enough for it.
    args: {pit_id: ref empty_pits, species_id: ref species}
    require:
      $pit.code is spoken for: not $pit.spoken_for
      $species.name needs a wider pit: $pit.width_ft >= $species.min_pit_width_ft
    breaks:
      wire_clearance: $pit.overhead_wires and $species.mature_height_ft > 25
    do:
      - update empty_pits set spoken_for = 1 where id = $pit.id
      - insert into planting_requests (steward_id, pit_id, species_id, requested_on, status) values ($me.id, $pit.id, $species.id, $today, 'pending')
  withdraw_request:
    does: Withdraw a pending planting request and free its pit.
    args: {request_id: ref planting_requests}
    require:
      That request is not pending: $request.status = 'pending'
    do:
      - update empty_pits set spoken_for = 0 where id = $request.pit_id
      - update planting_requests set status = 'withdrawn' where id = $request.id
  order_supply:
    does: Have one supply left at an adopted tree, paid in credits. Each tree gets each supply once.
    args: {adoption_id: ref adoptions, supply_id: ref supplies}
    require:
      That tree was given up: $adoption.status = 'active'
      Not enough credits: $me.supply_credits >= $supply.credits
    do:
      - update stewards set supply_credits = supply_credits - $supply.credits where id = $me.id
      - insert into supply_orders (adoption_id, supply_id, ordered_on) values ($adoption.id, $supply.id, $today)
  resolve_report:
    does: Mark an open problem report as put right.
    args: {report_id: ref problem_reports}
    require:
      That report is not open: $report.status = 'open'
    do: [update problem_reports set status = 'resolved' where id = $report.id]
  drought_report:
    does: For each tree you keep, its weekly need and the gallons logged in the 7 days ending today.
    return: select a.id as adoption_id, a.nickname, t.tag, s.weekly_gallons, (select coalesce(sum(gallons), 0) from waterings w where w.adoption_id = a.id and days(w.watered_on, $today) < 7) as gallons_given from adoptions a join trees t on t.id = a.tree_id join species s on s.id = t.species_id where a.steward_id = $me.id and a.status = 'active'
tasks:
  morning_round:
    ask:
      - I just gave $g gallons to each of my trees that had nothing logged today, apart from $a.nickname, which I couldn't reach. Please record it.
      - Log $g gallons today for all my trees except $a.nickname and any that already have a watering for today.
    pick: {g: int 10..20 step 5, a: ref adoptions where status = 'active'}
    solve: |
      wet = [w.adoption_id for w in list_waterings(watered_on=today)]
      for x in list_adoptions(status='active'):
        if x.id not in wet and x.nickname != a.nickname: log_watering(adoption_id=x.id, watered_on=today, gallons=g)
  make_up_shortfall:
    ask: This morning I gave every tree of mine that was short for the 7 days ending today exactly the gallons it was missing. Log that for me.
    solve: |
      for r in drought_report():
        if r.gallons_given < r.weekly_gallons: log_watering(adoption_id=r.adoption_id, watered_on=today, gallons=r.weekly_gallons - r.gallons_given)
  extra_soak:
    ask: I forgot to record a second soak for $a.nickname on $d. Add $g gallons.
    pick:
      a: ref adoptions where status = 'active'
      d: date = (select max(watered_on) from waterings where adoption_id = $a.id)
      g: int 15..25 step 5
    solve: |
      if sum(w.gallons for w in list_waterings(adoption_id=a.id, watered_on=d)) + g > 30: decline('overwatering')
      log_watering(adoption_id=a.id, watered_on=d, gallons=g)
  wish_species:
    ask:
      - I'd love to see $s.name in pit $p.code. Can you put in the request?
      - Ask the city to plant $s.name at $p.code.
    pick: {p: ref empty_pits where not spoken_for and width_ft >= 4, s: ref species where min_pit_width_ft <= $p.width_ft}
    solve: |
      if p.overhead_wires and s.mature_height_ft > 25: decline('wire_clearance')
      request_planting(pit_id=p.id, species_id=s.id)
  most_shade:
    ask: We need shade at $p.code. Request the tallest-growing species that is allowed there.
    pick: {p: ref empty_pits where not spoken_for}
    solve: |
      s = top([s for s in list_species() if s.min_pit_width_ft <= p.width_ft and (s.mature_height_ft <= 25 or not p.overhead_wires)], 'mature_height_ft')
      request_planting(pit_id=p.id, species_id=s.id)
  give_up:
    ask: [I can't keep up with $a.nickname any more. Let someone else adopt it., Please take $a.nickname off my list of adopted trees.]
    pick: {a: ref adoptions where status = 'active'}
    solve: |
      if list_problem_reports(adoption_id=a.id, status='open'): decline('hazard_handover')
      release_tree(adoption_id=a.id)
  adopt_nearest:
    ask: Adopt the free sapling on $s.name closest by house number to $h, call it "$nick" and order it a watering bag.
    pick: {s: ref streets, h: int 20..460, nick: text Twiggy|Sprout|Barkley|Leafy}
    solve: |
      t = bottom(list_trees(street_id=s.id, adopted=False), lambda t: abs(t.house_number - h))
      a = adopt_tree(tree_id=t.id, nickname=nick)
      order_supply(adoption_id=a.id, supply_id=one(list_supplies(name='Watering bag')).id)
  kit_out:
    ask: Use my credits to order the $s.name, one for every tree I look after that hasn't had one ordered.
    pick: {s: ref supplies}
    solve: |
      has = [o.adoption_id for o in list_supply_orders(supply_id=s.id)]
      for a in list_adoptions(status='active'):
        if a.id not in has: order_supply(adoption_id=a.id, supply_id=s.id)
  join_workday:
    ask: Put me down for the $w.topic workday with a guest count of $g. If I'm already signed up, just correct the count.
    pick: {w: ref workdays, g: int 1..4}
    solve: |
      mine = list_signups(workday_id=w.id)
      if mine: update_signup(signup_id=mine[0].id, guests=g)
      else: create_signup(workday_id=w.id, guests=g)
  water_total:
    ask: How many gallons have I logged for $a.nickname altogether?
    pick: {a: ref adoptions}
    answer: int
    solve: answer(sum(w.gallons for w in list_waterings(adoption_id=a.id)))
  oldest_problem:
    ask: Which of my trees has had a problem report open the longest? Give me its tag.
    answer: text
    solve: answer(bottom(list_problem_reports(status='open'), 'reported_on').adoption.tree.tag)
