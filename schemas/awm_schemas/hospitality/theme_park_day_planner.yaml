name: ThemeParkDayPlanner
category: hospitality
about: The guest app of Lanternwood, an Ohio theme park, used by a parent who plans the family's visits.
me: accounts
today: 06-01..08-10
policy:
  ride_height: Never reserve a ride for someone shorter than its minimum height.
  allergy_menu: Never order someone a meal that contains their allergen.
tables:
  accounts:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 614-555-01##"
      wallet: money 250..420 step 5
  passes:
    singular: pass
    rows: [[Bronze, 1, 129, 45], [Silver, 2, 189, 30], [Gold, 3, 279, 0]]
    tools: list, get
    columns: {name: text unique, level: int, price: money, blackout_fee: money -- to enter on a blacked-out day}
  park_days:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      day: date = add_days($today, $n)
      min_level: int = case strftime('%w', $day) when '6' then 3 when '0' then 2 when '5' then 2 else 1 end -- passes below this level are blacked out
      crowd: int = $min_level * 25 + rand(0, 24) -- forecast, percent of capacity
  people:
    singular: person
    rows: 4..5 per account_id
    owner: account_id
    unique: account_id, name
    tools: list, get, update(height_in, allergen)
    columns:
      account_id: ref accounts
      given: text {first_name} hidden
      name: text = case when $n = 1 then substr($account.name, 1, instr($account.name, ' ') - 1) else $given end
      age: int = case when $n <= 2 then rand(34, 44) when $n = 3 then rand(8, 11) else rand(4, 7) end
      height_in: int = case when $age > 17 then rand(62, 74) else 30 + cast($age * 2.4 as integer) + rand(-1, 2) end
      allergen: enum none*2|dairy|wheat|peanut
      pass_id: ref passes where level < 3 or $n = 1
  rides:
    rows: [[Acorn Carousel, 0, 0], [Firefly Flume, 42, 6], [Timber Howl, 48, 9], [Moth Wing, 54, 12], [Badger Mine Train, 44, 7], [Puddle Hoppers, 36, 0]]
    tools: list, get
    columns: {name: text unique, min_height_in: int, fee: money -- per reserved rider}
  windows:
    about: One-hour return windows, offered daily.
    rows: 4 per ride_id
    tools: list, get
    columns:
      ride_id: ref rides
      hour: int = 8 + 2 * $n + $ride_id % 2 -- start, 24-hour clock
  visits:
    rows: 3 per account_id
    owner: account_id
    unique: account_id, park_day_id
    tools: list, get
    columns:
      account_id: ref accounts
      park_day_id: ref park_days where min_level = 1
      day: date = $park_day.day
  admissions:
    rows: 4..5 per visit_id
    owner: visit_id
    unique: visit_id, person_id
    tools: list
    columns:
      visit_id: ref visits
      person_id: ref people where account_id = $visit.account_id
      fee: money = 0
  ride_reservations:
    rows: 5..8 per visit_id
    owner: visit_id
    unique: ["visit_id, person_id, hour", "visit_id, person_id, ride_id"]
    tools: list
    columns:
      visit_id: ref visits
      person_id: ref people where id in (select person_id from admissions where visit_id = $visit_id)
      window_id: ref windows where ride_id in (select id from rides where min_height_in <= $person.height_in)
      ride_id: ref rides = $window.ride_id
      hour: int = $window.hour
      fee: money = $ride.fee
  meals:
    rows: [[Mac and cheese, 9.5, dairy wheat], [Chicken tenders, 11, wheat], [Peanut noodle bowl, 12.5, peanut wheat], [Loaded baked potato, 8.5, dairy], [Barbecue rice plate, 14, none], [PB and banana cup, 7, peanut]]
    tools: list, get
    columns: {name: text unique, price: money, allergens: text}
  meal_orders:
    rows: 1..2 per visit_id
    owner: visit_id
    tools: list
    columns:
      visit_id: ref visits
      person_id: ref people where id in (select person_id from admissions where visit_id = $visit_id)
      meal_id: ref meals where $person.allergen = 'none' or instr(allergens, $person.allergen) = 0
      price: money = $meal.price
  favorites:
    rows: 1..2 per person_id
    owner: person_id
    unique: person_id, ride_id
    tools: list, create(person_id, ride_id), delete
    columns:
      person_id: ref people
      ride_id: ref rides where min_height_in <= $person.height_in
invariants:
  wallets are never overdrawn: not exists (select 1 from accounts where wallet < 0)
  riders are admitted that day: not exists (select 1 from ride_reservations r where not exists (select 1 from admissions where visit_id = r.visit_id and person_id = r.person_id))
  reservations match their windows: not exists (select 1 from ride_reservations r join windows w on w.id = r.window_id where w.hour != r.hour or w.ride_id != r.ride_id)
tools:
  plan_visit:
    does: Start a visit on a park day, with nobody on it yet.
    args: {park_day_id: ref park_days}
    do:
      - insert into visits (account_id, park_day_id, day) values ($me.id, $park_day.id, $park_day.day)
  admit_person:
    does: Add someone to a visit. If their pass is blacked out that day, its blackout fee comes from the wallet.
    args: {visit_id: ref visits, person_id: ref people}
    let:
      fee: case when $person.pass.level < $visit.park_day.min_level then $person.pass.blackout_fee else 0 end
    require:
      The wallet does not cover $fee: $me.wallet >= $fee
    do:
      - update accounts set wallet = wallet - $fee where id = $me.id
      - insert into admissions (visit_id, person_id, fee) values ($visit.id, $person.id, $fee)
  drop_person:
    does: Take someone off a visit, with their rides and meals. Ride fees and meals are refunded; a blackout fee is not.
    args: {visit_id: ref visits, person_id: ref people}
    require:
      They are not on that visit: exists (select 1 from admissions where visit_id = $visit.id and person_id = $person.id)
    do:
      - update accounts set wallet = wallet + (select coalesce(sum(fee), 0) from ride_reservations where visit_id = $visit.id and person_id = $person.id) + (select coalesce(sum(price), 0) from meal_orders where visit_id = $visit.id and person_id = $person.id) where id = $me.id
      - delete from ride_reservations where visit_id = $visit.id and person_id = $person.id
      - delete from meal_orders where visit_id = $visit.id and person_id = $person.id
      - delete from admissions where visit_id = $visit.id and person_id = $person.id
    return: select wallet from accounts where id = $me.id
  reserve_ride:
    does: Reserve a window for someone on a visit, paying the ride's fee from the wallet. Each person may hold a ride once a day and one window an hour.
    args: {visit_id: ref visits, person_id: ref people, window_id: ref windows}
    require:
      $person.name is not on that visit: exists (select 1 from admissions where visit_id = $visit.id and person_id = $person.id)
      The wallet is too low: $me.wallet >= $window.ride.fee
    breaks:
      ride_height: $person.height_in < $window.ride.min_height_in
    do:
      - update accounts set wallet = wallet - $window.ride.fee where id = $me.id
      - insert into ride_reservations (visit_id, person_id, window_id, ride_id, hour, fee) values ($visit.id, $person.id, $window.id, $window.ride_id, $window.hour, $window.ride.fee)
  cancel_ride:
    does: Cancel a ride reservation and refund its fee.
    args: {ride_reservation_id: ref ride_reservations}
    do:
      - delete from ride_reservations where id = $ride_reservation.id
      - update accounts set wallet = wallet + $ride_reservation.fee where id = $me.id
  order_meal:
    does: Pre-order a meal for someone on a visit, from the wallet.
    args: {visit_id: ref visits, person_id: ref people, meal_id: ref meals}
    require:
      $person.name is not on that visit: exists (select 1 from admissions where visit_id = $visit.id and person_id = $person.id)
      The wallet is too low: $me.wallet >= $meal.price
    breaks:
      allergy_menu: $person.allergen != 'none' and instr($meal.allergens, $person.allergen) > 0
    do:
      - update accounts set wallet = wallet - $meal.price where id = $me.id
      - insert into meal_orders (visit_id, person_id, meal_id, price) values ($visit.id, $person.id, $meal.id, $meal.price)
  cancel_meal:
    does: Cancel a meal order and refund it.
    args: {meal_order_id: ref meal_orders}
    do:
      - delete from meal_orders where id = $meal_order.id
      - update accounts set wallet = wallet + $meal_order.price where id = $me.id
  upgrade_pass:
    does: Move someone to a higher pass, paying the price difference from the wallet.
    args: {person_id: ref people, pass_id: ref passes}
    require:
      That is not an upgrade: $pass.level > $person.pass.level
      The wallet is too low: $me.wallet >= $pass.price - $person.pass.price
    do:
      - update accounts set wallet = wallet - ($pass.price - $person.pass.price) where id = $me.id
      - update people set pass_id = $pass.id where id = $person.id
  top_up:
    does: Add money to the wallet from the card on file.
    args: {amount: money 1..1000}
    do:
      - update accounts set wallet = wallet + $amount where id = $me.id
  itinerary:
    does: A visit's ride reservations in time order.
    args: {visit_id: ref visits}
    return: select x.hour, r.name as ride, p.name as rider, x.fee from ride_reservations x join rides r on r.id = x.ride_id join people p on p.id = x.person_id where x.visit_id = $visit.id order by x.hour
tasks:
  quiet_day:
    ask:
      - Plan a visit for the whole family on the least crowded day from $a to $b inclusive. Any blackout fees are fine.
      - Book all of us in for whichever day from $a through $b has the lowest crowd forecast, blackout fees and all.
    pick:
      a: date = date($today, '+1 day', 'weekday 5')
      b: date = add_days($a, rand(2, 5))
    solve: |
      d = bottom(list_park_days(min={'day': a}, max={'day': b}), 'crowd')
      ps = list_people()
      v = plan_visit(park_day_id=d.id)
      for p in ps: admit_person(visit_id=v.id, person_id=p.id)
  ride_together:
    ask: On $v.day, get everyone on the visit who is tall enough onto $r.name together, in the earliest window when none of those riders has another reservation.
    pick:
      v: ref visits
      r: ref rides where id not in (select ride_id from ride_reservations where visit_id = $v.id)
    solve: |
      going = [a.person_id for a in list_admissions(visit_id=v.id)]
      ps = [p.id for p in list_people() if p.id in going and p.height_in >= r.min_height_in]
      busy = [x.hour for x in list_ride_reservations(visit_id=v.id) if x.person_id in ps]
      w = bottom([w for w in list_windows(ride_id=r.id) if w.hour not in busy], 'hour')
      for p in ps: reserve_ride(visit_id=v.id, person_id=p, window_id=w.id)
  begging_for_ride:
    ask: [$p.name is begging to ride $r.name on $v.day. Reserve its last window of the day., Get $p.name the final $r.name window on $v.day.]
    pick:
      v: ref visits
      p: ref people where age < 18 and id in (select person_id from admissions where visit_id = $v.id)
      r: ref rides where min_height_in > 40
    solve: |
      if p.height_in < r.min_height_in: decline('ride_height')
      reserve_ride(visit_id=v.id, person_id=p.id, window_id=top(list_windows(ride_id=r.id), 'hour').id)
  lunch_for_one:
    ask: Pre-order the $m.name for $p.name on $v.day.
    pick:
      v: ref visits
      p: ref people where id in (select person_id from admissions where visit_id = $v.id)
      m: ref meals
    solve: |
      if p.allergen != 'none' and p.allergen in m.allergens: decline('allergy_menu')
      order_meal(visit_id=v.id, person_id=p.id, meal_id=m.id)
  cheap_lunches:
    ask: For everyone going on $v.day who has no meal ordered for that visit, order the cheapest one they can safely eat.
    pick: {v: ref visits}
    solve: |
      going = [a.person_id for a in list_admissions(visit_id=v.id)]
      fed = [o.person_id for o in list_meal_orders(visit_id=v.id)]
      ms = list_meals()
      for p in list_people():
        if p.id in going and p.id not in fed:
          order_meal(visit_id=v.id, person_id=p.id, meal_id=bottom([m for m in ms if p.allergen == 'none' or p.allergen not in m.allergens], 'price').id)
  late_start:
    ask: We won't get there until $h o'clock in the afternoon on $v.day. Cancel the ride windows that start before then.
    pick: {v: ref visits, h: int 1..2}
    solve: |
      for x in some(list_ride_reservations(visit_id=v.id, max={'hour': h + 11})): cancel_ride(ride_reservation_id=x.id)
  growth_spurt:
    ask: $p.name has grown $i inches since the height you have. Update it.
    pick: {p: ref people where age < 18, i: int 2..3}
    solve: update_person(person_id=p.id, height_in=p.height_in + i)
  no_blackouts:
    ask: Upgrade $p.name to Gold, and top the wallet up by exactly what that costs.
    pick: {p: ref people where pass_id < 3}
    solve: |
      ts = list_passes()
      g = one([t for t in ts if t.name == 'Gold'])
      top_up(amount=g.price - one([t for t in ts if t.id == p.pass_id]).price)
      upgrade_pass(person_id=p.id, pass_id=g.id)
  cannot_come:
    ask: [$p.name can't make our next visit. Take them off it., Drop $p.name from the earliest visit we have planned.]
    pick: {p: ref people where id != (select min(id) from people where account_id = $me.id)}
    solve: drop_person(visit_id=bottom(list_visits(), 'day').id, person_id=p.id)
  blackout_cost:
    ask: What would the blackout fees come to if the whole family went on $d.day?
    answer: money
    pick: {d: ref park_days where min_level > 1}
    solve: |
      ts = list_passes()
      answer(sum(sum(t.blackout_fee for t in ts if t.id == p.pass_id and t.level < d.min_level) for p in list_people()))
  rides_open_to:
    ask: How many of the rides is $p.name tall enough for?
    answer: int
    pick: {p: ref people where age < 18}
    solve: answer(len([r for r in list_rides() if r.min_height_in <= p.height_in]))
