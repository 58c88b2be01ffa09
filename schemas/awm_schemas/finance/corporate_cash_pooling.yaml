name: CorporateCashPooling
category: finance
about: The treasury workstation of a Dutch multinational, used by a treasurer who sweeps subsidiary balances, books intercompany loans and rolls currency forwards.
me: treasurers
today: 02-01..11-20
policy:
  exchange_controls: Never sweep cash out of a subsidiary whose country has exchange controls.
  arms_length: Don't book an intercompany loan at a rate below the currency's reference rate plus the borrower's credit margin.
  roll_limit: Don't roll a forward that has already been rolled twice or more.
tables:
  treasurers:
    rows: 2
    owner: id
    tools: get
    columns: {name: text Marijke de Wolde|Sander Kuipers|Femke Oosterhuis unique}
  currencies:
    rows: [[EUR, 1, 2.25], [USD, 0.92, 4.25], [GBP, 1.18, 4.0], [INR, 0.011, 6.5]]
    tools: list, get
    columns: {code: text unique, spot: real -- euros per unit, reference_rate: real -- percent a year}
  countries:
    rows: [[Netherlands, 1, false], [Germany, 1, false], [Spain, 1, false], [United States, 2, false], [United Kingdom, 3, false], [India, 4, true]]
    tools: list, get
    columns: {name: text unique, currency_id: ref currencies, exchange_controls: bool}
  subsidiaries:
    rows: [[Veldra Benelux BV, 1], [Veldra Antriebe GmbH, 2], [Veldra Ibérica SL, 3], [Veldra Americas Inc, 4], [Veldra Pumps Ltd, 5], [Veldra Pune Pvt Ltd, 6], [Veldra Services India Pvt Ltd, 6]]
    tools: list, get, update(credit_margin)
    columns: {name: text unique, country_id: ref countries, credit_margin: "real = rand(3, 9) * 0.25 -- percentage points"}
  banks:
    rows: [[Maasoever Bank], [Halden Mercantile], [Crédit Valmont]]
    tools: list, get
    columns: {name: text unique, rating: text AA-|A+|A}
  pools:
    rows: 1 per currency_id
    about: Group treasury's header account in each currency.
    tools: list, get
    columns: {currency_id: ref currencies, name: text = $currency.code || ' header', balance: money 9000000..16000000 step 50000}
  accounts:
    rows: 3 per subsidiary_id
    tools: list, get, update(target)
    columns:
      subsidiary_id: ref subsidiaries
      purpose: enum collections|payables|payroll = case $n when 1 then 'collections' when 2 then 'payables' else 'payroll' end
      bank_id: ref banks
      pool_id: ref pools = $subsidiary.country.currency_id
      target: money 200000..400000 step 50000
      balance: money = $target + case when $n = 1 then rand(90000, 900000) else rand(-190000, 120000) end
  sweeps:
    rows: 8
    tools: list
    columns: {account_id: ref accounts where pool_id != 4, amount: money 20000..600000 -- positive when moved up to the header, swept_on: "date = date($today, '-' || rand(8, 25) || ' days', 'weekday 5')"}
  loans:
    rows: 10
    tools: list, get
    columns:
      reference: text = 'ICL-' || (100 + $id)
      account_id: ref accounts where purpose = 'payables' and pool_id != 4
      principal: money 100000..900000 step 50000 -- outstanding
      rate: real = $account.pool.currency.reference_rate + $account.subsidiary.credit_margin
      accrued_to: date -90..-25
      matures_on: date 30..400
  interest_postings:
    rows: 0
    tools: list
    columns: {loan_id: ref loans, days: int, amount: money}
  forwards:
    rows: 14
    tools: list, get
    columns:
      deal: text = 'FX-' || (7000 + $id)
      currency_id: ref currencies where id in (2, 3)
      bank_id: ref banks
      notional: money 500000..4000000 step 250000 -- currency sold for euros
      rate: real = round($currency.spot + rand(-200, 200) / 10000.0, 4)
      value_date: date = date($today, 'weekday 1', '+' || (7 * rand(1, 9) + rand(0, 4)) || ' days')
      rolls: int 0..2
      status: enum open|rolled*0|closed*0
      result_eur: money = null
  quotes:
    rows: [[1, 2], [2, 2], [3, 2], [1, 3], [2, 3], [3, 3]]
    about: Today's bank bids for selling a currency three months forward, in euros per unit.
    tools: list
    columns: {bank_id: ref banks, currency_id: ref currencies, rate: "real = round($currency.spot - rand(20, 70) / 10000.0, 4)"}
  forecasts:
    rows: 2 per subsidiary_id
    about: Expected net cash flows, in the subsidiary's currency.
    tools: list, create(subsidiary_id, due_on, amount), update(amount), delete
    columns: {subsidiary_id: ref subsidiaries, due_on: date 2..30, amount: money -500000..600000 step 10000}
invariants:
  headers are never overdrawn: not exists (select 1 from pools where balance < 0)
  principal is never negative: not exists (select 1 from loans where principal < 0)
  only finished forwards have a result: not exists (select 1 from forwards where (status = 'open') != (result_eur is null))
tools:
  sweep_account:
    does: Bring an account to its target balance, moving a surplus up to its header or funding a shortfall from it.
    args: {account_id: ref accounts}
    let: {move: $account.balance - $account.target}
    require:
      It is on target already: $move != 0
      The header cannot fund it: $account.pool.balance + $move >= 0
    breaks:
      exchange_controls: $move > 0 and $account.subsidiary.country.exchange_controls
    do:
      - update pools set balance = balance + $move where id = $account.pool_id
      - update accounts set balance = target where id = $account.id
      - insert into sweeps (account_id, amount, swept_on) values ($account.id, $move, $today)
  book_loan:
    does: Lend from the header into a subsidiary's account, in that account's currency, from today.
    args: {account_id: ref accounts, principal: money 1000..20000000, rate: real 0..25, matures_on: date}
    require:
      The header cannot fund it: $account.pool.balance >= $principal
      Maturity must be in the future: $matures_on > $today
    breaks:
      arms_length: $rate < $account.pool.currency.reference_rate + $account.subsidiary.credit_margin
    do:
      - update pools set balance = balance - $principal where id = $account.pool_id
      - update accounts set balance = balance + $principal where id = $account.id
      - insert into loans (reference, account_id, principal, rate, accrued_to, matures_on) values ('ICL-' || (101 + (select max(id) from loans)), $account.id, $principal, $rate, $today, $matures_on)
  accrue_interest:
    does: Post a loan's interest from its accrued-to date to today, actual/360 on the outstanding principal. No cash moves.
    args: {loan_id: ref loans}
    require:
      Interest is up to date: $loan.accrued_to < $today
    do:
      - update loans set accrued_to = $today where id = $loan.id
      - insert into interest_postings (loan_id, days, amount) values ($loan.id, days($loan.accrued_to, $today), $loan.principal * $loan.rate * days($loan.accrued_to, $today) / 36000)
  repay_loan:
    does: Repay principal from the loan's account to the header. Interest must be accrued to today first.
    args: {loan_id: ref loans, amount: money 1..20000000}
    require:
      Accrue the interest first: $loan.accrued_to = $today
      That exceeds the principal or the account's balance: $amount <= min($loan.principal, $loan.account.balance)
    do:
      - update accounts set balance = balance - $amount where id = $loan.account_id
      - update pools set balance = balance + $amount where id = $loan.account.pool_id
      - update loans set principal = principal - $amount where id = $loan.id
  extend_loan:
    does: Move a loan's maturity later.
    args: {loan_id: ref loans, matures_on: date}
    require:
      That is not later: $matures_on > $loan.matures_on
    do:
      - update loans set matures_on = $matures_on where id = $loan.id
  sell_forward:
    does: Sell currency three months forward at a bank's quote.
    args: {quote_id: ref quotes, notional: money 10000..20000000}
    do:
      - insert into forwards (deal, currency_id, bank_id, notional, rate, value_date, rolls, status) values ('FX-' || (7001 + (select max(id) from forwards)), $quote.currency_id, $quote.bank_id, $notional, $quote.rate, date($today, '+3 months'), 0, 'open')
  roll_forward:
    does: Close an open forward at spot and replace it with a three-month forward for the same notional at a quote. Its result is notional x (contract rate - spot).
    args: {forward_id: ref forwards, quote_id: ref quotes}
    require:
      $forward.deal is not open: $forward.status = 'open'
      The quote is for another currency: $quote.currency_id = $forward.currency_id
    breaks:
      roll_limit: $forward.rolls >= 2
    do:
      - update forwards set status = 'rolled', result_eur = notional * (rate - $forward.currency.spot) where id = $forward.id
      - insert into forwards (deal, currency_id, bank_id, notional, rate, value_date, rolls, status) values ('FX-' || (7001 + (select max(id) from forwards)), $quote.currency_id, $quote.bank_id, $forward.notional, $quote.rate, date($today, '+3 months'), $forward.rolls + 1, 'open')
  close_forward:
    does: Close out an open forward at spot. Its result is notional x (contract rate - spot).
    args: {forward_id: ref forwards}
    require:
      $forward.deal is not open: $forward.status = 'open'
    do:
      - update forwards set status = 'closed', result_eur = notional * (rate - $forward.currency.spot) where id = $forward.id
  cash_position:
    does: Cash by currency, in the header and in subsidiaries' accounts.
    return: select c.code, p.balance as header, (select round(sum(balance), 2) from accounts where pool_id = p.id) as subsidiaries from pools p join currencies c on c.id = p.currency_id
tasks:
  sweep_one:
    ask: [Sweep $s.name's collections account down to target., There's idle cash in the collections account of $s.name. Take the surplus up to the header.]
    pick: {s: ref subsidiaries}
    solve: |
      if s.country.exchange_controls: decline('exchange_controls')
      sweep_account(account_id=one(list_accounts(subsidiary_id=s.id, purpose='collections')).id)
  euro_run:
    ask: Do the end-of-day run for the euro pool. Every account in it that's more than €$t off its target, either way, goes to target.
    pick: {t: int 10000..40000 step 10000}
    solve: |
      p = one(list_pools(name='EUR header'))
      for a in some([a for a in list_accounts(pool_id=p.id) if abs(a.balance - a.target) > t]): sweep_account(account_id=a.id)
  lend:
    ask: Lend $s.name $p in its own currency at $r%, into its payables account, maturing $d.
    pick: {s: ref subsidiaries where id < 6, p: int 200000..900000 step 50000, r: "real = $s.country.currency.reference_rate + $s.credit_margin + 0.25 * rand(-2, 3)", d: date 90..365}
    solve: |
      if r < s.country.currency.reference_rate + s.credit_margin: decline('arms_length')
      book_loan(account_id=one(list_accounts(subsidiary_id=s.id, purpose='payables')).id, principal=p, rate=r, matures_on=d)
  accruals:
    ask: Bring interest up to today on every intercompany loan with more than $n days unaccrued.
    pick: {n: int 30..45 step 5}
    solve: |
      for l in some([l for l in list_loans() if days(l.accrued_to, today) > n]): accrue_interest(loan_id=l.id)
  part_repay:
    ask: The borrower on $l.reference is repaying $p% of the principal today, and the rest gets another $n days to run. Book both.
    pick: {l: ref loans, p: int 10..30 step 10, n: int 30..90 step 30}
    solve: |
      if l.accrued_to < today: accrue_interest(loan_id=l.id)
      repay_loan(loan_id=l.id, amount=l.principal * p / 100)
      extend_loan(loan_id=l.id, matures_on=add_days(l.matures_on, n))
  roll:
    ask: [The customer receipt behind $f.deal has slipped. Roll it with the same bank., Roll $f.deal on today's quote from the bank that holds it.]
    pick: {f: ref forwards where status = 'open'}
    solve: |
      if f.rolls >= 2: decline('roll_limit')
      roll_forward(forward_id=f.id, quote_id=one(list_quotes(bank_id=f.bank_id, currency_id=f.currency_id)).id)
  hedge_up:
    ask: I want our open $c.code forwards to total $total. Sell the difference forward at the best bid.
    pick: {c: "ref currencies where id in (2, 3)", total: "int = (select cast(sum(notional) / 1000000 as int) from forwards where currency_id = $c.id and status = 'open') * 1000000 + rand(2, 4) * 1000000"}
    solve: |
      gap = total - sum(f.notional for f in list_forwards(currency_id=c.id, status='open'))
      sell_forward(quote_id=top(list_quotes(currency_id=c.id), 'rate').id, notional=gap)
  exit_bank:
    ask: We're ending the FX line with $b.name. Close out all our open forwards with them.
    pick: {b: ref banks}
    solve: |
      for f in some(list_forwards(bank_id=b.id, status='open')): close_forward(forward_id=f.id)
  in_euros:
    ask: What is the cash across $s.name's accounts worth in euros at spot?
    pick: {s: ref subsidiaries where id > 3}
    answer: money
    solve: answer(sum(a.balance for a in list_accounts(subsidiary_id=s.id)) * s.country.currency.spot)
  close_out_value:
    ask: What result in euros would closing $f.deal give us today? Negative for a loss, and don't close it.
    pick: {f: ref forwards where status = 'open'}
    answer: money
    solve: answer(f.notional * (f.rate - f.currency.spot))
