name: FreezerBeefShares
category: agriculture
about: The direct sales site of Tallgrass Coulee Ranch in Nebraska, used by a customer who buys beef shares for her own and her relatives' freezers.
me: customers
today: 09-15..11-15
policy:
  freezer_room: A quarter needs 4 cubic feet, a half 8 and a whole 16. Never reserve a share for, or move one to, a freezer whose capacity is less than that plus the needs of its other shares not yet picked up or canceled.
  cut_deadline: Never change the cut instructions of a share whose steer was harvested more than 7 days ago; the butcher has printed them.
  forfeits: Never cancel a share when its steer's harvest is fewer than 21 days away; the rancher wants a phone call.
tables:
  customers:
    rows: 3
    owner: id
    tools: get, update(phone, email)
    columns:
      name: text {name} unique
      phone: "text 308-555-01##"
      email: text {user_name}@prairie.example
  processors:
    rows: [[Loup Fork Locker, 120, 1.05], [Vasek Custom Meats, 100, 1.15]]
    tools: list, get
    columns: {name: text unique, kill_fee: money -- per whole animal, cut_wrap_per_lb: money}
  share_sizes:
    rows: [[quarter, 1, 200, 4.75], [half, 2, 400, 4.5], [whole, 4, 750, 4.25]]
    tools: list
    columns: {name: text unique, quarters: int, deposit: money, price_per_lb: money -- on hanging weight}
  steers:
    rows: 26
    fixed: true
    tools: list, get
    columns:
      ear_tag: text = 'Y' || (410 + $n)
      breed: enum angus*3|hereford|red_baldy
      finish: enum grass|grain
      processor_id: ref processors
      harvest_on: date = date($today, 'weekday 2', '+' || (7 * (($n - 1) / 2)) || ' days', '-28 days')
      hanging_lb: int 680..880 step 4 if $harvest_on < $today -- whole carcass
      quarters_left: int = 4
  freezers:
    rows: 4 per customer_id
    owner: customer_id
    unique: customer_id, name
    tools: list, create(name, cubic_feet), update(name), delete
    columns:
      customer_id: ref customers
      name: text garage chest|basement upright|cabin chest|shop chest|farmhouse upright
      cubic_feet: int 9..21 step 2
  pickup_slots:
    rows: 8
    fixed: true
    tools: list
    columns:
      place: text Ranch gate|Kearney fairgrounds|Ord feed store
      held_on: date = date($today, '+1 day', 'weekday 6', '+' || (7 * ($n - 1)) || ' days')
      fee: money = case $place when 'Ranch gate' then 0 else 20 end
  shares:
    rows: 1..2 per freezer_id
    owner: freezer_id
    tools: list, get
    columns:
      freezer_id: ref freezers
      number: text = 'BS-' || (2300 + $id)
      size_id: ref share_sizes = 1
      steer_id: ref steers where id <= 18 and (select count(*) from shares where steer_id = steers.id) < 3
      paid: money = 200
      status: enum reserved|paid_in_full|picked_up|canceled = 'reserved'
      pickup_slot_id: ref pickup_slots = null
  primals:
    rows: [[chuck, 0], [rib, 1], [short loin, 1], [sirloin, 1], [round, 1], [brisket, 0], [short ribs, 0]]
    tools: list
    columns: {name: text unique, steaks_offered: bool}
  cut_instructions:
    rows: 7 per share_id
    owner: share_id
    tools: list
    about: The cut sheet, one line for each primal of a share.
    columns:
      share_id: ref shares
      primal_id: ref primals = $n
      cut: enum undecided|steaks|roasts|ground|stew = case when $share.steer.harvest_on > add_days($today, -8) and $share_id % 2 = 0 then 'undecided' when $primal.steaks_offered and rand(1, 4) > 1 then 'steaks' when rand(1, 2) = 1 then 'roasts' else 'ground' end
      thickness_in: real = case when $cut = 'steaks' then rand(3, 6) / 4.0 end
  extras:
    rows: [[patties, 0.9], [jerky, 6.5], [snack sticks, 4.25], [summer sausage, 3.5]]
    tools: list
    columns: {name: text unique, price_per_lb: money}
  share_extras:
    rows: 0..2 per share_id
    owner: share_id
    unique: share_id, extra_id
    tools: list
    columns:
      share_id: ref shares
      extra_id: ref extras
      pounds: int 5..20 step 5
  organ_requests:
    rows: 0..2 per share_id
    owner: share_id
    unique: share_id, item
    tools: list, create(share_id, item), delete
    about: Free odds and ends to save from the steer.
    columns:
      share_id: ref shares
      item: enum liver|heart|tongue|oxtail|soup_bones|suet
  payments:
    rows: 1 per share_id
    owner: share_id
    tools: list
    columns:
      share_id: ref shares
      kind: enum deposit|balance|refund|delivery = 'deposit'
      amount: money = 200
      method: enum card|bank_draft
views:
  share_bills: select s.id as share_id, f.customer_id, round(t.hanging_lb * z.quarters / 4.0 * (z.price_per_lb + p.cut_wrap_per_lb) + p.kill_fee * z.quarters / 4.0 + (select coalesce(sum(x.pounds * e.price_per_lb), 0) from share_extras x join extras e on e.id = x.extra_id where x.share_id = s.id), 2) as total from shares s join freezers f on f.id = s.freezer_id join steers t on t.id = s.steer_id join share_sizes z on z.id = s.size_id join processors p on p.id = t.processor_id
  freezer_loads: select s.freezer_id, 4 * sum(z.quarters) as used from shares s join share_sizes z on z.id = s.size_id where s.status in ('reserved', 'paid_in_full') group by s.freezer_id
setup:
  - update steers set quarters_left = case when hanging_lb is null then 4 - (select count(*) from shares where steer_id = steers.id) else 0 end
invariants:
  no steer is oversold: not exists (select 1 from steers where quarters_left < 0 or quarters_left > 4)
  only steaks have a thickness: not exists (select 1 from cut_instructions where (cut = 'steaks') != (thickness_in is not null))
  the paid figure matches the payments: not exists (select 1 from shares s where abs(paid - (select sum(amount) from payments where share_id = s.id and kind != 'delivery')) > 0.005)
tools:
  reserve_share:
    does: Reserve a share of a steer not yet harvested and pay its deposit. A blank cut sheet is opened.
    args: {steer_id: ref steers, size_id: ref share_sizes, freezer_id: ref freezers, method: enum card|bank_draft}
    let: {sid: (select max(id) + 1 from shares)}
    require:
      Shares are sold only before harvest day: $steer.harvest_on > $today
      Only $steer.quarters_left quarters are left: $steer.quarters_left >= $size.quarters
    breaks:
      freezer_room: $freezer.cubic_feet < 4 * $size.quarters + coalesce((select used from freezer_loads where freezer_id = $freezer.id), 0)
    do:
      - update steers set quarters_left = quarters_left - $size.quarters where id = $steer.id
      - insert into shares (freezer_id, number, size_id, steer_id, paid, status) values ($freezer.id, 'BS-' || (2300 + $sid), $size.id, $steer.id, $size.deposit, 'reserved')
      - insert into cut_instructions (share_id, primal_id, cut) select $sid, id, 'undecided' from primals
      - insert into payments (share_id, kind, amount, method) values ($sid, 'deposit', $size.deposit, $method)
    return: select * from shares where id = $sid
  set_cut:
    does: Say how one primal of a share is cut. Give a thickness for steaks only.
    args: {share_id: ref shares, primal_id: ref primals, cut: enum steaks|roasts|ground|stew, thickness_in: real 0.50..2.00 optional}
    require:
      The share is $share.status: $share.status = 'reserved'
      That primal is not cut into steaks: $cut != 'steaks' or $primal.steaks_offered
      Steaks, and only steaks, need a thickness: ($cut = 'steaks') = ($thickness_in is not null)
    breaks:
      cut_deadline: days($share.steer.harvest_on, $today) > 7
    do:
      - update cut_instructions set cut = $cut, thickness_in = $thickness_in where share_id = $share.id and primal_id = $primal.id
  set_extra:
    does: Set how many pounds of a share's trim are made into an extra. Zero removes it.
    args: {share_id: ref shares, extra_id: ref extras, pounds: int 0..50}
    require:
      The share is $share.status: $share.status = 'reserved'
    do:
      - delete from share_extras where share_id = $share.id and extra_id = $extra.id and $pounds = 0
      - update share_extras set pounds = $pounds where share_id = $share.id and extra_id = $extra.id
      - insert into share_extras (share_id, extra_id, pounds) select $share.id, $extra.id, $pounds where $pounds > 0 and not exists (select 1 from share_extras where share_id = $share.id and extra_id = $extra.id)
    return: select * from share_extras where share_id = $share.id
  share_invoice:
    does: The bill for a weighed share, which is its hanging pounds times the beef and cut-and-wrap prices, its part of the kill fee, and extras.
    args: {share_id: ref shares}
    require:
      The steer has not been weighed: $share.steer.hanging_lb is not null
    return: select total, $share.paid as paid, round(total - $share.paid, 2) as balance from share_bills where share_id = $share.id
  pay_balance:
    does: Pay what is left on a weighed share.
    args: {share_id: ref shares, method: enum card|bank_draft}
    let: {total: (select total from share_bills where share_id = $share.id)}
    require:
      The share is $share.status: $share.status = 'reserved'
      The steer has not been weighed: $total is not null
    do:
      - insert into payments (share_id, kind, amount, method) values ($share.id, 'balance', $total - $share.paid, $method)
      - update shares set paid = $total, status = 'paid_in_full' where id = $share.id
  book_pickup:
    does: Book a fully paid share onto a pickup 18 or more days after its harvest. Any fee goes on the card.
    args: {share_id: ref shares, slot_id: ref pickup_slots}
    require:
      The share must be paid in full and not yet booked: $share.status = 'paid_in_full' and $share.pickup_slot_id is null
      The beef will still be aging: days($share.steer.harvest_on, $slot.held_on) >= 18
    do:
      - insert into payments (share_id, kind, amount, method) select $share.id, 'delivery', $slot.fee, 'card' where $slot.fee > 0
      - update shares set pickup_slot_id = $slot.id where id = $share.id
  move_share:
    does: Send a share to a different freezer.
    args: {share_id: ref shares, freezer_id: ref freezers}
    require:
      It is going there already: $share.freezer_id != $freezer.id
    breaks:
      freezer_room: $freezer.cubic_feet < 4 * $share.size.quarters + coalesce((select used from freezer_loads where freezer_id = $freezer.id), 0)
    do:
      - update shares set freezer_id = $freezer.id where id = $share.id
  cancel_share:
    does: Cancel a share before harvest. The deposit is refunded less $50.
    args: {share_id: ref shares}
    require:
      Only a reserved share of a live steer can be canceled: $share.status = 'reserved' and $share.steer.harvest_on > $today
    breaks:
      forfeits: days($today, $share.steer.harvest_on) < 21
    do:
      - insert into payments (share_id, kind, amount, method) select share_id, 'refund', 50 - amount, method from payments where share_id = $share.id and kind = 'deposit'
      - update steers set quarters_left = quarters_left + $share.size.quarters where id = $share.steer_id
      - update shares set status = 'canceled', paid = 50 where id = $share.id
tasks:
  reserve:
    ask:
      - Put me down for a $z.name of steer $t.ear_tag for the $f.name freezer. Deposit on my card.
      - I'll take a $z.name from $t.ear_tag, going in the $f.name. Charge the deposit to my card.
    pick: {z: ref share_sizes where id < 3, t: ref steers where harvest_on > $today and quarters_left >= 2, f: ref freezers}
    solve: |
      used = sum([4 * s.size.quarters for s in list_shares(freezer_id=f.id) if s.status in ['reserved', 'paid_in_full']])
      if used + 4 * z.quarters > f.cubic_feet: decline('freezer_room')
      reserve_share(steer_id=t.id, size_id=z.id, freezer_id=f.id, method='card')
  fill_cut_sheet:
    ask:
      - Fill out the cut sheet for $s.number. I want $th-inch steaks wherever steaks are offered, the chuck as roasts, and everything else ground.
      - On $s.number, do chuck roasts, steak every primal that can be at $th inches thick, and grind the rest.
    pick: {s: ref shares where status = 'reserved' and id % 2 = 0 and steer_id > 8, th: "real = 1 + rand(1, 3) / 4.0"}
    solve: |
      sid = s.id
      for p in list_primals():
        if p.steaks_offered:
          set_cut(share_id=sid, primal_id=p.id, cut='steaks', thickness_in=th)
        else:
          set_cut(share_id=sid, primal_id=p.id, cut='roasts' if p.name == 'chuck' else 'ground')
  copy_cut_sheet:
    ask: Make the cut sheet on $b.number match the one on $a.number, line for line.
    pick: {a: ref shares where id % 2 = 1, b: ref shares where status = 'reserved' and id % 2 = 0 and steer_id > 8}
    solve: |
      bid = b.id
      for c in list_cut_instructions(share_id=a.id):
        assume(c.cut != 'undecided')
        if c.cut == 'steaks':
          set_cut(share_id=bid, primal_id=c.primal_id, cut='steaks', thickness_in=c.thickness_in)
        else:
          set_cut(share_id=bid, primal_id=c.primal_id, cut=c.cut)
  stew_instead:
    ask: [Have the $p.name on $s.number cut for stew., "For share $s.number, I'd like the $p.name as stew meat."]
    pick: {s: ref shares where status = 'reserved', p: "ref primals where name in ('chuck', 'round', 'sirloin')"}
    solve: |
      if days(s.steer.harvest_on, today) > 7: decline('cut_deadline')
      set_cut(share_id=s.id, primal_id=p.id, cut='stew')
  settle_and_collect:
    ask: Pay off $s.number by $m and book the first pickup its beef will be ready for, wherever that is.
    pick: {s: ref shares where status = 'reserved' and steer_id <= 8, m: enum card|bank_draft}
    solve: |
      slot = bottom([x for x in list_pickup_slots() if days(s.steer.harvest_on, x.held_on) >= 18], 'held_on')
      pay_balance(share_id=s.id, method=m)
      book_pickup(share_id=s.id, slot_id=slot.id)
  back_out:
    ask: [Money's tight. Cancel $s.number., "Please cancel share $s.number, we've still got too much beef."]
    pick: {s: ref shares where status = 'reserved' and steer_id > 10}
    solve: |
      if days(today, s.steer.harvest_on) < 21: decline('forfeits')
      cancel_share(share_id=s.id)
  more_snacks:
    ask: Add another $k pounds of $e.name to $s.number, on top of any I've ordered.
    pick: {s: ref shares where status = 'reserved' and steer_id > 8, e: ref extras, k: int 5..15 step 5}
    solve: set_extra(share_id=s.id, extra_id=e.id, pounds=k + sum([x.pounds for x in list_share_extras(share_id=s.id, extra_id=e.id)]))
  new_freezer:
    ask: I bought a $c cubic foot freezer. Add it as "porch chest" and send $s.number there.
    pick: {c: int 7..15, s: ref shares where status = 'reserved'}
    solve: move_share(share_id=s.id, freezer_id=create_freezer(name='porch chest', cubic_feet=c).id)
  save_offal:
    ask: Ask them to save the $item on each of my reserved shares with a harvest after today, unless I've asked already.
    pick: {item: enum liver|heart|tongue|oxtail|soup_bones|suet}
    solve: |
      live = [t.id for t in list_steers() if t.harvest_on > today]
      have = [o.share_id for o in list_organ_requests(item=item)]
      for s in list_shares(status='reserved'):
        if s.steer_id in live and s.id not in have: create_organ_request(share_id=s.id, item=item)
  balance_due:
    ask: What do I still owe on $s.number?
    pick: {s: ref shares where status = 'reserved' and steer_id <= 8}
    answer: money
    solve: answer(one(share_invoice(share_id=s.id)).balance)
  take_home:
    ask: If I take home $y percent of my part of the hanging weight, how many pounds is that for $s.number? Nearest pound.
    pick: {s: ref shares where steer_id <= 8, y: int 58..65}
    answer: int
    solve: answer(round(s.steer.hanging_lb * s.size.quarters / 4 * y / 100))
