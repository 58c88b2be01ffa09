name: ParticipatoryBudget
category: government
about: The Orçamento Participativo site of Vila Serena, Portugal, used by a resident who drafts proposals for next year's round, gathers endorsements and spreads her points over this year's ballot.
me: residents
today: 09-15..10-31
policy:
  parish_ceiling: Never submit a proposal whose cost items total more than its parish's project ceiling.
  local_signers: Don't record a paper endorsement from someone who is under 16 or lives outside the proposal's parish.
  conflict: Never give points to a project run by an association that the resident has declared an interest in.
tables:
  parishes:
    rows: [[São Bento, 50000], [Ribeira Velha, 40000], [Alto da Ermida, 30000]]
    singular: parish
    tools: list, get
    columns: {name: text unique, project_ceiling: money -- euros}
  residents:
    rows: [[Inês Carvalhal, 1], [Duarte Meireles, 2], [Marta Quintela, 3], [Rui Sampaio, 1]]
    owner: id
    tools: get, update(phone)
    columns: {name: text, parish_id: ref parishes, phone: text 912 555 0##}
  themes:
    rows: [[Green spaces], [Mobility], [Culture], [Sport]]
    tools: list
    columns: {name: text unique}
  associations:
    rows: [[Amigos do Rio Seco], [Pedal Sereno], [Filarmónica da Ermida], [Clube Os Andorinhas]]
    tools: list
    columns: {name: text unique}
  interests:
    rows: 2 per resident_id
    owner: resident_id
    unique: resident_id, association_id
    tools: list, create(association_id, role)
    columns: {resident_id: ref residents, association_id: ref associations, role: enum board_member|employee}
  projects:
    rows: [[Riverside orchard, 1, 1, 1], [Covered bicycle parking, 1, 2, 2], [Bandstand repair, 1, 3, 3], [Street basketball court, 1, 4, 4], [Shade trees for the market, 1, 1, null], [Raised school crossings, 1, 2, null], [Azulejo walking trail, 1, 3, null], [Outdoor gym, 1, 4, null], [Allotments by the station, 1, 1, null], [Handrails on the old steps, 1, 2, null], [Open-air cinema, 1, 3, null], [Skate ramp, 1, 4, null], [Kayak jetty, 2, 4, 4], [Wash-house gallery, 2, 3, null], [Towpath lighting, 2, 2, 2], [Hilltop picnic grove, 3, 1, 1], [Bus shelters, 3, 2, null]]
    tools: list, get
    about: This year's ballot.
    columns:
      title: text unique
      parish_id: ref parishes
      theme_id: ref themes
      association_id: ref associations
      cost: money 8000..30000 step 500
      points: int 40..900
  allocations:
    rows: 6 per resident_id
    owner: resident_id
    unique: resident_id, project_id
    tools: list
    about: The resident's points, 12 at most in all.
    columns:
      resident_id: ref residents
      project_id: ref projects where parish_id = $resident.parish_id and association_id is null
      points: int = case when $n = 1 then rand(2, 3) else 1 end
  proposals:
    rows: 3 per resident_id
    owner: resident_id
    public: true
    tools: list, get, create(title, theme_id, parish_id, status='draft'), update(title, theme_id)
    update:
      require:
        Only a draft can be edited: $proposal.status = 'draft'
    columns:
      resident_id: ref residents
      title: text = case $id when 1 then 'Pocket park on Rua Nova' when 2 then 'Playground by the health centre' when 3 then 'Square for the old fountain' when 4 then 'Quayside seating' when 5 then 'Mill garden' when 6 then 'Fishermen''s rest area' when 7 then 'Chapel viewpoint' when 8 then 'Cork oak picnic area' when 9 then 'School garden' when 10 then 'Library courtyard' when 11 then 'Dog park' else 'Station forecourt garden' end
      theme_id: ref themes where id = 1
      parish_id: ref parishes where id = $resident.parish_id
      status: enum draft|submitted|withdrawn = case when $resident_id > 1 or $n = 3 then 'submitted' else 'draft' end
  unit_prices:
    rows: [[bench, 650], [street tree, 380], [lamp post, 1900], [drinking fountain, 2400], [play structure, 9500], [picnic table, 900]]
    tools: list
    about: The council's reference prices.
    columns: {item: text unique, price: money}
  cost_items:
    rows: 4 per proposal_id
    owner: proposal_id
    public: true
    unique: proposal_id, unit_price_id
    tools: list
    columns:
      proposal_id: ref proposals
      unit_price_id: ref unit_prices
      quantity: int = max(1, (case when $proposal.status = 'draft' then rand(8000, 19000) else rand(3000, 6000) end) / cast($unit_price.price as int))
      amount: money = $quantity * $unit_price.price
  neighbours:
    rows: 13
    fixed: true
    owner: resident_id
    tools: list, create(name, age, parish_id), update(parish_id), delete
    columns:
      resident_id: ref residents = 1
      name: text Ana Lobo|Tiago Faria|Rosa Pires|Nuno Teles|Sofia Braga|Vasco Leal|Graça Matos|Hugo Paiva|Leonor Reis|Artur Neves|Beatriz Cunha|Paulo Serra|Clara Viana|Joel Antunes|Lurdes Mota|Simão Rocha unique
      age: int = case when $n % 6 = 0 then rand(13, 15) else rand(16, 82) end
      parish_id: ref parishes where (id = 1) = ($n % 5 != 0)
  signatures:
    rows: 2 per proposal_id
    owner: proposal_id
    unique: proposal_id, neighbour_id
    tools: list, delete
    about: Paper endorsements.
    columns:
      proposal_id: ref proposals where resident_id = 1
      neighbour_id: ref neighbours where age >= 16 and parish_id = 1
      signed_on: date -20..-1
  endorsements:
    rows: 2 per resident_id
    owner: resident_id
    unique: resident_id, proposal_id
    tools: list, delete
    about: Online endorsements given to other people's proposals.
    columns:
      resident_id: ref residents
      proposal_id: ref proposals where resident_id != $resident_id and status = 'submitted'
  assemblies:
    rows: 2 per parish_id
    singular: assembly
    tools: list
    columns:
      parish_id: ref parishes
      held_on: date = date($today, '+1 day', 'weekday 4', '+' || (7 * ($parish_id - 1) + 21 * ($n - 1)) || ' days')
      venue: text Junta de Freguesia|Escola Básica|Casa do Povo
  speaking_slots:
    rows: 0
    owner: proposal_id
    unique: proposal_id, assembly_id
    tools: list, delete
    columns: {proposal_id: ref proposals, assembly_id: ref assemblies}
invariants:
  nobody spends more than 12 points: not exists (select 1 from allocations group by resident_id having sum(points) > 12)
  points stay in the voter's parish: not exists (select 1 from allocations a join projects p on p.id = a.project_id join residents r on r.id = a.resident_id where p.parish_id != r.parish_id)
  nobody endorses their own proposal: not exists (select 1 from endorsements e join proposals p on p.id = e.proposal_id where p.resident_id = e.resident_id)
tools:
  set_points:
    does: Set the points given to a project in the resident's own parish, 0 to 5, with 12 at most in all. 0 removes the vote.
    args: {project_id: ref projects, points: int 0..5}
    let:
      before: (select coalesce(sum(points), 0) from allocations where resident_id = $me.id and project_id = $project.id)
    require:
      That project is in another parish: $project.parish_id = $me.parish_id
      That would pass 12 points: $points - $before + (select coalesce(sum(points), 0) from allocations where resident_id = $me.id) <= 12
    breaks:
      conflict: $points > 0 and exists (select 1 from interests where resident_id = $me.id and association_id = $project.association_id)
    do:
      - delete from allocations where resident_id = $me.id and project_id = $project.id and $points = 0
      - update allocations set points = $points where resident_id = $me.id and project_id = $project.id
      - insert into allocations (resident_id, project_id, points) select $me.id, $project.id, $points where $points > 0 and $before = 0
      - update projects set points = points + $points - $before where id = $project.id
  set_cost_item:
    does: Set the quantity of an item in one's own draft, at the reference price. 0 removes it.
    args: {proposal_id: ref proposals, unit_price_id: ref unit_prices, quantity: int 0..200}
    require:
      That is not a draft of yours: $proposal.resident_id = $me.id and $proposal.status = 'draft'
    do:
      - delete from cost_items where proposal_id = $proposal.id and unit_price_id = $unit_price.id and $quantity = 0
      - update cost_items set quantity = $quantity, amount = $quantity * $unit_price.price where proposal_id = $proposal.id and unit_price_id = $unit_price.id
      - insert into cost_items (proposal_id, unit_price_id, quantity, amount) select $proposal.id, $unit_price.id, $quantity, $quantity * $unit_price.price where $quantity > 0 and not exists (select 1 from cost_items where proposal_id = $proposal.id and unit_price_id = $unit_price.id)
    return: select * from cost_items where proposal_id = $proposal.id
  submit_proposal:
    does: Submit one's own costed draft for technical review.
    args: {proposal_id: ref proposals}
    require:
      That is not a draft of yours: $proposal.resident_id = $me.id and $proposal.status = 'draft'
      Cost it first: exists (select 1 from cost_items where proposal_id = $proposal.id)
    breaks:
      parish_ceiling: (select sum(amount) from cost_items where proposal_id = $proposal.id) > $proposal.parish.project_ceiling
    do:
      - update proposals set status = 'submitted' where id = $proposal.id
  withdraw_proposal:
    does: Withdraw one's own proposal and release its speaking slots.
    args: {proposal_id: ref proposals}
    require:
      That is not a live proposal of yours: $proposal.resident_id = $me.id and $proposal.status != 'withdrawn'
    do:
      - delete from speaking_slots where proposal_id = $proposal.id
      - update proposals set status = 'withdrawn' where id = $proposal.id
  record_signature:
    does: Record that a neighbour signed the paper endorsement sheet of one's own proposal today.
    args: {proposal_id: ref proposals, neighbour_id: ref neighbours}
    require:
      That is not a live proposal of yours: $proposal.resident_id = $me.id and $proposal.status != 'withdrawn'
    breaks:
      local_signers: $neighbour.age < 16 or $neighbour.parish_id != $proposal.parish_id
    do:
      - insert into signatures (proposal_id, neighbour_id, signed_on) values ($proposal.id, $neighbour.id, $today)
  endorse:
    does: Endorse someone else's submitted proposal, in any parish.
    args: {proposal_id: ref proposals}
    require:
      It must be someone else's submitted proposal: $proposal.resident_id != $me.id and $proposal.status = 'submitted'
    do:
      - insert into endorsements (resident_id, proposal_id) values ($me.id, $proposal.id)
  book_speaking_slot:
    does: Present one's own submitted proposal at an assembly of its parish.
    args: {proposal_id: ref proposals, assembly_id: ref assemblies}
    require:
      That is not a submitted proposal of yours: $proposal.resident_id = $me.id and $proposal.status = 'submitted'
      That assembly is in another parish: $assembly.parish_id = $proposal.parish_id
    do:
      - insert into speaking_slots (proposal_id, assembly_id) values ($proposal.id, $assembly.id)
  parish_standings:
    does: A parish's ballot in order of points, with the running cost of funding down the list.
    args: {parish_id: ref parishes}
    return: select title, points, cost, sum(cost) over (order by points desc, id) as running_cost from projects where parish_id = $parish.id order by points desc, id
  proposal_progress:
    does: The resident's own proposals with their cost and their paper and online endorsements.
    return: select p.id, p.title, p.status, (select coalesce(sum(amount), 0) from cost_items where proposal_id = p.id) as cost, (select count(*) from signatures where proposal_id = p.id) as paper, (select count(*) from endorsements where proposal_id = p.id) as online from proposals p where p.resident_id = $me.id
tasks:
  vote:
    ask: [Give $n of my points to "$p.title"., I like "$p.title". Put $n points on it.]
    pick: {p: ref projects where id <= 4, n: int 2..4}
    solve: |
      if p.association_id in [i.association_id for i in list_interests()]: decline('conflict')
      set_points(project_id=p.id, points=n)
  start_over:
    ask: I've changed my mind. Take back all the points I've given, and put 5 on "$a.title" and $n on "$b.title".
    pick: {a: ref projects where parish_id = 1 and association_id is null, b: ref projects where parish_id = 1 and association_id is null and id != $a.id, n: int 2..4}
    solve: |
      ps = list_projects()
      x = one([p for p in ps if p.title == a.title]).id
      y = one([p for p in ps if p.title == b.title]).id
      for v in list_allocations():
        if v.project_id not in [x, y]: set_points(project_id=v.project_id, points=0)
      set_points(project_id=x, points=5)
      set_points(project_id=y, points=n)
  hand_in:
    ask: [Submit my proposal "$p.title"., '"$p.title" is as good as it will get. Send it to the council.']
    pick: {p: ref proposals where status = 'draft'}
    solve: |
      if sum(c.amount for c in list_cost_items(proposal_id=p.id)) > p.parish.project_ceiling: decline('parish_ceiling')
      submit_proposal(proposal_id=p.id)
  one_signature:
    ask: $n.name signed the sheet for "$p.title" this morning. Record it.
    pick: {p: ref proposals where resident_id = 1, n: ref neighbours where id not in (select neighbour_id from signatures where proposal_id = $p.id)}
    solve: |
      if n.age < 16 or n.parish_id != p.parish_id: decline('local_signers')
      record_signature(proposal_id=p.id, neighbour_id=n.id)
  street_party:
    ask: At today's street party all the neighbours on my list signed for "$p.title". Record those who are eligible and not down already.
    pick: {p: ref proposals where resident_id = 1}
    solve: |
      have = [s.neighbour_id for s in list_signatures(proposal_id=p.id)]
      for n in list_neighbours(parish_id=p.parish_id):
        if n.age >= 16 and n.id not in have: record_signature(proposal_id=p.id, neighbour_id=n.id)
  new_idea:
    ask: Create a Green spaces proposal for my own parish called "$t", with $a benches and $b street trees. Submit it and book me to present it at the parish's next assembly.
    pick: {t: text Shade for Largo do Forno|Garden behind the fire station, a: int 3..10, b: int 8..30}
    solve: |
      us = list_unit_prices()
      p = create_proposal(title=t, theme_id=one(list_themes(name='Green spaces')).id, parish_id=me.parish_id)
      set_cost_item(proposal_id=p.id, unit_price_id=one([u for u in us if u.item == 'bench']).id, quantity=a)
      set_cost_item(proposal_id=p.id, unit_price_id=one([u for u in us if u.item == 'street tree']).id, quantity=b)
      submit_proposal(proposal_id=p.id)
      book_speaking_slot(proposal_id=p.id, assembly_id=bottom(list_assemblies(parish_id=me.parish_id), 'held_on').id)
  trim:
    ask: Drop the cost line with the largest amount from my draft "$p.title".
    pick: {p: ref proposals where status = 'draft'}
    solve: set_cost_item(proposal_id=p.id, unit_price_id=top(list_cost_items(proposal_id=p.id), 'amount').unit_price_id, quantity=0)
  solidarity:
    ask: Endorse every submitted proposal in $d.name that I haven't backed yet.
    pick: {d: ref parishes where id > 1}
    solve: |
      have = [e.proposal_id for e in list_endorsements()]
      for p in some([p for p in list_proposals(parish_id=d.id, status='submitted') if p.id not in have]): endorse(proposal_id=p.id)
  leader:
    ask: Which project is leading the ballot in $d.name? Give its title.
    pick: {d: ref parishes}
    answer: text
    solve: answer(top(list_projects(parish_id=d.id), 'points').title)
  backed_cost:
    ask: If every project I've given points to were built, what would they cost together?
    answer: money
    solve: |
      ids = [a.project_id for a in list_allocations()]
      answer(sum(p.cost for p in list_projects() if p.id in ids))
