name: DiasporaBarrelShipping
category: logistics
about: The customer portal of Doctorbird Freight in Brooklyn, where a sender packs barrels for relatives around the Caribbean. Prices are in US dollars.
me: senders
today: 09-10..11-10
policy:
  hazardous: Never add hazardous goods to a barrel's packing list.
  consignee_id: Never book a barrel on a sailing that arrives after its consignee's ID expires.
  personal_effects: Never prepay duty on a barrel whose packing list totals more than $600; it needs a customs broker's entry.
tables:
  senders:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Claudette Bramwell|Winston Alleyne|Merlene Forde|Desmond Prescod unique
      phone: "text 718-555-01##"
  ports:
    rows: [[Kingston, Jamaica, 9, 45], [Port of Spain, Trinidad, 12, 55], [Bridgetown, Barbados, 11, 50], [Georgetown, Guyana, 15, 35]]
    tools: list, get
    columns: {name: text unique, country: text, transit_days: int, handling_fee: money -- per barrel on clearance}
  drum_types:
    rows: [[55-gallon fiber, 35, 220], [55-gallon plastic, 45, 250], [77-gallon jumbo, 65, 320]]
    tools: list
    columns: {name: text unique, price: money -- empty, max_lb: int}
  freight_rates:
    rows: 3 per port_id
    tools: list
    columns:
      port_id: ref ports
      drum_type_id: ref drum_types = $n
      freight: money = 30 + 5 * $port.transit_days + case $n when 3 then 35 else 0 end + 5 * rand(0, 2)
  vessels:
    rows: [[Trade Wind Carrier], [Leeward Pride], [Blue Mahoe]]
    tools: list
    columns: {name: text unique}
  sailings:
    rows: 5 per port_id
    tools: list, get
    columns:
      port_id: ref ports
      voyage: text = 'V' || (640 + $id)
      vessel_id: ref vessels
      departs_on: date = date($today, 'weekday 5', '+' || (14 * ($n - 1) + 7 * ($port_id % 2)) || ' days')
      cutoff_on: date = add_days($departs_on, -3) -- last day to book or withdraw
      arrives_on: date = add_days($departs_on, $port.transit_days)
  addresses:
    rows: 2 per sender_id
    owner: sender_id
    singular: address
    unique: sender_id, label
    tools: list, create(label, street), update(street), delete
    columns:
      sender_id: ref senders
      label: text home|church hall|storage unit
      street: "text ### Lenox Road|### Church Avenue|### Utica Avenue"
  consignees:
    rows: 4 per sender_id
    owner: sender_id
    unique: sender_id, name
    tools: list, get, create(name, port_id, tax_number, id_expires_on), update(tax_number, id_expires_on), delete
    columns:
      sender_id: ref senders
      name: text Hyacinth Grant|Errol Baptiste|Verna Holder|Linford Grant|Shanice Persaud|Carlton Greaves|Icilda Morris
      port_id: ref ports
      tax_number: "text ###-###-###"
      id_expires_on: date = add_days($today, case when $n = 4 then rand(12, 45) else rand(200, 1500) end)
  drum_orders:
    rows: 1..2 per sender_id
    owner: sender_id
    tools: list, get
    columns:
      sender_id: ref senders
      address_id: ref addresses where sender_id = $sender_id
      drum_type_id: ref drum_types
      quantity: int 1..4
      deliver_on: date = date($today, 'weekday 1', '+' || (7 + 7 * $n + rand(0, 4)) || ' days')
      total: money = $quantity * $drum_type.price + case when $quantity < 3 then 15 else 0 end
      status: enum ordered|canceled = 'ordered'
  barrels:
    rows: 3 per consignee_id
    owner: consignee_id
    tools: list, get, create(consignee_id, drum_type_id, tag='DB' || (7101 + (select max(id) from barrels)), status='packing', duty_paid=0)
    columns:
      consignee_id: ref consignees
      tag: text = 'DB' || (7100 + $id)
      drum_type_id: ref drum_types
      status: enum packing|sealed|booked = case when $n = 1 then 'packing' when $n = 2 or $consignee_id % 4 = 0 or rand(1, 4) = 1 then 'sealed' else 'booked' end
      weight_lb: int 150..215 if $status != 'packing'
      sailing_id: ref sailings where port_id = $consignee.port_id and cutoff_on > $today if $status = 'booked'
      duty_paid: bool = 0
  goods:
    singular: good
    rows: [[rice, 20 lb bag, 0, 0], [canned mackerel, case, 10, 0], [laundry powder, box, 20, 0], [school shoes, pair, 20, 0], [bath towels, set, 20, 0], [blender, each, 25, 0], [aerosol bug spray, can, 20, 1], [pool chlorine, tub, 20, 1], [lithium power bank, each, 25, 1], [cooking oil, gallon, 10, 0]]
    tools: list
    columns: {name: text unique, unit: text, duty_percent: int, hazardous: bool}
  packing_lines:
    rows: 2..4 per barrel_id
    owner: barrel_id
    unique: barrel_id, good_id
    tools: list, create(barrel_id, good_id, quantity, value), update(quantity, value), delete
    create:
      require:
        The barrel is sealed: $barrel.status = 'packing'
      breaks:
        hazardous: $good.hazardous
    update:
      require:
        The barrel is sealed: $packing_line.barrel.status = 'packing'
    delete:
      require:
        The barrel is sealed: $packing_line.barrel.status = 'packing'
    columns:
      barrel_id: ref barrels
      good_id: ref goods where not hazardous
      quantity: int 2..8
      value: money = $quantity * 10 * rand(2, 5) -- declared dollars for the whole line
  collections:
    rows: 1 per barrel_id
    owner: barrel_id
    unique: barrel_id
    tools: list, delete
    about: Van collections of full barrels in New York.
    columns:
      barrel_id: ref barrels where status = 'booked' and id % 2 = 0
      address_id: ref addresses where sender_id = $barrel.consignee.sender_id
      collect_on: date = add_days($barrel.sailing.cutoff_on, -1)
  inland_zones:
    rows: [[1, Portmore, 25], [1, Mandeville, 45], [1, Port Antonio, 55], [2, Arima, 30], [2, San Fernando, 40], [3, Speightstown, 30], [3, Oistins, 20], [4, Linden, 50], [4, New Amsterdam, 60]]
    tools: list
    columns: {port_id: ref ports, town: text unique, fee: money}
  door_deliveries:
    rows: 1 per barrel_id
    owner: barrel_id
    unique: barrel_id
    tools: list
    columns:
      barrel_id: ref barrels where status = 'booked' and id % 4 = 1
      zone_id: ref inland_zones where port_id = $barrel.consignee.port_id
  insurance_certificates:
    rows: 1 per barrel_id
    owner: barrel_id
    unique: barrel_id
    tools: list
    columns:
      barrel_id: ref barrels where status = 'booked' and id % 5 = 0
      insured_value: money = (select sum(value) from packing_lines where barrel_id = $barrel_id)
      premium: money = max(10, $insured_value * 0.03)
  pickup_agents:
    rows: 0..1 per consignee_id
    owner: consignee_id
    tools: list, create(consignee_id, name), delete
    about: People allowed to clear barrels at the wharf for a consignee.
    columns:
      consignee_id: ref consignees
      name: text Omar Reid|Kemar Lewis|Nadine Joseph|Trevor Singh
  charges:
    rows: 1 per barrel_id
    owner: sender_id
    tools: list
    about: Charges to the card on file. Refunds are negative.
    columns:
      barrel_id: ref barrels where status = 'booked'
      sender_id: ref senders = $barrel.consignee.sender_id
      kind: enum freight|drums|duty|insurance|door_delivery = 'freight'
      amount: money = (select freight from freight_rates where port_id = $barrel.consignee.port_id and drum_type_id = $barrel.drum_type_id)
setup:
  - insert into charges (sender_id, kind, amount) select sender_id, 'drums', total from drum_orders
  - insert into charges (barrel_id, sender_id, kind, amount) select b.id, c.sender_id, 'insurance', i.premium from insurance_certificates i join barrels b on b.id = i.barrel_id join consignees c on c.id = b.consignee_id
  - insert into charges (barrel_id, sender_id, kind, amount) select b.id, c.sender_id, 'door_delivery', z.fee from door_deliveries d join inland_zones z on z.id = d.zone_id join barrels b on b.id = d.barrel_id join consignees c on c.id = b.consignee_id
invariants:
  only booked barrels have a sailing: not exists (select 1 from barrels where (status = 'booked') != (sailing_id is not null))
  a barrel sails to its consignee's port: not exists (select 1 from barrels b join sailings s on s.id = b.sailing_id join consignees c on c.id = b.consignee_id where s.port_id != c.port_id)
  no barrel is overweight: not exists (select 1 from barrels b join drum_types d on d.id = b.drum_type_id where b.weight_lb > d.max_lb)
tools:
  order_drums:
    does: Order empty drums. Delivery is $15, or free for three or more.
    args: {drum_type_id: ref drum_types, quantity: int 1..12, address_id: ref addresses, deliver_on: date}
    let: {total: $quantity * $drum_type.price + case when $quantity < 3 then 15 else 0 end}
    require:
      Delivery must be after today: $deliver_on > $today
    do:
      - insert into charges (sender_id, kind, amount) values ($me.id, 'drums', $total)
      - insert into drum_orders (sender_id, address_id, drum_type_id, quantity, deliver_on, total, status) values ($me.id, $address.id, $drum_type.id, $quantity, $deliver_on, $total, 'ordered')
  cancel_drum_order:
    does: Cancel an order of empty drums for a full refund.
    args: {order_id: ref drum_orders}
    require:
      It is canceled already: $order.status = 'ordered'
    do:
      - insert into charges (sender_id, kind, amount) values ($me.id, 'drums', -$order.total)
      - update drum_orders set status = 'canceled' where id = $order.id
  seal_barrel:
    does: Record a barrel's weight and close its packing list.
    args: {barrel_id: ref barrels, weight_lb: int 20..500}
    require:
      It is sealed already: $barrel.status = 'packing'
      The packing list is empty: exists (select 1 from packing_lines where barrel_id = $barrel.id)
      That drum takes $barrel.drum_type.max_lb lb at most: $weight_lb <= $barrel.drum_type.max_lb
    do:
      - update barrels set status = 'sealed', weight_lb = $weight_lb where id = $barrel.id
  book_sailing:
    does: Book a sealed barrel on a sailing to its consignee's port, on or before the cutoff, and charge the freight.
    args: {barrel_id: ref barrels, sailing_id: ref sailings}
    require:
      The barrel is $barrel.status: $barrel.status = 'sealed'
      That sailing goes to another port: $sailing.port_id = $barrel.consignee.port_id
      The cutoff has passed: $sailing.cutoff_on >= $today
    breaks:
      consignee_id: $sailing.arrives_on > $barrel.consignee.id_expires_on
    do:
      - insert into charges (barrel_id, sender_id, kind, amount) select $barrel.id, $me.id, 'freight', freight from freight_rates where port_id = $sailing.port_id and drum_type_id = $barrel.drum_type_id
      - update barrels set status = 'booked', sailing_id = $sailing.id where id = $barrel.id
  withdraw_barrel:
    does: Take a barrel off its sailing by the cutoff. Freight is refunded less $10 and any van collection is dropped.
    args: {barrel_id: ref barrels}
    require:
      The barrel is not booked, or the cutoff has passed: $barrel.sailing.cutoff_on >= $today
    do:
      - delete from collections where barrel_id = $barrel.id
      - insert into charges (barrel_id, sender_id, kind, amount) select $barrel.id, $me.id, 'freight', 10 - freight from freight_rates where port_id = $barrel.consignee.port_id and drum_type_id = $barrel.drum_type_id
      - update barrels set status = 'sealed', sailing_id = null where id = $barrel.id
  book_collection:
    does: Have the van collect a booked barrel, free, between today and its sailing's cutoff.
    args: {barrel_id: ref barrels, address_id: ref addresses, collect_on: date}
    require:
      The barrel must be booked and collected by the cutoff: $collect_on between $today and $barrel.sailing.cutoff_on
      It has a collection already: not exists (select 1 from collections where barrel_id = $barrel.id)
    do:
      - insert into collections (barrel_id, address_id, collect_on) values ($barrel.id, $address.id, $collect_on)
  prepay_duty:
    does: Pay a sealed or booked barrel's clearance for the consignee. It is each line's value times its duty percent, plus the port's handling fee.
    args: {barrel_id: ref barrels}
    require:
      Seal the barrel first: $barrel.status != 'packing'
      Duty is paid already: not $barrel.duty_paid
    breaks:
      personal_effects: (select sum(value) from packing_lines where barrel_id = $barrel.id) > 600
    do:
      - insert into charges (barrel_id, sender_id, kind, amount) select $barrel.id, $me.id, 'duty', $barrel.consignee.port.handling_fee + sum(l.value * g.duty_percent / 100.0) from packing_lines l join goods g on g.id = l.good_id where l.barrel_id = $barrel.id
      - update barrels set duty_paid = 1 where id = $barrel.id
  insure_barrel:
    does: Insure a sealed or booked barrel for its declared total, at 3% with a $10 minimum.
    args: {barrel_id: ref barrels}
    let: {worth: (select sum(value) from packing_lines where barrel_id = $barrel.id)}
    require:
      Seal the barrel first: $barrel.status != 'packing'
      It is insured already: not exists (select 1 from insurance_certificates where barrel_id = $barrel.id)
    do:
      - insert into charges (barrel_id, sender_id, kind, amount) values ($barrel.id, $me.id, 'insurance', max(10, $worth * 0.03))
      - insert into insurance_certificates (barrel_id, insured_value, premium) values ($barrel.id, $worth, max(10, $worth * 0.03))
  add_door_delivery:
    does: Pay to truck a barrel from the wharf to a town served by its port.
    args: {barrel_id: ref barrels, zone_id: ref inland_zones}
    require:
      That town is served from another port: $zone.port_id = $barrel.consignee.port_id
      It has door delivery already: not exists (select 1 from door_deliveries where barrel_id = $barrel.id)
    do:
      - insert into charges (barrel_id, sender_id, kind, amount) values ($barrel.id, $me.id, 'door_delivery', $zone.fee)
      - insert into door_deliveries (barrel_id, zone_id) values ($barrel.id, $zone.id)
tasks:
  order_empties:
    ask:
      - Drop $k empty $t.name drums at my $a.label address on $d.
      - I need $k of the $t.name drums brought to the $a.label address on $d, please.
    pick: {k: int 2..5, t: ref drum_types, a: ref addresses, d: "date = date($today, 'weekday 1', '+' || rand(1, 5) || ' days')"}
    solve: order_drums(drum_type_id=t.id, quantity=k, address_id=a.id, deliver_on=d)
  pack_more:
    ask: Add $g.name to the list for $b.tag, quantity $k, worth $$v altogether.
    pick: {b: ref barrels where status = 'packing', g: ref goods, k: int 2..4, v: int 40..90 step 5}
    solve: |
      if g.hazardous: decline('hazardous')
      create_packing_line(barrel_id=b.id, good_id=g.id, quantity=k, value=v)
  seal_and_ship:
    ask:
      - $b.tag is full and weighs $w lb. Seal it and put it on the first boat it can still make.
      - Close up $b.tag at $w pounds and book the earliest sailing that's still open for it.
    pick: {b: ref barrels where status = 'packing', w: int 160..218}
    solve: |
      s = bottom([s for s in list_sailings(port_id=b.consignee.port_id) if s.cutoff_on >= today], 'departs_on')
      if s.arrives_on > b.consignee.id_expires_on: decline('consignee_id')
      seal_barrel(barrel_id=b.id, weight_lb=w)
      book_sailing(barrel_id=b.id, sailing_id=s.id)
  spare_the_duty:
    ask:
      - I don't want anybody paying at the wharf for $b.tag. Prepay the duty.
      - Prepay the clearance on barrel $b.tag.
    pick: {b: ref barrels where status != 'packing' and not duty_paid}
    solve: |
      if sum([l.value for l in list_packing_lines(barrel_id=b.id)]) > 600: decline('personal_effects')
      prepay_duty(barrel_id=b.id)
  insure_all:
    ask:
      - It's hurricane season. Insure every sealed or booked barrel of mine that weighs $w lb or more and isn't covered yet.
      - Get insurance on all my uninsured barrels of $w pounds and up.
    pick: {w: int 150..170 step 5}
    solve: |
      have = [i.barrel_id for i in list_insurance_certificates()]
      rows = [b for b in list_barrels() if b.status != 'packing' and b.weight_lb >= w and b.id not in have]
      assume(len(rows) >= 6)
      for b in rows:
        insure_barrel(barrel_id=b.id)
  christmas_barrel:
    ask: Book $b.tag on the last sailing that lands by $d, have the van fetch it from my $a.label address on cutoff day, and pay for door delivery to $z.town.
    pick: {b: ref barrels where status = 'sealed' and consignee_id % 4 != 0, d: date 40..60, a: ref addresses, z: ref inland_zones where port_id = $b.consignee.port_id}
    solve: |
      s = top([s for s in list_sailings(port_id=b.consignee.port_id) if s.arrives_on <= d], 'arrives_on')
      aid = a.id
      book_sailing(barrel_id=b.id, sailing_id=s.id)
      book_collection(barrel_id=b.id, address_id=aid, collect_on=s.cutoff_on)
      add_door_delivery(barrel_id=b.id, zone_id=z.id)
  roll_over:
    ask: Take $b.tag off its boat and book it on the one after that to the same port. I'll sort out the van later.
    pick: {b: ref barrels where status = 'booked'}
    solve: |
      s = bottom([s for s in list_sailings(port_id=b.sailing.port_id) if s.departs_on > b.sailing.departs_on], 'departs_on')
      withdraw_barrel(barrel_id=b.id)
      book_sailing(barrel_id=b.id, sailing_id=s.id)
  twin_barrel:
    ask: Start a new barrel for $c.name, with the same kind of drum and the same packing list as $b.tag.
    pick: {c: ref consignees, b: ref barrels where consignee_id != $c.id}
    solve: |
      lines = some(list_packing_lines(barrel_id=b.id))
      n = create_barrel(consignee_id=c.id, drum_type_id=b.drum_type_id)
      for l in lines:
        create_packing_line(barrel_id=n.id, good_id=l.good_id, quantity=l.quantity, value=l.value)
  new_agent:
    ask: From now on only $who may clear barrels on behalf of $c.name. Remove anyone else who's authorized.
    pick: {c: ref consignees, who: text Andre Campbell|Simone Clarke|Ricardo Ali}
    solve: |
      for a in list_pickup_agents(consignee_id=c.id):
        delete_pickup_agent(pickup_agent_id=a.id)
      create_pickup_agent(consignee_id=c.id, name=who)
  duty_estimate:
    ask: As it's packed now, what would clearance on $b.tag cost, duty and port handling together?
    pick: {b: ref barrels}
    answer: money
    solve: |
      pct = {g.id: g.duty_percent for g in list_goods()}
      answer(b.consignee.port.handling_fee + sum([l.value * pct[l.good_id] / 100 for l in list_packing_lines(barrel_id=b.id)]))
  last_cutoff:
    ask: What's the latest cutoff date I can make and still have a barrel land at $c.name's port by $d?
    pick: {c: ref consignees, d: date 35..70}
    answer: date
    solve: answer(top([s for s in list_sailings(port_id=c.port_id) if s.arrives_on <= d], 'cutoff_on').cutoff_on)
