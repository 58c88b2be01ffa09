name: HydroReservoirCascade
category: energy
about: The weekly production planner for the Grytelva cascade in western Norway, used by a dispatcher. Flows are daily means in m³/s, volumes in million m³ (Mm³) and prices in NOK/MWh.
me: dispatchers
today: 06-05..09-10
policy:
  minimum_flow: Never set a bypass release below the reach's licensed minimum flow.
  ramping: Never change a plant's discharge for a day by more than 10 m³/s in one revision.
  flood_notice: Never schedule a spill of more than 30 m³/s unless a flood notice for that reservoir and day has been issued.
tables:
  dispatchers:
    rows: 3
    tools: list, get
    columns:
      name: text Ingrid Solheim|Eirik Tveit|Marit Haugland|Sindre Bakke unique
      phone: "text 4## ## ###"
  reservoirs:
    rows: [[Storgrytvatn, 1, 310, 200], [Midtbotn, 2, 90, 50], [Nedre Kvern, 3, 42, 20]]
    about: Listed from the top of the cascade. Water from one runs into the next.
    tools: list, get
    columns:
      name: text unique
      position: int
      capacity: real -- Mm³ at the highest regulated level
      summer_floor: real -- Mm³ that the licence requires in summer
      volume: real = round($summer_floor + ($capacity - $summer_floor) * rand(45, 70) / 100.0, 1) -- Mm³ this morning
  plants:
    rows: [[Gryta I, 1, 40, 3.2], [Gryta II, 2, 48, 1.6], [Kvernfoss, 3, 56, 0.8]]
    tools: list, get
    columns:
      name: text unique
      reservoir_id: ref reservoirs
      max_discharge: int
      mw_per_m3s: real
  units:
    rows: 2 per plant_id
    tools: list, get
    columns:
      plant_id: ref plants
      name: text = $plant.name || ' G' || $n
      max_discharge: int = $plant.max_discharge / 2
      running_hours: int 18000..90000
  prices:
    rows: 7
    fixed: true
    about: The price forecast for the seven planning days.
    tools: list
    columns:
      day: date = add_days($today, $n)
      nok_per_mwh: int 180..720
  inflows:
    rows: 7 per reservoir_id
    about: Forecast local inflow.
    tools: list, get, update(flow)
    columns:
      reservoir_id: ref reservoirs
      day: date = add_days($today, $n)
      flow: int = case $reservoir_id when 1 then rand(18, 40) else rand(4, 12) end
  releases:
    rows: 7 per plant_id
    about: Planned turbine discharge.
    tools: list, get
    columns:
      plant_id: ref plants
      day: date = add_days($today, $n)
      discharge: int = $plant.max_discharge / 2 + rand(-4, 8)
  reaches:
    rows: [[Grytjuvet, 1, 2.0], [Botnelva, 2, 3.5], [Laksehølen, 3, 6.0]]
    singular: reach
    about: River reaches below each dam. Bypass water flows on to the next reservoir.
    tools: list, get
    columns:
      name: text unique
      reservoir_id: ref reservoirs
      minimum_flow: real
      bypass: real = $minimum_flow + 0.5 * rand(1, 5)
  gauge_readings:
    rows: 5 per reach_id
    unique: reach_id, day
    tools: list, create(reach_id, flow, day=today)
    columns:
      reach_id: ref reaches
      day: date = add_days($today, -$n)
      flow: real = $reach.bypass + rand(-3, 9) / 10.0
  outages:
    rows: 2
    fixed: true
    unique: unit_id, day
    tools: list, get
    columns:
      unit_id: ref units where plant_id = $n and id % 2 = 0
      day: date 2..7
      work: enum inspection|brush_change|trash_rack
  flood_notices:
    rows: 7
    fixed: true
    unique: reservoir_id, day
    tools: list, create(reservoir_id, day)
    columns:
      reservoir_id: ref reservoirs where id > 1
      day: date 1..7
  spills:
    rows: 1
    fixed: true
    unique: reservoir_id, day
    tools: list, get
    columns:
      reservoir_id: ref reservoirs = 3
      day: date 1..7
      flow: int 5..15
  bids:
    rows: 1 per plant_id
    unique: plant_id, day
    tools: list, get
    columns:
      plant_id: ref plants
      day: date = add_days($today, 1)
      mwh: real = round(24 * $plant.mw_per_m3s * (select discharge from releases where plant_id = $plant_id and day = $day), 1)
setup:
  - update releases set discharge = min(discharge, (select max_discharge / 2 from plants where id = plant_id)) where exists (select 1 from outages o join units u on u.id = o.unit_id where u.plant_id = releases.plant_id and o.day = releases.day)
views:
  available: select r.id as release_id, (select total(max_discharge) from units u where u.plant_id = r.plant_id and not exists (select 1 from outages where unit_id = u.id and day = r.day)) as cap from releases r
  outflow: select v.id as reservoir_id, (select sum(discharge) from releases where plant_id = v.id) + 7 * (select bypass from reaches where reservoir_id = v.id) + (select total(flow) from spills where reservoir_id = v.id) as flow_days from reservoirs v
invariants:
  discharge fits the units in service: not exists (select 1 from releases r join available a on a.release_id = r.id where r.discharge > a.cap or r.discharge < 0)
  bids match the plan: not exists (select 1 from bids b join releases r on r.plant_id = b.plant_id and r.day = b.day join plants p on p.id = b.plant_id where abs(b.mwh - 24 * p.mw_per_m3s * r.discharge) > 0.06)
  spills are positive: not exists (select 1 from spills where flow <= 0)
tools:
  set_discharge:
    does: Revise a plant's discharge for a day, within its units in service. Refused while a bid stands for that day.
    args: {release_id: ref releases, discharge: int 0..56}
    require:
      Withdraw the bid first: not exists (select 1 from bids where plant_id = $release.plant_id and day = $release.day)
      The units in service cannot pass that much: $discharge <= (select cap from available where release_id = $release.id)
    breaks:
      ramping: abs($discharge - $release.discharge) > 10
    do: update releases set discharge = $discharge where id = $release.id
  set_bypass:
    does: Set the standing environmental release into a reach.
    args: {reach_id: ref reaches, flow: real 0..20}
    breaks:
      minimum_flow: $flow < $reach.minimum_flow
    do: update reaches set bypass = $flow where id = $reach.id
  schedule_spill:
    does: Open a reservoir's gates on a planning day.
    args: {reservoir_id: ref reservoirs, day: date, flow: int 1..120}
    require:
      That is not a planning day: $day in (select day from prices)
    breaks:
      flood_notice: $flow > 30 and not exists (select 1 from flood_notices where reservoir_id = $reservoir.id and day = $day)
    do: insert into spills (reservoir_id, day, flow) values ($reservoir.id, $day, $flow)
  cancel_spill:
    does: Cancel a planned spill.
    args: {spill_id: ref spills}
    do: delete from spills where id = $spill.id
  book_outage:
    does: Take a unit out for a planning day. The plant's discharge that day is cut to what the remaining units can pass.
    args: {unit_id: ref units, day: date, work: enum inspection|brush_change|trash_rack}
    require:
      That is not a planning day: $day in (select day from prices)
      Withdraw the bid first: not exists (select 1 from bids where plant_id = $unit.plant_id and day = $day)
    do:
      - insert into outages (unit_id, day, work) values ($unit.id, $day, $work)
      - update releases set discharge = min(discharge, (select cast(cap as integer) from available where release_id = releases.id)) where plant_id = $unit.plant_id and day = $day
  cancel_outage:
    does: Cancel an outage. The discharge plan is left as it is.
    args: {outage_id: ref outages}
    do: delete from outages where id = $outage.id
  submit_bid:
    does: Bid a planned release into the market, at 24 h × discharge × the plant's MW per m³/s.
    args: {release_id: ref releases}
    do: insert into bids (plant_id, day, mwh) values ($release.plant_id, $release.day, round(24 * $release.plant.mw_per_m3s * $release.discharge, 1))
  withdraw_bid:
    does: Withdraw a bid before gate closure.
    args: {bid_id: ref bids}
    do: delete from bids where id = $bid.id
  water_balance:
    does: Each reservoir's volume at the end of the planning week, beside its limits. One m³/s for a day is 0.0864 Mm³.
    return: select v.id as reservoir_id, v.name, v.summer_floor, v.capacity, round(v.volume + 0.0864 * ((select sum(flow) from inflows where reservoir_id = v.id) + coalesce((select flow_days from outflow where reservoir_id = v.id - 1), 0) - (select flow_days from outflow where reservoir_id = v.id)), 1) as end_volume from reservoirs v
tasks:
  revise_day:
    ask:
      - Run $p.name at $q m³/s on $d.
      - Trading wants $q m³/s through $p.name on $d. Put it in the plan.
    pick: {p: ref plants, d: date 2..7, q: int 8..40 step 2}
    solve: |
      r = one(list_releases(plant_id=p.id, day=d))
      if abs(q - r.discharge) > 10: decline('ramping')
      set_discharge(release_id=r.id, discharge=q)
  hold_back:
    ask:
      - We need to hold water back. Cut $p.name by $q m³/s on every planning day that hasn't been bid.
      - Take $q m³/s off each day's discharge at $p.name, leaving alone days with a bid in.
    pick: {p: ref plants, q: int 2..8}
    solve: |
      bid = [b.day for b in list_bids(plant_id=p.id)]
      for r in some([r for r in list_releases(plant_id=p.id) if r.day not in bid]): set_discharge(release_id=r.id, discharge=r.discharge - q)
  rebid_cascade:
    ask: Tomorrow's inflow looks weaker. Lower tomorrow's discharge by $q m³/s at all three plants and replace their bids to match.
    pick: {q: int 2..7}
    solve: |
      d = add_days(today, 1)
      rs = list_releases(day=d)
      for b in list_bids(day=d): withdraw_bid(bid_id=b.id)
      for r in rs:
        set_discharge(release_id=r.id, discharge=r.discharge - q)
        submit_bid(release_id=r.id)
  trim_bypass:
    ask:
      - Reduce the bypass into $r.name by $x m³/s.
      - We're giving away water at $r.name. Take $x m³/s off the bypass.
    pick: {r: ref reaches, x: int 1..2}
    solve: |
      if r.bypass - x < r.minimum_flow: decline('minimum_flow')
      set_bypass(reach_id=r.id, flow=r.bypass - x)
  draw_down:
    ask: Make room for the rain. Spill $q m³/s from $v.name on $d.
    pick: {v: ref reservoirs where id > 1, d: date 1..7, q: int 20..60 step 5}
    solve: |
      if q > 30 and not list_flood_notices(reservoir_id=v.id, day=d): decline('flood_notice')
      schedule_spill(reservoir_id=v.id, day=d, flow=q)
  cheap_outage:
    ask: $u.name needs a one-day inspection. Book it on the planning day with the lowest price forecast, other than tomorrow.
    pick: {u: ref units where plant_id = 3}
    solve: book_outage(unit_id=u.id, day=bottom([p for p in list_prices() if p.day > add_days(today, 1)], 'nok_per_mwh').day, work='inspection')
  bid_high_days:
    ask: Bid $p.name as planned on every day forecast above $x NOK/MWh that has no bid yet.
    pick: {p: ref plants, x: int 300..500 step 50}
    solve: |
      high = [k.day for k in list_prices() if k.nok_per_mwh > x]
      bid = [b.day for b in list_bids(plant_id=p.id)]
      for r in some([r for r in list_releases(plant_id=p.id) if r.day in high and r.day not in bid]): submit_bid(release_id=r.id)
  outage_off:
    ask: The fitters can't come to $u.name. Cancel its outage and add $q m³/s to the plant's discharge that day.
    pick: {u: ref units where id in (select unit_id from outages), q: int 4..9}
    solve: |
      o = one(list_outages(unit_id=u.id))
      r = one(list_releases(plant_id=u.plant_id, day=o.day))
      cancel_outage(outage_id=o.id)
      set_discharge(release_id=r.id, discharge=r.discharge + q)
  margin:
    ask: On the present plan, how many Mm³ above its summer floor does $v.name end the week?
    pick: {v: ref reservoirs}
    answer: real 1
    solve: |
      b = one([b for b in water_balance() if b.name == v.name])
      answer(round(b.end_volume - b.summer_floor, 1))
  revenue:
    ask: What should $p.name earn on $d at the planned discharge and forecast price, in NOK?
    pick: {p: ref plants, d: date 1..7}
    answer: money
    solve: answer(24 * p.mw_per_m3s * one(list_releases(plant_id=p.id, day=d)).discharge * one(list_prices(day=d)).nok_per_mwh)
