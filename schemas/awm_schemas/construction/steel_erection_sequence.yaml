name: SteelErectionSequence
category: construction
about: An American steel fabricator's system for one building's piece marks, trailer loads, erection and bolting, used by a field coordinator.
me: coordinators
today: 04-01..10-31
policy:
  payload: Never load a trailer beyond its payload.
  critical_lift: Never record a lift of a piece weighing more than 75% of the crane's capacity at working radius.
  open_ncr: Never load a piece that has an open nonconformance report.
  concrete_cure: Never release a sequence for erection unless its footing concrete has tested at 75% or more of design strength.
tables:
  coordinators:
    rows: 2
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  sequences:
    rows: [[SEQ-1, Grids A-C, released], [SEQ-2, Grids C-E, released], [SEQ-3, Grids E-G, planned], [SEQ-4, Grids G-J, planned], [SEQ-5, Loading dock, planned]]
    tools: list, get, update(starts_on)
    columns:
      code: text unique
      area: text
      status: enum planned|released
      starts_on: date = date($today, 'weekday 1', (14 * $n - 35) || ' days')
      design_psi: int 4000..5000 step 1000
  cylinder_tests:
    rows: 2 per sequence_id
    tools: list, create(sequence_id, psi, tested_on=today)
    columns:
      sequence_id: ref sequences
      psi: int = $sequence.design_psi * case when $n = 1 then rand(45, 58) when $sequence_id <= 2 then rand(80, 95) else rand(64, 88) end / 100
      tested_on: date = date(min($today, $sequence.starts_on), 'weekday 1', case when $n = 1 then '-14 days' else '-10 days' end)
  shapes:
    rows: [[W18x35, beam, 35], [W21x50, beam, 50], [W24x76, beam, 76], [W30x116, beam, 116], [W14x90, column, 90], [W14x145, column, 145]]
    tools: list
    columns: {name: text unique, member: enum beam|column, lb_per_ft: int}
  drawings:
    rows: 2 per sequence_id
    tools: list, get, update(revision)
    columns: {sequence_id: ref sequences, sheet: text = 'E' || $sequence_id || '0' || $n, revision: int 0..3}
  carriers:
    rows: [[Brackwater Hauling], [Ostrander Flatbed Lines]]
    tools: list, update(phone)
    columns: {name: text unique, phone: "text 555-01##"}
  trailers:
    rows: [[TR-11, 48000, 48], [TR-12, 48000, 48], [TR-14, 45000, 53], [GN-2, 14000, 40], [GN-3, 12000, 40], [TR-17, 46000, 48]]
    tools: list, get
    columns: {code: text unique, payload_lb: int, deck_ft: int}
  loads:
    rows: [[L-21, 1, in_transit], [L-22, 4, loading], [L-23, 5, loading], [L-24, 2, loading]]
    tools: list, get, update(carrier_id, deliver_on)
    columns:
      number: text unique
      trailer_id: ref trailers
      status: enum loading|in_transit|delivered
      carrier_id: ref carriers
      deliver_on: date = case when $n = 1 then $today else date($today, '+1 day', 'weekday ' || $n) end
  laydown_areas:
    rows: [[North laydown], [South laydown], [Crane pad]]
    tools: list, create(name)
    columns: {name: text unique}
  cranes:
    rows: [[Crawler, 14000], [Rough terrain, 4200], [Boom truck, 2800]]
    tools: list
    columns: {name: text unique, capacity_lb: int -- at working radius}
  crews:
    rows: [[Raising gang 1], [Raising gang 2]]
    tools: list, update(foreman)
    columns: {name: text unique, foreman: "text {name}"}
  pieces:
    rows: 60
    tools: list, get
    columns:
      sequence_id: ref sequences = 1 + ($n - 1) % 5
      shape_id: ref shapes
      mark: text = case $shape.member when 'beam' then 'B' else 'C' end || (1000 + $n)
      length_ft: int 18..36
      weight_lb: int = $length_ft * $shape.lb_per_ft
      status: enum in_shop|fabricated|loaded|on_site|erected = case when $sequence_id = 1 then 'erected' when $sequence_id = 2 then case when $n % 4 = 0 then 'loaded' else 'on_site' end when $sequence_id = 3 then 'loaded' when rand(1, 4) = 1 then 'in_shop' else 'fabricated' end
      load_id: ref loads = case when $status = 'loaded' then case when $sequence_id = 2 and $n < 80 then 1 when $sequence_id = 3 and $weight_lb + (select coalesce(sum(weight_lb), 0) from pieces where load_id = 2 + $n % 2) <= 12000 then 2 + $n % 2 end end
      laydown_area_id: ref laydown_areas if $status = 'on_site'
  lifts:
    rows: 1 per piece_id
    tools: list
    columns:
      piece_id: ref pieces where status = 'erected'
      crane_id: ref cranes where capacity_lb * 0.75 >= $piece.weight_lb
      crew_id: ref crews
      lifted_on: date = add_days($piece.sequence.starts_on, rand(0, 4))
  bolt_lots:
    rows: [[LOT-7731, 3/4 in A325], [LOT-7790, 7/8 in A325], [LOT-8104, 1 in A490]]
    tools: list, get
    columns: {code: text unique, size: text, on_hand: int 300..900}
  connections:
    rows: 2 per piece_id
    tools: list, get
    columns:
      piece_id: ref pieces where status = 'erected'
      code: text = $piece.mark || '-' || $n
      bolt_lot_id: ref bolt_lots
      bolts: int 4..12 step 2
      status: enum snug*2|tensioned*4|accepted*2|rejected*0
  inspectors:
    rows: 3
    fixed: true
    tools: list, create(name)
    columns: {name: "text {name} unique"}
  inspections:
    rows: 1 per connection_id
    tools: list
    columns:
      connection_id: ref connections where status = 'accepted'
      inspector_id: ref inspectors
      failed_bolts: int = 0
      inspected_on: date = date($today, '-7 days', 'weekday 3')
  ncrs:
    singular: ncr
    about: Nonconformance reports.
    rows: 7
    tools: list, create(piece_id, defect, status='open')
    columns:
      piece_id: ref pieces where status = 'fabricated' and id not in (select piece_id from ncrs)
      defect: enum mislocated_holes|weld_undercut|camber|paint_damage
      status: enum open*3|closed
      disposition: enum repaired|use_as_is if $status = 'closed'
  rfis:
    singular: rfi
    rows: 5
    tools: list, create(drawing_id, question), update(reply), delete
    columns:
      drawing_id: ref drawings
      question: text Confirm top of steel at roof drain|Anchor rods are 1 in off grid|Duct clashes with beam web|Confirm slab edge dimension
      reply: text
setup:
  - update pieces set status = 'fabricated' where status = 'loaded' and load_id is null
invariants:
  loaded pieces have a load: not exists (select 1 from pieces where status = 'loaded' and load_id is null)
  bolt stock is never negative: not exists (select 1 from bolt_lots where on_hand < 0)
  erected pieces have a lift: not exists (select 1 from pieces where status = 'erected' and id not in (select piece_id from lifts))
  a trailer carries one load at a time: not exists (select 1 from loads where status != 'delivered' group by trailer_id having count(*) > 1)
tools:
  resequence_piece:
    does: Move a piece that is in the shop or fabricated to another sequence.
    args: {piece_id: ref pieces, sequence_id: ref sequences}
    require:
      The piece is $piece.status: $piece.status in ('in_shop', 'fabricated')
    do:
      - update pieces set sequence_id = $sequence.id where id = $piece.id
  release_sequence:
    does: Release a planned sequence for erection.
    args: {sequence_id: ref sequences}
    require:
      Released already: $sequence.status = 'planned'
    breaks:
      concrete_cure: not exists (select 1 from cylinder_tests where sequence_id = $sequence.id and psi >= 0.75 * $sequence.design_psi)
    do:
      - update sequences set status = 'released' where id = $sequence.id
  open_load:
    does: Start a load on a free trailer.
    args: {trailer_id: ref trailers, carrier_id: ref carriers, deliver_on: date}
    require:
      The trailer is in use: not exists (select 1 from loads where trailer_id = $trailer.id and status != 'delivered')
    do:
      - insert into loads (number, trailer_id, status, carrier_id, deliver_on) values ('L-' || (21 + (select max(id) from loads)), $trailer.id, 'loading', $carrier.id, $deliver_on)
  load_piece:
    does: Put a fabricated piece on a load that is still loading.
    args: {piece_id: ref pieces, load_id: ref loads}
    require:
      The piece is $piece.status: $piece.status = 'fabricated'
      The load has left: $load.status = 'loading'
    breaks:
      payload: $piece.weight_lb + (select coalesce(sum(weight_lb), 0) from pieces where load_id = $load.id) > $load.trailer.payload_lb
      open_ncr: exists (select 1 from ncrs where piece_id = $piece.id and status = 'open')
    do:
      - update pieces set status = 'loaded', load_id = $load.id where id = $piece.id
  dispatch_load:
    does: Send a load to site.
    args: {load_id: ref loads}
    require:
      The load has left: $load.status = 'loading'
      The load is empty: exists (select 1 from pieces where load_id = $load.id)
    do:
      - update loads set status = 'in_transit' where id = $load.id
  receive_load:
    does: Unload every piece of a load in transit into a laydown area.
    args: {load_id: ref loads, laydown_area_id: ref laydown_areas}
    require:
      The load is not in transit: $load.status = 'in_transit'
    do:
      - update pieces set status = 'on_site', laydown_area_id = $laydown_area.id where load_id = $load.id
      - update loads set status = 'delivered' where id = $load.id
  record_lift:
    does: Record that an on-site piece of a released sequence was set today.
    args: {piece_id: ref pieces, crane_id: ref cranes, crew_id: ref crews}
    require:
      The piece is not on site: $piece.status = 'on_site'
      Its sequence is not released: $piece.sequence.status = 'released'
    breaks:
      critical_lift: $piece.weight_lb > 0.75 * $crane.capacity_lb
    do:
      - update pieces set status = 'erected', laydown_area_id = null where id = $piece.id
      - insert into lifts (piece_id, crane_id, crew_id, lifted_on) values ($piece.id, $crane.id, $crew.id, $today)
  tension_connection:
    does: Record pretensioning of a snug or rejected connection. A rejected one takes a full set of new bolts from its lot.
    args: {connection_id: ref connections}
    let: {used: $connection.bolts * ($connection.status = 'rejected')}
    require:
      The connection is $connection.status: $connection.status in ('snug', 'rejected')
      The lot is short: $connection.bolt_lot.on_hand >= $used
    do:
      - update bolt_lots set on_hand = on_hand - $used where id = $connection.bolt_lot_id
      - update connections set status = 'tensioned' where id = $connection.id
  inspect_bolts:
    does: Record today's inspection of a tensioned connection. Any failed bolt rejects it; none accepts it.
    args: {connection_id: ref connections, inspector_id: ref inspectors, failed_bolts: int 0..24}
    require:
      The connection is not tensioned: $connection.status = 'tensioned'
      It has fewer bolts than that: $failed_bolts <= $connection.bolts
    do:
      - update connections set status = case when $failed_bolts = 0 then 'accepted' else 'rejected' end where id = $connection.id
      - insert into inspections (connection_id, inspector_id, failed_bolts, inspected_on) values ($connection.id, $inspector.id, $failed_bolts, $today)
  close_ncr:
    does: Close a nonconformance report with the engineer's disposition.
    args: {ncr_id: ref ncrs, disposition: enum repaired|use_as_is}
    require:
      Closed already: $ncr.status = 'open'
    do:
      - update ncrs set status = 'closed', disposition = $disposition where id = $ncr.id
  tonnage_report:
    does: Pieces and pounds by sequence and status.
    return: select s.code, p.status, count(*) as pieces, sum(weight_lb) as pounds from pieces p join sequences s on s.id = p.sequence_id group by 1, 2
tasks:
  build_load:
    ask: Start a load on $t.code with $c.name for delivery $d, put every fabricated $s.code piece on it except those with an open NCR, and send it out.
    pick: {t: "ref trailers where payload_lb > 40000 and id not in (select trailer_id from loads)", c: ref carriers, d: "date = date($today, '+1 day', 'weekday ' || rand(1, 5))", s: ref sequences where id > 3}
    solve: |
      held = [n.piece_id for n in list_ncrs(status='open')]
      ready = some([p for p in list_pieces(sequence_id=s.id, status='fabricated') if p.id not in held])
      l = open_load(trailer_id=t.id, carrier_id=c.id, deliver_on=d)
      for p in ready: load_piece(piece_id=p.id, load_id=l.id)
      dispatch_load(load_id=l.id)
  inspection_walk:
    ask: ["$i.name inspected every tensioned connection today. All clean except $c.code, where $f bolts failed. Log the lot.", "Enter today's bolt inspection by $i.name for all connections at tensioned status: $f bad bolts on $c.code, none elsewhere."]
    pick: {i: ref inspectors, c: ref connections where status = 'tensioned', f: int 2..3}
    solve: |
      for x in list_connections(status='tensioned'):
        inspect_bolts(connection_id=x.id, inspector_id=i.id, failed_bolts=f if x.code == c.code else 0)
  squeeze_on:
    ask: [Add $p.mark to load $l.number., The field wants $p.mark early. Throw it on $l.number.]
    pick: {p: ref pieces where status = 'fabricated' and weight_lb > 2000, l: ref loads where status = 'loading' and trailer_id > 3}
    solve: |
      if list_ncrs(piece_id=p.id, status='open'): decline('open_ncr')
      if p.weight_lb + sum(x.weight_lb for x in list_pieces(load_id=l.id)) > l.trailer.payload_lb: decline('payload')
      load_piece(piece_id=p.id, load_id=l.id)
  set_piece:
    ask: Put $p.mark down as set today by $g.name with the $c.name rig.
    pick: {p: ref pieces where status = 'on_site', g: ref crews, c: ref cranes where id > 1}
    solve: |
      if p.weight_lb > 0.75 * c.capacity_lb: decline('critical_lift')
      record_lift(piece_id=p.id, crane_id=c.id, crew_id=g.id)
  go_ahead:
    ask: [Release $s.code for erection., The erector is asking for $s.code. Give it the release.]
    pick: {s: ref sequences where status = 'planned'}
    solve: |
      if max(t.psi for t in list_cylinder_tests(sequence_id=s.id)) < 0.75 * s.design_psi: decline('concrete_cure')
      release_sequence(sequence_id=s.id)
  truck_arrived:
    ask: $l.number arrived and was unloaded at the $a.name. Then $g.name set its heaviest piece with the crawler. Record both.
    pick: {l: ref loads where status = 'in_transit', a: ref laydown_areas, g: ref crews}
    solve: |
      p = top(list_pieces(load_id=l.id), 'weight_lb')
      receive_load(load_id=l.id, laydown_area_id=a.id)
      record_lift(piece_id=p.id, crane_id=one(list_cranes(name='Crawler')).id, crew_id=g.id)
  shop_behind:
    ask: The shop is behind. Push whatever is still in the shop for $s.code to SEQ-5.
    pick: {s: "ref sequences where id in (3, 4)"}
    solve: |
      last = one(list_sequences(code='SEQ-5'))
      for p in list_pieces(sequence_id=s.id, status='in_shop'): resequence_piece(piece_id=p.id, sequence_id=last.id)
  repair_done:
    ask: [The shop repaired $p.mark. Close its NCR accordingly., Close the open report on $p.mark as repaired.]
    pick: {p: ref pieces where id in (select piece_id from ncrs where status = 'open')}
    solve: close_ncr(ncr_id=one(list_ncrs(piece_id=p.id, status='open')).id, disposition='repaired')
  bolt_up:
    ask: The bolt-up crew pretensioned every connection on $p.mark that was only snug. Update them.
    pick: {p: ref pieces where id in (select piece_id from connections where status = 'snug')}
    solve: |
      for c in list_connections(piece_id=p.id, status='snug'): tension_connection(connection_id=c.id)
  spare_payload:
    ask: How many more pounds can $l.number take?
    pick: {l: ref loads where status = 'loading'}
    answer: int
    solve: answer(l.trailer.payload_lb - sum(p.weight_lb for p in list_pieces(load_id=l.id)))
  bolts_unaccepted:
    ask: How many bolts from $b.code are in connections that haven't been accepted yet?
    pick: {b: ref bolt_lots}
    answer: int
    solve: answer(sum(c.bolts for c in list_connections(bolt_lot_id=b.id) if c.status != 'accepted'))
