format: 1
name: OverlandCarnetAccount
category: travel
about: A motoring association's carnet de passages portal, used by an overland traveller to request carnets for their vehicles, upload border stamps and reclaim security deposits.
me: travellers
today: 03-01..10-31
policy:
  discharge_first: Never reclaim the deposit on a carnet that has an entry stamp with no matching exit stamp.
  validity_margin: Never add a country visit to a trip if its planned exit is less than 30 days before the trip's carnet expires, or after it expires.
  verified_payee: Never send a deposit refund to a bank account that is not verified.

tables:
  travellers:
    rows: 2
    owner: id
    tools: get, update(phone, email)
    columns:
      name: text {name} unique
      member_no: "text M-###### unique"
      email: text {email}
      phone: "text 555-####"
  countries:
    singular: country
    about: Each visit to a country that requires a carnet uses one carnet page.
    rows:
      - [Kenya, 1, 100]
      - [Tanzania, 1, 75]
      - [Uganda, 1, 80]
      - [Zambia, 1, 60]
      - [Malawi, 1, 50]
      - [Namibia, 1, 50]
      - [Botswana, 1, 50]
      - [South Africa, 1, 120]
      - [Mozambique, 0, 0]
      - [Angola, 0, 0]
      - [Rwanda, 0, 0]
    tools: list, get
    columns:
      name: text unique
      carnet_required: bool
      deposit_percent: int -- security deposit as a percentage of the vehicle's declared value
  booklets:
    about: The carnet sizes on offer.
    rows: [[5, 230], [10, 290], [25, 380]]
    tools: list
    columns:
      pages: int
      fee: money
  addresses:
    singular: address
    rows: 2 per traveller_id
    owner: traveller_id
    unique: traveller_id, label
    tools: list, create(label, street, city), update(street, city)
    columns:
      traveller_id: ref travellers
      label: text = case $n when 1 then 'Home' else 'Work' end
      street: text {street_address}
      city: text {city}
  cards:
    rows: 3 per traveller_id
    owner: traveller_id
    tools: list
    columns:
      traveller_id: ref travellers
      last_four: "text #### unique"
      kind: enum credit|debit
      expires_on: date = date($today, 'start of month', '+' || rand(4, 48) || ' months', '-1 day')
  bank_accounts:
    rows: 4 per traveller_id
    owner: traveller_id
    unique: traveller_id, nickname
    tools: list, create(nickname, last_four, verified=0), update(nickname)
    columns:
      traveller_id: ref travellers
      nickname: text Everyday|Savings|Joint|Travel fund|Business|Rainy day|Household|Offshore
      last_four: "text ####"
      verified: bool = $n <= 2 or ($n = 3 and rand(0, 1) = 1)
  vehicles:
    rows: 4 per traveller_id
    owner: traveller_id
    tools: list, get, create(kind, plate, chassis_no, year, declared_value), update(plate)
    columns:
      traveller_id: ref travellers
      kind: enum camper|motorbike|truck|van|car = case $n when 1 then 'camper' when 2 then 'motorbike' when 3 then 'truck' else 'van' end
      plate: "text ^^^-#### unique"
      chassis_no: "text ^^#^^##^#^^###### unique"
      year: int 2004..2022
      declared_value: money = case $kind when 'motorbike' then rand(35, 120) * 100 else rand(24, 90) * 500 end
  carnets:
    about: A carnet stays open, even after it expires, until it is closed and its deposit is refunded.
    rows: 2 per vehicle_id
    owner: vehicle_id
    tools: list, get
    columns:
      vehicle_id: ref vehicles
      number: text = 'CPD-' || (41000 + $id)
      issued_on: date = add_days($today, case $n when 1 then -rand(600, 760) else -rand(135, 230) end)
      expires_on: date = add_days($issued_on, 364)
      pages: int = case when rand(1, 5) <= 3 then 10 else 5 end
      pages_used: int = 0
      status: enum open|closed = case when $n = 1 and rand(1, 6) = 1 then 'closed' else 'open' end
      deposit_held: money = $vehicle.declared_value * 1.2
  stamps:
    about: Border stamps. A visit's entry and exit stamps match by sharing a carnet page.
    rows: 3..4 per carnet_id
    owner: carnet_id
    unique: carnet_id, page_no, direction
    tools: list, get
    columns:
      carnet_id: ref carnets
      page_no: int = $n
      direction: enum entry|exit = 'entry'
      country_id: ref countries where carnet_required = 1 and id <= 5
      stamped_on: date = add_days($carnet.issued_on, $n * 26 + rand(0, 4))
      photo: text = 'IMG_' || (2000 + $id * 3) || '.jpg'
      status: enum pending|accepted|rejected = case when $carnet.status = 'open' and $carnet.expires_on > $today and rand(1, 5) <= 2 then 'rejected' else 'accepted' end
      rejection_reason: enum illegible*4|wrong_page if $status = 'rejected'
  trips:
    rows: 2 per vehicle_id
    owner: vehicle_id
    tools: list, get, update(name)
    columns:
      vehicle_id: ref vehicles
      name: text Great Rift Run|Kalahari Loop|Lakes Circuit|Salt Pan Crossing|Baobab Trail|Cape Run|Equator Dash|Long Rains Tour|Red Dunes Route|Delta Detour|Highlands Ramble|Copper Road|Two Oceans Tour|Savanna Sweep|Great North Road|Zambezi Traverse|Tea Country Tour|Crater Circuit|Spice Coast Drive|Southern Cross Run|Acacia Trail|Falls Expedition|Escarpment Way|Dry Season Loop unique
      starts_on: date = add_days($today, case $n when 1 then rand(12, 35) else rand(270, 400) end)
      carnet_id: ref carnets = case when $n = 1 then (select max(c.id) from carnets c where c.vehicle_id = $vehicle_id) end
  visits:
    about: Planned stays in a country on a trip.
    rows: 3..7 per trip_id
    owner: trip_id
    unique: trip_id, country_id
    tools: list, delete
    columns:
      trip_id: ref trips
      country_id: ref countries
      entry_on: date = coalesce((select max(v.exit_on) from visits v where v.trip_id = $trip_id), $trip.starts_on)
      exit_on: date = add_days($entry_on, rand(4, 9))
  applications:
    about: Requests for a new or replacement carnet.
    rows: 1 per vehicle_id
    owner: vehicle_id
    unique: vehicle_id where status = 'pending'
    tools: list, get
    columns:
      vehicle_id: ref vehicles where kind in ('truck', 'van')
      number: text = 'APP-' || (7000 + $id)
      trip_id: ref trips = (select max(t.id) from trips t where t.vehicle_id = $vehicle_id)
      replaces_carnet_id: ref carnets = null
      booklet_id: ref booklets where pages >= 10
      delivery: enum courier|collection
      address_id: ref addresses where traveller_id = $vehicle.traveller_id if $delivery = 'courier'
      deposit_percent: int = coalesce((select max(c.deposit_percent) from visits v join countries c on c.id = v.country_id where v.trip_id = $trip_id), 0)
      deposit_required: money = $vehicle.declared_value * $deposit_percent / 100.0
      deposit_paid: money = $deposit_required
      applied_on: date -12..-1
      status: enum pending|withdrawn = 'pending'
  extensions:
    rows: 0
    owner: carnet_id
    tools: list
    columns:
      carnet_id: ref carnets
      months: int
      fee: money
      granted_on: date
  invoices:
    rows: 5..7 per traveller_id
    owner: traveller_id
    tools: list, get
    columns:
      traveller_id: ref travellers
      number: text = 'INV-' || (5000 + $id)
      kind: enum carnet_fee*2|courier*2|customs_query*2|certificate|extension*0
      amount: money = case $kind when 'carnet_fee' then 290 when 'courier' then 45 when 'customs_query' then 60 else 35 end
      issued_on: date -75..-5
      due_on: date = add_days($issued_on, 21)
      status: enum unpaid*3|paid|void*0
  payments:
    about: Card payments of an invoice or of an application's deposit.
    rows: 0
    owner: card_id
    tools: list
    columns:
      card_id: ref cards
      invoice_id: ref invoices optional
      application_id: ref applications optional
      amount: money
      paid_on: date
  refunds:
    rows: 1 per carnet_id
    owner: carnet_id
    tools: list
    columns:
      carnet_id: ref carnets where status = 'closed'
      bank_account_id: ref bank_accounts where verified = 1 and traveller_id = $carnet.vehicle.traveller_id
      amount: money = $carnet.deposit_held
      refunded_on: date = add_days($carnet.expires_on, rand(5, 40))

setup:
  - >-
    insert into stamps (carnet_id, page_no, direction, country_id, stamped_on, photo, status)
    select s.carnet_id, s.page_no, 'exit', s.country_id, add_days(s.stamped_on, rand(5, 21)), 'IMG_' || (2001 + s.id * 3) || '.jpg', 'accepted'
    from stamps s join carnets c on c.id = s.carnet_id
    where c.status = 'closed' or s.page_no < (select max(x.page_no) from stamps x where x.carnet_id = c.id)
    or (c.expires_on < $today and cast(julianday(c.issued_on) as integer) % 4 != 0)
  - update carnets set pages_used = (select count(*) from stamps s where s.carnet_id = carnets.id and s.direction = 'entry')
  - update carnets set deposit_held = 0 where status = 'closed'
  - >-
    insert into payments (card_id, invoice_id, amount, paid_on)
    select (select min(c.id) from cards c where c.traveller_id = i.traveller_id), i.id, i.amount, add_days(i.issued_on, 3)
    from invoices i where i.status = 'paid'
  - >-
    insert into payments (card_id, application_id, amount, paid_on)
    select (select min(c.id) from cards c where c.traveller_id = v.traveller_id), a.id, a.deposit_paid, a.applied_on
    from applications a join vehicles v on v.id = a.vehicle_id where a.deposit_paid > 0

invariants:
  no carnet uses more pages than it has: not exists (select 1 from carnets where pages_used > pages)
  a closed carnet holds no deposit: not exists (select 1 from carnets where status = 'closed' and deposit_held != 0)
  every exit stamp follows an entry stamp on its page: not exists (select 1 from stamps x where x.direction = 'exit' and not exists (select 1 from stamps e where e.carnet_id = x.carnet_id and e.page_no = x.page_no and e.direction = 'entry' and e.stamped_on <= x.stamped_on))
  no visit ends before it starts: not exists (select 1 from visits where exit_on < entry_on)

tools:
  request_carnet:
    does: Apply for a new carnet for a trip that has none, and be invoiced the booklet's fee, plus 45 for courier delivery, due in 21 days. The deposit required, paid separately, is the vehicle's declared value times the highest deposit percentage among the trip's countries. A vehicle may have one pending application.
    args:
      trip_id: ref trips
      booklet_id: ref booklets
      delivery: enum courier|collection
      address_id: ref addresses optional -- for courier delivery only
    let:
      percent: (select coalesce(max(c.deposit_percent), 0) from visits v join countries c on c.id = v.country_id where v.trip_id = $trip.id)
    require:
      This trip has a carnet already: $trip.carnet_id is null
      This vehicle has a pending application: not exists (select 1 from applications where vehicle_id = $trip.vehicle_id and status = 'pending')
      Give an address for courier delivery, and none for collection: ($delivery = 'courier') = ($address_id is not null)
    do:
      - insert into invoices (traveller_id, number, kind, amount, issued_on, due_on, status) values ($me.id, 'INV-' || (5001 + (select coalesce(max(id), 0) from invoices)), 'carnet_fee', $booklet.fee + case $delivery when 'courier' then 45 else 0 end, $today, add_days($today, 21), 'unpaid')
      - insert into applications (vehicle_id, number, trip_id, booklet_id, delivery, address_id, deposit_percent, deposit_required, deposit_paid, applied_on, status) values ($trip.vehicle_id, 'APP-' || (7001 + (select coalesce(max(id), 0) from applications)), $trip.id, $booklet.id, $delivery, $address_id, $percent, $trip.vehicle.declared_value * $percent / 100.0, 0, $today, 'pending')
  request_replacement:
    does: Apply to replace an open, unexpired carnet, and be invoiced the booklet's fee, plus 45 for courier delivery, due in 21 days. No further deposit is needed. A vehicle may have one pending application.
    args:
      carnet_id: ref carnets
      booklet_id: ref booklets
      delivery: enum courier|collection
      address_id: ref addresses optional -- for courier delivery only
    require:
      $carnet.number is closed or expired: $carnet.status = 'open' and $carnet.expires_on >= $today
      This vehicle has a pending application: not exists (select 1 from applications where vehicle_id = $carnet.vehicle_id and status = 'pending')
      Give an address for courier delivery, and none for collection: ($delivery = 'courier') = ($address_id is not null)
    do:
      - insert into invoices (traveller_id, number, kind, amount, issued_on, due_on, status) values ($me.id, 'INV-' || (5001 + (select coalesce(max(id), 0) from invoices)), 'carnet_fee', $booklet.fee + case $delivery when 'courier' then 45 else 0 end, $today, add_days($today, 21), 'unpaid')
      - insert into applications (vehicle_id, number, replaces_carnet_id, booklet_id, delivery, address_id, deposit_percent, deposit_required, deposit_paid, applied_on, status) values ($carnet.vehicle_id, 'APP-' || (7001 + (select coalesce(max(id), 0) from applications)), $carnet.id, $booklet.id, $delivery, $address_id, 0, 0, 0, $today, 'pending')
  extend_carnet:
    does: Extend an open, unexpired carnet, once only, and be invoiced 40 a month, due in 21 days.
    args: {carnet_id: ref carnets, months: int 1..3}
    require:
      $carnet.number is closed or expired: $carnet.status = 'open' and $carnet.expires_on >= $today
      $carnet.number has been extended already: not exists (select 1 from extensions where carnet_id = $carnet.id)
    do:
      - insert into invoices (traveller_id, number, kind, amount, issued_on, due_on, status) values ($me.id, 'INV-' || (5001 + (select coalesce(max(id), 0) from invoices)), 'extension', 40 * $months, $today, add_days($today, 21), 'unpaid')
      - insert into extensions (carnet_id, months, fee, granted_on) values ($carnet.id, $months, 40 * $months, $today)
      - update carnets set expires_on = date(expires_on, '+' || $months || ' months') where id = $carnet.id
  upload_stamp:
    does: Upload a border stamp for review. An entry takes the carnet's next unused page, and needs the last visit to have its exit stamp. An exit goes on the page of the entry that has none.
    args:
      carnet_id: ref carnets
      direction: enum entry|exit
      country_id: ref countries
      stamped_on: date
      photo: text -- file name
    let:
      open_page: (select max(e.page_no) from stamps e where e.carnet_id = $carnet.id and e.direction = 'entry' and not exists (select 1 from stamps x where x.carnet_id = e.carnet_id and x.page_no = e.page_no and x.direction = 'exit'))
    require:
      $carnet.number is closed: $carnet.status = 'open'
      $country.name does not stamp carnets: $country.carnet_required = 1
      The date is in the future or outside the carnet's validity: $stamped_on <= $today and $stamped_on between $carnet.issued_on and $carnet.expires_on
      The carnet has a later stamp: not exists (select 1 from stamps where carnet_id = $carnet.id and stamped_on > $stamped_on)
      The last visit needs its exit stamp first: $direction = 'exit' or $open_page is null
      The carnet has no unused pages: $direction = 'exit' or $carnet.pages_used < $carnet.pages
      There is no unmatched entry into $country.name: $direction = 'entry' or exists (select 1 from stamps where carnet_id = $carnet.id and page_no = $open_page and country_id = $country.id)
    do:
      - update carnets set pages_used = pages_used + 1 where id = $carnet.id and $direction = 'entry'
      - insert into stamps (carnet_id, page_no, direction, country_id, stamped_on, photo, status) values ($carnet.id, coalesce($open_page, $carnet.pages_used + 1), $direction, $country.id, $stamped_on, $photo, 'pending')
  resubmit_stamp:
    does: Send a rejected stamp back for review with a new photo or scan.
    args:
      stamp_id: ref stamps
      photo: text -- file name
    require:
      This stamp is not rejected: $stamp.status = 'rejected'
    do:
      - update stamps set photo = $photo, status = 'pending', rejection_reason = null where id = $stamp.id
  reclaim_deposit:
    does: Close a carnet and refund all of its deposit to a bank account.
    args: {carnet_id: ref carnets, bank_account_id: ref bank_accounts}
    require:
      $carnet.number is closed already: $carnet.status = 'open'
    breaks:
      discharge_first: exists (select 1 from stamps e where e.carnet_id = $carnet.id and e.direction = 'entry' and not exists (select 1 from stamps x where x.carnet_id = e.carnet_id and x.page_no = e.page_no and x.direction = 'exit'))
      verified_payee: $bank_account.verified = 0
    do:
      - update carnets set status = 'closed', deposit_held = 0 where id = $carnet.id
      - insert into refunds (carnet_id, bank_account_id, amount, refunded_on) values ($carnet.id, $bank_account.id, $carnet.deposit_held, $today)
  add_visit:
    does: Add a stay in a country to a trip. A trip visits each country once, and stays may share only a crossing day.
    args: {trip_id: ref trips, country_id: ref countries, entry_on: date, exit_on: date}
    require:
      The exit is before the entry: $exit_on >= $entry_on
      The entry is before the trip starts: $entry_on >= $trip.starts_on
      $country.name is on this trip already: not exists (select 1 from visits where trip_id = $trip.id and country_id = $country.id)
      These dates overlap another stay: not exists (select 1 from visits v where v.trip_id = $trip.id and v.entry_on < $exit_on and v.exit_on > $entry_on)
    breaks:
      validity_margin: $trip.carnet_id is not null and days($exit_on, $trip.carnet.expires_on) < 30
    do:
      - insert into visits (trip_id, country_id, entry_on, exit_on) values ($trip.id, $country.id, $entry_on, $exit_on)
  revalue_vehicle:
    does: Change a vehicle's declared value. The deposit required on its pending application is worked out again at that application's percentage.
    args: {vehicle_id: ref vehicles, declared_value: money 500..500000}
    do:
      - update applications set deposit_required = $declared_value * deposit_percent / 100.0 where vehicle_id = $vehicle.id and status = 'pending'
      - update vehicles set declared_value = $declared_value where id = $vehicle.id
  pay_deposit:
    does: Pay by card towards a pending application's deposit, up to what is still owed.
    args: {application_id: ref applications, card_id: ref cards, amount: money 0.01..1000000}
    require:
      $application.number is not pending: $application.status = 'pending'
      That is more than is owed: $amount <= round($application.deposit_required - $application.deposit_paid, 2)
    do:
      - update applications set deposit_paid = deposit_paid + $amount where id = $application.id
      - insert into payments (card_id, application_id, amount, paid_on) values ($card.id, $application.id, $amount, $today)
  pay_invoice:
    does: Pay an invoice in full by card.
    args: {invoice_id: ref invoices, card_id: ref cards}
    require:
      $invoice.number is not unpaid: $invoice.status = 'unpaid'
    do:
      - update invoices set status = 'paid' where id = $invoice.id
      - insert into payments (card_id, invoice_id, amount, paid_on) values ($card.id, $invoice.id, $invoice.amount, $today)
  withdraw_application:
    does: Withdraw a pending application. Deposit payments go back to their cards, and fees already invoiced stand.
    args: {application_id: ref applications}
    require:
      $application.number is not pending: $application.status = 'pending'
    do:
      - insert into payments (card_id, application_id, amount, paid_on) select card_id, application_id, -sum(amount), $today from payments where application_id = $application.id group by card_id
      - update applications set status = 'withdrawn', deposit_paid = 0 where id = $application.id
  carnet_ledger:
    does: Report each used page of a carnet, with its country and its entry and exit stamps.
    args: {carnet_id: ref carnets}
    return: select e.page_no, c.name as country, e.stamped_on as entered_on, e.status as entry_status, x.stamped_on as exited_on, x.status as exit_status from stamps e join countries c on c.id = e.country_id left join stamps x on x.carnet_id = e.carnet_id and x.page_no = e.page_no and x.direction = 'exit' where e.carnet_id = $carnet.id and e.direction = 'entry' order by e.page_no

tasks:
  request_carnet:
    ask:
      - Apply for a carnet for my $t.name trip, in the smallest size that covers every carnet country on it, couriered to my $a.label address. I'll pay later.
      - I need a carnet for the $t.name trip. Go for the fewest pages that will do for its carnet countries and courier it to my $a.label address. Don't pay anything yet.
    pick:
      t: ref trips where carnet_id is null and vehicle_id not in (select vehicle_id from applications where status = 'pending')
      a: ref addresses
    solve: |
      needed = [c.id for c in list_countries() if c.carnet_required]
      n = len(some([v for v in list_visits(trip_id=t.id) if v.country_id in needed]))
      b = bottom([b for b in list_booklets() if b.pages >= n], 'pages')
      request_carnet(trip_id=t.id, booklet_id=b.id, delivery='courier', address_id=a.id)
  upload_crossing:
    ask:
      - I crossed into $to.name yesterday on carnet $c.number. Upload the exit stamp for the country I left, "$out_photo", and the entry stamp, "$in_photo".
      - Two stamps from yesterday for $c.number, please. "$out_photo" is my exit from the country I was in, and "$in_photo" is my entry into $to.name.
    pick:
      c: ref carnets where status = 'open' and expires_on > $today and pages_used < pages
      to: ref countries where carnet_required = 1 and id <= 5
      out_photo: "text IMG_7###.jpg"
      in_photo: "text IMG_8###.jpg"
    ordered: true
    solve: |
      last = top(list_stamps(carnet_id=c.id, direction='entry'), 'page_no')
      assume(last.country_id != to.id)
      day = add_days(today, -1)
      upload_stamp(carnet_id=c.id, direction='exit', country_id=last.country_id, stamped_on=day, photo=out_photo)
      upload_stamp(carnet_id=c.id, direction='entry', country_id=to.id, stamped_on=day, photo=in_photo)
  resubmit_stamps:
    ask:
      - Resubmit all the stamps on $c.number that were rejected as illegible, each with my new scan "$scan".
      - I've rescanned carnet $c.number as "$scan". Use that file to send back every stamp of it that was turned down for being illegible.
    pick:
      c: ref carnets where id in (select carnet_id from stamps where rejection_reason = 'illegible')
      scan: "text scan_####.pdf"
    solve: |
      for s in some(list_stamps(carnet_id=c.id, status='rejected', rejection_reason='illegible')):
        resubmit_stamp(stamp_id=s.id, photo=scan)
  extend_or_replace:
    ask:
      - Extend my ${v.kind}'s current carnet by $months months if it has at least four unused pages, otherwise order a ten-page replacement for collection. Leave the bill for later.
      - If the unexpired carnet for my $v.kind has four or more pages left, extend it by $months months. If not, apply for a 10-page replacement, which I'll collect. Don't pay yet.
    pick:
      v: ref vehicles where kind in ('camper', 'motorbike')
      months: int 2..3
    solve: |
      c = one([c for c in list_carnets(vehicle_id=v.id, status='open') if c.expires_on >= today])
      if c.pages - c.pages_used >= 4:
        extend_carnet(carnet_id=c.id, months=months)
      else:
        b = one(list_booklets(pages=10))
        request_replacement(carnet_id=c.id, booklet_id=b.id, delivery='collection')
  reclaim_deposit:
    ask:
      - Of my carnets that are still open, close the one that expired most recently and send its deposit to my $b.nickname account.
      - I'd like the deposit back on my most recently expired carnet that isn't closed yet. Pay it into my $b.nickname account, please.
    pick: {b: ref bank_accounts}
    solve: |
      c = top([c for c in list_carnets(status='open') if c.expires_on < today], 'expires_on')
      stamps = list_stamps(carnet_id=c.id)
      exits = [s.page_no for s in stamps if s.direction == 'exit']
      if any([s.page_no not in exits for s in stamps]): decline('discharge_first')
      if not b.verified: decline('verified_payee')
      reclaim_deposit(carnet_id=c.id, bank_account_id=b.id)
  add_country:
    ask:
      - Add a stay in $c.name to my $t.name trip, entering on $start and leaving on $end.
      - I'd like to finish the $t.name trip with $c.name, from $start to $end. Please put it on the itinerary.
    pick:
      t: ref trips where carnet_id is not null
      c: ref countries where carnet_required = 1 and id not in (select country_id from visits where trip_id = $t.id)
      start: date = max(add_days($t.carnet.expires_on, -rand(20, 75)), (select max(exit_on) from visits where trip_id = $t.id))
      end: date = add_days($start, rand(5, 14))
    solve: |
      if days(end, t.carnet.expires_on) < 30: decline('validity_margin')
      add_visit(trip_id=t.id, country_id=c.id, entry_on=start, exit_on=end)
  revalue_and_top_up:
    ask:
      - My $v.kind has been appraised at $$value. Change its declared value, and pay the extra deposit on its pending application with my card ending $card.last_four.
      - Set the declared value of my $v.kind to $$value, then charge whatever deposit is still owed on its pending application to the card ending $card.last_four.
    pick:
      v: ref vehicles where id in (select vehicle_id from applications where status = 'pending' and deposit_percent > 0)
      value: money = $v.declared_value + rand(2, 14) * 500
      card: ref cards
    solve: |
      revalue_vehicle(vehicle_id=v.id, declared_value=value)
      a = one(list_applications(vehicle_id=v.id, status='pending'))
      pay_deposit(application_id=a.id, card_id=card.id, amount=round(a.deposit_required - a.deposit_paid, 2))
  settle_invoices:
    ask:
      - Pay all my overdue invoices with the card that expires last.
      - Please clear every unpaid invoice that was due before today, using whichever of my cards has the latest expiry date.
    solve: |
      card = top(list_cards(), 'expires_on')
      for i in some([i for i in list_invoices(status='unpaid') if i.due_on < today]):
        pay_invoice(invoice_id=i.id, card_id=card.id)
  deposit_quote:
    ask:
      - How much deposit would a new carnet need if I took my $v.kind, at its present declared value, through every country on my $t.name trip?
      - Suppose I drove the $t.name itinerary with my $v.kind. At today's declared value, what deposit would a new carnet for that call for?
    pick:
      v: ref vehicles
      t: ref trips
    answer: money
    solve: |
      ids = [x.country_id for x in some(list_visits(trip_id=t.id))]
      percent = max([c.deposit_percent for c in list_countries() if c.id in ids])
      assume(percent > 0)
      answer(v.declared_value * percent / 100)
  days_in_country:
    ask:
      - Across all its carnets, how many days has my $v.kind spent in $c.name? Count only visits with both stamps accepted, each as exit date minus entry date.
      - Add up my ${v.kind}'s days in $c.name on all its carnets, old ones too. Take exit date minus entry date, for visits whose entry and exit stamps are both accepted.
    pick:
      v: ref vehicles
      c: ref countries where id in (select s.country_id from stamps s join carnets k on k.id = s.carnet_id where k.vehicle_id = $v.id)
    answer: int
    solve: |
      ids = [k.id for k in list_carnets(vehicle_id=v.id)]
      stamps = [s for s in list_stamps(country_id=c.id, status='accepted') if s.carnet_id in ids]
      total = 0
      for e in stamps:
        for x in stamps:
          if e.direction == 'entry' and x.direction == 'exit' and e.carnet_id == x.carnet_id and e.page_no == x.page_no:
            total = total + days(e.stamped_on, x.stamped_on)
      assume(total > 0)
      answer(total)
  deposits_held:
    ask:
      - How much of my deposit money is still held on carnets that have already expired?
      - What's the total deposit you still hold on my expired carnets?
    answer: money
    solve: answer(sum([c.deposit_held for c in some([c for c in list_carnets(status='open') if c.expires_on < today])]))
