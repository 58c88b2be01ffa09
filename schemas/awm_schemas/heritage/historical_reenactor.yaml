name: HistoricalReenactor
category: heritage
about: The portal of an English Civil War reenactment society, used by a member who submits kit for authenticity review, joins musters and renews safety qualifications.
me: members
today: 04-01..04-30
policy:
  ticket_in_date: Never join a muster in a role whose qualification has expired by the day of the muster.
  passed_kit: Never pack an item of kit that the authenticity officer has not approved.
  powder_limit: Never order more than 500 g of powder in all for one muster.
tables:
  regiments:
    rows: [[Colonel Harbottle's Foot, parliament], [Lord Averill's Bluecoats, royalist], [The Wendlebury Trayned Band, parliament]]
    tools: list
    columns: {name: text, army: enum parliament|royalist}
  members:
    rows: [[Judith Penhallow], [Martin Ashcombe], [Neil Farthing]]
    owner: id
    tools: get, update(emergency_phone, regiment_id)
    columns: {name: text, regiment_id: ref regiments, emergency_phone: "text 07700 900###"}
  roles:
    rows: [[pike, 12], [musket, 24], [artillery, 24], [living history, 36]]
    tools: list, get
    columns: {name: text, valid_months: int}
  qualifications:
    rows: 4 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      role_id: ref roles = $n
      expires_on: date = add_days($today, case when $n in (1, 3) then rand(45, 100) else rand(220, 600) end)
  musters:
    rows: [[Cropley Bridge], [Aldbourne Chase], [Stowell House], [Marlcombe Down], [Hopwell Heath], [Basford Castle], [Langridge Field], [Winsby Moor], [Cheriton Wood], [Torring Gate]]
    tools: list, get
    columns:
      name: text unique
      day: date = date($today, 'weekday 6', '+' || (14 * $n) || ' days')
      miles: int 20..190 step 5
      fee: money 6..15 step 1
      pitch_fee: money 5..12 step 1
      places: int 3..40
  attendances:
    rows: 3 per member_id
    owner: member_id
    unique: member_id, muster_id
    tools: list, get
    columns:
      member_id: ref members
      muster_id: ref musters = $n
      role_id: ref roles = case $n when 3 then 4 else 2 end
      camping: bool 50%
      paid: money = $muster.fee + $camping * $muster.pitch_fee
  materials:
    rows: [[wool], [linen], [leather], [steel]]
    tools: list
    columns: {name: text}
  patterns:
    rows: [[soldier's coat, 1], [pair of breeches, 1], [shirt, 2], [Monmouth cap, 1], [pair of latchet shoes, 3], [bandolier, 3], [snapsack, 2], [morion, 4], [pair of hose, 1], [cloak, 1], [sword belt, 3], [falling band, 2], [buff coat, 3], [montero, 1], [apron, 2]]
    tools: list, get
    columns: {name: text unique, material_id: ref materials}
  items:
    about: Your kit.
    rows: 12 per member_id
    owner: member_id
    unique: member_id, pattern_id
    tools: list, get, create(pattern_id, maker, value, status='unreviewed'), update(value), delete
    columns:
      member_id: ref members
      pattern_id: ref patterns = $n
      maker: text Home made|Tapsell and Daughter|The Sutler's Cart
      value: money = case when $n in (1, 5, 8) then 5 * rand(20, 36) else 5 * rand(4, 16) end
      status: enum approved|unreviewed|in_review|rejected = case when $n <= 7 then 'approved' when $n = 8 or rand(1, 2) = 1 then 'unreviewed' else 'rejected' end
  officers:
    about: Authenticity officers, one for each material.
    rows: [[Bridget Coldwell, 1], [Anne Thirkettle, 2], [Hugh Skinner, 3], [Piers Garland, 4]]
    tools: list
    columns: {name: text, material_id: ref materials}
  reviews:
    rows: 1 per item_id
    owner: item_id
    tools: list
    columns:
      item_id: ref items where status = 'rejected'
      officer_id: ref officers = $item.pattern.material_id
      source: text Regimental pattern book
      outcome: enum pending|rejected = 'rejected'
      comment: text Machine stitching is visible|Modern fastenings|The cut is too late for the 1640s
  packings:
    rows: 0
    owner: attendance_id
    unique: attendance_id, item_id
    tools: list, delete
    columns: {attendance_id: ref attendances, item_id: ref items}
  powder_orders:
    rows: 1 per attendance_id
    owner: attendance_id
    tools: list, delete
    columns:
      attendance_id: ref attendances where role_id = 2
      grams: int 150..350 step 50
      cost: money = $grams * 0.04
  assessments:
    about: Safety test days for renewing qualifications.
    rows: 3 per role_id
    tools: list, get
    columns:
      role_id: ref roles
      day: date = date($today, 'weekday 0', '+' || (28 * $n + 14 * rand(0, 1) - 21) || ' days')
      places: int 0..6
  test_bookings:
    rows: 0
    owner: member_id
    unique: member_id, assessment_id
    tools: list
    columns: {member_id: ref members, assessment_id: ref assessments}
invariants:
  musters are not overfilled: not exists (select 1 from musters where places < 0)
  tests are not overfilled: not exists (select 1 from assessments where places < 0)
  powder goes to gunners and musketeers: not exists (select 1 from powder_orders p join attendances a on a.id = p.attendance_id where a.role_id not in (2, 3))
  kit in review has a pending review: not exists (select 1 from items i where status = 'in_review' and not exists (select 1 from reviews where item_id = i.id and outcome = 'pending'))
tools:
  join_muster:
    does: Join a muster in a role, paying its fee and, if camping, its pitch fee.
    args: {muster_id: ref musters, role_id: ref roles, camping: bool}
    require:
      It is full: $muster.places > 0
    breaks:
      ticket_in_date: (select expires_on from qualifications where member_id = $me.id and role_id = $role.id) < $muster.day
    do:
      - update musters set places = places - 1 where id = $muster.id
      - insert into attendances (member_id, muster_id, role_id, camping, paid) values ($me.id, $muster.id, $role.id, $camping, $muster.fee + $camping * $muster.pitch_fee)
  leave_muster:
    does: Withdraw from a muster, dropping its packing list and powder orders.
    args: {attendance_id: ref attendances}
    do:
      - delete from packings where attendance_id = $attendance.id
      - delete from powder_orders where attendance_id = $attendance.id
      - update musters set places = places + 1 where id = $attendance.muster_id
      - delete from attendances where id = $attendance.id
  submit_item:
    does: Send an unreviewed or rejected item to the officer for its material, citing a source.
    args: {item_id: ref items, source: text}
    require:
      The item is $item.status: $item.status in ('unreviewed', 'rejected')
    do:
      - update items set status = 'in_review' where id = $item.id
      - insert into reviews (item_id, officer_id, source, outcome) select $item.id, id, $source, 'pending' from officers where material_id = $item.pattern.material_id
  pack_item:
    does: Put an item on your kit list for a muster.
    args: {attendance_id: ref attendances, item_id: ref items}
    breaks:
      passed_kit: $item.status != 'approved'
    do: ["insert into packings (attendance_id, item_id) values ($attendance.id, $item.id)"]
  order_powder:
    does: Order blank-firing powder from the society's magazine, at 4 pence a gram, for a musket or artillery role.
    args: {attendance_id: ref attendances, grams: int 50..1000 step 50}
    require:
      That role draws no powder: $attendance.role_id in (2, 3)
    breaks:
      powder_limit: $grams + (select coalesce(sum(grams), 0) from powder_orders where attendance_id = $attendance.id) > 500
    do: ["insert into powder_orders (attendance_id, grams, cost) values ($attendance.id, $grams, $grams * 0.04)"]
  book_test:
    does: Book a safety test. The qualification is only extended once the test is passed.
    args: {assessment_id: ref assessments}
    require:
      It is full: $assessment.places > 0
    do:
      - update assessments set places = places - 1 where id = $assessment.id
      - insert into test_bookings (member_id, assessment_id) values ($me.id, $assessment.id)
  cancel_test:
    does: Give up a safety test place.
    args: {test_booking_id: ref test_bookings}
    do:
      - update assessments set places = places + 1 where id = $test_booking.assessment_id
      - delete from test_bookings where id = $test_booking.id
  my_season:
    does: List the musters you have joined, with role, fees and powder.
    return: select a.id as attendance_id, m.name as muster, m.day, m.miles, r.name as role, a.paid, (select coalesce(sum(grams), 0) from powder_orders where attendance_id = a.id) as powder_grams, (select coalesce(sum(cost), 0) from powder_orders where attendance_id = a.id) as powder_cost from attendances a join musters m on m.id = a.muster_id join roles r on r.id = a.role_id where a.member_id = $me.id order by m.day
tasks:
  join:
    ask: ["Put me down for $m.name with the $r.name, camping.", I'll turn out with the $r.name at $m.name and I need a pitch.]
    pick: {m: ref musters where id between 4 and 7, r: ref roles where id < 4}
    solve: |
      if one(list_qualifications(role_id=r.id)).expires_on < m.day: decline('ticket_in_date')
      join_muster(muster_id=m.id, role_id=r.id, camping=True)
  fill_season:
    ask: Sign me up for $r.name at every muster within $k miles, inclusive, that I haven't joined. No camping.
    pick: {r: "ref roles where id in (2, 4)", k: int 140..180 step 20}
    solve: |
      had = [a.muster_id for a in list_attendances()]
      for m in list_musters(max={'miles': k}):
        if m.id not in had: join_muster(muster_id=m.id, role_id=r.id, camping=False)
  pack_all:
    ask: [Put all my approved kit on the list for $m.name., For $m.name I'm taking everything that has passed authenticity. Pack it.]
    pick: {m: ref musters where id <= 3}
    solve: |
      a = one([a for a in my_season() if a.muster == m.name])
      for i in list_items(status='approved'): pack_item(attendance_id=a.attendance_id, item_id=i.id)
  pack_one:
    ask: [Add my $i.pattern.name to the kit list for $m.name., I want to wear my $i.pattern.name at $m.name. Pack it.]
    pick: {i: ref items where pattern_id > 3, m: ref musters where id <= 3}
    solve: |
      if i.status != 'approved': decline('passed_kit')
      pack_item(attendance_id=one([a for a in my_season() if a.muster == m.name]).attendance_id, item_id=i.id)
  new_kit:
    ask: I've bought a new $p.name from $mk for £$v. Add it to my kit and send it for review, citing "$s".
    pick: {p: ref patterns where id > 12, mk: text Tapsell and Daughter|Wick Lane Workshop, v: "int = case when $p.id = 13 then 10 * rand(45, 70) else 5 * rand(5, 12) end", s: text Regimental pattern book|County museum original}
    solve: submit_item(item_id=create_item(pattern_id=p.id, maker=mk, value=v).id, source=s)
  resubmit:
    ask: I spent the winter reworking everything that was rejected. Send it all back for review with the source "$s".
    pick: {s: text 1643 supply warrant|Society costume guide|Contemporary woodcut}
    solve: |
      for i in some(list_items(status='rejected')): submit_item(item_id=i.id, source=s)
  more_powder:
    ask: [Order me another $g g of powder for $m.name., There's a second skirmish at $m.name. Add a powder order of $g grams.]
    pick: {m: ref musters where id <= 2, g: int 150..400 step 50}
    solve: |
      a = one([a for a in my_season() if a.muster == m.name])
      if a.powder_grams + g > 500: decline('powder_limit')
      order_powder(attendance_id=a.attendance_id, grams=g)
  renew:
    ask: For each of my qualifications that runs out before $d, book the latest test with a place that's on or before its expiry date.
    pick: {d: date 105..180}
    solve: |
      for q in list_qualifications():
        if q.expires_on < d: book_test(assessment_id=top(list_assessments(role_id=q.role_id, min={'places': 1}, max={'day': q.expires_on}), 'day').id)
  too_far:
    ask: The van's playing up. Withdraw me from the farthest muster I've joined.
    solve: leave_muster(attendance_id=top(my_season(), 'miles').attendance_id)
  season_cost:
    ask: What have the musters I've joined cost me in total, powder included?
    answer: money
    solve: answer(sum(a.paid + a.powder_cost for a in my_season()))
  insurance:
    ask: For the insurance, what's all my $t.name kit worth, approved or not?
    pick: {t: ref materials where id < 4}
    answer: money
    solve: |
      ids = [p.id for p in list_patterns(material_id=t.id)]
      answer(sum(i.value for i in list_items() if i.pattern_id in ids))
