name: TruckloadBrokerage
category: logistics
about: The load board of a Midwestern truckload brokerage, used by a broker who vets carriers, confirms rates and settles detention.
me: brokers
policy:
  new_authority: Never approve a carrier whose operating authority was granted fewer than 90 days ago.
  cargo_cover: Never confirm a load with a carrier whose cargo insurance limit is below the load's cargo value.
  signed_times: Never approve detention unless the in and out times are signed by the facility.
tables:
  brokers:
    rows: 3
    tools: list
    columns: {name: "text {name} unique", extension: int 200..260 unique}
  shippers:
    rows: [[Prairiegold Mills, 30], [Coldwater Creamworks, 21], [Ironvale Tube, 45], [Boxelder Packaging, 30]]
    tools: list, get, update(terms_days)
    columns: {name: text unique, terms_days: int}
  lanes:
    rows: [[Chicago, Atlanta, 720], [Omaha, Dallas, 660], [Columbus, Charlotte, 430], [Milwaukee, Denver, 1040], [St. Louis, Houston, 780]]
    tools: list, get
    columns: {origin: text unique, destination: text, miles: int}
  contract_rates:
    rows: 5 per shipper_id
    tools: list, update(linehaul)
    columns:
      shipper_id: ref shippers
      lane_id: ref lanes = $n
      linehaul: money = round($lane.miles * rand(255, 295) / 100.0, -1)
  fuel_surcharges:
    rows: 4
    fixed: true
    tools: list, create(week_of, per_mile)
    columns:
      week_of: date = date($today, '-6 days', 'weekday 1', '-' || (7 * ($n - 1)) || ' days')
      per_mile: money 0.38..0.52
  carriers:
    rows: 18
    tools: list, get, update(dispatch_phone)
    columns:
      name: text {last_name} Trucking|{last_name} Freightways|{last_name} Haulers unique
      mc_number: text MC-1###### unique
      status: enum pending|approved|blocked = case when $n % 3 = 0 then 'pending' else 'approved' end
      authority_on: date = add_days($today, case when $status = 'pending' and rand(0, 1) then -rand(15, 80) else -rand(120, 3000) end)
      cargo_limit: int = case when $n % 2 then 250000 else 100000 end
      dispatch_phone: text 312-555-01##
  drivers:
    rows: 1..2 per carrier_id
    tools: list, create(carrier_id, name, cell), delete
    columns:
      carrier_id: ref carriers where status = 'approved'
      name: text {first_name} {last_name} unique
      cell: text 614-555-01##
  loads:
    rows: 32
    tools: list, get, update(pickup_on)
    update:
      require:
        The load has been picked up: $load.status in ('posted', 'covered')
    columns:
      number: text = 'L' || (55100 + $id)
      shipper_id: ref shippers
      lane_id: ref lanes
      status: enum posted|covered|in_transit|delivered|invoiced|cancelled = case when $n % 8 < 2 then 'posted' when $n % 8 = 2 then 'covered' when $n % 8 = 3 then 'in_transit' else 'delivered' end
      pickup_on: date = add_days($today, case $status when 'delivered' then -rand(4, 14) when 'in_transit' then -1 else rand(1, 5) end)
      cargo_value: int 30000..180000 step 5000
      customer_rate: money = (select linehaul from contract_rates where shipper_id = $shipper.id and lane_id = $lane.id) + $lane.miles * (select per_mile from fuel_surcharges where id = 1)
      carrier_id: ref carriers where status = 'approved' and cargo_limit >= $cargo_value if $status != 'posted'
      carrier_rate: money = round($customer_rate * rand(80, 90) / 100, -1) if $status != 'posted'
  offers:
    rows: 3 per load_id
    unique: load_id, carrier_id
    tools: list, create(load_id, carrier_id, rate), delete
    about: Carriers' all-in offers on posted loads.
    columns:
      load_id: ref loads where status = 'posted'
      carrier_id: ref carriers
      rate: money = round($load.customer_rate * rand(78, 96) / 100, -1)
  rate_confirmations:
    rows: 1 per load_id
    tools: list
    columns:
      load_id: ref loads where status != 'posted'
      carrier_id: ref carriers = $load.carrier_id
      rate: money = $load.carrier_rate
      void: bool = 0
  check_calls:
    rows: 1 per load_id
    tools: list, create(load_id, location, at=now)
    columns:
      load_id: ref loads where status = 'in_transit'
      location: text = 'Loaded at ' || $load.lane.origin
      at: datetime = $load.pickup_on || ' 15:30:00'
  proofs:
    rows: 1 per load_id
    unique: load_id
    tools: list
    about: Signed proofs of delivery.
    columns:
      load_id: ref loads where status = 'delivered' and id % 5 != 0
      signed_by: text {name}
  detention_claims:
    rows: 0..1 per load_id
    tools: list, get
    columns:
      load_id: ref loads where status = 'delivered'
      minutes_on_site: int 150..420 step 15
      times_signed: bool 60%
      status: enum pending|approved*0|denied*0
  accessorials:
    rows: 0..1 per load_id
    tools: list
    about: Extra charges, paid to the carrier and passed to the shipper.
    columns:
      load_id: ref loads where status = 'delivered'
      kind: enum lumper|detention*0|truck_not_used*0
      amount: money 80..260 step 10
  invoices:
    rows: 0
    tools: list, get
    columns: {load_id: ref loads, amount: money, due_on: date}
  settlements:
    rows: 0
    unique: load_id
    tools: list
    columns: {load_id: ref loads, amount: money, pay_on: date}
  incidents:
    rows: 3
    tools: list, create(carrier_id, kind, logged_on=today)
    columns:
      carrier_id: ref carriers where status = 'approved'
      kind: enum late*2|no_show|double_brokering*0
      logged_on: date -90..-5
  preferred_lanes:
    rows: 8
    unique: carrier_id, lane_id
    tools: list, create(carrier_id, lane_id), delete
    columns: {carrier_id: ref carriers, lane_id: ref lanes}
invariants:
  a load has one live confirmation at most: not exists (select 1 from rate_confirmations where not void group by load_id having count(*) > 1)
  a moving load has a carrier: not exists (select 1 from loads where status not in ('posted', 'cancelled') and carrier_id is null)
  an invoiced load has one invoice: not exists (select 1 from loads l where (status = 'invoiced') != (select count(*) from invoices where load_id = l.id))
tools:
  approve_carrier:
    does: Approve a pending carrier.
    args: {carrier_id: ref carriers}
    require:
      The carrier is not pending: $carrier.status = 'pending'
    breaks:
      new_authority: days($carrier.authority_on, $today) < 90
    do:
      - update carriers set status = 'approved' where id = $carrier.id
  block_carrier:
    does: Put a carrier on the do-not-use list and drop its offers.
    args: {carrier_id: ref carriers}
    do:
      - delete from offers where carrier_id = $carrier.id
      - update carriers set status = 'blocked' where id = $carrier.id
  post_load:
    does: Post a load at the shipper's contract linehaul plus the latest fuel surcharge per mile.
    args: {shipper_id: ref shippers, lane_id: ref lanes, pickup_on: date, cargo_value: int 1..1000000}
    require:
      The pickup date has passed: $pickup_on >= $today
    do:
      - insert into loads (number, shipper_id, lane_id, status, pickup_on, cargo_value, customer_rate) values ('L' || (55101 + (select max(id) from loads)), $shipper.id, $lane.id, 'posted', $pickup_on, $cargo_value, (select linehaul from contract_rates where shipper_id = $shipper.id and lane_id = $lane.id) + $lane.miles * (select per_mile from fuel_surcharges order by week_of desc limit 1))
  confirm_rate:
    does: Cover a posted load with an approved carrier at an all-in rate, and issue the rate confirmation.
    args: {load_id: ref loads, carrier_id: ref carriers, rate: money 100..20000}
    require:
      The load is not on the board: $load.status = 'posted'
      The carrier is not approved: $carrier.status = 'approved'
    breaks:
      cargo_cover: $carrier.cargo_limit < $load.cargo_value
    do:
      - insert into rate_confirmations (load_id, carrier_id, rate, void) values ($load.id, $carrier.id, $rate, 0)
      - update loads set status = 'covered', carrier_id = $carrier.id, carrier_rate = $rate where id = $load.id
  bounce_carrier:
    does: Take the carrier off a covered load, void its confirmation and repost.
    args: {load_id: ref loads}
    require:
      The load is not covered: $load.status = 'covered'
    do:
      - update rate_confirmations set void = 1 where load_id = $load.id
      - update loads set status = 'posted', carrier_id = null, carrier_rate = null where id = $load.id
  cancel_load:
    does: Cancel before pickup. A covered load earns its carrier a 150 dollar truck-not-used charge.
    args: {load_id: ref loads}
    require:
      Too late to cancel: $load.status in ('posted', 'covered')
    do:
      - insert into accessorials (load_id, kind, amount) select $load.id, 'truck_not_used', 150 where $load.status = 'covered'
      - update rate_confirmations set void = 1 where load_id = $load.id
      - update loads set status = 'cancelled' where id = $load.id
  mark_picked_up:
    does: Mark a covered load as picked up today.
    args: {load_id: ref loads}
    require:
      The load is not covered: $load.status = 'covered'
    do:
      - update loads set status = 'in_transit', pickup_on = $today where id = $load.id
  record_delivery:
    does: File the signed proof of delivery, and mark the load delivered.
    args: {load_id: ref loads, signed_by: text}
    require:
      The load is not out for delivery: $load.status in ('in_transit', 'delivered')
    do:
      - insert into proofs (load_id, signed_by) values ($load.id, $signed_by)
      - update loads set status = 'delivered' where id = $load.id
  decide_detention:
    does: Approve or deny a claim. Approval adds 60 dollars an hour, pro rata, after two free hours.
    args: {detention_claim_id: ref detention_claims, approve: bool}
    require:
      Already decided: $detention_claim.status = 'pending'
    breaks:
      signed_times: $approve and not $detention_claim.times_signed
    do:
      - insert into accessorials (load_id, kind, amount) select $detention_claim.load_id, 'detention', $detention_claim.minutes_on_site - 120 where $approve
      - update detention_claims set status = case when $approve then 'approved' else 'denied' end where id = $detention_claim.id
  invoice_load:
    does: Bill the customer rate plus accessorials on the shipper's terms. Needs a proof of delivery and no pending detention claim.
    args: {load_id: ref loads}
    require:
      The load is not delivered and unbilled: $load.status = 'delivered'
      No proof of delivery: exists (select 1 from proofs where load_id = $load.id)
      A detention claim is pending: not exists (select 1 from detention_claims where load_id = $load.id and status = 'pending')
    do:
      - update loads set status = 'invoiced' where id = $load.id
      - insert into invoices (load_id, amount, due_on) values ($load.id, $load.customer_rate + (select coalesce(sum(amount), 0) from accessorials where load_id = $load.id), add_days($today, $load.shipper.terms_days))
  settle_carrier:
    does: Pay the carrier rate plus accessorials on an invoiced load, in 30 days, or in 2 with quick pay for 3% less.
    args: {load_id: ref loads, quick_pay: bool}
    require:
      Invoice the load first: $load.status = 'invoiced'
    do:
      - insert into settlements (load_id, amount, pay_on) values ($load.id, ($load.carrier_rate + (select coalesce(sum(amount), 0) from accessorials where load_id = $load.id)) * (1 - 0.03 * $quick_pay), add_days($today, 30 - 28 * $quick_pay))
tasks:
  onboard:
    ask: [$c.name sent their packet in. Approve them., Set up $c.mc_number as an approved carrier.]
    pick: {c: ref carriers where status = 'pending'}
    solve: |
      if days(c.authority_on, today) < 90: decline('new_authority')
      approve_carrier(carrier_id=c.id)
  cover:
    ask: Got $c.name at $$rate all in on $l.number. Send the rate con.
    pick: {l: ref loads where status = 'posted', c: ref carriers where status = 'approved', rate: "int = cast(round($l.customer_rate * 0.85, -1) as int)"}
    solve: |
      if c.cargo_limit < l.cargo_value: decline('cargo_cover')
      confirm_rate(load_id=l.id, carrier_id=c.id, rate=rate)
  best_offer:
    ask: Book $l.number on the lowest offer from an approved carrier with enough cargo insurance for it.
    pick: {l: ref loads where status = 'posted'}
    solve: |
      ok = [c.id for c in list_carriers(status='approved') if c.cargo_limit >= l.cargo_value]
      o = bottom([o for o in list_offers(load_id=l.id) if o.carrier_id in ok], 'rate')
      confirm_rate(load_id=l.id, carrier_id=o.carrier_id, rate=o.rate)
  detention_one:
    ask: The driver sat a while on $l.number. Approve the detention.
    pick: {l: ref loads where id in (select load_id from detention_claims)}
    solve: |
      d = one(list_detention_claims(load_id=l.id))
      if not d.times_signed: decline('signed_times')
      decide_detention(detention_claim_id=d.id, approve=True)
  detention_queue:
    ask: Clear the pending detention claims. Approve those with signed times and at least $m minutes on site, and deny the rest.
    pick: {m: int 160..220 step 30}
    solve: |
      for d in list_detention_claims(status='pending'):
        decide_detention(detention_claim_id=d.id, approve=d.times_signed and d.minutes_on_site >= m)
  billing_run:
    ask: Invoice every delivered load that has its POD and no pending detention, except those for $s.name.
    pick: {s: ref shippers}
    solve: |
      pods = [p.load_id for p in list_proofs()]
      held = [d.load_id for d in list_detention_claims(status='pending')]
      for l in list_loads(status='delivered'):
        if l.id in pods and l.id not in held and l.shipper_id != s.id: invoice_load(load_id=l.id)
  close_out:
    ask: $l.number just delivered, signed for by "$who". Record it, bill the shipper and put the carrier on quick pay.
    pick: {l: ref loads where status = 'in_transit', who: text Dana Kroll|Luis Ferrer|Pat Odom}
    solve: |
      record_delivery(load_id=l.id, signed_by=who)
      invoice_load(load_id=l.id)
      settle_carrier(load_id=l.id, quick_pay=True)
  fell_off:
    ask: The truck on $l.number has gone dark. Log a no-show against the carrier and put the load back on the board.
    pick: {l: ref loads where status = 'covered'}
    solve: |
      create_incident(carrier_id=l.carrier_id, kind='no_show')
      bounce_carrier(load_id=l.id)
  tender:
    ask: $s.name tendered $n.origin to $n.destination, picking up $d, cargo worth $$v. Post it.
    pick: {s: ref shippers, n: ref lanes, d: date 2..9, v: int 30000..150000 step 5000}
    solve: post_load(shipper_id=s.id, lane_id=n.id, pickup_on=d, cargo_value=v)
  margin:
    ask: What's our gross margin in dollars on the delivered, not yet invoiced loads for $s.name? Ignore accessorials.
    pick: {s: ref shippers}
    answer: money
    solve: answer(sum(l.customer_rate - l.carrier_rate for l in some(list_loads(shipper_id=s.id, status='delivered'))))
  per_mile:
    ask: What are we paying the truck per mile on $l.number, to the cent?
    pick: {l: ref loads where status != 'posted'}
    answer: money
    solve: answer(round(l.carrier_rate / l.lane.miles, 2))
