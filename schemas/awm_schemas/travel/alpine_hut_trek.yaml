name: AlpineHutTrek
category: travel
about: An Austrian alpine club's hut reservation site, used by a hiker who books for herself and her companions. Prices are in euros.
me: hikers
today: 06-25..08-10
policy:
  no_double_booking: Never hold beds for one walker in two huts on the same night.
  young_walkers: Never book a walker under 14 into a hut above 2,500 m.
tables:
  hikers:
    rows: 2
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Verena Moser|Katrin Egger|Lena Pichler|Marlies Hofer unique
      mobile: "text +43 660 ### ####"
  clubs:
    rows: [[Bergbund Tauernkreis, 1], [Club Alpino Valdoro, 1], [Alpenclub Firnwald, 1], [Fellside Ramblers, 0], [Wandelkring De Heuvel, 0]]
    tools: list, get
    columns: {name: text unique, member_rates: bool -- our own club or one with reciprocal rights}
  walkers:
    rows: 5 per hiker_id
    owner: hiker_id
    unique: hiker_id, name
    about: The people you book for, yourself included.
    tools: list, create(name, age), update(diet)
    columns:
      hiker_id: ref hikers
      name: text = case $n when 1 then $hiker.name when 2 then 'Florian Brandl' when 3 then 'Chiara Ronchi' when 4 then 'Tom Askew' else 'Emil Brandl' end
      age: int = case $n when 5 then rand(10, 13) else rand(32, 52) end
      diet: enum anything*3|vegetarian|vegan
      club_id: ref clubs = case $n when 1 then 1 when 2 then 1 when 4 then 4 end
      card_number: "text ###-##### if $club_id is not null"
  huts:
    rows: [[Zirbenalm Hütte, 1780], [Gamskarl Haus, 2140], [Blausee Hütte, 2390], [Hochferner Warte, 2760], [Steinmandl Hütte, 2560], [Lärchboden Haus, 1920]]
    tools: list, get
    columns:
      name: text unique
      altitude_m: int
      member_price: money 14..22 step 1 -- a dormitory night
      guest_price: money = $member_price + 12
      half_board: money 36..48 step 2
  stages:
    rows: [[1, 2], [2, 3], [3, 4], [4, 5], [5, 6]]
    about: The high route, hut to hut.
    tools: list
    columns:
      from_hut_id: ref huts
      to_hut_id: ref huts
      hours: real = rand(8, 14) / 2.0
      ascent_m: int = max(0, $to_hut.altitude_m - $from_hut.altitude_m) + 10 * rand(20, 45)
  nights:
    rows: 14 per hut_id
    unique: hut_id, night_of
    about: Nights open for booking, with free dormitory beds.
    tools: list
    columns:
      hut_id: ref huts
      night_of: date = add_days($today, 2 + $n)
      free_beds: int = case when rand(1, 7) = 1 then rand(0, 1) else rand(4, 24) end
  treks:
    rows: 2 per hiker_id
    owner: hiker_id
    unique: hiker_id, name
    tools: list, create(name), update(name), delete
    columns:
      hiker_id: ref hikers
      name: text = case $n when 1 then 'Lakes tour' else 'Glacier traverse' end
  reservations:
    rows: 3 per trek_id
    owner: trek_id
    unique: trek_id, night_of where status = 'held'
    tools: list, get
    columns:
      trek_id: ref treks
      hut_id: ref huts = case $trek.name when 'Lakes tour' then $n else 2 + $n end
      night_of: date = add_days($today, $n + case $trek.name when 'Lakes tour' then 2 else 13 end)
      status: enum held|cancelled*0
      cancellation_fee: money = 0
  beds:
    rows: 3 per reservation_id
    owner: reservation_id
    unique: reservation_id, walker_id
    tools: list
    columns:
      reservation_id: ref reservations
      walker_id: ref walkers = 5 * ($reservation.trek.hiker_id - 1) + case when $n = 1 then 1 when $reservation.trek.name = 'Lakes tour' then (case $n when 2 then 3 else 5 end) else $n + 1 end
      price: money = case when $walker.club.member_rates then $reservation.hut.member_price else $reservation.hut.guest_price end
      half_board: bool 25%
  extras:
    rows: [[Packed lunch, 9], [Shower token, 4], [Sleeping bag liner, 18], [Thermos of tea, 3.5]]
    tools: list
    columns: {name: text unique, price: money}
  extra_orders:
    rows: 0..1 per reservation_id
    owner: reservation_id
    unique: reservation_id, extra_id
    tools: list, create(reservation_id, extra_id, quantity), update(quantity), delete
    create:
      require: {The reservation is cancelled: $reservation.status = 'held'}
    columns: {reservation_id: ref reservations, extra_id: ref extras, quantity: int 1..3}
  trail_reports:
    rows: 5
    tools: list
    columns:
      stage_id: ref stages
      reported_on: date -9..-1
      condition: enum clear*3|old_snow|rockfall|washed_out
invariants:
  huts are not overbooked: not exists (select 1 from nights where free_beds < 0)
  cancelled reservations hold no beds: not exists (select 1 from beds b join reservations r on r.id = b.reservation_id where r.status = 'cancelled')
  only cancellations carry a fee: not exists (select 1 from reservations where status = 'held' and cancellation_fee > 0)
tools:
  reserve_night:
    does: Reserve dormitory beds for walkers, one reservation per trek and night. Each pays the member price if their club gets member rates, otherwise the guest price.
    args: {trek_id: ref treks, hut_id: ref huts, night_of: date, walker_ids: list ref walkers, half_board: bool}
    let:
      party: (select count(*) from walkers where id in $walker_ids)
    require:
      Not enough beds are free that night: (select free_beds from nights where hut_id = $hut.id and night_of = $night_of) >= $party
    breaks:
      no_double_booking: exists (select 1 from beds b join reservations r on r.id = b.reservation_id where r.night_of = $night_of and r.hut_id <> $hut.id and b.walker_id in $walker_ids)
      young_walkers: $hut.altitude_m > 2500 and exists (select 1 from walkers where id in $walker_ids and age < 14)
    do:
      - update nights set free_beds = free_beds - $party where hut_id = $hut.id and night_of = $night_of
      - insert into reservations (trek_id, hut_id, night_of, status, cancellation_fee) values ($trek.id, $hut.id, $night_of, 'held', 0)
      - insert into beds (reservation_id, walker_id, price, half_board) select $new, w.id, case when c.member_rates then $hut.member_price else $hut.guest_price end, $half_board from walkers w left join clubs c on c.id = w.club_id where w.id in $walker_ids order by w.id
    return: select * from reservations where trek_id = $trek.id and night_of = $night_of and status = 'held'
  add_bed:
    does: Add one walker to a reservation.
    args: {reservation_id: ref reservations, walker_id: ref walkers, half_board: bool}
    require:
      The reservation is cancelled: $reservation.status = 'held'
      The hut is full: (select free_beds from nights where hut_id = $reservation.hut_id and night_of = $reservation.night_of) > 0
    breaks:
      no_double_booking: exists (select 1 from beds b join reservations r on r.id = b.reservation_id where r.night_of = $reservation.night_of and r.hut_id <> $reservation.hut_id and b.walker_id = $walker.id)
      young_walkers: $reservation.hut.altitude_m > 2500 and $walker.age < 14
    do:
      - update nights set free_beds = free_beds - 1 where hut_id = $reservation.hut_id and night_of = $reservation.night_of
      - insert into beds (reservation_id, walker_id, price, half_board) values ($reservation.id, $walker.id, case when $walker.club.member_rates then $reservation.hut.member_price else $reservation.hut.guest_price end, $half_board)
  release_bed:
    does: Take one walker off a reservation, free of charge. The last bed cannot be released.
    args: {bed_id: ref beds}
    require:
      Cancel the reservation instead: (select count(*) from beds where reservation_id = $bed.reservation_id) > 1
    do:
      - update nights set free_beds = free_beds + 1 where hut_id = $bed.reservation.hut_id and night_of = $bed.reservation.night_of
      - delete from beds where id = $bed.id
  set_half_board:
    does: Order or drop dinner and breakfast for one bed.
    args: {bed_id: ref beds, half_board: bool}
    do:
      - update beds set half_board = $half_board where id = $bed.id
  cancel_reservation:
    does: Cancel a night with its beds and extras. It costs 10 euros a bed when the night is 5 days away or less.
    args: {reservation_id: ref reservations}
    let:
      party: (select count(*) from beds where reservation_id = $reservation.id)
    require:
      It is cancelled already: $reservation.status = 'held'
    do:
      - update nights set free_beds = free_beds + $party where hut_id = $reservation.hut_id and night_of = $reservation.night_of
      - delete from beds where reservation_id = $reservation.id
      - delete from extra_orders where reservation_id = $reservation.id
      - update reservations set status = 'cancelled', cancellation_fee = case when days($today, night_of) <= 5 then 10 * $party else 0 end where id = $reservation.id
  register_card:
    does: Record a walker's club card. Beds already held keep their price until repriced.
    args: {walker_id: ref walkers, club_id: ref clubs, card_number: text}
    do:
      - update walkers set club_id = $club.id, card_number = $card_number where id = $walker.id
  reprice_bed:
    does: Bring a held bed down to the member price, if its walker's club gets member rates.
    args: {bed_id: ref beds}
    require:
      The walker has no card that gives member rates: $bed.walker.club.member_rates
    do:
      - update beds set price = $bed.reservation.hut.member_price where id = $bed.id
  trek_beds:
    does: Every bed held on a trek, by night and walker.
    args: {trek_id: ref treks}
    return: select b.id as bed_id, r.id as reservation_id, r.night_of, h.name as hut, h.altitude_m, w.name as walker, b.price, b.half_board, h.half_board as half_board_price from beds b join reservations r on r.id = b.reservation_id join huts h on h.id = r.hut_id join walkers w on w.id = b.walker_id where r.trek_id = $trek.id order by r.night_of
  route_availability:
    does: Free beds at every hut over up to a week of nights.
    args: {first_night: date, nights: int 1..7}
    return: select n.hut_id, h.name as hut, n.night_of, n.free_beds from nights n join huts h on h.id = n.hut_id where n.night_of >= $first_night and n.night_of < add_days($first_night, $nights) order by n.night_of, n.hut_id
tasks:
  chain_nights:
    ask:
      - Start a trek called "$title" for me and $w.name. First night at $h.name on $day, then one hut further along the high route each night, $n nights in all, with half board.
      - $w.name and I are walking the high route for $n nights from $day, starting at $h.name and moving on one stage a day. Book it with half board as a new trek, "$title".
    pick: {title: text Summer ridge|Hut to hut|High route week, w: ref walkers where age > 17 and name <> $me.name, h: ref huts where id <= 3, n: int 3..4, day: date 6..10}
    solve: |
      ids = [x.id for x in list_walkers() if x.name in [me.name, w.name]]
      stages = list_stages()
      at = h.id
      t = create_trek(name=title)
      for k in range(n):
          reserve_night(trek_id=t.id, hut_id=at, night_of=add_days(day, k), walker_ids=ids, half_board=True)
          if k < n - 1: at = one([s for s in stages if s.from_hut_id == at]).to_hut_id
  join_trek:
    ask:
      - $w.name wants to come on the whole $t.name. Add a bed each night, no meals.
      - Put $w.name on every night of the $t.name, without half board.
    pick: {t: ref treks, w: ref walkers where id not in (select b.walker_id from beds b join reservations r on r.id = b.reservation_id where r.trek_id = $t.id)}
    solve: |
      rows = trek_beds(trek_id=t.id)
      wid = w.id
      if w.age < 14 and [r for r in rows if r.altitude_m > 2500]: decline('young_walkers')
      for r in set([r.reservation_id for r in rows]): add_bed(reservation_id=r, walker_id=wid, half_board=False)
  backup_night:
    ask: In case the weather turns, also hold a bed just for me at $h.name on $day, no meals, under a new trek called "Plan B". Keep everything else as it is.
    pick: {h: "ref huts where id = 6", day: date 3..9}
    solve: |
      w = one(list_walkers(name=me.name))
      for r in list_reservations(night_of=day, status='held'):
          if r.hut_id != h.id and list_beds(reservation_id=r.id, walker_id=w.id): decline('no_double_booking')
      hid = h.id
      t = create_trek(name='Plan B')
      reserve_night(trek_id=t.id, hut_id=hid, night_of=day, walker_ids=[w.id], half_board=False)
  reciprocal_card:
    ask: $w.name has joined $c.name, card number $card. Record it, and get all their beds down to the member price if that club qualifies.
    pick: {w: ref walkers where club_id is null and age > 17, c: ref clubs where id > 1, card: "text ###-#####"}
    solve: |
      wid = w.id
      ok = c.member_rates
      register_card(walker_id=wid, club_id=c.id, card_number=card)
      if ok:
          for b in list_beds(walker_id=wid): reprice_bed(bed_id=b.id)
  feed_everyone:
    ask:
      - We're not carrying a stove after all. Half board for everyone, every night of the $t.name.
      - Make sure all of us have dinner and breakfast throughout the $t.name.
    pick: {t: ref treks}
    solve: |
      for b in some([b for b in trek_beds(trek_id=t.id) if not b.half_board]): set_half_board(bed_id=b.bed_id, half_board=True)
  drop_out:
    ask: $w.name has twisted an ankle and is out of the $t.name. Free those beds.
    pick: {t: ref treks, w: ref walkers where name <> $me.name and id in (select b.walker_id from beds b join reservations r on r.id = b.reservation_id where r.trek_id = $t.id)}
    solve: |
      for b in trek_beds(trek_id=t.id):
          if b.walker == w.name: release_bed(bed_id=b.bed_id)
  cut_short:
    ask:
      - We have to be down a day early on the $t.name. Cancel its last night, fee or not.
      - Drop the final night of the $t.name for all of us. I accept any charge.
    pick: {t: ref treks}
    solve: cancel_reservation(reservation_id=top(list_reservations(trek_id=t.id, status='held'), 'night_of').id)
  lunches:
    ask: At each hut on the $t.name I want exactly one $x.name per person on order, counting any I've ordered already.
    pick: {t: ref treks, x: "ref extras where id in (1, 2, 4)"}
    solve: |
      rows = trek_beds(trek_id=t.id)
      have = list_extra_orders(extra_id=x.id)
      xid = x.id
      for r in set([b.reservation_id for b in rows]):
          n = len([b for b in rows if b.reservation_id == r])
          old = [o for o in have if o.reservation_id == r]
          if not old: create_extra_order(reservation_id=r, extra_id=xid, quantity=n)
          elif old[0].quantity != n: update_extra_order(extra_order_id=old[0].id, quantity=n)
  share:
    ask: What does $w.name owe for beds and half board on the $t.name, leaving extras aside?
    pick: {t: ref treks, w: ref walkers where name <> $me.name and id in (select b.walker_id from beds b join reservations r on r.id = b.reservation_id where r.trek_id = $t.id)}
    answer: money
    solve: answer(sum(b.price + (b.half_board_price if b.half_board else 0) for b in trek_beds(trek_id=t.id) if b.walker == w.name))
  first_room:
    ask: What's the first night on or after $day when $h.name has at least $n beds free?
    pick: {h: ref huts, n: int 10..20, day: date 3..9}
    answer: date
    solve: answer(bottom([x for x in list_nights(hut_id=h.id) if x.night_of >= day and x.free_beds >= n], 'night_of').night_of)
