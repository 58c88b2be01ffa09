name: TowingImpoundLot
category: automotive
about: An American impound lot's records of tows, storage fees, police holds and lien sales, used by a counter clerk.
me: clerks
today: 03-01..10-31
policy:
  police_hold: Never release a vehicle, or list it for auction, while a police hold on it is active.
  notice_period: List a vehicle only in an auction held 30 days or more after notices were mailed to its owner and to its lienholder, if it has one.
  waiver_cap: A clerk may waive no more than $100 in total on any one impound.
tables:
  clerks:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique", shift: enum day*2|swing}
  rate_classes:
    singular: rate_class
    rows: [[Light duty, 185, 35], [Medium duty, 320, 55]]
    tools: list
    columns: {name: text unique, tow_fee: money, daily_storage: money}
  yards:
    rows: [[Front lot, 220], [Back lot, 300], [Covered bay, 12]]
    tools: list
    columns: {name: text unique, spaces: int}
  agencies:
    rows: [[Harlow Bend Police], [Tamsin County Sheriff], [State Patrol Post 9]]
    tools: list, update(phone)
    columns: {name: text unique, phone: "text 555-01##"}
  lienholders:
    rows: [[Quillfield Credit Union], [Dunmarrow Auto Finance], [Oxbarrow Savings], [Vantrell Title Loans]]
    tools: list, create(name, address), update(address)
    columns: {name: text unique, address: "text PO Box 1###"}
  owners:
    rows: 36
    tools: list, get, create(name, address), update(address, phone)
    columns: {name: "text {name} unique", address: "text {street_address}", phone: "text 555-#### optional"}
  auctions:
    rows: 5
    fixed: true
    tools: list, get
    columns:
      code: text = 'AU-' || (60 + $n)
      held_on: date = date($today, '+1 day', 'weekday 6', '+' || (14 * ($n - 1)) || ' days')
  impounds:
    rows: 36
    tools: list, get, update(has_keys)
    columns:
      ticket: text = 'T-' || (7000 + $id)
      plate: "text ^^^-#### unique"
      body: enum sedan*5|suv*4|pickup*2|box_truck
      rate_class_id: ref rate_classes = case when $body = 'box_truck' then 2 else 1 end
      owner_id: ref owners where id not in (select owner_id from impounds)
      lienholder_id: ref lienholders if rand(1, 5) <= 3
      agency_id: ref agencies
      yard_id: ref yards where id < 3
      towed_on: date -48..-1
      billed_through: date = min($today, add_days($towed_on, rand(0, 30))) -- last day of storage charged
      has_keys: bool 55%
      status: enum stored|listed|released = 'stored'
      auction_id: ref auctions = null
  holds:
    rows: 10
    tools: list
    unique: impound_id, case_number
    columns:
      impound_id: ref impounds where id not in (select impound_id from holds)
      agency_id: ref agencies = $impound.agency_id
      case_number: "text CR-##### unique"
      status: enum active*4|lifted
  charges:
    rows: 1 per impound_id
    tools: list
    columns:
      impound_id: ref impounds
      kind: enum tow|storage|notice|waiver = 'tow'
      amount: money = $impound.rate_class.tow_fee -- waivers are negative
  payments:
    rows: 6
    tools: list
    columns:
      impound_id: ref impounds where id not in (select impound_id from payments)
      amount: money 50..150 step 25
      method: enum cash|card
      paid_on: date = $impound.billed_through
  notices:
    rows: 1 per impound_id
    unique: impound_id, recipient
    tools: list
    columns:
      impound_id: ref impounds where days(towed_on, $today) > 14
      recipient: enum owner|lienholder = 'owner'
      mailed_on: date = date($impound.towed_on, '+3 days', 'weekday 2')
  belongings:
    rows: 14
    tools: list, create(impound_id, item)
    columns:
      impound_id: ref impounds
      item: text Child seat|Toolbox|Backpack|Laptop|Work boots|Reading glasses
      returned_on: date
views:
  balances: select i.id, round((select coalesce(sum(amount), 0) from charges where impound_id = i.id) - (select coalesce(sum(amount), 0) from payments where impound_id = i.id), 2) as balance from impounds i
setup:
  - insert into notices (impound_id, recipient, mailed_on) select n.impound_id, 'lienholder', n.mailed_on from notices n join impounds i on i.id = n.impound_id where i.lienholder_id is not null and i.id % 3 = 0
  - insert into charges (impound_id, kind, amount) select i.id, 'storage', r.daily_storage * (days(i.towed_on, i.billed_through) + 1) from impounds i join rate_classes r on r.id = i.rate_class_id
  - insert into charges (impound_id, kind, amount) select impound_id, 'notice', 18 from notices
invariants:
  no account is overpaid: not exists (select 1 from balances where balance < 0)
  a listed vehicle has an auction: not exists (select 1 from impounds where (status = 'listed') != (auction_id is not null))
  storage is never billed ahead: not exists (select 1 from impounds where billed_through > $today)
tools:
  accrue_storage:
    does: Charge an unreleased vehicle its class's daily storage for each day after billed_through, up to and including today.
    args: {impound_id: ref impounds}
    require:
      The vehicle has been released: $impound.status != 'released'
      Storage is billed through today already: $impound.billed_through < $today
    do:
      - insert into charges (impound_id, kind, amount) values ($impound.id, 'storage', days($impound.billed_through, $today) * $impound.rate_class.daily_storage)
      - update impounds set billed_through = $today where id = $impound.id
  account_balance:
    does: Posted charges less payments on an impound. Storage not yet accrued is left out.
    args: {impound_id: ref impounds}
    return: select balance from balances where id = $impound.id
  take_payment:
    does: Record a payment, up to the posted balance.
    args: {impound_id: ref impounds, amount: money 0.01..20000, method: enum cash|card}
    require:
      That is more than the balance: $amount <= (select balance from balances where id = $impound.id)
    do:
      - insert into payments (impound_id, amount, method, paid_on) values ($impound.id, $amount, $method, $today)
  waive_fees:
    does: Take an amount off an impound's balance.
    args: {impound_id: ref impounds, amount: money 0.01..5000}
    require:
      That is more than the balance: $amount <= (select balance from balances where id = $impound.id)
    breaks:
      waiver_cap: $amount - (select coalesce(sum(amount), 0) from charges where impound_id = $impound.id and kind = 'waiver') > 100
    do:
      - insert into charges (impound_id, kind, amount) values ($impound.id, 'waiver', -$amount)
  release_vehicle:
    does: Hand a vehicle back to its owner, taking it off any auction. Storage must be accrued through today and the balance paid.
    args: {impound_id: ref impounds}
    require:
      Already released: $impound.status != 'released'
      Accrue storage through today first: $impound.billed_through = $today
      A balance is still owed: (select balance from balances where id = $impound.id) = 0
    breaks:
      police_hold: exists (select 1 from holds where impound_id = $impound.id and status = 'active')
    do:
      - update impounds set status = 'released', auction_id = null where id = $impound.id
  place_hold:
    does: Record an agency's hold on a stored vehicle.
    args: {impound_id: ref impounds, agency_id: ref agencies, case_number: text}
    require:
      The vehicle is not in ordinary storage: $impound.status = 'stored'
    do:
      - insert into holds (impound_id, agency_id, case_number, status) values ($impound.id, $agency.id, $case_number, 'active')
  lift_hold:
    does: Record the agency's release of a hold.
    args: {hold_id: ref holds}
    require:
      The hold is not active: $hold.status = 'active'
    do:
      - update holds set status = 'lifted' where id = $hold.id
  mail_notice:
    does: Send a certified notice of lien sale today, once per recipient, and charge the impound $18.
    args: {impound_id: ref impounds, recipient: enum owner|lienholder}
    require:
      The vehicle has been released: $impound.status != 'released'
      No lienholder is on the title: $recipient = 'owner' or $impound.lienholder_id is not null
    do:
      - insert into charges (impound_id, kind, amount) values ($impound.id, 'notice', 18)
      - insert into notices (impound_id, recipient, mailed_on) values ($impound.id, $recipient, $today)
  list_for_auction:
    does: Put a stored vehicle on an auction's run list.
    args: {impound_id: ref impounds, auction_id: ref auctions}
    require:
      The vehicle is not in ordinary storage: $impound.status = 'stored'
    breaks:
      police_hold: exists (select 1 from holds where impound_id = $impound.id and status = 'active')
      notice_period: (select count(*) from notices where impound_id = $impound.id and days(mailed_on, $auction.held_on) >= 30) < 1 + ($impound.lienholder_id is not null)
    do:
      - update impounds set status = 'listed', auction_id = $auction.id where id = $impound.id
  move_vehicle:
    does: Move an unreleased vehicle to a yard with a free space.
    args: {impound_id: ref impounds, yard_id: ref yards}
    require:
      The vehicle has been released: $impound.status != 'released'
      The yard is full: (select count(*) from impounds where yard_id = $yard.id and status != 'released') < $yard.spaces
    do:
      - update impounds set yard_id = $yard.id where id = $impound.id
  return_belonging:
    does: Sign one personal item back to the vehicle's owner, free of charge.
    args: {belonging_id: ref belongings}
    require:
      Returned already: $belonging.returned_on is null
    do:
      - update belongings set returned_on = $today where id = $belonging.id
tasks:
  redeem:
    ask:
      - The owner of plate $i.plate is at the window, paying everything through today by $m. Settle up and release the vehicle.
      - Release $i.plate please. They're paying in full by $m, storage through today included.
    pick: {i: ref impounds where status = 'stored' and billed_through < $today, m: enum cash|card}
    solve: |
      if list_holds(impound_id=i.id, status='active'): decline('police_hold')
      accrue_storage(impound_id=i.id)
      take_payment(impound_id=i.id, amount=account_balance(impound_id=i.id)[0].balance, method=m)
      release_vehicle(impound_id=i.id)
  catch_up_storage:
    ask:
      - Bring storage charges up to today on every unreleased vehicle that $a.name had towed.
      - $a.name wants current figures. Post storage through today for all their tows that are still here.
    pick: {a: ref agencies}
    solve: |
      for i in list_impounds(agency_id=a.id):
        if i.status != 'released' and i.billed_through < today: accrue_storage(impound_id=i.id)
  lien_mailing:
    ask: Mail the lienholder notice for each unreleased vehicle in the $y.name that has a lienholder who hasn't been sent one.
    pick: {y: ref yards where id < 3}
    solve: |
      sent = [n.impound_id for n in list_notices(recipient='lienholder')]
      for i in list_impounds(yard_id=y.id):
        if i.status != 'released' and i.lienholder_id and i.id not in sent: mail_notice(impound_id=i.id, recipient='lienholder')
  run_list:
    ask: [Put ticket $i.ticket on the run list for auction $a.code., Nobody is coming for $i.ticket. List it in auction $a.code.]
    pick: {i: "ref impounds where status = 'stored' and days(towed_on, $today) > 20", a: ref auctions}
    solve: |
      if list_holds(impound_id=i.id, status='active'): decline('police_hold')
      ok = [n for n in list_notices(impound_id=i.id) if days(n.mailed_on, a.held_on) >= 30]
      if len(ok) < (2 if i.lienholder_id else 1): decline('notice_period')
      list_for_auction(impound_id=i.id, auction_id=a.id)
  hardship:
    ask: ["Hardship case on $i.ticket: waive the equivalent of $d days' storage.", Knock $d days' worth of storage off the bill for ticket $i.ticket.]
    pick: {i: "ref impounds where status = 'stored' and days(towed_on, billed_through) > 5", d: int 2..3}
    solve: |
      amount = d * i.rate_class.daily_storage
      if amount - sum(c.amount for c in list_charges(impound_id=i.id, kind='waiver')) > 100: decline('waiver_cap')
      waive_fees(impound_id=i.id, amount=amount)
  evidence:
    ask: The agency that had $i.plate towed wants a hold on it under case $c. Record that and get the vehicle into the covered bay.
    pick: {i: ref impounds where status = 'stored' and yard_id < 3, c: "text CR-#####"}
    solve: |
      place_hold(impound_id=i.id, agency_id=i.agency_id, case_number=c)
      move_vehicle(impound_id=i.id, yard_id=one(list_yards(name='Covered bay')).id)
  hold_released:
    ask: [The detective faxed a release for case $h.case_number. Take that hold off., "Lift the hold under $h.case_number, the agency has signed off."]
    pick: {h: ref holds where status = 'active'}
    solve: lift_hold(hold_id=h.id)
  property_pickup:
    ask: $o.name came for their things and took everything we still had logged from the vehicle. Sign it all out, and change their phone to $p.
    pick: {o: ref owners where id in (select owner_id from impounds join belongings on impound_id = impounds.id), p: "text 555-####"}
    solve: |
      for b in list_belongings(impound_id=one(list_impounds(owner_id=o.id)).id):
        if not b.returned_on: return_belonging(belonging_id=b.id)
      update_owner(owner_id=o.id, phone=p)
  quote:
    ask: Just a quote, post nothing. What will be left to pay on $i.plate if they collect $d days from today, counting storage for that day?
    pick: {i: ref impounds where status = 'stored', d: int 2..6}
    answer: money
    solve: answer(account_balance(impound_id=i.id)[0].balance + (days(i.billed_through, today) + d) * i.rate_class.daily_storage)
  longest_held:
    ask: Of the vehicles under an active hold from $a.name, which was towed in first? Give me the plate.
    pick: {a: ref agencies}
    answer: text
    solve: answer(bottom([h.impound for h in list_holds(agency_id=a.id, status='active')], 'towed_on').plate)
