name: MobileLibraryRoutes
category: heritage
about: The system of a mobile library in rural Northumberland, used by the librarian who plans its stops, swaps village deposit boxes and chooses books for housebound readers.
me: librarians
today: 03-01..11-10
policy:
  no_repeats: Never issue a housebound reader a book that they have borrowed before.
  weak_bridge: Never put a stop on a route whose van is heavier than the village's weight limit.
tables:
  librarians:
    rows: 2
    tools: get
    columns: {name: text Elspeth Charlton|Robbie Dodd|Anne Milburn unique}
  vans:
    rows: [[Curlew, 7.5], [Dipper, 3.5]]
    tools: list
    columns: {name: text unique, tonnes: real}
  routes:
    rows: [[Coquet, 1, monday], [Redesdale, 2, tuesday], [North Tyne, 1, wednesday], [Glendale, 2, thursday]]
    tools: list, get
    columns: {name: text unique, van_id: ref vans, weekday: enum monday|tuesday|wednesday|thursday}
  villages:
    rows: [[Alwinton, 18], [Harbottle, 18], [Elsdon, 5], [Falstone, 18], [Kirknewton, 5], [Holystone, 5], [Greenhaugh, 18], [Branxton, 18], [Rochester, 18], [Ingram, 5], [Wark, 18], [Hepple, 18], [Milfield, 18], [Tarset, 5]]
    tools: list, get, update(host)
    columns:
      name: text unique
      weight_limit: real -- tonnes
      host: text Village hall|Church porch|Community shop|Reading room
  stops:
    rows: 1 per village_id
    unique: village_id
    tools: list, get
    columns:
      village_id: ref villages where id <= 12
      route_id: ref routes where van_id in (select id from vans where tonnes <= $village.weight_limit)
      position: int = 1 + (select count(*) from stops where route_id = $route_id)
      minutes: int 15..35 step 5
  footfalls:
    rows: 3 per stop_id
    unique: stop_id, called_on
    about: Visitors counted at each call.
    tools: list, create(stop_id, called_on, visitors)
    columns:
      stop_id: ref stops
      called_on: date = date($today, 'weekday ' || $stop.route_id, '-' || (21 * $n) || ' days')
      visitors: int 0..12
  boxes:
    singular: box
    rows: 11
    fixed: true
    unique: village_id
    about: Deposit collections. A box with no village is at headquarters.
    tools: list, get
    columns:
      label: text = 'Box ' || (20 + $n)
      volumes: int 40..80 step 5
      village_id: ref villages = case when $n <= 7 then $n * 2 - 1 end
      due_on: date -25..40 if $village_id is not null
  deposits:
    rows: 1 per box_id
    about: Every stay of a box in a village, past or present.
    tools: list
    columns:
      box_id: ref boxes
      village_id: ref villages = coalesce($box.village_id, 2 * rand(1, 7) - 1)
      left_on: date = coalesce(add_days($box.due_on, -84), add_days($today, -rand(200, 400)))
  readers:
    rows: 7
    fixed: true
    about: Housebound readers.
    tools: list, get, update(genre, large_print, allowance)
    columns:
      name: text Edna Robson|Wilf Hedley|Jean Armstrong|Norman Storey|Peggy Telfer|Cyril Nixon|Olive Reed|Ida Potts unique
      village_id: ref villages
      genre: enum crime|saga|country_life
      large_print: bool 40%
      allowance: int 6..10 -- books out at once
  books:
    rows: [[Death at the Sheep Wash, crime], [The Reiver's Grave, crime], [A Body in the Bastle, crime], [Cold Causeway, crime], [The Last Ferry Alibi, crime], [Black Ice on Carter Fell, crime], [Inspector Lowes Retires, crime], [The Tithe Barn Murder, crime], [Poison at the Leek Show, crime], [The Pitman's Daughter, saga], [Herring Girls, saga], [A Ribbon for Nancy, saga], [The House on Staithe Lane, saga], [Keelman's Wife, saga], [Bread and Coal, saga], [The Bondager, saga], [Home by Martinmas, saga], [Sisters of the Ropery, saga], [A Hill Shepherd's Year, country_life], [Walls Without Mortar, country_life], [Bees on the Heather, country_life], [The Salmon Netsman, country_life], [Vet over the Border, country_life], [Hay Time, country_life], [Forty Years a Keeper, country_life], [The Drove Roads, country_life], [Collies I Have Known, country_life]]
    tools: list, get
    columns:
      title: text unique
      genre: enum crime|saga|country_life
      large_print: bool 55%
      acquired_on: date -1500..-300
      copies: int 3..5
      on_shelf: int = $copies
  loans:
    rows: 4..6 per reader_id
    unique: reader_id, book_id where returned = 0
    tools: list
    columns:
      reader_id: ref readers
      book_id: ref books where large_print >= $reader.large_print and (genre = $reader.genre or $n > 2) and id not in (select book_id from loans where reader_id = $reader_id) and copies > (select count(*) from loans where book_id = books.id)
      returned: bool = $n = 1
      due_on: date = add_days($today, case when $returned then -42 else $reader_id - 3 end)
  requests:
    rows: 5
    unique: reader_id, book_id
    tools: list, create(reader_id, book_id), delete
    columns:
      reader_id: ref readers
      book_id: ref books where id not in (select book_id from loans where reader_id = $reader_id)
  missed_calls:
    rows: 2
    unique: stop_id, missed_on
    tools: list, create(stop_id, missed_on, reason)
    columns:
      stop_id: ref stops
      missed_on: date = date($today, 'weekday ' || $stop.route_id, '-84 days')
      reason: enum roadworks|breakdown|flooding
setup:
  - update books set on_shelf = copies - (select count(*) from loans where book_id = books.id and not returned)
invariants:
  copies are on the shelf or on loan: not exists (select 1 from books b where on_shelf < 0 or copies != on_shelf + (select count(*) from loans where book_id = b.id and not returned))
  stops are numbered without gaps: not exists (select 1 from stops group by route_id having max(position) != count(*) or count(distinct position) != count(*))
  a box is due only when it is out: not exists (select 1 from boxes where (village_id is null) != (due_on is null))
tools:
  add_stop:
    does: Add a village with no stop to the end of a route. A route has 240 stopping minutes at most.
    args: {village_id: ref villages, route_id: ref routes, minutes: int 10..60}
    require:
      The route is full: (select coalesce(sum(minutes), 0) from stops where route_id = $route_id) + $minutes <= 240
    breaks:
      weak_bridge: $route.van.tonnes > $village.weight_limit
    do:
      - insert into stops (village_id, route_id, position, minutes) values ($village_id, $route_id, 1 + (select count(*) from stops where route_id = $route_id), $minutes)
  move_stop:
    does: Move a stop to the end of another route, closing the gap behind it.
    args: {stop_id: ref stops, route_id: ref routes}
    require:
      It is on that route: $stop.route_id != $route_id
      The route is full: (select coalesce(sum(minutes), 0) from stops where route_id = $route_id) + $stop.minutes <= 240
    breaks:
      weak_bridge: $route.van.tonnes > $stop.village.weight_limit
    do:
      - update stops set position = position - 1 where route_id = $stop.route_id and position > $stop.position
      - update stops set position = 1 + (select count(*) from stops where route_id = $route_id), route_id = $route_id where id = $stop_id
  retime_stop:
    does: Set how long the van stays at a stop.
    args: {stop_id: ref stops, minutes: int 10..60}
    require:
      The route is full: (select sum(minutes) from stops where route_id = $stop.route_id) - $stop.minutes + $minutes <= 240
    do:
      - update stops set minutes = $minutes where id = $stop_id
  leave_box:
    does: Leave a box from headquarters for 12 weeks in a village that has none.
    args: {box_id: ref boxes, village_id: ref villages}
    require:
      The box is out: $box.village_id is null
      The village has a box: not exists (select 1 from boxes where village_id = $village_id)
    do:
      - insert into deposits (box_id, village_id, left_on) values ($box_id, $village_id, $today)
      - update boxes set village_id = $village_id, due_on = add_days($today, 84) where id = $box_id
  collect_box:
    does: Bring a box back to headquarters, writing off any missing volumes.
    args: {box_id: ref boxes, missing: int 0..80}
    require:
      The box is not out: $box.village_id is not null
      The box never held that many: $missing <= $box.volumes
    do:
      - update boxes set village_id = null, due_on = null, volumes = volumes - $missing where id = $box_id
  issue_book:
    does: Lend a book for six weeks, within the reader's allowance. It clears their request for it.
    args: {reader_id: ref readers, book_id: ref books}
    require:
      No copy is on the shelf: $book.on_shelf > 0
      The allowance is used up: (select count(*) from loans where reader_id = $reader_id and not returned) < $reader.allowance
    breaks:
      no_repeats: exists (select 1 from loans where reader_id = $reader_id and book_id = $book_id)
    do:
      - update books set on_shelf = on_shelf - 1 where id = $book_id
      - delete from requests where reader_id = $reader_id and book_id = $book_id
      - insert into loans (reader_id, book_id, returned, due_on) values ($reader_id, $book_id, 0, add_days($today, 42))
  return_book:
    does: Take a loan back onto the shelf.
    args: {loan_id: ref loans}
    require:
      It is back already: not $loan.returned
    do:
      - update books set on_shelf = on_shelf + 1 where id = $loan.book_id
      - update loans set returned = 1 where id = $loan_id
  renew_loan:
    does: Add three weeks to a loan's due date, unless somebody has requested the book.
    args: {loan_id: ref loans}
    require:
      It is back already: not $loan.returned
      The book is requested: not exists (select 1 from requests where book_id = $loan.book_id)
    do:
      - update loans set due_on = add_days(due_on, 21) where id = $loan_id
  withdraw_copy:
    does: Withdraw one worn copy from the shelf.
    args: {book_id: ref books}
    require:
      No copy is on the shelf: $book.on_shelf > 0
    do:
      - update books set copies = copies - 1, on_shelf = on_shelf - 1 where id = $book_id
tasks:
  home_visit:
    ask:
      - $r.name has handed everything back. Return it all, then issue the two most recently acquired books on the shelf in their favourite genre that they've never had, in large print if they need it.
      - Exchange time for $r.name. All loans back in, and two out, the newest acquisitions on the shelf in their genre that they haven't borrowed before (large print only, if that's their need).
    pick: {r: ref readers}
    solve: |
      past = list_loans(reader_id=r.id)
      had = [x.book_id for x in past]
      best = top([b for b in list_books(genre=r.genre) if b.id not in had and b.on_shelf > 0 and (b.large_print or not r.large_print)], 'acquired_on', 2)
      assume(len(best) == 2)
      for x in past:
        if not x.returned: return_book(loan_id=x.id)
      for b in best: issue_book(reader_id=r.id, book_id=b.id)
  slip_in:
    ask: Pop "$b.title" in the bag for $r.name.
    pick: {r: ref readers, b: ref books where genre = $r.genre and large_print >= $r.large_print and id not in (select book_id from loans where reader_id = $r.id and not returned)}
    solve: |
      if list_loans(reader_id=r.id, book_id=b.id): decline('no_repeats')
      issue_book(reader_id=r.id, book_id=b.id)
  change_day:
    ask: ["$s.village.name would rather have us on the $r.name route. Move the stop.", "Switch the $s.village.name stop over to the $r.name run."]
    pick: {s: ref stops, r: ref routes where id != $s.route_id}
    solve: |
      if r.van.tonnes > s.village.weight_limit: decline('weak_bridge')
      move_stop(stop_id=s.id, route_id=r.id)
  new_stop:
    ask: The parish council at $v.name has asked for a stop. Give them $n minutes at the end of the $r.name route.
    pick: {v: ref villages where id not in (select village_id from stops), r: ref routes, n: int 15..30 step 5}
    solve: |
      if r.van.tonnes > v.weight_limit: decline('weak_bridge')
      add_stop(village_id=v.id, route_id=r.id, minutes=n)
  swap_box:
    ask: Collect the deposit box from $v.name, which is $n volumes short, and leave the fullest box from headquarters that the village has never had.
    pick: {v: ref villages where id in (select village_id from boxes), n: int 2..4}
    solve: |
      had = [d.box_id for d in list_deposits(village_id=v.id)]
      boxes = list_boxes()
      fresh = top([b for b in boxes if not b.village_id and b.id not in had], 'volumes')
      collect_box(box_id=one([b for b in boxes if b.village_id == v.id]).id, missing=n)
      leave_box(box_id=fresh.id, village_id=v.id)
  washed_out:
    ask: The $r.name route won't run on $d because of roadworks. Log a missed call for each of its stops.
    pick: {r: ref routes where (select count(*) from stops where route_id = routes.id) >= 3, d: "date = date($today, 'weekday ' || $r.id)"}
    solve: |
      for s in list_stops(route_id=r.id): create_missed_call(stop_id=s.id, missed_on=d, reason='roadworks')
  quiet_stops:
    ask: On the $r.name route, cut to 10 minutes every stop that has had fewer than $n visitors in total over its recorded calls.
    pick: {r: ref routes where (select count(*) from stops where route_id = routes.id) >= 4, n: int 16..22}
    solve: |
      for s in list_stops(route_id=r.id):
        if sum(f.visitors for f in list_footfalls(stop_id=s.id)) < n: retime_stop(stop_id=s.id, minutes=10)
  in_hospital:
    ask: $r.name is in hospital. Renew whatever they have out that nobody has requested.
    pick: {r: ref readers}
    solve: |
      wanted = [q.book_id for q in list_requests()]
      for x in list_loans(reader_id=r.id, returned=False):
        if x.book_id not in wanted: renew_loan(loan_id=x.id)
  overdue_volumes:
    ask: How many volumes are in deposit boxes due back before $d?
    pick: {d: date 1..30}
    answer: int
    solve: answer(sum(b.volumes for b in some([b for b in list_boxes() if b.due_on and b.due_on < d])))
  busiest_call:
    ask: On what date did we have the most visitors at $s.village.name?
    pick: {s: ref stops}
    answer: date
    solve: answer(top(list_footfalls(stop_id=s.id), 'visitors').called_on)
