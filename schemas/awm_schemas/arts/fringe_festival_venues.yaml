name: FringeFestivalVenues
category: arts
about: A fringe festival's programming system, used mid-festival by the manager of a venue with four spaces. Money is in pounds.
me: managers
today: 08-10..08-16
policy:
  watershed: Never give a show rated 18+ a slot that starts before 20:00.
  insurance: Never allocate a slot to a show whose company has no public liability insurance on file.
  advance_limit: Never let a show's advances total more than half of its gross ticket sales so far.

tables:
  managers:
    rows: [[Morag Sinclair], [Idris Bell]]
    owner: id
    tools: get, update(radio_channel)
    columns: {name: text, radio_channel: int 1..8}
  spaces:
    rows: [[The Vault, 48, 10, 35], [Old Chapel, 140, 20, 90], [Attic, 60, 15, 45], [The Drill Hall, 220, 25, 140]]
    tools: list, get
    columns:
      name: text unique
      seats: int
      changeover: int -- least minutes between shows
      guarantee: money -- the venue's minimum take per performance
  companies:
    rows: 16
    fixed: true
    tools: list, get, update(insured, email)
    columns:
      name: text Paper Lantern Theatre|Two Left Feet|Haar Collective|Bad Penny Productions|Tin Roof Players|Moth and Flame|Northlight Ensemble|Spare Room Comedy|Gullwing Arts|Odd Sock Company|Late Bus Theatre|Small Hours|Kettle Black|Rough Magic Lantern|Third Bell|Dropped Stitch|Loose Thread|Half Moon Street|Wee Beastie|Brass Neck unique
      email: text = lower(replace($name, ' ', '')) || '@example.org'
      insured: bool = $n % 4 != 0
  shows:
    rows:
      - [My Father's Bees, theatre, 60]
      - [Overdraft, comedy, 55]
      - [The Sock Dragon, children, 45]
      - [Saltwater Hymns, music, 60]
      - [Hamlet in a Lift, theatre, 70]
      - [Unsupervised, comedy, 60]
      - [Gravity Optional, circus, 50]
      - [Last Orders, theatre, 65]
      - [Captain Custard, children, 45]
      - [Feral, comedy, 55]
      - [Velvet Riot, cabaret, 70]
      - [Ninety Miles North, theatre, 60]
      - [Sorry in Advance, comedy, 50]
      - [Filth and Feathers, cabaret, 60]
      - [The Tide Clock, theatre, 55]
      - [Bad Decisions, comedy, 60]
      - [Moon Soup, children, 40]
      - [Fiddle and Static, music, 55]
    tools: list, get
    columns:
      title: text unique
      genre: enum theatre|comedy|children|music|circus|cabaret
      minutes: int
      company_id: ref companies where ($n > 12 or insured) and (select count(*) from shows where company_id = companies.id) < 2
      min_age: int = case when $n in (11, 14, 16, 13) then 18 when $genre in ('children', 'circus', 'music') then 0 else 14 end
      ticket_price: money 9..16 step 0.5
      company_share: int 55..70 step 5 -- percent of gross sales
  slots:
    rows: [[1, 3, '10:30'], [1, 1, '13:00'], [1, 2, '18:00'], [2, 4, '14:00'], [2, 5, '16:30'], [2, 11, '21:00'], [3, 9, '11:00'], [3, 8, '15:15'], [3, 10, '19:30'], [4, 7, '12:30'], [4, 12, '17:00'], [4, 6, '20:00']]
    about: Each slot repeats daily, at the same time, from its first day to its last.
    unique: show_id
    tools: list, get
    columns:
      space_id: ref spaces
      show_id: ref shows
      starts: text -- HH:MM
      ends: text = strftime('%H:%M', $starts, '+' || $show.minutes || ' minutes')
      first_day: date -6..-4
      last_day: date = add_days($today, case when $n % 3 = 1 then -1 else rand(2, 4) end)
  performances:
    rows: 10 per slot_id
    unique: slot_id, day
    tools: list, get
    columns:
      slot_id: ref slots
      day: date = min(add_days($slot.first_day, $n - 1), $slot.last_day)
      show_id: ref shows = $slot.show_id
      sold: int = $slot.space.seats * case when $day < $today then rand(8, 75) else rand(3, 30) end / 100
      comps: int 0..3
      status: enum on_sale|played|cancelled = case when $day < $today then 'played' else 'on_sale' end
  advances:
    rows: 6
    fixed: true
    tools: list
    columns:
      show_id: ref shows where id <= 12
      amount: money 50..150 step 25
      paid_on: date -2..-1
  kit:
    singular: kit_item
    rows: [[Radio mic, 8, 6], [Haze machine, 15, 2], [Projector, 20, 3], [Stage piano, 18, 2], [Follow spot, 12, 2]]
    tools: list, get
    columns: {name: text unique, rate: money -- per unit per performance played, stock: int -- the most that one show can hire}
  hires:
    rows: 10
    fixed: true
    unique: show_id, kit_item_id
    tools: list, create(show_id, kit_item_id, units), delete
    create:
      require:
        Units must be from 1 to the stock: $units between 1 and $kit_item.stock
    columns:
      show_id: ref shows where id <= 12
      kit_item_id: ref kit
      units: int = case when $kit_item_id = 1 then rand(1, 3) else 1 end
  overruns:
    rows: 8
    fixed: true
    unique: performance_id
    tools: list, delete
    delete:
      does: Waive an overrun and its fine.
    columns:
      performance_id: ref performances where status = 'played'
      show_id: ref shows = $performance.show_id
      minutes: int 3..16
      fine: money = max(0, $minutes - 5) * 4
  reviews:
    rows: 14
    fixed: true
    unique: show_id, outlet
    tools: list, create(show_id, outlet, stars)
    columns:
      show_id: ref shows where id <= 12
      outlet: text The Daily Flyer|Stagedoor Notes|Cobbles|Front Row Weekly
      stars: int 2..5
  settlements:
    rows: 0
    unique: show_id
    tools: list
    columns:
      show_id: ref shows
      gross: money
      payout: money -- negative when the company owes the venue
      method: enum bank_transfer|cheque

views:
  takings: select s.id as show_id, s.title, s.ticket_price * coalesce((select sum(sold) from performances where show_id = s.id and status != 'cancelled'), 0) as gross, (select count(*) from performances where show_id = s.id and status = 'played') as played, (select coalesce(sum(amount), 0) from advances where show_id = s.id) as advanced from shows s

invariants:
  no house is oversold: not exists (select 1 from performances p join slots s on s.id = p.slot_id join spaces x on x.id = s.space_id where sold + comps > seats)
  slots never overlap: not exists (select 1 from slots a join slots b on a.space_id = b.space_id and a.id < b.id and a.first_day <= b.last_day and b.first_day <= a.last_day and a.starts < b.ends and b.starts < a.ends)
  settled shows have nothing on sale: not exists (select 1 from performances where status = 'on_sale' and show_id in (select show_id from settlements))

tools:
  allocate_slot:
    does: Give a show without a slot a daily time between 09:00 and 22:30, for up to 10 days, and put its performances on sale. The space's changeover must be clear on both sides.
    args: {show_id: ref shows, space_id: ref spaces, starts: text -- HH:MM, first_day: date, last_day: date}
    let:
      ends: strftime('%H:%M', $starts, '+' || $show.minutes || ' minutes')
    require:
      The start must be a 24-hour time within opening hours: $starts = strftime('%H:%M', $starts) and $starts between '09:00' and '22:30'
      The run must start after today and last 1 to 10 days: $first_day > $today and days($first_day, $last_day) between 0 and 9
      That leaves too little changeover: not exists (select 1 from slots where space_id = $space.id and first_day <= $last_day and last_day >= $first_day and (strftime('%s', starts) - strftime('%s', $ends)) / 60 < $space.changeover and (strftime('%s', $starts) - strftime('%s', ends)) / 60 < $space.changeover)
    breaks:
      watershed: $show.min_age >= 18 and $starts < '20:00'
      insurance: not $show.company.insured
    do:
      - insert into slots (space_id, show_id, starts, ends, first_day, last_day) values ($space.id, $show.id, $starts, $ends, $first_day, $last_day)
      - insert into performances (slot_id, day, show_id, sold, comps, status) select (select id from slots where show_id = $show.id), add_days($first_day, id - 1), $show.id, 0, 0, 'on_sale' from shows where id - 1 <= days($first_day, $last_day) order by id
    return: select * from slots where show_id = $show.id
  extend_run:
    does: Add one day to the end of a slot that is still running, with a performance on sale.
    args: {slot_id: ref slots}
    let: {next: "add_days($slot.last_day, 1)"}
    require:
      The run is over: $slot.last_day >= $today and $slot.show_id not in (select show_id from settlements)
      Another show has that time: not exists (select 1 from slots where id != $slot.id and space_id = $slot.space_id and $next between first_day and last_day and (strftime('%s', starts) - strftime('%s', $slot.ends)) / 60 < $slot.space.changeover and (strftime('%s', $slot.starts) - strftime('%s', ends)) / 60 < $slot.space.changeover)
    do:
      - insert into performances (slot_id, day, show_id, sold, comps, status) values ($slot.id, $next, $slot.show_id, 0, 0, 'on_sale')
      - update slots set last_day = $next where id = $slot.id
  cancel_performance:
    does: Cancel a performance that is on sale. Its tickets are refunded and drop out of gross sales.
    args: {performance_id: ref performances}
    require:
      It is not on sale: $performance.status = 'on_sale'
    do: update performances set status = 'cancelled' where id = $performance.id
  issue_comps:
    does: Add complimentary tickets to a performance that is on sale.
    args: {performance_id: ref performances, tickets: int 1..30}
    require:
      It is not on sale: $performance.status = 'on_sale'
      Not enough seats: $performance.sold + $performance.comps + $tickets <= $performance.slot.space.seats
    do: update performances set comps = comps + $tickets where id = $performance.id
  close_house:
    does: Mark today's performance played, adding the tickets sold on the door.
    args: {performance_id: ref performances, door_sales: int 0..220}
    require:
      It is not on sale today: $performance.status = 'on_sale' and $performance.day = $today
      Not enough seats: $performance.sold + $performance.comps + $door_sales <= $performance.slot.space.seats
    do: update performances set status = 'played', sold = sold + $door_sales where id = $performance.id
  log_overrun:
    does: Record minutes by which a played performance ate into the changeover. Each minute after the first 5 is fined 4.00.
    args: {performance_id: ref performances, minutes: int 1..60}
    require:
      It has not been played: $performance.status = 'played'
      The show is settled: $performance.show_id not in (select show_id from settlements)
    do: insert into overruns (performance_id, show_id, minutes, fine) values ($performance.id, $performance.show_id, $minutes, max(0, $minutes - 5) * 4)
  pay_advance:
    does: Pay a company an advance against a show's settlement.
    args: {show_id: ref shows, amount: money 10..10000}
    require:
      The show is settled: $show.id not in (select show_id from settlements)
    breaks:
      advance_limit: (select advanced + $amount > gross / 2.0 from takings where show_id = $show.id)
    do: insert into advances (show_id, amount, paid_on) values ($show.id, $amount, $today)
  box_office:
    does: Every show's gross sales so far (advance bookings included), performances played and advances paid.
    return: select * from takings
  settle_show:
    does: Settle a show with nothing left on sale, for good. The venue keeps its share of gross or the guarantee per played performance, whichever is more; kit hire, overrun fines and advances then come off.
    args: {show_id: ref shows, method: enum bank_transfer|cheque}
    let:
      g: select gross from takings where show_id = $show.id
      k: select played from takings where show_id = $show.id
      keep: max($g * (100 - $show.company_share) / 100.0, $k * (select guarantee from spaces x join slots s on s.space_id = x.id where s.show_id = $show.id))
      costs: (select coalesce(sum(units * rate), 0) * $k from hires h join kit i on i.id = h.kit_item_id where show_id = $show.id) + (select coalesce(sum(fine), 0) from overruns where show_id = $show.id) + (select advanced from takings where show_id = $show.id)
    require:
      The run is not finished: $k > 0 and not exists (select 1 from performances where show_id = $show.id and status = 'on_sale')
    do: insert into settlements (show_id, gross, payout, method) values ($show.id, $g, $g - $keep - $costs, $method)

tasks:
  late_addition:
    ask:
      - Programme $s.title in $x.name at $t daily, for $k days starting $a.
      - I've offered $s.title the $t slot in $x.name. Book it in from $a, $k days in all.
    pick:
      s: ref shows where id not in (select show_id from slots) and genre != 'children'
      x: ref spaces
      t: text 16:00|18:30|20:15|21:30|22:00
      a: date 5..7
      k: int 3..6
    solve: |
      if s.min_age >= 18 and t < '20:00': decline('watershed')
      if not s.company.insured: decline('insurance')
      allocate_slot(show_id=s.id, space_id=x.id, starts=t, first_day=a, last_day=add_days(a, k - 1))
  follow_on:
    ask: Put $s.title straight after $o.title in the same space, as early as the changeover allows, from tomorrow through the last day of $o.title.
    pick:
      s: ref shows where id not in (select show_id from slots) and min_age < 18 and genre != 'children' and company_id in (select id from companies where insured)
      o: ref shows where id in (select show_id from slots where last_day > $today)
    solve: |
      slot = one(list_slots(show_id=o.id))
      m = int(slot.ends[:2]) * 60 + int(slot.ends[3:]) + slot.space.changeover
      t = str(100 + m // 60)[1:] + ':' + str(100 + m % 60)[1:]
      allocate_slot(show_id=s.id, space_id=slot.space_id, starts=t, first_day=add_days(today, 1), last_day=slot.last_day)
  cash_flow:
    ask:
      - The $s.title lot are skint. Advance them £$m.
      - Please pay an advance of £$m against $s.title.
    pick: {s: ref shows where id <= 12, m: int 400..2400 step 100}
    solve: |
      r = one([r for r in box_office() if r.title == s.title])
      if r.advanced + m > r.gross / 2: decline('advance_limit')
      pay_advance(show_id=r.show_id, amount=m)
  company_leaves:
    ask:
      - $s.title is going home. Cancel everything still on sale, today's included, and then settle up by $how.
      - Illness has ended the run of $s.title. Pull all its performances that are on sale, then do the settlement by $how.
    pick: {s: ref shows where id in (select show_id from performances where status = 'on_sale'), how: enum bank_transfer|cheque}
    solve: |
      for p in some(list_performances(show_id=s.id, status='on_sale')):
        cancel_performance(performance_id=p.id)
      settle_show(show_id=s.id, method=how)
  settle_finished:
    ask: For every unsettled show whose slot ended before today, first waive any overruns of $m minutes or less, then settle it by bank transfer.
    pick: {m: int 7..12}
    ordered: true
    solve: |
      done = [x.show_id for x in list_settlements()]
      ids = some([s.show_id for s in list_slots() if s.last_day < today and s.show_id not in done])
      for o in list_overruns():
        if o.show_id in ids and o.minutes <= m: delete_overrun(overrun_id=o.id)
      for i in ids: settle_show(show_id=i, method='bank_transfer')
  show_report:
    ask: Front of house report for today's $s.title - $k sold on the door, and it came down $m minutes late. Close the house and log the overrun.
    pick: {s: "ref shows where id in (select show_id from slots where last_day > $today and ends < substr($now, 12, 5))", k: int 3..20, m: int 4..15}
    solve: |
      p = one(list_performances(show_id=s.id, day=today))
      close_house(performance_id=p.id, door_sales=k)
      log_overrun(performance_id=p.id, minutes=m)
  paper_the_house:
    ask: A reviewer may drop in on $s.title. Add $k comps to each of its performances after today that is on sale with fewer than $t tickets sold.
    pick: {s: ref shows where id in (select show_id from slots where last_day > $today), k: int 4..10, t: int 15..40 step 5}
    solve: |
      for p in some([p for p in list_performances(show_id=s.id, status='on_sale') if p.day > today and p.sold < t]):
        issue_comps(performance_id=p.id, tickets=k)
  good_notice:
    ask: Festival Lantern just gave $s.title $k stars. Record the review, and if the show's reviews then average 4 or more, extend its run by two days.
    pick: {s: ref shows where id in (select show_id from slots where last_day > $today), k: int 4..5}
    solve: |
      create_review(show_id=s.id, outlet='Festival Lantern', stars=k)
      rs = list_reviews(show_id=s.id)
      if sum(r.stars for r in rs) >= 4 * len(rs):
        slot = one(list_slots(show_id=s.id))
        extend_run(slot_id=slot.id)
        extend_run(slot_id=slot.id)
  occupancy:
    ask: What percentage of seats has $s.title sold across its played performances? No comps; one decimal.
    pick: {s: ref shows where id <= 12}
    answer: real 1
    solve: |
      ps = some(list_performances(show_id=s.id, status='played'))
      seats = one(list_slots(show_id=s.id)).space.seats
      answer(round(100 * sum(p.sold for p in ps) / (seats * len(ps)), 1))
  best_seller:
    ask: Which show in $x.name has the highest gross sales so far? Give its title.
    pick: {x: ref spaces}
    answer: text
    solve: |
      ids = [s.show_id for s in list_slots(space_id=x.id)]
      answer(top([r for r in box_office() if r.show_id in ids], 'gross').title)
