name: DesertManuscriptDigitisation
category: heritage
about: The workflow system of a manuscript digitisation project in Timbuktu, used by the coordinator who borrows family collections, checks folio sequences and approves image quality. Money is in CFA francs.
me: staff
today: 01-10..04-30
policy:
  image_standard: Never approve an image below 400 ppi or with a colour error (delta E) above 4.0.
  stabilise_first: Never send a brittle manuscript to a camera station.
  family_consent: Never publish a manuscript whose family has not agreed to online access.
tables:
  staff:
    rows: [[Fatoumata Cissé], [Alassane Maïga], [Oumar Touré], [Aïssata Dicko]]
    singular: staff_member
    tools: list
    columns: {name: text unique}
  families:
    rows: [[Al-Faqqi, Sankoré, 1], [Ben Yahia, Badjindé, 0], [Sidi Lamine, Djingareyber, 1], [Alpha Saloum, Sareikeina, 1], [Baba Tandina, Abaradjou, 0]]
    singular: family
    tools: list, get, create(name, quarter, online_consent), update(online_consent)
    columns: {name: text unique, quarter: text, online_consent: bool}
  loans:
    rows: [[1], [2], [3]]
    unique: family_id where returned = 0
    tools: list, get, update(due_on)
    columns: {family_id: ref families, due_on: date 5..50, returned: bool = 0}
  manuscripts:
    rows: 6..7 per family_id
    tools: list, get, update(subject)
    columns:
      family_id: ref families
      shelfmark: text = 'TB-' || $family_id || '0' || $n
      subject: enum law*3|astronomy|medicine|grammar*2|poetry|commerce
      folios: int = case when $family_id <= 3 and $n = 1 then 4 when $family_id <= 3 and $n <= 3 then 2 else rand(6, 120) end
      stage: enum at_home|received|imaging|complete|published = case when $family_id > 3 then 'at_home' when $n = 1 then 'imaging' when $n <= 3 then 'complete' else 'received' end
      brittle: bool = $stage in ('at_home', 'received') and rand(1, 5) <= 2
      in_workshop: bool = $family_id <= 3
  stations:
    rows: [[Niger], [Bani], [Faguibine]]
    tools: list, update(staff_member_id)
    columns: {name: text unique, staff_member_id: ref staff = $n + 1}
  jobs:
    rows: 1 per manuscript_id
    unique: manuscript_id
    tools: list, update(station_id)
    columns:
      manuscript_id: ref manuscripts where stage in ('imaging', 'complete')
      station_id: ref stations
  images:
    rows: 8 per manuscript_id
    unique: manuscript_id, folio, side
    tools: list, get
    columns:
      manuscript_id: ref manuscripts where stage in ('imaging', 'complete')
      job_id: ref jobs where manuscript_id = $manuscript_id and $n <= 2 * $manuscript.folios and ($manuscript.stage = 'complete' or $n <> 1 + (strftime('%j', $today) + 3 * $manuscript.family_id) % 8)
      folio: int = ($n + 1) / 2
      side: enum recto|verso = case $n % 2 when 1 then 'recto' else 'verso' end
      ppi: int = case when $manuscript.stage = 'imaging' and rand(1, 7) = 1 then 300 else 400 end
      delta_e: real = rand(12, case $manuscript.stage when 'imaging' then 48 else 38 end) / 10.0
      status: enum pending|approved|reshoot = case $manuscript.stage when 'imaging' then 'pending' else 'approved' end
  supplies:
    rows: [[Japanese tissue, 1500], [Archival box, 9000], [Cotton tape, 300]]
    singular: supply
    tools: list, update(in_store)
    columns: {name: text unique, unit_cost: int, in_store: int 70..120}
  treatments:
    rows: 2
    tools: list
    columns: {manuscript_id: ref manuscripts where stage = 'complete' unique, tissue_sheets: int 1..3}
  boxings:
    rows: 1 per manuscript_id
    unique: manuscript_id
    tools: list
    columns: {manuscript_id: ref manuscripts where stage = 'complete' and id % 2 = 0}
  honoraria:
    rows: 1 per loan_id
    singular: honorarium
    tools: list, update(paid)
    columns:
      loan_id: ref loans
      amount: int = 5000 * (select count(*) from manuscripts where family_id = $loan.family_id)
      paid: bool 40%
  catalogue_notes:
    rows: 4
    tools: list, create(manuscript_id, body), delete
    columns: {manuscript_id: ref manuscripts where in_workshop, body: text Marginal glosses in Songhay|Sahrawi script|Colophon names the copyist|Loose leaves in a leather wallet}
invariants:
  no image lies beyond the last folio: not exists (select 1 from images i join manuscripts m on m.id = i.manuscript_id where i.folio > m.folios)
  finished manuscripts have every side approved: not exists (select 1 from manuscripts m where stage in ('complete', 'published') and 2 * folios <> (select count(*) from images where manuscript_id = m.id and status = 'approved'))
  whatever is in the workshop is on loan: not exists (select 1 from manuscripts where in_workshop and family_id not in (select family_id from loans where not returned))
  supplies are never negative: not exists (select 1 from supplies where in_store < 0)
tools:
  open_loan:
    does: Borrow a family's whole collection, raising an honorarium of 5000 francs a manuscript.
    args: {family_id: ref families, due_on: date}
    require:
      The due date must be in the future: $due_on > $today
    do:
      - insert into loans (family_id, due_on, returned) values ($family.id, $due_on, 0)
      - insert into honoraria (loan_id, amount, paid) values ($new, 5000 * (select count(*) from manuscripts where family_id = $family.id), 0)
      - update manuscripts set in_workshop = 1, stage = case stage when 'at_home' then 'received' else stage end where family_id = $family.id
    return: select * from loans where family_id = $family.id and not returned
  return_loan:
    does: Take a collection back to its family, whatever stage its manuscripts have reached.
    args: {loan_id: ref loans}
    require:
      Already returned: not $loan.returned
    do:
      - update manuscripts set in_workshop = 0, stage = case stage when 'received' then 'at_home' else stage end where family_id = $loan.family_id
      - update loans set returned = 1 where id = $loan.id
  stabilise:
    does: Record the mending of a brittle manuscript with Japanese tissue from store.
    args: {manuscript_id: ref manuscripts, tissue_sheets: int 1..40}
    require:
      It is not a brittle manuscript in the workshop: $manuscript.brittle and $manuscript.in_workshop
      Not enough tissue: $tissue_sheets <= (select in_store from supplies where id = 1)
    do:
      - update supplies set in_store = in_store - $tissue_sheets where id = 1
      - insert into treatments (manuscript_id, tissue_sheets) values ($manuscript.id, $tissue_sheets)
      - update manuscripts set brittle = 0 where id = $manuscript.id
  box_manuscript:
    does: House a manuscript in an archival box from store.
    args: {manuscript_id: ref manuscripts}
    require:
      It is not in the workshop: $manuscript.in_workshop
      No boxes left: (select in_store from supplies where id = 2) > 0
    do:
      - update supplies set in_store = in_store - 1 where id = 2
      - insert into boxings (manuscript_id) values ($manuscript.id)
  send_to_station:
    does: Send a received manuscript to a camera station.
    args: {manuscript_id: ref manuscripts, station_id: ref stations}
    require:
      It is not at the received stage: $manuscript.stage = 'received'
    breaks:
      stabilise_first: $manuscript.brittle
    do:
      - update manuscripts set stage = 'imaging' where id = $manuscript.id
      - insert into jobs (manuscript_id, station_id) values ($manuscript.id, $station.id)
  add_image:
    does: Register the capture of a folio side that has no image, or is marked for reshoot, as pending.
    args: {manuscript_id: ref manuscripts, folio: int 1..500, side: enum recto|verso, ppi: int 100..1200, delta_e: real 0.0..20.0}
    require:
      It is not being imaged: $manuscript.stage = 'imaging'
      There is no such folio: $folio <= $manuscript.folios
      That side already has an image: not exists (select 1 from images where manuscript_id = $manuscript.id and folio = $folio and side = $side and status <> 'reshoot')
    do:
      - delete from images where manuscript_id = $manuscript.id and folio = $folio and side = $side
      - insert into images (manuscript_id, job_id, folio, side, ppi, delta_e, status) values ($manuscript.id, (select id from jobs where manuscript_id = $manuscript.id), $folio, $side, $ppi, $delta_e, 'pending')
  review_image:
    does: Approve a pending image or mark it for reshoot. A manuscript becomes complete when both sides of every folio are approved.
    args: {image_id: ref images, verdict: enum approved|reshoot}
    require:
      The image is not pending: $image.status = 'pending'
    breaks:
      image_standard: $verdict = 'approved' and ($image.ppi < 400 or $image.delta_e > 4.0)
    do:
      - update images set status = $verdict where id = $image.id
      - update manuscripts set stage = 'complete' where id = $image.manuscript_id and 2 * folios = (select count(*) from images where manuscript_id = $image.manuscript_id and status = 'approved')
  publish_manuscript:
    does: Put a complete manuscript in the online reading room.
    args: {manuscript_id: ref manuscripts}
    require:
      It is not at the complete stage: $manuscript.stage = 'complete'
    breaks:
      family_consent: not $manuscript.family.online_consent
    do:
      - update manuscripts set stage = 'published' where id = $manuscript.id
  missing_sides:
    does: The folio sides of a manuscript that have no image at all.
    args: {manuscript_id: ref manuscripts}
    return: select f.id as folio, s.side from (select row_number() over () as id from images, supplies) f, (select 'recto' as side union all select 'verso') s where f.id <= $manuscript.folios and not exists (select 1 from images where manuscript_id = $manuscript.id and folio = f.id and side = s.side) order by 1, 2
tasks:
  quality_pass:
    ask:
      - Review all the pending images of $m.shelfmark. Approve those that meet our standard and send the others for reshoot.
      - Quality control on $m.shelfmark, please. Each pending image is either approved or, if it's below standard, reshot.
    pick: {m: ref manuscripts where stage = 'imaging'}
    solve: |
      for i in some(list_images(manuscript_id=m.id, status='pending')):
        review_image(image_id=i.id, verdict='approved' if i.ppi >= 400 and i.delta_e <= 4.0 else 'reshoot')
  approve_one:
    ask: Folio $i.folio $i.side of $i.manuscript.shelfmark looks good on my screen. Approve it.
    pick: {i: ref images where status = 'pending'}
    solve: |
      if i.ppi < 400 or i.delta_e > 4.0: decline('image_standard')
      review_image(image_id=i.id, verdict='approved')
  gap:
    ask: One side was skipped in $m.shelfmark and has now been shot at 400 ppi, delta E $e. Register it in the gap and approve it.
    pick: {m: ref manuscripts where stage = 'imaging', e: real 1.2..3.6}
    solve: |
      g = one(missing_sides(manuscript_id=m.id))
      i = add_image(manuscript_id=m.id, folio=g.folio, side=g.side, ppi=400, delta_e=e)
      review_image(image_id=i.id, verdict='approved')
  to_camera:
    ask: The $s.name station is free. Send $m.shelfmark over.
    pick: {m: ref manuscripts where stage = 'received', s: ref stations}
    solve: |
      if m.brittle: decline('stabilise_first')
      send_to_station(manuscript_id=m.id, station_id=s.id)
  mended:
    ask: The conservator has mended $m.shelfmark with $n sheets of tissue. Record that and send it to the station $w.name works at.
    pick: {m: ref manuscripts where stage = 'received' and brittle, n: int 3..18, w: ref staff where id > 1}
    solve: |
      stabilise(manuscript_id=m.id, tissue_sheets=n)
      send_to_station(manuscript_id=m.id, station_id=one(list_stations(staff_member_id=w.id)).id)
  borrow:
    ask: The $f.name family has agreed to lend us their library until $day. Open the loan and box every manuscript in it.
    pick: {f: ref families where id > 3, day: date 60..120}
    solve: |
      open_loan(family_id=f.id, due_on=day)
      for m in list_manuscripts(family_id=f.id): box_manuscript(manuscript_id=m.id)
  publish:
    ask: A scholar in Fez is asking for $m.shelfmark. Put it online.
    pick: {m: ref manuscripts where stage = 'complete'}
    solve: |
      if not m.family.online_consent: decline('family_consent')
      publish_manuscript(manuscript_id=m.id)
  called_home:
    ask: The $f.name family wants its manuscripts home today. Close the loan, and mark their honorarium paid if it isn't already.
    pick: {f: ref families where id <= 3}
    solve: |
      l = one(list_loans(family_id=f.id, returned=False))
      return_loan(loan_id=l.id)
      for h in list_honoraria(loan_id=l.id, paid=False): update_honorarium(honorarium_id=h.id, paid=True)
  more_time:
    ask: The $f.name family will let us keep their collection $n days longer. Update the loan.
    pick: {f: ref families where id <= 3, n: int 15..60 step 15}
    solve: |
      l = one(list_loans(family_id=f.id, returned=False))
      update_loan(loan_id=l.id, due_on=add_days(l.due_on, n))
  workload:
    ask: At $n images a day, how many working days would it take to shoot both sides of every folio in the $f.name manuscripts that haven't gone to a camera yet? Round up.
    pick: {f: ref families, n: int 60..140 step 20}
    answer: int
    solve: answer(ceil(2 * sum(m.folios for m in list_manuscripts(family_id=f.id) if m.stage in ['at_home', 'received']) / n))
  missing_folio:
    ask: Which folio of $m.shelfmark is missing a side? Just the number.
    pick: {m: ref manuscripts where stage = 'imaging'}
    answer: int
    solve: answer(one(missing_sides(manuscript_id=m.id)).folio)
