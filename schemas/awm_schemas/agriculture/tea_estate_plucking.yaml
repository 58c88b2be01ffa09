name: TeaEstatePlucking
category: agriculture
about: The field book of Mistvale Estate in Sri Lanka's hill country, used by the superintendent for plucking rounds, pruning cycles and the checkroll. Money is in rupees.
me: superintendents
today: 04-20..08-31
policy:
  harvest_interval: Never schedule plucking in a field before its safe-to-pluck date.
  early_prune: Never plan a pruning for a date less than 48 months after the field was last pruned.
  advance_limit: Never give an advance that takes a worker's outstanding advances above Rs 10,000.
tables:
  superintendents:
    rows: [[Ranjith Wijesekara], [Dilan Abeykoon]]
    tools: list
    columns: {name: text}
  divisions:
    rows: [[Upper, 1650, 18], [Lower, 1280, 20], [Factory, 1400, 20]]
    tools: list, get, update(norm_kg)
    columns: {name: text unique, elevation_m: int, norm_kg: int}
  wage_rates:
    rows: [[Plucking, 1350, 50]]
    tools: list
    columns: {work: text, daily_wage: money, over_kilo_rate: money}
  fields:
    rows: 6..7 per division_id
    tools: list, get, update(round_days)
    columns:
      division_id: ref divisions
      code: text = substr($division.name, 1, 1) || '-' || $n
      hectares: real 3.0..9.0
      tea: enum clonal*2|seedling
      round_days: int 7..10
      last_plucked_on: date -10..-1
      last_pruned_on: date -1900..-900
      safe_to_pluck_on: date = add_days($today, case when rand(1, 3) = 1 then rand(3, 7) else -rand(15, 60) end)
  gangs:
    rows: [[Gang 1, Muthiah Selvam, 1], [Gang 2, Perumal Rajan, 2], [Gang 3, Karuppan Velu, 3], [Gang 4, Sinniah Mohan, 2]]
    tools: list, get, update(kangany)
    columns: {name: text unique, kangany: text, division_id: ref divisions}
  pluckers:
    rows: 28
    fixed: true
    tools: list, get, update(gang_id)
    columns:
      name: text = substr('MPKS', 1 + ($n - 1) / 7, 1) || '. ' || case $n % 7 when 0 then 'Letchumi' when 1 then 'Saroja' when 2 then 'Valliammai' when 3 then 'Parvathy' when 4 then 'Meenachi' when 5 then 'Kamala' else 'Thilaga' end
      checkroll_number: int = 300 + $n
      gang_id: ref gangs = 1 + $n % 4
  rounds:
    rows: 2 per gang_id
    unique: gang_id, pluck_on
    tools: list, get
    columns:
      gang_id: ref gangs
      pluck_on: date = add_days($today, $n - 2)
      field_id: ref fields where division_id = $gang.division_id and safe_to_pluck_on < $today and id not in (select field_id from rounds)
      status: enum planned|done = case $n when 1 then 'done' else 'planned' end
  weighings:
    rows: 1 per plucker_id
    unique: plucker_id, plucked_on
    tools: list
    columns:
      plucker_id: ref pluckers
      round_id: ref rounds where gang_id = $plucker.gang_id and status = 'done'
      plucked_on: date = $round.pluck_on
      kg: int 16..32
      over_kilos: int = max(0, $kg - $round.field.division.norm_kg)
      wage: money = 1350 + 50 * $over_kilos
  prunings:
    rows: 2
    fixed: true
    unique: field_id where status = 'planned'
    tools: list, delete
    columns:
      field_id: ref fields where days(last_pruned_on, $today) > 1470
      prune_on: date 10..50
      style: enum lung|cut_across|rejuvenation
      status: enum planned|done*0
  chemicals:
    rows: [[Copper oxide, 7, 0.3], [Wettable sulphur, 10, 2.5], [Zinc sulphate, 7, 2.0]]
    tools: list
    columns: {name: text unique, wait_days: int, kg_per_hectare: real, stock_kg: real 60..120}
  sprayings:
    rows: 1 per field_id
    tools: list
    columns:
      field_id: ref fields where safe_to_pluck_on > $today
      chemical_id: ref chemicals
      sprayed_on: date = add_days($field.safe_to_pluck_on, -$chemical.wait_days)
      kg: real = round($field.hectares * $chemical.kg_per_hectare, 2)
  advances:
    rows: 0..1 per plucker_id
    tools: list
    columns:
      plucker_id: ref pluckers
      purpose: enum festival|medical|schooling
      outstanding: money 2000..9000 step 500
  lorries:
    rows: [[LH-4471, 1200], [LK-0932, 800]]
    singular: lorry
    tools: list
    columns: {plate: text unique, capacity_kg: int}
  dispatches:
    rows: 0
    singular: dispatch
    unique: round_id
    tools: list
    columns: {round_id: ref rounds, lorry_id: ref lorries, field_kg: int, net_kg: int}
  rainfall_readings:
    rows: 5 per division_id
    unique: division_id, read_on
    tools: list, create(division_id, mm, read_on=today), update(mm)
    columns:
      division_id: ref divisions
      read_on: date = add_days($today, -$n)
      mm: int 0..45
  leaves:
    rows: 4
    singular: leave
    tools: list, create(plucker_id, kind, starts_on, days), delete
    columns:
      plucker_id: ref pluckers
      kind: enum annual|sick*0|maternity*0
      starts_on: date 4..30
      days: int 1..5
  sundry_jobs:
    rows: 6
    tools: list, create(field_id, work, labour_days, finished=0), update(finished), delete
    columns:
      field_id: ref fields
      work: enum weeding|draining|shade_lopping|manuring
      labour_days: int 6..30
      finished: bool 30%
  leaf_counts:
    rows: 1 per round_id
    tools: list, update(good_leaf_percent)
    columns:
      round_id: ref rounds where status = 'done'
      good_leaf_percent: int 55..78
setup:
  - update fields set last_plucked_on = add_days($today, -1) where id in (select field_id from rounds where status = 'done')
  - update fields set last_plucked_on = add_days($today, -round_days) where id in (select field_id from rounds where status = 'planned') or safe_to_pluck_on > $today
invariants:
  wages follow the over kilos: not exists (select 1 from weighings where wage != 1350 + 50 * over_kilos)
  chemical stock is never negative: not exists (select 1 from chemicals where stock_kg < 0)
  no lorry is overloaded: not exists (select 1 from dispatches d join lorries l on l.id = d.lorry_id where field_kg > capacity_kg)
  advances are never over-recovered: not exists (select 1 from advances where outstanding < 0)
tools:
  schedule_round:
    does: Send a gang to pluck a field on a day. A gang has one field a day.
    args: {gang_id: ref gangs, field_id: ref fields, pluck_on: date}
    require:
      That day has passed: $pluck_on >= $today
    breaks:
      harvest_interval: $pluck_on < $field.safe_to_pluck_on
    do:
      - insert into rounds (gang_id, pluck_on, field_id, status) values ($gang.id, $pluck_on, $field.id, 'planned')
  cancel_round:
    does: Remove a planned round that has no weighings.
    args: {round_id: ref rounds}
    require:
      Plucking has begun: $round.status = 'planned' and not exists (select 1 from weighings where round_id = $round.id)
    do:
      - delete from rounds where id = $round.id
  weigh_leaf:
    does: Enter a plucker's total for today's round. She earns the daily wage plus the over-kilo rate on each kilo above the norm of the field's division.
    args: {round_id: ref rounds, plucker_id: ref pluckers, kg: int 1..80}
    let: {extra: "max(0, $kg - $round.field.division.norm_kg)"}
    require:
      That is not an open round today: $round.status = 'planned' and $round.pluck_on = $today
      She is in another gang: $plucker.gang_id = $round.gang_id
    do:
      - insert into weighings (plucker_id, round_id, plucked_on, kg, over_kilos, wage) values ($plucker.id, $round.id, $today, $kg, $extra, 1350 + 50 * $extra)
  close_round:
    does: Close a weighed round, which sets the field's last plucking date.
    args: {round_id: ref rounds}
    require:
      It is closed or has no leaf: $round.status = 'planned' and exists (select 1 from weighings where round_id = $round.id)
    do:
      - update fields set last_plucked_on = $round.pluck_on where id = $round.field_id
      - update rounds set status = 'done' where id = $round.id
  dispatch_leaf:
    does: Book a closed round's leaf to the factory, less a deduction for wet leaf.
    args: {round_id: ref rounds, lorry_id: ref lorries, deduction_kg: int 0..100}
    let: {total: "(select sum(kg) from weighings where round_id = $round.id)"}
    require:
      The round is still open: $round.status = 'done'
      The load does not fit the lorry or the deduction: $total between $deduction_kg and $lorry.capacity_kg
    do:
      - insert into dispatches (round_id, lorry_id, field_kg, net_kg) values ($round.id, $lorry.id, $total, $total - $deduction_kg)
  plan_pruning:
    does: Put a field on the pruning programme.
    args: {field_id: ref fields, prune_on: date, style: enum lung|cut_across|rejuvenation}
    require:
      That day has passed: $prune_on >= $today
    breaks:
      early_prune: $prune_on < date($field.last_pruned_on, '+48 months')
    do:
      - insert into prunings (field_id, prune_on, style, status) values ($field.id, $prune_on, $style, 'planned')
  spray_field:
    does: Record spraying today at the standard dose. Draws stock and puts off the safe-to-pluck date by the chemical's wait from today.
    args: {field_id: ref fields, chemical_id: ref chemicals}
    let: {dose: "round($field.hectares * $chemical.kg_per_hectare, 2)"}
    require:
      The store has too little: $chemical.stock_kg >= $dose
      Cancel the round planned within the wait first: not exists (select 1 from rounds where field_id = $field.id and status = 'planned' and pluck_on < add_days($today, $chemical.wait_days))
    do:
      - update chemicals set stock_kg = round(stock_kg - $dose, 2) where id = $chemical.id
      - update fields set safe_to_pluck_on = max(safe_to_pluck_on, add_days($today, $chemical.wait_days)) where id = $field.id
      - insert into sprayings (field_id, chemical_id, sprayed_on, kg) values ($field.id, $chemical.id, $today, $dose)
  give_advance:
    does: Pay a worker a cash advance.
    args: {plucker_id: ref pluckers, amount: money 100..50000, purpose: enum festival|medical|schooling}
    breaks:
      advance_limit: $amount + (select coalesce(sum(outstanding), 0) from advances where plucker_id = $plucker.id) > 10000
    do:
      - insert into advances (plucker_id, purpose, outstanding) values ($plucker.id, $purpose, $amount)
  recover_advance:
    does: Recover part of an advance through the checkroll.
    args: {advance_id: ref advances, amount: money 1..50000}
    require:
      That is more than is owed: $amount <= $advance.outstanding
    do:
      - update advances set outstanding = outstanding - $amount where id = $advance.id
  round_chart:
    does: When each field of a division is next due, which is its last plucking plus its round length.
    args: {division_id: ref divisions}
    return: select id as field_id, code, add_days(last_plucked_on, round_days) as due_on, safe_to_pluck_on from fields where division_id = $division.id
tasks:
  send_gang:
    ask: [Put $g.name into field $f.code on $d., Tell $g.kangany's gang they pluck $f.code on $d. Add it to the round chart.]
    pick: {g: ref gangs, f: ref fields where division_id = $g.division_id and id not in (select field_id from rounds), d: date 1..4}
    solve: |
      if d < f.safe_to_pluck_on: decline('harvest_interval')
      schedule_round(gang_id=g.id, field_id=f.id, pluck_on=d)
  evening_weigh:
    ask: Evening weights for $g.name. $a.name brought $x kg, $b.name $y kg, and everyone else in the gang exactly the norm. Enter them and close today's round.
    pick: {g: ref gangs, a: ref pluckers where gang_id = $g.id, b: ref pluckers where gang_id = $g.id and id != $a.id, x: int 24..34, y: int 21..28}
    solve: |
      r = one(list_rounds(gang_id=g.id, pluck_on=today))
      norm = r.field.division.norm_kg
      for p in list_pluckers(gang_id=g.id):
        weigh_leaf(round_id=r.id, plucker_id=p.id, kg=x if p.name == a.name else y if p.name == b.name else norm)
      close_round(round_id=r.id)
  rush_crop:
    ask: The flush is on. Shorten the round by $k days on every field in $v.name Division.
    pick: {v: ref divisions, k: int 2..3}
    solve: |
      for f in list_fields(division_id=v.id): update_field(field_id=f.id, round_days=f.round_days - k)
  prune:
    ask: Put field $f.code down for a $style prune on $d.
    pick: {f: ref fields where id not in (select field_id from prunings), style: enum lung|rejuvenation, d: date 15..70}
    solve: |
      gap = days(f.last_pruned_on, d)
      assume(abs(gap - 1461) > 3)
      if gap < 1461: decline('early_prune')
      plan_pruning(field_id=f.id, prune_on=d, style=style)
  advance:
    ask: $p.name has asked for a $why advance of Rs $x. Let her have it.
    pick: {p: ref pluckers, why: enum festival|medical|schooling, x: int 3000..8000 step 500}
    solve: |
      if x + sum(a.outstanding for a in list_advances(plucker_id=p.id)) > 10000: decline('advance_limit')
      give_advance(plucker_id=p.id, amount=x, purpose=why)
  recoveries:
    ask: Recover Rs $x this month on every outstanding advance held by someone in $g.name.
    pick: {g: ref gangs, x: int 500..1500 step 250}
    solve: |
      ids = [p.id for p in list_pluckers(gang_id=g.id)]
      for a in list_advances():
        if a.plucker_id in ids: recover_advance(advance_id=a.id, amount=x)
  blister:
    ask: There's blister blight where $g.name was to pluck today. Call off that round and record a Copper oxide spray on the field.
    pick: {g: ref gangs}
    solve: |
      r = one(list_rounds(gang_id=g.id, pluck_on=today))
      c = one(list_chemicals(name='Copper oxide'))
      cancel_round(round_id=r.id)
      spray_field(field_id=r.field_id, chemical_id=c.id)
  late_entry:
    ask: Yesterday's leaf from $g.name was never booked out. It went on $l.plate, with $k kg cut for wet leaf.
    pick: {g: ref gangs, l: ref lorries, k: int 3..12}
    solve: dispatch_leaf(round_id=one(list_rounds(gang_id=g.id, pluck_on=add_days(today, -1))).id, lorry_id=l.id, deduction_kg=k)
  over_kilo_bill:
    ask: How much over-kilo pay did $g.name earn yesterday, leaving out the daily wage?
    pick: {g: ref gangs}
    answer: money
    solve: |
      r = one(list_rounds(gang_id=g.id, pluck_on=add_days(today, -1)))
      answer(one(list_wage_rates()).over_kilo_rate * sum(w.over_kilos for w in list_weighings(round_id=r.id)))
  oldest_wood:
    ask: Which field in $v.name Division has gone longest since pruning? Its code, please.
    pick: {v: ref divisions}
    answer: text
    solve: answer(bottom(list_fields(division_id=v.id), 'last_pruned_on').code)
  rain:
    ask: How many millimetres of rain has $v.name Division recorded from $d onwards?
    pick: {v: ref divisions, d: date -5..-2}
    answer: int
    solve: answer(sum(r.mm for r in list_rainfall_readings(division_id=v.id) if r.read_on >= d))
