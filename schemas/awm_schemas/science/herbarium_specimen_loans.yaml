format: 1
name: HerbariumSpecimenLoans
category: science
about: The collection system of the Wrenhaven Herbarium in Scotland, used by a curating botanist.
me: botanists
today: 02-01..11-15
policy:
  holotypes_stay: Never lend a holotype. Other types may be lent.
  cites: Lend a specimen of a CITES-listed taxon abroad only to an institution that is CITES registered.
  sampling: Never approve destructive sampling of a type of any kind, or of a specimen that has been sampled before.
tables:
  botanists:
    rows: 4
    fixed: true
    tools: list
    columns:
      name: text Morag Sinclair|Ewan Dalgleish|Anjali Rao|Fergus Imrie|Isla Carnegie|Tomasz Wrona unique
      speciality: text Monocots|Alpine flora|Ferns|Nomenclature
  cabinets:
    rows: [[C-11, Ground floor], [C-12, Ground floor], [C-24, First floor], [C-25, First floor], [C-31, Gallery]]
    tools: list, create(code, room), update(room)
    columns: {code: text unique, room: text}
  taxa:
    rows: [[Carex bigelowii, Cyperaceae, 0, 1], [Carex nigra, Cyperaceae, 0, 1], [Carex aquatilis, Cyperaceae, 0, 1], [Dactylorhiza purpurella, Orchidaceae, 1, 2], [Dactylorhiza incarnata, Orchidaceae, 1, 2], [Goodyera repens, Orchidaceae, 1, 2], [Euphrasia frigida, Orobanchaceae, 0, 3], [Euphrasia scottica, Orobanchaceae, 0, 3], [Salix lapponum, Salicaceae, 0, 4], [Salix lanata, Salicaceae, 0, 4]]
    singular: taxon
    tools: list, get, create(name, family, cites_listed, cabinet_id), update(cabinet_id)
    columns:
      name: text unique
      family: text
      cites_listed: bool
      cabinet_id: ref cabinets
  collectors:
    rows: 6
    fixed: true
    tools: list, get, create(name)
    columns:
      name: text A. M. Geddie|R. Strachan|E. F. Lorimer|J. Buchanan-Roy|M. Tulloch|W. H. Kerracher|C. Nisbet unique
  institutions:
    rows: [[Fjellvik Botanical Museum, Norway, 1], [Aldermoor University Herbarium, United Kingdom, 0], [Institut Botanique de Valcreux, France, 1], [Tamarack Ridge College, Canada, 0], [Herbario de Monteluz, Spain, 0], [Lindenau Naturkundehaus, Germany, 1]]
    tools: list, get, update(cites_registered)
    columns: {name: text unique, country: text, cites_registered: bool}
  researchers:
    rows: 9
    fixed: true
    tools: list, get, create(name, institution_id), update(institution_id)
    columns:
      name: text {name} unique
      institution_id: ref institutions
  loans:
    rows: 5
    tools: list, get
    columns:
      number: text = 'L-' || (700 + $id)
      researcher_id: ref researchers
      sent_on: date = date($today, '-' || rand(60, 420) || ' days', 'weekday 2')
      due_on: date = add_days($sent_on, 365)
      extensions: int 0..0
      status: enum open|closed*0
  specimens:
    rows: 90
    tools: list, get, update(locality, condition)
    columns:
      barcode: "text WH00##### unique"
      taxon_id: ref taxa
      collector_id: ref collectors
      year_collected: int 1928..1979
      locality: text Ben Lawers|Glen Clova|Caenlochan|Rannoch Moor|Glen Affric|Inchnadamph|Abernethy
      type_status: enum none*12|isotype*2|holotype -- of any name that the sheet has borne
      condition: enum sound*6|loose_material|insect_damage
      loan_id: ref loans if rand(1, 5) <= 2 and $type_status != 'holotype' and not $taxon.cites_listed
      place: enum cabinet|on_loan|freezer = case when $loan_id is not null then 'on_loan' when rand(1, 5) = 1 then 'freezer' else 'cabinet' end
      frozen_on: date -12..-1 if $place = 'freezer'
  loan_items:
    rows: 1 per specimen_id
    tools: list
    columns:
      specimen_id: ref specimens where loan_id is not null
      loan_id: ref loans = $specimen.loan_id
      returned_on: date
  determinations:
    rows: 14
    unique: specimen_id
    tools: list
    columns:
      specimen_id: ref specimens
      taxon_id: ref taxa = $specimen.taxon_id
      determined_by: text = (select name from botanists where id = 1 + $specimen_id % 4)
      determined_on: date -2500..-450
  sampling_requests:
    rows: 14
    unique: specimen_id
    tools: list, get, create(specimen_id, researcher_id, tissue, milligrams, status='pending')
    columns:
      number: text = 'DS-' || (200 + $id)
      specimen_id: ref specimens where place = 'cabinet'
      researcher_id: ref researchers
      tissue: enum leaf*4|pollen|seed
      milligrams: int 5..40 step 5
      status: enum pending|approved*0|refused*0
      refusal_reason: enum type_material|too_much_tissue|sampled_before if 0
  samples:
    rows: 8
    unique: specimen_id
    tools: list
    columns:
      specimen_id: ref specimens where type_status = 'none' and place = 'cabinet'
      researcher_id: ref researchers
      milligrams: int 5..20 step 5
      taken_on: date -1500..-100
  reminders:
    rows: 0
    unique: loan_id, sent_on
    tools: list
    columns:
      loan_id: ref loans
      sent_on: date
setup:
  - update loans set due_on = add_days(sent_on, 180) where id in (select loan_id from specimens where type_status != 'none')
  - update loans set status = 'closed' where id not in (select loan_id from loan_items)
invariants:
  a lent sheet has a loan: not exists (select 1 from specimens where (place = 'on_loan') != (loan_id is not null))
  closed loans have nothing out: not exists (select 1 from specimens s join loans l on l.id = s.loan_id where l.status = 'closed')
  frozen sheets are dated: not exists (select 1 from specimens where place = 'freezer' and frozen_on is null)
tools:
  redetermine:
    does: Add a determination slip dated today and file the specimen under the new taxon.
    args: {specimen_id: ref specimens, taxon_id: ref taxa, determined_by: text -- the person's full name}
    require:
      It is filed under that name already: $specimen.taxon_id != $taxon.id
    do:
      - update specimens set taxon_id = $taxon.id where id = $specimen.id
      - insert into determinations (specimen_id, taxon_id, determined_by, determined_on) values ($specimen.id, $taxon.id, $determined_by, $today)
  send_loan:
    does: Send specimens from the cabinets to a researcher as one new loan, due in 365 days, or 180 if it holds any type.
    args: {researcher_id: ref researchers, specimen_ids: list ref specimens}
    let:
      loan: (select max(id) + 1 from loans)
    require:
      Every specimen must be in its cabinet: not exists (select 1 from specimens where id in $specimen_ids and place != 'cabinet')
    breaks:
      holotypes_stay: exists (select 1 from specimens where id in $specimen_ids and type_status = 'holotype')
      cites: $researcher.institution.country != 'United Kingdom' and not $researcher.institution.cites_registered and exists (select 1 from specimens s join taxa t on t.id = s.taxon_id where s.id in $specimen_ids and t.cites_listed)
    do:
      - insert into loans (number, researcher_id, sent_on, due_on, extensions, status) values ('L-' || (700 + $loan), $researcher.id, $today, add_days($today, iif(exists (select 1 from specimens where id in $specimen_ids and type_status != 'none'), 180, 365)), 0, 'open')
      - update specimens set place = 'on_loan', loan_id = $loan where id in $specimen_ids
      - insert into loan_items (specimen_id, loan_id) select id, $loan from specimens where id in $specimen_ids
    return: select * from loans where id = $loan
  receive_sheet:
    does: Check a lent specimen back in and put it in the quarantine freezer. Its loan closes when nothing is left out.
    args: {specimen_id: ref specimens}
    require:
      It is not on loan: $specimen.place = 'on_loan'
    do:
      - update loan_items set returned_on = $today where specimen_id = $specimen.id and returned_on is null
      - update loans set status = 'closed' where id = $specimen.loan_id and not exists (select 1 from specimens where loan_id = $specimen.loan_id and id != $specimen.id)
      - update specimens set place = 'freezer', loan_id = null, frozen_on = $today where id = $specimen.id
  freeze_sheet:
    does: Move a specimen from its cabinet to the quarantine freezer.
    args: {specimen_id: ref specimens}
    require:
      It is not in its cabinet: $specimen.place = 'cabinet'
    do:
      - update specimens set place = 'freezer', frozen_on = $today where id = $specimen.id
  refile_sheet:
    does: Return a specimen to its cabinet after 7 days or more in the freezer.
    args: {specimen_id: ref specimens}
    require:
      It is not in the freezer: $specimen.place = 'freezer'
      It has had fewer than 7 days: days($specimen.frozen_on, $today) >= 7
    do:
      - update specimens set place = 'cabinet', frozen_on = null where id = $specimen.id
  extend_loan:
    does: Add 180 days to an open loan's due date, twice at most.
    args: {loan_id: ref loans}
    require:
      The loan is closed: $loan.status = 'open'
      It has been extended twice: $loan.extensions < 2
    do:
      - update loans set due_on = add_days(due_on, 180), extensions = extensions + 1 where id = $loan.id
  send_reminder:
    does: Send the borrower a recall reminder.
    args: {loan_id: ref loans}
    require:
      The loan is closed: $loan.status = 'open'
    do:
      - insert into reminders (loan_id, sent_on) values ($loan.id, $today)
  approve_sampling:
    does: Approve a pending request and record the sample as taken today. The specimen must be in its cabinet.
    args: {sampling_request_id: ref sampling_requests}
    require:
      It is decided already: $sampling_request.status = 'pending'
      The specimen is not in its cabinet: $sampling_request.specimen.place = 'cabinet'
    breaks:
      sampling: $sampling_request.specimen.type_status != 'none' or exists (select 1 from samples where specimen_id = $sampling_request.specimen_id)
    do:
      - insert into samples (specimen_id, researcher_id, milligrams, taken_on) values ($sampling_request.specimen_id, $sampling_request.researcher_id, $sampling_request.milligrams, $today)
      - update sampling_requests set status = 'approved' where id = $sampling_request.id
  refuse_sampling:
    does: Refuse a pending request, with the reason.
    args: {sampling_request_id: ref sampling_requests, reason: enum type_material|too_much_tissue|sampled_before}
    require:
      It is decided already: $sampling_request.status = 'pending'
    do:
      - update sampling_requests set status = 'refused', refusal_reason = $reason where id = $sampling_request.id
  sheets_out:
    does: Report how many sheets each institution has on loan now.
    return: select i.name, i.country, count(*) as sheets from specimens s join loans l on l.id = s.loan_id join researchers r on r.id = l.researcher_id join institutions i on i.id = r.institution_id group by i.id
tasks:
  parcel_back:
    ask:
      - Loan $l.number is back, all but $s.barcode. Check the rest in.
      - The parcel for $l.number has arrived. They kept $s.barcode; receive everything else that was out.
    pick:
      l: ref loans where (select count(*) from specimens where loan_id = loans.id) >= 6
      s: ref specimens where loan_id = $l.id
    solve: |
      for x in list_specimens(loan_id=l.id):
        if x.barcode != s.barcode: receive_sheet(specimen_id=x.id)
  freezer_round:
    ask:
      - Freezer day. Refile whatever has had its 7 days or more, and freeze any insect-damaged sheets that were already in the cabinets this morning.
      - Put all the insect-damaged sheets now in cabinets into the freezer, then refile everything that has done at least a week in there.
    solve: |
      done = [x for x in list_specimens(place='freezer') if days(x.frozen_on, today) >= 7]
      bad = list_specimens(place='cabinet', condition='insect_damage')
      for x in some(bad): freeze_sheet(specimen_id=x.id)
      for x in some(done): refile_sheet(specimen_id=x.id)
  lend_type:
    ask:
      - Send type sheet $s.barcode on loan to $r.name.
      - $r.name wants to examine $s.barcode. Please make up the loan.
    pick: {s: ref specimens where place = 'cabinet' and type_status != 'none' and taxon_id in (select id from taxa where not cites_listed), r: ref researchers}
    solve: |
      if s.type_status == 'holotype': decline('holotypes_stay')
      send_loan(researcher_id=r.id, specimen_ids=[s.id])
  lend_taxon:
    ask:
      - Lend $r.name all our sound, non-type $t.name that's in the cabinets, as one loan.
      - One loan to $r.name, please, of every $t.name sheet in the cabinets that is in sound condition and isn't a type.
    pick: {t: ref taxa where id between 3 and 7, r: ref researchers}
    solve: |
      rows = some(list_specimens(taxon_id=t.id, place='cabinet', condition='sound', type_status='none'))
      if t.cites_listed and r.institution.country != 'United Kingdom' and not r.institution.cites_registered: decline('cites')
      send_loan(researcher_id=r.id, specimen_ids=[x.id for x in rows])
  borrowers_slip:
    ask: Sheet $s.barcode has just come back from loan with the borrower's slip naming it $t.name. Check it in and record the determination in the borrower's name.
    pick:
      s: ref specimens where place = 'on_loan'
      t: ref taxa where family = $s.taxon.family and id != $s.taxon_id
    solve: |
      who = s.loan.researcher.name
      receive_sheet(specimen_id=s.id)
      redetermine(specimen_id=s.id, taxon_id=t.id, determined_by=who)
  revise:
    ask:
      - I've been through the $s.taxon.name from $s.locality. Every sheet in the cabinets that isn't a type is really $t.name, so redetermine them under my name.
      - Redetermine as $t.name, det. me, all non-type $s.taxon.name from $s.locality now in the cabinets.
    pick:
      s: ref specimens where place = 'cabinet' and type_status = 'none' and taxon_id != 6
      t: ref taxa where family = $s.taxon.family and id not in ($s.taxon_id, 6)
    solve: |
      old = one(list_taxa(name=s.taxon.name))
      for x in some(list_specimens(taxon_id=old.id, locality=s.locality, place='cabinet', type_status='none')): redetermine(specimen_id=x.id, taxon_id=t.id, determined_by=me.name)
  approve_one:
    ask: [Approve sampling request $q.number., "$q.number can go ahead, please sign it off."]
    pick: {q: ref sampling_requests where status = 'pending'}
    solve: |
      if q.specimen.type_status != 'none' or len(list_samples(specimen_id=q.specimen_id)) > 0: decline('sampling')
      approve_sampling(sampling_request_id=q.id)
  greedy_requests:
    ask: Turn down every pending request for more than $n mg of leaf, as too much tissue.
    pick: {n: int 15..30 step 5}
    solve: |
      for q in some([q for q in list_sampling_requests(status='pending', tissue='leaf') if q.milligrams > n]): refuse_sampling(sampling_request_id=q.id, reason='too_much_tissue')
  extend_or_recall:
    ask:
      - The borrower of $l.number wants more time. Extend it if no types are still out on it; otherwise send a recall reminder.
      - If any type is still out on $l.number, send them a reminder. If none is, give them an extension.
    pick: {l: ref loans where status = 'open' and sent_on < $today}
    solve: |
      if any(x.type_status != 'none' for x in list_specimens(loan_id=l.id)): send_reminder(loan_id=l.id)
      else: extend_loan(loan_id=l.id)
  abroad_count:
    ask: How many of our sheets are on loan outside the United Kingdom right now?
    answer: int
    solve: answer(sum(x.sheets for x in sheets_out() if x.country != 'United Kingdom'))
  earliest_gathering:
    ask: What's the barcode of the earliest-collected sheet we own by $c.name, wherever it is now?
    pick: {c: ref collectors}
    answer: text
    solve: answer(bottom(list_specimens(collector_id=c.id), 'year_collected').barcode)
