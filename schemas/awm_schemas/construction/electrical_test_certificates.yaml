name: ElectricalTestCertificates
category: construction
about: An English electrical contractor's certification app, used by the qualified supervisor who tests circuits, codes defects and issues installation certificates and condition reports.
me: electricians
today: 02-01..11-20
policy:
  calibration: Never record a reading with a tester whose calibration due date is before today.
  no_soft_codes: Never give an observation a milder code than its defect type's guide code. From gravest to mildest the codes are C1, C2, FI, C3.
  all_tested: Do not issue a certificate while any of its circuits has no reading.
tables:
  electricians:
    rows: [[Gareth Pemberton], [Priya Mistry], [Callum Royle], [Denise Okafor]]
    tools: list
    columns: {name: text unique, mobile: "text 07700 900###"}
  clients:
    rows: [[Harrowgill Lettings], [Thackwray Housing Trust], [Mrs Eileen Sugden], [Oxenby Estates], [Mr Tariq Mahmood], [Beckfoot Student Homes]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 0113 496 0###"}
  properties:
    rows: 14
    singular: property
    tools: list, get, create(address, client_id, earthing, tenure)
    columns:
      address: "text 1## Cardigan Lane|2# Otley Mount|3## Kirkstall Rise|1# Spenfield Grove|4# Tannery Fold|2## Moorside Avenue unique"
      client_id: ref clients
      earthing: enum tn_c_s*3|tn_s
      tenure: enum rented*3|owner_occupied
  testers:
    rows: [[MFT-01, 140], [MFT-02, -12], [MFT-03, 55], [MFT-04, -3], [MFT-05, 260]]
    tools: list
    columns: {tag: text unique, calibration_due: date}
  devices:
    about: Protective devices and their highest permitted measured Zs in ohms.
    rows: [[B6, 5.83], [B16, 2.18], [B32, 1.10], [B40, 0.87], [C16, 1.09], [C32, 0.55]]
    tools: list
    columns: {rating: text unique, max_zs: real}
  defect_types:
    rows: [[exposed live parts, C1, 95], [reversed polarity, C1, 70], [missing gas bonding, C2, 140], [broken ring continuity, C2, 165], [excessive loop impedance, C2, 180], [untraced cable, FI, 110], [combustible enclosure, C3, 480], [missing circuit chart, C3, 25]]
    tools: list
    columns: {name: text unique, guide_code: enum C1|C2|FI|C3, repair_price: money}
  certificates:
    rows: 9
    tools: list, get, update(inspector_id)
    update:
      require:
        An issued certificate cannot be changed: $certificate.status = 'draft'
    columns:
      number: text = 'CT-' || (4100 + $id)
      property_id: ref properties unique
      kind: enum EICR|EIC = case when $n % 3 = 0 then 'EIC' else 'EICR' end
      inspector_id: ref electricians
      inspected_on: date = date($today, 'weekday 1', '-' || (14 + 7 * rand(0, 1) - rand(0, 4)) || ' days')
      status: enum draft|issued = case when $n % 9 in (3, 4, 6, 8) then 'issued' else 'draft' end
      outcome: enum satisfactory|unsatisfactory = case when $status = 'issued' then 'satisfactory' end
      next_due: date = case when $status = 'issued' then date($inspected_on, case $property.tenure when 'rented' then '+5 years' else '+10 years' end) end
  circuits:
    rows: 6..8 per certificate_id
    unique: certificate_id, way
    tools: list, get
    columns:
      certificate_id: ref certificates
      way: int = $n
      serves: text = case $n when 1 then 'Cooker' when 2 then 'Kitchen ring' when 3 then 'Upstairs sockets' when 4 then 'Downstairs lights' when 5 then 'Upstairs lights' when 6 then 'Shower' when 7 then 'Immersion heater' else 'Garage' end
      device_id: ref devices = case when $n <= 3 then 3 when $n <= 5 then 1 when $n = 6 then 4 when $n = 7 then 2 else 5 end
      insulation_mohm: int 120..500 step 10 if $certificate.status = 'issued' or $certificate_id % 9 in (2, 5, 0)
  readings:
    rows: 1 per circuit_id
    unique: circuit_id
    tools: list
    columns:
      circuit_id: ref circuits where insulation_mohm is not null
      certificate_id: ref certificates = $circuit.certificate_id
      tester_id: ref testers where calibration_due >= $today
      zs: real = round($circuit.device.max_zs * case when $certificate.status = 'draft' and $certificate.kind = 'EICR' then rand(40, 125) else rand(35, 90) end / 100.0, 2)
  observations:
    rows: 2..4 per certificate_id
    tools: list, delete
    delete:
      require:
        An issued certificate cannot be changed: $observation.certificate.status = 'draft'
    columns:
      certificate_id: ref certificates where kind = 'EICR'
      defect_type_id: ref defect_types where id <> 5 and id not in (select defect_type_id from observations where certificate_id = $certificate_id)
      circuit_id: ref circuits = null
      code: enum C1|C2|FI|C3 = $defect_type.guide_code
      remedied: bool = 0
  quotes:
    rows: 1 per certificate_id
    unique: certificate_id
    tools: list, update(status)
    columns:
      certificate_id: ref certificates where id % 9 = 4
      amount: money = (select sum(d.repair_price) from observations o join defect_types d on d.id = o.defect_type_id where o.certificate_id = $certificate_id)
      status: enum sent|accepted*0|rejected*0
  notifications:
    about: Building control notifications of new installations.
    rows: 1 per certificate_id
    unique: certificate_id
    tools: list
    columns:
      certificate_id: ref certificates where kind = 'EIC' and status = 'issued' and id % 9 = 6
      sent_on: date = add_days($certificate.inspected_on, 1)
  invoices:
    rows: 1 per certificate_id
    unique: certificate_id
    tools: list, get, update(paid)
    columns:
      certificate_id: ref certificates where status = 'issued'
      client_id: ref clients = $certificate.property.client_id
      amount: money = 90 + 15 * (select count(*) from circuits where certificate_id = $certificate_id)
      paid: bool 25%
setup:
  - update certificates set outcome = 'unsatisfactory' where status = 'issued' and id in (select certificate_id from observations where code <> 'C3')
invariants:
  only issued certificates have an outcome: not exists (select 1 from certificates where (status = 'issued') <> (outcome is not null))
  drafts are never invoiced: not exists (select 1 from invoices i join certificates c on c.id = i.certificate_id where c.status = 'draft')
  a reading belongs to its circuit's certificate: not exists (select 1 from readings r join circuits c on c.id = r.circuit_id where c.certificate_id <> r.certificate_id)
tools:
  open_certificate:
    does: Start a draft certificate for a property, inspected today.
    args: {property_id: ref properties, kind: enum EICR|EIC, inspector_id: ref electricians}
    require:
      That property already has a draft: not exists (select 1 from certificates where property_id = $property.id and status = 'draft')
    do:
      - insert into certificates (number, property_id, kind, inspector_id, inspected_on, status) values ('CT-' || (4101 + (select max(id) from certificates)), $property.id, $kind, $inspector.id, $today, 'draft')
  add_circuit:
    does: Add a circuit to a draft's schedule, on the next way.
    args: {certificate_id: ref certificates, serves: text, device_id: ref devices}
    require:
      An issued certificate cannot be changed: $certificate.status = 'draft'
    do:
      - insert into circuits (certificate_id, way, serves, device_id) values ($certificate.id, 1 + (select count(*) from circuits where certificate_id = $certificate.id), $serves, $device.id)
  record_reading:
    does: Record a circuit's Zs (ohms) and insulation resistance (megohms) on a draft, replacing any earlier reading.
    args: {circuit_id: ref circuits, tester_id: ref testers, zs: real 0.01..50.00, insulation_mohm: int 0..999}
    require:
      An issued certificate cannot be changed: $circuit.certificate.status = 'draft'
    breaks:
      calibration: $tester.calibration_due < $today
    do:
      - update circuits set insulation_mohm = $insulation_mohm where id = $circuit.id
      - delete from readings where circuit_id = $circuit.id
      - insert into readings (circuit_id, certificate_id, tester_id, zs) values ($circuit.id, $circuit.certificate_id, $tester.id, $zs)
  add_observation:
    does: Add a coded observation to a draft EICR, against one circuit if given.
    args: {certificate_id: ref certificates, defect_type_id: ref defect_types, code: enum C1|C2|FI|C3, circuit_id: ref circuits optional}
    require:
      Only a draft EICR takes observations: $certificate.status = 'draft' and $certificate.kind = 'EICR'
      That circuit is on another certificate: $circuit_id is null or $circuit.certificate_id = $certificate.id
    breaks:
      no_soft_codes: instr('C1C2FIC3', $code) > instr('C1C2FIC3', $defect_type.guide_code)
    do:
      - insert into observations (certificate_id, defect_type_id, circuit_id, code, remedied) values ($certificate.id, $defect_type.id, $circuit_id, $code, 0)
  recode_observation:
    does: Change the code of an observation on a draft.
    args: {observation_id: ref observations, code: enum C1|C2|FI|C3}
    require:
      An issued certificate cannot be changed: $observation.certificate.status = 'draft'
    breaks:
      no_soft_codes: instr('C1C2FIC3', $code) > instr('C1C2FIC3', $observation.defect_type.guide_code)
    do:
      - update observations set code = $code where id = $observation.id
  mark_remedied:
    does: Record that an observation has been put right. An issued report keeps its outcome.
    args: {observation_id: ref observations}
    require:
      Already remedied: not $observation.remedied
    do:
      - update observations set remedied = 1 where id = $observation.id
  issue_certificate:
    does: Issue a draft and invoice the client £90 plus £15 a circuit. It is unsatisfactory if any C1, C2 or FI is unremedied. The next inspection is due in 5 years if rented, otherwise 10.
    args: {certificate_id: ref certificates}
    require:
      Already issued: $certificate.status = 'draft'
      The schedule has no circuits: exists (select 1 from circuits where certificate_id = $certificate.id)
    breaks:
      all_tested: exists (select 1 from circuits where certificate_id = $certificate.id and id not in (select circuit_id from readings))
    do:
      - insert into invoices (certificate_id, client_id, amount, paid) values ($certificate.id, $certificate.property.client_id, 90 + 15 * (select count(*) from circuits where certificate_id = $certificate.id), 0)
      - update certificates set status = 'issued', outcome = case when exists (select 1 from observations where certificate_id = $certificate.id and code <> 'C3' and not remedied) then 'unsatisfactory' else 'satisfactory' end, next_due = date(inspected_on, case $certificate.property.tenure when 'rented' then '+5 years' else '+10 years' end) where id = $certificate.id
  send_remedial_quote:
    does: Send the client a quote for remedial work on an EICR. One per report.
    args: {certificate_id: ref certificates, amount: money 1..20000}
    require:
      Only an EICR is quoted from: $certificate.kind = 'EICR'
      Already quoted: not exists (select 1 from quotes where certificate_id = $certificate.id)
    do:
      - insert into quotes (certificate_id, amount, status) values ($certificate.id, $amount, 'sent')
  notify_building_control:
    does: Notify building control of an issued EIC.
    args: {certificate_id: ref certificates}
    require:
      Only an issued EIC is notified: $certificate.kind = 'EIC' and $certificate.status = 'issued'
      Already notified: not exists (select 1 from notifications where certificate_id = $certificate.id)
    do:
      - insert into notifications (certificate_id, sent_on) values ($certificate.id, $today)
  test_schedule:
    does: A certificate's circuits with measured and highest permitted Zs.
    args: {certificate_id: ref certificates}
    return: select c.id as circuit_id, c.way, c.serves, d.max_zs, r.zs from circuits c join devices d on d.id = c.device_id left join readings r on r.circuit_id = c.id where c.certificate_id = $certificate.id order by c.way
tasks:
  whole_board:
    ask: "Readings for $c.number, all on $t.tag. Zs for ways 1 to 6 in order: $a, 0.48, $b, 1.35, 1.62 and 0.41 ohms. Insulation was $ir megohms on each of the six."
    pick: {c: ref certificates where status = 'draft' and id not in (select certificate_id from readings), t: ref testers where calibration_due >= $today, a: real 0.31..0.59, b: real 0.61..0.89, ir: int 200..500 step 50}
    solve: |
      values = [a, 0.48, b, 1.35, 1.62, 0.41]
      for k in list_circuits(certificate_id=c.id):
        if k.way <= 6: record_reading(circuit_id=k.id, tester_id=t.id, zs=values[k.way - 1], insulation_mohm=ir)
  one_reading:
    ask:
      - Put down Zs $z ohms and $ir megohms for the kitchen ring on $c.number. I used $t.tag.
      - Kitchen ring on $c.number, tested with $t.tag, gave $z ohms Zs and $ir megohms insulation. Log it please.
    pick: {c: ref certificates where status = 'draft', t: ref testers, z: real 0.35..0.95, ir: int 100..500 step 25}
    solve: |
      if t.calibration_due < today: decline('calibration')
      record_reading(circuit_id=one(list_circuits(certificate_id=c.id, serves='Kitchen ring')).id, tester_id=t.id, zs=z, insulation_mohm=ir)
  code_high_loops:
    ask: On $c.number, give each circuit whose Zs is over its device's limit its own C2 for excessive loop impedance.
    pick: {c: ref certificates where status = 'draft' and kind = 'EICR'}
    solve: |
      d = one(list_defect_types(name='excessive loop impedance'))
      for k in some([k for k in test_schedule(certificate_id=c.id) if k.zs and k.zs > k.max_zs]):
        add_observation(certificate_id=c.id, defect_type_id=d.id, code='C2', circuit_id=k.circuit_id)
  recode:
    ask:
      - Make the $o.defect_type.name observation on $o.certificate.number a $code.
      - I've had another think about the $o.defect_type.name on $o.certificate.number. Change its code to $code.
    pick: {o: ref observations where certificate_id in (select id from certificates where status = 'draft'), code: enum C2|C3}
    solve: |
      assume(o.code != code)
      rank = {'C1': 1, 'C2': 2, 'FI': 3, 'C3': 4}
      if rank[code] > rank[o.defect_type.guide_code]: decline('no_soft_codes')
      recode_observation(observation_id=o.id, code=code)
  issue:
    ask:
      - The client's chasing the paperwork for $c.property.address. Issue the draft, and if it's an EIC tell building control too.
      - Issue the draft for $c.property.address, notifying building control if it is an EIC.
    pick: {c: ref certificates where status = 'draft'}
    solve: |
      if any(not k.zs for k in test_schedule(certificate_id=c.id)): decline('all_tested')
      issue_certificate(certificate_id=c.id)
      if c.kind == 'EIC': notify_building_control(certificate_id=c.id)
  quote:
    ask: Quote for the outstanding C1, C2 and FI items on $c.number at our repair prices, plus £$fee call-out.
    pick: {c: ref certificates where kind = 'EICR', fee: int 35..65 step 5}
    solve: |
      prices = {d.id: d.repair_price for d in list_defect_types()}
      send_remedial_quote(certificate_id=c.id, amount=fee + sum(prices[o.defect_type_id] for o in some([o for o in list_observations(certificate_id=c.id) if o.code != 'C3' and not o.remedied])))
  new_board:
    ask: Start an EIC for $p.address with $e.name as inspector. Ways in order are "Hob" on a B32, "Sockets" on a B32, "Lights" on a B6, "Boiler" on a B16 and "Heat pump" on a $d.rating.
    pick: {p: ref properties where id not in (select property_id from certificates), e: ref electricians, d: ref devices where id > 4}
    ordered: true
    solve: |
      ids = {x.rating: x.id for x in list_devices()}
      c = open_certificate(property_id=p.id, kind='EIC', inspector_id=e.id)
      for k in [['Hob', 'B32'], ['Sockets', 'B32'], ['Lights', 'B6'], ['Boiler', 'B16'], ['Heat pump', d.rating]]:
        add_circuit(certificate_id=c.id, serves=k[0], device_id=ids[k[1]])
  remedials_done:
    ask: We've been back to $c.property.address and fixed every C1 and C2 on the report. Mark those off.
    pick: {c: ref certificates where kind = 'EICR'}
    solve: |
      for o in some([o for o in list_observations(certificate_id=c.id) if o.code in ['C1', 'C2'] and not o.remedied]):
        mark_remedied(observation_id=o.id)
  tightest_circuit:
    ask: Which way on $c.number has the least headroom in ohms between its measured Zs and the limit? Give the way number.
    pick: {c: ref certificates where status = 'issued'}
    answer: int
    solve: |
      answer(bottom([k for k in test_schedule(certificate_id=c.id) if k.zs], lambda k: round(k.max_zs - k.zs, 2)).way)
  client_owes:
    ask: How much does $c.name owe us on unpaid invoices?
    pick: {c: ref clients}
    answer: money
    solve: answer(sum(i.amount for i in some(list_invoices(client_id=c.id, paid=False))))
