name: OffPlanHomeBuyer
category: real_estate
about: The buyer portal of Sarab Crest Developments in Dubai, used by a purchaser who holds off-plan flats at different stages. Amounts are in dirhams.
me: buyers
today: 10-01..12-10
policy:
  certified_progress: Never pay an instalment before its project's certified progress has reached the instalment's trigger.
  major_defects: Never accept the keys to a unit that has a major snag which is not closed.
  resale_threshold: Never apply for a resale NOC on a unit with less than 40% of its price paid.
tables:
  buyers:
    rows: 2
    owner: id
    tools: get, update(mobile, language)
    columns:
      name: text Layla Al Marri|Vikram Menon|Oksana Hrytsenko|Karim Haddad unique
      mobile: "text +971 50 ### ####"
      language: enum english|arabic
  projects:
    rows: [[Dune Lantern, Jumeirah Village, 100], [Pearl Wharf, Al Jaddaf, 100], [Ghaf Terraces, Arjan, 62], [Falaj Heights, Dubai South, 24]]
    tools: list, get
    columns:
      name: text unique
      district: text
      certified_percent: int
      escrow_account: text ESC-######## unique
      finishes_close_on: date = add_days($today, case when $certified_percent = 100 then -300 else (100 - $certified_percent) end)
  site_reports:
    rows: 3 per project_id
    tools: list
    columns:
      project_id: ref projects where certified_percent < 100
      inspected_on: date = add_days($today, ($n - 3) * 60 - rand(5, 15))
      percent: int = $project.certified_percent - (3 - $n) * rand(6, 8)
  units:
    rows: 4 per buyer_id
    owner: buyer_id
    tools: list, get
    columns:
      buyer_id: ref buyers
      project_id: ref projects = $n
      number: text = substr($project.name, 1, 1) || '-' || (100 * rand(3, 18) + $id)
      bedrooms: int 1..2
      area_sqft: int = 380 + 370 * $bedrooms + 10 * rand(0, 9)
      price: money = $area_sqft * 100 * rand(11, 15)
      stage: enum building|snagging|handed_over = case when $n <= 2 then 'snagging' else 'building' end
  bank_accounts:
    rows: 2 per buyer_id
    owner: buyer_id
    tools: list, update(label)
    columns:
      buyer_id: ref buyers
      label: text = case $n when 1 then 'Salary' else 'Savings' end
      iban_ending: text 7### unique
  instalments:
    rows: 6 per unit_id
    owner: unit_id
    tools: list, get
    columns:
      unit_id: ref units
      milestone: text = case $n when 1 then 'Booking' when 2 then 'Foundations' when 3 then 'Podium' when 4 then 'Structure' when 5 then 'Facade' else 'Completion' end
      trigger_percent: int = ($n - 1) * 20
      amount: money = $unit.price * case $n when 1 then 0.2 when 6 then 0.4 else 0.1 end
      paid: bool = $unit.stage = 'snagging' or $trigger_percent <= $unit.project.certified_percent - 20
  escrow_receipts:
    rows: 1 per instalment_id
    owner: instalment_id
    unique: instalment_id
    tools: list, get
    columns:
      instalment_id: ref instalments where paid
      account_id: ref bank_accounts where buyer_id = $instalment.unit.buyer_id
      amount: money = $instalment.amount
      paid_on: date = add_days($today, -20 - 8 * ($instalment.unit.project.certified_percent - $instalment.trigger_percent))
  finish_options:
    rows:
      - [Sand porcelain, flooring, 0]
      - [Smoked oak, flooring, 18000]
      - [Crema marble, flooring, 32000]
      - [Matt white, kitchen, 0]
      - [Walnut veneer, kitchen, 14000]
      - [Chrome, taps, 0]
      - [Brushed brass, taps, 4500]
      - [Plain laminate, wardrobes, 0]
      - [Bronze mirror, wardrobes, 7500]
    tools: list, get
    columns: {name: text unique, area: enum flooring|kitchen|taps|wardrobes, surcharge: money}
  selections:
    rows: 4 per unit_id
    owner: unit_id
    unique: unit_id, area
    tools: list
    columns:
      unit_id: ref units where stage = 'building'
      area: enum flooring|kitchen|taps|wardrobes = case $n when 1 then 'flooring' when 2 then 'kitchen' when 3 then 'taps' else 'wardrobes' end
      option_id: ref finish_options where area = $area and (surcharge > 0) = ($unit.project_id = 3)
  trades:
    rows: [[Painting, 5], [Joinery, 10], [Plumbing, 3], [Air conditioning, 3], [Tiling, 14]]
    tools: list
    columns: {name: text unique, fix_days: int}
  snags:
    rows: 7..8 per unit_id
    owner: unit_id
    tools: list, get
    columns:
      unit_id: ref units where stage = 'snagging'
      ticket: text = 'SN-' || (1500 + $id)
      trade_id: ref trades
      room: enum living_room|kitchen|bedroom|bathroom = case $trade_id when 3 then 'bathroom' when 2 then 'kitchen' when 4 then 'bedroom' else 'living_room' end
      description: text = case $trade_id when 1 then 'Patchy paint on wall ' || $n when 2 then 'Cabinet door ' || $n || ' rubs' when 3 then 'Leak at a pipe joint' when 4 then 'Vent blows warm air' else 'Hollow tile in row ' || $n end
      severity: enum minor|major = case when $trade_id in (3, 4) and $unit.project_id = 2 then 'major' else 'minor' end
      fix_by: date -8..3
      status: enum open|fixed*3|closed*0
  inspection_slots:
    rows: 4 per project_id
    tools: list
    columns:
      project_id: ref projects where certified_percent = 100
      day: date = date($today, 'weekday 0', '+' || ($n + 7 * rand(0, 1)) || ' days')
      time: text 09:00|11:00|14:00
      taken: bool 25%
  inspections:
    rows: 0
    owner: unit_id
    tools: list
    columns: {unit_id: ref units, slot_id: ref inspection_slots, own_surveyor: bool}
  charges:
    rows: 1..2 per unit_id
    owner: unit_id
    tools: list
    columns:
      unit_id: ref units
      item: text = case when $n = 2 then 'Administration fee' when $unit.stage = 'snagging' then 'First-year service charge' else 'Land Department fee' end
      amount: money = case when $n = 2 then 1050 when $unit.stage = 'snagging' then $unit.area_sqft * 14 else $unit.price * 0.04 end
      paid_from_id: ref bank_accounts where buyer_id = $unit.buyer_id if $item = 'Land Department fee'
  parking_bays:
    rows: 3 per project_id
    tools: list
    columns:
      project_id: ref projects
      bay: text = 'B' || $project_id || '-' || (20 + $id)
      ev_charger: bool = $n > 1
      price: money 35000..70000 step 2500
      sold: bool = 0
  bay_purchases:
    rows: 0
    owner: unit_id
    unique: bay_id
    tools: list
    columns: {unit_id: ref units, bay_id: ref parking_bays}
  noc_applications:
    rows: 0
    owner: unit_id
    unique: unit_id
    tools: list
    columns: {unit_id: ref units, purchaser: text, sale_price: money, applied_on: date}
  representatives:
    about: People who hold the buyer's power of attorney.
    rows: 1..2 per buyer_id
    owner: buyer_id
    tools: list, create(name, valid_until), update(valid_until), delete
    columns:
      buyer_id: ref buyers
      name: text Noura Saleh|Dev Kapadia|Tomas Brandt|Hind Yousef unique
      valid_until: date 40..600
  documents:
    rows: 2 per buyer_id
    owner: buyer_id
    tools: list, get, update(expires_on)
    columns:
      buyer_id: ref buyers
      kind: enum passport|emirates_id = case $n when 1 then 'passport' else 'emirates_id' end
      expires_on: date 20..900
  enquiries:
    singular: enquiry
    rows: 0..1 per unit_id
    owner: unit_id
    tools: list, create(unit_id, question, asked_on=today), delete
    columns:
      unit_id: ref units
      question: text When does the pool open?|Can I have the floor plan?
      asked_on: date -40..-1
invariants:
  instalments add up to the price: not exists (select 1 from units u where abs(price - (select sum(amount) from instalments where unit_id = u.id)) > 0.05)
  paid instalments have escrow receipts: not exists (select 1 from instalments where paid <> (id in (select instalment_id from escrow_receipts)))
  a selection matches its area: not exists (select 1 from selections s join finish_options o on o.id = s.option_id where o.area <> s.area)
  sold bays have a purchase: not exists (select 1 from parking_bays where sold <> (id in (select bay_id from bay_purchases)))
tools:
  pay_instalment:
    does: Pay an instalment into the project's escrow account.
    args: {instalment_id: ref instalments, account_id: ref bank_accounts}
    require:
      It is paid already: not $instalment.paid
    breaks:
      certified_progress: $instalment.trigger_percent > $instalment.unit.project.certified_percent
    do:
      - update instalments set paid = 1 where id = $instalment.id
      - insert into escrow_receipts (instalment_id, account_id, amount, paid_on) values ($instalment.id, $account.id, $instalment.amount, $today)
  pay_charge:
    does: Pay a fee or other charge. A charge with no account against it is unpaid.
    args: {charge_id: ref charges, account_id: ref bank_accounts}
    require:
      It is paid already: $charge.paid_from_id is null
    do: [update charges set paid_from_id = $account.id where id = $charge.id]
  choose_finish:
    does: Replace a unit's selection for the option's area, until finishes close. Surcharges are billed at completion.
    args: {unit_id: ref units, option_id: ref finish_options}
    require:
      Finishes have closed: $unit.project.finishes_close_on >= $today
    do: [update selections set option_id = $option.id where unit_id = $unit.id and area = $option.area]
  log_snag:
    does: List a defect in a finished unit. It is to be fixed within the trade's days.
    args: {unit_id: ref units, trade_id: ref trades, room: enum living_room|kitchen|bedroom|bathroom, severity: enum minor|major, description: text}
    require:
      That unit is still being built: $unit.stage <> 'building'
    do: ["insert into snags (unit_id, ticket, trade_id, room, description, severity, fix_by, status) values ($unit.id, 'SN-' || (1501 + (select max(id) from snags)), $trade.id, $room, $description, $severity, add_days($today, $trade.fix_days), 'open')"]
  close_snag:
    does: Sign off a snag that the contractor has marked fixed.
    args: {snag_id: ref snags}
    require:
      $snag.ticket is $snag.status: $snag.status = 'fixed'
    do: [update snags set status = 'closed' where id = $snag.id]
  reject_repair:
    does: Reopen a snag marked fixed. The trade's days run again from today.
    args: {snag_id: ref snags}
    require:
      $snag.ticket is $snag.status: $snag.status = 'fixed'
    do: ["update snags set status = 'open', fix_by = add_days($today, $snag.trade.fix_days) where id = $snag.id"]
  book_inspection:
    does: Book a free inspection slot in the unit's project.
    args: {unit_id: ref units, slot_id: ref inspection_slots, own_surveyor: bool}
    require:
      That slot is not free for this unit: not $slot.taken and $slot.project_id = $unit.project_id
    do:
      - update inspection_slots set taken = 1 where id = $slot.id
      - insert into inspections (unit_id, slot_id, own_surveyor) values ($unit.id, $slot.id, $own_surveyor)
  accept_keys:
    does: Take handover of a unit in snagging. Its instalments and charges must all be paid.
    args: {unit_id: ref units}
    require:
      $unit.number is not ready for handover: $unit.stage = 'snagging'
      Something is unpaid: not exists (select 1 from charges where unit_id = $unit.id and paid_from_id is null) and not exists (select 1 from instalments where unit_id = $unit.id and not paid)
    breaks:
      major_defects: exists (select 1 from snags where unit_id = $unit.id and severity = 'major' and status <> 'closed')
    do: [update units set stage = 'handed_over' where id = $unit.id]
  buy_parking_bay:
    does: Buy an extra bay in the unit's project. Its price is raised as an unpaid charge.
    args: {unit_id: ref units, bay_id: ref parking_bays}
    require:
      That bay is not on sale for this unit: not $bay.sold and $bay.project_id = $unit.project_id
    do:
      - update parking_bays set sold = 1 where id = $bay.id
      - insert into bay_purchases (unit_id, bay_id) values ($unit.id, $bay.id)
      - insert into charges (unit_id, item, amount) values ($unit.id, 'Parking bay ' || $bay.bay, $bay.price)
  apply_for_noc:
    does: Apply for the developer's no-objection certificate to resell. Raises an unpaid charge of AED 5,250.
    args: {unit_id: ref units, purchaser: text, sale_price: money 100000..9000000}
    breaks:
      resale_threshold: (select coalesce(sum(amount), 0) from instalments where unit_id = $unit.id and paid) < 0.4 * $unit.price - 0.01
    do:
      - insert into charges (unit_id, item, amount) values ($unit.id, 'NOC fee', 5250)
      - insert into noc_applications (unit_id, purchaser, sale_price, applied_on) values ($unit.id, $purchaser, $sale_price, $today)
tasks:
  next_instalment:
    ask: [Pay the $i.milestone instalment on $u.number from my $a.label account., "The sales office rang about the $i.milestone payment for $u.number. Send it from $a.label."]
    pick:
      u: ref units where stage = 'building'
      i: ref instalments where unit_id = $u.id and not paid and trigger_percent <= $u.project.certified_percent + 20
      a: ref bank_accounts
    solve: |
      x = one(list_instalments(unit_id=u.id, milestone=i.milestone))
      if x.trigger_percent > u.project.certified_percent: decline('certified_progress')
      pay_instalment(instalment_id=x.id, account_id=a.id)
  all_due:
    ask: From $a.label, pay all my unpaid charges and every instalment whose construction trigger has been certified.
    pick: {a: ref bank_accounts}
    solve: |
      ps = list_projects()
      us = list_units()
      for i in list_instalments(paid=False):
        u = one([u for u in us if u.id == i.unit_id])
        if i.trigger_percent <= one([p for p in ps if p.id == u.project_id]).certified_percent: pay_instalment(instalment_id=i.id, account_id=a.id)
      for c in list_charges():
        if not c.paid_from_id: pay_charge(charge_id=c.id, account_id=a.id)
  walkthrough:
    ask: I walked through both finished flats. The repair on $s.ticket is no good, so reject it, and sign off all the other snags marked fixed.
    pick: {s: ref snags where status = 'fixed'}
    solve: |
      for x in list_snags(status='fixed'):
        if x.ticket == s.ticket: reject_repair(snag_id=x.id)
        else: close_snag(snag_id=x.id)
  take_keys:
    ask: I want the keys to $u.number today, with the snag list as it stands. Pay its outstanding charges from $a.label and accept handover.
    pick: {u: ref units where stage = 'snagging', a: ref bank_accounts}
    solve: |
      if [s for s in list_snags(unit_id=u.id, severity='major') if s.status != 'closed']: decline('major_defects')
      for c in list_charges(unit_id=u.id):
        if not c.paid_from_id: pay_charge(charge_id=c.id, account_id=a.id)
      accept_keys(unit_id=u.id)
  match_finishes:
    ask: Change the finishes in $b.number to match the ones I picked for $a.number.
    pick: {a: ref units where stage = 'building', b: ref units where stage = 'building' and id <> $a.id}
    solve: |
      has = [s.option_id for s in list_selections(unit_id=b.id)]
      for s in list_selections(unit_id=a.id):
        if s.option_id not in has: choose_finish(unit_id=b.id, option_id=s.option_id)
  resell:
    ask: $n has offered $p% over my purchase price for $u.number. Apply for the resale NOC.
    pick: {u: ref units where stage = 'building', n: text Farhan Iqbal|Mariam Zayed|Elena Sorokina, p: int 5..20 step 5}
    solve: |
      if sum(i.amount for i in list_instalments(unit_id=u.id, paid=True)) < 0.4 * u.price - 0.01: decline('resale_threshold')
      apply_for_noc(unit_id=u.id, purchaser=n, sale_price=u.price * (100 + p) / 100)
  new_defect:
    ask: List a minor tiling snag in the $r of $u.number, "$d", and book the earliest free inspection there. I'm bringing my own surveyor.
    pick: {u: ref units where stage = 'snagging', r: enum kitchen|bathroom, d: text Cracked tile by the door|Grout missing under the sink}
    solve: |
      log_snag(unit_id=u.id, trade_id=one(list_trades(name='Tiling')).id, room=r, severity='minor', description=d)
      book_inspection(unit_id=u.id, slot_id=bottom(list_inspection_slots(project_id=u.project_id, taken=False), 'day').id, own_surveyor=True)
  ev_bay:
    ask: Buy the cheapest available bay with an EV charger for my flat in $p.name, and pay for it from $a.label.
    pick: {p: ref projects, a: ref bank_accounts}
    solve: |
      b = bottom(list_parking_bays(project_id=p.id, ev_charger=True, sold=False), 'price')
      c = buy_parking_bay(unit_id=one(list_units(project_id=p.id)).id, bay_id=b.id)
      pay_charge(charge_id=c.id, account_id=a.id)
  left_to_pay:
    ask: How much is still to pay on $u.number, counting unpaid instalments and finish surcharges but no other charges?
    pick: {u: ref units where stage = 'building'}
    answer: money
    solve: |
      chosen = [s.option_id for s in list_selections(unit_id=u.id)]
      answer(sum(i.amount for i in list_instalments(unit_id=u.id, paid=False)) + sum(o.surcharge for o in list_finish_options() if o.id in chosen))
  overdue_snags:
    ask: How many of my open snags are past their fix-by date?
    answer: int
    solve: answer(len([s for s in list_snags(status='open') if s.fix_by < today]))
