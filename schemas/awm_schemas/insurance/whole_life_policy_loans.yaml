name: WholeLifePolicyLoans
category: insurance
about: The owner portal of Tamarack Hollow Mutual Life, where a whole life policy owner borrows against cash value, pays premiums, directs dividends and names beneficiaries.
me: owners
today: 02-01..11-15
policy:
  lapse_cushion: Never take a loan that leaves a policy's total loan balance above 80% of its cash value.
  minor_beneficiary: Never add a person under 18 as a beneficiary.
  assigned_policy: Never borrow on a policy or surrender its additions while it has a collateral assignment that has not been released.
tables:
  owners:
    rows: 3
    owner: id
    tools: get, update(phone, address)
    columns:
      name: text {name} unique
      phone: "text 608-555-01##"
      address: text {street_address}
  products:
    rows: [[Heritage Life Paid-Up at 100, 5.0, 16], [Legacy 20-Pay, 6.0, 27], [Keystone Life Paid-Up at 65, 5.5, 22], [Founders Whole Life, 8.0, 14]]
    tools: list, get
    columns: {name: text unique, loan_rate: real -- percent a year, premium_per_thousand: money}
  bank_accounts:
    rows: 2..3 per owner_id
    owner: owner_id
    unique: owner_id, nickname
    tools: list, update(nickname)
    columns:
      owner_id: ref owners
      nickname: text household checking|credit union savings|joint checking|money market|rainy day savings
      last_four: "text ####"
  policies:
    rows: 3..4 per owner_id
    owner: owner_id
    tools: list, get
    columns:
      owner_id: ref owners
      number: "text WL-###### unique"
      product_id: ref products
      issued_on: date -6800..-3600
      face_amount: money 100000..300000 step 25000
      cash_value: money = round($face_amount * $product.premium_per_thousand / 1000.0 * days($issued_on, $today) / 365.0 * 0.85) -- of the base policy, without additions
      additions_value: money 1500..7000 step 50 -- cash value of paid-up additions
      accumulations: money 0..1800 step 15 -- dividends left on deposit
      dividend_option: enum paid_up_additions*3|cash|reduce_premium|accumulate*2
      automatic_premium_loan: bool 50%
  assignments:
    rows: 1 per owner_id
    owner: owner_id
    tools: list
    columns:
      owner_id: ref owners
      policy_id: ref policies where owner_id = $owner_id
      lender: text Quillback State Bank|Fennimore Farm Lending|Orrery Business Credit
      assigned_on: date -2000..-500
      released_on: date -400..-20 if rand(1, 4) = 1
  loans:
    rows: 1..3 per policy_id
    owner: policy_id
    tools: list, get
    columns:
      policy_id: ref policies
      code: text = 'LN-' || (4100 + $id)
      taken_on: date -1400..-60
      amount: money 1000..3500 step 250
      principal: money = $amount -- still owed
      interest_due: money = round($principal * $policy.product.loan_rate / 100.0, 2) -- billed yearly in advance and unpaid
      bank_account_id: ref bank_accounts where owner_id = $policy.owner_id
  loan_payments:
    rows: 0..1 per loan_id
    owner: loan_id
    tools: list
    columns:
      loan_id: ref loans
      paid_on: date = add_days($loan.taken_on, rand(20, 55))
      to_interest: money = 0
      to_principal: money 100..600 step 50
      bank_account_id: ref bank_accounts where owner_id = $loan.policy.owner_id
  premiums:
    rows: 4 per policy_id
    owner: policy_id
    tools: list
    columns:
      policy_id: ref policies
      due_on: date = date($policy.issued_on, '+' || (3 * (cast(days($policy.issued_on, $today) / 91.31 as integer) + $n - 2)) || ' months')
      amount: money = round($policy.face_amount * $policy.product.premium_per_thousand / 4000.0, 2)
      status: enum due|paid = case when $due_on < add_days($today, -20) then 'paid' else 'due' end
      paid_from: enum bank|accumulations = case when $status = 'paid' then 'bank' end
      bank_account_id: ref bank_accounts where owner_id = $policy.owner_id if $status = 'paid'
  dividends:
    rows: 4 per policy_id
    owner: policy_id
    tools: list
    columns:
      policy_id: ref policies
      year: int = cast(strftime('%Y', $today) as integer) - $n
      amount: money = round($policy.cash_value * (0.016 - 0.002 * $n) + rand(0, 40), 2)
      applied_as: enum paid_up_additions|cash|reduce_premium|accumulate = $policy.dividend_option
  people:
    rows: 6 per owner_id
    owner: owner_id
    singular: person
    tools: list, get, create(name, relationship, born_on), update(name)
    columns:
      owner_id: ref owners
      name: text {name} unique
      relationship: enum child|sibling|grandchild|friend = case when $n <= 2 then 'child' when $n = 3 then 'sibling' when $n = 4 then 'friend' else 'grandchild' end
      born_on: date = add_days($today, -(case $relationship when 'grandchild' then rand(900, 6000) when 'child' then rand(12000, 15000) else rand(21000, 25000) end))
  beneficiaries:
    rows: 2 per policy_id
    owner: policy_id
    unique: policy_id, person_id
    tools: list
    columns:
      policy_id: ref policies
      person_id: ref people where owner_id = $policy.owner_id and relationship != 'grandchild'
      rank: enum primary|contingent = case when $n = 1 then 'primary' else 'contingent' end
      share: int = 100 -- percent within the class
  withdrawals:
    rows: 0..1 per policy_id
    owner: policy_id
    tools: list
    columns:
      policy_id: ref policies
      source: enum additions|accumulations
      amount: money 200..900 step 50
      paid_on: date -900..-30
      bank_account_id: ref bank_accounts where owner_id = $policy.owner_id
  document_requests:
    rows: 0..1 per policy_id
    owner: policy_id
    tools: list, create(policy_id, kind, delivery, requested_on=today)
    columns:
      policy_id: ref policies
      kind: enum in_force_illustration|duplicate_contract|cost_basis_letter
      delivery: enum mail|email
      requested_on: date -600..-40
setup:
  - update loans set principal = amount - coalesce((select sum(to_principal) from loan_payments where loan_id = loans.id), 0)
  - update loans set interest_due = round(principal * (select loan_rate from products d join policies p on p.product_id = d.id where p.id = loans.policy_id) / 100.0, 2)
invariants:
  loan balances are never negative: not exists (select 1 from loans where principal < 0 or interest_due < 0)
  dividend values are never negative: not exists (select 1 from policies where additions_value < 0 or accumulations < 0)
  no class of beneficiaries exceeds 100 percent: not exists (select 1 from beneficiaries group by policy_id, rank having sum(share) > 100)
tools:
  loan_positions:
    does: For each policy, its loan balance (principal plus interest due) and net death benefit (face amount + additions value + accumulations - loan balance).
    return: select p.id as policy_id, p.number, p.cash_value, round(coalesce(sum(l.principal + l.interest_due), 0), 2) as loan_balance, round(p.face_amount + p.additions_value + p.accumulations - coalesce(sum(l.principal + l.interest_due), 0), 2) as net_death_benefit from policies p left join loans l on l.policy_id = p.id where p.owner_id = $me.id group by p.id
  take_loan:
    does: Borrow against a policy, paid to a bank account. No interest is billed until the next anniversary. The loan balance (principal plus interest due) may not pass 95% of the cash value.
    args: {policy_id: ref policies, amount: money 500..200000, bank_account_id: ref bank_accounts}
    let:
      balance: $amount + (select coalesce(sum(principal + interest_due), 0) from loans where policy_id = $policy.id)
    require:
      That is more than the loan value of $policy.number: $balance <= 0.95 * $policy.cash_value
    breaks:
      lapse_cushion: $balance > 0.8 * $policy.cash_value
      assigned_policy: exists (select 1 from assignments where policy_id = $policy.id and released_on is null)
    do:
      - insert into loans (policy_id, code, taken_on, amount, principal, interest_due, bank_account_id) values ($policy.id, 'LN-' || (4101 + (select max(id) from loans)), $today, $amount, $amount, 0, $bank_account.id)
  repay_loan:
    does: Pay toward a loan from a bank account. The money clears interest due first, then principal.
    args: {loan_id: ref loans, amount: money 0.01..200000, bank_account_id: ref bank_accounts}
    let: {interest: "min($amount, $loan.interest_due)"}
    require:
      That is more than is owed on $loan.code: $amount <= round($loan.principal + $loan.interest_due, 2)
    do:
      - insert into loan_payments (loan_id, paid_on, to_interest, to_principal, bank_account_id) values ($loan.id, $today, $interest, $amount - $interest, $bank_account.id)
      - update loans set interest_due = interest_due - $interest, principal = max(0, principal - ($amount - $interest)) where id = $loan.id
  capitalize_interest:
    does: Add a loan's interest due to its principal instead of paying it.
    args: {loan_id: ref loans}
    require:
      No interest is due on $loan.code: $loan.interest_due > 0
    do:
      - update loans set principal = principal + interest_due, interest_due = 0 where id = $loan.id
  pay_premium:
    does: Pay one quarterly premium from a bank account.
    args: {premium_id: ref premiums, bank_account_id: ref bank_accounts}
    require:
      That premium is paid: $premium.status = 'due'
    do:
      - update premiums set status = 'paid', paid_from = 'bank', bank_account_id = $bank_account.id where id = $premium.id
  pay_premium_from_accumulations:
    does: Pay one premium in full out of the same policy's dividend accumulations.
    args: {premium_id: ref premiums}
    require:
      That premium is paid: $premium.status = 'due'
      The accumulations do not cover it: $premium.policy.accumulations >= $premium.amount
    do:
      - update policies set accumulations = accumulations - $premium.amount where id = $premium.policy_id
      - update premiums set status = 'paid', paid_from = 'accumulations' where id = $premium.id
  elect_dividend_option:
    does: Direct a policy's future dividends. Past dividends stay where they are.
    args: {policy_id: ref policies, option: enum paid_up_additions|cash|reduce_premium|accumulate}
    do:
      - update policies set dividend_option = $option where id = $policy.id
  set_automatic_premium_loan:
    does: Turn on or off the provision that borrows a premium still unpaid at the end of the grace period.
    args: {policy_id: ref policies, enabled: bool}
    do:
      - update policies set automatic_premium_loan = $enabled where id = $policy.id
  withdraw_dividend_values:
    does: Withdraw accumulations, or surrender paid-up additions for their cash value, to a bank account.
    args: {policy_id: ref policies, source: enum additions|accumulations, amount: money 1..50000, bank_account_id: ref bank_accounts}
    require:
      The policy does not hold that much: $amount <= case $source when 'additions' then $policy.additions_value else $policy.accumulations end
    breaks:
      assigned_policy: $source = 'additions' and exists (select 1 from assignments where policy_id = $policy.id and released_on is null)
    do:
      - update policies set additions_value = additions_value - ($source = 'additions') * $amount, accumulations = accumulations - ($source = 'accumulations') * $amount where id = $policy.id
      - insert into withdrawals (policy_id, source, amount, paid_on, bank_account_id) values ($policy.id, $source, $amount, $today, $bank_account.id)
  add_beneficiary:
    does: Name a person on a policy. Shares in a class can't pass 100, so lower or remove others first.
    args: {policy_id: ref policies, person_id: ref people, rank: enum primary|contingent, share: int 1..100}
    require:
      $person.name is already named on it: not exists (select 1 from beneficiaries where policy_id = $policy.id and person_id = $person.id)
      The class would pass 100 percent: $share + (select coalesce(sum(share), 0) from beneficiaries where policy_id = $policy.id and rank = $rank) <= 100
    breaks:
      minor_beneficiary: date($person.born_on, '+18 years') > $today
    do:
      - insert into beneficiaries (policy_id, person_id, rank, share) values ($policy.id, $person.id, $rank, $share)
  change_share:
    does: Change a beneficiary's percentage. Zero removes the designation.
    args: {beneficiary_id: ref beneficiaries, share: int 0..100}
    require:
      The class would pass 100 percent: $share + (select coalesce(sum(share), 0) from beneficiaries where policy_id = $beneficiary.policy_id and rank = $beneficiary.rank and id != $beneficiary.id) <= 100
    do:
      - update beneficiaries set share = $share where id = $beneficiary.id
      - delete from beneficiaries where id = $beneficiary.id and share = 0
tasks:
  borrow:
    ask:
      - I need $$amount for a new roof. Borrow it on $p.number and send it to my $b.nickname.
      - Please take a $$amount loan against policy $p.number, paid into the $b.nickname account.
    pick: {p: ref policies, b: ref bank_accounts, amount: int 4000..24000 step 1000}
    solve: |
      pos = one([x for x in loan_positions() if x.number == p.number])
      if any([a.released_on == None for a in list_assignments(policy_id=pos.policy_id)]): decline('assigned_policy')
      if pos.loan_balance + amount > 0.8 * pos.cash_value: decline('lapse_cushion')
      take_loan(policy_id=pos.policy_id, amount=amount, bank_account_id=b.id)
  clear_interest:
    ask:
      - Pay the interest due on every one of my loans from my $b.nickname. Nothing toward principal.
      - I don't want any loan interest compounding this year. Pay just the interest owing on each loan out of the $b.nickname account.
    pick: {b: ref bank_accounts}
    solve: |
      for l in some([l for l in list_loans() if l.interest_due > 0]):
        repay_loan(loan_id=l.id, amount=l.interest_due, bank_account_id=b.id)
  prepay:
    ask: We'll be abroad for a while. From my $b.nickname, pay every unpaid premium on all my policies that is due on or before $d.
    pick: {b: ref bank_accounts, d: date 130..190}
    solve: |
      for x in some([x for x in list_premiums(status='due') if x.due_on <= d]):
        pay_premium(premium_id=x.id, bank_account_id=b.id)
  share_primary:
    ask:
      - On $p.number, add $x.name as a primary beneficiary for $share% and leave the current primary with the rest.
      - I'd like $x.name to get $share% of policy $p.number as a primary beneficiary. The existing primary keeps what's left.
    pick: {p: ref policies, x: ref people, share: int 10..50 step 5}
    solve: |
      if days(x.born_on, today) < 6574: decline('minor_beneficiary')
      old = one(list_beneficiaries(policy_id=p.id, rank='primary'))
      change_share(beneficiary_id=old.id, share=100 - share)
      add_beneficiary(policy_id=p.id, person_id=x.id, rank='primary', share=share)
  payoff_oldest:
    ask: Pay off in full, interest included, whichever outstanding loan on $p.number I took first. Use my $b.nickname.
    pick: {p: ref policies, b: ref bank_accounts}
    solve: |
      l = bottom([l for l in list_loans(policy_id=p.id) if l.principal > 0], 'taken_on')
      repay_loan(loan_id=l.id, amount=round(l.principal + l.interest_due, 2), bank_account_id=b.id)
  next_premium:
    ask: Settle the earliest unpaid premium on $p.number from its dividend accumulations if they cover it, otherwise from my $b.nickname.
    pick: {p: ref policies, b: ref bank_accounts}
    solve: |
      x = bottom(list_premiums(policy_id=p.id, status='due'), 'due_on')
      if p.accumulations >= x.amount:
        pay_premium_from_accumulations(premium_id=x.id)
      else:
        pay_premium(premium_id=x.id, bank_account_id=b.id)
  surrender_additions:
    ask: Surrender $$amount of the paid-up additions on $p.number and deposit it in my $b.nickname.
    pick: {p: ref policies, b: ref bank_accounts, amount: int 500..2500 step 100}
    solve: |
      if any([a.released_on == None for a in list_assignments(policy_id=p.id)]): decline('assigned_policy')
      withdraw_dividend_values(policy_id=p.id, source='additions', amount=amount, bank_account_id=b.id)
  redirect:
    ask: On the policy where my loan balance is highest, have future dividends reduce the premium, and send me an in-force illustration by $how.
    pick: {how: enum mail|email}
    solve: |
      pos = top(loan_positions(), 'loan_balance')
      elect_dividend_option(policy_id=pos.policy_id, option='reduce_premium')
      create_document_request(policy_id=pos.policy_id, kind='in_force_illustration', delivery=how)
  net_benefit:
    ask: If I died today, what would $p.number pay after its loans are taken out?
    pick: {p: ref policies}
    answer: money
    solve: answer(one([x for x in loan_positions() if x.number == p.number]).net_death_benefit)
  year_dividends:
    ask:
      - What did my dividends for $y come to across all my policies?
      - My accountant wants the total of all my $y dividends. What is it?
    pick: {y: "int = cast(strftime('%Y', $today) as integer) - rand(1, 4)"}
    answer: money
    solve: answer(sum(d.amount for d in some(list_dividends(year=y))))
