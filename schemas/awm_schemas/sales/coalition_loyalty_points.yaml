name: CoalitionLoyaltyPoints
category: sales
about: Wattlepoints, an Australian loyalty scheme shared by several retailers, used by a shopper who also runs a household pool.
me: members
today: 03-01..11-15
policy:
  pool_consent: Spend more than 3,000 pool points on one reward only when every relative in the household has agreed to large redemptions.
  double_claim: Never claim missing points for a receipt whose number already appears among the credited purchases.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(mobile, postcode)
    columns:
      name: text {name} unique
      mobile: "text 04## ### ###"
      postcode: "text 30##"
      pool_points: int 6000..9000 step 50 -- the household pool, which never expires
  relatives:
    rows: 2..3 per member_id
    owner: member_id
    unique: member_id, name
    tools: list, get, update(auto_pool), delete
    columns:
      member_id: ref members
      name: text {first_name}
      auto_pool: bool 50% -- their new points go to the pool
      agrees_to_large: bool 72%
  merchants:
    rows: [[Mallee Grocer, groceries, 1], [Redgum Fuel, fuel, 2], [Bellbird Chemist, pharmacy, 3], [Ironbark Hardware, hardware, 2], [Saltbush Cellars, liquor, 1]]
    tools: list, get
    columns: {name: text unique, sector: text, points_per_dollar: int}
  purchases:
    rows: 12..15 per member_id
    owner: member_id
    about: Purchases that have been credited with points.
    tools: list, get
    columns:
      member_id: ref members
      merchant_id: ref merchants
      receipt_no: text = 'R' || (70400 + 7 * $id)
      bought_on: date -40..-1
      amount: money 12..190
      points: int = cast($amount as int) * $merchant.points_per_dollar
  point_lots:
    rows: 12..14 per member_id
    owner: member_id
    about: The member's own points, in batches by expiry date.
    tools: list, get
    columns:
      member_id: ref members
      points: int 300..1200 step 10
      expires_on: date = add_days($today, case when $n <= 8 then 7 * $n - rand(0, 5) else 40 * $n - 200 + rand(0, 20) end)
      extended: bool = 0
  scanned_receipts:
    rows: 6 per member_id
    owner: member_id
    unique: member_id, receipt_no
    tools: list, get, delete
    columns:
      member_id: ref members
      receipt_no: text = case when $n <= 2 then (select receipt_no from purchases where member_id = $member_id order by id limit 1 offset $n) else 'R' || (70403 + 7 * $id) end
      merchant_id: ref merchants = coalesce((select merchant_id from purchases where receipt_no = $receipt_no), rand(1, 5))
      bought_on: date = coalesce((select bought_on from purchases where receipt_no = $receipt_no), add_days($today, -rand(2, 28)))
      amount: money = coalesce((select amount from purchases where receipt_no = $receipt_no), rand(1500, 16000) / 100.0)
      claimed: bool = 0
  offers:
    rows: 22
    fixed: true
    tools: list, get
    columns:
      code: text = 'BOOST' || (10 + $n)
      merchant_id: ref merchants
      min_spend: money 20..120 step 10
      bonus_points: int 200..2000 step 100
      ends_on: date 1..28
  activations:
    rows: 2..3 per member_id
    owner: member_id
    unique: member_id, offer_id
    tools: list, create(offer_id), delete
    columns: {member_id: ref members, offer_id: ref offers}
  partners:
    rows: [[Brolga Air, 1000, 500], [Coral Line Ferries, 500, 300], [Banksia Hotels, 800, 1000]]
    tools: list, get
    columns: {name: text unique, block_points: int -- points given up per block, block_units: int -- partner units per block}
  partner_links:
    rows: 2 per member_id
    owner: member_id
    unique: member_id, partner_id
    tools: list, create(partner_id, account_no), update(account_no), delete
    columns: {member_id: ref members, partner_id: ref partners, account_no: "text 8#######"}
  conversions:
    rows: 1..2 per partner_link_id
    owner: partner_link_id
    tools: list
    columns:
      partner_link_id: ref partner_links
      points: int = $partner_link.partner.block_points * rand(1, 4)
      units: int = $points / $partner_link.partner.block_points * $partner_link.partner.block_units
      made_on: date -300..-10
  rewards:
    rows: [[car wash voucher, 2000], [cinema ticket, 2800], [picnic rug, 3000], [zoo day pass, 4600], [camping chair, 5200], [stick blender, 5900]]
    tools: list, get
    columns: {name: text unique, points: int, stock: int 3..40}
  redemptions:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      reward_id: ref rewards where points <= 3000
      points: int = $reward.points
      status: enum ordered|cancelled*0
invariants:
  batches are never negative: not exists (select 1 from point_lots where points < 0)
  the pool is never negative: not exists (select 1 from members where pool_points < 0)
  stock is never negative: not exists (select 1 from rewards where stock < 0)
tools:
  pool_lot:
    does: Move all that is left of a batch into the household pool, for good.
    args: {point_lot_id: ref point_lots}
    require:
      That batch is empty: $point_lot.points > 0
    do:
      - update members set pool_points = pool_points + $point_lot.points where id = $me.id
      - update point_lots set points = 0 where id = $point_lot.id
  extend_lot:
    does: Add 365 days to a batch's life, once, at a cost of 50 of its points.
    args: {point_lot_id: ref point_lots}
    require:
      That batch is too small or was extended before: $point_lot.points > 50 and not $point_lot.extended
    do: ["update point_lots set points = points - 50, extended = 1, expires_on = add_days(expires_on, 365) where id = $point_lot.id"]
  convert_points:
    does: Convert the member's own points to a linked partner in whole blocks, using the batches that expire first.
    args: {partner_link_id: ref partner_links, blocks: int 1..100}
    let: {cost: $blocks * $partner_link.partner.block_points}
    require:
      There are too few points: $cost <= (select sum(points) from point_lots where member_id = $me.id)
    do:
      - update point_lots set points = max(0, min(point_lots.points, r.run - $cost)) from (select id as lot, sum(points) over (order by expires_on, id) as run from point_lots where member_id = $me.id) r where r.lot = point_lots.id
      - insert into conversions (partner_link_id, points, units, made_on) values ($partner_link.id, $cost, $blocks * $partner_link.partner.block_units, $today)
  redeem_reward:
    does: Order one reward with points from the household pool.
    args: {reward_id: ref rewards}
    require:
      It is out of stock: $reward.stock > 0
      The pool holds only $me.pool_points points: $me.pool_points >= $reward.points
    breaks:
      pool_consent: $reward.points > 3000 and exists (select 1 from relatives where member_id = $me.id and not agrees_to_large)
    do:
      - update members set pool_points = pool_points - $reward.points where id = $me.id
      - update rewards set stock = stock - 1 where id = $reward.id
      - insert into redemptions (member_id, reward_id, points, status) values ($me.id, $reward.id, $reward.points, 'ordered')
  cancel_redemption:
    does: Cancel a reward order and return its points to the pool.
    args: {redemption_id: ref redemptions}
    require:
      It is cancelled already: $redemption.status = 'ordered'
    do:
      - update members set pool_points = pool_points + $redemption.points where id = $me.id
      - update rewards set stock = stock + 1 where id = $redemption.reward_id
      - update redemptions set status = 'cancelled' where id = $redemption.id
  claim_missing_points:
    does: Credit a scanned receipt at the merchant's rate per whole dollar, as a new batch lasting 365 days from the purchase.
    args: {scanned_receipt_id: ref scanned_receipts}
    let: {pts: cast($scanned_receipt.amount as int) * $scanned_receipt.merchant.points_per_dollar}
    require:
      That scan was claimed already: not $scanned_receipt.claimed
    breaks:
      double_claim: exists (select 1 from purchases where member_id = $me.id and receipt_no = $scanned_receipt.receipt_no)
    do:
      - update scanned_receipts set claimed = 1 where id = $scanned_receipt.id
      - insert into purchases (member_id, merchant_id, receipt_no, bought_on, amount, points) values ($me.id, $scanned_receipt.merchant_id, $scanned_receipt.receipt_no, $scanned_receipt.bought_on, $scanned_receipt.amount, $pts)
      - insert into point_lots (member_id, points, expires_on, extended) values ($me.id, $pts, add_days($scanned_receipt.bought_on, 365), 0)
  points_summary:
    does: The member's own balance, the pool and the next expiry date.
    return: select sum(points) as own_points, $me.pool_points as pool_points, min(expires_on) as next_expiry from point_lots where member_id = $me.id and points > 0
  earnings_by_merchant:
    does: Dollars spent and points earned at each merchant.
    return: select m.name, round(sum(p.amount), 2) as spent, sum(p.points) as points from purchases p join merchants m on m.id = p.merchant_id where p.member_id = $me.id group by m.id
tasks:
  rescue_expiring:
    ask: [Move all my points that expire on or before $d into the household pool., Don't let anything lapse. Pool every batch expiring up to and including $d.]
    pick: {d: date 45..70}
    solve: |
      for l in list_point_lots():
        if l.points > 0 and l.expires_on <= d: pool_lot(point_lot_id=l.id)
  boost:
    ask: [Activate every offer I haven't already that needs a spend of $$k or less., Switch on all the remaining boosts with a minimum spend of no more than $$k.]
    pick: {k: int 50..70 step 10}
    solve: |
      on = [a.offer_id for a in list_activations()]
      for o in list_offers():
        if o.min_spend <= k and o.id not in on: create_activation(offer_id=o.id)
  redeem:
    ask: [Get us the $r.name with the household points., Order one $r.name from the pool.]
    pick: {r: ref rewards}
    solve: |
      if r.points > 3000 and list_relatives(agrees_to_large=False): decline('pool_consent')
      redeem_reward(reward_id=r.id)
  missing:
    ask: [I don't think I got points for receipt $s.receipt_no. Claim them., Put in a missing points claim for scanned receipt $s.receipt_no.]
    pick: {s: ref scanned_receipts}
    solve: |
      if list_purchases(receipt_no=s.receipt_no): decline('double_claim')
      claim_missing_points(scanned_receipt_id=s.id)
  convert_all:
    ask: Convert as many of my own points as possible to $p.name. Leave the pool as it is.
    pick: {p: ref partners where id in (select partner_id from partner_links where member_id = $me.id)}
    solve: convert_points(partner_link_id=one(list_partner_links(partner_id=p.id)).id, blocks=floor(points_summary()[0].own_points / p.block_points))
  link_and_top_up:
    ask: Link my $p.name account, number $no, and convert just enough points to put at least $u units in it.
    pick: {p: ref partners where id not in (select partner_id from partner_links where member_id = $me.id), no: "text 6#######", u: int 700..2900 step 100}
    solve: |
      l = create_partner_link(partner_id=p.id, account_no=no)
      convert_points(partner_link_id=l.id, blocks=ceil(u / p.block_units))
  extend_biggest:
    ask: Of my batches expiring by $d, extend the biggest one.
    pick: {d: date 20..55}
    solve: |
      lots = list_point_lots()
      assume(all(l.expires_on != d for l in lots))
      extend_lot(point_lot_id=top([l for l in lots if l.expires_on <= d], 'points').id)
  swap_reward:
    ask: I've changed my mind about the reward I ordered. Cancel it and get the $r.name instead.
    pick: {r: ref rewards where points <= 3000 and id not in (select reward_id from redemptions where member_id = $me.id)}
    solve: |
      cancel_redemption(redemption_id=one(list_redemptions(status='ordered')).id)
      redeem_reward(reward_id=r.id)
  everyone_pools:
    ask: Make sure every relative in my household has their new points going to the pool.
    solve: |
      for r in list_relatives(auto_pool=False): update_relative(relative_id=r.id, auto_pool=True)
  best_shop:
    ask: Which retailer has earned me the most points on my credited purchases? Give its name.
    answer: text
    solve: answer(top(earnings_by_merchant(), 'points').name)
  units_sent:
    ask: How many units have my conversions put into $p.name so far?
    pick: {p: ref partners where id in (select partner_id from partner_links where member_id = $me.id)}
    answer: int
    solve: answer(sum(c.units for c in list_conversions(partner_link_id=one(list_partner_links(partner_id=p.id)).id)))
