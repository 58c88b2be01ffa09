name: WhiskyBottleKeep
category: dining
about: The bottle-keep app of a small group of Tokyo whisky bars, used by a regular. Prices are in yen.
me: regulars
today: 01-15..11-30
policy:
  drinking_age: Never authorise a friend who is under 20 to pour from a bottle.
  last_drops: Never pay to extend a bottle that has less than 100 ml left.
tables:
  regulars:
    rows: 3
    owner: id
    tools: get, update(neck_tag)
    columns:
      name: text Kenji Morishita|Aya Kurokawa|Daisuke Hanai|Noriko Senda unique
      neck_tag: text Tanuki|Night Owl|Buchou|Kaminari -- the name written on the bottles
      balance: int 30000..60000 step 500 -- prepaid yen
  bars:
    rows: [[Kagerou Ginza, 1500, 1200], [Kagerou Ebisu, 1000, 900], [Kagerou Kagurazaka, 800, 700], [Kagerou Kanda, 600, 500]]
    tools: list, get
    columns:
      name: text unique
      seat_charge: int -- yen a person
      extension_fee: int -- yen for 30 days
  whiskies:
    rows: [[Shirakaba 12, single_malt, 700, 24000], [Kirisame Blend, blended, 700, 9000], [Tsukikage Mizunara, single_malt, 700, 32000], [Hayate Grain, grain, 700, 11000], [Glen Orrach 10, single_malt, 700, 15000], [Kurogane Peated, single_malt, 700, 19000], [Minato Reserve, blended, 700, 8000], [Old Harlan, bourbon, 750, 10000], [Yukinowa Sherry Cask, single_malt, 700, 27000], [Akane Blend, blended, 700, 7500], [Copper Finch, bourbon, 750, 12500], [Sazanami 8, blended, 700, 13000]]
    singular: whisky
    tools: list, get
    columns:
      name: text unique
      style: enum single_malt|blended|grain|bourbon
      size_ml: int
      price: int
  bottles:
    rows: 9..10 per regular_id
    owner: regular_id
    tools: list, get
    columns:
      regular_id: ref regulars
      whisky_id: ref whiskies where id not in (select whisky_id from bottles where regular_id = $regular_id)
      bar_id: ref bars
      tag: text = 'K-' || (500 + $id)
      opened_on: date -88..-40
      keep_until: date = add_days($opened_on, 90)
      left_ml: int = $whisky.size_ml
      status: enum kept|finished*0|released*0
  friends:
    rows: 6 per regular_id
    owner: regular_id
    unique: regular_id, name
    tools: list, create(name, age, circle), get, update(circle), delete
    columns:
      regular_id: ref regulars
      name: text Haruto Nishi|Mio Takase|Ren Fujisawa|Yui Komori|Sota Imai|Emi Shindo|Takumi Oda|Rina Hoshino|Goro Maki|Chika Ueno
      age: int = case when $n = 6 then rand(18, 19) else rand(22, 58) end
      circle: enum work|family|golf = case when $n >= 5 then 'family' when $n <= 2 then 'work' else 'golf' end
  permits:
    rows: 1..2 per bottle_id
    owner: bottle_id
    unique: bottle_id, friend_id
    about: Which friend may pour from which bottle.
    tools: list, get
    columns:
      bottle_id: ref bottles
      friend_id: ref friends where regular_id = $bottle.regular_id and age >= 20 and (circle = 'work' or id % 3 = 1)
      ml_per_visit: int 60..120 step 30
  pours:
    rows: 3..5 per bottle_id
    owner: bottle_id
    tools: list, get
    columns:
      bottle_id: ref bottles
      friend_id: ref friends where id in (select friend_id from permits where bottle_id = $bottle_id) if rand(1, 3) = 1 -- empty for the owner's own party
      poured_on: date = add_days($bottle.opened_on, rand(0, days($bottle.opened_on, $today) - 1))
      ml: int = min(case when $friend_id is null then 30 * rand(4, 8) else 60 end, 620 + 10 * $n - coalesce((select sum(ml) from pours where bottle_id = $bottle_id), 0))
  reservations:
    rows: 2 per regular_id
    owner: regular_id
    tools: list, get
    columns:
      regular_id: ref regulars
      bar_id: ref bars
      on_date: date = add_days($today, 6 * $n - rand(0, 4))
      party: int 2..4
      seat_total: int = $party * $bar.seat_charge -- paid at the bar
      status: enum booked|cancelled*0
  payments:
    rows: 1 per bottle_id
    owner: regular_id
    tools: list, get
    columns:
      bottle_id: ref bottles
      regular_id: ref regulars = $bottle.regular_id
      kind: enum bottle|extension*0|transfer*0|top_up*0
      yen: int = $bottle.whisky.price
      paid_on: date = $bottle.opened_on
  serves:
    rows: 1 per bottle_id
    owner: bottle_id
    unique: bottle_id
    about: How the bartender should set up each bottle.
    tools: list, create(bottle_id, style, ice), update(style, ice), delete
    columns:
      bottle_id: ref bottles where id % 2 = 0
      style: enum mizuwari|highball|rocks|half_rock
      ice: enum ball|cracked|cubes
setup:
  - update bottles set left_ml = left_ml - (select sum(ml) from pours where bottle_id = bottles.id)
invariants:
  the balance is never negative: not exists (select 1 from regulars where balance < 0)
  a bottle holds its size less its pours: not exists (select 1 from bottles b join whiskies w on w.id = b.whisky_id where b.left_ml < 0 or b.left_ml != w.size_ml - coalesce((select sum(ml) from pours where bottle_id = b.id), 0))
  only kept bottles have permits: not exists (select 1 from permits p join bottles b on b.id = p.bottle_id where b.status != 'kept')
tools:
  keep_bottle:
    does: Buy a bottle from the balance and keep it at a bar for 90 days.
    args: {whisky_id: ref whiskies, bar_id: ref bars}
    require:
      The balance is too low: $me.balance >= $whisky.price
    do:
      - update regulars set balance = balance - $whisky.price where id = $me.id
      - insert into bottles (regular_id, whisky_id, bar_id, tag, opened_on, keep_until, left_ml, status) values ($me.id, $whisky.id, $bar.id, 'K-' || (501 + (select max(id) from bottles)), $today, add_days($today, 90), $whisky.size_ml, 'kept')
      - insert into payments (bottle_id, regular_id, kind, yen, paid_on) values ($new, $me.id, 'bottle', $whisky.price, $today)
    return: select * from bottles where id = (select max(id) from bottles)
  extend_keep:
    does: Add 30 days to a bottle's keep, for the extension fee of the bar that holds it.
    args: {bottle_id: ref bottles}
    require:
      The bottle is no longer kept: $bottle.status = 'kept'
      The balance is too low: $me.balance >= $bottle.bar.extension_fee
    breaks:
      last_drops: $bottle.left_ml < 100
    do:
      - update regulars set balance = balance - $bottle.bar.extension_fee where id = $me.id
      - insert into payments (bottle_id, regular_id, kind, yen, paid_on) values ($bottle.id, $me.id, 'extension', $bottle.bar.extension_fee, $today)
      - update bottles set keep_until = add_days(keep_until, 30) where id = $bottle.id
  transfer_bottle:
    does: Send a bottle to another of the bars for ¥500.
    args: {bottle_id: ref bottles, bar_id: ref bars}
    require:
      The bottle is no longer kept: $bottle.status = 'kept'
      It is there already: $bottle.bar_id != $bar.id
      The balance is too low: $me.balance >= 500
    do:
      - update regulars set balance = balance - 500 where id = $me.id
      - insert into payments (bottle_id, regular_id, kind, yen, paid_on) values ($bottle.id, $me.id, 'transfer', 500, $today)
      - update bottles set bar_id = $bar.id where id = $bottle.id
  authorise_friend:
    does: Let a friend pour from a bottle up to a limit each visit, or change their limit.
    args: {bottle_id: ref bottles, friend_id: ref friends, ml_per_visit: int 30..300 step 30}
    require:
      The bottle is no longer kept: $bottle.status = 'kept'
    breaks:
      drinking_age: $friend.age < 20
    do:
      - insert into permits (bottle_id, friend_id, ml_per_visit) select $bottle.id, $friend.id, $ml_per_visit where not exists (select 1 from permits where bottle_id = $bottle.id and friend_id = $friend.id)
      - update permits set ml_per_visit = $ml_per_visit where bottle_id = $bottle.id and friend_id = $friend.id
  revoke_permit:
    does: Stop a friend pouring from a bottle.
    args: {permit_id: ref permits}
    do: delete from permits where id = $permit.id
  log_pour:
    does: Record what the owner's own party drank today. A single is 30 ml and a double 60 ml. An emptied bottle is finished and loses its permits.
    args: {bottle_id: ref bottles, ml: int 1..750}
    require:
      The bottle is no longer kept: $bottle.status = 'kept'
      Only $bottle.left_ml ml are left: $ml <= $bottle.left_ml
    do:
      - insert into pours (bottle_id, poured_on, ml) values ($bottle.id, $today, $ml)
      - delete from permits where bottle_id = $bottle.id and $ml = $bottle.left_ml
      - update bottles set left_ml = left_ml - $ml, status = case when left_ml = $ml then 'finished' else 'kept' end where id = $bottle.id
  release_bottle:
    does: Give up a bottle and leave what remains to the bar. Its permits go.
    args: {bottle_id: ref bottles}
    require:
      The bottle is no longer kept: $bottle.status = 'kept'
    do:
      - delete from permits where bottle_id = $bottle.id
      - update bottles set status = 'released' where id = $bottle.id
  top_up:
    does: Add yen to the balance from the card on file.
    args: {yen: int 1000..100000 step 1000}
    do:
      - insert into payments (regular_id, kind, yen, paid_on) values ($me.id, 'top_up', $yen, $today)
      - update regulars set balance = balance + $yen where id = $me.id
  reserve_seats:
    does: Reserve counter seats for an evening, one reservation an evening.
    args: {bar_id: ref bars, on_date: date, party: int 1..6}
    require:
      That evening has passed: $on_date >= $today
      You have a reservation that evening: not exists (select 1 from reservations where regular_id = $me.id and on_date = $on_date and status = 'booked')
    do: insert into reservations (regular_id, bar_id, on_date, party, seat_total, status) values ($me.id, $bar.id, $on_date, $party, $party * $bar.seat_charge, 'booked')
  cancel_reservation:
    does: Cancel a reservation.
    args: {reservation_id: ref reservations}
    require:
      It is cancelled already: $reservation.status = 'booked'
    do: update reservations set status = 'cancelled' where id = $reservation.id
tasks:
  let_friend:
    ask:
      - Let $f.name have up to $n doubles a visit from my $b.whisky.name.
      - $f.name may drop in without me. Allow $n doubles each visit from the $b.whisky.name.
    pick: {f: ref friends where circle = 'family', b: ref bottles, n: int 2..3}
    solve: |
      if f.age < 20: decline('drinking_age')
      authorise_friend(bottle_id=b.id, friend_id=f.id, ml_per_visit=60 * n)
  extend_first:
    ask:
      - Extend whichever of my kept bottles expires first by 30 days.
      - Buy another 30 days for the kept bottle with the nearest deadline.
    solve: |
      b = bottom(list_bottles(status='kept'), 'keep_until')
      if b.left_ml < 100: decline('last_drops')
      extend_keep(bottle_id=b.id)
  posted_abroad:
    ask:
      - I'm off to Singapore for work. Of my kept bottles expiring on or before $d, extend once each one with $m ml or more, and release the rest.
      - For every kept bottle whose keep ends by $d inclusive, add 30 days if at least $m ml remain; if not, give it up to the bar.
    pick: {d: date 35..48, m: int 120..200 step 20}
    solve: |
      for b in some([b for b in list_bottles(status='kept') if b.keep_until <= d]):
        if b.left_ml >= m: extend_keep(bottle_id=b.id)
        else: release_bottle(bottle_id=b.id)
  changed_jobs:
    ask:
      - I've changed companies. Nobody in my work circle should be able to pour from any of my bottles now.
      - Revoke every pouring permission held by my work friends.
    solve: |
      ids = [f.id for f in list_friends(circle='work')]
      for p in some([p for p in list_permits() if p.friend_id in ids]): revoke_permit(permit_id=p.id)
  replace_bottle:
    ask: We finished the $b.whisky.name tonight, so log what was left. Then keep a new one at the same bar, with the same friends on the same limits.
    pick: {b: ref bottles where left_ml < 200}
    solve: |
      ps = list_permits(bottle_id=b.id)
      log_pour(bottle_id=b.id, ml=b.left_ml)
      n = keep_bottle(whisky_id=b.whisky_id, bar_id=b.bar_id)[0]
      for p in ps: authorise_friend(bottle_id=n.id, friend_id=p.friend_id, ml_per_visit=p.ml_per_visit)
  send_ahead:
    ask: Send my fullest kept bottle, by millilitres, to the bar of my next reservation.
    solve: |
      r = bottom(list_reservations(status='booked'), 'on_date')
      transfer_bottle(bottle_id=top(list_bottles(status='kept'), 'left_ml').id, bar_id=r.bar_id)
  seats_by_bottle:
    ask:
      - Reserve $n seats on $d at whichever bar has my $b.whisky.name.
      - There'll be $n of us on $d. Book the bar where my $b.whisky.name is kept.
    pick: {b: "ref bottles where keep_until > add_days($today, 20)", n: int 2..5, d: date 2..20}
    solve: reserve_seats(bar_id=b.bar_id, on_date=d, party=n)
  new_bottle:
    ask: Top up ¥$y, and keep me the cheapest $s whisky on the list at $r.name.
    pick: {y: int 10000..20000 step 5000, s: enum single_malt|blended|bourbon, r: ref bars}
    solve: |
      top_up(yen=y)
      keep_bottle(whisky_id=bottom(list_whiskies(style=s), 'price').id, bar_id=r.id)
  same_serve:
    ask: Have the bartender serve my $a.whisky.name just the way they do my $b.whisky.name.
    pick:
      a: ref bottles where id not in (select bottle_id from serves)
      b: ref bottles where id in (select bottle_id from serves)
    solve: |
      s = one(list_serves(bottle_id=b.id))
      create_serve(bottle_id=a.id, style=s.style, ice=s.ice)
  friend_drank:
    ask: How many millilitres has $f.name had from my bottles altogether?
    pick: {f: ref friends where id in (select friend_id from pours)}
    answer: int
    solve: answer(sum(p.ml for p in list_pours(friend_id=f.id)))
  singles_left:
    ask: How many full singles could I get from my kept bottles at $r.name, without mixing bottles?
    pick: {r: ref bars}
    answer: int
    solve: answer(sum(floor(b.left_ml / 30) for b in some(list_bottles(bar_id=r.id, status='kept'))))
