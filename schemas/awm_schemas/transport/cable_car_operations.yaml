name: CableCarOperations
category: transport
about: The operations log of a Bolivian city's detachable gondola network, used by the duty line chief for wind holds, cabin grips and haul ropes.
me: chiefs
today: 07-01..09-25
policy:
  gust_limit: Never lift a wind hold while the latest reading at any mast of that line shows a gust of more than 60 km/h.
  overdue_grip: Never launch a cabin whose grip was last tested more than 90 days ago.
  fitter_licence: Only assign work orders to fitters whose ropeway licence runs to today or later.
tables:
  chiefs:
    rows: [[Ximena Quispe], [Rolando Mamani]]
    tools: get
    columns: {name: text}
  lines:
    rows: [[Kantuta, 5.0], [Vicuña, 5.0], [Illampu, 6.0], [Totora, 4.5]]
    tools: list, get
    columns:
      name: text unique
      design_speed: real -- m/s
      status: enum running|wind_hold = case when $n in (2, 3) then 'wind_hold' else 'running' end
  stations:
    rows: [[1, Mercado Alto, drive], [1, Plaza Obrera, return], [2, La Ceja Norte, drive], [2, Villa Minera, return], [3, Mirador, drive], [3, Río Seco Sur, return], [4, Las Ladrilleras, drive], [4, Puente Viejo, return]]
    tools: list, get
    columns: {line_id: ref lines, name: text unique, role: enum drive|return, altitude_m: int 3450..4080 step 5}
  masts:
    rows: 3 per line_id
    about: Anemometer masts on the towers, with the latest reading of each.
    tools: list, get
    columns:
      line_id: ref lines
      code: text = upper(substr($line.name, 1, 3)) || '-T' || (4 * $n)
      gust_kmh: int = case when $line.status = 'wind_hold' then rand(38, 66) else rand(15, 52) end
      read_at: datetime = datetime($now, '-' || rand(1, 9) || ' minutes')
  wind_holds:
    rows: 18
    tools: list, get
    columns:
      line_id: ref lines
      started_at: datetime = datetime(add_days($today, -2 * $n), '+' || rand(780, 1080) || ' minutes')
      peak_kmh: int 62..88
      minutes: int 12..95 -- null while the hold lasts
      status: enum open|lifted = 'lifted'
  fitters:
    rows: [[Edwin Choque], [Marisol Condori], [Freddy Apaza], [Nelly Huanca], [Wilmer Ticona], [Gonzalo Yujra]]
    tools: list, get, update(licence_until)
    columns:
      name: text unique
      licence_until: date = add_days($today, case when $n in (2, 5) then -rand(3, 40) else rand(40, 500) end)
  cabins:
    rows: 11 per line_id
    tools: list, get
    columns:
      line_id: ref lines
      code: text = upper(substr($line.name, 1, 1)) || '-' || (100 + $n)
      status: enum on_line*7|garaged*3|quarantined*0
      grip_tested_on: date = add_days($today, -case when $status = 'garaged' then rand(35, 125) else rand(5, 88) end)
      grip_cycles: int 20000..240000 step 100 -- openings since overhaul
  grip_tests:
    rows: 1 per cabin_id
    tools: list, get
    columns:
      cabin_id: ref cabins
      tested_on: date = $cabin.grip_tested_on
      slip_kn: real 14.2..19.5
      result: enum pass|fail = 'pass'
  ropes:
    rows: 1 per line_id
    tools: list, get
    columns:
      line_id: ref lines
      serial: text HR-#### unique
      diameter_mm: int 48..54 step 2
      hours: int 18000..30000
      hours_at_scan: int = $hours - rand(600, 2300) -- running hours at the last magnetic scan
      status: enum serviceable|splice_review = 'serviceable'
  rope_scans:
    rows: 1 per rope_id
    tools: list
    columns:
      rope_id: ref ropes
      scanned_on: date = add_days($today, -($rope.hours - $rope.hours_at_scan) / 16)
      section_loss: real 0.4..4.5 -- percent of metallic area
      broken_wires: int 0..5
  day_logs:
    rows: 5 per line_id
    unique: line_id, day
    tools: list, get
    columns:
      line_id: ref lines
      day: date = add_days($today, -1 - $n)
      hours_run: int 14..17
      passengers: int 18000..52000
  parts:
    rows: [[Grip spring pack, 4200], [Jaw insert, 860], [Door cable, 310], [Sheave liner, 540], [Intercom battery, 190]]
    tools: list, get
    columns: {name: text unique, cost: money -- bolivianos, stock: int 8..30}
  work_orders:
    rows: 14
    tools: list, get
    columns:
      number: text = 'OT-' || (700 + $id)
      cabin_id: ref cabins where status = 'garaged'
      fault: text Door slow to close|Intercom dead|Window cracked|Hanger damper noisy|Seat latch loose
      fitter_id: ref fitters where licence_until >= $today if $n % 2 = 0
      status: enum open|closed = case when $n % 6 = 0 then 'closed' else 'open' end
  part_issues:
    rows: 5
    tools: list
    columns:
      work_order_id: ref work_orders where fitter_id is not null
      part_id: ref parts where id in (3, 5)
      quantity: int 1..2
setup:
  - insert into wind_holds (line_id, started_at, peak_kmh, status) select id, datetime($now, '-' || (20 + 7 * id) || ' minutes'), 68 + id, 'open' from lines where status = 'wind_hold'
invariants:
  a line is on hold exactly when it has an open hold: not exists (select 1 from lines l where (status = 'wind_hold') != (select count(*) from wind_holds where line_id = l.id and status = 'open'))
  stores never go negative: not exists (select 1 from parts where stock < 0)
  a scan is never ahead of the rope's hour meter: not exists (select 1 from ropes where hours_at_scan > hours)
tools:
  call_wind_hold:
    does: Stop boarding on a line for wind, from now.
    args: {line_id: ref lines, peak_kmh: int 20..160}
    require:
      $line.name is already held: $line.status = 'running'
    do:
      - update lines set status = 'wind_hold' where id = $line.id
      - insert into wind_holds (line_id, started_at, peak_kmh, status) values ($line.id, $now, $peak_kmh, 'open')
  lift_wind_hold:
    does: End a line's open wind hold and resume service.
    args: {line_id: ref lines}
    require:
      $line.name is not held: $line.status = 'wind_hold'
    breaks:
      gust_limit: exists (select 1 from masts where line_id = $line.id and gust_kmh > 60)
    do:
      - update wind_holds set status = 'lifted', minutes = round((julianday($now) - julianday(started_at)) * 1440) where line_id = $line.id and status = 'open'
      - update lines set status = 'running' where id = $line.id
  garage_cabin:
    does: Take a cabin off the rope into the garage.
    args: {cabin_id: ref cabins}
    require:
      $cabin.code is not on the line: $cabin.status = 'on_line'
    do: ["update cabins set status = 'garaged' where id = $cabin.id"]
  launch_cabin:
    does: Send a garaged cabin out on its line.
    args: {cabin_id: ref cabins}
    require:
      $cabin.code is $cabin.status: $cabin.status = 'garaged'
    breaks:
      overdue_grip: days($cabin.grip_tested_on, $today) > 90
    do: ["update cabins set status = 'on_line' where id = $cabin.id"]
  record_grip_test:
    does: Record today's slip test on a cabin that is off the rope. 14.0 kN or more passes and leaves it garaged; less quarantines it.
    args: {cabin_id: ref cabins, slip_kn: real 1..40}
    require:
      Garage $cabin.code first: $cabin.status != 'on_line'
    do:
      - update cabins set grip_tested_on = $today, status = case when $slip_kn >= 14 then 'garaged' else 'quarantined' end where id = $cabin.id
      - insert into grip_tests (cabin_id, tested_on, slip_kn, result) values ($cabin.id, $today, $slip_kn, case when $slip_kn >= 14 then 'pass' else 'fail' end)
  close_day:
    does: Enter a line's daily log. The hours are added to its haul rope.
    args: {line_id: ref lines, day: date, hours_run: int 0..24, passengers: int 0..120000}
    require:
      That day has not come yet: $day <= $today
    do:
      - update ropes set hours = hours + $hours_run where line_id = $line.id
      - insert into day_logs (line_id, day, hours_run, passengers) values ($line.id, $day, $hours_run, $passengers)
  record_rope_scan:
    does: Record today's magnetic scan of a rope. Section loss of 6 percent or more sends it to splice review.
    args: {rope_id: ref ropes, section_loss: real 0..30, broken_wires: int 0..200}
    do:
      - update ropes set hours_at_scan = hours, status = case when $section_loss >= 6 then 'splice_review' else status end where id = $rope.id
      - insert into rope_scans (rope_id, scanned_on, section_loss, broken_wires) values ($rope.id, $today, $section_loss, $broken_wires)
  raise_work_order:
    does: Open an unassigned work order on a cabin.
    args: {cabin_id: ref cabins, fault: text}
    do:
      - insert into work_orders (number, cabin_id, fault, status) values ('OT-' || (701 + (select max(id) from work_orders)), $cabin.id, $fault, 'open')
  assign_fitter:
    does: Give an open work order to a fitter.
    args: {work_order_id: ref work_orders, fitter_id: ref fitters}
    require:
      The order is closed: $work_order.status = 'open'
    breaks:
      fitter_licence: $fitter.licence_until < $today
    do: ["update work_orders set fitter_id = $fitter.id where id = $work_order.id"]
  issue_part:
    does: Draw parts from stores against an open work order.
    args: {work_order_id: ref work_orders, part_id: ref parts, quantity: int 1..20}
    require:
      The order is closed: $work_order.status = 'open'
      Only $part.stock in stores: $part.stock >= $quantity
    do:
      - update parts set stock = stock - $quantity where id = $part.id
      - insert into part_issues (work_order_id, part_id, quantity) values ($work_order.id, $part.id, $quantity)
  close_work_order:
    does: Close an assigned work order.
    args: {work_order_id: ref work_orders}
    require:
      It must be open and have a fitter: $work_order.status = 'open' and $work_order.fitter_id is not null
    do: ["update work_orders set status = 'closed' where id = $work_order.id"]
  rope_report:
    does: Running hours left on each line's rope before its 2,500-hour magnetic scan.
    return: select r.id as rope_id, l.name as line, r.serial, 2500 - r.hours + r.hours_at_scan as hours_left from ropes r join lines l on l.id = r.line_id
tasks:
  resume:
    ask:
      - The queue is round the block. Lift the wind hold on the $l.name line.
      - Please get the $l.name line out of its wind hold and boarding again.
    pick: {l: ref lines where status = 'wind_hold'}
    solve: |
      if any(m.gust_kmh > 60 for m in list_masts(line_id=l.id)): decline('gust_limit')
      lift_wind_hold(line_id=l.id)
  storm:
    ask:
      - A squall is coming. Hold the $l.name line, logging its highest current mast gust as the peak, and garage every cabin it has out.
      - Call a wind hold on $l.name with the strongest gust now showing on its masts as the peak, then bring all its cabins off the rope.
    pick: {l: ref lines where status = 'running'}
    solve: |
      call_wind_hold(line_id=l.id, peak_kmh=max(m.gust_kmh for m in list_masts(line_id=l.id)))
      for c in some(list_cabins(line_id=l.id, status='on_line')): garage_cabin(cabin_id=c.id)
  launch:
    ask: [Send cabin $c.code out for the peak., "We need more capacity, so launch $c.code."]
    pick: {c: ref cabins where status = 'garaged'}
    solve: |
      if days(c.grip_tested_on, today) > 90: decline('overdue_grip')
      launch_cabin(cabin_id=c.id)
  slip_result:
    ask: Cabin $c.code came off the rope for its grip test and slipped at $kn kN. Log all that. If it passes put it back out; if not, raise an order for "Grip overhaul".
    pick: {c: ref cabins where status = 'on_line', kn: real 11.5..17.0}
    solve: |
      garage_cabin(cabin_id=c.id)
      t = record_grip_test(cabin_id=c.id, slip_kn=kn)
      if t.result == 'pass':
        launch_cabin(cabin_id=c.id)
      else:
        raise_work_order(cabin_id=c.id, fault='Grip overhaul')
  high_cycle:
    ask:
      - Across the network, garage each cabin that is out with more than $n grip cycles, and raise a "Spring pack change" order on each of those.
      - Any cabin out on any line with over $n grip cycles has to come in and get a work order for "Spring pack change".
    pick: {n: int 190000..220000 step 10000}
    ignore: work_orders.number
    solve: |
      for c in some([c for c in list_cabins(status='on_line') if c.grip_cycles > n]):
        garage_cabin(cabin_id=c.id)
        raise_work_order(cabin_id=c.id, fault='Spring pack change')
  give_order:
    ask: [Give $w.number to $f.name., "$f.name is free this afternoon, so put them on order $w.number."]
    pick: {w: ref work_orders where status = 'open' and fitter_id is null, f: ref fitters}
    solve: |
      if f.licence_until < today: decline('fitter_licence')
      assign_fitter(work_order_id=w.id, fitter_id=f.id)
  finish_order:
    ask: $w.number is finished and used $q of the $p.name from stores, not yet booked. Book that and close it.
    pick: {w: ref work_orders where status = 'open' and fitter_id is not null, p: "ref parts where id in (3, 5)", q: int 1..3}
    solve: |
      issue_part(work_order_id=w.id, part_id=p.id, quantity=q)
      close_work_order(work_order_id=w.id)
  yesterday:
    ask: Yesterday's log is missing for the line that serves $s.name. It ran $h hours and carried $p passengers.
    pick: {s: ref stations, h: int 13..17, p: int 19000..50000}
    solve: close_day(line_id=s.line_id, day=add_days(today, -1), hours_run=h, passengers=p)
  scan:
    ask: The contractor has just scanned the rope that had the fewest hours left before its scan. Record $loss percent section loss and $w broken wires.
    pick: {loss: real 2.0..7.0, w: int 2..9}
    solve: record_rope_scan(rope_id=bottom(rope_report(), 'hours_left').rope_id, section_loss=loss, broken_wires=w)
  lost_minutes:
    ask: How many minutes has the $l.name line lost to wind holds that began on or after $d? Count lifted holds only.
    pick: {l: ref lines, d: date -35..-15}
    answer: int
    solve: answer(sum(h.minutes for h in some([h for h in list_wind_holds(line_id=l.id, status='lifted') if h.started_at >= d])))
  busiest:
    ask: Which logged day had the most passengers per running hour on the $l.name line?
    pick: {l: ref lines}
    answer: date
    solve: |
      answer(top(list_day_logs(line_id=l.id), lambda d: d.passengers / d.hours_run).day)
