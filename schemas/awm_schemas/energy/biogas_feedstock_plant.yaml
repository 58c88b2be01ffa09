name: BiogasFeedstockPlant
category: energy
about: The operating log of a farm biogas plant in Lower Saxony, used by the operator who plans the feed, books deliveries and sends out digestate.
me: operators
today: 03-01..05-10
policy:
  maize_cap: Never add maize silage to a digester's ration if maize would then be more than 40% of that ration by weight.
  nitrogen_limit: Never allocate digestate that takes a field above 170 kg of nitrogen per hectare this year.
tables:
  operators:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text Hinnerk Brüggemann|Wiebke Oltmanns|Jens Harms unique"}
  feedstocks:
    rows: [[Maize silage, 38, 105, 33], [Grass silage, 32, 90, 35], [Cattle slurry, 3, 14, 8], [Cattle manure, 9, 50, 25], [Sugar beet, 34, 75, 23]]
    tools: list, get, update(price)
    columns:
      name: text unique
      price: money -- euros per tonne at standard dry matter
      methane_yield: int -- cubic metres per tonne
      standard_dm: int -- percent dry matter
      stock_t: int 300..2400 step 10
  digesters:
    rows: [[Fermenter 1, 60], [Fermenter 2, 60], [Fermenter 3, 70]]
    tools: list, get
    columns:
      name: text unique
      max_daily_t: int
      fed_on: date = add_days($today, -1)
  rations:
    rows: [[1, 1], [1, 2], [1, 3], [2, 1], [2, 3], [2, 4], [3, 1], [3, 2], [3, 3], [3, 5]]
    unique: digester_id, feedstock_id
    tools: list
    about: Each digester's daily ration.
    columns:
      digester_id: ref digesters
      feedstock_id: ref feedstocks
      tonnes: int = case $feedstock_id when 1 then rand(11, 15) when 3 then rand(17, 21) else rand(7, 10) end
  feedings:
    rows: 1 per digester_id
    tools: list
    columns:
      digester_id: ref digesters
      fed_on: date = add_days($today, -1)
      tonnes: int = (select sum(tonnes) from rations where digester_id = $digester_id)
  samples:
    rows: 3 per digester_id
    tools: list, create(digester_id, fos_tac, taken_on=today)
    columns:
      digester_id: ref digesters
      taken_on: date = add_days($today, 3 * $n - 10)
      fos_tac: real 0.22..0.55 -- ratio of volatile acids to buffer
  farms:
    rows: [[Hof Tietjen], [Gut Eichenmoor], [Lüders GbR], [Hof Wendelkamp], [Meyerdierks Milch KG]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      phone: "text 04281 #####"
  supply_contracts:
    rows: 2 per farm_id
    unique: farm_id, feedstock_id
    tools: list, update(tonnes)
    columns:
      farm_id: ref farms
      feedstock_id: ref feedstocks where id <= 4
      tonnes: int 400..1500 step 100 -- per year
  deliveries:
    rows: 22
    singular: delivery
    tools: list, get
    columns:
      ticket: text = 'WS-' || (6400 + $id)
      farm_id: ref farms
      feedstock_id: ref feedstocks where id in (select feedstock_id from supply_contracts where farm_id = $farm_id)
      delivered_on: date -28..-1
      tonnes: int 12..26
      dry_matter: int = $feedstock.standard_dm + rand(-2, 2)
      value: money = $tonnes * $feedstock.price * $dry_matter / $feedstock.standard_dm
      settled: bool = days($delivered_on, $today) > 23
  tanks:
    rows: [[Lager Nord, 4.5], [Lager Süd, 5.0]]
    tools: list, get, update(nitrogen)
    columns:
      name: text unique
      nitrogen: real -- kg per cubic metre
      available_m3: int 2500..4200 step 50
  fields:
    rows: 3..4 per farm_id
    tools: list, get
    columns:
      farm_id: ref farms
      parcel: text = 'Schlag ' || (10 + $id)
      hectares: int 3..14
      crop: enum maize|winter_wheat|grass|rapeseed
      nitrogen_kg: real = $hectares * rand(0, 6) * 10 -- total applied or allocated this year
  allocations:
    rows: 1 per field_id
    tools: list, get
    columns:
      field_id: ref fields where id % 4 <> 0
      tank_id: ref tanks
      m3: int = $field.hectares * rand(10, 16)
      nitrogen_kg: real = $m3 * $tank.nitrogen
      status: enum planned*5|spread|cancelled*0
  engines:
    rows: [[BHKW 1, 530], [BHKW 2, 250]]
    tools: list, get
    columns:
      name: text unique
      kw: int
      hours: int 21000..48000
      serviced_at_hours: int = $hours - rand(300, 1700)
setup:
  - update fields set nitrogen_kg = nitrogen_kg + (select coalesce(sum(nitrogen_kg), 0) from allocations where field_id = fields.id)
invariants:
  stocks are never negative: not exists (select 1 from feedstocks where stock_t < 0)
  tanks are never overdrawn: not exists (select 1 from tanks where available_m3 < 0)
  rations fit the feeder: not exists (select 1 from digesters d where max_daily_t < (select sum(tonnes) from rations where digester_id = d.id))
tools:
  set_ration:
    does: Set the daily tonnes of one feedstock in a digester's ration; 0 drops it.
    args: {digester_id: ref digesters, feedstock_id: ref feedstocks, tonnes: int 0..70}
    let:
      rest: (select coalesce(sum(tonnes), 0) from rations where digester_id = $digester.id and feedstock_id <> $feedstock.id)
      was: (select coalesce(sum(tonnes), 0) from rations where digester_id = $digester.id and feedstock_id = $feedstock.id)
    require:
      $digester.name takes $digester.max_daily_t t a day: $rest + $tonnes <= $digester.max_daily_t
    breaks:
      maize_cap: $feedstock.id = 1 and $tonnes > $was and $tonnes * 100 > 40 * ($rest + $tonnes)
    do:
      - delete from rations where digester_id = $digester.id and feedstock_id = $feedstock.id and $tonnes = 0
      - update rations set tonnes = $tonnes where digester_id = $digester.id and feedstock_id = $feedstock.id
      - insert into rations (digester_id, feedstock_id, tonnes) select $digester.id, $feedstock.id, $tonnes where $was = 0 and $tonnes > 0
  feed_digester:
    does: Book today's feed at the current ration, taking it from stock.
    args: {digester_id: ref digesters}
    require:
      $digester.name has been fed today: $digester.fed_on < $today
      Stock is short: not exists (select 1 from rations r join feedstocks f on f.id = r.feedstock_id where r.digester_id = $digester.id and f.stock_t < r.tonnes)
    do:
      - update feedstocks set stock_t = stock_t - (select tonnes from rations where digester_id = $digester.id and feedstock_id = feedstocks.id) where id in (select feedstock_id from rations where digester_id = $digester.id)
      - update digesters set fed_on = $today where id = $digester.id
      - insert into feedings (digester_id, fed_on, tonnes) select $digester.id, $today, coalesce(sum(tonnes), 0) from rations where digester_id = $digester.id
  weigh_in:
    does: Book a contracted delivery by net tonnes. Its value is tonnes times price, scaled by dry matter over the standard.
    args: {farm_id: ref farms, feedstock_id: ref feedstocks, tonnes: int 1..40, dry_matter: int 2..60}
    require:
      $farm.name has no contract for $feedstock.name: exists (select 1 from supply_contracts where farm_id = $farm.id and feedstock_id = $feedstock.id)
    do:
      - update feedstocks set stock_t = stock_t + $tonnes where id = $feedstock.id
      - insert into deliveries (ticket, farm_id, feedstock_id, delivered_on, tonnes, dry_matter, value, settled) values ('WS-' || (6401 + (select max(id) from deliveries)), $farm.id, $feedstock.id, $today, $tonnes, $dry_matter, 1.0 * $tonnes * $feedstock.price * $dry_matter / $feedstock.standard_dm, 0)
  settle_delivery:
    does: Pay the farm for a delivery.
    args: {delivery_id: ref deliveries}
    require:
      $delivery.ticket is settled: not $delivery.settled
    do:
      - update deliveries set settled = 1 where id = $delivery.id
  allocate_digestate:
    does: Allocate digestate from a tank to a field, counting its nitrogen against the field at once.
    args: {field_id: ref fields, tank_id: ref tanks, m3: int 1..1000}
    require:
      $tank.name has too little: $m3 <= $tank.available_m3
    breaks:
      nitrogen_limit: $field.nitrogen_kg + $m3 * $tank.nitrogen > 170 * $field.hectares
    do:
      - update tanks set available_m3 = available_m3 - $m3 where id = $tank.id
      - update fields set nitrogen_kg = nitrogen_kg + $m3 * $tank.nitrogen where id = $field.id
      - insert into allocations (field_id, tank_id, m3, nitrogen_kg, status) values ($field.id, $tank.id, $m3, $m3 * $tank.nitrogen, 'planned')
  confirm_spread:
    does: Confirm that a planned allocation has been spread.
    args: {allocation_id: ref allocations}
    require:
      It is $allocation.status: $allocation.status = 'planned'
    do:
      - update allocations set status = 'spread' where id = $allocation.id
  cancel_allocation:
    does: Cancel a planned allocation, restoring the tank's volume and the field's nitrogen allowance.
    args: {allocation_id: ref allocations}
    require:
      It is $allocation.status: $allocation.status = 'planned'
    do:
      - update tanks set available_m3 = available_m3 + $allocation.m3 where id = $allocation.tank_id
      - update fields set nitrogen_kg = max(0, nitrogen_kg - $allocation.nitrogen_kg) where id = $allocation.field_id
      - update allocations set status = 'cancelled' where id = $allocation.id
  read_engine:
    does: Enter an engine's hour meter, and whether it was serviced at that reading.
    args: {engine_id: ref engines, hours: int 0..200000, serviced: bool}
    require:
      The meter already shows $engine.hours: $hours >= $engine.hours
    do:
      - update engines set hours = $hours, serviced_at_hours = case when $serviced then $hours else serviced_at_hours end where id = $engine.id
  stock_cover:
    does: Each feedstock's stock and its daily use over all rations.
    return: select f.name, f.stock_t, (select coalesce(sum(tonnes), 0) from rations where feedstock_id = f.id) as daily_t from feedstocks f
tasks:
  more_maize:
    ask: [Gas is down on $d.name. Put another $k t of maize silage a day into its ration., Raise the daily maize silage for $d.name by $k tonnes.]
    pick: {d: ref digesters, k: int 2..12}
    solve: |
      m = one(list_feedstocks(name='Maize silage'))
      rows = list_rations(digester_id=d.id)
      t = sum(r.tonnes for r in rows if r.feedstock_id == m.id) + k
      if t * 100 > 40 * (sum(r.tonnes for r in rows) + k): decline('maize_cap')
      set_ration(digester_id=d.id, feedstock_id=m.id, tonnes=t)
  digestate_order:
    ask: [$f.farm.name wants $k m³ a hectare from $t.name on $f.parcel. Allocate it., Allocate digestate from $t.name to $f.parcel at $k cubic metres per hectare.]
    pick: {f: ref fields, t: ref tanks, k: int 10..28}
    solve: |
      if f.nitrogen_kg + k * f.hectares * t.nitrogen > 170 * f.hectares: decline('nitrogen_limit')
      allocate_digestate(field_id=f.id, tank_id=t.id, m3=k * f.hectares)
  pay_tickets:
    ask: [Pay all unsettled weighbridge tickets dated $d or earlier., Settle up with the farms for everything delivered up to and including $d.]
    pick: {d: date -15..-10}
    solve: |
      for x in some([x for x in list_deliveries() if not x.settled and x.delivered_on <= d]): settle_delivery(delivery_id=x.id)
  contractor_finished:
    ask: The contractor has spread every planned allocation except those for $f.name, whose ground is too wet. Confirm what was spread and cancel the rest.
    pick: {f: ref farms}
    solve: |
      wet = [x.id for x in list_fields(farm_id=f.id)]
      for a in some(list_allocations(status='planned')):
        if a.field_id in wet: cancel_allocation(allocation_id=a.id)
        else: confirm_spread(allocation_id=a.id)
  acid_check:
    ask: Today's FOS/TAC on $d.name is $v. Log it. If that's higher than the previous sample, take $k t off its daily maize silage. Then book today's feed.
    pick: {d: ref digesters, v: real 0.30..0.50, k: int 2..4}
    ordered: true
    solve: |
      last = top(list_samples(digester_id=d.id), 'taken_on')
      create_sample(digester_id=d.id, fos_tac=v)
      if v > last.fos_tac:
        m = one(list_feedstocks(name='Maize silage'))
        set_ration(digester_id=d.id, feedstock_id=m.id, tonnes=one(list_rations(digester_id=d.id, feedstock_id=m.id)).tonnes - k)
      feed_digester(digester_id=d.id)
  weighbridge:
    ask: A load of $c.feedstock.name from $c.farm.name weighed $g t in and $e t out, at $dm% dry matter. Book it.
    pick: {c: ref supply_contracts, g: int 30..40, e: int 14..17, dm: "int = $c.feedstock.standard_dm + rand(-2, 2)"}
    solve: weigh_in(farm_id=one(list_farms(name=c.farm.name)).id, feedstock_id=one(list_feedstocks(name=c.feedstock.name)).id, tonnes=g - e, dry_matter=dm)
  fill_to_limit:
    ask: Give $f.parcel as many whole cubic metres from $t.name as the nitrogen limit still allows.
    pick: {f: ref fields, t: ref tanks}
    solve: allocate_digestate(field_id=f.id, tank_id=t.id, m3=floor((170 * f.hectares - f.nitrogen_kg) / t.nitrogen))
  oil_change:
    ask: $e.name has just had its service, $k running hours after the last meter entry. Record that.
    pick: {e: ref engines, k: int 20..160}
    solve: read_engine(engine_id=e.id, hours=e.hours + k, serviced=True)
  methane:
    ask: How many cubic metres of methane a day should the current ration of $d.name give?
    pick: {d: ref digesters}
    answer: int
    solve: answer(sum(r.tonnes * r.feedstock.methane_yield for r in list_rations(digester_id=d.id)))
  days_left:
    ask: How many full days will our stock of $f.name last at the present rations?
    pick: {f: ref feedstocks}
    answer: int
    solve: |
      r = one([r for r in stock_cover() if r.name == f.name])
      answer(floor(r.stock_t / r.daily_t))
