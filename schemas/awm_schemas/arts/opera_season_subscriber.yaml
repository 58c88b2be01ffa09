name: OperaSeasonSubscriber
category: arts
about: The subscriber portal of the Larkspur Harbor Opera in the US, used by a patron with a pair of season seats.
me: patrons
today: 10-01..10-25
policy:
  late_exchange: Never exchange a ticket when the performance it is now for is fewer than 3 days away.
  step_free: Never move a patron who needs step-free access to a seat in a zone with stairs.
  donor_events: Never reserve an event when the patron's gifts, across all funds, total less than its minimum.
tables:
  patrons:
    rows: 2
    owner: id
    tools: get, update(phone, program_name)
    columns: {name: "text {name} unique", phone: "text 206-555-01##", program_name: text = $name -- as printed in the donor list, needs_step_free: bool 50%, credit: money 0..60 step 10}
  zones:
    rows: [[Orchestra, 165, 0], [Parterre, 130, 0], [Dress Circle, 145, 1], [Balcony, 70, 1]]
    tools: list, get
    columns: {name: text unique, price: money -- per performance, has_stairs: bool}
  seats:
    rows: 4 per zone_id
    about: The seats open to online subscribers.
    tools: list, get
    columns: {zone_id: ref zones, label: "text = substr($zone.name, 1, 1) || '-' || (100 + $n)"}
  productions:
    rows: [[Tosca, Puccini, 165], [The Magic Flute, Mozart, 175], [Rigoletto, Verdi, 155], [Rusalka, Dvorak, 190], [La Boheme, Puccini, 140], [Lohengrin, Wagner, 260]]
    tools: list, get
    columns: {title: text unique, composer: text, minutes: int}
  performances:
    rows: 3 per production_id
    tools: list, get
    columns:
      production_id: ref productions
      day: date = date($today, '+1 day', 'weekday ' || case $n when 1 then 6 when 2 then 0 else 3 end, '+' || (35 * ($production_id - 1) + case $n when 1 then 0 else 7 end) || ' days')
      series: enum saturday_evening|sunday_matinee|wednesday_evening = case $n when 1 then 'saturday_evening' when 2 then 'sunday_matinee' else 'wednesday_evening' end
  subscriptions:
    rows: [[1, 5], [1, 6], [2, 1], [2, 9]]
    owner: patron_id
    about: This season's seats, one subscription each.
    tools: list, get
    columns: {patron_id: ref patrons, seat_id: ref seats, series: enum saturday_evening|sunday_matinee|wednesday_evening = 'saturday_evening'}
  tickets:
    rows: 6 per subscription_id
    owner: subscription_id
    tools: list, get, update(delivery)
    columns:
      subscription_id: ref subscriptions
      performance_id: ref performances = 3 * $n - 2
      seat_id: ref seats = $subscription.seat_id
      value: money = $seat.zone.price
      status: enum held|donated = 'held'
      delivery: enum mobile*6|will_call
  renewals:
    rows: 0
    owner: subscription_id
    tools: list, delete
    columns: {subscription_id: ref subscriptions, seat_id: ref seats, series: enum saturday_evening|sunday_matinee|wednesday_evening, installments: int, total: money}
  exchanges:
    rows: 0
    owner: ticket_id
    tools: list
    columns: {ticket_id: ref tickets, from_performance_id: ref performances, card_charge: money}
  donation_receipts:
    rows: 0
    owner: ticket_id
    tools: list
    columns: {ticket_id: ref tickets, amount: money, issued_on: date}
  funds:
    rows: [[Annual Fund], [Young Artists], [Costume Shop]]
    tools: list
    columns: {name: text unique}
  gifts:
    rows: 2..3 per patron_id
    owner: patron_id
    about: This season's cash gifts.
    tools: list
    columns: {patron_id: ref patrons, fund_id: ref funds, amount: money 50..400 step 50, given_on: date -80..-5}
  events:
    rows: [[Backstage tour, 250], [Dress rehearsal, 500], [Cast supper, 1000], [Season preview talk, 0]]
    tools: list, get
    columns: {name: text unique, minimum_giving: money, held_on: date 10..90, places: int 4..30}
  event_reservations:
    rows: 0
    owner: patron_id
    tools: list
    columns: {patron_id: ref patrons, event_id: ref events, people: int}
  parking_passes:
    rows: 2 per patron_id
    singular: parking_pass
    owner: patron_id
    unique: patron_id, performance_id
    about: Garage passes, 18 dollars each.
    tools: list, create(performance_id), delete
    columns: {patron_id: ref patrons, performance_id: ref performances where series = 'saturday_evening'}
  refreshments:
    rows: [[Sparkling wine, 16], [Cheese plate, 19], [Opera cake, 11]]
    tools: list
    columns: {name: text unique, price: money}
  intermission_orders:
    rows: 0
    owner: patron_id
    tools: list, delete
    columns: {patron_id: ref patrons, performance_id: ref performances, refreshment_id: ref refreshments, quantity: int, total: money}
  companions:
    rows: 2 per patron_id
    owner: patron_id
    about: People who may collect the patron's tickets at will call.
    tools: list, create(name), update(name), delete
    columns: {patron_id: ref patrons, name: "text {name} unique"}
  access_requests:
    rows: 0
    owner: patron_id
    about: Aids to have ready at the cloakroom.
    unique: patron_id, performance_id, aid
    tools: list, create(performance_id, aid), delete
    columns: {patron_id: ref patrons, performance_id: ref performances, aid: enum listening_headset|large_print_program|audio_description}
invariants:
  a seat is sold once a night: not exists (select 1 from tickets where status = 'held' group by performance_id, seat_id having count(*) > 1)
  a seat is renewed once a series: not exists (select 1 from renewals group by seat_id, series having count(*) > 1)
  events are not overbooked: not exists (select 1 from events where places < 0)
tools:
  exchange_ticket:
    does: Move a held ticket to another performance of the same opera, or another seat. A dearer seat's difference goes on the card; a cheaper one's becomes account credit.
    args: {ticket_id: ref tickets, performance_id: ref performances, seat_id: ref seats}
    require:
      The ticket was donated: $ticket.status = 'held'
      It must be the same opera: $performance.production_id = $ticket.performance.production_id
      That seat is taken: not exists (select 1 from tickets where status = 'held' and performance_id = $performance.id and seat_id = $seat.id)
    breaks:
      late_exchange: days($today, $ticket.performance.day) < 3
      step_free: $me.needs_step_free and $seat.zone.has_stairs
    do:
      - insert into exchanges (ticket_id, from_performance_id, card_charge) values ($ticket.id, $ticket.performance_id, max(0, $seat.zone.price - $ticket.value))
      - update patrons set credit = credit + max(0, $ticket.value - $seat.zone.price) where id = $me.id
      - update tickets set performance_id = $performance.id, seat_id = $seat.id, value = $seat.zone.price where id = $ticket.id
  donate_ticket:
    does: Give a ticket back for resale and get a tax receipt for its value. It does not count as a gift to a fund.
    args: {ticket_id: ref tickets}
    require:
      It was donated already: $ticket.status = 'held'
    do:
      - update tickets set status = 'donated' where id = $ticket.id
      - insert into donation_receipts (ticket_id, amount, issued_on) values ($ticket.id, $ticket.value, $today)
  renew_subscription:
    does: Renew one subscription for next season's six operas, at 10% off the zone's price.
    args: {subscription_id: ref subscriptions, seat_id: ref seats, series: enum saturday_evening|sunday_matinee|wednesday_evening, installments: int 1..4}
    require:
      It is renewed: not exists (select 1 from renewals where subscription_id = $subscription.id)
      That seat belongs to another subscription: not exists (select 1 from subscriptions where id != $subscription.id and seat_id = $seat.id and series = $series) and not exists (select 1 from renewals where seat_id = $seat.id and series = $series)
    breaks: {step_free: $me.needs_step_free and $seat.zone.has_stairs}
    do:
      - insert into renewals (subscription_id, seat_id, series, installments, total) values ($subscription.id, $seat.id, $series, $installments, 5.4 * $seat.zone.price)
  make_gift:
    does: Give to a fund by card.
    args: {fund_id: ref funds, amount: money 5..50000}
    do:
      - insert into gifts (patron_id, fund_id, amount, given_on) values ($me.id, $fund.id, $amount, $today)
  reserve_event:
    does: Reserve free places at a patrons' event.
    args: {event_id: ref events, people: int 1..4}
    require:
      You have a reservation: not exists (select 1 from event_reservations where patron_id = $me.id and event_id = $event.id)
      Too few places: $event.places >= $people
    breaks: {donor_events: "(select coalesce(sum(amount), 0) from gifts where patron_id = $me.id) < $event.minimum_giving"}
    do:
      - update events set places = places - $people where id = $event.id
      - insert into event_reservations (patron_id, event_id, people) values ($me.id, $event.id, $people)
  cancel_event_reservation:
    does: Give up places at an event.
    args: {reservation_id: ref event_reservations}
    do:
      - delete from event_reservations where id = $reservation.id
      - update events set places = places + $reservation.people where id = $reservation.event_id
  order_refreshment:
    does: Preorder for the intermission of a performance you hold a ticket to.
    args: {performance_id: ref performances, refreshment_id: ref refreshments, quantity: int 1..6}
    require:
      You hold no ticket to it: exists (select 1 from tickets t join subscriptions s on s.id = t.subscription_id where s.patron_id = $me.id and t.performance_id = $performance.id and t.status = 'held')
    do:
      - insert into intermission_orders (patron_id, performance_id, refreshment_id, quantity, total) values ($me.id, $performance.id, $refreshment.id, $quantity, $quantity * $refreshment.price)
  my_season:
    does: Every ticket held, with its opera, date and seat.
    return: select t.id as ticket_id, p.id as performance_id, p.production_id, o.title, o.composer, p.day, t.seat_id, x.label as seat, t.value, t.delivery from tickets t join subscriptions s on s.id = t.subscription_id join performances p on p.id = t.performance_id join productions o on o.id = p.production_id join seats x on x.id = t.seat_id where s.patron_id = $me.id and t.status = 'held' order by p.day
tasks:
  wintering:
    ask: ["We'll be abroad from $d until summer. Donate all our tickets from that date on.", "Please give back, as donations, every ticket we hold for $d or later."]
    pick: {d: date 12..70}
    solve: |
      for t in some([t for t in my_season() if t.day >= d]): donate_ticket(ticket_id=t.ticket_id)
  go_matinee:
    ask: Night driving is getting hard. Exchange all our tickets dated after $d for the Sunday matinee of the same opera, in the same seats.
    pick: {d: date 45..100}
    solve: |
      ps = list_performances(series='sunday_matinee')
      for t in my_season():
        if t.day > d:
          p = one([p for p in ps if p.production_id == t.production_id])
          if p.id != t.performance_id: exchange_ticket(ticket_id=t.ticket_id, performance_id=p.id, seat_id=t.seat_id)
  other_night:
    ask: Swap both our $o.title tickets to the Wednesday performance, same seats.
    pick: {o: ref productions where id = 1}
    solve: |
      ts = some([t for t in my_season() if t.title == o.title])
      if any(days(today, t.day) < 3 for t in ts): decline('late_exchange')
      p = one(list_performances(production_id=o.id, series='wednesday_evening'))
      for t in ts: exchange_ticket(ticket_id=t.ticket_id, performance_id=p.id, seat_id=t.seat_id)
  renew_elsewhere:
    ask: Renew my seat $s.seat.label subscription for next season, but in seat $x.label. Same series, paid all at once.
    pick: {s: ref subscriptions, x: ref seats where id not in (select seat_id from subscriptions)}
    solve: |
      if me.needs_step_free and x.zone.has_stairs: decline('step_free')
      renew_subscription(subscription_id=s.id, seat_id=x.id, series=s.series, installments=1)
  renew_both:
    ask: Renew both our seats for next season on the $r series, in $k installments.
    pick: {r: enum saturday_evening|sunday_matinee|wednesday_evening, k: int 2..4}
    solve: |
      for s in list_subscriptions(): renew_subscription(subscription_id=s.id, seat_id=s.seat_id, series=r, installments=k)
  rsvp:
    ask: ["Reserve $k places at the $e.name.", "$k of us would love to come to the $e.name."]
    pick: {k: int 2..4, e: ref events}
    solve: |
      if sum(g.amount for g in list_gifts()) < e.minimum_giving: decline('donor_events')
      reserve_event(event_id=e.id, people=k)
  qualify:
    ask: Give the $f.name just enough to qualify me for the $e.name, then reserve two places.
    ordered: true
    pick: {f: ref funds, e: ref events where minimum_giving >= 500}
    solve: |
      gap = e.minimum_giving - sum(g.amount for g in list_gifts())
      assume(gap > 0)
      make_gift(fund_id=f.id, amount=gap)
      reserve_event(event_id=e.id, people=2)
  night_out:
    ask: For our $o.title night, preorder $r.name for two at intermission, and get a parking pass if we don't have one.
    pick: {o: ref productions, r: ref refreshments where id != 2}
    solve: |
      p = one(set([t.performance_id for t in my_season() if t.title == o.title]))
      order_refreshment(performance_id=p, refreshment_id=r.id, quantity=2)
      if not list_parking_passes(performance_id=p): create_parking_pass(performance_id=p)
  when:
    ask: What date are we seeing $o.title?
    pick: {o: ref productions}
    answer: date
    solve: answer(one(set([t.day for t in my_season() if t.title == o.title])))
  renewal_quote:
    ask: What would next season cost for a pair of seats in the $z.name at the renewal rate?
    pick: {z: ref zones}
    answer: money
    solve: answer(round(2 * 5.4 * z.price, 2))
