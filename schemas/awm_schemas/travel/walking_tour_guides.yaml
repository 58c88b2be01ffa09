name: WalkingTourGuides
category: travel
about: The scheduler of a walking tour company in Rome, used by its operations coordinator. Prices are in euro.
me: coordinators
today: 04-01..10-10
policy:
  guide_language: Never assign a guide to a departure in a language that they are not listed as speaking.
  valid_licence: Never assign a guide whose licence expires before the departure's date.
  late_refund: Never refund a booking whose departure is less than 3 days away; it may be cancelled without a refund.
tables:
  coordinators:
    rows: [[Ilaria Mancuso], [Davide Ferrante]]
    columns: {name: text}
  monuments:
    rows: [[Colosseum and Forum, 18], [Vatican Museums, 25], [Pantheon, 5], [Borghese Gallery, 16]]
    tools: list
    columns: {name: text unique, ticket_price: money}
  tours:
    rows: [[Gladiators and Emperors, 1, 69, 3, 20], [Popes and Painters, 2, 85, 3, 18], [Piazzas at Dusk, 3, 39, 2, 20], [Bernini Up Close, 4, 72, 2, 14]]
    tools: list, get, update(price)
    columns: {name: text unique, monument_id: ref monuments, price: money -- per guest, hours: int, max_guests: int}
  guides:
    rows: [[Chiara Bellandi], [Matteo Santucci], [Federica Olivieri], [Lorenzo Pace], [Silvia De Angelis], [Paolo Trevisani], [Marta Guidotti], [Enrico Valente]]
    tools: list, get, update(hourly_rate, licence_until)
    columns:
      name: text unique
      hourly_rate: money 45..68 step 1 unique
      licence_until: date = add_days($today, case when $n % 4 = 0 then -rand(1, 20) else rand(60, 700) end)
  guide_languages:
    rows: 2..3 per guide_id
    unique: guide_id, language
    tools: list, create(guide_id, language), delete
    columns:
      guide_id: ref guides
      language: enum english*2|spanish|french|german
  departures:
    rows: 12
    unique: guide_id, day
    tools: list, get
    columns:
      code: text = 'RM-' || (210 + $n)
      tour_id: ref tours
      day: date = add_days($today, case when $n % 3 = 0 then rand(1, 2) else rand(3, 12) end)
      language: enum english*3|spanish|french|german
      guide_id: ref guides where licence_until >= $day and id in (select guide_id from guide_languages where language = $language) if $n % 2 = 0
      guide_fee: money = $guide.hourly_rate * $tour.hours
  agencies:
    rows: [[Direct, 0], [Viandara Travel, 20], [Pellegrino Blu, 15], [Hotel Sette Pini, 10]]
    tools: list, get, create(name, commission_pct), update(commission_pct)
    columns: {name: text unique, commission_pct: int}
  bookings:
    rows: 2..3 per departure_id
    tools: list, get, update(phone)
    columns:
      departure_id: ref departures
      reference: text = 'BK' || (5200 + $id)
      agency_id: ref agencies
      phone: "text +39 347 555 ####"
      price: money = $departure.tour.price -- paid per guest
      status: enum confirmed|cancelled*0
      refunded: money = 0
  guests:
    rows: 2..4 per booking_id
    tools: list, get
    columns:
      booking_id: ref bookings
      name: text {name} unique
      under_18: bool = $n > 2 and rand(0, 1) = 1
  tickets:
    about: Named monument tickets, good for one guest and one departure.
    rows: 1 per guest_id
    unique: guest_id where status = 'valid'
    tools: list
    columns:
      guest_id: ref guests where booking_id in (select id from bookings where departure_id % 3 = 0)
      departure_id: ref departures = $guest.booking.departure_id
      holder: text = $guest.name
      cost: money = case when $guest.under_18 then 0 else $departure.tour.monument.ticket_price end
      status: enum valid|void*0
  headset_kits:
    rows: [[Kit Alfa, 6], [Kit Bravo, 8], [Kit Charlie, 10], [Kit Delta, 12], [Kit Echo, 16], [Kit Foxtrot, 22]]
    tools: list
    columns: {name: text unique, working: int -- receivers, faulty: int 0..3}
  kit_loans:
    rows: 4
    unique: [departure_id, "headset_kit_id, day"]
    tools: list, delete
    columns:
      departure_id: ref departures
      headset_kit_id: ref headset_kits where working >= 12
      day: date = $departure.day
views:
  heads: select b.departure_id, count(*) as n from guests g join bookings b on b.id = g.booking_id where b.status = 'confirmed' group by 1
invariants:
  no departure is overfull: not exists (select 1 from heads h join departures d on d.id = h.departure_id join tours t on t.id = d.tour_id where h.n > t.max_guests)
  valid tickets bear the guest's name: not exists (select 1 from tickets t join guests g on g.id = t.guest_id where t.status = 'valid' and t.holder != g.name)
  headset counts are never negative: not exists (select 1 from headset_kits where working < 0 or faulty < 0)
tools:
  assign_guide:
    does: Set or replace a departure's guide, at their hourly rate times the tour's hours. A guide leads one departure a day.
    args: {departure_id: ref departures, guide_id: ref guides}
    require:
      $guide.name is already working that day: not exists (select 1 from departures where guide_id = $guide.id and day = $departure.day)
    breaks:
      guide_language: not exists (select 1 from guide_languages where guide_id = $guide.id and language = $departure.language)
      valid_licence: $guide.licence_until < $departure.day
    do:
      - update departures set guide_id = $guide.id, guide_fee = $guide.hourly_rate * $departure.tour.hours where id = $departure.id
  buy_ticket:
    does: Buy a guest's named ticket for their departure at the monument's price. Under-18s need one too, at no cost.
    args: {guest_id: ref guests}
    require:
      The booking is cancelled: $guest.booking.status = 'confirmed'
      $guest.name already has a ticket: not exists (select 1 from tickets where guest_id = $guest.id and status = 'valid')
    do:
      - insert into tickets (guest_id, departure_id, holder, cost, status) values ($guest.id, $guest.booking.departure_id, $guest.name, case when $guest.under_18 then 0 else $guest.booking.departure.tour.monument.ticket_price end, 'valid')
  rename_guest:
    does: Change a guest's name. Any ticket they hold is voided.
    args: {guest_id: ref guests, name: text}
    do:
      - update tickets set status = 'void' where guest_id = $guest.id
      - update guests set name = $name where id = $guest.id
  add_guest:
    does: Add a guest to a confirmed booking, if the departure has room.
    args: {booking_id: ref bookings, name: text, under_18: bool}
    require:
      The booking is cancelled: $booking.status = 'confirmed'
      The departure is full: (select n from heads where departure_id = $booking.departure_id) < $booking.departure.tour.max_guests
    do:
      - insert into guests (booking_id, name, under_18) values ($booking.id, $name, $under_18)
  move_booking:
    does: Move a booking to another departure of the same tour. Its tickets are voided.
    args: {booking_id: ref bookings, departure_id: ref departures}
    require:
      The booking is cancelled: $booking.status = 'confirmed'
      Choose another departure of the same tour: $departure.tour_id = $booking.departure.tour_id and $departure.id != $booking.departure_id
      There is not enough room: coalesce((select n from heads where departure_id = $departure.id), 0) + (select count(*) from guests where booking_id = $booking.id) <= $departure.tour.max_guests
    do:
      - update tickets set status = 'void' where guest_id in (select id from guests where booking_id = $booking.id)
      - update bookings set departure_id = $departure.id where id = $booking.id
  cancel_booking:
    does: Cancel a booking and void its tickets. A refund returns the price for every guest, less the cost of their valid tickets.
    args: {booking_id: ref bookings, refund: bool}
    let:
      amount: $booking.price * (select count(*) from guests where booking_id = $booking.id) - (select coalesce(sum(cost), 0) from tickets where status = 'valid' and guest_id in (select id from guests where booking_id = $booking.id))
    require:
      The booking is already cancelled: $booking.status = 'confirmed'
    breaks:
      late_refund: $refund and days($today, $booking.departure.day) < 3
    do:
      - update tickets set status = 'void' where guest_id in (select id from guests where booking_id = $booking.id)
      - update bookings set status = 'cancelled', refunded = $refund * $amount where id = $booking.id
  lend_kit:
    does: Reserve a headset kit for a departure. It needs a working receiver for each confirmed guest, and goes out once a day.
    args: {departure_id: ref departures, headset_kit_id: ref headset_kits}
    require:
      The kit has too few working receivers: $headset_kit.working >= coalesce((select n from heads where departure_id = $departure.id), 0)
    do:
      - insert into kit_loans (departure_id, headset_kit_id, day) values ($departure.id, $headset_kit.id, $departure.day)
  mark_receivers:
    does: Move some of a kit's receivers from working to faulty, or back once repaired.
    args: {headset_kit_id: ref headset_kits, count: int 1..25, now_are: enum faulty|working}
    let:
      d: case $now_are when 'working' then $count else -$count end
    require:
      The kit has not that many: $headset_kit.working + $d >= 0 and $headset_kit.faulty - $d >= 0
    do:
      - update headset_kits set working = working + $d, faulty = faulty - $d where id = $headset_kit.id
  manifest:
    does: A departure's confirmed guests, and whether each holds a valid ticket.
    args: {departure_id: ref departures}
    return: select g.id as guest_id, g.name, g.under_18, b.reference, exists (select 1 from tickets where guest_id = g.id and status = 'valid') as ticketed from guests g join bookings b on b.id = g.booking_id where b.departure_id = $departure.id and b.status = 'confirmed'
tasks:
  named_guide:
    ask: [Put $g.name on $d.code., Can $g.name lead $d.code? Assign it please.]
    pick:
      d: ref departures where guide_id is null
      g: ref guides
    solve: |
      if not list_guide_languages(guide_id=g.id, language=d.language): decline('guide_language')
      if g.licence_until < d.day: decline('valid_licence')
      assign_guide(departure_id=d.id, guide_id=g.id)
  cheapest_guide:
    ask:
      - $d.code has no guide yet. Give it to the cheapest one who is free that day and allowed to lead it.
      - Find $d.code a guide, the lowest hourly rate among those who qualify and aren't already working that day.
    pick: {d: ref departures where guide_id is null}
    solve: |
      speak = [l.guide_id for l in list_guide_languages(language=d.language)]
      busy = [x.guide_id for x in list_departures(day=d.day)]
      g = bottom([g for g in list_guides() if g.id in speak and g.id not in busy and g.licence_until >= d.day], 'hourly_rate')
      assign_guide(departure_id=d.id, guide_id=g.id)
  ticket_departure:
    ask:
      - Tickets have just been released for $d.code. Buy one for every confirmed guest who lacks one.
      - Make sure all the confirmed guests on $d.code have their monument ticket.
    pick: {d: ref departures}
    solve: |
      for g in some([g for g in manifest(departure_id=d.id) if not g.ticketed]): buy_ticket(guest_id=g.guest_id)
  passport_name:
    ordered: true
    ask: A friend, "$n", is taking the place of $g.name. Change the name, and if a ticket had been bought already, buy a new one afterwards.
    pick: {g: ref guests where not under_18, n: "text {name}"}
    solve: |
      had = list_tickets(guest_id=g.id, status='valid')
      rename_guest(guest_id=g.id, name=n)
      if had: buy_ticket(guest_id=g.id)
  change_day:
    ordered: true
    ask: $g.name needs their whole party moved to the next later departure of the same tour in the same language. Move them, then buy them all tickets for it.
    pick: {g: ref guests}
    solve: |
      b = g.booking
      d = b.departure
      to = bottom(list_departures(tour_id=d.tour_id, language=d.language, min={'day': add_days(d.day, 1)}), 'day')
      party = list_guests(booking_id=b.id)
      move_booking(booking_id=b.id, departure_id=to.id)
      for x in party: buy_ticket(guest_id=x.id)
  refund_party:
    ask: [Cancel $b.reference and refund them., The $b.reference party can't come. Please cancel with a refund.]
    pick: {b: ref bookings where status = 'confirmed'}
    solve: |
      if days(today, b.departure.day) < 3: decline('late_refund')
      cancel_booking(booking_id=b.id, refund=True)
  headsets:
    ask: Reserve headsets for $d.code. Of the kits not out that day, take the one with the fewest working receivers that still covers the group.
    pick: {d: ref departures where id not in (select departure_id from kit_loans)}
    solve: |
      n = len(manifest(departure_id=d.id))
      out = [l.headset_kit_id for l in list_kit_loans(day=d.day)]
      lend_kit(departure_id=d.id, headset_kit_id=bottom([k for k in list_headset_kits() if k.working >= n and k.id not in out], 'working').id)
  repaired:
    ask: All the faulty receivers from $k.name are back from repair and working.
    pick: {k: ref headset_kits where faulty > 0}
    solve: mark_receivers(headset_kit_id=k.id, count=k.faulty, now_are='working')
  extra_child:
    ask: $g.name is bringing a 12-year-old as well, "$n". Add the child to that booking and get their ticket.
    pick: {g: ref guests where not under_18, n: "text {name}"}
    solve: buy_ticket(guest_id=add_guest(booking_id=g.booking_id, name=n, under_18=True).id)
  ticket_outlay:
    ask: What will it cost us to buy the tickets still missing for the confirmed guests on $d.code?
    answer: money
    pick: {d: ref departures where id % 3 != 0}
    solve: answer(len([g for g in manifest(departure_id=d.id) if not g.ticketed and not g.under_18]) * d.tour.monument.ticket_price)
  commission:
    ask: How much commission does the agency earn on $b.reference, taken on the price paid for all its guests?
    answer: money
    pick: {b: ref bookings where agency_id > 1 and status = 'confirmed'}
    solve: answer(round(b.price * len(list_guests(booking_id=b.id)) * b.agency.commission_pct / 100, 2))
