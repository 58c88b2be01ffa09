name: HandpumpMechanicRounds
category: utilities
about: The field app of an area mechanic who keeps village borehole handpumps running in Dowa District, Malawi. Amounts are in kwacha (MK).
me: mechanics
today: 06-01..11-15
policy:
  contract_labour: Never charge labour for a repair at a water point whose service contract runs to today or later.
  certified_spares: Never buy rods or rising main pipes from a shop that is not certified.
tables:
  mechanics:
    rows: [[Chikondi Banda]]
    tools: get
    columns: {name: text, cash: money 180000..300000 step 1000}
  committees:
    rows: [[Kachere], [Mtengowanthenga], [Chimwala], [Msakambewa], [Nambuma], [Kalonga]]
    about: Village water point committees.
    tools: list, get, update(treasurer, phone)
    columns: {village: text unique, treasurer: text Grace Phiri|Yamikani Mwale|Tiyamike Zulu|Mavuto Chirwa|Esnart Tembo|Limbani Nkhoma|Alinafe Soko unique, phone: "text 099# ### ###"}
  water_points:
    rows: 4 per committee_id
    tools: list, get
    columns:
      committee_id: ref committees
      name: text = $committee.village || case $n when 1 then ' School' when 2 then ' Market' when 3 then ' Church' else ' Dambo' end
      households: int 25..110
      status: enum working|broken = case when $id % 5 = 0 or $id % 7 = 1 then 'broken' else 'working' end
      contract_until: date 10..300 if $id % 2 = 0
      serviced_on: date -170..-20
  spares:
    rows: [[U-seal, 0], [Bobbin, 0], [Bush bearing, 0], [Rod centraliser, 0], [Pump rod, 1], [Rising main pipe, 1]]
    tools: list, get, update(price)
    columns:
      name: text unique
      structural: bool
      price: money = case when $structural then rand(22, 26) * 1000 else rand(25, 35) * 100 end -- charged to committees
      in_bag: int = case when $n = 1 then rand(14, 18) else rand(2, 5) end
  shops:
    rows: [[Mponela Hardware, 1], [Tiyende Traders, 1], [Roadside Zitsulo, 0]]
    tools: list, get
    columns: {name: text unique, certified: bool}
  offers:
    rows: 6 per shop_id
    tools: list
    columns: {shop_id: ref shops, spare_id: ref spares = $n, price: "money = round($spare.price * rand(65, 90) / 1000.0) * 10"}
  purchases:
    rows: 4
    tools: list
    columns: {offer_id: ref offers where shop_id < 3, quantity: int 2..6, cost: money = $quantity * $offer.price, day: date -40..-3}
  breakdowns:
    rows: 1 per point_id
    tools: list, get
    columns:
      point_id: ref water_points where status = 'broken' or id % 3 = 0
      symptom: enum no_water|low_flow|loose_handle
      status: enum open|repaired = case when $point.status = 'broken' then 'open' else 'repaired' end
      reported_on: date = add_days($today, -case when $status = 'open' then rand(1, 12) else rand(20, 80) end)
      parts_total: money = case when $status = 'open' then 0 else rand(1, 3) * 3000 end
  fittings:
    rows: 0
    tools: list
    columns: {breakdown_id: ref breakdowns, spare_id: ref spares, quantity: int}
  bills:
    rows: 1 per breakdown_id
    tools: list, get
    columns:
      breakdown_id: ref breakdowns where status = 'repaired'
      committee_id: ref committees = $breakdown.point.committee_id
      amount: money = $breakdown.parts_total + case when $breakdown.point.contract_until is null then 8000 else 0 end
      owing: money = $amount
      day: date = add_days($breakdown.reported_on, 2)
invariants:
  a broken pump has one open breakdown: not exists (select 1 from water_points p where (status = 'broken') != (select count(*) from breakdowns where point_id = p.id and status = 'open'))
  cash and the bag never go negative: not exists (select 1 from mechanics where cash < 0) and not exists (select 1 from spares where in_bag < 0)
  bills are never overpaid: not exists (select 1 from bills where owing < 0 or owing > amount)
tools:
  log_breakdown:
    does: Log a working pump as broken today.
    args: {point_id: ref water_points, symptom: enum no_water|low_flow|loose_handle}
    require:
      Already logged: $point.status = 'working'
    do:
      - update water_points set status = 'broken' where id = $point.id
      - insert into breakdowns (point_id, symptom, status, reported_on, parts_total) values ($point.id, $symptom, 'open', $today, 0)
  fit_spare:
    does: Use spares from the bag on an open breakdown, adding their price to its parts total.
    args: {breakdown_id: ref breakdowns, spare_id: ref spares, quantity: int 1..15}
    require:
      Already repaired: $breakdown.status = 'open'
      Only $spare.in_bag in the bag: $spare.in_bag >= $quantity
    do:
      - update spares set in_bag = in_bag - $quantity where id = $spare.id
      - insert into fittings (breakdown_id, spare_id, quantity) values ($breakdown.id, $spare.id, $quantity)
      - update breakdowns set parts_total = parts_total + $quantity * $spare.price where id = $breakdown.id
  finish_repair:
    does: Mark the pump working and bill its committee for parts and labour.
    args: {breakdown_id: ref breakdowns, labour: money 0..50000}
    require:
      Already repaired: $breakdown.status = 'open'
    breaks:
      contract_labour: $labour > 0 and $breakdown.point.contract_until >= $today
    do:
      - update breakdowns set status = 'repaired' where id = $breakdown.id
      - update water_points set status = 'working' where id = $breakdown.point_id
      - insert into bills (breakdown_id, committee_id, amount, owing, day) values ($breakdown.id, $breakdown.point.committee_id, $breakdown.parts_total + $labour, $breakdown.parts_total + $labour, $today)
  buy_spares:
    does: Buy spares for cash at a shop's offer.
    args: {offer_id: ref offers, quantity: int 1..50}
    require:
      Not enough cash: $me.cash >= $quantity * $offer.price
    breaks:
      certified_spares: $offer.spare.structural and not $offer.shop.certified
    do:
      - update mechanics set cash = cash - $quantity * $offer.price
      - update spares set in_bag = in_bag + $quantity where id = $offer.spare_id
      - insert into purchases (offer_id, quantity, cost, day) values ($offer.id, $quantity, $quantity * $offer.price, $today)
  collect_payment:
    does: Take cash against a bill.
    args: {bill_id: ref bills, amount: money 1..500000}
    require:
      Only MK $bill.owing is owing: $amount <= $bill.owing
    do:
      - update mechanics set cash = cash + $amount
      - update bills set owing = owing - $amount where id = $bill.id
  service_pump:
    does: Record today's preventive service of a working pump, which uses one U-seal.
    args: {point_id: ref water_points}
    require:
      It is broken or was serviced today: $point.status = 'working' and $point.serviced_on < $today
      No U-seals left: (select in_bag from spares where id = 1) > 0
    do:
      - update spares set in_bag = in_bag - 1 where id = 1
      - update water_points set serviced_on = $today where id = $point.id
  sell_contract:
    does: Take MK 24,000 cash for a year's service contract, from today or the end of the present one.
    args: {point_id: ref water_points}
    do:
      - update mechanics set cash = cash + 24000
      - update water_points set contract_until = date(max($today, coalesce(contract_until, $today)), '+1 year') where id = $point.id
  downtime_report:
    does: Broken pumps with their households and days out of action.
    return: select p.name, p.households, days(b.reported_on, $today) as days_down from breakdowns b join water_points p on p.id = b.point_id where b.status = 'open'
tasks:
  repaired:
    ask: [$p.name is pumping again. I fitted one $s.name and my labour is MK $x. Bill them., "Close the job at $p.name with one $s.name used and MK $x for labour."]
    pick: {p: ref water_points where status = 'broken', s: ref spares, x: int 5000..12000 step 1000}
    solve: |
      if p.contract_until and p.contract_until >= today: decline('contract_labour')
      b = one(list_breakdowns(point_id=p.id, status='open'))
      fit_spare(breakdown_id=b.id, spare_id=s.id, quantity=1)
      finish_repair(breakdown_id=b.id, labour=x)
  same_day:
    ask: I found $p.name giving no water and fixed it on the spot with one $a.name and one $b.name. Labour is MK 8,000 unless they're under contract, and they paid the whole bill in cash. Record it all.
    pick: {p: ref water_points where status = 'working', a: ref spares where id < 3, b: ref spares where id > 3}
    solve: |
      k = log_breakdown(point_id=p.id, symptom='no_water')
      fit_spare(breakdown_id=k.id, spare_id=a.id, quantity=1)
      fit_spare(breakdown_id=k.id, spare_id=b.id, quantity=1)
      bill = finish_repair(breakdown_id=k.id, labour=0 if p.contract_until and p.contract_until >= today else 8000)
      collect_payment(bill_id=bill.id, amount=bill.amount)
  service_round:
    ask: [I've been round all the working pumps in $a.village and $b.village today and serviced them. Log that., Record a service today for every working pump of the $a.village and $b.village committees.]
    pick: {a: ref committees, b: ref committees where id != $a.id}
    solve: |
      for p in list_water_points(committee_id=a.id, status='working') + list_water_points(committee_id=b.id, status='working'): service_pump(point_id=p.id)
  shop_run:
    ask: ["Buy $s.name from $h.name, $q pieces.", "I need $q more of the $s.name. Get them at $h.name."]
    pick: {s: ref spares where id > 3, h: ref shops where id > 1, q: int 2..5}
    solve: |
      if s.structural and not h.certified: decline('certified_spares')
      buy_spares(offer_id=one(list_offers(shop_id=h.id, spare_id=s.id)).id, quantity=q)
  restock:
    ask: Top up my bag to at least $n of each non-structural spare, buying each wherever it is cheapest and no more than needed.
    pick: {n: int 6..12}
    solve: |
      for s in list_spares(structural=False):
        if s.in_bag < n: buy_spares(offer_id=bottom(list_offers(spare_id=s.id), 'price').id, quantity=n - s.in_bag)
  treasurer:
    ask: [$c.treasurer has paid off everything the committee owed. Enter it., The $c.village committee has just cleared all its bills in cash.]
    pick: {c: ref committees}
    solve: |
      for b in some([b for b in list_bills(committee_id=c.id) if b.owing > 0]): collect_payment(bill_id=b.id, amount=b.owing)
  cover:
    ask: $c.village has paid for a year's contract on each of its water points that has none.
    pick: {c: ref committees}
    solve: |
      for p in some([p for p in list_water_points(committee_id=c.id) if not p.contract_until]): sell_contract(point_id=p.id)
  call_in:
    ask: [A call came in that the handle is loose at $p.name. Log it., Log $p.name as down with a loose handle.]
    pick: {p: ref water_points where status = 'working'}
    solve: log_breakdown(point_id=p.id, symptom='loose_handle')
  worst:
    ask: Which broken pump has cost the most household-days without water? Give its name.
    answer: text
    solve: |
      answer(top(downtime_report(), lambda r: r.households * r.days_down).name)
  profit:
    ask: If I buy $q pieces of $s.name at the cheapest certified shop and fit them all at my price, what do I make?
    pick: {q: int 3..8, s: ref spares}
    answer: money
    solve: |
      ok = [h.id for h in list_shops(certified=True)]
      answer(q * (s.price - min(o.price for o in list_offers(spare_id=s.id) if o.shop_id in ok)))
