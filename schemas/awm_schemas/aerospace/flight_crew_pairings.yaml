name: FlightCrewPairings
category: aerospace
about: The crew control system of a US regional airline, used by a crew scheduler. All pairings are day trips out of and back to base, timed in base local time.
me: schedulers
today: 02-01..11-15
policy:
  duty_limit: Never assign a pilot to, or delay, a pairing so that its flight duty period exceeds the limit for its report hour.
  current_medical: Never assign a pilot whose medical expires before the pairing's date.
  monthly_block: Never assign a pilot if their 28-day block hours plus the pairing's block hours would exceed 100.
tables:
  schedulers:
    rows: 2
    columns: {name: "text {name}"}
  bases:
    rows: [[MCI, Kansas City], [IND, Indianapolis]]
    tools: list
    columns: {code: text unique, city: text}
  stations:
    rows: [[MSP, 85], [DFW, 95], [ATL, 110], [MEM, 75], [DTW, 90], [BNA, 80]]
    tools: list, get
    columns: {code: text unique, block_minutes: int}
  fleets:
    rows: [[RJ76, 76]]
    tools: list
    columns: {name: text unique, seats: int}
  duty_limits:
    about: The longest flight duty period by hour of report, for up to four legs.
    rows: [[5, 6, 720], [7, 11, 780], [12, 12, 780], [13, 16, 720]]
    tools: list
    columns: {from_hour: int, to_hour: int -- inclusive, max_minutes: int}
  pay_rates:
    rows: [[captain, 148], [first_officer, 96]]
    tools: list, update(hourly)
    columns: {seat: enum captain|first_officer, hourly: money}
  pilots:
    rows: 36
    tools: list, get, update(phone, medical_until)
    columns:
      name: text {name} unique
      seniority: int 1..900 unique -- 1 is the most senior
      base_id: ref bases = 1 + ($n / 2) % 2
      seat: enum captain|first_officer = case $n % 2 when 0 then 'captain' else 'first_officer' end
      phone: "text 816-555-01##"
      medical_until: date = case when $n % 7 = 0 then date($today, 'start of month', '-1 day') else date($today, 'start of month', '+' || rand(2, 10) || ' months', '-1 day') end
      block_28d: real = case when $n % 5 = 0 then rand(950, 990) / 10.0 else rand(400, 780) / 10.0 end -- hours flown and assigned
      sick_hours: real 20.0..120.0
  pairings:
    rows: 16
    tools: list, get
    columns:
      code: text = 'P' || (4100 + $n)
      base_id: ref bases = 1 + $n % 2
      fleet_id: ref fleets
      day: date = add_days($today, 1 + ($n / 2) % 4)
      report_hour: int 5..11
      duty_minutes: int = 0 -- report to last arrival
      block_hours: real = 0
      status: enum planned|cancelled*0
  turns:
    about: The out-and-back flights of a pairing.
    rows: 2 per pairing_id
    tools: list, get
    columns:
      pairing_id: ref pairings
      flight: text = 'ZV' || (3000 + 2 * $id)
      station_id: ref stations
      block_minutes: int = 2 * $station.block_minutes
      ground_minutes: int 100..130 step 10
      status: enum planned|dropped*0
  assignments:
    rows: 1..2 per pairing_id
    unique: ["pairing_id, seat where status = 'active'", "pilot_id, day where status = 'active'"]
    tools: list
    columns:
      pairing_id: ref pairings
      day: date = $pairing.day
      seat: enum captain|first_officer = case ($n + $pairing_id / 2) % 2 when 0 then 'captain' else 'first_officer' end
      pilot_id: ref pilots where seat = $seat and base_id = $pairing.base_id and medical_until >= $day and id <= 24
      source: enum line|reserve*0|premium*0
      status: enum active|removed*0
  reserve_days:
    rows: 3..4 per pilot_id
    unique: pilot_id, day
    tools: list, create(pilot_id, day, status='available')
    columns:
      pilot_id: ref pilots where id > 24 and id <= 36
      day: date = add_days($today, 1 + ($n + $pilot_id) % 4)
      status: enum available|called*0|released*0
  volunteers:
    about: Pilots offering to fly a day off for premium pay.
    rows: 14
    unique: pilot_id, day
    tools: list, create(pilot_id, day), delete
    columns:
      day: date 1..4
      pilot_id: ref pilots where id <= 24 and id not in (select pilot_id from assignments where day = $day)
  absences:
    rows: 5
    tools: list
    columns:
      pilot_id: ref pilots
      day: date -20..-1
      reason: enum sick*4|fatigue
  delays:
    rows: 3
    unique: pairing_id
    tools: list
    columns:
      pairing_id: ref pairings
      minutes: int 10..20 step 5
      cause: enum maintenance|flow_control|weather*0
  premium_payments:
    rows: 3
    tools: list
    columns:
      pilot_id: ref pilots
      day: date -20..-2
      amount: money = (select hourly from pay_rates where seat = $pilot.seat) * 1.5 * rand(55, 68) / 10
  notifications:
    about: Schedule notices awaiting the pilot's acknowledgement.
    rows: 12
    unique: assignment_id
    tools: list, get
    columns:
      assignment_id: ref assignments
      pilot_id: ref pilots = $assignment.pilot_id
      attempts: int 0..2
      acknowledged: bool 25%
  hotels:
    rows: [[1, Prairie Lantern Inn, 104], [1, Tarmac House, 119], [2, Brickyard Rest, 98], [2, Hoosier Quill Suites, 126]]
    tools: list, get, create(base_id, name, rate), update(rate)
    columns: {base_id: ref bases, name: text unique, rate: money}
  hotel_rooms:
    rows: 3
    unique: pilot_id, night
    tools: list, create(pilot_id, hotel_id, night), delete
    columns:
      pilot_id: ref pilots
      hotel_id: ref hotels where base_id = $pilot.base_id
      night: date 0..3
      cost: money = $hotel.rate
  training_events:
    rows: 6
    tools: list, create(pilot_id, kind, day), update(day), delete
    columns:
      pilot_id: ref pilots
      kind: enum simulator|ground_school|line_check
      day: date 8..40
setup:
  - update pairings set block_hours = (select round(sum(block_minutes) / 60.0, 1) from turns where pairing_id = pairings.id), duty_minutes = (select sum(block_minutes + ground_minutes) from turns where pairing_id = pairings.id)
  - update pairings set duty_minutes = duty_minutes + (select coalesce(sum(minutes), 0) from delays where pairing_id = pairings.id)
invariants:
  pilots sit in their own seat: not exists (select 1 from assignments a join pilots p on p.id = a.pilot_id where a.seat != p.seat)
  cancelled pairings have no crew: not exists (select 1 from assignments a join pairings p on p.id = a.pairing_id where a.status = 'active' and p.status = 'cancelled')
  sick banks are never negative: not exists (select 1 from pilots where sick_hours < 0)
tools:
  open_time:
    does: Unfilled seats on planned pairings.
    return: select p.id as pairing_id, p.code, p.base_id, p.day, p.block_hours, r.seat from pairings p, pay_rates r where p.status = 'planned' and not exists (select 1 from assignments where pairing_id = p.id and seat = r.seat and status = 'active')
  assign_pilot:
    does: Fill an open seat with a pilot of that base, adding its block hours to theirs. Reserve uses up their available reserve day. Premium needs a volunteer offer and pays 1.5 x hourly rate x block hours.
    args: {pairing_id: ref pairings where status = 'planned', pilot_id: ref pilots, source: enum reserve|premium}
    require:
      The pilot is at another base: $pilot.base_id = $pairing.base_id
      The pilot is absent that day: not exists (select 1 from absences where pilot_id = $pilot.id and day = $pairing.day)
      The pilot is not an available reserve that day: $source != 'reserve' or exists (select 1 from reserve_days where pilot_id = $pilot.id and day = $pairing.day and status = 'available')
      The pilot has not volunteered for that day: $source != 'premium' or exists (select 1 from volunteers where pilot_id = $pilot.id and day = $pairing.day)
    breaks:
      current_medical: $pilot.medical_until < $pairing.day
      monthly_block: round($pilot.block_28d + $pairing.block_hours, 1) > 100
      duty_limit: $pairing.duty_minutes > (select max_minutes from duty_limits where $pairing.report_hour between from_hour and to_hour)
    do:
      - update reserve_days set status = 'called' where $source = 'reserve' and pilot_id = $pilot.id and day = $pairing.day
      - insert into premium_payments (pilot_id, day, amount) select $pilot.id, $pairing.day, hourly * 1.5 * $pairing.block_hours from pay_rates where seat = $pilot.seat and $source = 'premium'
      - update pilots set block_28d = round(block_28d + $pairing.block_hours, 1) where id = $pilot.id
      - insert into assignments (pairing_id, day, seat, pilot_id, source, status) values ($pairing.id, $pairing.day, $pilot.seat, $pilot.id, $source, 'active')
  record_absence:
    does: Take a pilot off an assignment and take its block hours off their total. Sickness also draws those hours from the sick bank, down to zero; fatigue does not.
    args: {assignment_id: ref assignments where status = 'active', reason: enum sick|fatigue}
    do:
      - update pilots set block_28d = round(block_28d - $assignment.pairing.block_hours, 1), sick_hours = max(0, round(sick_hours - ($reason = 'sick') * $assignment.pairing.block_hours, 1)) where id = $assignment.pilot_id
      - insert into absences (pilot_id, day, reason) values ($assignment.pilot_id, $assignment.day, $reason)
      - update assignments set status = 'removed' where id = $assignment.id
  post_delay:
    does: Add a ground delay to a pairing's duty period. The report time stays.
    args: {pairing_id: ref pairings where status = 'planned', minutes: int 5..400, cause: enum maintenance|flow_control|weather}
    breaks:
      duty_limit: $pairing.duty_minutes + $minutes > (select max_minutes from duty_limits where $pairing.report_hour between from_hour and to_hour)
    do:
      - insert into delays (pairing_id, minutes, cause) values ($pairing.id, $minutes, $cause)
      - update pairings set duty_minutes = duty_minutes + $minutes where id = $pairing.id
  drop_turn:
    does: Cut a turn from a pairing, taking its block and ground minutes off the duty period and its block off the crew's hours. One turn must remain.
    args: {turn_id: ref turns where status = 'planned'}
    let:
      h: round($turn.block_minutes / 60.0, 1)
    require:
      Cancel the pairing instead: (select count(*) from turns where pairing_id = $turn.pairing_id and status = 'planned') > 1
    do:
      - update turns set status = 'dropped' where id = $turn.id
      - update pilots set block_28d = round(block_28d - $h, 1) where id in (select pilot_id from assignments where pairing_id = $turn.pairing_id and status = 'active')
      - update pairings set duty_minutes = duty_minutes - $turn.block_minutes - $turn.ground_minutes, block_hours = round(block_hours - $h, 1) where id = $turn.pairing_id
  cancel_pairing:
    does: Cancel a pairing, dropping its turns and removing its crew and their hours.
    args: {pairing_id: ref pairings where status = 'planned'}
    do:
      - update pilots set block_28d = round(block_28d - $pairing.block_hours, 1) where id in (select pilot_id from assignments where pairing_id = $pairing.id and status = 'active')
      - update assignments set status = 'removed' where pairing_id = $pairing.id
      - update turns set status = 'dropped' where pairing_id = $pairing.id
      - update pairings set status = 'cancelled' where id = $pairing.id
  release_reserve:
    does: Release a pilot from an available reserve day.
    args: {reserve_day_id: ref reserve_days where status = 'available'}
    do:
      - update reserve_days set status = 'released' where id = $reserve_day.id
  log_call:
    does: Log one attempt to reach a pilot about an unacknowledged notice. Reaching them acknowledges it.
    args: {notification_id: ref notifications where not acknowledged, reached: bool}
    do:
      - update notifications set attempts = attempts + 1, acknowledged = $reached where id = $notification.id
  reserve_board:
    does: The pilots available on reserve at a base on a day.
    args: {base_id: ref bases, day: date}
    return: select r.id as reserve_day_id, p.id as pilot_id, name, seat, seniority, medical_until, block_28d from reserve_days r join pilots p on p.id = r.pilot_id where r.day = $day and r.status = 'available' and p.base_id = $base.id
tasks:
  sick_call:
    ask:
      - $a.pilot.name just called in sick for $a.day. Take them off the trip and cover it with the most junior reserve who is legal for it.
      - Sick call from $a.pilot.name for the trip on $a.day. Process it and call out the least senior legal reserve.
    pick: {a: ref assignments where status = 'active'}
    solve: |
      p = a.pairing
      record_absence(assignment_id=a.id, reason='sick')
      r = top([r for r in reserve_board(base_id=p.base_id, day=p.day) if r.seat == a.seat and r.medical_until >= p.day and r.block_28d + p.block_hours <= 100], 'seniority')
      assign_pilot(pairing_id=p.id, pilot_id=r.pilot_id, source='reserve')
  named_reserve:
    ask: [Call $c.name off reserve for $p.code., Give the open seat on $p.code to reserve $c.name.]
    pick:
      p: ref pairings where (select count(*) from assignments where pairing_id = pairings.id and status = 'active') < 2
      c: ref pilots where base_id = $p.base_id and id in (select pilot_id from reserve_days where day = $p.day and status = 'available') and seat not in (select seat from assignments where pairing_id = $p.id and status = 'active')
    solve: |
      if c.medical_until < p.day: decline('current_medical')
      if round(c.block_28d + p.block_hours, 1) > 100: decline('monthly_block')
      assign_pilot(pairing_id=p.id, pilot_id=c.id, source='reserve')
  delay_request:
    ask: [Maintenance wants another $m minutes on $p.code. Post the delay., Add a $m-minute maintenance delay to $p.code.]
    pick: {p: ref pairings where status = 'planned', m: int 60..210 step 15}
    solve: |
      lim = one([l for l in list_duty_limits() if l.from_hour <= p.report_hour and l.to_hour >= p.report_hour])
      if p.duty_minutes + m > lim.max_minutes: decline('duty_limit')
      post_delay(pairing_id=p.id, minutes=m, cause='maintenance')
  repair_pairing:
    ask: Weather will cost $p.code $m minutes. If that would bust the duty limit, first drop its turn with the higher flight number. Post the delay either way.
    pick: {p: ref pairings where status = 'planned', m: int 90..240 step 30}
    solve: |
      lim = one([l for l in list_duty_limits() if l.from_hour <= p.report_hour and l.to_hour >= p.report_hour])
      if p.duty_minutes + m > lim.max_minutes: drop_turn(turn_id=top(list_turns(pairing_id=p.id, status='planned'), 'flight').id)
      post_delay(pairing_id=p.id, minutes=m, cause='weather')
  premium_cover:
    ask: Fill the open seat on $p.code at premium with the most senior volunteer who can legally take it.
    pick: {p: ref pairings where (select count(*) from assignments where pairing_id = pairings.id and status = 'active') = 1}
    solve: |
      seat = one([o for o in open_time() if o.code == p.code]).seat
      offers = [v.pilot_id for v in list_volunteers(day=p.day)]
      c = bottom([c for c in list_pilots(base_id=p.base_id, seat=seat) if c.id in offers and c.medical_until >= p.day and c.block_28d + p.block_hours <= 100], 'seniority')
      assign_pilot(pairing_id=p.id, pilot_id=c.id, source='premium')
  thin_reserves:
    ask: We're fat on reserves for $d. At each base keep only the most junior available captain and the most junior available first officer, and release the others.
    pick: {d: date 1..4}
    solve: |
      for b in list_bases():
        rs = reserve_board(base_id=b.id, day=d)
        for r in rs:
          if any(x.seat == r.seat and x.seniority > r.seniority for x in rs): release_reserve(reserve_day_id=r.reserve_day_id)
  call_round:
    ask: I just phoned about every unacknowledged notice, and $c.name was the only pilot who picked up. Log one call for each notice.
    pick: {c: ref pilots where id in (select pilot_id from notifications where not acknowledged)}
    solve: |
      for n in list_notifications(acknowledged=False): log_call(notification_id=n.id, reached=n.pilot_id == c.id)
  storm_day:
    ask: Severe storms are forecast for $b.city on $d. Cancel all that base's pairings that day, and book each pilot who was on them a room that night at the cheaper hotel there.
    pick: {b: ref bases, d: date 1..4}
    solve: |
      h = bottom(list_hotels(base_id=b.id), 'rate')
      crew = list_assignments(day=d, status='active')
      for p in some(list_pairings(base_id=b.id, day=d, status='planned')):
        cancel_pairing(pairing_id=p.id)
        for a in crew:
          if a.pairing_id == p.id: create_hotel_room(pilot_id=a.pilot_id, hotel_id=h.id, night=d)
  slip_training:
    ask: Push the training event for $c.name back a week.
    pick: {c: ref pilots where id in (select pilot_id from training_events)}
    solve: |
      t = one(list_training_events(pilot_id=c.id))
      update_training_event(training_event_id=t.id, day=add_days(t.day, 7))
  duty_buffer:
    ask: How many minutes of delay can $p.code still absorb before it goes over its duty limit?
    answer: int
    pick: {p: ref pairings where status = 'planned'}
    solve: answer(one([l for l in list_duty_limits() if l.from_hour <= p.report_hour and l.to_hour >= p.report_hour]).max_minutes - p.duty_minutes)
  premium_exposure:
    ask: What would it cost to fill every open seat at $b.code at premium?
    answer: money
    pick: {b: ref bases}
    solve: |
      rates = list_pay_rates()
      answer(sum(1.5 * o.block_hours * one([r for r in rates if r.seat == o.seat]).hourly for o in open_time() if o.base_id == b.id))
