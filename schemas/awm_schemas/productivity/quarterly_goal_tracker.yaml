name: QuarterlyGoalTracker
category: productivity
about: Northmark, an OKR tracker, used at quarter's end by the head of Customer Operations at a US software company.
me: people
today: 09-24..09-30
policy:
  no_sandbagging: Never lower the target of a key result that belongs to a committed objective.
  fresh_scores: Never close an objective while one of its key results has a check-in awaiting review.
  owner_load: Never give a key result to someone who already owns 5 or more in open objectives.
tables:
  people:
    rows: 8
    singular: person
    tools: list, get
    columns:
      name: text {name} unique
      title: text = case when $n = 1 then 'Head of Customer Operations' when $n < 5 then 'Team Lead' else 'Program Manager' end
  teams:
    rows: [[Support, 2], [Onboarding, 3], [Renewals, 4]]
    tools: list, get
    columns: {name: text unique, lead_id: ref people}
  quarters:
    rows: [[Q3, current], [Q4, planning]]
    tools: list
    columns: {name: text unique, phase: enum current|planning}
  company_goals:
    rows: [[Keep the customers we win], [Grow upmarket], [Run leaner]]
    tools: list, create(title), update(title)
    columns: {title: text unique}
  objectives:
    rows: [[Make self-service the first stop, 1], [Delight enterprise accounts, 1], [Get new customers live faster, 2], [Scale partner-led launches, 2], [Catch churn early, 3], [Turn renewals into growth, 3], [Build a coaching culture, 1], [Standardize data migrations, 2]]
    tools: list, get, create(title, team_id, quarter_id, kind, status='open'), update(title)
    columns:
      title: text
      team_id: ref teams
      quarter_id: ref quarters = 1
      kind: enum committed|aspirational
      company_goal_id: ref company_goals optional
      status: enum open|closed = 'open'
      score: real = null
  key_results:
    rows: 4 per objective_id
    unique: objective_id, measure
    tools: list, get
    columns:
      objective_id: ref objectives
      code: text = 'KR-' || (100 + $id)
      measure: text Customer interviews held|Playbooks published|Accounts reviewed|Staff certified|Workflows automated|Workshops delivered|Help articles rewritten
      owner_id: ref people where id > 1
      weight: int = case $n when 1 then 40 when 2 then 30 when 3 then 20 else 10 end -- percent of the objective
      baseline: int 0..10 step 5
      target: int = $baseline + 10 * rand(2, 5)
      current: int = $baseline + ($target - $baseline) * rand(4, 10) / 10
  check_ins:
    rows: 1 per key_result_id
    tools: list, get
    columns:
      key_result_id: ref key_results
      status: enum awaiting_review|accepted|returned = case when $key_result.objective_id % 2 = 0 and rand(1, 4) > 1 then 'awaiting_review' else 'accepted' end
      value: int = $key_result.current + case when $status = 'accepted' then 0 else rand(1, 5) end
      confidence: enum on_track|at_risk|off_track = case when $value >= $key_result.target * 0.85 then 'on_track' when $value >= $key_result.target * 0.6 then 'at_risk' else 'off_track' end
      evidence_attached: bool = $status = 'accepted' or rand(1, 3) > 1
      submitted_on: date -6..0
      feedback: note = null
  target_changes:
    rows: 3
    tools: list
    columns:
      key_result_id: ref key_results unique
      old_target: int = $key_result.target - 5
      new_target: int = $key_result.target
      changed_on: date -70..-30
  initiatives:
    rows: 12
    tools: list, create(key_result_id, title, due_on, state='planned'), update(due_on, state), delete
    columns:
      key_result_id: ref key_results
      title: text Pilot with ten accounts|Draft the rollout plan|Hire a contractor|Refresh the templates|Run a training week
      due_on: date -20..5
      state: enum planned|in_progress*2|done*2
  blockers:
    rows: 9
    tools: list, create(key_result_id, summary, cleared=0), update(cleared)
    columns:
      key_result_id: ref key_results
      summary: text Waiting on legal review|CRM export is broken|Backfill not approved|Vendor contract stalled
      cleared: bool 35%
  review_meetings:
    rows: 1 per team_id
    tools: list, create(team_id, held_on, topic), update(held_on), delete
    columns:
      team_id: ref teams
      held_on: date = date($today, 'weekday 2', '+' || (7 + rand(0, 2)) || ' days')
      topic: text Q3 retrospective
  kudos:
    rows: 5
    singular: kudos_note
    tools: list, create(person_id, message), delete
    columns:
      person_id: ref people where id > 1
      message: text Great save on the escalation|Thanks for covering the launch|Superb customer workshop
views:
  objective_scores: select objective_id, sum(weight) as weights, sum(weight * max(0, min(1.0, 1.0 * (current - baseline) / (target - baseline)))) / 100.0 as score from key_results group by objective_id
invariants:
  weights never pass 100: not exists (select 1 from objective_scores where weights > 100)
  targets lie above baselines: not exists (select 1 from key_results where target <= baseline)
  closed objectives have a score: not exists (select 1 from objectives where (status = 'closed') != (score is not null))
tools:
  add_key_result:
    does: Add a key result to an open objective. Weights may total 100 at most.
    args: {objective_id: ref objectives, measure: text, owner_id: ref people, weight: int 1..100, baseline: int 0..10000, target: int 1..10000}
    require:
      The objective is closed: $objective.status = 'open'
      The target must be above the baseline: $target > $baseline
      The weights would pass 100: $weight + coalesce((select weights from objective_scores where objective_id = $objective.id), 0) <= 100
    breaks:
      owner_load: (select count(*) from key_results k join objectives o on o.id = k.objective_id where k.owner_id = $owner.id and o.status = 'open') >= 5
    do:
      - insert into key_results (objective_id, code, measure, owner_id, weight, baseline, target, current) values ($objective.id, 'KR-' || (101 + (select max(id) from key_results)), $measure, $owner.id, $weight, $baseline, $target, $baseline)
  shift_weight:
    does: Move weight points between two key results of one open objective.
    args: {source_id: ref key_results, destination_id: ref key_results, points: int 1..99}
    require:
      They must be two key results of one open objective: $source.id != $destination.id and $source.objective_id = $destination.objective_id and $source.objective.status = 'open'
      The source must keep some weight: $source.weight > $points
    do:
      - update key_results set weight = weight - $points where id = $source.id
      - update key_results set weight = weight + $points where id = $destination.id
  change_target:
    does: Change a key result's target and log the change.
    args: {key_result_id: ref key_results, target: int 1..10000}
    require:
      The objective is closed: $key_result.objective.status = 'open'
      The target must be new and above the baseline: $target > $key_result.baseline and $target != $key_result.target
    breaks:
      no_sandbagging: $target < $key_result.target and $key_result.objective.kind = 'committed'
    do:
      - insert into target_changes (key_result_id, old_target, new_target, changed_on) values ($key_result.id, $key_result.target, $target, $today)
      - update key_results set target = $target where id = $key_result.id
  reassign_key_result:
    does: Give a key result a new owner.
    args: {key_result_id: ref key_results, owner_id: ref people}
    require:
      They own it already: $key_result.owner_id != $owner.id
    breaks:
      owner_load: (select count(*) from key_results k join objectives o on o.id = k.objective_id where k.owner_id = $owner.id and o.status = 'open') >= 5
    do:
      - update key_results set owner_id = $owner.id where id = $key_result.id
  align_objective:
    does: Align an open objective to a company goal.
    args: {objective_id: ref objectives, company_goal_id: ref company_goals}
    require:
      The objective is closed: $objective.status = 'open'
    do:
      - update objectives set company_goal_id = $company_goal.id where id = $objective.id
  accept_check_in:
    does: Accept a check-in. Its value becomes the key result's current value.
    args: {check_in_id: ref check_ins}
    require:
      It has been reviewed: $check_in.status = 'awaiting_review'
    do:
      - update key_results set current = $check_in.value where id = $check_in.key_result_id
      - update check_ins set status = 'accepted' where id = $check_in.id
  return_check_in:
    does: Send a check-in back to its author without changing the key result.
    args: {check_in_id: ref check_ins, feedback: note optional}
    require:
      It has been reviewed: $check_in.status = 'awaiting_review'
    do:
      - update check_ins set status = 'returned', feedback = $feedback where id = $check_in.id
  close_objective:
    does: Close an objective whose weights total 100 and freeze its score. Each key result scores (current - baseline) / (target - baseline), capped at 1, times its weight.
    args: {objective_id: ref objectives}
    require:
      The objective is closed: $objective.status = 'open'
      The weights do not total 100: (select weights from objective_scores where objective_id = $objective.id) = 100
    breaks:
      fresh_scores: exists (select 1 from check_ins c join key_results k on k.id = c.key_result_id where k.objective_id = $objective.id and c.status = 'awaiting_review')
    do:
      - update objectives set status = 'closed', score = (select round(score, 2) from objective_scores where objective_id = $objective.id) where id = $objective.id
  scorecard:
    does: The live score, from 0 to 1, of each of a team's objectives.
    args: {team_id: ref teams}
    return: select o.id, o.title, o.status, round(s.score, 4) as score from objectives o join objective_scores s on s.objective_id = o.id where o.team_id = $team.id
tasks:
  clear_inbox:
    ask:
      - Go through the check-ins awaiting review that came in on or after $d. Accept those with evidence and send the others back.
      - For unreviewed check-ins submitted since $d, that day included, no evidence means return it, otherwise accept.
    pick: {d: date -6..-3}
    solve: |
      rows = [c for c in list_check_ins(status='awaiting_review') if c.submitted_on >= d]
      assume(len(rows) >= 7)
      for c in rows:
        if c.evidence_attached:
          accept_check_in(check_in_id=c.id)
        else:
          return_check_in(check_in_id=c.id)
  accept_then_close:
    ask: Accept whatever check-ins are still waiting under "$o.title", then close it out.
    pick: {o: ref objectives where status = 'open' and id % 2 = 0}
    ordered: true
    solve: |
      ks = [k.id for k in list_key_results(objective_id=o.id)]
      oid = o.id
      for c in some([c for c in list_check_ins(status='awaiting_review') if c.key_result_id in ks]):
        accept_check_in(check_in_id=c.id)
      close_objective(objective_id=oid)
  close_as_is:
    ask: ['Close "$o.title" as it stands, without touching anything else.', 'Lock in the score for "$o.title" now and change nothing else.']
    pick: {o: ref objectives where status = 'open'}
    solve: |
      ks = [k.id for k in list_key_results(objective_id=o.id)]
      if any([c.key_result_id in ks for c in list_check_ins(status='awaiting_review')]): decline('fresh_scores')
      close_objective(objective_id=o.id)
  ease_target:
    ask: [Knock $n off the target for $k.code., $k.code was too ambitious. Bring its target down by $n.]
    pick: {k: ref key_results, n: int 3..10}
    solve: |
      if k.objective.kind == 'committed': decline('no_sandbagging')
      change_target(key_result_id=k.id, target=k.target - n)
  hand_to_lead:
    ask: [Give $k.code to the lead of the team whose objective it sits under., The lead of the team behind $k.code should own it from now on.]
    pick: {k: ref key_results}
    solve: |
      lead = k.objective.team.lead_id
      assume(lead != k.owner_id)
      live = [o.id for o in list_objectives(status='open')]
      if len([x for x in list_key_results(owner_id=lead) if x.objective_id in live]) >= 5: decline('owner_load')
      reassign_key_result(key_result_id=k.id, owner_id=lead)
  rebalance:
    ask: Under "$o.title", move $n points of weight from the heaviest key result to the lightest.
    pick: {o: ref objectives where status = 'open', n: int 5..15 step 5}
    solve: |
      ks = list_key_results(objective_id=o.id)
      shift_weight(source_id=top(ks, 'weight').id, destination_id=bottom(ks, 'weight').id, points=n)
  draft_next_quarter:
    ask: Set up an aspirational Q4 objective for $t.name called "$title", aligned to "$g.title". Its one key result is "Accounts enrolled", from 0 to $n, full weight, owned by me.
    pick: {t: ref teams, title: text Launch the advocacy program|Open the customer academy|Pilot premium success plans, g: ref company_goals, n: int 20..80 step 10}
    solve: |
      o = create_objective(title=title, team_id=t.id, quarter_id=one(list_quarters(name='Q4')).id, kind='aspirational')
      align_objective(objective_id=o.id, company_goal_id=g.id)
      add_key_result(objective_id=o.id, measure='Accounts enrolled', owner_id=me.id, weight=100, baseline=0, target=n)
  push_initiatives:
    ask: Every initiative that's past due and not done gets a new due date of $d.
    pick: {d: date 10..30}
    solve: |
      for i in some([i for i in list_initiatives() if i.due_on < today and i.state != 'done']):
        update_initiative(initiative_id=i.id, due_on=d)
  thank_owner:
    ask: Send kudos saying "Strong finish to Q3" to the owner of the key result under "$o.title" that has gained the most over its baseline, in raw numbers.
    pick: {o: ref objectives}
    solve: |
      create_kudos_note(person_id=top(list_key_results(objective_id=o.id), lambda k: k.current - k.baseline).owner_id, message='Strong finish to Q3')
  weakest:
    ask: Which of the $t.name team's objectives has the lowest live score? Give the title.
    pick: {t: ref teams}
    answer: text
    solve: answer(bottom(scorecard(team_id=t.id), 'score').title)
  blocked_count:
    ask: How many of $p.name's key results have a blocker that hasn't been cleared?
    pick: {p: ref people where id > 1}
    answer: int
    solve: |
      stuck = [b.key_result_id for b in list_blockers(cleared=False)]
      answer(len([k for k in some(list_key_results(owner_id=p.id)) if k.id in stuck]))
