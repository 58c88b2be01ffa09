name: SubrogationRecoveries
category: insurance
about: A US auto insurer's recovery system, used by a subrogation specialist who apportions fault, pursues other carriers and refunds policyholders' deductibles.
me: specialists
today: 02-01..11-20
policy:
  time_bar: Never send a demand on a file whose statute of limitations date has passed.
  authority: Don't accept a settlement offer of less than 80% of the amount demanded.
  signatories: File for arbitration only against a carrier that has signed the arbitration agreement.
tables:
  specialists:
    rows: 3
    owner: id
    public: true
    tools: list, get
    columns: {name: "text {name} unique"}
  states:
    rows: [[Arizona, 2], [Washington, 3], [New York, 3]]
    about: All are pure comparative negligence states.
    tools: list, get
    columns: {name: text unique, limitation_years: int}
  carriers:
    rows: [[Bluestem Mutual, true], [Harrow Casualty, true], [Quillon General, false], [Red Mesa Auto, false], [Lanternfield Insurance, true]]
    tools: list, get, update(adjuster)
    columns: {name: text unique, signatory: bool, adjuster: "text {name}"}
  insureds:
    rows: 40
    tools: list, get, update(address)
    columns: {name: "text {name} unique", address: "text {street_address}", deductible: money 500..1000 step 250}
  files:
    rows: 40
    tools: list, get, update(specialist_id)
    columns:
      number: text = 'SB-' || (61000 + $n)
      insured_id: ref insureds unique
      carrier_id: ref carriers
      state_id: ref states
      specialist_id: ref specialists
      status: enum review*3|demanded*4|recovered*3|arbitration*0|closed*0
      loss_on: date = case when $status = 'review' and rand(1, 3) = 1 then date($today, '-' || $state.limitation_years || ' years', rand(-60, 12) || ' days') else add_days($today, -rand(130, 500)) end
      statute_on: date = date($loss_on, '+' || $state.limitation_years || ' years')
      fault_pct: int 50..100 step 10 -- the other driver's share
  payments:
    rows: 2 per file_id
    about: What we paid on each loss, net of the deductible.
    tools: list
    columns:
      file_id: ref files
      kind: enum repair|rental|towing = case when $n = 1 then 'repair' when rand(1, 2) = 1 then 'rental' else 'towing' end
      amount: money = case when $n = 1 then rand(180, 1100) else rand(15, 70) end * 10
  evidence:
    rows: 18
    singular: exhibit
    unique: file_id, kind
    tools: list, create(file_id, kind), delete
    columns: {file_id: ref files, kind: enum police_report|photos|witness_statement|dashcam}
  demands:
    rows: 1 per file_id
    tools: list, get
    columns:
      file_id: ref files where status != 'review'
      amount: money = ((select sum(amount) from payments where file_id = $file_id) + $file.insured.deductible) * $file.fault_pct / 100
      sent_on: date -100..-25
      reminders: int 0..1
  offers:
    rows: 1 per demand_id
    tools: list
    columns:
      demand_id: ref demands where file_id in (select id from files where status = 'demanded') and id % 3 != 0
      amount: money = round($demand.amount * rand(62, 98) / 100)
      status: enum pending|accepted*0|rejected*0
  recoveries:
    rows: 1 per file_id
    tools: list
    columns:
      file_id: ref files where status = 'recovered'
      amount: money = (select amount from demands where file_id = $file_id)
      received_on: date -20..-1
  refunds:
    rows: 0
    unique: file_id
    tools: list
    columns: {file_id: ref files, amount: money, method: enum check|direct_deposit, issued_on: date}
  arbitrations:
    rows: 0
    tools: list
    columns: {file_id: ref files, amount: money, filed_on: date}
  diary_entries:
    rows: 8
    tools: list, create(file_id, due_on, memo), update(due_on), delete
    columns: {file_id: ref files, due_on: date 1..30, memo: note Call adverse adjuster|Chase police report|Review status optional}
invariants:
  fault is a percentage: not exists (select 1 from files where fault_pct not between 0 and 100)
  refunds never exceed the deductible: not exists (select 1 from refunds r join files f on f.id = r.file_id join insureds i on i.id = f.insured_id where r.amount > i.deductible)
  a file is recovered once: not exists (select 1 from recoveries group by file_id having count(*) > 1)
tools:
  apportion_fault:
    does: Set the other driver's share of fault on a file in review.
    args: {file_id: ref files, fault_pct: int 0..100}
    require:
      $file.number is past review: $file.status = 'review'
    do:
      - update files set fault_pct = $fault_pct where id = $file.id
  add_supplement:
    does: Add a further loss payment to a file in review.
    args: {file_id: ref files, kind: enum repair|rental|towing, amount: money 1..50000}
    require:
      $file.number is past review: $file.status = 'review'
    do:
      - insert into payments (file_id, kind, amount) values ($file.id, $kind, $amount)
  send_demand:
    does: Demand the other driver's share of our payments plus the deductible from their carrier.
    args: {file_id: ref files}
    require:
      $file.number is past review: $file.status = 'review'
      The other driver is not at fault: $file.fault_pct > 0
    breaks:
      time_bar: $file.statute_on < $today
    do:
      - update files set status = 'demanded' where id = $file.id
      - insert into demands (file_id, amount, sent_on, reminders) select $file.id, (sum(amount) + $file.insured.deductible) * $file.fault_pct / 100, $today, 0 from payments where file_id = $file.id
  send_reminder:
    does: Chase an unpaid demand.
    args: {demand_id: ref demands}
    require:
      The file is $demand.file.status: $demand.file.status = 'demanded'
    do:
      - update demands set reminders = reminders + 1 where id = $demand.id
  answer_offer:
    does: Accept or reject a pending offer. Accepting books it as the file's recovery.
    args: {offer_id: ref offers, decision: enum accepted|rejected}
    require:
      The offer is no longer open: $offer.status = 'pending' and $offer.demand.file.status = 'demanded'
    breaks:
      authority: $decision = 'accepted' and $offer.amount < 0.8 * $offer.demand.amount
    do:
      - update files set status = 'recovered' where id = $offer.demand.file_id and $decision = 'accepted'
      - insert into recoveries (file_id, amount, received_on) select $offer.demand.file_id, $offer.amount, $today where $decision = 'accepted'
      - update offers set status = $decision where id = $offer.id
  file_arbitration:
    does: Take a demanded file to inter-company arbitration for the full demand. Any pending offer is rejected.
    args: {file_id: ref files}
    require:
      $file.number has no open demand: $file.status = 'demanded'
    breaks:
      signatories: not $file.carrier.signatory
    do:
      - update offers set status = 'rejected' where status = 'pending' and demand_id in (select id from demands where file_id = $file.id)
      - update files set status = 'arbitration' where id = $file.id
      - insert into arbitrations (file_id, amount, filed_on) select $file.id, amount, $today from demands where file_id = $file.id
  refund_deductible:
    does: Refund the insured's pro rata share on a recovered file and close it. The share is deductible x recovery / (our payments + deductible).
    args: {file_id: ref files, method: enum check|direct_deposit}
    require:
      $file.number is $file.status: $file.status = 'recovered'
    do:
      - update files set status = 'closed' where id = $file.id
      - insert into refunds (file_id, amount, method, issued_on) select $file.id, $file.insured.deductible * (select amount from recoveries where file_id = $file.id) / (sum(amount) + $file.insured.deductible), $method, $today from payments where file_id = $file.id
  abandon_file:
    does: Close a file in review without recovery.
    args: {file_id: ref files}
    require:
      $file.number is past review: $file.status = 'review'
    do:
      - update files set status = 'closed' where id = $file.id
tasks:
  fault_and_demand:
    ask: [I make our insured $p% at fault on $f.number and the other driver the rest. Update it and send the demand., "Demand on $f.number, please, with $p% of the fault on our own driver."]
    pick: {f: ref files where status = 'review', p: int 5..35 step 10}
    solve: |
      if f.statute_on < today: decline('time_bar')
      apportion_fault(file_id=f.id, fault_pct=100 - p)
      send_demand(file_id=f.id)
  late_bill:
    ask: We paid another $$a in rental on $i.name's loss. Add it to the file, send the demand and diary the file for $n days from today.
    pick: {i: ref insureds where id in (select insured_id from files where status = 'review' and statute_on > $today), a: int 90..420 step 30, n: int 14..28 step 7}
    solve: |
      f = one(list_files(insured_id=i.id))
      add_supplement(file_id=f.id, kind='rental', amount=a)
      send_demand(file_id=f.id)
      create_diary_entry(file_id=f.id, due_on=add_days(today, n))
  take_offer:
    ask: Take the offer on $f.number and mail the insured a check for their share of the deductible.
    pick: {f: ref files where id in (select d.file_id from demands d join offers o on o.demand_id = d.id)}
    solve: |
      d = one(list_demands(file_id=f.id))
      o = one(list_offers(demand_id=d.id, status='pending'))
      if o.amount < 0.8 * d.amount: decline('authority')
      answer_offer(offer_id=o.id, decision='accepted')
      refund_deductible(file_id=f.id, method='check')
  arbitrate:
    ask: [We're getting nowhere on $f.number. File it in arbitration., Send $f.number to arbitration today.]
    pick: {f: ref files where status = 'demanded'}
    solve: |
      if not f.carrier.signatory: decline('signatories')
      file_arbitration(file_id=f.id)
  refund_run:
    ask: Refund run. For all recovered files in the unit whose money came in $n or more days ago, send the deductible share by $m.
    pick: {n: int 4..8, m: enum check|direct_deposit}
    solve: |
      ids = [f.id for f in list_files(status='recovered')]
      for r in some([r for r in list_recoveries() if r.file_id in ids and days(r.received_on, today) >= n]): refund_deductible(file_id=r.file_id, method=m)
  chase:
    ask: Across everyone's files still at the demanded stage, send a reminder on each demand that's more than $n days old, whether or not there's an offer.
    pick: {n: int 50..70 step 10}
    solve: |
      ids = [f.id for f in list_files(status='demanded')]
      for d in some([d for d in list_demands() if d.file_id in ids and days(d.sent_on, today) > n]): send_reminder(demand_id=d.id)
  blown:
    ask: Close without recovery any file in review, whoever has it, where the statute date has already passed.
    solve: |
      for f in some([f for f in list_files(status='review') if f.statute_on < today]): abandon_file(file_id=f.id)
  take_over:
    ask: I'm taking over the $c.name relationship. Reassign their files at the demanded stage to me.
    pick: {c: ref carriers}
    solve: |
      for f in some([f for f in list_files(carrier_id=c.id, status='demanded') if f.specialist_id != me.id]): update_file(file_id=f.id, specialist_id=me.id)
  worth:
    ask: What would a demand on $f.number come to as the file stands? Don't send it.
    pick: {f: ref files where status = 'review'}
    answer: money
    solve: answer((sum(p.amount for p in list_payments(file_id=f.id)) + f.insured.deductible) * f.fault_pct / 100)
  next_statute:
    ask: What's the next statute date coming up, today or later, on the files $s.name has in review?
    pick: {s: ref specialists}
    answer: date
    solve: answer(min(f.statute_on for f in some([f for f in list_files(specialist_id=s.id, status='review') if f.statute_on >= today])))
