name: ElectricCarCharging
category: energy
about: A public charging app in Ireland, used by a driver to reserve connectors, compare roaming passes and settle or contest session charges.
me: drivers
today: 01-20..12-10
policy:
  accessible_bays: Never reserve an accessible bay unless the driver holds a disabled parking permit.
  dispute_window: Do not contest an idle fee more than 21 days after the day of the session.
  fault_grounds: Contest an idle fee on the ground of a charger fault only if an outage is recorded for that connector on the day of the session.
tables:
  drivers:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Aoife Brannigan|Cian Moloney|Niamh Tierney|Declan Furey|Orla Devane unique
      phone: text 087 555 0###
      disabled_permit: bool 15%
      balance: money 20..60 -- wallet in euro
  cars:
    rows: 2 per driver_id
    owner: driver_id
    unique: driver_id, nickname
    tools: list, update(nickname)
    columns:
      driver_id: ref drivers
      nickname: text = case $n when 1 then 'estate' else 'runabout' end
      plate: text 221-G-####|231-D-#### unique
      rapid_plug: enum ccs|chademo = case $n when 1 then 'ccs' else 'chademo' end -- every car also takes type2
      battery_kwh: int = case $n when 1 then 77 else 40 end
  networks:
    rows: [[Luasvolt, 0.2], [Ampara, 0.25], [Siolta Charge, 0.15]]
    tools: list, get
    columns: {name: text unique, idle_per_minute: money -- charged after 15 minutes of grace}
  sites:
    rows: [[Athlone Quay, 1], [Kinnegad Plaza, 2], [Oranmore Retail Park, 3], [Cashel Services, 1], [Ennis Market, 2], [Sligo Docks, 3]]
    tools: list, get
    columns: {name: text unique, network_id: ref networks}
  connectors:
    rows: 5 per site_id
    tools: list, get
    columns:
      site_id: ref sites
      code: text = upper(substr($site.name, 1, 3)) || '-' || $n
      plug: enum ccs|chademo|type2 = case when $n <= 3 then 'ccs' when $n = 4 then 'chademo' else 'type2' end
      kw: int = case $plug when 'type2' then 22 when 'chademo' then 50 else 50 * rand(1, 6) end
      accessible: bool 30%
  passes:
    rows: [[Wayfarer, 0], [Commuter, 4.99], [Long Haul, 12.99]]
    singular: pass
    tools: list
    columns: {name: text unique, monthly_fee: money}
  tariffs:
    rows: 3 per pass_id
    tools: list
    columns:
      pass_id: ref passes
      network_id: ref networks = $n
      per_kwh: money = (rand(62, 74) - 5 * $pass_id) / 100.0
      connection_fee: money 0..1 step 0.25
  subscriptions:
    rows: 1 per driver_id
    owner: driver_id
    tools: list
    columns:
      driver_id: ref drivers
      pass_id: ref passes
      started_on: date -300..-50
  sessions:
    rows: 16..18 per driver_id
    owner: driver_id
    tools: list, get, update(purpose)
    columns:
      driver_id: ref drivers
      code: text = 'S' || (88100 + $id)
      connector_id: ref connectors
      day: date = add_days($today, -2 * $n + rand(0, 1))
      kwh: int 12..38
      energy_cost: money = (select per_kwh * $kwh + connection_fee from tariffs where network_id = $connector.site.network_id and pass_id = (select pass_id from subscriptions where driver_id = $driver_id))
      idle_minutes: int = case when rand(1, 3) = 1 then rand(25, 70) else rand(0, 12) end
      idle_fee: money = max(0, $idle_minutes - 15) * $connector.site.network.idle_per_minute
      purpose: enum personal|business*0
      paid: bool = $n > 7
  outages:
    rows: 16
    tools: list
    columns:
      connector_id: ref connectors where id % 2 = 0 and id in (select connector_id from sessions where idle_fee > 0)
      day: date = (select max(day) from sessions where connector_id = $connector_id and idle_fee > 0) 
      fault: enum cable_locked|screen_dead|no_power
    unique: connector_id, day
  disputes:
    rows: 1 per session_id
    owner: session_id
    tools: list
    columns:
      session_id: ref sessions where idle_fee > 0 and id % 5 = 0
      ground: enum charger_fault*0|blocked_in|no_notification
      status: enum open|withdrawn*0
  reservations:
    rows: 3 per driver_id
    owner: driver_id
    unique: connector_id, starts_at where status = 'held'
    tools: list, get
    columns:
      driver_id: ref drivers
      car_id: ref cars where driver_id = $driver_id
      connector_id: ref connectors where plug = $car.rapid_plug and accessible = 0
      starts_at: datetime 1..9 step 60
      status: enum held|cancelled*0
  favourites:
    rows: 2 per driver_id
    owner: driver_id
    unique: driver_id, site_id
    tools: list, create(site_id), delete
    columns: {driver_id: ref drivers, site_id: ref sites}
invariants:
  wallets are never overdrawn: not exists (select 1 from drivers where balance < 0)
  only idle fees are contested: not exists (select 1 from disputes d join sessions s on s.id = d.session_id where s.idle_fee = 0)
  each driver has one pass: not exists (select 1 from subscriptions group by driver_id having count(*) != 1)
tools:
  reserve_connector:
    does: Hold a connector for an hour, starting on the hour. Takes 2 euro from the wallet.
    args: {car_id: ref cars, connector_id: ref connectors, starts_at: datetime}
    require:
      Reservations start on a future hour: $starts_at > $now and substr($starts_at, 15) = '00:00'
      The plug does not fit that car: $connector.plug in ('type2', $car.rapid_plug)
      The wallet is too low: $me.balance >= 2
    breaks:
      accessible_bays: $connector.accessible and not $me.disabled_permit
    do:
      - update drivers set balance = balance - 2 where id = $me.id
      - insert into reservations (driver_id, car_id, connector_id, starts_at, status) values ($me.id, $car.id, $connector.id, $starts_at, 'held')
  cancel_reservation:
    does: Cancel a reservation and return its 2 euro to the wallet.
    args: {reservation_id: ref reservations}
    require:
      It is already cancelled: $reservation.status = 'held'
    do:
      - update drivers set balance = balance + 2 where id = $me.id
      - update reservations set status = 'cancelled' where id = $reservation.id
  top_up:
    does: Add money to the wallet from the saved card.
    args: {amount: money 1..400}
    do:
      - update drivers set balance = balance + $amount where id = $me.id
  pay_session:
    does: Pay a session's energy cost plus idle fee from the wallet. A contested fee is collected too, and refunded if the dispute succeeds.
    args: {session_id: ref sessions}
    require:
      $session.code is paid: not $session.paid
      The wallet is too low: round($me.balance - $session.energy_cost - $session.idle_fee, 2) >= 0
    do:
      - update drivers set balance = abs(round(balance - $session.energy_cost - $session.idle_fee, 2)) where id = $me.id
      - update sessions set paid = 1 where id = $session.id
  contest_idle_fee:
    does: Open a dispute over a session's idle fee. Each session can be contested once.
    args: {session_id: ref sessions, ground: enum charger_fault|blocked_in|no_notification}
    require:
      $session.code has no idle fee: $session.idle_fee > 0
      $session.code has been contested before: not exists (select 1 from disputes where session_id = $session.id)
    breaks:
      dispute_window: days($session.day, $today) > 21
      fault_grounds: $ground = 'charger_fault' and not exists (select 1 from outages where connector_id = $session.connector_id and day = $session.day)
    do:
      - insert into disputes (session_id, ground, status) values ($session.id, $ground, 'open')
  withdraw_dispute:
    does: Drop an open dispute for good.
    args: {dispute_id: ref disputes}
    require:
      That dispute is not open: $dispute.status = 'open'
    do:
      - update disputes set status = 'withdrawn' where id = $dispute.id
  switch_pass:
    does: Change roaming pass from today. The first monthly fee comes from the wallet.
    args: {pass_id: ref passes}
    require:
      That is the current pass: not exists (select 1 from subscriptions where driver_id = $me.id and pass_id = $pass.id)
      The wallet is too low: $me.balance >= $pass.monthly_fee
    do:
      - update drivers set balance = balance - $pass.monthly_fee where id = $me.id
      - update subscriptions set pass_id = $pass.id, started_on = $today where driver_id = $me.id
  quote_charge:
    does: Price one charge at a site under each pass, connection fee included and monthly fee excluded.
    args: {site_id: ref sites, kwh: int 1..150}
    return: select p.id as pass_id, p.name, round(t.per_kwh * $kwh + t.connection_fee, 2) as cost from tariffs t join passes p on p.id = t.pass_id where t.network_id = $site.network_id
tasks:
  clear_account:
    ask:
      - Settle all my unpaid sessions. Top the wallet up by exactly the shortfall and no more.
      - Pay off every session I still owe for, adding just enough to my wallet to finish on zero.
    solve: |
      due = some(list_sessions(paid=False))
      top_up(amount=round(sum(s.energy_cost + s.idle_fee for s in due) - me.balance, 2))
      for s in due: pay_session(session_id=s.id)
  work_trip:
    ask: I was on the road for work from $a to $b inclusive. Mark all my sessions in that stretch as business.
    pick: {a: date -30..-18, b: "date = add_days($a, 15)"}
    solve: |
      for s in list_sessions():
        if a <= s.day and s.day <= b: update_session(session_id=s.id, purpose='business')
  reserve_named:
    ask:
      - Hold $c.code for the $car.nickname at $h:00 on $day.
      - I'm bringing the $car.nickname through on $day. Reserve connector $c.code for $h:00, please.
    pick: {car: ref cars, c: ref connectors where plug = $car.rapid_plug, day: date 1..6, h: int 10..19}
    solve: |
      if c.accessible and not me.disabled_permit: decline('accessible_bays')
      reserve_connector(car_id=car.id, connector_id=c.id, starts_at=day + ' ' + str(h) + ':00:00')
  reserve_fastest:
    ask: Reserve the most powerful connector at $s.name that fits my $car.nickname and isn't an accessible bay, for $h:00 on $day.
    pick: {car: ref cars, s: ref sites, day: date 1..6, h: int 10..19}
    solve: |
      c = top([c for c in list_connectors(site_id=s.id) if not c.accessible and c.plug in ['type2', car.rapid_plug]], 'kw')
      reserve_connector(car_id=car.id, connector_id=c.id, starts_at=day + ' ' + str(h) + ':00:00')
  contest_fault:
    ask:
      - Contest the idle fee on $s.code as a charger fault.
      - I reckon the charger was acting up during session $s.code. Dispute the idle fee on that ground.
    pick: {s: ref sessions where idle_fee > 0 and id not in (select session_id from disputes)}
    solve: |
      if days(s.day, today) > 21: decline('dispute_window')
      if len(list_outages(connector_id=s.connector_id, day=s.day)) == 0: decline('fault_grounds')
      contest_idle_fee(session_id=s.id, ground='charger_fault')
  contest_blocked:
    ask: A van had me blocked in when I charged on $s.day. Contest that idle fee.
    pick: {s: ref sessions where idle_fee > 0 and id not in (select session_id from disputes)}
    solve: |
      if days(s.day, today) > 21: decline('dispute_window')
      contest_idle_fee(session_id=s.id, ground='blocked_in')
  best_pass:
    ask: From now on I'll be taking $kwh kWh at $s.name $n times a month and charging nowhere else. Move me to the pass that's cheapest for that, monthly fee included.
    pick: {s: ref sites, kwh: int 15..40 step 5, n: int 2..9}
    solve: |
      q = quote_charge(site_id=s.id, kwh=kwh)
      p = bottom(list_passes(), lambda p: p.monthly_fee + n * one([x for x in q if x.pass_id == p.id]).cost)
      switch_pass(pass_id=p.id)
  push_back:
    ask: Move my earliest held reservation to the following day, same time, connector and car.
    solve: |
      r = bottom(list_reservations(status='held'), 'starts_at')
      cancel_reservation(reservation_id=r.id)
      reserve_connector(car_id=r.car_id, connector_id=r.connector_id, starts_at=add_days(r.starts_at[:10], 1) + r.starts_at[10:])
  price_check:
    ask: On my current pass, what would $kwh kWh cost me at $s.name, connection fee included?
    pick: {s: ref sites, kwh: int 15..55}
    answer: money
    solve: |
      p = one(list_subscriptions()).pass_id
      answer(one([q for q in quote_charge(site_id=s.id, kwh=kwh) if q.pass_id == p]).cost)
  idle_total:
    ask: How much have I been charged in idle fees on sessions from $a onwards, paid or not, contested ones included?
    pick: {a: date -32..-12}
    answer: money
    solve: answer(sum(s.idle_fee for s in some([s for s in list_sessions() if s.day >= a and s.idle_fee > 0])))
