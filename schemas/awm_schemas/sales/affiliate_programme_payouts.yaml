name: AffiliateProgrammePayouts
category: sales
about: The affiliate console of Thistledown Home, a British linen retailer, used by the programme manager who validates referred sales, reverses commissions and polices voucher codes.
me: managers
today: 01-15..12-10
policy:
  returns_window: Never approve a sale less than 30 days after its order date.
  leaked_code: Never approve a sale made with a voucher code that is exclusive to a different publisher.
  verified_bank: Never pay a publisher whose bank details are unverified.
tables:
  managers:
    rows: [[Rosalind Okafor], [Euan Tredwell]]
    columns: {name: text unique}
  tiers:
    rows: [[Standard, 5], [Preferred, 8], [Partner, 12]]
    tools: list, get
    columns: {name: text unique, rate_pct: int}
  publishers:
    rows: [[Nest and Nook, content, 3], [PennyBadger, voucher, 1], [The Linen Diaries, content, 2], [CoinBack Club, cashback, 1], [Slow Sunday Living, content, 2]]
    tools: list, get, update(tier_id)
    columns:
      name: text unique
      kind: enum content|voucher|cashback
      tier_id: ref tiers
      bank_verified: bool = $n % 2 = 1
      status: enum active*1|suspended*0
      balance: money = 0 -- approved and unpaid
  vouchers:
    rows: [[NOOK15, 1], [BADGER10, 2], [DIARIES20, 3], [SUNDAY15, 5], [WELCOME10, null], [FREEPOST, null]]
    tools: list, get, create(code, publisher_id, expires_on), update(expires_on)
    columns:
      code: text unique
      publisher_id: ref publishers optional -- set when exclusive
      expires_on: date 10..90
  sales:
    rows: 11..13 per publisher_id
    tools: list, get
    columns:
      publisher_id: ref publishers
      order_ref: text = 'TH' || (70200 + 3 * $id)
      status: enum pending|approved|declined|reversed = case when $n <= 3 then 'approved' else 'pending' end
      ordered_on: date = add_days($today, case when $n <= 3 then -rand(50, 70) when $n <= 10 then -rand(31, 48) else -rand(3, 28) end)
      basket: money 60..480 step 5 -- net of VAT and delivery
      voucher_id: ref vouchers = case when $n in (4, 5) and $publisher_id in (2, 4) or $n = 4 then case when $publisher_id = 1 then 3 else 1 end when rand(1, 3) = 1 then rand(5, 6) end
      rate_pct: int = $publisher.tier.rate_pct
      commission: money = $basket * $rate_pct / 100.0
      reason: enum returned|cancelled|leaked_code|duplicate = null
  returns:
    about: The warehouse's feed of orders returned in full.
    singular: order_return
    rows: 6
    tools: list
    columns:
      sale_id: ref sales where status = 'approved' unique
      received_on: date -6..-1
  payouts:
    rows: 1 per publisher_id
    tools: list
    columns:
      publisher_id: ref publishers where bank_verified
      amount: money 60..420
      paid_on: date -45..-40
  bonuses:
    singular: bonus
    rows: 0
    tools: list
    columns: {publisher_id: ref publishers, amount: money}
  enquiries:
    about: Publishers' claims for orders that did not track.
    singular: enquiry
    rows: 5
    tools: list, get
    columns:
      publisher_id: ref publishers
      order_ref: text = 'TH' || (69000 + 17 * $n)
      ordered_on: date -40..-8
      basket: money 50..300 step 5
      clicked_on: date = add_days($ordered_on, -rand(1, 55))
      status: enum open*1|upheld*0|rejected*0
  warnings:
    rows: 2
    tools: list, create(publisher_id, breach, issued_on=today), delete
    columns:
      publisher_id: ref publishers where id in (2, 4) unique
      breach: enum leaked_code|brand_bidding|missing_disclosure
      issued_on: date -120..-20
  placements:
    about: Paid features booked on publishers' sites.
    rows: 5
    tools: list, create(publisher_id, slot, runs_on, fee), update(runs_on, fee), delete
    columns:
      publisher_id: ref publishers
      slot: enum newsletter|homepage|social
      runs_on: date 3..45
      fee: money 150..900 step 50
  traffic_weeks:
    rows: 4 per publisher_id
    tools: list
    columns:
      publisher_id: ref publishers
      week_starting: date = date($today, 'weekday 1', '-' || (7 * $n + 7) || ' days')
      clicks: int 60..420
  contacts:
    rows: 1 per publisher_id
    tools: list, update(name, phone)
    columns:
      publisher_id: ref publishers
      name: text {name}
      phone: "text 020 7946 0###"
setup:
  - update publishers set balance = (select coalesce(sum(commission), 0) from sales where publisher_id = publishers.id and status = 'approved')
invariants:
  commission follows the basket: not exists (select 1 from sales where abs(commission - basket * rate_pct / 100.0) > 0.011)
  lost commission has a reason: not exists (select 1 from sales where status in ('declined', 'reversed') and reason is null)
  payouts are positive: not exists (select 1 from payouts where amount <= 0)
tools:
  approve_sale:
    does: Approve a pending sale, adding its commission to the publisher's balance.
    args: {sale_id: ref sales}
    require:
      The sale is not pending: $sale.status = 'pending'
    breaks:
      returns_window: days($sale.ordered_on, $today) < 30
      leaked_code: exists (select 1 from vouchers where id = $sale.voucher_id and publisher_id != $sale.publisher_id)
    do:
      - update publishers set balance = balance + $sale.commission where id = $sale.publisher_id
      - update sales set status = 'approved' where id = $sale.id
  decline_sale:
    does: Decline a pending sale.
    args: {sale_id: ref sales, reason: enum returned|cancelled|leaked_code|duplicate}
    require:
      The sale is not pending: $sale.status = 'pending'
    do:
      - update sales set status = 'declined', reason = $reason where id = $sale.id
  reverse_sale:
    does: Claw an approved sale's commission back from the balance, which may go negative.
    args: {sale_id: ref sales, reason: enum returned|cancelled|leaked_code|duplicate}
    require:
      The sale is not approved: $sale.status = 'approved'
    do:
      - update publishers set balance = balance - $sale.commission where id = $sale.publisher_id
      - update sales set status = 'reversed', reason = $reason where id = $sale.id
  amend_basket:
    does: Change a pending sale's basket after a part return, recomputing commission at the sale's rate.
    args: {sale_id: ref sales, basket: money 1..5000}
    require:
      The sale is not pending: $sale.status = 'pending'
    do:
      - update sales set basket = $basket, commission = $basket * rate_pct / 100.0 where id = $sale.id
  settle_enquiry:
    does: Close an enquiry. Upholding it adds a pending sale at the publisher's present rate.
    args: {enquiry_id: ref enquiries, outcome: enum upheld|rejected}
    require:
      The enquiry is closed: $enquiry.status = 'open'
    do:
      - insert into sales (publisher_id, order_ref, status, ordered_on, basket, rate_pct, commission) select $enquiry.publisher_id, $enquiry.order_ref, 'pending', $enquiry.ordered_on, $enquiry.basket, $enquiry.publisher.tier.rate_pct, $enquiry.basket * $enquiry.publisher.tier.rate_pct / 100.0 where $outcome = 'upheld'
      - update enquiries set status = $outcome where id = $enquiry.id
  grant_bonus:
    does: Add a bonus to a publisher's balance.
    args: {publisher_id: ref publishers, amount: money 1..2000}
    do:
      - update publishers set balance = balance + $amount where id = $publisher.id
      - insert into bonuses (publisher_id, amount) values ($publisher.id, $amount)
  pay_publisher:
    does: Pay out an active publisher's whole balance, if it is 20 pounds or more.
    args: {publisher_id: ref publishers}
    require:
      The publisher is suspended: $publisher.status = 'active'
      The balance is under 20 pounds: $publisher.balance >= 20
    breaks:
      verified_bank: not $publisher.bank_verified
    do:
      - update publishers set balance = 0 where id = $publisher.id
      - insert into payouts (publisher_id, amount, paid_on) values ($publisher.id, $publisher.balance, $today)
  suspend_publisher:
    does: Suspend a publisher and end their exclusive codes today.
    args: {publisher_id: ref publishers}
    require:
      Suspended already: $publisher.status = 'active'
    do:
      - update vouchers set expires_on = $today where publisher_id = $publisher.id and expires_on > $today
      - update publishers set status = 'suspended' where id = $publisher.id
  leakage_report:
    does: Pending sales that used another publisher's exclusive code.
    return: select s.id as sale_id, s.order_ref, s.publisher_id, v.code, s.commission from sales s join vouchers v on v.id = s.voucher_id where s.status = 'pending' and v.publisher_id != s.publisher_id
tasks:
  validate_month:
    ask:
      - Validate $p.name. Of their pending sales that are 30 days old or more, decline any that used someone else's exclusive code as leaked, and approve the rest.
      - Time to do the pending sales for $p.name that are at least 30 days old. Approve them, except those on another publisher's exclusive code, which get declined for a leaked code.
    pick: {p: ref publishers}
    solve: |
      bad = [x.sale_id for x in leakage_report()]
      for s in some([s for s in list_sales(publisher_id=p.id, status='pending') if days(s.ordered_on, today) >= 30]):
        if s.id in bad: decline_sale(sale_id=s.id, reason='leaked_code')
        else: approve_sale(sale_id=s.id)
  approve_one:
    ask:
      - The publisher is chasing commission on $s.order_ref. Approve it.
      - Approve order $s.order_ref, please.
    pick: {s: ref sales where status = 'pending'}
    solve: |
      if days(s.ordered_on, today) < 30: decline('returns_window')
      if s.id in [x.sale_id for x in leakage_report()]: decline('leaked_code')
      approve_sale(sale_id=s.id)
  returns_feed:
    ask:
      - Go through the warehouse returns feed and reverse the commission on each of those orders that's still approved.
      - Claw back, as returned, every approved sale that shows up in the returns feed.
    solve: |
      ok = [s.id for s in list_sales(status='approved')]
      for r in some([r for r in list_returns() if r.sale_id in ok]): reverse_sale(sale_id=r.sale_id, reason='returned')
  bonus_and_pay:
    ask:
      - Give $p.name a £$b bonus and then pay out everything they're owed.
      - Add a bonus of £$b for $p.name, then send them their full balance.
    pick: {p: ref publishers, b: int 25..150 step 25}
    ordered: true
    solve: |
      if not p.bank_verified: decline('verified_bank')
      grant_bonus(publisher_id=p.id, amount=b)
      pay_publisher(publisher_id=p.id)
  strike:
    ask: $p.name has been bidding on our brand name. If they've had any warning before, suspend them; otherwise just issue a warning for it.
    pick: {p: ref publishers where status = 'active'}
    solve: |
      if len(list_warnings(publisher_id=p.id)) > 0: suspend_publisher(publisher_id=p.id)
      else: create_warning(publisher_id=p.id, breach='brand_bidding')
  enquiry_queue:
    ask: Settle the open untracked-order enquiries. Uphold those where the click came $n days or fewer before the order, and reject the others.
    pick: {n: int 20..40 step 5}
    solve: |
      for e in some(list_enquiries(status='open')): settle_enquiry(enquiry_id=e.id, outcome='upheld' if days(e.clicked_on, e.ordered_on) <= n else 'rejected')
  part_return:
    ask: The customer on $s.order_ref sent back £$x of goods, net of VAT. Take that off the basket and leave the sale pending.
    pick: {s: ref sales where status = 'pending', x: int 15..50 step 5}
    solve: amend_basket(sale_id=s.id, basket=s.basket - x)
  rotate_code:
    ask: $v.code has leaked. Make it expire today, and give the same publisher the exclusive code "$code" with the expiry date the old one had.
    pick: {v: ref vouchers where publisher_id is not null, code: text LINEN^^##|COSY^^##}
    solve: |
      old = v.expires_on
      update_voucher(voucher_id=v.id, expires_on=today)
      create_voucher(code=code, publisher_id=v.publisher_id, expires_on=old)
  liability:
    ask: How much commission is still pending for $p.name?
    pick: {p: ref publishers}
    answer: money
    solve: answer(sum(s.commission for s in list_sales(publisher_id=p.id, status='pending')))
  busiest_week:
    ask: Which week did $p.name send us the most clicks? Give the date it started.
    pick: {p: ref publishers}
    answer: date
    solve: answer(top(list_traffic_weeks(publisher_id=p.id), 'clicks').week_starting)
