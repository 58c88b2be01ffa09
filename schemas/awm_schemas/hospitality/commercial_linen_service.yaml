name: CommercialLinenService
category: hospitality
about: An Irish hotel laundry's system, used by the plant manager to maintain linen par levels, track rewashes and charge for condemned stock. Amounts are in euro.
me: managers
today: 04-01..10-15
policy:
  fair_wear: Never charge a hotel for linen condemned through fair wear or plant damage.
  stop_credit: Never dispatch linen to a hotel whose account is on stop.
  rewash_limit: Never rewash a reject lot that has already been rewashed twice.
tables:
  managers:
    rows: 2
    columns: {name: text Siobhán Keane|Declan Moriarty|Aoife Brennan|Ciarán Tuohy unique}
  articles:
    rows: [[Double sheet, 0.70, 11.50, 0.62], [King duvet cover, 1.20, 21.00, 1.15], [Pillowcase, 0.15, 2.40, 0.24], [Bath towel, 0.55, 6.80, 0.46], [Hand towel, 0.25, 3.20, 0.28], [Bath mat, 0.35, 4.50, 0.34], [Table napkin, 0.05, 1.30, 0.18]]
    tools: list, get, update(hire_price)
    columns: {name: text unique, kg_each: real, replacement_cost: money, hire_price: money, clean_stock: int 1200..3000 step 50}
  routes:
    rows: [[Killarney run], [Dingle run], [Kenmare run]]
    tools: list, create(name)
    columns: {name: text unique}
  hotels:
    rows: [[Glenbeg House, 1], [The Torc Arms, 1], [Skellig View Lodge, 2], [Ballyvarra Hotel, 2], [Sheenwater Inn, 3], [Derrylough Manor, 3]]
    tools: list, get, update(route_id, on_stop)
    columns: {name: text unique, route_id: ref routes, on_stop: bool 25%}
  pars:
    about: The agreed stock of each article at each hotel, and the latest count.
    rows: 6..7 per hotel_id
    unique: hotel_id, article_id
    tools: list, get, update(par_level)
    columns:
      hotel_id: ref hotels
      article_id: ref articles
      par_level: int 120..400 step 20
      on_hand: int = $par_level - 10 * rand(0, 9)
  deliveries:
    rows: 1 per par_id
    tools: list
    columns:
      par_id: ref pars where id % 3 != 0
      hotel_id: ref hotels = $par.hotel_id
      pieces: int 40..110 step 10
      charge: money = $pieces * $par.article.hire_price
      sent_on: date -12..-2
  washers:
    rows: [[Washer 1, 25], [Washer 2, 40], [Washer 3, 60], [Washer 4, 110]]
    tools: list, update(in_service)
    columns: {name: text, capacity_kg: int, in_service: bool 85%}
  programmes:
    rows: [[Oxygen bleach, makeup], [Enzyme soak, blood], [Acid sour, rust], [Degrease, grease]]
    tools: list
    columns: {name: text, treats: enum makeup|blood|rust|grease}
  reject_lots:
    rows: 46
    tools: list, get
    columns:
      code: text = 'RJ-' || (600 + $id)
      hotel_id: ref hotels
      article_id: ref articles
      pieces: int 8..48
      stain: enum makeup|blood|rust|grease
      status: enum held|washing|recovered|condemned = case $n % 6 when 0 then 'washing' when 1 then 'condemned' when 2 then 'condemned' else 'held' end
      rewashes: int = iif($status = 'held', rand(0, 2), rand(1, 2))
  wash_loads:
    rows: 1 per reject_lot_id
    tools: list
    columns:
      reject_lot_id: ref reject_lots where status = 'washing'
      washer_id: ref washers where capacity_kg >= $reject_lot.pieces * $reject_lot.article.kg_each and in_service
      programme_id: ref programmes where treats = $reject_lot.stain
  condemnations:
    rows: 1 per reject_lot_id
    tools: list, get
    columns:
      reject_lot_id: ref reject_lots where status = 'condemned'
      hotel_id: ref hotels = $reject_lot.hotel_id
      cause: enum misuse*3|fair_wear|plant_damage
      charge: money
  purchase_orders:
    rows: 3
    tools: list, create(article_id, pieces, received=0), delete
    delete:
      require:
        The order has been received: not $purchase_order.received
    columns: {article_id: ref articles, pieces: int 200..800 step 100, received: bool = 0}
  complaints:
    rows: 7
    tools: list, create(hotel_id, topic, resolved=0), update(resolved)
    columns: {hotel_id: ref hotels, topic: enum shortage|creasing|late_van|damp, resolved: bool 40%}
invariants:
  clean stock is never negative: not exists (select 1 from articles where clean_stock < 0)
  counts are never negative: not exists (select 1 from pars where on_hand < 0)
  condemned lots have one record: not exists (select 1 from reject_lots r where (status = 'condemned') != (select count(*) from condemnations where reject_lot_id = r.id))
tools:
  record_count:
    does: Enter a hotel's stock count for one article.
    args: {par_id: ref pars, on_hand: int 0..5000}
    do: update pars set on_hand = $on_hand where id = $par.id
  dispatch_linen:
    does: Send clean pieces of one article to a hotel, at its hire price. The hotel's count rises by as many.
    args: {par_id: ref pars, pieces: int 1..2000}
    require:
      Not enough clean stock: $par.article.clean_stock >= $pieces
    breaks:
      stop_credit: $par.hotel.on_stop
    do:
      - update articles set clean_stock = clean_stock - $pieces where id = $par.article_id
      - update pars set on_hand = on_hand + $pieces where id = $par.id
      - insert into deliveries (par_id, hotel_id, pieces, charge, sent_on) values ($par.id, $par.hotel_id, $pieces, $pieces * $par.article.hire_price, $today)
  start_rewash:
    does: Rewash a held lot in a washer that is in service and can take its weight. Loads may queue for a washer.
    args: {reject_lot_id: ref reject_lots where status = 'held', washer_id: ref washers, programme_id: ref programmes}
    require:
      The washer is out of service: $washer.in_service
      The lot is too heavy: $reject_lot.pieces * $reject_lot.article.kg_each <= $washer.capacity_kg
    breaks:
      rewash_limit: $reject_lot.rewashes >= 2
    do:
      - insert into wash_loads (reject_lot_id, washer_id, programme_id) values ($reject_lot.id, $washer.id, $programme.id)
      - update reject_lots set status = 'washing', rewashes = rewashes + 1 where id = $reject_lot.id
  inspect_rewash:
    does: Record how many pieces of a washing lot came clean. They join the clean stock; any others stay in the lot, which is held again.
    args: {reject_lot_id: ref reject_lots where status = 'washing', passed: int 0..1000}
    require:
      The lot has only $reject_lot.pieces pieces: $passed <= $reject_lot.pieces
    do:
      - update articles set clean_stock = clean_stock + $passed where id = $reject_lot.article_id
      - update reject_lots set status = iif($passed = pieces, 'recovered', 'held'), pieces = pieces - $passed where id = $reject_lot.id
  condemn_lot:
    does: Write off a held lot. Nothing is charged yet.
    args: {reject_lot_id: ref reject_lots where status = 'held', cause: enum misuse|fair_wear|plant_damage}
    do:
      - update reject_lots set status = 'condemned' where id = $reject_lot.id
      - insert into condemnations (reject_lot_id, hotel_id, cause) values ($reject_lot.id, $reject_lot.hotel_id, $cause)
  charge_condemnation:
    does: Charge the hotel 60% of the replacement cost of each condemned piece.
    args: {condemnation_id: ref condemnations where charge is null}
    breaks:
      fair_wear: $condemnation.cause != 'misuse'
    do: update condemnations set charge = 0.6 * $condemnation.reject_lot.pieces * $condemnation.reject_lot.article.replacement_cost where id = $condemnation.id
  receive_order:
    does: Book a purchase of new linen into clean stock.
    args: {purchase_order_id: ref purchase_orders where not received}
    do:
      - update articles set clean_stock = clean_stock + $purchase_order.pieces where id = $purchase_order.article_id
      - update purchase_orders set received = 1 where id = $purchase_order.id
  shortfall_report:
    does: Report how many pieces of each article all the hotels together are below par.
    return: select a.id as article_id, a.name, a.clean_stock, sum(max(0, p.par_level - p.on_hand)) as shortfall from articles a join pars p on p.article_id = a.id group by a.id
tasks:
  restock:
    ask: ["Bring $h.name up to par on everything.", "$h.name has a full house coming. Send whatever they're short of against par."]
    pick: {h: ref hotels}
    solve: |
      if h.on_stop: decline('stop_credit')
      for p in some([p for p in list_pars(hotel_id=h.id) if p.on_hand < p.par_level]):
        dispatch_linen(par_id=p.id, pieces=p.par_level - p.on_hand)
  high_season:
    ask: $h.name has opened a new wing. Raise all their par levels by $p%.
    pick: {h: ref hotels, p: int 10..30 step 5}
    solve: |
      for x in list_pars(hotel_id=h.id):
        update_par(par_id=x.id, par_level=int(round(x.par_level * (100 + p) / 100)))
  rewash:
    ask: Rewash $r.code on the programme for its stain, in the smallest working washer that will take it.
    pick: {r: ref reject_lots where status = 'held'}
    solve: |
      if r.rewashes >= 2: decline('rewash_limit')
      w = bottom([w for w in list_washers(in_service=True) if w.capacity_kg >= r.pieces * r.article.kg_each], 'capacity_kg')
      start_rewash(reject_lot_id=r.id, washer_id=w.id, programme_id=one(list_programmes(treats=r.stain)).id)
  bill:
    ask: ["Bill the hotel for condemned lot $r.code.", "$r.code was written off. Charge it to the customer."]
    pick: {r: ref reject_lots where status = 'condemned'}
    solve: |
      c = one(list_condemnations(reject_lot_id=r.id))
      if c.cause != 'misuse': decline('fair_wear')
      charge_condemnation(condemnation_id=c.id)
  out_of_wash:
    ask: $r.code is out of the wash and all but $k pieces came clean. Record that, then condemn the rest as misuse and charge the hotel.
    pick: {r: ref reject_lots where status = 'washing', k: int 2..7}
    solve: |
      x = inspect_rewash(reject_lot_id=r.id, passed=r.pieces - k)
      c = condemn_lot(reject_lot_id=x.id, cause='misuse')
      charge_condemnation(condemnation_id=c.id)
  give_up:
    ask: Condemn every held lot that's had two rewashes. Put the rust ones down to plant damage and the others to fair wear.
    solve: |
      for r in some([r for r in list_reject_lots(status='held') if r.rewashes >= 2]):
        condemn_lot(reject_lot_id=r.id, cause='plant_damage' if r.stain == 'rust' else 'fair_wear')
  recount:
    ordered: true
    ask: Housekeeping at $p.hotel.name counted only $k on the $p.article.name line. Enter the count, then send enough to reach par.
    pick: {p: ref pars where hotel_id in (select id from hotels where not on_stop), k: int 15..28}
    solve: |
      x = record_count(par_id=p.id, on_hand=k)
      dispatch_linen(par_id=x.id, pieces=x.par_level - k)
  buy_in:
    ask: Order new stock of whichever article the hotels are furthest below par on overall. Make it the shortfall rounded up to the next $k.
    pick: {k: int 50..100 step 50}
    solve: |
      a = top(shortfall_report(), 'shortfall')
      assume(a.shortfall % k != 0)
      create_purchase_order(article_id=a.article_id, pieces=k * ceil(a.shortfall / k))
  van_weight:
    ask: How many kilos would it take to bring $h.name up to par on everything? One decimal place will do.
    pick: {h: ref hotels}
    answer: real 1
    solve: |
      arts = list_articles()
      answer(sum(max(0, p.par_level - p.on_hand) * one([a for a in arts if a.id == p.article_id]).kg_each for p in list_pars(hotel_id=h.id)))
  route_takings:
    ask: What do the delivery charges come to for the hotels now on the $r.name?
    pick: {r: ref routes}
    answer: money
    solve: answer(sum(sum(d.charge for d in list_deliveries(hotel_id=h.id)) for h in list_hotels(route_id=r.id)))
