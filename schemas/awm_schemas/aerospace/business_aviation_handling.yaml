name: BusinessAviationHandling
category: aerospace
about: The operations system of a private jet terminal in southern England, used by a handler who looks after fuel, hangarage, permits and crew. Prices are in pounds.
me: handlers
today: 10-15..02-28
policy:
  credit_stop: Order no fuel or ramp service for an operator that is on credit stop.
  permit_notice: Never file an overflight permit with fewer calendar days between today and the departure date than that state's notice period.
  daily_sample: Never fuel from a bowser that has not passed a water sample today.
tables:
  handlers:
    rows: 4
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      callsign: text = 'Ramp ' || $n
  operators:
    rows: 9
    tools: list, get, update(ops_email)
    columns:
      name: text {last_name} Jet Charter|{last_name} Executive Air|{last_name} Aviation unique
      ops_email: text = 'ops@' || lower(replace($name, ' ', '')) || '.example'
      credit_stop: bool 22%
  aircraft_types:
    rows: [[Light jet, 220, 2600, 380, 190], [Midsize jet, 330, 5200, 560, 290], [Super-midsize jet, 440, 8000, 740, 390], [Large-cabin jet, 600, 12000, 980, 520], [Ultra-long-range jet, 900, 24000, 1450, 780]]
    tools: list
    columns: {name: text unique, footprint_m2: int, tank_litres: int, handling_fee: money, hangar_night: money}
  jets:
    rows: 24
    tools: list, get
    columns:
      registration: text G-^^^^|M-^^^^|D-I^^^|9H-^^^|OE-^^^ unique
      operator_id: ref operators
      aircraft_type_id: ref aircraft_types
  visits:
    rows: 20
    unique: jet_id
    tools: list, get, update(passengers)
    columns:
      jet_id: ref jets where id not in (select jet_id from visits)
      number: text = 'HR-' || (5200 + $n)
      arrives_on: date = case when $n = 2 then $today else add_days($today, rand(-5, 5)) end
      departs_on: date = max(add_days($arrives_on, rand(1, 6)), $today)
      destination: text Dubai|Riyadh|Doha|Muscat|Jeddah|Bahrain
      passengers: int 1..7
      status: enum expected|on_ground|departed = case when $arrives_on < $today then 'on_ground' else 'expected' end
  hangars:
    rows: [[North Bay, 2600, 1], [South Bay, 1800, 1], [Old Flight Shed, 1300, 0]]
    tools: list
    columns: {name: text unique, floor_m2: int, heated: bool}
  hangar_stays:
    rows: 4
    fixed: true
    unique: visit_id
    tools: list, delete
    delete:
      does: Cancel the hangarage of a visit that has not yet arrived.
      require:
        The jet has already been towed in: $hangar_stay.visit.status = 'expected'
    columns:
      visit_id: ref visits
      hangar_id: ref hangars where floor_m2 >= $visit.jet.aircraft_type.footprint_m2 + (select coalesce(sum(area_m2), 0) from hangar_stays where hangar_id = hangars.id)
      area_m2: int = $visit.jet.aircraft_type.footprint_m2
      charge: money = days($visit.arrives_on, $visit.departs_on) * $visit.jet.aircraft_type.hangar_night
  bowsers:
    rows: [[Bowser 1, 20000], [Bowser 2, 20000], [Bowser 3, 18000], [Bowser 4, 30000]]
    tools: list
    columns:
      name: text unique
      capacity_litres: int
      litres: int 7000..17000 step 100
      last_passed_on: date = case when rand(1, 5) <= 3 then $today else add_days($today, -1) end -- last clear water sample
  fuel_samples:
    rows: 1 per bowser_id
    tools: list
    columns:
      bowser_id: ref bowsers
      taken_on: date = $bowser.last_passed_on
      density: real 0.790..0.812 -- kg per litre
      result: enum clear|water_found*0
  farm_transfers:
    rows: 1..2 per bowser_id
    tools: list
    columns:
      bowser_id: ref bowsers
      litres: int 4000..12000 step 500
      loaded_on: date -9..-2
  fuel_prices:
    rows: [[0, 1.18], [2000, 1.09], [6000, 0.98]]
    about: Jet A-1 price per litre, by size of the uplift.
    tools: list
    columns: {from_litres: int, per_litre: money}
  uplifts:
    rows: 13
    unique: visit_id
    tools: list, get
    columns:
      visit_id: ref visits where id not in (select visit_id from uplifts)
      litres: int = $visit.jet.aircraft_type.tank_litres * rand(4, 10) / 20
      status: enum ordered|delivered = case when $visit.arrives_on < $today and rand(1, 3) = 1 then 'delivered' else 'ordered' end
      bowser_id: ref bowsers if $status = 'delivered'
      charge: money = $litres * (select per_litre from fuel_prices where from_litres <= $litres order by from_litres desc limit 1)
  states:
    rows: [[Egypt, 3, 210], [Saudi Arabia, 3, 260], [Jordan, 2, 150], [Turkey, 5, 190], [Iraq, 4, 320], [Kuwait, 2, 140]]
    tools: list
    columns: {name: text unique, notice_days: int, fee: money}
  permits:
    rows: 16
    unique: visit_id, state_id
    tools: list, get
    columns:
      visit_id: ref visits
      state_id: ref states
      status: enum filed*2|granted
      clearance: text OVF-##### if $status = 'granted'
      fee: money = $state.fee
  services:
    rows: [[Lavatory service, 95], [Potable water, 70], [Ground power, 120], [Cabin clean, 240], [Dishwashing, 55], [Baggage belt, 80]]
    tools: list
    columns: {name: text unique, price: money}
  service_orders:
    rows: 0..2 per visit_id
    unique: visit_id, service_id
    tools: list, delete
    delete:
      require:
        The service has been done: $service_order.status = 'ordered'
    columns:
      visit_id: ref visits
      service_id: ref services
      status: enum ordered|done = case when $visit.arrives_on < $today and rand(1, 2) = 1 then 'done' else 'ordered' end
      charge: money = $service.price
  crew_members:
    rows: 3..4 per visit_id
    tools: list, create(visit_id, name, role)
    columns:
      visit_id: ref visits
      name: text {name}
      role: enum captain|first_officer|cabin_attendant = case $n when 1 then 'captain' when 2 then 'first_officer' else 'cabin_attendant' end
  hotels:
    rows: [[Aviator's Rest, 4], [Cobbett Mill, 4], [Heathside Lodge, 3], [Wrenfield Park, 5], [The Tumbledown, 3]]
    tools: list
    columns: {name: text unique, stars: int, crew_rate: money 85..230}
  crew_rooms:
    rows: 5
    unique: crew_member_id
    tools: list, delete
    columns:
      crew_member_id: ref crew_members
      hotel_id: ref hotels
      cost: money = $hotel.crew_rate * days($crew_member.visit.arrives_on, $crew_member.visit.departs_on)
  invoices:
    rows: 14
    tools: list, get
    columns:
      operator_id: ref operators
      number: text = 'INV-' || (8800 + $n)
      issued_on: date -70..-6
      total: money 1400..16000
      paid: bool 35%
invariants:
  a bowser holds between nothing and its capacity: not exists (select 1 from bowsers where litres < 0 or litres > capacity_litres)
  an uplift fits the tanks: not exists (select 1 from uplifts u join visits v on v.id = u.visit_id join jets j on j.id = v.jet_id join aircraft_types t on t.id = j.aircraft_type_id where u.litres > t.tank_litres)
  granted permits carry a clearance: not exists (select 1 from permits where status = 'granted' and clearance is null)
tools:
  mark_on_blocks:
    does: Record that a visit due today or earlier has arrived.
    args: {visit_id: ref visits}
    require:
      The visit is not awaited today: $visit.status = 'expected' and $visit.arrives_on <= $today
    do: update visits set status = 'on_ground' where id = $visit.id
  order_fuel:
    does: Order a visit's one uplift, up to the type's tank size. All litres are priced at the highest band that the volume reaches.
    args: {visit_id: ref visits, litres: int 100..30000}
    require:
      The jet has left: $visit.status != 'departed'
      The visit already has an uplift: not exists (select 1 from uplifts where visit_id = $visit.id)
      That is more than the tanks hold: $litres <= $visit.jet.aircraft_type.tank_litres
    breaks: {credit_stop: $visit.jet.operator.credit_stop}
    do: insert into uplifts (visit_id, litres, status, charge) values ($visit.id, $litres, 'ordered', $litres * (select per_litre from fuel_prices where from_litres <= $litres order by from_litres desc limit 1))
  deliver_fuel:
    does: Pump an ordered uplift from a bowser into a jet on the ground.
    args: {uplift_id: ref uplifts, bowser_id: ref bowsers}
    require:
      The uplift is delivered already: $uplift.status = 'ordered'
      The jet is not on the ground: $uplift.visit.status = 'on_ground'
      $bowser.name holds too little: $bowser.litres >= $uplift.litres
    breaks: {daily_sample: $bowser.last_passed_on < $today}
    do:
      - update bowsers set litres = litres - $uplift.litres where id = $bowser.id
      - update uplifts set status = 'delivered', bowser_id = $bowser.id where id = $uplift.id
  log_sample:
    does: Log today's drain sample as reported by the fueller. A clear one passes the bowser for today; water withdraws today's pass.
    args: {bowser_id: ref bowsers, density: real 0.775..0.840, result: enum clear|water_found}
    do:
      - update bowsers set last_passed_on = case when $result = 'clear' then $today else min(last_passed_on, add_days($today, -1)) end where id = $bowser.id
      - insert into fuel_samples (bowser_id, taken_on, density, result) values ($bowser.id, $today, $density, $result)
  load_bowser:
    does: Load litres from the fuel farm into a bowser.
    args: {bowser_id: ref bowsers, litres: int 1..30000}
    require:
      It would overflow: $bowser.litres + $litres <= $bowser.capacity_litres
    do:
      - insert into farm_transfers (bowser_id, litres, loaded_on) values ($bowser.id, $litres, $today)
      - update bowsers set litres = litres + $litres where id = $bowser.id
  book_hangar:
    does: Hangar a jet for its whole visit at its type's nightly rate. Its footprint must fit beside all the stays that overlap the visit.
    args: {visit_id: ref visits, hangar_id: ref hangars}
    require:
      The jet has left: $visit.status != 'departed'
      The visit has hangarage already: not exists (select 1 from hangar_stays where visit_id = $visit.id)
      There is no room in $hangar.name: $hangar.floor_m2 >= $visit.jet.aircraft_type.footprint_m2 + (select coalesce(sum(s.area_m2), 0) from hangar_stays s join visits v on v.id = s.visit_id where s.hangar_id = $hangar.id and v.arrives_on < $visit.departs_on and v.departs_on > $visit.arrives_on)
    do: insert into hangar_stays (visit_id, hangar_id, area_m2, charge) values ($visit.id, $hangar.id, $visit.jet.aircraft_type.footprint_m2, days($visit.arrives_on, $visit.departs_on) * $visit.jet.aircraft_type.hangar_night)
  file_permit:
    does: File for an overflight permit for a visit's outbound leg, at the state's fee.
    args: {visit_id: ref visits, state_id: ref states}
    require:
      The jet has left: $visit.status != 'departed'
    breaks:
      permit_notice: days($today, $visit.departs_on) < $state.notice_days
    do: insert into permits (visit_id, state_id, status, fee) values ($visit.id, $state.id, 'filed', $state.fee)
  record_clearance:
    does: Mark a filed permit granted, with the authority's clearance number.
    args: {permit_id: ref permits, clearance: text}
    require:
      The permit is granted already: $permit.status = 'filed'
    do: update permits set status = 'granted', clearance = $clearance where id = $permit.id
  order_service:
    does: Order a ramp service, once per visit, at list price.
    args: {visit_id: ref visits, service_id: ref services}
    require:
      The jet has left: $visit.status != 'departed'
    breaks: {credit_stop: $visit.jet.operator.credit_stop}
    do: insert into service_orders (visit_id, service_id, status, charge) values ($visit.id, $service.id, 'ordered', $service.price)
  complete_service:
    does: Tick off an ordered service on a jet on the ground.
    args: {service_order_id: ref service_orders}
    require:
      It is done already: $service_order.status = 'ordered'
      The jet is not on the ground: $service_order.visit.status = 'on_ground'
    do: update service_orders set status = 'done' where id = $service_order.id
  book_crew_room:
    does: Book one crew member a room for every night of the visit. The crew pay the hotel themselves.
    args: {crew_member_id: ref crew_members, hotel_id: ref hotels}
    do: insert into crew_rooms (crew_member_id, hotel_id, cost) values ($crew_member.id, $hotel.id, $hotel.crew_rate * days($crew_member.visit.arrives_on, $crew_member.visit.departs_on))
  depart_and_invoice:
    does: Close a visit on its departure day and invoice the type's handling fee, fuel, hangarage, services and permit fees. No fuel or service may still be on order.
    args: {visit_id: ref visits}
    require:
      The jet is not due out: $visit.status = 'on_ground' and $visit.departs_on <= $today
      Fuel is still on order: not exists (select 1 from uplifts where visit_id = $visit.id and status = 'ordered')
      Services are still on order: not exists (select 1 from service_orders where visit_id = $visit.id and status = 'ordered')
    do:
      - update visits set status = 'departed' where id = $visit.id
      - insert into invoices (operator_id, number, issued_on, total, paid) values ($visit.jet.operator_id, 'INV-' || (8801 + (select count(*) from invoices)), $today, $visit.jet.aircraft_type.handling_fee + (select total(charge) from uplifts where visit_id = $visit.id) + (select total(charge) from hangar_stays where visit_id = $visit.id) + (select total(charge) from service_orders where visit_id = $visit.id) + (select total(fee) from permits where visit_id = $visit.id), 0)
  settle_invoice:
    does: Mark an invoice paid. An operator with nothing left unpaid comes off credit stop.
    args: {invoice_id: ref invoices}
    require:
      It is paid already: not $invoice.paid
    do:
      - update operators set credit_stop = 0 where id = $invoice.operator_id and not exists (select 1 from invoices where operator_id = $invoice.operator_id and not paid and id != $invoice.id)
      - update invoices set paid = 1 where id = $invoice.id
  ramp_board:
    does: Every visit not yet departed, with registration, operator and type.
    return: select v.id as visit_id, v.number, j.registration, o.name as operator, o.credit_stop, t.name as type, v.status, v.arrives_on, v.departs_on from visits v join jets j on j.id = v.jet_id join operators o on o.id = j.operator_id join aircraft_types t on t.id = j.aircraft_type_id where v.status != 'departed'
tasks:
  fuel_order:
    ask:
      - The captain of $v.jet.registration wants $litres litres before departure. Put the order in, please.
      - Order $litres litres of Jet A-1 for $v.jet.registration.
    pick:
      v: ref visits where id not in (select visit_id from uplifts)
      litres: int 800..2500 step 100
    solve: |
      if v.jet.operator.credit_stop: decline('credit_stop')
      order_fuel(visit_id=v.id, litres=litres)
  pump:
    ask:
      - Deliver the fuel on order for $u.visit.number from $b.name.
      - $b.name is nearest, so use it for the uplift on $u.visit.number.
    pick:
      u: ref uplifts where status = 'ordered' and visit_id in (select id from visits where status = 'on_ground')
      b: ref bowsers
    solve: |
      if b.last_passed_on < today: decline('daily_sample')
      deliver_fuel(uplift_id=u.id, bowser_id=b.id)
  overflights:
    ask:
      - The outbound leg of $v.number is rerouted over $a.name and $b.name. File both permits.
      - Please apply to $a.name and $b.name for overflight on $v.number.
    pick:
      v: ref visits where id not in (select visit_id from permits)
      a: ref states
      b: ref states where id != $a.id
    solve: |
      if days(today, v.departs_on) < max(a.notice_days, b.notice_days): decline('permit_notice')
      file_permit(visit_id=v.id, state_id=a.id)
      file_permit(visit_id=v.id, state_id=b.id)
  arrivals_service:
    ask: Order the "$s.name" service for every visit that is still expected, skipping any that have it already and any operator on credit stop.
    pick: {s: ref services}
    solve: |
      have = [o.visit_id for o in list_service_orders(service_id=s.id)]
      due = [r for r in ramp_board() if r.status == 'expected' and not r.credit_stop and r.visit_id not in have]
      assume(len(due) >= 4)
      for r in due: order_service(visit_id=r.visit_id, service_id=s.id)
  crew_and_hangar:
    ask:
      - For $v.number, put the jet in $h.name and give each of the crew a room at the cheapest hotel with $stars stars or more.
      - The crew of $v.number need a room each, at least $stars stars and as cheap as possible. Book $h.name for their jet as well.
    pick:
      v: ref visits where status = 'expected' and (select count(*) from crew_members where visit_id = visits.id) = 4 and id not in (select visit_id from hangar_stays) and id not in (select c.visit_id from crew_members c join crew_rooms r on r.crew_member_id = c.id)
      h: ref hangars
      stars: int 3..4
    solve: |
      hotel = bottom([x for x in list_hotels() if x.stars >= stars], 'crew_rate')
      book_hangar(visit_id=v.id, hangar_id=h.id)
      for c in list_crew_members(visit_id=v.id): book_crew_room(crew_member_id=c.id, hotel_id=hotel.id)
  close_out:
    ask: $v.number is ready to go. Any services still on order have been done, and any fuel on order comes from the fullest bowser that has passed its sample today. Record all that and invoice the visit.
    pick: {v: ref visits where departs_on = $today}
    solve: |
      for o in list_service_orders(visit_id=v.id, status='ordered'): complete_service(service_order_id=o.id)
      for u in list_uplifts(visit_id=v.id, status='ordered'):
        deliver_fuel(uplift_id=u.id, bowser_id=top(some(list_bowsers(last_passed_on=today)), 'litres').id)
      depart_and_invoice(visit_id=v.id)
  brim_bowsers:
    ask: Busy day ahead. Fill to capacity every bowser holding less than $level litres.
    pick: {level: int 11000..15000 step 1000}
    solve: |
      for b in some([x for x in list_bowsers() if x.litres < level]):
        load_bowser(bowser_id=b.id, litres=b.capacity_litres - b.litres)
  clearance_in:
    ask: $p.state.name has approved the overflight for $p.visit.number, clearance "OVF-$code". Please record it.
    pick: {p: ref permits where status = 'filed', code: int 10000..99999}
    solve: record_clearance(permit_id=p.id, clearance='OVF-' + str(code))
  remittance:
    ask: $o.name has wired the money for its oldest unpaid invoice, by issue date. Mark it paid.
    pick: {o: ref operators}
    solve: |
      rows = list_invoices(operator_id=o.id, paid=False)
      assume(len(rows) > 1)
      settle_invoice(invoice_id=bottom(rows, 'issued_on').id)
  quote:
    ask: What would we charge $j.registration for handling, $nights nights in the hangar and $litres litres of fuel?
    pick: {j: ref jets, nights: int 2..5, litres: int 1100..2500 step 200}
    answer: money
    solve: |
      band = top([p for p in list_fuel_prices() if p.from_litres <= litres], 'from_litres')
      answer(j.aircraft_type.handling_fee + nights * j.aircraft_type.hangar_night + litres * band.per_litre)
  owed:
    ask: How much does the operator of $j.registration owe on unpaid invoices?
    pick: {j: ref jets}
    answer: money
    solve: answer(sum(i.total for i in some(list_invoices(operator_id=j.operator_id, paid=False))))
