name: PublicLibraryBorrower
category: heritage
about: The app of Wapiti County Public Library in the US, where a reader renews loans, places and suspends holds, and requests interlibrary loans.
me: readers
today: 01-15..11-15
policy:
  owned_locally: Never request an interlibrary loan of a title that is in the library's own catalog.
  too_new: Never request an interlibrary loan of a title published fewer than 365 days ago.
  fee_block: Never place a hold while unpaid fees total more than $15.
tables:
  readers:
    rows: 2
    owner: id
    tools: get, update(email, notices_by)
    columns:
      name: text {name} unique
      email: text {user_name}@inbox.example
      notices_by: enum email|text_message|phone
  branches:
    rows: [[Main], [Alder Creek], [Northgate], [Millrace]]
    singular: branch
    tools: list, get
    columns: {name: text unique}
  titles:
    rows: [[The Salt Orchard, Nora Vellacott], [A Winter of Herons, Nora Vellacott], [Low Water, Nora Vellacott], [Death at Pinch Creek, Amos Redfern], [The Ninth Ferry, Amos Redfern], [Cold Ledger, Amos Redfern], [Bread by Feel, Lucia Maranto], [One Pot Sundays, Lucia Maranto], [Orbit of Ash, Kenji Okafor], [The Glass Meridian, Kenji Okafor], [Slow Light, Kenji Okafor], [Rivers We Buried, Tessa Brandvold], [The Last Stagecoach, Tessa Brandvold], [Owl Goes Shopping, Pim Dalloway], [Badger Builds a Boat, Pim Dalloway], [Mending Fences, Ruth Ansel], [The Quilt Year, Ruth Ansel], [Paper Cranes at Noon, Ida Moreno], [The Lighthouse Tenant, Ida Moreno], [Backyard Geology, Cal Whitlow], [Reading the Weather, Cal Whitlow], [Small Engines, Hank Obuya], [Dry Lightning Almanac, Opal Strand], [Night Shift Sonnets, Opal Strand]]
    about: The library's own catalog.
    tools: list, get
    columns:
      name: text unique
      author: text
      copies: int 2..5
      waiting: int = case when rand(1, 4) = 1 then rand(1, 9) else 0 end -- holds in the queue
  loans:
    rows: 9 per reader_id
    owner: reader_id
    unique: reader_id, title_id
    tools: list, get
    columns:
      reader_id: ref readers
      title_id: ref titles where id not in (select title_id from loans where reader_id = $reader_id)
      due_on: date 1..12
      renewals: int = case rand(1, 7) when 1 then 2 when 2 then 1 else 0 end
      status: enum out|lost*0|claims_returned*0
  holds:
    rows: 8 per reader_id
    owner: reader_id
    unique: reader_id, title_id where status != 'canceled'
    tools: list, get
    columns:
      reader_id: ref readers where id = 1
      title_id: ref titles where id not in (select title_id from loans where reader_id = $reader_id) and id not in (select title_id from holds where reader_id = $reader_id)
      branch_id: ref branches
      status: enum queued|suspended|ready|canceled = case $n when 1 then 'ready' when 2 then 'suspended' else 'queued' end
      position: int = case when $status = 'ready' then 0 else $title.waiting + 1 end
      resumes_on: date 10..30 if $status = 'suspended'
      pick_up_by: date 1..5 if $status = 'ready'
      extended: bool = 0
  fees:
    rows: 2..3 per reader_id
    owner: reader_id
    tools: list
    columns:
      reader_id: ref readers
      reason: enum damage|missing_case|printing|lost_item*0
      amount: money 2..10 step 0.5
      charged_on: date -90..-3
      paid: bool = 0
  union_records:
    rows: [[Low Water, -900], [Cold Ledger, -1500], [Sheepherder Carvings, -4000], [Tide Mill Engineering, -7000], [Letters from the Dry Farm, -2500], [The Copper Choir, -120], [Harvest of Static, -250], [Basque Boardinghouse Cooking, -3100], [Logging Railroads of the Interior, -5200]]
    about: Titles held by other library systems.
    tools: list, get
    columns: {name: text unique, published_on: date}
  lenders:
    rows: [[State Library], [Tamarack College], [Three Forks City Library]]
    tools: list
    columns: {name: text unique}
  lender_copies:
    rows: 2..3 per union_record_id
    singular: lender_copy
    unique: union_record_id, lender_id
    tools: list
    columns:
      union_record_id: ref union_records
      lender_id: ref lenders
      fee: money 0..12
      transit_days: int 3..16
  interlibrary_requests:
    rows: 1 per reader_id
    owner: reader_id
    unique: reader_id, lender_copy_id
    tools: list, delete
    columns:
      reader_id: ref readers
      lender_copy_id: ref lender_copies where union_record_id = 9
      branch_id: ref branches
      expected_on: date = add_days($today, $lender_copy.transit_days - 1)
  shelves:
    rows: 2 per reader_id
    singular: shelf
    owner: reader_id
    about: Personal reading lists.
    tools: list, create(name), update(name), delete
    columns:
      reader_id: ref readers
      name: text = case $n when 1 then 'Someday' else 'Book club' end
  shelf_items:
    rows: 4 per shelf_id
    owner: shelf_id
    unique: shelf_id, title_id
    tools: list, create(shelf_id, title_id), delete
    columns: {shelf_id: ref shelves, title_id: ref titles}
setup:
  - update titles set waiting = waiting + (select count(*) from holds where title_id = titles.id and reader_id = 1 and status != 'ready')
invariants:
  queues are never negative: not exists (select 1 from titles where waiting < 0)
  two renewals at most: not exists (select 1 from loans where renewals > 2)
  only a suspended hold has a resume date: not exists (select 1 from holds where (status = 'suspended') != (resumes_on is not null))
tools:
  renew_loan:
    does: Add 21 days to a loan, twice at most, and only when nobody is waiting for the title.
    args: {loan_id: ref loans}
    require:
      That loan can't be renewed again: $loan.status = 'out' and $loan.renewals < 2
      Someone is waiting for it: $loan.title.waiting = 0
    do:
      - update loans set due_on = add_days(due_on, 21), renewals = renewals + 1 where id = $loan.id
  report_lost:
    does: Report a borrowed item lost, for a $25 replacement fee.
    args: {loan_id: ref loans}
    require:
      That item is not out: $loan.status = 'out'
    do:
      - update loans set status = 'lost' where id = $loan.id
      - insert into fees (reader_id, reason, amount, charged_on, paid) values ($me.id, 'lost_item', 25, $today, 0)
  claim_returned:
    does: Ask staff to search the shelves for an item the reader says is already returned.
    args: {loan_id: ref loans}
    require:
      That item is not out: $loan.status = 'out'
    do:
      - update loans set status = 'claims_returned' where id = $loan.id
  place_hold:
    does: Join the queue for a title that the reader doesn't have out.
    args: {title_id: ref titles, branch_id: ref branches}
    require:
      You have that out: not exists (select 1 from loans where reader_id = $me.id and title_id = $title.id and status = 'out')
    breaks:
      fee_block: (select coalesce(sum(amount), 0) from fees where reader_id = $me.id and not paid) > 15
    do:
      - update titles set waiting = waiting + 1 where id = $title.id
      - insert into holds (reader_id, title_id, branch_id, status, position, extended) values ($me.id, $title.id, $branch.id, 'queued', $title.waiting + 1, 0)
  suspend_hold:
    does: Suspend a waiting hold until a date, keeping its place, or change the date of a suspended one.
    args: {hold_id: ref holds, resumes_on: date}
    require:
      That hold is not waiting: $hold.status in ('queued', 'suspended')
      Choose a date within 180 days: days($today, $resumes_on) between 1 and 180
    do:
      - update holds set status = 'suspended', resumes_on = $resumes_on where id = $hold.id
  resume_hold:
    does: Reactivate a suspended hold now.
    args: {hold_id: ref holds}
    require:
      That hold is not suspended: $hold.status = 'suspended'
    do:
      - update holds set status = 'queued', resumes_on = null where id = $hold.id
  change_pickup:
    does: Change the pickup branch of a queued or suspended hold.
    args: {hold_id: ref holds, branch_id: ref branches}
    require:
      That hold is not waiting: $hold.status in ('queued', 'suspended')
    do:
      - update holds set branch_id = $branch.id where id = $hold.id
  extend_pickup:
    does: Keep a ready hold on the shelf 3 more days, once.
    args: {hold_id: ref holds}
    require:
      That can't be extended: $hold.status = 'ready' and not $hold.extended
    do:
      - update holds set pick_up_by = add_days(pick_up_by, 3), extended = 1 where id = $hold.id
  cancel_hold:
    does: Cancel a hold and lose its place.
    args: {hold_id: ref holds}
    require:
      It is canceled already: $hold.status != 'canceled'
    do:
      - update titles set waiting = waiting - ($hold.status != 'ready') where id = $hold.title_id
      - update holds set status = 'canceled', resumes_on = null where id = $hold.id
  request_interlibrary:
    does: Ask for another library's copy. Its fee is collected at pickup.
    args: {lender_copy_id: ref lender_copies, branch_id: ref branches}
    breaks:
      owned_locally: exists (select 1 from titles where name = $lender_copy.union_record.name)
      too_new: days($lender_copy.union_record.published_on, $today) < 365
    do:
      - insert into interlibrary_requests (reader_id, lender_copy_id, branch_id, expected_on) values ($me.id, $lender_copy.id, $branch.id, add_days($today, $lender_copy.transit_days))
  pay_fee:
    does: Pay a fee by card.
    args: {fee_id: ref fees}
    require:
      That is paid: not $fee.paid
    do:
      - update fees set paid = 1 where id = $fee.id
tasks:
  vacation:
    ask:
      - I'm leaving town. Have all my holds that aren't ready yet stay suspended until $d, and get me extra time on any that's waiting for pickup.
      - Pause every hold I'm still in line for until $d, including any already paused, and extend pickup on what's ready.
    pick: {d: date 32..60}
    solve: |
      for h in list_holds():
        if h.status == 'ready': extend_pickup(hold_id=h.id)
        elif h.status != 'canceled': suspend_hold(hold_id=h.id, resumes_on=d)
  renew_all:
    ask: [Renew whatever can be renewed among my loans due on or before $d., "Anything due by $d inclusive, renew it once if the system lets you."]
    pick: {d: date 10..14}
    solve: |
      free = [t.id for t in list_titles(waiting=0)]
      for l in some([l for l in list_loans(status='out') if l.due_on <= d and l.renewals < 2 and l.title_id in free]):
        renew_loan(loan_id=l.id)
  hold_one:
    ask: ["Put $t.name on hold for me, pickup at $b.name.", I'd like to reserve $t.name and collect it from $b.name.]
    pick: {t: "ref titles where id not in (select title_id from loans where reader_id = $me.id union select title_id from holds where reader_id = $me.id)", b: ref branches}
    solve: |
      if sum(f.amount for f in list_fees(paid=False)) > 15: decline('fee_block')
      place_hold(title_id=t.id, branch_id=b.id)
  borrow_elsewhere:
    ask: ["Get $u.name on interlibrary loan from the cheapest lender, sent to $b.name.", "I need an interlibrary loan of $u.name, lowest fee, pickup at $b.name."]
    pick: {u: ref union_records where id < 9, b: ref branches}
    solve: |
      if list_titles(name=u.name): decline('owned_locally')
      if days(u.published_on, today) < 365: decline('too_new')
      request_interlibrary(lender_copy_id=bottom(list_lender_copies(union_record_id=u.id), 'fee').id, branch_id=b.id)
  club_holds:
    ask: Pay all my fees, then place holds at $b.name on everything on my $s.name list that I don't already have out or on hold.
    pick: {s: ref shelves, b: ref branches}
    ordered: true
    solve: |
      have = [l.title_id for l in list_loans(status='out')] + [h.title_id for h in list_holds() if h.status != 'canceled']
      want = some([i for i in list_shelf_items(shelf_id=s.id) if i.title_id not in have])
      for f in list_fees(paid=False):
        pay_fee(fee_id=f.id)
      for i in want:
        place_hold(title_id=i.title_id, branch_id=b.id)
  moved_house:
    ask: We've moved. Switch every hold that can still be switched to $b.name.
    pick: {b: ref branches}
    solve: |
      for h in some([h for h in list_holds() if h.status in ['queued', 'suspended'] and h.branch_id != b.id]):
        change_pickup(hold_id=h.id, branch_id=b.id)
  left_on_bus:
    ask: [I left $t.name on the bus and it's gone. Report it and pay the replacement., The dog destroyed $t.name and it's in the trash. Mark it lost and pay that fee now.]
    pick: {t: ref titles where id in (select title_id from loans where reader_id = $me.id and status = 'out')}
    solve: |
      f = report_lost(loan_id=one(list_loans(title_id=t.id)).id)
      pay_fee(fee_id=f.id)
  author_list:
    ask: Start a reading list named "$n" with everything in the catalog by $t.author.
    pick: {t: ref titles, n: text Next up|Porch reading|Recommended}
    solve: |
      s = create_shelf(name=n)
      for x in list_titles(author=t.author):
        create_shelf_item(shelf_id=s.id, title_id=x.id)
  longest_wait:
    ask: Which of my holds am I furthest back in line for? Give the title.
    answer: text
    solve: answer(top([h for h in list_holds() if h.status != 'canceled'], 'position').title.name)
  soonest_copy:
    ask: If I requested $u.name from another library today, what's the earliest date it could get here?
    pick: {u: "ref union_records where id in (3, 4, 5, 8)"}
    answer: date
    solve: answer(add_days(today, min([c.transit_days for c in list_lender_copies(union_record_id=u.id)])))
