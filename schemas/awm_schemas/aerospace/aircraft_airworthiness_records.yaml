name: AircraftAirworthinessRecords
category: aerospace
about: The technical records system of an Irish regional turboprop airline, used by a planner who tracks life-limited parts, airworthiness directives and deferred defects.
me: planners
today: 01-15..11-15
policy:
  stub_life: Never install a life-limited part that has fewer than 1000 cycles remaining.
  back_to_birth: Never install a part that has no authorised release certificate on file.
  one_extension: Never extend a category B deferral, or any deferral that has been extended before.
  directive_date: Never put a directive task in a work package that starts after the task's due date.
tables:
  planners:
    rows: [[Aoife Brannigan], [Cathal Devane]]
    tools: get
    columns: {name: text}
  engineers:
    rows: [[Declan Foyle, B1], [Maeve Culhane, B1], [Piotr Lasko, B2], [Ronan Tierney, B2]]
    tools: list, get
    columns: {name: text, licence: enum B1|B2}
  stations:
    rows: [[Shannon, 2], [Cork, 1], [Dublin, 1]]
    tools: list
    columns: {name: text unique, bays: int}
  aircraft:
    singular: airframe
    rows: [[EI-KVA], [EI-KVB], [EI-KVC], [EI-KVD], [EI-KVE], [EI-KVF], [EI-KVG], [EI-KVH]]
    tools: list, get, update(station_id)
    columns:
      registration: text unique
      station_id: ref stations
      cycles: int 16000..27000
      hours: int = $cycles * 9 / 10
      cycles_per_day: int 5..8
  part_types:
    rows: [[HP turbine disc, PT-3041, 15000], [main gear side brace, LG-7720, 20000], [LP impeller, PT-2218, 15000]]
    tools: list, get
    columns: {name: text unique, part_number: text, life_cycles: int}
  parts:
    rows: 39
    fixed: true
    tools: list, get
    columns:
      serial: text ^^##### unique
      part_type_id: ref part_types = 1 + ($n - 1) % 3
      airframe_id: ref aircraft = case when $n <= 24 then 1 + ($n - 1) / 3 end
      cycles_used: int = $part_type.life_cycles - case when rand(1, 4) = 1 then rand(200, 950) else rand(1100, 12000) end
      status: enum installed|stores|removed|scrapped = case when $n <= 24 then 'installed' else 'stores' end
  certificates:
    about: Authorised release certificates (Form 1).
    rows: 1 per part_id
    unique: part_id
    tools: list, create(part_id, tracking_no)
    columns:
      part_id: ref parts where id <= 24 or id % 4 != 0
      tracking_no: text F1-###### unique
  part_changes:
    rows: 0
    tools: list
    columns: {off_id: ref parts, on_id: ref parts, engineer_id: ref engineers, changed_on: date}
  directives:
    rows: [[AD-0142, elevator hinge inspection, 180, 6], [AD-0187, fuel probe harness check, 365, 10], [AD-0203, pitot heater replacement, null, 4]]
    tools: list, get, create(number, subject, repeat_days, man_hours)
    columns: {number: text unique, subject: text, repeat_days: int optional, man_hours: int}
  packages:
    about: Hangar work packages.
    rows: 1 per airframe_id
    tools: list, get
    columns:
      airframe_id: ref aircraft
      code: text = 'WP-' || (900 + $id)
      station_id: ref stations
      starts_on: date = add_days($today, 14 + 5 * $id + rand(0, 3))
  directive_tasks:
    rows: 3 per airframe_id
    unique: airframe_id, directive_id
    tools: list
    columns:
      airframe_id: ref aircraft
      directive_id: ref directives = $n
      due_on: date 8..100
      package_id: ref packages = null
      status: enum open|terminated*0
  compliances:
    rows: 0
    tools: list
    columns: {directive_task_id: ref directive_tasks, engineer_id: ref engineers, done_on: date}
  mel_categories:
    singular: mel_category
    rows: [[B, 3], [C, 10], [D, 120]]
    tools: list, get
    columns: {letter: text, days: int}
  mel_items:
    about: The minimum equipment list.
    rows: [[33-41-1, landing light, 2], [30-42-2, windscreen wiper, 2], [23-51-3, cabin interphone, 1], [25-31-1, galley water boiler, 3], [28-42-1, fuel quantity repeater, 2], [26-16-1, lavatory smoke detector, 1]]
    tools: list, get
    columns: {reference: text, item: text unique, mel_category_id: ref mel_categories}
  deferrals:
    rows: 1..3 per airframe_id
    unique: airframe_id, mel_item_id where status = 'open'
    tools: list, get
    columns:
      airframe_id: ref aircraft
      mel_item_id: ref mel_items
      extended: bool = $mel_item.mel_category_id = 2 and rand(1, 4) = 1
      found_on: date = add_days($today, -rand(0, $mel_item.mel_category.days - 1) - $extended * 10)
      expires_on: date = add_days($found_on, $mel_item.mel_category.days * (1 + $extended))
      status: enum open|cleared*0
      engineer_id: ref engineers = null
  tech_logs:
    rows: 0
    unique: airframe_id, flown_on
    tools: list
    columns: {airframe_id: ref aircraft, flown_on: date, cycles: int, hours: int}
  vendors:
    rows: [[Foynes Aero Spares], [Rineanna Rotables]]
    tools: list, create(name, lead_days), update(lead_days)
    columns: {name: text, lead_days: int 20..90}
  requisitions:
    rows: 0
    tools: list, create(part_type_id, vendor_id, quantity), update(quantity), delete
    columns: {part_type_id: ref part_types, vendor_id: ref vendors, quantity: int 1..9}
invariants:
  no part outlives its limit: not exists (select 1 from parts p join part_types t on t.id = p.part_type_id where p.cycles_used > t.life_cycles)
  each aircraft has its three tracked parts: not exists (select 1 from aircraft a where (select count(*) from parts where airframe_id = a.id) != 3)
  tasks are packaged with their own aircraft: not exists (select 1 from directive_tasks t join packages p on p.id = t.package_id where p.airframe_id != t.airframe_id)
tools:
  life_status:
    does: List the installed and stores parts of a type with their cycles remaining and whether a release certificate is on file.
    args: {part_type_id: ref part_types}
    return: select p.id as part_id, p.serial, p.status, a.registration, $part_type.life_cycles - p.cycles_used as remaining, exists (select 1 from certificates where part_id = p.id) as certified from parts p left join aircraft a on a.id = p.airframe_id where p.part_type_id = $part_type.id and p.status in ('installed', 'stores')
  post_tech_log:
    does: Post a day's flying to an aircraft and its installed parts.
    args: {airframe_id: ref aircraft, flown_on: date, cycles: int 1..14, hours: int 1..18}
    require:
      The day is in the future: $flown_on <= $today
      A part would pass its life limit: not exists (select 1 from parts p join part_types t on t.id = p.part_type_id where p.airframe_id = $airframe.id and p.cycles_used + $cycles > t.life_cycles)
    do:
      - update parts set cycles_used = cycles_used + $cycles where airframe_id = $airframe.id
      - insert into tech_logs (airframe_id, flown_on, cycles, hours) values ($airframe.id, $flown_on, $cycles, $hours)
      - update aircraft set cycles = cycles + $cycles, hours = hours + $hours where id = $airframe.id
  install_part:
    does: Fit a part from stores today. The aircraft's present part of that type becomes removed.
    args: {part_id: ref parts, airframe_id: ref aircraft, engineer_id: ref engineers}
    let: {old: select id from parts where airframe_id = $airframe.id and part_type_id = $part.part_type_id}
    require:
      $part.serial is not in stores: $part.status = 'stores'
      A B1 engineer must certify this: $engineer.licence = 'B1'
    breaks:
      stub_life: $part.part_type.life_cycles - $part.cycles_used < 1000
      back_to_birth: not exists (select 1 from certificates where part_id = $part.id)
    do:
      - update parts set status = 'removed', airframe_id = null where id = $old
      - update parts set status = 'installed', airframe_id = $airframe.id where id = $part.id
      - insert into part_changes (off_id, on_id, engineer_id, changed_on) values ($old, $part.id, $engineer.id, $today)
  scrap_part:
    does: Scrap a part that is in stores or removed.
    args: {part_id: ref parts}
    require:
      $part.serial is $part.status: $part.status in ('stores', 'removed')
    do: ["update parts set status = 'scrapped' where id = $part.id"]
  apply_directive:
    does: Open a directive's task on an aircraft.
    args: {directive_id: ref directives, airframe_id: ref aircraft, due_on: date}
    do: ["insert into directive_tasks (airframe_id, directive_id, due_on, status) values ($airframe.id, $directive.id, $due_on, 'open')"]
  package_task:
    does: Put an open directive task into one of its aircraft's work packages.
    args: {directive_task_id: ref directive_tasks, package_id: ref packages}
    require:
      The task is closed or for another aircraft: $directive_task.status = 'open' and $directive_task.airframe_id = $package.airframe_id
    breaks:
      directive_date: $package.starts_on > $directive_task.due_on
    do: [update directive_tasks set package_id = $package.id where id = $directive_task.id]
  record_compliance:
    does: Record a directive task as done. A repeating one is next due its interval after that day, and any other is terminated.
    args: {directive_task_id: ref directive_tasks, engineer_id: ref engineers, done_on: date}
    require:
      The task is closed or the day is in the future: $directive_task.status = 'open' and $done_on <= $today
    do:
      - insert into compliances (directive_task_id, engineer_id, done_on) values ($directive_task.id, $engineer.id, $done_on)
      - update directive_tasks set package_id = null, due_on = add_days($done_on, coalesce($directive_task.directive.repeat_days, 0)), status = case when $directive_task.directive.repeat_days is null then 'terminated' else 'open' end where id = $directive_task.id
  defer_defect:
    does: Defer a defect found today, for its category's days, today not counted.
    args: {airframe_id: ref aircraft, mel_item_id: ref mel_items}
    do: ["insert into deferrals (airframe_id, mel_item_id, extended, found_on, expires_on, status) values ($airframe.id, $mel_item.id, 0, $today, add_days($today, $mel_item.mel_category.days), 'open')"]
  extend_deferral:
    does: Extend an open deferral by its category's days again.
    args: {deferral_id: ref deferrals}
    require:
      It is cleared: $deferral.status = 'open'
    breaks:
      one_extension: $deferral.extended or $deferral.mel_item.mel_category.letter = 'B'
    do: ["update deferrals set extended = 1, expires_on = add_days(expires_on, $deferral.mel_item.mel_category.days) where id = $deferral.id"]
  clear_deferral:
    does: Record that an engineer has rectified a deferred defect.
    args: {deferral_id: ref deferrals, engineer_id: ref engineers}
    require:
      It is cleared: $deferral.status = 'open'
    do: ["update deferrals set status = 'cleared', engineer_id = $engineer.id where id = $deferral.id"]
tasks:
  fit_serial:
    ask: [Fit $p.part_type.name $p.serial to $a.registration with $e.name certifying., Install serial $p.serial on $a.registration. $e.name will sign for it.]
    pick: {p: ref parts where status = 'stores', a: ref aircraft, e: ref engineers where licence = 'B1'}
    solve: |
      r = one([r for r in life_status(part_type_id=p.part_type_id) if r.serial == p.serial])
      if r.remaining < 1000: decline('stub_life')
      if not r.certified: decline('back_to_birth')
      install_part(part_id=r.part_id, airframe_id=a.id, engineer_id=e.id)
  replace_lowest:
    ask: Find the installed $t.name with the fewest cycles left and replace it with the certified stores unit that has the most. $e.name certifies. Scrap the one that comes off.
    pick: {t: ref part_types, e: ref engineers where licence = 'B1'}
    solve: |
      rows = life_status(part_type_id=t.id)
      old = bottom([r for r in rows if r.status == 'installed'], 'remaining')
      new = top([r for r in rows if r.status == 'stores' and r.certified], 'remaining')
      install_part(part_id=new.part_id, airframe_id=one(list_aircraft(registration=old.registration)).id, engineer_id=e.id)
      scrap_part(part_id=old.part_id)
  new_directive:
    ask: Directive $no is out, subject "$s", one-off, $h man-hours. Enter it and open it on the whole fleet, due $d.
    pick: {no: text AD-03##, s: text rudder stop inspection|flap rod end check|cargo door latch check, h: int 2..9, d: date 60..120}
    solve: |
      x = create_directive(number=no, subject=s, man_hours=h)
      for a in list_aircraft(): apply_directive(directive_id=x.id, airframe_id=a.id, due_on=d)
  package_fleet:
    ask: Put each aircraft's $x.number task into its work package, skipping any where the package starts after the due date.
    pick: {x: ref directives}
    solve: |
      packs = list_packages()
      for t in list_directive_tasks(directive_id=x.id, status='open'):
        p = one([p for p in packs if p.airframe_id == t.airframe_id])
        if p.starts_on <= t.due_on: package_task(directive_task_id=t.id, package_id=p.id)
  package_one:
    ask: [Add $x.number to $p.code., Can the hangar do $x.number during $p.code? Put it in the package.]
    pick: {x: ref directives, p: ref packages}
    solve: |
      t = one(list_directive_tasks(directive_id=x.id, airframe_id=p.airframe_id))
      if p.starts_on > t.due_on: decline('directive_date')
      package_task(directive_task_id=t.id, package_id=p.id)
  extend:
    ask: [The spare hasn't come. Extend the $d.mel_item.item deferral on $d.airframe.registration., $d.airframe.registration needs more time on its deferred $d.mel_item.item. Extend it.]
    pick: {d: ref deferrals where status = 'open' and mel_item_id != 4}
    solve: |
      if d.extended or d.mel_item.mel_category.letter == 'B': decline('one_extension')
      extend_deferral(deferral_id=d.id)
  night_shift:
    ask: Overnight $e.name rectified all the open deferrals on $a.registration, and today also completed $x.number on it. Update the records.
    pick: {e: ref engineers where licence = 'B1', a: ref aircraft, x: ref directives}
    solve: |
      for d in some(list_deferrals(airframe_id=a.id, status='open')): clear_deferral(deferral_id=d.id, engineer_id=e.id)
      record_compliance(directive_task_id=one(list_directive_tasks(airframe_id=a.id, directive_id=x.id)).id, engineer_id=e.id, done_on=today)
  tech_log:
    ask: $a.registration flew $c cycles and $h hours today and came in with the $m.item inoperative. Post the flying and defer the defect.
    pick: {a: ref aircraft, c: int 5..8, h: int = $c - 1, m: ref mel_items}
    solve: |
      post_tech_log(airframe_id=a.id, flown_on=today, cycles=c, hours=h)
      defer_defect(airframe_id=a.id, mel_item_id=m.id)
  order_ahead:
    ask: Raise a single requisition with the quicker vendor, enough to replace every installed $t.name that has under $k cycles left.
    pick: {t: ref part_types, k: int 2000..5000 step 1000}
    solve: |
      rows = some([r for r in life_status(part_type_id=t.id) if r.status == 'installed' and r.remaining < k])
      create_requisition(part_type_id=t.id, vendor_id=bottom(list_vendors(), 'lead_days').id, quantity=len(rows))
  days_left:
    ask: At its usual daily cycles, how many full days can $a.registration fly before its $t.name is life-expired?
    pick: {a: ref aircraft, t: ref part_types}
    answer: int
    solve: answer(floor(one([r for r in life_status(part_type_id=t.id) if r.registration == a.registration]).remaining / a.cycles_per_day))
  workload:
    ask: How many man-hours of open directive work fall due across the fleet on or before $d?
    pick: {d: date 25..70}
    answer: int
    solve: |
      ads = list_directives()
      answer(sum(one([x for x in ads if x.id == t.directive_id]).man_hours for t in list_directive_tasks(status='open', max={'due_on': d})))
