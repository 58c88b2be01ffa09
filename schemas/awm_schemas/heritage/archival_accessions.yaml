name: ArchivalAccessions
category: heritage
about: An English county record office's collections system, used by an archivist to accession deposits, arrange fonds, series and files, and apply donors' restrictions.
me: staff
today: 01-15..11-30
policy:
  closed_records: Never produce a file for a reader while it is closed, that is, before its opening date.
  quarantine: Never shelve a box that has mould anywhere but in quarantine.
  loaned_papers: Never deaccession a file that came in as a deposit on loan rather than as a gift.
tables:
  staff:
    singular: staff_member
    rows: 3
    tools: list
    columns: {name: text Philippa Thorne|Desmond Achebe|Ruth Calloway|Martin Yelland unique}
  donors:
    rows: [[Wendleby Brewery], [Lady Anne Corvesor], [Stoke Harrow Parish Council], [Edwin Tarrant]]
    tools: list, get, create(name), update(phone)
    columns:
      name: text unique
      phone: text 01632 960###
  accessions:
    rows: [[A4101, 1, gift], [A4102, 2, deposit], [A4103, 3, deposit], [A4104, 4, gift]]
    tools: list, get, update(archivist_id)
    columns:
      number: text unique
      donor_id: ref donors
      terms: enum gift|deposit
      received_on: date = add_days($today, -(500 - 100 * $n + rand(0, 40)))
      archivist_id: ref staff
  units:
    rows:
      - [WB, Brewery records, fonds, null]
      - [CV, Corvesor estate papers, fonds, null]
      - [SH, Parish council records, fonds, null]
      - [WB/1, Brewery accounts, series, 1]
      - [WB/2, Brewery staff, series, 1]
      - [CV/1, Estate rentals, series, 2]
      - [CV/2, Family letters, series, 2]
      - [SH/1, Council minutes, series, 3]
    tools: list, get, update(title)
    about: Fonds and the series beneath them.
    columns: {reference: text unique, title: text, level: enum fonds|series, parent_id: ref units}
  rooms:
    rows: [[Strongroom 1, strongroom, 10], [Strongroom 2, strongroom, 16], [Isolation Room, quarantine, 8], [Loading Bay, reception, 20]]
    tools: list, get
    columns: {name: text unique, kind: enum strongroom|quarantine|reception, spaces: int}
  boxes:
    singular: box
    rows: 0
    tools: list, get, update(mould)
    columns:
      label: text
      accession_id: ref accessions
      room_id: ref rooms
      mould: bool
  files:
    rows: 6..7 per unit_id
    tools: list, get, update(title)
    columns:
      unit_id: ref units where level = 'series'
      piece: int = $n
      reference: text = $unit.reference || '/' || $n
      accession_id: ref accessions = $unit.parent_id
      last_year: int = case $unit_id when 5 then 1935 else 1915 end + 8 * $n + rand(0, 5) -- of its contents
      title: text = case $unit_id when 4 then case when $n % 3 = 0 then 'Wages book' else 'Cash book' end when 5 then 'Staff register' when 6 then 'Rent roll' when 7 then 'Letters' else 'Minute book' end || ' to ' || $last_year
      opens_on: date = case when $unit_id = 5 and $n > 1 then ($last_year + 85) || '-01-01' when $unit_id = 8 and $n > 4 then ($last_year + 85) || '-01-01' end
      status: enum in_store|with_reader|deaccessioned = case when $n = 1 then 'with_reader' else 'in_store' end
  donor_conditions:
    rows: [[1, 4, 90], [2, 7, 110], [2, 6, 100]]
    tools: list, create(donor_id, unit_id, closure_years), update(closure_years)
    about: Closure periods agreed with donors. They take effect only once applied to files.
    columns: {donor_id: ref donors, unit_id: ref units, closure_years: int}
  readers:
    rows: 6
    tools: list, get, create(name, ticket_expires), update(ticket_expires)
    columns:
      name: text {name} unique
      ticket_expires: date 10..600
  productions:
    rows: 1 per file_id
    tools: list
    columns:
      file_id: ref files where status = 'with_reader'
      reader_id: ref readers where (select count(*) from productions where reader_id = readers.id) < 3
      issued_on: date = $today
      returned: bool 0%
  disposals:
    rows: 0
    tools: list
    columns:
      file_id: ref files
      reason: enum duplicate|beyond_repair|out_of_scope
      on_date: date
  conservation_jobs:
    rows: 2
    tools: list, create(file_id, treatment, done=0), update(done), delete
    columns:
      file_id: ref files where status = 'in_store'
      treatment: enum rebinding|cleaning|paper_repair
      done: bool 30%
  access_points:
    rows: 3
    unique: unit_id, term
    tools: list, create(unit_id, term), delete
    columns:
      unit_id: ref units where level = 'fonds'
      term: text Rural life|Second World War|Employment|Land tenure
setup:
  - insert into boxes (label, accession_id, room_id, mould) select a.number || '-' || u.id, a.id, case when a.id = 4 then 4 else 1 + a.id % 2 end, a.id = 4 and (u.id + julianday(a.received_on) - 0.5) % 3 = 0 from accessions a join units u on u.id <= case when a.id = 4 then 7 else 2 end order by a.id, u.id
invariants:
  rooms are never overfull: not exists (select 1 from rooms r where spaces < (select count(*) from boxes where room_id = r.id))
  files with readers have an open production: not exists (select 1 from files f where (status = 'with_reader') <> (select count(*) from productions where file_id = f.id and not returned))
  files sit in series: not exists (select 1 from files f join units u on u.id = f.unit_id where u.level <> 'series')
tools:
  accession_records:
    does: Number a new accession under your name and label its boxes, which start in the Loading Bay.
    args: {donor_id: ref donors, terms: enum gift|deposit, box_count: int 1..8}
    require:
      The Loading Bay is full: $box_count + (select count(*) from boxes where room_id = 4) <= 20
    do:
      - insert into accessions (number, donor_id, terms, received_on, archivist_id) select 'A' || (4101 + count(*)), $donor.id, $terms, $today, $me.id from accessions
      - insert into boxes (label, accession_id, room_id, mould) select a.number || '-' || u.id, a.id, 4, 0 from accessions a join units u on u.id <= $box_count where a.id = (select max(id) from accessions) order by u.id
    return: select * from accessions order by id desc limit 1
  shelve_box:
    does: Move a box to a room with space.
    args: {box_id: ref boxes, room_id: ref rooms}
    require:
      $room.name is full: (select count(*) from boxes where room_id = $room.id) < $room.spaces
    breaks:
      quarantine: $box.mould and $room.kind <> 'quarantine'
    do:
      - update boxes set room_id = $room.id where id = $box.id
  add_series:
    does: Add the next numbered series under a fonds.
    args: {fonds_id: ref units where level = 'fonds', title: text}
    do:
      - insert into units (reference, title, level, parent_id) select $fonds.reference || '/' || (1 + count(*)), $title, 'series', $fonds.id from units where parent_id = $fonds.id
  move_file:
    does: Move a file to the end of another series in the same fonds, giving it the next reference there.
    args: {file_id: ref files, series_id: ref units where level = 'series'}
    let: {piece: "(select coalesce(max(piece), 0) + 1 from files where unit_id = $series.id)"}
    require:
      It must be another series of the same fonds: $series.parent_id = $file.unit.parent_id and $series.id <> $file.unit_id
    do:
      - update files set unit_id = $series.id, piece = $piece, reference = $series.reference || '/' || $piece where id = $file.id
  close_file:
    does: Close a file for a number of years from its last year. It opens on 1 January of the year after they end.
    args: {file_id: ref files, years: int 1..150}
    do:
      - update files set opens_on = (last_year + $years + 1) || '-01-01' where id = $file.id
  lift_closure:
    does: Remove a file's opening date, so that it is open.
    args: {file_id: ref files}
    require:
      It has no closure: $file.opens_on is not null
    do:
      - update files set opens_on = null where id = $file.id
  produce_file:
    does: Issue a file to a reader with a valid ticket, who may hold three at once.
    args: {file_id: ref files, reader_id: ref readers}
    require:
      The file is not in store: $file.status = 'in_store'
      The ticket has expired: $reader.ticket_expires >= $today
      The reader holds three files: (select count(*) from productions where reader_id = $reader.id and not returned) < 3
    breaks:
      closed_records: coalesce($file.opens_on > $today, 0)
    do:
      - update files set status = 'with_reader' where id = $file.id
      - insert into productions (file_id, reader_id, issued_on, returned) values ($file.id, $reader.id, $today, 0)
  return_file:
    does: Take a file back from a reader.
    args: {production_id: ref productions}
    require:
      Already returned: not $production.returned
    do:
      - update files set status = 'in_store' where id = $production.file_id
      - update productions set returned = 1 where id = $production.id
  deaccession_file:
    does: Remove a file from the collections for good.
    args: {file_id: ref files, reason: enum duplicate|beyond_repair|out_of_scope}
    require:
      The file is not in store: $file.status = 'in_store'
    breaks:
      loaned_papers: $file.accession.terms = 'deposit'
    do:
      - update files set status = 'deaccessioned' where id = $file.id
      - insert into disposals (file_id, reason, on_date) values ($file.id, $reason, $today)
  space_report:
    does: Show the free box spaces in each room.
    return: select r.id as room_id, r.name, r.kind, r.spaces - (select count(*) from boxes where room_id = r.id) as free_spaces from rooms r
tasks:
  apply_condition:
    ask:
      - Apply the closure period that the donor agreed for $u.reference to every file in the series, even where it has already run out.
      - The donor's restriction on $u.title was never applied. Put it on all the files in that series, however old.
    pick: {u: ref units where id in (select unit_id from donor_conditions)}
    solve: |
      c = one(list_donor_conditions(unit_id=u.id))
      for f in list_files(unit_id=u.id): close_file(file_id=f.id, years=c.closure_years)
  clear_the_bay:
    ask: Clear the Loading Bay. Mouldy boxes go into quarantine and the rest to $r.name.
    pick: {r: ref rooms where kind = 'strongroom'}
    solve: |
      rs = list_rooms()
      q = one([x for x in rs if x.kind == 'quarantine'])
      for b in some(list_boxes(room_id=one([x for x in rs if x.name == 'Loading Bay']).id)):
        shelve_box(box_id=b.id, room_id=q.id if b.mould else r.id)
  one_box:
    ask: Take box $b.label up to $r.name, please.
    pick: {b: ref boxes where room_id = 4, r: ref rooms where kind = 'strongroom'}
    solve: |
      if b.mould: decline('quarantine')
      shelve_box(box_id=b.id, room_id=r.id)
  new_arrival:
    ask: $d.name has just brought in $k boxes as a $t. Accession them and shelve them all in the strongroom with the most free space.
    pick: {d: ref donors, k: int 2..6, t: enum gift|deposit}
    solve: |
      r = top([x for x in space_report() if x.kind == 'strongroom'], 'free_spaces')
      a = one(accession_records(donor_id=d.id, terms=t, box_count=k))
      for b in list_boxes(accession_id=a.id): shelve_box(box_id=b.id, room_id=r.room_id)
  split_series:
    ask: Start a series called "$title" in the same fonds as $u.reference, and move into it that series' files with a last year of $y or later, earliest first.
    pick: {u: ref units where level = 'series' and id <> 5, y: int 1945..1955 step 5, title: "text = 'Post-war ' || lower($u.title)"}
    ordered: true
    solve: |
      fs = some([f for f in list_files(unit_id=u.id) if f.last_year >= y])
      s = add_series(fonds_id=u.parent_id, title=title)
      for f in sorted(fs, key='last_year'): move_file(file_id=f.id, series_id=s.id)
  searchroom_slip:
    ask:
      - $r.name has put in a slip for $f.reference. Issue it.
      - Please produce $f.reference for $r.name in the searchroom.
    pick: {r: ref readers, f: ref files where status = 'in_store' and (unit_id = 5 or unit_id = 8)}
    solve: |
      if f.opens_on and f.opens_on > today: decline('closed_records')
      produce_file(file_id=f.id, reader_id=r.id)
  weed:
    ask:
      - $f.reference turns out to be a duplicate. Deaccession it.
      - We hold another copy of $f.reference, so deaccession this one as a duplicate.
    pick: {f: ref files where status = 'in_store'}
    solve: |
      if f.accession.terms == 'deposit': decline('loaned_papers')
      deaccession_file(file_id=f.id, reason='duplicate')
  came_back_torn:
    ask: $r.name has handed back everything they had out, and it's all dusty. Check it in and raise a cleaning job for each file.
    pick: {r: ref readers where id in (select reader_id from productions)}
    solve: |
      for p in some(list_productions(reader_id=r.id, returned=False)):
        return_file(production_id=p.id)
        create_conservation_job(file_id=p.file_id, treatment='cleaning')
  next_opening:
    ask: An enquirer wants to know when the next of the closed files in $u.reference opens. What's the date?
    pick: {u: ref units where id = 5 or id = 8}
    answer: date
    solve: answer(min(some([f.opens_on for f in list_files(unit_id=u.id) if f.opens_on and f.opens_on > today])))
  fonds_extent:
    ask: Across all the series of the $u.title, how many files that we still hold have a last year before $y?
    pick: {u: ref units where level = 'fonds', y: int 1940..1970 step 5}
    answer: int
    solve: |
      n = 0
      for s in list_units(parent_id=u.id):
        n = n + len([f for f in list_files(unit_id=s.id) if f.last_year < y and f.status != 'deaccessioned'])
      answer(n)
