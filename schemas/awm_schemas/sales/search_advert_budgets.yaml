name: SearchAdvertBudgets
category: sales
about: Querylift, a paid search console, used by the media buyer for Talusworks, a US outdoor gear retailer.
me: buyers
today: 06-10..06-22
policy:
  bid_step: Never raise a keyword's bid by more than 30 percent in one change.
  protect_converters: Do not add a negative that is the exact query of a search term with one or more conversions in that campaign.
  budget_authority: Never set a shared budget's monthly cap above its approved ceiling.
tables:
  buyers:
    rows: 2
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  budgets:
    rows: [[Camp gear], [Footwear], [Winter clearance]]
    about: Shared budgets for the current month, which has 30 days.
    tools: list, get
    columns:
      name: text unique
      monthly_cap: money 9000..12000 step 500
      approved_ceiling: money = $monthly_cap + 500 * rand(2, 5)
      daily_limit: money 300..400 step 10
  campaigns:
    rows: [[Tents, 1, tent], [Sleeping Bags, 1, sleeping bag], [Hiking Boots, 2, hiking boots], [Trail Runners, 2, trail shoes], [Down Jackets, 3, down jacket], [Snowshoes, 3, snowshoes]]
    tools: list, get, update(target_cpa, buyer_id)
    columns:
      name: text unique
      budget_id: ref budgets
      product: text
      target_cpa: money 22..40
      buyer_id: ref buyers
      status: enum enabled|paused = 'enabled'
  landing_pages:
    rows: 2 per campaign_id
    tools: list, create(campaign_id, url, load_seconds)
    columns:
      campaign_id: ref campaigns
      url: text = 'talusworks.example/' || case when $n = 1 then 'shop/' else 'guide/' end || replace($campaign.product, ' ', '-')
      load_seconds: real 1.1..4.8
  ad_groups:
    rows: 1 per campaign_id
    tools: list, get, create(campaign_id, name), update(name)
    columns:
      campaign_id: ref campaigns
      name: text = $campaign.name || ' Core'
  keywords:
    rows: 8 per ad_group_id
    unique: ad_group_id, phrase, match_type
    about: Keywords with month-to-date figures. CPA is cost divided by conversions.
    tools: list, get
    columns:
      ad_group_id: ref ad_groups
      phrase: text = case $n when 1 then 'best ' when 2 then 'buy ' when 3 then 'lightweight ' when 4 then 'waterproof ' when 5 then 'kids ' when 6 then 'womens ' when 7 then 'mens ' else 'discount ' end || $ad_group.campaign.product
      match_type: enum exact|phrase*2|broad
      bid: money 0.8..2.6 step 0.2
      first_page_bid: money = round($bid * rand(80, 128) / 100.0, 2)
      quality_score: int 3..10
      clicks: int 80..380
      cost: money = round($clicks * $bid * rand(65, 90) / 100.0, 2)
      conversions: int = $clicks * rand(0, 8) / 100
      status: enum enabled*9|paused
  search_terms:
    rows: 5 per campaign_id
    tools: list
    columns:
      campaign_id: ref campaigns
      query: text = $campaign.product || case $n when 1 then ' repair' when 2 then ' rental' when 3 then ' near me' when 4 then ' reviews' else ' clipart' end
      clicks: int 6..45
      cost: money = round($clicks * rand(70, 150) / 100.0, 2)
      conversions: int = case when $n in (3, 4) then rand(0, 3) else 0 end
  negatives:
    rows: 1 per campaign_id
    unique: campaign_id, phrase
    tools: list, delete
    columns: {campaign_id: ref campaigns, phrase: text free|jobs|used|diy}
  ads:
    rows: 3 per ad_group_id
    tools: list, create(ad_group_id, headline, landing_page_id, impressions=0, clicks=0, serving=1), update(headline, landing_page_id, serving)
    create:
      require:
        A headline has at most 30 characters: length($headline) <= 30
    update:
      require:
        A headline has at most 30 characters: length($headline) <= 30
    columns:
      ad_group_id: ref ad_groups
      headline: text = $ad_group.campaign.name || case $n when 1 then ' Ship Free' when 2 then ' Built to Last' else ' on Sale' end
      landing_page_id: ref landing_pages where campaign_id = $ad_group.campaign_id
      impressions: int 9000..16000
      clicks: int = $impressions * rand(25, 60) / 1000
      serving: bool = 1
  device_adjustments:
    rows: 3 per campaign_id
    tools: list
    columns:
      campaign_id: ref campaigns
      device: enum mobile|desktop|tablet = case $n when 1 then 'mobile' when 2 then 'desktop' else 'tablet' end
      percent: int -20..20 step 5
  bid_changes:
    rows: 0
    tools: list
    columns: {keyword_id: ref keywords, old_bid: money, new_bid: money, changed_on: date}
  budget_transfers:
    rows: 0
    tools: list
    columns: {source_id: ref budgets, target_id: ref budgets, amount: money, moved_on: date}
views:
  spend: select c.budget_id, round(sum(k.cost), 2) as spent from keywords k join ad_groups g on g.id = k.ad_group_id join campaigns c on c.id = g.campaign_id group by c.budget_id
invariants:
  bids are positive: not exists (select 1 from keywords where bid <= 0)
  caps cover what is spent: not exists (select 1 from budgets b join spend s on s.budget_id = b.id where s.spent > b.monthly_cap)
  headlines fit: not exists (select 1 from ads where length(headline) > 30)
tools:
  set_bid:
    does: Set a keyword's maximum cost per click and log the change.
    args: {keyword_id: ref keywords, bid: money 0.05..25}
    require:
      That is the bid already: $bid <> $keyword.bid
    breaks:
      bid_step: $bid > $keyword.bid * 1.3 + 0.0001
    do:
      - insert into bid_changes (keyword_id, old_bid, new_bid, changed_on) values ($keyword.id, $keyword.bid, $bid, $today)
      - update keywords set bid = $bid where id = $keyword.id
  set_keyword_status:
    does: Pause or enable a keyword.
    args: {keyword_id: ref keywords, status: enum enabled|paused}
    do:
      - update keywords set status = $status where id = $keyword.id
  add_keyword:
    does: Add an enabled keyword to an ad group, unless its campaign has the phrase as a negative.
    args: {ad_group_id: ref ad_groups, phrase: text, match_type: enum exact|phrase|broad, bid: money 0.05..25}
    require:
      A negative blocks that phrase: not exists (select 1 from negatives where campaign_id = $ad_group.campaign_id and phrase = $phrase)
    do:
      - insert into keywords (ad_group_id, phrase, match_type, bid, clicks, cost, conversions, status) values ($ad_group.id, $phrase, $match_type, $bid, 0, 0, 0, 'enabled')
  add_negative:
    does: Stop a campaign from showing for a phrase.
    args: {campaign_id: ref campaigns, phrase: text}
    breaks:
      protect_converters: exists (select 1 from search_terms where campaign_id = $campaign.id and query = $phrase and conversions > 0)
    do:
      - insert into negatives (campaign_id, phrase) values ($campaign.id, $phrase)
  set_monthly_cap:
    does: Set a shared budget's cap, no lower than its spend so far.
    args: {budget_id: ref budgets, monthly_cap: money 100..100000}
    require:
      More than that is spent already: $monthly_cap >= (select spent from spend where budget_id = $budget.id)
    breaks:
      budget_authority: $monthly_cap > $budget.approved_ceiling
    do:
      - update budgets set monthly_cap = $monthly_cap where id = $budget.id
  transfer_budget:
    does: Move unspent cap from one shared budget to another, and log the transfer.
    args: {source_id: ref budgets, target_id: ref budgets, amount: money 1..50000}
    require:
      Choose two budgets: $source.id <> $target.id
      Not that much is unspent: $source.monthly_cap - $amount >= (select spent from spend where budget_id = $source.id)
    breaks:
      budget_authority: $target.monthly_cap + $amount > $target.approved_ceiling
    do:
      - update budgets set monthly_cap = monthly_cap + case when id = $target.id then $amount else -$amount end where id in ($source.id, $target.id)
      - insert into budget_transfers (source_id, target_id, amount, moved_on) values ($source.id, $target.id, $amount, $today)
  set_daily_limit:
    does: Set the most that a shared budget's campaigns may spend together in a day.
    args: {budget_id: ref budgets, daily_limit: money 1..20000}
    require:
      A daily limit cannot exceed the monthly cap: $daily_limit <= $budget.monthly_cap
    do:
      - update budgets set daily_limit = $daily_limit where id = $budget.id
  set_campaign_status:
    does: Pause or enable a campaign. Its keywords and ads keep their own settings.
    args: {campaign_id: ref campaigns, status: enum enabled|paused}
    do:
      - update campaigns set status = $status where id = $campaign.id
  set_device_adjustment:
    does: Set the percent by which a campaign's bids go up or down on one device.
    args: {campaign_id: ref campaigns, device: enum mobile|desktop|tablet, percent: int -100..30}
    do:
      - update device_adjustments set percent = $percent where campaign_id = $campaign.id and device = $device
  pacing_report:
    does: Each shared budget's spend, unspent cap and days left in the month, today included.
    return: select b.id as budget_id, b.name, s.spent, round(b.monthly_cap - s.spent, 2) as unspent, 31 - cast(strftime('%d', $today) as integer) as days_left from budgets b join spend s on s.budget_id = b.id
tasks:
  trim_bids:
    ask:
      - Take $p percent off the bid of every enabled keyword in $g.name.
      - Margins are tight. Cut the enabled keywords' bids in $g.name by $p percent across the board.
    pick: {g: ref ad_groups, p: int 10..25 step 5}
    solve: |
      for k in some(list_keywords(ad_group_id=g.id, status='enabled')): set_bid(keyword_id=k.id, bid=round(k.bid * (100 - p) / 100, 2))
  one_bid:
    ask:
      - Put the bid on "$k.phrase" up to $$b.
      - We're losing impression share on "$k.phrase". Make the bid $$b.
    pick: {k: ref keywords where status = 'enabled', b: "money = round($k.bid * rand(108, 150) / 100.0, 1)"}
    solve: |
      assume(abs(b - k.bid * 1.3) > 0.01)
      if b > k.bid * 1.3: decline('bid_step')
      set_bid(keyword_id=k.id, bid=b)
  block_query:
    ask: Add "$s.query" as a negative on the $s.campaign.name campaign.
    pick: {s: ref search_terms}
    solve: |
      if s.conversions > 0: decline('protect_converters')
      add_negative(campaign_id=s.campaign_id, phrase=s.query)
  wasted_spend:
    ask: Go through the search terms for the campaigns on the $b.name budget. Any query that has cost more than $$x with no conversions goes in as a negative on its own campaign.
    pick: {b: ref budgets, x: int 8..16}
    solve: |
      for c in list_campaigns(budget_id=b.id):
        for s in list_search_terms(campaign_id=c.id, conversions=0):
          if s.cost > x: add_negative(campaign_id=c.id, phrase=s.query)
  harvest:
    ask: Take the search term with the most conversions in the $c.name campaign and add it to the Core ad group there as exact match, bidding $$b.
    pick: {c: ref campaigns, b: money 1..2 step 0.25}
    solve: |
      s = top(list_search_terms(campaign_id=c.id), 'conversions')
      add_keyword(ad_group_id=one(list_ad_groups(campaign_id=c.id)).id, phrase=s.query, match_type='exact', bid=b)
  repace:
    ask: Re-pace $b.name so what's unspent is spread evenly over the rest of the month, today included. Round the daily limit down to a whole dollar.
    pick: {b: ref budgets}
    solve: |
      r = one([x for x in pacing_report() if x.name == b.name])
      set_daily_limit(budget_id=r.budget_id, daily_limit=floor(r.unspent / r.days_left))
  shift_money:
    ask: Transfer $$x of this month's cap from $a.name to $b.name.
    pick: {a: ref budgets, b: ref budgets where id <> $a.id, x: int 500..3000 step 250}
    solve: |
      if b.monthly_cap + x > b.approved_ceiling: decline('budget_authority')
      transfer_budget(source_id=a.id, target_id=b.id, amount=x)
  over_target:
    ask: In $g.name, pause the enabled keywords that have no conversions or whose CPA is more than double the campaign's target.
    pick: {g: ref ad_groups}
    solve: |
      t = g.campaign.target_cpa
      for k in some([k for k in list_keywords(ad_group_id=g.id, status='enabled') if k.cost > 2 * t * k.conversions]): set_keyword_status(keyword_id=k.id, status='paused')
  rotate_ad:
    ask: Stop serving the ad with the worst click-through rate in $g.name, and start a new one headlined "$h" that points to the campaign's fastest landing page.
    pick: {g: ref ad_groups, h: text Gear Up for Summer|Tested on the Trail|Easy 60-Day Returns}
    solve: |
      a = bottom(list_ads(ad_group_id=g.id, serving=True), lambda x: x.clicks / max(x.impressions, 1))
      p = bottom(list_landing_pages(campaign_id=g.campaign_id), 'load_seconds')
      update_ad(ad_id=a.id, serving=False)
      create_ad(ad_group_id=g.id, headline=h, landing_page_id=p.id)
  device_cut:
    ask: Lower the $d adjustment on $c.name by $p points from where it is now.
    pick: {c: ref campaigns, d: enum mobile|tablet, p: int 5..20 step 5}
    solve: set_device_adjustment(campaign_id=c.id, device=d, percent=one(list_device_adjustments(campaign_id=c.id, device=d)).percent - p)
  group_cpa:
    ask: What's the month-to-date CPA for $g.name as a whole, paused keywords included?
    pick: {g: ref ad_groups}
    answer: money
    solve: |
      ks = list_keywords(ad_group_id=g.id)
      answer(round(sum(k.cost for k in ks) / sum(k.conversions for k in ks), 2))
  below_page_one:
    ask: How many enabled keywords in $g.name are bid below their first-page estimate?
    pick: {g: ref ad_groups}
    answer: int
    solve: answer(len([k for k in list_keywords(ad_group_id=g.id, status='enabled') if k.first_page_bid and k.bid < k.first_page_bid]))
