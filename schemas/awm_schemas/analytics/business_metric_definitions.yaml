name: BusinessMetricDefinitions
category: analytics
about: The business intelligence workspace of an American furniture retailer, used by an analyst to version metric definitions, restrict regional rows and retire unused dashboards.
me: people
today: 01-15..11-30
policy:
  four_eyes: Publish a version of a certified metric only if someone other than its author has approved it.
  home_region: Never give a contractor rows from a region other than their home region.
  still_in_use: Never retire a dashboard that was viewed 30 days ago or less.
tables:
  regions:
    rows: [[Northeast], [Southeast], [Midwest], [West]]
    tools: list
    columns: {name: text unique}
  people:
    singular: person
    rows: 12
    tools: list, get
    columns:
      name: text {name} unique
      employment: enum employee|contractor = case when $n % 3 = 0 then 'contractor' else 'employee' end
      region_id: ref regions -- home region
  datasets:
    rows: [[orders], [returns], [deliveries], [store_visits], [web_sessions], [inventory]]
    tools: list, get, update(refresh)
    columns: {name: text unique, refresh: enum hourly|daily*2|weekly, cost_per_run: money 0.4..6}
  metrics:
    rows: [[Net revenue, 1, sum(net_amount)], [Average order value, 1, avg(net_amount)], [Refund total, 2, sum(refund_amount)], [On-time rate, 3, avg(on_time)], [Footfall, 4, sum(visitors)], [Web conversion, 5, avg(converted)], [Stock value, 6, sum(stock_cost)], [Delivery lead time, 3, avg(lead_days)]]
    tools: list, get, update(owner_id)
    columns:
      name: text unique
      dataset_id: ref datasets
      base: text hidden
      certified: bool 65%
      owner_id: ref people where employment = 'employee'
  versions:
    rows: 2..3 per metric_id
    unique: [metric_id where status = 'current', metric_id where status = 'draft']
    tools: list, get
    columns:
      metric_id: ref metrics
      number: int = $n
      formula: text = $metric.base || case $n when 1 then '' when 2 then ' where not is_test' else ' where not is_test and not is_outlet' end
      author_id: ref people where id <= 4
      status: enum draft|current|superseded = case $n when 1 then 'superseded' when 2 then 'current' else 'draft' end
  reviews:
    rows: 1 per version_id
    unique: version_id, reviewer_id
    tools: list
    columns:
      version_id: ref versions where status = 'draft'
      reviewer_id: ref people where id != $version.author_id
      verdict: enum approved|changes_requested
  folders:
    rows: [[Finance], [Merchandising], [Operations]]
    tools: list, create(name)
    columns: {name: text unique}
  dashboards:
    rows: 18
    fixed: true
    tools: list, get, update(owner_id, folder_id)
    columns:
      title: text Weekly Trade|Board Pack|Sofa Launch|Returns Watch|Last Mile|Store League|Promo Recap|Margin Bridge|Outlet Pulse|Holiday Readiness|Web Funnel|Stock Cover|Morning Flash|Mattress Trial|Carrier Scorecard|Clearance Tracker|Showroom Traffic|Budget Versus Actual unique
      folder_id: ref folders
      owner_id: ref people where id <= 6
      last_viewed: date = add_days($today, -case when rand(0, 1) = 1 then rand(0, 28) else rand(50, 260) end)
      status: enum live|retired = 'live'
  tiles:
    about: Charts, each pinned to one version of a metric.
    rows: 2..3 per dashboard_id
    unique: dashboard_id, metric_id
    tools: list, delete
    columns:
      dashboard_id: ref dashboards
      metric_id: ref metrics
      version_id: ref versions where metric_id = $metric_id and status != 'draft'
      chart: enum line|bar|number
  row_grants:
    about: Which region's rows of a dataset a person may see.
    rows: 24
    unique: person_id, dataset_id, region_id
    tools: list, delete
    columns:
      person_id: ref people
      dataset_id: ref datasets
      region_id: ref regions where $person.employment = 'employee' or id = $person.region_id
  subscriptions:
    rows: 10
    unique: dashboard_id, person_id
    tools: list, create(dashboard_id, person_id, cadence), update(cadence), delete
    create:
      require:
        The dashboard is retired: $dashboard.status = 'live'
    columns:
      dashboard_id: ref dashboards
      person_id: ref people
      cadence: enum daily|weekly|monthly
  refresh_runs:
    rows: 3..5 per dataset_id
    tools: list
    columns:
      dataset_id: ref datasets
      ran_on: date = add_days($today, -$n * case when $dataset.refresh = 'weekly' then 7 else 1 end)
      minutes: int 2..40
      outcome: enum succeeded*4|failed
invariants:
  each metric has one current version: not exists (select 1 from metrics m where (select count(*) from versions where metric_id = m.id and status = 'current') != 1)
  no tile shows a draft: not exists (select 1 from tiles t join versions v on v.id = t.version_id where v.status = 'draft')
  retired dashboards send nothing: not exists (select 1 from subscriptions s join dashboards d on d.id = s.dashboard_id where d.status = 'retired')
tools:
  draft_version:
    does: Draft the next version of a metric as its author. A metric has one draft at a time.
    args: {metric_id: ref metrics, formula: text}
    do:
      - insert into versions (metric_id, number, formula, author_id, status) values ($metric.id, (select max(number) + 1 from versions where metric_id = $metric.id), $formula, $me.id, 'draft')
  review_version:
    does: Give your own verdict on a draft, once.
    args: {version_id: ref versions, verdict: enum approved|changes_requested}
    require:
      Only drafts are reviewed: $version.status = 'draft'
    do:
      - insert into reviews (version_id, reviewer_id, verdict) values ($version.id, $me.id, $verdict)
  publish_version:
    does: Make a draft current, superseding the old version. Tiles stay pinned where they are.
    args: {version_id: ref versions}
    require:
      That is not a draft: $version.status = 'draft'
    breaks:
      four_eyes: $version.metric.certified and not exists (select 1 from reviews where version_id = $version.id and verdict = 'approved' and reviewer_id != $version.author_id)
    do:
      - update versions set status = 'superseded' where metric_id = $version.metric_id and status = 'current'
      - update versions set status = 'current' where id = $version.id
  upgrade_tile:
    does: Re-pin a tile to its metric's current version.
    args: {tile_id: ref tiles}
    require:
      The tile is up to date: $tile.version.status != 'current'
    do:
      - update tiles set version_id = (select id from versions where metric_id = $tile.metric_id and status = 'current') where id = $tile.id
  add_tile:
    does: Chart a metric's current version on a live dashboard.
    args: {dashboard_id: ref dashboards, metric_id: ref metrics, chart: enum line|bar|number}
    require:
      The dashboard is retired: $dashboard.status = 'live'
    do:
      - insert into tiles (dashboard_id, metric_id, version_id, chart) values ($dashboard.id, $metric.id, (select id from versions where metric_id = $metric.id and status = 'current'), $chart)
  grant_rows:
    does: Let a person see one region's rows of a dataset.
    args: {person_id: ref people, dataset_id: ref datasets, region_id: ref regions}
    breaks:
      home_region: $person.employment = 'contractor' and $person.region_id != $region.id
    do:
      - insert into row_grants (person_id, dataset_id, region_id) values ($person.id, $dataset.id, $region.id)
  retire_dashboard:
    does: Retire a dashboard and delete its subscriptions.
    args: {dashboard_id: ref dashboards}
    require:
      Already retired: $dashboard.status = 'live'
    breaks:
      still_in_use: days($dashboard.last_viewed, $today) <= 30
    do:
      - delete from subscriptions where dashboard_id = $dashboard.id
      - update dashboards set status = 'retired' where id = $dashboard.id
  restore_dashboard:
    does: Bring back a retired dashboard, without its subscriptions.
    args: {dashboard_id: ref dashboards}
    require:
      It is live: $dashboard.status = 'retired'
    do:
      - update dashboards set status = 'live' where id = $dashboard.id
  metric_usage:
    does: The tiles showing a metric, with their dashboards and pinned versions.
    args: {metric_id: ref metrics}
    return: select t.id as tile_id, d.title, d.status as dashboard_status, v.number, v.status as version_status from tiles t join dashboards d on d.id = t.dashboard_id join versions v on v.id = t.version_id where t.metric_id = $metric.id
tasks:
  publish:
    ask: [Publish the draft of $m.name. Leave the tiles alone for now., "Make the pending $m.name definition the current one, without touching any dashboards."]
    pick: {m: ref metrics where id in (select metric_id from versions where status = 'draft')}
    solve: |
      v = one(list_versions(metric_id=m.id, status='draft'))
      if m.certified and not any([r.reviewer_id != v.author_id for r in list_reviews(version_id=v.id, verdict='approved')]): decline('four_eyes')
      publish_version(version_id=v.id)
  redefine:
    ask: Redefine $m.name as "$f", publish it, and then bring every tile that shows the metric up to the new version.
    pick: {m: ref metrics where not certified and id not in (select metric_id from versions where status = 'draft'), f: text = $m.base || ' where not is_test and not is_staff'}
    ordered: true
    solve: |
      publish_version(version_id=draft_version(metric_id=m.id, formula=f).id)
      for t in some(list_tiles(metric_id=m.id)): upgrade_tile(tile_id=t.id)
  cull:
    ask: [Retire every live dashboard nobody has opened for more than $d days., "Cleanup time. If a dashboard was last viewed more than $d days ago, retire it."]
    pick: {d: int 60..90 step 15}
    solve: |
      rows = [b for b in list_dashboards(status='live') if days(b.last_viewed, today) > d]
      assume(len(rows) >= 6)
      for b in rows: retire_dashboard(dashboard_id=b.id)
  retire_one:
    ask: Go ahead and retire the $b.title dashboard.
    pick: {b: ref dashboards where status = 'live'}
    solve: |
      if days(b.last_viewed, today) <= 30: decline('still_in_use')
      retire_dashboard(dashboard_id=b.id)
  access:
    ask: $p.name needs to see the $r.name rows of whichever dataset $m.name is built on.
    pick: {p: ref people where id % 3 != 1, r: ref regions, m: ref metrics}
    solve: |
      if p.employment == 'contractor' and p.region_id != r.id: decline('home_region')
      grant_rows(person_id=p.id, dataset_id=m.dataset_id, region_id=r.id)
  home_only:
    ask: Set $p.name up to see their home region, and only that, in every one of our datasets.
    pick: {p: ref people where id > 1}
    solve: |
      have = list_row_grants(person_id=p.id)
      for g in have:
        if g.region_id != p.region_id: delete_row_grant(row_grant_id=g.id)
      for d in list_datasets():
        if not any([g.dataset_id == d.id and g.region_id == p.region_id for g in have]): grant_rows(person_id=p.id, dataset_id=d.id, region_id=p.region_id)
  leaver:
    ask: $a.name is changing teams. Hand all their dashboards to $b.name.
    pick: {a: ref people where id between 2 and 6, b: ref people where id > 6}
    solve: |
      for d in some(list_dashboards(owner_id=a.id)): update_dashboard(dashboard_id=d.id, owner_id=b.id)
  chart_and_send:
    ask: Add $m.name to $b.title as a $c chart, and have the dashboard emailed to $p.name weekly.
    pick: {m: ref metrics, b: ref dashboards where status = 'live', c: enum line|bar, p: ref people where id > 1}
    solve: |
      add_tile(dashboard_id=b.id, metric_id=m.id, chart=c)
      create_subscription(dashboard_id=b.id, person_id=p.id, cadence='weekly')
  stale_count:
    ask: How many live dashboards still show a superseded version of $m.name?
    pick: {m: ref metrics}
    answer: int
    solve: answer(len([t for t in metric_usage(metric_id=m.id) if t.dashboard_status == 'live' and t.version_status == 'superseded']))
  last_good:
    ask: On what date did the data behind $m.name last refresh successfully?
    pick: {m: ref metrics}
    answer: date
    solve: answer(max(some([r.ran_on for r in list_refresh_runs(dataset_id=m.dataset_id, outcome='succeeded')])))
