name: BackyardBeekeeper
category: agriculture
about: Combwise, a hive record app in the US, where a hobby beekeeper tracks queen lineages, mite washes, treatments and honey harvests.
me: keepers
today: 08-05..09-05
policy:
  supers_off: Never start a treatment that is not super-safe on a hive that has honey supers on.
  harvest_gap: Never harvest a hive that has a treatment whose clear date is after today.
  heat_limit: Never start a treatment when today's forecast high at the hive's yard is above the product's maximum temperature.
tables:
  keepers:
    rows: 2
    owner: id
    tools: get, update(mite_threshold)
    columns:
      name: text {name} unique
      mite_threshold: real = 2.0 + rand(0, 2) / 2.0 -- mites per 100 bees
      spare_supers: int 2..5
  yards:
    rows: [[1, Back garden], [1, Orchard], [2, Rooftop]]
    owner: keeper_id
    tools: list, get, update(name)
    columns:
      keeper_id: ref keepers
      name: text
      high_today_f: int 76..90
  hives:
    rows: [[1, Aster], [1, Borage], [1, Clover], [1, Dandelion], [2, Elder], [2, Fireweed], [2, Goldenrod], [2, Heather], [3, Skyline]]
    owner: yard_id
    tools: list, get, update(yard_id)
    columns:
      yard_id: ref yards
      name: text unique
      supers: int = case when $n % 2 = 1 then rand(1, 3) else 0 end
      brood_frames: int 4..9
  queens:
    rows: 1 per hive_id
    owner: hive_id
    unique: hive_id where status = 'laying'
    tools: list, get
    columns:
      hive_id: ref hives
      tag: text = 'Q' || (10 + $id)
      mother_id: ref queens where id <= 3 and $hive_id between 3 and 8 optional
      born_year: int = cast(strftime('%Y', $today) as integer) - case when $hive_id <= 2 then 2 when $hive_id = 3 then 1 else 0 end
      status: enum laying|retired*0
  mite_washes:
    rows: 2 per hive_id
    singular: mite_wash
    owner: hive_id
    unique: hive_id, day
    tools: list, delete
    columns:
      hive_id: ref hives
      day: date = add_days($today, case $n when 1 then -45 else -3 end)
      bees: int = 300
      mites: int = case $n when 1 then rand(0, 7) else rand(2, 19) end
  products:
    rows: [[formic pads, 1, 85, 14, 0], [thymol gel, 0, 100, 28, 7], [amitraz strips, 0, 110, 42, 14], [hop acid strips, 1, 100, 14, 0]]
    tools: list, get
    columns:
      name: text unique
      super_safe: bool
      max_temp_f: int
      course_days: int
      gap_days: int -- wait after the course before harvesting
  supplies:
    rows: 4 per keeper_id
    singular: supply
    owner: keeper_id
    tools: list, update(doses)
    columns:
      keeper_id: ref keepers
      product_id: ref products = $n
      doses: int 5..10
  treatments:
    rows: 1 per hive_id
    owner: hive_id
    tools: list
    columns:
      hive_id: ref hives where id in (1, 3, 6)
      product_id: ref products = 2
      started_on: date = add_days($today, -rand(30, 38))
      ends_on: date = add_days($started_on, $product.course_days)
      clear_on: date = add_days($ends_on, $product.gap_days)
  harvests:
    rows: 1 per hive_id
    owner: hive_id
    tools: list
    columns:
      hive_id: ref hives
      day: date = add_days($today, -55)
      supers_taken: int 1..2
      pounds: int = $supers_taken * rand(22, 36)
      unbottled_pounds: int = case when $hive_id % 3 = 0 then $pounds else 0 end
  jar_lots:
    rows: 1 per harvest_id
    owner: harvest_id
    tools: list
    columns:
      harvest_id: ref harvests where unbottled_pounds = 0
      jar_pounds: int = 1
      jars: int = $harvest.pounds
  feedings:
    rows: 0
    owner: hive_id
    tools: list, create(hive_id, syrup, quarts, day=today), delete
    create:
      require:
        Syrup would get into the honey supers: $hive.supers = 0
    columns: {hive_id: ref hives, syrup: enum light|heavy, quarts: int 1..8, day: date -30..0}
  chores:
    rows: 1 per hive_id
    owner: hive_id
    tools: list, create(hive_id, job, due_on), update(due_on), delete
    columns:
      hive_id: ref hives where id % 3 = 1
      job: enum mite_wash*0|check_queen|fit_mouse_guard|remove_treatment*0
      due_on: date 5..40
invariants:
  every hive has one laying queen: not exists (select 1 from hives h where (select count(*) from queens where hive_id = h.id and status = 'laying') != 1)
  supers and doses are never negative: not exists (select 1 from hives where supers < 0) and not exists (select 1 from keepers where spare_supers < 0) and not exists (select 1 from supplies where doses < 0)
  honey is never over-bottled: not exists (select 1 from harvests where unbottled_pounds < 0)
tools:
  log_mite_wash:
    does: Record today's alcohol wash for a hive.
    args: {hive_id: ref hives, bees: int 100..600, mites: int 0..200}
    do:
      - insert into mite_washes (hive_id, day, bees, mites) values ($hive.id, $today, $bees, $mites)
  mite_board:
    does: Each hive's latest wash in mites per 100 bees, with its supers.
    return: select h.id as hive_id, h.name, h.yard_id, h.supers, w.day, round(100.0 * w.mites / w.bees, 2) as per_hundred from hives h join yards y on y.id = h.yard_id join mite_washes w on w.hive_id = h.id where y.keeper_id = $me.id and w.day = (select max(day) from mite_washes where hive_id = h.id)
  start_treatment:
    does: Start a course today, using one dose. It ends after the course days and is clear after the gap days on top.
    args: {hive_id: ref hives, product_id: ref products}
    require:
      A course is still running: not exists (select 1 from treatments where hive_id = $hive.id and ends_on > $today)
      You have none left: (select doses from supplies where keeper_id = $me.id and product_id = $product.id) > 0
    breaks:
      supers_off: $hive.supers > 0 and not $product.super_safe
      heat_limit: $hive.yard.high_today_f > $product.max_temp_f
    do:
      - update supplies set doses = doses - 1 where keeper_id = $me.id and product_id = $product.id
      - insert into treatments (hive_id, product_id, started_on, ends_on, clear_on) values ($hive.id, $product.id, $today, add_days($today, $product.course_days), add_days($today, $product.course_days + $product.gap_days))
  harvest_hive:
    does: Take all of a hive's supers off and record the honey. The supers become spares.
    args: {hive_id: ref hives, pounds: int 1..200}
    require:
      That hive has no supers: $hive.supers > 0
    breaks:
      harvest_gap: exists (select 1 from treatments where hive_id = $hive.id and clear_on > $today)
    do:
      - update keepers set spare_supers = spare_supers + $hive.supers where id = $me.id
      - update hives set supers = 0 where id = $hive.id
      - insert into harvests (hive_id, day, supers_taken, pounds, unbottled_pounds) values ($hive.id, $today, $hive.supers, $pounds, $pounds)
  add_super:
    does: Put one spare super on a hive with no course running.
    args: {hive_id: ref hives}
    require:
      You have no spare super: $me.spare_supers > 0
      A course is still running: not exists (select 1 from treatments where hive_id = $hive.id and ends_on > $today)
    do:
      - update keepers set spare_supers = spare_supers - 1 where id = $me.id
      - update hives set supers = supers + 1 where id = $hive.id
  requeen:
    does: Retire a hive's queen and record this year's replacement, with her mother if home-raised.
    args: {hive_id: ref hives, mother_id: ref queens optional}
    do:
      - update queens set status = 'retired' where hive_id = $hive.id
      - insert into queens (hive_id, tag, mother_id, born_year, status) values ($hive.id, 'Q' || (11 + (select max(id) from queens)), $mother_id, cast(strftime('%Y', $today) as integer), 'laying')
  move_brood:
    does: Move brood frames between hives. The donor keeps at least 3 and the receiver holds 10 at most.
    args: {donor_id: ref hives, receiver_id: ref hives, frames: int 1..5}
    require:
      Those frames can't be moved: $donor.id != $receiver.id and $donor.brood_frames - $frames >= 3 and $receiver.brood_frames + $frames <= 10
    do:
      - update hives set brood_frames = brood_frames + case id when $donor.id then -$frames else $frames end where id in ($donor.id, $receiver.id)
  bottle_honey:
    does: Fill jars from a harvest's unbottled honey.
    args: {harvest_id: ref harvests, jar_pounds: int 1..5, jars: int 1..200}
    require:
      Only $harvest.unbottled_pounds lb is left: $jar_pounds * $jars <= $harvest.unbottled_pounds
    do:
      - update harvests set unbottled_pounds = unbottled_pounds - $jar_pounds * $jars where id = $harvest.id
      - insert into jar_lots (harvest_id, jar_pounds, jars) values ($harvest.id, $jar_pounds, $jars)
tasks:
  knock_down:
    ask:
      - Start hop acid strips in every hive whose latest wash is over my threshold, and give each a chore to remove the treatment the day the course ends.
      - Any colony above my mite threshold at its last wash gets hop acid strips today. Remind me with a chore on each to take them out when the course is over.
    solve: |
      p = one(list_products(name='hop acid strips'))
      for h in some([h for h in mite_board() if h.per_hundred > me.mite_threshold]):
        t = start_treatment(hive_id=h.hive_id, product_id=p.id)
        create_chore(hive_id=h.hive_id, job='remove_treatment', due_on=t.ends_on)
  rewash:
    ask: [Schedule a mite wash on all my hives for $k days after each one's latest wash., "Every hive needs a mite wash chore, due $k days from its last wash."]
    pick: {k: int 14..28 step 7}
    solve: |
      for h in mite_board():
        create_chore(hive_id=h.hive_id, job='mite_wash', due_on=add_days(h.day, k))
  treat_one:
    ask: [Start $h.name on $p.name today., I want $p.name in $h.name as of today. Log the course.]
    pick: {h: ref hives, p: ref products where id <= 3}
    solve: |
      if h.supers > 0 and not p.super_safe: decline('supers_off')
      if h.yard.high_today_f > p.max_temp_f: decline('heat_limit')
      start_treatment(hive_id=h.id, product_id=p.id)
  pull_honey:
    ask: ["Harvest $h.name today, at $k lb for each super on it.", "I'm pulling the supers from $h.name. Record $k lb apiece."]
    pick: {h: ref hives where supers > 0, k: int 24..36}
    solve: |
      if [t for t in list_treatments(hive_id=h.id) if t.clear_on > today]: decline('harvest_gap')
      harvest_hive(hive_id=h.id, pounds=k * h.supers)
  wash_and_decide:
    ask: Today's wash on $h.name was $m mites in 300 bees. Log it. If that's over my threshold start thymol gel; otherwise set another wash for 21 days from now.
    pick: {h: ref hives where supers = 0, m: int 3..14}
    solve: |
      log_mite_wash(hive_id=h.id, bees=300, mites=m)
      if m / 3 > me.mite_threshold: start_treatment(hive_id=h.id, product_id=one(list_products(name='thymol gel')).id)
      else: create_chore(hive_id=h.id, job='mite_wash', due_on=add_days(today, 21))
  breed_best:
    ask: Requeen $h.name with a daughter of the queen in whichever hive had the lowest latest mite count, and remind me to check the queen in $k days.
    pick: {h: ref hives where id <= 3, k: int 7..14}
    solve: |
      b = bottom(mite_board(), 'per_hundred')
      assume(b.hive_id != h.id)
      requeen(hive_id=h.id, mother_id=one(list_queens(hive_id=b.hive_id, status='laying')).id)
      create_chore(hive_id=h.id, job='check_queen', due_on=add_days(today, k))
  equalize:
    ask: At the $y.name yard, move $k brood frames from the hive with the most to the hive with the fewest.
    pick: {y: ref yards, k: int 2..3}
    solve: |
      hs = list_hives(yard_id=y.id)
      a = top(hs, 'brood_frames')
      b = bottom(hs, 'brood_frames')
      assume(a.brood_frames - b.brood_frames > k)
      move_brood(donor_id=a.id, receiver_id=b.id, frames=k)
  fall_feed:
    ask: I gave $q quarts of heavy syrup today to each hive that has no supers on. Log that.
    pick: {q: int 2..8}
    solve: |
      for h in some(list_hives(supers=0)):
        create_feeding(hive_id=h.id, syrup='heavy', quarts=q)
  jar_up:
    ask: Fill as many $j lb jars as I can from $h.name's unbottled honey.
    pick: {h: ref hives where id % 3 = 0, j: int 2..3}
    solve: |
      x = one([x for x in list_harvests(hive_id=h.id) if x.unbottled_pounds > 0])
      bottle_honey(harvest_id=x.id, jar_pounds=j, jars=floor(x.unbottled_pounds / j))
  line_yield:
    ask: How many pounds have been harvested this season from the hives headed by daughters of $q.tag?
    pick: {q: ref queens where id <= 3}
    answer: int
    solve: |
      ids = [d.hive_id for d in some(list_queens(mother_id=q.id, status='laying'))]
      answer(sum(x.pounds for x in list_harvests() if x.hive_id in ids))
  when_clear:
    ask: When does or did $h.name become clear to harvest after its last treatment?
    pick: {h: ref hives where id in (select hive_id from treatments)}
    answer: date
    solve: answer(max([t.clear_on for t in list_treatments(hive_id=h.id)]))
