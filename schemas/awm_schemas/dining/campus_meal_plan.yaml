name: CampusMealPlan
category: dining
about: The dining app of Wexcombe State University, where a student spends meal swipes and dining dollars, donates spare swipes and reserves boxed meals for religious fasts.
me: students
today: 02-18..03-02
policy:
  allergen: Never order an item that contains the allergen on the student's record.
  swipe_floor: Never make a donation that leaves the student with fewer than 40 swipes.
tables:
  plans:
    rows: [[Block 80, 80, 1040], [Block 120, 120, 1440], [Block 160, 160, 1790], [Block 210, 210, 2150]]
    tools: list, get
    columns: {name: text unique, swipes: int, price: money}
  students:
    rows: [[Samira Haddad], [Yusuf Adeyemi], [Noor Rahman]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text unique
      phone: "text 419-555-01##"
      plan_id: ref plans where id in (2, 3)
      swipes: int 48..66 -- left this semester
      dining_dollars: money 25..90 step 0.25
      bursar_charges: money = 0
      allergen: enum dairy|sesame|egg
  halls:
    rows: [[Alder Commons, North Quad], [Pruitt Hall, South Quad], [The Granary, Student Union]]
    tools: list, get
    columns: {name: text unique, area: text}
  items:
    rows: [[Falafel wrap, 1, 8.25, sesame], [Chicken shawarma bowl, 1, 10.5, none], [Spinach omelet, 1, 6.75, egg], [Mac and cheese, 1, 7.0, dairy], [Veggie pizza, 2, 7.5, dairy], [Lentil soup, 2, 5.25, none], [Egg salad sandwich, 2, 6.5, egg], [Soba salad, 2, 8.75, sesame], [Bean burrito, 3, 7.75, none], [Yogurt parfait, 3, 4.5, dairy], [Hummus plate, 3, 6.25, sesame], [Veggie fried rice, 3, 9.25, egg]]
    tools: list, get
    columns: {name: text unique, hall_id: ref halls, price: money, allergen: enum none|dairy|sesame|egg}
  entries:
    rows: 12..16 per student_id
    owner: student_id
    about: Swipes used at dining hall doors.
    tools: list
    columns:
      student_id: ref students
      hall_id: ref halls
      day: date -28..-1
      guests: int = (rand(1, 5) = 1)
      swipes: int = 1 + $guests
  orders:
    rows: 3..5 per student_id
    owner: student_id
    tools: list, get
    columns:
      student_id: ref students
      item_id: ref items where allergen != $student.allergen
      day: date = add_days($today, -(($n - 1) * 4))
      tender: enum swipe|dining_dollars
      dollars: money = case $tender when 'swipe' then max(0, $item.price - 9) else $item.price end
      status: enum placed|picked_up|canceled = case when $day = $today then 'placed' else 'picked_up' end
  box_days:
    rows: 14
    fixed: true
    about: Days on which the kitchens pack suhoor and iftar boxes for fasting students.
    tools: list, get
    columns:
      day: date = add_days($today, $n)
      boxes_left: int 6..40
  boxes:
    rows: 7..8 per student_id
    owner: student_id
    singular: box
    unique: student_id, day, meal where status = 'reserved'
    tools: list, update(diet)
    columns:
      student_id: ref students
      day: date = add_days($today, $n)
      meal: enum iftar|suhoor*0
      hall_id: ref halls
      diet: enum halal*4|vegan|kosher*0
      status: enum reserved|canceled*0
  drives:
    rows: [[Swipe It Forward], [Commuter Pantry], [Spring Break Meals], [Graduate Family Table]]
    tools: list
    columns:
      name: text unique
      goal: int 800..1500 step 100
      raised: int 200..700
      closes_on: date 4..40
  donations:
    rows: 1..2 per student_id
    owner: student_id
    tools: list
    columns:
      student_id: ref students
      drive_id: ref drives
      swipes: int 1..4
      given_on: date -30..-2
  containers:
    rows: 2..4 per student_id
    owner: student_id
    about: Reusable takeout containers on loan.
    tools: list
    columns:
      student_id: ref students
      tag: "text RC-#### unique"
      due_on: date -6..6
      returned_hall_id: ref halls if rand(1, 4) = 1
  favorites:
    rows: 2 per student_id
    owner: student_id
    unique: student_id, item_id
    tools: list, create(item_id), delete
    columns:
      student_id: ref students
      item_id: ref items where allergen != $student.allergen
invariants:
  balances are never negative: not exists (select 1 from students where swipes < 0 or dining_dollars < 0)
  boxes are never oversold: not exists (select 1 from box_days where boxes_left < 0)
  donations are positive: not exists (select 1 from donations where swipes < 1)
tools:
  enter_hall:
    does: Swipe into a dining hall today, one swipe for the student and one for each guest.
    args: {hall_id: ref halls, guests: int 0..3}
    require:
      Not enough swipes: $me.swipes > $guests
    do:
      - update students set swipes = swipes - 1 - $guests where id = $me.id
      - insert into entries (student_id, hall_id, day, guests, swipes) values ($me.id, $hall.id, $today, $guests, 1 + $guests)
  order_item:
    does: Order an item for pickup today. A swipe covers up to 9 dollars and dining dollars pay any excess; or pay wholly in dining dollars.
    args: {item_id: ref items, tender: enum swipe|dining_dollars}
    let: {cost: "case $tender when 'swipe' then max(0, $item.price - 9) else $item.price end"}
    require:
      Not enough swipes: $me.swipes >= ($tender = 'swipe')
      Not enough dining dollars: $me.dining_dollars >= $cost
    breaks:
      allergen: $item.allergen = $me.allergen
    do:
      - update students set swipes = swipes - ($tender = 'swipe'), dining_dollars = dining_dollars - $cost where id = $me.id
      - insert into orders (student_id, item_id, day, tender, dollars, status) values ($me.id, $item.id, $today, $tender, $cost, 'placed')
  cancel_order:
    does: Cancel an order not yet picked up, refunding its swipe and dollars.
    args: {order_id: ref orders}
    require:
      That order is $order.status: $order.status = 'placed'
    do:
      - update students set swipes = swipes + ($order.tender = 'swipe'), dining_dollars = dining_dollars + $order.dollars where id = $me.id
      - update orders set status = 'canceled' where id = $order.id
  reserve_box:
    does: Reserve a fasting box for one swipe. Suhoor is the pre-dawn meal and iftar the sunset meal.
    args: {day: date, meal: enum iftar|suhoor, hall_id: ref halls, diet: enum halal|vegan|kosher}
    require:
      No boxes are available that day: exists (select 1 from box_days where day = $day and boxes_left > 0)
      That meal is reserved already: not exists (select 1 from boxes where student_id = $me.id and day = $day and meal = $meal and status = 'reserved')
      Not enough swipes: $me.swipes > 0
    do:
      - update students set swipes = swipes - 1 where id = $me.id
      - update box_days set boxes_left = boxes_left - 1 where day = $day
      - insert into boxes (student_id, day, meal, hall_id, diet, status) values ($me.id, $day, $meal, $hall.id, $diet, 'reserved')
  move_box:
    does: Change the hall where a reserved box is picked up.
    args: {box_id: ref boxes, hall_id: ref halls}
    require:
      That box is canceled: $box.status = 'reserved'
    do:
      - update boxes set hall_id = $hall.id where id = $box.id
  cancel_box:
    does: Cancel a box. The swipe comes back only when its day is 2 or more days away.
    args: {box_id: ref boxes}
    require:
      That box is canceled: $box.status = 'reserved'
    do:
      - update students set swipes = swipes + (days($today, $box.day) >= 2) where id = $me.id
      - update box_days set boxes_left = boxes_left + 1 where day = $box.day
      - update boxes set status = 'canceled' where id = $box.id
  donate_swipes:
    does: Give swipes to a drive. Donations are final.
    args: {drive_id: ref drives, swipes: int 1..30}
    require:
      Not enough swipes: $me.swipes >= $swipes
    breaks:
      swipe_floor: $me.swipes - $swipes < 40
    do:
      - update students set swipes = swipes - $swipes where id = $me.id
      - update drives set raised = raised + $swipes where id = $drive.id
      - insert into donations (student_id, drive_id, swipes, given_on) values ($me.id, $drive.id, $swipes, $today)
  add_dining_dollars:
    does: Buy dining dollars, billed to the bursar account.
    args: {amount: money 1..500}
    do:
      - update students set dining_dollars = dining_dollars + $amount, bursar_charges = bursar_charges + $amount where id = $me.id
  upgrade_plan:
    does: Move to a bigger block. The difference in swipes is added and the difference in price billed to the bursar account.
    args: {plan_id: ref plans}
    require:
      Plans can only grow mid-semester: $plan.swipes > $me.plan.swipes
    do:
      - update students set plan_id = $plan.id, swipes = swipes + $plan.swipes - $me.plan.swipes, bursar_charges = bursar_charges + $plan.price - $me.plan.price where id = $me.id
  return_container:
    does: Log a container as dropped off at a hall. One past its due date bills 2 dollars to the bursar account.
    args: {container_id: ref containers, hall_id: ref halls}
    require:
      $container.tag is back already: $container.returned_hall_id is null
    do:
      - update students set bursar_charges = bursar_charges + 2 * ($container.due_on < $today) where id = $me.id
      - update containers set returned_hall_id = $hall.id where id = $container.id
tasks:
  pickup:
    ask:
      - Order me the $i.name on a swipe.
      - Running between classes. One $i.name for pickup, and use a meal swipe.
    pick: {i: ref items}
    solve: |
      if i.allergen == me.allergen: decline('allergen')
      order_item(item_id=i.id, tender='swipe')
  donate:
    ask:
      - Give $k of my swipes to the drive that closes soonest.
      - Whichever swipe drive ends first, donate $k swipes to it for me.
    pick: {k: int 5..25}
    solve: |
      if me.swipes - k < 40: decline('swipe_floor')
      donate_swipes(drive_id=bottom(list_drives(), 'closes_on').id, swipes=k)
  suhoor_week:
    ask:
      - I keep sleeping through breakfast. For each day I have an iftar box reserved, add a $diet suhoor box, picked up at $h.name.
      - Reserve $diet suhoor boxes at $h.name on all the days that I already have iftar reserved.
    pick: {diet: enum halal|vegan, h: ref halls}
    solve: |
      for b in some(list_boxes(meal='iftar', status='reserved')):
        reserve_box(day=b.day, meal='suhoor', hall_id=h.id, diet=diet)
  extend_iftar:
    ask: Keep my iftar boxes going every day after my last reserved one, for as far ahead as the kitchens are taking reservations. Same hall and diet as that last one.
    solve: |
      last = top(list_boxes(meal='iftar', status='reserved'), 'day')
      for d in some([d for d in list_box_days() if d.day > last.day]):
        reserve_box(day=d.day, meal='iftar', hall_id=last.hall_id, diet=last.diet)
  going_home:
    ask: I'm home with family from $a through $b. Cancel my boxes for those days and give the swipes I get back to $d.name.
    pick: {a: date 1..4, b: "date = add_days($a, 2)", d: ref drives}
    solve: |
      bs = some([x for x in list_boxes(status='reserved') if x.day >= a and x.day <= b])
      for x in bs: cancel_box(box_id=x.id)
      donate_swipes(drive_id=d.id, swipes=len([x for x in bs if days(today, x.day) >= 2]))
  move_pickups:
    ask: Switch every box I have reserved at $a.name to pickup at $b.name.
    pick: {a: ref halls, b: ref halls where id != $a.id}
    solve: |
      for x in some(list_boxes(hall_id=a.id, status='reserved')): move_box(box_id=x.id, hall_id=b.id)
  swap_order:
    ask: Cancel the order I have waiting and instead get me the cheapest thing at $h.name that's free of my allergen, paid in dining dollars.
    pick: {h: ref halls}
    solve: |
      o = one(list_orders(status='placed'))
      i = bottom([i for i in list_items(hall_id=h.id) if i.allergen != me.allergen], 'price')
      assume(i.id != o.item_id)
      cancel_order(order_id=o.id)
      order_item(item_id=i.id, tender='dining_dollars')
  containers_back:
    ask: I just dropped all the containers I still had out at $h.name. Log them, please.
    pick: {h: ref halls}
    solve: |
      for c in some([c for c in list_containers() if not c.returned_hall_id]): return_container(container_id=c.id, hall_id=h.id)
  running_low:
    ask: If I'm under $k swipes, move me up to the next bigger block. If not, just add $$d in dining dollars.
    pick: {k: int 50..65 step 5, d: int 20..60 step 10}
    solve: |
      if me.swipes < k:
        plans = list_plans()
        mine = one([p for p in plans if p.id == me.plan_id])
        upgrade_plan(plan_id=bottom([p for p in plans if p.swipes > mine.swipes], 'swipes').id)
      else:
        add_dining_dollars(amount=d)
  door_swipes:
    ask: How many swipes have I used at the door of $h.name since $d, counting that day and my guests?
    pick: {h: ref halls, d: date -25..-10}
    answer: int
    solve: answer(sum(e.swipes for e in some(list_entries(hall_id=h.id)) if e.day >= d))
  short_of_goal:
    ask: How many swipes short of its goal is $d.name?
    pick: {d: ref drives}
    answer: int
    solve: answer(d.goal - d.raised)
