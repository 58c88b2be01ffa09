name: CondominiumOwner
category: real_estate
about: The owners' portal of a Florida condominium association, where a unit owner pays assessments, applies for renovations, reserves amenities and votes or assigns proxies.
me: owners
today: 01-10..10-31
policy:
  proxy_cap: Never give a proxy to a neighbor who already holds 3 or more proxies for that meeting.
  contractor_cover: Never file a renovation with a contractor whose insurance expires before the work ends.
  delinquent: Never reserve an amenity for a unit that has an unpaid charge more than 90 days past due.
tables:
  owners:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 727-555-01##"
  units:
    rows: 2 per owner_id
    owner: owner_id
    tools: list, get
    columns:
      owner_id: ref owners
      number: text = cast(100 * (2 + $id) + rand(1, 8) as text)
      share_percent: real 0.80..1.60
      monthly_dues: money = round(450 * $share_percent)
  neighbors:
    rows: 7
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique", board_member: bool 30%}
  assessments:
    rows: [[Roof replacement, 480000], [Seawall repair, 240000]]
    about: Special assessments, split by ownership share into four installments.
    tools: list, get
    columns: {name: text unique, total: money}
  installments:
    rows: 8 per unit_id
    owner: unit_id
    tools: list, get
    columns:
      unit_id: ref units
      assessment_id: ref assessments = 1 + ($n > 4)
      amount: money = $assessment.total * $unit.share_percent / 400
      due_on: date = date($today, 'start of month', (2 * (($n - 1) % 4) - 1 + ($n > 4)) || ' months')
      status: enum unpaid|paid = case when $due_on < $today and rand(0, 1) then 'paid' else 'unpaid' end
  charges:
    rows: 5 per unit_id
    owner: unit_id
    about: Monthly dues and fines. Special assessments are billed separately as installments.
    tools: list, get
    columns:
      unit_id: ref units
      kind: enum dues|fine = case when $n = 5 then 'fine' else 'dues' end
      amount: money = case when $n = 5 then 100 else $unit.monthly_dues end
      due_on: date = case when $n = 5 then add_days($today, -rand(60, 170)) else date($today, 'start of month', (1 - $n) || ' months') end
      status: enum unpaid|paid = case when $n in (1, 2, 5) and rand(1, 3) > 1 then 'unpaid' else 'paid' end
  accounts:
    rows: 2 per owner_id
    owner: owner_id
    tools: list, create(label, last_four), update(label)
    columns:
      owner_id: ref owners
      label: text = case $n when 1 then 'checking' else 'savings' end
      last_four: "text ####"
  payments:
    rows: 0
    owner: account_id
    about: Payments made through this portal.
    tools: list
    columns: {account_id: ref accounts, charge_id: ref charges optional, installment_id: ref installments optional, amount: money}
  work_types:
    rows: [[hard flooring, 500, 5], [kitchen remodel, 1000, 30], [impact windows, 750, 4], [bathroom remodel, 800, 21]]
    tools: list, get
    columns: {name: text unique, deposit: money, typical_days: int}
  contractors:
    rows: [[Sandspur Builders], [Tarpon Key Interiors], [Coquina Craft], [Ibis Point Renovation], [Mangrove Trades]]
    tools: list, get
    columns: {name: text unique, insured_until: date 20..100}
  renovations:
    rows: 1 per unit_id
    owner: unit_id
    tools: list, get
    columns:
      unit_id: ref units
      work_type_id: ref work_types
      starts_on: date 10..20
      ends_on: date = add_days($starts_on, $work_type.typical_days)
      contractor_id: ref contractors where insured_until >= $ends_on
      deposit: money = $work_type.deposit
      status: enum pending|approved|withdrawn*0
  elevator_holds:
    rows: 0
    owner: renovation_id
    unique: day
    tools: list, delete
    columns: {renovation_id: ref renovations, day: date}
  meetings:
    rows: [[annual meeting], [budget meeting]]
    tools: list, get
    columns:
      name: text unique
      held_on: date = date($today, 'weekday 2', (21 * $n) || ' days')
  proxy_tallies:
    rows: 7 per meeting_id
    about: How many proxies each neighbor holds for a meeting.
    tools: list
    columns:
      meeting_id: ref meetings
      neighbor_id: ref neighbors = $n
      held: int 0..3
  proxies:
    rows: 0
    owner: unit_id
    unique: unit_id, meeting_id
    tools: list
    columns: {unit_id: ref units, meeting_id: ref meetings, neighbor_id: ref neighbors}
  motions:
    rows: [[1, Add EV chargers, 1], [1, Limit short rentals, 1], [1, Amend the pet rule, 0], [1, Repaint the lobby, 1], [2, Fund the pool reserve, 1], [2, Hire a night guard, 0], [2, Order a full audit, 1], [2, Roll over the surplus, 1]]
    tools: list, get
    columns: {meeting_id: ref meetings, title: text unique, board_supports: bool}
  ballots:
    rows: 0
    owner: unit_id
    unique: unit_id, motion_id
    tools: list
    columns: {unit_id: ref units, motion_id: ref motions, vote: enum for|against}
  amenities:
    rows: [[clubhouse, 150], [roof terrace, 100], [guest suite, 85]]
    tools: list
    columns: {name: text unique, fee: money}
  reservations:
    rows: 0
    owner: unit_id
    unique: amenity_id, day
    tools: list
    columns: {unit_id: ref units, amenity_id: ref amenities, day: date, fee: money}
  vehicles:
    rows: 1 per unit_id
    owner: unit_id
    tools: list, create(unit_id, plate), update(plate), delete
    columns: {unit_id: ref units, plate: "text ^^^-^## unique"}
invariants:
  no charge is paid twice: not exists (select 1 from payments group by charge_id, installment_id having count(*) > 1)
  work ends after it starts: not exists (select 1 from renovations where ends_on < starts_on)
  a unit does not vote both ways: not exists (select 1 from ballots b join motions m on m.id = b.motion_id join proxies p on p.unit_id = b.unit_id and p.meeting_id = m.meeting_id)
tools:
  pay_charge:
    does: Pay dues or a fine. Dues more than 10 days past due carry a 25 dollar late fee.
    args: {charge_id: ref charges, account_id: ref accounts}
    require:
      That charge is paid: $charge.status = 'unpaid'
    do:
      - update charges set status = 'paid' where id = $charge.id
      - insert into payments (account_id, charge_id, amount) values ($account.id, $charge.id, $charge.amount + 25 * ($charge.kind = 'dues' and days($charge.due_on, $today) > 10))
  pay_installment:
    does: Pay a special assessment installment, early if wished.
    args: {installment_id: ref installments, account_id: ref accounts}
    require:
      That installment is paid: $installment.status = 'unpaid'
    do:
      - update installments set status = 'paid' where id = $installment.id
      - insert into payments (account_id, installment_id, amount) values ($account.id, $installment.id, $installment.amount)
  file_renovation:
    does: Apply to the architectural committee at least 14 days ahead. The work type's deposit is recorded.
    args: {unit_id: ref units, work_type_id: ref work_types, contractor_id: ref contractors, starts_on: date, ends_on: date}
    require:
      The committee needs 14 days: days($today, $starts_on) >= 14
      The work ends before it starts: $ends_on >= $starts_on
    breaks:
      contractor_cover: $contractor.insured_until < $ends_on
    do:
      - insert into renovations (unit_id, work_type_id, contractor_id, starts_on, ends_on, deposit, status) values ($unit.id, $work_type.id, $contractor.id, $starts_on, $ends_on, $work_type.deposit, 'pending')
  withdraw_renovation:
    does: Withdraw an application and free its elevator holds.
    args: {renovation_id: ref renovations}
    do:
      - delete from elevator_holds where renovation_id = $renovation.id
      - update renovations set status = 'withdrawn' where id = $renovation.id
  hold_elevator:
    does: Hold the service elevator for a day of an approved renovation.
    args: {renovation_id: ref renovations, day: date}
    require:
      The renovation is not approved: $renovation.status = 'approved'
      That day is outside the work: $day between $renovation.starts_on and $renovation.ends_on
    do:
      - insert into elevator_holds (renovation_id, day) values ($renovation.id, $day)
  assign_proxy:
    does: Let a neighbor vote for a unit at a meeting. It discards the unit's ballots for that meeting.
    args: {unit_id: ref units, meeting_id: ref meetings, neighbor_id: ref neighbors}
    breaks:
      proxy_cap: (select held from proxy_tallies where meeting_id = $meeting.id and neighbor_id = $neighbor.id) >= 3
    do:
      - delete from ballots where unit_id = $unit.id and motion_id in (select id from motions where meeting_id = $meeting.id)
      - update proxy_tallies set held = held + 1 where meeting_id = $meeting.id and neighbor_id = $neighbor.id
      - insert into proxies (unit_id, meeting_id, neighbor_id) values ($unit.id, $meeting.id, $neighbor.id)
  revoke_proxy:
    does: Take a proxy back.
    args: {proxy_id: ref proxies}
    do:
      - update proxy_tallies set held = held - 1 where meeting_id = $proxy.meeting_id and neighbor_id = $proxy.neighbor_id
      - delete from proxies where id = $proxy.id
  cast_ballot:
    does: Vote a unit on a motion in advance, unless it has given a proxy.
    args: {unit_id: ref units, motion_id: ref motions, vote: enum for|against}
    require:
      The unit has given a proxy: not exists (select 1 from proxies where unit_id = $unit.id and meeting_id = $motion.meeting_id)
    do:
      - insert into ballots (unit_id, motion_id, vote) values ($unit.id, $motion.id, $vote)
  reserve_amenity:
    does: Reserve an amenity for a day at its fee.
    args: {unit_id: ref units, amenity_id: ref amenities, day: date}
    require:
      Choose a future day: $day > $today
    breaks:
      delinquent: exists (select 1 from charges where unit_id = $unit.id and status = 'unpaid' and days(due_on, $today) > 90)
    do:
      - insert into reservations (unit_id, amenity_id, day, fee) values ($unit.id, $amenity.id, $day, $amenity.fee)
tasks:
  pay_off:
    ask: ["Pay off what's left of the $a.name assessment on both my units from $acct.label.", "Use $acct.label to clear every unpaid $a.name installment, for all my units."]
    pick: {a: ref assessments, acct: ref accounts}
    solve: |
      for i in list_installments(assessment_id=a.id, status='unpaid'): pay_installment(installment_id=i.id, account_id=acct.id)
  follow_board:
    ask: Vote both my units on every motion at the $m.name, for if the board supports it and against if not.
    pick: {m: ref meetings}
    solve: |
      motions = list_motions(meeting_id=m.id)
      for u in list_units():
        for x in motions: cast_ballot(unit_id=u.id, motion_id=x.id, vote='for' if x.board_supports else 'against')
  proxy:
    ask: ["I'll miss the $m.name. Have $p.name vote for unit $u.number.", "Give $p.name unit $u.number's proxy for the $m.name."]
    pick: {m: ref meetings, p: ref neighbors, u: ref units}
    solve: |
      if one(list_proxy_tallies(meeting_id=m.id, neighbor_id=p.id)).held >= 3: decline('proxy_cap')
      assign_proxy(unit_id=u.id, meeting_id=m.id, neighbor_id=p.id)
  apply:
    ask: Apply for approval of the $w.name in unit $u.number, by $c.name, from $a to $z.
    pick: {u: ref units, w: ref work_types where id not in (select work_type_id from renovations where unit_id = $u.id), c: ref contractors, a: date 25..55, z: "date = add_days($a, $w.typical_days)"}
    solve: |
      if c.insured_until < z: decline('contractor_cover')
      file_renovation(unit_id=u.id, work_type_id=w.id, contractor_id=c.id, starts_on=a, ends_on=z)
  party:
    ask: ["Reserve the $a.name for $day under unit $u.number.", "Family's visiting on $day. Can you get the $a.name for unit $u.number?"]
    pick: {a: ref amenities, u: ref units, day: date 4..40}
    solve: |
      if any([days(c.due_on, today) > 90 for c in list_charges(unit_id=u.id, status='unpaid')]): decline('delinquent')
      reserve_amenity(unit_id=u.id, amenity_id=a.id, day=day)
  catch_up:
    ask: Pay all unpaid dues and fines on unit $u.number out of $acct.label.
    pick: {u: ref units, acct: ref accounts}
    solve: |
      for c in list_charges(unit_id=u.id, status='unpaid'): pay_charge(charge_id=c.id, account_id=acct.id)
  elevator:
    ask: Hold the service elevator for the first and last days of the approved work in unit $r.unit.number.
    pick: {r: ref renovations where status = 'approved'}
    solve: |
      hold_elevator(renovation_id=r.id, day=r.starts_on)
      hold_elevator(renovation_id=r.id, day=r.ends_on)
  new_car:
    ask: The car registered to unit $u.number has a new plate, "$plate". Please change it.
    pick: {u: ref units, plate: "text ^^^-^##"}
    solve: update_vehicle(vehicle_id=one(list_vehicles(unit_id=u.id)).id, plate=plate)
  owed_by:
    ask: Across my units, how much in unpaid special assessment installments is due on or before $day?
    pick: {day: date 20..130}
    answer: money
    solve: answer(sum([i.amount for i in list_installments(status='unpaid') if i.due_on <= day]))
  my_part:
    ask: What is unit $u.number's whole share of the $a.name assessment, paid or not?
    pick: {u: ref units, a: ref assessments}
    answer: money
    solve: answer(a.total * u.share_percent / 100)
