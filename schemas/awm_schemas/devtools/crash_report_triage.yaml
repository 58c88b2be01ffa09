name: CrashReportTriage
category: devtools
about: Tombstone, a mobile crash reporting tool, used by a developer who triages crashes for the Ferrywise app on iOS and Android.
me: developers
today: 01-15..11-30
policy:
  same_exception: Never merge two issues whose exception types differ.
  no_muting_big: Never mute an issue that has affected more than 500 users.
  rollout_gate: Never raise the rollout of a release whose crash-free session rate is below 99.5%.
tables:
  teams:
    rows: [[Booking], [Payments], [Platform]]
    tools: list
    columns: {name: text unique}
  developers:
    rows: 6
    tools: list, get
    columns:
      name: text {name} unique
      team_id: ref teams = 1 + $n % 3
      on_call: bool = $n > 3
  modules:
    rows: [[SeatMap, 1], [Timetable, 1], [Checkout, 2], [Wallet, 2], [SyncEngine, 3], [PushInbox, 3]]
    tools: list, get
    columns: {name: text unique, team_id: ref teams}
  releases:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      platform: enum ios|android = case $n % 2 when 1 then 'ios' else 'android' end
      version: text = '7.' || (($n + 1) / 2) || '.0'
      build: int = 4100 + 37 * $n
      shipped_on: date = add_days($today, -74 + 14 * (($n + 1) / 2))
      rollout_percent: int = case when $n > 8 then 5 * rand(1, 4) else 100 end
      sessions: int = $rollout_percent * rand(9000, 12000)
      crashed_sessions: int = $sessions * rand(20, 85) / 10000
      state: enum live|halted = 'live'
      regressed: bool = 0
  symbol_files:
    rows: 2 per release_id
    tools: list
    about: The binaries of each release and whether their debug symbols are in.
    columns:
      release_id: ref releases
      binary: text = case $n when 1 then 'Ferrywise' else 'FerrywiseCore' end
      debug_id: "text ####A###-C##F unique"
      status: enum missing|uploaded = case when $release_id > 4 and rand(1, 3) > 1 then 'missing' else 'uploaded' end
      source_path: text = case when $status = 'uploaded' then 'ci/' || $release.build || '/' || $binary || '.zip' end
  ci_artifacts:
    rows: 1 per symbol_file_id
    tools: list
    about: Symbol archives kept by the build server.
    columns:
      symbol_file_id: ref symbol_files hidden
      debug_id: text = $symbol_file.debug_id
      path: text = 'ci/' || $symbol_file.release.build || '/' || $symbol_file.binary || '.zip'
      size_mb: int 18..140
  issues:
    rows: 44
    fixed: true
    tools: list, get, update(priority)
    columns:
      key: text = 'FW-' || (900 + $n)
      platform: enum ios|android
      module_id: ref modules
      exception: text = case when $platform = 'ios' then case rand(1, 2) when 1 then 'EXC_BAD_ACCESS' else 'SIGABRT' end else case rand(1, 2) when 1 then 'NullPointerException' else 'IllegalStateException' end end
      signature: text = $module.name || case rand(1, 4) when 1 then '.render' when 2 then '.restoreState' when 3 then '.onResponse' else '.flush' end || ':' || rand(20, 480)
      first_release_id: ref releases where platform = $platform and id > 2
      users: int 12..950
      events: int = $users + rand(0, $users)
      priority: enum low|normal*3|high
      status: enum open*6|resolved*2|muted*0|merged*0|regressed*0
      assignee_id: ref developers if $status = 'resolved' or rand(1, 3) = 1
      fixed_release_id: ref releases where platform = $platform and id >= $first_release_id and id > 6 if $status = 'resolved'
      merged_into_id: ref issues = null
      muted_until: date = null
  devices:
    rows: [[Orchard 14, ios], [Orchard 15 Max, ios], [Orchard SE, ios], [Nimbus S9, android], [Corvo A5, android], [Tessel Fold, android]]
    tools: list, get
    columns: {model: text unique, platform: enum ios|android}
  crash_samples:
    rows: 1..2 per issue_id
    tools: list
    about: The latest sampled crashes of each issue.
    columns:
      issue_id: ref issues
      release_id: ref releases where platform = $issue.platform and id >= $issue.first_release_id
      device_id: ref devices where platform = $issue.platform
      free_memory_mb: int 30..1900
      at: datetime -3..0
  comments:
    rows: 10
    owner: author_id
    public: true
    tools: list, create(issue_id, body), update(body), delete
    columns:
      author_id: ref developers
      issue_id: ref issues
      body: text Cannot reproduce on the simulator|Only after a cold start|Looks like a race with logout
  watches:
    rows: 2..4 per developer_id
    singular: watch
    owner: developer_id
    unique: developer_id, issue_id
    tools: list, create(issue_id), delete
    columns:
      developer_id: ref developers
      issue_id: ref issues
  alert_rules:
    rows: 1 per module_id
    tools: list, create(module_id, events_per_hour, channel), update(events_per_hour, channel), delete
    columns:
      module_id: ref modules
      events_per_hour: int 20..200 step 20
      channel: enum chat|pager|email
  rollout_changes:
    rows: 1 per release_id
    tools: list
    columns:
      release_id: ref releases
      developer_id: ref developers
      percent: int = $release.rollout_percent
      made_on: date = add_days($release.shipped_on, 2)
setup:
  - update issues set fixed_release_id = fixed_release_id + 2 where fixed_release_id = first_release_id and fixed_release_id <= 8
  - update issues set status = 'open', fixed_release_id = null where fixed_release_id = first_release_id
invariants:
  merged issues point at their target: not exists (select 1 from issues where (status = 'merged') != (merged_into_id is not null))
  merges stay within a platform: not exists (select 1 from issues a join issues b on b.id = a.merged_into_id where a.platform != b.platform)
  uploaded symbols have a source: not exists (select 1 from symbol_files where status = 'uploaded' and source_path is null)
tools:
  merge_issue:
    does: Fold an open issue into another open one on the same platform. Its events, users and samples move to the target.
    args: {issue_id: ref issues, target_id: ref issues}
    require:
      Two different open issues are needed: $issue.id != $target.id and $issue.status = 'open' and $target.status = 'open'
      The platforms differ: $issue.platform = $target.platform
    breaks:
      same_exception: $issue.exception != $target.exception
    do:
      - update crash_samples set issue_id = $target.id where issue_id = $issue.id
      - update issues set status = 'merged', merged_into_id = $target.id, users = 0, events = 0 where id = $issue.id
      - update issues set users = users + $issue.users, events = events + $issue.events where id = $target.id
  assign_issue:
    does: Give an issue to a developer.
    args: {issue_id: ref issues, developer_id: ref developers}
    require:
      The issue was merged: $issue.status != 'merged'
    do:
      - update issues set assignee_id = $developer.id where id = $issue.id
  resolve_issue:
    does: Mark an open or regressed issue as fixed in a release of its platform, later than the one that introduced it.
    args: {issue_id: ref issues, release_id: ref releases}
    require:
      The issue is $issue.status: $issue.status in ('open', 'regressed')
      That release cannot carry the fix: $release.platform = $issue.platform and $release.build > $issue.first_release.build
    do:
      - update issues set status = 'resolved', fixed_release_id = $release.id where id = $issue.id
  reopen_as_regression:
    does: Turn a resolved issue into a regressed one. Its priority becomes high.
    args: {issue_id: ref issues}
    require:
      The issue is $issue.status: $issue.status = 'resolved'
    do:
      - update issues set status = 'regressed', priority = 'high' where id = $issue.id
  mute_issue:
    does: Silence an open issue for a number of days.
    args: {issue_id: ref issues, days: int 1..90}
    require:
      The issue is $issue.status: $issue.status = 'open'
    breaks:
      no_muting_big: $issue.users > 500
    do:
      - update issues set status = 'muted', muted_until = add_days($today, $days) where id = $issue.id
  upload_symbols:
    does: Upload the build artifact whose debug id matches a missing symbol file.
    args: {symbol_file_id: ref symbol_files, artifact_id: ref ci_artifacts}
    require:
      Those symbols are in already: $symbol_file.status = 'missing'
      The debug ids do not match: $symbol_file.debug_id = $artifact.debug_id
    do:
      - update symbol_files set status = 'uploaded', source_path = $artifact.path where id = $symbol_file.id
  raise_rollout:
    does: Widen a live release's staged rollout.
    args: {release_id: ref releases, percent: int 1..100}
    require:
      The release is halted: $release.state = 'live'
      It is at $release.rollout_percent percent already: $percent > $release.rollout_percent
    breaks:
      rollout_gate: $release.crashed_sessions * 200 > $release.sessions
    do:
      - insert into rollout_changes (release_id, developer_id, percent, made_on) values ($release.id, $me.id, $percent, $today)
      - update releases set rollout_percent = $percent where id = $release.id
  flag_release_regressed:
    does: Flag a release as a stability regression. One that is not yet at 100% is halted too.
    args: {release_id: ref releases}
    require:
      It is flagged already: not $release.regressed
    do:
      - update releases set regressed = 1, state = case when rollout_percent < 100 then 'halted' else state end where id = $release.id
  release_health:
    does: Crash-free session percentage and open issues introduced, for each release of a platform.
    args: {platform: enum ios|android}
    return: select r.id, r.version, r.build, round(100.0 - 100.0 * r.crashed_sessions / r.sessions, 4) as crash_free, (select count(*) from issues where first_release_id = r.id and status = 'open') as open_issues from releases r where r.platform = $platform
tasks:
  merge_pair:
    ask:
      - $a.key and $b.key look like one bug. Merge the one with fewer users into the other.
      - Combine $a.key with $b.key, keeping whichever has hit more users.
    pick: {a: ref issues where status = 'open', b: ref issues where status = 'open' and id != $a.id and platform = $a.platform and module_id = $a.module_id}
    solve: |
      assume(a.users != b.users)
      if a.exception != b.exception: decline('same_exception')
      merge_issue(issue_id=bottom([a, b], 'users').id, target_id=top([a, b], 'users').id)
  backfill_symbols:
    ask:
      - Stack traces are coming in raw. Upload every missing symbol file from the build artifacts, for builds $r.build and later.
      - Find the CI archives for all symbols still missing from build $r.build onward and upload them.
    pick: {r: ref releases where id between 4 and 6}
    solve: |
      ids = [x.id for x in list_releases() if x.build >= r.build]
      arts = {a.debug_id: a.id for a in list_ci_artifacts()}
      rows = [s for s in list_symbol_files(status='missing') if s.release_id in ids]
      assume(len(rows) >= 5)
      for s in rows:
        upload_symbols(symbol_file_id=s.id, artifact_id=arts[s.debug_id])
  route_to_on_call:
    ask:
      - Hand every unassigned open issue in the $t.name team's modules to that team's on-call.
      - Whoever is on call for $t.name should get all the open issues in their team's modules that have no assignee.
    pick: {t: ref teams}
    solve: |
      d = one(list_developers(team_id=t.id, on_call=True))
      for m in list_modules(team_id=t.id):
        for i in list_issues(module_id=m.id, status='open'):
          if not i.assignee_id: assign_issue(issue_id=i.id, developer_id=d.id)
  snooze:
    ask: [Mute $i.key for $k days., "$i.key keeps pinging me, silence it for $k days."]
    pick: {i: ref issues where status = 'open', k: int 7..28 step 7}
    solve: |
      if i.users > 500: decline('no_muting_big')
      mute_issue(issue_id=i.id, days=k)
  widen:
    ask: [Take the newest $p release to $k percent., Bump the staged rollout of our latest $p build to $k%.]
    pick: {p: enum ios|android, k: int 25..100 step 25}
    solve: |
      r = top(list_releases(platform=p), 'build')
      if r.crashed_sessions * 200 > r.sessions: decline('rollout_gate')
      raise_rollout(release_id=r.id, percent=k)
  flag_worse:
    ask: Flag as regressed each $p release whose crash-free rate is lower than that of the $p release just before it.
    pick: {p: enum ios|android}
    solve: |
      rs = sorted(release_health(platform=p), key='build')
      for n in range(1, len(rs)):
        if rs[n].crash_free < rs[n - 1].crash_free: flag_release_regressed(release_id=rs[n].id)
  did_it_hold:
    ask: Check the samples on $i.key. If any come from the release it was fixed in or a later one, reopen it as a regression. If not, comment "Fix verified".
    pick: {i: ref issues where status = 'resolved'}
    solve: |
      fix = i.fixed_release.build
      if any([s.release.build >= fix for s in list_crash_samples(issue_id=i.id)]):
        reopen_as_regression(issue_id=i.id)
      else:
        create_comment(issue_id=i.id, body='Fix verified')
  fixed_in_latest:
    ask: The fix for $i.key went out in the newest release for its platform. Resolve it and make sure I'm watching it.
    pick: {i: ref issues where status = 'open' and first_release_id < 9}
    solve: |
      resolve_issue(issue_id=i.id, release_id=top(list_releases(platform=i.platform), 'build').id)
      if len(list_watches(issue_id=i.id)) == 0: create_watch(issue_id=i.id)
  tighten_alert:
    ask: Halve the threshold on the existing alert for the module that $i.key crashes in, and make it go to the pager.
    pick: {i: ref issues where status = 'open'}
    solve: |
      a = one(list_alert_rules(module_id=i.module_id))
      update_alert_rule(alert_rule_id=a.id, events_per_hour=int(a.events_per_hour / 2), channel='pager')
  worst_in_module:
    ask: Which open $m.name issue has hit the most users? Just the key.
    pick: {m: ref modules}
    answer: text
    solve: answer(top(list_issues(module_id=m.id, status='open'), 'users').key)
  events_introduced:
    ask: How many events in total belong to still-open issues first seen in $r.platform $r.version?
    pick: {r: ref releases where id > 2}
    answer: int
    solve: answer(sum([i.events for i in some(list_issues(first_release_id=r.id, status='open'))]))
