name: EmployeeShareOptions
category: finance
about: The equity plan portal of Quillon Optics, a listed US company, used by an employee who holds stock options.
me: employees
today: 02-01..11-20
policy:
  blackout: Never place a sale order for a date inside a blackout window, first and last days included.
  preclearance: Never place a sale order for more than 500 shares unless an approved preclearance for at least that many shares is valid on the trade date.
  underwater: Never exercise options whose strike price is above the latest closing price.
tables:
  employees:
    rows: 3
    owner: id
    tools: get, update(personal_email)
    columns:
      name: text {name} unique
      personal_email: text {user_name}@post.example
      cash: money 45000..70000 step 250
      withholding_pct: int = 22
  plans:
    rows: [[Founders Equity Plan, 48, 12], [Omnibus Incentive Plan, 48, 12], [Retention Plan, 36, 12]]
    tools: list, get
    columns: {name: text unique, vesting_months: int, cliff_months: int}
  prices:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      traded_on: date = date($today, '-7 days', 'weekday 5', '-' || ($n - 1 + 2 * (($n - 1) / 5)) || ' days')
      close: money 30..34
  blackouts:
    rows: [[Quarterly earnings, -83, -55], [Quarterly earnings, 12, 36], [Quarterly earnings, 103, 127]]
    tools: list, get
    columns: {reason: text, starts_on: date, ends_on: date}
  grants:
    rows: 8 per employee_id
    owner: employee_id
    tools: list, get
    columns:
      employee_id: ref employees
      number: text G-##### unique
      plan_id: ref plans
      kind: enum iso|nso
      granted_on: date = date($today, 'start of month', '-' || (case when $n <= 6 then 62 - 8 * $n + rand(0, 4) else 25 - 3 * $n + rand(0, 1) end) || ' months')
      options: int 144..720 step 144
      strike: money = case when $n in (5, 6) and rand(1, 3) > 1 then rand(3500, 4200) else rand(900, 2700) end / 100.0
      exercised: int = 0
      expires_on: date = date($granted_on, '+10 years')
      status: enum offered|accepted = case when $n > 6 then 'offered' else 'accepted' end
  lots:
    rows: 1 per grant_id
    owner: grant_id
    tools: list, get
    about: Shares from each exercise.
    columns:
      grant_id: ref grants where status = 'accepted' and strike < 30
      number: text = 'L-' || (4000 + $id)
      exercised_on: date = date($grant.granted_on, '+13 months', 'weekday 2')
      shares: int = $grant.options / 4
      tax_withheld: money = case when $grant.kind = 'nso' then round($shares * rand(3, 8) * 0.22, 2) else 0 end
  brokerage_accounts:
    rows: 2 per employee_id
    owner: employee_id
    unique: employee_id, firm
    tools: list, create(firm, account_number)
    columns:
      employee_id: ref employees
      firm: text Harrowgate Securities|Pinyon Invest|Tollan Brokerage|Westmere Direct
      account_number: text 7###-####
  transfers:
    rows: 0..1 per lot_id
    owner: lot_id
    tools: list, get
    columns:
      lot_id: ref lots where shares >= 100
      brokerage_account_id: ref brokerage_accounts where employee_id = $lot.grant.employee_id
      shares: int 10..20 step 5
  sale_orders:
    rows: 2..3 per employee_id
    owner: employee_id
    tools: list, get
    columns:
      employee_id: ref employees
      number: text = 'S-' || (700 + $id)
      shares: int 10..25 step 5
      limit_price: money 32..40 step 0.25
      trade_on: date = date($today, '+' || (40 + rand(0, 40)) || ' days', 'weekday 3')
      status: enum open*4|cancelled
  preclearances:
    rows: 1 per employee_id
    owner: employee_id
    tools: list, get
    columns:
      employee_id: ref employees
      shares: int 550..700 step 50
      valid_from: date = add_days($today, rand(-2, 0))
      valid_to: date = add_days($valid_from, 10)
      status: enum approved*2|pending|denied
  documents:
    rows: 1 per grant_id
    owner: grant_id
    tools: list, get
    columns:
      grant_id: ref grants
      title: text = 'Option agreement ' || $grant.number
      signed_on: date = case when $grant.status = 'accepted' then add_days($grant.granted_on, rand(3, 20)) end
  beneficiaries:
    rows: 2 per employee_id
    owner: employee_id
    tools: list, create(name, relationship, percent=0), delete
    columns:
      employee_id: ref employees
      name: text {name} unique
      relationship: enum spouse*0|child|sibling
      percent: int = 50
views:
  vesting: select g.id as grant_id, g.employee_id, g.number, g.kind, g.strike, g.status, g.exercised, date(g.granted_on, '+' || p.cliff_months || ' months') as cliff_on, case when g.m < p.cliff_months then 0 else g.options * min(g.m, p.vesting_months) / p.vesting_months end as vested from (select *, (strftime('%Y', $today) - strftime('%Y', granted_on)) * 12 + strftime('%m', $today) - strftime('%m', granted_on) as m from grants) g join plans p on p.id = g.plan_id
  holdings: select e.id as employee_id, coalesce((select sum(l.shares) from lots l join grants g on g.id = l.grant_id where g.employee_id = e.id), 0) - coalesce((select sum(t.shares) from transfers t join brokerage_accounts a on a.id = t.brokerage_account_id where a.employee_id = e.id), 0) - coalesce((select sum(shares) from sale_orders where employee_id = e.id and status = 'open'), 0) as free_shares from employees e
setup:
  - update grants set exercised = coalesce((select sum(shares) from lots where grant_id = grants.id), 0)
invariants:
  only vested options are exercised: not exists (select 1 from vesting where exercised > vested)
  lots add up to what was exercised: not exists (select 1 from grants g where exercised != coalesce((select sum(shares) from lots where grant_id = g.id), 0))
  cash is never negative: not exists (select 1 from employees where cash < 0)
  beneficiaries share at most 100 percent: not exists (select 1 from beneficiaries group by employee_id having sum(percent) > 100)
tools:
  vesting_report:
    does: Each grant's cliff date, vested and exercisable options. Nothing vests before the cliff; after it, an equal share for every month since the grant.
    return: select grant_id, number, kind, strike, status, cliff_on, vested, vested - exercised as exercisable from vesting where employee_id = $me.id
  share_balance:
    does: Shares held in the plan and not committed to open sale orders.
    return: select free_shares from holdings where employee_id = $me.id
  sign_document:
    does: Sign an option agreement electronically.
    args: {document_id: ref documents}
    require:
      It is signed already: $document.signed_on is null
    do: [update documents set signed_on = $today where id = $document.id]
  accept_grant:
    does: Accept an offered grant whose agreement is signed.
    args: {grant_id: ref grants}
    require:
      The grant is accepted already: $grant.status = 'offered'
      Sign the agreement first: exists (select 1 from documents where grant_id = $grant.id and signed_on is not null)
    do: [update grants set status = 'accepted' where id = $grant.id]
  exercise_options:
    does: Exercise vested options into a new lot. Cash pays the strike for each and, on an NSO only, the withholding percentage of the spread (latest close minus strike).
    args: {grant_id: ref grants, quantity: int 1..10000}
    let:
      px: (select close from prices order by traded_on desc limit 1)
      tax: case when $grant.kind = 'nso' then round(max(0, $px - $grant.strike) * $quantity * $me.withholding_pct / 100.0, 2) else 0 end
    require:
      The grant is not accepted: $grant.status = 'accepted'
      Not that many are exercisable: $quantity <= (select vested - exercised from vesting where grant_id = $grant.id)
      Not enough cash: $me.cash >= $quantity * $grant.strike + $tax
    breaks:
      underwater: $grant.strike > $px
    do:
      - update employees set cash = cash - $quantity * $grant.strike - $tax where id = $me.id
      - update grants set exercised = exercised + $quantity where id = $grant.id
      - insert into lots (grant_id, number, exercised_on, shares, tax_withheld) values ($grant.id, 'L-' || (4001 + (select count(*) from lots)), $today, $quantity, $tax)
  place_sale_order:
    does: Place a limit order to sell uncommitted shares on a weekday, today or later.
    args: {shares: int 1..10000, limit_price: money 1..500, trade_on: date}
    require:
      The market is not open then: $trade_on >= $today and strftime('%w', $trade_on) not in ('0', '6')
      Not enough uncommitted shares: $shares <= (select free_shares from holdings where employee_id = $me.id)
    breaks:
      blackout: exists (select 1 from blackouts where $trade_on between starts_on and ends_on)
      preclearance: $shares > 500 and not exists (select 1 from preclearances where employee_id = $me.id and status = 'approved' and shares >= $shares and $trade_on between valid_from and valid_to)
    do:
      - insert into sale_orders (employee_id, number, shares, limit_price, trade_on, status) values ($me.id, 'S-' || (701 + (select count(*) from sale_orders)), $shares, $limit_price, $trade_on, 'open')
  cancel_sale_order:
    does: Cancel an open sale order.
    args: {sale_order_id: ref sale_orders}
    require:
      The order is not open: $sale_order.status = 'open'
    do: [update sale_orders set status = 'cancelled' where id = $sale_order.id]
  request_preclearance:
    does: Ask the legal team to clear a sale. If approved it is valid from the given date until 10 days later.
    args: {shares: int 1..10000, valid_from: date}
    require:
      The date has passed: $valid_from >= $today
    do:
      - insert into preclearances (employee_id, shares, valid_from, valid_to, status) values ($me.id, $shares, $valid_from, add_days($valid_from, 10), 'pending')
  transfer_shares:
    does: Send shares of one lot to an outside brokerage account.
    args: {lot_id: ref lots, brokerage_account_id: ref brokerage_accounts, shares: int 1..10000}
    require:
      The lot has fewer shares left: $shares <= $lot.shares - (select coalesce(sum(shares), 0) from transfers where lot_id = $lot.id)
      Not enough uncommitted shares: $shares <= (select free_shares from holdings where employee_id = $me.id)
    do:
      - insert into transfers (lot_id, brokerage_account_id, shares) values ($lot.id, $brokerage_account.id, $shares)
  set_beneficiary_share:
    does: Set a beneficiary's percentage. Together they may not pass 100.
    args: {beneficiary_id: ref beneficiaries, percent: int 0..100}
    require:
      The shares would pass 100 percent: $percent + (select coalesce(sum(percent), 0) from beneficiaries where employee_id = $me.id and id != $beneficiary.id) <= 100
    do: [update beneficiaries set percent = $percent where id = $beneficiary.id]
tasks:
  exercise_grant:
    ask:
      - Exercise everything I can on grant $g.number.
      - I'd like to exercise all the vested options I have left in $g.number, please.
    pick: {g: ref grants where status = 'accepted'}
    ignore: [lots.number]
    solve: |
      r = one([r for r in vesting_report() if r.number == g.number])
      if r.strike > top(list_prices(), 'traded_on').close: decline('underwater')
      exercise_options(grant_id=r.grant_id, quantity=r.exercisable)
  sell:
    ask:
      - Sell $n of my shares on $d with a limit of $$p.
      - Put in an order for $d to sell $n shares at no less than $$p each.
    pick:
      n: int 100..600 step 50
      d: date = date($today, '+' || rand(0, 18) || ' days', 'weekday ' || rand(1, 5))
      p: money 31..36 step 0.5
    solve: |
      if [b for b in list_blackouts() if b.starts_on <= d and d <= b.ends_on]: decline('blackout')
      if n > 500 and not [c for c in list_preclearances(status='approved') if c.shares >= n and c.valid_from <= d and d <= c.valid_to]: decline('preclearance')
      place_sale_order(shares=n, limit_price=p, trade_on=d)
  catch_up:
    ask: Time to tidy up my equity. Sign and accept every grant I've been offered, then exercise all that's exercisable on each grant with a strike below $$k.
    pick: {k: int 24..28}
    ignore: [lots.number]
    solve: |
      for g in some(list_grants(status='offered')):
        sign_document(document_id=one(list_documents(grant_id=g.id)).id)
        accept_grant(grant_id=g.id)
      for r in vesting_report():
        if r.strike < k and r.exercisable > 0: exercise_options(grant_id=r.grant_id, quantity=r.exercisable)
  move_out:
    ask:
      - Cancel all my open sale orders and send every share I still hold in the plan to my $a.firm account.
      - I'm consolidating at $a.firm. Pull any open sale orders, then transfer whatever is left in each of my lots there.
    pick: {a: ref brokerage_accounts}
    solve: |
      ts = list_transfers()
      ls = list_lots()
      for o in list_sale_orders(status='open'): cancel_sale_order(sale_order_id=o.id)
      for l in ls:
        left = l.shares - sum(t.shares for t in ts if t.lot_id == l.id)
        if left > 0: transfer_shares(lot_id=l.id, brokerage_account_id=a.id, shares=left)
  budget:
    ask: I have $$b to spend. Exercise as many options as that buys from whichever ISO grant has the lowest strike among those with options exercisable.
    pick: {b: int 800..2500 step 100}
    solve: |
      r = bottom([r for r in vesting_report() if r.kind == 'iso' and r.exercisable > 0], 'strike')
      exercise_options(grant_id=r.grant_id, quantity=min(r.exercisable, floor(b / r.strike)))
  clear_after_blackout:
    ask: Ask legal to preclear a sale of all my uncommitted shares, starting the day after the next blackout ends.
    solve: |
      b = bottom([b for b in list_blackouts() if b.starts_on > today], 'starts_on')
      request_preclearance(shares=one(share_balance()).free_shares, valid_from=add_days(b.ends_on, 1))
  reprice:
    ask: Replace sale order $o.number with one for the same shares and day, but with the limit $$x higher.
    pick: {o: ref sale_orders where status = 'open', x: int 1..4}
    solve: |
      cancel_sale_order(sale_order_id=o.id)
      place_sale_order(shares=o.shares, limit_price=o.limit_price + x, trade_on=o.trade_on)
  married:
    ask: I got married! Add my spouse $who as a beneficiary with $pc percent, and split the rest equally among the existing ones.
    pick: {who: "text {name}", pc: int 50..80 step 10}
    solve: |
      bs = list_beneficiaries()
      assume(len(bs) == 2)
      for b in bs: set_beneficiary_share(beneficiary_id=b.id, percent=int((100 - pc) / 2))
      s = create_beneficiary(name=who, relationship='spouse')
      set_beneficiary_share(beneficiary_id=s.id, percent=pc)
  next_cliff:
    ask: When does the next of my grants reach its cliff? Count those I haven't accepted yet too.
    answer: date
    solve: answer(min(r.cliff_on for r in vesting_report() if r.cliff_on > today))
  paper_gain:
    ask: At the latest close, what's the total pre-tax spread on the options I could exercise today? Leave out underwater grants.
    answer: money
    solve: |
      px = top(list_prices(), 'traded_on').close
      answer(sum((px - r.strike) * r.exercisable for r in vesting_report() if r.strike < px))
