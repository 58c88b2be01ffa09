name: CustomerRecordMatching
category: analytics
about: A US retailer's master data tool, used by a steward who reviews probable duplicate customers, applies survivorship rules and reverses mistaken merges.
me: stewards
today: 01-10..12-10
policy:
  birth_dates: Never merge two records whose birth dates are both known and differ.
  privacy_hold: Never merge a record that has an open privacy request.
  old_merges: Never reverse a merge made more than 30 days ago.
tables:
  stewards:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  sources:
    rows: [[Billing, 90], [Loyalty program, 75], [Web store, 60], [Trade show leads, 30]]
    tools: list, get, update(trust)
    columns: {name: text unique, trust: int}
  survivorship_rules:
    about: Which value wins when two records merge. A missing value never wins, and ties go to the survivor.
    rows: [[email, most_recent], [phone, most_trusted]]
    tools: list, update(strategy)
    columns: {attribute: enum email|phone, strategy: enum most_recent|most_trusted}
  records:
    rows: 48
    fixed: true
    tools: list, get, update(email, phone)
    update:
      require:
        The record has been merged away: $record.status = 'active'
    columns:
      code: text = 'C-' || (70100 + $n)
      first_name: text {first_name}
      last_name: text {last_name}
      born_on: date -25000..-8000
      source_id: ref sources
      email: text
      phone: "text 555-####"
      updated_on: date -700..-50
      status: enum active|merged*0
  match_rules:
    rows: [[Name and birth date], [Name and address], [Name and payment card]]
    tools: list, update(enabled)
    columns: {name: text, enabled: bool = 1}
  pairs:
    rows: 24
    fixed: true
    tools: list, get, update(steward_id)
    columns:
      code: text = 'P-' || (400 + $n)
      left_id: ref records = 2 * $n - 1
      right_id: ref records = 2 * $n
      match_rule_id: ref match_rules where id > 1 or $n % 4 != 0
      score: int 62..99
      steward_id: ref stewards
      status: enum open|merged|distinct = iif($n <= 6, 'merged', 'open')
  merges:
    rows: 1 per pair_id
    tools: list, get
    columns:
      pair_id: ref pairs where status = 'merged'
      survivor_id: ref records = $pair.left_id
      retired_id: ref records = $pair.right_id
      old_email: text
      old_phone: text
      merged_on: date -48..-1
      reversed: bool = 0
  orders:
    rows: 1..2 per origin_id
    tools: list
    columns:
      origin_id: ref records -- the record that placed it
      record_id: ref records = coalesce((select survivor_id from merges where retired_id = $origin_id), $origin_id) -- the record that holds it now
      total: money 15..420
  privacy_requests:
    rows: 5
    fixed: true
    unique: record_id
    tools: list, create(record_id, kind, status='open')
    columns:
      record_id: ref records where id > 12
      kind: enum access|correction
      status: enum open*4|closed
  subscribers:
    about: Downstream systems that receive the mastered records.
    rows: [[Email marketing], [Data warehouse], [Support desk]]
    tools: list, update(paused)
    columns: {name: text, paused: bool 25%}
  publications:
    rows: 0
    tools: list
    columns: {subscriber_id: ref subscribers, record_id: ref records, sent_on: date}
  pair_comments:
    rows: 4
    tools: list, create(pair_id, body), delete
    columns: {pair_id: ref pairs, body: text Could be a parent and child|Asked the store to confirm|Same apartment building}
setup:
  - update records set first_name = (select first_name from records l where l.id = records.id - 1), last_name = (select last_name from records l where l.id = records.id - 1), born_on = case when id > 12 and id % 8 = 0 then born_on else (select born_on from records l where l.id = records.id - 1) end where id % 2 = 0
  - update records set email = lower(iif(id % 2, first_name || '.', substr(first_name, 1, 1)) || last_name) || iif(id % 2, '@postbox.example', '@mailnest.example')
  - update merges set old_email = (select email from records where id = survivor_id), old_phone = (select phone from records where id = survivor_id)
  - update records set email = (select email from records r where r.id = records.id + 1) where id in (select survivor_id from merges) and updated_on < (select updated_on from records r where r.id = records.id + 1)
  - update records set phone = (select phone from records r where r.id = records.id + 1) where id in (select survivor_id from merges) and source_id > (select source_id from records r where r.id = records.id + 1)
  - update records set status = 'merged' where id in (select retired_id from merges)
invariants:
  orders sit on active records: not exists (select 1 from orders o join records r on r.id = o.record_id where r.status != 'active')
  merged records have a standing merge: not exists (select 1 from records r where (status = 'merged') != (select count(*) from merges where retired_id = r.id and not reversed))
  merged pairs have a standing merge: not exists (select 1 from pairs p where (status = 'merged') != (select count(*) from merges where pair_id = p.id and not reversed))
tools:
  review_queue:
    does: Report the open pairs side by side, with birth dates, source trust and whether either record has an open privacy request.
    return: select p.id as pair_id, p.code, p.score, p.left_id, p.right_id, l.born_on as left_born, r.born_on as right_born, (select trust from sources where id = l.source_id) as left_trust, (select trust from sources where id = r.source_id) as right_trust, exists (select 1 from privacy_requests where status = 'open' and record_id in (l.id, r.id)) as privacy_request from pairs p join records l on l.id = p.left_id join records r on r.id = p.right_id where p.status = 'open'
  merge_pair:
    does: Merge an open pair into the chosen survivor, which takes the other's orders, and its email and phone where the survivorship rules say so.
    args: {pair_id: ref pairs where status = 'open', survivor_id: ref records}
    let:
      other: iif($survivor.id = $pair.left_id, $pair.right_id, $pair.left_id)
      newer: (select updated_on from records where id = $other) > $survivor.updated_on
      trusted: (select s.trust from records r join sources s on s.id = r.source_id where r.id = $other) > $survivor.source.trust
    require:
      The survivor must be one of the pair: $survivor.id in ($pair.left_id, $pair.right_id)
    breaks:
      birth_dates: $pair.left.born_on != $pair.right.born_on
      privacy_hold: exists (select 1 from privacy_requests where status = 'open' and record_id in ($pair.left_id, $pair.right_id))
    do:
      - update records set email = coalesce((select email from records where id = $other), email) where id = $survivor.id and (email is null or (select iif(strategy = 'most_recent', $newer, $trusted) from survivorship_rules where attribute = 'email'))
      - update records set phone = coalesce((select phone from records where id = $other), phone) where id = $survivor.id and (phone is null or (select iif(strategy = 'most_recent', $newer, $trusted) from survivorship_rules where attribute = 'phone'))
      - update records set status = 'merged' where id = $other
      - update orders set record_id = $survivor.id where record_id = $other
      - update pairs set status = 'merged' where id = $pair.id
      - insert into merges (pair_id, survivor_id, retired_id, old_email, old_phone, merged_on, reversed) values ($pair.id, $survivor.id, $other, $survivor.email, $survivor.phone, $today, 0)
  reverse_merge:
    does: Undo a merge, restoring both records and their orders. The pair is open again.
    args: {merge_id: ref merges where not reversed}
    breaks:
      old_merges: days($merge.merged_on, $today) > 30
    do:
      - update records set email = $merge.old_email, phone = $merge.old_phone where id = $merge.survivor_id
      - update records set status = 'active' where id = $merge.retired_id
      - update orders set record_id = origin_id where origin_id = $merge.retired_id
      - update pairs set status = 'open' where id = $merge.pair_id
      - update merges set reversed = 1 where id = $merge.id
  mark_distinct:
    does: Close an open pair as two different people.
    args: {pair_id: ref pairs where status = 'open'}
    do: update pairs set status = 'distinct' where id = $pair.id
  reopen_pair:
    does: Put a pair marked distinct back in the queue.
    args: {pair_id: ref pairs where status = 'distinct'}
    do: update pairs set status = 'open' where id = $pair.id
  correct_birth_date:
    does: Correct an active record's birth date, which counts as an update made today.
    args: {record_id: ref records where status = 'active', born_on: date}
    require:
      A birth date must be in the past: $born_on < $today
    do: update records set born_on = $born_on, updated_on = $today where id = $record.id
  close_privacy_request:
    does: Mark a privacy request as answered.
    args: {privacy_request_id: ref privacy_requests where status = 'open'}
    do: update privacy_requests set status = 'closed' where id = $privacy_request.id
  publish_record:
    does: Push an active record to a downstream system that is not paused.
    args: {record_id: ref records where status = 'active', subscriber_id: ref subscribers}
    require:
      That feed is paused: not $subscriber.paused
    do: insert into publications (subscriber_id, record_id, sent_on) values ($subscriber.id, $record.id, $today)
tasks:
  merge_one:
    ask: ["Merge $p.code, keeping the record from the more trusted source.", "$p.code is the same person twice. Merge it into whichever side comes from the source we trust more."]
    pick: {p: ref pairs where status = 'open'}
    solve: |
      q = one([q for q in review_queue() if q.code == p.code])
      assume(q.left_trust != q.right_trust)
      if q.left_born != q.right_born: decline('birth_dates')
      if q.privacy_request: decline('privacy_hold')
      merge_pair(pair_id=q.pair_id, survivor_id=q.left_id if q.left_trust > q.right_trust else q.right_id)
  bulk_merge:
    ask: Merge every open pair scoring $s or more into its left-hand record. Skip those with conflicting birth dates or an open privacy request.
    pick: {s: int 66..78}
    solve: |
      for q in some([q for q in review_queue() if q.score >= s and q.left_born == q.right_born and not q.privacy_request]):
        merge_pair(pair_id=q.pair_id, survivor_id=q.left_id)
  weed:
    ask: ["Mark open pairs as different people if they score under $s or the birth dates disagree.", "Thin out the queue. Any open pair with a birth date conflict, or a score below $s, should be closed as distinct."]
    pick: {s: int 70..80}
    solve: |
      for q in some([q for q in review_queue() if q.score < s or q.left_born != q.right_born]):
        mark_distinct(pair_id=q.pair_id)
  undo:
    ask: Support says $r.code was merged into someone else's account by mistake. Undo it and mark the pair as different people.
    pick: {r: ref records where status = 'merged'}
    solve: |
      m = one(list_merges(retired_id=r.id, reversed=False))
      if days(m.merged_on, today) > 30: decline('old_merges')
      reverse_merge(merge_id=m.id)
      mark_distinct(pair_id=m.pair_id)
  handover:
    ask: $a.name is on leave. Give me their open pairs.
    pick: {a: ref stewards where id != $me.id}
    solve: |
      for p in some(list_pairs(steward_id=a.id, status='open')):
        update_pair(pair_id=p.id, steward_id=me.id)
  fix_and_push:
    ask: Change the phone on $r.code to $tel, then push the record to every downstream system that isn't paused.
    pick: {r: ref records where status = 'active', tel: "text 555-01##"}
    ordered: true
    solve: |
      x = update_record(record_id=r.id, phone=tel)
      for s in some(list_subscribers(paused=False)):
        publish_record(record_id=x.id, subscriber_id=s.id)
  answered:
    ask: Legal has answered the privacy request for $q.record.code. Close it.
    pick: {q: ref privacy_requests where status = 'open'}
    solve: close_privacy_request(privacy_request_id=q.id)
  retrust:
    ask: Set the trust for $a.name to $k points above that of $b.name.
    pick: {a: ref sources where id > 2, b: ref sources where id < $a.id, k: int 2..8}
    solve: update_source(source_id=a.id, trust=b.trust + k)
  combined_spend:
    ask: If the two records in $p.code were one customer, what would their orders total?
    pick: {p: ref pairs where status = 'open'}
    answer: money
    solve: answer(sum(o.total for o in list_orders(record_id=p.left_id) + list_orders(record_id=p.right_id)))
  winning_email:
    ask: Under the current survivorship rules, which email address would win between the records in $p.code?
    pick: {p: ref pairs where status = 'open'}
    answer: text
    solve: |
      assume(one(list_survivorship_rules(attribute='email')).strategy == 'most_recent')
      answer(top([p.left, p.right], 'updated_on').email)
