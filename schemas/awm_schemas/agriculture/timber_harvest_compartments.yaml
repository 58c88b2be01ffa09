name: TimberHarvestCompartments
category: agriculture
about: A forest management association's planner in North Savo, Finland, used by a forester who marks stands, measures roadside piles and follows up regeneration. Volumes are solid cubic metres and prices euros.
me: foresters
today: 08-20..10-15
policy:
  key_habitats: Never mark a stand that is a protected key habitat.
  ten_day_notice: Never schedule a harvest to start less than 10 days after its forest use notification was filed.
  site_species: Never plant spruce on a dry heath site.
tables:
  foresters:
    rows: [[Aino Kärkkäinen], [Mikko Partanen]]
    tools: list
    columns: {name: text}
  owners:
    rows: [[Eero Hyvönen], [Liisa Tikkanen], [Pentti Rissanen], [Sanna Ruotsalainen]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 040 ### ####"}
  estates:
    rows: [[Koivuranta, 1], [Mäntyharju, 2], [Lepikko, 3], [Haukilahti, 4]]
    tools: list, get
    columns: {name: text unique, owner_id: ref owners}
  stands:
    rows: 10 per estate_id
    tools: list, get, update(basal_area)
    columns:
      estate_id: ref estates
      number: text = 'K' || ($estate_id * 100 + $n)
      hectares: real 0.8..5.5
      site: enum herb_rich|mesic_heath*2|dry_heath*2
      stage: enum young|thinning|mature|clearcut|planted = case when $n <= 5 then 'thinning' when $n <= 8 then 'mature' else 'clearcut' end
      basal_area: int = case when $stage = 'clearcut' then 0 else rand(20, 33) end -- m2 per hectare
      key_habitat: bool = $n = 8
  contractors:
    rows: [[Savon Motoketju], [Korpikone], [Hakkuu Heiskanen]]
    tools: list, get, update(rate)
    columns: {name: text unique, rate: money 11..16 step 0.1 -- per cubic metre}
  markings:
    rows: 1 per stand_id
    unique: stand_id where status != 'cut'
    tools: list, get
    columns:
      stand_id: ref stands where id % 10 in (6, 9, 0) or id in (1, 21)
      method: enum thinning|clearcut = case when $stand.stage = 'thinning' then 'thinning' else 'clearcut' end
      status: enum marked|scheduled|cut = case when $stand.stage = 'clearcut' then 'cut' when $stand_id in (1, 6, 26) then 'scheduled' else 'marked' end
      notified_on: date = add_days($today, case $status when 'cut' then -rand(100, 130) when 'scheduled' then -rand(30, 50) else -rand(1, 7) end)
      contractor_id: ref contractors if $status != 'marked'
      starts_on: date = case when $status != 'marked' then add_days($notified_on, rand(14, 25)) end
  assortments:
    rows: [[Pine sawlog, 0.70, 76], [Spruce sawlog, 0.71, 80], [Birch pulpwood, 0.54, 48], [Pine pulpwood, 0.63, 46]]
    tools: list, get, update(price)
    columns: {name: text unique, solid_factor: real, price: money -- roadside price per cubic metre}
  piles:
    rows: 2 per marking_id
    tools: list, get
    columns:
      marking_id: ref markings where status = 'cut'
      tag: text = 'P-' || (500 + $id)
      assortment_id: ref assortments
      volume: real = round($marking.stand.hectares * rand(50, 110), 1)
      buyer: text = null
      sold_for: money = null
  regeneration_duties:
    rows: 1 per marking_id
    singular: regeneration_duty
    tools: list, get
    columns:
      marking_id: ref markings where status = 'cut'
      stand_id: ref stands = $marking.stand_id
      due_on: date = date($marking.starts_on, '+7 days', '+3 years')
      soil_prepared: bool 50%
      done: bool = 0
  seedlings:
    rows: [[spruce, 1800, 0.24], [pine, 2000, 0.19], [birch, 1600, 0.42]]
    tools: list, update(stock)
    columns: {species: text unique, per_hectare: int, price: money, stock: int 22000..40000 step 1000}
  plantings:
    rows: 0
    tools: list
    columns: {stand_id: ref stands, seedling_id: ref seedlings, plants: int, cost: money, planted_on: date}
  forest_roads:
    rows: 1 per estate_id
    tools: list, update(bearing)
    columns: {estate_id: ref estates, km: real 0.4..3.0, bearing: enum all_year*2|dry_summer|frozen_only}
  damage_reports:
    rows: 5
    tools: list, create(stand_id, cause, seen_on=today), delete
    columns: {stand_id: ref stands where stage != 'clearcut', cause: enum windthrow|bark_beetle|snow_break|root_rot, seen_on: date -90..-3}
invariants:
  seedling stock is never negative: not exists (select 1 from seedlings where stock < 0)
  every finished clearcut carries a duty: not exists (select 1 from markings m where status = 'cut' and method = 'clearcut' and not exists (select 1 from regeneration_duties where marking_id = m.id))
  scheduled work has been notified: not exists (select 1 from markings where status != 'marked' and notified_on is null)
tools:
  mark_stand:
    does: Mark a thinning-stage or mature stand for harvest. Only a mature stand can be clearcut.
    args: {stand_id: ref stands, method: enum thinning|clearcut}
    require:
      The stand is not ready for that: $stand.stage = 'mature' or ($stand.stage = 'thinning' and $method = 'thinning')
    breaks:
      key_habitats: $stand.key_habitat
    do:
      - insert into markings (stand_id, method, status) values ($stand.id, $method, 'marked')
  file_notification:
    does: File a marking's forest use notification today.
    args: {marking_id: ref markings}
    require:
      It is already filed: $marking.notified_on is null
    do:
      - update markings set notified_on = $today where id = $marking.id
  schedule_harvest:
    does: Give a notified marking a contractor and start date.
    args: {marking_id: ref markings, contractor_id: ref contractors, starts_on: date}
    require:
      It must be notified and not yet cut: $marking.notified_on is not null and $marking.status != 'cut'
      The start is in the past: $starts_on >= $today
    breaks:
      ten_day_notice: days($marking.notified_on, $starts_on) < 10
    do:
      - update markings set status = 'scheduled', contractor_id = $contractor.id, starts_on = $starts_on where id = $marking.id
  finish_harvest:
    does: Record a started harvest as cut. Thinning leaves a basal area of 17; a clearcut opens a regeneration duty due in three years.
    args: {marking_id: ref markings}
    require:
      That harvest is not under way: $marking.status = 'scheduled' and $marking.starts_on <= $today
    do:
      - update stands set basal_area = iif($marking.method = 'thinning', 17, 0), stage = iif($marking.method = 'thinning', stage, 'clearcut') where id = $marking.stand_id
      - insert into regeneration_duties (marking_id, stand_id, due_on, soil_prepared, done) select $marking.id, $marking.stand_id, date($today, '+3 years'), 0, 0 where $marking.method = 'clearcut'
      - update markings set status = 'cut' where id = $marking.id
  measure_pile:
    does: Record a roadside pile of a finished harvest. Volume is length x height x log length, in metres, times the solid factor, to one decimal.
    args: {marking_id: ref markings, assortment_id: ref assortments, length: real 1.0..99.0, height: real 0.5..6.0, log_length: real 2.0..6.5}
    require:
      The harvest is not finished: $marking.status = 'cut'
    do:
      - insert into piles (marking_id, tag, assortment_id, volume) values ($marking.id, 'P-' || (501 + (select count(*) from piles)), $assortment.id, round($length * $height * $log_length * $assortment.solid_factor, 1))
  sell_pile:
    does: Sell a pile at its assortment's roadside price.
    args: {pile_id: ref piles, buyer: text}
    require:
      $pile.tag is sold: $pile.buyer is null
    do:
      - update piles set buyer = $buyer, sold_for = volume * $pile.assortment.price where id = $pile.id
  prepare_soil:
    does: Record mounding or harrowing for a regeneration duty.
    args: {regeneration_duty_id: ref regeneration_duties}
    require:
      The soil is prepared already: not $regeneration_duty.soil_prepared
    do:
      - update regeneration_duties set soil_prepared = 1 where id = $regeneration_duty.id
  plant:
    does: Plant a prepared clearcut at the species' density, drawing seedlings and discharging the duty.
    args: {regeneration_duty_id: ref regeneration_duties, seedling_id: ref seedlings}
    let:
      plants: round($regeneration_duty.stand.hectares * $seedling.per_hectare)
    require:
      The duty must be open with its soil prepared: $regeneration_duty.soil_prepared and not $regeneration_duty.done
      Not enough seedlings: $plants <= $seedling.stock
    breaks:
      site_species: $seedling.species = 'spruce' and $regeneration_duty.stand.site = 'dry_heath'
    do:
      - update seedlings set stock = stock - $plants where id = $seedling.id
      - update stands set stage = 'planted' where id = $regeneration_duty.stand_id
      - update regeneration_duties set done = 1 where id = $regeneration_duty.id
      - insert into plantings (stand_id, seedling_id, plants, cost, planted_on) values ($regeneration_duty.stand_id, $seedling.id, $plants, $plants * $seedling.price, $today)
tasks:
  thinning_plan:
    ask: ["On $e.name, mark for thinning each unmarked thinning-stage stand with a basal area of $b or more, and file its notification.", "The owner of $e.name wants thinning done. Mark and notify every stand at thinning stage that's reached basal area $b and isn't marked yet."]
    pick: {e: ref estates, b: int 22..26}
    solve: |
      taken = [m.stand_id for m in list_markings() if m.status != 'cut']
      ss = [s for s in list_stands(estate_id=e.id, stage='thinning') if s.basal_area >= b and s.id not in taken]
      assume(len(ss) >= 2)
      for s in ss:
          m = mark_stand(stand_id=s.id, method='thinning')
          file_notification(marking_id=m.id)
  final_felling:
    ask: [Mark $s.number for clearcutting and file the notification., "The owner has agreed to a clearcut of stand $s.number. Mark it and send in the forest use notification."]
    pick: {s: ref stands where stage = 'mature' and id not in (select stand_id from markings)}
    solve: |
      if s.key_habitat: decline('key_habitats')
      m = mark_stand(stand_id=s.id, method='clearcut')
      file_notification(marking_id=m.id)
  book_harvester:
    ask: [Schedule the harvest of $s.number with the cheapest contractor for $d., Book our lowest-rate contractor to start on stand $s.number on $d.]
    pick: {s: ref stands where id in (select stand_id from markings where status = 'marked'), d: date 2..12}
    solve: |
      m = one(list_markings(stand_id=s.id, status='marked'))
      if days(m.notified_on, d) < 10: decline('ten_day_notice')
      schedule_harvest(marking_id=m.id, contractor_id=bottom(list_contractors(), 'rate').id, starts_on=d)
  roadside:
    ask: Cutting on $s.number is finished. There's one $a.name pile, $l m long and $h m high, in $w m lengths. Record it all.
    pick: {s: ref stands where id in (select stand_id from markings where status = 'scheduled'), a: ref assortments, l: int 15..45, h: real 1.8..3.4, w: real 4.0..5.2}
    solve: |
      m = one(list_markings(stand_id=s.id, status='scheduled'))
      finish_harvest(marking_id=m.id)
      measure_pile(marking_id=m.id, assortment_id=a.id, length=l, height=h, log_length=w)
  mill_deal:
    ask: ['Sell every unsold $k pile to "$b".', '"$b" will take all the $k we have unsold at roadside, any species. Record the sales.']
    pick: {k: text sawlog|pulpwood, b: text Kallaveden Puu|Savonselän Puunhankinta}
    solve: |
      ok = [a.id for a in list_assortments(search=k)]
      for p in some([p for p in list_piles() if p.assortment_id in ok and not p.buyer]):
          sell_pile(pile_id=p.id, buyer=b)
  replant:
    ask: ["Plant $s.number with $sp, preparing the soil first if that hasn't been done.", "The owner wants $sp on $s.number. Do any soil preparation still needed and plant it."]
    pick: {s: ref stands where stage = 'clearcut', sp: text spruce*3|pine}
    solve: |
      if sp == 'spruce' and s.site == 'dry_heath': decline('site_species')
      d = one(list_regeneration_duties(stand_id=s.id, done=False))
      if not d.soil_prepared:
          prepare_soil(regeneration_duty_id=d.id)
      plant(regeneration_duty_id=d.id, seedling_id=one(list_seedlings(species=sp)).id)
  relascope:
    ask: I measured a basal area of $b in $s.number. Save it, and mark the stand for thinning if that's 26 or more. No notification yet.
    pick: {s: ref stands where stage = 'thinning' and id not in (select stand_id from markings), b: int 22..30}
    solve: |
      assume(b != s.basal_area)
      update_stand(stand_id=s.id, basal_area=b)
      if b >= 26:
          mark_stand(stand_id=s.id, method='thinning')
  excavator:
    ask: The excavator has mounded every clearcut on $e.name that still needed it. Record that.
    pick: {e: ref estates}
    solve: |
      ss = [s.id for s in list_stands(estate_id=e.id, stage='clearcut')]
      for d in some([d for d in list_regeneration_duties(soil_prepared=False) if d.stand_id in ss]):
          prepare_soil(regeneration_duty_id=d.id)
  plants_needed:
    ask: How many $p.species seedlings would it take to plant all the open clearcuts on $e.name?
    pick: {e: ref estates, p: ref seedlings where species != 'spruce'}
    answer: int
    solve: answer(int(round(sum([s.hectares for s in list_stands(estate_id=e.id, stage='clearcut')]) * p.per_hectare)))
  pile_value:
    ask: What are the unsold piles from stand $s.number worth at roadside prices?
    pick: {s: ref stands where stage = 'clearcut'}
    answer: money
    solve: |
      m = one(list_markings(stand_id=s.id))
      answer(sum([p.volume * p.assortment.price for p in some([p for p in list_piles(marking_id=m.id) if not p.buyer])]))
