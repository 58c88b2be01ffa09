name: BottleDepositReturns
category: utilities
about: The bag-drop app of a container deposit cooperative in Oregon, used by a householder who drops off tagged bags and is credited ten cents a container.
me: households
today: 09-20..11-25
policy:
  recount_window: Never ask for a recount more than 14 days after a bag was counted.
  verified_drives: Never send money or bags to a drive whose school's nonprofit paperwork has lapsed.
  glass_weight: Never drop off a bag that the household has packed with more than 20 glass bottles.
tables:
  households:
    rows: 3
    owner: id
    tools: get, update(phone, address)
    columns:
      name: text {name} unique
      phone: text 541-555-01##
      address: text {street_address}
      balance: money 35..110 step 0.1
  sites:
    rows: [[Alder Street Depot, 15], [Millrace Market kiosk, 3], [Fairgrounds Depot, 15], [Quail Run kiosk, 2]]
    tools: list, get
    columns: {name: text unique, daily_bag_limit: int}
  schools:
    rows: [[Tansy Creek Elementary, current], [Pioneer Butte Middle, current], [Harlow Ridge High, lapsed], [Wren Valley Charter, current], [Sawtell Elementary, lapsed]]
    tools: list, get
    columns: {name: text unique, paperwork: enum current|lapsed}
  drives:
    rows: [[Band uniforms, 3], [Outdoor school, 1], [Robotics team, 2], [Library books, 4], [Playground shade, 5], [Garden beds, 1], [Choir tour, 2]]
    tools: list, get
    columns:
      name: text unique
      school_id: ref schools
      goal: money 800..2500 step 100
      raised: money = $goal - rand(150, 4000) / 10.0
      ends_on: date 5..60
  supplies:
    rows: [[Roll of 10 bags, 2, 0], [Sheet of 10 tags, 0, 10], [Starter pack, 3.5, 10], [Bag stand, 14, 0]]
    singular: supply
    tools: list, get
    columns: {name: text unique, price: money, tags: int}
  orders:
    rows: 2 per household_id
    owner: household_id
    tools: list, get
    columns:
      household_id: ref households
      supply_id: ref supplies where price > 0 or $n = 1
      quantity: int 1..2
      site_id: ref sites
      total: money = $quantity * $supply.price
      status: enum ready|collected|cancelled = case $n when 1 then 'collected' else 'ready' end
  bags:
    rows: 24 per household_id
    owner: household_id
    tools: list, get
    columns:
      household_id: ref households
      tag: text = 'T' || (61000 + $id)
      status: enum packed|dropped|counted = case when $n <= 12 then 'counted' when $n <= 14 then 'dropped' else 'packed' end
      cans: int 20..55 -- the household's own tally
      plastic: int 5..25
      glass: int = case when $status = 'packed' and rand(1, 4) = 1 then rand(21, 28) else rand(0, 16) end
      site_id: ref sites if $status != 'packed'
      dropped_on: date = case $status when 'counted' then add_days($today, -31 + 2 * $n) when 'dropped' then add_days($today, -1) end
      drive_id: ref drives = null -- gets the refund in place of the household
  counts:
    rows: 1 per bag_id
    owner: bag_id
    tools: list, get
    columns:
      bag_id: ref bags where status = 'counted'
      counted_on: date = add_days($bag.dropped_on, rand(2, 5))
      containers: int = $bag.cans + $bag.plastic + $bag.glass - rand(0, 1) * rand(2, 14)
      refund: money = $containers * 0.1
  recounts:
    rows: 1 per household_id
    owner: household_id
    unique: count_id
    tools: list, get
    columns:
      household_id: ref households
      count_id: ref counts = (select min(c.id) from counts c join bags b on b.id = c.bag_id where b.household_id = $household_id)
      claimed: int = $count.containers + rand(3, 8)
      status: enum open*0|upheld|denied
  donations:
    rows: 3..5 per household_id
    owner: household_id
    tools: list, get
    columns:
      household_id: ref households
      drive_id: ref drives where school_id in (1, 2, 4)
      amount: money 5..25 step 2.5
      given_on: date -50..-2
  bank_accounts:
    rows: 2 per household_id
    owner: household_id
    unique: household_id, nickname
    tools: list, create(nickname, last_four), delete
    columns:
      household_id: ref households
      nickname: text = case $n when 1 then 'Checking' else 'College fund' end
      last_four: "text 4###|7###"
  payouts:
    rows: 1..2 per household_id
    owner: household_id
    tools: list
    columns:
      household_id: ref households
      bank_account_id: ref bank_accounts where household_id = $household_id
      amount: money 20..60 step 5
      paid_on: date -120..-10
  vouchers:
    rows: 1 per household_id
    owner: household_id
    tools: list
    columns:
      household_id: ref households
      spent: money 10..30 step 5
      face_value: money = $spent * 1.2
      issued_on: date -60..-5
invariants:
  no balance is negative: not exists (select 1 from households where balance < 0)
  a bag that has left home has a site: not exists (select 1 from bags where (status = 'packed') != (site_id is null))
  a recount claims more than was counted: not exists (select 1 from recounts r join counts c on c.id = r.count_id where r.claimed <= c.containers)
tools:
  order_supplies:
    does: Order bags or tags for pickup at a site, paid from the balance.
    args: {supply_id: ref supplies, quantity: int 1..5, site_id: ref sites}
    require:
      The balance is too low: $me.balance >= $quantity * $supply.price
    do:
      - update households set balance = balance - $quantity * $supply.price where id = $me.id
      - insert into orders (household_id, supply_id, quantity, site_id, total, status) values ($me.id, $supply.id, $quantity, $site.id, $quantity * $supply.price, 'ready')
  cancel_order:
    does: Cancel an uncollected order and refund it.
    args: {order_id: ref orders}
    require:
      The order is not waiting: $order.status = 'ready'
    do:
      - update households set balance = balance + $order.total where id = $me.id
      - update orders set status = 'cancelled' where id = $order.id
  pack_bag:
    does: Register a full bag under the next tag, with the household's tally.
    args: {cans: int 0..120, plastic: int 0..120, glass: int 0..60}
    do: insert into bags (household_id, tag, status, cans, plastic, glass) values ($me.id, 'T' || (61001 + (select max(id) from bags)), 'packed', $cans, $plastic, $glass)
  drop_bag:
    does: Drop a packed bag at a site today, within the site's daily limit for a household.
    args: {bag_id: ref bags, site_id: ref sites}
    require:
      The bag has been dropped: $bag.status = 'packed'
      You have reached today's limit there: (select count(*) from bags where household_id = $me.id and site_id = $site.id and dropped_on = $today) < $site.daily_bag_limit
    breaks:
      glass_weight: $bag.glass > 20
    do: update bags set status = 'dropped', site_id = $site.id, dropped_on = $today where id = $bag.id
  dedicate_bag:
    does: Direct the refund of a bag that is not yet counted to a drive.
    args: {bag_id: ref bags, drive_id: ref drives}
    require:
      The bag has been counted: $bag.status != 'counted'
    breaks:
      verified_drives: $drive.school.paperwork = 'lapsed'
    do: update bags set drive_id = $drive.id where id = $bag.id
  request_recount:
    does: Ask for a camera review of a count, claiming the household's full tally for the bag.
    args: {count_id: ref counts}
    let:
      tally: $count.bag.cans + $count.bag.plastic + $count.bag.glass
    require:
      The count is not short: $tally > $count.containers
    breaks:
      recount_window: days($count.counted_on, $today) > 14
    do: insert into recounts (household_id, count_id, claimed, status) values ($me.id, $count.id, $tally, 'open')
  donate:
    does: Give part of the balance to a drive.
    args: {drive_id: ref drives, amount: money 0.1..500}
    require:
      The balance is too low: $me.balance >= $amount
    breaks:
      verified_drives: $drive.school.paperwork = 'lapsed'
    do:
      - update households set balance = balance - $amount where id = $me.id
      - update drives set raised = raised + $amount where id = $drive.id
      - insert into donations (household_id, drive_id, amount, given_on) values ($me.id, $drive.id, $amount, $today)
  cash_out:
    does: Transfer 5 dollars or more of the balance to a bank account.
    args: {bank_account_id: ref bank_accounts, amount: money 5..500}
    require:
      The balance is too low: $me.balance >= $amount
    do:
      - update households set balance = balance - $amount where id = $me.id
      - insert into payouts (household_id, bank_account_id, amount, paid_on) values ($me.id, $bank_account.id, $amount, $today)
  buy_voucher:
    does: Turn balance into a grocery voucher worth 20% more than is spent.
    args: {spend: money 1..200}
    require:
      The balance is too low: $me.balance >= $spend
    do:
      - update households set balance = balance - $spend where id = $me.id
      - insert into vouchers (household_id, spent, face_value, issued_on) values ($me.id, $spend, $spend * 1.2, $today)
tasks:
  drop_one:
    ask:
      - Dropping bag $b.tag at $s.name now.
      - I'm at $s.name with $b.tag. Check it in, please.
    pick: {b: ref bags where status = 'packed', s: ref sites}
    solve: |
      if b.glass > 20: decline('glass_weight')
      drop_bag(bag_id=b.id, site_id=s.id)
  garage_run:
    ask:
      - Cleaning out the garage. Drop off all my packed bags at $s.name, apart from any with more than 20 glass bottles.
      - Check in every packed bag that has 20 glass bottles or fewer. I'm at $s.name.
    pick: {s: ref sites where daily_bag_limit > 10}
    solve: |
      for b in some([b for b in list_bags(status='packed') if b.glass <= 20]): drop_bag(bag_id=b.id, site_id=s.id)
  all_to_school:
    ask: Send the refunds from all my bags that haven't been counted yet, at home or dropped off, to the $d.name drive.
    pick: {d: "ref drives where school_id in (1, 2, 4)"}
    solve: |
      for b in some([b for b in list_bags() if b.status != 'counted']): dedicate_bag(bag_id=b.id, drive_id=d.id)
  short_count:
    ask:
      - The count on $b.tag came in under my tally. Ask them to look again.
      - I think they shorted me on bag $b.tag. Request a recount.
    pick: {b: ref bags where id in (select bag_id from counts where containers < bags.cans + bags.plastic + bags.glass and id not in (select count_id from recounts))}
    solve: |
      c = one(list_counts(bag_id=b.id))
      if days(c.counted_on, today) > 14: decline('recount_window')
      request_recount(count_id=c.id)
  give:
    ask:
      - Give $$x from my balance to the $d.name drive.
      - A neighbor's kid is collecting for $d.name. Chip in $$x.
    pick: {d: ref drives, x: int 5..30 step 5}
    solve: |
      if d.school.paperwork == 'lapsed': decline('verified_drives')
      donate(drive_id=d.id, amount=x)
  finish_drive:
    ask: Of the drives at schools with current paperwork, find the one fewest dollars short of its goal. Give it what it still needs, or my whole balance if that's less.
    solve: |
      ok = [s.id for s in list_schools(paperwork='current')]
      d = bottom([d for d in list_drives() if d.school_id in ok and d.raised < d.goal], lambda d: round(d.goal - d.raised, 2))
      donate(drive_id=d.id, amount=round(min(d.goal - d.raised, me.balance), 2))
  groceries_then_bank:
    ask: Get me a grocery voucher with a face value of $$f, and move whatever's left to my $a.nickname account.
    pick: {f: int 12..30 step 6, a: ref bank_accounts}
    solve: |
      buy_voucher(spend=round(f / 1.2, 2))
      cash_out(bank_account_id=a.id, amount=get_household().balance)
  move_pickup:
    ask: I can't get over to collect my waiting order. Cancel it and order the same for pickup at $s.name.
    pick: {s: ref sites where id not in (select site_id from orders where household_id = $me.id and status = 'ready')}
    solve: |
      o = one(list_orders(status='ready'))
      cancel_order(order_id=o.id)
      order_supplies(supply_id=o.supply_id, quantity=o.quantity, site_id=s.id)
  party_bag:
    ask: New bag from the party, with $c cans, $p plastic and no glass. Register it, earmark it for $d.name and drop it at $s.name.
    pick: {c: int 30..60, p: int 5..20, d: "ref drives where school_id in (1, 2, 4)", s: ref sites}
    solve: |
      b = pack_bag(cans=c, plastic=p, glass=0)
      dedicate_bag(bag_id=b.id, drive_id=d.id)
      drop_bag(bag_id=b.id, site_id=s.id)
  site_refunds:
    ask: What do the counted refunds come to for bags I left at $s.name?
    pick: {s: ref sites}
    answer: money
    solve: |
      ids = [b.id for b in list_bags(site_id=s.id)]
      answer(sum(c.refund for c in some([c for c in list_counts() if c.bag_id in ids])))
  garage_worth:
    ask: By my own tallies, what are the packed bags still at home worth?
    answer: money
    solve: answer(sum(b.cans + b.plastic + b.glass for b in some(list_bags(status='packed'))) * 0.1)
