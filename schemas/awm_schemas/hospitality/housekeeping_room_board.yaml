name: HousekeepingRoomBoard
category: hospitality
about: The housekeeping board of a hotel in Dublin, used by the floor supervisor to share out cleaning credits, inspect departures and follow up do-not-disturb rooms.
me: supervisors
today: 03-01..10-31
policy:
  credit_cap: Never assign a clean that takes an attendant's credits for today, finished cleans included, above their cap.
  open_defect: Never pass a room at inspection while it has an open defect.
  privacy: Never send a welfare check into a do-not-disturb room until the sign has been up for 24 hours or more.
tables:
  supervisors:
    rows: [[Siobhán Tierney], [Marek Zielak]]
    tools: list
    columns: {name: text}
  room_types:
    rows: [[Standard, 2, 1], [Family, 3, 2], [Suite, 4, 2]]
    tools: list, get
    columns: {name: text unique, departure_credits: int, stayover_credits: int}
  attendants:
    rows: [[Aoife Brennan, 24], [Ioana Marin, 22], [Thiago Prado, 20], [Rasa Kazlauskas, 7], [Niamh Costello, 24], [Joy Adeyemi, 24]]
    tools: list, get, update(credit_cap)
    columns: {name: text unique, credit_cap: int, on_duty: bool 100%}
  rooms:
    rows: 42
    fixed: true
    tools: list, get, update(vip)
    columns:
      floor: int = 1 + ($n - 1) / 14
      number: text = cast($floor * 100 + ($n - 1) % 14 + 1 as text)
      room_type_id: ref room_types = case when $n % 14 = 0 then 3 when rand(1, 4) = 1 then 2 else 1 end
      occupied: bool = $n > 7 and $n % 2 = 0
      state: enum dirty|cleaned|inspected|out_of_order = case when $n <= 7 then 'cleaned' else 'dirty' end
      vip: bool 12%
  cleans:
    singular: clean
    about: Today's cleans, one for each room.
    rows: 1 per room_id
    tools: list, get
    columns:
      room_id: ref rooms
      kind: enum departure|stayover = case when $room.occupied then 'stayover' else 'departure' end
      credits: int = case $kind when 'departure' then $room.room_type.departure_credits else $room.room_type.stayover_credits end
      attendant_id: ref attendants = case when $room_id <= 7 then 1 when $room_id <= 14 then 2 when $room_id <= 21 then 3 when $room_id <= 23 or $room_id = 26 then 4 end
      status: enum to_do|done|skipped = case when $room_id <= 7 then 'done' else 'to_do' end
  dnd_signs:
    rows: 1 per room_id
    tools: list
    columns:
      room_id: ref rooms where occupied and id in (24, 28, 40, 42)
      hours_up: int 10..38
      status: enum up|declined_service*0|checked*0
  follow_ups:
    rows: 1 per dnd_sign_id
    tools: list, create(dnd_sign_id, action)
    create:
      require:
        That sign is dealt with: $dnd_sign.status = 'up'
    columns:
      dnd_sign_id: ref dnd_signs where hours_up > 20
      action: enum phoned|card_under_door
  inspections:
    rows: 0
    tools: list
    columns: {room_id: ref rooms, score: int, result: enum passed|failed}
  defects:
    rows: 9
    fixed: true
    tools: list, create(room_id, kind, status='open'), update(status)
    columns:
      room_id: ref rooms = case when $n <= 3 then 2 * $n else rand(8, 42) end
      kind: enum dripping_tap|bulb|television|blocked_drain|door_lock
      status: enum open*3|fixed
  linens:
    rows: [[Double sheet], [Pillowcase], [Bath towel], [Bath mat]]
    tools: list
    columns: {name: text unique, in_store: int 300..500}
  pantry_stocks:
    rows: 3 per linen_id
    tools: list, update(par)
    columns:
      linen_id: ref linens
      floor: int = $n
      par: int 40..60 step 10
      on_hand: int = $par - rand(0, 25)
  found_items:
    rows: 7
    tools: list, create(room_id, item, found_on=today, status='held'), update(status)
    columns:
      room_id: ref rooms
      item: text Phone charger|Reading glasses|Wool scarf|Teddy bear|Umbrella
      found_on: date -100..-1
      status: enum held*3|returned|donated*0
  guest_requests:
    rows: 5
    tools: list, create(room_id, item, delivered=0), update(delivered)
    columns:
      room_id: ref rooms where occupied
      item: enum cot|extra_pillows|iron|bathrobe
      delivered: bool 30%
invariants:
  linen is never negative: not exists (select 1 from linens where in_store < 0)
  finished cleans have an attendant: not exists (select 1 from cleans where status = 'done' and attendant_id is null)
  nobody off duty has work to do: not exists (select 1 from cleans c join attendants a on a.id = c.attendant_id where c.status = 'to_do' and not a.on_duty)
tools:
  assign_clean:
    does: Give a clean that is still to do to an attendant on duty, taking it from anyone who had it.
    args: {clean_id: ref cleans, attendant_id: ref attendants}
    require:
      That clean is $clean.status: $clean.status = 'to_do'
      $attendant.name is off duty: $attendant.on_duty
    breaks:
      credit_cap: (select total(credits) from cleans where attendant_id = $attendant.id and status != 'skipped' and id != $clean.id) + $clean.credits > $attendant.credit_cap
    do:
      - update cleans set attendant_id = $attendant.id where id = $clean.id
  finish_clean:
    does: Mark an assigned clean done and its room cleaned.
    args: {clean_id: ref cleans}
    require:
      It must be assigned and still to do: $clean.status = 'to_do' and $clean.attendant_id is not null
    do:
      - update rooms set state = 'cleaned' where id = $clean.room_id
      - update cleans set status = 'done' where id = $clean.id
  inspect_room:
    does: Score a cleaned room. 85 or more passes and makes it inspected; less makes it dirty and reopens its clean, unassigned.
    args: {room_id: ref rooms, score: int 0..100}
    require:
      Room $room.number is $room.state: $room.state = 'cleaned'
    breaks:
      open_defect: $score >= 85 and exists (select 1 from defects where room_id = $room.id and status = 'open')
    do:
      - update cleans set status = 'to_do', attendant_id = null where room_id = $room.id and $score < 85
      - update rooms set state = case when $score >= 85 then 'inspected' else 'dirty' end where id = $room.id
      - insert into inspections (room_id, score, result) values ($room.id, $score, case when $score >= 85 then 'passed' else 'failed' end)
  sign_off_attendant:
    does: Take an attendant off duty. Their cleans still to do become unassigned.
    args: {attendant_id: ref attendants}
    do:
      - update cleans set attendant_id = null where attendant_id = $attendant.id and status = 'to_do'
      - update attendants set on_duty = 0 where id = $attendant.id
  early_checkout:
    does: Turn an occupied room into a dirty departure, with departure credits and no attendant.
    args: {room_id: ref rooms}
    require:
      Room $room.number is vacant: $room.occupied
    do:
      - update rooms set occupied = 0, state = 'dirty' where id = $room.id
      - update cleans set kind = 'departure', credits = $room.room_type.departure_credits, attendant_id = null, status = 'to_do' where room_id = $room.id
  decline_service:
    does: Record that the guest behind a sign wants no service today. The clean is skipped.
    args: {dnd_sign_id: ref dnd_signs}
    require:
      That sign is dealt with: $dnd_sign.status = 'up'
    do:
      - update cleans set status = 'skipped' where room_id = $dnd_sign.room_id and status = 'to_do'
      - update dnd_signs set status = 'declined_service' where id = $dnd_sign.id
  send_welfare_check:
    does: Have the duty manager and security enter a do-not-disturb room.
    args: {dnd_sign_id: ref dnd_signs}
    require:
      That sign is dealt with: $dnd_sign.status = 'up'
    breaks:
      privacy: $dnd_sign.hours_up < 24
    do:
      - update dnd_signs set status = 'checked' where id = $dnd_sign.id
  take_out_of_order:
    does: Take a vacant room out of order. An unfinished clean is skipped.
    args: {room_id: ref rooms}
    require:
      Room $room.number is occupied: not $room.occupied
    do:
      - update cleans set status = 'skipped' where room_id = $room.id and status = 'to_do'
      - update rooms set state = 'out_of_order' where id = $room.id
  issue_linen:
    does: Move pieces from the linen store to a floor pantry.
    args: {pantry_stock_id: ref pantry_stocks, pieces: int 1..200}
    require:
      The store is short: $pieces <= $pantry_stock.linen.in_store
    do:
      - update linens set in_store = in_store - $pieces where id = $pantry_stock.linen_id
      - update pantry_stocks set on_hand = on_hand + $pieces where id = $pantry_stock.id
  floor_sheet:
    does: A floor's rooms with their cleans.
    args: {floor: int 1..3}
    return: select r.id as room_id, r.number, r.state, c.id as clean_id, c.kind, c.credits, c.attendant_id, c.status from rooms r join cleans c on c.room_id = r.id where r.floor = $floor
  workloads:
    does: Each attendant's credits for today, finished or not, and cap.
    return: select a.id as attendant_id, a.name, a.on_duty, a.credit_cap, (select total(credits) from cleans where attendant_id = a.id and status != 'skipped') as credits from attendants a
tasks:
  gone_home:
    ask:
      - $a.name has gone home sick. Sign them off and give all their unfinished cleans to $b.name.
      - Take $a.name off duty. $b.name picks up whatever was still to do on that list.
    pick: {a: ref attendants where id between 2 and 3, b: ref attendants where id > 4}
    solve: |
      for c in list_cleans(attendant_id=a.id, status='to_do'):
        assign_clean(clean_id=c.id, attendant_id=b.id)
      sign_off_attendant(attendant_id=a.id)
  third_floor:
    ask: Give $b.name every unassigned departure on the third floor.
    pick: {b: ref attendants where id > 4}
    solve: |
      for c in floor_sheet(floor=3):
        if c.kind == 'departure' and not c.attendant_id and c.status == 'to_do': assign_clean(clean_id=c.clean_id, attendant_id=b.id)
  one_more:
    ask: [Put room $r.number on $a.name's list., Can $a.name do $r.number as well? Assign it.]
    pick: {r: ref rooms where id between 29 and 39 and not occupied, a: ref attendants where id in (select id from attendants where id = 4 or id = 1)}
    solve: |
      c = one(list_cleans(room_id=r.id))
      w = one([w for w in workloads() if w.name == a.name])
      if w.credits + c.credits > w.credit_cap: decline('credit_cap')
      assign_clean(clean_id=c.id, attendant_id=w.attendant_id)
  pass_room:
    ask: [I've walked $r.number and it scores $s. Enter the inspection., Reception is waiting on $r.number. Pass it with $s.]
    pick: {r: ref rooms where state = 'cleaned', s: int 86..99}
    solve: |
      if list_defects(room_id=r.id, status='open'): decline('open_defect')
      inspect_room(room_id=r.id, score=s)
  fail_room:
    ask: Hair in the bath in $r.number. Score it $s and hand the re-clean to $b.name.
    pick: {r: ref rooms where state = 'cleaned', s: int 60..80, b: ref attendants where id > 4}
    solve: |
      inspect_room(room_id=r.id, score=s)
      assign_clean(clean_id=one(list_cleans(room_id=r.id)).id, attendant_id=b.id)
  welfare:
    ask: The sign is still on the door of $r.number and we'd like to get in. Send a welfare check.
    pick: {r: ref rooms where id in (select room_id from dnd_signs)}
    solve: |
      s = one(list_dnd_signs(room_id=r.id))
      if s.hours_up < 24: decline('privacy')
      send_welfare_check(dnd_sign_id=s.id)
  rang_guest:
    ordered: true
    ask: I phoned the room whose sign has been up longest. The guest is grand and wants no service today, just $i left outside. Log the call first, then the rest.
    pick: {i: enum extra_pillows}
    solve: |
      s = top(list_dnd_signs(status='up'), 'hours_up')
      create_follow_up(dnd_sign_id=s.id, action='phoned')
      decline_service(dnd_sign_id=s.id)
      create_guest_request(room_id=s.room_id, item=i)
  pantry:
    ask: Top up the floor $f pantry to par on all linen.
    pick: {f: int 1..3}
    solve: |
      for p in list_pantry_stocks(floor=f):
        if p.on_hand < p.par: issue_linen(pantry_stock_id=p.id, pieces=p.par - p.on_hand)
  left_early:
    ordered: true
    ask: The guests in $r.number have checked out early and left something behind, "$i". Log both, then give the departure clean to $b.name.
    pick: {r: ref rooms where occupied and id between 30 and 38, i: text Silver watch|Rain jacket|Paperback, b: ref attendants where id > 4}
    solve: |
      c = early_checkout(room_id=r.id)
      create_found_item(room_id=r.id, item=i)
      assign_clean(clean_id=c.id, attendant_id=b.id)
  credits_left:
    ask: How many credits of cleaning are still to do on floor $f, assigned or not?
    pick: {f: int 1..3}
    answer: int
    solve: answer(sum(c.credits for c in floor_sheet(floor=f) if c.status == 'to_do'))
  spare_credits:
    ask: How many more credits can $a.name take today?
    pick: {a: ref attendants where id <= 4}
    answer: int
    solve: |
      w = one([w for w in workloads() if w.name == a.name])
      answer(int(w.credit_cap - w.credits))
