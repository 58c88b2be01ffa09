name: NewHomeWarranty
category: construction
about: An English housebuilder's aftercare portal, used by the owner of a new-build home to report defects, arrange repairs and take rejected claims to conciliation.
me: homeowners
today: 02-01..11-15
policy:
  true_emergencies: Never raise an emergency call-out for a fault type that is not marked as an emergency.
  adult_present: Never book a repair visit on a day that falls within one of the homeowner's absences, first and last days included.
  conciliation_window: Do not request conciliation more than 30 days after the builder's decision on the defect.
tables:
  homeowners:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text Priya Aldous|Martin Okafor|Helen Thackray|Gareth Pugh|Joanne Mistry unique
      phone: text 07700 900###
      plot: int 4..96 unique
      development: text Saddlers Rise|Millrace Meadows
      completed_on: date -640..-260 -- legal completion
  covers:
    rows: [[Cosmetic finishes, 6], [Appliances, 12], [Workmanship, 24], [Structure, 120]]
    tools: list
    columns: {name: text unique, months: int}
  trades:
    rows: [[Plumbing], [Joinery], [Electrical], [Decorating], [Roofing]]
    tools: list
    columns: {name: text unique}
  fault_types:
    rows:
      - [dripping radiator valve, 3, 1, 0]
      - [burst pipe, 3, 1, 1]
      - [sticking door, 3, 2, 0]
      - [creaking floor, 3, 2, 0]
      - [dead socket, 3, 3, 0]
      - [sparking light fitting, 3, 3, 1]
      - [patchy paint finish, 1, 4, 0]
      - [faulty extractor fan, 2, 3, 0]
      - [roof leak, 4, 5, 1]
      - [draughty window, 3, 2, 0]
    tools: list, get
    columns: {name: text unique, cover_id: ref covers, trade_id: ref trades, emergency: bool}
  rooms:
    rows: [[kitchen], [lounge], [hall], [main bedroom], [back bedroom], [bathroom], [utility room], [study]]
    tools: list
    columns: {name: text unique}
  defects:
    rows: 20..23 per homeowner_id
    owner: homeowner_id
    unique: homeowner_id, fault_type_id, room_id
    tools: list, get
    columns:
      homeowner_id: ref homeowners
      code: text = 'DF-' || (4100 + $id)
      fault_type_id: ref fault_types where cover_id >= 3 and emergency = 0
      room_id: ref rooms
      status: enum reported|accepted|repaired|rejected|closed|withdrawn|in_conciliation = case when $n <= 7 then 'repaired' when $n <= 11 then 'accepted' when $n <= 14 then 'rejected' when $n <= 16 then 'in_conciliation' when $n <= 19 then 'reported' else 'closed' end
      reported_on: date = add_days($today, case when $status = 'reported' then -rand(1, 9) else -rand(25, 62) end)
      decided_on: date = add_days($reported_on, rand(5, 14)) if $status != 'reported'
      estimate: money 60..480 step 5 if $status != 'reported' -- the builder's estimate of the repair cost
  evidence:
    rows: 0..2 per defect_id
    owner: defect_id
    singular: evidence_item
    tools: list, create(defect_id, filename), delete
    columns:
      defect_id: ref defects
      filename: text IMG_####.jpg
  contractors:
    rows: [[Tarnbeck Plumbing, 1], [Oddie and Voss Joinery, 2], [Kestrow Electrical, 3], [Limewick Decorators, 4], [Harrowgill Roofing, 5]]
    tools: list
    columns: {name: text unique, trade_id: ref trades, phone: text 01632 960###}
  slots:
    rows: 4..5 per contractor_id
    unique: contractor_id, day
    tools: list, get
    columns:
      contractor_id: ref contractors
      day: date = date($today, 'weekday 1', '+' || (7 * rand(0, 3) + rand(1, 4)) || ' days')
      session: enum morning|afternoon
  visits:
    rows: 1 per defect_id
    owner: defect_id
    tools: list
    columns:
      defect_id: ref defects where status = 'accepted' and id % 2 = 0
      slot_id: ref slots where contractor_id = $defect.fault_type.trade_id
      status: enum booked|cancelled*0
  absences:
    rows: 1 per homeowner_id
    owner: homeowner_id
    tools: list, create(first_day, last_day), delete
    create:
      require:
        An absence cannot end before it starts: $last_day >= $first_day
    columns:
      homeowner_id: ref homeowners
      first_day: date 4..14
      last_day: date = add_days($first_day, rand(5, 9))
  conciliations:
    rows: 1 per defect_id
    owner: defect_id
    tools: list, get
    columns:
      defect_id: ref defects where status = 'in_conciliation'
      requested_on: date = add_days($defect.decided_on, rand(1, 9))
      remedy: enum repair|cash_settlement
      offer: money = 5 * round($defect.estimate * rand(50, 100) / 500.0) -- the builder's cash offer
      status: enum lodged*0|offer_made|settled*0|inspection*0
  callouts:
    rows: 0..1 per homeowner_id
    owner: homeowner_id
    tools: list
    columns:
      homeowner_id: ref homeowners
      fault_type_id: ref fault_types where emergency = 1
      room_id: ref rooms
      raised_on: date -200..-70
views:
  cover_ends: select id, name, date($me.completed_on, '+' || months || ' months') as ends_on from covers
invariants:
  a defect has at most one booked visit: not exists (select 1 from visits where status = 'booked' group by defect_id having count(*) > 1)
  decisions follow reports: not exists (select 1 from defects where decided_on < reported_on)
  only accepted defects have visits booked: not exists (select 1 from visits v join defects d on d.id = v.defect_id where v.status = 'booked' and d.status != 'accepted')
tools:
  cover_summary:
    does: Show the last day of each cover on the home.
    return: select id as cover_id, name, ends_on from cover_ends
  report_defect:
    does: Report a fault in a room. Its cover must not have ended, and a fault is reported once per room.
    args: {fault_type_id: ref fault_types, room_id: ref rooms}
    require:
      The $fault_type.cover.name cover has ended: (select ends_on from cover_ends where id = $fault_type.cover_id) >= $today
      That fault is already on record for that room: not exists (select 1 from defects where homeowner_id = $me.id and fault_type_id = $fault_type.id and room_id = $room.id)
    do:
      - insert into defects (homeowner_id, code, fault_type_id, room_id, status, reported_on) values ($me.id, 'DF-' || (4101 + (select max(id) from defects)), $fault_type.id, $room.id, 'reported', $today)
  withdraw_defect:
    does: Withdraw a reported or accepted defect. Any booked visit for it is cancelled.
    args: {defect_id: ref defects}
    require:
      $defect.code is $defect.status: $defect.status in ('reported', 'accepted')
    do:
      - update visits set status = 'cancelled' where defect_id = $defect.id
      - update defects set status = 'withdrawn' where id = $defect.id
  book_visit:
    does: Book a repair visit for an accepted defect, in a slot of the contractor for its trade. One slot can take several defects. A defect's existing booking is moved.
    args: {defect_id: ref defects, slot_id: ref slots}
    require:
      $defect.code is not awaiting repair: $defect.status = 'accepted'
      That contractor is in another trade: $slot.contractor.trade_id = $defect.fault_type.trade_id
    breaks:
      adult_present: exists (select 1 from absences where homeowner_id = $me.id and $slot.day between first_day and last_day)
    do:
      - update visits set slot_id = $slot.id where defect_id = $defect.id and status = 'booked'
      - insert into visits (defect_id, slot_id, status) select $defect.id, $slot.id, 'booked' where not exists (select 1 from visits where defect_id = $defect.id and status = 'booked')
  cancel_visit:
    does: Cancel a booked visit, leaving the defect accepted.
    args: {visit_id: ref visits}
    require:
      That visit is already cancelled: $visit.status = 'booked'
    do:
      - update visits set status = 'cancelled' where id = $visit.id
  review_repair:
    does: Give a verdict on a repaired defect. Satisfied signs it off as closed; otherwise it goes back to accepted for more work.
    args: {defect_id: ref defects, satisfied: bool}
    require:
      $defect.code is not awaiting sign-off: $defect.status = 'repaired'
    do:
      - update defects set status = case when $satisfied then 'closed' else 'accepted' end where id = $defect.id
  raise_callout:
    does: Send the 24-hour emergency contractor to make a fault safe. This does not file a defect report.
    args: {fault_type_id: ref fault_types, room_id: ref rooms}
    breaks:
      true_emergencies: not $fault_type.emergency
    do:
      - insert into callouts (homeowner_id, fault_type_id, room_id, raised_on) values ($me.id, $fault_type.id, $room.id, $today)
  request_conciliation:
    does: Refer a rejected defect to the independent conciliator, naming the remedy sought.
    args: {defect_id: ref defects, remedy: enum repair|cash_settlement}
    require:
      Only a rejected defect can be referred: $defect.status = 'rejected'
    breaks:
      conciliation_window: days($defect.decided_on, $today) > 30
    do:
      - update defects set status = 'in_conciliation' where id = $defect.id
      - insert into conciliations (defect_id, requested_on, remedy, status) values ($defect.id, $today, $remedy, 'lodged')
  answer_offer:
    does: Accept the builder's offer in a conciliation, which closes the defect, or refuse it, which sends the case to inspection.
    args: {conciliation_id: ref conciliations, accept: bool}
    require:
      No offer is open: $conciliation.status = 'offer_made'
    do:
      - update defects set status = 'closed' where id = $conciliation.defect_id and $accept
      - update conciliations set status = case when $accept then 'settled' else 'inspection' end where id = $conciliation.id
tasks:
  sign_off_rest:
    ask:
      - I've been round the repairs waiting for my sign-off. $d.code still isn't right, so send that back, and sign off all the others.
      - Happy with every repair awaiting sign-off bar $d.code, which needs more work. Record my verdicts, please.
    pick: {d: ref defects where status = 'repaired'}
    solve: |
      for x in list_defects(status='repaired'):
        review_repair(defect_id=x.id, satisfied=x.code != d.code)
  first_day_home:
    ask: Book a repair visit for $d.code on the earliest day its contractor offers when I'm not away.
    pick: {d: ref defects where status = 'accepted' and id not in (select defect_id from visits)}
    solve: |
      c = one(list_contractors(trade_id=d.fault_type.trade_id))
      away = list_absences()
      s = bottom([s for s in list_slots(contractor_id=c.id) if not any([a.first_day <= s.day and s.day <= a.last_day for a in away])], 'day')
      book_visit(defect_id=d.id, slot_id=s.id)
  named_day:
    ask:
      - Can $c.name come on $day to fix $d.code? Book it, please.
      - Put $d.code in with $c.name for $day.
    pick:
      d: ref defects where status = 'accepted' and id not in (select defect_id from visits)
      c: ref contractors where trade_id = $d.fault_type.trade_id
      s: ref slots where contractor_id = $c.id
      day: date = $s.day
    solve: |
      if any([a.first_day <= day and day <= a.last_day for a in list_absences()]): decline('adult_present')
      book_visit(defect_id=d.id, slot_id=one(list_slots(contractor_id=c.id, day=day)).id)
  callout:
    ask:
      - We've got a $f.name in the $r.name. Get the emergency contractor out; I'll do the defect report another time.
      - Emergency call-out only, please, for a $f.name in the $r.name.
    pick: {f: ref fault_types where cover_id >= 3, r: ref rooms where id >= 4}
    solve: |
      if not f.emergency: decline('true_emergencies')
      raise_callout(fault_type_id=f.id, room_id=r.id)
  conciliate:
    ask:
      - I don't accept the builder's rejection of $d.code. Take it to conciliation and ask for a $remedy.
      - Refer $d.code to the independent conciliator. I'm after a $remedy.
    pick: {d: ref defects where status = 'rejected', remedy: enum repair|cash_settlement}
    solve: |
      if days(d.decided_on, today) > 30: decline('conciliation_window')
      request_conciliation(defect_id=d.id, remedy=remedy)
  weigh_offer:
    ask: Take the builder's cash offer on $d.code if it's at least $pct% of their repair estimate. If not, turn it down.
    pick: {d: ref defects where status = 'in_conciliation', pct: int 65..85 step 5}
    solve: |
      c = one(list_conciliations(defect_id=d.id))
      answer_offer(conciliation_id=c.id, accept=c.offer * 100 >= pct * d.estimate)
  two_rooms:
    ask: Report a $f.name in the $a.name, with photos IMG_${n}a.jpg and IMG_${n}b.jpg, and then the same fault in the $b.name, with IMG_${n}c.jpg.
    pick:
      f: ref fault_types where cover_id = 3 and emergency = 0
      a: ref rooms
      b: ref rooms where id != $a.id
      n: int 100..900
    ordered: true
    solve: |
      x = report_defect(fault_type_id=f.id, room_id=a.id)
      create_evidence_item(defect_id=x.id, filename='IMG_' + str(n) + 'a.jpg')
      create_evidence_item(defect_id=x.id, filename='IMG_' + str(n) + 'b.jpg')
      y = report_defect(fault_type_id=f.id, room_id=b.id)
      create_evidence_item(defect_id=y.id, filename='IMG_' + str(n) + 'c.jpg')
  cover_end:
    ask: What is, or was, the last day of cover for a $f.name in my house?
    pick: {f: ref fault_types}
    answer: date
    solve: answer(one([c for c in cover_summary() if c.cover_id == f.cover_id]).ends_on)
  outstanding_value:
    ask: What do the builder's estimates add up to for my defects whose status is $s?
    pick: {s: enum accepted|rejected|repaired}
    answer: money
    solve: answer(sum(d.estimate for d in some(list_defects(status=s))))
  clear_diary:
    ask: Cancel whichever of my booked repair visits comes soonest. The defect still stands.
    solve: |
      cancel_visit(visit_id=bottom(list_visits(status='booked'), lambda v: v.slot.day).id)
