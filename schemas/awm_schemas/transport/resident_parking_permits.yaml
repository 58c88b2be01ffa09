name: ResidentParkingPermits
category: transport
about: The parking portal of the London Borough of Wrenfield, where a resident looks after her household's permits, visitor vouchers, bay suspensions and penalty notices.
me: residents
today: 03-01..10-31
policy:
  no_commuters: Visitor vouchers are not for commuters. Never activate one for a visitor whose purpose is commuter.
  suspension_notice: Never request a bay suspension that starts fewer than 7 days from today.
  arrears: Never renew the permit of a vehicle with an unpaid penalty notice issued more than 28 days ago.
tables:
  zones:
    rows: [[WA, Wrenfield Central, "08:30-18:30", 42], [WB, Tanners Green, "08:30-17:30", 34], [WC, Osier Park, "09:00-17:00", 28]]
    tools: list
    columns: {code: text unique, name: text, controlled_hours: text, suspension_rate: money -- pounds per space per day}
  residents:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Priya Nandakumar|Helen Osei|Maeve Corrigan|Judith Pell unique
      zone_id: ref zones
      phone: "text 07700 900###"
  emission_bands:
    rows: [[A, 0, 50, 40], [B, 51, 110, 96], [C, 111, 150, 148], [D, 151, 185, 212], [E, 186, 999, 320]]
    tools: list
    columns: {band: text unique, co2_from: int, co2_to: int, annual_price: money}
  vehicles:
    rows: 3..4 per resident_id
    owner: resident_id
    tools: list, get, create(plate, body, fuel, co2)
    columns:
      resident_id: ref residents
      plate: text L^19 ^^^|K^68 ^^^|R^21 ^^^|G^17 ^^^ unique
      body: enum hatchback*3|estate|saloon|van
      fuel: enum petrol*3|diesel*2|hybrid|electric
      co2: int = case $fuel when 'electric' then 0 when 'hybrid' then rand(35, 105) else rand(105, 205) end -- g/km
  permits:
    rows: 1 per vehicle_id
    owner: vehicle_id
    tools: list, get
    columns:
      vehicle_id: ref vehicles
      number: text = 'RP' || (50200 + $id)
      expires_on: date = add_days($today, case when rand(1, 3) < 3 then rand(2, 40) else rand(70, 330) end)
      annual_price: money = (select annual_price from emission_bands where $vehicle.co2 between co2_from and co2_to) + case $vehicle.fuel when 'diesel' then 120 else 0 end -- with any diesel surcharge
      status: enum active|surrendered = 'active'
  visitors:
    rows: 6..8 per resident_id
    owner: resident_id
    unique: resident_id, name
    tools: list, create(name, plate, purpose), update(plate), delete
    columns:
      resident_id: ref residents
      name: text Alan|Bushra|Colin|Deepa|Ewan|Fiona|Gareth|Hattie|Imran|Joyce|Kwame|Lorna|Niall|Orla
      plate: text B^66 ^^^|S^20 ^^^|Y^15 ^^^|M^22 ^^^ unique
      purpose: enum family*3|friend*2|carer|tradesperson|commuter*2
  voucher_types:
    rows: [[two-hour, 2.6], [half-day, 4.8], [all-day, 8.5]]
    tools: list
    columns: {name: text unique, price: money -- each}
  voucher_balances:
    rows: 3 per resident_id
    owner: resident_id
    unique: resident_id, voucher_type_id
    tools: list
    columns:
      resident_id: ref residents
      voucher_type_id: ref voucher_types = $n
      remaining: int 0..12
  visitor_sessions:
    rows: 2..3 per visitor_id
    owner: visitor_id
    unique: visitor_id, parks_on where status = 'activated'
    tools: list
    columns:
      visitor_id: ref visitors where purpose != 'commuter'
      voucher_type_id: ref voucher_types
      parks_on: date -20..20
      status: enum activated*9|cancelled
  bays:
    rows: [[Outside 2-10 Fuller Road, 4], [Outside 12-20 Fuller Road, 5], [Opposite 7 Lark Rise, 3], [Outside 31-39 Withy Lane, 4], [Beside 1 Cobden Mews, 2]]
    tools: list
    columns: {location: text unique, spaces: int, zone_id: ref zones}
  suspensions:
    rows: 1..2 per resident_id
    owner: resident_id
    tools: list, get
    columns:
      resident_id: ref residents
      bay_id: ref bays where id not in (select bay_id from suspensions)
      reason: enum removal|skip|building_works|wedding
      starts_on: date 3..30
      days: int 1..4
      spaces: int 1..2
      space_charge: money = $days * $spaces * $bay.zone.suspension_rate -- without the application fee
      status: enum requested|cancelled = 'requested'
  penalty_notices:
    rows: 0..2 per vehicle_id
    owner: vehicle_id
    tools: list, get
    columns:
      vehicle_id: ref vehicles
      number: "text WR######## unique"
      contravention: text Parked on a yellow line|Parked in a suspended bay|Parked in a loading place
      issued_on: date -48..-1
      full_charge: money = 140
      status: enum unpaid*3|paid*2|challenged*0
      grounds: enum signs_missing|was_loading|broken_down = null
  payments:
    rows: 1 per permit_id
    owner: resident_id
    tools: list
    columns:
      permit_id: ref permits
      resident_id: ref residents = $permit.vehicle.resident_id
      kind: enum permit|vouchers|suspension|penalty|refund = 'permit'
      amount: money = $permit.annual_price -- pounds, negative for a refund
      paid_on: date = date($permit.expires_on, '-1 year')
invariants:
  voucher balances are never negative: not exists (select 1 from voucher_balances where remaining < 0)
  a vehicle has one live permit at most: not exists (select 1 from permits where status = 'active' group by vehicle_id having count(*) > 1)
  a suspension fits its bay: not exists (select 1 from suspensions s join bays b on b.id = s.bay_id where s.spaces > b.spaces)
tools:
  renew_permit:
    does: Renew a permit expiring within 42 days. 12 months cost its annual price and 6 months cost 55% of that.
    args: {permit_id: ref permits, months: int 6..12 step 6}
    require:
      The permit has been surrendered: $permit.status = 'active'
      Renewal opens 42 days before expiry: days($today, $permit.expires_on) <= 42
    breaks:
      arrears: exists (select 1 from penalty_notices where vehicle_id = $permit.vehicle_id and status = 'unpaid' and days(issued_on, $today) > 28)
    do:
      - insert into payments (permit_id, resident_id, kind, amount, paid_on) values ($permit.id, $me.id, 'permit', $permit.annual_price * case $months when 12 then 1 else 0.55 end, $today)
      - update permits set expires_on = date(expires_on, '+' || $months || ' months') where id = $permit.id
  buy_permit:
    does: Buy a 12-month permit from today for a vehicle without one, at its CO2 band's price plus £120 for a diesel.
    args: {vehicle_id: ref vehicles}
    let:
      price: (select annual_price from emission_bands where min($vehicle.co2, 999) between co2_from and co2_to) + case $vehicle.fuel when 'diesel' then 120 else 0 end
    require:
      $vehicle.plate has a permit already: not exists (select 1 from permits where vehicle_id = $vehicle.id and status = 'active')
    do:
      - insert into permits (vehicle_id, number, expires_on, annual_price, status) values ($vehicle.id, 'RP' || (50201 + (select max(id) from permits)), date($today, '+1 year'), $price, 'active')
      - insert into payments (permit_id, resident_id, kind, amount, paid_on) values ($new, $me.id, 'permit', $price, $today)
  surrender_permit:
    does: Give a permit up. A twelfth of its annual price is refunded for each full 30 days left.
    args: {permit_id: ref permits}
    let:
      refund: round($permit.annual_price / 12.0 * (cast(days($today, $permit.expires_on) as integer) / 30), 2)
    require:
      The permit has been surrendered: $permit.status = 'active'
    do:
      - insert into payments (permit_id, resident_id, kind, amount, paid_on) select $permit.id, $me.id, 'refund', -$refund, $today where $refund > 0
      - update permits set status = 'surrendered' where id = $permit.id
  buy_vouchers:
    does: Buy visitor vouchers of one type at its list price.
    args: {voucher_type_id: ref voucher_types, quantity: int 1..40}
    do:
      - insert into payments (resident_id, kind, amount, paid_on) values ($me.id, 'vouchers', $quantity * $voucher_type.price, $today)
      - update voucher_balances set remaining = remaining + $quantity where resident_id = $me.id and voucher_type_id = $voucher_type.id
  activate_voucher:
    does: Spend one voucher on a saved visitor for a day, today or later.
    args: {visitor_id: ref visitors, voucher_type_id: ref voucher_types, parks_on: date}
    require:
      That day has passed: $parks_on >= $today
      No $voucher_type.name vouchers are left: (select remaining from voucher_balances where resident_id = $me.id and voucher_type_id = $voucher_type.id) > 0
      $visitor.name is covered that day already: not exists (select 1 from visitor_sessions where visitor_id = $visitor.id and parks_on = $parks_on and status = 'activated')
    breaks:
      no_commuters: $visitor.purpose = 'commuter'
    do:
      - update voucher_balances set remaining = remaining - 1 where resident_id = $me.id and voucher_type_id = $voucher_type.id
      - insert into visitor_sessions (visitor_id, voucher_type_id, parks_on, status) values ($visitor.id, $voucher_type.id, $parks_on, 'activated')
  cancel_session:
    does: Cancel a visitor session dated after today and get the voucher back.
    args: {session_id: ref visitor_sessions}
    require:
      Only an activated session after today can be cancelled: $session.status = 'activated' and $session.parks_on > $today
    do:
      - update voucher_balances set remaining = remaining + 1 where resident_id = $me.id and voucher_type_id = $session.voucher_type_id
      - update visitor_sessions set status = 'cancelled' where id = $session.id
  request_suspension:
    does: Suspend spaces in a bay. Costs the bay's zone rate per space per day, plus a £60 application fee.
    args: {bay_id: ref bays, reason: enum removal|skip|building_works|wedding, starts_on: date, days: int 1..14, spaces: int 1..5}
    require:
      The start must be after today: $starts_on > $today
      The bay has only $bay.spaces spaces: $spaces <= $bay.spaces
      The bay is suspended for some of those days: not exists (select 1 from suspensions s where s.bay_id = $bay.id and s.status = 'requested' and s.starts_on < add_days($starts_on, $days) and add_days(s.starts_on, s.days) > $starts_on)
    breaks:
      suspension_notice: days($today, $starts_on) < 7
    do:
      - insert into payments (resident_id, kind, amount, paid_on) values ($me.id, 'suspension', 60 + $days * $spaces * $bay.zone.suspension_rate, $today)
      - insert into suspensions (resident_id, bay_id, reason, starts_on, days, spaces, space_charge, status) values ($me.id, $bay.id, $reason, $starts_on, $days, $spaces, $days * $spaces * $bay.zone.suspension_rate, 'requested')
  cancel_suspension:
    does: Cancel a suspension. The space charge is refunded, but not the application fee.
    args: {suspension_id: ref suspensions}
    require:
      It is cancelled already: $suspension.status = 'requested'
    do:
      - insert into payments (resident_id, kind, amount, paid_on) values ($me.id, 'refund', -$suspension.space_charge, $today)
      - update suspensions set status = 'cancelled' where id = $suspension.id
  pay_penalty:
    does: Pay an unpaid penalty notice. It is half price up to and including 14 days after issue.
    args: {notice_id: ref penalty_notices}
    require:
      The notice is $notice.status: $notice.status = 'unpaid'
    do:
      - insert into payments (resident_id, kind, amount, paid_on) values ($me.id, 'penalty', $notice.full_charge * case when days($notice.issued_on, $today) <= 14 then 0.5 else 1 end, $today)
      - update penalty_notices set status = 'paid' where id = $notice.id
  challenge_penalty:
    does: Challenge an unpaid notice, up to and including 28 days after issue.
    args: {notice_id: ref penalty_notices, grounds: enum signs_missing|was_loading|broken_down}
    require:
      The notice is $notice.status: $notice.status = 'unpaid'
      The 28 days have run out: days($notice.issued_on, $today) <= 28
    do:
      - update penalty_notices set status = 'challenged', grounds = $grounds where id = $notice.id
tasks:
  renew:
    ask:
      - Renew the permit on $v.plate for $m months, please.
      - $v.plate needs another $m months on its permit.
    pick: {v: ref vehicles, m: int 6..12 step 6}
    solve: |
      p = one(list_permits(vehicle_id=v.id, status='active'))
      if any([days(n.issued_on, today) > 28 for n in list_penalty_notices(vehicle_id=v.id, status='unpaid')]): decline('arrears')
      renew_permit(permit_id=p.id, months=m)
  visitor_day:
    ask:
      - $v.name wants to park here on $d. Put one of my $t.name vouchers on for that.
      - Use one $t.name voucher for $v.name on $d.
    pick: {v: ref visitors, t: ref voucher_types, d: date 1..14}
    solve: |
      if v.purpose == 'commuter': decline('no_commuters')
      activate_voucher(visitor_id=v.id, voucher_type_id=t.id, parks_on=d)
  long_stay:
    ask:
      - $v.name is staying $k days from $d. Cover every one of them, weekends too, with all-day vouchers. If I'm short, buy just enough in one go.
      - I need all-day vouchers on for $v.name for $k calendar days running, starting $d. Top up in a single purchase by exactly what I lack, if anything.
    pick: {v: "ref visitors where purpose in ('family', 'friend')", k: int 5..8, d: date 21..35}
    solve: |
      t = one(list_voucher_types(name='all-day'))
      b = one(list_voucher_balances(voucher_type_id=t.id))
      if b.remaining < k: buy_vouchers(voucher_type_id=t.id, quantity=k - b.remaining)
      for i in range(k):
        activate_voucher(visitor_id=v.id, voucher_type_id=t.id, parks_on=add_days(d, i))
  going_away:
    ask:
      - We've been called away. Cancel all the visitor parking I have booked from $d onwards.
      - Nobody's visiting on or after $d now, so get me those vouchers back.
    pick: {d: date 1..3}
    solve: |
      rows = [s for s in list_visitor_sessions(status='activated') if s.parks_on >= d]
      assume(len(rows) >= 6)
      for s in rows:
        cancel_session(session_id=s.id)
  removal_van:
    ask:
      - The removal lorry comes on $d. Suspend two spaces for that one day in the bay listed as "$b.location".
      - Book a one-day suspension of two spaces at "$b.location" on $d, for a removal.
    pick: {b: ref bays, d: date 3..16}
    solve: |
      if days(today, d) < 7: decline('suspension_notice')
      request_suspension(bay_id=b.id, reason='removal', starts_on=d, days=1, spaces=2)
  new_car:
    ask: I've traded $v.plate in for a $fuel hatchback, $plate, rated $co2 g/km. Give up the old permit and get the new car a year's one.
    pick: {v: ref vehicles, fuel: enum petrol|diesel, plate: text L^74 ^^^, co2: int 108..165}
    solve: |
      surrender_permit(permit_id=one(list_permits(vehicle_id=v.id, status='active')).id)
      car = create_vehicle(plate=plate, body='hatchback', fuel=fuel, co2=co2)
      buy_permit(vehicle_id=car.id)
  fight_or_pay:
    ask:
      - There were no signs up when I got ticket $n.number. Challenge it if there's still time, otherwise just pay it.
      - If $n.number can still be challenged, do that on the grounds of missing signs. If not, pay up.
    pick: {n: ref penalty_notices where status = 'unpaid'}
    solve: |
      if days(n.issued_on, today) <= 28:
        challenge_penalty(notice_id=n.id, grounds='signs_missing')
      else:
        pay_penalty(notice_id=n.id)
  put_back_suspension:
    ask: Our plans have slipped. Cancel my suspension that starts on $s.starts_on and book exactly the same again $w weeks later.
    pick: {s: ref suspensions where status = 'requested', w: int 2..4}
    solve: |
      old = s.id
      cancel_suspension(suspension_id=old)
      request_suspension(bay_id=s.bay_id, reason=s.reason, starts_on=add_days(s.starts_on, 7 * w), days=s.days, spaces=s.spaces)
  tickets_owed:
    ask:
      - What would it cost to clear all my unpaid parking tickets today?
      - If I paid every unpaid penalty notice today, how much is that altogether?
    answer: money
    solve: answer(sum([n.full_charge * (0.5 if days(n.issued_on, today) <= 14 else 1) for n in some(list_penalty_notices(status='unpaid'))]))
  suspension_quote:
    ask: What would I pay, all in, to suspend two spaces at "$b.location" for $k days?
    pick: {b: ref bays, k: int 2..7}
    answer: money
    solve: answer(60 + 2 * k * b.zone.suspension_rate)
