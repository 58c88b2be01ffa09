name: ConsumerCooperativeMember
category: retail
about: The member app of a working food co-op in Vermont, used by a member-owner for bulk splits, work shifts and patronage dividends.
me: members
today: 04-01..06-20
policy:
  household_allergen: Never pledge to a split whose product has an allergen listed for someone in the member's household.
  shifts_owed: Never open a new split while the member has more than 2 missed shifts with no make-up booked.
  training: Never book the member on a shift whose squad needs a training they have not completed.
tables:
  members:
    rows: 4
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      member_number: text M-##### unique
      phone: text 802-555-01##
      store_credit: money 30..120
      equity_paid: money 60..180 step 20 -- toward the $200 member share
  household_people:
    rows: 1..2 per member_id
    owner: member_id
    singular: household_person
    unique: member_id, name
    tools: list, create(name, allergen), update(allergen), delete
    columns:
      member_id: ref members
      name: text {first_name}
      allergen: enum none|tree_nuts*2|wheat*2|sesame
  suppliers:
    rows: [[Tamarack Hollow Mill, 7], [Ninebark Naturals, 4], [Otter Bend Growers, 3]]
    tools: list
    columns: {name: text unique, lead_days: int}
  products:
    rows: [[Rolled oats, 1, 50, 1.1, none], [Bread flour, 1, 50, 0.95, wheat], [Spelt berries, 1, 25, 1.6, wheat], [Raw almonds, 2, 25, 6.4, tree_nuts], [Walnut halves, 2, 25, 7.2, tree_nuts], [Brown basmati, 2, 25, 1.9, none], [Red lentils, 2, 25, 1.7, none], [Black beans, 3, 25, 1.8, none], [Hulled sesame, 2, 25, 3.5, sesame], [Popcorn, 3, 25, 1.3, none], [Quinoa, 2, 25, 3.2, none], [Chickpeas, 2, 25, 1.65, none], [Yellow cornmeal, 1, 25, 1.25, none], [Dried apples, 3, 20, 8.5, none], [Semolina, 1, 50, 1.35, wheat], [Cashew pieces, 2, 25, 5.8, tree_nuts], [Cane sugar, 2, 50, 1.2, none], [Buckwheat groats, 1, 25, 2.1, none]]
    tools: list, get
    columns:
      name: text unique
      supplier_id: ref suppliers
      case_lb: int
      price_per_lb: money
      allergen: enum none|tree_nuts|wheat|sesame
  splits:
    rows: 13
    fixed: true
    about: Cases that members share. A product has one split at a time.
    tools: list, get
    columns:
      product_id: ref products unique
      code: text = 'SP-' || (300 + $id)
      status: enum open|arrived = case when $n <= 7 then 'arrived' else 'open' end
      closes_on: date = add_days($today, case when $status = 'open' then rand(1, 14) else -rand(8, 12) end)
      pounds_left: int = 0
  pledges:
    rows: 3..4 per split_id
    owner: member_id
    unique: split_id, member_id
    tools: list
    columns:
      split_id: ref splits
      member_id: ref members where id not in (select member_id from pledges where split_id = $split_id) and (id != 1 or $split.status = 'arrived' or $split_id % 3 = 0)
      pounds: int 2..5
      cost: money = $pounds * $split.product.price_per_lb
      status: enum pledged|collected*0
  squads:
    rows: [[Stocking, none], [Checkout, register], [Cheese cutting, food_safety], [Receiving, pallet_jack], [Cleaning, none]]
    tools: list
    columns:
      name: text unique
      training: enum none|register|food_safety|pallet_jack
  trainings:
    rows: 1..2 per member_id
    owner: member_id
    unique: member_id, course
    tools: list
    columns:
      member_id: ref members
      course: enum register|food_safety|pallet_jack
      completed_on: date -700..-100
  shifts:
    rows: 24
    unique: squad_id, on_date, slot
    tools: list, get
    columns:
      squad_id: ref squads
      on_date: date 1..28
      slot: enum morning|afternoon|evening
      openings: int 0..4
  absences:
    rows: 2..4 per member_id
    owner: member_id
    about: Missed shifts. Each is owed until a make-up is booked or a banked shift is spent.
    tools: list
    columns:
      member_id: ref members
      missed_on: date = add_days($today, -28 * $n + rand(0, 6))
      status: enum owed*5|makeup_booked*0|cleared
  bookings:
    rows: 2 per member_id
    owner: member_id
    unique: member_id, shift_id where status = 'booked'
    tools: list
    columns:
      member_id: ref members
      shift_id: ref shifts where squad_id in (1, 5)
      absence_id: ref absences = null -- set on a make-up
      status: enum booked|cancelled*0
  banked_shifts:
    rows: 1..3 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      worked_on: date -300..-130
      absence_id: ref absences = null -- the absence it was spent on
  dividends:
    rows: 3 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      year: int = cast(strftime('%Y', $today) as integer) - $n
      purchases: money 2400..7800
      allocated: money = $purchases * 0.025
      cash_part: money = $allocated * 0.2 -- the rest is retained by the co-op
      election: enum unclaimed|store_credit|check|donated = case when $n = 1 then 'unclaimed' when $n = 2 then 'check' else 'store_credit' end
  receipts:
    rows: 6..9 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      shopped_on: date -60..-1
      total: money 18..160
setup:
  - update splits set pounds_left = (select case_lb from products where id = product_id) - coalesce((select sum(pounds) from pledges where split_id = splits.id), 0) where status = 'open'
invariants:
  no case is oversubscribed: not exists (select 1 from splits where pounds_left < 0)
  credit is not negative and equity is at most one share: not exists (select 1 from members where store_credit < 0 or equity_paid > 200)
  no shift is overbooked: not exists (select 1 from shifts where openings < 0)
tools:
  pledge:
    does: Set the member's share of an open split to this many pounds, whether new or changed.
    args: {split_id: ref splits, pounds: int 1..50}
    let:
      had: coalesce((select pounds from pledges where split_id = $split.id and member_id = $me.id), 0)
    require:
      The split is closed: $split.status = 'open'
      Only $split.pounds_left lb are left: $pounds - $had <= $split.pounds_left
    breaks:
      household_allergen: $split.product.allergen != 'none' and exists (select 1 from household_people where member_id = $me.id and allergen = $split.product.allergen)
    do:
      - update splits set pounds_left = pounds_left + $had - $pounds where id = $split.id
      - insert into pledges (split_id, member_id, pounds, cost, status) select $split.id, $me.id, $pounds, 0, 'pledged' where $had = 0
      - update pledges set pounds = $pounds, cost = $pounds * $split.product.price_per_lb where split_id = $split.id and member_id = $me.id
  withdraw_pledge:
    does: Leave an open split.
    args: {pledge_id: ref pledges}
    require:
      The case has been ordered: $pledge.split.status = 'open'
    do:
      - update splits set pounds_left = pounds_left + $pledge.pounds where id = $pledge.split_id
      - delete from pledges where id = $pledge.id
  open_split:
    does: Open a split on a product that has none. It closes in 14 days. The opener is not pledged automatically.
    args: {product_id: ref products}
    require:
      The product has a split already: not exists (select 1 from splits where product_id = $product.id)
    breaks:
      shifts_owed: (select count(*) from absences where member_id = $me.id and status = 'owed') > 2
    do: insert into splits (product_id, code, status, closes_on, pounds_left) values ($product.id, 'SP-' || (301 + (select max(id) from splits)), 'open', add_days($today, 14), $product.case_lb)
  collect_share:
    does: Check out a share of an arrived split, paid by card or wholly from store credit. Adds a receipt.
    args: {pledge_id: ref pledges, pay_with: enum card|store_credit}
    require:
      The share is not waiting for pickup: $pledge.split.status = 'arrived' and $pledge.status = 'pledged'
      Not enough store credit: $pay_with = 'card' or $me.store_credit >= $pledge.cost
    do:
      - update members set store_credit = store_credit - $pledge.cost where id = $me.id and $pay_with = 'store_credit'
      - insert into receipts (member_id, shopped_on, total) values ($me.id, $today, $pledge.cost)
      - update pledges set status = 'collected' where id = $pledge.id
  book_shift:
    does: Take an opening on a shift. Give an owed absence to make it a make-up.
    args: {shift_id: ref shifts, absence_id: ref absences optional}
    require:
      The shift is full: $shift.openings > 0
      That absence is not owed: $absence_id is null or $absence.status = 'owed'
      You are working at that time already: not exists (select 1 from bookings b join shifts s on s.id = b.shift_id where b.member_id = $me.id and b.status = 'booked' and s.on_date = $shift.on_date and s.slot = $shift.slot)
    breaks:
      training: $shift.squad.training != 'none' and not exists (select 1 from trainings where member_id = $me.id and course = $shift.squad.training)
    do:
      - update shifts set openings = openings - 1 where id = $shift.id
      - update absences set status = 'makeup_booked' where id = $absence_id
      - insert into bookings (member_id, shift_id, absence_id, status) values ($me.id, $shift.id, $absence_id, 'booked')
  cancel_booking:
    does: Give up a booked shift. A make-up's absence is owed again.
    args: {booking_id: ref bookings}
    require:
      It is cancelled already: $booking.status = 'booked'
    do:
      - update shifts set openings = openings + 1 where id = $booking.shift_id
      - update absences set status = 'owed' where id = $booking.absence_id
      - update bookings set status = 'cancelled' where id = $booking.id
  spend_banked_shift:
    does: Clear an owed absence with the oldest unspent banked shift.
    args: {absence_id: ref absences}
    let:
      banked: (select id from banked_shifts where member_id = $me.id and absence_id is null order by worked_on, id limit 1)
    require:
      That absence is not owed: $absence.status = 'owed'
      No banked shifts are left: $banked is not null
    do:
      - update banked_shifts set absence_id = $absence.id where id = $banked
      - update absences set status = 'cleared' where id = $absence.id
  claim_dividend:
    does: Take the cash part of an unclaimed dividend as a check, as store credit with a 10% bonus, or donate it to the food shelf.
    args: {dividend_id: ref dividends, election: enum store_credit|check|donated}
    require:
      It has been claimed: $dividend.election = 'unclaimed'
    do:
      - update members set store_credit = store_credit + $dividend.cash_part * 1.1 where id = $me.id and $election = 'store_credit'
      - update dividends set election = $election where id = $dividend.id
  pay_equity:
    does: Pay toward the $200 member share out of store credit.
    args: {amount: money 0.01..200}
    require:
      Not enough store credit: $amount <= $me.store_credit
      That is more than is left on the share: $amount + $me.equity_paid <= 200
    do: update members set store_credit = store_credit - $amount, equity_paid = equity_paid + $amount where id = $me.id
tasks:
  join_split:
    ask:
      - Put me down for $n lb in the $s.product.name split.
      - I'd love $n pounds from the case of $s.product.name that people are splitting.
    pick:
      s: ref splits where status = 'open' and id not in (select split_id from pledges where member_id = $me.id)
      n: int 2..6
    solve: |
      if s.product.allergen != 'none' and s.product.allergen in [h.allergen for h in list_household_people()]: decline('household_allergen')
      pledge(split_id=s.id, pounds=n)
  start_split:
    ask: Nobody's splitting $p.name yet. Start one and pledge me a fifth of the case.
    pick: {p: ref products where allergen = 'none' and id not in (select product_id from splits)}
    solve: |
      if len(list_absences(status='owed')) > 2: decline('shifts_owed')
      s = open_split(product_id=p.id)
      pledge(split_id=s.id, pounds=int(p.case_lb / 5))
  makeup:
    ask:
      - Book the $s.slot $s.squad.name shift on $s.on_date as the make-up for the oldest absence I still owe.
      - I can do $s.squad.name on $s.on_date in the $s.slot. Count it against my earliest missed shift that's still owed.
    pick: {s: ref shifts where openings > 0}
    solve: |
      if s.squad.training != 'none' and s.squad.training not in [t.course for t in list_trainings()]: decline('training')
      book_shift(shift_id=s.id, absence_id=bottom(list_absences(status='owed'), 'missed_on').id)
  pick_up_all:
    ask:
      - I'm at the bulk counter. Check out all my shares that have arrived, on my card.
      - Picking up every split share that's in and waiting for me. Card for all of them, please.
    solve: |
      ids = [s.id for s in list_splits(status='arrived')]
      for p in some([p for p in list_pledges(status='pledged') if p.split_id in ids]):
        collect_share(pledge_id=p.id, pay_with='card')
  pick_up_mixed:
    ask: Check out all my arrived shares. Pay for the most expensive one with store credit and put the rest on the card.
    solve: |
      ids = [s.id for s in list_splits(status='arrived')]
      ps = [p for p in list_pledges(status='pledged') if p.split_id in ids]
      big = top(ps, 'cost')
      for p in ps: collect_share(pledge_id=p.id, pay_with='store_credit' if p.id == big.id else 'card')
  dividend_choice:
    ask:
      - If the cash part of my unclaimed dividend is more than $$x, send me a check. Otherwise give it to the food shelf.
      - Donate my unclaimed dividend, unless the cash part tops $$x, in which case I'll take a check.
    pick: {x: int 15..35 step 5}
    solve: |
      d = one(list_dividends(election='unclaimed'))
      claim_dividend(dividend_id=d.id, election='check' if d.cash_part > x else 'donated')
  dividend_to_equity:
    ask: Take my unclaimed dividend as store credit, then put as much of my credit as you can toward my member share.
    ordered: true
    solve: |
      claim_dividend(dividend_id=one(list_dividends(election='unclaimed')).id, election='store_credit')
      m = get_member()
      pay_equity(amount=round(min(m.store_credit, 200 - m.equity_paid), 2))
  swap_shift:
    ask: I can't make my next booked shift. Drop it and sign me up for the earliest $q.name shift with an opening that falls on a later date, as a regular shift.
    pick: {q: ref squads where training = 'none'}
    solve: |
      b = bottom(list_bookings(status='booked'), lambda b: b.shift.on_date)
      s = bottom([s for s in list_shifts(squad_id=q.id) if s.openings > 0 and s.on_date > b.shift.on_date], 'on_date')
      cancel_booking(booking_id=b.id)
      book_shift(shift_id=s.id)
  use_bank:
    ask: Use a banked shift to clear the most recent absence I still owe.
    solve: spend_banked_shift(absence_id=top(list_absences(status='owed'), 'missed_on').id)
  retained:
    ask: How much of my patronage dividends has the co-op retained, over all the years shown?
    answer: money
    solve: answer(sum(d.allocated - d.cash_part for d in list_dividends()))
  rest_of_case:
    ask: What would the pounds still unclaimed in the $s.product.name split cost altogether?
    pick: {s: ref splits where status = 'open' and pounds_left > 0}
    answer: money
    solve: answer(s.pounds_left * s.product.price_per_lb)
