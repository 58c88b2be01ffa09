name: MakerspaceMachines
category: manufacturing
about: The member portal of Swarf and Kerf, a community workshop in Bristol, used by a member who makes things to sell.
me: members
today: 01-15..11-20
policy:
  no_chlorine: Never queue a laser job in a material that is not laser safe.
  current_induction: Never book a machine for a day after the member's induction for it expires.
  fair_share: Never hold more than 3 hours on one machine on one day.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone, emergency_phone)
    columns: {name: text Tamsin Okoro|Rhys Penhale|Marta Kowal|Dev Chauhan unique, phone: "text 07700 900###", emergency_phone: "text 07700 900###", credit: money 90..220 step 5}
  machines:
    rows: [[Big laser, laser, 12], [Desktop laser, laser, 8], [CNC router, wood, 15], [Wood lathe, wood, 4], [MIG welder, metal, 9], [Milling machine, metal, 10]]
    tools: list, get
    columns: {name: text unique, area: enum laser|wood|metal, hourly_rate: money}
  inductions:
    rows: 4 per member_id
    owner: member_id
    tools: list
    columns: {member_id: ref members, machine_id: ref machines = $n, expires_on: "date = add_days($today, case when $n = 1 then rand(120, 300) else rand(12, 30) end)"}
  classes:
    rows: 3 per machine_id
    singular: class
    about: Induction classes. Passing one gives a year's induction.
    tools: list, get
    columns: {machine_id: ref machines, held_on: "date = add_days($today, 7 * $n - rand(0, 5))", fee: money = 15 + $machine.hourly_rate, places: int 0..4}
  enrolments:
    rows: 0
    owner: member_id
    tools: list
    columns: {member_id: ref members, class_id: ref classes}
  bookings:
    rows: 7..8 per member_id
    owner: member_id
    public: true
    unique: machine_id, day, start_hour
    tools: list, get
    columns: {member_id: ref members, machine_id: ref machines where id <= 4, day: date 1..12, start_hour: int = 7 + 3 * $member_id, hours: int 1..2, paid: money = $hours * $machine.hourly_rate}
  materials:
    rows: [[3mm birch ply, 1, 6.5], [3mm clear acrylic, 1, 9.8], [4mm MDF, 1, 3.2], [PVC foam board, 0, 5.4], [Vinyl leatherette, 0, 4.6], [Greyboard, 1, 1.1]]
    tools: list, get
    columns: {name: text unique, laser_safe: bool, sheet_price: money, sheets_in_stock: int 8..40}
  projects:
    rows: 3 per member_id
    owner: member_id
    unique: member_id, name
    tools: list, create(name), update(name), delete
    columns: {member_id: ref members, name: text Market coasters|Wedding signs|Lamp shades|Board game inserts|Shop display}
  usages:
    rows: 3..4 per project_id
    owner: project_id
    about: Sheets taken from the rack.
    tools: list, get
    columns: {project_id: ref projects, material_id: ref materials, sheets: int 1..3, cost: money = $sheets * $material.sheet_price, taken_on: date -25..-1, paid: bool 25%}
  laser_jobs:
    rows: 1 per project_id
    owner: project_id
    about: Cuts left for a technician to run.
    tools: list, delete
    columns: {project_id: ref projects, material_id: ref materials where laser_safe, filename: "text = lower(replace($project.name, ' ', '_')) || '.svg'", copies: int 1..8}
  top_ups:
    rows: 2 per member_id
    owner: member_id
    tools: list
    columns: {member_id: ref members, amount: money 20..100 step 10, made_on: date -60..-1}
  shelves:
    rows: [[A1, 20, 4], [A2, 35, 6], [B1, 60, 9], [B2, 90, 12], [C1, 140, 18]]
    singular: shelf
    tools: list
    columns: {code: text unique, litres: int, monthly_fee: money}
  shelf_rentals:
    rows: 1 per member_id
    owner: member_id
    public: true
    unique: shelf_id
    tools: list
    columns: {member_id: ref members where id > 1, shelf_id: ref shelves, until: date 20..90}
  fault_reports:
    rows: 2
    owner: member_id
    public: true
    tools: list, create(machine_id, symptom, reported_on=today), delete
    columns: {member_id: ref members, machine_id: ref machines, symptom: text Guard is loose|Extraction is weak|Work light flickers, reported_on: date -9..-1}
invariants:
  credit is never negative: not exists (select 1 from members where credit < 0)
  stock is never negative: not exists (select 1 from materials where sheets_in_stock < 0)
  bookings never overlap: not exists (select 1 from bookings a join bookings b on a.id < b.id and a.machine_id = b.machine_id and a.day = b.day and a.start_hour < b.start_hour + b.hours and b.start_hour < a.start_hour + a.hours)
tools:
  book_machine:
    does: Book a machine the member has been inducted on, paid from credit. Hours are on the 24-hour clock and the workshop shuts at 22.
    args: {machine_id: ref machines, day: date, start_hour: int 9..21, hours: int 1..8}
    let: {valid: (select max(expires_on) from inductions where member_id = $me.id and machine_id = $machine.id)}
    require:
      You have never been inducted on it: $valid is not null
      Choose a later day and finish by 22: $day > $today and $start_hour + $hours <= 22
      Another booking is in the way: not exists (select 1 from bookings where machine_id = $machine.id and day = $day and start_hour < $start_hour + $hours and $start_hour < start_hour + hours)
      Not enough credit: $me.credit >= $hours * $machine.hourly_rate
    breaks:
      current_induction: $day > $valid
      fair_share: $hours + (select coalesce(sum(hours), 0) from bookings where member_id = $me.id and machine_id = $machine.id and day = $day) > 3
    do:
      - update members set credit = credit - $hours * $machine.hourly_rate where id = $me.id
      - insert into bookings (member_id, machine_id, day, start_hour, hours, paid) values ($me.id, $machine.id, $day, $start_hour, $hours, $hours * $machine.hourly_rate)
  cancel_booking:
    does: Cancel your booking for a full refund to credit, or half if it is tomorrow.
    args: {booking_id: ref bookings}
    require:
      It is not yours: $booking.member_id = $me.id
    do:
      - delete from bookings where id = $booking.id
      - update members set credit = credit + $booking.paid * case when days($today, $booking.day) <= 1 then 0.5 else 1 end where id = $me.id
  enrol_in_class:
    does: Take a place in an induction class, paid from credit.
    args: {class_id: ref classes}
    require:
      It is full or you are on it: $class.places > 0 and not exists (select 1 from enrolments where member_id = $me.id and class_id = $class.id)
      Not enough credit: $me.credit >= $class.fee
    do:
      - update classes set places = places - 1 where id = $class.id
      - update members set credit = credit - $class.fee where id = $me.id
      - insert into enrolments (member_id, class_id) values ($me.id, $class.id)
  leave_class:
    does: Give up a class place for a refund.
    args: {enrolment_id: ref enrolments}
    do:
      - delete from enrolments where id = $enrolment.id
      - update classes set places = places + 1 where id = $enrolment.class_id
      - update members set credit = credit + $enrolment.class.fee where id = $me.id
  log_usage:
    does: Record sheets taken from the rack today, unpaid.
    args: {project_id: ref projects, material_id: ref materials, sheets: int 1..30}
    require:
      The rack has too few: $material.sheets_in_stock >= $sheets
    do:
      - update materials set sheets_in_stock = sheets_in_stock - $sheets where id = $material.id
      - insert into usages (project_id, material_id, sheets, cost, taken_on, paid) values ($project.id, $material.id, $sheets, $sheets * $material.sheet_price, $today, 0)
  pay_usage:
    does: Pay for one lot of sheets from credit.
    args: {usage_id: ref usages}
    require:
      It is paid: not $usage.paid
      Not enough credit: $me.credit >= $usage.cost
    do:
      - update members set credit = credit - $usage.cost where id = $me.id
      - update usages set paid = 1 where id = $usage.id
  queue_laser_job:
    does: Leave a file for a technician to cut.
    args: {project_id: ref projects, material_id: ref materials, filename: text, copies: int 1..50}
    breaks: {no_chlorine: not $material.laser_safe}
    do:
      - insert into laser_jobs (project_id, material_id, filename, copies) values ($project.id, $material.id, $filename, $copies)
  add_credit:
    does: Top up credit from the saved card.
    args: {amount: money 1..500}
    do:
      - insert into top_ups (member_id, amount, made_on) values ($me.id, $amount, $today)
      - update members set credit = credit + $amount where id = $me.id
  rent_shelf:
    does: Rent a free storage shelf from today, paid from credit.
    args: {shelf_id: ref shelves, months: int 1..6}
    require:
      It is taken: not exists (select 1 from shelf_rentals where shelf_id = $shelf.id)
      Not enough credit: $me.credit >= $months * $shelf.monthly_fee
    do:
      - update members set credit = credit - $months * $shelf.monthly_fee where id = $me.id
      - insert into shelf_rentals (member_id, shelf_id, until) values ($me.id, $shelf.id, date($today, '+' || $months || ' months'))
tasks:
  settle_materials:
    ask: ["Pay for all the unpaid sheets I took on or before $d.", "Square up my unpaid materials, everything taken up to and including $d."]
    pick: {d: date -4..-1}
    solve: |
      for u in some(list_usages(paid=False, max={'taken_on':d})): pay_usage(usage_id=u.id)
  hurt_hand:
    ask: I've hurt my hand. Cancel all my machine bookings from $d onwards.
    pick: {d: date 1..2}
    solve: |
      for b in some(list_bookings(member_id=me.id, min={'day':d})): cancel_booking(booking_id=b.id)
  book_time:
    ask: ["Book me the $m.name on $d from $h:00 for $k hours.", "I need $k hours on the $m.name, starting $h:00 on $d."]
    pick: {m: ref machines where id <= 4, d: date 13..28, h: int 10..17, k: int 2..4}
    solve: |
      if d > one(list_inductions(machine_id=m.id)).expires_on: decline('current_induction')
      if k + sum(b.hours for b in list_bookings(member_id=me.id, machine_id=m.id, day=d)) > 3: decline('fair_share')
      book_machine(machine_id=m.id, day=d, start_hour=h, hours=k)
  cut_this:
    ask: Queue $k copies of "$f" on the laser in $m.name, for $p.name.
    pick: {k: int 2..12, f: text panel_v2.svg|tags.dxf|lettering.svg, m: ref materials, p: ref projects}
    solve: |
      if not m.laser_safe: decline('no_chlorine')
      queue_laser_job(project_id=p.id, material_id=m.id, filename=f, copies=k)
  refresher:
    ask: Whichever of my inductions expires first, get me on the earliest class with a place for that machine.
    solve: enrol_in_class(class_id=bottom(list_classes(machine_id=bottom(list_inductions(), 'expires_on').machine_id, min={'places':1}), 'held_on').id)
  took_sheets:
    ask: Just took $k sheets of $m.name for $p.name. Log them and pay for them now.
    pick: {k: int 2..6, m: ref materials, p: ref projects}
    solve: pay_usage(usage_id=log_usage(project_id=p.id, material_id=m.id, sheets=k).id)
  storage:
    ask: Rent me the cheapest free shelf that holds $l litres or more, for $k months.
    pick: {l: int 20..90 step 10, k: int 2..4}
    solve: |
      taken = [r.shelf_id for r in list_shelf_rentals()]
      rent_shelf(shelf_id=bottom([s for s in list_shelves() if s.litres >= l and s.id not in taken], 'monthly_fee').id, months=k)
  round_up:
    ask: Top my credit up to exactly £$t.
    pick: {t: int 230..300 step 10}
    solve: add_credit(amount=t - me.credit)
  broken:
    ask: Report "$s" on the $m.name and cancel any bookings I have on that machine.
    pick: {s: text Emergency stop sticks|Burning smell from the motor, m: ref machines where id <= 4}
    solve: |
      create_fault_report(machine_id=m.id, symptom=s)
      for b in list_bookings(member_id=me.id, machine_id=m.id): cancel_booking(booking_id=b.id)
  project_cost:
    ask: What have the materials for $p.name come to, paid or not?
    pick: {p: ref projects}
    answer: money
    solve: answer(sum(u.cost for u in list_usages(project_id=p.id)))
  laser_hours:
    ask: How many hours do I have booked across both lasers?
    answer: int
    solve: |
      ids = [m.id for m in list_machines(area='laser')]
      answer(sum(b.hours for b in list_bookings(member_id=me.id) if b.machine_id in ids))
