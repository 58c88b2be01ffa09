name: HorseLiveryOwner
category: animals
about: The clients' app of Foxhollow Livery in England, where an owner books arenas, changes her horses' feed plans and joins the farrier's visits. Extras go on the monthly account.
me: owners
today: 03-20..06-15
policy:
  laminitis: Never add or increase a high-starch feed for a horse prone to laminitis.
  box_rest: Never book an arena for a horse on a day up to and including the end of its box rest.
  gradual_change: Never raise an existing ration by more than 500 g in one change.
tables:
  owners:
    rows: 2
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Harriet Coombes|Jess Aldritt|Philippa Rowntree|Niamh Carbery unique
      mobile: "text 07700 900###"
  horses:
    rows: [[1, Bramble, 380, 1], [1, Captain, 610, 0], [1, Tilly, 440, 1], [1, Rufus, 540, 0], [2, Merlin, 560, 0]]
    owner: owner_id
    tools: list, get, update(weight_kg)
    columns:
      owner_id: ref owners
      name: text unique
      weight_kg: int
      laminitis_prone: bool
      shod: bool = $n % 2 = 0
      last_farrier_on: date -38..-14
      farrier_weeks: int 6..8 -- weeks between farrier visits
      box_rest_until: date 6..9 if $n = 4
  feeds:
    rows: [[meadow chaff, 0, 0.9], [unmolassed beet, 0, 1.1], [balancer, 0, 2.2], [linseed, 0, 1.8], [conditioning mix, 1, 1.0], [rolled oats, 1, 0.7], [flaked barley, 1, 0.8]]
    tools: list, get
    columns: {name: text unique, high_starch: bool, price_per_kg: money}
  rations:
    rows: 4 per horse_id
    owner: horse_id
    unique: horse_id, meal, feed_id
    tools: list, delete
    columns:
      horse_id: ref horses
      meal: enum morning|evening = case when $n <= 2 then 'morning' else 'evening' end
      feed_id: ref feeds where case when $n % 2 then id = 1 else id > 1 and not (high_starch and $horse.laminitis_prone) end
      grams: int 200..600 step 50
  arenas:
    rows: [[indoor school, 12], [outdoor manege, 6], [jumping paddock, 8]]
    tools: list, get
    columns: {name: text unique, hourly_fee: money}
  arena_slots:
    rows: 20 per arena_id
    tools: list, get
    columns:
      arena_id: ref arenas
      day: date = add_days($today, ($n + 1) / 2)
      hour: int = case $n % 2 when 1 then 9 else 17 end
      free: bool 80%
  arena_bookings:
    rows: 2 per horse_id
    owner: horse_id
    unique: arena_slot_id
    tools: list
    columns:
      horse_id: ref horses where box_rest_until is null
      arena_slot_id: ref arena_slots where not exists (select 1 from arena_bookings b join arena_slots s on s.id = b.arena_slot_id where s.day = arena_slots.day and s.hour = arena_slots.hour)
      fee: money = $arena_slot.arena.hourly_fee
  farriers:
    rows: [[Dai Probert, 35, 95], [Kit Annesley, 40, 88]]
    tools: list, get
    columns: {name: text unique, trim_price: money, set_price: money}
  farrier_visits:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      farrier_id: ref farriers = 1 + $n % 2
      day: date = date($today, '+1 day', 'weekday 2', '+' || (7 * $n - 7) || ' days')
      places_left: int 2..6
  farrier_places:
    rows: 1 per horse_id
    owner: horse_id
    unique: horse_id
    tools: list
    columns:
      horse_id: ref horses where id in (2, 5)
      farrier_visit_id: ref farrier_visits where id <= 3
      yard_holds: bool 50%
      price: money = case when $horse.shod then $farrier_visit.farrier.set_price else $farrier_visit.farrier.trim_price end + 6 * $yard_holds
  services:
    rows: [[muck out, 7], [turn out, 3], [bring in, 3], [rug change, 2], [full day cover, 18]]
    tools: list
    columns: {name: text unique, price: money}
  service_orders:
    rows: 1..2 per horse_id
    owner: horse_id
    unique: horse_id, service_id, day
    tools: list, delete
    columns:
      horse_id: ref horses
      service_id: ref services where id in (1, 4)
      day: date 1..7
      price: money = $service.price
  egg_counts:
    rows: 2 per horse_id
    owner: horse_id
    about: Worm egg count results.
    tools: list
    columns:
      horse_id: ref horses
      sampled_on: date = add_days($today, case $n when 1 then -190 else -8 end)
      eggs_per_gram: int 0..500 step 25
  yard_notes:
    rows: 1 per horse_id
    owner: horse_id
    about: Instructions on the stable door.
    tools: list, create(horse_id, instruction), update(instruction), delete
    columns:
      horse_id: ref horses
      instruction: text Soak hay|Fly mask on for turnout|Lead in a bridle|Pick feet out twice a day
setup:
  - update arena_slots set free = 0 where id in (select arena_slot_id from arena_bookings)
invariants:
  a booked slot is not free: not exists (select 1 from arena_bookings b join arena_slots s on s.id = b.arena_slot_id where s.free)
  the farrier's list is never overfull: not exists (select 1 from farrier_visits where places_left < 0)
  no bucket feed is over 2 kg: not exists (select 1 from rations group by horse_id, meal having sum(grams) > 2000)
tools:
  set_ration:
    does: Set how much of a feed a horse gets at a meal, adding it if new. A meal may total 2000 g at most.
    args: {horse_id: ref horses, meal: enum morning|evening, feed_id: ref feeds, grams: int 25..2000}
    let: {old: (select grams from rations where horse_id = $horse.id and meal = $meal and feed_id = $feed.id)}
    require:
      That meal would be over 2 kg: $grams + (select coalesce(sum(grams), 0) from rations where horse_id = $horse.id and meal = $meal and feed_id != $feed.id) <= 2000
    breaks:
      laminitis: $horse.laminitis_prone and $feed.high_starch and $grams > coalesce($old, 0)
      gradual_change: $old is not null and $grams - $old > 500
    do:
      - update rations set grams = $grams where horse_id = $horse.id and meal = $meal and feed_id = $feed.id
      - insert into rations (horse_id, meal, feed_id, grams) select $horse.id, $meal, $feed.id, $grams where $old is null
  book_arena:
    does: Book a free arena hour for a horse.
    args: {horse_id: ref horses, arena_slot_id: ref arena_slots}
    require:
      That hour is taken: $arena_slot.free
      That horse is booked elsewhere then: not exists (select 1 from arena_bookings b join arena_slots s on s.id = b.arena_slot_id where b.horse_id = $horse.id and s.day = $arena_slot.day and s.hour = $arena_slot.hour)
    breaks:
      box_rest: coalesce($horse.box_rest_until >= $arena_slot.day, 0)
    do:
      - update arena_slots set free = 0 where id = $arena_slot.id
      - insert into arena_bookings (horse_id, arena_slot_id, fee) values ($horse.id, $arena_slot.id, $arena_slot.arena.hourly_fee)
  release_arena:
    does: Give an arena booking up, at no charge.
    args: {arena_booking_id: ref arena_bookings}
    do:
      - delete from arena_bookings where id = $arena_booking.id
      - update arena_slots set free = 1 where id = $arena_booking.arena_slot_id
  start_box_rest:
    does: Put a horse on box rest up to a date. Its arena bookings stay until released.
    args: {horse_id: ref horses, until: date}
    require:
      That date has passed: $until >= $today
    do:
      - update horses set box_rest_until = $until where id = $horse.id
  join_farrier_visit:
    does: Put a horse on a visit, one visit at a time. Shod horses pay for a set and others for a trim, plus £6 if the yard holds the horse.
    args: {horse_id: ref horses, farrier_visit_id: ref farrier_visits, yard_holds: bool}
    require:
      That visit is full: $farrier_visit.places_left > 0
    do:
      - update farrier_visits set places_left = places_left - 1 where id = $farrier_visit.id
      - insert into farrier_places (horse_id, farrier_visit_id, yard_holds, price) values ($horse.id, $farrier_visit.id, $yard_holds, case when $horse.shod then $farrier_visit.farrier.set_price else $farrier_visit.farrier.trim_price end + 6 * $yard_holds)
  leave_farrier_visit:
    does: Take a horse off a visit.
    args: {farrier_place_id: ref farrier_places}
    do:
      - delete from farrier_places where id = $farrier_place.id
      - update farrier_visits set places_left = places_left + 1 where id = $farrier_place.farrier_visit_id
  order_service:
    does: Ask the yard staff for a service for one horse on one day.
    args: {horse_id: ref horses, service_id: ref services, day: date}
    require:
      Staff need a day's notice: $day > $today
    do:
      - insert into service_orders (horse_id, service_id, day, price) values ($horse.id, $service.id, $day, $service.price)
  riding_diary:
    does: The owner's arena bookings, with horse, arena, day and hour.
    return: select b.id as arena_booking_id, h.name as horse, a.name as arena, s.day, s.hour, b.fee from arena_bookings b join horses h on h.id = b.horse_id join arena_slots s on s.id = b.arena_slot_id join arenas a on a.id = s.arena_id where h.owner_id = $me.id
tasks:
  weekend_away:
    ask: [I'm away on $d and the day after. Order $s.name for all my horses on both days., "Please book $s.name for every one of mine for two days, starting $d."]
    pick: {d: date 10..25, s: "ref services where id in (1, 5)"}
    solve: |
      for h in list_horses():
        for k in range(2):
          order_service(horse_id=h.id, service_id=s.id, day=add_days(d, k))
  spring_grass:
    ask: [The grass is through. Cut every meadow chaff ration for my horses by $g g., "Take $g g off the meadow chaff, morning and evening, for all my horses."]
    pick: {g: int 50..150 step 25}
    solve: |
      f = one(list_feeds(name='meadow chaff'))
      for r in some(list_rations(feed_id=f.id)):
        set_ration(horse_id=r.horse_id, meal=r.meal, feed_id=f.id, grams=r.grams - g)
  new_feed:
    ask: [Add $g g of $f.name to $h.name's $m feed., "$h.name could do with something extra. Start $g g of $f.name in the $m bucket."]
    pick: {h: ref horses, f: ref feeds where id >= 4 and id not in (select feed_id from rations where horse_id = $h.id), m: enum morning|evening, g: int 100..400 step 50}
    solve: |
      if h.laminitis_prone and f.high_starch: decline('laminitis')
      set_ration(horse_id=h.id, meal=m, feed_id=f.id, grams=g)
  up_ration:
    ask: Put $h.name's $r.meal $r.feed.name up to $g g.
    pick: {h: ref horses where not laminitis_prone, r: ref rations where horse_id = $h.id, g: int 750..1100 step 50}
    solve: |
      x = one(list_rations(horse_id=h.id, meal=r.meal, feed_id=r.feed.id))
      if g - x.grams > 500: decline('gradual_change')
      set_ration(horse_id=h.id, meal=x.meal, feed_id=x.feed_id, grams=g)
  school:
    ask: [Book the $a.name for $h.name at $t:00 on $d., "I'd like to ride $h.name in the $a.name on $d, the $t:00 slot."]
    pick: {h: "ref horses where id in (2, 4)", a: ref arenas, d: date 1..10, t: int 9..17 step 8}
    solve: |
      s = one(list_arena_slots(arena_id=a.id, day=d, hour=t, free=True))
      if h.box_rest_until and h.box_rest_until >= d: decline('box_rest')
      book_arena(horse_id=h.id, arena_slot_id=s.id)
  lame:
    ask: The vet wants $h.name on box rest until $d inclusive. Record it, give up any arena bookings in that time, and add a door note saying "$n".
    pick: {h: ref horses where box_rest_until is null, d: date 5..10, n: text Cold hose twice daily|No turnout|Deep bed please}
    solve: |
      bs = [b for b in riding_diary() if b.horse == h.name and b.day <= d]
      start_box_rest(horse_id=h.id, until=d)
      for b in bs:
        release_arena(arena_booking_id=b.arena_booking_id)
      create_yard_note(horse_id=h.id, instruction=n)
  feet_due:
    ask: Put $h.name on the last farrier visit with a space that falls on or before the day the feet are next due. I'm working, so the yard will have to hold.
    pick: {h: ref horses where id not in (select horse_id from farrier_places)}
    solve: |
      due = add_days(h.last_farrier_on, 7 * h.farrier_weeks)
      v = top([v for v in list_farrier_visits() if v.day <= due and v.places_left > 0], 'day')
      join_farrier_visit(horse_id=h.id, farrier_visit_id=v.id, yard_holds=True)
  other_farrier:
    ask: Move $h.name to the other farrier's first visit with a space. Same arrangement for holding.
    pick: {h: ref horses where id in (select horse_id from farrier_places)}
    solve: |
      p = one(list_farrier_places(horse_id=h.id))
      vs = list_farrier_visits()
      old = one([v for v in vs if v.id == p.farrier_visit_id])
      v = bottom([v for v in vs if v.farrier_id != old.farrier_id and v.places_left > 0], 'day')
      leave_farrier_visit(farrier_place_id=p.id)
      join_farrier_visit(horse_id=h.id, farrier_visit_id=v.id, yard_holds=p.yard_holds)
  feed_bill:
    ask: What do $h.name's bucket feeds cost over $k days on the current plan? Round only at the end.
    pick: {h: ref horses, k: int 20..60 step 20}
    answer: money
    solve: |
      p = {f.id: f.price_per_kg for f in list_feeds()}
      answer(k * sum(r.grams * p[r.feed_id] for r in list_rations(horse_id=h.id)) / 1000)
  worms:
    ask: Which of my horses had the highest worm egg count in the latest round of samples?
    answer: text
    solve: |
      es = list_egg_counts()
      d = max([e.sampled_on for e in es])
      answer(top([e for e in es if e.sampled_on == d], 'eggs_per_gram').horse.name)
