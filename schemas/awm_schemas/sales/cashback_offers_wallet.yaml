name: CashbackOffersWallet
category: sales
about: An American shopping rewards app, where a shopper activates store offers, submits receipts, chases untracked cashback and cashes out.
me: shoppers
today: 01-15..11-30
policy:
  returned: Never submit a receipt or open a claim for a purchase that was returned.
  wait_to_track: Never open a missing-cashback claim until 7 days or more after the purchase.
tables:
  shoppers:
    rows: 2
    owner: id
    tools: get, update(email)
    columns:
      name: text {name} unique
      email: "text saver###@inbox.example"
      balance: money 45..140
  stores:
    rows: [[Pantry Finch, grocery], [Oxbow Market, grocery], [Greenkettle, grocery], [Hem and Holler, clothing], [Stridewell, clothing], [Loomhouse, clothing], [Voltnook, electronics], [Pixel Barn, electronics], [Trowel Town, home], [Nestwright, home], [Lampwick, home], [Ohm Depot, electronics]]
    tools: list, get
    columns: {name: text unique, sector: enum grocery|clothing|electronics|home}
  offers:
    rows: 1 per store_id
    tools: list, get
    columns:
      store_id: ref stores
      percent: int 2..12
      cap: money 10..25 step 5 -- most cashback on one purchase
      min_spend: money 10..30 step 10
      ends_on: date 2..30
  activations:
    rows: 4 per shopper_id
    owner: shopper_id
    unique: shopper_id, offer_id
    tools: list
    columns: {shopper_id: ref shoppers, offer_id: ref offers, activated_on: date -40..-25}
  purchases:
    rows: 5..6 per activation_id
    owner: activation_id
    tools: list, get
    columns:
      activation_id: ref activations
      number: "text P-##### unique"
      channel: enum in_store*3|online*2
      amount: money 32..240 step 1
      bought_on: date -16..-1
      returned: bool 15%
      status: enum untracked*3|receipt_sent*0|claimed*0|tracked
  rewards:
    rows: 1 per purchase_id
    owner: purchase_id
    unique: purchase_id
    tools: list
    columns:
      purchase_id: ref purchases where status = 'tracked' and not returned
      amount: money = min($purchase.activation.offer.cap, $purchase.amount * $purchase.activation.offer.percent / 100.0)
      status: enum pending|cleared|collected = case when days($purchase.bought_on, $today) > 6 then 'cleared' else 'pending' end
  claims:
    rows: 0
    owner: purchase_id
    tools: list
    columns: {purchase_id: ref purchases, evidence: enum order_email|card_statement, expected: money}
  payout_options:
    rows: [[bank transfer, 0, 20], [Pantry Finch gift card, 5, 25], [Voltnook gift card, 8, 50], [Loomhouse gift card, 12, 100]]
    tools: list, get
    columns: {name: text unique, bonus_percent: int, minimum: money}
  payouts:
    rows: 0
    owner: shopper_id
    tools: list
    columns: {shopper_id: ref shoppers, payout_option_id: ref payout_options, amount: money, value: money}
  favorites:
    rows: 3 per shopper_id
    owner: shopper_id
    unique: shopper_id, store_id
    about: Stores followed for offer alerts.
    tools: list, create(store_id, alert_percent), update(alert_percent), delete
    columns: {shopper_id: ref shoppers, store_id: ref stores, alert_percent: int 5..15 -- alert when an offer reaches this}
  cards:
    rows: 2 per shopper_id
    owner: shopper_id
    about: Payment cards linked for tracking.
    tools: list, create(last_four), delete
    columns: {shopper_id: ref shoppers, last_four: "text #### unique"}
views:
  dues: select p.id, round(min(o.cap, p.amount * o.percent / 100.0), 2) as cashback from purchases p join activations a on a.id = p.activation_id join offers o on o.id = a.offer_id
invariants:
  the balance is never negative: not exists (select 1 from shoppers where balance < 0)
  no purchase earns twice: not exists (select 1 from claims where purchase_id in (select purchase_id from rewards))
  claims are for online orders: not exists (select 1 from claims c join purchases p on p.id = c.purchase_id where channel != 'online')
tools:
  activate_offer:
    does: Activate an offer, so that later purchases earn its percentage up to its cap.
    args: {offer_id: ref offers}
    do:
      - insert into activations (shopper_id, offer_id, activated_on) values ($me.id, $offer.id, $today)
  log_purchase:
    does: Add an untracked purchase under an activated offer. It must meet the minimum spend.
    args: {activation_id: ref activations, number: text, channel: enum in_store|online, amount: money 1..5000, bought_on: date}
    require:
      It must fall between the activation and today: $bought_on between $activation.activated_on and $today
      That is under the minimum spend: $amount >= $activation.offer.min_spend
    do:
      - insert into purchases (activation_id, number, channel, amount, bought_on, returned, status) values ($activation.id, $number, $channel, $amount, $bought_on, 0, 'untracked')
  submit_receipt:
    does: Send the receipt for an untracked in-store purchase, creating a pending reward.
    args: {purchase_id: ref purchases}
    require:
      Only untracked in-store purchases take receipts: $purchase.status = 'untracked' and $purchase.channel = 'in_store'
    breaks:
      returned: $purchase.returned
    do:
      - update purchases set status = 'receipt_sent' where id = $purchase.id
      - insert into rewards (purchase_id, amount, status) select id, cashback, 'pending' from dues where id = $purchase.id
  open_claim:
    does: Claim missing cashback on an untracked online purchase.
    args: {purchase_id: ref purchases, evidence: enum order_email|card_statement}
    require:
      Only untracked online purchases can be claimed: $purchase.status = 'untracked' and $purchase.channel = 'online'
    breaks:
      returned: $purchase.returned
      wait_to_track: days($purchase.bought_on, $today) < 7
    do:
      - update purchases set status = 'claimed' where id = $purchase.id
      - insert into claims (purchase_id, evidence, expected) select id, $evidence, cashback from dues where id = $purchase.id
  report_return:
    does: Mark a purchase returned, dropping its claim or uncollected reward.
    args: {purchase_id: ref purchases}
    do:
      - delete from claims where purchase_id = $purchase.id
      - delete from rewards where purchase_id = $purchase.id and status != 'collected'
      - update purchases set returned = 1 where id = $purchase.id
  collect_reward:
    does: Move a cleared reward into the balance.
    args: {reward_id: ref rewards}
    require:
      That reward is not cleared: $reward.status = 'cleared'
    do:
      - update shoppers set balance = balance + $reward.amount where id = $me.id
      - update rewards set status = 'collected' where id = $reward.id
  cash_out:
    does: Pay out from the balance, at least the option's minimum. Its bonus is added to the value received.
    args: {payout_option_id: ref payout_options, amount: money 1..2000}
    require:
      That is under the minimum: $amount >= $payout_option.minimum
      The balance is too low: $amount <= $me.balance
    do:
      - update shoppers set balance = balance - $amount where id = $me.id
      - insert into payouts (shopper_id, payout_option_id, amount, value) values ($me.id, $payout_option.id, $amount, $amount * (100 + $payout_option.bonus_percent) / 100.0)
  offer_board:
    does: List every offer with its store and whether it is activated.
    return: select o.id as offer_id, s.name as store, sector, percent, cap, ends_on, o.id in (select offer_id from activations where shopper_id = $me.id) as activated from offers o join stores s on s.id = o.store_id
tasks:
  shoebox:
    ask: ["Submit receipts for all my untracked in-store purchases, except things I returned.", "Found my receipts! Send one in for each in-store purchase that's untracked and that I kept."]
    solve: |
      for p in list_purchases(channel='in_store', status='untracked', returned=False): submit_receipt(purchase_id=p.id)
  activate_all:
    ask: Turn on every offer paying $p% or more that I haven't activated.
    pick: {p: int 3..5}
    solve: |
      rows = [o for o in offer_board() if not o.activated and o.percent >= p]
      assume(len(rows) >= 7)
      for o in rows: activate_offer(offer_id=o.offer_id)
  chase:
    ask: ["Order $p.number never tracked. Claim it with my $e.", "No cashback showed up for $p.number. Open a claim, using the $e as evidence."]
    pick: {p: ref purchases where channel = 'online' and status = 'untracked', e: enum order_email|card_statement}
    solve: |
      if p.returned: decline('returned')
      if days(p.bought_on, today) < 7: decline('wait_to_track')
      open_claim(purchase_id=p.id, evidence=e)
  one_receipt:
    ask: Send in the receipt for $p.number.
    pick: {p: ref purchases where channel = 'in_store' and status = 'untracked' and (returned or id % 2 = 0)}
    solve: |
      if p.returned: decline('returned')
      submit_receipt(purchase_id=p.id)
  at_the_register:
    ask: I'm checking out in person at $o.store.name for $$x, receipt number $num. Activate the offer, log the purchase and submit the receipt.
    pick: {o: ref offers where id not in (select offer_id from activations where shopper_id = $me.id), x: int 35..180, num: "text P-######"}
    solve: |
      a = activate_offer(offer_id=o.id)
      p = log_purchase(activation_id=a.id, number=num, channel='in_store', amount=x, bought_on=today)
      submit_receipt(purchase_id=p.id)
  empty_wallet:
    ask: Collect all my cleared rewards, then cash out the whole balance by whichever option it qualifies for with the biggest bonus.
    solve: |
      for r in some(list_rewards(status='cleared')): collect_reward(reward_id=r.id)
      total = get_shopper().balance
      cash_out(payout_option_id=top([o for o in list_payout_options() if o.minimum <= total], 'bonus_percent').id, amount=total)
  sent_back:
    ask: I returned my biggest purchase from $a.offer.store.name. Please report it.
    pick: {a: ref activations}
    solve: |
      p = top(list_purchases(activation_id=a.id), 'amount')
      assume(not p.returned)
      report_return(purchase_id=p.id)
  best_in_sector:
    ask: I'm about to spend $$x at one of the $s stores. Activate the offer that would pay me the most.
    pick: {x: int 100..400 step 50, s: enum clothing|electronics|home}
    solve: |
      o = top([o for o in offer_board() if o.sector == s], lambda o: min(o.cap, x * o.percent / 100))
      activate_offer(offer_id=o.offer_id)
  watch_store:
    ask: Alert me when $s.name offers $p% or more.
    pick: {s: ref stores where id not in (select store_id from favorites where shopper_id = $me.id), p: int 13..20}
    solve: create_favorite(store_id=s.id, alert_percent=p)
  worth:
    ask: How much cashback should $p.number earn?
    pick: {p: ref purchases where status = 'untracked' and not returned}
    answer: money
    solve: answer(min(p.activation.offer.cap, p.amount * p.activation.offer.percent / 100))
  on_the_way:
    ask: What do my $s rewards add up to?
    pick: {s: enum pending|cleared}
    answer: money
    solve: answer(sum([r.amount for r in some(list_rewards(status=s))]))
