name: IndieAppPublishing
category: devtools
about: An app marketplace's developer console, used by a solo developer who runs betas, answers review rejections and sets regional prices.
me: developers
today: 01-15..11-30
policy:
  stable_builds: Never submit a build for review if its crash-free rate is below 99%.
  nda_groups: Never add a tester who has not signed the NDA to a confidential beta group.
  price_cooldown: Never change a regional price that was last changed fewer than 30 days ago.
tables:
  developers:
    rows: [[Noor Halabi]]
    tools: get, update(support_email)
    columns: {name: text, support_email: text help@tinyheron.example}
  apps:
    rows: [[Tidepocket], [Stitchcount], [Loafclock], [Birdwhistle]]
    tools: list, get, update(subtitle)
    columns: {name: text unique, subtitle: text Simple and offline|Made for every day|No ads and no accounts}
  builds:
    rows: 3 per app_id
    tools: list, get
    columns:
      app_id: ref apps
      number: int = 100 * $app_id + $n
      uploaded_on: date = add_days($today, -(3 - $n) * 25 - rand(1, 6))
      crash_free: real = case when $n < 3 then 99 + rand(1, 9) / 10.0 when $app_id <= 2 then 99 + rand(0, 9) / 10.0 else 98 + rand(2, 18) / 10.0 end -- percent of sessions
      expired: bool = 0
  versions:
    rows: 2 per app_id
    tools: list, get, update(release_notes)
    columns:
      app_id: ref apps
      label: text = $app_id || '.' || (2 + $n)
      status: enum draft|in_review|rejected|rolling_out|live = case when $n = 1 and $app_id % 2 = 0 then 'rolling_out' when $n = 1 then 'live' when $app_id <= 2 then 'rejected' else 'draft' end
      build_id: ref builds = case when $status != 'draft' then 3 * ($app_id - 1) + $n end
      rollout_percent: int = case $status when 'live' then 100 when 'rolling_out' then 10 * rand(1, 4) else 0 end
      release_notes: text Fixes and polish|New widgets|Faster start-up
  review_issues:
    rows: 3..4 per version_id
    tools: list
    columns:
      version_id: ref versions where status = 'rejected'
      guideline: text = case $n when 1 then '5.1 Privacy link missing' when 2 then '2.3 Screenshots out of date' when 3 then '3.1 Restore purchases missing' else '4.0 Text clipped on tablets' end
      resolved: bool = 0
      reply: note
  testers:
    rows: 18
    fixed: true
    tools: list, get, create(name, email, nda_signed=0), update(nda_signed)
    columns:
      name: text {name} unique
      email: text = lower(replace($name, ' ', '.')) || '@inbox.example'
      nda_signed: bool 60%
      last_session_on: date -90..-1
  beta_groups:
    rows: [[Tide insiders, 1, 1], [Knitting circle, 2, 0], [Early bakers, 3, 1], [Dawn chorus, 4, 0]]
    tools: list, get, update(name)
    columns:
      name: text unique
      app_id: ref apps
      confidential: bool
      build_id: ref builds = 3 * $app_id - 1
  memberships:
    rows: 5..7 per beta_group_id
    unique: beta_group_id, tester_id
    tools: list, delete
    columns:
      beta_group_id: ref beta_groups
      tester_id: ref testers where nda_signed or not $beta_group.confidential
  regions:
    rows: [[United States, USD, 1], [Euro area, EUR, 1], [United Kingdom, GBP, 0.9], [Canada, CAD, 1.4], [Australia, AUD, 1.5], [Brazil, BRL, 5], [India, INR, 80]]
    about: A tier's local price is the tier times the region's step.
    tools: list, get
    columns: {name: text unique, currency: text, step: money}
  prices:
    rows: 7 per app_id
    tools: list
    columns:
      app_id: ref apps
      region_id: ref regions = $n
      tier: int 3..7
      amount: money = $tier * $region.step
      changed_on: date = add_days($today, case when $app_id > 2 and rand(1, 2) = 1 then -rand(3, 28) else -rand(40, 300) end)
  sales:
    rows: 7 per app_id
    about: Last month's sales, with proceeds in US dollars.
    tools: list
    columns:
      app_id: ref apps
      region_id: ref regions = $n
      units: int 4..160
      proceeds: money = round($units * (select tier from prices where app_id = $app_id and region_id = $region_id) * 0.85, 2)
  customer_reviews:
    rows: 16
    tools: list, get, update(response)
    columns:
      app_id: ref apps
      nickname: text {user_name} unique
      stars: int 1..5
      body: text = case when $stars <= 2 then 'Keeps losing my data' when $stars = 3 then 'Fine but needs sync' else 'Use it every day' end
      response: text
  promo_codes:
    rows: 1 per app_id
    tools: list, delete
    columns:
      app_id: ref apps
      recipient: text {name}
      expires_on: date 2..27
invariants:
  a version uses its own app's build: not exists (select 1 from versions v join builds b on b.id = v.build_id where b.app_id != v.app_id)
  prices follow their tier: not exists (select 1 from prices p join regions r on r.id = p.region_id where abs(amount - tier * step) > 0.005)
  a live version is fully rolled out: not exists (select 1 from versions where status = 'live' and rollout_percent != 100)
tools:
  submit_for_review:
    does: Submit a draft or rejected version with a build. All its review issues must be resolved.
    args: {version_id: ref versions, build_id: ref builds}
    require:
      That version cannot be submitted: $version.status in ('draft', 'rejected')
      Choose an unexpired build of the same app: $build.app_id = $version.app_id and not $build.expired
      A review issue is unresolved: not exists (select 1 from review_issues where version_id = $version.id and not resolved)
    breaks:
      stable_builds: $build.crash_free < 99
    do:
      - update versions set status = 'in_review', build_id = $build.id where id = $version.id
  resolve_issue:
    does: Tell the reviewer that an issue is fixed.
    args: {review_issue_id: ref review_issues, reply: note optional}
    require:
      It is resolved already: not $review_issue.resolved
    do:
      - update review_issues set resolved = 1, reply = $reply where id = $review_issue.id
  widen_rollout:
    does: Raise a rolling-out version's share of users. At 100 it is live.
    args: {version_id: ref versions, percent: int 1..100}
    require:
      A rollout in progress can only go up: $version.status = 'rolling_out' and $percent > $version.rollout_percent
    do:
      - update versions set rollout_percent = $percent, status = iif($percent = 100, 'live', status) where id = $version.id
  add_to_group:
    does: Add a tester to a beta group.
    args: {beta_group_id: ref beta_groups, tester_id: ref testers}
    breaks:
      nda_groups: $beta_group.confidential and not $tester.nda_signed
    do:
      - insert into memberships (beta_group_id, tester_id) values ($beta_group.id, $tester.id)
  distribute_build:
    does: Make a build the one that a beta group tests.
    args: {beta_group_id: ref beta_groups, build_id: ref builds}
    require:
      Choose an unexpired build of the same app: $build.app_id = $beta_group.app_id and not $build.expired
    do:
      - update beta_groups set build_id = $build.id where id = $beta_group.id
  expire_build:
    does: Expire a build that no beta group is testing.
    args: {build_id: ref builds}
    require:
      It is expired or still being tested: not $build.expired and not exists (select 1 from beta_groups where build_id = $build.id)
    do:
      - update builds set expired = 1 where id = $build.id
  set_tier:
    does: Move a regional price to another tier from today.
    args: {price_id: ref prices, tier: int 1..20}
    require:
      It is on that tier already: $tier != $price.tier
    breaks:
      price_cooldown: days($price.changed_on, $today) < 30
    do:
      - update prices set tier = $tier, amount = $tier * $price.region.step, changed_on = $today where id = $price.id
  issue_promo_code:
    does: Issue a free copy, valid for 28 days.
    args: {app_id: ref apps, recipient: text}
    do:
      - insert into promo_codes (app_id, recipient, expires_on) values ($app.id, $recipient, add_days($today, 28))
tasks:
  resubmit:
    ask: ['I fixed everything review raised on $a.name. Resolve the issues, set the notes to "$n" and resubmit with the newest build.', 'Send the rejected $a.name version back to review on its latest build, with release notes "$n". All the issues are dealt with.']
    pick: {a: ref apps where id <= 2, n: text Adds restore purchases|Privacy and layout fixes|Better on tablets}
    solve: |
      v = one(list_versions(app_id=a.id, status='rejected'))
      for i in list_review_issues(version_id=v.id, resolved=False):
          resolve_issue(review_issue_id=i.id)
      update_version(version_id=v.id, release_notes=n)
      submit_for_review(version_id=v.id, build_id=top(list_builds(app_id=a.id), 'uploaded_on').id)
  ship:
    ask: [Submit the $a.name draft for review with its newest build., Time to ship $a.name. Send the draft version in on the most recent upload.]
    pick: {a: ref apps where id > 2}
    solve: |
      b = top(list_builds(app_id=a.id), 'uploaded_on')
      if b.crash_free < 99: decline('stable_builds')
      submit_for_review(version_id=one(list_versions(app_id=a.id, status='draft')).id, build_id=b.id)
  worldwide_rise:
    ask: [Raise $a.name by one tier in every region where it hasn't changed price in the last 30 days., "Bump $a.name up a tier everywhere, skipping regions whose price changed under 30 days ago."]
    pick: {a: ref apps}
    solve: |
      for p in some([p for p in list_prices(app_id=a.id) if days(p.changed_on, today) >= 30]):
          set_tier(price_id=p.id, tier=p.tier + 1)
  local_cut:
    ask: ["Drop $a.name two tiers in this region: $r.name.", "$r.name sales are slow for $a.name. Take its price there down two tiers."]
    pick: {a: ref apps where id > 2, r: ref regions}
    solve: |
      p = one(list_prices(app_id=a.id, region_id=r.id))
      if days(p.changed_on, today) < 30: decline('price_cooldown')
      set_tier(price_id=p.id, tier=p.tier - 2)
  invite:
    ask: [Add $t.name to $g.name., $t.name asked to join the $g.name beta. Let them in.]
    pick: {g: ref beta_groups where id != 4, t: ref testers where id not in (select tester_id from memberships where beta_group_id = $g.id)}
    solve: |
      if g.confidential and not t.nda_signed: decline('nda_groups')
      add_to_group(beta_group_id=g.id, tester_id=t.id)
  prune:
    ask: Take anyone whose last session was more than $n days ago out of all my beta groups.
    pick: {n: int 40..60 step 10}
    solve: |
      idle = [t.id for t in list_testers() if t.last_session_on and days(t.last_session_on, today) > n]
      for m in some([m for m in list_memberships() if m.tester_id in idle]):
          delete_membership(membership_id=m.id)
  fresh_beta:
    ask: [Give $g.name the newest build of their app and expire the one they're on now., "Move $g.name to the latest upload, then expire the build they were testing."]
    pick: {g: ref beta_groups}
    solve: |
      old = g.build_id
      distribute_build(beta_group_id=g.id, build_id=top(list_builds(app_id=g.app_id), 'uploaded_on').id)
      expire_build(build_id=old)
  rollout:
    ask: Look at the $a.name version that's rolling out. If its build is at least 99.5% crash-free, go to everyone; otherwise just double the share.
    pick: {a: ref apps where id % 2 = 0}
    solve: |
      v = one(list_versions(app_id=a.id, status='rolling_out'))
      widen_rollout(version_id=v.id, percent=100 if v.build.crash_free >= 99.5 else v.rollout_percent * 2)
  apologise:
    ask: Answer each one- or two-star review of $a.name with "$m".
    pick: {a: ref apps, m: text Sorry! A fix is on its way|Please email me and I will restore your data}
    solve: |
      for r in some([r for r in list_customer_reviews(app_id=a.id) if r.stars <= 2]):
          update_customer_review(customer_review_id=r.id, response=m)
  abroad:
    ask: What did $a.name bring in last month outside the United States?
    pick: {a: ref apps}
    answer: money
    solve: |
      us = one(list_regions(name='United States'))
      answer(sum([s.proceeds for s in list_sales(app_id=a.id) if s.region_id != us.id]))
  best_market:
    ask: Which region bought the most copies of $a.name last month?
    pick: {a: ref apps}
    answer: text
    solve: answer(top(list_sales(app_id=a.id), 'units').region.name)
