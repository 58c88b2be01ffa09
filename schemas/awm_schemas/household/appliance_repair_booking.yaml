name: ApplianceRepairBooking
category: household
about: An Ohio appliance repair company's customer site, used by a duplex owner who books diagnostics, approves parts quotes and claims the repeat-fault guarantee.
me: customers
today: 01-10..11-30
policy:
  half_of_new: Never approve a quote whose total is more than half of the appliance's replacement cost.
  maker_first: Never book a paid diagnostic for an appliance whose manufacturer's warranty runs to today or later.
  gas_license: Never send a technician without a gas license to a gas appliance.
tables:
  customers:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns: {name: "text {name} unique", phone: "text 614-555-####"}
  units:
    rows: 2 per customer_id
    owner: customer_id
    tools: list, get, update(entry_instructions)
    columns:
      customer_id: ref customers
      name: text = case $n when 1 then 'upstairs' else 'downstairs' end
      entry_instructions: text Ring twice|Use the side door|Call on arrival
  kinds:
    rows: [[washer, 89, 850], [dryer, 89, 780], [refrigerator, 109, 1500], [dishwasher, 89, 700], [range, 99, 1100]]
    tools: list, get
    columns: {name: text unique, diagnostic_fee: money, replacement_cost: money}
  faults:
    rows: [[1, not draining], [1, not spinning], [2, not heating], [2, squealing], [3, not cooling], [3, leaking water], [4, not filling], [4, leaving dishes wet], [5, not reaching temperature], [5, showing an error code]]
    tools: list, get
    columns: {kind_id: ref kinds, symptom: text unique}
  parts:
    rows: [[1, drain pump, 118], [1, drive motor, 289], [2, cycling thermostat, 64], [2, drum bearing kit, 236], [3, evaporator fan, 142], [3, compressor, 620], [4, inlet valve, 76], [4, main board, 248], [5, oven sensor, 69], [5, control panel, 410]]
    tools: list, get
    columns: {kind_id: ref kinds, name: text unique, price: money}
  technicians:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      gas_license: bool = $n % 2
  slots:
    rows: 6 per technician_id
    unique: technician_id, day
    tools: list, get
    columns:
      technician_id: ref technicians
      day: date = date($today, '+1 day', 'weekday 1', '+' || (7 * (($n - 1) / 2) + 3 * (($n - 1) % 2) + rand(0, 1)) || ' days')
      arrival_hour: int = 6 + 2 * $technician_id
      free: bool 85%
  appliances:
    rows: 5 per unit_id
    owner: unit_id
    tools: list, get, update(serial)
    columns:
      unit_id: ref units
      kind_id: ref kinds = $n
      label: text = $unit.name || ' ' || $kind.name
      gas: bool = $n in (2, 5)
      serial: text ^^####### unique
      warranty_ends: date = add_days($today, case when $id % 10 in (2, 3) then rand(10, 300) else -rand(300, 2000) end)
  jobs:
    rows: 1 per appliance_id
    owner: appliance_id
    tools: list, get
    columns:
      appliance_id: ref appliances where warranty_ends < $today
      fault_id: ref faults where kind_id = $appliance.kind_id
      status: enum booked|quoted|approved|declined|repaired|cancelled = case when $appliance_id % 10 in (4, 6, 7) then 'quoted' else 'repaired' end
      slot_id: ref slots = null
      repaired_on: date -125..-15 if $status = 'repaired'
      guarantee: bool = 0
  quotes:
    rows: 1 per job_id
    owner: job_id
    tools: list
    columns:
      job_id: ref jobs
      part_id: ref parts where kind_id = $job.appliance.kind_id
      labor: money 120..200 step 20
      total: money = $labor + $part.price
  invoices:
    rows: 1 per job_id
    owner: job_id
    tools: list, get
    columns:
      job_id: ref jobs
      number: text = 'INV-' || (6100 + $id)
      amount: money = case when $job.status = 'repaired' then (select total from quotes where job_id = $job_id) else $job.appliance.kind.diagnostic_fee end
      status: enum due|paid|void = case when $job.status = 'repaired' and days($job.repaired_on, $today) > 105 then 'paid' else 'due' end
  cards:
    rows: 2 per customer_id
    owner: customer_id
    tools: list, delete
    columns:
      customer_id: ref customers
      nickname: text = case $n when 1 then 'personal' else 'rental account' end
      last_four: "text ####"
  payments:
    rows: 0
    owner: invoice_id
    tools: list
    columns: {invoice_id: ref invoices, card_id: ref cards, amount: money}
  care_plans:
    rows: 0
    owner: appliance_id
    unique: appliance_id
    tools: list, delete
    columns: {appliance_id: ref appliances, monthly: money, started_on: date}
  reviews:
    rows: 0
    owner: job_id
    unique: job_id
    tools: list, create(job_id, stars), delete
    create:
      require:
        Give 1 to 5 stars to a finished repair: $stars between 1 and 5 and $job.status = 'repaired'
    columns: {job_id: ref jobs, stars: int 1..5}
invariants:
  held slots are not free: not exists (select 1 from jobs j join slots s on s.id = j.slot_id where s.free)
  one open job per appliance: not exists (select 1 from jobs where status in ('booked', 'quoted', 'approved') group by appliance_id having count(*) > 1)
  guarantee visits are not invoiced: not exists (select 1 from invoices i join jobs j on j.id = i.job_id where j.guarantee)
tools:
  openings:
    does: List the free visit slots, soonest first, with their technicians.
    return: select s.id as slot_id, s.day, s.arrival_hour, t.name as technician, t.gas_license from slots s join technicians t on t.id = s.technician_id where s.free order by s.day, s.arrival_hour
  book_diagnostic:
    does: Book a diagnostic visit, invoiced at the fee for that kind of appliance.
    args: {appliance_id: ref appliances, fault_id: ref faults, slot_id: ref slots}
    require:
      That symptom is for another kind of appliance: $fault.kind_id = $appliance.kind_id
      The slot is taken: $slot.free
      The appliance has an open job: not exists (select 1 from jobs where appliance_id = $appliance.id and status in ('booked', 'quoted', 'approved'))
    breaks:
      maker_first: $appliance.warranty_ends >= $today
      gas_license: $appliance.gas and not $slot.technician.gas_license
    do:
      - update slots set free = 0 where id = $slot.id
      - insert into jobs (appliance_id, fault_id, status, slot_id, guarantee) values ($appliance.id, $fault.id, 'booked', $slot.id, 0)
      - insert into invoices (job_id, number, amount, status) values ($new, 'INV-' || (6101 + (select max(id) from invoices)), $appliance.kind.diagnostic_fee, 'due')
  claim_guarantee:
    does: Book a free return visit when the same fault is back within 90 days of its repair, day 90 included.
    args: {job_id: ref jobs, slot_id: ref slots}
    require:
      The guarantee doesn't cover this job: $job.status = 'repaired' and days($job.repaired_on, $today) <= 90
      The slot is taken: $slot.free
      The appliance has an open job: not exists (select 1 from jobs where appliance_id = $job.appliance_id and status in ('booked', 'quoted', 'approved'))
    breaks:
      gas_license: $job.appliance.gas and not $slot.technician.gas_license
    do:
      - update slots set free = 0 where id = $slot.id
      - insert into jobs (appliance_id, fault_id, status, slot_id, guarantee) values ($job.appliance_id, $job.fault_id, 'booked', $slot.id, 1)
  approve_quote:
    does: Approve a quoted job and book its repair visit. The diagnostic fee counts toward the total, and the rest is invoiced after the repair.
    args: {job_id: ref jobs, slot_id: ref slots}
    require:
      The job has no quote waiting: $job.status = 'quoted'
      The slot is taken: $slot.free
    breaks:
      half_of_new: (select total from quotes where job_id = $job.id) > $job.appliance.kind.replacement_cost / 2.0
      gas_license: $job.appliance.gas and not $slot.technician.gas_license
    do:
      - update slots set free = 0 where id = $slot.id
      - update jobs set status = 'approved', slot_id = $slot.id where id = $job.id
  decline_quote:
    does: Turn down a quoted job. The diagnostic fee stands.
    args: {job_id: ref jobs}
    require:
      The job has no quote waiting: $job.status = 'quoted'
    do: ["update jobs set status = 'declined' where id = $job.id"]
  cancel_visit:
    does: Cancel a booked diagnostic or guarantee visit, voiding its invoice if unpaid.
    args: {job_id: ref jobs}
    require:
      The job is $job.status: $job.status = 'booked'
    do:
      - update slots set free = 1 where id = $job.slot_id
      - update invoices set status = 'void' where job_id = $job.id and status = 'due'
      - update jobs set status = 'cancelled', slot_id = null where id = $job.id
  pay_invoice:
    does: Pay an invoice in full with a saved card.
    args: {invoice_id: ref invoices, card_id: ref cards}
    require:
      $invoice.number is not due: $invoice.status = 'due'
    do:
      - insert into payments (invoice_id, card_id, amount) values ($invoice.id, $card.id, $invoice.amount)
      - update invoices set status = 'paid' where id = $invoice.id
  join_care_plan:
    does: Put an appliance on the annual tune-up plan, costing 0.6% of its replacement cost a month.
    args: {appliance_id: ref appliances}
    do: ["insert into care_plans (appliance_id, monthly, started_on) values ($appliance.id, 0.006 * $appliance.kind.replacement_cost, $today)"]
tasks:
  new_fault:
    ask: [The $a.label is $f.symptom. Book the soonest paid diagnostic there is., "Get someone out to diagnose the $a.label, first opening you have. It's $f.symptom."]
    pick:
      a: ref appliances where not gas and id % 10 in (1, 3, 8)
      f: ref faults where kind_id = $a.kind_id and id not in (select fault_id from jobs where appliance_id = $a.id)
    solve: |
      if a.warranty_ends >= today: decline('maker_first')
      book_diagnostic(appliance_id=a.id, fault_id=f.id, slot_id=openings()[0].slot_id)
  fault_is_back:
    ask: The $a.label has the same trouble you fixed before. Use the guarantee if it still applies, otherwise book a regular diagnostic. Take the first opening with someone licensed for gas.
    pick: {a: ref appliances where gas and id in (select appliance_id from jobs where status = 'repaired')}
    solve: |
      j = one(list_jobs(appliance_id=a.id, status='repaired'))
      s = [o for o in openings() if o.gas_license][0]
      if days(j.repaired_on, today) <= 90: claim_guarantee(job_id=j.id, slot_id=s.slot_id)
      else: book_diagnostic(appliance_id=a.id, fault_id=j.fault_id, slot_id=s.slot_id)
  approve:
    ask: [Go ahead with the quote on the $a.label. I want $t.name's first opening., Approve the $a.label repair and book it with $t.name as early as possible.]
    pick: {a: ref appliances where id in (select appliance_id from jobs where status = 'quoted'), t: ref technicians}
    solve: |
      j = one(list_jobs(appliance_id=a.id, status='quoted'))
      if one(list_quotes(job_id=j.id)).total > a.kind.replacement_cost / 2: decline('half_of_new')
      if a.gas and not t.gas_license: decline('gas_license')
      approve_quote(job_id=j.id, slot_id=[o for o in openings() if o.technician == t.name][0].slot_id)
  too_dear:
    ask: [Turn down each waiting quote that's over $$x., "Of the quotes I haven't answered, decline any totaling more than $$x."]
    pick: {x: int 250..400 step 25}
    solve: |
      ids = [j.id for j in list_jobs(status='quoted')]
      for q in list_quotes():
        if q.job_id in ids and q.total > x: decline_quote(job_id=q.job_id)
  settle:
    ask: [Pay everything I owe with my $c.nickname card., Clear all my due invoices. Charge the $c.nickname card.]
    pick: {c: ref cards}
    solve: |
      for i in some(list_invoices(status='due')): pay_invoice(invoice_id=i.id, card_id=c.id)
  pay_one_unit:
    ask: For tax reasons, pay just the $u.name unit's due invoices, on the $c.nickname card.
    pick: {u: ref units, c: ref cards}
    solve: |
      apps = [a.id for a in list_appliances(unit_id=u.id)]
      ids = [j.id for j in list_jobs() if j.appliance_id in apps]
      for i in list_invoices(status='due'):
        if i.job_id in ids: pay_invoice(invoice_id=i.id, card_id=c.id)
  tune_ups:
    ask: [Sign up all my appliances for the tune-up plan except the $a.label., "Apart from the $a.label, put everything in both units on the tune-up plan."]
    pick: {a: ref appliances}
    solve: |
      for x in list_appliances():
        if x.label != a.label: join_care_plan(appliance_id=x.id)
  rate_last:
    ask: Give my most recent repair $s stars.
    pick: {s: int 2..5}
    solve: create_review(job_id=top(list_jobs(status='repaired'), 'repaired_on').id, stars=s)
  guarantee_end:
    ask: What's the last day I can claim the guarantee on the $a.label repair?
    pick: {a: "ref appliances where id in (select appliance_id from jobs where days(repaired_on, $today) < 90)"}
    answer: date
    solve: answer(add_days(one(list_jobs(appliance_id=a.id, status='repaired')).repaired_on, 90))
  left_to_pay:
    ask: If the quoted $a.label repair went ahead, what would the final invoice be once the diagnostic fee is credited?
    pick: {a: ref appliances where id in (select appliance_id from jobs where status = 'quoted')}
    answer: money
    solve: answer(one(list_quotes(job_id=one(list_jobs(appliance_id=a.id, status='quoted')).id)).total - a.kind.diagnostic_fee)
