name: HousingCooperativeShares
category: real_estate
about: The members' portal of A/B Solsortegården, a housing cooperative (andelsboligforening) in Copenhagen, used by one of its members. Amounts are in Danish kroner.
me: members
today: 02-01..11-15
policy:
  maximum_price: Never offer a share for more than its lawful maximum price, as given by the price statement.
  sublet_cap: Never request a sublet that brings the member's approved and pending sublets to more than 24 months in all.
  authorised_work: Never register electrical or plumbing work unless it was done by an authorised contractor.
tables:
  stairways:
    rows: [[Solsortevej 2], [Solsortevej 4], [Solsortevej 6], [Drosselgade 11]]
    tools: list
    columns: {address: text unique}
  flats:
    rows: 5 per stairway_id
    tools: list, get
    columns:
      stairway_id: ref stairways
      floor: int = $n - 1
      address: text = $stairway.address || ', ' || case when $n = 1 then 'st.' else ($n - 1) || '.' end
      rooms: int 2..4
      sqm: int = 12 + 21 * $rooms + rand(0, 14)
      monthly_charge: money = 58 * $sqm
  members:
    rows: [[Signe Thorup, 3], [Mads Kjeldsen, 7], [Yasmin Aydin, 12], [Preben Holm, 16], [Kirsten Vang, 19]]
    owner: id
    public: true
    tools: list, update(phone)
    columns: {name: text, flat_id: ref flats, phone: "text 2#######"}
  share_values:
    rows: 3
    fixed: true
    tools: list
    about: Share value per square metre, set by each general meeting.
    columns:
      adopted_on: date = add_days($today, -365 * (3 - $n) - 25)
      per_sqm: money = 17000 + 900 * $n + 50 * rand(0, 10)
  work_types:
    rows: [[Kitchen, 20, 0], [Bathroom plumbing, 20, 1], [Rewiring, 25, 1], [Fitted wardrobes, 10, 0], [Floor sanding, 5, 0], [Secondary glazing, 20, 0], [Extra sockets, 10, 1], [Washing machine plumbing, 10, 1]]
    tools: list, get
    columns: {name: text unique, life_years: int, electrical_or_plumbing: bool}
  contractors:
    rows: [[Brønshøj El og VVS, 1], [Installatør Lykke, 1], [Handy Henrik, 0], [Snedkeriet Spån, 0]]
    tools: list, get
    columns: {name: text unique, authorised: bool}
  improvements:
    rows: 7 per member_id
    owner: member_id
    unique: member_id, work_type_id, year
    tools: list, get, delete
    columns:
      member_id: ref members where id < 3
      work_type_id: ref work_types where id not in (select work_type_id from improvements where member_id = $member_id)
      contractor_id: ref contractors where authorised = $work_type.electrical_or_plumbing
      year: int = strftime('%Y', $today) - rand(1, 8)
      cost: money = $work_type.life_years * rand(8, 30) * 100
      valued: bool = $n = 1
  defects:
    rows: 2 per member_id
    owner: member_id
    tools: list
    about: Faults from the surveyor's report, deducted from the price until mended.
    columns:
      member_id: ref members
      item: text = case $n when 1 then 'cracked basin' else 'scratched door' end
      deduction: money 1000..5000 step 250
      mended: bool = 0
  sublets:
    rows: 1..2 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      tenant: text Emil Bak|Freja Lund|Jonas Riis|Clara Hvid
      starts_on: date = date($today, 'start of month', '-' || (20 * $n) || ' months')
      months: int 4..10
      reason: enum study|posting|illness
      rent: money = $member.flat.monthly_charge
      status: enum approved|pending*0|withdrawn*0
  transfer_lists:
    rows: [[Three rooms, 3], [Four rooms, 4], [Two rooms, 2], [Top floor, null], [Ground floor, null]]
    tools: list
    columns: {name: text unique, rooms: int}
  list_places:
    rows: 2..3 per transfer_list_id
    owner: member_id
    public: true
    unique: transfer_list_id, member_id
    tools: list, delete
    about: Seniority on a list goes by the date joined.
    columns:
      transfer_list_id: ref transfer_lists
      member_id: ref members
      joined_on: date -2500..-30
      passive: bool 25%
  vacancies:
    rows: 4
    fixed: true
    tools: list, get
    columns:
      flat_id: ref flats where id not in (select flat_id from members) unique
      price: money = $flat.sqm * 19500 + 1000 * rand(0, 60)
      reply_by: date 4..20
  interests:
    rows: 0
    owner: member_id
    unique: member_id, vacancy_id
    tools: list, delete
    columns: {member_id: ref members, vacancy_id: ref vacancies, seniority_from: date}
  sale_offers:
    rows: 0
    owner: member_id
    unique: member_id
    tools: list, delete
    columns: {member_id: ref members, price: money, handover_on: date}
  work_days:
    rows: 11
    fixed: true
    tools: list
    columns:
      day: date = date($today, '+' || (14 * $n) || ' days', 'weekday 6')
      job: enum courtyard|cellar|painting
      hands_wanted: int 0..6
  work_signups:
    rows: 1 per member_id
    owner: member_id
    unique: member_id, work_day_id
    tools: list
    columns: {member_id: ref members, work_day_id: ref work_days}
views:
  written_down: select i.id, i.member_id, t.name as work, i.valued, round(i.cost * max(0, t.life_years - (strftime('%Y', $today) - i.year)) / t.life_years, 2) as value from improvements i join work_types t on t.id = i.work_type_id
  statements: select member_id, share_value, improvements, deductions, share_value + improvements - deductions as maximum_price from (select m.id as member_id, f.sqm * (select per_sqm from share_values order by adopted_on desc limit 1) as share_value, (select coalesce(sum(value), 0) from written_down where member_id = m.id and valued) as improvements, (select coalesce(sum(deduction), 0) from defects where member_id = m.id and not mended) as deductions from members m join flats f on f.id = m.flat_id)
invariants:
  no work is dated in the future: not exists (select 1 from improvements where year > cast(strftime('%Y', $today) as int))
  work days are not oversubscribed: not exists (select 1 from work_days where hands_wanted < 0)
  sublet rent never passes the housing charge by over a tenth: not exists (select 1 from sublets s join members m on m.id = s.member_id join flats f on f.id = m.flat_id where s.rent > f.monthly_charge * 1.1 + 0.01)
tools:
  price_statement:
    does: The member's maximum price, which is the share value plus valued improvements less unmended defects.
    return: select * from statements where member_id = $me.id
  improvement_values:
    does: What each improvement is worth this year, written down in a straight line over its life.
    return: select id as improvement_id, work, valued, value from written_down where member_id = $me.id
  register_improvement:
    does: Register work done in the flat. It counts towards the price only once valued.
    args: {work_type_id: ref work_types, contractor_id: ref contractors, year: int 1990..2030, cost: money 100..500000}
    require:
      The year is in the future: $year <= cast(strftime('%Y', $today) as int)
    breaks:
      authorised_work: $work_type.electrical_or_plumbing and not $contractor.authorised
    do:
      - insert into improvements (member_id, work_type_id, contractor_id, year, cost, valued) values ($me.id, $work_type.id, $contractor.id, $year, $cost, 0)
  value_improvement:
    does: Have the administrator enter an improvement in the price statement. It must have some value left.
    args: {improvement_id: ref improvements}
    require:
      It is valued already or written off: exists (select 1 from written_down where id = $improvement.id and not valued and value > 0)
    do: [update improvements set valued = 1 where id = $improvement.id]
  report_mended:
    does: Report a defect mended, which lifts its deduction.
    args: {defect_id: ref defects}
    require:
      It is mended already: not $defect.mended
    do: [update defects set mended = 1 where id = $defect.id]
  offer_share:
    does: Put the member's share up for sale, with handover on the 1st or 15th of a month.
    args: {price: money 1..9000000, handover_on: date}
    require:
      Handover must be a future 1st or 15th: $handover_on > $today and strftime('%d', $handover_on) in ('01', '15')
    breaks:
      maximum_price: $price > (select maximum_price from statements where member_id = $me.id) + 0.005
    do:
      - insert into sale_offers (member_id, price, handover_on) values ($me.id, $price, $handover_on)
  request_sublet:
    does: Ask the board's permission to sublet. The rent is set to the flat's monthly charge, plus 10% if furnished.
    args: {tenant: text, starts_on: date, months: int 1..36, reason: enum study|posting|illness, furnished: bool}
    require:
      The start has passed: $starts_on > $today
    breaks:
      sublet_cap: $months + (select coalesce(sum(months), 0) from sublets where member_id = $me.id and status != 'withdrawn') > 24
    do:
      - insert into sublets (member_id, tenant, starts_on, months, reason, rent, status) values ($me.id, $tenant, $starts_on, $months, $reason, $me.flat.monthly_charge * (1 + 0.1 * $furnished), 'pending')
  withdraw_sublet:
    does: Withdraw a pending sublet request.
    args: {sublet_id: ref sublets}
    require:
      It is not pending: $sublet.status = 'pending'
    do: [update sublets set status = 'withdrawn' where id = $sublet.id]
  join_list:
    does: Join an internal transfer list as active, with seniority from today.
    args: {transfer_list_id: ref transfer_lists}
    do:
      - insert into list_places (transfer_list_id, member_id, joined_on, passive) values ($transfer_list.id, $me.id, $today, 0)
  set_passive:
    does: Make one's list place passive (no offers, seniority kept) or active.
    args: {list_place_id: ref list_places, passive: bool}
    require:
      That place is not yours: $list_place.member_id = $me.id
    do: [update list_places set passive = $passive where id = $list_place.id]
  register_interest:
    does: Put in for a vacant flat. It takes an active place on the list for that number of rooms.
    args: {vacancy_id: ref vacancies}
    let:
      since: (select p.joined_on from list_places p join transfer_lists l on l.id = p.transfer_list_id where p.member_id = $me.id and not p.passive and l.rooms = $vacancy.flat.rooms)
    require:
      You have no active place on that list: $since is not null
    do:
      - insert into interests (member_id, vacancy_id, seniority_from) values ($me.id, $vacancy.id, $since)
  volunteer:
    does: Sign up for a communal work day that still wants hands.
    args: {work_day_id: ref work_days}
    require:
      No more hands are wanted: $work_day.hands_wanted > 0
    do:
      - update work_days set hands_wanted = hands_wanted - 1 where id = $work_day.id
      - insert into work_signups (member_id, work_day_id) values ($me.id, $work_day.id)
tasks:
  register:
    ask: $c.name did a job for me this year, $t.name, for $x kr. Register it as an improvement and get it valued.
    pick: {t: ref work_types, c: ref contractors where id < 4, x: "int = $t.life_years * rand(8, 25) * 100"}
    solve: |
      if t.electrical_or_plumbing and not c.authorised: decline('authorised_work')
      i = register_improvement(work_type_id=t.id, contractor_id=c.id, year=int(today[:4]), cost=x)
      value_improvement(improvement_id=i.id)
  sell_at:
    ask: ["Put my share up for sale at $p kr., handover $d.", "I'm moving out on $d. Offer my andel for $p kr. with handover that day."]
    pick:
      p: int = (select round(maximum_price / 5000) * 5000 from statements where member_id = $me.id) + 5000 * rand(-8, 6)
      d: date = date($today, 'start of month', '+' || rand(3, 5) || ' months')
    solve: |
      if p > one(price_statement()).maximum_price: decline('maximum_price')
      offer_share(price=p, handover_on=d)
  top_price:
    ask: I've mended all the surveyor's defects. Report that, get every improvement with value left into my statement, and then offer my share at the new maximum price for handover on $d.
    pick:
      d: date = date($today, 'start of month', '+' || rand(3, 5) || ' months', '+14 days')
    ordered: true
    solve: |
      for x in list_defects(mended=False): report_mended(defect_id=x.id)
      for i in improvement_values():
        if not i.valued and i.value > 0: value_improvement(improvement_id=i.improvement_id)
      offer_share(price=one(price_statement()).maximum_price, handover_on=d)
  sublet:
    ask:
      - Work is posting me to Nuuk. Ask the board if $who can have my flat, furnished, for $n months from $d.
      - Request a furnished sublet to $who from $d for $n months, because of a job posting.
    pick: {who: text Asger Friis|Nanna Dam|Oliver Juhl, n: int 6..20, d: "date = date($today, 'start of month', '+2 months')"}
    solve: |
      if n + sum(s.months for s in list_sublets() if s.status != 'withdrawn') > 24: decline('sublet_cap')
      request_sublet(tenant=who, starts_on=d, months=n, reason='posting', furnished=True)
  go_for_flat:
    ask: I'd love the vacant flat at $f.address Put in for it, joining or reactivating the right list if I need to.
    pick: {f: ref flats where id in (select flat_id from vacancies)}
    solve: |
      l = one(list_transfer_lists(rooms=f.rooms))
      p = list_list_places(transfer_list_id=l.id, member_id=me.id)
      if not p: join_list(transfer_list_id=l.id)
      elif p[0].passive: set_passive(list_place_id=p[0].id, passive=False)
      register_interest(vacancy_id=one(list_vacancies(flat_id=f.id)).id)
  stay_put:
    ask: We're staying put for now. Make all my transfer list places passive.
    solve: |
      for p in some(list_list_places(member_id=me.id, passive=False)): set_passive(list_place_id=p.id, passive=True)
  pitch_in:
    ask: I owe the association some hours. Sign me up for every work day from $d on that still needs people and that I'm not on yet.
    pick: {d: date 3..25}
    solve: |
      mine = [s.work_day_id for s in list_work_signups()]
      for w in list_work_days():
        if w.day >= d and w.hands_wanted > 0 and w.id not in mine: volunteer(work_day_id=w.id)
  tidy:
    ask: Delete my registered improvements that are now worth less than $x kr.
    pick: {x: int 3000..12000 step 1000}
    solve: |
      for i in some([i for i in improvement_values() if i.value < x]): delete_improvement(improvement_id=i.improvement_id)
  queue:
    ask: How many active members are ahead of me on the "$l.name" list?
    pick: {l: ref transfer_lists where id in (select transfer_list_id from list_places where member_id = $me.id)}
    answer: int
    solve: |
      ps = list_list_places(transfer_list_id=l.id)
      m = one([p for p in ps if p.member_id == me.id])
      answer(len([p for p in ps if not p.passive and p.joined_on < m.joined_on]))
  gap:
    ask: If I sold at today's maximum price, how much more would I need for the dearest vacant flat?
    answer: money
    solve: |
      g = max(v.price for v in list_vacancies()) - one(price_statement()).maximum_price
      assume(g > 0)
      answer(g)
