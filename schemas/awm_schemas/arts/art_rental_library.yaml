name: ArtRentalLibrary
category: arts
about: A kunstuitleen (art lending library) in Utrecht, used by a subscriber who borrows works, saves purchase credit and books exchanges.
me: subscribers
today: 01-10..11-10
policy:
  insured_value: Never borrow or exchange so that the total price of the works on loan is more than the subscriber's insured value.
  paper_and_light: Never hang a work on paper (an etching or a watercolour) in a room that is sunny or humid.
  three_months: Never return or exchange a work that has been on loan for fewer than 90 days.
tables:
  subscribers:
    rows: [[Marijke van Asselt], [Joost Terpstra], [Fenna de Ruiter]]
    owner: id
    tools: get, update(phone)
    columns:
      name: text
      phone: "text 06-########"
      credit: money 500..1900 step 25 -- kunsttegoed, spendable only on purchases
      insured_value: money = 0
  artists:
    rows: [[Wiebe Hoekstra], [Lotte Brandsma], [Samira El Idrissi], [Daan Verhulst], [Anouk Zijlstra], [Teun Overbeek]]
    tools: list, get
    columns: {name: text unique, born: int 1944..1992}
  works:
    rows: 56
    fixed: true
    tools: list, get
    columns:
      title: text Polder|Uiterwaard|Stilleven|Duinrand|Nachtveer|Haven|Rietland|Ochtendmist
      artist_id: ref artists
      medium: enum oil*2|acrylic*2|etching|watercolour
      width_cm: int 40..160 step 5
      price: money = 50 * case when $medium in ('oil', 'acrylic') then rand(18, 50) else rand(7, 18) end
      monthly_rent: money = $price * 0.01
      status: enum available|on_loan*0|sold*0
  rooms:
    rows: 5 per subscriber_id
    owner: subscriber_id
    unique: subscriber_id, name
    tools: list, get, create(name, climate, wall_cm), delete
    columns:
      subscriber_id: ref subscribers
      name: text = case $n when 1 then 'living room' when 2 then 'study' when 3 then 'hall' when 4 then 'conservatory' else 'kitchen' end
      climate: enum normal|sunny|humid = case $n when 4 then 'sunny' when 5 then 'humid' else 'normal' end
      wall_cm: int 110..200 step 10 -- the widest work that fits
  loans:
    rows: 7 per subscriber_id
    owner: subscriber_id
    unique: work_id where status = 'active'
    tools: list, get
    columns:
      subscriber_id: ref subscribers
      room_id: ref rooms where subscriber_id = $subscriber_id and climate = 'normal'
      work_id: ref works where width_cm <= $room.wall_cm and id not in (select work_id from loans)
      since: date = add_days($today, -case when $n < 3 then rand(20, 80) else rand(100, 700) end)
      saving: enum rent_only|save = 'rent_only'
      status: enum active|returned*0|bought*0
  slots:
    about: Rounds of the delivery van.
    rows: 10
    fixed: true
    tools: list
    columns:
      day: date = date($today, '+1 day', 'weekday 2', '+' || (7 * (($n - 1) / 2) + 2 * (($n - 1) % 2)) || ' days')
      part: enum morning|afternoon
      places: int 0..3
  exchanges:
    rows: 0
    owner: loan_id
    tools: list
    columns: {loan_id: ref loans, work_id: ref works, slot_id: ref slots}
  favourites:
    rows: 6..8 per subscriber_id
    owner: subscriber_id
    unique: subscriber_id, work_id
    tools: list, create(work_id), delete
    columns: {subscriber_id: ref subscribers, work_id: ref works}
  purchases:
    rows: 0
    owner: subscriber_id
    tools: list
    columns: {subscriber_id: ref subscribers, work_id: ref works, from_credit: money, by_debit: money}
  deposits:
    rows: 0
    owner: subscriber_id
    tools: list
    columns: {subscriber_id: ref subscribers, paid: money, bonus: money}
  damage_reports:
    rows: 0
    owner: loan_id
    tools: list, create(loan_id, part, reported_on=today)
    columns: {loan_id: ref loans, part: enum frame|glass|surface, reported_on: date}
setup:
  - update works set title = title || ' nr. ' || id
  - update works set status = 'on_loan' where id in (select work_id from loans)
  - update subscribers set insured_value = 500 * cast((select sum(w.price) from loans l join works w on w.id = l.work_id where l.subscriber_id = subscribers.id) / 500 as int) + 1500
views:
  held: select l.subscriber_id, sum(w.price) as total from loans l join works w on w.id = l.work_id where l.status = 'active' group by 1
invariants:
  credit is never negative: not exists (select 1 from subscribers where credit < 0)
  lent works have an active loan: not exists (select 1 from works w where (status = 'on_loan') != exists (select 1 from loans where work_id = w.id and status = 'active'))
  van rounds are not overbooked: not exists (select 1 from slots where places < 0)
tools:
  my_collection:
    does: List the works you have on loan.
    return: select l.id as loan_id, w.id as work_id, w.title, w.medium, w.price, w.monthly_rent, w.width_cm, l.room_id, l.since, l.saving from loans l join works w on w.id = l.work_id where l.subscriber_id = $me.id and l.status = 'active'
  borrow_work:
    does: Borrow an available work from today, on rent-only terms.
    args: {work_id: ref works, room_id: ref rooms}
    require:
      $work.title is not available: $work.status = 'available'
      It is too wide for that room: $work.width_cm <= $room.wall_cm
    breaks:
      insured_value: coalesce((select total from held where subscriber_id = $me.id), 0) + $work.price > $me.insured_value
      paper_and_light: $work.medium in ('etching', 'watercolour') and $room.climate != 'normal'
    do:
      - update works set status = 'on_loan' where id = $work.id
      - insert into loans (subscriber_id, room_id, work_id, since, saving, status) values ($me.id, $room.id, $work.id, $today, 'rent_only', 'active')
  return_work:
    does: End a loan, bringing the work back yourself.
    args: {loan_id: ref loans}
    require:
      The loan has ended: $loan.status = 'active'
    breaks:
      three_months: days($loan.since, $today) < 90
    do:
      - update works set status = 'available' where id = $loan.work_id
      - update loans set status = 'returned' where id = $loan.id
  book_exchange:
    does: Have the van swap a loan for an available work in the same room. The old loan is closed now, and the new rent-only loan starts on the van's day.
    args: {loan_id: ref loans, work_id: ref works, slot_id: ref slots}
    require:
      The loan has ended: $loan.status = 'active'
      $work.title is not available: $work.status = 'available'
      It is too wide for that room: $work.width_cm <= $loan.room.wall_cm
      That round is full: $slot.places > 0
    breaks:
      three_months: days($loan.since, $today) < 90
      insured_value: (select total from held where subscriber_id = $me.id) - $loan.work.price + $work.price > $me.insured_value
      paper_and_light: $work.medium in ('etching', 'watercolour') and $loan.room.climate != 'normal'
    do:
      - update slots set places = places - 1 where id = $slot.id
      - update works set status = case when id = $work.id then 'on_loan' else 'available' end where id in ($work.id, $loan.work_id)
      - update loans set status = 'returned' where id = $loan.id
      - insert into exchanges (loan_id, work_id, slot_id) values ($loan.id, $work.id, $slot.id)
      - insert into loans (subscriber_id, room_id, work_id, since, saving, status) values ($me.id, $loan.room_id, $work.id, $slot.day, 'rent_only', 'active')
  rehang:
    does: Record that a borrowed work moves to another room.
    args: {loan_id: ref loans, room_id: ref rooms}
    require:
      The loan has ended: $loan.status = 'active'
      It is too wide for that room: $loan.work.width_cm <= $room.wall_cm
    breaks:
      paper_and_light: $loan.work.medium in ('etching', 'watercolour') and $room.climate != 'normal'
    do: [update loans set room_id = $room.id where id = $loan.id]
  set_terms:
    does: Choose a loan's terms. On save terms you pay twice the monthly rent, and half of the payment becomes credit.
    args: {loan_id: ref loans, saving: enum rent_only|save}
    require:
      The loan has ended: $loan.status = 'active'
    do: [update loans set saving = $saving where id = $loan.id]
  top_up_credit:
    does: Pay into your purchase credit. A payment of 250 euros or more earns a 4% bonus.
    args: {amount: money 10..5000}
    let: {bonus: "case when $amount >= 250 then round($amount * 0.04, 2) else 0 end"}
    do:
      - insert into deposits (subscriber_id, paid, bonus) values ($me.id, $amount, $bonus)
      - update subscribers set credit = credit + $amount + $bonus where id = $me.id
  buy_work:
    does: Buy a work you have on loan. Credit is used first and the rest is taken by direct debit.
    args: {loan_id: ref loans}
    let: {used: "min($me.credit, $loan.work.price)"}
    require:
      The loan has ended: $loan.status = 'active'
    do:
      - update subscribers set credit = credit - $used where id = $me.id
      - update works set status = 'sold' where id = $loan.work_id
      - update loans set status = 'bought' where id = $loan.id
      - insert into purchases (subscriber_id, work_id, from_credit, by_debit) values ($me.id, $loan.work_id, $used, $loan.work.price - $used)
tasks:
  borrow:
    ask: [I'd like to borrow $w.title for the $r.name., Put $w.title on loan to me. It's going in the $r.name.]
    pick: {r: ref rooms, w: ref works where status = 'available' and width_cm <= $r.wall_cm}
    solve: |
      if w.medium in ['etching', 'watercolour'] and r.climate != 'normal': decline('paper_and_light')
      if sum(x.price for x in my_collection()) + w.price > me.insured_value: decline('insured_value')
      borrow_work(work_id=w.id, room_id=r.id)
  give_back:
    ask: [I've tired of $l.work.title and am bringing it back. End the loan., Return $l.work.title for me.]
    pick: {l: ref loans where status = 'active'}
    solve: |
      x = one([x for x in my_collection() if x.title == l.work.title])
      if days(x.since, today) < 90: decline('three_months')
      return_work(loan_id=x.loan_id)
  exchange_oldest:
    ask: Swap the work I've had longest for $w.title, on the first $part van round with space.
    pick: {w: ref works where status = 'available' and width_cm <= 110 and price < 1400, part: enum morning|afternoon}
    solve: |
      x = bottom(my_collection(), 'since')
      book_exchange(loan_id=x.loan_id, work_id=w.id, slot_id=bottom(list_slots(part=part, min={'places': 1}), 'day').id)
  start_saving:
    ask: [I want to build credit faster. Put every loan with a rent of €$x a month or more on save terms., Switch to saving on all my works whose monthly rent is at least €$x.]
    pick: {x: int 4..8}
    solve: |
      rows = [l for l in my_collection() if l.monthly_rent >= x and l.saving != 'save']
      assume(len(rows) >= 6)
      for l in rows: set_terms(loan_id=l.loan_id, saving='save')
  downsizing:
    ask: We're moving somewhere smaller. Buy $l.work.title for me, and return all the other works I've had for 90 days or more.
    pick: {l: ref loans where status = 'active'}
    solve: |
      for x in my_collection():
        if x.title == l.work.title: buy_work(loan_id=x.loan_id)
        elif days(x.since, today) >= 90: return_work(loan_id=x.loan_id)
  favourite_artist:
    ask: [Add everything by $a.name that's available right now to my favourites., I've fallen for $a.name. Favourite all their available works that I haven't yet.]
    pick: {a: ref artists}
    solve: |
      had = [f.work_id for f in list_favourites()]
      rows = [w for w in list_works(artist_id=a.id, status='available') if w.id not in had]
      assume(len(rows) >= 5)
      for w in rows: create_favourite(work_id=w.id)
  prune:
    ask: Clear my favourites of anything that isn't available or costs more than €$x.
    pick: {x: int 1000..1800 step 200}
    solve: |
      for f in list_favourites():
        if f.work.status != 'available' or f.work.price > x: delete_favourite(favourite_id=f.id)
  painters_coming:
    ask: The $r.name is being repainted. Move all the works hanging there to the $q.name.
    pick: {r: ref rooms where climate = 'normal', q: ref rooms where climate = 'normal' and id != $r.id}
    solve: |
      for l in some(list_loans(room_id=r.id, status='active')): rehang(loan_id=l.id, room_id=q.id)
  top_up_and_buy:
    ask: Pay €$x into my credit, then buy the dearest work I have on loan. How much is left to go by direct debit?
    pick: {x: int 100..500 step 50}
    ordered: true
    answer: money
    solve: |
      l = top(my_collection(), 'price')
      top_up_credit(amount=x)
      answer(buy_work(loan_id=l.loan_id).by_debit)
  months_to_go:
    ask: If I saved on $l.work.title alone, how many monthly payments until my credit covers its price?
    pick: {l: ref loans where status = 'active' and work_id in (select id from works where price > $me.credit)}
    answer: int
    solve: |
      x = one([x for x in my_collection() if x.title == l.work.title])
      answer(ceil((x.price - me.credit) / x.monthly_rent))
  headroom:
    ask: How much of my insured value is still free for new loans?
    answer: money
    solve: answer(me.insured_value - sum(x.price for x in my_collection()))
