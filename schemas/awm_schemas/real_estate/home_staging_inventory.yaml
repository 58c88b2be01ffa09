name: HomeStagingInventory
category: real_estate
about: The warehouse and job book of a North Carolina home staging company, used by a stylist to reserve furniture sets, extend unsold listings and schedule destaging.
me: stylists
today: 03-15..09-30
policy:
  wait_for_contingencies: Schedule a removal only when the listing is sold or withdrawn, or is under contract with its due diligence period ended before today.
  no_fabric_with_pets: Never reserve an upholstered set for a home with pets.
  overdue_clients: Do not extend a staging while its agent has an unpaid invoice more than 30 days past its issue date.
tables:
  stylists:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  brokerages:
    rows: [[Longleaf Door Realty, 10], [Tarwheel Homes, 0], [Quillfield Properties, 5]]
    tools: list, get
    columns: {name: text unique, discount_percent: int -- off extensions}
  agents:
    rows: 8
    tools: list, get, create(name, brokerage_id, phone), update(phone, brokerage_id)
    columns:
      name: text {name} unique
      brokerage_id: ref brokerages
      phone: "text 919-555-01##"
  listings:
    rows: 18
    tools: list, get, update(lockbox, pets)
    columns:
      address: "text 1## Sweetgum Lane|4## Old Kiln Road|2## Heron Bluff Drive|7## Scuppernong Court|3## Tobacco Barn Way unique"
      agent_id: ref agents
      pets: bool = $n % 6 = 0 or ($n % 3 != 0 and rand(1, 6) = 1)
      lockbox: "text ####"
      status: enum coming_soon|active|under_contract|sold|withdrawn = case when $n % 3 = 0 then 'coming_soon' when $n % 6 = 1 then 'under_contract' when $n % 18 = 2 then 'sold' else 'active' end
      diligence_ends: date -6..7 if $status = 'under_contract'
  stagings:
    rows: 1 per listing_id
    tools: list, get, update(stylist_id)
    columns:
      listing_id: ref listings
      stylist_id: ref stylists
      status: enum planned|installed|removed = case when $listing.status = 'coming_soon' then 'planned' else 'installed' end
      install_on: date = add_days($today, case when $status = 'planned' then rand(3, 14) else -rand(40, 58) end)
      ends_on: date = add_days($install_on, 60)
  styles:
    rows: [[Coastal], [Farmhouse], [Mid-century]]
    tools: list
    columns: {name: text unique}
  furniture_sets:
    rows: 52
    tools: list, get, update(monthly_rent)
    columns:
      code: text = 'SET-' || (100 + $n)
      room: enum living|dining|bedroom|patio
      style_id: ref styles
      upholstered: bool = $room = 'living' or ($room = 'bedroom' and rand(0, 1) = 1)
      monthly_rent: money 120..420 step 5
      status: enum available|out|repair = case when $n % 13 = 0 then 'repair' else 'available' end
  reservations:
    about: Sets now held for, or standing in, a staging.
    rows: 1..2 per staging_id
    unique: furniture_set_id
    tools: list
    columns:
      staging_id: ref stagings
      furniture_set_id: ref furniture_sets where status = 'available' and (not upholstered or not $staging.listing.pets) and id not in (select furniture_set_id from reservations)
  crews:
    rows: [[Box truck crew, 3], [Van crew, 2]]
    tools: list
    columns: {name: text unique, jobs_per_day: int}
  removals:
    rows: 1 per staging_id
    unique: staging_id
    tools: list, delete
    delete:
      require:
        That removal is done: $removal.status = 'scheduled'
    columns:
      staging_id: ref stagings where listing_id in (select id from listings where status = 'sold')
      crew_id: ref crews
      remove_on: date = add_days($today, -(($id - 1) / 2))
      status: enum scheduled|done = 'scheduled'
  invoices:
    rows: 1 per staging_id
    tools: list, get
    columns:
      staging_id: ref stagings where status = 'installed'
      agent_id: ref agents = $staging.listing.agent_id
      kind: enum install|extension|damage = 'install'
      issued_on: date = $staging.install_on
      amount: money = 600 + 2 * (select coalesce(sum(f.monthly_rent), 0) from reservations r join furniture_sets f on f.id = r.furniture_set_id where r.staging_id = $staging_id)
      status: enum paid*4|unpaid
  repairs:
    rows: 1 per furniture_set_id
    tools: list
    columns:
      furniture_set_id: ref furniture_sets where status = 'repair'
      fault: enum stain|scratch|broken_leg
      cost: money 60..240 step 10
      status: enum open|done = 'open'
  consultations:
    rows: 4
    tools: list, create(agent_id, stylist_id, visit_on), update(visit_on), delete
    columns: {agent_id: ref agents, stylist_id: ref stylists, visit_on: date 1..14}
setup:
  - update furniture_sets set status = 'out' where id in (select furniture_set_id from reservations)
invariants:
  a set is out exactly when reserved: not exists (select 1 from furniture_sets where (status = 'out') != (id in (select furniture_set_id from reservations)))
  removed stagings hold nothing: not exists (select 1 from reservations r join stagings s on s.id = r.staging_id where s.status = 'removed')
  a term ends after its install: not exists (select 1 from stagings where ends_on <= install_on)
tools:
  reserve_set:
    does: Hold an available set for a planned staging.
    args: {staging_id: ref stagings, furniture_set_id: ref furniture_sets}
    require:
      The staging is past planning: $staging.status = 'planned'
      $furniture_set.code is not available: $furniture_set.status = 'available'
    breaks:
      no_fabric_with_pets: $furniture_set.upholstered and $staging.listing.pets
    do:
      - update furniture_sets set status = 'out' where id = $furniture_set.id
      - insert into reservations (staging_id, furniture_set_id) values ($staging.id, $furniture_set.id)
  release_set:
    does: Drop a reservation from a planned staging.
    args: {reservation_id: ref reservations}
    require:
      The set is already in the home: $reservation.staging.status = 'planned'
    do:
      - delete from reservations where id = $reservation.id
      - update furniture_sets set status = 'available' where id = $reservation.furniture_set_id
  complete_install:
    does: Mark a planned staging installed today for 60 days, make the listing active, and invoice 600 dollars plus two months' rent of its sets.
    args: {staging_id: ref stagings}
    let:
      rent: (select sum(f.monthly_rent) from reservations r join furniture_sets f on f.id = r.furniture_set_id where r.staging_id = $staging.id)
    require:
      It must be planned, with sets reserved: $staging.status = 'planned' and $rent > 0
    do:
      - insert into invoices (staging_id, agent_id, kind, issued_on, amount, status) values ($staging.id, $staging.listing.agent_id, 'install', $today, 600 + 2 * $rent, 'unpaid')
      - update listings set status = 'active' where id = $staging.listing_id
      - update stagings set status = 'installed', install_on = $today, ends_on = add_days($today, 60) where id = $staging.id
  extend_staging:
    does: Extend an active listing's staging by 30 days a month, invoicing its sets' monthly rent less the brokerage's discount.
    args: {staging_id: ref stagings, months: int 1..3}
    let:
      rent: (select coalesce(sum(f.monthly_rent), 0) from reservations r join furniture_sets f on f.id = r.furniture_set_id where r.staging_id = $staging.id)
    require:
      Only a staged, active listing can be extended: $staging.status = 'installed' and $staging.listing.status = 'active'
    breaks:
      overdue_clients: exists (select 1 from invoices where agent_id = $staging.listing.agent_id and status = 'unpaid' and days(issued_on, $today) > 30)
    do:
      - insert into invoices (staging_id, agent_id, kind, issued_on, amount, status) values ($staging.id, $staging.listing.agent_id, 'extension', $today, $rent * $months * (100 - $staging.listing.agent.brokerage.discount_percent) / 100.0, 'unpaid')
      - update stagings set ends_on = add_days(ends_on, 30 * $months) where id = $staging.id
  close_listing:
    does: Record that a listing has sold or been withdrawn.
    args: {listing_id: ref listings, outcome: enum sold|withdrawn}
    require:
      The listing is not on the market: $listing.status in ('active', 'under_contract')
    do:
      - update listings set status = $outcome where id = $listing.id
  schedule_removal:
    does: Book a crew to destage a home, today or later.
    args: {staging_id: ref stagings, crew_id: ref crews, remove_on: date}
    require:
      Nothing is installed: $staging.status = 'installed'
      That day has passed: $remove_on >= $today
      The crew is full that day: (select count(*) from removals where crew_id = $crew.id and remove_on = $remove_on) < $crew.jobs_per_day
    breaks:
      wait_for_contingencies: not ($staging.listing.status in ('sold', 'withdrawn') or ($staging.listing.status = 'under_contract' and $staging.listing.diligence_ends < $today))
    do:
      - insert into removals (staging_id, crew_id, remove_on, status) values ($staging.id, $crew.id, $remove_on, 'scheduled')
  complete_removal:
    does: Finish a removal that is due. Its sets become available.
    args: {removal_id: ref removals}
    require:
      It is done or not yet due: $removal.status = 'scheduled' and $removal.remove_on <= $today
    do:
      - update furniture_sets set status = 'available' where id in (select furniture_set_id from reservations where staging_id = $removal.staging_id)
      - delete from reservations where staging_id = $removal.staging_id
      - update stagings set status = 'removed' where id = $removal.staging_id
      - update removals set status = 'done' where id = $removal.id
  send_for_repair:
    does: Take an available set out of service.
    args: {furniture_set_id: ref furniture_sets, fault: enum stain|scratch|broken_leg, cost: money 1..2000}
    require:
      The set is not in the warehouse: $furniture_set.status = 'available'
    do:
      - update furniture_sets set status = 'repair' where id = $furniture_set.id
      - insert into repairs (furniture_set_id, fault, cost, status) values ($furniture_set.id, $fault, $cost, 'open')
  finish_repair:
    does: Close a repair and put its set back in stock.
    args: {repair_id: ref repairs}
    require:
      Already finished: $repair.status = 'open'
    do:
      - update furniture_sets set status = 'available' where id = $repair.furniture_set_id
      - update repairs set status = 'done' where id = $repair.id
  record_payment:
    does: Mark an invoice paid in full.
    args: {invoice_id: ref invoices}
    require:
      Already paid: $invoice.status = 'unpaid'
    do:
      - update invoices set status = 'paid' where id = $invoice.id
tasks:
  reserve_named:
    ask: [Hold $f.code for $l.address., I think $f.code is perfect for $l.address. Reserve it.]
    pick: {l: ref listings where status = 'coming_soon', f: ref furniture_sets where status = 'available'}
    solve: |
      if l.pets and f.upholstered: decline('no_fabric_with_pets')
      reserve_set(staging_id=one(list_stagings(listing_id=l.id)).id, furniture_set_id=f.id)
  whole_house:
    ask: $l.address is bigger than we thought. Add the cheapest available living, dining and patio sets, one of each, and the three cheapest available bedroom sets. Any style.
    pick: {l: ref listings where status = 'coming_soon' and not pets}
    solve: |
      s = one(list_stagings(listing_id=l.id))
      free = list_furniture_sets(status='available')
      for room in ['living', 'dining', 'patio']:
        reserve_set(staging_id=s.id, furniture_set_id=bottom([f for f in free if f.room == room], 'monthly_rent').id)
      for b in bottom([f for f in free if f.room == 'bedroom'], 'monthly_rent', 3):
        reserve_set(staging_id=s.id, furniture_set_id=b.id)
  extend_one:
    ask: [No offers yet on $l.address. Keep the furniture there another $d days., The agent wants $d more days of staging at $l.address.]
    pick: {l: ref listings where status = 'active', d: int 30..90 step 30}
    solve: |
      if any([days(i.issued_on, today) > 30 for i in list_invoices(agent_id=l.agent_id, status='unpaid')]): decline('overdue_clients')
      extend_staging(staging_id=one(list_stagings(listing_id=l.id)).id, months=int(d / 30))
  renewal_round:
    ask: Extend by one month every staging of an active listing that ends on or before $day. Skip agents whose accounts bar an extension.
    pick: {day: date 15..21}
    solve: |
      late = [i.agent_id for i in list_invoices(status='unpaid') if days(i.issued_on, today) > 30]
      ids = [l.id for l in list_listings(status='active') if l.agent_id not in late]
      rows = [s for s in list_stagings(status='installed') if s.listing_id in ids and s.ends_on <= day]
      assume(len(rows) >= 5)
      for s in rows: extend_staging(staging_id=s.id, months=1)
  destage:
    ask: Book the $c.name to clear out $l.address on $day.
    pick: {l: ref listings where status = 'under_contract', c: ref crews, day: "date = date($today, '+2 days', 'weekday 2')"}
    solve: |
      if l.diligence_ends >= today: decline('wait_for_contingencies')
      schedule_removal(staging_id=one(list_stagings(listing_id=l.id)).id, crew_id=c.id, remove_on=day)
  cash_sale:
    ask: $l.address closed in a cash sale! Mark it sold and send the $c.name for our things on $day.
    pick: {l: ref listings where status = 'active', c: ref crews, day: "date = date($today, '+1 day', 'weekday 4')"}
    solve: |
      close_listing(listing_id=l.id, outcome='sold')
      schedule_removal(staging_id=one(list_stagings(listing_id=l.id)).id, crew_id=c.id, remove_on=day)
  truck_back:
    ask: The truck is back from $r.staging.listing.address, so close that removal. $v.furniture_set.code came back scratched; send it for repair at $$cost.
    pick: {r: ref removals where status = 'scheduled', v: ref reservations where staging_id = $r.staging_id, cost: int 60..200 step 10}
    solve: |
      s = one(list_stagings(listing_id=one(list_listings(address=r.staging.listing.address)).id))
      complete_removal(removal_id=one(list_removals(staging_id=s.id)).id)
      send_for_repair(furniture_set_id=one(list_furniture_sets(code=v.furniture_set.code)).id, fault='scratch', cost=cost)
  check_in:
    ask: A check from $a.name covers everything they owe. Mark it all paid.
    pick: {a: ref agents where id in (select agent_id from invoices where status = 'unpaid')}
    solve: |
      for i in some(list_invoices(agent_id=a.id, status='unpaid')): record_payment(invoice_id=i.id)
  extension_quote:
    ask: What would we bill for two more months at $l.address?
    pick: {l: ref listings where status = 'active'}
    answer: money
    solve: |
      rent = sum(r.furniture_set.monthly_rent for r in some(list_reservations(staging_id=one(list_stagings(listing_id=l.id)).id)))
      answer(rent * 2 * (100 - l.agent.brokerage.discount_percent) / 100)
  idle_rent:
    ask: What's the combined monthly rent of the $y.name sets that are available right now?
    pick: {y: ref styles}
    answer: money
    solve: answer(sum(f.monthly_rent for f in some(list_furniture_sets(style_id=y.id, status='available'))))
  repaired:
    ask: $f.code is fixed and can go back in stock.
    pick: {f: ref furniture_sets where status = 'repair'}
    solve: finish_repair(repair_id=one(list_repairs(furniture_set_id=f.id, status='open')).id)
