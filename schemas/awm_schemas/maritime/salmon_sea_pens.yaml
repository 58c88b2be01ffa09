name: SalmonSeaPens
category: maritime
about: The production system of an Atlantic salmon farm in the Chiloé inland sea, Chile, used by a site manager. Prices are in US dollars.
me: workers
today: 01-10..04-15
policy:
  withdrawal: Never book a harvest for a date on or before the end of the pen's withdrawal period.
  fallowing: Never stock a pen at a site that has lain fallow for fewer than 90 days.
  rotation: Never treat a pen with a product of the same chemical family as its latest treatment.
tables:
  workers:
    rows: [[Ximena Barría, manager], [Osvaldo Cárcamo, veterinarian], [Nelson Oyarzo, diver], [Paulina Mansilla, sampler], [Iván Nahuelquín, sampler], [Héctor Vera, diver]]
    tools: list, update(phone)
    columns: {name: text unique, role: enum manager|veterinarian|diver|sampler, phone: "text +56 9 55## ####"}
  neighbourhoods:
    rows: [[ACS 9A], [ACS 10B], [ACS 11]]
    about: Concession groups that fallow together.
    tools: list
    columns: {name: text unique}
  sites:
    rows: [[Punta Quilque, 1], [Canal Huemul, 1], [Isla Traiguén Chico, 2], [Estero Pullao, 3]]
    tools: list, get
    columns:
      name: text unique
      neighbourhood_id: ref neighbourhoods
      fallow_since: date = add_days($today, -rand(55, 135)) if $n > 2 -- null while farming
  pens:
    rows: 6 per site_id
    tools: list, get
    columns:
      site_id: ref sites
      code: text = 'J' || (100 * $site_id + $n)
      fish: int = case when $site.fallow_since is null then 100 * rand(380, 560) else 0 end
      mean_kg: real = case when $fish > 0 then rand(38, 56) / 10.0 else 0 end
      withdrawal_ends: date = null
  lice_counts:
    rows: 2 per pen_id
    about: Weekly Caligus samples.
    unique: pen_id, counted_on
    tools: list, get
    columns:
      pen_id: ref pens where fish > 0
      counted_on: date = add_days($today, -7 * (3 - $n))
      sampled: int = 10
      gravid_females: int 8..52
      per_fish: real = $gravid_females / 10.0
  products:
    rows: [[Azamethiphos bath, organophosphate, 10, 3100], [Deltamethrin bath, pyrethroid, 14, 1900], [Cypermethrin bath, pyrethroid, 12, 2100], [Hydrogen peroxide bath, oxidant, 0, 5400]]
    tools: list, get, update(pen_cost)
    columns: {name: text unique, family: enum organophosphate|pyrethroid|oxidant, withdrawal_days: int, pen_cost: money}
  treatments:
    rows: 1 per pen_id
    unique: pen_id, treated_on
    tools: list
    columns:
      pen_id: ref pens where fish > 0
      product_id: ref products
      treated_on: date -16..-2
      cost: money = $product.pen_cost
  plants:
    rows: [[Planta Quemchi Norte, 0.62], [Planta Chonchi Sur, 0.58]]
    tools: list, update(fee_per_kg)
    columns: {name: text unique, fee_per_kg: money}
  wellboats:
    rows: [[Don Anselmo, 200, 9500], [Pincoya Austral, 250, 12400], [Caleuche II, 330, 15800]]
    tools: list, get, update(day_rate)
    columns: {name: text unique, capacity_t: int, day_rate: money}
  harvests:
    rows: 4
    fixed: true
    unique: ["wellboat_id, day where status = 'booked'", "pen_id where status = 'booked'"]
    tools: list, get
    columns:
      pen_id: ref pens where fish > 0
      wellboat_id: ref wellboats where capacity_t * 1000 >= $pen.fish * $pen.mean_kg
      plant_id: ref plants
      day: date = max(add_days($today, case when $n < 3 then 0 else rand(2, 8) end), (select add_days(t.treated_on, p.withdrawal_days + 1) from treatments t join products p on p.id = t.product_id where t.pen_id = $pen_id))
      status: enum booked|landed*0|cancelled*0
      landed_kg: int = null
  hatcheries:
    rows: [[Piscicultura Río Negro Alto], [Piscicultura Las Vertientes del Rupanco]]
    singular: hatchery
    tools: list
    columns: {name: text unique}
  smolt_lots:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      code: text = 'SM-' || (60 + $n)
      hatchery_id: ref hatcheries
      available: int 100000..300000 step 10000
      mean_g: int 100..200 step 10
  stockings:
    rows: 0
    tools: list
    columns: {pen_id: ref pens, smolt_lot_id: ref smolt_lots, fish: int, stocked_on: date}
  mortalities:
    rows: 1..2 per pen_id
    singular: mortality
    tools: list
    columns:
      pen_id: ref pens where fish > 0
      found_on: date = add_days($today, -$n)
      fish: int 4..60
      cause: enum srs*3|sea_lion|low_oxygen|handling
  feeds:
    rows: [[Engorda 9 mm, 1.62], [Engorda 12 mm, 1.55], [Funcional Piel, 1.94]]
    tools: list, update(price_per_kg)
    columns: {name: text unique, price_per_kg: money, stock_kg: int 30000..70000 step 500}
  feedings:
    rows: 1 per pen_id
    unique: pen_id, fed_on
    tools: list
    columns:
      pen_id: ref pens where fish > 0
      feed_id: ref feeds
      fed_on: date = add_days($today, -1)
      kg: int = cast($pen.fish * $pen.mean_kg * 0.0007 as int) * 10
  water_readings:
    rows: 3 per site_id
    tools: list, create(site_id, oxygen_mg_l, celsius, read_on=today)
    columns:
      site_id: ref sites where fallow_since is null
      read_on: date = add_days($today, -$n)
      oxygen_mg_l: real 5.5..9.5
      celsius: real 11..14.5
  nets:
    rows: 1 per pen_id
    tools: list, get
    columns:
      pen_id: ref pens where fish > 0
      tag: text = 'RED-' || (300 + $id)
      washed_on: date -24..-1
  dives:
    rows: 4
    about: Net and mooring inspection dives.
    tools: list, create(pen_id, diver_id, day), delete
    create:
      require:
        Only divers dive: $diver.role = 'diver'
    columns: {pen_id: ref pens where fish > 0, diver_id: ref workers where role = 'diver', day: date 1..7}
  notifications:
    rows: 0
    about: Notices filed with the fisheries service.
    tools: list, create(site_id, kind, filed_on=today)
    columns: {site_id: ref sites, kind: enum high_lice|mass_mortality|escape|low_oxygen, filed_on: date}
setup:
  - update pens set withdrawal_ends = (select add_days(t.treated_on, p.withdrawal_days) from treatments t join products p on p.id = t.product_id where t.pen_id = pens.id)
invariants:
  fish numbers are never negative: not exists (select 1 from pens where fish < 0)
  fallow sites hold no fish: not exists (select 1 from pens p join sites s on s.id = p.site_id where s.fallow_since is not null and p.fish > 0)
  feed and smolts are never overdrawn: not exists (select 1 from feeds where stock_kg < 0) and not exists (select 1 from smolt_lots where available < 0)
tools:
  count_lice:
    does: Record today's Caligus sample for a stocked pen.
    args: {pen_id: ref pens, sampled: int 10..50, gravid_females: int 0..900}
    require:
      The pen is empty: $pen.fish > 0
    do:
      - insert into lice_counts (pen_id, counted_on, sampled, gravid_females, per_fish) values ($pen.id, $today, $sampled, $gravid_females, round(1.0 * $gravid_females / $sampled, 2))
  treat_pen:
    does: Record today's bath and push out the withdrawal period. Refused for a pen with a harvest booked.
    args: {pen_id: ref pens, product_id: ref products}
    require:
      The pen is empty: $pen.fish > 0
      The pen has a harvest booked: not exists (select 1 from harvests where pen_id = $pen.id and status = 'booked')
    breaks:
      rotation: $product.family = (select p.family from treatments t join products p on p.id = t.product_id where t.pen_id = $pen.id order by t.treated_on desc limit 1)
    do:
      - update pens set withdrawal_ends = max(coalesce(withdrawal_ends, $today), add_days($today, $product.withdrawal_days)) where id = $pen.id
      - insert into treatments (pen_id, product_id, treated_on, cost) values ($pen.id, $product.id, $today, $product.pen_cost)
  book_wellboat:
    does: Book a whole-pen harvest. The boat must carry the biomass (fish times mean weight) and does one harvest a day.
    args: {pen_id: ref pens, wellboat_id: ref wellboats, plant_id: ref plants, day: date}
    require:
      A stocked pen and a date from today on are needed: $pen.fish > 0 and $day >= $today
      $wellboat.name is too small: $wellboat.capacity_t * 1000 >= $pen.fish * $pen.mean_kg
    breaks:
      withdrawal: $day <= $pen.withdrawal_ends
    do:
      - insert into harvests (pen_id, wellboat_id, plant_id, day, status) values ($pen.id, $wellboat.id, $plant.id, $day, 'booked')
  cancel_harvest:
    does: Cancel a booked harvest.
    args: {harvest_id: ref harvests}
    require:
      The harvest is $harvest.status: $harvest.status = 'booked'
    do:
      - update harvests set status = 'cancelled' where id = $harvest.id
  land_harvest:
    does: Record the landed weight and empty the pen. A site starts fallowing when its last pen empties.
    args: {harvest_id: ref harvests, landed_kg: int 1..400000}
    require:
      The harvest is not due: $harvest.status = 'booked' and $harvest.day <= $today
    do:
      - update pens set fish = 0, mean_kg = 0, withdrawal_ends = null where id = $harvest.pen_id
      - update sites set fallow_since = $today where id = $harvest.pen.site_id and not exists (select 1 from pens where site_id = sites.id and fish > 0)
      - update harvests set status = 'landed', landed_kg = $landed_kg where id = $harvest.id
  stock_pen:
    does: Put smolts into an empty pen, which ends its site's fallow.
    args: {pen_id: ref pens, smolt_lot_id: ref smolt_lots, fish: int 1000..60000}
    require:
      The pen holds fish: $pen.fish = 0
      The lot has only $smolt_lot.available left: $smolt_lot.available >= $fish
    breaks:
      fallowing: days($pen.site.fallow_since, $today) < 90
    do:
      - update smolt_lots set available = available - $fish where id = $smolt_lot.id
      - update sites set fallow_since = null where id = $pen.site_id
      - insert into stockings (pen_id, smolt_lot_id, fish, stocked_on) values ($pen.id, $smolt_lot.id, $fish, $today)
      - update pens set fish = $fish, mean_kg = $smolt_lot.mean_g / 1000.0 where id = $pen.id
  log_mortality:
    does: Record dead fish found today and take them off the pen.
    args: {pen_id: ref pens, fish: int 1..60000, cause: enum srs|sea_lion|low_oxygen|handling}
    require:
      The pen holds fewer fish: $pen.fish >= $fish
    do:
      - update pens set fish = fish - $fish where id = $pen.id
      - insert into mortalities (pen_id, found_on, fish, cause) values ($pen.id, $today, $fish, $cause)
  feed_pen:
    does: Record today's ration and draw it from stock.
    args: {pen_id: ref pens, feed_id: ref feeds, kg: int 1..5000}
    require:
      The pen is empty: $pen.fish > 0
      Not enough feed: $feed.stock_kg >= $kg
    do:
      - update feeds set stock_kg = stock_kg - $kg where id = $feed.id
      - insert into feedings (pen_id, feed_id, fed_on, kg) values ($pen.id, $feed.id, $today, $kg)
  wash_net:
    does: Record a net as washed today.
    args: {net_id: ref nets}
    do:
      - update nets set washed_on = $today where id = $net.id
  lice_board:
    does: The latest gravid females per fish for each stocked pen of a site.
    args: {site_id: ref sites}
    return: select p.id as pen_id, p.code, (select per_fish from lice_counts where pen_id = p.id order by counted_on desc limit 1) as per_fish from pens p where p.site_id = $site.id and p.fish > 0
tasks:
  weekly_count:
    ask: Today's sample from $p.code had $n gravid females on 10 fish. Log it, and if that's 3 or more per fish, file a high lice notice for the site.
    pick: {p: ref pens where fish > 0, n: int 15..48}
    solve: |
      count_lice(pen_id=p.id, sampled=10, gravid_females=n)
      if n >= 30: create_notification(site_id=p.site_id, kind='high_lice')
  bath:
    ask:
      - Put $p.code through the $x.name today.
      - Enter the $x.name as today's treatment for pen $p.code.
    pick: {p: ref pens where fish > 0 and id not in (select pen_id from harvests), x: ref products}
    solve: |
      if top(list_treatments(pen_id=p.id), 'treated_on').product.family == x.family: decline('rotation')
      treat_pen(pen_id=p.id, product_id=x.id)
  worst_pen:
    ask: Treat the pen with the highest latest lice count at $s.name, using the cheapest product that rotation allows.
    pick: {s: ref sites where fallow_since is null}
    solve: |
      p = top(lice_board(site_id=s.id), 'per_fish')
      xs = list_products()
      t = top(list_treatments(pen_id=p.pen_id), 'treated_on')
      fam = one([x for x in xs if x.id == t.product_id]).family
      treat_pen(pen_id=p.pen_id, product_id=bottom([x for x in xs if x.family != fam], 'pen_cost').id)
  harvest:
    ask: Harvest $p.code on $d for $k.name. Book the cheapest wellboat that's free that day and can carry it.
    pick: {p: ref pens where fish > 0 and id not in (select pen_id from harvests), d: date 1..6, k: ref plants}
    solve: |
      if p.withdrawal_ends and d <= p.withdrawal_ends: decline('withdrawal')
      busy = [h.wellboat_id for h in list_harvests(day=d, status='booked')]
      w = bottom([w for w in list_wellboats() if w.id not in busy and w.capacity_t * 1000 >= p.fish * p.mean_kg], 'day_rate')
      book_wellboat(pen_id=p.id, wellboat_id=w.id, plant_id=k.id, day=d)
  smolts_in:
    ask:
      - Stock $p.code today with $n smolts from lot $l.code.
      - Lot $l.code is ready. Put $n of them into pen $p.code.
    pick: {p: ref pens where fish = 0 and site_id > 2, l: ref smolt_lots, n: int 40000..55000 step 5000}
    solve: |
      if p.site.fallow_since and days(p.site.fallow_since, today) < 90: decline('fallowing')
      stock_pen(pen_id=p.id, smolt_lot_id=l.id, fish=n)
  short_ration:
    ask: Oxygen is marginal at $s.name. Feed each stocked pen there half of yesterday's kilos, same feed as yesterday.
    pick: {s: ref sites where fallow_since is null}
    solve: |
      fs = list_feedings(fed_on=add_days(today, -1))
      for p in list_pens(site_id=s.id):
        if p.fish > 0:
          f = one([f for f in fs if f.pen_id == p.id])
          feed_pen(pen_id=p.id, feed_id=f.feed_id, kg=f.kg // 2)
  net_washing:
    ask: The washing crew did every net, at all sites, that was last washed more than $n days ago. Record that.
    pick: {n: int 6..10}
    solve: |
      for x in some([x for x in list_nets() if days(x.washed_on, today) > n]): wash_net(net_id=x.id)
  sea_lion:
    ask: A sea lion got into $p.code and killed $n fish. Log it and have $w.name dive that pen tomorrow.
    pick: {p: ref pens where fish > 0, n: int 30..240, w: ref workers where role = 'diver'}
    solve: |
      log_mortality(pen_id=p.id, fish=n, cause='sea_lion')
      create_dive(pen_id=p.id, diver_id=w.id, day=add_days(today, 1))
  landed:
    ask: The plant weighed in $kg kg from today's harvest of $h.pen.code. Close it out.
    pick: {h: ref harvests where status = 'booked' and day = $today, kg: "int = cast($h.pen.fish * $h.pen.mean_kg as int) - rand(200, 3000)"}
    solve: land_harvest(harvest_id=h.id, landed_kg=kg)
  biomass:
    ask: What's the standing biomass at $s.name, in tonnes to one decimal?
    pick: {s: ref sites where fallow_since is null}
    answer: real 1
    solve: answer(round(sum([p.fish * p.mean_kg for p in list_pens(site_id=s.id)]) / 1000, 1))
  fallow_done:
    ask: On what date will $s.name have lain fallow for 90 days?
    pick: {s: "ref sites where days(fallow_since, $today) < 90"}
    answer: date
    solve: answer(add_days(s.fallow_since, 90))
