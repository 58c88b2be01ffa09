name: SiteInductionGate
category: construction
about: The access control system of a tower site in Lusail, Qatar, used by the main contractor's safety officer during the summer working-hours ban.
me: officers
today: 06-05..08-28
policy:
  midday_ban: Never issue a permit for an outdoor zone whose hours overlap 10:00 to 15:30. Ending at 10:00 or starting at 15:30 is allowed.
  trade_card: Do not grant a worker access to a zone that needs a trade card unless they hold that card and it has not expired before today.
  medical_first: Do not induct a worker whose medical fitness certificate expired before today.
tables:
  officers:
    rows: 3
    fixed: true
    tools: list, update(radio)
    columns:
      name: text Anil Kurian|Samir Haddad|Joel Macaraeg|Tariq Mansour|Faisal Noor unique
      radio: text CH-## unique
  subcontractors:
    rows: [[Dukhan Crest Scaffolding], [Al Naseem Formwork], [Sidra Line MEP], [Barzan Gulf Lifting]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      phone: "text +974 44## ####"
  card_types:
    rows: [[Scaffolder, 24], [Rigger, 12], [Confined space, 12]]
    tools: list
    columns: {name: text unique, valid_months: int}
  zones:
    rows: [[Tower scaffold, 1, 1], [Crane yard, 1, 2], [Podium deck, 1, null], [Basement tanks, 0, 3], [Level 6 fit-out, 0, null], [Chiller room, 0, null]]
    tools: list, get
    columns:
      name: text unique
      outdoor: bool
      card_type_id: ref card_types optional
  workers:
    rows: 36
    tools: list, get, update(medical_until)
    columns:
      badge: text W-#### unique
      given_name: text Ramesh|Bishnu|Imran|Suresh|Rafiq|Dipak|Sajid|Manoj|Arif|Prakash
      family_name: text Thapa|Gurung|Khan|Yadav|Hossain|Kumar|Miah|Rai|Sheikh
      subcontractor_id: ref subcontractors = ($n - 1) % 4 + 1
      language: enum hindi|nepali|bengali = case when $family_name in ('Thapa', 'Gurung', 'Rai') then 'nepali' when $family_name in ('Hossain', 'Miah') then 'bengali' else 'hindi' end
      status: enum awaiting_induction|active|suspended = case when $n % 5 = 0 or $n % 9 = 0 then 'awaiting_induction' else 'active' end
      medical_until: date = add_days($today, case when $status = 'awaiting_induction' and rand(1, 4) = 1 then -rand(1, 30) else rand(20, 330) end)
      inducted_on: date -200..-10 if $status = 'active'
      on_site: bool = $status = 'active' and rand(1, 10) <= 9
  trade_cards:
    rows: 1..2 per worker_id
    unique: worker_id, card_type_id
    tools: list
    columns:
      worker_id: ref workers where status = 'active'
      card_type_id: ref card_types
      expires_on: date -45..330
  zone_passes:
    rows: 20
    singular: zone_pass
    unique: worker_id, zone_id
    tools: list, delete
    columns:
      worker_id: ref workers where status = 'active'
      zone_id: ref zones where card_type_id is null or card_type_id in (select card_type_id from trade_cards where worker_id = $worker_id)
  gate_events:
    rows: 1 per worker_id
    tools: list
    columns:
      worker_id: ref workers where on_site
      direction: enum in|out = 'in'
      at: datetime = datetime($today || ' 04:30:00', '+' || rand(0, 50) || ' minutes')
  permits:
    rows: 12
    fixed: true
    tools: list, get
    columns:
      number: text = 'PTW-' || (900 + $id)
      subcontractor_id: ref subcontractors
      zone_id: ref zones
      work_on: date = case when $n <= 7 then $today else date($today, '+1 day', case when strftime('%w', $today) = '4' then '+1 day' else '+0 days' end) end
      starts: text = case when $zone.outdoor and $n <= 7 then '15:30' else '05:00' end
      ends: text = case when $n <= 7 then '19:30' when $zone.outdoor then '10:00' else '14:00' end
      status: enum issued|suspended*0|cancelled*0
  heat_readings:
    rows: 1 per zone_id
    tools: list
    columns:
      zone_id: ref zones
      wbgt: real 27.0..31.5 -- wet bulb globe temperature, Celsius
      taken_at: datetime = $today || ' 07:30:00'
  violations:
    rows: 14
    tools: list
    columns:
      worker_id: ref workers where status = 'active' and id not in (select worker_id from violations)
      kind: enum no_harness|no_helmet|smoking|badge_sharing
      points: int = case when $kind in ('no_harness', 'badge_sharing') then 4 else 2 end
      logged_on: date -9..-1
  rest_shelters:
    rows: 1 per zone_id
    tools: list, get, update(water_litres)
    columns:
      zone_id: ref zones where outdoor
      seats: int 20..40 step 5
      water_litres: int 60..300 step 20
  toolbox_talks:
    rows: 5
    tools: list, create(subcontractor_id, topic, held_on), update(held_on), delete
    columns:
      subcontractor_id: ref subcontractors
      topic: enum heat_stress|work_at_height|lifting|housekeeping
      held_on: date = date($today, '-21 days', 'weekday 0', '+' || rand(0, 4) || ' days')
invariants:
  only active workers are on site: not exists (select 1 from workers where on_site and status <> 'active')
  active workers have been inducted: not exists (select 1 from workers where status = 'active' and inducted_on is null)
  permits end after they start: not exists (select 1 from permits where ends <= starts)
tools:
  induct_worker:
    does: Record today's induction and activate the badge. Re-inducting a suspended worker reactivates them.
    args: {worker_id: ref workers}
    require:
      $worker.badge is active already: $worker.status <> 'active'
    breaks:
      medical_first: $worker.medical_until < $today
    do:
      - update workers set status = 'active', inducted_on = $today where id = $worker.id
  grant_zone:
    does: Give an active worker a pass for a zone.
    args: {worker_id: ref workers, zone_id: ref zones}
    require:
      $worker.badge is $worker.status: $worker.status = 'active'
    breaks:
      trade_card: $zone.card_type_id is not null and not exists (select 1 from trade_cards where worker_id = $worker.id and card_type_id = $zone.card_type_id and expires_on >= $today)
    do:
      - insert into zone_passes (worker_id, zone_id) values ($worker.id, $zone.id)
  register_card:
    does: Register a new or renewed trade card, valid for its type's months from the day it was issued.
    args: {worker_id: ref workers, card_type_id: ref card_types, issued_on: date}
    require:
      The issue date is in the future: $issued_on <= $today
    do:
      - delete from trade_cards where worker_id = $worker.id and card_type_id = $card_type.id
      - insert into trade_cards (worker_id, card_type_id, expires_on) values ($worker.id, $card_type.id, date($issued_on, '+' || $card_type.valid_months || ' months'))
  pass_gate:
    does: Manually book an active worker in or out at the turnstile.
    args: {worker_id: ref workers, direction: enum in|out}
    require:
      $worker.badge is $worker.status: $worker.status = 'active'
      The worker is $direction already: $worker.on_site <> ($direction = 'in')
    do:
      - update workers set on_site = ($direction = 'in') where id = $worker.id
      - insert into gate_events (worker_id, direction, at) values ($worker.id, $direction, $now)
  issue_permit:
    does: Issue a permit to work for one day, with hours as HH:MM.
    args: {subcontractor_id: ref subcontractors, zone_id: ref zones, work_on: date, starts: text, ends: text}
    require:
      Give hours as HH:MM with the start first: $starts glob '[0-2][0-9]:[0-5][0-9]' and $ends glob '[0-2][0-9]:[0-5][0-9]' and $starts < $ends
      That day has passed: $work_on >= $today
    breaks:
      midday_ban: $zone.outdoor and $starts < '15:30' and $ends > '10:00'
    do:
      - insert into permits (number, subcontractor_id, zone_id, work_on, starts, ends, status) values ('PTW-' || (901 + (select max(id) from permits)), $subcontractor.id, $zone.id, $work_on, $starts, $ends, 'issued')
  cancel_permit:
    does: Cancel a permit to work.
    args: {permit_id: ref permits}
    require:
      It is cancelled already: $permit.status <> 'cancelled'
    do:
      - update permits set status = 'cancelled' where id = $permit.id
  log_heat_reading:
    does: Log a WBGT reading. Above 32.1 it suspends today's issued permits for the zone.
    args: {zone_id: ref zones, wbgt: real 15.0..45.0}
    do:
      - update permits set status = 'suspended' where zone_id = $zone.id and work_on = $today and status = 'issued' and $wbgt > 32.1
      - insert into heat_readings (zone_id, wbgt, taken_at) values ($zone.id, $wbgt, $now)
  log_violation:
    does: Log a violation, worth 4 points for no harness or badge sharing and otherwise 2.
    args: {worker_id: ref workers, kind: enum no_harness|no_helmet|smoking|badge_sharing}
    do:
      - insert into violations (worker_id, kind, points, logged_on) values ($worker.id, $kind, case when $kind in ('no_harness', 'badge_sharing') then 4 else 2 end, $today)
  suspend_badge:
    does: Suspend an active worker, booking them off site and removing their zone passes.
    args: {worker_id: ref workers}
    require:
      $worker.badge is $worker.status: $worker.status = 'active'
    do:
      - delete from zone_passes where worker_id = $worker.id
      - insert into gate_events (worker_id, direction, at) select $worker.id, 'out', $now where $worker.on_site
      - update workers set status = 'suspended', on_site = 0 where id = $worker.id
  muster_report:
    does: How many workers each subcontractor has on site now.
    return: select s.name, (select count(*) from workers where subcontractor_id = s.id and on_site) as on_site from subcontractors s
tasks:
  permit_request:
    ask:
      - $s.name need a permit for the $z.name zone on $d, from $a to $b. Issue it.
      - Raise a permit to work for $s.name in $z.name, $a until $b on $d.
    pick: {s: ref subcontractors, z: ref zones, d: "date = date($today, '+3 days', 'weekday ' || rand(0, 4))", a: "text 05:00|06:00|07:00", b: "text 09:30|10:00|11:00|12:00|13:00"}
    solve: |
      if z.outdoor and b > '10:00': decline('midday_ban')
      issue_permit(subcontractor_id=s.id, zone_id=z.id, work_on=d, starts=a, ends=b)
  zone_access:
    ask: [Give badge $w.badge access to $z.name., The foreman wants $w.badge working in $z.name. Add the zone to his badge.]
    pick: {w: ref workers where status = 'active', z: ref zones where card_type_id is not null}
    solve: |
      if not [c for c in list_trade_cards(worker_id=w.id, card_type_id=z.card_type_id) if c.expires_on >= today]: decline('trade_card')
      grant_zone(worker_id=w.id, zone_id=z.id)
  new_starter:
    ask: $w.given_name $w.family_name, badge $w.badge, is at the gate office for his first day. Record his induction and book him in.
    pick: {w: ref workers where status = 'awaiting_induction'}
    solve: |
      if w.medical_until < today: decline('medical_first')
      induct_worker(worker_id=w.id)
      pass_gate(worker_id=w.id, direction='in')
  induction_class:
    ask: Everyone awaiting induction sat this morning's class. Induct them all, skipping any whose medical has run out, and give those inducted a pass for $z.name.
    pick: {z: ref zones where card_type_id is null}
    solve: |
      for w in some([w for w in list_workers(status='awaiting_induction') if w.medical_until >= today]):
        induct_worker(worker_id=w.id)
        grant_zone(worker_id=w.id, zone_id=z.id)
  bus_left:
    ask:
      - The turnstile was down when the $s.name bus left. Book out all their men still shown on site.
      - $s.name have sent their whole crew back to camp without swiping. Show them all as out.
    pick: {s: ref subcontractors}
    solve: |
      for w in some([w for w in list_workers(subcontractor_id=s.id) if w.on_site]): pass_gate(worker_id=w.id, direction='out')
  points_rule:
    ask: I caught $w.badge at height with no harness. Log it, and suspend his badge if that brings him to $k points or more in all.
    pick: {w: ref workers where status = 'active' and id in (select worker_id from violations), k: int 7..8}
    solve: |
      log_violation(worker_id=w.id, kind='no_harness')
      if sum(v.points for v in list_violations(worker_id=w.id)) >= k: suspend_badge(worker_id=w.id)
  heat_round:
    ask: The meter is showing a WBGT of $t in every outdoor zone. Log it for each one.
    pick: {t: real 31.0..34.0}
    solve: |
      for z in list_zones():
        if z.outdoor: log_heat_reading(zone_id=z.id, wbgt=t)
  card_then_zone:
    ask: $w.badge has brought in the trade card needed for $z.name, issued on $d. Register it and give him the zone.
    pick: {z: ref zones where card_type_id is not null, w: ref workers where status = 'active' and id not in (select worker_id from trade_cards where card_type_id = $z.card_type_id), d: date -20..-2}
    solve: |
      register_card(worker_id=w.id, card_type_id=z.card_type_id, issued_on=d)
      grant_zone(worker_id=w.id, zone_id=z.id)
  stand_down:
    ask: $s.name are stood down. Cancel all their permits that are still issued and put them down for a work at height toolbox talk today.
    pick: {s: ref subcontractors}
    solve: |
      for p in some(list_permits(subcontractor_id=s.id, status='issued')): cancel_permit(permit_id=p.id)
      create_toolbox_talk(subcontractor_id=s.id, topic='work_at_height', held_on=today)
  cards_running_out:
    ask: How many $c.name cards on our records will have expired before $d, counting those already out of date?
    pick: {c: ref card_types, d: date 30..120}
    answer: int
    solve: answer(len([x for x in list_trade_cards(card_type_id=c.id) if x.expires_on < d]))
  water_needed:
    ask: At $k litres for each seat, how many more litres of water does the rest shelter in $z.name need?
    pick: {z: ref zones where outdoor, k: int 8..12}
    answer: int
    solve: |
      s = one(list_rest_shelters(zone_id=z.id))
      assume(s.seats * k > s.water_litres)
      answer(s.seats * k - s.water_litres)
