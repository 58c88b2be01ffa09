name: FranchiseTerritorySales
category: sales
about: An American dog-grooming franchisor's pipeline of applicants, disclosure documents and territories, used by a development manager.
me: managers
today: 05-10..11-30
policy:
  waiting_period: Never sign an agreement until 14 calendar days or more after the applicant's disclosure receipt date.
  registered_states: Never reserve or sell a territory in a state where our registration is lapsed.
  financial_floor: Never qualify an applicant with under $100,000 liquid capital or a credit score under 680.
tables:
  managers:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  states:
    rows: [[Illinois, effective], [Minnesota, effective], [Virginia, effective], [Maryland, lapsed], [Wisconsin, effective]]
    tools: list, get
    columns: {name: text unique, registration: enum effective|lapsed}
  territories:
    singular: territory
    rows: [[Naperville, 1], [Peoria, 1], [Rockford, 1], [Evanston, 1], [Duluth, 2], [Edina, 2], [Rochester, 2], [Roanoke, 3], [Reston, 3], [Norfolk, 3], [Madison, 5], [Appleton, 5], [Towson, 4], [Frederick, 4], [Annapolis, 4], [Rockville, 4], [Joliet, 1], [Aurora, 1], [Woodbury, 2], [Mankato, 2], [Lynchburg, 3], [Leesburg, 3], [Kenosha, 5], [Waukesha, 5]]
    tools: list, get, update(households)
    columns:
      name: text unique
      state_id: ref states
      households: int 32000..78000 step 1000
      status: enum open|reserved|sold = case when $n <= 10 then 'reserved' when $n <= 12 then 'sold' else 'open' end
  brokers:
    rows: [[Pathwright Advisors, 40], [Keystead Franchise Match, 35], [Ownerly Partners, 30]]
    tools: list, get, update(commission_pct)
    columns: {name: text unique, commission_pct: int -- of the franchise fee}
  applicants:
    rows: 36
    tools: list, get, update(manager_id, phone, liquid_capital)
    columns:
      name: "text {name} unique"
      phone: "text 555-####"
      manager_id: ref managers
      broker_id: ref brokers if rand(1, 2) = 1
      stage: enum inquiry|qualified|signed|closed = case when $n in (11, 12) then 'signed' when $n <= 12 or $n % 3 = 0 then 'qualified' else 'inquiry' end
      liquid_capital: money = 5000 * rand(case when $stage = 'inquiry' then 14 else 20 end, 45)
      credit_score: int = rand(case when $stage = 'inquiry' then 650 else 680 end, 810)
      veteran: bool 20%
      last_contact: date -40..-1
  disclosures:
    about: Franchise disclosure documents (FDDs) sent.
    rows: 1 per applicant_id
    unique: applicant_id
    tools: list
    columns:
      applicant_id: ref applicants where stage != 'inquiry'
      sent_on: date = add_days($today, -case when $applicant.stage = 'signed' then 38 when $applicant_id <= 10 then rand(8, 26) else rand(4, 9) end)
      receipt_on: date = case when $applicant_id <= 12 then add_days($sent_on, 1) end
  reservations:
    rows: 10
    fixed: true
    tools: list, get
    unique: territory_id where status = 'active'
    columns:
      applicant_id: ref applicants = $n
      territory_id: ref territories = $n
      expires_on: date 0..22
      extended: bool 20%
      status: enum active|released|converted = 'active'
  agreements:
    rows: [[11, 11], [12, 12]]
    tools: list, get
    columns:
      applicant_id: ref applicants
      territory_id: ref territories
      signed_on: date -15..-3
      fee: money = (45000 + 0.5 * max(0, $territory.households - 50000)) * case when $applicant.veteran then 0.9 else 1 end
      broker_commission: money = $fee * coalesce($applicant.broker.commission_pct, 0) / 100.0
  discovery_days:
    rows: 4
    fixed: true
    tools: list, create(held_on, seats)
    columns: {held_on: "date = date($today, '+1 day', 'weekday 4', '+' || (21 * ($n - 1)) || ' days')", seats: int 3..6}
  attendances:
    rows: 8
    fixed: true
    unique: applicant_id
    tools: list, delete
    columns:
      applicant_id: ref applicants where id <= 10
      discovery_day_id: ref discovery_days where id < 3 and seats > (select count(*) from attendances where discovery_day_id = discovery_days.id)
  follow_ups:
    rows: 40
    tools: list, create(applicant_id, kind, due_on, done=0), update(due_on, done), delete
    columns:
      applicant_id: ref applicants where stage != 'signed'
      kind: enum call|email|financing_review
      due_on: date -8..10
      done: bool = $due_on < $today and rand(1, 2) = 1
invariants:
  reserved territories have an active reservation: not exists (select 1 from territories t where (status = 'reserved') != exists (select 1 from reservations where territory_id = t.id and status = 'active'))
  a territory is sold once: not exists (select 1 from agreements group by territory_id having count(*) > 1)
  discovery days are not overbooked: not exists (select 1 from discovery_days d where seats < (select count(*) from attendances where discovery_day_id = d.id))
tools:
  qualify_applicant:
    does: Move an inquiry to qualified.
    args: {applicant_id: ref applicants}
    require:
      The applicant is $applicant.stage: $applicant.stage = 'inquiry'
    breaks:
      financial_floor: $applicant.liquid_capital < 100000 or $applicant.credit_score < 680
    do:
      - update applicants set stage = 'qualified' where id = $applicant.id
  send_fdd:
    does: Send the disclosure document to a qualified applicant today.
    args: {applicant_id: ref applicants}
    require:
      The applicant is not qualified: $applicant.stage = 'qualified'
    do:
      - insert into disclosures (applicant_id, sent_on) values ($applicant.id, $today)
  record_receipt:
    does: Record the date on the signed disclosure receipt.
    args: {disclosure_id: ref disclosures, receipt_on: date}
    require:
      A receipt is on file: $disclosure.receipt_on is null
      The date must be between sending and today: $receipt_on between $disclosure.sent_on and $today
    do:
      - update disclosures set receipt_on = $receipt_on where id = $disclosure.id
  reserve_territory:
    does: Hold an open territory for a qualified applicant for 30 days.
    args: {applicant_id: ref applicants, territory_id: ref territories}
    require:
      The applicant is not qualified: $applicant.stage = 'qualified'
      The territory is $territory.status: $territory.status = 'open'
    breaks:
      registered_states: $territory.state.registration = 'lapsed'
    do:
      - update territories set status = 'reserved' where id = $territory.id
      - insert into reservations (applicant_id, territory_id, expires_on, extended, status) values ($applicant.id, $territory.id, add_days($today, 30), 0, 'active')
  extend_reservation:
    does: Add 14 days to an active reservation, once.
    args: {reservation_id: ref reservations}
    require:
      It cannot be extended: $reservation.status = 'active' and not $reservation.extended
    do:
      - update reservations set expires_on = add_days(expires_on, 14), extended = 1 where id = $reservation.id
  release_reservation:
    does: Give a reserved territory back to the open map.
    args: {reservation_id: ref reservations}
    require:
      It is not active: $reservation.status = 'active'
    do:
      - update territories set status = 'open' where id = $reservation.territory_id
      - update reservations set status = 'released' where id = $reservation.id
  sign_agreement:
    does: Turn a reservation into a franchise. The fee is $45,000 plus 50 cents for each household above 50,000, with 10% off the total for veterans.
    args: {reservation_id: ref reservations}
    let: {fee: "(45000 + 0.5 * max(0, $reservation.territory.households - 50000)) * case when $reservation.applicant.veteran then 0.9 else 1 end"}
    require:
      It is not active: $reservation.status = 'active'
    breaks:
      waiting_period: not exists (select 1 from disclosures where applicant_id = $reservation.applicant_id and days(receipt_on, $today) >= 14)
      registered_states: $reservation.territory.state.registration = 'lapsed'
    do:
      - update reservations set status = 'converted' where id = $reservation.id
      - update territories set status = 'sold' where id = $reservation.territory_id
      - update applicants set stage = 'signed' where id = $reservation.applicant_id
      - insert into agreements (applicant_id, territory_id, signed_on, fee, broker_commission) values ($reservation.applicant_id, $reservation.territory_id, $today, $fee, $fee * coalesce($reservation.applicant.broker.commission_pct, 0) / 100.0)
  close_applicant:
    does: Close an unsigned applicant who has no active reservation.
    args: {applicant_id: ref applicants}
    require:
      The applicant is $applicant.stage: $applicant.stage in ('inquiry', 'qualified')
      Release their reservation first: not exists (select 1 from reservations where applicant_id = $applicant.id and status = 'active')
    do:
      - update applicants set stage = 'closed' where id = $applicant.id
  invite_to_discovery:
    does: Give a qualified applicant a seat at a discovery day.
    args: {applicant_id: ref applicants, discovery_day_id: ref discovery_days}
    require:
      The applicant is not qualified: $applicant.stage = 'qualified'
      No seats are left: $discovery_day.seats > (select count(*) from attendances where discovery_day_id = $discovery_day.id)
    do:
      - insert into attendances (applicant_id, discovery_day_id) values ($applicant.id, $discovery_day.id)
  pipeline_report:
    does: Applicants by manager and stage.
    return: select m.name, a.stage, count(*) as applicants from applicants a join managers m on m.id = a.manager_id group by 1, 2
tasks:
  qualify:
    ask: [Great call with $a.name. Qualify them and send the FDD., Move $a.name to qualified and get the disclosure document out today.]
    pick: {a: ref applicants where stage = 'inquiry'}
    solve: |
      if a.liquid_capital < 100000 or a.credit_score < 680: decline('financial_floor')
      qualify_applicant(applicant_id=a.id)
      send_fdd(applicant_id=a.id)
  close_the_deal:
    ask: [$a.name is ready to sign for the territory on hold. Execute the agreement., Sign $a.name up for their reserved territory today.]
    pick: {a: ref applicants where id <= 10 and stage = 'qualified'}
    solve: |
      if days(one(list_disclosures(applicant_id=a.id)).receipt_on, today) < 14: decline('waiting_period')
      sign_agreement(reservation_id=one(list_reservations(applicant_id=a.id, status='active')).id)
  hold_territory:
    ask: [Reserve $t.name for $a.name., $a.name has their heart set on $t.name. Put a hold on it.]
    pick: {a: ref applicants where id > 12 and stage = 'qualified', t: ref territories where status = 'open'}
    solve: |
      if t.state.registration == 'lapsed': decline('registered_states')
      reserve_territory(applicant_id=a.id, territory_id=t.id)
  switch_market:
    ask: $a.name is relocating. Drop their current hold and reserve the open $s.name territory with the most households instead.
    pick: {a: ref applicants where id <= 10 and stage = 'qualified', s: ref states where registration = 'effective'}
    solve: |
      r = one(list_reservations(applicant_id=a.id, status='active'))
      assume(r.territory.state_id != s.id)
      t = top(list_territories(state_id=s.id, status='open'), 'households')
      release_reservation(reservation_id=r.id)
      reserve_territory(applicant_id=a.id, territory_id=t.id)
  cold_leads:
    ask: ["Close every applicant still at inquiry stage whose last contact was more than $k days ago.", "Pipeline cleanup: anyone at inquiry we haven't been in contact with for over $k days gets closed."]
    pick: {k: int 14..22}
    solve: |
      for a in list_applicants(stage='inquiry'):
        if days(a.last_contact, today) > k: close_applicant(applicant_id=a.id)
  expiring_holds:
    ask: For active holds that expire on or before $d, extend the ones that still can be and release the ones already extended.
    pick: {d: date 14..21}
    solve: |
      for r in list_reservations(status='active'):
        if r.expires_on <= d:
          if r.extended: release_reservation(reservation_id=r.id)
          else: extend_reservation(reservation_id=r.id)
  receipt_in:
    ask: $a.name's FDD receipt came back dated $d. Record it and seat them at the earliest discovery day with room.
    pick: {a: ref applicants where id in (select applicant_id from disclosures where receipt_on is null), d: date -3..-1}
    solve: |
      record_receipt(disclosure_id=one(list_disclosures(applicant_id=a.id)).id, receipt_on=d)
      seats = list_attendances()
      free = [x for x in list_discovery_days() if x.seats > len([s for s in seats if s.discovery_day_id == x.id])]
      invite_to_discovery(applicant_id=a.id, discovery_day_id=bottom(free, 'held_on').id)
  chase:
    ask: Set a follow-up call for $d with whoever is holding $t.name.
    pick: {t: ref territories where status = 'reserved', d: date 2..9}
    solve: create_follow_up(applicant_id=one(list_reservations(territory_id=t.id, status='active')).applicant_id, kind='call', due_on=d)
  fee_quote:
    ask: What franchise fee would $a.name pay for $t.name?
    pick: {a: ref applicants where stage = 'qualified', t: ref territories where status = 'open' and state_id != 4 and households > 50000}
    answer: money
    solve: answer((45000 + 0.5 * (t.households - 50000)) * (0.9 if a.veteran else 1))
  earliest_signing:
    ask: On what date does, or did, the waiting period first allow the holder of $t.name to sign?
    pick: {t: ref territories where id <= 10 and status = 'reserved'}
    answer: date
    solve: answer(add_days(one(list_disclosures(applicant_id=one(list_reservations(territory_id=t.id, status='active')).applicant_id)).receipt_on, 14))
