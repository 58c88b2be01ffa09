name: VirtualMailbox
category: logistics
about: Poste Nomade, a mail handling service in Halifax, Canada, used by a customer who travels and manages their paper mail from abroad. Prices are in Canadian dollars.
me: customers
today: 02-01..11-30
policy:
  keep_originals: Never shred an item that holds a cheque not yet deposited, or government mail that has not been scanned.
  stale_cheque: Never deposit a cheque dated more than 180 days ago.
tables:
  plans:
    rows: [[Postcard, 15, 5], [Rover, 25, 12], [Expat, 45, 30]]
    tools: list, get
    columns: {name: text unique, monthly_fee: money, scans_included: int}
  customers:
    rows: 3
    owner: id
    tools: get, update(email, notify_daily)
    columns:
      name: text {name} unique
      email: "text roam###@post.example"
      notify_daily: bool 50%
      plan_id: ref plans where id <= 2
      scans_left: int 1..4 -- included scans left this month
  addresses:
    rows: 3 per customer_id
    owner: customer_id
    singular: address
    tools: list, get, create(city, street, zone), update(street), delete
    columns:
      customer_id: ref customers
      city: text = case $n when 1 then 'Victoria' when 2 then 'Tucson' else 'Lisbon' end
      street: text = rand(10, 240) || case $n when 1 then ' Cormorant Street' when 2 then ' Saguaro Drive' else ' Rua das Flores' end
      zone: enum canada|usa|overseas = case $n when 1 then 'canada' when 2 then 'usa' else 'overseas' end
  bank_accounts:
    rows: 2 per customer_id
    owner: customer_id
    tools: list, create(nickname, last_four), delete
    columns: {customer_id: ref customers, nickname: text = case $n when 1 then 'chequing' else 'savings' end, last_four: "text ####"}
  senders:
    rows: [[Provincial Tax Office, government], [Motor Vehicle Registry, government], [Tidewell Credit Union, financial], [Bluenose Mutual Life, financial], [Aunt Marguerite, personal], [Dunphy Design Studio, client], [Orca Bay Publishing, client], [Sofa Barn, advertising], [Pizza Regatta, advertising]]
    tools: list, get
    columns: {name: text unique, kind: enum government|financial|personal|client|advertising}
  folders:
    rows: 3 per customer_id
    owner: customer_id
    unique: customer_id, name
    tools: list, create(name), update(name), delete
    columns: {customer_id: ref customers, name: text Taxes|Banking|Family|Invoices|Car}
  items:
    rows: 23..25 per customer_id
    owner: customer_id
    tools: list, get, update(folder_id)
    columns:
      customer_id: ref customers
      number: text = 'M' || (5100 + $id)
      sender_id: ref senders = case when $n <= 7 then rand(8, 9) when $n <= 11 then rand(6, 7) when $n <= 15 then rand(1, 2) else rand(3, 5) end
      received_on: date = add_days($today, case when $n = 8 then -rand(170, 220) else -rand(1, 55) end)
      grams: int 15..120 step 5
      scanned: bool = $sender.kind = 'client' or ($n > 7 and rand(1, 3) = 1)
      folder_id: ref folders = null
      status: enum held|shredded*0|bundled*0|shipped*0
  cheques:
    rows: 1 per item_id
    owner: item_id
    tools: list, get
    columns:
      item_id: ref items where sender_id in (6, 7)
      amount: money 150..2400 step 5
      dated: date = add_days($item.received_on, -rand(4, 9))
      bank_account_id: ref bank_accounts = null
      status: enum undeposited|deposited*0
  rates:
    rows: [[canada, post, 4, 1, 6], [canada, courier, 19, 1.5, 2], [usa, post, 7, 2, 9], [usa, courier, 32, 2.5, 3], [overseas, post, 11, 3.5, 16], [overseas, courier, 58, 4, 5]]
    tools: list, get
    columns: {zone: enum canada|usa|overseas, service: enum post|courier, base: money, per_100g: money, transit_days: int}
  bundles:
    rows: 0
    owner: customer_id
    tools: list, get
    columns: {customer_id: ref customers, address_id: ref addresses, service: enum post|courier, postage: money, status: enum open|shipped}
  bundle_items:
    rows: 0
    owner: bundle_id
    unique: item_id
    tools: list
    columns: {bundle_id: ref bundles, item_id: ref items}
  sender_rules:
    rows: 1 per customer_id
    owner: customer_id
    unique: customer_id, sender_id
    about: What to do with future mail from a sender.
    tools: list, create(sender_id, action), update(action), delete
    columns: {customer_id: ref customers, sender_id: ref senders where id = 5, action: enum scan*0|hold|shred*0}
  fees:
    rows: 3 per customer_id
    owner: customer_id
    tools: list
    columns:
      customer_id: ref customers
      day: date = date($today, 'start of month', '-' || ($n - 1) || ' months')
      kind: enum plan|scan*0|deposit*0|postage*0
      amount: money = $customer.plan.monthly_fee
invariants:
  scan allowances are never negative: not exists (select 1 from customers where scans_left < 0)
  bundled items are in a bundle: not exists (select 1 from items i where (status in ('bundled', 'shipped')) != exists (select 1 from bundle_items where item_id = i.id))
  deposits name an account: not exists (select 1 from cheques where status = 'deposited' and bank_account_id is null)
tools:
  scan_item:
    does: Open and scan a held item, using an included scan or else charging 2.50.
    args: {item_id: ref items}
    require:
      That item is scanned or no longer held: $item.status = 'held' and not $item.scanned
    do:
      - insert into fees (customer_id, day, kind, amount) select $me.id, $today, 'scan', 2.5 where $me.scans_left = 0
      - update customers set scans_left = max(0, scans_left - 1) where id = $me.id
      - update items set scanned = 1 where id = $item.id
  shred_item:
    does: Shred a held item, free of charge.
    args: {item_id: ref items}
    require:
      That item is no longer held: $item.status = 'held'
    breaks:
      keep_originals: ($item.sender.kind = 'government' and not $item.scanned) or exists (select 1 from cheques where item_id = $item.id and status = 'undeposited')
    do: ["update items set status = 'shredded' where id = $item.id"]
  deposit_cheque:
    does: Deposit a cheque from a held item for a fee of 5 dollars.
    args: {cheque_id: ref cheques, bank_account_id: ref bank_accounts}
    require:
      That cheque is deposited or no longer held: $cheque.status = 'undeposited' and $cheque.item.status = 'held'
    breaks:
      stale_cheque: days($cheque.dated, $today) > 180
    do:
      - insert into fees (customer_id, day, kind, amount) values ($me.id, $today, 'deposit', 5)
      - update cheques set status = 'deposited', bank_account_id = $bank_account.id where id = $cheque.id
  open_bundle:
    does: Start an empty forwarding bundle.
    args: {address_id: ref addresses, service: enum post|courier}
    do: ["insert into bundles (customer_id, address_id, service, postage, status) values ($me.id, $address.id, $service, 0, 'open')"]
  add_to_bundle:
    does: Put a held item into an open bundle.
    args: {bundle_id: ref bundles, item_id: ref items}
    require:
      That bundle has left: $bundle.status = 'open'
      That item is no longer held: $item.status = 'held'
    do:
      - update items set status = 'bundled' where id = $item.id
      - insert into bundle_items (bundle_id, item_id) values ($bundle.id, $item.id)
  ship_bundle:
    does: Send a bundle today. Postage is the rate's base plus its price for each started 100 g.
    args: {bundle_id: ref bundles}
    let:
      grams: (select sum(grams) from items where id in (select item_id from bundle_items where bundle_id = $bundle.id))
      cost: (select base + per_100g * (($grams + 99) / 100) from rates where zone = $bundle.address.zone and service = $bundle.service)
    require:
      That bundle is empty or has left: $bundle.status = 'open' and $grams > 0
    do:
      - update items set status = 'shipped' where id in (select item_id from bundle_items where bundle_id = $bundle.id)
      - insert into fees (customer_id, day, kind, amount) values ($me.id, $today, 'postage', $cost)
      - update bundles set status = 'shipped', postage = $cost where id = $bundle.id
  upgrade_plan:
    does: Move to a larger plan now, paying the monthly difference and gaining the extra scans.
    args: {plan_id: ref plans}
    require:
      That is no upgrade: $plan.monthly_fee > $me.plan.monthly_fee
    do:
      - insert into fees (customer_id, day, kind, amount) values ($me.id, $today, 'plan', $plan.monthly_fee - $me.plan.monthly_fee)
      - update customers set plan_id = $plan.id, scans_left = scans_left + $plan.scans_included - $me.plan.scans_included where id = $me.id
  mail_tray:
    does: Every held item with its sender and kind of mail.
    return: select i.id as item_id, i.number, s.name as sender, s.kind, i.received_on, i.grams, i.scanned from items i join senders s on s.id = i.sender_id where i.customer_id = $me.id and i.status = 'held'
tasks:
  junk:
    ask: [Shred all the advertising you're holding for me., Get rid of my junk mail. Anything from an advertiser can be shredded.]
    solve: |
      for i in mail_tray():
        if i.kind == 'advertising': shred_item(item_id=i.item_id)
  forward:
    ask: Ship all my held government and personal mail to my $a.city address in one bundle, by the cheapest service that takes no more than $k days.
    pick: {a: ref addresses, k: int 5..16}
    solve: |
      r = bottom([r for r in list_rates(zone=a.zone) if r.transit_days <= k], 'base')
      b = open_bundle(address_id=a.id, service=r.service)
      for i in mail_tray():
        if i.kind in ['government', 'personal']: add_to_bundle(bundle_id=b.id, item_id=i.item_id)
      ship_bundle(bundle_id=b.id)
  shred_one:
    ask: [Shred $i.number., I don't need item $i.number. Please destroy it.]
    pick: {i: ref items where sender_id <= 7}
    solve: |
      if (i.sender.kind == 'government' and not i.scanned) or list_cheques(item_id=i.id, status='undeposited'): decline('keep_originals')
      shred_item(item_id=i.id)
  deposit_one:
    ask: [Deposit the cheque in $i.number to $a.nickname., There's a cheque in item $i.number. Put it in my $a.nickname account.]
    pick: {i: ref items where sender_id between 6 and 7, a: ref bank_accounts}
    solve: |
      c = one(list_cheques(item_id=i.id))
      if days(c.dated, today) > 180: decline('stale_cheque')
      deposit_cheque(cheque_id=c.id, bank_account_id=a.id)
  payday:
    ask: Deposit every waiting cheque dated in the last 90 days to $a.nickname, and shred the items they came in.
    pick: {a: ref bank_accounts}
    solve: |
      for c in list_cheques(status='undeposited'):
        if days(c.dated, today) <= 90:
          deposit_cheque(cheque_id=c.id, bank_account_id=a.id)
          shred_item(item_id=c.item_id)
  scan_sender:
    ask: Scan whatever you hold from $s.name that isn't scanned yet, and scan their mail automatically from now on.
    pick: {s: ref senders where id <= 4}
    solve: |
      for i in some(list_items(sender_id=s.id, status='held', scanned=False)): scan_item(item_id=i.id)
      create_sender_rule(sender_id=s.id, action='scan')
  file_away:
    ask: Make a folder called "$f" and file everything from $s.name in it.
    pick: {f: text To answer|Keep|Accountant, s: ref senders where id <= 7}
    solve: |
      items = some(list_items(sender_id=s.id))
      d = create_folder(name=f)
      for i in items: update_item(item_id=i.id, folder_id=d.id)
  more_scans:
    ask: Move me to the cheapest plan that includes at least $k scans a month.
    pick: {k: int 10..25 step 5}
    solve: upgrade_plan(plan_id=bottom([p for p in list_plans() if p.scans_included >= k], 'monthly_fee').id)
  postage_quote:
    ask: What would it cost to send all my held $k mail to my $a.city address in one bundle by $v?
    pick: {k: enum financial|government|personal, a: ref addresses, v: enum post|courier}
    answer: money
    solve: |
      r = one(list_rates(zone=a.zone, service=v))
      answer(r.base + r.per_100g * ceil(sum(i.grams for i in some([i for i in mail_tray() if i.kind == k])) / 100))
  scan_cost:
    ask: What would I be charged to scan all my unscanned held mail other than advertising?
    answer: money
    solve: answer(2.5 * max(0, len([i for i in mail_tray() if not i.scanned and i.kind != 'advertising']) - me.scans_left))
