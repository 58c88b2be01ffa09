name: StudentResidenceRooms
category: education
about: The housing portal of Marlow Ridge College in Vermont, used by a student who leads her room draw group.
me: students
today: 02-20..03-08
policy:
  housing_hold: Never invite a student who has a housing hold.
  substance_free: Never rank a suite in a substance-free hall unless every accepted member of the group has signed the substance-free pledge.
  break_halls: Do not apply for a vacation stay in a hall that closes over breaks.
tables:
  students:
    rows: 22
    fixed: true
    owner: id
    public: true
    tools: list, get, update(bedtime, cell)
    columns:
      name: text {name} unique
      cell: text 802-555-01##
      credits: int 24..92 step 2
      bedtime: enum early|late
      pledge_signed: bool = $n = 1 or rand(1, 10) <= 7
      housing_hold: bool = $n > 8 and rand(1, 3) = 1
  halls:
    rows: [[Aldous Hall, 0, 1], [Birchard House, 1, 0], [Coolidge Commons, 0, 0], [Dunmore Hall, 1, 1], [Ferrin Court, 0, 1]]
    tools: list, get
    columns: {name: text unique, substance_free: bool, open_over_breaks: bool}
  suites:
    rows: 5..6 per hall_id
    tools: list, get
    columns:
      hall_id: ref halls
      number: text = substr($hall.name, 1, 1) || '-' || (100 * (1 + $n / 2) + $n)
      beds: int 3..5
      kitchen: bool 40%
      semester_rate: money = 3900 + 450 * $kitchen + 10 * rand(0, 60) -- per student
  draws:
    rows: [[Triples draw, 3], [Quads draw, 4], [Quints draw, 5]]
    tools: list
    columns: {name: text unique, group_size: int, closes_on: date 10..25}
  groups:
    rows: [[Maple Creemees, 1], [Night Owls, 6]]
    tools: list, get
    columns:
      name: text unique
      leader_id: ref students
      draw_id: ref draws = null
  memberships:
    rows: [[1, 1, accepted], [1, 2, accepted], [1, 3, accepted], [1, 4, requested], [1, 5, requested], [2, 6, accepted], [2, 7, accepted], [2, 8, invited]]
    unique: group_id, student_id
    tools: list
    columns:
      group_id: ref groups
      student_id: ref students
      status: enum invited|requested|accepted
  rankings:
    rows: 2..3 per group_id
    unique: group_id, suite_id
    tools: list
    columns:
      group_id: ref groups
      suite_id: ref suites where hall_id in (1, 3, 5)
      position: int = $n
  breaks:
    singular: break_period
    rows: [[Spring break, 20, 28], [Senior week, 75, 81], [June session, 95, 116]]
    tools: list
    columns: {name: text unique, first_night: date, last_night: date, nightly_rate: money 22..38 step 1}
  vacation_stays:
    rows: 0..1 per student_id
    owner: student_id
    unique: student_id, break_id where status = 'applied'
    tools: list, get
    columns:
      student_id: ref students
      break_id: ref breaks
      hall_id: ref halls where open_over_breaks
      arrive_on: date = $break.first_night
      nights: int 2..5
      reason: enum athletics|campus_job|international|research
      cost: money = case when $reason = 'athletics' then 0 else $nights * $break.nightly_rate end
      status: enum applied|withdrawn*0
  charges:
    rows: 9..11 per student_id
    owner: student_id
    tools: list, get
    columns:
      student_id: ref students where id < 3
      item: text Lockout|Laundry card reload|Replacement key|Common room damage share|Mini fridge rental|Summer storage box
      posted_on: date -60..-1
      amount: money = case $item when 'Lockout' then 15 when 'Replacement key' then 50 else rand(10, 45) end
      status: enum due*6|paid|appealed*0
  work_orders:
    rows: 2 per student_id
    owner: student_id
    tools: list, create(trade, may_enter, details, status='open'), update(may_enter), delete
    columns:
      student_id: ref students where id < 4
      trade: enum heating|plumbing|electrical|furniture
      may_enter: bool 30%
      details: note Please call first optional
      status: enum open|done*0
  overnight_guests:
    rows: 1 per student_id
    owner: student_id
    tools: list, create(name, night), delete
    columns:
      student_id: ref students where id < 5
      name: text {name}
      night: date 1..14
invariants:
  nobody is in two groups: not exists (select 1 from memberships where status = 'accepted' group by student_id having count(*) > 1)
  an entered group fits its draw: not exists (select 1 from groups g join draws d on d.id = g.draw_id where d.group_size != (select count(*) from memberships where group_id = g.id and status = 'accepted'))
  rankings have no gaps: not exists (select 1 from rankings group by group_id having max(position) != count(*))
tools:
  my_roster:
    does: Everyone in, invited to or asking to join the group that the user leads.
    return: select m.id as membership_id, m.group_id, s.name, m.status, s.credits, s.bedtime, s.pledge_signed from memberships m join students s on s.id = m.student_id where m.group_id = 1
  invite_student:
    does: Invite a student who has not joined a group to the user's group.
    args: {student_id: ref students}
    require:
      $student.name has a group: not exists (select 1 from memberships where student_id = $student.id and status = 'accepted')
    breaks:
      housing_hold: $student.housing_hold
    do: ["insert into memberships (group_id, student_id, status) values (1, $student.id, 'invited')"]
  admit_member:
    does: Accept a request to join the user's group. A change of size takes the group out of its draw.
    args: {membership_id: ref memberships}
    require:
      That is not a request to your group: $membership.group_id = 1 and $membership.status = 'requested'
    do:
      - update groups set draw_id = null where id = $membership.group_id
      - update memberships set status = 'accepted' where id = $membership.id
  remove_member:
    does: Drop a member, invitation or request from the user's group. Losing a member takes the group out of its draw.
    args: {membership_id: ref memberships}
    require:
      You cannot remove that: $membership.group_id = 1 and $membership.student_id != $me.id
    do:
      - update groups set draw_id = null where id = 1 and $membership.status = 'accepted'
      - delete from memberships where id = $membership.id
  enter_draw:
    does: Enter the user's group in the draw whose size equals its accepted members.
    args: {draw_id: ref draws}
    require:
      The group is not that size: $draw.group_size = (select count(*) from memberships where group_id = 1 and status = 'accepted')
    do: [update groups set draw_id = $draw.id where leader_id = $me.id]
  rank_suite:
    does: Add a suite at the bottom of the group's ranked list, which holds 12.
    args: {suite_id: ref suites}
    require:
      The list is full: (select count(*) from rankings where group_id = 1) < 12
    breaks:
      substance_free: $suite.hall.substance_free and exists (select 1 from memberships m join students s on s.id = m.student_id where m.group_id = 1 and m.status = 'accepted' and not s.pledge_signed)
    do:
      - insert into rankings (group_id, suite_id, position) select 1, $suite.id, count(*) + 1 from rankings where group_id = 1
  promote_ranking:
    does: Make a ranked suite first choice, shifting the others down.
    args: {ranking_id: ref rankings}
    require:
      That is another group's list: $ranking.group_id = 1
    do:
      - update rankings set position = case when id = $ranking.id then 1 else position + 1 end where group_id = 1 and position <= $ranking.position
  unrank_suite:
    does: Take a suite off the list and close the gap.
    args: {ranking_id: ref rankings}
    require:
      That is another group's list: $ranking.group_id = 1
    do:
      - delete from rankings where id = $ranking.id
      - update rankings set position = position - 1 where group_id = 1 and position > $ranking.position
  apply_for_stay:
    does: Apply to stay during a break, at its nightly rate. Athletics stays are free.
    args: {break_id: ref breaks, hall_id: ref halls, arrive_on: date, nights: int 1..30, reason: enum athletics|campus_job|international|research}
    require:
      Those nights are outside the break: $arrive_on >= $break.first_night and add_days($arrive_on, $nights - 1) <= $break.last_night
    breaks:
      break_halls: not $hall.open_over_breaks
    do:
      - insert into vacation_stays (student_id, break_id, hall_id, arrive_on, nights, reason, cost, status) values ($me.id, $break.id, $hall.id, $arrive_on, $nights, $reason, case when $reason = 'athletics' then 0 else $nights * $break.nightly_rate end, 'applied')
  withdraw_stay:
    does: Withdraw a vacation stay application.
    args: {vacation_stay_id: ref vacation_stays}
    require:
      It is withdrawn: $vacation_stay.status = 'applied'
    do: ["update vacation_stays set status = 'withdrawn', cost = 0 where id = $vacation_stay.id"]
  resolve_charge:
    does: Pay a due charge from the student account, or appeal it within 30 days of posting.
    args: {charge_id: ref charges, action: enum pay|appeal}
    require:
      The charge is not due: $charge.status = 'due'
      The appeal period is over: $action = 'pay' or days($charge.posted_on, $today) <= 30
    do:
      - update charges set status = case $action when 'pay' then 'paid' else 'appealed' end where id = $charge.id
tasks:
  invite:
    ask: [Invite $s.name to my room draw group., $s.name from my chem lab still needs roommates. Send an invite to our group.]
    pick: {s: ref students where id > 8}
    solve: |
      if s.housing_hold: decline('housing_hold')
      invite_student(student_id=s.id)
  choose_fourth:
    ask: Of the people asking to join my group, take the one with the most credits and turn down the rest. Then enter us in the draw for our size.
    solve: |
      rows = my_roster()
      asking = some([r for r in rows if r.status == 'requested'])
      best = top(asking, 'credits')
      admit_member(membership_id=best.membership_id)
      for r in asking:
        if r.membership_id != best.membership_id: remove_member(membership_id=r.membership_id)
      enter_draw(draw_id=one(list_draws(group_size=len([r for r in rows if r.status == 'accepted']) + 1)).id)
  first_choice:
    ask: [We toured suite $s.number and loved it. Make it our first choice., Put $s.number at the very top of my group's list.]
    pick: {s: ref suites}
    solve: |
      if s.hall.substance_free and [r for r in my_roster() if r.status == 'accepted' and not r.pledge_signed]: decline('substance_free')
      g = one(list_groups(leader_id=me.id))
      have = list_rankings(group_id=g.id, suite_id=s.id)
      r = have[0] if have else rank_suite(suite_id=s.id)
      promote_ranking(ranking_id=r.id)
  redo_list:
    ask: Scrap our ranked list and replace it with the five cheapest suites with $b or more beds outside the substance-free halls, cheapest first.
    pick: {b: int 3..4}
    ordered: true
    solve: |
      hs = [h.id for h in list_halls(substance_free=False)]
      ss = bottom([s for s in list_suites() if s.hall_id in hs and s.beds >= b], 'semester_rate', 5)
      assume(len(set([s.semester_rate for s in ss])) == 5)
      old = list_rankings(group_id=one(list_groups(leader_id=me.id)).id)
      assume(not [r for r in old if r.suite_id in [s.id for s in ss]])
      for r in old: unrank_suite(ranking_id=r.id)
      for s in ss: rank_suite(suite_id=s.id)
  stay:
    ask:
      - I'm working my campus job through $b.name. Apply for every night of it in $h.name.
      - Can you apply for me to stay in $h.name for the whole of $b.name? It's for my campus job.
    pick: {b: ref breaks, h: ref halls}
    solve: |
      if not h.open_over_breaks: decline('break_halls')
      apply_for_stay(break_id=b.id, hall_id=h.id, arrive_on=b.first_night, nights=days(b.first_night, b.last_night) + 1, reason='campus_job')
  longer_stay:
    ask: I need $n more nights at the end of my $b.name stay. Withdraw the application and put in a new one that's otherwise the same.
    pick: {b: ref breaks where id in (select break_id from vacation_stays where student_id = $me.id), n: int 2..3}
    solve: |
      v = one(list_vacation_stays(break_id=b.id, status='applied'))
      withdraw_stay(vacation_stay_id=v.id)
      apply_for_stay(break_id=b.id, hall_id=v.hall_id, arrive_on=v.arrive_on, nights=v.nights + n, reason=v.reason)
  charges:
    ask: Sort out my due housing charges. Appeal any over $$x that can still be appealed and pay the others.
    pick: {x: int 20..40 step 5}
    solve: |
      for c in some(list_charges(status='due')):
        resolve_charge(charge_id=c.id, action='appeal' if c.amount > x and days(c.posted_on, today) <= 30 else 'pay')
  radiator:
    ask: My radiator is stone cold. File a work order, and let maintenance come in without me for that and all my other open ones.
    solve: |
      for w in list_work_orders(status='open', may_enter=False): update_work_order(work_order_id=w.id, may_enter=True)
      create_work_order(trade='heating', may_enter=True)
  average_credits:
    ask: What's the average number of credits among the accepted members of my group, me included, to one decimal?
    answer: real 1
    solve: |
      cs = [r.credits for r in my_roster() if r.status == 'accepted']
      answer(round(sum(cs) / len(cs), 1))
  year_cost:
    ask: What would two semesters cost me in the cheapest suite with a kitchen in $h.name?
    pick: {h: ref halls}
    answer: money
    solve: answer(2 * min(s.semester_rate for s in some(list_suites(hall_id=h.id, kitchen=True))))
