name: HomeSupperClub
category: dining
about: A London supper club platform, used by a guest who asks for seats at hosts' home tables, joins waitlists and brings wine.
me: guests
today: 01-20..11-20
policy:
  allergens: Never request seats or join a waitlist for a supper with a dish containing an allergen of the guest or of a companion who is coming.
  bottle_a_head: Never bring more bottles to a supper than the booking has seats.
  one_table: Don't request seats on an evening for which the guest already has a requested or confirmed booking.
tables:
  guests:
    rows: 3
    owner: id
    tools: get, update(bio, mobile)
    columns:
      name: text {name} unique
      mobile: text 07700 900###
      bio: text Keen baker, poor singer.|New to London.|Will travel for dumplings.
      allergen: enum nuts|shellfish|sesame = null
  hosts:
    rows: [[Yetunde Afolabi, Peckham, Nigerian], [Nino Beridze, Hackney, Georgian], [Mei Lin Tan, Walthamstow, Peranakan], [Rafa Quispe, Brixton, Peruvian], [Shirin Daryaei, Finchley, Persian]]
    tools: list, get
    columns: {name: text unique, area: text, cuisine: text, corkage: money 3..8 step 1 -- a bottle}
  suppers:
    rows: 25
    fixed: true
    tools: list, get
    columns:
      host_id: ref hosts = 1 + $n % 5
      held_on: date = date($today, '+1 day', 'weekday 5', (case when $n <= 5 then -7 * ($n + 1) else 7 * (($n - 6) / 4) + (($n - 6) / 2) % 2 end) || ' days')
      seat_price: money 35..60 step 5
      seats_left: int = case when $n <= 5 or $n % 4 = 3 then 0 else rand(2, 7) end
  dishes:
    rows: 2 per supper_id
    singular: dish
    tools: list
    columns:
      supper_id: ref suppers
      course: enum starter|main = case $n when 1 then 'starter' else 'main' end
      name: text = case $supper.host_id * 10 + $n when 11 then 'Suya skewers' when 12 then 'Jollof with chicken' when 21 then 'Walnut pkhali' when 22 then 'Khinkali' when 31 then 'Sesame yu sheng' when 32 then 'Prawn laksa' when 41 then 'Scallop ceviche' when 42 then 'Lomo saltado' when 51 then 'Kuku sabzi' else 'Saffron tahchin' end
      allergen: enum nuts|shellfish|sesame = case $supper.host_id * 10 + $n when 11 then 'nuts' when 21 then 'nuts' when 31 then 'sesame' when 32 then 'shellfish' when 41 then 'shellfish' end
  companions:
    rows: 3 per guest_id
    owner: guest_id
    unique: guest_id, name
    tools: list, get, create(name, allergen), update(allergen), delete
    columns:
      guest_id: ref guests
      name: text Tom|Asha|Freya|Marcus|Jo|Dev|Carla
      allergen: enum nuts|shellfish|sesame if $n > 1
  bookings:
    rows: 8 per guest_id
    owner: guest_id
    unique: guest_id, supper_id where status in ('requested', 'confirmed')
    tools: list, get
    columns:
      guest_id: ref guests
      supper_id: ref suppers = case when $n <= 4 then $n else 6 + 4 * ($n - 5) + 2 * rand(0, 1) end
      companion_id: ref companions where guest_id = $guest_id and allergen is null if rand(0, 2) > 0
      seats: int = 1 + ($companion_id is not null)
      price: money = $seats * $supper.seat_price
      status: enum requested|confirmed|attended|cancelled = case when $n <= 4 then 'attended' when $n = 8 then 'requested' else 'confirmed' end
      paid: bool = $n <= 5
      refund: money
  waitlist_places:
    rows: 2 per guest_id
    owner: guest_id
    unique: guest_id, supper_id
    tools: list, delete
    columns:
      guest_id: ref guests
      supper_id: ref suppers where seats_left = 0 and held_on > $today
      companion_id: ref companions = null
  corkage_payments:
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id
    tools: list
    columns:
      booking_id: ref bookings where status = 'attended'
      bottles: int = rand(1, $booking.seats)
      amount: money = $bottles * $booking.supper.host.corkage
  reviews:
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id
    tools: list, update(comment), delete
    columns:
      booking_id: ref bookings where status = 'attended' and supper_id = 4
      stars: int 3..5
      comment: note Lovely evening.|Generous portions. optional
  tips:
    rows: 0
    owner: booking_id
    unique: booking_id
    tools: list
    columns: {booking_id: ref bookings, amount: money}
  follows:
    rows: 2 per guest_id
    owner: guest_id
    unique: guest_id, host_id
    tools: list, create(host_id), delete
    columns: {guest_id: ref guests, host_id: ref hosts}
  messages:
    rows: 2 per guest_id
    owner: guest_id
    tools: list, create(host_id, body, sent_on=today)
    columns:
      guest_id: ref guests
      host_id: ref hosts
      body: text Is there somewhere to leave a bike?|Which bell should I ring?
      sent_on: date -40..-2
invariants:
  tables are not overbooked: not exists (select 1 from suppers where seats_left < 0)
  refunds never exceed the price: not exists (select 1 from bookings where refund > price)
  only attended suppers are reviewed: not exists (select 1 from reviews r join bookings b on b.id = r.booking_id where b.status != 'attended')
tools:
  request_seats:
    does: Ask a host for a seat, and one more for a companion if given. The seats are held until the host confirms.
    args: {supper_id: ref suppers, companion_id: ref companions optional}
    let: {k: 1 + ($companion_id is not null)}
    require:
      That supper is over: $supper.held_on >= $today
      Only $supper.seats_left seats are left: $supper.seats_left >= $k
    breaks:
      allergens: exists (select 1 from dishes where supper_id = $supper.id and allergen in ($me.allergen, $companion.allergen))
      one_table: exists (select 1 from bookings b join suppers s on s.id = b.supper_id where b.guest_id = $me.id and b.status in ('requested', 'confirmed') and s.held_on = $supper.held_on)
    do:
      - update suppers set seats_left = seats_left - $k where id = $supper.id
      - insert into bookings (guest_id, supper_id, companion_id, seats, price, status, paid) values ($me.id, $supper.id, $companion_id, $k, $k * $supper.seat_price, 'requested', 0)
  join_waitlist:
    does: Wait for seats, alone or with a companion, at a supper that has too few left.
    args: {supper_id: ref suppers, companion_id: ref companions optional}
    require:
      That supper is over: $supper.held_on >= $today
      There are seats, so request them: $supper.seats_left < 1 + ($companion_id is not null)
    breaks:
      allergens: exists (select 1 from dishes where supper_id = $supper.id and allergen in ($me.allergen, $companion.allergen))
    do:
      - insert into waitlist_places (guest_id, supper_id, companion_id) values ($me.id, $supper.id, $companion_id)
  pay_booking:
    does: Pay for a confirmed booking's seats.
    args: {booking_id: ref bookings}
    require:
      It is not confirmed and unpaid: $booking.status = 'confirmed' and not $booking.paid
    do:
      - update bookings set paid = 1 where id = $booking.id
  cancel_booking:
    does: Give up a booking. Paid seats are refunded in full 3 or more days ahead, otherwise by half. Corkage is not refunded.
    args: {booking_id: ref bookings}
    require:
      The booking is $booking.status: $booking.status in ('requested', 'confirmed')
    do:
      - update suppers set seats_left = seats_left + $booking.seats where id = $booking.supper_id
      - update bookings set status = 'cancelled', refund = paid * price * case when days($today, $booking.supper.held_on) >= 3 then 1 else 0.5 end where id = $booking.id
  pay_corkage:
    does: Declare the bottles for a confirmed booking, once, and pay the host's corkage on each.
    args: {booking_id: ref bookings, bottles: int 1..6}
    require:
      The booking is not confirmed: $booking.status = 'confirmed'
    breaks:
      bottle_a_head: $bottles > $booking.seats
    do:
      - insert into corkage_payments (booking_id, bottles, amount) values ($booking.id, $bottles, $bottles * $booking.supper.host.corkage)
  review_supper:
    does: Rate an attended supper, once.
    args: {booking_id: ref bookings, stars: int 1..5, comment: note optional}
    require:
      You have not attended it: $booking.status = 'attended'
    do:
      - insert into reviews (booking_id, stars, comment) values ($booking.id, $stars, $comment)
  tip_host:
    does: Leave one tip for an attended supper.
    args: {booking_id: ref bookings, amount: money 1..100}
    require:
      You have not attended it: $booking.status = 'attended'
    do:
      - insert into tips (booking_id, amount) values ($booking.id, $amount)
  my_diary:
    does: The guest's bookings with their dates and hosts.
    return: select b.id as booking_id, s.held_on, h.name as host, b.seats, b.price, b.status, b.paid from bookings b join suppers s on s.id = b.supper_id join hosts h on h.id = s.host_id where b.guest_id = $me.id order by s.held_on
tasks:
  table_for_two:
    ask: [Ask $s.host.name for seats for me and $c.name on $s.held_on., $c.name and I fancy $s.host.name's supper on $s.held_on. Request two places.]
    pick: {s: ref suppers where seats_left > 1 and id not in (select supper_id from bookings where guest_id = 1), c: ref companions}
    solve: |
      if any(d.allergen and d.allergen in [c.allergen, me.allergen] for d in list_dishes(supper_id=s.id)): decline('allergens')
      if any(b.held_on == s.held_on and b.status in ['requested', 'confirmed'] for b in my_diary()): decline('one_table')
      request_seats(supper_id=s.id, companion_id=c.id)
  seat_or_wait:
    ask: Get me one seat at the last $h.cuisine supper on the calendar, or a waitlist place if it's full.
    pick: {h: ref hosts}
    solve: |
      s = top(list_suppers(host_id=h.id), 'held_on')
      if s.seats_left > 0: request_seats(supper_id=s.id)
      else: join_waitlist(supper_id=s.id)
  wine:
    ask: ["I'm bringing $n bottles to the supper on $b.supper.held_on. Pay the corkage.", Pay corkage on $n of my own bottles for the supper I'm going to on $b.supper.held_on.]
    pick: {b: ref bookings where status = 'confirmed', n: "int = max(2, rand(0, 3))"}
    solve: |
      x = one([x for x in my_diary() if x.held_on == b.supper.held_on])
      if n > x.seats: decline('bottle_a_head')
      pay_corkage(booking_id=x.booking_id, bottles=n)
  square_everything:
    ask: For each of my confirmed suppers, pay for the seats if I haven't, and pay corkage for one bottle a seat.
    solve: |
      for b in some(list_bookings(status='confirmed')):
        if not b.paid: pay_booking(booking_id=b.id)
        pay_corkage(booking_id=b.id, bottles=b.seats)
  overdue_thanks:
    ask: ["I owe some thank-yous. Tip $p% of the booking price for every supper I've attended, and give $k stars to those I haven't reviewed.", "Rate each attended supper that has no review from me $k stars, and leave a $p% tip on the booking price for all my attended suppers."]
    pick: {p: int 10..20 step 5, k: int 4..5}
    solve: |
      done = [r.booking_id for r in list_reviews()]
      for b in list_bookings(status='attended'):
        tip_host(booking_id=b.id, amount=b.price * p / 100)
        if b.id not in done: review_supper(booking_id=b.id, stars=k)
  posted_away:
    ask: Work is sending me to Leeds for two months. Cancel all my upcoming bookings, requests included, and take me off every waitlist.
    solve: |
      for b in list_bookings():
        if b.status in ['requested', 'confirmed']: cancel_booking(booking_id=b.id)
      for w in list_waitlist_places(): delete_waitlist_place(waitlist_place_id=w.id)
  running_late:
    ask: Tell the host of my next confirmed supper "$t"
    pick: {t: text I may be fifteen minutes late.|Can I bring anything for pudding?}
    solve: |
      b = bottom([b for b in my_diary() if b.status == 'confirmed'], 'held_on')
      create_message(host_id=one(list_hosts(name=b.host)).id, body=t)
  new_allergy:
    ask: Turns out $c.name is allergic to $a. Put that on their profile.
    pick: {c: ref companions where allergen is null, a: enum nuts|shellfish|sesame}
    solve: update_companion(companion_id=c.id, allergen=a)
  night_out:
    ask: What would two seats and two bottles' corkage come to at $s.host.name's on $s.held_on?
    pick: {s: ref suppers where seats_left > 1}
    answer: money
    solve: answer(2 * s.seat_price + 2 * s.host.corkage)
  spent:
    ask: How much have the suppers I've attended cost me in seats and corkage?
    answer: money
    solve: |
      bs = list_bookings(status='attended')
      answer(sum(b.price for b in bs) + sum(c.amount for c in list_corkage_payments() if c.booking_id in [b.id for b in bs]))
