name: DisasterVolunteerShifts
category: community
about: A New Zealand relief charity's portal, where a volunteer trains for response roles, accepts deployment shifts, borrows kit and claims travel costs.
me: volunteers
today: 05-01..09-30
policy:
  fatigue: Never accept a day shift that falls on the day after an accepted night shift, or a night shift on the day before an accepted day shift.
  claim_window: Never claim travel for a shift worked more than 30 days ago.
  trained: Never accept a shift unless the volunteer holds a certificate for the role's course that is valid on the shift's day.
tables:
  volunteers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Aroha Ngata|Fraser McLeod|Sione Tuala|Bridget Keogh unique
      phone: "text 021 ### ####"
  courses:
    rows: [[Evacuation Centre Basics], [Psychological First Aid], [Safe Load Handling], [Field Radio]]
    tools: list, get
    columns: {name: text unique}
  roles:
    rows: [[centre host, 1], [welfare visitor, 2], [supply runner, 3], [radio operator, 4]]
    tools: list, get
    columns: {name: text unique, course_id: ref courses}
  modules:
    rows: 7 per course_id
    tools: list
    columns:
      course_id: ref courses
      title: text = case $n when 1 then 'Purpose of the role' when 2 then 'Personal safety' when 3 then 'Working with whānau' when 4 then 'Equipment' when 5 then 'Records and privacy' when 6 then 'Handover' else 'Scenario review' end
      minutes: int 10..45 step 5
  completions:
    rows: 1..2 per volunteer_id
    owner: volunteer_id
    unique: volunteer_id, module_id
    about: Modules done towards a certificate not yet issued.
    tools: list
    columns: {volunteer_id: ref volunteers, module_id: ref modules where course_id = 4, done_on: date -20..-1}
  certificates:
    rows: 3 per volunteer_id
    owner: volunteer_id
    unique: volunteer_id, course_id
    tools: list
    columns:
      volunteer_id: ref volunteers
      course_id: ref courses = $n
      expires_on: date = add_days($today, case when $n = 3 then rand(2, 12) else rand(90, 600) end)
  sites:
    rows: [[Totara Flat Hall], [Waimarie School], [Kowhai Showgrounds], [Pukerua Depot]]
    tools: list, get
    columns: {name: text unique, km_from_home: int 8..70 -- one way}
  shifts:
    rows: 40
    fixed: true
    tools: list, get
    columns:
      code: text = 'S-' || (400 + $n)
      site_id: ref sites
      role_id: ref roles
      day: date = add_days($today, case when $n <= 18 then -2 * $n - rand(0, 1) else $n - 18 end)
      watch: enum day*3|night*2
      places: int 1..4
  assignments:
    rows: 13 per volunteer_id
    owner: volunteer_id
    unique: volunteer_id, shift_id where status != 'withdrawn'
    tools: list, get
    columns:
      volunteer_id: ref volunteers
      shift_id: ref shifts where case when $n <= 9 then day < $today and role_id < 4 else day > $today and role_id < 3 and watch = 'night' end
      status: enum accepted|worked|withdrawn = case when $n <= 9 then 'worked' else 'accepted' end
  claims:
    rows: 0
    owner: assignment_id
    unique: assignment_id
    tools: list, delete
    columns: {assignment_id: ref assignments, mode: enum car|bus, amount: money}
  kit_items:
    rows: [[hi-vis vest], [head torch], [handheld radio], [pair of waders]]
    tools: list, get
    columns: {name: text unique, in_store: int 1..9}
  kit_loans:
    rows: 2 per volunteer_id
    owner: volunteer_id
    unique: volunteer_id, kit_item_id where status = 'out'
    tools: list
    columns: {volunteer_id: ref volunteers, kit_item_id: ref kit_items, status: enum out|returned*0}
  contacts:
    rows: 2 per volunteer_id
    owner: volunteer_id
    about: Emergency contacts.
    tools: list, create(name, phone), update(phone), delete
    columns: {volunteer_id: ref volunteers, name: "text {name} unique", phone: "text 027 ### ####"}
invariants:
  shifts are not overfilled: not exists (select 1 from shifts where places < 0)
  only worked shifts are claimed: not exists (select 1 from claims c join assignments a on a.id = c.assignment_id where a.status != 'worked')
  the store is never negative: not exists (select 1 from kit_items where in_store < 0)
tools:
  complete_module:
    does: Tick off a self-study module as read today.
    args: {module_id: ref modules}
    do:
      - insert into completions (volunteer_id, module_id, done_on) values ($me.id, $module.id, $today)
  issue_certificate:
    does: Turn a course's completed modules into a certificate good for 730 days, replacing any old one.
    args: {course_id: ref courses}
    require:
      Some modules are not done: not exists (select 1 from modules where course_id = $course.id and id not in (select module_id from completions where volunteer_id = $me.id))
    do:
      - delete from completions where volunteer_id = $me.id and module_id in (select id from modules where course_id = $course.id)
      - delete from certificates where volunteer_id = $me.id and course_id = $course.id
      - insert into certificates (volunteer_id, course_id, expires_on) values ($me.id, $course.id, add_days($today, 730))
  accept_shift:
    does: Take a place on a future shift.
    args: {shift_id: ref shifts}
    require:
      That shift is past or full: $shift.day > $today and $shift.places > 0
    breaks:
      trained: not exists (select 1 from certificates where volunteer_id = $me.id and course_id = $shift.role.course_id and expires_on >= $shift.day)
      fatigue: exists (select 1 from assignments a join shifts s on s.id = a.shift_id where volunteer_id = $me.id and status = 'accepted' and s.watch != $shift.watch and days(s.day, $shift.day) = case $shift.watch when 'day' then 1 else -1 end)
    do:
      - update shifts set places = places - 1 where id = $shift.id
      - insert into assignments (volunteer_id, shift_id, status) values ($me.id, $shift.id, 'accepted')
  withdraw_from_shift:
    does: Give up an accepted shift.
    args: {assignment_id: ref assignments}
    require:
      That shift is not accepted: $assignment.status = 'accepted'
    do:
      - update shifts set places = places + 1 where id = $assignment.shift_id
      - update assignments set status = 'withdrawn' where id = $assignment.id
  claim_travel:
    does: Claim the return trip to a worked shift, at 80 cents a km by car or 25 by bus, capped at 90 dollars.
    args: {assignment_id: ref assignments, mode: enum car|bus}
    require:
      That shift was not worked: $assignment.status = 'worked'
    breaks:
      claim_window: days($assignment.shift.day, $today) > 30
    do:
      - insert into claims (assignment_id, mode, amount) values ($assignment.id, $mode, min(90, 2 * $assignment.shift.site.km_from_home * case $mode when 'car' then 0.8 else 0.25 end))
  borrow_kit:
    does: Sign one item out of the store.
    args: {kit_item_id: ref kit_items}
    require:
      None is in store: $kit_item.in_store > 0
    do:
      - update kit_items set in_store = in_store - 1 where id = $kit_item.id
      - insert into kit_loans (volunteer_id, kit_item_id, status) values ($me.id, $kit_item.id, 'out')
  return_kit:
    does: Sign an item back in.
    args: {kit_loan_id: ref kit_loans}
    require:
      That is back already: $kit_loan.status = 'out'
    do:
      - update kit_items set in_store = in_store + 1 where id = $kit_loan.kit_item_id
      - update kit_loans set status = 'returned' where id = $kit_loan.id
  my_roster:
    does: List your worked and accepted shifts.
    return: select a.id as assignment_id, code, day, watch, site_id, role_id, status, a.id in (select assignment_id from claims) as claimed from assignments a join shifts s on s.id = a.shift_id where volunteer_id = $me.id and status != 'withdrawn'
tasks:
  certify:
    ask: ["I've now read all of $c.name. Tick off the outstanding modules and get my certificate issued.", "Finished studying $c.name today. Record whichever modules aren't marked done and issue the certificate."]
    pick: {c: ref courses where id >= 3}
    solve: |
      done = [x.module_id for x in list_completions()]
      for m in list_modules(course_id=c.id):
        if m.id not in done: complete_module(module_id=m.id)
      issue_certificate(course_id=c.id)
  mileage:
    ask: I went by $mode to every shift I worked in the last 30 days, day 30 included. Claim for those I haven't yet.
    pick: {mode: enum car|bus}
    solve: |
      rows = [r for r in my_roster() if r.status == 'worked' and not r.claimed and days(r.day, today) <= 30]
      assume(len(rows) >= 7)
      for r in rows: claim_travel(assignment_id=r.assignment_id, mode=mode)
  deploy:
    ask: ["I can do $s.code. Put me on it.", "Accept shift $s.code for me."]
    pick: {s: "ref shifts where day > $today and watch = 'day' and ((role_id < 3 and id - 1 in (select shift_id from assignments where volunteer_id = $me.id and status = 'accepted')) or id % 2 = 0)"}
    solve: |
      if not any([c.expires_on >= s.day for c in list_certificates(course_id=s.role.course_id)]): decline('trained')
      if any([r.status == 'accepted' and r.watch == 'night' and days(r.day, s.day) == 1 for r in my_roster()]): decline('fatigue')
      accept_shift(shift_id=s.id)
  one_claim:
    ask: I drove to $a.shift.code. Claim the travel.
    pick: {a: ref assignments where status = 'worked' and shift_id > 9}
    solve: |
      if days(a.shift.day, today) > 30: decline('claim_window')
      claim_travel(assignment_id=a.id, mode='car')
  stand_down:
    ask: I need a break. Take me off all my accepted shifts and sign my kit back in.
    solve: |
      for a in list_assignments(status='accepted'): withdraw_from_shift(assignment_id=a.id)
      for k in list_kit_loans(status='out'): return_kit(kit_loan_id=k.id)
  road_closed:
    ask: I can't get through to $s.name. Withdraw me from my upcoming shifts there.
    pick: {s: ref sites}
    solve: |
      for r in my_roster():
        if r.status == 'accepted' and r.site_id == s.id: withdraw_from_shift(assignment_id=r.assignment_id)
  kit_swap:
    ask: I'm handing in the $l.kit_item.name and taking a $k.name.
    pick: {l: ref kit_loans, k: ref kit_items where id not in (select kit_item_id from kit_loans where volunteer_id = $me.id)}
    solve: |
      return_kit(kit_loan_id=l.id)
      borrow_kit(kit_item_id=k.id)
  contact:
    ask: My emergency contact $c.name is on $tel now.
    pick: {c: ref contacts, tel: "text 022 ### ####"}
    solve: update_contact(contact_id=c.id, phone=tel)
  study_left:
    ask: How many minutes of modules do I have left in Field Radio?
    answer: int
    solve: |
      done = [x.module_id for x in list_completions()]
      answer(sum([m.minutes for m in list_modules(course_id=one(list_courses(name='Field Radio')).id) if m.id not in done]))
  distance:
    ask: Counting both ways, how many km have I travelled to the $w shifts I've worked?
    pick: {w: enum day|night}
    answer: int
    solve: |
      sites = list_sites()
      answer(sum([2 * one([s for s in sites if s.id == r.site_id]).km_from_home for r in my_roster() if r.status == 'worked' and r.watch == w]))
