name: BeachClubUmbrellas
category: hospitality
about: The app of Bagno Tramontina, a beach club on the Versilia coast, where a holidaymaker books umbrellas by row, puts absent days up for resale and runs a bar tab. Prices are in euros.
me: guests
today: 06-20..08-10
policy:
  dog_rows: Never add a dog permit to a day whose umbrella is in a row that does not welcome dogs.
  tab_ceiling: Never place a bar order that takes the unpaid tab above 150 euros.
tables:
  guests:
    rows: [[Chiara Benvenuti], [Matteo Lazzeri], [Ilaria Puccinelli]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text unique
      phone: "text 34# ### ####"
      credit: money 10..60 step 5 -- earned from resold days
  beach_rows:
    rows: [[prima fila, 1, 55, false], [seconda fila, 2, 46, false], [terza fila, 3, 38, false], [quarta fila, 4, 32, true], [quinta fila, 5, 27, true]]
    tools: list, get
    columns: {name: text unique, position: int -- 1 is nearest the sea, day_rate: money, dogs_welcome: bool}
  umbrellas:
    rows: 20
    fixed: true
    tools: list, get
    columns:
      beach_row_id: ref beach_rows = ($n - 1) / 4 + 1
      number: int = $beach_row_id * 100 + ($n - 1) % 4 + 1
      metres_to_walkway: int = 3 + 4 * (($n - 1) % 4) + rand(0, 2)
  stays:
    rows: 2 per guest_id
    owner: guest_id
    tools: list, get
    columns:
      guest_id: ref guests
      code: text = 'BT-' || (510 + $id)
      umbrella_id: ref umbrellas where id not in (select umbrella_id from stays)
      first_day: date = add_days($today, case $n when 1 then -rand(4, 5) else rand(12, 16) end)
      last_day: date = add_days($first_day, 7)
  beach_days:
    rows: 8 per stay_id
    owner: stay_id
    about: One row for each day of a stay.
    tools: list, get
    columns:
      stay_id: ref stays
      day: date = add_days($stay.first_day, $n - 1)
      umbrella_id: ref umbrellas = $stay.umbrella_id
      price: money = $umbrella.beach_row.day_rate
      status: enum kept|on_resale|resold = case when $day < $today and rand(1, 3) = 1 then 'resold' when $n = 8 and rand(1, 2) = 1 then 'on_resale' else 'kept' end
      earned: money = case when $status = 'resold' then $price * 0.6 else 0 end
  extras:
    rows: [[sunbed, 9], [deckchair, 5], [changing cabin, 12], [parking space, 8], [dog permit, 6]]
    tools: list, get
    columns: {name: text unique, day_price: money}
  day_extras:
    rows: 0
    owner: beach_day_id
    unique: beach_day_id, extra_id
    tools: list, create(beach_day_id, extra_id), delete
    create:
      does: Add an extra to one kept day. It is paid for at the desk.
      require:
        That day is past or not kept: $beach_day.status = 'kept' and $beach_day.day >= $today
      breaks:
        dog_rows: $extra.name = 'dog permit' and not $beach_day.umbrella.beach_row.dogs_welcome
    columns:
      beach_day_id: ref beach_days
      extra_id: ref extras
  menu_items:
    rows: [[spritz, drink, 8], [caffè shakerato, drink, 4], [granita al limone, drink, 4.5], [calice di Vermentino, drink, 7], [focaccina, food, 6], [insalata di mare, food, 16], [spaghetti alle arselle, food, 18], [fritto misto, food, 21], [caprese, food, 12]]
    tools: list, get
    columns: {name: text unique, kind: enum drink|food, price: money}
  tab_lines:
    rows: 7..9 per guest_id
    owner: guest_id
    tools: list, get
    columns:
      guest_id: ref guests
      menu_item_id: ref menu_items
      quantity: int 1..2
      amount: money = $quantity * $menu_item.price
      day: date = add_days($today, -(($n - 1) / 2))
      status: enum preparing|served|paid|cancelled = case when $n = 1 then 'preparing' when $n > 6 then 'paid' else 'served' end
  receipts:
    rows: 1 per guest_id
    owner: guest_id
    tools: list
    columns:
      guest_id: ref guests
      day: date = add_days($today, -3)
      from_credit: money = 0
      by_card: money = (select coalesce(sum(amount), 0) from tab_lines where guest_id = $guest_id and status = 'paid')
  companions:
    rows: 3 per guest_id
    owner: guest_id
    unique: guest_id, name
    tools: list, create(name, may_charge_tab), update(may_charge_tab), delete
    columns:
      guest_id: ref guests
      name: text Giulia|Tommaso|Nonna Ada|Lorenzo|Beatrice|Zio Franco|Elisa
      may_charge_tab: bool 60%
  activities:
    rows: 12
    fixed: true
    unique: name, day
    tools: list, get
    columns:
      name: text acquagym|sunrise yoga|paddleboard lesson
      day: date 1..9
      places_left: int 0..6
  signups:
    rows: 0
    owner: guest_id
    tools: list
    columns:
      guest_id: ref guests
      activity_id: ref activities
      people: int
invariants:
  an umbrella is let once a day: not exists (select 1 from beach_days group by umbrella_id, day having count(*) > 1)
  credit is never negative: not exists (select 1 from guests where credit < 0)
  activities are not overbooked: not exists (select 1 from activities where places_left < 0)
tools:
  free_umbrellas:
    does: The umbrellas free on every day of a period, both ends included.
    args: {first_day: date, last_day: date}
    return: select u.id, u.number, r.name as row_name, r.position, r.day_rate, u.metres_to_walkway from umbrellas u join beach_rows r on r.id = u.beach_row_id where not exists (select 1 from beach_days d where d.umbrella_id = u.id and d.day between $first_day and $last_day)
  book_stay:
    does: Book an umbrella for 1 to 14 days, both ends included, at its row's day rate.
    args: {umbrella_id: ref umbrellas, first_day: date, last_day: date}
    require:
      A stay starts today or later and lasts 1 to 14 days: $first_day >= $today and days($first_day, $last_day) between 0 and 13
      That umbrella is taken: not exists (select 1 from beach_days where umbrella_id = $umbrella.id and day between $first_day and $last_day)
    do:
      - insert into stays (guest_id, code, umbrella_id, first_day, last_day) values ($me.id, 'BT-' || (511 + (select max(id) from stays)), $umbrella.id, $first_day, $last_day)
      - insert into beach_days (stay_id, day, umbrella_id, price, status, earned) select $new, add_days($first_day, id - 1), $umbrella.id, $umbrella.beach_row.day_rate, 'kept', 0 from umbrellas where id <= days($first_day, $last_day) + 1
    return: select * from stays where id = (select max(id) from stays)
  extend_stay:
    does: Add one day to the end of a stay, under the umbrella first booked.
    args: {stay_id: ref stays}
    let: {day: "add_days($stay.last_day, 1)"}
    require:
      The umbrella is taken that day: not exists (select 1 from beach_days where umbrella_id = $stay.umbrella_id and day = $day)
    do:
      - insert into beach_days (stay_id, day, umbrella_id, price, status, earned) values ($stay.id, $day, $stay.umbrella_id, $stay.umbrella.beach_row.day_rate, 'kept', 0)
      - update stays set last_day = $day where id = $stay.id
  move_day:
    does: Move one kept day to another free umbrella, at that row's rate.
    args: {beach_day_id: ref beach_days, umbrella_id: ref umbrellas}
    require:
      That day is past or not kept: $beach_day.status = 'kept' and $beach_day.day >= $today
      That umbrella is taken: not exists (select 1 from beach_days where umbrella_id = $umbrella.id and day = $beach_day.day)
    do:
      - update beach_days set umbrella_id = $umbrella.id, price = $umbrella.beach_row.day_rate where id = $beach_day.id
  offer_day:
    does: Put a kept day, from tomorrow on, up for resale, dropping its extras. If it sells, 60% of its price comes back as credit.
    args: {beach_day_id: ref beach_days}
    require:
      Only a kept day after today can be offered: $beach_day.status = 'kept' and $beach_day.day > $today
    do:
      - delete from day_extras where beach_day_id = $beach_day.id
      - update beach_days set status = 'on_resale' where id = $beach_day.id
  reclaim_day:
    does: Take an unsold day back off resale.
    args: {beach_day_id: ref beach_days}
    require:
      That day is not on resale: $beach_day.status = 'on_resale'
    do:
      - update beach_days set status = 'kept' where id = $beach_day.id
  order_from_bar:
    does: Order to the umbrella, on the tab. The unpaid tab is every line that is preparing or served.
    args: {menu_item_id: ref menu_items, quantity: int 1..12}
    breaks:
      tab_ceiling: $quantity * $menu_item.price + (select coalesce(sum(amount), 0) from tab_lines where guest_id = $me.id and status in ('preparing', 'served')) > 150
    do:
      - insert into tab_lines (guest_id, menu_item_id, quantity, amount, day, status) values ($me.id, $menu_item.id, $quantity, $quantity * $menu_item.price, $today, 'preparing')
  cancel_bar_order:
    does: Cancel a line that the bar is still preparing.
    args: {tab_line_id: ref tab_lines}
    require:
      That order is $tab_line.status: $tab_line.status = 'preparing'
    do:
      - update tab_lines set status = 'cancelled' where id = $tab_line.id
  settle_tab:
    does: Pay every line that is preparing or served, by card, optionally using up resale credit first.
    args: {use_credit: bool}
    let:
      due: (select coalesce(sum(amount), 0) from tab_lines where guest_id = $me.id and status in ('preparing', 'served'))
      used: $use_credit * min($due, $me.credit)
    require:
      The tab is clear: $due > 0
    do:
      - update tab_lines set status = 'paid' where guest_id = $me.id and status in ('preparing', 'served')
      - update guests set credit = credit - $used where id = $me.id
      - insert into receipts (guest_id, day, from_credit, by_card) values ($me.id, $today, $used, $due - $used)
  join_activity:
    does: Take places in a free beach activity.
    args: {activity_id: ref activities, people: int 1..6}
    require:
      Not enough places are left: $activity.places_left >= $people
    do:
      - update activities set places_left = places_left - $people where id = $activity.id
      - insert into signups (guest_id, activity_id, people) values ($me.id, $activity.id, $people)
tasks:
  resell_stay:
    ask:
      - We can't come for $s.code after all. Put every day of it that isn't on resale yet up for resale.
      - Work has ruined booking $s.code. Offer all the days I'm still keeping in it to other people.
    pick: {s: ref stays where first_day > $today}
    solve: |
      for d in some(list_beach_days(stay_id=s.id, status='kept')): offer_day(beach_day_id=d.id)
  extra_all_week:
    ask:
      - Add a $e.name to each day of $s.code, except any that I've put on resale.
      - For booking $s.code we'll want a $e.name on all the days we're keeping.
    pick: {s: ref stays where first_day > $today, e: ref extras where id < 5}
    solve: |
      for d in some(list_beach_days(stay_id=s.id, status='kept')): create_day_extra(beach_day_id=d.id, extra_id=e.id)
  dog:
    ask: We're bringing Birillo, our spaniel, on $d.day. Add the dog permit to our umbrella for that day.
    pick: {d: ref beach_days where status = 'kept' and day >= $today}
    solve: |
      if not d.umbrella.beach_row.dogs_welcome: decline('dog_rows')
      create_day_extra(beach_day_id=d.id, extra_id=one(list_extras(name='dog permit')).id)
  lunch:
    ask:
      - Send $q portions of $m.name to the umbrella, on my tab.
      - Lunch for $q, please, $m.name for everyone. Put it on the tab.
    pick: {m: ref menu_items where kind = 'food', q: int 2..5}
    solve: |
      due = sum(x.amount for x in list_tab_lines() if x.status in ['preparing', 'served'])
      if due + q * m.price > 150: decline('tab_ceiling')
      order_from_bar(menu_item_id=m.id, quantity=q)
  book_for_friends:
    ask: Friends are joining us from $a to $b inclusive. Book a second umbrella in the $r.name, the free one closest to the walkway.
    pick: {a: date 12..15, b: "date = add_days($a, rand(1, 3))", r: ref beach_rows}
    solve: |
      u = bottom([u for u in free_umbrellas(first_day=a, last_day=b) if u.row_name == r.name], 'metres_to_walkway')
      book_stay(umbrella_id=u.id, first_day=a, last_day=b)
  birthday:
    ask: It's my birthday on $d.day, so move us to the prima fila for that day only, under the free umbrella furthest from the walkway.
    pick: {d: ref beach_days where status = 'kept' and day > $today and price < 55}
    solve: |
      u = top([u for u in free_umbrellas(first_day=d.day, last_day=d.day) if u.position == 1], 'metres_to_walkway')
      move_day(beach_day_id=d.id, umbrella_id=u.id)
  stay_longer:
    ask: We're staying on. Take any days of my current stay back off resale and extend it by $k days.
    pick: {k: int 2..3}
    solve: |
      s = one([s for s in list_stays() if s.first_day <= today and s.last_day >= today])
      for d in list_beach_days(stay_id=s.id, status='on_resale'): reclaim_day(beach_day_id=d.id)
      for i in range(k): extend_stay(stay_id=s.id)
  leaving:
    ask:
      - We're packing up. Cancel what the bar is still making, then close my tab, using my credit first.
      - Scrap any bar order still being prepared and then pay off the tab, credit first and the rest by card.
    ordered: true
    solve: |
      for x in some(list_tab_lines(status='preparing')): cancel_bar_order(tab_line_id=x.id)
      settle_tab(use_credit=True)
  activity:
    ask: Sign $k of us up for the first $a that has room for us all.
    pick: {k: int 2..4, a: text acquagym|sunrise yoga|paddleboard lesson}
    solve: join_activity(activity_id=bottom([x for x in list_activities(name=a) if x.places_left >= k], 'day').id, people=k)
  resale_worth:
    ask: If I put $d.day up for resale and it sold, how much credit would I get?
    pick: {d: ref beach_days where status = 'kept' and day > $today}
    answer: money
    solve: answer(d.price * 0.6)
  drinks_bill:
    ask: How much of my unpaid tab is drinks?
    answer: money
    solve: |
      ids = [m.id for m in list_menu_items(kind='drink')]
      answer(sum(x.amount for x in list_tab_lines() if x.menu_item_id in ids and x.status in ['preparing', 'served']))
