name: SharedCommercialKitchen
category: dining
about: The booking system of a food business incubator in Tacoma, used by the kitchen manager who rents stations to small producers.
me: managers
today: 02-01..11-20
policy:
  allergen_separation: Never book or move a session so that a nut session and a nut-free session share the same date and shift, at any stations.
  worker_card: Never put a handler on a session dated after their food worker card expires.
tables:
  managers:
    rows: 2
    tools: get
    columns: {name: "text {name} unique"}
  stations:
    rows: [[Bakery bench, 28], [Range line, 32], [Kettle corner, 30], [Cold prep, 20], [Packing table, 14]]
    tools: list, get, update(hourly_rate)
    columns: {name: text unique, hourly_rate: money}
  tenants:
    rows: [[Hazel and Hive Brittle, nuts], [Satay Sisters, nuts], [Safe Crumb Cookies, nut_free], [Lunchbox Bites, nut_free], [Tideflats Kimchi, standard], [Abuela Chela Tamales, standard]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      allergens: enum nuts|nut_free|standard -- applies to all their sessions
      phone: "text 253-555-####"
      prepaid_hours: int 0..8 step 4
  handlers:
    rows: 3 per tenant_id
    tools: list, get, create(tenant_id, name, card_expires), update(card_expires)
    columns:
      tenant_id: ref tenants
      name: text {name} unique
      card_expires: date = add_days($today, case when $n = 3 then rand(-20, 3) else rand(40, 600) end)
  sessions:
    rows: 7..9 per tenant_id
    unique: ["station_id, held_on, shift where status != 'canceled'", "tenant_id, held_on where status != 'canceled'"]
    about: Four-hour rentals. A tenant has one a day at most.
    tools: list, get
    columns:
      tenant_id: ref tenants
      code: text = 'K' || (3000 + $id)
      held_on: date = add_days($today, 2 * $n - 5 + rand(0, 1))
      shift: enum morning|afternoon|evening = case $tenant.allergens when 'nut_free' then 'morning' when 'nuts' then case rand(1, 2) when 1 then 'afternoon' else 'evening' end else case rand(1, 2) when 1 then 'morning' else 'afternoon' end end
      station_id: ref stations
      status: enum booked|checked_out|canceled = case when $held_on < add_days($today, -2) then 'checked_out' else 'booked' end
      prepaid: bool = 0
      fee: money = 4 * $station.hourly_rate
  crew_slots:
    rows: 1 per session_id
    unique: session_id, handler_id
    tools: list, delete
    columns:
      session_id: ref sessions
      handler_id: ref handlers where tenant_id = $session.tenant_id and card_expires >= $session.held_on
  shelves:
    singular: shelf
    rows: 12
    fixed: true
    tools: list
    columns:
      label: text = 'S' || $n
      zone: enum dry|cooler|freezer = case $n % 3 when 0 then 'dry' when 1 then 'cooler' else 'freezer' end
      monthly: money = 25 + 15 * ($n % 3) + $n
      tenant_id: ref tenants if $n <= 5
  charges:
    rows: 1 per session_id
    tools: list
    columns:
      session_id: ref sessions where status = 'checked_out' optional
      tenant_id: ref tenants = $session.tenant_id
      item: enum rental|cleaning|late_cancel|storage|hour_pack = 'rental'
      amount: money = $session.fee
      paid: bool = 0
  appliances:
    rows: [[Spiral mixer, 1], [Deck oven, 1], [Tilt skillet, 2], [Steam kettle, 3], [Vacuum sealer, 5]]
    tools: list, update(working)
    columns: {name: text unique, station_id: ref stations, working: bool = 1}
  cooler_logs:
    rows: 5
    fixed: true
    tools: list, create(fahrenheit, read_on=today)
    columns: {read_on: "date = add_days($today, -$n)", fahrenheit: int 35..40}
invariants:
  prepaid hours are never negative: not exists (select 1 from tenants where prepaid_hours < 0)
  crews belong to the tenant: not exists (select 1 from crew_slots c join sessions s on s.id = c.session_id join handlers h on h.id = c.handler_id where h.tenant_id != s.tenant_id)
  prepaid sessions have no fee: not exists (select 1 from sessions where prepaid and fee != 0)
tools:
  book_session:
    does: Book a station for a shift. It takes 4 prepaid hours if the tenant has them; otherwise the fee is four times the hourly rate, charged at checkout.
    args: {tenant_id: ref tenants, station_id: ref stations, held_on: date, shift: enum morning|afternoon|evening}
    let: {pre: $tenant.prepaid_hours >= 4}
    require:
      That date has passed: $held_on >= $today
    breaks:
      allergen_separation: $tenant.allergens != 'standard' and exists (select 1 from sessions s join tenants t on t.id = s.tenant_id where s.held_on = $held_on and s.shift = $shift and s.status != 'canceled' and t.allergens not in ('standard', $tenant.allergens))
    do:
      - update tenants set prepaid_hours = prepaid_hours - 4 where id = $tenant_id and $pre
      - insert into sessions (tenant_id, code, held_on, shift, station_id, status, prepaid, fee) values ($tenant_id, 'K' || (3001 + (select max(id) from sessions)), $held_on, $shift, $station_id, 'booked', $pre, case when $pre then 0 else 4 * $station.hourly_rate end)
  change_shift:
    does: Move a booked session to another shift of the same day.
    args: {session_id: ref sessions, shift: enum morning|afternoon|evening}
    require:
      It is not an upcoming booking: $session.status = 'booked' and $session.held_on >= $today
    breaks:
      allergen_separation: $session.tenant.allergens != 'standard' and exists (select 1 from sessions s join tenants t on t.id = s.tenant_id where s.held_on = $session.held_on and s.shift = $shift and s.status != 'canceled' and t.allergens not in ('standard', $session.tenant.allergens))
    do:
      - update sessions set shift = $shift where id = $session_id
  add_crew:
    does: Put one of the tenant's handlers on a booked session.
    args: {session_id: ref sessions, handler_id: ref handlers}
    require:
      It must be a booked session of their employer: $session.status = 'booked' and $handler.tenant_id = $session.tenant_id
    breaks:
      worker_card: $handler.card_expires < $session.held_on
    do:
      - insert into crew_slots (session_id, handler_id) values ($session_id, $handler_id)
  cancel_session:
    does: Cancel a session dated today or later, returning any prepaid hours. A tenant who cancels under 3 days ahead is charged 40 dollars.
    args: {session_id: ref sessions, canceled_by: enum tenant|kitchen}
    require:
      It is not an upcoming booking: $session.status = 'booked' and $session.held_on >= $today
    do:
      - update tenants set prepaid_hours = prepaid_hours + 4 where id = $session.tenant_id and $session.prepaid
      - insert into charges (session_id, tenant_id, item, amount, paid) select $session_id, $session.tenant_id, 'late_cancel', 40, 0 where $canceled_by = 'tenant' and days($today, $session.held_on) < 3
      - update sessions set status = 'canceled' where id = $session_id
  check_out:
    does: Close a session that has taken place and charge its fee. A station left dirty adds 50 dollars, or 120 after a nut session.
    args: {session_id: ref sessions, left_clean: bool}
    require:
      It is not ready for checkout: $session.status = 'booked' and $session.held_on <= $today
    do:
      - insert into charges (session_id, tenant_id, item, amount, paid) select $session_id, $session.tenant_id, 'rental', $session.fee, 0 where $session.fee > 0
      - insert into charges (session_id, tenant_id, item, amount, paid) select $session_id, $session.tenant_id, 'cleaning', case $session.tenant.allergens when 'nuts' then 120 else 50 end, 0 where not $left_clean
      - update sessions set status = 'checked_out' where id = $session_id
  sell_hours:
    does: Sell prepaid hours at 24 dollars each.
    args: {tenant_id: ref tenants, hours: int 8..80 step 4}
    do:
      - insert into charges (tenant_id, item, amount, paid) values ($tenant_id, 'hour_pack', 24 * $hours, 0)
      - update tenants set prepaid_hours = prepaid_hours + $hours where id = $tenant_id
  rent_shelf:
    does: Rent out a free shelf and charge its first month.
    args: {shelf_id: ref shelves, tenant_id: ref tenants}
    require:
      It is rented: $shelf.tenant_id is null
    do:
      - insert into charges (tenant_id, item, amount, paid) values ($tenant_id, 'storage', $shelf.monthly, 0)
      - update shelves set tenant_id = $tenant_id where id = $shelf_id
  release_shelf:
    does: Free a rented shelf.
    args: {shelf_id: ref shelves}
    require:
      It is free: $shelf.tenant_id is not null
    do:
      - update shelves set tenant_id = null where id = $shelf_id
  settle_account:
    does: Mark all a tenant's charges paid.
    args: {tenant_id: ref tenants}
    require:
      Nothing is owed: exists (select 1 from charges where tenant_id = $tenant_id and not paid)
    do:
      - update charges set paid = 1 where tenant_id = $tenant_id and not paid
tasks:
  extra_session:
    ask: ["Book $t.name the $s.name for the $w shift on $d, with every handler of theirs whose card will be valid.", "$t.name needs the $s.name on $d, $w shift. Book it and crew it with all their people who'll have a valid card that day."]
    pick: {t: ref tenants where allergens != 'standard', s: ref stations, w: enum morning|afternoon, d: date 2..13}
    solve: |
      others = [x.id for x in list_tenants() if x.allergens not in ['standard', t.allergens]]
      if t.allergens != 'standard' and any([x.tenant_id in others and x.status != 'canceled' for x in list_sessions(held_on=d, shift=w)]): decline('allergen_separation')
      n = book_session(tenant_id=t.id, station_id=s.id, held_on=d, shift=w)
      for h in list_handlers(tenant_id=t.id):
        if h.card_expires >= d: add_crew(session_id=n.id, handler_id=h.id)
  earlier:
    ask: Can you switch $s.code to the morning shift?
    pick: {s: ref sessions where held_on > $today and shift != 'morning'}
    solve: |
      if s.tenant.allergens != 'standard':
        others = [x.id for x in list_tenants() if x.allergens not in ['standard', s.tenant.allergens]]
        if any([x.tenant_id in others and x.status != 'canceled' for x in list_sessions(held_on=s.held_on, shift='morning')]): decline('allergen_separation')
      change_shift(session_id=s.id, shift='morning')
  extra_hands:
    ask: ["Add $h.name to the crew for $s.code.", "$h.name will be helping at $s.code. Put them on it."]
    pick: {s: ref sessions where held_on > $today, h: ref handlers where tenant_id = $s.tenant_id and id not in (select handler_id from crew_slots where session_id = $s.id)}
    solve: |
      if h.card_expires < s.held_on: decline('worker_card')
      add_crew(session_id=s.id, handler_id=h.id)
  graduate:
    ask: $t.name has signed a lease on its own kitchen! At their request, cancel their sessions from today on and free any shelves they rent.
    pick: {t: ref tenants}
    solve: |
      for s in list_sessions(tenant_id=t.id, status='booked'):
        if s.held_on >= today: cancel_session(session_id=s.id, canceled_by='tenant')
      for x in list_shelves(tenant_id=t.id): release_shelf(shelf_id=x.id)
  breakdown:
    ask: The $a.name died. Mark it out of order and cancel, on us, the sessions at its station from today through $d.
    pick: {a: ref appliances, d: date 9..13}
    solve: |
      update_appliance(appliance_id=a.id, working=False)
      for s in some([s for s in list_sessions(station_id=a.station_id, status='booked') if s.held_on >= today and s.held_on <= d]): cancel_session(session_id=s.id, canceled_by='kitchen')
  walkthrough:
    ask: Check out every session before today that's still open. All were left clean except $x.code.
    pick: {x: ref sessions where status = 'booked' and held_on < $today}
    solve: |
      for s in list_sessions(status='booked', max={'held_on': add_days(today, -1)}): check_out(session_id=s.id, left_clean=s.code != x.code)
  storage:
    ask: $t.name wants the cheapest free $z shelf and $n prepaid hours. Set up both, then mark their whole account paid.
    pick: {t: ref tenants, z: enum dry|cooler|freezer, n: int 12..40 step 4}
    ordered: true
    solve: |
      rent_shelf(shelf_id=bottom([s for s in list_shelves(zone=z) if not s.tenant_id], 'monthly').id, tenant_id=t.id)
      sell_hours(tenant_id=t.id, hours=n)
      settle_account(tenant_id=t.id)
  new_card:
    ask: $h.name has a new food worker card good through $d. Update it and put them on their company's first session after today.
    pick: {h: ref handlers where card_expires < $today, d: "date = date($today, '+2 years')"}
    solve: |
      s = bottom([s for s in list_sessions(tenant_id=h.tenant_id, status='booked') if s.held_on > today], 'held_on')
      update_handler(handler_id=h.id, card_expires=d)
      add_crew(session_id=s.id, handler_id=h.id)
  pipeline:
    ask: What do the fees come to on the sessions $t.name has booked after today?
    pick: {t: ref tenants}
    answer: money
    solve: answer(sum(s.fee for s in some([s for s in list_sessions(tenant_id=t.id, status='booked') if s.held_on > today])))
  station_use:
    ask: How many hours is the $s.name booked for from today through $d?
    pick: {s: ref stations, d: date 5..12}
    answer: int
    solve: answer(4 * len([x for x in list_sessions(station_id=s.id, status='booked') if x.held_on >= today and x.held_on <= d]))
