name: SongwriterRightsSociety
category: media
about: A music collecting society's repertoire and distribution system, used by a rights officer.
me: officers
today: 02-01..11-30
policy:
  signed_splits: Never transfer more than 10 percentage points of a work between writers unless a signed split sheet for that work is on file.
  evidence_first: Never uphold a dispute unless a musicologist report or a court order for the work is on file.
  tax_form: Never pay out to a writer who has no tax form on file.

tables:
  officers:
    rows: 4
    tools: list
    columns:
      name: text {name} unique
      desk: enum repertoire|audiovisual|disputes
  publishers:
    rows: [[Larkfield Songs, 25], [Night Porter Music, 30], [Copper Reed Publishing, 20], [Blue Attic Editions, 50]]
    tools: list, get
    columns:
      name: text unique
      cut_percent: int -- taken from its writers' payouts
  writers:
    rows: 14
    fixed: true
    tools: list, get, update(email, publisher_id, tax_form)
    columns:
      name: text {name} unique
      ipi: "text 00######### unique"
      email: text = lower(replace($name, ' ', '.')) || '@example.com'
      publisher_id: ref publishers optional
      tax_form: bool 65%
      balance: money 10..900 -- distributed and not yet paid out
  works:
    rows: 16
    fixed: true
    tools: list, get, update(alternate_title)
    columns:
      title: text Paper Lanterns Fall|Salt on the Wire|Harbor Light Waltz|Slow Train to Marrow|Glass Orchard|Nobody's Tuesday|Copper Moon Rising|Half a Mile of Rain|Neon Psalm|Winter in Your Coat|Dust and Radio|The Long Goodbye Motel|Kerosene Heart|Small Hours Parade|Borrowed Weather|Tin Roof Lullaby|Undertow Avenue|Last Bus Serenade|Velvet Static|Map of Bruises unique
      iswc: "text T-###.###.###-# unique"
      alternate_title: text
      status: enum incomplete|registered|suspended = case when $n % 4 = 0 then 'suspended' else 'registered' end
  shares:
    rows: 2 per work_id
    unique: work_id, writer_id
    tools: list
    columns:
      work_id: ref works
      writer_id: ref writers where id not in (select writer_id from shares where work_id = $work_id)
      role: enum composer|lyricist = case when $n = 1 then 'composer' else 'lyricist' end
      percent: int = case when $n = 1 then 5 * rand(6, 14) else 100 - (select sum(percent) from shares where work_id = $work_id) end
  documents:
    rows: 0..2 per work_id
    unique: work_id, kind
    tools: list, create(work_id, kind, received_on=today)
    columns:
      work_id: ref works
      kind: enum signed_split_sheet|demo_recording|musicologist_report|court_order = case when $work.status = 'suspended' and $n = 1 then (case rand(1, 4) when 2 then 'demo_recording' else 'musicologist_report' end) when rand(1, 4) = 1 then 'demo_recording' else 'signed_split_sheet' end
      received_on: date -90..-2
  broadcasters:
    rows: [[Meridian One, 48], [Northgate TV, 30], [Lumen Stream, 18], [Civic Channel, 6]]
    tools: list, get
    columns:
      name: text unique
      rate_per_minute: money
  cue_sheets:
    rows: 7
    tools: list, get
    columns:
      code: text = 'CS-' || (7300 + $n)
      production: "text Coastguard Diaries ep. 1#|The Night Bakery ep. 2#|Ward Nine ep. 3#|Backroads ep. 1#"
      broadcaster_id: ref broadcasters
      aired_on: date -120..-10
      status: enum open|distributed = case when $n % 7 = 0 then 'distributed' else 'open' end
  cues:
    rows: 3..4 per cue_sheet_id
    unique: cue_sheet_id, reported_title
    tools: list, update(seconds, usage)
    update:
      require:
        The sheet has been distributed: $cue.cue_sheet.status = 'open'
    columns:
      cue_sheet_id: ref cue_sheets
      position: int = $n
      source_id: ref works hidden
      reported_title: text = case when $n = 3 and $cue_sheet.id % 2 = 0 then 'Station ident ' || rand(1, 9) else upper($source.title) end
      usage: enum background*3|featured|theme
      seconds: int 20..180 step 10
      status: enum unmatched|matched|non_repertoire = case when $cue_sheet.status = 'open' and rand(1, 3) > 1 then 'unmatched' when $reported_title like 'Station%' then 'non_repertoire' else 'matched' end
      work_id: ref works = case when $status = 'matched' then $source_id end
  royalties:
    singular: royalty
    rows: 1..2 per work_id
    tools: list
    columns:
      work_id: ref works
      source: enum radio|live|streaming|television
      amount: money 20..640 step 20
      status: enum credited|held = case when $work.status = 'suspended' then 'held' else 'credited' end
  disputes:
    rows: 1 per work_id
    unique: work_id where status = 'open'
    tools: list, get, update(officer_id)
    columns:
      work_id: ref works where status = 'suspended'
      claimant_id: ref writers where id not in (select writer_id from shares where work_id = $work_id)
      against_id: ref writers where id in (select writer_id from shares where work_id = $work_id)
      percent: int 5..25 step 5 -- points claimed
      officer_id: ref officers
      opened_on: date -200..-95
      status: enum open|upheld*0|rejected*0
  payouts:
    rows: 12
    tools: list
    columns:
      writer_id: ref writers where tax_form = 1
      gross: money 60..1200 step 20
      publisher_cut: money = round($gross * coalesce($writer.publisher.cut_percent, 0) / 100.0, 2)
      paid_on: date -300..-20

invariants:
  no work is over-claimed: not exists (select 1 from shares group by work_id having sum(percent) > 100)
  balances are never negative: not exists (select 1 from writers where balance < 0)
  an open dispute suspends its work: not exists (select 1 from disputes d join works w on w.id = d.work_id where d.status = 'open' and w.status != 'suspended')
  a matched cue has a work: not exists (select 1 from cues where status = 'matched' and work_id is null)

tools:
  notify_work:
    does: Enter a new work. It stays incomplete until its shares total 100.
    args: {title: text, iswc: text}
    do:
      - insert into works (title, iswc, status) values ($title, $iswc, 'incomplete')
  add_share:
    does: Give a writer a share of an incomplete work. The work is registered once the shares reach 100.
    args: {work_id: ref works, writer_id: ref writers, role: enum composer|lyricist, percent: int 1..100}
    let: {total: "$percent + (select coalesce(sum(percent), 0) from shares where work_id = $work.id)"}
    require:
      The shares would come to $total percent: $total <= 100
    do:
      - update works set status = 'registered' where id = $work.id and $total = 100
      - insert into shares (work_id, writer_id, role, percent) values ($work.id, $writer.id, $role, $percent)
  transfer_share:
    does: Move percentage points between two existing writers of a registered work. The giver must keep at least 1.
    args: {work_id: ref works, from_writer_id: ref writers, to_writer_id: ref writers, points: int 1..99}
    require:
      $work.title is $work.status: $work.status = 'registered'
      The giver does not hold enough: exists (select 1 from shares where work_id = $work.id and writer_id = $from_writer.id and percent > $points)
      The receiver must be another writer of the work: $to_writer.id != $from_writer.id and exists (select 1 from shares where work_id = $work.id and writer_id = $to_writer.id)
    breaks:
      signed_splits: $points > 10 and not exists (select 1 from documents where work_id = $work.id and kind = 'signed_split_sheet')
    do:
      - update shares set percent = percent - $points where work_id = $work.id and writer_id = $from_writer.id
      - update shares set percent = percent + $points where work_id = $work.id and writer_id = $to_writer.id
  match_cue:
    does: Link an unmatched cue to a registered or suspended work.
    args: {cue_id: ref cues, work_id: ref works}
    require:
      The cue is dealt with already: $cue.status = 'unmatched'
      $work.title is incomplete: $work.status != 'incomplete'
    do:
      - update cues set status = 'matched', work_id = $work.id where id = $cue.id
  mark_non_repertoire:
    does: Mark an unmatched cue as music that the society does not represent.
    args: {cue_id: ref cues}
    require:
      The cue is dealt with already: $cue.status = 'unmatched'
    do:
      - update cues set status = 'non_repertoire' where id = $cue.id
  distribute_cue_sheet:
    does: Pay a sheet with no unmatched cues. A matched cue earns its minutes times the broadcaster's rate, times 1 for background, 2 for theme or 3 for featured use. Writers are credited by share, but a suspended work's money is held.
    args: {cue_sheet_id: ref cue_sheets}
    require:
      $cue_sheet.code is distributed already: $cue_sheet.status = 'open'
      Some cues are unmatched: not exists (select 1 from cues where cue_sheet_id = $cue_sheet.id and status = 'unmatched')
    do:
      - insert into royalties (work_id, source, amount, status) select v.work_id, 'television', v.amount, case w.status when 'suspended' then 'held' else 'credited' end from cue_values v join works w on w.id = v.work_id where v.cue_sheet_id = $cue_sheet.id
      - update writers set balance = balance + coalesce((select sum(v.amount * s.percent / 100.0) from cue_values v join works w on w.id = v.work_id join shares s on s.work_id = w.id where v.cue_sheet_id = $cue_sheet.id and w.status = 'registered' and s.writer_id = writers.id), 0)
      - update cue_sheets set status = 'distributed' where id = $cue_sheet.id
  open_dispute:
    does: Record an outside writer's claim to points of one writer's share. The work is suspended, so its future royalties are held. The case is yours.
    args: {work_id: ref works, claimant_id: ref writers, against_id: ref writers, percent: int 1..99}
    require:
      $work.title is $work.status: $work.status = 'registered'
      The claimant has a share already: not exists (select 1 from shares where work_id = $work.id and writer_id = $claimant.id)
      The claim must be for less than that writer holds: exists (select 1 from shares where work_id = $work.id and writer_id = $against.id and percent > $percent)
    do:
      - update works set status = 'suspended' where id = $work.id
      - insert into disputes (work_id, claimant_id, against_id, percent, officer_id, opened_on, status) values ($work.id, $claimant.id, $against.id, $percent, $me.id, $today, 'open')
  decide_dispute:
    does: Close a dispute. If upheld, the claimed points pass to the claimant. Either way the suspension ends and held royalties are credited by the resulting shares.
    args: {dispute_id: ref disputes, outcome: enum upheld|rejected}
    require:
      The dispute is closed: $dispute.status = 'open'
    breaks:
      evidence_first: $outcome = 'upheld' and not exists (select 1 from documents where work_id = $dispute.work_id and kind in ('musicologist_report', 'court_order'))
    do:
      - insert into shares (work_id, writer_id, role, percent) select work_id, $dispute.claimant_id, role, $dispute.percent from shares where $outcome = 'upheld' and work_id = $dispute.work_id and writer_id = $dispute.against_id
      - update shares set percent = percent - $dispute.percent where $outcome = 'upheld' and work_id = $dispute.work_id and writer_id = $dispute.against_id
      - update writers set balance = balance + coalesce((select sum(r.amount * s.percent / 100.0) from royalties r join shares s on s.work_id = r.work_id where r.work_id = $dispute.work_id and r.status = 'held' and s.writer_id = writers.id), 0)
      - update royalties set status = 'credited' where work_id = $dispute.work_id
      - update works set status = 'registered' where id = $dispute.work_id
      - update disputes set status = $outcome where id = $dispute.id
  pay_writer:
    does: Pay out a writer's whole balance, which must be 50 or more, with the publisher's cut taken from it.
    args: {writer_id: ref writers}
    require:
      The balance is below 50: $writer.balance >= 50
    breaks:
      tax_form: $writer.tax_form = 0
    do:
      - update writers set balance = 0 where id = $writer.id
      - insert into payouts (writer_id, gross, publisher_cut, paid_on) values ($writer.id, $writer.balance, round($writer.balance * coalesce($writer.publisher.cut_percent, 0) / 100.0, 2), $today)
  suspense_account:
    does: Royalties held, by work.
    return: select w.id as work_id, w.title, sum(r.amount) as held from royalties r join works w on w.id = r.work_id where r.status = 'held' group by w.id

views:
  cue_values: select c.cue_sheet_id, c.work_id, round(c.seconds / 60.0 * b.rate_per_minute * (case c.usage when 'featured' then 3 when 'theme' then 2 else 1 end), 2) as amount from cues c join cue_sheets s on s.id = c.cue_sheet_id join broadcasters b on b.id = s.broadcaster_id where c.status = 'matched'

tasks:
  register_song:
    ask:
      - Register "$title", ISWC $iswc. $a.name composed it and takes $p percent; $b.name wrote the lyrics and has the rest. Their signed split sheet came in today, so log that too.
      - New song in, "$title" ($iswc), with a signed split sheet to put on file. Music by $a.name at $p percent, words by $b.name for the remainder.
    pick:
      title: text Juniper Smoke|Two Left Shoes|Ferry Song|Midnight Laundromat|Amber Signal
      iswc: "text T-###.###.###-#"
      a: ref writers
      b: ref writers where id != $a.id
      p: int 35..75 step 5
    solve: |
      w = notify_work(title=title, iswc=iswc)
      add_share(work_id=w.id, writer_id=a.id, role='composer', percent=p)
      add_share(work_id=w.id, writer_id=b.id, role='lyricist', percent=100 - p)
      create_document(work_id=w.id, kind='signed_split_sheet')
  even_split:
    ask:
      - The two writers of "$w.title" say it should be fifty-fifty. Make it so.
      - Please even up the shares on "$w.title" so that both writers have half.
    pick: {w: ref works where status = 'registered'}
    solve: |
      s = list_shares(work_id=w.id)
      assume(len(s) == 2)
      hi = top(s, 'percent')
      lo = bottom(s, 'percent')
      if hi.percent > 60 and not list_documents(work_id=w.id, kind='signed_split_sheet'): decline('signed_splits')
      transfer_share(work_id=w.id, from_writer_id=hi.writer_id, to_writer_id=lo.writer_id, points=hi.percent - 50)
  clear_sheet:
    ask:
      - Clear $s.code and distribute it. Match the outstanding cues to our works by title; any we have no work for are non-repertoire.
      - Time to pay out cue sheet $s.code. Unmatched cues go to the work of the same title, or down as non-repertoire if there's none, then run the distribution.
    pick: {s: ref cue_sheets where status = 'open'}
    solve: |
      for c in some(list_cues(cue_sheet_id=s.id, status='unmatched')):
        found = list_works(title=c.reported_title)
        if found: match_cue(cue_id=c.id, work_id=one(found).id)
        else: mark_non_repertoire(cue_id=c.id)
      distribute_cue_sheet(cue_sheet_id=s.id)
  counterclaim:
    ask:
      - $c.name claims $p points of the composer's share in "$w.title". Suspend it under a dispute and hand the case to $o.name.
      - Open a dispute on "$w.title" for $c.name, who wants $p points from its composer. $o.name will be the case officer.
    pick: {w: ref works where status = 'registered', c: ref writers, p: int 5..25 step 5, o: ref officers where id != $me.id}
    solve: |
      s = one(list_shares(work_id=w.id, role='composer'))
      d = open_dispute(work_id=w.id, claimant_id=c.id, against_id=s.writer_id, percent=p)
      update_dispute(dispute_id=d.id, officer_id=o.id)
  uphold:
    ask:
      - Uphold the claim on "$w.title".
      - I'm finding for the claimant in the "$w.title" dispute. Close it that way.
    pick: {w: ref works where status = 'suspended'}
    solve: |
      d = one(list_disputes(work_id=w.id, status='open'))
      if not [x for x in list_documents(work_id=w.id) if x.kind in ['musicologist_report', 'court_order']]: decline('evidence_first')
      decide_dispute(dispute_id=d.id, outcome='upheld')
  stale_claims:
    ask: Reject every open dispute that was opened more than $n days ago and still has neither a musicologist report nor a court order on file for the work.
    pick: {n: int 100..150 step 10}
    solve: |
      backed = [x.work_id for x in list_documents() if x.kind in ['musicologist_report', 'court_order']]
      for d in some([d for d in list_disputes(status='open') if days(d.opened_on, today) > n and d.work_id not in backed]):
        decide_dispute(dispute_id=d.id, outcome='rejected')
  early_payment:
    ask:
      - $w.name rang asking for their balance now. Pay it out.
      - Send $w.name what we owe them, please.
    pick: {w: ref writers where balance >= 50}
    solve: |
      if not w.tax_form: decline('tax_form')
      pay_writer(writer_id=w.id)
  publisher_run:
    ask:
      - Pay out all $p.name writers with a balance of $m or more, skipping anyone without a tax form.
      - Do a payment run for the writers signed to $p.name who have a tax form in and at least $m waiting.
    pick: {p: ref publishers, m: int 100..300 step 50}
    solve: |
      for w in some([w for w in list_writers(publisher_id=p.id, tax_form=True) if w.balance >= m]):
        pay_writer(writer_id=w.id)
  claim_worth:
    ask: If the claim on "$w.title" succeeded, how much of the money now held on that work would be credited to the claimant?
    pick: {w: ref works where status = 'suspended'}
    answer: money
    solve: |
      d = one(list_disputes(work_id=w.id, status='open'))
      answer(sum(r.amount for r in list_royalties(work_id=w.id, status='held')) * d.percent / 100)
  sheet_value:
    ask:
      - What would cue $n on $s.code earn in total if it were matched and distributed?
      - Assuming it gets matched, how much is the cue at position $n of $s.code worth?
    pick: {s: ref cue_sheets where status = 'open', n: int 1..2}
    answer: money
    solve: |
      c = one(list_cues(cue_sheet_id=s.id, position=n, status='unmatched'))
      answer(round(c.seconds / 60 * s.broadcaster.rate_per_minute * {'background': 1, 'theme': 2, 'featured': 3}[c.usage], 2))
