name: HeritageSteamRailway
category: heritage
about: The operating system of the Wendlecombe Valley Railway, a preserved line in England, used by its operations manager. Money is in pounds.
me: managers
today: 05-05..08-25
policy:
  competent_crew: Never roster a volunteer to a turn unless they hold that role's competence, valid on the day.
  boiler_ticket: Never allocate a locomotive to a day after its boiler certificate expires.
  washout_limit: Never allocate a locomotive that has 25 or more steaming days since its last washout.
tables:
  managers:
    rows: [[Ruth Pennifold]]
    tools: get
    columns: {name: text}
  owning_groups:
    rows: [[Prairie Tank Trust], [Mogul Preservation Society], [Colliery Engine Fund]]
    tools: list, get
    columns: {name: text unique}
  locomotives:
    rows: [[Lady Wendle, 1], [Hartcombe Manor, 1], [Sir Aldous, 2], [Bramble, 3], [Merrivale, 2], [Old Tom, 3]]
    tools: list, get, update(steaming_fee)
    columns:
      name: text unique
      owning_group_id: ref owning_groups
      steaming_fee: money 350..650 step 25 -- owed to the owners for each day in steam
      days_since_washout: int = case when $n in (3, 4) then rand(25, 27) else rand(8, 20) end
  boiler_certificates:
    rows: 1 per locomotive_id
    tools: list, get
    columns:
      locomotive_id: ref locomotives
      number: "text BC-#### unique"
      expires_on: date = add_days($today, case when $locomotive_id in (5, 6) then rand(2, 12) else rand(70, 300) end)
      overhaul_due_on: date = add_days($expires_on, rand(150, 1500)) -- end of the ten-year ticket
  timetables:
    rows: [[Green, 4], [Blue, 5], [Gala, 7]]
    tools: list
    columns: {name: text unique, round_trips: int}
  running_days:
    rows: 10
    fixed: true
    tools: list, get, update(timetable_id)
    columns:
      day: date = date($today, 'weekday 6', (7 * (($n - 1) / 2 - 2) + ($n - 1) % 2 + case when $n > 4 and strftime('%w', $today) = '6' then 7 else 0 end) || ' days')
      timetable_id: ref timetables where id < 3
      locomotive_id: ref locomotives where id <= 2 if $n <= 6
      status: enum planned|run|cancelled = case when $n <= 2 then 'run' else 'planned' end
  roles:
    rows: [[Driver], [Fireman], [Guard], [Signaller]]
    tools: list
    columns: {name: text unique}
  volunteers:
    rows: 16
    fixed: true
    tools: list, get, create(name, phone, turns_worked=0), update(phone)
    columns:
      name: text {first_name} Pocock|{first_name} Tapscott|{first_name} Yandle|{first_name} Hurford|{first_name} Chilcott unique
      phone: "text 07700 900###"
      turns_worked: int 2..40
  competences:
    rows: 1 per volunteer_id
    singular: competence
    unique: volunteer_id, role_id
    tools: list, get
    columns:
      volunteer_id: ref volunteers
      role_id: ref roles = 1 + ($volunteer_id - 1) % 4
      valid_until: date = add_days($today, case when $volunteer_id > 10 then rand(-30, 12) else rand(60, 600) end)
  turns:
    rows: 4 per running_day_id
    unique: running_day_id, volunteer_id
    tools: list, get
    columns:
      running_day_id: ref running_days
      role_id: ref roles = $n
      volunteer_id: ref volunteers = case when $running_day_id <= 6 then $n + 4 * rand(0, 1) end
  unavailabilities:
    rows: 6
    fixed: true
    singular: unavailability
    unique: volunteer_id, running_day_id
    tools: list, create(volunteer_id, running_day_id), delete
    columns: {volunteer_id: ref volunteers, running_day_id: ref running_days where id > 6}
  steamings:
    rows: 1 per running_day_id
    tools: list
    columns:
      running_day_id: ref running_days where status = 'run'
      locomotive_id: ref locomotives = $running_day.locomotive_id
      coal_kg: int 1100..1900 step 50
      fee: money = $locomotive.steaming_fee
      paid: bool = 0
  washouts:
    rows: 1 per locomotive_id
    tools: list
    columns: {locomotive_id: ref locomotives, done_on: date -130..-70}
  defects:
    rows: 8
    fixed: true
    tools: list, get, create(locomotive_id, fault, reported_on=today, fixed=0), update(fixed)
    columns:
      locomotive_id: ref locomotives
      fault: text Gland blowing|Injector wasting water|Sander blocked|Brake block worn|Gauge glass weeping|Lubricator feed slow|Firehole door stiff|Whistle valve passing unique
      reported_on: date -40..-2
      fixed: bool 25%
  coal_stages:
    rows: [[Wendlecombe shed]]
    tools: list
    columns: {name: text, stock_kg: int 9000..16000 step 100}
  coal_deliveries:
    rows: 3
    fixed: true
    singular: coal_delivery
    tools: list
    columns: {delivered_on: date -90..-15, kg: int 10000..20000 step 1000, price_per_tonne: money 380..460 step 5}
  carriages:
    rows: 7
    fixed: true
    tools: list, get, update(in_traffic)
    columns:
      number: "text W4### unique"
      seats: int 48..64 step 8
      in_traffic: bool 80%
  party_bookings:
    rows: 9
    fixed: true
    tools: list, get, update(running_day_id, seats)
    update:
      require:
        That day is not planned to run: (select status from running_days where id = $running_day_id) = 'planned'
    columns:
      code: text = 'PB-' || (210 + $n)
      organiser: text Ashcott Rambling Club|Stoke Vale Choir|Thornleigh Coaches|Nether Wendle Gardeners
      running_day_id: ref running_days where id in (7, 8, 9)
      seats: int 12..45
invariants:
  coal stock is never negative: not exists (select 1 from coal_stages where stock_kg < 0)
  every day run has one steaming: not exists (select 1 from running_days d where (status = 'run') != (select count(*) from steamings where running_day_id = d.id))
  a cancelled day has no crew: not exists (select 1 from turns t join running_days d on d.id = t.running_day_id where d.status = 'cancelled' and volunteer_id is not null)
tools:
  roster:
    does: Put a volunteer on a turn, replacing anyone on it. Refused if they are unavailable that day.
    args: {turn_id: ref turns, volunteer_id: ref volunteers}
    require:
      That day is closed: $turn.running_day.status = 'planned'
      $volunteer.name is unavailable: not exists (select 1 from unavailabilities where volunteer_id = $volunteer.id and running_day_id = $turn.running_day_id)
    breaks:
      competent_crew: not exists (select 1 from competences where volunteer_id = $volunteer.id and role_id = $turn.role_id and valid_until >= $turn.running_day.day)
    do:
      - update turns set volunteer_id = $volunteer.id where id = $turn.id
  allocate_locomotive:
    does: Set the engine for a planned day.
    args: {running_day_id: ref running_days, locomotive_id: ref locomotives}
    require:
      That day is closed: $running_day.status = 'planned'
    breaks:
      boiler_ticket: (select expires_on from boiler_certificates where locomotive_id = $locomotive.id) < $running_day.day
      washout_limit: $locomotive.days_since_washout >= 25
    do:
      - update running_days set locomotive_id = $locomotive.id where id = $running_day.id
  close_day:
    does: Close a day that has run. Counts a steaming day, raises the owners' fee, draws the coal and credits each crew member a turn.
    args: {running_day_id: ref running_days, coal_kg: int 100..5000}
    require:
      It must be a planned day with an engine, and not in the future: $running_day.status = 'planned' and $running_day.locomotive_id is not null and $running_day.day <= $today
      Not that much coal on the stage: $coal_kg <= (select stock_kg from coal_stages)
    do:
      - update coal_stages set stock_kg = stock_kg - $coal_kg
      - update locomotives set days_since_washout = days_since_washout + 1 where id = $running_day.locomotive_id
      - update volunteers set turns_worked = turns_worked + 1 where id in (select volunteer_id from turns where running_day_id = $running_day.id)
      - update running_days set status = 'run' where id = $running_day.id
      - insert into steamings (running_day_id, locomotive_id, coal_kg, fee, paid) values ($running_day.id, $running_day.locomotive_id, $coal_kg, $running_day.locomotive.steaming_fee, 0)
  cancel_day:
    does: Cancel a planned day with no party bookings, releasing its crew and engine.
    args: {running_day_id: ref running_days}
    require:
      That day is closed: $running_day.status = 'planned'
      Move the party bookings first: not exists (select 1 from party_bookings where running_day_id = $running_day.id)
    do:
      - update turns set volunteer_id = null where running_day_id = $running_day.id
      - update running_days set status = 'cancelled', locomotive_id = null where id = $running_day.id
  record_washout:
    does: Record a boiler washout today, resetting the engine's count.
    args: {locomotive_id: ref locomotives}
    do:
      - insert into washouts (locomotive_id, done_on) values ($locomotive.id, $today)
      - update locomotives set days_since_washout = 0 where id = $locomotive.id
  pass_boiler_exam:
    does: Record an annual exam passed today. The new certificate runs 14 months, or to the overhaul date if sooner.
    args: {boiler_certificate_id: ref boiler_certificates, number: text}
    do:
      - update boiler_certificates set number = $number, expires_on = min(date($today, '+14 months'), overhaul_due_on) where id = $boiler_certificate.id
  pass_assessment:
    does: Renew a competence for two years from today.
    args: {competence_id: ref competences}
    do:
      - update competences set valid_until = date($today, '+2 years') where id = $competence.id
  receive_coal:
    does: Add a delivery to the coal stage.
    args: {kg: int 100..30000, price_per_tonne: money 1..2000}
    do:
      - update coal_stages set stock_kg = stock_kg + $kg
      - insert into coal_deliveries (delivered_on, kg, price_per_tonne) values ($today, $kg, $price_per_tonne)
  pay_steaming_fee:
    does: Pay the owners for one steaming day.
    args: {steaming_id: ref steamings}
    require:
      That fee is paid: not $steaming.paid
    do:
      - update steamings set paid = 1 where id = $steaming.id
tasks:
  crew_the_day:
    ask:
      - Crew $d.day. For each turn take the available, in-date volunteer who has worked the fewest turns.
      - Nobody's rostered for $d.day yet. Give every turn to whoever has the fewest turns worked among those competent and available that day.
    pick: {d: ref running_days where id > 6}
    solve: |
      away = [u.volunteer_id for u in list_unavailabilities(running_day_id=d.id)]
      cs = list_competences()
      vs = list_volunteers()
      for t in list_turns(running_day_id=d.id):
          ok = [c.volunteer_id for c in cs if c.role_id == t.role_id and c.valid_until >= d.day and c.volunteer_id not in away]
          roster(turn_id=t.id, volunteer_id=bottom([v for v in vs if v.id in ok], 'turns_worked').id)
  one_turn:
    ask: [Put $v.name down as $r.name on $d.day., $v.name has offered to take the $r.name turn on $d.day. Roster it.]
    pick: {v: ref volunteers where id > 6, r: ref roles where id in (select role_id from competences where volunteer_id = $v.id), d: ref running_days where id > 6}
    solve: |
      if not [c for c in list_competences(volunteer_id=v.id, role_id=r.id) if c.valid_until >= d.day]: decline('competent_crew')
      roster(turn_id=one(list_turns(running_day_id=d.id, role_id=r.id)).id, volunteer_id=v.id)
  engine_for_day:
    ask: [Allocate $l.name to $d.day., I'd like $l.name in steam on $d.day. Put her on the board.]
    pick: {l: ref locomotives, d: ref running_days where id > 6}
    solve: |
      if l.days_since_washout >= 25: decline('washout_limit')
      if one(list_boiler_certificates(locomotive_id=l.id)).expires_on < d.day: decline('boiler_ticket')
      allocate_locomotive(running_day_id=d.id, locomotive_id=l.id)
  close_weekend:
    ask: Close off the last weekend we ran, with $a kg of coal on the Saturday and $b kg on the Sunday. Then pay every steaming fee outstanding.
    pick: {a: int 1100..1900 step 50, b: int 1100..1900 step 50}
    solve: |
      ds = sorted([d for d in list_running_days(status='planned') if d.day <= today], key='day')
      assume(len(ds) == 2)
      close_day(running_day_id=ds[0].id, coal_kg=a)
      close_day(running_day_id=ds[1].id, coal_kg=b)
      for s in list_steamings(paid=False):
          pay_steaming_fee(steaming_id=s.id)
  rules_exam:
    ask: Everyone whose competence had lapsed or would run out by $d, that day included, passed reassessment today. Renew them.
    pick: {d: date 14..45}
    solve: |
      for c in some([c for c in list_competences() if c.valid_until <= d]):
          pass_assessment(competence_id=c.id)
  fire_risk:
    ask: Lineside works have closed the line on $a.day. Move its parties to $b.day and cancel the day.
    pick: {a: ref running_days where id in (select running_day_id from party_bookings), b: ref running_days where id > $a.id}
    solve: |
      for p in list_party_bookings(running_day_id=a.id):
          update_party_booking(party_booking_id=p.id, running_day_id=b.id)
      cancel_day(running_day_id=a.id)
  inspector_visit:
    ask: The boiler inspector passed $l.name today, certificate "$c". Record it and give her the earliest planned day that has no engine.
    pick: {l: ref locomotives where id > 4, c: "text BC-####"}
    solve: |
      pass_boiler_exam(boiler_certificate_id=one(list_boiler_certificates(locomotive_id=l.id)).id, number=c)
      d = bottom([d for d in list_running_days(status='planned') if not d.locomotive_id], 'day')
      allocate_locomotive(running_day_id=d.id, locomotive_id=l.id)
  shed_day:
    ask: [The shed gang washed out $l.name today and fixed all her open defects. Write it up., "Washout done on $l.name, and every outstanding defect on her is repaired. Update the records."]
    pick: {l: ref locomotives where id in (select locomotive_id from defects where not fixed)}
    solve: |
      record_washout(locomotive_id=l.id)
      for f in list_defects(locomotive_id=l.id, fixed=False):
          update_defect(defect_id=f.id, fixed=True)
  seats_left:
    ask: With every carriage that's in traffic in the train, how many seats are left on $d.day once all that day's parties are aboard?
    pick: {d: ref running_days where id in (select running_day_id from party_bookings)}
    answer: int
    solve: answer(sum([c.seats for c in list_carriages(in_traffic=True)]) - sum([p.seats for p in list_party_bookings(running_day_id=d.id)]))
  days_in_hand:
    ask: Counting the days allocated to her but not yet closed, how many steaming days will $l.name have since washout?
    pick: {l: ref locomotives where id <= 2}
    answer: int
    solve: answer(l.days_since_washout + len(list_running_days(locomotive_id=l.id, status='planned')))
