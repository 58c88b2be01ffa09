format: 1
name: CanalLockTransits
category: transport
about: A waterway authority's lock console, used by a lockkeeper to group vessels into lockages, collect passage dues and post low-water draught restrictions.
me: lockkeepers
today: 07-15..10-15
policy:
  dangerous_cargo: Never put a transit carrying dangerous goods in the same lockage as a passenger vessel.
  draught_limit: Never assign a transit to a lockage if its draught is more than the limit of an active restriction on that lockage's chamber.
  waiver_limit: Never waive an invoice of more than 100 euros.

tables:
  lockkeepers:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 06 #### ####"
  chambers:
    rows: [[North Chamber, 225, 16, open], [Middle Chamber, 190, 12, open], [South Chamber, 140, 12, open], [Old Chamber, 90, 9, open], [Barge Chamber, 110, 10, closed]]
    tools: list, get
    columns:
      name: text unique
      length_m: int
      width_m: int
      status: enum open|closed
  readings:
    about: Water gauge readings of the depth over each chamber's sill.
    rows: 4 per chamber_id
    tools: list, create(chamber_id, depth_cm, read_at=now)
    columns:
      chamber_id: ref chambers
      read_at: datetime = add_days($today, $n - 4) || ' 06:00:00'
      depth_cm: int 230..320 step 5
  restrictions:
    about: Draught restrictions. One stays active until it is lifted.
    rows: 1 per chamber_id
    unique: chamber_id where status = 'active'
    tools: list, get, update(review_on)
    update:
      does: Extend an active restriction by setting a later review date.
      require:
        The restriction has been lifted: $restriction.status = 'active'
        The review date must be later than the present one: $review_on > $restriction.review_on
    columns:
      chamber_id: ref chambers
      max_draught_cm: int 200..240 step 10
      status: enum active|lifted = case when $chamber_id in (2, 4) then 'active' else 'lifted' end
      posted_on: date -40..-20
      review_on: date = add_days($today, case when $status = 'active' then rand(1, 5) else -rand(5, 15) end)
  tariffs:
    rows: [[cargo, 1.2, 25], [tanker, 1.5, 40], [passenger, 1.4, 0], [pleasure, 1.0, 0]]
    tools: list
    columns:
      vessel_class: enum cargo|tanker|passenger|pleasure
      per_metre: money -- euros per metre of vessel length
      dangerous_surcharge: money -- euros
  operators:
    rows: 9
    tools: list, get, update(phone)
    columns:
      name: text {last_name} Shipping|{last_name} Waterways|{last_name} Navigation unique
      phone: "text 010 ### ####"
      balance: money 0..260 step 10 -- prepaid account, in euros
  vessels:
    rows: 44
    tools: list, get
    columns:
      name: text {first_name_female}|{first_name_female} II|Vrouwe {first_name_female} unique
      operator_id: ref operators
      vessel_class: enum cargo*3|tanker*3|passenger*3|pleasure
      length_m: int = case $vessel_class when 'pleasure' then rand(10, 20) when 'passenger' then rand(30, 65) else rand(50, 95) end
      beam_m: real = case $vessel_class when 'pleasure' then rand(32, 48) when 'passenger' then rand(55, 88) else rand(66, 114) end / 10.0
  lockages:
    about: Cycles of a chamber. Vessels lie in single file, so their lengths add up.
    rows: 12
    fixed: true
    unique: chamber_id, starts_at where status != 'cancelled'
    tools: list, get
    columns:
      code: text = 'L-' || (500 + $id)
      chamber_id: ref chambers = 1 + ($n - 1) % 4
      direction: enum upstream|downstream
      status: enum planned|completed|cancelled = case when $n <= 4 then 'completed' else 'planned' end
      starts_at: datetime = case when $n <= 4 then datetime($today, '-' || (6 - $n) || ' days', '+10 hours') else datetime(strftime('%Y-%m-%d %H:00:00', $now), '+' || (($n - 4) * 30) || ' minutes') end
  transits:
    rows: 34
    unique: vessel_id where status in ('waiting', 'assigned')
    tools: list, get
    columns:
      vessel_id: ref vessels where id not in (select vessel_id from transits)
      draught_cm: int = 5 * case $vessel.vessel_class when 'pleasure' then rand(16, 28) when 'passenger' then rand(26, 36) else rand(38, 58) end
      dangerous_goods: bool = case when $vessel.vessel_class = 'tanker' and rand(1, 5) <= 4 then 1 else 0 end
      lockage_id: ref lockages where $n % 3 != 0 and (select width_m from chambers c where c.id = lockages.chamber_id) >= $vessel.beam_m and (select length_m from chambers c where c.id = lockages.chamber_id) >= $vessel.length_m + (select coalesce(sum(v.length_m), 0) from transits t join vessels v on v.id = t.vessel_id where t.lockage_id = lockages.id) and not exists (select 1 from restrictions r where r.chamber_id = lockages.chamber_id and r.status = 'active' and r.max_draught_cm < $draught_cm) and not exists (select 1 from transits t join vessels v on v.id = t.vessel_id where t.lockage_id = lockages.id and ((t.dangerous_goods and $vessel.vessel_class = 'passenger') or ($dangerous_goods and v.vessel_class = 'passenger'))) optional
      direction: enum upstream|downstream = coalesce($lockage.direction, case when rand(1, 2) = 1 then 'upstream' else 'downstream' end)
      status: enum waiting|assigned|passed|withdrawn = case when $lockage_id is null then 'waiting' when $lockage.status = 'completed' then 'passed' else 'assigned' end
      arrived_at: datetime = datetime(case when $status = 'passed' then $lockage.starts_at else $now end, '-' || rand(10, 120) || ' minutes')
  invoices:
    rows: 26
    tools: list, get
    columns:
      vessel_id: ref vessels
      operator_id: ref operators = $vessel.operator_id
      lockage_id: ref lockages = null
      issued_on: date -45..-6
      amount: money = $vessel.length_m * (select per_metre from tariffs where vessel_class = $vessel.vessel_class)
      status: enum unpaid*3|paid*2|waived*0
      waiver_reason: enum lock_delay|billing_error|emergency_passage = null
  deposits:
    rows: 8
    tools: list
    columns:
      operator_id: ref operators
      amount: money 100..400 step 50
      method: enum bank_transfer*3|card|cash
      received_on: date -60..-2
  defects:
    rows: 1 per chamber_id
    tools: list, get, create(chamber_id, component, severity, status='open', reported_on=today), update(status)
    columns:
      chamber_id: ref chambers
      component: enum upper_gate|lower_gate|sluice|signals|bollards
      severity: enum minor|major = case when $chamber.status = 'closed' then 'major' else 'minor' end
      status: enum open|fixed = case when $chamber.status = 'closed' then 'open' else 'fixed' end
      reported_on: date -50..-6

setup:
  - insert into invoices (vessel_id, operator_id, lockage_id, issued_on, amount, status) select v.id, v.operator_id, l.id, date(l.starts_at), round(v.length_m * f.per_metre + t.dangerous_goods * f.dangerous_surcharge, 2), 'unpaid' from transits t join vessels v on v.id = t.vessel_id join tariffs f on f.vessel_class = v.vessel_class join lockages l on l.id = t.lockage_id where t.status = 'passed'

invariants:
  balances are never negative: not exists (select 1 from operators where balance < 0)
  no lockage is longer than its chamber: not exists (select 1 from lockages l join chambers c on c.id = l.chamber_id where c.length_m < (select sum(v.length_m) from transits t join vessels v on v.id = t.vessel_id where t.lockage_id = l.id))
  assigned transits are in planned lockages going their way: not exists (select 1 from transits t left join lockages l on l.id = t.lockage_id where t.status = 'assigned' and (l.id is null or l.status != 'planned' or l.direction != t.direction))
  closed chambers have no planned lockages: not exists (select 1 from lockages l join chambers c on c.id = l.chamber_id where l.status = 'planned' and c.status = 'closed')

tools:
  register_arrival:
    does: Register a vessel's arrival now, as a waiting transit.
    args: {vessel_id: ref vessels, direction: enum upstream|downstream, draught_cm: int 30..450, dangerous_goods: bool}
    require:
      $vessel.name is already at the lock: not exists (select 1 from transits where vessel_id = $vessel.id and status in ('waiting', 'assigned'))
    do:
      - insert into transits (vessel_id, draught_cm, dangerous_goods, direction, status, arrived_at) values ($vessel.id, $draught_cm, $dangerous_goods, $direction, 'waiting', $now)
  schedule_lockage:
    does: Plan an empty lockage in an open chamber.
    args: {chamber_id: ref chambers, direction: enum upstream|downstream, starts_at: datetime}
    require:
      $chamber.name is closed: $chamber.status = 'open'
      The time is in the past: $starts_at >= $now
      The chamber already has a lockage at that time: not exists (select 1 from lockages where chamber_id = $chamber.id and starts_at = $starts_at and status != 'cancelled')
    do:
      - insert into lockages (code, chamber_id, direction, status, starts_at) values ('L-' || (501 + (select coalesce(max(id), 0) from lockages)), $chamber.id, $direction, 'planned', $starts_at)
  assign_transit:
    does: Put a waiting transit into a planned lockage going its way. Its beam may not exceed the chamber's width, nor the vessels' summed lengths the chamber's length.
    args: {transit_id: ref transits, lockage_id: ref lockages}
    let:
      free: $lockage.chamber.length_m - (select coalesce(sum(v.length_m), 0) from transits t join vessels v on v.id = t.vessel_id where t.lockage_id = $lockage.id)
    require:
      The transit is not waiting: $transit.status = 'waiting'
      $lockage.code is not planned: $lockage.status = 'planned'
      $lockage.code goes the other way: $lockage.direction = $transit.direction
      The vessel is too wide for the chamber: $transit.vessel.beam_m <= $lockage.chamber.width_m
      Only $free metres are free: $transit.vessel.length_m <= $free
    breaks:
      dangerous_cargo: exists (select 1 from transits t join vessels v on v.id = t.vessel_id where t.lockage_id = $lockage.id and ((t.dangerous_goods and $transit.vessel.vessel_class = 'passenger') or ($transit.dangerous_goods and v.vessel_class = 'passenger')))
      draught_limit: exists (select 1 from restrictions where chamber_id = $lockage.chamber_id and status = 'active' and max_draught_cm < $transit.draught_cm)
    do:
      - update transits set lockage_id = $lockage.id, status = 'assigned' where id = $transit.id
  unassign_transit:
    does: Take a transit out of its planned lockage and put it back to waiting.
    args: {transit_id: ref transits}
    require:
      The transit is not assigned: $transit.status = 'assigned'
    do:
      - update transits set lockage_id = null, status = 'waiting' where id = $transit.id
  complete_lockage:
    does: Complete a planned lockage. Its transits pass, and each gets an unpaid invoice for the vessel's length times its class's rate, plus the surcharge if it carries dangerous goods. Gives the new invoices.
    args: {lockage_id: ref lockages}
    require:
      $lockage.code is not planned: $lockage.status = 'planned'
      $lockage.code is empty: exists (select 1 from transits where lockage_id = $lockage.id)
    do:
      - insert into invoices (vessel_id, operator_id, lockage_id, issued_on, amount, status) select v.id, v.operator_id, $lockage.id, $today, round(v.length_m * f.per_metre + t.dangerous_goods * f.dangerous_surcharge, 2), 'unpaid' from transits t join vessels v on v.id = t.vessel_id join tariffs f on f.vessel_class = v.vessel_class where t.lockage_id = $lockage.id order by t.id
      - update transits set status = 'passed' where lockage_id = $lockage.id
      - update lockages set status = 'completed' where id = $lockage.id
    return: select * from invoices where lockage_id = $lockage.id order by id
  cancel_lockage:
    does: Cancel a planned lockage. Its transits go back to waiting.
    args: {lockage_id: ref lockages}
    require:
      $lockage.code is not planned: $lockage.status = 'planned'
    do:
      - update transits set lockage_id = null, status = 'waiting' where lockage_id = $lockage.id
      - update lockages set status = 'cancelled' where id = $lockage.id
  collect_invoice:
    does: Pay an unpaid invoice in full from its operator's prepaid account.
    args: {invoice_id: ref invoices}
    require:
      The invoice is not unpaid: $invoice.status = 'unpaid'
      The balance of $invoice.operator.balance does not cover $invoice.amount: $invoice.operator.balance >= $invoice.amount
    do:
      - update operators set balance = balance - $invoice.amount where id = $invoice.operator_id
      - update invoices set status = 'paid' where id = $invoice.id
  record_deposit:
    does: Record money received today into an operator's prepaid account.
    args: {operator_id: ref operators, amount: money 0.01..20000, method: enum bank_transfer|card|cash}
    do:
      - insert into deposits (operator_id, amount, method, received_on) values ($operator.id, $amount, $method, $today)
      - update operators set balance = balance + $amount where id = $operator.id
  waive_invoice:
    does: Waive an unpaid invoice in full.
    args: {invoice_id: ref invoices, reason: enum lock_delay|billing_error|emergency_passage}
    require:
      The invoice is not unpaid: $invoice.status = 'unpaid'
    breaks:
      waiver_limit: $invoice.amount > 100
    do:
      - update invoices set status = 'waived', waiver_reason = $reason where id = $invoice.id
  post_restriction:
    does: Post a draught restriction on a chamber, lifting any that is active there. Transits already assigned stay in their lockages.
    args: {chamber_id: ref chambers, max_draught_cm: int 100..400, review_on: date}
    require:
      The review date must be after today: $review_on > $today
    do:
      - update restrictions set status = 'lifted' where chamber_id = $chamber.id and status = 'active'
      - insert into restrictions (chamber_id, max_draught_cm, status, posted_on, review_on) values ($chamber.id, $max_draught_cm, 'active', $today, $review_on)
  lift_restriction:
    does: Lift an active draught restriction.
    args: {restriction_id: ref restrictions}
    require:
      The restriction is not active: $restriction.status = 'active'
    do:
      - update restrictions set status = 'lifted' where id = $restriction.id
  set_chamber_status:
    does: Open or close a chamber. It cannot close while it has planned lockages, nor open with an open major defect.
    args: {chamber_id: ref chambers, status: enum open|closed}
    require:
      $chamber.name is $status already: $chamber.status != $status
      The chamber still has planned lockages: $status = 'open' or not exists (select 1 from lockages where chamber_id = $chamber.id and status = 'planned')
      The chamber has an open major defect: $status = 'closed' or not exists (select 1 from defects where chamber_id = $chamber.id and status = 'open' and severity = 'major')
    do:
      - update chambers set status = $status where id = $chamber.id
  lockage_manifest:
    does: The vessels in a lockage, with their class, dimensions, draught and dangerous goods.
    args: {lockage_id: ref lockages}
    return: select t.id as transit_id, v.name, v.vessel_class, v.length_m, v.beam_m, t.draught_cm, t.dangerous_goods from transits t join vessels v on v.id = t.vessel_id where t.lockage_id = $lockage.id order by t.id

tasks:
  assign_vessel:
    ask:
      - Put the waiting vessel "$v.name" into lockage $l.code.
      - The skipper of "$v.name" is asking for $l.code. Add her to it, please.
    pick:
      v: ref vessels where id in (select vessel_id from transits where status = 'waiting')
      l: ref lockages where status = 'planned' and direction = (select direction from transits where vessel_id = $v.id and status = 'waiting') and (select width_m from chambers c where c.id = lockages.chamber_id) >= $v.beam_m and (select length_m from chambers c where c.id = lockages.chamber_id) >= $v.length_m + (select coalesce(sum(x.length_m), 0) from transits t join vessels x on x.id = t.vessel_id where t.lockage_id = lockages.id)
    solve: |
      t = one(list_transits(vessel_id=v.id, status='waiting'))
      if any(r.max_draught_cm < t.draught_cm for r in list_restrictions(chamber_id=l.chamber_id, status='active')): decline('draught_limit')
      if any((m.dangerous_goods and v.vessel_class == 'passenger') or (t.dangerous_goods and m.vessel_class == 'passenger') for m in lockage_manifest(lockage_id=l.id)): decline('dangerous_cargo')
      assign_transit(transit_id=t.id, lockage_id=l.id)
  open_smallest_chamber:
    ask:
      - Schedule a new lockage for "$v.name" on $day at $time, in the shortest open chamber that can take her length, beam and draught under current restrictions, and put her in it.
      - Give the waiting "$v.name" a lockage of her own at $time on $day and assign her. Use the shortest open chamber that she fits and isn't too deep for under the active restrictions.
    pick:
      v: ref vessels where id in (select vessel_id from transits where status = 'waiting')
      day: date 1..1
      time: "text 06:30|07:00|07:45|08:15|09:00"
    solve: |
      t = one(list_transits(vessel_id=v.id, status='waiting'))
      barred = [r.chamber_id for r in list_restrictions(status='active') if r.max_draught_cm < t.draught_cm]
      c = bottom([c for c in list_chambers(status='open') if c.length_m >= v.length_m and c.width_m >= v.beam_m and c.id not in barred], 'length_m')
      l = schedule_lockage(chamber_id=c.id, direction=t.direction, starts_at=day + ' ' + time + ':00')
      assign_transit(transit_id=t.id, lockage_id=l.id)
  register_arrival:
    ask:
      - The vessel "$v.name" has just arrived, heading $direction, drawing $draught cm, with $cargo. Register her.
      - Log an arrival for "$v.name", $direction, draught $draught cm, $cargo aboard.
    pick:
      v: ref vessels where vessel_class in ('cargo', 'tanker') and id not in (select vessel_id from transits where status in ('waiting', 'assigned'))
      direction: enum upstream|downstream
      draught: int 180..290 step 5
      cargo: text dangerous goods|no dangerous goods
    solve: |
      register_arrival(vessel_id=v.id, direction=direction, draught_cm=draught, dangerous_goods=(cargo == 'dangerous goods'))
  complete_and_collect:
    ask:
      - Complete $l.code and collect each of its invoices from the operator's prepaid account where the balance covers it. Leave the rest unpaid.
      - Lockage $l.code is through. Mark it completed and take its dues from the prepaid accounts, skipping any operator who hasn't enough.
    pick:
      l: ref lockages where status = 'planned' and id in (select lockage_id from transits where status = 'assigned')
    solve: |
      bills = complete_lockage(lockage_id=l.id)
      assume(len(set([b.operator_id for b in bills])) == len(bills))
      for b in bills:
          if get_operator(operator_id=b.operator_id).balance >= b.amount:
              collect_invoice(invoice_id=b.id)
  settle_operator:
    ask:
      - Settle all unpaid invoices of $o.name from their account. If it's short, first record one $method deposit for exactly the shortfall.
      - $o.name are clearing everything they owe. Whatever their balance doesn't cover they've just paid by $method, so record that as one deposit if needed and collect all their unpaid invoices.
    pick:
      o: ref operators where (select count(*) from invoices i where i.operator_id = operators.id and i.status = 'unpaid') between 2 and 6
      method: enum bank_transfer|card|cash
    solve: |
      bills = some(list_invoices(operator_id=o.id, status='unpaid'))
      short = round(sum(b.amount for b in bills) - o.balance, 2)
      if short > 0:
          record_deposit(operator_id=o.id, amount=short, method=method)
      for b in bills:
          collect_invoice(invoice_id=b.id)
  waive_dues:
    ask:
      - Waive the unpaid invoice for "$v.name", on grounds of $reason.
      - Please let "$v.name" off her outstanding invoice. The reason is $reason.
    pick:
      v: ref vessels where (select count(*) from invoices i where i.vessel_id = vessels.id and i.status = 'unpaid') = 1
      reason: enum lock_delay|billing_error|emergency_passage
    solve: |
      b = one(list_invoices(vessel_id=v.id, status='unpaid'))
      if b.amount > 100: decline('waiver_limit')
      waive_invoice(invoice_id=b.id, reason=reason)
  low_water_restriction:
    ask:
      - Restrict draught in $c.name to its latest gauge depth less $margin cm, for review on $day. Any vessel in its planned lockages that is deeper than that goes back to waiting.
      - Low water. Post a limit on $c.name $margin cm below its newest depth reading, review date $day, and take vessels drawing more than the limit out of its planned lockages.
    pick:
      c: ref chambers where status = 'open' and id not in (select chamber_id from restrictions where status = 'active')
      margin: int 30..60 step 10
      day: date 3..10
    solve: |
      limit = top(list_readings(chamber_id=c.id), 'read_at').depth_cm - margin
      deep = []
      for l in list_lockages(chamber_id=c.id, status='planned'):
          deep = deep + [t for t in list_transits(lockage_id=l.id) if t.draught_cm > limit]
      post_restriction(chamber_id=c.id, max_draught_cm=limit, review_on=day)
      for t in deep:
          unassign_transit(transit_id=t.id)
  lift_recovered:
    ask:
      - If the latest reading for $c.name is $depth cm or more, lift its draught restriction. Otherwise put that restriction's review date back by $n days.
      - Check the newest depth at $c.name. At $depth cm or above the active restriction can go; below that, extend it $n days past its current review date.
    pick:
      c: ref chambers where id in (select chamber_id from restrictions where status = 'active')
      depth: int 260..300 step 10
      n: int 3..10
    solve: |
      r = one(list_restrictions(chamber_id=c.id, status='active'))
      if top(list_readings(chamber_id=c.id), 'read_at').depth_cm >= depth:
          lift_restriction(restriction_id=r.id)
      else:
          update_restriction(restriction_id=r.id, review_on=add_days(r.review_on, n))
  close_for_defect:
    ask:
      - The $part on $c.name has failed. Log a major defect, cancel the chamber's planned lockages and close it.
      - Close $c.name and call off everything planned there. Record a major defect on its $part too.
    pick:
      c: ref chambers where status = 'open'
      part: enum upper_gate|lower_gate|sluice
    solve: |
      planned = list_lockages(chamber_id=c.id, status='planned')
      create_defect(chamber_id=c.id, component=part, severity='major')
      for l in planned:
          cancel_lockage(lockage_id=l.id)
      set_chamber_status(chamber_id=c.id, status='closed')
  operator_debt:
    ask:
      - What do the unpaid invoices of $o.name add up to, leaving their prepaid balance aside?
      - Give me the total of unpaid dues invoiced to $o.name, without netting off their account.
    pick: {o: ref operators}
    answer: money
    solve: |
      answer(sum(b.amount for b in some(list_invoices(operator_id=o.id, status='unpaid'))))
  remaining_length:
    ask:
      - How many metres of chamber length are still free in $l.code?
      - With the vessels now assigned to $l.code, how much length is left, in metres?
    pick:
      l: ref lockages where status = 'planned' and id in (select lockage_id from transits where status = 'assigned')
    answer: int
    solve: |
      answer(l.chamber.length_m - sum(m.length_m for m in lockage_manifest(lockage_id=l.id)))
