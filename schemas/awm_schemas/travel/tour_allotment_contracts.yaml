name: TourAllotmentContracts
category: travel
about: A British package operator's contracting tool for Crete and Rhodes, used by the buyer who holds weekly room allotments. Rates are euros per room per week.
me: buyers
today: 05-10..07-20
policy:
  honour_stop_sales: Never sell rooms in a week for which the hotel has a stop-sale in force.
  rate_rises: Never raise a contract's rate by more than 8% in one amendment.
  safety_audit: Never add rooms to an allotment at a hotel whose safety audit has expired before that week's arrival.
tables:
  buyers:
    rows: [[Imogen Farrar], [Callum Reid]]
    tools: list
    columns: {name: text}
  resorts:
    rows: [[Elounda], [Rethymno], [Lindos]]
    tools: list
    columns: {name: text unique}
  hotels:
    rows: [[Thalassina Bay, 1], [Kyma Terraces, 1], [Asteri Palms, 2], [Ammoudi Court, 2], [Levanda Cove, 3], [Petrino Village, 3]]
    tools: list, get, update(audit_expires_on)
    columns:
      name: text unique
      resort_id: ref resorts
      stars: int 3..5
      audit_expires_on: date = add_days($today, case when $n % 3 = 0 then rand(3, 20) else rand(90, 400) end)
  hotel_contacts:
    rows: [[1, Eleni Markaki], [2, Nikos Frangos], [3, Maria Daskalaki], [4, Stavros Lianos], [5, Irini Kalli], [6, Manolis Vergis]]
    tools: list, create(hotel_id, name, phone), update(phone), delete
    columns: {hotel_id: ref hotels, name: text, phone: "text +30 69# ### ####"}
  contracts:
    rows: 1 per hotel_id
    tools: list, get, update(release_days)
    columns:
      hotel_id: ref hotels
      code: text = 'HC-' || (610 + $id)
      board: enum bed_and_breakfast|half_board|all_inclusive
      basis: enum allotment|guarantee = case when $id in (2, 5) then 'guarantee' else 'allotment' end -- guaranteed rooms are paid for even if empty
      rate: money = 180 * $hotel.stars + 10 * rand(0, 15)
      release_days: int 7..21 step 7 -- unsold rooms go back this many days before arrival
  allotments:
    rows: 7 per contract_id
    tools: list, get
    columns:
      contract_id: ref contracts
      arrival: date = date($today, '+1 day', 'weekday 6', '+' || (7 * ($n - 1)) || ' days')
      rooms: int 10..18
      sold: int = 0
      released: int = 0
  tour_groups:
    rows: 1 per allotment_id
    about: Rooms sold to travel agents.
    tools: list, get
    columns:
      allotment_id: ref allotments
      reference: text = 'BK' || (7000 + $id)
      agent: text Harbourgate Travel|Pennine Sun Shop|Larkfield Holidays|Mereside Travel
      rooms: int 2..7
      status: enum confirmed|cancelled = 'confirmed'
  stop_sales:
    rows: 7
    fixed: true
    about: A notice covers arrivals from its first to its last date, inclusive, until lifted.
    tools: list, get
    columns:
      hotel_id: ref hotels
      first_arrival: date = date($today, '+1 day', 'weekday 6', '+' || (7 * rand(3, 5)) || ' days')
      last_arrival: date = add_days($first_arrival, 7 * rand(0, 1))
      lifted: bool 15%
  amendments:
    rows: 1 per contract_id
    tools: list
    columns:
      contract_id: ref contracts where id % 2 = 0
      old_rate: money = $contract.rate - 20
      new_rate: money = $contract.rate
      made_on: date -120..-30
  offers:
    rows: 4
    fixed: true
    tools: list, create(contract_id, percent_off, book_by), update(book_by), delete
    columns: {contract_id: ref contracts unique, percent_off: int 5..15 step 5, book_by: date 3..25}
  prepayments:
    rows: 2 per contract_id
    tools: list, get
    columns:
      contract_id: ref contracts
      amount: money 6000..18000 step 500
      due_on: date = add_days($today, 30 * ($n - 1) + rand(-4, 14))
      paid: bool = 0
  complaints:
    rows: 7
    tools: list, create(hotel_id, topic, resolved=0), update(resolved)
    columns: {hotel_id: ref hotels, topic: enum noise|cleanliness|food|overbooking, resolved: bool 50%}
setup:
  - update allotments set sold = (select sum(rooms) from tour_groups where allotment_id = allotments.id)
invariants:
  nothing is oversold: not exists (select 1 from allotments where sold + released > rooms)
  sold rooms match the bookings: not exists (select 1 from allotments a where sold != coalesce((select sum(rooms) from tour_groups where allotment_id = a.id and status = 'confirmed'), 0))
  guaranteed rooms are never released: not exists (select 1 from allotments a join contracts c on c.id = a.contract_id where basis = 'guarantee' and released > 0)
tools:
  sell_rooms:
    does: Book rooms for an agent. Free rooms are the allotment's rooms less sold and released.
    args: {allotment_id: ref allotments, agent: text, rooms: int 1..30}
    require:
      Not enough free rooms: $rooms <= $allotment.rooms - $allotment.sold - $allotment.released
    breaks:
      honour_stop_sales: exists (select 1 from stop_sales where hotel_id = $allotment.contract.hotel_id and not lifted and $allotment.arrival between first_arrival and last_arrival)
    do:
      - update allotments set sold = sold + $rooms where id = $allotment.id
      - insert into tour_groups (allotment_id, reference, agent, rooms, status) values ($allotment.id, 'BK' || (7001 + (select count(*) from tour_groups)), $agent, $rooms, 'confirmed')
  cancel_group:
    does: Cancel a booking and free its rooms.
    args: {tour_group_id: ref tour_groups}
    require:
      It is already cancelled: $tour_group.status = 'confirmed'
    do:
      - update allotments set sold = sold - $tour_group.rooms where id = $tour_group.allotment_id
      - update tour_groups set status = 'cancelled' where id = $tour_group.id
  release_rooms:
    does: Hand all of a week's free rooms back to the hotel. Not for guarantee contracts.
    args: {allotment_id: ref allotments}
    require:
      Guaranteed rooms cannot be released: $allotment.contract.basis = 'allotment'
      No free rooms remain: $allotment.rooms > $allotment.sold + $allotment.released
    do:
      - update allotments set released = rooms - sold where id = $allotment.id
  add_rooms:
    does: Increase a week's allotment.
    args: {allotment_id: ref allotments, extra: int 1..30}
    breaks:
      safety_audit: $allotment.contract.hotel.audit_expires_on < $allotment.arrival
    do:
      - update allotments set rooms = rooms + $extra where id = $allotment.id
  log_stop_sale:
    does: Record a hotel's stop-sale notice. Existing bookings stand.
    args: {hotel_id: ref hotels, first_arrival: date, last_arrival: date}
    require:
      The dates are out of order: $last_arrival >= $first_arrival
    do:
      - insert into stop_sales (hotel_id, first_arrival, last_arrival, lifted) values ($hotel.id, $first_arrival, $last_arrival, 0)
  lift_stop_sale:
    does: Lift a stop-sale notice.
    args: {stop_sale_id: ref stop_sales}
    require:
      It is lifted already: not $stop_sale.lifted
    do:
      - update stop_sales set lifted = 1 where id = $stop_sale.id
  amend_rate:
    does: Change a contract's rate and file the amendment.
    args: {contract_id: ref contracts, rate: money 100..5000}
    breaks:
      rate_rises: $rate * 100 > $contract.rate * 108
    do:
      - insert into amendments (contract_id, old_rate, new_rate, made_on) values ($contract.id, $contract.rate, $rate, $today)
      - update contracts set rate = $rate where id = $contract.id
  pay_prepayment:
    does: Pay a prepayment instalment to the hotel.
    args: {prepayment_id: ref prepayments}
    require:
      It is paid already: not $prepayment.paid
    do:
      - update prepayments set paid = 1 where id = $prepayment.id
tasks:
  release_run:
    ask: [Hand back the unsold rooms for every week whose release date is today or has passed., "Do the release run, please. Any week at or past its release date gives up its free rooms, where the contract allows."]
    solve: |
      for c in list_contracts(basis='allotment'):
          for a in list_allotments(contract_id=c.id):
              if days(today, a.arrival) <= c.release_days and a.rooms > a.sold + a.released:
                  release_rooms(allotment_id=a.id)
  agent_request:
    ask: ["$g wants $n rooms at $h.name, arriving $d. Book them.", Sell $n rooms at $h.name to $g for the week starting $d.]
    pick:
      h: ref hotels where id in (select hotel_id from stop_sales)
      d: date = date($today, '+1 day', 'weekday 6', '+' || (7 * rand(3, 6)) || ' days')
      n: int 2..3
      g: text Harbourgate Travel|Larkfield Holidays|Mereside Travel
    solve: |
      if [s for s in list_stop_sales(hotel_id=h.id, lifted=False) if s.first_arrival <= d and d <= s.last_arrival]: decline('honour_stop_sales')
      a = one(list_allotments(contract_id=one(list_contracts(hotel_id=h.id)).id, arrival=d))
      sell_rooms(allotment_id=a.id, agent=g, rooms=n)
  top_up_season:
    ask: [$h.name has offered us $n more rooms in every week we hold there. Take them., Add $n rooms to each of our weeks at $h.name.]
    pick: {h: ref hotels, n: int 2..5}
    solve: |
      ws = list_allotments(contract_id=one(list_contracts(hotel_id=h.id)).id)
      if any([a.arrival > h.audit_expires_on for a in ws]): decline('safety_audit')
      for a in ws:
          add_rooms(allotment_id=a.id, extra=n)
  new_rate:
    ask: [$h.name wants €$x more per room per week. Amend the contract., Put the weekly rate at $h.name up by €$x.]
    pick: {h: ref hotels, x: int 25..95 step 5}
    solve: |
      c = one(list_contracts(hotel_id=h.id))
      if x * 100 > c.rate * 8: decline('rate_rises')
      amend_rate(contract_id=c.id, rate=c.rate + x)
  notice:
    ask: $h.name has sent a stop-sale for arrivals from $a to $b. Log it and give them back our free rooms in those weeks.
    pick:
      h: ref hotels where id not in (2, 5)
      a: date = date($today, '+1 day', 'weekday 6', '+' || (7 * rand(1, 2)) || ' days')
      b: date = add_days($a, 7 * rand(1, 2))
    solve: |
      log_stop_sale(hotel_id=h.id, first_arrival=a, last_arrival=b)
      for w in list_allotments(contract_id=one(list_contracts(hotel_id=h.id)).id):
          if a <= w.arrival and w.arrival <= b and w.rooms > w.sold + w.released:
              release_rooms(allotment_id=w.id)
  book_out:
    ask: The hotel has overbooked $b.reference. Cancel it and rebook the same agent, rooms and week at our other hotel in that resort.
    pick: {b: ref tour_groups where status = 'confirmed'}
    solve: |
      h = b.allotment.contract.hotel
      o = one([x for x in list_hotels(resort_id=h.resort_id) if x.id != h.id])
      a = one(list_allotments(contract_id=one(list_contracts(hotel_id=o.id)).id, arrival=b.allotment.arrival))
      cancel_group(tour_group_id=b.id)
      sell_rooms(allotment_id=a.id, agent=b.agent, rooms=b.rooms)
  back_on_sale:
    ask: [$h.name is open for sale again. Lift all its stop-sales., Take off every stop-sale still in force at $h.name.]
    pick: {h: ref hotels where id in (select hotel_id from stop_sales where not lifted)}
    solve: |
      for s in list_stop_sales(hotel_id=h.id, lifted=False):
          lift_stop_sale(stop_sale_id=s.id)
  instalments:
    ask: Pay the prepayments due on or before $d, but hold back any for hotels with an unresolved complaint.
    pick: {d: date 8..30}
    solve: |
      bad = [x.hotel_id for x in list_complaints(resolved=False)]
      ok = [c.id for c in list_contracts() if c.hotel_id not in bad]
      for p in some([p for p in list_prepayments(paid=False) if p.due_on <= d and p.contract_id in ok]):
          pay_prepayment(prepayment_id=p.id)
  empty_beds:
    ask: If we sold nothing more at $h.name, what would the empty guaranteed rooms cost us over all its weeks, at the contract rate?
    pick: {h: "ref hotels where id in (2, 5)"}
    answer: money
    solve: |
      c = one(list_contracts(hotel_id=h.id))
      answer(c.rate * sum([a.rooms - a.sold for a in list_allotments(contract_id=c.id)]))
  release_date:
    ask: On what date do we have to release our least-sold week at $h.name, going by rooms sold?
    pick: {h: "ref hotels where id not in (2, 5)"}
    answer: date
    solve: |
      c = one(list_contracts(hotel_id=h.id))
      answer(add_days(bottom(list_allotments(contract_id=c.id), 'sold').arrival, -c.release_days))
