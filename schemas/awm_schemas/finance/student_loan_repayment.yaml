name: StudentLoanRepayment
category: finance
about: The portal of Granite Ledger Servicing, a US student loan servicer, used by a graduate on an income-driven plan who is working toward public service forgiveness.
me: borrowers
today: 03-05..11-25
policy:
  fresh_proof: Never recertify income with a document dated more than 90 days ago.
  qualifying_work: Submit an employment certification only for a government or nonprofit job of 30 hours a week or more.
tables:
  borrowers:
    rows: 3
    owner: id
    tools: get, update(phone, mailing_address, paperless)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      mailing_address: text {street_address}
      paperless: bool 50%
      monthly_payment: money 140..260 step 5
      recertify_by: date 10..50
      prior_qualifying: int 20..60 -- forgiveness payments certified by the previous servicer
  poverty_guidelines:
    rows: [[1, 15650], [2, 21150], [3, 26650], [4, 32150], [5, 37650]]
    tools: list
    columns: {family_size: int, annual: money}
  bank_accounts:
    rows: 2 per borrower_id
    owner: borrower_id
    unique: borrower_id, nickname
    tools: list, get, create(nickname, last_four), update(nickname), delete
    columns:
      borrower_id: ref borrowers
      nickname: text = case $n when 1 then 'checking' else 'savings' end
      last_four: "text ####"
  loans:
    rows: 7..8 per borrower_id
    owner: borrower_id
    tools: list, get
    columns:
      borrower_id: ref borrowers
      code: text = '1-0' || $n
      kind: enum subsidized|unsubsidized = case $n % 2 when 1 then 'subsidized' else 'unsubsidized' end
      rate: real 3.40..6.80 -- percent a year
      principal: money 2200..7500
      interest: money 5..90 -- accrued and unpaid
      autopay_account_id: ref bank_accounts = null
      status: enum repaying|paid_off*0
  employers:
    rows: [[Harlow County Health Department, government], [Eastbrook School District, government], [Open Pantry Alliance, nonprofit], [Riverbend Legal Aid, nonprofit], [Quillon Analytics, for_profit], [Brightway Staffing, for_profit]]
    tools: list, get
    columns: {name: text unique, sector: enum government|nonprofit|for_profit}
  jobs:
    rows: 3 per borrower_id
    owner: borrower_id
    unique: borrower_id, employer_id
    tools: list, get
    columns:
      borrower_id: ref borrowers
      employer_id: ref employers
      started_on: date = date($today, 'start of month', '-' || (7 * $n - 1) || ' months')
      ended_on: date = add_days(date($started_on, '+7 months'), -1) if $n > 1
      weekly_hours: int = case when rand(1, 5) = 1 then 24 else 40 end
      certification: enum none|submitted*0
  installments:
    rows: 21 per borrower_id
    owner: borrower_id
    about: Monthly bills since the loans came to this servicer.
    tools: list, get
    columns:
      borrower_id: ref borrowers
      due_on: date = date($today, 'start of month', '-' || ($n - 1) || ' months')
      amount: money = $borrower.monthly_payment
      status: enum paid|forbearance = case when $n in (9, 16) or ($n > 2 and rand(1, 9) = 1) then 'forbearance' else 'paid' end
  extra_payments:
    rows: 0..1 per loan_id
    owner: loan_id
    tools: list
    columns:
      loan_id: ref loans
      bank_account_id: ref bank_accounts = (select min(id) from bank_accounts where borrower_id = $loan.borrower_id)
      amount: money 50..300 step 25
      paid_on: date -300..-20
  income_documents:
    rows: 4 per borrower_id
    owner: borrower_id
    tools: list, get, create(kind, dated, annual_income), delete
    create:
      require:
        A document cannot be dated in the future: $dated <= $today
    columns:
      borrower_id: ref borrowers
      kind: enum pay_stub*3|employer_letter
      dated: date = add_days($today, -45 * $n + rand(0, 30))
      annual_income: money 46000..62000 step 120
  recertifications:
    rows: 0
    owner: borrower_id
    unique: borrower_id
    tools: list
    columns: {borrower_id: ref borrowers, income_document_id: ref income_documents, family_size: int, new_payment: money}
  deferment_types:
    rows: [[in-school, 48], [unemployment, 6], [economic hardship, 12]]
    tools: list
    columns: {name: text unique, max_months: int}
  deferment_requests:
    rows: 0
    owner: loan_id
    unique: loan_id
    tools: list, delete
    delete:
      does: Withdraw a deferment request.
    columns: {loan_id: ref loans, deferment_type_id: ref deferment_types, starts_on: date, months: int}
  notices:
    rows: 4..6 per borrower_id
    owner: borrower_id
    tools: list, get, update(read)
    columns: {borrower_id: ref borrowers, subject: text Your statement is ready|Recertification reminder|Payment received|Privacy notice, sent_on: date -60..-1, read: bool 50%}
invariants:
  balances are never negative: not exists (select 1 from loans where principal < 0 or interest < 0)
  paid off means nothing is owed: not exists (select 1 from loans where (status = 'paid_off') != (principal + interest = 0))
  deferments keep to their limit: not exists (select 1 from deferment_requests r join deferment_types t on t.id = r.deferment_type_id where r.months > t.max_months)
tools:
  recertify_income:
    does: File the yearly recertification. The monthly payment becomes 10% of the income above 150% of the family's poverty guideline, divided by 12.
    args: {income_document_id: ref income_documents, family_size: int 1..5}
    let:
      pay: max(0, round(($income_document.annual_income - 1.5 * (select annual from poverty_guidelines where family_size = $family_size)) / 120, 2))
    breaks:
      fresh_proof: days($income_document.dated, $today) > 90
    do:
      - update borrowers set monthly_payment = $pay, recertify_by = date(recertify_by, '+1 year') where id = $me.id
      - insert into recertifications (borrower_id, income_document_id, family_size, new_payment) values ($me.id, $income_document.id, $family_size, $pay)
  request_deferment:
    does: Ask to defer one loan. Interest keeps accruing on unsubsidized loans.
    args: {loan_id: ref loans, deferment_type_id: ref deferment_types, starts_on: date 0..90, months: int 1..48}
    require:
      That loan is paid off: $loan.status = 'repaying'
      The limit is $deferment_type.max_months months: $months <= $deferment_type.max_months
    do: ["insert into deferment_requests (loan_id, deferment_type_id, starts_on, months) values ($loan.id, $deferment_type.id, $starts_on, $months)"]
  pay_extra:
    does: Make an extra payment on a loan, to accrued interest first and then principal. Paying both in full closes it.
    args: {loan_id: ref loans, bank_account_id: ref bank_accounts, amount: money 0.01..20000}
    let: {owed: "round($loan.principal + $loan.interest, 2)"}
    require:
      Only $owed is owed: $amount <= $owed
    do:
      - update loans set interest = max(0, interest - $amount), principal = max(0, round(principal - max(0, $amount - interest), 2)), status = case when $amount = $owed then 'paid_off' else status end where id = $loan.id
      - insert into extra_payments (loan_id, bank_account_id, amount, paid_on) values ($loan.id, $bank_account.id, $amount, $today)
  start_autopay:
    does: Put a loan on autopay, which cuts its rate by 0.25 points.
    args: {loan_id: ref loans, bank_account_id: ref bank_accounts}
    require:
      That loan is paid off or on autopay: $loan.status = 'repaying' and $loan.autopay_account_id is null
    do: ["update loans set autopay_account_id = $bank_account.id, rate = round(rate - 0.25, 2) where id = $loan.id"]
  stop_autopay:
    does: Take a loan off autopay and end its rate cut.
    args: {loan_id: ref loans}
    require:
      That loan is not on autopay: $loan.autopay_account_id is not null
    do: ["update loans set autopay_account_id = null, rate = round(rate + 0.25, 2) where id = $loan.id"]
  certify_employment:
    does: Send a job's certification form to the employer. Forgiveness takes 120 qualifying payments, which are those certified earlier plus each paid installment due during a qualifying job.
    args: {job_id: ref jobs}
    require:
      It was sent already: $job.certification = 'none'
    breaks:
      qualifying_work: $job.employer.sector = 'for_profit' or $job.weekly_hours < 30
    do: ["update jobs set certification = 'submitted' where id = $job.id"]
  payoff_quote:
    does: What closes a loan today.
    args: {loan_id: ref loans}
    return: select code, round(principal + interest, 2) as payoff from loans where id = $loan.id
  work_history:
    does: Each job with its sector, hours and the number of paid installments due during it.
    return: select j.id as job_id, e.name as employer, e.sector, j.weekly_hours, j.certification, (select count(*) from installments i where i.borrower_id = $me.id and i.status = 'paid' and i.due_on between j.started_on and coalesce(j.ended_on, $today)) as paid_months from jobs j join employers e on e.id = j.employer_id where j.borrower_id = $me.id
tasks:
  recertify:
    ask: [Recertify my income with the $d.kind dated $d.dated. Family size is $k., "Use my $d.kind from $d.dated for this year's recertification, for a family of $k."]
    pick: {d: ref income_documents, k: int 1..4}
    solve: |
      if days(d.dated, today) > 90: decline('fresh_proof')
      recertify_income(income_document_id=d.id, family_size=k)
  pay_cut:
    ask: My pay has dropped. Add an employer letter dated yesterday showing $$i a year, and recertify on it for a family of $k.
    pick: {i: int 34000..44000 step 500, k: int 1..3}
    solve: recertify_income(income_document_id=create_income_document(kind='employer_letter', dated=add_days(today, -1), annual_income=i).id, family_size=k)
  certify:
    ask: [Send the forgiveness employment form for my job at $e.name., Get my time at $e.name certified for loan forgiveness.]
    pick: {e: ref employers where id in (select employer_id from jobs where borrower_id = $me.id)}
    solve: |
      j = one([j for j in work_history() if j.employer == e.name])
      if j.sector == 'for_profit' or j.weekly_hours < 30: decline('qualifying_work')
      certify_employment(job_id=j.job_id)
  back_to_school:
    ask: I'm going back to school. Request an in-school deferment on all my open loans for $k months from $d.
    pick: {k: int 9..24 step 3, d: date 20..70}
    solve: |
      t = one(list_deferment_types(name='in-school'))
      for l in list_loans(status='repaying'): request_deferment(loan_id=l.id, deferment_type_id=t.id, starts_on=d, months=k)
  hardship:
    ask: Ask for the longest $t.name deferment allowed, from $d, but only on my open loans that won't build up interest meanwhile.
    pick: {t: ref deferment_types where id > 1, d: date 5..30}
    solve: |
      for l in list_loans(status='repaying', kind='subsidized'): request_deferment(loan_id=l.id, deferment_type_id=t.id, starts_on=d, months=t.max_months)
  autopay:
    ask: [Put all my open loans on autopay from $a.nickname., I want the autopay discount on every open loan. Use my $a.nickname account.]
    pick: {a: ref bank_accounts}
    solve: |
      for l in list_loans(status='repaying'):
        if not l.autopay_account_id: start_autopay(loan_id=l.id, bank_account_id=a.id)
  avalanche:
    ask: Throw $$k from $a.nickname at my highest-rate loan.
    pick: {k: int 100..900 step 50, a: ref bank_accounts}
    solve: pay_extra(loan_id=top(list_loans(status='repaying'), 'rate').id, bank_account_id=a.id, amount=k)
  snowball:
    ask: I came into some money. Pay off the open loan with the smallest payoff amount, from $a.nickname.
    pick: {a: ref bank_accounts}
    solve: |
      l = bottom(list_loans(status='repaying'), lambda x: x.principal + x.interest)
      pay_extra(loan_id=l.id, bank_account_id=a.id, amount=round(l.principal + l.interest, 2))
  tidy_inbox:
    ask: Mark all my unread notices as read, and switch me to paperless if I'm not already.
    solve: |
      for n in list_notices(read=False): update_notice(notice_id=n.id, read=True)
      if not me.paperless: update_borrower(paperless=True)
  to_forgiveness:
    ask: Once all my qualifying jobs are certified, how many more payments will I need for forgiveness?
    answer: int
    solve: answer(120 - me.prior_qualifying - sum(j.paid_months for j in work_history() if j.sector != 'for_profit' and j.weekly_hours >= 30))
  what_if:
    ask: Without filing anything, what would my monthly payment be on $$i a year with a family of $k?
    pick: {i: int 52000..84000 step 1000, k: int 1..4}
    answer: money
    solve: answer(round((i - 1.5 * one(list_poverty_guidelines(family_size=k)).annual) / 120, 2))
