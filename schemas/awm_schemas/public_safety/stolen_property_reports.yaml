name: StolenPropertyReports
category: public_safety
about: A Canadian city police service's online portal, used by a resident to register belongings, report and supplement thefts, and claim recovered property.
me: residents
today: 04-01..11-15
policy:
  online_limit: Never add an item to a report if that takes the report's total value above 5,000 dollars. Such thefts are reported in person.
  evidence_hold: Do not claim a recovery while it is held as evidence, that is, up to and including its hold date.
  supplement_window: Do not add items to a report that was filed more than 30 days ago.
tables:
  residents:
    rows: 2
    owner: id
    tools: get, update(phone, street)
    columns:
      name: text {name} unique
      phone: text 613-555-01##
      street: text 1## Maple Ridge Drive|2## Laurier Crescent
  item_kinds:
    rows: [[road bike, sports, 2200], [kayak, sports, 1300], [golf set, sports, 1500], [laptop, electronics, 2600], [camera, electronics, 2800], [tablet, electronics, 1300], [cordless drill, tools, 220], [mitre saw, tools, 480], [generator, tools, 950], [snowblower, tools, 1400], [chainsaw, tools, 400], [electric guitar, music, 1200], [keyboard, music, 700], [drone, electronics, 850], [e-scooter, sports, 780], [pressure washer, tools, 300], [trumpet, music, 650], [air compressor, tools, 350], [television, electronics, 800]]
    tools: list, get
    columns: {name: text unique, family: enum sports|electronics|tools|music, typical_value: money hidden}
  belongings:
    rows: 16 per resident_id
    owner: resident_id
    unique: resident_id, serial
    tools: list, get, update(serial, kept_in)
    columns:
      resident_id: ref residents
      item_kind_id: ref item_kinds = $n
      description: text = $item_kind.name
      serial: text ^^#######
      value: money = 10 * round($item_kind.typical_value * rand(80, 120) / 1000.0)
      kept_in: enum house|garage|shed = case when $item_kind.family in ('electronics', 'music') then 'house' when $n in (7, 8, 11, 16, 15, 9) then 'shed' else 'garage' end
      status: enum at_home|stolen|recovered|disposed = case when $n <= 6 then (case when $n in (1, 4, 5) then 'recovered' else 'stolen' end) else 'at_home' end
  proofs:
    rows: 0..1 per belonging_id
    owner: belonging_id
    about: Proof of ownership.
    tools: list, create(belonging_id, kind, filename), delete
    columns:
      belonging_id: ref belongings
      kind: enum receipt|photo
      filename: text scan_####.pdf
  divisions:
    rows: [[Central], [East], [Riverside]]
    tools: list, get
    columns: {name: text unique, desk_phone: text 613-555-01##}
  officers:
    rows: 5
    fixed: true
    tools: list, get
    columns: {name: "text Cst. {last_name} unique", badge: int 1100..2900 unique, division_id: ref divisions}
  reports:
    rows: 3 per resident_id
    owner: resident_id
    tools: list, get, update(insurer_reference)
    columns:
      resident_id: ref residents
      number: text = 'GO-' || (41800 + $id)
      offence: enum theft|theft_from_vehicle
      occurred_on: date = add_days($today, case $n when 1 then -rand(40, 70) when 2 then -rand(20, 34) else -rand(8, 16) end)
      filed_on: date = add_days($occurred_on, 1)
      officer_id: ref officers
      insurer_reference: text CL-###### optional
  report_items:
    rows: 2 per report_id
    owner: report_id
    unique: belonging_id, report_id
    tools: list
    columns:
      report_id: ref reports
      belonging_id: ref belongings = ($report.resident_id - 1) * 16 + (($report_id - 1) % 3) * 2 + $n
      value: money = $belonging.value
  supplements:
    rows: 0..1 per report_id
    owner: report_id
    tools: list, create(report_id, statement, added_on=today)
    columns:
      report_id: ref reports
      statement: text A neighbour has doorbell footage|Similar item seen for sale online
      added_on: date = add_days($report.filed_on, 2)
  depots:
    rows: [[Algonquin Road Property Unit, Tuesday], [Central Station Counter, Thursday]]
    tools: list, get
    columns: {name: text unique, open_day: text}
  recoveries:
    rows: 1 per belonging_id
    owner: belonging_id
    tools: list, get
    columns:
      belonging_id: ref belongings where status = 'recovered'
      tag: text = 'PT-' || (6200 + $id)
      depot_id: ref depots
      found_on: date -6..-2
      hold_until: date 5..40 if rand(1, 5) <= 2
      dispose_after: date = add_days(coalesce($hold_until, $found_on), 90)
      status: enum unclaimed|claimed*0|waived*0
  pickup_slots:
    rows: 5 per depot_id
    tools: list, get
    columns:
      depot_id: ref depots
      day: date = date($today, '+' || (7 * $n - 6) || ' days', 'weekday ' || (2 * $depot_id))
      openings: int 0..3
  claims:
    rows: 1 per recovery_id
    owner: recovery_id
    tools: list
    columns:
      recovery_id: ref recoveries where id = 6 and hold_until is null
      pickup_slot_id: ref pickup_slots where depot_id = $recovery.depot_id
      identification: enum drivers_licence|passport
setup:
  - update recoveries set status = 'claimed' where id in (select recovery_id from claims)
invariants:
  stolen things are on a report: not exists (select 1 from belongings where status = 'stolen' and id not in (select belonging_id from report_items))
  pickups are never overbooked: not exists (select 1 from pickup_slots where openings < 0)
  claimed recoveries have a claim: not exists (select 1 from recoveries where status = 'claimed' and id not in (select recovery_id from claims))
tools:
  register_belonging:
    does: Register a belonging and its serial number.
    args: {item_kind_id: ref item_kinds, serial: text, value: money 1..50000, kept_in: enum house|garage|shed}
    do:
      - insert into belongings (resident_id, item_kind_id, description, serial, value, kept_in, status) values ($me.id, $item_kind.id, $item_kind.name, $serial, $value, $kept_in, 'at_home')
  mark_disposed:
    does: Record that a belonging at home was sold or given away.
    args: {belonging_id: ref belongings}
    require:
      The $belonging.description is $belonging.status: $belonging.status = 'at_home'
    do:
      - update belongings set status = 'disposed' where id = $belonging.id
  file_report:
    does: File a new report, with no items yet.
    args: {offence: enum theft|theft_from_vehicle, occurred_on: date}
    require:
      That date is in the future: $occurred_on <= $today
    do:
      - insert into reports (resident_id, number, offence, occurred_on, filed_on) values ($me.id, 'GO-' || (41801 + (select max(id) from reports)), $offence, $occurred_on, $today)
  add_stolen_item:
    does: Add a registered belonging to a report at its registered value, and flag it stolen.
    args: {report_id: ref reports, belonging_id: ref belongings}
    require:
      The $belonging.description is $belonging.status: $belonging.status = 'at_home'
    breaks:
      online_limit: $belonging.value + (select coalesce(sum(value), 0) from report_items where report_id = $report.id) > 5000
      supplement_window: days($report.filed_on, $today) > 30
    do:
      - update belongings set status = 'stolen' where id = $belonging.id
      - insert into report_items (report_id, belonging_id, value) values ($report.id, $belonging.id, $belonging.value)
  withdraw_item:
    does: Take a belonging that has turned up off its report, and mark it at home.
    args: {belonging_id: ref belongings}
    require:
      The $belonging.description is not listed as stolen: $belonging.status = 'stolen'
    do:
      - delete from report_items where belonging_id = $belonging.id
      - update belongings set status = 'at_home' where id = $belonging.id
  claim_recovery:
    does: Claim recovered property and book its pickup at its depot. Proof of ownership must be on file.
    args: {recovery_id: ref recoveries, pickup_slot_id: ref pickup_slots, identification: enum drivers_licence|passport}
    require:
      $recovery.tag is $recovery.status: $recovery.status = 'unclaimed'
      No proof of ownership is on file: exists (select 1 from proofs where belonging_id = $recovery.belonging_id)
      That slot is full or at another depot: $pickup_slot.openings > 0 and $pickup_slot.depot_id = $recovery.depot_id
    breaks:
      evidence_hold: coalesce($recovery.hold_until, '') >= $today
    do:
      - update pickup_slots set openings = openings - 1 where id = $pickup_slot.id
      - update recoveries set status = 'claimed' where id = $recovery.id
      - insert into claims (recovery_id, pickup_slot_id, identification) values ($recovery.id, $pickup_slot.id, $identification)
  waive_recovery:
    does: Give up recovered property, as when an insurer has paid for it. The belonging is marked disposed.
    args: {recovery_id: ref recoveries}
    require:
      $recovery.tag is $recovery.status: $recovery.status = 'unclaimed'
    do:
      - update belongings set status = 'disposed' where id = $recovery.belonging_id
      - update recoveries set status = 'waived' where id = $recovery.id
  loss_schedule:
    does: List a report's items for an insurer, with their present status.
    args: {report_id: ref reports}
    return: select b.description, b.serial, i.value, b.status from report_items i join belongings b on b.id = i.belonging_id where i.report_id = $report.id
tasks:
  shed_emptied:
    ask:
      - Someone cleaned out my shed on $d. File a theft report listing everything registered as kept there.
      - Everything I keep in the shed was taken on $d. Report the theft with all of it.
    pick: {d: date -3..-1}
    solve: |
      r = file_report(offence='theft', occurred_on=d)
      for b in list_belongings(kept_in='shed', status='at_home'): add_stolen_item(report_id=r.id, belonging_id=b.id)
  lock_up:
    ask: I've moved everything I have that the registry counts as tools into the house. Update where they're kept.
    solve: |
      ks = [k.id for k in list_item_kinds() if k.family == 'tools']
      for b in list_belongings(status='at_home'):
        if b.item_kind_id in ks and b.kept_in != 'house': update_belonging(belonging_id=b.id, kept_in='house')
  also_missing:
    ask: [I've just noticed the $b.description went too. Add it to $r.number., Please supplement $r.number with my $b.description.]
    pick: {r: ref reports, b: ref belongings where status = 'at_home'}
    solve: |
      if days(r.filed_on, today) > 30: decline('supplement_window')
      if b.value + sum(i.value for i in list_report_items(report_id=r.id)) > 5000: decline('online_limit')
      add_stolen_item(report_id=r.id, belonging_id=b.id)
  car_break_in:
    ask: I was moving house and the loaded van was broken into on $d. They got the $a.description, the $b.description, the $c.description and the $e.description. File a theft from vehicle report.
    pick: {d: date -4..-1, a: "ref belongings where item_kind_id in (9, 10)", b: "ref belongings where item_kind_id in (12, 13)", c: "ref belongings where item_kind_id in (14, 15)", e: "ref belongings where item_kind_id in (7, 8, 11)"}
    solve: |
      r = file_report(offence='theft_from_vehicle', occurred_on=d)
      for x in [a.id, b.id, c.id, e.id]: add_stolen_item(report_id=r.id, belonging_id=x)
  claim_back:
    ask: Claim my recovered $b.description for the earliest pickup with an opening; I'll bring my passport. If there's no proof of ownership on file, add the receipt scan_$n.pdf.
    pick: {b: ref belongings where status = 'recovered', n: int 1000..9999}
    solve: |
      r = one(list_recoveries(belonging_id=b.id))
      if r.hold_until and r.hold_until >= today: decline('evidence_hold')
      if len(list_proofs(belonging_id=b.id)) == 0: create_proof(belonging_id=b.id, kind='receipt', filename='scan_' + str(n) + '.pdf')
      claim_recovery(recovery_id=r.id, pickup_slot_id=bottom([s for s in list_pickup_slots(depot_id=r.depot_id) if s.openings > 0], 'day').id, identification='passport')
  turned_up:
    ask: Embarrassing, but the $b.description wasn't stolen. Take it off its report and add the statement "$s" to that report.
    pick: {b: ref belongings where status = 'stolen', s: text A relative had borrowed it|Found it at the cottage}
    solve: |
      i = one(list_report_items(belonging_id=b.id))
      withdraw_item(belonging_id=b.id)
      create_supplement(report_id=i.report_id, statement=s)
  paid_out:
    ask: Insurance already paid for the $b.description you recovered, so I'm waiving it. Put their reference "$ref" on the report it was in.
    pick: {b: ref belongings where status = 'recovered', ref: text CL-######}
    solve: |
      waive_recovery(recovery_id=one(list_recoveries(belonging_id=b.id)).id)
      update_report(report_id=one(list_report_items(belonging_id=b.id)).report_id, insurer_reference=ref)
  replaced:
    ask: I sold my $b.description and bought a new one for $$v, serial "$s", kept in the same place. Update the registry.
    pick: {b: ref belongings where status = 'at_home', v: int = $b.value + 120, s: text ^^#######}
    solve: |
      mark_disposed(belonging_id=b.id)
      register_belonging(item_kind_id=b.item_kind_id, serial=s, value=v, kept_in=b.kept_in)
  still_missing:
    ask: What's the value of the items on $r.number that are still listed as stolen?
    pick: {r: ref reports}
    answer: money
    solve: answer(sum(i.value for i in loss_schedule(report_id=r.id) if i.status == 'stolen'))
  who_has_it:
    ask: What's the badge number of the officer handling the theft of my $b.description?
    pick: {b: ref belongings where status != 'at_home'}
    answer: int
    solve: answer(one(list_report_items(belonging_id=b.id)).report.officer.badge)
