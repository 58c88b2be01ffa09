name: ForestForagingPermits
category: environment
about: The mushroom portal of Val Brentosa in the Italian Alps, used by a picker who buys zone permits, logs harvests and visits the mycologists. Prices are in euros.
me: pickers
today: 09-05..10-10
policy:
  daily_limit: Never log a harvest that takes the picker's total for one day, across all zones, above 2,000 grams.
  certify_first: Never list a basket for sale unless a mycologist has passed it as edible.
tables:
  pickers:
    rows: 3
    owner: id
    tools: get, update(phone, car_plate)
    columns:
      name: text Giulia Zanella|Matteo Dallapiccola|Franca Bortolotti|Renzo Tomasi|Elisa Gadotti unique
      phone: "text +39 34# ### ####"
      car_plate: "text F^ ### ^^"
      guest: bool 50% -- staying in the valley, so permits are half price
  zones:
    rows: [[Bosco Nero, 1250, 12, 30], [Malga Vecchia, 1700, 14, 36], [Pian dei Larici, 1550, 10, 26], [Costa Faggeta, 950, 8, 22], [Rio Freddo, 1400, 12, 28]]
    tools: list, get
    columns: {name: text unique, altitude_m: int, day_price: money, week_price: money}
  zone_closures:
    rows: 6
    fixed: true
    tools: list
    columns: {zone_id: ref zones, day: date 1..10, reason: enum timber_felling|hunting|storm_damage}
  species:
    rows: [[porcini, Boletus edulis, 32], [chanterelles, Cantharellus cibarius, 22], [parasols, Macrolepiota procera, 12], [saffron milk caps, Lactarius deliciosus, 14], [hedgehog mushrooms, Hydnum repandum, 16]]
    singular: species_entry
    tools: list, get
    columns: {name: text unique, latin: text, market_per_kg: money}
  permits:
    rows: 3 per picker_id
    owner: picker_id
    tools: list, get
    columns:
      picker_id: ref pickers
      number: text = 'VB-' || (2200 + $id)
      zone_id: ref zones where id not in (select zone_id from permits where picker_id = $picker_id)
      kind: enum day|week = case when $n = 3 then 'day' else 'week' end
      first_day: date = add_days($today, case when $n = 3 then rand(11, 16) else -rand(4, 6) end)
      last_day: date = add_days($first_day, case $kind when 'week' then 6 else 0 end)
      paid: money = (case $kind when 'week' then $zone.week_price else $zone.day_price end) * (case when $picker.guest then 0.5 else 1 end)
      status: enum valid|refunded*0
  baskets:
    rows: 7 per permit_id
    owner: permit_id
    about: Harvests logged, one species to a basket.
    tools: list, get, delete
    columns:
      permit_id: ref permits where kind = 'week'
      tag: text = 'C-' || (500 + $id)
      species_id: ref species
      picked_on: date = add_days($today, -(($n - 1) / 2))
      grams: int 200..480 step 10
      verdict: enum unchecked|edible|discard = case when $n <= 3 or ($n = 4 and $permit_id % 3 = 1) then 'unchecked' when rand(1, 7) = 1 then 'discard' else 'edible' end
  mycologists:
    rows: [[Dott.ssa Pedrotti, Borgo Alto], [Dott. Casagranda, Pieve], [Dott. Moser, Ponte Basso]]
    tools: list, get
    columns: {name: text unique, village: text}
  desk_sessions:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      mycologist_id: ref mycologists = 1 + $n % 3
      starts_at: datetime = datetime($today, '+' || (1 + ($n - 1) / 3) || ' days', '+' || (8 + 4 * ($n % 3)) || ' hours')
      places_left: int 8..14 -- baskets
  checks:
    rows: 0
    owner: basket_id
    unique: basket_id
    tools: list
    columns: {basket_id: ref baskets, desk_session_id: ref desk_sessions}
  market_listings:
    rows: 0
    owner: basket_id
    unique: basket_id
    tools: list, update(price), delete
    columns: {basket_id: ref baskets, price: money}
  spots:
    rows: 4..6 per picker_id
    owner: picker_id
    unique: picker_id, name
    about: Private picking spots.
    tools: list, create(name, zone_id, species_id), update(name), delete
    columns: {picker_id: ref pickers, name: text Old charcoal pit|Behind the chapel|Third hairpin|Mossy boulder|Fallen larch|Deer wallow|Spring trough, zone_id: ref zones, species_id: ref species}
  road_passes:
    rows: 0
    owner: permit_id
    unique: permit_id, day
    tools: list
    columns: {permit_id: ref permits, day: date, car_plate: text}
invariants:
  harvests fall within a valid permit: not exists (select 1 from baskets b join permits p on p.id = b.permit_id where p.status != 'valid' or b.picked_on not between p.first_day and p.last_day)
  desks are not overbooked: not exists (select 1 from desk_sessions where places_left < 0)
  baskets have weight: not exists (select 1 from baskets where grams <= 0)
tools:
  buy_permit:
    does: Buy a one-day or seven-day permit for a zone. It cannot start on a day the zone is closed.
    args: {zone_id: ref zones, kind: enum day|week, first_day: date 0..40}
    require:
      The zone is closed that day: not exists (select 1 from zone_closures where zone_id = $zone.id and day = $first_day)
    do:
      - insert into permits (picker_id, number, zone_id, kind, first_day, last_day, paid, status) values ($me.id, 'VB-' || (2201 + (select max(id) from permits)), $zone.id, $kind, $first_day, add_days($first_day, case $kind when 'week' then 6 else 0 end), (case $kind when 'week' then $zone.week_price else $zone.day_price end) * (case when $me.guest then 0.5 else 1 end), 'valid')
  refund_permit:
    does: Refund a permit that has not begun, and void its road passes.
    args: {permit_id: ref permits}
    require:
      It has begun or was refunded: $permit.status = 'valid' and $permit.first_day > $today
    do:
      - delete from road_passes where permit_id = $permit.id
      - update permits set status = 'refunded' where id = $permit.id
  log_harvest:
    does: Log a basket picked today under a permit.
    args: {permit_id: ref permits, species_id: ref species, grams: int 10..10000}
    require:
      That permit does not cover today: $permit.status = 'valid' and $today between $permit.first_day and $permit.last_day
    breaks:
      daily_limit: $grams + (select coalesce(sum(b.grams), 0) from baskets b join permits p on p.id = b.permit_id where p.picker_id = $me.id and b.picked_on = $today) > 2000
    do: ["insert into baskets (permit_id, tag, species_id, picked_on, grams, verdict) values ($permit.id, 'C-' || (501 + (select coalesce(max(id), 0) from baskets)), $species_id, $today, $grams, 'unchecked')"]
  book_check:
    does: Book an unchecked basket in for free identification.
    args: {basket_id: ref baskets, desk_session_id: ref desk_sessions}
    require:
      That basket has a verdict: $basket.verdict = 'unchecked'
      That session is full: $desk_session.places_left > 0
    do:
      - update desk_sessions set places_left = places_left - 1 where id = $desk_session.id
      - insert into checks (basket_id, desk_session_id) values ($basket.id, $desk_session.id)
  cancel_check:
    does: Give up an identification booking.
    args: {check_id: ref checks}
    do:
      - update desk_sessions set places_left = places_left + 1 where id = $check.desk_session_id
      - delete from checks where id = $check.id
  list_for_sale:
    does: Offer a whole basket at the valley market.
    args: {basket_id: ref baskets, price: money 1..200}
    breaks:
      certify_first: $basket.verdict != 'edible'
    do: ["insert into market_listings (basket_id, price) values ($basket.id, $price)"]
  issue_road_pass:
    does: Issue a forest road pass for one day of a permit, for the car now on the picker's profile.
    args: {permit_id: ref permits, day: date 0..50}
    require:
      The permit does not cover that day: $permit.status = 'valid' and $day between $permit.first_day and $permit.last_day
    do: ["insert into road_passes (permit_id, day, car_plate) values ($permit.id, $day, $me.car_plate)"]
  daily_totals:
    does: Grams logged on each day.
    return: select b.picked_on, sum(b.grams) as grams from baskets b join permits p on p.id = b.permit_id where p.picker_id = $me.id group by b.picked_on
tasks:
  log:
    ask: [Log $g grams of $s.name from $z.name today., Just came down from $z.name with $g g of $s.name. Record it.]
    pick: {g: int 300..1000 step 50, s: ref species, z: ref zones where id in (select zone_id from permits where picker_id = $me.id and kind = 'week')}
    solve: |
      if g + sum(b.grams for b in list_baskets(picked_on=today)) > 2000: decline('daily_limit')
      log_harvest(permit_id=one([p for p in list_permits(zone_id=z.id) if p.first_day <= today]).id, species_id=s.id, grams=g)
  sell:
    ask: [Put basket $b.tag on the market for $p euros., Offer $b.tag for sale at €$p.]
    pick: {b: ref baskets, p: int 5..14}
    solve: |
      if b.verdict != 'edible': decline('certify_first')
      list_for_sale(basket_id=b.id, price=p)
  check_all:
    ask: [Book all my unchecked baskets in at the next session in $m.village., I'm going to the first desk session in $m.village. Book every basket that has no verdict yet.]
    pick: {m: ref mycologists}
    solve: |
      s = bottom(list_desk_sessions(mycologist_id=m.id), 'starts_at')
      for b in list_baskets(verdict='unchecked'): book_check(basket_id=b.id, desk_session_id=s.id)
  sell_all:
    ask: List every basket that's been passed as edible, each at its weight times the species' market price.
    solve: |
      kinds = list_species()
      for b in list_baskets(verdict='edible'):
        list_for_sale(basket_id=b.id, price=round(b.grams * one([k for k in kinds if k.id == b.species_id]).market_per_kg / 1000, 2))
  cheapest_way:
    ignore: permits.number
    ask: I'm picking in $z.name for $k days running from $d. Buy day permits or a week's permit, whichever is cheaper.
    pick: {z: ref zones, k: int 2..4, d: date 18..25}
    solve: |
      assume(k * z.day_price != z.week_price)
      if k * z.day_price > z.week_price: buy_permit(zone_id=z.id, kind='week', first_day=d)
      else:
        for i in range(k): buy_permit(zone_id=z.id, kind='day', first_day=add_days(d, i))
  move_day:
    ask: Refund my upcoming day permit and buy one for the same zone on $d.
    pick: {d: date 17..24}
    solve: |
      p = one([p for p in list_permits(kind='day', status='valid') if p.first_day > today])
      refund_permit(permit_id=p.id)
      buy_permit(zone_id=p.zone_id, kind='day', first_day=d)
  highest_open:
    ask: Get me a day permit for $d in the highest zone that's open then, with a road pass.
    pick: {d: date 3..10}
    solve: |
      shut = [c.zone_id for c in list_zone_closures(day=d)]
      z = top([z for z in list_zones() if z.id not in shut], 'altitude_m')
      issue_road_pass(permit_id=buy_permit(zone_id=z.id, kind='day', first_day=d).id, day=d)
  new_car:
    ask: I've changed cars, and the plate is now "$x". Update it, then get a road pass for my upcoming day permit.
    pick: {x: "text G^ ### ^^"}
    ordered: true
    solve: |
      update_picker(car_plate=x)
      p = one(list_permits(kind='day', status='valid'))
      issue_road_pass(permit_id=p.id, day=p.first_day)
  remember_spot:
    ask: Save a spot called "$t" for the zone and species of my heaviest basket.
    pick: {t: text Under the cableway|Split spruce|Past the footbridge}
    solve: |
      b = top(list_baskets(), 'grams')
      create_spot(name=t, zone_id=b.permit.zone_id, species_id=b.species_id)
  allowance:
    ask: How many more grams may I pick today?
    answer: int
    solve: answer(2000 - sum(b.grams for b in list_baskets(picked_on=today)))
  species_total:
    ask: How many grams of $s.name have I logged, leaving out anything the mycologist told me to discard?
    pick: {s: ref species}
    answer: int
    solve: answer(sum(b.grams for b in some(list_baskets(species_id=s.id)) if b.verdict != 'discard'))
