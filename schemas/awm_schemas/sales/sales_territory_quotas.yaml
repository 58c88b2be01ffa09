name: SalesTerritoryQuotas
category: sales
about: A US software company's sales planning system, used by an operations analyst who redraws territories, ramps new hires' quotas and protects open deals.
me: analysts
today: 01-06..02-10
policy:
  protect_late_deals: Never move an account to another territory while it has an open deal in negotiation with no holdover.
  quota_swing: Never change a quarterly quota by hand by more than 15% of its present amount.
  holdover_length: Never grant a holdover that ends more than 90 days from today.
tables:
  analysts:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  regions:
    rows: [[West], [Central], [East]]
    tools: list, update(vice_president)
    columns: {name: text unique, vice_president: "text {name}"}
  segments:
    rows: [[commercial, 600000], [mid-market, 900000], [enterprise, 1400000]]
    tools: list, get
    columns: {name: text unique, annual_quota: money}
  ramp_plans:
    about: The percentage of a full quarterly quota (a quarter of the segment's annual quota) carried in each quarter.
    rows: [[fast, 50, 100, 100, 100], [standard, 25, 50, 100, 100], [slow, 0, 25, 50, 75]]
    tools: list, get
    columns: {name: text unique, q1: int, q2: int, q3: int, q4: int}
  reps:
    rows: 10
    fixed: true
    tools: list, get, create(name, segment_id, hired_on, status='active'), update(segment_id)
    columns:
      name: text {name} unique
      segment_id: ref segments
      hired_on: date = add_days($today, case when $n > 7 then -rand(1, 4) else -rand(400, 1800) end)
      status: enum active|departed*0
  territories:
    singular: territory
    rows: [[Cascadia, 1, 1], [Desert Southwest, 1, 2], [Great Lakes, 2, 3], [Plains, 2, 4], [New England, 3, 5], [Southeast, 3, 6]]
    tools: list, get, create(name, region_id), update(name)
    columns: {name: text unique, region_id: ref regions, rep_id: ref reps optional}
  states:
    about: The territory that new accounts in each state are routed to.
    rows: [[Washington, 1], [Oregon, 1], [Arizona, 2], [Nevada, 2], [Ohio, 3], [Michigan, 3], [Kansas, 4], [Nebraska, 4], [Maine, 5], [Vermont, 5], [Georgia, 6], [Florida, 6]]
    tools: list, get, update(territory_id)
    columns: {name: text unique, territory_id: ref territories}
  industries:
    singular: industry
    rows: [[healthcare], [manufacturing], [retail], [banking]]
    tools: list
    columns: {name: text unique}
  accounts:
    rows: 3..5 per state_id
    tools: list, get, update(potential)
    columns:
      state_id: ref states
      name: text {last_name} Holdings|{last_name} Group|{last_name} Partners|{last_name} Corp unique
      industry_id: ref industries
      territory_id: ref territories = $state.territory_id
      potential: money 40000..480000 step 5000
  deals:
    rows: 0..1 per account_id
    tools: list, get, update(closes_on)
    columns:
      account_id: ref accounts
      number: text = 'OP-' || (3300 + $id)
      rep_id: ref reps = $account.territory.rep_id
      stage: enum discovery*2|proposal*2|negotiation*3|won*0|lost*0
      amount: money 18000..160000 step 1000
      closes_on: date 12..110
  holdovers:
    about: A holdover lets a deal's rep keep it when its account moves.
    rows: 1 per deal_id
    unique: deal_id
    tools: list, delete
    columns:
      deal_id: ref deals where stage = 'negotiation' and id % 3 = 0
      ends_on: date 30..80
  quotas:
    rows: 4 per rep_id
    unique: rep_id, quarter
    tools: list, get
    columns:
      rep_id: ref reps where id <= 7
      quarter: int = $n
      amount: money = $rep.segment.annual_quota / 4
  quota_changes:
    rows: 0
    tools: list
    columns: {quota_id: ref quotas, amount: money, reason: enum territory_change|leave|market}
  account_moves:
    rows: 0
    tools: list
    columns: {account_id: ref accounts, territory_id: ref territories, moved_on: date}
  credits:
    rows: 0
    tools: list
    columns: {deal_id: ref deals, rep_id: ref reps, amount: money}
  specialists:
    rows: 4
    fixed: true
    tools: list
    columns: {name: "text {name} unique", focus: enum security|analytics|integrations}
  overlays:
    rows: 4
    fixed: true
    unique: specialist_id, territory_id
    tools: list, create(specialist_id, territory_id), delete
    columns: {specialist_id: ref specialists, territory_id: ref territories}
  quota_letters:
    rows: 0
    tools: list
    columns: {rep_id: ref reps, annual_amount: money, issued_on: date}
invariants:
  quotas are not negative: not exists (select 1 from quotas where amount < 0)
  departed reps hold no territory: not exists (select 1 from territories t join reps r on r.id = t.rep_id where r.status = 'departed')
  only won deals are credited: not exists (select 1 from credits c join deals d on d.id = c.deal_id where d.stage != 'won')
tools:
  territory_balance:
    does: Show each territory's account count, potential and open pipeline.
    return: select t.id as territory_id, t.name, t.region_id, t.rep_id, (select count(*) from accounts where territory_id = t.id) as accounts, (select coalesce(sum(potential), 0) from accounts where territory_id = t.id) as potential, (select coalesce(sum(d.amount), 0) from deals d join accounts a on a.id = d.account_id where a.territory_id = t.id and d.stage not in ('won', 'lost')) as pipeline from territories t
  move_account:
    does: Move an account to a staffed territory. Its open deals go to that territory's rep, unless they have a holdover.
    args: {account_id: ref accounts, territory_id: ref territories}
    require:
      It is there already: $account.territory_id != $territory.id
      $territory.name has no rep: $territory.rep_id is not null
    breaks:
      protect_late_deals: exists (select 1 from deals where account_id = $account.id and stage = 'negotiation' and id not in (select deal_id from holdovers))
    do:
      - update deals set rep_id = $territory.rep_id where account_id = $account.id and stage not in ('won', 'lost') and id not in (select deal_id from holdovers)
      - insert into account_moves (account_id, territory_id, moved_on) values ($account.id, $territory.id, $today)
      - update accounts set territory_id = $territory.id where id = $account.id
  grant_holdover:
    does: Let an open deal stay with its present rep until a date.
    args: {deal_id: ref deals, ends_on: date}
    require:
      The deal is closed or the date has passed: $deal.stage not in ('won', 'lost') and $ends_on > $today
    breaks:
      holdover_length: days($today, $ends_on) > 90
    do: ["insert into holdovers (deal_id, ends_on) values ($deal.id, $ends_on)"]
  assign_territory:
    does: Give a territory to an active rep, along with its open deals that have no holdover.
    args: {territory_id: ref territories, rep_id: ref reps}
    require:
      $rep.name has left: $rep.status = 'active'
    do:
      - update deals set rep_id = $rep.id where stage not in ('won', 'lost') and account_id in (select id from accounts where territory_id = $territory.id) and id not in (select deal_id from holdovers)
      - update territories set rep_id = $rep.id where id = $territory.id
  ramp_quota:
    does: Create the four quarterly quotas of a rep who has none, from their segment and a ramp plan.
    args: {rep_id: ref reps, ramp_plan_id: ref ramp_plans}
    require:
      $rep.name has quotas already: not exists (select 1 from quotas where rep_id = $rep.id)
    do:
      - insert into quotas (rep_id, quarter, amount) values ($rep.id, 1, $rep.segment.annual_quota * $ramp_plan.q1 / 400.0), ($rep.id, 2, $rep.segment.annual_quota * $ramp_plan.q2 / 400.0), ($rep.id, 3, $rep.segment.annual_quota * $ramp_plan.q3 / 400.0), ($rep.id, 4, $rep.segment.annual_quota * $ramp_plan.q4 / 400.0)
    return: select * from quotas where rep_id = $rep.id
  adjust_quota:
    does: Set one quarterly quota to a new amount by hand.
    args: {quota_id: ref quotas, amount: money 0..2000000, reason: enum territory_change|leave|market}
    breaks:
      quota_swing: abs($amount - $quota.amount) > 0.15 * $quota.amount
    do:
      - insert into quota_changes (quota_id, amount, reason) values ($quota.id, $amount, $reason)
      - update quotas set amount = $amount where id = $quota.id
  issue_quota_letter:
    does: Send a rep the letter stating the sum of their quarterly quotas.
    args: {rep_id: ref reps}
    require:
      $rep.name has no quotas: exists (select 1 from quotas where rep_id = $rep.id)
    do: ["insert into quota_letters (rep_id, annual_amount, issued_on) select $rep.id, sum(amount), $today from quotas where rep_id = $rep.id"]
  close_deal:
    does: Close an open deal. A win is credited in full to the deal's rep.
    args: {deal_id: ref deals, outcome: enum won|lost}
    require:
      It is closed already: $deal.stage not in ('won', 'lost')
    do:
      - insert into credits (deal_id, rep_id, amount) select $deal.id, $deal.rep_id, $deal.amount where $outcome = 'won'
      - update deals set stage = $outcome where id = $deal.id
  offboard_rep:
    does: Mark a rep as departed. They must hold no territory or open deal.
    args: {rep_id: ref reps}
    require:
      $rep.name still has a territory or open deals: not exists (select 1 from territories where rep_id = $rep.id) and not exists (select 1 from deals where rep_id = $rep.id and stage not in ('won', 'lost'))
    do: ["update reps set status = 'departed' where id = $rep.id"]
tasks:
  move_one:
    ask: [Move $a.name into $t.name., $a.name is consolidating its buying. Reassign the account to the $t.name territory.]
    pick: {a: ref accounts where id in (select account_id from deals), t: ref territories where id != $a.territory_id}
    solve: |
      for d in list_deals(account_id=a.id, stage='negotiation'):
        if not list_holdovers(deal_id=d.id): decline('protect_late_deals')
      move_account(account_id=a.id, territory_id=t.id)
  redraw:
    ask: We're shifting $s.name to $t.name, both the routing and its existing accounts. First give any of their deals in negotiation that lacks a holdover one ending $e.
    pick: {s: ref states, t: ref territories where id != $s.territory_id and region_id = $s.territory.region_id, e: date 45..85}
    ordered: true
    solve: |
      accts = list_accounts(state_id=s.id)
      ids = [a.id for a in accts]
      had = [h.deal_id for h in list_holdovers()]
      for d in list_deals(stage='negotiation'):
        if d.account_id in ids and d.id not in had: grant_holdover(deal_id=d.id, ends_on=e)
      update_state(state_id=s.id, territory_id=t.id)
      for a in accts: move_account(account_id=a.id, territory_id=t.id)
  holdover:
    ask: [Protect $d.number with a holdover ending $k days after its expected close., "Give $d.number a holdover, good until $k days past its close date."]
    pick: {d: ref deals where id not in (select deal_id from holdovers), k: int 15..30 step 15}
    solve: |
      end = add_days(d.closes_on, k)
      if days(today, end) > 90: decline('holdover_length')
      grant_holdover(deal_id=d.id, ends_on=end)
  new_hire:
    ask: $nm starts today as a rep in $g.name. Add them, put them on the $p.name ramp and send the quota letter.
    pick: {nm: "text {name}", g: ref segments, p: ref ramp_plans}
    solve: |
      r = create_rep(name=nm, segment_id=g.id, hired_on=today)
      ramp_quota(rep_id=r.id, ramp_plan_id=p.id)
      issue_quota_letter(rep_id=r.id)
  ramp_class:
    ask: Every rep without quotas needs them, and then a quota letter. Enterprise reps get the slow ramp and the others the $p.name one.
    pick: {p: ref ramp_plans where id < 3}
    solve: |
      had = [q.rep_id for q in list_quotas(quarter=1)]
      ent = one(list_segments(name='enterprise'))
      slow = one(list_ramp_plans(name='slow'))
      for r in list_reps():
        if r.id not in had:
          ramp_quota(rep_id=r.id, ramp_plan_id=slow.id if r.segment_id == ent.id else p.id)
          issue_quota_letter(rep_id=r.id)
  relief:
    ask: [$r.name has leave coming up. Take $$x off their Q$q quota for it., Give $r.name $$x of quota relief in Q$q because of their leave.]
    pick: {r: ref reps where id <= 7, q: int 2..4, x: int 16000..56000 step 4000}
    solve: |
      row = one(list_quotas(rep_id=r.id, quarter=q))
      if x > 0.15 * row.amount: decline('quota_swing')
      adjust_quota(quota_id=row.id, amount=row.amount - x, reason='leave')
  uplift:
    ask: The market outlook is better than planned. Raise every existing Q$q quota by $k%.
    pick: {q: int 2..4, k: int 4..12 step 2}
    solve: |
      for row in list_quotas(quarter=q): adjust_quota(quota_id=row.id, amount=round(row.amount * (100 + k) / 100, 2), reason='market')
  resignation:
    ask: $r.name has resigned. Drop the holdovers on their deals, hand their territory and all its open deals to $q.name, and offboard them.
    pick: {r: ref reps where id <= 6, q: ref reps where id > 6}
    ordered: true
    solve: |
      ids = [d.id for d in list_deals(rep_id=r.id)]
      for h in list_holdovers():
        if h.deal_id in ids: delete_holdover(holdover_id=h.id)
      assign_territory(territory_id=one(list_territories(rep_id=r.id)).id, rep_id=q.id)
      offboard_rep(rep_id=r.id)
  add_overlay:
    ask: Have $s.name cover whichever $g.name territory has more open pipeline, as an overlay.
    pick: {s: ref specialists, g: ref regions}
    solve: create_overlay(specialist_id=s.id, territory_id=top([t for t in territory_balance() if t.region_id == g.id], 'pipeline').territory_id)
  coverage:
    ask: What's $r.name's open pipeline as a multiple of their Q1 quota, to two decimals?
    pick: {r: ref reps where id <= 6}
    answer: real 2
    solve: answer(round(sum(d.amount for d in some(list_deals(rep_id=r.id)) if d.stage not in ['won', 'lost']) / one(list_quotas(rep_id=r.id, quarter=1)).amount, 2))
  imbalance:
    ask: How far apart are the $g.name region's territories in account potential, in dollars?
    pick: {g: ref regions}
    answer: money
    solve: |
      v = [t.potential for t in territory_balance() if t.region_id == g.id]
      answer(max(v) - min(v))
