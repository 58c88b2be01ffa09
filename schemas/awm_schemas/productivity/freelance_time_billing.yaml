name: FreelanceTimeBilling
category: productivity
about: Tallyquill, a time tracking app, where a freelance designer in Canada logs hours, draws down client retainers and locks weeks once they are invoiced. Amounts are in Canadian dollars before tax.
me: freelancers
today: 02-01..11-30
policy:
  project_cap: Never log time that takes a project's total minutes, billable or not, over its cap.
  paid_history: Never void an invoice that has any payment recorded against it.
tables:
  freelancers:
    rows: 2
    owner: id
    tools: get, update(business_name)
    columns:
      name: text Maude Tremblay|Jasper Kwan|Leah Friesen|Omar Haddad unique
      business_name: text Northlight Studio|Inkwell and Pine
  clients:
    rows: [[1, Birchbark Brewing, 15, 30], [1, Okanest Realty, 6, 15], [1, Tundra Owl Books, 30, 30], [2, Saltspray Kayaks, 15, 30]]
    owner: freelancer_id
    tools: list, get, create(name, increment_minutes, terms_days), update(terms_days)
    create:
      require:
        The increment is 1 to 60 minutes: $increment_minutes between 1 and 60
    columns:
      freelancer_id: ref freelancers
      name: text unique
      increment_minutes: int -- each entry is rounded up to a multiple of this
      terms_days: int
  projects:
    rows: [[1, can labels], [1, taproom menus], [2, listing brochures], [2, lawn signs], [3, spring catalogue], [3, cover series], [4, trail map]]
    owner: client_id
    tools: list, get, update(hourly_rate)
    columns:
      client_id: ref clients
      name: text unique
      hourly_rate: money 80..130 step 10
      cap_minutes: int = 0
  weeks:
    rows: 4 per freelancer_id
    owner: freelancer_id
    tools: list, get
    columns:
      freelancer_id: ref freelancers
      monday: date = date($today, '-6 days', 'weekday 1', '-' || (7 * (4 - $n)) || ' days')
      locked: bool = $n = 1
  invoices:
    rows: 1 per client_id
    owner: client_id
    tools: list, get
    columns:
      client_id: ref clients where freelancer_id = 1
      number: text = 'TQ-' || (200 + $id)
      total: money = 0
      paid: money = 0
      due_on: date = date($today, '-20 days', 'weekday 1', '+' || $client.terms_days || ' days')
      status: enum issued|void*0
  entries:
    rows: 8 per project_id
    singular: entry
    owner: project_id
    tools: list, get, update(billable), delete
    update:
      require:
        That entry is billed or locked: $entry.invoice_id is null and $entry.retainer_id is null and not $entry.week.locked
    delete:
      require:
        That entry is billed or locked: $entry.invoice_id is null and $entry.retainer_id is null and not $entry.week.locked
    columns:
      project_id: ref projects where client_id <= 3
      week_id: ref weeks = case when $n <= 2 then 1 when $n <= 5 then 2 else 3 end
      day: date = add_days($week.monday, case when $n <= 2 then $n when $n <= 5 then 2 * ($n - 3) else 2 * ($n - 6) end)
      activity: enum design*3|revisions*2|meeting
      minutes: int 25..190
      billed_minutes: int = ($minutes + $project.client.increment_minutes - 1) / $project.client.increment_minutes * $project.client.increment_minutes
      billable: bool = 1
      invoice_id: ref invoices = case when $n <= 2 then $project.client_id end
      retainer_id: ref retainers = null
  retainers:
    rows: 1 per client_id
    owner: client_id
    tools: list, get
    columns:
      client_id: ref clients where id != 3
      minutes_left: int 780..1200 step 60
      block_rate: money 75..95 step 5 -- per prepaid hour
  retainer_purchases:
    rows: 1 per retainer_id
    owner: retainer_id
    tools: list
    columns:
      retainer_id: ref retainers
      hours: int = $retainer.minutes_left / 60
      amount: money = $hours * $retainer.block_rate
  expenses:
    rows: 1 per project_id
    owner: project_id
    tools: list, create(project_id, item, amount), delete
    delete:
      require:
        That expense is invoiced: $expense.invoice_id is null
    columns:
      project_id: ref projects where id % 2 = 1
      item: text Stock photos|Font licence|Press proof|Courier
      amount: money 18..140
      invoice_id: ref invoices = null
  payments:
    rows: 1 per invoice_id
    owner: invoice_id
    tools: list
    columns:
      invoice_id: ref invoices where id = 1 or (id = 2 and rand(0, 1))
      amount: money 50..120 step 10
      method: enum e_transfer|cheque
  contacts:
    rows: 1 per client_id
    owner: client_id
    about: Who receives each client's invoices.
    tools: list, create(client_id, name, email), update(email), delete
    columns:
      client_id: ref clients
      name: text {name}
      email: text = 'accounts@' || lower(replace($client.name, ' ', '')) || '.example'
  cap_approvals:
    rows: 0
    owner: project_id
    tools: list
    columns: {project_id: ref projects, contact_id: ref contacts, extra_hours: int}
views:
  unbilled: select e.id, e.week_id, p.client_id, e.billed_minutes, e.billed_minutes * p.hourly_rate / 60.0 as amount from entries e join projects p on p.id = e.project_id where e.billable and e.invoice_id is null and e.retainer_id is null
setup:
  - update projects set cap_minutes = 60 * (2 + coalesce((select sum(minutes) from entries where project_id = projects.id), 600) / 60 + id % 2)
  - update invoices set total = (select sum(e.billed_minutes * p.hourly_rate / 60.0) from entries e join projects p on p.id = e.project_id where e.invoice_id = invoices.id), paid = (select coalesce(sum(amount), 0) from payments where invoice_id = invoices.id)
invariants:
  a retainer is never overdrawn: not exists (select 1 from retainers where minutes_left < 0)
  no time is billed twice: not exists (select 1 from entries where invoice_id is not null and retainer_id is not null)
  a locked week has no unbilled time: not exists (select 1 from unbilled u join weeks w on w.id = u.week_id where w.locked)
  an invoice is never overpaid: not exists (select 1 from invoices where paid > total + 0.001)
tools:
  log_time:
    does: Log billable time in an unlocked week, up to today. It is rounded up to the client's increment for billing.
    args: {project_id: ref projects, day: date, activity: enum design|revisions|meeting, minutes: int 1..720}
    let:
      w: (select id from weeks where freelancer_id = $me.id and not locked and days(monday, $day) between 0 and 6)
      inc: $project.client.increment_minutes
    require:
      That day is locked or in the future: $w is not null and $day <= $today
    breaks:
      project_cap: $minutes + (select coalesce(sum(minutes), 0) from entries where project_id = $project.id) > $project.cap_minutes
    do:
      - insert into entries (project_id, week_id, day, activity, minutes, billed_minutes, billable) values ($project.id, $w, $day, $activity, $minutes, ($minutes + $inc - 1) / $inc * $inc, 1)
  record_cap_approval:
    does: Raise a project's cap by hours that one of its client's contacts approved.
    args: {project_id: ref projects, contact_id: ref contacts, extra_hours: int 1..100}
    require:
      That contact is with another client: $contact.client_id = $project.client_id
    do:
      - insert into cap_approvals (project_id, contact_id, extra_hours) values ($project.id, $contact.id, $extra_hours)
      - update projects set cap_minutes = cap_minutes + 60 * $extra_hours where id = $project.id
  draw_retainer:
    does: Settle an unbilled entry from its client's retainer, using its billed minutes.
    args: {entry_id: ref entries}
    let: {r: (select id from retainers where client_id = $entry.project.client_id and minutes_left >= $entry.billed_minutes)}
    require:
      That entry is not awaiting billing: exists (select 1 from unbilled where id = $entry.id)
      No retainer covers it: $r is not null
    do:
      - update retainers set minutes_left = minutes_left - $entry.billed_minutes where id = $r
      - update entries set retainer_id = $r where id = $entry.id
  replenish_retainer:
    does: Record prepaid hours that a client bought at the block rate.
    args: {retainer_id: ref retainers, hours: int 1..100}
    do:
      - insert into retainer_purchases (retainer_id, hours, amount) values ($retainer.id, $hours, $hours * $retainer.block_rate)
      - update retainers set minutes_left = minutes_left + 60 * $hours where id = $retainer.id
  invoice_week:
    does: Invoice a client's unbilled time in one week at project rates, with its uninvoiced expenses if asked, due after its terms.
    args: {client_id: ref clients, week_id: ref weeks, with_expenses: bool}
    require:
      There is no time to invoice: exists (select 1 from unbilled where client_id = $client.id and week_id = $week.id)
    do:
      - insert into invoices (client_id, number, total, paid, due_on, status) values ($client.id, 'TQ-' || (201 + (select max(id) from invoices)), (select sum(amount) from unbilled where client_id = $client.id and week_id = $week.id) + $with_expenses * (select coalesce(sum(amount), 0) from expenses where invoice_id is null and project_id in (select id from projects where client_id = $client.id)), 0, add_days($today, $client.terms_days), 'issued')
      - update entries set invoice_id = $new where id in (select id from unbilled where client_id = $client.id and week_id = $week.id)
      - update expenses set invoice_id = $new where $with_expenses and invoice_id is null and project_id in (select id from projects where client_id = $client.id)
    return: select * from invoices where id = $new
  lock_week:
    does: Lock a finished week that has no unbilled time.
    args: {week_id: ref weeks}
    require:
      That week is locked or not over: not $week.locked and days($week.monday, $today) >= 7
      It still has unbilled time: not exists (select 1 from unbilled where week_id = $week.id)
    do:
      - update weeks set locked = 1 where id = $week.id
  void_invoice:
    does: Void an invoice. Its time and expenses become unbilled and their week is unlocked.
    args: {invoice_id: ref invoices}
    require:
      It is void already: $invoice.status = 'issued'
    breaks:
      paid_history: $invoice.paid > 0
    do:
      - update weeks set locked = 0 where id in (select week_id from entries where invoice_id = $invoice.id)
      - update entries set invoice_id = null where invoice_id = $invoice.id
      - update expenses set invoice_id = null where invoice_id = $invoice.id
      - update invoices set status = 'void' where id = $invoice.id
  record_payment:
    does: Record money received against an invoice.
    args: {invoice_id: ref invoices, amount: money 0.01..50000, method: enum e_transfer|cheque}
    require:
      That is more than is owed: $invoice.status = 'issued' and $amount <= round($invoice.total - $invoice.paid, 2)
    do:
      - insert into payments (invoice_id, amount, method) values ($invoice.id, $amount, $method)
      - update invoices set paid = paid + $amount where id = $invoice.id
  unbilled_summary:
    does: Unbilled time and its value, by client and week.
    return: select u.client_id, c.name as client, u.week_id, w.monday, sum(u.billed_minutes) as billed_minutes, round(sum(u.amount), 2) as amount from unbilled u join clients c on c.id = u.client_id join weeks w on w.id = u.week_id where c.freelancer_id = $me.id group by u.client_id, u.week_id
tasks:
  draw_down:
    ask: [Put all my unbilled time on the $p.name against the client's retainer., Everything not yet billed for the $p.name should come out of the retainer.]
    pick: {p: ref projects where client_id <= 2}
    solve: |
      for e in some([e for e in list_entries(project_id=p.id, billable=True) if not e.invoice_id and not e.retainer_id]):
        draw_retainer(entry_id=e.id)
  close_week:
    ask: Close out the week of $w.monday. Meetings that week are on me, so mark them non-billable, then invoice each client for the rest, without expenses, and lock it.
    pick: {w: "ref weeks where id in (2, 3)"}
    ordered: true
    ignore: [invoices.number]
    solve: |
      for e in list_entries(week_id=w.id, activity='meeting', billable=True):
        update_entry(entry_id=e.id, billable=False)
      for u in unbilled_summary():
        if u.week_id == w.id: invoice_week(client_id=u.client_id, week_id=w.id, with_expenses=False)
      lock_week(week_id=w.id)
  log:
    ask: [Log $m minutes of $a work on the $p.name today., "I just put $m minutes into the $p.name, all $a. Add it for today."]
    pick: {p: ref projects, a: enum design|revisions, m: int 40..200 step 5}
    solve: |
      if m + sum(e.minutes for e in list_entries(project_id=p.id)) > p.cap_minutes: decline('project_cap')
      log_time(project_id=p.id, day=today, activity=a, minutes=m)
  void:
    ask: [Void $i.number., $i.number went out with a mistake on it. Void it for me.]
    pick: {i: ref invoices where status = 'issued'}
    solve: |
      if i.paid > 0: decline('paid_history')
      void_invoice(invoice_id=i.id)
  more_scope:
    ask: $c.name approved $h more hours on the $p.name. Record that, then log today's $m-minute meeting on it.
    pick: {p: ref projects, c: ref contacts where client_id = $p.client_id, h: int 4..12, m: int 20..75 step 5}
    solve: |
      record_cap_approval(project_id=p.id, contact_id=c.id, extra_hours=h)
      log_time(project_id=p.id, day=today, activity='meeting', minutes=m)
  bill_with_costs:
    ask: Add a $$v "$x" expense to the $p.name, then invoice that client for last week with all their outstanding expenses.
    pick: {p: ref projects, v: int 25..120, x: text Colour proof|Icon set|Sample print}
    ordered: true
    solve: |
      w = one([w for w in list_weeks() if days(w.monday, today) >= 7 and days(w.monday, today) < 14])
      create_expense(project_id=p.id, item=x, amount=v)
      invoice_week(client_id=p.client_id, week_id=w.id, with_expenses=True)
  paid_up:
    ask: [A cheque came in for whatever was left on $i.number. Record it., $i.number has been paid off by cheque.]
    pick: {i: ref invoices where status = 'issued' and paid < total}
    solve: record_payment(invoice_id=i.id, amount=round(i.total - i.paid, 2), method='cheque')
  refill:
    ask: $c.name is prepaying the fewest whole hours that will make their retainer cover all their unbilled time. Record the purchase, but don't draw anything yet.
    pick: {c: ref clients where id <= 2}
    solve: |
      r = one(list_retainers(client_id=c.id))
      gap = sum(u.billed_minutes for u in unbilled_summary() if u.client_id == c.id) - r.minutes_left
      assume(gap > 0)
      replenish_retainer(retainer_id=r.id, hours=ceil(gap / 60))
  rounding_gain:
    ask: How many minutes has rounding added across all my entries on the $p.name?
    pick: {p: ref projects}
    answer: int
    solve: answer(sum(e.billed_minutes - e.minutes for e in list_entries(project_id=p.id)))
  owed_time:
    ask: What is my unbilled time for $c.name worth at project rates, leaving out expenses?
    pick: {c: ref clients}
    answer: money
    solve: answer(sum(u.amount for u in unbilled_summary() if u.client_id == c.id))
