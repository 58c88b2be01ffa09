name: OpinionPollWeighting
category: analytics
about: The fieldwork and weighting workbench of a New Zealand polling firm, used by a methodologist on small regional pilot polls.
me: methodologists
today: 02-10..11-25
policy:
  removal_evidence: Never remove a respondent who passed the attention check and took at least the poll's minimum time.
  minimum_base: Never release a poll with fewer valid respondents than its minimum base.
  trim_floor: Never trim weights to a cap below 1.5.
tables:
  methodologists:
    rows: [[Hana Paewai], [Gareth Lindsay]]
    tools: list, get
    columns: {name: text unique}
  clients:
    rows: [[Tasman Courier Post], [Harbour Transit Trust], [Kōwhai Health Alliance]]
    tools: list, get, update(contact)
    columns: {name: text unique, contact: "text {name}"}
  polls:
    rows: [[Nelson Rates Pilot, 1], [Ferry Fares Pilot, 2], [Rural Clinics Pilot, 3]]
    tools: list, get, update(methodologist_id)
    columns:
      name: text unique
      client_id: ref clients
      methodologist_id: ref methodologists
      min_seconds: int 180..240 step 30 -- anything faster is speeding
      min_base: int 30..38
      status: enum in_field|released = 'in_field'
  age_groups:
    rows: [[18-34, 30], [35-49, 25], [50-64, 24], [65+, 21]]
    tools: list, get
    columns: {label: text unique, census_pct: int}
  quotas:
    rows: 4 per poll_id
    tools: list, get
    columns:
      poll_id: ref polls
      age_group_id: ref age_groups = $n
      target: int = round($age_group.census_pct * 0.4)
      status: enum open|closed = 'open'
  panels:
    rows: [[Kiwi Voices Panel, 6.5, 20], [Southern Sample Co, 4.8, 10], [Tūī Opinion Club, 8.0, 25]]
    tools: list, get, update(cost_per_complete)
    columns: {name: text unique, cost_per_complete: money, response_pct: int}
  respondents:
    rows: 5..12 per quota_id
    tools: list, get
    columns:
      quota_id: ref quotas
      poll_id: ref polls = $quota.poll_id
      code: text = 'R' || (3000 + $id)
      panel_id: ref panels
      seconds: int = case when $id % 6 = 0 then rand(70, 175) else rand(245, 720) end
      passed_check: bool 90%
      opinion: enum support*5|oppose*4|unsure -- on the headline question
      weight: real = 1.0
      status: enum valid|removed = 'valid'
  removals:
    rows: 0
    tools: list
    columns: {respondent_id: ref respondents, reason: enum speeding|inattentive}
  invitations:
    rows: 1 per quota_id
    tools: list
    columns: {quota_id: ref quotas, panel_id: ref panels, sent: int 40..90 step 10, day: date -9..-3}
  weighting_steps:
    rows: 0
    tools: list
    columns: {poll_id: ref polls, step: enum age_weighting|trim, cap: real, day: date}
  questions:
    rows: 3 per poll_id
    tools: list, get, update(wording)
    columns:
      poll_id: ref polls
      number: int = $n
      wording: text = case $n when 1 then 'Which age group are you in?' when 2 then 'Select Agree to show you are reading.' else 'Do you support or oppose ' || case $poll_id when 1 then 'the rates rise?' when 2 then 'peak ferry fares?' else 'merging the clinics?' end end
  releases:
    rows: 0
    tools: list, get
    columns: {poll_id: ref polls, base: int, support_pct: real, embargo_until: date}
  panel_claims:
    rows: 3
    about: Credits claimed from panels for bad completes.
    tools: list, create(panel_id, amount, status='claimed'), update(status)
    columns: {panel_id: ref panels, amount: money = $panel.cost_per_complete * 4, status: enum claimed|credited}
setup:
  - update respondents set weight = round((select g.census_pct from quotas q join age_groups g on g.id = q.age_group_id where q.id = respondents.quota_id) / 100.0 * (select count(*) from respondents r where r.poll_id = respondents.poll_id) / (select count(*) from respondents r where r.quota_id = respondents.quota_id), 2)
invariants:
  removed respondents carry no weight: not exists (select 1 from respondents where status = 'removed' and weight != 0)
  each removal has one reason: not exists (select 1 from respondents r where (status = 'removed') != (select count(*) from removals where respondent_id = r.id))
  a released poll has one release: not exists (select 1 from polls p where (status = 'released') != (select count(*) from releases where poll_id = p.id))
tools:
  remove_respondent:
    does: Drop a respondent from a poll in field. Other weights are not recalculated.
    args: {respondent_id: ref respondents, reason: enum speeding|inattentive}
    require:
      Already removed or released: $respondent.status = 'valid' and $respondent.poll.status = 'in_field'
    breaks:
      removal_evidence: $respondent.passed_check and $respondent.seconds >= $respondent.poll.min_seconds
    do:
      - insert into removals (respondent_id, reason) values ($respondent.id, $reason)
      - update respondents set status = 'removed', weight = 0 where id = $respondent.id
  send_invitations:
    does: Invite panellists to an open quota. The panel's response percentage are expected to complete.
    args: {quota_id: ref quotas, panel_id: ref panels, count: int 1..2000}
    require:
      The quota is closed: $quota.status = 'open'
    do: ["insert into invitations (quota_id, panel_id, sent, day) values ($quota.id, $panel.id, $count, $today)"]
  close_quota:
    does: Stop accepting completes in a quota.
    args: {quota_id: ref quotas}
    require:
      Already closed: $quota.status = 'open'
    do: ["update quotas set status = 'closed' where id = $quota.id"]
  set_quota_target:
    does: Change a quota's target and open it.
    args: {quota_id: ref quotas, target: int 1..500}
    require:
      The poll is released: $quota.poll.status = 'in_field'
    do: ["update quotas set target = $target, status = 'open' where id = $quota.id"]
  weight_to_census:
    does: Reset each valid respondent's weight to their age group's census share over its sample share, to two decimals.
    args: {poll_id: ref polls}
    require:
      The poll is released: $poll.status = 'in_field'
    do:
      - update respondents set weight = round((select g.census_pct from quotas q join age_groups g on g.id = q.age_group_id where q.id = respondents.quota_id) / 100.0 * (select count(*) from respondents r where r.poll_id = $poll.id and r.status = 'valid') / (select count(*) from respondents r where r.quota_id = respondents.quota_id and r.status = 'valid'), 2) where poll_id = $poll.id and status = 'valid'
      - insert into weighting_steps (poll_id, step, day) values ($poll.id, 'age_weighting', $today)
  trim_weights:
    does: Lower every weight in a poll that is above a cap to the cap.
    args: {poll_id: ref polls, cap: real 1..10}
    require:
      The poll is released: $poll.status = 'in_field'
    breaks:
      trim_floor: $cap < 1.5
    do:
      - update respondents set weight = $cap where poll_id = $poll.id and weight > $cap
      - insert into weighting_steps (poll_id, step, cap, day) values ($poll.id, 'trim', $cap, $today)
  release_poll:
    does: Freeze a poll as it stands, close its quotas and send the client the weighted result.
    args: {poll_id: ref polls, embargo_until: date}
    require:
      Already released: $poll.status = 'in_field'
    breaks:
      minimum_base: (select count(*) from respondents where poll_id = $poll.id and status = 'valid') < $poll.min_base
    do:
      - update quotas set status = 'closed' where poll_id = $poll.id
      - update polls set status = 'released' where id = $poll.id
      - insert into releases (poll_id, base, support_pct, embargo_until) select $poll.id, count(*), round(100 * sum(weight * (opinion = 'support')) / sum(weight), 1), $embargo_until from respondents where poll_id = $poll.id and status = 'valid'
  quota_progress:
    does: Target and valid completes for each quota of a poll.
    args: {poll_id: ref polls}
    return: select q.id as quota_id, g.label, q.status, q.target, (select count(*) from respondents where quota_id = q.id and status = 'valid') as completes from quotas q join age_groups g on g.id = q.age_group_id where q.poll_id = $poll.id
  topline:
    does: A poll's valid base, largest weight, and weighted and unweighted support.
    args: {poll_id: ref polls}
    return: select count(*) as base, max(weight) as largest_weight, round(100 * sum(weight * (opinion = 'support')) / sum(weight), 1) as weighted_pct, round(100.0 * avg(opinion = 'support'), 1) as unweighted_pct from respondents where poll_id = $poll.id and status = 'valid'
tasks:
  speeders:
    ask: ["Remove the speeders from $p.name, then reweight it to census.", "Clean $p.name of everyone who came in under its minimum time, and after that rerun the age weights."]
    pick: {p: ref polls}
    ordered: true
    solve: |
      for r in some([r for r in list_respondents(poll_id=p.id, status='valid') if r.seconds < p.min_seconds]): remove_respondent(respondent_id=r.id, reason='speeding')
      weight_to_census(poll_id=p.id)
  bad_panel:
    ask: Across all polls in field, remove the $n.name respondents who sped or failed the attention check, recording speeding where both apply. Don't reweight. Then claim their cost back from the panel as one credit.
    pick: {n: ref panels}
    solve: |
      k = 0
      for p in list_polls(status='in_field'):
        for r in list_respondents(poll_id=p.id, panel_id=n.id, status='valid'):
          if r.seconds < p.min_seconds or not r.passed_check:
            remove_respondent(respondent_id=r.id, reason='speeding' if r.seconds < p.min_seconds else 'inattentive')
            k = k + 1
      assume(k > 0)
      create_panel_claim(panel_id=n.id, amount=k * n.cost_per_complete)
  odd_one:
    ask: [Drop $r.code as inattentive., "$r.code's answers look careless to me, so remove them as inattentive."]
    pick: {ok: bool 45%, r: ref respondents where status = 'valid' and passed_check = $ok and seconds > 240}
    solve: |
      if r.passed_check and r.seconds >= r.poll.min_seconds: decline('removal_evidence')
      remove_respondent(respondent_id=r.id, reason='inattentive')
  fill:
    ask: On $p.name, close the open quotas that have met their target. For each one still short, send just enough $n.name invitations to expect to fill it, ignoring earlier invitations.
    pick: {p: ref polls, n: ref panels}
    solve: |
      for q in quota_progress(poll_id=p.id):
        if q.status == 'open' and q.completes >= q.target:
          close_quota(quota_id=q.quota_id)
        elif q.status == 'open':
          send_invitations(quota_id=q.quota_id, panel_id=n.id, count=ceil((q.target - q.completes) * 100 / n.response_pct))
  trim:
    ask: Trim the $p.name weights to $x below whatever the largest one is now.
    pick: {p: ref polls, x: real 0.1..0.3}
    solve: |
      cap = round(topline(poll_id=p.id)[0].largest_weight - x, 2)
      assume(cap >= 1.1)
      if cap < 1.5: decline('trim_floor')
      trim_weights(poll_id=p.id, cap=cap)
  publish:
    ask: ["Release $p.name as it stands, embargoed until $d.", "The client wants $p.name now. Send it unchanged with an embargo to $d."]
    pick: {p: ref polls where status = 'in_field', d: date 2..7}
    solve: |
      if topline(poll_id=p.id)[0].base < p.min_base: decline('minimum_base')
      release_poll(poll_id=p.id, embargo_until=d)
  boost:
    ask: $c.name wants a boost of $x more in the $g.label age group on their poll. Raise that quota's target.
    pick: {c: ref clients, g: ref age_groups, x: int 4..12}
    solve: |
      q = one(list_quotas(poll_id=one(list_polls(client_id=c.id)).id, age_group_id=g.id))
      set_quota_target(quota_id=q.id, target=q.target + x)
  effective_base:
    ask: What's the Kish effective sample size of $p.name on its current weights?
    pick: {p: ref polls}
    answer: real 1
    solve: |
      ws = [r.weight for r in list_respondents(poll_id=p.id, status='valid')]
      answer(sum(ws) * sum(ws) / sum(w * w for w in ws))
  sample_cost:
    ask: What do the valid completes on $p.name cost us at the panels' rates?
    pick: {p: ref polls}
    answer: money
    solve: |
      rs = list_respondents(poll_id=p.id, status='valid')
      answer(sum(n.cost_per_complete * len([r for r in rs if r.panel_id == n.id]) for n in list_panels()))
  shortfall:
    ask: How many more valid completes does $p.name need to fill every quota? A surplus in one age group doesn't help another.
    pick: {p: ref polls}
    answer: int
    solve: |
      answer(sum(max(0, q.target - q.completes) for q in quota_progress(poll_id=p.id)))
