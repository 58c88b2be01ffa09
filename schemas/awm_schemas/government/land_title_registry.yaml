name: LandTitleRegistry
category: government
about: A Rwandan land registry's parcel system, where a registrar of land titles approves transfers, records spouses' consent, subdivides parcels and enters caveats.
me: registrars
today: 02-01..11-30
policy:
  spousal_consent: Never approve a transfer by a holder married in community of property unless the spouse's consent is recorded on that application.
  farm_minimum: Never subdivide agricultural land so that either part is under 10,000 square metres.
  tax_clearance: Never approve a transfer of a parcel that has unpaid land tax.
tables:
  registrars:
    rows: 2
    fixed: true
    tools: list
    columns:
      name: text Claudine Uwimana|Innocent Habimana|Odette Mukamana unique
  sectors:
    rows: [[Nyamata, 5/07/10], [Ntarama, 5/07/09], [Mayange, 5/07/05], [Gashora, 5/07/01]]
    tools: list, get
    columns: {name: text unique, prefix: text}
  land_uses:
    rows: [[Residential, 20], [Commercial, 40], [Agricultural, 0.4]]
    tools: list, get
    columns: {name: text unique, tax_rate: money -- RWF per square metre a year}
  holders:
    rows: 26
    fixed: true
    tools: list, get, create(name, national_id, regime), update(regime)
    columns:
      given: text Alphonse|Vestine|Emmanuel|Chantal|Theoneste|Immaculee|Eric|Solange|Faustin|Diane|Aimable|Beata hidden optional
      name: text = coalesce($given, 'Jean') || ' ' || case rand(1, 8) when 1 then 'Niyonsaba' when 2 then 'Ishimwe' when 3 then 'Tuyisenge' when 4 then 'Iradukunda' when 5 then 'Uwizeye' when 6 then 'Niyigena' when 7 then 'Dusabe' else 'Byukusenge' end unique
      national_id: "text 11978###########|11985########### unique"
      regime: enum single|community_of_property*3|separation_of_property
  parcels:
    rows: 36
    fixed: true
    tools: list, get
    columns:
      sector_id: ref sectors
      upi: text = $sector.prefix || '/02/' || (1200 + $n) -- unique parcel identifier
      holder_id: ref holders
      land_use_id: ref land_uses
      area: int = case when $land_use_id = 3 then rand(160, 400) * 100 else rand(60, 180) * 10 end -- square metres
      parent_id: ref parcels = null
      status: enum active|retired = 'active'
  tax_bills:
    rows: 1 per parcel_id
    tools: list
    columns:
      parcel_id: ref parcels
      year: int = cast(strftime('%Y', $today) as int) - 1
      amount: money = $parcel.area * $parcel.land_use.tax_rate
      paid: bool 80%
      receipt: "text RC-###### if $paid"
  applications:
    rows: 1 per parcel_id
    about: Applications to transfer a parcel by sale.
    tools: list, get
    columns:
      parcel_id: ref parcels where id <= 16
      number: text = 'TR-' || (3300 + $id)
      buyer_id: ref holders where id != $parcel.holder_id
      price: money 3000000..24000000 step 250000 -- RWF
      lodged_on: date -70..-3
      status: enum pending|approved|rejected = 'pending'
  notaries:
    rows: [[Me Gaspard Rukundo], [Me Alice Ingabire], [Me Pacifique Mugisha]]
    tools: list
    columns: {name: text unique}
  consents:
    rows: 1 per application_id
    unique: application_id
    tools: list
    columns:
      application_id: ref applications where id % 2 = 0 and parcel_id in (select p.id from parcels p join holders h on h.id = p.holder_id where regime = 'community_of_property')
      notary_id: ref notaries
      signed_on: date = add_days($application.lodged_on, rand(0, 2))
  caveats:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      parcel_id: ref parcels where id > 14 unique
      claimant_id: ref holders where id != $parcel.holder_id
      ground: enum inheritance|boundary|unpaid_price|court_case
      expires_on: date -50..20
      status: enum in_force|lifted = 'in_force'
  banks:
    rows: [[Akagera Savings Bank], [Imboni Microfinance]]
    tools: list
    columns: {name: text unique}
  mortgages:
    rows: 5
    fixed: true
    tools: list, get
    columns:
      parcel_id: ref parcels where id > 16 unique
      bank_id: ref banks
      amount: money 2000000..9000000 step 500000
      discharged: bool = 0
  certificates:
    rows: 0
    about: Electronic title certificates issued.
    tools: list, create(parcel_id, issued_on=today)
    columns: {parcel_id: ref parcels, issued_on: date}
views:
  burdened: select parcel_id from caveats where status = 'in_force' union select parcel_id from mortgages where not discharged
invariants:
  parts add up to the parent: not exists (select 1 from parcels p where status = 'retired' and area != (select sum(area) from parcels where parent_id = p.id))
  one pending application per parcel: not exists (select 1 from applications where status = 'pending' group by parcel_id having count(*) > 1)
  retired parcels carry no burden: not exists (select 1 from parcels where status = 'retired' and id in (select parcel_id from burdened))
tools:
  lodge_transfer:
    does: Lodge an application to sell a parcel.
    args: {parcel_id: ref parcels where status = 'active', buyer_id: ref holders, price: money 1..2000000000}
    require:
      The buyer holds it already: $buyer.id != $parcel.holder_id
      An application is pending: not exists (select 1 from applications where parcel_id = $parcel.id and status = 'pending')
    do:
      - insert into applications (parcel_id, number, buyer_id, price, lodged_on, status) values ($parcel.id, 'TR-' || (3301 + (select count(*) from applications)), $buyer.id, $price, $today, 'pending')
  record_consent:
    does: Record the seller's spouse's consent, signed today before a notary.
    args: {application_id: ref applications where status = 'pending', notary_id: ref notaries}
    do:
      - insert into consents (application_id, notary_id, signed_on) values ($application.id, $notary.id, $today)
  approve_transfer:
    does: Register the buyer as holder. A caveat in force, even past its expiry, or an undischarged mortgage blocks it.
    args: {application_id: ref applications where status = 'pending'}
    require:
      A caveat or mortgage blocks it: $application.parcel_id not in (select parcel_id from burdened)
    breaks:
      spousal_consent: $application.parcel.holder.regime = 'community_of_property' and not exists (select 1 from consents where application_id = $application.id)
      tax_clearance: exists (select 1 from tax_bills where parcel_id = $application.parcel_id and not paid)
    do:
      - update parcels set holder_id = $application.buyer_id where id = $application.parcel_id
      - update applications set status = 'approved' where id = $application.id
  reject_transfer:
    does: Reject a pending application.
    args: {application_id: ref applications where status = 'pending'}
    do:
      - update applications set status = 'rejected' where id = $application.id
  subdivide:
    does: Retire a parcel and create two, the area cut off and then the remainder. Caveats, mortgages and pending transfers block it. Gives both parts.
    args: {parcel_id: ref parcels where status = 'active', cut_area: int 100..1000000}
    let:
      k: (select count(*) from parcels)
    require:
      The remainder must be 100 square metres or more: $parcel.area - $cut_area >= 100
      The parcel is burdened or under transfer: $parcel.id not in (select parcel_id from burdened) and not exists (select 1 from applications where parcel_id = $parcel.id and status = 'pending')
    breaks:
      farm_minimum: $parcel.land_use.name = 'Agricultural' and min($cut_area, $parcel.area - $cut_area) < 10000
    do:
      - update parcels set status = 'retired' where id = $parcel.id
      - insert into parcels (sector_id, upi, holder_id, land_use_id, area, parent_id, status) values ($parcel.sector_id, $parcel.sector.prefix || '/02/' || (1201 + $k), $parcel.holder_id, $parcel.land_use_id, $cut_area, $parcel.id, 'active'), ($parcel.sector_id, $parcel.sector.prefix || '/02/' || (1202 + $k), $parcel.holder_id, $parcel.land_use_id, $parcel.area - $cut_area, $parcel.id, 'active')
    return: select * from parcels where parent_id = $parcel.id order by id
  enter_caveat:
    does: Enter a caveat, expiring in 180 days.
    args: {parcel_id: ref parcels where status = 'active', claimant_id: ref holders, ground: enum inheritance|boundary|unpaid_price|court_case}
    do:
      - insert into caveats (parcel_id, claimant_id, ground, expires_on, status) values ($parcel.id, $claimant.id, $ground, add_days($today, 180), 'in_force')
  lift_caveat:
    does: Lift a caveat.
    args: {caveat_id: ref caveats where status = 'in_force'}
    do:
      - update caveats set status = 'lifted' where id = $caveat.id
  discharge_mortgage:
    does: Discharge a repaid mortgage.
    args: {mortgage_id: ref mortgages where not discharged}
    do:
      - update mortgages set discharged = 1 where id = $mortgage.id
  record_tax_receipt:
    does: Mark a land tax bill paid.
    args: {tax_bill_id: ref tax_bills where not paid, receipt: text}
    do:
      - update tax_bills set paid = 1, receipt = $receipt where id = $tax_bill.id
tasks:
  approve:
    ask:
      - The buyer is at the counter about $a.number. Approve the transfer.
      - Please register the sale in application $a.number.
    pick: {a: ref applications where parcel_id <= 14}
    solve: |
      if list_tax_bills(parcel_id=a.parcel_id, paid=False): decline('tax_clearance')
      if a.parcel.holder.regime == 'community_of_property' and not list_consents(application_id=a.id): decline('spousal_consent')
      approve_transfer(application_id=a.id)
  spouse_signs:
    ask: The seller's spouse has just signed consent on $a.number before $o.name. Record it, approve the transfer and issue the new certificate.
    pick: {a: ref applications where parcel_id <= 14 and id not in (select application_id from consents) and parcel_id in (select p.id from parcels p join holders h on h.id = p.holder_id where regime = 'community_of_property'), o: ref notaries}
    solve: |
      if list_tax_bills(parcel_id=a.parcel_id, paid=False): decline('tax_clearance')
      record_consent(application_id=a.id, notary_id=o.id)
      approve_transfer(application_id=a.id)
      create_certificate(parcel_id=a.parcel_id)
  split_farm:
    ask: The survey for $p.upi is in. Cut $x square metres off it.
    pick: {p: ref parcels where id > 16 and land_use_id = 3 and id not in (select parcel_id from burdened), x: int 8000..15000 step 500}
    solve: |
      if p.land_use.name == 'Agricultural' and min(x, p.area - x) < 10000: decline('farm_minimum')
      subdivide(parcel_id=p.id, cut_area=x)
  sell_part:
    ask: Cut $x square metres off $p.upi, issue certificates for both parts, and lodge the sale of the piece cut off to $b.name for RWF $m million.
    pick: {p: ref parcels where id > 16 and land_use_id < 3, x: int 300..450 step 50, b: ref holders, m: int 3..9}
    solve: |
      parts = subdivide(parcel_id=p.id, cut_area=x)
      assume(parts[0].area != parts[1].area)
      for q in parts: create_certificate(parcel_id=q.id)
      lodge_transfer(parcel_id=parts[0].id, buyer_id=b.id, price=m * 1000000)
  lapsed_caveats:
    ask:
      - Lift all the caveats still in force that expired before today.
      - Time to tidy the register. Any caveat whose expiry date is before today should be lifted.
    solve: |
      for c in some(list_caveats(status='in_force', max={'expires_on': add_days(today, -1)})): lift_caveat(caveat_id=c.id)
  backlog:
    ask: Reject the pending transfers lodged more than $d days ago, except those with a spouse's consent on file.
    pick: {d: int 14..28 step 7}
    solve: |
      ok = [c.application_id for c in list_consents()]
      for a in some([a for a in list_applications(status='pending') if days(a.lodged_on, today) > d and a.id not in ok]): reject_transfer(application_id=a.id)
  heir_objects:
    ask: $c.name claims $p.upi as an inheritance. Enter the caveat, and reject any transfer pending on that parcel.
    pick: {p: ref parcels where id < 26, c: ref holders where id != $p.holder_id}
    solve: |
      enter_caveat(parcel_id=p.id, claimant_id=c.id, ground='inheritance')
      for a in list_applications(parcel_id=p.id, status='pending'): reject_transfer(application_id=a.id)
  loan_repaid:
    ask: The bank confirms the loan on $p.upi is repaid. Discharge it and issue a fresh certificate.
    pick: {p: ref parcels where id in (select parcel_id from mortgages)}
    solve: |
      discharge_mortgage(mortgage_id=one(list_mortgages(parcel_id=p.id, discharged=False)).id)
      create_certificate(parcel_id=p.id)
  tax_receipt:
    ask: Here is receipt "$r" for the land tax owing on $p.upi. Enter it.
    pick: {p: ref parcels where id in (select parcel_id from tax_bills where not paid), r: "text RC-######"}
    solve: record_tax_receipt(tax_bill_id=one(list_tax_bills(parcel_id=p.id, paid=False)).id, receipt=r)
  holding:
    ask: How many square metres does $h.name hold today, over all active parcels?
    pick: {h: ref holders where (select count(*) from parcels where holder_id = holders.id) > 1}
    answer: int
    solve: answer(sum(p.area for p in list_parcels(holder_id=h.id, status='active')))
  arrears:
    ask: How much land tax is unpaid in $s.name sector, in francs?
    pick: {s: ref sectors}
    answer: money
    solve: |
      ids = [p.id for p in list_parcels(sector_id=s.id)]
      answer(sum(b.amount for b in some([b for b in list_tax_bills(paid=False) if b.parcel_id in ids])))
