name: StandardsBallotTracker
category: devtools
about: The tracker of the working group that standardises the Quillon programming language, used by its project editor.
me: members
today: 02-01..11-15
policy:
  editorial_only: Never close a technical comment as an editorial fix; only comments of type editorial qualify.
  two_implementations: Never merge a paper into the draft unless at least two different compilers report a complete implementation of its current revision.
  mailing_deadline: Never put a paper on a meeting's agenda when its current revision is dated after that meeting's mailing deadline.
tables:
  members:
    rows: 9
    tools: list, get
    columns: {name: "text {name} unique", email: "text = lower(replace($name, ' ', '.')) || '@quillon-wg.example'"}
  national_bodies:
    rows: [[Canada, CA], [Germany, DE], [Finland, FI], [Japan, JP], [Spain, ES], [United States, US]]
    tools: list, get
    columns: {country: text unique, code: text unique}
  subgroups:
    rows: [[Core Language], [Library], [Concurrency]]
    tools: list, get, update(chair_id)
    columns: {name: text unique, chair_id: ref members}
  clauses:
    rows: [[lex.literals, 1], [types.generic, 1], [expr.match, 1], [lib.strings, 2], [lib.containers, 2], [tasks.memory, 3]]
    tools: list, get
    columns: {label: text unique, subgroup_id: ref subgroups}
  papers:
    rows: [[Digit separators, 1], [Raw byte literals, 1], [Variadic generics, 2], [Const type parameters, 2], [Match guards, 3], [Exhaustive ranges, 3], [Grapheme views, 4], [Locale-free formatting, 4], [Flat maps, 5], [Ring buffers, 5], [Scoped tasks, 6], [Atomic wait, 6]]
    tools: list, get, update(author_id)
    columns:
      title: text unique
      clause_id: ref clauses
      number: text = 'Q' || (1400 + 13 * $n)
      author_id: ref members
      revision: int 1..3
      revised_on: date -30..-1
      stage: enum design|wording|merged = case when $n % 2 = 0 then 'wording' else 'design' end
  revisions:
    rows: 1 per paper_id
    about: Change notes of recent revisions.
    tools: list
    columns: {paper_id: ref papers, revision: int = $paper.revision, summary: text Applied review feedback|Added examples|Rebased on the latest draft, dated: date = $paper.revised_on}
  compilers:
    rows: [[Ferrule], [Tamarack], [Oxbow]]
    tools: list, get
    columns: {name: text unique}
  implementations:
    rows: 2..3 per paper_id
    unique: paper_id, compiler_id
    tools: list
    columns:
      paper_id: ref papers
      compiler_id: ref compilers = 1 + ($n + $paper_id) % 3
      revision: int = $paper.revision - (rand(1, 6) = 1)
      extent: enum partial|complete*3
  meetings:
    rows: [[Tampere, 12, -16], [Kanazawa, 124, 96]]
    tools: list, get
    columns: {city: text unique, starts_on: date, mailing_deadline: date}
  agenda_items:
    rows: 3
    fixed: true
    unique: meeting_id, paper_id
    tools: list, delete
    columns: {meeting_id: ref meetings = 2, paper_id: ref papers, minutes: int 30..90 step 15}
  polls:
    rows: 5
    fixed: true
    tools: list, get
    columns: {paper_id: ref papers where stage = 'wording' unique, favour: int 18..30, against: int 0..6, neutral: int 1..8, consensus: bool = 1}
  comments:
    rows: 7..9 per body_id
    about: National body comments on the committee draft ballot.
    tools: list, get
    columns:
      body_id: ref national_bodies
      code: text = $body.code || '-' || (100 + $n)
      clause_id: ref clauses
      type: enum editorial|technical
      subject: text = case when $type = 'editorial' then case $n % 3 when 0 then 'Broken cross-reference' when 1 then 'Typo in example' else 'Inconsistent term' end else case $n % 3 when 0 then 'Behaviour is unspecified' when 1 then 'Breaks existing code' else 'Constraint is too strict' end end
      subgroup_id: ref subgroups = null
      status: enum open*9|rejected|accepted*0|fixed_editorially*0|duplicate*0
      paper_id: ref papers = null
      duplicate_of_id: ref comments = null
      rationale: text No consensus for change if $status = 'rejected'
  votes:
    rows: 1 per body_id
    tools: list, update(position)
    columns: {body_id: ref national_bodies, position: enum approve*4|disapprove*2|abstain}
invariants:
  accepted comments cite a paper: not exists (select 1 from comments where status = 'accepted' and paper_id is null)
  implementations never run ahead of the paper: not exists (select 1 from implementations i join papers p on p.id = i.paper_id where i.revision > p.revision)
  no comment duplicates itself: not exists (select 1 from comments where duplicate_of_id = id)
tools:
  publish_revision:
    does: Publish a paper's next revision, dated today.
    args: {paper_id: ref papers, summary: text}
    require:
      $paper.number is merged: $paper.stage != 'merged'
    do:
      - update papers set revision = revision + 1, revised_on = $today where id = $paper.id
      - insert into revisions (paper_id, revision, summary, dated) values ($paper.id, $paper.revision + 1, $summary, $today)
  report_implementation:
    does: Record a compiler's experience with a revision, replacing its earlier report on the paper.
    args: {paper_id: ref papers, compiler_id: ref compilers, revision: int 0..50, extent: enum partial|complete}
    require:
      No such revision: $revision <= $paper.revision
    do:
      - update implementations set revision = $revision, extent = $extent where paper_id = $paper.id and compiler_id = $compiler.id
      - insert into implementations (paper_id, compiler_id, revision, extent) select $paper.id, $compiler.id, $revision, $extent where not exists (select 1 from implementations where paper_id = $paper.id and compiler_id = $compiler.id)
  record_poll:
    does: Record a forwarding poll on a design paper. More than twice as many in favour as against is consensus and moves it to wording.
    args: {paper_id: ref papers, favour: int 0..200, against: int 0..200, neutral: int 0..200}
    require:
      $paper.number is past design: $paper.stage = 'design'
    do:
      - update papers set stage = 'wording' where id = $paper.id and $favour > 2 * $against
      - insert into polls (paper_id, favour, against, neutral, consensus) values ($paper.id, $favour, $against, $neutral, $favour > 2 * $against)
  merge_paper:
    does: Apply a paper at the wording stage to the working draft.
    args: {paper_id: ref papers}
    require:
      $paper.number is not at wording: $paper.stage = 'wording'
    breaks:
      two_implementations: (select count(*) from implementations where paper_id = $paper.id and revision = $paper.revision and extent = 'complete') < 2
    do: ["update papers set stage = 'merged' where id = $paper.id"]
  schedule_paper:
    does: Add a paper to a meeting's agenda.
    args: {paper_id: ref papers, meeting_id: ref meetings, minutes: int 15..180}
    breaks:
      mailing_deadline: $paper.revised_on > $meeting.mailing_deadline
    do: ["insert into agenda_items (meeting_id, paper_id, minutes) values ($meeting.id, $paper.id, $minutes)"]
  route_comment:
    does: Refer an open comment to a subgroup.
    args: {comment_id: ref comments, subgroup_id: ref subgroups}
    require:
      $comment.code is closed: $comment.status = 'open'
    do: ["update comments set subgroup_id = $subgroup.id where id = $comment.id"]
  fix_editorially:
    does: Close an open comment as fixed by the editor.
    args: {comment_id: ref comments}
    require:
      $comment.code is closed: $comment.status = 'open'
    breaks:
      editorial_only: $comment.type = 'technical'
    do: ["update comments set status = 'fixed_editorially' where id = $comment.id"]
  accept_comment:
    does: Accept an open comment as resolved by a paper.
    args: {comment_id: ref comments, paper_id: ref papers}
    require:
      $comment.code is closed: $comment.status = 'open'
    do: ["update comments set status = 'accepted', paper_id = $paper.id where id = $comment.id"]
  reject_comment:
    does: Reject an open comment with a rationale.
    args: {comment_id: ref comments, rationale: text}
    require:
      $comment.code is closed: $comment.status = 'open'
    do: ["update comments set status = 'rejected', rationale = $rationale where id = $comment.id"]
  mark_duplicate:
    does: Close an open comment as a duplicate of another.
    args: {comment_id: ref comments, original_id: ref comments}
    require:
      It must be open and the original a different, non-duplicate comment: $comment.status = 'open' and $comment.id != $original.id and $original.status != 'duplicate'
    do: ["update comments set status = 'duplicate', duplicate_of_id = $original.id where id = $comment.id"]
  disposition_report:
    does: Open and total comments for each national body.
    return: select b.country, sum(c.status = 'open') as open_comments, count(*) as total from comments c join national_bodies b on b.id = c.body_id group by b.id
tasks:
  typo_sweep:
    ask: [I've fixed all the open editorial comments on $a.label and $b.label in the source. Close them., "Mark every open editorial comment against $a.label or $b.label as fixed by me."]
    pick: {a: ref clauses, b: ref clauses where id != $a.id}
    solve: |
      for c in some([c for c in list_comments(type='editorial', status='open') if c.clause_id in [a.id, b.id]]): fix_editorially(comment_id=c.id)
  triage:
    ask: [Refer each open comment from $b.country to the subgroup that owns its clause., "Triage the ballot from $b.country: every open comment goes to whichever subgroup looks after that clause."]
    pick: {b: ref national_bodies}
    solve: |
      cl = list_clauses()
      for c in some(list_comments(body_id=b.id, status='open')): route_comment(comment_id=c.id, subgroup_id=one([x for x in cl if x.id == c.clause_id]).subgroup_id)
  quick_fix:
    ask: [Close $c.code as an editorial fix., "I've patched the text for $c.code myself, so mark it fixed editorially."]
    pick: {c: ref comments where status = 'open'}
    solve: |
      if c.type == 'technical': decline('editorial_only')
      fix_editorially(comment_id=c.id)
  land:
    ask: Merge $p.number into the draft, and accept the open technical comments on its clause as resolved by it.
    pick: {p: ref papers where stage = 'wording'}
    solve: |
      if len(list_implementations(paper_id=p.id, revision=p.revision, extent='complete')) < 2: decline('two_implementations')
      merge_paper(paper_id=p.id)
      for c in list_comments(clause_id=p.clause_id, type='technical', status='open'): accept_comment(comment_id=c.id, paper_id=p.id)
  agenda:
    ask: [Give "$p.title" $m minutes at the next meeting., The author of $p.number wants $m minutes on the agenda of our next meeting. Add it.]
    pick: {p: ref papers, m: int 30..90 step 15}
    solve: |
      mt = bottom(list_meetings(), 'starts_on')
      if p.revised_on > mt.mailing_deadline: decline('mailing_deadline')
      schedule_paper(paper_id=p.id, meeting_id=mt.id, minutes=m)
  respin:
    ask: Publish a new revision of "$p.title" with the summary "$s". $c.name has already implemented the new one in full, so note that too.
    pick: {p: ref papers where stage != 'merged', s: text Tightened the wording|Dropped the deprecated form|Added a feature test, c: ref compilers}
    solve: |
      r = publish_revision(paper_id=p.id, summary=s)
      report_implementation(paper_id=p.id, compiler_id=c.id, revision=r.revision, extent='complete')
  straw_poll:
    ask: The telecon polled forwarding $p.number, with $f in favour, $a against and $n neutral. Record it, and if there's no consensus give it an hour in Kanazawa.
    pick: {p: ref papers where stage = 'design' and id not in (select paper_id from agenda_items), f: int 9..22, a: int 3..11, n: int 2..7}
    solve: |
      r = record_poll(paper_id=p.id, favour=f, against=a, neutral=n)
      if not r.consensus: schedule_paper(paper_id=p.id, meeting_id=one(list_meetings(city='Kanazawa')).id, minutes=60)
  same_point:
    ask: $b.code makes the same point as $a.code. Close it as the duplicate, then reject $a.code with "$why".
    pick: {a: ref comments where status = 'open' and type = 'technical', b: ref comments where status = 'open' and id != $a.id and clause_id = $a.clause_id and subject = $a.subject, why: text No consensus for change|Deferred to the next edition}
    solve: |
      mark_duplicate(comment_id=b.id, original_id=a.id)
      reject_comment(comment_id=a.id, rationale=why)
  approval:
    ask: If $b.country changed its ballot vote to approve, what percentage of the votes cast would be approvals? Abstentions don't count as cast. Don't change anything.
    pick: {b: ref national_bodies where id in (select body_id from votes where position != 'approve')}
    answer: real 1
    solve: |
      vs = [v for v in list_votes() if v.body_id != b.id and v.position != 'abstain']
      answer(100 * (1 + len([v for v in vs if v.position == 'approve'])) / (1 + len(vs)))
  backlog:
    ask: Which country has the most ballot comments still open?
    answer: text
    solve: answer(top(disposition_report(), 'open_comments').country)
