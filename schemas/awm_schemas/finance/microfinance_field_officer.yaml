name: MicrofinanceFieldOfficer
category: finance
about: The field app of a microlender in Kurigram, Bangladesh, used by a loan officer for weekly samity meetings, loan cycles and flood relief. Money is in taka.
me: officers
today: 07-05..09-25
policy:
  flood_only: Never reschedule a loan unless the member's village has a flood declaration that is still in force (ends today or later).
  overlap: Never disburse to a member who owes other lenders more than Tk 30,000 in total.
  savings_floor: Never let a member with an active loan withdraw savings to below 10% of that loan's principal.
tables:
  officers:
    rows: [[Mahbub Alam, Ulipur], [Sharmin Sultana, Chilmari]]
    tools: get
    columns: {name: text, branch: text}
  villages:
    rows: [[Char Bagua], [Hatia], [Buraburi], [Tabakpur]]
    tools: list
    columns: {name: text unique}
  flood_declarations:
    rows: [[1, -12, 30], [2, -6, 40], [3, -380, -340]]
    tools: list
    columns: {village_id: ref villages, starts_on: date, ends_on: date}
  samities:
    singular: samity
    rows: [[Shapla, 1, sunday], [Doel, 2, monday], [Golap, 3, tuesday], [Shimul, 4, wednesday]]
    tools: list, get, update(meeting_day)
    columns: {name: text unique, village_id: ref villages, meeting_day: enum sunday|monday|tuesday|wednesday|thursday}
  cycles:
    about: The ceiling on a loan in each cycle.
    rows: [[1, 20000], [2, 30000], [3, 45000], [4, 60000], [5, 80000]]
    tools: list
    columns: {number: int, ceiling: money}
  members:
    rows: 36
    fixed: true
    tools: list, get, update(phone)
    columns:
      name: text = case $n % 11 when 0 then 'Rahima' when 1 then 'Salma' when 2 then 'Morjina' when 3 then 'Fatema' when 4 then 'Anowara' when 5 then 'Rokeya' when 6 then 'Shefali' when 7 then 'Jahanara' when 8 then 'Momena' when 9 then 'Nasima' when 10 then 'Kulsum' end || ' ' || case $n % 5 when 0 then 'Begum' when 1 then 'Khatun' when 2 then 'Akter' when 3 then 'Banu' when 4 then 'Parvin' end
      samity_id: ref samities = 1 + $n % 4
      phone: text 017##-######
      cycles_completed: int 1..3
      savings: money 5000..9000 step 50
  loans:
    rows: 1 per member_id
    unique: member_id where status = 'active'
    tools: list, get
    columns:
      member_id: ref members
      purpose: enum cow_rearing|paddy|grocery|tailoring|poultry
      principal: money 10000..20000 step 2000
      instalment: money = $principal / 40
      balance: money = case when $member_id > 28 then 0 else $instalment * rand(3, 38) end
      arrears: money = case when $balance > 0 and rand(1, 3) = 1 then $instalment * rand(1, 3) else 0 end
      next_due: date = case when $balance > 0 then date($today, 'weekday ' || ($member.samity_id - 1)) end
      status: enum active|closed = case when $balance > 0 then 'active' else 'closed' end
  receipts:
    rows: 1 per loan_id
    tools: list
    columns:
      loan_id: ref loans where status = 'active' and arrears = 0
      kind: enum instalment|arrears*0|from_savings*0
      amount: money = $loan.instalment
      received_on: date = add_days($loan.next_due, -7)
  savings_entries:
    rows: 14
    tools: list
    columns:
      member_id: ref members
      amount: money 50..200 step 50 -- negative for a withdrawal
      entered_on: date = date($today, 'weekday ' || ($member.samity_id - 1), '-7 days')
  outside_debts:
    about: What members owe other lenders.
    rows: 1..2 per member_id
    tools: list, create(member_id, lender, amount), update(amount)
    columns:
      member_id: ref members where id > 26
      lender: text Uttoron Shakha|Nodi Kallyan|Village moneylender|Alor Disha Fund
      amount: money 8000..32000 step 2000
  reschedulings:
    rows: 0
    tools: list
    columns: {loan_id: ref loans, weeks: int, granted_on: date}
  meetings:
    rows: 2 per samity_id
    unique: samity_id, held_on
    tools: list, create(samity_id, present, held_on=today)
    columns:
      samity_id: ref samities
      held_on: date = date($today, 'weekday ' || ($samity_id - 1), '-' || (7 * $n) || ' days')
      present: int 6..9
  home_visits:
    rows: 5
    tools: list, create(member_id, reason, visit_on), delete
    columns:
      member_id: ref members where id <= 28
      reason: enum arrears|loan_use|flood_damage
      visit_on: date = date($today, '+1 day', 'weekday 4')
invariants:
  savings are never negative: not exists (select 1 from members where savings < 0)
  arrears are part of the balance: not exists (select 1 from loans where arrears < 0 or arrears > balance)
  a loan is closed when repaid: not exists (select 1 from loans where (balance = 0) != (status = 'closed'))
tools:
  collect_instalment:
    does: Take one weekly instalment (or the balance, if less) and move the due date on 7 days. Arrears are separate. A repaid loan closes and completes a cycle.
    args: {loan_id: ref loans}
    let:
      pay: min($loan.instalment, $loan.balance)
    require:
      That loan is closed: $loan.status = 'active'
    do:
      - update members set cycles_completed = cycles_completed + ($pay = $loan.balance) where id = $loan.member_id
      - update loans set balance = balance - $pay, arrears = min(arrears, balance - $pay), next_due = add_days(next_due, 7), status = case when balance = $pay then 'closed' else 'active' end where id = $loan.id
      - insert into receipts (loan_id, kind, amount, received_on) values ($loan.id, 'instalment', $pay, $today)
  collect_arrears:
    does: Take cash against a loan's arrears.
    args: {loan_id: ref loans, amount: int 1..100000}
    require:
      That is more than the arrears: $amount <= $loan.arrears
    do:
      - update members set cycles_completed = cycles_completed + ($amount = $loan.balance) where id = $loan.member_id
      - update loans set balance = balance - $amount, arrears = arrears - $amount, status = case when balance = $amount then 'closed' else 'active' end where id = $loan.id
      - insert into receipts (loan_id, kind, amount, received_on) values ($loan.id, 'arrears', $amount, $today)
  settle_from_savings:
    does: Pay off a loan's whole balance from the member's savings, closing it and completing a cycle.
    args: {loan_id: ref loans}
    require:
      That loan is closed: $loan.status = 'active'
      Her savings do not cover it: $loan.member.savings >= $loan.balance
    do:
      - update members set savings = savings - $loan.balance, cycles_completed = cycles_completed + 1 where id = $loan.member_id
      - insert into receipts (loan_id, kind, amount, received_on) values ($loan.id, 'from_savings', $loan.balance, $today)
      - update loans set balance = 0, arrears = 0, status = 'closed' where id = $loan.id
  deposit_savings:
    does: Take a savings deposit.
    args: {member_id: ref members, amount: int 10..20000}
    do:
      - update members set savings = savings + $amount where id = $member.id
      - insert into savings_entries (member_id, amount, entered_on) values ($member.id, $amount, $today)
  withdraw_savings:
    does: Pay out savings to a member.
    args: {member_id: ref members, amount: int 10..50000}
    require:
      She has only $member.savings: $amount <= $member.savings
    breaks:
      savings_floor: exists (select 1 from loans where member_id = $member.id and status = 'active' and $member.savings - $amount < principal / 10.0)
    do:
      - update members set savings = savings - $amount where id = $member.id
      - insert into savings_entries (member_id, amount, entered_on) values ($member.id, -$amount, $today)
  disburse_loan:
    does: Give a member her next loan, up to the ceiling of cycle cycles_completed + 1. She repays 45 weekly instalments of Tk 25 per thousand, from 14 days on.
    args: {member_id: ref members, principal: int 5000..80000 step 1000, purpose: enum cow_rearing|paddy|grocery|tailoring|poultry}
    require:
      That is over her ceiling: $principal <= (select ceiling from cycles where number = min(5, $member.cycles_completed + 1))
    breaks:
      overlap: (select total(amount) from outside_debts where member_id = $member.id) > 30000
    do:
      - insert into loans (member_id, purpose, principal, instalment, balance, arrears, next_due, status) values ($member.id, $purpose, $principal, $principal / 40.0, $principal * 1.125, 0, add_days($today, 14), 'active')
  reschedule_loan:
    does: Give a repayment holiday, once per loan. The next due date moves on and arrears are folded back into the schedule.
    args: {loan_id: ref loans, weeks: int 1..12}
    require:
      That loan is closed: $loan.status = 'active'
      It has been rescheduled before: not exists (select 1 from reschedulings where loan_id = $loan.id)
    breaks:
      flood_only: not exists (select 1 from flood_declarations where village_id = $loan.member.samity.village_id and ends_on >= $today)
    do:
      - insert into reschedulings (loan_id, weeks, granted_on) values ($loan.id, $weeks, $today)
      - update loans set arrears = 0, next_due = add_days(next_due, 7 * $weeks) where id = $loan.id
  collection_sheet:
    does: A samity's active loans, with each member's instalment, balance and arrears.
    args: {samity_id: ref samities}
    return: select l.id as loan_id, m.id as member_id, m.name, l.instalment, l.balance, l.arrears, l.next_due from loans l join members m on m.id = l.member_id where m.samity_id = $samity.id and l.status = 'active'
tasks:
  weekly_meeting:
    ask:
      - $s.name samity met today with $k present. Every borrower paid her regular instalment except $m.name. Enter the meeting and the collections.
      - Log today's $s.name meeting, $k attending, and one instalment on each of its active loans. Leave out $m.name, who couldn't pay.
    pick: {s: ref samities, m: ref members where samity_id = $s.id and id <= 28, k: int 7..9}
    solve: |
      create_meeting(samity_id=s.id, present=k)
      for l in collection_sheet(samity_id=s.id):
        if l.name != m.name: collect_instalment(loan_id=l.loan_id)
  flood_holiday:
    ask: The river is over the fields at $v.name. Give every active loan in that village a $w-week holiday.
    pick: {v: ref villages where id <= 2, w: int 3..8}
    solve: |
      some([f for f in list_flood_declarations(village_id=v.id) if f.ends_on >= today])
      for l in collection_sheet(samity_id=one(list_samities(village_id=v.id)).id):
        reschedule_loan(loan_id=l.loan_id, weeks=w)
  one_holiday:
    ask: [$m.name has lost her seedbed. Reschedule her loan by $w weeks., Give $m.name a $w-week break from repayments.]
    pick: {m: ref members where id <= 28, w: int 2..6}
    solve: |
      if not [f for f in list_flood_declarations(village_id=m.samity.village_id) if f.ends_on >= today]: decline('flood_only')
      reschedule_loan(loan_id=one(list_loans(member_id=m.id, status='active')).id, weeks=w)
  graduate:
    ask: $m.name is ready for her next cycle. Disburse the most that cycle allows, for $p.
    pick: {m: ref members where id > 28, p: enum cow_rearing|paddy|tailoring}
    solve: |
      if sum(d.amount for d in list_outside_debts(member_id=m.id)) > 30000: decline('overlap')
      disburse_loan(member_id=m.id, principal=int(one(list_cycles(number=m.cycles_completed + 1)).ceiling), purpose=p)
  withdrawal:
    ask: [$m.name needs Tk $a from her savings for roof tin. Pay it out., Withdraw Tk $a of savings for $m.name.]
    pick: {m: ref members where id <= 28, a: "int = cast($m.savings / 100 as integer) * 100 - 100 * rand(3, 30)"}
    solve: |
      if any(m.savings - a < l.principal / 10 for l in list_loans(member_id=m.id, status='active')): decline('savings_floor')
      withdraw_savings(member_id=m.id, amount=a)
  split_cash:
    ask: $m.name handed me Tk $a. Clear her arrears with it and put the rest in her savings.
    pick: {m: ref members where id in (select member_id from loans where arrears > 0), a: int 1600..2500 step 100}
    solve: |
      l = one(list_loans(member_id=m.id, status='active'))
      collect_arrears(loan_id=l.id, amount=int(l.arrears))
      deposit_savings(member_id=m.id, amount=int(a - l.arrears))
  close_or_collect:
    ask: $m.name wants to be done with her loan. If her savings cover the balance, settle it from them; otherwise just enter the one instalment she has brought.
    pick: {m: ref members where id <= 28}
    solve: |
      l = one(list_loans(member_id=m.id, status='active'))
      if m.savings >= l.balance: settle_from_savings(loan_id=l.id)
      else: collect_instalment(loan_id=l.id)
  visit_worst:
    ask: Put an arrears visit in my diary for $d, to whoever is furthest behind in taka in $s.name samity.
    pick: {s: ref samities, d: "date = date($today, '+1 day', 'weekday ' || rand(0, 4))"}
    solve: |
      l = top(collection_sheet(samity_id=s.id), 'arrears')
      create_home_visit(member_id=l.member_id, reason='arrears', visit_on=d)
  at_risk:
    ask: What is the portfolio at risk in $s.name samity, meaning the full balance of every loan with any arrears?
    pick: {s: ref samities}
    answer: money
    solve: answer(sum(l.balance for l in some([l for l in collection_sheet(samity_id=s.id) if l.arrears > 0])))
  weeks_left:
    ask: How many more instalments would it take $m.name to clear her whole balance?
    pick: {m: ref members where id <= 28}
    answer: int
    solve: |
      l = one(list_loans(member_id=m.id, status='active'))
      answer(ceil(l.balance / l.instalment))
