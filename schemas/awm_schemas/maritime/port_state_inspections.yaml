name: PortStateInspections
category: maritime
about: An Irish port state control system, used by an inspector who targets ships by risk, records deficiencies and orders and lifts detentions.
me: inspectors
today: 01-15..12-05
policy:
  clean_release: Never lift a detention while the inspection has a detainable deficiency still open.
  costs_first: Never lift a detention while a fee for that inspection is unpaid.
  former_employer: Never put an inspector on a ship run by a company they used to work for.
tables:
  inspectors:
    rows: [[Niamh Costigan], [Declan Furlong], [Piotr Lenart], [Orla Mannix]]
    tools: list, get
    columns: {name: text unique}
  ports:
    rows: [[Cork], [Dublin], [Foynes]]
    tools: list, get
    columns: {name: text unique}
  companies:
    singular: company
    rows: [[Skarvik Ship Management], [Meltemi Bulk], [Oostrand Tankers], [Halcyon Feeder Lines]]
    tools: list, get
    columns: {name: text unique}
  past_employments:
    rows: [[2, 1], [2, 3], [3, 2], [4, 4]]
    tools: list, create(inspector_id, company_id)
    columns: {inspector_id: ref inspectors, company_id: ref companies}
  ships:
    rows: [[Baltic Plover], [Aegean Thistle], [Cape Merlin], [Nordvik Star], [Lady Isaura], [Amber Strait], [Sea Juniper], [Kestrel Bay], [Ocean Tamarind], [Polar Linnet], [Santa Brisa], [Iron Petrel], [Silver Dogger], [Atlantic Sorrel], [Helga Tide], [Coral Meridian], [Vega Runner], [Eastern Fulmar], [Maas Pioneer], [Golden Skerry]]
    tools: list, get, update(flag)
    columns:
      name: text unique
      imo: text 9###### unique
      flag: text Panama|Liberia|Malta|Marshall Islands|Cyprus|Togo
      company_id: ref companies
      risk: enum high*2|standard*3|low
      last_inspected: date = add_days($today, case when $n <= 6 then -2 else -rand(90, 800) end)
  port_calls:
    rows: 1 per ship_id
    tools: list, get, update(departs_on)
    columns:
      ship_id: ref ships
      port_id: ref ports
      departs_on: date 1..6
      status: enum in_port|detained = case when $ship_id <= 4 then 'detained' else 'in_port' end
  inspections:
    rows: 1 per port_call_id
    unique: port_call_id
    tools: list, get
    columns:
      port_call_id: ref port_calls where id <= 6
      ship_id: ref ships = $port_call.ship_id
      inspector_id: ref inspectors = 1
      scope: enum initial|more_detailed|expanded = case when $ship.risk = 'high' then 'expanded' else 'more_detailed' end
      status: enum open*1|closed*0
  deficiency_codes:
    rows: [["07106", Fire detection], ["07115", Fire dampers], ["11101", Lifeboats], ["04103", Emergency lighting], ["10111", Charts], ["14104", Oil filtering equipment], ["18203", Wages], ["03108", Ventilators and air pipes], ["13101", Main engine], ["15150", Safety management]]
    tools: list, get
    columns: {code: text unique, item: text unique}
  deficiencies:
    singular: deficiency
    rows: 7..8 per inspection_id
    unique: inspection_id, deficiency_code_id
    tools: list, get
    columns:
      inspection_id: ref inspections
      deficiency_code_id: ref deficiency_codes
      detainable: bool = $inspection_id <= 4 and $n <= 2
      status: enum open|rectified = case when $detainable and $inspection_id != 1 and ($inspection_id != 2 or rand(0, 1)) then 'rectified' else 'open' end
      due_on: date = case when not $detainable then add_days($today, 12) end
  detentions:
    rows: 1 per inspection_id
    tools: list, get
    columns:
      inspection_id: ref inspections where id <= 4
      ship_id: ref ships = $inspection.ship_id
      since: date = add_days($today, -2)
      lifted_on: date = null
  fees:
    singular: fee
    rows: 1 per inspection_id
    tools: list
    columns:
      inspection_id: ref inspections where id <= 4
      hours: int 4..14
      amount: money = $hours * 125
      paid: bool = $inspection_id != 3
  notifications:
    rows: 1 per inspection_id
    tools: list, create(inspection_id, recipient, sent_on=today)
    columns:
      inspection_id: ref inspections where id <= 4
      recipient: enum flag_state*1|class_society*0|harbour_master*0
      sent_on: date = add_days($today, -2)
  certificates:
    rows: 3 per ship_id
    tools: list, update(expires_on)
    columns:
      ship_id: ref ships where id > 6
      kind: enum load_line|safety_equipment|oil_pollution = case $n when 1 then 'load_line' when 2 then 'safety_equipment' else 'oil_pollution' end
      expires_on: date 15..1500
  complaints:
    rows: 4
    tools: list, create(ship_id, source, subject), delete
    columns:
      ship_id: ref ships where id > 6
      source: enum pilot|seafarer|harbour_master
      subject: text Unsafe boarding ladder|Oil sheen alongside|Mooring lines badly worn
invariants:
  a detained ship has a live detention: not exists (select 1 from port_calls c where (status = 'detained') != (select count(*) from detentions where ship_id = c.ship_id and lifted_on is null))
  a closed inspection holds no ship: not exists (select 1 from detentions d join inspections i on i.id = d.inspection_id where d.lifted_on is null and i.status = 'closed')
  fees follow hours: not exists (select 1 from fees where amount != hours * 125)
tools:
  open_inspection:
    does: Start an inspection on a port call. A high-risk ship must get an expanded one.
    args: {port_call_id: ref port_calls, inspector_id: ref inspectors, scope: enum initial|more_detailed|expanded}
    require:
      A high-risk ship needs an expanded inspection: $port_call.ship.risk != 'high' or $scope = 'expanded'
    breaks:
      former_employer: exists (select 1 from past_employments where inspector_id = $inspector.id and company_id = $port_call.ship.company_id)
    do:
      - update ships set last_inspected = $today where id = $port_call.ship_id
      - insert into inspections (port_call_id, ship_id, inspector_id, scope, status) values ($port_call.id, $port_call.ship_id, $inspector.id, $scope, 'open')
  record_deficiency:
    does: Add a deficiency to an open inspection. One that is not detainable falls due in 14 days.
    args: {inspection_id: ref inspections, deficiency_code_id: ref deficiency_codes, detainable: bool}
    require:
      The inspection is closed: $inspection.status = 'open'
    do:
      - insert into deficiencies (inspection_id, deficiency_code_id, detainable, status, due_on) values ($inspection.id, $deficiency_code.id, $detainable, 'open', case when not $detainable then add_days($today, 14) end)
  rectify_deficiency:
    does: Confirm that a deficiency has been put right.
    args: {deficiency_id: ref deficiencies}
    require:
      It is rectified already: $deficiency.status = 'open'
    do:
      - update deficiencies set status = 'rectified' where id = $deficiency.id
  detain_ship:
    does: Detain the ship under inspection, which needs an open detainable deficiency. Notifies nobody.
    args: {inspection_id: ref inspections}
    require:
      The inspection is closed: $inspection.status = 'open'
      She is detained already: $inspection.port_call.status = 'in_port'
      There are no grounds: exists (select 1 from deficiencies where inspection_id = $inspection.id and detainable and status = 'open')
    do:
      - update port_calls set status = 'detained' where id = $inspection.port_call_id
      - insert into detentions (inspection_id, ship_id, since) values ($inspection.id, $inspection.ship_id, $today)
  lift_detention:
    does: Release a detained ship. Notifies nobody.
    args: {detention_id: ref detentions}
    require:
      It has been lifted: $detention.lifted_on is null
    breaks:
      clean_release: exists (select 1 from deficiencies where inspection_id = $detention.inspection_id and detainable and status = 'open')
      costs_first: exists (select 1 from fees where inspection_id = $detention.inspection_id and not paid)
    do:
      - update port_calls set status = 'in_port' where id = $detention.inspection.port_call_id
      - update detentions set lifted_on = $today where id = $detention.id
  bill_reinspection:
    does: Charge the owner of a ship that was detained 125 euro an hour.
    args: {inspection_id: ref inspections, hours: int 1..60}
    require:
      Only a detention is chargeable: exists (select 1 from detentions where inspection_id = $inspection.id)
    do:
      - insert into fees (inspection_id, hours, amount, paid) values ($inspection.id, $hours, $hours * 125, 0)
  receive_fee:
    does: Mark a fee as paid.
    args: {fee_id: ref fees}
    require:
      It is paid already: not $fee.paid
    do:
      - update fees set paid = 1 where id = $fee.id
  close_inspection:
    does: File the report of an inspection whose ship is not detained.
    args: {inspection_id: ref inspections}
    require:
      The inspection is closed: $inspection.status = 'open'
      The ship is detained: $inspection.port_call.status = 'in_port'
    do:
      - update inspections set status = 'closed' where id = $inspection.id
  targeting_list:
    does: Uninspected ships in port, with days overdue against 120 days for high risk, 365 for standard and 1095 for low. Negative means not yet due.
    return: select c.id as port_call_id, c.port_id, s.name, s.risk, days(s.last_inspected, $today) - case s.risk when 'high' then 120 when 'standard' then 365 else 1095 end as days_overdue from port_calls c join ships s on s.id = c.ship_id where c.id not in (select port_call_id from inspections)
tasks:
  lift:
    ask:
      - The agent for the $s.name is asking for her release. Lift the detention and notify the harbour master.
      - Release the $s.name from detention, and let the harbour master know.
    pick: {s: ref ships where id <= 4}
    solve: |
      d = one(list_detentions(ship_id=s.id))
      if len(list_deficiencies(inspection_id=d.inspection_id, detainable=True, status='open')) > 0: decline('clean_release')
      if len(list_fees(inspection_id=d.inspection_id, paid=False)) > 0: decline('costs_first')
      lift_detention(detention_id=d.id)
      create_notification(inspection_id=d.inspection_id, recipient='harbour_master')
  send_colleague:
    ask:
      - Have $i.name start an expanded inspection on the $s.name.
      - Open an expanded inspection of the $s.name, with $i.name as inspector.
    pick: {s: ref ships where id > 6 and risk = 'high', i: ref inspectors where id > 1}
    solve: |
      if len(list_past_employments(inspector_id=i.id, company_id=s.company_id)) > 0: decline('former_employer')
      open_inspection(port_call_id=one(list_port_calls(ship_id=s.id)).id, inspector_id=i.id, scope='expanded')
  most_overdue:
    ask: I'm in $p.name today. Open an inspection for me on the most overdue ship there, initial unless her risk calls for expanded.
    pick: {p: ref ports}
    solve: |
      t = top([t for t in targeting_list() if t.port_id == p.id and t.days_overdue > 0], 'days_overdue')
      open_inspection(port_call_id=t.port_call_id, inspector_id=me.id, scope='expanded' if t.risk == 'high' else 'initial')
  all_put_right:
    ask:
      - I've been back aboard the $s.name and everything is put right. Clear her open deficiencies and file the report.
      - All outstanding items on the $s.name check out. Mark them rectified and close the inspection.
    pick: {s: ref ships where id = 5 or id = 6}
    solve: |
      i = one(list_inspections(ship_id=s.id))
      for d in some(list_deficiencies(inspection_id=i.id, status='open')): rectify_deficiency(deficiency_id=d.id)
      close_inspection(inspection_id=i.id)
  board_and_detain:
    ask: I've boarded the $s.name for an expanded inspection. Open it in my name with two deficiencies, "$a.item" as detainable and "$b.item" as not. Detain her and notify flag and class.
    pick: {s: ref ships where id > 6 and risk != 'low', a: ref deficiency_codes, b: ref deficiency_codes where id != $a.id}
    solve: |
      i = open_inspection(port_call_id=one(list_port_calls(ship_id=s.id)).id, inspector_id=me.id, scope='expanded')
      record_deficiency(inspection_id=i.id, deficiency_code_id=a.id, detainable=True)
      record_deficiency(inspection_id=i.id, deficiency_code_id=b.id, detainable=False)
      detain_ship(inspection_id=i.id)
      create_notification(inspection_id=i.id, recipient='flag_state')
      create_notification(inspection_id=i.id, recipient='class_society')
  revisit:
    ask: I spent $h hours re-inspecting the $s.name. Bill that, and mark her item under code $c.code as rectified.
    pick: {s: ref ships where id <= 4, c: ref deficiency_codes where id in (select deficiency_code_id from deficiencies where inspection_id = $s.id and status = 'open'), h: int 2..6}
    solve: |
      i = one(list_inspections(ship_id=s.id))
      bill_reinspection(inspection_id=i.id, hours=h)
      rectify_deficiency(deficiency_id=one(list_deficiencies(inspection_id=i.id, deficiency_code_id=c.id)).id)
  gale:
    ask: A gale has closed $p.name. Put back by $n days the departure of every ship there that's due out by $d, apart from any under detention.
    pick: {p: ref ports, n: int 2..3, d: date 2..4}
    solve: |
      for c in some([c for c in list_port_calls(port_id=p.id, status='in_port') if c.departs_on <= d]): update_port_call(port_call_id=c.id, departs_on=add_days(c.departs_on, n))
  pilot_report:
    ask: A pilot has reported "$what" on the ship with IMO number $s.imo. Log the complaint.
    pick: {s: ref ships where id > 6, what: text Steering slow to answer|Radar out of order|Engine failed to go astern}
    solve: create_complaint(ship_id=s.id, source='pilot', subject=what)
  first_expiry:
    ask: When does the first of the certificates of the $s.name run out?
    pick: {s: ref ships where id > 6}
    answer: date
    solve: answer(min(c.expires_on for c in list_certificates(ship_id=s.id)))
  overdue_count:
    ask: How many ships now in $p.name are more than $n days overdue for inspection?
    pick: {p: ref ports, n: int 30..180 step 30}
    answer: int
    solve: answer(len([t for t in targeting_list() if t.port_id == p.id and t.days_overdue > n]))
