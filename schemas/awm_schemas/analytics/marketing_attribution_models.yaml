name: MarketingAttributionModels
category: analytics
about: An online furniture retailer's attribution workbench, where an analyst groups traffic sources into channels, sets lookback windows and shares out conversion credit.
me: analysts
today: 01-20..11-30
policy:
  board_model: Never change the lookback window of a model that feeds a board report.
  retention: Never set a lookback window longer than 60 days.
  big_order: Never exclude a conversion worth more than $1,500 for any reason other than a refund.
tables:
  analysts:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  channels:
    rows: [[Paid Search], [Paid Social], [Email], [Affiliates], [Organic], [Display]]
    tools: list, get, create(name), update(name)
    columns: {name: text unique}
  sources:
    rows: [[seekwell, cpc, 1], [findle, cpc, 1], [chirrup, paid_social, 2], [pinloft, paid_social, 2], [newsletter, email, 3], [dealotter, affiliate, 4], [seekwell-organic, organic, 5], [bannerbay, display, 6], [quero, cpc, null], [shopsight, cpc, null], [reelio, paid_social, null], [snapnest, paid_social, null], [cart-reminder, email, null], [winback, email, null], [couponcove, affiliate, null], [decordiary, affiliate, null]]
    tools: list, get, update(channel_id)
    columns:
      name: text unique
      medium: enum cpc|paid_social|email|affiliate|organic|display
      channel_id: ref channels optional
  campaigns:
    rows: 1 per source_id
    tools: list, get, update(monthly_budget)
    columns:
      source_id: ref sources where medium in ('cpc', 'paid_social', 'display')
      name: text Sofa launch|Dining refresh|Bedroom basics|Patio preview|Home office|Rug clearance|Nursery range|Storage week|Lighting edit|Brand terms unique
      monthly_budget: money 2000..9000 step 500
  spend_entries:
    rows: 2 per campaign_id
    tools: list, create(campaign_id, spent_on, amount), delete
    columns:
      campaign_id: ref campaigns
      spent_on: date = add_days($today, -7 * $n)
      amount: money = $campaign.monthly_budget * rand(18, 27) / 100
  conversions:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      order_no: text = 'W' || (71500 + $n)
      converted_on: date -20..-1
      revenue: money 240..2640 step 60
      region: enum east|central|west
      excluded_for: enum refund|test_order|staff_purchase = null
  touches:
    singular: touch
    rows: 2..4 per conversion_id
    tools: list
    columns:
      conversion_id: ref conversions
      source_id: ref sources
      days_before: int = ($n - 1) * 12 + rand(0, 6)
  models:
    rows: [[Finance last touch, last_touch, 30], [Discovery first touch, first_touch, 45], [Even split, linear, 30], [Short even split, linear, 14], [Promo last touch, last_touch, 7]]
    tools: list, get, update(name, analyst_id)
    columns:
      name: text unique
      rule: enum first_touch|last_touch|linear
      lookback_days: int
      analyst_id: ref analysts
  model_exclusions:
    about: Channels whose touches a model ignores.
    rows: 0
    unique: model_id, channel_id
    tools: list, create(model_id, channel_id), delete
    columns: {model_id: ref models, channel_id: ref channels}
  reports:
    rows: [[Quarterly growth pack, board], [Weekly trading, team], [Agency review, team], [Email scorecard, team]]
    tools: list, get, update(model_id)
    columns: {name: text unique, audience: enum board|team, model_id: ref models}
  snapshots:
    rows: 0
    tools: list, delete
    columns: {model_id: ref models, channel_id: ref channels, revenue: money, taken_on: date}
  annotations:
    rows: 4
    tools: list, create(channel_id, noted_on, body), delete
    columns:
      channel_id: ref channels
      noted_on: date -40..-2
      body: text Tracking tag outage|New creative live|Landing page redesign
views:
  eligible: select m.id as model_id, m.rule, c.revenue, s.channel_id, count(*) over (partition by m.id, c.id) as k, row_number() over (partition by m.id, c.id order by t.days_before) as pos from models m join touches t on t.days_before <= m.lookback_days join conversions c on c.id = t.conversion_id join sources s on s.id = t.source_id where c.excluded_for is null and not exists (select 1 from model_exclusions x where x.model_id = m.id and x.channel_id = s.channel_id)
  credits: select model_id, channel_id, round(sum(case rule when 'linear' then 1.0 * revenue / k when 'last_touch' then revenue * (pos = 1) else revenue * (pos = k) end), 2) as revenue from eligible group by model_id, channel_id
invariants:
  windows are at least a day: not exists (select 1 from models where lookback_days < 1)
  budgets are never negative: not exists (select 1 from campaigns where monthly_budget < 0)
  a model never credits more than was sold: not exists (select 1 from credits group by model_id having sum(revenue) > 1 + (select sum(revenue) from conversions))
tools:
  build_model:
    does: Create a model owned by you.
    args: {name: text, rule: enum first_touch|last_touch|linear, lookback_days: int 1..180}
    breaks:
      retention: $lookback_days > 60
    do:
      - insert into models (name, rule, lookback_days, analyst_id) values ($name, $rule, $lookback_days, $me.id)
  set_lookback:
    does: Set how many days before a conversion a touch may be and still earn credit.
    args: {model_id: ref models, lookback_days: int 1..180}
    require:
      The window is that long already: $lookback_days != $model.lookback_days
    breaks:
      retention: $lookback_days > 60
      board_model: exists (select 1 from reports where model_id = $model.id and audience = 'board')
    do:
      - update models set lookback_days = $lookback_days where id = $model.id
  exclude_conversion:
    does: Leave an order out of every model.
    args: {conversion_id: ref conversions, reason: enum refund|test_order|staff_purchase}
    require:
      It is excluded already: $conversion.excluded_for is null
    breaks:
      big_order: $conversion.revenue > 1500 and $reason != 'refund'
    do:
      - update conversions set excluded_for = $reason where id = $conversion.id
  restate_revenue:
    does: Lower a conversion's revenue after a partial return.
    args: {conversion_id: ref conversions, revenue: money 1..50000}
    require:
      The new figure must be lower: $revenue < $conversion.revenue
    do:
      - update conversions set revenue = $revenue where id = $conversion.id
  retag_touch:
    does: Correct the source of a touch.
    args: {touch_id: ref touches, source_id: ref sources}
    do:
      - update touches set source_id = $source.id where id = $touch.id
  shift_budget:
    does: Move monthly budget from one campaign to another.
    args: {from_campaign_id: ref campaigns, to_campaign_id: ref campaigns, amount: money 1..50000}
    require:
      Choose two campaigns: $from_campaign.id != $to_campaign.id
      The campaign has less than that: $amount <= $from_campaign.monthly_budget
    do:
      - update campaigns set monthly_budget = monthly_budget + iif(id = $to_campaign.id, $amount, -$amount) where id in ($from_campaign.id, $to_campaign.id)
  run_model:
    does: Revenue credited to each channel under a model as things stand. Saves nothing. Ungrouped sources are left out of the list.
    args: {model_id: ref models}
    return: select h.id as channel_id, h.name, coalesce(c.revenue, 0) as revenue from channels h left join credits c on c.channel_id = h.id and c.model_id = $model.id
  save_snapshot:
    does: Store one channel's current credit under a model.
    args: {model_id: ref models, channel_id: ref channels}
    do:
      - insert into snapshots (model_id, channel_id, revenue, taken_on) values ($model.id, $channel.id, coalesce((select revenue from credits where model_id = $model.id and channel_id = $channel.id), 0), $today)
tasks:
  group_sources:
    ask: Put each ungrouped source in the channel that other sources with its medium are in. Leave $s.name alone, we're dropping it.
    pick: {s: ref sources where channel_id is null}
    solve: |
      rows = list_sources()
      for x in rows:
        if not x.channel_id and x.id != s.id:
          update_source(source_id=x.id, channel_id=[y.channel_id for y in rows if y.medium == x.medium and y.channel_id][0])
  window:
    ask:
      - Change the lookback on "$m.name" to $k days.
      - I'd like the "$m.name" model to look back $k days.
    pick: {m: ref models, k: int 20..80 step 15}
    solve: |
      if k > 60: decline('retention')
      if list_reports(model_id=m.id, audience='board'): decline('board_model')
      set_lookback(model_id=m.id, lookback_days=k)
  exclude:
    ask: Order $c.order_no turns out to be a $r. Take it out of attribution.
    pick: {c: ref conversions where excluded_for is null, r: enum refund|test_order*2|staff_purchase*2}
    solve: |
      if c.revenue > 1500 and r != 'refund': decline('big_order')
      exclude_conversion(conversion_id=c.id, reason=r)
  new_model:
    ask: Build a $r model called "$name" with a $k-day window that ignores $c.name, and switch the $p.name report to it.
    pick: {r: enum first_touch|last_touch|linear, name: text Challenger|Holdout view|Planning draft, k: int 14..56 step 7, c: ref channels where id != 3, p: ref reports where audience = 'team'}
    solve: |
      m = build_model(name=name, rule=r, lookback_days=k)
      create_model_exclusion(model_id=m.id, channel_id=c.id)
      update_report(report_id=p.id, model_id=m.id)
  fix_tags:
    ask: A broken link template mislabeled traffic. Every touch recorded for $a.name really came from $b.name. Retag them.
    pick: {a: ref sources where (select count(*) from touches where source_id = sources.id) >= 6, b: ref sources where id != $a.id}
    solve: |
      for t in list_touches(source_id=a.id): retag_touch(touch_id=t.id, source_id=b.id)
  freeze:
    ask: Snapshot every channel that gets any credit under the model behind the $p.name report.
    pick: {p: ref reports}
    solve: |
      for r in run_model(model_id=p.model_id):
        if r.revenue > 0: save_snapshot(model_id=p.model_id, channel_id=r.channel_id)
  partial_return:
    ask: The customer on $c.order_no sent back $$x worth. Restate the order, then tell me what $h.name is credited under "$m.name".
    pick: {c: ref conversions, x: int 60..180 step 60, h: ref channels where id <= 4, m: ref models}
    answer: money
    solve: |
      restate_revenue(conversion_id=c.id, revenue=c.revenue - x)
      answer(one([r for r in run_model(model_id=m.id) if r.channel_id == h.id]).revenue)
  rebalance:
    ask: Take $pct% of the monthly budget of whichever campaign has the highest recorded spend and give it to "$c.name".
    pick: {c: ref campaigns, pct: int 10..30 step 5}
    solve: |
      spend = list_spend_entries()
      big = top(list_campaigns(), lambda k: sum(s.amount for s in spend if s.campaign_id == k.id))
      shift_budget(from_campaign_id=big.id, to_campaign_id=c.id, amount=big.monthly_budget * pct / 100)
  biggest_winner:
    ask: Which channel gains the most revenue if we go from "$a.name" to "$b.name"? Just the channel name.
    pick: {a: ref models, b: ref models where rule != $a.rule}
    answer: text
    solve: |
      old = run_model(model_id=a.id)
      answer(top(run_model(model_id=b.id), lambda r: r.revenue - one([o for o in old if o.channel_id == r.channel_id]).revenue).name)
  first_source:
    ask: Which source made the earliest touch on order $c.order_no, ignoring any windows? Give its name.
    pick: {c: ref conversions}
    answer: text
    solve: answer(top(list_touches(conversion_id=c.id), 'days_before').source.name)
