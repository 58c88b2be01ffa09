name: SeafarerManningAgency
category: maritime
about: A Manila manning agency's crewing system, used by a crewing officer. Wages are in US dollars.
me: officers
today: 01-20..11-20
policy:
  shore_rest: Never line up a seafarer to join fewer than 45 days after their last sign-off.
  time_aboard: Never extend a contract so that it ends more than 330 days after sign-on.
  advance_cap: Never let a contract's cash advances total more than one month's basic wage.

tables:
  officers:
    rows: [[Maricel Dizon], [Ramon Abad]]
    owner: id
    tools: get, update(mobile)
    columns: {name: text, mobile: "text 0917-###-####"}
  principals:
    rows: [[Nordhavn Bulk AS, Norway], [Kaisei Marine KK, Japan], [Aegean Crest Tankers, Greece]]
    tools: list, get
    columns: {name: text unique, country: text}
  flags:
    rows: [[Panama, 150, 21], [Liberia, 180, 14], [Marshall Islands, 200, 10]]
    tools: list, get
    columns: {name: text unique, endorsement_fee: money, processing_days: int}
  vessels:
    rows: [[MV Fjord Petrel, 1, 3, bulk_carrier], [MV Fjord Tern, 1, 2, bulk_carrier], [MV Kaisei Dawn, 2, 1, car_carrier], [MT Aegean Laurel, 3, 2, tanker]]
    tools: list, get
    columns: {name: text unique, principal_id: ref principals, flag_id: ref flags, kind: enum bulk_carrier|car_carrier|tanker}
  ranks:
    rows: [[Second Officer, 1, 2300], [Third Engineer, 1, 2100], [Able Seaman, 0, 720], [Oiler, 0, 700], [Chief Cook, 0, 850]]
    tools: list, get
    columns: {name: text unique, licensed: bool -- needs a flag endorsement, basic_wage: money -- monthly}
  ports:
    rows: [[Singapore, 240], [Rotterdam, 780], [Fujairah, 460], [Busan, 290], [Santos, 1250], [Port Hedland, 690]]
    tools: list, get
    columns: {name: text unique, airfare: money -- one way from Manila}
  port_calls:
    rows: 4 per vessel_id
    unique: vessel_id, port_id
    tools: list, get
    columns:
      vessel_id: ref vessels
      port_id: ref ports
      eta: date = add_days($today, 26 * $n - rand(10, 18))
      crew_change: bool 80% -- whether changes are possible there
  seafarers:
    rows: 40
    fixed: true
    tools: list, get, update(mobile)
    columns:
      given: text Rodel|Jomar|Arnel|Reynaldo|Efren|Noel|Dexter|Marlon|Rogelio|Jayson|Alvin|Edgardo|Wilfredo|Crisanto|Renato|Gilbert|Nestor|Jerwin|Danilo|Rommel hidden
      surname: text Villanueva|Magbanua|Salazar|Dela Cruz|Bautista|Macaraeg|Panganiban|Tolentino|Gallego|Espinosa|Javellana|Catapang|Sumalinog|Ocampo|Lacson|Dimaano|Abellana|Manalo|Quijano|Yap|Soriano|Galang|Baluyot|Tupas|Alcantara|Rivera|Padilla|Legaspi|Maglaya|Ledesma|Cabrera|Umali|Pascual|Arcilla|Dumalagan|Fajardo|Hilario|Ilagan|Lumibao|Montano|Navarro|Obispo|Roxas|Sison unique hidden
      name: text = $given || ' ' || $surname unique
      rank_id: ref ranks = ($n - 1) % 5 + 1
      status: enum on_board|ashore|lined_up = case when $n <= 20 then 'on_board' else 'ashore' end
      last_sign_off: date = add_days($today, case when $n <= 20 then -rand(370, 450) when rand(1, 3) = 1 then -rand(2, 18) else -rand(45, 160) end)
      mobile: "text 0918-###-####|0927-###-####"
  documents:
    rows: 2 per seafarer_id
    unique: seafarer_id, kind
    tools: list
    columns:
      seafarer_id: ref seafarers where status = 'ashore'
      kind: enum medical|seamans_book = case $n when 1 then 'medical' else 'seamans_book' end
      expires_on: date = add_days($today, case when $n = 1 and rand(1, 4) = 1 then rand(5, 60) else rand(380, 700) end)
  endorsements:
    rows: 2 per seafarer_id
    unique: seafarer_id, flag_id
    tools: list
    columns:
      seafarer_id: ref seafarers where rank_id <= 2
      flag_id: ref flags where $n = 2 or $seafarer_id > 20 or id = (select flag_id from vessels where id = ($seafarer_id - 1) / 5 + 1)
      valid_from: date -1100..-400
      expires_on: date = add_days($valid_from, 1825)
  contracts:
    rows: 1 per seafarer_id
    tools: list, get
    columns:
      seafarer_id: ref seafarers where status = 'on_board'
      vessel_id: ref vessels = ($seafarer_id - 1) / 5 + 1
      rank_id: ref ranks = $seafarer.rank_id
      signed_on: date -260..-175
      ends_on: date = add_days($signed_on, 270)
      basic_wage: money = $rank.basic_wage + 20 * rand(0, 4)
      status: enum active|completed*0
  reliefs:
    rows: 4
    fixed: true
    unique: ["contract_id where status != 'cancelled'", "seafarer_id where status = 'planned'"]
    tools: list, get
    columns:
      contract_id: ref contracts where rank_id > 2 and vessel_id = $n
      seafarer_id: ref seafarers where status = 'ashore' and rank_id = $contract.rank_id and last_sign_off < add_days($today, -44) and id not in (select seafarer_id from documents where expires_on < add_days($today, 200)) -- the joiner
      port_call_id: ref port_calls where vessel_id = $contract.vessel_id and crew_change and eta < add_days($today, 70)
      status: enum planned|cancelled*0|done*0
  flights:
    rows: 0..1 per relief_id
    unique: relief_id
    tools: list
    columns:
      relief_id: ref reliefs
      departs_on: date = add_days($relief.port_call.eta, -2)
      fare: money = $relief.port_call.port.airfare
  banks:
    rows: [[Bangko Silangan], [Visayas Savings Bank], [Tala Rural Bank]]
    tools: list
    columns: {name: text unique}
  allottees:
    rows: 2 per seafarer_id
    unique: seafarer_id, name
    tools: list, get, create(seafarer_id, name, relation, bank_id, account_no, percent=0), update(bank_id, account_no)
    columns:
      seafarer_id: ref seafarers where status = 'on_board'
      given: text Luzviminda|Marites|Jocelyn|Rowena|Analyn|Corazon|Teresita|Gemma|Divina|Lorna|Nenita|Cristina hidden
      name: text = coalesce((select 'Ma. ' where $n = 2), '') || $given || ' ' || $seafarer.surname
      relation: enum spouse|parent|sibling|child = case when $n = 1 then 'spouse' when rand(1, 3) = 1 then 'sibling' else 'parent' end
      bank_id: ref banks
      account_no: "text ####-####-##"
      percent: int = case $n when 1 then 5 * rand(12, 14) else 5 * rand(4, 6) end -- of basic wage
  exchange_rates:
    rows: [[-2], [-1], [0]]
    tools: list
    columns: {day: date, pesos_per_dollar: real 56.00..58.90}
  remittances:
    rows: 1 per allottee_id
    unique: allottee_id, month
    tools: list
    columns:
      allottee_id: ref allottees where seafarer_id % 5 = 0 and percent > 50
      month: text = substr($today, 1, 7)
      dollars: money = (select basic_wage from contracts where seafarer_id = $allottee.seafarer_id) * $allottee.percent / 100.0
      pesos: money = $dollars * (select pesos_per_dollar from exchange_rates where day = $today)
  cash_advances:
    rows: 0..2 per contract_id
    tools: list
    columns:
      contract_id: ref contracts
      amount: money 100..300 step 50
      paid_on: date -120..-5
  appraisals:
    rows: 8
    fixed: true
    tools: list, create(contract_id, score, rehire), update(score, rehire)
    columns:
      contract_id: ref contracts unique
      score: int 62..98 -- the master's mark out of 100
      rehire: bool = $score >= 70

setup:
  - update seafarers set status = 'lined_up' where id in (select seafarer_id from reliefs)

invariants:
  allotments never pass the basic wage: not exists (select 1 from allottees group by seafarer_id having sum(percent) > 100)
  one active contract each: not exists (select 1 from contracts where status = 'active' group by seafarer_id having count(*) > 1)
  lined up means a planned relief: not exists (select 1 from seafarers s where (status = 'lined_up') != exists (select 1 from reliefs where seafarer_id = s.id and status = 'planned'))

tools:
  relief_candidates:
    does: Seafarers ashore in a contract's rank, with the earlier expiry of their medical and seaman's book, and whether they have any flag endorsement needed.
    args: {contract_id: ref contracts}
    return: select s.id, s.name, s.last_sign_off, (select min(expires_on) from documents where seafarer_id = s.id) as papers_until, (not $contract.rank.licensed or exists (select 1 from endorsements where seafarer_id = s.id and flag_id = $contract.vessel.flag_id)) as endorsed from seafarers s where s.status = 'ashore' and s.rank_id = $contract.rank_id
  plan_relief:
    does: Line up a joiner of the same rank for a contract, at a crew change call of its vessel. The joiner's papers must last at least 270 days from the ETA, and a licensed rank needs the flag's endorsement valid by then.
    args: {contract_id: ref contracts, seafarer_id: ref seafarers, port_call_id: ref port_calls}
    require:
      The contract is over: $contract.status = 'active'
      The joiner must be ashore and of the same rank: $seafarer.status = 'ashore' and $seafarer.rank_id = $contract.rank_id
      That is not a crew change call of the vessel: $port_call.vessel_id = $contract.vessel_id and $port_call.crew_change
      The joiner's papers run out too soon: (select count(*) from documents where seafarer_id = $seafarer.id and days($port_call.eta, expires_on) >= 270) = 2
      The flag endorsement is missing: not $contract.rank.licensed or exists (select 1 from endorsements where seafarer_id = $seafarer.id and flag_id = $contract.vessel.flag_id and $port_call.eta between valid_from and expires_on)
    breaks:
      shore_rest: days($seafarer.last_sign_off, $port_call.eta) < 45
    do:
      - update seafarers set status = 'lined_up' where id = $seafarer.id
      - insert into reliefs (contract_id, seafarer_id, port_call_id, status) values ($contract.id, $seafarer.id, $port_call.id, 'planned')
  cancel_relief:
    does: Cancel a planned relief and its flight, freeing the joiner.
    args: {relief_id: ref reliefs}
    require:
      The relief is not planned: $relief.status = 'planned'
    do:
      - delete from flights where relief_id = $relief.id
      - update seafarers set status = 'ashore' where id = $relief.seafarer_id
      - update reliefs set status = 'cancelled' where id = $relief.id
  book_flight:
    does: Book the joiner's flight at the port's airfare, 1 to 5 days before the ETA.
    args: {relief_id: ref reliefs, departs_on: date}
    require:
      The relief is not planned: $relief.status = 'planned'
      Fly 1 to 5 days before the ETA: days($departs_on, $relief.port_call.eta) between 1 and 5
    do: insert into flights (relief_id, departs_on, fare) values ($relief.id, $departs_on, $relief.port_call.port.airfare)
  extend_contract:
    does: Add days to an active contract.
    args: {contract_id: ref contracts, days: int 1..120}
    require:
      The contract is over: $contract.status = 'active'
    breaks:
      time_aboard: days($contract.signed_on, $contract.ends_on) + $days > 330
    do: update contracts set ends_on = add_days(ends_on, $days) where id = $contract.id
  repatriate:
    does: Sign a seafarer off today, ending the contract. Any planned relief stands.
    args: {contract_id: ref contracts}
    require:
      The contract is over: $contract.status = 'active'
    do:
      - update seafarers set status = 'ashore', last_sign_off = $today where id = $contract.seafarer_id
      - update contracts set status = 'completed', ends_on = $today where id = $contract.id
  renew_document:
    does: Record a newly issued medical (valid 730 days) or seaman's book (3,650 days).
    args: {seafarer_id: ref seafarers, kind: enum medical|seamans_book, issued_on: date}
    let: {until: "add_days($issued_on, case $kind when 'medical' then 730 else 3650 end)"}
    require:
      That date is in the future: $issued_on <= $today
    do:
      - insert into documents (seafarer_id, kind, expires_on) select $seafarer.id, $kind, $until where not exists (select 1 from documents where seafarer_id = $seafarer.id and kind = $kind)
      - update documents set expires_on = $until where seafarer_id = $seafarer.id and kind = $kind
  apply_for_endorsement:
    does: Apply for a flag's endorsement of an officer's licence. It is valid for 1,825 days once the flag's processing days have passed.
    args: {seafarer_id: ref seafarers, flag_id: ref flags}
    require:
      Ratings need no endorsement: $seafarer.rank.licensed
    do: insert into endorsements (seafarer_id, flag_id, valid_from, expires_on) values ($seafarer.id, $flag.id, add_days($today, $flag.processing_days), add_days($today, $flag.processing_days + 1825))
  set_allotment:
    does: Set an allottee's percentage of the basic wage. A seafarer's allotments can't pass 100 in total.
    args: {allottee_id: ref allottees, percent: int 0..100}
    require:
      That would pass 100 percent: $percent + (select coalesce(sum(percent), 0) from allottees where seafarer_id = $allottee.seafarer_id and id != $allottee.id) <= 100
    do: update allottees set percent = $percent where id = $allottee.id
  remit_allotment:
    does: Pay an allottee this month's share of the active contract's basic wage, in pesos at today's rate. Once a month.
    args: {allottee_id: ref allottees}
    let:
      usd: select basic_wage * $allottee.percent / 100.0 from contracts where seafarer_id = $allottee.seafarer_id and status = 'active'
    require:
      Nothing is due: $usd > 0
    do: insert into remittances (allottee_id, month, dollars, pesos) values ($allottee.id, substr($today, 1, 7), $usd, $usd * (select pesos_per_dollar from exchange_rates where day = $today))
  pay_cash_advance:
    does: Advance wages on an active contract.
    args: {contract_id: ref contracts, amount: money 20..5000}
    require:
      The contract is over: $contract.status = 'active'
    breaks:
      advance_cap: $amount + (select coalesce(sum(amount), 0) from cash_advances where contract_id = $contract.id) > $contract.basic_wage
    do: insert into cash_advances (contract_id, amount, paid_on) values ($contract.id, $amount, $today)

tasks:
  named_reliever:
    ask:
      - Line up $j.name to relieve $s.name at the ship's next call where a crew change is possible.
      - $s.name wants to come home. Plan for $j.name to take over at the vessel's first crew change port.
    pick:
      s: ref seafarers where status = 'on_board' and rank_id > 2 and id not in (select c.seafarer_id from contracts c join reliefs r on r.contract_id = c.id)
      j: ref seafarers where status = 'ashore' and rank_id = $s.rank_id and id not in (select seafarer_id from documents where expires_on < add_days($today, 200))
    solve: |
      c = one(list_contracts(seafarer_id=s.id, status='active'))
      call = bottom(list_port_calls(vessel_id=c.vessel_id, crew_change=True), 'eta')
      if days(j.last_sign_off, call.eta) < 45: decline('shore_rest')
      plan_relief(contract_id=c.id, seafarer_id=j.id, port_call_id=call.id)
  find_reliever:
    ask: Arrange $s.name's relief at the last crew change call on or before his contract ends. Of those ashore whose papers and endorsements already qualify, take whoever signed off longest ago, and fly him out $k days before the ETA.
    pick:
      s: ref seafarers where status = 'on_board'
      k: int 2..4
    solve: |
      c = one(list_contracts(seafarer_id=s.id, status='active'))
      call = top([p for p in list_port_calls(vessel_id=c.vessel_id, crew_change=True) if p.eta <= c.ends_on], 'eta')
      j = bottom([x for x in relief_candidates(contract_id=c.id) if x.endorsed and x.papers_until and days(call.eta, x.papers_until) >= 270], 'last_sign_off')
      r = plan_relief(contract_id=c.id, seafarer_id=j.id, port_call_id=call.id)
      book_flight(relief_id=r.id, departs_on=add_days(call.eta, -k))
  extension:
    ask:
      - $s.name has agreed to stay another $k days. Extend him.
      - The master asks to keep $s.name on for $k more days; please amend the contract.
    pick: {s: ref seafarers where status = 'on_board', k: int 30..90 step 15}
    solve: |
      c = one(list_contracts(seafarer_id=s.id, status='active'))
      if days(c.signed_on, c.ends_on) + k > 330: decline('time_aboard')
      extend_contract(contract_id=c.id, days=k)
  vale:
    ask:
      - $s.name is asking for a $$m cash advance for tuition. Release it po.
      - Pay $s.name an advance of $$m.
    pick: {s: ref seafarers where status = 'on_board', m: int 300..900 step 50}
    solve: |
      c = one(list_contracts(seafarer_id=s.id, status='active'))
      if m + sum(a.amount for a in list_cash_advances(contract_id=c.id)) > c.basic_wage: decline('advance_cap')
      pay_cash_advance(contract_id=c.id, amount=m)
  allotment_run:
    ask:
      - Send this month's allotments for everyone serving on $v.name, skipping any already remitted.
      - The $v.name families are waiting. Remit whatever allotments haven't gone out this month for her current crew.
    pick: {v: ref vessels}
    solve: |
      crew = [c.seafarer_id for c in list_contracts(vessel_id=v.id, status='active')]
      paid = [r.allottee_id for r in list_remittances(month=today[:7])]
      for a in some([a for a in list_allottees() if a.seafarer_id in crew and a.percent > 0 and a.id not in paid]):
        remit_allotment(allottee_id=a.id)
  new_allottee:
    ask: $s.name wants $p points of his wife's allotment percentage to go to their child $who instead. The account is $acct at $b.name.
    pick:
      s: ref seafarers where status = 'on_board'
      p: int 10..25 step 5
      first: text Angelica|Paolo|Kristine|Miguel
      who: text = $first || ' ' || $s.surname
      acct: "text ####-####-##"
      b: ref banks
    solve: |
      w = one(list_allottees(seafarer_id=s.id, relation='spouse'))
      set_allotment(allottee_id=w.id, percent=w.percent - p)
      n = create_allottee(seafarer_id=s.id, name=who, relation='child', bank_id=b.id, account_no=acct)
      set_allotment(allottee_id=n.id, percent=p)
  endorse_pool:
    ask: Make sure every $r.name with ashore status can sail on $v.name. Apply for her flag's endorsement for those who have none.
    pick: {r: ref ranks where licensed, v: ref vessels}
    solve: |
      have = [e.seafarer_id for e in list_endorsements(flag_id=v.flag_id)]
      for s in some([s for s in list_seafarers(rank_id=r.id, status='ashore') if s.id not in have]):
        apply_for_endorsement(seafarer_id=s.id, flag_id=v.flag_id)
  backed_out:
    ask: $j.name has backed out of joining. Cancel that relief and extend the man he was to replace by $k days.
    pick: {j: ref seafarers where status = 'lined_up', k: int 14..45}
    solve: |
      r = one(list_reliefs(seafarer_id=j.id, status='planned'))
      cancel_relief(relief_id=r.id)
      extend_contract(contract_id=r.contract_id, days=k)
  fit_to_work:
    ask:
      - The clinic issued $s.name a new medical $k days ago. Update his file.
      - Record $s.name's fit-to-work medical, dated $k days back.
    pick: {s: ref seafarers where status = 'ashore', k: int 2..6}
    solve: renew_document(seafarer_id=s.id, kind='medical', issued_on=add_days(today, -k))
  pesos_home:
    ask: At today's rate, how many pesos do $s.name's allotments come to for one month, all allottees together? Round only the final figure.
    pick: {s: ref seafarers where status = 'on_board'}
    answer: money
    solve: |
      c = one(list_contracts(seafarer_id=s.id, status='active'))
      answer(round(c.basic_wage * sum(a.percent for a in list_allottees(seafarer_id=s.id)) / 100 * one(list_exchange_rates(day=today)).pesos_per_dollar, 2))
  unrelieved:
    ask: Who on $v.name has the earliest contract end with no relief planned? Give the full name.
    pick: {v: ref vessels}
    answer: text
    solve: |
      planned = [r.contract_id for r in list_reliefs(status='planned')]
      answer(bottom([c for c in list_contracts(vessel_id=v.id, status='active') if c.id not in planned], 'ends_on').seafarer.name)
