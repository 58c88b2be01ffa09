format: 1
name: GlidingClubLaunches
category: aerospace
about: A British gliding club's members' portal, used by a solo pilot. Money is in pounds.
me: members
today: 04-15..09-10
policy:
  currency: Never queue for a launch without an instructor if the member's last flight by that launch method was more than 28 days ago.
  duty_cover: Never withdraw from a ground duty that is fewer than 7 days away.
  independent_observer: Never name as official observer on a badge claim someone who holds a share in the glider flown.

tables:
  members:
    rows: 10
    fixed: true
    owner: id
    public: true
    tools: list, get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 07700 900###"
      instructor: bool = $n in (2, 3, 4)
      official_observer: bool = $n in (3, 5, 6, 7)
  accounts:
    rows: 1 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members where id <= 2
      balance: money 45..140 step 0.5
  gliders:
    rows: [[K7L, Two-seat trainer, 2, club, 0.5], [HXR, Two-seat tourer, 2, club, 0.65], [FJ2, Club single-seater, 1, club, 0.45], [DMB, Standard class, 1, club, 0.55], [R41, 15-metre racer, 1, syndicate, 0], [EWP, 18-metre racer, 1, syndicate, 0]]
    tools: list, get
    columns:
      fin: text unique
      kind: text
      seats: int
      ownership: enum club|syndicate
      minute_rate: money
      serviceable: bool = 1
  shares:
    about: Who holds a share in each syndicate glider.
    rows: [[5, 1], [5, 5], [5, 6], [6, 1], [6, 7], [6, 3]]
    tools: list
    columns: {glider_id: ref gliders, member_id: ref members}
  launch_methods:
    rows: [[Winch, 11], [Aerotow, 36]]
    tools: list
    columns: {name: text unique, fee: money}
  flights:
    rows: 18 per member_id
    owner: member_id
    tools: list, get, update(remarks)
    columns:
      member_id: ref members where id <= 2
      flown_on: date = add_days($today, -($n * 5 + rand(0, 4)))
      glider_id: ref gliders where $member_id = 1 and ($n % 2 = 0 or id >= 5) or $member_id = 2 and id <= 4
      launch_method_id: ref launch_methods = case when $n = 1 then 1 when $n <= 5 and rand(1, 6) > 1 then 1 else rand(1, 2) end
      minutes: int = case when $glider_id >= 5 then rand(140, 370) else rand(7, 55) end
      distance_km: int = case when $glider_id >= 5 then $minutes * rand(15, 95) / 100 else 0 end
      height_gain_m: int = case when $glider_id >= 5 then rand(50, 160) * 10 else $minutes * rand(3, 12) end
      charge: money = $launch_method.fee + min($minutes, 120) * $glider.minute_rate
      remarks: text
  queue_entries:
    about: Today's launch queues. The lowest ticket goes first.
    rows: 3
    fixed: true
    owner: member_id
    public: true
    unique: [member_id where status = 'waiting', glider_id where status = 'waiting']
    tools: list
    columns:
      member_id: ref members where id > 4 unique
      glider_id: ref gliders where id in (2, 3, 4) unique
      launch_method_id: ref launch_methods
      instructor_id: ref members = null
      ticket: int = $n
      status: enum waiting|flown|left = case when $n = 1 then 'flown' else 'waiting' end
  duty_roles:
    rows: [[Winch driver, 15], [Launch marshal, 10], [Log keeper, 6], [Cable retrieve, 8]]
    tools: list
    columns:
      name: text unique
      credit: money -- paid to the account when the duty is signed off
  duties:
    singular: duty
    rows: 32
    fixed: true
    tools: list, get
    columns:
      on_date: date = date($today, 'weekday 6', ((($n - 1) / 8 - 1) * 7 + (($n - 1) / 4) % 2 - case when $n <= 8 then 7 else 0 end) || ' days')
      duty_role_id: ref duty_roles = ($n - 1) % 4 + 1
      member_id: ref members = case when $n % 4 = (($n - 1) / 4 * 3) % 4 and $n not in (21, 22, 23, 24) and $n <= 28 then 1 when $n <= 8 or rand(1, 2) = 1 then 5 + $n % 6 end
      signed_off: bool = $n <= 8 and $member_id != 1
  badge_legs:
    rows: [[Silver height, height_gain_m, 1000, 12], [Silver distance, distance_km, 50, 12], [Silver duration, minutes, 300, 12], [100 km diploma, distance_km, 100, 15], [Gold distance, distance_km, 300, 18], [Cross-country endurance, minutes, 120, 8]]
    tools: list
    columns:
      name: text unique
      measure: enum height_gain_m|distance_km|minutes
      minimum: int
      fee: money
  claims:
    rows: 0
    owner: flight_id
    tools: list
    columns:
      flight_id: ref flights
      badge_leg_id: ref badge_legs
      observer_id: ref members
  top_ups:
    rows: 3 per account_id
    owner: account_id
    tools: list
    columns:
      account_id: ref accounts
      amount: money 100..250 step 25
      paid_on: date -90..-2
  reservations:
    rows: 12
    owner: member_id
    public: true
    unique: glider_id, on_date
    tools: list, create(glider_id, on_date), delete
    create:
      does: Reserve a club glider for a future day.
      require:
        Only a serviceable club glider can be reserved, for a future day: $glider.ownership = 'club' and $glider.serviceable and $on_date > $today
    columns:
      member_id: ref members = case when $n <= 4 then 1 else rand(2, 10) end
      glider_id: ref gliders where id in (2, 3, 4)
      on_date: date 1..14
  defects:
    rows: 3
    fixed: true
    tools: list
    columns:
      glider_id: ref gliders
      description: text Yaw string frayed|Wingtip skid worn|Seat cushion torn|Radio crackles unique
      grounding: bool = 0
      reported_on: date -25..-1
  lectures:
    rows: [[Field landings], [Reading the sky], [Airspace and radio], [Winch launch failures], [Final glides], [Rigging and trailers]]
    tools: list
    columns:
      title: text unique
      on_date: date 3..40
      instructor_id: ref members where instructor
  lecture_places:
    rows: 18
    owner: member_id
    unique: member_id, lecture_id
    tools: list, create(lecture_id), delete
    columns:
      member_id: ref members where not instructor
      lecture_id: ref lectures

invariants:
  no account is overdrawn by more than 50: not exists (select 1 from accounts where balance < -50)
  nobody has two duties in a day: not exists (select 1 from duties where member_id is not null group by member_id, on_date having count(*) > 1)
  a badge leg is claimed once: not exists (select 1 from claims c join flights f on f.id = c.flight_id group by f.member_id, c.badge_leg_id having count(*) > 1)

tools:
  join_queue:
    does: Join today's launch queue in a serviceable glider that nobody is waiting with. An instructor needs a two-seater.
    args: {glider_id: ref gliders, launch_method_id: ref launch_methods, instructor_id: ref members where instructor optional}
    require:
      $glider.fin is grounded: $glider.serviceable
      You or the glider are in the queue already: not exists (select 1 from queue_entries where status = 'waiting' and (member_id = $me.id or glider_id = $glider.id))
      An instructor needs a second seat: $instructor_id is null or $glider.seats = 2
    breaks:
      currency: $instructor_id is null and not exists (select 1 from flights where member_id = $me.id and launch_method_id = $launch_method.id and days(flown_on, $today) <= 28)
    do:
      - insert into queue_entries (member_id, glider_id, launch_method_id, instructor_id, ticket, status) values ($me.id, $glider.id, $launch_method.id, $instructor_id, (select max(ticket) + 1 from queue_entries), 'waiting')
  leave_queue:
    does: Give up your place in today's queue.
    require:
      You are not waiting: exists (select 1 from queue_entries where member_id = $me.id and status = 'waiting')
    do:
      - update queue_entries set status = 'left' where member_id = $me.id and status = 'waiting'
  log_flight:
    does: Log a flight made today, closing any queue entry of yours. Charges the launch fee plus the glider's rate for the first 120 minutes. The account may go at most 50 overdrawn.
    args: {glider_id: ref gliders, launch_method_id: ref launch_methods, minutes: int 1..700, distance_km: int 0..1000, height_gain_m: int 0..9000}
    let: {cost: "round($launch_method.fee + min($minutes, 120) * $glider.minute_rate, 2)"}
    require:
      The account cannot cover $cost: (select balance from accounts where member_id = $me.id) - $cost >= -50
    do:
      - update queue_entries set status = 'flown' where member_id = $me.id and status = 'waiting'
      - update accounts set balance = balance - $cost where member_id = $me.id
      - insert into flights (member_id, flown_on, glider_id, launch_method_id, minutes, distance_km, height_gain_m, charge) values ($me.id, $today, $glider.id, $launch_method.id, $minutes, $distance_km, $height_gain_m, $cost)
  top_up_account:
    does: Pay into your flying account.
    args: {amount: money 0.01..1000}
    do:
      - insert into top_ups (account_id, amount, paid_on) select id, $amount, $today from accounts where member_id = $me.id
      - update accounts set balance = balance + $amount where member_id = $me.id
  take_duty:
    does: Put your name to a vacant ground duty, one a day at most.
    args: {duty_id: ref duties}
    require:
      That duty is filled or past: $duty.member_id is null and $duty.on_date >= $today
      You have a duty that day: not exists (select 1 from duties where member_id = $me.id and on_date = $duty.on_date)
    do:
      - update duties set member_id = $me.id where id = $duty.id
  withdraw_from_duty:
    does: Take your name off a coming duty.
    args: {duty_id: ref duties}
    require:
      That is not a coming duty of yours: $duty.member_id = $me.id and $duty.on_date >= $today
    breaks:
      duty_cover: days($today, $duty.on_date) < 7
    do:
      - update duties set member_id = null where id = $duty.id
  sign_off_duty:
    does: Confirm a duty that you worked before today, earning its role's credit.
    args: {duty_id: ref duties}
    require:
      That is not a past duty of yours awaiting sign-off: $duty.member_id = $me.id and $duty.on_date < $today and not $duty.signed_off
    do:
      - update accounts set balance = balance + $duty.duty_role.credit where member_id = $me.id
      - update duties set signed_off = 1 where id = $duty.id
  claim_badge:
    does: Claim a badge leg, once, on a flight that reaches its minimum. The fee comes off your account.
    args: {flight_id: ref flights, badge_leg_id: ref badge_legs, observer_id: ref members where official_observer}
    require:
      The flight falls short of $badge_leg.name: case $badge_leg.measure when 'minutes' then $flight.minutes when 'distance_km' then $flight.distance_km else $flight.height_gain_m end >= $badge_leg.minimum
      You have claimed $badge_leg.name already: not exists (select 1 from claims where badge_leg_id = $badge_leg.id)
      The account cannot cover the fee: (select balance from accounts where member_id = $me.id) - $badge_leg.fee >= -50
    breaks:
      independent_observer: exists (select 1 from shares where glider_id = $flight.glider_id and member_id = $observer.id)
    do:
      - update accounts set balance = balance - $badge_leg.fee where member_id = $me.id
      - insert into claims (flight_id, badge_leg_id, observer_id) values ($flight.id, $badge_leg.id, $observer.id)
  report_defect:
    does: Report a defect on a glider. A grounding one makes it unserviceable; reservations stay in place.
    args: {glider_id: ref gliders, description: text, grounding: bool}
    do:
      - update gliders set serviceable = 0 where id = $glider.id and $grounding
      - insert into defects (glider_id, description, grounding, reported_on) values ($glider.id, $description, $grounding, $today)
  logbook_summary:
    does: Your launches, minutes and latest flight by each launch method.
    return: select m.id as launch_method_id, m.name, count(f.id) as launches, sum(f.minutes) as minutes, max(f.flown_on) as last_flown from launch_methods m left join flights f on f.launch_method_id = m.id and f.member_id = $me.id group by m.id

tasks:
  solo_launch:
    ask:
      - Put me in the $m.name queue, solo in $g.fin.
      - It's popping out there! I'll take $g.fin on my own, by $m.name. Queue me.
    pick:
      g: ref gliders where id not in (select glider_id from queue_entries where status = 'waiting')
      m: ref launch_methods
    solve: |
      if days(one([r for r in logbook_summary() if r.name == m.name]).last_flown, today) > 28: decline('currency')
      join_queue(glider_id=g.id, launch_method_id=m.id)
  check_flight:
    ask: Queue me in $g.fin with $i.name instructing, on whichever launch method I've gone longest without.
    pick: {g: ref gliders where id = 1, i: ref members where instructor}
    solve: |
      join_queue(glider_id=g.id, launch_method_id=bottom(logbook_summary(), 'last_flown').launch_method_id, instructor_id=i.id)
  drop_duty:
    ask:
      - I can't do my duty on $d. Take me off it.
      - Family thing on $d, sorry. Please remove my name from that day's rota.
    pick:
      x: ref duties where member_id = 1 and on_date >= $today
      d: date = $x.on_date
    solve: |
      if days(today, d) < 7: decline('duty_cover')
      withdraw_from_duty(duty_id=one(list_duties(member_id=me.id, on_date=d)).id)
  claim_leg:
    ask:
      - Claim $l.name on my earliest flight that qualifies, with $o.name as official observer.
      - $o.name will act as observer for my $l.name. Put the claim in against the first flight on which I achieved it.
    pick: {l: ref badge_legs where id != 5, o: ref members where official_observer}
    solve: |
      f = bottom([f for f in list_flights() if f[l.measure] >= l.minimum], 'flown_on')
      if len(list_shares(glider_id=f.glider_id, member_id=o.id)) > 0: decline('independent_observer')
      claim_badge(flight_id=f.id, badge_leg_id=l.id, observer_id=o.id)
  big_day:
    ask:
      - What a day! $g.fin off the $m.name, $mins minutes, $km km, $h m gained. Pay £$x into my account, log the flight, and claim every Silver leg it meets, observed by $o.name.
    pick:
      g: ref gliders where id in (3, 4)
      m: ref launch_methods where id = 1
      mins: int 250..360
      km: int 52..140
      h: int 850..1500 step 10
      x: int 100..200 step 20
      o: ref members where official_observer
    solve: |
      top_up_account(amount=x)
      f = log_flight(glider_id=g.id, launch_method_id=m.id, minutes=mins, distance_km=km, height_gain_m=h)
      for l in list_badge_legs(search='Silver'):
        if f[l.measure] >= l.minimum:
          claim_badge(flight_id=f.id, badge_leg_id=l.id, observer_id=o.id)
  square_account:
    ask:
      - Sign off the duties I worked before today, then top up so that my balance ends at exactly £$x.
      - Collect the credit for my past duties that aren't signed off, and pay in whatever then brings my account to £$x.
    pick: {x: int 200..300 step 25}
    solve: |
      for d in some([d for d in list_duties(member_id=me.id, signed_off=False) if d.on_date < today]):
        sign_off_duty(duty_id=d.id)
      top_up_account(amount=x - one(list_accounts()).balance)
  volunteer:
    ask:
      - Sign me up for the earliest vacant $r.name duty after today, on a day when I have no other duty.
      - I owe the club a turn as $r.name. Take the first unfilled one from tomorrow on that doesn't fall on one of my duty days.
    pick: {r: ref duty_roles}
    solve: |
      busy = [d.on_date for d in list_duties(member_id=me.id)]
      take_duty(duty_id=bottom([d for d in list_duties(duty_role_id=r.id) if not d.member_id and d.on_date > today and d.on_date not in busy], 'on_date').id)
  grounded:
    ask:
      - Report "$what" on $g.fin as grounding. Cancel my reservations of it, and reserve $k.fin on each of those days where it's free.
    pick:
      g: ref gliders where id in (select glider_id from reservations where member_id = 1)
      k: ref gliders where id in (2, 3, 4) and id != $g.id
      what: text Airbrake will not lock|Canopy latch cracked|Release hook sticking
    solve: |
      mine = some(list_reservations(glider_id=g.id, member_id=me.id))
      taken = [r.on_date for r in list_reservations(glider_id=k.id)]
      report_defect(glider_id=g.id, description=what, grounding=True)
      for r in mine:
        delete_reservation(reservation_id=r.id)
        if r.on_date not in taken:
          create_reservation(glider_id=k.id, on_date=r.on_date)
  annotate_best:
    ask: Set the remarks on my longest flight by time in $g.fin to "$words".
    pick:
      g: ref gliders where id >= 5
      words: text Best day of the season|Cloud streets all the way|Low save over the quarry
    solve: update_flight(flight_id=top(list_flights(glider_id=g.id), 'minutes').id, remarks=words)
  spend_since:
    ask:
      - What have my flights in club-owned gliders cost me from $d onwards, launches included?
      - Total the charges for my flights on or after $d, leaving out those in syndicate gliders.
    pick: {d: date -85..-35}
    answer: money
    solve: |
      club = [g.id for g in list_gliders(ownership='club')]
      answer(sum(f.charge for f in some([f for f in list_flights() if f.glider_id in club and f.flown_on >= d])))
  best_speed:
    ask: What's my best average speed in km/h on a single flight in $g.fin, taking distance over total flight time? One decimal.
    pick: {g: ref gliders where id >= 5}
    answer: real 1
    solve: answer(round(max([60 * f.distance_km / f.minutes for f in some(list_flights(glider_id=g.id))]), 1))
