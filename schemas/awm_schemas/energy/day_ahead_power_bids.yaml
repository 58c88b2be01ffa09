name: DayAheadPowerBids
category: energy
about: An Irish gas generator's market system, used by a trader to offer hourly curves for tomorrow's peak, nominate output and review imbalance settlements in euro.
me: traders
today: 10-01..12-10
policy:
  ramp: Never nominate a unit at a level that differs from its nomination for the hour before or after by more than its hourly ramp limit.
  below_cost: Never price an offer step below the unit's marginal cost.
  dispute_window: Never dispute a settlement statement that was issued more than 10 days ago.
tables:
  traders:
    rows: 3
    tools: list
    columns:
      name: text Aoife Brannigan|Cathal Devane|Niamh Tuohy|Ronan Keaveney|Orla Mulqueen unique
      desk_phone: "text 01 555 ####"
  stations:
    rows: [[Carrigmoyle, Cork], [Derrylahan Point, Louth]]
    tools: list
    columns: {name: text unique, county: text}
  units:
    rows: [[Carrigmoyle 1, 1, 400, 160, 90, 1.8, 0.37], [Carrigmoyle 2, 1, 300, 120, 70, 2.0, 0.4], [Derrylahan 1, 2, 240, 90, 60, 2.3, 0.46]]
    tools: list, get, update(ramp_mw)
    columns: {name: text unique, station_id: ref stations, capacity_mw: int, min_stable_mw: int, ramp_mw: int -- largest change from one hour to the next, heat_rate: real -- MWh of gas per MWh sent out, co2_rate: real -- tonnes per MWh}
  fuel_marks:
    rows: [[gas, 36], [carbon, 70]]
    tools: list, update(price)
    columns: {commodity: enum gas|carbon, price: money -- per MWh of gas or tonne of carbon}
  hours:
    rows: [[15], [16], [17], [18], [19], [20]]
    tools: list, get, update(forecast_price)
    about: Tomorrow's peak delivery hours.
    columns:
      starts: int -- hour of the day
      forecast_price: money = 150 - 12 * abs($starts - 18) + rand(-8, 8)
  curves:
    rows: 6 per unit_id
    tools: list, get
    about: Tomorrow's offer curves, one per unit and hour.
    columns:
      unit_id: ref units
      hour_id: ref hours = $n
      status: enum draft|submitted = case when $unit_id = 3 and $n < 4 then 'submitted' else 'draft' end
  steps:
    rows: 2 per curve_id
    tools: list
    columns:
      curve_id: ref curves
      position: int = $n
      mw: int = case $n when 1 then $curve.unit.min_stable_mw else $curve.unit.capacity_mw - $curve.unit.min_stable_mw - 10 * rand(3, 6) end -- size of this block
      price: money = round($curve.unit.heat_rate * 36 + $curve.unit.co2_rate * 70) + case $n when 1 then rand(3, 12) else rand(25, 48) end
  nominations:
    rows: 6 per unit_id
    tools: list
    about: Tomorrow's planned output.
    columns:
      unit_id: ref units
      hour_id: ref hours = $n
      mw: int = $unit.min_stable_mw + 10 * rand(2, 7)
  outage_notices:
    rows: 3
    fixed: true
    tools: list, create(unit_id, on_date, lost_mw, cause), delete
    columns:
      unit_id: ref units
      on_date: date 8..40
      lost_mw: int 30..90 step 10
      cause: enum inspection|condenser_cleaning|gas_supply
  counterparties:
    singular: counterparty
    rows: [[Lumenagh Supply, 120], [Tidewrack Energy, 80], [Boreen Power Retail, 100]]
    tools: list
    columns: {name: text unique, limit_mw: int}
  hedges:
    rows: 1..2 per counterparty_id
    tools: list, get
    about: Next month's peak contracts for difference.
    columns:
      counterparty_id: ref counterparties
      mw: int 10..30 step 5
      strike: money 115..145
  statements:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      reference: text = 'IMB-' || (860 + $n)
      unit_id: ref units = 1 + $n % 3
      delivery_on: date = add_days($today, -(2 * $n + 2))
      issued_on: date = add_days($delivery_on, 2)
      status: enum open|accepted*0|disputed*0
  imbalances:
    rows: 4 per statement_id
    tools: list
    columns:
      statement_id: ref statements
      hour: int = 15 + $n
      sold_mwh: int = $statement.unit.min_stable_mw + 10 * rand(3, 10)
      settled_mwh: int = $sold_mwh + rand(-22, 12)
      plant_meter_mwh: int = $settled_mwh + case when $n = 2 and $statement_id % 3 <> 0 then rand(3, 9) else 0 end
      price: money 80..240
      cashflow: money = ($settled_mwh - $sold_mwh) * $price
  disputes:
    rows: 0
    tools: list
    columns:
      statement_id: ref statements
      claim: money
      raised_on: date
  handover_notes:
    rows: 3
    tools: list, create(text, trader_id=me), delete
    columns:
      text: text Wind forecast revised down|Interconnector at half capacity|Gas nomination confirmed
      trader_id: ref traders
views:
  marginal: select u.id as unit_id, u.name, round(u.heat_rate * (select price from fuel_marks where commodity = 'gas') + u.co2_rate * (select price from fuel_marks where commodity = 'carbon'), 2) as cost from units u
invariants:
  curves never exceed capacity: not exists (select 1 from curves c join units u on u.id = c.unit_id where (select sum(mw) from steps where curve_id = c.id) > u.capacity_mw)
  prices rise along a curve: not exists (select 1 from steps a join steps b on a.curve_id = b.curve_id and a.position < b.position where a.price >= b.price)
  nominations are off or within the stable range: not exists (select 1 from nominations n join units u on u.id = n.unit_id where n.mw <> 0 and n.mw not between u.min_stable_mw and u.capacity_mw)
tools:
  marginal_costs:
    does: Show each unit's marginal cost per MWh, which is heat rate times gas plus CO2 rate times carbon.
    return: select * from marginal
  offer_sheet:
    does: Show all of a unit's offer steps for tomorrow, hour by hour.
    args: {unit_id: ref units}
    return: select s.id as step_id, c.id as curve_id, h.starts, c.status, s.position, s.mw, s.price, h.forecast_price from steps s join curves c on c.id = s.curve_id join hours h on h.id = c.hour_id where c.unit_id = $unit.id order by h.starts, s.position
  reprice_step:
    does: Change the price of a step in a draft curve. Prices must rise from step to step.
    args: {step_id: ref steps, price: money 0..4000}
    require:
      Recall the curve first: $step.curve.status = 'draft'
      Prices must rise along the curve: not exists (select 1 from steps where curve_id = $step.curve_id and ((position < $step.position and price >= $price) or (position > $step.position and price <= $price)))
    breaks:
      below_cost: $price < (select cost from marginal where unit_id = $step.curve.unit_id)
    do:
      - update steps set price = $price where id = $step.id
  add_step:
    does: Add a dearer block on top of a draft curve, within the unit's capacity.
    args: {curve_id: ref curves, mw: int 1..400, price: money 0..4000}
    require:
      Recall the curve first: $curve.status = 'draft'
      Prices must rise along the curve: $price > (select max(price) from steps where curve_id = $curve.id)
      The curve would exceed capacity: $mw + (select sum(mw) from steps where curve_id = $curve.id) <= $curve.unit.capacity_mw
    breaks:
      below_cost: $price < (select cost from marginal where unit_id = $curve.unit_id)
    do:
      - insert into steps (curve_id, position, mw, price) select $curve.id, max(position) + 1, $mw, $price from steps where curve_id = $curve.id
  submit_curve:
    does: Send a draft curve to the auction.
    args: {curve_id: ref curves}
    require:
      Already submitted: $curve.status = 'draft'
    do:
      - update curves set status = 'submitted' where id = $curve.id
  recall_curve:
    does: Take a submitted curve back to draft.
    args: {curve_id: ref curves}
    require:
      Not submitted: $curve.status = 'submitted'
    do:
      - update curves set status = 'draft' where id = $curve.id
  renominate:
    does: Change an hour's planned output to 0 or a level from minimum stable to capacity.
    args: {nomination_id: ref nominations, mw: int 0..500}
    require:
      Outside the stable range: $mw = 0 or $mw between $nomination.unit.min_stable_mw and $nomination.unit.capacity_mw
    breaks:
      ramp: exists (select 1 from nominations where unit_id = $nomination.unit_id and abs(hour_id - $nomination.hour_id) = 1 and abs(mw - $mw) > $nomination.unit.ramp_mw)
    do:
      - update nominations set mw = $mw where id = $nomination.id
  sell_hedge:
    does: Sell a peak contract for next month. A counterparty's contracts may not total more than its limit.
    args: {counterparty_id: ref counterparties, mw: int 1..200, strike: money 1..500}
    require:
      Over the counterparty's limit: $mw + (select coalesce(sum(mw), 0) from hedges where counterparty_id = $counterparty.id) <= $counterparty.limit_mw
    do:
      - insert into hedges (counterparty_id, mw, strike) values ($counterparty.id, $mw, $strike)
  accept_statement:
    does: Accept an open imbalance statement as final.
    args: {statement_id: ref statements}
    require:
      The statement is not open: $statement.status = 'open'
    do:
      - update statements set status = 'accepted' where id = $statement.id
  dispute_statement:
    does: Dispute an open imbalance statement, claiming a sum in euro.
    args: {statement_id: ref statements, claim: money 1..1000000}
    require:
      The statement is not open: $statement.status = 'open'
    breaks:
      dispute_window: days($statement.issued_on, $today) > 10
    do:
      - update statements set status = 'disputed' where id = $statement.id
      - insert into disputes (statement_id, claim, raised_on) values ($statement.id, $claim, $today)
tasks:
  lift_top_steps:
    ask:
      - Wind's dropping out tomorrow. Add €$k to the top step of each of $u.name's curves and leave them in draft.
      - Put the dearest block up by €$k in every hour for $u.name. Don't submit yet.
    pick: {u: ref units where id < 3, k: int 4..18}
    solve: |
      sheet = offer_sheet(unit_id=u.id)
      for c in set([s.curve_id for s in sheet]):
        s = top([x for x in sheet if x.curve_id == c], 'position')
        reprice_step(step_id=s.step_id, price=s.price + k)
  gate_closure:
    ask:
      - Send in every curve still in draft for the units at $s.name.
      - I'm happy with tomorrow's offers for the whole $s.name station. Submit whatever hasn't gone.
    pick: {s: ref stations}
    solve: |
      for u in list_units(station_id=s.id):
        for c in list_curves(unit_id=u.id, status='draft'):
          submit_curve(curve_id=c.id)
  offer_headroom:
    ask: In the hour with the highest price forecast, offer all of $u.name's remaining capacity as one more step at €$p, then submit that curve.
    pick: {u: ref units where id < 3, p: int 180..260 step 5}
    solve: |
      h = top(list_hours(), 'forecast_price')
      c = one(list_curves(unit_id=u.id, hour_id=h.id))
      add_step(curve_id=c.id, mw=u.capacity_mw - sum(s.mw for s in list_steps(curve_id=c.id)), price=p)
      submit_curve(curve_id=c.id)
  undercut:
    ask: Knock €$k off the first step for $u.name in the hour starting $h.starts:00, and make sure that curve ends up submitted.
    pick: {u: ref units, h: ref hours, k: int 3..12}
    solve: |
      s = one([x for x in offer_sheet(unit_id=u.id) if x.starts == h.starts and x.position == 1])
      if s.price - k < one([m for m in marginal_costs() if m.unit_id == u.id]).cost: decline('below_cost')
      if s.status == 'submitted': recall_curve(curve_id=s.curve_id)
      reprice_step(step_id=s.step_id, price=s.price - k)
      submit_curve(curve_id=s.curve_id)
  nominate_more:
    ask:
      - Nominate $k MW more on $u.name for the hour starting $h.starts:00, other hours unchanged.
      - For the $h.starts:00 hour only, raise $u.name's planned output by $k MW.
    pick: {u: ref units, h: ref hours, k: int 30..80 step 10}
    solve: |
      ns = list_nominations(unit_id=u.id)
      n = one([x for x in ns if x.hour_id == h.id])
      if any(abs(x.mw - n.mw - k) > u.ramp_mw for x in ns if abs(x.hour_id - h.id) == 1): decline('ramp')
      renominate(nomination_id=n.id, mw=n.mw + k)
  ride_the_ramp:
    ask: Take $u.name's nomination for the hour starting $h.starts:00 as high as its ramp limit allows without touching the hours either side.
    pick: {u: ref units, h: ref hours where starts between 16 and 19}
    solve: |
      ns = list_nominations(unit_id=u.id)
      level = min([x.mw + u.ramp_mw for x in ns if abs(x.hour_id - h.id) == 1] + [u.capacity_mw])
      renominate(nomination_id=one([x for x in ns if x.hour_id == h.id]).id, mw=level)
  meter_dispute:
    ask: Check $s.reference against our plant meter. If they settled us short, dispute it for the missing energy at that hour's imbalance price; if not, accept it.
    pick: {s: ref statements where status = 'open'}
    solve: |
      gap = sum((i.plant_meter_mwh - i.settled_mwh) * i.price for i in list_imbalances(statement_id=s.id))
      if gap > 0:
        if days(s.issued_on, today) > 10: decline('dispute_window')
        dispute_statement(statement_id=s.id, claim=gap)
      else:
        accept_statement(statement_id=s.id)
  clear_old_statements:
    ask: Accept all open imbalance statements issued $k or more days ago, whatever the meters say.
    pick: {k: int 3..8}
    solve: |
      for s in some([x for x in list_statements(status='open') if days(x.issued_on, today) >= k]):
        accept_statement(statement_id=s.id)
  net_imbalance:
    ask: What's the net imbalance cashflow on $s.reference? Negative if we pay.
    pick: {s: ref statements}
    answer: money
    solve: answer(sum(i.cashflow for i in list_imbalances(statement_id=s.id)))
  gas_move:
    ask: Gas has moved to €$g a megawatt hour. Mark it and tell me $u.name's new marginal cost.
    pick: {g: int 28..35, u: ref units}
    answer: money
    solve: |
      update_fuel_mark(fuel_mark_id=one(list_fuel_marks(commodity='gas')).id, price=g)
      answer(one([m for m in marginal_costs() if m.name == u.name]).cost)
  fill_limit:
    ask: Sell $c.name as much of next month's peak as their limit still has room for, at a strike of €$p.
    pick: {c: ref counterparties, p: int 120..150}
    solve: sell_hedge(counterparty_id=c.id, mw=c.limit_mw - sum(h.mw for h in list_hedges(counterparty_id=c.id)), strike=p)
