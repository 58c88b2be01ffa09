name: NewsroomStoryDesk
category: media
about: The planning system of the Wearside Courier, a regional English daily, used by its news editor.
me: editors
today: 01-15..11-30
policy:
  embargo: Never schedule a story to run on a day before its embargo lifts.
  legal: Never schedule a story marked legally sensitive unless its legal review is cleared.
  conflict: Never assign a reporter a story about an organisation in which they have declared an interest.
tables:
  editors:
    rows: [[Fiona Charlton], [Adeel Hussain]]
    columns: {name: text}
  desks:
    rows: [[News], [Business], [Health], [Politics]]
    tools: list
    columns: {name: text unique}
  reporters:
    rows: [[Beth Armstrong, 1], [Tom Liddle, 1], [Yasmin Akhtar, 2], [Greg Pallister, 2], [Chloe Nesbitt, 3], [Sam Oyelaran, 3], [Ewan Dodds, 4], [Maria Costello, 4]]
    tools: list, get, update(desk_id)
    columns: {name: text unique, desk_id: ref desks}
  organisations:
    rows: [[Hylton Homes, 2], [Roker Marine, 2], [Eastmoor Health Trust, 3], [Penshaw Care Group, 3], [Wearmouth Borough Council, 4], [Coastline Transport Board, 4], [Millfield Academy Trust, 1], [Seaburn Leisure, 1]]
    tools: list, get
    columns: {name: text unique, desk_id: ref desks}
  interests:
    rows: 2 per reporter_id
    unique: reporter_id, organisation_id
    tools: list, create(reporter_id, organisation_id, nature)
    columns: {reporter_id: ref reporters, organisation_id: ref organisations where desk_id != $reporter.desk_id, nature: enum relative_employed|former_employer|volunteer}
  editions:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      day: date = add_days($today, $n + ($n + cast(strftime('%w', $today) as int) >= 7))
      word_budget: int 6000..7500 step 500
  stories:
    singular: story
    rows: 7 per organisation_id
    unique: slug
    tools: list, get, update(embargo_until, due_on)
    columns:
      organisation_id: ref organisations
      slug: text = upper(substr($organisation.name, 1, instr($organisation.name, ' ') - 1)) || '-' || case ($n + $organisation_id) % 7 when 0 then 'JOBS' when 1 then 'AUDIT' when 2 then 'CHIEF' when 3 then 'STRIKE' when 4 then 'GRANT' when 5 then 'SITE' else 'INQUIRY' end
      desk_id: ref desks = $organisation.desk_id
      status: enum idea|assigned|filed|scheduled|published|spiked = case when $n = 1 then 'published' when $n = 2 then 'scheduled' when $n <= 5 then 'filed' when $n = 6 then 'assigned' else 'idea' end
      reporter_id: ref reporters where desk_id = $desk_id if $n < 7
      words: int 250..700 step 50
      due_on: date = add_days($today, iif($n = 6, rand(0, 5), -rand(2, 6))) if $n < 7
      embargo_until: date 2..6 if $n in (3, 4, 6) and rand(0, 1) -- first day it may run
      sensitive: bool = $n > 2 and rand(1, 3) = 1
      edition_id: ref editions where id <= 3 if $n = 2
  lawyers:
    rows: [[Harriet Voss, 180], [Neil Abara, 220]]
    tools: list
    columns: {name: text unique, fee: money -- per read}
  reviews:
    about: Legal reviews.
    rows: 1 per story_id
    unique: story_id
    tools: list
    columns: {story_id: ref stories where sensitive and status = 'filed' and id % 4 != 0, lawyer_id: ref lawyers, outcome: enum pending*2|cleared|changes_needed}
  complaints:
    rows: 1..2 per story_id
    tools: list, get
    columns:
      story_id: ref stories where status = 'published'
      reference: text = 'CMP-' || (140 + $id)
      ground: enum accuracy*2|privacy|tone
      received_on: date -1..0
      status: enum open|upheld|rejected = 'open'
  corrections:
    rows: 0
    tools: list
    columns: {complaint_id: ref complaints, edition_id: ref editions, wording: text}
  photographers:
    rows: [[Kev Storey], [Anna Wojcik], [Lewis Hall]]
    tools: list
    columns: {name: text unique}
  picture_jobs:
    rows: 1 per story_id
    unique: story_id
    tools: list, create(story_id, photographer_id, day), update(day), delete
    columns: {story_id: ref stories where status = 'assigned' and id % 2 = 0, photographer_id: ref photographers, day: date = $story.due_on}
  contacts:
    rows: 3..4 per organisation_id
    tools: list, create(organisation_id, name, phone), update(phone)
    columns: {organisation_id: ref organisations, name: "text {name}", phone: "text 0191 498 0###"}
views:
  space: select e.id, e.day, e.word_budget - (select coalesce(sum(words), 0) from stories where edition_id = e.id) as words_left from editions e
invariants:
  editions keep to budget: not exists (select 1 from space where words_left < 0)
  only scheduled stories hold space: not exists (select 1 from stories where (status = 'scheduled') != (edition_id is not null))
  upheld complaints have a correction: not exists (select 1 from complaints c where status = 'upheld' and not exists (select 1 from corrections where complaint_id = c.id))
tools:
  assign_story:
    does: Assign an idea, or reassign an unfiled story, with a deadline.
    args: {story_id: ref stories, reporter_id: ref reporters, due_on: date}
    require:
      It is past assigning: $story.status in ('idea', 'assigned')
    breaks:
      conflict: exists (select 1 from interests where reporter_id = $reporter.id and organisation_id = $story.organisation_id)
    do: ["update stories set status = 'assigned', reporter_id = $reporter.id, due_on = $due_on where id = $story.id"]
  file_copy:
    does: Record that an assigned story's copy is in, at its actual length.
    args: {story_id: ref stories, words: int 50..3000}
    require:
      No copy is awaited: $story.status = 'assigned'
    do: ["update stories set status = 'filed', words = $words where id = $story.id"]
  send_to_legal:
    does: Open a legal review of a filed story that has had none, marking it sensitive.
    args: {story_id: ref stories, lawyer_id: ref lawyers}
    require:
      The story is not in the filed state: $story.status = 'filed'
    do:
      - update stories set sensitive = 1 where id = $story.id
      - insert into reviews (story_id, lawyer_id, outcome) values ($story.id, $lawyer.id, 'pending')
  record_legal_outcome:
    does: Record the lawyer's view on a review that isn't cleared yet.
    args: {review_id: ref reviews, outcome: enum cleared|changes_needed}
    require:
      It is cleared already: $review.outcome != 'cleared'
    do: [update reviews set outcome = $outcome where id = $review.id]
  schedule_story:
    does: Place a filed story, or move a scheduled one, in an edition with enough words left.
    args: {story_id: ref stories, edition_id: ref editions}
    require:
      The story is neither filed nor scheduled: $story.status in ('filed', 'scheduled')
      The edition is full: (select words_left from space where id = $edition.id) >= $story.words
    breaks:
      embargo: $story.embargo_until > $edition.day
      legal: $story.sensitive and not exists (select 1 from reviews where story_id = $story.id and outcome = 'cleared')
    do: ["update stories set status = 'scheduled', edition_id = $edition.id where id = $story.id"]
  hold_story:
    does: Take a scheduled story out of its edition, back to filed.
    args: {story_id: ref stories}
    require:
      It is not scheduled: $story.status = 'scheduled'
    do: ["update stories set status = 'filed', edition_id = null where id = $story.id"]
  spike_story:
    does: Drop an unpublished story, with its picture job.
    args: {story_id: ref stories}
    require:
      It is published or spiked: $story.status not in ('published', 'spiked')
    do:
      - delete from picture_jobs where story_id = $story.id
      - update stories set status = 'spiked', edition_id = null where id = $story.id
  uphold_complaint:
    does: Uphold an open complaint and book a correction.
    args: {complaint_id: ref complaints, edition_id: ref editions, wording: text}
    require:
      It is closed: $complaint.status = 'open'
    do:
      - update complaints set status = 'upheld' where id = $complaint.id
      - insert into corrections (complaint_id, edition_id, wording) values ($complaint.id, $edition.id, $wording)
  reject_complaint:
    does: Close an open complaint without a correction.
    args: {complaint_id: ref complaints}
    require:
      It is closed: $complaint.status = 'open'
    do: [update complaints set status = 'rejected' where id = $complaint.id]
  edition_space:
    does: Show the words left in each coming edition.
    return: select * from space
tasks:
  fill_edition:
    ask:
      - Put all the filed $d.name desk stories in the $e.day paper, apart from any that an embargo or legal would stop.
      - The $e.day edition is thin. Schedule every filed, unscheduled $d.name desk story that's free to run that day.
    pick: {d: ref desks, e: ref editions where id > 3}
    solve: |
      ok = [r.story_id for r in list_reviews(outcome='cleared')]
      for s in list_stories(desk_id=d.id, status='filed'):
        if (not s.sensitive or s.id in ok) and (not s.embargo_until or s.embargo_until <= e.day): schedule_story(story_id=s.id, edition_id=e.id)
  hand_out_ideas:
    ask: Hand out every unassigned idea, each to whichever reporter on its desk comes first by first name, all due on $d.
    pick: {d: date 3..8}
    solve: |
      rs = list_reporters()
      for s in list_stories(status='idea'):
        assign_story(story_id=s.id, reporter_id=sorted([r for r in rs if r.desk_id == s.desk_id], key='name')[0].id, due_on=d)
  run_it:
    ask: [Run $s.slug on $e.day., I want $s.slug in the paper of $e.day.]
    pick: {s: ref stories where status = 'filed', e: ref editions where id <= 4}
    solve: |
      if s.embargo_until and s.embargo_until > e.day: decline('embargo')
      if s.sensitive and not list_reviews(story_id=s.id, outcome='cleared'): decline('legal')
      schedule_story(story_id=s.id, edition_id=e.id)
  reassign:
    ask: [Move $s.slug over to $r.name with the same deadline., "$r.name is taking over $s.slug, deadline unchanged."]
    pick: {s: ref stories where status = 'assigned', r: ref reporters where id != $s.reporter_id}
    solve: |
      if list_interests(reporter_id=r.id, organisation_id=s.organisation_id): decline('conflict')
      assign_story(story_id=s.id, reporter_id=r.id, due_on=s.due_on)
  lawyer_rang:
    ask: Legal has just cleared $s.slug. Record it and get the story into the first edition that it can run in.
    pick: {s: ref stories where id in (select story_id from reviews where outcome = 'pending')}
    solve: |
      record_legal_outcome(review_id=one(list_reviews(story_id=s.id)).id, outcome='cleared')
      e = bottom([x for x in edition_space() if x.words_left >= s.words and (not s.embargo_until or x.day >= s.embargo_until)], 'day')
      schedule_story(story_id=s.id, edition_id=e.id)
  copy_in:
    ask: $s.slug has landed, $w words over its planned length. Log the copy and send it to our cheaper lawyer.
    pick: {s: ref stories where status = 'assigned', w: int 40..200 step 20}
    solve: |
      file_copy(story_id=s.id, words=s.words + w)
      send_to_legal(story_id=s.id, lawyer_id=bottom(list_lawyers(), 'fee').id)
  correction:
    ask: We got it wrong. Uphold $c.reference and put "$t" in the next edition.
    pick: {c: ref complaints where ground = 'accuracy' and status = 'open', t: text We misstated the number of staff affected.|The figure we gave was for two years.|We gave the wrong date for the meeting.}
    solve: uphold_complaint(complaint_id=c.id, edition_id=bottom(list_editions(), 'day').id, wording=t)
  letter_before_action:
    ask: We've had a solicitor's letter from $o.name. Hold anything about them that's scheduled, and spike any ideas about them that nobody's been given yet.
    pick: {o: ref organisations}
    solve: |
      for s in list_stories(organisation_id=o.id):
        if s.status == 'scheduled': hold_story(story_id=s.id)
        elif s.status == 'idea': spike_story(story_id=s.id)
  slip:
    ask: Give $s.slug $n more days, and push its picture job back by the same.
    pick: {s: ref stories where id in (select story_id from picture_jobs), n: int 2..4}
    solve: |
      j = one(list_picture_jobs(story_id=s.id))
      update_story(story_id=s.id, due_on=add_days(s.due_on, n))
      update_picture_job(picture_job_id=j.id, day=add_days(j.day, n))
  stuck_words:
    ask: How many words of filed copy are in sensitive stories that don't have a cleared legal review?
    answer: int
    solve: |
      ok = [r.story_id for r in list_reviews(outcome='cleared')]
      answer(sum(s.words for s in list_stories(status='filed', sensitive=True) if s.id not in ok))
  byline:
    ask: Who wrote the story behind complaint $c.reference?
    pick: {c: ref complaints}
    answer: text
    solve: answer(c.story.reporter.name)
