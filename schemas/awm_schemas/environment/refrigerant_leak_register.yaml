name: RefrigerantLeakRegister
category: environment
about: The F-gas logbook of a British refrigeration contractor, used by a certified technician.
me: technicians
today: 04-01..09-30
policy:
  repair_first: Never add gas to a system that has an unrepaired leak.
  virgin_ban: Never charge virgin gas with a GWP of 2500 or more into a system of 40 tonnes CO2e or more.
  cylinder_test: Never recover gas into a cylinder whose pressure test date is before today.
tables:
  technicians:
    rows: 4
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      certificate: text FG-######
  refrigerants:
    rows: [[R404A, 3922, 68], [R410A, 2088, 46], [R134a, 1430, 34], [R448A, 1387, 52]]
    tools: list
    columns: {name: text unique, gwp: int, price_per_kg: money}
  sites:
    rows: 5
    tools: list, get, update(contact)
    columns:
      name: text {last_name} Cold Store|{last_name} Creamery|{last_name} Food Hall|{last_name} Meats unique
      town: text Ludlow|Hereford|Evesham|Ledbury|Telford
      contact: text {name}
  systems:
    rows: 4..6 per site_id
    tools: list, get, update(location)
    columns:
      site_id: ref sites
      tag: text = 'RS-' || (300 + $id)
      location: text Plant room|Roof|Loading dock|Rear yard
      refrigerant_id: ref refrigerants = max(1, rand(0, 4))
      charge_kg: int 6..70 -- design charge
      tonnes_co2e: real = round($charge_kg * $refrigerant.gwp / 1000.0, 1)
      detector: bool 20%
      next_check_on: date -15..110
      status: enum in_service|retired*0
  leak_checks:
    rows: 1 per system_id
    tools: list
    columns:
      system_id: ref systems
      technician_id: ref technicians
      checked_on: date = date($system.next_check_on, '-' || ((case when $system.tonnes_co2e >= 50 then 6 else 12 end) * (1 + $system.detector)) || ' months')
      method: enum electronic*3|bubble_spray|uv_dye
  leaks:
    rows: 10
    unique: system_id where status = 'open'
    tools: list
    columns:
      system_id: ref systems
      component: enum schrader_valve|flare_joint|evaporator_coil|shaft_seal
      found_on: date -14..-3
      status: enum open|repaired
      repaired_on: date = add_days($found_on, rand(0, 2)) if $status = 'repaired'
  appointments:
    rows: 7
    unique: system_id
    about: Booked leak checks, one per system.
    tools: list, update(technician_id), delete
    columns:
      system_id: ref systems
      technician_id: ref technicians
      visit_on: date = date($today, '+1 day', 'weekday 1', '+' || rand(0, 4) || ' days')
  suppliers:
    rows: [[Borealine Gases, 6.5], [Kelvara Supply, 8], [Marches Reclaim, 5.25]]
    tools: list
    columns: {name: text unique, disposal_per_kg: money}
  supply_cylinders:
    rows: 3..4 per refrigerant_id
    tools: list, get
    columns:
      refrigerant_id: ref refrigerants
      serial: text SC-##### unique
      supplier_id: ref suppliers
      grade: enum virgin*3|reclaimed*2
      content_kg: real 2.0..19.0
  charges:
    rows: 22
    tools: list
    columns:
      system_id: ref systems
      supply_cylinder_id: ref supply_cylinders where refrigerant_id = $system.refrigerant_id and (grade = 'reclaimed' or refrigerant_id != 1)
      kg: real 0.5..4.0
      charged_on: date -330..-20
      cost: money = $kg * $system.refrigerant.price_per_kg
  consignments:
    rows: 3
    about: Hazardous waste consignment notes.
    tools: list, get
    columns:
      number: text = 'HW-' || (700 + $n)
      supplier_id: ref suppliers
      sent_on: date -200..-30
      kg: real 12.0..60.0
      fee: money = $kg * $supplier.disposal_per_kg
  recovery_cylinders:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      serial: text RC-#### unique
      refrigerant_id: ref refrigerants = 1 + $n % 4
      tare_kg: real 14.0..24.0
      max_fill_kg: int 45..60 step 15
      book_kg: real = 0 -- content according to the log
      test_due_on: date -150..450
      status: enum in_use|weighed*0|returned*0
      consignment_id: ref consignments = null
  recoveries:
    rows: 1..2 per recovery_cylinder_id
    tools: list
    columns:
      recovery_cylinder_id: ref recovery_cylinders
      system_id: ref systems where refrigerant_id = $recovery_cylinder.refrigerant_id
      kg: real 2.0..6.0
      recovered_on: date -260..-155
  weighings:
    rows: 0
    tools: list
    columns:
      recovery_cylinder_id: ref recovery_cylinders
      gross_kg: real
      variance_kg: real
setup:
  - update recovery_cylinders set book_kg = (select round(total(kg), 1) from recoveries where recovery_cylinder_id = recovery_cylinders.id)
invariants:
  supply cylinders are never overdrawn: not exists (select 1 from supply_cylinders where content_kg < 0)
  recovery cylinders are never overfilled: not exists (select 1 from recovery_cylinders where book_kg > max_fill_kg)
  returned cylinders have a consignment note: not exists (select 1 from recovery_cylinders where status = 'returned' and consignment_id is null)
tools:
  add_gas:
    does: Charge a system from a supply cylinder of the same refrigerant, costed at the price per kg.
    args: {system_id: ref systems, supply_cylinder_id: ref supply_cylinders, kg: real 0.1..70.0}
    require:
      The system is retired: $system.status = 'in_service'
      Wrong refrigerant: $system.refrigerant_id = $supply_cylinder.refrigerant_id
      The cylinder holds too little: $supply_cylinder.content_kg >= $kg
      That exceeds the design charge: $kg <= $system.charge_kg
    breaks:
      repair_first: exists (select 1 from leaks where system_id = $system.id and status = 'open')
      virgin_ban: $supply_cylinder.grade = 'virgin' and $system.refrigerant.gwp >= 2500 and $system.tonnes_co2e >= 40
    do:
      - update supply_cylinders set content_kg = round(content_kg - $kg, 2) where id = $supply_cylinder.id
      - insert into charges (system_id, supply_cylinder_id, kg, charged_on, cost) values ($system.id, $supply_cylinder.id, $kg, $today, $kg * $system.refrigerant.price_per_kg)
  recover_gas:
    does: Recover gas into an in-use recovery cylinder of the same refrigerant, up to its maximum fill.
    args: {system_id: ref systems, recovery_cylinder_id: ref recovery_cylinders, kg: real 0.1..70.0}
    require:
      The system is retired: $system.status = 'in_service'
      The cylinder is closed: $recovery_cylinder.status = 'in_use'
      Refrigerants may not be mixed: $system.refrigerant_id = $recovery_cylinder.refrigerant_id
      The cylinder would be overfilled: $recovery_cylinder.book_kg + $kg <= $recovery_cylinder.max_fill_kg
      That exceeds the design charge: $kg <= $system.charge_kg
    breaks: {cylinder_test: $recovery_cylinder.test_due_on < $today}
    do:
      - update recovery_cylinders set book_kg = round(book_kg + $kg, 2) where id = $recovery_cylinder.id
      - insert into recoveries (recovery_cylinder_id, system_id, kg, recovered_on) values ($recovery_cylinder.id, $system.id, $kg, $today)
  record_check:
    does: Log your leak check today and clear the system's appointment. The next is due in 12 months, or 6 from 50 tonnes CO2e; a fixed detector doubles that.
    args: {system_id: ref systems, method: enum electronic|bubble_spray|uv_dye}
    require:
      The system is retired: $system.status = 'in_service'
    do:
      - delete from appointments where system_id = $system.id
      - insert into leak_checks (system_id, technician_id, checked_on, method) values ($system.id, $me.id, $today, $method)
      - update systems set next_check_on = date($today, '+' || ((case when tonnes_co2e >= 50 then 6 else 12 end) * (1 + detector)) || ' months') where id = $system.id
  book_check:
    does: Book a leak check for a system that has no appointment.
    args: {system_id: ref systems, technician_id: ref technicians, visit_on: date}
    require:
      The system is retired: $system.status = 'in_service'
      That date has passed: $visit_on >= $today
    do: insert into appointments (system_id, technician_id, visit_on) values ($system.id, $technician.id, $visit_on)
  report_leak:
    does: Open a leak on a system, found today.
    args: {system_id: ref systems, component: enum schrader_valve|flare_joint|evaporator_coil|shaft_seal}
    do: insert into leaks (system_id, component, found_on, status) values ($system.id, $component, $today, 'open')
  repair_leak:
    does: Mark a leak repaired today. The system's next check falls due within 30 days.
    args: {leak_id: ref leaks}
    require:
      It is repaired already: $leak.status = 'open'
    do:
      - update systems set next_check_on = min(next_check_on, add_days($today, 30)) where id = $leak.system_id
      - update leaks set status = 'repaired', repaired_on = $today where id = $leak.id
  retire_system:
    does: Decommission a system whose gas was recovered today, dropping its appointment.
    args: {system_id: ref systems}
    require:
      Recover the gas first: exists (select 1 from recoveries where system_id = $system.id and recovered_on = $today)
    do:
      - delete from appointments where system_id = $system.id
      - update systems set status = 'retired' where id = $system.id
  weigh_cylinder:
    does: Close a recovery cylinder at its gross weight. The variance is gross less tare less book content, and the book is corrected to the scale.
    args: {recovery_cylinder_id: ref recovery_cylinders, gross_kg: real 10.0..90.0}
    let:
      net: round($gross_kg - $recovery_cylinder.tare_kg, 2)
    require:
      The cylinder is closed: $recovery_cylinder.status = 'in_use'
      That weight is impossible for this cylinder: $net between 0 and $recovery_cylinder.max_fill_kg
    do:
      - update recovery_cylinders set book_kg = $net, status = 'weighed' where id = $recovery_cylinder.id
      - insert into weighings (recovery_cylinder_id, gross_kg, variance_kg) values ($recovery_cylinder.id, $gross_kg, round($net - $recovery_cylinder.book_kg, 2))
  consign_cylinders:
    does: Return weighed cylinders to a supplier on one consignment note, at its disposal rate per kg.
    args: {supplier_id: ref suppliers, recovery_cylinder_ids: list ref recovery_cylinders}
    let:
      kg: (select round(total(book_kg), 2) from recovery_cylinders where id in $recovery_cylinder_ids)
    require:
      Every cylinder must be weighed and still here: not exists (select 1 from recovery_cylinders where id in $recovery_cylinder_ids and status != 'weighed')
    do:
      - insert into consignments (number, supplier_id, sent_on, kg, fee) values ('HW-' || (701 + (select count(*) from consignments)), $supplier.id, $today, $kg, $kg * $supplier.disposal_per_kg)
      - update recovery_cylinders set status = 'returned', consignment_id = $new where id in $recovery_cylinder_ids
  site_inventory:
    does: A site's systems in service, with all the gas added to each and its open leaks.
    args: {site_id: ref sites}
    return: select s.id as system_id, s.tag, s.tonnes_co2e, (select round(total(kg), 2) from charges where system_id = s.id) as added_kg, (select count(*) from leaks where system_id = s.id and status = 'open') as open_leaks from systems s where s.site_id = $site.id and s.status = 'in_service'
tasks:
  top_up:
    ask:
      - $s.tag is running short. Put in $kg kg from cylinder $c.serial.
      - I want to top up $s.tag with $kg kg out of $c.serial. Enter it for me.
    pick:
      s: ref systems
      c: ref supply_cylinders where refrigerant_id = $s.refrigerant_id
      kg: real 0.8..3.5
    solve: |
      if list_leaks(system_id=s.id, status='open'): decline('repair_first')
      if c.grade == 'virgin' and s.refrigerant.gwp >= 2500 and s.tonnes_co2e >= 40: decline('virgin_ban')
      add_gas(system_id=s.id, supply_cylinder_id=c.id, kg=kg)
  scrap:
    ask:
      - $s.tag is being scrapped. Recover its $kg kg into $c.serial and take it off the register.
      - Decommission $s.tag, with $kg kg going into recovery cylinder $c.serial.
    pick:
      s: ref systems where charge_kg < 45
      c: ref recovery_cylinders where refrigerant_id = $s.refrigerant_id
      kg: int = $s.charge_kg - rand(0, 2)
    solve: |
      if c.test_due_on < today: decline('cylinder_test')
      recover_gas(system_id=s.id, recovery_cylinder_id=c.id, kg=kg)
      retire_system(system_id=s.id)
  fix_and_fill:
    ask: I've fixed the leak on $s.tag. Close it, then add $kg kg from our fullest reclaimed cylinder of the right gas.
    pick:
      s: ref systems where id in (select system_id from leaks where status = 'open')
      kg: real 1.0..5.0
    solve: |
      repair_leak(leak_id=one(list_leaks(system_id=s.id, status='open')).id)
      c = top(some(list_supply_cylinders(refrigerant_id=s.refrigerant_id, grade='reclaimed')), 'content_kg')
      add_gas(system_id=s.id, supply_cylinder_id=c.id, kg=kg)
  site_round:
    ask:
      - I went over every system in service at $site.name with the electronic sniffer today. Log the checks.
      - Record today's electronic leak check on all the working plant at $site.name.
    pick: {site: ref sites}
    solve: |
      for s in list_systems(site_id=site.id, status='in_service'): record_check(system_id=s.id, method='electronic')
  plan_checks:
    ask: Book $t.name on $day for every in-service system whose check is due on or before $cutoff and has no appointment yet.
    pick:
      t: ref technicians
      day: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
      cutoff: date 20..45
    solve: |
      booked = [a.system_id for a in list_appointments()]
      due = [s for s in list_systems(status='in_service', max={'next_check_on': cutoff}) if s.id not in booked]
      assume(len(due) >= 5)
      for s in due: book_check(system_id=s.id, technician_id=t.id, visit_on=day)
  send_back:
    ask: On the scales, $a.serial is $x kg gross, $b.serial is $y kg and $c.serial is $z kg. Close all three and send them on one note to the supplier with the cheapest disposal.
    pick:
      a: ref recovery_cylinders where book_kg > 1
      b: ref recovery_cylinders where book_kg > 1 and id != $a.id
      c: ref recovery_cylinders where book_kg > 1 and id not in ($a.id, $b.id)
      x: real = round($a.tare_kg + $a.book_kg - rand(0, 4) / 10.0, 1)
      y: real = round($b.tare_kg + $b.book_kg - rand(0, 4) / 10.0, 1)
      z: real = round($c.tare_kg + $c.book_kg + rand(0, 2) / 10.0, 1)
    solve: |
      weigh_cylinder(recovery_cylinder_id=a.id, gross_kg=x)
      weigh_cylinder(recovery_cylinder_id=b.id, gross_kg=y)
      weigh_cylinder(recovery_cylinder_id=c.id, gross_kg=z)
      consign_cylinders(supplier_id=bottom(list_suppliers(), 'disposal_per_kg').id, recovery_cylinder_ids=[a.id, b.id, c.id])
  found_leak:
    ask: The system with the biggest design charge at $site.name is leaking at the $part. Open a leak unless it has one open already.
    pick: {site: ref sites, part: enum schrader_valve|flare_joint|evaporator_coil|shaft_seal}
    solve: report_leak(system_id=top(list_systems(site_id=site.id), 'charge_kg').id, component=part)
  cover:
    ask: $t.name is off sick. Put all their booked checks in my name.
    pick: {t: ref technicians where id != $me.id}
    solve: |
      for a in some(list_appointments(technician_id=t.id)): update_appointment(appointment_id=a.id, technician_id=me.id)
  emissions:
    ask: How many tonnes of CO2e do all the logged top-ups on $s.tag amount to? Two decimals, please.
    pick: {s: ref systems where id in (select system_id from charges)}
    answer: real 2
    solve: answer(round(sum(c.kg for c in list_charges(system_id=s.id)) * s.refrigerant.gwp / 1000, 2))
  expected_weight:
    ask: Going by the log, what should $c.serial weigh gross, in kg?
    pick: {c: ref recovery_cylinders}
    answer: real 1
    solve: answer(c.tare_kg + c.book_kg)
