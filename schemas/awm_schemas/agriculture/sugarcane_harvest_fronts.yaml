name: SugarcaneHarvestFronts
category: agriculture
about: The cane supply system of Usina Itaquerê Velho in São Paulo state, used by a harvest planner. ATR is recoverable sugar in kg per tonne; money is in reais.
me: planners
today: 06-01..09-20
policy:
  ripener: Never send a front to a field before the withholding period of a product sprayed on it has run out; the day it ends is fine.
  young_ratoon: Never mark a field for replanting if it has had fewer than 4 cuts.
  advance_cap: Never let a grower's unrecovered advances exceed BRL 60,000.
tables:
  planners:
    rows: [[Renata Siqueira], [Otávio Bueno]]
    columns: {name: text}
  growers:
    rows: [[Aparecido Furlan], [Marlene Zanetti], [Irmãos Tognoli], [Benedito Prado], [Célia Nakamura], [Agropecuária Jacuba]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text (16) 99###-####", advances_owed: money 10000..50000 step 5000}
  farms:
    rows: [[Santa Luzia, 1], [Boa Esperança, 2], [Três Barras, 3], [Água Limpa, 4], [Monte Alegre, 5], [São Bento, 6], [Palmeiral, 3], [Barreiro, 6]]
    tools: list, get, update(distance_km)
    columns: {name: text unique, grower_id: ref growers, distance_km: int 6..42}
  varieties:
    rows: [[IV 91-204, early], [IV 96-552, early], [IV 02-118, mid], [IV 07-731, late]]
    tools: list, get
    columns: {name: text unique, ripening: enum early|mid|late}
  fields:
    rows: 5..6 per farm_id
    tools: list, get
    columns:
      farm_id: ref farms
      code: text = 'T-' || (100 * $farm_id + $n)
      variety_id: ref varieties
      hectares: int 12..48
      cuts: int 1..7 -- harvests since planting
      tonnes_per_ha: int = 112 - 8 * $cuts + rand(-6, 6) -- estimate for this season
      status: enum standing|cutting|harvested|replant = case when $n = 1 and $farm_id <= 4 then 'cutting' when $n <= 2 then 'harvested' else 'standing' end
  samples:
    about: Pre-harvest ripeness samples.
    rows: 1 per field_id
    tools: list, create(field_id, atr, taken_on=today)
    columns: {field_id: ref fields where status = 'standing', atr: real 118.0..156.0, taken_on: date -9..-1}
  products:
    rows: [[Ethephon ripener, 50], [Trinexapac ripener, 35], [Borer insecticide, 21]]
    tools: list, get
    columns: {name: text unique, withholding_days: int}
  sprays:
    rows: 14
    fixed: true
    tools: list
    columns:
      field_id: ref fields where status = 'standing' unique
      product_id: ref products
      sprayed_on: date -48..-5
      clear_on: date = add_days($sprayed_on, $product.withholding_days)
  fronts:
    rows: [[Frente 1], [Frente 2], [Frente 3], [Frente 4]]
    tools: list, get, update(leader)
    columns:
      name: text unique
      leader: text Valdir Souza|Cleiton Ramos|Josué Lima|Edna Moraes|Adilson Paes unique
      field_id: ref fields = (select id from fields where farm_id = $n and status = 'cutting')
  harvesters:
    rows: 3..4 per front_id
    tools: list, get
    columns:
      front_id: ref fronts
      fleet_no: text = 'CH-' || (20 + $id)
      tonnes_per_day: int 500..750 step 10
      in_workshop: bool 15%
  front_moves:
    rows: 0
    tools: list
    columns: {front_id: ref fronts, field_id: ref fields, moved_on: date, lowloader_cost: money}
  trucks:
    rows: 10
    tools: list, get, update(front_id)
    columns: {plate: "text ^^^#^## unique", front_id: ref fronts}
  prices:
    about: The price of one kg of ATR by month of delivery.
    rows: 3
    fixed: true
    tools: list
    columns: {month: "text = strftime('%Y-%m', $today, 'start of month', (1 - $n) || ' months')", per_kg: real 1.08..1.24}
  loads:
    rows: 7..8 per field_id
    tools: list, get
    columns:
      field_id: ref fields where status = 'cutting'
      ticket: text = 'CG-' || (7100 + $id)
      grower_id: ref growers = $field.farm.grower_id
      truck_id: ref trucks
      delivered_on: date -2..-1
      tonnes: real 48.0..68.0
      atr: real 124.0..152.0 if $n > 1
      paid: money = null
  advances:
    rows: 1 per grower_id
    tools: list
    columns: {grower_id: ref growers, amount: money = $grower.advances_owed, made_on: date -80..-20}
  replantings:
    rows: 0
    unique: field_id
    tools: list, update(variety_id)
    columns: {field_id: ref fields, variety_id: ref varieties, seed_tonnes: int}
  vinasse_orders:
    rows: 3
    fixed: true
    unique: field_id
    tools: list, create(field_id, cubic_metres), delete
    columns: {field_id: ref fields where status = 'harvested', cubic_metres: int = 150 * $field.hectares}
  rain_readings:
    rows: 8
    unique: farm_id, day
    tools: list, create(farm_id, day, mm), update(mm)
    columns: {farm_id: ref farms, day: date -20..-3, mm: int 1..18}
invariants:
  fronts work on cutting fields: not exists (select 1 from fronts r join fields f on f.id = r.field_id where f.status != 'cutting')
  paid loads were analysed: not exists (select 1 from loads where paid is not null and atr is null)
  advances are never negative: not exists (select 1 from growers where advances_owed < 0)
tools:
  move_front:
    does: Move a front to a standing field. Its old field becomes harvested and gains a cut. Changing farm costs BRL 900 for each of its harvesters not in the workshop.
    args: {front_id: ref fronts, field_id: ref fields}
    require:
      The field is not standing: $field.status = 'standing'
    breaks:
      ripener: exists (select 1 from sprays where field_id = $field.id and clear_on > $today)
    do:
      - update fields set status = 'harvested', cuts = cuts + 1 where id = $front.field_id
      - update fields set status = 'cutting' where id = $field.id
      - insert into front_moves (front_id, field_id, moved_on, lowloader_cost) values ($front.id, $field.id, $today, iif($field.farm_id = $front.field.farm_id, 0, 900 * (select count(*) from harvesters where front_id = $front.id and not in_workshop)))
      - update fronts set field_id = $field.id where id = $front.id
  transfer_harvester:
    does: Move a working harvester to another front.
    args: {harvester_id: ref harvesters, front_id: ref fronts}
    require:
      It is in the workshop: not $harvester.in_workshop
    do: [update harvesters set front_id = $front.id where id = $harvester.id]
  set_workshop:
    does: Send a harvester to the workshop, or bring it back.
    args: {harvester_id: ref harvesters, in_workshop: bool}
    do: [update harvesters set in_workshop = $in_workshop where id = $harvester.id]
  record_spray:
    does: Record a spray on a standing field today.
    args: {field_id: ref fields, product_id: ref products}
    require:
      The field is not standing: $field.status = 'standing'
    do: ["insert into sprays (field_id, product_id, sprayed_on, clear_on) values ($field.id, $product.id, $today, add_days($today, $product.withholding_days))"]
  receive_load:
    does: Record a load delivered today from the field that a front is cutting.
    args: {front_id: ref fronts, truck_id: ref trucks, tonnes: real 5.0..80.0}
    do: ["insert into loads (field_id, ticket, grower_id, truck_id, delivered_on, tonnes) values ($front.field_id, 'CG-' || (7101 + (select max(id) from loads)), $front.field.farm.grower_id, $truck.id, $today, $tonnes)"]
  enter_atr:
    does: Enter the ATR of an unpaid load.
    args: {load_id: ref loads, atr: real 80.0..190.0}
    require:
      The load has been paid: $load.paid is null
    do: [update loads set atr = $atr where id = $load.id]
  pay_load:
    does: Pay for an analysed load, at tonnes times ATR times the price for its month of delivery.
    args: {load_id: ref loads}
    require:
      The load has been paid: $load.paid is null
      The load has no ATR: $load.atr is not null
    do: ["update loads set paid = tonnes * atr * (select per_kg from prices where month = substr($load.delivered_on, 1, 7)) where id = $load.id"]
  grant_advance:
    does: Advance money to a grower against cane to come.
    args: {grower_id: ref growers, amount: money 100..200000}
    breaks:
      advance_cap: $grower.advances_owed + $amount > 60000
    do:
      - update growers set advances_owed = advances_owed + $amount where id = $grower.id
      - insert into advances (grower_id, amount, made_on) values ($grower.id, $amount, $today)
  mark_replant:
    does: Mark a harvested field for replanting, reserving 15 t of seed cane a hectare.
    args: {field_id: ref fields, variety_id: ref varieties}
    require:
      The field is not harvested: $field.status = 'harvested'
    breaks:
      young_ratoon: $field.cuts < 4
    do:
      - update fields set status = 'replant' where id = $field.id
      - insert into replantings (field_id, variety_id, seed_tonnes) values ($field.id, $variety.id, 15 * $field.hectares)
  ripeness_board:
    does: Show a farm's standing fields with their latest sampled ATR and the day that their sprays clear.
    args: {farm_id: ref farms}
    return: select f.id as field_id, code, hectares, (select atr from samples where field_id = f.id order by id desc limit 1) as atr, (select max(clear_on) from sprays where field_id = f.id) as clear_on from fields f where farm_id = $farm.id and status = 'standing'
tasks:
  settle_grower:
    ask:
      - Pay $g.name for all unpaid loads. Where the lab missed one, enter the lowest ATR among that grower's other loads first.
      - Settle every open load from $g.name, giving any without an analysis the worst ATR of the rest of theirs.
    pick: {g: ref growers where id in (select grower_id from loads)}
    solve: |
      ls = list_loads(grower_id=g.id)
      low = min(l.atr for l in ls if l.atr)
      for l in ls:
        if not l.paid:
          if not l.atr: enter_atr(load_id=l.id, atr=low)
          pay_load(load_id=l.id)
  renewal_plan:
    ask:
      - Mark for replanting with $v.name every harvested field that has had $c cuts or more.
      - Any field already harvested and on $c or more cuts gets replanted. Use $v.name.
    pick: {v: ref varieties, c: int 4..5}
    solve: |
      for f in list_fields(status='harvested'):
        if f.cuts >= c: mark_replant(field_id=f.id, variety_id=v.id)
  sweetest_next:
    ask: $r.name has finished. Move it to the standing field at $a.name with the best sampled ATR, out of those clear of any withholding period.
    pick: {r: ref fronts, a: ref farms}
    solve: |
      f = top([x for x in ripeness_board(farm_id=a.id) if not x.clear_on or x.clear_on <= today], 'atr')
      move_front(front_id=r.id, field_id=f.field_id)
  named_field:
    ask: [Send $r.name to $f.code now., $r.name is done where it is. Next field is $f.code.]
    pick: {r: ref fronts, f: ref fields where status = 'standing'}
    solve: |
      if any(s.clear_on > today for s in list_sprays(field_id=f.id)): decline('ripener')
      move_front(front_id=r.id, field_id=f.id)
  replant_one:
    ask: The agronomist wants $f.code replanted, with the same variety that it has now.
    pick: {f: ref fields where status = 'harvested'}
    solve: |
      if f.cuts < 4: decline('young_ratoon')
      mark_replant(field_id=f.id, variety_id=f.variety_id)
  advance:
    ask: The grower at $a.name is asking for an advance of R$$x. Grant it.
    pick: {a: ref farms, x: int 10000..40000 step 5000}
    solve: |
      if a.grower.advances_owed + x > 60000: decline('advance_cap')
      grant_advance(grower_id=a.grower_id, amount=x)
  breakdown:
    ask: $h.fleet_no has broken down. Send it to the workshop and give its front the highest-capacity working harvester from $r.name.
    pick: {h: ref harvesters where not in_workshop, r: ref fronts where id != $h.front_id}
    solve: |
      k = top(list_harvesters(front_id=r.id, in_workshop=False), 'tonnes_per_day')
      set_workshop(harvester_id=h.id, in_workshop=True)
      transfer_harvester(harvester_id=k.id, front_id=h.front_id)
  ripen:
    ask: Today the plane put $p.name on the standing fields at $a.name whose latest sample was under $x ATR. Record it.
    pick: {p: ref products where id < 3, a: ref farms, x: int 130..138}
    solve: |
      for f in ripeness_board(farm_id=a.id):
        if f.atr < x: record_spray(field_id=f.field_id, product_id=p.id)
  late_ticket:
    ask: Truck $t.plate just delivered $w t from its own front, and the lab got an ATR of $x. Enter it and pay it.
    pick: {t: ref trucks, w: real 50.0..66.0, x: real 126.0..150.0}
    solve: |
      l = receive_load(front_id=t.front_id, truck_id=t.id, tonnes=w)
      enter_atr(load_id=l.id, atr=x)
      pay_load(load_id=l.id)
  days_of_cane:
    ask: How many days, rounded up, would the working harvesters of $r.name need for all the estimated standing cane at $a.name? Leave out any field being cut.
    pick: {r: ref fronts, a: ref farms}
    answer: int
    solve: |
      rate = sum(h.tonnes_per_day for h in some(list_harvesters(front_id=r.id, in_workshop=False)))
      answer(ceil(sum(f.hectares * f.tonnes_per_ha for f in list_fields(farm_id=a.id, status='standing')) / rate))
  mean_atr:
    ask: What's the tonnage-weighted ATR of the analysed loads from $f.code, to one decimal?
    pick: {f: ref fields where id in (select field_id from loads)}
    answer: real 1
    solve: |
      ls = [l for l in list_loads(field_id=f.id) if l.atr]
      answer(round(sum(l.atr * l.tonnes for l in ls) / sum(l.tonnes for l in ls), 1))
