name: MealTrainSupport
category: community
about: Ladle Lane, a neighbourhood meal rota for bereaved households in an Irish town, used by a friend who organises the deliveries.
me: organisers
today: 01-15..11-30
policy:
  no_repeats: Do not book a dish for a family within 6 days, before or after, of another of their meals of the same dish, unless that meal was cancelled.
  visiting_hours: Drop-offs must fall within the family's visiting hours, both ends included.
  allergens: Never book a dish that contains the allergen a family avoids.
tables:
  organisers:
    rows: 1
    tools: get
    columns: {name: text Maeve Tierney|Orla Hanratty|Declan Furey}
  families:
    rows: 4
    fixed: true
    tools: list, get, update(portions, door_note)
    columns:
      surname: text Brannigan|Quilty|Devane|Mulqueen|Sheridan|Okafor|Lacey unique
      address: "text 1# Abbey Close|2# Millrace Road|4# Chapel Green"
      portions: int 2..6
      avoids: enum none|nuts|fish|egg
      visit_from: int 15..17 -- hour, 24-hour clock
      visit_until: int = $visit_from + rand(2, 3)
      fund: money 120..300 step 10 -- euro
      door_note: note Leave it in the porch|Ring once, the baby may be asleep|Come round the back
  neighbours:
    rows: 14
    fixed: true
    tools: list, get, create(name, mobile, drives), update(mobile, drives)
    columns:
      name: text Aoife Kinsella|Brendan Toal|Ciara Moloney|Donal Reidy|Eimear Nolan|Fintan Gaffney|Grainne Walsh|Hugh Cassidy|Ita Lenihan|Joan Prendergast|Kasia Nowak|Liam Dunphy|Nuala Breen|Oisin Carey|Priya Nair|Roisin Tuohy|Sean Mannion|Una Foley unique
      mobile: "text 087 ### ####"
      drives: bool 70%
  dishes:
    rows: [[Beef stew, none, 1], [Fish pie, fish, 1], [Lasagne, egg, 1], [Chicken korma, nuts, 1], [Shepherd's pie, none, 1], [Quiche, egg, 0], [Lentil dhal, none, 1], [Bacon and cabbage, none, 0], [Seafood chowder, fish, 0], [Pesto pasta, nuts, 0], [Roast chicken, none, 0], [Vegetable soup, none, 1]]
    singular: dish
    tools: list, get, create(name, allergen, freezes)
    columns: {name: text unique, allergen: enum none|nuts|fish|egg, freezes: bool}
  meals:
    rows: 10 per family_id
    unique: family_id, day where status <> 'cancelled'
    tools: list, get
    columns:
      family_id: ref families
      day: date = add_days($today, case when $n <= 3 then $n - 4 else 2 * ($n - 3) - rand(0, 1) end)
      cook_id: ref neighbours
      dish_id: ref dishes where (allergen = 'none' or allergen <> $family.avoids) and id not in (select dish_id from meals where family_id = $family_id and days(day, $day) <= 6)
      hour: int = $family.visit_from + rand(0, 1) -- drop-off hour, 24-hour clock
      status: enum booked|delivered|cancelled = case when $n <= 2 then 'delivered' else 'booked' end
  cookware:
    rows: 1 per meal_id
    singular: cookware_item
    about: Cooks' pots and dishes left at a family's house.
    tools: list
    columns:
      meal_id: ref meals where status = 'delivered'
      family_id: ref families = $meal.family_id
      lender_id: ref neighbours = $meal.cook_id
      item: enum casserole|pie_dish|saucepan|tub
      returned_on: date
  errands:
    rows: 2 per family_id
    tools: list, create(family_id, job, day), update(day), delete
    columns:
      family_id: ref families
      job: enum shopping|bins|dog_walk|lift_to_town
      day: date 1..10
      helper_id: ref neighbours = null
  donations:
    rows: 16
    tools: list
    columns: {family_id: ref families, neighbour_id: ref neighbours, amount: money 20..60 step 10, given_on: date -7..-1}
  vouchers:
    rows: 0
    tools: list
    columns: {family_id: ref families, amount: money, sent_on: date}
  messages:
    rows: 4
    tools: list, create(neighbour_id, body, sent_on=today)
    columns:
      neighbour_id: ref neighbours
      body: text Thanks a million for helping out|Label your lids, please|No need to stay, just knock
      sent_on: date -5..-1
setup:
  - update families set fund = (select coalesce(sum(amount), 0) from donations where family_id = families.id)
invariants:
  no fund is overdrawn: not exists (select 1 from families where fund < 0)
  a fund is donations less vouchers: not exists (select 1 from families f where abs(fund - (select coalesce(sum(amount), 0) from donations where family_id = f.id) + (select coalesce(sum(amount), 0) from vouchers where family_id = f.id)) > 0.02)
  future meals are not delivered: not exists (select 1 from meals where status = 'delivered' and day > $today)
tools:
  book_meal:
    does: Book a cook and dish for a family on a day with no meal, today or later.
    args: {family_id: ref families, day: date, cook_id: ref neighbours, dish_id: ref dishes, hour: int 8..22 -- 24-hour clock}
    require:
      That day has passed: $day >= $today
    breaks:
      no_repeats: exists (select 1 from meals where family_id = $family.id and dish_id = $dish.id and status <> 'cancelled' and abs(days(day, $day)) <= 6)
      visiting_hours: $hour not between $family.visit_from and $family.visit_until
      allergens: $dish.allergen <> 'none' and $dish.allergen = $family.avoids
    do:
      - insert into meals (family_id, day, cook_id, dish_id, hour, status) values ($family.id, $day, $cook.id, $dish.id, $hour, 'booked')
  change_dish:
    does: Change what a booked meal will be.
    args: {meal_id: ref meals where status = 'booked', dish_id: ref dishes}
    breaks:
      no_repeats: exists (select 1 from meals where id <> $meal.id and family_id = $meal.family_id and dish_id = $dish.id and status <> 'cancelled' and abs(days(day, $meal.day)) <= 6)
      allergens: $dish.allergen <> 'none' and $dish.allergen = $meal.family.avoids
    do:
      - update meals set dish_id = $dish.id where id = $meal.id
  retime_meal:
    does: Change a booked meal's drop-off hour.
    args: {meal_id: ref meals where status = 'booked', hour: int 8..22}
    breaks:
      visiting_hours: $hour not between $meal.family.visit_from and $meal.family.visit_until
    do:
      - update meals set hour = $hour where id = $meal.id
  hand_over_meal:
    does: Pass a booked meal to another cook, with the same dish and time.
    args: {meal_id: ref meals where status = 'booked', cook_id: ref neighbours}
    do:
      - update meals set cook_id = $cook.id where id = $meal.id
  cancel_meal:
    does: Cancel a booked meal, freeing its day.
    args: {meal_id: ref meals where status = 'booked'}
    do:
      - update meals set status = 'cancelled' where id = $meal.id
  mark_delivered:
    does: Mark a meal delivered, with any cookware that the cook left at the house.
    args: {meal_id: ref meals where status = 'booked', item: enum casserole|pie_dish|saucepan|tub optional}
    require:
      That meal is not due yet: $meal.day <= $today
    do:
      - insert into cookware (meal_id, family_id, lender_id, item) select $meal.id, $meal.family_id, $meal.cook_id, $item where $item is not null
      - update meals set status = 'delivered' where id = $meal.id
  return_cookware:
    does: Record that a piece of cookware went back to its lender today.
    args: {item_id: ref cookware where returned_on is null}
    do:
      - update cookware set returned_on = $today where id = $item.id
  set_visiting_hours:
    does: Set a family's visiting hours. Meals already booked keep their times.
    args: {family_id: ref families, visit_from: int 8..21, visit_until: int 9..22}
    require:
      The hours are back to front: $visit_from < $visit_until
    do:
      - update families set visit_from = $visit_from, visit_until = $visit_until where id = $family.id
  assign_errand:
    does: Give an errand to a neighbour. A lift or the shopping needs a driver.
    args: {errand_id: ref errands, helper_id: ref neighbours}
    require:
      $helper.name does not drive: $helper.drives or $errand.job in ('bins', 'dog_walk')
    do:
      - update errands set helper_id = $helper.id where id = $errand.id
  take_donation:
    does: Add a neighbour's donation to a family's fund.
    args: {family_id: ref families, neighbour_id: ref neighbours, amount: money 1..500}
    do:
      - update families set fund = fund + $amount where id = $family.id
      - insert into donations (family_id, neighbour_id, amount, given_on) values ($family.id, $neighbour.id, $amount, $today)
  send_voucher:
    does: Send a family a takeaway voucher paid from their fund.
    args: {family_id: ref families, amount: money 5..300}
    require:
      The fund is too low: $family.fund >= $amount
    do:
      - update families set fund = fund - $amount where id = $family.id
      - insert into vouchers (family_id, amount, sent_on) values ($family.id, $amount, $today)
tasks:
  offer:
    ask:
      - $c.name has offered $x.name for the $f.surname family on $d, dropping it round at $pm pm. Put it on the rota.
      - Could you book $c.name in for the $f.surname family? $x.name, $d, $pm pm.
    pick:
      f: ref families
      c: ref neighbours
      x: ref dishes
      d: date 12..24
      pm: int 4..7
    solve: |
      ms = [m for m in list_meals(family_id=f.id) if m.status != 'cancelled']
      assume(d not in [m.day for m in ms])
      if [m for m in ms if m.dish_id == x.id and abs(days(m.day, d)) <= 6]: decline('no_repeats')
      if pm + 12 < f.visit_from or pm + 12 > f.visit_until: decline('visiting_hours')
      if x.allergen != 'none' and x.allergen == f.avoids: decline('allergens')
      book_meal(family_id=f.id, day=d, cook_id=c.id, dish_id=x.id, hour=pm + 12)
  different_dish:
    ask: $m.cook.name would rather make $x.name for the $m.family.surname family on $m.day. Change the dish, please.
    pick: {m: ref meals where status = 'booked' and day > $today, x: ref dishes where id <> $m.dish_id}
    solve: |
      if [o for o in list_meals(family_id=m.family_id) if o.id != m.id and o.status != 'cancelled' and o.dish_id == x.id and abs(days(o.day, m.day)) <= 6]: decline('no_repeats')
      if x.allergen != 'none' and x.allergen == m.family.avoids: decline('allergens')
      change_dish(meal_id=m.id, dish_id=x.id)
  quieter_afternoons:
    ask: The $f.surname family only want callers from $a pm to $b pm from now on. Update that, and shift each of their booked meals after today that falls outside it to $a pm.
    pick: {f: ref families, a: int 6..7, b: int 8..9}
    solve: |
      ms = some([m for m in list_meals(family_id=f.id, status='booked') if m.day > today and (m.hour < a + 12 or m.hour > b + 12)])
      set_visiting_hours(family_id=f.id, visit_from=a + 12, visit_until=b + 12)
      for m in ms: retime_meal(meal_id=m.id, hour=a + 12)
  staying_with_relatives:
    ask:
      - The $f.surname family are going to relatives from tomorrow up to and including $d. Cancel their meals for those days and take their errands for those days off the list.
      - No meals or errands for the $f.surname family from tomorrow through $d, as they'll be away. Clear what's arranged.
    pick: {f: ref families, d: date 8..13}
    solve: |
      for m in some([m for m in list_meals(family_id=f.id, status='booked') if today < m.day and m.day <= d]): cancel_meal(meal_id=m.id)
      for e in list_errands(family_id=f.id):
        if today < e.day and e.day <= d: delete_errand(errand_id=e.id)
  cook_ill:
    ask: $a.name is down with flu. $b.name will take over all their meals after today. Sort that and send $b.name "$t".
    pick: {a: ref neighbours, b: ref neighbours where id <> $a.id, t: text Thanks for stepping in|You are a star for covering}
    solve: |
      for m in some([m for m in list_meals(cook_id=a.id, status='booked') if m.day > today]): hand_over_meal(meal_id=m.id, cook_id=b.id)
      create_message(neighbour_id=b.id, body=t)
  yesterday:
    ask: Yesterday's dinner did reach the $f.surname family, and the cook left a $i there.
    pick: {f: ref families, i: enum casserole|pie_dish|saucepan}
    solve: mark_delivered(meal_id=one(list_meals(family_id=f.id, day=add_days(today, -1), status='booked')).id, item=i)
  pots_home:
    ask: I collected all the cookware from the $f.surname house today and got it back to its owners.
    pick: {f: ref families}
    solve: |
      for c in some([c for c in list_cookware(family_id=f.id) if not c.returned_on]): return_cookware(item_id=c.id)
  takeaway:
    ask: $n.name gave me €$g for the $f.surname family. Add it to their fund, then send them a takeaway voucher for €$p a portion.
    pick: {n: ref neighbours, f: ref families, g: int 20..50 step 5, p: int 10..15}
    ordered: true
    solve: |
      size = f.portions
      take_donation(family_id=f.id, neighbour_id=n.id, amount=g)
      send_voucher(family_id=f.id, amount=p * size)
  errand_helper:
    ask: $n.name says they'll do the earliest errand for the $f.surname family that nobody has taken.
    pick: {n: ref neighbours where drives, f: ref families}
    solve: assign_errand(errand_id=bottom([e for e in list_errands(family_id=f.id) if not e.helper_id], 'day').id, helper_id=n.id)
  first_gap:
    ask: What's the first day from $d onwards with no meal arranged for the $f.surname family?
    pick: {f: ref families, d: date 1..9}
    answer: date
    solve: |
      taken = [m.day for m in list_meals(family_id=f.id) if m.status != 'cancelled']
      answer(min([add_days(d, i) for i in range(20) if add_days(d, i) not in taken]))
  portions_ahead:
    ask: $n.name is doing a big shop. How many portions are they down to cook after today, across all the families?
    pick: {n: ref neighbours}
    answer: int
    solve: answer(sum(m.family.portions for m in some([m for m in list_meals(cook_id=n.id, status='booked') if m.day > today])))
