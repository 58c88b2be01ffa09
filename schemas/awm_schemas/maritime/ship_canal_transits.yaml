name: ShipCanalTransits
category: maritime
about: The reservation system of the Istmo Verde Canal Authority, a two-lane lock canal that charges in US dollars, used by a transit scheduler.
me: schedulers
today: 01-15..05-15
policy:
  draught_limit: Do not book or move a vessel into a slot on a day whose maximum draught is less than her declared draught.
  daylight_cargo: A vessel with dangerous cargo may only be booked or moved into a daylight slot.
  arrears: Do not enter a bid for a vessel whose agent has an unpaid invoice due before today.
tables:
  schedulers:
    rows: 2
    fixed: true
    tools: list
    columns: {name: text Itzel Barria|Ramiro Quintero|Yariela Pinzon|Aurelio Batista unique}
  agents:
    rows: [[Caribal Agencies], [Puerto Ancon Marine], [Tres Faros Shipping], [Delmarena & Co], [Boyacan Port Services]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text +507 2##-####"}
  lanes:
    rows: [[Old Locks, 294, 32.3, 10500, 1], [New Locks, 366, 51.2, 35000, 2]]
    tools: list, get
    columns: {name: text unique, max_length_m: int, max_beam_m: real, booking_fee: money, pilots_needed: int}
  tariffs:
    rows: [[Container, 5.2, 4.1], [Bulk carrier, 3.8, 2.9], [Tanker, 5.6, 4.5], [Vehicle carrier, 4.7, 3.6]]
    about: Tolls per net ton. The first 10,000 tons pay the first rate and the remainder the excess rate. A vessel in ballast pays 80 percent.
    tools: list, get
    columns: {segment: text unique, first_rate: money, excess_rate: money}
  vessels:
    rows: 36
    tools: list, get, update(agent_id)
    columns:
      name: text {first_name_female} Star|Cape {last_name}|{last_name} Trader|Ocean {first_name_female} unique
      agent_id: ref agents
      tariff_id: ref tariffs
      length_m: int = case when $n % 3 = 0 and $tariff_id <> 4 then rand(270, 335) else rand(180, 230) end
      beam_m: real = case when $length_m > 260 then rand(430, 490) else rand(280, 322) end / 10.0
      net_tons: int = cast($length_m * $beam_m * 4.5 / 100 as integer) * 100
      laden: bool 80%
      draught_m: real = case when not $laden then rand(75, 90) when $length_m > 260 then rand(132, 149) else rand(100, 120) end / 10.0
      dangerous_cargo: bool = $laden and $tariff_id = 3
  lake_days:
    rows: 8
    fixed: true
    tools: list
    columns:
      day: date = add_days($today, $n - 1)
      max_draught_m: real = (143 - $n) / 10.0
  slots:
    rows: 8 per lake_day_id
    tools: list, get
    columns:
      lake_day_id: ref lake_days
      day: date = $lake_day.day
      lane_id: ref lanes = case when $n <= 4 then 1 else 2 end
      direction: enum north|south = case when $n % 2 = 1 then 'north' else 'south' end
      daylight: bool = $n in (1, 2, 5, 6)
      code: text = 'S' || (400 + $id)
      status: enum open|booked|auction = 'open'
  auctions:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      code: text = 'AU-' || (60 + $id)
      slot_id: ref slots where lane_id = 1 and daylight and lake_day_id > 4 and id not in (select slot_id from auctions)
      reserve: money 40000..70000 step 5000
      status: enum open|awarded|unsold = 'open'
  bookings:
    rows: 18
    fixed: true
    unique: ["slot_id where status <> 'cancelled'", "vessel_id where status = 'booked'"]
    tools: list, get
    columns:
      reference: text = 'TR-' || (8800 + $id)
      vessel_id: ref vessels where id not in (select vessel_id from bookings) and draught_m <= 14.0
      slot_id: ref slots where lane_id = case when $vessel.beam_m > 32.3 then 2 else 1 end and (daylight or not $vessel.dangerous_cargo) and lake_day_id in (select id from lake_days where max_draught_m >= $vessel.draught_m) and ($n > 6 or lake_day_id = 1 or $vessel.beam_m <= 32.3 and $n > 4) and id not in (select slot_id from bookings) and id not in (select slot_id from auctions)
      day: date = $slot.day
      fee: money = $slot.lane.booking_fee
      status: enum booked|transited|cancelled = 'booked'
  bids:
    rows: 3 per auction_id
    tools: list
    columns:
      auction_id: ref auctions
      vessel_id: ref vessels where beam_m <= 32.3 and id not in (select vessel_id from bookings) and id not in (select vessel_id from bids)
      amount: money = $auction.reserve + ($n - 1) * 15000 + 1000 * rand(0, 9)
  pilots:
    rows: 6
    fixed: true
    tools: list, get, update(available)
    columns:
      name: text Capt. Arosemena|Capt. Villalaz|Capt. Sucre|Capt. De Gracia|Capt. Icaza|Capt. Tejeira|Capt. Marin unique
      max_length_m: int = case when $n <= 3 then 366 else 260 end
      available: bool = 1
  pilot_duties:
    rows: 0
    singular: pilot_duty
    unique: pilot_id, booking_id
    tools: list, delete
    columns: {pilot_id: ref pilots, booking_id: ref bookings}
  services:
    rows: [[Extra tug, 4200], [Line handlers, 1850], [Launch hire, 480], [Admeasurement, 950]]
    tools: list, get
    columns: {name: text unique, price: money}
  service_orders:
    rows: 10
    tools: list, create(booking_id, service_id, quantity), delete
    create:
      require:
        The booking is closed: $booking.status = 'booked'
    delete:
      require:
        The booking is closed: $service_order.booking.status = 'booked'
    columns: {booking_id: ref bookings, service_id: ref services, quantity: int 1..2}
  invoices:
    rows: 7 per agent_id
    tools: list, get
    columns:
      agent_id: ref agents
      kind: enum transit|cancellation = 'transit'
      amount: money 110000..340000 step 50
      due_on: date = add_days($today, case when $agent_id % 2 = 0 and $n = 1 then -rand(2, 12) else rand(1, 13) end)
      paid: bool = 0
  receipts:
    rows: 0
    tools: list
    columns: {invoice_id: ref invoices, wire_reference: text, received_on: date}
  inspections:
    rows: 8
    tools: list, create(vessel_id, finding, inspected_on=today)
    columns:
      vessel_id: ref vessels
      finding: enum satisfactory*5|chocks_deficient|boarding_ladder
      inspected_on: date -60..-1
  advisories:
    rows: [[Dry season draught restrictions are in force], [Arrival reports are due 96 hours ahead]]
    singular: advisory
    tools: list, create(wording), delete
    columns: {wording: text}
setup:
  - update slots set status = 'auction' where id in (select slot_id from auctions)
  - update slots set status = 'booked' where id in (select slot_id from bookings)
invariants:
  booked vessels fit their locks: not exists (select 1 from bookings b join vessels v on v.id = b.vessel_id join slots s on s.id = b.slot_id join lanes l on l.id = s.lane_id where v.beam_m > l.max_beam_m or v.length_m > l.max_length_m)
  a slot is booked exactly when it has a booking: not exists (select 1 from slots s where (status = 'booked') <> exists (select 1 from bookings where slot_id = s.id and status <> 'cancelled'))
  no bid is under the reserve: not exists (select 1 from bids b join auctions a on a.id = b.auction_id where b.amount < a.reserve)
tools:
  book_slot:
    does: Book an open slot at its lane's fee. The vessel must fit the lane and hold no other booking.
    args: {vessel_id: ref vessels, slot_id: ref slots where status = 'open'}
    require:
      She does not fit the $slot.lane.name: $vessel.beam_m <= $slot.lane.max_beam_m and $vessel.length_m <= $slot.lane.max_length_m
    breaks:
      draught_limit: $vessel.draught_m > $slot.lake_day.max_draught_m
      daylight_cargo: $vessel.dangerous_cargo and not $slot.daylight
    do:
      - update slots set status = 'booked' where id = $slot.id
      - insert into bookings (reference, vessel_id, slot_id, day, fee, status) values ('TR-' || (select 8801 + max(id) from bookings), $vessel.id, $slot.id, $slot.day, $slot.lane.booking_fee, 'booked')
  move_booking:
    does: Move a booking to an open slot in the same lane and direction, keeping its fee and releasing its pilots.
    args: {booking_id: ref bookings where status = 'booked', slot_id: ref slots where status = 'open'}
    require:
      Lane and direction must match: $slot.lane_id = $booking.slot.lane_id and $slot.direction = $booking.slot.direction
    breaks:
      draught_limit: $booking.vessel.draught_m > $slot.lake_day.max_draught_m
      daylight_cargo: $booking.vessel.dangerous_cargo and not $slot.daylight
    do:
      - delete from pilot_duties where booking_id = $booking.id
      - update slots set status = case when id = $slot.id then 'booked' else 'open' end where id in ($slot.id, $booking.slot_id)
      - update bookings set slot_id = $slot.id, day = $slot.day where id = $booking.id
  cancel_booking:
    does: Cancel a booking and reopen its slot. The agent is invoiced half the fee with 4 or more days to go, otherwise all of it.
    args: {booking_id: ref bookings where status = 'booked'}
    do:
      - delete from pilot_duties where booking_id = $booking.id
      - update slots set status = 'open' where id = $booking.slot_id
      - update bookings set status = 'cancelled' where id = $booking.id
      - insert into invoices (agent_id, kind, amount, due_on, paid) values ($booking.vessel.agent_id, 'cancellation', $booking.fee * case when days($today, $booking.day) >= 4 then 0.5 else 1 end, add_days($today, 14), 0)
  open_auction:
    does: Put an open slot up for auction with a reserve.
    args: {slot_id: ref slots where status = 'open', reserve: money 10000..500000}
    do:
      - update slots set status = 'auction' where id = $slot.id
      - insert into auctions (code, slot_id, reserve, status) values ('AU-' || (select 61 + max(id) from auctions), $slot.id, $reserve, 'open')
  enter_bid:
    does: Enter a bid for a vessel that fits the lane. It must meet the reserve and beat the highest bid.
    args: {auction_id: ref auctions where status = 'open', vessel_id: ref vessels, amount: money 10000..4000000}
    require:
      The bid is too low: $amount >= $auction.reserve and $amount > (select coalesce(max(amount), 0) from bids where auction_id = $auction.id)
      She does not fit the lane: $vessel.beam_m <= $auction.slot.lane.max_beam_m and $vessel.length_m <= $auction.slot.lane.max_length_m
    breaks:
      arrears: exists (select 1 from invoices where agent_id = $vessel.agent_id and not paid and due_on < $today)
    do:
      - insert into bids (auction_id, vessel_id, amount) values ($auction.id, $vessel.id, $amount)
  close_auction:
    does: Close an auction and book the highest bidder with her bid as the fee. With no bids the slot reopens.
    args: {auction_id: ref auctions where status = 'open'}
    let: {best: (select id from bids where auction_id = $auction.id order by amount desc limit 1)}
    breaks:
      draught_limit: exists (select 1 from bids b join vessels v on v.id = b.vessel_id where b.id = $best and v.draught_m > $auction.slot.lake_day.max_draught_m)
      daylight_cargo: not $auction.slot.daylight and exists (select 1 from bids b join vessels v on v.id = b.vessel_id where b.id = $best and v.dangerous_cargo)
    do:
      - update slots set status = case when $best is null then 'open' else 'booked' end where id = $auction.slot_id
      - update auctions set status = case when $best is null then 'unsold' else 'awarded' end where id = $auction.id
      - insert into bookings (reference, vessel_id, slot_id, day, fee, status) select 'TR-' || (select 8801 + max(id) from bookings), vessel_id, $auction.slot_id, $auction.slot.day, amount, 'booked' from bids where id = $best
  assign_pilot:
    does: Put an available pilot, licensed for the vessel's length, on a booking. A pilot takes one transit a day.
    args: {booking_id: ref bookings where status = 'booked', pilot_id: ref pilots}
    require:
      The pilot is unavailable or not licensed for her: $pilot.available and $pilot.max_length_m >= $booking.vessel.length_m
      The pilot has a transit that day: not exists (select 1 from pilot_duties d join bookings b on b.id = d.booking_id where d.pilot_id = $pilot.id and b.day = $booking.day)
    do:
      - insert into pilot_duties (pilot_id, booking_id) values ($pilot.id, $booking.id)
  complete_transit:
    does: Close one of today's bookings and invoice the agent the toll, booking fee and services, due in 14 days.
    args: {booking_id: ref bookings where status = 'booked'}
    let:
      toll: (min($booking.vessel.net_tons, 10000) * $booking.vessel.tariff.first_rate + max($booking.vessel.net_tons - 10000, 0) * $booking.vessel.tariff.excess_rate) * case when $booking.vessel.laden then 1 else 0.8 end
    require:
      She is not due through today: $booking.day = $today
    do:
      - update bookings set status = 'transited' where id = $booking.id
      - insert into invoices (agent_id, kind, amount, due_on, paid) values ($booking.vessel.agent_id, 'transit', $toll + $booking.fee + (select coalesce(sum(o.quantity * s.price), 0) from service_orders o join services s on s.id = o.service_id where o.booking_id = $booking.id), add_days($today, 14), 0)
  settle_invoice:
    does: Mark an invoice paid by a wire transfer.
    args: {invoice_id: ref invoices where not paid, wire_reference: text}
    do:
      - insert into receipts (invoice_id, wire_reference, received_on) values ($invoice.id, $wire_reference, $today)
      - update invoices set paid = 1 where id = $invoice.id
tasks:
  named_slot:
    ask:
      - The agent for $v.name is asking for slot $s.code. Book it.
      - Reserve $s.code for $v.name, please.
    pick:
      v: ref vessels where (dangerous_cargo or beam_m > 32.3) and id not in (select vessel_id from bookings where status = 'booked')
      s: ref slots where status = 'open' and day > $today and lane_id = case when $v.beam_m > 32.3 then 2 else 1 end
    solve: |
      if v.draught_m > s.lake_day.max_draught_m: decline('draught_limit')
      if v.dangerous_cargo and not s.daylight: decline('daylight_cargo')
      book_slot(vessel_id=v.id, slot_id=s.id)
  earliest_fit:
    ask: Book $v.name the earliest open ${d}bound daylight slot after today, in the cheapest lane she fits.
    pick: {v: ref vessels where draught_m < 13.6 and id not in (select vessel_id from bookings where status = 'booked'), d: enum north|south}
    solve: |
      lane = bottom([l for l in list_lanes() if l.max_beam_m >= v.beam_m and l.max_length_m >= v.length_m], 'booking_fee')
      s = bottom([s for s in list_slots(lane_id=lane.id, direction=d, daylight=True, status='open') if s.day > today], 'day')
      book_slot(vessel_id=v.id, slot_id=s.id)
  raise_bid:
    ask: Enter a bid for $v.name in auction $a.code, $$x above the current highest.
    pick: {a: ref auctions where status = 'open', v: ref vessels where beam_m <= 32.3 and id not in (select vessel_id from bookings where status = 'booked') and id not in (select vessel_id from bids where auction_id = $a.id), x: int 1000..8000 step 1000}
    solve: |
      if [i for i in list_invoices(agent_id=v.agent_id, paid=False) if i.due_on < today]: decline('arrears')
      enter_bid(auction_id=a.id, vessel_id=v.id, amount=max([b.amount for b in some(list_bids(auction_id=a.id))]) + x)
  hammer:
    ask: Bidding has ended on $a.code. Close it, and put one $s.name order on the winner's booking.
    pick: {a: ref auctions where status = 'open', s: ref services where id <> 2}
    solve: create_service_order(booking_id=close_auction(auction_id=a.id).id, service_id=s.id, quantity=1)
  auction_day:
    ask:
      - Demand is spiking for $d.day. Auction every slot still open that day, with reserves at $k times the lane's booking fee.
      - Put all of the remaining open slots on $d.day up for auction. Reserve on each is its lane's booking fee times $k.
    pick: {d: ref lake_days where day > $today and (select count(*) from slots where lake_day_id = lake_days.id and status = 'open') >= 6, k: int 2..4}
    ignore: auctions.code
    solve: |
      lanes = list_lanes()
      for s in some(list_slots(day=d.day, status='open')): open_auction(slot_id=s.id, reserve=k * one([l for l in lanes if l.id == s.lane_id]).booking_fee)
  wire_in:
    ask: Wire "$w" from $a.name covers all their unpaid invoices due on or before $d. Settle them.
    pick: {a: ref agents, w: "text WT######", d: date 10..13}
    solve: |
      for i in some([i for i in list_invoices(agent_id=a.id, paid=False) if i.due_on <= d]): settle_invoice(invoice_id=i.id, wire_reference=w)
  delayed:
    ask: $v.name is running late. Move her to the first open daylight slot on a later day, same lane and direction.
    pick: {v: ref vessels where beam_m <= 32.3 and id in (select vessel_id from bookings where status = 'booked')}
    solve: |
      b = one(list_bookings(vessel_id=v.id, status='booked'))
      move_booking(booking_id=b.id, slot_id=bottom([s for s in list_slots(lane_id=b.slot.lane_id, direction=b.slot.direction, daylight=True, status='open') if s.day > b.day], 'day').id)
  diverted:
    ask: $v.name has been diverted. Cancel her transit and tell me what her agent is charged for that.
    pick: {v: ref vessels where id in (select vessel_id from bookings where status = 'booked')}
    answer: money
    solve: answer(cancel_booking(booking_id=one(list_bookings(vessel_id=v.id, status='booked')).id).amount)
  cleared:
    ask: $b.reference has cleared the last lock. She needed one extra tug that isn't on her order, so add that before you close the transit.
    pick: {b: ref bookings where status = 'booked' and day = $today and id not in (select booking_id from service_orders where service_id = 1)}
    ordered: true
    solve: |
      create_service_order(booking_id=b.id, service_id=one(list_services(name='Extra tug')).id, quantity=1)
      complete_transit(booking_id=b.id)
  pilot_choice:
    ask: Give $b.reference to $p.name if they're licensed for a ship that long, otherwise to $q.name.
    pick: {b: ref bookings where status = 'booked', p: ref pilots where max_length_m = 260, q: ref pilots where max_length_m = 366}
    solve: assign_pilot(booking_id=b.id, pilot_id=p.id if p.max_length_m >= b.vessel.length_m else q.id)
  toll_quote:
    ask:
      - What's the tonnage toll for $v.name in her present condition, leaving out fees and services?
      - Quote me the toll alone for $v.name as she's currently declared.
    pick: {v: ref vessels}
    answer: money
    solve: |
      t = v.tariff
      answer(round((10000 * t.first_rate + (v.net_tons - 10000) * t.excess_rate) * (1 if v.laden else 0.8), 2))
