name: RepertoryCinemaMember
category: media
about: The members' app of the Lamplighter, an independent repertory cinema in Dublin, during its autumn festival season. Prices are in euro.
me: members
today: 10-01..11-10
policy:
  age_certs: Never book a companion into a film whose age certificate is above that companion's age.
  no_clashes: Never book a screening that overlaps one for which the member already holds a booking.
  recent_revivals: Never vote for a revival candidate that was last shown here fewer than 365 days ago.
tables:
  plans:
    rows: [[Friend, 6, 15], [Patron, 14, 25]]
    tools: list, get
    columns: {name: text unique, free_tickets_a_year: int, discount_percent: int, annual_fee: money = 30 + 8 * $free_tickets_a_year}
  members:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Aoife Brannigan|Cathal Devane|Niamh Okafor|Ronan Tighe unique
      mobile: "text 087 555 ####"
      plan_id: ref plans = case $n when 2 then 2 else 1 end
      free_tickets_left: int 0..2
      ballot_points_left: int = 10
  companions:
    rows: 3 per member_id
    owner: member_id
    unique: member_id, name
    tools: list, create(name, age), update(age), delete
    columns:
      member_id: ref members
      name: text Saoirse|Donal|Méabh|Oisín|Clodagh|Tadhg
      age: int = case $n when 1 then rand(30, 60) when 2 then rand(12, 14) else rand(15, 17) end
  screens:
    rows: [[The Big House, 180], [The Attic, 58]]
    tools: list
    columns: {name: text unique, seats: int}
  strands:
    rows: [[Baltic Noir], [Silent Cities]]
    tools: list
    columns: {name: text unique, pass_price: money 42..54 step 2}
  films:
    rows: [[The Amber Informer, 1, 16], [Fog over Liepaja, 1, 15], [A Ferry at Midnight, 1, 18], [The Ice Clerk, 1, 16], [Harbour Debts, 1, 15], [Nine Grey Coats, 1, 18], [Tramlines, 2, 0], [Symphony of Chimneys, 2, 0], [The Lamplit Quay, 2, 0], [Rooftop Sunday, 2, 0], [Iron Morning, 2, 12], [The Last Omnibus, 2, 0], [A Summer in Kilrush, null, 12], [The Beekeeper's Waltz, null, 15], [Red Meridian, null, 18], [Paper Foxes, null, 0], [Motel Cassiopeia, null, 16], [The Understudy's Hat, null, 12], [Salt for the Widow, null, 15], [Ghost Frequencies, null, 16]]
    tools: list, get
    columns: {title: text unique, strand_id: ref strands optional, age_cert: int -- 0 is general, minutes: int 78..128, format: enum 35mm|digital}
  screenings:
    rows: 1 per film_id
    tools: list, get
    columns:
      film_id: ref films
      screen_id: ref screens = case when $film_id <= 12 then 2 else 1 end
      starts_at: datetime = datetime($today, '+' || case when $film_id <= 12 then $film_id + 2 else $film_id - 12 end || ' days', case when $film_id in (15, 16) then '+20 hours' when $film_id <= 12 then '+20 hours' else '+16 hours' end, '+' || (15 * rand(0, 2)) || ' minutes')
      ends_at: datetime = datetime($starts_at, '+' || $film.minutes || ' minutes')
      price: money = case $film.format when '35mm' then 14 else 12 end
      seats_left: int 3..40
  passes:
    rows: 0
    singular: pass
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      strand_id: ref strands
      paid: money
  bookings:
    rows: 1 per screening_id
    owner: member_id
    unique: member_id, screening_id where status = 'booked'
    tools: list, get
    columns:
      screening_id: ref screenings where id in (13, 15, 16, 18)
      member_id: ref members = 1
      paid_with: enum allowance|card|pass = case when $screening_id % 2 = 0 then 'allowance' else 'card' end
      charged: money = case $paid_with when 'card' then $screening.price * 0.85 else 0 end
      status: enum booked|refunded = 'booked'
  guest_tickets:
    rows: 0
    owner: booking_id
    tools: list
    columns:
      booking_id: ref bookings
      companion_id: ref companions
      charged: money
  bar_items:
    rows: [[pot of tea, 3.2], [glass of red, 7.5], [pint of stout, 6.4], [toasted special, 6.9]]
    tools: list
    columns: {name: text unique, price: money}
  bar_orders:
    rows: 0..1 per booking_id
    owner: booking_id
    unique: booking_id, bar_item_id
    tools: list, create(booking_id, bar_item_id, quantity), update(quantity), delete
    create:
      require:
        The booking was refunded: $booking.status = 'booked'
    columns:
      booking_id: ref bookings
      bar_item_id: ref bar_items
      quantity: int 1..2
  revival_candidates:
    rows: [[The Glass Orchard], [Two Tickets to Tangier], [Winter of the Hare], [Madame Semaphore], [The Drowned Bell], [Cinder Street]]
    tools: list
    columns: {title: text unique, year: int 1948..1989, last_shown: "date = add_days($today, -case when $n % 3 = 0 then rand(90, 350) else rand(380, 3000) end)", points: int 20..190}
  votes:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, candidate_id
    tools: list
    columns:
      member_id: ref members
      candidate_id: ref revival_candidates where id % 3 != 0
      points: int 2..4
  watchlist_entries:
    rows: 4 per member_id
    singular: watchlist_entry
    owner: member_id
    unique: member_id, film_id
    tools: list, create(film_id), delete
    columns:
      member_id: ref members
      film_id: ref films
setup:
  - update members set ballot_points_left = 10 - (select sum(points) from votes where member_id = members.id)
invariants:
  no screening is oversold: not exists (select 1 from screenings where seats_left < 0)
  allowances are never negative: not exists (select 1 from members where free_tickets_left < 0)
  each member has ten ballot points: not exists (select 1 from members m where ballot_points_left < 0 or ballot_points_left + (select coalesce(sum(points), 0) from votes where member_id = m.id) != 10)
tools:
  book_seat:
    does: Book the member's own seat with a free ticket from the allowance, a strand pass, or the card at the plan's discount.
    args: {screening_id: ref screenings, paid_with: enum allowance|card|pass}
    require:
      It is sold out: $screening.seats_left > 0
      You have a seat already: not exists (select 1 from bookings where member_id = $me.id and screening_id = $screening.id and status = 'booked')
      No free tickets are left: $paid_with != 'allowance' or $me.free_tickets_left > 0
      You hold no pass for that film's strand: $paid_with != 'pass' or exists (select 1 from passes where member_id = $me.id and strand_id = $screening.film.strand_id)
    breaks:
      no_clashes: exists (select 1 from bookings b join screenings s on s.id = b.screening_id where b.member_id = $me.id and b.status = 'booked' and s.starts_at < $screening.ends_at and s.ends_at > $screening.starts_at)
    do:
      - update members set free_tickets_left = free_tickets_left - 1 where id = $me.id and $paid_with = 'allowance'
      - update screenings set seats_left = seats_left - 1 where id = $screening.id
      - insert into bookings (screening_id, member_id, paid_with, charged, status) values ($screening.id, $me.id, $paid_with, case $paid_with when 'card' then $screening.price * (100 - $me.plan.discount_percent) / 100.0 else 0 end, 'booked')
  bring_companion:
    does: Add a companion's seat to a booking, at full price, or half for under-18s.
    args: {booking_id: ref bookings, companion_id: ref companions}
    require:
      The booking was refunded: $booking.status = 'booked'
      It is sold out: $booking.screening.seats_left > 0
      They have a seat already: not exists (select 1 from guest_tickets where booking_id = $booking.id and companion_id = $companion.id)
    breaks:
      age_certs: $companion.age < $booking.screening.film.age_cert
    do:
      - update screenings set seats_left = seats_left - 1 where id = $booking.screening_id
      - insert into guest_tickets (booking_id, companion_id, charged) values ($booking.id, $companion.id, $booking.screening.price * case when $companion.age < 18 then 0.5 else 1 end)
  refund_booking:
    does: Give up a booking with its companions' seats and bar orders. A free ticket returns to the allowance.
    args: {booking_id: ref bookings}
    require:
      It was refunded already: $booking.status = 'booked'
    do:
      - update screenings set seats_left = seats_left + 1 + (select count(*) from guest_tickets where booking_id = $booking.id) where id = $booking.screening_id
      - delete from guest_tickets where booking_id = $booking.id
      - delete from bar_orders where booking_id = $booking.id
      - update members set free_tickets_left = free_tickets_left + 1 where id = $me.id and $booking.paid_with = 'allowance'
      - update bookings set status = 'refunded' where id = $booking.id
  buy_strand_pass:
    does: Buy a pass for a festival strand. Seats must still be booked one by one.
    args: {strand_id: ref strands}
    require:
      You hold that pass: not exists (select 1 from passes where member_id = $me.id and strand_id = $strand.id)
    do:
      - insert into passes (member_id, strand_id, paid) values ($me.id, $strand.id, $strand.pass_price)
  vote_for_revival:
    does: Put ballot points on a candidate that the member has not yet backed.
    args: {candidate_id: ref revival_candidates, points: int 1..10}
    require:
      Only $me.ballot_points_left points are left: $points <= $me.ballot_points_left
      You have backed it already: not exists (select 1 from votes where member_id = $me.id and candidate_id = $candidate.id)
    breaks:
      recent_revivals: days($candidate.last_shown, $today) < 365
    do:
      - update members set ballot_points_left = ballot_points_left - $points where id = $me.id
      - update revival_candidates set points = points + $points where id = $candidate.id
      - insert into votes (member_id, candidate_id, points) values ($me.id, $candidate.id, $points)
  withdraw_vote:
    does: Take a vote back and regain its points.
    args: {vote_id: ref votes}
    do:
      - update members set ballot_points_left = ballot_points_left + $vote.points where id = $me.id
      - update revival_candidates set points = points - $vote.points where id = $vote.candidate_id
      - delete from votes where id = $vote.id
  upgrade_plan:
    does: Move to a bigger plan for the difference in fee, gaining the difference in free tickets.
    args: {plan_id: ref plans}
    require:
      That is not an upgrade: $plan.annual_fee > $me.plan.annual_fee
    do:
      - update members set plan_id = $plan.id, free_tickets_left = free_tickets_left + $plan.free_tickets_a_year - $me.plan.free_tickets_a_year where id = $me.id
  my_diary:
    does: The member's live bookings with their films and times.
    return: select b.id as booking_id, f.title, s.starts_at, s.ends_at, b.paid_with, b.charged from bookings b join screenings s on s.id = b.screening_id join films f on f.id = s.film_id where b.member_id = $me.id and b.status = 'booked' order by s.starts_at
tasks:
  one_ticket:
    ask: ['Book me into "$f.title", on a free ticket if I have one left and on the card if not.', 'One for "$f.title", please. Use my allowance if there is any, otherwise my card.']
    pick: {f: "ref films where id in (1, 2, 3, 7, 14, 17, 19)"}
    solve: |
      s = one(list_screenings(film_id=f.id))
      mine = my_diary()
      assume(f.title not in [b.title for b in mine])
      if any([b.starts_at < s.ends_at and b.ends_at > s.starts_at for b in mine]): decline('no_clashes')
      book_seat(screening_id=s.id, paid_with='allowance' if me.free_tickets_left > 0 else 'card')
  whole_strand:
    ask:
      - Get me the $st.name pass and use it to book every film in the strand that doesn't clash with what I've booked.
      - I'm doing all of $st.name. Buy the pass and reserve each screening on it, skipping any that overlap my existing bookings.
    pick: {st: ref strands}
    solve: |
      ids = [f.id for f in list_films(strand_id=st.id)]
      mine = my_diary()
      rows = [s for s in list_screenings() if s.film_id in ids and not any([b.starts_at < s.ends_at and b.ends_at > s.starts_at for b in mine])]
      buy_strand_pass(strand_id=st.id)
      for s in rows:
        book_seat(screening_id=s.id, paid_with='pass')
  plus_one:
    ask: ['$c.name wants to come to "$b.screening.film.title" with me. Add a seat.', 'Add $c.name to my booking for "$b.screening.film.title".']
    pick: {c: ref companions, b: ref bookings where status = 'booked'}
    solve: |
      if c.age < b.screening.film.age_cert: decline('age_certs')
      bring_companion(booking_id=b.id, companion_id=c.id)
  family_outing:
    ask: Book "$f.title" on my card, bring each of my saved companions who's old enough for it, and order one $i.name per head, me included.
    pick: {f: "ref films where id in (8, 9, 11, 12, 14, 19)", i: "ref bar_items where id in (1, 4)"}
    solve: |
      cs = [c for c in list_companions() if c.age >= f.age_cert]
      item = i.id
      b = book_seat(screening_id=one(list_screenings(film_id=f.id)).id, paid_with='card')
      for c in cs:
        bring_companion(booking_id=b.id, companion_id=c.id)
      create_bar_order(booking_id=b.id, bar_item_id=item, quantity=len(cs) + 1)
  back_revival:
    ask: ['Put all my remaining ballot points on "$c.title".', 'I would love to see "$c.title" revived. Give it every point I have left.']
    pick: {c: ref revival_candidates where id not in (select candidate_id from votes where member_id = $me.id)}
    solve: |
      if days(c.last_shown, today) < 365: decline('recent_revivals')
      vote_for_revival(candidate_id=c.id, points=me.ballot_points_left)
  switch_vote:
    ask: Take back my vote for "$v.candidate.title" and put the same points on "$c.title".
    pick: {v: ref votes, c: ref revival_candidates where id != $v.candidate_id}
    solve: |
      if days(c.last_shown, today) < 365: decline('recent_revivals')
      pts = v.points
      withdraw_vote(vote_id=v.id)
      vote_for_revival(candidate_id=c.id, points=pts)
  out_of_town:
    ask: [I'm away until $d. Refund all my bookings before that day., Give back every ticket I hold for a date earlier than $d.]
    pick: {d: date 2..7}
    solve: |
      for b in some([b for b in my_diary() if b.starts_at[:10] < d]):
        refund_booking(booking_id=b.booking_id)
  go_patron:
    ask: Upgrade me to Patron first, then book "$f.title" on the card at the better discount.
    pick: {f: ref films where id between 4 and 12}
    ordered: true
    solve: |
      s = one(list_screenings(film_id=f.id))
      upgrade_plan(plan_id=one(list_plans(name='Patron')).id)
      book_seat(screening_id=s.id, paid_with='card')
  prints_to_watch:
    ask: Add every 35mm film in $st.name to my watchlist, unless it's on it already.
    pick: {st: ref strands}
    solve: |
      have = [w.film_id for w in list_watchlist_entries()]
      for f in some([f for f in list_films(strand_id=st.id, format='35mm') if f.id not in have]):
        create_watchlist_entry(film_id=f.id)
  pass_saving:
    ask: How much would the $st.name pass save me over paying by card, at my discount, for each film in the strand?
    pick: {st: ref strands}
    answer: money
    solve: |
      ids = [f.id for f in list_films(strand_id=st.id)]
      answer(sum([s.price for s in list_screenings() if s.film_id in ids]) * (100 - me.plan.discount_percent) / 100 - st.pass_price)
  ballot_gap:
    ask: How many points behind the ballot's leader is "$c.title"?
    pick: {c: ref revival_candidates where points < (select max(points) from revival_candidates)}
    answer: int
    solve: answer(max([x.points for x in list_revival_candidates()]) - c.points)
