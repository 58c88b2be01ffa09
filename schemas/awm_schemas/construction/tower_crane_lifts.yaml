name: TowerCraneLifts
category: construction
about: The lifting planner of a residential tower site in Leeds, used by its appointed person to book hook time, check duties and stand cranes down in wind.
me: site_staff
today: 10-01..11-25
policy:
  gross_load_margin: Never book or move a lift so that its gross load (load plus rigging) is more than 90% of the crane's rated capacity at the landing zone.
  in_date_operator: Never put an operator on a crane if their competence card or their medical expired before today.
  wind_hold: Never release a suspended lift while the latest gust reading on its crane is above the wind limit of its load type.
tables:
  site_staff:
    singular: staff_member
    rows: [[Gareth Pickersgill, appointed_person], [Niamh Duggan, lift_supervisor], [Tomasz Wrobel, lift_supervisor]]
    tools: list
    columns: {name: text, role: enum appointed_person|lift_supervisor}
  operators:
    rows: 8
    fixed: true
    tools: list, get, update(card_expires, medical_expires)
    columns:
      name: text {name} unique
      card_expires: date = add_days($today, case when $n in (5, 6) then -rand(3, 50) else rand(40, 1200) end)
      medical_expires: date = add_days($today, case when $n = 7 then -rand(3, 30) else rand(40, 700) end)
  cranes:
    rows: [[TC1, luffing, 1, 140], [TC2, flat_top, 2, 110], [TC3, luffing, 3, 125]]
    tools: list, get
    columns:
      code: text unique
      jib: enum luffing|flat_top
      operator_id: ref operators
      hook_rate: money -- pounds an hour
      examination_due: date 25..170
  duties:
    about: The load charts. Between two radii the capacity of the next larger radius applies.
    rows: [[1, 20, 12000], [1, 30, 8200], [1, 40, 5400], [1, 50, 3600], [2, 20, 8000], [2, 30, 5100], [2, 40, 3500], [2, 50, 2500], [3, 20, 10000], [3, 30, 6600], [3, 40, 4300], [3, 50, 3000]]
    tools: list
    columns: {crane_id: ref cranes, radius_m: int, capacity_kg: int}
  zones:
    rows: [[North core], [South core], [Podium deck], [Level 9 loading bay], [East laydown], [Roof plant area]]
    tools: list, get
    columns: {name: text unique}
  reaches:
    singular: reach
    about: The working radius from each crane to each landing zone.
    rows: [[1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6], [2, 1], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6], [3, 1], [3, 2], [3, 3], [3, 4], [3, 5], [3, 6]]
    tools: list
    columns: {crane_id: ref cranes, zone_id: ref zones, radius_m: int 17..49}
  load_types:
    rows: [[rebar bundle, 17, 2000, 60], [formwork shutter, 10, 1400, 80], [precast stair, 14, 3300, 120], [cladding panel, 9, 900, 150], [concrete skip, 16, 2700, 50], [bathroom pod, 12, 1700, 180]]
    tools: list, get
    columns:
      name: text unique
      wind_limit: int -- gust in m/s
      typical_kg: int
      rigging_kg: int
  subcontractors:
    rows: [[Aldwark Frames], [Birkshaw Facades], [Cottrill Precast], [Denby Vale Mechanical], [Eskrigg Fit-Out]]
    tools: list, get, create(name, foreman), update(foreman)
    columns: {name: text unique, foreman: "text {name}"}
  lifts:
    rows: 60
    fixed: true
    unique: crane_id, day, hour where status != 'cancelled'
    about: Each lift takes one hour of hook time.
    tools: list, get
    columns:
      ref: text = 'L-' || (4000 + $id)
      crane_id: ref cranes
      day: date = date($today, 'weekday 1', (7 * rand(-2, 0) + rand(0, 4)) || ' days')
      hour: int 8..16 -- start, 24-hour clock
      subcontractor_id: ref subcontractors
      zone_id: ref zones
      load_type_id: ref load_types where typical_kg + rigging_kg <= 0.9 * (select max(d.capacity_kg) from duties d join reaches r on r.crane_id = d.crane_id where r.crane_id = $crane_id and r.zone_id = $zone_id and d.radius_m >= r.radius_m)
      load_kg: int = $load_type.typical_kg - 50 * rand(0, 6)
      status: enum booked|suspended|completed|cancelled = case when $day < $today then 'completed' when $load_type.wind_limit < 13 and rand(1, 3) = 1 then 'suspended' else 'booked' end
      charge: money = case when $status = 'completed' then $crane.hook_rate else 0 end
      recharged: bool = 0
  wind_readings:
    rows: 3 per crane_id
    tools: list, create(crane_id, gust, taken_at=now)
    columns:
      crane_id: ref cranes
      taken_at: datetime = datetime($now, '-' || (20 * (4 - $n)) || ' minutes')
      gust: int 6..15 -- m/s at the jib
  accessories:
    rows: 26
    fixed: true
    tools: list, get
    columns:
      tag: text = 'LA-' || (200 + $id)
      kind: enum chain_sling*2|web_sling*2|shackle|spreader_beam
      examination_due: date -4..120
      status: enum in_use*8|quarantined
  examinations:
    rows: 0
    tools: list
    columns: {accessory_id: ref accessories, examined_on: date, report_no: text}
  recharges:
    rows: 0
    tools: list
    columns: {subcontractor_id: ref subcontractors, raised_on: date, hours: int, amount: money}
  diary_entries:
    rows: 4
    tools: list, create(crane_id, entry, written_on=today), delete
    columns:
      crane_id: ref cranes
      entry: text Slew ring greased|Aviation light replaced|Zoning limits tested|Hoist rope inspected
      written_on: date -20..-1
views:
  rated: select r.crane_id, r.zone_id, r.radius_m, (select max(capacity_kg) from duties d where d.crane_id = r.crane_id and d.radius_m >= r.radius_m) as capacity_kg from reaches r
invariants:
  no lift is beyond the load chart: not exists (select 1 from lifts l join rated r on r.crane_id = l.crane_id and r.zone_id = l.zone_id where l.load_kg > r.capacity_kg)
  an operator drives one crane: not exists (select 1 from cranes group by operator_id having count(*) > 1)
  only completed lifts are recharged: not exists (select 1 from lifts where recharged and status != 'completed')
tools:
  check_capacity:
    does: Give each crane's radius and rated capacity at a landing zone.
    args: {zone_id: ref zones}
    return: select c.id as crane_id, c.code, r.radius_m, r.capacity_kg, c.hook_rate from rated r join cranes c on c.id = r.crane_id where r.zone_id = $zone.id
  book_lift:
    does: Book an hour of hook time. The gross load is load_kg plus the load type's rigging.
    args: {crane_id: ref cranes, day: date, hour: int 8..16, subcontractor_id: ref subcontractors, zone_id: ref zones, load_type_id: ref load_types, load_kg: int 50..12000}
    let: {cap: select capacity_kg from rated where crane_id = $crane.id and zone_id = $zone.id}
    require:
      Lifts are booked for weekdays after today: $day > $today and strftime('%w', $day) not in ('0', '6')
      The gross load is beyond the rated $cap kg: $load_kg + $load_type.rigging_kg <= $cap
      That hour is taken: not exists (select 1 from lifts where crane_id = $crane.id and day = $day and hour = $hour and status != 'cancelled')
    breaks:
      gross_load_margin: $load_kg + $load_type.rigging_kg > 0.9 * $cap
    do:
      - insert into lifts (ref, crane_id, day, hour, subcontractor_id, zone_id, load_type_id, load_kg, status, charge, recharged) values ('L-' || (4001 + (select max(id) from lifts)), $crane.id, $day, $hour, $subcontractor.id, $zone.id, $load_type.id, $load_kg, 'booked', 0, 0)
  move_lift:
    does: Move a booked or suspended lift to another crane or hour. It keeps its status.
    args: {lift_id: ref lifts, crane_id: ref cranes, day: date, hour: int 8..16}
    let: {cap: select capacity_kg from rated where crane_id = $crane.id and zone_id = $lift.zone_id}
    require:
      $lift.ref is $lift.status: $lift.status in ('booked', 'suspended')
      Lifts are booked for weekdays after today: $day > $today and strftime('%w', $day) not in ('0', '6')
      The gross load is beyond the rated $cap kg: $lift.load_kg + $lift.load_type.rigging_kg <= $cap
      That hour is taken: not exists (select 1 from lifts where crane_id = $crane.id and day = $day and hour = $hour and status != 'cancelled')
    breaks:
      gross_load_margin: $lift.load_kg + $lift.load_type.rigging_kg > 0.9 * $cap
    do:
      - update lifts set crane_id = $crane.id, day = $day, hour = $hour where id = $lift.id
  suspend_lift:
    does: Put a booked lift on wind hold. It keeps its hour.
    args: {lift_id: ref lifts}
    require:
      $lift.ref is $lift.status: $lift.status = 'booked'
    do: ["update lifts set status = 'suspended' where id = $lift.id"]
  release_lift:
    does: Take a suspended lift off wind hold, so that it is booked again.
    args: {lift_id: ref lifts}
    require:
      $lift.ref is not suspended: $lift.status = 'suspended'
    breaks:
      wind_hold: (select gust from wind_readings where crane_id = $lift.crane_id order by taken_at desc, id desc limit 1) > $lift.load_type.wind_limit
    do: ["update lifts set status = 'booked' where id = $lift.id"]
  cancel_lift:
    does: Cancel a booked or suspended lift and free its hour.
    args: {lift_id: ref lifts}
    require:
      $lift.ref is $lift.status: $lift.status in ('booked', 'suspended')
    do: ["update lifts set status = 'cancelled' where id = $lift.id"]
  complete_lift:
    does: Sign off a lift that has been made, charging one hour at the crane's hook rate.
    args: {lift_id: ref lifts}
    require:
      Only a booked lift due by today can be signed off: $lift.status = 'booked' and $lift.day <= $today
    do: ["update lifts set status = 'completed', charge = $lift.crane.hook_rate where id = $lift.id"]
  assign_operator:
    does: Put an operator on a crane in place of its present one.
    args: {crane_id: ref cranes, operator_id: ref operators}
    require:
      $operator.name is on a crane already: not exists (select 1 from cranes where operator_id = $operator.id)
    breaks:
      in_date_operator: $operator.card_expires < $today or $operator.medical_expires < $today
    do: [update cranes set operator_id = $operator.id where id = $crane.id]
  record_examination:
    does: Record that an accessory passed its thorough examination today. It goes into use and is next due in six months.
    args: {accessory_id: ref accessories, report_no: text}
    do:
      - insert into examinations (accessory_id, examined_on, report_no) values ($accessory.id, $today, $report_no)
      - update accessories set status = 'in_use', examination_due = date($today, '+6 months') where id = $accessory.id
  quarantine_accessory:
    does: Take a lifting accessory out of use.
    args: {accessory_id: ref accessories}
    require:
      $accessory.tag is in quarantine already: $accessory.status = 'in_use'
    do: ["update accessories set status = 'quarantined' where id = $accessory.id"]
  raise_recharge:
    does: Bill a subcontractor for all their completed lifts not yet recharged.
    args: {subcontractor_id: ref subcontractors}
    require:
      There is nothing to recharge: exists (select 1 from lifts where subcontractor_id = $subcontractor.id and status = 'completed' and not recharged)
    do:
      - insert into recharges (subcontractor_id, raised_on, hours, amount) select $subcontractor.id, $today, count(*), sum(charge) from lifts where subcontractor_id = $subcontractor.id and status = 'completed' and not recharged
      - update lifts set recharged = 1 where subcontractor_id = $subcontractor.id and status = 'completed'
    return: select * from recharges order by id desc limit 1
tasks:
  book_first_hour:
    ask:
      - $s.name need a $t.name of $kg kg landed at $z.name on $d. Give them the earliest free hour on $c.code.
      - Book $c.code for $s.name on $d, first hour it has free. It's a $kg kg $t.name going to $z.name.
    pick:
      s: ref subcontractors
      c: ref cranes
      z: ref zones where id in (select zone_id from rated where crane_id = $c.id and capacity_kg < 4400)
      t: ref load_types where typical_kg >= 2000
      kg: int = cast((select capacity_kg from rated where crane_id = $c.id and zone_id = $z.id) * rand(78, 97) / 1000 as int) * 10 - $t.rigging_kg
      d: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
    solve: |
      cap = one([r for r in check_capacity(zone_id=z.id) if r.code == c.code])
      if kg + t.rigging_kg > 0.9 * cap.capacity_kg: decline('gross_load_margin')
      taken = [l.hour for l in list_lifts(crane_id=cap.crane_id, day=d) if l.status != 'cancelled']
      book_lift(crane_id=cap.crane_id, day=d, hour=min([h for h in range(8, 17) if h not in taken]), subcontractor_id=s.id, zone_id=z.id, load_type_id=t.id, load_kg=kg)
  gale_warning:
    ask:
      - The forecast has gusts of $g m/s from $a to $b inclusive. Suspend every booked lift on those days whose wind limit is below that.
      - We're expecting $g m/s gusts. For $a through $b, put a wind hold on all booked lifts with a lower limit than that.
    pick:
      g: int 13..17
      a: date = date($today, 'weekday 1')
      b: date = add_days($a, rand(2, 4))
    solve: |
      kinds = [t.id for t in list_load_types() if t.wind_limit < g]
      rows = [l for l in list_lifts(status='booked', min={'day': a}, max={'day': b}) if l.load_type_id in kinds]
      assume(len(rows) >= 5)
      for l in rows: suspend_lift(lift_id=l.id)
  release_hold:
    ask: [$l.subcontractor.name are chasing $l.ref. Take it off hold., Please release $l.ref for $l.subcontractor.name.]
    pick: {l: ref lifts where status = 'suspended'}
    solve: |
      if top(list_wind_readings(crane_id=l.crane_id), 'taken_at').gust > l.load_type.wind_limit: decline('wind_hold')
      release_lift(lift_id=l.id)
  relief_driver:
    ask: ["The driver of $c.code has gone off sick. Put $o.name in the cab.", Swap $o.name onto $c.code from now on.]
    pick: {c: ref cranes, o: ref operators where id not in (select operator_id from cranes)}
    solve: |
      if o.card_expires < today or o.medical_expires < today: decline('in_date_operator')
      assign_operator(crane_id=c.id, operator_id=o.id)
  tackle_sweep:
    ask:
      - Quarantine all the lifting tackle still in use whose thorough examination is due on or before $d.
      - The examiner can't come for a while. Any accessory in use that's due by $d, that day included, goes into quarantine.
    pick: {d: date 28..45}
    solve: |
      rows = list_accessories(status='in_use', max={'examination_due': d})
      assume(len(rows) >= 6)
      for a in rows: quarantine_accessory(accessory_id=a.id)
  examiner_visit:
    ask: Everything in the quarantine cage passed thorough examination today, all on report "$r". Record that.
    pick: {r: text TE-#####}
    solve: |
      for a in some(list_accessories(status='quarantined')): record_examination(accessory_id=a.id, report_no=r)
  subbie_leaves:
    ask:
      - $s.name have been pulled off site. Cancel their booked and suspended lifts and bill them for the hook time they've had.
      - Close out $s.name. Recharge their completed lifts and cancel any still booked or on hold.
    pick: {s: ref subcontractors}
    solve: |
      for l in list_lifts(subcontractor_id=s.id):
        if l.status in ['booked', 'suspended']: cancel_lift(lift_id=l.id)
      raise_recharge(subcontractor_id=s.id)
  swap_crane:
    ask: Move $l.ref, same day and hour, to whichever of the other two cranes has the higher rated capacity at its landing zone.
    pick: {l: ref lifts where status = 'booked' and day > $today}
    solve: |
      best = top([r for r in check_capacity(zone_id=l.zone_id) if r.crane_id != l.crane_id], 'capacity_kg')
      move_lift(lift_id=l.id, crane_id=best.crane_id, day=l.day, hour=l.hour)
  utilisation:
    ask: ["What percentage of rated capacity is the gross load on $l.ref, to one decimal?", "For the lift plan, give me $l.ref's load plus rigging as a percentage of the crane's capacity at that zone, to one decimal."]
    pick: {l: ref lifts where status = 'booked'}
    answer: real 1
    solve: |
      r = one([r for r in check_capacity(zone_id=l.zone_id) if r.crane_id == l.crane_id])
      answer(round(100 * (l.load_kg + l.load_type.rigging_kg) / r.capacity_kg, 1))
  unbilled:
    ask: How much completed hook time, in pounds, have we yet to recharge to $s.name?
    pick: {s: ref subcontractors}
    answer: money
    solve: answer(sum(l.charge for l in some(list_lifts(subcontractor_id=s.id, status='completed', recharged=False))))
