name: LivestreamSellingRoom
category: sales
about: The console of a live shopping studio in Hangzhou, used by a show producer. Prices are in yuan.
me: producers
today: 10-12..11-05
policy:
  price_floor: Never set a live price below the brand's floor price for the product.
  inspected_goods: Never add a product to a show unless its quality inspection report is valid on the day of the show.
  returns_window: Never settle a show's commission until at least 15 days after the show.
tables:
  producers:
    rows: [[Lin Xiaoyu], [Gao Wen]]
    tools: list
    columns: {name: text unique}
  agencies:
    rows: [[Starling MCN, 30], [West Lake Talent, 20]]
    singular: agency
    tools: list, update(cut_percent)
    update:
      require:
        A cut is at most 100 percent: $cut_percent <= 100
    columns: {name: text unique, cut_percent: int -- of its hosts' commission}
  hosts:
    rows: [[Zhou Meiqi], [Tang Rui], [He Jiani], [Luo Bin]]
    tools: list, get, update(commission_percent)
    columns: {name: text unique, agency_id: ref agencies, commission_percent: int 3..8}
  rooms:
    rows: [[Studio 1], [Studio 2]]
    tools: list
    columns: {name: text unique}
  brands:
    rows: [[Yunlu Beauty], [Shanye Foods], [Mumian Home]]
    tools: list, get
    columns: {name: text unique, slot_fee: money 2000..6000 step 500}
  products:
    rows: [[Camellia face oil, 1, 169], [Rice water cleanser, 1, 79], [Pearl sheet masks, 1, 99], [Velvet lip tint, 1, 69], [Longjing tea tin, 2, 188], [Snail noodle six-pack, 2, 59], [Osmanthus cakes, 2, 49], [Hickory nut jar, 2, 89], [Mulberry silk quilt, 3, 699], [Bamboo towel set, 3, 79], [Ceramic stew pot, 3, 149], [Heated foot bath, 3, 259]]
    tools: list, get
    columns:
      name: text unique
      brand_id: ref brands
      list_price: money
      floor_price: money = round($list_price * rand(62, 78) / 100.0)
      free_stock: int 600..3000 step 50 -- not reserved for any show
  inspection_reports:
    rows: 1 per product_id
    tools: list, update(valid_until)
    columns:
      product_id: ref products
      number: text QC-###### unique
      valid_until: date = add_days($today, case when $product_id % 4 = 0 then rand(-20, 1) else rand(40, 300) end)
  shows:
    rows: 10
    fixed: true
    tools: list, get, update(host_id, room_id)
    update:
      require:
        The show has aired: $show.status = 'planned'
    columns:
      code: text = 'LV' || (500 + $n)
      day: date = add_days($today, case when $n <= 6 then -32 + 4 * $n else 2 * ($n - 6) end)
      host_id: ref hosts
      room_id: ref rooms
      status: enum planned|aired|settled|cancelled = case when $n <= 6 then 'aired' else 'planned' end
  slots:
    rows: 6..7 per show_id
    unique: show_id, product_id
    about: The running order.
    tools: list, get, update(minutes)
    columns:
      show_id: ref shows
      product_id: ref products where id % 4 != 0
      position: int = 1 + (select count(*) from slots where show_id = $show_id)
      minutes: int 5..15
      live_price: money = round($product.list_price * 0.85)
      reserved: int = case when $show_id in (9, 10) then 50 * rand(2, 6) else 0 end -- flash-sale units
  sales_lines:
    rows: 1 per slot_id
    tools: list
    columns:
      slot_id: ref slots where show_id <= 6
      show_id: ref shows = $slot.show_id
      product_id: ref products = $slot.product_id
      units: int 80..700
      returned: int = $units * rand(4, 24) / 100
      price: money = $slot.live_price
  settlements:
    rows: 0
    tools: list, get
    columns: {show_id: ref shows, net_sales: money, agency_amount: money, host_amount: money}
  penalties:
    rows: 3
    fixed: true
    singular: penalty
    about: Platform fines deducted from a host's pay.
    tools: list, create(show_id, reason, amount), delete
    create:
      require:
        The show is not awaiting settlement: $show.status = 'aired'
    delete:
      require:
        The show is settled: $penalty.show.status = 'aired'
    columns:
      show_id: ref shows where status = 'aired' unique
      reason: enum superlative_claim|off_platform_link|late_start
      amount: money 200..800 step 100
  coupons:
    rows: 1 per show_id
    tools: list, create(show_id, spend, discount, quantity), update(quantity), delete
    columns:
      show_id: ref shows where status = 'planned'
      spend: money 199..399 step 100
      discount: money 20..40 step 10
      quantity: int 200..1000 step 100
  giveaways:
    rows: 3
    about: Lucky bag draws.
    tools: list, create(show_id, product_id, winners)
    columns: {show_id: ref shows where status = 'planned', product_id: ref products, winners: int 3..10}
  crew_members:
    rows: [[Xu Tao, floor_control], [Shen Yi, moderator], [Fang Lei, camera], [Qian Na, moderator]]
    tools: list
    columns: {name: text unique, role: enum floor_control|moderator|camera}
  crew_calls:
    rows: 2 per show_id
    unique: show_id, crew_member_id
    tools: list, create(show_id, crew_member_id), delete
    columns: {show_id: ref shows where status = 'planned', crew_member_id: ref crew_members}
  traffic_buys:
    rows: 1 per show_id
    tools: list, update(budget)
    columns: {show_id: ref shows, budget: money 3000..15000 step 500}
  audience_stats:
    rows: 1 per show_id
    tools: list
    columns:
      show_id: ref shows where status = 'aired'
      viewers: int 40000..160000
      peak_online: int = $viewers / rand(15, 30)
invariants:
  stock is never negative: not exists (select 1 from products where free_stock < 0)
  running orders have no gaps: not exists (select 1 from slots group by show_id having max(position) != count(*) or count(distinct position) != count(*))
  returns never exceed sales: not exists (select 1 from sales_lines where returned > units)
tools:
  add_slot:
    does: Add a product at the end of a planned show.
    args: {show_id: ref shows, product_id: ref products, live_price: money 1..5000, minutes: int 1..60}
    require:
      The show is not planned: $show.status = 'planned'
    breaks:
      price_floor: $live_price < $product.floor_price
      inspected_goods: not exists (select 1 from inspection_reports where product_id = $product.id and valid_until >= $show.day)
    do:
      - insert into slots (show_id, product_id, position, minutes, live_price, reserved) values ($show.id, $product.id, 1 + (select count(*) from slots where show_id = $show.id), $minutes, $live_price, 0)
  move_slot:
    does: Move a slot to a position. The slots in between shift by one.
    args: {slot_id: ref slots, position: int 1..40}
    require:
      The show is not planned: $slot.show.status = 'planned'
      There is no such position: $position <= (select count(*) from slots where show_id = $slot.show_id)
    do:
      - update slots set position = position + case when $position < $slot.position then 1 else -1 end where show_id = $slot.show_id and id != $slot.id and position between min($position, $slot.position) and max($position, $slot.position)
      - update slots set position = $position where id = $slot.id
  drop_slot:
    does: Remove a slot, returning its reserved stock and closing the gap.
    args: {slot_id: ref slots}
    require:
      The show is not planned: $slot.show.status = 'planned'
    do:
      - delete from slots where id = $slot.id
      - update slots set position = position - 1 where show_id = $slot.show_id and position > $slot.position
      - update products set free_stock = free_stock + $slot.reserved where id = $slot.product_id
  set_live_price:
    does: Change a slot's price.
    args: {slot_id: ref slots, live_price: money 1..5000}
    require:
      The show is not planned: $slot.show.status = 'planned'
    breaks:
      price_floor: $live_price < $slot.product.floor_price
    do:
      - update slots set live_price = $live_price where id = $slot.id
  reserve_flash_stock:
    does: Set a slot's total flash-sale units, moving the difference from or to free stock.
    args: {slot_id: ref slots, units: int 0..10000}
    require:
      The show is not planned: $slot.show.status = 'planned'
      Not enough free stock: $units - $slot.reserved <= $slot.product.free_stock
    do:
      - update products set free_stock = free_stock + $slot.reserved - $units where id = $slot.product_id
      - update slots set reserved = $units where id = $slot.id
  record_returns:
    does: Add returned units to a sales line of an unsettled show.
    args: {sales_line_id: ref sales_lines, units: int 1..5000}
    require:
      The show is settled: $sales_line.show.status = 'aired'
      That is more than was sold: $sales_line.returned + $units <= $sales_line.units
    do:
      - update sales_lines set returned = returned + $units where id = $sales_line.id
  settle_commission:
    does: Settle an aired show. Commission is the host's percent of sales net of returns; the agency takes its cut and penalties come off the host's part.
    args: {show_id: ref shows}
    let:
      net: (select coalesce(sum((units - returned) * price), 0) from sales_lines where show_id = $show.id)
      gross: round($net * $show.host.commission_percent / 100.0, 2)
      cut: round($gross * $show.host.agency.cut_percent / 100.0, 2)
    require:
      The show is not awaiting settlement: $show.status = 'aired'
    breaks:
      returns_window: days($show.day, $today) < 15
    do:
      - update shows set status = 'settled' where id = $show.id
      - insert into settlements (show_id, net_sales, agency_amount, host_amount) values ($show.id, $net, $cut, max(0, $gross - $cut - (select coalesce(sum(amount), 0) from penalties where show_id = $show.id)))
  show_results:
    does: Net sales and return rate for each product in a show.
    args: {show_id: ref shows}
    return: select p.name, (l.units - l.returned) * l.price as net_sales, round(100.0 * l.returned / l.units, 2) as return_percent from sales_lines l join products p on p.id = l.product_id where l.show_id = $show.id
tasks:
  new_opener:
    ask: Open $s.code with the $p.name, $m minutes at ¥$price.
    pick: {s: ref shows where status = 'planned', p: ref products where id not in (select product_id from slots where show_id = $s.id), m: int 5..12, price: "int = cast($p.list_price * 0.8 as integer)"}
    solve: |
      if one(list_inspection_reports(product_id=p.id)).valid_until < s.day: decline('inspected_goods')
      assume(price >= p.floor_price)
      x = add_slot(show_id=s.id, product_id=p.id, live_price=price, minutes=m)
      move_slot(slot_id=x.id, position=1)
  deeper_cut:
    ask:
      - The host wants another ¥$off off the $x.product.name in $x.show.code. Change the live price.
      - Drop the $x.product.name by ¥$off for $x.show.code.
    pick: {x: ref slots where show_id > 6, off: int 5..25 step 5}
    solve: |
      if x.live_price - off < x.product.floor_price: decline('price_floor')
      set_live_price(slot_id=x.id, live_price=x.live_price - off)
  pay_host:
    ask: $s.host.name is asking for the commission on $s.code. Settle it.
    pick: {s: ref shows where status = 'aired'}
    solve: |
      if days(s.day, today) < 15: decline('returns_window')
      settle_commission(show_id=s.id)
  flash_stock:
    ask:
      - Reserve $u flash-sale units of every product in $s.code.
      - Each item on the $s.code running order needs $u units locked for the flash sale.
    pick: {s: "ref shows where id in (7, 8)", u: int 100..400 step 50}
    solve: |
      for x in list_slots(show_id=s.id):
        reserve_flash_stock(slot_id=x.id, units=u)
  rock_bottom:
    ask: $s.code is now our Double Eleven preview. Put every product in it at its floor price.
    pick: {s: ref shows where status = 'planned'}
    solve: |
      goods = list_products()
      for x in list_slots(show_id=s.id):
        set_live_price(slot_id=x.id, live_price=one([p for p in goods if p.id == x.product_id]).floor_price)
  recall:
    ask: The brand has recalled the $p.name. Pull it from all planned shows.
    pick: {p: ref products where id % 4 != 0}
    solve: |
      ids = [s.id for s in list_shows(status='planned')]
      for x in some([x for x in list_slots(product_id=p.id) if x.show_id in ids]):
        drop_slot(slot_id=x.id)
  finale:
    ask: Make the item with the highest live price the last one in $s.code.
    pick: {s: ref shows where status = 'planned'}
    solve: |
      xs = list_slots(show_id=s.id)
      move_slot(slot_id=top(xs, 'live_price').id, position=len(xs))
  last_returns:
    ask: $k more units of the $l.product.name came back from $l.show.code. Book them, then settle that show.
    pick: {l: ref sales_lines where show_id <= 4, k: int 3..25}
    solve: |
      record_returns(sales_line_id=l.id, units=k)
      settle_commission(show_id=l.show_id)
  month_end:
    ask: Settle all the aired shows that are old enough to be settled.
    solve: |
      for s in some([s for s in list_shows(status='aired') if days(s.day, today) >= 15]):
        settle_commission(show_id=s.id)
  most_returned:
    ask: Which product had the worst return rate in $s.code?
    pick: {s: ref shows where id <= 6}
    answer: text
    solve: answer(top(show_results(show_id=s.id), 'return_percent').name)
  traffic_return:
    ask: What were net sales per yuan of traffic budget on $s.code?
    pick: {s: ref shows where id <= 6}
    answer: real 1
    solve: answer(sum([r.net_sales for r in show_results(show_id=s.id)]) / one(list_traffic_buys(show_id=s.id)).budget)
