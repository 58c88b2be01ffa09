name: AssemblyKanbanLoops
category: manufacturing
about: The pull system of a car parts plant in Rayong, Thailand, used by its materials planner. Costs are in baht.
me: planners
today: 01-15..12-10
policy:
  gradual_cuts: Never cut a loop by more than 2 cards in one change.
  tugger_licence: Never give a round to a driver whose tugger licence has expired.
  premium_freight: Never order a special truck for a shortage that has more than 4 hours of cover.
tables:
  planners:
    rows: [[Siriporn Chaiyasit], [Anan Wongsakul]]
    tools: get
    columns: {name: text}
  lines:
    rows: [[Wiper Motor], [Door Latch], [Seat Slide]]
    tools: list, get, update(leader)
    columns: {name: text unique, leader: text Somchai Boonmee|Kanya Srisuk|Prasert Thongdee|Malee Rattana unique}
  suppliers:
    rows: [[Bowin Precision Stamping], [Map Yang Fasteners], [Laem Thong Polymer], [Nong Khae Springs]]
    tools: list, get
    columns: {name: text unique, special_truck_cost: money 2500..7000 step 250}
  parts:
    rows: [[Motor yoke, 1], [Latch pawl, 1], [Slide rail bracket, 1], [Flange bolt M6, 2], [Shoulder rivet, 2], [Lock nut M8, 2], [Worm wheel, 3], [Latch housing, 3], [Rail end cap, 3], [Brush spring, 4], [Return spring, 4], [Lever spring, 4]]
    tools: list, get
    columns: {name: text unique, supplier_id: ref suppliers, pack_qty: int 20..60 step 10 -- pieces a box, box_kg: int 6..14, boxes: int 5..26 -- in the supermarket}
  loops:
    rows: 1 per part_id
    tools: list, get, update(hourly_demand)
    columns:
      part_id: ref parts
      line_id: ref lines = 1 + ($part_id - 1) % 3
      code: text = 'KL-' || (10 + $id)
      hourly_demand: int 60..140 step 10
      lead_hours: int 2..3
      safety_pct: int 10..25 step 5
      cards: int = max(3, ceil($hourly_demand * $lead_hours * (100 + $safety_pct) / (100.0 * $part.pack_qty)) + rand(-2, 4))
  resizings:
    rows: 4
    fixed: true
    tools: list
    columns: {loop_id: ref loops unique, old_cards: int = $loop.cards + 1, new_cards: int = $loop.cards, day: date -60..-7}
  drivers:
    rows: [[Wichai Kaewkla], [Nattapong Saelim], [Suda Phromma], [Thawee Inthara], [Chalerm Yodsri]]
    tools: list, get, update(licence_until)
    columns: {name: text unique, licence_until: "date = add_days($today, case when $n > 3 then -rand(2, 30) else rand(30, 500) end)"}
  tuggers:
    rows: [[TG-1, 300], [TG-2, 300], [TG-3, 450]]
    tools: list, get
    columns: {code: text unique, max_kg: int}
  rounds:
    rows: 2 per line_id
    tools: list, get
    columns:
      line_id: ref lines
      code: text = 'R' || (40 + $id)
      departs_at: datetime = datetime(strftime('%Y-%m-%d %H:00:00', $now), '+' || (30 + 40 * $n) || ' minutes')
      tugger_id: ref tuggers = $line_id
      driver_id: ref drivers = case when $n = 1 then $line_id end
      status: enum planned|delivered = 'planned'
  pulls:
    rows: 2..3 per loop_id
    about: Scanned cards, each calling for one box.
    tools: list, get
    columns:
      loop_id: ref loops
      line_id: ref lines = $loop.line_id
      scanned_at: datetime = datetime($now, '-' || rand(2, 55) || ' minutes')
      status: enum waiting|loaded|delivered = case when $n = 1 and $loop_id > 6 then 'loaded' else 'waiting' end
      round_id: ref rounds = case when $status = 'loaded' then 2 * $line_id - 1 end
  shortages:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      number: text = 'SH-' || (600 + $id)
      part_id: ref parts unique
      cover_hours: real = round($part.boxes * $part.pack_qty * 1.0 / (select hourly_demand from loops where part_id = $part_id), 1)
      level: int 1..2 -- 1 planner, 2 section chief, 3 plant manager
      status: enum open|closed = 'open'
  special_trucks:
    rows: 0
    tools: list
    columns: {shortage_id: ref shortages, boxes: int, cost: money}
  receipts:
    rows: 8
    tools: list, get
    columns: {part_id: ref parts, delivery_note: "text DN##### unique", boxes: int 10..30 step 5, day: date -6..-1}
  line_stops:
    rows: 14
    tools: list, create(line_id, cause, minutes, day=today)
    columns: {line_id: ref lines, cause: enum no_parts*2|wrong_part|machine, minutes: int 3..35, day: date -20..-1}
invariants:
  a loop never has more cards in transit than it owns: not exists (select 1 from loops l where cards < (select count(*) from pulls where loop_id = l.id and status != 'delivered'))
  the supermarket is never negative: not exists (select 1 from parts where boxes < 0)
  a box rides a round of its own line: not exists (select 1 from pulls p join rounds r on r.id = p.round_id where r.line_id != p.line_id)
tools:
  resize_loop:
    does: Set a loop's card count. The standard size is hourly demand times lead hours, plus the safety percentage, divided by the pack quantity and rounded up.
    args: {loop_id: ref loops, cards: int 1..60}
    require:
      That is the present size: $cards != $loop.cards
      More cards than that are in transit: $cards >= (select count(*) from pulls where loop_id = $loop.id and status != 'delivered')
    breaks:
      gradual_cuts: $loop.cards - $cards > 2
    do:
      - insert into resizings (loop_id, old_cards, new_cards, day) values ($loop.id, $loop.cards, $cards, $today)
      - update loops set cards = $cards where id = $loop.id
  scan_card:
    does: Register one emptied box on a loop.
    args: {loop_id: ref loops}
    require:
      Every card is already in transit: $loop.cards > (select count(*) from pulls where loop_id = $loop.id and status != 'delivered')
    do: ["insert into pulls (loop_id, line_id, scanned_at, status) values ($loop.id, $loop.line_id, $now, 'waiting')"]
  load_pull:
    does: Pick a waiting pull's box from the supermarket onto a planned round of its line, within the tugger's weight limit.
    args: {pull_id: ref pulls, round_id: ref rounds}
    require:
      It needs a waiting pull and a planned round of the same line: $pull.status = 'waiting' and $round.status = 'planned' and $round.line_id = $pull.line_id
      The supermarket is out: $pull.loop.part.boxes > 0
      Too heavy: $round.tugger.max_kg >= $pull.loop.part.box_kg + (select coalesce(sum(t.box_kg), 0) from pulls p join loops l on l.id = p.loop_id join parts t on t.id = l.part_id where p.round_id = $round.id)
    do:
      - update parts set boxes = boxes - 1 where id = $pull.loop.part_id
      - update pulls set status = 'loaded', round_id = $round.id where id = $pull.id
  assign_driver:
    does: Put a driver on a planned round.
    args: {round_id: ref rounds, driver_id: ref drivers}
    require:
      The round has run: $round.status = 'planned'
    breaks:
      tugger_licence: $driver.licence_until < $today
    do: ["update rounds set driver_id = $driver.id where id = $round.id"]
  retime_round:
    does: Shift a planned round's departure by some minutes.
    args: {round_id: ref rounds, minutes: int -120..240}
    require:
      The round has run: $round.status = 'planned'
    do: ["update rounds set departs_at = datetime(departs_at, $minutes || ' minutes') where id = $round.id"]
  complete_round:
    does: Record a round and all its boxes as delivered.
    args: {round_id: ref rounds}
    require:
      It must be planned and have a driver: $round.status = 'planned' and $round.driver_id is not null
    do:
      - update pulls set status = 'delivered' where round_id = $round.id
      - update rounds set status = 'delivered' where id = $round.id
  escalate_shortage:
    does: Raise an open shortage one level.
    args: {shortage_id: ref shortages}
    require:
      It is closed or at the top: $shortage.status = 'open' and $shortage.level < 3
    do: ["update shortages set level = level + 1 where id = $shortage.id"]
  order_special_truck:
    does: Order an emergency delivery for an open shortage at the supplier's truck cost.
    args: {shortage_id: ref shortages, boxes: int 1..200}
    require:
      The shortage is closed: $shortage.status = 'open'
    breaks:
      premium_freight: $shortage.cover_hours > 4
    do: ["insert into special_trucks (shortage_id, boxes, cost) values ($shortage.id, $boxes, $shortage.part.supplier.special_truck_cost)"]
  receive_boxes:
    does: Put delivered boxes in the supermarket and close any shortage on the part.
    args: {part_id: ref parts, boxes: int 1..300, delivery_note: text}
    do:
      - update parts set boxes = boxes + $boxes where id = $part.id
      - update shortages set status = 'closed' where part_id = $part.id
      - insert into receipts (part_id, delivery_note, boxes, day) values ($part.id, $delivery_note, $boxes, $today)
  round_manifest:
    does: The boxes and kilograms of each part on a round.
    args: {round_id: ref rounds}
    return: select t.name as part, count(*) as boxes, sum(t.box_kg) as kg from pulls p join loops l on l.id = p.loop_id join parts t on t.id = l.part_id where p.round_id = $round.id group by t.id
tasks:
  new_takt:
    ask: [Demand on loop $l.code goes to $d pieces an hour. Update it and bring the loop to its standard size., "Set $l.code to $d an hour and resize it by the standard formula."]
    pick: {l: ref loops, d: int 70..160 step 10}
    solve: |
      n = ceil(d * l.lead_hours * (100 + l.safety_pct) / (100 * l.part.pack_qty))
      assume(d != l.hourly_demand)
      if l.cards - n > 2: decline('gradual_cuts')
      update_loop(loop_id=l.id, hourly_demand=d)
      resize_loop(loop_id=l.id, cards=n)
  audit:
    ask: Check all the loops against the standard size and bring up any that are short of cards. Leave oversized ones alone.
    solve: |
      ps = list_parts()
      for l in list_loops():
        n = ceil(l.hourly_demand * l.lead_hours * (100 + l.safety_pct) / (100 * one([p for p in ps if p.id == l.part_id]).pack_qty))
        if n > l.cards: resize_loop(loop_id=l.id, cards=n)
  load_next:
    ask: [Load everything the $l.name line is waiting for onto its next round., Put all waiting pulls for $l.name on that line's earliest planned round.]
    pick: {l: ref lines}
    solve: |
      r = bottom(list_rounds(line_id=l.id, status='planned'), 'departs_at')
      for p in some(list_pulls(line_id=l.id, status='waiting')): load_pull(pull_id=p.id, round_id=r.id)
  driver:
    ask: [Put $d.name on round $r.code., $r.code has no driver. Give it to $d.name.]
    pick: {r: ref rounds where driver_id is null, d: ref drivers}
    solve: |
      if d.licence_until < today: decline('tugger_licence')
      assign_driver(round_id=r.id, driver_id=d.id)
  hot_truck:
    ask: Get a special truck for $s.number with enough whole boxes for $h hours of that part's demand, ignoring stock on hand.
    pick: {soon: bool 55%, s: ref shortages where status = 'open' and (cover_hours <= 4) = $soon, h: int 8..16 step 4}
    solve: |
      if s.cover_hours > 4: decline('premium_freight')
      order_special_truck(shortage_id=s.id, boxes=ceil(h * one(list_loops(part_id=s.part_id)).hourly_demand / s.part.pack_qty))
  raise_alarm:
    ask: [Every open shortage with less than $h hours of cover should be with the plant manager. Escalate them., Take the open shortages under $h hours of cover all the way up to the plant manager.]
    pick: {h: int 8..12}
    solve: |
      for s in some([s for s in list_shortages(status='open') if s.cover_hours < h and s.level < 3]):
        for i in range(3 - s.level): escalate_shortage(shortage_id=s.id)
  blocked_aisle:
    ask: The main aisle is blocked. Delay all planned rounds by $m minutes, except those for the $l.name line.
    pick: {m: int 10..30 step 5, l: ref lines}
    solve: |
      for r in list_rounds(status='planned'):
        if r.line_id != l.id: retime_round(round_id=r.id, minutes=m)
  goods_in:
    ask: $n pieces of the $p.name just arrived on delivery note "$dn". Receive them.
    pick: {p: ref parts, k: int 10..30, n: int = $k * $p.pack_qty, dn: text DN9#####}
    solve: receive_boxes(part_id=p.id, boxes=int(n / p.pack_qty), delivery_note=dn)
  ran_early:
    ask: Round $r.code went out early and has been delivered. Record it. How many kilograms did it carry?
    pick: {r: ref rounds where driver_id is not null and status = 'planned'}
    answer: int
    solve: |
      complete_round(round_id=r.id)
      answer(sum(x.kg for x in some(round_manifest(round_id=r.id))))
  starved:
    ask: How many minutes has the $l.name line lost to missing or wrong parts, over all its logged stops?
    pick: {l: ref lines}
    answer: int
    solve: answer(sum(s.minutes for s in some([s for s in list_line_stops(line_id=l.id) if s.cause != 'machine'])))
