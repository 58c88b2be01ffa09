name: RainGardenRebates
category: environment
about: The Tamarack Run Stormwater District's portal in Ohio, used by a homeowner who maps hard surfaces, claims rebates and keeps up fee credits.
me: homeowners
today: 04-15..09-30
policy:
  foundation_setback: Never register a rain garden or dry well less than 10 feet from a foundation.
  old_receipts: Don't claim a receipt dated more than 180 days ago.
  recent_inspection: Renew a fee credit only if its practice passed a self-inspection dated within the last 60 days.
tables:
  homeowners:
    rows: 3
    owner: id
    tools: get, update(phone, paperless)
    columns:
      name: text {name} unique
      phone: text 330-555-01##
      paperless: bool 50%
  parcels:
    rows: 2 per homeowner_id
    owner: homeowner_id
    tools: list, get
    columns:
      homeowner_id: ref homeowners
      address: "text 1## {last_name} Road|2### {last_name} Avenue unique"
      parcel_number: text 41-##-### unique
      soil_group: enum A|B*2|C*2
  materials:
    rows: [[Shingle roof, 0.95], [Concrete, 0.9], [Asphalt, 0.9], [Mortared brick, 0.8], [Packed gravel, 0.6], [Permeable pavers, 0.2]]
    tools: list
    columns: {name: text unique, runoff_factor: real}
  surfaces:
    rows: 5..6 per parcel_id
    owner: parcel_id
    unique: parcel_id, label
    tools: list, get, create(parcel_id, label, material_id, length_ft, width_ft), update(material_id, length_ft, width_ft), delete
    columns:
      parcel_id: ref parcels
      label: text = case $n when 1 then 'house roof' when 2 then 'garage roof' when 3 then 'driveway' when 4 then 'patio' when 5 then 'parking pad' else 'side court' end
      material_id: ref materials where ($n <= 2 and id = 1) or ($n > 2 and id between 2 and 5)
      length_ft: int 20..48
      width_ft: int 10..26
  practice_types:
    rows: [[rain garden, 1, 75, 1500, 20], [dry well, 1, 50, 900, 15], [cistern, 0, 50, 600, 10], [stormwater planter, 0, 50, 400, 5]]
    tools: list
    columns: {name: text unique, infiltrates: bool, rebate_percent: int, rebate_cap: money, credit_percent: int -- off the parcel's stormwater fee}
  practices:
    rows: 4 per parcel_id
    owner: parcel_id
    tools: list, get
    unique: surface_id
    about: Installed stormwater practices, each taking the runoff of one surface.
    columns:
      parcel_id: ref parcels
      surface_id: ref surfaces where parcel_id = $parcel_id and id not in (select surface_id from practices)
      code: text = 'SCM-' || (300 + $id)
      practice_type_id: ref practice_types
      setback_ft: int 10..35
      installed_on: date = add_days($today, case when $n = 4 then -rand(10, 40) else -rand(1130, 1200) end)
  suppliers:
    rows: [[Bluestem Hollow Nursery, plants], [Karst Bros Aggregates, stone and soil], [Dunmarrow Supply, pipe and tanks], [Wexley Tool Rental, equipment]]
    tools: list, create(name, sells)
    columns: {name: text unique, sells: text}
  claims:
    rows: 1 per practice_id
    owner: practice_id
    tools: list
    columns:
      practice_id: ref practices
      status: enum draft|submitted|paid = case when days($practice.installed_on, $today) < 100 then 'draft' else 'paid' end
      rebate: money = case when $status = 'paid' then min($practice.practice_type.rebate_cap, rand(25, 90) * 10) end
  receipts:
    rows: 11..13 per homeowner_id
    owner: homeowner_id
    tools: list, get, create(number, supplier_id, bought_on, amount), delete
    delete:
      require:
        That receipt is on a claim: $receipt.claim_id is null
    columns:
      homeowner_id: ref homeowners
      number: text R-##### unique
      supplier_id: ref suppliers
      bought_on: date = add_days($today, case when $n in (3, 4, 5) then -rand(185, 260) else -rand(41, 150) end)
      amount: money 25..240
      claim_id: ref claims where status = 'draft' and practice_id in (select p.id from practices p join parcels c on c.id = p.parcel_id where c.homeowner_id = $homeowner_id) if $n <= 2
  credits:
    rows: 1 per practice_id
    owner: practice_id
    tools: list
    columns:
      practice_id: ref practices where days(installed_on, $today) > 100
      percent: int = $practice.practice_type.credit_percent
      expires_on: date 5..55
  inspections:
    rows: 1 per practice_id
    owner: practice_id
    tools: list, create(practice_id, inspected_on=today, drain_hours, passed)
    about: Self-inspections. One passes when the practice drains within 48 hours.
    create:
      does: Record today's self-inspection. It passes when the practice drains within 48 hours.
      require:
        Passed must be true exactly when it drains within 48 hours: $passed = ($drain_hours <= 48)
    columns:
      practice_id: ref practices where days(installed_on, $today) > 100
      inspected_on: date -95..-3
      drain_hours: int 6..56
      passed: bool = $drain_hours <= 48
  bills:
    rows: 3 per parcel_id
    owner: parcel_id
    tools: list, get
    columns:
      parcel_id: ref parcels
      billed_on: date = date($today, 'start of month', '-' || (3 * ($n - 1)) || ' months')
      amount: money = round((select sum(length_ft * width_ft) from surfaces where parcel_id = $parcel_id) * 0.012 * (100 - min(50, (select sum(c.percent) from credits c join practices p on p.id = c.practice_id where p.parcel_id = $parcel_id))) / 100.0, 2)
      status: enum due|paid = case when $n = 1 or ($n = 2 and rand(0, 1) = 1) then 'due' else 'paid' end
      paid_by: enum card|bank if $status = 'paid'
invariants:
  rebates stay within their cap: not exists (select 1 from claims c join practices p on p.id = c.practice_id join practice_types t on t.id = p.practice_type_id where c.rebate > t.rebate_cap)
  one credit per practice: not exists (select 1 from credits group by practice_id having count(*) > 1)
  a practice sits on its surface's parcel: not exists (select 1 from practices p join surfaces s on s.id = p.surface_id where s.parcel_id != p.parcel_id)
tools:
  register_practice:
    does: Register a practice installed today on a surface that has none, and open its draft rebate claim.
    args: {surface_id: ref surfaces, practice_type_id: ref practice_types, setback_ft: int 0..200 -- from the nearest foundation}
    require:
      That surface drains to a practice already: not exists (select 1 from practices where surface_id = $surface.id)
    breaks:
      foundation_setback: $practice_type.infiltrates and $setback_ft < 10
    do:
      - insert into practices (parcel_id, surface_id, code, practice_type_id, setback_ft, installed_on) values ($surface.parcel_id, $surface.id, 'SCM-' || (301 + (select max(id) from practices)), $practice_type.id, $setback_ft, $today)
      - insert into claims (practice_id, status) values ($new, 'draft')
    return: select p.*, c.id as claim_id from practices p join claims c on c.practice_id = p.id where p.surface_id = $surface.id
  attach_receipt:
    does: Put an unclaimed receipt on a draft claim.
    args: {receipt_id: ref receipts, claim_id: ref claims}
    require:
      The receipt is on a claim already: $receipt.claim_id is null
      The claim is $claim.status: $claim.status = 'draft'
    breaks:
      old_receipts: days($receipt.bought_on, $today) > 180
    do:
      - update receipts set claim_id = $claim.id where id = $receipt.id
  detach_receipt:
    does: Take a receipt off a draft claim.
    args: {receipt_id: ref receipts}
    require:
      The receipt is not on a draft claim: $receipt.claim.status = 'draft'
    do:
      - update receipts set claim_id = null where id = $receipt.id
  submit_claim:
    does: Submit a draft claim. The rebate is the practice type's percent of the attached receipts, up to its cap.
    args: {claim_id: ref claims}
    let:
      spent: (select sum(amount) from receipts where claim_id = $claim.id)
    require:
      The claim is $claim.status: $claim.status = 'draft'
      Attach a receipt first: $spent > 0
    do:
      - update claims set status = 'submitted', rebate = min($claim.practice.practice_type.rebate_cap, $spent * $claim.practice.practice_type.rebate_percent / 100.0) where id = $claim.id
  start_credit:
    does: Start a three-year fee credit today for a practice that has none.
    args: {practice_id: ref practices}
    require:
      It has a credit already: not exists (select 1 from credits where practice_id = $practice.id)
    do:
      - insert into credits (practice_id, percent, expires_on) values ($practice.id, $practice.practice_type.credit_percent, date($today, '+3 years'))
  renew_credit:
    does: Add three years to a credit that expires within 90 days.
    args: {credit_id: ref credits}
    require:
      It is too early to renew: days($today, $credit.expires_on) <= 90
    breaks:
      recent_inspection: not exists (select 1 from inspections where practice_id = $credit.practice_id and passed and days(inspected_on, $today) <= 60)
    do:
      - update credits set expires_on = date(expires_on, '+3 years') where id = $credit.id
  pay_bill:
    does: Pay a due stormwater bill in full.
    args: {bill_id: ref bills, method: enum card|bank}
    require:
      That bill is paid: $bill.status = 'due'
    do:
      - update bills set status = 'paid', paid_by = $method where id = $bill.id
  runoff_report:
    does: A parcel's surfaces with their area in square feet and the gallons shed by one inch of rain (area x runoff factor x 0.623).
    args: {parcel_id: ref parcels}
    return: select s.id, s.label, s.length_ft * s.width_ft as area_sqft, round(s.length_ft * s.width_ft * m.runoff_factor * 0.623) as gallons, exists (select 1 from practices where surface_id = s.id) as treated from surfaces s join materials m on m.id = s.material_id where s.parcel_id = $parcel.id
tasks:
  remeasure:
    ask:
      - I put a tape on the $s.label at $s.parcel.address and it's really $l by $w feet. Fix the record.
      - The $s.label at $s.parcel.address measures $l feet long and $w wide, so please correct it.
    pick: {s: ref surfaces, l: int 27..50, w: int 9..24}
    solve: update_surface(surface_id=s.id, length_ft=l, width_ft=w)
  repave:
    ask: At $p.address we replaced every concrete and asphalt surface with permeable pavers, same dimensions. Update my map.
    pick: {p: ref parcels}
    solve: |
      ms = list_materials()
      old = [m.id for m in ms if m.name in ['Concrete', 'Asphalt']]
      new = one([m for m in ms if m.name == 'Permeable pavers'])
      for s in some([s for s in list_surfaces(parcel_id=p.id) if s.material_id in old]):
        update_surface(surface_id=s.id, material_id=new.id)
  new_practice:
    ask:
      - We finished a $t.name today, $ft feet from the foundation, fed by the $s.label at $s.parcel.address. Register it and start its fee credit.
      - Register today's new $t.name for the $s.label at $s.parcel.address, $ft feet out from the foundation, and get the fee credit going.
    pick: {s: ref surfaces where id not in (select surface_id from practices), t: ref practice_types where id <= 3, ft: int 4..15}
    ignore: [practices.code]
    solve: |
      if t.infiltrates and ft < 10: decline('foundation_setback')
      r = register_practice(surface_id=s.id, practice_type_id=t.id, setback_ft=ft)
      start_credit(practice_id=r[0].id)
  claim_receipt:
    ask:
      - Add receipt $r.number to the rebate claim for $p.code.
      - Receipt $r.number was for $p.code, so put it on that claim.
    pick: {r: ref receipts where claim_id is null, p: ref practices where id in (select practice_id from claims where status = 'draft')}
    solve: |
      if days(r.bought_on, today) > 180: decline('old_receipts')
      attach_receipt(receipt_id=r.id, claim_id=one(list_claims(practice_id=p.id)).id)
  claim_all:
    ask:
      - All my unclaimed receipts from the last 180 days belong to $p.code. Attach them and then submit its rebate claim.
      - Put every receipt that's not on a claim yet and is at most 180 days old on the $p.code claim, then send the claim in.
    pick: {p: ref practices where id in (select practice_id from claims where status = 'draft')}
    ordered: true
    solve: |
      c = one(list_claims(practice_id=p.id))
      for r in some([r for r in list_receipts() if not r.claim_id and days(r.bought_on, today) <= 180]):
        attach_receipt(receipt_id=r.id, claim_id=c.id)
      submit_claim(claim_id=c.id)
  move_receipt:
    ask: I filed receipt $r.number on the wrong rebate claim. Move it to my other draft claim.
    pick: {r: ref receipts where claim_id is not null}
    solve: |
      c = one([c for c in list_claims(status='draft') if c.id != r.claim_id])
      detach_receipt(receipt_id=r.id)
      attach_receipt(receipt_id=r.id, claim_id=c.id)
  renew_one:
    ask: [Renew the fee credit on $p.code., The credit for $p.code is about to run out. Please renew it.]
    pick: {p: ref practices where id in (select practice_id from credits)}
    solve: |
      if not any(i.passed and days(i.inspected_on, today) <= 60 for i in list_inspections(practice_id=p.id)): decline('recent_inspection')
      renew_credit(credit_id=one(list_credits(practice_id=p.id)).id)
  inspect_and_renew:
    ask: Today I checked every practice at $p.address that has a fee credit, and each drained in $h hours. Log those inspections and renew their credits.
    pick: {p: ref parcels, h: int 12..36 step 6}
    solve: |
      ids = [x.id for x in list_practices(parcel_id=p.id)]
      for c in some([c for c in list_credits() if c.practice_id in ids]):
        create_inspection(practice_id=c.practice_id, drain_hours=h, passed=True)
        renew_credit(credit_id=c.id)
  settle_up:
    ask: Pay whatever stormwater bills are due on $p.address, by $m.
    pick: {p: ref parcels, m: enum card|bank}
    solve: |
      for b in some(list_bills(parcel_id=p.id, status='due')): pay_bill(bill_id=b.id, method=m)
  untreated_area:
    ask: How many square feet of hard surface at $p.address don't drain to any practice yet?
    pick: {p: ref parcels}
    answer: int
    solve: answer(sum(s.area_sqft for s in runoff_report(parcel_id=p.id) if not s.treated))
  rebates_paid:
    ask: What has the district paid me in rebates so far for $p.address?
    pick: {p: ref parcels}
    answer: money
    solve: |
      ids = [x.id for x in list_practices(parcel_id=p.id)]
      answer(sum(c.rebate for c in list_claims(status='paid') if c.practice_id in ids))
