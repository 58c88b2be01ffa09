name: PoetrySubmissionTracker
category: arts
about: A literary submission platform, used by an amateur American poet who sends work to small journals.
me: poets
today: 09-05..11-20
policy:
  first_rights: Never submit a poem that has appeared anywhere, a personal blog included, to a journal that doesn't take reprints.
  exclusive_reading: Never send a poem that is pending elsewhere to a journal that bars simultaneous submissions, nor send out a poem that is pending at such a journal.
  query_etiquette: Never query a journal before its stated response time has passed since the submission was sent.
tables:
  poets:
    rows: 2
    owner: id
    tools: get, update(bio, pen_name)
    columns:
      name: text {name} unique
      pen_name: text
      bio: note Teaches by day and writes by night.|Lives near a river with two cats.
      fee_budget: money 30..60 step 5 -- left for reading fees
  journals:
    rows: [[Tin Heron Review, 3, 1, 0, 90, 40], [Marrowlight, 0, 1, 0, 60, 0], [The Quince Quarterly, 4, 1, 0, 120, 75], [Saltgrass Letters, 2, 1, 1, 75, 20], [Ninth Orchard, 3, 1, 0, 90, 50], [Paper Lantern Annual, 5, 1, 0, 150, 100], [Culvert, 0, 1, 1, 45, 10], [The Old Meridian, 3, 0, 0, 60, 120], [Dovetail Verse, 0, 0, 0, 30, 25], [Foxfire Almanac, 2, 1, 0, 90, 30], [Second Wind, 0, 1, 1, 60, 15], [Low Tide Journal, 3, 1, 0, 100, 35], [Kiln and Feather, 2, 1, 0, 80, 45]]
    tools: list, get
    columns:
      name: text unique
      reading_fee: money
      simultaneous: bool -- allows simultaneous submissions
      reprints: bool
      response_days: int
      pay_per_poem: money
      max_lines: int 40..80 step 20
  reading_periods:
    rows: 1 per journal_id
    tools: list, get
    columns:
      journal_id: ref journals
      opens_on: date = add_days($today, case when $journal_id <= 7 then -rand(150, 200) else -rand(5, 40) end)
      closes_on: date = add_days($today, case when $journal_id <= 7 then -rand(1, 20) else rand(3, 60) end)
  poems:
    rows: 14 per poet_id
    owner: poet_id
    unique: poet_id, title
    tools: list, get, create(title, lines, form, stage='draft'), update(lines, stage)
    columns:
      poet_id: ref poets
      title: text Inventory of Moths|My Father's Level|Night Ferry|Late Tomatoes|Ice Storm|Laundromat Psalm|What the Well Kept|Crow Arithmetic|Borrowed Ladder|Salt Lick|After the Auction|Small Engine Repair|County Road Nine|The Beekeeper's Widow|Thaw|Waiting Room Aquarium|Burn Pile|Lake Effect|Porch Light|Milkweed|Root Cellar|First Frost
      form: enum free_verse*4|sonnet|ghazal|prose_poem
      lines: int = case when $form = 'sonnet' then 14 else 2 * rand(6, 24) end
      stage: enum draft|finished = case when $n = 14 then 'draft' else 'finished' end
      slot: int = $n hidden
  submissions:
    rows: 7 per poet_id
    owner: poet_id
    tools: list, get
    columns:
      poet_id: ref poets
      journal_id: ref journals = $n
      sent_on: date -145..-25
      fee: money = $journal.reading_fee
      queried_on: date = null
  entries:
    rows: 3 per submission_id
    singular: entry
    owner: submission_id
    unique: submission_id, poem_id
    about: Each poem in each submission.
    tools: list, get
    columns:
      submission_id: ref submissions
      poem_id: ref poems where poet_id = $submission.poet_id and slot between (case $n when 1 then 1 when 2 then 2 else 4 end) and (case $n when 1 then 1 when 2 then 3 else 7 end)
      status: enum pending|offered|declined|withdrawn|accepted = case when $n = 1 and $submission.journal_id = 1 + abs(days($today, '2020-01-01')) % 7 then 'offered' when $n = 3 and rand(1, 4) = 1 then 'declined' else 'pending' end
  appearances:
    rows: 1 per poem_id
    owner: poem_id
    tools: list, get, create(poem_id, venue, appeared_on)
    columns:
      poem_id: ref poems where slot in (8, 9)
      venue: text Personal blog|Library newsletter|County fair anthology
      appeared_on: date -700..-200
  contracts:
    rows: 0 per entry_id
    owner: entry_id
    tools: list
    columns:
      entry_id: ref entries
      rights: enum first_serial|reprint
      payment: money
      signed_on: date
  watches:
    rows: 3 per poet_id
    singular: watch
    owner: poet_id
    unique: poet_id, journal_id
    about: Journals that the poet wants opening alerts for.
    tools: list, create(journal_id), delete
    columns: {poet_id: ref poets, journal_id: ref journals}
  manuscripts:
    rows: 1 per poet_id
    owner: poet_id
    tools: list, create(title), update(title)
    columns:
      poet_id: ref poets
      title: text Weather for Beginners|A Field Guide to Leaving
  manuscript_pages:
    rows: 2 per manuscript_id
    owner: manuscript_id
    unique: manuscript_id, poem_id
    tools: list, create(manuscript_id, poem_id), delete
    columns:
      manuscript_id: ref manuscripts
      poem_id: ref poems where poet_id = $manuscript.poet_id
  budget_top_ups:
    rows: 1..2 per poet_id
    owner: poet_id
    tools: list
    columns:
      poet_id: ref poets
      amount: money 20..40 step 10
      added_on: date -200..-30
views:
  live: select e.poem_id, s.journal_id, j.simultaneous from entries e join submissions s on s.id = e.submission_id join journals j on j.id = s.journal_id where e.status in ('pending', 'offered')
invariants:
  the budget is never negative: not exists (select 1 from poets where fee_budget < 0)
  every accepted poem has a contract: not exists (select 1 from entries where status = 'accepted' and id not in (select entry_id from contracts))
  a packet holds at most five poems: not exists (select 1 from entries group by submission_id having count(*) > 5)
tools:
  submit_packet:
    does: Send up to five finished poems, each within the line limit, to a journal in its reading period. One live packet a journal. The fee comes off the budget.
    args: {journal_id: ref journals, poem_ids: list ref poems}
    require:
      $journal.name is not reading now: exists (select 1 from reading_periods where journal_id = $journal.id and $today between opens_on and closes_on)
      Send at most five poems: (select count(*) from poems where id in $poem_ids) <= 5
      A poem is a draft or too long: not exists (select 1 from poems where id in $poem_ids and (stage = 'draft' or lines > $journal.max_lines))
      You have a live packet there: not exists (select 1 from live l join poems p on p.id = l.poem_id where p.poet_id = $me.id and l.journal_id = $journal.id)
      The budget is too low: $me.fee_budget >= $journal.reading_fee
    breaks:
      first_rights: not $journal.reprints and exists (select 1 from appearances where poem_id in $poem_ids)
      exclusive_reading: exists (select 1 from live where poem_id in $poem_ids and (not simultaneous or not $journal.simultaneous))
    do:
      - update poets set fee_budget = fee_budget - $journal.reading_fee where id = $me.id
      - insert into submissions (poet_id, journal_id, sent_on, fee) values ($me.id, $journal.id, $today, $journal.reading_fee)
      - insert into entries (submission_id, poem_id, status) select (select max(id) from submissions), id, 'pending' from poems where id in $poem_ids
    return: select * from submissions where id = (select max(id) from submissions)
  withdraw_entry:
    does: Withdraw one pending or offered poem from a submission. Fees are not refunded.
    args: {entry_id: ref entries}
    require:
      That poem is not under consideration: $entry.status in ('pending', 'offered')
    do: update entries set status = 'withdrawn' where id = $entry.id
  accept_offer:
    does: Sign for an offered poem, at the journal's pay. It is listed as appearing there today. Other submissions of the poem are not withdrawn by this.
    args: {entry_id: ref entries}
    require:
      There is no offer: $entry.status = 'offered'
    do:
      - insert into contracts (entry_id, rights, payment, signed_on) values ($entry.id, case when exists (select 1 from appearances where poem_id = $entry.poem_id) then 'reprint' else 'first_serial' end, $entry.submission.journal.pay_per_poem, $today)
      - insert into appearances (poem_id, venue, appeared_on) values ($entry.poem_id, $entry.submission.journal.name, $today)
      - update entries set status = 'accepted' where id = $entry.id
  record_rejection:
    does: Mark all of a submission's pending poems as declined.
    args: {submission_id: ref submissions}
    require:
      Nothing is pending there: exists (select 1 from entries where submission_id = $submission.id and status = 'pending')
    do: update entries set status = 'declined' where submission_id = $submission.id and status = 'pending'
  send_query:
    does: Ask the editors where a submission stands, once.
    args: {submission_id: ref submissions}
    require:
      You have queried already: $submission.queried_on is null
      Nothing is pending there: exists (select 1 from entries where submission_id = $submission.id and status = 'pending')
    breaks:
      query_etiquette: days($submission.sent_on, $today) < $submission.journal.response_days
    do: update submissions set queried_on = $today where id = $submission.id
  top_up_budget:
    does: Add money to the reading fee budget.
    args: {amount: money 1..200}
    do:
      - insert into budget_top_ups (poet_id, amount, added_on) values ($me.id, $amount, $today)
      - update poets set fee_budget = fee_budget + $amount where id = $me.id
  open_calls:
    does: The journals reading today, with their terms and deadlines.
    return: select j.id as journal_id, j.name, r.closes_on, j.reading_fee, j.simultaneous, j.reprints, j.max_lines, j.pay_per_poem from journals j join reading_periods r on r.journal_id = j.id where $today between r.opens_on and r.closes_on
  poem_status:
    does: Where a poem is under consideration now.
    args: {poem_id: ref poems}
    return: select e.id as entry_id, e.status, j.name as journal, j.simultaneous, j.pay_per_poem from entries e join submissions s on s.id = e.submission_id join journals j on j.id = s.journal_id where e.poem_id = $poem.id and e.status in ('pending', 'offered')
tasks:
  send_pair:
    ask:
      - Send "$a.title" and "$b.title" to $j.name.
      - I think $j.name would like "$a.title" and "$b.title". Submit the two together.
    pick:
      j: ref journals where id >= 8
      a: ref poems where slot between 6 and 9
      b: ref poems where slot between 10 and 13
    solve: |
      if not j.reprints and (list_appearances(poem_id=a.id) or list_appearances(poem_id=b.id)): decline('first_rights')
      if any(not j.simultaneous or not s.simultaneous for s in poem_status(poem_id=a.id) + poem_status(poem_id=b.id)): decline('exclusive_reading')
      submit_packet(journal_id=j.id, poem_ids=[a.id, b.id])
  good_news:
    ask:
      - I got an offer! Accept it, and withdraw that poem from everywhere else it's pending.
      - Say yes to the poem that's been offered publication, then pull it from all the other journals still reading it.
    solve: |
      e = one(list_entries(status='offered'))
      rest = list_entries(poem_id=e.poem_id, status='pending')
      accept_offer(entry_id=e.id)
      for x in rest: withdraw_entry(entry_id=x.id)
  rewrite:
    ask: I'm taking "$a.title" and "$b.title" apart. Withdraw both wherever they're pending, and set them back to draft.
    pick: {a: ref poems where slot between 2 and 3, b: ref poems where slot between 4 and 7}
    solve: |
      for e in some([e for e in list_entries(status='pending') if e.poem_id in [a.id, b.id]]): withdraw_entry(entry_id=e.id)
      update_poem(poem_id=a.id, stage='draft')
      update_poem(poem_id=b.id, stage='draft')
  nudge:
    ask:
      - Not a peep from $j.name. Send them a query.
      - Could you ask $j.name where my submission stands?
    pick: {j: ref journals where id <= 7}
    solve: |
      s = one(list_submissions(journal_id=j.id))
      if days(s.sent_on, today) < j.response_days: decline('query_etiquette')
      send_query(submission_id=s.id)
  next_deadline:
    ask: Submit "$p.title" by itself to whichever open journal closes soonest, among those that allow simultaneous submissions.
    pick: {p: ref poems where slot between 10 and 13 and lines <= 40}
    solve: submit_packet(journal_id=bottom([c for c in open_calls() if c.simultaneous], 'closes_on').journal_id, poem_ids=[p.id])
  bounce_back:
    ask: $a.name emailed a no to everything. Record that, and send the poems that were still pending there straight on to Second Wind.
    pick: {a: ref journals where id <= 7}
    solve: |
      s = one(list_submissions(journal_id=a.id))
      es = list_entries(submission_id=s.id)
      assume(all(e.status != 'offered' for e in es))
      ids = [e.poem_id for e in es if e.status == 'pending']
      record_rejection(submission_id=s.id)
      submit_packet(journal_id=one(list_journals(name='Second Wind')).id, poem_ids=ids)
  chapbook:
    ask: Start a manuscript called "$t" and put in all my finished poems of $n lines or fewer.
    pick: {t: text Short Weather|Pocket Hymnal|Kindling, n: int 16..26 step 2}
    solve: |
      ps = some([p for p in list_poems(stage='finished') if p.lines <= n])
      m = create_manuscript(title=t)
      for p in ps: create_manuscript_page(manuscript_id=m.id, poem_id=p.id)
  watch_payers:
    ask: Put every journal that pays $$x or more a poem on my watch list, if it isn't there already.
    pick: {x: int 50..100 step 25}
    solve: |
      had = [w.journal_id for w in list_watches()]
      for j in some([j for j in list_journals() if j.pay_per_poem >= x and j.id not in had]): create_watch(journal_id=j.id)
  fees_for_poem:
    ask: What have I paid in reading fees on the submissions that included "$p.title"?
    pick: {p: ref poems where slot between 2 and 7}
    answer: money
    solve: |
      ids = [e.submission_id for e in some(list_entries(poem_id=p.id))]
      answer(sum(s.fee for s in list_submissions() if s.id in ids))
  expected_reply:
    ask: Going by their stated response time, on what date is my reply from $j.name due?
    pick: {j: ref journals where id <= 7}
    answer: date
    solve: answer(add_days(one(list_submissions(journal_id=j.id)).sent_on, j.response_days))
