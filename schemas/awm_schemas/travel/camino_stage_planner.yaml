name: CaminoStagePlanner
category: travel
about: A companion app for the Camino Francés from León to Santiago, used by a walker to book albergue beds, send her rucksack ahead and keep her credential. Prices are in euros.
me: walkers
today: 05-05..10-05
policy:
  knee_limit: Never book or move a bed so that the walk from the previous night's booked town is longer than the walker's max_daily_km.
  honest_stamps: Never add a stamp from a town beyond the one that the walker has reached.
  municipal_bags: Never send a rucksack to a municipal albergue; they do not take forwarded luggage.
tables:
  towns:
    rows: [[León, 0], [San Martín del Camino, 25], [Astorga, 49], [Rabanal del Camino, 69], [Molinaseca, 94], [Cacabelos, 117], [Vega de Valcarce, 142], [Fonfría, 166], [Samos, 185], [Sarria, 200], [Portomarín, 222], [Ventas de Narón, 235], [Palas de Rei, 247], [Melide, 262], [Arzúa, 276], [O Pedrouzo, 295], [Santiago, 315]]
    tools: list, get
    columns: {name: text unique, km: int -- from León}
  walkers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Inés Barreiro|Maite Etxeberria|Nuria Solé|Carmen Quiroga unique
      phone: "text 6## ### ###"
      town_id: ref towns = 4 -- reached so far
      max_daily_km: int 26..30
      wallet: money 260..380 step 5
  albergues:
    rows: 3 per town_id
    tools: list, get
    columns:
      town_id: ref towns where id > 1
      name: text = case $n when 1 then 'Municipal de ' when 2 then 'Vieira de ' else 'Bordón de ' end || $town.name
      kind: enum municipal|private = case when $n = 1 then 'municipal' else 'private' end
      price: money = case $n when 1 then 10 else rand(12, 21) end
      kitchen: bool 60%
      dinner_price: money 11..15 step 1 if $n > 1
  carriers:
    rows: [[Mochilandante, 6, 15], [Burriño Exprés, 5, 10], [Fardelo, 8, 20]]
    tools: list
    columns: {name: text unique, price: money -- per stage, max_kg: int}
  bags:
    rows: 1 per walker_id
    owner: walker_id
    tools: list, update(kg)
    columns:
      walker_id: ref walkers
      label: text Red rucksack|Green rucksack|Grey rucksack
      kg: int 8..13
  bookings:
    rows: 10 per walker_id
    owner: walker_id
    unique: walker_id, night where status != 'cancelled'
    tools: list, get
    columns:
      walker_id: ref walkers
      night: date = add_days($today, $n - 3)
      albergue_id: ref albergues where town_id = $n + 1 and (kind = 'private' or $n in (1, 5, 8))
      paid: money = $albergue.price
      status: enum booked|stayed|cancelled = case when $night < $today then 'stayed' else 'booked' end
  transfers:
    about: A rucksack carried to a booking's albergue on the day of that booking.
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id where status != 'cancelled'
    tools: list
    columns:
      booking_id: ref bookings where night = add_days($today, -1) or night = add_days($today, 1)
      carrier_id: ref carriers where max_kg >= 15
      paid: money = $carrier.price
      status: enum ordered|delivered|cancelled = case when $booking.night < $today then 'delivered' else 'ordered' end
  dinners:
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id
    tools: list
    columns:
      booking_id: ref bookings where night = add_days($today, -1)
      menu: enum standard|vegetarian|gluten_free
      paid: money = $booking.albergue.dinner_price
  stamp_points:
    rows: 2 per town_id
    tools: list, get
    columns:
      town_id: ref towns where id <= 7
      kind: enum church|bar = case $n when 1 then 'church' else 'bar' end
      name: text = case $n when 1 then 'Iglesia de ' else 'Bar Plaza de ' end || $town.name
  stamps:
    rows: 3 per walker_id
    owner: walker_id
    unique: walker_id, stamp_point_id
    tools: list, delete
    columns:
      walker_id: ref walkers
      stamp_point_id: ref stamp_points where town_id = $n
      stamped_on: date = add_days($today, max($n - 4, -2))
  expenses:
    about: Cash spent on the way; nothing to do with the wallet.
    rows: 9..13 per walker_id
    owner: walker_id
    tools: list, create(kind, amount, spent_on), update(amount, kind), delete
    columns:
      walker_id: ref walkers
      kind: enum food*4|pharmacy|laundry|donation
      amount: money 2..12 step 0.5
      spent_on: date -2..0
  reviews:
    rows: 1 per walker_id
    owner: walker_id
    unique: walker_id, albergue_id
    tools: list
    columns:
      walker_id: ref walkers
      albergue_id: ref albergues = 1
      stars: int 3..5
invariants:
  the wallet is never overdrawn: not exists (select 1 from walkers where wallet < 0)
  no bag goes to a cancelled bed: not exists (select 1 from transfers t join bookings b on b.id = t.booking_id where t.status = 'ordered' and b.status = 'cancelled')
  no dinner without a bed: not exists (select 1 from dinners d join bookings b on b.id = d.booking_id where b.status = 'cancelled')
tools:
  book_bed:
    does: Book one night in an albergue, paid from the wallet.
    args: {albergue_id: ref albergues, night: date}
    require:
      That night has passed: $night >= $today
      The wallet is short: $me.wallet >= $albergue.price
    breaks:
      knee_limit: exists (select 1 from bookings b join albergues a on a.id = b.albergue_id join towns t on t.id = a.town_id where b.walker_id = $me.id and b.status != 'cancelled' and b.night = add_days($night, -1) and $albergue.town.km - t.km > $me.max_daily_km)
    do:
      - update walkers set wallet = wallet - $albergue.price where id = $me.id
      - insert into bookings (walker_id, night, albergue_id, paid, status) values ($me.id, $night, $albergue.id, $albergue.price, 'booked')
  cancel_bed:
    does: Cancel a bed with its dinner and rucksack transfer. All are refunded to the wallet, except the price of a bed for tonight.
    args: {booking_id: ref bookings}
    require:
      That booking is $booking.status: $booking.status = 'booked'
    do:
      - update walkers set wallet = wallet + case when $booking.night > $today then $booking.paid else 0 end + (select total(paid) from dinners where booking_id = $booking.id) + (select total(paid) from transfers where booking_id = $booking.id and status = 'ordered') where id = $me.id
      - delete from dinners where booking_id = $booking.id
      - update transfers set status = 'cancelled' where booking_id = $booking.id
      - update bookings set status = 'cancelled' where id = $booking.id
  move_bed:
    does: Move a booking to another free night at the same albergue, at no charge. Its dinner and transfer move with it.
    args: {booking_id: ref bookings, night: date}
    require:
      That booking is $booking.status: $booking.status = 'booked'
      That night has passed: $night >= $today
    breaks:
      knee_limit: exists (select 1 from bookings b join albergues a on a.id = b.albergue_id join towns t on t.id = a.town_id where b.walker_id = $me.id and b.status != 'cancelled' and b.night = add_days($night, -1) and $booking.albergue.town.km - t.km > $me.max_daily_km)
    do:
      - update bookings set night = $night where id = $booking.id
  forward_rucksack:
    does: Have the rucksack carried to a booking's albergue on that day, paid from the wallet.
    args: {booking_id: ref bookings, carrier_id: ref carriers}
    require:
      Only a booking for tomorrow or later can take a transfer: $booking.status = 'booked' and $booking.night > $today
      The rucksack is too heavy for $carrier.name: (select kg from bags where walker_id = $me.id) <= $carrier.max_kg
      The wallet is short: $me.wallet >= $carrier.price
    breaks:
      municipal_bags: $booking.albergue.kind = 'municipal'
    do:
      - update walkers set wallet = wallet - $carrier.price where id = $me.id
      - insert into transfers (booking_id, carrier_id, paid, status) values ($booking.id, $carrier.id, $carrier.price, 'ordered')
  cancel_transfer:
    does: Cancel an ordered rucksack transfer, with a full refund.
    args: {transfer_id: ref transfers}
    require:
      That transfer is $transfer.status: $transfer.status = 'ordered'
    do:
      - update walkers set wallet = wallet + $transfer.paid where id = $me.id
      - update transfers set status = 'cancelled' where id = $transfer.id
  reserve_dinner:
    does: Reserve the communal dinner with a booking, paid from the wallet.
    args: {booking_id: ref bookings, menu: enum standard|vegetarian|gluten_free}
    require:
      That booking is $booking.status: $booking.status = 'booked'
      That albergue serves no dinner: $booking.albergue.dinner_price is not null
      The wallet is short: $me.wallet >= $booking.albergue.dinner_price
    do:
      - update walkers set wallet = wallet - $booking.albergue.dinner_price where id = $me.id
      - insert into dinners (booking_id, menu, paid) values ($booking.id, $menu, $booking.albergue.dinner_price)
  add_stamp:
    does: Add a stamp to the credential.
    args: {stamp_point_id: ref stamp_points, stamped_on: date}
    breaks:
      honest_stamps: $stamp_point.town.km > $me.town.km
    do:
      - insert into stamps (walker_id, stamp_point_id, stamped_on) values ($me.id, $stamp_point.id, $stamped_on)
  check_in:
    does: Check in to tonight's bed, which becomes stayed.
    args: {booking_id: ref bookings}
    require:
      That is not an open booking for tonight: $booking.status = 'booked' and $booking.night = $today
    do:
      - update walkers set town_id = $booking.albergue.town_id where id = $me.id
      - update bookings set status = 'stayed' where id = $booking.id
  rate_stay:
    does: Rate the albergue of a stayed booking.
    args: {booking_id: ref bookings, stars: int 1..5}
    require:
      You have not stayed there: $booking.status = 'stayed'
    do:
      - insert into reviews (walker_id, albergue_id, stars) values ($me.id, $booking.albergue_id, $stars)
  top_up:
    does: Add money to the wallet from the saved card.
    args: {amount: money 1..500}
    do:
      - update walkers set wallet = wallet + $amount where id = $me.id
  itinerary:
    does: The walker's nights in order, without cancelled ones, with town, km mark and albergue.
    return: select b.id as booking_id, b.night, b.status, t.name as town, t.km, a.name as albergue, a.kind, a.dinner_price from bookings b join albergues a on a.id = b.albergue_id join towns t on t.id = a.town_id where b.walker_id = $me.id and b.status != 'cancelled' order by b.night
tasks:
  rest_days:
    ask:
      - My blisters need a rest. Move every bed I have booked from $d onwards $k days later, same albergues.
      - Push all my bookings for $d and after back by $k days, please. I'll sort out the gap myself.
    pick: {d: date 0..1, k: int 2..4}
    solve: |
      for b in sorted([b for b in list_bookings(status='booked') if b.night >= d], key='night', reverse=True):
        move_bed(booking_id=b.id, night=add_days(b.night, k))
  dinners_and_bags:
    ask: For each of my beds from tomorrow on that is in a private albergue, reserve the $menu dinner, and have $c.name take my rucksack there unless a transfer is ordered already.
    pick: {menu: enum standard|vegetarian|gluten_free, c: ref carriers where max_kg >= 15}
    solve: |
      sent = [t.booking_id for t in list_transfers(status='ordered')]
      for b in itinerary():
        if b.night > today and b.kind == 'private':
          reserve_dinner(booking_id=b.booking_id, menu=menu)
          if b.booking_id not in sent: forward_rucksack(booking_id=b.booking_id, carrier_id=c.id)
  next_stage:
    ask:
      - Book me into $a.name for the night after my last booking.
      - Add one more night straight after the last one I have booked, at $a.name.
    pick: {a: ref albergues where town_id between 13 and 14}
    solve: |
      last = top(itinerary(), 'night')
      if a.town.km - last.km > me.max_daily_km: decline('knee_limit')
      book_bed(albergue_id=a.id, night=add_days(last.night, 1))
  send_bag:
    ask: I don't want to carry my rucksack on $d. Send it to that night's albergue with the cheapest firm that takes its weight.
    pick: {d: date 2..6}
    solve: |
      b = one([b for b in itinerary() if b.night == d])
      if b.kind == 'municipal': decline('municipal_bags')
      kg = one(list_bags()).kg
      forward_rucksack(booking_id=b.booking_id, carrier_id=bottom([c for c in list_carriers() if c.max_kg >= kg], 'price').id)
  stamp_credential:
    ask: ["Put the stamp of $p.name in my credential, dated today.", Add today's stamp from $p.name.]
    pick: {p: ref stamp_points where town_id between 4 and 5}
    solve: |
      if p.town.km > me.town.km: decline('honest_stamps')
      add_stamp(stamp_point_id=p.id, stamped_on=today)
  cook_instead:
    ask: I'd like to cook on $d. If that night's albergue has no kitchen, cancel it and book the cheapest one in the same town that has.
    pick: {d: date 1..6}
    solve: |
      b = one(list_bookings(night=d, status='booked'))
      assume(not b.albergue.kitchen)
      a = bottom(list_albergues(town_id=b.albergue.town_id, kitchen=True), 'price')
      cancel_bed(booking_id=b.id)
      book_bed(albergue_id=a.id, night=d)
  arrive:
    ask: Made it! Check me in for tonight, and give last night's albergue $stars stars.
    pick: {stars: int 2..5}
    solve: |
      bs = itinerary()
      check_in(booking_id=one([b for b in bs if b.night == today]).booking_id)
      rate_stay(booking_id=one([b for b in bs if b.night == add_days(today, -1)]).booking_id, stars=stars)
  round_wallet:
    ask: Top my wallet up to exactly €$goal, and log €$cost of cash spent at the pharmacy today.
    pick: {goal: int 400..500 step 25, cost: money 4..14 step 0.5}
    solve: |
      top_up(amount=goal - me.wallet)
      create_expense(kind='pharmacy', amount=cost, spent_on=today)
  km_left:
    ask: When I wake up after the night of $d, how many kilometres will be left to Santiago?
    pick: {d: date 0..6}
    answer: int
    solve: answer(one(list_towns(name='Santiago')).km - one([b for b in itinerary() if b.night == d]).km)
  cash_spent:
    ask: How much cash have I logged under $kind so far?
    pick: {kind: enum food|pharmacy|laundry}
    answer: money
    solve: answer(sum(e.amount for e in some(list_expenses(kind=kind))))
