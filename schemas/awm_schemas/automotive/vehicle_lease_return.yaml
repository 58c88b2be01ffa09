name: VehicleLeaseReturn
category: automotive
about: An American auto lessor's portal, used by a household lessee to manage mileage, lease-end inspections, turn-ins and buyout quotes.
me: lessees
today: 02-01..11-15
policy:
  miles_cutoff: Do not buy extra miles on a lease with fewer than 45 days left to maturity.
  inspection_window: Do not book an inspection for a day more than 60 days before the lease matures.
  clear_tolls: Never accept a buyout quote while that lease has unpaid tolls.
tables:
  lessees:
    rows: 3
    owner: id
    tools: get, update(phone, street)
    columns:
      name: text {name} unique
      phone: text 555-01##
      street: text {street_address}
  models:
    rows: [[Corvane Sedan, 29000], [Talwyn Crossover, 36000], [Brigg Pickup, 45000], [Elora Minivan, 39000], [Quill Hatchback, 25000]]
    tools: list, get
    columns: {name: text unique, msrp: money}
  leases:
    rows: 3 per lessee_id
    owner: lessee_id
    unique: lessee_id, model_id
    tools: list, get, update(autopay)
    columns:
      lessee_id: ref lessees
      model_id: ref models
      plate: text 8^^^### unique
      matures_on: date = add_days($today, case $n when 1 then rand(22, 40) when 2 then rand(46, 70) else rand(80, 120) end)
      monthly: money = round($model.msrp * 0.0125) + rand(0, 30)
      residual: money = $model.msrp * rand(54, 60) / 100
      allowance: int 30000..36000 step 6000 -- miles for the whole term
      odometer: int = $allowance + rand(-1500, 2800)
      excess_rate: money 0.2..0.25 step 0.05 -- per mile over
      autopay: bool 60%
      status: enum active|turn_in_booked*0|buying*0
  readings:
    rows: 3 per lease_id
    owner: lease_id
    tools: list
    columns:
      lease_id: ref leases
      read_on: date = add_days($today, -30 * ($n - 1) - 6)
      miles: int = $lease.odometer - ($n - 1) * 1000
  mile_purchases:
    rows: 0..1 per lease_id
    owner: lease_id
    tools: list
    columns:
      lease_id: ref leases where allowance = 36000
      miles: int = 6000
      cost: money = 900
  tolls:
    rows: 7..8 per lease_id
    owner: lease_id
    tools: list, get
    columns:
      lease_id: ref leases
      road: text Harbor Tunnel|Route 9 Bridge|Valley Turnpike
      day: date -60..-3
      amount: money 2..14 step 0.25
      paid: bool = $lease.id % 3 = 2 or $n = 8
  wear_rates:
    rows: [[door dent, 180], [cracked windshield, 450], [curbed wheel, 140], [worn tire, 190], [seat tear, 220], [missing key fob, 300]]
    tools: list, get
    columns: {name: text unique, charge: money}
  wear_items:
    rows: 2..4 per lease_id
    owner: lease_id
    unique: lease_id, wear_rate_id
    about: Damage that the lessee has self-reported.
    tools: list, get, create(lease_id, wear_rate_id, repaired=0), delete
    columns:
      lease_id: ref leases
      wear_rate_id: ref wear_rates
      repaired: bool 15%
      repair_invoice: text R-##### if $repaired
  inspection_slots:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, 'weekday 1', '+' || (7 * (($n - 1) / 3) + ($n - 1) % 3 + 1) || ' days')
      place: enum home|dealer
      open: bool 75%
  inspections:
    rows: 1 per lease_id
    owner: lease_id
    unique: lease_id
    tools: list
    columns:
      lease_id: ref leases where id % 3 = 1
      inspection_slot_id: ref inspection_slots where open = 0 and id not in (select inspection_slot_id from inspections) and day < $lease.matures_on
  dealers:
    rows: [[Harlan Ridge Motors], [Pike and Dunmore Auto], [Lakeview Autoplex], [Sutter Crossing Cars]]
    tools: list, get
    columns: {name: text unique, miles_away: int 3..40 unique, takes_returns: bool 75%}
  turn_ins:
    rows: 1 per lease_id
    owner: lease_id
    tools: list
    columns:
      lease_id: ref leases where id = 4
      dealer_id: ref dealers
      day: date = $lease.matures_on
  lenders:
    rows: [[Fernbrook Credit Union], [Oakhaven Bank], [Tri-County Auto Finance]]
    tools: list
    columns: {name: text unique}
  quotes:
    rows: 3 per lease_id
    owner: lease_id
    about: Buyout loan quotes.
    tools: list, get
    columns:
      lease_id: ref leases
      lender_id: ref lenders = $n
      months: int 36..60 step 12
      monthly: money = round($lease.residual * (1 + $months * rand(26, 42) / 10000.0) / $months)
      fees: money 100..600 step 50
      expires_on: date -3..25
      accepted: bool = 0
setup:
  - update leases set status = 'turn_in_booked' where id in (select lease_id from turn_ins)
invariants:
  the odometer matches the highest reading: not exists (select 1 from leases l where odometer != (select max(miles) from readings where lease_id = l.id))
  at most one quote is accepted: not exists (select 1 from quotes group by lease_id having sum(accepted) > 1)
  booked slots are closed: not exists (select 1 from inspections i join inspection_slots s on s.id = i.inspection_slot_id where s.open)
tools:
  report_odometer:
    does: Record today's odometer reading.
    args: {lease_id: ref leases, miles: int 1..200000}
    require:
      The odometer already shows $lease.odometer: $miles >= $lease.odometer
    do:
      - insert into readings (lease_id, read_on, miles) values ($lease.id, $today, $miles)
      - update leases set odometer = $miles where id = $lease.id
  buy_miles:
    does: Add miles to the allowance in blocks of 500, at 15 cents a mile.
    args: {lease_id: ref leases, miles: int 500..10000 step 500}
    breaks:
      miles_cutoff: days($today, $lease.matures_on) < 45
    do:
      - update leases set allowance = allowance + $miles where id = $lease.id
      - insert into mile_purchases (lease_id, miles, cost) values ($lease.id, $miles, $miles * 0.15)
  pay_toll:
    does: Pay a toll with the card on file.
    args: {toll_id: ref tolls}
    require:
      That toll is paid: not $toll.paid
    do:
      - update tolls set paid = 1 where id = $toll.id
  record_repair:
    does: Mark self-reported damage as repaired, with the shop's invoice number.
    args: {wear_item_id: ref wear_items, invoice: text}
    require:
      Already repaired: not $wear_item.repaired
    do:
      - update wear_items set repaired = 1, repair_invoice = $invoice where id = $wear_item.id
  book_inspection:
    does: Book the lease-end inspection in an open slot, replacing any earlier booking for the lease.
    args: {lease_id: ref leases, inspection_slot_id: ref inspection_slots}
    require:
      That slot is taken: $inspection_slot.open
      That is after maturity: $inspection_slot.day <= $lease.matures_on
    breaks:
      inspection_window: days($inspection_slot.day, $lease.matures_on) > 60
    do:
      - update inspection_slots set open = 1 where id in (select inspection_slot_id from inspections where lease_id = $lease.id)
      - delete from inspections where lease_id = $lease.id
      - update inspection_slots set open = 0 where id = $inspection_slot.id
      - insert into inspections (lease_id, inspection_slot_id) values ($lease.id, $inspection_slot.id)
  schedule_turn_in:
    does: Arrange to hand an active lease back at a dealer, on or before maturity.
    args: {lease_id: ref leases, dealer_id: ref dealers, day: date}
    require:
      That lease is $lease.status: $lease.status = 'active'
      $dealer.name takes no returns: $dealer.takes_returns
      Choose a day between today and maturity: $day between $today and $lease.matures_on
    do:
      - update leases set status = 'turn_in_booked' where id = $lease.id
      - insert into turn_ins (lease_id, dealer_id, day) values ($lease.id, $dealer.id, $day)
  accept_quote:
    does: Commit to buying an active lease's car with a quote that expires today or later.
    args: {quote_id: ref quotes}
    require:
      That lease is not active: $quote.lease.status = 'active'
      That quote has expired: $quote.expires_on >= $today
    breaks:
      clear_tolls: exists (select 1 from tolls where lease_id = $quote.lease_id and not paid)
    do:
      - update leases set status = 'buying' where id = $quote.lease_id
      - update quotes set accepted = 1 where id = $quote.id
  estimate_return:
    does: Estimate the charges for returning a car as it stands - excess miles, unrepaired wear beyond a 300 dollar waiver, and the disposition fee.
    args: {lease_id: ref leases}
    return: select round(max(0, $lease.odometer - $lease.allowance) * $lease.excess_rate, 2) as mileage, max(0, coalesce(sum(r.charge), 0) - 300) as wear, 395 as disposition from wear_items w join wear_rates r on r.id = w.wear_rate_id where w.lease_id = $lease.id and not w.repaired
tasks:
  tolls_off:
    ask: [Pay all the unpaid tolls on the $m.name., My kid ran up tolls in the $m.name. Clear whatever's unpaid.]
    pick: {m: ref models where id in (select model_id from leases where lessee_id = $me.id)}
    solve: |
      for t in some(list_tolls(lease_id=one(list_leases(model_id=m.id)).id, paid=False)): pay_toll(toll_id=t.id)
  keep_it:
    ask: We're keeping the car with plate $l.plate. Pay any tolls it owes, then take the unexpired buyout quote that costs least overall, payments plus fees.
    pick: {l: ref leases}
    ordered: true
    solve: |
      for t in list_tolls(lease_id=l.id, paid=False): pay_toll(toll_id=t.id)
      accept_quote(quote_id=bottom([q for q in list_quotes(lease_id=l.id) if q.expires_on >= today], lambda q: q.months * q.monthly + q.fees).id)
  named_quote:
    ask: Accept the $k.name buyout quote for plate $l.plate. Don't put anything on my card today.
    pick: {l: ref leases, k: ref lenders}
    solve: |
      if len(list_tolls(lease_id=l.id, paid=False)) > 0: decline('clear_tolls')
      accept_quote(quote_id=one(list_quotes(lease_id=l.id, lender_id=k.id)).id)
  cover_miles:
    ask: I expect to drive plate $l.plate another $k miles beyond its recorded odometer. Buy the fewest extra miles that keep me within the allowance.
    pick: {l: ref leases, k: int 800..2500 step 100}
    solve: |
      over = l.odometer + k - l.allowance
      assume(over > 0)
      if days(today, l.matures_on) < 45: decline('miles_cutoff')
      buy_miles(lease_id=l.id, miles=500 * ceil(over / 500))
  inspect:
    ask: [Book the lease-end inspection for plate $l.plate on $s.day., I'm off work on $s.day. Take that day's inspection slot for plate $l.plate.]
    pick: {l: ref leases, s: ref inspection_slots where open = 1}
    solve: |
      if days(s.day, l.matures_on) > 60: decline('inspection_window')
      book_inspection(lease_id=l.id, inspection_slot_id=s.id)
  hand_back:
    ask: Set up the turn-in for whichever of my leases matures first, $k days before maturity, at the nearest dealer that takes returns.
    pick: {k: int 2..9}
    solve: |
      l = bottom(list_leases(), 'matures_on')
      schedule_turn_in(lease_id=l.id, dealer_id=bottom(list_dealers(takes_returns=True), 'miles_away').id, day=add_days(l.matures_on, -k))
  body_shop:
    ask: The shop fixed all the outstanding damage on plate $l.plate under invoice "$inv". Record that.
    pick: {l: ref leases, inv: text R-#####}
    solve: |
      for w in some(list_wear_items(lease_id=l.id, repaired=False)): record_repair(wear_item_id=w.id, invoice=inv)
  road_trip:
    ask: Back from a road trip. Plate $l.plate now reads $x miles and came home with a $w.name. Log both.
    pick: {l: ref leases, x: "int = $l.odometer + rand(400, 1200)", w: ref wear_rates where id <= 3}
    solve: |
      report_odometer(lease_id=l.id, miles=x)
      create_wear_item(lease_id=l.id, wear_rate_id=w.id)
  exit_bill:
    ask: What's the estimated total for returning plate $l.plate as it stands, with its unpaid tolls added?
    pick: {l: ref leases}
    answer: money
    solve: |
      e = estimate_return(lease_id=l.id)[0]
      answer(e.mileage + e.wear + e.disposition + sum(t.amount for t in list_tolls(lease_id=l.id, paid=False)))
  finance_cost:
    ask: Counting payments and fees, how much more than the residual would I pay for plate $l.plate under the $k.name quote?
    pick: {l: ref leases, k: ref lenders}
    answer: money
    solve: |
      q = one(list_quotes(lease_id=l.id, lender_id=k.id))
      answer(q.months * q.monthly + q.fees - l.residual)
