format: 1
name: HolidayLetHost
category: hospitality
about: A manager for Portuguese short lets (alojamento local), used by a host with several flats. Amounts are in euros.
me: hosts
today: 06-08..09-25
policy:
  minimum_stay: Never take a booking, or shorten one, so that it has fewer nights than the property's minimum.
  cleaner_load: Never book a cleaner so that their day, with work for other hosts, comes to more than 5 hours.
  documents_first: Never check a party in while a guest who is not Portuguese has no document number on file.

tables:
  hosts:
    rows: [[Inês Carvalhais]]
    owner: id
    tools: get, update(phone)
    columns: {name: text, phone: "text +351 91# ### ###"}
  councils:
    rows: [[Lisboa, 4, 7, 13], [Porto, 3, 7, 13], [Lagos, 2, 7, 13]]
    tools: list
    columns:
      name: text unique
      nightly_tax: money -- tourist tax per guest per night
      max_nights: int -- nights of a stay beyond this are untaxed
      taxed_from_age: int -- younger guests are exempt
  properties:
    rows: [[Alfama Loft, 1, 4, 125, 2, 2], [Graça Terrace, 1, 5, 160, 3, 3], [Ribeira Studio, 2, 3, 95, 2, 2], [Casa do Bonfim, 2, 6, 180, 4, 4], [Meia Praia Villa, 3, 8, 290, 5, 4]]
    tools: list, get, update(nightly_rate)
    columns:
      name: text unique
      council_id: ref councils
      sleeps: int
      nightly_rate: money
      minimum_nights: int
      turnover_hours: int
      licence: "text #####/AL unique"
  bookings:
    rows: 6 per property_id
    tools: list, get, update(arrival_notes)
    columns:
      property_id: ref properties
      code: "text ^^#### unique"
      lead_name: text {name} unique
      arrives_on: date = add_days($today, case $n when 1 then -rand(38, 41) when 2 then -rand(24, 27) when 3 then -rand(12, 14) when 4 then iif($property_id % 2, 0, -1) when 5 then rand(11, 14) else rand(28, 32) end)
      leaves_on: date = add_days($arrives_on, rand($property.minimum_nights, 9))
      party_size: int = iif($arrives_on <= $today, 3, rand(2, $property.sleeps))
      channel: enum direct|platform*2
      rent: money = days($arrives_on, $leaves_on) * $property.nightly_rate
      status: enum confirmed|in_house|departed|cancelled = case when $leaves_on < $today then 'departed' when $arrives_on < $today then 'in_house' else 'confirmed' end
      arrival_notes: note Late flight|Needs a cot|Arriving by train optional
  guests:
    rows: 3 per booking_id
    about: Travellers on each booking. The reported_on date is when a foreigner's accommodation bulletin went to the border authority.
    tools: list, get, update(document_number)
    update:
      require:
        $guest.name has been reported, so the document is final: $guest.reported_on is null
    columns:
      booking_id: ref bookings where arrives_on <= $today
      name: text {name}
      nationality: text = case ($booking_id + ($n = 2 and $booking_id % 3 = 0)) % 7 when 0 then 'Portugal' when 1 then 'Ireland' when 2 then 'United Kingdom' when 3 then 'United States' when 4 then 'Canada' when 5 then 'Australia' else 'New Zealand' end
      age: int = iif($n = 3, rand(6, 19), rand(29, 62))
      document_number: "text ^^####### if $booking.status != 'confirmed' or rand(1, 5) > 1"
      reported_on: date = iif($nationality != 'Portugal' and $booking.status = 'departed', add_days($booking.arrives_on, 1), null)
  tax_returns:
    rows: 0
    tools: list
    columns:
      council_id: ref councils
      paid_on: date
      amount: money
  tax_entries:
    rows: 1 per booking_id
    unique: booking_id
    about: Tourist tax collected, one entry a stay. It is unremitted until it has a tax return.
    tools: list
    columns:
      booking_id: ref bookings where status = 'departed'
      council_id: ref councils = $booking.property.council_id
      collected_on: date = $booking.arrives_on
      amount: money = $council.nightly_tax * min($council.max_nights, days($booking.arrives_on, $booking.leaves_on)) * (select count(*) from guests where booking_id = $booking.id and age >= 13)
      tax_return_id: ref tax_returns = null
  cleaners:
    rows: [[Fátima Sequeira, 1, 11], [Oksana Melnyk, 1, 12.5], [Rui Tavares, 2, 10], [Conceição Braga, 2, 11.5], [Marisa Viegas, 3, 13], [Edson Furtado, 3, 12]]
    tools: list, create(name, council_id, hourly_rate), update(hourly_rate)
    columns:
      name: text unique
      council_id: ref councils
      hourly_rate: money
  turnovers:
    rows: 1 per booking_id
    unique: booking_id
    tools: list, get
    columns:
      booking_id: ref bookings where status = 'departed' or id % 6 = 4 and property_id != 3
      clean_on: date = $booking.leaves_on
      hours: int = $booking.property.turnover_hours
      cleaner_id: ref cleaners where council_id = $booking.property.council_id and id not in (select cleaner_id from turnovers where clean_on = $booking.leaves_on)
      pay: money = $hours * $cleaner.hourly_rate
      status: enum scheduled|done|paid = case when $clean_on >= $today then 'scheduled' when days($clean_on, $today) > 26 then 'paid' else 'done' end
  side_jobs:
    rows: 0..1 per cleaner_id
    about: Turnovers that cleaners do for other hosts. These hours count towards their day.
    tools: list
    columns:
      cleaner_id: ref cleaners
      clean_on: date = (select min(b.leaves_on) from bookings b join properties p on p.id = b.property_id where p.council_id = $cleaner.council_id and b.arrives_on > $today)
      hours: int 2..4
  repairs:
    rows: 1..2 per property_id
    unique: property_id, problem where fixed_on is null
    tools: list, create(property_id, problem, reported_on=today), update(cost, fixed_on), delete
    columns:
      property_id: ref properties
      problem: text Water heater cuts out|Shutter stuck|Key safe jammed|Air conditioner drips|Fire blanket missing|Washing machine won't drain
      reported_on: date -40..-6
      cost: money 25..240 step 5 optional
      fixed_on: date = iif($cost is null, null, add_days($reported_on, rand(1, 5)))

views:
  workload: select cleaner_id, clean_on, hours, booking_id from turnovers union all select cleaner_id, clean_on, hours, 0 from side_jobs

setup:
  - update guests set name = case id % 6 when 0 then 'Joana' when 1 then 'Tiago' when 2 then 'Marta' when 3 then 'Nuno' when 4 then 'Rita' else 'Duarte' end || ' ' || case booking_id % 5 when 0 then 'Figueiredo' when 1 then 'Simões' when 2 then 'Antunes' when 3 then 'Valente' else 'Pacheco' end where nationality = 'Portugal'
  - update bookings set lead_name = (select name from guests where booking_id = bookings.id order by id limit 1) where (select nationality from guests where booking_id = bookings.id order by id limit 1) = 'Portugal'
  - update guests set name = (select lead_name from bookings where id = guests.booking_id) where id in (select min(id) from guests group by booking_id)
  - insert into tax_returns (council_id, paid_on, amount) select council_id, add_days($today, -29), sum(amount) from tax_entries where days(collected_on, $today) > 30 group by council_id
  - update tax_entries set tax_return_id = (select id from tax_returns r where r.council_id = tax_entries.council_id) where days(collected_on, $today) > 30
  - insert into tax_entries (booking_id, council_id, collected_on, amount) select b.id, c.id, b.arrives_on, c.nightly_tax * min(c.max_nights, days(b.arrives_on, b.leaves_on)) * (select count(*) from guests where booking_id = b.id and age >= c.taxed_from_age) from bookings b join properties p on p.id = b.property_id join councils c on c.id = p.council_id where b.status = 'in_house'

invariants:
  no property is double booked: not exists (select 1 from bookings a join bookings b on a.property_id = b.property_id and a.id < b.id where a.status != 'cancelled' and b.status != 'cancelled' and a.arrives_on < b.leaves_on and b.arrives_on < a.leaves_on)
  a tax return equals its entries: not exists (select 1 from tax_returns r where abs(amount - (select total(amount) from tax_entries where tax_return_id = r.id)) > 0.005)
  a reported guest has a document: not exists (select 1 from guests where reported_on is not null and document_number is null)
  a turnover falls on the day of departure: not exists (select 1 from turnovers t join bookings b on b.id = t.booking_id where t.clean_on != b.leaves_on)

tools:
  take_booking:
    does: Take a direct booking at nights x the nightly rate. A party may arrive on the day another leaves.
    args: {property_id: ref properties, lead_name: text, arrives_on: date 0..365, leaves_on: date 1..400, party_size: int 1..12}
    require:
      Departure must follow arrival: $leaves_on > $arrives_on
      $property.name sleeps $property.sleeps: $party_size <= $property.sleeps
      $property.name is taken on those dates: not exists (select 1 from bookings where property_id = $property.id and status != 'cancelled' and arrives_on < $leaves_on and leaves_on > $arrives_on)
    breaks:
      minimum_stay: days($arrives_on, $leaves_on) < $property.minimum_nights
    do:
      - insert into bookings (property_id, code, lead_name, arrives_on, leaves_on, party_size, channel, rent, status) values ($property.id, 'DIR' || (100 + (select max(id) from bookings)), $lead_name, $arrives_on, $leaves_on, $party_size, 'direct', days($arrives_on, $leaves_on) * $property.nightly_rate, 'confirmed')
  change_departure:
    does: Move the departure of a booking not yet checked in. Rent changes pro rata, and any scheduled turnover is removed.
    args: {booking_id: ref bookings, leaves_on: date 1..400}
    require:
      $booking.code is $booking.status: $booking.status = 'confirmed'
      Give a different date after the arrival: $leaves_on > $booking.arrives_on and $leaves_on != $booking.leaves_on
      The property is taken on those dates: not exists (select 1 from bookings where property_id = $booking.property_id and id != $booking.id and status != 'cancelled' and arrives_on < $leaves_on and leaves_on > $booking.arrives_on)
    breaks:
      minimum_stay: days($booking.arrives_on, $leaves_on) < $booking.property.minimum_nights
    do:
      - delete from turnovers where booking_id = $booking.id
      - update bookings set rent = rent * days(arrives_on, $leaves_on) / days(arrives_on, leaves_on), leaves_on = $leaves_on where id = $booking.id
  cancel_booking:
    does: Cancel a booking not yet checked in and remove its turnover.
    args: {booking_id: ref bookings}
    require:
      $booking.code is $booking.status: $booking.status = 'confirmed'
    do:
      - delete from turnovers where booking_id = $booking.id
      - update bookings set status = 'cancelled' where id = $booking.id
  register_guest:
    does: Add a traveller to a booking not yet checked in, up to its party size. Nationality is a country's English name.
    args: {booking_id: ref bookings, name: text, nationality: text, age: int 0..110, document_number: text optional}
    require:
      $booking.code is $booking.status: $booking.status = 'confirmed'
      The whole party is registered: (select count(*) from guests where booking_id = $booking.id) < $booking.party_size
    do:
      - insert into guests (booking_id, name, nationality, age, document_number) values ($booking.id, $name, $nationality, $age, $document_number)
  check_in:
    does: Check in a fully registered party due today and collect its tourist tax, by the council's rate, night cap and age limit.
    args: {booking_id: ref bookings}
    require:
      $booking.code is $booking.status: $booking.status = 'confirmed'
      The party is not due until $booking.arrives_on: $booking.arrives_on <= $today
      Not all of the party is registered: (select count(*) from guests where booking_id = $booking.id) = $booking.party_size
    breaks:
      documents_first: exists (select 1 from guests where booking_id = $booking.id and nationality != 'Portugal' and document_number is null)
    do:
      - update bookings set status = 'in_house' where id = $booking.id
      - insert into tax_entries (booking_id, council_id, collected_on, amount) select $booking.id, id, $today, nightly_tax * min(max_nights, days($booking.arrives_on, $booking.leaves_on)) * (select count(*) from guests where booking_id = $booking.id and age >= councils.taxed_from_age) from councils where id = $booking.property.council_id
  report_guest:
    does: Send the border authority the accommodation bulletin for one checked-in guest, of any age, whose nationality is not Portugal.
    args: {guest_id: ref guests}
    require:
      Portuguese nationals are not reported: $guest.nationality != 'Portugal'
      $guest.name has not checked in: $guest.booking.status in ('in_house', 'departed')
      $guest.name has no document number: $guest.document_number is not null
      $guest.name was reported on $guest.reported_on: $guest.reported_on is null
    do:
      - update guests set reported_on = $today where id = $guest.id
  remit_tourist_tax:
    does: Pay a council, in one return, all its unremitted tax collected on or before a date.
    args: {council_id: ref councils, through: date}
    let: {due: (select total(amount) from tax_entries where council_id = $council.id and tax_return_id is null and collected_on <= $through)}
    require:
      Nothing is due to $council.name for that period: $due > 0
    do:
      - insert into tax_returns (council_id, paid_on, amount) values ($council.id, $today, $due)
      - update tax_entries set tax_return_id = (select max(id) from tax_returns) where council_id = $council.id and tax_return_id is null and collected_on <= $through
  schedule_turnover:
    does: Book a cleaner from the property's council for a stay's departure day, replacing any other. Pay is the property's turnover hours x their rate.
    args: {booking_id: ref bookings, cleaner_id: ref cleaners}
    require:
      $booking.code is $booking.status: $booking.status in ('confirmed', 'in_house')
      $cleaner.name only works in $cleaner.council.name: $cleaner.council_id = $booking.property.council_id
    breaks:
      cleaner_load: $booking.property.turnover_hours + (select total(hours) from workload where cleaner_id = $cleaner.id and clean_on = $booking.leaves_on and booking_id != $booking.id) > 5
    do:
      - update turnovers set cleaner_id = $cleaner.id, pay = hours * $cleaner.hourly_rate where booking_id = $booking.id
      - insert into turnovers (booking_id, clean_on, hours, cleaner_id, pay, status) select $booking.id, $booking.leaves_on, $booking.property.turnover_hours, $cleaner.id, $booking.property.turnover_hours * $cleaner.hourly_rate, 'scheduled' where not exists (select 1 from turnovers where booking_id = $booking.id)
  pay_turnover:
    does: Pay the cleaner for a turnover that is done.
    args: {turnover_id: ref turnovers}
    require:
      That turnover is $turnover.status: $turnover.status = 'done'
    do:
      - update turnovers set status = 'paid' where id = $turnover.id
  cleaning_rota:
    does: Every cleaner's booked hours on one day, with work for other hosts included.
    args: {day: date}
    return: select id as cleaner_id, name, council_id, hourly_rate, (select total(hours) from workload w where w.cleaner_id = cleaners.id and w.clean_on = $day) as hours from cleaners

tasks:
  at_the_door:
    ask:
      - Today's party for $p.name is at the door. Check them in and report the foreigners among them.
      - Please check in today's arrival at $p.name and send off the bulletins for whoever isn't Portuguese.
    pick: {p: "ref properties where id in (select property_id from bookings where arrives_on = $today and status = 'confirmed')"}
    solve: |
      b = one(list_bookings(property_id=p.id, arrives_on=today, status='confirmed'))
      foreign = [g for g in list_guests(booking_id=b.id) if g.nationality != 'Portugal']
      if any(not g.document_number for g in foreign): decline('documents_first')
      check_in(booking_id=b.id)
      for g in foreign: report_guest(guest_id=g.id)
  bulletin_backlog:
    ask:
      - I'm behind with the border authority. Report every foreign guest currently checked in who hasn't been reported yet.
      - Send the outstanding accommodation bulletins for all the non-Portuguese guests who are in house now.
    solve: |
      for b in list_bookings(status='in_house'):
        for g in list_guests(booking_id=b.id):
          if g.nationality != 'Portugal' and not g.reported_on: report_guest(guest_id=g.id)
  phone_enquiry:
    ask:
      - $who rang wanting $p.name for two people, $nights nights from $day. Book it.
      - Direct booking at $p.name please, in the name of $who. A couple, arriving $day for $nights nights.
    pick: {p: ref properties, who: "text {name}", day: date 42..75, nights: int 2..5}
    ignore: bookings.code
    solve: |
      if nights < p.minimum_nights: decline('minimum_stay')
      take_booking(property_id=p.id, lead_name=who, arrives_on=day, leaves_on=add_days(day, nights), party_size=2)
  staying_longer:
    ask:
      - $b.lead_name wants to stay $extra nights longer. Extend the booking, then give the new turnover to the cheapest local cleaner with nothing else on that day.
      - Add $extra nights to the end of the stay booked by $b.lead_name. For the clean afterwards, book the lowest-rate cleaner in that council who has the whole day free.
    pick: {b: ref bookings where status = 'confirmed' and arrives_on > $today, extra: int 2..4}
    ordered: true
    solve: |
      day = add_days(b.leaves_on, extra)
      council = b.property.council_id
      change_departure(booking_id=b.id, leaves_on=day)
      c = bottom([c for c in cleaning_rota(day=day) if c.council_id == council and c.hours == 0], 'hourly_rate')
      schedule_turnover(booking_id=b.id, cleaner_id=c.cleaner_id)
  named_cleaner:
    ask:
      - Put $c.name on the turnover after booking $b.code.
      - I'd like $c.name to do the clean when $b.code leaves.
    pick:
      b: ref bookings where status = 'confirmed' and days($today, arrives_on) between 1 and 20 and id not in (select booking_id from turnovers)
      c: ref cleaners where council_id = $b.property.council_id
    solve: |
      load = one([r for r in cleaning_rota(day=b.leaves_on) if r.name == c.name])
      if load.hours + b.property.turnover_hours > 5: decline('cleaner_load')
      schedule_turnover(booking_id=b.id, cleaner_id=load.cleaner_id)
  councils_over_threshold:
    ask:
      - For tourist tax collected up to and including $day, pay each council that's still owed more than €$limit of it. Leave the others.
      - Remit the tourist tax collected through $day, but only to councils whose unremitted share of it is above €$limit.
    pick: {day: date -15..-2, limit: int 50..130 step 20}
    solve: |
      entries = [t for t in list_tax_entries() if not t.tax_return_id and t.collected_on <= day]
      for c in set([t.council_id for t in entries]):
        if sum(t.amount for t in entries if t.council_id == c) > limit: remit_tourist_tax(council_id=c, through=day)
  settle_with_cleaner:
    ask:
      - $c.name is asking for the money. Pay all their finished, unpaid turnovers and put their rate up by €$rise an hour.
      - Give $c.name a raise of €$rise an hour, and settle every clean they've done that I haven't paid for.
    pick: {c: ref cleaners, rise: money 0.5..2 step 0.5}
    solve: |
      for t in some(list_turnovers(cleaner_id=c.id, status='done')): pay_turnover(turnover_id=t.id)
      update_cleaner(cleaner_id=c.id, hourly_rate=c.hourly_rate + rise)
  burst_pipe:
    ask:
      - Disaster at $p.name. Log a repair as "$problem" and cancel the bookings there that arrive from tomorrow through $until.
      - Note "$problem" as a repair for $p.name. Any booking there arriving after today and on or before $until has to be cancelled.
    pick: {p: ref properties, problem: text Burst pipe in the kitchen|Bedroom ceiling down|Bathroom flooded, until: date 15..35}
    solve: |
      create_repair(property_id=p.id, problem=problem)
      for b in some([b for b in list_bookings(property_id=p.id, status='confirmed') if b.arrives_on > today and b.arrives_on <= until]):
        cancel_booking(booking_id=b.id)
  tax_to_collect:
    ask:
      - How much tourist tax do I have to collect from booking $b.code at check-in?
      - The party on $b.code asks what their tourist tax will come to. What do I tell them?
    pick: {b: ref bookings where status = 'confirmed' and arrives_on = $today}
    answer: money
    solve: |
      c = b.property.council
      answer(c.nightly_tax * min(c.max_nights, days(b.arrives_on, b.leaves_on)) * len([g for g in list_guests(booking_id=b.id) if g.age >= c.taxed_from_age]))
  what_it_cleared:
    ask:
      - What has $p.name cleared? Take the rent from departed stays, less the cleaning pay for those stays, paid or not, and all repair costs recorded there.
      - For $p.name, give me rent on departed bookings minus their turnover pay (whether I've paid it or not) minus its logged repair costs.
    pick: {p: ref properties}
    answer: money
    solve: |
      stays = list_bookings(property_id=p.id, status='departed')
      cleaning = sum(t.pay for t in list_turnovers() if t.booking_id in [b.id for b in stays])
      answer(sum(b.rent for b in stays) - cleaning - sum(r.cost for r in list_repairs(property_id=p.id) if r.cost))
