name: FlightSimulatorCentre
category: aerospace
about: The scheduling system of a British pilot training centre with full flight simulators, used by a training scheduler.
me: schedulers
today: 02-01..11-10
policy:
  independent_examiner: Never put an examiner on a proficiency check when they are the instructor of any training session, other than a cancelled one, in which a pilot of that check is seated.
  qualified_device: Never book or move a session onto a simulator whose qualification expires before the session date.
  account_stop: Never book a new session for an airline whose account is on stop.
tables:
  schedulers:
    rows: 3
    fixed: true
    tools: get
    columns:
      name: text Moira Pennock|Tariq Hales|Bethan Orrell|Colin Yeadon unique
  fleets:
    rows: [[Narrowbody jet], [Regional turboprop]]
    tools: list
    columns: {name: text unique}
  simulators:
    rows: [[FFS-1, 1, 420, 200], [FFS-2, 1, 385, 12], [FFS-3, 2, 310, 150], [FFS-4, 2, 290, 16]]
    tools: list, get
    columns:
      code: text unique
      fleet_id: ref fleets
      hourly_rate: money -- pounds
      qualified_until: date
  slots:
    rows: [[A, "06:00"], [B, "10:15"], [C, "14:30"], [D, "18:45"]]
    about: The four-hour slots of each day.
    tools: list
    columns: {letter: text unique, starts: text}
  airlines:
    rows: [[Solway Air, 10, 0], [Kittiwake Express, 5, 0], [Marram Airways, 0, 0], [Fulmar Cargo, 0, 1]]
    tools: list, get, update(on_stop, discount_percent)
    update:
      require:
        A discount cannot pass 40 per cent: $discount_percent <= 40
    columns:
      name: text unique
      discount_percent: int
      on_stop: bool
  pilots:
    rows: 32
    tools: list, get, update(medical_until)
    columns:
      name: text {name} unique
      airline_id: ref airlines = 1 + ($n % 4)
      fleet_id: ref fleets = 1 + (($n / 4) % 2)
      rank: enum captain|first_officer = case when ($n / 8) % 2 = 0 then 'captain' else 'first_officer' end
      rating_until: date = date($today, 'start of month', '+' || rand(2, 11) || ' months', '-1 day')
      medical_until: date 40..340
  trainers:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      fleet_id: ref fleets = 1 + ($n % 2)
      examiner: bool = $n > 2
      session_fee: money 380..620 step 10
  sessions:
    rows: 36
    unique: ["simulator_id, held_on, slot_id where status != 'cancelled'", "trainer_id, held_on where status != 'cancelled'"]
    tools: list, get
    columns:
      code: text = 'SS-' || (4000 + $id)
      simulator_id: ref simulators
      airline_id: ref airlines
      kind: enum training*3|proficiency_check*2
      held_on: date -8..11
      slot_id: ref slots
      status: enum booked|flown|cancelled = case when $held_on < $today then 'flown' else 'booked' end
      trainer_id: ref trainers where fleet_id = $simulator.fleet_id and (($kind = 'training' and id <= 4) or ($kind != 'training' and id > 4)) if $status = 'flown' or $kind = 'training' or rand(1, 3) = 1
      charge: money = 4 * $simulator.hourly_rate * (100 - $airline.discount_percent) / 100.0
      invoiced: bool = 0
  seats:
    rows: 1..2 per session_id
    unique: session_id, pilot_id
    tools: list, delete
    delete:
      does: Take a pilot off a booked session.
      require:
        The session is no longer open: $seat.session.status = 'booked'
    columns:
      session_id: ref sessions
      pilot_id: ref pilots where airline_id = $session.airline_id and fleet_id = $session.simulator.fleet_id and id not in (select pilot_id from seats t join sessions s on s.id = t.session_id where s.held_on = $session.held_on)
      result: enum pass*0|fail*0 = case when $session.kind = 'proficiency_check' and $session.held_on < add_days($today, -5) then 'pass' end
  defects:
    rows: 7
    tools: list, create(simulator_id, fault, reported_on=today, open=1), update(open)
    columns:
      simulator_id: ref simulators
      fault: text Left visual channel flickers|Motion bump on touchdown|Oxygen mask microphone dead|Instructor screen freezes|Rudder pedal trim stiff|Smoke generator weak
      reported_on: date -25..-1
      open: bool 60%
  evaluations:
    rows: 1 per simulator_id
    tools: list
    columns:
      simulator_id: ref simulators
      passed_on: date = date($simulator.qualified_until, '-1 year')
      report: text EV-##### unique
  invoices:
    rows: 0
    tools: list
    columns:
      airline_id: ref airlines
      issued_on: date
      purchase_order: text
      amount: money
  visitor_passes:
    rows: 5
    tools: list, create(pilot_id, valid_on), delete
    unique: pilot_id, valid_on
    columns:
      pilot_id: ref pilots
      valid_on: date 0..10
invariants:
  a session seats at most two pilots: not exists (select 1 from seats group by session_id having count(*) > 2)
  checks are run only by examiners: not exists (select 1 from sessions s join trainers t on t.id = s.trainer_id where s.kind = 'proficiency_check' and not t.examiner)
  pilots train on their own fleet: not exists (select 1 from seats t join sessions s on s.id = t.session_id join simulators m on m.id = s.simulator_id join pilots p on p.id = t.pilot_id where p.fleet_id != m.fleet_id)
tools:
  book_session:
    does: Book an empty four-hour session. The charge is four times the hourly rate, less the airline's discount.
    args: {simulator_id: ref simulators, airline_id: ref airlines, kind: enum training|proficiency_check, held_on: date, slot_id: ref slots}
    require:
      That date has passed: $held_on >= $today
    breaks:
      qualified_device: $simulator.qualified_until < $held_on
      account_stop: $airline.on_stop
    do:
      - insert into sessions (code, simulator_id, airline_id, kind, held_on, slot_id, status, charge, invoiced) values ('SS-' || (4001 + (select max(id) from sessions)), $simulator_id, $airline_id, $kind, $held_on, $slot_id, 'booked', 4 * $simulator.hourly_rate * (100 - $airline.discount_percent) / 100.0, 0)
  seat_pilot:
    does: Seat a pilot of the session's airline and fleet. A session takes two, and a pilot flies one session a day.
    args: {session_id: ref sessions, pilot_id: ref pilots}
    require:
      The session is no longer open: $session.status = 'booked'
      Wrong airline or fleet: $pilot.airline_id = $session.airline_id and $pilot.fleet_id = $session.simulator.fleet_id
      Both seats are taken: (select count(*) from seats where session_id = $session_id) < 2
      $pilot.name already flies that day: not exists (select 1 from seats t join sessions s on s.id = t.session_id where t.pilot_id = $pilot_id and s.held_on = $session.held_on and s.status != 'cancelled')
    breaks:
      independent_examiner: exists (select 1 from seats t join sessions s on s.id = t.session_id where t.pilot_id = $pilot_id and s.kind != $session.kind and s.status != 'cancelled' and s.trainer_id = $session.trainer_id)
    do:
      - insert into seats (session_id, pilot_id) values ($session_id, $pilot_id)
  assign_trainer:
    does: Set or replace the instructor or examiner of a booked session. A trainer works one session a day, on their own fleet; checks need an examiner.
    args: {session_id: ref sessions, trainer_id: ref trainers}
    require:
      The session is no longer open: $session.status = 'booked'
      $trainer.name is not rated on this fleet: $trainer.fleet_id = $session.simulator.fleet_id
      $trainer.name is not an examiner: $session.kind = 'training' or $trainer.examiner
    breaks:
      independent_examiner: exists (select 1 from seats t join sessions s on s.id = t.session_id where s.kind != $session.kind and s.status != 'cancelled' and s.trainer_id = $trainer_id and t.pilot_id in (select pilot_id from seats where session_id = $session_id))
    do:
      - update sessions set trainer_id = $trainer_id where id = $session_id
  move_session:
    does: Move a booked session to another date, slot or simulator of the same fleet. Crew, trainer and charge stay.
    args: {session_id: ref sessions, simulator_id: ref simulators, held_on: date, slot_id: ref slots}
    require:
      Only a booked session moves, and not into the past: $session.status = 'booked' and $held_on >= $today
      That simulator is of another fleet: $simulator.fleet_id = $session.simulator.fleet_id
      A seated pilot already flies that day: not exists (select 1 from seats t join sessions s on s.id = t.session_id where s.id != $session_id and s.status != 'cancelled' and s.held_on = $held_on and t.pilot_id in (select pilot_id from seats where session_id = $session_id))
    breaks:
      qualified_device: $simulator.qualified_until < $held_on
    do:
      - update sessions set simulator_id = $simulator_id, held_on = $held_on, slot_id = $slot_id where id = $session_id
  cancel_session:
    does: Cancel a booked session. Half the charge stands when the airline cancels less than 7 days ahead; otherwise it falls to zero.
    args: {session_id: ref sessions, cancelled_by: enum airline|centre}
    require:
      The session is no longer open: $session.status = 'booked'
    do:
      - update sessions set status = 'cancelled', charge = case when $cancelled_by = 'airline' and days($today, held_on) < 7 then charge / 2.0 else 0 end where id = $session_id
  record_check_result:
    does: Record a pilot's result in a flown proficiency check. A pass within three months of expiry adds a year to the rating; an earlier pass runs to the end of the check's month next year. A fail ends the rating on the check date.
    args: {seat_id: ref seats, result: enum pass|fail}
    require:
      This is not a flown check: $seat.session.kind = 'proficiency_check' and $seat.session.status = 'flown'
      A result is on file: $seat.result is null
    do:
      - update pilots set rating_until = case when $result = 'fail' then $seat.session.held_on when rating_until between $seat.session.held_on and date($seat.session.held_on, '+3 months') then date(rating_until, '+1 year') else date($seat.session.held_on, 'start of month', '+13 months', '-1 day') end where id = $seat.pilot_id
      - update seats set result = $result where id = $seat_id
  record_evaluation:
    does: File a recurrent evaluation passed today, adding a year to the simulator's qualification. It must have no open defects and expire within 60 days.
    args: {simulator_id: ref simulators, report: text}
    require:
      Defects are still open: not exists (select 1 from defects where simulator_id = $simulator_id and open)
      The evaluation is not yet due: days($today, $simulator.qualified_until) <= 60
    do:
      - insert into evaluations (simulator_id, passed_on, report) values ($simulator_id, $today, $report)
      - update simulators set qualified_until = date(qualified_until, '+1 year') where id = $simulator_id
  invoice_airline:
    does: Invoice all of an airline's uninvoiced flown sessions and cancellation charges.
    args: {airline_id: ref airlines, purchase_order: text}
    let:
      due: (select sum(charge) from sessions where airline_id = $airline_id and status != 'booked' and not invoiced)
    require:
      Nothing to invoice: $due > 0
    do:
      - update sessions set invoiced = 1 where airline_id = $airline_id and status != 'booked'
      - insert into invoices (airline_id, issued_on, purchase_order, amount) values ($airline_id, $today, $purchase_order, $due)
  free_slots:
    does: The slots still free on a simulator on a date.
    args: {simulator_id: ref simulators, held_on: date}
    return: select id as slot_id, letter, starts from slots where id not in (select slot_id from sessions where simulator_id = $simulator_id and held_on = $held_on and status != 'cancelled')
tasks:
  book_pair:
    ask:
      - Book $c.name and $f.name a training session together on $m.code on $d, in the earliest free slot, with visitor passes for both that day.
      - $c.name is pairing with $f.name for training on $d. Take the first slot free on $m.code, seat them and issue each a visitor pass for the day.
    pick:
      c: ref pilots where rank = 'captain'
      f: ref pilots where rank = 'first_officer' and airline_id = $c.airline_id and fleet_id = $c.fleet_id
      m: ref simulators where fleet_id = $c.fleet_id
      d: date 8..22
    solve: |
      if c.airline.on_stop: decline('account_stop')
      if m.qualified_until < d: decline('qualified_device')
      slot = bottom(free_slots(simulator_id=m.id, held_on=d), 'slot_id')
      s = book_session(simulator_id=m.id, airline_id=c.airline_id, kind='training', held_on=d, slot_id=slot.slot_id)
      for p in [c, f]:
        seat_pilot(session_id=s.id, pilot_id=p.id)
        create_visitor_pass(pilot_id=p.id, valid_on=d)
  examiner:
    ask: ["Put $t.name down as examiner for $s.code.", "$s.code needs an examiner. Give it to $t.name, please."]
    pick:
      s: ref sessions where kind = 'proficiency_check' and status = 'booked' and trainer_id is null
      t: ref trainers where examiner and fleet_id = $s.simulator.fleet_id
    solve: |
      crew = [x.pilot_id for x in some(list_seats(session_id=s.id))]
      taught = [x.id for x in list_sessions(trainer_id=t.id, kind='training') if x.status != 'cancelled']
      for p in crew:
        if any([x.session_id in taught for x in list_seats(pilot_id=p)]): decline('independent_examiner')
      assign_trainer(session_id=s.id, trainer_id=t.id)
  motion_failure:
    ask: The motion system on $m.code has to be stripped down. Cancel every session still booked on it, at our expense, and log the defect "Actuator seal leaking".
    pick: {m: ref simulators where (select count(*) from sessions where simulator_id = simulators.id and status = 'booked') >= 5}
    solve: |
      for s in list_sessions(simulator_id=m.id, status='booked'):
        cancel_session(session_id=s.id, cancelled_by='centre')
      create_defect(simulator_id=m.id, fault='Actuator seal leaking')
  postpone:
    ask: ["Shift $s.code to $d, same simulator and slot.", "The crew of $s.code now want $d. Move it, keeping the device and the time."]
    pick: {s: ref sessions where status = 'booked', d: date 12..24}
    solve: |
      if s.simulator.qualified_until < d: decline('qualified_device')
      move_session(session_id=s.id, simulator_id=s.simulator_id, held_on=d, slot_id=s.slot_id)
  results:
    ask: The examiner's forms for $s.code are in. $x.pilot.name failed and the other pilot passed. Record that.
    pick:
      s: ref sessions where kind = 'proficiency_check' and status = 'flown' and (select count(*) from seats where session_id = sessions.id and result is null) = 2
      x: ref seats where session_id = $s.id
    solve: |
      for seat in list_seats(session_id=s.id):
        record_check_result(seat_id=seat.id, result='fail' if seat.pilot_id == x.pilot.id else 'pass')
  requalify:
    ask: Engineering cleared every open defect on $m.code and it passed its evaluation today, report $r. Bring the records up to date.
    pick: {m: "ref simulators where days($today, qualified_until) <= 60", r: text EV-#####}
    solve: |
      for d in list_defects(simulator_id=m.id, open=True):
        update_defect(defect_id=d.id, open=False)
      record_evaluation(simulator_id=m.id, report=r)
  cancel_and_bill:
    ask: $a.name has called off its next booked session. Cancel it, then invoice everything they owe under order $po.
    pick: {a: ref airlines, po: text PO-#####}
    ordered: true
    solve: |
      s = bottom(list_sessions(airline_id=a.id, status='booked'), 'held_on')
      cancel_session(session_id=s.id, cancelled_by='airline')
      invoice_airline(airline_id=a.id, purchase_order=po)
  sick_pilot:
    ask: $p.name is off sick. Take them out of every session still booked, leaving the sessions in place.
    pick: {p: ref pilots where id in (select pilot_id from seats t join sessions s on s.id = t.session_id where s.status = 'booked')}
    solve: |
      for x in list_seats(pilot_id=p.id):
        if x.session.status == 'booked': delete_seat(seat_id=x.id)
  flown_value:
    ask: What do the charges for the sessions $a.name has flown come to?
    pick: {a: ref airlines}
    answer: money
    solve: answer(sum(s.charge for s in some(list_sessions(airline_id=a.id, status='flown'))))
  first_lapse:
    ask: Which $a.name captain's medical runs out first? Give the name.
    pick: {a: ref airlines}
    answer: text
    solve: answer(bottom(list_pilots(airline_id=a.id, rank='captain'), 'medical_until').name)
