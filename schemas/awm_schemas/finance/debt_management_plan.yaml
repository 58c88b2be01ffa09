format: 1
name: DebtManagementPlan
category: finance
about: The client portal of Clearwater Steps, a debt advice charity in England, used by a client on a debt management plan. Amounts are in pounds.
me: clients
today: 01-15..11-15
policy:
  guideline: Never raise a spending line above its category's monthly guideline. Categories with no guideline have no cap.
  priority_debts: Never add a debt owed to a priority creditor to the plan; an adviser handles those.
  one_break: Do not skip a payment if any other instalment due in the last 180 days, or still to come, was skipped.
tables:
  clients:
    rows: 3
    owner: id
    tools: get, update(phone, contact_by)
    columns:
      name: text {first_name_female} Hargreaves|{first_name_female} Mistry|{first_name_female} Doyle|{first_name_female} Whitlock unique
      phone: "text 07700 900###"
      contact_by: enum email|post|phone
      monthly_payment: money 0..0
  incomes:
    rows: 3 per client_id
    owner: client_id
    tools: list, create(source, monthly_amount), update(monthly_amount), delete
    columns:
      client_id: ref clients
      source: text = case $n when 1 then 'Wages' when 2 then 'Child Benefit' else 'Child maintenance' end
      monthly_amount: money = case $n when 1 then rand(175, 190) * 10 when 2 then 113 else rand(16, 24) * 10 end
  categories:
    rows: [[Rent, 740, null], [Council tax, 115, null], [Gas and electricity, 135, null], [Water, 38, null], [Groceries, 370, 440], [Travel, 120, 190], [Phone and broadband, 55, 95], [Clothing, 45, 85], [Leisure, 40, 80]]
    tools: list, get
    columns:
      name: text unique
      typical: money
      guideline: money -- monthly ceiling, if any
  spending_lines:
    rows: 9 per client_id
    owner: client_id
    unique: client_id, category_id
    tools: list, update(monthly_amount)
    update:
      does: Change a budget line. The plan payment stays as it is until a review is submitted.
      breaks:
        guideline: $monthly_amount > $spending_line.monthly_amount and $monthly_amount > $spending_line.category.guideline
    columns:
      client_id: ref clients
      category_id: ref categories = $n
      monthly_amount: money = round($category.typical * rand(90, 108) / 100.0)
  creditors:
    rows: [[Northquay Card, credit_card, 0], [Pellam Bank, overdraft, 0], [Marlowe Home Catalogue, catalogue, 0], [Swiftacre Loans, loan, 0], [Tolliver Store Card, store_card, 0], [Kestrel Row Finance, loan, 0], [Ombery Card Services, credit_card, 0], [Larkfield Mail Order, catalogue, 0], [Hexley Credit, loan, 0], [Brindle Pay Later, store_card, 0], [Eastmoor Borough Council, council_tax, 1], [Fenland Light and Heat, energy, 1]]
    tools: list, get
    columns:
      name: text unique
      kind: enum credit_card|overdraft|catalogue|loan|store_card|council_tax|energy
      priority: bool
  debts:
    rows: 7..8 per client_id
    owner: client_id
    unique: client_id, creditor_id
    tools: list, get, update(reference)
    columns:
      client_id: ref clients
      creditor_id: ref creditors where priority = 0
      reference: "text ^^######"
      balance: money 420..3900
      apr: real 18.9..39.9
      interest: enum charging*3|freeze_requested|frozen*2
      frozen_until: date 10..200 if $interest = 'frozen'
      monthly_share: money 0..0
  instalments:
    rows: 7 per client_id
    owner: client_id
    tools: list, get
    columns:
      client_id: ref clients
      due_on: date = date($today, 'start of month', ($n - 5) || ' months')
      status: enum paid|skipped|scheduled = case when $due_on > $today then 'scheduled' when $n = 3 and rand(1, 2) = 1 then 'skipped' else 'paid' end
      amount: money 0..0
      skip_reason: enum illness|emergency_repair|lost_hours if $status = 'skipped'
  disbursements:
    rows: 0
    owner: debt_id
    tools: list
    about: Money passed to creditors in the last two months.
    columns:
      debt_id: ref debts
      sent_on: date
      amount: money
  freeze_requests:
    rows: 1 per debt_id
    owner: debt_id
    tools: list
    columns:
      debt_id: ref debts where interest = 'freeze_requested'
      sent_on: date -50..-5
      months: int 6..12 step 6
  letters:
    rows: 4..6 per client_id
    owner: client_id
    tools: list, get, update(handled)
    about: Creditors' statements that the client has uploaded.
    unique: debt_id
    columns:
      client_id: ref clients
      debt_id: ref debts where client_id = $client_id
      dated_on: date -12..-1
      stated_balance: money = $debt.balance + rand(4, 60)
      handled: bool 0%
  reviews:
    rows: 1 per client_id
    owner: client_id
    tools: list
    columns:
      client_id: ref clients
      reviewed_on: date -330..-170
      payment: money 0..0
  advisers:
    rows: [[Priya Nandakumar, budgeting], [Colin Thackeray, court_action], [Ffion Meredith, benefits]]
    tools: list
    columns: {name: text unique, speciality: enum budgeting|court_action|benefits}
  call_slots:
    rows: 12
    fixed: true
    unique: adviser_id, starts_at
    tools: list
    columns:
      adviser_id: ref advisers
      starts_at: datetime = datetime($today, '+1 day', 'weekday 1', '+' || (7 * rand(0, 1) + rand(0, 4)) || ' days', '+' || rand(9, 16) || ' hours')
      taken: bool 20%
  callbacks:
    rows: 0
    owner: client_id
    tools: list
    columns:
      client_id: ref clients
      call_slot_id: ref call_slots
      note: note
views:
  surpluses: select c.id as client_id, coalesce((select sum(monthly_amount) from incomes where client_id = c.id), 0) - (select sum(monthly_amount) from spending_lines where client_id = c.id) as surplus from clients c
setup:
  - update clients set monthly_payment = (select surplus from surpluses where client_id = clients.id)
  - update debts set monthly_share = (select monthly_payment from clients where id = debts.client_id) * balance / (select sum(d.balance) from debts d where d.client_id = debts.client_id)
  - update instalments set amount = (select monthly_payment from clients where id = instalments.client_id)
  - update reviews set payment = (select monthly_payment from clients where id = reviews.client_id)
  - insert into disbursements (debt_id, sent_on, amount) select d.id, i.due_on, d.monthly_share from debts d join instalments i on i.client_id = d.client_id where i.status = 'paid' and i.due_on >= date($today, 'start of month', '-1 month')
invariants:
  balances are never negative: not exists (select 1 from debts where balance < 0)
  a freeze has an end date: not exists (select 1 from debts where interest = 'frozen' and frozen_until is null)
  a slot has one callback at most: not exists (select 1 from callbacks group by call_slot_id having count(*) > 1)
tools:
  budget_summary:
    does: Report the monthly surplus (income less spending), the current plan payment and the total owed.
    return: select surplus, $me.monthly_payment as monthly_payment, (select round(sum(balance), 2) from debts where client_id = $me.id) as total_owed from surpluses where client_id = $me.id
  submit_review:
    does: Set the plan payment and all scheduled instalments to the budget's surplus, which must be £20 or more, and prorate it over the debts by balance.
    let:
      surplus: (select surplus from surpluses where client_id = $me.id)
      owed: (select sum(balance) from debts where client_id = $me.id)
    require:
      The surplus is under £20: $surplus >= 20
      Nothing is owed: $owed > 0
    do:
      - update clients set monthly_payment = $surplus where id = $me.id
      - update instalments set amount = $surplus where client_id = $me.id and status = 'scheduled'
      - update debts set monthly_share = $surplus * balance / $owed where client_id = $me.id
      - insert into reviews (client_id, reviewed_on, payment) values ($me.id, $today, $surplus)
  add_debt:
    does: Add a debt to the plan. It gets no share of the payment until the next review.
    args: {creditor_id: ref creditors, reference: text, balance: money 1..25000, apr: real 0..100}
    require:
      That creditor is on the plan already: not exists (select 1 from debts where client_id = $me.id and creditor_id = $creditor.id)
    breaks:
      priority_debts: $creditor.priority
    do:
      - insert into debts (client_id, creditor_id, reference, balance, apr, interest, monthly_share) values ($me.id, $creditor.id, $reference, $balance, $apr, 'charging', 0)
  accept_statement:
    does: Set a debt's balance to the one that a creditor's letter states, and mark the letter handled.
    args: {letter_id: ref letters}
    require:
      That letter is handled already: not $letter.handled
    do:
      - update debts set balance = $letter.stated_balance where id = $letter.debt_id
      - update letters set handled = 1 where id = $letter.id
  request_freeze:
    does: Ask a creditor that is charging interest to freeze it.
    args: {debt_id: ref debts, months: int 3..12}
    require:
      Interest is frozen or a request is pending: $debt.interest = 'charging'
    do:
      - update debts set interest = 'freeze_requested' where id = $debt.id
      - insert into freeze_requests (debt_id, sent_on, months) values ($debt.id, $today, $months)
  record_freeze:
    does: Record that a creditor has frozen interest, or extended a freeze, until a date.
    args: {debt_id: ref debts, until: date}
    require:
      The date must be in the future: $until > $today
    do:
      - update debts set interest = 'frozen', frozen_until = $until where id = $debt.id
  skip_payment:
    does: Take a payment break for one scheduled instalment.
    args: {instalment_id: ref instalments, reason: enum illness|emergency_repair|lost_hours}
    require:
      Only a scheduled instalment can be skipped: $instalment.status = 'scheduled'
    breaks:
      one_break: exists (select 1 from instalments where client_id = $me.id and status = 'skipped' and days(due_on, $today) <= 180)
    do:
      - update instalments set status = 'skipped', skip_reason = $reason where id = $instalment.id
  pay_lump_sum:
    does: Make a one-off payment, which is shared over all debts in proportion to their balances and sent today.
    args: {amount: money 10..5000}
    let:
      owed: (select sum(balance) from debts where client_id = $me.id)
    require:
      That is more than is owed: $amount <= $owed
    do:
      - insert into disbursements (debt_id, sent_on, amount) select id, $today, round($amount * balance / $owed, 2) from debts where client_id = $me.id and balance > 0
      - update debts set balance = balance - round($amount * balance / $owed, 2) where client_id = $me.id
    return: select reference, balance from debts where client_id = $me.id
  book_callback:
    does: Book a free slot for an adviser to ring.
    args: {call_slot_id: ref call_slots, note: note optional}
    require:
      That slot is taken: not $call_slot.taken
    do:
      - update call_slots set taken = 1 where id = $call_slot.id
      - insert into callbacks (client_id, call_slot_id, note) values ($me.id, $call_slot.id, $note)
tasks:
  raise_line:
    ask:
      - I'm spending £$n a month more on $l.category.name now. Put that in my budget and then submit a review.
      - $l.category.name has gone up by £$n a month. Please update the budget, then have my payment reworked.
    pick: {l: ref spending_lines where category_id >= 5, n: int 15..70 step 5}
    ordered: true
    solve: |
      if l.category.guideline and l.monthly_amount + n > l.category.guideline: decline('guideline')
      update_spending_line(spending_line_id=l.id, monthly_amount=l.monthly_amount + n)
      submit_review()
  annual_review:
    ask:
      - Time for my annual review. Wages are up £$w a month, rent is up £$r, and water is now £$x a month. Accept the balances on all unhandled statements too, then submit it.
      - Before you submit my review, take in the balance from every statement not yet handled, add £$w a month to my wages and £$r to the rent, and set water to £$x a month.
    pick: {w: int 30..90 step 5, r: int 15..50 step 5, x: int 44..55}
    ordered: true
    solve: |
      pay = one(list_incomes(source='Wages'))
      cats = list_categories()
      lines = list_spending_lines()
      rent = one([l for l in lines if l.category_id == one([c for c in cats if c.name == 'Rent']).id])
      water = one([l for l in lines if l.category_id == one([c for c in cats if c.name == 'Water']).id])
      update_income(income_id=pay.id, monthly_amount=pay.monthly_amount + w)
      update_spending_line(spending_line_id=rent.id, monthly_amount=rent.monthly_amount + r)
      update_spending_line(spending_line_id=water.id, monthly_amount=x)
      for t in some(list_letters(handled=False)): accept_statement(letter_id=t.id)
      submit_review()
  statements_then_windfall:
    ask:
      - I've had a £$n tax rebate. First bring my balances into line with all the unhandled statements, then pay the rebate in as a lump sum, and last submit a review.
      - Accept every statement that's still unhandled, then pay a one-off £$n across my debts, then submit a review so the shares are right.
    pick: {n: int 150..600 step 25}
    ordered: true
    solve: |
      for t in some(list_letters(handled=False)): accept_statement(letter_id=t.id)
      pay_lump_sum(amount=n)
      submit_review()
  ask_freezes:
    ask:
      - Ask for a $m month freeze from everyone still charging me more than $r% APR, unless a request is already pending.
      - Any debt above $r% APR with no freeze in place or pending, request one for $m months please.
    pick: {m: int 6..12 step 3, r: int 19..28}
    solve: |
      for d in some([d for d in list_debts(interest='charging') if d.apr > r]): request_freeze(debt_id=d.id, months=m)
  forgotten_debt:
    ask:
      - I've found a bill from $c.name for £$b, reference $ref, with no interest on it. Add it to my plan and then submit a review.
      - Please put $c.name on the plan (reference $ref, £$b, 0% APR) and after that run a review so they get their share.
    pick:
      c: ref creditors where id not in (select creditor_id from debts where client_id = $me.id)
      b: int 180..900 step 10
      ref: "text ^^######"
    ordered: true
    solve: |
      if c.priority: decline('priority_debts')
      add_debt(creditor_id=c.id, reference=ref, balance=b, apr=0)
      submit_review()
  payment_break:
    ask:
      - The washing machine needs an emergency repair. Skip my next scheduled payment, please.
      - Can I miss the next instalment? I've an emergency repair on the car to pay for.
    solve: |
      rows = list_instalments()
      if any(i.status == 'skipped' and days(i.due_on, today) <= 180 for i in rows): decline('one_break')
      skip_payment(instalment_id=bottom([i for i in rows if i.status == 'scheduled'], 'due_on').id, reason='emergency_repair')
  freeze_extended:
    ask: $d.creditor.name rang to say they'll keep my interest frozen $n days longer than agreed. Record that for me.
    pick: {d: ref debts where interest = 'frozen', n: int 60..180 step 30}
    solve: record_freeze(debt_id=d.id, until=add_days(d.frozen_until, n))
  ring_me:
    ask:
      - Book me the earliest free call with whoever deals with $a.speciality.
      - I need to talk to your $a.speciality adviser. First free slot, please.
    pick: {a: ref advisers}
    solve: book_callback(call_slot_id=bottom(list_call_slots(adviser_id=a.id, taken=False), 'starts_at').id)
  months_left:
    ask: If I paid £$n a month on top of my current plan payment and no more interest was added, how many months would it take to clear everything? Round up.
    pick: {n: int 10..80 step 5}
    answer: int
    solve: |
      s = one(budget_summary())
      answer(ceil(s.total_owed / (s.monthly_payment + n)))
  freeze_ending:
    ask:
      - Whose interest freeze runs out first? Give me the creditor's name.
      - Name the creditor whose freeze on my interest ends soonest.
    answer: text
    solve: answer(bottom(list_debts(interest='frozen'), 'frozen_until').creditor.name)
