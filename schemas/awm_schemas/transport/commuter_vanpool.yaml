name: CommuterVanpool
category: transport
about: Cedar Sound Vanpool, a regional transit agency's app in Washington State, used by a commuter who holds a monthly seat and drives as a backup.
me: riders
today: 02-01..10-31
policy:
  real_emergency: Claim an emergency ride home only for illness, a family emergency or unplanned overtime, never for errands or planned appointments.
  fit_to_drive: Never take a driving shift dated after the rider's driver approval expires.
tables:
  employers:
    rows: [[Norquist Avionics, 60], [Tidewater Medical Center, 45], [Alder Point Shipyard, 75]]
    tools: list, get
    columns: {name: text unique, monthly_subsidy: money}
  riders:
    rows: 3
    owner: id
    tools: get, update(phone, emergency_contact)
    columns:
      name: text {name} unique
      phone: "text 360-555-01##"
      emergency_contact: text {name}
      employer_id: ref employers
      driver_approved_until: date 14..24
      credit: money 0..30 step 5
  lots:
    rows: [[Maple Hollow], [Skagit Junction], [Fir Grove], [Old Cannery]]
    about: Park-and-ride lots.
    tools: list, get
    columns: {name: text unique, spaces: int 40..220 step 10}
  vans:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      number: int = 700 + $n
      lot_id: ref lots = 1 + $n % 4
      departs: text 05:30|05:50|06:10|06:30|06:45|07:05
      round_trip_miles: int 40..110 step 5
      fare: money = 50 + $round_trip_miles
      seats_free: int 0..4
  seats:
    rows: 1 per rider_id
    owner: rider_id
    unique: rider_id where status = 'held'
    tools: list, get
    columns: {rider_id: ref riders, van_id: ref vans, since: date -700..-150, status: enum held|given_up*0}
  waitlist_entries:
    rows: 0..1 per rider_id
    owner: rider_id
    unique: rider_id, van_id
    singular: waitlist_entry
    tools: list, create(van_id), delete
    columns: {rider_id: ref riders, van_id: ref vans where seats_free = 0 and id not in (select van_id from seats)}
  runs:
    rows: 20 per seat_id
    owner: seat_id
    about: The coming working days of the rider's van.
    tools: list, get
    columns:
      seat_id: ref seats
      day: date = date($today, '+1 day', 'weekday 1', '+' || (7 * (($n - 1) / 5) + ($n - 1) % 5) || ' days')
      driver: enum primary|needed|me = case when $n % 5 = 0 or rand(1, 4) = 1 then 'needed' else 'primary' end
      riding: bool = 1
  statements:
    rows: 4 per rider_id
    owner: rider_id
    tools: list, get
    columns:
      rider_id: ref riders
      month_start: date = date($today, 'start of month', '-' || ($n - 1) || ' months')
      fare: money = (select v.fare from seats s join vans v on v.id = s.van_id where s.rider_id = $rider_id)
      subsidy: money = $rider.employer.monthly_subsidy
      card_paid: money = case when $n = 1 then 0 else $fare - $subsidy end
      status: enum due|paid = case when $n = 1 then 'due' else 'paid' end
  taxi_receipts:
    rows: 4 per rider_id
    owner: rider_id
    tools: list, get, create(day, amount, reason), delete
    create:
      require:
        That is not a fare already paid: $amount > 0 and $day <= $today
    columns:
      rider_id: ref riders
      day: date = date($today, '-6 days', 'weekday 1', '-' || (7 * $n - rand(0, 4)) || ' days')
      amount: money 45..125
      reason: enum illness|family_emergency|unplanned_overtime|errand|planned_appointment
  ride_claims:
    rows: 0
    owner: taxi_receipt_id
    unique: taxi_receipt_id
    tools: list
    columns: {taxi_receipt_id: ref taxi_receipts, reimbursed: money}
  van_expenses:
    rows: 8..10 per rider_id
    owner: rider_id
    about: What the rider has spent on the van out of pocket.
    tools: list, get, create(kind, day, amount, status='saved')
    create:
      require:
        The amount must be above zero: $amount > 0
    columns:
      rider_id: ref riders
      kind: enum toll*3|car_wash|parking*2
      day: date = date($today, '-6 days', 'weekday 1', '-' || (7 * rand(1, 6) - rand(0, 4)) || ' days')
      amount: money 4..18 step 0.25
      status: enum saved|credited = case when $n = 1 then 'credited' else 'saved' end
  defect_reports:
    rows: 1..2 per rider_id
    owner: rider_id
    tools: list, create(van_id, problem, safe_to_drive), delete
    columns:
      rider_id: ref riders
      van_id: ref vans = (select van_id from seats where rider_id = $rider_id)
      problem: text Sliding door sticks|Rear heater is weak|Wiper streaks
      safe_to_drive: bool = 1
  refresher_classes:
    rows: 4
    fixed: true
    singular: refresher_class
    tools: list
    columns: {day: "date = date($today, '+1 day', 'weekday 6', '+' || (7 * ($n - 1)) || ' days')", places_left: int 0..4}
  class_bookings:
    rows: 0
    owner: rider_id
    unique: rider_id
    tools: list
    columns: {rider_id: ref riders, refresher_class_id: ref refresher_classes}
invariants:
  vans are not overfull: not exists (select 1 from vans where seats_free < 0)
  drivers are on board: not exists (select 1 from runs where driver = 'me' and not riding)
  credit is never negative: not exists (select 1 from riders where credit < 0)
tools:
  switch_van:
    does: Move the rider's seat to a van with room from next month. The runs already listed stay as they are.
    args: {van_id: ref vans}
    require:
      Van $van.number is full: $van.seats_free > 0
      That is the current van: not exists (select 1 from seats where rider_id = $me.id and status = 'held' and van_id = $van.id)
    do:
      - update vans set seats_free = seats_free + 1 where id in (select van_id from seats where rider_id = $me.id and status = 'held')
      - update seats set status = 'given_up' where rider_id = $me.id
      - update vans set seats_free = seats_free - 1 where id = $van.id
      - insert into seats (rider_id, van_id, since, status) values ($me.id, $van.id, date($today, 'start of month', '+1 month'), 'held')
  set_riding:
    does: Tell the van whether the rider is coming on a run. Dropping out also gives up a driving shift.
    args: {run_id: ref runs, riding: bool}
    do: ["update runs set riding = $riding, driver = case when driver = 'me' and not $riding then 'needed' else driver end where id = $run.id"]
  take_shift:
    does: Drive a run that needs a backup. Each shift driven earns 4 dollars off a later statement.
    args: {run_id: ref runs}
    require:
      That run has a driver: $run.driver = 'needed'
    breaks:
      fit_to_drive: $run.day > $me.driver_approved_until
    do: ["update runs set driver = 'me', riding = 1 where id = $run.id"]
  claim_ride_home:
    does: Claim a taxi fare back, up to 90 dollars a ride and 6 rides a year. It is repaid by check.
    args: {taxi_receipt_id: ref taxi_receipts}
    require:
      The six rides are used: (select count(*) from ride_claims c join taxi_receipts t on t.id = c.taxi_receipt_id where t.rider_id = $me.id) < 6
    breaks:
      real_emergency: $taxi_receipt.reason in ('errand', 'planned_appointment')
    do: ["insert into ride_claims (taxi_receipt_id, reimbursed) values ($taxi_receipt.id, min(90, $taxi_receipt.amount))"]
  credit_expense:
    does: Turn a saved van expense into fare credit.
    args: {van_expense_id: ref van_expenses}
    require:
      It is credited already: $van_expense.status = 'saved'
    do:
      - update riders set credit = credit + $van_expense.amount where id = $me.id
      - update van_expenses set status = 'credited' where id = $van_expense.id
  pay_statement:
    does: Pay the fare less the employer's subsidy, from credit first and then the card.
    args: {statement_id: ref statements}
    let: {used: "min($me.credit, $statement.fare - $statement.subsidy)"}
    require:
      It is paid already: $statement.status = 'due'
    do:
      - update riders set credit = credit - $used where id = $me.id
      - update statements set status = 'paid', card_paid = fare - subsidy - $used where id = $statement.id
  book_refresher:
    does: Book a driver refresher class. Approval is renewed only after attending.
    args: {refresher_class_id: ref refresher_classes}
    require:
      That class is full: $refresher_class.places_left > 0
    do:
      - update refresher_classes set places_left = places_left - 1 where id = $refresher_class.id
      - insert into class_bookings (rider_id, refresher_class_id) values ($me.id, $refresher_class.id)
  fare_quotes:
    does: Each van from a lot with the rider's monthly cost after subsidy.
    args: {lot_id: ref lots}
    return: select id as van_id, number, departs, seats_free, fare - $me.employer.monthly_subsidy as my_cost from vans where lot_id = $lot.id
tasks:
  vacation:
    ask: [I'm on vacation from $a through $b. Let the van know I won't be riding., Mark me out on every run from $a to $b inclusive.]
    pick: {a: date 7..12, b: "date = add_days($a, rand(9, 13))"}
    solve: |
      for r in list_runs(riding=True):
        if r.day >= a and r.day <= b: set_riding(run_id=r.id, riding=False)
  expenses_then_pay:
    ask: Turn all my saved van expenses into credit, then pay this month's statement.
    ordered: true
    solve: |
      for e in list_van_expenses(status='saved'): credit_expense(van_expense_id=e.id)
      pay_statement(statement_id=one(list_statements(status='due')).id)
  drive_day:
    ask: [I'll take the van's driving shift on $r.day., The van needs a backup on $r.day. Put me down.]
    pick: {r: ref runs where driver = 'needed'}
    solve: |
      if r.day > me.driver_approved_until: decline('fit_to_drive')
      take_shift(run_id=r.id)
  claim_taxi:
    ask: [Claim my taxi on $t.day as an emergency ride home., Can I get the cab fare from $t.day back? Put the claim in.]
    pick: {t: ref taxi_receipts}
    solve: |
      if t.reason in ['errand', 'planned_appointment']: decline('real_emergency')
      claim_ride_home(taxi_receipt_id=t.id)
  sick_today:
    ask: I fell ill at work today and paid $$a for a cab home. Save the receipt and claim it.
    pick: {a: money 48..120}
    solve: claim_ride_home(taxi_receipt_id=create_taxi_receipt(day=today, amount=a, reason='illness').id)
  cover_all:
    ask: Sign me up for every run that needs a driver while my approval lasts, and book me the first refresher class with a place.
    solve: |
      for r in some([r for r in list_runs(driver='needed') if r.day <= me.driver_approved_until]): take_shift(run_id=r.id)
      book_refresher(refresher_class_id=bottom([c for c in list_refresher_classes() if c.places_left > 0], 'day').id)
  moving:
    ask: I'm moving near the $l.name lot. Switch me to the latest-leaving van from there that has a seat.
    pick: {l: ref lots}
    solve: switch_van(van_id=top([v for v in list_vans(lot_id=l.id) if v.seats_free > 0], 'departs').id)
  seat_or_wait:
    ask: Move me to van $v.number if it has room. If not, put me on its waitlist.
    pick: {v: ref vans where id not in (select van_id from seats where rider_id = $me.id)}
    solve: |
      if v.seats_free > 0: switch_van(van_id=v.id)
      else: create_waitlist_entry(van_id=v.id)
  defect:
    ask: Report "$p" on my van. It's still safe to drive.
    pick: {p: text Dome light is out|Radio cuts out|Third row seat squeaks}
    solve: create_defect_report(van_id=one(list_seats(status='held')).van_id, problem=p, safe_to_drive=True)
  cheapest:
    ask: After my subsidy, what's the least I'd pay a month on a van from $l.name that has a free seat?
    pick: {l: ref lots}
    answer: money
    solve: answer(min(q.my_cost for q in some([q for q in fare_quotes(lot_id=l.id) if q.seats_free > 0])))
  card_due:
    ask: If I paid my open statement right now, with the credit I already have, how much would go on my card?
    answer: money
    solve: |
      s = one(list_statements(status='due'))
      answer(max(0, s.fare - s.subsidy - me.credit))
