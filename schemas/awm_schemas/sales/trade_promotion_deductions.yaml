name: TradePromotionDeductions
category: sales
about: An American snack maker's trade promotion system, used by an account manager to budget retailer deals, accrue rebates and clear or contest invoice deductions.
me: managers
today: 07-10..10-31
policy:
  deal_depth: Never plan a promotion whose allowance is more than 25 percent of the product's list price per case.
  write_off_limit: Never write off more than 250 dollars of a deduction.
  dispute_deadline: Never dispute a deduction taken longer ago than the retailer's dispute window.
tables:
  managers:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  retailers:
    rows: [[Harlow Basket Markets, 60, 2], [Pennywhistle Foods, 45, 1.5], [Tri-Prairie Grocers, 30, 2.5]]
    tools: list, get, update(rebate_pct)
    columns: {name: text unique, dispute_days: int, rebate_pct: real}
  buyers:
    rows: 1 per retailer_id
    tools: list, create(retailer_id, name), update(name), delete
    columns:
      retailer_id: ref retailers
      name: text {name} unique
  products:
    rows: [[Sea Salt Pita Chips, 28], [Maple Granola, 36], [Cheddar Popcorn, 24], [Fig Oat Bars, 32]]
    tools: list, get
    columns: {name: text unique, list_price: money -- per case}
  funds:
    rows: 1 per retailer_id
    tools: list, get
    about: Each retailer's trade budget for the year.
    columns:
      retailer_id: ref retailers
      budget: money 52000..70000 step 1000
  promotions:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      code: text = 'PR-' || (200 + $n)
      retailer_id: ref retailers = 1 + $n % 3
      product_id: ref products
      starts_on: date = date($today, 'weekday 3', (case when $n <= 6 then -91 - 7 * $n else 7 * ($n - 4) end) || ' days')
      allowance: money 3..5.5 step 0.5 -- per case
      planned_cases: int 800..1800 step 100
      scanned_cases: int = case when $n <= 6 then $planned_cases - rand(0, 250) end
      status: enum planned|ended|closed|cancelled = case when $n <= 6 then 'ended' else 'planned' end
  invoices:
    rows: 8 per retailer_id
    tools: list, get
    columns:
      retailer_id: ref retailers
      number: text = 'INV-' || (5500 + $id)
      product_id: ref products
      shipped_on: date = add_days($today, -(76 + 2 * $n))
      cases: int 400..1200 step 50
      amount: money = $cases * $product.list_price
      accrued: bool = $n > 6
  accruals:
    rows: 1 per invoice_id
    tools: list
    columns:
      invoice_id: ref invoices where accrued
      retailer_id: ref retailers = $invoice.retailer_id
      amount: money = $invoice.amount * $retailer.rebate_pct / 100
  delivery_receipts:
    rows: 1 per invoice_id
    tools: list
    columns:
      invoice_id: ref invoices
      cases_signed: int = $invoice.cases - case when rand(1, 3) = 1 then rand(3, 8) else 0 end
  deductions:
    rows: 22
    fixed: true
    tools: list, get
    columns:
      reference: text = 'DN-' || (9000 + $n)
      reason: enum promotion|shortage|damage|late_fine = case when $n <= 6 then 'promotion' when $n <= 12 then 'shortage' when $n % 2 = 0 then 'damage' else 'late_fine' end
      promotion_id: ref promotions = case when $n <= 6 then $n end
      retailer_id: ref retailers = 1 + $n % 3
      invoice_id: ref invoices where retailer_id = $retailer_id and id not in (select invoice_id from deductions)
      taken_on: date -55..-4
      amount: money = case $reason when 'promotion' then $promotion.allowance * ($promotion.scanned_cases + 40 * rand(0, 3)) when 'shortage' then rand(10, 24) * $invoice.product.list_price else 5 * rand(8, 66) end
      open_amount: money = $amount
  resolutions:
    rows: 0
    tools: list
    columns:
      deduction_id: ref deductions
      kind: enum accepted|written_off
      amount: money
  disputes:
    rows: 0
    tools: list, get
    columns:
      deduction_id: ref deductions
      amount: money
      evidence: enum scan_data|delivery_receipt|carrier_log
      repaid: money
  account_notes:
    rows: 3
    tools: list, create(retailer_id, text), delete
    columns:
      retailer_id: ref retailers
      text: text Category review in January|Wants an endcap for the holidays|Moving to a new claims portal
views:
  positions: select f.id as fund_id, f.retailer_id, f.budget, round(f.budget - (select coalesce(sum(allowance * case status when 'closed' then scanned_cases else planned_cases end), 0) from promotions where retailer_id = f.retailer_id and status <> 'cancelled'), 2) as uncommitted from funds f
invariants:
  funds are never overcommitted: not exists (select 1 from positions where uncommitted < 0)
  deductions are fully accounted for: not exists (select 1 from deductions d where abs(amount - open_amount - (select coalesce(sum(amount), 0) from resolutions where deduction_id = d.id) - (select coalesce(sum(amount), 0) from disputes where deduction_id = d.id)) > 0.02)
  accrued invoices have one accrual: not exists (select 1 from invoices i where accrued <> (select count(*) from accruals where invoice_id = i.id))
tools:
  fund_positions:
    does: Show each fund's budget and what promotions leave uncommitted.
    return: select * from positions
  plan_promotion:
    does: Plan a promotion, committing allowance times cases from the retailer's fund.
    args: {retailer_id: ref retailers, product_id: ref products, starts_on: date, allowance: money 0.25..30, cases: int 1..100000}
    require:
      It must start in the future: $starts_on > $today
      The fund cannot cover it: $allowance * $cases <= (select uncommitted from positions where retailer_id = $retailer.id)
    breaks:
      deal_depth: $allowance > 0.25 * $product.list_price
    do:
      - insert into promotions (code, retailer_id, product_id, starts_on, allowance, planned_cases, status) select 'PR-' || (201 + count(*)), $retailer.id, $product.id, $starts_on, $allowance, $cases, 'planned' from promotions
  cancel_promotion:
    does: Cancel a planned promotion and free its money.
    args: {promotion_id: ref promotions}
    require:
      It is not planned: $promotion.status = 'planned'
    do:
      - update promotions set status = 'cancelled' where id = $promotion.id
  close_promotion:
    does: Close an ended promotion with no open deduction. Its commitment falls to the scanned cases.
    args: {promotion_id: ref promotions}
    require:
      It is not in the ended state: $promotion.status = 'ended'
      A deduction is open: not exists (select 1 from deductions where promotion_id = $promotion.id and open_amount > 0)
    do:
      - update promotions set status = 'closed' where id = $promotion.id
  move_budget:
    does: Move uncommitted budget between funds.
    args: {from_fund_id: ref funds, to_fund_id: ref funds, amount: money 1..100000}
    require:
      Not that much is uncommitted: $amount <= (select uncommitted from positions where fund_id = $from_fund.id)
    do:
      - update funds set budget = budget - $amount where id = $from_fund.id
      - update funds set budget = budget + $amount where id = $to_fund.id
  accrue_rebate:
    does: Accrue the retailer's rebate percentage on an invoice.
    args: {invoice_id: ref invoices}
    require:
      Already accrued: not $invoice.accrued
    do:
      - update invoices set accrued = 1 where id = $invoice.id
      - insert into accruals (invoice_id, retailer_id, amount) values ($invoice.id, $invoice.retailer_id, $invoice.amount * $invoice.retailer.rebate_pct / 100)
  accept_deduction:
    does: Accept some or all of a deduction's open amount as valid.
    args: {deduction_id: ref deductions, amount: money 0.01..100000}
    require:
      Only $deduction.open_amount is open: $amount <= $deduction.open_amount
    do:
      - insert into resolutions (deduction_id, kind, amount) values ($deduction.id, 'accepted', $amount)
      - update deductions set open_amount = open_amount - $amount where id = $deduction.id
  write_off_deduction:
    does: Write off a deduction's whole open amount without research.
    args: {deduction_id: ref deductions}
    require:
      Nothing is open: $deduction.open_amount > 0
    breaks:
      write_off_limit: $deduction.open_amount > 250
    do:
      - insert into resolutions (deduction_id, kind, amount) values ($deduction.id, 'written_off', $deduction.open_amount)
      - update deductions set open_amount = 0 where id = $deduction.id
  dispute_deduction:
    does: Contest some or all of a deduction's open amount.
    args: {deduction_id: ref deductions, amount: money 0.01..100000, evidence: enum scan_data|delivery_receipt|carrier_log}
    require:
      Only $deduction.open_amount is open: $amount <= $deduction.open_amount
    breaks:
      dispute_deadline: days($deduction.taken_on, $today) > $deduction.retailer.dispute_days
    do:
      - update deductions set open_amount = open_amount - $amount where id = $deduction.id
      - insert into disputes (deduction_id, amount, evidence) values ($deduction.id, $amount, $evidence)
  record_repayment:
    does: Record what a retailer paid back on a dispute.
    args: {dispute_id: ref disputes, amount: money 0..100000}
    require:
      It is settled, or that is more than was disputed: $dispute.repaid is null and $amount <= $dispute.amount
    do:
      - update disputes set repaid = $amount where id = $dispute.id
tasks:
  month_end_accrual:
    ask:
      - Accrue the rebate on every $r.name invoice that doesn't have one yet.
      - Finance is closing the books. Catch up all the missing rebate accruals for $r.name.
    pick: {r: ref retailers}
    solve: |
      for i in some(list_invoices(retailer_id=r.id, accrued=False)): accrue_rebate(invoice_id=i.id)
  small_balances:
    ask: Write off every deduction with $$k or less still open, for all retailers.
    pick: {k: int 220..250 step 10}
    solve: |
      for d in some([x for x in list_deductions() if x.open_amount > 0 and x.open_amount <= k]): write_off_deduction(deduction_id=d.id)
  one_write_off:
    ask:
      - $d.reference isn't worth the paperwork. Write it off.
      - Please write off $d.reference.
    pick: {d: ref deductions where reason <> 'promotion'}
    solve: |
      if d.open_amount > 250: decline('write_off_limit')
      write_off_deduction(deduction_id=d.id)
  settle_promotion:
    ask: Settle the deduction for $p.code. Accept what the scanned cases earned, dispute any excess with the scan data, and close the promotion.
    pick: {p: ref promotions where status = 'ended'}
    solve: |
      d = one(list_deductions(promotion_id=p.id))
      earned = p.allowance * p.scanned_cases
      if d.open_amount > earned:
        if days(d.taken_on, today) > d.retailer.dispute_days: decline('dispute_deadline')
        dispute_deduction(deduction_id=d.id, amount=d.open_amount - earned, evidence='scan_data')
      accept_deduction(deduction_id=d.id, amount=earned)
      close_promotion(promotion_id=p.id)
  shortage:
    ask: Check shortage claim $d.reference against the delivery receipt. Accept any cases that really were short, at list price, and contest the rest with the receipt.
    pick: {d: ref deductions where reason = 'shortage'}
    solve: |
      if days(d.taken_on, today) > d.retailer.dispute_days: decline('dispute_deadline')
      i = d.invoice
      valid = (i.cases - one(list_delivery_receipts(invoice_id=i.id)).cases_signed) * i.product.list_price
      if valid > 0: accept_deduction(deduction_id=d.id, amount=valid)
      dispute_deduction(deduction_id=d.id, amount=d.open_amount - valid, evidence='delivery_receipt')
  new_deal:
    ask:
      - $r.name wants $$a a case off $p.name starting $on_day, on $n cases. Plan it.
      - Set up a $p.name deal at $r.name from $on_day, $n cases at an allowance of $$a each.
    pick: {r: ref retailers, p: ref products, a: int 5..10, n: int 600..1500 step 100, on_day: date 30..60}
    solve: |
      if a > p.list_price / 4: decline('deal_depth')
      plan_promotion(retailer_id=r.id, product_id=p.id, starts_on=on_day, allowance=a, cases=n)
  swap_product:
    ask: We can't supply $p.code. Cancel it and plan the same dates and terms on $x.name instead.
    pick: {p: ref promotions where status = 'planned', x: ref products where id <> $p.product_id}
    solve: |
      cancel_promotion(promotion_id=p.id)
      plan_promotion(retailer_id=p.retailer_id, product_id=x.id, starts_on=p.starts_on, allowance=p.allowance, cases=p.planned_cases)
  sweep_budget:
    ask: Leave $$k uncommitted in the $a.name fund and move the rest of what's uncommitted to $b.name.
    pick: {a: ref retailers, b: ref retailers where id <> $a.id, k: int 5000..15000 step 1000}
    solve: |
      ps = fund_positions()
      f = one([x for x in ps if x.retailer_id == a.id])
      move_budget(from_fund_id=f.fund_id, to_fund_id=one([x for x in ps if x.retailer_id == b.id]).fund_id, amount=f.uncommitted - k)
  aged:
    ask: How much is still open on $r.name deductions taken more than $k days ago?
    pick: {r: ref retailers, k: int 15..30 step 5}
    answer: money
    solve: answer(sum(d.open_amount for d in list_deductions(retailer_id=r.id) if days(d.taken_on, today) > k))
  overclaim:
    ask: Across the ended promotions at $r.name, by how much do their deductions exceed what the scanned cases earned?
    pick: {r: ref retailers}
    answer: money
    solve: |
      ds = list_deductions(retailer_id=r.id, reason='promotion')
      answer(sum(sum(d.amount for d in ds if d.promotion_id == p.id) - p.allowance * p.scanned_cases for p in some(list_promotions(retailer_id=r.id, status='ended'))))
