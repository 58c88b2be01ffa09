name: LunchboxRelay
category: logistics
about: The register of a Mumbai dabbawala group, used by its mukadam for lid codes, train crates, substitute carriers and monthly dues. Money is in rupees.
me: mukadams
today: 01-10..05-20
policy:
  rail_pass: Never put a carrier in charge of a crate if his luggage pass expired before today.
  late_crate: Never move a dabba to a crate that arrives later than its building's lunch cutoff.
  dues: Never resume a paused dabba whose customer owes more than Rs 2,000.
tables:
  mukadams:
    rows: [[Raghunath Thorve]]
    tools: get
    columns: {name: text}
  stations:
    rows: [[Churchgate, '1', 1200], [Lower Parel, '7', 1100], [Dadar, '9', 1000]]
    tools: list, get, update(monthly_fee)
    columns: {name: text unique, mark: text -- painted on lids, monthly_fee: money}
  localities:
    rows: [[Lokhandwala, LK], [Versova, VS], [Marol, MR], [Chakala, CK]]
    tools: list
    columns: {name: text unique, mark: text}
  buildings:
    rows: [[Samudra Bhavan, SB, 1, '12:30'], [Nilgiri Chambers, NC, 1, '12:00'], [Girni Compound, GC, 2, '12:30'], [Tarangan Towers, TT, 2, '11:45'], [Kesari House, KH, 3, '12:15'], [Parijat Plaza, PP, 3, '11:30']]
    tools: list, get
    columns: {name: text unique, mark: text, station_id: ref stations, cutoff: text -- latest arrival at the station}
  carriers:
    rows: 10
    fixed: true
    tools: list, get, update(pass_expires)
    columns:
      name: text Dnyaneshwar Kale|Sopan Mare|Vitthal Sawant|Baban Jadhav|Kiran Gavande|Shankar Pingle|Tukaram Bacche|Eknath Botre|Ganpat Karvande|Rohidas Dhumal|Namdev Kadam unique
      pass_expires: date = case when $n in (8, 10) then add_days($today, -rand(1, 15)) else add_days($today, rand(6, 85)) end
      max_pickups: int 26..32
      advance: money 0..3000 step 500 -- owed to the group
  crates:
    rows: [[C1, 1, '10:34', '11:25'], [C2, 1, '11:28', '12:20'], [C3, 2, '10:40', '11:12'], [C4, 2, '11:35', '12:07'], [C5, 3, '10:48', '11:10'], [C6, 3, '11:40', '12:02']]
    about: Daily crates on the trains from Andheri.
    tools: list, get
    columns:
      code: text unique
      station_id: ref stations
      departs: text
      arrives: text
      carrier_id: ref carriers = $n
      capacity: int 36..40
  customers:
    rows: 42
    fixed: true
    tools: list, get, update(phone), create(name, locality_id, phone, dues=0)
    columns:
      name: text = case $n % 9 when 0 then 'Anil' when 1 then 'Meera' when 2 then 'Farhan' when 3 then 'Kavita' when 4 then 'Rohan' when 5 then 'Sneha' when 6 then 'Jignesh' when 7 then 'Priya' else 'Cyrus' end || ' ' || case $n % 5 when 0 then 'Deshpande' when 1 then 'Shah' when 2 then 'Iyer' when 3 then 'Merchant' else 'Kamat' end
      locality_id: ref localities
      phone: text 98########
      dues: money = case when $n > 36 then 1100 * rand(0, 3) else 1100 * rand(0, 1) end
  dabbas:
    rows: 1 per customer_id
    tools: list, get
    columns:
      customer_id: ref customers
      building_id: ref buildings
      floor: int 1..14
      lid_code: text = $customer.locality.mark || '-' || $building.station.mark || '-' || $building.mark || '-' || $floor
      carrier_id: ref carriers = 1 + $customer_id % 6 -- collects from the home
      crate_id: ref crates where station_id = $building.station_id and arrives <= $building.cutoff
      status: enum active|paused = case when $customer_id > 36 then 'paused' else 'active' end
  leaves:
    singular: leave
    rows: 3
    fixed: true
    tools: list, create(carrier_id, starts_on, ends_on), delete
    create:
      require:
        Leave cannot end before it starts: $ends_on >= $starts_on
    columns:
      carrier_id: ref carriers unique
      starts_on: date 15..30
      ends_on: date = add_days($starts_on, rand(3, 8))
  covers:
    about: One-day substitutions for home pickups.
    rows: 4
    unique: dabba_id, day
    tools: list, delete
    columns:
      dabba_id: ref dabbas where status = 'active'
      day: date = date($today, '-14 days', 'weekday 2')
      carrier_id: ref carriers where id > 6
  payments:
    rows: 15
    tools: list
    columns:
      customer_id: ref customers
      amount: money 1000..1200 step 100
      method: enum cash|upi
      paid_on: date -25..-1
  complaints:
    rows: 8
    fixed: true
    tools: list, create(dabba_id, kind, raised_on=today, status='open')
    columns:
      dabba_id: ref dabbas where status = 'active' unique
      kind: enum late|spilt|wrong_dabba
      raised_on: date -9..-1
      status: enum open*3|settled
  fines:
    rows: 4
    tools: list, create(carrier_id, reason, amount, fined_on=today)
    columns:
      carrier_id: ref carriers
      reason: enum no_cap|absent|careless_handling
      amount: money 50..200 step 50
      fined_on: date -30..-1
invariants:
  a dabba rides to its own station: not exists (select 1 from dabbas d join crates c on c.id = d.crate_id join buildings b on b.id = d.building_id where b.station_id != c.station_id)
  no crate is overfull: not exists (select 1 from crates c where capacity < (select count(*) from dabbas where crate_id = c.id))
  advances are never negative: not exists (select 1 from carriers where advance < 0)
tools:
  enrol_dabba:
    does: Start a customer's dabba on the earliest crate to the building's station. The lid reads locality-station-building-floor, and the station's monthly fee is added to the dues.
    args: {customer_id: ref customers, building_id: ref buildings, floor: int 0..40, carrier_id: ref carriers}
    let:
      cid: (select id from crates where station_id = $building.station_id order by arrives limit 1)
    require:
      The crate is full: (select count(*) from dabbas where crate_id = $cid) < (select capacity from crates where id = $cid)
      $carrier.name has a full round: (select count(*) from dabbas where carrier_id = $carrier.id) < $carrier.max_pickups
    do:
      - update customers set dues = dues + $building.station.monthly_fee where id = $customer.id
      - insert into dabbas (customer_id, building_id, floor, lid_code, carrier_id, crate_id, status) values ($customer.id, $building.id, $floor, $customer.locality.mark || '-' || $building.station.mark || '-' || $building.mark || '-' || $floor, $carrier.id, $cid, 'active')
  change_office:
    does: Send a dabba to another building or floor. Its lid is repainted and it goes on the earliest crate to that station.
    args: {dabba_id: ref dabbas, building_id: ref buildings, floor: int 0..40}
    let:
      cid: (select id from crates where station_id = $building.station_id order by arrives limit 1)
    require:
      The crate is full: (select count(*) from dabbas where crate_id = $cid and id != $dabba.id) < (select capacity from crates where id = $cid)
    do:
      - update dabbas set building_id = $building.id, floor = $floor, crate_id = $cid, lid_code = $dabba.customer.locality.mark || '-' || $building.station.mark || '-' || $building.mark || '-' || $floor where id = $dabba.id
  move_to_crate:
    does: Put a dabba on another crate to the same station.
    args: {dabba_id: ref dabbas, crate_id: ref crates}
    require:
      That crate goes to another station: $crate.station_id = $dabba.building.station_id
      The crate is full: (select count(*) from dabbas where crate_id = $crate.id) < $crate.capacity
    breaks:
      late_crate: $crate.arrives > $dabba.building.cutoff
    do:
      - update dabbas set crate_id = $crate.id where id = $dabba.id
  hand_over_crate:
    does: Put a carrier in charge of a crate on the train.
    args: {crate_id: ref crates, carrier_id: ref carriers}
    breaks:
      rail_pass: $carrier.pass_expires < $today
    do:
      - update crates set carrier_id = $carrier.id where id = $crate.id
  cover_pickup:
    does: Have a substitute collect one active dabba on one day.
    args: {dabba_id: ref dabbas, carrier_id: ref carriers, day: date}
    require:
      That dabba is paused: $dabba.status = 'active'
      That is its usual carrier: $dabba.carrier_id != $carrier.id
      $carrier.name is on leave then: not exists (select 1 from leaves where carrier_id = $carrier.id and $day between starts_on and ends_on)
    do:
      - insert into covers (dabba_id, day, carrier_id) values ($dabba.id, $day, $carrier.id)
  pause_dabba:
    does: Stop a dabba until further notice. It keeps its crate place.
    args: {dabba_id: ref dabbas}
    require:
      It is paused already: $dabba.status = 'active'
    do:
      - update dabbas set status = 'paused' where id = $dabba.id
  resume_dabba:
    does: Restart a paused dabba.
    args: {dabba_id: ref dabbas}
    require:
      It is running already: $dabba.status = 'paused'
    breaks:
      dues: $dabba.customer.dues > 2000
    do:
      - update dabbas set status = 'active' where id = $dabba.id
  take_payment:
    does: Take money off a customer's dues.
    args: {customer_id: ref customers, amount: money 1..20000, method: enum cash|upi}
    require:
      Only $customer.dues is owed: $amount <= $customer.dues
    do:
      - update customers set dues = dues - $amount where id = $customer.id
      - insert into payments (customer_id, amount, method, paid_on) values ($customer.id, $amount, $method, $today)
  settle_complaint:
    does: Close a complaint with a credit off the customer's dues, which may go below zero.
    args: {complaint_id: ref complaints, credit: money 0..500}
    require:
      It is settled already: $complaint.status = 'open'
    do:
      - update customers set dues = dues - $credit where id = $complaint.dabba.customer_id
      - update complaints set status = 'settled' where id = $complaint.id
  give_advance:
    does: Lend a carrier money from the group's kitty.
    args: {carrier_id: ref carriers, amount: money 100..5000}
    do:
      - update carriers set advance = advance + $amount where id = $carrier.id
  crate_loads:
    does: Each crate with its number of active dabbas.
    return: select c.id as crate_id, c.code, c.station_id, (select count(*) from dabbas where crate_id = c.id and status = 'active') as active from crates c
tasks:
  village_leave:
    ask:
      - $a.name is going to his village for the day on $d. Enter the leave and have $b.name collect all his active dabbas.
      - Mark $a.name on leave for $d only. $b.name will do his pickups that day, every running dabba.
    pick: {a: ref carriers where id <= 6, b: ref carriers where id > 6, d: "date = date($today, '+1 day', 'weekday ' || rand(1, 6))"}
    solve: |
      create_leave(carrier_id=a.id, starts_on=d, ends_on=d)
      for x in list_dabbas(carrier_id=a.id, status='active'):
        cover_pickup(dabba_id=x.id, carrier_id=b.id, day=d)
  office_shut:
    ask: [$b.name is closed for repairs. Pause every dabba that goes there., Stop all deliveries to $b.name until further notice.]
    pick: {b: ref buildings where (select count(*) from dabbas where building_id = buildings.id and status = 'active') >= 6}
    solve: |
      for x in list_dabbas(building_id=b.id, status='active'):
        pause_dabba(dabba_id=x.id)
  later_train:
    ask: The cooking is never ready in time at $c.name's house. Shift that dabba to the later crate for its station.
    pick: {c: ref customers where id in (select customer_id from dabbas where crate_id % 2 = 1 and status = 'active')}
    solve: |
      x = one(list_dabbas(customer_id=c.id))
      k = top(list_crates(station_id=x.building.station_id), 'arrives')
      if k.arrives > x.building.cutoff: decline('late_crate')
      move_to_crate(dabba_id=x.id, crate_id=k.id)
  train_duty:
    ask: [Give $b.name the crate that $a.name takes on the train., $b.name will take over $a.name's train crate from now on.]
    pick: {a: ref carriers where id <= 6, b: ref carriers where id > 6}
    solve: |
      if b.pass_expires < today: decline('rail_pass')
      hand_over_crate(crate_id=one(list_crates(carrier_id=a.id)).id, carrier_id=b.id)
  back_in_town:
    ask: $c.name is back in town. Start the dabba again.
    pick: {c: ref customers where id > 36}
    solve: |
      if c.dues > 2000: decline('dues')
      resume_dabba(dabba_id=one(list_dabbas(customer_id=c.id)).id)
  new_customer:
    ask: New customer $who of $l.name, phone $ph, wants lunch at $b.name, floor $f. Enrol the dabba with the same pickup carrier as $c.name.
    pick: {who: text Tanvi Gokhale|Imran Qazi|Nikhil Rane|Leena Pereira, l: ref localities, ph: "text 99########", b: ref buildings, f: int 2..12, c: ref customers where locality_id = $l.id}
    solve: |
      k = one(list_dabbas(customer_id=c.id)).carrier_id
      n = create_customer(name=who, locality_id=l.id, phone=ph)
      enrol_dabba(customer_id=n.id, building_id=b.id, floor=f, carrier_id=k)
  new_job:
    ask: $c.name now works on floor $f of $b.name, and has paid all dues by UPI. Update the register for both.
    pick: {c: ref customers where dues > 0 and id <= 36, b: ref buildings where id not in (select building_id from dabbas where customer_id = $c.id), f: int 2..14}
    solve: |
      take_payment(customer_id=c.id, amount=c.dues, method='upi')
      change_office(dabba_id=one(list_dabbas(customer_id=c.id)).id, building_id=b.id, floor=f)
  make_amends:
    ask: Settle $c.name's open complaint with Rs $a off, and fine that dabba's usual pickup carrier the same amount for careless handling.
    pick: {c: ref customers where id in (select d.customer_id from dabbas d join complaints k on k.dabba_id = d.id where k.status = 'open'), a: int 50..200 step 50}
    solve: |
      x = one(list_dabbas(customer_id=c.id))
      settle_complaint(complaint_id=one(list_complaints(dabba_id=x.id, status='open')).id, credit=a)
      create_fine(carrier_id=x.carrier_id, reason='careless_handling', amount=a)
  locality_dues:
    ask: How much is there to collect from our $l.name customers, paused ones included?
    pick: {l: ref localities}
    answer: money
    solve: answer(sum(c.dues for c in list_customers(locality_id=l.id) if c.dues > 0))
  station_count:
    ask: How many active dabbas get off at $s.name each day?
    pick: {s: ref stations}
    answer: int
    solve: answer(sum(k.active for k in crate_loads() if k.station_id == s.id))
