name: ControlledProcedureLibrary
category: productivity
about: The controlled handbook of Fennimore Housing Trust, a British housing association, used by its document controller.
me: people
today: 01-20..11-15
policy:
  independence: Never route a revision to its own author for approval.
  open_comments: Never issue a revision that has an unresolved major comment.
  deferral: Never defer a periodic review to more than 90 days after its original due date.
tables:
  departments:
    rows: [[Repairs], [Lettings], [Finance], [Supported Living]]
    tools: list
    columns: {name: text unique}
  people:
    singular: person
    rows: 28
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      department_id: ref departments = 1 + $n % 4
      is_head: bool = $n between 2 and 5
  sites:
    rows: [[Head office], [Canal Road depot], [Larch House], [Eastfield hub]]
    tools: list
    columns: {name: text unique}
  document_classes:
    rows: [[Policy, 36, 30], [Procedure, 24, 21], [Work instruction, 12, 14]]
    tools: list, get
    columns: {name: text unique, review_months: int, days_to_acknowledge: int}
  documents:
    rows: [[Gas safety checks, 1, 2], [Lone working, 4, 1], [Damp and mould response, 1, 2], [Rent arrears recovery, 3, 2], [Mutual exchanges, 2, 2], [Medicines handling, 4, 3], [Petty cash, 3, 3], [Void inspections, 2, 3], [Asbestos management, 1, 1], [Safeguarding adults, 4, 1], [Purchase cards, 3, 3], [Key control, 2, 3]]
    tools: list, get, update(owner_id)
    columns:
      title: text unique
      department_id: ref departments
      document_class_id: ref document_classes
      code: text = 'FH-' || (100 + $n)
      owner_id: ref people where department_id = $department_id
      status: enum live|withdrawn*0
  revisions:
    rows: 2 per document_id
    tools: list, get
    columns:
      document_id: ref documents
      number: int = $n + $document_id % 3
      author_id: ref people where department_id = $document.department_id
      status: enum draft|in_approval|approved|current|superseded = case when $document_id > 9 then (case when $n = 1 then 'superseded' else 'current' end) when $n = 1 then 'current' when $document_id <= 3 then 'draft' when $document_id <= 5 then 'in_approval' else 'approved' end
      summary: text Clarified responsibilities|Updated for new regulations|Escalation contacts revised|Audit actions added
      effective_on: date = case when $status = 'current' then date($today, '-' || $document.document_class.review_months || ' months', '+' || rand(10, 150) || ' days') when $status = 'superseded' then add_days($today, -rand(1200, 1500)) end
  approvals:
    rows: 1 per revision_id
    unique: revision_id, approver_id
    tools: list, get
    columns:
      revision_id: ref revisions where status in ('in_approval', 'approved')
      approver_id: ref people where is_head and id != $revision.author_id
      due_on: date -6..8
      signed: bool = $revision.status = 'approved'
  comments:
    rows: 1..2 per revision_id
    tools: list, get, create(revision_id, severity, body, resolved=0), update(resolved)
    columns:
      revision_id: ref revisions where status in ('in_approval', 'approved')
      severity: enum minor|major
      body: text Section 4 contradicts the flowchart|Out-of-hours number is wrong|Timescale needs defining|Job titles are out of date
      resolved: bool 40%
  reviews:
    rows: 1 per document_id
    tools: list, get
    columns:
      document_id: ref documents
      original_due_on: date = (select date(effective_on, '+' || $document.document_class.review_months || ' months') from revisions where document_id = $document_id and status = 'current')
      due_on: date = $original_due_on
      outcome: enum pending|no_change*0|overtaken*0
  acknowledgements:
    rows: 3..4 per revision_id
    unique: revision_id, person_id
    tools: list, get
    columns:
      revision_id: ref revisions where status = 'current'
      person_id: ref people where department_id = $revision.document.department_id
      due_on: date -20..14
      read_on: date = case when rand(1, 5) = 1 then add_days($today, -rand(1, 25)) end
      reminders: int = 0
  printed_copies:
    rows: 1..2 per revision_id
    unique: revision_id, site_id
    tools: list, get
    columns:
      revision_id: ref revisions where status in ('current', 'superseded')
      site_id: ref sites
      status: enum on_site|recalled*0
  change_requests:
    rows: 8
    tools: list, get, create(document_id, raised_by_id, reason, status='open'), update(status)
    columns:
      document_id: ref documents
      raised_by_id: ref people
      reason: text Ombudsman finding|New contractor|Form no longer exists|Insurer's requirement
      status: enum open|accepted*0|declined*0
  standards:
    rows: [[Safety and Quality Standard], [Tenancy Standard], [Financial Viability Standard]]
    tools: list
    columns: {name: text unique}
  standard_links:
    rows: 1 per document_id
    unique: document_id, standard_id
    tools: list, create(document_id, standard_id), delete
    columns:
      document_id: ref documents
      standard_id: ref standards = case $document.department_id when 2 then 2 when 3 then 3 else 1 end
  forms:
    rows: 0..1 per document_id
    tools: list, create(document_id, title), delete
    columns:
      document_id: ref documents
      title: text = $document.title || ' checklist'
  absences:
    rows: 4
    fixed: true
    tools: list, create(person_id, back_on, deputy_id)
    columns:
      person_id: ref people where is_head unique
      back_on: date 3..20
      deputy_id: ref people where department_id = $person.department_id and not is_head and id > 1
  audit_findings:
    rows: 3
    tools: list, update(closed)
    columns:
      document_id: ref documents
      finding: text Uncontrolled printout in use|Staff unaware of latest issue|Review evidence missing
      closed: bool 30%
  withdrawals:
    rows: 0
    tools: list
    columns:
      document_id: ref documents
      replacement_id: ref documents
      withdrawn_on: date
invariants:
  a live document has one current revision: not exists (select 1 from documents d where status = 'live' and (select count(*) from revisions where document_id = d.id and status = 'current') != 1)
  a live document has one pending review: not exists (select 1 from documents d where status = 'live' and (select count(*) from reviews where document_id = d.id and outcome = 'pending') != 1)
  approved revisions are fully signed: not exists (select 1 from approvals a join revisions r on r.id = a.revision_id where r.status = 'approved' and not a.signed)
tools:
  start_revision:
    does: Open the next numbered draft of a live document that has none in progress.
    args: {document_id: ref documents, author_id: ref people, summary: text}
    require:
      The document is withdrawn: $document.status = 'live'
      A revision is in progress: not exists (select 1 from revisions where document_id = $document.id and status not in ('current', 'superseded'))
    do:
      - insert into revisions (document_id, number, author_id, status, summary) select $document.id, max(number) + 1, $author.id, 'draft', $summary from revisions where document_id = $document.id
  route_revision:
    does: Add an approver to a draft or a revision in approval.
    args: {revision_id: ref revisions, approver_id: ref people, due_on: date}
    require:
      The revision is $revision.status: $revision.status in ('draft', 'in_approval')
    breaks:
      independence: $approver.id = $revision.author_id
    do:
      - update revisions set status = 'in_approval' where id = $revision.id
      - insert into approvals (revision_id, approver_id, due_on, signed) values ($revision.id, $approver.id, $due_on, 0)
  record_sign_off:
    does: Record an approver's signature. The last one makes the revision approved.
    args: {approval_id: ref approvals}
    require:
      It is not awaiting signature: not $approval.signed and $approval.revision.status = 'in_approval'
    do:
      - update approvals set signed = 1 where id = $approval.id
      - update revisions set status = 'approved' where id = $approval.revision_id and (select min(signed) from approvals where revision_id = $approval.revision_id) = 1
  issue_revision:
    does: Make an approved revision current today. The old one is superseded, and the pending review is replaced by one a full review period from today.
    args: {revision_id: ref revisions}
    let:
      next: date($today, '+' || $revision.document.document_class.review_months || ' months')
    require:
      The revision is $revision.status: $revision.status = 'approved'
    breaks:
      open_comments: exists (select 1 from comments where revision_id = $revision.id and severity = 'major' and not resolved)
    do:
      - update revisions set status = 'superseded' where document_id = $revision.document_id and status = 'current'
      - update reviews set outcome = 'overtaken' where document_id = $revision.document_id and outcome = 'pending'
      - insert into reviews (document_id, original_due_on, due_on, outcome) values ($revision.document_id, $next, $next, 'pending')
      - update revisions set status = 'current', effective_on = $today where id = $revision.id
  assign_reading:
    does: Ask a person to acknowledge a current revision, within the days that its class allows.
    args: {revision_id: ref revisions, person_id: ref people}
    require:
      Only a current revision is read: $revision.status = 'current'
    do:
      - insert into acknowledgements (revision_id, person_id, due_on, reminders) values ($revision.id, $person.id, add_days($today, $revision.document.document_class.days_to_acknowledge), 0)
  send_reminder:
    does: Chase one unread acknowledgement.
    args: {acknowledgement_id: ref acknowledgements}
    require:
      It has been read: $acknowledgement.read_on is null
    do: [update acknowledgements set reminders = reminders + 1 where id = $acknowledgement.id]
  record_paper_signature:
    does: Mark an acknowledgement read on the date of a signed paper sheet.
    args: {acknowledgement_id: ref acknowledgements, read_on: date}
    require:
      It has been read: $acknowledgement.read_on is null
      The date must lie between issue and today: $read_on between $acknowledgement.revision.effective_on and $today
    do: [update acknowledgements set read_on = $read_on where id = $acknowledgement.id]
  defer_review:
    does: Move a pending review to a later date.
    args: {review_id: ref reviews, due_on: date}
    require:
      The review must be pending and the date later: $review.outcome = 'pending' and $due_on > $review.due_on
    breaks:
      deferral: days($review.original_due_on, $due_on) > 90
    do: [update reviews set due_on = $due_on where id = $review.id]
  confirm_no_change:
    does: Close a pending review with no change, and schedule the next a full review period from today.
    args: {review_id: ref reviews}
    let:
      next: date($today, '+' || $review.document.document_class.review_months || ' months')
    require:
      The review is closed: $review.outcome = 'pending'
    do:
      - update reviews set outcome = 'no_change' where id = $review.id
      - insert into reviews (document_id, original_due_on, due_on, outcome) values ($review.document_id, $next, $next, 'pending')
  replace_copy:
    does: Recall a printed copy of a superseded revision and, if the document is live, put the current revision at that site unless it is there.
    args: {printed_copy_id: ref printed_copies}
    require:
      The copy is current or recalled: $printed_copy.status = 'on_site' and $printed_copy.revision.status = 'superseded'
    do:
      - insert into printed_copies (revision_id, site_id, status) select id, $printed_copy.site_id, 'on_site' from revisions r where document_id = $printed_copy.revision.document_id and status = 'current' and not exists (select 1 from printed_copies where revision_id = r.id and site_id = $printed_copy.site_id)
      - update printed_copies set status = 'recalled' where id = $printed_copy.id
  withdraw_document:
    does: Withdraw a document in favour of another live one. All its revisions are superseded and its review is closed.
    args: {document_id: ref documents, replacement_id: ref documents}
    require:
      Two different live documents are needed: $document.status = 'live' and $replacement.status = 'live' and $document.id != $replacement.id
    do:
      - update revisions set status = 'superseded' where document_id = $document.id
      - update reviews set outcome = 'overtaken' where document_id = $document.id and outcome = 'pending'
      - update documents set status = 'withdrawn' where id = $document.id
      - insert into withdrawals (document_id, replacement_id, withdrawn_on) values ($document.id, $replacement.id, $today)
  transfer_person:
    does: Move a member of staff, other than a head, to another department.
    args: {person_id: ref people, department_id: ref departments}
    require:
      A head cannot be moved: not $person.is_head
    do: [update people set department_id = $department.id where id = $person.id]
  unread_report:
    does: Unread acknowledgements of current revisions among a department's staff.
    args: {department_id: ref departments}
    return: select a.id as acknowledgement_id, p.name, d.title, a.due_on from acknowledgements a join people p on p.id = a.person_id join revisions r on r.id = a.revision_id join documents d on d.id = r.document_id where p.department_id = $department.id and a.read_on is null and r.status = 'current'
tasks:
  route:
    ask:
      - Send the draft of $d.title to $p.name for approval by $due.
      - $p.name should approve the new $d.title draft. Route it with a deadline of $due.
    pick:
      d: ref documents where id <= 3
      p: ref people where department_id = $d.department_id and (is_head or id = $d.owner_id or id in (select author_id from revisions where document_id = $d.id and status = 'draft'))
      due: date 5..20
    solve: |
      r = one(list_revisions(document_id=d.id, status='draft'))
      if r.author_id == p.id: decline('independence')
      route_revision(revision_id=r.id, approver_id=p.id, due_on=due)
  issue_and_circulate:
    ask:
      - Issue the approved revision of $d.title and have everyone in the document's department acknowledge it.
      - The new $d.title document goes live today. Publish it and assign the reading to all staff of the department it belongs to.
    pick: {d: ref documents where id between 6 and 9}
    solve: |
      r = one(list_revisions(document_id=d.id, status='approved'))
      if list_comments(revision_id=r.id, severity='major', resolved=False): decline('open_comments')
      ps = list_people(department_id=d.department_id)
      issue_revision(revision_id=r.id)
      for p in ps: assign_reading(revision_id=r.id, person_id=p.id)
  chase:
    ask: The auditor is visiting $x.name. Send a reminder for each unread acknowledgement of a current revision there that's due by $d, that day included.
    pick: {x: ref departments, d: date 7..14}
    solve: |
      for a in some([a for a in unread_report(department_id=x.id) if a.due_on <= d]): send_reminder(acknowledgement_id=a.acknowledgement_id)
  starter:
    ask: $p.name is moving to $x.name. Update the record and assign the current revision of each of that department's live documents to read.
    pick: {p: ref people where id > 5, x: ref departments where id != $p.department_id}
    solve: |
      rs = list_revisions(status='current')
      ids = [d.id for d in list_documents(department_id=x.id, status='live')]
      transfer_person(person_id=p.id, department_id=x.id)
      for r in rs:
        if r.document_id in ids: assign_reading(revision_id=r.id, person_id=p.id)
  defer:
    ask: [Push the periodic review of $d.title back by $n weeks., The owner of $d.title wants $n more weeks for its review. Please defer it.]
    pick: {d: ref documents, n: int 6..18}
    solve: |
      r = one(list_reviews(document_id=d.id, outcome='pending'))
      to = add_days(r.due_on, n * 7)
      if days(r.original_due_on, to) > 90: decline('deferral')
      defer_review(review_id=r.id, due_on=to)
  review_result:
    ask: Deal with the review of $d.title. If it has open change requests, accept them and start a draft by its owner with the summary "Periodic review". Otherwise close the review as unchanged.
    pick: {d: ref documents where id > 9}
    solve: |
      cs = list_change_requests(document_id=d.id, status='open')
      if cs:
        start_revision(document_id=d.id, author_id=d.owner_id, summary='Periodic review')
        for c in cs: update_change_request(change_request_id=c.id, status='accepted')
      else: confirm_no_change(review_id=one(list_reviews(document_id=d.id, outcome='pending')).id)
  sign_and_issue:
    ask: The outstanding signature on $d.title has come in, and all comments on that revision are dealt with. Record all that and issue it.
    pick: {d: "ref documents where id in (4, 5)"}
    solve: |
      r = one(list_revisions(document_id=d.id, status='in_approval'))
      for c in list_comments(revision_id=r.id, resolved=False): update_comment(comment_id=c.id, resolved=True)
      record_sign_off(approval_id=one(list_approvals(revision_id=r.id, signed=False)).id)
      issue_revision(revision_id=r.id)
  binder:
    ask: I'm going over to $s.name. Replace every superseded printed copy that's still there.
    pick: {s: ref sites}
    solve: |
      old = [r.id for r in list_revisions(status='superseded')]
      for c in some([c for c in list_printed_copies(site_id=s.id, status='on_site') if c.revision_id in old]): replace_copy(printed_copy_id=c.id)
  paper:
    ask: $a.person.name signed the paper sheet for $a.revision.document.title on $d. Please log it.
    pick: {a: ref acknowledgements where read_on is null, d: date -6..-1}
    solve: |
      p = one(list_people(name=a.person.name))
      doc = one(list_documents(title=a.revision.document.title))
      r = one(list_revisions(document_id=doc.id, status='current'))
      record_paper_signature(acknowledgement_id=one(list_acknowledgements(revision_id=r.id, person_id=p.id)).id, read_on=d)
  next_review:
    ask: Which $x.name document is due for review first? Give its code.
    pick: {x: ref departments}
    answer: text
    solve: |
      ds = list_documents(department_id=x.id)
      r = bottom([r for r in list_reviews(outcome='pending') if r.document_id in [d.id for d in ds]], 'due_on')
      answer(one([d for d in ds if d.id == r.document_id]).code)
  overdue_people:
    ask: How many different people in $x.name have an unread acknowledgement of a current revision that was due before today?
    pick: {x: ref departments}
    answer: int
    solve: answer(len(set([a.name for a in unread_report(department_id=x.id) if a.due_on < today])))
