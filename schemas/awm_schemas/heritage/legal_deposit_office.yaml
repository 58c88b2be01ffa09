name: LegalDepositOffice
category: heritage
about: The legal deposit and ISBN office of a small English-speaking country's national library, used by a deposit officer.
me: officers
today: 02-01..11-30
policy:
  grace_period: Never claim a publication until more than 30 days after its publication date.
  open_licence: Never give a digital deposit open access unless its publisher has signed the open access agreement.
  embargo_limit: Never set an embargo that ends more than 1095 days after the publication date.
tables:
  officers:
    rows: 3
    fixed: true
    tools: list
    columns: {name: "text {name} unique", desk: enum monographs|serials|digital}
  publishers:
    rows: 7
    fixed: true
    tools: list, get, update(contact)
    columns:
      name: text Tarn Press|Kittiwake Books|Hollow Reed|Saltmarsh Editions|Bellwether House|Quillon Academic|Moth and Lamp|Greywacke Press unique
      contact: text {name}
      open_agreement: bool 50%
  isbn_blocks:
    rows: 1 per publisher_id
    tools: list, get
    columns:
      publisher_id: ref publishers
      prefix: text = '9781738' || (410 + $id)
      used: int 12..60 -- of 100 numbers
  works:
    rows: 24
    fixed: true
    tools: list, get, create(publisher_id, title, author), update(author)
    columns:
      publisher_id: ref publishers
      title: text The {last_name} Letters|A Life of {name}|Winter at {last_name} Point|Poems for {first_name}|The {last_name} Inquiry unique
      author: text {name}
  editions:
    rows: 1..2 per work_id
    unique: work_id, format
    tools: list, get, create(work_id, format, published_on, status='awaited'), update(published_on)
    columns:
      work_id: ref works
      format: enum hardback|paperback*2|ebook*2
      published_on: date = case when $work_id % 5 = 0 then add_days($today, 20 + $work_id * 2) else add_days($today, -($work_id * 37 % 110) - 4) end
      isbn: text
      status: enum awaited|deposited|waived = case when $published_on < $today and rand(1, 10) <= (case $format when 'ebook' then 7 else 3 end) then 'deposited' else 'awaited' end
  stores:
    rows: [[Preservation vault], [Reading room stack], [Offsite store]]
    tools: list
    columns: {name: text unique}
  print_copies:
    rows: 2 per edition_id
    singular: print_copy
    tools: list, get, update(store_id)
    columns:
      edition_id: ref editions where status = 'deposited' and format != 'ebook'
      store_id: ref stores = $n
      received_on: date = add_days($edition.published_on, 3)
  digital_deposits:
    rows: 1 per edition_id
    unique: edition_id
    tools: list, get
    columns:
      edition_id: ref editions where status = 'deposited' and format = 'ebook'
      file_type: enum epub*2|pdf
      access: enum reading_room|open*0|staff_only*0
      embargo_until: date
  claims:
    rows: 4
    fixed: true
    unique: edition_id
    tools: list, get
    columns:
      edition_id: ref editions where status = 'awaited' and days(published_on, $today) > 65
      stage: enum first|final*0
      reply_by: date -5..12
      status: enum open|closed*0
  waivers:
    rows: 0
    tools: list
    columns: {edition_id: ref editions, ground: enum unchanged_reprint|never_published|published_abroad, officer_id: ref officers}
  serials:
    rows: [[Coastal Birds Quarterly], [The Apiarist], [Journal of Island Law], [Harbour Review]]
    tools: list, get
    columns: {title: text unique, publisher_id: ref publishers, issn: "text 27##-####"}
  issues:
    rows: 12..14 per serial_id
    unique: serial_id, number
    tools: list, create(serial_id, number, expected_on, status='expected')
    columns:
      serial_id: ref serials
      number: int = 40 + $serial_id * 7 + $n
      expected_on: date = add_days($today, ($n - 12) * (case $serial_id when 1 then 91 else 30 end) - 5 * $serial_id)
      status: enum expected|received = case when $expected_on < $today and rand(1, 4) = 1 or $n = 1 then 'received' else 'expected' end
  takedown_requests:
    rows: 3
    fixed: true
    unique: digital_deposit_id
    tools: list, get
    columns:
      digital_deposit_id: ref digital_deposits
      reference: text = 'TD-' || (60 + $n)
      ground: enum defamation|personal_data|copyright
      status: enum pending|upheld*0|rejected*0
views:
  isbn_digits: select 1 as p union all select 2 union all select 3 union all select 4 union all select 5 union all select 6 union all select 7 union all select 8 union all select 9 union all select 10 union all select 11 union all select 12
setup:
  - update editions set isbn = (select b.prefix from isbn_blocks b join works w on w.publisher_id = b.publisher_id where w.id = editions.work_id) || printf('%02d', id) where published_on < $today
  - update editions set isbn = isbn || (select (10 - sum(substr(editions.isbn, p, 1) * (3 - 2 * (p % 2))) % 10) % 10 from isbn_digits) where isbn is not null
  - update isbn_blocks set used = max(used, 50)
invariants:
  no ISBN is used twice: not exists (select 1 from editions where isbn is not null group by isbn having count(*) > 1)
  blocks hold a hundred numbers: not exists (select 1 from isbn_blocks where used > 100)
  only awaited editions have open claims: not exists (select 1 from claims c join editions e on e.id = c.edition_id where c.status = 'open' and e.status != 'awaited')
tools:
  assign_isbn:
    does: Give an edition the next ISBN in its publisher's block.
    args: {edition_id: ref editions}
    let:
      stem: (select prefix || printf('%02d', used) from isbn_blocks where publisher_id = $edition.work.publisher_id and used < 100)
    require:
      It has an ISBN: $edition.isbn is null
      The block is used up: $stem is not null
    do:
      - update isbn_blocks set used = used + 1 where publisher_id = $edition.work.publisher_id
      - update editions set isbn = $stem || (select (10 - sum(substr($stem, p, 1) * (3 - 2 * (p % 2))) % 10) % 10 from isbn_digits) where id = $edition.id
  receive_print:
    does: Accession the two deposit copies of a printed edition, one to the vault and one to the reading room stack, closing any claim.
    args: {edition_id: ref editions}
    require:
      It is not an awaited print edition: $edition.status = 'awaited' and $edition.format != 'ebook'
    do:
      - insert into print_copies (edition_id, store_id, received_on) values ($edition.id, 1, $today), ($edition.id, 2, $today)
      - update claims set status = 'closed' where edition_id = $edition.id
      - update editions set status = 'deposited' where id = $edition.id
  ingest_ebook:
    does: Deposit an awaited ebook with reading room access, closing any claim.
    args: {edition_id: ref editions, file_type: enum epub|pdf}
    require:
      It is not an awaited ebook: $edition.status = 'awaited' and $edition.format = 'ebook'
    do:
      - update claims set status = 'closed' where edition_id = $edition.id
      - update editions set status = 'deposited' where id = $edition.id
      - insert into digital_deposits (edition_id, file_type, access) values ($edition.id, $file_type, 'reading_room')
  send_claim:
    does: Send the first claim for an awaited edition, with 28 days to reply.
    args: {edition_id: ref editions}
    require:
      It is not awaited: $edition.status = 'awaited'
    breaks:
      grace_period: days($edition.published_on, $today) <= 30
    do: insert into claims (edition_id, stage, reply_by, status) values ($edition.id, 'first', add_days($today, 28), 'open')
  send_final_notice:
    does: Escalate an open first claim whose reply date is past, with 14 more days to reply.
    args: {claim_id: ref claims}
    require:
      It is not an unanswered first claim past its date: $claim.status = 'open' and $claim.stage = 'first' and $claim.reply_by < $today
    do: update claims set stage = 'final', reply_by = add_days($today, 14) where id = $claim.id
  waive_deposit:
    does: Excuse an awaited edition from deposit, closing any claim.
    args: {edition_id: ref editions, ground: enum unchanged_reprint|never_published|published_abroad}
    require:
      It is not awaited: $edition.status = 'awaited'
    do:
      - update claims set status = 'closed' where edition_id = $edition.id
      - update editions set status = 'waived' where id = $edition.id
      - insert into waivers (edition_id, ground, officer_id) values ($edition.id, $ground, $me.id)
  set_access:
    does: Change who may read a digital deposit.
    args: {digital_deposit_id: ref digital_deposits, access: enum reading_room|open|staff_only}
    breaks:
      open_licence: $access = 'open' and not $digital_deposit.edition.work.publisher.open_agreement
    do: update digital_deposits set access = $access where id = $digital_deposit.id
  set_embargo:
    does: Withhold a digital deposit from readers until a date, leaving its access level as it is.
    args: {digital_deposit_id: ref digital_deposits, until: date}
    require:
      The date must be in the future: $until > $today
    breaks:
      embargo_limit: days($digital_deposit.edition.published_on, $until) > 1095
    do: update digital_deposits set embargo_until = $until where id = $digital_deposit.id
  decide_takedown:
    does: Decide a takedown request. Upholding it makes the deposit staff only.
    args: {takedown_request_id: ref takedown_requests, decision: enum upheld|rejected}
    require:
      It is decided: $takedown_request.status = 'pending'
    do:
      - update digital_deposits set access = 'staff_only' where id = $takedown_request.digital_deposit_id and $decision = 'upheld'
      - update takedown_requests set status = $decision where id = $takedown_request.id
  check_in_issue:
    does: Check in a serial issue.
    args: {issue_id: ref issues}
    require:
      It is checked in: $issue.status = 'expected'
    do: update issues set status = 'received' where id = $issue.id
  publisher_statement:
    does: All of a publisher's editions, with titles.
    args: {publisher_id: ref publishers}
    return: select e.id as edition_id, w.title, e.format, e.isbn, e.published_on, e.status from editions e join works w on w.id = e.work_id where w.publisher_id = $publisher.id
tasks:
  claim_one:
    ask:
      - A reader is asking for the $e.format of "$e.work.title" and we don't have it. Claim it from the publisher.
      - Send a claim for "$e.work.title", the $e.format.
    pick:
      e: ref editions where status = 'awaited' and published_on < $today and days(published_on, $today) < 65
    solve: |
      if days(e.published_on, today) <= 30: decline('grace_period')
      send_claim(edition_id=e.id)
  claim_run:
    ask: Time for the claims run. Claim every awaited edition published more than $n days ago that has never been claimed.
    pick: {n: int 35..55 step 5}
    solve: |
      done = [c.edition_id for c in list_claims()]
      for e in some([x for x in list_editions(status='awaited') if days(x.published_on, today) > n and x.id not in done]): send_claim(edition_id=e.id)
  open_up:
    ask: Make the ebook of "$d.edition.work.title" open access, please.
    pick: {d: ref digital_deposits where id not in (select digital_deposit_id from takedown_requests)}
    solve: |
      if not d.edition.work.publisher.open_agreement: decline('open_licence')
      set_access(digital_deposit_id=d.id, access='open')
  embargo:
    ask: The publisher of "$d.edition.work.title" wants the ebook embargoed until $until. Set that up.
    pick: {d: ref digital_deposits, until: date 500..1400}
    solve: |
      if days(d.edition.published_on, until) > 1095: decline('embargo_limit')
      set_embargo(digital_deposit_id=d.id, until=until)
  new_title:
    ask: $p.name will publish "$title" by $author on $d in hardback, paperback and ebook. Register it and assign the ISBNs in that order.
    pick:
      p: ref publishers
      title: text Salt and Slate|The Ferry Years|Notes on Lichen|An Orchard Almanac
      author: text {name}
      d: date 40..150
    ordered: true
    solve: |
      w = create_work(publisher_id=p.id, title=title, author=author)
      for f in ['hardback', 'paperback', 'ebook']:
        assign_isbn(edition_id=create_edition(work_id=w.id, format=f, published_on=d).id)
  parcel:
    ask: $p.name has finally sent everything awaited that was published before today, with any ebooks as EPUB. Take it all in.
    pick: {p: ref publishers}
    solve: |
      for e in some([x for x in publisher_statement(publisher_id=p.id) if x.status == 'awaited' and x.published_on < today]):
        if e.format == 'ebook': ingest_ebook(edition_id=e.edition_id, file_type='epub')
        else: receive_print(edition_id=e.edition_id)
  back_run:
    ask: A box of $s.title has arrived with every outstanding issue that was expected before today. Check them in.
    pick: {s: ref serials}
    solve: |
      for i in some([x for x in list_issues(serial_id=s.id, status='expected') if x.expected_on < today]): check_in_issue(issue_id=i.id)
  finals:
    ask: [Send final notices on all open first claims whose reply date has gone by., Escalate each unanswered first claim that was due a reply before today.]
    solve: |
      for c in some([x for x in list_claims(status='open', stage='first') if x.reply_by < today]): send_final_notice(claim_id=c.id)
  takedown:
    ask: Counsel says to uphold $t.reference unless it rests on copyright, in which case we reject it. Record the decision.
    pick: {t: ref takedown_requests}
    solve: decide_takedown(takedown_request_id=t.id, decision='rejected' if t.ground == 'copyright' else 'upheld')
  compliance:
    ask: What percentage of the editions $p.name published before today have been deposited? One decimal.
    pick: {p: ref publishers}
    answer: real 1
    solve: |
      rows = [x for x in publisher_statement(publisher_id=p.id) if x.published_on < today]
      assume(len(rows) >= 3)
      answer(round(100 * len([x for x in rows if x.status == 'deposited']) / len(rows), 1))
