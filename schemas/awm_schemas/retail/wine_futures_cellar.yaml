name: WineFuturesCellar
category: retail
about: The private client portal of Harbord & Quill, a London wine merchant, used by a collector who buys en primeur and stores wine in bond.
me: collectors
today: 05-01..06-25
policy:
  lowball: Never list a case for sale at less than 90% of the wine's market price.
  cellar_ready: Do not withdraw a case before the first year of its drinking window.
  arrears: Do not take up an allocation while a storage invoice is unpaid more than 30 days after it was issued.
tables:
  collectors:
    rows: [[Rupert Ellingham], [Harriet Mbeki-Shaw], [Alasdair Finch]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text
      phone: text 020 7946 0###
      balance: money 9000..14000 step 50
  regions:
    rows: [[Bordeaux], [Burgundy], [Rhône], [Piedmont]]
    tools: list
    columns: {name: text unique}
  estates:
    rows: [[Château Belrive-Lacaze, 1, 13.5], [Château Tour Sarrail, 1, 14.0], [Clos des Hérons, 1, 14.5], [Domaine Aubriot-Ferrand, 2, 13.0], [Domaine Mazille, 2, 13.5], [Domaine du Pas de Mule, 3, 15.0], [Cascina Vernetti, 4, 14.5]]
    tools: list, get
    columns: {name: text unique, region_id: ref regions, abv: real}
  wines:
    rows: 3 per estate_id
    tools: list, get
    about: All wines are sold in cases of six 75cl bottles.
    columns:
      estate_id: ref estates
      vintage: int = strftime('%Y', $today) - case $n when 1 then rand(9, 13) when 2 then rand(4, 7) else 1 end
      label: text = $estate.name || ' ' || $vintage
      landed: bool = $n < 3
      release_price: money 180..620 step 10
      market_price: money = case when $landed then round($release_price * rand(90, 170) / 100.0) else $release_price end
      drink_from: int = $vintage + rand(6, 9)
      critic_score: int 89..98
  allocations:
    rows: 6..7 per collector_id
    owner: collector_id
    unique: collector_id, wine_id
    tools: list, get
    columns:
      collector_id: ref collectors
      wine_id: ref wines where not landed
      cases_offered: int 1..3
      cases_taken: int = 0
      closes_on: date 1..14
      status: enum open|taken*0|declined*0
  cases:
    rows: 13..16 per collector_id
    owner: collector_id
    tools: list, get
    columns:
      collector_id: ref collectors
      rotation: text = 'RN' || (60400 + $id)
      wine_id: ref wines where landed
      cost: money = $wine.release_price
      status: enum awaiting_shipment*0|in_bond|listed*0|withdrawn*0
  addresses:
    singular: address
    rows: 2 per collector_id
    owner: collector_id
    unique: collector_id, label
    tools: list, create(label, street, delivery_fee=18), update(street), delete
    columns:
      collector_id: ref collectors
      label: text town house|cottage|office|flat
      street: "text 1# Albion Terrace|2# Quarry Lane|4# Cheyne Mews"
      delivery_fee: money 12..24 step 6
  withdrawals:
    rows: 0
    owner: case_id
    tools: list, get
    columns:
      case_id: ref cases
      address_id: ref addresses
      deliver_on: date
      duty: money
      vat: money
      total: money
  listings:
    rows: 1 per case_id
    owner: case_id
    tools: list, get
    columns:
      case_id: ref cases where id % 5 = 0
      asking: money = round($case.wine.market_price * rand(105, 125) / 100.0)
      listed_on: date -120..-5
      status: enum live|pulled*0
  storage_invoices:
    rows: 2 per collector_id
    owner: collector_id
    tools: list, get
    columns:
      collector_id: ref collectors
      number: text ST-##### unique
      issued_on: date = add_days($today, case when $n = 1 then -rand(200, 230) else -rand(15, 48) end)
      amount: money = 6.5 * (select count(*) from cases where collector_id = $collector_id)
      paid: bool = $n = 1
  wishes:
    singular: wish
    rows: 2 per collector_id
    owner: collector_id
    unique: collector_id, estate_id
    tools: list, create(estate_id, max_price), update(max_price), delete
    about: Estates the collector wants offered in the next campaign.
    columns: {collector_id: ref collectors, estate_id: ref estates, max_price: money 300..700 step 50}
  condition_reports:
    rows: 0..1 per case_id
    owner: case_id
    unique: case_id
    tools: list
    columns:
      case_id: ref cases where id % 4 = 0
      ordered_on: date -200..-10
  deposits:
    rows: 2 per collector_id
    owner: collector_id
    tools: list
    columns: {collector_id: ref collectors, amount: money 2000..8000 step 500, received_on: date -300..-10}
setup:
  - update cases set status = 'listed' where id in (select case_id from listings)
invariants:
  the account is never overdrawn: not exists (select 1 from collectors where balance < 0)
  nobody takes more than was offered: not exists (select 1 from allocations where cases_taken > cases_offered)
  a listed case has one live listing: not exists (select 1 from cases c where (status = 'listed') != (select count(*) from listings where case_id = c.id and status = 'live'))
tools:
  portfolio:
    does: The collector's cases, other than withdrawn ones, with their wine's details.
    return: select c.id as case_id, c.rotation, c.status, c.cost, w.label, r.name as region, w.market_price, w.drink_from from cases c join wines w on w.id = c.wine_id join estates e on e.id = w.estate_id join regions r on r.id = e.region_id where c.collector_id = $me.id and c.status != 'withdrawn'
  take_allocation:
    does: Buy some or all of an open allocation at the release price, in bond, from the account. Any remainder lapses.
    args: {allocation_id: ref allocations, quantity: int 1..12}
    require:
      The offer is closed: $allocation.status = 'open' and $allocation.closes_on >= $today
      Only $allocation.cases_offered were offered: $quantity <= $allocation.cases_offered
      The account is short: $me.balance >= $quantity * $allocation.wine.release_price
    breaks:
      arrears: exists (select 1 from storage_invoices where collector_id = $me.id and not paid and days(issued_on, $today) > 30)
    do:
      - update collectors set balance = balance - $quantity * $allocation.wine.release_price where id = $me.id
      - insert into cases (collector_id, wine_id, cost, status) select $me.id, $allocation.wine_id, $allocation.wine.release_price, 'awaiting_shipment' from wines where id <= $quantity
      - update allocations set status = 'taken', cases_taken = $quantity where id = $allocation.id
  decline_allocation:
    does: Pass on an open allocation.
    args: {allocation_id: ref allocations}
    require:
      The offer is closed: $allocation.status = 'open'
    do: [update allocations set status = 'declined' where id = $allocation.id]
  withdraw_case:
    does: Take an in-bond, unlisted case out for delivery on a later weekday. The account pays duty (£30 per litre of alcohol, so 1.35 times the ABV), VAT at 20% of cost plus duty, and the address's delivery fee. Duty and VAT are each rounded to the penny.
    args: {case_id: ref cases, address_id: ref addresses, deliver_on: date}
    let:
      duty: round(1.35 * $case.wine.estate.abv, 2)
      vat: round(0.2 * ($case.cost + $duty), 2)
      total: $duty + $vat + $address.delivery_fee
    require:
      The case is $case.status: $case.status = 'in_bond'
      Vans run on weekdays from tomorrow: $deliver_on > $today and strftime('%w', $deliver_on) between '1' and '5'
      The account is short: $me.balance >= $total
    breaks:
      cellar_ready: $case.wine.drink_from > cast(strftime('%Y', $today) as int)
    do:
      - update collectors set balance = balance - $total where id = $me.id
      - update cases set status = 'withdrawn' where id = $case.id
      - insert into withdrawals (case_id, address_id, deliver_on, duty, vat, total) values ($case.id, $address.id, $deliver_on, $duty, $vat, $total)
  offer_case:
    does: List an in-bond case on the broking exchange, or change the asking price of one that is listed.
    args: {case_id: ref cases, asking: money 1..20000}
    require:
      The case is $case.status: $case.status in ('in_bond', 'listed')
    breaks:
      lowball: $asking < round(0.9 * $case.wine.market_price, 2)
    do:
      - update cases set status = 'listed' where id = $case.id
      - update listings set asking = $asking where case_id = $case.id and status = 'live'
      - insert into listings (case_id, asking, listed_on, status) select $case.id, $asking, $today, 'live' where $case.status = 'in_bond'
  pull_listing:
    does: Take a case off the exchange.
    args: {listing_id: ref listings}
    require:
      The listing is not live: $listing.status = 'live'
    do:
      - update cases set status = 'in_bond' where id = $listing.case_id
      - update listings set status = 'pulled' where id = $listing.id
  order_condition_report:
    does: Have a case in the warehouse opened and photographed, once, for £15.
    args: {case_id: ref cases}
    require:
      The case is not in the warehouse: $case.status in ('in_bond', 'listed')
      The account is short: $me.balance >= 15
    do:
      - update collectors set balance = balance - 15 where id = $me.id
      - insert into condition_reports (case_id, ordered_on) values ($case.id, $today)
  pay_storage:
    does: Settle a storage invoice from the account.
    args: {storage_invoice_id: ref storage_invoices}
    require:
      It is paid: not $storage_invoice.paid
      The account is short: $me.balance >= $storage_invoice.amount
    do:
      - update collectors set balance = balance - $storage_invoice.amount where id = $me.id
      - update storage_invoices set paid = 1 where id = $storage_invoice.id
  fund_account:
    does: Draw money into the account by direct debit.
    args: {amount: money 1..50000}
    do:
      - update collectors set balance = balance + $amount where id = $me.id
      - insert into deposits (collector_id, amount, received_on) values ($me.id, $amount, $today)
tasks:
  take_one:
    ask:
      - I'll have my full allocation of $w.label.
      - Please confirm every case of $w.label that you've offered me.
    pick: {w: ref wines where id in (select wine_id from allocations where collector_id = $me.id)}
    solve: |
      if [i for i in list_storage_invoices(paid=False) if days(i.issued_on, today) > 30]: decline('arrears')
      a = one(list_allocations(wine_id=w.id))
      take_allocation(allocation_id=a.id, quantity=a.cases_offered)
  campaign:
    ask: Pay any storage I owe, then go through my open allocations. One case of each wine scoring $s or more, and pass on the others.
    pick: {s: int 92..95}
    solve: |
      good = [w.id for w in list_wines(landed=False) if w.critic_score >= s]
      for i in list_storage_invoices(paid=False): pay_storage(storage_invoice_id=i.id)
      for a in some(list_allocations(status='open')):
        if a.wine_id in good: take_allocation(allocation_id=a.id, quantity=1)
        else: decline_allocation(allocation_id=a.id)
  deliver:
    ask:
      - Have case $c.rotation sent to my $a.label on $d.
      - We've people coming to dinner. Clear $c.rotation from bond for delivery to the $a.label on $d.
    pick: {c: ref cases where status = 'in_bond', a: ref addresses, d: "date = date($today, '+3 days', 'weekday ' || rand(1, 5))"}
    solve: |
      if c.wine.drink_from > int(today[:4]): decline('cellar_ready')
      withdraw_case(case_id=c.id, address_id=a.id, deliver_on=d)
  sell_one:
    ask: [Put $c.rotation on the exchange at £$p., I'd take £$p for case $c.rotation. List it at that.]
    pick: {c: ref cases where status = 'in_bond', p: "int = round($c.wine.market_price * rand(75, 112) / 500.0) * 5"}
    solve: |
      if p < 0.9 * c.wine.market_price: decline('lowball')
      offer_case(case_id=c.id, asking=p)
  take_profits:
    ask: Time to take profits. List every unlisted in-bond case that's worth at least £$g more than I paid, asking the market price.
    pick: {g: int 20..60 step 10}
    solve: |
      for c in some([c for c in portfolio() if c.status == 'in_bond' and c.market_price - c.cost >= g]): offer_case(case_id=c.case_id, asking=c.market_price)
  photographs:
    ask: My insurer wants photographs of the $r.name. Order a condition report for each such case of mine in the warehouse, listed or not, that has never had one.
    pick: {r: ref regions where id < 3}
    solve: |
      done = [x.case_id for x in list_condition_reports()]
      for c in some([c for c in portfolio() if c.region == r.name and c.status != 'awaiting_shipment' and c.case_id not in done]): order_condition_report(case_id=c.case_id)
  drink_instead:
    ask: Nobody wants my longest-running live listing, so we'll drink it. Pull it and deliver the case to my $a.label on $d.
    pick: {a: ref addresses, d: "date = date($today, '+3 days', 'weekday ' || rand(1, 5))"}
    solve: |
      l = bottom(list_listings(status='live'), 'listed_on')
      pull_listing(listing_id=l.id)
      withdraw_case(case_id=l.case_id, address_id=a.id, deliver_on=d)
  top_up:
    ask: Draw just enough by direct debit to bring my account to £$t.
    pick: {t: int 15000..20000 step 500}
    solve: fund_account(amount=t - me.balance)
  wish:
    ask: For the next campaign I'd go up to £$p a case for $e.name. Make my wish list say so.
    pick: {e: ref estates, p: int 325..775 step 50}
    solve: |
      w = list_wishes(estate_id=e.id)
      if w: update_wish(wish_id=w[0].id, max_price=p)
      else: create_wish(estate_id=e.id, max_price=p)
  landed_cost:
    ask: What would duty and VAT come to on case $c.rotation, leaving delivery aside?
    pick: {c: ref cases}
    answer: money
    solve: |
      duty = round(1.35 * c.wine.estate.abv, 2)
      answer(duty + round(0.2 * (c.cost + duty), 2))
  gain:
    ask: At market prices, how far above cost is all the $r.name I still hold with you?
    pick: {r: ref regions}
    answer: money
    solve: answer(sum(c.market_price - c.cost for c in some([c for c in portfolio() if c.region == r.name])))
