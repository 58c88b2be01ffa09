name: DentalLaboratoryCases
category: healthcare
about: The case tracker of Ivory Kiln Dental Studio, a US crown and bridge laboratory, used by its lead technician.
me: technicians
today: 02-01..11-15
policy:
  nickel: Never prescribe or switch to a material containing nickel for a patient with a nickel allergy.
  try_in_first: Do not ship a case of 3 or more units until it has an approved try-in.
  bench_limit: Do not assign a case to a technician who already has 6 or more cases in design, milling or glazing.
tables:
  technicians:
    rows: 4
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique"}
  practices:
    rows: [[Larchmont Family Dental], [Two Rivers Prosthodontics], [Sunnyslope Smiles]]
    tools: list, get, update(discount_percent)
    update:
      require:
        A discount is at most 50 percent: $discount_percent <= 50
    columns: {name: text unique, discount_percent: int 0..10 step 5}
  dentists:
    rows: 2 per practice_id
    tools: list, get, create(practice_id, name)
    columns: {practice_id: ref practices, name: "text Dr. {last_name} unique"}
  patients:
    rows: 40
    fixed: true
    tools: list, get, create(name, dentist_id, nickel_allergy), update(nickel_allergy)
    columns: {name: "text {name} unique", dentist_id: ref dentists, nickel_allergy: bool = $n % 3 = 0}
  materials:
    rows: [[zirconia, 119, 7, 0], [lithium disilicate, 149, 8, 0], [base metal PFM, 99, 10, 1], [noble PFM, 165, 10, 0]]
    tools: list, get, update(unit_price)
    columns: {name: text unique, unit_price: money, lab_days: int, contains_nickel: bool}
  remake_reasons:
    rows: [[open margin, lab, 0], [porcelain fracture, lab, 0], [distorted impression, dentist, 50], [re-prepared tooth, dentist, 100], [changed shade request, dentist, 50]]
    tools: list
    columns: {name: text unique, responsible: enum lab|dentist, charge_percent: int}
  cases:
    rows: 32
    fixed: true
    tools: list, get, update(due_on)
    columns:
      number: text = 'K' || (2400 + $id)
      patient_id: ref patients = $n
      material_id: ref materials where not (contains_nickel and $patient.nickel_allergy)
      stage: enum design|milling|try_in|glazing|shipped = case $n % 8 when 0 then 'try_in' when 1 then 'design' when 2 then 'design' when 3 then 'milling' when 4 then 'glazing' when 5 then 'glazing' else 'shipped' end
      units: int = case when $stage = 'try_in' or $n % 8 = 4 then rand(3, 4) else rand(1, 2) end
      first_tooth: int 2..12 -- universal number; further units follow on
      shade: enum A1|A2*3|A3*2|B1|B2|C2|D3
      technician_id: ref technicians = case when $n <= 13 then 2 else 3 + $n % 2 end
      due_on: date = date($today, 'weekday 1', (case when $stage = 'shipped' then -21 else 0 end + rand(0, 4)) || ' days')
      price: money = round($units * $material.unit_price * (100 - $patient.dentist.practice.discount_percent) / 100.0, 2)
      remake_of_id: ref cases = null
      remake_reason_id: ref remake_reasons = null
  try_ins:
    rows: 1 per case_id
    tools: list
    columns:
      case_id: ref cases where stage = 'try_in' or id % 16 = 4
      sent_on: date -6..-3
      verdict: enum pending|approved|adjust = case when $case.stage = 'try_in' then 'pending' else 'approved' end
  invoices:
    rows: 1 per case_id
    unique: case_id
    tools: list
    columns:
      case_id: ref cases where stage = 'shipped'
      practice_id: ref practices = $case.patient.dentist.practice_id
      amount: money = $case.price
      paid: bool 15%
  couriers:
    rows: [[Studio van], [Quickhop Courier]]
    tools: list
    columns: {name: text unique}
  shipments:
    rows: 1 per case_id
    tools: list
    columns: {case_id: ref cases where stage = 'shipped', courier_id: ref couriers, sent_on: "date = $case.due_on"}
  shade_changes:
    rows: 0
    tools: list
    columns: {case_id: ref cases, old_shade: text, new_shade: text, changed_on: date}
  bench_notes:
    rows: 6
    tools: list, create(case_id, body), delete
    columns: {case_id: ref cases, body: text Light occlusal staining|Tight mesial contact requested|Mask the dark stump}
invariants:
  shipped cases and only those are invoiced: not exists (select 1 from cases c where (stage = 'shipped') <> exists (select 1 from invoices where case_id = c.id))
  a remake has a reason: not exists (select 1 from cases where (remake_of_id is null) <> (remake_reason_id is null))
  cases out for try-in await a verdict: not exists (select 1 from cases c where (stage = 'try_in') <> exists (select 1 from try_ins where case_id = c.id and verdict = 'pending'))
tools:
  enter_prescription:
    does: Open an unassigned case in design, due after the material's lab days and priced per unit less the practice's discount.
    args: {patient_id: ref patients, material_id: ref materials, units: int 1..14, first_tooth: int 1..32, shade: enum A1|A2|A3|B1|B2|C2|D3}
    breaks:
      nickel: $material.contains_nickel and $patient.nickel_allergy
    do:
      - insert into cases (number, patient_id, material_id, stage, units, first_tooth, shade, due_on, price) values ('K' || (select 2401 + max(id) from cases), $patient.id, $material.id, 'design', $units, $first_tooth, $shade, add_days($today, $material.lab_days), $units * $material.unit_price * (100 - $patient.dentist.practice.discount_percent) / 100.0)
  assign_case:
    does: Put an unshipped case on a technician's bench.
    args: {case_id: ref cases where stage <> 'shipped', technician_id: ref technicians}
    breaks:
      bench_limit: (select count(*) from cases where technician_id = $technician.id and id <> $case.id and stage in ('design', 'milling', 'glazing')) >= 6
    do:
      - update cases set technician_id = $technician.id where id = $case.id
  advance_case:
    does: Move a case one step, from design to milling or from milling to glazing.
    args: {case_id: ref cases}
    require:
      It is not in design or milling: $case.stage in ('design', 'milling')
    do:
      - update cases set stage = case stage when 'design' then 'milling' else 'glazing' end where id = $case.id
  change_shade:
    does: Change a case's shade. One past design goes back to design and is due 3 days later.
    args: {case_id: ref cases, shade: enum A1|A2|A3|B1|B2|C2|D3}
    require:
      The case is out of the lab or has that shade: $case.stage not in ('try_in', 'shipped') and $shade <> $case.shade
    do:
      - insert into shade_changes (case_id, old_shade, new_shade, changed_on) values ($case.id, $case.shade, $shade, $today)
      - update cases set shade = $shade, due_on = add_days(due_on, case when stage = 'design' then 0 else 3 end), stage = 'design' where id = $case.id
  switch_material:
    does: Change the material of an original case in design, and reprice it.
    args: {case_id: ref cases where stage = 'design' and remake_of_id is null, material_id: ref materials}
    breaks:
      nickel: $material.contains_nickel and $case.patient.nickel_allergy
    do:
      - update cases set material_id = $material.id, price = units * $material.unit_price * (100 - $case.patient.dentist.practice.discount_percent) / 100.0 where id = $case.id
  send_try_in:
    does: Send a case in milling or glazing to the dentist for a try-in.
    args: {case_id: ref cases}
    require:
      There is nothing to try in: $case.stage in ('milling', 'glazing')
    do:
      - update cases set stage = 'try_in' where id = $case.id
      - insert into try_ins (case_id, sent_on, verdict) values ($case.id, $today, 'pending')
  receive_try_in:
    does: Record the dentist's verdict. An approved case goes to glazing, and one to adjust goes back to milling.
    args: {case_id: ref cases where stage = 'try_in', verdict: enum approved|adjust}
    do:
      - update try_ins set verdict = $verdict where case_id = $case.id and verdict = 'pending'
      - update cases set stage = case when $verdict = 'approved' then 'glazing' else 'milling' end where id = $case.id
  ship_case:
    does: Ship a case from glazing and invoice the practice.
    args: {case_id: ref cases where stage = 'glazing', courier_id: ref couriers}
    breaks:
      try_in_first: $case.units >= 3 and not exists (select 1 from try_ins where case_id = $case.id and verdict = 'approved')
    do:
      - insert into shipments (case_id, courier_id, sent_on) values ($case.id, $courier.id, $today)
      - insert into invoices (case_id, practice_id, amount, paid) values ($case.id, $case.patient.dentist.practice_id, $case.price, 0)
      - update cases set stage = 'shipped' where id = $case.id
  open_remake:
    does: Open an unassigned copy of a shipped case, priced at the reason's percent of the original.
    args: {case_id: ref cases where stage = 'shipped', reason_id: ref remake_reasons}
    require:
      It has been remade already: not exists (select 1 from cases where remake_of_id = $case.id)
    breaks:
      nickel: $case.material.contains_nickel and $case.patient.nickel_allergy
    do:
      - insert into cases (number, patient_id, material_id, stage, units, first_tooth, shade, due_on, price, remake_of_id, remake_reason_id) values ('K' || (select 2401 + max(id) from cases), $case.patient_id, $case.material_id, 'design', $case.units, $case.first_tooth, $case.shade, add_days($today, $case.material.lab_days), $case.price * $reason.charge_percent / 100.0, $case.id, $reason.id)
  mark_paid:
    does: Mark an invoice paid.
    args: {invoice_id: ref invoices where not paid}
    do:
      - update invoices set paid = 1 where id = $invoice.id
tasks:
  new_crown:
    ask:
      - "New Rx for $p.name: one $m.name crown on tooth $t, shade $s."
      - Enter a single crown for $p.name, please. Tooth $t in $m.name, $s.
    pick: {p: ref patients where id > 32, m: ref materials where id > 2, t: int 18..31, s: enum A1|A2|A3|B1}
    solve: |
      if m.contains_nickel and p.nickel_allergy: decline('nickel')
      enter_prescription(patient_id=p.id, material_id=m.id, units=1, first_tooth=t, shade=s)
  ship:
    ask: $c.number is out of the glaze furnace. Ship it with $k.name.
    pick: {c: ref cases where stage = 'glazing', k: ref couriers}
    solve: |
      if c.units >= 3 and not list_try_ins(case_id=c.id, verdict='approved'): decline('try_in_first')
      ship_case(case_id=c.id, courier_id=k.id)
  hand_off:
    ask: Move $c.number over to $t.name's bench.
    pick: {c: ref cases where stage = 'design', t: ref technicians where id <> $c.technician_id and id <> $me.id}
    solve: |
      if len([x for x in list_cases(technician_id=t.id) if x.stage in ['design', 'milling', 'glazing']]) >= 6: decline('bench_limit')
      assign_case(case_id=c.id, technician_id=t.id)
  designs_done:
    ask:
      - All the designs are signed off except $c.number. Send the others on to milling.
      - Hold $c.number back, and move every other case in design to milling.
    pick: {c: ref cases where stage = 'design'}
    solve: |
      for x in list_cases(stage='design'):
        if x.number != c.number: advance_case(case_id=x.id)
  furnace_down:
    ask: The furnace is down. Push the due date back $k days on every case that's in milling or glazing and has fewer than 3 units.
    pick: {k: int 7..14 step 7}
    solve: |
      for x in some([x for x in list_cases() if x.stage in ['milling', 'glazing'] and x.units < 3]): update_case(case_id=x.id, due_on=add_days(x.due_on, k))
  remake:
    ask: The work we shipped for $p.name came back, $r.name. Open the remake, put it on my bench and tell me what the practice will be charged.
    pick: {p: ref patients where id in (select patient_id from cases where stage = 'shipped'), r: ref remake_reasons where id <> 2 and id <> 5}
    answer: money
    solve: |
      x = open_remake(case_id=one(list_cases(patient_id=p.id, stage='shipped')).id, reason_id=r.id)
      assign_case(case_id=x.id, technician_id=me.id)
      answer(x.price)
  try_in_back:
    ask: The try-in for $p.name is back. The dentist approved the fit but wants shade $s instead. Record both.
    pick: {p: ref patients where id in (select patient_id from cases where stage = 'try_in'), s: enum A1|B1|B2}
    ordered: true
    solve: |
      x = one(list_cases(patient_id=p.id, stage='try_in'))
      receive_try_in(case_id=x.id, verdict='approved')
      change_shade(case_id=x.id, shade=s)
  allergy_call:
    ask: The office just told us $p.name is allergic to nickel. Note it, and if their case is in a material that contains any, switch it to the cheapest one that doesn't.
    pick: {p: ref patients where not nickel_allergy and id in (select patient_id from cases where stage = 'design')}
    solve: |
      x = one(list_cases(patient_id=p.id))
      update_patient(patient_id=x.patient_id, nickel_allergy=True)
      if x.material.contains_nickel: switch_material(case_id=x.id, material_id=bottom(list_materials(contains_nickel=False), 'unit_price').id)
  check_in:
    ask: A check from $p.name covers all their open invoices. Mark them paid.
    pick: {p: ref practices}
    solve: |
      for i in some(list_invoices(practice_id=p.id, paid=False)): mark_paid(invoice_id=i.id)
  quote:
    ask: $d.name is asking what a ${u}-unit bridge in $m.name would cost their practice.
    pick: {d: ref dentists, u: int 3..5, m: ref materials where id <> 2}
    answer: money
    solve: answer(round(u * m.unit_price * (100 - d.practice.discount_percent) / 100, 2))
  units_out:
    ask: How many units of $m.name are in cases we haven't shipped yet?
    pick: {m: ref materials}
    answer: int
    solve: answer(sum(x.units for x in list_cases(material_id=m.id) if x.stage != 'shipped'))
