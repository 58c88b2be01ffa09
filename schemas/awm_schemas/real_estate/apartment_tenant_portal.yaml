name: ApartmentTenantPortal
category: real_estate
about: The resident portal of Sable Finch Apartments in Texas, used by a leaseholder whose lease is coming up for renewal.
me: tenants
today: 03-06..03-24
policy:
  occupancy: Never add a roommate if the household, counting the leaseholder, would exceed two people per bedroom.
  pet_weight: Never register a pet heavier than 50 lb unless it is an assistance animal.
  guest_parking: Never issue a guest parking pass for more than 7 nights.
tables:
  units:
    rows: 3
    fixed: true
    tools: list, get
    columns: {number: "text = $n || '0' || rand(1, 9)", bedrooms: int 1..2, market_rent: "money = 950 + 400 * $bedrooms + 25 * rand(0, 4)"}
  tenants:
    rows: 3
    owner: id
    tools: get, update(phone, email)
    columns: {name: "text {name} unique", phone: "text 512-555-01##", email: "text {user_name}@mail.example", unit_id: ref units = $n}
  leases:
    rows: 1 per tenant_id
    owner: tenant_id
    tools: list, get
    columns:
      tenant_id: ref tenants
      starts_on: date = date($today, 'start of month', '-8 months')
      ends_on: date = date($starts_on, '+12 months', '-1 day')
      rent: money = $tenant.unit.market_rent - 50
      status: enum current|renewed|notice_given|future = 'current'
  renewal_offers:
    rows: 4 per lease_id
    owner: lease_id
    tools: list
    columns: {lease_id: ref leases, months: int = 3 + 3 * $n, rent: "money = $lease.rent + 170 - 30 * $n + rand(-25, 25)", concession: money 0..600 step 100 -- one-time credit}
  roommates:
    rows: 1 per tenant_id
    owner: tenant_id
    tools: list, update(email), delete
    columns: {tenant_id: ref tenants, name: "text {name}", email: "text {user_name}@mail.example", status: enum approved|screening = 'approved'}
  charges:
    rows: 12 per tenant_id
    owner: tenant_id
    tools: list, get
    columns:
      tenant_id: ref tenants
      kind: enum rent|water|trash|pest_control|screening|pet_fee|amenity = case $n % 4 when 1 then 'rent' when 2 then 'water' when 3 then 'trash' else 'pest_control' end
      due_on: date = date($today, 'start of month', (($n - 1) / 4 - 1) || ' months')
      amount: money = case $kind when 'rent' then $tenant.unit.market_rent - 50 when 'water' then rand(2800, 6400) / 100.0 when 'trash' then 25 else 5 end
      paid: bool = $n <= 5
  payment_methods:
    rows: 2 per tenant_id
    owner: tenant_id
    tools: list, update(nickname), delete
    columns: {tenant_id: ref tenants, kind: enum bank|card = case $n when 1 then 'bank' else 'card' end, nickname: text = case $n when 1 then 'Checking' else 'Travel card' end}
  payments:
    rows: 1 per charge_id
    owner: charge_id
    tools: list
    columns: {charge_id: ref charges where paid, method_id: ref payment_methods where tenant_id = $charge.tenant_id and kind = 'bank', fee: money = 0, paid_on: date = $charge.due_on}
  pets:
    rows: 0..1 per tenant_id
    owner: tenant_id
    tools: list, delete
    columns: {tenant_id: ref tenants, name: text Mochi|Pepper|Juniper, species: enum cat|dog*0, weight_lb: int 7..15, assistance: bool = 0}
  vehicles:
    rows: 1 per tenant_id
    owner: tenant_id
    tools: list, create(plate, color), update(plate), delete
    columns: {tenant_id: ref tenants, plate: "text ^^^-####", color: text Silver|White|Blue}
  guest_passes:
    rows: 0
    owner: tenant_id
    singular: guest_pass
    tools: list, delete
    columns: {tenant_id: ref tenants, plate: text, arrives_on: date, leaves_on: date}
  work_orders:
    rows: 4 per tenant_id
    owner: tenant_id
    unique: tenant_id, issue
    tools: list, get, create(issue, may_enter, status='open', opened_on=today), update(may_enter)
    columns: {tenant_id: ref tenants, issue: text Dripping kitchen faucet|Bedroom blinds stuck|Dishwasher not draining|Loose towel bar|Patio light out|Noisy bathroom fan, opened_on: date -14..-1, status: enum open*2|done|cancelled*0, may_enter: bool 30% -- staff may enter when nobody is home}
  packages:
    rows: 7..9 per tenant_id
    owner: tenant_id
    tools: list
    columns: {tenant_id: ref tenants, shelf: "text ^##", arrived_on: date -5..0, handling: enum at_office|bring_to_door = 'at_office'}
  amenities:
    rows: [[Clubroom, 30], [Rooftop grill, 15], [Screening room, 20]]
    singular: amenity
    tools: list
    columns: {name: text unique, hourly_fee: money}
  reservations:
    rows: 1 per tenant_id
    owner: tenant_id
    public: true
    unique: amenity_id, day
    tools: list
    columns: {tenant_id: ref tenants, amenity_id: ref amenities, day: date 2..12, hours: int 2..4}
invariants:
  a charge is paid once: not exists (select 1 from payments group by charge_id having count(*) > 1)
  a renewed lease has a successor: not exists (select 1 from leases l where status = 'renewed' and not exists (select 1 from leases where tenant_id = l.tenant_id and status = 'future'))
  guest passes end after they start: not exists (select 1 from guest_passes where leaves_on <= arrives_on)
tools:
  pay_charge:
    does: Pay one charge in full. A card adds a 3% fee; a bank account is free.
    args: {charge_id: ref charges, method_id: ref payment_methods}
    require:
      It is paid: not $charge.paid
    do:
      - update charges set paid = 1 where id = $charge.id
      - insert into payments (charge_id, method_id, fee, paid_on) values ($charge.id, $method.id, case $method.kind when 'card' then $charge.amount * 0.03 else 0 end, $today)
  add_roommate:
    does: Put an adult forward for screening. A 55 dollar screening charge falls due today.
    args: {name: text, email: text}
    breaks: {occupancy: (select count(*) from roommates where tenant_id = $me.id) + 2 > 2 * $me.unit.bedrooms}
    do:
      - insert into charges (tenant_id, kind, due_on, amount, paid) values ($me.id, 'screening', $today, 55, 0)
      - insert into roommates (tenant_id, name, email, status) values ($me.id, $name, $email, 'screening')
  accept_renewal:
    does: Sign a renewal offer. The new lease starts the day after the current one ends.
    args: {offer_id: ref renewal_offers}
    require:
      The lease is already renewed or under notice: $offer.lease.status = 'current'
    do:
      - update leases set status = 'renewed' where id = $offer.lease_id
      - insert into leases (tenant_id, starts_on, ends_on, rent, status) values ($me.id, add_days($offer.lease.ends_on, 1), date($offer.lease.ends_on, '+1 day', '+' || $offer.months || ' months', '-1 day'), $offer.rent, 'future')
  give_notice:
    does: Give notice to move out when the current lease ends.
    args: {lease_id: ref leases}
    require:
      The lease is already renewed or under notice: $lease.status = 'current'
    do:
      - update leases set status = 'notice_given' where id = $lease.id
  register_pet:
    does: Register an animal. A 300 dollar pet fee falls due today, except for an assistance animal.
    args: {name: text, species: enum cat|dog, weight_lb: int 1..200, assistance: bool}
    breaks: {pet_weight: $weight_lb > 50 and not $assistance}
    do:
      - insert into charges (tenant_id, kind, due_on, amount, paid) select $me.id, 'pet_fee', $today, 300, 0 where not $assistance
      - insert into pets (tenant_id, name, species, weight_lb, assistance) values ($me.id, $name, $species, $weight_lb, $assistance)
  issue_guest_pass:
    does: Issue a visitor's overnight parking pass.
    args: {plate: text, arrives_on: date, leaves_on: date}
    require:
      The stay must be at least a night and not in the past: $arrives_on >= $today and $leaves_on > $arrives_on
    breaks: {guest_parking: "days($arrives_on, $leaves_on) > 7"}
    do:
      - insert into guest_passes (tenant_id, plate, arrives_on, leaves_on) values ($me.id, $plate, $arrives_on, $leaves_on)
  reserve_amenity:
    does: Reserve an amenity, which takes one party a day. Its hourly fee becomes a charge due that day.
    args: {amenity_id: ref amenities, day: date, hours: int 1..5}
    require:
      That day is past or taken: $day >= $today and not exists (select 1 from reservations where amenity_id = $amenity.id and day = $day)
    do:
      - insert into charges (tenant_id, kind, due_on, amount, paid) values ($me.id, 'amenity', $day, $hours * $amenity.hourly_fee, 0)
      - insert into reservations (tenant_id, amenity_id, day, hours) values ($me.id, $amenity.id, $day, $hours)
  cancel_work_order:
    does: Withdraw an open work order.
    args: {work_order_id: ref work_orders}
    require:
      It is not open: $work_order.status = 'open'
    do:
      - update work_orders set status = 'cancelled' where id = $work_order.id
  request_door_delivery:
    does: Have staff bring a package up from the office.
    args: {package_id: ref packages}
    require:
      It is on its way: $package.handling = 'at_office'
    do:
      - update packages set handling = 'bring_to_door' where id = $package.id
tasks:
  clear_ledger:
    ask: ["Pay every unpaid charge, next month's too. Rent from Checking, everything else on the Travel card.", "Zero out my ledger, upcoming charges included. Use Checking for rent and my Travel card for the rest."]
    solve: |
      ms = list_payment_methods()
      for c in some(list_charges(paid=False)):
        pay_charge(charge_id=c.id, method_id=one([m for m in ms if m.nickname == ('Checking' if c.kind == 'rent' else 'Travel card')]).id)
  sprained_ankle:
    ask: I sprained my ankle. Have all my packages at the office brought up, and let maintenance go in without me on all my open work orders.
    solve: |
      for p in list_packages(handling='at_office'): request_door_delivery(package_id=p.id)
      for w in list_work_orders(status='open', may_enter=False): update_work_order(work_order_id=w.id, may_enter=True)
  move_in:
    ask: ["$who is moving in with us. Add them as a roommate, email $e.", "Please start roommate screening for $who ($e). Nobody is moving out."]
    pick: {who: "text {name}", e: "text newroomie##@mail.example"}
    solve: |
      if len(list_roommates()) + 2 > 2 * me.unit.bedrooms: decline('occupancy')
      add_roommate(name=who, email=e)
  new_dog:
    ask: We adopted a $w lb dog named $d, just a regular pet. Register her and pay the fee from $m.nickname.
    pick: {w: int 20..80 step 5, d: text Biscuit|Luna|Maple, m: ref payment_methods}
    solve: |
      if w > 50: decline('pet_weight')
      register_pet(name=d, species='dog', weight_lb=w, assistance=False)
      pay_charge(charge_id=one(list_charges(kind='pet_fee', paid=False)).id, method_id=m.id)
  visitor:
    ask: My brother arrives $a and leaves $b. Get him a parking pass for plate $p.
    pick: {a: date 1..15, b: "date = add_days($a, rand(2, 12))", p: "text ^^^-####"}
    solve: |
      if days(a, b) > 7: decline('guest_parking')
      issue_guest_pass(plate=p, arrives_on=a, leaves_on=b)
  best_term:
    ask: Renew for no more than $k months, on whichever offer is cheapest per month once its concession is spread over the term.
    pick: {k: int 9..15 step 3}
    solve: |
      accept_renewal(offer_id=bottom(list_renewal_offers(max={'months':k}), lambda o: o.rent - o.concession / o.months).id)
  stay_or_go:
    ask: If the 12-month offer raises my monthly rent by $$x or less, ignoring the concession, sign it. Otherwise give my notice.
    pick: {x: int 65..95 step 5}
    solve: |
      l = one(list_leases(status='current'))
      o = one(list_renewal_offers(months=12))
      if o.rent - l.rent <= x: accept_renewal(offer_id=o.id)
      else: give_notice(lease_id=l.id)
  party:
    ask: Reserve the $a.name for $h hours on $d, or on the next free day if that's taken.
    pick: {a: ref amenities, h: int 2..5, d: date 2..12}
    solve: |
      taken = [r.day for r in list_reservations(amenity_id=a.id)]
      reserve_amenity(amenity_id=a.id, day=min([add_days(d, i) for i in range(6) if add_days(d, i) not in taken]), hours=h)
  fixed_it:
    ask: I took care of the "$w.issue" problem myself, so no need to send anyone.
    pick: {w: ref work_orders where status = 'open'}
    solve: cancel_work_order(work_order_id=w.id)
  past_due:
    ask: How much of my unpaid balance was due before today?
    answer: money
    solve: answer(sum(c.amount for c in list_charges(paid=False) if c.due_on < today))
  term_cost:
    ask: What would the $o.months-month renewal cost in rent over the whole term, after its concession?
    pick: {o: ref renewal_offers}
    answer: money
    solve: answer(o.rent * o.months - o.concession)
