name: EnvelopeBudget
category: finance
about: Tuckaway, a US zero-based budgeting app, used by a householder who gives every dollar a job.
me: householders
today: 03-18..03-27
policy:
  emergency_fund: Never move money out of the Emergency fund into an envelope in the wants group.
  bill_money: Never take money out of a sinking fund whose annual bill is due in 30 days or fewer, other than by paying that bill.
tables:
  householders:
    rows: 2
    owner: id
    tools: get, update(payday)
    columns:
      name: text {name} unique
      payday: enum thursday|friday
      unassigned: money 1500..2400 step 10 -- ready to assign
  accounts:
    rows: 2 per householder_id
    owner: householder_id
    tools: list, get, update(name)
    columns:
      householder_id: ref householders
      name: text = case $n when 1 then 'Checking' else 'Savings' end
      balance: money = 0
  templates:
    about: The standard envelopes and typical monthly amounts.
    rows: [[Groceries, needs, 600], [Gas, needs, 160], [Utilities, needs, 220], [Pharmacy, needs, 60], [Dining out, wants, 150], [Hobbies, wants, 80], [Clothing, wants, 90], [Streaming, wants, 40], [Car insurance, sinking, 100], [Property tax, sinking, 250], [Termite bond, sinking, 30], [Emergency fund, savings, 200]]
    tools: list
    columns: {name: text unique, kind: enum needs|wants|sinking|savings, typical: money}
  envelopes:
    rows: 12 per householder_id
    owner: householder_id
    unique: householder_id, name
    tools: list, get, create(name, group_name, monthly_target, funded=0, available=0), update(monthly_target)
    columns:
      householder_id: ref householders
      name: text = (select name from templates where id = $n)
      group_name: enum needs|wants|sinking|savings = (select kind from templates where id = $n)
      monthly_target: money = (select typical from templates where id = $n) + 10 * rand(0, 3)
      funded: money = $monthly_target - 10 * rand(0, 4) -- assigned this month
      available: money = $funded + case $group_name when 'sinking' then $monthly_target * rand(4, 8) when 'savings' then 100 * rand(20, 50) else 0 end
  payees:
    rows: [[Pickerel Market, 1], [Fuelhaven, 2], [Tri-County Power, 3], [Mortar Drug, 4], [Noodle Barge, 5], [Skein and Easel, 6], [Hemline Depot, 7], [Flickerbox, 8]]
    tools: list, create(name)
    columns: {name: text unique, usual: int optional hidden}
  transactions:
    rows: 2..3 per envelope_id
    owner: envelope_id
    tools: list, get, update(memo)
    columns:
      envelope_id: ref envelopes where group_name in ('needs', 'wants')
      account_id: ref accounts where householder_id = $envelope.householder_id and name = 'Checking'
      payee_id: ref payees where usual = ($envelope_id - 1) % 12 + 1
      spent_on: date = add_days($today, -($n - 1) * 5 - rand(1, 5))
      amount: money = $envelope.monthly_target * rand(180, 460) / 1000.0
      cleared: bool = days($spent_on, $today) > 5
      memo: note Weekly run|Paid by debit optional
  annual_bills:
    rows: 1 per envelope_id
    owner: envelope_id
    unique: envelope_id
    tools: list, get, create(envelope_id, amount, due_on), update(amount)
    create:
      require:
        A bill needs a sinking envelope: $envelope.group_name = 'sinking'
    columns:
      envelope_id: ref envelopes where group_name = 'sinking'
      amount: money = 12 * $envelope.monthly_target
      due_on: date = add_days($today, case when $id % 3 = 1 then rand(8, 28) else rand(70, 170) end)
  incomes:
    rows: 2 per householder_id
    owner: householder_id
    tools: list
    columns:
      householder_id: ref householders
      account_id: ref accounts where householder_id = $householder_id and name = 'Checking'
      source: text Paycheck
      amount: money 1900..2100 step 50
      received_on: date = date($today, '-7 days', 'weekday ' || case $householder.payday when 'friday' then 5 else 4 end, (-14 * ($n - 1)) || ' days')
  payee_rules:
    about: The envelope that a payee's imported purchases go to.
    rows: 3..4 per householder_id
    owner: householder_id
    unique: householder_id, payee_id
    tools: list, create(payee_id, envelope_id), update(envelope_id), delete
    columns:
      householder_id: ref householders
      payee_id: ref payees
      envelope_id: ref envelopes = ($householder_id - 1) * 12 + $payee.usual
  wishes:
    singular: wish
    rows: 2..3 per householder_id
    owner: householder_id
    unique: householder_id, item
    tools: list, create(item, cost), delete
    columns:
      householder_id: ref householders
      item: text Stand mixer|Camping tent|Patio chairs|Telescope|Bike rack
      cost: money 180..480 step 60
  bank_transfers:
    rows: 0..1 per householder_id
    owner: householder_id
    tools: list
    columns:
      householder_id: ref householders
      from_id: ref accounts = $householder_id * 2 - 1
      to_id: ref accounts = $householder_id * 2
      amount: money 100..400 step 50
      moved_on: date -15..-1
setup:
  - update envelopes set available = available - (select coalesce(sum(amount), 0) from transactions where envelope_id = envelopes.id)
  - update accounts set balance = 2000 where name = 'Savings'
  - update accounts set balance = (select unassigned from householders where id = accounts.householder_id) + (select sum(available) from envelopes where householder_id = accounts.householder_id) - 2000 where name = 'Checking'
invariants:
  every dollar has a place: not exists (select 1 from householders h where abs(unassigned + (select sum(available) from envelopes where householder_id = h.id) - (select sum(balance) from accounts where householder_id = h.id)) > 0.02)
  no more is assigned than there is: not exists (select 1 from householders where unassigned < 0)
  bills belong to sinking funds: not exists (select 1 from annual_bills b join envelopes e on e.id = b.envelope_id where e.group_name <> 'sinking')
tools:
  fund_envelope:
    does: Assign unassigned dollars to an envelope, raising both funded and available.
    args: {envelope_id: ref envelopes, amount: money 0.01..20000}
    require:
      Only $$me.unassigned is unassigned: $me.unassigned >= $amount
    do:
      - update householders set unassigned = unassigned - $amount where id = $me.id
      - update envelopes set funded = funded + $amount, available = available + $amount where id = $envelope.id
  move_money:
    does: Move available dollars from one envelope to another. Funded amounts do not change.
    args: {from_id: ref envelopes, to_id: ref envelopes, amount: money 0.01..20000}
    require:
      Choose two envelopes: $from.id <> $to.id
      $from.name holds only $from.available: $from.available >= $amount
    breaks:
      emergency_fund: $from.name = 'Emergency fund' and $to.group_name = 'wants'
      bill_money: exists (select 1 from annual_bills where envelope_id = $from.id and days($today, due_on) <= 30)
    do:
      - update envelopes set available = available - $amount where id = $from.id
      - update envelopes set available = available + $amount where id = $to.id
  record_spending:
    does: Record an uncleared purchase made today. The envelope may go negative.
    args: {envelope_id: ref envelopes, account_id: ref accounts, payee_id: ref payees, amount: money 0.01..20000}
    breaks:
      bill_money: exists (select 1 from annual_bills where envelope_id = $envelope.id and days($today, due_on) <= 30)
    do:
      - update accounts set balance = balance - $amount where id = $account.id
      - update envelopes set available = available - $amount where id = $envelope.id
      - insert into transactions (envelope_id, account_id, payee_id, spent_on, amount, cleared) values ($envelope.id, $account.id, $payee.id, $today, $amount, 0)
  recategorize:
    does: Charge a transaction to another envelope.
    args: {transaction_id: ref transactions, envelope_id: ref envelopes}
    breaks:
      bill_money: exists (select 1 from annual_bills where envelope_id = $envelope.id and days($today, due_on) <= 30)
    do:
      - update envelopes set available = available + $transaction.amount where id = $transaction.envelope_id
      - update envelopes set available = available - $transaction.amount where id = $envelope.id
      - update transactions set envelope_id = $envelope.id where id = $transaction.id
  clear_transaction:
    does: Mark a transaction as seen on the bank statement.
    args: {transaction_id: ref transactions}
    require:
      It is cleared already: not $transaction.cleared
    do: [update transactions set cleared = 1 where id = $transaction.id]
  record_income:
    does: Record money received today. It becomes unassigned.
    args: {account_id: ref accounts, source: text, amount: money 0.01..50000}
    do:
      - update accounts set balance = balance + $amount where id = $account.id
      - update householders set unassigned = unassigned + $amount where id = $me.id
      - insert into incomes (householder_id, account_id, source, amount, received_on) values ($me.id, $account.id, $source, $amount, $today)
  pay_annual_bill:
    does: Pay a bill from its sinking fund, which must hold the whole amount. The due date moves on a year.
    args: {bill_id: ref annual_bills, account_id: ref accounts}
    require:
      The fund is short: $bill.envelope.available >= $bill.amount
    do:
      - update accounts set balance = balance - $bill.amount where id = $account.id
      - update envelopes set available = available - $bill.amount where id = $bill.envelope_id
      - insert into transactions (envelope_id, account_id, spent_on, amount, cleared) values ($bill.envelope_id, $account.id, $today, $bill.amount, 0)
      - update annual_bills set due_on = date(due_on, '+1 year') where id = $bill.id
  transfer_between_accounts:
    does: Record a transfer between bank accounts. Envelopes are untouched.
    args: {from_id: ref accounts, to_id: ref accounts, amount: money 0.01..50000}
    require:
      Choose two accounts: $from.id <> $to.id
      $from.name is too low: $from.balance >= $amount
    do:
      - update accounts set balance = balance - $amount where id = $from.id
      - update accounts set balance = balance + $amount where id = $to.id
      - insert into bank_transfers (householder_id, from_id, to_id, amount, moved_on) values ($me.id, $from.id, $to.id, $amount, $today)
tasks:
  fill_targets:
    ask:
      - Bring this month's funding up to target on every envelope that's short, except $x.name.
      - Skip $x.name, but assign whatever each other envelope still needs to be funded to its monthly target.
    pick: {x: ref envelopes}
    solve: |
      for e in list_envelopes():
        if e.name != x.name and e.funded < e.monthly_target: fund_envelope(envelope_id=e.id, amount=e.monthly_target - e.funded)
  cover_red:
    ask: Get every overspent envelope back to exactly zero with unassigned money.
    solve: |
      for e in list_envelopes():
        if e.available < 0: fund_envelope(envelope_id=e.id, amount=-e.available)
  borrow:
    ask: [Move $$a from $f.name to $t.name., $t.name needs another $$a. Take it out of $f.name.]
    pick:
      f: ref envelopes where group_name in ('savings', 'sinking')
      t: ref envelopes where group_name in ('needs', 'wants')
      a: int 20..90 step 5
    solve: |
      if f.name == 'Emergency fund' and t.group_name == 'wants': decline('emergency_fund')
      if [b for b in list_annual_bills(envelope_id=f.id) if days(today, b.due_on) <= 30]: decline('bill_money')
      move_money(from_id=f.id, to_id=t.id, amount=a)
  reconcile:
    ask: The bank shows everything through $d. Clear my transactions dated then or earlier.
    pick: {d: date -2..-1}
    solve: |
      for t in list_transactions(cleared=False):
        if t.spent_on <= d: clear_transaction(transaction_id=t.id)
  new_fund:
    ask: Start a sinking fund called "$n" for a $$a bill due $d. Make the monthly target a twelfth of the bill and put in the first month now.
    pick: {n: text Boat mooring|Pool membership|Chimney sweep, a: int 240..720 step 60, d: date 335..360}
    solve: |
      e = create_envelope(name=n, group_name='sinking', monthly_target=a / 12)
      create_annual_bill(envelope_id=e.id, amount=a, due_on=d)
      fund_envelope(envelope_id=e.id, amount=a / 12)
  pay_next:
    ask: Pay the annual bill that's due next out of $a.name, first assigning its fund just what it's short.
    pick: {a: ref accounts}
    solve: |
      b = bottom(list_annual_bills(), 'due_on')
      gap = round(b.amount - b.envelope.available, 2)
      if gap > 0: fund_envelope(envelope_id=b.envelope_id, amount=gap)
      pay_annual_bill(bill_id=b.id, account_id=a.id)
  purchase:
    ask: Just spent $$a at $p.name from Checking. Log it in whichever envelope my rule for them uses.
    pick: {p: ref payees where id in (select payee_id from payee_rules where householder_id = $me.id), a: money 12..60}
    solve: record_spending(envelope_id=one(list_payee_rules(payee_id=p.id)).envelope_id, account_id=one(list_accounts(name='Checking')).id, payee_id=p.id, amount=a)
  windfall:
    ask: $$a landed in Savings today. Record it as "$s" and split it evenly among my sinking funds.
    pick: {a: int 300..900 step 150, s: text Tax refund|Work bonus|Garage sale}
    solve: |
      funds = list_envelopes(group_name='sinking')
      record_income(account_id=one(list_accounts(name='Savings')).id, source=s, amount=a)
      for e in funds: fund_envelope(envelope_id=e.id, amount=a / len(funds))
  misfiled:
    ask: My latest purchase at Pickerel Market really belongs under $e.name.
    pick: {e: "ref envelopes where name in ('Pharmacy', 'Dining out', 'Hobbies', 'Clothing')"}
    solve: recategorize(transaction_id=top(list_transactions(payee_id=one(list_payees(name='Pickerel Market')).id), 'spent_on').id, envelope_id=e.id)
  group_spend:
    ask: How much have I spent from my $g envelopes since $d, that day included?
    pick: {g: enum needs|wants, d: date -12..-5}
    answer: money
    solve: |
      ids = [e.id for e in list_envelopes(group_name=g)]
      answer(sum(t.amount for t in list_transactions() if t.envelope_id in ids and t.spent_on >= d))
  still_to_save:
    ask: How much more does $e.name need before it covers its annual bill?
    pick: {e: ref envelopes where group_name = 'sinking'}
    answer: money
    solve: answer(max(0, one(list_annual_bills(envelope_id=e.id)).amount - e.available))
