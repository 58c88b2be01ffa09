name: RightOfWayAcquisition
category: real_estate
about: An American rail project's land system for appraisals, offers, closings and relocation, used by a right-of-way agent.
me: agents
today: 02-01..11-15
policy:
  just_compensation: Never offer less than the approved appraisal's total, which is the part taken plus severance damages.
  settlement_authority: Never offer more than 15% above the approved appraisal's total.
  ninety_days: Never set a date to vacate that is fewer than 90 days from today.
  time_to_consider: Never refer a parcel for condemnation until 30 days or more after its first offer.
tables:
  agents:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  segments:
    rows: [[Corliss Junction], [Tamarack Flats], [Weller Creek]]
    tools: list, get, update(needed_by)
    columns: {name: text unique, needed_by: date 240..500}
  land_uses:
    singular: land_use
    rows: [[Cropland, 11000], [Pasture, 5500], [Rural residential, 38000]]
    tools: list
    columns: {name: text unique, value_per_acre: money}
  landowners:
    rows: 28
    tools: list, get, update(phone, address)
    columns: {name: "text {name} unique", phone: "text 555-####", address: "text {street_address}"}
  parcels:
    rows: 32
    tools: list, get, update(agent_id)
    columns:
      number: text = 'P-' || (100 + $id)
      segment_id: ref segments
      landowner_id: ref landowners
      agent_id: ref agents
      land_use_id: ref land_uses = case when $n % 5 < 2 then 3 else rand(1, 2) end
      interest: enum fee|permanent_easement|temporary_easement = case when $land_use_id = 3 then 'fee' when rand(1, 3) = 1 then 'temporary_easement' else 'permanent_easement' end
      acres_taken: real 0.8..5.0
      status: enum appraising|ready|offered|agreed|acquired|condemnation = case $n % 8 when 0 then 'appraising' when 1 then 'ready' when 2 then 'ready' when 3 then 'agreed' when 4 then 'acquired' else 'offered' end
  appraisers:
    rows: [[Hollenbeck Valuation], [Marchetti Dunn Appraisal], [Prairie Ledger Group]]
    tools: list, create(name)
    columns: {name: text unique}
  appraisals:
    rows: 1 per parcel_id
    unique: parcel_id
    tools: list
    columns:
      parcel_id: ref parcels
      appraiser_id: ref appraisers
      part_taken: money = 100 * round($parcel.acres_taken * $parcel.land_use.value_per_acre * case $parcel.interest when 'fee' then 1 when 'permanent_easement' then 0.8 else 0.2 end / 100) + case when $parcel.interest = 'fee' then 10000 * rand(12, 22) else 0 end
      severance: money = case when $parcel.interest = 'temporary_easement' then 0 else 500 * rand(2, 30) end
      approved: bool = $parcel.status != 'appraising'
  offers:
    rows: 1 per parcel_id
    tools: list, get
    columns:
      parcel_id: ref parcels where status in ('offered', 'agreed', 'acquired')
      amount: money = (select part_taken + severance from appraisals where parcel_id = $parcel_id)
      made_on: date = add_days($today, -case when $parcel.status = 'offered' then rand(8, 60) else rand(70, 110) end)
      status: enum open|superseded|accepted = case when $parcel.status = 'offered' then 'open' else 'accepted' end
  encumbrances:
    rows: 1..2 per parcel_id
    tools: list, create(parcel_id, kind, cleared=0)
    create:
      require:
        The parcel has closed: $parcel.status != 'acquired'
    columns:
      parcel_id: ref parcels where status = 'agreed' or status = 'offered' and id % 2 = 0
      kind: enum mortgage|tax_lien|farm_lease|judgment
      cleared: bool 15%
  remnants:
    about: Uneconomic remnants cut off by the line.
    rows: 6
    unique: parcel_id
    tools: list
    columns:
      parcel_id: ref parcels where interest = 'permanent_easement' and status != 'appraising'
      acres: real 0.3..2.0
      purchased: bool 0%
  payments:
    rows: 1 per parcel_id
    tools: list
    columns:
      parcel_id: ref parcels where status = 'acquired'
      kind: enum acquisition|remnant|crop_damage|moving|rent_supplement = 'acquisition'
      amount: money = (select amount from offers where parcel_id = $parcel_id)
      paid_on: date -30..-3
  occupants:
    rows: 1 per parcel_id
    tools: list, get, update(phone)
    columns:
      parcel_id: ref parcels where land_use_id = 3 and status in ('offered', 'agreed', 'acquired')
      name: "text {name} unique"
      phone: "text 555-####"
      rooms: int 3..8
      monthly_rent: money 1000..1100 step 25
      vacate_by: date = case when $parcel.status = 'acquired' or $parcel_id % 2 = 1 then add_days($today, rand(40, 85)) end
      moved: bool 0%
  comparables:
    about: Replacement dwellings for rent.
    rows: 12
    tools: list, create(address, rooms, monthly_rent, available=1), update(available), delete
    columns: {address: "text {street_address} unique", rooms: int 4..9, monthly_rent: "money = 1030 + 10 * $rooms + 5 * rand(0, 20)", available: bool 85%}
  relocations:
    rows: 0
    unique: occupant_id
    tools: list
    columns: {occupant_id: ref occupants, comparable_id: ref comparables, supplement: money}
  crops:
    rows: [[Corn, 860], [Soybeans, 610], [Alfalfa, 720]]
    tools: list, update(value_per_acre)
    columns: {name: text unique, value_per_acre: money}
  contacts:
    about: The negotiator's diary.
    rows: 24
    tools: list, create(parcel_id, method, made_on=today), delete
    columns: {parcel_id: ref parcels where status = 'offered', method: enum visit|phone|letter, made_on: date -8..-1}
  attorneys:
    rows: 2
    fixed: true
    tools: list
    columns: {name: "text {name} unique"}
  referrals:
    rows: 0
    unique: parcel_id
    tools: list
    columns: {parcel_id: ref parcels, attorney_id: ref attorneys, deposit: money, referred_on: date}
invariants:
  a parcel has at most one open offer: not exists (select 1 from offers where status = 'open' group by parcel_id having count(*) > 1)
  acquired parcels have been paid for: not exists (select 1 from parcels where status = 'acquired' and id not in (select parcel_id from payments where kind = 'acquisition'))
  acquired parcels have clear title: not exists (select 1 from encumbrances e join parcels p on p.id = e.parcel_id where p.status = 'acquired' and not cleared)
tools:
  approve_appraisal:
    does: Record the review appraiser's approval and final severance damages, making the parcel ready for an offer.
    args: {appraisal_id: ref appraisals, severance: money 0..500000}
    require:
      Approved already: not $appraisal.approved
    do:
      - update parcels set status = 'ready' where id = $appraisal.parcel_id
      - update appraisals set approved = 1, severance = $severance where id = $appraisal.id
  make_offer:
    does: Make a written offer today, superseding any open one.
    args: {parcel_id: ref parcels, amount: money 1..5000000}
    let: {total: select part_taken + severance from appraisals where parcel_id = $parcel.id}
    require:
      The parcel is $parcel.status: $parcel.status in ('ready', 'offered')
    breaks:
      just_compensation: $amount < $total
      settlement_authority: $amount * 100 > $total * 115
    do:
      - update offers set status = 'superseded' where parcel_id = $parcel.id and status = 'open'
      - update parcels set status = 'offered' where id = $parcel.id
      - insert into offers (parcel_id, amount, made_on, status) values ($parcel.id, $amount, $today, 'open')
  accept_offer:
    does: Record the owner's acceptance of an open offer.
    args: {offer_id: ref offers}
    require:
      The offer is not open: $offer.status = 'open'
    do:
      - update parcels set status = 'agreed' where id = $offer.parcel_id
      - update offers set status = 'accepted' where id = $offer.id
  clear_encumbrance:
    does: Record a release or subordination.
    args: {encumbrance_id: ref encumbrances}
    require:
      Cleared already: not $encumbrance.cleared
    do:
      - update encumbrances set cleared = 1 where id = $encumbrance.id
  close_parcel:
    does: Pay the accepted amount and acquire an agreed parcel with clear title.
    args: {parcel_id: ref parcels}
    require:
      The parcel is $parcel.status: $parcel.status = 'agreed'
      Title is not clear: not exists (select 1 from encumbrances where parcel_id = $parcel.id and not cleared)
    do:
      - insert into payments (parcel_id, kind, amount, paid_on) select $parcel.id, 'acquisition', amount, $today from offers where parcel_id = $parcel.id and status = 'accepted'
      - update parcels set status = 'acquired' where id = $parcel.id
  buy_remnant:
    does: Buy a remnant at its parcel's land value per acre.
    args: {remnant_id: ref remnants}
    require:
      Bought already: not $remnant.purchased
    do:
      - update remnants set purchased = 1 where id = $remnant.id
      - insert into payments (parcel_id, kind, amount, paid_on) values ($remnant.parcel_id, 'remnant', $remnant.acres * $remnant.parcel.land_use.value_per_acre, $today)
  pay_crop_damage:
    does: Pay for crops lost to survey work, at the crop's value per acre.
    args: {parcel_id: ref parcels, crop_id: ref crops, acres: real 0.1..50}
    do:
      - insert into payments (parcel_id, kind, amount, paid_on) values ($parcel.id, 'crop_damage', $acres * $crop.value_per_acre, $today)
  serve_vacate_notice:
    does: Give an occupant a date to vacate.
    args: {occupant_id: ref occupants, vacate_by: date}
    require:
      They have moved: not $occupant.moved
    breaks:
      ninety_days: days($today, $vacate_by) < 90
    do:
      - update occupants set vacate_by = $vacate_by where id = $occupant.id
  relocate_occupant:
    does: Move a tenant into an available dwelling with at least as many rooms. Pays 42 months of any rent increase, and moving costs of $500 plus $200 a room vacated.
    args: {occupant_id: ref occupants, comparable_id: ref comparables}
    let: {extra: "42 * max(0, $comparable.monthly_rent - $occupant.monthly_rent)"}
    require:
      They have moved: not $occupant.moved
      The dwelling is taken or too small: $comparable.available and $comparable.rooms >= $occupant.rooms
    do:
      - update comparables set available = 0 where id = $comparable.id
      - update occupants set moved = 1 where id = $occupant.id
      - insert into payments (parcel_id, kind, amount, paid_on) values ($occupant.parcel_id, 'moving', 500 + 200 * $occupant.rooms, $today), ($occupant.parcel_id, 'rent_supplement', $extra, $today)
      - insert into relocations (occupant_id, comparable_id, supplement) values ($occupant.id, $comparable.id, $extra)
  refer_for_condemnation:
    does: Hand an offered parcel to counsel, withdrawing the offer and depositing the appraised total with the court.
    args: {parcel_id: ref parcels, attorney_id: ref attorneys}
    require:
      The parcel is $parcel.status: $parcel.status = 'offered'
    breaks:
      time_to_consider: days((select min(made_on) from offers where parcel_id = $parcel.id), $today) < 30
    do:
      - update offers set status = 'superseded' where parcel_id = $parcel.id and status = 'open'
      - update parcels set status = 'condemnation' where id = $parcel.id
      - insert into referrals (parcel_id, attorney_id, deposit, referred_on) select $parcel.id, $attorney.id, part_taken + severance, $today from appraisals where parcel_id = $parcel.id
  segment_progress:
    does: Parcels and acres by segment and status.
    return: select s.name, p.status, count(*) as parcels, round(sum(acres_taken), 1) as acres from parcels p join segments s on s.id = p.segment_id group by 1, 2
tasks:
  first_offers:
    ask: ["Send first offers at the appraised total on every parcel that's ready, except those in $s.name.", "Leave $s.name for now, but offer the full appraised amount, severance included, on all the other ready parcels."]
    pick: {s: ref segments}
    solve: |
      values = list_appraisals()
      for p in list_parcels(status='ready'):
        if p.segment_id != s.id:
          a = one([v for v in values if v.parcel_id == p.id])
          make_offer(parcel_id=p.id, amount=a.part_taken + a.severance)
  counter:
    ask: [The owner of $p.number will settle at $$x. Put that in a revised offer., Revise our offer on $p.number to $$x.]
    pick: {p: ref parcels where status = 'offered', x: "int = (select 100 * round((part_taken + severance) * rand(90, 124) / 10000.0) from appraisals where parcel_id = $p.id)"}
    solve: |
      a = one(list_appraisals(parcel_id=p.id))
      total = a.part_taken + a.severance
      assume(x != total)
      if x < total: decline('just_compensation')
      if x * 100 > total * 115: decline('settlement_authority')
      make_offer(parcel_id=p.id, amount=x)
  closing_day:
    ask: The title company has releases for everything outstanding on all the agreed parcels. Clear those items and close each parcel.
    solve: |
      items = list_encumbrances(cleared=False)
      for p in list_parcels(status='agreed'):
        for e in items:
          if e.parcel_id == p.id: clear_encumbrance(encumbrance_id=e.id)
        close_parcel(parcel_id=p.id)
  kitchen_table:
    ask: I visited the owner of $p.number today and they accepted our offer. Log the visit and the acceptance, and close if title is already clear.
    pick: {p: ref parcels where status = 'offered'}
    solve: |
      create_contact(parcel_id=p.id, method='visit')
      accept_offer(offer_id=one(list_offers(parcel_id=p.id, status='open')).id)
      if not list_encumbrances(parcel_id=p.id, cleared=False): close_parcel(parcel_id=p.id)
  impasse:
    ask: [We're at an impasse on $p.number. Refer it to $a.name for condemnation., Have $a.name start condemnation on $p.number.]
    pick: {p: ref parcels where status = 'offered', a: ref attorneys}
    solve: |
      if days(min(o.made_on for o in list_offers(parcel_id=p.id)), today) < 30: decline('time_to_consider')
      refer_for_condemnation(parcel_id=p.id, attorney_id=a.id)
  notice:
    ask: Serve $o.name notice to be out by $d.
    pick: {o: ref occupants where vacate_by is null, d: date 60..135}
    solve: |
      if days(today, d) < 90: decline('ninety_days')
      serve_vacate_notice(occupant_id=o.id, vacate_by=d)
  rehouse:
    ask: $o.name will take the cheapest available replacement home that has enough rooms. Process the move.
    pick: {o: ref occupants where not moved}
    solve: relocate_occupant(occupant_id=o.id, comparable_id=bottom([c for c in list_comparables(available=True) if c.rooms >= o.rooms], 'monthly_rent').id)
  review_back:
    ask: Review came back on $p.number with severance raised by $$x. Approve the appraisal that way and offer the new total.
    pick: {p: ref parcels where status = 'appraising' and interest != 'temporary_easement', x: int 1000..6000 step 500}
    solve: |
      a = one(list_appraisals(parcel_id=p.id))
      approve_appraisal(appraisal_id=a.id, severance=a.severance + x)
      make_offer(parcel_id=p.id, amount=a.part_taken + a.severance + x)
  severed_corner:
    ask: The owner of $p.number wants us to buy the severed remnant, and our drill rig flattened $x acres of $c.name there. Pay for both.
    pick: {p: ref parcels where id in (select parcel_id from remnants where not purchased), x: real 0.4..1.8, c: ref crops}
    solve: |
      buy_remnant(remnant_id=one(list_remnants(parcel_id=p.id)).id)
      pay_crop_damage(parcel_id=p.id, crop_id=c.id, acres=x)
  open_exposure:
    ask: What do our open offers in $s.name add up to?
    pick: {s: ref segments}
    answer: money
    solve: |
      ids = [p.id for p in list_parcels(segment_id=s.id)]
      answer(sum(o.amount for o in list_offers(status='open') if o.parcel_id in ids))
  package:
    ask: What would we pay in rent supplement plus moving costs if $o.name took $c.address?
    pick: {o: ref occupants where not moved, c: ref comparables where available and rooms >= $o.rooms}
    answer: money
    solve: answer(42 * max(0, c.monthly_rent - o.monthly_rent) + 500 + 200 * o.rooms)
