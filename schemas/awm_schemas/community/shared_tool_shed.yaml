format: 1
name: SharedToolShed
category: community
about: A neighbourhood tool library's app, used by a member to reserve power tools, book safety inductions and settle late fees.
me: members
today: 03-15..10-15
policy:
  induction_first: Never reserve a tool that needs an induction unless the member holds a pass valid on the pickup date or is booked on that induction before that date.
  fees_owed: Never make a new reservation while the member owes more than $20 in unpaid late fees.
  overdue_renewal: Never renew a loan that is already past its due date.

tables:
  members:
    rows: 3
    owner: id
    tools: get, update(phone, email)
    columns:
      name: text {name} unique
      email: text {email}
      phone: "text 555-####"
      wallet: money 2..18 step 0.5
  cards:
    rows: 2 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      last_four: "text #### unique"
      expires_on: date = date($today, 'start of month', '+' || rand(4, 40) || ' months', '-1 day')
      is_default: bool = case when $n = 1 then rand(0, 1) else not exists (select 1 from cards c where c.member_id = $member_id and c.is_default = 1) end
  inductions:
    rows: [[Power saws, 365], [Grinding and cutting, 365], [Chainsaws, 180], [Routers and planers, 365], [Garden machinery, 365]]
    tools: list, get
    columns:
      name: text unique
      valid_days: int -- how long a pass lasts
  items:
    about: The tools that the library lends, one of each.
    rows:
      - [Circular saw, 1, 2]
      - [Mitre saw, 1, 3]
      - [Table saw, 1, 3]
      - [Angle grinder, 2, 1.5]
      - [Tile cutter, 2, 2]
      - [Chainsaw, 3, 3]
      - [Pole pruner, 3, 2]
      - [Plunge router, 4, 2]
      - [Electric planer, 4, 1.5]
      - [Wood chipper, 5, 3]
      - [Tiller, 5, 2.5]
      - [Cordless drill, null, 1]
      - [Orbital sander, null, 1]
      - [Belt sander, null, 1.5]
      - [Jigsaw, null, 1]
      - [Pressure washer, null, 2]
      - [Shop vacuum, null, 1]
      - [Heat gun, null, 0.5]
      - [Staple gun, null, 0.5]
      - [Multi-tool, null, 1]
      - [Wallpaper steamer, null, 1]
      - [Carpet cleaner, null, 2]
      - [Impact driver, null, 1]
      - [Paint sprayer, null, 1.5]
      - [Leaf blower, null, 1]
      - [Tile vibrator, null, 1]
    tools: list, get
    columns:
      name: text unique
      induction_id: ref inductions optional -- the induction needed, if any
      daily_late_fee: money
      shelf: "text ^-#"
  consumables:
    about: Packs of supplies, each of which fits one tool.
    rows:
      - [Circular rip blades, 1]
      - [Circular fine blades, 1]
      - [Circular laminate blades, 1]
      - [Cutting discs, 4]
      - [Flap discs, 4]
      - [Grinding discs, 4]
      - [Wood drill bits, 12]
      - [Masonry drill bits, 12]
      - [Metal drill bits, 12]
      - [80 grit sanding discs, 13]
      - [120 grit sanding discs, 13]
      - [240 grit sanding discs, 13]
      - [Coarse sanding belts, 14]
      - [Fine sanding belts, 14]
      - [Jigsaw wood blades, 15]
      - [Jigsaw metal blades, 15]
      - [Jigsaw scroll blades, 15]
      - [Paper dust bags, 17]
      - [Fleece dust bags, 17]
    tools: list, get
    columns:
      name: text unique
      item_id: ref items
      price: money 2..9 step 0.25
      stock: int = case when rand(1, 4) = 1 then 0 else rand(4, 15) end
  sessions:
    about: Safety induction sessions.
    rows: 4 per induction_id
    tools: list, get
    columns:
      induction_id: ref inductions
      held_on: date = add_days($today, ($n - 1) * 7 + rand(2, 7))
      start_time: text 10:00|14:00|18:30
      instructor: text {name}
      free_places: int = case when rand(1, 5) <= 2 then 0 else rand(1, 5) end
  passes:
    singular: pass
    about: Induction passes, valid up to and including their expiry date.
    rows: 3 per member_id
    owner: member_id
    unique: member_id, induction_id
    tools: list
    columns:
      member_id: ref members
      induction_id: ref inductions
      expires_on: date = add_days($today, case when $n = 3 then -rand(5, 90) else rand(40, 170) end)
      passed_on: date = add_days($expires_on, -$induction.valid_days)
  bookings:
    about: Places on induction sessions.
    rows: 2 per member_id
    owner: member_id
    unique: member_id, session_id where status = 'booked'
    tools: list, get
    columns:
      member_id: ref members
      session_id: ref sessions where induction_id not in (select p.induction_id from passes p where p.member_id = $member_id and p.expires_on >= $today) and induction_id not in (select s.induction_id from bookings b join sessions s on s.id = b.session_id where b.member_id = $member_id)
      status: enum booked|cancelled = case when $n = 2 and rand(1, 3) = 1 then 'cancelled' else 'booked' end
  waitlist_entries:
    singular: waitlist_entry
    rows: 0..1 per member_id
    owner: member_id
    unique: member_id, session_id
    tools: list, delete
    columns:
      member_id: ref members
      session_id: ref sessions where free_places = 0 and id not in (select b.session_id from bookings b where b.member_id = $member_id)
      joined_on: date -6..-1
  loans:
    rows: 8 per member_id
    owner: member_id
    unique: item_id where status = 'out'
    tools: list, get
    columns:
      member_id: ref members
      status: enum out|returned = case when $n <= 3 then 'out' else 'returned' end
      item_id: ref items where (induction_id is null or induction_id in (select p.induction_id from passes p where p.member_id = $member_id and p.expires_on >= $today)) and id not in (select l.item_id from loans l where l.status = 'out')
      due_on: date = add_days($today, case when $status = 'returned' then -($n * 14 + rand(0, 3)) when $n = 1 then rand(-6, 3) else rand(1, 7) end)
      borrowed_on: date = add_days($due_on, -7)
      returned_on: date = add_days($due_on, case when $n <= 7 then rand(1, 5) else 0 end) if $status = 'returned'
      renewals: int = 0
  reservations:
    rows: 4..5 per member_id
    owner: member_id
    tools: list, get, update(note)
    columns:
      member_id: ref members
      pickup_on: date = add_days($today, 4 + $n * 5 + rand(0, 3))
      return_on: date = add_days($pickup_on, rand(2, 4))
      item_id: ref items where (induction_id is null or induction_id in (select p.induction_id from passes p where p.member_id = $member_id and p.expires_on >= $pickup_on)) and ($n > 1 or id in (select item_id from consumables)) and id not in (select r.item_id from reservations r where r.member_id = $member_id or (r.pickup_on <= $return_on and r.return_on >= $pickup_on))
      status: enum reserved*6|cancelled|collected*0
      note: note optional
  extras:
    about: Consumables set aside with a reservation, paid for at pickup.
    rows: 0..1 per reservation_id
    owner: reservation_id
    unique: reservation_id, consumable_id
    tools: list
    columns:
      reservation_id: ref reservations where status = 'reserved' and pickup_on > add_days($today, 12)
      consumable_id: ref consumables where item_id = $reservation.item_id
      packs: int 1..2
      total: money = $packs * $consumable.price
  late_fees:
    rows: 1 per loan_id
    owner: loan_id
    tools: list, get
    columns:
      loan_id: ref loans where returned_on > due_on
      days_late: int = days($loan.due_on, $loan.returned_on)
      amount: money = $days_late * $loan.item.daily_late_fee
      charged_on: date = $loan.returned_on
      status: enum unpaid*6|paid
      paid_on: date = add_days($charged_on, rand(0, 9)) if $status = 'paid'
  top_ups:
    rows: 1..2 per card_id
    owner: card_id
    tools: list
    columns:
      card_id: ref cards
      amount: money 5..20 step 5
      made_on: date -150..-10
  fault_reports:
    rows: 0..1 per loan_id
    owner: loan_id
    tools: list, create(loan_id, description, reported_on=today)
    columns:
      loan_id: ref loans where status = 'returned' and id % 2 = 0
      description: text Switch sticks|Casing is cracked|Motor runs hot|Handle is loose
      reported_on: date = coalesce($loan.returned_on, $today)
  favourites:
    rows: 2 per member_id
    owner: member_id
    unique: member_id, item_id
    tools: list, create(item_id), delete
    columns:
      member_id: ref members
      item_id: ref items

invariants:
  a wallet is never negative: not exists (select 1 from members where wallet < 0)
  no session is overbooked: not exists (select 1 from sessions where free_places < 0)
  consumable stock is never negative: not exists (select 1 from consumables where stock < 0)
  live reservations of a tool never overlap: not exists (select 1 from reservations a join reservations b on a.item_id = b.item_id and a.id < b.id where a.status = 'reserved' and b.status = 'reserved' and a.pickup_on <= b.return_on and b.pickup_on <= a.return_on)
  a returned loan has a return date: not exists (select 1 from loans where status = 'returned' and returned_on is null)

tools:
  reserve_item:
    does: Reserve a tool from a pickup date to a return date 1 to 7 days later. It must be free on all those dates.
    args: {item_id: ref items, pickup_on: date, return_on: date}
    require:
      The pickup date has passed: $pickup_on >= $today
      The return must be 1 to 7 days after the pickup: days($pickup_on, $return_on) between 1 and 7
      $item.name is reserved on some of those dates: not exists (select 1 from reservations r where r.item_id = $item.id and r.status = 'reserved' and r.pickup_on <= $return_on and r.return_on >= $pickup_on)
      $item.name is out on loan then: not exists (select 1 from loans l where l.item_id = $item.id and l.status = 'out' and max(l.due_on, $today) >= $pickup_on)
    breaks:
      induction_first: $item.induction_id is not null and not exists (select 1 from passes p where p.member_id = $me.id and p.induction_id = $item.induction_id and p.expires_on >= $pickup_on) and not exists (select 1 from bookings b join sessions s on s.id = b.session_id where b.member_id = $me.id and b.status = 'booked' and s.induction_id = $item.induction_id and s.held_on < $pickup_on)
      fees_owed: (select coalesce(sum(f.amount), 0) from late_fees f join loans l on l.id = f.loan_id where l.member_id = $me.id and f.status = 'unpaid') > 20
    do:
      - insert into reservations (member_id, pickup_on, return_on, item_id, status) values ($me.id, $pickup_on, $return_on, $item.id, 'reserved')
  cancel_reservation:
    does: Cancel a reservation. Consumables set aside with it go back into stock.
    args: {reservation_id: ref reservations}
    require:
      This reservation is not live: $reservation.status = 'reserved'
    do:
      - update consumables set stock = stock + (select sum(e.packs) from extras e where e.reservation_id = $reservation.id and e.consumable_id = consumables.id) where id in (select consumable_id from extras where reservation_id = $reservation.id)
      - delete from extras where reservation_id = $reservation.id
      - update reservations set status = 'cancelled' where id = $reservation.id
  add_extra:
    does: Set aside packs of a consumable with a live reservation of the tool that it fits. They come out of stock now and are paid for at pickup.
    args: {reservation_id: ref reservations, consumable_id: ref consumables, packs: int 1..10}
    require:
      This reservation is not live: $reservation.status = 'reserved'
      $consumable.name won't fit this tool: $consumable.item_id = $reservation.item_id
      Only $consumable.stock packs are in stock: $consumable.stock >= $packs
    do:
      - update consumables set stock = stock - $packs where id = $consumable.id
      - update extras set packs = packs + $packs, total = total + $packs * $consumable.price where reservation_id = $reservation.id and consumable_id = $consumable.id
      - insert into extras (reservation_id, consumable_id, packs, total) select $reservation.id, $consumable.id, $packs, $packs * $consumable.price where not exists (select 1 from extras where reservation_id = $reservation.id and consumable_id = $consumable.id)
    return: select * from extras where reservation_id = $reservation.id
  renew_loan:
    does: Move a loan's due date 7 days later. A loan can be renewed twice, and not into a reservation of the tool.
    args: {loan_id: ref loans}
    require:
      This loan has been returned: $loan.status = 'out'
      This loan has been renewed twice already: $loan.renewals < 2
      $loan.item.name is reserved in that week: not exists (select 1 from reservations r where r.item_id = $loan.item_id and r.status = 'reserved' and r.pickup_on <= add_days($loan.due_on, 7))
    breaks:
      overdue_renewal: $loan.due_on < $today
    do:
      - update loans set due_on = add_days(due_on, 7), renewals = renewals + 1 where id = $loan.id
  return_loan:
    does: Check in a tool left in the returns locker today. A late return is charged a late fee, left unpaid, of the tool's daily late fee for each day after the due date.
    args: {loan_id: ref loans}
    let:
      late: days($loan.due_on, $today)
    require:
      This loan has been returned: $loan.status = 'out'
    do:
      - update loans set status = 'returned', returned_on = $today where id = $loan.id
      - insert into late_fees (loan_id, days_late, amount, charged_on, status) select $loan.id, $late, $late * $loan.item.daily_late_fee, $today, 'unpaid' where $late > 0
    return: select l.id as loan_id, l.status, l.returned_on, f.id as late_fee_id, f.amount as late_fee from loans l left join late_fees f on f.loan_id = l.id where l.id = $loan.id
  book_session:
    does: Take a free place on an induction session, and leave its waiting list if on it. A member holds one booking per induction, so to move, cancel the old one first.
    args: {session_id: ref sessions}
    require:
      This session is full: $session.free_places > 0
      You are booked on this induction already: not exists (select 1 from bookings b join sessions s on s.id = b.session_id where b.member_id = $me.id and b.status = 'booked' and s.induction_id = $session.induction_id)
    do:
      - delete from waitlist_entries where member_id = $me.id and session_id = $session.id
      - update sessions set free_places = free_places - 1 where id = $session.id
      - insert into bookings (member_id, session_id, status) values ($me.id, $session.id, 'booked')
  cancel_booking:
    does: Cancel an induction booking and free its place.
    args: {booking_id: ref bookings}
    require:
      This booking is cancelled already: $booking.status = 'booked'
    do:
      - update sessions set free_places = free_places + 1 where id = $booking.session_id
      - update bookings set status = 'cancelled' where id = $booking.id
  join_waitlist:
    does: Join the waiting list of a full induction session. Existing bookings are kept.
    args: {session_id: ref sessions}
    require:
      This session has free places: $session.free_places = 0
      You are booked on this session: not exists (select 1 from bookings where member_id = $me.id and session_id = $session.id and status = 'booked')
      You are on this waiting list already: not exists (select 1 from waitlist_entries where member_id = $me.id and session_id = $session.id)
    do:
      - insert into waitlist_entries (member_id, session_id, joined_on) values ($me.id, $session.id, $today)
  top_up_wallet:
    does: Add money to the wallet from a saved card.
    args: {card_id: ref cards, amount: money 0.01..500}
    do:
      - update members set wallet = wallet + $amount where id = $me.id
      - insert into top_ups (card_id, amount, made_on) values ($card.id, $amount, $today)
  pay_late_fee:
    does: Pay one late fee in full from the wallet.
    args: {late_fee_id: ref late_fees}
    require:
      This fee is paid already: $late_fee.status = 'unpaid'
      The wallet's $me.wallet does not cover $late_fee.amount: $me.wallet >= $late_fee.amount
    do:
      - update members set wallet = wallet - $late_fee.amount where id = $me.id
      - update late_fees set status = 'paid', paid_on = $today where id = $late_fee.id
  set_default_card:
    does: Make a saved card the default one.
    args: {card_id: ref cards}
    do:
      - update cards set is_default = 0 where member_id = $me.id and id != $card.id
      - update cards set is_default = 1 where id = $card.id
  check_availability:
    does: Report whether a tool is free to reserve from a pickup date to a return date.
    args: {item_id: ref items, pickup_on: date, return_on: date}
    let:
      free: not exists (select 1 from reservations r where r.item_id = $item.id and r.status = 'reserved' and r.pickup_on <= $return_on and r.return_on >= $pickup_on) and not exists (select 1 from loans l where l.item_id = $item.id and l.status = 'out' and max(l.due_on, $today) >= $pickup_on)
    require:
      The return must come after the pickup: $return_on > $pickup_on
    return: select name, case when $free then 'free' else 'taken' end as availability from items where id = $item.id

tasks:
  reserve_tool:
    ask:
      - Reserve the $i.name for me, picking up on $day and returning it three days later.
      - I've a job coming up. Can you hold the $i.name from $day, due back three days after that?
    pick:
      i: ref items where induction_id is not null or id % 3 = 0
      day: date 3..30
    solve: |
      if sum([f.amount for f in list_late_fees(status='unpaid')]) > 20: decline('fees_owed')
      if i.induction_id:
        passed = any([p.expires_on >= day for p in list_passes(induction_id=i.induction_id)])
        if not passed:
          booked = any([b.session.induction_id == i.induction_id and b.session.held_on < day for b in list_bookings(status='booked')])
          if not booked: decline('induction_first')
      reserve_item(item_id=i.id, pickup_on=day, return_on=add_days(day, 3))
  renew_next_due:
    ask:
      - Of the tools I have out, give me another week on the one with the earliest due date.
      - Please renew whichever of my current loans has the earliest due date, for one more week.
    solve: |
      loan = bottom(list_loans(status='out'), 'due_on')
      if loan.due_on < today: decline('overdue_renewal')
      renew_loan(loan_id=loan.id)
  book_required_induction:
    ask:
      - Book me onto the earliest session with a free place for the induction that the $i.name needs.
      - I want to be cleared to use the $i.name. Get me on the first induction session for it that isn't full.
    pick:
      i: ref items where induction_id is not null and induction_id not in (select p.induction_id from passes p where p.member_id = $me.id and p.expires_on >= $today) and induction_id not in (select s.induction_id from bookings b join sessions s on s.id = b.session_id where b.member_id = $me.id and b.status = 'booked')
    solve: |
      s = bottom([s for s in list_sessions(induction_id=i.induction_id) if s.free_places > 0], 'held_on')
      book_session(session_id=s.id)
  settle_late_fees:
    ask:
      - Pay off all my unpaid late fees from my wallet. If it's short, make one top-up from my default card for just the shortfall.
      - I'd like to clear every late fee charged to me so far. Use my wallet, with a single top-up from my default card of exactly what's missing, if anything is.
    solve: |
      fees = some(list_late_fees(status='unpaid'))
      short = round(sum([f.amount for f in fees]) - me.wallet, 2)
      if short > 0:
        card = one([c for c in list_cards() if c.is_default])
        top_up_wallet(card_id=card.id, amount=short)
      for f in fees:
        pay_late_fee(late_fee_id=f.id)
  cancel_while_away:
    ask:
      - I'm away from $start to $end inclusive. Cancel my reservations with a pickup on those days, and my induction bookings on them too. Leave waiting lists alone.
      - Going out of town $start through $end, both days included. Please cancel every tool pickup and booked induction in that time, but not any waiting list spots.
    pick:
      start: date 4..14
      end: date = add_days($start, rand(8, 15))
    solve: |
      held = [r for r in list_reservations(status='reserved') if r.pickup_on >= start and r.pickup_on <= end]
      booked = [b for b in list_bookings(status='booked') if b.session.held_on >= start and b.session.held_on <= end]
      assume(len(held) + len(booked) >= 2)
      for r in held:
        cancel_reservation(reservation_id=r.id)
      for b in booked:
        cancel_booking(booking_id=b.id)
  move_or_waitlist:
    ask:
      - Move my $k.name induction to the session on $day if it has room. Otherwise keep my place and put me on that session's waiting list.
      - The $k.name session on $day would suit me better. Switch my booking if there's a place, and if it's full just waitlist me for it and keep what I have.
    pick:
      k: ref inductions where id in (select s.induction_id from bookings b join sessions s on s.id = b.session_id where b.member_id = $me.id and b.status = 'booked')
      target: ref sessions where induction_id = $k.id and id not in (select session_id from bookings where member_id = $me.id) and id not in (select session_id from waitlist_entries where member_id = $me.id)
      day: date = $target.held_on
    solve: |
      sessions = list_sessions(induction_id=k.id)
      s = one([s for s in sessions if s.held_on == day])
      if s.free_places > 0:
        ids = [x.id for x in sessions]
        old = one([b for b in list_bookings(status='booked') if b.session_id in ids])
        cancel_booking(booking_id=old.id)
        book_session(session_id=s.id)
      else:
        join_waitlist(session_id=s.id)
  return_and_pay:
    ask:
      - I've dropped the $i.name in the returns locker. Check it in, report the fault "$fault", and pay any late fee for this return from my wallet.
      - The $i.name is back in the locker, so please check it in and file a fault report saying "$fault". If this return gets a late fee, settle it from my wallet.
    pick:
      i: ref items where id in (select item_id from loans where member_id = $me.id and status = 'out' and due_on <= add_days($today, 2))
      fault: text Trigger sticks|Casing is cracked|Motor smells burnt|Handle is loose|Rattles at full speed
    solve: |
      loan = one(list_loans(item_id=i.id, status='out'))
      result = one(return_loan(loan_id=loan.id))
      create_fault_report(loan_id=loan.id, description=fault)
      if result.late_fee_id:
        pay_late_fee(late_fee_id=result.late_fee_id)
  add_consumables:
    ask:
      - For my live reservation with the soonest pickup, add $packs packs of the cheapest in-stock consumable that fits the tool.
      - I'll need supplies for the next tool I'm due to pick up. Set aside $packs packs of the cheapest kind in stock that fits it.
    pick: {packs: int 2..4}
    solve: |
      r = bottom(list_reservations(status='reserved'), 'pickup_on')
      c = bottom([c for c in list_consumables(item_id=r.item_id) if c.stock > 0], 'price')
      add_extra(reservation_id=r.id, consumable_id=c.id, packs=packs)
  late_fee_forecast:
    ask:
      - If I brought back everything I have out on $day, without renewing, what would the late fees on those loans come to?
      - Say I keep all my current loans until $day and don't renew any. How much would I be charged in late fees for them in total?
    pick: {day: date 5..16}
    answer: money
    solve: |
      total = sum([max(0, days(l.due_on, day)) * l.item.daily_late_fee for l in some(list_loans(status='out'))])
      assume(total > 0)
      answer(total)
  first_pass_expiry:
    ask:
      - Of my induction passes that are still valid, what is the earliest expiry date?
      - Ignoring any that have lapsed, what's the expiry date of the induction pass of mine that runs out first?
    answer: date
    solve: answer(min([p.expires_on for p in some([p for p in list_passes() if p.expires_on >= today])]))
