name: GroupRoomBlocks
category: hospitality
about: The group housing system of the Meridian Wharf Convention Hotel in Milwaukee, used by a group coordinator.
me: coordinators
today: 02-01..10-15
policy:
  cutoff: Never release a group's rooms until its cutoff date has passed (the day after, at the earliest).
  master_billing: Never route a room to the master account of a group whose credit is not approved.
  waivers: Never waive more than half of an attrition charge.
tables:
  coordinators:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  room_types:
    rows: [[king, 189], [double queen, 209], [suite, 349]]
    tools: list, get
    columns: {name: text unique, base_rate: money, house_rooms: int 8..30 -- free for sale outside the blocks}
  planners:
    rows: 8
    fixed: true
    tools: list, get, update(phone)
    columns: {name: "text {name} unique", phone: "text 414-555-01##"}
  accounts:
    rows: [[Prairie Actuaries Forum], [Lakeshore Periodontists], [Dairy Equipment Guild], [Midland Choral Directors], [Tri-River Surveyors], [Northwoods Credit Unions], [Corrugated Box Council], [Upland Seed Growers]]
    about: Groups and their contract terms.
    tools: list, get, update(planner_id, coordinator_id)
    columns:
      name: text unique
      planner_id: ref planners = $n
      coordinator_id: ref coordinators
      arrives_on: date = add_days($today, case when $n <= 3 then -rand(6, 25) when $n <= 6 then rand(10, 18) else rand(28, 70) end)
      nights: int 2..4
      cutoff_on: date = add_days($arrives_on, -21)
      minimum_percent: int 80..90 step 5 -- share of contracted room nights that the group must use
      credit_approved: bool = $n % 3 != 0
      status: enum definite|departed = case when $n <= 3 then 'departed' else 'definite' end
  blocks:
    rows: 3 per account_id
    about: Rooms held for each night of a group's stay.
    tools: list, get
    columns:
      account_id: ref accounts
      room_type_id: ref room_types = $n
      rate: money = $room_type.base_rate - 5 * rand(2, 8)
      contracted: int = case $n when 3 then rand(4, 6) else 5 * rand(6, 16) end
      held: int = $contracted
      web_pickup: int = case $n when 3 then 0 else $contracted * rand(45, 72) / 100 end -- rooms booked by attendees online
  reservations:
    rows: 3 per block_id
    about: Rooms booked from rooming lists, for the group's full stay.
    tools: list, get, update(guest)
    columns:
      block_id: ref blocks
      account_id: ref accounts = $block.account_id
      confirmation: text = 'G' || (58200 + $id)
      guest: text {name} unique
      billing: enum own|master = case when $account.credit_approved and rand(1, 3) = 1 then 'master' else 'own' end
      status: enum booked|cancelled*0
  rooming_entries:
    rows: 6..8 per account_id
    about: Rooming list lines sent by planners.
    tools: list, create(account_id, guest, room_type_id, loaded=0), update(room_type_id), delete
    columns:
      account_id: ref accounts where id > 5
      guest: text {name} unique
      room_type_id: ref room_types where id < 3
      loaded: bool 0%
  attrition_charges:
    rows: 0
    unique: account_id
    tools: list
    columns: {account_id: ref accounts, amount: money 1..9, waived: money 0..1}
  deposits:
    rows: 1..2 per account_id
    tools: list, create(account_id, amount, method, received_on=today)
    columns:
      account_id: ref accounts
      amount: money 2000..9000 step 500
      method: enum check|wire|card
      received_on: date = add_days($today, -rand(60, 160))
  amenities:
    rows: [[cheese board, 38], [fruit basket, 29], [sparkling wine, 55]]
    singular: amenity
    tools: list
    columns: {name: text unique, price: money}
  amenity_orders:
    rows: 3
    unique: reservation_id, amenity_id
    tools: list, create(reservation_id, amenity_id), delete
    columns: {reservation_id: ref reservations where account_id > 3, amenity_id: ref amenities}
views:
  pickup: select b.id as block_id, b.account_id, b.room_type_id, b.rate, b.contracted, b.held, b.web_pickup + (select count(*) from reservations r where r.block_id = b.id and r.status = 'booked') as picked_up from blocks b
invariants:
  pickup never exceeds the rooms held: not exists (select 1 from pickup where picked_up > held)
  house rooms are never negative: not exists (select 1 from room_types where house_rooms < 0)
  a waiver never exceeds its charge: not exists (select 1 from attrition_charges where waived > amount)
tools:
  pickup_report:
    does: A group's blocks with rooms picked up, online and from lists, and rooms unclaimed.
    args: {account_id: ref accounts}
    return: select p.block_id, t.name as room_type, p.rate, p.contracted, p.held, p.picked_up, p.held - p.picked_up as unclaimed from pickup p join room_types t on t.id = p.room_type_id where p.account_id = $account.id
  load_entry:
    does: Turn a rooming list line into a reservation in the group's block for its room type.
    args: {rooming_entry_id: ref rooming_entries, billing: enum own|master}
    let: {blk: (select id from blocks where account_id = $rooming_entry.account_id and room_type_id = $rooming_entry.room_type_id)}
    require:
      It is loaded already, or the group has left: not $rooming_entry.loaded and $rooming_entry.account.status = 'definite'
      The block is full: (select held > picked_up from pickup where block_id = $blk)
    breaks:
      master_billing: $billing = 'master' and not $rooming_entry.account.credit_approved
    do:
      - update rooming_entries set loaded = 1 where id = $rooming_entry.id
      - insert into reservations (block_id, account_id, confirmation, guest, billing, status) values ($blk, $rooming_entry.account_id, 'G' || (58201 + (select max(id) from reservations)), $rooming_entry.guest, $billing, 'booked')
  route_billing:
    does: Set who pays for a reservation.
    args: {reservation_id: ref reservations, billing: enum own|master}
    require:
      It is cancelled: $reservation.status = 'booked'
    breaks:
      master_billing: $billing = 'master' and not $reservation.account.credit_approved
    do: ["update reservations set billing = $billing where id = $reservation.id"]
  cancel_reservation:
    does: Cancel a reservation. Its room goes back to the block.
    args: {reservation_id: ref reservations}
    require:
      It is cancelled, or the group has left: $reservation.status = 'booked' and $reservation.account.status = 'definite'
    do: ["update reservations set status = 'cancelled' where id = $reservation.id"]
  release_rooms:
    does: Return unclaimed rooms from a block to the house. The contracted number stays.
    args: {block_id: ref blocks, rooms: int 1..500}
    require:
      The group has left: $block.account.status = 'definite'
      Not that many are unclaimed: $rooms <= (select held - picked_up from pickup where block_id = $block.id)
    breaks:
      cutoff: $today <= $block.account.cutoff_on
    do:
      - update room_types set house_rooms = house_rooms + $rooms where id = $block.room_type_id
      - update blocks set held = held - $rooms where id = $block.id
  enlarge_block:
    does: Add house rooms to a block, raising both its held and contracted numbers.
    args: {block_id: ref blocks, rooms: int 1..100}
    require:
      The group has left: $block.account.status = 'definite'
      The house has only $block.room_type.house_rooms: $rooms <= $block.room_type.house_rooms
    do:
      - update room_types set house_rooms = house_rooms - $rooms where id = $block.room_type_id
      - update blocks set held = held + $rooms, contracted = contracted + $rooms where id = $block.id
  extend_cutoff:
    does: Move a group's cutoff later, no further than its arrival.
    args: {account_id: ref accounts, cutoff_on: date}
    require:
      The date must be later than the cutoff and no later than arrival: $cutoff_on > $account.cutoff_on and $cutoff_on <= $account.arrives_on
    do: ["update accounts set cutoff_on = $cutoff_on where id = $account.id"]
  post_attrition:
    does: Charge a departed group for its shortfall. Its minimum is the minimum percent of all contracted rooms, rounded down. Each room of pickup short of that costs the group's king rate for every night.
    args: {account_id: ref accounts}
    let: {short: (select sum(contracted) * $account.minimum_percent / 100 - sum(picked_up) from pickup where account_id = $account.id)}
    require:
      The group has not departed: $account.status = 'departed'
      The group met its minimum: $short > 0
    do: ["insert into attrition_charges (account_id, amount, waived) select $account.id, $short * $account.nights * rate, 0 from blocks where account_id = $account.id and room_type_id = 1"]
  waive_attrition:
    does: Set how much of a posted attrition charge is waived.
    args: {attrition_charge_id: ref attrition_charges, waived: money 0..200000}
    require:
      That is more than the charge: $waived <= $attrition_charge.amount
    breaks:
      waivers: $waived * 2 > $attrition_charge.amount
    do: ["update attrition_charges set waived = $waived where id = $attrition_charge.id"]
tasks:
  load_list:
    ask:
      - Load the rest of the $a.name rooming list. Everyone pays their own way.
      - The planner for $a.name wants confirmations today. Book every unloaded name on their list, guests paying for themselves.
    pick: {a: ref accounts where id > 5}
    ignore: reservations.confirmation
    solve: |
      for e in some(list_rooming_entries(account_id=a.id, loaded=False)):
        load_entry(rooming_entry_id=e.id, billing='own')
  release_group:
    ask: [Release all the unclaimed rooms that $a.name is holding., Revenue needs inventory. Give back whatever $a.name hasn't picked up.]
    pick: {a: ref accounts where status = 'definite'}
    solve: |
      if today <= a.cutoff_on: decline('cutoff')
      for b in pickup_report(account_id=a.id):
        if b.unclaimed > 0: release_rooms(block_id=b.block_id, rooms=b.unclaimed)
  cutoff_sweep:
    ask: For each group still to arrive whose cutoff has passed, release its unclaimed kings and double queens, except for $k of each kept for stragglers.
    pick: {k: int 2..4}
    solve: |
      for a in list_accounts(status='definite'):
        if a.cutoff_on < today:
          for b in pickup_report(account_id=a.id):
            if b.room_type != 'suite' and b.unclaimed > k: release_rooms(block_id=b.block_id, rooms=b.unclaimed - k)
  to_master:
    ask: [$r.guest is a speaker. Put that room on the group's master account., Route the room for $r.guest to the master bill.]
    pick: {r: ref reservations where billing = 'own' and account_id > 3}
    solve: |
      if not r.account.credit_approved: decline('master_billing')
      route_billing(reservation_id=r.id, billing='master')
  settle_attrition:
    ask: Post the attrition for $a.name, and waive $pct% of it since they're rebooking.
    pick: {a: ref accounts where status = 'departed', pct: int 20..80 step 10}
    solve: |
      if pct > 50: decline('waivers')
      c = post_attrition(account_id=a.id)
      waive_attrition(attrition_charge_id=c.id, waived=c.amount * pct / 100)
  late_vip:
    ask: Add $who to the $a.name rooming list in a suite, book it on the master account, and have a $m.name sent up.
    pick: {who: "text {name}", a: ref accounts where status = 'definite' and credit_approved, m: ref amenities where id < 3}
    solve: |
      e = create_rooming_entry(account_id=a.id, guest=who, room_type_id=one(list_room_types(name='suite')).id)
      r = load_entry(rooming_entry_id=e.id, billing='master')
      create_amenity_order(reservation_id=r.id, amenity_id=m.id)
  growing:
    ask: Registration is strong for $a.name. Give them $k more $t.name rooms, or all the house has if that's fewer, and another week before cutoff.
    pick: {a: ref accounts where id > 6, t: ref room_types where id < 3, k: int 10..25 step 5}
    solve: |
      enlarge_block(block_id=one(list_blocks(account_id=a.id, room_type_id=t.id)).id, rooms=min(k, t.house_rooms))
      extend_cutoff(account_id=a.id, cutoff_on=add_days(a.cutoff_on, 7))
  staff_pulled:
    ask: $a.name is no longer sending the people it was paying for. Cancel its reservations that are billed to the master.
    pick: {a: ref accounts where status = 'definite' and credit_approved}
    solve: |
      for x in some(list_reservations(account_id=a.id, billing='master', status='booked')):
        cancel_reservation(reservation_id=x.id)
  exposure:
    ask: If pickup for $a.name stays where it is, what will their attrition charge be?
    pick: {a: ref accounts where status = 'definite'}
    answer: money
    solve: |
      bs = pickup_report(account_id=a.id)
      short = sum(b.contracted for b in bs) * a.minimum_percent // 100 - sum(b.picked_up for b in bs)
      assume(short > 0)
      answer(short * a.nights * one([b for b in bs if b.room_type == 'king']).rate)
  master_balance:
    ask: Before tax, what do the rooms booked on the $a.name master account come to for the whole stay?
    pick: {a: ref accounts where credit_approved}
    answer: money
    solve: answer(a.nights * sum(x.block.rate for x in some(list_reservations(account_id=a.id, billing='master', status='booked'))))
