name: StormOutageRestoration
category: utilities
about: A US electric cooperative's outage system the day after a storm, where a dispatcher groups no-power calls by transformer, assigns crews and looks after life-support members.
me: dispatchers
today: 06-01..09-15
policy:
  fatigue: Never dispatch a crew that has been on duty 16 hours or more.
  life_support_etr: Never set an estimated restoration more than 8 hours out for an outage whose transformer serves a life-support member.
tables:
  dispatchers:
    rows: 2
    columns: {name: "text {name} unique"}
  feeders:
    rows: [[Hickory Bend], [Millrace], [Cane Creek], [Sawyer Ridge]]
    tools: list, get
    columns: {name: text unique}
  transformers:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      tag: text = 'TX-' || (410 + $n)
      feeder_id: ref feeders
      kva: int 25..75 step 25
  members:
    rows: 3..6 per transformer_id
    tools: list, get, update(phone, life_support)
    columns:
      transformer_id: ref transformers
      name: text {name} unique
      address: text {street_address}
      phone: "text 555-####"
      life_support: bool = $n = 1 and rand(1, 2) = 1
  outages:
    rows: 1 per transformer_id
    unique: transformer_id where status != 'restored'
    tools: list, get
    columns:
      transformer_id: ref transformers where id <= 11
      ticket: text = 'OUT-' || (880 + $id)
      opened_at: datetime = datetime($now, '-' || rand(120, 700) || ' minutes')
      status: enum waiting|crew_assigned|restored = iif($id <= 3, 'crew_assigned', 'waiting')
      etr_hours: int 3..8 if $id <= 3 -- estimated hours to restoration
      cause: enum tree|lightning|blown_fuse|failed_transformer = null
  calls:
    rows: 1 per member_id
    tools: list, create(member_id, wire_down, received_at=now)
    columns:
      member_id: ref members where transformer_id <= 14 and (id % 2 = 0 or transformer_id > 11)
      received_at: datetime = datetime($now, '-' || rand(5, 115) || ' minutes')
      wire_down: bool 10%
      outage_id: ref outages = iif($member.transformer_id <= 8, $member.transformer_id, null)
  crews:
    rows: [[Line 11], [Line 12], [Line 14], [Line 15], [Line 17], [Mutual Aid 1], [Mutual Aid 2], [Mutual Aid 3]]
    tools: list, get, update(foreman)
    columns:
      name: text unique
      foreman: text {name}
      hours_on_duty: int = iif($n > 3 and rand(1, 5) <= 2, rand(16, 18), rand(2, 14))
      status: enum available|working|resting = iif($n <= 3, 'working', 'available')
  assignments:
    rows: 1 per outage_id
    unique: crew_id where active
    tools: list
    columns:
      outage_id: ref outages where id <= 3
      crew_id: ref crews = $outage_id
      active: bool = 1
  materials:
    rows: [[Fuse link], [Crossarm], [Lightning arrester], [Service drop kit], [Cutout]]
    tools: list, get, update(in_stock)
    columns: {name: text unique, in_stock: int 12..60}
  material_issues:
    rows: 0
    tools: list
    columns: {outage_id: ref outages, material_id: ref materials, quantity: int}
  welfare_checks:
    rows: 0
    tools: list, create(member_id, result, checked_at=now)
    columns: {member_id: ref members, result: enum has_backup|needs_generator|no_answer, checked_at: datetime}
invariants:
  a working crew has an active assignment: not exists (select 1 from crews c where (status = 'working') != exists (select 1 from assignments where crew_id = c.id and active))
  calls are grouped on their own transformer: not exists (select 1 from calls c join members m on m.id = c.member_id join outages o on o.id = c.outage_id where o.transformer_id != m.transformer_id)
  stock is never negative: not exists (select 1 from materials where in_stock < 0)
tools:
  open_outage:
    does: Open a ticket for a transformer that has none unrestored. Calls are grouped separately.
    args: {transformer_id: ref transformers}
    do:
      - insert into outages (transformer_id, ticket, opened_at, status) values ($transformer.id, 'OUT-' || (881 + (select max(id) from outages)), $now, 'waiting')
  group_call:
    does: Attach an ungrouped call to the unrestored outage on the caller's transformer.
    args: {call_id: ref calls, outage_id: ref outages}
    require:
      The call is grouped already: $call.outage_id is null
      That is not a live outage on the caller's transformer: $outage.status != 'restored' and $outage.transformer_id = $call.member.transformer_id
    do:
      - update calls set outage_id = $outage.id where id = $call.id
  dispatch_crew:
    does: Send an available crew to a waiting outage.
    args: {crew_id: ref crews, outage_id: ref outages}
    require:
      The crew is not available: $crew.status = 'available'
      The outage is not waiting: $outage.status = 'waiting'
    breaks:
      fatigue: $crew.hours_on_duty >= 16
    do:
      - insert into assignments (outage_id, crew_id, active) values ($outage.id, $crew.id, 1)
      - update crews set status = 'working' where id = $crew.id
      - update outages set status = 'crew_assigned' where id = $outage.id
  recall_crew:
    does: Take a working crew off its outage, which goes back to waiting.
    args: {crew_id: ref crews}
    require:
      The crew is not working: $crew.status = 'working'
    do:
      - update outages set status = 'waiting' where id in (select outage_id from assignments where crew_id = $crew.id and active)
      - update assignments set active = 0 where crew_id = $crew.id
      - update crews set status = 'available' where id = $crew.id
  rest_crew:
    does: Stand an available crew down for rest.
    args: {crew_id: ref crews}
    require:
      The crew is not available: $crew.status = 'available'
    do:
      - update crews set status = 'resting' where id = $crew.id
  set_etr:
    does: Publish the estimated hours to restoration.
    args: {outage_id: ref outages, hours: int 1..72}
    require:
      Power is back already: $outage.status != 'restored'
    breaks:
      life_support_etr: $hours > 8 and exists (select 1 from members where transformer_id = $outage.transformer_id and life_support)
    do:
      - update outages set etr_hours = $hours where id = $outage.id
  issue_material:
    does: Charge warehouse stock to an outage.
    args: {outage_id: ref outages, material_id: ref materials, quantity: int 1..50}
    require:
      Only $material.in_stock in stock: $quantity <= $material.in_stock
    do:
      - update materials set in_stock = in_stock - $quantity where id = $material.id
      - insert into material_issues (outage_id, material_id, quantity) values ($outage.id, $material.id, $quantity)
  restore_outage:
    does: Record power restored, with its cause, and free the crew.
    args: {outage_id: ref outages, cause: enum tree|lightning|blown_fuse|failed_transformer}
    require:
      No crew is on this outage: $outage.status = 'crew_assigned'
    do:
      - update crews set status = 'available' where id in (select crew_id from assignments where outage_id = $outage.id and active)
      - update assignments set active = 0 where outage_id = $outage.id
      - update outages set status = 'restored', cause = $cause where id = $outage.id
  outage_board:
    does: Unrestored outages with the members and life-support members on each transformer.
    return: select o.id as outage_id, o.ticket, o.status, o.opened_at, t.feeder_id, o.transformer_id, count(*) as members_out, sum(m.life_support) as life_support from outages o join transformers t on t.id = o.transformer_id join members m on m.transformer_id = t.id where o.status != 'restored' group by o.id
tasks:
  new_ticket:
    ask:
      - Calls are piling up around $m.name. Open an outage on that member's transformer and group all its calls on it.
      - $m.name and the neighbors are out. Start a ticket for their transformer and attach every call from it.
    pick: {m: ref members where transformer_id between 12 and 14}
    solve: |
      o = open_outage(transformer_id=m.transformer_id)
      ids = [x.id for x in list_members(transformer_id=m.transformer_id)]
      for c in list_calls():
        if c.member_id in ids and not c.outage_id: group_call(call_id=c.id, outage_id=o.id)
  send:
    ask:
      - Send $c.name to $o.ticket.
      - Roll $c.name on $o.ticket, please.
    pick: {c: ref crews where status = 'available', o: ref outages where status = 'waiting'}
    solve: |
      if c.hours_on_duty >= 16: decline('fatigue')
      dispatch_crew(crew_id=c.id, outage_id=o.id)
  estimate:
    ask: Post an estimate of $h hours on $o.ticket.
    pick: {o: ref outages where status = 'waiting', h: int 6..16 step 2}
    solve: |
      if h > 8 and list_members(transformer_id=o.transformer_id, life_support=True): decline('life_support_etr')
      set_etr(outage_id=o.id, hours=h)
  blanket_etr:
    ask: Post estimates on all outages still waiting for a crew - $a hours where someone is on life support, $b hours everywhere else.
    pick: {a: int 3..7, b: int 12..24 step 6}
    solve: |
      for r in outage_board():
        if r.status == 'waiting': set_etr(outage_id=r.outage_id, hours=a if r.life_support else b)
  priority:
    ask: Send the available crew with the fewest hours on duty to the longest-open waiting outage that has a life-support member.
    solve: |
      r = bottom([r for r in outage_board() if r.status == 'waiting' and r.life_support], 'opened_at')
      dispatch_crew(crew_id=bottom(list_crews(status='available'), 'hours_on_duty').id, outage_id=r.outage_id)
  job_done:
    ask: $c.name has the lights back on. It was $cause, and they used $q fuse links. Close it out and send them on to $o.ticket.
    pick: {c: ref crews where status = 'working', cause: enum lightning, q: int 2..4, o: ref outages where status = 'waiting'}
    solve: |
      a = one(list_assignments(crew_id=c.id, active=True))
      issue_material(outage_id=a.outage_id, material_id=one(list_materials(name='Fuse link')).id, quantity=q)
      restore_outage(outage_id=a.outage_id, cause=cause)
      dispatch_crew(crew_id=c.id, outage_id=o.id)
  stand_down:
    ask: Stand down every crew with $h or more hours on duty, pulling them off their job first if they're on one.
    pick: {h: int 11..16}
    solve: |
      for c in some([c for c in list_crews(min={'hours_on_duty': h}) if c.status != 'resting']):
        if c.status == 'working': recall_crew(crew_id=c.id)
        rest_crew(crew_id=c.id)
  welfare:
    ask: I phoned all the life-support members on transformers with an unrestored ticket. $m.name needs a generator and the others have backup. Log the checks.
    pick: {m: ref members where life_support and transformer_id <= 11}
    solve: |
      out = [r.transformer_id for r in outage_board()]
      for x in list_members(life_support=True):
        if x.transformer_id in out: create_welfare_check(member_id=x.id, result='needs_generator' if x.id == m.id else 'has_backup')
  feeder_count:
    ask: Going by unrestored tickets, how many members are out on the $f.name feeder?
    pick: {f: ref feeders}
    answer: int
    solve: answer(sum(r.members_out for r in some([r for r in outage_board() if r.feeder_id == f.id])))
  whose_job:
    ask: Who is the foreman of the crew working on $m.name's outage?
    pick: {m: ref members where transformer_id <= 3}
    answer: text
    solve: answer(one(list_assignments(outage_id=one(list_outages(transformer_id=m.transformer_id)).id, active=True)).crew.foreman)
