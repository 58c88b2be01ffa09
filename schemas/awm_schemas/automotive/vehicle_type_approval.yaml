name: VehicleTypeApproval
category: automotive
about: The homologation system of a Czech maker of small cars and vans, used by a homologation engineer.
me: engineers
today: 02-01..11-15
policy:
  worst_case: Never link a test report to a variant whose maximum mass is above the tested mass.
  current_series: Never link a report made to an older series of amendments than its regulation's current one.
  cop_first: Never extend an approval while its vehicle type has an open major conformity-of-production finding.
tables:
  engineers:
    rows: [[Radka Vondrová], [Matěj Kubíček], [Hynek Brabec]]
    tools: list
    columns: {name: text unique}
  vehicle_types:
    rows: [[Sojka, M1, 1620], [Rorýs, M1, 1950], [Bobr, N1, 2700]]
    tools: list, get
    columns: {name: text unique, category: enum M1|N1, base_mass_kg: int}
  families:
    rows: 2 per vehicle_type_id
    singular: family
    about: Interpolation families. Members share a vehicle type and powertrain.
    tools: list, get, create(vehicle_type_id, code, powertrain)
    columns:
      vehicle_type_id: ref vehicle_types
      code: text = 'IP-' || (40 + $id)
      powertrain: enum petrol|diesel = case when $n = 1 then 'petrol' else 'diesel' end
  variants:
    rows: 7 per vehicle_type_id
    tools: list, get, update(body)
    columns:
      vehicle_type_id: ref vehicle_types
      code: text = upper(substr($vehicle_type.name, 1, 1)) || 'V' || (10 * $n + $vehicle_type_id)
      body: enum standard|long|high_roof
      powertrain: enum petrol|diesel
      max_mass_kg: int = $vehicle_type.base_mass_kg + 5 * rand(0, 50)
      co2: int = $max_mass_kg / 15 + rand(0, 14) -- g/km, WLTP combined
      family_id: ref families where vehicle_type_id = $vehicle_type_id and powertrain = $powertrain if rand(0, 1)
  regulations:
    rows: [[UN R51, Sound emission, 3], [UN R10, Electromagnetic compatibility, 6], [UN R79, Steering equipment, 4], [UN R14, Safety-belt anchorages, 9]]
    tools: list, get
    columns: {code: text unique, subject: text, current_series: int}
  labs:
    rows: [[Zkušebna Orlice, 4200, 21], [Prüfwerk Altmühl, 5600, 10], [Polygon Vrbno, 3700, 35]]
    tools: list, update(fee, lead_days)
    columns: {name: text unique, fee: money -- euros per test, lead_days: int}
  reports:
    rows: 4 per vehicle_type_id
    tools: list, get
    columns:
      vehicle_type_id: ref vehicle_types
      regulation_id: ref regulations = $n
      number: text = 'TR-' || (880 + $id)
      lab_id: ref labs
      series: int = $regulation.current_series - (rand(1, 4) = 1)
      tested_mass_kg: int = $vehicle_type.base_mass_kg + 10 * rand(12, 28)
      issued_on: date = add_days($today, -rand(20, 300) - 700 * ($regulation.current_series - $series))
  links:
    rows: 24
    fixed: true
    unique: report_id, variant_id
    about: Which report is evidence for which variant.
    tools: list, delete
    columns:
      report_id: ref reports where series = (select current_series from regulations where id = regulation_id)
      variant_id: ref variants where vehicle_type_id = $report.vehicle_type_id and max_mass_kg <= $report.tested_mass_kg
  test_bookings:
    rows: 4
    fixed: true
    unique: variant_id, regulation_id
    tools: list, get, delete
    columns:
      variant_id: ref variants
      regulation_id: ref regulations
      lab_id: ref labs
      test_on: date = date(add_days($today, -rand(7, 14)), 'weekday 3')
      reported: bool = 0
  markets:
    rows: [[European Union, 900], [Great Britain, 1150], [Serbia, 380]]
    tools: list, update(extension_fee)
    columns: {name: text unique, extension_fee: money -- euros}
  approvals:
    rows: 3 per vehicle_type_id
    tools: list, get, update(engineer_id)
    columns:
      vehicle_type_id: ref vehicle_types
      market_id: ref markets = $n
      number: text = 'WVTA-' || (1300 + 7 * $id)
      extension: int 0..6
      engineer_id: ref engineers
  coverages:
    rows: 2..3 per approval_id
    unique: approval_id, variant_id
    about: Variants covered by each approval.
    tools: list
    columns:
      approval_id: ref approvals
      variant_id: ref variants where vehicle_type_id = $approval.vehicle_type_id and family_id is not null
  authority_fees:
    rows: 1 per approval_id
    tools: list, update(paid)
    columns:
      approval_id: ref approvals where extension > 0
      amount: money = $approval.market.extension_fee
      paid: bool 40%
  findings:
    rows: 5
    fixed: true
    about: Conformity-of-production audit findings.
    tools: list, get, create(vehicle_type_id, subject, grade, open=1)
    columns:
      vehicle_type_id: ref vehicle_types
      subject: text Torque records missing|Wrong statutory plate|Gauge out of calibration|Uncertified headlamp batch|Control plan outdated|Tyre label mismatch unique
      grade: enum major|minor
      open: bool 70%
invariants:
  family members share type and powertrain: not exists (select 1 from variants v join families f on f.id = v.family_id where f.vehicle_type_id != v.vehicle_type_id or f.powertrain != v.powertrain)
  evidence stays within a type: not exists (select 1 from links l join reports r on r.id = l.report_id join variants v on v.id = l.variant_id where r.vehicle_type_id != v.vehicle_type_id)
  covered variants have a family: not exists (select 1 from coverages c join variants v on v.id = c.variant_id where v.family_id is null)
tools:
  group_variant:
    does: Put a variant in a family of the same type and powertrain.
    args: {variant_id: ref variants, family_id: ref families}
    require:
      Type and powertrain must match: $variant.vehicle_type_id = $family.vehicle_type_id and $variant.powertrain = $family.powertrain
    do:
      - update variants set family_id = $family.id where id = $variant.id
  link_report:
    does: Link a report as evidence for a variant of its type.
    args: {report_id: ref reports, variant_id: ref variants}
    require:
      The report is for another type: $report.vehicle_type_id = $variant.vehicle_type_id
    breaks:
      worst_case: $variant.max_mass_kg > $report.tested_mass_kg
      current_series: $report.series < $report.regulation.current_series
    do:
      - insert into links (report_id, variant_id) values ($report.id, $variant.id)
  book_test:
    does: Book a variant's test for today plus the lab's lead time.
    args: {variant_id: ref variants, regulation_id: ref regulations, lab_id: ref labs}
    do:
      - insert into test_bookings (variant_id, regulation_id, lab_id, test_on, reported) values ($variant.id, $regulation.id, $lab.id, add_days($today, $lab.lead_days), 0)
  file_report:
    does: File the passing report of a completed test, at the current series and the tested variant's maximum mass. Links nothing.
    args: {test_booking_id: ref test_bookings}
    require:
      No report is due for this booking: not $test_booking.reported and $test_booking.test_on <= $today
    do:
      - update test_bookings set reported = 1 where id = $test_booking.id
      - insert into reports (vehicle_type_id, regulation_id, number, lab_id, series, tested_mass_kg, issued_on) select $test_booking.variant.vehicle_type_id, $test_booking.regulation_id, 'TR-' || (881 + max(id)), $test_booking.lab_id, $test_booking.regulation.current_series, $test_booking.variant.max_mass_kg, $today from reports
  revise_mass:
    does: Change a variant's maximum mass, unlinking reports tested below it.
    args: {variant_id: ref variants, max_mass_kg: int 900..3500}
    do:
      - delete from links where variant_id = $variant.id and report_id in (select id from reports where tested_mass_kg < $max_mass_kg)
      - update variants set max_mass_kg = $max_mass_kg where id = $variant.id
  extend_approval:
    does: Extend an approval to one more variant, which must be in a family. Raises the extension number and the market's fee falls due.
    args: {approval_id: ref approvals, variant_id: ref variants}
    require:
      The variant is of another type: $variant.vehicle_type_id = $approval.vehicle_type_id
      The variant needs a family first: $variant.family_id is not null
    breaks:
      cop_first: exists (select 1 from findings where vehicle_type_id = $approval.vehicle_type_id and open and grade = 'major')
    do:
      - insert into coverages (approval_id, variant_id) values ($approval.id, $variant.id)
      - insert into authority_fees (approval_id, amount, paid) values ($approval.id, $approval.market.extension_fee, 0)
      - update approvals set extension = extension + 1 where id = $approval.id
  close_finding:
    does: Close an audit finding.
    args: {finding_id: ref findings}
    require:
      It is closed already: $finding.open
    do:
      - update findings set open = 0 where id = $finding.id
  adopt_series:
    does: Move a regulation to its next series of amendments. Existing links stay.
    args: {regulation_id: ref regulations}
    do:
      - update regulations set current_series = current_series + 1 where id = $regulation.id
  evidence_gaps:
    does: Regulations for which a variant has no linked report.
    args: {variant_id: ref variants}
    return: select id as regulation_id, code from regulations where id not in (select r.regulation_id from links l join reports r on r.id = l.report_id where l.variant_id = $variant.id)
tasks:
  carry_across:
    ask:
      - Use $r.number as evidence for variant $v.code.
      - Please link report $r.number to $v.code.
    pick: {r: ref reports, v: ref variants where vehicle_type_id = $r.vehicle_type_id and id not in (select variant_id from links where report_id = $r.id)}
    solve: |
      if v.max_mass_kg > r.tested_mass_kg: decline('worst_case')
      if r.series < r.regulation.current_series: decline('current_series')
      link_report(report_id=r.id, variant_id=v.id)
  group_all:
    ask:
      - Put every variant that has no interpolation family yet into the one for its type and powertrain.
      - Some variants are still ungrouped. Sort them all into their matching interpolation families.
    solve: |
      fs = list_families()
      for v in some([v for v in list_variants() if not v.family_id]):
        group_variant(variant_id=v.id, family_id=one([f for f in fs if f.vehicle_type_id == v.vehicle_type_id and f.powertrain == v.powertrain]).id)
  report_in:
    ask: The $b.regulation.code test on $b.variant.code passed. File the report and link it to every variant of that type it can cover, that one included.
    pick: {b: ref test_bookings where not reported}
    solve: |
      vs = [v for v in list_variants(vehicle_type_id=b.variant.vehicle_type_id) if v.max_mass_kg <= b.variant.max_mass_kg]
      r = file_report(test_booking_id=b.id)
      for v in vs: link_report(report_id=r.id, variant_id=v.id)
  launch_market:
    ask: Sales want $v.code in the $m.name market. Extend our approval there to cover it.
    pick: {m: ref markets, v: ref variants where family_id is not null and id not in (select c.variant_id from coverages c join approvals a on a.id = c.approval_id where a.market_id = $m.id)}
    solve: |
      if list_findings(vehicle_type_id=v.vehicle_type_id, open=True, grade='major'): decline('cop_first')
      extend_approval(approval_id=one(list_approvals(vehicle_type_id=v.vehicle_type_id, market_id=m.id)).id, variant_id=v.id)
  fill_gaps:
    ask: Book $v.code for a test under each regulation it has no linked report for, at the cheapest lab with a lead time of $n days or less.
    pick: {v: ref variants where id not in (select variant_id from test_bookings), n: int 14..42 step 7}
    solve: |
      lab = bottom([l for l in list_labs() if l.lead_days <= n], 'fee')
      for g in some(evidence_gaps(variant_id=v.id)): book_test(variant_id=v.id, regulation_id=g.regulation_id, lab_id=lab.id)
  heavier:
    ask: The new tow bar adds $n kg to the maximum mass of $v.code. Update it.
    pick: {v: ref variants, n: int 20..60 step 5}
    solve: revise_mass(variant_id=v.id, max_mass_kg=v.max_mass_kg + n)
  audit_cleared:
    ask: The auditor accepted our corrective actions for the $t.name. Close all of its open findings.
    pick: {t: ref vehicle_types}
    solve: |
      for f in some(list_findings(vehicle_type_id=t.id, open=True)): close_finding(finding_id=f.id)
  new_series:
    ask: The next series of $g.code is now in force. Adopt it and remove all evidence links to our existing $g.code reports.
    pick: {g: ref regulations}
    solve: |
      rs = [r.id for r in list_reports(regulation_id=g.id)]
      ls = some([l for l in list_links() if l.report_id in rs])
      adopt_series(regulation_id=g.id)
      for l in ls: delete_link(link_id=l.id)
  co2_span:
    ask: What's the CO2 spread in g/km between vehicle high and vehicle low in family $f.code?
    pick: {f: ref families}
    answer: int
    solve: |
      cs = [v.co2 for v in list_variants(family_id=f.id)]
      assume(len(cs) > 1)
      answer(max(cs) - min(cs))
  fees_owed:
    ask: How much do we owe in unpaid authority fees across all the $t.name approvals?
    pick: {t: ref vehicle_types}
    answer: money
    solve: |
      ids = [a.id for a in list_approvals(vehicle_type_id=t.id)]
      answer(sum([f.amount for f in some([f for f in list_authority_fees(paid=False) if f.approval_id in ids])]))
