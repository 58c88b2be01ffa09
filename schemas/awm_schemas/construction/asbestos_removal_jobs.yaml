name: AsbestosRemovalJobs
category: construction
about: A licensed British asbestos contractor's job system, where a supervisor files notifications, rosters operatives, keeps exposure records and obtains certificates of reoccupation.
me: supervisors
today: 02-01..11-15
policy:
  fourteen_days: Never file a notification with a start date fewer than 14 days from today, unless the job has a waiver from the enforcing authority.
  fit_to_work: Never put an operative on a crew if their medical or face fit expires before the job's end date.
  independent_analyst: Never book a clearance with the laboratory that surveyed the site.
tables:
  supervisors:
    rows: 3
    tools: list
    columns:
      name: text Gary Tindall|Sharon Oakes|Lee Brannigan|Mick Haworth unique
  clients:
    rows: [[Calderby Borough Council], [Stanmoor Academy Trust], [Irwell Vale Housing], [Brough Mills Estates]]
    tools: list, get, create(name)
    columns: {name: text unique}
  laboratories:
    rows: [[Fibrecheck Northern, 380], [Ansty Analytical, 420], [Merrow Air Sciences, 350]]
    tools: list, get, update(clearance_fee)
    columns: {name: text unique, clearance_fee: money}
  sites:
    rows: 12
    fixed: true
    tools: list, get, update(access_notes)
    columns:
      name: text Albion Works|Holme Street Depot|Kestrel Court|Victoria Annexe|Canal Wharf|Beech House|Jubilee Hall|Moorside Block|Tenter Mill|Quarry Road Centre|Foundry Buildings|Park Lodge|Regent Chambers unique
      client_id: ref clients
      surveyor_id: ref laboratories
      access_notes: note Keys at reception|Use rear gate optional
  materials:
    rows: [[Insulating board, 95], [Pipe lagging, 160], [Sprayed coating, 210]]
    tools: list, get
    columns: {name: text unique, rate_per_m2: money}
  jobs:
    rows: 1 per site_id
    tools: list, get, update(supervisor_id)
    columns:
      site_id: ref sites
      number: text = 'J' || (870 + $id)
      supervisor_id: ref supervisors
      status: enum planned|notified|live|handed_back = case when $id <= 5 then 'live' when $id <= 8 then 'notified' else 'planned' end
      duration_days: int = iif($id <= 5, 19, 5 + 7 * rand(0, 1))
      starts_on: date = case $status when 'live' then date($today, '-14 days', 'weekday 1') when 'notified' then date($today, '+' || rand(3, 12) || ' days', 'weekday 1') end
      ends_on: date = iif($starts_on is null, null, add_days($starts_on, $duration_days - 1))
      waiver: bool 20%
  work_items:
    rows: 1..3 per job_id
    unique: job_id, material_id
    tools: list, create(job_id, material_id, area_m2), update(area_m2)
    columns: {job_id: ref jobs, material_id: ref materials, area_m2: int 12..90}
  notifications:
    rows: 1 per job_id
    tools: list
    columns:
      job_id: ref jobs where status != 'planned'
      starts_on: date = $job.starts_on
      filed_on: date = add_days($starts_on, -21)
  operatives:
    rows: 16
    fixed: true
    tools: list, get, update(medical_expires, face_fit_expires)
    columns:
      name: text Dean Foulkes|Craig Mellor|Piotr Zajac|Jamie Roach|Kofi Mensah|Ryan Tate|Stacey Noon|Liam Birtles|Darren Pike|Tomas Urbon|Ashley Crewe|Nathan Gill|Wayne Sugden|Callum Hirst|Jordan Platt|Marius Pop|Scott Lumb unique
      medical_expires: date 30..700
      face_fit_expires: date = add_days($today, iif($n > 10 and $n % 2 = 0, rand(1, 9), rand(35, 330)))
  crew_places:
    rows: 2 per job_id
    unique: job_id, operative_id
    tools: list, delete
    columns:
      job_id: ref jobs where status = 'live'
      operative_id: ref operatives = 2 * $job_id - 2 + $n
  exposures:
    rows: 6 per job_id
    tools: list
    columns:
      job_id: ref jobs where status = 'live'
      operative_id: ref operatives = 2 * $job_id - $n % 2
      worked_on: date = add_days($job.starts_on, ($n + 1) / 2)
      hours: real = rand(4, 12) / 2.0
      fibres_per_ml: real 0.02..0.40 -- measured outside the mask
  enclosures:
    rows: 2 per job_id
    tools: list, get
    columns:
      job_id: ref jobs where status = 'live'
      tag: text = $job.number || iif($n = 1, '-A', '-B')
      area: text Boiler room|Service riser|First-floor corridor|Roof void|Basement store
      status: enum stripped|booked|cleared|dismantled = iif($job_id <= 2, 'stripped', 'booked')
  clearances:
    rows: 1 per enclosure_id
    tools: list, get
    columns:
      enclosure_id: ref enclosures where status = 'booked'
      laboratory_id: ref laboratories where id != $enclosure.job.site.surveyor_id
      visit_on: date = date($today, '-4 days', 'weekday 4', iif(strftime('%w', $today) in ('2', '3'), '-7 days', '+0 days'))
      fee: money = $laboratory.clearance_fee
      reading: real
      outcome: enum pending|passed*0|failed*0
  certificates:
    rows: 0
    tools: list
    columns: {enclosure_id: ref enclosures, laboratory_id: ref laboratories, issued_on: date}
  plant_items:
    rows: 18
    fixed: true
    tools: list, get
    columns:
      kind: enum negative_pressure_unit|h_vacuum
      tag: text = iif($kind = 'h_vacuum', 'VAC-', 'NPU-') || (10 + $n)
      job_id: ref jobs = iif($n <= 10, ($n + 1) / 2, null)
      test_due: date 5..170
  tips:
    rows: [[Cold Edge Landfill, 310], [Marl Pit Hazardous Cell, 285]]
    tools: list, get
    columns: {name: text unique, per_tonne: money}
  waste_loads:
    rows: 2..3 per job_id
    tools: list, create(job_id, bags, kg)
    columns:
      job_id: ref jobs where status = 'live'
      bags: int 10..45
      kg: int = $bags * rand(11, 16)
      tip_id: ref tips = null
  consignment_notes:
    rows: 0
    tools: list
    columns: {waste_load_id: ref waste_loads, tip_id: ref tips, charge: money, consigned_on: date}
invariants:
  a certificate follows a pass: not exists (select 1 from certificates c where not exists (select 1 from clearances where enclosure_id = c.enclosure_id and outcome = 'passed'))
  work is notified before it starts: not exists (select 1 from jobs where status != 'planned' and id not in (select job_id from notifications))
  a finished job has no standing enclosure: not exists (select 1 from enclosures e join jobs j on j.id = e.job_id where j.status = 'handed_back' and e.status != 'dismantled')
tools:
  file_notification:
    does: File the ASB5 for a planned job, fixing its start and end dates.
    args: {job_id: ref jobs, starts_on: date}
    require:
      The job has been notified: $job.status = 'planned'
      That date has passed: $starts_on >= $today
    breaks:
      fourteen_days: days($today, $starts_on) < 14 and not $job.waiver
    do:
      - insert into notifications (job_id, starts_on, filed_on) values ($job.id, $starts_on, $today)
      - update jobs set status = 'notified', starts_on = $starts_on, ends_on = add_days($starts_on, duration_days - 1) where id = $job.id
  add_to_crew:
    does: Roster an operative on a notified or live job.
    args: {job_id: ref jobs, operative_id: ref operatives}
    require:
      The job is not notified or live: $job.status in ('notified', 'live')
    breaks:
      fit_to_work: min($operative.medical_expires, $operative.face_fit_expires) < $job.ends_on
    do:
      - insert into crew_places (job_id, operative_id) values ($job.id, $operative.id)
  record_exposure:
    does: Record today's time in the enclosure for a crew member of a live job.
    args: {job_id: ref jobs, operative_id: ref operatives, hours: real 0.5..10, fibres_per_ml: real 0..10}
    require:
      The job is not live: $job.status = 'live'
      $operative.name is not on this crew: exists (select 1 from crew_places where job_id = $job.id and operative_id = $operative.id)
    do:
      - insert into exposures (job_id, operative_id, worked_on, hours, fibres_per_ml) values ($job.id, $operative.id, $today, $hours, $fibres_per_ml)
  book_clearance:
    does: Book a four-stage clearance of a stripped enclosure at the laboratory's fee.
    args: {enclosure_id: ref enclosures, laboratory_id: ref laboratories, visit_on: date}
    require:
      The enclosure is not waiting for a booking: $enclosure.status = 'stripped'
      That date has passed: $visit_on >= $today
    breaks:
      independent_analyst: $laboratory.id = $enclosure.job.site.surveyor_id
    do:
      - update enclosures set status = 'booked' where id = $enclosure.id
      - insert into clearances (enclosure_id, laboratory_id, visit_on, fee, outcome) values ($enclosure.id, $laboratory.id, $visit_on, $laboratory.clearance_fee, 'pending')
  record_air_test:
    does: Enter a pending clearance's reading in fibres/ml. Below 0.01 passes and clears the enclosure; otherwise it returns to stripped for a re-clean.
    args: {clearance_id: ref clearances, reading: real 0..5}
    require:
      The clearance is not awaiting a result: $clearance.outcome = 'pending' and $clearance.visit_on <= $today
    do:
      - update enclosures set status = iif($reading < 0.01, 'cleared', 'stripped') where id = $clearance.enclosure_id
      - update clearances set reading = $reading, outcome = iif($reading < 0.01, 'passed', 'failed') where id = $clearance.id
  dismantle_enclosure:
    does: Take down a cleared enclosure and file the analyst's stage-four certificate of reoccupation.
    args: {enclosure_id: ref enclosures}
    require:
      The enclosure is not cleared: $enclosure.status = 'cleared'
    do:
      - update enclosures set status = 'dismantled' where id = $enclosure.id
      - insert into certificates (enclosure_id, laboratory_id, issued_on) select enclosure_id, laboratory_id, $today from clearances where enclosure_id = $enclosure.id and outcome = 'passed'
  consign_waste:
    does: Send a waste load to a tip under a consignment note, charged by weight.
    args: {waste_load_id: ref waste_loads, tip_id: ref tips}
    require:
      The load has gone: $waste_load.tip_id is null
    do:
      - update waste_loads set tip_id = $tip.id where id = $waste_load.id
      - insert into consignment_notes (waste_load_id, tip_id, charge, consigned_on) values ($waste_load.id, $tip.id, $waste_load.kg * $tip.per_tonne / 1000.0, $today)
  send_plant:
    does: Send plant from the yard to a job. Its test must last to the job's end date.
    args: {plant_item_id: ref plant_items, job_id: ref jobs}
    require:
      The item is out on a job: $plant_item.job_id is null
      The job is not notified or live: $job.status in ('notified', 'live')
      Its test runs out during the job: $plant_item.test_due >= $job.ends_on
    do:
      - update plant_items set job_id = $job.id where id = $plant_item.id
  record_plant_test:
    does: Record a filter test passed today; the next is due in six months.
    args: {plant_item_id: ref plant_items}
    do:
      - update plant_items set test_due = date($today, '+6 months') where id = $plant_item.id
  hand_back_job:
    does: Finish a live job once its enclosures are down and its waste has gone. Its plant returns to the yard.
    args: {job_id: ref jobs}
    require:
      The job is not live: $job.status = 'live'
      An enclosure is still standing: not exists (select 1 from enclosures where job_id = $job.id and status != 'dismantled')
      Waste is still on site: not exists (select 1 from waste_loads where job_id = $job.id and tip_id is null)
    do:
      - update plant_items set job_id = null where job_id = $job.id
      - update jobs set status = 'handed_back' where id = $job.id
tasks:
  notify:
    ask:
      - Put the ASB5 in for $s.name, starting $d.
      - The client wants us on site at $s.name on $d. File the notification.
    pick: {s: ref sites where id > 8, d: "date = date($today, 'weekday 1', '+' || (7 * rand(0, 3) + rand(0, 1)) || ' days')"}
    solve: |
      j = one(list_jobs(site_id=s.id))
      if days(today, d) < 14 and not j.waiver: decline('fourteen_days')
      file_notification(job_id=j.id, starts_on=d)
  roster:
    ask:
      - Put $o.name on the crew for $j.number.
      - We need another pair of hands on $j.number. Add $o.name.
    pick: {o: ref operatives where id > 10, j: ref jobs where status = 'notified'}
    solve: |
      if o.medical_expires < j.ends_on or o.face_fit_expires < j.ends_on: decline('fit_to_work')
      add_to_crew(job_id=j.id, operative_id=o.id)
  book:
    ask: Book $l.name to clear enclosure $e.tag on $d.
    pick: {l: ref laboratories, e: ref enclosures where status = 'stripped', d: "date = date($today, '+1 day', 'weekday ' || rand(1, 5))"}
    solve: |
      if e.job.site.surveyor_id == l.id: decline('independent_analyst')
      book_clearance(enclosure_id=e.id, laboratory_id=l.id, visit_on=d)
  wrap_up:
    ask: Both enclosures on $j.number tested at 0.00$r fibres/ml. Record that, take them down, send the waste to the cheaper tip and hand the job back.
    pick: {j: ref jobs where id between 3 and 5, r: int 3..8}
    solve: |
      for e in list_enclosures(job_id=j.id):
        record_air_test(clearance_id=one(list_clearances(enclosure_id=e.id, outcome='pending')).id, reading=r / 1000)
        dismantle_enclosure(enclosure_id=e.id)
      t = bottom(list_tips(), 'per_tonne')
      for w in list_waste_loads(job_id=j.id):
        if not w.tip_id: consign_waste(waste_load_id=w.id, tip_id=t.id)
      hand_back_job(job_id=j.id)
  failed_test:
    ask: Enclosure $e.tag came back at 0.0$r fibres/ml. Record it and rebook the same laboratory for $d.
    pick: {e: ref enclosures where status = 'booked', r: int 2..5, d: "date = date($today, '+2 days', 'weekday ' || rand(1, 5))"}
    solve: |
      c = one(list_clearances(enclosure_id=e.id, outcome='pending'))
      record_air_test(clearance_id=c.id, reading=r / 100)
      book_clearance(enclosure_id=e.id, laboratory_id=c.laboratory_id, visit_on=d)
  shift_log:
    ask: The whole crew at $s.name did $h hours in the enclosure today at $f fibres/ml. Log their exposure.
    pick: {s: ref sites where id <= 5, h: int 2..6, f: real 0.05..0.35}
    solve: |
      j = one(list_jobs(site_id=s.id))
      for p in list_crew_places(job_id=j.id): record_exposure(job_id=j.id, operative_id=p.operative_id, hours=h, fibres_per_ml=f)
  test_day:
    ask: The filter engineer did the rounds today and passed every item of plant that was due on or before $d. Update them.
    pick: {d: date 55..95}
    solve: |
      rows = list_plant_items(max={'test_due': d})
      assume(len(rows) >= 7)
      for p in rows: record_plant_test(plant_item_id=p.id)
  kit_out:
    ask: Send $j.number the negative pressure unit in the yard whose test has longest to run.
    pick: {j: ref jobs where status = 'notified'}
    solve: |
      p = top([p for p in list_plant_items(kind='negative_pressure_unit') if not p.job_id], 'test_due')
      send_plant(plant_item_id=p.id, job_id=j.id)
  dose:
    ask: What is $o.name's cumulative exposure on record, in fibre-hours per ml (hours times concentration)?
    pick: {o: ref operatives where id <= 10}
    answer: real 3
    solve: answer(round(sum(x.hours * x.fibres_per_ml for x in list_exposures(operative_id=o.id)), 3))
  job_value:
    ask: At our rates per square metre, what is the removal work at $s.name worth?
    pick: {s: ref sites}
    answer: money
    solve: answer(sum(w.area_m2 * w.material.rate_per_m2 for w in list_work_items(job_id=one(list_jobs(site_id=s.id)).id)))
