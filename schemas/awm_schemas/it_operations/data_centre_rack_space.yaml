name: DataCentreRackSpace
category: it_operations
about: The capacity system of Fenwick Slough One, a British data centre, used by a technician who racks servers, cords power and orders cross-connects.
me: technicians
today: 01-10..12-10
policy:
  diverse_feeds: Never plug two cords of one device into the same feed side.
  failover_budget: Never install a device that takes a rack's total watts above its power budget.
  valid_loa: Never order a cross-connect unless the customer holds an unexpired letter of authorisation for that carrier.
tables:
  technicians:
    rows: [[Imran Siddiq], [Bethan Pryce]]
    owner: id
    tools: get, update(mobile)
    columns: {name: text unique, mobile: "text 07700 900###"}
  halls:
    rows: [[Hall 1, 22], [Hall 2, 24]]
    tools: list
    columns: {name: text unique, supply_celsius: int}
  customers:
    rows: [[Marlinspike Games], [Tessaly Payments], [Orrery Analytics]]
    tools: list, get, update(noc_phone)
    columns: {name: text unique, noc_phone: "text 020 7946 0###"}
  racks:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      code: text = 'R' || (100 * (1 + $n % 2) + $n)
      hall_id: ref halls = 1 + $n % 2
      customer_id: ref customers = ($n + 1) / 2
      height_u: int = 42
      budget_watts: int = 5000 -- what one feed can carry alone
  pdus:
    rows: 2 per rack_id
    tools: list, get
    columns:
      rack_id: ref racks
      side: enum a|b = case $n when 1 then 'a' else 'b' end
      label: text = $rack.code || '-' || upper($side)
      outlets: int = 16
  models:
    rows: [[Corvid 110 web node, 1, 350], [Corvid 220 database, 2, 700], [Silo 48 storage, 4, 900], [Anvil G4 GPU, 4, 1800], [Lattice 48 switch, 1, 200]]
    tools: list, get
    columns: {name: text unique, size_u: int, watts: int}
  devices:
    rows: 9 per home_rack_id
    tools: list, get, update(hostname)
    columns:
      home_rack_id: ref racks hidden
      customer_id: ref customers = $home_rack.customer_id
      model_id: ref models where id != 4 or $n > 7
      hostname: text = lower(substr($customer.name, 1, 3)) || '-' || (100 + $id) unique
      status: enum installed|in_storage|shipped = case when $n <= 7 then 'installed' else 'in_storage' end
      rack_id: ref racks = case when $n <= 7 then $home_rack_id end
      bottom_u: int = case when $n <= 7 then 1 + 4 * ($n - 1) end
  cords:
    rows: 1 per device_id
    unique: device_id, psu
    tools: list, delete
    about: Power cords. Every device has supplies 1 and 2.
    columns:
      device_id: ref devices where status = 'installed'
      psu: int = 1
      pdu_id: ref pdus = 2 * $device.rack_id - ($device_id % 3 != 0)
  carriers:
    rows: [[Brightwire, 95], [Albion Transit, 120], [Meridell IX, 70], [Seaforth Fibre, 110]]
    tools: list, get
    columns: {name: text unique, monthly_fee: money}
  authorisations:
    rows: 3 per customer_id
    unique: customer_id, carrier_id
    tools: list, create(customer_id, carrier_id, expires_on), update(expires_on)
    about: Letters of authorisation from carriers.
    columns: {customer_id: ref customers, carrier_id: ref carriers, expires_on: date -25..120}
  cross_connects:
    rows: 2..3 per rack_id
    tools: list, get
    columns:
      rack_id: ref racks
      circuit: text = 'XC-' || (3000 + $id)
      carrier_id: ref carriers
      medium: enum single_mode*3|copper
      monthly_fee: money = $carrier.monthly_fee + 25 * ($medium = 'single_mode')
      status: enum live|ordered*0|ceased*0
  shipments:
    rows: 0
    tools: list
    columns: {device_id: ref devices, destination: enum customer|recycler, shipped_on: date}
  work_orders:
    rows: 8
    tools: list, create(device_id, job, status='open')
    columns:
      device_id: ref devices where status = 'installed'
      job: enum swap_disk|reseat_cable|power_cycle
      status: enum open|done*0
      minutes: int
      charge: money
setup:
  - insert into cords (device_id, psu, pdu_id) select device_id, 2, pdu_id + case pdu_id % 2 when 1 then 1 else -1 end from cords where pdu_id > 4 and device_id % 7 != 0
  - update racks set budget_watts = 500 * (2 + (select sum(m.watts) from devices d join models m on m.id = d.model_id where d.rack_id = racks.id) / 500)
views:
  fitted: select d.id, d.rack_id, d.bottom_u, d.bottom_u + m.size_u - 1 as top_u, m.watts from devices d join models m on m.id = d.model_id where d.status = 'installed'
invariants:
  devices do not overlap: not exists (select 1 from fitted a join fitted b on a.rack_id = b.rack_id and a.id < b.id where a.bottom_u <= b.top_u and b.bottom_u <= a.top_u)
  cords stay in their rack: not exists (select 1 from cords c join pdus p on p.id = c.pdu_id join devices d on d.id = c.device_id where d.rack_id is not p.rack_id)
  devices fit under the roof: not exists (select 1 from fitted where top_u > 42)
tools:
  rack_elevation:
    does: What a rack holds, with units, watts and cords on each feed side.
    args: {rack_id: ref racks}
    return: select f.id as device_id, d.hostname, f.bottom_u, f.top_u, f.watts, (select count(*) from cords c where device_id = f.id and pdu_id % 2 = 1) as a_cords, (select count(*) from cords c where device_id = f.id and pdu_id % 2 = 0) as b_cords from fitted f join devices d on d.id = f.id where f.rack_id = $rack_id order by f.bottom_u
  receive_device:
    does: Book a delivered device into storage.
    args: {customer_id: ref customers, model_id: ref models, hostname: text}
    require:
      That hostname is in use: not exists (select 1 from devices d where d.hostname = $hostname)
    do: insert into devices (customer_id, model_id, hostname, status) values ($customer_id, $model_id, $hostname, 'in_storage')
  install_device:
    does: Mount a stored device, unplugged, in its customer's rack from bottom_u upwards.
    args: {device_id: ref devices where status = 'in_storage', rack_id: ref racks, bottom_u: int 1..42}
    let: {top: $bottom_u + $device.model.size_u - 1}
    require:
      The rack is another customer's: $rack.customer_id = $device.customer_id
      Those units are not free: $top <= 42 and not exists (select 1 from fitted f where f.rack_id = $rack_id and f.bottom_u <= $top and f.top_u >= $bottom_u)
    breaks:
      failover_budget: $device.model.watts + (select coalesce(sum(watts), 0) from fitted where rack_id = $rack_id) > $rack.budget_watts
    do: update devices set status = 'installed', rack_id = $rack_id, bottom_u = $bottom_u where id = $device_id
  derack_device:
    does: Unplug a device and move it to storage.
    args: {device_id: ref devices where status = 'installed'}
    do:
      - delete from cords where device_id = $device_id
      - update devices set status = 'in_storage', rack_id = null, bottom_u = null where id = $device_id
  plug_cord:
    does: Connect one of a device's supplies to a PDU in its rack.
    args: {device_id: ref devices where status = 'installed', psu: int 1..2, pdu_id: ref pdus}
    require:
      That PDU is in another rack: $pdu.rack_id = $device.rack_id
      The PDU is full: (select count(*) from cords where pdu_id = $pdu_id) < $pdu.outlets
    breaks:
      diverse_feeds: exists (select 1 from cords where device_id = $device_id and pdu_id = $pdu_id)
    do: insert into cords (device_id, psu, pdu_id) values ($device_id, $psu, $pdu_id)
  ship_device:
    does: Send a stored device off site.
    args: {device_id: ref devices where status = 'in_storage', destination: enum customer|recycler}
    do:
      - update devices set status = 'shipped' where id = $device_id
      - insert into shipments (device_id, destination, shipped_on) values ($device_id, $destination, $today)
  order_cross_connect:
    does: Order a circuit from a rack to a carrier, at the carrier's monthly fee plus £25 for single-mode fibre.
    args: {rack_id: ref racks, carrier_id: ref carriers, medium: enum single_mode|copper}
    breaks:
      valid_loa: not exists (select 1 from authorisations where customer_id = $rack.customer_id and carrier_id = $carrier_id and expires_on >= $today)
    do: insert into cross_connects (rack_id, circuit, carrier_id, medium, monthly_fee, status) values ($rack_id, 'XC-' || (3001 + (select max(id) from cross_connects)), $carrier_id, $medium, $carrier.monthly_fee + 25 * ($medium = 'single_mode'), 'ordered')
  cease_cross_connect:
    does: Stop a circuit and its billing.
    args: {cross_connect_id: ref cross_connects where status != 'ceased'}
    do: update cross_connects set status = 'ceased' where id = $cross_connect_id
  close_work_order:
    does: Finish a remote hands job, billed at £30 for each started quarter of an hour.
    args: {work_order_id: ref work_orders where status = 'open', minutes: int 1..480}
    do: update work_orders set status = 'done', minutes = $minutes, charge = 30 * (($minutes + 14) / 15) where id = $work_order_id
tasks:
  make_redundant:
    ask: [Give every single-corded device in $r.code its second cord on the opposite feed., "$r.code failed the power audit. Wherever a device has just one cord, plug supply 2 into the other side."]
    pick: {r: ref racks where id <= 2}
    solve: |
      pdus = list_pdus(rack_id=r.id)
      for d in rack_elevation(rack_id=r.id):
        if d.a_cords + d.b_cords == 1:
          plug_cord(device_id=d.device_id, psu=2, pdu_id=one([p for p in pdus if p.side == ('b' if d.a_cords else 'a')]).id)
  second_cord:
    ask: [Plug supply 2 of $d.hostname into $p.label., Cord the second PSU on $d.hostname to $p.label.]
    pick: {d: ref devices where (select count(*) from cords where device_id = devices.id) = 1, p: ref pdus where rack_id = $d.rack_id}
    solve: |
      if list_cords(device_id=d.id, pdu_id=p.id): decline('diverse_feeds')
      plug_cord(device_id=d.id, psu=2, pdu_id=p.id)
  mount:
    ask: Mount $d.hostname in $r.code with its bottom at U$u. No cords yet.
    pick: {d: ref devices where status = 'in_storage', r: ref racks where customer_id = $d.customer_id, u: int 30..38}
    solve: |
      if d.model.watts + sum(x.watts for x in rack_elevation(rack_id=r.id)) > r.budget_watts: decline('failover_budget')
      install_device(device_id=d.id, rack_id=r.id, bottom_u=u)
  new_arrival:
    ask: A $m.name has arrived for $c.name. Book it in as "$host" and mount it directly above the top device in their rack with more spare watts, supply 1 on feed A and supply 2 on B.
    pick: {c: ref customers, m: ref models where watts < 800, host: "text edge-2##|app-3##"}
    solve: |
      d = receive_device(customer_id=c.id, model_id=m.id, hostname=host)
      r = top(list_racks(customer_id=c.id), lambda r: r.budget_watts - sum(x.watts for x in rack_elevation(rack_id=r.id)))
      pdus = sorted(list_pdus(rack_id=r.id), key='side')
      install_device(device_id=d.id, rack_id=r.id, bottom_u=max([x.top_u for x in rack_elevation(rack_id=r.id)]) + 1)
      plug_cord(device_id=d.id, psu=1, pdu_id=pdus[0].id)
      plug_cord(device_id=d.id, psu=2, pdu_id=pdus[1].id)
  order_circuit:
    ask: [Order a single-mode cross-connect from $r.code to $c.name., The customer in $r.code wants fibre to $c.name. Raise the order.]
    pick: {r: ref racks, c: ref carriers}
    solve: |
      if not [a for a in list_authorisations(customer_id=r.customer_id, carrier_id=c.id) if a.expires_on >= today]: decline('valid_loa')
      order_cross_connect(rack_id=r.id, carrier_id=c.id, medium='single_mode')
  vacate:
    ask: The customer is giving up $r.code. Move everything in it to storage and cease its cross-connects.
    pick: {r: ref racks where id > 2}
    solve: |
      for d in rack_elevation(rack_id=r.id): derack_device(device_id=d.device_id)
      for x in list_cross_connects(rack_id=r.id):
        if x.status != 'ceased': cease_cross_connect(cross_connect_id=x.id)
  retire:
    ask: $d.hostname is end of life. Pull it and send it to the $to.
    pick: {d: ref devices where status = 'installed', to: enum customer|recycler}
    solve: |
      derack_device(device_id=d.id)
      ship_device(device_id=d.id, destination=to)
  job_done:
    ask: I've finished the open remote hands job on $w.device.hostname. It took $k minutes.
    pick: {w: ref work_orders where status = 'open', k: int 10..70 step 5}
    solve: close_work_order(work_order_id=w.id, minutes=k)
  headroom:
    ask: How many watts are left in the budget of the rack that holds $d.hostname?
    pick: {d: ref devices where status = 'installed'}
    answer: int
    solve: answer(d.rack.budget_watts - sum(x.watts for x in rack_elevation(rack_id=d.rack_id)))
  circuit_bill:
    ask: What does $c.name pay a month for live cross-connects, over all their racks?
    pick: {c: ref customers}
    answer: money
    solve: |
      racks = [r.id for r in list_racks(customer_id=c.id)]
      answer(sum(x.monthly_fee for x in list_cross_connects(status='live') if x.rack_id in racks))
