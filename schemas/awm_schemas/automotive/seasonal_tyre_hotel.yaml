name: SeasonalTyreHotel
category: automotive
about: A Finnish tyre hotel's portal, where a driver books the family cars' seasonal changeovers, checks tread depths and moves stored sets between depots.
me: drivers
today: 10-05..10-25
policy:
  tread: Never book a changeover to a winter set that has any tyre under 4 mm of tread.
  early_scrap: Never replace a tyre that has 6 mm of tread or more.
tables:
  depots:
    rows: [[Espoo], [Vantaa], [Tampere], [Lahti]]
    tools: list, get
    columns: {name: text unique, season_fee: money 55..85 step 5 -- euros per set, free_racks: int 3..12}
  drivers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Aino Koskela|Juhani Rautio|Saara Niemelä|Eero Lehtonen unique
      phone: "text 040 ### ####"
  cars:
    rows: 3 per driver_id
    owner: driver_id
    tools: list, get, update(odometer_km)
    columns:
      driver_id: ref drivers
      plate: "text ^^^-### unique"
      rim_inches: int 16..18
      odometer_km: int 30000..190000 step 100
  tyre_sets:
    rows: 2 per car_id
    owner: car_id
    tools: list, get
    columns:
      car_id: ref cars
      tag: "text RH-#### unique"
      season: enum summer|winter = case $n when 1 then 'summer' else 'winter' end
      depot_id: ref depots if $n = 2 -- empty while on the car
      wear: int 0..4 hidden
  tyres:
    rows: 4 per tyre_set_id
    owner: tyre_set_id
    tools: list, get
    columns:
      tyre_set_id: ref tyre_sets
      position: enum front_left|front_right|rear_left|rear_right = case $n when 1 then 'front_left' when 2 then 'front_right' when 3 then 'rear_left' else 'rear_right' end
      tread_mm: real = round(7.4 - $tyre_set.wear - rand(0, 9) / 10.0 + 0.8 * ($n > 2), 1)
  products:
    rows: [[Routa Stud 16, 16, studded, 118], [Viima Grip 16, 16, friction, 104], [Routa Stud 17, 17, studded, 142], [Viima Grip 17, 17, friction, 129], [Routa Stud 18, 18, studded, 176], [Viima Grip 18, 18, friction, 158]]
    about: New winter tyres, with 9 mm of tread.
    tools: list, get
    columns: {name: text unique, rim_inches: int, kind: enum studded|friction, price: money}
  replacements:
    rows: 0
    owner: tyre_id
    unique: tyre_id
    tools: list
    columns: {tyre_id: ref tyres, product_id: ref products, price: money}
  slots:
    rows: 10 per depot_id
    tools: list, get
    columns:
      depot_id: ref depots
      starts_at: datetime = datetime(date($today, '+3 days', 'weekday 1'), (7 * (($n - 1) / 5) + ($n - 1) % 5) || ' days', rand(8, 16) || ' hours')
      free: bool 65%
  changeovers:
    rows: 0..1 per tyre_set_id
    owner: tyre_set_id
    unique: ["tyre_set_id where status = 'booked'", "slot_id where status = 'booked'"]
    tools: list, get
    columns:
      tyre_set_id: ref tyre_sets where season = 'winter' and wear < 3
      slot_id: ref slots where depot_id = $tyre_set.depot_id
      status: enum booked|cancelled*0
  services:
    rows: [[wheel wash, 20], [balancing, 36], [pressure sensor check, 15]]
    tools: list, get
    columns: {name: text unique, price: money}
  service_orders:
    rows: 0
    owner: tyre_set_id
    unique: tyre_set_id, service_id
    tools: list, delete
    columns: {tyre_set_id: ref tyre_sets, service_id: ref services, price: money}
  transfers:
    rows: 0
    owner: tyre_set_id
    tools: list
    columns: {tyre_set_id: ref tyre_sets, from_depot_id: ref depots, to_depot_id: ref depots, fee: money}
  invoices:
    rows: 2 per car_id
    owner: car_id
    tools: list, get
    columns:
      car_id: ref cars
      due_on: date = add_days($today, 190 - 182 * $n + rand(-20, 10))
      amount: money = (select season_fee from depots d join tyre_sets s on s.depot_id = d.id where s.car_id = $car_id)
      status: enum open|paid = case when $n = 1 and rand(1, 4) > 1 then 'open' else 'paid' end
  pickup_permits:
    rows: 1 per car_id
    owner: car_id
    about: Other people allowed to bring a car in.
    tools: list, create(car_id, person), delete
    columns: {car_id: ref cars, person: text Mikko Salo|Tuuli Harju|Veera Laine|Onni Kivi}
setup:
  - update slots set free = 0 where id in (select slot_id from changeovers)
invariants:
  racks are not overfilled: not exists (select 1 from depots where free_racks < 0)
  changeovers happen where the set is: not exists (select 1 from changeovers c join slots s on s.id = c.slot_id join tyre_sets t on t.id = c.tyre_set_id where c.status = 'booked' and s.depot_id != t.depot_id)
  booked slots are not free: not exists (select 1 from changeovers c join slots s on s.id = c.slot_id where c.status = 'booked' and s.free)
tools:
  book_changeover:
    does: Book a stored set to be fitted, in a free slot at the depot that holds it.
    args: {tyre_set_id: ref tyre_sets, slot_id: ref slots}
    require:
      The set is not stored at that depot: $tyre_set.depot_id = $slot.depot_id
      That slot is taken: $slot.free
    breaks:
      tread: $tyre_set.season = 'winter' and exists (select 1 from tyres where tyre_set_id = $tyre_set.id and tread_mm < 4)
    do:
      - update slots set free = 0 where id = $slot.id
      - insert into changeovers (tyre_set_id, slot_id, status) values ($tyre_set.id, $slot.id, 'booked')
  cancel_changeover:
    does: Cancel a changeover and free its slot.
    args: {changeover_id: ref changeovers}
    require:
      That is cancelled already: $changeover.status = 'booked'
    do:
      - update slots set free = 1 where id = $changeover.slot_id
      - update changeovers set status = 'cancelled' where id = $changeover.id
  transfer_set:
    does: Move a stored set to another depot overnight for 29 euros. Cancel any changeover first.
    args: {tyre_set_id: ref tyre_sets, depot_id: ref depots}
    require:
      The set must be stored at another depot: $tyre_set.depot_id != $depot.id
      The set has a changeover booked: not exists (select 1 from changeovers where tyre_set_id = $tyre_set.id and status = 'booked')
      That depot is full: $depot.free_racks > 0
    do:
      - update depots set free_racks = free_racks + case when id = $depot.id then -1 else 1 end where id in ($depot.id, $tyre_set.depot_id)
      - update tyre_sets set depot_id = $depot.id where id = $tyre_set.id
      - insert into transfers (tyre_set_id, from_depot_id, to_depot_id, fee) values ($tyre_set.id, $tyre_set.depot_id, $depot.id, 29)
  replace_tyre:
    does: Replace one winter tyre with a new one of the car's rim size.
    args: {tyre_id: ref tyres, product_id: ref products}
    require:
      Only winter tyres are on sale now: $tyre.tyre_set.season = 'winter'
      That size does not fit: $product.rim_inches = $tyre.tyre_set.car.rim_inches
    breaks:
      early_scrap: $tyre.tread_mm >= 6
    do:
      - update tyres set tread_mm = 9 where id = $tyre.id
      - insert into replacements (tyre_id, product_id, price) values ($tyre.id, $product.id, $product.price)
  order_service:
    does: Order work on a stored set.
    args: {tyre_set_id: ref tyre_sets, service_id: ref services}
    require:
      That set is on the car: $tyre_set.depot_id is not null
    do:
      - insert into service_orders (tyre_set_id, service_id, price) values ($tyre_set.id, $service.id, $service.price)
  pay_invoice:
    does: Pay a storage invoice.
    args: {invoice_id: ref invoices}
    require:
      That invoice is paid: $invoice.status = 'open'
    do:
      - update invoices set status = 'paid' where id = $invoice.id
  tread_report:
    does: Show the lowest tread of every set.
    return: select s.id as tyre_set_id, plate, tag, season, min(tread_mm) as lowest_mm from tyre_sets s join cars c on c.id = s.car_id join tyres t on t.tyre_set_id = s.id where driver_id = $me.id group by s.id
  find_slots:
    does: List the free slots where a set is stored.
    args: {tyre_set_id: ref tyre_sets}
    return: select id as slot_id, starts_at from slots where free and depot_id = $tyre_set.depot_id order by starts_at
tasks:
  new_rubber:
    ask: Put four new $kind tyres on $c.plate's winter set, then book the earliest changeover where it's stored.
    pick: {c: ref cars where id in (select car_id from tyre_sets where season = 'winter' and wear >= 3), kind: enum studded|friction}
    ordered: true
    solve: |
      s = one(list_tyre_sets(car_id=c.id, season='winter'))
      p = one(list_products(kind=kind, rim_inches=c.rim_inches))
      for t in list_tyres(tyre_set_id=s.id): replace_tyre(tyre_id=t.id, product_id=p.id)
      book_changeover(tyre_set_id=s.id, slot_id=bottom(find_slots(tyre_set_id=s.id), 'starts_at').slot_id)
  spruce_up:
    ask: Order the $a.name and the $b.name for every set I have in storage.
    pick: {a: ref services, b: ref services where id != $a.id}
    solve: |
      for s in list_tyre_sets():
        if s.depot_id:
          order_service(tyre_set_id=s.id, service_id=a.id)
          order_service(tyre_set_id=s.id, service_id=b.id)
  first_snow:
    ask: ["Snow's on the way. Book the first free changeover for $c.plate where its winter set is kept.", "Get $c.plate onto its stored winter tyres as early as that depot can."]
    pick: {c: ref cars where id not in (select car_id from tyre_sets where id in (select tyre_set_id from changeovers))}
    solve: |
      s = one([r for r in tread_report() if r.plate == c.plate and r.season == 'winter'])
      if s.lowest_mm < 4: decline('tread')
      book_changeover(tyre_set_id=s.tyre_set_id, slot_id=bottom(find_slots(tyre_set_id=s.tyre_set_id), 'starts_at').slot_id)
  front_pair:
    ask: Replace both front tyres of set $s.tag with new $kind ones.
    pick: {s: ref tyre_sets where season = 'winter', kind: enum studded|friction}
    solve: |
      fronts = [t for t in list_tyres(tyre_set_id=s.id) if t.position in ['front_left', 'front_right']]
      if any([t.tread_mm >= 6 for t in fronts]): decline('early_scrap')
      p = one(list_products(kind=kind, rim_inches=s.car.rim_inches))
      for t in fronts: replace_tyre(tyre_id=t.id, product_id=p.id)
  moving:
    ask: We're moving to $d.name. Send all our stored sets to that depot, cancelling the changeovers of any that have to move.
    pick: {d: ref depots}
    solve: |
      booked = list_changeovers(status='booked')
      for s in list_tyre_sets():
        if s.depot_id and s.depot_id != d.id:
          for c in booked:
            if c.tyre_set_id == s.id: cancel_changeover(changeover_id=c.id)
          transfer_set(tyre_set_id=s.id, depot_id=d.id)
  later:
    ask: It's still mild. Move the changeover for set $c.tyre_set.tag to the last free slot at the same depot.
    pick: {c: ref changeovers}
    solve: |
      s = top(find_slots(tyre_set_id=c.tyre_set_id), 'starts_at')
      assume(s.starts_at > c.slot.starts_at)
      cancel_changeover(changeover_id=c.id)
      book_changeover(tyre_set_id=c.tyre_set_id, slot_id=s.slot_id)
  bills:
    ask: Pay the storage invoices that are open and past their due date.
    solve: |
      for i in list_invoices(status='open'):
        if i.due_on < today: pay_invoice(invoice_id=i.id)
  permit:
    ask: Let $who bring in $c.plate as well.
    pick: {who: text Iida Mäkelä|Lauri Aalto|Helmi Ranta, c: ref cars}
    solve: create_pickup_permit(car_id=c.id, person=who)
  worst:
    ask: Which of my cars has the most worn single tyre in its $season set? Give the plate.
    pick: {season: enum summer|winter}
    answer: text
    solve: answer(bottom([r for r in tread_report() if r.season == season], 'lowest_mm').plate)
  estimate:
    ask: What would it cost to replace every tyre under 5 mm in set $s.tag with $kind ones?
    pick: {s: ref tyre_sets where season = 'winter' and wear >= 2, kind: enum studded|friction}
    answer: money
    solve: answer(len(some([t for t in list_tyres(tyre_set_id=s.id) if t.tread_mm < 5])) * one(list_products(kind=kind, rim_inches=s.car.rim_inches)).price)
