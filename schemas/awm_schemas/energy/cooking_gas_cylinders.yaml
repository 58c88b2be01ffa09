name: CookingGasCylinders
category: energy
about: An Indian cooking gas app, used by a householder who looks after her family's LPG connections. Amounts are in rupees, and the subsidy year starts on 1 April.
me: customers
today: 12-01..03-10
policy:
  refill_gap: Don't book a refill on a connection fewer than 15 days after its last delivery.
  open_leak: Don't book a refill on a connection, or transfer it, while it has an open leak complaint.
  overdue_inspection: Don't add a second cylinder to a connection whose inspection_due date is before today.

tables:
  customers:
    rows: 2
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Meena Kulkarni|Lakshmi Raghavan|Farida Shaikh|Sunita Pawar|Anjali Deshmukh|Harpreet Sandhu unique
      mobile: "text 55501 #####"
      wallet: money 200..1400 step 10
  bank_accounts:
    rows: 2..3 per customer_id
    owner: customer_id
    unique: customer_id, bank
    tools: list, create(bank, last_digits), delete
    columns:
      customer_id: ref customers
      bank: text Sahyadri Gramin Bank|Godavari Cooperative Bank|Deccan Mahila Bank|Konkan Savings Bank
      last_digits: "text ####"
  towns:
    rows: [[Pune], [Nashik], [Satara], [Kolhapur]]
    tools: list
    columns:
      name: text unique
      refill_price: money 840..930 step 0.5 -- one 14.2 kg cylinder
      subsidy: money 180..300 step 10 -- per subsidised refill
  distributors:
    rows: 3 per town_id
    tools: list, get
    columns:
      town_id: ref towns
      name: text Annapurna Gas Agency|Jyoti Gas Service|Sai Kripa Gas|Mauli Gas Agency|Navdeep Gas|Pragati Gas Service|Sangam Gas|Tulsi Gas Agency|Kaveri Gas|Shivneri Gas|Ekta Gas Service|Prabhat Gas|Usha Gas Agency|Vasant Gas unique
      rating: real 2.8..4.9
      delivery_days: int 1..6
      accepting_transfers: bool 75%
  connections:
    rows: 4 per customer_id
    owner: customer_id
    unique: customer_id, label
    tools: list, get, update(label, bank_account_id)
    columns:
      customer_id: ref customers
      label: text Home|Aai's house|Village house|Daughter's flat|In-laws' house|Son's flat
      consumer_number: text 70######## unique
      distributor_id: ref distributors
      address: text Plot 1#, Shanti Nagar|Flat 2##, Gulmohar Society|House 4#, Station Road|Plot 7#, Vidya Colony
      cylinders: int = case when $n = 2 then 2 else 1 end
      bank_account_id: ref bank_accounts where customer_id = $customer_id -- receives the subsidy
      inspection_due: date -150..240
      last_delivery: date = add_days($today, -rand(5, 34))
      quota_left: int = 12 -- subsidised refills left of this year's 12
  refills:
    rows: 5..8 per connection_id
    owner: connection_id
    tools: list, get
    columns:
      connection_id: ref connections
      status: enum booked|delivered|cancelled = case when $n = 1 and $connection_id % 4 = 2 then 'booked' else 'delivered' end
      delivery_on: date = case when $status = 'booked' then add_days($today, rand(1, 3)) else coalesce((select add_days(min(delivery_on), -rand(22, 29)) from refills where connection_id = $connection_id and status = 'delivered'), $connection.last_delivery) end
      price: money = $connection.distributor.town.refill_price
      payment: enum wallet|cash
      subsidy: money = $connection.distributor.town.subsidy
      subsidy_status: enum none|pending|credited|failed = case when $status = 'booked' then 'pending' when rand(1, 7) = 1 then 'failed' else 'credited' end
      stars: int 2..5 if $status = 'delivered' and $n > 1
  complaints:
    rows: 1..2 per connection_id
    owner: connection_id
    tools: list, create(connection_id, kind, details, raised_on=today, status='open')
    columns:
      connection_id: ref connections
      kind: enum leak*2|underweight|late_delivery|overcharged
      details: note Please look into this|Told the delivery man too optional
      raised_on: date -9..-1
      status: enum open|resolved*2
  mechanic_slots:
    rows: 3 per distributor_id
    unique: distributor_id, day, period
    tools: list
    columns:
      distributor_id: ref distributors where id in (select distributor_id from connections)
      day: date 1..12
      period: enum morning|afternoon
      free: bool 80%
  inspections:
    rows: 0
    owner: connection_id
    tools: list
    columns:
      connection_id: ref connections
      mechanic_slot_id: ref mechanic_slots
      fee: money
  accessories:
    rows: [[Safety hose, 190], [Pressure regulator, 250], [Gas lighter, 120], [Cylinder trolley, 340], [Flame-proof apron, 410]]
    singular: accessory
    tools: list
    columns: {name: text unique, price: money}
  accessory_orders:
    rows: 1 per connection_id
    owner: connection_id
    tools: list
    columns:
      connection_id: ref connections where id % 2 = 1
      accessory_id: ref accessories
      quantity: int 1..2
      ordered_on: date -200..-10
  transfers:
    rows: 0
    owner: connection_id
    tools: list
    columns:
      connection_id: ref connections
      from_distributor_id: ref distributors
      to_distributor_id: ref distributors
      fee: money
  top_ups:
    rows: 1..2 per customer_id
    owner: customer_id
    tools: list
    columns:
      customer_id: ref customers
      amount: money 500..2000 step 100
      method: enum upi*3|card
      made_on: date -90..-2

setup:
  - update connections set quota_left = 12 - (select count(*) from refills where connection_id = connections.id)

invariants:
  the wallet is never negative: not exists (select 1 from customers where wallet < 0)
  the quota follows the refills: not exists (select 1 from connections c where quota_left < 0 or quota_left != 12 - (select count(*) from refills where connection_id = c.id and subsidy_status != 'none'))
  one refill is on its way at most: not exists (select 1 from refills where status = 'booked' group by connection_id having count(*) > 1)
  a connection has one or two cylinders: not exists (select 1 from connections where cylinders not in (1, 2))

tools:
  book_refill:
    does: Book one cylinder at the refill price of the distributor's town, due after its delivery_days. Paid now from the wallet, or in cash at the door. Uses one of the quota, if any is left. One booking at a time per connection.
    args: {connection_id: ref connections, payment: enum wallet|cash}
    let:
      price: $connection.distributor.town.refill_price
    require:
      A refill is booked already: not exists (select 1 from refills where connection_id = $connection.id and status = 'booked')
      The wallet holds only $me.wallet: $payment = 'cash' or $me.wallet >= $price
    breaks:
      refill_gap: days($connection.last_delivery, $today) < 15
      open_leak: exists (select 1 from complaints where connection_id = $connection.id and kind = 'leak' and status = 'open')
    do:
      - update customers set wallet = wallet - $price where id = $me.id and $payment = 'wallet'
      - update connections set quota_left = max(0, quota_left - 1) where id = $connection.id
      - insert into refills (connection_id, status, delivery_on, price, payment, subsidy, subsidy_status) values ($connection.id, 'booked', add_days($today, $connection.distributor.delivery_days), $price, $payment, case when $connection.quota_left > 0 then $connection.distributor.town.subsidy else 0 end, case when $connection.quota_left > 0 then 'pending' else 'none' end)
  cancel_refill:
    does: Cancel a booked refill. Its quota comes back, and so does a wallet payment.
    args: {refill_id: ref refills}
    require:
      The refill is $refill.status: $refill.status = 'booked'
    do:
      - update customers set wallet = wallet + $refill.price where id = $me.id and $refill.payment = 'wallet'
      - update connections set quota_left = quota_left + 1 where id = $refill.connection_id and $refill.subsidy_status != 'none'
      - update refills set status = 'cancelled', subsidy = 0, subsidy_status = 'none' where id = $refill.id
  rate_delivery:
    does: Rate a delivered refill, once.
    args: {refill_id: ref refills, stars: int 1..5}
    require:
      Only an unrated, delivered refill can be rated: $refill.status = 'delivered' and $refill.stars is null
    do: update refills set stars = $stars where id = $refill.id
  retry_subsidy:
    does: Send a failed subsidy again, to the connection's bank account. It becomes pending.
    args: {refill_id: ref refills}
    require:
      The subsidy is $refill.subsidy_status: $refill.subsidy_status = 'failed'
    do: update refills set subsidy_status = 'pending' where id = $refill.id
  top_up_wallet:
    does: Add money to the wallet.
    args: {amount: money 0.5..20000, method: enum upi|card}
    do:
      - update customers set wallet = wallet + $amount where id = $me.id
      - insert into top_ups (customer_id, amount, method, made_on) values ($me.id, $amount, $method, $today)
  transfer_connection:
    does: Move a connection to another distributor, with a new address if given. Free within a town; otherwise 118 from the wallet. No refill may be booked on it.
    args: {connection_id: ref connections, distributor_id: ref distributors, new_address: text optional}
    let:
      fee: case when $distributor.town_id = $connection.distributor.town_id then 0 else 118 end
    require:
      The connection is with $distributor.name already: $distributor.id != $connection.distributor_id
      $distributor.name is not accepting transfers: $distributor.accepting_transfers
      A refill is booked on this connection: not exists (select 1 from refills where connection_id = $connection.id and status = 'booked')
      Another town needs a new address: $fee = 0 or $new_address is not null
      The wallet holds only $me.wallet: $me.wallet >= $fee
    breaks:
      open_leak: exists (select 1 from complaints where connection_id = $connection.id and kind = 'leak' and status = 'open')
    do:
      - update customers set wallet = wallet - $fee where id = $me.id
      - insert into transfers (connection_id, from_distributor_id, to_distributor_id, fee) values ($connection.id, $connection.distributor_id, $distributor.id, $fee)
      - update connections set distributor_id = $distributor.id, address = coalesce($new_address, address) where id = $connection.id
  add_second_cylinder:
    does: Add a second cylinder to a connection, for a deposit of 2200 from the wallet.
    args: {connection_id: ref connections}
    require:
      The connection has two cylinders: $connection.cylinders = 1
      The wallet holds only $me.wallet: $me.wallet >= 2200
    breaks:
      overdue_inspection: $connection.inspection_due < $today
    do:
      - update customers set wallet = wallet - 2200 where id = $me.id
      - update connections set cylinders = 2 where id = $connection.id
  book_inspection:
    does: Book a safety inspection in a free slot of the connection's own distributor. The 236 fee is paid to the mechanic, and inspection_due moves only after the visit.
    args: {connection_id: ref connections, mechanic_slot_id: ref mechanic_slots}
    require:
      That slot is another distributor's: $mechanic_slot.distributor_id = $connection.distributor_id
      That slot is taken: $mechanic_slot.free
      An inspection is booked already: not exists (select 1 from inspections where connection_id = $connection.id)
    do:
      - update mechanic_slots set free = 0 where id = $mechanic_slot.id
      - insert into inspections (connection_id, mechanic_slot_id, fee) values ($connection.id, $mechanic_slot.id, 236)
  order_accessory:
    does: Order an accessory to a connection's address, paid from the wallet.
    args: {connection_id: ref connections, accessory_id: ref accessories, quantity: int 1..5}
    require:
      The wallet holds only $me.wallet: $me.wallet >= $accessory.price * $quantity
    do:
      - update customers set wallet = wallet - $accessory.price * $quantity where id = $me.id
      - insert into accessory_orders (connection_id, accessory_id, quantity, ordered_on) values ($connection.id, $accessory.id, $quantity, $today)
  close_complaint:
    does: Confirm that an open complaint has been resolved.
    args: {complaint_id: ref complaints}
    require:
      The complaint is resolved already: $complaint.status = 'open'
    do: update complaints set status = 'resolved' where id = $complaint.id

tasks:
  gas_is_low:
    ask:
      - Gas is about to finish at $c.label. Book a refill, from the wallet if it covers the price, otherwise cash.
      - Kindly book one cylinder for the $c.label connection. Use my wallet if there's enough in it; if not, we'll pay cash at the door.
    pick:
      c: ref connections where id not in (select connection_id from refills where status = 'booked')
    solve: |
      if days(c.last_delivery, today) < 15: decline('refill_gap')
      if list_complaints(connection_id=c.id, kind='leak', status='open'): decline('open_leak')
      book_refill(connection_id=c.id, payment='wallet' if me.wallet >= c.distributor.town.refill_price else 'cash')
  spare_cylinder:
    ask:
      - I want a second cylinder at $c.label. Top up by UPI with exactly what the wallet lacks for the deposit, and arrange it.
      - Make $c.label a double-cylinder connection, please. Whatever the wallet is short by, add just that much by UPI.
    pick: {c: ref connections where cylinders = 1}
    solve: |
      if c.inspection_due < today: decline('overdue_inspection')
      assume(me.wallet < 2200)
      top_up_wallet(amount=2200 - me.wallet, method='upi')
      add_second_cylinder(connection_id=c.id)
  shifting_house:
    ask:
      - The $c.label connection is shifting to $t.name, at "$address". Transfer it to the best-rated distributor there that takes transfers, cancelling any refill on the way.
      - New address for $c.label is "$address" in $t.name. Cancel its booked refill if there is one, and move it to the highest-rated agency in that town that's accepting transfers.
    pick:
      c: ref connections where id not in (select connection_id from complaints where kind = 'leak' and status = 'open')
      t: ref towns where id != $c.distributor.town_id
      address: text Flat 3##, Sahakar Residency|Plot 5#, Ganesh Nagar|House 2#, Mill Road
    solve: |
      d = top(list_distributors(town_id=t.id, accepting_transfers=True), 'rating')
      for r in list_refills(connection_id=c.id, status='booked'):
        cancel_refill(refill_id=r.id)
      transfer_connection(connection_id=c.id, distributor_id=d.id, new_address=address)
  faster_agency:
    ask: Deliveries to $c.label take too long. Port it to the quickest agency in the same town that accepts transfers. The address stays as it is.
    pick:
      c: ref connections where id not in (select connection_id from refills where status = 'booked')
    solve: |
      d = bottom(list_distributors(town_id=c.distributor.town_id, accepting_transfers=True), 'delivery_days')
      assume(d.delivery_days < c.distributor.delivery_days)
      if list_complaints(connection_id=c.id, kind='leak', status='open'): decline('open_leak')
      transfer_connection(connection_id=c.id, distributor_id=d.id)
  subsidy_bounced:
    ask:
      - The subsidy for $c.label keeps bouncing. Link that connection to my $b.bank account and resend all its failed subsidies.
      - Switch the $c.label subsidy over to $b.bank, then retry each one that failed on that connection.
    pick:
      c: ref connections where id in (select connection_id from refills where subsidy_status = 'failed')
      b: ref bank_accounts where id != $c.bank_account_id
    solve: |
      update_connection(connection_id=c.id, bank_account_id=b.id)
      for r in list_refills(connection_id=c.id, subsidy_status='failed'):
        retry_subsidy(refill_id=r.id)
  closed_account:
    ask:
      - I've closed my $old.bank account. Point whichever connections used it to $to.bank and remove it from the app.
      - Delete $old.bank from my accounts; any subsidy going there should go to $to.bank from now on.
    pick:
      old: ref bank_accounts where id in (select bank_account_id from connections)
      to: ref bank_accounts where id != $old.id
    solve: |
      for c in list_connections(bank_account_id=old.id):
        update_connection(connection_id=c.id, bank_account_id=to.id)
      delete_bank_account(bank_account_id=old.id)
  safety_round:
    ask:
      - Whichever connection is most overdue for inspection, book it the earliest free mechanic visit and send one new safety hose there.
      - Order one safety hose for the connection whose inspection lapsed longest ago, and get it the first mechanic slot available.
    solve: |
      c = bottom([c for c in list_connections() if c.inspection_due < today], 'inspection_due')
      s = bottom(list_mechanic_slots(distributor_id=c.distributor_id, free=True), lambda s: (s.day, s.period != 'morning'))
      book_inspection(connection_id=c.id, mechanic_slot_id=s.id)
      order_accessory(connection_id=c.id, accessory_id=one(list_accessories(name='Safety hose')).id, quantity=1)
  light_cylinder:
    ask:
      - The last cylinder delivered to $c.label was underweight. Rate that delivery $n out of 5 and lodge a fresh complaint.
      - Give the most recent delivery at $c.label $n out of 5, and raise a new complaint that the cylinder was underweight.
    pick:
      c: ref connections where id not in (select connection_id from complaints where kind = 'underweight')
      n: int 1..2
    solve: |
      r = top(list_refills(connection_id=c.id, status='delivered'), 'delivery_on')
      rate_delivery(refill_id=r.id, stars=n)
      create_complaint(connection_id=c.id, kind='underweight')
  subsidy_received:
    ask:
      - How much subsidy has actually been credited for $c.label this subsidy year?
      - Total up the subsidy that has really reached the bank for the $c.label connection since 1 April.
    pick: {c: ref connections}
    answer: money
    solve: answer(sum(r.subsidy for r in some(list_refills(connection_id=c.id, subsidy_status='credited'))))
  quota_worth:
    ask: If I used up all the remaining quota on $c.label at today's rate, how much more subsidy would that bring? Leave out anything already booked.
    pick: {c: ref connections}
    answer: money
    solve: answer(c.quota_left * c.distributor.town.subsidy)
