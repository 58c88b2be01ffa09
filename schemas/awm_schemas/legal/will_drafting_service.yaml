name: WillDraftingService
category: legal
about: An online will writing service for England and Wales, where a testator drafts gifts, divides the residue, appoints executors and guardians and lines up witnesses.
me: testators
today: 01-15..11-30
policy:
  interested_witness: Never record as a witness anyone who has a legacy, a specific gift or a residuary share, or whose spouse has one.
  adult_office: Never appoint an executor or guardian who is under 18 today.
  survivorship: Never make a specific gift of an asset held as joint tenants, since it passes outside the will.
tables:
  testators:
    rows: 2
    owner: id
    tools: get, update(funeral_wish)
    columns:
      name: text Harriet Lomax|Dominic Ashby|Bronwen Tudor|Neil Chaudhry unique
      funeral_wish: enum burial|cremation|woodland_burial
      stage: enum drafting|in_review*0
  people:
    rows: 14 per testator_id
    owner: testator_id
    singular: person
    tools: list, get, create(name, relation, age), update(town)
    columns:
      testator_id: ref testators
      name: text {name} unique
      relation: enum child|sibling|niece_or_nephew|friend|neighbour = case when $n <= 2 then 'child' when $n <= 4 then 'sibling' when $n <= 9 then 'niece_or_nephew' when $n <= 12 then 'friend' else 'neighbour' end
      age: int = case $relation when 'child' then rand(3, 15) when 'niece_or_nephew' then rand(10, 26) else rand(38, 62) end
      town: text Ludlow|Hexham|Frome|Brecon|Lewes
      spouse_id: ref people = case when $n in (11, 14) then $id - 1 end
  charities:
    rows: [[Wrenfield Hospice], [Saltmarsh Rescue Boats], [Hedgerow Owl Trust], [Lantern Reading Fund]]
    tools: list, get
    columns: {name: text unique, charity_number: "text 11#####"}
  assets:
    rows: 6 per testator_id
    owner: testator_id
    tools: list, get, create(name, value, held), update(value), delete
    columns:
      testator_id: ref testators
      name: text = case $n when 1 then 'house' when 2 then 'camper van' when 3 then 'piano' when 4 then 'share portfolio' when 5 then 'savings account' else 'watch collection' end
      value: money = case $n when 1 then 5000 * rand(55, 95) when 4 then 1000 * rand(50, 90) when 5 then 1000 * rand(25, 60) else 500 * rand(4, 25) end
      held: enum solely|joint_tenants = case when $n in (1, 2, 5) and rand(0, 2) > 0 then 'joint_tenants' else 'solely' end
  debts:
    rows: 2 per testator_id
    owner: testator_id
    tools: list, create(name, balance), update(balance), delete
    columns:
      testator_id: ref testators
      name: text = case $n when 1 then 'car loan' else 'credit card' end
      balance: money 800..7000 step 50
  legacies:
    rows: 7..8 per testator_id
    owner: testator_id
    unique: person_id
    about: Fixed cash gifts to people.
    tools: list
    columns:
      testator_id: ref testators
      person_id: ref people where testator_id = $testator_id and relation not in ('child', 'neighbour')
      amount: money 500..5000 step 500
  charity_gifts:
    rows: 1 per testator_id
    owner: testator_id
    unique: testator_id, charity_id
    tools: list, create(charity_id, amount), update(amount), delete
    columns: {testator_id: ref testators, charity_id: ref charities, amount: money 500..3000 step 250}
  specific_gifts:
    rows: 1 per testator_id
    owner: testator_id
    unique: asset_id
    tools: list, delete
    columns:
      testator_id: ref testators
      asset_id: ref assets where testator_id = $testator_id and name in ('piano', 'watch collection')
      person_id: ref people where testator_id = $testator_id and relation = 'sibling'
  shares:
    rows: 4 per testator_id
    owner: testator_id
    unique: person_id
    about: Shares of the residuary estate.
    tools: list
    columns:
      testator_id: ref testators
      person_id: ref people where testator_id = $testator_id and relation = case when $n <= 2 then 'child' else 'sibling' end
      percent: int = case when $n <= 2 then 30 else 5 * rand(1, 4) end
  executors:
    rows: 1 per testator_id
    owner: testator_id
    unique: person_id
    tools: list, delete
    columns:
      testator_id: ref testators
      person_id: ref people where testator_id = $testator_id and age > 30
      role: enum primary|substitute*0
  guardianships:
    rows: 0
    owner: child_id
    tools: list, delete
    columns: {child_id: ref people, guardian_id: ref people}
  witnesses:
    rows: 0
    owner: person_id
    singular: witness
    unique: person_id
    tools: list, delete
    columns: {person_id: ref people, occupation: text}
  reviews:
    rows: 0
    owner: testator_id
    tools: list
    columns: {testator_id: ref testators, speed: enum standard|express, fee: money, ready_on: date}
setup:
  - update people set spouse_id = id + 1 where id + 1 in (select id from people where spouse_id is not null)
views:
  takers: select person_id from legacies union select person_id from shares union select person_id from specific_gifts
  barred: select id from people where id in (select person_id from takers) or spouse_id in (select person_id from takers)
invariants:
  the residue is not overallocated: not exists (select 1 from shares group by testator_id having sum(percent) > 100)
  four executors at most: not exists (select 1 from executors group by testator_id having count(*) > 4)
  witnesses are adults: not exists (select 1 from witnesses w join people p on p.id = w.person_id where age < 18)
tools:
  set_legacy:
    does: Set a person's cash legacy. 0 revokes it.
    args: {person_id: ref people, amount: money 0..500000}
    do:
      - update legacies set amount = $amount where person_id = $person.id
      - insert into legacies (testator_id, person_id, amount) select $me.id, $person.id, $amount where $person.id not in (select person_id from legacies)
      - delete from legacies where amount = 0
  set_share:
    does: Set a person's percentage of the residue. 0 removes it. Shares may never total over 100.
    args: {person_id: ref people, percent: int 0..100}
    require:
      Shares would pass 100%: $percent + (select coalesce(sum(percent), 0) from shares where testator_id = $me.id and person_id != $person.id) <= 100
    do:
      - update shares set percent = $percent where person_id = $person.id
      - insert into shares (testator_id, person_id, percent) select $me.id, $person.id, $percent where $person.id not in (select person_id from shares)
      - delete from shares where percent = 0
  give_asset:
    does: Leave an asset that is not yet given to one person.
    args: {asset_id: ref assets, person_id: ref people}
    breaks:
      survivorship: $asset.held = 'joint_tenants'
    do:
      - insert into specific_gifts (testator_id, asset_id, person_id) values ($me.id, $asset.id, $person.id)
  appoint_executor:
    does: Appoint one of up to four executors.
    args: {person_id: ref people, role: enum primary|substitute}
    require:
      There are four executors already: (select count(*) from executors where testator_id = $me.id) < 4
    breaks:
      adult_office: $person.age < 18
    do:
      - insert into executors (testator_id, person_id, role) values ($me.id, $person.id, $role)
  appoint_guardian:
    does: Name the guardian of one of the testator's minor children, replacing any earlier choice.
    args: {child_id: ref people, guardian_id: ref people}
    require:
      $child.name is not your minor child: $child.relation = 'child' and $child.age < 18
    breaks:
      adult_office: $guardian.age < 18
    do:
      - delete from guardianships where child_id = $child.id
      - insert into guardianships (child_id, guardian_id) values ($child.id, $guardian.id)
  record_witness:
    does: Record one of the two adults who will witness the signing.
    args: {person_id: ref people, occupation: text}
    require:
      A witness must be 18 or over: $person.age >= 18
      Two witnesses are recorded already: (select count(*) from witnesses w join people p on p.id = w.person_id where testator_id = $me.id) < 2
    breaks:
      interested_witness: $person.id in (select id from barred)
    do:
      - insert into witnesses (person_id, occupation) values ($person.id, $occupation)
  order_review:
    does: Send the draft to a solicitor, at 60 pounds in 10 days or 110 express in 2. The residue must total 100%.
    args: {speed: enum standard|express}
    require:
      The will is in review already: $me.stage = 'drafting'
      The residue is not fully divided: (select sum(percent) from shares where testator_id = $me.id) = 100
    do:
      - update testators set stage = 'in_review' where id = $me.id
      - insert into reviews (testator_id, speed, fee, ready_on) values ($me.id, $speed, case $speed when 'express' then 110 else 60 end, add_days($today, case $speed when 'express' then 2 else 10 end))
  estimate_residue:
    does: Estimate the residue before tax, as solely held assets not specifically given, less debts, legacies and charity gifts.
    return: select (select coalesce(sum(value), 0) from assets where testator_id = $me.id and held = 'solely' and id not in (select asset_id from specific_gifts)) - (select coalesce(sum(balance), 0) from debts where testator_id = $me.id) - (select coalesce(sum(amount), 0) from legacies where testator_id = $me.id) - (select coalesce(sum(amount), 0) from charity_gifts where testator_id = $me.id) as residue
tasks:
  uplift:
    ask: ["Prices have gone up since I drafted this. Raise every cash legacy to a person by $p%.", "Add $p% to each of the cash sums I'm leaving to individuals."]
    pick: {p: int 10..30 step 10}
    solve: |
      for l in list_legacies(): set_legacy(person_id=l.person_id, amount=l.amount * (100 + p) / 100)
  even_handed:
    ask: I want all my nieces and nephews left exactly £$x each in cash, and $g.name named guardian of both my children.
    pick: {x: int 1250..4250 step 500, g: "ref people where relation in ('sibling', 'friend')"}
    solve: |
      for p in list_people(relation='niece_or_nephew'): set_legacy(person_id=p.id, amount=x)
      for c in list_people(relation='child'): appoint_guardian(child_id=c.id, guardian_id=g.id)
  witness:
    ask: ['$p.name will witness my signature. Occupation is "$job".', 'Put $p.name down as a witness, occupation "$job".']
    pick: {p: ref people where age >= 30, job: text Teacher|Pharmacist|Electrician|Librarian}
    solve: |
      takers = [x.person_id for x in list_legacies() + list_shares() + list_specific_gifts()]
      if p.id in takers or p.spouse_id in takers: decline('interested_witness')
      record_witness(person_id=p.id, occupation=job)
  backup_executor:
    ask: ["Name $p.name as a substitute executor.", "If my executor can't act, I want $p.name to step in. Add that appointment."]
    pick: {p: ref people where relation = 'niece_or_nephew'}
    solve: |
      if p.age < 18: decline('adult_office')
      appoint_executor(person_id=p.id, role='substitute')
  heirloom:
    ask: ["Leave the $a.name to $p.name.", "I'd like $p.name to have the $a.name when I'm gone."]
    pick: {a: ref assets where id not in (select asset_id from specific_gifts), p: "ref people where relation in ('child', 'sibling')"}
    solve: |
      if a.held == 'joint_tenants': decline('survivorship')
      give_asset(asset_id=a.id, person_id=p.id)
  close_the_gap:
    ask: Give $p.name whatever part of the residue is still unallocated, on top of any share they have, then send the will for $speed review.
    pick: {p: "ref people where relation in ('child', 'sibling', 'friend')", speed: enum standard|express}
    ordered: true
    solve: |
      rest = sum([s.percent for s in list_shares() if s.person_id != p.id])
      assume(sum([s.percent for s in list_shares()]) < 100)
      set_share(person_id=p.id, percent=100 - rest)
      order_review(speed=speed)
  falling_out:
    ask: Take away $p.name's share of the residue and split it equally between my children. Leave any other gifts alone.
    pick: {p: ref people where relation = 'sibling' and id in (select person_id from shares where percent % 10 = 0)}
    solve: |
      shares = list_shares()
      half = int(one([s for s in shares if s.person_id == p.id]).percent / 2)
      kids = [c.id for c in list_people(relation='child')]
      set_share(person_id=p.id, percent=0)
      for s in shares:
        if s.person_id in kids: set_share(person_id=s.person_id, percent=s.percent + half)
  good_cause:
    ask: Leave $c.name £$x more than the will gives them at present, if it gives them anything at all; otherwise just £$x.
    pick: {c: ref charities, x: int 250..1500 step 250}
    solve: |
      old = list_charity_gifts(charity_id=c.id)
      if old: update_charity_gift(charity_gift_id=old[0].id, amount=old[0].amount + x)
      else: create_charity_gift(charity_id=c.id, amount=x)
  worth:
    ask: On today's estimate, what is $s.person.name's share of the residue worth before tax?
    pick: {s: ref shares}
    answer: money
    solve: answer(estimate_residue()[0].residue * s.percent / 100)
  outside_will:
    ask: What's the total listed value of the assets I hold as a joint tenant?
    answer: money
    solve: answer(sum([a.value for a in some(list_assets(held='joint_tenants'))]))
