name: StadiumHospitalitySuites
category: hospitality
about: The premium seating system of an English football ground, used by an account manager. Amounts are in pounds.
me: managers
today: 10-01..02-15
policy:
  discount_cap: Never give more than 10 percent off a renewal, or 15 percent for a term of three seasons or more.
  kitchen_cutoff: Never order catering for a match that is fewer than 3 days away.
  arrears: Never take up a cup option for a client with an unpaid invoice past its due date.
tables:
  managers:
    rows: 3
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique", extension: int 200..260 unique}
  clients:
    rows: 12
    fixed: true
    tools: list, get, update(manager_id)
    columns:
      name: text {last_name} Haulage|{last_name} Solicitors|{last_name} Homes|{last_name} Engineering unique
      manager_id: ref managers = case when $n <= 7 then 1 else 2 + $n % 2 end
  contacts:
    rows: 1..2 per client_id
    tools: list, create(client_id, name, mobile), update(mobile), delete
    columns: {client_id: ref clients, name: "text {name}", mobile: "text 07700 900###"}
  stands:
    rows: [[Main Stand, 4200], [Riverside, 3400], [Foundry End, 2600]]
    tools: list
    columns: {name: text unique, season_per_seat: money}
  suites:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      number: int = $n
      stand_id: ref stands
      seats: int 8..16 step 2
      list_price: money = $seats * $stand.season_per_seat
  leases:
    rows: 1 per client_id
    unique: suite_id
    tools: list, get
    columns:
      client_id: ref clients
      suite_id: ref suites where id not in (select suite_id from leases)
      annual_fee: money = $suite.list_price * (100 - 5 * rand(0, 2)) / 100
      seasons_left: int 1..2 -- including this one
      allowance_left: money 100..1500 step 50 -- for catering
  renewals:
    rows: 0
    unique: lease_id
    tools: list, get
    columns: {lease_id: ref leases, seasons: int, discount_percent: int, annual_fee: money}
  matches:
    rows: [[Aldwick Town, league], [Brackenford, league], [Stourby Rovers, cup], [Port Ellery, league], [Kelsham United, cup], [Marlow Vale, league]]
    singular: match
    tools: list, get
    columns:
      opponent: text unique
      competition: enum league|cup
      plays_on: date = case when $n = 1 then add_days($today, rand(1, 2)) when $competition = 'cup' then date($today, '+' || (7 * $n - 7) || ' days', 'weekday 2') else date($today, '+' || (7 * $n - 7) || ' days', 'weekday 6') end
      seat_price: money = case when $competition = 'cup' then 90 + 10 * rand(0, 6) end -- cup ties are outside the lease
  cup_options:
    rows: 2 per lease_id
    unique: lease_id, match_id
    tools: list, get
    columns:
      lease_id: ref leases
      match_id: ref matches = case $n when 1 then 3 else 5 end
      status: enum offered*6|taken|released
  hires:
    rows: 0
    unique: suite_id, match_id
    about: One-match suite hires.
    tools: list, get
    columns: {suite_id: ref suites, match_id: ref matches, hirer: text, price: money}
  menus:
    rows: [[Pie and mash, 28], [Carvery, 46], [Curry buffet, 36], [Afternoon tea, 24], [Chef's table, 78]]
    tools: list, get
    columns: {name: text unique, per_head: money}
  catering_orders:
    rows: 10
    fixed: true
    unique: lease_id, match_id
    tools: list, get
    columns:
      lease_id: ref leases
      match_id: ref matches where competition = 'league' and id < 5
      menu_id: ref menus
      covers: int = $lease.suite.seats - rand(0, 3)
      from_allowance: money = $covers * $menu.per_head
      overage: money = 0 -- billed after the match
  invoices:
    rows: 1..2 per client_id
    tools: list, get
    columns:
      client_id: ref clients
      number: text = 'HS-' || (4000 + $id)
      amount: money = (select annual_fee / 4 from leases where client_id = $client_id)
      due_on: date = add_days($today, case $n when 1 then -rand(5, 30) else rand(60, 80) end)
      paid: bool = $n = 1 and rand(1, 10) <= 7
  guest_passes:
    rows: 16
    fixed: true
    singular: guest_pass
    unique: lease_id, match_id, guest
    tools: list, delete
    columns:
      lease_id: ref leases
      match_id: ref matches where id <= 2
      guest: text {name}
  car_parks:
    rows: [[Directors' car park, 12], [North car park, 30]]
    tools: list
    columns: {name: text unique, bays: int}
  parking_permits:
    rows: 1 per lease_id
    tools: list, update(registration)
    columns: {lease_id: ref leases, car_park_id: ref car_parks, registration: "text ^^7# ^^^"}
  hosts:
    rows: 6
    fixed: true
    tools: list
    columns: {name: "text {name} unique", first_aider: bool 50%}
  host_shifts:
    rows: 5
    fixed: true
    unique: ["host_id, match_id", "suite_id, match_id"]
    tools: list, create(host_id, match_id, suite_id), delete
    columns: {host_id: ref hosts, match_id: ref matches where id <= 2, suite_id: ref suites where id in (select suite_id from leases)}
  repairs:
    rows: 5
    tools: list, create(suite_id, fault, fixed=0), update(fixed)
    columns: {suite_id: ref suites, fault: text Balcony door sticks|Television has no signal|Fridge is warm, fixed: bool 30%}
invariants:
  allowances are never overdrawn: not exists (select 1 from leases where allowance_left < 0)
  passes fit the suite: not exists (select 1 from guest_passes g join leases l on l.id = g.lease_id join suites s on s.id = l.suite_id group by g.lease_id, g.match_id having count(*) > max(s.seats))
  no suite is both hired and taken: not exists (select 1 from hires h join leases l on l.suite_id = h.suite_id join cup_options o on o.lease_id = l.id and o.match_id = h.match_id where o.status != 'released')
tools:
  renew_lease:
    does: Agree the next term of a lease in its last season, at the suite's list price less a discount.
    args: {lease_id: ref leases, seasons: int 1..5, discount_percent: int 0..40}
    require:
      The lease is not in its last season: $lease.seasons_left = 1
    breaks:
      discount_cap: $discount_percent > case when $seasons >= 3 then 15 else 10 end
    do: insert into renewals (lease_id, seasons, discount_percent, annual_fee) values ($lease.id, $seasons, $discount_percent, $lease.suite.list_price * (100 - $discount_percent) / 100.0)
  take_option:
    does: Take up an offered cup option, invoicing every seat at the match's seat price, due on match day.
    args: {cup_option_id: ref cup_options}
    require:
      It is not on offer: $cup_option.status = 'offered'
    breaks:
      arrears: exists (select 1 from invoices where client_id = $cup_option.lease.client_id and not paid and due_on < $today)
    do:
      - update cup_options set status = 'taken' where id = $cup_option.id
      - insert into invoices (client_id, number, amount, due_on, paid) values ($cup_option.lease.client_id, 'HS-' || (4001 + (select count(*) from invoices)), $cup_option.lease.suite.seats * $cup_option.match.seat_price, $cup_option.match.plays_on, 0)
  release_option:
    does: Release an offered cup option so that the suite can be hired out.
    args: {cup_option_id: ref cup_options}
    require:
      It is not on offer: $cup_option.status = 'offered'
    do: update cup_options set status = 'released' where id = $cup_option.id
  free_suites:
    does: The suites open to hire for a match, being unleased or released and not yet hired.
    args: {match_id: ref matches}
    return: select s.id as suite_id, s.number, s.seats from suites s where not exists (select 1 from hires where suite_id = s.id and match_id = $match.id) and not exists (select 1 from leases l where l.suite_id = s.id and not exists (select 1 from cup_options where lease_id = l.id and match_id = $match.id and status = 'released'))
  hire_suite:
    does: Hire out a free suite for one match, at 125% of the cup seat price, or £190 in the league, for every seat.
    args: {suite_id: ref suites, match_id: ref matches, hirer: text}
    require:
      The leaseholder has the suite: not exists (select 1 from leases l where l.suite_id = $suite.id and not exists (select 1 from cup_options where lease_id = l.id and match_id = $match.id and status = 'released'))
    do: insert into hires (suite_id, match_id, hirer, price) values ($suite.id, $match.id, $hirer, $suite.seats * coalesce($match.seat_price * 1.25, 190))
  order_catering:
    does: Order one menu for a lease's match. The allowance is used first and the rest is overage. A cup tie needs its option taken.
    args: {lease_id: ref leases, match_id: ref matches, menu_id: ref menus, covers: int 1..16}
    let:
      cost: $covers * $menu.per_head
    require:
      That is more covers than seats: $covers <= $lease.suite.seats
      The cup option is not taken: $match.competition = 'league' or exists (select 1 from cup_options where lease_id = $lease.id and match_id = $match.id and status = 'taken')
    breaks:
      kitchen_cutoff: days($today, $match.plays_on) < 3
    do:
      - update leases set allowance_left = max(0, allowance_left - $cost) where id = $lease.id
      - insert into catering_orders (lease_id, match_id, menu_id, covers, from_allowance, overage) values ($lease.id, $match.id, $menu.id, $covers, min($cost, $lease.allowance_left), max(0, $cost - $lease.allowance_left))
  cancel_catering:
    does: Cancel a catering order and restore the allowance that it used.
    args: {catering_order_id: ref catering_orders}
    do:
      - update leases set allowance_left = allowance_left + $catering_order.from_allowance where id = $catering_order.lease_id
      - delete from catering_orders where id = $catering_order.id
  issue_pass:
    does: Name a guest for a match that the leaseholder has, up to the suite's seats.
    args: {lease_id: ref leases, match_id: ref matches, guest: text}
    require:
      The suite is full: (select count(*) from guest_passes where lease_id = $lease.id and match_id = $match.id) < $lease.suite.seats
      The cup option is not taken: $match.competition = 'league' or exists (select 1 from cup_options where lease_id = $lease.id and match_id = $match.id and status = 'taken')
    do: insert into guest_passes (lease_id, match_id, guest) values ($lease.id, $match.id, $guest)
  mark_paid:
    does: Mark an invoice paid.
    args: {invoice_id: ref invoices}
    require:
      It is paid: not $invoice.paid
    do: update invoices set paid = 1 where id = $invoice.id
tasks:
  renew:
    ask: $l.client.name will sign for $n more seasons at $pct% off list. Put the renewal through.
    pick: {l: ref leases where seasons_left = 1, n: int 2..4, pct: int 6..18}
    solve: |
      if pct > (15 if n >= 3 else 10): decline('discount_cap')
      renew_lease(lease_id=l.id, seasons=n, discount_percent=pct)
  cater:
    ask: Order the $menu.name menu for $n in the $l.client.name suite for the $m.opponent match.
    pick: {l: ref leases, m: ref matches where id <= 2, menu: ref menus, n: int 5..8}
    solve: |
      if days(today, m.plays_on) < 3: decline('kitchen_cutoff')
      order_catering(lease_id=l.id, match_id=m.id, menu_id=menu.id, covers=n)
  cup:
    ask: [$c.name want their suite for the $m.opponent cup tie. Confirm it., Take up the $m.opponent option for $c.name.]
    pick: {c: ref clients, m: ref matches where competition = 'cup'}
    solve: |
      o = one(list_cup_options(lease_id=one(list_leases(client_id=c.id)).id, match_id=m.id, status='offered'))
      if any(i.due_on < today for i in list_invoices(client_id=c.id, paid=False)): decline('arrears')
      take_option(cup_option_id=o.id)
  lapse:
    ask: The deadline for the $m.opponent tie has gone. Release the options still on offer to the clients I manage.
    pick: {m: ref matches where competition = 'cup'}
    solve: |
      mine = [c.id for c in list_clients(manager_id=me.id)]
      ls = [l.id for l in list_leases() if l.client_id in mine]
      for o in some([x for x in list_cup_options(match_id=m.id, status='offered') if x.lease_id in ls]): release_option(cup_option_id=o.id)
  cup_night:
    ask: $c.name have just paid their overdue invoice. Record it, take up their $m.opponent option and order the $menu.name menu for a full suite.
    pick:
      c: ref clients where id in (select client_id from invoices where not paid and due_on < $today)
      m: ref matches where competition = 'cup'
      menu: ref menus
    ordered: true
    solve: |
      l = one(list_leases(client_id=c.id))
      mark_paid(invoice_id=one([i for i in list_invoices(client_id=c.id, paid=False) if i.due_on < today]).id)
      take_option(cup_option_id=one(list_cup_options(lease_id=l.id, match_id=m.id)).id)
      order_catering(lease_id=l.id, match_id=m.id, menu_id=menu.id, covers=l.suite.seats)
  one_off:
    ask: Hire "$who" the smallest free suite that seats $n for the $m.opponent game.
    pick: {who: text Pennock Dental|Ashgrove Lettings|Tolley Print, n: int 7..13, m: ref matches}
    solve: hire_suite(suite_id=bottom(some([s for s in free_suites(match_id=m.id) if s.seats >= n]), 'seats').suite_id, match_id=m.id, hirer=who)
  guests:
    ask: $l.client.name are bringing $a, $b and $c to the $m.opponent match. Do their passes, please.
    pick: {l: ref leases, m: ref matches where competition = 'league', a: "text {name}", b: "text {name}", c: "text {name}"}
    solve: |
      for g in [a, b, c]: issue_pass(lease_id=l.id, match_id=m.id, guest=g)
  postponed:
    ask: The $m.opponent match is being postponed. Cancel all the catering for it.
    pick: {m: ref matches where competition = 'league'}
    solve: |
      for o in some(list_catering_orders(match_id=m.id)): cancel_catering(catering_order_id=o.id)
  overage:
    ask: If $l.client.name had the $menu.name menu for a full suite, how much would fall outside their remaining allowance?
    pick: {l: ref leases, menu: ref menus}
    answer: money
    solve: |
      over = l.suite.seats * menu.per_head - l.allowance_left
      assume(over > 0)
      answer(over)
  at_risk:
    ask: What do the annual fees add up to on $m.name's clients' leases that are in their last season and not renewed?
    pick: {m: ref managers where id != $me.id}
    answer: money
    solve: |
      ids = [c.id for c in list_clients(manager_id=m.id)]
      done = [r.lease_id for r in list_renewals()]
      answer(sum(l.annual_fee for l in some([x for x in list_leases(seasons_left=1) if x.client_id in ids and x.id not in done])))
