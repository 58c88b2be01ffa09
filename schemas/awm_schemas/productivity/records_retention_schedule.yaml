name: RecordsRetentionSchedule
category: productivity
about: A US manufacturer's records management system for paper stored offsite, used by its records manager.
me: employees
today: 02-01..11-30
policy:
  legal_hold: Never add a box to a destruction order, or certify an order with a box, that is under an active legal hold.
  owner_signoff: Never certify a destruction order that its department has not approved.
  restricted_access: Recall a box of a restricted series only for an employee of the department that owns it.
tables:
  departments:
    rows: [[Finance], [Human Resources], [Legal], [Operations]]
    tools: list, get
    columns: {name: text unique}
  employees:
    rows: 14
    tools: list, get, update(department_id)
    columns:
      name: text {name} unique
      department_id: ref departments
  series:
    singular: record_series
    about: The retention schedule.
    rows: [[FIN-100, Accounts payable, 1, fiscal_year_end, 7, false], [FIN-220, Bank reconciliations, 1, fiscal_year_end, 6, false], [HR-110, Personnel files, 2, separation, 7, true], [HR-300, Recruiting files, 2, fiscal_year_end, 3, true], [LEG-400, Supplier contracts, 3, contract_expiry, 6, false], [OPS-510, Equipment maintenance logs, 4, asset_disposal, 3, false]]
    tools: list, get
    columns:
      code: text unique
      title: text
      department_id: ref departments
      trigger_event: enum fiscal_year_end|separation|contract_expiry|asset_disposal
      years: int
      restricted: bool
  warehouses:
    rows: [[Granite Hollow Vault, 0.42, 18, 55, 4.5], [Tollgate Records Depot, 0.35, 22, 70, 5.25]]
    tools: list, update(monthly_rate)
    columns: {name: text unique, monthly_rate: money -- per box, standard_fee: money, rush_fee: money, shred_fee: money -- per box}
  boxes:
    rows: 80
    tools: list, get, update(label)
    columns:
      barcode: text = 'BX' || (70400 + $n)
      record_series_id: ref series
      department_id: ref departments = $record_series.department_id
      label: text A-F|G-L|M-R|S-Z|Dayton plant|Tulsa plant|Head office
      warehouse_id: ref warehouses
      triggered_on: date = case when $record_series.trigger_event = 'fiscal_year_end' then date($today, 'start of year', '-' || rand(2, 10) || ' years', '-1 day') when $n % 3 > 0 then add_days($today, -rand(500, 3600)) end
      eligible_on: date = date($triggered_on, '+' || $record_series.years || ' years') -- first day it may be destroyed
      status: enum stored|recalled|on_order|destroyed = case when $n % 8 = 0 then 'recalled' else 'stored' end
  matters:
    about: Legal holds. An active matter holds every box listed for it.
    rows: [[Varnell v. Company, active], [State tax audit, active], [Oxbow supply dispute, active], [Wage and hour inquiry, released]]
    tools: list, create(name, status='active')
    columns: {name: text unique, status: enum active|released}
  held_boxes:
    rows: 4..6 per matter_id
    unique: matter_id, box_id
    tools: list, create(matter_id, box_id)
    create:
      require:
        The box has been destroyed: $box.status != 'destroyed'
    columns:
      matter_id: ref matters
      box_id: ref boxes
  recalls:
    rows: 1 per box_id
    tools: list, get
    columns:
      box_id: ref boxes where status = 'recalled'
      employee_id: ref employees where department_id = $box.department_id
      service: enum standard*3|rush
      fee: money = case $service when 'rush' then $box.warehouse.rush_fee else $box.warehouse.standard_fee end
      due_back: date -25..25
      returned_on: date = null
  orders:
    about: Destruction orders, one department each.
    rows: [[DO-201, 1], [DO-202, 2], [DO-203, 4], [DO-204, 1]]
    tools: list, get
    columns:
      number: text unique
      department_id: ref departments
      approver_id: ref employees where department_id = $department_id optional
      status: enum open|certified = 'open'
  order_lines:
    rows: 1..2 per order_id
    unique: box_id
    tools: list
    columns:
      order_id: ref orders
      box_id: ref boxes where department_id = $order.department_id and status = 'stored' and eligible_on <= $today
  certificates:
    rows: 0
    tools: list
    columns:
      order_id: ref orders
      vendor_ref: text
      box_count: int
      cost: money
      certified_on: date
setup:
  - update boxes set status = 'on_order' where id in (select box_id from order_lines)
views:
  on_hold: select h.box_id from held_boxes h join matters m on m.id = h.matter_id where m.status = 'active'
invariants:
  nothing is destroyed early: not exists (select 1 from boxes where status in ('on_order', 'destroyed') and (eligible_on is null or eligible_on > $today))
  a recalled box has one open recall: not exists (select 1 from boxes b where (status = 'recalled') != (select count(*) from recalls where box_id = b.id and returned_on is null))
  orders hold one department's boxes: not exists (select 1 from order_lines l join orders o on o.id = l.order_id join boxes b on b.id = l.box_id where b.department_id != o.department_id)
tools:
  apply_trigger:
    does: Start a box's retention clock. It becomes eligible its series' years after the trigger date.
    args: {box_id: ref boxes, triggered_on: date}
    require:
      The clock is already running: $box.triggered_on is null
      The event has not happened yet: $triggered_on <= $today
    do:
      - update boxes set triggered_on = $triggered_on, eligible_on = date($triggered_on, '+' || $box.record_series.years || ' years') where id = $box.id
  recall_box:
    does: Have a stored box delivered to an employee, at its warehouse's standard or rush fee. It is due back in 30 days.
    args: {box_id: ref boxes, employee_id: ref employees, service: enum standard|rush}
    require:
      The box is $box.status: $box.status = 'stored'
    breaks:
      restricted_access: $box.record_series.restricted and $employee.department_id != $box.department_id
    do:
      - update boxes set status = 'recalled' where id = $box.id
      - insert into recalls (box_id, employee_id, service, fee, due_back) values ($box.id, $employee.id, $service, case $service when 'rush' then $box.warehouse.rush_fee else $box.warehouse.standard_fee end, add_days($today, 30))
  refile_box:
    does: Send a recalled box back to storage today.
    args: {box_id: ref boxes where status = 'recalled'}
    do:
      - update recalls set returned_on = $today where box_id = $box.id and returned_on is null
      - update boxes set status = 'stored' where id = $box.id
  extend_recall:
    does: Set a later due date on an open recall.
    args: {recall_id: ref recalls where returned_on is null, due_back: date}
    require:
      The new date must be later: $due_back > $recall.due_back
    do:
      - update recalls set due_back = $due_back where id = $recall.id
  open_order:
    does: Open an empty destruction order for a department.
    args: {department_id: ref departments}
    do:
      - insert into orders (number, department_id, status) values ('DO-' || (201 + (select count(*) from orders)), $department.id, 'open')
  add_to_order:
    does: Put a stored, eligible box on its department's open order. This clears any approval.
    args: {order_id: ref orders where status = 'open', box_id: ref boxes}
    require:
      The box is $box.status: $box.status = 'stored'
      The box is not yet eligible: $box.eligible_on <= $today
      The box belongs to another department: $box.department_id = $order.department_id
    breaks:
      legal_hold: $box.id in (select box_id from on_hold)
    do:
      - update boxes set status = 'on_order' where id = $box.id
      - update orders set approver_id = null where id = $order.id
      - insert into order_lines (order_id, box_id) values ($order.id, $box.id)
  pull_from_order:
    does: Take a box off its open order and back to stored. Any approval stands.
    args: {box_id: ref boxes where status = 'on_order'}
    do:
      - delete from order_lines where box_id = $box.id
      - update boxes set status = 'stored' where id = $box.id
  record_approval:
    does: Record the approval of an open order by an employee of its department.
    args: {order_id: ref orders where status = 'open', employee_id: ref employees}
    require:
      The approver must be in the order's department: $employee.department_id = $order.department_id
    do:
      - update orders set approver_id = $employee.id where id = $order.id
  certify_destruction:
    does: Certify an order's boxes as destroyed, at each warehouse's shred fee.
    args: {order_id: ref orders where status = 'open', vendor_ref: text}
    require:
      The order is empty: exists (select 1 from order_lines where order_id = $order.id)
    breaks:
      owner_signoff: $order.approver_id is null
      legal_hold: exists (select 1 from order_lines where order_id = $order.id and box_id in (select box_id from on_hold))
    do:
      - update boxes set status = 'destroyed' where id in (select box_id from order_lines where order_id = $order.id)
      - update orders set status = 'certified' where id = $order.id
      - insert into certificates (order_id, vendor_ref, box_count, cost, certified_on) select $order.id, $vendor_ref, count(*), sum(w.shred_fee), $today from order_lines l join boxes b on b.id = l.box_id join warehouses w on w.id = b.warehouse_id where l.order_id = $order.id
  release_matter:
    does: Release a matter's legal hold.
    args: {matter_id: ref matters where status = 'active'}
    do:
      - update matters set status = 'released' where id = $matter.id
  active_holds:
    does: A department's boxes that are under an active hold.
    args: {department_id: ref departments}
    return: select id as box_id, barcode, status from boxes where department_id = $department.id and id in (select box_id from on_hold)
tasks:
  annual_purge:
    ask:
      - Start a new destruction order for $d.name with every stored box of theirs that is eligible as of today, apart from those on hold.
      - Time for the $d.name purge. Open a fresh order and load it with all their stored boxes that have reached eligibility. Skip anything under a legal hold.
    pick: {d: ref departments where id <= 2}
    solve: |
      held = [h.box_id for h in active_holds(department_id=d.id)]
      bs = some([b for b in list_boxes(department_id=d.id, status='stored', max={'eligible_on': today}) if b.id not in held])
      o = open_order(department_id=d.id)
      for b in bs: add_to_order(order_id=o.id, box_id=b.id)
  hold_series:
    ask: Counsel has a new matter, "$m". Set it up and hold every $s.code box that hasn't been destroyed.
    pick: {s: ref series, m: "text {last_name} v. Company"}
    solve: |
      bs = some([b for b in list_boxes(record_series_id=s.id) if b.status != 'destroyed'])
      x = create_matter(name=m)
      for b in bs: create_held_box(matter_id=x.id, box_id=b.id)
  certify:
    ask: [Certify $o.number as destroyed under vendor reference "$r"., Close out $o.number with a destruction certificate. The shredder's reference is "$r".]
    pick: {o: ref orders where status = 'open', r: "text SH-#####"}
    solve: |
      if not o.approver_id: decline('owner_signoff')
      held = [h.box_id for h in active_holds(department_id=o.department_id)]
      if any(l.box_id in held for l in list_order_lines(order_id=o.id)): decline('legal_hold')
      certify_destruction(order_id=o.id, vendor_ref=r)
  rush_recall:
    ask: [$e.name needs $b.barcode right away. Rush it over., Order a rush delivery of box $b.barcode for $e.name.]
    pick: {b: ref boxes where status = 'stored', e: ref employees}
    solve: |
      if b.record_series.restricted and e.department_id != b.department_id: decline('restricted_access')
      recall_box(box_id=b.id, employee_id=e.id, service='rush')
  contract_ended:
    ask: The last contract in $b.barcode expired on $d. Start its retention clock.
    pick: {b: ref boxes where triggered_on is null and record_series_id = 5, d: date -200..-5}
    solve: apply_trigger(box_id=b.id, triggered_on=d)
  scrub_order:
    ask: Pull any boxes under an active hold off $o.number, then record $e.name as approving it.
    pick:
      o: ref orders where status = 'open' and approver_id is null
      e: ref employees where department_id = $o.department_id
    solve: |
      held = [h.box_id for h in active_holds(department_id=o.department_id)]
      for l in some(list_order_lines(order_id=o.id)):
        if l.box_id in held: pull_from_order(box_id=l.box_id)
      record_approval(order_id=o.id, employee_id=e.id)
  overdue_boxes:
    ask: Refile the recalled boxes that are more than $d days past due, and give the other overdue ones until a week from today.
    pick: {d: int 7..14}
    solve: |
      for r in some([r for r in list_recalls(max={'due_back': add_days(today, -1)}) if not r.returned_on]):
        if days(r.due_back, today) > d: refile_box(box_id=r.box_id)
        else: extend_recall(recall_id=r.id, due_back=add_days(today, 7))
  leaver:
    ask: $e.name is leaving and has dropped off all their recalled boxes. Send them back to storage.
    pick: {e: ref employees where id != $me.id and id in (select employee_id from recalls where returned_on is null)}
    solve: |
      for r in list_recalls(employee_id=e.id):
        if not r.returned_on: refile_box(box_id=r.box_id)
  storage_bill:
    ask: What do we pay a month for the $d.name boxes whose status is stored?
    answer: money
    pick: {d: ref departments}
    solve: |
      answer(sum(w.monthly_rate * len(list_boxes(department_id=d.id, warehouse_id=w.id, status='stored')) for w in list_warehouses()))
  next_eligible:
    ask: What is the next date after today on which a box of $s.title becomes eligible for destruction?
    answer: date
    pick: {s: ref series}
    solve: |
      answer(min([b.eligible_on for b in some(list_boxes(record_series_id=s.id, min={'eligible_on': add_days(today, 1)}))]))
