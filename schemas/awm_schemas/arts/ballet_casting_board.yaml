name: BalletCastingBoard
category: arts
about: The casting board of a British touring ballet company, where the rehearsal director casts roles and covers, follows the physiotherapist's restrictions and orders pointe shoes.
me: directors
today: 10-01..11-20
policy:
  restriction: Never cast or promote a dancer in a role that demands something they are restricted from on the day of the performance; a restriction includes its last day.
  daily_hours: Never call a dancer to more than 6 hours of rehearsal in a day.
  shoe_allowance: Never order pointe shoes that take a dancer's orders past their season allowance.
tables:
  directors:
    rows: 2
    tools: list
    columns:
      name: text {name} unique
  makers:
    rows: [[Anchor, 62, 8], [Crown, 68, 12], [Key, 58, 6]]
    about: Pointe shoe makers, known by their stamps.
    tools: list, get, update(price)
    columns: {stamp: text unique, price: money -- GBP a pair, lead_weeks: int}
  dancers:
    rows: [[Isla Penrose], [Mayu Takeda], [Beatriz Salgado], [Freya Lomax], [Chiara Bellini], [Nia Okoro], [Elodie Marchand], [Hattie Rowe], [Seo-yeon Han], [Imogen Tate], [Lucia Ferrer], [Tamsin Hale], [Anya Volkova], [Mateo Ibarra], [Rhys Calloway], [Kenji Mori], [Luca Santoro], [Joel Adeyemi], [Finlay Ross], [Artem Koval]]
    tools: list, get, update(rank)
    columns:
      name: text unique
      section: enum women|men = case when $n <= 13 then 'women' else 'men' end
      rank: enum principal|soloist|artist = case when $n in (1, 2, 3, 14, 15) then 'principal' when $n % 2 = 0 then 'soloist' else 'artist' end
  shoe_cards:
    rows: 1 per dancer_id
    tools: list, get, update(maker_id)
    columns:
      dancer_id: ref dancers where section = 'women'
      maker_id: ref makers
      size: text 4 X|4.5 XX|5 X|5.5 XX
      in_stock: int 1..14 -- pairs
      allowance: int = case $dancer.rank when 'principal' then 100 when 'soloist' then 80 else 60 end
  shoe_orders:
    rows: 1..2 per shoe_card_id
    tools: list, get
    columns:
      shoe_card_id: ref shoe_cards
      pairs: int = case when $n = 1 then $shoe_card.allowance - rand(4, 7) * 5 else 10 end
      cost: money = $pairs * $shoe_card.maker.price
      due_on: date = add_days($today, case when $n = 1 then -rand(40, 70) else rand(0, 20) end)
      received: bool = $n = 1
  roles:
    rows: [[Giselle, women, pointe], [Myrtha, women, jumps], [Albrecht, men, lifts], [Hilarion, men, jumps], [Moyna, women, pointe], [Bathilde, women, none]]
    tools: list, get
    columns: {name: text unique, section: enum women|men, demand: enum pointe|jumps|lifts|none}
  venues:
    rows: [[Alhambra Pavilion], [Quayside Lyric]]
    tools: list, get
    columns: {name: text unique}
  performances:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      performs_on: date = date($today, '+4 days', 'weekday 4', '+' || (($n - 1) % 3 + 7 * (($n - 1) / 3)) || ' days')
      venue_id: ref venues = 1 + ($n - 1) / 3
      posted: bool = 0
  restrictions:
    rows: 6
    fixed: true
    tools: list, create(dancer_id, activity, last_day), update(last_day)
    columns:
      dancer_id: ref dancers where id not in (1, 2, 14) unique
      activity: enum pointe|jumps|lifts = case when rand(1, 3) = 1 then 'jumps' when $dancer.section = 'men' then 'lifts' else 'pointe' end
      last_day: date 8..30
  castings:
    rows: 8 per performance_id
    unique: ["performance_id, role_id, slot", "performance_id, dancer_id"]
    about: Who dances or covers each role. A dancer holds one place in a performance.
    tools: list, get
    columns:
      performance_id: ref performances
      role_id: ref roles = case when $n <= 4 then $n when $n = 5 then 1 when $n = 6 then 3 when $n = 7 then 2 else 5 end
      slot: enum cast|cover = case when $n between 5 and 7 then 'cover' else 'cast' end
      dancer_id: ref dancers where section = $role.section and ($role_id != 1 or id <= 4) and id not in (select dancer_id from castings where performance_id = $performance_id) and id not in (select dancer_id from restrictions where activity = $role.demand and last_day >= $performance.performs_on) and ($role_id = 1 or id > 4)
  studios:
    rows: [[Studio One], [Studio Two]]
    tools: list
    columns: {name: text unique}
  rehearsals:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      title: text = case $n when 1 then 'Act I village' when 2 then 'Mad scene' when 3 then 'Act II run' when 4 then 'Entrances and spacing' when 5 then 'Full run' else 'Notes and corrections' end
      held_on: date = date($today, '+1 day', 'weekday ' || case when $n <= 3 then 2 else 3 end)
      starts: text = case $n % 3 when 1 then '10:30' when 2 then '13:45' else '17:00' end
      hours: real = rand(4, 6) / 2.0
      studio_id: ref studios
  calls:
    rows: 8..11 per rehearsal_id
    unique: rehearsal_id, dancer_id
    tools: list, delete
    columns:
      rehearsal_id: ref rehearsals where id % 3 != 0
      dancer_id: ref dancers
  fittings:
    rows: 3
    about: Costume fittings.
    tools: list, create(dancer_id, role_id, fits_on), delete
    columns:
      dancer_id: ref dancers where id between 5 and 13
      role_id: ref roles where id in (2, 5, 6)
      fits_on: date = date($today, '+1 day', 'weekday 1')
invariants:
  roles go to the right section: not exists (select 1 from castings c join roles r on r.id = c.role_id join dancers d on d.id = c.dancer_id where r.section != d.section)
  shoe stock is not negative: not exists (select 1 from shoe_cards where in_stock < 0)
  nobody holds two places in a show: not exists (select 1 from castings group by performance_id, dancer_id having count(*) > 1)
tools:
  cast_dancer:
    does: Put a dancer in a vacant cast or cover place. Any posted sheet for the show comes down.
    args: {performance_id: ref performances, role_id: ref roles, dancer_id: ref dancers, slot: enum cast|cover}
    require:
      That role is for the $role.section: $role.section = $dancer.section
    breaks:
      restriction: exists (select 1 from restrictions where dancer_id = $dancer.id and activity = $role.demand and last_day >= $performance.performs_on)
    do:
      - update performances set posted = 0 where id = $performance.id
      - insert into castings (performance_id, role_id, slot, dancer_id) values ($performance.id, $role.id, $slot, $dancer.id)
  release_dancer:
    does: Take a dancer out of a place, leaving it vacant. Any posted sheet comes down.
    args: {casting_id: ref castings}
    do:
      - update performances set posted = 0 where id = $casting.performance_id
      - delete from castings where id = $casting.id
  promote_cover:
    does: Put a cover on, removing whoever was cast in the role. Any posted sheet comes down.
    args: {casting_id: ref castings where slot = 'cover'}
    breaks:
      restriction: exists (select 1 from restrictions where dancer_id = $casting.dancer_id and activity = $casting.role.demand and last_day >= $casting.performance.performs_on)
    do:
      - update performances set posted = 0 where id = $casting.performance_id
      - delete from castings where performance_id = $casting.performance_id and role_id = $casting.role_id and slot = 'cast'
      - update castings set slot = 'cast' where id = $casting.id
  post_cast_sheet:
    does: Post a performance's cast sheet. Giselle and Albrecht must be cast.
    args: {performance_id: ref performances where not posted}
    require:
      A lead is not cast: (select count(*) from castings where performance_id = $performance.id and slot = 'cast' and role_id in (1, 3)) = 2
    do:
      - update performances set posted = 1 where id = $performance.id
  call_dancer:
    does: Call a dancer to a rehearsal.
    args: {rehearsal_id: ref rehearsals, dancer_id: ref dancers}
    breaks:
      daily_hours: $rehearsal.hours + (select coalesce(sum(r.hours), 0) from calls c join rehearsals r on r.id = c.rehearsal_id where c.dancer_id = $dancer.id and r.held_on = $rehearsal.held_on) > 6
    do:
      - insert into calls (rehearsal_id, dancer_id) values ($rehearsal.id, $dancer.id)
  order_shoes:
    does: Order pointe shoes from the maker on a dancer's card, at that maker's price and lead time.
    args: {shoe_card_id: ref shoe_cards, pairs: int 1..100}
    breaks:
      shoe_allowance: $pairs + (select coalesce(sum(pairs), 0) from shoe_orders where shoe_card_id = $shoe_card.id) > $shoe_card.allowance
    do:
      - insert into shoe_orders (shoe_card_id, pairs, cost, due_on, received) values ($shoe_card.id, $pairs, $pairs * $shoe_card.maker.price, add_days($today, 7 * $shoe_card.maker.lead_weeks), 0)
  receive_shoes:
    does: Book a shoe order into the dancer's stock.
    args: {shoe_order_id: ref shoe_orders where not received}
    do:
      - update shoe_orders set received = 1 where id = $shoe_order.id
      - update shoe_cards set in_stock = in_stock + $shoe_order.pairs where id = $shoe_order.shoe_card_id
  issue_shoes:
    does: Hand a dancer pairs from her stock.
    args: {shoe_card_id: ref shoe_cards, pairs: int 1..30}
    require:
      Only $shoe_card.in_stock pairs are in stock: $shoe_card.in_stock >= $pairs
    do:
      - update shoe_cards set in_stock = in_stock - $pairs where id = $shoe_card.id
tasks:
  name_cover:
    ask:
      - Put $d.name down to cover Moyna on $p.performs_on.
      - I'd like $d.name as the Moyna cover for the show on $p.performs_on.
    pick: {p: ref performances, d: ref dancers where section = 'women' and id not in (select dancer_id from castings where performance_id = $p.id)}
    solve: |
      r = one(list_roles(name='Moyna'))
      if any(x.last_day >= p.performs_on for x in list_restrictions(dancer_id=d.id, activity=r.demand)): decline('restriction')
      cast_dancer(performance_id=p.id, role_id=r.id, dancer_id=d.id, slot='cover')
  extra_call:
    ask: Add $d.name to the call for "$r.title".
    pick: {r: ref rehearsals where id % 3 = 0, d: ref dancers}
    solve: |
      day = list_rehearsals(held_on=r.held_on)
      mine = [c.rehearsal_id for c in list_calls(dancer_id=d.id)]
      if r.hours + sum(x.hours for x in day if x.id in mine) > 6: decline('daily_hours')
      call_dancer(rehearsal_id=r.id, dancer_id=d.id)
  more_shoes:
    ask: $d.name is going through shoes fast. Order her $k pairs.
    pick: {d: ref dancers where section = 'women', k: int 10..30 step 5}
    solve: |
      c = one(list_shoe_cards(dancer_id=d.id))
      if k + sum(o.pairs for o in list_shoe_orders(shoe_card_id=c.id)) > c.allowance: decline('shoe_allowance')
      order_shoes(shoe_card_id=c.id, pairs=k)
  injury:
    ask: Physio says no pointe for $d.name up to and including $day. Record it. Wherever she's cast as Giselle in that time put the cover on, and release her from covering it in that time too.
    pick: {d: ref dancers where id <= 2, day: date 18..26}
    solve: |
      create_restriction(dancer_id=d.id, activity='pointe', last_day=day)
      g = one(list_roles(name='Giselle'))
      ps = [p.id for p in list_performances() if p.performs_on <= day]
      cs = list_castings(role_id=g.id)
      for c in some([c for c in cs if c.dancer_id == d.id and c.performance_id in ps]):
        if c.slot == 'cover': release_dancer(casting_id=c.id)
        else: promote_cover(casting_id=one([x for x in cs if x.performance_id == c.performance_id and x.slot == 'cover']).id)
  shoe_room:
    ask: Order 10 pairs for every dancer with fewer than $k pairs of pointe shoes in stock, whatever is already on its way.
    pick: {k: int 8..10}
    solve: |
      for c in some(list_shoe_cards(max={'in_stock': k - 1})): order_shoes(shoe_card_id=c.id, pairs=10)
  bathilde:
    ask: $d.name will be Bathilde at every $v.name show. Cast her, book her Bathilde fitting for $day and then post those cast sheets.
    pick: {v: ref venues, d: ref dancers where section = 'women' and id not in (select dancer_id from castings c join performances p on p.id = c.performance_id where p.venue_id = $v.id), day: "date = date($today, '+1 day', 'weekday 2')"}
    ordered: true
    solve: |
      r = one(list_roles(name='Bathilde'))
      ps = list_performances(venue_id=v.id)
      for p in ps: cast_dancer(performance_id=p.id, role_id=r.id, dancer_id=d.id, slot='cast')
      create_fitting(dancer_id=d.id, role_id=r.id, fits_on=day)
      for p in ps: post_cast_sheet(performance_id=p.id)
  debut:
    ask: Let the $r.name cover go on for the show on $p.performs_on. Who is that?
    pick: {r: ref roles where id <= 3, p: ref performances}
    answer: text
    solve: |
      c = one(list_castings(performance_id=p.id, role_id=r.id, slot='cover'))
      promote_cover(casting_id=c.id)
      answer(c.dancer.name)
  parcel:
    ask: The outstanding shoe order for $d.name has come. Book it in and hand her $k pairs.
    pick: {d: ref dancers where id in (select dancer_id from shoe_cards where id in (select shoe_card_id from shoe_orders where not received)), k: int 2..5}
    solve: |
      c = one(list_shoe_cards(dancer_id=d.id))
      receive_shoes(shoe_order_id=one(list_shoe_orders(shoe_card_id=c.id, received=False)).id)
      issue_shoes(shoe_card_id=c.id, pairs=k)
  rest_days:
    ask: $d.name needs a rest. Take them off all their rehearsal calls.
    pick: {d: ref dancers where id in (select dancer_id from calls)}
    solve: |
      for c in list_calls(dancer_id=d.id): delete_call(call_id=c.id)
  show_count:
    ask: How many performances is $d.name cast to dance, not counting covers?
    pick: {d: ref dancers where id in (select dancer_id from castings where slot = 'cast')}
    answer: int
    solve: answer(len(list_castings(dancer_id=d.id, slot='cast')))
  shoe_spend:
    ask: What have all the shoe orders for $d.name cost this season, received or not?
    pick: {d: ref dancers where section = 'women'}
    answer: money
    solve: answer(sum(o.cost for o in list_shoe_orders(shoe_card_id=one(list_shoe_cards(dancer_id=d.id)).id)))
