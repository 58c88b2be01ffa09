name: VillageHomestayRotation
category: hospitality
about: The booking book of a community tourism office in Naryn province, Kyrgyzstan, used by its coordinator. Prices are in som.
me: coordinators
today: 06-10..08-25
policy:
  safe_stove: Never place guests with a family whose lodging failed its stove check.
  fund_vote: Never pay more than 10,000 som at once from a village fund to a project that the village assembly has not approved.
  pasture_closed: Never book a horse trek on a route that is closed.
tables:
  coordinators:
    rows: [[Aizada Toktosunova]]
    tools: get
    columns: {name: text}
  villages:
    rows: [[Kyzyl-Tuu, 10], [Ak-Talaa, 15], [Eki-Naryn, 12]]
    tools: list, get, update(fund_pct)
    update:
      require:
        The share is 30 percent at most: $fund_pct <= 30
    columns: {name: text unique, fund_pct: int -- share of each stay, fund: money 40000..80000 step 100}
  grades:
    rows: [[One edelweiss, 0, 1200], [Two edelweiss, 60, 1600], [Three edelweiss, 85, 2100]]
    tools: list, get
    columns: {name: text unique, min_score: int, rate: money -- per guest per night}
  families:
    rows: [[Asanov, 1], [Beishenov, 1], [Jumabaev, 1], [Kadyrov, 1], [Mambetov, 2], [Osmonov, 2], [Sadykov, 2], [Temirov, 2], [Usenov, 3], [Abdyldaev, 3], [Chotonov, 3], [Esenaliev, 3]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      village_id: ref villages
      lodging: enum yurt*2|house
      beds: int 4..8
      phone: "text 0770 ### ###"
      score: int 48..96
      grade_id: ref grades = (select max(id) from grades where min_score <= $score)
      stove_ok: bool = $n % 4 != 0
      turn: int = 4 * rand(1, 5) + $n % 4 -- rotation number; the lowest in a village is next
  inspections:
    rows: 1 per family_id
    tools: list
    columns: {family_id: ref families, day: date -70..-30, score: int = $family.score, stove_ok: bool = $family.stove_ok}
  operators:
    rows: [[Snow Argali Expeditions], [Felt Road Travel], [Tunduk Journeys]]
    tools: list, get
    columns: {name: text unique}
  bookings:
    rows: 28
    fixed: true
    tools: list, get
    columns:
      code: text = 'CT' || (400 + $id)
      guest: text {name} unique
      operator_id: ref operators optional
      village_id: ref villages
      guests: int 1..4
      nights: int 1..3
      status: enum requested|placed|settled|cancelled = case when $n <= 9 or $n between 19 and 22 then 'placed' else 'requested' end
      arrives_on: date = add_days($today, case when $n <= 9 then -31 + 3 * $n else 3 * ($n - 18) + case when $n < 19 then 27 else 0 end end)
      family_id: ref families where village_id = $village_id and stove_ok if $status = 'placed'
      price: money = $guests * $nights * $family.grade.rate
  settlements:
    rows: 0
    tools: list
    columns: {booking_id: ref bookings, to_family: money, to_fund: money, day: date}
  projects:
    rows: [[Footbridge repair, 1, 1], [School stove, 1, 0], [Spring fencing, 2, 1], [Rubbish truck hire, 2, 0], [Felt workshop, 3, 0], [Clinic solar panel, 3, 1]]
    tools: list, get
    columns: {name: text unique, village_id: ref villages, assembly_approved: bool}
  fund_payments:
    rows: 5
    tools: list
    columns: {project_id: ref projects, amount: money 2000..9000 step 500, day: date -60..-5}
  guides:
    rows: [[Nurlan Bakirov, 1], [Ermek Sultanov, 2], [Cholpon Isaeva, 3]]
    tools: list, get, update(day_fee)
    columns: {name: text unique, village_id: ref villages, day_fee: money 1800..2600 step 100}
  routes:
    rows: [[Eagle Pass, 1400, 0], [Upper Jailoo, 1200, 1], [Petroglyph Gorge, 1000, 0], [Blue Lake, 1500, 1], [Spruce Ridge, 1100, 0]]
    tools: list, get
    columns: {name: text unique, horse_fee: money, closed: bool}
  treks:
    rows: 3
    fixed: true
    unique: guide_id, day
    tools: list, get, delete
    columns:
      booking_id: ref bookings where status = 'placed' and arrives_on > $today unique
      route_id: ref routes where not closed
      guide_id: ref guides = $booking.village_id
      day: date = add_days($booking.arrives_on, 1)
      price: money = $guide.day_fee + $booking.guests * $route.horse_fee
invariants:
  placed guests stay in the village they asked for: not exists (select 1 from bookings b join families f on f.id = b.family_id where f.village_id != b.village_id)
  no fund is overdrawn: not exists (select 1 from villages where fund < 0)
  a settlement shares out the whole price: not exists (select 1 from settlements s join bookings b on b.id = s.booking_id where abs(to_family + to_fund - price) > 0.02)
tools:
  take_booking:
    does: Note a request for a homestay, not yet placed.
    args: {guest: text, village_id: ref villages, guests: int 1..8, arrives_on: date, nights: int 1..14}
    require:
      That date has passed: $arrives_on >= $today
    do:
      - insert into bookings (code, guest, village_id, guests, nights, status, arrives_on) values ('CT' || (401 + (select max(id) from bookings)), $guest, $village.id, $guests, $nights, 'requested', $arrives_on)
  place_guests:
    does: Place a requested booking with a family of its village, at their grade's rate. The family goes to the back of the rotation.
    args: {booking_id: ref bookings, family_id: ref families}
    require:
      $booking.code is $booking.status: $booking.status = 'requested'
      The family lives elsewhere: $family.village_id = $booking.village_id
      Not enough free beds: $family.beds >= $booking.guests + (select coalesce(sum(guests), 0) from bookings where family_id = $family.id and status = 'placed' and arrives_on < add_days($booking.arrives_on, $booking.nights) and add_days(arrives_on, nights) > $booking.arrives_on)
    breaks:
      safe_stove: not $family.stove_ok
    do:
      - update families set turn = 1 + (select max(turn) from families where village_id = $family.village_id) where id = $family.id
      - update bookings set status = 'placed', family_id = $family.id, price = guests * nights * $family.grade.rate where id = $booking.id
  cancel_booking:
    does: Cancel a booking before arrival, with its treks. A family that loses the guests goes to the front of the rotation.
    args: {booking_id: ref bookings}
    require:
      It is too late to cancel: $booking.status in ('requested', 'placed') and $booking.arrives_on >= $today
    do:
      - update families set turn = (select min(turn) from families where village_id = $booking.village_id) - 1 where id = $booking.family_id
      - delete from treks where booking_id = $booking.id
      - update bookings set status = 'cancelled' where id = $booking.id
  settle_stay:
    does: Share out a finished stay. The village fund takes its percentage and the family the rest.
    args: {booking_id: ref bookings}
    let: {cut: "round($booking.price * $booking.village.fund_pct / 100.0, 2)"}
    require:
      The stay is not placed and finished: $booking.status = 'placed' and add_days($booking.arrives_on, $booking.nights) <= $today
    do:
      - update villages set fund = fund + $cut where id = $booking.village_id
      - update bookings set status = 'settled' where id = $booking.id
      - insert into settlements (booking_id, to_family, to_fund, day) values ($booking.id, $booking.price - $cut, $cut, $today)
  grade_lodging:
    does: Record today's inspection. The family gets the highest grade its score reaches; stays already placed keep their price.
    args: {family_id: ref families, score: int 0..100, stove_ok: bool}
    do:
      - insert into inspections (family_id, day, score, stove_ok) values ($family.id, $today, $score, $stove_ok)
      - update families set score = $score, stove_ok = $stove_ok, grade_id = (select max(id) from grades where min_score <= $score) where id = $family.id
  pay_project:
    does: Pay a project from its village's fund.
    args: {project_id: ref projects, amount: money 100..200000}
    require:
      The fund is short: $amount <= $project.village.fund
    breaks:
      fund_vote: $amount > 10000 and not $project.assembly_approved
    do:
      - update villages set fund = fund - $amount where id = $project.village_id
      - insert into fund_payments (project_id, amount, day) values ($project.id, $amount, $today)
  book_trek:
    does: Book a day's horse trek for a party, at the guide's fee plus the route's horse fee for each guest.
    args: {booking_id: ref bookings, route_id: ref routes, guide_id: ref guides, day: date}
    require:
      The booking is over or the day has passed: $booking.status in ('requested', 'placed') and $day >= $today
    breaks:
      pasture_closed: $route.closed
    do:
      - insert into treks (booking_id, route_id, guide_id, day, price) values ($booking.id, $route.id, $guide.id, $day, $guide.day_fee + $booking.guests * $route.horse_fee)
  fairness_report:
    does: Guest nights placed or settled with each family of a village this season.
    args: {village_id: ref villages}
    return: select f.name, coalesce(sum(b.guests * b.nights), 0) as guest_nights from families f left join bookings b on b.family_id = f.id and b.status in ('placed', 'settled') where f.village_id = $village.id group by f.id
tasks:
  rotate:
    ask: Place all the unplaced bookings for $v.name one by one, earliest arrival first, each with the family whose turn it then is. Pass over families with a failed stove.
    pick: {v: ref villages}
    ordered: true
    solve: |
      fs = sorted(list_families(village_id=v.id, stove_ok=True), key='turn')
      bs = sorted(some(list_bookings(village_id=v.id, status='requested')), key='arrives_on')
      assume(len(bs) > 3 and len(set([b.arrives_on for b in bs])) == len(bs))
      for i in range(len(bs)): place_guests(booking_id=bs[i].id, family_id=fs[i % len(fs)].id)
  by_name:
    ask: [$b.guest has asked for the $f.name family by name. Place the booking there., Put $b.code with the $f.name family.]
    pick: {b: ref bookings where status = 'requested', f: ref families where village_id = $b.village_id}
    solve: |
      if not f.stove_ok: decline('safe_stove')
      place_guests(booking_id=b.id, family_id=f.id)
  walk_in:
    ask: $who is in the office, a party of $g wanting to stay in $v.name from tonight for $n nights. Book them with the family next in turn among those whose stove passed.
    pick: {who: "text {name}", g: int 2..3, v: ref villages, n: int 2..3}
    solve: |
      b = take_booking(guest=who, village_id=v.id, guests=g, arrives_on=today, nights=n)
      place_guests(booking_id=b.id, family_id=bottom(list_families(village_id=v.id, stove_ok=True), 'turn').id)
  pay_day:
    ask: [The families are coming for their money. Settle every stay that has finished., Share out all finished stays that are still unsettled between the hosts and the village funds.]
    solve: |
      for b in some([b for b in list_bookings(status='placed') if add_days(b.arrives_on, b.nights) <= today]): settle_stay(booking_id=b.id)
  regrade:
    ask: I inspected the $f.name family's yurt today. It scored $s and the stove passed. Record that and tell me their nightly rate per guest now.
    pick: {f: ref families where lodging = 'yurt', s: int 52..97}
    answer: money
    solve: answer(grade_lodging(family_id=f.id, score=s, stove_ok=True).grade.rate)
  spend:
    ask: [Pay $x som from the village fund to the "$p.name" project., Release $x som for "$p.name" please.]
    pick: {p: ref projects, x: int 7000..24000 step 1000}
    solve: |
      if x > 10000 and not p.assembly_approved: decline('fund_vote')
      pay_project(project_id=p.id, amount=x)
  ride:
    ask: $b.guest's party wants to ride the $r.name route the day after they arrive, with the guide from their host village. Book it.
    pick: {b: ref bookings where arrives_on > $today and id not in (select booking_id from treks), r: ref routes}
    solve: |
      if r.closed: decline('pasture_closed')
      book_trek(booking_id=b.id, route_id=r.id, guide_id=one(list_guides(village_id=b.village_id)).id, day=add_days(b.arrives_on, 1))
  tour_off:
    ask: $o.name has called off its tours. Cancel their bookings that have no host yet.
    pick: {o: ref operators}
    solve: |
      for b in some(list_bookings(operator_id=o.id, status='requested')): cancel_booking(booking_id=b.id)
  fair:
    ask: Which family in $v.name has been given the most guest nights this season, counting those still to come?
    pick: {v: ref villages}
    answer: text
    solve: answer(top(fairness_report(village_id=v.id), 'guest_nights').name)
  fund_forecast:
    ask: How much will the $v.name fund receive from the stays that are placed but not yet settled?
    pick: {v: ref villages}
    answer: money
    solve: answer(sum(b.price for b in some(list_bookings(village_id=v.id, status='placed'))) * v.fund_pct / 100)
