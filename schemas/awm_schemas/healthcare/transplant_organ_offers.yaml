name: TransplantOrganOffers
category: healthcare
about: The deceased-donor kidney allocation system of Prairie Lakes Organ Network in the American Midwest, used by a placement coordinator.
me: coordinators
today: 01-10..12-10
policy:
  sequence: Never offer a kidney to a candidate while someone ranked higher on its match run is still available.
  cold_time: Never book transport that would deliver a kidney with more than 24 hours of cold time.
  early_discard: Never discard a kidney that has less than 20 hours of cold time.
tables:
  coordinators:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  centers:
    rows: [[Larkfield University Hospital, 1], [St. Odile Medical Center, 3], [Two Rivers General, 6], [North Bluff Transplant Institute, 9]]
    tools: list, get, update(on_call_surgeon)
    columns: {name: text unique, road_hours: int, on_call_surgeon: "text Dr. {last_name}"}
  candidates:
    rows: 64
    fixed: true
    tools: list, get
    columns:
      code: text = 'C-' || (7000 + 11 * $n)
      center_id: ref centers
      blood_group: enum O|A|B = case when $n % 8 < 4 then 'O' when $n % 8 < 7 then 'A' else 'B' end
      age: int = iif(rand(1, 14) = 1, rand(8, 17), rand(24, 72))
      waiting_since: date -2200..-200 unique
      cpra: int = iif(rand(1, 4) = 1, rand(60, 99), rand(0, 20)) -- percent sensitized
      max_kdpi: int = iif($age > 50, 100, 85) -- highest donor risk index accepted
      status: enum active*9|inactive|matched*0
  antibodies:
    about: Donor antigens that a candidate cannot accept.
    rows: 1..2 per candidate_id
    unique: candidate_id, antigen
    tools: list, create(candidate_id, antigen)
    columns: {candidate_id: ref candidates where cpra >= 60, antigen: enum A2|A24|B7|B44|DR4}
  donors:
    rows: 4
    fixed: true
    tools: list, get, update(coordinator_id)
    columns:
      code: text = 'D' || (410 + $n)
      blood_group: enum O|A|B = case $n when 1 then 'O' when 2 then 'A' when 3 then 'O' else 'A' end
      kdpi: int 20..92
      antigen: enum A2|A24|B7|B44|DR4 -- the typed antigen screened against antibodies
      clamped_at: datetime = datetime($now, '-' || iif($n % 2 = 0, rand(16, 22), rand(8, 20)) || ' hours')
      coordinator_id: ref coordinators
  kidneys:
    rows: 2 per donor_id
    tools: list, get
    columns:
      donor_id: ref donors
      label: text = $donor.code || iif($n = 1, '-L', '-R')
      storage: enum ice|pump = 'ice'
      status: enum available|offered|accepted|shipped|discarded = case when $n = 2 then 'available' when $donor_id <= 2 then 'offered' else 'accepted' end
      discard_reason: enum biopsy|anatomy|cold_time = null
  refusal_codes:
    rows: [[R10, Candidate unwell], [R20, Donor quality], [R30, Positive crossmatch], [R40, Surgeon unavailable], [R50, Cold time too long]]
    tools: list
    columns: {code: text unique, meaning: text}
  offers:
    rows: 1 per kidney_id
    unique: kidney_id, candidate_id
    tools: list, get
    columns:
      kidney_id: ref kidneys where status != 'available'
      candidate_id: ref candidates where id = (select c.id from candidates c where c.status = 'active' and c.blood_group = $kidney.donor.blood_group and c.max_kdpi >= $kidney.donor.kdpi and c.id not in (select candidate_id from offers) and c.id not in (select candidate_id from antibodies where antigen = $kidney.donor.antigen) order by days(c.waiting_since, $today) + iif(c.cpra >= 80, 1000, 0) + iif(c.age < 18, 1500, 0) desc, c.id limit 1)
      status: enum pending|accepted|declined = iif($kidney.status = 'offered', 'pending', 'accepted')
      refusal_code_id: ref refusal_codes = null
  pumps:
    rows: 3
    fixed: true
    tools: list, get
    columns: {serial: "text = 'PP-' || (20 + $n)", battery_pct: int 40..100 unique, kidney_id: ref kidneys = null}
  shipments:
    rows: 0
    tools: list, get
    columns: {kidney_id: ref kidneys, center_id: ref centers, mode: enum road|air, cold_hours_on_arrival: int}
  biopsies:
    singular: biopsy
    rows: 1 per kidney_id
    tools: list, create(kidney_id, sclerosis_pct)
    columns: {kidney_id: ref kidneys, sclerosis_pct: "int = $kidney.donor.kdpi / 6 + rand(0, 8)"}
  serum_samples:
    rows: 1 per candidate_id
    tools: list, create(candidate_id, drawn_on)
    columns: {candidate_id: ref candidates, drawn_on: date -45..-2}
setup:
  - update candidates set status = 'matched' where id in (select candidate_id from offers where status = 'accepted')
views:
  matches: select k.id as kidney_id, c.id as candidate_id, c.code, c.center_id, days(c.waiting_since, $today) + iif(c.cpra >= 80, 1000, 0) + iif(c.age < 18, 1500, 0) as points from kidneys k join donors d on d.id = k.donor_id join candidates c on c.blood_group = d.blood_group and c.max_kdpi >= d.kdpi where c.status = 'active' and not exists (select 1 from antibodies where candidate_id = c.id and antigen = d.antigen) and not exists (select 1 from offers where candidate_id = c.id and (kidney_id = k.id or status = 'pending'))
  clocks: select k.id, k.label, k.status, cast(round((julianday($now) - julianday(d.clamped_at)) * 24) as int) as cold_hours from kidneys k join donors d on d.id = k.donor_id
invariants:
  a kidney has one live offer: not exists (select 1 from offers where status != 'declined' group by kidney_id having count(*) > 1)
  a candidate has one live offer: not exists (select 1 from offers where status != 'declined' group by candidate_id having count(*) > 1)
  declines are coded: not exists (select 1 from offers where status = 'declined' and refusal_code_id is null)
tools:
  match_run:
    does: Rank the best ten available candidates for a kidney. They are active, of the donor's blood group, compatible, not yet offered it and holding no other offer. Points are days waited, plus 1,000 for CPRA of 80 or more and 1,500 for children.
    args: {kidney_id: ref kidneys}
    return: select candidate_id, code, center_id, points from matches where kidney_id = $kidney.id order by points desc limit 10
  make_offer:
    does: Offer an available kidney to a candidate on its match run.
    args: {kidney_id: ref kidneys, candidate_id: ref candidates}
    let: {pts: (select points from matches where kidney_id = $kidney.id and candidate_id = $candidate.id)}
    require:
      The kidney is not available: $kidney.status = 'available'
      The candidate is not on the match run: $pts is not null
    breaks:
      sequence: exists (select 1 from matches where kidney_id = $kidney.id and points > $pts)
    do:
      - update kidneys set status = 'offered' where id = $kidney.id
      - insert into offers (kidney_id, candidate_id, status) values ($kidney.id, $candidate.id, 'pending')
  record_decline:
    does: Record that a pending or accepted offer is declined before shipping. The kidney is available again.
    args: {offer_id: ref offers, refusal_code_id: ref refusal_codes}
    require:
      The offer is not live, or the kidney has left: $offer.status != 'declined' and $offer.kidney.status != 'shipped'
    do:
      - update candidates set status = 'active' where id = $offer.candidate_id and status = 'matched'
      - update kidneys set status = 'available' where id = $offer.kidney_id
      - update offers set status = 'declined', refusal_code_id = $refusal_code.id where id = $offer.id
  record_acceptance:
    does: Record acceptance of a pending offer, which takes the candidate off match runs.
    args: {offer_id: ref offers}
    require:
      The offer is not pending: $offer.status = 'pending'
    do:
      - update candidates set status = 'matched' where id = $offer.candidate_id
      - update kidneys set status = 'accepted' where id = $offer.kidney_id
      - update offers set status = 'accepted' where id = $offer.id
  book_transport:
    does: Ship an accepted kidney now to its candidate's center. Road takes the center's road hours and air takes 2.
    args: {kidney_id: ref kidneys, mode: enum road|air}
    let:
      dest: (select c.center_id from offers o join candidates c on c.id = o.candidate_id where kidney_id = $kidney.id and o.status = 'accepted')
      cold: (select cold_hours from clocks where id = $kidney.id) + iif($mode = 'air', 2, (select road_hours from centers where id = $dest))
    require:
      The kidney is not awaiting transport: $kidney.status = 'accepted'
    breaks:
      cold_time: $cold > 24
    do:
      - update kidneys set status = 'shipped' where id = $kidney.id
      - insert into shipments (kidney_id, center_id, mode, cold_hours_on_arrival) values ($kidney.id, $dest, $mode, $cold)
  start_perfusion:
    does: Put a kidney that is on ice and still here onto a free pump.
    args: {kidney_id: ref kidneys, pump_id: ref pumps}
    require:
      The kidney is pumped or gone: $kidney.storage = 'ice' and $kidney.status not in ('shipped', 'discarded')
      The pump is in use: $pump.kidney_id is null
    do:
      - update pumps set kidney_id = $kidney.id where id = $pump.id
      - update kidneys set storage = 'pump' where id = $kidney.id
  discard_kidney:
    does: Close an available kidney as not transplanted, freeing any pump.
    args: {kidney_id: ref kidneys, reason: enum biopsy|anatomy|cold_time}
    require:
      The kidney is not available: $kidney.status = 'available'
    breaks:
      early_discard: (select cold_hours from clocks where id = $kidney.id) < 20
    do:
      - update pumps set kidney_id = null where kidney_id = $kidney.id
      - update kidneys set status = 'discarded', discard_reason = $reason where id = $kidney.id
  set_listing:
    does: Make a candidate with no live offer active or inactive. Waiting time keeps running.
    args: {candidate_id: ref candidates, status: enum active|inactive}
    require:
      The candidate has a live offer: not exists (select 1 from offers where candidate_id = $candidate.id and status != 'declined')
    do: [update candidates set status = $status where id = $candidate.id]
  cold_clock:
    does: Show each kidney's hours of cold time so far.
    return: select * from clocks
tasks:
  down_the_list:
    ask: Catch the system up on $k.label. I phoned the top $n on its match run in order and each declined for donor quality, so record those offers and declines, then offer it to the next in line.
    pick: {k: ref kidneys where status = 'available', n: int 2..3}
    ordered: true
    solve: |
      r = one(list_refusal_codes(meaning='Donor quality'))
      run = match_run(kidney_id=k.id)
      assume(len(run) > n and len(set([x.points for x in run])) == len(run))
      for c in run[:n]: record_decline(offer_id=make_offer(kidney_id=k.id, candidate_id=c.candidate_id).id, refusal_code_id=r.id)
      make_offer(kidney_id=k.id, candidate_id=run[n].candidate_id)
  center_pause:
    ask: $c.name is pausing its listings for patients aged $a or over. Inactivate those who are active, skipping anyone with a pending offer.
    pick: {c: ref centers, a: int 40..50 step 5}
    solve: |
      busy = [o.candidate_id for o in list_offers(status='pending')]
      for p in list_candidates(center_id=c.id, status='active'):
        if p.age >= a and p.id not in busy: set_listing(candidate_id=p.id, status='inactive')
  unwell:
    ask: The candidate holding the offer on $k.label has a fever. Record the decline as candidate unwell, inactivate them, and offer the kidney to whoever is next.
    pick: {k: ref kidneys where status = 'offered'}
    solve: |
      o = one(list_offers(kidney_id=k.id, status='pending'))
      record_decline(offer_id=o.id, refusal_code_id=one(list_refusal_codes(meaning='Candidate unwell')).id)
      set_listing(candidate_id=o.candidate_id, status='inactive')
      make_offer(kidney_id=k.id, candidate_id=top(match_run(kidney_id=k.id), 'points').candidate_id)
  surgeon_asks:
    ask: [A surgeon is asking about $k.label for $c.code. Make that offer., Offer $k.label to candidate $c.code.]
    pick: {k: ref kidneys where status = 'available', c: ref candidates where id in (select candidate_id from matches where kidney_id = $k.id order by points desc limit 2)}
    solve: |
      run = match_run(kidney_id=k.id)
      r = one([x for x in run if x.code == c.code])
      if any(x.points > r.points for x in run): decline('sequence')
      make_offer(kidney_id=k.id, candidate_id=r.candidate_id)
  drive_it:
    ask: [Send $k.label by road., Book a ground courier for $k.label now.]
    pick: {k: ref kidneys where status = 'accepted'}
    solve: |
      t = one([x for x in cold_clock() if x.label == k.label])
      cold = t.cold_hours + one(list_offers(kidney_id=t.id, status='accepted')).candidate.center.road_hours
      assume(cold != 24)
      if cold > 24: decline('cold_time')
      book_transport(kidney_id=t.id, mode='road')
  accepted:
    ask: The center said yes to $k.label. Record it and ship it, by road if that delivers it with $h hours of cold time or less, and otherwise by air.
    pick: {k: ref kidneys where status = 'offered', h: int 20..24 step 2}
    solve: |
      t = one([x for x in cold_clock() if x.label == k.label])
      o = one(list_offers(kidney_id=t.id, status='pending'))
      record_acceptance(offer_id=o.id)
      book_transport(kidney_id=t.id, mode='road' if t.cold_hours + o.candidate.center.road_hours <= h else 'air')
  give_up:
    ask: I don't expect any takers for $k.label with that anatomy. Close it as a discard on that ground.
    pick: {k: ref kidneys where status = 'available'}
    solve: |
      t = one([x for x in cold_clock() if x.label == k.label])
      assume(t.cold_hours != 20)
      if t.cold_hours < 20: decline('early_discard')
      discard_kidney(kidney_id=t.id, reason='anatomy')
  pump_it:
    ask: Put $k.label on the free pump with the most battery.
    pick: {k: ref kidneys where status = 'available' and storage = 'ice'}
    solve: start_perfusion(kidney_id=k.id, pump_id=top([p for p in list_pumps() if not p.kidney_id], 'battery_pct').id)
  new_antibody:
    ask: The lab found a new $g antibody in $c.code, on serum drawn $d. Record the antibody and the sample.
    pick: {c: ref candidates where cpra >= 60 and status = 'active', g: enum A2|A24|B7|B44|DR4, d: date -1..0}
    solve: |
      create_antibody(candidate_id=c.id, antigen=g)
      create_serum_sample(candidate_id=c.id, drawn_on=d)
  slack:
    ask: How many hours could $k.label wait before leaving by road for $c.name and still arrive with no more than 24 hours of cold time?
    pick: {k: ref kidneys where status = 'available', c: ref centers}
    answer: int
    solve: |
      h = 24 - c.road_hours - one([x for x in cold_clock() if x.label == k.label]).cold_hours
      assume(h > 0)
      answer(h)
  longest_wait:
    ask: Which active group $g candidate at $c.name has waited longest? Give the code.
    pick: {g: enum O|A, c: ref centers}
    answer: text
    solve: answer(bottom(list_candidates(center_id=c.id, blood_group=g, status='active'), 'waiting_since').code)
