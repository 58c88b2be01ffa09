name: VaccineColdChain
category: logistics
about: The stock system of a district vaccine store in Eastern Province, Zambia, used by its cold chain logistician.
me: officers
today: 02-01..11-15
policy:
  vvm: Never issue a lot whose vial monitor (VVM) is at stage 3 or 4.
  fefo: Never issue a lot while another available lot of the same vaccine, with vials in stock and a VVM at stage 1 or 2, expires earlier.
  shake_test: Never release a freeze-sensitive lot from quarantine unless it has passed a shake test.
tables:
  officers:
    rows: [[Mutinta Phiri, logistician], [Chanda Zulu, pharmacist], [Mabvuto Banda, technician]]
    tools: list
    columns: {name: text, role: text}
  vaccines:
    rows: [[BCG, 20, 0, 62], [bOPV, 20, 0, 68], [Pentavalent, 10, 1, 205], [PCV, 4, 1, 290], [Measles-Rubella, 10, 0, 220], [Td, 10, 1, 34]]
    tools: list, get
    columns: {name: text unique, doses_per_vial: int, freeze_sensitive: bool, kwacha_per_vial: money}
  manufacturers:
    rows: [[Sahyadri Biologicals], [Hanbit Vaccines], [Nusa Serum Works]]
    tools: list
    columns: {name: text unique}
  fridges:
    rows: [[ILR-1, mains, 3000], [ILR-2, mains, 3000], [SDD-1, solar, 2400], [SDD-2, solar, 2400]]
    tools: list, get
    columns: {code: text unique, power: enum mains|solar, capacity_vials: int}
  routes:
    rows: [[Valley run], [Plateau run], [Border run]]
    tools: list
    columns: {name: text unique}
  facilities:
    rows: [[Kasenga RHC, 1], [Mnkhanya RHC, 1], [Chikowa Health Post, 1], [Kapara RHC, 2], [Madzimoyo RHC, 2], [Chinunda Health Post, 2], [Vubwi Road Clinic, 3], [Mwami Gate RHC, 3]]
    tools: list, get, update(in_charge_phone, route_id)
    columns:
      name: text unique
      route_id: ref routes
      in_charge_phone: text 097#######
      under_ones: int 120..640 step 10
  lots:
    rows: 4 per vaccine_id
    tools: list, get
    columns:
      vaccine_id: ref vaccines
      number: text ^^####^ unique
      manufacturer_id: ref manufacturers
      fridge_id: ref fridges = 1 + ($n + $vaccine_id) % 4
      expires_on: date = date($today, 'start of month', '+' || (4 * $n + rand(0, 3)) || ' months', '-1 day')
      vials: int 150..320 step 10
      vvm_stage: int = case when $n < 3 and rand(1, 4) = 1 then 3 else rand(1, 2) end
      status: enum available|quarantined|discarded = case when $n = 4 and $vaccine_id > 1 then 'quarantined' else 'available' end
  temperature_logs:
    rows: 5 per fridge_id
    tools: list, create(fridge_id, min_c, max_c, logged_on=today)
    columns:
      fridge_id: ref fridges
      logged_on: date = add_days($today, -$n)
      min_c: real = case when $n = 5 then -rand(6, 20) else rand(22, 40) end / 10.0
      max_c: real 5.0..7.9
  excursions:
    rows: 1 per fridge_id
    tools: list, get
    columns:
      fridge_id: ref fridges
      kind: enum heat|freeze = 'freeze'
      extreme_c: real = (select min(min_c) from temperature_logs where fridge_id = $fridge_id)
      occurred_on: date = add_days($today, -5)
  shake_tests:
    rows: 1 per lot_id
    unique: lot_id
    tools: list
    columns:
      lot_id: ref lots where status = 'quarantined' and (vaccine_id = 3 or (vaccine_id = 6 and rand(0, 1) = 1))
      result: enum passed*2|failed
      tested_on: date -4..-1
  requisitions:
    rows: 1 per facility_id
    tools: list, get
    columns:
      facility_id: ref facilities
      number: text = 'RQ-' || (310 + $id)
      received_on: date -9..-1
      status: enum open|dispatched = 'open'
  requisition_lines:
    rows: 3..4 per requisition_id
    unique: requisition_id, vaccine_id
    tools: list, get
    columns:
      requisition_id: ref requisitions
      vaccine_id: ref vaccines
      vials: int 4..30 step 2
      lot_id: ref lots = null
  cold_boxes:
    rows: [[CB-01, 60], [CB-02, 80], [CB-03, 110], [CB-04, 150], [CB-05, 200]]
    tools: list, get
    columns:
      code: text unique
      capacity_vials: int
      requisition_id: ref requisitions = null
  drivers:
    rows: [[Lackson Tembo, 1], [Misozi Daka, 2], [Gift Sakala, 3]]
    tools: list, get, update(phone)
    columns: {name: text, route_id: ref routes, phone: text 096#######}
  waybills:
    rows: 0
    tools: list, get
    columns:
      requisition_id: ref requisitions
      driver_id: ref drivers
      cold_box_id: ref cold_boxes
      sent_on: date
  wastage_entries:
    rows: 6
    tools: list
    columns:
      lot_id: ref lots
      vials: int 1..8
      reason: enum breakage|vvm*0|frozen*0|missing
      entered_on: date -40..-2
  stock_levels:
    rows: 1 per vaccine_id
    tools: list, update(minimum_vials, maximum_vials)
    columns:
      vaccine_id: ref vaccines
      minimum_vials: int 450..700 step 50
      maximum_vials: int = $minimum_vials + 600
  provincial_orders:
    rows: 3
    fixed: true
    tools: list, create(vaccine_id, vials, status='placed')
    columns:
      vaccine_id: ref vaccines unique
      vials: int 100..300 step 50
      status: enum placed|received*0
  repair_jobs:
    rows: 3
    tools: list, create(fridge_id, fault, done=0), update(done)
    columns:
      fridge_id: ref fridges
      fault: enum thermostat|door_seal|compressor|solar_panel*0
      done: bool 60%
invariants:
  stock is never negative: not exists (select 1 from lots where vials < 0)
  no fridge is overfilled: not exists (select 1 from fridges f where capacity_vials < (select sum(vials) from lots where fridge_id = f.id))
  a line is filled with its own vaccine: not exists (select 1 from requisition_lines r join lots l on l.id = r.lot_id where l.vaccine_id != r.vaccine_id)
  dispatched requisitions are fully picked: not exists (select 1 from requisition_lines l join requisitions r on r.id = l.requisition_id where r.status = 'dispatched' and l.lot_id is null)
tools:
  issue_line:
    does: Fill a requisition line in full from one available lot.
    args: {requisition_line_id: ref requisition_lines, lot_id: ref lots}
    require:
      The line is filled: $requisition_line.lot_id is null
      That is another vaccine: $lot.vaccine_id = $requisition_line.vaccine_id
      The lot is $lot.status: $lot.status = 'available'
      The lot is short: $lot.vials >= $requisition_line.vials
    breaks:
      vvm: $lot.vvm_stage >= 3
      fefo: exists (select 1 from lots where vaccine_id = $lot.vaccine_id and status = 'available' and vials > 0 and vvm_stage < 3 and expires_on < $lot.expires_on)
    do:
      - update lots set vials = vials - $requisition_line.vials where id = $lot.id
      - update requisition_lines set lot_id = $lot.id where id = $requisition_line.id
  dispatch_requisition:
    does: Send a fully issued requisition in a free cold box big enough for all its vials, and write the waybill.
    args: {requisition_id: ref requisitions, cold_box_id: ref cold_boxes, driver_id: ref drivers}
    require:
      It has gone already: $requisition.status = 'open'
      Some lines are not issued: not exists (select 1 from requisition_lines where requisition_id = $requisition.id and lot_id is null)
      The box is out: $cold_box.requisition_id is null
      The box is too small: $cold_box.capacity_vials >= (select sum(vials) from requisition_lines where requisition_id = $requisition.id)
    do:
      - update cold_boxes set requisition_id = $requisition.id where id = $cold_box.id
      - update requisitions set status = 'dispatched' where id = $requisition.id
      - insert into waybills (requisition_id, driver_id, cold_box_id, sent_on) values ($requisition.id, $driver.id, $cold_box.id, $today)
  return_cold_box:
    does: Book a cold box back into the store.
    args: {cold_box_id: ref cold_boxes}
    require:
      The box is here: $cold_box.requisition_id is not null
    do: [update cold_boxes set requisition_id = null where id = $cold_box.id]
  read_vvm:
    does: Record a lot's vial monitor stage, which can only advance.
    args: {lot_id: ref lots, stage: int 1..4}
    require:
      A monitor never lightens: $stage > $lot.vvm_stage
    do: [update lots set vvm_stage = $stage where id = $lot.id]
  report_excursion:
    does: Record today's excursion. Above 8 C quarantines every available lot in the fridge; below 0 C only the freeze-sensitive ones.
    args: {fridge_id: ref fridges, extreme_c: real -30..50}
    require:
      That is no excursion: $extreme_c > 8 or $extreme_c < 0
    do:
      - update lots set status = 'quarantined' where fridge_id = $fridge.id and status = 'available' and ($extreme_c > 8 or vaccine_id in (select id from vaccines where freeze_sensitive))
      - insert into excursions (fridge_id, kind, extreme_c, occurred_on) values ($fridge.id, case when $extreme_c > 8 then 'heat' else 'freeze' end, $extreme_c, $today)
  record_shake_test:
    does: Record the one shake test of a quarantined, freeze-sensitive lot.
    args: {lot_id: ref lots, result: enum passed|failed}
    require:
      The test does not apply: $lot.status = 'quarantined' and $lot.vaccine.freeze_sensitive
    do:
      - insert into shake_tests (lot_id, result, tested_on) values ($lot.id, $result, $today)
  release_lot:
    does: Return a quarantined lot to available stock.
    args: {lot_id: ref lots}
    require:
      The lot is not in quarantine: $lot.status = 'quarantined'
    breaks:
      shake_test: $lot.vaccine.freeze_sensitive and not exists (select 1 from shake_tests where lot_id = $lot.id and result = 'passed')
    do: [update lots set status = 'available' where id = $lot.id]
  write_off:
    does: Enter vials as closed-vial wastage. A lot written down to nothing is discarded.
    args: {lot_id: ref lots, vials: int 1..5000, reason: enum breakage|vvm|frozen|missing}
    require:
      The lot has fewer vials: $vials <= $lot.vials
    do:
      - update lots set vials = vials - $vials, status = case when vials = $vials then 'discarded' else status end where id = $lot.id
      - insert into wastage_entries (lot_id, vials, reason, entered_on) values ($lot.id, $vials, $reason, $today)
  move_lot:
    does: Move a whole lot to another fridge with room for it.
    args: {lot_id: ref lots, fridge_id: ref fridges}
    require:
      It is there already: $lot.fridge_id != $fridge.id
      There is no room: $lot.vials + (select coalesce(sum(vials), 0) from lots where fridge_id = $fridge.id) <= $fridge.capacity_vials
    do: [update lots set fridge_id = $fridge.id where id = $lot.id]
  stock_report:
    does: For each vaccine, usable vials (available, VVM 1 or 2), vials on order from the province, and its minimum and maximum.
    return: select v.id as vaccine_id, v.name, (select coalesce(sum(vials), 0) from lots where vaccine_id = v.id and status = 'available' and vvm_stage < 3) as usable, (select coalesce(sum(vials), 0) from provincial_orders where vaccine_id = v.id and status = 'placed') as on_order, s.minimum_vials, s.maximum_vials from vaccines v join stock_levels s on s.vaccine_id = v.id
tasks:
  fill_and_send:
    ask:
      - Issue everything still unfilled on $r.number from the proper lots, and send it with that route's driver in the smallest free cold box that takes it.
      - The driver for the route is ready for $r.number. Pick its outstanding lines by the usual rules and dispatch it in the smallest available box it fits.
    pick: {r: ref requisitions where status = 'open'}
    solve: |
      lines = list_requisition_lines(requisition_id=r.id)
      good = [l for l in list_lots(status='available') if l.vvm_stage < 3 and l.vials > 0]
      for x in lines:
        if not x.lot_id: issue_line(requisition_line_id=x.id, lot_id=bottom([l for l in good if l.vaccine_id == x.vaccine_id], 'expires_on').id)
      b = bottom([b for b in list_cold_boxes() if not b.requisition_id and b.capacity_vials >= sum(x.vials for x in lines)], 'capacity_vials')
      dispatch_requisition(requisition_id=r.id, cold_box_id=b.id, driver_id=one(list_drivers(route_id=r.facility.route_id)).id)
  named_lot:
    ask:
      - Fill the $l.vaccine.name line on $r.number from lot $l.number.
      - Use lot $l.number for the $l.vaccine.name on $r.number, it's at the front of the basket.
    pick:
      r: ref requisitions
      l: ref lots where status = 'available' and id % 4 in (1, 2) and vaccine_id in (select vaccine_id from requisition_lines where requisition_id = $r.id)
    solve: |
      if l.vvm_stage >= 3: decline('vvm')
      if [x for x in list_lots(vaccine_id=l.vaccine_id, status='available') if x.vials > 0 and x.vvm_stage < 3 and x.expires_on < l.expires_on]: decline('fefo')
      issue_line(requisition_line_id=one(list_requisition_lines(requisition_id=r.id, vaccine_id=l.vaccine_id)).id, lot_id=l.id)
  release:
    ask: [Take lot $l.number out of quarantine., "We're short, so put quarantined lot $l.number back into stock."]
    pick: {l: ref lots where status = 'quarantined'}
    solve: |
      if l.vaccine.freeze_sensitive and not list_shake_tests(lot_id=l.id, result='passed'): decline('shake_test')
      release_lot(lot_id=l.id)
  evacuate:
    ask: The compressor on $a.code is failing. Move all the stock in it, quarantined too, to $b.code and open a repair job.
    pick: {a: ref fridges, b: ref fridges where id != $a.id and id < 3}
    solve: |
      for l in list_lots(fridge_id=a.id):
        if l.vials > 0: move_lot(lot_id=l.id, fridge_id=b.id)
      create_repair_job(fridge_id=a.id, fault='compressor')
  vvm_sweep:
    ask: Write off all remaining vials of every lot whose monitor has reached stage 3 or worse.
    solve: |
      for l in some([l for l in list_lots() if l.vvm_stage >= 3 and l.vials > 0]): write_off(lot_id=l.id, vials=l.vials, reason='vvm')
  excursion:
    ask: The logger in $f.code peaked at $t C this morning. Report the excursion and raise a thermostat repair.
    pick: {f: ref fridges, t: real 10.5..19.0}
    solve: |
      report_excursion(fridge_id=f.id, extreme_c=t)
      create_repair_job(fridge_id=f.id, fault='thermostat')
  shake:
    ask: Lot $l.number has just $res its shake test. Record that, and release it or write it all off as frozen accordingly.
    pick:
      l: ref lots where status = 'quarantined' and vaccine_id in (4, 6) and id not in (select lot_id from shake_tests)
      res: enum passed|failed
    solve: |
      n = l.vials
      record_shake_test(lot_id=l.id, result=res)
      if res == 'passed': release_lot(lot_id=l.id)
      else: write_off(lot_id=l.id, vials=n, reason='frozen')
  reorder:
    ask: Do the provincial order. Wherever usable vials plus those on order are below the minimum, order enough to bring that total to the maximum.
    solve: |
      for r in some([r for r in stock_report() if r.usable + r.on_order < r.minimum_vials]):
        create_provincial_order(vaccine_id=r.vaccine_id, vials=r.maximum_vials - r.usable - r.on_order)
  doses:
    ask: How many doses of $v.name could we actually issue today?
    pick: {v: ref vaccines}
    answer: int
    solve: answer(one([r for r in stock_report() if r.vaccine_id == v.id]).usable * v.doses_per_vial)
  value_at_risk:
    ask: What is the quarantined stock in $f.code worth, in kwacha?
    pick: {f: ref fridges}
    answer: money
    solve: answer(sum(l.vials * l.vaccine.kwacha_per_vial for l in some(list_lots(fridge_id=f.id, status='quarantined'))))
