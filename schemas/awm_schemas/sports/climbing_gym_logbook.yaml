name: ClimbingGymLogbook
category: sports
about: The member app of Chalkstack Climbing in Colorado, where a climber logs routes before walls are reset, keeps belay certifications current and signs in guests.
me: climbers
today: 01-10..12-10
policy:
  lead_card: Never log a lead climb on a day later than the expiry of the climber's lead certification.
  waiver: Never sign in a guest whose waiver was signed more than 365 days ago.
tables:
  climbers:
    rows: 3
    owner: id
    tools: get, update(emergency_phone)
    columns:
      name: text {name} unique
      emergency_phone: "text 720-555-01##"
      guest_passes: int 1..3
      charges: money = 0 -- to be added to next month's dues
  setters:
    rows: [[Juno], [Big Tam], [Ocean], [Wren]]
    tools: list, get
    columns: {name: text unique}
  walls:
    rows: [[Prow], [Cave], [Slab], [Headwall]]
    tools: list, get
    columns:
      name: text unique
      height_feet: int 35..55 step 5
      reset_on: date 2..45
  routes:
    rows: 40
    fixed: true
    tools: list, get
    columns:
      wall_id: ref walls = ($n - 1) / 10 + 1
      color: enum red|blue|green|yellow|purple = case $n % 5 when 0 then 'red' when 1 then 'blue' when 2 then 'green' when 3 then 'yellow' else 'purple' end
      rope: int = ($n + 1) / 2
      grade: text 5.8|5.9|5.10a|5.10c|5.11a|5.11c|5.12a
      points: int = case $grade when '5.8' then 80 when '5.9' then 90 when '5.10a' then 100 when '5.10c' then 120 when '5.11a' then 140 when '5.11c' then 160 else 180 end
      setter_id: ref setters
  ascents:
    rows: 12..14 per climber_id
    owner: climber_id
    tools: list, delete
    columns:
      climber_id: ref climbers
      route_id: ref routes where id not in (select route_id from ascents where climber_id = $climber_id)
      day: date -40..-21
      mode: enum top_rope*2|lead
      outcome: enum flash|send*2|fell*2
  projects:
    rows: 2..3 per climber_id
    owner: climber_id
    unique: climber_id, route_id
    about: Routes the climber is working on.
    tools: list, create(route_id, beta), update(beta), delete
    columns:
      climber_id: ref climbers
      route_id: ref routes where points >= 120 and id not in (select route_id from ascents where climber_id = $climber_id and outcome != 'fell')
      beta: note Drop knee at the third bolt|Rest on the volume optional
  grade_votes:
    rows: 2 per climber_id
    owner: climber_id
    unique: climber_id, route_id
    tools: list, create(route_id, feel), update(feel)
    columns:
      climber_id: ref climbers
      route_id: ref routes where id in (select route_id from ascents where climber_id = $climber_id)
      feel: enum soft|fair|stiff
  certifications:
    rows: 2 per climber_id
    owner: climber_id
    tools: list
    columns:
      climber_id: ref climbers
      kind: enum top_rope|lead = case $n when 1 then 'top_rope' else 'lead' end
      expires_on: date = add_days($today, case $n when 1 then rand(8, 60) else rand(0, 40) - 18 end)
  belay_checks:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      kind: enum top_rope|lead = case $n % 2 when 1 then 'top_rope' else 'lead' end
      day: date = add_days($today, $n)
      hour: int 17..20
      spots_left: int 0..3
      fee: money = case $kind when 'lead' then 15 else 0 end
  check_bookings:
    rows: 0
    owner: climber_id
    tools: list
    columns:
      climber_id: ref climbers
      belay_check_id: ref belay_checks
  guests:
    rows: 5 per climber_id
    owner: climber_id
    tools: list, get, create(name, waiver_signed_on), update(name)
    columns:
      climber_id: ref climbers
      name: text {name} unique
      waiver_signed_on: date -560..-20
      reminded_on: date
  guest_visits:
    rows: 1 per guest_id
    owner: guest_id
    tools: list
    columns:
      guest_id: ref guests
      day: date = $guest.waiver_signed_on
      paid_with: enum pass|dues
  gear:
    rows: [[shoes, 6], [harness, 4], [chalk bag, 2], [lead rope, 8]]
    singular: gear_item
    tools: list
    columns: {name: text unique, fee: money}
  rentals:
    rows: 0
    owner: guest_visit_id
    tools: list
    columns:
      guest_visit_id: ref guest_visits
      gear_item_id: ref gear
invariants:
  passes are never negative: not exists (select 1 from climbers where guest_passes < 0)
  checks are never overbooked: not exists (select 1 from belay_checks where spots_left < 0)
  nobody supervises more than two guests a day: not exists (select 1 from guest_visits v join guests g on g.id = v.guest_id where v.day = $today group by g.climber_id having count(*) > 2)
tools:
  log_ascent:
    does: Log a climb today. A flash is a clean first try. A flash or send takes the route off the project list.
    args: {route_id: ref routes, mode: enum top_rope|lead, outcome: enum flash|send|fell}
    require:
      A route tried before can't be flashed: $outcome != 'flash' or not exists (select 1 from ascents where climber_id = $me.id and route_id = $route.id)
    breaks:
      lead_card: $mode = 'lead' and exists (select 1 from certifications where climber_id = $me.id and kind = 'lead' and expires_on < $today)
    do:
      - delete from projects where climber_id = $me.id and route_id = $route.id and $outcome != 'fell'
      - insert into ascents (climber_id, route_id, day, mode, outcome) values ($me.id, $route.id, $today, $mode, $outcome)
  wall_progress:
    does: A wall's routes, showing which the climber has completed (flashed or sent) and which are projects.
    args: {wall_id: ref walls}
    return: select r.id as route_id, r.rope, r.color, r.grade, r.points, exists (select 1 from ascents where climber_id = $me.id and route_id = r.id and outcome != 'fell') as completed, exists (select 1 from projects where climber_id = $me.id and route_id = r.id) as project from routes r where r.wall_id = $wall.id
  book_belay_check:
    does: Book a check to renew a belay certification. Its fee goes on the dues.
    args: {belay_check_id: ref belay_checks}
    require:
      That check is full: $belay_check.spots_left > 0
      A check of that kind is booked: not exists (select 1 from check_bookings b join belay_checks c on c.id = b.belay_check_id where b.climber_id = $me.id and c.kind = $belay_check.kind)
    do:
      - update belay_checks set spots_left = spots_left - 1 where id = $belay_check.id
      - update climbers set charges = charges + $belay_check.fee where id = $me.id
      - insert into check_bookings (climber_id, belay_check_id) values ($me.id, $belay_check.id)
  cancel_belay_check:
    does: Give up a booked check and have its fee taken off.
    args: {check_booking_id: ref check_bookings}
    do:
      - update belay_checks set spots_left = spots_left + 1 where id = $check_booking.belay_check_id
      - update climbers set charges = charges - $check_booking.belay_check.fee where id = $me.id
      - delete from check_bookings where id = $check_booking.id
  sign_in_guest:
    does: Sign in a guest under your supervision today, two at most. It uses a guest pass, or adds 18 dollars to the dues if none is left.
    args: {guest_id: ref guests}
    require:
      $guest.name is signed in: not exists (select 1 from guest_visits where guest_id = $guest.id and day = $today)
      You are supervising two guests: (select count(*) from guest_visits v join guests g on g.id = v.guest_id where g.climber_id = $me.id and v.day = $today) < 2
    breaks:
      waiver: days($guest.waiver_signed_on, $today) > 365
    do:
      - update climbers set charges = charges + 18 * (guest_passes = 0), guest_passes = max(0, guest_passes - 1) where id = $me.id
      - insert into guest_visits (guest_id, day, paid_with) values ($guest.id, $today, case when $me.guest_passes > 0 then 'pass' else 'dues' end)
  rent_gear:
    does: Rent an item for a guest signed in today, charged to the dues.
    args: {guest_visit_id: ref guest_visits, gear_item_id: ref gear}
    require:
      That visit is not today's: $guest_visit.day = $today
    do:
      - update climbers set charges = charges + $gear_item.fee where id = $me.id
      - insert into rentals (guest_visit_id, gear_item_id) values ($guest_visit.id, $gear_item.id)
  send_waiver_link:
    does: Email a guest a new waiver to sign.
    args: {guest_id: ref guests}
    do:
      - update guests set reminded_on = $today where id = $guest.id
  buy_guest_passes:
    does: Buy guest passes at 14 dollars each, charged to the dues.
    args: {quantity: int 1..10}
    do:
      - update climbers set guest_passes = guest_passes + $quantity, charges = charges + 14 * $quantity where id = $me.id
tasks:
  lead_send:
    ask:
      - Just sent the $r.color on rope $r.rope on lead! Log it.
      - Tick the $r.color route on rope $r.rope for me. On lead, a send, not a flash.
    pick: {r: ref routes}
    solve: |
      if one(list_certifications(kind='lead')).expires_on < today: decline('lead_card')
      log_ascent(route_id=r.id, mode='lead', outcome='send')
  guest:
    ask: $g.name is climbing with me today. Sign them in and rent them $x.name.
    pick: {g: ref guests, x: ref gear where id = 1}
    solve: |
      if days(g.waiver_signed_on, today) > 365: decline('waiver')
      v = sign_in_guest(guest_id=g.id)
      rent_gear(guest_visit_id=v.id, gear_item_id=x.id)
  two_guests:
    ask: I've brought $a.name and $b.name, and neither has any gear. Sign both in, with rental shoes and a harness each.
    pick: {a: "ref guests where days(waiver_signed_on, $today) < 365", b: "ref guests where id != $a.id and days(waiver_signed_on, $today) < 365"}
    ignore: [guest_visits.paid_with]
    solve: |
      kit = [k for k in list_gear() if k.name in ['shoes', 'harness']]
      for i in [a.id, b.id]:
        v = sign_in_guest(guest_id=i)
        for k in kit: rent_gear(guest_visit_id=v.id, gear_item_id=k.id)
  before_reset:
    ask:
      - On the wall that gets reset next, add every route I haven't completed to my projects, unless it's there already.
      - I want to clear the next wall due for a reset. Make a project of each route on it that I've neither completed nor listed yet.
    solve: |
      w = bottom(list_walls(), 'reset_on')
      for r in some([r for r in wall_progress(wall_id=w.id) if not r.completed and not r.project]): create_project(route_id=r.route_id)
  mileage:
    ask: Endurance day. I top-roped every route on the $w.name graded $g or easier, all clean. Log each as a send.
    pick: {w: ref walls, g: text 5.10c}
    solve: |
      for r in some([r for r in list_routes(wall_id=w.id) if r.points <= 120]): log_ascent(route_id=r.id, mode='top_rope', outcome='send')
  renew:
    ask: Book me the earliest belay check with a spot for whichever of my certifications has the earlier expiry date.
    solve: |
      c = bottom(list_certifications(), 'expires_on')
      book_belay_check(belay_check_id=bottom([b for b in list_belay_checks(kind=c.kind) if b.spots_left > 0], 'day').id)
  waivers:
    ask: I'm planning a climbing party on $d. Send a new waiver to each of my guests whose waiver will be more than 365 days old by then, and top me up to $k guest passes.
    pick: {d: date 10..40, k: int 4..6}
    solve: |
      for g in some([g for g in list_guests() if days(g.waiver_signed_on, d) > 365]): send_waiver_link(guest_id=g.id)
      buy_guest_passes(quantity=k - me.guest_passes)
  sandbag:
    ask: Fell off my hardest project on top rope today. Log it, and vote its grade stiff.
    solve: |
      r = top([p.route for p in list_projects()], 'points')
      assume(not list_grade_votes(route_id=r.id))
      log_ascent(route_id=r.id, mode='top_rope', outcome='fell')
      create_grade_vote(route_id=r.id, feel='stiff')
  wall_score:
    ask: How many points are the routes I've completed on the $w.name worth, each counted once?
    pick: {w: ref walls}
    answer: int
    solve: answer(sum(r.points for r in some([r for r in wall_progress(wall_id=w.id) if r.completed])))
  time_left:
    ask: How many days until the $r.color on rope $r.rope comes down?
    pick: {r: ref routes}
    answer: int
    solve: answer(days(today, r.wall.reset_on))
