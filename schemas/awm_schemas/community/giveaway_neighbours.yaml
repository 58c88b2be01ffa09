name: GiveawayNeighbours
category: community
about: A neighbourhood gifting app in an English town, where a resident offers unwanted things for free, chooses who gets them and reoffers whatever isn't collected.
me: residents
today: 02-01..11-30
policy:
  no_shows: Never promise an item to a neighbour who has 3 or more no-shows.
  safety_items: Never offer an item in a category marked as safety-restricted.
tables:
  residents:
    rows: 14
    owner: id
    public: true
    tools: list, get, update(street)
    columns:
      name: text Maggie Holt|Arun Desai|Fiona Clegg|Pete Lomax|Yasmin Akhtar|Tom Ridley|Bea Kowalski|Gareth Pugh|Nell Farrow|Idris Cole|June Parry|Sam Oduya|Carol Finch|Hugh Mercer|Lena Voss unique
      street: text Albert Road|Canal Street|Hawthorn Avenue|Chapel Row|Gladstone Terrace
      no_shows: int = iif(rand(1, 4) = 1, rand(3, 4), rand(0, 2))
  categories:
    rows: [[Furniture, 0], [Kitchen, 0], [Garden, 0], [Toys and books, 0], [Child car seats, 1], [Helmets, 1]]
    tools: list, get
    columns: {name: text unique, safety_restricted: bool}
  things:
    about: Common things and the category each belongs in.
    rows: [[Pine bookcase, 1], [Bedside table, 1], [Desk chair, 1], [Shoe rack, 1], [Coffee table, 1], [Slow cooker, 2], [Box of jam jars, 2], [Wok, 2], [Bread maker, 2], [Dinner set, 2], [Hose reel, 3], [Compost bin, 3], [Watering can, 3], [Bird feeder, 3], [Wooden train set, 4], [Jigsaw bundle, 4], [Dolls house, 4], [Atlas, 4], [Toddler car seat, 5], [Cycle helmet, 6], [Riding hat, 6], [Garden fork, 3], [Cake stand, 2], [Footstool, 1]]
    tools: list
    columns: {name: text unique, category_id: ref categories}
  offers:
    rows: 16 per giver_id
    owner: giver_id
    public: true
    unique: giver_id, thing_id
    tools: list, get, update(condition)
    columns:
      giver_id: ref residents where id = 1
      thing_id: ref things where id <= 18 and id not in (select thing_id from offers)
      title: text = $thing.name
      condition: enum like_new|good*3|worn
      listed_on: date -30..-8
      times_listed: int = 1
      status: enum available|promised|given|withdrawn = iif($n <= 9, 'available', 'promised')
  requests:
    rows: 2..3 per offer_id
    unique: offer_id, resident_id
    tools: list
    columns:
      offer_id: ref offers where id > 2
      resident_id: ref residents where id > 1 and (no_shows < 3 or $offer.status = 'available')
      asked_at: datetime = datetime($offer.listed_on, '+' || rand(600, 3000) || ' minutes')
      status: enum waiting|chosen|passed = iif($offer.status = 'promised' and $n = 1, 'chosen', 'waiting')
  pickups:
    rows: 1 per offer_id
    tools: list, get
    columns:
      offer_id: ref offers where status = 'promised'
      resident_id: ref residents = (select resident_id from requests where offer_id = $offer_id and status = 'chosen')
      due_on: date -5..3
      status: enum arranged|collected*0|missed*0|called_off*0
  wanted_posts:
    rows: 8
    fixed: true
    owner: resident_id
    public: true
    tools: list, create(thing_id), delete
    columns:
      resident_id: ref residents where id > 1
      thing_id: ref things where category_id <= 4 unique
  thank_yous:
    rows: 0
    owner: sender_id
    tools: list, create(recipient_id, message)
    columns: {sender_id: ref residents, recipient_id: ref residents, message: text}
  charity_shops:
    rows: [[Hospice Corner], [Second Wind Furniture], [Paws Rescue Shop]]
    tools: list
    columns: {name: text unique}
  drop_offs:
    rows: 0
    tools: list
    columns: {offer_id: ref offers, charity_shop_id: ref charity_shops, dropped_on: date}
invariants:
  a promised item has one arranged pickup: not exists (select 1 from offers o where (status = 'promised') != (select count(*) from pickups where offer_id = o.id and status = 'arranged'))
  one neighbour is chosen at a time: not exists (select 1 from requests where status = 'chosen' group by offer_id having count(*) > 1)
  nobody asks for their own things: not exists (select 1 from requests r join offers o on o.id = r.offer_id where r.resident_id = o.giver_id)
tools:
  post_offer:
    does: Offer a thing to the neighbourhood.
    args: {thing_id: ref things, condition: enum like_new|good|worn}
    breaks:
      safety_items: $thing.category.safety_restricted
    do:
      - insert into offers (giver_id, thing_id, title, condition, listed_on, times_listed, status) values ($me.id, $thing.id, $thing.name, $condition, $today, 1, 'available')
  promise_item:
    does: Choose a waiting request for an available item and arrange the pickup. The others keep waiting.
    args: {request_id: ref requests, due_on: date}
    require:
      The request or item is not open: $request.status = 'waiting' and $request.offer.status = 'available'
      That day has passed: $due_on >= $today
    breaks:
      no_shows: $request.resident.no_shows >= 3
    do:
      - update requests set status = 'chosen' where id = $request.id
      - update offers set status = 'promised' where id = $request.offer_id
      - insert into pickups (offer_id, resident_id, due_on, status) values ($request.offer_id, $request.resident_id, $due_on, 'arranged')
  move_pickup:
    does: Change the day of an arranged pickup.
    args: {pickup_id: ref pickups, due_on: date}
    require:
      The pickup is over: $pickup.status = 'arranged'
      That day has passed: $due_on >= $today
    do:
      - update pickups set due_on = $due_on where id = $pickup.id
  mark_collected:
    does: Record a pickup as done. Waiting requests are passed over.
    args: {pickup_id: ref pickups}
    require:
      The pickup is over: $pickup.status = 'arranged'
    do:
      - update requests set status = 'passed' where offer_id = $pickup.offer_id and status = 'waiting'
      - update offers set status = 'given' where id = $pickup.offer_id
      - update pickups set status = 'collected' where id = $pickup.id
  reoffer_item:
    does: End a pickup and make the item available again. A missed one, which must be past its day, adds a no-show to the neighbour.
    args: {pickup_id: ref pickups, outcome: enum missed|called_off}
    require:
      The pickup is over: $pickup.status = 'arranged'
      The day has not passed: $outcome = 'called_off' or $pickup.due_on < $today
    do:
      - update residents set no_shows = no_shows + 1 where id = $pickup.resident_id and $outcome = 'missed'
      - update requests set status = 'passed' where offer_id = $pickup.offer_id and status = 'chosen'
      - update pickups set status = $outcome where id = $pickup.id
      - update offers set status = 'available' where id = $pickup.offer_id
  bump_offer:
    does: Relist an available offer at the top of the feed, dated today.
    args: {offer_id: ref offers}
    require:
      The offer is not available: $offer.status = 'available'
      It was listed today: $offer.listed_on < $today
    do:
      - update offers set listed_on = $today, times_listed = times_listed + 1 where id = $offer.id
  take_to_charity:
    does: Withdraw an available offer and record it as dropped at a charity shop. Waiting requests are passed over.
    args: {offer_id: ref offers, charity_shop_id: ref charity_shops}
    require:
      The offer is not available: $offer.status = 'available'
    do:
      - update requests set status = 'passed' where offer_id = $offer.id and status = 'waiting'
      - update offers set status = 'withdrawn' where id = $offer.id
      - insert into drop_offs (offer_id, charity_shop_id, dropped_on) values ($offer.id, $charity_shop.id, $today)
  offer_queue:
    does: Who is waiting for an offer, earliest first, with their no-shows.
    args: {offer_id: ref offers}
    return: select q.id as request_id, r.name, r.street, r.no_shows, q.asked_at from requests q join residents r on r.id = q.resident_id where q.offer_id = $offer.id and q.status = 'waiting' order by q.asked_at
tasks:
  post:
    ask:
      - Clearing the loft. Offer my $t.name, condition $c.
      - Please list a giveaway for me - $t.name, $c.
    pick: {t: ref things where id > 18, c: enum like_new|good|worn}
    solve: |
      if t.category.safety_restricted: decline('safety_items')
      post_offer(thing_id=t.id, condition=c)
  choose:
    ask: Let $q.resident.name have the $q.offer.title, collecting on $d.
    pick: {q: ref requests where offer_id in (select id from offers where status = 'available'), d: date 1..6}
    solve: |
      if q.resident.no_shows >= 3: decline('no_shows')
      promise_item(request_id=q.id, due_on=d)
  next_in_line:
    ask: Nobody turned up for the $o.title. Mark it missed and promise it for $d to whoever asked earliest among those still waiting.
    pick: {o: ref offers where id in (select offer_id from pickups where due_on < $today and status = 'arranged'), d: date 1..5}
    solve: |
      reoffer_item(pickup_id=one(list_pickups(offer_id=o.id, status='arranged')).id, outcome='missed')
      promise_item(request_id=bottom(offer_queue(offer_id=o.id), 'asked_at').request_id, due_on=d)
  porch_day:
    ask: For each of my available items, promise it for $d to the earliest asker with fewer than $k no-shows. Skip items with no such asker.
    pick: {d: date 2..7, k: int 2..3}
    solve: |
      for o in list_offers(status='available'):
        rows = [r for r in offer_queue(offer_id=o.id) if r.no_shows < k]
        if rows: promise_item(request_id=bottom(rows, 'asked_at').request_id, due_on=d)
  bump:
    ask: Bump all my available offers that were listed more than $k days ago.
    pick: {k: int 8..13}
    solve: |
      rows = [o for o in list_offers(status='available') if days(o.listed_on, today) > k]
      assume(len(rows) >= 7)
      for o in rows: bump_offer(offer_id=o.id)
  collected:
    ask: The $o.title has been picked up. Record that and send whoever took it "$m".
    pick: {o: ref offers where id in (select offer_id from pickups where due_on <= $today and status = 'arranged'), m: text Enjoy it!|Glad it found a home|Thanks for coming by}
    solve: |
      p = one(list_pickups(offer_id=o.id, status='arranged'))
      mark_collected(pickup_id=p.id)
      create_thank_you(recipient_id=p.resident_id, message=m)
  away:
    ask: I'm away for a bit. Push every arranged pickup due today or later back by $k days.
    pick: {k: int 3..7}
    solve: |
      for p in some(list_pickups(status='arranged', min={'due_on': today})): move_pickup(pickup_id=p.id, due_on=add_days(p.due_on, k))
  unwanted:
    ask: I took the available things nobody has asked for down to $s.name. Update my offers.
    pick: {s: ref charity_shops}
    solve: |
      asked = [r.offer_id for r in list_requests()]
      for o in some([o for o in list_offers(status='available') if o.id not in asked]): take_to_charity(offer_id=o.id, charity_shop_id=s.id)
  who_comes:
    ask: Which street does the person collecting the $o.title live on?
    pick: {o: ref offers where status = 'promised'}
    answer: text
    solve: answer(one(list_pickups(offer_id=o.id, status='arranged')).resident.street)
  keen:
    ask: How many of my items is $r.name still waiting to hear about?
    pick: {r: ref residents where id > 1}
    answer: int
    solve: answer(len(some(list_requests(resident_id=r.id, status='waiting'))))
