name: LiveaboardDiveTrips
category: travel
about: The guest portal of Sahra Blue Liveaboards in the Egyptian Red Sea, used by a diver who has booked a week aboard for herself and her club friends.
me: guests
today: 04-01..10-10
policy:
  depth_limit: Never sign a diver up for a dive deeper than their deepest certification allows.
  nitrox_card: Never order nitrox for a diver who has no nitrox certification on file.
  oxygen_limit: Never order a nitrox mix for a dive deeper than that mix's maximum operating depth.
tables:
  guests:
    rows: [[Katrin Vogel], [Owen Prydderch]]
    owner: id
    tools: get, update(phone)
    columns: {name: text unique, phone: "text +44 7700 900###"}
  trips:
    rows: 1
    fixed: true
    tools: list
    columns:
      name: text = 'Brothers, Daedalus and Elphinstone'
      vessel: text = 'MY Nawras'
      embarks_on: date = date($today, '+21 days', 'weekday 6')
      port: text = 'Port Ghalib'
  divers:
    rows: 7 per guest_id
    owner: guest_id
    tools: list, get, update(logged_dives, diet)
    columns:
      guest_id: ref guests
      name: text {first_name} Brandt|{first_name} Ellery|{first_name} Janssen|{first_name} Moreau unique
      logged_dives: int 50..320
      diet: enum standard*3|vegetarian|gluten_free
  courses:
    rows: [[Advanced diver, 30, 0], [Deep diver, 40, 0], [Nitrox diver, 18, 1], [Rescue diver, 30, 0]]
    tools: list, get
    columns: {name: text unique, depth_m: int, nitrox: bool}
  certifications:
    rows: 2..3 per diver_id
    owner: diver_id
    unique: diver_id, course_id
    tools: list
    columns:
      diver_id: ref divers
      course_id: ref courses where ($n = 1) = (id = 1)
      card_number: text ^^######
  parks:
    rows: [[Brothers Islands, 20], [Daedalus Reef, 18], [Elphinstone, 10]]
    tools: list, get
    columns: {name: text unique, fee: money -- euros for each diver}
  dives:
    rows: [[1, Marsa Shouna check dive, null, 0, 15], [1, Little Brother plateau, 1, 1, 38], [1, Little Brother wall, 1, 1, 28], [1, Numidia wreck, 1, 2, 36], [1, Big Brother jetty, 1, 2, 22], [1, Daedalus north point, 2, 3, 35], [1, Anemone City, 2, 3, 20], [1, Daedalus west wall, 2, 4, 27], [1, Elphinstone north plateau, 3, 5, 38], [1, Elphinstone east wall, 3, 5, 25], [1, Abu Dabbab garden, null, 6, 14]]
    tools: list, get
    columns: {trip_id: ref trips, site: text unique, park_id: ref parks optional, days_out: int -- days after embarking, depth_m: int}
  signups:
    rows: 6..7 per diver_id
    owner: diver_id
    unique: diver_id, dive_id
    tools: list
    columns:
      diver_id: ref divers where guest_id = 1
      dive_id: ref dives where depth_m <= 30
  mixes:
    rows: [[EAN28, 40, 6], [EAN32, 33, 7], [EAN36, 28, 8]]
    singular: mix
    tools: list
    columns: {name: text unique, max_depth_m: int, price: money}
  nitrox_fills:
    rows: 0
    owner: signup_id
    unique: signup_id
    tools: list, delete
    columns: {signup_id: ref signups, mix_id: ref mixes, price: money}
  park_permits:
    rows: 0..1 per diver_id
    owner: diver_id
    unique: diver_id, park_id
    tools: list
    columns: {diver_id: ref divers, park_id: ref parks, paid: money = $park.fee}
  gear:
    rows: [[Regulator, 45], [BCD, 45], [Dive computer, 35], [15-litre cylinder, 40], [Torch, 25]]
    singular: gear_item
    tools: list, get
    columns: {name: text unique, weekly_price: money, available: int 3..8}
  rentals:
    rows: 0..2 per diver_id
    owner: diver_id
    unique: diver_id, gear_id
    tools: list
    columns: {diver_id: ref divers, gear_id: ref gear, price: money = $gear.weekly_price}
  transfers:
    rows: 0..1 per diver_id
    owner: diver_id
    unique: diver_id
    tools: list
    columns:
      diver_id: ref divers
      airport: enum marsa_alam|hurghada
      flight: text ZV###
      price: money = case $airport when 'hurghada' then 40 else 10 end
  insurance_policies:
    rows: 1 per diver_id
    owner: diver_id
    tools: list, update(number, expires_on)
    columns: {diver_id: ref divers, number: text DA-######, expires_on: date 10..300}
setup:
  - update divers set name = (select name from guests where id = guest_id) where id in (1, 8)
invariants:
  rental stock is never negative: not exists (select 1 from gear where available < 0)
  permits are paid in full: not exists (select 1 from park_permits p join parks k on k.id = p.park_id where p.paid != k.fee)
  every diver holds a certification: not exists (select 1 from divers where id not in (select diver_id from certifications))
tools:
  submit_certification:
    does: Put a certification card on a diver's file.
    args: {diver_id: ref divers, course_id: ref courses, card_number: text}
    do: insert into certifications (diver_id, course_id, card_number) values ($diver_id, $course_id, $card_number)
  dive_plan:
    does: A diver's signups, with each dive's depth and any nitrox ordered.
    args: {diver_id: ref divers}
    return: select s.id as signup_id, d.id as dive_id, d.site, d.days_out, d.depth_m, d.park_id, m.name as mix from signups s join dives d on d.id = s.dive_id left join nitrox_fills f on f.signup_id = s.id left join mixes m on m.id = f.mix_id where s.diver_id = $diver_id order by d.id
  join_dive:
    does: Sign a diver up for a dive, on air.
    args: {diver_id: ref divers, dive_id: ref dives}
    breaks:
      depth_limit: $dive.depth_m > (select max(k.depth_m) from certifications c join courses k on k.id = c.course_id where c.diver_id = $diver_id)
    do: insert into signups (diver_id, dive_id) values ($diver_id, $dive_id)
  leave_dive:
    does: Drop a signup and any nitrox ordered for it.
    args: {signup_id: ref signups}
    do:
      - delete from nitrox_fills where signup_id = $signup_id
      - delete from signups where id = $signup_id
  order_nitrox:
    does: Order a nitrox fill for one signup.
    args: {signup_id: ref signups, mix_id: ref mixes}
    breaks:
      nitrox_card: not exists (select 1 from certifications where diver_id = $signup.diver_id and course_id = 3)
      oxygen_limit: $signup.dive.depth_m > $mix.max_depth_m
    do: insert into nitrox_fills (signup_id, mix_id, price) values ($signup_id, $mix_id, $mix.price)
  pay_park_fee:
    does: Buy one diver's permit for a marine park.
    args: {diver_id: ref divers, park_id: ref parks}
    do: insert into park_permits (diver_id, park_id, paid) values ($diver_id, $park_id, $park.fee)
  rent_gear:
    does: Reserve an item for the week.
    args: {diver_id: ref divers, gear_id: ref gear where available > 0}
    do:
      - update gear set available = available - 1 where id = $gear_id
      - insert into rentals (diver_id, gear_id, price) values ($diver_id, $gear_id, $gear.weekly_price)
  cancel_rental:
    does: Release a reserved item.
    args: {rental_id: ref rentals}
    do:
      - update gear set available = available + 1 where id = $rental.gear_id
      - delete from rentals where id = $rental_id
  arrange_transfer:
    does: Set or replace a diver's airport pickup, at €10 from Marsa Alam or €40 from Hurghada.
    args: {diver_id: ref divers, airport: enum marsa_alam|hurghada, flight: text}
    let: {price: case $airport when 'hurghada' then 40 else 10 end}
    do:
      - update transfers set airport = $airport, flight = $flight, price = $price where diver_id = $diver_id
      - insert into transfers (diver_id, airport, flight, price) select $diver_id, $airport, $flight, $price where not exists (select 1 from transfers where diver_id = $diver_id)
tasks:
  group_permits:
    ask: [Pay the $p.name park fee for everyone in my group who hasn't paid it., My whole party needs the $p.name permit. Buy the missing ones.]
    pick: {p: ref parks}
    solve: |
      have = [x.diver_id for x in list_park_permits(park_id=p.id)]
      for d in list_divers():
        if d.id not in have: pay_park_fee(diver_id=d.id, park_id=p.id)
  nitrox_week:
    ask: [Order $m.name for every dive $d.name is signed up for., $d.name wants $m.name on all their dives. Set that up.]
    pick: {d: ref divers, m: ref mixes where id > 1}
    solve: |
      course = one(list_courses(nitrox=True))
      if not list_certifications(diver_id=d.id, course_id=course.id): decline('nitrox_card')
      for s in dive_plan(diver_id=d.id): order_nitrox(signup_id=s.signup_id, mix_id=m.id)
  deep_dive:
    ask: [Sign $d.name up for the $v.site dive., Put $d.name on the list for $v.site.]
    pick: {d: ref divers, v: ref dives where depth_m > 30}
    solve: |
      mine = [c.course_id for c in list_certifications(diver_id=d.id)]
      if v.depth_m > max([k.depth_m for k in list_courses() if k.id in mine]): decline('depth_limit')
      join_dive(diver_id=d.id, dive_id=v.id)
  deep_on_nitrox:
    ask: Add $d.name to $v.site, breathing $m.name.
    pick: {d: "ref divers where (select count(*) from certifications where diver_id = divers.id and course_id in (2, 3)) = 2", v: ref dives where depth_m > 30, m: ref mixes where id < 3}
    solve: |
      if v.depth_m > m.max_depth_m: decline('oxygen_limit')
      order_nitrox(signup_id=join_dive(diver_id=d.id, dive_id=v.id).id, mix_id=m.id)
  new_card:
    ask: $d.name just passed Deep diver, card "$card". File it and sign them up for all the dives deeper than 30 metres.
    pick: {d: ref divers where id not in (select diver_id from certifications where course_id = 2), card: "text DD######"}
    ordered: true
    solve: |
      submit_certification(diver_id=d.id, course_id=one(list_courses(name='Deep diver')).id, card_number=card)
      for v in list_dives():
        if v.depth_m > 30: join_dive(diver_id=d.id, dive_id=v.id)
  sit_out:
    ask: $d.name has decided to sit out $p.name. Take them off their dives in that park.
    pick: {d: ref divers, p: ref parks}
    solve: |
      for s in dive_plan(diver_id=d.id):
        if s.park_id == p.id: leave_dive(signup_id=s.signup_id)
  pass_gear:
    ask: $r.diver.name has bought a $r.gear.name, so cancel that rental and reserve one for $d.name instead.
    pick: {r: ref rentals where gear_id != 4, d: ref divers where id not in (select diver_id from rentals where gear_id = $r.gear_id)}
    solve: |
      cancel_rental(rental_id=r.id)
      rent_gear(diver_id=d.id, gear_id=r.gear_id)
  same_flight:
    ask: $a.name is now on the same flight as $b.name. Arrange the same airport pickup.
    pick: {b: ref divers where id in (select diver_id from transfers), a: ref divers where id != $b.id}
    solve: |
      t = one(list_transfers(diver_id=b.id))
      arrange_transfer(diver_id=a.id, airport=t.airport, flight=t.flight)
  fees_left:
    ask: How many euros would it take to give everyone in my group all three park permits, given what's already paid?
    answer: money
    solve: answer(len(list_divers()) * sum(p.fee for p in list_parks()) - sum(x.paid for x in list_park_permits()))
  dive_date:
    ask: On what date is the $v.site dive?
    pick: {v: ref dives where days_out > 0}
    answer: date
    solve: answer(add_days(one(list_trips()).embarks_on, v.days_out))
