name: TextileDyehouse
category: manufacturing
about: The laboratory and planning system of a knit-fabric dyehouse in Bursa, used by its colourist to approve lab dips, scale recipes and queue the jet machines.
me: colourists
today: 01-15..11-30
policy:
  dip_tolerance: Never approve a lab dip whose delta E is more than its customer's tolerance.
  light_to_dark: Never queue a batch directly behind one of a deeper shade (lower L*) on the same machine, unless that one has a boil-out booked after it.
tables:
  colourists:
    rows: [[Elif Karaduman], [Murat Özbek], [Sevgi Yalçın]]
    tools: list
    columns: {name: text unique}
  customers:
    rows: [[Nilüfer Örme, 0.8], [Akçaova Giyim, 1.0], [Mavikoza Tekstil, 0.6], [Gölyazı Konfeksiyon, 1.2], [Tirilye Bebe, 0.8]]
    tools: list, get, update(phone)
    columns: {name: text unique, tolerance: real -- highest delta E accepted, phone: "text 0224 555 ## ##"}
  fabrics:
    rows: [[single jersey, 48], [interlock, 54], [rib, 52], [fleece, 61]]
    tools: list
    columns: {name: text unique, lira_per_kg: money}
  dyes:
    rows: [[Reactive Yellow 145, 210], [Reactive Red 195, 245], [Reactive Blue 222, 390]]
    tools: list, update(lira_per_kg)
    columns: {name: text unique, lira_per_kg: money, stock_kg: int 150..400 step 5}
  machines:
    rows: [[Jet 1, 600, 6], [Jet 2, 600, 8], [Jet 3, 900, 6], [Jet 4, 750, 7], [Jet 5, 900, 5]]
    tools: list, get
    columns: {name: text unique, capacity_kg: int, liquor_ratio: int -- litres per kg of fabric}
  shades:
    rows: 14
    tools: list, get, create(code, customer_id, lightness, status='in_lab')
    columns:
      code: "text R-#### unique"
      customer_id: ref customers
      lightness: int 18..90 -- L*, higher is lighter
      status: enum in_lab|approved = case when $n % 3 = 0 then 'in_lab' else 'approved' end
  dips:
    rows: 3 per shade_id
    unique: shade_id, letter
    tools: list, get
    columns:
      shade_id: ref shades
      letter: text = char(64 + $n)
      delta_e: real = case when $shade.status = 'approved' and $n = 1 then rand(20, 58) else rand(35, 160) end / 100.0
      yellow_pct: real = round((95 - $shade.lightness) * (12 + $shade_id % 5 * 2 + rand(0, 1)) / 1000.0, 2)
      red_pct: real = round((95 - $shade.lightness) * (8 + $shade_id % 4 * 4 + rand(0, 1)) / 1000.0, 2)
      blue_pct: real = round((95 - $shade.lightness) * (10 + $shade_id % 3 * 6 + rand(0, 1)) / 1000.0, 2)
      status: enum pending|approved|rejected = case when $shade.status = 'in_lab' then 'pending' when $n = 1 then 'approved' else 'rejected' end
  batches:
    rows: 24
    singular: batch
    tools: list, get, update(due_on)
    columns:
      number: text = 'P-' || (7300 + $id)
      shade_id: ref shades where status = 'approved'
      fabric_id: ref fabrics
      kg: int 300..600 step 20
      status: enum waiting|queued|dyed|released = case when $n <= 3 then 'queued' when $n % 3 = 0 or $n in (5, 10) then 'dyed' when $n % 8 = 0 then 'released' else 'waiting' end
      due_on: date 2..18
  queue_slots:
    about: Each machine's queue, run from the lowest position up.
    rows: 1 per batch_id
    unique: batch_id
    tools: list
    columns:
      batch_id: ref batches where status = 'queued'
      machine_id: ref machines = $batch_id
      position: int = 1
      boil_out_after: bool = 0
  dye_tickets:
    rows: 1 per batch_id
    unique: batch_id
    tools: list
    columns:
      batch_id: ref batches where status in ('dyed', 'released')
      water_litres: int = $batch.kg * 6
      yellow_kg: real = (select round(yellow_pct * $batch.kg / 100, 2) from dips where shade_id = $batch.shade_id and status = 'approved')
      red_kg: real = (select round(red_pct * $batch.kg / 100, 2) from dips where shade_id = $batch.shade_id and status = 'approved')
      blue_kg: real = (select round(blue_pct * $batch.kg / 100, 2) from dips where shade_id = $batch.shade_id and status = 'approved')
  fastness_tests:
    about: Grey-scale grades of dyed batches, from 1 (worst) to 5.
    rows: 1 per batch_id
    unique: batch_id
    tools: list, get
    columns:
      batch_id: ref batches where status in ('dyed', 'released') and id not in (5, 10)
      wash_grade: real = rand(8, 10) / 2.0
      wet_rub_grade: real = rand(case when $batch.status = 'released' then 7 else 5 end, 9) / 2.0
  reworks:
    rows: 1 per batch_id
    tools: list
    columns:
      batch_id: ref batches where status = 'released'
      process: enum resoap|shade_addition|strip_and_redye*0
      ordered_on: date -9..-3
  invoices:
    rows: 1 per batch_id
    tools: list, update(paid)
    columns:
      batch_id: ref batches where status = 'released'
      customer_id: ref customers = $batch.shade.customer_id
      amount: money = $batch.kg * $batch.fabric.lira_per_kg
      paid: bool 20%
invariants:
  an approved shade has exactly one approved dip: not exists (select 1 from shades s where (status = 'approved') <> (select count(*) from dips where shade_id = s.id and status = 'approved'))
  no machine is overloaded: not exists (select 1 from queue_slots q join batches b on b.id = q.batch_id join machines m on m.id = q.machine_id where b.kg > m.capacity_kg)
  only queued batches hold a slot: not exists (select 1 from batches where (status = 'queued') <> (id in (select batch_id from queue_slots)))
  dye stock is never negative: not exists (select 1 from dyes where stock_kg < 0)
tools:
  record_fastness:
    does: Record a dyed batch's wash and wet rub grades, replacing earlier ones.
    args: {batch_id: ref batches, wash_grade: real 1..5 step 0.5, wet_rub_grade: real 1..5 step 0.5}
    require:
      The batch is not at the dyed stage: $batch.status = 'dyed'
    do:
      - delete from fastness_tests where batch_id = $batch.id
      - insert into fastness_tests (batch_id, wash_grade, wet_rub_grade) values ($batch.id, $wash_grade, $wet_rub_grade)
  log_dip:
    does: Log a new pending dip for a shade in the lab, under the next letter. Percentages are on weight of fabric.
    args: {shade_id: ref shades, delta_e: real 0.00..9.00, yellow_pct: real 0.00..8.00, red_pct: real 0.00..8.00, blue_pct: real 0.00..8.00}
    require:
      The shade is already approved: $shade.status = 'in_lab'
    do:
      - insert into dips (shade_id, letter, delta_e, yellow_pct, red_pct, blue_pct, status) values ($shade.id, char(65 + (select count(*) from dips where shade_id = $shade.id)), $delta_e, $yellow_pct, $red_pct, $blue_pct, 'pending')
  approve_dip:
    does: Approve a pending dip as its shade's recipe. The shade's other dips are rejected.
    args: {dip_id: ref dips}
    require:
      That dip is not pending: $dip.status = 'pending'
    breaks:
      dip_tolerance: $dip.delta_e > $dip.shade.customer.tolerance
    do:
      - update shades set status = 'approved' where id = $dip.shade_id
      - update dips set status = 'rejected' where shade_id = $dip.shade_id
      - update dips set status = 'approved' where id = $dip.id
  open_batch:
    does: Open a waiting batch in an approved shade.
    args: {shade_id: ref shades, fabric_id: ref fabrics, kg: int 50..900, due_on: date}
    require:
      The shade has no approved recipe: $shade.status = 'approved'
    do:
      - insert into batches (number, shade_id, fabric_id, kg, status, due_on) values ('P-' || (7301 + (select max(id) from batches)), $shade.id, $fabric.id, $kg, 'waiting', $due_on)
  queue_batch:
    does: Put a waiting batch at the end of a machine's queue.
    args: {batch_id: ref batches, machine_id: ref machines}
    require:
      The batch is not waiting: $batch.status = 'waiting'
      Too heavy for $machine.name: $batch.kg <= $machine.capacity_kg
    breaks:
      light_to_dark: coalesce((select s.lightness < $batch.shade.lightness and not q.boil_out_after from queue_slots q join batches b on b.id = q.batch_id join shades s on s.id = b.shade_id where q.machine_id = $machine.id order by q.position desc limit 1), 0)
    do:
      - update batches set status = 'queued' where id = $batch.id
      - insert into queue_slots (batch_id, machine_id, position, boil_out_after) values ($batch.id, $machine.id, 1 + (select coalesce(max(position), 0) from queue_slots where machine_id = $machine.id), 0)
  book_boil_out:
    does: Book a machine clean after the last batch now in its queue. It costs two hours, so it is booked only on request.
    args: {machine_id: ref machines}
    require:
      The queue is empty: exists (select 1 from queue_slots where machine_id = $machine.id)
    do:
      - update queue_slots set boil_out_after = 1 where id = (select id from queue_slots where machine_id = $machine.id order by position desc limit 1)
  print_dye_ticket:
    does: Scale the approved recipe for a queued batch. Each dye is its percentage of the batch's weight; water is weight times the machine's liquor ratio.
    args: {batch_id: ref batches}
    require:
      The batch is not queued: $batch.status = 'queued'
      It has a ticket already: not exists (select 1 from dye_tickets where batch_id = $batch.id)
    do:
      - insert into dye_tickets (batch_id, water_litres, yellow_kg, red_kg, blue_kg) select $batch.id, $batch.kg * (select m.liquor_ratio from queue_slots q join machines m on m.id = q.machine_id where q.batch_id = $batch.id), round(yellow_pct * $batch.kg / 100, 2), round(red_pct * $batch.kg / 100, 2), round(blue_pct * $batch.kg / 100, 2) from dips where shade_id = $batch.shade_id and status = 'approved'
  unload_batch:
    does: Mark a ticketed batch at the head of its queue as dyed, and take it off the queue.
    args: {batch_id: ref batches}
    require:
      The batch is not at the head of a queue: exists (select 1 from queue_slots q where batch_id = $batch.id and position = (select min(position) from queue_slots where machine_id = q.machine_id))
      The batch has no dye ticket: exists (select 1 from dye_tickets where batch_id = $batch.id)
    do:
      - delete from queue_slots where batch_id = $batch.id
      - update batches set status = 'dyed' where id = $batch.id
  order_rework:
    does: Order a corrective process on a dyed batch.
    args: {batch_id: ref batches, process: enum resoap|shade_addition|strip_and_redye}
    require:
      The batch is not at the dyed stage: $batch.status = 'dyed'
    do:
      - insert into reworks (batch_id, process, ordered_on) values ($batch.id, $process, $today)
  release_batch:
    does: Release a dyed, fastness-tested batch and invoice its weight at the fabric's rate.
    args: {batch_id: ref batches}
    require:
      The batch must be dyed and tested: $batch.status = 'dyed' and exists (select 1 from fastness_tests where batch_id = $batch.id)
    do:
      - insert into invoices (batch_id, customer_id, amount, paid) values ($batch.id, $batch.shade.customer_id, $batch.kg * $batch.fabric.lira_per_kg, 0)
      - update batches set status = 'released' where id = $batch.id
  receive_dye:
    does: Add a delivery to a dye's stock.
    args: {dye_id: ref dyes, kg: int 1..2000}
    do:
      - update dyes set stock_kg = stock_kg + $kg where id = $dye.id
  machine_queue:
    does: A machine's queue in running order, with each shade's lightness.
    args: {machine_id: ref machines}
    return: select q.position, q.batch_id, b.number, s.lightness, q.boil_out_after from queue_slots q join batches b on b.id = q.batch_id join shades s on s.id = b.shade_id where q.machine_id = $machine.id order by q.position
tasks:
  approve_named:
    ask:
      - Approve dip $d.letter for shade $d.shade.code.
      - Merchandising like the look of dip $d.letter on $d.shade.code. Make it the recipe.
    pick: {d: ref dips where status = 'pending'}
    solve: |
      if d.delta_e > d.shade.customer.tolerance: decline('dip_tolerance')
      approve_dip(dip_id=d.id)
  clear_lab:
    ask: For every shade still in the lab, approve its closest dip by delta E. Leave any shade where none is within the customer's tolerance.
    solve: |
      limits = {c.id: c.tolerance for c in list_customers()}
      pending = list_dips(status='pending')
      for s in list_shades(status='in_lab'):
        d = bottom([d for d in pending if d.shade_id == s.id], 'delta_e')
        if d.delta_e <= limits[s.customer_id]: approve_dip(dip_id=d.id)
  queue_next:
    ask:
      - Put $b.number next on $m.name, straight behind what's there with no cleaning in between.
      - Add $b.number to the end of $m.name's queue. Don't book any boil-out.
    pick: {b: ref batches where status = 'waiting', m: ref machines where id in (select machine_id from queue_slots)}
    solve: |
      last = top(machine_queue(machine_id=m.id), 'position')
      if last.lightness < b.shade.lightness and not last.boil_out_after: decline('light_to_dark')
      queue_batch(batch_id=b.id, machine_id=m.id)
  load_machine:
    ask: $m.name is free. Queue every waiting batch due on or before $day on it, lightest shade first, and lower batch number first where they're equally light.
    pick: {m: ref machines where id not in (select machine_id from queue_slots), day: date 8..14}
    ordered: true
    solve: |
      light = {s.id: s.lightness for s in list_shades()}
      rows = [b for b in list_batches(status='waiting') if b.due_on <= day]
      assume(len(rows) >= 5)
      for b in sorted(rows, key=lambda b: (-light[b.shade_id], b.id)):
        queue_batch(batch_id=b.id, machine_id=m.id)
  fastness_round:
    ask:
      - Go through all the batches at the dyed stage that have fastness results. Release those with wet rub of $g or better and send the rest for resoaping.
      - Every fastness-tested batch sitting at dyed needs a decision. Wet rub below grade $g means a resoap; otherwise release it.
    pick: {g: int 3..4}
    solve: |
      grades = {t.batch_id: t.wet_rub_grade for t in list_fastness_tests()}
      for b in some([b for b in list_batches(status='dyed') if b.id in grades]):
        if grades[b.id] >= g: release_batch(batch_id=b.id)
        else: order_rework(batch_id=b.id, process='resoap')
  repeat_order:
    ask: We have a repeat of $b.number, same shade and fabric but $kg kg, due $day. Open it, queue it on $m.name and print the dye ticket.
    pick: {b: ref batches where status = 'released', kg: int 320..700 step 20, day: date 7..20, m: ref machines where id not in (select machine_id from queue_slots)}
    solve: |
      n = open_batch(shade_id=b.shade_id, fabric_id=b.fabric_id, kg=kg, due_on=day)
      queue_batch(batch_id=n.id, machine_id=m.id)
      print_dye_ticket(batch_id=n.id)
  rush:
    ask: $b.number has to follow on $m.name. Queue it, booking a boil-out first only if the shade ahead is deeper.
    pick: {b: ref batches where status = 'waiting', m: ref machines where id in (select machine_id from queue_slots)}
    ordered: true
    solve: |
      if top(machine_queue(machine_id=m.id), 'position').lightness < b.shade.lightness: book_boil_out(machine_id=m.id)
      queue_batch(batch_id=b.id, machine_id=m.id)
  corrected_dip:
    ask: I redid dip $d.letter of $d.shade.code with the red changed to $red% and the other dyes the same. It reads delta E $e. Log it as a new dip.
    pick: {d: ref dips where status = 'pending', red: "real = round($d.red_pct + 0.04, 2)", e: real 0.25..0.95}
    solve: log_dip(shade_id=d.shade_id, delta_e=e, yellow_pct=d.yellow_pct, red_pct=red, blue_pct=d.blue_pct)
  blue_needed:
    ask: How many kilos of blue will batch $b.number take on its approved recipe, to two decimals?
    pick: {b: ref batches where status = 'waiting'}
    answer: real 2
    solve: answer(round(one(list_dips(shade_id=b.shade_id, status='approved')).blue_pct * b.kg / 100, 2))
  waiting_weight:
    ask: $c.name are on the phone. How many kilos of their fabric are still waiting to be queued?
    pick: {c: ref customers}
    answer: int
    solve: |
      ids = [s.id for s in list_shades(customer_id=c.id)]
      answer(sum(b.kg for b in some([b for b in list_batches(status='waiting') if b.shade_id in ids])))
  delivery:
    ask: $n cartons of $d.name came in, 25 kg each. Book them into stock.
    pick: {n: int 2..12, d: ref dyes}
    solve: receive_dye(dye_id=d.id, kg=n * 25)
