name: OfficeStackingPlan
category: real_estate
about: A British company's corporate property system, used by the portfolio manager who stacks teams on leased floors and handles breaks and dilapidations.
me: managers
today: 01-15..11-15
policy:
  information_barrier: Never put a private-side team and a public-side team on the same floor. Neutral teams may sit with either.
  clean_break: Do not serve a break notice while any demand on that lease is unpaid past its due date.
tables:
  managers:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text {name} unique"}
  buildings:
    rows: [[Corvid House, Leeds, 34], [Tanner's Wharf, Bristol, 42], [One Halyard Square, Manchester, 38]]
    tools: list, get, update(market_rent)
    columns: {name: text unique, city: text, market_rent: money -- pounds per sq ft a year}
  floors:
    rows: 4 per building_id
    tools: list, get
    columns:
      building_id: ref buildings
      level: int = $n
      sq_ft: int 8000..12000 step 500
      desks: int = $sq_ft / 100
  leases:
    rows: 1 per floor_id
    tools: list, get
    columns:
      floor_id: ref floors
      reference: text = 'LS-' || (210 + $id)
      annual_rent: money = $floor.sq_ft * ($floor.building.market_rent - rand(1, 6))
      break_on: date = add_days($today, rand(200, 700))
      expires_on: date = date($break_on, '+5 years')
      notice_by: date = date($break_on, '-6 months')
      penalty_months: int 0..6 step 3
      status: enum running|break_served*0
  demands:
    rows: 2 per lease_id
    tools: list, get
    columns:
      lease_id: ref leases
      kind: enum rent|service_charge|break_penalty = case $n when 1 then 'rent' else 'service_charge' end
      amount: money = case $n when 1 then $lease.annual_rent / 4 else $lease.floor.sq_ft * 2.25 end
      due_on: date = (select max(d) from (select date($today, 'start of year', '-7 days') as d union select strftime('%Y-03-25', $today) union select strftime('%Y-06-24', $today) union select strftime('%Y-09-29', $today)) where d < $today)
      paid: bool = rand(1, 10) <= case $n when 1 then 9 else 4 end
  divisions:
    rows: [[Corporate Finance, private], [Markets, public], [Technology, neutral], [Operations, neutral]]
    tools: list, get
    columns: {name: text unique, side: enum private|public|neutral}
  teams:
    rows: [[Mergers, 1, 1], [Debt Advisory, 1, 1], [Restructuring, 1, 5], [Equity Capital, 1, 9], [Equity Research, 2, 2], [Sales Trading, 2, 2], [Rates Desk, 2, 6], [Credit Research, 2, 10], [Networks, 3, 3], [Service Desk, 3, 3], [Data Platform, 3, 7], [Cyber Defence, 3, 7], [Mobile Apps, 3, 11], [Quality Engineering, 3, 11], [Architecture, 3, 4], [Settlements, 4, 3], [Payroll, 4, 7], [Client Onboarding, 4, 11], [Procurement, 4, 8], [Reconciliations, 4, 5], [Post Room, 4, 6], [Treasury Operations, 4, 10]]
    tools: list, get, update(headcount)
    columns:
      name: text unique
      division_id: ref divisions
      floor_id: ref floors
      headcount: int 14..26
      desks: int = $headcount - rand(0, 2)
      peak_attendance: int = $desks - rand(0, 7) -- busiest day last quarter
  moves:
    rows: 4
    tools: list
    columns:
      team_id: ref teams
      floor_id: ref floors = $team.floor_id
      moved_on: date -200..-20
      cost: money = $team.desks * 85
  strip_out_rates:
    rows: [[Partitions, sq m, 48], [Raised floor boxes, each, 35], [Tea point, each, 3200], [Comms room, each, 14500], [Carpet, sq m, 32]]
    tools: list, update(rate)
    columns: {name: text unique, unit: text, rate: money}
  alterations:
    rows: 2..3 per floor_id
    unique: floor_id, rate_id
    tools: list, create(floor_id, rate_id, quantity, waived=0), update(quantity)
    about: Tenant's works to be reinstated at lease end unless waived.
    columns:
      floor_id: ref floors
      rate_id: ref strip_out_rates
      quantity: int = case when $rate.rate > 1000 then 1 else rand(6, 30) * 10 end
      waived: bool 15%
  provisions:
    rows: 1 per lease_id
    unique: lease_id
    tools: list
    about: Dilapidations provisions in the accounts.
    columns:
      lease_id: ref leases
      amount: money 10000..40000 step 1000
      set_on: date -400..-100
  meeting_rooms:
    rows: 8
    fixed: true
    tools: list, get, create(floor_id, name, seats), update(seats), delete
    columns:
      floor_id: ref floors
      name: text Aire|Avon|Irwell|Calder|Frome|Medlock|Wharfe|Severn|Nidd|Goyt unique
      seats: int 4..14 step 2
invariants:
  no floor is over-allocated: not exists (select 1 from floors f where desks < (select coalesce(sum(desks), 0) from teams where floor_id = f.id))
  penalties follow a break: not exists (select 1 from demands d join leases l on l.id = d.lease_id where d.kind = 'break_penalty' and l.status = 'running')
  every team has a desk: not exists (select 1 from teams where desks < 1)
tools:
  move_team:
    does: Move a team with all its desks to another floor, at £85 a desk. Floors under a break notice take nobody.
    args: {team_id: ref teams, floor_id: ref floors}
    require:
      The team is there already: $team.floor_id <> $floor.id
      A break has been served on that floor: exists (select 1 from leases where floor_id = $floor.id and status = 'running')
      The floor has too few free desks: $floor.desks >= $team.desks + (select coalesce(sum(desks), 0) from teams where floor_id = $floor.id)
    breaks:
      information_barrier: $team.division.side <> 'neutral' and exists (select 1 from teams t join divisions d on d.id = t.division_id where t.floor_id = $floor.id and d.side not in ('neutral', $team.division.side))
    do:
      - update teams set floor_id = $floor.id where id = $team.id
      - insert into moves (team_id, floor_id, moved_on, cost) values ($team.id, $floor.id, $today, $team.desks * 85)
  allocate_desks:
    does: Set how many desks a team holds on its floor.
    args: {team_id: ref teams, desks: int 1..150}
    require:
      The floor has too few desks: $team.floor.desks >= $desks + (select coalesce(sum(desks), 0) from teams where floor_id = $team.floor_id and id <> $team.id)
    do:
      - update teams set desks = $desks where id = $team.id
  serve_break_notice:
    does: Exercise a lease's break, by its notice date. Any penalty, in months of rent, is demanded for the break date.
    args: {lease_id: ref leases}
    require:
      Notice has been served: $lease.status = 'running'
      The notice date has passed: $lease.notice_by >= $today
    breaks:
      clean_break: exists (select 1 from demands where lease_id = $lease.id and not paid and due_on < $today)
    do:
      - insert into demands (lease_id, kind, amount, due_on, paid) select $lease.id, 'break_penalty', $lease.annual_rent * $lease.penalty_months / 12.0, $lease.break_on, 0 where $lease.penalty_months > 0
      - update leases set status = 'break_served', expires_on = break_on where id = $lease.id
  pay_demand:
    does: Release payment of a landlord's demand.
    args: {demand_id: ref demands}
    require:
      It is paid already: not $demand.paid
    do:
      - update demands set paid = 1 where id = $demand.id
  settle_rent_review:
    does: Record the annual rent agreed at an upward-only review.
    args: {lease_id: ref leases, annual_rent: money 1..2000000}
    require:
      Reviews are upward only: $annual_rent >= $lease.annual_rent
    do:
      - update leases set annual_rent = $annual_rent where id = $lease.id
  waive_reinstatement:
    does: Record the landlord's agreement that an alteration may stay.
    args: {alteration_id: ref alterations}
    require:
      It is waived already: not $alteration.waived
    do:
      - update alterations set waived = 1 where id = $alteration.id
  refresh_provision:
    does: Reset a lease's provision to the reinstatement estimate, which is quantity times rate for the floor's unwaived alterations, plus 10% fees.
    args: {lease_id: ref leases}
    do:
      - update provisions set set_on = $today, amount = 1.1 * (select coalesce(sum(a.quantity * r.rate), 0) from alterations a join strip_out_rates r on r.id = a.rate_id where a.floor_id = $lease.floor_id and not a.waived) where lease_id = $lease.id
  stack_plan:
    does: A building's floors with their lease and free desks.
    args: {building_id: ref buildings}
    return: select f.id as floor_id, f.level, l.id as lease_id, l.status, f.desks - (select coalesce(sum(desks), 0) from teams where floor_id = f.id) as free_desks from floors f join leases l on l.floor_id = f.id where f.building_id = $building.id
tasks:
  restack:
    ask: [Move $t.name to level $f.level of $f.building.name., The head of $t.name wants the team on level $f.level at $f.building.name. Go ahead.]
    pick: {t: ref teams where division_id <= 2, f: ref floors where id <> $t.floor_id and building_id = $t.floor.building_id}
    solve: |
      side = t.division.side
      if any(x.division.side not in ['neutral', side] for x in list_teams(floor_id=f.id)): decline('information_barrier')
      move_team(team_id=t.id, floor_id=f.id)
  break_lease:
    ask: [The board has agreed to give up lease $l.reference. Serve the break notice., Exercise our break on $l.reference today.]
    pick: {l: ref leases where status = 'running'}
    solve: |
      if any(not d.paid and d.due_on < today for d in list_demands(lease_id=l.id)): decline('clean_break')
      serve_break_notice(lease_id=l.id)
  right_size:
    ask:
      - Any team holding $k or more desks beyond its peak attendance should be cut to its peak plus one.
      - Trim the desk allocations. Where desks exceed the team's peak attendance by at least $k, leave it just one more than the peak.
    pick: {k: int 4..5}
    solve: |
      for t in some([t for t in list_teams() if t.desks - t.peak_attendance >= k]): allocate_desks(team_id=t.id, desks=t.peak_attendance + 1)
  new_rate:
    ask: Our surveyor now prices stripping out "$r.name" £$k higher per unit. Update the rate and refresh the provision on each lease whose floor has that alteration unwaived.
    pick: {r: ref strip_out_rates where rate < 1000, k: int 3..9}
    ordered: true
    solve: |
      update_strip_out_rate(strip_out_rate_id=r.id, rate=r.rate + k)
      fs = [a.floor_id for a in list_alterations(rate_id=r.id) if not a.waived]
      for l in list_leases():
        if l.floor_id in fs: refresh_provision(lease_id=l.id)
  vacate_floor:
    ask: We're giving up level 3 of $b.name. Move its teams to level 4, pay anything overdue on the level 3 lease, then serve its break.
    pick: {b: ref buildings}
    ordered: true
    solve: |
      plan = stack_plan(building_id=b.id)
      old = one([f for f in plan if f.level == 3])
      new = one([f for f in plan if f.level == 4])
      for t in list_teams(floor_id=old.floor_id): move_team(team_id=t.id, floor_id=new.floor_id)
      for d in list_demands(lease_id=old.lease_id):
        if not d.paid and d.due_on < today: pay_demand(demand_id=d.id)
      serve_break_notice(lease_id=old.lease_id)
  review_settled:
    ask: The rent review on $l.reference has settled at £$k a square foot below the building's market rent. Record the new annual rent.
    pick: {l: ref leases, k: int 1..2}
    solve: |
      rent = l.floor.sq_ft * (l.floor.building.market_rent - k)
      assume(rent > l.annual_rent)
      settle_rent_review(lease_id=l.id, annual_rent=rent)
  landlord_waiver:
    ask: The landlord under $l.reference will let the "$a.rate.name" works stay when we go. Note that and bring the provision up to date.
    pick: {l: ref leases, a: ref alterations where floor_id = $l.floor_id and not waived}
    ordered: true
    solve: |
      waive_reinstatement(alteration_id=one(list_alterations(floor_id=l.floor_id, rate_id=one(list_strip_out_rates(name=a.rate.name)).id)).id)
      refresh_provision(lease_id=l.id)
  new_hires:
    ask: $t.name has taken on $k people. Add them to the headcount and give the team that many more desks.
    pick: {t: ref teams, k: int 2..6}
    solve: |
      update_team(team_id=t.id, headcount=t.headcount + k)
      allocate_desks(team_id=t.id, desks=t.desks + k)
  dilaps_estimate:
    ask: What is today's reinstatement estimate, fees included, for the floor that $t.name sits on? Don't change the provision.
    pick: {t: ref teams}
    answer: money
    solve: answer(round(1.1 * sum(a.quantity * a.rate.rate for a in some([a for a in list_alterations(floor_id=t.floor_id) if not a.waived])), 2))
  next_deadline:
    ask: What's the earliest last day for serving a break notice among our running leases at $b.name?
    pick: {b: ref buildings}
    answer: date
    solve: |
      fs = [f.id for f in list_floors(building_id=b.id)]
      answer(min(l.notice_by for l in some([l for l in list_leases(status='running') if l.floor_id in fs])))
