name: VegetableBoxShare
category: agriculture
about: The member site of Thistledown Hollow, a community-supported farm in Vermont, used by a household with a weekly vegetable share.
me: members
today: 07-10..08-10
policy:
  allergy: Never swap into a box a crop from a plant family on the member's avoid list.
  heavy_work: Never sign a member who is on light duty up for a heavy shift.
  holiday_limit: Never take more than 3 boxes as holiday credit in a season. Donated boxes don't count.
tables:
  pickup_sites:
    rows: [[Farm barn, "14:00-19:00"], [Grange hall porch, "15:00-18:00"], [Co-op loading dock, "12:00-20:00"], [Library annex, "16:00-18:30"]]
    tools: list, get
    columns: {name: text unique, hours: text}
  members:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 802-555-01##"
      light_duty: bool = $n != 2
      hours_required: int 12..20 step 4
      hours_bought_out: int = 0
      farm_credit: money 120..240 step 5
  crops:
    rows: [[Slicing tomatoes, nightshade, 4], [Eggplant, nightshade, 3], [Shishito peppers, nightshade, 3], [Lacinato kale, brassica, 3], [Kohlrabi, brassica, 2], [Hakurei turnips, brassica, 2], [Zucchini, cucurbit, 2], [Cucumbers, cucurbit, 2], [Scallions, allium, 2], [Fresh garlic, allium, 3], [Carrots, umbellifer, 3], [Fennel, umbellifer, 3]]
    tools: list, get
    columns: {name: text unique, family: enum nightshade|brassica|cucurbit|allium|umbellifer, points: int -- swap value of one portion}
  avoid_entries:
    rows: 2 per member_id
    owner: member_id
    singular: avoid_entry
    unique: member_id, family
    tools: list, create(family)
    columns: {member_id: ref members, family: enum nightshade|brassica*0|cucurbit*0|allium|umbellifer}
  boxes:
    rows: 10 per member_id
    owner: member_id
    singular: box
    tools: list, get, update(pickup_site_id, collector)
    update:
      require:
        Only a scheduled box can be changed: $box.status = 'scheduled'
    columns:
      member_id: ref members
      pickup_on: date = date($today, '+1 day', 'weekday 4', (7 * ($n - 3)) || ' days')
      pickup_site_id: ref pickup_sites = $member_id
      status: enum scheduled|collected|donated|credited = case when $n = 1 then 'credited' when $n = 2 then 'collected' else 'scheduled' end
      collector: text -- someone else picking it up
  box_items:
    rows: 4 per box_id
    owner: box_id
    unique: box_id, crop_id
    tools: list
    columns:
      box_id: ref boxes where status = 'scheduled' and member_id = 1
      crop_id: ref crops where case when $n = 1 then id = 7 else id != 7 and family not in (select family from avoid_entries where member_id = 1) end
  pantries:
    rows: [[Otter Bend Food Shelf], [Millrace Senior Meals], [Hearthlight Shelter]]
    tools: list
    columns: {name: text unique}
  donations:
    rows: 0
    owner: box_id
    tools: list
    columns: {box_id: ref boxes, pantry_id: ref pantries}
  shifts:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      works_on: date = add_days($today, 3 * $n - 11)
      job: text Weeding carrots|Wash and pack|Hauling squash bins|Seeding trays|Digging potatoes|Trimming garlic
      heavy: bool = $job in ('Hauling squash bins', 'Digging potatoes')
      hours: int 2..4
      crew_size: int 3..6
  signups:
    rows: 3 per member_id
    owner: member_id
    unique: member_id, shift_id
    tools: list
    columns:
      member_id: ref members
      shift_id: ref shifts where not heavy
      status: enum booked|worked = case when $shift.works_on < $today then 'worked' else 'booked' end
  extras:
    rows: [[Dozen eggs, 6.5], [Sourdough loaf, 8], [Chevre, 7.5], [Cut flowers, 12], [Raw honey, 11]]
    tools: list
    columns: {name: text unique, price: money}
  extra_orders:
    rows: 0
    owner: box_id
    tools: list
    columns: {box_id: ref boxes, extra_id: ref extras, quantity: int}
  recipes:
    rows: [[Charred zucchini salad, 7], [Kohlrabi slaw, 5], [Miso turnips, 6], [Quick dill pickles, 8], [Kale Caesar, 4]]
    tools: list, get
    columns: {title: text, crop_id: ref crops}
  saved_recipes:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, recipe_id
    tools: list, create(recipe_id), delete
    columns: {member_id: ref members, recipe_id: ref recipes}
invariants:
  farm credit is never negative: not exists (select 1 from members where farm_credit < 0)
  crews are never overfull: not exists (select 1 from shifts s where crew_size < (select count(*) from signups where shift_id = s.id))
  a donated box has a pantry: not exists (select 1 from boxes b where status = 'donated' and not exists (select 1 from donations where box_id = b.id))
tools:
  swap_item:
    does: Replace an item in a scheduled box with a crop that isn't in it. Each extra point costs $1.50 of farm credit; fewer points earn nothing.
    args: {item_id: ref box_items, crop_id: ref crops}
    let: {cost: "1.5 * max(0, $crop.points - $item.crop.points)"}
    require:
      The box is not scheduled: $item.box.status = 'scheduled'
      That crop is in the box: not exists (select 1 from box_items where box_id = $item.box_id and crop_id = $crop.id)
      Not enough farm credit: $me.farm_credit >= $cost
    breaks: {allergy: exists (select 1 from avoid_entries where member_id = $me.id and family = $crop.family)}
    do:
      - update members set farm_credit = farm_credit - $cost where id = $me.id
      - update box_items set crop_id = $crop.id where id = $item.id
  donate_box:
    does: Give a scheduled box, with any extras, to a pantry.
    args: {box_id: ref boxes, pantry_id: ref pantries}
    require:
      The box is not scheduled: $box.status = 'scheduled'
    do:
      - insert into donations (box_id, pantry_id) values ($box.id, $pantry.id)
      - update boxes set status = 'donated' where id = $box.id
  take_holiday_credit:
    does: Skip a scheduled box for 22 dollars of farm credit.
    args: {box_id: ref boxes}
    require:
      The box is not scheduled: $box.status = 'scheduled'
      Remove its extras first: not exists (select 1 from extra_orders where box_id = $box.id)
    breaks: {holiday_limit: (select count(*) from boxes where member_id = $me.id and status = 'credited') >= 3}
    do:
      - update members set farm_credit = farm_credit + 22 where id = $me.id
      - update boxes set status = 'credited' where id = $box.id
  join_shift:
    does: Sign up for a future work shift.
    args: {shift_id: ref shifts}
    require:
      That shift has passed: $shift.works_on > $today
      You are on that crew: not exists (select 1 from signups where shift_id = $shift.id and member_id = $me.id)
      The crew is full: (select count(*) from signups where shift_id = $shift.id) < $shift.crew_size
    breaks: {heavy_work: $me.light_duty and $shift.heavy}
    do:
      - insert into signups (member_id, shift_id, status) values ($me.id, $shift.id, 'booked')
  leave_shift:
    does: Drop a booked shift.
    args: {signup_id: ref signups}
    require:
      That shift was worked: $signup.status = 'booked'
    do:
      - delete from signups where id = $signup.id
  buy_out_hours:
    does: Pay off required work hours at 8 dollars an hour from farm credit.
    args: {hours: int 1..20}
    require:
      Not enough farm credit: $me.farm_credit >= 8 * $hours
    do:
      - update members set farm_credit = farm_credit - 8 * $hours, hours_bought_out = hours_bought_out + $hours where id = $me.id
  add_extra:
    does: Add an extra to a scheduled box, paid from farm credit.
    args: {box_id: ref boxes, extra_id: ref extras, quantity: int 1..6}
    require:
      The box is not scheduled: $box.status = 'scheduled'
      That extra is on the box already: not exists (select 1 from extra_orders where box_id = $box.id and extra_id = $extra.id)
      Not enough farm credit: $me.farm_credit >= $quantity * $extra.price
    do:
      - update members set farm_credit = farm_credit - $quantity * $extra.price where id = $me.id
      - insert into extra_orders (box_id, extra_id, quantity) values ($box.id, $extra.id, $quantity)
  remove_extra:
    does: Take an extra off a scheduled box for a full refund.
    args: {order_id: ref extra_orders}
    require:
      The box is not scheduled: $order.box.status = 'scheduled'
    do:
      - delete from extra_orders where id = $order.id
      - update members set farm_credit = farm_credit + $order.quantity * $order.extra.price where id = $me.id
  work_hours:
    does: Required hours, and how many are not yet worked, booked or bought out.
    return: select $me.hours_required as required, max(0, $me.hours_required - $me.hours_bought_out - coalesce(sum(s.hours), 0)) as uncovered from signups g join shifts s on s.id = g.shift_id where g.member_id = $me.id
tasks:
  no_more_zucchini:
    ask:
      - Our garden is drowning in zucchini. Swap it for $c.name in every scheduled box, except boxes that already have that.
      - In all my scheduled boxes, trade the zucchini for $c.name. Leave any box alone where that would be a duplicate.
    pick: {c: "ref crops where id != 7 and family not in (select family from avoid_entries where member_id = $me.id)"}
    solve: |
      z = one(list_crops(name='Zucchini'))
      live = [b.id for b in list_boxes(status='scheduled')]
      has = [i.box_id for i in list_box_items(crop_id=c.id)]
      for i in some([i for i in list_box_items(crop_id=z.id) if i.box_id in live and i.box_id not in has]): swap_item(item_id=i.id, crop_id=c.id)
  one_swap:
    ask: In my $i.box.pickup_on box, I'd rather have $c.name than $i.crop.name.
    pick: {i: ref box_items, c: ref crops where id != $i.crop_id}
    solve: |
      if list_avoid_entries(family=c.family): decline('allergy')
      swap_item(item_id=i.id, crop_id=c.id)
  away_donate:
    ask: We're away from $b.pickup_on through $e. Give our boxes for those dates to $p.name.
    pick: {b: ref boxes where status = 'scheduled', e: "date = add_days($b.pickup_on, rand(8, 18))", p: ref pantries}
    solve: |
      for x in some(list_boxes(status='scheduled', min={'pickup_on':b.pickup_on}, max={'pickup_on':e})): donate_box(box_id=x.id, pantry_id=p.id)
  away_credit:
    ask: ["Skip my next $k scheduled boxes and give me holiday credit for them.", "I'd like holiday credit instead of the next $k boxes I'm scheduled to get."]
    pick: {k: int 2..3}
    solve: |
      if len(list_boxes(status='credited')) + k > 3: decline('holiday_limit')
      for b in bottom(list_boxes(status='scheduled'), 'pickup_on', k): take_holiday_credit(box_id=b.id)
  take_shift:
    ask: ["Sign me up for the work shift on $s.works_on.", "I'm free on $s.works_on, so put me on that day's crew."]
    pick: {s: ref shifts where works_on > $today}
    solve: |
      if me.light_duty and s.heavy: decline('heavy_work')
      join_shift(shift_id=s.id)
  new_site:
    ask: ["I changed jobs. Move all my scheduled boxes to the $s.name pickup.", "From now on we'll collect at the $s.name. Switch every scheduled box."]
    pick: {s: ref pickup_sites where id > 1}
    solve: |
      for b in list_boxes(status='scheduled'):
        if b.pickup_site_id != s.id: update_box(box_id=b.id, pickup_site_id=s.id)
  pay_off_work:
    ask: Drop my last booked shift of the season, then buy out all the hours I still haven't covered.
    solve: |
      leave_shift(signup_id=top(list_signups(status='booked'), lambda g: g.shift.works_on).id)
      buy_out_hours(hours=work_hours()[0].uncovered)
  neighbor_collects:
    ask: $who will pick up my next scheduled box. Put that name on it, and add the $x.name extra, quantity $q.
    pick: {who: "text {name}", x: ref extras, q: int 1..3}
    solve: |
      b = bottom(list_boxes(status='scheduled'), 'pickup_on')
      update_box(box_id=b.id, collector=who)
      add_extra(box_id=b.id, extra_id=x.id, quantity=q)
  box_points:
    ask: How many swap points is the produce in my $b.pickup_on box worth altogether?
    pick: {b: ref boxes where status = 'scheduled'}
    answer: int
    solve: |
      ids = [i.crop_id for i in list_box_items(box_id=b.id)]
      answer(sum(c.points for c in list_crops() if c.id in ids))
  hours_left:
    ask: How many work hours do I still need to find, counting my booked shifts as done?
    answer: int
    solve: answer(work_hours()[0].uncovered)
