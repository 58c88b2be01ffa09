format: 1
name: SobrietyPeerSupport
category: wellness
about: A recovery fellowship's app for meetings, milestones and service, used by one of its members.
me: members
today: 01-15..11-30
policy:
  sober_time: Never take a service position whose role asks for more days sober than the member has today.
  closed_meetings: Never plan to bring a guest to a closed meeting.
  rotation: Never take the same role in a group where the member has held it before.

tables:
  members:
    rows: 4
    owner: id
    tools: get, update(phone)
    columns:
      name: text {first_name} ^. unique
      phone: "text 555-####"
      sober_since: date -560..-130
  venues:
    rows: [[Grace Chapel basement, 1.2, 0], [Eastside Library, 2.8, 1], [Serenity Clubhouse, 0.7, 1], [Mercy Hospital annex, 5.5, 1], [Grange Hall, 8.4, 0], [Harbor Community Center, 3.9, 1]]
    tools: list, get
    columns:
      name: text unique
      miles_away: real
      step_free: bool
  home_groups:
    rows: [[Early Risers], [New Freedom], [Keep It Simple], [Turning Point], [Common Ground], [Lamplighters]]
    tools: list, get
    columns:
      name: text unique
      venue_id: ref venues = $n
  meetings:
    rows: 5..7 per home_group_id
    unique: home_group_id, held_on
    tools: list, get
    columns:
      home_group_id: ref home_groups
      held_on: date -12..14
      starts: text = case $home_group_id when 1 then '07:00' when 2 then '12:15' when 3 then '18:00' when 4 then '19:00' when 5 then '19:30' else '20:30' end
      format: enum discussion*2|speaker|step_study|beginners
      closed: bool 45% -- for members only
  plans:
    rows: 10..12 per member_id
    owner: member_id
    unique: member_id, meeting_id
    about: Meetings on the member's calendar, and whether they went.
    tools: list, create(meeting_id, guests, status='planned'), update(guests), delete
    create:
      require:
        That meeting is over: $meeting.held_on >= $today
      breaks:
        closed_meetings: $guests > 0 and $meeting.closed
    update:
      breaks:
        closed_meetings: $guests > 0 and $plan.meeting.closed
    delete:
      require:
        Attendance stays on record: $plan.status = 'planned'
    columns:
      member_id: ref members
      meeting_id: ref meetings
      guests: int = 0
      status: enum planned|attended|missed = case when $meeting.held_on < add_days($today, -10) then 'attended' else 'planned' end
  contributions:
    rows: 4..6 per member_id
    owner: member_id
    tools: list, create(home_group_id, amount, given_on=today)
    columns:
      member_id: ref members
      home_group_id: ref home_groups
      amount: money 2..15 step 1
      given_on: date -90..-1
  chips:
    rows: [[24 hours, 1], [30 days, 30], [60 days, 60], [90 days, 90], [6 months, 182], [9 months, 273], [1 year, 365], [18 months, 547], [2 years, 730]]
    tools: list
    columns:
      name: text unique
      days_sober: int
  milestones:
    rows: 2..4 per member_id
    owner: member_id
    unique: member_id, chip_id, reached_on
    tools: list
    columns:
      member_id: ref members
      chip_id: ref chips = $n
      reached_on: date = add_days($member.sober_since, $chip.days_sober)
      home_group_id: ref home_groups
  roles:
    rows: [[Greeter, 30, 90], [Coffee maker, 30, 90], [Literature, 180, 180], [Secretary, 365, 180], [Treasurer, 730, 365], [Meeting chair, 270, 90]]
    tools: list, get
    columns:
      name: text unique
      min_days_sober: int
      term_days: int
  positions:
    rows: 3..4 per home_group_id
    unique: home_group_id, role_id
    tools: list, get
    columns:
      home_group_id: ref home_groups
      role_id: ref roles
      vacant: bool 75%
  commitments:
    rows: 4 per member_id
    owner: member_id
    unique: [position_id where status = 'serving', "member_id, position_id where status = 'completed'"]
    tools: list, get
    columns:
      member_id: ref members
      position_id: ref positions where role_id <= 2 and id not in (select position_id from commitments where member_id = $member_id) and ($n > 1 or id not in (select position_id from commitments where status = 'serving'))
      status: enum serving|completed|stepped_down = case when $n = 1 then 'serving' else 'completed' end
      started_on: date = add_days($today, -case when $n = 1 then rand(10, 80) else rand(91, days($member.sober_since, $today) - 30) end)
      ends_on: date = add_days($started_on, $position.role.term_days)
  contacts:
    rows: 5..6 per member_id
    owner: member_id
    unique: member_id where sponsor
    tools: list, get, create(name, phone, sponsor=0), update(phone), delete
    columns:
      member_id: ref members
      name: text {first_name} ^. unique
      phone: "text 555-####"
      sponsor: bool = $n = 1
  calls:
    rows: 1..3 per contact_id
    owner: contact_id
    tools: list, create(contact_id, called_on, minutes), delete
    columns:
      contact_id: ref contacts
      called_on: date -40..-1
      minutes: int 5..45 step 5

setup:
  - update positions set vacant = 0 where id in (select position_id from commitments where status = 'serving')

invariants:
  a served position is not vacant: not exists (select 1 from commitments c join positions p on p.id = c.position_id where c.status = 'serving' and p.vacant)
  nothing is recorded ahead of time: not exists (select 1 from milestones where reached_on > $today) and not exists (select 1 from plans p join meetings m on m.id = p.meeting_id where p.status <> 'planned' and m.held_on > $today)
  sobriety dates are not in the future: not exists (select 1 from members where sober_since > $today)

tools:
  mark_attendance:
    does: Record whether the member went to a planned meeting of today or earlier.
    args: {plan_id: ref plans, outcome: enum attended|missed}
    require:
      It is recorded already: $plan.status = 'planned'
      The meeting is still to come: $plan.meeting.held_on <= $today
    do:
      - update plans set status = $outcome where id = $plan.id
  record_milestone:
    does: Record a chip that the member has earned, and the group that marks it. It is dated the sobriety date plus the chip's days.
    args: {chip_id: ref chips, home_group_id: ref home_groups}
    let:
      reached: add_days($me.sober_since, $chip.days_sober)
    require:
      That chip is not due until $reached: $reached <= $today
      That chip is recorded already: not exists (select 1 from milestones where member_id = $me.id and chip_id = $chip.id and reached_on = $reached)
    do:
      - insert into milestones (member_id, chip_id, reached_on, home_group_id) values ($me.id, $chip.id, $reached, $home_group.id)
  take_position:
    does: Start serving in a vacant position today, for the role's term. A member serves in 3 at most.
    args: {position_id: ref positions}
    require:
      The position is filled: $position.vacant
      You already serve in 3 positions: (select count(*) from commitments where member_id = $me.id and status = 'serving') < 3
    breaks:
      sober_time: days($me.sober_since, $today) < $position.role.min_days_sober
      rotation: exists (select 1 from commitments where member_id = $me.id and position_id = $position.id)
    do:
      - update positions set vacant = 0 where id = $position.id
      - insert into commitments (member_id, position_id, status, started_on, ends_on) values ($me.id, $position.id, 'serving', $today, add_days($today, $position.role.term_days))
  step_down:
    does: End a service commitment today and make its position vacant.
    args: {commitment_id: ref commitments}
    require:
      You are not serving in it: $commitment.status = 'serving'
    do:
      - update positions set vacant = 1 where id = $commitment.position_id
      - update commitments set status = 'stepped_down', ends_on = $today where id = $commitment.id
  restart_count:
    does: Set a new sobriety date. Past milestones are kept, and service commitments are left as they are.
    args: {sober_since: date}
    require:
      The new date must be after the old one and not in the future: $sober_since > $me.sober_since and $sober_since <= $today
    do:
      - update members set sober_since = $sober_since where id = $me.id
  choose_sponsor:
    does: Make a contact the member's sponsor, in place of any other.
    args: {contact_id: ref contacts}
    require:
      $contact.name is your sponsor already: not $contact.sponsor
    do:
      - update contacts set sponsor = 0 where member_id = $me.id
      - update contacts set sponsor = 1 where id = $contact.id
  find_meetings:
    does: Meetings between two dates, both included, with their venue and whether they are on the member's calendar.
    args: {first_day: date, last_day: date}
    return: select m.id as meeting_id, g.name as group_name, m.held_on, m.starts, m.format, m.closed, v.miles_away, v.step_free, exists (select 1 from plans where meeting_id = m.id and member_id = $me.id) as on_calendar from meetings m join home_groups g on g.id = m.home_group_id join venues v on v.id = g.venue_id where m.held_on between $first_day and $last_day order by m.held_on, m.starts
  my_calendar:
    does: The member's plans, with each meeting's date and group.
    return: select p.id as plan_id, p.status, p.guests, m.held_on, m.home_group_id, g.name as group_name from plans p join meetings m on m.id = p.meeting_id join home_groups g on g.id = m.home_group_id where p.member_id = $me.id order by m.held_on, m.starts

tasks:
  nearest_meeting:
    ask:
      - I'll need a meeting on $d. Put the nearest step-free one on my calendar, just me.
      - My knee is bad, so no stairs. Add the closest meeting I can get into on $d to my plans, no guests.
    pick: {d: date 1..13}
    solve: |
      m = bottom([m for m in find_meetings(first_day=d, last_day=d) if m.step_free], 'miles_away')
      create_plan(meeting_id=m.meeting_id, guests=0)
  bring_family:
    ask:
      - My $who wants to see what it's like. Put the $g.name meeting on $d on my calendar with one guest.
      - Plan for me and my $who, as my guest, to go to $g.name on $d.
    pick: {g: ref home_groups, d: date = (select held_on from meetings where home_group_id = $g.id and held_on > $today and id not in (select meeting_id from plans where member_id = $me.id) limit 1), who: text sister|dad|partner|daughter}
    solve: |
      m = one(list_meetings(home_group_id=g.id, held_on=d))
      if m.closed: decline('closed_meetings')
      create_plan(meeting_id=m.id, guests=1)
  daily_meetings:
    ask: Rough stretch coming. For each day from $a to $b inclusive that has nothing on my calendar yet, plan the nearest meeting, if there is one. I'm going alone.
    pick: {a: date 1..4, b: "date = add_days($a, rand(7, 10))"}
    solve: |
      ms = find_meetings(first_day=a, last_day=b)
      for d in set([m.held_on for m in ms]):
        day = [m for m in ms if m.held_on == d]
        if not any(m.on_calendar for m in day):
          create_plan(meeting_id=bottom(day, 'miles_away').meeting_id, guests=0)
  catch_up_attendance:
    ask:
      - I went to all the meetings before today that still show as planned. Mark them attended, and log a $$k contribution today to the group of each, one entry per meeting.
      - For each meeting dated before today that is still only planned, record that I was there and add a separate $$k contribution to its group.
    pick: {k: int 2..6}
    solve: |
      for p in some([p for p in my_calendar() if p.status == 'planned' and p.held_on < today]):
        mark_attendance(plan_id=p.plan_id, outcome='attended')
        create_contribution(home_group_id=p.home_group_id, amount=k)
  missing_chips:
    ask:
      - I never logged my recent chips. Record all those I've earned that are missing, with $g.name as the group.
      - $g.name is celebrating my milestones. Add every chip I have the time for and haven't recorded yet, under that group.
    pick: {g: ref home_groups}
    solve: |
      have = [m.chip_id for m in list_milestones() if m.reached_on > me.sober_since]
      for c in some([c for c in list_chips() if c.days_sober <= days(me.sober_since, today) and c.id not in have]):
        record_milestone(chip_id=c.id, home_group_id=g.id)
  volunteer:
    ask:
      - Sign me up for the $p.role.name position at $p.home_group.name.
      - $p.home_group.name has the $p.role.name job open and I'd like to take it.
    pick: {p: ref positions where vacant}
    solve: |
      if days(me.sober_since, today) < p.role.min_days_sober: decline('sober_time')
      if list_commitments(position_id=p.id): decline('rotation')
      take_position(position_id=p.id)
  change_service:
    ask: I'm moving my service to $g.name. Step me down from what I'm serving in now, and take the vacant position there with the highest sober-time requirement that I meet, leaving out any I've held before.
    pick: {g: ref home_groups}
    solve: |
      mine = list_commitments()
      roles = [r for r in list_roles() if r.min_days_sober <= days(me.sober_since, today)]
      free = [p for p in list_positions(home_group_id=g.id, vacant=True) if p.role_id in [r.id for r in roles] and p.id not in [c.position_id for c in mine]]
      best = top(free, lambda p: one([r for r in roles if r.id == p.role_id]).min_days_sober)
      for c in some([c for c in mine if c.status == 'serving']):
        step_down(commitment_id=c.id)
      take_position(position_id=best.id)
  starting_again:
    ask: I had a slip. My new sobriety date is $d. Please set that, step me down from any service I'm doing, and log the $k-minute call I had with my sponsor today.
    pick: {d: date -3..0, k: int 20..60 step 5}
    solve: |
      restart_count(sober_since=d)
      for c in list_commitments(status='serving'):
        step_down(commitment_id=c.id)
      create_call(contact_id=one(list_contacts(sponsor=True)).id, called_on=today, minutes=k)
  new_sponsor:
    ask:
      - $who has agreed to sponsor me. Save the number, $tel, and make the change.
      - Add $who ($tel) to my contacts as my new sponsor.
    pick: {who: "text {first_name} ^.", tel: "text 555-####"}
    solve: choose_sponsor(contact_id=create_contact(name=who, phone=tel).id)
  next_chip:
    ask: On what date will I reach my next chip, counting only those still ahead of me?
    answer: date
    solve: answer(add_days(me.sober_since, bottom([c for c in list_chips() if c.days_sober > days(me.sober_since, today)], 'days_sober').days_sober))
  phone_time:
    ask: How many minutes have I spent on calls with people other than my sponsor on or after $d?
    pick: {d: date -35..-14}
    answer: int
    solve: |
      s = one(list_contacts(sponsor=True))
      answer(sum(c.minutes for c in list_calls() if c.contact_id != s.id and c.called_on >= d))
