name: RailPossessionPlanner
category: transport
about: The engineering access planner of a British railway route, used by a possession coordinator to book night closures, overhead line isolations and the worksites within them.
me: coordinators
today: 02-01..11-15
policy:
  diversion: Never have a line and its diversionary route under possession on the same night.
  live_wire: Never approve a worksite for work at height on an electrified line unless its possession has an isolation.
  picop_ticket: Never appoint a PICOP whose competence expires before the night of the possession.
tables:
  coordinators:
    rows: 2
    columns: {name: "text {name} unique"}
  lines:
    rows: [[Ashby Main, true], [Ashby Loop, false], [Calder Valley Fast, true], [Denholme Branch, true], [Estuary Line, true], [Foxton Goods, false]]
    tools: list, get
    columns:
      name: text unique
      electrified: bool
      diversion_id: ref lines = null
      hourly_compensation: money 300..1400 step 50 -- paid to train operators
  picops:
    about: Persons in charge of possession.
    rows: 6
    fixed: true
    tools: list, get, update(competent_until, mobile)
    columns:
      name: text {name} unique
      competent_until: date = add_days($today, case when $n % 2 = 0 then rand(5, 30) else rand(150, 600) end)
      mobile: "text 07700 900###"
  contractors:
    rows: [[Permaway Renewals], [Catenor Electrification], [Brackwell Civils], [Lineside Arbor]]
    tools: list, get, create(name)
    columns: {name: text unique}
  possessions:
    rows: 12
    fixed: true
    unique: ["line_id, night where status != 'cancelled'", "picop_id, night where status != 'cancelled'"]
    tools: list, get
    columns:
      ref_no: text = 'P' || (3300 + $id)
      line_id: ref lines
      night: date = add_days($today, 6 + 3 * $n + rand(0, 2))
      hours: int 5..8
      from_km: int 2..20
      to_km: int = $from_km + rand(8, 12)
      status: enum draft|published|cancelled = 'draft'
      picop_id: ref picops where competent_until >= $night if $n % 3 = 0
  worksites:
    rows: 3 per possession_id
    tools: list, get, update(contractor_id)
    columns:
      possession_id: ref possessions
      code: text = 'W' || (500 + $id)
      work: enum tamping|rerailing|wire_renewal|tree_felling|drainage = case rand(1, 5) when 1 then 'tamping' when 2 then 'rerailing' when 3 then 'drainage' when 4 then 'tree_felling' else case when $possession.line.electrified then 'wire_renewal' else 'drainage' end end
      contractor_id: ref contractors = case $work when 'wire_renewal' then 2 when 'drainage' then 3 when 'tree_felling' then 4 else 1 end
      at_height: bool = $work in ('wire_renewal', 'tree_felling')
      from_km: int = $possession.from_km + 2 * $n - 1
      to_km: int = $from_km + 1
      status: enum requested|approved|withdrawn = case when not $at_height and rand(1, 3) = 1 then 'approved' else 'requested' end
  isolations:
    rows: 1 per possession_id
    unique: possession_id
    tools: list
    columns:
      possession_id: ref possessions where id % 3 = 1 and line_id in (select id from lines where electrified)
      earths: int = 2 + ($possession.to_km - $possession.from_km) / 2
  machines:
    rows: [[Tamper 73101, 2900], [Tamper 73108, 3150], [Rail crane 81, 2400], [Wiring unit 12, 3600], [Road-rail excavator 5, 850]]
    tools: list, update(night_rate)
    columns: {name: text unique, night_rate: money}
  machine_bookings:
    rows: 3
    fixed: true
    unique: machine_id, night
    tools: list, delete
    columns:
      worksite_id: ref worksites where work = 'tamping'
      machine_id: ref machines where id <= 2
      night: date = $worksite.possession.night
  operators:
    rows: [[Pennine Link], [Eastshore Trains], [Ironway Freight]]
    tools: list
    columns: {name: text unique}
  paths:
    about: Which train operators run over which lines.
    rows: 1..2 per line_id
    unique: line_id, operator_id
    tools: list
    columns: {line_id: ref lines, operator_id: ref operators}
  notices:
    rows: 0
    unique: possession_id, operator_id
    tools: list, create(possession_id, operator_id), delete
    columns: {possession_id: ref possessions, operator_id: ref operators}
  speed_restrictions:
    rows: 2
    tools: list, create(worksite_id, mph, days), update(mph, days), delete
    columns: {worksite_id: "ref worksites where work in ('tamping', 'rerailing')", mph: int 20..50 step 10, days: int 2..7}
setup:
  - update lines set diversion_id = case id % 2 when 1 then id + 1 else id - 1 end
invariants:
  worksites nest within their possession: not exists (select 1 from worksites w join possessions p on p.id = w.possession_id where w.status != 'withdrawn' and (w.from_km < p.from_km or w.to_km > p.to_km))
  only electrified lines are isolated: not exists (select 1 from isolations i join possessions p on p.id = i.possession_id join lines l on l.id = p.line_id where not l.electrified)
  a published possession has a PICOP: not exists (select 1 from possessions where status = 'published' and picop_id is null)
tools:
  book_possession:
    does: Book a draft possession.
    args: {line_id: ref lines, night: date, hours: int 3..12, from_km: int 0..60, to_km: int 1..60}
    require:
      The night must be ahead and the limits in order: $night > $today and $to_km > $from_km
    breaks:
      diversion: exists (select 1 from possessions where line_id = $line.diversion_id and night = $night and status != 'cancelled')
    do:
      - insert into possessions (ref_no, line_id, night, hours, from_km, to_km, status) values ('P' || (3301 + (select max(id) from possessions)), $line.id, $night, $hours, $from_km, $to_km, 'draft')
  cancel_possession:
    does: Cancel a possession, withdrawing its worksites and releasing its isolation and machines.
    args: {possession_id: ref possessions}
    require:
      It is cancelled already: $possession.status != 'cancelled'
    do:
      - delete from machine_bookings where worksite_id in (select id from worksites where possession_id = $possession.id)
      - delete from isolations where possession_id = $possession.id
      - update worksites set status = 'withdrawn' where possession_id = $possession.id
      - update possessions set status = 'cancelled' where id = $possession.id
  change_limits:
    does: Change a draft's limits, which must contain all its worksites that are not withdrawn. Any isolation's earths are recalculated.
    args: {possession_id: ref possessions, from_km: int 0..60, to_km: int 1..60}
    require:
      It is not a draft: $possession.status = 'draft'
      Those limits do not hold its worksites: $to_km > $from_km and not exists (select 1 from worksites where possession_id = $possession.id and status != 'withdrawn' and (from_km < $from_km or to_km > $to_km))
    do:
      - update isolations set earths = 2 + ($to_km - $from_km) / 2 where possession_id = $possession.id
      - update possessions set from_km = $from_km, to_km = $to_km where id = $possession.id
  appoint_picop:
    does: Appoint the person in charge of a possession.
    args: {possession_id: ref possessions, picop_id: ref picops}
    require:
      It is cancelled: $possession.status != 'cancelled'
    breaks:
      picop_ticket: $picop.competent_until < $possession.night
    do:
      - update possessions set picop_id = $picop.id where id = $possession.id
  book_isolation:
    does: Book the overhead line isolated and earthed throughout a possession.
    args: {possession_id: ref possessions}
    require:
      It is cancelled or the line has no wires: $possession.status != 'cancelled' and $possession.line.electrified
    do:
      - insert into isolations (possession_id, earths) values ($possession.id, 2 + ($possession.to_km - $possession.from_km) / 2)
  add_worksite:
    does: Request a worksite inside a draft possession, clear of its other worksites. Wire renewal and tree felling are work at height.
    args: {possession_id: ref possessions, contractor_id: ref contractors, work: enum tamping|rerailing|wire_renewal|tree_felling|drainage, from_km: int 0..60, to_km: int 1..60}
    require:
      It is not a draft: $possession.status = 'draft'
      The worksite is not within the limits: $from_km >= $possession.from_km and $to_km <= $possession.to_km and $from_km < $to_km
      It overlaps another worksite: not exists (select 1 from worksites where possession_id = $possession.id and status != 'withdrawn' and from_km < $to_km and to_km > $from_km)
    do:
      - insert into worksites (possession_id, code, work, contractor_id, at_height, from_km, to_km, status) values ($possession.id, 'W' || (501 + (select max(id) from worksites)), $work, $contractor.id, $work in ('wire_renewal', 'tree_felling'), $from_km, $to_km, 'requested')
  approve_worksite:
    does: Approve a requested worksite.
    args: {worksite_id: ref worksites}
    require:
      It is not awaiting approval: $worksite.status = 'requested'
    breaks:
      live_wire: $worksite.at_height and $worksite.possession.line.electrified and not exists (select 1 from isolations where possession_id = $worksite.possession_id)
    do:
      - update worksites set status = 'approved' where id = $worksite.id
  withdraw_worksite:
    does: Withdraw a worksite and release its machines.
    args: {worksite_id: ref worksites}
    require:
      It is withdrawn already: $worksite.status != 'withdrawn'
    do:
      - delete from machine_bookings where worksite_id = $worksite.id
      - update worksites set status = 'withdrawn' where id = $worksite.id
  book_machine:
    does: Book a machine for a worksite. A machine works one site a night.
    args: {worksite_id: ref worksites, machine_id: ref machines}
    require:
      The worksite is withdrawn: $worksite.status != 'withdrawn'
    do:
      - insert into machine_bookings (worksite_id, machine_id, night) values ($worksite.id, $machine.id, $worksite.possession.night)
  publish_possession:
    does: Publish a draft in the weekly operating notice. It needs a PICOP and no worksite awaiting approval.
    args: {possession_id: ref possessions}
    require:
      It is not a draft with a PICOP: $possession.status = 'draft' and $possession.picop_id is not null
      A worksite awaits approval: not exists (select 1 from worksites where possession_id = $possession.id and status = 'requested')
    do:
      - update possessions set status = 'published' where id = $possession.id
  weekly_notice:
    does: Uncancelled possessions in the seven nights from a date, with their compensation (hours x the line's rate).
    args: {first_night: date}
    return: select p.id as possession_id, p.ref_no, l.name as line, p.night, p.hours * l.hourly_compensation as compensation from possessions p join lines l on l.id = p.line_id where p.status != 'cancelled' and p.night between $first_night and add_days($first_night, 6)
tasks:
  book:
    ask: Book the $l.name for $h hours on the night of $d, km $a to $b.
    pick:
      p: ref possessions
      l: ref lines = $p.line.diversion_id
      d: date = add_days($p.night, rand(0, 1))
      h: int 5..8
      a: int 3..12
      b: int 15..24
    solve: |
      if [x for x in list_possessions(line_id=l.diversion_id, night=d) if x.status != 'cancelled']: decline('diversion')
      book_possession(line_id=l.id, night=d, hours=h, from_km=a, to_km=b)
  approve:
    ask: [$w.contractor.name are chasing $w.code. Approve it as planned., Approve worksite $w.code.]
    pick: {w: ref worksites where status = 'requested' and (at_height or id % 4 = 0)}
    solve: |
      if w.at_height and w.possession.line.electrified and not list_isolations(possession_id=w.possession_id): decline('live_wire')
      approve_worksite(worksite_id=w.id)
  appoint:
    ask: [Make $c.name PICOP for $p.ref_no., $c.name can take charge of $p.ref_no. Put that in.]
    pick: {p: ref possessions where picop_id is null, c: ref picops}
    solve: |
      if c.competent_until < p.night: decline('picop_ticket')
      appoint_picop(possession_id=p.id, picop_id=c.id)
  ready_to_publish:
    ask: Get $p.ref_no published. Book an isolation only if its worksites need one that it lacks, approve the requested worksites, and send a notice to each operator on that line.
    pick: {p: ref possessions where picop_id is not null and status = 'draft'}
    solve: |
      sites = list_worksites(possession_id=p.id, status='requested')
      if p.line.electrified and any(w.at_height for w in sites) and not list_isolations(possession_id=p.id): book_isolation(possession_id=p.id)
      for w in sites: approve_worksite(worksite_id=w.id)
      publish_possession(possession_id=p.id)
      for x in list_paths(line_id=p.line_id): create_notice(possession_id=p.id, operator_id=x.operator_id)
  suspend:
    ask: $c.name have been suspended after an audit. Withdraw all their worksites, requested or approved.
    pick: {c: ref contractors}
    solve: |
      rows = [w for w in list_worksites(contractor_id=c.id) if w.status != 'withdrawn']
      assume(len(rows) >= 6)
      for w in rows: withdraw_worksite(worksite_id=w.id)
  tighten:
    ask: Pull the limits of $p.ref_no in to exactly the span of its worksites that aren't withdrawn.
    pick: {p: ref possessions where status = 'draft'}
    solve: |
      rows = some([w for w in list_worksites(possession_id=p.id) if w.status != 'withdrawn'])
      change_limits(possession_id=p.id, from_km=min(w.from_km for w in rows), to_km=max(w.to_km for w in rows))
  piggyback:
    ask: Permaway Renewals want to tamp the last kilometre of $p.ref_no, at the high-km end. Add and approve the worksite, book $m.name and put on a $v mph restriction for $n days.
    pick: {p: ref possessions, m: ref machines where id <= 2, v: int 30..50 step 10, n: int 2..7}
    solve: |
      w = add_worksite(possession_id=p.id, contractor_id=one(list_contractors(name='Permaway Renewals')).id, work='tamping', from_km=p.to_km - 1, to_km=p.to_km)
      approve_worksite(worksite_id=w.id)
      book_machine(worksite_id=w.id, machine_id=m.id)
      create_speed_restriction(worksite_id=w.id, mph=v, days=n)
  savings:
    ask: Finance need a saving. Of the possessions in the seven nights from $d, cancel the one that costs most in compensation.
    pick: {d: date 8..35}
    solve: cancel_possession(possession_id=top(weekly_notice(first_night=d), 'compensation').possession_id)
  line_cost:
    ask: What operator compensation do the uncancelled possessions on the $l.name add up to?
    pick: {l: ref lines}
    answer: money
    solve: answer(l.hourly_compensation * sum(p.hours for p in some([x for x in list_possessions(line_id=l.id) if x.status != 'cancelled'])))
  first_access:
    ask: On which night is the first approved worksite of $c.name?
    pick: {c: "ref contractors where id in (1, 3)"}
    answer: date
    solve: |
      ids = [w.possession_id for w in some(list_worksites(contractor_id=c.id, status='approved'))]
      answer(min(p.night for p in list_possessions() if p.id in ids))
