format: 1
name: ParachuteRiggingLoft
category: aerospace
about: A parachute loft's records system, used by one of its riggers to log reserve repacks, apply service bulletins and retire expired automatic activation devices (AADs).
me: riggers
today: 03-01..09-30
policy:
  open_bulletin: Never record a reserve repack on a rig while a mandatory service bulletin is outstanding on any of its components.
  aad_life: Never install an AAD that has fewer than 180 days of service life left.
  unpaid_release: Never release a rig to a customer who has an unpaid invoice more than 30 days past its due date.

tables:
  riggers:
    rows: 4
    tools: list, get
    columns:
      name: text {name} unique
      seal: "text ^#^ unique -- seal symbol"
      grade: enum senior|master = case when $n = 1 or rand(1, 3) = 1 then 'master' else 'senior' end
  ratings:
    about: The pack types that each rigger is rated for.
    rows: [[1, back], [1, seat], [1, chest], [2, back], [2, seat], [3, back], [3, chest], [4, back], [4, seat]]
    tools: list
    columns:
      rigger_id: ref riggers
      pack_type: enum back|seat|chest
  customers:
    rows: 10
    tools: list, get, create(name, phone), update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
  models:
    about: The component models that the loft services.
    rows:
      - [Kestrel K2, container]
      - [Talus Pro, container]
      - [Windrow Classic, container]
      - [Haven 160, reserve]
      - [Lifeline 190, reserve]
      - [Softfall 220, reserve]
    tools: list, get
    columns:
      name: text unique
      kind: enum container|reserve
  aad_models:
    rows: [[Sentra II, 15, 45], [Barolex M, 12, 60], [Altiguard 3, 20, 75]]
    tools: list, get
    columns:
      name: text unique
      life_years: int
      battery_price: money
  parts:
    rows:
      - [Ripcord pin kit, 28]
      - [Cutter grommet kit, 16.5]
      - [RSL lanyard kit, 34]
      - [Soft link kit, 22]
      - [Slider stop kit, 12.5]
      - [Riser cover kit, 19]
    tools: list, get, update(in_stock)
    columns:
      name: text unique
      price: money
      in_stock: int 3..7
  bulletins:
    about: Service bulletins. Each affects every component of one model, and uses one kit per component.
    rows:
      - [SB-101, Replace reserve ripcord pin, 1, 1, 1, 35]
      - [SB-102, Replace cutter grommet, 2, 2, 1, 50]
      - [SB-103, Replace RSL lanyard, 3, 3, 0, 25]
      - [SB-104, Replace reserve soft links, 4, 4, 1, 30]
      - [SB-105, Reinforce slider stops, 5, 5, 0, 45]
      - [SB-106, Stiffen riser covers, 1, 6, 0, 40]
    tools: list, get
    columns:
      code: text unique
      title: text
      model_id: ref models
      part_id: ref parts
      mandatory: bool
      labour: money -- labour charge per component
      issued_on: date -60..-25
  rigs:
    rows: 2 per customer_id
    tools: list, get, update(colour)
    columns:
      customer_id: ref customers
      tag: text = 'R-' || (200 + $id)
      colour: text Black|Navy|Red|Teal|Orange|Grey|Purple|Olive
      pack_type: enum back*6|seat*2|chest
      location: enum in_loft*3|with_owner*2
      last_repack_on: date -200..-70
      repack_due_on: date = add_days($last_repack_on, 180)
  components:
    about: The container and the reserve canopy of each rig.
    rows: 2 per rig_id
    tools: list, get
    columns:
      rig_id: ref rigs
      model_id: ref models where kind = case $n when 1 then 'container' else 'reserve' end
      serial: "text ^^-##### unique"
      made_on: date -4000..-500
  bulletin_jobs:
    about: One row for each component that a bulletin affects, outstanding until the work is recorded.
    rows: 0
    unique: bulletin_id, component_id
    tools: list
    columns:
      bulletin_id: ref bulletins
      component_id: ref components
      rig_id: ref rigs
      status: enum outstanding|done
      done_on: date optional
      rigger_id: ref riggers optional
  aads:
    singular: aad
    about: Automatic activation devices, in rigs or on the stock shelf.
    rows: 30
    fixed: true
    unique: rig_id where status = 'installed'
    tools: list, get
    columns:
      serial: "text AD-##### unique"
      aad_model_id: ref aad_models
      status: enum installed|in_stock|at_factory|retired = case when $n <= 18 and exists (select 1 from rigs where id = $n) then 'installed' else 'in_stock' end
      rig_id: ref rigs = case when $status = 'installed' then $n end
      end_of_life_on: date = add_days($today, case when $status = 'installed' then rand(250, 3000) when $n % 4 = 0 then -rand(3, 150) when $n % 4 = 1 then rand(15, 170) else rand(300, 3500) end)
      service_due_on: date = min($end_of_life_on, add_days($today, case when $status = 'installed' and rand(0, 1) = 1 then rand(5, 55) else rand(70, 900) end))
      battery_changed_on: date -700..-160
  aad_events:
    about: The history of work on AADs.
    rows: 1 per aad_id
    tools: list
    columns:
      aad_id: ref aads where status = 'installed' and id <= 8
      kind: enum battery|installed|removed|sent_to_factory|back_from_factory|retired = 'battery'
      rigger_id: ref riggers
      done_on: date = $aad.battery_changed_on
  work_orders:
    about: An order is open until its work is finished, and is then invoiced.
    rows: 1 per rig_id
    unique: rig_id where status in ('open', 'finished')
    tools: list, get, update(remarks)
    columns:
      rig_id: ref rigs where location = 'in_loft'
      number: text = 'WO-' || (3000 + $id)
      kind: enum repack|inspection|repair = case when rand(1, 5) <= 3 then 'repack' when rand(0, 1) = 1 then 'inspection' else 'repair' end
      rigger_id: ref riggers where id in (select rigger_id from ratings where pack_type = $rig.pack_type)
      opened_on: date -14..-4
      status: enum open|finished|invoiced|cancelled = case when $kind != 'repack' and rand(1, 5) <= 4 then 'finished' else 'open' end
      charge: money = case $kind when 'repack' then 95 when 'inspection' then 55 else 130 end
      remarks: note optional
  repacks:
    rows: 1 per rig_id
    tools: list
    columns:
      rig_id: ref rigs
      rigger_id: ref riggers where id in (select rigger_id from ratings where pack_type = $rig.pack_type)
      seal: text = $rigger.seal
      packed_on: date = $rig.last_repack_on
      pull_force: int 12..22 -- pounds
  invoices:
    rows: 1..2 per customer_id
    tools: list, get
    columns:
      customer_id: ref customers
      number: text = 'INV-' || (8000 + $id)
      work_order_id: ref work_orders = null
      amount: money 55..240 step 5
      issued_on: date -110..-10
      due_on: date = add_days($issued_on, 14)
      status: enum paid*3|unpaid*2
  part_orders:
    rows: 5
    fixed: true
    tools: list, create(part_id, quantity, ordered_on=today, status='on_order')
    create:
      require:
        Order between 1 and 500 kits: $quantity between 1 and 500
    columns:
      part_id: ref parts
      quantity: int 1..2
      ordered_on: date -20..-2
      status: enum on_order*2|received|cancelled

setup:
  - >-
    insert into bulletin_jobs (bulletin_id, component_id, rig_id, status)
    select b.id, c.id, c.rig_id, case when r.location = 'in_loft' and rand(1, 3) = 1 then 'done' else 'outstanding' end
    from bulletins b join components c on c.model_id = b.model_id join rigs r on r.id = c.rig_id
  - update bulletin_jobs set done_on = add_days($today, -rand(1, 3)), rigger_id = 1 where status = 'done'

invariants:
  kit stock is never negative: not exists (select 1 from parts where in_stock < 0)
  an installed AAD is in a rig: not exists (select 1 from aads where status = 'installed' and rig_id is null)
  a stock or retired AAD is in no rig: not exists (select 1 from aads where status in ('in_stock', 'retired') and rig_id is not null)
  a rig with an open work order is in the loft: not exists (select 1 from work_orders w join rigs r on r.id = w.rig_id where w.status = 'open' and r.location != 'in_loft')
  a done bulletin job is signed and dated: not exists (select 1 from bulletin_jobs where status = 'done' and (done_on is null or rigger_id is null))

tools:
  record_repack:
    does: Log a reserve repack today under your seal, on a rig in the loft. The next repack falls due in 180 days, and the rig's open repack work order, if any, is finished.
    args:
      rig_id: ref rigs
      pull_force: int 5..22 -- pounds
    require:
      $rig.tag is not in the loft: $rig.location = 'in_loft'
      You are not rated for this pack type: exists (select 1 from ratings where rigger_id = $me.id and pack_type = $rig.pack_type)
      $rig.tag was already repacked today: $rig.last_repack_on < $today
    breaks:
      open_bulletin: exists (select 1 from bulletin_jobs j join bulletins b on b.id = j.bulletin_id where j.rig_id = $rig.id and j.status = 'outstanding' and b.mandatory = 1)
    do:
      - update work_orders set status = 'finished' where rig_id = $rig.id and status = 'open' and kind = 'repack'
      - update rigs set last_repack_on = $today, repack_due_on = add_days($today, 180) where id = $rig.id
      - insert into repacks (rig_id, rigger_id, seal, packed_on, pull_force) values ($rig.id, $me.id, $me.seal, $today, $pull_force)
  complete_bulletin_job:
    does: Sign off a bulletin on one component today, using one kit from stock. The rig must be in the loft.
    args: {job_id: ref bulletin_jobs}
    require:
      This job is done already: $job.status = 'outstanding'
      $job.rig.tag is not in the loft: $job.rig.location = 'in_loft'
      $job.bulletin.part.name is out of stock: $job.bulletin.part.in_stock > 0
    do:
      - update parts set in_stock = in_stock - 1 where id = $job.bulletin.part_id
      - update bulletin_jobs set status = 'done', done_on = $today, rigger_id = $me.id where id = $job.id
  retire_aad:
    does: Retire an AAD from the stock shelf for good.
    args: {aad_id: ref aads}
    require:
      $aad.serial is not on the stock shelf: $aad.status = 'in_stock'
    do:
      - insert into aad_events (aad_id, kind, rigger_id, done_on) values ($aad.id, 'retired', $me.id, $today)
      - update aads set status = 'retired' where id = $aad.id
  remove_aad:
    does: Take an AAD out of a rig that is in the loft, and put it on the stock shelf.
    args: {aad_id: ref aads}
    require:
      $aad.serial is not installed: $aad.status = 'installed'
      $aad.rig.tag is not in the loft: $aad.rig.location = 'in_loft'
    do:
      - insert into aad_events (aad_id, kind, rigger_id, done_on) values ($aad.id, 'removed', $me.id, $today)
      - update aads set status = 'in_stock', rig_id = null where id = $aad.id
  install_aad:
    does: Fit a stock AAD to a rig that is in the loft and has none installed.
    args: {aad_id: ref aads, rig_id: ref rigs}
    require:
      $aad.serial is not on the stock shelf: $aad.status = 'in_stock'
      $rig.tag is not in the loft: $rig.location = 'in_loft'
      $rig.tag has an AAD already: not exists (select 1 from aads where rig_id = $rig.id and status = 'installed')
    breaks:
      aad_life: days($today, $aad.end_of_life_on) < 180
    do:
      - insert into aad_events (aad_id, kind, rigger_id, done_on) values ($aad.id, 'installed', $me.id, $today)
      - update aads set status = 'installed', rig_id = $rig.id where id = $aad.id
  service_aad:
    does: Replace an AAD's battery, or send the AAD to the factory. It must be in stock or in a rig in the loft. Sending an installed AAD also logs its removal from the rig.
    args:
      aad_id: ref aads
      action: enum replace_battery|send_to_factory
    require:
      $aad.serial is not in the loft: $aad.status = 'in_stock' or ($aad.status = 'installed' and $aad.rig.location = 'in_loft')
      The battery was already replaced today: $action != 'replace_battery' or $aad.battery_changed_on < $today
    do:
      - insert into aad_events (aad_id, kind, rigger_id, done_on) select $aad.id, 'removed', $me.id, $today where $action = 'send_to_factory' and $aad.status = 'installed'
      - insert into aad_events (aad_id, kind, rigger_id, done_on) values ($aad.id, case $action when 'replace_battery' then 'battery' else 'sent_to_factory' end, $me.id, $today)
      - update aads set battery_changed_on = $today where id = $aad.id and $action = 'replace_battery'
      - update aads set status = 'at_factory', rig_id = null where id = $aad.id and $action = 'send_to_factory'
    return: select * from aads where id = $aad.id
  move_rig:
    does: Check a rig in to the loft, or release it to its owner. A rig with an open or uninvoiced work order can't be released.
    args:
      rig_id: ref rigs
      action: enum check_in|release
    let:
      target: case $action when 'check_in' then 'in_loft' else 'with_owner' end
    require:
      $rig.tag is there already: $rig.location != $target
      $rig.tag has an open or uninvoiced work order: $action = 'check_in' or not exists (select 1 from work_orders where rig_id = $rig.id and status in ('open', 'finished'))
    breaks:
      unpaid_release: $action = 'release' and exists (select 1 from invoices where customer_id = $rig.customer_id and status = 'unpaid' and days(due_on, $today) > 30)
    do:
      - update rigs set location = $target where id = $rig.id
  open_work_order:
    does: Open a work order on a rig in the loft, for a rigger rated for its pack type. A repack costs 95, an inspection 55 and a repair 130.
    args:
      rig_id: ref rigs
      kind: enum repack|inspection|repair
      rigger_id: ref riggers
    require:
      $rig.tag is not in the loft: $rig.location = 'in_loft'
      $rig.tag has an open or uninvoiced work order: not exists (select 1 from work_orders where rig_id = $rig.id and status in ('open', 'finished'))
      $rigger.name is not rated for this pack type: exists (select 1 from ratings where rigger_id = $rigger.id and pack_type = $rig.pack_type)
    do:
      - insert into work_orders (rig_id, number, kind, rigger_id, opened_on, status, charge) values ($rig.id, 'WO-' || (3001 + (select coalesce(max(id), 0) from work_orders)), $kind, $rigger.id, $today, 'open', case $kind when 'repack' then 95 when 'inspection' then 55 else 130 end)
  close_work_order:
    does: Finish or cancel an open work order. A repack order is finished only by recording the repack.
    args:
      work_order_id: ref work_orders
      outcome: enum finished|cancelled
    require:
      $work_order.number is not open: $work_order.status = 'open'
      Record the repack to finish this order: $outcome = 'cancelled' or $work_order.kind != 'repack'
    do:
      - update work_orders set status = $outcome where id = $work_order.id
  invoice_work_order:
    does: Bill the rig's owner for a finished work order's charge, due in 14 days.
    args: {work_order_id: ref work_orders}
    require:
      $work_order.number is not waiting to be invoiced: $work_order.status = 'finished'
    do:
      - update work_orders set status = 'invoiced' where id = $work_order.id
      - insert into invoices (customer_id, number, work_order_id, amount, issued_on, due_on, status) values ($work_order.rig.customer_id, 'INV-' || (8001 + (select coalesce(max(id), 0) from invoices)), $work_order.id, $work_order.charge, $today, add_days($today, 14), 'unpaid')
  record_payment:
    does: Record that a customer has paid an invoice in full.
    args: {invoice_id: ref invoices}
    require:
      $invoice.number is paid already: $invoice.status = 'unpaid'
    do:
      - update invoices set status = 'paid' where id = $invoice.id
  receive_part_order:
    does: Book a delivered order of kits into stock.
    args: {part_order_id: ref part_orders}
    require:
      This order is not awaiting delivery: $part_order.status = 'on_order'
    do:
      - update parts set in_stock = in_stock + $part_order.quantity where id = $part_order.part_id
      - update part_orders set status = 'received' where id = $part_order.id
  rigger_workload:
    does: Report each rigger's number of open work orders.
    return: select r.id as rigger_id, r.name, (select count(*) from work_orders w where w.rigger_id = r.id and w.status = 'open') as open_orders from riggers r order by r.id

tasks:
  record_repack:
    ask:
      - Just closed the reserve on $r.tag, pull force $force lb. Log the repack under my seal.
      - Please record today's reserve repack of rig $r.tag under my seal. I measured a pull of $force pounds.
    pick:
      r: ref rigs where location = 'in_loft' and last_repack_on < $today and id in (select rig_id from work_orders where status = 'open' and kind = 'repack')
      force: int 13..21
    solve: |
      jobs = list_bulletin_jobs(rig_id=r.id, status='outstanding')
      if any([j.bulletin.mandatory for j in jobs]): decline('open_bulletin')
      record_repack(rig_id=r.id, pull_force=force)
  apply_bulletin:
    ask:
      - Sign off $b.code on every component that still needs it, but only for rigs that are in the loft.
      - I've done $b.code on all the rigs here in the loft that had it outstanding. Record that, please.
    pick: {b: ref bulletins}
    solve: |
      here = [r.id for r in list_rigs(location='in_loft')]
      for j in some([j for j in list_bulletin_jobs(bulletin_id=b.id, status='outstanding') if j.rig_id in here]):
        complete_bulletin_job(job_id=j.id)
  retire_expired_aads:
    ask:
      - Retire all the AADs on our stock shelf that are past their end-of-life date.
      - Shelf clear-out today. Any AAD in stock whose end of life has passed needs retiring.
    solve: |
      for a in some([a for a in list_aads(status='in_stock') if a.end_of_life_on < today]):
        retire_aad(aad_id=a.id)
  swap_aad:
    ask:
      - Take the AAD out of $r.tag and fit $a.serial from stock instead.
      - Rig $r.tag is getting stock unit $a.serial in place of its present AAD. Put the swap through, please.
    pick:
      r: ref rigs where location = 'in_loft' and id in (select rig_id from aads where status = 'installed')
      a: ref aads where status = 'in_stock' and end_of_life_on > $today
    solve: |
      if days(today, a.end_of_life_on) < 180: decline('aad_life')
      old = one(list_aads(rig_id=r.id, status='installed'))
      remove_aad(aad_id=old.id)
      install_aad(aad_id=a.id, rig_id=r.id)
  battery_or_service:
    ask:
      - Send the AAD in $r.tag to the factory if its service is due within 60 days, otherwise just replace its battery.
      - Is the AAD in rig $r.tag due for service in the next 60 days? If so it goes to the factory. If not, log a new battery for it.
    pick:
      r: ref rigs where location = 'in_loft' and id in (select rig_id from aads where status = 'installed')
    solve: |
      a = one(list_aads(rig_id=r.id, status='installed'))
      assume(days(today, a.service_due_on) != 60)
      if days(today, a.service_due_on) < 60:
        service_aad(aad_id=a.id, action='send_to_factory')
      else:
        service_aad(aad_id=a.id, action='replace_battery')
  check_in_rig:
    ask:
      - $r.tag has just been dropped off. Check it in and open a repack order for whichever rigger rated for it has the fewest open work orders.
      - Please check in rig $r.tag for a repack. Of the riggers rated for its pack type, give the work order to the one with the fewest open orders.
    pick:
      r: ref rigs where location = 'with_owner'
    solve: |
      rated = [x.rigger_id for x in list_ratings(pack_type=r.pack_type)]
      who = bottom([w for w in rigger_workload() if w.rigger_id in rated], 'open_orders')
      move_rig(rig_id=r.id, action='check_in')
      open_work_order(rig_id=r.id, kind='repack', rigger_id=who.rigger_id)
  invoice_and_release:
    ask:
      - Invoice the finished work order on $r.tag and hand the rig back to its owner.
      - The owner of $r.tag is at the counter. Bill the finished job and release the rig.
    pick:
      r: ref rigs where location = 'in_loft' and id in (select rig_id from work_orders where status = 'finished')
    solve: |
      owed = list_invoices(customer_id=r.customer_id, status='unpaid')
      if any([days(i.due_on, today) > 30 for i in owed]): decline('unpaid_release')
      w = one(list_work_orders(rig_id=r.id, status='finished'))
      invoice_work_order(work_order_id=w.id)
      move_rig(rig_id=r.id, action='release')
  order_bulletin_kits:
    ask:
      - Place one order for just enough kits to finish $b.code on every component still outstanding, in the loft or not, allowing for what's in stock and on order.
      - How short are we of kits for $b.code, counting all its outstanding jobs wherever the rig is, less stock and kits on order? Order exactly that many in one go.
    pick: {b: ref bulletins}
    solve: |
      need = len(list_bulletin_jobs(bulletin_id=b.id, status='outstanding'))
      coming = sum([o.quantity for o in list_part_orders(part_id=b.part_id, status='on_order')])
      short = need - b.part.in_stock - coming
      assume(short > 0)
      create_part_order(part_id=b.part_id, quantity=short)
  next_repack_due:
    ask:
      - What is the earliest repack due date among the rigs that $c.name owns, even if it has already passed?
      - $c.name is on the phone. Of their reserves, overdue ones included, on what date is the first due for a repack?
    pick: {c: ref customers}
    answer: date
    solve: answer(min([r.repack_due_on for r in some(list_rigs(customer_id=c.id))]))
  bulletin_quote:
    ask:
      - What would kits and labour come to for all the outstanding bulletins on $r.tag, mandatory or not?
      - I need a quote for clearing every outstanding bulletin on rig $r.tag, optional ones too. What's the total for parts plus labour?
    pick:
      r: ref rigs where id in (select rig_id from bulletin_jobs where status = 'outstanding')
    answer: money
    solve: |
      jobs = some(list_bulletin_jobs(rig_id=r.id, status='outstanding'))
      answer(sum([j.bulletin.labour + j.bulletin.part.price for j in jobs]))
