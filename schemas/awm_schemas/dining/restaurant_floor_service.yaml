name: RestaurantFloorService
category: dining
about: A restaurant's table service system during a sitting, used by the head waiter.
me: waiters
today: 01-10..12-10
policy:
  allergy: Never order for a seat a dish that contains the allergen noted for that seat.
  void_limit: Never void an item priced above 30 once it has been fired or served. Only the general manager may.
  course_order: Never fire a course while an item of an earlier course on that bill is still held or fired.

tables:
  waiters:
    rows: 5
    owner: id
    public: true
    tools: list, get
    columns:
      name: text {first_name} unique
      role: enum head_waiter|waiter = case $n when 1 then 'head_waiter' else 'waiter' end
  sections:
    rows: [[Window, 2], [Banquettes, 3], [Terrace, 4], [Gallery, 5]]
    tools: list, update(waiter_id)
    columns: {name: text unique, waiter_id: ref waiters}
  dining_tables:
    rows: 13
    fixed: true
    tools: list, get
    columns:
      number: int = 10 + $n unique
      section_id: ref sections = 1 + $n % 4
      chairs: int = case when $n <= 7 then 4 + 2 * ($n % 2) when $n = 8 then 2 when $n = 9 then 4 when $n = 10 then 6 when $n = 11 then 8 else 2 + 2 * rand(0, 2) end
  stations:
    rows: [[Larder], [Grill], [Sauce], [Pastry]]
    tools: list
    columns: {name: text unique}
  allergens:
    rows: [[Nuts], [Shellfish], [Gluten], [Dairy]]
    tools: list
    columns: {name: text unique}
  dishes:
    rows:
      - [Beetroot and walnut salad, starter, 11, 1]
      - [Seared scallops, starter, 17, 2]
      - [Onion soup, starter, 10, 3]
      - [Cured trout, starter, 13, 1]
      - [Ribeye, main, 38, 2]
      - [Lobster linguine, main, 42, 3]
      - [Roast chicken, main, 26, 2]
      - [Mushroom risotto, main, 22, 3]
      - [Hake with romesco, main, 29, 3]
      - [Almond tart, dessert, 10, 4]
      - [Lemon sorbet, dessert, 7, 4]
      - [Chocolate fondant, dessert, 12, 4]
    singular: dish
    tools: list, get, update(portions_left)
    columns:
      name: text unique
      course: enum starter|main|dessert
      price: money
      station_id: ref stations
      portions_left: int 6..20
  dish_allergens:
    rows: [[1, 1], [2, 2], [2, 4], [3, 3], [3, 4], [6, 2], [6, 3], [8, 4], [9, 1], [10, 1], [10, 3], [10, 4], [12, 3], [12, 4]]
    tools: list
    columns: {dish_id: ref dishes, allergen_id: ref allergens}
  wines:
    rows: [[House white, 28], [House red, 28], [Chablis, 58], [Rioja Reserva, 49], [Cremant, 44]]
    tools: list, get
    columns:
      name: text unique
      price: money
      bottles: int 4..24
  promotions:
    rows: [[Neighbourhood card, 10], [Trade discount, 20], [Staff family, 25]]
    tools: list
    columns: {name: text unique, percent: int}
  bills:
    rows: 7
    fixed: true
    tools: list, get, update(promotion_id, service_percent)
    update:
      require:
        That bill is closed: $bill.status = 'open'
        Service is at most 25 percent: $service_percent <= 25
    columns:
      dining_table_id: ref dining_tables = $n
      number: text = 'B' || (640 + $id) unique
      promotion_id: ref promotions if rand(1, 4) = 1
      service_percent: int = 10
      status: enum open|paid*0
  seats:
    rows: 2..4 per bill_id
    about: Guests, by their position at the table.
    tools: list, get, update(allergen_id)
    columns:
      bill_id: ref bills
      position: int = $n
      allergen_id: ref allergens if rand(1, 3) = 1
  items:
    rows: 2 per seat_id
    about: Dishes ordered. They go from held to fired to served.
    tools: list, get
    columns:
      seat_id: ref seats
      dish_id: ref dishes where course = (case $n when 1 then 'starter' else 'main' end) and id not in (select dish_id from dish_allergens where allergen_id = $seat.allergen_id)
      price: money = $dish.price
      status: enum held|fired|served|void = case when $seat.bill_id >= 5 then 'served' when $n = 2 then 'held' when $seat.bill_id <= 2 then 'fired' else 'served' end
  voids:
    rows: 0
    tools: list
    columns:
      item_id: ref items
      reason: enum changed_mind|keyed_wrong|quality|sold_out
      waiter_id: ref waiters
  pours:
    rows: 1..2 per bill_id
    about: Bottles of wine on bills.
    tools: list
    columns:
      bill_id: ref bills
      wine_id: ref wines
      price: money = $wine.price
  payments:
    rows: 0
    tools: list
    columns:
      bill_id: ref bills
      method: enum card|cash
      amount: money
      tip: money
  patrons:
    rows: 12
    tools: list, get, create(name, phone), update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-####"
  reservations:
    rows: 6
    fixed: true
    about: Today's remaining bookings.
    tools: list, update(covers), delete
    columns:
      patron_id: ref patrons unique
      covers: int 2..6
      status: enum expected|seated*0
  kitchen_notes:
    rows: 3
    tools: list, create(bill_id, station_id, message), delete
    columns:
      bill_id: ref bills where id <= 4
      station_id: ref stations
      message: text Sauces on the side|In a hurry for the theatre|No garnish
  side_duties:
    rows: [[Polish glassware], [Fold napkins], [Restock still water], [Reset the terrace], [Count the linen]]
    singular: side_duty
    tools: list, update(waiter_id, done)
    columns:
      name: text unique
      waiter_id: ref waiters where id > 1
      done: bool 25%

views:
  subtotals: select b.id as bill_id, b.number, t.number as table_number, b.status, b.service_percent, coalesce(p.percent, 0) as discount_percent, (select coalesce(sum(i.price), 0) from items i join seats s on s.id = i.seat_id where s.bill_id = b.id and i.status <> 'void') as food, (select coalesce(sum(price), 0) from pours where bill_id = b.id) as wine from bills b join dining_tables t on t.id = b.dining_table_id left join promotions p on p.id = b.promotion_id
  totals: select *, round((food * (100 - discount_percent) / 100.0 + wine) * (100 + service_percent) / 100.0, 2) as total from subtotals

invariants:
  stock is never negative: not exists (select 1 from dishes where portions_left < 0) and not exists (select 1 from wines where bottles < 0)
  every void is authorised: not exists (select 1 from items where status = 'void' and id not in (select item_id from voids))
  a paid bill matches its payment: not exists (select 1 from payments p join totals t on t.bill_id = p.bill_id where abs(p.amount - t.total) > 0.005)
  a paid bill has nothing in the kitchen: not exists (select 1 from items i join seats s on s.id = i.seat_id join bills b on b.id = s.bill_id where b.status = 'paid' and i.status in ('held', 'fired'))

tools:
  seat_party:
    does: Seat an expected reservation at a table with enough chairs and no open bill. It opens a bill with a seat per cover.
    args: {reservation_id: ref reservations, dining_table_id: ref dining_tables}
    require:
      That party is seated: $reservation.status = 'expected'
      The table is occupied: not exists (select 1 from bills where dining_table_id = $dining_table.id and status = 'open')
      The party does not fit: $reservation.covers between 1 and $dining_table.chairs
    do:
      - update reservations set status = 'seated' where id = $reservation.id
      - insert into bills (dining_table_id, number, service_percent, status) values ($dining_table.id, 'B' || (641 + (select max(id) from bills)), 10, 'open')
      - insert into seats (bill_id, position) select (select max(id) from bills), id from dining_tables where id <= $reservation.covers
    return: select * from bills order by id desc limit 1
  order_dish:
    does: Order one portion of a dish for a seat. It is held until its course is fired.
    args: {seat_id: ref seats, dish_id: ref dishes}
    require:
      That bill is closed: $seat.bill.status = 'open'
      $dish.name is sold out: $dish.portions_left > 0
    breaks:
      allergy: exists (select 1 from dish_allergens where dish_id = $dish.id and allergen_id = $seat.allergen_id)
    do:
      - update dishes set portions_left = portions_left - 1 where id = $dish.id
      - insert into items (seat_id, dish_id, price, status) values ($seat.id, $dish.id, $dish.price, 'held')
  fire_course:
    does: Send a bill's held items of one course to the kitchen.
    args: {bill_id: ref bills, course: enum starter|main|dessert}
    require:
      Nothing of that course is held: exists (select 1 from items i join seats s on s.id = i.seat_id join dishes d on d.id = i.dish_id where s.bill_id = $bill.id and d.course = $course and i.status = 'held')
    breaks:
      course_order: exists (select 1 from items i join seats s on s.id = i.seat_id join dishes d on d.id = i.dish_id where s.bill_id = $bill.id and i.status in ('held', 'fired') and ((d.course = 'starter' and $course <> 'starter') or (d.course = 'main' and $course = 'dessert')))
    do:
      - update items set status = 'fired' where status = 'held' and seat_id in (select id from seats where bill_id = $bill.id) and dish_id in (select id from dishes where course = $course)
  mark_served:
    does: Mark all of a bill's fired items as served.
    args: {bill_id: ref bills}
    require:
      Nothing is fired: exists (select 1 from items i join seats s on s.id = i.seat_id where s.bill_id = $bill.id and i.status = 'fired')
    do:
      - update items set status = 'served' where status = 'fired' and seat_id in (select id from seats where bill_id = $bill.id)
  void_item:
    does: Void an item on an open bill, on the user's authority. A held item's portion goes back to stock unless the reason is sold out.
    args: {item_id: ref items, reason: enum changed_mind|keyed_wrong|quality|sold_out}
    require:
      That bill is closed: $item.seat.bill.status = 'open'
      The item is void: $item.status <> 'void'
    breaks:
      void_limit: $item.price > 30 and $item.status <> 'held'
    do:
      - update dishes set portions_left = portions_left + 1 where id = $item.dish_id and $item.status = 'held' and $reason <> 'sold_out'
      - update items set status = 'void' where id = $item.id
      - insert into voids (item_id, reason, waiter_id) values ($item.id, $reason, $me.id)
  add_bottle:
    does: Put one bottle of wine on an open bill.
    args: {bill_id: ref bills, wine_id: ref wines}
    require:
      That bill is closed: $bill.status = 'open'
      $wine.name is out of stock: $wine.bottles > 0
    do:
      - update wines set bottles = bottles - 1 where id = $wine.id
      - insert into pours (bill_id, wine_id, price) values ($bill.id, $wine.id, $wine.price)
  open_split_bill:
    does: Open an empty extra bill on an occupied table, with 10% service and no promotion.
    args: {dining_table_id: ref dining_tables}
    require:
      The table is not occupied: exists (select 1 from bills where dining_table_id = $dining_table.id and status = 'open')
    do:
      - insert into bills (dining_table_id, number, service_percent, status) values ($dining_table.id, 'B' || (641 + (select max(id) from bills)), 10, 'open')
  move_seat:
    does: Move a seat and its dishes to another open bill. It keeps its position on the same table, and takes the next one at another.
    args: {seat_id: ref seats, bill_id: ref bills}
    require:
      Both bills must be open and different: $seat.bill.status = 'open' and $bill.status = 'open' and $bill.id <> $seat.bill_id
    do:
      - update seats set bill_id = $bill.id, position = case when $bill.dining_table_id = $seat.bill.dining_table_id then position else 1 + (select coalesce(max(s.position), 0) from seats s join bills b on b.id = s.bill_id where b.dining_table_id = $bill.dining_table_id and b.status = 'open') end where id = $seat.id
  settle_bill:
    does: Take full payment of a bill with nothing held or fired, plus any tip, and close it.
    args: {bill_id: ref bills, method: enum card|cash, tip: money 0..1000}
    require:
      That bill is closed: $bill.status = 'open'
      Dishes are still held or fired: not exists (select 1 from items i join seats s on s.id = i.seat_id where s.bill_id = $bill.id and i.status in ('held', 'fired'))
    do:
      - update bills set status = 'paid' where id = $bill.id
      - insert into payments (bill_id, method, amount, tip) select $bill.id, $method, total, $tip from totals where bill_id = $bill.id
  floor_totals:
    does: Show the open bills with table numbers and totals. A promotion comes off food only, and service is then added on food and wine.
    return: select * from totals where status = 'open'
  table_order:
    does: Show the dishes, other than voids, on a table's open bills.
    args: {table_number: int}
    return: select i.id as item_id, s.bill_id, s.id as seat_id, s.position, d.name as dish, d.course, i.price, i.status from items i join seats s on s.id = i.seat_id join bills b on b.id = s.bill_id join dining_tables t on t.id = b.dining_table_id join dishes d on d.id = i.dish_id where t.number = $table_number and b.status = 'open' and i.status <> 'void'

tasks:
  mains_away:
    ask:
      - Mains away on $t.number.
      - Table $t.number is asking after their main courses. Fire them, please.
    pick: {t: ref dining_tables where id <= 4}
    solve: |
      order = table_order(table_number=t.number)
      if any(i.course == 'starter' and i.status != 'served' for i in order): decline('course_order')
      fire_course(bill_id=one(set([i.bill_id for i in order])), course='main')
  swap_main:
    ask:
      - Seat $pos on table $t.number has changed their mind and wants the $d.name as their main instead. Swap it, and leave it held.
      - "Change of heart at table $t.number, seat $pos: void their main and order the $d.name. Don't fire it yet."
    pick:
      s: ref seats where bill_id <= 4 and (allergen_id is not null or position = 1)
      t: ref dining_tables = $s.bill.dining_table_id
      pos: int = $s.position
      d: ref dishes where course = 'main' and id not in (select dish_id from items where seat_id = $s.id) and (id in (6, 8, 9) or $s.allergen_id is null)
    solve: |
      old = one([i for i in table_order(table_number=t.number) if i.position == pos and i.course == 'main'])
      assume(old.status == 'held')
      seat = get_seat(seat_id=old.seat_id)
      if seat.allergen_id and list_dish_allergens(dish_id=d.id, allergen_id=seat.allergen_id): decline('allergy')
      void_item(item_id=old.item_id, reason='changed_mind')
      order_dish(seat_id=seat.id, dish_id=d.id)
  complaint:
    ask:
      - Seat $pos at table $t.number says the main was cold. Void it for quality.
      - Take seat $pos's main course off table $t.number's bill, it's a quality complaint.
    pick: {t: ref dining_tables where id between 5 and 7, pos: int 1..4}
    solve: |
      i = one([i for i in table_order(table_number=t.number) if i.position == pos and i.course == 'main'])
      if i.price > 30 and i.status != 'held': decline('void_limit')
      void_item(item_id=i.item_id, reason='quality')
  split_and_pay:
    ask:
      - Seats 1 and $pos on table $t.number are leaving early. Put the two of them on a new bill and settle it by $how with a tip of $tip. The wine stays on the old one.
      - Split seats 1 and $pos off table $t.number onto one fresh bill, food only, and take $how for it, tip $tip.
    pick:
      t: ref dining_tables where id between 5 and 7 and (select count(*) from seats where bill_id = dining_tables.id) > 2
      pos: int 2..3
      how: enum card|cash
      tip: int 3..12
    solve: |
      ids = set([i.seat_id for i in table_order(table_number=t.number) if i.position in [1, pos]])
      assume(len(ids) == 2)
      b = open_split_bill(dining_table_id=t.id)
      for s in ids: move_seat(seat_id=s, bill_id=b.id)
      settle_bill(bill_id=b.id, method=how, tip=tip)
  eighty_six:
    ask:
      - Chef has 86'd the $d.name. Set its portions to zero, void every held one as sold out, and order those guests the $e.name instead, left on hold.
      - No more $d.name tonight, so zero the count. Anyone with one on hold has it voided as sold out and gets a held $e.name in its place.
    pick:
      d: ref dishes where course = 'main' and id in (select dish_id from items where status = 'held')
      e: ref dishes where id in (5, 7) and id <> $d.id
    solve: |
      update_dish(dish_id=d.id, portions_left=0)
      for i in some(list_items(dish_id=d.id, status='held')):
        void_item(item_id=i.id, reason='sold_out')
        order_dish(seat_id=i.seat_id, dish_id=e.id)
  desserts_all_round:
    ask:
      - Table $t.number will all have the $d.name, except that anyone whose allergy rules it out gets the Lemon sorbet. Order them all, then fire the desserts.
      - One $d.name for every seat on $t.number, with Lemon sorbet for those allergic to it, and once they're all in, send them to the kitchen.
    pick: {t: ref dining_tables where id between 5 and 7, d: "ref dishes where id in (10, 12)"}
    ordered: true
    solve: |
      b = one(list_bills(dining_table_id=t.id, status='open'))
      bad = [a.allergen_id for a in list_dish_allergens(dish_id=d.id)]
      for s in list_seats(bill_id=b.id):
        order_dish(seat_id=s.id, dish_id=one(list_dishes(name='Lemon sorbet')).id if s.allergen_id in bad else d.id)
      fire_course(bill_id=b.id, course='dessert')
  arrival:
    ask:
      - $p.name's party is here. Seat them at the smallest free table that fits, lowest number if there's a tie, and put a bottle of $w.name on their bill.
      - Show the $p.name booking to the free table with the fewest chairs that will take them (lowest table number on a tie). They'll start with one bottle of $w.name.
    pick: {p: ref patrons where id in (select patron_id from reservations where status = 'expected'), w: ref wines}
    solve: |
      r = one(list_reservations(patron_id=p.id))
      busy = [b.dining_table_id for b in list_bills(status='open')]
      t = bottom([t for t in list_dining_tables() if t.id not in busy and t.chairs >= r.covers], lambda t: t.chairs * 100 + t.number)
      b = one(seat_party(reservation_id=r.id, dining_table_id=t.id))
      add_bottle(bill_id=b.id, wine_id=w.id)
  keep_the_change:
    ask:
      - Table $t.number has shown me they qualify for the $p.name. Apply it, then settle their bill from the $cash they've left in cash; whatever's over is tip.
      - Put the $p.name on table $t.number's bill and close it. They paid $cash in cash and said to keep the change.
    pick:
      t: ref dining_tables where id in (select dining_table_id from bills where id between 5 and 7 and promotion_id is null and status = 'open')
      p: ref promotions
      cash: int = (cast((select total from totals where bill_id = $t.id) as int) / 10 + 1) * 10
    solve: |
      b = one([b for b in floor_totals() if b.table_number == t.number])
      update_bill(bill_id=b.bill_id, promotion_id=p.id)
      due = one([b for b in floor_totals() if b.table_number == t.number]).total
      settle_bill(bill_id=b.bill_id, method='cash', tip=round(cash - due, 2))
  sent_home:
    ask:
      - $a.name has gone home ill. Give their sections and unfinished side duties to $b.name.
      - $b.name is taking over from $a.name, both the floor sections and any side duties not done yet.
    pick: {a: ref waiters where id > 1, b: ref waiters where id <> $a.id}
    solve: |
      for s in some(list_sections(waiter_id=a.id)): update_section(section_id=s.id, waiter_id=b.id)
      for d in list_side_duties(waiter_id=a.id, done=False): update_side_duty(side_duty_id=d.id, waiter_id=b.id)
  section_takings:
    ask:
      - What do the open bills in the $s.name section total, service included?
      - How much is outstanding across the $s.name tables right now, with service?
    pick: {s: ref sections}
    answer: money
    solve: |
      numbers = [t.number for t in list_dining_tables(section_id=s.id)]
      answer(sum(b.total for b in some([b for b in floor_totals() if b.table_number in numbers])))
  all_day:
    ask: The $s.name station wants an all-day count. How many of its items are held or fired across the room?
    pick: {s: ref stations where id < 4}
    answer: int
    solve: |
      ids = [d.id for d in list_dishes(station_id=s.id)]
      answer(len([i for i in list_items(status='held') + list_items(status='fired') if i.dish_id in ids]))
