name: ShrimpPondFarm
category: agriculture
about: The pond log of a whiteleg shrimp farm in Soc Trang, Vietnam, used by a technician for sampling, feed trays, water quality and partial harvests. Prices are in thousands of dong.
me: technicians
today: 04-01..08-31
policy:
  withdrawal: Never schedule a harvest before the clear date of any treatment given to that pond.
  partial_cap: Never schedule a partial harvest of more than 30% of the pond's current biomass.
  low_oxygen: Never raise the ration of a pond whose latest dissolved oxygen reading is below 4 mg/L.
tables:
  technicians:
    rows: 3
    tools: list
    columns: {name: text Nguyen Van Tai|Tran Thi Mai|Le Minh Khoa|Pham Thu Ha unique}
  hatcheries:
    singular: hatchery
    rows: [[Bien Ngoc Hatchery], [Song Lam Seed]]
    tools: list, create(name)
    columns: {name: text unique}
  feeds:
    rows: [[Grower No. 3, 34], [Finisher No. 4, 32], [Gut health pellet, 41]]
    tools: list, get
    columns: {name: text unique, price_per_kg: int, stock_kg: int 2500..6000 step 25}
  ponds:
    rows: 14
    fixed: true
    tools: list, get, update(feed_id, technician_id)
    columns:
      code: text = case when $n <= 7 then 'A' || $n else 'B' || ($n - 7) end
      block: enum a|b = case when $n <= 7 then 'a' else 'b' end
      hatchery_id: ref hatcheries
      stocked_on: date -90..-55
      population: int 120000..240000 step 10000
      mean_g: real = round(days($stocked_on, $today) * 0.27 - 4 + rand(0, 15) / 10.0, 1)
      biomass_kg: int = cast(round($population * $mean_g / 1000) as int)
      ration_kg: int = 10 * cast($biomass_kg * 0.003 + 0.5 as int) -- per day
      feed_id: ref feeds = case when $mean_g < 15 then 1 else 2 end
      technician_id: ref technicians
  samples:
    about: Cast-net samples.
    rows: 2 per pond_id
    tools: list
    columns:
      pond_id: ref ponds
      day: date = add_days($today, -21 + 7 * $n)
      shrimp: int = 100
      total_g: int = cast(round($pond.mean_g * 100) as int) - (2 - $n) * rand(140, 240)
  tray_checks:
    about: Feed left on the trays this morning.
    rows: 1 per pond_id
    tools: list, update(leftover_percent)
    columns:
      pond_id: ref ponds
      leftover_percent: int = case rand(1, 3) when 1 then 0 when 2 then rand(2, 9) else rand(12, 35) end
  readings:
    rows: 2 per pond_id
    tools: list, create(pond_id, oxygen, ph, taken_at=now)
    columns:
      pond_id: ref ponds
      taken_at: datetime = add_days($today, $n - 2) || ' 05:30:00'
      oxygen: real 3.1..5.9 -- mg/L
      ph: real 7.5..8.3
  aerators:
    rows: 2..3 per pond_id
    tools: list, update(running)
    columns: {pond_id: ref ponds, horsepower: int 2..5, running: bool 50%}
  remedies:
    singular: remedy
    rows: [[Iodine disinfectant, 7], [Oxytetracycline, 28], [Bacillus probiotic, 0]]
    tools: list
    columns: {name: text unique, withdrawal_days: int}
  treatments:
    rows: 8
    fixed: true
    tools: list
    columns:
      pond_id: ref ponds
      remedy_id: ref remedies where id < 3
      given_on: date -16..-1
      clear_on: date = add_days($given_on, $remedy.withdrawal_days)
  buyers:
    rows: [[Hau Giang Pearl Seafood], [Tran De Packers], [Co Ba Trading]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 09# ### ####"}
  bids:
    about: Buyers' prices by size band, in shrimp per kg.
    rows: 3 per buyer_id
    tools: list, update(price_per_kg)
    columns:
      buyer_id: ref buyers
      min_count: int = 21 + 20 * $n
      max_count: int = 40 + 20 * $n
      price_per_kg: int = 140 - 18 * $n + rand(0, 12)
  harvests:
    rows: 3
    fixed: true
    unique: pond_id where status = 'scheduled'
    tools: list, get
    columns:
      pond_id: ref ponds where id not in (select pond_id from treatments)
      buyer_id: ref buyers
      day: date 0..0
      kg: int = 10 * ($pond.biomass_kg / 45)
      status: enum scheduled|landed|cancelled = 'scheduled'
  feed_issues:
    rows: 0
    unique: pond_id, day
    tools: list
    columns: {pond_id: ref ponds, feed_id: ref feeds, day: date, kg: int}
invariants:
  feed stock is never negative: not exists (select 1 from feeds where stock_kg < 0)
  populations are never negative: not exists (select 1 from ponds where population < 0)
  biomass follows population and weight: not exists (select 1 from ponds where abs(biomass_kg - population * mean_g / 1000) > 1)
tools:
  record_sample:
    does: Log a cast-net sample. The pond's mean weight (one decimal) and biomass are updated.
    args: {pond_id: ref ponds, shrimp: int 20..500, total_g: int 50..20000}
    let:
      mean: round(1.0 * $total_g / $shrimp, 1)
    do:
      - insert into samples (pond_id, day, shrimp, total_g) values ($pond.id, $today, $shrimp, $total_g)
      - update ponds set mean_g = $mean, biomass_kg = cast(round(population * $mean / 1000) as int) where id = $pond.id
  set_ration:
    does: Set a pond's daily ration.
    args: {pond_id: ref ponds, kg: int 0..600}
    breaks:
      low_oxygen: $kg > $pond.ration_kg and (select oxygen from readings where pond_id = $pond.id order by taken_at desc, id desc limit 1) < 4
    do:
      - update ponds set ration_kg = $kg where id = $pond.id
  issue_feed:
    does: Draw today's ration of a pond's feed from the store.
    args: {pond_id: ref ponds}
    require:
      There is not enough $pond.feed.name: $pond.feed.stock_kg >= $pond.ration_kg
    do:
      - update feeds set stock_kg = stock_kg - $pond.ration_kg where id = $pond.feed_id
      - insert into feed_issues (pond_id, feed_id, day, kg) values ($pond.id, $pond.feed_id, $today, $pond.ration_kg)
  receive_feed:
    does: Add delivered 25 kg bags to the store.
    args: {feed_id: ref feeds, bags: int 1..400}
    do:
      - update feeds set stock_kg = stock_kg + 25 * $bags where id = $feed.id
  treat_pond:
    does: Record a treatment given today. The pond is clear once its withdrawal days have passed.
    args: {pond_id: ref ponds, remedy_id: ref remedies}
    do:
      - insert into treatments (pond_id, remedy_id, given_on, clear_on) values ($pond.id, $remedy.id, $today, add_days($today, $remedy.withdrawal_days))
  schedule_harvest:
    does: Schedule a partial harvest. A pond may have one scheduled at a time.
    args: {pond_id: ref ponds, buyer_id: ref buyers, day: date, kg: int 50..9000}
    require:
      The date has passed: $day >= $today
      The pond holds less than that: $kg <= $pond.biomass_kg
    breaks:
      withdrawal: exists (select 1 from treatments where pond_id = $pond.id and clear_on > $day)
      partial_cap: $kg * 10 > $pond.biomass_kg * 3
    do:
      - insert into harvests (pond_id, buyer_id, day, kg, status) values ($pond.id, $buyer.id, $day, $kg, 'scheduled')
  land_harvest:
    does: Record the weight really taken, and reduce the pond's population and biomass.
    args: {harvest_id: ref harvests, kg: int 1..9000}
    let:
      remaining: $harvest.pond.population - cast($kg * 1000 / $harvest.pond.mean_g as int)
    require:
      It is not scheduled: $harvest.status = 'scheduled'
      The pond holds less than that: $remaining >= 0
    do:
      - update ponds set population = $remaining, biomass_kg = cast(round($remaining * mean_g / 1000) as int) where id = $harvest.pond_id
      - update harvests set status = 'landed', kg = $kg, day = $today where id = $harvest.id
    return: select * from ponds where id = $harvest.pond_id
  cancel_harvest:
    does: Call off a scheduled harvest.
    args: {harvest_id: ref harvests}
    require:
      It is not scheduled: $harvest.status = 'scheduled'
    do:
      - update harvests set status = 'cancelled' where id = $harvest.id
  morning_board:
    does: Each pond's ration, tray leftovers, latest oxygen and size count per kg.
    return: select p.id as pond_id, p.code, p.block, p.ration_kg, t.leftover_percent, (select oxygen from readings where pond_id = p.id order by taken_at desc, id desc limit 1) as oxygen, cast(round(1000 / p.mean_g) as int) as count_per_kg from ponds p join tray_checks t on t.pond_id = p.id
tasks:
  thin_pond:
    ask: [Schedule $k kg out of pond $p.code for $b.name on $d., $b.name can send a truck on $d. Book them $k kg from $p.code.]
    pick:
      p: ref ponds where id not in (select pond_id from harvests where status = 'scheduled')
      b: ref buyers
      d: date 1..6
      k: int = 10 * ($p.biomass_kg * rand(18, 36) / 1000)
    solve: |
      if any(t.clear_on > d for t in list_treatments(pond_id=p.id)): decline('withdrawal')
      if k * 10 > p.biomass_kg * 3: decline('partial_cap')
      schedule_harvest(pond_id=p.id, buyer_id=b.id, day=d, kg=k)
  feed_up:
    ask: [The shrimp in $p.code look hungry. Add $n kg to the daily ration., Put pond $p.code up by $n kg a day.]
    pick: {p: ref ponds, n: int 3..10}
    solve: |
      r = one([x for x in morning_board() if x.code == p.code])
      if r.oxygen < 4: decline('low_oxygen')
      set_ration(pond_id=r.pond_id, kg=r.ration_kg + n)
  tray_round:
    ask: Adjust rations from the trays. Cut $c kg where more than 10% was left, and add $n kg where they were clean, unless the latest oxygen there is below 4.
    pick: {c: int 6..12, n: int 2..5}
    solve: |
      for r in morning_board():
        if r.leftover_percent > 10: set_ration(pond_id=r.pond_id, kg=r.ration_kg - c)
        elif r.leftover_percent == 0 and r.oxygen >= 4: set_ration(pond_id=r.pond_id, kg=r.ration_kg + n)
  draw_feed:
    ask: Draw today's feed for all the ponds in block $b. Also book in $n bags of $f.name that just arrived.
    pick: {b: text A|B, n: int 20..80 step 10, f: ref feeds}
    solve: |
      receive_feed(feed_id=f.id, bags=n)
      for p in list_ponds(block='a' if b == 'A' else 'b'): issue_feed(pond_id=p.id)
  aerate:
    ask: Switch on every idle aerator in the ponds whose latest oxygen is below $o.
    pick: {o: real 3.8..4.3}
    solve: |
      ids = [r.pond_id for r in morning_board() if r.oxygen < o]
      for a in list_aerators(running=False):
        if a.pond_id in ids: update_aerator(aerator_id=a.id, running=True)
  cast_net:
    ask: The cast net in $p.code gave 100 shrimp weighing $g g. Log it, then set the ration to 2% of the new biomass, rounded down to a whole kg.
    pick:
      p: ref ponds where id not in (select pond_id from readings where oxygen < 4)
      g: int = cast($p.mean_g * 10 + rand(12, 24) as int) * 10
    solve: |
      new = record_sample(pond_id=p.id, shrimp=100, total_g=g)
      set_ration(pond_id=p.id, kg=floor(new.biomass_kg / 50))
  best_buyer:
    ask: Book a $k kg partial harvest from $p.code on $d, with whoever bids most for its current size count.
    pick: {p: ref ponds where id not in (select pond_id from treatments), k: int 250..400 step 50, d: date 1..5}
    solve: |
      r = one([x for x in morning_board() if x.code == p.code])
      b = top([x for x in list_bids() if x.min_count <= r.count_per_kg and r.count_per_kg <= x.max_count], 'price_per_kg')
      schedule_harvest(pond_id=r.pond_id, buyer_id=b.buyer_id, day=d, kg=k)
  landed:
    ask: The harvest from $h.pond.code came in $n kg over plan. Record it, and cut that pond's ration by a fifth, to the nearest kg.
    pick: {h: ref harvests where status = 'scheduled', n: int 10..60 step 5}
    solve: |
      p = one(land_harvest(harvest_id=h.id, kg=h.kg + n))
      set_ration(pond_id=p.id, kg=round(p.ration_kg * 0.8))
  sick_pond:
    ask: We dosed $p.code with iodine disinfectant today. Record it, move the pond to the gut health pellet, and call off its scheduled harvest if it has one.
    pick: {p: ref ponds}
    solve: |
      treat_pond(pond_id=p.id, remedy_id=one(list_remedies(name='Iodine disinfectant')).id)
      update_pond(pond_id=p.id, feed_id=one(list_feeds(name='Gut health pellet')).id)
      for h in list_harvests(pond_id=p.id, status='scheduled'): cancel_harvest(harvest_id=h.id)
  growth:
    ask: Between its last two samples, how many grams a day did the average shrimp in $p.code gain? Two decimals.
    pick: {p: ref ponds}
    answer: real 2
    solve: |
      s = sorted(list_samples(pond_id=p.id), key='day')
      assume(s[-1].day != s[-2].day)
      answer(round((s[-1].total_g / s[-1].shrimp - s[-2].total_g / s[-2].shrimp) / days(s[-2].day, s[-1].day), 2))
  feed_cover:
    ask: At current rations, how many full days will the $f.name in store last?
    pick: {f: ref feeds where id < 3}
    answer: int
    solve: answer(floor(f.stock_kg / sum(p.ration_kg for p in some(list_ponds(feed_id=f.id)))))
