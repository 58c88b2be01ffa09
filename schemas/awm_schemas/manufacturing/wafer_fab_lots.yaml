name: WaferFabLots
category: manufacturing
about: The manufacturing execution system of a 300 mm fab in Hsinchu, used by a shift engineer to dispatch lots, reserve reticles and watch queue time.
me: engineers
today: 03-01..06-30
policy:
  queue_time: Never dispatch a lot that has waited at its step for longer than the step's queue time limit.
  hot_lot_cap: A customer may have at most 2 unfinished hot lots. Never raise another to hot beyond that.
  quality_holds: Holds with the reason spc_violation belong to Quality. Never release one.
  reticle_haze: Never reserve a reticle that has exposed 5000 wafers or more since its last cleaning.
tables:
  engineers:
    rows: [[Lin Yu-ting], [Chen Kuan-yu], [Huang Shu-fen], [Tsai Ming-hao]]
    tools: list, get, update(extension)
    owner: id
    public: true
    columns: {name: text, extension: "text 7####"}
  customers:
    rows: [[Lanyu Microsystems], [Qingtan Photonics], [Yushan Logic], [Beipu Sensors]]
    tools: list, get
    columns: {name: text unique}
  products:
    rows: [[LM28A, 1, 1840], [LM40C, 1, 2960], [QP55D, 2, 1210], [YL28F, 3, 760], [YL40B, 3, 1520], [BS65K, 4, 4300]]
    tools: list, get
    columns: {code: text unique, customer_id: ref customers, dies_per_wafer: int}
  areas:
    rows: [[Wet clean], [Diffusion], [Photo], [Etch], [Thin film], [CMP]]
    tools: list
    columns: {name: text unique}
  steps:
    about: The gate module route, in order.
    rows: [[1, Pre-gate clean, 1, null], [2, Gate oxidation, 2, 240], [3, Poly deposition, 5, 360], [4, Poly planarisation, 6, null], [5, Gate exposure, 3, 720], [6, Gate etch, 4, 480]]
    tools: list, get
    columns:
      seq: int
      name: text unique
      area_id: ref areas
      q_limit_min: int optional -- longest wait before track-in, in minutes; null for none
  machines:
    rows: [[WET01, 1], [WET02, 1], [FUR01, 2], [FUR02, 2], [SCN01, 3], [SCN02, 3], [ETC01, 4], [ETC02, 4], [CVD01, 5], [CVD02, 5], [CMP01, 6], [CMP02, 6]]
    tools: list, get
    columns:
      code: text unique
      area_id: ref areas
      state: enum up|maintenance = 'up'
      wafers_since_pm: int 200..9000
      ports: int = 4 -- lots it can hold at once
  reticles:
    rows: 2 per product_id
    tools: list, get
    columns:
      product_id: ref products
      code: text = $product.code || '-PO' || $n
      exposures: int 1500..7200 -- wafers since cleaning
  lots:
    rows: 56
    fixed: true
    tools: list, get, update(due_on)
    columns:
      code: text = 'N' || (8200 + $id)
      product_id: ref products
      step_id: ref steps
      wafers: int = 25 - max(0, rand(-6, 4))
      priority: enum normal|hot = case when rand(1, 5) = 1 and (select count(*) from lots l join products p on p.id = l.product_id where l.priority = 'hot' and p.customer_id = $product.customer_id) < 1 + $product.customer_id % 2 then 'hot' else 'normal' end
      status: enum waiting|running|held|finished = case when $n % 7 = 0 then 'held' when $n % 5 = 0 and $step_id != 5 then 'running' else 'waiting' end
      machine_id: ref machines where area_id = $step.area_id and (select count(*) from lots where machine_id = machines.id) < 3 if $status = 'running'
      arrived_at: datetime = datetime($now, '-' || rand(20, coalesce($step.q_limit_min, 600) * 5 / 4) || ' minutes') -- when it reached this step
      due_on: date 25..70
      reworks: int = 0
  holds:
    rows: 1 per lot_id
    tools: list
    columns:
      lot_id: ref lots where status = 'held'
      reason: enum spc_violation*2|engineering_review*2|customer_request|queue_time*0
      engineer_id: ref engineers
      open: bool = 1
  reservations:
    rows: 0
    unique: lot_id
    tools: list, delete
    delete:
      require:
        The lot is being exposed: $reservation.lot.status != 'running'
    columns: {lot_id: ref lots, reticle_id: ref reticles}
  moves:
    rows: 0
    tools: list
    columns: {lot_id: ref lots, step_id: ref steps, machine_id: ref machines, wafers: int, at: datetime}
  scrap_codes:
    rows: [[BRK, breakage], [SCR, scratches], [PRT, particles], [MIS, misprocessing]]
    tools: list
    columns: {code: text, cause: text}
  scraps:
    rows: 1 per lot_id
    tools: list
    columns:
      lot_id: ref lots where wafers < 25
      scrap_code_id: ref scrap_codes
      wafers: int = 25 - $lot.wafers
  measurements:
    about: Gate oxide thickness in angstroms.
    rows: 3 per lot_id
    tools: list, create(lot_id, site, thickness)
    columns:
      lot_id: ref lots where step_id = 3
      site: int = $n
      thickness: real 20.5..23.5
  pm_orders:
    rows: 0
    tools: list
    columns: {machine_id: ref machines, opened_at: datetime, status: enum open|closed}
  reticle_cleanings:
    rows: 0
    tools: list
    columns: {reticle_id: ref reticles, cleaned_on: date, exposures: int}
  passdowns:
    rows: 5
    owner: engineer_id
    public: true
    tools: list, create(area_id, message), update(message), delete
    columns:
      engineer_id: ref engineers
      area_id: ref areas
      message: text Monitor wafers running low|Load port 2 reads carriers slowly|Vendor on site tomorrow morning
  watches:
    singular: watch
    rows: 2 per engineer_id
    owner: engineer_id
    unique: engineer_id, lot_id
    tools: list, create(lot_id), delete
    columns: {engineer_id: ref engineers, lot_id: ref lots}
invariants:
  a lot is on a machine exactly when running: not exists (select 1 from lots where (status = 'running') != (machine_id is not null))
  a held lot has an open hold: not exists (select 1 from lots l where (status = 'held') != exists (select 1 from holds where lot_id = l.id and open))
  a lot has 1 to 25 wafers: not exists (select 1 from lots where wafers not between 1 and 25)
  ports are never overfilled: not exists (select 1 from machines m where ports < (select count(*) from lots where machine_id = m.id))
tools:
  queue_time_report:
    does: List the waiting lots at steps with a queue time limit, with the minutes left (negative once exceeded).
    return: select l.id as lot_id, l.code, s.name as step, s.q_limit_min - cast(round((julianday($now) - julianday(l.arrived_at)) * 1440) as int) as minutes_left from lots l join steps s on s.id = l.step_id where l.status = 'waiting' and s.q_limit_min is not null order by 4
  dispatch_lot:
    does: Track a waiting lot in to a machine of its step's area. Gate exposure needs a reticle reservation first.
    args: {lot_id: ref lots, machine_id: ref machines}
    require:
      $lot.code is $lot.status: $lot.status = 'waiting'
      $machine.code is down or in another area: $machine.state = 'up' and $machine.area_id = $lot.step.area_id
      $machine.code has no free port: (select count(*) from lots where machine_id = $machine.id) < $machine.ports
      Reserve a reticle first: $lot.step_id != 5 or exists (select 1 from reservations where lot_id = $lot.id)
    breaks:
      queue_time: round((julianday($now) - julianday($lot.arrived_at)) * 1440) > coalesce($lot.step.q_limit_min, 1000000)
    do: ["update lots set status = 'running', machine_id = $machine.id where id = $lot.id"]
  track_out:
    does: Finish a running lot's step. It waits at the next step, or is finished after the last. Its wafers are counted on the machine and on any reticle used.
    args: {lot_id: ref lots}
    require:
      $lot.code is not running: $lot.status = 'running'
    do:
      - insert into moves (lot_id, step_id, machine_id, wafers, at) values ($lot.id, $lot.step_id, $lot.machine_id, $lot.wafers, $now)
      - update machines set wafers_since_pm = wafers_since_pm + $lot.wafers where id = $lot.machine_id
      - update reticles set exposures = exposures + $lot.wafers where id in (select reticle_id from reservations where lot_id = $lot.id)
      - delete from reservations where lot_id = $lot.id
      - update lots set status = case when step_id = 6 then 'finished' else 'waiting' end, step_id = min(6, step_id + 1), machine_id = null, arrived_at = $now where id = $lot.id
  reserve_reticle:
    does: Reserve one of its product's reticles for a lot waiting at gate exposure.
    args: {lot_id: ref lots, reticle_id: ref reticles}
    require:
      $lot.code is not waiting at gate exposure: $lot.step_id = 5 and $lot.status = 'waiting'
      That reticle is for another product: $reticle.product_id = $lot.product_id
    breaks:
      reticle_haze: $reticle.exposures >= 5000
    do: ["insert into reservations (lot_id, reticle_id) values ($lot.id, $reticle.id)"]
  clean_reticle:
    does: Record a reticle's cleaning, which zeroes its exposure count.
    args: {reticle_id: ref reticles}
    require:
      $reticle.code is clean: $reticle.exposures > 0
    do:
      - insert into reticle_cleanings (reticle_id, cleaned_on, exposures) values ($reticle.id, $today, $reticle.exposures)
      - update reticles set exposures = 0 where id = $reticle.id
  hold_lot:
    does: Put a waiting lot on hold.
    args: {lot_id: ref lots, reason: enum spc_violation|engineering_review|customer_request|queue_time}
    require:
      $lot.code is $lot.status: $lot.status = 'waiting'
    do:
      - insert into holds (lot_id, reason, engineer_id, open) values ($lot.id, $reason, $me.id, 1)
      - update lots set status = 'held' where id = $lot.id
  release_lot:
    does: Close a lot's hold and return it to the queue. Its queue clock is not reset.
    args: {lot_id: ref lots}
    require:
      $lot.code is not held: $lot.status = 'held'
    breaks:
      quality_holds: exists (select 1 from holds where lot_id = $lot.id and open and reason = 'spc_violation')
    do:
      - update holds set open = 0 where lot_id = $lot.id
      - update lots set status = 'waiting' where id = $lot.id
  reclean_lot:
    does: Send a lot waiting for gate oxidation back to the pre-gate clean, counting one rework. Two reworks are the most allowed.
    args: {lot_id: ref lots}
    require:
      $lot.code is not waiting for gate oxidation: $lot.status = 'waiting' and $lot.step_id = 2
      The rework limit is reached: $lot.reworks < 2
    do: ["update lots set step_id = 1, reworks = reworks + 1, arrived_at = $now where id = $lot.id"]
  set_priority:
    does: Make an unfinished lot hot or normal.
    args: {lot_id: ref lots, priority: enum normal|hot}
    require:
      The lot is finished or has that priority: $lot.status != 'finished' and $lot.priority != $priority
    breaks:
      hot_lot_cap: $priority = 'hot' and (select count(*) from lots l join products p on p.id = l.product_id where l.priority = 'hot' and l.status != 'finished' and p.customer_id = $lot.product.customer_id) >= 2
    do: [update lots set priority = $priority where id = $lot.id]
  scrap_wafers:
    does: Scrap some of a lot's wafers.
    args: {lot_id: ref lots, wafers: int 1..24, scrap_code_id: ref scrap_codes}
    require:
      At least one wafer must remain: $wafers < $lot.wafers
    do:
      - insert into scraps (lot_id, scrap_code_id, wafers) values ($lot.id, $scrap_code.id, $wafers)
      - update lots set wafers = wafers - $wafers where id = $lot.id
  start_pm:
    does: Take an empty machine down for preventive maintenance.
    args: {machine_id: ref machines}
    require:
      $machine.code is down already: $machine.state = 'up'
      $machine.code still has lots on it: not exists (select 1 from lots where machine_id = $machine.id)
    do:
      - insert into pm_orders (machine_id, opened_at, status) values ($machine.id, $now, 'open')
      - update machines set state = 'maintenance' where id = $machine.id
  finish_pm:
    does: Bring a machine back up and zero its wafer count.
    args: {machine_id: ref machines}
    require:
      $machine.code is up: $machine.state = 'maintenance'
    do:
      - update pm_orders set status = 'closed' where machine_id = $machine.id
      - update machines set state = 'up', wafers_since_pm = 0 where id = $machine.id
tasks:
  dispatch:
    ask:
      - Track $l.code in on whichever machine for its step has run the fewest wafers since PM.
      - Dispatch lot $l.code, please. Use the machine in that area with the lowest wafer count since PM.
    pick: {l: "ref lots where status = 'waiting' and step_id in (2, 3, 6)"}
    solve: |
      r = one([r for r in queue_time_report() if r.code == l.code])
      assume(abs(r.minutes_left) > 3)
      if r.minutes_left < 0: decline('queue_time')
      m = bottom(list_machines(area_id=l.step.area_id, state='up'), 'wafers_since_pm')
      dispatch_lot(lot_id=l.id, machine_id=m.id)
  queue_sweep:
    ask:
      - Deal with every waiting lot that's over its queue time. Those at gate oxidation go back for a reclean, and the rest go on queue time hold.
      - Before handover, put all waiting lots that have blown Q-time on a queue time hold, except the gate oxidation ones, which should be recleaned instead.
    solve: |
      rows = queue_time_report()
      assume(all(r.minutes_left != 0 for r in rows))
      late = [r for r in rows if r.minutes_left < 0]
      assume(len(late) >= 6)
      for r in late:
        if r.step == 'Gate oxidation': reclean_lot(lot_id=r.lot_id)
        else: hold_lot(lot_id=r.lot_id, reason='queue_time')
  customer_stop:
    ask: ["$c.name have a design change coming and asked us to stop. Hold all their waiting lots as a customer request.", Put every waiting lot of $c.name on customer request hold.]
    pick: {c: ref customers}
    solve: |
      for p in list_products(customer_id=c.id):
        for l in list_lots(product_id=p.id, status='waiting'): hold_lot(lot_id=l.id, reason='customer_request')
  expedite:
    ask: [Sales is pushing for $l.code. Make it a hot lot., Upgrade lot $l.code to hot.]
    pick: {l: ref lots where priority = 'normal' and status != 'finished'}
    solve: |
      ids = [p.id for p in list_products(customer_id=l.product.customer_id)]
      if len([x for x in list_lots(priority='hot') if x.product_id in ids and x.status != 'finished']) >= 2: decline('hot_lot_cap')
      set_priority(lot_id=l.id, priority='hot')
  release:
    ask: [Release $l.code and add it to my watch list., "I want $l.code off hold, and on my watch list so I can follow it."]
    pick: {l: ref lots where status = 'held' and id not in (select lot_id from watches where engineer_id = $me.id)}
    solve: |
      if one(list_holds(lot_id=l.id, open=True)).reason == 'spc_violation': decline('quality_holds')
      release_lot(lot_id=l.id)
      create_watch(lot_id=l.id)
  reserve_mask:
    ask: [Reserve reticle $r.code for lot $l.code., Photo wants $r.code set aside for $l.code. Can you reserve it?]
    pick: {l: ref lots where status = 'waiting' and step_id = 5, r: ref reticles where product_id = $l.product_id}
    solve: |
      if r.exposures >= 5000: decline('reticle_haze')
      reserve_reticle(lot_id=l.id, reticle_id=r.id)
  drain_for_pm:
    ask: Everything running on $m.code has finished processing. Track it all out and take the machine down for PM.
    pick: {m: ref machines where id in (select machine_id from lots)}
    solve: |
      for l in list_lots(machine_id=m.id): track_out(lot_id=l.id)
      start_pm(machine_id=m.id)
  oxide_check:
    ask: Check the oxide on $l.code. If the mean of its sites is above $x angstroms, hold it for engineering review. Otherwise just put it on my watch list.
    pick: {l: ref lots where step_id = 3 and status = 'waiting', x: real 21.7..22.3}
    solve: |
      v = [m.thickness for m in some(list_measurements(lot_id=l.id))]
      assume(abs(sum(v) / len(v) - x) > 0.02)
      if sum(v) / len(v) > x: hold_lot(lot_id=l.id, reason='engineering_review')
      else: create_watch(lot_id=l.id)
  scrap_and_count:
    ask: We lost $k wafers from $l.code to $c.cause. Scrap them and tell me how many gross dies the lot has left.
    pick: {l: ref lots where status = 'waiting', k: int 2..4, c: ref scrap_codes}
    answer: int
    solve: |
      dies = l.product.dies_per_wafer
      answer(scrap_wafers(lot_id=l.id, wafers=k, scrap_code_id=c.id).wafers * dies)
  wip:
    ask: ["How many wafers are waiting at $s.name, not counting held lots?", "What's the queue at $s.name in wafers? Leave out held and running lots."]
    pick: {s: ref steps}
    answer: int
    solve: answer(sum(l.wafers for l in list_lots(step_id=s.id, status='waiting')))
  cleaned_masks:
    ask: The mask room has just cleaned every reticle that stood at $k exposures or more. Record the cleanings.
    pick: {k: int 4000..5500 step 500}
    solve: |
      for r in some(list_reticles(min={'exposures': k})): clean_reticle(reticle_id=r.id)
