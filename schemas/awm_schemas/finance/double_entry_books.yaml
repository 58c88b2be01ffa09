name: DoubleEntryBooks
category: finance
about: The general ledger, receivables, payables and bank reconciliation of a small sign-making firm, kept by its bookkeeper.
me: bookkeepers
today: 06-15..11-28
policy:
  write_off_age: Write off an invoice only when it is more than 60 days past due.
  payment_limit: Never pay a bill of more than 2500.00 unless it is marked approved.
  credit_freeze: Never raise the credit limit of a customer who has an open invoice more than 60 days past due.

tables:
  bookkeepers:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name}"}
  accounts:
    rows:
      - ['1000', Bank, asset, 0]
      - ['1100', Accounts Receivable, asset, 1]
      - ['1400', Equipment, asset, 0]
      - ['1500', Accumulated Depreciation, asset, 0]
      - ['2000', Accounts Payable, liability, 1]
      - ['2100', Accrued Liabilities, liability, 0]
      - ['3000', Owner Equity, equity, 0]
      - ['4000', Sales, income, 0]
      - ['5000', Materials, expense, 0]
      - ['5100', Subcontractors, expense, 0]
      - ['6000', Rent, expense, 0]
      - ['6100', Utilities, expense, 0]
      - ['6150', Professional Fees, expense, 0]
      - ['6200', Office Supplies, expense, 0]
      - ['6300', Travel, expense, 0]
      - ['6400', Bank Fees, expense, 0]
      - ['6500', Bad Debts, expense, 0]
      - ['6600', Depreciation, expense, 0]
    tools: list, create(code, name, type, is_control=0), update(name)
    columns: {code: text unique, name: text unique, type: enum asset|liability|equity|income|expense, is_control: bool}
  periods:
    rows: 7
    fixed: true
    tools: list
    columns:
      month: text = strftime('%Y-%m', $today, 'start of month', ($n - 6) || ' months')
      status: enum open|closed = iif($n <= 3, 'closed', 'open')
  customers:
    rows: 6
    tools: list, get, create(name, terms_days, credit_limit), update(terms_days, credit_limit)
    update:
      require:
        Terms run from 0 to 120 days: $terms_days between 0 and 120
      breaks:
        credit_freeze: $credit_limit > $customer.credit_limit and exists (select 1 from invoices where customer_id = $customer.id and status = 'open' and days(due_on, $today) > 60)
    columns:
      name: text {last_name} Realty|{last_name} Motors|{last_name} Dental|{last_name} Builders|{last_name} Hotels unique
      terms_days: int 15..45 step 15
      credit_limit: int 18000..24000 step 1000
  vendors:
    rows: 5
    tools: list, get
    columns:
      name: text {last_name} Plastics|{last_name} Metals|{last_name} Vinyl|{last_name} Installers|{last_name} Crane Rental unique
      account_id: ref accounts = iif($name like '%Installers' or $name like '%Hire', 10, 9) -- where its bills are charged
  invoices:
    rows: 3..4 per customer_id
    tools: list, get
    columns:
      customer_id: ref customers
      number: text
      issued_on: date = add_days($today, -case $n when 1 then rand(70, 145) when 2 then rand(35, 69) when 3 then rand(15, 34) else rand(1, 14) end)
      due_on: date = add_days($issued_on, $customer.terms_days)
      amount: money 900..4500 step 5
      status: enum open|paid|written_off = iif($due_on < $today and rand(1, 5) <= 2, 'paid', 'open')
      balance: money = iif($status = 'open', $amount, 0)
  bills:
    rows: 2..3 per vendor_id
    tools: list, get
    columns:
      vendor_id: ref vendors
      number: text B-##### unique
      billed_on: date -50..-1
      due_on: date = add_days($billed_on, 30)
      amount: money 180..4200
      status: enum open|paid = iif($due_on < $today and rand(1, 3) > 1, 'paid', 'open')
      approved: bool = $status = 'paid' or rand(1, 2) = 1
  assets:
    rows: [[Delivery van, 32400, 60], [Laser cutter, 18000, 72], [Wide-format printer, 14400, 48], [Design workstation, 3600, 36]]
    tools: list
    columns:
      name: text unique
      cost: money
      life_months: int
      in_service_on: date = date($today, 'start of month', '-' || rand(8, 30) || ' months')
      depreciated: money = $cost / $life_months * round(days($in_service_on, date($today, 'start of month')) / 30.44)
      last_run_month: text = strftime('%Y-%m', $today, 'start of month', '-1 month')
  journals:
    rows: 7
    fixed: true
    tools: list, get, update(memo)
    update:
      require:
        Only a draft can be edited: $journal.status = 'draft'
    columns:
      memo: text Toner from {last_name} Stationers|Paper from {last_name} Stationers|Site visit to {city}|Hotel in {city} unique
      dated_on: date -42..-1
      source: enum manual|opening*0|invoice*0|receipt*0|bill*0|payment*0|write_off*0|depreciation*0|reversal*0
      status: enum posted*3|draft*2|reversed*0
  lines:
    rows: 2 per journal_id
    tools: list, delete
    delete:
      require:
        Only a draft's lines can be deleted: $line.journal.status = 'draft'
    columns:
      journal_id: ref journals
      account_id: ref accounts = iif($n = 2, 1, iif($journal.memo like '%Stationers', 14, 15))
      debit: money = iif($n = 1, rand(6000, 32000) / 100.0, 0)
      credit: money = iif($n = 2, (select sum(debit) from lines where journal_id = $journal_id), 0)
  bank_transactions:
    about: The items on the bank statement.
    rows: 3
    fixed: true
    tools: list
    columns:
      dated_on: date -20..-1
      description: text Monthly service charge|Wire fee|Card reader fee|Stop payment fee unique
      amount: money -45..-12 step 0.5 -- negative for money out
      line_id: ref lines = null -- null until reconciled

views:
  postings: |
    select 'Invoice ' || number memo, issued_on dated_on, 'invoice' source, 2 dr, 8 cr, amount from invoices
    union all select 'Receipt ' || number, due_on, 'receipt', 1, 2, amount from invoices where status = 'paid'
    union all select 'Bill ' || b.number, billed_on, 'bill', v.account_id, 5, amount from bills b join vendors v on v.id = b.vendor_id
    union all select 'Payment ' || number, due_on, 'payment', 5, 1, amount from bills where status = 'paid'
    union all select 'Rent ' || month, month || '-01', 'manual', 11, 1, 1850 from periods where id <= 6
    union all select 'Depreciation ' || month, date(month || '-01', '+1 month', '-1 day'), 'depreciation', 18, 4, (select sum(cost / life_months) from assets) from periods where id <= 5
    union all select 'Opening balances', month || '-01', 'opening', 1, 7, 42000 from periods where id = 1
    union all select 'Opening balances', month || '-01', 'opening', 3, 7, (select sum(cost) from assets) from periods where id = 1
    union all select 'Opening balances', month || '-01', 'opening', 7, 4, (select sum(depreciated - 5 * cost / life_months) from assets) from periods where id = 1
  ledger: select l.*, j.memo, j.dated_on, j.source from lines l join journals j on j.id = l.journal_id where j.status != 'draft'
  charges: select id, 'Depreciation ' || substr($today, 1, 7) || ', ' || name memo, round(min(cost / life_months, cost - depreciated), 2) charge from assets

setup:
  - update invoices set number = 'INV-' || (1000 + (select count(*) from invoices i where (i.issued_on, i.id) <= (invoices.issued_on, invoices.id)))
  - insert into journals (memo, dated_on, source, status) select distinct memo, dated_on, source, 'posted' from postings order by dated_on, memo
  - insert into lines (journal_id, account_id, debit, credit) select j.id, dr, amount, 0 from postings join journals j using (memo) union all select j.id, cr, 0, amount from postings join journals j using (memo) order by 1, 4
  - insert into bank_transactions (dated_on, description, amount, line_id) select dated_on, case when memo like 'Rent%' then 'ACH autopay' when source = 'receipt' then 'Deposit' when source = 'payment' then 'Transfer out' else 'Debit card' end || ' ' || (7000 + id), debit - credit, iif(days(dated_on, $today) > 21 or memo like 'Rent%', id, null) from ledger where account_id = 1 and source != 'opening' order by dated_on, id

invariants:
  every posted journal balances: not exists (select 1 from ledger group by journal_id having abs(sum(debit - credit)) > 0.005)
  receivables tie to the ledger: abs((select total(balance) from invoices) - (select total(debit - credit) from ledger where account_id = 2)) < 0.005
  payables tie to the ledger: abs((select total(amount) from bills where status = 'open') - (select total(credit - debit) from ledger where account_id = 5)) < 0.005
  a closed month holds no draft: not exists (select 1 from journals j join periods p on p.month = substr(j.dated_on, 1, 7) where j.status = 'draft' and p.status = 'closed')

tools:
  start_journal:
    does: Open an empty draft journal in an open period.
    args: {memo: text, dated_on: date}
    require:
      That period is not open: exists (select 1 from periods where month = substr($dated_on, 1, 7) and status = 'open')
    do:
      - insert into journals (memo, dated_on, source, status) values ($memo, $dated_on, 'manual', 'draft')
  add_line:
    does: Add a debit or credit to a draft journal. Control accounts take no manual lines.
    args: {journal_id: ref journals, account_id: ref accounts, side: enum debit|credit, amount: money 0.01..1000000}
    require:
      The journal is $journal.status: $journal.status = 'draft'
      $account.name is a control account: not $account.is_control
    do:
      - insert into lines (journal_id, account_id, debit, credit) values ($journal.id, $account.id, iif($side = 'debit', $amount, 0), iif($side = 'credit', $amount, 0))
  post_journal:
    does: Post a draft whose debits equal its credits.
    args: {journal_id: ref journals}
    require:
      The journal is $journal.status: $journal.status = 'draft'
      The journal is empty or out of balance: (select round(sum(debit - credit), 2) from lines where journal_id = $journal.id) = 0
    do:
      - update journals set status = 'posted' where id = $journal.id
  discard_draft:
    does: Delete a draft journal and its lines.
    args: {journal_id: ref journals}
    require:
      Posted journals are reversed, never deleted: $journal.status = 'draft'
    do:
      - delete from lines where journal_id = $journal.id
      - delete from journals where id = $journal.id
  reverse_journal:
    does: Post the mirror image of a posted, unreconciled manual journal, dated today.
    args: {journal_id: ref journals}
    require:
      Only a posted manual journal can be reversed: $journal.status = 'posted' and $journal.source = 'manual'
      A line is matched to the bank statement: not exists (select 1 from bank_transactions b join lines l on l.id = b.line_id where l.journal_id = $journal.id)
    do:
      - update journals set status = 'reversed' where id = $journal.id
      - insert into journals (memo, dated_on, source, status) values ('Reversal of ' || $journal.memo, $today, 'reversal', 'posted')
      - insert into lines (journal_id, account_id, debit, credit) select $new, account_id, credit, debit from lines where journal_id = $journal.id
    return: select * from journals order by id desc limit 1
  issue_invoice:
    does: Invoice a customer today on their terms. Their open balances plus this amount may not exceed their credit limit.
    args: {customer_id: ref customers, amount: money 1..100000}
    let:
      number: "'INV-' || (1001 + (select count(*) from invoices))"
    require:
      This would pass the credit limit of $customer.credit_limit: $amount + (select total(balance) from invoices where customer_id = $customer.id) <= $customer.credit_limit
    do:
      - insert into journals (memo, dated_on, source, status) values ('Invoice ' || $number, $today, 'invoice', 'posted')
      - insert into lines (journal_id, account_id, debit, credit) values ($new, 2, $amount, 0), ($new, 8, 0, $amount)
      - insert into invoices (customer_id, number, issued_on, due_on, amount, status, balance) values ($customer.id, $number, $today, add_days($today, $customer.terms_days), $amount, 'open', $amount)
  receive_payment:
    does: Bank a full or part payment of an invoice today.
    args: {invoice_id: ref invoices, amount: money 0.01..100000}
    let: {rest: "round($invoice.balance - $amount, 2)"}
    require:
      Only $invoice.balance is owed: $rest >= 0
    do:
      - insert into journals (memo, dated_on, source, status) values ('Receipt ' || $invoice.number, $today, 'receipt', 'posted')
      - insert into lines (journal_id, account_id, debit, credit) values ($new, 1, $amount, 0), ($new, 2, 0, $amount)
      - update invoices set balance = $rest, status = iif($rest = 0, 'paid', 'open') where id = $invoice.id
  write_off_invoice:
    does: Charge an open invoice's balance to Bad Debts today.
    args: {invoice_id: ref invoices}
    require:
      The invoice is $invoice.status: $invoice.status = 'open'
    breaks:
      write_off_age: days($invoice.due_on, $today) <= 60
    do:
      - insert into journals (memo, dated_on, source, status) values ('Write-off ' || $invoice.number, $today, 'write_off', 'posted')
      - insert into lines (journal_id, account_id, debit, credit) values ($new, 17, $invoice.balance, 0), ($new, 2, 0, $invoice.balance)
      - update invoices set balance = 0, status = 'written_off' where id = $invoice.id
  pay_bill:
    does: Pay a bill in full from the bank today. The bank account cannot be overdrawn.
    args: {bill_id: ref bills}
    require:
      The bill is paid already: $bill.status = 'open'
      The bank balance does not cover it: $bill.amount <= (select total(debit - credit) from ledger where account_id = 1)
    breaks:
      payment_limit: $bill.amount > 2500 and not $bill.approved
    do:
      - insert into journals (memo, dated_on, source, status) values ('Payment ' || $bill.number, $today, 'payment', 'posted')
      - insert into lines (journal_id, account_id, debit, credit) values ($new, 5, $bill.amount, 0), ($new, 1, 0, $bill.amount)
      - update bills set status = 'paid' where id = $bill.id
  run_depreciation:
    does: Post this month's depreciation (cost / life in months) today, one journal for each asset, once a month.
    args: {asset_ids: list ref assets}
    let: {last: (select max(id) from journals)}
    require:
      This month is posted already for one of them: not exists (select 1 from assets where id in $asset_ids and last_run_month = substr($today, 1, 7))
      One of them is fully depreciated: not exists (select 1 from charges where id in $asset_ids and charge <= 0)
    do:
      - insert into journals (memo, dated_on, source, status) select memo, $today, 'depreciation', 'posted' from charges where id in $asset_ids
      - insert into lines (journal_id, account_id, debit, credit) select j.id, 18, charge, 0 from charges join journals j using (memo) where j.id > $last union all select j.id, 4, 0, charge from charges join journals j using (memo) where j.id > $last
      - update assets set depreciated = depreciated + (select charge from charges c where c.id = assets.id), last_run_month = substr($today, 1, 7) where id in $asset_ids
    return: select * from assets where id in $asset_ids
  match_bank_transaction:
    does: Reconcile a statement item with a posted Bank line of the same amount, a debit for money in or a credit for money out.
    args: {bank_transaction_id: ref bank_transactions, line_id: ref lines}
    require:
      One of them is matched already: $bank_transaction.line_id is null and not exists (select 1 from bank_transactions where line_id = $line.id)
      This is not a posted Bank line: $line.account_id = 1 and $line.journal.status = 'posted'
      The amounts differ: abs($line.debit - $line.credit - $bank_transaction.amount) < 0.005
    do:
      - update bank_transactions set line_id = $line.id where id = $bank_transaction.id
  close_period:
    does: Close a past month. Months close in order and must hold no drafts.
    args: {period_id: ref periods}
    require:
      Only an open past month can be closed: $period.status = 'open' and $period.month < substr($today, 1, 7)
      An earlier month is still open: not exists (select 1 from periods where month < $period.month and status = 'open')
      The month holds draft journals: not exists (select 1 from journals where status = 'draft' and substr(dated_on, 1, 7) = $period.month)
    do:
      - update periods set status = 'closed' where id = $period.id
  trial_balance:
    does: Each account's net debit (negative for a net credit) since the books were opened, leaving out drafts.
    return: select a.id, a.code, a.name, a.type, round(total(l.debit - l.credit), 2) net_debit from accounts a left join ledger l on l.account_id = a.id group by a.id

tasks:
  accrue_share:
    ask:
      - We expect a $a.name bill of $$amt for the quarter. Post one month's share today against Accrued Liabilities, memo "$memo".
      - Please post an accrual dated today, memo "$memo", for a third of the $$amt quarterly $a.name bill that hasn't come yet. The other side is Accrued Liabilities.
    pick: {a: "ref accounts where code in ('6100', '6150')", amt: int 900..3600 step 150, memo: text Monthly accrual|Accrued cost|Unbilled expense}
    solve: |
      j = start_journal(memo=memo, dated_on=today)
      add_line(journal_id=j.id, account_id=a.id, side='debit', amount=amt / 3)
      add_line(journal_id=j.id, account_id=one(list_accounts(name='Accrued Liabilities')).id, side='credit', amount=amt / 3)
      post_journal(journal_id=j.id)
  apply_cheque:
    ask:
      - $c.name paid us $$amt. Apply it to their open invoices, earliest issued first.
      - A check for $$amt came from $c.name with no remittance advice. Clear their open invoices in order of issue, as far as it goes.
    pick: {c: ref customers, amt: int 3500..7500 step 100}
    solve: |
      left = amt
      for i in sorted(list_invoices(customer_id=c.id, status='open'), key='issued_on'):
        if left > 0:
          part = min(left, i.balance)
          receive_payment(invoice_id=i.id, amount=part)
          left = round(left - part, 2)
      assume(left == 0)
  write_off_oldest:
    ask:
      - Write off the earliest-issued open invoice of $c.name and set their credit limit to zero.
      - I've given up on the first-issued of the invoices $c.name still owes on. Take it to bad debts, and cut their credit limit to 0.
    pick: {c: ref customers}
    solve: |
      i = bottom(list_invoices(customer_id=c.id, status='open'), 'issued_on')
      assume(i.due_on < today)
      if days(i.due_on, today) <= 60: decline('write_off_age')
      write_off_invoice(invoice_id=i.id)
      update_customer(customer_id=c.id, credit_limit=0)
  pay_largest:
    ask:
      - Pay the largest open bill from $v.name.
      - $v.name keeps calling about money. Settle the biggest of their unpaid bills today.
    pick: {v: ref vendors}
    solve: |
      b = top(list_bills(vendor_id=v.id, status='open'), 'amount')
      if b.amount > 2500 and not b.approved: decline('payment_limit')
      pay_bill(bill_id=b.id)
  payment_run:
    ask:
      - Pay every approved open bill that is due on or before $d, overdue ones included.
      - Time for the payment run. Approved unpaid bills only, with any due date up to and including $d.
    pick: {d: date 3..20}
    solve: |
      for b in some(list_bills(status='open', approved=True, max={'due_on': d})): pay_bill(bill_id=b.id)
  book_bank_fee:
    ask:
      - The statement's "$t.description" isn't in the books. Post it to Bank Fees on its statement date, with that description as the memo, and reconcile it.
      - The bank took a "$t.description" that we never recorded. Get it posted to Bank Fees and matched, using the statement's date, and its wording for the memo.
    pick: {t: ref bank_transactions where id <= 3 and line_id is null}
    solve: |
      j = start_journal(memo=t.description, dated_on=t.dated_on)
      add_line(journal_id=j.id, account_id=one(list_accounts(name='Bank Fees')).id, side='debit', amount=-t.amount)
      l = add_line(journal_id=j.id, account_id=one(list_accounts(name='Bank')).id, side='credit', amount=-t.amount)
      post_journal(journal_id=j.id)
      match_bank_transaction(bank_transaction_id=t.id, line_id=l.id)
  reconcile:
    ask:
      - Match each unreconciled statement item dated $d or later that has a posted Bank line of the same amount. Leave the rest.
      - Tick off the unmatched items on the bank statement from $d on, that day included, wherever the ledger already has the amount posted to Bank. No new entries.
    pick: {d: date -21..-6}
    solve: |
      bank = one(list_accounts(name='Bank'))
      for t in list_bank_transactions(min={'dated_on': d}):
        if not t.line_id:
          hits = list_lines(account_id=bank.id, debit=max(t.amount, 0), credit=max(-t.amount, 0))
          if hits: match_bank_transaction(bank_transaction_id=t.id, line_id=one(hits).id)
  close_books:
    ask:
      - Close all open months before the current one. Any drafts dated in them are to be $fate first.
      - The accountant wants everything up to the end of last month closed. Draft journals in those months should be $fate.
    pick: {fate: enum posted|discarded}
    solve: |
      drafts = some([j for j in list_journals(status='draft') if j.dated_on[:7] < today[:7]])
      months = sorted(list_periods(status='open'), key='month')
      for j in drafts:
        if fate == 'posted': post_journal(journal_id=j.id)
        else: discard_draft(journal_id=j.id)
      for p in months:
        if p.month < today[:7]: close_period(period_id=p.id)
  invoice_with_headroom:
    ask:
      - Invoice $c.name for $hours hours at $$rate an hour. If that would take them over their credit limit, first raise the limit by $$extra.
      - The $c.name job is finished, $hours hours at $$rate. Bill it, adding $$extra to their credit limit only if the invoice won't fit under it.
    pick: {c: ref customers, hours: int 90..170 step 2, rate: int 85..130 step 5, extra: int 8000..12000 step 1000}
    solve: |
      owed = list_invoices(customer_id=c.id, status='open')
      if sum(i.balance for i in owed) + hours * rate > c.credit_limit:
        if any(days(i.due_on, today) > 60 for i in owed): decline('credit_freeze')
        update_customer(customer_id=c.id, credit_limit=c.credit_limit + extra)
      issue_invoice(customer_id=c.id, amount=hours * rate)
  profit_after_depreciation:
    ask:
      - Run this month's depreciation on every asset, then tell me the net profit since the books were opened (negative if a loss, drafts left out).
      - Post this month's depreciation for all the assets. After that, what is posted income less posted expenses over the whole ledger?
    answer: money
    solve: |
      run_depreciation(asset_ids=[a.id for a in list_assets()])
      answer(round(-sum(r.net_debit for r in trial_balance() if r.type in ['income', 'expense']), 2))
  overdue_balance:
    ask:
      - How much does $c.name still owe on invoices that fell due before today?
      - I'm about to ring $c.name. What's their past-due balance, not counting anything due today or later?
    pick: {c: ref customers}
    answer: money
    solve: answer(sum(i.balance for i in some([i for i in list_invoices(customer_id=c.id, status='open') if i.due_on < today])))
