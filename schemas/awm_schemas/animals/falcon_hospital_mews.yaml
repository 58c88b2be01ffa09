name: FalconHospitalMews
category: animals
about: The mews system of a falcon centre in the Emirates, used by the head keeper who manages moulting chambers, matches replacement feathers for imping and checks falcon passports. Fees are in dirhams.
me: keepers
today: 03-05..04-20
policy:
  screened: Never admit a falcon to a moulting chamber unless her most recent health screen was clear.
  feather_match: Imp only with a feather of the same species and wing position, and within 5 mm of the length needed.
  passport_valid: Never clear a falcon for a trip that returns after her passport expires.
tables:
  keepers:
    rows: [[Saeed Al Mheiri], [Imran Baloch], [Noura Al Ketbi]]
    tools: list
    columns: {name: text unique}
  owners:
    rows: [[Khalid Al Rumaithi], [Hamad Al Darei], [Mariam Al Shehhi], [Obaid Al Kaabi], [Yousef Al Ameri]]
    tools: list, get, create(name, mobile), update(mobile)
    columns: {name: text unique, mobile: "text 050 555 ####"}
  species:
    rows: [[saker, 45], [peregrine, 40], [gyr, 70]]
    singular: species_entry
    tools: list, update(daily_board)
    columns: {name: text unique, daily_board: money}
  falcons:
    rows: [[Barq], [Najma], [Sahab], [Wadha], [Ghazwa], [Shamikha], [Lamha], [Reeh], [Dana], [Nashmiya], [Thuraya], [Sarab], [Hazza], [Mazna], [Jawhara], [Shihab], [Anoud], [Ramla], [Fajr], [Noor]]
    tools: list, get, update(weight_g, owner_id)
    columns:
      name: text unique
      ring: "text AE-##### unique"
      owner_id: ref owners
      species_entry_id: ref species = 1 + $n % 3
      weight_g: int = case $species_entry_id when 1 then rand(950, 1200) when 2 then rand(800, 1050) else rand(1300, 1700) end
  passports:
    rows: 1 per falcon_id
    unique: falcon_id
    tools: list, get
    columns:
      falcon_id: ref falcons
      expires_on: date = add_days($today, case when $falcon_id % 2 = 0 then rand(5, 60) else rand(70, 1000) end)
  screens:
    rows: 1 per falcon_id
    unique: falcon_id, taken_on
    tools: list, create(falcon_id, result, taken_on=today)
    columns:
      falcon_id: ref falcons
      taken_on: date = add_days($today, case when $falcon_id <= 7 then -rand(26, 30) else -rand(1, 9) end)
      result: enum clear|coccidia|aspergillosis = case when $falcon_id <= 7 or rand(1, 10) > 3 then 'clear' when $falcon_id % 3 = 0 then 'aspergillosis' else 'coccidia' end
  chambers:
    rows: [[Ghaf, 8], [Sidr, 8], [Samar, 10], [Arak, 12]]
    tools: list, get, update(celsius)
    columns: {name: text unique, perches: int, celsius: int 18..24}
  stays:
    rows: 1 per falcon_id
    unique: falcon_id where left_on is null
    tools: list, get
    columns:
      falcon_id: ref falcons where id <= 7
      chamber_id: ref chambers = case when $falcon_id <= 6 then 1 else 2 end
      admitted_on: date -25..-4
      left_on: date = null
  broken_feathers:
    about: Broken flight feathers awaiting imping.
    singular: broken_feather
    rows: 1..2 per falcon_id
    tools: list, get, create(falcon_id, position, length_mm, repaired=0)
    columns:
      falcon_id: ref falcons where id between 8 and 12
      position: enum left_p9|left_p10|right_p9|right_p10 = case when $n = 1 and $falcon_id % 2 = 0 then 'left_p9' when $n = 1 then 'right_p9' when $falcon_id % 2 = 0 then 'left_p10' else 'right_p10' end
      length_mm: int = case $falcon.species_entry_id when 1 then 290 when 2 then 265 else 305 end + rand(-6, 6)
      repaired: bool = 0
  feathers:
    about: The feather bank.
    rows: 36
    tools: list, get, delete
    columns:
      tag: text = 'FB-' || (400 + $id)
      species_entry_id: ref species = 1 + $n % 3
      position: enum left_p9|left_p10|right_p9|right_p10 = case $n % 4 when 0 then 'left_p9' when 1 then 'left_p10' when 2 then 'right_p9' else 'right_p10' end
      length_mm: int = case $species_entry_id when 1 then 290 when 2 then 265 else 305 end + rand(-9, 9)
      used: bool = 0
  impings:
    rows: 0
    tools: list
    columns: {broken_feather_id: ref broken_feathers, feather_id: ref feathers}
  trips:
    rows: 8
    fixed: true
    tools: list, get, create(falcon_id, country, returns_on, cleared=0)
    columns:
      falcon_id: ref falcons where id > 7 unique
      country: text Morocco|Uzbekistan|Kazakhstan|Qatar
      returns_on: date 25..70
      cleared: bool = 0
  charges:
    rows: 8
    tools: list, update(paid)
    columns:
      owner_id: ref owners
      kind: enum board*0|imping|passport
      amount: money = case $kind when 'imping' then 120 else 500 end
      paid: bool 35%
invariants:
  no chamber is over its perches: not exists (select 1 from chambers c where perches < (select count(*) from stays where chamber_id = c.id and left_on is null))
  a used feather was imped exactly once: not exists (select 1 from feathers f where used <> (select count(*) from impings where feather_id = f.id))
  repairs have an imping: not exists (select 1 from broken_feathers where repaired <> (id in (select broken_feather_id from impings)))
tools:
  admit_falcon:
    does: Admit a falcon to a chamber for the moult.
    args: {falcon_id: ref falcons, chamber_id: ref chambers}
    require:
      No free perch: $chamber.perches > (select count(*) from stays where chamber_id = $chamber.id and left_on is null)
    breaks:
      screened: (select result from screens where falcon_id = $falcon.id order by taken_on desc limit 1) <> 'clear'
    do:
      - insert into stays (falcon_id, chamber_id, admitted_on) values ($falcon.id, $chamber.id, $today)
  move_falcon:
    does: Move a boarder to another chamber.
    args: {stay_id: ref stays, chamber_id: ref chambers}
    require:
      She has left: $stay.left_on is null
      No free perch: $chamber.perches > (select count(*) from stays where chamber_id = $chamber.id and left_on is null)
    do:
      - update stays set chamber_id = $chamber.id where id = $stay.id
  discharge_falcon:
    does: End a stay and charge the species' daily board for each night.
    args: {stay_id: ref stays}
    require:
      She has left: $stay.left_on is null
    do:
      - insert into charges (owner_id, kind, amount, paid) values ($stay.falcon.owner_id, 'board', days($stay.admitted_on, $today) * $stay.falcon.species_entry.daily_board, 0)
      - update stays set left_on = $today where id = $stay.id
  imp_feather:
    does: Splice a bank feather onto a broken one and charge 120 dirhams.
    args: {broken_feather_id: ref broken_feathers, feather_id: ref feathers}
    require:
      Already repaired: not $broken_feather.repaired
      That feather is used: not $feather.used
    breaks:
      feather_match: $feather.species_entry_id <> $broken_feather.falcon.species_entry_id or $feather.position <> $broken_feather.position or abs($feather.length_mm - $broken_feather.length_mm) > 5
    do:
      - update feathers set used = 1 where id = $feather.id
      - update broken_feathers set repaired = 1 where id = $broken_feather.id
      - insert into charges (owner_id, kind, amount, paid) values ($broken_feather.falcon.owner_id, 'imping', 120, 0)
      - insert into impings (broken_feather_id, feather_id) values ($broken_feather.id, $feather.id)
  bank_feather:
    does: Add a feather moulted by one of the falcons to the bank.
    args: {falcon_id: ref falcons, position: enum left_p9|left_p10|right_p9|right_p10, length_mm: int 150..400}
    do:
      - insert into feathers (tag, species_entry_id, position, length_mm, used) values ('FB-' || (401 + (select coalesce(max(id), 0) from feathers)), $falcon.species_entry_id, $position, $length_mm, 0)
  renew_passport:
    does: Renew a passport to three years from today and charge 500 dirhams.
    args: {passport_id: ref passports}
    do:
      - insert into charges (owner_id, kind, amount, paid) values ($passport.falcon.owner_id, 'passport', 500, 0)
      - update passports set expires_on = date($today, '+3 years') where id = $passport.id
  clear_trip:
    does: Clear a falcon's trip abroad.
    args: {trip_id: ref trips}
    require:
      Already cleared: not $trip.cleared
    breaks:
      passport_valid: $trip.returns_on > (select expires_on from passports where falcon_id = $trip.falcon_id)
    do:
      - update trips set cleared = 1 where id = $trip.id
  chamber_board:
    does: Free perches in each chamber.
    return: select c.id as chamber_id, c.name, c.perches - (select count(*) from stays where chamber_id = c.id and left_on is null) as free from chambers c
tasks:
  admit:
    ask:
      - $f.name has arrived for the moult. Put her in the chamber with the most free perches.
      - Admit $f.name to whichever moulting chamber has the most perches free.
    pick: {f: ref falcons where id > 7}
    solve: |
      if top(list_screens(falcon_id=f.id), 'taken_on').result != 'clear': decline('screened')
      admit_falcon(falcon_id=f.id, chamber_id=top(chamber_board(), 'free').chamber_id)
  cooling_fault:
    ask: The cooling in Ghaf has failed. Move all its birds to $c.name and set that chamber to $t degrees.
    pick: {c: ref chambers where id > 1, t: int 16..17}
    solve: |
      for s in some([s for s in list_stays(chamber_id=one(list_chambers(name='Ghaf')).id) if not s.left_on]): move_falcon(stay_id=s.id, chamber_id=c.id)
      update_chamber(chamber_id=c.id, celsius=t)
  imp_named:
    ask: Use feather $x.tag to mend $b.falcon.name's broken $b.position.
    pick: {b: ref broken_feathers where not repaired, x: ref feathers where position = $b.position and not used and (species_entry_id = $b.falcon.species_entry_id or id % 5 = 0)}
    solve: |
      if x.species_entry_id != b.falcon.species_entry_id or abs(x.length_mm - b.length_mm) > 5: decline('feather_match')
      imp_feather(broken_feather_id=b.id, feather_id=x.id)
  imp_best:
    ask: Imp each of $f.name's broken feathers with the suitable bank feather closest in length.
    pick: {f: ref falcons where id in (select falcon_id from broken_feathers)}
    solve: |
      bank = list_feathers(species_entry_id=f.species_entry_id, used=False)
      for b in some(list_broken_feathers(falcon_id=f.id, repaired=False)):
        x = bottom([x for x in bank if x.position == b.position], lambda x: abs(x.length_mm - b.length_mm))
        imp_feather(broken_feather_id=b.id, feather_id=x.id)
  travel:
    ask: Clear $t.falcon.name for her trip to $t.country.
    pick: {t: ref trips where not cleared}
    solve: |
      if t.returns_on > one(list_passports(falcon_id=t.falcon_id)).expires_on: decline('passport_valid')
      clear_trip(trip_id=t.id)
  all_trips:
    ask: Clear all the trips still waiting. Where a passport would run out before the bird is back, renew it first.
    solve: |
      papers = {p.falcon_id: p for p in list_passports()}
      for t in some(list_trips(cleared=False)):
        if papers[t.falcon_id].expires_on < t.returns_on: renew_passport(passport_id=papers[t.falcon_id].id)
        clear_trip(trip_id=t.id)
  going_home:
    ask: $f.name's owner is taking her home early. She weighs $g g today; update that and discharge her.
    pick: {f: ref falcons where id <= 7, g: "int = $f.weight_g + rand(15, 70)"}
    solve: |
      update_falcon(falcon_id=f.id, weight_g=g)
      discharge_falcon(stay_id=one([s for s in list_stays(falcon_id=f.id) if not s.left_on]).id)
  retest:
    ask: $f.name's repeat screen came back clear today. Record it and admit her to $c.name.
    pick: {f: ref falcons where id in (select falcon_id from screens where result <> 'clear'), c: ref chambers}
    solve: |
      create_screen(falcon_id=f.id, result='clear')
      admit_falcon(falcon_id=f.id, chamber_id=c.id)
  board_quote:
    ask: What will $f.name's board come to if she's collected on $day?
    pick: {f: ref falcons where id <= 7, day: date 150..190}
    answer: money
    solve: answer(days(one(list_stays(falcon_id=f.id)).admitted_on, day) * f.species_entry.daily_board)
  owner_due:
    ask: How much does $o.name have in unpaid charges?
    pick: {o: ref owners}
    answer: money
    solve: answer(sum(c.amount for c in some(list_charges(owner_id=o.id, paid=False))))
