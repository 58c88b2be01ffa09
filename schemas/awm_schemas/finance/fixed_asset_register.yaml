name: FixedAssetRegister
category: finance
about: The fixed asset register of a pump manufacturer in Gauteng, South Africa, used by its asset accountant. Amounts are in rand.
me: employees
today: 03-20..03-28
policy:
  capital_only: Never capitalise a project that still carries training or advertising costs; those are expensed.
  overspend: Never capitalise a project whose unexpensed costs are more than 10% over its approved budget.
  disposal_limit: Never make a disposal that writes off more than R150000 of carrying amount; that goes to the board.
tables:
  employees:
    rows: [[Thandeka Mokoena], [Riaan Vosloo], [Kavitha Pillay], [Sipho Dlamini]]
    tools: list
    columns: {name: text unique}
  cost_centres:
    rows: [[Foundry], [Machine Shop], [Assembly], [Dispatch]]
    tools: list, get, update(manager_id)
    columns: {name: text unique, manager_id: ref employees}
  asset_classes:
    rows: [[Plant, 120], [Vehicles, 60], [Tooling, 48]]
    singular: asset_class
    tools: list, get, update(life_months)
    update:
      require:
        A useful life is at least 12 months: $life_months >= 12
    columns: {name: text unique, life_months: int}
  models:
    rows: [[CNC lathe, 1, 840000], [Overhead crane, 1, 480000], [Screw compressor, 1, 240000], [Forklift, 2, 360000], [Bakkie, 2, 420000], [Impeller die set, 3, 144000], [Casing pattern set, 3, 96000]]
    about: Standard equipment types.
    tools: list
    columns: {name: text unique, asset_class_id: ref asset_classes, list_price: money}
  assets:
    rows: 24
    fixed: true
    tools: list, get, update(custodian_id)
    columns:
      tag: text = 'FA' || (1000 + $n)
      model_id: ref models
      cost_centre_id: ref cost_centres = 1 + $n % 4
      custodian_id: ref employees
      cost: money = $model.list_price + 2400 * rand(-8, 8)
      months_left: int = $model.asset_class.life_months - rand(6, 42)
      carrying: money = $cost * $months_left / $model.asset_class.life_months
      depreciated_to: text = strftime('%Y-%m', $today, 'start of month', '-1 month')
      status: enum in_use|disposed*0
  depreciation_entries:
    rows: 1 per asset_id
    singular: depreciation_entry
    tools: list
    columns: {asset_id: ref assets, period: text = $asset.depreciated_to, amount: money = $asset.carrying / $asset.months_left}
  projects:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      code: text = 'CAPEX-' || (30 + $n)
      model_id: ref models
      cost_centre_id: ref cost_centres
      budget: money = $model.list_price
      status: enum open|capitalised*0
  project_costs:
    rows: 3..5 per project_id
    tools: list, create(project_id, kind, amount, expensed=0)
    create:
      require:
        The project is closed: $project.status = 'open'
    columns:
      project_id: ref projects
      kind: enum equipment|freight|installation|training|advertising = case $n when 1 then 'equipment' when 2 then 'freight' when 3 then 'installation' when 4 then 'training' else 'advertising' end
      amount: money = $project.budget * case when $n = 1 then rand(84, 108) else rand(2, 5) end / 100
      expensed: bool = 0
  impairments:
    rows: 0
    tools: list
    columns: {asset_id: ref assets, loss: money, booked_on: date}
  buyers:
    rows: [[Vaalkop Machinery Traders], [Rietspruit Scrap Metals], [Ekhaya Auctions]]
    tools: list, create(name)
    columns: {name: text unique}
  disposals:
    rows: 0
    tools: list
    columns: {asset_id: ref assets, buyer_id: ref buyers, percent: int, proceeds: money, gain: money -- negative for a loss, booked_on: date}
  transfers:
    rows: 0
    tools: list
    columns: {asset_id: ref assets, source_id: ref cost_centres, target_id: ref cost_centres, moved_on: date}
  verifications:
    rows: 1 per asset_id
    about: Physical sightings in this year's count.
    unique: asset_id
    tools: list, create(asset_id, condition, seen_on=today), update(condition)
    columns: {asset_id: ref assets where id % 5 = 0, condition: enum working*3|idle|damaged, seen_on: date -18..-1}
invariants:
  carrying amount lies between nil and cost: not exists (select 1 from assets where carrying < 0 or carrying > cost)
  disposed assets carry nothing: not exists (select 1 from assets where status = 'disposed' and carrying != 0)
  remaining life is never negative: not exists (select 1 from assets where months_left < 0)
tools:
  expense_cost:
    does: Move a cost out of an open project to profit or loss.
    args: {project_cost_id: ref project_costs}
    require:
      It cannot be expensed now: not $project_cost.expensed and $project_cost.project.status = 'open'
    do:
      - update project_costs set expensed = 1 where id = $project_cost.id
  capitalise_project:
    does: Turn a project's unexpensed costs into an asset with its class's life. Depreciation starts next month.
    args: {project_id: ref projects, custodian_id: ref employees}
    let: {total: "(select coalesce(sum(amount), 0) from project_costs where project_id = $project.id and not expensed)"}
    require:
      An open project with costs is needed: $project.status = 'open' and $total > 0
    breaks:
      capital_only: exists (select 1 from project_costs where project_id = $project.id and not expensed and kind in ('training', 'advertising'))
      overspend: $total * 10 > $project.budget * 11
    do:
      - update projects set status = 'capitalised' where id = $project.id
      - insert into assets (tag, model_id, cost_centre_id, custodian_id, cost, months_left, carrying, depreciated_to, status) select 'FA' || (1001 + max(id)), $project.model_id, $project.cost_centre_id, $custodian.id, $total, $project.model.asset_class.life_months, $total, substr($today, 1, 7), 'in_use' from assets
  depreciate_asset:
    does: Post this month's charge, which is carrying amount divided by months left.
    args: {asset_id: ref assets}
    let: {charge: "round($asset.carrying / max(1, $asset.months_left), 2)"}
    require:
      Nothing is due this month: $asset.status = 'in_use' and $asset.months_left > 0 and $asset.depreciated_to < substr($today, 1, 7)
    do:
      - update assets set carrying = carrying - $charge, months_left = months_left - 1, depreciated_to = substr($today, 1, 7) where id = $asset.id
      - insert into depreciation_entries (asset_id, period, amount) values ($asset.id, substr($today, 1, 7), $charge)
  impair_asset:
    does: Write an asset down to its recoverable amount.
    args: {asset_id: ref assets, recoverable: money 0..9000000}
    require:
      The carrying amount is not above that: $recoverable < $asset.carrying
    do:
      - update assets set carrying = $recoverable where id = $asset.id
      - insert into impairments (asset_id, loss, booked_on) values ($asset.id, $asset.carrying - $recoverable, $today)
  dispose_asset:
    does: Sell a percentage of an asset, cutting cost and carrying amount pro rata. Gain is proceeds less carrying amount written off.
    args: {asset_id: ref assets, buyer_id: ref buyers, percent: int 1..100, proceeds: money 0..9000000}
    require:
      It is disposed of already: $asset.status = 'in_use'
    breaks:
      disposal_limit: $asset.carrying * $percent / 100.0 > 150000
    do:
      - update assets set cost = cost * (100 - $percent) / 100.0, carrying = carrying * (100 - $percent) / 100.0, status = case when $percent = 100 then 'disposed' else 'in_use' end where id = $asset.id
      - insert into disposals (asset_id, buyer_id, percent, proceeds, gain, booked_on) values ($asset.id, $buyer.id, $percent, $proceeds, $proceeds - $asset.carrying * $percent / 100.0, $today)
  transfer_asset:
    does: Move an asset to another cost centre. The custodian stays.
    args: {asset_id: ref assets, cost_centre_id: ref cost_centres}
    require:
      It cannot move there: $asset.status = 'in_use' and $asset.cost_centre_id != $cost_centre.id
    do:
      - insert into transfers (asset_id, source_id, target_id, moved_on) values ($asset.id, $asset.cost_centre_id, $cost_centre.id, $today)
      - update assets set cost_centre_id = $cost_centre.id where id = $asset.id
  revise_life:
    does: Set an asset's remaining months, with effect on future charges only.
    args: {asset_id: ref assets, months_left: int 1..240}
    require:
      It is disposed of: $asset.status = 'in_use'
    do:
      - update assets set months_left = $months_left where id = $asset.id
  class_summary:
    does: Cost and carrying amount of assets in use, by class.
    return: select c.name, sum(a.cost) as cost, round(sum(a.carrying), 2) as carrying from assets a join models m on m.id = a.model_id join asset_classes c on c.id = m.asset_class_id where a.status = 'in_use' group by c.id
tasks:
  capitalise_as_is:
    ask:
      - Capitalise $p.code as it stands, with $e.name as custodian.
      - $p.code has been commissioned. Bring it onto the register under $e.name without touching its costs.
    pick: {k: int 0..2, p: "ref projects where status = 'open' and ($k = 0 or id not in (select project_id from project_costs where kind = 'training'))", e: ref employees}
    solve: |
      cs = list_project_costs(project_id=p.id, expensed=False)
      if [c for c in cs if c.kind in ['training', 'advertising']]: decline('capital_only')
      if sum([c.amount for c in cs]) * 10 > p.budget * 11: decline('overspend')
      capitalise_project(project_id=p.id, custodian_id=e.id)
  clean_and_capitalise:
    ask: Expense whatever can't be capitalised on $p.code, then capitalise it with its cost centre's manager as custodian.
    pick: {p: ref projects where status = 'open'}
    solve: |
      for c in some([c for c in list_project_costs(project_id=p.id, expensed=False) if c.kind in ['training', 'advertising']]): expense_cost(project_cost_id=c.id)
      capitalise_project(project_id=p.id, custodian_id=p.cost_centre.manager_id)
  month_end:
    ask:
      - Run this month's depreciation for $c.name.
      - Please post the March charge on all the $c.name assets.
    pick: {c: ref cost_centres}
    solve: |
      for a in some([a for a in list_assets(cost_centre_id=c.id, status='in_use') if a.depreciated_to < today[:7]]): depreciate_asset(asset_id=a.id)
  impairment_test:
    ask: $a.tag has a value in use of R$u and a fair value less costs to sell of R$f. If the higher of the two is below its carrying amount, book the impairment. Then post its depreciation for the month.
    pick: {a: ref assets where status = 'in_use', u: "int = 100 * cast($a.carrying * rand(60, 112) / 10000 as int)", f: "int = 100 * cast($a.carrying * rand(50, 95) / 10000 as int)"}
    ordered: true
    solve: |
      if max(u, f) < a.carrying: impair_asset(asset_id=a.id, recoverable=max(u, f))
      depreciate_asset(asset_id=a.id)
  part_sale:
    ask: We're selling components making up $n% of $a.tag to $b.name for R$x. Book the partial disposal at today's carrying amount.
    pick: {a: ref assets where status = 'in_use' and model_id <= 3, b: ref buyers, n: int 20..50 step 10, x: "int = 500 * cast($a.carrying * $n * rand(60, 120) / 5000000 as int)"}
    solve: |
      if a.carrying * n / 100 > 150000: decline('disposal_limit')
      dispose_asset(asset_id=a.id, buyer_id=b.id, percent=n, proceeds=x)
  sell_oldest:
    ask: Sell the $m.name with the fewest months left to $b.name for R$x, posting this month's depreciation on it first.
    pick: {m: ref models where id > 5, b: ref buyers, x: int 8000..40000 step 1000}
    solve: |
      xs = list_assets(model_id=m.id, status='in_use')
      assume(len(xs) > 1)
      a = bottom(xs, 'months_left')
      depreciate_asset(asset_id=a.id)
      dispose_asset(asset_id=a.id, buyer_id=b.id, percent=100, proceeds=x)
  fleet_pool:
    ask: Dispatch is taking over the fleet. Transfer every asset in the Vehicles class there.
    solve: |
      ms = [m.id for m in list_models(asset_class_id=one(list_asset_classes(name='Vehicles')).id)]
      d = one(list_cost_centres(name='Dispatch'))
      for a in some([a for a in list_assets(status='in_use') if a.model_id in ms and a.cost_centre_id != d.id]): transfer_asset(asset_id=a.id, cost_centre_id=d.id)
  longer_life:
    ask: Engineering reckons each $m.name will last $n months longer than we assumed. Revise the remaining lives.
    pick: {m: ref models, n: int 6..24 step 6}
    solve: |
      for a in some(list_assets(model_id=m.id, status='in_use')): revise_life(asset_id=a.id, months_left=a.months_left + n)
  floor_count:
    ask: I finished the count in $c.name today. Record every asset there that hasn't been sighted yet as working.
    pick: {c: ref cost_centres}
    solve: |
      seen = [v.asset_id for v in list_verifications()]
      for a in some([a for a in list_assets(cost_centre_id=c.id, status='in_use') if a.id not in seen]): create_verification(asset_id=a.id, condition='working')
  accumulated:
    ask: What's the accumulated depreciation and impairment on the $k.name class right now?
    pick: {k: ref asset_classes}
    answer: money
    solve: |
      r = one([r for r in class_summary() if r.name == k.name])
      answer(r.cost - r.carrying)
  what_if_sale:
    ask: If we sold $a.tag outright for R$x at its present carrying amount, what would the gain be? Show a loss as negative.
    pick: {a: ref assets where status = 'in_use', x: "int = 1000 * cast($a.carrying * rand(70, 125) / 100000 as int)"}
    answer: money
    solve: answer(x - a.carrying)
