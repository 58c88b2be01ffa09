format: 1
name: SoftwareLicencePositions
category: it_operations
about: A company's software asset system, used by its licence manager to balance entitlements against servers and seats. Prices are in dollars.
me: employees
today: 01-20..11-30
policy:
  legal_hold: Never reclaim a seat from an employee who is on legal hold.
  order_limit: Never place a single licence order costing more than 25,000 dollars.
  dev_licences: Never allocate development-only licences to a production server.

tables:
  departments:
    rows: [[IT], [Finance], [Engineering], [Marketing]]
    tools: list, get
    columns:
      name: text unique
      software_budget: money 120000..220000 step 1000 -- what is left this year
  employees:
    rows: 24
    tools: list, get, update(department_id)
    columns:
      name: text {name} unique
      department_id: ref departments where $n > 1 or id = 1
      legal_hold: bool = $n > 1 and rand(1, 4) = 1
  publishers:
    rows: [[Corvid Data, 22], [Halyard Software, 20], [Inkwell Labs, 18]]
    tools: list, get, update(support_pct)
    columns:
      name: text unique
      support_pct: int -- yearly support, as a percentage of the current unit price
  products:
    rows: [[1, CorvidDB, processor, 4200], [2, Halyard App Server, processor, 2600], [3, Inkwell Diagram, seat, 320], [3, Inkwell Planner, seat, 540], [2, Halyard Studio, seat, 890]]
    tools: list, get, update(unit_price)
    columns:
      publisher_id: ref publishers
      name: text unique
      metric: enum processor|seat
      unit_price: money
      current_version: int = 12
  cpu_models:
    rows: [[Kestrel X8, 0.5], [Tarn RISC 9, 1.0], [Merlin A2, 0.25], [Osprey S4, 0.75]]
    tools: list, get
    columns:
      name: text unique
      core_factor: real
  servers:
    rows: 15
    tools: list, get, create(hostname, cpu_model_id, sockets, cores_per_socket, environment), update(cores_per_socket)
    columns:
      hostname: text ams-srv##|dal-srv##|sin-srv## unique
      cpu_model_id: ref cpu_models
      sockets: int 1..2
      cores_per_socket: int 4..10 step 2
      environment: enum production*3|test*2
  entitlements:
    rows: 3 per product_id
    tools: list, get
    columns:
      product_id: ref products
      code: text = 'ENT-' || (800 + $id)
      version: int = 9 + $n
      quantity: int = case when $product.metric = 'processor' then rand(14, 26) else rand(9, 15) end
      downgrade_rights: bool = $n = 3 or rand(0, 1) -- covers older versions too
      development_only: bool = $product.metric = 'processor' and $n = 2
      support_ends_on: date 10..300
  deployments:
    rows: 1..2 per server_id
    unique: server_id, product_id
    tools: list, get, create(server_id, product_id, version), delete
    create:
      require:
        Only processor products run on servers: $product.metric = 'processor'
    columns:
      server_id: ref servers
      product_id: ref products where metric = 'processor'
      version: int 10..12
  allocations:
    rows: 9
    unique: deployment_id, entitlement_id
    about: Processor licences allocated to deployments.
    tools: list, delete
    columns:
      deployment_id: ref deployments where id not in (select deployment_id from allocations)
      entitlement_id: ref entitlements where product_id = $deployment.product_id and version = $deployment.version and (not development_only or $deployment.server.environment = 'test') and quantity - (select total(licences) from allocations where entitlement_id = entitlements.id) >= 8
      licences: int = min(8, ceil($deployment.server.sockets * $deployment.server.cores_per_socket * $deployment.server.cpu_model.core_factor))
  seats:
    rows: 1..3 per employee_id
    unique: employee_id, product_id
    tools: list, get
    columns:
      employee_id: ref employees
      entitlement_id: ref entitlements where product_id > 2 and quantity - 1 > (select count(*) from seats where entitlement_id = entitlements.id)
      product_id: ref products = $entitlement.product_id
      version: int = $entitlement.version
      last_used_on: date = add_days($today, -case when rand(0, 1) then rand(0, 20) else rand(50, 220) end)
  seat_requests:
    rows: 10
    unique: employee_id, product_id
    tools: list, delete
    columns:
      employee_id: ref employees
      product_id: ref products where metric = 'seat' and id not in (select product_id from seats where employee_id = $employee_id)
      version: int 10..12
      requested_on: date -20..-1
  orders:
    rows: 0
    tools: list
    columns:
      entitlement_id: ref entitlements
      department_id: ref departments
      kind: enum licences|support
      cost: money
      placed_on: date

views:
  spare: select e.id as entitlement_id, e.quantity - (select coalesce(sum(licences), 0) from allocations where entitlement_id = e.id) - (select count(*) from seats where entitlement_id = e.id) as free from entitlements e

invariants:
  no entitlement is overused: not exists (select 1 from spare where free < 0)
  no budget is overspent: not exists (select 1 from departments where software_budget < 0)
  seats run a version that their entitlement covers: not exists (select 1 from seats s join entitlements e on e.id = s.entitlement_id where not (e.version = s.version or (e.downgrade_rights and e.version > s.version)))

tools:
  spare_licences:
    does: A product's entitlements with their free licences. One covers its own version and, with downgrade rights, any older one.
    args: {product_id: ref products}
    return: select e.id as entitlement_id, e.code, e.version, e.downgrade_rights, e.development_only, s.free from entitlements e join spare s on s.entitlement_id = e.id where e.product_id = $product.id order by e.id
  processor_position:
    does: A product's deployments, with licences needed (sockets times cores per socket times core factor, rounded up) and allocated.
    args: {product_id: ref products}
    return: select d.id as deployment_id, s.hostname, s.environment, d.version, cast(ceil(s.sockets * s.cores_per_socket * c.core_factor) as integer) as needed, (select coalesce(sum(licences), 0) from allocations where deployment_id = d.id) as allocated from deployments d join servers s on s.id = d.server_id join cpu_models c on c.id = s.cpu_model_id where d.product_id = $product.id order by s.hostname
  allocate_licences:
    does: Add free processor licences to a deployment, from an entitlement that covers its product and version.
    args: {deployment_id: ref deployments, entitlement_id: ref entitlements, licences: int 1..200}
    require:
      $entitlement.code does not cover this product and version: $entitlement.product_id = $deployment.product_id and ($entitlement.version = $deployment.version or ($entitlement.downgrade_rights and $entitlement.version > $deployment.version))
      $entitlement.code has too few free: (select free from spare where entitlement_id = $entitlement.id) >= $licences
    breaks:
      dev_licences: $entitlement.development_only and $deployment.server.environment = 'production'
    do:
      - update allocations set licences = licences + $licences where deployment_id = $deployment.id and entitlement_id = $entitlement.id
      - insert into allocations (deployment_id, entitlement_id, licences) select $deployment.id, $entitlement.id, $licences where not exists (select 1 from allocations where deployment_id = $deployment.id and entitlement_id = $entitlement.id)
  assign_seat:
    does: Give an employee a seat at a version that the entitlement covers, counted as used today. It clears their request for that product.
    args: {employee_id: ref employees, entitlement_id: ref entitlements, version: int 1..12}
    require:
      That product is licensed by processor: $entitlement.product.metric = 'seat'
      $entitlement.code does not cover that version: $entitlement.version = $version or ($entitlement.downgrade_rights and $entitlement.version > $version)
      $entitlement.code has no free seat: (select free from spare where entitlement_id = $entitlement.id) > 0
      $employee.name has that product already: not exists (select 1 from seats where employee_id = $employee.id and product_id = $entitlement.product_id)
    do:
      - delete from seat_requests where employee_id = $employee.id and product_id = $entitlement.product_id
      - insert into seats (employee_id, entitlement_id, product_id, version, last_used_on) values ($employee.id, $entitlement.id, $entitlement.product_id, $version, $today)
  reclaim_seat:
    does: Uninstall a seat and free its licence.
    args: {seat_id: ref seats}
    breaks:
      legal_hold: $seat.employee.legal_hold
    do:
      - delete from seats where id = $seat.id
  buy_licences:
    does: Order licences at the unit price from a department's budget. They form a new entitlement at the current version, with downgrade rights and 365 days of support.
    args: {product_id: ref products, quantity: int 1..500, department_id: ref departments}
    let:
      cost: $quantity * $product.unit_price
      next: (select max(id) + 1 from entitlements)
    require:
      The budget does not cover $cost: $department.software_budget >= $cost
    breaks:
      order_limit: $cost > 25000
    do:
      - update departments set software_budget = software_budget - $cost where id = $department.id
      - insert into entitlements (product_id, code, version, quantity, downgrade_rights, development_only, support_ends_on) values ($product.id, 'ENT-' || (800 + $next), $product.current_version, $quantity, 1, 0, add_days($today, 365))
      - insert into orders (entitlement_id, department_id, kind, cost, placed_on) values ($new, $department.id, 'licences', $cost, $today)
  renew_support:
    does: Add 365 days of support, for the quantity times the unit price times the publisher's support percentage. This is not a licence order.
    args: {entitlement_id: ref entitlements, department_id: ref departments}
    let:
      cost: $entitlement.quantity * $entitlement.product.unit_price * $entitlement.product.publisher.support_pct / 100.0
    require:
      The budget does not cover $cost: $department.software_budget >= $cost
    do:
      - update departments set software_budget = software_budget - $cost where id = $department.id
      - insert into orders (entitlement_id, department_id, kind, cost, placed_on) values ($entitlement.id, $department.id, 'support', $cost, $today)
      - update entitlements set support_ends_on = add_days(support_ends_on, 365) where id = $entitlement.id
  surrender_licences:
    does: Give unused licences back to the publisher, lowering an entitlement's quantity with no refund.
    args: {entitlement_id: ref entitlements, licences: int 1..500}
    require:
      $entitlement.code has too few free: (select free from spare where entitlement_id = $entitlement.id) >= $licences
    do:
      - update entitlements set quantity = quantity - $licences where id = $entitlement.id

tasks:
  cover_from_entitlement:
    ask:
      - $d.server.hostname is short on $d.product.name. Cover the whole gap from $e.code.
      - Allocate exactly what $d.server.hostname still needs for $d.product.name out of $e.code.
    pick: {d: ref deployments where version <= 11, e: ref entitlements where product_id = $d.product_id and (version = $d.version or (downgrade_rights and version > $d.version))}
    solve: |
      if e.development_only and d.server.environment == 'production': decline('dev_licences')
      r = one([r for r in processor_position(product_id=e.product_id) if r.hostname == d.server.hostname])
      assume(r.needed > r.allocated)
      allocate_licences(deployment_id=r.deployment_id, entitlement_id=e.id, licences=r.needed - r.allocated)
  true_up:
    ask: In a single order, buy just enough new $d.product.name licences to close the gap on $d.server.hostname, on the $g.name budget, and allocate them to it.
    pick: {d: ref deployments, g: ref departments where id in (select 1 union select 3)}
    solve: |
      p = d.product
      r = one([r for r in processor_position(product_id=p.id) if r.hostname == d.server.hostname])
      gap = r.needed - r.allocated
      assume(gap > 0)
      if gap * p.unit_price > 25000: decline('order_limit')
      o = buy_licences(product_id=p.id, quantity=gap, department_id=g.id)
      allocate_licences(deployment_id=r.deployment_id, entitlement_id=o.entitlement_id, licences=gap)
  new_server:
    ask: "Register $h: production, 2 sockets of $k cores on $c.name, running $p.name version $v. License it in full from whichever covering entitlement has the most free, development-only ones aside."
    pick: {h: "text fra-srv##", k: int 4..10 step 2, c: ref cpu_models, p: ref products where metric = 'processor', v: int 10..12}
    solve: |
      e = top([e for e in spare_licences(product_id=p.id) if not e.development_only and (e.version == v or (e.downgrade_rights and e.version > v))], 'free')
      s = create_server(hostname=h, cpu_model_id=c.id, sockets=2, cores_per_socket=k, environment='production')
      d = create_deployment(server_id=s.id, product_id=p.id, version=v)
      allocate_licences(deployment_id=d.id, entitlement_id=e.entitlement_id, licences=ceil(2 * k * c.core_factor))
  harvest:
    ask:
      - Reclaim every $p.name seat last used more than $k days ago, except from people on legal hold.
      - Harvest time. Pull $p.name from anyone who hasn't opened it in over $k days, leaving those under a legal hold alone.
    pick: {p: ref products where metric = 'seat', k: int 60..120 step 30}
    solve: |
      held = [e.id for e in list_employees(legal_hold=True)]
      for s in some([s for s in list_seats(product_id=p.id) if days(s.last_used_on, today) > k and s.employee_id not in held]):
        reclaim_seat(seat_id=s.id)
  leaver:
    ask:
      - $e.name has left the company. Take back all their seats and drop any seat requests of theirs.
      - Offboard $e.name, please. No seats and no pending requests should remain.
    pick: {e: ref employees where id > 1 and id in (select employee_id from seats)}
    solve: |
      if e.legal_hold: decline('legal_hold')
      for s in some(list_seats(employee_id=e.id)):
        reclaim_seat(seat_id=s.id)
      for r in list_seat_requests(employee_id=e.id):
        delete_seat_request(seat_request_id=r.id)
  fill_requests:
    ask: Fill the $k longest-waiting seat requests, oldest first, at the version each asks for. Each time use the lowest-version entitlement that covers it and has a seat free.
    pick: {k: int 4..6}
    solve: |
      for r in sorted(bottom(list_seat_requests(), 'requested_on', k), key='requested_on'):
        e = bottom([e for e in spare_licences(product_id=r.product_id) if e.free > 0 and (e.version == r.version or (e.downgrade_rights and e.version > r.version))], 'version')
        assign_seat(employee_id=r.employee_id, entitlement_id=e.entitlement_id, version=r.version)
  trim_and_renew:
    ask:
      - Surrender all the unused licences on $e.code and then renew its support on the IT budget.
      - I don't want to pay support on shelfware. Give back whatever is free on $e.code before renewing it, charged to IT.
    pick: {e: ref entitlements}
    ordered: true
    solve: |
      free = one([x for x in spare_licences(product_id=e.product_id) if x.entitlement_id == e.id]).free
      assume(free < e.quantity)
      surrender_licences(entitlement_id=e.id, licences=free)
      renew_support(entitlement_id=e.id, department_id=one(list_departments(name='IT')).id)
  decommission:
    ask: $s.hostname is being wiped. Remove its deployments and free the licences on them, but keep the server record.
    pick: {s: ref servers where id in (select d.server_id from deployments d join allocations a on a.deployment_id = d.id)}
    solve: |
      for d in some(list_deployments(server_id=s.id)):
        for a in list_allocations(deployment_id=d.id):
          delete_allocation(allocation_id=a.id)
        delete_deployment(deployment_id=d.id)
  audit_exposure:
    ask: The auditors are coming. At the unit price, what would it cost to buy the $p.name licences that our $env servers still lack, server by server, ignoring spare ones?
    pick: {p: ref products where metric = 'processor', env: enum production|test}
    answer: money
    solve: answer(p.unit_price * sum(max(0, r.needed - r.allocated) for r in some([r for r in processor_position(product_id=p.id) if r.environment == env])))
  downgrade_headroom:
    ask: How many more people could I put on $p.name version $v without buying, counting downgrade rights?
    pick: {p: ref products where metric = 'seat', v: int 9..11}
    answer: int
    solve: answer(sum(e.free for e in spare_licences(product_id=p.id) if e.version == v or (e.downgrade_rights and e.version > v)))
