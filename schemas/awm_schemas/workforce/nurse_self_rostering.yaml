name: NurseSelfRostering
category: workforce
about: The self-rostering app of a respiratory ward in an English hospital, used by a senior staff nurse to bid for shifts, swap duties and book leave and training.
me: nurses
today: 01-15..11-15
policy:
  skill_mix: Never offer a duty to a colleague who is not charge-competent if you are the only charge-competent nurse on that shift.
  rest: Never bid for or book a day shift on the date after one of your nights, or a night on the date before one of your day shifts.
tables:
  nurses:
    rows: 14
    owner: id
    public: true
    tools: list, get, update(mobile)
    columns:
      name: text {name} unique
      band: int = case when $n <= 5 then 6 else 5 end
      charge_competent: bool = $n <= 7
      mobile: "text 07700 900###"
      leave_hours: real = 11.5 * rand(7, 16) -- annual leave left
  shifts:
    about: Long days and nights, each 11.5 paid hours. A night is dated by its start.
    rows: 48
    fixed: true
    tools: list, get
    columns:
      day: date = add_days($today, 1 + ($n - 1) / 2)
      kind: enum day|night = case $n % 2 when 1 then 'day' else 'night' end
      stage: enum published|bidding = case when $n <= 24 then 'published' else 'bidding' end
      needed: int = case $kind when 'day' then 4 else 3 end
      weekend: bool = strftime('%w', $day) in ('0', '6')
  duties:
    rows: 2..3 per shift_id
    singular: duty
    owner: nurse_id
    public: true
    unique: shift_id, nurse_id
    tools: list, get
    columns:
      shift_id: ref shifts where stage = 'published'
      nurse_id: ref nurses where ($n > 1 or charge_competent) and ($n > 1 or id = 1 or $shift_id % 7 != 2) and id not in (select nurse_id from duties where shift_id in ($shift_id, $shift_id - 1))
      bank: bool 0%
  bids:
    rows: 2..3 per nurse_id
    owner: nurse_id
    unique: nurse_id, shift_id
    tools: list, update(priority), delete
    columns:
      nurse_id: ref nurses
      shift_id: ref shifts where id > 40 and kind = 'day'
      priority: enum essential|preferred*3
  swaps:
    rows: 5
    fixed: true
    tools: list
    unique: duty_id where status = 'pending'
    columns:
      duty_id: ref duties where nurse_id != 1 and shift_id not in (select shift_id + k from duties, (select -1 as k union select 0 union select 1) where nurse_id = 1) and shift_id not in (select d.shift_id + k from swaps w join duties d on d.id = w.duty_id, (select -1 as k union select 0 union select 1))
      from_id: ref nurses = $duty.nurse_id
      to_id: ref nurses = 1
      status: enum pending|accepted|refused = 'pending'
  leave_requests:
    rows: 1..2 per nurse_id
    owner: nurse_id
    tools: list
    columns:
      nurse_id: ref nurses
      starts_on: date = add_days($today, 20 + 35 * $n + rand(0, 15))
      shifts_off: int 2..3
      ends_on: date = add_days($starts_on, 6)
      status: enum requested|approved|withdrawn*0
  courses:
    rows: [[Immediate life support, 12], [Moving and handling, 24], [Blood transfusion, 24], [Non-invasive ventilation, 12], [Safeguarding adults, 36], [Infection control, 12]]
    tools: list
    columns: {title: text unique, valid_months: int}
  certificates:
    rows: 6 per nurse_id
    owner: nurse_id
    tools: list
    columns:
      nurse_id: ref nurses where id <= 3
      course_id: ref courses = $n
      expires_on: date 50..330
  sessions:
    rows: 3 per course_id
    tools: list
    columns:
      course_id: ref courses
      day: date = date($today, '+26 days', 'weekday 1', '+' || (7 * ($n - 1) + rand(0, 4)) || ' days')
      places_left: int 0..4
  enrolments:
    rows: 0
    owner: nurse_id
    unique: nurse_id, session_id
    tools: list
    columns: {nurse_id: ref nurses, session_id: ref sessions}
  bank_rates:
    rows: [[day, false, 21.4], [night, false, 27.8], [day, true, 29.6], [night, true, 31.2]]
    tools: list
    columns: {kind: enum day|night, weekend: bool, hourly: money}
  overtime_claims:
    rows: 1..2 per nurse_id
    owner: nurse_id
    tools: list, create(day, minutes, reason), delete
    columns:
      nurse_id: ref nurses where id <= 4
      day: date -25..-3
      minutes: int 15..90 step 15
      reason: enum missed_break|late_handover|patient_escort
  standing_preferences:
    rows: 1 per nurse_id
    owner: nurse_id
    tools: list, update(max_nights, avoid_weekday)
    columns:
      nurse_id: ref nurses where id <= 4
      max_nights: int 2..4 -- in a row
      avoid_weekday: enum monday|tuesday|wednesday|thursday|friday
views:
  my_shifts: select s.* from shifts s join duties d on d.shift_id = s.id where d.nurse_id = $me.id
invariants:
  no shift is overstaffed: not exists (select 1 from shifts s where needed < (select count(*) from duties where shift_id = s.id))
  leave is never overdrawn: not exists (select 1 from nurses where leave_hours < 0)
  sessions are never overbooked: not exists (select 1 from sessions where places_left < 0)
tools:
  my_rota:
    does: Your duties with their dates.
    return: select d.id as duty_id, s.id as shift_id, s.day, s.kind, s.weekend, d.bank from duties d join shifts s on s.id = d.shift_id where d.nurse_id = $me.id order by s.id
  shift_cover:
    does: Staffing of each published shift, with how many on it are charge-competent.
    return: select s.id as shift_id, s.day, s.kind, s.needed, count(d.id) as rostered, sum(n.charge_competent) as charge_competent from shifts s left join duties d on d.shift_id = s.id left join nurses n on n.id = d.nurse_id where s.stage = 'published' group by s.id
  place_bid:
    does: Bid for a shift that is at the bidding stage.
    args: {shift_id: ref shifts, priority: enum essential|preferred}
    require:
      Bidding has closed for that shift: $shift.stage = 'bidding'
    breaks:
      rest: exists (select 1 from my_shifts where kind != $shift.kind and day = add_days($shift.day, case $shift.kind when 'day' then -1 else 1 end))
    do:
      - insert into bids (nurse_id, shift_id, priority) values ($me.id, $shift.id, $priority)
  book_bank_shift:
    does: Fill a gap on a published shift as extra paid bank work.
    args: {shift_id: ref shifts}
    require:
      The shift is not published: $shift.stage = 'published'
      The shift is full: (select count(*) from duties where shift_id = $shift.id) < $shift.needed
      You already work that date: not exists (select 1 from my_shifts where day = $shift.day)
    breaks:
      rest: exists (select 1 from my_shifts where kind != $shift.kind and day = add_days($shift.day, case $shift.kind when 'day' then -1 else 1 end))
    do:
      - insert into duties (shift_id, nurse_id, bank) values ($shift.id, $me.id, 1)
  offer_duty:
    does: Offer one of your duties to a colleague who is free that date. It stays yours until they accept.
    args: {duty_id: ref duties, nurse_id: ref nurses}
    require:
      It is not your duty: $duty.nurse_id = $me.id
      $nurse.name already works that date: not exists (select 1 from duties d join shifts s on s.id = d.shift_id where d.nurse_id = $nurse.id and s.day = $duty.shift.day)
    breaks:
      skill_mix: not $nurse.charge_competent and not exists (select 1 from duties d join nurses n on n.id = d.nurse_id where d.shift_id = $duty.shift_id and n.id != $me.id and n.charge_competent)
    do:
      - insert into swaps (duty_id, from_id, to_id, status) values ($duty.id, $me.id, $nurse.id, 'pending')
  answer_swap:
    does: Accept or refuse a duty that was offered to you. Accepting makes it yours.
    args: {swap_id: ref swaps, accept: bool}
    require:
      It is not waiting for your answer: $swap.to_id = $me.id and $swap.status = 'pending'
      You already work that date: not $accept or not exists (select 1 from my_shifts where day = $swap.duty.shift.day)
    breaks:
      rest: $accept and exists (select 1 from my_shifts where kind != $swap.duty.shift.kind and day = add_days($swap.duty.shift.day, case $swap.duty.shift.kind when 'day' then -1 else 1 end))
    do:
      - update duties set nurse_id = $me.id where id = $swap.duty_id and $accept
      - update swaps set status = case when $accept then 'accepted' else 'refused' end where id = $swap.id
  request_leave:
    does: Ask for annual leave. Each shift off takes 11.5 hours from your balance at once.
    args: {starts_on: date, ends_on: date, shifts_off: int 1..10}
    require:
      The dates must be in the future and in order: $starts_on > $today and $ends_on >= $starts_on
      You have too little leave: $me.leave_hours >= 11.5 * $shifts_off
    do:
      - update nurses set leave_hours = leave_hours - 11.5 * $shifts_off where id = $me.id
      - insert into leave_requests (nurse_id, starts_on, shifts_off, ends_on, status) values ($me.id, $starts_on, $shifts_off, $ends_on, 'requested')
  withdraw_leave:
    does: Withdraw leave and get its hours back.
    args: {leave_request_id: ref leave_requests}
    require:
      It is withdrawn already: $leave_request.status != 'withdrawn'
    do:
      - update nurses set leave_hours = leave_hours + 11.5 * $leave_request.shifts_off where id = $me.id
      - update leave_requests set status = 'withdrawn' where id = $leave_request.id
  enrol:
    does: Take a place on a training session.
    args: {session_id: ref sessions}
    require:
      The session is full: $session.places_left > 0
    do:
      - update sessions set places_left = places_left - 1 where id = $session.id
      - insert into enrolments (nurse_id, session_id) values ($me.id, $session.id)
tasks:
  give_away:
    ask:
      - Offer my $d.shift.kind shift on $d.shift.day to $c.name.
      - $c.name said they could cover my $d.shift.kind shift on $d.shift.day. Send them the offer.
    pick:
      d: ref duties where nurse_id = $me.id
      c: ref nurses where id != $me.id and id not in (select nurse_id from duties where abs(shift_id - $d.shift_id) <= 1)
    solve: |
      r = one([x for x in my_rota() if x.day == d.shift.day and x.kind == d.shift.kind])
      cover = one([x for x in shift_cover() if x.shift_id == r.shift_id])
      if not c.charge_competent and cover.charge_competent == 1: decline('skill_mix')
      offer_duty(duty_id=r.duty_id, nurse_id=c.id)
  bank:
    ask:
      - Book me on the bank for the $s.kind shift on $s.day.
      - I could do with the money. I'll take the gap on the $s.day $s.kind shift.
    pick: {s: ref shifts where stage = 'published' and day not in (select day from my_shifts)}
    solve: |
      near = add_days(s.day, -1 if s.kind == 'day' else 1)
      if any(r.day == near and r.kind != s.kind for r in my_rota()): decline('rest')
      book_bank_shift(shift_id=s.id)
  night_runs:
    ask:
      - Bid for $n nights in a row starting $d, then after three dates off, three more nights. All just preferred.
    pick: {n: int 3..4, d: date 13..15}
    solve: |
      want = [add_days(d, i) for i in range(n)] + [add_days(d, n + 3 + i) for i in range(3)]
      for s in list_shifts(kind='night', stage='bidding'):
        if s.day in want: place_bid(shift_id=s.id, priority='preferred')
  restart_bids:
    ask: My childcare has changed. Delete all my bids, then bid $p for every Saturday and Sunday $k shift that is open for bidding.
    pick: {p: enum essential|preferred, k: enum day|night}
    solve: |
      want = list_shifts(stage='bidding', weekend=True, kind=k)
      old = list_bids()
      assume(not any(b.shift_id in [s.id for s in want] for b in old))
      for b in old: delete_bid(bid_id=b.id)
      for s in want: place_bid(shift_id=s.id, priority=p)
  inbox:
    ask: Answer the swap offers waiting for me. I'll take the $k shifts and refuse the others.
    pick: {k: enum day|night}
    solve: |
      want = [s.id for s in list_shifts(stage='published', kind=k)]
      for w in some(list_swaps(to_id=me.id, status='pending')):
        answer_swap(swap_id=w.id, accept=w.duty.shift_id in want)
  renew:
    ask:
      - Whichever of my certificates runs out first, get me on the earliest session for it that has a place.
      - Book the first available training session for my certificate that expires soonest.
    solve: |
      c = bottom(list_certificates(), 'expires_on')
      enrol(session_id=bottom([s for s in list_sessions(course_id=c.course_id) if s.places_left > 0], 'day').id)
  move_leave:
    ask: Withdraw my leave starting $l.starts_on and ask for the same leave $w weeks later.
    pick: {l: ref leave_requests where status != 'withdrawn', w: int 2..3}
    solve: |
      withdraw_leave(leave_request_id=l.id)
      request_leave(starts_on=add_days(l.starts_on, 7 * w), ends_on=add_days(l.ends_on, 7 * w), shifts_off=l.shifts_off)
  claim:
    ask: Yesterday I worked $n minutes extra because of a $r. Put in the claim.
    pick: {n: int 20..60 step 10, r: enum missed_break|late_handover|patient_escort}
    solve: create_overtime_claim(day=add_days(today, -1), minutes=n, reason=r)
  bank_pay:
    ask: What would the whole $s.kind shift on $s.day pay at bank rates?
    pick: {s: ref shifts where stage = 'published'}
    answer: money
    solve: answer(11.5 * one(list_bank_rates(kind=s.kind, weekend=s.weekend)).hourly)
  first_night_team:
    ask: Who else is rostered on my first night of the published rota? Names, please.
    answer: list text
    solve: |
      r = bottom([x for x in my_rota() if x.kind == 'night'], 'day')
      answer([d.nurse.name for d in list_duties(shift_id=r.shift_id) if d.nurse_id != me.id])
