name: FibreSpliceInventory
category: utilities
about: The outside plant inventory of Kahikatea Fibre, a network in the Waikato, New Zealand, used by a planner.
me: planners
today: 01-20..12-10
policy:
  splice_limit: Never record a new splice whose loss is above 0.15 dB.
  budget: Never put a circuit into service if its loss, plus a 3 dB margin, exceeds its optic's budget.
  restoration: Never assign a strand numbered 11 or 12 to a circuit that is not critical; they are kept for restoration.
tables:
  planners:
    rows: [[Hemi Parata], [Claire Dunstan]]
    columns: {name: text}
  sites:
    rows: [[Frankton Exchange], [Te Kowhai Cabinet], [Whatawhata Cabinet], [Pirongia Hut], [Ohaupo Cabinet], [Tamahere Hut]]
    tools: list, get, update(access_note)
    columns: {name: text unique, access_note: note Key in lockbox|Ring the farmer first|Traffic management needed}
  cables:
    rows: [[CB-101, 1, 2], [CB-102, 2, 3], [CB-103, 3, 4], [CB-104, 4, 5], [CB-105, 5, 6], [CB-106, 6, 1]]
    about: The cables of the ring, each with 12 strands.
    tools: list, get, update(km)
    columns: {code: text unique, from_site_id: ref sites, to_site_id: ref sites, km: real 8.0..17.0 -- optical length}
  optics:
    rows: [[LR-10, 9, 40], [LR-20, 13, 85], [ER-40, 18, 190], [ZR-80, 24, 420]]
    tools: list, get
    columns: {name: text unique, budget_db: real, price: money}
  customers:
    rows: [[Rimu Flats Dairy], [Totara Valley School], [Awaiti Medical Centre], [Pukeko Wireless], [Kowhai Packhouse]]
    tools: list, create(name), update(name)
    columns: {name: text unique}
  circuits:
    rows: 15
    fixed: true
    about: Single-fibre circuits.
    tools: list, get, update(optic_id)
    update:
      breaks:
        budget: $circuit.status = 'live' and (select loss_db from losses where circuit_id = $circuit.id) + 3 > (select budget_db from optics where id = $optic_id)
    columns:
      code: text = 'KF-' || (2040 + $n)
      customer_id: ref customers
      optic_id: ref optics where (id < 3 and $n between 7 and 12) or (id > 2 and $n not between 7 and 12)
      critical: bool 35%
      status: enum planned|live|ceased = case when $n <= 6 then 'live' else 'planned' end
  strands:
    rows: 12 per cable_id
    tools: list, get
    columns:
      cable_id: ref cables
      number: int = $n
      circuit_id: ref circuits = case $n when 1 then $cable_id when 2 then ($cable_id + 4) % 6 + 1 when 3 then $cable_id + 6 when 4 then ($cable_id + 4) % 6 + 7 end
      damaged: bool = $n between 5 and 9 and rand(1, 4) = 1
  splicers:
    rows: [[Wiremu Tane], [Jess Halloran], [Sione Fifita]]
    tools: list, create(name)
    columns: {name: text unique}
  splices:
    rows: 1 per in_strand_id
    unique: [in_strand_id, out_strand_id]
    about: Each joins a strand to one in the next cable of the ring.
    tools: list, get
    columns:
      in_strand_id: ref strands where number = 1 or (number = 3 and cable_id <= 4)
      out_strand_id: ref strands = ($in_strand.cable_id % 6) * 12 + $in_strand.number + 1
      circuit_id: ref circuits = $in_strand.circuit_id
      site_id: ref sites = $in_strand.cable.to_site_id
      splicer_id: ref splicers
      loss_db: real 0.02..0.15
  otdr_tests:
    rows: 2 per cable_id
    tools: list, create(cable_id, wavelength, loss_db, tested_on=today)
    columns:
      cable_id: ref cables
      wavelength: enum nm1310|nm1550 = case $n when 1 then 'nm1310' else 'nm1550' end
      loss_db: real = round($cable.km * (case $n when 1 then 0.33 else 0.2 end) + rand(0, 30) / 100.0, 2)
      tested_on: date -200..-20
  repair_jobs:
    rows: 1 per strand_id
    tools: list, update(splicer_id, due_on)
    columns:
      strand_id: ref strands where damaged
      splicer_id: ref splicers
      due_on: date 2..30
      done: bool 0%
  outage_notices:
    rows: 2
    unique: circuit_id, outage_on
    tools: list, create(circuit_id, outage_on, hours), delete
    columns: {circuit_id: ref circuits where status = 'live', outage_on: date 2..6, hours: int 1..4}
views:
  losses: select c.id as circuit_id, round(1 + 0.35 * (select coalesce(sum(k.km), 0) from strands s join cables k on k.id = s.cable_id where s.circuit_id = c.id) + (select coalesce(sum(loss_db), 0) from splices where circuit_id = c.id), 3) as loss_db from circuits c
invariants:
  spliced strands share a circuit: not exists (select 1 from splices x join strands a on a.id = x.in_strand_id join strands b on b.id = x.out_strand_id where a.circuit_id is not x.circuit_id or b.circuit_id is not x.circuit_id)
  damaged strands carry nothing: not exists (select 1 from strands where damaged and circuit_id is not null)
  ceased circuits hold no strands: not exists (select 1 from strands s join circuits c on c.id = s.circuit_id where c.status = 'ceased')
tools:
  plan_circuit:
    does: Open a planned circuit with no strands.
    args: {customer_id: ref customers, optic_id: ref optics, critical: bool}
    do: ["insert into circuits (code, customer_id, optic_id, critical, status) values ('KF-' || (2041 + (select max(id) from circuits)), $customer.id, $optic.id, $critical, 'planned')"]
  assign_strand:
    does: Give a free, undamaged strand to a planned circuit, one strand per cable.
    args: {strand_id: ref strands, circuit_id: ref circuits}
    require:
      The strand is taken or damaged: $strand.circuit_id is null and not $strand.damaged
      The circuit is not planned: $circuit.status = 'planned'
      The circuit has a strand in that cable: not exists (select 1 from strands where circuit_id = $circuit.id and cable_id = $strand.cable_id)
    breaks:
      restoration: $strand.number > 10 and not $circuit.critical
    do: ["update strands set circuit_id = $circuit.id where id = $strand.id"]
  free_strand:
    does: Take a strand off a planned circuit, removing its splices.
    args: {strand_id: ref strands}
    require:
      It is not on a planned circuit: $strand.circuit.status = 'planned'
    do:
      - delete from splices where $strand.id in (in_strand_id, out_strand_id)
      - update strands set circuit_id = null where id = $strand.id
  record_splice:
    does: Record the splice between a circuit's strands in the two cables that meet at a site.
    args: {circuit_id: ref circuits, site_id: ref sites, splicer_id: ref splicers, loss_db: real 0..3}
    let:
      a: (select s.id from strands s join cables k on k.id = s.cable_id where s.circuit_id = $circuit.id and k.to_site_id = $site.id)
      b: (select s.id from strands s join cables k on k.id = s.cable_id where s.circuit_id = $circuit.id and k.from_site_id = $site.id)
    require:
      The circuit needs a strand on each side of the site: $a is not null and $b is not null
    breaks:
      splice_limit: $loss_db > 0.15
    do: ["insert into splices (in_strand_id, out_strand_id, circuit_id, site_id, splicer_id, loss_db) values ($a, $b, $circuit.id, $site.id, $splicer.id, $loss_db)"]
  commission_circuit:
    does: Put a planned circuit into service, once its strands are spliced end to end.
    args: {circuit_id: ref circuits}
    require:
      It is not planned: $circuit.status = 'planned'
      The path is incomplete: (select count(*) from strands where circuit_id = $circuit.id) = 1 + (select count(*) from splices where circuit_id = $circuit.id)
    breaks:
      budget: (select loss_db from losses where circuit_id = $circuit.id) + 3 > $circuit.optic.budget_db
    do: ["update circuits set status = 'live' where id = $circuit.id"]
  cease_circuit:
    does: End a circuit, freeing its strands and removing its splices.
    args: {circuit_id: ref circuits}
    require:
      It is ceased already: $circuit.status != 'ceased'
    do:
      - delete from splices where circuit_id = $circuit.id
      - update strands set circuit_id = null where circuit_id = $circuit.id
      - update circuits set status = 'ceased' where id = $circuit.id
  report_damage:
    does: Mark a free strand damaged and open a repair job, due in 14 days.
    args: {strand_id: ref strands, splicer_id: ref splicers}
    require:
      The strand is in use or already damaged: $strand.circuit_id is null and not $strand.damaged
    do:
      - update strands set damaged = 1 where id = $strand.id
      - insert into repair_jobs (strand_id, splicer_id, due_on, done) values ($strand.id, $splicer.id, add_days($today, 14), 0)
  finish_repair:
    does: Close a repair job, making its strand usable.
    args: {repair_job_id: ref repair_jobs}
    require:
      It is done already: not $repair_job.done
    do:
      - update strands set damaged = 0 where id = $repair_job.strand_id
      - update repair_jobs set done = 1 where id = $repair_job.id
  loss_report:
    does: A circuit's loss against its optic's budget. Loss is 0.35 dB per km, plus its splices, plus 1 dB for connectors.
    args: {circuit_id: ref circuits}
    return: select loss_db, $circuit.optic.budget_db as budget_db from losses where circuit_id = $circuit.id
tasks:
  design:
    ask:
      - Plan a non-critical circuit for $u.name with $o.name optics over $a.code, $b.code and $c.code, taking the lowest-numbered usable free strand in each.
      - $u.name has ordered an ordinary, non-critical link with $o.name optics. Open it and reserve the first free undamaged strand in each of $a.code, $b.code and $c.code.
    pick: {u: ref customers, o: ref optics where id = 4, a: ref cables, b: ref cables = $a.id % 6 + 1, c: ref cables = $b.id % 6 + 1}
    solve: |
      x = plan_circuit(customer_id=u.id, optic_id=o.id, critical=False)
      for k in [a, b, c]:
        assign_strand(strand_id=bottom([s for s in list_strands(cable_id=k.id, damaged=False) if not s.circuit_id], 'number').id, circuit_id=x.id)
  named_strand:
    ask: Give strand $num of $k.code to $c.code.
    pick: {c: ref circuits where id > 12, k: ref cables, num: int 8..12}
    solve: |
      if num > 10 and not c.critical: decline('restoration')
      assign_strand(strand_id=one(list_strands(cable_id=k.id, number=num)).id, circuit_id=c.id)
  field_splice:
    ask: ["$p.name spliced $c.code through at $s.name, $loss dB. Record it.", "Log a $loss dB splice on $c.code at $s.name, done by $p.name."]
    pick: {c: ref circuits where id between 11 and 12, s: ref sites = ($c.id - 6) % 6 + 1, p: ref splicers, loss: real 0.02..0.24}
    solve: |
      if loss > 0.15: decline('splice_limit')
      record_splice(circuit_id=c.id, site_id=s.id, splicer_id=p.id, loss_db=loss)
  light_up:
    ask: [Put $c.code into service with the optic it has., "The customer is ready for $c.code. Take it live as designed."]
    pick: {c: ref circuits where status = 'planned' and optic_id > 1 and id in (select circuit_id from splices)}
    solve: |
      x = one(loss_report(circuit_id=c.id))
      if x.loss_db + 3 > x.budget_db: decline('budget')
      commission_circuit(circuit_id=c.id)
  right_size:
    ask: Fit $c.code with the cheapest optic that leaves a margin of 3 dB or more, then put it into service.
    pick: {c: ref circuits where status = 'planned' and optic_id = 1 and id in (select circuit_id from splices)}
    ordered: true
    solve: |
      x = one(loss_report(circuit_id=c.id))
      update_circuit(circuit_id=c.id, optic_id=bottom([o for o in list_optics() if o.budget_db >= x.loss_db + 3], 'price').id)
      commission_circuit(circuit_id=c.id)
  roadworks:
    ask: Roadworks will cut $a.code and $b.code for $h hours on $day. Raise an outage notice for each live circuit that uses either.
    pick: {a: ref cables, b: ref cables = ($a.id + 2) % 6 + 1, h: int 2..6, day: date 10..30}
    solve: |
      ids = [s.circuit_id for s in list_strands(cable_id=a.id) + list_strands(cable_id=b.id)]
      for c in list_circuits(status='live'):
        if c.id in ids: create_outage_notice(circuit_id=c.id, outage_on=day, hours=h)
  bad_strand:
    ask: The strand reserved for $c.code in $k.code has a break. Move the circuit to that cable's lowest-numbered usable free strand and send $p.name to repair the broken one.
    pick: {c: ref circuits where id between 11 and 12, k: ref cables where id in (select cable_id from strands where circuit_id = $c.id), p: ref splicers}
    solve: |
      ss = list_strands(cable_id=k.id)
      old = one([s for s in ss if s.circuit_id == c.id])
      new = bottom([s for s in ss if not s.circuit_id and not s.damaged], 'number')
      free_strand(strand_id=old.id)
      report_damage(strand_id=old.id, splicer_id=p.id)
      assign_strand(strand_id=new.id, circuit_id=c.id)
  repairs_done:
    ask: $p.name has finished every open repair job of theirs. Close them.
    pick: {p: ref splicers}
    solve: |
      for j in some(list_repair_jobs(splicer_id=p.id, done=False)):
        finish_repair(repair_job_id=j.id)
  customer_leaves:
    ask: $u.name has withdrawn its pending orders. Cease its planned circuits and leave the live ones.
    pick: {u: ref customers}
    solve: |
      for c in some(list_circuits(customer_id=u.id, status='planned')):
        cease_circuit(circuit_id=c.id)
  spare_capacity:
    ask: How many free, undamaged strands does $k.code have, leaving out the restoration pair?
    pick: {k: ref cables}
    answer: int
    solve: answer(len([s for s in list_strands(cable_id=k.id, damaged=False) if not s.circuit_id and s.number <= 10]))
  route_length:
    ask: How many kilometres of fibre does $c.code run over? One decimal.
    pick: {c: ref circuits where id <= 12}
    answer: real 1
    solve: |
      ids = [s.cable_id for s in some(list_strands(circuit_id=c.id))]
      answer(sum(k.km for k in list_cables() if k.id in ids))
