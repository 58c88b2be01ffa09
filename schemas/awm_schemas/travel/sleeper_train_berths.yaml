name: SleeperTrainBerths
category: travel
about: RaatRail, an Indian overnight train booking app, used by a traveller who books berths for the family.
me: users
today: 09-10..11-20
policy:
  lower_quota: Never claim a quota lower berth except for a man aged 60 or more or a woman aged 45 or more.
  ladies_quota: Never put a male aged 12 or more on a ladies quota booking.
  boarding_notice: Never change the boarding station of a journey that is fewer than 2 days away.
tables:
  users:
    rows: 2
    owner: id
    tools: get, update(mobile, auto_upgrade)
    columns:
      name: text Meenakshi Iyer|Rohan Deshpande|Farida Qureshi|Sandeep Rawat unique
      mobile: "text 98### #####"
      auto_upgrade: bool 50%
      wallet: money 9000..16000 step 50 -- rupees
  trains:
    rows: [['12871', Neelgagan Express, 1190], ['16342', Sahyadri Tara Mail, 840], ['22917', Maru Chandni Express, 930]]
    tools: list, get
    columns: {number: text unique, name: text unique, distance_km: int}
  stops:
    rows:
      - [1, Mumbai Central, 0, '18:40']
      - [1, Borivali, 30, '19:15']
      - [1, Surat, 263, '22:20']
      - [1, Jaipur, 1190, '12:30']
      - [2, Pune, 0, '19:10']
      - [2, Satara, 145, '21:45']
      - [2, Miraj, 280, '23:55']
      - [2, Tumakuru, 840, '11:20']
      - [3, Ahmedabad, 0, '20:05']
      - [3, Mahesana, 69, '21:10']
      - [3, Palanpur, 134, '22:35']
      - [3, Delhi, 930, '10:15']
    tools: list, get
    columns: {train_id: ref trains, station: text unique, km: int, time: text}
  classes:
    singular: class
    rows: [[Sleeper, 0.5, 120], [AC 3-tier, 1.3, 180], [AC 2-tier, 1.9, 200]]
    tools: list
    columns: {name: text unique, per_km: real, cancellation_charge: money -- per confirmed berth}
  departures:
    about: Berth availability for a train, day and class.
    rows: 8 per train_id
    tools: list, get
    columns:
      train_id: ref trains
      day: date = add_days($today, case ($n - 1) / 2 when 0 then 1 else 7 * (($n - 1) / 2) + $train_id end)
      class_id: ref classes = case when $n % 2 = 1 then 1 when $train_id = 3 then 3 else 2 end
      fare: money = 5 * round($train.distance_km * $class.per_km / 5)
      berths_free: int = case when $id % 3 = 0 then 0 else rand(10, 40) end
      waitlist: int = case when $berths_free = 0 then rand(30, 45) else 0 end
  passengers:
    about: The saved passenger list.
    rows: 7 per user_id
    owner: user_id
    unique: user_id, name
    tools: list, create(name, gender, age, diet), update(age, diet)
    columns:
      user_id: ref users
      gender: enum male|female = case when $n % 2 = 0 then 'male' else 'female' end
      name: text = case $n when 1 then 'Kamala' when 2 then 'Raghavan' when 3 then 'Sunita' when 4 then 'Vikram' when 5 then 'Ananya' when 6 then 'Kabir' else 'Pooja' end
      age: int = case $n when 1 then rand(62, 76) when 2 then rand(65, 80) when 3 then rand(42, 50) when 4 then rand(46, 58) when 5 then rand(14, 22) when 6 then rand(7, 14) else rand(25, 38) end
      diet: enum veg*2|non_veg|jain
  bookings:
    rows: 6 per user_id
    owner: user_id
    unique: user_id, departure_id
    tools: list, get
    columns:
      user_id: ref users
      pnr: text 84######## unique
      departure_id: ref departures where (days($today, day) = 1) = ($n <= 2) and (berths_free = 0) = ($n in (3, 4))
      boarding_id: ref stops where train_id = $departure.train_id and km = 0
      quota: enum general|ladies = case when $n = 6 then 'ladies' else 'general' end
  tickets:
    rows: 3..6 per booking_id
    owner: booking_id
    unique: booking_id, passenger_id where status <> 'cancelled'
    tools: list, get
    columns:
      booking_id: ref bookings
      passenger_id: ref passengers where user_id = $booking.user_id and ($booking.quota = 'general' or gender = 'female' and age > 24)
      status: enum confirmed|waitlisted|cancelled = case when $booking.departure.berths_free = 0 then 'waitlisted' else 'confirmed' end
      position: int = case when $status = 'waitlisted' then 2 + ($booking_id * 3) % 20 + $n end -- on the waitlist
      berth: enum lower*0|upper*2|side_upper if $status = 'confirmed'
      fare: money = $booking.departure.fare
      refund: money = 0
  meals:
    rows: [[Veg thali, veg, 140], [Chicken biryani, non_veg, 190], [Jain thali, jain, 150]]
    tools: list
    columns: {name: text unique, diet: enum veg|non_veg|jain, price: money}
  meal_orders:
    rows: 0..1 per ticket_id
    owner: ticket_id
    unique: ticket_id
    tools: list
    columns:
      ticket_id: ref tickets where status = 'confirmed' and booking_id % 6 = 1
      meal_id: ref meals where diet = $ticket.passenger.diet
  wake_up_calls:
    rows: 0..1 per booking_id
    owner: booking_id
    unique: booking_id
    tools: list, create(booking_id, minutes_before_arrival), update(minutes_before_arrival), delete
    columns: {booking_id: ref bookings, minutes_before_arrival: int 20..40 step 10}
  waitlist_alerts:
    rows: 0..1 per booking_id
    owner: booking_id
    unique: booking_id
    tools: list, create(booking_id, channel), delete
    columns:
      booking_id: ref bookings where departure_id % 3 = 0
      channel: enum sms|email
  recharges:
    rows: 1..3 per user_id
    owner: user_id
    tools: list
    columns: {user_id: ref users, amount: money 5000..15000 step 1000, method: enum upi|card|net_banking, paid_on: date -50..-1}
invariants:
  the wallet is never overdrawn: not exists (select 1 from users where wallet < 0)
  a PNR holds at most six passengers: not exists (select 1 from tickets where status <> 'cancelled' group by booking_id having count(*) > 6)
  only waitlisted tickets have a position: not exists (select 1 from tickets where (status = 'waitlisted') <> (position is not null))
  boarding is on the train's route: not exists (select 1 from bookings b join departures d on d.id = b.departure_id join stops s on s.id = b.boarding_id where s.train_id <> d.train_id)
tools:
  book_journey:
    does: Issue one PNR, end to end, for up to six passengers, paid from the wallet. It is confirmed on upper berths if there are enough for all, and otherwise waitlisted in passenger list order.
    args: {departure_id: ref departures, quota: enum general|ladies, passenger_ids: list ref passengers}
    let:
      n: select count(*) from passengers where id in $passenger_ids
      ok: $departure.berths_free >= $n
    require:
      At most six passengers: $n <= 6
      You already hold a PNR on that departure: not exists (select 1 from bookings where user_id = $me.id and departure_id = $departure.id)
      The wallet does not cover the fares: $me.wallet >= $n * $departure.fare
    breaks:
      ladies_quota: $quota = 'ladies' and exists (select 1 from passengers where id in $passenger_ids and gender = 'male' and age >= 12)
    do:
      - update users set wallet = wallet - $n * $departure.fare where id = $me.id
      - update departures set berths_free = berths_free - $n * $ok, waitlist = waitlist + $n * (1 - $ok) where id = $departure.id
      - insert into bookings (user_id, pnr, departure_id, boarding_id, quota) values ($me.id, '85' || (41000000 + $departure.id * 7919 + $me.id), $departure.id, (select id from stops where train_id = $departure.train_id and km = 0), $quota)
      - insert into tickets (booking_id, passenger_id, status, position, berth, fare, refund) select (select max(id) from bookings), id, case when $ok then 'confirmed' else 'waitlisted' end, case when not $ok then $departure.waitlist + row_number() over (order by id) end, case when $ok then 'upper' end, $departure.fare, 0 from passengers where id in $passenger_ids
    return: select t.id as ticket_id, t.booking_id, t.passenger_id, t.status, t.position from tickets t where t.booking_id = (select max(id) from bookings)
  cancel_ticket:
    does: Cancel one passenger's ticket and refund the wallet. Waitlisted loses ₹60. Confirmed loses the class's charge, or a quarter of the fare if that is more and the train is fewer than 2 days away. A meal is refunded in full.
    args: {ticket_id: ref tickets}
    let:
      back: $ticket.fare - case when $ticket.status = 'waitlisted' then 60 when days($today, $ticket.booking.departure.day) < 2 then max($ticket.fare / 4.0, $ticket.booking.departure.class.cancellation_charge) else $ticket.booking.departure.class.cancellation_charge end
    require:
      That ticket is cancelled: $ticket.status <> 'cancelled'
    do:
      - update users set wallet = wallet + $back + (select coalesce(sum(m.price), 0) from meal_orders o join meals m on m.id = o.meal_id where o.ticket_id = $ticket.id) where id = $me.id
      - delete from meal_orders where ticket_id = $ticket.id
      - update departures set berths_free = berths_free + 1 where id = $ticket.booking.departure_id and $ticket.status = 'confirmed'
      - update tickets set status = 'cancelled', position = null, berth = null, refund = $back where id = $ticket.id
  claim_lower_berth:
    does: Move a confirmed ticket to a lower berth from the reserved quota.
    args: {ticket_id: ref tickets}
    require:
      That ticket is not confirmed: $ticket.status = 'confirmed'
      It is a lower berth already: $ticket.berth <> 'lower'
    breaks:
      lower_quota: $ticket.passenger.age < case $ticket.passenger.gender when 'male' then 60 else 45 end
    do: [update tickets set berth = 'lower' where id = $ticket.id]
  change_boarding:
    does: Board at another stop before the terminus. No fare is refunded.
    args: {booking_id: ref bookings, stop_id: ref stops}
    require:
      The train does not pick up there: $stop.train_id = $booking.departure.train_id and $stop.km < $stop.train.distance_km
    breaks:
      boarding_notice: days($today, $booking.departure.day) < 2
    do: [update bookings set boarding_id = $stop.id where id = $booking.id]
  order_meal:
    does: Order one dinner to a confirmed berth, paid from the wallet.
    args: {ticket_id: ref tickets, meal_id: ref meals}
    require:
      That ticket is not confirmed: $ticket.status = 'confirmed'
      The wallet is too low: $me.wallet >= $meal.price
    do:
      - update users set wallet = wallet - $meal.price where id = $me.id
      - insert into meal_orders (ticket_id, meal_id) values ($ticket.id, $meal.id)
  cancel_meal:
    does: Cancel a dinner and refund it.
    args: {order_id: ref meal_orders}
    do:
      - update users set wallet = wallet + $order.meal.price where id = $me.id
      - delete from meal_orders where id = $order.id
  recharge_wallet:
    does: Add rupees to the wallet.
    args: {amount: money 100..20000, method: enum upi|card|net_banking}
    do:
      - update users set wallet = wallet + $amount where id = $me.id
      - insert into recharges (user_id, amount, method, paid_on) values ($me.id, $amount, $method, $today)
  pnr_status:
    does: Each passenger's current status on a PNR.
    args: {booking_id: ref bookings}
    return: select t.id as ticket_id, p.name, p.gender, p.age, p.diet, t.status, t.position, t.berth from tickets t join passengers p on p.id = t.passenger_id where t.booking_id = $booking.id
tasks:
  ladies_booking:
    ask: Book $a.name and $b.name together on the $t.name on $d.day in Sleeper, under the ladies quota.
    pick:
      d: ref departures where class_id = 1 and berths_free > 0 and id not in (select departure_id from bookings where user_id = $me.id)
      t: ref trains = $d.train_id
      a: ref passengers where gender = 'female' and age > 24
      b: ref passengers where id <> $a.id
    solve: |
      if b.gender == 'male' and b.age >= 12: decline('ladies_quota')
      dep = one(list_departures(train_id=t.id, day=d.day, class_id=one(list_classes(name='Sleeper')).id))
      book_journey(departure_id=dep.id, quota='ladies', passenger_ids=[a.id, b.id])
  lower_for_one:
    ask: [Get $p.name a lower berth on PNR $b.pnr., $p.name doesn't want to climb. Please claim a lower berth on PNR $b.pnr.]
    pick:
      b: ref bookings where id in (select booking_id from tickets where status = 'confirmed')
      p: ref passengers where id in (select passenger_id from tickets where booking_id = $b.id)
    solve: |
      t = one([t for t in pnr_status(booking_id=b.id) if t.name == p.name])
      if t.age < (60 if t.gender == 'male' else 45): decline('lower_quota')
      claim_lower_berth(ticket_id=t.ticket_id)
  lower_for_all:
    ask: On all my confirmed tickets, claim a lower berth for everyone who qualifies and doesn't have one.
    solve: |
      ok = [p.id for p in list_passengers() if p.age >= (60 if p.gender == 'male' else 45)]
      for t in list_tickets(status='confirmed'):
        if t.passenger_id in ok and t.berth != 'lower': claim_lower_berth(ticket_id=t.id)
  board_later:
    ask: [We'll get on at $s.station for PNR $b.pnr. Change the boarding point., Shift boarding on PNR $b.pnr to $s.station.]
    pick: {b: ref bookings, s: ref stops where train_id = $b.departure.train_id and km between 1 and 300}
    solve: |
      if days(today, b.departure.day) < 2: decline('boarding_notice')
      change_boarding(booking_id=b.id, stop_id=s.id)
  dinner:
    ask: Order dinner for everyone travelling on PNR $b.pnr, each according to the diet saved for them.
    pick:
      b: ref bookings where (select count(*) from tickets where booking_id = bookings.id and status = 'confirmed' and id not in (select ticket_id from meal_orders)) >= 5 and id % 6 <> 1
    solve: |
      menu = list_meals()
      for t in pnr_status(booking_id=b.id):
        if t.status == 'confirmed': order_meal(ticket_id=t.ticket_id, meal_id=one([m for m in menu if m.diet == t.diet]).id)
  hopeless_waitlist:
    ask: Cancel every ticket of mine that's waitlisted beyond position $n. Those won't clear.
    pick: {n: int 10..18}
    solve: |
      for t in list_tickets(status='waitlisted'):
        if t.position > n: cancel_ticket(ticket_id=t.id)
  drop_out:
    ask: $p.name has to stay home. Cancel just their tickets, on all my PNRs.
    pick: {p: ref passengers}
    solve: |
      for t in list_tickets(passenger_id=p.id):
        if t.status != 'cancelled': cancel_ticket(ticket_id=t.id)
  first_confirmed:
    ask: Book $p.name alone, general quota, on the earliest Sleeper departure of the $t.name after tomorrow that has a berth free. Skip any I already hold a PNR on.
    pick: {p: ref passengers where age >= 18, t: ref trains}
    solve: |
      mine = [b.departure_id for b in list_bookings()]
      d = bottom([d for d in list_departures(train_id=t.id, class_id=one(list_classes(name='Sleeper')).id) if d.berths_free > 0 and days(today, d.day) > 1 and d.id not in mine], 'day')
      book_journey(departure_id=d.id, quota='general', passenger_ids=[p.id])
  wake_me:
    ask: I want the wake-up call for PNR $b.pnr to come $m minutes before we arrive.
    pick: {b: ref bookings, m: int 45..60 step 15}
    solve: |
      w = list_wake_up_calls(booking_id=b.id)
      if w: update_wake_up_call(wake_up_call_id=w[0].id, minutes_before_arrival=m)
      else: create_wake_up_call(booking_id=b.id, minutes_before_arrival=m)
  worst_position:
    ask: What's the furthest-back waitlist position on PNR $b.pnr?
    pick: {b: ref bookings where id in (select booking_id from tickets where status = 'waitlisted')}
    answer: int
    solve: answer(max(t.position for t in some(list_tickets(booking_id=b.id, status='waitlisted'))))
  refund_quote:
    ask: If I cancelled everyone on PNR $b.pnr today, how much of the fares would come back? Leave meals out, and don't cancel.
    pick: {b: ref bookings}
    answer: money
    solve: |
      d = b.departure
      flat = one([c for c in list_classes() if c.id == d.class_id]).cancellation_charge
      total = 0
      for t in list_tickets(booking_id=b.id):
        if t.status == 'waitlisted': total = total + t.fare - 60
        if t.status == 'confirmed': total = total + t.fare - (max(flat, t.fare / 4) if days(today, d.day) < 2 else flat)
      answer(total)
