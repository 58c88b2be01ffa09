name: KerbsideWasteAccount
category: utilities
about: A New Zealand district council's kerbside app, used by a resident to manage wheelie bins, bulky collections and contamination tags.
me: residents
today: 02-01..11-30
policy:
  large_bin: Do not change a rubbish bin to 240 litres for a household of fewer than 5 people. Other streams may be any size.
  tag_window: Do not contest a contamination tag more than 28 days after it was issued.
  no_hazards: Never add an item type that is marked hazardous to a bulky collection.
tables:
  residents:
    rows: 3
    owner: id
    tools: get, update(phone, reminders)
    columns:
      name: text Hemi Parata|Fiona Gault|Mele Tuala|Bruce Linklater|Anjali Rao unique
      phone: text 021 555 0###
      reminders: enum text|email|none
  rounds:
    rows: [[Harbourside, Monday, 1], [Kowhai Heights, Tuesday, 2], [River Flats, Thursday, 4]]
    tools: list, get
    columns: {name: text unique, weekday: text, day_number: int hidden}
  properties:
    rows: 2 per resident_id
    owner: resident_id
    tools: list, get, update(placement_note)
    columns:
      resident_id: ref residents
      address: text 1# Rimu Street|2# Tui Crescent|4# Matai Road|3# Weka Place unique
      round_id: ref rounds
      occupants: int 3..6
      placement_note: note Left of the driveway|By the letterbox
  bin_types:
    rows: [[rubbish, 80, 118], [rubbish, 140, 176], [rubbish, 240, 295], [recycling, 80, 48], [recycling, 140, 62], [recycling, 240, 79], [garden, 80, 66], [garden, 140, 92], [garden, 240, 124]]
    tools: list, get
    columns: {stream: enum rubbish|recycling|garden, litres: int, annual_rate: money}
  bins:
    rows: 3 per property_id
    owner: property_id
    tools: list, get
    columns:
      property_id: ref properties
      serial: text = 'WB' || (60400 + $id)
      stream: enum rubbish|recycling|garden = case $n when 1 then 'rubbish' when 2 then 'recycling' else 'garden' end
      bin_type_id: ref bin_types where stream = $stream and id != 3
  lifts:
    rows: 6 per bin_id
    owner: bin_id
    about: Scheduled emptyings of each bin.
    tools: list, get
    columns:
      bin_id: ref bins
      day: date = date($today, '-' || (7 * $n) || ' days', 'weekday ' || $bin.property.round.day_number)
      outcome: enum emptied|not_presented|tagged = case when $bin.stream != 'rubbish' and rand(1, 5) = 1 then 'tagged' when rand(1, 8) = 1 then 'not_presented' else 'emptied' end
      kg: real = rand(30, 160) / 10.0 if $outcome = 'emptied'
  tags:
    rows: 1 per lift_id
    owner: lift_id
    tools: list, get
    columns:
      lift_id: ref lifts where outcome = 'tagged'
      code: text = 'CT-' || (900 + $id)
      issued_on: date = $lift.day
      contaminant: enum soft_plastics|nappies|food_scraps|treated_timber
      status: enum issued|contested*0|accepted*0
      ground: enum passer_by|wrong_bin|item_permitted = null
  charges:
    rows: 4..5 per property_id
    owner: property_id
    tools: list, get
    columns:
      property_id: ref properties
      kind: enum extra_lift*3|bin_repair|bin_swap*0|decontamination*0
      amount: money = case $kind when 'extra_lift' then 14 else 22 end
      raised_on: date -90..-3
      status: enum due*5|paid|void*0
  item_types:
    rows: [[mattress, 25, 0], [sofa, 35, 0], [washing machine, 20, 0], [bookcase, 12, 0], [bed base, 18, 0], [desk, 15, 0], [gas bottle, 10, 1], [car battery, 8, 1], [drum of weedkiller, 15, 1], [lawnmower, 16, 0]]
    tools: list, get
    columns: {name: text unique, fee: money, hazardous: bool}
  truck_days:
    rows: 4 per round_id
    about: Days when the bulky truck visits a round.
    tools: list, get
    columns:
      round_id: ref rounds
      day: date = date($today, '+' || (7 * $n - 4) || ' days', 'weekday ' || $round.day_number)
      spaces_left: int = case when rand(1, 3) = 1 then 0 else rand(2, 9) end
  collections:
    rows: 1 per property_id
    owner: property_id
    about: Bulky collections.
    tools: list, get
    columns:
      property_id: ref properties
      code: text = 'BC-' || (310 + $id)
      truck_day_id: ref truck_days where round_id = $property.round_id
      status: enum booked|cancelled*0
  collection_items:
    rows: 2..4 per collection_id
    owner: collection_id
    unique: collection_id, item_type_id
    tools: list, create(collection_id, item_type_id), delete
    create:
      does: Add an item to a booked bulky collection, one of each type and six at most. Item fees are billed after pickup.
      require:
        The collection is cancelled: $collection.status = 'booked'
        Six items at most: (select count(*) from collection_items where collection_id = $collection.id) < 6
      breaks:
        no_hazards: $item_type.hazardous
    columns:
      collection_id: ref collections
      item_type_id: ref item_types where hazardous = 0
  repairs:
    rows: 0..1 per bin_id
    owner: bin_id
    tools: list, create(bin_id, fault, reported_on=today, status='open')
    columns:
      bin_id: ref bins
      fault: enum split_body|broken_lid|lost_wheel
      reported_on: date -200..-60
      status: enum fixed|open*0
invariants:
  trucks are never overbooked: not exists (select 1 from truck_days where spaces_left < 0)
  a bin's type matches its stream: not exists (select 1 from bins b join bin_types t on t.id = b.bin_type_id where t.stream != b.stream)
  contested tags have a ground: not exists (select 1 from tags where status = 'contested' and ground is null)
tools:
  swap_bin:
    does: Change a bin's size. Going up raises a 35 dollar swap charge; going down is free.
    args: {bin_id: ref bins, litres: int 80..240}
    let:
      kind: (select id from bin_types where stream = $bin.stream and litres = $litres)
    require:
      Choose another of 80, 140 or 240 litres: $kind != $bin.bin_type_id
    breaks:
      large_bin: $kind = 3 and $bin.property.occupants < 5
    do:
      - insert into charges (property_id, kind, amount, raised_on, status) select $bin.property_id, 'bin_swap', 35, $today, 'due' where $litres > $bin.bin_type.litres
      - update bins set bin_type_id = $kind where id = $bin.id
  contest_tag:
    does: Ask the council to review a contamination tag.
    args: {tag_id: ref tags, ground: enum passer_by|wrong_bin|item_permitted}
    require:
      $tag.code is already $tag.status: $tag.status = 'issued'
    breaks:
      tag_window: days($tag.issued_on, $today) > 28
    do:
      - update tags set status = 'contested', ground = $ground where id = $tag.id
  accept_tag:
    does: Accept a tag. A 20 dollar decontamination charge is raised on the property.
    args: {tag_id: ref tags}
    require:
      $tag.code is already $tag.status: $tag.status = 'issued'
    do:
      - insert into charges (property_id, kind, amount, raised_on, status) values ($tag.lift.bin.property_id, 'decontamination', 20, $today, 'due')
      - update tags set status = 'accepted' where id = $tag.id
  pay_charge:
    does: Pay a due charge with the saved card.
    args: {charge_id: ref charges}
    require:
      That charge is not due: $charge.status = 'due'
    do:
      - update charges set status = 'paid' where id = $charge.id
  book_collection:
    does: Book a new, empty bulky collection on a truck day of the property's round.
    args: {property_id: ref properties, truck_day_id: ref truck_days}
    require:
      That truck serves another round: $truck_day.round_id = $property.round_id
      That truck is full: $truck_day.spaces_left > 0
    do:
      - update truck_days set spaces_left = spaces_left - 1 where id = $truck_day.id
      - insert into collections (property_id, code, truck_day_id, status) values ($property.id, 'BC-' || (311 + (select max(id) from collections)), $truck_day.id, 'booked')
  move_collection:
    does: Move a booked bulky collection, with its items, to another truck day.
    args: {collection_id: ref collections, truck_day_id: ref truck_days}
    require:
      The collection is cancelled: $collection.status = 'booked'
      Choose another day of the same round: $truck_day.round_id = $collection.property.round_id and $truck_day.id != $collection.truck_day_id
      That truck is full: $truck_day.spaces_left > 0
    do:
      - update truck_days set spaces_left = spaces_left + case when id = $truck_day.id then -1 else 1 end where id in ($truck_day.id, $collection.truck_day_id)
      - update collections set truck_day_id = $truck_day.id where id = $collection.id
  cancel_collection:
    does: Cancel a bulky collection and free its space.
    args: {collection_id: ref collections}
    require:
      The collection is already cancelled: $collection.status = 'booked'
    do:
      - update truck_days set spaces_left = spaces_left + 1 where id = $collection.truck_day_id
      - update collections set status = 'cancelled' where id = $collection.id
  rates_summary:
    does: Show each bin at a property with its size and annual rate.
    args: {property_id: ref properties}
    return: select b.serial, b.stream, t.litres, t.annual_rate from bins b join bin_types t on t.id = b.bin_type_id where b.property_id = $property.id
tasks:
  pay_all:
    ask: [Pay every charge that's due on both my properties., "It's payday, so clear all the waste charges I owe, please."]
    solve: |
      for c in some(list_charges(status='due')): pay_charge(charge_id=c.id)
  bigger_bin:
    ask:
      - The rubbish bin at $p.address keeps overflowing. Swap it for a 240 litre one.
      - Can we go up to the 240 L rubbish bin at $p.address, please?
    pick: {p: ref properties}
    solve: |
      if p.occupants < 5: decline('large_bin')
      swap_bin(bin_id=one(list_bins(property_id=p.id, stream='rubbish')).id, litres=240)
  garden_size:
    ask: Look at the garden bin at $p.address. If it averages under $kg kg on the days it was emptied, make it an 80 litre; otherwise make it a 240.
    pick: {p: ref properties, kg: int 8..11}
    solve: |
      b = one(list_bins(property_id=p.id, stream='garden'))
      ls = some(list_lifts(bin_id=b.id, outcome='emptied'))
      avg = sum(l.kg for l in ls) / len(ls)
      assume(abs(avg - kg) > 0.05)
      swap_bin(bin_id=b.id, litres=80 if avg < kg else 240)
  contest:
    ask:
      - Tag $t.code isn't fair, someone walking past dropped that in. Contest it.
      - Please challenge $t.code. A passer-by put that stuff in our bin.
    pick: {t: ref tags}
    solve: |
      if days(t.issued_on, today) > 28: decline('tag_window')
      contest_tag(tag_id=t.id, ground='passer_by')
  own_up:
    ask: Fair enough about tag $t.code, that was us. Accept it and pay the charge that comes with it.
    pick: {t: ref tags}
    solve: |
      accept_tag(tag_id=t.id)
      pay_charge(charge_id=one(list_charges(kind='decontamination', status='due')).id)
  clear_out:
    ask: We're clearing out $p.address. Book an extra bulky collection there, on the first truck day with space, for a $a.name, a $b.name and a $c.name.
    pick:
      p: ref properties
      a: ref item_types where id <= 2
      b: ref item_types where id in (3, 4, 10)
      c: ref item_types where id in (5, 6)
    solve: |
      d = bottom([d for d in list_truck_days(round_id=p.round_id) if d.spaces_left > 0], 'day')
      k = book_collection(property_id=p.id, truck_day_id=d.id)
      for i in [a.id, b.id, c.id]: create_collection_item(collection_id=k.id, item_type_id=i)
  add_item:
    ask: [Add a $i.name to pickup $c.code., "Could the truck take a $i.name too when it comes for $c.code? Put it on the list."]
    pick: {c: ref collections, i: ref item_types where id >= 4}
    solve: |
      if i.hazardous: decline('no_hazards')
      create_collection_item(collection_id=c.id, item_type_id=i.id)
  postpone:
    ask: We won't be ready for $c.code. Push it back to the next truck day after that which has room.
    pick: {c: ref collections}
    solve: |
      cur = c.truck_day
      d = bottom([d for d in list_truck_days(round_id=cur.round_id) if d.day > cur.day and d.spaces_left > 0], 'day')
      move_collection(collection_id=c.id, truck_day_id=d.id)
  pickup_cost:
    ask: What will the item fees on $c.code come to?
    pick: {c: ref collections}
    answer: money
    solve: answer(sum(i.item_type.fee for i in some(list_collection_items(collection_id=c.id))))
  yearly:
    ask: What do the bins at $p.address cost me a year altogether?
    pick: {p: ref properties}
    answer: money
    solve: answer(sum(r.annual_rate for r in rates_summary(property_id=p.id)))
  damaged:
    ask: The $s bin at $p.address has a $f. Let the council know.
    pick: {p: ref properties, s: enum rubbish|recycling|garden, f: enum split_body|broken_lid}
    solve: create_repair(bin_id=one(list_bins(property_id=p.id, stream=s)).id, fault=f)
