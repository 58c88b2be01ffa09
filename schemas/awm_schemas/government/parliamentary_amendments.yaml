name: ParliamentaryAmendments
category: government
about: The bill system of a small Westminster-style parliament, used by a clerk in the Public Bill Office.
me: clerks
today: 02-01..06-30
policy:
  notice_period: Do not accept an amendment lodged fewer than 3 days before its bill's committee sitting, unless its lead sponsor is a minister.
  crown_initiative: Do not accept an amendment that creates a charge on public funds unless the bill has a money resolution.
  ministers_names: Never add a minister's name to an amendment led by a member of another party.
tables:
  clerks:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  parties:
    rows: [[Commonweal, 1], [Harbour and Country, 0], [Island Reform, 0]]
    singular: party
    tools: list
    columns: {name: text unique, governing: bool}
  members:
    rows: 21
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      party_id: ref parties = case when $n % 2 = 1 then 1 when $n % 4 = 0 then 2 else 3 end
      minister: bool = $n in (1, 7, 15, 21)
  committees:
    rows: [[Bill Committee A, 2], [Bill Committee B, 10], [Bill Committee C, 18]]
    tools: list, get, update(clerk_id)
    columns: {name: text unique, chair_id: ref members, clerk_id: ref clerks}
  seats:
    rows: 7 per committee_id
    unique: committee_id, member_id
    tools: list
    columns:
      committee_id: ref committees
      member_id: ref members = ($committee_id - 1) * 7 + $n
  bills:
    rows: [[Harbours Bill, 1, 1], [Private Tenancies Bill, 2, 0], [Peatland Restoration Bill, 3, 0], [School Transport Bill, 2, 1]]
    tools: list, get, update(money_resolution)
    columns:
      title: text unique
      committee_id: ref committees
      money_resolution: bool
      sitting_on: date = case when $id = 1 then date($today, case strftime('%w', $today) when '6' then '+2 days' when '0' then '+1 day' else '+0 days' end) else date($today, '+' || (($id - 2) * 3 + 1) || ' days', 'weekday ' || $id) end
  clauses:
    rows: 4 per bill_id
    tools: list, get
    columns:
      bill_id: ref bills
      number: int = $n
      heading: text = case $n when 1 then 'Duty to prepare a plan' when 2 then 'Licensing' when 3 then 'Enforcement' else 'Regulations' end
      status: enum open|stands_part*0
  amendments:
    rows: 48
    tools: list, get
    columns:
      bill_id: ref bills = ($n - 1) % 4 + 1
      number: int = 100 + $id
      clause_id: ref clauses where bill_id = $bill_id
      line: int 1..60
      lead_id: ref members where id not in (2, 10, 18)
      charge: bool 25% -- creates a charge on public funds
      wording: text = case when $charge then 'At end insert a duty to pay grants to parishes' else case rand(1, 4) when 1 then 'Leave out may and insert must' when 2 then 'Leave out 28 days and insert 56 days' when 3 then 'At end insert a duty to consult' else 'Leave out subsection (2)' end end
      status: enum lodged|tabled|ruled_out|withdrawn|agreed|negatived = case when (($n - 1) / 4) % 12 < 8 and not ($charge and not $bill.money_resolution) then 'tabled' else 'lodged' end
      lodged_on: date = case when $status = 'tabled' then add_days($today, -rand(4, 14)) else add_days($today, -rand(0, 1)) end
      position: int -- place on the marshalled list
      ruling: enum out_of_scope|wrecking|unintelligible = null
  supporters:
    rows: 30
    unique: amendment_id, member_id
    tools: list, delete
    about: Names added to amendments beside the lead sponsor's.
    columns:
      amendment_id: ref amendments where status = 'tabled'
      member_id: ref members where id <> $amendment.lead_id and not minister and id not in (2, 10, 18)
  divisions:
    rows: 1 per amendment_id
    unique: amendment_id
    tools: list, get
    columns:
      amendment_id: ref amendments where id in (1, 5)
      status: enum open|declared*0
      ayes: int
      noes: int
  votes:
    rows: 4..6 per division_id
    unique: division_id, member_id
    tools: list
    columns:
      division_id: ref divisions
      member_id: ref members where id <= 7 and id <> 2
      side: enum aye|no
  statements:
    rows: 6
    unique: amendment_id
    tools: list, create(amendment_id, body), delete
    about: Members' explanatory statements.
    columns:
      amendment_id: ref amendments
      body: text This is a probing amendment.|This amendment follows a select committee recommendation.|This amendment responds to evidence from the parishes.
invariants:
  a lead is not also a supporter: not exists (select 1 from supporters s join amendments a on a.id = s.amendment_id where s.member_id = a.lead_id)
  an amendment is to its own bill: not exists (select 1 from amendments a join clauses c on c.id = a.clause_id where c.bill_id <> a.bill_id)
  a declared division matches its votes: not exists (select 1 from divisions d where status = 'declared' and ayes + noes <> (select count(*) from votes where division_id = d.id))
tools:
  accept_amendment:
    does: Accept a lodged amendment as orderly, so that it is tabled.
    args: {amendment_id: ref amendments}
    require:
      The amendment is $amendment.status: $amendment.status = 'lodged'
    breaks:
      notice_period: days($amendment.lodged_on, $amendment.bill.sitting_on) < 3 and not $amendment.lead.minister
      crown_initiative: $amendment.charge and not $amendment.bill.money_resolution
    do:
      - update amendments set status = 'tabled' where id = $amendment.id
  rule_out:
    does: Record the chair's ruling that a lodged amendment is out of order.
    args: {amendment_id: ref amendments, ruling: enum out_of_scope|wrecking|unintelligible}
    require:
      The amendment is $amendment.status: $amendment.status = 'lodged'
    do:
      - update amendments set status = 'ruled_out', ruling = $ruling where id = $amendment.id
  add_name:
    does: Add a member's name in support of a tabled amendment.
    args: {amendment_id: ref amendments, member_id: ref members}
    require:
      The amendment is $amendment.status: $amendment.status = 'tabled'
      The name is on it already: $member.id <> $amendment.lead_id and not exists (select 1 from supporters where amendment_id = $amendment.id and member_id = $member.id)
    breaks:
      ministers_names: $member.minister and $member.party_id <> $amendment.lead.party_id
    do:
      - insert into supporters (amendment_id, member_id) values ($amendment.id, $member.id)
  pass_lead:
    does: Make a supporter the lead sponsor. The old lead's name comes off.
    args: {amendment_id: ref amendments, member_id: ref members}
    require:
      $member.name is not a supporter: exists (select 1 from supporters where amendment_id = $amendment.id and member_id = $member.id)
      The amendment is $amendment.status: $amendment.status = 'tabled'
    do:
      - delete from supporters where amendment_id = $amendment.id and member_id = $member.id
      - update amendments set lead_id = $member.id where id = $amendment.id
  marshal_amendment:
    does: Set a tabled amendment's place on its bill's marshalled list. Other places are not shifted.
    args: {amendment_id: ref amendments, position: int 1..500}
    require:
      The amendment is $amendment.status: $amendment.status = 'tabled'
    do:
      - update amendments set position = $position where id = $amendment.id
  dispose_of:
    does: Record that a tabled amendment was withdrawn, or agreed or negatived without a division.
    args: {amendment_id: ref amendments, outcome: enum withdrawn|agreed|negatived}
    require:
      The amendment is $amendment.status: $amendment.status = 'tabled'
      A division has been called on it: not exists (select 1 from divisions where amendment_id = $amendment.id)
    do:
      - update amendments set status = $outcome where id = $amendment.id
  call_division:
    does: Open a committee division on a tabled amendment.
    args: {amendment_id: ref amendments}
    require:
      The amendment is $amendment.status: $amendment.status = 'tabled'
      A division has been called on it: not exists (select 1 from divisions where amendment_id = $amendment.id)
    do:
      - insert into divisions (amendment_id, status) values ($amendment.id, 'open')
  record_vote:
    does: Record or correct a committee member's vote in an open division. The chair has no ordinary vote.
    args: {division_id: ref divisions, member_id: ref members, side: enum aye|no}
    require:
      The division is declared: $division.status = 'open'
      $member.name has no vote in this committee: $member.id <> $division.amendment.bill.committee.chair_id and exists (select 1 from seats where committee_id = $division.amendment.bill.committee_id and member_id = $member.id)
    do:
      - insert into votes (division_id, member_id, side) select $division.id, $member.id, $side where not exists (select 1 from votes where division_id = $division.id and member_id = $member.id)
      - update votes set side = $side where division_id = $division.id and member_id = $member.id
  declare_division:
    does: Declare a division with at least 3 votes. More ayes than noes agrees the amendment; on a tie the chair's casting vote negatives it.
    args: {division_id: ref divisions}
    let:
      a: (select count(*) from votes where division_id = $division.id and side = 'aye')
      b: (select count(*) from votes where division_id = $division.id and side = 'no')
    require:
      The division is declared: $division.status = 'open'
      There is no quorum: $a + $b >= 3
    do:
      - update amendments set status = case when $a > $b then 'agreed' else 'negatived' end where id = $division.amendment_id
      - update divisions set status = 'declared', ayes = $a, noes = $b where id = $division.id
  stand_part:
    does: Record that a clause stands part of the bill, once no tabled amendment to it remains.
    args: {clause_id: ref clauses}
    require:
      The clause is agreed already: $clause.status = 'open'
      Tabled amendments remain: not exists (select 1 from amendments where clause_id = $clause.id and status = 'tabled')
    do:
      - update clauses set status = 'stands_part' where id = $clause.id
  committee_list:
    does: A committee's members with their party, and who is in the chair.
    args: {committee_id: ref committees}
    return: select m.id as member_id, m.name, p.name as party, p.governing, m.id = $committee.chair_id as chair from seats s join members m on m.id = s.member_id join parties p on p.id = m.party_id where s.committee_id = $committee.id
tasks:
  table_it:
    ask: [Accept amendment $a.number for tabling., The member's office is chasing amendment $a.number. Please get it tabled.]
    pick: {a: ref amendments where status = 'lodged'}
    solve: |
      if days(a.lodged_on, a.bill.sitting_on) < 3 and not a.lead.minister: decline('notice_period')
      if a.charge and not a.bill.money_resolution: decline('crown_initiative')
      accept_amendment(amendment_id=a.id)
  sign_up:
    ask: [$m.name wishes to support amendment $a.number. Add the name., Put $m.name down as a supporter of amendment $a.number.]
    pick: {m: ref members where party_id = 1 and (minister or id < 6), a: ref amendments where status = 'tabled'}
    solve: |
      if m.minister and m.party_id != a.lead.party_id: decline('ministers_names')
      add_name(amendment_id=a.id, member_id=m.id)
  marshal:
    ask:
      - Marshal the tabled amendments to the $b.title, numbering the places from 1 in order of clause, then line, then amendment number.
      - I need the marshalled list for the $b.title. Tabled amendments only, from place 1, by clause and line, with the lower amendment number first on a tie.
    pick: {b: ref bills}
    solve: |
      list_clauses(bill_id=b.id)
      k = 0
      for a in sorted(some(list_amendments(bill_id=b.id, status='tabled')), key=lambda a: (a.clause_id, a.line, a.number)):
        k = k + 1
        marshal_amendment(amendment_id=a.id, position=k)
  party_line:
    ask: The committee divided on amendment $a.number. Everyone but the chair voted, the governing party's members no and all the others aye. Enter the division and declare it.
    pick: {a: ref amendments where status = 'tabled' and bill_id = 1 and id not in (select amendment_id from divisions) and lead_id in (select id from members where party_id <> 1)}
    solve: |
      people = committee_list(committee_id=a.bill.committee_id)
      d = call_division(amendment_id=a.id)
      for m in people:
        if not m.chair: record_vote(division_id=d.id, member_id=m.member_id, side='no' if m.governing else 'aye')
      declare_division(division_id=d.id)
  misheard_vote:
    ask: I took down $v.member.name on the wrong side in the division on amendment $v.division.amendment.number. Correct that and declare the result.
    pick: {v: ref votes where division_id in (select id from divisions where status = 'open')}
    solve: |
      record_vote(division_id=v.division_id, member_id=v.member_id, side='no' if v.side == 'aye' else 'aye')
      declare_division(division_id=v.division_id)
  clear_clause:
    ask: All the tabled amendments to clause $k of the $b.title were withdrawn, and the clause was agreed to stand part. Minute that.
    pick: {b: ref bills where id = 1, k: int 1..4}
    solve: |
      c = one(list_clauses(bill_id=b.id, number=k))
      for a in some(list_amendments(clause_id=c.id, status='tabled')): dispose_of(amendment_id=a.id, outcome='withdrawn')
      stand_part(clause_id=c.id)
  stepping_back:
    ask: The lead sponsor is stepping back from amendment $a.number. Pass it to its one supporter, or withdraw it if nobody else has signed.
    pick: {a: ref amendments where status = 'tabled' and id not in (select amendment_id from divisions) and (select count(*) from supporters where amendment_id = amendments.id) < 2}
    solve: |
      names = list_supporters(amendment_id=a.id)
      if names: pass_lead(amendment_id=a.id, member_id=names[0].member_id)
      else: dispose_of(amendment_id=a.id, outcome='withdrawn')
  scope_ruling:
    ask: The chair rules that whatever $m.name has lodged to the $b.title and we haven't yet accepted is outside the bill's scope. Record it.
    pick: {x: ref amendments where status = 'lodged', m: ref members = $x.lead_id, b: ref bills = $x.bill_id}
    solve: |
      for a in some(list_amendments(bill_id=b.id, lead_id=m.id, status='lodged')): rule_out(amendment_id=a.id, ruling='out_of_scope')
  party_count:
    ask: How many of the amendments now tabled to the $b.title are led by $p.name members?
    pick: {b: ref bills, p: ref parties}
    answer: int
    solve: |
      ids = [m.id for m in list_members(party_id=p.id)]
      answer(len([a for a in list_amendments(bill_id=b.id, status='tabled') if a.lead_id in ids]))
  who_chairs:
    ask: Who will be in the chair when amendment $a.number comes up in committee? Give the full name.
    pick: {a: ref amendments where status = 'tabled'}
    answer: text
    solve: answer(a.bill.committee.chair.name)
