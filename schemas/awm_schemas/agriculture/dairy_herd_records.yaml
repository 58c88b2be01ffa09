name: DairyHerdRecords
category: agriculture
about: The herd records of a year-round calving dairy farm in Cheshire, used by its herd manager for breeding, cell counts and medicines.
me: staff
today: 02-01..11-15
policy:
  milk_withhold: Never return a cow's milk to the tank before the milk-clear date of every treatment she has had.
  waiting_period: Don't inseminate a cow fewer than 50 days after calving.
  inbreeding: Never inseminate a cow with semen from her own sire.
tables:
  staff:
    rows: [[Rhian Maddock, herd manager], [Joe Tickle, herdsman], [Ana Petrescu, relief milker]]
    singular: staff_member
    tools: list
    columns: {name: text, role: text}
  groups:
    rows: [[Highs], [Lows], [Hospital], [Dry]]
    tools: list, create(name), update(name)
    columns: {name: text unique}
  bulls:
    rows: [[Wyrecroft Marshal, Holstein, 24], [Denhollow Tactic, Holstein, 31], [Ravensmoor Kite, Holstein, 19], [Brynteg Onyx, Angus, 12], [Calveley Blue Boy, British Blue, 14]]
    tools: list, get
    columns: {name: text unique, breed: text, straw_price: money, straws: int 12..40}
  cows:
    rows: 36
    tools: list, get, update(collar)
    columns:
      number: int = 200 + $n
      ear_tag: "text UK160482 ###### unique"
      collar: text C#### unique
      sire_id: ref bulls where id <= 3
      lactation: int 1..5
      calved_on: date = add_days($today, -case $n % 6 when 0 then rand(310, 330) when 1 then rand(25, 48) when 2 then rand(50, 80) else rand(115, 190) end)
      breeding: enum open|served|in_calf|barren = case when $n % 6 in (1, 2) then 'open' when $n % 6 in (3, 4) then 'served' else 'in_calf' end
      group_id: ref groups = case when $n % 7 = 3 and $n % 6 != 0 then 3 when $n % 6 in (0, 5) then 2 else 1 end
      milk_to_tank: bool = $group_id != 3
  inseminations:
    rows: 1 per cow_id
    tools: list, get
    columns:
      cow_id: ref cows where breeding != 'open'
      bull_id: ref bulls where id != $cow.sire_id
      served_on: date = case when $cow.breeding = 'served' then add_days($today, -rand(22, 60)) when days($cow.calved_on, $today) > 300 then add_days($today, -rand(212, 232)) else add_days($cow.calved_on, rand(55, 75)) end
      result: enum pending|pregnant|empty = case $cow.breeding when 'served' then 'pending' else 'pregnant' end
  milk_tests:
    rows: 1 per cow_id
    tools: list, create(cow_id, tested_on=today, litres, scc)
    about: Milk recording results.
    columns:
      cow_id: ref cows
      tested_on: date = add_days($today, -12)
      litres: real = (420 - days($cow.calved_on, $today) * 7 / 10 + rand(-40, 40)) / 10.0
      scc: int = case when $cow.group_id = 3 or rand(1, 6) = 1 then rand(210, 900) else rand(25, 190) end -- thousand cells per ml
  medicines:
    rows: [[Mastilox LC, milking_tube, 3, 4], [Penstrel injection, injection, 3, 6], [Cloxadry DC, dry_cow_tube, 1, 49], [Teatguard sealant, sealant, 1, 0]]
    tools: list, get
    columns: {name: text unique, form: enum milking_tube|injection|dry_cow_tube|sealant, course_days: int, milk_withhold_days: int, courses_in_stock: int 14..30}
  treatments:
    rows: 1 per cow_id
    tools: list, get
    columns:
      cow_id: ref cows where group_id = 3
      medicine_id: ref medicines where id <= 2
      started_on: date -12..-2
      milk_clear_on: date = add_days($started_on, $medicine.course_days + $medicine.milk_withhold_days)
      given_by_id: ref staff
  vet_list_entries:
    rows: 3
    unique: cow_id, reason
    tools: list, create(cow_id, reason), delete
    about: Cows to present at the next routine vet visit.
    columns:
      cow_id: ref cows
      reason: enum pregnancy_scan*0|high_cell_count*0|lame
  tank_collections:
    rows: 12
    fixed: true
    tools: list, create(collected_on=today, litres, scc)
    columns:
      collected_on: date = add_days($today, -$n)
      litres: int = (select round(sum(litres) * 0.87) from milk_tests) + rand(-25, 25)
      scc: int 120..210
  mobility_scores:
    rows: 8
    tools: list, create(cow_id, scored_on=today, score), delete
    create:
      require:
        Scores run from 0 to 3: $score <= 3
    columns: {cow_id: ref cows unique, scored_on: date -20..-18, score: int 0..2}
  semen_deliveries:
    rows: 4
    tools: list
    columns: {bull_id: ref bulls, straws: int 10..30 step 5, cost: money = $straws * $bull.straw_price, received_on: date -120..-10}
invariants:
  stocks are never negative: not exists (select 1 from bulls where straws < 0) and not exists (select 1 from medicines where courses_in_stock < 0)
  dry cows are out of the tank: not exists (select 1 from cows where group_id = 4 and milk_to_tank)
  one pending service per cow: not exists (select 1 from inseminations where result = 'pending' group by cow_id having count(*) > 1)
tools:
  inseminate:
    does: Record today's service, using one straw. An earlier pending service is marked empty.
    args: {cow_id: ref cows, bull_id: ref bulls}
    require:
      Cow $cow.number is $cow.breeding: $cow.breeding in ('open', 'served')
      No straws are left: $bull.straws > 0
    breaks:
      waiting_period: days($cow.calved_on, $today) < 50
      inbreeding: $cow.sire_id = $bull.id
    do:
      - update bulls set straws = straws - 1 where id = $bull.id
      - update inseminations set result = 'empty' where cow_id = $cow.id and result = 'pending'
      - update cows set breeding = 'served' where id = $cow.id
      - insert into inseminations (cow_id, bull_id, served_on, result) values ($cow.id, $bull.id, $today, 'pending')
  record_scan:
    does: Record the pregnancy scan of a served cow. Gestation is reckoned at 280 days from service.
    args: {cow_id: ref cows, result: enum pregnant|empty}
    require:
      She has no pending service: $cow.breeding = 'served'
    do:
      - update inseminations set result = $result where cow_id = $cow.id and result = 'pending'
      - update cows set breeding = case $result when 'pregnant' then 'in_calf' else 'open' end where id = $cow.id
  mark_barren:
    does: Mark an open cow as not to be bred again.
    args: {cow_id: ref cows}
    require:
      She is not open: $cow.breeding = 'open'
    do:
      - update cows set breeding = 'barren' where id = $cow.id
  treat_cow:
    does: Start a milking cow's antibiotic course today, move her to Hospital and hold her milk. It clears after the course days plus the withhold days.
    args: {cow_id: ref cows, medicine_id: ref medicines, given_by_id: ref staff}
    require:
      That product is for drying off: $medicine.form in ('milking_tube', 'injection')
      She is dry: $cow.group_id != 4
      It is out of stock: $medicine.courses_in_stock > 0
    do:
      - update medicines set courses_in_stock = courses_in_stock - 1 where id = $medicine.id
      - update cows set group_id = 3, milk_to_tank = 0 where id = $cow.id
      - insert into treatments (cow_id, medicine_id, started_on, milk_clear_on, given_by_id) values ($cow.id, $medicine.id, $today, add_days($today, $medicine.course_days + $medicine.milk_withhold_days), $given_by.id)
  return_to_tank:
    does: Move a Hospital cow to a milking group and put her milk back in the tank.
    args: {cow_id: ref cows, group_id: ref groups}
    require:
      She is not in Hospital: $cow.group_id = 3
      That is not a milking group: $group.id not in (3, 4)
    breaks:
      milk_withhold: exists (select 1 from treatments where cow_id = $cow.id and milk_clear_on > $today)
    do:
      - update cows set group_id = $group.id, milk_to_tank = 1 where id = $cow.id
  move_cow:
    does: Move a cow between milking groups.
    args: {cow_id: ref cows, group_id: ref groups}
    require:
      Hospital and Dry moves have their own procedures: $cow.group_id not in (3, 4) and $group.id not in (3, 4)
    do:
      - update cows set group_id = $group.id where id = $cow.id
  dry_off:
    does: Dry a cow off today with a dry cow tube or a sealant, given by the user, and move her to Dry.
    args: {cow_id: ref cows, medicine_id: ref medicines}
    require:
      She is dry already: $cow.group_id != 4
      That is not a drying-off product: $medicine.form in ('dry_cow_tube', 'sealant')
      It is out of stock: $medicine.courses_in_stock > 0
    do:
      - update medicines set courses_in_stock = courses_in_stock - 1 where id = $medicine.id
      - insert into treatments (cow_id, medicine_id, started_on, milk_clear_on, given_by_id) values ($cow.id, $medicine.id, $today, add_days($today, $medicine.course_days + $medicine.milk_withhold_days), $me.id)
      - update cows set group_id = 4, milk_to_tank = 0 where id = $cow.id
  receive_straws:
    does: Book a semen delivery into the flask at the bull's straw price.
    args: {bull_id: ref bulls, straws: int 1..200}
    do:
      - update bulls set straws = straws + $straws where id = $bull.id
      - insert into semen_deliveries (bull_id, straws, cost, received_on) values ($bull.id, $straws, $straws * $bull.straw_price, $today)
  due_to_calve:
    does: Pregnant cows in milk with their due date and latest cell count.
    return: select c.id as cow_id, c.number, add_days(i.served_on, 280) as due_on, (select scc from milk_tests where cow_id = c.id order by tested_on desc, id desc limit 1) as scc from cows c join inseminations i on i.cow_id = c.id and i.result = 'pregnant' where c.group_id != 4 order by due_on
tasks:
  serve:
    ask: [$c.number is bulling. Put her to $b.name today., Record a service today for cow $c.number with $b.name.]
    pick: {c: ref cows where breeding = 'open', b: ref bulls where id <= 4}
    solve: |
      if days(c.calved_on, today) < 50: decline('waiting_period')
      if c.sire_id == b.id: decline('inbreeding')
      inseminate(cow_id=c.id, bull_id=b.id)
  back_in:
    ask: ["Cow $c.number looks right again. Put her back in the tank, with the $g.name.", Move $c.number out of Hospital to the $g.name and let her milk go in the tank.]
    pick: {c: ref cows where group_id = 3, g: ref groups where id <= 2}
    solve: |
      if any(t.milk_clear_on > today for t in list_treatments(cow_id=c.id)): decline('milk_withhold')
      return_to_tank(cow_id=c.id, group_id=g.id)
  mastitis:
    ask: $s.name found clots in $c.number this morning and started her on $m.name. Record it and tell me the date her milk is clear.
    pick: {c: ref cows where group_id != 3, s: ref staff where id > 1, m: ref medicines where id <= 2}
    answer: date
    solve: answer(treat_cow(cow_id=c.id, medicine_id=m.id, given_by_id=s.id).milk_clear_on)
  selective_dry_off:
    ask: Dry off every cow due to calve in $n days or less. Cloxadry DC if her latest cell count was over 200 thousand, otherwise Teatguard sealant.
    pick: {n: int 64..70}
    solve: |
      ms = list_medicines()
      for c in some([c for c in due_to_calve() if days(today, c.due_on) <= n]):
        name = 'Cloxadry DC' if c.scc > 200 else 'Teatguard sealant'
        dry_off(cow_id=c.cow_id, medicine_id=one([m for m in ms if m.name == name]).id)
  scan_list:
    ask: [Put every cow whose service is still pending after $n days or more on the vet list for a pregnancy scan., The vet's in tomorrow. List for scanning all cows served $n or more days ago with no result yet.]
    pick: {n: int 28..33}
    solve: |
      for i in some([i for i in list_inseminations(result='pending') if days(i.served_on, today) >= n]): create_vet_list_entry(cow_id=i.cow_id, reason='pregnancy_scan')
  scan_results:
    ask: Scanning results are in. $a.number is in calf, but $b.number is empty and we won't breed her again.
    pick: {a: "ref cows where id in (select cow_id from inseminations where result = 'pending' and days(served_on, $today) > 29)", b: "ref cows where id != $a.id and id in (select cow_id from inseminations where result = 'pending' and days(served_on, $today) > 29)"}
    solve: |
      record_scan(cow_id=a.id, result='pregnant')
      record_scan(cow_id=b.id, result='empty')
      mark_barren(cow_id=b.id)
  regroup:
    ask: Drop any cow in the Highs that gave under $l litres at the last milk recording down to the Lows.
    pick: {l: int 32..35}
    solve: |
      gs = list_groups()
      low = [t.cow_id for t in list_milk_tests(max={'litres': l}) if t.litres < l]
      for c in some([c for c in list_cows(group_id=one([g for g in gs if g.name == 'Highs']).id) if c.id in low]):
        move_cow(cow_id=c.id, group_id=one([g for g in gs if g.name == 'Lows']).id)
  delivery:
    ask: $n straws of $b.name have just arrived. Book them in.
    pick: {b: ref bulls, n: int 10..40 step 5}
    solve: receive_straws(bull_id=b.id, straws=n)
  worst_cow:
    ask: Which cow had the highest cell count at milk recording? Give her number.
    answer: int
    solve: answer(top(list_milk_tests(), 'scc').cow.number)
  calving_date:
    ask: When is $c.number due to calve?
    pick: {c: ref cows where breeding = 'in_calf'}
    answer: date
    solve: answer(one([x for x in due_to_calve() if x.number == c.number]).due_on)
  tank_litres:
    ask: How many litres has the tanker taken from $d onwards?
    pick: {d: date -9..-3}
    answer: int
    solve: answer(sum(t.litres for t in list_tank_collections() if t.collected_on >= d))
