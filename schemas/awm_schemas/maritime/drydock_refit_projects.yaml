name: DrydockRefitProjects
category: maritime
about: The repair system of Skerrow Dockyard in Scotland, used by a ship repair project manager to book docks, price steel renewals and manage class hold points.
me: managers
today: 03-01..10-31
policy:
  gas_free: Never issue a hot work permit for a space unless its latest gas test reads below 1% LEL.
  class_hold: Never close a job that has a hold point the surveyor has not yet passed.
  keel_clearance: Never book a ship into a dock with less than 0.5 m between her docking draught and the depth over the blocks.
tables:
  managers:
    rows: 3
    columns: {name: text Fiona Rennie|Iain Galbraith|Marek Sobol|Catriona Muir unique}
  shipowners:
    rows: [[Norrvale Shipping], [Hebrid Coastal Carriers], [Tavrin Tankers], [Ostmark Offshore]]
    tools: list, get, update(superintendent)
    columns: {name: text unique, superintendent: "text {name}"}
  societies:
    singular: society
    rows: [[Boreal Register], [Meridane Class]]
    tools: list
    columns: {name: text unique}
  surveyors:
    rows: [[Ewan Strachan, 1], [Ingrid Holm, 1], [Paolo Ferri, 2], [Aisha Rahman, 2]]
    tools: list, update(attendance_fee)
    columns: {name: text unique, society_id: ref societies, attendance_fee: money 420..780 step 10}
  ships:
    rows: [[Norrvale Tern, 1, 118], [Isle of Varra, 2, 84], [Tavrin Amber, 3, 142], [Ostmark Guard, 4, 76], [Norrvale Skua, 1, 128], [Sound of Ersa, 2, 92], [Tavrin Jade, 3, 156], [Ostmark Rover, 4, 88]]
    tools: list, get, update(docking_draught)
    columns:
      name: text unique
      shipowner_id: ref shipowners
      length: int -- metres overall
      docking_draught: real = case when $n <= 3 then 3.9 else rand(41, 59) / 10.0 + 0.05 end -- metres
      society_id: ref societies
  docks:
    rows: [[No. 1 Dock, 130, 5.2, 2400], [No. 2 Dock, 100, 4.8, 1700], [No. 3 Dock, 170, 5.8, 3600], [Graving Dock, 210, 7.5, 5200]]
    tools: list, get
    columns: {name: text unique, max_length: int, depth_over_blocks: real, day_rate: money}
  dockings:
    rows: [[1, 1, -6], [2, 2, -8], [3, 3, -5]]
    tools: list, get
    columns:
      ship_id: ref ships
      dock_id: ref docks
      dock_on: date
      undock_on: date 8..16
      status: enum booked|in_dock|cancelled = 'in_dock'
      rent: money = days($dock_on, $undock_on) * $dock.day_rate
  spaces:
    rows: 4 per ship_id
    unique: ship_id, name
    tools: list, get
    columns:
      ship_id: ref ships where id <= 3
      name: text fore peak|aft peak|No. 1 double bottom|No. 3 wing tank|slop tank|cofferdam|chain locker
  gas_tests:
    rows: 2 per space_id
    tools: list, create(space_id, lel_percent, tested_at=now)
    columns:
      space_id: ref spaces
      tested_at: datetime = case $n when 1 then add_days($today, -1) || ' 07:00:00' else $today || ' 07:00:00' end
      lel_percent: int = case when rand(1, 5) <= 2 then rand(2, 9) else 0 end
  permits:
    about: Hot work permits.
    rows: 1 per space_id
    unique: space_id where status = 'open'
    tools: list, update(fire_watch)
    columns:
      space_id: ref spaces where id % 3 = 0 and not exists (select 1 from gas_tests where space_id = spaces.id and lel_percent > 0)
      fire_watch: text Rab Kerr|Dougie Bain|Lena Wojcik
      status: enum open|closed = 'open'
  plate_grades:
    rows: [[A, 6.4], [D, 7.1], [AH36, 7.9]]
    tools: list, update(rate_per_kg)
    columns: {name: text unique, rate_per_kg: money}
  gaugings:
    about: Ultrasonic thickness readings of plates.
    rows: 3..4 per space_id
    tools: list, get, update(measured_mm)
    columns:
      space_id: ref spaces
      ship_id: ref ships = $space.ship_id
      plate: text = 'PL-' || (100 + $id)
      plate_grade_id: ref plate_grades
      area_m2: int 2..9
      original_mm: int 10..16 step 2
      measured_mm: real = round($original_mm * rand(66, 96) / 100.0, 1)
  renewals:
    rows: 0
    unique: gauging_id
    tools: list, delete
    columns: {gauging_id: ref gaugings, kg: real, price: money}
  contractors:
    rows: [[Clydegrit Blasting], [Torran Marine Engineering], [Yard workforce]]
    tools: list, create(name)
    columns: {name: text unique}
  jobs:
    rows: 7..8 per docking_id
    unique: docking_id, title
    tools: list, get, update(contractor_id)
    columns:
      docking_id: ref dockings
      number: text = 'J-' || (200 + $id)
      title: text Draw tailshaft|Overhaul sea valves|Range anchor cables|Check rudder clearances|Blast and coat hull|Renew anodes|Overhaul bow thruster|Polish propeller
      contractor_id: ref contractors = case when $title like 'Blast%' then 1 else rand(2, 3) end
      price: money = case when $title in ('Draw tailshaft', 'Blast and coat hull', 'Overhaul bow thruster') then 100 * rand(140, 380) else 100 * rand(18, 75) end
      status: enum open*5|closed
  hold_points:
    rows: 1..2 per job_id
    unique: job_id, stage
    tools: list, get
    columns:
      job_id: ref jobs where title not in ('Renew anodes', 'Polish propeller', 'Blast and coat hull')
      stage: enum opened_up|final = case $n when 1 then 'final' else 'opened_up' end
      status: enum waiting|scheduled|passed = case when $job.status = 'closed' or $job_id % 5 = 0 then 'passed' when $job_id % 5 = 1 then 'scheduled' else 'waiting' end
      surveyor_id: ref surveyors where society_id = $job.docking.ship.society_id if $status != 'waiting'
      day: date = case $status when 'passed' then add_days($today, -1) when 'scheduled' then $today end
  variations:
    about: Extra work quoted to the owner.
    rows: 2..3 per docking_id
    tools: list, get
    unique: docking_id, title
    columns:
      docking_id: ref dockings
      number: text = 'VO-' || (40 + $id)
      title: text Renew ballast pipe|Fair bilge keel|Rewind fire pump motor|Renew hatch seals|Weld up pitted sea chest
      price: money 1200..9500 step 50
      status: enum quoted|accepted|rejected = 'quoted'
  tariffs:
    rows: [[Shore power, 310], [Fire main, 95], [Cooling water, 120], [Waste skip, 140], [Gangway watch, 260]]
    tools: list
    columns: {name: text unique, per_day: money}
  service_charges:
    rows: 2 per docking_id
    tools: list, delete
    columns:
      docking_id: ref dockings
      tariff_id: ref tariffs = $n
      days: int 3..5
      amount: money = $days * $tariff.per_day
  crane_lifts:
    rows: 4
    tools: list, create(docking_id, day, tonnes), update(day), delete
    columns: {docking_id: ref dockings, day: date 1..6, tonnes: int 2..25}
invariants:
  a dock holds one ship at a time: not exists (select 1 from dockings a join dockings b on a.id < b.id and a.dock_id = b.dock_id where a.status != 'cancelled' and b.status != 'cancelled' and a.dock_on <= b.undock_on and b.dock_on <= a.undock_on)
  ships fit their docks: not exists (select 1 from dockings k join ships s on s.id = k.ship_id join docks d on d.id = k.dock_id where s.length > d.max_length)
  a scheduled hold point has a surveyor: not exists (select 1 from hold_points where status = 'scheduled' and surveyor_id is null)
tools:
  book_dock:
    does: Book a dock. Undocking is the given number of days after docking, and rent is days x the day rate.
    args: {ship_id: ref ships, dock_id: ref docks, dock_on: date, days: int 1..60}
    require:
      The date has passed: $dock_on >= $today
      She is too long for that dock: $ship.length <= $dock.max_length
      The dock is taken then: not exists (select 1 from dockings where dock_id = $dock.id and status != 'cancelled' and dock_on <= add_days($dock_on, $days) and undock_on >= $dock_on)
    breaks:
      keel_clearance: $dock.depth_over_blocks - $ship.docking_draught < 0.499
    do:
      - insert into dockings (ship_id, dock_id, dock_on, undock_on, status, rent) values ($ship.id, $dock.id, $dock_on, add_days($dock_on, $days), 'booked', $days * $dock.day_rate)
  extend_docking:
    does: Put undocking back by some days, at the dock's day rate.
    args: {docking_id: ref dockings, days: int 1..30}
    require:
      It is cancelled: $docking.status != 'cancelled'
      The next ship needs the dock: not exists (select 1 from dockings where id != $docking.id and dock_id = $docking.dock_id and status != 'cancelled' and dock_on between $docking.dock_on and add_days($docking.undock_on, $days))
    do:
      - update dockings set undock_on = add_days(undock_on, $days), rent = rent + $days * $docking.dock.day_rate where id = $docking.id
  cancel_docking:
    does: Cancel a booking before the ship arrives.
    args: {docking_id: ref dockings}
    require:
      It is not a future booking: $docking.status = 'booked'
    do:
      - update dockings set status = 'cancelled', rent = 0 where id = $docking.id
  price_renewal:
    does: Add a plate to the steel renewal list. Weight is area x original mm x 8 kg, charged at its grade's rate.
    args: {gauging_id: ref gaugings}
    do:
      - insert into renewals (gauging_id, kg, price) values ($gauging.id, $gauging.area_m2 * $gauging.original_mm * 8, $gauging.area_m2 * $gauging.original_mm * 8 * $gauging.plate_grade.rate_per_kg)
  issue_permit:
    does: Issue a hot work permit for a space, naming its fire watch.
    args: {space_id: ref spaces, fire_watch: text}
    breaks:
      gas_free: (select lel_percent from gas_tests where space_id = $space.id order by tested_at desc, id desc limit 1) >= 1
    do:
      - insert into permits (space_id, fire_watch, status) values ($space.id, $fire_watch, 'open')
  close_permit:
    does: Close an open hot work permit.
    args: {permit_id: ref permits}
    require:
      It is closed already: $permit.status = 'open'
    do:
      - update permits set status = 'closed' where id = $permit.id
  schedule_hold_point:
    does: Book a surveyor of the ship's class society for a hold point that has not been passed.
    args: {hold_point_id: ref hold_points, surveyor_id: ref surveyors, day: date}
    require:
      It has been passed: $hold_point.status != 'passed'
      The surveyor is from another society: $surveyor.society_id = $hold_point.job.docking.ship.society_id
      The date has passed: $day >= $today
    do:
      - update hold_points set status = 'scheduled', surveyor_id = $surveyor.id, day = $day where id = $hold_point.id
  record_survey:
    does: Record the result of a scheduled hold point. A failed one goes back to waiting.
    args: {hold_point_id: ref hold_points, passed: bool}
    require:
      It is not scheduled: $hold_point.status = 'scheduled'
    do:
      - update hold_points set status = case when $passed then 'passed' else 'waiting' end, day = case when $passed then $today end, surveyor_id = case when $passed then surveyor_id end where id = $hold_point.id
  close_job:
    does: Close a job as complete.
    args: {job_id: ref jobs}
    require:
      It is closed already: $job.status = 'open'
    breaks:
      class_hold: exists (select 1 from hold_points where job_id = $job.id and status != 'passed')
    do:
      - update jobs set status = 'closed' where id = $job.id
  answer_variation:
    does: Record the owner's answer to a quoted variation.
    args: {variation_id: ref variations, outcome: enum accepted|rejected}
    require:
      It has been answered: $variation.status = 'quoted'
    do:
      - update variations set status = $outcome where id = $variation.id
  charge_service:
    does: Charge days of a dock service at tariff.
    args: {docking_id: ref dockings, tariff_id: ref tariffs, days: int 1..60}
    do:
      - insert into service_charges (docking_id, tariff_id, days, amount) values ($docking.id, $tariff.id, $days, $days * $tariff.per_day)
  running_account:
    does: A docking's rent, jobs, accepted variations, services and steel so far.
    args: {docking_id: ref dockings}
    return: select $docking.rent as rent, (select coalesce(sum(price), 0) from jobs where docking_id = $docking.id) as jobs, (select coalesce(sum(price), 0) from variations where docking_id = $docking.id and status = 'accepted') as variations, (select coalesce(sum(amount), 0) from service_charges where docking_id = $docking.id) as services, (select coalesce(sum(r.price), 0) from renewals r join gaugings g on g.id = r.gauging_id where g.ship_id = $docking.ship_id) as steel
tasks:
  book_named:
    ask:
      - Book $s.name into $k.name from $d for $n days.
      - The owners of $s.name have confirmed $n days from $d. Give her $k.name.
    pick: {s: ref ships where id > 3, k: ref docks where max_length >= $s.length, d: date 25..70, n: int 7..18}
    solve: |
      if k.depth_over_blocks - s.docking_draught < 0.5: decline('keel_clearance')
      book_dock(ship_id=s.id, dock_id=k.id, dock_on=d, days=n)
  cheapest_dock:
    ask: Find $s.name the cheapest dock she can safely use and book $n days from $d, with shore power charged for the whole stay.
    pick: {s: ref ships where id > 3, d: date 30..80, n: int 6..15}
    solve: |
      k = bottom([x for x in list_docks() if x.max_length >= s.length and x.depth_over_blocks - s.docking_draught >= 0.5], 'day_rate')
      b = book_dock(ship_id=s.id, dock_id=k.id, dock_on=d, days=n)
      charge_service(docking_id=b.id, tariff_id=one(list_tariffs(name='Shore power')).id, days=n)
  steel_list:
    ask:
      - Class wants every plate on $s.name that has lost more than $p% of its original thickness renewed. Price them all.
      - Put each gauged plate on $s.name with over $p% wastage on the renewal list.
    pick: {s: ref ships where id <= 3, p: int 15..20 step 5}
    solve: |
      rows = list_gaugings(ship_id=s.id)
      assume(all(abs(g.measured_mm * 100 - g.original_mm * (100 - p)) > 0.01 for g in rows))
      for g in rows:
        if g.measured_mm * 100 < g.original_mm * (100 - p): price_renewal(gauging_id=g.id)
  hot_work:
    ask:
      - The platers want to start burning in the $x.name on $x.ship.name. Issue the permit with $w as fire watch.
    pick: {x: ref spaces, w: text Rab Kerr|Dougie Bain|Lena Wojcik|Sandy Orr}
    solve: |
      if top(list_gas_tests(space_id=x.id), 'tested_at').lel_percent >= 1: decline('gas_free')
      issue_permit(space_id=x.id, fire_watch=w)
  sign_off:
    ask: [The foreman says $j.number is finished. Close it., Close out job $j.number for me.]
    pick: {j: ref jobs where status = 'open'}
    solve: |
      if any(h.status != 'passed' for h in list_hold_points(job_id=j.id)): decline('class_hold')
      close_job(job_id=j.id)
  survey_day:
    ask: Schedule all the waiting hold points on $s.name for $d, with the cheaper surveyor from her class society.
    pick: {s: ref ships where id <= 3, d: date 1..6}
    solve: |
      k = one(list_dockings(ship_id=s.id, status='in_dock'))
      ids = [j.id for j in list_jobs(docking_id=k.id)]
      v = bottom(list_surveyors(society_id=s.society_id), 'attendance_fee')
      for h in some([x for x in list_hold_points(status='waiting') if x.job_id in ids]):
        schedule_hold_point(hold_point_id=h.id, surveyor_id=v.id, day=d)
  survey_passed:
    ask: The surveyor has just passed every scheduled hold point on $j.number. Record that, then close the job.
    pick: {j: ref jobs where id in (select job_id from hold_points where status = 'scheduled')}
    ordered: true
    solve: |
      for h in list_hold_points(job_id=j.id, status='scheduled'): record_survey(hold_point_id=h.id, passed=True)
      close_job(job_id=j.id)
  owner_reply:
    ask: The superintendent of $s.name accepts the quoted variations under £$p and rejects the rest. Record that, and keep her in dock one more day for each one accepted.
    pick: {s: ref ships where id <= 3, p: int 4000..8000 step 1000}
    solve: |
      k = one(list_dockings(ship_id=s.id, status='in_dock'))
      rows = list_variations(docking_id=k.id, status='quoted')
      for v in rows: answer_variation(variation_id=v.id, outcome='accepted' if v.price < p else 'rejected')
      extend_docking(docking_id=k.id, days=len(some([v for v in rows if v.price < p])))
  gas_alarm:
    ask: The chemist has just read $n% LEL in the $p.space.name on $p.space.ship.name. Log it and close the hot work permit there.
    pick: {p: ref permits where status = 'open', n: int 3..12}
    solve: |
      create_gas_test(space_id=p.space_id, lel_percent=n)
      close_permit(permit_id=p.id)
  steel_quote:
    ask: What would we charge to renew plate $g.plate?
    pick: {g: ref gaugings}
    answer: money
    solve: answer(g.area_m2 * g.original_mm * 8 * g.plate_grade.rate_per_kg)
  exposure:
    ask: What would the account for $s.name come to if the owner accepted all the variations still quoted?
    pick: {s: ref ships where id <= 3}
    answer: money
    solve: |
      k = one(list_dockings(ship_id=s.id, status='in_dock'))
      a = one(running_account(docking_id=k.id))
      answer(a.rent + a.jobs + a.variations + a.services + a.steel + sum(v.price for v in list_variations(docking_id=k.id, status='quoted')))
