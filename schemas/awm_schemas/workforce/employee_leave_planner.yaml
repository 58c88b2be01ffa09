name: EmployeeLeavePlanner
category: workforce
about: A French company's staff portal, where an employee books congés payés and RTT days, banks days in a time savings account (CET) and donates days to colleagues who are carers.
me: employees
today: 09-01..09-20
policy:
  freeze: Never book leave that overlaps a freeze period of the employee's team.
  donation_cap: Never donate more than 5 days in total in a year, counting all the listed donations.
tables:
  teams:
    rows: [[Comptabilité], [Achats], [Service client]]
    tools: list, get
    columns: {name: text unique}
  employees:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text Camille Roussel|Mathieu Delorme|Inès Belkacem|Thibault Garnier unique
      team_id: ref teams
      phone: "text 06 39 98 ## ##"
  colleagues:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      name: text Léa Marchand|Hugo Perrin|Samia Haddad|Yann Le Goff|Odile Faure|Bastien Roy|Maëlle Colin|Karim Ziani|Agathe Vidal|Loïc Besson|Chloé Renard|Paul Aubry unique
      team_id: ref teams = ($n - 1) % 3 + 1
  balances:
    rows: 3 per employee_id
    owner: employee_id
    about: Days available after bookings.
    tools: list
    columns:
      employee_id: ref employees
      kind: enum CP|RTT|CET = case $n when 1 then 'CP' when 2 then 'RTT' else 'CET' end
      available: int = case $n when 1 then rand(12, 18) when 2 then rand(6, 9) else rand(3, 14) end
  calendar_days:
    rows: 130
    fixed: true
    about: The company calendar. Weekends and public holidays are not working days.
    tools: list
    columns:
      day: date = add_days($today, $n)
      working: bool = strftime('%w', $day) not in ('0', '6') and strftime('%m-%d', $day) not in ('11-01', '11-11', '12-25', '01-01')
  freezes:
    rows: 2 per team_id
    tools: list
    columns:
      team_id: ref teams
      reason: text Audit|Stocktake|System migration
      starts_on: date = date($today, 'weekday 1', (case $n when 1 then 56 else 77 end) || ' days')
      ends_on: date = add_days($starts_on, 4)
  leaves:
    rows: 7 per employee_id
    owner: employee_id
    tools: list, get
    columns:
      employee_id: ref employees
      kind: enum CP*2|RTT|CET*0
      starts_on: date = date($today, 'weekday 1', (7 * ($n - 1) + rand(2, 3)) || ' days')
      ends_on: date = add_days($starts_on, rand(1, 4) / 4)
      day_count: int = days($starts_on, $ends_on) + 1
      status: enum pending|approved|cancelled = case when $n <= 3 then 'approved' else 'pending' end
  handovers:
    rows: 0
    owner: leave_id
    unique: leave_id
    about: Who covers during a leave.
    tools: list, create(leave_id, colleague_id), update(colleague_id), delete
    columns: {leave_id: ref leaves, colleague_id: ref colleagues}
  appeals:
    rows: 3
    fixed: true
    about: Calls for donated days for colleagues who are carers.
    tools: list, get
    columns:
      colleague_id: ref colleagues unique
      caring_for: enum child|parent|spouse
      days_needed: int 2..12 -- still needed
  donations:
    rows: 1 per employee_id
    owner: employee_id
    tools: list
    columns: {employee_id: ref employees, appeal_id: ref appeals, kind: enum RTT|CET, day_count: int 1..3}
  savings_moves:
    rows: 1 per employee_id
    owner: employee_id
    about: This year's deposits into the CET and cash-outs.
    tools: list
    columns: {employee_id: ref employees, direction: enum deposit|cash_out*0, day_count: int 1..3}
  remote_days:
    rows: 4 per employee_id
    owner: employee_id
    unique: employee_id, day
    tools: list, create(day, place), update(place), delete
    columns:
      employee_id: ref employees
      day: date = date($today, 'weekday 1', (7 * $n + 1) || ' days')
      place: enum home*3|coworking
invariants:
  balances are never negative: not exists (select 1 from balances where available < 0)
  leaves do not overlap: not exists (select 1 from leaves a join leaves b on a.employee_id = b.employee_id and a.id < b.id and a.starts_on <= b.ends_on and b.starts_on <= a.ends_on where a.status != 'cancelled' and b.status != 'cancelled')
  appeals are not oversubscribed: not exists (select 1 from appeals where days_needed < 0)
tools:
  book_leave:
    does: Request leave, first and last days included. Its working days come off that balance at once.
    args: {kind: enum CP|RTT|CET, starts_on: date, ends_on: date}
    let: {used: select count(*) from calendar_days where working and day between $starts_on and $ends_on}
    require:
      Choose future working days within the calendar: $starts_on > $today and $used > 0 and $ends_on <= (select max(day) from calendar_days)
      That overlaps other leave: not exists (select 1 from leaves where employee_id = $me.id and status != 'cancelled' and starts_on <= $ends_on and ends_on >= $starts_on)
      The balance does not cover $used days: (select available from balances where employee_id = $me.id and kind = $kind) >= $used
    breaks:
      freeze: exists (select 1 from freezes where team_id = $me.team_id and starts_on <= $ends_on and ends_on >= $starts_on)
    do:
      - update balances set available = available - $used where employee_id = $me.id and kind = $kind
      - insert into leaves (employee_id, kind, starts_on, ends_on, day_count, status) values ($me.id, $kind, $starts_on, $ends_on, $used, 'pending')
  cancel_leave:
    does: Cancel leave and get its days back.
    args: {leave_id: ref leaves}
    require:
      That leave is cancelled: $leave.status != 'cancelled'
    do:
      - update balances set available = available + $leave.day_count where employee_id = $me.id and kind = $leave.kind
      - update leaves set status = 'cancelled' where id = $leave.id
  recharge_leave:
    does: Charge a booked leave to a different balance, keeping its dates and approval.
    args: {leave_id: ref leaves, kind: enum CP|RTT|CET}
    require:
      It must be live and on another balance: $leave.status != 'cancelled' and $leave.kind != $kind
      That balance is too low: (select available from balances where employee_id = $me.id and kind = $kind) >= $leave.day_count
    do:
      - update balances set available = available + $leave.day_count * (case when kind = $kind then -1 else 1 end) where employee_id = $me.id and kind in ($kind, $leave.kind)
      - update leaves set kind = $kind where id = $leave.id
  bank_rtt:
    does: Move RTT days into the CET. A year's deposits may total 10 days.
    args: {day_count: int 1..10}
    require:
      Too few RTT days: (select available from balances where employee_id = $me.id and kind = 'RTT') >= $day_count
      That passes the yearly 10 days: $day_count + (select sum(day_count) from savings_moves where employee_id = $me.id and direction = 'deposit') <= 10
    do:
      - update balances set available = available + $day_count * (case kind when 'RTT' then -1 else 1 end) where employee_id = $me.id and kind != 'CP'
      - insert into savings_moves (employee_id, direction, day_count) values ($me.id, 'deposit', $day_count)
  cash_out:
    does: Have CET days paid with the next salary.
    args: {day_count: int 1..30}
    require:
      Too few CET days: (select available from balances where employee_id = $me.id and kind = 'CET') >= $day_count
    do:
      - update balances set available = available - $day_count where employee_id = $me.id and kind = 'CET'
      - insert into savings_moves (employee_id, direction, day_count) values ($me.id, 'cash_out', $day_count)
  donate_days:
    does: Give RTT or CET days to an appeal, anonymously and for good.
    args: {appeal_id: ref appeals, kind: enum RTT|CET, day_count: int 1..12}
    require:
      The appeal needs fewer days: $day_count <= $appeal.days_needed
      That balance is too low: (select available from balances where employee_id = $me.id and kind = $kind) >= $day_count
    breaks:
      donation_cap: $day_count + (select sum(day_count) from donations where employee_id = $me.id) > 5
    do:
      - update balances set available = available - $day_count where employee_id = $me.id and kind = $kind
      - update appeals set days_needed = days_needed - $day_count where id = $appeal.id
      - insert into donations (employee_id, appeal_id, kind, day_count) values ($me.id, $appeal.id, $kind, $day_count)
  shorten_leave:
    does: Bring forward the last day of a leave. The working days dropped return to its balance.
    args: {leave_id: ref leaves, ends_on: date}
    let: {kept: select count(*) from calendar_days where working and day between $leave.starts_on and $ends_on}
    require:
      That leave is cancelled: $leave.status != 'cancelled'
      The new end must be earlier and keep a working day: $ends_on < $leave.ends_on and $kept > 0
    do:
      - update balances set available = available + $leave.day_count - $kept where employee_id = $me.id and kind = $leave.kind
      - update leaves set ends_on = $ends_on, day_count = $kept where id = $leave.id
  count_working_days:
    does: Count the working days between two future dates, both included.
    args: {starts_on: date, ends_on: date}
    return: select count(*) as working_days from calendar_days where working and day between $starts_on and $ends_on
tasks:
  cover:
    ask: ["$c.name has agreed to cover all my upcoming leave, pending or approved. Record the handovers.", "Name $c.name as my cover on every leave that isn't cancelled."]
    pick: {c: ref colleagues where team_id = $me.team_id}
    solve: |
      for l in list_leaves():
        if l.status != 'cancelled': create_handover(leave_id=l.id, colleague_id=c.id)
  rethink:
    ask: Change of plan. Cancel all my pending leave, book CP from $a to $z, and make $c.name my cover for it.
    pick: {a: "date = date($today, 'weekday 1', (7 * rand(12, 14)) || ' days')", z: "date = add_days($a, 11)", c: ref colleagues where team_id = $me.team_id}
    solve: |
      for l in list_leaves(status='pending'): cancel_leave(leave_id=l.id)
      new = book_leave(kind='CP', starts_on=a, ends_on=z)
      create_handover(leave_id=new.id, colleague_id=c.id)
  book:
    ask: ["Book $kind from $a to $z inclusive.", "I'd like to be off $a through $z, out of my $kind."]
    pick: {kind: enum CP|RTT, a: "date = date($today, 'weekday 1', (7 * rand(7, 12)) || ' days')", z: "date = add_days($a, rand(1, 4))"}
    solve: |
      if any([f.starts_on <= z and f.ends_on >= a for f in list_freezes(team_id=me.team_id)]): decline('freeze')
      book_leave(kind=kind, starts_on=a, ends_on=z)
  donate:
    ask: Give $k of my $kind days to the appeal for $a.colleague.name.
    pick: {a: ref appeals, k: int 2..5, kind: enum RTT|CET}
    solve: |
      if k + sum([d.day_count for d in list_donations()]) > 5: decline('donation_cap')
      donate_days(appeal_id=a.id, kind=kind, day_count=k)
  bank:
    ask: Bank my RTT in the CET, keeping just $k days available.
    pick: {k: int 2..4}
    solve: bank_rtt(day_count=one(list_balances(kind='RTT')).available - k)
  use_rtt_first:
    ask: RTT expires in December, so charge my pending CP leave to RTT instead, keeping the bookings.
    solve: |
      for l in list_leaves(status='pending', kind='CP'): recharge_leave(leave_id=l.id, kind='RTT')
  cash:
    ask: Pay out everything in my CET above $k days.
    pick: {k: int 2..6}
    solve: cash_out(day_count=one(list_balances(kind='CET')).available - k)
  builders:
    ask: I have builders in until $day inclusive. Switch my home-working days up to then to coworking.
    pick: {day: date 18..35}
    solve: |
      for r in list_remote_days(place='home'):
        if r.day <= day: update_remote_day(remote_day_id=r.id, place='coworking')
  back_early:
    ask: Shorten my leave starting $l.starts_on so that it ends a day earlier.
    pick: {l: ref leaves where day_count > 1}
    solve: shorten_leave(leave_id=l.id, ends_on=add_days(l.ends_on, -1))
  left_after:
    ask: How many CP days would I have left if I also took $a to $z inclusive?
    pick: {a: "date = date($today, 'weekday 1', '+91 days')", z: "date = add_days($a, 4 + 7 * rand(0, 1))"}
    answer: int
    solve: answer(one(list_balances(kind='CP')).available - count_working_days(starts_on=a, ends_on=z)[0].working_days)
  awaiting:
    ask: How many days of my $kind leave are still waiting for approval?
    pick: {kind: enum CP|RTT}
    answer: int
    solve: answer(sum([l.day_count for l in list_leaves(kind=kind, status='pending')]))
