name: HeirloomSeedExchange
category: agriculture
about: The Chaff and Kernel seed savers' exchange in the US, used by a home gardener who lists saved seed and swaps packets for credits.
me: gardeners
today: 01-15..03-10
policy:
  quarantine: Never send or request seed of a crop that is under quarantine in the receiver's state.
  viability: Never list a lot whose latest germination test is below its crop's minimum, or that has no test.
tables:
  states:
    rows: [[Idaho], [Vermont], [Oregon], [Georgia], [Iowa]]
    tools: list
    columns: {name: text unique}
  crops:
    rows: [[Bean, 70, 25], [Tomato, 75, 25], [Squash, 75, 12], [Lettuce, 80, 100], [Okra, 50, 30], [Pea, 80, 30]]
    tools: list, get
    columns: {name: text unique, min_germination: int -- percent, seeds_per_packet: int}
  quarantines:
    about: Crops that the exchange may not mail into a state.
    rows: [[1, 1, Halo blight], [1, 6, Bacterial blight], [3, 1, Anthracnose], [3, 4, Lettuce mosaic], [4, 2, Brown rugose fruit virus], [4, 3, Fruit blotch]]
    tools: list
    columns: {state_id: ref states, crop_id: ref crops, concern: text}
  gardeners:
    rows: 5
    owner: id
    public: true
    tools: list, get
    columns:
      name: text {name} unique
      state_id: ref states = case $n when 1 then 1 when 2 then 3 when 3 then 4 when 4 then 2 else 5 end
      credits: int 20..36
  varieties:
    singular: variety
    rows: [[Hobb's Greasy, 1, 75], [Widow Speckle, 1, 90], [Aunt Orla's Pink, 2, 80], [Coalcamp Black, 2, 72], [Sunday Oxheart, 2, 88], [Tinker Cushaw, 3, 110], [Millpond Marrow, 3, 60], [Frostlace, 4, 52], [Deacon's Bronze, 4, 58], [Bayou Longhorn, 5, 65], [Parson's Blue Pod, 6, 68], [Ferry Dwarf, 6, 56]]
    tools: list, get, create(name, crop_id, days_to_maturity)
    columns: {name: text unique, crop_id: ref crops, days_to_maturity: int}
  lots:
    rows: 11 per gardener_id
    owner: gardener_id
    tools: list, get, update(stored_in)
    columns:
      gardener_id: ref gardeners where id <= 3
      variety_id: ref varieties where id not in (select variety_id from lots where gardener_id = $gardener_id)
      harvest_year: int = cast(strftime('%Y', $today) as integer) - rand(1, 5)
      seeds: int = $variety.crop.seeds_per_packet * rand(10, 24) + rand(0, 11) -- loose, not yet in packets
      stored_in: enum pantry*8|fridge*4|freezer
  germination_tests:
    rows: 1..2 per lot_id
    owner: lot_id
    tools: list
    columns:
      lot_id: ref lots where gardener_id = 1
      tested_on: date = add_days($today, $n * 60 - 150 + rand(0, 20))
      sown: int 20..50 step 30
      sprouted: int = $sown * (case when $lot_id > 5 and $lot_id % 2 = 0 then $lot.variety.crop.min_germination - rand(10, 25) else rand(86, 100) end) / 100
      percent: real = 100.0 * $sprouted / $sown
  listings:
    rows: 5 per gardener_id
    owner: gardener_id
    public: true
    unique: gardener_id, variety_id
    tools: list, get, update(price)
    columns:
      gardener_id: ref gardeners
      variety_id: ref varieties where id not in (select variety_id from listings where gardener_id = $gardener_id) and ($gardener_id > 1 or id in (select variety_id from lots where id <= 5))
      packets: int 5..10
      price: int 1..4 -- credits a packet
  incoming_requests:
    about: Other members' requests for the user's listings.
    rows: 1..3 per listing_id
    owner: listing_id
    unique: listing_id, requester_id
    tools: list, get
    columns:
      listing_id: ref listings where gardener_id = 1
      number: text = 'SR-' || (640 + $id)
      requester_id: ref gardeners where id > 1
      packets: int 1..2
      status: enum waiting*6|mailed|declined*0
  orders:
    about: Packets that the user has requested.
    rows: 1..2 per gardener_id
    owner: gardener_id
    tools: list
    columns:
      gardener_id: ref gardeners
      listing_id: ref listings where gardener_id > 1 and gardener_id <> $gardener_id and variety_id not in (select v.id from varieties v join quarantines q on q.crop_id = v.crop_id where q.state_id = $gardener.state_id)
      packets: int 1..2
      credits: int = $packets * $listing.price
      status: enum requested|received|canceled*0
  wants:
    rows: 2..3 per gardener_id
    owner: gardener_id
    unique: gardener_id, variety_id
    tools: list, create(variety_id), delete
    columns: {gardener_id: ref gardeners, variety_id: ref varieties}
  grow_outs:
    about: Lots to be regrown this season for fresh seed.
    rows: 0..1 per lot_id
    owner: lot_id
    unique: lot_id
    tools: list, create(lot_id, plants, isolation), update(plants, isolation), delete
    columns:
      lot_id: ref lots where id % 4 = 1
      plants: int 10..40 step 5
      isolation: enum distance|bagging|caging
  provenance_notes:
    rows: 0..1 per lot_id
    owner: lot_id
    tools: list, create(lot_id, story), delete
    columns:
      lot_id: ref lots where id % 3 = 0
      story: text From a neighbor's grandmother|Found at a county fair swap|Kept in the family since 1950
invariants:
  credits are never negative: not exists (select 1 from gardeners where credits < 0)
  stock is never negative: not exists (select 1 from lots where seeds < 0) and not exists (select 1 from listings where packets < 0)
  no more sprout than were sown: not exists (select 1 from germination_tests where sprouted > sown)
tools:
  add_lot:
    does: Record saved seed. One lot per variety.
    args: {variety_id: ref varieties, harvest_year: int 2000..2027, seeds: int 1..20000, stored_in: enum pantry|fridge|freezer}
    require:
      You have a lot of that variety: not exists (select 1 from lots where gardener_id = $me.id and variety_id = $variety.id)
    do: ["insert into lots (gardener_id, variety_id, harvest_year, seeds, stored_in) values ($me.id, $variety.id, $harvest_year, $seeds, $stored_in)"]
  record_test:
    does: Record a germination test counted today. The seeds sown come out of the lot.
    args: {lot_id: ref lots, sown: int 10..200, sprouted: int 0..200}
    require:
      More sprouted than were sown: $sprouted <= $sown
      The lot is too small: $lot.seeds >= $sown
    do:
      - update lots set seeds = seeds - $sown where id = $lot.id
      - insert into germination_tests (lot_id, tested_on, sown, sprouted, percent) values ($lot.id, $today, $sown, $sprouted, round(100.0 * $sprouted / $sown, 1))
  offer_lot:
    does: Pack loose seed at the crop's packet size and list it. A variety that you list already gains the packets and takes the price.
    args: {lot_id: ref lots, packets: int 1..50, price: int 1..9}
    require:
      The lot is too small: $lot.seeds >= $packets * $lot.variety.crop.seeds_per_packet
    breaks:
      viability: coalesce((select percent from germination_tests where lot_id = $lot.id order by tested_on desc, id desc limit 1), 0) < $lot.variety.crop.min_germination
    do:
      - update lots set seeds = seeds - $packets * $lot.variety.crop.seeds_per_packet where id = $lot.id
      - insert into listings (gardener_id, variety_id, packets, price) select $me.id, $lot.variety_id, 0, $price where not exists (select 1 from listings where gardener_id = $me.id and variety_id = $lot.variety_id)
      - update listings set packets = packets + $packets, price = $price where gardener_id = $me.id and variety_id = $lot.variety_id
  mail_request:
    does: Mail the packets for a waiting request and earn the listing's price for each.
    args: {request_id: ref incoming_requests}
    require:
      $request.number is $request.status: $request.status = 'waiting'
      Too few packets are left: $request.listing.packets >= $request.packets
    breaks:
      quarantine: exists (select 1 from quarantines where state_id = $request.requester.state_id and crop_id = $request.listing.variety.crop_id)
    do:
      - update gardeners set credits = credits + $request.packets * $request.listing.price where id = $me.id
      - update listings set packets = packets - $request.packets where id = $request.listing_id
      - update incoming_requests set status = 'mailed' where id = $request.id
  turn_down_request:
    does: Decline a waiting request.
    args: {request_id: ref incoming_requests}
    require:
      $request.number is $request.status: $request.status = 'waiting'
    do: [update incoming_requests set status = 'declined' where id = $request.id]
  request_seed:
    does: Request packets from another member's listing, paying credits.
    args: {listing_id: ref listings, packets: int 1..5}
    require:
      That listing is your own: $listing.gardener_id <> $me.id
      Too few packets are left: $listing.packets >= $packets
      Not enough credits: $me.credits >= $packets * $listing.price
    breaks:
      quarantine: exists (select 1 from quarantines where state_id = $me.state_id and crop_id = $listing.variety.crop_id)
    do:
      - update gardeners set credits = credits - $packets * $listing.price where id = $me.id
      - update listings set packets = packets - $packets where id = $listing.id
      - insert into orders (gardener_id, listing_id, packets, credits, status) values ($me.id, $listing.id, $packets, $packets * $listing.price, 'requested')
  cancel_order:
    does: Cancel an order that has not arrived. The credits come back.
    args: {order_id: ref orders}
    require:
      That order is $order.status: $order.status = 'requested'
    do:
      - update gardeners set credits = credits + $order.credits where id = $me.id
      - update listings set packets = packets + $order.packets where id = $order.listing_id
      - update orders set status = 'canceled' where id = $order.id
  confirm_arrival:
    does: Mark an order received. Its variety comes off your want list.
    args: {order_id: ref orders}
    require:
      That order is $order.status: $order.status = 'requested'
    do:
      - delete from wants where gardener_id = $me.id and variety_id = $order.listing.variety_id
      - update orders set status = 'received' where id = $order.id
tasks:
  list_lot:
    ask: ['List $n packets of my $v.name at $p credits each.', 'Pack up $n packets from my $v.name seed and offer them for $p credits apiece.']
    pick: {v: ref varieties where id in (select variety_id from lots where id between 6 and 11), n: int 3..8, p: int 2..4}
    solve: |
      lot = one(list_lots(variety_id=v.id))
      if top(list_germination_tests(lot_id=lot.id), 'tested_on').percent < v.crop.min_germination: decline('viability')
      offer_lot(lot_id=lot.id, packets=n, price=p)
  mail_one:
    ask: [Send out $q.number., I'm heading to the post office. Mail request $q.number.]
    pick: {q: ref incoming_requests where status = 'waiting'}
    solve: |
      if list_quarantines(state_id=q.requester.state_id, crop_id=q.listing.variety.crop_id): decline('quarantine')
      mail_request(request_id=q.id)
  mail_day:
    ask: Work through the requests waiting on me. Turn down the ones a quarantine blocks and mail the rest.
    solve: |
      people = list_gardeners()
      kinds = list_varieties()
      mine = list_listings(gardener_id=me.id)
      bans = list_quarantines()
      for q in list_incoming_requests(status='waiting'):
        state = one([g for g in people if g.id == q.requester_id]).state_id
        vid = one([l for l in mine if l.id == q.listing_id]).variety_id
        crop = one([v for v in kinds if v.id == vid]).crop_id
        if [b for b in bans if b.state_id == state and b.crop_id == crop]: turn_down_request(request_id=q.id)
        else: mail_request(request_id=q.id)
  get_seed:
    ask: Get me two packets of $v.name from whichever other member asks the fewest credits.
    pick: {v: ref varieties where id in (select variety_id from listings where gardener_id <> $me.id)}
    solve: |
      l = bottom([l for l in list_listings(variety_id=v.id) if l.gardener_id != me.id], 'price')
      if list_quarantines(state_id=me.state_id, crop_id=v.crop_id): decline('quarantine')
      request_seed(listing_id=l.id, packets=2)
  into_freezer:
    ask: I moved every lot harvested before $y into the freezer. Update my records.
    pick: {y: "int = cast(strftime('%Y', $today) as integer) - rand(0, 1)"}
    solve: |
      for l in list_lots():
        if l.harvest_year < y and l.stored_in != 'freezer': update_lot(lot_id=l.id, stored_in='freezer')
  test_then_regrow:
    ask: $s of the 50 $v.name seeds I tested came up. Record that, and if it's under the crop's minimum, plan a caged grow-out of 20 plants.
    pick: {v: ref varieties where id in (select variety_id from lots where gardener_id = $me.id and id not in (select lot_id from grow_outs)), s: int 22..47}
    solve: |
      lot = one(list_lots(variety_id=v.id))
      record_test(lot_id=lot.id, sown=50, sprouted=s)
      if s * 2 < v.crop.min_germination: create_grow_out(lot_id=lot.id, plants=20, isolation='caging')
  new_heirloom:
    ask: Add a $c.name variety called "$n", $d days to maturity. I have $s seeds of it from last year's harvest in the fridge.
    pick: {c: ref crops where id <> 4, n: text Granny Voss|Hollow Creek Giant|Miner's Gold, d: int 65..90, s: int 150..400 step 50}
    solve: |
      v = create_variety(name=n, crop_id=c.id, days_to_maturity=d)
      add_lot(variety_id=v.id, harvest_year=int(today[:4]) - 1, seeds=s, stored_in='fridge')
  cap_prices:
    ask: Drop any of my listings priced above $p credits down to that.
    pick: {p: int 2..3}
    solve: |
      for l in list_listings(gardener_id=me.id):
        if l.price > p: update_listing(listing_id=l.id, price=p)
  packets_possible:
    ask: How many full packets could I make from my loose $v.name seed if I keep $k seeds back?
    pick: {v: ref varieties where id in (select variety_id from lots where gardener_id = $me.id), k: int 40..100 step 20}
    answer: int
    solve: answer(floor((one(list_lots(variety_id=v.id)).seeds - k) / v.crop.seeds_per_packet))
  latest_rate:
    ask: What percent germination did my $v.name get in its latest test?
    pick: {v: ref varieties where id in (select variety_id from lots where gardener_id = $me.id)}
    answer: int
    solve: answer(round(top(list_germination_tests(lot_id=one(list_lots(variety_id=v.id)).id), 'tested_on').percent))
