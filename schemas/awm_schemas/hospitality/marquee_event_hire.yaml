name: MarqueeEventHire
category: hospitality
about: A Cotswold marquee hire firm's job system, used by an event planner. Prices are in pounds.
me: planners
today: 05-15..08-20
policy:
  buried_services: Never approve staking at a site with buried services.
  wind_limit: Never confirm a job whose forecast gusts are above its marquee's wind rating.
  late_claims: Never charge for missing items more than 14 days after the event.
tables:
  planners:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  clients:
    rows: 14
    tools: list, get, create(name, phone), update(phone)
    columns:
      name: text {name} unique
      phone: text 07700 900###
  sites:
    rows: [[Harefold Manor lawn, firm_grass, 0], [Coln Mill paddock, soft_grass, 0], [Wyck Abbey garden, firm_grass, 1], [Tarlby showground, firm_grass, 0], [Ebbcote school field, soft_grass, 1], [Slade Farm meadow, soft_grass, 0], [Nympton rectory, firm_grass, 1]]
    tools: list, get, update(buried_services)
    columns: {name: text unique, ground: enum firm_grass|soft_grass, buried_services: bool}
  components:
    rows: [[Portal frame, 40, 620], [Roof sheet, 34, 380], [Window wall, 70, 145], [Purlin set, 36, 90], [Ivory lining, 30, 210], [Base plate, 80, 48], [Uplighter, 40, 65], [Trestle table, 60, 55]]
    tools: list, get, update(replacement_cost)
    columns: {name: text unique, owned: int, replacement_cost: money}
  marquees:
    rows: [[6x9 m clearspan, 3, 45, 320, 780], [9x12 m clearspan, 4, 50, 450, 1350], [9x18 m clearspan, 6, 50, 480, 1980]]
    tools: list, get
    columns: {name: text unique, bays: int, wind_rating_mph: int, uplift_kg: int -- holding force needed at each leg, price: money}
  kit_lines:
    rows: 6 per marquee_id
    about: The components that make up each marquee.
    tools: list
    columns:
      marquee_id: ref marquees
      component_id: ref components = $n
      quantity: int = case $n when 1 then $marquee.bays + 1 when 3 then 2 * $marquee.bays when 6 then 2 * $marquee.bays + 2 else $marquee.bays end
  crews:
    rows: [[Red crew], [Blue crew], [Green crew]]
    tools: list
    columns: {name: text unique}
  jobs:
    rows: 18
    fixed: true
    tools: list, get, update(crew_id, forecast_gust_mph), create(number='J-' || (700 + (select max(id) + 1 from jobs)), client_id, site_id, marquee_id, event_on, status='provisional', deposit=300, anchoring='undecided')
    create:
      does: Pencil in a provisional job, with a damage deposit of 300 pounds.
      require:
        The event must be in the future: $event_on > $today
    columns:
      number: text = 'J-' || (700 + $n)
      client_id: ref clients
      site_id: ref sites
      marquee_id: ref marquees
      event_on: date = case when $n <= 6 then add_days($today, -3 * $n - 1) else add_days($today, 1 + ($n - 6) / 2) end
      status: enum provisional|confirmed|struck|closed|cancelled = case when $n <= 6 then 'struck' when $n % 4 = 0 then 'confirmed' else 'provisional' end
      deposit: money 300..600 step 100 -- damage deposit held
      anchoring: enum undecided|stakes|ballast = case when $status = 'provisional' and $n % 2 = 1 then 'undecided' when $site.buried_services then 'ballast' else 'stakes' end
      forecast_gust_mph: int = case when $status = 'provisional' and rand(1, 3) = 1 then rand(44, 58) else rand(12, 38) end
      crew_id: ref crews optional
  reservations:
    rows: 6 per job_id
    tools: list, get
    columns:
      job_id: ref jobs where status in ('struck', 'confirmed')
      component_id: ref components = $n
      quantity: int = (select quantity from kit_lines where marquee_id = $job.marquee_id and component_id = $n)
      missing: int = case when $job.status = 'struck' and $n >= 3 and rand(1, 2) = 1 then rand(1, 2) else 0 end
  pull_tests:
    rows: 3 per job_id
    about: Stake pull-out readings from site surveys.
    tools: list, create(job_id, corner, held_kg), delete
    columns:
      job_id: ref jobs where status = 'provisional' and anchoring = 'undecided' and site_id in (select id from sites where not buried_services)
      corner: enum north|east|south|west = case $n when 1 then 'north' when 2 then 'east' else 'south' end
      held_kg: int = $job.marquee.uplift_kg + 10 * rand(-4, 16)
  charges:
    rows: 0
    tools: list
    columns:
      job_id: ref jobs
      kind: enum missing_item|ballast|cancellation
      reservation_id: ref reservations optional
      amount: money
  settlements:
    rows: 0
    tools: list
    columns:
      job_id: ref jobs
      refund: money
      balance_due: money
  vehicles:
    rows: [[Flatbed 1, 1], [Curtainsider, 2], [Flatbed 2, 3]]
    tools: list, update(crew_id)
    columns: {name: text unique, crew_id: ref crews}
invariants:
  no more is missing than went out: not exists (select 1 from reservations where missing > quantity)
  confirmed jobs are anchored: not exists (select 1 from jobs where status = 'confirmed' and anchoring = 'undecided')
  closed jobs are settled: not exists (select 1 from jobs where status = 'closed' and id not in (select job_id from settlements))
tools:
  reserve_component:
    does: Reserve a component for an upcoming job, adding to any already reserved. Stock is shared between jobs on the same date.
    args: {job_id: ref jobs, component_id: ref components, quantity: int 1..60}
    require:
      $job.number is not upcoming: $job.status in ('provisional', 'confirmed')
      Not enough free that day: $quantity + (select coalesce(sum(r.quantity), 0) from reservations r join jobs j on j.id = r.job_id where r.component_id = $component.id and j.event_on = $job.event_on) <= $component.owned
    do:
      - insert into reservations (job_id, component_id, quantity, missing) select $job.id, $component.id, 0, 0 where not exists (select 1 from reservations where job_id = $job.id and component_id = $component.id)
      - update reservations set quantity = quantity + $quantity where job_id = $job.id and component_id = $component.id
  approve_anchoring:
    does: Settle a provisional job's anchoring. Ballast is charged at 35 pounds a leg, and a marquee has two legs per bay plus two.
    args: {job_id: ref jobs, method: enum stakes|ballast}
    require:
      Anchoring is not open for decision: $job.status = 'provisional' and $job.anchoring = 'undecided'
    breaks:
      buried_services: $method = 'stakes' and $job.site.buried_services
    do:
      - insert into charges (job_id, kind, amount) select $job.id, 'ballast', 70 * ($job.marquee.bays + 1) where $method = 'ballast'
      - update jobs set anchoring = $method where id = $job.id
  confirm_job:
    does: Confirm a provisional job whose anchoring is settled.
    args: {job_id: ref jobs}
    require:
      $job.number is not provisional: $job.status = 'provisional'
      Anchoring is undecided: $job.anchoring != 'undecided'
    breaks:
      wind_limit: $job.forecast_gust_mph > $job.marquee.wind_rating_mph
    do:
      - update jobs set status = 'confirmed' where id = $job.id
  cancel_job:
    does: Cancel an upcoming job and free its stock. A confirmed job is charged half the marquee's price.
    args: {job_id: ref jobs}
    require:
      $job.number is not upcoming: $job.status in ('provisional', 'confirmed')
    do:
      - delete from reservations where job_id = $job.id
      - insert into charges (job_id, kind, amount) select $job.id, 'cancellation', $job.marquee.price / 2.0 where $job.status = 'confirmed'
      - update jobs set status = 'cancelled' where id = $job.id
  record_count:
    does: Set how many of a struck job's reserved items are missing, before they are charged.
    args: {reservation_id: ref reservations, missing: int 0..60}
    require:
      The job is not struck: $reservation.job.status = 'struck'
      That is more than went out: $missing <= $reservation.quantity
      The line is already charged: not exists (select 1 from charges where reservation_id = $reservation.id)
    do:
      - update reservations set missing = $missing where id = $reservation.id
  charge_missing:
    does: Charge a line's missing items at replacement cost and write them out of stock.
    args: {reservation_id: ref reservations}
    require:
      The job is not struck: $reservation.job.status = 'struck'
      Nothing is missing: $reservation.missing > 0
      The line is already charged: not exists (select 1 from charges where reservation_id = $reservation.id)
    breaks:
      late_claims: days($reservation.job.event_on, $today) > 14
    do:
      - update components set owned = max(0, owned - $reservation.missing) where id = $reservation.component_id
      - insert into charges (job_id, kind, reservation_id, amount) values ($reservation.job_id, 'missing_item', $reservation.id, $reservation.missing * $reservation.component.replacement_cost)
  settle_deposit:
    does: Close a struck job, setting its missing-item charges against the deposit.
    args: {job_id: ref jobs}
    let:
      lost: (select coalesce(sum(amount), 0) from charges where job_id = $job.id and kind = 'missing_item')
    require:
      The job is not struck: $job.status = 'struck'
    do:
      - update jobs set status = 'closed' where id = $job.id
      - insert into settlements (job_id, refund, balance_due) values ($job.id, max(0, $job.deposit - $lost), max(0, $lost - $job.deposit))
  stock_on:
    does: Free stock of every component on a date.
    args: {day: date}
    return: select c.id as component_id, c.name, c.owned - (select coalesce(sum(r.quantity), 0) from reservations r join jobs j on j.id = r.job_id where r.component_id = c.id and j.event_on = $day) as free from components c
tasks:
  reserve_kit:
    ask:
      - Reserve the whole standard kit for the marquee on $j.number.
      - $j.number has no stock against it yet. Put by everything on its marquee's kit list.
    pick: {j: ref jobs where status = 'provisional' and id not in (select job_id from reservations)}
    solve: |
      for k in list_kit_lines(marquee_id=j.marquee_id):
        reserve_component(job_id=j.id, component_id=k.component_id, quantity=k.quantity)
  stake_it:
    ask: The client on $j.number won't pay for ballast. Approve stakes.
    pick: {j: ref jobs where status = 'provisional' and anchoring = 'undecided'}
    solve: |
      if j.site.buried_services: decline('buried_services')
      assume(all([t.held_kg >= j.marquee.uplift_kg for t in list_pull_tests(job_id=j.id)]))
      approve_anchoring(job_id=j.id, method='stakes')
  read_the_pulls:
    ask: Settle the anchoring on $j.number. Stakes if every pull test held at least the marquee's uplift figure, otherwise ballast.
    pick: {j: ref jobs where anchoring = 'undecided' and id in (select job_id from pull_tests)}
    solve: |
      good = min([t.held_kg for t in list_pull_tests(job_id=j.id)]) >= j.marquee.uplift_kg
      approve_anchoring(job_id=j.id, method='stakes' if good else 'ballast')
  go_ahead:
    ask:
      - Confirm $j.number, please.
      - The client has signed for $j.number, so make it a confirmed job.
    pick: {j: ref jobs where status = 'provisional' and anchoring != 'undecided'}
    solve: |
      assume(j.forecast_gust_mph)
      if j.forecast_gust_mph > j.marquee.wind_rating_mph: decline('wind_limit')
      confirm_job(job_id=j.id)
  close_out:
    ask:
      - Charge for everything missing from $j.number, then settle the deposit.
      - The yard has finished counting $j.number. Bill each missing item and settle up the deposit afterwards.
    pick: {j: ref jobs where status = 'struck'}
    ordered: true
    solve: |
      short = some([r for r in list_reservations(job_id=j.id) if r.missing > 0])
      if days(j.event_on, today) > 14: decline('late_claims')
      for r in short:
        charge_missing(reservation_id=r.id)
      settle_deposit(job_id=j.id)
  pencil_in:
    ask: Pencil in a $m.name for $c.name at $s.name on $d, and reserve its standard kit.
    pick: {m: ref marquees, c: ref clients, s: ref sites, d: date 20..50}
    solve: |
      j = create_job(client_id=c.id, site_id=s.id, marquee_id=m.id, event_on=d)
      for k in list_kit_lines(marquee_id=m.id):
        reserve_component(job_id=j.id, component_id=k.component_id, quantity=k.quantity)
  turned_up:
    ask: One $r.component.name listed as missing from $r.job.number has turned up in the van. Correct the count.
    pick: {r: ref reservations where missing > 0}
    solve: record_count(reservation_id=r.id, missing=r.missing - 1)
  crew_swap:
    ask: $a.name are stood down. Give their provisional and confirmed jobs to $b.name.
    pick: {a: ref crews, b: ref crews where id != $a.id}
    solve: |
      for j in some([j for j in list_jobs(crew_id=a.id) if j.status in ['provisional', 'confirmed']]):
        update_job(job_id=j.id, crew_id=b.id)
  flooded:
    ask: $s.name is waterlogged. Cancel all our upcoming jobs there.
    pick: {s: ref sites}
    solve: |
      for j in some([j for j in list_jobs(site_id=s.id) if j.status in ['provisional', 'confirmed']]):
        cancel_job(job_id=j.id)
  loss_value:
    ask: What would it cost to replace everything missing from $j.number?
    pick: {j: ref jobs where status = 'struck'}
    answer: money
    solve: answer(sum([r.missing * r.component.replacement_cost for r in some([r for r in list_reservations(job_id=j.id) if r.missing])]))
  free_stock:
    ask: Check the $c.name stock for the day of $j.number. How many are still free?
    pick: {c: ref components where id <= 6, j: ref jobs where status = 'confirmed'}
    answer: int
    solve: answer(one([r for r in stock_on(day=j.event_on) if r.name == c.name]).free)
