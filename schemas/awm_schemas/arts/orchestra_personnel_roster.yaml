name: OrchestraPersonnelRoster
category: arts
about: An American chamber orchestra's personnel system, used by its personnel manager to staff programs, rotate string seating and pay musicians under their agreement.
me: managers
today: 09-15..11-10
policy:
  approved_leave: Never engage a musician for a program for which they have approved leave.
  union_standing: Never engage a musician whose union dues are not paid up.
  leave_cap: Never approve leave for a musician who already has 2 approved leaves this season.
tables:
  managers:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  sections:
    rows: [[violin, 1, 6], [viola, 1, 3], [cello, 1, 3], [flute, 0, 1], [oboe, 0, 1], [clarinet, 0, 1]]
    tools: list, get
    columns: {name: text unique, strings: bool, core_size: int}
  pay_scales:
    rows: [[principal, 210], [section, 168], [substitute, 155]]
    tools: list, update(per_service)
    columns: {rank: enum principal|section|substitute, per_service: money}
  musicians:
    rows: 27
    fixed: true
    tools: list, get, update(phone, dues_paid)
    columns:
      name: text {name} unique
      section_id: ref sections = case when $n <= 6 then 1 when $n <= 9 then 2 when $n <= 12 then 3 when $n <= 15 then $n - 9 else 1 + ($n - 16) / 2 end
      rank: enum principal|section|substitute = case when $n > 15 then 'substitute' when $n in (1, 7, 10, 13, 14, 15) then 'principal' else 'section' end
      call_order: int = case when $n > 15 then 1 + $n % 2 end -- substitutes are called lowest first
      dues_paid: bool = $n <= 15 or rand(1, 10) > 3
      phone: "text 555-####"
  doubling_instruments:
    rows: [[piccolo, 4, 25], [alto flute, 4, 30], [English horn, 5, 25], [bass clarinet, 6, 25], [E-flat clarinet, 6, 20]]
    tools: list
    columns: {name: text unique, section_id: ref sections, premium_pct: int}
  halls:
    rows: [[Wexcombe Hall, 0], [Larkmoor College Chapel, 46]]
    tools: list, get
    columns: {name: text unique, round_trip_miles: int}
  conductors:
    rows: 3
    fixed: true
    tools: list, create(name)
    columns: {name: "text {name} unique"}
  programs:
    rows: [[Season Opener, -2, 1], [Autumn Serenades, 2, 2], [Northern Lights, 5, 1]]
    tools: list, get, update(conductor_id)
    columns:
      title: text unique
      week: int hidden
      hall_id: ref halls
      conductor_id: ref conductors
      concert_on: date = date($today, 'weekday 6', '+' || (7 * ($week + 3)) || ' days', '-21 days')
  services:
    rows: 3..4 per program_id
    tools: list
    columns:
      program_id: ref programs
      kind: enum rehearsal|concert = case $n when 1 then 'concert' else 'rehearsal' end
      on_date: date = add_days($program.concert_on, 1 - $n)
  instrumentation:
    singular: requirement
    rows: 6 per program_id
    tools: list, update(players)
    columns:
      program_id: ref programs
      section_id: ref sections = $n
      players: int = $section.core_size + case when $program_id > 1 then rand(0, 1) else 0 end
  engagements:
    rows: 15 per program_id
    unique: program_id, musician_id
    tools: list, get
    columns:
      program_id: ref programs
      musician_id: ref musicians = $n
      section_id: ref sections = $musician.section_id
      chair: int = case when $n <= 6 then $n when $n <= 9 then $n - 6 when $n <= 12 then $n - 9 else 1 end
      per_service: money = (select per_service from pay_scales where rank = $musician.rank)
      paid: bool 0%
  doublings:
    rows: 1 per engagement_id
    unique: engagement_id, doubling_instrument_id
    tools: list, delete
    delete:
      require:
        Already paid: not $doubling.engagement.paid
    columns:
      engagement_id: ref engagements where program_id = 1 and section_id in (4, 6)
      doubling_instrument_id: ref doubling_instruments where section_id = $engagement.section_id
      services: int 1..3
      fee: money = $services * $engagement.per_service * $doubling_instrument.premium_pct / 100
  leave_requests:
    rows: [[3, 2], [8, 3], [5, 3], [12, 2], [14, 3]]
    tools: list, get, create(musician_id, program_id, reason, status='pending')
    unique: musician_id, program_id
    columns:
      musician_id: ref musicians
      program_id: ref programs
      reason: enum personal|audition|outside_work
      status: enum pending|approved*0|denied*0
  summer_leaves:
    singular: summer_leave
    rows: [[3, 2], [8, 1], [12, 2], [2, 1]]
    tools: list
    about: Approved leaves taken in the summer series. They count toward this season's total.
    columns: {musician_id: ref musicians, leaves: int}
  absences:
    rows: 3
    fixed: true
    unique: engagement_id, service_id
    tools: list
    columns:
      engagement_id: ref engagements where program_id = 1 and section_id <= 3
      service_id: ref services where program_id = 1 and kind = 'rehearsal'
  payments:
    rows: 0
    tools: list
    columns:
      engagement_id: ref engagements
      gross: money
      pension: money
  auditions:
    rows: 2
    fixed: true
    tools: list, create(section_id, held_on), update(held_on), delete
    columns:
      section_id: ref sections
      held_on: date 60..120
  seating_restrictions:
    rows: 2
    tools: list, create(musician_id, need), delete
    columns:
      musician_id: ref musicians where section_id <= 3
      need: enum sound_shield|wedge_cushion|large_print
views:
  earnings: select e.id as engagement_id, e.program_id, e.section_id, e.musician_id, e.paid, round(e.per_service * ((select count(*) from services where program_id = e.program_id) - (select count(*) from absences where engagement_id = e.id)) + (select coalesce(sum(fee), 0) from doublings where engagement_id = e.id), 2) as gross from engagements e
invariants:
  no two players share a chair: not exists (select 1 from engagements group by program_id, section_id, chair having count(*) > 1)
  paid engagements have one payment: not exists (select 1 from engagements e where paid <> (select count(*) from payments where engagement_id = e.id))
  doublings stay within the section: not exists (select 1 from doublings d join engagements e on e.id = d.engagement_id join doubling_instruments i on i.id = d.doubling_instrument_id where i.section_id <> e.section_id)
tools:
  staffing_report:
    does: Show the players required and engaged in each section for a program.
    args: {program_id: ref programs}
    return: select r.section_id, s.name, r.players as required, (select count(*) from engagements where program_id = r.program_id and section_id = r.section_id) as engaged from instrumentation r join sections s on s.id = r.section_id where r.program_id = $program.id
  engage_musician:
    does: Engage a musician for a coming program at their rank's scale, in the section's lowest-numbered empty chair.
    args: {program_id: ref programs, musician_id: ref musicians}
    require:
      The program is over: $program.concert_on >= $today
    breaks:
      approved_leave: exists (select 1 from leave_requests where musician_id = $musician.id and program_id = $program.id and status = 'approved')
      union_standing: not $musician.dues_paid
    do:
      - insert into engagements (program_id, musician_id, section_id, chair, per_service, paid) values ($program.id, $musician.id, $musician.section_id, (select min(id) from musicians where id not in (select chair from engagements where program_id = $program.id and section_id = $musician.section_id)), (select per_service from pay_scales where rank = $musician.rank), 0)
  release_musician:
    does: Remove a player and their doublings from a coming program, leaving the chair empty.
    args: {engagement_id: ref engagements}
    require:
      The program is over: $engagement.program.concert_on >= $today
    do:
      - delete from doublings where engagement_id = $engagement.id
      - delete from engagements where id = $engagement.id
  decide_leave:
    does: Approve or deny a pending leave request. Approval also releases the player from the program.
    args: {request_id: ref leave_requests, decision: enum approved|denied}
    require:
      Already decided: $request.status = 'pending'
      The program is over: $request.program.concert_on >= $today
    breaks:
      leave_cap: $decision = 'approved' and (select coalesce(sum(leaves), 0) from summer_leaves where musician_id = $request.musician_id) + (select count(*) from leave_requests where musician_id = $request.musician_id and status = 'approved') >= 2
    do:
      - delete from doublings where $decision = 'approved' and engagement_id in (select id from engagements where program_id = $request.program_id and musician_id = $request.musician_id)
      - delete from engagements where $decision = 'approved' and program_id = $request.program_id and musician_id = $request.musician_id
      - update leave_requests set status = $decision where id = $request.id
  rotate_section:
    does: Rotate a string section once. Chair 1 stays, chair 2 goes to the back and the others move up one.
    args: {program_id: ref programs, section_id: ref sections where strings}
    let: {last: (select max(chair) from engagements where program_id = $program.id and section_id = $section.id)}
    require:
      The program is over: $program.concert_on >= $today
    do:
      - update engagements set chair = case when chair = 2 then $last else chair - 1 end where program_id = $program.id and section_id = $section.id and chair > 1
    return: select musician_id, chair from engagements where program_id = $program.id and section_id = $section.id order by chair
  swap_chairs:
    does: Swap two players of one section and program.
    args: {first_id: ref engagements, second_id: ref engagements}
    require:
      They must share a section and a coming program: $first.program_id = $second.program_id and $first.section_id = $second.section_id and $first.program.concert_on >= $today
    do:
      - update engagements set chair = case id when $first.id then $second.chair else $first.chair end where id in ($first.id, $second.id)
  add_doubling:
    does: Credit a doubling fee of the instrument's premium on the player's service rate, for a number of services.
    args: {engagement_id: ref engagements, instrument_id: ref doubling_instruments, services: int 1..10}
    require:
      Already paid: not $engagement.paid
      That instrument belongs to another section: $instrument.section_id = $engagement.section_id
      The program has fewer services: $services <= (select count(*) from services where program_id = $engagement.program_id)
    do:
      - insert into doublings (engagement_id, doubling_instrument_id, services, fee) values ($engagement.id, $instrument.id, $services, $services * $engagement.per_service * $instrument.premium_pct / 100)
  record_absence:
    does: Record an unpaid absence from a past service.
    args: {engagement_id: ref engagements, service_id: ref services}
    require:
      Already paid: not $engagement.paid
      Not a service of this finished program: $service.program_id = $engagement.program_id and $engagement.program.concert_on < $today
    do:
      - insert into absences (engagement_id, service_id) values ($engagement.id, $service.id)
  payroll_preview:
    does: Show each player's gross for a program, which is services attended at their rate plus doubling fees.
    args: {program_id: ref programs}
    return: select * from earnings where program_id = $program.id
  pay_engagement:
    does: Pay a player's gross for a finished program, with a 10 percent pension contribution on top.
    args: {engagement_id: ref engagements}
    require:
      Already paid: not $engagement.paid
      The program is not over: $engagement.program.concert_on < $today
    do:
      - update engagements set paid = 1 where id = $engagement.id
      - insert into payments (engagement_id, gross, pension) select engagement_id, gross, gross * 0.1 from earnings where engagement_id = $engagement.id
tasks:
  fill_program:
    ask:
      - Fill every vacancy for $p.title with the first substitute in call order whose dues are paid. Skip a section if there's nobody.
      - We're short for $p.title. Wherever a section is under strength, hire its highest-priority paid-up sub, if it has one.
    pick: {p: ref programs where concert_on > $today}
    solve: |
      subs = list_musicians(rank='substitute', dues_paid=True)
      for r in staffing_report(program_id=p.id):
        pool = [m for m in subs if m.section_id == r.section_id]
        assume(r.required - r.engaged < 2)
        if r.engaged < r.required and pool:
          engage_musician(program_id=p.id, musician_id=bottom(pool, 'call_order').id)
  staff_the_season:
    ask: For all upcoming programs, give each vacancy to the section's first substitute in call order who is paid up and not on approved leave for it. Leave it open if there's nobody.
    solve: |
      subs = list_musicians(rank='substitute', dues_paid=True)
      leave = list_leave_requests(status='approved')
      for p in list_programs():
        if p.concert_on < today: continue
        away = [x.musician_id for x in leave if x.program_id == p.id]
        for r in staffing_report(program_id=p.id):
          pool = [m for m in subs if m.section_id == r.section_id and m.id not in away]
          assume(r.required - r.engaged < 2)
          if r.engaged < r.required and pool:
            engage_musician(program_id=p.id, musician_id=bottom(pool, 'call_order').id)
  named_sub:
    ask:
      - The conductor asked for $m.name as an extra on $p.title. Book them.
      - Add $m.name to the roster for $p.title.
    pick: {m: ref musicians where rank = 'substitute', p: ref programs where concert_on > $today}
    solve: |
      if not m.dues_paid: decline('union_standing')
      engage_musician(program_id=p.id, musician_id=m.id)
  grant_leave:
    ask: Approve $m.name's pending leave and give the chair to the first paid-up substitute on that section's call list.
    pick: {m: "ref musicians where id in (select musician_id from leave_requests where status = 'pending')"}
    ordered: true
    solve: |
      rs = list_leave_requests(musician_id=m.id)
      r = one([x for x in rs if x.status == 'pending'])
      if sum(s.leaves for s in list_summer_leaves(musician_id=m.id)) + len([x for x in rs if x.status == 'approved']) >= 2: decline('leave_cap')
      decide_leave(request_id=r.id, decision='approved')
      engage_musician(program_id=r.program_id, musician_id=bottom(list_musicians(section_id=m.section_id, rank='substitute', dues_paid=True), 'call_order').id)
  rotate_strings:
    ask:
      - Rotate each string section once for $p.title.
      - It's time for the seating rotation on $p.title. One turn, all the strings.
    pick: {p: ref programs where concert_on > $today}
    solve: |
      for s in list_sections(strings=True):
        rotate_section(program_id=p.id, section_id=s.id)
  bring_forward:
    ask: For $p.title, have $m.name trade places with whoever sits second chair in their section.
    pick: {p: ref programs where concert_on > $today, m: ref musicians where id in (select musician_id from engagements where program_id = $p.id and chair > 2)}
    solve: |
      es = list_engagements(program_id=p.id, section_id=m.section_id)
      swap_chairs(first_id=one([e for e in es if e.musician_id == m.id]).id, second_id=one([e for e in es if e.chair == 2]).id)
  doubling_fee:
    ask: $p.title calls for $i.name at every service. Credit the doubling to that section's first chair and tell me the fee.
    pick: {p: ref programs where concert_on > $today, i: ref doubling_instruments}
    answer: money
    solve: |
      e = one(list_engagements(program_id=p.id, section_id=i.section_id, chair=1))
      answer(add_doubling(engagement_id=e.id, instrument_id=i.id, services=len(list_services(program_id=p.id))).fee)
  run_payroll:
    ask: Pay the unpaid $a.name and $b.name players for $p.title.
    pick: {p: ref programs where concert_on < $today, a: ref sections where id = 1, b: ref sections where id > 1}
    solve: |
      for e in list_engagements(program_id=p.id, paid=False):
        if e.section_id in [a.id, b.id]: pay_engagement(engagement_id=e.id)
  dock_and_pay:
    ask: $m.name missed the first rehearsal for $p.title. Record that, then pay them for the program.
    pick: {p: ref programs where concert_on < $today, m: ref musicians where rank = 'section'}
    ordered: true
    solve: |
      e = one(list_engagements(program_id=p.id, musician_id=m.id))
      record_absence(engagement_id=e.id, service_id=bottom(list_services(program_id=p.id, kind='rehearsal'), 'on_date').id)
      pay_engagement(engagement_id=e.id)
  section_cost:
    ask: What is the gross payroll for the $s.name section on $p.title, as it's staffed now?
    pick: {s: ref sections, p: ref programs}
    answer: money
    solve: answer(sum(r.gross for r in payroll_preview(program_id=p.id) if r.section_id == s.id))
  smaller_band:
    ask: The conductor wants just $k violins for $p.title. Set the instrumentation to that and release players from the back until we're there.
    pick: {k: int 3..5, p: ref programs where concert_on > $today}
    solve: |
      s = one(list_sections(name='violin'))
      update_requirement(requirement_id=one(list_instrumentation(program_id=p.id, section_id=s.id)).id, players=k)
      for e in sorted(list_engagements(program_id=p.id, section_id=s.id), key='chair')[k:]:
        release_musician(engagement_id=e.id)
  restore_player:
    ask: $m.name isn't on the list for $p.title. Put them on.
    pick: {p: ref programs where concert_on > $today, m: ref musicians where rank = 'substitute' and dues_paid and section_id <= 2}
    solve: |
      if list_leave_requests(musician_id=m.id, program_id=p.id, status='approved'): decline('approved_leave')
      engage_musician(program_id=p.id, musician_id=m.id)
setup:
  - insert into leave_requests (musician_id, program_id, reason, status) values (17, 2, 'outside_work', 'approved'), (19, 3, 'audition', 'approved')
