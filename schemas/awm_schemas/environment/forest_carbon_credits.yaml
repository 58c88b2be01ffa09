name: ForestCarbonCredits
category: environment
about: An American forest carbon registry, used by a project developer who reports monitoring periods, funds the reversal buffer and moves serialized credits. One credit is one tonne of CO2e.
me: developers
today: 03-01..10-31
policy:
  verifier_conflict: Never send a monitoring period to a verifier that is listed as a consultant on the same project.
  buyer_kyc: Never transfer credits to a buyer whose KYC expiry date is before today.
  open_reversal: Never request issuance for a project that has a reversal still unsettled.
tables:
  developers:
    rows: 2
    owner: id
    tools: get, update(email)
    columns:
      name: text {name} unique
      email: text {user_name}@standwood.example
  methodologies:
    rows: [[Improved forest management, 20], [Reforestation, 5], [Avoided conversion, 10]]
    singular: methodology
    tools: list, get
    columns: {name: text unique, leakage_percent: int}
  verifiers:
    rows: [[Calipher Assurance, 18500], [Boleworth Audit, 21000], [Greenlathe Verification, 16400], [Understory Attest, 23900]]
    tools: list, get
    columns: {name: text unique, fee: money}
  buyers:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      name: text {last_name} Freight|{last_name} Cement|{last_name} Air Charter|{last_name} Data Centers unique
      kyc_expires_on: date -120..300
  projects:
    rows: 5 per developer_id
    owner: developer_id
    tools: list, get
    columns:
      developer_id: ref developers
      name: text {last_name} Hollow|{last_name} Creek Forest|{last_name} Timberlands unique
      methodology_id: ref methodologies
      acres: int 2000..9000 step 50
      buffer_percent: int 12..22
  consultancies:
    rows: 1..2 per project_id
    singular: consultancy
    owner: project_id
    unique: project_id, verifier_id
    tools: list
    about: Verification firms that have consulted on a project.
    columns:
      project_id: ref projects
      verifier_id: ref verifiers
      service: enum inventory_design|baseline_modeling
  plots:
    rows: 6..8 per project_id
    owner: project_id
    tools: list, get, update(cruise_due_on)
    columns:
      project_id: ref projects
      code: text = 'PL-' || (100 + $id)
      tonnes_per_acre: int 60..190
      measured_on: date -900..-200
      cruise_due_on: date = add_days($measured_on, 1095)
  periods:
    rows: 4 per project_id
    owner: project_id
    unique: project_id, vintage
    tools: list, get, update(gross_tonnes)
    update:
      require:
        Only a draft can be edited: $period.status = 'draft'
    columns:
      project_id: ref projects
      vintage: int = cast(strftime('%Y', $today) as int) - 5 + $n
      gross_tonnes: int 6000..24000 step 100
      status: enum draft|submitted|verified|issued = case $n when 4 then 'draft' when 3 then 'verified' else 'issued' end
      verifier_id: ref verifiers where id not in (select verifier_id from consultancies where project_id = $project.id) if $status != 'draft'
  blocks:
    rows: 1 per period_id
    owner: project_id
    tools: list, get
    about: Serialized blocks of credits. Credits leave a block from its lowest serial up.
    columns:
      period_id: ref periods where status = 'issued'
      project_id: ref projects = $period.project_id
      code: text = 'BLK-' || (500 + $id)
      vintage: int = $period.vintage
      next_serial: int = $period.id * 1000000 + 1
      available: int = $period.gross_tonnes * (100 - $project.methodology.leakage_percent) / 100 * (100 - $project.buffer_percent) / 100
  buffer_entries:
    rows: 1 per period_id
    singular: buffer_entry
    owner: project_id
    tools: list
    columns:
      period_id: ref periods where status = 'issued'
      project_id: ref projects = $period.project_id
      tonnes: int = $period.gross_tonnes * (100 - $project.methodology.leakage_percent) / 100 - (select available from blocks where period_id = $period.id) -- negative when drawn
  transfers:
    rows: 0..1 per block_id
    owner: block_id
    tools: list
    columns:
      block_id: ref blocks
      buyer_id: ref buyers
      quantity: int 500..2500 step 100
      first_serial: int = $block.next_serial
      price: money 11..24 step 0.25 -- dollars per credit
      moved_on: date -330..-130
  retirements:
    rows: 0
    owner: block_id
    tools: list
    columns: {block_id: ref blocks, beneficiary: text, quantity: int, first_serial: int, retired_on: date}
  reversals:
    rows: 0..1 per project_id
    owner: project_id
    tools: list, get
    columns:
      project_id: ref projects
      cause: enum wildfire|windthrow|beetle|overharvest
      tonnes: int 200..1200 step 50
      status: enum unsettled|settled*0
  invoices:
    rows: 1 per period_id
    owner: period_id
    tools: list, get
    columns:
      period_id: ref periods where status != 'draft'
      kind: enum verification|issuance = 'verification'
      amount: money = $period.verifier.fee
      paid: bool = $period.status = 'issued'
setup:
  - update blocks set available = available - coalesce((select sum(quantity) from transfers where block_id = blocks.id), 0), next_serial = next_serial + coalesce((select sum(quantity) from transfers where block_id = blocks.id), 0)
invariants:
  no block is overdrawn: not exists (select 1 from blocks where available < 0)
  every issued period has one block: not exists (select 1 from periods p where (status = 'issued') != (select count(*) from blocks where period_id = p.id))
  no project overdraws the buffer: not exists (select 1 from buffer_entries group by project_id having sum(tonnes) < 0)
tools:
  submit_period:
    does: Send a draft monitoring period to a verifier, whose fee is invoiced.
    args: {period_id: ref periods, verifier_id: ref verifiers}
    require:
      The period is not a draft: $period.status = 'draft'
    breaks:
      verifier_conflict: exists (select 1 from consultancies where project_id = $period.project_id and verifier_id = $verifier.id)
    do:
      - insert into invoices (period_id, kind, amount, paid) values ($period.id, 'verification', $verifier.fee, 0)
      - update periods set status = 'submitted', verifier_id = $verifier.id where id = $period.id
  request_issuance:
    does: Issue a verified period. Leakage comes off the gross tonnes, then the project's buffer percent goes to the buffer and the rest becomes a block, rounding down each time. Invoices 20 cents per credit in the block.
    args: {period_id: ref periods}
    let:
      net: $period.gross_tonnes * (100 - $period.project.methodology.leakage_percent) / 100
      credits: $net * (100 - $period.project.buffer_percent) / 100
    require:
      The period is not verified and waiting: $period.status = 'verified'
    breaks:
      open_reversal: exists (select 1 from reversals where project_id = $period.project_id and status = 'unsettled')
    do:
      - update periods set status = 'issued' where id = $period.id
      - insert into buffer_entries (period_id, project_id, tonnes) values ($period.id, $period.project_id, $net - $credits)
      - insert into invoices (period_id, kind, amount, paid) values ($period.id, 'issuance', 0.2 * $credits, 0)
      - insert into blocks (period_id, project_id, code, vintage, next_serial, available) values ($period.id, $period.project_id, 'BLK-' || (501 + (select max(id) from blocks)), $period.vintage, $period.id * 1000000 + 1, $credits)
  transfer_credits:
    does: Transfer credits from one block to a buyer, at a price per credit.
    args: {block_id: ref blocks, buyer_id: ref buyers, quantity: int 1..100000, price: money 1..200}
    require:
      The block holds only $block.available: $quantity <= $block.available
    breaks:
      buyer_kyc: $buyer.kyc_expires_on < $today
    do:
      - update blocks set available = available - $quantity, next_serial = next_serial + $quantity where id = $block.id
      - insert into transfers (block_id, buyer_id, quantity, first_serial, price, moved_on) values ($block.id, $buyer.id, $quantity, $block.next_serial, $price, $today)
  retire_credits:
    does: Retire credits for good in a beneficiary's name.
    args: {block_id: ref blocks, quantity: int 1..100000, beneficiary: text}
    require:
      The block holds only $block.available: $quantity <= $block.available
    do:
      - update blocks set available = available - $quantity, next_serial = next_serial + $quantity where id = $block.id
      - insert into retirements (block_id, beneficiary, quantity, first_serial, retired_on) values ($block.id, $beneficiary, $quantity, $block.next_serial, $today)
  report_reversal:
    does: Report a loss of stored carbon.
    args: {project_id: ref projects, cause: enum wildfire|windthrow|beetle|overharvest, tonnes: int 1..50000}
    do:
      - insert into reversals (project_id, cause, tonnes, status) values ($project.id, $cause, $tonnes, 'unsettled')
  settle_from_buffer:
    does: Settle a natural reversal (anything but overharvest) from the project's buffer contributions.
    args: {reversal_id: ref reversals}
    require:
      Already settled: $reversal.status = 'unsettled'
      An overharvest is settled with the developer's own credits: $reversal.cause != 'overharvest'
      The buffer holds too little: $reversal.tonnes <= (select sum(tonnes) from buffer_entries where project_id = $reversal.project_id)
    do:
      - insert into buffer_entries (project_id, tonnes) values ($reversal.project_id, -$reversal.tonnes)
      - update reversals set status = 'settled' where id = $reversal.id
  settle_with_credits:
    does: Settle an overharvest by cancelling the same tonnage from one of your blocks.
    args: {reversal_id: ref reversals, block_id: ref blocks}
    require:
      Not an unsettled overharvest: $reversal.status = 'unsettled' and $reversal.cause = 'overharvest'
      The block holds too little: $block.available >= $reversal.tonnes
    do:
      - update blocks set available = available - $reversal.tonnes, next_serial = next_serial + $reversal.tonnes where id = $block.id
      - update reversals set status = 'settled' where id = $reversal.id
  record_cruise:
    does: Record today's remeasurement of a plot. Its next cruise falls due in 1,095 days.
    args: {plot_id: ref plots, tonnes_per_acre: int 0..500}
    do:
      - update plots set tonnes_per_acre = $tonnes_per_acre, measured_on = $today, cruise_due_on = add_days($today, 1095) where id = $plot.id
  pay_invoice:
    does: Pay an invoice by ACH debit.
    args: {invoice_id: ref invoices}
    require:
      Already paid: not $invoice.paid
    do:
      - update invoices set paid = 1 where id = $invoice.id
tasks:
  to_verifier:
    ask:
      - Send the draft monitoring period for $p.name to $v.name.
      - $v.name has a slot for us. Submit the $p.name draft to them.
    pick: {p: ref projects, v: ref verifiers}
    solve: |
      if len(list_consultancies(project_id=p.id, verifier_id=v.id)) > 0: decline('verifier_conflict')
      submit_period(period_id=one(list_periods(project_id=p.id, status='draft')).id, verifier_id=v.id)
  issue:
    ask: Get the verified period at $p.name issued, and pay the issuance fee it raises.
    pick: {p: ref projects}
    solve: |
      m = one(list_periods(project_id=p.id, status='verified'))
      if len(list_reversals(project_id=p.id, status='unsettled')) > 0: decline('open_reversal')
      request_issuance(period_id=m.id)
      pay_invoice(invoice_id=one(list_invoices(period_id=m.id, kind='issuance')).id)
  sell:
    ask:
      - Transfer $q credits of the oldest $p.name vintage to $b.name at $$price each.
      - We closed with $b.name for $q tonnes at $$price a tonne. Deliver from the oldest vintage of $p.name.
    pick: {p: ref projects, b: ref buyers, q: int 200..1500 step 100, price: int 12..26}
    solve: |
      if b.kyc_expires_on < today: decline('buyer_kyc')
      transfer_credits(block_id=bottom(list_blocks(project_id=p.id), 'vintage').id, buyer_id=b.id, quantity=q, price=price)
  restate_and_submit:
    ask: Correct the $p.name draft to $t gross tonnes, then submit it to the cheapest verifier that hasn't consulted there.
    pick: {p: ref projects, t: int 7000..22000 step 100}
    solve: |
      m = one(list_periods(project_id=p.id, status='draft'))
      barred = [c.verifier_id for c in list_consultancies(project_id=p.id)]
      update_period(period_id=m.id, gross_tonnes=t)
      submit_period(period_id=m.id, verifier_id=bottom([v for v in list_verifiers() if v.id not in barred], 'fee').id)
  settle:
    ask: Settle the outstanding reversal at $p.name. If it has to come from our own credits, use that project's oldest vintage.
    pick: {p: ref projects where id in (select project_id from reversals)}
    solve: |
      r = one(list_reversals(project_id=p.id, status='unsettled'))
      if r.cause == 'overharvest':
        settle_with_credits(reversal_id=r.id, block_id=bottom(list_blocks(project_id=p.id), 'vintage').id)
      else:
        settle_from_buffer(reversal_id=r.id)
  storm_loss:
    ask: A storm blew down $t tonnes' worth of timber at $p.name. Report it and cover that loss from the buffer.
    pick: {p: ref projects, t: int 150..900 step 50}
    solve: |
      r = report_reversal(project_id=p.id, cause='windthrow', tonnes=t)
      settle_from_buffer(reversal_id=r.id)
  cruise_campaign:
    ask:
      - The crew can do $p.name in one trip. Make every plot there due for its cruise on $d.
      - Set $d as the cruise due date on all the plots at $p.name.
    pick: {p: ref projects, d: date 20..90}
    solve: |
      for x in list_plots(project_id=p.id): update_plot(plot_id=x.id, cruise_due_on=d)
  sample_retirement:
    ask: For a sponsorship, retire $q credits from each of my blocks that has more than $floor_ available, in the name of "$who".
    pick: {q: int 10..50 step 5, floor_: int 4000..7000 step 1000, who: text Larkfield Marathon|Tamarack Music Week|Coldbrook Science Fair}
    solve: |
      for b in some([b for b in list_blocks() if b.available > floor_]):
        retire_credits(block_id=b.id, quantity=q, beneficiary=who)
  remeasure:
    ask: Plot $x.code cruised at $t tonnes an acre today. Please record that.
    pick: {x: ref plots, t: "int = $x.tonnes_per_acre + rand(3, 12)"}
    solve: record_cruise(plot_id=x.id, tonnes_per_acre=t)
  buffer_balance:
    ask: What's the net tonnage that $p.name has in the reversal buffer?
    pick: {p: ref projects}
    answer: int
    solve: answer(sum(e.tonnes for e in list_buffer_entries(project_id=p.id)))
  sales_value:
    ask: What have my credit transfers to $b.name brought in altogether?
    pick: {b: ref buyers}
    answer: money
    solve: answer(sum(t.quantity * t.price for t in some(list_transfers(buyer_id=b.id))))
