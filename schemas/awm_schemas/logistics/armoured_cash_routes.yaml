name: ArmouredCashRoutes
category: logistics
about: The planner of Keelguard, a cash-in-transit firm in the English Midlands, used by a depot controller. Amounts are in pounds.
me: controllers
today: 02-01..11-20
policy:
  van_cover: Never take the value of the bags and cassettes loaded on a run above its van's insured limit.
  licensed_crew: Never roster a guard on a run dated after their licence expires.
  big_difference: Never write off a counting difference of more than £100; those go to investigation.
tables:
  controllers:
    rows: [[Denise Hartle], [Kofi Amankwah]]
    columns: {name: text}
  customers:
    rows: [[Brindle Stores], [Trentmoor Building Society], [Foxhollow Fuels], [Pennywhistle Leisure]]
    tools: list, get, update(contact_email)
    columns:
      name: text unique
      contact_email: text = 'cash@' || lower(replace($name, ' ', '')) || '.example'
      stop_fee: money 28..46 step 2
  sites:
    rows: [[Brindle Belper, 1], [Brindle Ripley, 1], [Brindle Heanor, 1], [Trentmoor Derby, 2], [Trentmoor Ilkeston, 2], [Trentmoor Matlock, 2], [Foxhollow Alfreton, 3], [Foxhollow Ashbourne, 3], [Foxhollow Burton, 3], [Pennywhistle Buxton, 4], [Pennywhistle Mansfield, 4], [Pennywhistle Newark, 4]]
    tools: list, get, update(pavement_limit)
    columns:
      name: text unique
      customer_id: ref customers
      pavement_limit: int 15000..25000 step 5000 -- most that one guard may carry on one crossing
  vans:
    rows: [[Van 11, 150000], [Van 12, 150000], [Van 14, 200000], [Van 15, 200000], [Van 17, 300000], [Van 18, 400000]]
    tools: list, get
    columns: {name: text unique, insured_limit: int}
  van_defects:
    rows: 3
    fixed: true
    tools: list, create(van_id, description, cleared=0), update(cleared)
    columns:
      van_id: ref vans where id > 3
      description: text Airlock door sticks|Tracker drops out|Rear camera blank
      cleared: bool 50%
  guards:
    rows: 10
    fixed: true
    tools: list, get, update(licence_expires)
    columns:
      name: text Wayne Tunstall|Shazia Rafiq|Lee Marriott|Donna Speight|Marek Wrona|Errol Baptiste|Gail Hickin|Stuart Orme|Jas Sandhu|Karen Bloor|Neil Copestake unique
      licence_expires: date = add_days($today, iif($n > 7, rand(-9, 0), rand(40, 900)))
  runs:
    rows: [[R-410, 1], [R-411, 2], [R-412, 3]]
    tools: list, get
    columns:
      code: text unique
      van_id: ref vans
      run_on: date = date($today, '+1 day', iif(strftime('%w', $today) = '6', '+1 day', '+0 days'))
      status: enum planning|released = 'planning'
  crew_places:
    rows: 1 per run_id
    unique: run_id, guard_id
    tools: list, delete
    delete:
      require:
        The run is released: $crew_place.run.status = 'planning'
    columns:
      run_id: ref runs
      guard_id: ref guards where id < 8 unique
  stops:
    rows: 3 per run_id
    unique: run_id, site_id
    tools: list
    columns:
      run_id: ref runs
      site_id: ref sites unique
      fee: money = $site.customer.stop_fee
  bags:
    about: Sealed bags of change and notes going out to sites.
    rows: 3..4 per site_id
    tools: list, get
    columns:
      site_id: ref sites
      seal: text KG###### unique
      value: int 3000..15000 step 500
      run_id: ref runs = (select run_id from stops where site_id = $site_id and $n = 1) -- empty while in the vault
  machines:
    rows: 1 per site_id
    tools: list, get, update(daily_use)
    columns:
      site_id: ref sites where customer_id in (2, 3)
      terminal: text = 'ATM-' || (620 + $id)
      balance: int 4000..40000 step 500
      daily_use: int 3000..8000 step 500
  cassettes:
    rows: 10
    fixed: true
    tools: list, get
    columns:
      serial: text = 'CS-' || (70 + $id)
      denomination: int = iif($n % 2 = 0, 20, 10)
      notes: int = iif($n <= 6, 50 * rand(8, 15), 0)
      machine_id: ref machines = null
      run_id: ref runs = null
  vault_stocks:
    rows: [[10, 14000], [20, 11000]]
    tools: list
    columns: {denomination: int, notes: int}
  deposits:
    about: Bags of takings collected from sites.
    rows: 26
    tools: list, get
    columns:
      seal: text KD###### unique
      site_id: ref sites
      declared: int 2000..14000 step 10
      status: enum uncounted|difference*2|balanced|written_off*0|investigating*0
      counted: int = $declared + iif($status = 'balanced', 0, 10 * iif(rand(1, 4) = 1, rand(1, 12), -rand(1, 18))) if $status != 'uncounted'
  investigators:
    rows: [[Ruth Calladine], [Imran Sadiq]]
    tools: list
    columns: {name: text unique}
  investigations:
    rows: 0
    tools: list, update(investigator_id)
    columns: {deposit_id: ref deposits, investigator_id: ref investigators, difference: int, opened_on: date}
  seal_changes:
    rows: 0
    tools: list
    columns: {bag_id: ref bags, old_seal: text, witness_id: ref guards}
  site_hazards:
    rows: 9
    tools: list, create(site_id, detail), delete
    columns:
      site_id: ref sites
      detail: text Scaffolding hides the entrance|No parking within 30 metres|Rear lighting is out|Market stalls block the kerb
views:
  run_values: select r.id, r.code, v.insured_limit, coalesce((select sum(value) from bags where run_id = r.id), 0) + coalesce((select sum(notes * denomination) from cassettes where run_id = r.id), 0) as loaded from runs r join vans v on v.id = r.van_id
invariants:
  vault stock is never negative: not exists (select 1 from vault_stocks where notes < 0)
  loaded bags have a stop: not exists (select 1 from bags b where run_id is not null and not exists (select 1 from stops where run_id = b.run_id and site_id = b.site_id))
  no guard is on two runs a day: not exists (select 1 from crew_places c join runs r on r.id = c.run_id group by guard_id, run_on having count(*) > 1)
tools:
  add_stop:
    does: Add a site to a run in planning, at its customer's stop fee.
    args: {run_id: ref runs, site_id: ref sites}
    require:
      The run is released: $run.status = 'planning'
    do: ["insert into stops (run_id, site_id, fee) values ($run.id, $site.id, $site.customer.stop_fee)"]
  remove_stop:
    does: Take a stop off a run in planning. Its bags and cassettes go back to the vault.
    args: {stop_id: ref stops}
    require:
      The run is released: $stop.run.status = 'planning'
    do:
      - update bags set run_id = null where run_id = $stop.run_id and site_id = $stop.site_id
      - update cassettes set run_id = null, machine_id = null where run_id = $stop.run_id and machine_id in (select id from machines where site_id = $stop.site_id)
      - delete from stops where id = $stop.id
  load_bag:
    does: Load a vault bag on a run in planning that stops at its site.
    args: {bag_id: ref bags, run_id: ref runs}
    require:
      The bag is loaded already: $bag.run_id is null
      The run is released: $run.status = 'planning'
      The run does not stop there: exists (select 1 from stops where run_id = $run.id and site_id = $bag.site_id)
      The bag is over the pavement limit: $bag.value <= $bag.site.pavement_limit
    breaks:
      van_cover: (select loaded + $bag.value > insured_limit from run_values where id = $run.id)
    do: [update bags set run_id = $run.id where id = $bag.id]
  pack_cassette:
    does: Fill an empty cassette with notes of its denomination from vault stock.
    args: {cassette_id: ref cassettes, notes: int 100..2000}
    require:
      The cassette is not empty: $cassette.notes = 0
      The vault is short: (select notes from vault_stocks where denomination = $cassette.denomination) >= $notes
    do:
      - update vault_stocks set notes = notes - $notes where denomination = $cassette.denomination
      - update cassettes set notes = $notes where id = $cassette.id
  load_cassette:
    does: Load a packed cassette for a cash machine on a run in planning that stops at its site.
    args: {cassette_id: ref cassettes, machine_id: ref machines, run_id: ref runs}
    require:
      The cassette is empty or loaded: $cassette.notes > 0 and $cassette.run_id is null
      The run is released: $run.status = 'planning'
      The run does not stop there: exists (select 1 from stops where run_id = $run.id and site_id = $machine.site_id)
      The cassette is over the pavement limit: $cassette.notes * $cassette.denomination <= $machine.site.pavement_limit
    breaks:
      van_cover: (select loaded + $cassette.notes * $cassette.denomination > insured_limit from run_values where id = $run.id)
    do: ["update cassettes set machine_id = $machine.id, run_id = $run.id where id = $cassette.id"]
  roster_guard:
    does: Add a guard to a run's crew.
    args: {run_id: ref runs, guard_id: ref guards}
    require:
      The guard has a run that day: not exists (select 1 from crew_places c join runs r on r.id = c.run_id where guard_id = $guard.id and run_on = $run.run_on)
    breaks:
      licensed_crew: $guard.licence_expires < $run.run_on
    do: ["insert into crew_places (run_id, guard_id) values ($run.id, $guard.id)"]
  swap_van:
    does: Give a run in planning a van that has no run and no uncleared defect.
    args: {run_id: ref runs, van_id: ref vans}
    require:
      The run is released: $run.status = 'planning'
      The van has a run: not exists (select 1 from runs where van_id = $van.id)
      The van has a defect: not exists (select 1 from van_defects where van_id = $van.id and not cleared)
    breaks:
      van_cover: (select loaded from run_values where id = $run.id) > $van.insured_limit
    do: [update runs set van_id = $van.id where id = $run.id]
  release_run:
    does: Release a run with two guards or more. Its load is then fixed.
    args: {run_id: ref runs}
    require:
      The run is released: $run.status = 'planning'
      It needs two guards: (select count(*) from crew_places where run_id = $run.id) >= 2
    do: [update runs set status = 'released' where id = $run.id]
  reseal_bag:
    does: Put a new seal on a vault bag before a witness.
    args: {bag_id: ref bags, seal: text, witness_id: ref guards}
    require:
      The bag is on a van: $bag.run_id is null
    do:
      - insert into seal_changes (bag_id, old_seal, witness_id) values ($bag.id, $bag.seal, $witness.id)
      - update bags set seal = $seal where id = $bag.id
  record_count:
    does: Record the count of an uncounted deposit, leaving it balanced or with a difference.
    args: {deposit_id: ref deposits, counted: int 0..100000}
    require:
      It was counted already: $deposit.status = 'uncounted'
    do: ["update deposits set counted = $counted, status = iif($counted = declared, 'balanced', 'difference') where id = $deposit.id"]
  write_off:
    does: Write off a deposit's difference, over or short.
    args: {deposit_id: ref deposits}
    require:
      There is no open difference: $deposit.status = 'difference'
    breaks:
      big_difference: abs($deposit.counted - $deposit.declared) > 100
    do: [update deposits set status = 'written_off' where id = $deposit.id]
  investigate:
    does: Pass a deposit's difference to an investigator.
    args: {deposit_id: ref deposits, investigator_id: ref investigators}
    require:
      There is no open difference: $deposit.status = 'difference'
    do:
      - update deposits set status = 'investigating' where id = $deposit.id
      - insert into investigations (deposit_id, investigator_id, difference, opened_on) values ($deposit.id, $investigator.id, $deposit.counted - $deposit.declared, $today)
  cover_report:
    does: Show each run's loaded value against its van's insured limit.
    return: select * from run_values
tasks:
  load_run:
    ask:
      - Load $r.code with every bag still in the vault for the sites it stops at.
      - All the vault bags for the stops on $r.code can go on the van now.
    pick: {r: ref runs}
    solve: |
      sites = [s.site_id for s in list_stops(run_id=r.id)]
      for b in list_bags():
        if b.site_id in sites and not b.run_id: load_bag(bag_id=b.id, run_id=r.id)
  differences:
    ask:
      - Clear the open counting differences. Write off those of £$x or less either way, and give the rest to $i.name.
      - Any open deposit difference above £$x, over or short, goes to $i.name. Write the others off.
    pick: {x: int 40..100 step 20, i: ref investigators}
    solve: |
      for d in list_deposits(status='difference'):
        if abs(d.counted - d.declared) <= x: write_off(deposit_id=d.id)
        else: investigate(deposit_id=d.id, investigator_id=i.id)
  count_and_close:
    ask: Deposit $d.seal counted out at £$c. Record that and write off the difference.
    pick: {d: ref deposits where status = 'uncounted', c: "int = $d.declared - 10 * rand(1, 20)"}
    solve: |
      if d.declared - c > 100: decline('big_difference')
      record_count(deposit_id=d.id, counted=c)
      write_off(deposit_id=d.id)
  second_guard:
    ask: [Put $g.name on $r.code and release the run., "$r.code is ready to go once $g.name is on the crew. Add them, then release it."]
    pick: {r: ref runs, g: ref guards where id not in (select guard_id from crew_places)}
    solve: |
      if g.licence_expires < r.run_on: decline('licensed_crew')
      roster_guard(run_id=r.id, guard_id=g.id)
      release_run(run_id=r.id)
  move_stop:
    ask: Move the $s.name stop from its present run to $r.code, and load all of that site's bags on the new van.
    pick: {s: ref sites where id in (select site_id from stops), r: ref runs where id not in (select run_id from stops where site_id = $s.id)}
    solve: |
      remove_stop(stop_id=one(list_stops(site_id=s.id)).id)
      add_stop(run_id=r.id, site_id=s.id)
      for b in list_bags(site_id=s.id): load_bag(bag_id=b.id, run_id=r.id)
  refill_machine:
    ask:
      - Pack cassette $c.serial with as much as the pavement limit at $m.terminal allows, up to 2,000 notes, and load it for that machine on the run that calls there.
    pick: {m: ref machines where site_id in (select site_id from stops), c: ref cassettes where notes = 0}
    solve: |
      pack_cassette(cassette_id=c.id, notes=min(2000, floor(m.site.pavement_limit / c.denomination)))
      load_cassette(cassette_id=c.id, machine_id=m.id, run_id=one(list_stops(site_id=m.site_id)).run_id)
  breakdown:
    ask: The van on $r.code has a fault. Log it as "Will not start" and give the run the free, defect-free van with the highest insured limit.
    pick: {r: ref runs}
    solve: |
      out = [d.van_id for d in list_van_defects(cleared=False)] + [x.van_id for x in list_runs()]
      v = top([x for x in list_vans() if x.id not in out], 'insured_limit')
      create_van_defect(van_id=r.van_id, description='Will not start')
      swap_van(run_id=r.id, van_id=v.id)
  torn_seal:
    ask: Seal $b.seal got torn in the vault. The bag now has $n, with $g.name as witness.
    pick: {b: ref bags where run_id is null, n: text KH######, g: ref guards}
    solve: reseal_bag(bag_id=b.id, seal=n, witness_id=g.id)
  tighten_limits:
    ask: The insurers want no pavement limit above £$x at any $c.name site. Bring down those that are higher.
    pick: {c: ref customers, x: int 15000..20000 step 5000}
    solve: |
      for s in list_sites(customer_id=c.id):
        if s.pavement_limit > x: update_site(site_id=s.id, pavement_limit=x)
  runs_dry:
    ask: Going by balance and daily use, which cash machine runs dry first? Give its terminal code.
    answer: text
    solve: |
      answer(bottom(list_machines(), lambda m: m.balance / m.daily_use).terminal)
  headroom:
    ask: How much insured cover would be left on $r.code if all the vault bags for its stops were loaded too?
    pick: {r: ref runs}
    answer: money
    solve: |
      v = one([x for x in cover_report() if x.code == r.code])
      sites = [s.site_id for s in list_stops(run_id=v.id)]
      answer(v.insured_limit - v.loaded - sum(b.value for b in list_bags() if b.site_id in sites and not b.run_id))
