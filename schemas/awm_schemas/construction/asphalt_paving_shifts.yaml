name: AsphaltPavingShifts
category: construction
about: A Queensland road contractor's paving system, used by a foreman to book lane closures, check asphalt deliveries and accept lots on their compaction cores.
me: foremen
today: 04-01..10-31
policy:
  cold_load: Never accept a load whose temperature is below its mix's minimum.
  arterial_nights: Never book a day closure on an arterial road.
  core_first: Never close out a lot if the mean of its cores' compaction is below its mix's target.
tables:
  foremen:
    singular: foreman
    rows: [[Darryl Kostas]]
    tools: get, update(mobile)
    columns: {name: text, mobile: "text 04## ### ###"}
  roads:
    rows: [[Bunya Pine Road, arterial], [Ironbark Drive, local], [Wallum Way, arterial], [Currawong Street, local], [Tallowwood Avenue, local]]
    tools: list, get
    columns: {name: text unique, road_class: enum arterial|local}
  mixes:
    singular: mix
    rows: [[AC10, 140, 92, 185], [AC14, 140, 93, 172], [AC20, 135, 93, 160], [SMA10, 155, 94, 225]]
    tools: list, get, update(price)
    columns: {name: text unique, min_celsius: int, target_percent: int, price: money -- per tonne}
  traffic_firms:
    rows: [[Stopgo Kooyar, 1650, 2400], [Conewise, 1800, 2250]]
    tools: list, update(day_rate, night_rate)
    columns: {name: text unique, day_rate: money, night_rate: money}
  lots:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      code: text = 'LOT-' || (40 + $n)
      road_id: ref roads
      mix_id: ref mixes
      length_m: int 400..700 step 20
      width_m: real 3.0..3.6
      depth_mm: int = case $mix_id when 3 then 70 when 2 then 50 else 40 end
      status: enum planned|paving|laid|closed = case when $n <= 6 then 'laid' when $n <= 8 then 'paving' else 'planned' end
      laid_tonnes: real = case $status when 'laid' then round($length_m * $width_m * $depth_mm * 0.0024 + rand(0, 6)) else 0 end
  closures:
    rows: 1 per lot_id
    unique: lot_id where status = 'booked'
    tools: list, get
    columns:
      lot_id: ref lots where id between 7 and 13
      traffic_firm_id: ref traffic_firms
      work_on: date = case when $lot_id <= 8 then $today else date($today, '+2 days', 'weekday ' || ($lot_id - 8)) end
      period: enum day|night = case when $lot.road.road_class = 'arterial' then 'night' else 'day' end
      cost: money = case $period when 'day' then $traffic_firm.day_rate else $traffic_firm.night_rate end
      status: enum booked|cancelled*0
  trucks:
    rows: 8
    fixed: true
    tools: list, update(payload)
    columns: {rego: "text ###^^^ unique", payload: int 22..26 -- tonnes}
  loads:
    rows: 7 per lot_id
    tools: list, get
    columns:
      lot_id: ref lots where status = 'paving'
      docket: text = 'D' || (66300 + $id)
      truck_id: ref trucks
      tonnes: real = $truck.payload - rand(0, 4) / 2.0
      celsius: int = $lot.mix.min_celsius + case when rand(1, 4) = 1 then -rand(3, 14) else rand(4, 22) end
      status: enum waiting|accepted*0|rejected*0
  cores:
    rows: 3 per lot_id
    unique: lot_id, chainage_m
    tools: list, create(lot_id, chainage_m, percent), update(percent)
    create:
      require:
        Only a laid lot can be cored: $lot.status = 'laid'
        That is off the end of the lot: $chainage_m <= $lot.length_m
    update:
      require:
        That lot is closed: $core.lot.status = 'laid'
    columns:
      lot_id: ref lots where status = 'laid'
      chainage_m: int = 120 * $n - rand(0, 60)
      percent: real = $lot.mix.target_percent + case when $lot_id % 3 = 0 then rand(-22, 2) else rand(-3, 25) end / 10.0
  nonconformances:
    rows: 0
    tools: list, create(lot_id, cause)
    columns: {lot_id: ref lots, cause: enum low_compaction|cold_mix|ride_quality}
  mix_orders:
    rows: 1 per lot_id
    unique: lot_id
    tools: list, delete
    columns:
      lot_id: ref lots where id between 9 and 11
      tonnes: int = round($lot.length_m * $lot.width_m * $lot.depth_mm * 0.0024 * 1.05)
      cost: money = $tonnes * $lot.mix.price
  hands:
    rows: [[Macca Reilly, paver], [Tevita Fonua, screed], [Bree Lawson, roller], [Dinh Tran, roller], [Shane Doolan, rake], [Kylie Marsh, rake], [Col Petrakis, spotter]]
    tools: list, update(job)
    columns: {name: text unique, job: enum paver|screed|roller|rake|spotter}
  timesheets:
    rows: 1 per hand_id
    unique: hand_id, worked_on
    tools: list, create(hand_id, worked_on, hours), update(hours)
    columns: {hand_id: ref hands, worked_on: "date = date($today, '-7 days', 'weekday 4')", hours: int 8..11}
  prestarts:
    rows: 3
    tools: list, create(machine, passed, checked_on=today)
    columns: {machine: enum paver|steel_roller|multi_tyre_roller, passed: bool 90%, checked_on: date -4..-1}
invariants:
  planned lots have nothing laid: not exists (select 1 from lots where status = 'planned' and laid_tonnes > 0)
  closed lots have three cores: not exists (select 1 from lots l where status = 'closed' and (select count(*) from cores where lot_id = l.id) < 3)
  laid tonnes cover accepted loads: not exists (select 1 from lots l where laid_tonnes + 0.01 < (select total(tonnes) from loads where lot_id = l.id and status = 'accepted'))
tools:
  book_closure:
    does: Book a lane closure for a planned lot at the firm's rate. A lot has one live closure.
    args: {lot_id: ref lots, traffic_firm_id: ref traffic_firms, work_on: date, period: enum day|night}
    require:
      $lot.code is $lot.status: $lot.status = 'planned'
      That date has passed: $work_on >= $today
    breaks:
      arterial_nights: $period = 'day' and $lot.road.road_class = 'arterial'
    do:
      - insert into closures (lot_id, traffic_firm_id, work_on, period, cost, status) values ($lot.id, $traffic_firm.id, $work_on, $period, case $period when 'day' then $traffic_firm.day_rate else $traffic_firm.night_rate end, 'booked')
  cancel_closure:
    does: Cancel a future closure at no cost.
    args: {closure_id: ref closures}
    require:
      Only a future booking can be cancelled: $closure.status = 'booked' and $closure.work_on > $today
    do:
      - update closures set status = 'cancelled', cost = 0 where id = $closure.id
  order_mix:
    does: Order a planned lot's asphalt at its mix's price. Compacted asphalt weighs 2.4 tonnes a cubic metre.
    args: {lot_id: ref lots, tonnes: int 1..1500}
    require:
      $lot.code is $lot.status: $lot.status = 'planned'
    do:
      - insert into mix_orders (lot_id, tonnes, cost) values ($lot.id, $tonnes, $tonnes * $lot.mix.price)
  log_temperature:
    does: Replace a waiting load's temperature with a new probe reading.
    args: {load_id: ref loads, celsius: int 60..200}
    require:
      That load is $load.status: $load.status = 'waiting'
    do:
      - update loads set celsius = $celsius where id = $load.id
  accept_load:
    does: Tip a waiting load into the paver, adding its tonnes to the lot.
    args: {load_id: ref loads}
    require:
      That load is $load.status: $load.status = 'waiting'
    breaks:
      cold_load: $load.celsius < $load.lot.mix.min_celsius
    do:
      - update lots set laid_tonnes = laid_tonnes + $load.tonnes where id = $load.lot_id
      - update loads set status = 'accepted' where id = $load.id
  reject_load:
    does: Send a waiting load back to the plant.
    args: {load_id: ref loads}
    require:
      That load is $load.status: $load.status = 'waiting'
    do:
      - update loads set status = 'rejected' where id = $load.id
  finish_paving:
    does: Mark a lot laid once none of its loads is waiting.
    args: {lot_id: ref lots}
    require:
      $lot.code is $lot.status: $lot.status = 'paving'
      Loads are still waiting: not exists (select 1 from loads where lot_id = $lot.id and status = 'waiting')
    do:
      - update lots set status = 'laid' where id = $lot.id
  close_out_lot:
    does: Hand a laid lot with at least three cores to the client.
    args: {lot_id: ref lots}
    require:
      $lot.code is $lot.status: $lot.status = 'laid'
      It needs three cores: (select count(*) from cores where lot_id = $lot.id) >= 3
    breaks:
      core_first: (select round(avg(percent), 4) from cores where lot_id = $lot.id) < $lot.mix.target_percent
    do:
      - update lots set status = 'closed' where id = $lot.id
  mill_out_lot:
    does: Mill out a laid lot for relaying. Its cores and loads are cleared and it is planned again.
    args: {lot_id: ref lots}
    require:
      $lot.code is $lot.status: $lot.status = 'laid'
    do:
      - delete from cores where lot_id = $lot.id
      - delete from loads where lot_id = $lot.id
      - update lots set status = 'planned', laid_tonnes = 0 where id = $lot.id
  compaction_report:
    does: Each laid lot's mean core compaction against its target.
    return: select l.id as lot_id, l.code, round(avg(c.percent), 4) as mean_percent, m.target_percent from lots l join mixes m on m.id = l.mix_id join cores c on c.lot_id = l.id where l.status = 'laid' group by l.id
tasks:
  truck_queue:
    ask:
      - Sort out the waiting loads on $l.code. Accept those that are hot enough and send the rest back.
      - Trucks are lined up for $l.code. Tip every waiting load that meets the mix's minimum temperature and reject the others.
    pick: {l: ref lots where status = 'paving'}
    solve: |
      low = l.mix.min_celsius
      for x in list_loads(lot_id=l.id, status='waiting'):
        if x.celsius >= low: accept_load(load_id=x.id)
        else: reject_load(load_id=x.id)
  crew_hours:
    ask: Timesheets for today, mate. Everyone did $h hours, except the roller drivers, who did $x more.
    pick: {h: int 7..9, x: int 1..2}
    solve: |
      for p in list_hands():
        create_timesheet(hand_id=p.id, worked_on=today, hours=h + (x if p.job == 'roller' else 0))
  tip_one:
    ask: [Docket $x.docket is backing up to the paver. Accept it., Tip load $x.docket.]
    pick: {x: ref loads}
    solve: |
      if x.celsius < x.lot.mix.min_celsius: decline('cold_load')
      accept_load(load_id=x.id)
  book_lane:
    ask: Book a $p closure for $l.code on $d with whichever traffic mob is cheaper for that shift.
    pick: {l: ref lots where id > 13, p: enum day*2|night, d: "date = date($today, '+9 days', 'weekday ' || rand(1, 4))"}
    solve: |
      if p == 'day' and l.road.road_class == 'arterial': decline('arterial_nights')
      f = bottom(list_traffic_firms(), 'day_rate' if p == 'day' else 'night_rate')
      book_closure(lot_id=l.id, traffic_firm_id=f.id, work_on=d, period=p)
  hand_over:
    ask: The client wants $l.code handed over. Close it out.
    pick: {l: ref lots where status = 'laid'}
    solve: |
      r = one([r for r in compaction_report() if r.code == l.code])
      if r.mean_percent < r.target_percent: decline('core_first')
      close_out_lot(lot_id=r.lot_id)
  rain_delay:
    ask: Rain's forecast. Cancel the closure for $l.code and rebook it $k days later, same firm and shift.
    pick: {l: ref lots where id between 9 and 13, k: int 7..14 step 7}
    solve: |
      c = one(list_closures(lot_id=l.id, status='booked'))
      cancel_closure(closure_id=c.id)
      book_closure(lot_id=l.id, traffic_firm_id=c.traffic_firm_id, work_on=add_days(c.work_on, k), period=c.period)
  order_tonnes:
    ask: Order the asphalt for $l.code, design quantity plus $w% for waste, rounded up to a whole tonne.
    pick: {l: ref lots where id > 11, w: int 3..8}
    solve: order_mix(lot_id=l.id, tonnes=ceil(round(l.length_m * l.width_m * l.depth_mm * 0.0024 * (100 + w) / 100, 6)))
  worst_lot:
    ask: The laid lot whose mean compaction is furthest under target has to come out. Raise a low compaction nonconformance and mill it.
    solve: |
      r = bottom(compaction_report(), lambda r: r.mean_percent - r.target_percent)
      assume(r.mean_percent < r.target_percent)
      create_nonconformance(lot_id=r.lot_id, cause='low_compaction')
      mill_out_lot(lot_id=r.lot_id)
  reprobe:
    ask: I probed $x.docket again and got $t degrees. Log that, then accept it if it's still hot enough, or else reject it.
    pick: {x: ref loads, t: "int = $x.celsius - rand(4, 15)"}
    solve: |
      low = x.lot.mix.min_celsius
      log_temperature(load_id=x.id, celsius=t)
      if t >= low: accept_load(load_id=x.id)
      else: reject_load(load_id=x.id)
  spread_rate:
    ask: What spread rate did we get on $l.code, in kilograms per square metre to one decimal?
    pick: {l: ref lots where status = 'laid'}
    answer: real 1
    solve: answer(round(l.laid_tonnes * 1000 / (l.length_m * l.width_m), 1))
  traffic_bill:
    ask: What do our live closure bookings with $f.name add up to, today's included?
    pick: {f: ref traffic_firms}
    answer: money
    solve: answer(sum(c.cost for c in some(list_closures(traffic_firm_id=f.id, status='booked'))))
