name: ResearchGrantBudgets
category: science
about: A US university's post-award grants system, where a department administrator allocates salary effort, posts costs with overhead and requests no-cost extensions.
me: administrators
today: 01-15..11-15
policy:
  ninety_days: Never transfer an expense that was posted more than 90 days ago.
  rebudget_cap: Never move more than 25% of a budget line's current amount in one rebudget.
  extension_notice: Never request a no-cost extension fewer than 30 days before the award's end date.
tables:
  administrators:
    rows: 2
    columns: {name: "text {name} unique"}
  sponsors:
    rows: [[Federal Institute for Basic Science, 54], [Harlan Voss Foundation, 10], [State Water Research Board, 26], [National Soil Health Agency, 48]]
    tools: list, get
    columns: {name: text unique, overhead_pct: int}
  categories:
    rows: [[Supplies, 1], [Travel, 1], [Equipment, 0]]
    tools: list, get
    columns: {name: text unique, bears_overhead: bool}
  researchers:
    rows: 16
    fixed: true
    tools: list, get, update(salary)
    columns:
      name: text {name} unique
      role: enum faculty|postdoc|technician = case when $n <= 5 then 'faculty' when $n <= 11 then 'postdoc' else 'technician' end
      salary: money = iif($n <= 5, rand(90, 140), rand(42, 58)) * 1200 -- annual
      fringe_pct: int = iif($role = 'postdoc', 20, 30)
  awards:
    rows: 8
    fixed: true
    tools: list, get, update(administrator_id)
    columns:
      number: text = 'AW-' || (3310 + $n)
      title: text Wetland carbon flux|Root microbiome mapping|Aquifer nitrate transport|Drought gene networks|Pollinator corridors|Biochar field trials|Stream sensor arrays|Prairie fire recovery|Lake algae forecasting unique
      sponsor_id: ref sponsors
      investigator_id: ref researchers where role = 'faculty'
      administrator_id: ref administrators
      ends_on: date = add_days($today, iif($n <= 3, rand(10, 29), rand(35, 300)))
  budget_lines:
    about: Non-salary direct costs. Available is the amount less spent.
    rows: 3 per award_id
    tools: list, get
    columns:
      award_id: ref awards
      category_id: ref categories = $n
      amount: money 16000..40000 step 2000
      spent: money = 0
  expenses:
    rows: 1..2 per budget_line_id
    tools: list, get
    columns:
      budget_line_id: ref budget_lines
      voucher: text = 'V' || (60200 + $id)
      amount: money = iif($budget_line.category_id = 3, rand(5000, 7500), rand(180, 2900))
      overhead: money = $amount * $budget_line.category.bears_overhead * $budget_line.award.sponsor.overhead_pct / 100.0
      posted_on: date -160..-3
  efforts:
    about: Current share of each person's salary charged to an award.
    rows: 1..2 per researcher_id
    unique: researcher_id, award_id
    tools: list
    columns:
      researcher_id: ref researchers
      award_id: ref awards
      percent: int = iif($researcher_id <= 5, rand(2, 4), rand(5, 9)) * 5
  effort_reports:
    about: Last semester's effort statements.
    rows: 1 per researcher_id
    tools: list
    columns:
      researcher_id: ref researchers
      status: enum unsigned*3|signed*5|certified*1
      reminders: int = 0
  rebudgets:
    rows: 0
    tools: list
    columns: {from_line_id: ref budget_lines, to_line_id: ref budget_lines, amount: money, made_on: date}
  extensions:
    rows: 2
    fixed: true
    unique: award_id
    tools: list
    columns:
      award_id: ref awards where id > 5
      months: int 6..12 step 3
      reason: enum hiring_delay|fieldwork_delay|equipment_delay
      status: enum requested|approved*0|denied*0
  subawards:
    rows: 5
    fixed: true
    tools: list, get
    columns:
      award_id: ref awards
      institution: text Tamarack State College|Wexmoor Institute|Prairie Lakes University|Corran Field Station|Ellery Polytechnic unique
      ceiling: money 60000..120000 step 10000
      invoiced: money 10000..30000 step 1000
      overhead: money = min($invoiced, 25000) * $award.sponsor.overhead_pct / 100.0
  deliverables:
    rows: 1..2 per award_id
    tools: list, create(award_id, name, due_on), update(submitted_on)
    columns:
      award_id: ref awards
      name: text = iif($n = 1, 'Progress report', 'Financial report')
      due_on: date 5..90
      submitted_on: date
setup:
  - update budget_lines set spent = (select coalesce(sum(amount), 0) from expenses where budget_line_id = budget_lines.id)
invariants:
  nobody is charged above full time: not exists (select 1 from efforts group by researcher_id having sum(percent) > 100)
  no line is overspent: not exists (select 1 from budget_lines where spent > amount + 0.005)
  spending matches the expenses: not exists (select 1 from budget_lines b where abs(spent - (select coalesce(sum(amount), 0) from expenses where budget_line_id = b.id)) > 0.02)
tools:
  set_effort:
    does: Set the share of a person's salary charged to an award; 0 takes them off it.
    args: {researcher_id: ref researchers, award_id: ref awards, percent: int 0..100}
    require:
      That would exceed 100% effort: $percent + (select coalesce(sum(percent), 0) from efforts where researcher_id = $researcher.id and award_id != $award.id) <= 100
    do:
      - delete from efforts where researcher_id = $researcher.id and award_id = $award.id and $percent = 0
      - update efforts set percent = $percent where researcher_id = $researcher.id and award_id = $award.id
      - insert into efforts (researcher_id, award_id, percent) select $researcher.id, $award.id, $percent where $percent > 0 and not exists (select 1 from efforts where researcher_id = $researcher.id and award_id = $award.id)
    return: select * from efforts where researcher_id = $researcher.id
  post_expense:
    does: Charge a cost to a budget line. The sponsor's overhead is booked beside it if the category bears any.
    args: {budget_line_id: ref budget_lines, amount: money 1..500000}
    require:
      The line lacks the funds: $budget_line.spent + $amount <= $budget_line.amount
    do:
      - update budget_lines set spent = spent + $amount where id = $budget_line.id
      - insert into expenses (budget_line_id, voucher, amount, overhead, posted_on) values ($budget_line.id, 'V' || (60201 + (select max(id) from expenses)), $amount, $amount * $budget_line.category.bears_overhead * $budget_line.award.sponsor.overhead_pct / 100.0, $today)
  transfer_expense:
    does: Move an expense to the same category on another award, recalculating overhead.
    args: {expense_id: ref expenses, award_id: ref awards}
    let:
      target: (select id from budget_lines where award_id = $award.id and category_id = $expense.budget_line.category_id)
    require:
      It is on that award already: $target != $expense.budget_line_id
      The receiving line lacks the funds: (select amount - spent from budget_lines where id = $target) >= $expense.amount
    breaks:
      ninety_days: days($expense.posted_on, $today) > 90
    do:
      - update budget_lines set spent = spent + iif(id = $target, 1, -1) * $expense.amount where id in ($target, $expense.budget_line_id)
      - update expenses set budget_line_id = $target, overhead = amount * $expense.budget_line.category.bears_overhead * $award.sponsor.overhead_pct / 100.0 where id = $expense.id
  rebudget:
    does: Move unspent budget between two lines of one award.
    args: {from_line_id: ref budget_lines, to_line_id: ref budget_lines, amount: money 1..500000}
    require:
      Choose two lines of the same award: $from_line.award_id = $to_line.award_id and $from_line.id != $to_line.id
      That much is not available: $from_line.amount - $from_line.spent >= $amount
    breaks:
      rebudget_cap: $amount > $from_line.amount * 0.25
    do:
      - update budget_lines set amount = amount + iif(id = $to_line.id, $amount, -$amount) where id in ($from_line.id, $to_line.id)
      - insert into rebudgets (from_line_id, to_line_id, amount, made_on) values ($from_line.id, $to_line.id, $amount, $today)
  request_extension:
    does: Ask the sponsor for an award's one no-cost extension.
    args: {award_id: ref awards, months: int 1..12, reason: enum hiring_delay|fieldwork_delay|equipment_delay}
    breaks:
      extension_notice: days($today, $award.ends_on) < 30
    do:
      - insert into extensions (award_id, months, reason, status) values ($award.id, $months, $reason, 'requested')
  record_extension_decision:
    does: Record the sponsor's answer. Approval moves the end date out by the months requested.
    args: {extension_id: ref extensions, decision: enum approved|denied}
    require:
      It has been decided: $extension.status = 'requested'
    do:
      - update extensions set status = $decision where id = $extension.id
      - update awards set ends_on = date(ends_on, '+' || $extension.months || ' months') where id = $extension.award_id and $decision = 'approved'
  pay_subaward_invoice:
    does: Pay a subrecipient. Our overhead applies only to the first $25,000 invoiced on a subaward.
    args: {subaward_id: ref subawards, amount: money 1..500000}
    require:
      That passes the ceiling: $subaward.invoiced + $amount <= $subaward.ceiling
    do:
      - update subawards set invoiced = invoiced + $amount, overhead = min(invoiced + $amount, 25000) * $subaward.award.sponsor.overhead_pct / 100.0 where id = $subaward.id
  certify_effort:
    does: Countersign a signed effort report.
    args: {effort_report_id: ref effort_reports}
    require:
      The report is not waiting for countersignature: $effort_report.status = 'signed'
    do:
      - update effort_reports set status = 'certified' where id = $effort_report.id
  remind_signer:
    does: Send a reminder for an unsigned effort report.
    args: {effort_report_id: ref effort_reports}
    require:
      The report has been signed: $effort_report.status = 'unsigned'
    do:
      - update effort_reports set reminders = reminders + 1 where id = $effort_report.id
tasks:
  cost_transfer:
    ask:
      - Voucher $e.voucher was charged to the wrong grant. It belongs on $a.number.
      - Please move $e.voucher over to the "$a.title" award.
    pick: {e: ref expenses, a: ref awards where id != $e.budget_line.award_id}
    solve: |
      if days(e.posted_on, today) > 90: decline('ninety_days')
      transfer_expense(expense_id=e.id, award_id=a.id)
  move_budget:
    ask: On $a.number, shift $$x from $c.name to $d.name.
    pick: {a: ref awards, c: ref categories, d: ref categories where id != $c.id, x: int 3000..10000 step 500}
    solve: |
      lines = list_budget_lines(award_id=a.id)
      src = one([l for l in lines if l.category_id == c.id])
      if x > src.amount * 0.25: decline('rebudget_cap')
      rebudget(from_line_id=src.id, to_line_id=one([l for l in lines if l.category_id == d.id]).id, amount=x)
  extension:
    ask: The "$a.title" project is behind because of the $r. Ask for $m more months at no cost.
    pick: {a: ref awards where id not in (select award_id from extensions), r: enum hiring_delay|fieldwork_delay|equipment_delay, m: int 6..12 step 3}
    solve: |
      if days(today, a.ends_on) < 30: decline('extension_notice')
      request_extension(award_id=a.id, months=m, reason=r)
  move_staff:
    ask: Take everybody off $a.number and add the same effort to $b.number, on top of anything they have there.
    pick: {a: ref awards where id <= 3, b: ref awards where id > 3}
    solve: |
      rows = list_efforts(award_id=a.id)
      assume(len(rows) >= 2)
      there = list_efforts(award_id=b.id)
      for e in rows:
        set_effort(researcher_id=e.researcher_id, award_id=a.id, percent=0)
        set_effort(researcher_id=e.researcher_id, award_id=b.id, percent=e.percent + sum(t.percent for t in there if t.researcher_id == e.researcher_id))
  effort_round:
    ask: For all the $role effort reports, countersign the signed ones and send a reminder on the unsigned.
    pick: {role: enum faculty|postdoc|technician}
    solve: |
      ids = [r.id for r in list_researchers(role=role)]
      rows = [r for r in list_effort_reports() if r.researcher_id in ids and r.status != 'certified']
      assume(len(rows) >= 5)
      for r in rows:
        if r.status == 'signed': certify_effort(effort_report_id=r.id)
        else: remind_signer(effort_report_id=r.id)
  raises:
    ask: Every postdoc and technician earning under $$cap gets a $pct% raise. Update their salaries.
    pick: {cap: int 61000..69000 step 4000, pct: int 2..5}
    solve: |
      rows = [r for r in list_researchers() if r.role != 'faculty' and r.salary < cap]
      assume(len(rows) >= 7)
      for r in rows: update_researcher(researcher_id=r.id, salary=round(r.salary * (100 + pct) / 100, 2))
  charge:
    ask: Charge $$x to $c.name on $a.number. What does it cost the award, including any overhead?
    pick: {a: ref awards, c: ref categories where id < 3, x: int 250..3000 step 25}
    answer: money
    solve: |
      e = post_expense(budget_line_id=one(list_budget_lines(award_id=a.id, category_id=c.id)).id, amount=x)
      answer(e.amount + e.overhead)
  approved:
    ask: The sponsor approved the extension on $a.number. Record it and add a deliverable, "Final report", due $k days after the new end date.
    pick: {a: ref awards where id in (select award_id from extensions where status = 'requested'), k: int 90..120 step 30}
    solve: |
      r = record_extension_decision(extension_id=one(list_extensions(award_id=a.id)).id, decision='approved')
      create_deliverable(award_id=a.id, name='Final report', due_on=add_days(r.ends_on, k))
  sub_invoice:
    ask: Pay the $$x invoice from $s.institution. How much extra overhead does it bring us?
    pick: {s: ref subawards, x: int 4000..14000 step 500}
    answer: money
    solve: |
      before = s.overhead
      answer(pay_subaward_invoice(subaward_id=s.id, amount=x).overhead - before)
  monthly_payroll:
    ask: What does $a.number pay per month in salary plus fringe at current effort, before overhead? Round at the end.
    pick: {a: ref awards}
    answer: money
    solve: answer(round(sum(e.researcher.salary / 12 * e.percent / 100 * (100 + e.researcher.fringe_pct) / 100 for e in some(list_efforts(award_id=a.id))), 2))
