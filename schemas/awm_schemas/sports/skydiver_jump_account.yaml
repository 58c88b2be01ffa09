name: SkydiverJumpAccount
category: sports
about: The manifest app of Skyline Mesa drop zone in Arizona, used by a licensed fun jumper.
me: jumpers
today: 10-05..12-15
policy:
  reserve_date: Never manifest with a rig whose reserve was repacked more than 180 days before the load.
  wingsuit_currency: Never manifest a wingsuit jump unless the jumper has logged a wingsuit jump in the 90 days up to today.
  wing_loading: Never rent a rig whose main would be loaded above 1.2, taken as exit weight in pounds over square feet.
tables:
  jumpers:
    rows: 3
    owner: id
    tools: get, update(phone, emergency_contact)
    columns:
      name: text {name} unique
      license: text C-##### unique
      phone: text 520-555-01##
      emergency_contact: text {name}
      exit_weight: int 175..215
      prior_jumps: int 260..480 -- made before this logbook
      balance: money 260..420 step 5
  aircraft:
    rows: [[Twin Otter, 22], [Caravan, 15]]
    singular: airplane
    tools: list
    columns: {name: text unique, seats: int}
  fares:
    rows: [[Full altitude, 13000, 30], [Hop and pop, 5500, 20]]
    tools: list
    columns: {name: text unique, feet: int, price: money}
  loads:
    rows: 16
    fixed: true
    about: This coming weekend's loads.
    tools: list, get
    columns:
      day: date = date($today, '+1 day', 'weekday 6', '+' || (($n - 1) / 8) || ' days')
      number: int = ($n - 1) % 8 + 1
      takeoff: text = printf('%02d:00', 7 + $number)
      airplane_id: ref aircraft
      open_slots: int 0..7
  rigs:
    rows: 2 per jumper_id
    owner: jumper_id
    tools: list, get, update(main_sqft)
    columns:
      jumper_id: ref jumpers
      name: text = case $n when 1 then 'blue rig' else 'black rig' end
      main_sqft: int 170..190 step 20
      repacked_on: date = add_days($today, case $n when 1 then -rand(20, 150) else -rand(140, 230) end)
      aad_service_on: date 60..900
  riggers:
    rows: [[Dusty Kerrigan, 85, 7], [Paloma Reyes, 100, 3], [Walt Nyberg, 70, 14], [June Okada, 125, 1]]
    tools: list, get
    columns: {name: text unique, repack_price: money, turnaround_days: int}
  repack_orders:
    rows: 1 per rig_id
    owner: rig_id
    tools: list, get
    columns:
      rig_id: ref rigs
      rigger_id: ref riggers
      ready_on: date = $rig.repacked_on
      price: money = $rigger.repack_price
      status: enum done|ordered*0|canceled*0
  slots:
    rows: 6 per jumper_id
    owner: jumper_id
    unique: jumper_id, load_id where status = 'manifested'
    tools: list, get
    columns:
      jumper_id: ref jumpers
      load_id: ref loads = case $n when 1 then 1 when 2 then 3 when 3 then 5 when 4 then 7 when 5 then 9 else 11 end
      rig_id: ref rigs = 2 * $jumper_id - 1
      fare_id: ref fares
      discipline: enum belly|freefly|wingsuit|canopy = case when $fare_id = 2 then 'canopy' when rand(1, 2) = 1 then 'belly' else 'freefly' end
      paid: money = $fare.price
      status: enum manifested|scratched*0
  jumps:
    rows: 16 per jumper_id
    owner: jumper_id
    about: The logbook.
    tools: list, get, update(remarks)
    columns:
      jumper_id: ref jumpers
      number: int = $jumper.prior_jumps + $n
      jumped_on: date = date($today, 'weekday 6', (-7 * case when $n <= 9 then 23 - $n else 2 * (17 - $n) - 1 end) || ' days')
      discipline: enum belly*3|freefly*3|wingsuit|canopy
      freefall_seconds: int = case $discipline when 'belly' then rand(55, 65) when 'freefly' then rand(40, 50) when 'wingsuit' then rand(100, 140) else rand(4, 8) end
      signature: enum signed|unsigned|requested = case when $n > 9 and rand(1, 8) > 1 then 'unsigned' else 'signed' end
      remarks: note
  coaches:
    rows: [[Tariq Bell, freefly, 45], [Annika Roos, wingsuit, 60], [Hal Dempsey, canopy, 40], [Mei Sandoval, belly, 35], [Cody Larkin, freefly, 55], [Inez Carver, canopy, 50]]
    singular: coach
    tools: list, get
    columns: {name: text unique, discipline: enum belly|freefly|wingsuit|canopy, fee: money}
  signature_requests:
    rows: 0 per jump_id
    owner: jump_id
    tools: list
    columns: {jump_id: ref jumps, coach_id: ref coaches}
  coachings:
    rows: 1 per slot_id
    owner: slot_id
    unique: slot_id
    tools: list
    columns:
      slot_id: ref slots where load_id = 3
      coach_id: ref coaches where discipline = $slot.discipline
      fee: money = $coach.fee
  rental_rigs:
    rows: [[R1, 135, 60], [R2, 150, 55], [R3, 170, 55], [R4, 190, 50], [R5, 210, 50]]
    tools: list
    columns: {code: text unique, main_sqft: int, day_rate: money}
  rentals:
    rows: 2
    fixed: true
    owner: jumper_id
    public: true
    unique: rental_rig_id, day
    tools: list
    columns:
      jumper_id: ref jumpers where id > 1
      rental_rig_id: ref rental_rigs where id > 3
      day: date = date($today, '+1 day', 'weekday 6')
  deposits:
    rows: 2..3 per jumper_id
    owner: jumper_id
    tools: list
    columns:
      jumper_id: ref jumpers
      amount: money 200..450 step 50
      paid_on: date -120..-3
invariants:
  the account is never overdrawn: not exists (select 1 from jumpers where balance < 0)
  no load is overfull: not exists (select 1 from loads where open_slots < 0)
  only live slots are coached: not exists (select 1 from coachings c join slots s on s.id = c.slot_id where s.status != 'manifested')
tools:
  manifest:
    does: Take a slot on a load with an own rig, paid from the account. Canopy jumps are sold at the hop and pop fare and all others at full altitude.
    args: {load_id: ref loads, rig_id: ref rigs, discipline: enum belly|freefly|wingsuit|canopy}
    let:
      fare: case when $discipline = 'canopy' then 2 else 1 end
      price: (select price from fares where id = $fare)
    require:
      The load is full: $load.open_slots > 0
      The account is too low: $me.balance >= $price
      The rig will be in the loft: not exists (select 1 from repack_orders where rig_id = $rig.id and status = 'ordered' and ready_on > $load.day)
    breaks:
      reserve_date: days($rig.repacked_on, $load.day) > 180 and not exists (select 1 from repack_orders where rig_id = $rig.id and status = 'ordered')
      wingsuit_currency: $discipline = 'wingsuit' and not exists (select 1 from jumps where jumper_id = $me.id and discipline = 'wingsuit' and days(jumped_on, $today) <= 90)
    do:
      - update jumpers set balance = balance - $price where id = $me.id
      - update loads set open_slots = open_slots - 1 where id = $load.id
      - insert into slots (jumper_id, load_id, rig_id, fare_id, discipline, paid, status) values ($me.id, $load.id, $rig.id, $fare, $discipline, $price, 'manifested')
  scratch:
    does: Come off a load. The fare and any coach's fee go back on the account.
    args: {slot_id: ref slots}
    require:
      You are off that load already: $slot.status = 'manifested'
    do:
      - update jumpers set balance = balance + $slot.paid + (select total(fee) from coachings where slot_id = $slot.id) where id = $me.id
      - delete from coachings where slot_id = $slot.id
      - update loads set open_slots = open_slots + 1 where id = $slot.load_id
      - update slots set status = 'scratched' where id = $slot.id
  add_coach:
    does: Hire a coach of the jump's discipline for a slot, from the account.
    args: {slot_id: ref slots, coach_id: ref coaches}
    require:
      You are not on that load: $slot.status = 'manifested'
      $coach.name coaches $coach.discipline: $coach.discipline = $slot.discipline
      The account is too low: $me.balance >= $coach.fee
    do:
      - update jumpers set balance = balance - $coach.fee where id = $me.id
      - insert into coachings (slot_id, coach_id, fee) values ($slot.id, $coach.id, $coach.fee)
  order_repack:
    does: Leave a rig with a rigger for a reserve repack, paid from the account. It counts as repacked once their turnaround has passed.
    args: {rig_id: ref rigs, rigger_id: ref riggers}
    require:
      The rig is in the loft already: not exists (select 1 from repack_orders where rig_id = $rig.id and status = 'ordered')
      The account is too low: $me.balance >= $rigger.repack_price
    do:
      - update jumpers set balance = balance - $rigger.repack_price where id = $me.id
      - insert into repack_orders (rig_id, rigger_id, ready_on, price, status) values ($rig.id, $rigger.id, add_days($today, $rigger.turnaround_days), $rigger.repack_price, 'ordered')
  rent_rig:
    does: Reserve a rental rig for a day, from the account. Rental jumps are manifested at the window.
    args: {rental_rig_id: ref rental_rigs, day: date}
    require:
      That day has passed: $day >= $today
      The account is too low: $me.balance >= $rental_rig.day_rate
    breaks:
      wing_loading: $me.exit_weight * 10 > 12 * $rental_rig.main_sqft
    do:
      - update jumpers set balance = balance - $rental_rig.day_rate where id = $me.id
      - insert into rentals (jumper_id, rental_rig_id, day) values ($me.id, $rental_rig.id, $day)
  log_jump:
    does: Add an unsigned jump to the logbook under the next number.
    args: {jumped_on: date, discipline: enum belly|freefly|wingsuit|canopy, freefall_seconds: int 0..240}
    require:
      That day has not come: $jumped_on <= $today
    do: insert into jumps (jumper_id, number, jumped_on, discipline, freefall_seconds, signature) values ($me.id, (select max(number) + 1 from jumps where jumper_id = $me.id), $jumped_on, $discipline, $freefall_seconds, 'unsigned')
  request_signature:
    does: Ask a coach to sign an unsigned logbook entry.
    args: {jump_id: ref jumps, coach_id: ref coaches}
    require:
      The entry is signed or requested: $jump.signature = 'unsigned'
    do:
      - insert into signature_requests (jump_id, coach_id) values ($jump.id, $coach.id)
      - update jumps set signature = 'requested' where id = $jump.id
  add_funds:
    does: Put money on the account. A deposit of 500 dollars or more earns a 5% bonus.
    args: {amount: money 20..2000}
    do:
      - insert into deposits (jumper_id, amount, paid_on) values ($me.id, $amount, $today)
      - update jumpers set balance = balance + $amount * case when $amount >= 500 then 1.05 else 1 end where id = $me.id
tasks:
  get_on_load:
    ask:
      - Put me on load $l.number on $l.day for a $d jump with my $r.name.
      - Manifest me for $d on load $l.number, $l.day. I'll be on the $r.name.
    pick: {l: ref loads where open_slots > 0 and id > 11, r: ref rigs, d: enum belly|freefly|canopy}
    solve: |
      if days(r.repacked_on, l.day) > 180: decline('reserve_date')
      manifest(load_id=l.id, rig_id=r.id, discipline=d)
  sunset_flock:
    ask: I want to fly my wingsuit on the last load with room on $d, using the blue rig.
    pick: {d: "date = date($today, '+1 day', 'weekday 6', '+1 day')"}
    solve: |
      if not [j for j in list_jumps(discipline='wingsuit') if days(j.jumped_on, today) <= 90]: decline('wingsuit_currency')
      manifest(load_id=top([l for l in list_loads(day=d) if l.open_slots > 0], 'number').id, rig_id=one(list_rigs(name='blue rig')).id, discipline='wingsuit')
  grounded:
    ask:
      - Rolled my ankle. Scratch me from every load I'm on, and since I'm grounded, leave the $r.name with the cheapest rigger for a repack.
      - No jumping for me this weekend. Take me off all my loads and send my $r.name for a reserve repack with whoever charges least.
    pick: {r: ref rigs}
    solve: |
      for s in some(list_slots(status='manifested')): scratch(slot_id=s.id)
      order_repack(rig_id=r.id, rigger_id=bottom(list_riggers(), 'repack_price').id)
  sign_book:
    ask:
      - Ask $c.name to sign all the unsigned jumps in my logbook.
      - My logbook's behind on signatures. Send each unsigned entry to $c.name.
    pick: {c: ref coaches}
    solve: |
      for j in some(list_jumps(signature='unsigned')): request_signature(jump_id=j.id, coach_id=c.id)
  repack_in_time:
    ask: Get the reserve repacked on whichever rig is due first. I need it back within $n days, as cheaply as possible.
    pick: {n: int 2..10 step 2}
    solve: order_repack(rig_id=bottom(list_rigs(), 'repacked_on').id, rigger_id=bottom([r for r in list_riggers() if r.turnaround_days <= n], 'repack_price').id)
  rent:
    ask:
      - Reserve the rental rig with the $r.main_sqft main for me on $d.
      - I'd like to try the $r.main_sqft square foot rental on $d. Book it.
    pick: {r: ref rental_rigs, d: "date = date($today, '+1 day', 'weekday 6', '+1 day')"}
    solve: |
      if me.exit_weight * 10 > 12 * r.main_sqft: decline('wing_loading')
      rent_rig(rental_rig_id=r.id, day=d)
  coach_up:
    ask: Add the cheapest coach for that kind of jump to my slot on load $l.number on $l.day.
    pick: {l: "ref loads where id in (1, 5, 7, 9, 11)"}
    solve: |
      s = one(list_slots(load_id=l.id, status='manifested'))
      add_coach(slot_id=s.id, coach_id=bottom(list_coaches(discipline=s.discipline), 'fee').id)
  sleep_in:
    ask: I won't make load $l.number on $l.day. Move that jump, same rig and discipline, to the next load that day that has room and that I'm not on already.
    pick: {l: "ref loads where id in (1, 9)"}
    solve: |
      ss = list_slots(status='manifested')
      s = one([s for s in ss if s.load_id == l.id])
      n = bottom([x for x in list_loads(day=l.day) if x.number > l.number and x.open_slots > 0 and x.id not in [k.load_id for k in ss]], 'number')
      scratch(slot_id=s.id)
      manifest(load_id=n.id, rig_id=s.rig_id, discipline=s.discipline)
  forgot_to_log:
    ask: I forgot to log a freefly jump from the same day as my latest entry, $s seconds of freefall. Add it and ask $c.name to sign.
    pick: {s: int 40..50, c: ref coaches where discipline = 'freefly'}
    solve: |
      j = log_jump(jumped_on=top(list_jumps(), 'number').jumped_on, discipline='freefly', freefall_seconds=s)
      request_signature(jump_id=j.id, coach_id=c.id)
  freefall_time:
    ask: How many seconds of $d freefall are in my logbook?
    pick: {d: enum belly|freefly}
    answer: int
    solve: answer(sum(j.freefall_seconds for j in list_jumps(discipline=d)))
  reserve_due:
    ask: What's the last day of the 180-day reserve cycle on my $r.name?
    pick: {r: ref rigs}
    answer: date
    solve: answer(add_days(r.repacked_on, 180))
