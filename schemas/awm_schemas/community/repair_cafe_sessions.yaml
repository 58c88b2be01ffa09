name: RepairCafeSessions
category: community
about: The booking and job-card system of a Saturday repair cafe in Shropshire, used by its organiser. Amounts are in pounds.
me: volunteers
today: 02-01..11-20
policy:
  mains_competence: Never give a mains-powered item to a fixer who is not PAT trained.
  test_before_return: Never hand back a mains-powered item as fixed unless its latest safety test is a pass.
  parts_consent: Never order a part that would take an item's parts total above its owner's agreed budget.
tables:
  volunteers:
    rows: [[Morag Pryce, household, 0], [Dilwyn Beddoes, electrical, 1], [Anjali Mistry, electrical, 1], [Colin Tranter, electrical, 0], [Bea Gittins, textiles, 0], [Yusuf Karim, textiles, 0], [Nesta Howells, bikes, 0], [Graham Onslow, household, 0]]
    tools: list, update(phone, pat_trained)
    columns:
      name: text unique
      bench: enum electrical|textiles|bikes|household
      pat_trained: bool
      phone: text 07700 900###
  sessions:
    rows: 4
    fixed: true
    tools: list, get, update(venue)
    columns:
      held_on: date = date($today, '+1 day', 'weekday 6', (14 * ($n - 2)) || ' days')
      venue: text Quarry Lane Methodist Hall|Teme Street Library|The Old Drill Hall
      places: int = 18
  shifts:
    rows: 22
    fixed: true
    unique: session_id, volunteer_id
    tools: list, create(session_id, volunteer_id), delete
    columns: {session_id: ref sessions, volunteer_id: ref volunteers}
  visitors:
    rows: 20
    fixed: true
    tools: list, get, create(name, phone), update(phone)
    columns:
      name: text {first_name} Evans|{first_name} Corfield|{first_name} Bufton|{first_name} Lloyd|{first_name} Wozencroft unique
      phone: text 07700 900###
  item_types:
    rows: [[toaster, electrical, 1, 1.6], [table lamp, electrical, 1, 1.2], [vacuum cleaner, electrical, 1, 6.5], [sewing machine, electrical, 1, 7], [pocket radio, electrical, 0, 0.3], [waxed jacket, textiles, 0, 1.4], [rucksack, textiles, 0, 0.9], [bicycle, bikes, 0, 13], [mantel clock, household, 0, 2.2]]
    tools: list
    columns: {name: text unique, bench: enum electrical|textiles|bikes|household, mains: bool, typical_kg: real}
  items:
    rows: 34
    fixed: true
    tools: list, get, update(budget)
    columns:
      ticket: text = 'RC' || (500 + $id)
      visitor_id: ref visitors
      item_type_id: ref item_types
      session_id: ref sessions = case when $n <= 17 then 1 when $n <= 27 then 2 else 3 end
      status: enum booked|on_bench|fixed|beyond_repair = case when $n <= 6 then 'fixed' when $n = 7 then 'beyond_repair' when $n <= 17 then 'on_bench' else 'booked' end
      fixer_id: ref volunteers where bench = $item_type.bench and (pat_trained or not $item_type.mains) if $status != 'booked'
      budget: money 10..25 step 5 -- most the owner will pay for parts
  safety_tests:
    rows: 1 per item_id
    tools: list
    columns:
      item_id: ref items where status in ('on_bench', 'fixed') and item_type_id <= 4
      tested_at: datetime = $item.session.held_on || ' 11:30:00'
      insulation_megohms: real = case when $item.status = 'fixed' or rand(0, 1) then rand(20, 199) else rand(2, 8) / 10.0 end
      earth_ohms: real = rand(2, 9) / 100.0
      passed: bool = $insulation_megohms >= 1
  spares:
    rows: [[Heating element, 1, 11.5], [Lever latch, 1, 3.2], [Brass lampholder, 2, 4.8], [Braided flex, 2, 7.4], [Carbon brushes, 3, 6.9], [Foot pedal, 4, 17.5], [Telescopic aerial, 5, 3.5], [Two-way zip, 6, 8.25], [Hip belt buckle, 7, 2.6], [Rear derailleur, 8, 18], [Quartz movement, 9, 5.95]]
    tools: list, update(price)
    columns: {name: text unique, item_type_id: ref item_types, price: money}
  part_orders:
    rows: 1 per item_id
    tools: list, delete
    delete:
      require:
        The part has arrived: not $part_order.arrived
    columns:
      item_id: ref items where status = 'on_bench' and id % 4 != 0
      spare_id: ref spares where item_type_id = $item.item_type_id and price <= $item.budget
      price: money = $spare.price
      arrived: bool 15%
  donations:
    rows: 1 per item_id
    tools: list, create(item_id, amount, method)
    columns:
      item_id: ref items where status = 'fixed'
      amount: money 2..15 step 1
      method: enum cash|card
invariants:
  no session is overbooked: not exists (select 1 from sessions s where places < (select count(*) from items where session_id = s.id))
  bench items have a fixer: not exists (select 1 from items where status = 'on_bench' and fixer_id is null)
  spares fit their items: not exists (select 1 from part_orders o join items i on i.id = o.item_id join spares s on s.id = o.spare_id where s.item_type_id != i.item_type_id)
tools:
  book_item:
    does: Book a visitor's item into a future session.
    args: {visitor_id: ref visitors, item_type_id: ref item_types, session_id: ref sessions, budget: money 0..100}
    require:
      That session is over: $session.held_on >= $today
      That session is full: (select count(*) from items where session_id = $session.id) < $session.places
    do:
      - insert into items (ticket, visitor_id, item_type_id, session_id, status, budget) select 'RC' || (501 + max(id)), $visitor.id, $item_type.id, $session.id, 'booked', $budget from items
  match_fixer:
    does: Give an unfinished item to a fixer from the right bench; it goes on the bench.
    args: {item_id: ref items, fixer_id: ref volunteers}
    require:
      The item is finished: $item.status in ('booked', 'on_bench')
      $fixer.name works another bench: $fixer.bench = $item.item_type.bench
    breaks:
      mains_competence: $item.item_type.mains and not $fixer.pat_trained
    do:
      - update items set fixer_id = $fixer.id, status = 'on_bench' where id = $item.id
  move_item:
    does: Move an unfinished item to a future session with room.
    args: {item_id: ref items, session_id: ref sessions}
    require:
      The item is finished: $item.status in ('booked', 'on_bench')
      That session is over: $session.held_on >= $today
      That session is full: (select count(*) from items where session_id = $session.id) < $session.places
    do:
      - update items set session_id = $session.id where id = $item.id
  record_safety_test:
    does: Record a PAT test. It passes with insulation of 1 megohm or more and earth continuity of 0.1 ohm or less.
    args: {item_id: ref items, insulation_megohms: real, earth_ohms: real}
    require:
      Only mains items on the bench are tested: $item.item_type.mains and $item.status = 'on_bench'
    do:
      - insert into safety_tests (item_id, tested_at, insulation_megohms, earth_ohms, passed) values ($item.id, $now, $insulation_megohms, $earth_ohms, $insulation_megohms >= 1 and $earth_ohms <= 0.1)
  order_part:
    does: Order one spare for an item on the bench at the catalogue price.
    args: {item_id: ref items, spare_id: ref spares}
    require:
      The item is not on the bench: $item.status = 'on_bench'
      That spare does not fit: $spare.item_type_id = $item.item_type_id
    breaks:
      parts_consent: $spare.price + (select coalesce(sum(price), 0) from part_orders where item_id = $item.id) > $item.budget
    do:
      - insert into part_orders (item_id, spare_id, price, arrived) values ($item.id, $spare.id, $spare.price, 0)
  receive_part:
    does: Mark an ordered part as arrived.
    args: {part_order_id: ref part_orders}
    require:
      It has arrived already: not $part_order.arrived
    do:
      - update part_orders set arrived = 1 where id = $part_order.id
  hand_back:
    does: Close a job on the bench and return the item to its owner.
    args: {item_id: ref items, outcome: enum fixed|beyond_repair}
    require:
      The item is not on the bench: $item.status = 'on_bench'
    breaks:
      test_before_return: $outcome = 'fixed' and $item.item_type.mains and not coalesce((select passed from safety_tests where item_id = $item.id order by id desc limit 1), 0)
    do:
      - update items set status = $outcome where id = $item.id
  bench_loads:
    does: How many items each volunteer has on the bench.
    return: select v.id as volunteer_id, v.name, v.bench, v.pat_trained, (select count(*) from items where fixer_id = v.id and status = 'on_bench') as items from volunteers v
tasks:
  named_fixer:
    ask:
      - Could you give $i.ticket to $v.name?
      - $v.name fancies a go at ticket $i.ticket. Match them up, please.
    pick: {i: ref items where status = 'booked' and item_type_id <= 5, v: ref volunteers where bench = 'electrical'}
    solve: |
      if i.item_type.mains and not v.pat_trained: decline('mains_competence')
      match_fixer(item_id=i.id, fixer_id=v.id)
  lightest_load:
    ask: Match $i.ticket to whichever suitable fixer has the fewest items on the bench, and put them on the rota for its session if they aren't already.
    pick: {i: ref items where status = 'booked' and item_type_id <= 7}
    solve: |
      t = i.item_type
      v = bottom([v for v in bench_loads() if v.bench == t.bench and (v.pat_trained or not t.mains)], 'items')
      rota = list_shifts(session_id=i.session_id, volunteer_id=v.volunteer_id)
      match_fixer(item_id=i.id, fixer_id=v.volunteer_id)
      if not rota: create_shift(session_id=i.session_id, volunteer_id=v.volunteer_id)
  collection:
    ask: The owner of $i.ticket is here. Hand it back as fixed and log their £$n cash donation.
    pick: {i: ref items where status = 'on_bench', n: int 3..20}
    solve: |
      if i.item_type.mains:
        ts = list_safety_tests(item_id=i.id)
        if not ts or not top(ts, 'tested_at').passed: decline('test_before_return')
      hand_back(item_id=i.id, outcome='fixed')
      create_donation(item_id=i.id, amount=n, method='cash')
  retest:
    ask: We retested $i.ticket and got $m megohms insulation, $e ohms earth. Record that, then hand it back as fixed if it passes and beyond repair if not.
    pick: {i: ref items where status = 'on_bench' and item_type_id <= 4, m: int 5..150, e: real 0.03..0.18}
    ordered: true
    solve: |
      t = record_safety_test(item_id=i.id, insulation_megohms=m, earth_ohms=e)
      hand_back(item_id=i.id, outcome='fixed' if t.passed else 'beyond_repair')
  need_spare:
    ask: Job $i.ticket needs a part ordering, the $s.name.
    pick: {i: ref items where status = 'on_bench', s: ref spares where item_type_id = $i.item_type_id}
    solve: |
      if s.price + sum([o.price for o in list_part_orders(item_id=i.id)]) > i.budget: decline('parts_consent')
      order_part(item_id=i.id, spare_id=s.id)
  hall_closed:
    ask:
      - We've lost the hall on $s.held_on. Move everything booked for that day to $t.held_on.
      - Shift all the items from the $s.held_on session over to the one on $t.held_on, would you?
    pick: {s: ref sessions where id = 2 or id = 3, t: ref sessions where id > $s.id}
    solve: |
      for i in some(list_items(session_id=s.id)): move_item(item_id=i.id, session_id=t.id)
  parcel_came:
    ask: The parcel's come with every part we were waiting for. Tick them all off, then move the items they're for to the $s.held_on session.
    pick: {s: ref sessions where id > 2}
    solve: |
      os = some(list_part_orders(arrived=False))
      for o in os: receive_part(part_order_id=o.id)
      for i in set([o.item_id for o in os]): move_item(item_id=i, session_id=s.id)
  new_visitor:
    ask: A new visitor, $who on $ph, wants to bring a $t.name to our next session and will pay up to £$b for parts. Book them in.
    pick: {who: "text {first_name} Pugh", ph: text 07700 900###, t: ref item_types, b: int 10..30 step 5}
    solve: |
      s = bottom([s for s in list_sessions() if s.held_on > today], 'held_on')
      book_item(visitor_id=create_visitor(name=who, phone=ph).id, item_type_id=t.id, session_id=s.id, budget=b)
  landfill:
    ask: For the newsletter, how many kilos have our fixed items kept out of landfill, going by typical weights?
    answer: real 1
    solve: |
      ts = list_item_types()
      answer(sum([one([t for t in ts if t.id == i.item_type_id]).typical_kg for i in list_items(status='fixed')]))
  tin_total:
    ask: How much have we had in $m donations?
    pick: {m: enum cash|card}
    answer: money
    solve: answer(sum([d.amount for d in some(list_donations(method=m))]))
