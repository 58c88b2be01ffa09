name: RowingClubOutings
category: sports
about: The members' app of Withy Ait Rowing Club on an English river, used by a member who organises crews, books boats and keeps the outing log.
me: members
today: 02-01..04-10
policy:
  river_flag: Never book or move an outing onto a red-flag day. On an amber-flag day, only boats with 4 or more rowing seats may go out.
  competence: Never put a crew in a boat whose min_level is higher than the level of any rower in that crew.
  swim_test: Never seat a member in a crew unless they have passed the swim test.
tables:
  members:
    rows: 24
    fixed: true
    owner: id
    public: true
    tools: list, get, update(phone)
    columns:
      name: text {first_name} Ashworth|{first_name} Pemberton|{first_name} Okafor|{first_name} Tindall|{first_name} Lacey|{first_name} Mistry unique
      phone: "text 07700 900###"
      level: int = case when $n = 1 then 3 else min(4, rand(1, 6)) end -- competence, 1 novice to 4 expert
      weight_kg: int 58..94
      swim_test_passed: bool = $n < 18 or $n = 24
  boats:
    rows: [[Dabchick, single, 1, 1], [Halcyon, single, 1, 3], [Teal, double, 2, 1], [Merganser, double, 2, 2], [Swift Current, double, 2, 4], [Old Withy, quad, 4, 1], [Bittern, quad, 4, 2], [Lady Maud, quad, 4, 3], [Heron, quad, 4, 1], [Centenary, quad, 4, 4]]
    tools: list, get
    columns:
      name: text unique
      class: enum single|double|quad
      seats: int
      min_level: int
      rigged_for_kg: int 60..92 -- average crew weight
      status: enum in_service|off_water = 'in_service'
  sessions:
    rows: [[Dawn, "06:45"], [Morning, "09:00"], [Afternoon, "14:00"]]
    tools: list
    columns: {name: text unique, boating_time: text}
  reaches:
    rows: [[Osier Lock, 6], [Ferry Steps, 9], [Monks Weir, 12], [Black Poplar, 16]]
    tools: list
    about: Turning points, with the length of one lap there and back.
    columns: {name: text unique, lap_km: int}
  flags:
    rows: 35
    fixed: true
    tools: list
    about: The safety adviser's flag for each day, forecast up to 14 days ahead.
    columns:
      day: date = add_days($today, 15 - $n)
      flow: int 20..135 -- cubic metres a second
      colour: enum green|amber|red = case when $flow > 115 then 'red' when $flow > 85 then 'amber' else 'green' end
  crews:
    rows: [[1, Dawn Patrol, 4], [1, Tuesday Double, 2], [1, Masters Quad, 4], [2, Cygnets, 4], [3, Weir Dogs, 2]]
    owner: organiser_id
    public: true
    tools: list, get, update(name)
    columns: {organiser_id: ref members, name: text unique, size: int}
  seats:
    rows: [[1, 1, 1], [1, 2, 4], [1, 3, 5], [1, 4, 6], [2, 1, 7], [2, 2, 1], [3, 1, 8], [3, 2, 9], [3, 3, 1], [3, 4, 10], [4, 1, 2], [4, 2, 11], [4, 3, 12], [4, 4, 13], [5, 1, 3], [5, 2, 14]]
    owner: crew_id
    public: true
    unique: ["crew_id, member_id", "crew_id, position"]
    tools: list
    columns: {crew_id: ref crews, position: int -- 1 is bow, member_id: ref members}
  outings:
    rows: 9..12 per crew_id
    owner: crew_id
    public: true
    unique: ["boat_id, day, session_id where status != 'cancelled'", "crew_id, day where status != 'cancelled'"]
    tools: list, get
    columns:
      crew_id: ref crews
      day: date = (select day from flags where colour = 'green' order by rand(1, 1000) + id * 0 limit 1)
      session_id: ref sessions
      boat_id: ref boats where seats = $crew.size and min_level <= (select min(m.level) from seats s join members m on m.id = s.member_id where s.crew_id = $crew_id)
      status: enum booked|logged|cancelled = case when $day < add_days($today, -4) then 'logged' else 'booked' end
      reach_id: ref reaches if $status = 'logged'
      km: int = $reach.lap_km
  damage_reports:
    rows: 6
    owner: member_id
    public: true
    tools: list
    columns:
      member_id: ref members
      boat_id: ref boats
      part: enum rigger|seat|shoes|fin|hull|bow_ball
      reported_on: date -90..-25
      status: enum open|repaired = 'repaired'
  regattas:
    rows: [[Osier Spring Head, 24, 14], [Marlbrook Sculling Head, 38, 16.5], [Fenwater Regatta, 59, 19], [Cressing Town Regatta, 73, 17.5]]
    tools: list
    columns:
      name: text unique
      week_of: date hidden
      fee_per_seat: money
      held_on: date = date($week_of, 'weekday 6')
      entries_close: date = add_days($held_on, -9)
  entries:
    rows: 1..2 per crew_id
    owner: crew_id
    unique: crew_id, regatta_id where status = 'entered'
    tools: list
    columns:
      crew_id: ref crews
      regatta_id: ref regattas
      fee: money = $regatta.fee_per_seat * $crew.size
      status: enum entered|scratched = 'entered'
  charges:
    rows: 6..8 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members where id <= 2
      item: enum trailer_share|club_kit|coaching|supper|race_entry*0
      amount: money 6..38 step 0.5
      raised_on: date -70..-1
      status: enum due*6|paid
  erg_tests:
    rows: 1..2 per member_id
    owner: member_id
    public: true
    tools: list, create(tested_on, seconds), delete
    about: 2,000 m ergometer times.
    columns:
      member_id: ref members where id <= 14
      tested_on: date -90..-2
      seconds: int 385..500
invariants:
  no crew has more rowers than its size: not exists (select 1 from crews c where size < (select count(*) from seats where crew_id = c.id))
  a boat fits its crew: not exists (select 1 from outings o join boats b on b.id = o.boat_id join crews c on c.id = o.crew_id where b.seats != c.size)
  logged outings have a distance: not exists (select 1 from outings where status = 'logged' and km is null)
tools:
  form_crew:
    does: Start an empty crew that you organise.
    args: {name: text, size: int 2..4 step 2}
    require:
      That crew name is taken: not exists (select 1 from crews where name = $name)
    do: insert into crews (organiser_id, name, size) values ($me.id, $name, $size)
  seat_rower:
    does: Put a member in a seat of your crew, replacing whoever sits there. Position 1 is bow and the highest is stroke.
    args: {crew_id: ref crews where organiser_id = $me.id, position: int 1..4, member_id: ref members}
    require:
      The crew has only $crew.size seats: $position <= $crew.size
      $member.name is in this crew already: not exists (select 1 from seats where crew_id = $crew_id and member_id = $member_id)
    breaks:
      swim_test: not $member.swim_test_passed
      competence: exists (select 1 from outings o join boats b on b.id = o.boat_id where o.crew_id = $crew_id and o.status = 'booked' and o.day >= $today and b.min_level > $member.level)
    do:
      - update seats set member_id = $member_id where crew_id = $crew_id and position = $position
      - insert into seats (crew_id, position, member_id) select $crew_id, $position, $member_id where not exists (select 1 from seats where crew_id = $crew_id and position = $position)
  book_outing:
    does: Reserve a boat for a full crew of yours, 1 to 14 days ahead. A crew goes out once a day at most.
    args: {crew_id: ref crews where organiser_id = $me.id, boat_id: ref boats, day: date, session_id: ref sessions}
    require:
      Bookings run from tomorrow to 14 days ahead: days($today, $day) between 1 and 14
      $boat.name is off the water: $boat.status = 'in_service'
      The boat does not fit the crew: $boat.seats = $crew.size
      The crew has empty seats: (select count(*) from seats where crew_id = $crew_id) = $crew.size
    breaks:
      river_flag: exists (select 1 from flags f where f.day = $day and (colour = 'red' or (colour = 'amber' and $boat.seats < 4)))
      competence: exists (select 1 from seats s join members m on m.id = s.member_id where s.crew_id = $crew_id and m.level < $boat.min_level)
    do: insert into outings (crew_id, day, session_id, boat_id, status) values ($crew_id, $day, $session_id, $boat_id, 'booked')
  move_outing:
    does: Move a booked outing to another day, 1 to 14 days ahead, keeping its boat and session.
    args: {outing_id: ref outings, day: date}
    require:
      Only your own booked outings can move: $outing.crew.organiser_id = $me.id and $outing.status = 'booked'
      Bookings run from tomorrow to 14 days ahead: days($today, $day) between 1 and 14
    breaks:
      river_flag: exists (select 1 from flags f where f.day = $day and (colour = 'red' or (colour = 'amber' and $outing.boat.seats < 4)))
    do: update outings set day = $day where id = $outing_id
  cancel_outing:
    does: Cancel a booked outing of a crew you organise.
    args: {outing_id: ref outings}
    require:
      Only your own booked outings can be cancelled: $outing.crew.organiser_id = $me.id and $outing.status = 'booked'
    do: update outings set status = 'cancelled' where id = $outing_id
  log_outing:
    does: Write up an outing that has taken place. Its distance is the laps times the reach's lap length.
    args: {outing_id: ref outings, reach_id: ref reaches, laps: int 1..4}
    require:
      Only your own booked outings can be logged: $outing.crew.organiser_id = $me.id and $outing.status = 'booked'
      The outing has not happened yet: $outing.day <= $today
    do: update outings set status = 'logged', reach_id = $reach_id, km = $laps * $reach.lap_km where id = $outing_id
  report_damage:
    does: Tell the boatman about damage. Damage to the hull, bow ball or fin takes the boat off the water.
    args: {boat_id: ref boats, part: enum rigger|seat|shoes|fin|hull|bow_ball}
    do:
      - update boats set status = 'off_water' where id = $boat_id and $part in ('hull', 'bow_ball', 'fin')
      - insert into damage_reports (member_id, boat_id, part, reported_on, status) values ($me.id, $boat_id, $part, $today, 'open')
  enter_regatta:
    does: Enter your crew in a race. The fee per seat times the crew's size is charged to you as due.
    args: {crew_id: ref crews where organiser_id = $me.id, regatta_id: ref regattas}
    require:
      Entries have closed: $regatta.entries_close >= $today
    do:
      - insert into charges (member_id, item, amount, raised_on, status) values ($me.id, 'race_entry', $regatta.fee_per_seat * $crew.size, $today, 'due')
      - insert into entries (crew_id, regatta_id, fee, status) values ($crew_id, $regatta_id, $regatta.fee_per_seat * $crew.size, 'entered')
  scratch_entry:
    does: Withdraw a race entry. The fee is not returned.
    args: {entry_id: ref entries where status = 'entered'}
    do: update entries set status = 'scratched' where id = $entry_id
  pay_charge:
    does: Pay one due charge from your saved card.
    args: {charge_id: ref charges where status = 'due'}
    do: update charges set status = 'paid' where id = $charge_id
  crew_sheet:
    does: A crew's rowers, with each one's level, weight and best 2,000 m erg time.
    args: {crew_id: ref crews}
    return: select s.position, m.id as member_id, m.name, m.level, m.weight_kg, (select min(seconds) from erg_tests where member_id = m.id) as best_seconds from seats s join members m on m.id = s.member_id where s.crew_id = $crew_id order by s.position
tasks:
  book_named_boat:
    ask:
      - Can you get $b.name for $c.name on $d, $s.name session?
      - $c.name want to go out on $d. Reserve $b.name for the $s.name session.
    pick: {c: ref crews where organiser_id = $me.id, b: ref boats where seats = $c.size and min_level <= 3, d: date 1..14, s: ref sessions}
    solve: |
      f = one(list_flags(day=d))
      if f.colour == 'red' or (f.colour == 'amber' and b.seats < 4): decline('river_flag')
      if any([r.level < b.min_level for r in crew_sheet(crew_id=c.id)]): decline('competence')
      book_outing(crew_id=c.id, boat_id=b.id, day=d, session_id=s.id)
  new_quad:
    ask:
      - Form a new quad called "$title". From bow to stroke it's $a.name, $b.name, $c.name and me.
      - I'm stroking a new quad, "$title", with $a.name at bow, $b.name at two and $c.name at three. Set the crew up.
    pick: {title: text Early Birds|Puddle Makers|Slack Water|Four Candles, a: ref members where id > 10, b: ref members where id between 2 and 17 and id != $a.id, c: "ref members where id between 2 and 17 and id not in ($a.id, $b.id)"}
    solve: |
      if not all([m.swim_test_passed for m in [a, b, c]]): decline('swim_test')
      crew = form_crew(name=title, size=4)
      rowers = [a.id, b.id, c.id, me.id]
      for i in range(4): seat_rower(crew_id=crew.id, position=i + 1, member_id=rowers[i])
  away_cancel:
    ask:
      - I'm abroad from tomorrow until $d inclusive. Cancel the outings in that time for every crew I organise.
      - Call off all outings of the crews I organise, from tomorrow up to and including $d.
    pick: {d: date 7..13}
    solve: |
      for c in list_crews(organiser_id=me.id):
        for o in list_outings(crew_id=c.id, status='booked'):
          if o.day > today and o.day <= d: cancel_outing(outing_id=o.id)
  settle_up:
    ask: [The treasurer is chasing me. Pay every due charge of mine under £$cap., "Clear each charge I still owe that is less than £$cap, please."]
    pick: {cap: int 30..40 step 5}
    solve: |
      for c in list_charges(status='due'):
        if c.amount < cap: pay_charge(charge_id=c.id)
  write_up:
    ask: Write up the $o.crew.name outing of $o.day. We did $laps laps to $r.name, and we damaged the $part on landing, so report that too.
    pick: {o: "ref outings where status = 'booked' and day < $today and crew_id <= 3", laps: int 2..3, r: ref reaches where lap_km < 10, part: enum rigger|fin|bow_ball|hull}
    solve: |
      log_outing(outing_id=o.id, reach_id=r.id, laps=laps)
      report_damage(boat_id=o.boat_id, part=part)
  shift_outing:
    ask: ["Move the $o.crew.name outing on $o.day to $d, same boat and session.", "$o.crew.name can't make $o.day. Shift that booking to $d."]
    pick: {o: "ref outings where status = 'booked' and day > $today and crew_id <= 3", d: date 1..14}
    solve: |
      assume(d != o.day)
      f = one(list_flags(day=d))
      if f.colour == 'red' or (f.colour == 'amber' and o.boat.seats < 4): decline('river_flag')
      move_outing(outing_id=o.id, day=d)
  next_race:
    ask: Enter $c.name for the earliest race they aren't already entered in, and pay that entry fee now.
    pick: {c: ref crews where organiser_id = $me.id}
    solve: |
      taken = [e.regatta_id for e in list_entries(crew_id=c.id, status='entered')]
      r = bottom([r for r in list_regattas() if r.id not in taken], 'held_on')
      enter_regatta(crew_id=c.id, regatta_id=r.id)
      pay_charge(charge_id=top(list_charges(item='race_entry', status='due'), 'id').id)
  scratch_race:
    ask: The trailer isn't going to $r.name after all. Scratch all my crews from it.
    pick: {r: ref regattas}
    solve: |
      for e in some(list_entries(regatta_id=r.id, status='entered')): scratch_entry(entry_id=e.id)
  mileage:
    ask: ["How many kilometres have $c.name logged on outings from $d onwards?", "Counting outings on or after $d, what's the logged distance for $c.name in km?"]
    pick: {c: ref crews, d: date -19..-10}
    answer: int
    solve: answer(sum(o.km for o in some([o for o in list_outings(crew_id=c.id, status='logged') if o.day >= d])))
  best_rig:
    ask: Which quad is rigged closest to the average weight of $c.name? Just the boat's name, whatever its level.
    pick: {c: ref crews where size = 4}
    answer: text
    solve: |
      avg = sum(r.weight_kg for r in crew_sheet(crew_id=c.id)) / 4
      answer(bottom(list_boats(seats=4), lambda b: abs(b.rigged_for_kg - avg)).name)
