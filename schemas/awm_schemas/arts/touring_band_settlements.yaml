name: TouringBandSettlements
category: arts
about: A touring app for an American indie band's club run, where the tour manager advances venues, settles door deals, counts merch and pays per diems.
me: managers
today: 03-01..11-10
policy:
  receipts: Never approve a promoter expense of more than $150 that has no receipt.
  comp_cap: Never take a show's guest list beyond its contracted number of comp tickets.
tables:
  managers:
    rows: 2
    tools: get
    columns:
      name: text {name} unique
      cash_float: money 3000..5000 step 50
  promoters:
    rows: [[Tin Lantern Presents], [Lowwater Concerts], [Moth Hour Booking]]
    tools: list, get, update(rep)
    columns: {name: text unique, rep: "text {name}"}
  venues:
    rows: [[The Gasket, Pittsburgh], [Marrow Hall, Cleveland], [Blue Kiln, Detroit], [The Undercroft, Chicago], [Pilot Light Room, Milwaukee], [Ferris Ballroom, Minneapolis], [The Grain Bin, Omaha], [Cinder Lounge, Kansas City], [Old Trolley Barn, St. Louis], [The Hatchery, Nashville]]
    tools: list, get
    columns:
      name: text unique
      city: text
      capacity: int 300..600 step 50
      merch_cut_pct: int 0..20 step 5
  shows:
    rows: 1 per venue_id
    tools: list, get, update(load_in)
    columns:
      venue_id: ref venues
      promoter_id: ref promoters
      plays_on: date = add_days($today, iif($id <= 5, $id - 6, $id - 4))
      guarantee: money 1500..3000 step 250
      door_pct: int 70..85 step 5
      comps: int 8..12
      load_in: text 15:00|16:00 if $id <= 5
      status: enum upcoming|played|settled = iif($id <= 5, 'played', 'upcoming')
  ticket_tiers:
    rows: 2 per show_id
    tools: list
    columns:
      show_id: ref shows
      kind: enum advance|door = iif($n = 1, 'advance', 'door')
      price: money = iif($n = 1, 20, 25)
      sold: int = case when $n = 1 then $show.venue.capacity * rand(30, 70) / 100 when $show_id <= 5 then rand(15, 60) else 0 end
  show_expenses:
    rows: 4..6 per show_id
    unique: show_id, item
    tools: list, update(has_receipt)
    columns:
      show_id: ref shows where status = 'played'
      item: text sound tech|security|catering|advertising|support act|stagehands
      amount: money 60..420 step 10
      has_receipt: bool 55%
      status: enum claimed|approved|struck = iif($show_id <= 2, 'approved', 'claimed')
  settlements:
    rows: 0
    unique: show_id
    tools: list
    columns: {show_id: ref shows, gross: money, expenses: money, band_pay: money, paid_by: enum cash|check|wire}
  advance_items:
    rows: 3..4 per show_id
    unique: show_id, topic
    tools: list, create(show_id, topic, confirmed=0), update(confirmed)
    columns:
      show_id: ref shows where status = 'upcoming'
      topic: text parking|backline|hospitality|stage plot|curfew
      confirmed: bool 35%
  guests:
    rows: 3..4 per show_id
    tools: list, delete
    columns:
      show_id: ref shows where status = 'upcoming'
      name: text {name} unique
      tickets: int 1..2
  merch_items:
    rows: [[Moth tee, 30], [Tour tee, 30], [Hoodie, 55], [Vinyl LP, 28], [Poster, 15], [Tote bag, 18], [Cassette, 10]]
    tools: list, get, update(price)
    columns: {name: text unique, price: money, in_van: int 25..110}
  merch_sales:
    rows: 7 per show_id
    unique: show_id, merch_item_id
    tools: list
    columns:
      show_id: ref shows where id <= 4
      merch_item_id: ref merch_items = $n
      units: int 2..18
      gross: money = $units * $merch_item.price
      venue_cut: money = $gross * $show.venue.merch_cut_pct / 100.0
  restocks:
    rows: 0
    tools: list
    columns: {merch_item_id: ref merch_items, units: int, received_on: date}
  crew_members:
    about: Everyone in the touring party.
    rows: 8
    fixed: true
    tools: list, get, update(per_diem)
    columns:
      name: text {name} unique
      role: enum band|crew = iif($n <= 5, 'band', 'crew')
      per_diem: money 25..40 step 5
      paid_through: date -5..-1
  cash_payouts:
    rows: 0
    tools: list
    columns: {crew_member_id: ref crew_members, amount: money, paid_on: date}
invariants:
  the float is never negative: not exists (select 1 from managers where cash_float < 0)
  van stock is never negative: not exists (select 1 from merch_items where in_van < 0)
  no show oversells its room: not exists (select 1 from shows s join venues v on v.id = s.venue_id where (select sum(sold) from ticket_tiers where show_id = s.id) > v.capacity)
tools:
  approve_expense:
    does: Accept a promoter's claimed expense as a deduction from the door.
    args: {show_expense_id: ref show_expenses}
    require:
      It has been reviewed: $show_expense.status = 'claimed'
    breaks:
      receipts: $show_expense.amount > 150 and not $show_expense.has_receipt
    do:
      - update show_expenses set status = 'approved' where id = $show_expense.id
  strike_expense:
    does: Refuse a claimed expense.
    args: {show_expense_id: ref show_expenses}
    require:
      It has been reviewed: $show_expense.status = 'claimed'
    do:
      - update show_expenses set status = 'struck' where id = $show_expense.id
  correct_ticket_count:
    does: Restate tickets sold in a tier before settlement.
    args: {ticket_tier_id: ref ticket_tiers, sold: int 0..2000}
    require:
      The show is settled: $ticket_tier.show.status != 'settled'
      That is over capacity: $sold + (select sum(sold) from ticket_tiers where show_id = $ticket_tier.show_id and id != $ticket_tier.id) <= $ticket_tier.show.venue.capacity
    do:
      - update ticket_tiers set sold = $sold where id = $ticket_tier.id
  settle_show:
    does: Settle a played show once every expense is reviewed. The band gets the greater of its guarantee and its door percentage of gross less approved expenses. Cash goes into your float.
    args: {show_id: ref shows, paid_by: enum cash|check|wire}
    let:
      gross: (select sum(price * sold) from ticket_tiers where show_id = $show.id)
      costs: (select coalesce(sum(amount), 0) from show_expenses where show_id = $show.id and status = 'approved')
      pay: max($show.guarantee, round(($gross - $costs) * $show.door_pct / 100.0, 2))
    require:
      The show is not waiting for settlement: $show.status = 'played'
      Expenses are unreviewed: not exists (select 1 from show_expenses where show_id = $show.id and status = 'claimed')
    do:
      - update managers set cash_float = cash_float + $pay where id = $me.id and $paid_by = 'cash'
      - update shows set status = 'settled' where id = $show.id
      - insert into settlements (show_id, gross, expenses, band_pay, paid_by) values ($show.id, $gross, $costs, $pay, $paid_by)
  add_guest:
    does: Put a name on an upcoming show's list. Tickets include the guest's own.
    args: {show_id: ref shows, name: text, tickets: int 1..10}
    require:
      The show has been played: $show.status = 'upcoming'
    breaks:
      comp_cap: $tickets + (select coalesce(sum(tickets), 0) from guests where show_id = $show.id) > $show.comps
    do:
      - insert into guests (show_id, name, tickets) values ($show.id, $name, $tickets)
  count_out_merch:
    does: Enter what is left of an item after a show. The drop from van stock is booked as sales, with the venue's cut.
    args: {show_id: ref shows, merch_item_id: ref merch_items, remaining: int 0..1000}
    let:
      units: $merch_item.in_van - $remaining
    require:
      The show has not been played: $show.status != 'upcoming'
      That is more than was in the van: $units >= 0
    do:
      - update merch_items set in_van = $remaining where id = $merch_item.id
      - insert into merch_sales (show_id, merch_item_id, units, gross, venue_cut) values ($show.id, $merch_item.id, $units, $units * $merch_item.price, $units * $merch_item.price * $show.venue.merch_cut_pct / 100.0)
  receive_merch:
    does: Add a shipment to van stock.
    args: {merch_item_id: ref merch_items, units: int 1..500}
    do:
      - insert into restocks (merch_item_id, units, received_on) values ($merch_item.id, $units, $today)
      - update merch_items set in_van = in_van + $units where id = $merch_item.id
  pay_per_diem:
    does: Pay someone's per diems from your float, for each day after their paid-through date up to the date given.
    args: {crew_member_id: ref crew_members, through: date}
    let:
      due: days($crew_member.paid_through, $through) * $crew_member.per_diem
    require:
      Nothing is due: $due > 0
      The float is short: $me.cash_float >= $due
    do:
      - update managers set cash_float = cash_float - $due where id = $me.id
      - update crew_members set paid_through = $through where id = $crew_member.id
      - insert into cash_payouts (crew_member_id, amount, paid_on) values ($crew_member.id, $due, $today)
tasks:
  settle_night:
    ask:
      - Settle $v.city. Approve the claimed expenses that have receipts and strike the rest; they're paying by $how. What do we walk with?
      - Let's close out $v.name, paid by $how. Claimed expenses stand if there's a receipt, otherwise strike them. Tell me the band's pay.
    pick: {v: ref venues where id between 3 and 5, how: enum cash|check|wire}
    answer: money
    solve: |
      s = one(list_shows(venue_id=v.id))
      for e in list_show_expenses(show_id=s.id, status='claimed'):
        if e.has_receipt: approve_expense(show_expense_id=e.id)
        else: strike_expense(show_expense_id=e.id)
      answer(settle_show(show_id=s.id, paid_by=how).band_pay)
  one_expense:
    ask: The promoter is asking about the $e.item charge at $e.show.venue.name. Approve it.
    pick: {e: ref show_expenses where status = 'claimed'}
    solve: |
      if e.amount > 150 and not e.has_receipt: decline('receipts')
      approve_expense(show_expense_id=e.id)
  guest:
    ask:
      - Put $who on the list in $v.city, plus $k.
      - Guest list for $v.name - add $who with a plus-$k.
    pick: {v: ref venues where id > 5, who: "text {name}", k: int 1..6}
    solve: |
      s = one(list_shows(venue_id=v.id))
      if sum(g.tickets for g in list_guests(show_id=s.id)) + k + 1 > s.comps: decline('comp_cap')
      add_guest(show_id=s.id, name=who, tickets=k + 1)
  per_diems:
    ask: Pay the whole touring party's per diems through $d, except $c.name, who wants to wait.
    pick: {d: date 0..4, c: ref crew_members}
    solve: |
      for x in list_crew_members():
        if x.id != c.id: pay_per_diem(crew_member_id=x.id, through=d)
  advance_call:
    ask: Just advanced $v.name. Everything on our checklist is confirmed and load-in is $t.
    pick: {v: ref venues where id > 5, t: "text 14:30|15:00|15:30|16:00"}
    solve: |
      s = one(list_shows(venue_id=v.id))
      for i in list_advance_items(show_id=s.id, confirmed=False): update_advance_item(advance_item_id=i.id, confirmed=True)
      update_show(show_id=s.id, load_in=t)
  count_out:
    ask: Last night's merch count - the $a.name is down to $x and the $b.name to $y. Enter those two. What did they gross together?
    pick: {a: ref merch_items, b: ref merch_items where id != $a.id, x: "int = $a.in_van - rand(3, 16)", y: "int = $b.in_van - rand(3, 16)"}
    answer: money
    solve: |
      s = one(list_shows(plays_on=add_days(today, -1)))
      answer(count_out_merch(show_id=s.id, merch_item_id=a.id, remaining=x).gross + count_out_merch(show_id=s.id, merch_item_id=b.id, remaining=y).gross)
  clicker:
    ask: My clicker in $v.city shows $k more door sales than the promoter reported, and they've conceded. Fix the count, then settle by wire.
    pick: {v: ref venues where id <= 2, k: int 6..24}
    solve: |
      s = one(list_shows(venue_id=v.id))
      t = one(list_ticket_tiers(show_id=s.id, kind='door'))
      correct_ticket_count(ticket_tier_id=t.id, sold=t.sold + k)
      settle_show(show_id=s.id, paid_by='wire')
  restock:
    ask: The merch shipment caught up with us. It brings everything we had fewer than $k of up to exactly $k. Book it in.
    pick: {k: int 70..110 step 10}
    solve: |
      for m in some(list_merch_items(max={'in_van': k - 1})): receive_merch(merch_item_id=m.id, units=k - m.in_van)
  per_head:
    ask: What was our merch gross per paid ticket in $v.city?
    pick: {v: ref venues where id <= 4}
    answer: money
    solve: |
      s = one(list_shows(venue_id=v.id))
      answer(round(sum(m.gross for m in list_merch_sales(show_id=s.id)) / sum(t.sold for t in list_ticket_tiers(show_id=s.id)), 2))
  guarantees:
    ask: How much in guarantees do our upcoming shows with $p.name add up to?
    pick: {p: ref promoters}
    answer: money
    solve: answer(sum(s.guarantee for s in some(list_shows(promoter_id=p.id, status='upcoming'))))
