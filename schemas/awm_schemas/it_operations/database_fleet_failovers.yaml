name: DatabaseFleetFailovers
category: it_operations
about: A company's database operations console, used by an administrator who checks replica lag, schedules version upgrades and promotes standbys.
me: admins
today: 01-10..11-10
policy:
  lag_limit: Never promote a standby whose replication lag is more than 30 seconds.
  change_freeze: Never schedule a production cluster's upgrade for a day within a change freeze, first and last days included.
  last_standby: Never retire a production cluster's only remaining standby.
tables:
  admins:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  teams:
    rows: [[Payments], [Storefront], [Logistics]]
    tools: list, get, update(channel)
    columns: {name: text unique, channel: "text = lower($name) || '-oncall'"}
  zones:
    rows: [[east-a], [east-b], [west-a]]
    tools: list
    columns: {name: text unique}
  versions:
    rows: [["14.11", 60], ["15.6", 420], ["16.4", 790]]
    tools: list, get
    columns: {label: text unique, support_ends: date}
  sizes:
    rows: [[small, 140], [medium, 390], [large, 960]]
    tools: list
    columns: {name: text unique, monthly_cost: money}
  clusters:
    rows: [[ledger, 1, production], [refunds, 1, production], [catalog, 2, production], [carts, 2, production], [reviews, 2, production], [routing, 3, production], [parcels, 3, production], [ledger-stg, 1, staging], [catalog-stg, 2, staging], [routing-stg, 3, staging]]
    tools: list, get, update(team_id, retention_days)
    columns:
      name: text unique
      team_id: ref teams
      environment: enum production|staging
      version_id: ref versions = case when $n % 5 = 0 then 3 else rand(1, 2) end
      size_id: ref sizes = case $environment when 'staging' then 1 else rand(2, 3) end
      retention_days: int 7..35 step 7
  nodes:
    rows: 2..3 per cluster_id
    tools: list, get
    columns:
      cluster_id: ref clusters
      hostname: text = $cluster.name || '-0' || $n
      zone_id: ref zones = 1 + ($cluster_id + $n) % 3
      role: enum primary|standby|retired = case $n when 1 then 'primary' else 'standby' end
      lag_seconds: int = case when $n = 1 then 0 when rand(1, 4) = 1 then rand(35, 400) else rand(1, 25) end
      disk_gb: int = 200 + 100 * ($cluster_id % 4)
      used_gb: int = $disk_gb * (50 + $cluster_id * 17 % 42) / 100 + rand(0, 6)
  backups:
    rows: 2 per cluster_id
    tools: list, get, delete
    columns:
      cluster_id: ref clusters
      taken_on: date = add_days($today, case $n when 1 then -rand(10, 40) else -rand(1, 7) end)
      size_gb: int = (select used_gb from nodes where cluster_id = $cluster_id and role = 'primary') - rand(2, 12)
  freezes:
    rows: [[Quarterly audit, 8, 14], [Promotion week, 24, 30]]
    singular: freeze
    tools: list, get, create(name, starts_on, ends_on), update(ends_on), delete
    columns: {name: text unique, starts_on: date, ends_on: date}
  upgrades:
    rows: 2
    fixed: true
    unique: cluster_id where status = 'scheduled'
    tools: list, get
    columns:
      cluster_id: ref clusters where version_id < 3
      version_id: ref versions = $cluster.version_id + 1
      run_on: date = add_days($today, case $n when 1 then 0 else 18 end)
      status: enum scheduled|done|cancelled = 'scheduled'
  failovers:
    rows: 3
    tools: list
    columns:
      cluster_id: ref clusters
      promoted_id: ref nodes where cluster_id = $cluster_id and role = 'primary'
      happened_on: date -120..-10
  alerts:
    rows: 1 per node_id
    tools: list, update(acknowledged)
    columns:
      node_id: ref nodes where lag_seconds > 30 or used_gb * 100 > disk_gb * 85
      kind: enum lag|disk = case when $node.lag_seconds > 30 then 'lag' else 'disk' end
      acknowledged: bool 20%
invariants:
  each cluster has exactly one primary: not exists (select 1 from clusters c where (select count(*) from nodes where cluster_id = c.id and role = 'primary') <> 1)
  data fits its disk: not exists (select 1 from nodes where used_gb > disk_gb)
  primaries have no lag: not exists (select 1 from nodes where role = 'primary' and lag_seconds > 0)
tools:
  promote_standby:
    does: Make a standby its cluster's primary. The old primary becomes a standby.
    args: {node_id: ref nodes}
    require:
      It is not a standby: $node.role = 'standby'
    breaks:
      lag_limit: $node.lag_seconds > 30
    do:
      - insert into failovers (cluster_id, promoted_id, happened_on) values ($node.cluster_id, $node.id, $today)
      - update nodes set role = 'standby' where cluster_id = $node.cluster_id and role = 'primary'
      - update nodes set role = 'primary', lag_seconds = 0 where id = $node.id
  add_standby:
    does: Clone the primary into a new standby in a zone.
    args: {cluster_id: ref clusters, zone_id: ref zones}
    do:
      - insert into nodes (cluster_id, hostname, zone_id, role, lag_seconds, disk_gb, used_gb) select $cluster.id, $cluster.name || '-0' || (1 + (select count(*) from nodes where cluster_id = $cluster.id)), $zone.id, 'standby', 0, disk_gb, used_gb from nodes where cluster_id = $cluster.id and role = 'primary'
  retire_standby:
    does: Take a standby out of service for good.
    args: {node_id: ref nodes}
    require:
      It is not a standby: $node.role = 'standby'
    breaks:
      last_standby: $node.cluster.environment = 'production' and (select count(*) from nodes where cluster_id = $node.cluster_id and role = 'standby') = 1
    do:
      - update nodes set role = 'retired' where id = $node.id
  grow_disk:
    does: Enlarge a node's disk to a new size.
    args: {node_id: ref nodes, disk_gb: int 100..8000}
    require:
      Only a live node's disk can grow, and never shrink: $node.role <> 'retired' and $disk_gb > $node.disk_gb
    do:
      - update nodes set disk_gb = $disk_gb where id = $node.id
  take_backup:
    does: Take a full backup of a cluster now.
    args: {cluster_id: ref clusters}
    do:
      - insert into backups (cluster_id, taken_on, size_gb) select $cluster.id, $today, used_gb from nodes where cluster_id = $cluster.id and role = 'primary'
  schedule_upgrade:
    does: Schedule an upgrade to a newer version. A cluster may have one scheduled.
    args: {cluster_id: ref clusters, version_id: ref versions, run_on: date}
    require:
      That version is not newer: $version.id > $cluster.version_id
      That day has passed: $run_on >= $today
    breaks:
      change_freeze: $cluster.environment = 'production' and exists (select 1 from freezes where $run_on between starts_on and ends_on)
    do:
      - insert into upgrades (cluster_id, version_id, run_on, status) values ($cluster.id, $version.id, $run_on, 'scheduled')
  cancel_upgrade:
    does: Cancel a scheduled upgrade.
    args: {upgrade_id: ref upgrades}
    require:
      It is not scheduled: $upgrade.status = 'scheduled'
    do:
      - update upgrades set status = 'cancelled' where id = $upgrade.id
  run_upgrade:
    does: Run an upgrade that is due. The cluster needs a backup taken today.
    args: {upgrade_id: ref upgrades}
    require:
      It is not due: $upgrade.status = 'scheduled' and $upgrade.run_on <= $today
      Take a backup first: exists (select 1 from backups where cluster_id = $upgrade.cluster_id and taken_on = $today)
    do:
      - update clusters set version_id = $upgrade.version_id where id = $upgrade.cluster_id
      - update upgrades set status = 'done' where id = $upgrade.id
  fleet_costs:
    does: Each cluster's monthly cost, its size's price for each node not retired.
    return: select c.name, c.team_id, c.environment, count(*) * s.monthly_cost as monthly_cost from clusters c join sizes s on s.id = c.size_id join nodes n on n.cluster_id = c.id and n.role <> 'retired' group by c.id
tasks:
  promote:
    ask:
      - Promote $n.hostname.
      - I need to patch the current primary, so fail over to $n.hostname.
    pick: {n: ref nodes where role = 'standby'}
    solve: |
      if n.lag_seconds > 30: decline('lag_limit')
      promote_standby(node_id=n.id)
  drain_zone:
    ask: Zone $z.name is going down for maintenance. Fail each cluster whose primary is there over to its least-lagged standby, skipping any where that one is too far behind to promote.
    pick: {z: ref zones}
    solve: |
      standbys = list_nodes(role='standby')
      for p in some(list_nodes(zone_id=z.id, role='primary')):
        s = bottom([s for s in standbys if s.cluster_id == p.cluster_id], 'lag_seconds')
        if s.lag_seconds <= 30: promote_standby(node_id=s.id)
  plan_upgrade:
    ask: Put the $c.name cluster down for an upgrade to $v.label on $day.
    pick: {c: ref clusters where version_id < 3, v: ref versions where id > $c.version_id, day: date 5..32}
    solve: |
      if c.environment == 'production' and any(f.starts_on <= day and day <= f.ends_on for f in list_freezes()): decline('change_freeze')
      schedule_upgrade(cluster_id=c.id, version_id=v.id, run_on=day)
  upgrade_wave:
    ask: Schedule every cluster that isn't on $v.label, and has no upgrade scheduled, to go to it $n days after the last change freeze ends.
    pick: {v: ref versions where id = 3, n: int 2..9}
    solve: |
      day = add_days(max(f.ends_on for f in list_freezes()), n)
      planned = [u.cluster_id for u in list_upgrades(status='scheduled')]
      for c in some([c for c in list_clusters() if c.version_id != v.id and c.id not in planned]): schedule_upgrade(cluster_id=c.id, version_id=v.id, run_on=day)
  todays_upgrade:
    ask: Back up the cluster whose upgrade is due today, then run the upgrade.
    solve: |
      u = one(list_upgrades(status='scheduled', run_on=today))
      take_backup(cluster_id=u.cluster_id)
      run_upgrade(upgrade_id=u.id)
  trim:
    ask: We're cutting costs. Retire $n.hostname.
    pick: {n: ref nodes where role = 'standby'}
    solve: |
      if n.cluster.environment == 'production' and len(list_nodes(cluster_id=n.cluster_id, role='standby')) == 1: decline('last_standby')
      retire_standby(node_id=n.id)
  rebuild:
    ask: $n.hostname is never going to catch up. Build a new standby in the same zone, then retire it.
    pick: {n: ref nodes where lag_seconds > 30}
    solve: |
      add_standby(cluster_id=n.cluster_id, zone_id=n.zone_id)
      retire_standby(node_id=n.id)
  disks:
    ask: Add $gb GB to every live node whose disk is more than $pct% full.
    pick: {gb: int 100..300 step 50, pct: int 70..80 step 5}
    solve: |
      for n in some([n for n in list_nodes() if n.role != 'retired' and n.used_gb * 100 > n.disk_gb * pct]): grow_disk(node_id=n.id, disk_gb=n.disk_gb + gb)
  prune:
    ask: Delete the $t.name team's backups that are older than their cluster's retention period.
    pick: {t: ref teams}
    solve: |
      keep = {c.id: c.retention_days for c in list_clusters(team_id=t.id)}
      for b in some([b for b in list_backups() if b.cluster_id in keep and days(b.taken_on, today) > keep[b.cluster_id]]): delete_backup(backup_id=b.id)
  worst_lag:
    ask: Which of the $t.name team's standbys is furthest behind? Give the hostname.
    pick: {t: ref teams}
    answer: text
    solve: |
      ids = [c.id for c in list_clusters(team_id=t.id)]
      answer(top([n for n in list_nodes(role='standby') if n.cluster_id in ids], 'lag_seconds').hostname)
  team_cost:
    ask: What do the $t.name team's production clusters cost a month?
    pick: {t: ref teams}
    answer: money
    solve: answer(sum(c.monthly_cost for c in fleet_costs() if c.team_id == t.id and c.environment == 'production'))
