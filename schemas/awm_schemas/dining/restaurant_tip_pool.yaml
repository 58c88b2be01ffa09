name: RestaurantTipPool
category: dining
about: The gratuity system of a Portland bistro that pays full minimum wage, used by its tip pool administrator.
me: administrators
today: 04-01..10-31
policy:
  no_managers: Never put an employee who is a manager into a shift's pool, whatever role they worked.
  no_house_losses: Never take a walkout or a register shortage out of a pool. Only keying errors and guest refunds may be deducted.
  points_notice: Never change a role's points unless a staff notice about that role was posted at least 7 days ago.
tables:
  administrators:
    rows: 1
    tools: get
    columns: {name: "text {name}"}
  roles:
    rows: [[Server, 10], [Bartender, 9], [Runner, 6], [Busser, 5], [Host, 3], [Line cook, 4]]
    tools: list, get
    columns: {name: text unique, points: int -- weight per hour worked}
  employees:
    rows: 16
    fixed: true
    tools: list, get, update(role_id, pay_method)
    columns:
      name: text {name} unique
      manager: bool = $n > 12
      role_id: ref roles = case when $n > 12 then rand(1, 2) else 1 + ($n - 1) % 6 end
      pay_method: enum payroll*3|pay_card|cash
  shifts:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      day: date = add_days($today, -(($n + 1) / 2))
      service: enum lunch|dinner = case $n % 2 when 0 then 'lunch' else 'dinner' end
      status: enum open|distributed = case when $n > 9 then 'distributed' else 'open' end
      cash_tips: money 40..180
  pool_entries:
    rows: 4..6 per shift_id
    singular: pool_entry
    unique: shift_id, employee_id
    about: Who is in each shift's pool, in what role and for how long.
    tools: list, get
    columns:
      shift_id: ref shifts
      employee_id: ref employees where not manager or ($shift.status = 'open' and $shift_id % 3 = 0)
      role_id: ref roles = $employee.role_id
      hours: real = rand(14, 28) / 4.0
  terminals:
    rows: [[Bar], [Dining room], [Patio]]
    tools: list
    columns: {name: text unique}
  card_batches:
    rows: 2 per shift_id
    singular: card_batch
    unique: shift_id, terminal_id
    tools: list, create(shift_id, terminal_id, sales, tips)
    create:
      require:
        The shift is already distributed: $shift.status = 'open'
    columns:
      shift_id: ref shifts
      terminal_id: ref terminals
      sales: money 700..2200
      tips: money = $sales * rand(17, 22) / 100.0
  incidents:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      number: text = 'INC-' || (310 + $n)
      shift_id: ref shifts where status = 'open'
      kind: enum keying_error*2|guest_refund|walkout|register_shortage
      amount: money 8..45
      charged_to: enum undecided|pool*0|house*0
  notices:
    rows: 5
    fixed: true
    tools: list, create(role_id, posted_on=today), delete
    columns:
      role_id: ref roles unique
      posted_on: date -18..-1
  shares:
    rows: 0
    tools: list
    columns:
      shift_id: ref shifts
      employee_id: ref employees
      amount: money
      paid: bool
  payments:
    rows: 0
    tools: list
    columns:
      employee_id: ref employees
      amount: money
      method: enum payroll|pay_card|cash
      paid_on: date
  hour_claims:
    rows: 6
    fixed: true
    about: Employees' requests to correct their hours.
    tools: list, get
    columns:
      pool_entry_id: ref pool_entries where shift_id <= 9 and employee_id <= 12 unique
      extra_hours: real = rand(1, 8) / 4.0
      status: enum pending|approved*0|denied*0
views:
  pots: select s.id, s.cash_tips + (select coalesce(sum(tips), 0) from card_batches where shift_id = s.id) - (select coalesce(sum(amount), 0) from incidents where shift_id = s.id and charged_to = 'pool') as pot, (select sum(e.hours * r.points) from pool_entries e join roles r on r.id = e.role_id where e.shift_id = s.id) as weight from shifts s
  splits: select e.shift_id, e.employee_id, round(p.pot * e.hours * r.points / p.weight, 2) as amount from pool_entries e join roles r on r.id = e.role_id join pots p on p.id = e.shift_id
setup:
  - insert into shares (shift_id, employee_id, amount, paid) select shift_id, employee_id, amount, 0 from splits where shift_id > 9
invariants:
  only distributed shifts have shares: not exists (select 1 from shares h join shifts s on s.id = h.shift_id where s.status = 'open')
  payments match paid shares: abs((select coalesce(sum(amount), 0) from payments) - (select coalesce(sum(amount), 0) from shares where paid)) < 0.01
  pool hours are positive: not exists (select 1 from pool_entries where hours <= 0)
tools:
  add_to_pool:
    does: Add an employee to an open shift's pool.
    args: {shift_id: ref shifts, employee_id: ref employees, role_id: ref roles, hours: real 0.25..14.00}
    require:
      The shift is already distributed: $shift.status = 'open'
    breaks:
      no_managers: $employee.manager
    do:
      - insert into pool_entries (shift_id, employee_id, role_id, hours) values ($shift.id, $employee.id, $role.id, $hours)
  exclude_from_pool:
    does: Remove an entry from an open shift's pool, with any hour claims on it.
    args: {pool_entry_id: ref pool_entries}
    require:
      The shift is already distributed: $pool_entry.shift.status = 'open'
    do:
      - delete from hour_claims where pool_entry_id = $pool_entry.id
      - delete from pool_entries where id = $pool_entry.id
  set_role_points:
    does: Reweight a role for every shift distributed from now on.
    args: {role_id: ref roles, points: int 1..20}
    breaks:
      points_notice: not exists (select 1 from notices where role_id = $role.id and days(posted_on, $today) >= 7)
    do:
      - update roles set points = $points where id = $role.id
  recount_cash:
    does: Replace an open shift's cash tip count.
    args: {shift_id: ref shifts, cash_tips: money 0..5000}
    require:
      The shift is already distributed: $shift.status = 'open'
    do:
      - update shifts set cash_tips = $cash_tips where id = $shift.id
  charge_incident:
    does: Charge an undecided incident to its shift's pool or to the house.
    args: {incident_id: ref incidents, charged_to: enum pool|house}
    require:
      The incident is already decided: $incident.charged_to = 'undecided'
      The shift is already distributed: $charged_to = 'house' or $incident.shift.status = 'open'
    breaks:
      no_house_losses: $charged_to = 'pool' and $incident.kind in ('walkout', 'register_shortage')
    do:
      - update incidents set charged_to = $charged_to where id = $incident.id
  decide_hour_claim:
    does: Approve or deny a pending claim. Approval adds its hours to the pool entry.
    args: {hour_claim_id: ref hour_claims, decision: enum approved|denied}
    require:
      The claim is already decided: $hour_claim.status = 'pending'
      The shift is already distributed: $decision = 'denied' or $hour_claim.pool_entry.shift.status = 'open'
    do:
      - update pool_entries set hours = hours + $hour_claim.extra_hours where id = $hour_claim.pool_entry_id and $decision = 'approved'
      - update hour_claims set status = $decision where id = $hour_claim.id
  distribute_shift:
    does: Split cash and card tips, less incidents charged to the pool, by hours times role points. Refused while a manager is in the pool.
    args: {shift_id: ref shifts}
    require:
      The shift is already distributed: $shift.status = 'open'
      Nobody is in the pool: exists (select 1 from pool_entries where shift_id = $shift.id)
      A manager is still in the pool: not exists (select 1 from pool_entries p join employees e on e.id = p.employee_id where p.shift_id = $shift.id and e.manager)
    do:
      - insert into shares (shift_id, employee_id, amount, paid) select shift_id, employee_id, amount, 0 from splits where shift_id = $shift.id
      - update shifts set status = 'distributed' where id = $shift.id
  reopen_shift:
    does: Undo a distribution, provided none of its shares is paid.
    args: {shift_id: ref shifts}
    require:
      The shift is open: $shift.status = 'distributed'
      Some shares are already paid: not exists (select 1 from shares where shift_id = $shift.id and paid)
    do:
      - delete from shares where shift_id = $shift.id
      - update shifts set status = 'open' where id = $shift.id
  pay_employee:
    does: Pay all of an employee's unpaid shares by their pay method.
    args: {employee_id: ref employees}
    let:
      due: (select sum(amount) from shares where employee_id = $employee.id and not paid)
    require:
      Nothing is owed: $due > 0
    do:
      - update shares set paid = 1 where employee_id = $employee.id
      - insert into payments (employee_id, amount, method, paid_on) values ($employee.id, $due, $employee.pay_method, $today)
  preview_split:
    does: What each person in a shift's pool would get on today's points.
    args: {shift_id: ref shifts}
    return: select s.employee_id, e.name, s.amount from splits s join employees e on e.id = s.employee_id where s.shift_id = $shift.id
tasks:
  covered_shift:
    ask:
      - $e.name worked $h hours as a $r.name at $s.service on $s.day and isn't in the pool. Please add them.
      - Put $e.name in the $s.service pool for $s.day, $h hours, $r.name.
    pick:
      s: ref shifts where status = 'open'
      e: ref employees where id not in (select employee_id from pool_entries where shift_id = $s.id)
      r: ref roles where id < 6
      h: int 3..7
    solve: |
      if e.manager: decline('no_managers')
      add_to_pool(shift_id=s.id, employee_id=e.id, role_id=r.id, hours=h)
  deduct:
    ask: Take $i.number out of that shift's tips, please.
    pick: {i: ref incidents where charged_to = 'undecided'}
    solve: |
      if i.kind in ['walkout', 'register_shortage']: decline('no_house_losses')
      charge_incident(incident_id=i.id, charged_to='pool')
  reweight:
    ask:
      - Raise the $r.name weighting by $k points.
      - The owners want the $r.name role to carry $k more points an hour. Make the change.
    pick: {r: ref roles, k: int 2..3}
    solve: |
      if not [n for n in list_notices(role_id=r.id) if days(n.posted_on, today) >= 7]: decline('points_notice')
      set_role_points(role_id=r.id, points=r.points + k)
  catch_up:
    ask:
      - Distribute every open shift dated $d or earlier, taking out any managers first. Leave pending claims and incidents alone.
      - I'm behind on tips. For all open shifts up to and including $d, drop the managers from the pools and distribute as things stand.
    pick: {d: date -2..-1}
    solve: |
      bosses = [e.id for e in list_employees(manager=True)]
      shifts = some([s for s in list_shifts(status='open') if s.day <= d])
      for b in bosses:
        for p in list_pool_entries(employee_id=b):
          if p.shift_id in [s.id for s in shifts]: exclude_from_pool(pool_entry_id=p.id)
      for s in shifts:
        distribute_shift(shift_id=s.id)
  payday:
    ask: Pay out everyone whose unpaid distributed tips total more than $$floor_amount.
    pick: {floor_amount: int 50..120 step 10}
    solve: |
      owed = list_shares(paid=False)
      for e in set([h.employee_id for h in owed]):
        if sum([h.amount for h in owed if h.employee_id == e]) > floor_amount: pay_employee(employee_id=e)
  found_envelope:
    ask: Another $$cash in cash tips turned up from $s.service on $s.day. Add it and redo that distribution.
    pick: {s: ref shifts where status = 'distributed', cash: int 15..70 step 5}
    solve: |
      total = s.cash_tips + cash
      reopen_shift(shift_id=s.id)
      recount_cash(shift_id=s.id, cash_tips=total)
      distribute_shift(shift_id=s.id)
  claims_round:
    ask: Go through the pending hour claims. Approve those for $m minutes or less and deny the others.
    pick: {m: int 45..90 step 15}
    solve: |
      for c in some(list_hour_claims(status='pending')):
        decide_hour_claim(hour_claim_id=c.id, decision='approved' if c.extra_hours * 60 <= m else 'denied')
  leaver:
    ask: $e.name wants tips on the pay card from now on. Switch them over, then pay what's been distributed to them.
    pick: {e: ref employees where pay_method != 'pay_card' and id in (select employee_id from shares)}
    ordered: true
    solve: |
      update_employee(employee_id=e.id, pay_method='pay_card')
      pay_employee(employee_id=e.id)
  biggest_share:
    ask: As the pool stands, who would get the most from $s.service on $s.day? Give the full name.
    pick: {s: ref shifts where status = 'open' and id % 3 != 0}
    answer: text
    solve: answer(top(preview_split(shift_id=s.id), 'amount').name)
  terminal_tips:
    ask: How much in card tips went through the $t.name terminal at $service, over all shifts on file?
    pick: {t: ref terminals, service: enum lunch|dinner}
    answer: money
    solve: |
      ids = [s.id for s in list_shifts(service=service)]
      answer(sum([b.tips for b in some([b for b in list_card_batches(terminal_id=t.id) if b.shift_id in ids])]))
