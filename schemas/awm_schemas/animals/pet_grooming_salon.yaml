name: PetGroomingSalon
category: animals
about: The appointment book of Burr & Bubble, a dog grooming salon in Oregon that opens daily, used by a senior groomer.
me: groomers
today: 03-01..10-31
policy:
  flat_faced: Never put a flat-faced breed in a heated dryer.
  rabies: Do not book a dog for a day after its rabies vaccination expires.
  bite_handler: A dog with a bite warning may only be booked with, or passed to, a senior groomer.
tables:
  groomers:
    rows: 4
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique", senior: bool = $n <= 2}
  breeds:
    rows: [[Shih Tzu, 1, 58], [Pug, 1, 42], [French Bulldog, 1, 44], [Standard Poodle, 0, 105], [Goldendoodle, 0, 115], [Cocker Spaniel, 0, 72], [Samoyed, 0, 120]]
    tools: list, get, update(groom_price)
    columns: {name: text unique, flat_faced: bool, groom_price: money}
  coat_conditions:
    rows: [[Maintained, 0], [Tangled, 15], [Matted, 35], [Pelted, 60]]
    tools: list, get
    columns: {name: text unique, surcharge_percent: int}
  extras:
    rows: [[nail grind, 14], [teeth brushing, 10], [flea bath, 22], [paw balm, 6], [blueberry facial, 9]]
    tools: list, get
    columns: {name: text unique, price: money}
  clients:
    rows: 18
    tools: list, get, create(name, phone, owing=0), update(phone)
    columns: {name: "text {name} unique", phone: "text 503-555-01##", owing: money = 0}
  dogs:
    rows: 34
    fixed: true
    tools: list, get, create(name, client_id, breed_id, rabies_expires), update(rabies_expires)
    columns:
      name: text Biscuit|Waffles|Juniper|Moose|Pickle|Olive|Ziggy|Maple|Tater|Luna|Bruno|Pepper|Mochi|Scout|Hazel|Gus|Noodle|Willow|Banjo|Clover|Otis|Peaches|Rufus|Sadie|Truffle|Winnie|Yogi|Zelda|Bear|Cricket|Duke|Fig|Ginger|Huck|Indy|Jasper|Koda|Lulu|Milo|Nugget|Opal|Poppy|Remy|Sprout|Tango|Wally unique
      client_id: ref clients
      breed_id: ref breeds
      rabies_expires: date = add_days($today, case when $n % 4 = 0 then rand(4, 20) else rand(60, 700) end)
  warnings:
    rows: 14
    unique: dog_id, kind
    tools: list, create(dog_id, kind, noted_on=today), delete
    columns: {dog_id: ref dogs, kind: enum bite*3|dryer_shy|sore_hips|foot_sensitive, noted_on: date -300..-10}
  dryers:
    rows: [[Kennel 1, 1], [Kennel 2, 1], [Fan bay, 0], [Fan crate, 0]]
    tools: list
    columns: {name: text unique, heated: bool}
  appointments:
    rows: 7 per groomer_id
    unique: groomer_id, day, hour where status not in ('cancelled', 'no_show')
    about: Grooms take two hours and start at 9, 11, 13 or 15.
    tools: list, get
    columns:
      groomer_id: ref groomers
      dog_id: ref dogs where id not in (select dog_id from appointments) and ($groomer.senior or id not in (select dog_id from warnings where kind = 'bite'))
      day: date = add_days($today, case when $n <= 3 then 0 when $n <= 5 then 1 else 2 end)
      hour: int = case when $n <= 3 then 7 + 2 * $n else 9 + 4 * ($n % 2) + 2 * ($groomer_id % 2) end
      status: enum booked|checked_in|finished|cancelled|no_show = case when $n = 1 then 'checked_in' else 'booked' end
      coat_condition_id: ref coat_conditions where id < 4 and (id = 1 or $dog.breed_id not in (2, 3)) if $status = 'checked_in'
      groom_price: money = round($dog.breed.groom_price * (100 + coalesce($coat_condition.surcharge_percent, 0)) / 100.0, 2)
  add_ons:
    rows: 14
    unique: appointment_id, extra_id
    tools: list, create(appointment_id, extra_id), delete
    create:
      require:
        The appointment is closed: $appointment.status in ('booked', 'checked_in')
    delete:
      require:
        The appointment is closed: $add_on.appointment.status in ('booked', 'checked_in')
    columns: {appointment_id: ref appointments, extra_id: ref extras}
  drying_slots:
    rows: 8
    fixed: true
    unique: ["dryer_id, day, hour", "appointment_id"]
    tools: list, delete
    columns:
      appointment_id: ref appointments where day > $today
      dryer_id: ref dryers where not (heated and $appointment.dog.breed.flat_faced)
      day: date = $appointment.day
      hour: int = $appointment.hour + 1
  payments:
    rows: 10
    tools: list
    columns: {client_id: ref clients, amount: money 55..150, method: enum card*4|cash, paid_on: date -45..-1}
invariants:
  no client is overpaid: not exists (select 1 from clients where owing < 0)
  drying follows the bath: not exists (select 1 from drying_slots s join appointments a on a.id = s.appointment_id where s.day <> a.day or s.hour <> a.hour + 1)
  finished grooms were assessed: not exists (select 1 from appointments where status = 'finished' and coat_condition_id is null)
tools:
  book_groom:
    does: Book a dog with a groomer at the breed's price.
    args: {dog_id: ref dogs, groomer_id: ref groomers, day: date, hour: int}
    require:
      Grooms start at 9, 11, 13 or 15, today or later: $hour in (9, 11, 13, 15) and $day >= $today
    breaks:
      rabies: $day > $dog.rabies_expires
      bite_handler: not $groomer.senior and exists (select 1 from warnings where dog_id = $dog.id and kind = 'bite')
    do:
      - insert into appointments (groomer_id, dog_id, day, hour, status, groom_price) values ($groomer.id, $dog.id, $day, $hour, 'booked', $dog.breed.groom_price)
  move_groom:
    does: Move a booked groom to another day at the same hour, giving up its drying slot.
    args: {appointment_id: ref appointments where status = 'booked', day: date}
    require:
      That day has passed: $day >= $today
    breaks:
      rabies: $day > $appointment.dog.rabies_expires
    do:
      - delete from drying_slots where appointment_id = $appointment.id
      - update appointments set day = $day where id = $appointment.id
  pass_to_groomer:
    does: Give a booked groom to another groomer who is free then.
    args: {appointment_id: ref appointments where status = 'booked', groomer_id: ref groomers}
    breaks:
      bite_handler: not $groomer.senior and exists (select 1 from warnings where dog_id = $appointment.dog_id and kind = 'bite')
    do:
      - update appointments set groomer_id = $groomer.id where id = $appointment.id
  cancel_groom:
    does: Cancel a booked groom free of charge and release its drying slot.
    args: {appointment_id: ref appointments where status = 'booked'}
    do:
      - delete from drying_slots where appointment_id = $appointment.id
      - update appointments set status = 'cancelled' where id = $appointment.id
  mark_no_show:
    does: Mark one of today's booked grooms a no-show, adding half its price to what the client owes.
    args: {appointment_id: ref appointments where status = 'booked' and day = $today}
    do:
      - update clients set owing = owing + $appointment.groom_price / 2 where id = $appointment.dog.client_id
      - delete from drying_slots where appointment_id = $appointment.id
      - update appointments set status = 'no_show' where id = $appointment.id
  check_in:
    does: Check in one of today's dogs with its coat condition. The groom price becomes the breed price plus that surcharge.
    args: {appointment_id: ref appointments where status = 'booked' and day = $today, coat_condition_id: ref coat_conditions}
    do:
      - update appointments set status = 'checked_in', coat_condition_id = $coat_condition.id, groom_price = $appointment.dog.breed.groom_price * (100 + $coat_condition.surcharge_percent) / 100.0 where id = $appointment.id
  reserve_dryer:
    does: Reserve a dryer for the second hour of a groom. A dryer holds one dog at a time.
    args: {appointment_id: ref appointments, dryer_id: ref dryers}
    require:
      The appointment is closed: $appointment.status in ('booked', 'checked_in')
    breaks:
      flat_faced: $dryer.heated and $appointment.dog.breed.flat_faced
    do:
      - insert into drying_slots (appointment_id, dryer_id, day, hour) values ($appointment.id, $dryer.id, $appointment.day, $appointment.hour + 1)
  finish_groom:
    does: Finish a checked-in groom, adding its price and add-ons to what the client owes. Shows the client.
    args: {appointment_id: ref appointments where status = 'checked_in'}
    do:
      - update appointments set status = 'finished' where id = $appointment.id
      - update clients set owing = owing + $appointment.groom_price + (select coalesce(sum(e.price), 0) from add_ons a join extras e on e.id = a.extra_id where a.appointment_id = $appointment.id) where id = $appointment.dog.client_id
  take_payment:
    does: Take a payment toward what a client owes.
    args: {client_id: ref clients, amount: money 1..2000, method: enum card|cash}
    require:
      The client owes only $client.owing: $amount <= $client.owing
    do:
      - update clients set owing = owing - $amount where id = $client.id
      - insert into payments (client_id, amount, method, paid_on) values ($client.id, $amount, $method, $today)
tasks:
  new_booking:
    ask:
      - Book $d.name in with $g.name on $day at $h am.
      - $d.name's owner would like $h in the morning on $day, with $g.name. Put it in the book.
    pick: {d: ref dogs where id % 4 = 0 or id in (select dog_id from warnings), g: ref groomers where id <> $me.id, day: date 12..30, h: int 9..11 step 2}
    solve: |
      if day > d.rabies_expires: decline('rabies')
      if not g.senior and list_warnings(dog_id=d.id, kind='bite'): decline('bite_handler')
      book_groom(dog_id=d.id, groomer_id=g.id, day=day, hour=h)
  dryer:
    ask: Save $y.name for $d.name's groom today.
    pick: {d: ref dogs where id in (select dog_id from appointments where day = $today), y: ref dryers where id < 4}
    solve: |
      if y.heated and d.breed.flat_faced: decline('flat_faced')
      reserve_dryer(appointment_id=one(list_appointments(dog_id=d.id, day=today)).id, dryer_id=y.id)
  arrival:
    ask: $d.name is here and I'd grade the coat $c.name. Check them in, add a $e.name, and tell me the total the owner should expect with all add-ons.
    pick: {d: ref dogs where breed_id > 3 and id in (select dog_id from appointments where day = $today and status = 'booked'), c: ref coat_conditions where id > 1, e: ref extras}
    answer: money
    solve: |
      a = check_in(appointment_id=one(list_appointments(dog_id=d.id, day=today)).id, coat_condition_id=c.id)
      create_add_on(appointment_id=a.id, extra_id=e.id)
      prices = list_extras()
      ids = [x.extra_id for x in list_add_ons(appointment_id=a.id)]
      answer(a.groom_price + sum(p.price for p in prices if p.id in ids))
  pickup:
    ask: $d.name is done and the owner paid everything they owe by $m. Close it out.
    pick: {d: ref dogs where id in (select dog_id from appointments where status = 'checked_in'), m: enum card|cash}
    solve: |
      c = finish_groom(appointment_id=one(list_appointments(dog_id=d.id, status='checked_in')).id)
      take_payment(client_id=c.id, amount=c.owing, method=m)
  groomer_out:
    ask:
      - $g.name has to leave town. Cancel every groom of theirs that's still just booked, today's included.
      - Family emergency for $g.name, so cancel all their appointments where the dog hasn't been checked in.
    pick: {g: ref groomers where id <> $me.id}
    solve: |
      for a in some(list_appointments(groomer_id=g.id, status='booked')): cancel_groom(appointment_id=a.id)
  boiler:
    ask: The water heater is being replaced on $day. Move all that day's grooms $k days later, same times.
    pick: {day: date 1..2, k: int 2..3}
    solve: |
      for a in some(list_appointments(day=day, status='booked')): move_groom(appointment_id=a.id, day=add_days(day, k))
  snapped:
    ask: $d.name's owner admits the dog bit someone last week. Record a bite warning, and if their upcoming groom is with a junior, pass it to a senior who's free at that time.
    pick: {d: ref dogs where id in (select dog_id from appointments where day > $today and status = 'booked') and id not in (select dog_id from warnings where kind = 'bite')}
    solve: |
      a = one(list_appointments(dog_id=d.id, status='booked'))
      seniors = [g.id for g in list_groomers(senior=True)]
      create_warning(dog_id=d.id, kind='bite')
      if a.groomer_id not in seniors:
        busy = [x.groomer_id for x in list_appointments(day=a.day, hour=a.hour, status='booked')]
        pass_to_groomer(appointment_id=a.id, groomer_id=one([g for g in seniors if g not in busy]))
  booster:
    ask: $d.name had a rabies booster, good until $until. Update that, then book them with me on $day at 1 pm.
    pick: {d: "ref dogs where rabies_expires < add_days($today, 21)", until: date 1080..1095, day: date 25..45}
    ordered: true
    solve: |
      update_dog(dog_id=d.id, rabies_expires=until)
      book_groom(dog_id=d.id, groomer_id=me.id, day=day, hour=13)
  phone_quote:
    ask: Caller has a $b.name with a coat that sounds $c.name, and wants a $e.name too. What would that come to?
    pick: {b: ref breeds where id > 3, c: ref coat_conditions where id > 1, e: ref extras}
    answer: money
    solve: answer(round(b.groom_price * (100 + c.surcharge_percent) / 100 + e.price, 2))
  day_takings:
    ask: What are $g.name's booked grooms on $day worth, not counting add-ons?
    pick: {g: ref groomers where id <> $me.id, day: date 1..2}
    answer: money
    solve: answer(sum(a.groom_price for a in some(list_appointments(groomer_id=g.id, day=day, status='booked'))))
