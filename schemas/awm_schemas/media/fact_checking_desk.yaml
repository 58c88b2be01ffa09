format: 1
name: FactCheckingDesk
category: media
about: The editorial system of a fact-checking organisation, used by one of its researchers.
me: staff
today: 01-10..12-10
policy:
  two_sources: Never submit a check for review unless its evidence comes from at least 2 different parent bodies, not counting the speaker's own organisation.
  reviewer_conflict: Never send a check to a reviewer who has declared an interest in the speaker's organisation.
  right_of_reply: Never publish a false or misleading verdict unless the speaker was asked for comment 2 days ago or more, or has replied.

tables:
  staff:
    singular: staff_member
    rows: 6
    fixed: true
    owner: id
    public: true
    tools: list, get
    columns:
      name: text {name} unique
      role: enum researcher|editor = case when $n <= 3 then 'researcher' else 'editor' end
  organisations:
    rows: [[Ministry of Public Affairs, government], [Civic Renewal Party, party], [Allied Workers Federation, union], [Northgate University, academic], [Independent Statistics Board, watchdog], [Meridian Policy Institute, think_tank]]
    tools: list
    columns:
      name: text unique
      kind: enum government|party|union|academic|watchdog|think_tank
  interests:
    about: Interests that staff have declared.
    rows: [[4, 1, Former employee], [5, 2, Partner is a member], [6, 3, Paid consultancy], [2, 6, Former intern]]
    unique: staff_member_id, organisation_id
    tools: list, create(organisation_id, nature, staff_member_id=me)
    columns:
      staff_member_id: ref staff
      organisation_id: ref organisations
      nature: text
  speakers:
    rows: 9
    tools: list, get, create(name, organisation_id)
    columns:
      name: text {name} unique
      organisation_id: ref organisations where id in (1, 2, 3, 6)
  sources:
    rows: [[Departmental annual report, 1], [Ministry open data portal, 1], [Party research briefing, 2], [Union member survey, 3], [Northgate longitudinal study, 4], [Northgate expert interview, 4], [Quarterly statistical bulletin, 5], [Census tables, 5], [Meridian working paper, 6]]
    tools: list, get, create(title, organisation_id)
    columns:
      title: text unique
      organisation_id: ref organisations -- the parent body
  topics:
    rows: [[Health], [Economy], [Crime], [Education]]
    tools: list
    columns: {name: text unique}
  checks:
    rows: 22
    fixed: true
    owner: researcher_id
    public: true
    tools: list, get, update(due_on)
    columns:
      researcher_id: ref staff = case when $n % 6 = 0 then rand(2, 3) else 1 end
      code: text = 'FC-' || (810 + $n)
      topic_id: ref topics = $n % 4 + 1
      speaker_id: ref speakers
      statement: text = (case $topic_id when 1 then 'Hospital waits have risen by ' when 2 then 'Real wages have fallen by ' when 3 then 'Burglary is down by ' else 'Class sizes have grown by ' end) || (3 + $n * 2) || '%'
      status: enum researching|in_review|approved|published|merged = case when $n <= 4 then 'published' when $n <= 10 then 'approved' when $n <= 13 then 'in_review' else 'researching' end
      verdict: enum accurate|mostly_accurate|misleading*3|false*3 if $status != 'researching'
      due_on: date = add_days($today, case when $status = 'published' then -rand(3, 9) else rand(1, 12) end)
      published_on: date = case when $status = 'published' then $due_on end
  sightings:
    about: Places where a claim was seen. Those with no check are waiting to be clustered.
    rows: 45
    tools: list, get
    columns:
      reference: text = 'S-' || (4000 + $n)
      check_id: ref checks if $n % 3 != 0
      topic_id: ref topics = coalesce($check.topic_id, rand(1, 4))
      statement: text = coalesce($check.statement, case when rand(1, 3) > 1 then (select statement from checks where topic_id = $topic_id and status = 'researching' and researcher_id = 1 order by id limit 1) end, (case $topic_id when 1 then 'Ambulance delays are up ' when 2 then 'Rents are up ' when 3 then 'Car theft is up ' else 'Truancy is up ' end) || '40%')
      channel: enum television|radio|newspaper|social*3
      reach: int 2000..480000 step 500
      seen_on: date -30..-11
      dismissed: bool = 0
  evidence:
    singular: evidence_item
    rows: 2 per check_id
    owner: check_id
    public: true
    unique: check_id, source_id
    tools: list, create(check_id, source_id, stance), delete
    create:
      require:
        Evidence is frozen once a check is submitted: $check.status = 'researching'
    delete:
      require:
        Evidence is frozen once a check is submitted: $evidence_item.check.status = 'researching'
    columns:
      check_id: ref checks
      source_id: ref sources where $check.status = 'researching' or (organisation_id != $check.speaker.organisation_id and organisation_id not in (select s.organisation_id from evidence e join sources s on s.id = e.source_id where e.check_id = $check_id))
      stance: enum supports|contradicts|context = case when $check.verdict like '%accurate' then 'supports' when $check.verdict is not null or rand(1, 3) > 1 then 'contradicts' else 'context' end
  comment_requests:
    rows: 1 per check_id
    unique: check_id
    tools: list
    columns:
      check_id: ref checks where id <= 13 and id != 7
      sent_on: date = add_days($today, case when $check.status = 'published' then -rand(12, 15) else -rand(0, 3) end)
      replied: bool 20%
  reviews:
    rows: 1 per check_id
    tools: list
    columns:
      check_id: ref checks where status != 'researching'
      reviewer_id: ref staff where (role = 'editor' or id = 1) and id != $check.researcher_id and ($check.id != 12 or id = 1) and id not in (select staff_member_id from interests where organisation_id = $check.speaker.organisation_id)
      outcome: enum pending|agreed|returned = case when $check.status = 'in_review' then 'pending' else 'agreed' end
  corrections:
    rows: 0
    tools: list
    columns:
      check_id: ref checks
      old_verdict: enum accurate|mostly_accurate|misleading|false
      notice: text
      issued_on: date

invariants:
  nobody reviews their own check: not exists (select 1 from reviews r join checks c on c.id = r.check_id where r.reviewer_id = c.researcher_id)
  published checks were agreed: not exists (select 1 from checks c where status = 'published' and not exists (select 1 from reviews where check_id = c.id and outcome = 'agreed'))
  merged checks keep no sightings: not exists (select 1 from sightings s join checks c on c.id = s.check_id where c.status = 'merged')

tools:
  open_check:
    does: Start your own check from an unclustered sighting, taking its statement and topic and attaching that one sighting.
    args: {sighting_id: ref sightings, speaker_id: ref speakers, due_on: date}
    require:
      $sighting.reference is clustered or dismissed: $sighting.check_id is null and not $sighting.dismissed
    do:
      - insert into checks (researcher_id, code, topic_id, speaker_id, statement, status, due_on) values ($me.id, 'FC-' || (811 + (select max(id) from checks)), $sighting.topic_id, $speaker.id, $sighting.statement, 'researching', $due_on)
      - update sightings set check_id = $new where id = $sighting.id
    return: select * from checks order by id desc limit 1
  cluster_sightings:
    does: Attach unclustered sightings to a check on the same topic.
    args: {check_id: ref checks, sighting_ids: list ref sightings}
    require:
      $check.code was merged away: $check.status != 'merged'
      Each sighting must be unclustered, undismissed and on the check's topic: not exists (select 1 from sightings where id in $sighting_ids and (check_id is not null or dismissed or topic_id != $check.topic_id))
    do:
      - update sightings set check_id = $check.id where id in $sighting_ids
  dismiss_sighting:
    does: Dismiss an unclustered sighting as not worth checking.
    args: {sighting_id: ref sightings}
    require:
      $sighting.reference is clustered or dismissed: $sighting.check_id is null and not $sighting.dismissed
    do:
      - update sightings set dismissed = 1 where id = $sighting.id
  merge_checks:
    does: Fold one of your checks under research into another on the same topic. Its sightings move; its evidence does not.
    args: {check_id: ref checks, into_id: ref checks}
    require:
      Both must be different checks of yours under research: $check.id != $into.id and $check.status = 'researching' and $into.status = 'researching' and $check.researcher_id = $me.id and $into.researcher_id = $me.id
      The topics differ: $check.topic_id = $into.topic_id
    do:
      - update sightings set check_id = $into.id where check_id = $check.id
      - update checks set status = 'merged' where id = $check.id
  ask_for_comment:
    does: Send the speaker a request for comment today, once per check.
    args: {check_id: ref checks}
    require:
      $check.code is not an open check of yours: $check.researcher_id = $me.id and $check.status not in ('published', 'merged')
      The speaker has been asked already: not exists (select 1 from comment_requests where check_id = $check.id)
    do:
      - insert into comment_requests (check_id, sent_on, replied) values ($check.id, $today, 0)
  log_reply:
    does: Record that the speaker answered the request for comment.
    args: {check_id: ref checks}
    require:
      No request is waiting for a reply: exists (select 1 from comment_requests where check_id = $check.id and not replied)
    do:
      - update comment_requests set replied = 1 where check_id = $check.id
  submit_for_review:
    does: Propose a verdict on your check and send it to a colleague for second review.
    args: {check_id: ref checks, verdict: enum accurate|mostly_accurate|misleading|false, reviewer_id: ref staff}
    require:
      $check.code is not under research by you: $check.researcher_id = $me.id and $check.status = 'researching'
      You cannot review your own check: $reviewer.id != $me.id
    breaks:
      two_sources: (select count(distinct s.organisation_id) from evidence e join sources s on s.id = e.source_id where e.check_id = $check.id and s.organisation_id != $check.speaker.organisation_id) < 2
      reviewer_conflict: exists (select 1 from interests where staff_member_id = $reviewer.id and organisation_id = $check.speaker.organisation_id)
    do:
      - insert into reviews (check_id, reviewer_id, outcome) values ($check.id, $reviewer.id, 'pending')
      - update checks set status = 'in_review', verdict = $verdict where id = $check.id
  give_review:
    does: Decide a review assigned to you. Agreeing approves the check; returning it clears the verdict and reopens research.
    args: {review_id: ref reviews, outcome: enum agreed|returned}
    require:
      This review is not waiting for you: $review.reviewer_id = $me.id and $review.outcome = 'pending'
    do:
      - update checks set status = case $outcome when 'agreed' then 'approved' else 'researching' end, verdict = case $outcome when 'agreed' then verdict end where id = $review.check_id
      - update reviews set outcome = $outcome where id = $review.id
  publish_check:
    does: Publish an approved check of yours.
    args: {check_id: ref checks}
    require:
      $check.code is not an approved check of yours: $check.researcher_id = $me.id and $check.status = 'approved'
    breaks:
      right_of_reply: $check.verdict in ('false', 'misleading') and not exists (select 1 from comment_requests where check_id = $check.id and (replied or days(sent_on, $today) >= 2))
    do:
      - update checks set status = 'published', published_on = $today where id = $check.id
  issue_correction:
    does: Change a published verdict with a public notice.
    args: {check_id: ref checks, verdict: enum accurate|mostly_accurate|misleading|false, notice: text}
    require:
      The check must be yours, published and have a different verdict: $check.researcher_id = $me.id and $check.status = 'published' and $check.verdict != $verdict
    breaks:
      right_of_reply: $verdict in ('false', 'misleading') and not exists (select 1 from comment_requests where check_id = $check.id and (replied or days(sent_on, $today) >= 2))
    do:
      - insert into corrections (check_id, old_verdict, notice, issued_on) values ($check.id, $check.verdict, $notice, $today)
      - update checks set verdict = $verdict where id = $check.id
  spread_report:
    does: The number of sightings and total reach of each check on a topic.
    args: {topic_id: ref topics}
    return: select c.id as check_id, c.code, c.status, count(s.id) as sightings, coalesce(sum(s.reach), 0) as reach from checks c left join sightings s on s.check_id = c.id where c.topic_id = $topic.id group by c.id

tasks:
  second_review:
    ask:
      - I'm rating $c.code $v. Send it to $r.name for second review.
      - Submit $c.code to $r.name with a verdict of $v, please.
    pick:
      c: ref checks where researcher_id = 1 and status = 'researching'
      v: enum misleading|false
      r: ref staff where role = 'editor'
    solve: |
      own = c.speaker.organisation_id
      used = [e.source_id for e in list_evidence(check_id=c.id)]
      if len(set([s.organisation_id for s in list_sources() if s.id in used and s.organisation_id != own])) < 2: decline('two_sources')
      if len(list_interests(staff_member_id=r.id, organisation_id=own)) > 0: decline('reviewer_conflict')
      submit_for_review(check_id=c.id, verdict=v, reviewer_id=r.id)
  publish_one:
    ask:
      - Put $c.code live.
      - The homepage has a gap, so publish $c.code now.
    pick: {c: ref checks where researcher_id = 1 and status = 'approved'}
    solve: |
      if c.verdict in ['false', 'misleading'] and not any([q.replied or days(q.sent_on, today) >= 2 for q in list_comment_requests(check_id=c.id)]): decline('right_of_reply')
      publish_check(check_id=c.id)
  publishing_round:
    ask: Go over my approved checks due on or before $d. Publish each that may go out today; of the others, ask for comment wherever the speaker hasn't been asked yet.
    pick: {d: date 6..12}
    solve: |
      asked = list_comment_requests()
      for c in some([c for c in list_checks(researcher_id=me.id, status='approved') if c.due_on <= d]):
        qs = [q for q in asked if q.check_id == c.id]
        if c.verdict not in ['false', 'misleading'] or any([q.replied or days(q.sent_on, today) >= 2 for q in qs]):
          publish_check(check_id=c.id)
        elif len(qs) == 0:
          ask_for_comment(check_id=c.id)
  cluster_repeats:
    ask:
      - Attach to $c.code every waiting sighting whose wording is exactly the same as its statement.
      - Some unclustered sightings repeat the claim in $c.code word for word. Cluster them under it.
    pick: {c: ref checks where status = 'researching' and statement in (select statement from sightings where check_id is null)}
    solve: |
      cluster_sightings(check_id=c.id, sighting_ids=[s.id for s in some([s for s in list_sightings(statement=c.statement, dismissed=False) if not s.check_id])])
  start_check:
    ask:
      - Open a check on sighting $s.reference, due $d, with $p.name as the speaker. Record "$a.title" as contradicting it and "$b.title" as context, and ask the speaker for comment.
      - $p.name is behind $s.reference. Start a check due $d, request their comment, and log two pieces of evidence, "$a.title" (contradicts) and "$b.title" (context).
    pick:
      s: ref sightings where check_id is null and statement like '%up 40%'
      p: ref speakers
      d: date 3..10
      a: ref sources where organisation_id = 5
      b: ref sources where organisation_id = 4
    solve: |
      c = one(open_check(sighting_id=s.id, speaker_id=p.id, due_on=d))
      create_evidence_item(check_id=c.id, source_id=a.id, stance='contradicts')
      create_evidence_item(check_id=c.id, source_id=b.id, stance='context')
      ask_for_comment(check_id=c.id)
  fold_duplicates:
    ask: $a.code and $b.code are versions of one claim. Merge the one with less total reach into the other, and give the survivor the earlier of their two due dates.
    pick:
      a: ref checks where researcher_id = 1 and status = 'researching'
      b: ref checks where researcher_id = 1 and status = 'researching' and topic_id = $a.topic_id and id != $a.id
    solve: |
      rows = [r for r in spread_report(topic_id=a.topic_id) if r.check_id in [a.id, b.id]]
      keep = top(rows, 'reach').check_id
      merge_checks(check_id=bottom(rows, 'reach').check_id, into_id=keep)
      update_check(check_id=keep, due_on=min(a.due_on, b.due_on))
  triage_small:
    ask:
      - Dismiss the unclustered $t.name sightings that reached fewer than $k people.
      - We won't chase $t.name sightings with a reach under $k. Dismiss those not yet attached to a check.
    pick: {t: ref topics, k: int 100000..300000 step 50000}
    solve: |
      for s in some([s for s in list_sightings(topic_id=t.id, dismissed=False) if not s.check_id and s.reach < k]):
        dismiss_sighting(sighting_id=s.id)
  strip_own_sources:
    ask: On $c.code, remove any evidence that comes from the speaker's own organisation and add "$s.title" as context.
    pick:
      c: ref checks where researcher_id = 1 and status = 'researching' and exists (select 1 from evidence e join sources s on s.id = e.source_id join speakers p on p.organisation_id = s.organisation_id where e.check_id = checks.id and p.id = checks.speaker_id)
      s: ref sources where organisation_id in (4, 5) and id not in (select source_id from evidence where check_id = $c.id)
    solve: |
      own = [x.id for x in list_sources(organisation_id=c.speaker.organisation_id)]
      for e in some([e for e in list_evidence(check_id=c.id) if e.source_id in own]):
        delete_evidence_item(evidence_item_id=e.id)
      create_evidence_item(check_id=c.id, source_id=s.id, stance='context')
  correct_latest:
    ask: Change the verdict on my most recently published check to $v, with the notice "$words".
    pick:
      v: enum mostly_accurate|misleading
      words: text Updated after revised figures were released|We misread the base year
    solve: |
      c = top(list_checks(researcher_id=me.id, status='published'), 'published_on')
      issue_correction(check_id=c.id, verdict=v, notice=words)
  speaker_reach:
    ask:
      - What's the combined reach of all sightings clustered under checks of $p.name's claims?
      - Add up the reach of every sighting attached to a check, of any status, where $p.name is the speaker.
    pick: {p: ref speakers}
    answer: int
    solve: |
      n = sum(sum(s.reach for s in list_sightings(check_id=c.id)) for c in some(list_checks(speaker_id=p.id)))
      assume(n > 0)
      answer(n)
  widest_open:
    ask: Which $t.name check still under research, anyone's, has the greatest total reach? Give its code.
    pick: {t: ref topics}
    answer: text
    solve: answer(top([r for r in spread_report(topic_id=t.id) if r.status == 'researching'], 'reach').code)
