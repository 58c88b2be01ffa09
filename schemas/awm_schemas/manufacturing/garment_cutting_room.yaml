name: GarmentCuttingRoom
category: manufacturing
about: The cutting room system of Shapla Knitwear Ltd in Gazipur, Bangladesh, used by the cutting manager.
me: staff
today: 01-10..11-30
policy:
  one_shade: Never spread a roll on a lay that already holds a roll of a different shade group.
  relaxation: Never spread a roll that has not been opened to relax for at least its fabric's relaxation days.
  pp_approval: Never plan a lay for an order whose pre-production sample is not approved.
  inspection: Never pass a roll that scores more than 28 points per 100 square yards.
tables:
  staff:
    rows: [[Mahbub Alam, cutting_manager], [Rafiq Mia, cutter], [Shirin Akter, cutter], [Jahid Hasan, cutter], [Nasima Begum, quality_inspector]]
    singular: staff_member
    tools: list
    columns: {name: text unique, role: enum cutting_manager|cutter|quality_inspector}
  buyers:
    rows: [[Nordvik Basics], [Calle Ocho Kids], [Harrow Lane]]
    tools: list
    columns: {name: text unique}
  fabrics:
    rows: [[Single jersey 160 gsm, 1, 100], [Lycra jersey 190 gsm, 2, 80], [Pique 220 gsm, 1, 70]]
    tools: list, get
    columns: {name: text unique, relaxation_days: int, max_plies: int}
  styles:
    rows: [[Crew tee, 1], [Girls' legging, 2], [Classic polo, 3]]
    tools: list, get
    columns: {name: text unique, fabric_id: ref fabrics}
  orders:
    rows: 6
    fixed: true
    tools: list, get, update(ship_on)
    columns:
      po: text = 'PO-' || (44710 + $n)
      style_id: ref styles = 1 + $n % 3
      buyer_id: ref buyers = $style_id
      colour: text Navy|Black|Bottle green|Maroon|Grey melange|Royal blue unique
      pieces: int 1200..3000 step 300
      ship_on: date 25..60
      pp_sample_approved: bool = $n <= 4
  markers:
    rows: 2 per style_id
    tools: list, get
    columns:
      style_id: ref styles
      code: text = 'MK-' || (300 + $id)
      length_m: real = case $n when 1 then 4 else 5 end
      efficiency_percent: real 80.0..88.9
  marker_sizes:
    rows: 4 per marker_id
    tools: list
    columns:
      marker_id: ref markers
      size: text = case $n when 1 then 'S' when 2 then 'M' when 3 then 'L' else 'XL' end
      garments: int = case when $n in (2, 3) or ($n = 1 and $marker_id % 2 = 0) then 2 else 1 end -- per ply
  cutting_tables:
    rows: [[Table 1, 18], [Table 2, 18], [Table 3, 12], [Table 4, 12]]
    tools: list
    columns: {name: text unique, length_m: int}
  mills:
    rows: [[Turag Knit Dyeing], [Meghna Loop Fabrics]]
    tools: list
    columns: {name: text unique}
  rolls:
    rows: 15 per order_id
    tools: list, get, update(rack)
    columns:
      order_id: ref orders where pp_sample_approved
      number: text = 'R' || (7000 + $id)
      mill_id: ref mills = 1 + $order_id % 2
      shade: enum a|b|c = case when $n <= 8 or $n = 13 then 'a' when $n = 15 then 'c' else 'b' end
      metres: int 34..48
      defect_points: int = case when $n > 12 then rand(16, 42) else rand(4, 24) end -- per 100 square yards
      status: enum awaiting_decision|passed|rejected|spread = case when $n > 12 then 'awaiting_decision' when $n = 1 then 'spread' else 'passed' end
      opened_on: date = case when $n <= 7 or $n = 9 then add_days($today, -rand(2, 4)) when $n in (8, 10) then $today end -- opened to relax
      rack: "text ^-0#"
  lays:
    rows: 2 per order_id
    tools: list, get
    columns:
      order_id: ref orders where pp_sample_approved
      number: text = 'LAY-' || (810 + $id)
      marker_id: ref markers where style_id = $order.style_id and ($n = 2 or id % 2 = 0)
      cutting_table_id: ref cutting_tables = $order_id
      status: enum spreading|cut = case $n when 1 then 'cut' else 'spreading' end
      plies: int = case $n when 1 then rand(5, 7) * 10 else 0 end
      shade: enum a|b|c = case $n when 1 then 'b' else 'a' end
      cutter_id: ref staff where role = 'cutter' if $n = 1
  lay_rolls:
    rows: 1 per roll_id
    tools: list
    about: Rolls on lays spread since the last stock take.
    columns:
      roll_id: ref rolls where status = 'spread'
      lay_id: ref lays where order_id = $roll.order_id and status = 'spreading'
      plies: int = floor($roll.metres / $lay.marker.length_m)
      end_bit_m: real = $roll.metres - $plies * $lay.marker.length_m
  sewing_lines:
    rows: [[Padma], [Jamuna], [Surma], [Teesta]]
    tools: list, update(style_id)
    columns: {name: text unique, style_id: "ref styles = 1 + ($n - 1) % 3 -- the style it is set up for"}
  bundles:
    rows: 7 per lay_id
    tools: list, get
    columns:
      lay_id: ref lays where status = 'cut'
      ticket: text = 'B' || (15000 + $id)
      size: text = (select z.size from marker_sizes z where z.marker_id = $lay.marker_id and (select sum(garments) from marker_sizes where marker_id = z.marker_id and id <= z.id) >= $n order by z.id limit 1)
      pieces: int = $lay.plies
      status: enum ready|on_hold|issued = 'ready'
      line_id: ref sewing_lines = null
  recuts:
    rows: 0
    tools: list
    columns:
      bundle_id: ref bundles
      panel: enum front|back|side
      defect: enum hole|oil_stain|miscut
      quantity: int
      done: bool
  mill_claims:
    rows: 0
    tools: list
    columns:
      roll_id: ref rolls
      mill_id: ref mills
      metres: int
  jhut_entries:
    rows: 4
    singular: jhut_entry
    tools: list, create(lay_id, kg), update(kg), delete
    about: Cutting waste weighed out for sale.
    columns:
      lay_id: ref lays where status = 'cut' unique
      kg: real 9.0..18.0
  knives:
    rows: [[SK-1, straight_knife], [SK-2, straight_knife], [SK-3, straight_knife], [BK-1, band_knife]]
    singular: knife
    tools: list, update(blade_changed_on)
    columns: {code: text unique, kind: enum straight_knife|band_knife, blade_changed_on: date -9..-1}
  overtime_requests:
    rows: 3
    tools: list, create(staff_id, day, hours), update(hours), delete
    columns:
      staff_id: ref staff where role = 'cutter' unique
      day: date 1..3
      hours: int 1..2
setup:
  - update lays set plies = (select sum(plies) from lay_rolls where lay_id = lays.id) where status = 'spreading'
invariants:
  no lay is too high for its fabric: not exists (select 1 from lays l join orders o on o.id = l.order_id join styles s on s.id = o.style_id join fabrics f on f.id = s.fabric_id where l.plies > f.max_plies)
  a roll is spread once: not exists (select 1 from lay_rolls group by roll_id having count(*) > 1)
  issued bundles have a line: not exists (select 1 from bundles where (status = 'issued') != (line_id is not null))
tools:
  pass_roll:
    does: Pass an inspected roll for cutting.
    args: {roll_id: ref rolls}
    require:
      The roll is $roll.status: $roll.status = 'awaiting_decision'
    breaks:
      inspection: $roll.defect_points > 28
    do:
      - update rolls set status = 'passed' where id = $roll.id
  reject_roll:
    does: Reject an inspected roll and raise a claim on its mill.
    args: {roll_id: ref rolls}
    require:
      The roll is $roll.status: $roll.status = 'awaiting_decision'
    do:
      - insert into mill_claims (roll_id, mill_id, metres) values ($roll.id, $roll.mill_id, $roll.metres)
      - update rolls set status = 'rejected' where id = $roll.id
  open_to_relax:
    does: Unroll a passed roll today to start its relaxation.
    args: {roll_id: ref rolls}
    require:
      Only a passed, unopened roll can be opened: $roll.status = 'passed' and $roll.opened_on is null
    do:
      - update rolls set opened_on = $today where id = $roll.id
  plan_lay:
    does: Start an empty lay for an order with a marker of its style.
    args: {order_id: ref orders, marker_id: ref markers, cutting_table_id: ref cutting_tables}
    require:
      The marker is for another style: $marker.style_id = $order.style_id
      The table has no room: $marker.length_m + (select coalesce(sum(m.length_m), 0) from lays l join markers m on m.id = l.marker_id where l.cutting_table_id = $cutting_table.id and l.status = 'spreading') <= $cutting_table.length_m
    breaks:
      pp_approval: not $order.pp_sample_approved
    do:
      - insert into lays (order_id, number, marker_id, cutting_table_id, status, plies) values ($order.id, 'LAY-' || (811 + (select max(id) from lays)), $marker.id, $cutting_table.id, 'spreading', 0)
  spread_roll:
    does: Spread a whole passed roll of the lay's order. It gives one ply per full marker length; the rest is an end bit.
    args: {lay_id: ref lays, roll_id: ref rolls}
    let: {added: floor($roll.metres / $lay.marker.length_m)}
    require:
      The lay has been cut: $lay.status = 'spreading'
      The roll is not a passed roll of this order: $roll.status = 'passed' and $roll.order_id = $lay.order_id
      The lay would be too high: $lay.plies + $added <= $lay.order.style.fabric.max_plies
    breaks:
      one_shade: $lay.shade is not null and $lay.shade != $roll.shade
      relaxation: $roll.opened_on is null or days($roll.opened_on, $today) < $lay.order.style.fabric.relaxation_days
    do:
      - update rolls set status = 'spread' where id = $roll.id
      - insert into lay_rolls (roll_id, lay_id, plies, end_bit_m) values ($roll.id, $lay.id, $added, $roll.metres - $added * $lay.marker.length_m)
      - update lays set plies = plies + $added, shade = coalesce(shade, $roll.shade) where id = $lay.id
  cut_lay:
    does: Cut a lay. Each garment on the marker becomes a ready bundle with one piece per ply.
    args: {lay_id: ref lays, cutter_id: ref staff where role = 'cutter'}
    require:
      The lay is empty or already cut: $lay.status = 'spreading' and $lay.plies > 0
    do:
      - insert into bundles (lay_id, size, pieces, status) select $lay.id, z.size, $lay.plies, 'ready' from marker_sizes z join (select 1 as k union select 2) on k <= z.garments where z.marker_id = $lay.marker_id order by z.id
      - update bundles set ticket = 'B' || (15000 + id) where lay_id = $lay.id
      - update lays set status = 'cut', cutter_id = $cutter.id where id = $lay.id
  issue_bundle:
    does: Issue a ready bundle to a sewing line set up for its style.
    args: {bundle_id: ref bundles, line_id: ref sewing_lines}
    require:
      The bundle is $bundle.status: $bundle.status = 'ready'
      The line is set up for another style: $line.style_id = $bundle.lay.order.style_id
    do:
      - update bundles set status = 'issued', line_id = $line.id where id = $bundle.id
  order_recut:
    does: Hold a ready bundle while faulty panels are recut.
    args: {bundle_id: ref bundles, panel: enum front|back|side, defect: enum hole|oil_stain|miscut, quantity: int 1..100}
    require:
      The bundle is $bundle.status: $bundle.status = 'ready'
      The bundle has only $bundle.pieces pieces: $quantity <= $bundle.pieces
    do:
      - update bundles set status = 'on_hold' where id = $bundle.id
      - insert into recuts (bundle_id, panel, defect, quantity, done) values ($bundle.id, $panel, $defect, $quantity, 0)
  finish_recut:
    does: Mark a recut done and make its bundle ready again.
    args: {recut_id: ref recuts}
    require:
      It is done already: not $recut.done
    do:
      - update bundles set status = 'ready' where id = $recut.bundle_id
      - update recuts set done = 1 where id = $recut.id
  cutting_status:
    does: Ordered, cut and issued pieces for each order.
    return: select o.po, o.pieces as ordered, coalesce(sum(b.pieces), 0) as cut, coalesce(sum(case when b.status = 'issued' then b.pieces end), 0) as issued from orders o left join lays l on l.order_id = o.id left join bundles b on b.lay_id = l.id group by o.id
tasks:
  build_the_lay:
    ask:
      - Spread on $l.number every passed roll of its order that matches its shade and has finished relaxing, then have $c.name cut it.
      - Finish $l.number with all the order's passed, fully relaxed rolls of the same shade. $c.name cuts it after that.
    pick: {l: ref lays where status = 'spreading', c: ref staff where role = 'cutter'}
    solve: |
      need = l.order.style.fabric.relaxation_days
      lid = l.id
      cid = c.id
      for r in some([r for r in list_rolls(order_id=l.order_id, status='passed', shade=l.shade) if r.opened_on and days(r.opened_on, today) >= need]):
        spread_roll(lay_id=lid, roll_id=r.id)
      cut_lay(lay_id=lid, cutter_id=cid)
  add_roll:
    ask: [Put roll $r.number on $l.number., $l.number needs more plies. Spread $r.number on it.]
    pick: {l: ref lays where status = 'spreading', r: ref rolls where order_id = $l.order_id and status = 'passed'}
    solve: |
      if r.shade != l.shade: decline('one_shade')
      if not r.opened_on or days(r.opened_on, today) < l.order.style.fabric.relaxation_days: decline('relaxation')
      spread_roll(lay_id=l.id, roll_id=r.id)
  new_lay:
    ask: Plan a lay for $o.po on $t.name with the style's most efficient marker.
    pick: {o: ref orders, t: ref cutting_tables}
    solve: |
      if not o.pp_sample_approved: decline('pp_approval')
      plan_lay(order_id=o.id, marker_id=top(list_markers(style_id=o.style_id), 'efficiency_percent').id, cutting_table_id=t.id)
  feed_the_line:
    ask: [$s.name line is running dry. Issue it every ready bundle from $l.number., Send all the ready bundles of $l.number to $s.name line.]
    pick: {l: ref lays where status = 'cut', s: ref sewing_lines where style_id = $l.order.style_id}
    solve: |
      sid = s.id
      for b in some(list_bundles(lay_id=l.id, status='ready')):
        issue_bundle(bundle_id=b.id, line_id=sid)
  decide_rolls:
    ask: Decide the rolls awaiting a decision on $o.po. Reject those over the points limit; pass the others and open them to relax.
    pick: {o: ref orders where pp_sample_approved}
    solve: |
      for r in some(list_rolls(order_id=o.id, status='awaiting_decision')):
        if r.defect_points > 28:
          reject_roll(roll_id=r.id)
        else:
          pass_roll(roll_id=r.id)
          open_to_relax(roll_id=r.id)
  pass_one:
    ask: [We're short of fabric. Pass $r.number., Release roll $r.number as passed.]
    pick: {r: ref rolls where status = 'awaiting_decision'}
    solve: |
      if r.defect_points > 28: decline('inspection')
      pass_roll(roll_id=r.id)
  faulty_panels:
    ask: Panel check found $k bad $p panels in $b.ticket, defect "$d". Get them recut.
    pick: {b: ref bundles where status = 'ready', k: int 2..9, p: enum front|back, d: enum hole|oil_stain|miscut}
    solve: order_recut(bundle_id=b.id, panel=p, defect=d, quantity=k)
  separate_shades:
    ask: Move all the passed, unspread shade B rolls of $o.po to rack $rack so they don't get mixed in.
    pick: {o: ref orders where pp_sample_approved, rack: text Z-1#}
    solve: |
      for r in some(list_rolls(order_id=o.id, status='passed', shade='b')):
        update_roll(roll_id=r.id, rack=rack)
  change_blades:
    ask: We changed the blade today on every straight knife whose blade was more than $k days old. Record it.
    pick: {k: int 2..6}
    solve: |
      for x in some([x for x in list_knives(kind='straight_knife') if days(x.blade_changed_on, today) > k]):
        update_knife(knife_id=x.id, blade_changed_on=today)
  left_to_cut:
    ask: With $k% extra cutting on the order quantity, how many pieces of $o.po are still to be cut?
    pick: {o: ref orders, k: int 2..5}
    answer: int
    solve: |
      s = one([s for s in cutting_status() if s.po == o.po])
      answer(round(s.ordered * (100 + k) / 100) - s.cut)
  plies_available:
    ask: How many plies of marker $m.code would the passed, unspread shade B rolls of $o.po give, counting whole plies roll by roll?
    pick: {o: ref orders where pp_sample_approved, m: ref markers where style_id = $o.style_id}
    answer: int
    solve: answer(sum([floor(r.metres / m.length_m) for r in list_rolls(order_id=o.id, status='passed', shade='b')]))
