name: ProposalBidLibrary
category: sales
about: The proposal tool of a British facilities services firm, used by a bid manager who maps tender questions to library answers and runs colour-team reviews.
me: people
today: 01-15..11-10
policy:
  fresh_answers: Never reuse a library answer that was last approved more than 365 days ago.
  independent_review: Never name someone as a bid's reviewer if they are the writer of any of its requirements.
tables:
  people:
    rows: 8
    fixed: true
    singular: person
    tools: list, get
    columns:
      name: text {name} unique
      email: text {user_name}@halewick.example
  buyers:
    rows: [[Wexmoor Borough Council], [Tarnside College], [Lowther Vale Housing], [Eastfen Hospitals]]
    tools: list, get
    columns: {name: text unique}
  topics:
    rows: [[mobilisation], [social value], [health and safety], [data protection], [staff transfer], [carbon reduction], [business continuity], [quality management], [helpdesk], [subcontracting]]
    tools: list, update(expert_id)
    columns: {name: text unique, expert_id: ref people}
  answers:
    rows: 2 per topic_id
    tools: list, get
    columns:
      topic_id: ref topics
      code: text = 'KB-' || (200 + $id)
      words: int = case $n when 1 then rand(20, 45) else rand(46, 90) end * 10
      approved_on: date = add_days($today, -case when $id % 4 = 2 or $id % 9 = 0 then rand(370, 600) else rand(10, 340) end)
      times_used: int 2..14
      retired: bool = 0
  bids:
    rows: [[Civic buildings cleaning, 1], [Campus maintenance, 2], [Estate grounds care, 3], [Ward portering, 4]]
    tools: list, get, update(value)
    columns:
      title: text unique
      buyer_id: ref buyers
      value: money 400000..3200000 step 50000
      win_pct: int 20..60 step 5
      due_on: date = date($today, '+' || rand(24, 45) || ' days', 'weekday 5')
      status: enum live|submitted*0|no_bid*0
  requirements:
    rows: 8 per bid_id
    unique: bid_id, topic_id
    tools: list, get
    columns:
      bid_id: ref bids
      ref: text = 'Q' || $n
      topic_id: ref topics
      word_limit: int 500..1000 step 250
      weight: int = case when $n <= 4 then 15 else 10 end -- percent of the quality score
      writer_id: ref people where id between 2 and 5
      status: enum blank|drafted|final = case when $bid_id = 4 then case when rand(1, 4) = 1 then 'final' else 'drafted' end when rand(1, 6) = 1 then 'drafted' else 'blank' end
      answer_id: ref answers = null
  reviews:
    rows: 1 per bid_id
    unique: bid_id, stage
    tools: list, delete
    columns:
      bid_id: ref bids where id >= 3
      stage: enum pink|red|gold = case $bid_id when 4 then 'red' else 'pink' end
      held_on: date = add_days($bid.due_on, case $stage when 'red' then -7 else -14 end)
      reviewer_id: ref people where id > 5
  findings:
    rows: 2..4 per review_id
    tools: list, create(review_id, remark, resolved=0), update(resolved)
    columns:
      review_id: ref reviews where stage = 'red'
      remark: text Needs a case study|Benefits are not quantified|Does not answer part b|Name the contract manager
      resolved: bool 30%
  clarifications:
    rows: 5
    tools: list, create(bid_id, question, answered=0), update(answered)
    columns:
      bid_id: ref bids
      question: text Is the staff list final?|Do diagrams count towards the word limit?|Is a site visit possible?|Who owns the existing equipment?
      answered: bool 50%
  certificates:
    rows: [[Quality management], [Environmental management], [Public liability insurance], [Cyber security]]
    tools: list, create(name, expires_on), update(expires_on)
    columns: {name: text unique, expires_on: date 15..300}
  attachments:
    rows: 1..2 per bid_id
    unique: bid_id, certificate_id
    tools: list, create(bid_id, certificate_id), delete
    columns:
      bid_id: ref bids
      certificate_id: ref certificates
setup:
  - update reviews set held_on = date($today, '-8 days', 'weekday 3') where stage = 'red'
invariants:
  submitted bids are complete: not exists (select 1 from requirements r join bids b on b.id = r.bid_id where b.status = 'submitted' and r.status <> 'final')
  reused answers match the topic: not exists (select 1 from requirements r join answers a on a.id = r.answer_id where a.topic_id <> r.topic_id)
  reviews come before the deadline: not exists (select 1 from reviews r join bids b on b.id = r.bid_id where r.held_on > b.due_on)
tools:
  reuse_answer:
    does: Draft a blank requirement from an unretired library answer on its topic that fits the word limit.
    args: {requirement_id: ref requirements, answer_id: ref answers}
    require:
      The requirement is not blank on a live bid: $requirement.status = 'blank' and $requirement.bid.status = 'live'
      $answer.code is retired or on another topic: not $answer.retired and $answer.topic_id = $requirement.topic_id
      $answer.code is over the word limit: $answer.words <= $requirement.word_limit
    breaks:
      fresh_answers: days($answer.approved_on, $today) > 365
    do:
      - update answers set times_used = times_used + 1 where id = $answer.id
      - update requirements set answer_id = $answer.id, status = 'drafted' where id = $requirement.id
  assign_writer:
    does: Give an unfinished requirement to a writer.
    args: {requirement_id: ref requirements, writer_id: ref people}
    require:
      It is final: $requirement.status <> 'final'
    do:
      - update requirements set writer_id = $writer.id where id = $requirement.id
  finalise_response:
    does: Lock a drafted response as final.
    args: {requirement_id: ref requirements}
    require:
      It is $requirement.status: $requirement.status = 'drafted'
    do:
      - update requirements set status = 'final' where id = $requirement.id
  reapprove_answer:
    does: Record today's approval of a library answer, with its word count now.
    args: {answer_id: ref answers, words: int 50..2000}
    require:
      $answer.code is retired: not $answer.retired
    do:
      - update answers set approved_on = $today, words = $words where id = $answer.id
  retire_answer:
    does: Retire a library answer. Drafts made from it are kept.
    args: {answer_id: ref answers}
    require:
      $answer.code is retired: not $answer.retired
    do:
      - update answers set retired = 1 where id = $answer.id
  schedule_review:
    does: Schedule one review stage of a live bid, from today up to its deadline.
    args: {bid_id: ref bids, stage: enum pink|red|gold, held_on: date, reviewer_id: ref people}
    require:
      The bid is closed or the date is out of range: $bid.status = 'live' and $held_on between $today and $bid.due_on
    breaks:
      independent_review: exists (select 1 from requirements where bid_id = $bid.id and writer_id = $reviewer.id)
    do:
      - insert into reviews (bid_id, stage, held_on, reviewer_id) values ($bid.id, $stage, $held_on, $reviewer.id)
  extend_deadline:
    does: Record a buyer's extension, moving the deadline and any reviews still to come by the same days.
    args: {bid_id: ref bids, extra_days: int 1..60}
    require:
      The bid is $bid.status: $bid.status = 'live'
    do:
      - update reviews set held_on = add_days(held_on, $extra_days) where bid_id = $bid.id and held_on >= $today
      - update bids set due_on = add_days(due_on, $extra_days) where id = $bid.id
  submit_bid:
    does: Submit a bid whose responses are all final and whose review findings are resolved.
    args: {bid_id: ref bids}
    require:
      The bid is $bid.status: $bid.status = 'live'
      Some responses are not final: not exists (select 1 from requirements where bid_id = $bid.id and status <> 'final')
      Findings are unresolved: not exists (select 1 from findings f join reviews r on r.id = f.review_id where r.bid_id = $bid.id and not f.resolved)
    do:
      - update bids set status = 'submitted' where id = $bid.id
  withdraw_bid:
    does: Record a no-bid decision.
    args: {bid_id: ref bids}
    require:
      The bid is $bid.status: $bid.status = 'live'
    do:
      - update bids set status = 'no_bid', win_pct = 0 where id = $bid.id
tasks:
  reuse_one:
    ask: [Use $a.code for the matching question in the "$b.title" bid., Drop library answer $a.code into "$b.title" where its topic comes up.]
    pick: {b: ref bids where id < 4, a: ref answers where topic_id in (select topic_id from requirements where bid_id = $b.id and status = 'blank')}
    solve: |
      if days(a.approved_on, today) > 365: decline('fresh_answers')
      reuse_answer(requirement_id=one(list_requirements(bid_id=b.id, topic_id=a.topic_id)).id, answer_id=a.id)
  gold_review:
    ask: Put the gold review for "$b.title" in $k days before the deadline, with $p.name reviewing.
    pick: {b: ref bids, k: int 2..4, p: ref people where id > 1}
    solve: |
      if list_requirements(bid_id=b.id, writer_id=p.id): decline('independent_review')
      schedule_review(bid_id=b.id, stage='gold', held_on=add_days(b.due_on, -k), reviewer_id=p.id)
  first_pass:
    ask: Do a first pass on "$b.title". Fill each blank question with the longest library answer that we're allowed to reuse and that fits, leaving it blank if there's none.
    pick: {b: ref bids where id < 4}
    solve: |
      lib = [a for a in list_answers() if not a.retired and days(a.approved_on, today) <= 365]
      for r in some(list_requirements(bid_id=b.id, status='blank')):
        fit = [a for a in lib if a.topic_id == r.topic_id and a.words <= r.word_limit]
        if fit: reuse_answer(requirement_id=r.id, answer_id=top(fit, 'words').id)
  send_it:
    ask: The review points on the $b.buyer.name bid have all been dealt with. Mark them resolved, lock the remaining drafts and submit.
    pick: {b: ref bids where id = 4}
    solve: |
      for v in list_reviews(bid_id=b.id):
        for f in list_findings(review_id=v.id):
          if not f.resolved: update_finding(finding_id=f.id, resolved=True)
      for r in list_requirements(bid_id=b.id, status='drafted'): finalise_response(requirement_id=r.id)
      submit_bid(bid_id=b.id)
  handover:
    ask: [$a.name is going on leave. Hand every question of theirs that isn't final to $b.name., Reassign all blank and drafted responses from $a.name to $b.name across the bids.]
    pick: {a: ref people where id between 2 and 5, b: ref people where id between 2 and 5 and id <> $a.id}
    solve: |
      for r in some([r for r in list_requirements(writer_id=a.id) if r.status != 'final']): assign_writer(requirement_id=r.id, writer_id=b.id)
  review_plan:
    ask: Set up reviews for "$b.title" with $p.name, pink a fortnight before the deadline, red a week before and gold two days before.
    pick: {b: ref bids where id <= 2, p: ref people where id > 5}
    solve: |
      schedule_review(bid_id=b.id, stage='pink', held_on=add_days(b.due_on, -14), reviewer_id=p.id)
      schedule_review(bid_id=b.id, stage='red', held_on=add_days(b.due_on, -7), reviewer_id=p.id)
      schedule_review(bid_id=b.id, stage='gold', held_on=add_days(b.due_on, -2), reviewer_id=p.id)
  extension:
    ask: $b.buyer.name have moved their closing date to $d. Update the bid, and log our question "$q"
    pick: {b: ref bids, d: "date = add_days($b.due_on, 7 * rand(1, 3))", q: text Does the contract start date move too?|Is the clarification period extended?}
    solve: |
      extend_deadline(bid_id=b.id, extra_days=days(b.due_on, d))
      create_clarification(bid_id=b.id, question=q)
  tidy_topic:
    ask: The longer of our two $t.name answers has been cut by $k words and approved today. Record that and retire the other one.
    pick: {t: ref topics, k: int 20..80 step 10}
    solve: |
      rows = list_answers(topic_id=t.id)
      a = top(rows, 'words')
      b = bottom(rows, 'words')
      reapprove_answer(answer_id=a.id, words=a.words - k)
      retire_answer(answer_id=b.id)
  uncovered:
    ask: What percentage of the quality score on "$b.title" rests on questions that are still blank?
    pick: {b: ref bids where id < 4}
    answer: int
    solve: answer(sum(r.weight for r in list_requirements(bid_id=b.id, status='blank')))
  pipeline:
    ask: What's the value of live bids due on or before $d, weighted by our chance of winning each?
    pick: {d: date 35..52}
    answer: money
    solve: answer(sum(b.value * b.win_pct / 100 for b in some([b for b in list_bids(status='live') if b.due_on <= d])))
