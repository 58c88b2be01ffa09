name: ChemicalReagentInventory
category: science
about: A Canadian university chemistry department's reagent inventory, used by its safety officer to segregate stock, test peroxide formers and keep rooms within their limits.
me: staff
today: 01-15..11-30
policy:
  segregation: Never put a container in a cabinet meant for a different storage class from its reagent's.
  room_limit: Never bring flammables into a room if that takes its flammable stock above the room's limit.
  lapsed_training: Never make someone the custodian of a container if their WHMIS training expired before today.
tables:
  staff:
    singular: staff_member
    rows: 7
    fixed: true
    tools: list, get, update(whmis_expires)
    columns:
      name: text {name} unique
      role: enum safety_officer|researcher = case when $n = 1 then 'safety_officer' else 'researcher' end
      whmis_expires: date = add_days($today, case when $n in (3, 6) then -rand(3, 50) else rand(20, 340) end)
  rooms:
    rows: [[Lab 214, 25], [Lab 230, 25], [Central Stores, 250]]
    tools: list, get, update(flammable_limit)
    columns: {name: text unique, flammable_limit: real -- litres}
  cabinets:
    rows: 4 per room_id
    tools: list, get
    columns:
      room_id: ref rooms
      storage_class: enum flammable|acid|base|oxidizer = case $n when 1 then 'flammable' when 2 then 'acid' when 3 then 'base' else 'oxidizer' end
      code: text = 'CAB-' || (10 * $room_id + $n)
  reagents:
    rows:
      - [diethyl ether, 60-29-7, flammable, 90]
      - [tetrahydrofuran, 109-99-9, flammable, 180]
      - [diisopropyl ether, 108-20-3, flammable, 90]
      - [acetone, 67-64-1, flammable, null]
      - [methanol, 67-56-1, flammable, null]
      - [hydrochloric acid, 7647-01-0, acid, null]
      - [phosphoric acid, 7664-38-2, acid, null]
      - [ammonium hydroxide, 1336-21-6, base, null]
      - [hydrogen peroxide, 7722-84-1, oxidizer, null]
    tools: list, get
    columns: {name: text unique, cas: text, storage_class: enum flammable|acid|base|oxidizer, test_every_days: int -- peroxide formers only}
  suppliers:
    rows: [[Borealkem], [Rideau Fine Reagents], [Solvantis Labware]]
    tools: list, create(name)
    columns: {name: text unique}
  safety_sheets:
    rows: 1 per reagent_id
    tools: list, update(revised_on)
    columns:
      reagent_id: ref reagents
      supplier_id: ref suppliers
      revised_on: date -1200..-60
  containers:
    rows: 5 per reagent_id
    tools: list, get
    columns:
      reagent_id: ref reagents
      barcode: text = 'C' || (30400 + $id)
      cabinet_id: ref cabinets where storage_class = case when $id in (28, 37, 43) then 'flammable' else $reagent.storage_class end and room_id = 1 + $id % 3
      custodian_id: ref staff where role = 'researcher'
      litres: real = rand(2, 8) / 2.0 -- remaining
      test_due: date -25..70 if $reagent.test_every_days is not null
      status: enum in_stock|waste*0|collected*0|quarantined*0
  peroxide_tests:
    rows: 1 per container_id
    tools: list
    columns:
      container_id: ref containers where test_due is not null
      tested_on: date = add_days($container.test_due, -$container.reagent.test_every_days)
      ppm: int 0..15 step 5
  withdrawals:
    rows: 8
    tools: list
    columns:
      container_id: ref containers where litres <= 3
      litres: real = rand(1, 2) / 2.0
      drawn_on: date -18..-1
  pickups:
    rows: 3
    fixed: true
    tools: list, get
    about: Hazardous waste collections.
    columns:
      manifest: text = 'HW-' || (770 + $n)
      collects_on: date = date($today, '+1 day', 'weekday 3', '+' || (14 * ($n - 1)) || ' days')
      price_per_litre: money 6..9 step 0.5
  waste_tags:
    rows: 0
    tools: list
    columns:
      container_id: ref containers
      pickup_id: ref pickups
      reason: enum peroxides|unwanted|damaged
      charge: money
  findings:
    rows: 4
    tools: list, create(room_id, issue, due_on, closed=0), update(closed, due_on)
    columns:
      room_id: ref rooms
      issue: enum segregation|labelling|blocked_eyewash|spill_kit
      due_on: date -5..20
      closed: bool 30%
views:
  loads: select r.id as room_id, r.name, r.flammable_limit, (select coalesce(sum(c.litres), 0) from containers c join cabinets k on k.id = c.cabinet_id join reagents g on g.id = c.reagent_id where k.room_id = r.id and g.storage_class = 'flammable' and c.status <> 'collected') as flammable_litres from rooms r
setup:
  - update rooms set flammable_limit = (select ceil(flammable_litres) + 2 from loads where room_id = rooms.id) where id < 3
invariants:
  volumes are never negative: not exists (select 1 from containers where litres < 0)
  waste carries a tag: not exists (select 1 from containers c where status = 'waste' and not exists (select 1 from waste_tags where container_id = c.id))
  only peroxide formers have test dates: not exists (select 1 from containers c join reagents g on g.id = c.reagent_id where (c.test_due is null) <> (g.test_every_days is null))
tools:
  room_loads:
    does: Show each room's limit and the litres of flammables in it, counting waste not yet collected.
    return: select * from loads
  room_stock:
    does: Show the in-stock containers in a room, with the storage class of each reagent and of its cabinet.
    args: {room_id: ref rooms}
    return: select c.id as container_id, c.barcode, g.name as reagent, g.storage_class, k.storage_class as cabinet_class, c.litres, c.test_due from containers c join cabinets k on k.id = c.cabinet_id join reagents g on g.id = c.reagent_id where k.room_id = $room.id and c.status = 'in_stock'
  move_container:
    does: Move an in-stock container to another cabinet.
    args: {container_id: ref containers, cabinet_id: ref cabinets}
    require:
      The container is not in stock: $container.status = 'in_stock'
    breaks:
      segregation: $cabinet.storage_class <> $container.reagent.storage_class
      room_limit: $container.reagent.storage_class = 'flammable' and $cabinet.room_id <> $container.cabinet.room_id and $container.litres + (select flammable_litres from loads where room_id = $cabinet.room_id) > $cabinet.room.flammable_limit
    do:
      - update containers set cabinet_id = $cabinet.id where id = $container.id
  receive_container:
    does: Barcode a new container. A peroxide former is first due for testing one interval from today.
    args: {reagent_id: ref reagents, cabinet_id: ref cabinets, custodian_id: ref staff, litres: real 0.1..20}
    breaks:
      segregation: $cabinet.storage_class <> $reagent.storage_class
      room_limit: $reagent.storage_class = 'flammable' and $litres + (select flammable_litres from loads where room_id = $cabinet.room_id) > $cabinet.room.flammable_limit
      lapsed_training: $custodian.whmis_expires < $today
    do:
      - insert into containers (reagent_id, barcode, cabinet_id, custodian_id, litres, test_due, status) select $reagent.id, 'C' || (30401 + max(id)), $cabinet.id, $custodian.id, $litres, date($today, '+' || $reagent.test_every_days || ' days'), 'in_stock' from containers
  reassign_container:
    does: Give an in-stock container a new custodian.
    args: {container_id: ref containers, custodian_id: ref staff}
    require:
      The container is not in stock: $container.status = 'in_stock'
    breaks:
      lapsed_training: $custodian.whmis_expires < $today
    do:
      - update containers set custodian_id = $custodian.id where id = $container.id
  record_peroxide_test:
    does: Log a strip test. Under 25 ppm the next test falls one interval from today; from 25 to 99 it stays due today; at 100 or more the container is quarantined in place.
    args: {container_id: ref containers, ppm: int 0..1000}
    require:
      Not an in-stock peroxide former: $container.status = 'in_stock' and $container.test_due is not null
    do:
      - insert into peroxide_tests (container_id, tested_on, ppm) values ($container.id, $today, $ppm)
      - update containers set test_due = case when $ppm < 25 then add_days($today, $container.reagent.test_every_days) else $today end, status = case when $ppm >= 100 then 'quarantined' else status end where id = $container.id
  record_withdrawal:
    does: Deduct what was poured from a container.
    args: {container_id: ref containers, litres: real 0.01..20}
    require:
      Not that much in stock: $container.status = 'in_stock' and $litres <= $container.litres
    do:
      - update containers set litres = litres - $litres where id = $container.id
      - insert into withdrawals (container_id, litres, drawn_on) values ($container.id, $litres, $today)
  tag_as_waste:
    does: Book an in-stock container onto a pickup, charged by the litre. Quarantined containers need a specialist and are refused.
    args: {container_id: ref containers, pickup_id: ref pickups, reason: enum peroxides|unwanted|damaged}
    require:
      The container is not in stock: $container.status = 'in_stock'
    do:
      - update containers set status = 'waste' where id = $container.id
      - insert into waste_tags (container_id, pickup_id, reason, charge) values ($container.id, $pickup.id, $reason, $container.litres * $pickup.price_per_litre)
  confirm_collected:
    does: Record that a tagged container has left the building.
    args: {container_id: ref containers}
    require:
      The container is not tagged as waste: $container.status = 'waste'
    do:
      - update containers set status = 'collected' where id = $container.id
tasks:
  leaver:
    ask:
      - $a.name has finished with us. Sign all their in-stock containers over to $b.name.
      - Make $b.name custodian of everything $a.name has in stock.
    pick: {a: ref staff where (select count(*) from containers where custodian_id = staff.id) >= 7, b: ref staff where role = 'researcher' and id <> $a.id}
    solve: |
      if b.whmis_expires < today: decline('lapsed_training')
      for c in list_containers(custodian_id=a.id, status='in_stock'):
        reassign_container(container_id=c.id, custodian_id=b.id)
  strip_round:
    ask: I tested every in-stock peroxide former that's overdue or due in the next $k days, and each one read $p ppm. Log them.
    pick: {k: int 21..35 step 7, p: int 0..10 step 5}
    solve: |
      for c in some([x for x in list_containers(status='in_stock') if x.test_due and days(today, x.test_due) <= k]):
        record_peroxide_test(container_id=c.id, ppm=p)
  strip_result:
    ask: The strip on $c.barcode shows $p ppm. Record it, and if that's 25 or more tag the bottle for peroxides on the earliest pickup.
    pick: {c: ref containers where test_due is not null, p: int 10..50 step 5}
    solve: |
      record_peroxide_test(container_id=c.id, ppm=p)
      if p >= 25: tag_as_waste(container_id=c.id, pickup_id=bottom(list_pickups(), 'collects_on').id, reason='peroxides')
  segregate_room:
    ask:
      - Anything in $r.name that's in the wrong class of cabinet needs moving to the right one in the same room.
      - Fix the segregation in $r.name, keeping each misplaced bottle in that room.
    pick: {r: ref rooms}
    solve: |
      ks = list_cabinets(room_id=r.id)
      for c in some([x for x in room_stock(room_id=r.id) if x.storage_class != x.cabinet_class]):
        move_container(container_id=c.container_id, cabinet_id=one([k for k in ks if k.storage_class == c.storage_class]).id)
  borrow_solvent:
    ask: They need solvent in $r.name. Move $c.barcode to the flammables cabinet there.
    pick: {r: ref rooms where id < 3, c: ref containers where reagent_id <= 5 and cabinet_id = 9}
    solve: |
      room = one([x for x in room_loads() if x.name == r.name])
      if room.flammable_litres + c.litres > room.flammable_limit: decline('room_limit')
      move_container(container_id=c.id, cabinet_id=one(list_cabinets(room_id=room.room_id, storage_class='flammable')).id)
  shelve:
    ask:
      - Put $c.barcode in $k.code.
      - There's space in $k.code, so move bottle $c.barcode there.
    pick: {c: ref containers where reagent_id between 6 and 8, k: "ref cabinets where storage_class in ('acid', 'base') and id <> $c.cabinet_id"}
    solve: |
      if c.reagent.storage_class != k.storage_class: decline('segregation')
      move_container(container_id=c.id, cabinet_id=k.id)
  delivery:
    ask: A $v litre bottle of $g.name has come in for $s.name. Book it into the proper cabinet in Central Stores.
    pick: {v: int 1..4, g: ref reagents, s: ref staff where role = 'researcher' and whmis_expires >= $today}
    solve: |
      k = one(list_cabinets(room_id=one(list_rooms(name='Central Stores')).id, storage_class=g.storage_class))
      receive_container(reagent_id=g.id, cabinet_id=k.id, custodian_id=s.id, litres=v)
  phase_out:
    ask: We're giving up $g.name. Tag all our stock of it as unwanted for pickup $p.manifest and tell me the total charge for those bottles.
    pick: {g: ref reagents, p: ref pickups}
    answer: money
    solve: |
      total = 0
      for c in some(list_containers(reagent_id=g.id, status='in_stock')):
        total = total + tag_as_waste(container_id=c.id, pickup_id=p.id, reason='unwanted').charge
      answer(total)
  holdings:
    ask: How many litres of $g.name does the department have in stock?
    pick: {g: ref reagents}
    answer: real 1
    solve: answer(sum(c.litres for c in list_containers(reagent_id=g.id, status='in_stock')))
  tighten_limit:
    ask: The fire inspector wants the flammables limit for $r.name cut by $k litres. Change it, and if that leaves the room over, move its fullest in-stock flammable to the flammables cabinet in Central Stores.
    pick: {r: ref rooms where id < 3, k: int 1..4}
    solve: |
      update_room(room_id=r.id, flammable_limit=r.flammable_limit - k)
      room = one([x for x in room_loads() if x.name == r.name])
      if room.flammable_litres > room.flammable_limit:
        c = top([x for x in room_stock(room_id=r.id) if x.storage_class == 'flammable'], 'litres')
        move_container(container_id=c.container_id, cabinet_id=one(list_cabinets(room_id=one(list_rooms(name='Central Stores')).id, storage_class='flammable')).id)
