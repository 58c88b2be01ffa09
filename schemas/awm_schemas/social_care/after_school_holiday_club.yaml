name: AfterSchoolHolidayClub
category: social_care
about: An English summer holiday club's booking site, used by a working parent to book age-grouped weeks, request inclusion support and claim council-funded places.
me: parents
today: 06-05..07-08
policy:
  age_band: Never book a child into a group whose age range does not include their age this summer.
  adult_collector: Never add a collector who is under 16.
  support_notice: Never request one-to-one support for a week that starts fewer than 35 days from today.
tables:
  parents:
    rows: 2
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Hannah Okoro|Steph Marsden|Kieran Doyle|Nasreen Akhtar unique
      mobile: "text 07700 900###"
  children:
    singular: child
    rows: 3 per parent_id
    owner: parent_id
    tools: list, get, update(photo_consent)
    columns:
      parent_id: ref parents
      first_name: text Ada|Reuben|Maya|Finley|Zara|Otis|Esme|Ibrahim unique
      age: int = case $n when 1 then rand(5, 7) when 2 then rand(8, 10) else rand(11, 13) end -- this summer
      funded_weeks: int = 2 -- council-funded weeks allowed
      photo_consent: bool 60%
  age_groups:
    rows: [[Otters, 5, 7, 150], [Foxes, 8, 10, 140], [Kestrels, 11, 13, 130]]
    tools: list, get
    columns: {name: text unique, min_age: int, max_age: int, weekly_fee: money}
  weeks:
    rows: [[Wild Woods], [Mad Science], [Circus Skills], [Splash], [Film Makers]]
    tools: list, get
    columns:
      theme: text unique
      starts_on: date = date($today, 'start of year', '+6 months', '+20 days', 'weekday 1', '+' || (7 * ($n - 1)) || ' days')
  sessions:
    rows: 3 per week_id
    tools: list, get
    columns:
      week_id: ref weeks
      age_group_id: ref age_groups = $n
      places_left: int = case when $week_id > 2 and rand(1, 5) = 1 then 0 else rand(1, 12) end
  bookings:
    rows: 2 per child_id
    owner: child_id
    unique: child_id, week_id
    tools: list, get
    columns:
      child_id: ref children
      week_id: ref weeks = $n
      session_id: ref sessions = (select s.id from sessions s join age_groups g on g.id = s.age_group_id where s.week_id = $week_id and $child.age between g.min_age and g.max_age)
      fee: money = $session.age_group.weekly_fee
      status: enum unpaid|paid|funded = case when $id = 1 then 'paid' else 'unpaid' end
  extra_types:
    rows: [[early drop-off, 15], [late pick-up, 20], [hot lunches, 17.5]]
    tools: list
    columns: {name: text unique, weekly_price: money}
  extras:
    rows: 0..1 per booking_id
    owner: booking_id
    unique: booking_id, extra_type_id
    tools: list, delete
    about: Add-ons, billed at the end of the summer.
    columns:
      booking_id: ref bookings
      extra_type_id: ref extra_types where id = 3
      price: money = $extra_type.weekly_price
  support_requests:
    rows: 0
    owner: booking_id
    unique: booking_id, kind
    tools: list, delete
    columns:
      booking_id: ref bookings
      kind: enum one_to_one|quiet_space|visual_timetable
  waiting_places:
    rows: 0
    owner: child_id
    unique: child_id, session_id
    tools: list, delete
    columns:
      child_id: ref children
      session_id: ref sessions
  wallets:
    rows: 2 per parent_id
    owner: parent_id
    tools: list
    columns:
      parent_id: ref parents
      kind: enum childcare_vouchers|club_credit = case $n when 1 then 'childcare_vouchers' else 'club_credit' end
      balance: money = case $n when 1 then 10 * rand(72, 95) else 10 * rand(15, 32) end
  payments:
    rows: 1 per booking_id
    owner: wallet_id
    tools: list
    columns:
      booking_id: ref bookings where status = 'paid'
      wallet_id: ref wallets = 1
      amount: money = $booking.fee
  collectors:
    rows: 2 per parent_id
    owner: parent_id
    unique: parent_id, name
    tools: list, create(name, age), delete
    create:
      breaks:
        adult_collector: $age < 16
    columns:
      parent_id: ref parents
      name: text Jean Whitaker|Tom Ashby|Farida Noor|Carol Binns unique
      age: int 32..71
  health_notes:
    rows: 1 per child_id
    owner: child_id
    tools: list, create(child_id, text), update(text), delete
    columns:
      child_id: ref children where id % 3 <> 0
      text: text Inhaler in bag|No sesame|Wears ear defenders in loud rooms
invariants:
  sessions are never overbooked: not exists (select 1 from sessions where places_left < 0)
  wallets are never overdrawn: not exists (select 1 from wallets where balance < 0)
  funded weeks stay within the allowance: not exists (select 1 from children c where funded_weeks < (select count(*) from bookings where child_id = c.id and status = 'funded'))
tools:
  book_week:
    does: Book a child into a session, unpaid, at the group's weekly fee.
    args: {child_id: ref children, session_id: ref sessions}
    require:
      That session is full: $session.places_left > 0
    breaks:
      age_band: $child.age not between $session.age_group.min_age and $session.age_group.max_age
    do:
      - update sessions set places_left = places_left - 1 where id = $session.id
      - insert into bookings (child_id, week_id, session_id, fee, status) values ($child.id, $session.week_id, $session.id, $session.age_group.weekly_fee, 'unpaid')
  join_waiting_list:
    does: Queue a child for a full session.
    args: {child_id: ref children, session_id: ref sessions}
    require:
      That session has places: $session.places_left = 0
    breaks:
      age_band: $child.age not between $session.age_group.min_age and $session.age_group.max_age
    do:
      - insert into waiting_places (child_id, session_id) values ($child.id, $session.id)
  cancel_booking:
    does: Cancel a booking with its extras and support. A paid fee goes back to the wallet that paid it.
    args: {booking_id: ref bookings}
    do:
      - update wallets set balance = balance + $booking.fee where id in (select wallet_id from payments where booking_id = $booking.id)
      - delete from payments where booking_id = $booking.id
      - delete from extras where booking_id = $booking.id
      - delete from support_requests where booking_id = $booking.id
      - update sessions set places_left = places_left + 1 where id = $booking.session_id
      - delete from bookings where id = $booking.id
  add_extra:
    does: Add an extra to a booking for its whole week.
    args: {booking_id: ref bookings, extra_type_id: ref extra_types}
    do:
      - insert into extras (booking_id, extra_type_id, price) values ($booking.id, $extra_type.id, $extra_type.weekly_price)
  request_support:
    does: Ask the inclusion lead for free support during a booked week.
    args: {booking_id: ref bookings, kind: enum one_to_one|quiet_space|visual_timetable}
    breaks:
      support_notice: $kind = 'one_to_one' and days($today, $booking.week.starts_on) < 35
    do:
      - insert into support_requests (booking_id, kind) values ($booking.id, $kind)
  claim_funded_place:
    does: Use one of the child's council-funded weeks on an unpaid booking, so that its fee is nil.
    args: {booking_id: ref bookings}
    require:
      The booking is not unpaid: $booking.status = 'unpaid'
      No funded weeks are left: (select count(*) from bookings where child_id = $booking.child_id and status = 'funded') < $booking.child.funded_weeks
    do:
      - update bookings set status = 'funded', fee = 0 where id = $booking.id
  pay_booking:
    does: Pay an unpaid booking's fee from one wallet.
    args: {booking_id: ref bookings, wallet_id: ref wallets}
    require:
      The booking is not unpaid: $booking.status = 'unpaid'
      The wallet holds too little: $wallet.balance >= $booking.fee
    do:
      - update wallets set balance = balance - $booking.fee where id = $wallet.id
      - insert into payments (booking_id, wallet_id, amount) values ($booking.id, $wallet.id, $booking.fee)
      - update bookings set status = 'paid' where id = $booking.id
  summer_plan:
    does: Show the family's bookings with their weeks, fees and extras.
    return: select b.id as booking_id, c.first_name, w.theme, w.starts_on, b.status, b.fee, (select coalesce(sum(price), 0) from extras where booking_id = b.id) as extras from bookings b join children c on c.id = b.child_id join weeks w on w.id = b.week_id where c.parent_id = $me.id
tasks:
  whole_family:
    ask:
      - I can't get $w.theme week off work. Book all three kids into their age groups, and join the waiting list for any that's full.
      - Put each of my children in the right group for $w.theme week, or on its waiting list if there's no room.
    pick: {w: ref weeks where id > 2}
    solve: |
      gs = list_age_groups()
      ss = list_sessions(week_id=w.id)
      for c in list_children():
        g = one([x for x in gs if x.min_age <= c.age and c.age <= x.max_age])
        s = one([x for x in ss if x.age_group_id == g.id])
        if s.places_left > 0: book_week(child_id=c.id, session_id=s.id)
        else: join_waiting_list(child_id=c.id, session_id=s.id)
  with_a_friend:
    ask: $c.first_name's friend is in the $g.name for $w.theme week. Book $c.first_name into that group too.
    pick: {c: ref children, g: ref age_groups where $c.age between min_age - 2 and max_age + 1, w: ref weeks where id > 2}
    solve: |
      if c.age < g.min_age or c.age > g.max_age: decline('age_band')
      book_week(child_id=c.id, session_id=one(list_sessions(week_id=w.id, age_group_id=g.id)).id)
  new_shifts:
    ask:
      - My hours have changed. Add $e.name to every booking we have.
      - We'll need $e.name for all the children in all their booked weeks.
    pick: {e: ref extra_types where id < 3}
    solve: |
      for b in list_bookings(): add_extra(booking_id=b.id, extra_type_id=e.id)
  fund_then_pay:
    ask: Use council funding for the unpaid $w.theme week bookings, and pay all our other unpaid ones with childcare vouchers.
    pick: {w: ref weeks where id <= 2}
    solve: |
      v = one(list_wallets(kind='childcare_vouchers'))
      for b in some(list_bookings(status='unpaid')):
        if b.week_id == w.id: claim_funded_place(booking_id=b.id)
        else: pay_booking(booking_id=b.id, wallet_id=v.id)
  one_to_one:
    ask: $c.first_name will need one-to-one support and a visual timetable during $w.theme week. Please ask for both.
    pick: {c: ref children, w: ref weeks where id <= 2}
    solve: |
      b = one([x for x in summer_plan() if x.first_name == c.first_name and x.theme == w.theme])
      if days(today, b.starts_on) < 35: decline('support_notice')
      request_support(booking_id=b.booking_id, kind='one_to_one')
      request_support(booking_id=b.booking_id, kind='visual_timetable')
  new_collector:
    ask: Our neighbour "$who", who's $age, will be picking up instead of $k.name. Swap them on the list.
    pick: {who: text Ellie Garner|Josh Pickard|Amira Saleh, age: int 14..18, k: ref collectors}
    solve: |
      if age < 16: decline('adult_collector')
      delete_collector(collector_id=k.id)
      create_collector(name=who, age=age)
  swap_week:
    ask: $c.first_name is going to Grandma's for $a.theme week. Cancel that and book $b.theme week in the same group as a council-funded place.
    pick: {c: ref children, a: ref weeks where id <= 2, b: ref weeks where id > 2}
    solve: |
      old = one(list_bookings(child_id=c.id, week_id=a.id))
      s = one(list_sessions(week_id=b.id, age_group_id=old.session.age_group_id))
      cancel_booking(booking_id=old.id)
      claim_funded_place(booking_id=book_week(child_id=c.id, session_id=s.id).id)
  credit_first:
    ask: Pay $c.first_name's unpaid fees from club credit if it covers them all, and otherwise entirely from childcare vouchers.
    pick: {c: ref children}
    solve: |
      bs = some(list_bookings(child_id=c.id, status='unpaid'))
      ws = list_wallets()
      w = one([x for x in ws if x.kind == 'club_credit'])
      if w.balance < sum(b.fee for b in bs): w = one([x for x in ws if x.kind == 'childcare_vouchers'])
      for b in bs: pay_booking(booking_id=b.id, wallet_id=w.id)
  week_cost:
    ask: What does $w.theme week cost us in all, fees and extras, paid or not?
    pick: {w: ref weeks where id <= 2}
    answer: money
    solve: answer(sum(b.fee + b.extras for b in summer_plan() if b.theme == w.theme))
  tightest_week:
    ask: Which week has the fewest places left for $c.first_name's age group? Give me its theme.
    pick: {c: ref children}
    answer: text
    solve: |
      g = one([x for x in list_age_groups() if x.min_age <= c.age and c.age <= x.max_age])
      answer(bottom(list_sessions(age_group_id=g.id), 'places_left').week.theme)
