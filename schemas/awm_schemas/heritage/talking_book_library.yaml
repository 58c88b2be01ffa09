name: TalkingBookLibrary
category: heritage
about: The reader portal of the Larkfield Talking Book and Braille Library in the United States, used by a blind reader who borrows by free mail.
me: readers
today: 01-10..12-10
policy:
  no_duplicate_recording: Never request a recording of a title that the library already holds in audio.
  braille_shelf: Never have a braille book mailed if that puts the reader over 20 braille volumes on loan.
  waiting_readers: Never renew a loan of an edition that other readers are waiting for.
tables:
  readers:
    rows: 2
    owner: id
    tools: get, update(address, notices_by)
    columns: {name: "text {name} unique", address: "text {street_address}", notices_by: enum braille|email|phone}
  narrators:
    rows: 5
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique"}
  titles:
    rows: 32
    fixed: true
    tools: list, get
    columns:
      name: text The {last_name} Inheritance|Winter at {last_name} Ferry|Letters to {first_name}|The Road to {city}|A House for {first_name}|The {last_name} Affair unique
      author: text {name}
      subject: enum mystery|history|biography|romance
      pages: int 160..560
  series:
    rows: [[Inspector Marlowe Quill], [The Saltgrass Years]]
    singular: series_entry
    tools: list
    columns: {name: text unique}
  series_parts:
    rows: 7 per series_id
    tools: list
    columns: {series_id: ref series, part: int = $n, title_id: ref titles = ($series_id - 1) * 7 + $n}
  editions:
    rows: 40
    fixed: true
    tools: list, get
    columns:
      title_id: ref titles = case when $n <= 22 then $n else $n - 8 end
      format: enum audio|braille = case when $n <= 22 then 'audio' else 'braille' end
      number: text = case $format when 'audio' then 'TB' else 'BR' end || (41000 + 37 * $n)
      narrator_id: ref narrators if $format = 'audio'
      minutes: int = case when $format = 'audio' then $title.pages * 2 end
      volumes: int = case when $format = 'braille' then 1 + $title.pages / 110 end
      others_waiting: int = max(0, rand(-5, 3))
  loans:
    rows: 10 per reader_id
    owner: reader_id
    unique: reader_id, edition_id where status = 'out'
    tools: list, get
    columns:
      reader_id: ref readers
      edition_id: ref editions where id > 14 and format = case when $n <= 4 then 'braille' else 'audio' end
      mailed_on: date -50..-12
      due_on: date = add_days($mailed_on, 60)
      renewals: int = 0
      status: enum out|returned = 'out'
  queue_items:
    rows: 5 per reader_id
    owner: reader_id
    unique: reader_id, edition_id
    tools: list, delete
    columns:
      reader_id: ref readers
      edition_id: ref editions where id not in (select edition_id from loans where reader_id = $reader_id) and format = case when $n <= 3 then 'braille' else 'audio' end
      position: int = $n -- the lowest comes first
  player_models:
    rows: [[Standard cartridge player, 0], [Advanced player with bookmarks, 0], [Twenty-cell braille display, 1]]
    tools: list, get
    columns: {name: text unique, refreshable_braille: bool, in_stock: int 3..12}
  equipment_loans:
    rows: 1 per reader_id
    owner: reader_id
    unique: reader_id, model_id where status = 'out'
    tools: list
    columns:
      reader_id: ref readers
      model_id: ref player_models where not refreshable_braille
      issued_on: date -900..-100
      status: enum out|returned = 'out'
      fault: enum battery|speaker|buttons|no_fault if 0
  recording_requests:
    rows: 1 per reader_id
    owner: reader_id
    unique: reader_id, title_id where status = 'open'
    tools: list
    columns: {reader_id: ref readers, title_id: ref titles where id > 28, purpose: enum leisure|study|book_club, status: enum open|withdrawn*0}
  magazines:
    rows: [[Garden Almanac, audio], [Science Fortnightly, audio], [Kitchen Table, braille], [Chess Post, braille], [Prairie Poetry, audio]]
    tools: list
    columns: {name: text unique, format: enum audio|braille}
  subscriptions:
    rows: 2..3 per reader_id
    owner: reader_id
    unique: reader_id, magazine_id
    tools: list, create(magazine_id), delete
    columns: {reader_id: ref readers, magazine_id: ref magazines}
  ratings:
    rows: 0
    owner: reader_id
    unique: reader_id, title_id
    tools: list
    columns: {reader_id: ref readers, title_id: ref titles, stars: int}
invariants:
  player stock is never negative: not exists (select 1 from player_models where in_stock < 0)
  loans are renewed twice at most: not exists (select 1 from loans where renewals > 2)
  nothing on loan is also queued: not exists (select 1 from queue_items q join loans l on l.reader_id = q.reader_id and l.edition_id = q.edition_id where l.status = 'out')
tools:
  my_shelf:
    does: Your books now on loan, with format, length and due date.
    return: select l.id as loan_id, t.id as title_id, t.name as title, e.format, e.volumes, e.minutes, e.others_waiting, l.mailed_on, l.due_on from loans l join editions e on e.id = l.edition_id join titles t on t.id = e.title_id where l.reader_id = $me.id and l.status = 'out'
  queue_edition:
    does: Add an edition to the end of your queue.
    args: {edition_id: ref editions}
    require:
      You have that on loan: not exists (select 1 from loans where reader_id = $me.id and edition_id = $edition_id and status = 'out')
    do: insert into queue_items (reader_id, edition_id, position) values ($me.id, $edition_id, (select coalesce(max(position), 0) + 1 from queue_items where reader_id = $me.id))
  move_to_front:
    does: Make a queued book the first in your queue.
    args: {item_id: ref queue_items}
    do:
      - update queue_items set position = position + 1 where reader_id = $me.id and position < $item.position
      - update queue_items set position = 1 where id = $item_id
  mail_now:
    does: Have a queued book mailed today, due in 60 days. All its volumes go together.
    args: {item_id: ref queue_items}
    breaks:
      braille_shelf: $item.edition.format = 'braille' and $item.edition.volumes + (select coalesce(sum(e.volumes), 0) from loans l join editions e on e.id = l.edition_id where l.reader_id = $me.id and l.status = 'out') > 20
    do:
      - delete from queue_items where id = $item_id
      - insert into loans (reader_id, edition_id, mailed_on, due_on, renewals, status) values ($me.id, $item.edition_id, $today, add_days($today, 60), 0, 'out')
  return_loan:
    does: Record that a book is in the mail back to the library.
    args: {loan_id: ref loans where status = 'out'}
    do: update loans set status = 'returned' where id = $loan_id
  renew_loan:
    does: Add 30 days to a loan, twice at most.
    args: {loan_id: ref loans where status = 'out' and renewals < 2}
    breaks: {waiting_readers: $loan.edition.others_waiting > 0}
    do: update loans set due_on = add_days(due_on, 30), renewals = renewals + 1 where id = $loan_id
  borrow_player:
    does: Borrow a player or display, one of each model at most.
    args: {model_id: ref player_models where in_stock > 0}
    do:
      - update player_models set in_stock = in_stock - 1 where id = $model_id
      - insert into equipment_loans (reader_id, model_id, issued_on, status) values ($me.id, $model_id, $today, 'out')
  return_player:
    does: Send equipment back to the repair shop, saying what is wrong with it.
    args: {equipment_loan_id: ref equipment_loans where status = 'out', fault: enum battery|speaker|buttons|no_fault}
    do: update equipment_loans set status = 'returned', fault = $fault where id = $equipment_loan_id
  request_recording:
    does: Ask the volunteer studio to record a title.
    args: {title_id: ref titles, purpose: enum leisure|study|book_club}
    breaks:
      no_duplicate_recording: exists (select 1 from editions where title_id = $title_id and format = 'audio')
    do: insert into recording_requests (reader_id, title_id, purpose, status) values ($me.id, $title_id, $purpose, 'open')
  withdraw_request:
    does: Withdraw an open recording request.
    args: {request_id: ref recording_requests where status = 'open'}
    do: update recording_requests set status = 'withdrawn' where id = $request_id
  rate_title:
    does: Give a title 1 to 5 stars.
    args: {title_id: ref titles, stars: int 1..5}
    do: insert into ratings (reader_id, title_id, stars) values ($me.id, $title_id, $stars)
tasks:
  queue_series:
    ask: ["Queue the $s.name series in audio, in order, from book $k to the end. Skip any already in my queue.", "I'm ready for book $k onward of $s.name. Add the audio editions I haven't queued yet, in reading order."]
    pick: {s: ref series, k: int 2..4}
    ordered: true
    solve: |
      have = [q.edition_id for q in list_queue_items()]
      audio = list_editions(format='audio')
      for p in sorted(list_series_parts(series_id=s.id), key='part'):
        e = one([e for e in audio if e.title_id == p.title_id])
        if p.part >= k and e.id not in have: queue_edition(edition_id=e.id)
  mailbag:
    ask: [I put every book that was mailed to me more than $k days ago back in the mailbox. Mark them returned., "All my loans sent out over $k days ago are on their way back, so record that."]
    pick: {k: int 14..21 step 7}
    solve: |
      for l in my_shelf():
        if days(l.mailed_on, today) > k: return_loan(loan_id=l.loan_id)
  send_braille:
    ask: ["Please mail the braille copy of $t.name from my queue today.", "I can't wait for $t.name. Send the braille edition I have queued right away."]
    pick: {t: ref titles where id in (select e.title_id from editions e join queue_items q on q.edition_id = e.id where q.reader_id = $me.id and e.format = 'braille')}
    solve: |
      e = one(list_editions(title_id=t.id, format='braille'))
      if e.volumes + sum(l.volumes for l in my_shelf() if l.format == 'braille') > 20: decline('braille_shelf')
      mail_now(item_id=one(list_queue_items(edition_id=e.id)).id)
  keep_longer:
    ask: [I'm only halfway through $l.edition.number. Renew it., Please renew $l.edition.number for me.]
    pick: {l: ref loans where status = 'out'}
    solve: |
      if l.edition.others_waiting > 0: decline('waiting_readers')
      renew_loan(loan_id=l.id)
  studio:
    ask: My book club picked $t.name. Ask the studio to record it.
    pick: {t: ref titles where id between 17 and 28}
    solve: |
      if list_editions(title_id=t.id, format='audio'): decline('no_duplicate_recording')
      request_recording(title_id=t.id, purpose='book_club')
  broken_player:
    ask: My player has a problem with the $f. I'm sending it back and would like another of the same model.
    pick: {f: enum battery|speaker|buttons}
    solve: |
      l = one(list_equipment_loans(status='out'))
      return_player(equipment_loan_id=l.id, fault=f)
      borrow_player(model_id=l.model_id)
  finished_one:
    ask: I finished $l.edition.number and mailed it back. Give the book $stars stars, and send me the first audiobook in my queue.
    pick: {l: ref loans where status = 'out', stars: int 2..5}
    solve: |
      return_loan(loan_id=l.id)
      rate_title(title_id=l.edition.title_id, stars=stars)
      audio = [e.id for e in list_editions(format='audio')]
      mail_now(item_id=bottom([q for q in list_queue_items() if q.edition_id in audio], 'position').id)
  favorite_voice:
    ask: I love how $v.name reads. Put their longest recording that I don't have on loan or queued at the front of my queue.
    pick: {v: ref narrators}
    solve: |
      have = [q.edition_id for q in list_queue_items()] + [l.edition_id for l in list_loans(status='out')]
      e = top([e for e in list_editions(narrator_id=v.id) if e.id not in have], 'minutes')
      move_to_front(item_id=queue_edition(edition_id=e.id).id)
  shelf_space:
    ask: How many braille volumes do I have at home right now?
    answer: int
    solve: answer(sum(l.volumes for l in my_shelf() if l.format == 'braille'))
  listening_days:
    ask: At $k minutes a day, how many days would the recording of $t.name take me? Round up.
    pick: {t: ref titles where id <= 22, k: int 30..90 step 15}
    answer: int
    solve: answer(ceil(one(list_editions(title_id=t.id, format='audio')).minutes / k))
