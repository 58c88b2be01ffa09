name: MineralRoyaltyOwner
category: energy
about: The owner relations portal of Caprock Meridian Operating, a Texas oil producer, where a royalty owner checks division orders, disputes deductions and gets suspended royalties released.
me: owners
today: 03-05..11-25
policy:
  wrong_decimal: Never sign a division order whose decimal is below the tract's net acres divided by the well's unit acres, times the lease's royalty fraction.
  allowed_deduction: Never dispute deductions on a well whose lease is not cost-free.
tables:
  owners:
    rows: 2
    owner: id
    tools: get, update(address, phone)
    columns:
      name: text {name} unique
      owner_number: "text 00##### unique"
      address: text {street_address}
      phone: "text 432-555-01##"
      minimum_payment: money = 100
  counties:
    rows: [[Reagan], [Upton], [Howard]]
    tools: list
    columns: {name: text unique}
  leases:
    rows: 4 per owner_id
    owner: owner_id
    tools: list, get
    columns:
      owner_id: ref owners
      name: text Tolbert Ranch|Mabry Draw|Kincannon|Salt Fork|Dunagan|Whitlock Estate|Pecan Tank|Rocker Seven|Halff Mesa|Stiles Flat unique
      county_id: ref counties
      royalty: real = case rand(1, 3) when 1 then 0.1875 when 2 then 0.2 else 0.25 end
      cost_free: bool = ($n = 1 or $n = 2 and rand(1, 2) = 1) -- bars post-production deductions
      signed_on: date -3500..-1200
  tracts:
    rows: 1 per lease_id
    owner: lease_id
    tools: list, get
    columns:
      lease_id: ref leases
      description: "text NW/4 Section 1#, Block 3#|S/2 Section 2#, Block 4#|E/2 Section 3#, Block 2#"
      net_acres: int 8..40 step 8
  wells:
    rows: 4 per lease_id
    owner: lease_id
    tools: list, get
    columns:
      lease_id: ref leases
      name: text = $lease.name || ' ' || $n || 'H'
      api_number: "text 42-###-3####"
      unit_acres: int = 320 * rand(1, 2)
      pay_status: enum paying|suspended = case when $n <= 2 then 'paying' else 'suspended' end
  division_orders:
    rows: 1 per well_id
    owner: well_id
    tools: list, get
    columns:
      well_id: ref wells
      decimal_interest: real = round((select net_acres from tracts where lease_id = $well.lease_id) * 1.0 / $well.unit_acres * $well.lease.royalty * case when $well_id % 4 = 3 and rand(1, 5) <= 2 then 0.8 else 1 end, 8)
      status: enum signed|unsigned|contested = case when $well_id % 4 = 3 then 'unsigned' else 'signed' end
      claimed_decimal: real
  royalty_lines:
    rows: 3 per well_id
    owner: well_id
    about: Statement detail by well and production month.
    tools: list, get
    columns:
      well_id: ref wells
      month: text = strftime('%Y-%m', date($today, 'start of month', (-1 - $n) || ' months'))
      barrels: int 900..2800
      price: money 64..79
      gross: money = $barrels * $price * (select decimal_interest from division_orders where well_id = $well_id)
      severance_tax: money = $gross * 0.046
      deductions: money = case when rand(1, 6) = 1 then 0 else $gross * rand(2, 6) / 100.0 end -- gathering and transport
      net: money = $gross - $severance_tax - $deductions
      status: enum paid|suspended = case $well.pay_status when 'paying' then 'paid' else 'suspended' end
  title_holds:
    rows: 1 per well_id
    owner: well_id
    tools: list, get
    columns:
      well_id: ref wells where id % 4 = 0
      needs: enum affidavit_of_heirship|recorded_deed|probate_order
      status: enum open|cleared*0
      instrument: text
  documents:
    rows: 3 per owner_id
    owner: owner_id
    tools: list, get, create(kind, instrument)
    columns:
      owner_id: ref owners
      kind: enum affidavit_of_heirship|recorded_deed|probate_order = case $n when 1 then 'affidavit_of_heirship' when 2 then 'recorded_deed' else 'probate_order' end
      instrument: "text 2023-00####"
  bank_accounts:
    rows: 2 per owner_id
    owner: owner_id
    unique: owner_id, nickname
    tools: list, update(nickname)
    columns:
      owner_id: ref owners
      nickname: text ranch checking|family savings|household checking
      last_four: "text ####"
  releases:
    rows: 0
    owner: well_id
    tools: list
    columns:
      well_id: ref wells
      bank_account_id: ref bank_accounts
      amount: money
      paid_on: date
  disputes:
    rows: 0
    owner: royalty_line_id
    tools: list, delete
    columns:
      royalty_line_id: ref royalty_lines
      amount: money
      opened_on: date
  record_requests:
    rows: 1 per owner_id
    owner: owner_id
    tools: list, create(well_id, kind, requested_on=today), delete
    columns:
      owner_id: ref owners
      well_id: ref wells where lease_id in (select id from leases where owner_id = $owner_id)
      kind: enum unit_plat|run_tickets|title_opinion_excerpt
      requested_on: date -200..-30
invariants:
  paying wells hold nothing in suspense: not exists (select 1 from royalty_lines l join wells w on w.id = l.well_id where w.pay_status = 'paying' and l.status = 'suspended')
  a line is disputed once: not exists (select 1 from disputes group by royalty_line_id having count(*) > 1)
  paying wells have clear title: not exists (select 1 from title_holds h join wells w on w.id = h.well_id where h.status = 'open' and w.pay_status = 'paying')
tools:
  sign_division_order:
    does: Confirm the decimal on an unsigned division order.
    args: {division_order_id: ref division_orders}
    require:
      That order is $division_order.status: $division_order.status = 'unsigned'
    breaks:
      wrong_decimal: $division_order.decimal_interest + 0.00000002 < (select net_acres from tracts where lease_id = $division_order.well.lease_id) * 1.0 / $division_order.well.unit_acres * $division_order.well.lease.royalty
    do:
      - update division_orders set status = 'signed' where id = $division_order.id
  contest_decimal:
    does: Send an unsigned division order back with the decimal you claim, to 8 places. The right decimal is net acres / unit acres x royalty.
    args: {division_order_id: ref division_orders, claimed_decimal: real}
    require:
      That order is $division_order.status: $division_order.status = 'unsigned'
    do:
      - update division_orders set status = 'contested', claimed_decimal = round($claimed_decimal, 8) where id = $division_order.id
  cure_title:
    does: Clear a title hold with a filed document of the kind that it needs.
    args: {title_hold_id: ref title_holds, document_id: ref documents}
    require:
      That hold is cleared: $title_hold.status = 'open'
      The hold needs a different document: $document.kind = $title_hold.needs
    do:
      - update title_holds set status = 'cleared', instrument = $document.instrument where id = $title_hold.id
  release_suspense:
    does: Pay out a well's suspended royalties and put it in pay. Its division order must be signed and any title hold cleared.
    args: {well_id: ref wells, bank_account_id: ref bank_accounts}
    require:
      $well.name is in pay: $well.pay_status = 'suspended'
      The division order is not signed: exists (select 1 from division_orders where well_id = $well.id and status = 'signed')
      A title hold is open: not exists (select 1 from title_holds where well_id = $well.id and status = 'open')
    let: {total: (select sum(net) from royalty_lines where well_id = $well.id and status = 'suspended')}
    do:
      - update royalty_lines set status = 'paid' where well_id = $well.id
      - update wells set pay_status = 'paying' where id = $well.id
      - insert into releases (well_id, bank_account_id, amount, paid_on) values ($well.id, $bank_account.id, $total, $today)
  dispute_deductions:
    does: Question the whole of the deductions on one statement line.
    args: {royalty_line_id: ref royalty_lines}
    require:
      Nothing was deducted: $royalty_line.deductions > 0
      That line is in dispute: not exists (select 1 from disputes where royalty_line_id = $royalty_line.id)
    breaks:
      allowed_deduction: not $royalty_line.well.lease.cost_free
    do:
      - insert into disputes (royalty_line_id, amount, opened_on) values ($royalty_line.id, $royalty_line.deductions, $today)
  set_minimum_payment:
    does: Set the balance below which royalties accrue instead of being paid monthly.
    args: {amount: money 25..100}
    do:
      - update owners set minimum_payment = $amount where id = $me.id
  suspense_summary:
    does: Each suspended well, with the net held, its division order's status and what any open title hold needs.
    return: select w.id as well_id, w.name, (select round(sum(net), 2) from royalty_lines where well_id = w.id and status = 'suspended') as held, d.status as division_order, (select needs from title_holds where well_id = w.id and status = 'open') as title_needs from wells w join leases l on l.id = w.lease_id join division_orders d on d.well_id = w.id where l.owner_id = $me.id and w.pay_status = 'suspended'
  month_statement:
    does: Totals for each lease in a production month, written YYYY-MM.
    args: {month: text}
    return: select l.name as lease, r.status, round(sum(r.gross), 2) as gross, round(sum(r.severance_tax), 2) as severance_tax, round(sum(r.deductions), 2) as deductions, round(sum(r.net), 2) as net from royalty_lines r join wells w on w.id = r.well_id join leases l on l.id = w.lease_id where l.owner_id = $me.id and r.month = $month group by l.id, r.status
tasks:
  sign_and_release:
    ask:
      - Sign the division order on $w.name and send what's been held to my $b.nickname.
      - I want the $w.name suspense paid to my $b.nickname. Go ahead and sign the division order.
    pick: {w: ref wells where id % 4 = 3, b: ref bank_accounts}
    solve: |
      d = one(list_division_orders(well_id=w.id))
      if d.decimal_interest + 0.0000001 < one(list_tracts(lease_id=w.lease_id)).net_acres / w.unit_acres * w.lease.royalty: decline('wrong_decimal')
      sign_division_order(division_order_id=d.id)
      release_suspense(well_id=w.id, bank_account_id=b.id)
  audit_orders:
    ask: Check each unsigned division order against my acreage and royalty. Sign the ones that are right, and contest the others with the correct decimal.
    solve: |
      ws = list_wells()
      ls = list_leases()
      ts = list_tracts()
      for d in some(list_division_orders(status='unsigned')):
        w = one([w for w in ws if w.id == d.well_id])
        right = round(one([t for t in ts if t.lease_id == w.lease_id]).net_acres / w.unit_acres * one([l for l in ls if l.id == w.lease_id]).royalty, 8)
        if abs(right - d.decimal_interest) < 0.0000001:
          sign_division_order(division_order_id=d.id)
        else:
          contest_decimal(division_order_id=d.id, claimed_decimal=right)
  clear_titles:
    ask:
      - Use the documents I have on file to clear every title hold, and pay those wells' suspense into my $b.nickname.
      - The courthouse papers are all on file now. Cure each open title hold and release the money on those wells to my $b.nickname.
    pick: {b: ref bank_accounts}
    solve: |
      ds = list_documents()
      for h in some(list_title_holds(status='open')):
        cure_title(title_hold_id=h.id, document_id=one([d for d in ds if d.kind == h.needs]).id)
        release_suspense(well_id=h.well_id, bank_account_id=b.id)
  dispute_latest:
    ask: I don't like the deductions on the latest production month for $w.name. Dispute them.
    pick: {w: ref wells where pay_status = 'paying'}
    solve: |
      if not w.lease.cost_free: decline('allowed_deduction')
      dispute_deductions(royalty_line_id=top(list_royalty_lines(well_id=w.id), 'month').id)
  dispute_lease:
    ask: My $l.name lease is cost-free. Dispute every paid line on its wells that had deductions taken.
    pick: {l: ref leases where cost_free}
    solve: |
      ids = [w.id for w in list_wells(lease_id=l.id)]
      for r in some([r for r in list_royalty_lines(status='paid') if r.well_id in ids and r.deductions > 0]): dispute_deductions(royalty_line_id=r.id)
  biggest_hold:
    ask: Of the wells with a title hold, take the one with the most money held, cure it from my documents and pay it to my $b.nickname.
    pick: {b: ref bank_accounts}
    solve: |
      w = top([w for w in suspense_summary() if w.title_needs], 'held')
      cure_title(title_hold_id=one(list_title_holds(well_id=w.well_id)).id, document_id=one(list_documents(kind=w.title_needs)).id)
      release_suspense(well_id=w.well_id, bank_account_id=b.id)
  run_tickets:
    ask: Ask for the run tickets on whichever of my wells sold the fewest barrels in production month $m.
    pick: {m: "text = strftime('%Y-%m', date($today, 'start of month', (-rand(2, 4)) || ' months'))"}
    solve: create_record_request(well_id=bottom(list_royalty_lines(month=m), 'barrels').well_id, kind='run_tickets')
  moved:
    ask: I've moved to "$a". Update that, and pay me whenever my balance reaches $$k.
    pick: {a: "text 4## Mesquite Trail, Big Lake, TX|1## Pecos Street, San Angelo, TX", k: int 25..75 step 25}
    solve: |
      update_owner(address=a)
      set_minimum_payment(amount=k)
  tax_paid:
    ask: How much severance tax has come out of $w.name over all the months shown?
    pick: {w: ref wells}
    answer: money
    solve: answer(sum(r.severance_tax for r in list_royalty_lines(well_id=w.id)))
  held_on_lease:
    ask: What's the net amount sitting in suspense on my $l.name lease?
    pick: {l: ref leases}
    answer: money
    solve: |
      ids = [w.id for w in list_wells(lease_id=l.id)]
      answer(sum(x.held for x in suspense_summary() if x.well_id in ids))
