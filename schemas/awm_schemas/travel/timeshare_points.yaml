name: TimesharePoints
category: travel
about: The owner portal of Larkhaven Vacation Club, a US points timeshare, used by an owner who holds several deeded contracts.
me: owners
today: 02-01..05-31
policy:
  dues_first: Never borrow points on a contract that has an unpaid maintenance bill past its due date.
  no_renting: Never name a guest on a reservation if that guest is recorded as a paying renter.
  late_cancel: Never cancel a reservation fewer than 31 days before check-in; Owner Services handles those by phone.
tables:
  owners:
    rows: 3
    owner: id
    tools: get, update(phone, email)
    columns:
      name: text {name} unique
      phone: "text 407-555-01##"
      email: text {user_name}@mailbox.example
  resorts:
    rows: [[Pelican Strand, Florida, 8.4], [Aspenglow Lodge, Colorado, 9.1], [Saguaro Wells, Arizona, 7.6], [Marsh Lantern, South Carolina, 8.0], [Kalea Point, Hawaii, 10.3]]
    tools: list, get
    columns: {name: text unique, state: text, dues_per_point: money}
  villa_types:
    rows: [[studio, 2, 12], [one-bedroom, 4, 22], [two-bedroom, 8, 34]]
    tools: list
    columns: {name: text unique, sleeps: int, base_points: int hidden}
  point_rates:
    rows: 3 per resort_id
    tools: list
    about: The points chart for spring and summer stays.
    columns:
      resort_id: ref resorts
      villa_type_id: ref villa_types = $n
      points_per_night: int = $villa_type.base_points + rand(0, 8)
  contracts:
    rows: 3..4 per owner_id
    owner: owner_id
    unique: owner_id, resort_id
    tools: list, get, update(autopay)
    columns:
      owner_id: ref owners
      resort_id: ref resorts -- home resort
      number: "text LV-##### unique"
      annual_points: int 200..400 step 25
      use_year_ends: date = date($today, 'start of month', '+' || rand(4, 10) || ' months', '-1 day')
      banking_deadline: date = date($use_year_ends, '+1 day', '-4 months', '-1 day')
      available: int = $annual_points -- points left this use year, with any borrowed
      banked: int = 0 -- carried into next use year
      borrowed: int = 0 -- taken from next use year
      autopay: bool 25%
  dues_bills:
    rows: 4 per contract_id
    owner: contract_id
    tools: list, get
    about: Quarterly maintenance fee bills.
    columns:
      contract_id: ref contracts
      quarter: int = $n
      due_on: date = date($today, 'start of year', '+' || (3 * ($n - 1)) || ' months', '+14 days')
      amount: money = $contract.annual_points * $contract.resort.dues_per_point / 4
      status: enum unpaid|paid = case when $due_on < $today and ($contract.autopay or rand(1, 10) <= 6) then 'paid' else 'unpaid' end
  cards:
    rows: 2 per owner_id
    owner: owner_id
    unique: owner_id, label
    tools: list, update(label)
    columns:
      owner_id: ref owners
      label: text travel rewards|credit union|household|cash back
      last_four: "text ####"
  dues_payments:
    rows: 1 per bill_id
    owner: card_id
    tools: list
    columns:
      bill_id: ref dues_bills where status = 'paid'
      card_id: ref cards where owner_id = $bill.contract.owner_id
      amount: money = $bill.amount
      paid_on: date = add_days($bill.due_on, -rand(0, 9))
  guests:
    rows: 5..6 per owner_id
    owner: owner_id
    tools: list, create(name, relationship), update(relationship), delete
    columns:
      owner_id: ref owners
      name: text {name} unique
      relationship: enum family*3|friend*2|paying_renter*2
  reservations:
    rows: 2 per contract_id
    owner: contract_id
    tools: list, get
    columns:
      contract_id: ref contracts
      confirmation: text = 'R' || (771000 + $id)
      resort_id: ref resorts
      villa_type_id: ref villa_types where id < 3
      check_in: date 8..85
      nights: int 2..3
      points: int = $nights * (select points_per_night from point_rates where resort_id = $resort_id and villa_type_id = $villa_type_id)
      guest_id: ref guests = null
      status: enum confirmed|cancelled = 'confirmed'
  room_requests:
    rows: 0..1 per reservation_id
    owner: reservation_id
    unique: reservation_id, preference
    tools: list, create(reservation_id, preference), delete
    columns:
      reservation_id: ref reservations
      preference: enum high_floor|near_elevator|crib|quiet_side
  waitlist_entries:
    rows: 1..3 per owner_id
    owner: owner_id
    singular: waitlist_entry
    tools: list, create(resort_id, villa_type_id, check_in, nights), delete
    columns:
      owner_id: ref owners
      resort_id: ref resorts
      villa_type_id: ref villa_types
      check_in: date 40..110
      nights: int 3..7
  exchange_deposits:
    rows: 0..1 per contract_id
    owner: contract_id
    tools: list
    columns:
      contract_id: ref contracts
      points: int 10..20 step 5
      expires_on: date = date($contract.use_year_ends, '+1 year')
setup:
  - update contracts set available = annual_points - (select coalesce(sum(points), 0) from reservations where contract_id = contracts.id) - (select coalesce(sum(points), 0) from exchange_deposits where contract_id = contracts.id)
invariants:
  no contract is overdrawn: not exists (select 1 from contracts where available < 0)
  borrowing stays within half the allotment: not exists (select 1 from contracts where borrowed * 2 > annual_points)
  every point is accounted for: not exists (select 1 from contracts c where annual_points + borrowed != available + banked + (select coalesce(sum(points), 0) from reservations where contract_id = c.id and status = 'confirmed') + (select coalesce(sum(points), 0) from exchange_deposits where contract_id = c.id))
tools:
  bank_points:
    does: Carry available points into next use year, on or before the contract's banking deadline. Borrowed points cannot be banked.
    args: {contract_id: ref contracts, points: int 1..1000}
    require:
      The banking deadline was $contract.banking_deadline: $today <= $contract.banking_deadline
      There are not that many bankable points: $points <= $contract.available - $contract.borrowed
    do:
      - update contracts set available = available - $points, banked = banked + $points where id = $contract.id
  borrow_points:
    does: Bring points forward from next use year, up to half the annual allotment in all. This is final.
    args: {contract_id: ref contracts, points: int 1..500}
    require:
      At most half the allotment can be borrowed: 2 * ($contract.borrowed + $points) <= $contract.annual_points
    breaks:
      dues_first: exists (select 1 from dues_bills where contract_id = $contract.id and status = 'unpaid' and due_on < $today)
    do:
      - update contracts set available = available + $points, borrowed = borrowed + $points where id = $contract.id
  deposit_to_exchange:
    does: Move available points to the outside exchange, where they last a year past the use year's end.
    args: {contract_id: ref contracts, points: int 1..1000}
    require:
      Only $contract.available points are available: $points <= $contract.available
    do:
      - update contracts set available = available - $points where id = $contract.id
      - insert into exchange_deposits (contract_id, points, expires_on) values ($contract.id, $points, date($contract.use_year_ends, '+1 year'))
  book_stay:
    does: Reserve a villa with one contract's available points, at the chart rate times the nights. Check-in must fall within the use year.
    args: {contract_id: ref contracts, resort_id: ref resorts, villa_type_id: ref villa_types, check_in: date, nights: int 1..14}
    let:
      cost: $nights * (select points_per_night from point_rates where resort_id = $resort.id and villa_type_id = $villa_type.id)
    require:
      Check-in must be after today and within the use year: $check_in > $today and $check_in <= $contract.use_year_ends
      The stay needs $cost points and $contract.available are available: $cost <= $contract.available
    do:
      - update contracts set available = available - $cost where id = $contract.id
      - insert into reservations (contract_id, confirmation, resort_id, villa_type_id, check_in, nights, points, status) values ($contract.id, 'R' || (771001 + (select max(id) from reservations)), $resort.id, $villa_type.id, $check_in, $nights, $cost, 'confirmed')
  extend_stay:
    does: Add nights to the end of a reservation at its nightly rate, from the same contract.
    args: {reservation_id: ref reservations, extra_nights: int 1..7}
    let:
      cost: $extra_nights * $reservation.points / $reservation.nights
    require:
      The reservation is cancelled: $reservation.status = 'confirmed'
      The contract lacks the $cost points: $cost <= $reservation.contract.available
    do:
      - update contracts set available = available - $cost where id = $reservation.contract_id
      - update reservations set nights = nights + $extra_nights, points = points + $cost where id = $reservation.id
  cancel_stay:
    does: Cancel a reservation and return its points to the contract.
    args: {reservation_id: ref reservations}
    require:
      It is cancelled already: $reservation.status = 'confirmed'
    breaks:
      late_cancel: days($today, $reservation.check_in) < 31
    do:
      - update contracts set available = available + $reservation.points where id = $reservation.contract_id
      - update reservations set status = 'cancelled' where id = $reservation.id
  issue_guest_certificate:
    does: Let a saved guest check in on a reservation in the owner's place.
    args: {reservation_id: ref reservations, guest_id: ref guests}
    require:
      The reservation is cancelled: $reservation.status = 'confirmed'
    breaks:
      no_renting: $guest.relationship = 'paying_renter'
    do:
      - update reservations set guest_id = $guest.id where id = $reservation.id
  pay_dues:
    does: Pay one maintenance bill in full. A $25 late fee is added after its due date.
    args: {bill_id: ref dues_bills, card_id: ref cards}
    require:
      That bill is paid: $bill.status = 'unpaid'
    do:
      - update dues_bills set status = 'paid' where id = $bill.id
      - insert into dues_payments (bill_id, card_id, amount, paid_on) values ($bill.id, $card.id, $bill.amount + case when $bill.due_on < $today then 25 else 0 end, $today)
  dues_statement:
    does: Unpaid maintenance fees for each contract, before late fees.
    return: select c.number, count(*) as unpaid_bills, round(sum(b.amount), 2) as unpaid from contracts c join dues_bills b on b.contract_id = c.id where c.owner_id = $me.id and b.status = 'unpaid' group by c.id
tasks:
  rescue_points:
    ask:
      - I won't use what's left on $c.number. Bank it all if I still can, otherwise put it all into the exchange.
      - Don't let the remaining points on $c.number expire. Bank them, or deposit them with the exchange if the deadline's gone.
    pick: {c: ref contracts where available > 0 and borrowed = 0}
    solve: |
      if today <= c.banking_deadline:
        bank_points(contract_id=c.id, points=c.available)
      else:
        deposit_to_exchange(contract_id=c.id, points=c.available)
  borrow_for_stay:
    ask:
      - Book a $t.name at $r.name for $k nights from $d on contract $c.number, and borrow exactly what I'm short.
      - We'd like $k nights in a $t.name at $r.name, arriving $d. Use $c.number, making up just the shortfall from next year's points.
    pick: {c: ref contracts, r: ref resorts, t: ref villa_types where id > 1, k: int 5..8, d: date 40..85}
    solve: |
      need = k * one(list_point_rates(resort_id=r.id, villa_type_id=t.id)).points_per_night - c.available
      assume(need > 0)
      if any([b.due_on < today for b in list_dues_bills(contract_id=c.id, status='unpaid')]): decline('dues_first')
      borrow_points(contract_id=c.id, points=need)
      book_stay(contract_id=c.id, resort_id=r.id, villa_type_id=t.id, check_in=d, nights=k)
  prepay_dues:
    ask:
      - Pay every open maintenance bill through the $q quarter, on all my contracts, with my $card.label card.
      - Put all unpaid maintenance fees up to and including the $q quarter on the $card.label card.
    pick: {q: enum third|fourth, card: ref cards}
    solve: |
      cid = card.id
      for b in some([b for b in list_dues_bills(status='unpaid') if b.quarter <= (3 if q == 'third' else 4)]):
        pay_dues(bill_id=b.id, card_id=cid)
  request_everywhere:
    ask: Add a "$p" room request to each of my confirmed reservations that doesn't have it yet.
    pick: {p: enum high_floor|near_elevator|crib|quiet_side}
    solve: |
      have = [x.reservation_id for x in list_room_requests(preference=p)]
      assume(len([r for r in list_reservations(status='confirmed') if r.id not in have]) >= 6)
      for r in list_reservations(status='confirmed'):
        if r.id not in have: create_room_request(reservation_id=r.id, preference=p)
  hand_over:
    ask:
      - $g.name is taking my $r.check_in stay at $r.resort.name. Put the reservation in their name.
      - Please let $g.name check in instead of me at $r.resort.name on $r.check_in.
    pick: {g: ref guests, r: ref reservations where status = 'confirmed'}
    solve: |
      if g.relationship == 'paying_renter': decline('no_renting')
      issue_guest_certificate(reservation_id=r.id, guest_id=g.id)
  cancel_trip:
    ask: [We can't make $r.confirmation after all. Cancel it., Cancel reservation $r.confirmation and give me the points back.]
    pick: {r: ref reservations where status = 'confirmed'}
    solve: |
      if days(today, r.check_in) < 31: decline('late_cancel')
      cancel_stay(reservation_id=r.id)
  stretch_stay:
    ask: Add as many nights to $r.confirmation as the points left on its contract will buy, up to seven. No borrowing.
    pick: {r: ref reservations where status = 'confirmed'}
    solve: |
      k = min(7, floor(r.contract.available / (r.points / r.nights)))
      assume(k > 0)
      extend_stay(reservation_id=r.id, extra_nights=k)
  waitlist_upgrade:
    ask:
      - Keep $r.confirmation, but waitlist me for a two-bedroom at the same resort for the same nights.
      - More family may join us on $r.confirmation. Get me on the waitlist for a two-bedroom there, same dates.
    pick: {r: ref reservations where status = 'confirmed'}
    solve: create_waitlist_entry(resort_id=r.resort_id, villa_type_id=one(list_villa_types(name='two-bedroom')).id, check_in=r.check_in, nights=r.nights)
  overdue_total:
    ask: How much would it take today to settle all my past-due maintenance bills, late fees included?
    answer: money
    solve: answer(sum([b.amount + 25 for b in some([b for b in list_dues_bills(status='unpaid') if b.due_on < today])]))
  cheapest_resort:
    ask: Which resort takes the fewest points a night for a $t.name? Give me its name.
    pick: {t: ref villa_types}
    answer: text
    solve: answer(bottom(list_point_rates(villa_type_id=t.id), 'points_per_night').resort.name)
