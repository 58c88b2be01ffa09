name: WarehousePipelineBackfills
category: analytics
about: The orchestration console of an online grocer's data warehouse, used by a data engineer. Every asset has one partition a day.
me: engineers
today: 02-08..11-25
policy:
  closed_books: Never rebuild a partition dated on or before its asset's frozen-through date.
  reserved_pool: Never run anything but a tier 1 asset on a reserved compute pool.
  committed_pause: Never pause the schedule of an asset that has a freshness commitment.
tables:
  engineers:
    rows: 4
    owner: id
    public: true
    tools: list, update(pager_handle)
    columns:
      name: text {name} unique
      pager_handle: text {user_name}
  teams:
    rows: [[Finance], [Growth], [Fulfillment]]
    tools: list, get
    columns: {name: text unique}
  pools:
    rows: [[spot, 1, 0], [standard, 2, 0], [priority, 4, 1]]
    tools: list, get
    columns: {name: text unique, credits_per_minute: int, reserved: bool, credits_left: int 2500..5000 step 100}
  assets:
    rows: [[raw_orders, 3, 2], [raw_refunds, 1, 2], [raw_clicks, 2, 3], [stg_orders, 3, 2], [stg_sessions, 2, 3], [fct_revenue, 1, 1], [fct_funnel, 2, 2], [rpt_margin, 1, 1], [rpt_pick_rates, 3, 1]]
    tools: list, get, update(owner_id)
    columns:
      name: text unique
      team_id: ref teams
      tier: int
      owner_id: ref engineers
      build_minutes: int 4..28
      frozen_through: date = case when $n in (6, 8) then add_days($today, -5) end
      paused: bool = 0
  dependencies:
    rows: [[4, 1], [5, 3], [6, 4], [6, 2], [7, 5], [7, 4], [8, 6], [9, 4]]
    unique: asset_id, upstream_id
    tools: list, delete
    columns: {asset_id: ref assets, upstream_id: ref assets}
  partitions:
    rows: 8 per asset_id
    tools: list, get
    columns:
      asset_id: ref assets
      day: date = add_days($today, $n - 9)
      state: enum fresh|stale|failed = case when $asset_id = 3 and $n > 1 and rand(1, 8) > 1 then 'failed' when $asset_id = 1 and $n in (6, 8) then 'failed' when exists (select 1 from dependencies d join partitions p on p.asset_id = d.upstream_id where d.asset_id = $asset_id and p.day = $day and p.state != 'fresh') then 'stale' else 'fresh' end
  runs:
    rows: 1 per partition_id
    tools: list, get
    columns:
      partition_id: ref partitions where state = 'failed'
      pool_id: ref pools where not reserved
      credits: int = $partition.asset.build_minutes * $pool.credits_per_minute
      outcome: enum succeeded|failed = 'failed'
  invalidations:
    rows: 0
    tools: list
    columns: {asset_id: ref assets, first_day: date, last_day: date}
  commitments:
    rows: [[6, 1], [7, 2], [8, 1], [9, 3]]
    unique: asset_id
    tools: list, get, create(asset_id, team_id, max_lag_days), update(max_lag_days), delete
    about: Freshness commitments.
    columns: {asset_id: ref assets, team_id: ref teams, max_lag_days: int 1..3}
  incidents:
    rows: 1
    fixed: true
    tools: list, get
    columns:
      asset_id: ref assets = 3
      assignee_id: ref engineers
      severity: enum sev1*0|sev2|sev3
      status: enum open|resolved*0
  checks:
    rows: 2 per asset_id
    unique: asset_id, kind
    tools: list, create(asset_id, kind, blocking), update(blocking), delete
    columns:
      asset_id: ref assets
      kind: enum not_null|unique_key|row_count
      blocking: bool 50%
  dashboards:
    rows: [[Daily trading, 6], [Checkout funnel, 7], [Board margin pack, 8], [Picker league, 9]]
    tools: list
    columns: {title: text unique, asset_id: ref assets, weekly_viewers: int 8..240}
  alert_subscriptions:
    rows: 2 per engineer_id
    owner: engineer_id
    unique: engineer_id, asset_id
    tools: list, create(asset_id, channel), delete
    columns: {engineer_id: ref engineers, asset_id: ref assets, channel: enum chat|email|pager}
views:
  lineage: with recursive r(asset_id, upstream_id) as (select asset_id, upstream_id from dependencies union select r.asset_id, d.upstream_id from r join dependencies d on d.asset_id = r.upstream_id) select * from r
invariants:
  the graph has no cycle: not exists (select 1 from lineage where asset_id = upstream_id)
  pools are never overdrawn: not exists (select 1 from pools where credits_left < 0)
  a fresh partition has fresh inputs: not exists (select 1 from partitions p join dependencies d on d.asset_id = p.asset_id join partitions u on u.asset_id = d.upstream_id and u.day = p.day where p.state = 'fresh' and u.state != 'fresh')
tools:
  build_partition:
    does: Rebuild one partition whose direct upstreams are fresh for that day. It costs build minutes times the pool's rate, and leaves that day's fresh downstream partitions stale.
    args: {asset_id: ref assets, day: date, pool_id: ref pools}
    let:
      part: (select id from partitions where asset_id = $asset.id and day = $day)
      cost: $asset.build_minutes * $pool.credits_per_minute
    require:
      There is no such partition: $part is not null
      An upstream is not fresh that day: not exists (select 1 from dependencies d join partitions u on u.asset_id = d.upstream_id where d.asset_id = $asset.id and u.day = $day and u.state != 'fresh')
      The pool is out of credits: $pool.credits_left >= $cost
    breaks:
      closed_books: $asset.frozen_through is not null and $day <= $asset.frozen_through
      reserved_pool: $pool.reserved and $asset.tier != 1
    do:
      - update pools set credits_left = credits_left - $cost where id = $pool.id
      - update partitions set state = 'stale' where day = $day and state = 'fresh' and asset_id in (select asset_id from lineage where upstream_id = $asset.id)
      - update partitions set state = 'fresh' where id = $part
      - insert into runs (partition_id, pool_id, credits, outcome) values ($part, $pool.id, $cost, 'succeeded')
  invalidate_partitions:
    does: Mark an asset's fresh partitions in a date range stale, with everything downstream of them.
    args: {asset_id: ref assets, first_day: date, last_day: date}
    require:
      The range must run forwards and end by yesterday: $first_day <= $last_day and $last_day < $today
    do:
      - update partitions set state = 'stale' where state = 'fresh' and day between $first_day and $last_day and (asset_id = $asset.id or asset_id in (select asset_id from lineage where upstream_id = $asset.id))
      - insert into invalidations (asset_id, first_day, last_day) values ($asset.id, $first_day, $last_day)
  build_plan:
    does: The partitions of one day that are not fresh, among an asset and all its upstreams, in a workable build order.
    args: {asset_id: ref assets, day: date}
    return: select a.id as asset_id, a.name, a.build_minutes, p.state from assets a join partitions p on p.asset_id = a.id where p.day = $day and p.state != 'fresh' and (a.id = $asset.id or a.id in (select upstream_id from lineage where asset_id = $asset.id)) order by (select count(*) from lineage where asset_id = a.id), a.id
  downstream_of:
    does: Every asset that depends on this one, directly or not.
    args: {asset_id: ref assets}
    return: select a.id as asset_id, a.name, a.tier from lineage l join assets a on a.id = l.asset_id where l.upstream_id = $asset.id
  freshness_report:
    does: Each commitment's lag, in days since its asset's newest fresh partition. It is breached when the lag is above the maximum.
    return: select c.asset_id, a.name, a.owner_id, c.max_lag_days, coalesce(days((select max(day) from partitions where asset_id = a.id and state = 'fresh'), $today), 99) as lag_days from commitments c join assets a on a.id = c.asset_id
  add_dependency:
    does: Make an asset read from another. On days when the new upstream is not fresh, the asset and its downstreams go stale.
    args: {asset_id: ref assets, upstream_id: ref assets}
    require:
      That would make a cycle: $asset.id != $upstream.id and not exists (select 1 from lineage where asset_id = $upstream.id and upstream_id = $asset.id)
    do:
      - update partitions set state = 'stale' where state = 'fresh' and day in (select day from partitions where asset_id = $upstream.id and state != 'fresh') and (asset_id = $asset.id or asset_id in (select asset_id from lineage where upstream_id = $asset.id))
      - insert into dependencies (asset_id, upstream_id) values ($asset.id, $upstream.id)
  set_schedule:
    does: Pause or resume an asset's nightly schedule.
    args: {asset_id: ref assets, paused: bool}
    breaks:
      committed_pause: $paused and exists (select 1 from commitments where asset_id = $asset.id)
    do: [update assets set paused = $paused where id = $asset.id]
  open_incident:
    does: Open an incident on an asset that has none open. It is assigned to the asset's owner.
    args: {asset_id: ref assets, severity: enum sev1|sev2|sev3}
    require:
      One is open already: not exists (select 1 from incidents where asset_id = $asset.id and status = 'open')
    do:
      - insert into incidents (asset_id, assignee_id, severity, status) values ($asset.id, $asset.owner_id, $severity, 'open')
  resolve_incident:
    does: Resolve an incident once all its asset's partitions are fresh.
    args: {incident_id: ref incidents}
    require:
      It is resolved: $incident.status = 'open'
      Partitions still need building: not exists (select 1 from partitions where asset_id = $incident.asset_id and state != 'fresh')
    do: [update incidents set status = 'resolved' where id = $incident.id]
tasks:
  clickstream:
    ask: The click vendor has redelivered its files. Backfill each failed raw_clicks partition on the $p.name pool and resolve the incident. Leave downstream alone.
    pick: {p: ref pools where not reserved}
    solve: |
      a = one(list_assets(name='raw_clicks'))
      for x in some(list_partitions(asset_id=a.id, state='failed')): build_partition(asset_id=a.id, day=x.day, pool_id=p.id)
      resolve_incident(incident_id=one(list_incidents(asset_id=a.id, status='open')).id)
  catch_up:
    ask:
      - Get every partition of $a.name from $d onward fresh, using the $p.name pool. Build only what's needed, upstreams included.
      - $a.name has holes. On $p.name, build whatever isn't fresh in it and its upstreams for $d and later, and nothing else.
    pick: {a: ref assets where id > 5, d: date -4..-3, p: ref pools where not reserved}
    solve: |
      for x in list_partitions(asset_id=a.id):
        if x.day >= d and x.state != 'fresh':
          for s in build_plan(asset_id=a.id, day=x.day): build_partition(asset_id=s.asset_id, day=x.day, pool_id=p.id)
  rerun:
    ask: [Rerun just $a.name for $d on the $p.name pool., "I've fixed the SQL in $a.name. Rebuild its $d partition on $p.name, nothing else."]
    pick: {a: "ref assets where id in (2, 4, 6, 8, 9)", d: date -8..-2, p: ref pools}
    solve: |
      if a.frozen_through and d <= a.frozen_through: decline('closed_books')
      if p.reserved and a.tier != 1: decline('reserved_pool')
      build_partition(asset_id=a.id, day=d, pool_id=p.id)
  pause:
    ask: [Pause the nightly run of $a.name while I refactor it., Turn off the schedule for $a.name for now.]
    pick: {a: ref assets}
    solve: |
      if list_commitments(asset_id=a.id): decline('committed_pause')
      set_schedule(asset_id=a.id, paused=True)
  breaches:
    ask: Open an incident for each asset that's breaching its freshness commitment, sev1 for tier 1 assets and sev2 for the rest.
    solve: |
      top_tier = [a.id for a in list_assets(tier=1)]
      for r in some([r for r in freshness_report() if r.lag_days > r.max_lag_days]): open_incident(asset_id=r.asset_id, severity='sev1' if r.asset_id in top_tier else 'sev2')
  bad_source:
    ask: The source behind $a.name sent duplicates from $d through yesterday. Mark those days stale, and give it a blocking unique key check, tightening the existing one if there is one.
    pick: {a: ref assets where id < 3, d: date -4..-2}
    solve: |
      invalidate_partitions(asset_id=a.id, first_day=d, last_day=add_days(today, -1))
      c = list_checks(asset_id=a.id, kind='unique_key')
      if not c: create_check(asset_id=a.id, kind='unique_key', blocking=True)
      elif not c[0].blocking: update_check(check_id=c[0].id, blocking=True)
  rewire:
    ask: $a.name now joins to $u.name. Add that dependency.
    pick: {a: "ref assets where id in (7, 8, 9)", u: "ref assets where id in (2, 5)"}
    solve: add_dependency(asset_id=a.id, upstream_id=u.id)
  watch:
    ask: I'm changing $a.name this week. Subscribe me by $c to everything downstream of it that I have no alert on yet.
    pick: {a: ref assets where id < 5, c: enum chat|email|pager}
    solve: |
      have = [s.asset_id for s in list_alert_subscriptions()]
      for x in downstream_of(asset_id=a.id):
        if x.asset_id not in have: create_alert_subscription(asset_id=x.asset_id, channel=c)
  estimate:
    ask: How many credits would it take on the $p.name pool to get yesterday's $a.name fresh, upstreams included?
    pick: {a: ref assets where id > 3, p: ref pools where not reserved}
    answer: int
    solve: answer(sum(s.build_minutes for s in build_plan(asset_id=a.id, day=add_days(today, -1))) * p.credits_per_minute)
  blast_radius:
    ask: Adding up the dashboards downstream of $a.name, how many weekly viewers would an outage hit?
    pick: {a: ref assets where id < 6}
    answer: int
    solve: |
      ids = [x.asset_id for x in downstream_of(asset_id=a.id)]
      answer(sum(d.weekly_viewers for d in list_dashboards() if d.asset_id in ids))
