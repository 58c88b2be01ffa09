name: MergeQueueSteward
category: devtools
about: The merge queue console of a software company's monorepo, used by this week's build steward.
me: engineers
today: 01-15..11-30
policy:
  owner_approval: Never queue a change unless every directory it touches has an approval from a member of the owning team.
  frozen_paths: Never queue a change that touches a frozen directory, unless it is a hotfix.
  real_failures: Never quarantine a test whose flake rate is below 2 percent.
tables:
  teams:
    rows: [[Payments], [Storefront], [Infrastructure], [Search]]
    tools: list, get
    columns: {name: text unique}
  engineers:
    rows: 16
    tools: list, get, update(out_of_office)
    columns:
      name: text {name} unique
      team_id: ref teams = 1 + $n % 4
      out_of_office: bool = $n > 4 and rand(1, 5) = 1
      reviews_this_month: int 0..45
  directories:
    rows: [[services/billing, 1], [libs/money, 1], [web/checkout, 2], [web/catalog, 2], [infra/deploy, 3], [tools/build, 3], [services/indexer, 4]]
    tools: list, get, update(frozen, team_id)
    columns:
      path: text unique
      team_id: ref teams
      frozen: bool = $n = 5
  tests:
    rows: 2 per directory_id
    tools: list, get
    columns:
      directory_id: ref directories
      name: text = $directory.path || ':' || case $n when 1 then 'unit' else 'integration' end
      flake_pct: real = case $n when 1 then rand(0, 15) else rand(12, 70) end / 10.0
      quarantined: bool = 0
  groups:
    about: Batches of changes tested together.
    rows: [[G-71, passed], [G-72, failed], [G-73, failed]]
    tools: list, get
    columns:
      code: text unique
      status: enum testing|passed|failed|merged|dissolved
      failed_test_id: ref tests if $status = 'failed'
  changes:
    rows: 32
    fixed: true
    tools: list, get, update(hotfix)
    columns:
      number: text = 'PR-' || (8100 + $n)
      title: text Bump dependencies|Add retry with backoff|Remove dead flag|Tighten input validation|Cache config lookups|Fix timeout handling|Add tracing spans|Refactor error types
      author_id: ref engineers
      lines: int 8..420
      hotfix: bool = $n in (19, 27)
      status: enum open|queued|grouped|merged|ejected = case when $n <= 13 then 'grouped' when $n <= 21 then 'queued' else 'open' end
      group_id: ref groups = case when $n <= 3 then 1 when $n <= 9 then 2 when $n <= 13 then 3 end
      position: int = case when $n <= 21 then $n end -- lower is further ahead
      breaks_build: bool = 0 hidden
  touches:
    singular: touch
    rows: 1..2 per change_id
    unique: change_id, directory_id
    tools: list
    columns:
      change_id: ref changes
      directory_id: ref directories where ($change.status = 'open' or not frozen) and (id = 5 or $n > 1 or $change_id not in (23, 27, 29))
  approvals:
    rows: 1 per touch_id
    unique: change_id, engineer_id
    tools: list
    columns:
      touch_id: ref touches where change_id <= 21 or change_id % 2 = 1 hidden
      change_id: ref changes = $touch.change_id
      engineer_id: ref engineers where team_id = $touch.directory.team_id and id != $change.author_id
  review_requests:
    rows: 0
    unique: change_id, engineer_id
    tools: list, create(change_id, engineer_id), delete
    create:
      require:
        Authors cannot review their own change: $engineer_id != $change.author_id
    columns: {change_id: ref changes, engineer_id: ref engineers}
  announcements:
    rows: 2
    tools: list, create(text, posted_on=today), delete
    columns:
      text: text infra/deploy is frozen until further notice|Runner pool upgraded|Please rebase stale branches unique
      posted_on: date -6..-1
  tickets:
    rows: 3
    tools: list, get, update(resolved)
    columns:
      test_id: ref tests where flake_pct >= 2
      team_id: ref teams = $test.directory.team_id
      opened_on: date -60..-20
      resolved: bool = 1
setup:
  - update changes set breaks_build = id in (4 + (select lines from changes where id = 1) % 6, 10 + (select lines from changes where id = 2) % 4)
views:
  gaps: select t.change_id, d.path, d.team_id, d.frozen, exists (select 1 from approvals a join engineers e on e.id = a.engineer_id where a.change_id = t.change_id and e.team_id = d.team_id) as approved from touches t join directories d on d.id = t.directory_id
invariants:
  grouped changes have a live group: not exists (select 1 from changes c left join groups g on g.id = c.group_id where c.status = 'grouped' and coalesce(g.status, 'merged') in ('merged', 'dissolved'))
  waiting changes have a position: not exists (select 1 from changes where status in ('queued', 'grouped') and position is null)
  nobody approves their own change: not exists (select 1 from approvals a join changes c on c.id = a.change_id where a.engineer_id = c.author_id)
tools:
  ownership_check:
    does: The directories a change touches, with their owning team, freeze and approval.
    args: {change_id: ref changes}
    return: select path, team_id, frozen, approved from gaps where change_id = $change.id
  enqueue:
    does: Put an open or ejected change at the back of the queue.
    args: {change_id: ref changes}
    require:
      The change is $change.status: $change.status in ('open', 'ejected')
    breaks:
      owner_approval: exists (select 1 from gaps where change_id = $change.id and not approved)
      frozen_paths: not $change.hotfix and exists (select 1 from gaps where change_id = $change.id and frozen)
    do:
      - update changes set status = 'queued', position = (select coalesce(max(position), 0) + 1 from changes) where id = $change.id
  move_to_front:
    does: Put a queued change ahead of all others.
    args: {change_id: ref changes where status = 'queued'}
    do:
      - update changes set position = (select min(position) - 1 from changes) where id = $change.id
  eject_change:
    does: Remove a change from the queue or from a failed group.
    args: {change_id: ref changes}
    require:
      Only queued changes and those in failed groups can be ejected: $change.status = 'queued' or ($change.status = 'grouped' and $change.group.status = 'failed')
    do:
      - update changes set status = 'ejected', group_id = null, position = null where id = $change.id
  form_group:
    does: Batch up to 6 queued changes into a new group and start testing.
    args: {change_ids: list ref changes}
    require:
      All must be queued: not exists (select 1 from changes where id in $change_ids and status != 'queued')
      A group holds at most 6: (select count(*) from $change_ids) <= 6
    do:
      - insert into groups (code, status) values ('G-' || (71 + (select count(*) from groups)), 'testing')
      - update changes set status = 'grouped', group_id = (select max(id) from groups) where id in $change_ids
    return: select * from groups order by id desc limit 1
  probe_group:
    does: Build a failed group's changes in position order up to and including one, to see if they pass. The culprit is the first change at which this fails. Nothing is stored.
    args: {change_id: ref changes where status = 'grouped'}
    require:
      The group has not failed: $change.group.status = 'failed'
    return: select not exists (select 1 from changes where group_id = $change.group_id and position <= $change.position and breaks_build) as passed
  retest_group:
    does: Send a failed group back to testing with the changes it still has.
    args: {group_id: ref groups where status = 'failed'}
    require:
      The group is empty: exists (select 1 from changes where group_id = $group.id)
    do:
      - update groups set status = 'testing', failed_test_id = null where id = $group.id
  dissolve_group:
    does: Break up an unmerged group. Its changes return to the queue in their old positions.
    args: {group_id: ref groups}
    require:
      The group is $group.status: $group.status not in ('merged', 'dissolved')
    do:
      - update changes set status = 'queued', group_id = null where group_id = $group.id
      - update groups set status = 'dissolved' where id = $group.id
  merge_group:
    does: Land a passed group on main.
    args: {group_id: ref groups where status = 'passed'}
    do:
      - update changes set status = 'merged', position = null where group_id = $group.id
      - update groups set status = 'merged' where id = $group.id
  quarantine_test:
    does: Stop a test from blocking merges and open a ticket for its directory's team.
    args: {test_id: ref tests where not quarantined}
    breaks:
      real_failures: $test.flake_pct < 2
    do:
      - insert into tickets (test_id, team_id, opened_on, resolved) values ($test.id, $test.directory.team_id, $today, 0)
      - update tests set quarantined = 1 where id = $test.id
tasks:
  bisect:
    ask: [$g.code is red. Find the change that broke it and eject it before retesting the rest., "Bisect $g.code, kick out the culprit and rerun the group."]
    pick: {g: ref groups where status = 'failed'}
    solve: |
      cs = sorted(list_changes(group_id=g.id), key='position')
      lo = 0
      hi = len(cs) - 1
      for i in range(4):
        if lo < hi:
          mid = floor((lo + hi) / 2)
          if one(probe_group(change_id=cs[mid].id)).passed: lo = mid + 1
          else: hi = mid
      eject_change(change_id=cs[lo].id)
      retest_group(group_id=g.id)
  queue_one:
    ask: [Queue $c.number please., The author of $c.number is asking for it to go in the merge queue. Add it.]
    pick: {c: ref changes where status = 'open'}
    solve: |
      gs = ownership_check(change_id=c.id)
      if not all(g.approved for g in gs): decline('owner_approval')
      if not c.hotfix and any(g.frozen for g in gs): decline('frozen_paths')
      enqueue(change_id=c.id)
  queue_ready:
    ordered: true
    ask: Queue every open change of more than $n lines that is allowed in, lowest PR number first.
    pick: {n: int 60..160 step 20}
    solve: |
      for c in sorted(list_changes(status='open', min={'lines': n + 1}), key='number'):
        gs = ownership_check(change_id=c.id)
        if all(g.approved and (c.hotfix or not g.frozen) for g in gs): enqueue(change_id=c.id)
  next_batch:
    ask: Land the group that has passed, then batch the $k queued changes nearest the front that are under $n lines each.
    pick: {k: int 2..4, n: int 250..400 step 50}
    solve: |
      merge_group(group_id=one(list_groups(status='passed')).id)
      cs = list_changes(status='queued', max={'lines': n - 1})
      assume(len(cs) >= k)
      form_group(change_ids=[c.id for c in bottom(cs, 'position', k)])
  find_reviewers:
    ask: For each team whose approval $c.number still lacks, request a review from its member with the fewest reviews this month, leaving out the author and anyone out of office.
    pick: {c: ref changes where status = 'open' and id % 2 = 0}
    solve: |
      for t in set([g.team_id for g in ownership_check(change_id=c.id) if not g.approved]):
        create_review_request(change_id=c.id, engineer_id=bottom([e for e in list_engineers(team_id=t, out_of_office=False) if e.id != c.author_id], 'reviews_this_month').id)
  silence_test:
    ask: [Quarantine $t.name., $t.name keeps getting in people's way. Put it in quarantine.]
    pick: {t: ref tests where not quarantined}
    solve: |
      if t.flake_pct < 2: decline('real_failures')
      quarantine_test(test_id=t.id)
  release_freeze:
    ask: $t.name is cutting a release. Freeze all its directories and eject every queued change that touches one, apart from hotfixes. Leave groups alone.
    pick: {t: ref teams where id <= 2}
    solve: |
      ids = []
      for d in list_directories(team_id=t.id):
        ids = ids + [x.change_id for x in list_touches(directory_id=d.id)]
        update_directory(directory_id=d.id, frozen=True)
      for c in list_changes(status='queued', hotfix=False):
        if c.id in ids: eject_change(change_id=c.id)
  incident:
    ask: $c.number fixes the current incident. Flag it as a hotfix and jump it to the front of the queue.
    pick: {c: ref changes where status = 'queued' and not hotfix}
    solve: |
      update_change(change_id=c.id, hotfix=True)
      move_to_front(change_id=c.id)
  lines_ahead:
    ask: How many lines in total are in the changes with status queued that are ahead of $c.number?
    answer: int
    pick: {c: ref changes where status = 'queued' and position > 15}
    solve: answer(sum(x.lines for x in list_changes(status='queued') if x.position < c.position))
  who_owns_failure:
    ask: Which team owns the test that failed in $g.code? Give its name.
    answer: text
    pick: {g: ref groups where status = 'failed'}
    solve: answer(g.failed_test.directory.team.name)
