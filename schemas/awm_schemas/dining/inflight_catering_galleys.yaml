name: InflightCateringGalleys
category: dining
about: The planning system of a flight kitchen at an Australian airport, where a planner packs and stows galley carts for today's departures, amends special meals and reworks aircraft swaps.
me: planners
today: 02-01..11-30
policy:
  cold_chain: Never stow a cart whose last temperature reading is above 5 degrees Celsius.
  special_cutoff: Never add a special meal when the flight leaves sooner than that meal type's notice hours.
  pilot_meals: Never give the captain and the first officer of a flight the same dish.
tables:
  planners:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text {name} unique
  airlines:
    rows: [[Coral Meridian, CM], [Southern Kestrel, KS]]
    tools: list, get
    columns: {name: text unique, code: text unique}
  aircraft_types:
    rows: [[Narrowbody 150, 150], [Narrowbody 180, 180], [Narrowbody 210, 210]]
    tools: list, get
    columns: {name: text unique, seats: int}
  galleys:
    rows: [[1, Forward, 2], [1, Aft, 3], [2, Forward, 2], [2, Aft, 4], [3, Forward, 3], [3, Aft, 5]]
    tools: list, get
    columns: {aircraft_type_id: ref aircraft_types, name: text, cart_bays: int}
  aircraft:
    rows: 12
    fixed: true
    singular: plane
    tools: list, get
    columns:
      registration: text VH-^^^ unique
      airline_id: ref airlines = 1 + $n % 2
      aircraft_type_id: ref aircraft_types = 1 + $n % 3
  dishes:
    rows: [[Butter chicken, 7.4], [Beef ragu penne, 7.9], [Barramundi and rice, 9.2], [Pumpkin risotto, 6.1], [Lamb tagine, 8.8]]
    singular: dish
    tools: list, get, update(price)
    columns:
      name: text unique
      price: money -- AUD a tray
      in_chiller: int 400..700 step 10
  meal_types:
    rows: [[VGML, Vegan, 4, 3.5], [GFML, Gluten intolerant, 6, 4], [KSML, Kosher, 24, 18], [MOML, Halal, 6, 3], [CHML, Child, 2, 1.5], [DBML, Diabetic, 8, 3]]
    tools: list, get
    columns: {code: text unique, name: text, notice_hours: int, surcharge: money}
  flights:
    rows: 8
    fixed: true
    tools: list, get, update(passengers, bay)
    update:
      require:
        The aircraft has too few seats: $passengers <= $flight.plane.aircraft_type.seats
    columns:
      plane_id: ref aircraft = $n
      number: text = $plane.airline.code || (400 + $n * 11)
      destination: text Perth|Darwin|Auckland|Nadi|Denpasar|Cairns|Noumea
      departs_at: datetime = datetime(strftime('%Y-%m-%d %H:00:00', $now), '+' || (2 + $n) || ' hours', '+' || (rand(0, 5) * 5) || ' minutes')
      passengers: int 112..148
      bay: "text 2#|3#"
      status: enum planning|dispatched = 'planning'
  trucks:
    rows: [[Hi-lift 3], [Hi-lift 5], [Hi-lift 8]]
    tools: list, update(in_service)
    columns: {name: text unique, in_service: bool = 1}
  carts:
    rows: 3..4 per flight_id
    about: Meal carts of up to 42 trays. One with no galley has no place in the stowage plan yet.
    tools: list, get
    columns:
      flight_id: ref flights
      tag: text = 'C' || (700 + $id)
      dish_id: ref dishes
      trays: int = case when $n = 4 then rand(8, 14) else rand(28, 34) end
      celsius: real = case when $flight_id > 3 and rand(1, 5) = 1 then rand(55, 80) else rand(15, 48) end / 10.0
      galley_id: ref galleys = case when $flight_id <= 3 then $flight.plane.aircraft_type_id * 2 - ($n = 1) end
  special_meals:
    rows: 2..5 per flight_id
    unique: flight_id, seat
    tools: list, update(seat), delete
    columns:
      flight_id: ref flights
      seat: "text 1#A|1#C|1#D|1#F|21B|22E|23A|7C|8D"
      meal_type_id: ref meal_types
  crew_meals:
    rows: 1 per flight_id
    unique: flight_id, role
    tools: list, delete
    columns:
      flight_id: ref flights
      role: enum captain|first_officer = 'captain'
      dish_id: ref dishes where id <= 3
  dry_goods:
    rows: [[Tea and coffee kit, 14], [Cup sleeve, 3.2], [Still water case, 9.5], [Dry ice slab, 2.8]]
    tools: list, get
    columns: {name: text unique, price: money}
  uplifts:
    rows: 1..2 per flight_id
    about: Dry stores ordered for a flight.
    unique: flight_id, dry_good_id
    tools: list, create(flight_id, dry_good_id, quantity), update(quantity), delete
    columns:
      flight_id: ref flights
      dry_good_id: ref dry_goods
      quantity: int 2..8
  waste_entries:
    rows: 4
    tools: list
    columns:
      dish_id: ref dishes
      trays: int 3..20
      logged_on: date -6..-1
  aircraft_swaps:
    rows: 0
    tools: list
    columns: {flight_id: ref flights, old_registration: text, new_registration: text}
  delivery_dockets:
    rows: 0
    tools: list
    columns: {flight_id: ref flights, truck_id: ref trucks, seal: text, trays: int}
  cabin_reports:
    rows: 4
    tools: list, create(airline_id, summary, closed=0), update(closed)
    columns:
      airline_id: ref airlines
      summary: text Cart brake sticking|Cutlery short in aft galley|Rice dried out|Special meal label missing
      closed: bool 40%
invariants:
  galleys are not overfilled: not exists (select 1 from carts c join galleys g on g.id = c.galley_id group by c.flight_id, g.id having count(*) > g.cart_bays)
  stowage matches the aircraft: not exists (select 1 from carts c join galleys g on g.id = c.galley_id join flights f on f.id = c.flight_id join aircraft a on a.id = f.plane_id where a.aircraft_type_id != g.aircraft_type_id)
  the chiller is not overdrawn: not exists (select 1 from dishes where in_chiller < 0)
tools:
  pack_cart:
    does: Pack a new cart for a flight from the chiller, at 3 degrees.
    args: {flight_id: ref flights where status = 'planning', dish_id: ref dishes, trays: int 1..42}
    require:
      The chiller is short: $dish.in_chiller >= $trays
    do:
      - update dishes set in_chiller = in_chiller - $trays where id = $dish.id
      - insert into carts (flight_id, tag, dish_id, trays, celsius) values ($flight.id, 'C' || (701 + (select count(*) from carts)), $dish.id, $trays, 3)
  record_temperature:
    does: Record a cart's probe reading.
    args: {cart_id: ref carts, celsius: real 0.0..30.0}
    do:
      - update carts set celsius = $celsius where id = $cart.id
  stow_cart:
    does: Give a cart a bay in a galley of its flight's aircraft type.
    args: {cart_id: ref carts, galley_id: ref galleys}
    require:
      The flight has gone or the cart is empty: $cart.flight.status = 'planning' and $cart.trays > 0
      That galley is on another type: $galley.aircraft_type_id = $cart.flight.plane.aircraft_type_id
      The galley is full: $galley.cart_bays > (select count(*) from carts where flight_id = $cart.flight_id and galley_id = $galley.id and id != $cart.id)
    breaks:
      cold_chain: $cart.celsius > 5
    do:
      - update carts set galley_id = $galley.id where id = $cart.id
  dump_cart:
    does: Write off all a cart's trays as waste, leaving it empty and unstowed.
    args: {cart_id: ref carts}
    require:
      The flight has gone or the cart is empty: $cart.flight.status = 'planning' and $cart.trays > 0
    do:
      - update carts set trays = 0, galley_id = null where id = $cart.id
      - insert into waste_entries (dish_id, trays, logged_on) values ($cart.dish_id, $cart.trays, $today)
  add_special_meal:
    does: Order a special meal for a seat. Specials travel on top of the cart trays.
    args: {flight_id: ref flights where status = 'planning', seat: text, meal_type_id: ref meal_types}
    breaks:
      special_cutoff: datetime($now, '+' || $meal_type.notice_hours || ' hours') > $flight.departs_at
    do:
      - insert into special_meals (flight_id, seat, meal_type_id) values ($flight.id, $seat, $meal_type.id)
  set_crew_meal:
    does: Set or replace a pilot's dish.
    args: {flight_id: ref flights where status = 'planning', role: enum captain|first_officer, dish_id: ref dishes}
    breaks:
      pilot_meals: exists (select 1 from crew_meals where flight_id = $flight.id and role != $role and dish_id = $dish.id)
    do:
      - update crew_meals set dish_id = $dish.id where flight_id = $flight.id and role = $role
      - insert into crew_meals (flight_id, role, dish_id) select $flight.id, $role, $dish.id where not exists (select 1 from crew_meals where flight_id = $flight.id and role = $role)
  swap_aircraft:
    does: Put a flight on another aircraft of its airline. A change of type unstows all its carts.
    args: {flight_id: ref flights where status = 'planning', plane_id: ref aircraft}
    require:
      It must be a free aircraft of the same airline: $plane.airline_id = $flight.plane.airline_id and not exists (select 1 from flights where plane_id = $plane.id)
      It has too few seats: $plane.aircraft_type.seats >= $flight.passengers
    do:
      - update carts set galley_id = null where flight_id = $flight.id and $plane.aircraft_type_id != $flight.plane.aircraft_type_id
      - insert into aircraft_swaps (flight_id, old_registration, new_registration) values ($flight.id, $flight.plane.registration, $plane.registration)
      - update flights set plane_id = $plane.id where id = $flight.id
  dispatch_flight:
    does: Seal a flight's catering on a truck. Every cart with trays must be stowed.
    args: {flight_id: ref flights where status = 'planning', truck_id: ref trucks, seal: text}
    require:
      $truck.name is out of service: $truck.in_service
      A cart is not stowed: not exists (select 1 from carts where flight_id = $flight.id and trays > 0 and galley_id is null)
    do:
      - update flights set status = 'dispatched' where id = $flight.id
      - insert into delivery_dockets (flight_id, truck_id, seal, trays) select $flight.id, $truck.id, $seal, sum(trays) from carts where flight_id = $flight.id
  meal_count:
    does: A flight's passengers against its cart trays and special meals.
    args: {flight_id: ref flights}
    return: select $flight.passengers as passengers, (select sum(trays) from carts where flight_id = $flight.id) as cart_trays, (select count(*) from special_meals where flight_id = $flight.id) as specials
tasks:
  stow_one:
    ask:
      - Stow $c.tag in the aft galley.
      - Cart $c.tag goes down the back, in its flight's aft galley.
    pick: {c: ref carts where galley_id is null}
    solve: |
      if c.celsius > 5: decline('cold_chain')
      stow_cart(cart_id=c.id, galley_id=one(list_galleys(aircraft_type_id=c.flight.plane.aircraft_type_id, name='Aft')).id)
  late_special:
    ask: Check-in wants a $m.code for seat $s on $f.number. Add it.
    pick: {m: ref meal_types, f: ref flights, s: text 24A|25C|24F|6B}
    solve: |
      mins = days(today, f.departs_at[:10]) * 1440 + int(f.departs_at[11:13]) * 60 + int(f.departs_at[14:16]) - int(now[11:13]) * 60 - int(now[14:16])
      assume(abs(mins - m.notice_hours * 60) > 5)
      if mins < m.notice_hours * 60: decline('special_cutoff')
      add_special_meal(flight_id=f.id, seat=s, meal_type_id=m.id)
  first_officer:
    ask: The first officer on $f.number has asked for the $d.name. Put it down.
    pick: {f: ref flights, d: ref dishes where id <= 3}
    solve: |
      if list_crew_meals(flight_id=f.id, role='captain', dish_id=d.id): decline('pilot_meals')
      set_crew_meal(flight_id=f.id, role='first_officer', dish_id=d.id)
  tail_swap:
    ask: $f.number has been swapped to $p.registration. Record it and restow, with the lowest-numbered cart forward and the rest aft.
    pick: {f: ref flights where id <= 3, p: ref aircraft where id > 8 and airline_id = $f.plane.airline_id and aircraft_type_id != $f.plane.aircraft_type_id}
    solve: |
      gs = {g.name: g.id for g in list_galleys(aircraft_type_id=p.aircraft_type_id)}
      cs = sorted(list_carts(flight_id=f.id), key='tag')
      swap_aircraft(flight_id=f.id, plane_id=p.id)
      stow_cart(cart_id=cs[0].id, galley_id=gs['Forward'])
      for c in cs[1:]: stow_cart(cart_id=c.id, galley_id=gs['Aft'])
  warm_carts:
    ask: Dump every loaded cart reading above 5 degrees and pack a fresh one in its place, same flight, dish and tray count. No need to stow them.
    ignore: carts.tag
    solve: |
      for c in some([c for c in list_carts(min={'celsius': 5.05}) if c.trays > 0]):
        dump_cart(cart_id=c.id)
        pack_cart(flight_id=c.flight_id, dish_id=c.dish_id, trays=c.trays)
  final_figures:
    ask: Final figures for $f.number are $x passengers. Update that and pack one cart of $d.name with just enough trays to feed everyone, counting specials.
    pick: {f: ref flights, x: int 135..150, d: ref dishes}
    solve: |
      update_flight(flight_id=f.id, passengers=x)
      m = meal_count(flight_id=f.id)[0]
      pack_cart(flight_id=f.id, dish_id=d.id, trays=x - m.cart_trays - m.specials)
  reseat:
    ask: The passenger in $m.seat on $m.flight.number has moved to $s. Make sure their special meal follows.
    pick: {m: ref special_meals, s: text 4A|5F|3C|24D}
    solve: update_special_meal(special_meal_id=m.id, seat=s)
  seal_truck:
    ask: $f.number is loaded on $t.name under seal "$s". Dispatch it and tell me how many cart trays went.
    pick: {f: ref flights where id <= 3, t: ref trucks, s: "text 58####"}
    answer: int
    solve: answer(dispatch_flight(flight_id=f.id, truck_id=t.id, seal=s).trays)
  hot_ramp:
    ask: It's a scorcher on the ramp. Every flight should have $k dry ice slabs in all, so add or adjust as needed.
    pick: {k: int 9..12}
    solve: |
      ice = one(list_dry_goods(name='Dry ice slab'))
      us = list_uplifts(dry_good_id=ice.id)
      for f in list_flights():
        mine = [u for u in us if u.flight_id == f.id]
        if mine: update_uplift(uplift_id=mine[0].id, quantity=k)
        else: create_uplift(flight_id=f.id, dry_good_id=ice.id, quantity=k)
  special_charges:
    ask: What do the special meal surcharges on $f.number add up to?
    pick: {f: ref flights}
    answer: money
    solve: |
      fee = {m.id: m.surcharge for m in list_meal_types()}
      answer(sum(fee[s.meal_type_id] for s in list_special_meals(flight_id=f.id)))
  waste_value:
    ask: At the tray price, what is all the logged $d.name waste worth?
    pick: {d: ref dishes where id in (select dish_id from waste_entries)}
    answer: money
    solve: answer(d.price * sum(w.trays for w in list_waste_entries(dish_id=d.id)))
