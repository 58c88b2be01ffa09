name: AirportLoungeReception
category: hospitality
about: The front desk system of an independent airport lounge in Auckland, used by a reception agent who admits travellers, runs the shower queue and bills partner programmes.
me: agents
today: 01-10..12-15
policy:
  three_hours: Never admit a traveller whose flight departs more than 180 minutes from now.
  expired_card: Never admit a traveller on a membership that expired before today.
tables:
  agents:
    rows: 3
    fixed: true
    tools: get
    columns: {name: text Marama Heke|Sione Latu|Grace Tan|Callum Reid unique}
  programmes:
    rows: [[Godwit Air Gold, 38, 1], [Wayfarer Pass, 32, 0], [Totara Bank Platinum, 35, 2]]
    tools: list, get, update(billing_email)
    columns:
      name: text unique
      head_rate: money -- billed for each member and free guest
      free_guests: int
      billing_email: "text accounts##@partners.example"
  flights:
    rows: [[GW101, Sydney], [GW145, Melbourne], [PQ22, Nadi], [GW280, Singapore], [PQ64, Rarotonga], [GW8, Vancouver], [KR390, Tokyo]]
    tools: list, get, update(gate)
    columns:
      number: text unique
      destination: text
      departs_at: datetime = datetime((strftime('%s', $now) / 300) * 300, 'unixepoch', '+' || case when $n <= 5 then 25 + 25 * $n else 40 * $n end || ' minutes')
      gate: int 1..18
  travellers:
    rows: 44
    tools: list, get, create(name, flight_id), update(flight_id)
    columns:
      name: text {name} unique
      flight_id: ref flights = case when $n % 2 = 0 then 1 + ($n / 2) % 3 else rand(2, 7) end
  memberships:
    rows: 1 per traveller_id
    tools: list, get
    columns:
      traveller_id: ref travellers where id % 7 != 0
      programme_id: ref programmes
      card: text 6044-####-#### unique
      expires_on: date = add_days($today, case when $traveller_id % 6 = 1 then -rand(3, 60) else rand(20, 500) end)
  visits:
    rows: 1 per traveller_id
    unique: traveller_id where status = 'inside'
    tools: list, get
    columns:
      traveller_id: ref travellers where id % 2 = 0
      programme_id: ref programmes = (select programme_id from memberships where traveller_id = $traveller_id)
      guests: int = max(0, rand(-2, 2))
      billable: money = coalesce($programme.head_rate * (1 + min($guests, $programme.free_guests)), 0)
      desk_paid: money = case when $programme_id is null then 69 * (1 + $guests) else 45 * max(0, $guests - $programme.free_guests) end
      status: enum inside*5|left
      invoiced: bool = 0
  suites:
    rows: [[Shower 1, 0, ready], [Shower 2, 0, dirty], [Shower 3, 1, ready], [Shower 4, 0, occupied], [Shower 5, 0, occupied]]
    tools: list
    columns: {name: text unique, accessible: bool, state: enum ready|occupied|dirty}
  shower_requests:
    rows: 7
    fixed: true
    unique: visit_id where status in ('waiting', 'showering')
    about: The queue runs in ticket order.
    tools: list, get
    columns:
      visit_id: ref visits where status = 'inside' unique
      ticket: int = 40 + $id
      needs_accessible: bool = $n > 2 and rand(1, 4) = 1
      status: enum waiting|showering|done|dropped = case when $n <= 2 then 'showering' else 'waiting' end
      suite_id: ref suites = case when $n <= 2 then 3 + $n end
  invoices:
    rows: 0
    tools: list
    columns: {programme_id: ref programmes, reference: text, visit_count: int, amount: money}
  extras:
    rows: [[Glass of champagne, 24], [Nap pod hour, 30], [Shirt pressing, 15]]
    tools: list, create(name, price), update(price)
    columns: {name: text unique, price: money}
  purchases:
    rows: 6
    tools: list
    columns:
      visit_id: ref visits
      extra_id: ref extras
      quantity: int 1..2
      amount: money = $quantity * $extra.price
  bags:
    rows: 8
    about: Luggage held at the desk.
    tools: list, create(visit_id, tag, returned=0), update(returned)
    columns: {visit_id: ref visits where status = 'inside', tag: text B### unique, returned: bool = 0}
  lost_items:
    rows: 4
    tools: list, create(item, found_on=today, claimed=0), update(claimed)
    columns: {item: text Reading glasses|Phone charger|Grey scarf|Neck pillow|Earbuds case, found_on: date -14..0, claimed: bool 20%}
invariants:
  an occupied suite has one user: not exists (select 1 from suites s where (state = 'occupied') != (select count(*) from shower_requests where suite_id = s.id and status = 'showering'))
  only people inside queue or shower: not exists (select 1 from shower_requests r join visits v on v.id = r.visit_id where r.status in ('waiting', 'showering') and v.status != 'inside')
  walk-ins are never billed to a partner: not exists (select 1 from visits where programme_id is null and billable != 0)
tools:
  admit_member:
    does: Admit a cardholder. The programme is billed for them and their free guests; further guests pay 45 dollars each at the desk.
    args: {membership_id: ref memberships, guests: int 0..5}
    breaks:
      three_hours: $membership.traveller.flight.departs_at > datetime($now, '+180 minutes')
      expired_card: $membership.expires_on < $today
    do:
      - insert into visits (traveller_id, programme_id, guests, billable, desk_paid, status, invoiced) values ($membership.traveller_id, $membership.programme_id, $guests, $membership.programme.head_rate * (1 + min($guests, $membership.programme.free_guests)), 45 * max(0, $guests - $membership.programme.free_guests), 'inside', 0)
  admit_walk_in:
    does: Admit a paying traveller at 69 dollars a head.
    args: {traveller_id: ref travellers, guests: int 0..5}
    breaks:
      three_hours: $traveller.flight.departs_at > datetime($now, '+180 minutes')
    do:
      - insert into visits (traveller_id, guests, billable, desk_paid, status, invoiced) values ($traveller_id, $guests, 0, 69 * (1 + $guests), 'inside', 0)
  sign_out:
    does: Record that a party has left. A waiting shower request is dropped; a shower in progress ends and its suite turns dirty.
    args: {visit_id: ref visits}
    require:
      They have left: $visit.status = 'inside'
    do:
      - update suites set state = 'dirty' where id in (select suite_id from shower_requests where visit_id = $visit_id and status = 'showering')
      - update shower_requests set status = case status when 'waiting' then 'dropped' else 'done' end where visit_id = $visit_id and status in ('waiting', 'showering')
      - update visits set status = 'left' where id = $visit_id
  queue_shower:
    does: Add someone inside to the shower queue.
    args: {visit_id: ref visits, needs_accessible: bool}
    require:
      They have left: $visit.status = 'inside'
    do:
      - insert into shower_requests (visit_id, ticket, needs_accessible, status) values ($visit_id, 41 + (select max(id) from shower_requests), $needs_accessible, 'waiting')
  start_shower:
    does: Give a waiting request a ready suite, an accessible one if needed.
    args: {shower_request_id: ref shower_requests, suite_id: ref suites}
    require:
      The request must be waiting and the suite ready: $shower_request.status = 'waiting' and $suite.state = 'ready'
      They need an accessible suite: $suite.accessible >= $shower_request.needs_accessible
    do:
      - update suites set state = 'occupied' where id = $suite_id
      - update shower_requests set status = 'showering', suite_id = $suite_id where id = $shower_request_id
  end_shower:
    does: Record that a suite has been vacated, leaving it dirty.
    args: {suite_id: ref suites}
    require:
      It is not occupied: $suite.state = 'occupied'
    do:
      - update shower_requests set status = 'done' where suite_id = $suite_id and status = 'showering'
      - update suites set state = 'dirty' where id = $suite_id
  mark_cleaned:
    does: Make a dirty suite ready.
    args: {suite_id: ref suites}
    require:
      It is not dirty: $suite.state = 'dirty'
    do:
      - update suites set state = 'ready' where id = $suite_id
  sell_extra:
    does: Sell an extra to a party inside.
    args: {visit_id: ref visits, extra_id: ref extras, quantity: int 1..6}
    require:
      They have left: $visit.status = 'inside'
    do:
      - insert into purchases (visit_id, extra_id, quantity, amount) values ($visit_id, $extra_id, $quantity, $quantity * $extra.price)
  bill_programme:
    does: Invoice a programme for its uninvoiced visits that have left.
    args: {programme_id: ref programmes, reference: text}
    require:
      Nothing to bill: exists (select 1 from visits where programme_id = $programme_id and status = 'left' and not invoiced)
    do:
      - insert into invoices (programme_id, reference, visit_count, amount) select $programme_id, $reference, count(*), sum(billable) from visits where programme_id = $programme_id and status = 'left' and not invoiced
      - update visits set invoiced = 1 where programme_id = $programme_id and status = 'left'
    return: select * from invoices where programme_id = $programme_id
tasks:
  card_entry:
    ask: ["$m.traveller.name is here with one guest. Admit them on the membership.", "Check in $m.traveller.name plus one on their lounge card."]
    pick: {m: ref memberships where traveller_id not in (select traveller_id from visits)}
    solve: |
      if m.expires_on < today: decline('expired_card')
      d = m.traveller.flight.departs_at
      if days(today, d[:10]) * 1440 + int(d[11:13]) * 60 + int(d[14:16]) - int(now[11:13]) * 60 - int(now[14:16]) > 180: decline('three_hours')
      admit_member(membership_id=m.id, guests=1)
  walk_in:
    ask: $who, travelling alone on $f.number, isn't in the system and wants to pay at the door. Admit them, hold their bag under tag $tag and queue them for an ordinary shower.
    pick: {who: "text {name}", f: ref flights where id > 1, tag: text C###}
    solve: |
      d = f.departs_at
      if days(today, d[:10]) * 1440 + int(d[11:13]) * 60 + int(d[14:16]) - int(now[11:13]) * 60 - int(now[14:16]) > 180: decline('three_hours')
      t = create_traveller(name=who, flight_id=f.id)
      v = admit_walk_in(traveller_id=t.id, guests=0)
      create_bag(visit_id=v.id, tag=tag)
      queue_shower(visit_id=v.id, needs_accessible=False)
  boarding:
    ask: ["$f.number is boarding and its passengers have all gone, with their bags. Sign out those still shown inside and mark any held bags returned.", "Everyone on the $f.destination flight has collected their luggage and left. Update their visits and bags."]
    pick: {f: ref flights where id <= 3}
    solve: |
      ids = [t.id for t in list_travellers(flight_id=f.id)]
      bags = list_bags(returned=False)
      for v in some([v for v in list_visits(status='inside') if v.traveller_id in ids]):
        sign_out(visit_id=v.id)
        for b in bags:
          if b.visit_id == v.id: update_bag(bag_id=b.id, returned=True)
  turnover:
    ask: $s.name has been vacated and cleaned. Give it to the first person in the queue who can use it.
    pick: {s: ref suites where state = 'occupied'}
    solve: |
      r = bottom([r for r in list_shower_requests(status='waiting') if s.accessible or not r.needs_accessible], 'ticket')
      end_shower(suite_id=s.id)
      mark_cleaned(suite_id=s.id)
      start_shower(shower_request_id=r.id, suite_id=s.id)
  tight_connection:
    ask: Shower ticket $r.ticket is short of time, so let them jump the queue. Use a ready suite, the accessible one only if they need it.
    pick: {r: ref shower_requests where status = 'waiting' and ticket > 43}
    solve: start_shower(shower_request_id=r.id, suite_id=one(list_suites(state='ready', accessible=r.needs_accessible)).id)
  close_out:
    ask: The $p.name members have all gone off to a hosted event. Sign out any still shown inside, then bill the programme under $ref.
    pick: {p: ref programmes, ref: text INV-#####}
    ordered: true
    solve: |
      rows = list_visits(programme_id=p.id, status='inside')
      assume(len(rows) >= 5)
      for v in rows: sign_out(visit_id=v.id)
      bill_programme(programme_id=p.id, reference=ref)
  toast:
    ask: $v.traveller.name is celebrating and wants a glass of champagne for everyone in the party. Ring it up.
    pick: {v: ref visits where status = 'inside' and guests > 0}
    solve: sell_extra(visit_id=v.id, extra_id=one(list_extras(name='Glass of champagne')).id, quantity=v.guests + 1)
  card_or_cash:
    ask: $t.name is at the desk alone. Use their membership if they have one in date; if not, they'll pay.
    pick: {t: ref travellers where flight_id <= 5 and id not in (select traveller_id from visits)}
    solve: |
      cards = [m for m in list_memberships(traveller_id=t.id) if m.expires_on >= today]
      if cards: admit_member(membership_id=cards[0].id, guests=0)
      else: admit_walk_in(traveller_id=t.id, guests=0)
  headcount:
    ask: How many people do we have inside for $f.number, travellers and their guests together?
    pick: {f: ref flights where id <= 3}
    answer: int
    solve: |
      ids = [t.id for t in list_travellers(flight_id=f.id)]
      answer(sum(1 + v.guests for v in list_visits(status='inside') if v.traveller_id in ids))
  unbilled:
    ask: How much is still to be invoiced to $p.name, including members who haven't left yet?
    pick: {p: ref programmes}
    answer: money
    solve: answer(sum(v.billable for v in some(list_visits(programme_id=p.id, invoiced=False))))
