name: FeatureFlagRollouts
category: devtools
about: Togglewick, a feature flag console, used by a product engineer who maintains a share of her company's flags.
me: engineers
today: 02-01..11-30
policy:
  ramp_step: Never raise a production rollout by more than 25 percentage points in one request.
  open_incident: Never raise a production rollout while the flag's service has an open incident.
  permanent_flags: Never archive a flag whose kind is kill switch.
tables:
  engineers:
    rows: 3
    owner: id
    public: true
    tools: list, get
    columns: {name: "text {name} unique", handle: "text {user_name} unique"}
  services:
    rows: [[checkout-api], [search-indexer], [web-storefront], [billing-worker], [mobile-gateway]]
    tools: list, get
    columns: {name: text unique}
  environments:
    rows: [[staging], [production]]
    tools: list
    columns: {name: text unique}
  flags:
    rows: [[one-page-checkout, 1, release, 1], [wallet-pay-button, 1, release, 1], [semantic-search, 2, experiment, 1], [typo-tolerance-v2, 2, release, 1], [sticky-cart-bar, 3, experiment, 1], [lazy-image-grid, 3, release, 1], [prorated-invoices, 4, release, 1], [dunning-retry-v3, 4, release, 1], [passkey-login, 5, release, 1], [offline-basket, 5, experiment, 1], [card-vault-enabled, 1, kill_switch, 1], [reindex-enabled, 2, kill_switch, 1], [push-enabled, 5, kill_switch, 1], [new-tax-engine, 4, release, 2], [design-tokens, 3, release, 2], [edge-sessions, 5, release, 3]]
    tools: list, get, update(maintainer_id, remove_by)
    columns:
      key: text unique
      service_id: ref services
      kind: enum release|experiment|kill_switch
      maintainer_id: ref engineers
      remove_by: date -40..90 if $kind != 'kill_switch'
      archived: bool = 0
  rollouts:
    rows: 2 per flag_id
    tools: list, get
    columns:
      flag_id: ref flags
      environment_id: ref environments = $n
      percent: int = case when $flag.kind = 'kill_switch' or $flag_id > 13 then 100 when $n = 1 then 25 * rand(1, 4) else 5 * rand(1, 10) end
      enabled: bool = 1
  segments:
    rows: [[Employees, 420], [Beta testers, 3100], [Enterprise accounts, 880], [EU residents, 51000], [Free trial, 12400], [Legacy Android, 6900]]
    tools: list, get, create(name, users=0), update(name)
    columns: {name: text unique, users: int}
  rules:
    rows: 3 per rollout_id
    about: Targeting rules. The lowest position that matches a user wins; other users fall through to the rollout percentage.
    unique: rollout_id, segment_id
    tools: list, update(serve)
    columns:
      rollout_id: ref rollouts where environment_id = 2 and flag_id <= 10
      position: int = $n
      segment_id: ref segments where id not in (select segment_id from rules where rollout_id = $rollout_id)
      serve: bool 65%
  prerequisites:
    rows: 1 per flag_id
    about: A flag is served only where its parent flag is on.
    tools: list
    columns:
      flag_id: ref flags where id <= 10
      parent_id: ref flags where id > 10
  code_references:
    rows: 0..2 per flag_id
    tools: list
    columns: {flag_id: ref flags, path: text = $flag.service.name || '/src/' || case $n when 1 then 'handlers.ts' else 'config.ts' end, line: int 10..480}
  incidents:
    rows: [[INC-412, 1, resolved], [INC-415, 3, resolved], [INC-418, 2, open], [INC-419, 4, resolved]]
    tools: list, get
    columns: {code: text, service_id: ref services, status: enum open|resolved, severity: int 2..3}
  scheduled_ramps:
    rows: 0
    tools: list, delete
    columns: {rollout_id: ref rollouts, runs_on: date, percent: int}
  metrics:
    rows: [[Error rate, percent], [P95 latency, ms], [Crash count, per hour]]
    tools: list
    columns: {name: text unique, unit: text}
  guardrails:
    rows: 6
    fixed: true
    unique: flag_id, metric_id
    tools: list, create(flag_id, metric_id, threshold), update(threshold), delete
    columns: {flag_id: ref flags, metric_id: ref metrics, threshold: "int = case $metric_id when 2 then 100 * rand(3, 9) else rand(1, 5) end"}
  daily_evaluations:
    rows: 3 per flag_id
    tools: list
    columns: {flag_id: ref flags where id <= 10, day: "date = add_days($today, -$n)", served_on: int 400..9000, served_off: int 9000..40000}
  tags:
    rows: [[needs-cleanup], [customer-facing], [compliance]]
    tools: list, create(name)
    columns: {name: text unique}
  flag_tags:
    rows: 5
    fixed: true
    unique: flag_id, tag_id
    tools: list, create(flag_id, tag_id), delete
    columns: {flag_id: ref flags, tag_id: ref tags where id > 1}
  overrides:
    rows: 4
    fixed: true
    about: Values pinned for single customer accounts.
    unique: rollout_id, account
    tools: list, create(rollout_id, account, serve), delete
    columns: {rollout_id: ref rollouts where flag_id <= 10, account: "text acct_#####", serve: bool 70%}
  watchers:
    rows: 1 per engineer_id
    owner: engineer_id
    unique: engineer_id, flag_id
    tools: list, create(flag_id), delete
    columns: {engineer_id: ref engineers, flag_id: ref flags}
invariants:
  percentages are in range: not exists (select 1 from rollouts where percent not between 0 and 100)
  rule positions run from one without gaps: not exists (select 1 from rules group by rollout_id having max(position) != count(*) or count(distinct position) != count(*))
  nothing depends on an archived flag: not exists (select 1 from prerequisites p join flags f on f.id = p.parent_id where f.archived)
tools:
  set_percent:
    does: Set a rollout's percentage.
    args: {rollout_id: ref rollouts, percent: int 0..100}
    require:
      The flag is archived: not $rollout.flag.archived
    breaks:
      ramp_step: $rollout.environment_id = 2 and $percent - $rollout.percent > 25
      open_incident: $rollout.environment_id = 2 and $percent > $rollout.percent and exists (select 1 from incidents where service_id = $rollout.flag.service_id and status = 'open')
    do:
      - update rollouts set percent = $percent where id = $rollout.id
  switch_rollout:
    does: Turn a flag on or off in one environment, keeping its percentage and rules.
    args: {rollout_id: ref rollouts, enabled: bool}
    require:
      The flag is archived: not $rollout.flag.archived
    do:
      - update rollouts set enabled = $enabled where id = $rollout.id
  add_rule:
    does: Add a targeting rule at the end of a rollout's list.
    args: {rollout_id: ref rollouts, segment_id: ref segments, serve: bool}
    require:
      That segment has a rule here: not exists (select 1 from rules where rollout_id = $rollout.id and segment_id = $segment.id)
    do:
      - insert into rules (rollout_id, position, segment_id, serve) select $rollout.id, count(*) + 1, $segment.id, $serve from rules where rollout_id = $rollout.id
  move_rule:
    does: Move a rule to a position, shifting the others.
    args: {rule_id: ref rules, position: int 1..50}
    require:
      There is no such position: $position <= (select count(*) from rules where rollout_id = $rule.rollout_id)
    do:
      - update rules set position = position + case when $position < $rule.position then 1 else -1 end where rollout_id = $rule.rollout_id and id != $rule.id and position between min($position, $rule.position) and max($position, $rule.position)
      - update rules set position = $position where id = $rule.id
  remove_rule:
    does: Delete a rule and close the gap.
    args: {rule_id: ref rules}
    do:
      - delete from rules where id = $rule.id
      - update rules set position = position - 1 where rollout_id = $rule.rollout_id and position > $rule.position
  add_prerequisite:
    does: Make a flag depend on a parent. Chains are one level deep.
    args: {flag_id: ref flags, parent_id: ref flags}
    require:
      Choose two different live flags: $flag.id != $parent.id and not $flag.archived and not $parent.archived
      That would repeat a link or make a chain: not exists (select 1 from prerequisites where flag_id = $parent.id or parent_id = $flag.id or (flag_id = $flag.id and parent_id = $parent.id))
    do:
      - insert into prerequisites (flag_id, parent_id) values ($flag.id, $parent.id)
  remove_prerequisite:
    does: Remove a dependency between flags.
    args: {prerequisite_id: ref prerequisites}
    do:
      - delete from prerequisites where id = $prerequisite.id
  archive_flag:
    does: Archive a flag that no other depends on. It is turned off everywhere and its scheduled ramps are dropped.
    args: {flag_id: ref flags}
    require:
      It is archived already: not $flag.archived
      Other flags depend on it: not exists (select 1 from prerequisites where parent_id = $flag.id)
    breaks: {permanent_flags: $flag.kind = 'kill_switch'}
    do:
      - delete from scheduled_ramps where rollout_id in (select id from rollouts where flag_id = $flag.id)
      - update rollouts set enabled = 0 where flag_id = $flag.id
      - update flags set archived = 1 where id = $flag.id
  schedule_ramp:
    does: Plan a percentage for a later day. The console checks step size and incidents itself on that day.
    args: {rollout_id: ref rollouts, runs_on: date, percent: int 0..100}
    require:
      Choose a later day on a live flag: $runs_on > $today and not $rollout.flag.archived
      That day has a ramp: not exists (select 1 from scheduled_ramps where rollout_id = $rollout.id and runs_on = $runs_on)
    do:
      - insert into scheduled_ramps (rollout_id, runs_on, percent) values ($rollout.id, $runs_on, $percent)
  environment_board:
    does: Every live flag in an environment, with its rollout.
    args: {environment_id: ref environments}
    return: select r.id as rollout_id, f.id as flag_id, f.key, f.kind, f.maintainer_id, f.service_id, r.percent, r.enabled from rollouts r join flags f on f.id = r.flag_id where r.environment_id = $environment.id and not f.archived
tasks:
  ramp:
    ask: ["Take $f.key to $p% in production.", "Metrics look fine, so bump the production rollout of $f.key to $p percent."]
    pick: {f: ref flags where id <= 10, p: "int = (select min(100, percent + 5 * rand(1, 7)) from rollouts where flag_id = $f.id and environment_id = 2)"}
    solve: |
      r = one(list_rollouts(flag_id=f.id, environment_id=one(list_environments(name='production')).id))
      if p - r.percent > 25: decline('ramp_step')
      if list_incidents(service_id=f.service_id, status='open'): decline('open_incident')
      set_percent(rollout_id=r.id, percent=p)
  retire:
    ask: ["Retire $f.key. Unhook anything that depends on it and archive it.", "$f.key is fully launched. Remove it as a prerequisite everywhere, then archive it."]
    pick: {f: ref flags where id > 10}
    solve: |
      if f.kind == 'kill_switch': decline('permanent_flags')
      for p in list_prerequisites(parent_id=f.id): remove_prerequisite(prerequisite_id=p.id)
      archive_flag(flag_id=f.id)
  staging_reset:
    ask: QA starts a regression pass. Set staging to $p% for every live flag I maintain, except kill switches.
    pick: {p: int 0..100 step 50}
    solve: |
      for r in environment_board(environment_id=one(list_environments(name='staging')).id):
        if r.maintainer_id == me.id and r.kind != 'kill_switch' and r.percent != p: set_percent(rollout_id=r.rollout_id, percent=p)
  drop_segments:
    ask: We no longer target $a.name or $b.name. Delete their rules from every flag.
    pick: {a: ref segments, b: ref segments where id != $a.id}
    solve: |
      for r in list_rules(segment_id=a.id) + list_rules(segment_id=b.id): remove_rule(rule_id=r.id)
  exclude_first:
    ask: In production, $f.key must be served off for $s.name, and that rule must be checked before all others. Reuse the segment's rule if there is one.
    pick: {f: ref flags where id <= 10, s: ref segments}
    solve: |
      r = one(list_rollouts(flag_id=f.id, environment_id=one(list_environments(name='production')).id))
      old = list_rules(rollout_id=r.id, segment_id=s.id)
      if old:
        x = old[0]
        if x.serve: update_rule(rule_id=x.id, serve=False)
      else:
        x = add_rule(rollout_id=r.id, segment_id=s.id, serve=False)
      if x.position != 1: move_rule(rule_id=x.id, position=1)
  pull_experiments:
    ask: Turn off all release and experiment flags of $s.name in production, whoever maintains them. Keep their percentages.
    pick: {s: ref services}
    solve: |
      for r in environment_board(environment_id=one(list_environments(name='production')).id):
        if r.service_id == s.id and r.kind != 'kill_switch' and r.enabled: switch_rollout(rollout_id=r.rollout_id, enabled=False)
  plan_ramp:
    ask: Schedule three production ramps for $f.key, a week apart from $d, each adding $k points, starting from where it is now.
    pick: {f: ref flags where id <= 10, d: date 2..9, k: int 5..15 step 5}
    solve: |
      r = one(list_rollouts(flag_id=f.id, environment_id=one(list_environments(name='production')).id))
      for i in range(3): schedule_ramp(rollout_id=r.id, runs_on=add_days(d, 7 * i), percent=r.percent + k * (i + 1))
  tag_stale:
    ask: Tag my unarchived flags as needs-cleanup where the remove-by date is before $d.
    pick: {d: date 0..30}
    solve: |
      t = one(list_tags(name='needs-cleanup'))
      done = [x.flag_id for x in list_flag_tags(tag_id=t.id)]
      for f in some([f for f in list_flags(maintainer_id=me.id, archived=False) if f.remove_by and f.remove_by < d and f.id not in done]): create_flag_tag(flag_id=f.id, tag_id=t.id)
  hand_off:
    ask: $e.name is taking over $f.key from me. Reassign it.
    pick: {e: ref engineers where id != $me.id, f: ref flags where maintainer_id = $me.id}
    solve: update_flag(flag_id=f.id, maintainer_id=e.id)
  exposure:
    ask: How many times was $f.key served on over the three days before today?
    pick: {f: ref flags where id <= 10}
    answer: int
    solve: answer(sum(x.served_on for x in list_daily_evaluations(flag_id=f.id)))
  blocker:
    ask: Which flag does $f.key depend on? Give its key.
    pick: {f: ref flags where id <= 10}
    answer: text
    solve: answer(one(list_prerequisites(flag_id=f.id)).parent.key)
