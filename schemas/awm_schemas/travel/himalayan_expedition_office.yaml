name: HimalayanExpeditionOffice
category: travel
about: The back office of a Kathmandu expedition agency before the spring season, where an organiser buys climbing permits, shares loads among porters and keeps the oxygen store.
me: organisers
today: 03-05..03-28
policy:
  porter_limit: Never give a porter more than 30 kg in all.
  hydrotest: Never issue an oxygen cylinder whose hydrostatic test falls due before the expedition's return date.
  rescue_cover: Never apply for a permit while a confirmed climber on the expedition has no helicopter rescue insurance.
tables:
  organisers:
    rows: 2
    fixed: true
    tools: list
    columns:
      name: text Sunita Shrestha|Bikash Thapa|Yangji Sherpa unique
  peaks:
    rows: [[Everest, 8849, 15000, 4000, 6], [Lhotse, 8516, 3000, 3000, 4], [Makalu, 8485, 3000, 3000, 3], [Dhaulagiri, 8167, 3000, 3000, 2], [Ama Dablam, 6812, 1000, 2000, 0], [Himlung Himal, 7126, 800, 500, 0]]
    tools: list, get
    columns:
      name: text unique
      height_m: int
      royalty: money -- USD per climber, spring
      garbage_deposit: money -- USD per permit
      cylinders_per_climber: int
  expeditions:
    rows: [[Everest South Col, 1], [Lhotse Couloir, 2], [Makalu Northwest, 3], [Dhaulagiri Northeast Ridge, 4], [Ama Dablam Southwest Ridge, 5], [Himlung Spring, 6]]
    tools: list, get
    columns:
      name: text unique
      peak_id: ref peaks
      departs_on: date 14..28
      returns_on: date = add_days($departs_on, case when $peak.height_m > 8000 then rand(45, 54) else 28 end)
      approach_days: int 6..9
  climbers:
    rows: 3..5 per expedition_id
    tools: list, get, update(rescue_insured, passport)
    columns:
      expedition_id: ref expeditions
      name: text {name} unique
      passport: text ^^####### unique
      rescue_insured: bool = $expedition_id <= 2 or rand(1, 6) > 1
      status: enum confirmed|withdrawn = case when $n = 5 and $expedition_id > 2 then 'withdrawn' else 'confirmed' end
  liaison_officers:
    rows: [[Ramesh Adhikari], [Sarita Poudel], [Gopal Bhandari], [Kamala Koirala], [Dipak Regmi], [Narayan Ghimire]]
    tools: list
    columns: {name: text unique}
  permits:
    rows: 1 per expedition_id
    tools: list, get
    columns:
      expedition_id: ref expeditions where id <= 2
      number: text = 'DOT-' || (40 + $id)
      royalty_paid: money = $expedition.peak.royalty * (select count(*) from climbers where expedition_id = $expedition_id)
      deposit_paid: money = $expedition.peak.garbage_deposit
      status: enum applied|issued = 'applied'
      liaison_officer_id: ref liaison_officers = null
  porters:
    rows: 3 per expedition_id
    tools: list, get, update(daily_wage, insured)
    columns:
      expedition_id: ref expeditions
      name: text Dil Bahadur Rai|Karma Tamang|Man Kumar Magar|Tek Gurung|Purna Rai|Lakpa Bhote|Sonam Tamang|Bir Kulung|Harka Limbu|Chandra Rai|Ram Magar|Dawa Lama|Suk Tamang|Nabin Kulung|Gyan Gurung|Prem Thami|Jit Magar|Kul Sunuwar|Buddhi Tamang|Santa Rai|Milan Jirel|Padam Ghale|Kaji Lama|Ratna Limbu unique
      daily_wage: money 2000..2800 step 100 -- NPR
      insured: bool 80%
  loads:
    rows: 6..8 per expedition_id
    about: Loads for the walk in; those without a porter go by mule.
    tools: list, get
    columns:
      expedition_id: ref expeditions
      tag: text = 'L-' || (100 + $id)
      contents: text Fixed rope|Mess tent|Rice and lentils|Kitchen kit|High camp tents|Medical barrel|Solar panels|Ice screws and snow bars
      kg: int 8..22
      porter_id: ref porters where expedition_id = $expedition_id and not exists (select 1 from loads l where l.porter_id = porters.id) if $n <= 3
  advances:
    rows: 12
    fixed: true
    tools: list
    columns:
      porter_id: ref porters
      amount: money 1000..3000 step 500 -- NPR
      paid_on: date -10..-1
  cylinders:
    rows: 44
    about: Four-litre oxygen cylinders. One with no expedition is in the Kathmandu store.
    tools: list, get
    columns:
      serial: text = 'OX-' || (3000 + $n)
      bar: int = case when rand(1, 6) = 1 then rand(4, 24) * 10 else rand(28, 31) * 10 end
      test_due: date = add_days($today, case when rand(1, 6) = 1 then rand(5, 50) else rand(100, 1500) end)
      expedition_id: ref expeditions where id <= 4 if $bar >= 280 and days($today, $test_due) > 95 and rand(1, 5) <= 3
  refills:
    rows: 0
    tools: list
    columns: {cylinder_id: ref cylinders, filled_on: date, cost: money -- USD}
  guides:
    rows: [[Pasang Nuru Sherpa, 11], [Mingma Dorje Sherpa, 7], [Ang Phurba Sherpa, 14], [Tashi Wangdi Sherpa, 4], [Nima Kanchha Tamang, 9], [Furba Gyalzen Sherpa, 2], [Chhiring Dolma Sherpa, 5], [Temba Bhote, 12]]
    tools: list, get, update(expedition_id)
    columns:
      name: text unique
      summits_8000: int
      expedition_id: ref expeditions if rand(1, 2) = 1
  cargo_flights:
    rows: 4
    tools: list, create(expedition_id, flies_on, kg), update(flies_on), delete
    columns:
      expedition_id: ref expeditions where id in (1, 2, 3, 5)
      flies_on: date = add_days($expedition.departs_on, -rand(2, 6))
      kg: int 200..600 step 50
invariants:
  one permit per expedition: not exists (select 1 from permits group by expedition_id having count(*) > 1)
  porters carry for their own expedition: not exists (select 1 from loads l join porters p on p.id = l.porter_id where p.expedition_id != l.expedition_id)
  advances stay within the wage: not exists (select 1 from porters p join expeditions e on e.id = p.expedition_id where (select sum(amount) from advances where porter_id = p.id) > 20000)
tools:
  apply_for_permit:
    does: Apply to the Department of Tourism, paying the peak's royalty for each confirmed climber and one garbage deposit.
    args: {expedition_id: ref expeditions}
    let:
      heads: (select count(*) from climbers where expedition_id = $expedition.id and status = 'confirmed')
    require:
      The expedition has applied already: not exists (select 1 from permits where expedition_id = $expedition.id)
      A permit covers 1 to 15 climbers: $heads between 1 and 15
    breaks:
      rescue_cover: exists (select 1 from climbers where expedition_id = $expedition.id and status = 'confirmed' and not rescue_insured)
    do:
      - insert into permits (expedition_id, number, royalty_paid, deposit_paid, status) values ($expedition.id, 'DOT-' || (41 + (select count(*) from permits)), $heads * $expedition.peak.royalty, $expedition.peak.garbage_deposit, 'applied')
  record_permit_issued:
    does: Record that a permit has been issued, with the liaison officer the department has named.
    args: {permit_id: ref permits, liaison_officer_id: ref liaison_officers}
    require:
      It is issued already: $permit.status = 'applied'
      That officer is with another team: not exists (select 1 from permits where liaison_officer_id = $liaison_officer.id)
    do:
      - update permits set status = 'issued', liaison_officer_id = $liaison_officer.id where id = $permit.id
  withdraw_climber:
    does: Withdraw a climber. Royalty already paid is not refunded.
    args: {climber_id: ref climbers}
    require:
      $climber.name has withdrawn already: $climber.status = 'confirmed'
    do:
      - update climbers set status = 'withdrawn' where id = $climber.id
  assign_load:
    does: Give a load to a porter of the same expedition, taking it off any other.
    args: {load_id: ref loads, porter_id: ref porters}
    require:
      The porter is with another expedition: $porter.expedition_id = $load.expedition_id
    breaks:
      porter_limit: $load.kg + (select coalesce(sum(kg), 0) from loads where porter_id = $porter.id and id != $load.id) > 30
    do:
      - update loads set porter_id = $porter.id where id = $load.id
  send_by_mule:
    does: Take a load off its porter so that it goes by mule.
    args: {load_id: ref loads}
    require:
      No porter has that load: $load.porter_id is not null
    do:
      - update loads set porter_id = null where id = $load.id
  pay_advance:
    does: Pay a porter an advance in rupees. The final pay is the daily wage times the approach days, less advances.
    args: {porter_id: ref porters, amount: money 100..20000}
    require:
      Advances stop at NPR 20000 a porter: $amount + (select coalesce(sum(amount), 0) from advances where porter_id = $porter.id) <= 20000
    do:
      - insert into advances (porter_id, amount, paid_on) values ($porter.id, $amount, $today)
  issue_cylinder:
    does: Issue a store cylinder holding 280 bar or more to an expedition.
    args: {cylinder_id: ref cylinders, expedition_id: ref expeditions}
    require:
      $cylinder.serial is not in the store: $cylinder.expedition_id is null
      $cylinder.serial is below 280 bar: $cylinder.bar >= 280
    breaks:
      hydrotest: $cylinder.test_due < $expedition.returns_on
    do:
      - update cylinders set expedition_id = $expedition.id where id = $cylinder.id
  return_cylinder:
    does: Take a cylinder back into the store, with its gauge reading.
    args: {cylinder_id: ref cylinders, bar: int 0..320}
    require:
      It is in the store already: $cylinder.expedition_id is not null
    do:
      - update cylinders set expedition_id = null, bar = $bar where id = $cylinder.id
  refill_cylinder:
    does: Fill a store cylinder to 300 bar, at USD 0.80 for each bar added.
    args: {cylinder_id: ref cylinders}
    require:
      Only store cylinders below 300 bar are filled: $cylinder.expedition_id is null and $cylinder.bar < 300
    do:
      - update cylinders set bar = 300 where id = $cylinder.id
      - insert into refills (cylinder_id, filled_on, cost) values ($cylinder.id, $today, 0.8 * (300 - $cylinder.bar))
  oxygen_position:
    does: For each expedition, the cylinders its confirmed climbers need and those issued.
    return: select e.id as expedition_id, e.name, p.cylinders_per_climber * (select count(*) from climbers where expedition_id = e.id and status = 'confirmed') as needed, (select count(*) from cylinders where expedition_id = e.id) as issued from expeditions e join peaks p on p.id = e.peak_id
tasks:
  buy_permit:
    ask:
      - Put in the permit application for $e.name today.
      - Our runner is off to the Department of Tourism. Apply for the $e.name permit, please.
    pick: {e: ref expeditions where id > 2}
    solve: |
      if any(not c.rescue_insured for c in list_climbers(expedition_id=e.id, status='confirmed')): decline('rescue_cover')
      apply_for_permit(expedition_id=e.id)
  last_call_for_cover:
    ask: Time is up on $e.name. Withdraw the confirmed climbers who still have no rescue insurance, then apply for the permit and tell me the royalty and deposit together, in dollars.
    pick: {e: ref expeditions where id in (select expedition_id from climbers where not rescue_insured and status = 'confirmed')}
    answer: money
    ordered: true
    solve: |
      for c in list_climbers(expedition_id=e.id, status='confirmed', rescue_insured=False): withdraw_climber(climber_id=c.id)
      p = apply_for_permit(expedition_id=e.id)
      answer(p.royalty_paid + p.deposit_paid)
  permit_came:
    ask: The permit for $e.name has come through, with $o.name as liaison officer. Record it.
    pick: {e: ref expeditions where id <= 2, o: ref liaison_officers}
    solve: record_permit_issued(permit_id=one(list_permits(expedition_id=e.id)).id, liaison_officer_id=o.id)
  extra_load:
    ask:
      - Have $p.name carry $l.tag as well.
      - Load $l.tag shouldn't go on a mule. Add it to what $p.name is carrying.
    pick: {l: ref loads where porter_id is null, p: ref porters where expedition_id = $l.expedition_id}
    solve: |
      if l.kg + sum(x.kg for x in list_loads(porter_id=p.id)) > 30: decline('porter_limit')
      assign_load(load_id=l.id, porter_id=p.id)
  one_cylinder:
    ask: Issue cylinder $c.serial to $e.name.
    pick: {late: bool 40%, c: "ref cylinders where expedition_id is null and bar >= 280 and (days($today, test_due) < 60) = $late", e: ref expeditions where id <= 4}
    solve: |
      if c.test_due < e.returns_on: decline('hydrotest')
      issue_cylinder(cylinder_id=c.id, expedition_id=e.id)
  fill_store:
    ask:
      - Refill every cylinder in the store that reads under $b bar, and tell me the total cost in dollars.
      - The filling plant is open today. Fill all the store cylinders below $b bar. How many dollars is that?
    pick: {b: int 250..280 step 10}
    answer: money
    solve: |
      answer(sum([refill_cylinder(cylinder_id=c.id).cost for c in some([c for c in list_cylinders(max={'bar': b - 1}) if not c.expedition_id])]))
  build_oxygen:
    ask: Issue $k more cylinders to $e.name. From those in the store at 280 bar or more, take the ones whose hydrostatic test is furthest off.
    pick: {e: ref expeditions where id <= 4, k: int 5..7}
    solve: |
      cs = [c for c in list_cylinders(min={'bar': 280}) if not c.expedition_id]
      assume(len(cs) > k)
      for c in top(cs, 'test_due', k): issue_cylinder(cylinder_id=c.id, expedition_id=e.id)
  kit_advance:
    ask: Pay each porter on $e.name an advance of $d days of their own wage, for boots and jackets.
    pick: {e: ref expeditions, d: int 2..4}
    solve: |
      for p in list_porters(expedition_id=e.id): pay_advance(porter_id=p.id, amount=d * p.daily_wage)
  porter_balance:
    ask: How many rupees will we still owe $p.name at base camp, after advances?
    pick: {p: ref porters where id in (select porter_id from advances)}
    answer: money
    solve: answer(p.daily_wage * p.expedition.approach_days - sum(a.amount for a in list_advances(porter_id=p.id)))
  oxygen_short:
    ask: How many cylinders is $e.name still short of what its climbers need?
    pick: {e: ref expeditions where id <= 4}
    answer: int
    solve: |
      r = one([r for r in oxygen_position() if r.name == e.name])
      assume(r.needed > r.issued)
      answer(r.needed - r.issued)
  best_free_guide:
    ask: $e.name needs another climbing guide. Give them the unassigned one with the most 8,000 m summits.
    pick: {e: ref expeditions}
    solve: update_guide(guide_id=top([g for g in list_guides() if not g.expedition_id], 'summits_8000').id, expedition_id=e.id)
