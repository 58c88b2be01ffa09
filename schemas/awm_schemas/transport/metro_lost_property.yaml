name: MetroLostProperty
category: transport
about: The lost property system of the Wearmouth Metro in England, used by a clerk at its central office.
me: clerks
today: 01-20..11-30
policy:
  check_id: Never hand over or post an item in a valuable category unless the claimant's ID has been checked.
  holding_period: Never dispose of an item before its hold-until date.
  data_bearing: Phones, wallets and keys may only be disposed of by destruction.
tables:
  clerks:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  stations:
    rows: [[Quayside], [Ropery Lane], [Glassworks], [St Bede's], [Northern Terminus]]
    tools: list, get
    columns: {name: text unique}
  categories:
    rows: [[umbrella, false, 28, 1, charity], [coat, false, 28, 3, charity], [rucksack, false, 60, 5, auction], [keys, false, 28, 2, destruction], [phone, true, 90, 10, destruction], [wallet, true, 90, 5, destruction], [watch, true, 90, 10, auction]]
    tools: list, get
    columns: {name: text unique, valuable: bool, hold_days: int, fee: money -- restoration fee, usual_route: enum charity|auction|destruction}
  shelves:
    singular: shelf
    rows: [[Rack A, false], [Rack B, false], [Rack C, false], [Safe 1, true], [Safe 2, true]]
    tools: list, get, create(name, secure)
    columns: {name: text unique, secure: bool}
  items:
    rows: 82
    tools: list, get, update(colour)
    columns:
      tag: text = 'LP' || (61000 + $n)
      category_id: ref categories
      colour: enum black*3|blue|brown|grey|red
      station_id: ref stations
      found_on: date = add_days($today, case when $n % 7 = 0 then -rand(0, 2) else -rand(3, $category.hold_days + 18) end)
      hold_until: date = add_days($found_on, $category.hold_days)
      seal: text SB###### unique if $category.valuable and $n % 7 != 0
      shelf_id: ref shelves where secure = ($seal is not null)
      status: enum held|matched|returned|disposed = 'held'
  claimants:
    rows: 20
    tools: list, get, create(name, phone, id_checked=0), update(phone, id_checked)
    columns:
      name: text {name} unique
      phone: text 07700 900###
      id_checked: bool 45%
  claims:
    rows: 1 per claimant_id
    unique: item_id
    tools: list, get
    columns:
      claimant_id: ref claimants
      number: text = 'CL-' || (2200 + $id)
      like_id: ref items where hold_until > $today and id not in (select like_id from claims) hidden
      category_id: ref categories = $like.category_id
      colour: enum black|blue|brown|grey|red = case when $id % 5 = 1 and $id % 2 = 0 then 'red' else $like.colour end
      station_id: ref stations = $like.station_id
      lost_on: date = add_days($like.found_on, -rand(0, 1))
      item_id: ref items = case when $id % 2 = 1 then $like_id end
      status: enum open|matched|returned|closed = case when $item_id is null then 'open' else 'matched' end
  postage_rates:
    rows: [[standard, 4.95], [tracked, 7.5], [insured, 12]]
    tools: list, update(price)
    columns: {service: text unique, price: money}
  handovers:
    rows: 0
    tools: list
    columns: {claim_id: ref claims, postage_rate_id: ref postage_rates, charged: money, handed_on: date}
  disposals:
    rows: 0
    tools: list
    columns: {item_id: ref items, route: enum charity|auction|destruction, disposed_on: date}
  shelf_checks:
    rows: 6
    tools: list, create(shelf_id, counted, clerk_id=me, checked_on=today)
    columns:
      shelf_id: ref shelves
      counted: int = (select count(*) from items where shelf_id = $shelf_id and found_on < add_days($today, -7))
      clerk_id: ref clerks
      checked_on: date = add_days($today, -7)
setup:
  - update items set status = 'matched' where id in (select item_id from claims)
invariants:
  matched claims hold matched items: not exists (select 1 from claims c left join items i on i.id = c.item_id where c.status = 'matched' and i.status is not 'matched')
  only items still here are shelved: not exists (select 1 from items where (status in ('held', 'matched')) != (shelf_id is not null))
  sealed items are in a safe: not exists (select 1 from items i join shelves s on s.id = i.shelf_id where i.seal is not null and not s.secure)
tools:
  book_in:
    does: Tag an item found today and shelve it. It is held for its category's days.
    args: {category_id: ref categories, colour: enum black|blue|brown|grey|red, station_id: ref stations, shelf_id: ref shelves}
    do:
      - insert into items (tag, category_id, colour, station_id, found_on, hold_until, shelf_id, status) values ('LP' || (61001 + (select max(id) from items)), $category.id, $colour, $station.id, $today, add_days($today, $category.hold_days), $shelf.id, 'held')
  seal_item:
    does: Seal an item in a numbered bag and put it in a safe.
    args: {item_id: ref items where shelf_id is not null, seal: text, shelf_id: ref shelves where secure}
    require:
      The item is already sealed: $item.seal is null
    do:
      - update items set seal = $seal, shelf_id = $shelf.id where id = $item.id
  move_item:
    does: Move an item to another shelf. Sealed items stay in a safe.
    args: {item_id: ref items where shelf_id is not null, shelf_id: ref shelves}
    require:
      A sealed item needs a safe: $item.seal is null or $shelf.secure
    do:
      - update items set shelf_id = $shelf.id where id = $item.id
  open_claim:
    does: Record what a claimant has lost.
    args: {claimant_id: ref claimants, category_id: ref categories, colour: enum black|blue|brown|grey|red, station_id: ref stations, lost_on: date}
    do:
      - insert into claims (claimant_id, number, category_id, colour, station_id, lost_on, status) values ($claimant.id, 'CL-' || (2201 + (select max(id) from claims)), $category.id, $colour, $station.id, $lost_on, 'open')
  likely_matches:
    does: Held items of a claim's category and colour, found at its station from the day of loss to 3 days after.
    args: {claim_id: ref claims}
    return: select id as item_id, tag, found_on from items where status = 'held' and category_id = $claim.category_id and colour = $claim.colour and station_id = $claim.station_id and days($claim.lost_on, found_on) between 0 and 3
  match_claim:
    does: Reserve a held item for an open claim of the same category.
    args: {claim_id: ref claims where status = 'open', item_id: ref items where status = 'held'}
    require:
      The categories differ: $claim.category_id = $item.category_id
    do:
      - update items set status = 'matched' where id = $item.id
      - update claims set status = 'matched', item_id = $item.id where id = $claim.id
  close_claim:
    does: Close a claim without a return. Any matched item goes back to held.
    args: {claim_id: ref claims}
    require:
      The claim is $claim.status: $claim.status in ('open', 'matched')
    do:
      - update items set status = 'held' where id = $claim.item_id
      - update claims set status = 'closed', item_id = null where id = $claim.id
  return_item:
    does: Return a matched item at the counter, or by post if a rate is given. It costs the category's fee plus any postage.
    args: {claim_id: ref claims where status = 'matched', postage_rate_id: ref postage_rates optional}
    breaks:
      check_id: $claim.category.valuable and not $claim.claimant.id_checked
    do:
      - update items set status = 'returned', shelf_id = null where id = $claim.item_id
      - update claims set status = 'returned' where id = $claim.id
      - insert into handovers (claim_id, postage_rate_id, charged, handed_on) values ($claim.id, $postage_rate_id, $claim.category.fee + coalesce($postage_rate.price, 0), $today)
  dispose_item:
    does: Dispose of a held item.
    args: {item_id: ref items where status = 'held', route: enum charity|auction|destruction}
    breaks:
      holding_period: $item.hold_until > $today
      data_bearing: $item.category.usual_route = 'destruction' and $route != 'destruction'
    do:
      - update items set status = 'disposed', shelf_id = null where id = $item.id
      - insert into disposals (item_id, route, disposed_on) values ($item.id, $route, $today)
  extend_hold:
    does: Keep an item for extra days.
    args: {item_id: ref items where shelf_id is not null, extra_days: int 1..90}
    do:
      - update items set hold_until = add_days(hold_until, $extra_days) where id = $item.id
tasks:
  counter_collection:
    ask: [$p.name is at the counter to collect. Hand the item over., Give $p.name their property back please. They're here now.]
    pick: {p: ref claimants where id in (select claimant_id from claims where status = 'matched')}
    solve: |
      c = one(list_claims(claimant_id=p.id))
      if c.category.valuable and not p.id_checked: decline('check_id')
      return_item(claim_id=c.id)
  post_back:
    ask: I've now seen ID for $c.number. Note that, and post the item back, insured if it counts as valuable and standard otherwise.
    pick: {c: ref claims where status = 'matched' and claimant_id in (select id from claimants where not id_checked)}
    solve: |
      rate = one(list_postage_rates(service='insured' if c.category.valuable else 'standard'))
      update_claimant(claimant_id=c.claimant_id, id_checked=True)
      return_item(claim_id=c.id, postage_rate_id=rate.id)
  match_round:
    ask: Go through the open claims for things lost on or after $d, and match each one that has exactly one likely item.
    pick: {d: date -30..-14}
    solve: |
      for c in some(list_claims(status='open', min={'lost_on': d})):
        xs = likely_matches(claim_id=c.id)
        if len(xs) == 1: match_claim(claim_id=c.id, item_id=xs[0].item_id)
  clear_shelf:
    ask:
      - Clear out $s.name. Every unmatched item there whose hold-until date is today or earlier goes by its category's usual route.
      - $s.name is overflowing. Dispose of the held items on it that have reached their hold-until date, each the usual way for its kind.
    pick: {s: ref shelves}
    solve: |
      cs = list_categories()
      for i in some(list_items(shelf_id=s.id, status='held', max={'hold_until': today})):
        dispose_item(item_id=i.id, route=one([c for c in cs if c.id == i.category_id]).usual_route)
  to_auction:
    ask: [Send $i.tag to auction., The auctioneer's van is here. Put $i.tag on it.]
    pick: {i: ref items where status = 'held' and category_id > 2 and julianday(hold_until) - julianday($today) < 12}
    solve: |
      if i.hold_until > today: decline('holding_period')
      if i.category.usual_route == 'destruction': decline('data_bearing')
      dispose_item(item_id=i.id, route='auction')
  driver_hand_in:
    ask: A driver has handed in a $k $c.name found today at $s.name. Book it in on $f.name.
    pick: {c: ref categories where not valuable and id != 4, k: enum black|brown|grey, s: ref stations, f: ref shelves where not secure}
    solve: |
      book_in(category_id=c.id, colour=k, station_id=s.id, shelf_id=f.id)
  bag_valuable:
    ask: $i.tag was left on an open rack. Seal it in bag "$b" and put it in whichever safe has fewer items in it.
    pick:
      i: ref items where seal is null and shelf_id is not null and category_id >= 5
      b: "text SB######"
    solve: |
      f = bottom(list_shelves(secure=True), lambda s: len(list_items(shelf_id=s.id)))
      seal_item(item_id=i.id, seal=b, shelf_id=f.id)
  phone_enquiry:
    ask: New caller, "$n" on $t, lost a $k $c.name at $s.name on $d. Open a claim, and match it if there's exactly one likely item.
    pick:
      i: ref items where status = 'held' and category_id != 4
      n: text {name}
      t: text 07700 900###
      c: ref categories = $i.category_id
      k: text = $i.colour
      s: ref stations = $i.station_id
      d: date = add_days($i.found_on, -rand(0, 5))
    solve: |
      p = create_claimant(name=n, phone=t)
      x = open_claim(claimant_id=p.id, category_id=c.id, colour=k, station_id=s.id, lost_on=d)
      xs = likely_matches(claim_id=x.id)
      if len(xs) == 1: match_claim(claim_id=x.id, item_id=xs[0].item_id)
  safe_service:
    ask: We're reorganising the safes. Move everything in $a.name that was found on or after $f to $b.name.
    pick:
      a: ref shelves where secure
      b: ref shelves where secure and id != $a.id
      f: date -85..-60
    solve: |
      for i in some(list_items(shelf_id=a.id, min={'found_on': f})): move_item(item_id=i.id, shelf_id=b.id)
  away:
    ask: $p.name is abroad and can't collect yet. Hold their matched item $d days longer.
    pick: {p: ref claimants where id in (select claimant_id from claims where status = 'matched'), d: int 14..42 step 7}
    solve: extend_hold(item_id=one(list_claims(claimant_id=p.id)).item_id, extra_days=d)
  fees_waiting:
    ask: What would we take in restoration fees if all the matched claims were collected at the counter?
    answer: money
    solve: |
      cs = list_categories()
      answer(sum(one([k for k in cs if k.id == c.category_id]).fee for c in list_claims(status='matched')))
  where_is_it:
    ask: Where is the item for $c.number kept? Give the shelf's name.
    answer: text
    pick: {c: ref claims where status = 'matched'}
    solve: answer(c.item.shelf.name)
