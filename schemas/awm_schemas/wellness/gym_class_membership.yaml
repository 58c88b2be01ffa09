name: GymClassMembership
category: wellness
about: The members' app of Ironbark Fitness in Australia, where a member books classes, freezes her contract and clears late-cancellation strikes.
me: members
today: 02-01..10-31
policy:
  induction: Never book or waitlist a class that needs an induction unless the member has completed the induction for that class type.
  guest_age: Never issue a guest pass to anyone under 16.
tables:
  members:
    rows: 2
    owner: id
    tools: get, update(mobile, emergency_contact)
    columns:
      name: text Tahlia Brennan|Mei-Ling Tran|Georgia Pappas|Bronwyn Keogh unique
      mobile: "text 0491 570 ###"
      emergency_contact: text Lachlan|Mum|Dimitri
      points: int 120..380 step 10 -- loyalty points
  plans:
    rows: [[Essentials, 17.5, 4], [Unlimited, 24.5, 8], [Platinum, 35, 12]]
    tools: list, get
    columns: {name: text unique, weekly_fee: money, freeze_weeks: int -- allowed per contract}
  contracts:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      plan_id: ref plans
      ends_on: date 100..250
  freezes:
    rows: 1 per contract_id
    owner: contract_id
    tools: list
    columns:
      contract_id: ref contracts
      starts_on: date -100..-40
      weeks: int 1..2
      reason: enum travel|medical|work
  class_types:
    rows: [[spin, 0, 45], [yoga, 0, 60], [boxing, 0, 45], [reformer, 1, 50], [barbell, 1, 55]]
    tools: list, get
    columns: {name: text unique, needs_induction: bool, minutes: int}
  coaches:
    rows: [[Kiri Walsh], [Declan Moss], [Anh Pham], [Zoe Marinos]]
    singular: coach
    tools: list, get
    columns: {name: text unique}
  inductions:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      class_type_id: ref class_types where needs_induction
      completed_on: date -110..-20
  sessions:
    rows: 42
    fixed: true
    tools: list, get
    columns:
      day: date = add_days($today, ($n + 2) / 3)
      time: text = case $n % 3 when 1 then '06:15' when 2 then '12:15' else '18:00' end
      class_type_id: ref class_types = 1 + $n % 5
      coach_id: ref coaches
      spots_left: int = max(0, rand(-1, 8))
  bookings:
    rows: 9 per member_id
    owner: member_id
    unique: member_id, session_id where status != 'cancelled'
    tools: list, get
    columns:
      member_id: ref members
      session_id: ref sessions where day = add_days($today, $n) and (class_type_id <= 3 or class_type_id in (select class_type_id from inductions where member_id = $member_id))
      status: enum booked|waitlisted|cancelled = 'booked'
  strikes:
    rows: 2 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      cause: enum late_cancel|no_show
      issued_on: date = add_days($today, -12 * $n + rand(0, 9))
      status: enum active|paid*0|redeemed*0
  charges:
    rows: 6 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      kind: enum dues|strike|freeze|guest = 'dues'
      amount: money = (select p.weekly_fee from contracts c join plans p on p.id = c.plan_id where c.member_id = $member_id)
      charged_on: date = date($today, 'weekday 4', '-' || (7 * $n) || ' days')
  friends:
    rows: [[1, Priya, 34], [1, Hamish, 14], [1, Matilda, 15], [1, Noor, 29], [1, Cooper, 17], [2, Bec, 41]]
    owner: member_id
    tools: list, create(name, age), update(age), delete
    columns: {member_id: ref members, name: text, age: int}
  guest_passes:
    rows: 1 per friend_id
    owner: friend_id
    singular: guest_pass
    unique: friend_id, day
    tools: list
    columns:
      friend_id: ref friends where age > 30
      day: date -30..-3
  visits:
    rows: 12..16 per member_id
    owner: member_id
    about: Classes attended.
    unique: member_id, day
    tools: list
    columns:
      member_id: ref members
      class_type_id: ref class_types where not needs_induction
      day: date -25..-1
  favourites:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, coach_id
    tools: list, create(coach_id), delete
    columns: {member_id: ref members, coach_id: ref coaches}
invariants:
  classes are never oversold: not exists (select 1 from sessions where spots_left < 0)
  points are never negative: not exists (select 1 from members where points < 0)
  freezes stay within the plan: not exists (select 1 from contracts c join plans p on p.id = c.plan_id where p.freeze_weeks < (select sum(weeks) from freezes where contract_id = c.id))
tools:
  my_timetable:
    does: The member's live bookings and waitlist places, with class, day and time.
    return: select b.id as booking_id, b.session_id, b.status, t.name as class_name, s.day, s.time, s.coach_id from bookings b join sessions s on s.id = b.session_id join class_types t on t.id = s.class_type_id where b.member_id = $me.id and b.status != 'cancelled'
  book_class:
    does: Book a class, or join its waitlist if it is full. Refused with 3 active strikes or during a freeze.
    args: {session_id: ref sessions}
    require:
      Clear a strike first: (select count(*) from strikes where member_id = $me.id and status = 'active') < 3
      You are frozen that day: not exists (select 1 from freezes f join contracts c on c.id = f.contract_id where c.member_id = $me.id and days(f.starts_on, $session.day) between 0 and 7 * f.weeks - 1)
    breaks:
      induction: $session.class_type.needs_induction and not exists (select 1 from inductions where member_id = $me.id and class_type_id = $session.class_type_id)
    do:
      - update sessions set spots_left = max(0, spots_left - 1) where id = $session.id
      - insert into bookings (member_id, session_id, status) values ($me.id, $session.id, case when $session.spots_left > 0 then 'booked' else 'waitlisted' end)
  cancel_class:
    does: Cancel a booking or waitlist place. Cancelling a booked class the day before it or later earns a strike.
    args: {booking_id: ref bookings}
    require:
      It is cancelled already: $booking.status != 'cancelled'
    do:
      - insert into strikes (member_id, cause, issued_on, status) select $me.id, 'late_cancel', $today, 'active' where $booking.status = 'booked' and days($today, $booking.session.day) <= 1
      - update sessions set spots_left = spots_left + ($booking.status = 'booked') where id = $booking.session_id
      - update bookings set status = 'cancelled' where id = $booking.id
  pay_strike:
    does: Clear an active strike for $10.
    args: {strike_id: ref strikes}
    require:
      That strike is cleared: $strike.status = 'active'
    do:
      - insert into charges (member_id, kind, amount, charged_on) values ($me.id, 'strike', 10, $today)
      - update strikes set status = 'paid' where id = $strike.id
  redeem_strike:
    does: Clear an active strike for 150 loyalty points.
    args: {strike_id: ref strikes}
    require:
      That strike is cleared: $strike.status = 'active'
      Not enough points: $me.points >= 150
    do:
      - update members set points = points - 150 where id = $me.id
      - update strikes set status = 'redeemed' where id = $strike.id
  freeze_contract:
    does: Freeze for whole weeks within the plan's allowance, pushing the contract's end back. $3 a week, or free if medical. Classes in the period must be cancelled first.
    args: {starts_on: date, weeks: int 1..12, reason: enum travel|medical|work}
    let: {cid: (select id from contracts where member_id = $me.id)}
    require:
      A freeze starts tomorrow at the earliest: $starts_on > $today
      That is over your allowance: $weeks + (select coalesce(sum(weeks), 0) from freezes where contract_id = $cid) <= (select p.freeze_weeks from contracts c join plans p on p.id = c.plan_id where c.id = $cid)
      That overlaps another freeze: not exists (select 1 from freezes where contract_id = $cid and days(starts_on, $starts_on) < 7 * weeks and days($starts_on, starts_on) < 7 * $weeks)
      You have classes in that period: not exists (select 1 from bookings b join sessions s on s.id = b.session_id where b.member_id = $me.id and b.status != 'cancelled' and days($starts_on, s.day) between 0 and 7 * $weeks - 1)
    do:
      - update contracts set ends_on = add_days(ends_on, 7 * $weeks) where id = $cid
      - insert into charges (member_id, kind, amount, charged_on) select $me.id, 'freeze', 3 * $weeks, $today where $reason != 'medical'
      - insert into freezes (contract_id, starts_on, weeks, reason) values ($cid, $starts_on, $weeks, $reason)
  change_plan:
    does: Switch plan from the next debit. The new plan must cover the freeze weeks already taken.
    args: {plan_id: ref plans}
    require:
      You have frozen for longer than that plan allows: $plan.freeze_weeks >= (select coalesce(sum(f.weeks), 0) from freezes f join contracts c on c.id = f.contract_id where c.member_id = $me.id)
    do:
      - update contracts set plan_id = $plan.id where member_id = $me.id
  issue_guest_pass:
    does: Buy a friend a day pass for $15.
    args: {friend_id: ref friends, day: date}
    require:
      That day has passed: $day >= $today
    breaks:
      guest_age: $friend.age < 16
    do:
      - insert into charges (member_id, kind, amount, charged_on) values ($me.id, 'guest', 15, $today)
      - insert into guest_passes (friend_id, day) values ($friend.id, $day)
tasks:
  trip:
    ask:
      - I'm travelling for $w weeks from $d. Cancel my classes in that time and freeze my membership.
      - Freeze me for $w weeks starting $d, I'm off overseas on holiday. Drop any classes that get in the way.
    pick: {d: date 2..4, w: int 2..3}
    solve: |
      for b in my_timetable():
        if b.day >= d and days(d, b.day) < 7 * w: cancel_class(booking_id=b.booking_id)
      freeze_contract(starts_on=d, weeks=w, reason='travel')
  binge:
    ask: [Book me into every $t.name class on the timetable that has a spot and that I'm not already in., "I'm on a $t.name kick. Grab all the sessions with room that I don't have yet, no waitlists."]
    pick: {t: ref class_types where not needs_induction}
    solve: |
      have = [b.session_id for b in my_timetable()]
      for s in some([s for s in list_sessions(class_type_id=t.id) if s.spots_left > 0 and s.id not in have]):
        book_class(session_id=s.id)
  try_class:
    ask: [Get me into the $s.time class on $s.day. The waitlist is fine if it's full., "Book the $s.time on $s.day for me, or waitlist me."]
    pick: {s: ref sessions where class_type_id >= 3 and id not in (select session_id from bookings where member_id = $me.id)}
    solve: |
      if s.class_type.needs_induction and not list_inductions(class_type_id=s.class_type_id): decline('induction')
      book_class(session_id=s.id)
  bring_friend:
    ask: $f.name wants to come along on the day of my next $t.name class. Get a guest pass.
    pick: {f: ref friends, t: ref class_types where not needs_induction}
    solve: |
      if f.age < 16: decline('guest_age')
      issue_guest_pass(friend_id=f.id, day=bottom([b for b in my_timetable() if b.class_name == t.name], 'day').day)
  clean_slate:
    ask: ["Clear my strikes, oldest first. Use points while I have enough and pay for any left.", "Wipe all my active strikes, starting from the oldest, with points as far as they stretch and then my card."]
    solve: |
      p = me.points
      for s in sorted(some(list_strikes(status='active')), key='issued_on'):
        if p >= 150:
          redeem_strike(strike_id=s.id)
          p = p - 150
        else: pay_strike(strike_id=s.id)
  late_swap:
    ask: I can't make tomorrow's class. Cancel it, pay off the strike that earns me, and book the first later session of the same class that has a spot and isn't already mine.
    solve: |
      mine = my_timetable()
      b = one([b for b in mine if b.day == add_days(today, 1)])
      t = get_session(session_id=b.session_id).class_type_id
      s = bottom([s for s in list_sessions(class_type_id=t) if s.day > b.day and s.spots_left > 0 and s.id not in [x.session_id for x in mine]], 'day')
      cancel_class(booking_id=b.booking_id)
      pay_strike(strike_id=one(list_strikes(issued_on=today, status='active')).id)
      book_class(session_id=s.id)
  avoid_coach:
    ask: I don't click with $c.name. Cancel my classes with that coach, except any that would earn a strike.
    pick: {c: ref coaches}
    solve: |
      for b in some([b for b in my_timetable() if b.coach_id == c.id and (days(today, b.day) > 1 or b.status == 'waitlisted')]):
        cancel_class(booking_id=b.booking_id)
  plan_for_freeze:
    ask: Put me on the cheapest plan that would leave me at least $k weeks of freeze still to use.
    pick: {k: int 2..9}
    solve: |
      used = sum(f.weeks for f in list_freezes())
      p = bottom([p for p in list_plans() if p.freeze_weeks - used >= k], 'weekly_fee')
      assume(one(list_contracts()).plan_id != p.id)
      change_plan(plan_id=p.id)
  minutes_trained:
    ask: How many minutes of classes have I attended since $d, including that day?
    pick: {d: date -21..-7}
    answer: int
    solve: |
      m = {t.id: t.minutes for t in list_class_types()}
      answer(sum(m[v.class_type_id] for v in list_visits() if v.day >= d))
  end_if_frozen:
    ask: If I used up all the freeze weeks I have left, when would my contract end?
    answer: date
    solve: |
      c = one(list_contracts())
      answer(add_days(c.ends_on, 7 * (c.plan.freeze_weeks - sum(f.weeks for f in list_freezes()))))
