name: HeadcountPositionControl
category: workforce
about: The establishment system of an Australian public agency, used by the analyst who funds positions, approves acting arrangements and applies recruitment freezes.
me: analysts
today: 08-01..11-20
policy:
  freeze: Do not open recruitment for a position in a frozen branch unless the position is frontline or has an exemption.
  acting_reach: Do not approve acting in a position more than two levels above the employee's own.
  acting_length: Do not approve or extend acting so that it ends more than 180 days after it starts.
tables:
  analysts:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  branches:
    rows: [[Water Licensing, 1], [Compliance, 0], [Corporate Services, 1], [Regional Delivery, 0]]
    singular: branch
    tools: list, get
    columns: {name: text unique, frozen: bool, fte_cap: int 13..15}
  grades:
    rows: [[Grade 3, 3, 72000], [Grade 4, 4, 81000], [Grade 5, 5, 92000], [Grade 6, 6, 106000], [Grade 7, 7, 128000]]
    tools: list, get
    columns: {name: text unique, level: int, salary: money -- annual at full time}
  funds:
    rows: [[Core appropriation], [Licence fee revenue], [Basin recovery grant], [Drought program]]
    tools: list, get
    columns: {name: text unique, uncommitted: money 700000..1300000 step 10000}
  positions:
    rows: 40
    fixed: true
    tools: list, get, update(frontline)
    columns:
      number: text = 'PN' || (20400 + $id)
      branch_id: ref branches = ($n - 1) % 4 + 1
      grade_id: ref grades
      title: text = case $grade_id when 1 then 'Support Officer' when 2 then 'Project Officer' when 3 then 'Senior Officer' when 4 then 'Team Leader' else 'Manager' end
      fte: real = case when rand(1, 5) = 1 then 0.6 else 1.0 end
      frontline: bool 25%
      fund_id: ref funds
      cost: money = $grade.salary * $fte * 1.25
      status: enum filled|vacant|abolished = case when $n % 5 < 2 then 'vacant' else 'filled' end
  employees:
    rows: 1 per position_id
    tools: list, get
    columns:
      position_id: ref positions where status = 'filled'
      name: text {name} unique
      separated: bool = 0
  actings:
    rows: 5
    fixed: true
    unique: [position_id, employee_id]
    tools: list, get
    about: Current higher-duties arrangements.
    columns:
      position_id: ref positions where status = 'vacant' and grade_id > 1 and id not in (select position_id from actings)
      employee_id: ref employees where id not in (select employee_id from actings) and position_id in (select id from positions where grade_id between $position.grade_id - 2 and $position.grade_id - 1)
      starts_on: date -100..-10
      ends_on: date 10..60
      allowance: money = ($position.grade.salary - $employee.position.grade.salary) * $position.fte -- a year
  requisitions:
    rows: 1 per position_id
    unique: position_id where status = 'open'
    tools: list, get
    columns:
      position_id: ref positions where status = 'vacant' and (branch_id % 2 = 0 or frontline) and id % 3 <> 0
      opened_on: date -50..-3
      status: enum open|cancelled*0|filled*0
  exemptions:
    rows: 2
    unique: position_id
    tools: list, create(position_id, ground), delete
    columns:
      position_id: ref positions where status = 'vacant' and branch_id % 2 = 1 and not frontline
      ground: enum statutory_role|externally_funded|critical_skill
  leave_periods:
    rows: 4
    tools: list, create(employee_id, kind, returns_on), update(returns_on), delete
    columns:
      employee_id: ref employees where id not in (select employee_id from actings) and id not in (select employee_id from leave_periods)
      kind: enum parental|long_service|without_pay
      returns_on: date 30..170
  fund_transfers:
    rows: 0
    tools: list
    columns:
      source_id: ref funds
      target_id: ref funds
      amount: money
invariants:
  no fund is overcommitted: not exists (select 1 from funds where uncommitted < 0)
  filled positions have one occupant: not exists (select 1 from positions p where (status = 'filled') <> (select count(*) from employees where position_id = p.id and not separated))
  branches keep within their cap: not exists (select 1 from branches b where fte_cap < (select sum(fte) - 0.001 from positions where branch_id = b.id and status <> 'abolished'))
tools:
  create_position:
    does: Establish a vacant, non-frontline position within the branch's FTE cap. Its cost, salary times FTE plus 25% on-costs, is committed from the fund.
    args: {title: text, branch_id: ref branches, grade_id: ref grades, fte: real 0.2..1.0, fund_id: ref funds}
    require:
      The fund has too little: $fund.uncommitted >= $grade.salary * $fte * 1.25
      The branch is at its cap: (select coalesce(sum(fte), 0) from positions where branch_id = $branch.id and status <> 'abolished') + $fte <= $branch.fte_cap
    do:
      - update funds set uncommitted = uncommitted - $grade.salary * $fte * 1.25 where id = $fund.id
      - insert into positions (number, branch_id, grade_id, title, fte, frontline, fund_id, cost, status) values ('PN' || (20401 + (select max(id) from positions)), $branch.id, $grade.id, $title, $fte, 0, $fund.id, $grade.salary * $fte * 1.25, 'vacant')
  change_funding:
    does: Move a position's cost to another fund.
    args: {position_id: ref positions, fund_id: ref funds}
    require:
      The position is abolished or on that fund: $position.status <> 'abolished' and $position.fund_id <> $fund.id
      The fund has too little: $fund.uncommitted >= $position.cost
    do:
      - update funds set uncommitted = uncommitted + case when id = $fund.id then -$position.cost else $position.cost end where id in ($fund.id, $position.fund_id)
      - update positions set fund_id = $fund.id where id = $position.id
  transfer_budget:
    does: Move uncommitted budget between funds.
    args: {source_id: ref funds, target_id: ref funds, amount: money 1..2000000}
    require:
      Choose two funds and an amount that the source holds: $source.id <> $target.id and $amount <= $source.uncommitted
    do:
      - update funds set uncommitted = uncommitted + case when id = $target.id then $amount else -$amount end where id in ($source.id, $target.id)
      - insert into fund_transfers (source_id, target_id, amount) values ($source.id, $target.id, $amount)
  abolish_position:
    does: Abolish a vacant position with nobody acting in it, cancelling any recruitment and freeing its cost.
    args: {position_id: ref positions}
    require:
      It is not vacant or someone is acting in it: $position.status = 'vacant' and not exists (select 1 from actings where position_id = $position.id)
    do:
      - update requisitions set status = 'cancelled' where position_id = $position.id and status = 'open'
      - update funds set uncommitted = uncommitted + $position.cost where id = $position.fund_id
      - update positions set status = 'abolished' where id = $position.id
  approve_acting:
    does: Approve an employee to act in a higher vacant position from today. The allowance is the salary gap times the position's FTE.
    args: {employee_id: ref employees, position_id: ref positions, ends_on: date}
    require:
      The position must be vacant and higher: $position.status = 'vacant' and $position.grade_id > $employee.position.grade_id
      The employee has left or the date has passed: not $employee.separated and $ends_on > $today
    breaks:
      acting_reach: $position.grade.level - $employee.position.grade.level > 2
      acting_length: days($today, $ends_on) > 180
    do:
      - insert into actings (position_id, employee_id, starts_on, ends_on, allowance) values ($position.id, $employee.id, $today, $ends_on, ($position.grade.salary - $employee.position.grade.salary) * $position.fte)
  extend_acting:
    does: Move an acting arrangement's end date later.
    args: {acting_id: ref actings, ends_on: date}
    require:
      It already runs to $acting.ends_on: $ends_on > $acting.ends_on
    breaks:
      acting_length: days($acting.starts_on, $ends_on) > 180
    do:
      - update actings set ends_on = $ends_on where id = $acting.id
  open_recruitment:
    does: Open a requisition for a vacant position.
    args: {position_id: ref positions}
    require:
      The position is $position.status: $position.status = 'vacant'
    breaks:
      freeze: $position.branch.frozen and not $position.frontline and not exists (select 1 from exemptions where position_id = $position.id)
    do:
      - insert into requisitions (position_id, opened_on, status) values ($position.id, $today, 'open')
  cancel_recruitment:
    does: Cancel an open requisition.
    args: {requisition_id: ref requisitions}
    require:
      It is $requisition.status: $requisition.status = 'open'
    do:
      - update requisitions set status = 'cancelled' where id = $requisition.id
  set_freeze:
    does: Freeze or unfreeze a branch. Open requisitions are not touched.
    args: {branch_id: ref branches, frozen: bool}
    do:
      - update branches set frozen = $frozen where id = $branch.id
  record_separation:
    does: Record that an employee has left, vacating their position and ending any acting.
    args: {employee_id: ref employees}
    require:
      They have left already: not $employee.separated
    do:
      - delete from actings where employee_id = $employee.id
      - update employees set separated = 1 where id = $employee.id
      - update positions set status = 'vacant' where id = $employee.position_id
tasks:
  advertise:
    ask: [The hiring manager wants $p.number advertised. Open recruitment., Start recruiting for position $p.number.]
    pick: {p: ref positions where status = 'vacant' and id not in (select position_id from requisitions)}
    solve: |
      if p.branch.frozen and not p.frontline and not list_exemptions(position_id=p.id): decline('freeze')
      open_recruitment(position_id=p.id)
  higher_duties:
    ask: Approve $e.name to act in $p.number from today until $d.
    pick: {p: ref positions where status = 'vacant' and grade_id > 2 and id not in (select position_id from actings), e: ref employees where id not in (select employee_id from actings) and position_id in (select id from positions where grade_id < $p.grade_id), d: date 40..215}
    solve: |
      if days(today, d) > 180: decline('acting_length')
      if p.grade.level - e.position.grade.level > 2: decline('acting_reach')
      approve_acting(employee_id=e.id, position_id=p.id, ends_on=d)
  keep_acting:
    ask: [Keep $e.name acting for another $k weeks past the current end date., Extend the higher duties of $e.name by $k weeks.]
    pick: {e: ref employees where id in (select employee_id from actings), k: int 6..18}
    solve: |
      a = one(list_actings(employee_id=e.id))
      if days(a.starts_on, a.ends_on) + 7 * k > 180: decline('acting_length')
      extend_acting(acting_id=a.id, ends_on=add_days(a.ends_on, 7 * k))
  grant_ends:
    ask: The $a.name is winding up. Shift its filled positions onto $b.name, and abolish its vacant ones unless someone is acting in them, in which case shift those too.
    pick: {a: ref funds where id > 2, b: ref funds where id <= 2}
    solve: |
      busy = [x.position_id for x in list_actings()]
      for p in some([p for p in list_positions(fund_id=a.id) if p.status != 'abolished']):
        if p.status == 'vacant' and p.id not in busy: abolish_position(position_id=p.id)
        else: change_funding(position_id=p.id, fund_id=b.id)
  savings_round:
    ask: For the savings round, abolish every vacant position outside $b.name that isn't frontline and has nobody acting in it.
    pick: {b: ref branches}
    solve: |
      busy = [x.position_id for x in list_actings()]
      for p in some([p for p in list_positions(status='vacant') if p.branch_id != b.id and not p.frontline and p.id not in busy]): abolish_position(position_id=p.id)
  apply_freeze:
    ask: Freeze $b.name and cancel its open requisitions for anything that isn't frontline.
    pick: {b: ref branches where not frozen}
    solve: |
      set_freeze(branch_id=b.id, frozen=True)
      ids = [p.id for p in list_positions(branch_id=b.id) if not p.frontline]
      for r in list_requisitions(status='open'):
        if r.position_id in ids: cancel_recruitment(requisition_id=r.id)
  resignation:
    ask: $e.name finished up yesterday. Record the separation, and go to market for the position unless the freeze rules it out.
    pick: {e: ref employees where not separated}
    solve: |
      p = record_separation(employee_id=e.id)
      if p.frontline or not p.branch.frozen or list_exemptions(position_id=p.id): open_recruitment(position_id=p.id)
  new_role:
    ask: Set up a full-time "$t" at $g.name in $b.name, paid from whichever fund has the most uncommitted, and open recruitment.
    pick: {t: text Data Analyst|Hydrologist|Policy Adviser|Investigator, g: ref grades where id > 1, b: ref branches where not frozen}
    solve: |
      p = create_position(title=t, branch_id=b.id, grade_id=g.id, fte=1.0, fund_id=top(list_funds(), 'uncommitted').id)
      open_recruitment(position_id=p.id)
  vacancy_cost:
    ask: How much annual cost is committed to vacant positions in $b.name?
    pick: {b: ref branches}
    answer: money
    solve: answer(sum(p.cost for p in some(list_positions(branch_id=b.id, status='vacant'))))
  headroom:
    ask: How much FTE is left under the cap for $b.name, counting filled and vacant positions?
    pick: {b: ref branches}
    answer: real 1
    solve: answer(b.fte_cap - sum(p.fte for p in list_positions(branch_id=b.id) if p.status != 'abolished'))
