name: AirportNoiseNeighbour
category: aerospace
about: The community noise portal of Harrowmere Airport in England, used by a resident who lives under its flight paths.
me: residents
today: 05-10..09-20
policy:
  stale_event: Don't lodge a complaint about a disturbance dated more than 28 days ago.
  exempt_flight: Never ask for an investigation of an air ambulance or a diverted flight; they are exempt from the noise limits.
  acoustic_approval: Only appoint an installer whose acoustic approval runs until the survey date or later.
tables:
  contours:
    rows: [[Inner, 69, 100, 12000], [Middle, 63, 75, 8000], [Outer, 57, 50, 5000]]
    tools: list
    columns: {name: text unique, laeq_db: int, grant_percent: int, grant_cap: money -- pounds per home}
  residents:
    rows: 3
    owner: id
    tools: get, update(phone, runway_alerts)
    columns:
      name: text {name} unique
      address: "text 1# Pound Lane, Little Stannet|2# Glebe Road, Harrowmere|4# Mill End, Cold Ashby"
      phone: text 07700 900###
      contour_id: ref contours
      runway_alerts: bool 50%
  aircraft_types:
    rows: [[Regional turboprop, 0.25, 66], [New narrowbody, 0.5, 72], [Older narrowbody, 1, 78], [Widebody twin, 2, 83]]
    tools: list
    columns: {name: text unique, quota_count: real, typical_db: int}
  airlines:
    rows: [[Corvane Air, CV], [Skerrow Airways, SW], [Pellmark Cargo, PK], [Solivar Holidays, SL]]
    tools: list
    columns: {name: text unique, prefix: text}
  flights:
    rows: 44
    fixed: true
    tools: list, get
    about: Radar tracks over the villages west of the runway.
    columns:
      airline_id: ref airlines
      callsign: text = $airline.prefix || (100 + $n * 13)
      aircraft_type_id: ref aircraft_types
      overhead_at: datetime = datetime($today, '-' || $n || ' days', '+' || (330 + rand(0, 1080)) || ' minutes')
      purpose: enum commercial*7|diverted*2|air_ambulance = case when $n % 5 = 0 then 'diverted' when $n % 7 = 0 and $aircraft_type_id = 1 then 'air_ambulance' else 'commercial' end
      height_ft: int 1200..3800 step 100
      peak_db: int = $aircraft_type.typical_db + rand(0, 5) - $height_ft / 1000
      off_track: bool 30%
  disturbances:
    rows: 15..19 per resident_id
    owner: resident_id
    singular: disturbance
    unique: resident_id, heard_on
    tools: list, get, update(effect), delete
    about: The resident's noise diary, one entry a day.
    columns:
      resident_id: ref residents
      heard_on: date -42..-1
      heard_at: datetime = (select datetime(overhead_at, '+' || rand(0, 3) || ' minutes') from flights where date(overhead_at) = $heard_on)
      effect: enum windows_rattled|conversation_drowned|garden_unusable
  complaints:
    rows: 5
    fixed: true
    owner: disturbance_id
    tools: list, get
    columns:
      disturbance_id: ref disturbances where resident_id = 1 unique
      flight_id: ref flights where date(overhead_at) = $disturbance.heard_on
      status: enum open*4|answered|investigating*0|withdrawn*0
  monitors:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      tag: text = 'NMT-' || (20 + $n)
      power: enum solar|mains
      calibrated_until: date 20..240
  loans:
    rows: 1 per resident_id
    owner: resident_id
    tools: list
    columns:
      resident_id: ref residents
      monitor_id: ref monitors unique
      starts_on: date -20..-14
      due_on: date = add_days($starts_on, 28)
      status: enum out|returned*0
  readings:
    rows: 10..12 per loan_id
    owner: loan_id
    tools: list
    columns:
      loan_id: ref loans
      night_of: date = add_days($loan.starts_on, $n)
      laeq_db: real 48.0..62.0
      events_over_60db: int 2..24
  rooms:
    rows: 7..8 per resident_id
    owner: resident_id
    unique: resident_id, name
    tools: list, update(windows)
    columns:
      resident_id: ref residents
      name: text = case $n when 1 then 'Main bedroom' when 2 then 'Back bedroom' when 3 then 'Lounge' when 4 then 'Dining room' when 5 then 'Study' when 6 then 'Box bedroom' when 7 then 'Bathroom' else 'Utility room' end
      habitable: bool = $n <= 6
      windows: int 1..3
  measures:
    rows: [[Secondary glazing, window, 420], [Acoustic double glazing, window, 790], [Acoustic ventilator, room, 310], [Ceiling overboarding, room, 640]]
    tools: list
    columns: {name: text unique, priced_per: enum window|room, price: money}
  installers:
    rows: 5
    fixed: true
    tools: list
    columns:
      name: text Quillon Glazing|Hushwell Homes|Tarrant Vale Windows|Brackwater Joinery|Stillpane|Orrin Acoustics unique
      approved_until: date -30..70
  applications:
    rows: 1 per resident_id
    owner: resident_id
    tools: list, get
    columns:
      resident_id: ref residents
      reference: text = 'SIGS-' || (4100 + $id)
      status: enum draft|submitted*0
      installer_id: ref installers = null
      survey_on: date
      grant_claimed: money
  grant_items:
    rows: 3..4 per application_id
    owner: application_id
    unique: room_id, measure_id
    tools: list
    columns:
      application_id: ref applications
      room_id: ref rooms where resident_id = $application.resident_id and habitable
      measure_id: ref measures where id in (1, 4)
      cost: money = $measure.price * case $measure.priced_per when 'window' then $room.windows else 1 end
invariants:
  a monitor is out to one home at most: not exists (select 1 from loans where status = 'out' group by monitor_id having count(*) > 1)
  grants cover habitable rooms only: not exists (select 1 from grant_items g join rooms r on r.id = g.room_id where not r.habitable)
  a complaint names a flight within five minutes: not exists (select 1 from complaints c join flights f on f.id = c.flight_id join disturbances d on d.id = c.disturbance_id where abs(julianday(f.overhead_at) - julianday(d.heard_at)) * 1440 > 5.1)
tools:
  log_disturbance:
    does: Add a past disturbance to the noise diary, which takes one entry a day.
    args: {heard_at: datetime, effect: enum windows_rattled|conversation_drowned|garden_unusable}
    require:
      That time is in the future: $heard_at <= $now
      That day has an entry already: not exists (select 1 from disturbances where resident_id = $me.id and heard_on = date($heard_at))
    do:
      - insert into disturbances (resident_id, heard_on, heard_at, effect) values ($me.id, date($heard_at), $heard_at, $effect)
  lodge_complaint:
    does: Turn a diary entry into a complaint against the flight overhead within five minutes of it. Without a flight, the radar match is used.
    args: {disturbance_id: ref disturbances, flight_id: ref flights optional}
    let:
      matched: (select id from flights where abs(julianday(overhead_at) - julianday($disturbance.heard_at)) * 1440 <= 5.1 and ($flight_id is null or id = $flight_id))
    require:
      That entry has been complained about already: not exists (select 1 from complaints where disturbance_id = $disturbance.id)
      No such flight was overhead within five minutes: $matched is not null
    breaks:
      stale_event: days($disturbance.heard_on, $today) > 28
    do:
      - insert into complaints (disturbance_id, flight_id, status) values ($disturbance.id, $matched, 'open')
  request_investigation:
    does: Ask the flight performance team to investigate an open or answered complaint.
    args: {complaint_id: ref complaints}
    require:
      The complaint is $complaint.status: $complaint.status in ('open', 'answered')
    breaks:
      exempt_flight: $complaint.flight.purpose != 'commercial'
    do:
      - update complaints set status = 'investigating' where id = $complaint.id
  withdraw_complaint:
    does: Withdraw an open complaint for good.
    args: {complaint_id: ref complaints}
    require:
      Only an open complaint can be withdrawn: $complaint.status = 'open'
    do:
      - update complaints set status = 'withdrawn' where id = $complaint.id
  free_monitors:
    does: The monitors that are not out on loan.
    return: select id, tag, power, calibrated_until from monitors where id not in (select monitor_id from loans where status = 'out')
  borrow_monitor:
    does: Borrow a free monitor from today for 28 days. A home holds one at a time.
    args: {monitor_id: ref monitors}
    require:
      Return your present monitor first: not exists (select 1 from loans where resident_id = $me.id and status = 'out')
      $monitor.tag is out on loan: not exists (select 1 from loans where monitor_id = $monitor.id and status = 'out')
    do:
      - insert into loans (resident_id, monitor_id, starts_on, due_on, status) values ($me.id, $monitor.id, $today, add_days($today, 28), 'out')
  return_monitor:
    does: End a monitor loan today.
    args: {loan_id: ref loans}
    require:
      That loan has ended: $loan.status = 'out'
    do:
      - update loans set status = 'returned' where id = $loan.id
  extend_loan:
    does: Push a loan's due date back by whole weeks, no later than the monitor's calibration date.
    args: {loan_id: ref loans, weeks: int 1..6}
    require:
      That loan has ended: $loan.status = 'out'
      The calibration runs out first: add_days($loan.due_on, 7 * $weeks) <= $loan.monitor.calibrated_until
    do:
      - update loans set due_on = add_days(due_on, 7 * $weeks) where id = $loan.id
  add_grant_item:
    does: Add a measure for a habitable room to the draft application, priced per window or per room.
    args: {room_id: ref rooms, measure_id: ref measures}
    let:
      app: (select id from applications where resident_id = $me.id and status = 'draft')
    require:
      There is no draft application: $app is not null
      Only habitable rooms qualify: $room.habitable
    do:
      - insert into grant_items (application_id, room_id, measure_id, cost) values ($app, $room.id, $measure.id, $measure.price * case $measure.priced_per when 'window' then $room.windows else 1 end)
  remove_grant_item:
    does: Take an item off the draft application.
    args: {grant_item_id: ref grant_items}
    require:
      The application has been submitted: $grant_item.application.status = 'draft'
    do:
      - delete from grant_items where id = $grant_item.id
  submit_application:
    does: Submit the draft with an installer and a future survey date. The grant is the home's contour percentage of the items' cost, up to the contour's cap.
    args: {application_id: ref applications, installer_id: ref installers, survey_on: date}
    let:
      total: (select sum(cost) from grant_items where application_id = $application.id)
    require:
      It has been submitted already: $application.status = 'draft'
      The application has no items: $total > 0
      The survey must be in the future: $survey_on > $today
    breaks:
      acoustic_approval: $installer.approved_until < $survey_on
    do:
      - update applications set status = 'submitted', installer_id = $installer.id, survey_on = $survey_on, grant_claimed = min($me.contour.grant_cap, $total * $me.contour.grant_percent / 100.0) where id = $application.id
tasks:
  complain_one:
    ask:
      - Please make a formal complaint of the noise I put in my diary on $d.heard_on.
      - That racket I logged on $d.heard_on, find the plane and complain about it.
    pick: {d: ref disturbances where id not in (select disturbance_id from complaints)}
    solve: |
      if days(d.heard_on, today) > 28: decline('stale_event')
      lodge_complaint(disturbance_id=d.id)
  complain_backlog:
    ask:
      - I've let the diary pile up. Complain about every entry dated $since or later that hasn't had a complaint yet.
      - Lodge complaints for all my diary entries from $since onwards, apart from those already complained about.
    pick: {since: date -28..-21}
    solve: |
      done = [c.disturbance_id for c in list_complaints()]
      for d in some([d for d in list_disturbances() if d.heard_on >= since and d.id not in done]):
        lodge_complaint(disturbance_id=d.id)
  investigate:
    ask:
      - I want my complaint about flight $f.callsign properly investigated.
      - Escalate the $f.callsign complaint to an investigation, please.
    pick: {f: ref flights where id in (select flight_id from complaints)}
    solve: |
      c = one(list_complaints(flight_id=f.id))
      if f.purpose != 'commercial': decline('exempt_flight')
      request_investigation(complaint_id=c.id)
  withdraw_quiet:
    ask: I'm picking my battles. Withdraw each of my open complaints where the flight peaked below $db dB.
    pick: {db: int 72..82}
    solve: |
      for c in some([c for c in list_complaints(status='open') if c.flight.peak_db < db]):
        withdraw_complaint(complaint_id=c.id)
  swap_monitor:
    ask:
      - Hand back my noise monitor and borrow a different one, the free $power unit whose calibration lasts longest.
      - I'm returning the monitor I have. Of the other free ones on $power power, lend me the one calibrated furthest ahead.
    pick: {power: enum solar|mains}
    solve: |
      m = top([m for m in free_monitors() if m.power == power], 'calibrated_until')
      return_monitor(loan_id=one(list_loans(status='out')).id)
      borrow_monitor(monitor_id=m.id)
  keep_monitor:
    ask: Can I keep the monitor another $w weeks? Please extend the loan.
    pick: {w: int 2..5}
    solve: extend_loan(loan_id=one(list_loans(status='out')).id, weeks=w)
  whole_house:
    ask:
      - On my insulation application, put down $m.name for every habitable room that doesn't have it listed yet.
      - Add $m.name to my grant application for all the rooms that qualify, skipping any where it's already included.
    pick: {m: ref measures where id >= 3}
    solve: |
      have = [g.room_id for g in list_grant_items(measure_id=m.id)]
      for r in list_rooms(habitable=True):
        if r.id not in have: add_grant_item(room_id=r.id, measure_id=m.id)
  upgrade_glazing:
    ask: On the grant application, swap the secondary glazing in the $r.name for acoustic double glazing.
    pick: {r: ref rooms where id in (select room_id from grant_items where measure_id = 1)}
    solve: |
      ms = list_measures()
      old = one([m for m in ms if m.name == 'Secondary glazing'])
      remove_grant_item(grant_item_id=one(list_grant_items(room_id=r.id, measure_id=old.id)).id)
      add_grant_item(room_id=r.id, measure_id=one([m for m in ms if m.name == 'Acoustic double glazing']).id)
  send_application:
    ask:
      - Send off my insulation application with $i.name as installer and the survey on $day.
      - $i.name can survey on $day, so submit my grant application with them.
    pick: {i: ref installers, day: "date = date($today, 'weekday 1', '+' || (7 * rand(1, 3) + rand(0, 4)) || ' days')"}
    solve: |
      if i.approved_until < day: decline('acoustic_approval')
      submit_application(application_id=one(list_applications()).id, installer_id=i.id, survey_on=day)
  grant_worth:
    ask: As my application's items stand, how much of their cost would the grant pay?
    answer: money
    solve: |
      c = me.contour
      answer(min(c.grant_cap, sum(g.cost for g in list_grant_items()) * c.grant_percent / 100))
  loud_nights:
    ask: On how many nights did the borrowed monitor count $n or more events over 60 dB?
    pick: {n: int 8..18}
    answer: int
    solve: answer(len([r for r in list_readings() if r.events_over_60db >= n]))
  whose_plane:
    ask: Which airline was flying over when I made my diary entry on $d.heard_on? Give its name.
    pick: {d: ref disturbances}
    answer: text
    solve: answer(one([f for f in list_flights() if f.overhead_at[:10] == d.heard_at[:10]]).airline.name)
