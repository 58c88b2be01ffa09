name: DrawingSubmittalRegister
category: construction
about: The document control system for the Larkhaven Public Library project in Oregon, used by the project architect during construction administration.
me: reviewers
today: 03-01..10-30
policy:
  consultant_first: Never approve a submittal, with or without notes, while a consultant review of it is pending or objects.
  cost_answers: Never answer an RFI with a cost impact of more than 5,000 dollars unless a change proposal is on file for it.
  own_sheets: Never issue a revision of a sheet outside the architectural discipline. The consultants seal their own.
tables:
  reviewers:
    rows: [[Dana Whitlock, architectural], [Omar Feld, structural], [Lucy Tran, mechanical], [Ben Ostrow, electrical]]
    tools: list, get
    columns: {name: text unique, discipline: enum architectural|structural|mechanical|electrical}
  contractors:
    rows: [[Ironvale Erectors], [Clearpane Glazing], [Tolliver Interiors], [Cascadia Airworks], [Brightwire Electric], [Hask Roofing]]
    tools: list, get, update(email)
    columns:
      name: text unique
      email: text = 'pm@' || lower(replace($name, ' ', '')) || '.example'
  sections:
    rows: [["05 12 00", Structural steel, structural, 1], ["08 44 13", Curtain wall, architectural, 2], ["09 51 13", Acoustical ceilings, architectural, 3], ["06 41 00", Casework, architectural, 3], ["23 31 00", Ductwork, mechanical, 4], ["26 51 00", Interior lighting, electrical, 5], ["07 54 23", TPO roofing, architectural, 6]]
    about: Specification sections.
    tools: list, get
    columns:
      number: text unique
      title: text unique
      discipline: enum architectural|structural|mechanical|electrical
      contractor_id: ref contractors
  sheets:
    rows: [[A-101, First floor plan, architectural], [A-102, Second floor plan, architectural], [A-121, Reflected ceiling plan, architectural], [A-201, Exterior elevations, architectural], [A-301, Wall sections, architectural], [A-501, Roof details, architectural], [A-601, Door schedule, architectural], [S-101, Framing plan, structural], [S-501, Connection details, structural], [M-101, Duct layout, mechanical], [E-101, Lighting plan, electrical]]
    tools: list, get
    columns:
      number: text unique
      title: text
      discipline: enum architectural|structural|mechanical|electrical
      current_rev: int 0..2
  revisions:
    rows: 3 per sheet_id
    tools: list, get
    columns:
      sheet_id: ref sheets
      rev: int = $n - 1
      issued_on: date = add_days($today, -200 + 70 * $rev)
      description: text = case $rev when 0 then 'Issued for construction' when 1 then 'Permit comments' else 'Coordination' end
      status: enum current|superseded = case when $n = 3 then 'current' else 'superseded' end
  holdings:
    rows: 2..4 per sheet_id
    unique: sheet_id, contractor_id
    about: The revision of each sheet that a contractor was last sent.
    tools: list
    columns:
      sheet_id: ref sheets
      contractor_id: ref contractors
      rev: int = case when rand(1, 4) = 1 then 1 else 2 end
  transmittals:
    rows: 5
    tools: list, get
    columns:
      holding_id: ref holdings where rev = 2 unique
      rev: int = 2
      sent_on: date = add_days($today, -rand(55, 59))
  submittals:
    rows: 36
    tools: list, get
    columns:
      section_id: ref sections
      number: text = 'SUB-' || (100 + $id)
      kind: enum shop_drawings|product_data|samples
      status: enum open*4|approved|approved_as_noted|revise_and_resubmit|rejected*0
      received_on: date = date($today, 'weekday 1', (case when $status = 'open' then -7 * rand(2, 3) else -7 * rand(5, 12) end + rand(0, 4)) || ' days')
      due_on: date = add_days($received_on, 14)
      gc_stamped: bool = $status != 'open' or rand(1, 4) > 1 -- reviewed by the general contractor
      remarks: note
  consultant_reviews:
    rows: 1 per submittal_id
    unique: submittal_id, reviewer_id
    tools: list, get
    columns:
      submittal_id: ref submittals where section_id in (1, 5, 6) and (status != 'open' or id % 4 != 0)
      reviewer_id: ref reviewers where discipline = $submittal.section.discipline
      verdict: enum pending|no_exceptions|objects = case when $submittal.status = 'revise_and_resubmit' then 'objects' when $submittal.status != 'open' then 'no_exceptions' else case rand(1, 4) when 1 then 'pending' when 2 then 'objects' else 'no_exceptions' end end
  rfis:
    rows: 16
    singular: rfi
    tools: list, get
    columns:
      sheet_id: ref sheets
      contractor_id: ref contractors where id in (select contractor_id from holdings where sheet_id = $sheet_id)
      number: text = 'RFI-' || (40 + $id)
      subject: text Dimension conflict at grid C|Missing detail reference|Clash above corridor|Field condition differs|Drawing and spec disagree
      asked_on: date = date($today, 'weekday 1', (-7 * rand(2, 3) + rand(0, 4)) || ' days')
      cost_impact: money = case when rand(1, 3) = 1 then 0 else 250 * rand(4, 56) end
      assignee_id: ref reviewers = 1
      status: enum open*4|answered
      response: text = case when $status = 'answered' then 'Proceed as drawn.' end
  change_proposals:
    rows: 3
    unique: rfi_id
    tools: list, get
    columns:
      rfi_id: ref rfis where cost_impact > 3000
      amount: money = $rfi.cost_impact
  field_notes:
    rows: 5
    tools: list, create(sheet_id, observation, noted_on=today, closed=0), update(closed), delete
    columns:
      sheet_id: ref sheets
      observation: text Work not per detail|Sleeve missing|Protection needed|Layout to be verified
      noted_on: date -30..-1
      closed: bool 30%
setup:
  - update sheets set current_rev = 2
invariants:
  each sheet has one current revision: not exists (select 1 from sheets s where (select count(*) from revisions where sheet_id = s.id and status = 'current' and rev = s.current_rev) != 1)
  nobody holds an unissued revision: not exists (select 1 from holdings h join sheets s on s.id = h.sheet_id where h.rev > s.current_rev)
  an answered RFI has a response: not exists (select 1 from rfis where status = 'answered' and response is null)
tools:
  stamp_submittal:
    does: Return an open submittal with an action. One without the general contractor's stamp cannot be approved.
    args: {submittal_id: ref submittals, action: enum approved|approved_as_noted|revise_and_resubmit|rejected, remarks: note optional}
    require:
      It has been returned already: $submittal.status = 'open'
      The general contractor has not stamped it: $submittal.gc_stamped or $action in ('revise_and_resubmit', 'rejected')
    breaks:
      consultant_first: $action in ('approved', 'approved_as_noted') and exists (select 1 from consultant_reviews where submittal_id = $submittal.id and verdict != 'no_exceptions')
    do: update submittals set status = $action, remarks = $remarks where id = $submittal.id
  route_submittal:
    does: Send an open submittal to a consultant, which adds 7 days to its due date.
    args: {submittal_id: ref submittals, reviewer_id: ref reviewers}
    require:
      It has been returned already: $submittal.status = 'open'
      Choose a consultant: $reviewer.id != $me.id
    do:
      - update submittals set due_on = add_days(due_on, 7) where id = $submittal.id
      - insert into consultant_reviews (submittal_id, reviewer_id, verdict) values ($submittal.id, $reviewer.id, 'pending')
  log_submittal:
    does: Log a submittal received today, due back in 14 days.
    args: {section_id: ref sections, kind: enum shop_drawings|product_data|samples, gc_stamped: bool}
    do: insert into submittals (section_id, number, kind, status, received_on, due_on, gc_stamped) values ($section.id, 'SUB-' || (101 + (select max(id) from submittals)), $kind, 'open', $today, add_days($today, 14), $gc_stamped)
  answer_rfi:
    does: Answer and close an open RFI.
    args: {rfi_id: ref rfis, response: text}
    require:
      It is answered already: $rfi.status = 'open'
    breaks:
      cost_answers: $rfi.cost_impact > 5000 and not exists (select 1 from change_proposals where rfi_id = $rfi.id)
    do: update rfis set status = 'answered', response = $response where id = $rfi.id
  forward_rfi:
    does: Put an open RFI in another reviewer's court.
    args: {rfi_id: ref rfis, reviewer_id: ref reviewers}
    require:
      It is answered already: $rfi.status = 'open'
    do: update rfis set assignee_id = $reviewer.id where id = $rfi.id
  raise_change_proposal:
    does: File a change proposal with the owner for an RFI's stated cost impact.
    args: {rfi_id: ref rfis}
    require:
      The RFI has no cost impact: $rfi.cost_impact > 0
    do: insert into change_proposals (rfi_id, amount) values ($rfi.id, $rfi.cost_impact)
  issue_revision:
    does: Issue a sheet's next revision and supersede the current one. Nobody is sent it until it is transmitted.
    args: {sheet_id: ref sheets, description: text}
    breaks:
      own_sheets: $sheet.discipline != 'architectural'
    do:
      - update revisions set status = 'superseded' where sheet_id = $sheet.id
      - update sheets set current_rev = current_rev + 1 where id = $sheet.id
      - insert into revisions (sheet_id, rev, issued_on, description, status) values ($sheet.id, $sheet.current_rev + 1, $today, $description, 'current')
  transmit_sheet:
    does: Send a contractor the current revision of a sheet.
    args: {sheet_id: ref sheets, contractor_id: ref contractors}
    require:
      They hold the current revision: not exists (select 1 from holdings where sheet_id = $sheet.id and contractor_id = $contractor.id and rev = $sheet.current_rev)
    do:
      - insert into holdings (sheet_id, contractor_id, rev) select $sheet.id, $contractor.id, 0 where not exists (select 1 from holdings where sheet_id = $sheet.id and contractor_id = $contractor.id)
      - update holdings set rev = $sheet.current_rev where sheet_id = $sheet.id and contractor_id = $contractor.id
      - insert into transmittals (holding_id, rev, sent_on) select id, rev, $today from holdings where sheet_id = $sheet.id and contractor_id = $contractor.id
  stale_copies:
    does: Every sheet that a contractor holds at a superseded revision.
    return: select h.sheet_id, s.number, h.contractor_id, c.name as contractor, h.rev as held_rev, s.current_rev from holdings h join sheets s on s.id = h.sheet_id join contractors c on c.id = h.contractor_id where h.rev < s.current_rev
tasks:
  approve_one:
    ask:
      - Stamp $s.number approved as noted.
      - I've finished marking up $s.number. Return it approved as noted.
    pick: {s: ref submittals where status = 'open' and gc_stamped = 1 and id in (select submittal_id from consultant_reviews)}
    solve: |
      if any(r.verdict != 'no_exceptions' for r in list_consultant_reviews(submittal_id=s.id)): decline('consultant_first')
      stamp_submittal(submittal_id=s.id, action='approved_as_noted')
  bounce:
    ask:
      - Clear out the open submittals that can't go anywhere. Reject the ones the GC never stamped, and of the rest, return those a consultant objects to as revise and resubmit.
      - Any open submittal missing the GC's stamp gets rejected. Any stamped one with a consultant's objection goes back revise and resubmit.
    solve: |
      bad = [r.submittal_id for r in list_consultant_reviews(verdict='objects')]
      ss = [s for s in list_submittals(status='open') if not s.gc_stamped or s.id in bad]
      assume(len(ss) >= 3)
      for s in ss: stamp_submittal(submittal_id=s.id, action='revise_and_resubmit' if s.gc_stamped else 'rejected')
  respond:
    ask:
      - Answer $r.number with "$t"
      - Close out $r.number. My response is "$t"
    pick:
      r: ref rfis where status = 'open'
      t: text Proceed per the contractor's sketch.|Hold the gridline dimension and adjust to suit.|The larger-scale detail governs.
    solve: |
      if r.cost_impact > 5000 and not list_change_proposals(rfi_id=r.id): decline('cost_answers')
      answer_rfi(rfi_id=r.id, response=t)
  supersede:
    ask: Issue a new revision of the "$s.title" sheet, described as "$t", then send it to every contractor who holds that sheet.
    pick: {s: ref sheets, t: text Owner changes|Field coordination|Bulletin 4}
    ordered: true
    solve: |
      if s.discipline != 'architectural': decline('own_sheets')
      hs = list_holdings(sheet_id=s.id)
      issue_revision(sheet_id=s.id, description=t)
      for h in hs: transmit_sheet(sheet_id=s.id, contractor_id=h.contractor_id)
  refresh_field:
    ask:
      - Somebody was building off an old sheet today. Wherever a contractor holds a superseded revision, send them the current one.
      - Bring every contractor's set up to date, for just the sheets they already hold.
    solve: |
      for h in some(stale_copies()): transmit_sheet(sheet_id=h.sheet_id, contractor_id=h.contractor_id)
  hand_off:
    ask: Forward every open RFI written against a $v.discipline sheet to our $v.discipline consultant.
    pick: {v: "ref reviewers where discipline in ('structural', 'mechanical')"}
    solve: |
      ids = [s.id for s in list_sheets(discipline=v.discipline)]
      for r in some([r for r in list_rfis(status='open') if r.sheet_id in ids]): forward_rfi(rfi_id=r.id, reviewer_id=v.id)
  log_and_route:
    ask: A new $k submittal for $c.title came in today, stamped by the GC. Log it and route it to the consultant for that discipline.
    pick: {k: enum shop_drawings|product_data, c: ref sections where discipline != 'architectural'}
    solve: |
      s = log_submittal(section_id=c.id, kind=k, gc_stamped=True)
      route_submittal(submittal_id=s.id, reviewer_id=one(list_reviewers(discipline=c.discipline)).id)
  paper_costs:
    ask: Ahead of the owner's meeting, file a change proposal for each open RFI over $$x that has none.
    pick: {x: int 6000..10000 step 1000}
    solve: |
      had = [p.rfi_id for p in list_change_proposals()]
      for r in some([r for r in list_rfis(status='open') if r.cost_impact > x and r.id not in had]): raise_change_proposal(rfi_id=r.id)
  exposure:
    ask: What's the total cost impact claimed in open RFIs from $c.name?
    pick: {c: ref contractors}
    answer: money
    solve: answer(sum(r.cost_impact for r in some(list_rfis(contractor_id=c.id, status='open'))))
  late_count:
    ask: How many open submittals in the sections that $c.name handles were due back before today?
    pick: {c: ref contractors}
    answer: int
    solve: |
      ids = [s.id for s in list_sections(contractor_id=c.id)]
      answer(len([s for s in list_submittals(status='open') if s.section_id in ids and s.due_on < today]))
