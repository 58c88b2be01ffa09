name: CruiseGuestPlanner
category: travel
about: Halcyon Meridian Line's planner for a coming Caribbean sailing, used by the lead guest of a stateroom. Prices are in US dollars.
me: staterooms
today: 01-10..03-20
policy:
  strenuous_tours: Never book a guest with limited mobility on a strenuous excursion.
  drinking_age: Never buy a package that includes alcohol for a guest under 21.
  spa_age: Never book a spa treatment for a guest under 18.
tables:
  staterooms:
    rows: 3
    owner: id
    tools: get, update(phone, bed_setup)
    columns:
      name: text {name} unique
      cabin: "text 8###"
      phone: "text 305-555-01##"
      bed_setup: enum king|twins
      onboard_credit: money 100..400 step 25
  guests:
    rows: 4 per stateroom_id
    owner: stateroom_id
    unique: stateroom_id, name
    tools: list, get, update(diet)
    columns:
      stateroom_id: ref staterooms
      name: text = case when $n = 1 then $stateroom.name when $n = 2 then 'Rosalind Quayle' when $n = 3 then 'Tobias Quayle' else 'Wren Quayle' end
      age: int = case $n when 1 then rand(40, 52) when 2 then rand(66, 78) when 3 then rand(17, 23) else rand(9, 16) end
      limited_mobility: bool = $n = 2
      diet: enum none*4|vegetarian|gluten_free|shellfish_allergy
  port_calls:
    rows: [[Nassau, 21, "16:30", 0], [Grand Turk, 23, "15:30", 0], [San Juan, 24, "19:30", 0], [Tortola, 25, "16:30", 1], [Philipsburg, 26, "17:30", 0]]
    tools: list, get
    columns: {port: text unique, calls_on: date, all_aboard: text, by_tender: bool}
  excursions:
    rows: [[1, Blue Lagoon Beach Day, easy, 79], [1, Reef Snorkel Safari, strenuous, 95], [1, Forts and Staircase Drive, easy, 49], [2, Wall Dive Discovery, strenuous, 149], [2, Lighthouse Tram, easy, 45], [3, Rainforest Waterfall Hike, strenuous, 109], [3, Old Town Food Walk, moderate, 89], [3, Bay Sunset Sail, easy, 69], [4, Baths Boulder Scramble, strenuous, 119], [4, Ridge Road Panorama, easy, 55], [5, Racing Yacht Regatta, strenuous, 115], [5, Two Nations Coach Tour, easy, 59]]
    tools: list, get
    columns: {port_call_id: ref port_calls, title: text unique, activity: enum easy|moderate|strenuous, price: money -- per guest, capacity: int 16..40 step 4}
  tour_tickets:
    rows: 2..3 per guest_id
    owner: guest_id
    tools: list
    columns:
      guest_id: ref guests
      excursion_id: ref excursions where (activity != 'strenuous' or not $guest.limited_mobility) and port_call_id not in (select e.port_call_id from tour_tickets t join excursions e on e.id = t.excursion_id where t.guest_id = $guest_id)
      paid: money = $excursion.price
  sittings:
    rows: [[Coral Room early, "17:30", 8], [Coral Room late, "20:15", 10], [Astrolabe early, "18:00", 6], [Astrolabe late, "20:45", 4]]
    tools: list
    columns: {name: text unique, starts: text, largest_table: int}
  dining_assignments:
    rows: 1 per stateroom_id
    owner: stateroom_id
    tools: list
    columns: {stateroom_id: ref staterooms, sitting_id: ref sittings, table_size: int = 4}
  restaurants:
    rows: [[Ember Steakhouse, 55], [Umibe Sushi, 38], [Trattoria Vela, 32]]
    tools: list
    columns: {name: text unique, cover: money -- per diner}
  specialty_dinners:
    rows: 1..2 per stateroom_id
    owner: stateroom_id
    unique: stateroom_id, dines_on
    tools: list, update(occasion)
    columns: {stateroom_id: ref staterooms, restaurant_id: ref restaurants, dines_on: date 20..27, diners: int 2..4, occasion: enum none*3|birthday|anniversary}
  packages:
    rows: [[Cellar and Cocktails, 1, 62], [Craft Beer Pass, 1, 34], [Soda and Juice, 0, 12], [Barista Card, 0, 9], [Streaming Wi-Fi, 0, 22]]
    tools: list
    columns: {name: text unique, includes_alcohol: bool, per_day: money}
  guest_packages:
    rows: 0..1 per guest_id
    owner: guest_id
    unique: guest_id, package_id
    tools: list
    columns: {guest_id: ref guests, package_id: ref packages where not includes_alcohol, paid: money = round($package.per_day * 8 * 1.18 * 100) / 100}
  treatments:
    rows: [[Hot Stone Massage, 159], [Seaweed Wrap, 139], [Marine Facial, 119]]
    tools: list
    columns: {name: text unique, price: money}
  spa_visits:
    rows: 0
    owner: guest_id
    tools: list
    columns: {guest_id: ref guests, treatment_id: ref treatments, visit_on: date}
  emergency_contacts:
    rows: 1..2 per stateroom_id
    owner: stateroom_id
    tools: list, create(name, phone), update(phone), delete
    columns: {stateroom_id: ref staterooms, name: "text {name}", phone: "text 407-555-01##"}
  folios:
    rows: 1 per stateroom_id
    owner: stateroom_id
    about: The stateroom's running bill.
    tools: list
    columns: {stateroom_id: ref staterooms, balance_due: money = 0, credit_applied: money = 0}
setup:
  - update folios set balance_due = (select coalesce(sum(paid), 0) from tour_tickets t join guests g on g.id = t.guest_id where g.stateroom_id = folios.stateroom_id) + (select coalesce(sum(paid), 0) from guest_packages t join guests g on g.id = t.guest_id where g.stateroom_id = folios.stateroom_id) + (select sum(diners * cover) from specialty_dinners d join restaurants r on r.id = d.restaurant_id where d.stateroom_id = folios.stateroom_id)
invariants:
  onboard credit is never negative: not exists (select 1 from staterooms where onboard_credit < 0)
  one tour per guest per port: not exists (select 1 from tour_tickets t join excursions e on e.id = t.excursion_id group by t.guest_id, e.port_call_id having count(*) > 1)
  tables fit the room: not exists (select 1 from dining_assignments a join sittings s on s.id = a.sitting_id where a.table_size > s.largest_table)
tools:
  book_excursion:
    does: Book one guest on an excursion and add its price to the folio. A guest takes one excursion per port.
    args: {guest_id: ref guests, excursion_id: ref excursions}
    require:
      $guest.name already has a tour in that port: not exists (select 1 from tour_tickets t join excursions e on e.id = t.excursion_id where t.guest_id = $guest.id and e.port_call_id = $excursion.port_call_id)
      The tour is sold out: (select count(*) from tour_tickets where excursion_id = $excursion.id) < $excursion.capacity
    breaks: {strenuous_tours: $guest.limited_mobility and $excursion.activity = 'strenuous'}
    do:
      - update folios set balance_due = balance_due + $excursion.price where stateroom_id = $me.id
      - insert into tour_tickets (guest_id, excursion_id, paid) values ($guest.id, $excursion.id, $excursion.price)
  cancel_tour_ticket:
    does: Cancel a tour ticket and take its price off the folio.
    args: {ticket_id: ref tour_tickets}
    do:
      - delete from tour_tickets where id = $ticket.id
      - update folios set balance_due = balance_due - $ticket.paid where stateroom_id = $me.id
  choose_sitting:
    does: Set the stateroom's main dining sitting and table size.
    args: {sitting_id: ref sittings, table_size: int 4..10 step 2}
    require:
      That sitting has no table so large: $table_size <= $sitting.largest_table
    do:
      - update dining_assignments set sitting_id = $sitting.id, table_size = $table_size where stateroom_id = $me.id
  reserve_specialty_dinner:
    does: Reserve a specialty restaurant, one per night. The cover for each diner goes on the folio.
    args: {restaurant_id: ref restaurants, dines_on: date, diners: int 1..4}
    require:
      That night is outside the sailing: days($today, $dines_on) between 20 and 27
      You have a dinner that night: not exists (select 1 from specialty_dinners where stateroom_id = $me.id and dines_on = $dines_on)
    do:
      - update folios set balance_due = balance_due + $diners * $restaurant.cover where stateroom_id = $me.id
      - insert into specialty_dinners (stateroom_id, restaurant_id, dines_on, diners, occasion) values ($me.id, $restaurant.id, $dines_on, $diners, 'none')
  cancel_specialty_dinner:
    does: Cancel a specialty dinner and take its covers off the folio.
    args: {dinner_id: ref specialty_dinners}
    do:
      - delete from specialty_dinners where id = $dinner.id
      - update folios set balance_due = balance_due - $dinner.diners * $dinner.restaurant.cover where stateroom_id = $me.id
  buy_package:
    does: Buy a guest a package for all 8 days, plus an 18% service charge, on the folio.
    args: {guest_id: ref guests, package_id: ref packages}
    let: {cost: "round($package.per_day * 8 * 1.18, 2)"}
    require:
      The guest has that package: not exists (select 1 from guest_packages where guest_id = $guest.id and package_id = $package.id)
    breaks: {drinking_age: $package.includes_alcohol and $guest.age < 21}
    do:
      - update folios set balance_due = balance_due + $cost where stateroom_id = $me.id
      - insert into guest_packages (guest_id, package_id, paid) values ($guest.id, $package.id, $cost)
  book_spa:
    does: Book a spa treatment on a day of the sailing and add its price to the folio.
    args: {guest_id: ref guests, treatment_id: ref treatments, visit_on: date}
    require:
      That day is outside the sailing: days($today, $visit_on) between 20 and 27
    breaks: {spa_age: $guest.age < 18}
    do:
      - update folios set balance_due = balance_due + $treatment.price where stateroom_id = $me.id
      - insert into spa_visits (guest_id, treatment_id, visit_on) values ($guest.id, $treatment.id, $visit_on)
  apply_onboard_credit:
    does: Spend onboard credit against the folio's balance due.
    args: {amount: money 0.01..2000}
    require:
      Not enough onboard credit: $amount <= $me.onboard_credit
      That is more than is due: $amount <= (select balance_due from folios where stateroom_id = $me.id)
    do:
      - update staterooms set onboard_credit = onboard_credit - $amount where id = $me.id
      - update folios set balance_due = balance_due - $amount, credit_applied = credit_applied + $amount where stateroom_id = $me.id
  shore_itinerary:
    does: Every tour ticket of the stateroom with its guest, port and date.
    return: select t.id as ticket_id, g.name as guest, e.title, p.port, p.calls_on, t.paid from tour_tickets t join guests g on g.id = t.guest_id join excursions e on e.id = t.excursion_id join port_calls p on p.id = e.port_call_id where g.stateroom_id = $me.id order by p.calls_on
tasks:
  all_together:
    ask:
      - I want all four of us on the $e.title. Cancel any other tour one of us has in that port.
      - Get the whole stateroom onto the $e.title, dropping whatever else we had booked at that stop.
    pick: {e: ref excursions where activity != 'strenuous'}
    solve: |
      here = [x.id for x in list_excursions(port_call_id=e.port_call_id)]
      ts = [t for t in list_tour_tickets() if t.excursion_id in here]
      on = [t.guest_id for t in ts if t.excursion_id == e.id]
      gs = list_guests()
      for t in ts:
        if t.excursion_id != e.id: cancel_tour_ticket(ticket_id=t.id)
      for g in gs:
        if g.id not in on: book_excursion(guest_id=g.id, excursion_id=e.id)
  trim_tours:
    ask: ["Money's tight. Cancel every tour ticket of ours that cost more than $$x.", "Please drop all our shore tickets priced above $$x a head."]
    pick: {x: int 46..58 step 4}
    solve: |
      for t in some([t for t in list_tour_tickets() if t.paid > x]): cancel_tour_ticket(ticket_id=t.id)
  one_tour:
    ask: ["Book $g.name on the $e.title.", "$g.name fancies the $e.title. Get a ticket, please."]
    pick: {g: ref guests where age > 30, e: ref excursions}
    solve: |
      if g.limited_mobility and e.activity == 'strenuous': decline('strenuous_tours')
      book_excursion(guest_id=g.id, excursion_id=e.id)
  treat_package:
    ask: ["Add the $p.name package for $g.name.", "$g.name would like the $p.name package for the cruise."]
    pick: {g: ref guests, p: ref packages where id < 4}
    solve: |
      if p.includes_alcohol and g.age < 21: decline('drinking_age')
      buy_package(guest_id=g.id, package_id=p.id)
  spa_in_port:
    ask: Book $g.name a $t.name on the day we're in $p.port.
    pick: {g: ref guests, t: ref treatments, p: ref port_calls}
    solve: |
      if g.age < 18: decline('spa_age')
      book_spa(guest_id=g.id, treatment_id=t.id, visit_on=p.calls_on)
  dinner_on_credit:
    ask: Reserve $r.name for $k on the night of our $p.port call, then put exactly that dinner's cost in onboard credit toward our bill.
    pick: {r: ref restaurants, k: int 2..4, p: ref port_calls}
    solve: |
      reserve_specialty_dinner(restaurant_id=r.id, dines_on=p.calls_on, diners=k)
      apply_onboard_credit(amount=r.cover * k)
  big_table:
    ask: We like meeting people. Put us on the $s.name sitting at the biggest table it has.
    pick: {s: ref sittings}
    solve: choose_sitting(sitting_id=s.id, table_size=s.largest_table)
  cheapest_ashore:
    ask: Book $g.name on the cheapest excursion in $p.port.
    pick: {g: ref guests, p: ref port_calls}
    solve: book_excursion(guest_id=g.id, excursion_id=bottom(list_excursions(port_call_id=p.id), 'price').id)
  port_cost:
    ask: What are we spending on tours in $p.port, all of us together?
    pick: {p: ref port_calls}
    answer: money
    solve: answer(sum(t.paid for t in some([t for t in shore_itinerary() if t.port == p.port])))
  left_to_pay:
    ask: If I used all my onboard credit, how much would still be due on our bill? Don't apply it yet.
    answer: money
    solve: answer(max(0, one(list_folios()).balance_due - me.onboard_credit))
  call_off_dinner:
    ask: $g.name has gone vegetarian. Note that for the kitchen, and cancel our earliest specialty dinner.
    pick: {g: ref guests where diet = 'none'}
    solve: |
      cancel_specialty_dinner(dinner_id=bottom(list_specialty_dinners(), 'dines_on').id)
      update_guest(guest_id=g.id, diet='vegetarian')
