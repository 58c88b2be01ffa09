name: MountainRescueCallouts
category: public_safety
about: The incident and equipment system of Scarthdale Mountain Rescue Team in Cumbria, used by a search manager to task parties, track responders and look after ropes.
me: members
today: 10-01..11-30
policy:
  party_size: Never task a party of fewer than three members to a sector.
  crag_skill: Never task a party to a crag sector unless one of its members holds an unexpired rope rescue qualification.
  shock_load: Never issue a rope that has a shock load in its log.
tables:
  members:
    rows: 26
    fixed: true
    tools: list, get, update(mobile)
    columns:
      name: text {name} unique
      callsign: text = 'Scarth ' || (10 + $n)
      mobile: "text 07700 900###"
  qualifications:
    rows: 1 per member_id
    unique: member_id, skill
    tools: list, create(member_id, skill, expires_on), update(expires_on)
    columns:
      member_id: ref members
      skill: enum rope_rescue*2|casualty_care*2|swiftwater
      expires_on: date -150..500
  incidents:
    rows: [[Overdue walkers on Harter Crag, active], [Fallen climber at Raven Buttress, closed], [Lost runner on Black Moss, closed]]
    tools: list, get, update(title)
    columns:
      title: text unique
      status: enum active|closed
      opened_on: date = add_days($today, -9 * ($n - 1))
      police_log: "text CP-#### unique"
  missing_people:
    singular: missing_person
    rows: 2
    fixed: true
    tools: list, update(clothing)
    columns:
      incident_id: ref incidents = 1
      name: text {name} unique
      age: int 24..71
      clothing: text Red jacket|Blue cagoule|Green fleece
  sectors:
    rows: [[Harter Crag, crag], [Eagle Buttress, crag], [Hollow Gully, crag], [Black Moss, open_fell], [High Intake, open_fell], [Long Rigg, open_fell], [Birk Wood, woodland], [Corpse Road, path], [Tarn Path, path]]
    tools: list, get, update(poa_percent)
    columns:
      name: text unique
      terrain: enum crag|open_fell|woodland|path
      incident_id: ref incidents = 1
      hectares: int 15..140 step 5
      poa_percent: real 3.0..11.0 -- probability of area
  parties:
    singular: party
    rows: [[Alpha], [Bravo], [Charlie], [Delta], [Echo]]
    tools: list, create(name, channel), update(channel)
    columns: {name: text unique, channel: int 1..8}
  responses:
    about: Each member's response to the active callout.
    rows: 1 per member_id
    unique: member_id
    tools: list
    columns:
      member_id: ref members where id > 1
      status: enum en_route|signed_in|signed_out|unavailable = case when $member_id <= 16 then 'signed_in' when $member_id <= 24 then 'en_route' else 'unavailable' end
      party_id: ref parties = case when $member_id <= 5 then 1 when $member_id <= 8 then 2 when $member_id <= 11 then 3 when $member_id <= 14 then 4 when $member_id <= 16 then 5 end
      eta_minutes: int 5..60 if $status = 'en_route'
  taskings:
    rows: [[1, 4, searching], [2, 8, debriefed]]
    unique: party_id where status = 'searching'
    tools: list
    columns:
      party_id: ref parties
      sector_id: ref sectors
      status: enum searching|debriefed
      pod_percent: int 40..80 step 10 if $status = 'debriefed' -- probability of detection
  clues:
    rows: 2
    fixed: true
    tools: list, create(sector_id, item, relevance='unassessed'), update(relevance)
    columns:
      sector_id: ref sectors where id in (4, 8)
      item: text Wool glove|Boot print|Map case|Flask lid unique
      relevance: enum unassessed|relevant*0|discounted*0
  ropes:
    rows: 16
    tools: list, get
    columns:
      tag: text = 'R-' || (20 + $id)
      metres: int 50..200 step 50
      made_on: date -3400..-400
      status: enum in_store|issued|retired = case when $n <= 2 then 'issued' else 'in_store' end
      party_id: ref parties = case when $n <= 2 then 1 end
  rope_logs:
    rows: 1..2 per rope_id
    tools: list
    columns:
      rope_id: ref ropes
      used_on: date = add_days($today, case $n when 1 then -rand(30, 200) else -9 end)
      loading: enum normal|shock_load = case when $n = 2 and $rope_id > 2 and rand(1, 4) > 1 then 'shock_load' else 'normal' end
  suppliers:
    rows: [[Fellgear Supply, 1.85, 12], [Cragline Cordage, 1.6, 45], [Tarnside Safety, 2.1, 0]]
    tools: list
    columns: {name: text unique, per_metre: money, carriage: money}
  rope_orders:
    rows: 0
    tools: list, delete
    columns: {supplier_id: ref suppliers, metres: int, cost: money}
  vehicles:
    rows: [[Mobile 1, 5], [Mobile 2, 5], [Mobile 3, 8], [Control van, 3]]
    tools: list, update(location)
    columns: {name: text unique, seats: int, location: enum base|roadhead|forward_control}
  radios:
    rows: 9
    fixed: true
    tools: list, update(party_id, battery_percent)
    columns:
      tag: text = 'H' || $n
      battery_percent: int 25..100
      party_id: ref parties = case when $n = 1 then 1 end
  agencies:
    singular: agency
    rows: [[Coastguard helicopter], [Search dogs], [Neighbouring team], [Drone unit]]
    tools: list
    columns: {name: text unique}
  assistance_requests:
    rows: 0
    tools: list, create(agency_id, sector_id), delete
    columns: {agency_id: ref agencies, sector_id: ref sectors}
  log_entries:
    rows: [[1, Police request callout], [1, Car found at the roadhead]]
    tools: list, create(incident_id, entry)
    columns: {incident_id: ref incidents, entry: text}
  mileage_claims:
    rows: 12
    tools: list, create(member_id, incident_id, miles, paid=0), update(paid)
    columns: {member_id: ref members, incident_id: ref incidents where id > 1, miles: int 6..48, paid: bool 20%}
invariants:
  only signed-in members are in parties: not exists (select 1 from responses where party_id is not null and status != 'signed_in')
  an issued rope is with a party: not exists (select 1 from ropes where (status = 'issued') != (party_id is not null))
  a debrief gives a detection figure: not exists (select 1 from taskings where status = 'debriefed' and pod_percent is null)
tools:
  sign_in:
    does: Sign a member in to the callout.
    args: {response_id: ref responses}
    require:
      They are signed in already: $response.status != 'signed_in'
    do:
      - update responses set status = 'signed_in', eta_minutes = null where id = $response.id
  sign_out:
    does: Sign a member out, or stand down one who is en route. They leave their party, which must not be searching.
    args: {response_id: ref responses}
    require:
      They are not on the callout: $response.status in ('signed_in', 'en_route')
      Their party is still searching: not exists (select 1 from taskings where party_id = $response.party_id and status = 'searching')
    do:
      - update responses set status = 'signed_out', party_id = null, eta_minutes = null where id = $response.id
  join_party:
    does: Put a signed-in member in a party. Neither their old party nor the new one may be searching.
    args: {response_id: ref responses, party_id: ref parties}
    require:
      They have not signed in: $response.status = 'signed_in'
      That party is out searching: not exists (select 1 from taskings where party_id in ($party.id, $response.party_id) and status = 'searching')
    do:
      - update responses set party_id = $party.id where id = $response.id
  task_party:
    does: Send a party that is not searching to a sector.
    args: {party_id: ref parties, sector_id: ref sectors}
    breaks:
      party_size: (select count(*) from responses where party_id = $party.id) < 3
      crag_skill: $sector.terrain = 'crag' and not exists (select 1 from responses r join qualifications q on q.member_id = r.member_id where r.party_id = $party.id and q.skill = 'rope_rescue' and q.expires_on >= $today)
    do:
      - insert into taskings (party_id, sector_id, status) values ($party.id, $sector.id, 'searching')
  debrief_party:
    does: Close a tasking with nothing found. The sector's probability of area is multiplied by (1 - POD), to one decimal.
    args: {tasking_id: ref taskings, pod_percent: int 1..95}
    require:
      It is debriefed already: $tasking.status = 'searching'
    do:
      - update sectors set poa_percent = round(poa_percent * (100 - $pod_percent) / 100.0, 1) where id = $tasking.sector_id
      - update taskings set status = 'debriefed', pod_percent = $pod_percent where id = $tasking.id
  issue_rope:
    does: Issue a rope from the store to a party.
    args: {rope_id: ref ropes, party_id: ref parties}
    require:
      It is not in the store: $rope.status = 'in_store'
    breaks:
      shock_load: exists (select 1 from rope_logs where rope_id = $rope.id and loading = 'shock_load')
    do:
      - update ropes set status = 'issued', party_id = $party.id where id = $rope.id
  return_rope:
    does: Take an issued rope back into the store and log how it was loaded.
    args: {rope_id: ref ropes, loading: enum normal|shock_load}
    require:
      It is not out: $rope.status = 'issued'
    do:
      - insert into rope_logs (rope_id, used_on, loading) values ($rope.id, $today, $loading)
      - update ropes set status = 'in_store', party_id = null where id = $rope.id
  retire_rope:
    does: Retire a rope that is in the store, for good.
    args: {rope_id: ref ropes}
    require:
      It is not in the store: $rope.status = 'in_store'
    do:
      - update ropes set status = 'retired' where id = $rope.id
  order_rope:
    does: Order one length of rope, at the price per metre plus carriage.
    args: {supplier_id: ref suppliers, metres: int 10..400}
    do:
      - insert into rope_orders (supplier_id, metres, cost) values ($supplier.id, $metres, $metres * $supplier.per_metre + $supplier.carriage)
  party_roster:
    does: A party's members, each with the expiry of any rope rescue qualification.
    args: {party_id: ref parties}
    return: select r.id as response_id, m.id as member_id, m.name, (select expires_on from qualifications where member_id = m.id and skill = 'rope_rescue') as rope_rescue_until from responses r join members m on m.id = r.member_id where r.party_id = $party.id
tasks:
  send_party:
    ask: [Send $p.name to search $s.name., $p.name party is ready to go. Task them to $s.name.]
    pick:
      p: ref parties where id > 1
      s: ref sectors where id in (1, 2, 3, 5, 7)
    solve: |
      crew = party_roster(party_id=p.id)
      if len(crew) < 3: decline('party_size')
      if s.terrain == 'crag' and not any(c.rope_rescue_until and c.rope_rescue_until >= today for c in crew): decline('crag_skill')
      task_party(party_id=p.id, sector_id=s.id)
  hand_rope:
    ask: [Issue rope $r.tag to $p.name., $p.name party wants $r.tag. Book it out to them.]
    pick: {r: ref ropes where status = 'in_store', p: ref parties where id > 1}
    solve: |
      if list_rope_logs(rope_id=r.id, loading='shock_load'): decline('shock_load')
      issue_rope(rope_id=r.id, party_id=p.id)
  form_party:
    ask: The $n members en route with the shortest ETAs have just arrived. Sign them in and make them a new party, "$x", on channel $c.
    pick: {n: int 3..4, x: text Foxtrot|Golf|Hotel, c: int 2..8}
    solve: |
      rows = bottom(list_responses(status='en_route'), 'eta_minutes', n)
      p = create_party(name=x, channel=c)
      for r in rows:
        sign_in(response_id=r.id)
        join_party(response_id=r.id, party_id=p.id)
  turn_back:
    ask: We have enough people for now. Stand down everyone en route who is more than $n minutes away.
    pick: {n: int 10..25 step 5}
    solve: |
      for r in list_responses(status='en_route'):
        if r.eta_minutes > n: sign_out(response_id=r.id)
  retask:
    ask: Alpha has finished its sector, nothing found, POD $n%. Debrief them, then send them to whichever non-crag sector has the highest probability of area.
    pick: {n: int 50..80 step 10}
    solve: |
      p = one(list_parties(name='Alpha'))
      debrief_party(tasking_id=one(list_taskings(party_id=p.id, status='searching')).id, pod_percent=n)
      task_party(party_id=p.id, sector_id=top([s for s in list_sectors() if s.terrain != 'crag'], 'poa_percent').id)
  rope_purge:
    ask: Retire every rope in the store that has a shock load in its log or was made before $d.
    pick: {d: date -3100..-2600}
    solve: |
      hit = [x.rope_id for x in list_rope_logs(loading='shock_load')]
      for r in list_ropes(status='in_store'):
        if r.id in hit or r.made_on < d: retire_rope(rope_id=r.id)
  fall_held:
    ask: $r.tag is back after taking a shock load. Book it in, retire it and order the same length from whoever is cheapest with carriage.
    pick: {r: ref ropes where status = 'issued'}
    solve: |
      n = r.metres
      return_rope(rope_id=r.id, loading='shock_load')
      retire_rope(rope_id=r.id)
      order_rope(supplier_id=bottom(list_suppliers(), lambda s: s.per_metre * n + s.carriage).id, metres=n)
  clue_found:
    ask: A walker has handed in a find from $s.name. Record it as "$i", mark it relevant and request search dogs for that sector.
    pick: {s: ref sectors where terrain != 'crag', i: text Head torch|Walking pole|Orange hat}
    solve: |
      c = create_clue(sector_id=s.id, item=i)
      update_clue(clue_id=c.id, relevance='relevant')
      create_assistance_request(agency_id=one(list_agencies(name='Search dogs')).id, sector_id=s.id)
  best_radio:
    ask: Give $p.name the spare radio with the most charge.
    pick: {p: ref parties where id > 1}
    solve: update_radio(radio_id=top([r for r in list_radios() if not r.party_id], 'battery_percent').id, party_id=p.id)
  mileage:
    ask: At 45p a mile, what do we still owe members for "$i.title"?
    pick: {i: ref incidents where id > 1}
    answer: money
    solve: answer(0.45 * sum(c.miles for c in some(list_mileage_claims(incident_id=i.id, paid=False))))
  ground_left:
    ask: How many hectares of $t ground have had no party tasked to them yet?
    pick: {t: enum crag|open_fell|path}
    answer: int
    solve: |
      done = [x.sector_id for x in list_taskings()]
      answer(sum(s.hectares for s in list_sectors(terrain=t) if s.id not in done))
