name: GeothermalWellfield
category: energy
about: The steamfield system of a geothermal field in Kenya's Rift Valley, used by a reservoir engineer.
me: engineers
today: 01-10..11-20
policy:
  drawdown: Never raise a well's steam flow while its most recent pressure survey is more than 12 bar below its initial reservoir pressure.
  breakthrough: Never raise the brine rate of an injector that has a tracer test with a first arrival under 20 days.
  one_outage: Never book a descaling that shares a day with another booked descaling of a well feeding the same plant.

tables:
  engineers:
    rows: 3
    tools: list
    columns:
      name: text Wanjiru Kamau|Otieno Odhiambo|Chebet Rono|Mutua Kilonzo|Naserian Sankale unique
      phone: "text +254 7## ### ###"
  sectors:
    rows: [[Kilima East], [Mawe Domes], [Moshi Gorge]]
    tools: list
    columns: {name: text unique}
  plants:
    rows: [[Kilima I, 35, 7.5], [Mawe II, 45, 7.0], [Moshi Wellhead, 30, 8.0]]
    tools: list, get
    columns:
      name: text unique
      rated_mw: int
      steam_rate: real -- tonnes of steam per MWh
  wells:
    rows: 15
    fixed: true
    about: Production wells. Flows are in tonnes per hour.
    tools: list, get
    columns:
      sector_id: ref sectors = 1 + ($n - 1) % 3
      code: text = 'KW-' || (700 + $n * 3) unique
      plant_id: ref plants = $sector_id
      max_steam: int 40..80 step 5
      status: enum flowing*6|shut_in
      steam: int = case when $status = 'flowing' then $max_steam - 5 * rand(0, 4) else 0 end
      brine_ratio: real = rand(2, 6) / 5.0 -- tonnes of brine per tonne of steam
      initial_bar: int 120..165
  injectors:
    rows: 3 per sector_id
    about: Reinjection wells. Rates are in tonnes of brine per hour.
    tools: list, get
    columns:
      sector_id: ref sectors
      code: text = 'KR-' || (10 + $id) unique
      capacity: int 110..180 step 10
      brine: int 30..70 step 5
  pressure_surveys:
    rows: 2 per well_id
    tools: list, create(well_id, surveyed_on, bar)
    columns:
      well_id: ref wells
      surveyed_on: date = add_days($today, case $n when 1 then -rand(200, 300) else -rand(15, 90) end)
      bar: int = $well.initial_bar - case $n when 1 then rand(1, 6) else rand(6, 16) end
  calipers:
    rows: 1 per well_id
    about: The current caliper log of each well's scale.
    tools: list
    columns:
      well_id: ref wells
      logged_on: date -80..-5
      deposit: enum calcite*2|silica
      scale_mm: int 2..34
  fluid_samples:
    rows: 3 per well_id
    tools: list, create(well_id, sampled_on, silica_ppm, chloride_ppm)
    columns:
      well_id: ref wells
      sampled_on: date = add_days($today, $n * 60 - 190 - rand(0, 9))
      silica_ppm: int 450..900 step 5
      chloride_ppm: int 300..850 step 5
  tracer_tests:
    rows: 7
    fixed: true
    tools: list
    columns:
      injector_id: ref injectors unique
      well_id: ref wells where sector_id = $injector.sector_id
      injected_on: date -400..-130
      first_arrival_days: int = case when rand(1, 3) = 1 then rand(6, 19) else rand(25, 110) end
  crews:
    rows: [[Simba Rig, mechanical, 1400000, 5], [Twiga Coil Unit, mechanical, 2100000, 3], [Kiboko Acid Unit, acid, 950000, 2]]
    tools: list, get
    columns:
      name: text unique
      method: enum mechanical|acid
      day_rate: money -- Kenyan shillings
      job_days: int
  descalings:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      well_id: ref wells unique
      number: text = 'DS-' || (40 + $id) unique
      crew_id: ref crews where method = 'mechanical' or (select deposit from calipers where well_id = $well_id) = 'calcite'
      starts_on: date = add_days($today, $n * 7 - 19 + rand(0, 1))
      ends_on: date = add_days($starts_on, $crew.job_days - 1)
      cost: money = $crew.day_rate * $crew.job_days
      status: enum booked|done|cancelled = 'booked'
  chemicals:
    rows: [[Calcite antiscalant], [Sulphuric acid], [Caustic soda], [Silica dispersant]]
    tools: list
    columns:
      name: text unique
      stock_litres: int 1500..6000 step 100
  dosings:
    rows: 10
    fixed: true
    unique: well_id, chemical_id
    about: Continuous chemical dosing of wells.
    tools: list, create(well_id, chemical_id, litres_per_day), update(litres_per_day), delete
    columns:
      well_id: ref wells
      chemical_id: ref chemicals
      litres_per_day: int 20..90 step 5
  requisitions:
    rows: 4
    tools: list, create(chemical_id, litres, status='open', raised_on=today)
    columns:
      chemical_id: ref chemicals
      litres: int 1000..5000 step 200
      raised_on: date -25..-2
      status: enum open|received

views:
  plant_load: select p.id as plant_id, p.name, p.rated_mw, p.steam_rate, coalesce(sum(w.steam), 0) as steam, p.rated_mw * p.steam_rate as steam_limit from plants p left join wells w on w.plant_id = p.id group by p.id

setup:
  - update plants set rated_mw = max(rated_mw, (cast((select steam from plant_load where plant_id = plants.id) / steam_rate as int) / 5 + 2) * 5)

invariants:
  no well flows above its maximum: not exists (select 1 from wells where steam > max_steam or steam < 0)
  a shut-in well gives no steam: not exists (select 1 from wells where status = 'shut_in' and steam > 0)
  no injector is above capacity: not exists (select 1 from injectors where brine > capacity)
  no plant is oversupplied: not exists (select 1 from plant_load where steam > steam_limit)
  a crew does one job at a time: not exists (select 1 from descalings a join descalings b on a.id < b.id and a.crew_id = b.crew_id where a.status = 'booked' and b.status = 'booked' and a.starts_on <= b.ends_on and b.starts_on <= a.ends_on)

tools:
  set_steam:
    does: Set a well's steam flow in t/h. 0 shuts it in, and more than 0 opens it. A plant takes at most its rated MW times its steam rate.
    args: {well_id: ref wells, steam: int 0..200}
    require:
      $well.code gives at most $well.max_steam t/h: $steam <= $well.max_steam
      The plant cannot take that much steam: (select steam_limit - steam from plant_load where plant_id = $well.plant_id) >= $steam - $well.steam
    breaks:
      drawdown: $steam > $well.steam and $well.initial_bar - (select bar from pressure_surveys where well_id = $well.id order by surveyed_on desc, id desc limit 1) > 12
    do:
      - update wells set steam = $steam, status = case when $steam = 0 then 'shut_in' else 'flowing' end where id = $well.id
  reroute_well:
    does: Send a well's steam, at its present flow, to another plant that has room for it.
    args: {well_id: ref wells, plant_id: ref plants}
    require:
      $well.code feeds that plant already: $well.plant_id <> $plant.id
      $plant.name cannot take that much steam: (select steam_limit - steam from plant_load where plant_id = $plant.id) >= $well.steam
    do:
      - update wells set plant_id = $plant.id where id = $well.id
  set_injection:
    does: Set an injector's brine rate in t/h.
    args: {injector_id: ref injectors, brine: int 0..400}
    require:
      $injector.code takes at most $injector.capacity t/h: $brine <= $injector.capacity
    breaks:
      breakthrough: $brine > $injector.brine and exists (select 1 from tracer_tests where injector_id = $injector.id and first_arrival_days < 20)
    do:
      - update injectors set brine = $brine where id = $injector.id
  book_descaling:
    does: Book a crew to descale a well that has no booked job. The job runs for the crew's job days, counting the start, at its day rate. Acid works only on calcite.
    args: {well_id: ref wells, crew_id: ref crews, starts_on: date}
    let:
      last_day: add_days($starts_on, $crew.job_days - 1)
    require:
      The start must be after today: $starts_on > $today
      $well.code has a job booked: not exists (select 1 from descalings where well_id = $well.id and status = 'booked')
      Acid does not remove silica: $crew.method = 'mechanical' or (select deposit from calipers where well_id = $well.id) = 'calcite'
      $crew.name is busy then: not exists (select 1 from descalings where crew_id = $crew.id and status = 'booked' and starts_on <= $last_day and ends_on >= $starts_on)
    breaks:
      one_outage: exists (select 1 from descalings d join wells w on w.id = d.well_id where w.plant_id = $well.plant_id and d.status = 'booked' and d.starts_on <= $last_day and d.ends_on >= $starts_on)
    do:
      - insert into descalings (well_id, number, crew_id, starts_on, ends_on, cost, status) values ($well.id, 'DS-' || (41 + (select max(id) from descalings)), $crew.id, $starts_on, $last_day, $crew.day_rate * $crew.job_days, 'booked')
  cancel_descaling:
    does: Cancel a booked descaling that has not started.
    args: {descaling_id: ref descalings}
    require:
      Only a booked future job can be cancelled: $descaling.status = 'booked' and $descaling.starts_on > $today
    do:
      - update descalings set status = 'cancelled' where id = $descaling.id
  close_descaling:
    does: Close a booked descaling that has ended. It resets the well's caliper log to 0 mm and sets its newly tested maximum steam flow.
    args: {descaling_id: ref descalings, max_steam: int 10..150}
    require:
      The job is not booked or has not ended: $descaling.status = 'booked' and $descaling.ends_on <= $today
      The well is flowing above that: $max_steam >= $descaling.well.steam
    do:
      - update wells set max_steam = $max_steam where id = $descaling.well_id
      - update calipers set scale_mm = 0, logged_on = $today where well_id = $descaling.well_id
      - update descalings set status = 'done' where id = $descaling.id
  receive_requisition:
    does: Take an open requisition's litres into stock.
    args: {requisition_id: ref requisitions}
    require:
      It has been received: $requisition.status = 'open'
    do:
      - update chemicals set stock_litres = stock_litres + $requisition.litres where id = $requisition.chemical_id
      - update requisitions set status = 'received' where id = $requisition.id
  steam_report:
    does: Show each plant's steam supply and limit in t/h. Its output in MW is the supply divided by its steam rate.
    return: select * from plant_load
  brine_balance:
    does: Show the brine that each sector produces and reinjects, in t/h.
    return: select s.id as sector_id, s.name, (select cast(round(sum(steam * brine_ratio)) as int) from wells where sector_id = s.id) as produced, (select sum(brine) from injectors where sector_id = s.id) as reinjected from sectors s

tasks:
  open_up:
    ask:
      - Open $w.code up to its maximum steam flow.
      - Dispatch wants more for the evening peak. Take $w.code to full output, please.
    pick: {w: ref wells where steam < max_steam}
    solve: |
      if w.initial_bar - top(list_pressure_surveys(well_id=w.id), 'surveyed_on').bar > 12: decline('drawdown')
      set_steam(well_id=w.id, steam=w.max_steam)
  shift_brine:
    ask:
      - Move $t t/h of brine from $a.code to $b.code.
      - $a.code is backing up. Cut it by $t t/h and put that brine down $b.code instead.
    pick:
      a: ref injectors
      b: ref injectors where sector_id = $a.sector_id and id <> $a.id
      t: int 10..30 step 5
    solve: |
      if any(x.first_arrival_days < 20 for x in list_tracer_tests(injector_id=b.id)): decline('breakthrough')
      set_injection(injector_id=a.id, brine=a.brine - t)
      set_injection(injector_id=b.id, brine=b.brine + t)
  balance_sector:
    ask:
      - $s.name is producing more brine than it reinjects. Put the whole shortfall down the injector there with the most spare capacity, leaving out any we may not raise.
      - Bring reinjection in $s.name level with its brine production using one injector in that sector, the one with the most headroom among those that we're allowed to turn up.
    pick: {s: ref sectors}
    solve: |
      b = one([b for b in brine_balance() if b.name == s.name])
      assume(b.produced > b.reinjected)
      fast = [t.injector_id for t in list_tracer_tests() if t.first_arrival_days < 20]
      i = top([i for i in list_injectors(sector_id=b.sector_id) if i.id not in fast], lambda i: i.capacity - i.brine)
      set_injection(injector_id=i.id, brine=i.brine + b.produced - b.reinjected)
  book_job:
    ask:
      - Book $c.name to descale $w.code starting $d.
      - Can you get $w.code descaled by $c.name, first day $d?
    pick:
      w: ref wells where id not in (select well_id from descalings where status = 'booked')
      c: ref crews
      d: date = coalesce((select add_days(max(j.starts_on), rand(-2, 5)) from descalings j join wells x on x.id = j.well_id where x.plant_id = $w.plant_id and j.starts_on > $today), add_days($today, 12))
    solve: |
      same = [x.id for x in list_wells(plant_id=w.plant_id)]
      last = add_days(d, c.job_days - 1)
      if any(j.well_id in same and j.starts_on <= last and j.ends_on >= d for j in list_descalings(status='booked')): decline('one_outage')
      book_descaling(well_id=w.id, crew_id=c.id, starts_on=d)
  worst_scale:
    ask:
      - Of the wells feeding $p.name with no descaling booked, book the most thickly scaled for $d, with the crew whose whole job is cheapest among those able to remove its deposit.
      - I have a window from $d for one more descaling at $p.name. Take its well with the thickest scale that isn't booked yet, and the suitable crew with the lowest total cost.
    pick: {p: ref plants, d: date 40..70}
    solve: |
      booked = [j.well_id for j in list_descalings(status='booked')]
      ids = [w.id for w in list_wells(plant_id=p.id) if w.id not in booked]
      log = top([c for c in list_calipers() if c.well_id in ids], 'scale_mm')
      crew = bottom([c for c in list_crews() if c.method == 'mechanical' or log.deposit == 'calcite'], lambda c: c.day_rate * c.job_days)
      book_descaling(well_id=log.well_id, crew_id=crew.id, starts_on=d)
  rest_the_sector:
    ask:
      - In $s.name, cut $t t/h from every flowing well whose latest pressure survey is $k bar or more below its initial pressure.
      - We need to rest $s.name. Any flowing well there that's down by at least $k bar from initial on its most recent survey gets throttled back by $t t/h.
    pick: {s: ref sectors, k: int 7..11, t: int 5..15 step 5}
    solve: |
      for w in list_wells(sector_id=s.id, status='flowing'):
        if w.initial_bar - top(list_pressure_surveys(well_id=w.id), 'surveyed_on').bar >= k:
          set_steam(well_id=w.id, steam=w.steam - t)
  close_job:
    ask:
      - The descaling of $w.code is finished and it tested $g t/h above its old maximum. Close the job.
      - Close out the descaling on $w.code. Its maximum steam flow has gone up by $g t/h.
    pick:
      w: ref wells where id in (select well_id from descalings where status = 'booked' and ends_on <= $today)
      g: int 4..18
    solve: close_descaling(descaling_id=one(list_descalings(well_id=w.id, status='booked')).id, max_steam=w.max_steam + g)
  chemical_cover:
    ask:
      - Requisition exactly enough $c.name to cover $k days of all the dosing set up for it, allowing for stock and open requisitions.
      - I want $k days' cover of $c.name at the listed dosing rates, every well included. Order the shortfall after counting what's in store and on open requisition.
    pick: {c: ref chemicals, k: int 60..120 step 30}
    solve: |
      need = k * sum(d.litres_per_day for d in list_dosings(chemical_id=c.id)) - c.stock_litres - sum(r.litres for r in list_requisitions(chemical_id=c.id, status='open'))
      assume(need > 0)
      create_requisition(chemical_id=c.id, litres=need)
  output_without:
    ask:
      - If $w.code were shut in, how many MW would its plant be making? One decimal.
      - What output in MW, to one decimal, is left at the plant that $w.code feeds if we lose that well?
    pick: {w: ref wells where steam > 0}
    answer: real 1
    solve: |
      p = one([p for p in steam_report() if p.plant_id == w.plant_id])
      answer(round((p.steam - w.steam) / p.steam_rate, 1))
  descaling_budget:
    ask: What do the descalings still marked as booked for wells in $s.name cost altogether?
    pick: {s: ref sectors}
    answer: money
    solve: |
      ids = [w.id for w in list_wells(sector_id=s.id)]
      answer(sum(j.cost for j in some([j for j in list_descalings(status='booked') if j.well_id in ids])))
  mothball:
    ask:
      - We're mothballing $w.code. Shut it in, remove all its chemical dosing and cancel any descaling of it that hasn't started.
      - "$w.code has a casing leak: shut it in, delete its dosing, and call off its descaling if one is still to come."
    pick: {w: ref wells where steam > 0 and id in (select well_id from dosings)}
    solve: |
      set_steam(well_id=w.id, steam=0)
      for d in list_dosings(well_id=w.id): delete_dosing(dosing_id=d.id)
      for j in list_descalings(well_id=w.id, status='booked'):
        if j.starts_on > today: cancel_descaling(descaling_id=j.id)
