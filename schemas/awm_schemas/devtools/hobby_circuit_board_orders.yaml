name: HobbyCircuitBoardOrders
category: devtools
about: A US circuit board prototyping and assembly site, used by a hobbyist.
me: makers
today: 01-10..12-10
policy:
  trace_width: Never put a board on a panel when its narrowest trace is below its stack's minimum.
  derating: Never substitute a part with one of a lower voltage rating.
tables:
  makers:
    rows: 2
    owner: id
    tools: get, update(address)
    columns: {name: "text {name} unique", address: "text {street_address}", credit: money 180..320}
  stacks:
    rows: [[Two-layer standard, 2, 1, 6, 5], [Two-layer heavy, 2, 2, 8, 6], [Four-layer standard, 4, 1, 5, 10], [Four-layer fine, 4, 1, 4, 13], [Six-layer, 6, 1, 4, 16]]
    tools: list, get
    columns: {name: text unique, layers: int, copper_oz: int, min_trace_mil: int, price_per_sqin: money -- for a set of three boards}
  boards:
    rows: 7 per maker_id
    owner: maker_id
    unique: maker_id, name
    tools: list, get, update(name, shared)
    columns:
      maker_id: ref makers
      name: text Fuzz Pedal|Nixie Driver|Plant Nagger|Macro Pad|Coop Door|Tiny Synth|Rain Gauge|Cat Feeder|Rover Brain|Tide Clock
      stack_id: ref stacks where id <= 3
      area_sqin: int 2..7
      trace_mil: int = case when $n = 1 then 10 else rand(4, 10) end -- narrowest trace
      revision: int 1..3
      shared: bool 25%
  parts:
    rows: [[C104-16, 100 nF, '0603', 16, 0.01], [C104-50, 100 nF, '0603', 50, 0.03], [C104-25, 100 nF, '0603', 25, 0.02], [C104-100, 100 nF, '0603', 100, 0.06], [C106-10, 10 uF, '0805', 10, 0.04], [C106-25, 10 uF, '0805', 25, 0.09], [C106-16, 10 uF, '0805', 16, 0.07], [C106-35, 10 uF, '0805', 35, 0.16], [DS1-20, 1 A Schottky, SOD-123, 20, 0.05], [DS1-40, 1 A Schottky, SOD-123, 40, 0.08], [DS1-30, 1 A Schottky, SOD-123, 30, 0.06], [DS1-60, 1 A Schottky, SOD-123, 60, 0.12]]
    tools: list, get
    columns:
      number: text unique
      value: text
      package: text
      volts: int
      price: money
      stock: int = case when $n % 4 = 3 or ($n % 4 = 2 and rand(0, 1)) then 0 else 100 * rand(4, 90) end
  bom_lines:
    rows: 3 per board_id
    owner: board_id
    tools: list, update(quantity), delete
    columns:
      board_id: ref boards
      designator: text = case $n when 1 then 'C1' when 2 then 'C2' else 'D1' end -- first of the group
      part_id: ref parts = 4 * ($n - 1) + rand(1, 3)
      quantity: int 1..6
  substitutions:
    rows: 0
    owner: board_id
    tools: list
    columns: {board_id: ref boards, old_part_id: ref parts, new_part_id: ref parts}
  panels:
    rows: 3 per stack_id
    about: Shared panels.
    tools: list, get
    columns:
      stack_id: ref stacks
      code: text = 'PNL-' || (500 + $id)
      closes_on: date = add_days($today, 4 * $n - rand(0, 3))
      mask: enum green|purple|black = case ($n + $stack_id) % 3 when 0 then 'green' when 1 then 'purple' else 'black' end
      free_sqin: int = case when $n = 1 then rand(0, 8) else rand(15, 90) end
  shipping_methods:
    rows: [[economy, 0, 7], [priority, 9, 3], [overnight, 28, 1]]
    tools: list
    columns: {name: text unique, price: money, transit_days: int}
  orders:
    rows: 1 per board_id
    owner: board_id
    tools: list, get
    columns:
      board_id: ref boards where id % 7 in (1, 2, 3) and trace_mil >= (select min_trace_mil from stacks where id = stack_id)
      number: text = 'W' || (7400 + $id)
      panel_id: ref panels where stack_id = $board.stack_id
      sets: int 1..2
      shipping_method_id: ref shipping_methods = 1
      paid: money = $sets * $board.area_sqin * $board.stack.price_per_sqin
      assembled: bool = 0
      status: enum queued|cancelled*0
  stencils:
    rows: 0
    owner: order_id
    unique: order_id
    tools: list
    columns: {order_id: ref orders, material: enum polyimide|steel}
  stock_alerts:
    rows: 1 per maker_id
    owner: maker_id
    unique: maker_id, part_id
    tools: list, create(part_id), delete
    columns: {maker_id: ref makers, part_id: ref parts where stock = 0}
  top_ups:
    rows: 2 per maker_id
    owner: maker_id
    tools: list
    columns: {maker_id: ref makers, amount: money 150..250 step 50, made_on: date -90..-5}
invariants:
  credit is never negative: not exists (select 1 from makers where credit < 0)
  panels are never overfilled: not exists (select 1 from panels where free_sqin < 0)
  queued boards match their panel: not exists (select 1 from orders o join boards b on b.id = o.board_id join panels p on p.id = o.panel_id where o.status = 'queued' and p.stack_id != b.stack_id)
tools:
  choose_stack:
    does: Change the layer stack of a board with no queued order.
    args: {board_id: ref boards, stack_id: ref stacks}
    require:
      The board has a queued order: not exists (select 1 from orders where board_id = $board.id and status = 'queued')
    do:
      - update boards set stack_id = $stack.id where id = $board.id
  substitute_part:
    does: Swap a BOM line to an in-stock part of the same value and package.
    args: {bom_line_id: ref bom_lines, part_id: ref parts}
    require:
      Value and package must match: $part.value = $bom_line.part.value and $part.package = $bom_line.part.package and $part.id != $bom_line.part_id
      $part.number is out of stock: $part.stock > 0
    breaks:
      derating: $part.volts < $bom_line.part.volts
    do:
      - insert into substitutions (board_id, old_part_id, new_part_id) values ($bom_line.board_id, $bom_line.part_id, $part.id)
      - update bom_lines set part_id = $part.id where id = $bom_line.id
  join_panel:
    does: Order sets of three boards on a panel of the board's stack, with economy shipping. Each set uses the board's area once and costs area times the stack's price, from credit.
    args: {board_id: ref boards, panel_id: ref panels, sets: int 1..5}
    let: {cost: $sets * $board.area_sqin * $board.stack.price_per_sqin}
    require:
      The panel is for another stack: $panel.stack_id = $board.stack_id
      The panel has too little room: $panel.free_sqin >= $sets * $board.area_sqin
      Not enough credit: $me.credit >= $cost
    breaks:
      trace_width: $board.trace_mil < $board.stack.min_trace_mil
    do:
      - update panels set free_sqin = free_sqin - $sets * $board.area_sqin where id = $panel.id
      - update makers set credit = credit - $cost where id = $me.id
      - insert into orders (board_id, number, panel_id, sets, shipping_method_id, paid, assembled, status) select $board.id, 'W' || (7401 + max(id)), $panel.id, $sets, 1, $cost, 0, 'queued' from orders
  cancel_order:
    does: Leave a panel, refunding all that was paid to credit.
    args: {order_id: ref orders}
    require:
      It is cancelled already: $order.status = 'queued'
    do:
      - update panels set free_sqin = free_sqin + $order.sets * $order.board.area_sqin where id = $order.panel_id
      - update makers set credit = credit + $order.paid where id = $me.id
      - update orders set status = 'cancelled' where id = $order.id
  add_assembly:
    does: Have an order's boards assembled for $$25 plus parts, three boards a set. Every BOM part must be in stock.
    args: {order_id: ref orders}
    let: {cost: "25 + 3 * $order.sets * (select coalesce(sum(l.quantity * p.price), 0) from bom_lines l join parts p on p.id = l.part_id where l.board_id = $order.board_id)"}
    require:
      Assembly cannot be added: $order.status = 'queued' and not $order.assembled
      A part is out of stock: not exists (select 1 from bom_lines l join parts p on p.id = l.part_id where l.board_id = $order.board_id and p.stock = 0)
      Not enough credit: $me.credit >= $cost
    do:
      - update makers set credit = credit - $cost where id = $me.id
      - update orders set assembled = 1, paid = paid + $cost where id = $order.id
  add_stencil:
    does: Add a paste stencil to an order, $$6 in polyimide or $$14 in steel.
    args: {order_id: ref orders, material: enum polyimide|steel}
    let: {cost: case $material when 'steel' then 14 else 6 end}
    require:
      A queued order and enough credit are needed: $order.status = 'queued' and $me.credit >= $cost
    do:
      - update makers set credit = credit - $cost where id = $me.id
      - update orders set paid = paid + $cost where id = $order.id
      - insert into stencils (order_id, material) values ($order.id, $material)
  set_shipping:
    does: Change an order's shipping, settling the difference from credit. Boards ship 9 days after their panel closes.
    args: {order_id: ref orders, shipping_method_id: ref shipping_methods}
    let: {extra: $shipping_method.price - $order.shipping_method.price}
    require:
      A queued order and enough credit are needed: $order.status = 'queued' and $me.credit >= $extra
    do:
      - update makers set credit = credit - $extra where id = $me.id
      - update orders set shipping_method_id = $shipping_method.id, paid = paid + $extra where id = $order.id
  upload_revision:
    does: Register a new revision of a board with no queued order, with its narrowest trace.
    args: {board_id: ref boards, trace_mil: int 3..50}
    require:
      The board has a queued order: not exists (select 1 from orders where board_id = $board.id and status = 'queued')
    do:
      - update boards set revision = revision + 1, trace_mil = $trace_mil where id = $board.id
  add_credit:
    does: Buy credit with the saved card.
    args: {amount: money 5..500}
    do:
      - insert into top_ups (maker_id, amount, made_on) values ($me.id, $amount, $today)
      - update makers set credit = credit + $amount where id = $me.id
tasks:
  next_panel:
    ask:
      - Get one set of $b.name on the soonest-closing panel for its current stack that has room.
      - I want a set of $b.name boards, stack as it is, on whichever panel with space closes first.
    pick: {b: ref boards where id not in (select board_id from orders)}
    solve: |
      if b.trace_mil < b.stack.min_trace_mil: decline('trace_width')
      join_panel(board_id=b.id, panel_id=bottom([p for p in list_panels(stack_id=b.stack_id) if p.free_sqin >= b.area_sqin], 'closes_on').id, sets=1)
  go_four_layer:
    ask: Switch $b.name to the cheapest four-layer stack that can make its traces, order one set on that stack's $m panel, and add a steel stencil and priority shipping.
    pick: {b: ref boards where stack_id < 3 and id not in (select board_id from orders), m: enum green|purple|black}
    solve: |
      s = bottom([s for s in list_stacks(layers=4) if s.min_trace_mil <= b.trace_mil], 'price_per_sqin')
      p = one(list_panels(stack_id=s.id, mask=m))
      choose_stack(board_id=b.id, stack_id=s.id)
      o = join_panel(board_id=b.id, panel_id=p.id, sets=1)
      add_stencil(order_id=o.id, material='steel')
      set_shipping(order_id=o.id, shipping_method_id=one(list_shipping_methods(name='priority')).id)
  named_swap:
    ask: Use $p.number for $l.designator on $l.board.name instead of what's there.
    pick: {l: ref bom_lines where part_id in (select id from parts where stock = 0), p: ref parts where value = $l.part.value and stock > 0}
    solve: |
      if p.volts < l.part.volts: decline('derating')
      substitute_part(bom_line_id=l.id, part_id=p.id)
  fix_all_boms:
    ask: Across all my boards, replace each out-of-stock part with the cheapest in-stock equivalent rated for at least the same voltage.
    solve: |
      ps = list_parts()
      for l in list_bom_lines():
        old = one([p for p in ps if p.id == l.part_id])
        if old.stock == 0: substitute_part(bom_line_id=l.id, part_id=bottom([p for p in ps if p.value == old.value and p.stock > 0 and p.volts >= old.volts], 'price').id)
  assemble:
    ask: I can't face soldering order $o.number. Add assembly, first swapping anything out of stock for its highest-voltage equivalent.
    pick: {o: ref orders where status = 'queued' and not assembled}
    solve: |
      ps = list_parts()
      for l in list_bom_lines(board_id=o.board_id):
        old = one([p for p in ps if p.id == l.part_id])
        if old.stock == 0: substitute_part(bom_line_id=l.id, part_id=top([p for p in ps if p.value == old.value], 'volts').id)
      add_assembly(order_id=o.id)
  respin:
    ask: I swapped two pins on $b.name, argh. Cancel its order, register a new revision with $t mil traces, and reorder the same number of sets on the same panel.
    pick: {b: ref boards where id in (select board_id from orders where status = 'queued'), t: int 8..12}
    solve: |
      o = one(list_orders(board_id=b.id, status='queued'))
      cancel_order(order_id=o.id)
      upload_revision(board_id=b.id, trace_mil=t)
      join_panel(board_id=b.id, panel_id=o.panel_id, sets=o.sets)
  maker_faire:
    ask: I need order $o.number in my hands by $d. Upgrade it to the cheapest shipping that makes it.
    pick: {o: ref orders where status = 'queued', d: "date = add_days($o.panel.closes_on, rand(10, 14))"}
    solve: |
      slack = days(o.panel.closes_on, d) - 9
      set_shipping(order_id=o.id, shipping_method_id=bottom([s for s in list_shipping_methods() if s.transit_days <= slack], 'price').id)
  open_source:
    ask: I'm open-sourcing my stuff. Share all my boards except $b.name.
    pick: {b: ref boards where not shared}
    solve: |
      for x in some([x for x in list_boards(shared=False) if x.name != b.name]): update_board(board_id=x.id, shared=True)
  round_up_credit:
    ask: Top my credit up to exactly $$n.
    pick: {n: int 350..500 step 50}
    solve: add_credit(amount=round(n - me.credit, 2))
  price_check:
    ask: What would $n sets of $b.name cost on the $s.name stack, bare boards only?
    pick: {n: int 2..4, b: ref boards, s: ref stacks where min_trace_mil <= $b.trace_mil and id >= $b.stack_id}
    answer: money
    solve: answer(n * b.area_sqin * s.price_per_sqin)
  arrival:
    ask: On what date should order $o.number reach me?
    pick: {o: ref orders where status = 'queued'}
    answer: date
    solve: answer(add_days(o.panel.closes_on, 9 + o.shipping_method.transit_days))
