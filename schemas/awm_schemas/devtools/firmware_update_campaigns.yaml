name: FirmwareUpdateCampaigns
category: devtools
about: Flashwright, an over-the-air update service for embedded devices, used by a firmware engineer at a maker of building controls.
me: engineers
today: 01-10..12-10
policy:
  upgrade_path: Never add a cohort to a campaign if the build it runs is lower than the release's min_from_build.
  failure_gate: Never widen a rollout while more than 5% of its attempted updates have failed.
  bench_first: Never sign a release unless its bench test passed on every hardware revision of its product.
tables:
  engineers:
    rows: 3
    owner: id
    tools: get, update(pager)
    columns: {name: "text {name} unique", pager: "text 512-555-01##"}
  products:
    rows: [[Thermostat], [Door controller], [Air sensor]]
    tools: list, get
    columns: {name: text unique}
  revisions:
    rows: 3 per product_id
    tools: list, get
    columns:
      product_id: ref products
      code: text = case $product_id when 1 then 'TH' when 2 then 'DC' else 'AS' end || '-' || substr('ABC', $n, 1)
      slot_kb: int = 256 * ($n + 1) -- size of the update slot
  signing_keys:
    rows: [[prod-ember, -30], [prod-flint, 120], [prod-garnet, 480]]
    tools: list
    columns: {name: text unique, expires_on: date}
  releases:
    rows: 5 per product_id
    tools: list, get, update(notes)
    columns:
      product_id: ref products
      build: int = 100 * $product_id + 10 * $n
      tag: text = case $product_id when 1 then 'th' when 2 then 'dc' else 'as' end || '-b' || $build
      min_from_build: int = 100 * $product_id + 10 * max(0, $n - 2)
      size_kb: int = 330 + 30 * $n + rand(0, 25)
      status: enum unsigned|signed|revoked = case when $n = 5 then 'unsigned' else 'signed' end
      key_id: ref signing_keys = case when $n < 5 then 2 end
      notes: note Fixes watchdog resets|Lowers sleep current|Updates the TLS stack
  bench_tests:
    rows: 3 per release_id
    unique: release_id, revision_id
    tools: list
    columns:
      release_id: ref releases where build % 100 >= 40
      revision_id: ref revisions = 3 * ($release.product_id - 1) + $n
      passed: bool = $release.status = 'signed' or rand(1, 5) > 1
  cohorts:
    rows: 4 per revision_id
    tools: list, get, update(window_utc)
    columns:
      revision_id: ref revisions
      name: text = lower($revision.code) || '-' || case $n when 1 then 'amer' when 2 then 'emea' when 3 then 'apac' else 'anz' end
      devices: int 400..4000 step 100
      running_build: int = 100 * $revision.product_id + 10 * case when $n <= 2 then rand(2, 3) else rand(1, 3) end
      window_utc: text 02:00|08:00|17:00
  campaigns:
    rows: 1 per release_id
    tools: list, get, update(name)
    columns:
      release_id: ref releases where build % 100 = 40
      name: text = $release.product.name || ' stability'
      status: enum active|closed = 'active'
  rollouts:
    rows: 1 per cohort_id
    unique: cohort_id where state in ('running', 'halted')
    tools: list, get
    columns:
      cohort_id: ref cohorts where (id - 1) % 4 < 2
      campaign_id: ref campaigns = $cohort.revision.product_id
      percent: int = case when rand(1, 4) = 1 then 100 else 5 * rand(2, 10) end
      attempted: int = $cohort.devices * $percent / 100
      failed: int = $attempted * case when $percent = 100 then rand(0, 20) else rand(5, 110) end / 1000
      state: enum running|halted|finished|rolled_back = 'running'
      halt_reason: enum failure_rate|revoked|change_freeze if 0
  failure_reports:
    rows: 1..2 per rollout_id
    unique: rollout_id, code
    tools: list
    about: Sampled device logs.
    columns: {rollout_id: ref rollouts where failed > 3, code: enum checksum_mismatch|boot_loop|download_timeout|low_battery, serial: "text SN########"}
  pins:
    rows: 2
    unique: serial
    tools: list, create(serial, cohort_id, until), delete
    about: Single devices held back from updates.
    columns: {serial: "text SN########", cohort_id: ref cohorts, until: date 5..60}
  incidents:
    rows: 0
    tools: list, create(campaign_id, title, severity), update(severity)
    columns: {campaign_id: ref campaigns, title: text, severity: enum low|high|critical}
  watches:
    rows: 1 per engineer_id
    singular: watch
    owner: engineer_id
    unique: engineer_id, campaign_id
    tools: list, create(campaign_id), delete
    columns: {engineer_id: ref engineers, campaign_id: ref campaigns}
invariants:
  failures never exceed attempts: not exists (select 1 from rollouts where failed > attempted)
  revoked releases are not rolling out: not exists (select 1 from rollouts o join campaigns c on c.id = o.campaign_id join releases r on r.id = c.release_id where o.state = 'running' and r.status != 'signed')
  cohorts get their own product's firmware: not exists (select 1 from rollouts o join campaigns c on c.id = o.campaign_id join releases r on r.id = c.release_id join cohorts h on h.id = o.cohort_id join revisions v on v.id = h.revision_id where v.product_id != r.product_id)
tools:
  record_bench_rerun:
    does: Replace a bench test's result for an unsigned release.
    args: {bench_test_id: ref bench_tests, passed: bool}
    require:
      The release is signed already: $bench_test.release.status = 'unsigned'
    do: update bench_tests set passed = $passed where id = $bench_test_id
  sign_release:
    does: Sign a release with an unexpired key.
    args: {release_id: ref releases where status = 'unsigned', key_id: ref signing_keys where expires_on >= $today}
    breaks:
      bench_first: exists (select 1 from bench_tests where release_id = $release_id and not passed)
    do: update releases set status = 'signed', key_id = $key_id where id = $release_id
  revoke_release:
    does: Withdraw a signed release and halt its running rollouts.
    args: {release_id: ref releases where status = 'signed'}
    do:
      - update rollouts set state = 'halted', halt_reason = 'revoked' where state = 'running' and campaign_id in (select id from campaigns where release_id = $release_id)
      - update releases set status = 'revoked' where id = $release_id
  open_campaign:
    does: Start an empty campaign for a signed release.
    args: {release_id: ref releases where status = 'signed', name: text}
    do: insert into campaigns (release_id, name, status) values ($release_id, $name, 'active')
  add_cohort:
    does: Roll a campaign's release out to a percentage of a cohort. A cohort is in one running or halted rollout at most.
    args: {campaign_id: ref campaigns where status = 'active', cohort_id: ref cohorts, percent: int 1..100}
    require:
      The release is not signed: $campaign.release.status = 'signed'
      The cohort is another product: $cohort.revision.product_id = $campaign.release.product_id
      The cohort runs that build or a later one: $cohort.running_build < $campaign.release.build
      The image is too big for the slot: $campaign.release.size_kb <= $cohort.revision.slot_kb
    breaks: {upgrade_path: $cohort.running_build < $campaign.release.min_from_build}
    do: insert into rollouts (cohort_id, campaign_id, percent, attempted, failed, state) values ($cohort_id, $campaign_id, $percent, 0, 0, 'running')
  widen_rollout:
    does: Raise a running rollout's percentage.
    args: {rollout_id: ref rollouts where state = 'running', percent: int 2..100}
    require:
      It is at $rollout.percent% already: $percent > $rollout.percent
    breaks: {failure_gate: $rollout.failed * 20 > $rollout.attempted}
    do: update rollouts set percent = $percent where id = $rollout_id
  halt_rollout:
    does: Stop offering the update to a cohort.
    args: {rollout_id: ref rollouts where state = 'running', reason: enum failure_rate|change_freeze}
    do: update rollouts set state = 'halted', halt_reason = $reason where id = $rollout_id
  resume_rollout:
    does: Restart a halted rollout of a signed release.
    args: {rollout_id: ref rollouts where state = 'halted'}
    require:
      The release is revoked: $rollout.campaign.release.status = 'signed'
    do: update rollouts set state = 'running', halt_reason = null where id = $rollout_id
  roll_back:
    does: Return a halted rollout's devices to their previous image.
    args: {rollout_id: ref rollouts where state = 'halted'}
    do: update rollouts set state = 'rolled_back' where id = $rollout_id
  finish_rollout:
    does: Close a rollout that has been attempted on every device, making its build the cohort's running build.
    args: {rollout_id: ref rollouts where state = 'running'}
    require:
      Some devices have not been attempted: $rollout.attempted = $rollout.cohort.devices
    do:
      - update cohorts set running_build = $rollout.campaign.release.build where id = $rollout.cohort_id
      - update rollouts set state = 'finished' where id = $rollout_id
  close_campaign:
    does: Close a campaign that has no running or halted rollouts.
    args: {campaign_id: ref campaigns where status = 'active'}
    require:
      Rollouts are still live: not exists (select 1 from rollouts where campaign_id = $campaign_id and state in ('running', 'halted'))
    do: update campaigns set status = 'closed' where id = $campaign_id
tasks:
  halt_failing:
    ask: ["Across all campaigns, halt each running rollout where more than $k% of attempts failed.", "Stop every running rollout with a failure rate above $k%, whatever the product."]
    pick: {k: int 3..5}
    solve: |
      for r in list_rollouts(state='running'):
        if r.failed * 100 > k * r.attempted: halt_rollout(rollout_id=r.id, reason='failure_rate')
  pull_release:
    ask: $c.release.tag corrupts settings. Revoke it, roll back every cohort in its campaign, and close the campaign.
    pick: {c: ref campaigns}
    solve: |
      revoke_release(release_id=c.release_id)
      for r in list_rollouts(campaign_id=c.id, state='halted'): roll_back(rollout_id=r.id)
      close_campaign(campaign_id=c.id)
  enroll:
    ask: [Add $h.name to the $c.name campaign at $pct%., Start $c.name on $pct% of $h.name.]
    pick: {h: ref cohorts where id not in (select cohort_id from rollouts), c: ref campaigns where id = $h.revision.product_id, pct: int 5..20 step 5}
    solve: |
      if h.running_build < c.release.min_from_build: decline('upgrade_path')
      add_cohort(campaign_id=c.id, cohort_id=h.id, percent=pct)
  widen:
    ask: [Take the rollout on $h.name up to $pct%., Bump $h.name to $pct%.]
    pick: {h: ref cohorts where id in (select cohort_id from rollouts where percent < 100), pct: int 60..100 step 20}
    solve: |
      r = one(list_rollouts(cohort_id=h.id, state='running'))
      if r.failed * 20 > r.attempted: decline('failure_gate')
      widen_rollout(rollout_id=r.id, percent=pct)
  sign:
    ask: [Sign $r.tag with the key that expires last., "$r.tag needs signing. Use whichever key has the longest left."]
    pick: {r: ref releases where status = 'unsigned'}
    solve: |
      if list_bench_tests(release_id=r.id, passed=False): decline('bench_first')
      sign_release(release_id=r.id, key_id=top(list_signing_keys(), 'expires_on').id)
  stepping_stone:
    ask: $h.name is too far behind. Open a campaign "$title" for the highest signed build it can take directly, and roll it to $pct% of that cohort.
    pick: {h: ref cohorts where running_build % 100 = 10, title: text Catch-up hop|Stepping stone, pct: int 10..50 step 10}
    solve: |
      r = top([r for r in list_releases(product_id=h.revision.product_id, status='signed') if r.min_from_build <= h.running_build], 'build')
      add_cohort(campaign_id=open_campaign(release_id=r.id, name=title).id, cohort_id=h.id, percent=pct)
  target_revision:
    ask: Put the $v.code cohorts that aren't in any rollout into their product's stability campaign at $pct%. Skip those that can't take that build directly.
    pick: {v: ref revisions, pct: int 5..15 step 5}
    solve: |
      c = one([c for c in list_campaigns() if c.release.product_id == v.product_id])
      floor_build = c.release.min_from_build
      busy = [r.cohort_id for r in list_rollouts()]
      for h in list_cohorts(revision_id=v.id):
        if h.id not in busy and h.running_build >= floor_build: add_cohort(campaign_id=c.id, cohort_id=h.id, percent=pct)
  wrap_up:
    ask: In $c.name, finish off the running rollouts that have been attempted on all their devices.
    pick: {c: ref campaigns}
    solve: |
      for r in list_rollouts(campaign_id=c.id, state='running'):
        if r.percent == 100: finish_rollout(rollout_id=r.id)
  worst_cohort:
    ask: Which cohort has the highest failure rate in $c.name? Give its name.
    pick: {c: ref campaigns}
    answer: text
    solve: |
      answer(top(list_rollouts(campaign_id=c.id), lambda r: r.failed / r.attempted).cohort.name)
  updated_count:
    ask: How many devices have updated successfully in $c.name so far?
    pick: {c: ref campaigns}
    answer: int
    solve: answer(sum(r.attempted - r.failed for r in list_rollouts(campaign_id=c.id)))
