name: JournalPeerReview
category: science
about: The editorial system of a freshwater ecology journal, used by a handling editor to invite reviewers, screen conflicts of interest and issue decisions.
me: editors
today: 01-15..11-30
policy:
  conflict: Never invite a reviewer who is at the corresponding author's institution, or who has a joint paper with that author published in the last 1,095 days.
  two_reports: Never accept a manuscript or ask for a revision with fewer than two reports in on its current round.
  similarity: Never send out for review a manuscript whose similarity score is above 30.
tables:
  editors:
    rows: 3
    tools: list, get
    columns: {name: "text {name} unique"}
  institutions:
    rows: [[Varnholt University], [Lake Orrin Institute], [Tessaly College], [Brackwater Polytechnic], [Ebbing Marine Station], [Quenby State University]]
    tools: list, get
    columns: {name: text unique, open_access_deal: bool 40%}
  sections:
    rows: [[Rivers], [Lakes], [Wetlands]]
    tools: list, update(article_charge)
    columns: {name: text unique, article_charge: money 1600..2200 step 100}
  authors:
    rows: 18
    fixed: true
    tools: list, get, update(institution_id)
    columns: {name: "text {name} unique", institution_id: ref institutions}
  reviewers:
    rows: 18
    fixed: true
    tools: list, get, create(name, institution_id, section_id, available=1), update(available)
    columns:
      name: text {name} unique
      institution_id: ref institutions
      section_id: ref sections = 1 + $n % 3
      available: bool = $n != 18
  manuscripts:
    rows: 18
    fixed: true
    tools: list, get, update(editor_id)
    columns:
      number: text = 'FWE-' || (810 + $n)
      author_id: ref authors = $n -- corresponding
      section_id: ref sections = 1 + $n % 3
      topic: text = case $section_id when 1 then 'Stream' when 2 then 'Lake' else 'Marsh' end || ' ' || case $n % 5 when 0 then 'phosphorus retention' when 1 then 'invertebrate recovery' when 2 then 'methane flux' when 3 then 'fish diets' else 'algal succession' end
      editor_id: ref editors = 1
      similarity: int = case when $n <= 5 and rand(1, 3) = 1 then rand(32, 55) else rand(3, 26) end
      status: enum new|in_review|revising|accepted|rejected = case when $n <= 5 then 'new' when $n <= 16 then 'in_review' else 'revising' end
      round: int = 1
      revision_due: date 5..40 if $status = 'revising'
  joint_papers:
    rows: 1 per author_id
    tools: list, create(author_id, reviewer_id, published_on)
    columns:
      author_id: ref authors
      reviewer_id: ref reviewers where section_id = 1 + $author_id % 3
      published_on: date -1900..-60
  invitations:
    rows: 3 per manuscript_id
    unique: manuscript_id, reviewer_id, round
    tools: list, get
    columns:
      manuscript_id: ref manuscripts where status != 'new'
      reviewer_id: ref reviewers where section_id = $manuscript.section_id and institution_id != $manuscript.author.institution_id and id not in (select reviewer_id from joint_papers where author_id = $manuscript.author_id) and id not in (select reviewer_id from invitations where manuscript_id = $manuscript_id)
      round: int = 1
      status: enum invited|agreed|declined|reported|withdrawn = case when $manuscript_id > 16 or $n = 1 or ($n = 2 and $manuscript_id > 9) then 'reported' when $manuscript_id = 6 then 'invited' else 'agreed' end
      due_on: date = add_days($today, case $status when 'reported' then -rand(20, 30) when 'invited' then rand(15, 20) else rand(-16, 8) end)
      reminders: int = 0
  reports:
    rows: 1 per invitation_id
    tools: list, update(quality)
    columns:
      invitation_id: ref invitations where status = 'reported'
      recommendation: enum accept|minor*3|major*3|reject
      quality: int 2..5 -- the editor's rating, out of 5
  decisions:
    rows: 1 per manuscript_id
    tools: list
    columns:
      manuscript_id: ref manuscripts where status = 'revising'
      outcome: enum accept*0|minor*0|major|reject*0
      decided_on: date = add_days($manuscript.revision_due, -60)
  invoices:
    rows: 0
    tools: list
    columns: {manuscript_id: ref manuscripts, amount: money}
  author_queries:
    singular: author_query
    rows: 4
    tools: list, create(manuscript_id, missing, answered=0), update(answered)
    columns: {manuscript_id: ref manuscripts, missing: enum data_statement|ethics_permit|figure_files, answered: bool 50%}
invariants:
  reported invitations have a report: not exists (select 1 from invitations where (status = 'reported') != (id in (select invitation_id from reports)))
  only manuscripts in review have live invitations: not exists (select 1 from invitations i join manuscripts m on m.id = i.manuscript_id where i.status in ('invited', 'agreed') and m.status != 'in_review')
  accepted papers are invoiced: not exists (select 1 from manuscripts where status = 'accepted' and id not in (select manuscript_id from invoices))
tools:
  send_for_review:
    does: Pass a new manuscript through triage so that reviewers can be invited.
    args: {manuscript_id: ref manuscripts}
    require:
      $manuscript.number is $manuscript.status: $manuscript.status = 'new'
    breaks:
      similarity: $manuscript.similarity > 30
    do:
      - update manuscripts set status = 'in_review' where id = $manuscript.id
  invite_reviewer:
    does: Invite an available reviewer for the current round, with a report due in 21 days.
    args: {manuscript_id: ref manuscripts, reviewer_id: ref reviewers}
    require:
      $manuscript.number is $manuscript.status: $manuscript.status = 'in_review'
      $reviewer.name is unavailable: $reviewer.available
    breaks:
      conflict: $reviewer.institution_id = $manuscript.author.institution_id or exists (select 1 from joint_papers where reviewer_id = $reviewer.id and author_id = $manuscript.author_id and days(published_on, $today) <= 1095)
    do:
      - insert into invitations (manuscript_id, reviewer_id, round, status, due_on, reminders) values ($manuscript.id, $reviewer.id, $manuscript.round, 'invited', add_days($today, 21), 0)
  record_reply:
    does: Record a reviewer's answer to an invitation.
    args: {invitation_id: ref invitations, reply: enum agreed|declined}
    require:
      It is $invitation.status: $invitation.status = 'invited'
    do:
      - update invitations set status = $reply where id = $invitation.id
  remind_reviewer:
    does: Chase a reviewer who has agreed.
    args: {invitation_id: ref invitations}
    require:
      It is $invitation.status: $invitation.status = 'agreed'
    do:
      - update invitations set reminders = reminders + 1 where id = $invitation.id
  extend_review:
    does: Add days to an agreed review's due date.
    args: {invitation_id: ref invitations, extra_days: int 1..60}
    require:
      It is $invitation.status: $invitation.status = 'agreed'
    do:
      - update invitations set due_on = add_days(due_on, $extra_days) where id = $invitation.id
  withdraw_invitation:
    does: Stand down a reviewer who has not reported.
    args: {invitation_id: ref invitations}
    require:
      It is $invitation.status: $invitation.status in ('invited', 'agreed')
    do:
      - update invitations set status = 'withdrawn' where id = $invitation.id
  file_report:
    does: File a report that an agreed reviewer sent by email.
    args: {invitation_id: ref invitations, recommendation: enum accept|minor|major|reject, quality: int 1..5}
    require:
      It is $invitation.status: $invitation.status = 'agreed'
    do:
      - update invitations set status = 'reported' where id = $invitation.id
      - insert into reports (invitation_id, recommendation, quality) values ($invitation.id, $recommendation, $quality)
  issue_decision:
    does: Decide a manuscript and withdraw its live invitations. A minor revision gets 30 days and a major one 60. Acceptance invoices the section's charge, or 0 under an institution's open access deal.
    args: {manuscript_id: ref manuscripts, outcome: enum accept|minor|major|reject}
    require:
      $manuscript.number is $manuscript.status: $manuscript.status = 'in_review' or ($manuscript.status = 'new' and $outcome = 'reject')
    breaks:
      two_reports: $outcome != 'reject' and (select count(*) from invitations where manuscript_id = $manuscript.id and round = $manuscript.round and status = 'reported') < 2
    do:
      - update invitations set status = 'withdrawn' where manuscript_id = $manuscript.id and status in ('invited', 'agreed')
      - insert into decisions (manuscript_id, outcome, decided_on) values ($manuscript.id, $outcome, $today)
      - insert into invoices (manuscript_id, amount) select $manuscript.id, $manuscript.section.article_charge * (1 - $manuscript.author.institution.open_access_deal) where $outcome = 'accept'
      - update manuscripts set status = case $outcome when 'accept' then 'accepted' when 'reject' then 'rejected' else 'revising' end, revision_due = case $outcome when 'minor' then add_days($today, 30) when 'major' then add_days($today, 60) end where id = $manuscript.id
  receive_revision:
    does: Log a revised manuscript, which starts the next round of review.
    args: {manuscript_id: ref manuscripts}
    require:
      $manuscript.number is $manuscript.status: $manuscript.status = 'revising'
    do:
      - update manuscripts set status = 'in_review', round = round + 1, revision_due = null where id = $manuscript.id
  review_summary:
    does: A manuscript's invitations with reviewer, status and any recommendation.
    args: {manuscript_id: ref manuscripts}
    return: select i.id as invitation_id, i.reviewer_id, v.name, v.available, i.round, i.status, i.due_on, r.recommendation, r.quality from invitations i join reviewers v on v.id = i.reviewer_id left join reports r on r.invitation_id = i.id where i.manuscript_id = $manuscript.id
tasks:
  chase:
    ask:
      - Go through the overdue agreed reviews. Stand down anyone more than $k days late, and send the rest a reminder.
      - Chase every agreed review that was due before today, except those over $k days late; withdraw those instead.
    pick: {k: int 9..14}
    solve: |
      for i in list_invitations(status='agreed'):
        if days(i.due_on, today) > k: withdraw_invitation(invitation_id=i.id)
        elif i.due_on < today: remind_reviewer(invitation_id=i.id)
  find_panel:
    ask: Send $m.number out for review and invite every available reviewer in its section who has no conflict of interest.
    pick: {m: ref manuscripts where status = 'new' and similarity <= 30}
    solve: |
      close = [j.reviewer_id for j in list_joint_papers(author_id=m.author_id) if days(j.published_on, today) <= 1095]
      rs = [r for r in list_reviewers(section_id=m.section_id, available=True) if r.id not in close and r.institution_id != m.author.institution_id]
      send_for_review(manuscript_id=m.id)
      for r in rs:
        invite_reviewer(manuscript_id=m.id, reviewer_id=r.id)
  invite_one:
    ask: [Ask $r.name to review $m.number., I'd like another opinion on $m.number. Invite $r.name.]
    pick: {m: ref manuscripts where status = 'in_review', r: ref reviewers where available and section_id = $m.section_id and id not in (select reviewer_id from invitations where manuscript_id = $m.id)}
    solve: |
      if r.institution_id == m.author.institution_id or any(days(j.published_on, today) <= 1095 for j in list_joint_papers(author_id=m.author_id, reviewer_id=r.id)): decline('conflict')
      invite_reviewer(manuscript_id=m.id, reviewer_id=r.id)
  ask_revision:
    ask: The authors of $m.number have waited long enough. Ask them for a $o revision.
    pick: {m: ref manuscripts where status = 'in_review', o: enum minor|major}
    solve: |
      if len(list_invitations(manuscript_id=m.id, status='reported', round=m.round)) < 2: decline('two_reports')
      issue_decision(manuscript_id=m.id, outcome=o)
  triage:
    ask: $m.number looks in scope. Move it into review, and query the author about the missing $w.
    pick: {m: ref manuscripts where status = 'new', w: enum data_statement|ethics_permit|figure_files}
    solve: |
      if m.similarity > 30: decline('similarity')
      send_for_review(manuscript_id=m.id)
      create_author_query(manuscript_id=m.id, missing=w)
  second_round:
    ask: The revision of $m.number is in. Log it and re-invite the first-round reviewers who recommended major revision or rejection, if they're available.
    pick: {m: ref manuscripts where status = 'revising'}
    solve: |
      xs = some([x for x in review_summary(manuscript_id=m.id) if x.recommendation in ['major', 'reject'] and x.available])
      receive_revision(manuscript_id=m.id)
      for x in xs:
        invite_reviewer(manuscript_id=m.id, reviewer_id=x.reviewer_id)
  last_report:
    ask: The outstanding reviewer of $m.number has emailed a report, with the recommendation "$rec". File it with quality $q, then decide in line with the harshest of all the reports.
    ordered: true
    pick: {m: ref manuscripts where id between 10 and 16, rec: enum accept|minor|major, q: int 3..5}
    solve: |
      xs = review_summary(manuscript_id=m.id)
      file_report(invitation_id=one([x for x in xs if x.status == 'agreed']).invitation_id, recommendation=rec, quality=q)
      seen = [x.recommendation for x in xs] + [rec]
      issue_decision(manuscript_id=m.id, outcome=[o for o in ['reject', 'major', 'minor', 'accept'] if o in seen][0])
  fieldwork:
    ask: $r.name is off on fieldwork. Mark them unavailable and add $k days to each review they've agreed to and not yet delivered.
    pick: {r: ref reviewers where available and id in (select reviewer_id from invitations where status = 'agreed'), k: int 21..35 step 7}
    solve: |
      update_reviewer(reviewer_id=r.id, available=False)
      for i in list_invitations(reviewer_id=r.id, status='agreed'):
        extend_review(invitation_id=i.id, extra_days=k)
  charge_due:
    ask: What would the author be invoiced if I accepted $m.number?
    pick: {m: ref manuscripts where status = 'in_review'}
    answer: money
    solve: answer(0 if m.author.institution.open_access_deal else one([s for s in list_sections() if s.id == m.section_id]).article_charge)
  reviewer_quality:
    ask: What is the mean quality rating of $r.name's reports, to two decimals?
    pick: {r: ref reviewers where id in (select reviewer_id from invitations where status = 'reported')}
    answer: real 2
    solve: |
      ids = [i.id for i in list_invitations(reviewer_id=r.id, status='reported')]
      qs = [x.quality for x in list_reports() if x.invitation_id in ids]
      answer(round(sum(qs) / len(qs), 2))
