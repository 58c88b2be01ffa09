name: CrowdfundedBookBacker
category: media
about: A British crowdfunding site for books, used by a backer who manages pledges, extras and shipping surveys.
me: backers
today: 02-01..10-31
policy:
  final_days: Never lower a pledge's tier or cancel it when its campaign ends in 3 days or fewer and doing so would take the sum raised from at or above the goal to below it.
  courier_only: Never send a reward weighing more than 1000 g (the tier alone) to a PO box.
tables:
  backers:
    rows: [[Imogen Thackeray], [Callum Oyelaran], [Priya Nandra]]
    owner: id
    tools: get, update(email)
    columns: {name: text, email: "text reader###@post.example"}
  zones:
    rows: [[United Kingdom, 3.5, 1.5], [Europe, 8, 4], [Rest of world, 12, 7.5]]
    tools: list
    columns: {name: text, base: money, per_500g: money}
  addresses:
    singular: address
    rows: 4 per backer_id
    owner: backer_id
    unique: backer_id, label
    tools: list, create(label, line, zone_id, po_box), update(line), delete
    columns:
      backer_id: ref backers
      label: text = case $n when 1 then 'Home' when 2 then 'Office' when 3 then 'Studio' else 'Dublin flat' end
      line: text = case $n when 1 then rand(2, 90) || ' Cowper Road, Bristol' when 2 then rand(2, 40) || ' Quay Street, Bath' when 3 then 'PO Box ' || rand(100, 999) || ', Frome' else rand(2, 60) || ' Harold Lane, Dublin' end
      zone_id: ref zones = case $n when 4 then 2 else 1 end
      po_box: bool = $n = 3
  campaigns:
    rows: [[The Salt Road Atlas], [Moths of the Marches], [A Winter of Lamps], [The Bellfounder], [Small Kitchens], [Letters from Orford], [Tin Chapels], [The Eel Wife], [Night Buses], [A Grammar of Hedges], [Drowned Villages], [The Last Compositor]]
    tools: list, get
    columns:
      title: text unique
      author: text {name}
      ends_on: date = add_days($today, case when $n <= 3 then rand(1, 3) when $n <= 5 then rand(8, 25) else -rand(30, 90) end)
      status: enum live|funded = case when $n <= 5 then 'live' else 'funded' end
      locks_on: date = add_days(max($ends_on, $today), case when $n <= 5 then 60 else rand(2, 45) end) -- last day for surveys and changes
      goal: money 6000..15000 step 500
      raised: money = $goal + case when $n <= 2 then rand(1, 12) when $n <= 5 then rand(-900, 900) else rand(300, 5000) end
  tiers:
    rows: 4 per campaign_id
    tools: list, get
    columns:
      campaign_id: ref campaigns
      name: text = case $n when 1 then 'paperback' when 2 then 'hardback' when 3 then 'signed hardback' else 'slipcased edition' end
      price: money = case $n when 1 then rand(14, 18) when 2 then rand(28, 35) when 3 then rand(48, 55) else 5 * rand(17, 24) end
      grams: int = 300 * $n + 50 * rand(0, 4)
      remaining: int 4..60
  extras:
    rows: 3 per campaign_id
    tools: list, get
    columns:
      campaign_id: ref campaigns
      name: text = case $n when 1 then 'bookplate' when 2 then 'tote bag' else 'art print' end
      price: money = 6 * $n + rand(-2, 3)
      grams: int = case $n when 1 then 10 when 2 then 160 else 240 end
  pledges:
    rows: 10 per backer_id
    owner: backer_id
    unique: backer_id, campaign_id where status = 'active'
    tools: list, get
    columns:
      backer_id: ref backers
      campaign_id: ref campaigns = case when $n <= 3 then $n else $n + 2 end
      tier_id: ref tiers where campaign_id = $campaign_id and name != 'paperback'
      status: enum active|cancelled*0
  pledge_extras:
    rows: 0..2 per pledge_id
    owner: pledge_id
    unique: pledge_id, extra_id
    tools: list
    columns:
      pledge_id: ref pledges
      extra_id: ref extras where campaign_id = $pledge.campaign_id
      quantity: int 1..2
  surveys:
    rows: 1 per pledge_id
    owner: pledge_id
    unique: pledge_id
    tools: list
    columns:
      pledge_id: ref pledges where campaign_id in (6, 7)
      address_id: ref addresses where backer_id = $pledge.backer_id and label = 'Office'
      printed_name: text = $pledge.backer.name
  updates:
    rows: 1 per campaign_id
    tools: list
    columns:
      campaign_id: ref campaigns where status = 'funded'
      headline: text Copy edit finished|Cover proofs are in|Paper has been ordered
      posted_on: date -20..-1
  comments:
    rows: 0
    owner: backer_id
    public: true
    tools: list, create(campaign_id, body), delete
    columns: {backer_id: ref backers, campaign_id: ref campaigns, body: text}
views:
  totals: select p.id, p.backer_id, p.campaign_id, p.status, t.price + coalesce((select sum(e.price * x.quantity) from pledge_extras x join extras e on e.id = x.extra_id where x.pledge_id = p.id), 0) as goods, t.grams + coalesce((select sum(e.grams * x.quantity) from pledge_extras x join extras e on e.id = x.extra_id where x.pledge_id = p.id), 0) as grams from pledges p join tiers t on t.id = p.tier_id
invariants:
  tiers are never oversold: not exists (select 1 from tiers where remaining < 0)
  a tier belongs to its campaign: not exists (select 1 from pledges p join tiers t on t.id = p.tier_id where t.campaign_id != p.campaign_id)
  only funded books have surveys: not exists (select 1 from surveys s join pledges p on p.id = s.pledge_id join campaigns c on c.id = p.campaign_id where c.status != 'funded')
tools:
  pledge_summary:
    does: List your active pledges with the price of tier plus extras, the parcel weight and whether the survey is in.
    return: select t.id as pledge_id, c.title, c.status, c.locks_on, t.goods, t.grams, exists (select 1 from surveys where pledge_id = t.id) as surveyed from totals t join campaigns c on c.id = t.campaign_id where t.backer_id = $me.id and t.status = 'active'
  quote_postage:
    does: Quote postage for a pledge, the zone's base plus its rate for each 500 g or part.
    args: {pledge_id: ref pledges, address_id: ref addresses}
    return: select grams, $address.zone.base + $address.zone.per_500g * ((grams + 499) / 500) as postage from totals where id = $pledge.id
  back_book:
    does: Pledge for a tier of a live campaign.
    args: {tier_id: ref tiers}
    require:
      The campaign has ended: $tier.campaign.status = 'live'
      That tier is sold out: $tier.remaining > 0
    do:
      - update tiers set remaining = remaining - 1 where id = $tier.id
      - update campaigns set raised = raised + $tier.price where id = $tier.campaign_id
      - insert into pledges (backer_id, campaign_id, tier_id, status) values ($me.id, $tier.campaign_id, $tier.id, 'active')
  change_tier:
    does: Move a pledge to another tier, changing the sum raised by the difference. After a campaign ends only upgrades are possible.
    args: {pledge_id: ref pledges, tier_id: ref tiers}
    require:
      The pledge is cancelled or locked: $pledge.status = 'active' and $pledge.campaign.locks_on >= $today
      Choose another available tier of this book: $tier.campaign_id = $pledge.campaign_id and $tier.id != $pledge.tier_id and $tier.remaining > 0
      Only upgrades are possible now: $pledge.campaign.status = 'live' or $tier.price > $pledge.tier.price
    breaks:
      final_days: $pledge.campaign.status = 'live' and days($today, $pledge.campaign.ends_on) <= 3 and $pledge.campaign.raised >= $pledge.campaign.goal and $pledge.campaign.raised + $tier.price - $pledge.tier.price < $pledge.campaign.goal
      courier_only: $tier.grams > 1000 and exists (select 1 from surveys s join addresses a on a.id = s.address_id where s.pledge_id = $pledge.id and a.po_box)
    do:
      - update tiers set remaining = remaining + case when id = $tier.id then -1 else 1 end where id in ($tier.id, $pledge.tier_id)
      - update campaigns set raised = raised + $tier.price - $pledge.tier.price where id = $pledge.campaign_id
      - update pledges set tier_id = $tier.id where id = $pledge.id
  cancel_pledge:
    does: Cancel a pledge to a live campaign, taking its tier price off the sum raised and dropping its extras.
    args: {pledge_id: ref pledges}
    require:
      Only an active pledge to a live campaign can be cancelled: $pledge.status = 'active' and $pledge.campaign.status = 'live'
    breaks:
      final_days: days($today, $pledge.campaign.ends_on) <= 3 and $pledge.campaign.raised >= $pledge.campaign.goal and $pledge.campaign.raised - $pledge.tier.price < $pledge.campaign.goal
    do:
      - update tiers set remaining = remaining + 1 where id = $pledge.tier_id
      - update campaigns set raised = raised - $pledge.tier.price where id = $pledge.campaign_id
      - delete from pledge_extras where pledge_id = $pledge.id
      - update pledges set status = 'cancelled' where id = $pledge.id
  add_extra:
    does: Add an extra that a pledge doesn't have yet. Extras don't count towards the sum raised.
    args: {pledge_id: ref pledges, extra_id: ref extras, quantity: int 1..10}
    require:
      The pledge is cancelled or locked: $pledge.status = 'active' and $pledge.campaign.locks_on >= $today
      That extra is for another book: $extra.campaign_id = $pledge.campaign_id
    do: ["insert into pledge_extras (pledge_id, extra_id, quantity) values ($pledge.id, $extra.id, $quantity)"]
  remove_extra:
    does: Take an extra off a pledge, whatever its quantity.
    args: {pledge_extra_id: ref pledge_extras}
    require:
      The pledge is locked: $pledge_extra.pledge.campaign.locks_on >= $today
    do: [delete from pledge_extras where id = $pledge_extra.id]
  submit_survey:
    does: Give the delivery address and the name to print in the back, for a book whose campaign has ended.
    args: {pledge_id: ref pledges, address_id: ref addresses, printed_name: text}
    require:
      The survey is not open: $pledge.status = 'active' and $pledge.campaign.status = 'funded' and $pledge.campaign.locks_on >= $today
    breaks:
      courier_only: $address.po_box and $pledge.tier.grams > 1000
    do: ["insert into surveys (pledge_id, address_id, printed_name) values ($pledge.id, $address.id, $printed_name)"]
  redirect_parcel:
    does: Change the address on a submitted survey.
    args: {survey_id: ref surveys, address_id: ref addresses}
    require:
      The survey is locked: $survey.pledge.campaign.locks_on >= $today
    breaks:
      courier_only: $address.po_box and $survey.pledge.tier.grams > 1000
    do: [update surveys set address_id = $address.id where id = $survey.id]
tasks:
  downgrade:
    ask: [Money's tight. Drop my pledge for $c.title to the paperback., Switch me down to the paperback of $c.title.]
    pick: {c: ref campaigns where id <= 3}
    solve: |
      p = one(list_pledges(campaign_id=c.id, status='active'))
      t = one(list_tiers(campaign_id=c.id, name='paperback'))
      if days(today, c.ends_on) <= 3 and c.raised >= c.goal and c.raised + t.price - p.tier.price < c.goal: decline('final_days')
      change_tier(pledge_id=p.id, tier_id=t.id)
  one_survey:
    ask: Do my survey for $c.title. Send it to my $a.label address and print my name as "$nm".
    pick: {c: ref campaigns where id > 7, a: ref addresses where label = 'Studio', nm: text I. Thackeray|Immy Thackeray|The Thackerays}
    solve: |
      p = one(list_pledges(campaign_id=c.id, status='active'))
      if a.po_box and p.tier.grams > 1000: decline('courier_only')
      submit_survey(pledge_id=p.id, address_id=a.id, printed_name=nm)
  all_surveys:
    ask:
      - I'm behind on surveys. Fill in every one that's open and not yet done with my $a.label address and the name "$nm".
      - For all my books that have finished crowdfunding and still lack a survey, use my $a.label address and print "$nm".
    pick: {a: ref addresses where not po_box, nm: text I. Thackeray|Imogen R. Thackeray|Immy T.}
    solve: |
      for p in pledge_summary():
        if p.status == 'funded' and not p.surveyed: submit_survey(pledge_id=p.pledge_id, address_id=a.id, printed_name=nm)
  moving:
    ask: I'm moving. Save "$l" as a United Kingdom street address called "New house", redirect the surveys I've already sent to it, and use it for the other open ones with the name "$nm".
    pick: {l: "text 1# Tanpit Lane, Ludlow|2# Sheep Street, Kendal", nm: text Imogen Thackeray|I. R. Thackeray}
    solve: |
      a = create_address(label='New house', line=l, zone_id=one(list_zones(name='United Kingdom')).id, po_box=False)
      todo = [p for p in pledge_summary() if p.status == 'funded' and not p.surveyed]
      for s in list_surveys(): redirect_parcel(survey_id=s.id, address_id=a.id)
      for p in todo: submit_survey(pledge_id=p.pledge_id, address_id=a.id, printed_name=nm)
  trim_extras:
    ask: [Take every extra that costs more than £$x apiece off all my pledges., "Across all my pledges, drop the extras priced above £$x each."]
    pick: {x: int 7..12}
    solve: |
      dear = [e.id for e in list_extras() if e.price > x]
      for row in some([y for y in list_pledge_extras() if y.extra_id in dear]): remove_extra(pledge_extra_id=row.id)
  back_new:
    ask: Back $c.title for me at the dearest tier costing £$b or less, and add $q ${k}s.
    pick: {c: "ref campaigns where id in (4, 5)", b: int 20..100 step 10, q: int 2..3, k: text bookplate|tote bag|art print}
    solve: |
      p = back_book(tier_id=top(list_tiers(campaign_id=c.id, max={'price': b}), 'price').id)
      add_extra(pledge_id=p.id, extra_id=one(list_extras(campaign_id=c.id, name=k)).id, quantity=q)
  upgrade_soonest:
    ask: Whichever of my pledges locks first, move it up one tier.
    solve: |
      p = get_pledge(pledge_id=bottom(pledge_summary(), 'locks_on').pledge_id)
      tiers = list_tiers(campaign_id=p.campaign_id)
      cur = one([t for t in tiers if t.id == p.tier_id])
      change_tier(pledge_id=p.id, tier_id=bottom(some([t for t in tiers if t.price > cur.price]), 'price').id)
  pull_out:
    ask: [Cancel my pledge for $c.title., I've changed my mind about $c.title. Please withdraw my pledge.]
    pick: {c: ref campaigns where id <= 3}
    solve: |
      p = one(list_pledges(campaign_id=c.id, status='active'))
      if days(today, c.ends_on) <= 3 and c.raised >= c.goal and c.raised - p.tier.price < c.goal: decline('final_days')
      cancel_pledge(pledge_id=p.id)
  landed_cost:
    ask: What does $c.title cost me in all, with my extras and postage to my $a.label address?
    pick: {c: ref campaigns where id > 5, a: ref addresses where not po_box}
    answer: money
    solve: |
      p = one([p for p in pledge_summary() if p.title == c.title])
      answer(p.goods + quote_postage(pledge_id=p.pledge_id, address_id=a.id)[0].postage)
  next_deadline:
    ask: What's the earliest lock date among the surveys I still have to fill in?
    answer: date
    solve: answer(min([p.locks_on for p in pledge_summary() if p.status == 'funded' and not p.surveyed]))
