name: TempleOfferingBookings
category: community
about: The portal of the Sri Kadambavaneswarar temple in Tamil Nadu, used by a devotee to book rituals by birth star, sponsor annadanam meals and reserve pilgrim rooms. Amounts are in rupees.
me: devotees
today: 01-20..10-31
policy:
  theettu: Never book or move a ritual for a family member to a day on or before their theettu (ritual seclusion) end date.
  stay_limit: Never make or extend a room stay so that it lasts more than 3 nights.
  cancel_notice: Do not cancel a ritual that is fewer than 5 days away.
tables:
  devotees:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Meenakshi Sundaram|Karthik Raghavan|Lalitha Venkatesan|Senthil Kumaran unique
      phone: text 98400 5####
      gothram: text Kashyapa|Bharadwaja|Siva|Atreya
  stars:
    rows: [[Ashwini], [Bharani], [Karthigai], [Rohini], [Mrigasirisham], [Thiruvathirai], [Punarpoosam], [Poosam], [Ayilyam], [Magam], [Pooram], [Uthiram], [Hastham], [Chithirai], [Swathi], [Visakam], [Anusham], [Kettai], [Moolam], [Pooradam], [Uthiradam], [Thiruvonam], [Avittam], [Sathayam], [Poorattathi], [Uthirattathi], [Revathi]]
    tools: list, get
    columns: {name: text unique}
  almanac_days:
    rows: 54
    fixed: true
    about: The panchangam, giving the star that the temple observes on each coming day.
    tools: list
    columns:
      day: date = add_days($today, $n)
      star_id: ref stars = (cast(julianday($day) as int) % 27) + 1
  family_members:
    rows: 5 per devotee_id
    owner: devotee_id
    tools: list, get, create(name, star_id), update(star_id)
    columns:
      devotee_id: ref devotees
      name: text Kamakshi|Arjun|Divya|Ganesan|Revathy|Vignesh|Saroja|Murali|Janani|Balaji|Uma|Nataraj unique
      star_id: ref stars
      theettu_until: date = case when $n >= 3 then add_days($today, 9) end
  shrines:
    rows: [[Kadambavaneswarar], [Ambal], [Vinayagar], [Murugan], [Navagraha]]
    tools: list, get
    columns: {name: text unique}
  rituals:
    rows: [[Ashtothra Archanai, 1, 50, 200], [Rudrabhishekam, 1, 1500, 3], [Kumkuma Archanai, 2, 100, 60], [Ganapathi Homam, 3, 2500, 2], [Paal Abhishekam, 4, 500, 6], [Navagraha Shanti, 5, 1100, 4]]
    tools: list, get
    columns: {name: text unique, shrine_id: ref shrines, fee: money, daily_quota: int}
  priests:
    rows: [[Sambasiva Gurukkal, 1], [Kailasa Gurukkal, 2], [Ramanatha Gurukkal, 3], [Shanmuga Gurukkal, 4], [Vaidyanatha Gurukkal, 5]]
    tools: list
    columns: {name: text unique, shrine_id: ref shrines}
  bookings:
    rows: 2 per family_member_id
    owner: family_member_id
    unique: family_member_id, ritual_id, day where status = 'booked'
    tools: list, get
    columns:
      family_member_id: ref family_members
      code: text = 'SV' || (5400 + $id)
      ritual_id: ref rituals where id > 1
      day: date = add_days($today, case when $family_member.theettu_until is not null then rand(11, 30) when $n = 1 then rand(1, 6) else rand(7, 30) end)
      paid: money = $ritual.fee
      status: enum booked|cancelled = case when $id % 10 = 6 then 'cancelled' else 'booked' end
  addresses:
    rows: 2 per devotee_id
    owner: devotee_id
    singular: address
    tools: list, create(label, line, pin_code), update(line, pin_code), delete
    columns:
      devotee_id: ref devotees
      label: text = case $n when 1 then 'Chennai' else 'Madurai' end
      line: text 1# Sannidhi Street|2# Car Street|4# Tank Road
      pin_code: text = case $n when 1 then '600004' else '625001' end
  parcels:
    rows: 1 per booking_id
    owner: booking_id
    unique: booking_id
    about: Prasadam to be posted after a ritual.
    tools: list, delete
    columns:
      booking_id: ref bookings where id % 4 = 0
      address_id: ref addresses where devotee_id = $booking.family_member.devotee_id
  refunds:
    rows: 1 per booking_id
    owner: booking_id
    tools: list
    columns:
      booking_id: ref bookings where status = 'cancelled'
      amount: money = $booking.paid * 0.9
  menus:
    rows: [[curd rice, 25], [sambar rice, 35], [full leaf meal, 70]]
    tools: list, get
    columns: {name: text unique, per_plate: money}
  meal_sponsorships:
    rows: 2 per devotee_id
    owner: devotee_id
    tools: list, get
    columns:
      devotee_id: ref devotees
      family_member_id: ref family_members where devotee_id = $devotee_id -- in whose name
      menu_id: ref menus
      day: date = add_days($today, 12 * $n + rand(0, 9))
      plates: int 50..200 step 25
      amount: money = $plates * $menu.per_plate
  guest_houses:
    rows: [[Kaveri Nilayam, 150], [Nandi Illam, 600]]
    tools: list
    columns: {name: text unique, metres_from_temple: int}
  rooms:
    rows: 4 per guest_house_id
    tools: list, get
    columns:
      guest_house_id: ref guest_houses
      number: text = substr($guest_house.name, 1, 1) || (100 + $n)
      beds: int = 1 + $n
      air_conditioned: bool 50%
      nightly: money = 150 * $beds + 400 * $air_conditioned + 10 * rand(0, 20)
  stays:
    rows: 2 per devotee_id
    owner: devotee_id
    unique: room_id, arrives_on where status = 'reserved'
    tools: list, get
    columns:
      devotee_id: ref devotees
      room_id: ref rooms where id not in (select room_id from stays)
      arrives_on: date = add_days($today, 10 * $n + rand(0, 5))
      nights: int 1..2
      rent: money = $nights * $room.nightly
      status: enum reserved|cancelled*0
  funds:
    rows: [[Goshala], [Gopuram renovation], [Veda school], [Lamp oil]]
    tools: list, get
    columns: {name: text unique}
  pledges:
    rows: 8 per devotee_id
    owner: devotee_id
    tools: list, create(fund_id, amount, pledged_on=today, status='pending'), delete
    delete:
      require:
        That pledge has been paid: $pledge.status = 'pending'
    columns:
      devotee_id: ref devotees
      fund_id: ref funds
      amount: money 101..1001 step 100
      pledged_on: date -200..-5
      status: enum pending|paid = case when $n = 1 then 'paid' else 'pending' end
  donation_receipts:
    rows: 1 per pledge_id
    owner: pledge_id
    tools: list
    columns:
      pledge_id: ref pledges where status = 'paid'
      method: enum upi|card
      issued_on: date = add_days($pledge.pledged_on, 2)
invariants:
  rooms are never double booked: not exists (select 1 from stays a join stays b on a.id < b.id and a.room_id = b.room_id where a.status = 'reserved' and b.status = 'reserved' and a.arrives_on < add_days(b.arrives_on, b.nights) and b.arrives_on < add_days(a.arrives_on, a.nights))
  paid pledges have receipts: not exists (select 1 from pledges where status = 'paid' and id not in (select pledge_id from donation_receipts))
  refunds are for cancelled rituals: not exists (select 1 from refunds r join bookings b on b.id = r.booking_id where b.status != 'cancelled')
tools:
  book_ritual:
    does: Book and pay for a ritual in a family member's name on a future day.
    args: {family_member_id: ref family_members, ritual_id: ref rituals, day: date}
    require:
      Choose a future day: $day > $today
      That day's quota is full: (select count(*) from bookings where ritual_id = $ritual.id and day = $day and status = 'booked') < $ritual.daily_quota
    breaks:
      theettu: $day <= coalesce($family_member.theettu_until, '')
    do:
      - insert into bookings (family_member_id, code, ritual_id, day, paid, status) values ($family_member.id, 'SV' || (5401 + (select max(id) from bookings)), $ritual.id, $day, $ritual.fee, 'booked')
  move_ritual:
    does: Move a booked ritual to another future day, free.
    args: {booking_id: ref bookings, day: date}
    require:
      $booking.code is cancelled: $booking.status = 'booked'
      Choose a future day: $day > $today
      That day's quota is full: (select count(*) from bookings where ritual_id = $booking.ritual_id and day = $day and status = 'booked') < $booking.ritual.daily_quota
    breaks:
      theettu: $day <= coalesce($booking.family_member.theettu_until, '')
    do:
      - update bookings set day = $day where id = $booking.id
  cancel_ritual:
    does: Cancel a ritual and any prasadam parcel for it. 90% of the fee is refunded.
    args: {booking_id: ref bookings}
    require:
      $booking.code is already cancelled: $booking.status = 'booked'
    breaks:
      cancel_notice: days($today, $booking.day) < 5
    do:
      - delete from parcels where booking_id = $booking.id
      - insert into refunds (booking_id, amount) values ($booking.id, $booking.paid * 0.9)
      - update bookings set status = 'cancelled' where id = $booking.id
  post_prasadam:
    does: Have a booked ritual's prasadam posted to a saved address.
    args: {booking_id: ref bookings, address_id: ref addresses}
    require:
      $booking.code is cancelled: $booking.status = 'booked'
    do:
      - insert into parcels (booking_id, address_id) values ($booking.id, $address.id)
  sponsor_meal:
    does: Sponsor annadanam in a family member's name, 25 plates or more, at the menu's price per plate.
    args: {family_member_id: ref family_members, menu_id: ref menus, day: date, plates: int 25..1000}
    require:
      Choose a future day: $day > $today
    do:
      - insert into meal_sponsorships (devotee_id, family_member_id, menu_id, day, plates, amount) values ($me.id, $family_member.id, $menu.id, $day, $plates, $plates * $menu.per_plate)
  find_rooms:
    does: List the rooms that are free for a stay.
    args: {arrives_on: date, nights: int 1..14}
    return: select r.* from rooms r where not exists (select 1 from stays s where s.room_id = r.id and s.status = 'reserved' and s.arrives_on < add_days($arrives_on, $nights) and $arrives_on < add_days(s.arrives_on, s.nights))
  reserve_room:
    does: Reserve a pilgrim room at its nightly rent.
    args: {room_id: ref rooms, arrives_on: date, nights: int 1..14}
    require:
      That date has passed: $arrives_on >= $today
      The room is taken: not exists (select 1 from stays s where s.room_id = $room.id and s.status = 'reserved' and s.arrives_on < add_days($arrives_on, $nights) and $arrives_on < add_days(s.arrives_on, s.nights))
    breaks:
      stay_limit: $nights > 3
    do:
      - insert into stays (devotee_id, room_id, arrives_on, nights, rent, status) values ($me.id, $room.id, $arrives_on, $nights, $nights * $room.nightly, 'reserved')
  extend_stay:
    does: Add nights to the end of a stay.
    args: {stay_id: ref stays, nights: int 1..7}
    require:
      That stay is cancelled: $stay.status = 'reserved'
      The room is taken: not exists (select 1 from stays s where s.id != $stay.id and s.room_id = $stay.room_id and s.status = 'reserved' and s.arrives_on >= $stay.arrives_on and s.arrives_on < add_days($stay.arrives_on, $stay.nights + $nights))
    breaks:
      stay_limit: $stay.nights + $nights > 3
    do:
      - update stays set nights = nights + $nights, rent = rent + $nights * $stay.room.nightly where id = $stay.id
  cancel_stay:
    does: Cancel a room stay.
    args: {stay_id: ref stays}
    require:
      That stay is already cancelled: $stay.status = 'reserved'
    do:
      - update stays set status = 'cancelled' where id = $stay.id
  fulfil_pledge:
    does: Pay a pending pledge and issue its receipt.
    args: {pledge_id: ref pledges, method: enum upi|card}
    require:
      That pledge is paid: $pledge.status = 'pending'
    do:
      - insert into donation_receipts (pledge_id, method, issued_on) values ($pledge.id, $method, $today)
      - update pledges set status = 'paid' where id = $pledge.id
tasks:
  family_archanai:
    ask:
      - Book an Ashtothra Archanai for each person on my family list, on the first day from $d onwards that has their own birth star.
      - Starting from $d, I want one Ashtothra Archanai for everyone in the family, each on their first birth-star day on or after that date.
    pick: {d: date 11..20}
    ignore: bookings.code
    solve: |
      r = one(list_rituals(name='Ashtothra Archanai'))
      cal = [a for a in list_almanac_days() if a.day >= d]
      for f in list_family_members():
        book_ritual(family_member_id=f.id, ritual_id=r.id, day=bottom([a for a in cal if a.star_id == f.star_id], 'day').day)
  vows:
    ask: [Our prayer was answered. Please pay all my pending pledges by $m., Clear every pledge I have outstanding by $m.]
    pick: {m: text UPI|card}
    solve: |
      for p in some(list_pledges(status='pending')): fulfil_pledge(pledge_id=p.id, method='upi' if m == 'UPI' else 'card')
  named_day:
    ask: [Kindly book $r.name for $f.name on $d., "$r.name in the name of $f.name on $d, please."]
    pick: {r: ref rituals, f: ref family_members, d: date 2..11}
    solve: |
      if f.theettu_until and d <= f.theettu_until: decline('theettu')
      book_ritual(family_member_id=f.id, ritual_id=r.id, day=d)
  from_afar:
    ask: We cannot come in person. Book $r.name for $f.name on their first birth-star day after today and have the prasadam posted to my $a.label address.
    pick: {r: ref rituals, f: ref family_members where theettu_until is null, a: ref addresses}
    solve: |
      b = book_ritual(family_member_id=f.id, ritual_id=r.id, day=bottom(list_almanac_days(star_id=f.star_id), 'day').day)
      post_prasadam(booking_id=b.id, address_id=a.id)
  cancel:
    ask: [Please cancel booking $b.code., Our train tickets did not come through. Cancel $b.code.]
    pick: {b: ref bookings where status = 'booked' and julianday(day) - julianday($today) < 14}
    solve: |
      if days(today, b.day) < 5: decline('cancel_notice')
      cancel_ritual(booking_id=b.id)
  annadanam:
    ask: I have Rs $budget set aside for annadanam. Sponsor as many plates of $m.name as that covers, in the name of $f.name, on their first birth-star day after today.
    pick: {budget: int 3000..9000 step 500, m: ref menus, f: ref family_members where theettu_until is null}
    solve: sponsor_meal(family_member_id=f.id, menu_id=m.id, day=bottom(list_almanac_days(star_id=f.star_id), 'day').day, plates=floor(budget / m.per_plate))
  room_for_ritual:
    ask: For $b.code we will arrive the day before and stay two nights. Make a new reservation for the cheapest free room with at least $k beds.
    pick: {b: ref bookings where status = 'booked' and julianday(day) - julianday($today) > 2, k: int 3..5}
    solve: |
      d = add_days(b.day, -1)
      reserve_room(room_id=bottom([r for r in find_rooms(arrives_on=d, nights=2) if r.beds >= k], 'nightly').id, arrives_on=d, nights=2)
  stay_on:
    ask: Extend our stay beginning $s.arrives_on so that we check out on $d.
    pick: {s: ref stays, d: "date = add_days($s.arrives_on, rand(3, 4))"}
    solve: |
      n = days(s.arrives_on, d)
      if n > 3: decline('stay_limit')
      extend_stay(stay_id=s.id, nights=n - s.nights)
  shift_to_star:
    ask: Shift $b.code to the first day after its present date that has that person's birth star.
    pick: {b: ref bookings where status = 'booked' and julianday(day) - julianday($today) < 26}
    solve: move_ritual(booking_id=b.id, day=bottom([a for a in list_almanac_days(star_id=b.family_member.star_id) if a.day > b.day], 'day').day)
  star_day:
    ask: After today, when does the birth star of $f.name next fall?
    pick: {f: ref family_members}
    answer: date
    solve: answer(bottom(list_almanac_days(star_id=f.star_id), 'day').day)
  fund_due:
    ask: How much have I pledged to the $f.name fund and not yet paid?
    pick: {f: ref funds}
    answer: money
    solve: answer(sum(p.amount for p in some(list_pledges(fund_id=f.id, status='pending'))))
