name: ConsumerPanelDiary
category: analytics
about: A British household purchase panel's app, used by a panellist to record shopping, answer surveys and spend reward points.
me: panellists
today: 02-01..11-30
policy:
  recall_limit: Do not record a shopping trip that took place more than 10 days ago.
  screening: Answer a survey only if the household has at least one member of the kind it is aimed at.
  receipts: Do not submit a trip whose lines total more than 20 pounds unless it has a receipt attached.
tables:
  panellists:
    rows: 3
    owner: id
    tools: get, update(email)
    columns:
      name: text Maureen Platt|Imran Chaudhry|Kerry Dunmore|Neil Garside|Abena Osei unique
      email: text {user_name}@postbox.example
      points: int 900..2600 step 10
  members:
    rows: 3 per panellist_id
    owner: panellist_id
    about: People and pets in the household.
    tools: list, create(name, kind), delete
    columns:
      panellist_id: ref panellists
      kind: enum adult|child|dog|cat = case when $n = 1 then 'adult' when $n = 2 then (case rand(1, 2) when 1 then 'adult' else 'child' end) when rand(1, 2) = 1 then 'dog' else 'cat' end
      name: text = case when $n = 1 then $panellist.name when $n = 2 then 'Sam' else 'Biscuit' end
  retailers:
    rows: [[Farrowgate, supermarket], [Pennywick, discounter], [Nook and Larder, convenience], [Cartwheel Direct, online]]
    tools: list, get
    columns: {name: text unique, channel: enum supermarket|discounter|convenience|online}
  categories:
    rows: [[dairy], [bakery], [hot drinks], [household cleaning]]
    tools: list
    columns: {name: text unique}
  products:
    rows: [[semi-skimmed milk, 1, 1.55], [mature cheddar, 1, 3.75], [salted butter, 1, 2.2], [wholemeal bread, 2, 1.4], [crumpets, 2, 0.9], [tea bags, 3, 3.1], [ground coffee, 3, 4.5], [laundry capsules, 4, 6.5], [washing-up liquid, 4, 1.8], [dishwasher tablets, 4, 7]]
    tools: list, get
    columns: {name: text unique, category_id: ref categories, typical_price: money, barcode: text 50########### unique}
  trips:
    rows: 10 per panellist_id
    owner: panellist_id
    tools: list, get
    columns:
      panellist_id: ref panellists
      retailer_id: ref retailers
      shopped_on: date = add_days($today, case when $n <= 4 then -2 * $n else -3 * $n end)
      status: enum draft|submitted = case when $n <= 4 then 'draft' else 'submitted' end
  lines:
    rows: 2..5 per trip_id
    owner: trip_id
    unique: trip_id, product_id
    tools: list, create(trip_id, product_id, quantity, unit_price, on_offer=0), update(quantity, unit_price, on_offer), delete
    create:
      require:
        The trip is already submitted: $trip.status = 'draft'
        Quantity must be at least 1: $quantity >= 1
    update:
      require:
        The trip is already submitted: $line.trip.status = 'draft'
        Quantity must be at least 1: $quantity >= 1
    delete:
      require:
        The trip is already submitted: $line.trip.status = 'draft'
    columns:
      trip_id: ref trips
      product_id: ref products
      quantity: int 1..3
      unit_price: money 1..2
      on_offer: bool 15%
  receipts:
    rows: 1 per trip_id
    owner: trip_id
    unique: trip_id
    tools: list, create(trip_id, filename)
    create:
      does: Attach a receipt to a trip that is still a draft.
      require:
        The trip is already submitted: $trip.status = 'draft'
    columns:
      trip_id: ref trips where status = 'submitted' or id % 10 = 3
      filename: text till_####.jpg
  weeks:
    rows: 9 per panellist_id
    owner: panellist_id
    about: Closed diary weeks and their compliance bonuses.
    tools: list, get
    columns:
      panellist_id: ref panellists
      ended_on: date = date($today, '-' || (7 * $n + 14) || ' days', 'weekday 0')
      compliant: bool 85%
      bonus: int = 50 * $compliant
      claimed: bool = $compliant and $n = 9
  surveys:
    rows: [[Breakfast habits, adult, 80, "How many days a week do you eat breakfast?"], [Lunchbox choices, child, 120, "How many packed lunches do you make a week?"], [Walkies and treats, dog, 100, "How many treats a week?"], [Fussy felines, cat, 100, "How many pouches a week?"], [Takeaway nights, adult, 60, "How many takeaways a month?"]]
    tools: list, get
    columns: {title: text unique, aimed_at: enum adult|child|dog|cat, points: int, question: text, closes_on: date 2..20}
  responses:
    rows: 0..1 per panellist_id
    owner: panellist_id
    unique: panellist_id, survey_id
    tools: list
    columns:
      panellist_id: ref panellists
      survey_id: ref surveys where aimed_at = 'adult'
      value: int 1..7
  rewards:
    rows: [[Coffee shop voucher, 500], [Cinema ticket, 900], [Book token, 1200], [Garden centre voucher, 1600], [Restaurant card, 2200]]
    tools: list, get
    columns: {name: text unique, points: int}
  redemptions:
    rows: 2 per panellist_id
    owner: panellist_id
    tools: list, get
    columns:
      panellist_id: ref panellists
      reward_id: ref rewards
      ordered_on: date = add_days($today, case $n when 1 then -rand(40, 90) else -rand(1, 3) end)
      status: enum pending|sent|cancelled = case $n when 1 then 'sent' else 'pending' end
  holidays:
    rows: 0..1 per panellist_id
    owner: panellist_id
    tools: list, delete
    columns:
      panellist_id: ref panellists
      starts_on: date 50..80
      nights: int 3..14
setup:
  - update lines set unit_price = (select typical_price from products where id = product_id) * case when on_offer then 0.8 else 1 end
invariants:
  points are never negative: not exists (select 1 from panellists where points < 0)
  submitted trips have lines: not exists (select 1 from trips where status = 'submitted' and id not in (select trip_id from lines))
  only compliant weeks are claimed: not exists (select 1 from weeks where claimed and not compliant)
tools:
  start_trip:
    does: Open a draft shopping trip.
    args: {retailer_id: ref retailers, shopped_on: date}
    require:
      That date is in the future: $shopped_on <= $today
    breaks:
      recall_limit: days($shopped_on, $today) > 10
    do:
      - insert into trips (panellist_id, retailer_id, shopped_on, status) values ($me.id, $retailer.id, $shopped_on, 'draft')
  submit_trip:
    does: Submit and lock a draft trip. Earns 5 points a line, plus 10 if a receipt is attached.
    args: {trip_id: ref trips}
    let:
      count: (select count(*) from lines where trip_id = $trip.id)
      proof: exists (select 1 from receipts where trip_id = $trip.id)
    require:
      The trip is already submitted: $trip.status = 'draft'
      The trip has no lines: $count > 0
    breaks:
      receipts: not $proof and (select round(sum(quantity * unit_price), 2) from lines where trip_id = $trip.id) > 20
    do:
      - update panellists set points = points + 5 * $count + 10 * $proof where id = $me.id
      - update trips set status = 'submitted' where id = $trip.id
  claim_bonus:
    does: Collect the bonus points of a compliant week.
    args: {week_id: ref weeks}
    require:
      No bonus is waiting for that week: $week.compliant and not $week.claimed
    do:
      - update panellists set points = points + $week.bonus where id = $me.id
      - update weeks set claimed = 1 where id = $week.id
  answer_survey:
    does: Answer a survey's question, once, and earn its points.
    args: {survey_id: ref surveys, value: int 0..50}
    breaks:
      screening: not exists (select 1 from members where panellist_id = $me.id and kind = $survey.aimed_at)
    do:
      - update panellists set points = points + $survey.points where id = $me.id
      - insert into responses (panellist_id, survey_id, value) values ($me.id, $survey.id, $value)
  redeem_reward:
    does: Spend points on a reward.
    args: {reward_id: ref rewards}
    require:
      Not enough points: $me.points >= $reward.points
    do:
      - update panellists set points = points - $reward.points where id = $me.id
      - insert into redemptions (panellist_id, reward_id, ordered_on, status) values ($me.id, $reward.id, $today, 'pending')
  cancel_redemption:
    does: Cancel a pending reward order and get its points back.
    args: {redemption_id: ref redemptions}
    require:
      That order is $redemption.status: $redemption.status = 'pending'
    do:
      - update panellists set points = points + $redemption.reward.points where id = $me.id
      - update redemptions set status = 'cancelled' where id = $redemption.id
  pause_diary:
    does: Register a holiday of up to 28 nights, so that empty weeks do not count against compliance.
    args: {starts_on: date, nights: int 1..28}
    require:
      A holiday cannot start in the past: $starts_on >= $today
    do:
      - insert into holidays (panellist_id, starts_on, nights) values ($me.id, $starts_on, $nights)
  category_spend:
    does: Total the household's submitted trips by category, from a date onwards.
    args: {since: date}
    return: select c.name as category, round(sum(l.quantity * l.unit_price), 2) as spend from lines l join trips t on t.id = l.trip_id join products p on p.id = l.product_id join categories c on c.id = p.category_id where t.panellist_id = $me.id and t.status = 'submitted' and t.shopped_on >= $since group by c.id
tasks:
  bonuses:
    ask: [Collect all the weekly bonuses I've earned but not claimed., I keep forgetting my compliance bonuses. Claim any that are waiting.]
    solve: |
      for w in some(list_weeks(compliant=True, claimed=False)): claim_bonus(week_id=w.id)
  whole_shop:
    ask: Record and submit today's shop at $r.name. I got $q lots of $a.name at £$pa each, one of $b.name at £$pb and one of $c.name at £$pc. The receipt is till_$n.jpg.
    pick:
      r: ref retailers
      q: int 2..4
      a: ref products where id <= 3
      pa: money = $a.typical_price + 0.1
      b: ref products where id between 4 and 7
      pb: money = $b.typical_price - 0.05
      c: ref products where id >= 8
      pc: money = $c.typical_price + 0.25
      n: int 1000..9999
    solve: |
      t = start_trip(retailer_id=r.id, shopped_on=today)
      create_line(trip_id=t.id, product_id=a.id, quantity=q, unit_price=pa)
      create_line(trip_id=t.id, product_id=b.id, quantity=1, unit_price=pb)
      create_line(trip_id=t.id, product_id=c.id, quantity=1, unit_price=pc)
      create_receipt(trip_id=t.id, filename='till_' + str(n) + '.jpg')
      submit_trip(trip_id=t.id)
  forgotten:
    ask: I forgot a trip to $r.name on $day, just one lot of $p.name at £$price. Put it in as a draft.
    pick: {r: ref retailers, day: date -16..-5, p: ref products, price: money = $p.typical_price}
    solve: |
      if days(day, today) > 10: decline('recall_limit')
      t = start_trip(retailer_id=r.id, shopped_on=day)
      create_line(trip_id=t.id, product_id=p.id, quantity=1, unit_price=price)
  send_draft:
    ask: [Submit my draft trip from $t.shopped_on., "The shop on $t.shopped_on is all entered now, so send it off."]
    pick: {t: ref trips where status = 'draft'}
    solve: |
      if round(sum(l.quantity * l.unit_price for l in list_lines(trip_id=t.id)), 2) > 20 and len(list_receipts(trip_id=t.id)) == 0: decline('receipts')
      submit_trip(trip_id=t.id)
  survey:
    ask: [Put $v as my answer to the "$s.title" survey., For the "$s.title" survey my answer is $v. Send it in.]
    pick: {s: ref surveys, v: int 2..7}
    solve: |
      if len(list_members(kind=s.aimed_at)) == 0: decline('screening')
      answer_survey(survey_id=s.id, value=v)
  promotion:
    ask: On $t.shopped_on I got the $p.name on offer, ${off}p less each than I entered. Fix the price and flag the offer.
    pick: {t: ref trips where status = 'draft', p: ref products where id in (select product_id from lines where trip_id = $t.id and on_offer = 0), off: int 20..50 step 5}
    solve: |
      l = one(list_lines(trip_id=t.id, product_id=p.id))
      update_line(line_id=l.id, unit_price=round(l.unit_price - off / 100, 2), on_offer=True)
  trade_up:
    ask: Cancel my pending reward and order the dearest one I can afford once those points are back.
    solve: |
      x = one(list_redemptions(status='pending'))
      cancel_redemption(redemption_id=x.id)
      have = get_panellist().points
      r = top([r for r in list_rewards() if r.points <= have], 'points')
      assume(r.id != x.reward_id)
      redeem_reward(reward_id=r.id)
  away:
    ask: We leave for Tenby on $a and get home on $b. Pause the diary.
    pick: {a: date 5..25, b: "date = add_days($a, rand(4, 14))"}
    solve: pause_diary(starts_on=a, nights=days(a, b))
  spend:
    ask: Across my submitted trips from $d onwards, how much went on $c.name?
    pick: {c: ref categories, d: date -30..-18}
    answer: money
    solve: answer(one([r for r in category_spend(since=d) if r.category == c.name]).spend)
  shortfall:
    ask: Going by my balance right now, how many points short am I of the $r.name?
    pick: {r: ref rewards where points > $me.points}
    answer: int
    solve: answer(r.points - me.points)
