name: PersonalCarbonLedger
category: analytics
about: Tallyleaf, a footprint analysis app, used by a Canadian householder who logs activities in kg CO2e and shares them out among the people she lives with.
me: users
today: 09-15..12-10
policy:
  verified_credits: Never buy credits from an offset project that is not independently verified.
  published_years: Never correct or delete an activity in a year that the user has published.
  no_overclaiming: Never buy credits that take a year's offset kilograms above that year's gross household emissions.
tables:
  regions:
    rows: [[Alberta, 0.54], [Ontario, 0.03], [Nova Scotia, 0.69], [Saskatchewan, 0.67]]
    tools: list, get
    columns: {name: text unique, grid_kg_per_kwh: real}
  users:
    rows: 2
    owner: id
    tools: get, update(email)
    columns:
      name: text {name} unique
      email: text {user_name}@maple.example
      region_id: ref regions where id != 2
  housemates:
    rows: 3 per user_id
    owner: user_id
    unique: user_id, name
    tools: list, create(name), update(name), delete
    columns:
      user_id: ref users
      name: text Renée|Gord|Amrit|Callie|Mathieu|Wei
  activity_types:
    rows: [[electricity, home, kWh, null], [natural gas, home, cubic metres, 1.92], [gasoline, transport, litres, 2.31], [flying, transport, passenger-km, 0.15], [intercity rail, transport, passenger-km, 0.09], [beef, food, kg, 27], [cheese, food, kg, 13]]
    tools: list, get
    columns: {name: text unique, category: enum home|transport|food, unit: text, kg_per_unit: real -- empty where the regional grid factor applies}
  ledger_years:
    rows: 2 per user_id
    owner: user_id
    tools: list, get
    columns:
      user_id: ref users
      year: int = cast(strftime('%Y', $today) as integer) - 2 + $n
      published: bool = $n = 1
  activities:
    rows: 22 per ledger_year_id
    singular: activity
    owner: ledger_year_id
    tools: list, get, update(memo)
    columns:
      ledger_year_id: ref ledger_years
      entry: text = 'E' || (1000 + $id)
      type_id: ref activity_types = case when $n <= 8 then 1 when $n <= 12 then 2 when $n <= 18 then 3 else $n - 15 end
      happened_on: date = date($ledger_year.year || '-01-01', '+' || case when $n <= 8 then $n - 1 when $n <= 12 then 2 * ($n - 9) when $n <= 18 then $n - 12 else rand(0, 7) end || ' months', '+' || rand(15, 27) || ' days')
      quantity: real = case $type_id when 1 then 10 * rand(45, 80) when 2 then 10 * rand(8, 45) when 3 then rand(90, 180) when 4 then 100 * rand(12, 70) when 5 then 50 * rand(6, 18) else rand(4, 20) end
      factor: real = coalesce($type.kg_per_unit, $ledger_year.user.region.grid_kg_per_kwh)
      kg: real = round($quantity * $factor, 2)
      memo: note = null
  apportionments:
    rows: 1 per activity_id
    owner: activity_id
    unique: activity_id, housemate_id
    tools: list, delete
    about: The percentage of an activity that belongs to a housemate. The rest is the user's.
    columns:
      activity_id: ref activities where type_id in (2, 4)
      housemate_id: ref housemates where user_id = $activity.ledger_year.user_id
      percent: int 20..50 step 10
  vehicles:
    rows: 2 per user_id
    owner: user_id
    unique: user_id, name
    tools: list, create(name, litres_per_100km), update(litres_per_100km), delete
    columns:
      user_id: ref users
      name: text pickup|minivan|station wagon
      litres_per_100km: real 8.0..13.5
  routes:
    rows: [[Calgary to Toronto, 2690], [Halifax to Montreal, 805], [Regina to Vancouver, 1330], [Toronto to Lisbon, 5740]]
    tools: list
    columns: {name: text unique, one_way_km: int}
  budgets:
    rows: 2 per user_id
    owner: user_id
    unique: user_id, category
    tools: list, create(category, limit_kg), update(limit_kg), delete
    about: This year's gross limits.
    columns:
      user_id: ref users
      category: enum home|transport|food
      limit_kg: int = case $category when 'home' then 5000 when 'transport' then 3000 else 600 end + 100 * rand(0, 5)
  offset_projects:
    rows: [[Boreal Peat Rewetting, 1], [Prairie Methane Capture, 1], [Sunny Acre Tree Club, 0], [Fundy Salt Marsh, 1], [Kelp Futures, 0]]
    tools: list
    columns: {name: text unique, verified: bool, price_per_tonne: money 18..65}
  offset_purchases:
    rows: 1 per ledger_year_id
    owner: ledger_year_id
    tools: list
    columns:
      ledger_year_id: ref ledger_years
      project_id: ref offset_projects where verified
      tonnes: int 1..3
      cost: money = $tonnes * $project.price_per_tonne
  pledges:
    rows: 3 per user_id
    owner: user_id
    unique: user_id, action
    tools: list, create(action, saving_kg, kept=0), update(kept), delete
    columns:
      user_id: ref users
      action: text Wash in cold water|Bike to work on Fridays|Lower the thermostat|Skip beef on weekdays
      saving_kg: int 60..400 step 20
      kept: bool 40%
invariants:
  no activity is shared out beyond the whole: not exists (select 1 from apportionments group by activity_id having sum(percent) > 100)
  emissions follow from quantity and factor: not exists (select 1 from activities where abs(kg - quantity * factor) > 0.011)
  activities sit in their own year: not exists (select 1 from activities a join ledger_years y on y.id = a.ledger_year_id where cast(strftime('%Y', a.happened_on) as integer) != y.year)
tools:
  log_activity:
    does: Log an activity of this year, up to today. Electricity uses the grid factor of the region given, or else the user's own.
    args: {type_id: ref activity_types, happened_on: date, quantity: real 0.01..100000.00, region_id: ref regions optional}
    let: {f: "coalesce($type.kg_per_unit, $region.grid_kg_per_kwh, $me.region.grid_kg_per_kwh)"}
    require:
      The date must be this year and not in the future: $happened_on between date($today, 'start of year') and $today
    do:
      - insert into activities (ledger_year_id, entry, type_id, happened_on, quantity, factor, kg) values ((select max(id) from ledger_years where user_id = $me.id), 'E' || (1001 + (select max(id) from activities)), $type.id, $happened_on, $quantity, $f, round($quantity * $f, 2))
  correct_quantity:
    does: Correct an activity's quantity and recompute its emissions.
    args: {activity_id: ref activities, quantity: real 0.01..100000.00}
    breaks:
      published_years: $activity.ledger_year.published
    do:
      - update activities set quantity = $quantity, kg = round($quantity * factor, 2) where id = $activity.id
  remove_activity:
    does: Delete an activity with its apportionments.
    args: {activity_id: ref activities}
    breaks:
      published_years: $activity.ledger_year.published
    do:
      - delete from apportionments where activity_id = $activity.id
      - delete from activities where id = $activity.id
  apportion:
    does: Assign a percentage of an activity to a housemate who has none of it yet.
    args: {activity_id: ref activities, housemate_id: ref housemates, percent: int 1..100}
    require:
      $housemate.name has a share already: not exists (select 1 from apportionments where activity_id = $activity.id and housemate_id = $housemate.id)
      That would pass 100 percent: $percent + (select coalesce(sum(x.percent), 0) from apportionments x where x.activity_id = $activity.id) <= 100
    do:
      - insert into apportionments (activity_id, housemate_id, percent) values ($activity.id, $housemate.id, $percent)
  buy_offsets:
    does: Buy and retire whole tonnes of credits against a year.
    args: {ledger_year_id: ref ledger_years, project_id: ref offset_projects, tonnes: int 1..50}
    breaks:
      verified_credits: not $project.verified
      no_overclaiming: 1000 * ($tonnes + (select coalesce(sum(p.tonnes), 0) from offset_purchases p where p.ledger_year_id = $ledger_year.id)) > (select coalesce(sum(kg), 0) from activities where ledger_year_id = $ledger_year.id)
    do:
      - insert into offset_purchases (ledger_year_id, project_id, tonnes, cost) values ($ledger_year.id, $project.id, $tonnes, $tonnes * $project.price_per_tonne)
  change_region:
    does: Set the home region for future entries. Past entries keep their factors.
    args: {region_id: ref regions}
    do:
      - update users set region_id = $region.id where id = $me.id
  category_breakdown:
    does: A year's gross household kg by category, and the user's own part after apportionments.
    args: {ledger_year_id: ref ledger_years}
    return: select t.category, round(sum(a.kg), 2) as gross_kg, round(sum(a.kg * (100 - (select coalesce(sum(percent), 0) from apportionments where activity_id = a.id)) / 100.0), 2) as own_kg from activities a join activity_types t on t.id = a.type_id where a.ledger_year_id = $ledger_year.id group by t.category
  year_summary:
    does: Gross household kg and offset kg for each year.
    return: select y.id, y.year, (select round(coalesce(sum(kg), 0), 2) from activities where ledger_year_id = y.id) as gross_kg, (select 1000 * coalesce(sum(tonnes), 0) from offset_purchases where ledger_year_id = y.id) as offset_kg from ledger_years y where y.user_id = $me.id
tasks:
  road_trip:
    ask: [We drove the $v.name $km km on $d. Log the gasoline it burned., "Work out the gasoline for $km km in the $v.name and log it for $d."]
    pick: {v: ref vehicles, km: int 200..900 step 100, d: date -20..-1}
    solve: log_activity(type_id=one(list_activity_types(name='gasoline')).id, happened_on=d, quantity=round(km * v.litres_per_100km / 100, 2))
  flight_for_two:
    ask: $h.name and I did $r.name and back by air. Log our flying as one entry on $d for both passengers, and give $h.name half.
    pick: {h: ref housemates, r: ref routes, d: date -25..-2}
    solve: |
      a = log_activity(type_id=one(list_activity_types(name='flying')).id, happened_on=d, quantity=4 * r.one_way_km)
      apportion(activity_id=a.id, housemate_id=h.id, percent=50)
  share_the_bills:
    ask: ["Give $h.name $p% of every $t.name entry of this year.", "$h.name should carry $p percent of each of this year's $t.name entries."]
    pick: {h: ref housemates, p: int 20..45 step 5, t: "ref activity_types where id in (1, 3)"}
    solve: |
      hid = h.id
      for a in some(list_activities(type_id=t.id, ledger_year_id=top(list_ledger_years(), 'year').id)):
        apportion(activity_id=a.id, housemate_id=hid, percent=p)
  remove_suite:
    ask: The basement tenant's power ran through our meter. Take $k kWh off each of this year's electricity entries.
    pick: {k: int 60..150 step 10}
    solve: |
      for a in some(list_activities(type_id=one(list_activity_types(name='electricity')).id, ledger_year_id=top(list_ledger_years(), 'year').id)):
        correct_quantity(activity_id=a.id, quantity=a.quantity - k)
  wrong_entry:
    ask: [Entry $a.entry isn't ours. Delete it., Get rid of $a.entry; I logged it by mistake.]
    pick: {a: ref activities}
    solve: |
      if a.ledger_year.published: decline('published_years')
      remove_activity(activity_id=a.id)
  offset:
    ask: [Buy $k tonnes from $p.name against $y.year., Offset $k more tonnes of $y.year with $p.name.]
    pick: {k: int 2..8, p: ref offset_projects, y: ref ledger_years}
    solve: |
      if not p.verified: decline('verified_credits')
      s = one([s for s in year_summary() if s.year == y.year])
      if s.offset_kg + 1000 * k > s.gross_kg: decline('no_overclaiming')
      buy_offsets(ledger_year_id=s.id, project_id=p.id, tonnes=k)
  near_neutral:
    ask: Offset as many more whole tonnes of $y.year as I can without passing its gross emissions, from the cheapest verified project.
    pick: {y: ref ledger_years}
    solve: |
      s = one([s for s in year_summary() if s.year == y.year])
      buy_offsets(ledger_year_id=s.id, project_id=bottom(list_offset_projects(verified=True), 'price_per_tonne').id, tonnes=floor((s.gross_kg - s.offset_kg) / 1000))
  set_budget:
    ask: Make my $c budget $p% below last year's gross for that category, rounded down to a whole kilogram.
    pick: {c: enum home|transport|food, p: int 5..20 step 5}
    solve: |
      g = one([r for r in category_breakdown(ledger_year_id=bottom(list_ledger_years(), 'year').id) if r.category == c]).gross_kg
      lim = floor(round(g * (100 - p) / 100, 6))
      b = list_budgets(category=c)
      if len(b) > 0:
        update_budget(budget_id=b[0].id, limit_kg=lim)
      else:
        create_budget(category=c, limit_kg=lim)
  cottage_power:
    ask: We used $k kWh of electricity at a rented cottage in $r.name. Log it for $d with that province's grid.
    pick: {k: int 80..260 step 10, r: ref regions where id != $me.region_id, d: date -30..-3}
    solve: log_activity(type_id=one(list_activity_types(name='electricity')).id, happened_on=d, quantity=k, region_id=r.id)
  year_on_year:
    ask: How many kg is this year's gross $c total above last year's? Nearest whole kg, negative if it's lower.
    pick: {c: enum home|transport|food}
    answer: int
    solve: |
      ys = list_ledger_years()
      cur = one([r for r in category_breakdown(ledger_year_id=top(ys, 'year').id) if r.category == c]).gross_kg
      old = one([r for r in category_breakdown(ledger_year_id=bottom(ys, 'year').id) if r.category == c]).gross_kg
      assume(abs(cur - old - floor(cur - old) - 0.5) > 0.01)
      answer(round(cur - old))
  other_grid:
    ask: What would all my $y.year electricity have emitted on the $r.name grid, to the nearest kg?
    pick: {y: ref ledger_years, r: ref regions where id != $me.region_id}
    answer: int
    solve: answer(round(r.grid_kg_per_kwh * sum([a.quantity for a in list_activities(ledger_year_id=y.id, type_id=one(list_activity_types(name='electricity')).id)])))
