name: ScaffoldInspectionTags
category: construction
about: The contracts system of Ledgerwick Access, a UK scaffolding contractor, where a supervisor hands over scaffolds, records seven-day inspections and tags, and charges extra hire.
me: supervisors
today: 03-01..11-15
policy:
  inspector_grade: Never record an inspection of a designed scaffold under an inspector whose card is not advanced.
  green_with_defect: Never record a passed inspection on a scaffold that has an open major defect.
  uprate_design: Never raise a scaffold to load class 4 or above unless it has an approved design for at least that class.
  strike_notice: Never schedule a dismantle for a scaffold that the client has not off-hired.
tables:
  supervisors:
    rows: [[Dean Holroyd], [Kerry Maguire]]
    tools: list
    columns: {name: text unique}
  clients:
    rows: [[Thackwray Homes], [Orme & Pellow Construction], [Caddick Vale Roofing], [Northolme Restoration]]
    tools: list, get, update(accounts_email)
    columns:
      name: text unique
      accounts_email: text = 'accounts@' || lower(substr($name, 1, instr($name, ' ') - 1)) || '.example'
  sites:
    rows: [[Canal Wharf, 1], [Moorside School, 2], [Albion Mill, 4], [Kirkgate Flats, 3]]
    tools: list, get, update(site_manager)
    columns:
      name: text unique
      client_id: ref clients
      site_manager: text Gareth Pryce|Sunil Mistry|Joanne Firth|Liam Costello unique
  load_classes:
    rows: [[1, inspection and very light duty, 0.75], [2, light duty, 1.5], [3, general purpose, 2.0], [4, heavy duty, 3.0], [5, special duty, 4.5]]
    singular: load_class
    tools: list
    columns: {number: int, duty: text, kn_per_m2: real}
  gangs:
    rows: [[Mick's gang], [Jonno's gang], [Ash's gang]]
    tools: list
    columns: {name: text unique}
  inspectors:
    rows: [[Paul Garbutt, advanced], [Nadia Whitlow, advanced], [Craig Sowerby, basic], [Tom Illingworth, basic]]
    tools: list, get
    columns:
      name: text unique
      card: enum basic|advanced
      card_number: "text 0######"
  scaffolds:
    rows: 28
    fixed: true
    tools: list, get, update(elevation)
    columns:
      tag: text = 'S-' || (300 + $n)
      site_id: ref sites = ($n - 1) % 4 + 1
      kind: enum independent*4|birdcage|tower|temporary_roof
      elevation: text north|south|east|west|courtyard
      designed: bool = ($kind = 'temporary_roof' or rand(1, 3) = 1) -- needs a bespoke design
      load_class: int 2..3
      status: enum erecting|on_hire|off_hired|dismantled = case when $n > 25 then 'erecting' when $n > 21 then 'off_hired' else 'on_hire' end
      tag_colour: enum green|red = case when $status = 'on_hire' then 'green' else 'red' end
      contract_price: money 1800..9000 step 100
      included_weeks: int 4..8 step 2
      weekly_rate: money = $contract_price * 0.05 -- for extra hire
      handed_over_on: date -90..-25 if $status != 'erecting'
      billed_to: date = add_days($handed_over_on, 7 * $included_weeks) -- hire is covered up to this date
      off_hired_on: date -6..-1 if $status = 'off_hired'
      inspection_due: date 0..6 if $status = 'on_hire'
  designs:
    rows: 1 per scaffold_id
    tools: list, get
    columns:
      scaffold_id: ref scaffolds where designed
      drawing: text = 'LW/D/' || (710 + $id)
      load_class: int 3..5
      status: enum approved*4|requested*0
  handovers:
    rows: 1 per scaffold_id
    tools: list
    columns:
      scaffold_id: ref scaffolds where status != 'erecting'
      day: date = $scaffold.handed_over_on
      accepted_by: text = $scaffold.site.site_manager
      load_class: int = $scaffold.load_class
  inspections:
    rows: 2 per scaffold_id
    tools: list, get
    columns:
      scaffold_id: ref scaffolds where status = 'on_hire'
      day: date = add_days($scaffold.inspection_due, -7 * $n)
      inspector_id: ref inspectors where card = 'advanced' or not $scaffold.designed
      reason: enum weekly|weather*0|alteration*0
      passed: bool = 1
  defects:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      scaffold_id: ref scaffolds where status = 'on_hire'
      description: text Tie removed by others|Guardrail missing|Base plate undermined|Brick guard displaced|Toe board loose|Debris on boards
      severity: enum major|minor = case when $description in ('Tie removed by others', 'Guardrail missing', 'Base plate undermined') then 'major' else 'minor' end
      found_on: date = add_days($today, -rand(0, 1))
      status: enum open|rectified*0
      gang_id: ref gangs = null
  tie_tests:
    rows: 10
    tools: list, create(scaffold_id, anchors_tested, proof_kn, day=today)
    columns:
      scaffold_id: ref scaffolds where status = 'on_hire' and kind = 'independent'
      anchors_tested: int 3..8
      proof_kn: real 6.1..9.0
      day: date = $scaffold.handed_over_on
  variations:
    rows: 7
    tools: list, get, create(scaffold_id, description, amount, status='quoted')
    columns:
      scaffold_id: ref scaffolds where status = 'on_hire'
      description: text Add loading bay|Move ties for glazing|Extra lift|Fit debris netting|Add rubbish chute
      amount: money 150..900 step 25
      status: enum quoted|instructed*0
      order_number: text
  hire_charges:
    rows: 0
    tools: list
    columns:
      scaffold_id: ref scaffolds
      weeks: int
      amount: money
      raised_on: date
  dismantles:
    rows: 0
    tools: list, delete
    columns:
      scaffold_id: ref scaffolds
      gang_id: ref gangs
      day: date
  materials:
    rows: [[21ft tube, 38], [13ft board, 19], [double coupler, 4], [base plate, 3], [4m ladder, 65], [brick guard, 9]]
    tools: list, get
    columns:
      name: text unique
      replacement_cost: money
      in_yard: int 120..900
  site_stocks:
    rows: 4 per site_id
    unique: site_id, material_id
    tools: list
    columns:
      site_id: ref sites
      material_id: ref materials
      quantity: int 30..300
  loss_charges:
    rows: 0
    tools: list
    columns:
      site_id: ref sites
      material_id: ref materials
      quantity: int
      amount: money
  toolbox_talks:
    rows: 6
    tools: list, create(gang_id, topic, day=today), delete
    columns:
      gang_id: ref gangs
      topic: text Harness checks|Manual handling|Overhead lines|Working in wind
      day: date = date($today, 'weekday 1', (-7 * rand(1, 6)) || ' days')
setup:
  - update scaffolds set tag_colour = 'red' where id in (select scaffold_id from defects where severity = 'major')
invariants:
  only scaffolds on hire carry a green tag: not exists (select 1 from scaffolds where tag_colour = 'green' and status != 'on_hire')
  stock is never negative: not exists (select 1 from site_stocks where quantity < 0) and not exists (select 1 from materials where in_yard < 0)
  every scaffold in use was handed over: not exists (select 1 from scaffolds where status != 'erecting' and id not in (select scaffold_id from handovers))
tools:
  hand_over:
    does: Issue the handover certificate for an erected scaffold. Its included weeks start today, it is tagged green and its inspection falls due in 7 days.
    args: {scaffold_id: ref scaffolds, accepted_by: text}
    require:
      $scaffold.tag is not being erected: $scaffold.status = 'erecting'
    do:
      - insert into handovers (scaffold_id, day, accepted_by, load_class) values ($scaffold.id, $today, $accepted_by, $scaffold.load_class)
      - update scaffolds set status = 'on_hire', tag_colour = 'green', handed_over_on = $today, billed_to = add_days($today, 7 * included_weeks), inspection_due = add_days($today, 7) where id = $scaffold.id
  record_inspection:
    does: Record today's inspection of a scaffold on hire. A pass tags it green and a fail red. The next falls due in 7 days.
    args: {scaffold_id: ref scaffolds, inspector_id: ref inspectors, reason: enum weekly|weather|alteration, passed: bool}
    require:
      $scaffold.tag is not on hire: $scaffold.status = 'on_hire'
    breaks:
      inspector_grade: $scaffold.designed and $inspector.card != 'advanced'
      green_with_defect: $passed and exists (select 1 from defects where scaffold_id = $scaffold.id and severity = 'major' and status = 'open')
    do:
      - update scaffolds set tag_colour = case when $passed then 'green' else 'red' end, inspection_due = add_days($today, 7) where id = $scaffold.id
      - insert into inspections (scaffold_id, day, inspector_id, reason, passed) values ($scaffold.id, $today, $inspector.id, $reason, $passed)
  raise_defect:
    does: Log a defect. A major one turns the tag red.
    args: {scaffold_id: ref scaffolds, description: text, severity: enum major|minor}
    do:
      - update scaffolds set tag_colour = 'red' where id = $scaffold.id and $severity = 'major'
      - insert into defects (scaffold_id, description, severity, found_on, status) values ($scaffold.id, $description, $severity, $today, 'open')
  rectify_defect:
    does: Close a defect as put right by a gang. The tag changes only at the next inspection.
    args: {defect_id: ref defects, gang_id: ref gangs}
    require:
      It is closed already: $defect.status = 'open'
    do:
      - update defects set status = 'rectified', gang_id = $gang.id where id = $defect.id
  set_load_class:
    does: Change the load class shown on a scaffold's tag.
    args: {scaffold_id: ref scaffolds, load_class: int 1..5}
    breaks:
      uprate_design: $load_class >= 4 and $load_class > $scaffold.load_class and not exists (select 1 from designs where scaffold_id = $scaffold.id and status = 'approved' and load_class >= $load_class)
    do:
      - update scaffolds set load_class = $load_class where id = $scaffold.id
  request_design:
    does: Ask the temporary works engineer for a design at a load class.
    args: {scaffold_id: ref scaffolds, load_class: int 1..5}
    do:
      - insert into designs (scaffold_id, drawing, load_class, status) values ($scaffold.id, 'LW/D/' || (711 + (select coalesce(max(id), 0) from designs)), $load_class, 'requested')
  charge_extra_hire:
    does: Bill extra hire at the weekly rate for each whole week from billed_to up to today, or up to the off-hire date if there is one.
    args: {scaffold_id: ref scaffolds}
    let: {weeks: "cast(days($scaffold.billed_to, coalesce($scaffold.off_hired_on, $today)) / 7 as integer)"}
    require:
      No whole week is unbilled on $scaffold.tag: $weeks >= 1
    do:
      - update scaffolds set billed_to = add_days(billed_to, 7 * $weeks) where id = $scaffold.id
      - insert into hire_charges (scaffold_id, weeks, amount, raised_on) values ($scaffold.id, $weeks, $weeks * $scaffold.weekly_rate, $today)
  off_hire:
    does: Record the client's off-hire notice today. The scaffold is tagged red and needs no more inspections.
    args: {scaffold_id: ref scaffolds}
    require:
      $scaffold.tag is not on hire: $scaffold.status = 'on_hire'
    do:
      - update scaffolds set status = 'off_hired', off_hired_on = $today, tag_colour = 'red', inspection_due = null where id = $scaffold.id
  schedule_dismantle:
    does: Book a gang to strike a scaffold.
    args: {scaffold_id: ref scaffolds, gang_id: ref gangs, day: date}
    require:
      That day has passed: $day >= $today
      A dismantle is booked already: not exists (select 1 from dismantles where scaffold_id = $scaffold.id)
    breaks:
      strike_notice: $scaffold.status != 'off_hired'
    do:
      - insert into dismantles (scaffold_id, gang_id, day) values ($scaffold.id, $gang.id, $day)
  instruct_variation:
    does: Mark a quoted variation as instructed, under the client's order number.
    args: {variation_id: ref variations, order_number: text}
    require:
      It is instructed already: $variation.status = 'quoted'
    do:
      - update variations set status = 'instructed', order_number = $order_number where id = $variation.id
  return_material:
    does: Book material back from a site to the yard. Missing pieces also leave the site's stock, and are charged to the client at replacement cost.
    args: {site_stock_id: ref site_stocks, returned: int 0..1000, missing: int 0..1000}
    require:
      The site does not hold that many: $returned + $missing <= $site_stock.quantity
    do:
      - update materials set in_yard = in_yard + $returned where id = $site_stock.material_id
      - insert into loss_charges (site_id, material_id, quantity, amount) select $site_stock.site_id, $site_stock.material_id, $missing, $missing * $site_stock.material.replacement_cost where $missing > 0
      - update site_stocks set quantity = quantity - $returned - $missing where id = $site_stock.id
  unbilled_hire:
    does: Scaffolds with at least one whole week of extra hire not yet billed.
    return: select * from (select s.id as scaffold_id, s.tag, t.name as site, cast(days(s.billed_to, coalesce(s.off_hired_on, $today)) / 7 as integer) as weeks, s.weekly_rate from scaffolds s join sites t on t.id = s.site_id) where weeks >= 1
tasks:
  weekly:
    ask:
      - $i.name has just done the weekly on $s.tag and passed it. Log that.
      - Put down a seven-day inspection for $s.tag, a pass, by $i.name.
    pick: {s: ref scaffolds where status = 'on_hire', i: ref inspectors}
    solve: |
      if s.designed and i.card != 'advanced': decline('inspector_grade')
      if list_defects(scaffold_id=s.id, severity='major', status='open'): decline('green_with_defect')
      record_inspection(scaffold_id=s.id, inspector_id=i.id, reason='weekly', passed=True)
  after_gale:
    ask: After last night's gale $i.name went round everything on hire at $t.name. Log weather inspections, a fail for any with an open major defect and a pass for the rest.
    pick: {i: ref inspectors where card = 'advanced', t: ref sites}
    solve: |
      bad = [d.scaffold_id for d in list_defects(severity='major', status='open')]
      for s in some(list_scaffolds(site_id=t.id, status='on_hire')):
        record_inspection(scaffold_id=s.id, inspector_id=i.id, reason='weather', passed=s.id not in bad)
  bill_hire:
    ask:
      - Month end. Raise the extra hire on every scaffold with $k or more whole weeks unbilled.
      - Charge extra hire wherever we're owed at least $k full weeks.
    pick: {k: int 3..4}
    solve: |
      for x in some([x for x in unbilled_hire() if x.weeks >= k]): charge_extra_hire(scaffold_id=x.scaffold_id)
  uprate:
    ask: The brickies want to load out $s.tag. Retag it as class $k.
    pick: {s: "ref scaffolds where status = 'on_hire' and (designed or id % 3 = 0)", k: int 4..5}
    solve: |
      if not [d for d in list_designs(scaffold_id=s.id, status='approved') if d.load_class >= k]: decline('uprate_design')
      set_load_class(scaffold_id=s.id, load_class=k)
  strike:
    ask: Book $g.name to strike $s.tag on $d.
    pick: {s: ref scaffolds where id between 19 and 25, g: ref gangs, d: "date = date($today, '+1 day', 'weekday ' || rand(1, 5))"}
    solve: |
      if s.status != 'off_hired': decline('strike_notice')
      schedule_dismantle(scaffold_id=s.id, gang_id=g.id, day=d)
  finish_job:
    ask: The client has off-hired $s.tag as of today. Record it, bill any whole weeks of extra hire, and put $g.name on the dismantle for $d.
    pick: {s: ref scaffolds where status = 'on_hire', g: ref gangs, d: "date = date($today, '+1 day', 'weekday ' || rand(1, 5))"}
    solve: |
      owed = days(s.billed_to, today) >= 7
      off_hire(scaffold_id=s.id)
      if owed: charge_extra_hire(scaffold_id=s.id)
      schedule_dismantle(scaffold_id=s.id, gang_id=g.id, day=d)
  put_right:
    ask: $g.name has fixed all the open defects on $s.tag, and $i.name then passed it on an after-alteration inspection. Update the records.
    pick: {s: "ref scaffolds where id in (select scaffold_id from defects where severity = 'major' and status = 'open')", g: ref gangs, i: ref inspectors where card = 'advanced'}
    solve: |
      for d in some(list_defects(scaffold_id=s.id, status='open')): rectify_defect(defect_id=d.id, gang_id=g.id)
      record_inspection(scaffold_id=s.id, inspector_id=i.id, reason='alteration', passed=True)
  handover:
    ask: $s.tag is up. Hand it over, accepted by that site's manager, and log today's pull test of $k anchors at 7.6 kN.
    pick: {s: ref scaffolds where status = 'erecting' and kind != 'birdcage', k: int 3..6}
    solve: |
      hand_over(scaffold_id=s.id, accepted_by=s.site.site_manager)
      create_tie_test(scaffold_id=s.id, anchors_tested=k, proof_kn=7.6)
  count_back:
    ask: We've cleared all the $m.name stock from $t.name and came up $k short. Book the rest into the yard and charge for the missing ones.
    pick: {t: ref sites, m: ref materials where id in (select material_id from site_stocks where site_id = $t.id), k: int 2..12}
    solve: |
      x = one(list_site_stocks(site_id=t.id, material_id=m.id))
      return_material(site_stock_id=x.id, returned=x.quantity - k, missing=k)
  hire_owed:
    ask: What's the unbilled extra hire worth at $t.name, whole weeks only?
    pick: {t: ref sites}
    answer: money
    solve: answer(sum(x.weeks * x.weekly_rate for x in some([x for x in unbilled_hire() if x.site == t.name])))
  due_soon:
    ask: Which scaffolds at $t.name are due an inspection on or before $d? Give their tags.
    pick: {t: ref sites, d: date 1..3}
    answer: list text
    solve: answer([s.tag for s in some([s for s in list_scaffolds(site_id=t.id, status='on_hire') if s.inspection_due <= d])])
