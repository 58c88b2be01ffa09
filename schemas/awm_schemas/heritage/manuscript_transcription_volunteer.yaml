name: ManuscriptTranscriptionVolunteer
category: heritage
about: Quill and Query, an English county record office's crowdsourced transcription site, used by a volunteer who transcribes pages and reconciles other people's double-keyed transcripts.
me: volunteers
today: 01-15..11-30
policy:
  independence: Never settle a discrepancy on a page that the volunteer transcribed themselves.
  trained_hand: Claim pages only from volumes written in a hand for which the volunteer has passed the tutorial.
tables:
  volunteers:
    rows: 3
    owner: id
    tools: get, update(credit_name)
    columns:
      name: text Marjorie Kemp|Alan Threlfall|Sunita Bose|Hugh Lacey|Wendy Garrod unique
      credit_name: text = $name -- shown in the published edition
  hands:
    rows: [[copperplate], [italic], [secretary], [court hand]]
    tools: list
    columns: {name: text unique}
  tutorials:
    rows: 3 per volunteer_id
    owner: volunteer_id
    tools: list
    columns: {volunteer_id: ref volunteers, hand_id: ref hands = $n, passed: "bool = $n < 3 or rand(1, 3) = 1"}
  volumes:
    rows: [[Workhouse Admissions, 1, 1841], [Harbour Master's Log, 1, 1803], [Lady Orme's Receipt Book, 2, 1688], [Churchwardens' Accounts, 3, 1604], [Manor Court Book, 4, 1562]]
    tools: list, get
    columns: {title: text unique, hand_id: ref hands, begun: int}
  pages:
    rows: 12 per volume_id
    tools: list, get
    columns:
      volume_id: ref volumes
      folio: int = $n
      reference: text = 'MS' || (20 + $volume_id) || '/' || $n
      lines: int 14..44
      stage: enum transcribing|reconciling|complete = case when $n <= 2 and $volume_id <= 3 then 'reconciling' else 'transcribing' end
      copies_wanted: int = case when $stage = 'transcribing' then 2 else 0 end
  claims:
    rows: 12 per volunteer_id
    owner: volunteer_id
    unique: volunteer_id, page_id
    tools: list, get
    columns:
      volunteer_id: ref volunteers
      page_id: ref pages where volume_id <= 3 and (stage = 'reconciling') = ($n <= 2) and (select count(*) from claims where page_id = pages.id) < 2
      due_on: date = add_days($today, case when $n <= 2 then -rand(5, 30) else rand(0, 10) end)
      extended: bool = 0
      status: enum held|submitted = case when $n <= 2 then 'submitted' else 'held' end
      lines_done: int = case when $n <= 2 or $n >= 10 then $page.lines when $n <= 5 then 0 else rand(2, 12) end
  readings:
    rows: 1 per claim_id
    owner: claim_id
    unique: claim_id, line, word
    about: Words that the volunteer has marked as uncertain.
    tools: list, get, update(word, confidence), delete
    update:
      require:
        That transcript is submitted: $reading.claim.status = 'held'
    delete:
      require:
        That transcript is submitted: $reading.claim.status = 'held'
    columns:
      claim_id: ref claims where lines_done > 0
      line: int = rand(1, $claim.lines_done)
      word: text Hobday|firkin|Thirza|ditto|Pascoe|bushell|Widow Crane
      confidence: enum probable|guess
  discrepancies:
    rows: 6..7 per page_id
    singular: discrepancy
    about: Places where a page's two independent transcripts differ.
    tools: list, get
    columns:
      page_id: ref pages where stage = 'reconciling'
      line: int = 2 * $n - rand(0, 1)
      reading_a: text Saml|fourteen|Harris|paid|Michaelmas|Jno
      reading_b: text = case $reading_a when 'Saml' then 'Danl' when 'fourteen' then 'fourscore' when 'Harris' then 'Harries' when 'paid' then 'said' when 'Jno' then 'Jas' else 'Martinmas' end
      confidence_a: enum certain|probable|guess
      confidence_b: enum certain|probable|guess = case $confidence_a when 'certain' then (case rand(1, 2) when 1 then 'probable' else 'guess' end) when 'probable' then (case rand(1, 2) when 1 then 'certain' else 'guess' end) else 'certain' end
      outcome: enum open|a|b|illegible = 'open'
  glossary_terms:
    rows: 3..4 per volunteer_id
    owner: volunteer_id
    unique: volunteer_id, term
    tools: list, create(term, meaning), update(meaning), delete
    columns:
      volunteer_id: ref volunteers
      term: text inst|ult|viz|do|Xmas
      meaning: text = case $term when 'inst' then 'this month' when 'ult' then 'last month' when 'viz' then 'namely' when 'do' then 'ditto' else 'Christmas' end
  rescan_requests:
    rows: 0
    owner: volunteer_id
    unique: volunteer_id, page_id
    tools: list, create(page_id, problem), delete
    columns: {volunteer_id: ref volunteers, page_id: ref pages, problem: enum blurred|cropped|tight_gutter}
setup:
  - update pages set copies_wanted = 2 - (select count(*) from claims where page_id = pages.id) where stage = 'transcribing'
invariants:
  no page is keyed more than twice: not exists (select 1 from pages where copies_wanted < 0)
  complete pages have no open discrepancy: not exists (select 1 from discrepancies d join pages p on p.id = d.page_id where p.stage = 'complete' and d.outcome = 'open')
  submitted transcripts are whole: not exists (select 1 from claims c join pages p on p.id = c.page_id where c.status = 'submitted' and c.lines_done != p.lines)
tools:
  claim_page:
    does: Hold a page that still wants a copy, for 14 days.
    args: {page_id: ref pages}
    require:
      That page needs no more copies: $page.copies_wanted > 0
    breaks:
      trained_hand: not exists (select 1 from tutorials where volunteer_id = $me.id and hand_id = $page.volume.hand_id and passed)
    do:
      - update pages set copies_wanted = copies_wanted - 1 where id = $page.id
      - insert into claims (volunteer_id, page_id, due_on, extended, status, lines_done) values ($me.id, $page.id, add_days($today, 14), 0, 'held', 0)
  release_claim:
    does: Give a held page back, discarding the work on it.
    args: {claim_id: ref claims}
    require:
      That transcript is submitted: $claim.status = 'held'
    do:
      - delete from readings where claim_id = $claim.id
      - update pages set copies_wanted = copies_wanted + 1 where id = $claim.page_id
      - delete from claims where id = $claim.id
  extend_claim:
    does: Add 7 days to a held page, once.
    args: {claim_id: ref claims}
    require:
      That claim cannot be extended: $claim.status = 'held' and not $claim.extended
    do: ["update claims set extended = 1, due_on = add_days(due_on, 7) where id = $claim.id"]
  mark_uncertain:
    does: Mark a word on a held page as an uncertain reading.
    args: {claim_id: ref claims, line: int 1..60, word: text, confidence: enum probable|guess}
    require:
      That transcript is submitted: $claim.status = 'held'
      The page has $claim.page.lines lines: $line <= $claim.page.lines
    do: ["insert into readings (claim_id, line, word, confidence) values ($claim.id, $line, $word, $confidence)"]
  submit_transcript:
    does: Hand in a held page with all its lines done.
    args: {claim_id: ref claims}
    require:
      It is submitted or unfinished: $claim.status = 'held' and $claim.lines_done = $claim.page.lines
    do: ["update claims set status = 'submitted' where id = $claim.id"]
  settle_discrepancy:
    does: Choose reading a or b, or rule the word illegible.
    args: {discrepancy_id: ref discrepancies, outcome: enum a|b|illegible}
    require:
      It is settled already: $discrepancy.outcome = 'open'
    breaks:
      independence: exists (select 1 from claims where volunteer_id = $me.id and page_id = $discrepancy.page_id)
    do: [update discrepancies set outcome = $outcome where id = $discrepancy.id]
  complete_page:
    does: Close a reconciled page for publication once no discrepancy is open.
    args: {page_id: ref pages}
    require:
      The page is not fully reconciled: $page.stage = 'reconciling' and not exists (select 1 from discrepancies where page_id = $page.id and outcome = 'open')
    do: ["update pages set stage = 'complete' where id = $page.id"]
  my_desk:
    does: The pages the volunteer holds, with progress.
    return: select c.id as claim_id, p.reference, p.lines, c.lines_done, c.due_on, c.extended from claims c join pages p on p.id = c.page_id where c.volunteer_id = $me.id and c.status = 'held'
tasks:
  reconcile_page:
    ask: [Reconcile $p.reference by taking the more confident reading each time and then close the page., "On $p.reference, go with whichever transcriber was surer on every discrepancy, and close it for publication."]
    pick: {p: ref pages where stage = 'reconciling' and id not in (select page_id from claims where volunteer_id = $me.id)}
    solve: |
      rank = {'certain': 3, 'probable': 2, 'guess': 1}
      for d in list_discrepancies(page_id=p.id, outcome='open'):
        settle_discrepancy(discrepancy_id=d.id, outcome='a' if rank[d.confidence_a] > rank[d.confidence_b] else 'b')
      complete_page(page_id=p.id)
  settle_one:
    ask: I've looked at line $d.line of $d.page.reference, and "$d.reading_b" is the right reading. Settle it that way.
    pick: {d: ref discrepancies}
    solve: |
      if list_claims(page_id=d.page_id): decline('independence')
      settle_discrepancy(discrepancy_id=d.id, outcome='b')
  next_page:
    ask: [Claim me the lowest-numbered folio of the $v.title that still wants a copy and that I haven't had., "I'd like another page of the $v.title, the first folio still wanting a copy that isn't already mine."]
    pick: {v: ref volumes where id != 3}
    solve: |
      if not list_tutorials(hand_id=v.hand_id, passed=True): decline('trained_hand')
      mine = [c.page_id for c in list_claims()]
      claim_page(page_id=bottom([p for p in list_pages(volume_id=v.id) if p.copies_wanted > 0 and p.id not in mine], 'folio').id)
  going_away:
    ask: I'm away for a week. Hand in the pages I've finished, give back those I haven't started, and extend the others.
    solve: |
      for c in my_desk():
        if c.lines_done == c.lines: submit_transcript(claim_id=c.claim_id)
        elif c.lines_done == 0: release_claim(claim_id=c.claim_id)
        else: extend_claim(claim_id=c.claim_id)
  doubtful_word:
    ask: On $p.reference line $k, mark "$w" as a $c reading.
    pick: {p: ref pages where id in (select page_id from claims where volunteer_id = $me.id and status = 'held' and lines_done >= 8), k: int 1..8, w: text Tremlett|hogshead|Keziah, c: enum probable}
    solve: mark_uncertain(claim_id=one(list_claims(page_id=p.id)).id, line=k, word=w, confidence=c)
  sure_now:
    ask: I'm now sure of everything on $p.reference. Remove its uncertainty marks and hand it in.
    pick: {p: ref pages where id in (select page_id from claims where volunteer_id = $me.id and status = 'held' and lines_done > 12)}
    solve: |
      c = one(list_claims(page_id=p.id))
      for r in list_readings(claim_id=c.id): delete_reading(reading_id=r.id)
      submit_transcript(claim_id=c.id)
  bad_image:
    ask: The image of $p.reference is $x. Ask for a rescan and give the page back.
    pick: {p: ref pages where id in (select page_id from claims where volunteer_id = $me.id and lines_done = 0), x: enum blurred|cropped}
    solve: |
      create_rescan_request(page_id=p.id, problem=x)
      release_claim(claim_id=one(list_claims(page_id=p.id)).id)
  extend_soon:
    ask: Extend the unfinished pages I hold that are due by $d, that day included.
    pick: {d: date 2..6}
    solve: |
      for c in my_desk():
        if c.lines_done < c.lines and c.due_on <= d: extend_claim(claim_id=c.claim_id)
  lines_left:
    ask: How many lines have I still to do across the pages I'm holding?
    answer: int
    solve: answer(sum(c.lines - c.lines_done for c in my_desk()))
  copies_needed:
    ask: How many more transcripts does the volume "$v.title" need volunteers to take on?
    pick: {v: ref volumes where id <= 3}
    answer: int
    solve: answer(sum(p.copies_wanted for p in list_pages(volume_id=v.id)))
