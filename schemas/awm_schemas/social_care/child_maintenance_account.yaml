name: ChildMaintenanceAccount
category: social_care
about: A British child maintenance portal, used by a paying parent to report income, record overnight stays and clear arrears.
me: parents
today: 03-01..11-20
policy:
  tolerance: Don't report an income change unless the new weekly figure differs from that source's recorded one by 25% or more.
  two_year_rule: Never set up an arrears plan that would take more than 24 monthly instalments to clear the case's arrears.
  late_nights: Don't record an overnight stay more than 60 days after it happened.
tables:
  parents:
    rows: [[Gareth Pullen], [Dean Ashworth], [Imran Sadiq]]
    owner: id
    tools: get, update(mobile, address)
    columns:
      name: text
      customer_ref: text 1210######## unique
      mobile: text 07700 900###
      address: text 1# Cobden Street, Bury|2# Albion Terrace, Leek
  rate_bands:
    rows: [[1, 12], [2, 16], [3, 19]]
    tools: list
    about: Basic-rate percentage of gross weekly income by number of children.
    columns: {children: int, percent: int}
  care_bands:
    rows: [[none, 0, 0], [A, 52, 14.29], [B, 104, 28.57], [C, 156, 42.86]]
    tools: list
    about: Shared-care bands, by nights a year.
    columns: {band: text, from_nights: int, reduction_percent: real}
  cases:
    rows: 2 per parent_id
    owner: parent_id
    unique: parent_id, receiving_parent
    tools: list, get
    columns:
      parent_id: ref parents
      receiving_parent: text Leanne Birch|Gemma Tranter|Stacey Holroyd|Nadia Karim|Becky Oldroyd
      service: enum direct_pay|collect_and_pay = case $n when 1 then 'direct_pay' else 'collect_and_pay' end
      arrears: money 600..2400 step 10
      review_on: date 30..300
  children:
    rows: 1..2 per case_id
    owner: case_id
    singular: child
    tools: list, get, update(school)
    columns:
      case_id: ref cases
      name: text Alfie|Poppy|Harvey|Isla|Reece|Maisie|Freddie|Evie|Kian|Lottie|Theo|Amira|Owen|Tilly|Rory|Esme unique
      born_on: date -3900..-2000
      school: text St Chad's Primary|Moorside Primary|Holly Bank School
      care_band_id: ref care_bands where id <= 2
  income_sources:
    rows: 2 per parent_id
    owner: parent_id
    tools: list, get
    unique: parent_id, employer
    columns:
      parent_id: ref parents
      employer: text Brindlow Haulage|Tolley Fabrications|Kestrow Security|Marl Lane Garage
      weekly_gross: money = case $n when 1 then rand(42, 58) else rand(10, 18) end * 10
      status: enum current|ended*0
  income_reports:
    rows: 1 per income_source_id
    owner: income_source_id
    tools: list
    columns:
      income_source_id: ref income_sources
      weekly_gross: money = $income_source.weekly_gross
      effective_on: date -330..-120
  payslips:
    rows: 4 per income_source_id
    owner: income_source_id
    tools: list, create(income_source_id, week_ending, gross), delete
    unique: income_source_id, week_ending
    columns:
      income_source_id: ref income_sources
      week_ending: date = date($today, 'weekday 5', (-7 * $n) || ' days')
      gross: money = $income_source.weekly_gross * case when $income_source_id % 2 = 0 then 1.5 else 1.1 end + 4 * rand(-3, 3)
  stays:
    rows: 7..9 per child_id
    owner: child_id
    unique: child_id, night_of
    tools: list, delete
    delete:
      require:
        An agreed night stays on the record: $stay.status != 'agreed'
    columns:
      child_id: ref children
      night_of: date = date($today, 'weekday 6', (-7 * (4 + $n)) || ' days')
      status: enum claimed|agreed*3|disputed*2|under_review*0
      evidence: enum messages|travel_tickets|school_record = null
  instalments:
    rows: 7 per case_id
    owner: case_id
    tools: list, get
    about: Regular monthly maintenance, apart from the older arrears on the case.
    columns:
      case_id: ref cases
      due_on: date = date($today, 'start of month', ($n - 4) || ' months')
      amount: money = round((select sum(weekly_gross) from income_sources where parent_id = $case.parent_id) * (select case count(*) when 2 then 0.16 else 0.19 end / count(*) from children h join cases c on c.id = h.case_id where c.parent_id = $case.parent_id) * (select sum(1 - b.reduction_percent / 100) from children h join care_bands b on b.id = h.care_band_id where h.case_id = $case_id) * 52 / 12)
      status: enum paid|unpaid = case when $n = 1 then 'paid' else 'unpaid' end
  accounts:
    rows: 2 per parent_id
    owner: parent_id
    tools: list, create(label, last_four), update(label), delete
    columns:
      parent_id: ref parents
      label: text = case $n when 1 then 'current account' else 'credit union account' end
      last_four: "text ####"
  payments:
    rows: 1 per instalment_id
    owner: account_id
    tools: list
    columns:
      instalment_id: ref instalments where status = 'paid'
      case_id: ref cases = $instalment.case_id
      account_id: ref accounts where parent_id = $case.parent_id
      amount: money = $instalment.amount
      collection_fee: money = case $case.service when 'collect_and_pay' then $amount * 0.2 else 0 end
      paid_on: date = $instalment.due_on
  arrears_plans:
    rows: 1 per case_id
    owner: case_id
    unique: case_id where status = 'active'
    tools: list
    columns:
      case_id: ref cases where service = 'collect_and_pay'
      monthly: money = ceil($case.arrears / 200) * 10
      pay_day: int 1..28
      status: enum active|replaced*0
  expense_claims:
    rows: 1 per parent_id
    owner: case_id
    tools: list
    about: Special-expense variations.
    columns:
      parent_id: ref parents
      case_id: ref cases where parent_id = $parent_id
      ground: enum contact_travel|prior_debt = 'prior_debt'
      weekly_cost: money 12..30
invariants:
  arrears are never negative: not exists (select 1 from cases where arrears < 0)
  a paid instalment has one payment: not exists (select 1 from instalments i where (status = 'paid') != (select count(*) from payments where instalment_id = i.id))
  stays are in the past: not exists (select 1 from stays where night_of >= $today)
tools:
  report_income:
    does: Report a new gross weekly figure for a current source. The schedule is reassessed later by a caseworker.
    args: {income_source_id: ref income_sources, weekly_gross: money 1..3000, effective_on: date}
    require:
      That job has ended: $income_source.status = 'current'
    breaks:
      tolerance: abs($weekly_gross - $income_source.weekly_gross) < 0.25 * $income_source.weekly_gross
    do:
      - update income_sources set weekly_gross = $weekly_gross where id = $income_source.id
      - insert into income_reports (income_source_id, weekly_gross, effective_on) values ($income_source.id, $weekly_gross, $effective_on)
  end_job:
    does: Report that a job ended on a date.
    args: {income_source_id: ref income_sources, ended_on: date}
    require:
      That job has ended: $income_source.status = 'current'
    do:
      - insert into income_reports (income_source_id, weekly_gross, effective_on) values ($income_source.id, 0, $ended_on)
      - update income_sources set status = 'ended', weekly_gross = 0 where id = $income_source.id
  start_job:
    does: Report a new job and its gross weekly pay.
    args: {employer: text, weekly_gross: money 1..3000, started_on: date}
    do:
      - insert into income_sources (parent_id, employer, weekly_gross, status) values ($me.id, $employer, $weekly_gross, 'current')
      - insert into income_reports (income_source_id, weekly_gross, effective_on) values ($new, $weekly_gross, $started_on)
  record_stay:
    does: Claim one past night that a child slept at the paying parent's home.
    args: {child_id: ref children, night_of: date}
    require:
      The night must be over: $night_of < $today
    breaks:
      late_nights: days($night_of, $today) > 60
    do:
      - insert into stays (child_id, night_of, status) values ($child.id, $night_of, 'claimed')
  contest_stay:
    does: Send a disputed night to a caseworker with one kind of evidence.
    args: {stay_id: ref stays, evidence: enum messages|travel_tickets|school_record}
    require:
      That night is not disputed: $stay.status = 'disputed'
    do:
      - update stays set status = 'under_review', evidence = $evidence where id = $stay.id
  pay_instalment:
    does: Pay an instalment in full. Collect and Pay cases add a 20% collection fee.
    args: {instalment_id: ref instalments, account_id: ref accounts}
    require:
      It is paid already: $instalment.status = 'unpaid'
    do:
      - update instalments set status = 'paid' where id = $instalment.id
      - insert into payments (instalment_id, case_id, account_id, amount, collection_fee, paid_on) values ($instalment.id, $instalment.case_id, $account.id, $instalment.amount, case $instalment.case.service when 'collect_and_pay' then $instalment.amount * 0.2 else 0 end, $today)
  pay_arrears:
    does: Pay a lump sum off a case's arrears. Collect and Pay cases add a 20% collection fee on top.
    args: {case_id: ref cases, account_id: ref accounts, amount: money 1..10000}
    require:
      That is more than the arrears: $amount <= $case.arrears
    do:
      - update cases set arrears = arrears - $amount where id = $case.id
      - insert into payments (case_id, account_id, amount, collection_fee, paid_on) values ($case.id, $account.id, $amount, case $case.service when 'collect_and_pay' then $amount * 0.2 else 0 end, $today)
  arrange_plan:
    does: Agree a monthly arrears repayment, replacing any active plan on the case.
    args: {case_id: ref cases, monthly: money 5..2000, pay_day: int 1..28}
    require:
      The case has no arrears: $case.arrears > 0
    breaks:
      two_year_rule: $monthly * 24 < $case.arrears
    do:
      - update arrears_plans set status = 'replaced' where case_id = $case.id
      - insert into arrears_plans (case_id, monthly, pay_day, status) values ($case.id, $monthly, $pay_day, 'active')
  claim_expense:
    does: Apply for a special-expense variation of £10 a week or more.
    args: {case_id: ref cases, ground: enum contact_travel|prior_debt, weekly_cost: money 10..500}
    do:
      - insert into expense_claims (parent_id, case_id, ground, weekly_cost) values ($me.id, $case.id, $ground, $weekly_cost)
tasks:
  pay_changed:
    ask: [My pay at $s.employer changed to £$w a week from $d. Report it., "As of $d I'm on £$w a week gross at $s.employer, so put that change through."]
    pick: {s: ref income_sources, w: "int = round($s.weekly_gross * (100 + (2 * rand(0, 1) - 1) * rand(10, 42)) / 100)", d: date -12..-2}
    solve: |
      if abs(w - s.weekly_gross) < 0.25 * s.weekly_gross: decline('tolerance')
      report_income(income_source_id=s.id, weekly_gross=w, effective_on=d)
  average_slips:
    ask: Average my payslips on file from $s.employer and report that as my weekly pay there, effective today.
    pick: {s: ref income_sources}
    solve: |
      ps = list_payslips(income_source_id=s.id)
      w = sum(p.gross for p in ps) / len(ps)
      if abs(w - s.weekly_gross) < 0.25 * s.weekly_gross: decline('tolerance')
      report_income(income_source_id=s.id, weekly_gross=w, effective_on=today)
  new_job:
    ask: I finished at $s.employer on $d and started at "$e" three days later on the same weekly money. Let them know.
    pick: {s: ref income_sources, d: date -14..-5, e: text Oakhurst Freight|Pennard Plastics}
    solve: |
      w = s.weekly_gross
      end_job(income_source_id=s.id, ended_on=d)
      start_job(employer=e, weekly_gross=w, started_on=add_days(d, 3))
  holiday_nights:
    ask: [$c.name stayed with me $n nights running from the night of $d. Get them all recorded., "I had $c.name for $n nights in a row, the first being $d. Log the stays."]
    pick: {c: ref children, n: int 7..10, d: date -24..-12}
    solve: |
      for i in range(n): record_stay(child_id=c.id, night_of=add_days(d, i))
  forgotten_night:
    ask: I forgot to put down that $c.name slept over on $d. Add it please.
    pick: {c: ref children, d: "date = date($today, 'weekday 5', (-7 * rand(4, 14)) || ' days')"}
    solve: |
      if days(d, today) > 60: decline('late_nights')
      record_stay(child_id=c.id, night_of=d)
  contest_all:
    ask: I've got $e for every night that's been disputed, for all the kids. Send them all for review.
    pick: {e: enum messages|travel_tickets}
    solve: |
      for s in some(list_stays(status='disputed')): contest_stay(stay_id=s.id, evidence=e)
  catch_up:
    ask: [Pay every unpaid monthly instalment due today or earlier on both cases from my $a.label., "Use my $a.label to bring the regular instalments up to date on both cases, meaning all those due by today."]
    pick: {a: ref accounts}
    solve: |
      for i in some([i for i in list_instalments(status='unpaid') if i.due_on <= today]): pay_instalment(instalment_id=i.id, account_id=a.id)
  offer_plan:
    ask: I can manage £$m a month towards the arrears I owe $c.receiving_parent, on the ${d}th. Set that up.
    pick: {c: ref cases, m: int 30..110 step 5, d: int 5..20}
    solve: |
      if m * 24 < c.arrears: decline('two_year_rule')
      arrange_plan(case_id=c.id, monthly=m, pay_day=d)
  lump_then_plan:
    ask: Pay £$x off the arrears to $c.receiving_parent from my $a.label, then arrange to clear the rest in ten equal monthly payments on the 15th.
    pick: {c: ref cases, a: ref accounts, x: int 100..400 step 50}
    solve: |
      left = c.arrears - x
      pay_arrears(case_id=c.id, account_id=a.id, amount=x)
      arrange_plan(case_id=c.id, monthly=left / 10, pay_day=15)
  travel_costs:
    ask: Driving to see $c.name costs me £$x a week. Apply for a variation on that case.
    pick: {c: ref children, x: int 14..45}
    solve: claim_expense(case_id=c.case_id, ground='contact_travel', weekly_cost=x)
  agreed_nights:
    ask: How many of the nights recorded for $c.name have been agreed?
    pick: {c: ref children}
    answer: int
    solve: answer(len(list_stays(child_id=c.id, status='agreed')))
  total_behind:
    ask: Before any fees, how much am I behind with $c.receiving_parent, adding the arrears to unpaid instalments due today or earlier?
    pick: {c: ref cases}
    answer: money
    solve: answer(c.arrears + sum(i.amount for i in list_instalments(case_id=c.id, status='unpaid') if i.due_on <= today))
