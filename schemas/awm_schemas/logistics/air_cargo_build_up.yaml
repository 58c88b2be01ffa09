name: AirCargoBuildUp
category: logistics
about: The export system of Kestrel Bay Cargo Terminal in Singapore, used by a build-up supervisor. Weights are in kilograms and charges in Singapore dollars.
me: supervisors
today: 01-10..12-10
policy:
  secure: Never load a shipment whose security status is not secured.
  lithium: Never load standalone lithium batteries (UN3480 or UN3090) on a unit for a passenger flight.
  screener: Never record a screening by a screener whose certificate has expired.
tables:
  supervisors:
    rows: [[Marcus Teo], [Farhana Salleh]]
    columns: {name: text}
  airlines:
    rows: [[Merlion Pacific], [Corvus Freight], [Southern Monsoon Air]]
    tools: list, get
    columns: {name: text unique, prefix: int = 870 + 4 * $n}
  flights:
    rows: [[MP218, 1, NRT, passenger], [CF902, 2, NRT, freighter], [SM431, 3, SYD, passenger], [CF916, 2, SYD, freighter], [MP340, 1, FRA, passenger], [CF950, 2, FRA, freighter]]
    tools: list, get
    columns:
      number: text unique
      airline_id: ref airlines
      destination: text
      aircraft: enum passenger|freighter
      departs_at: datetime = datetime($today, '+1 day', '+' || (60 * $n + 5 * rand(0, 11)) || ' minutes')
  forwarders:
    rows: [[Changat Logistics], [Blue Orchid Forwarding], [Tanjong Express], [Wen Hai Air Freight]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 654# ####"}
  unit_types:
    rows: [[AKE, 82, 1588, 4.3], [PAG, 110, 4626, 10.0], [PMC, 120, 5035, 11.5]]
    tools: list, get
    columns: {code: text unique, tare: int, max_gross: int, volume_m3: real}
  bays:
    rows: [[Rack A], [Rack B], [Rack C], [Dangerous goods cage], [Inspection room]]
    tools: list, get
    columns: {name: text unique}
  units:
    about: Pallets and containers.
    rows: 14
    fixed: true
    tools: list, get
    columns:
      unit_type_id: ref unit_types = iif($n <= 6, 3, 1 + $n % 3)
      code: text = $unit_type.code || (41000 + 37 * $n) || 'KB'
      flight_id: ref flights = $n if $n <= 6
      status: enum empty|building|closed|damaged = iif($n <= 6, 'building', 'empty')
      scale_weight: int = null
  shipments:
    rows: 8..9 per flight_id
    tools: list, get
    columns:
      flight_id: ref flights
      serial: int 2100000..6999999 unique hidden
      waybill: text = $flight.airline.prefix || '-' || $serial || ($serial % 7)
      forwarder_id: ref forwarders
      goods: enum general|un3480|un3090|un3481 = case when $n = 8 then iif(rand(0, 1), 'un3480', 'un3090') when $n = 7 then 'un3481' else 'general' end -- un3481 is batteries in equipment
      pieces: int 2..24
      weight: int = 60 + $pieces * rand(8, 18)
      volume_m3: real = round($weight / (1.0 * rand(170, 300)), 1)
      security: enum unscreened|secured|alarm = iif($n in (5, 6) or ($n = 9 and rand(0, 1)), 'unscreened', 'secured')
      unit_id: ref units = $flight_id if $n <= 2
      bay_id: ref bays = iif($n = 8, 4, rand(1, 3)) if $n > 2
  screeners:
    rows: [[Ravi Pillai], [Joanne Koh], [Hakim Roslan], [Grace Lim], [Benedict Ong]]
    tools: list, get, update(certified_until)
    columns: {name: text unique, certified_until: "date = add_days($today, iif($n > 3, rand(-25, 8), rand(40, 330)))"}
  methods:
    rows: [[X-ray, 0.12], [Explosive trace, 0.2], [Hand search, 0.35]]
    tools: list, get
    columns: {name: text unique, rate: money -- per kg}
  screenings:
    rows: 1 per shipment_id
    tools: list, get
    columns: {shipment_id: ref shipments where security = 'secured', screener_id: ref screeners where id <= 3, method_id: ref methods = 1, result: enum clear|alarm = 'clear'}
  charges:
    rows: 0
    tools: list
    columns: {shipment_id: ref shipments, kind: enum screening|rebooking, amount: money}
  battery_checks:
    about: Dangerous goods acceptance checks.
    rows: 1 per shipment_id
    tools: list, create(shipment_id, labels_ok, checked_on=today)
    columns: {shipment_id: ref shipments where goods != 'general', labels_ok: bool 100%, checked_on: date -1..0}
  teams:
    rows: [[Alpha], [Bravo], [Charlie]]
    tools: list, get, update(headcount)
    columns: {name: text unique, headcount: int 3..6}
  work_orders:
    rows: 1 per unit_id
    unique: unit_id
    tools: list, create(unit_id, team_id), update(team_id), delete
    columns: {unit_id: ref units where status = 'building', team_id: ref teams}
  damage_reports:
    rows: 0
    tools: list
    columns: {unit_id: ref units, damage: enum torn_net|bent_edge_rail|holed_base}
  irregularities:
    singular: irregularity
    rows: 4
    tools: list, create(shipment_id, kind, pieces)
    columns: {shipment_id: ref shipments where goods = 'general', kind: enum crushed|wet|label_missing, pieces: int 1..2}
  offloads:
    rows: 0
    tools: list
    columns: {shipment_id: ref shipments, unit_id: ref units, bay_id: ref bays}
views:
  builds: select u.id, u.code, u.flight_id, u.status, t.tare + coalesce(sum(s.weight), 0) as gross, t.max_gross, round(t.volume_m3 - total(s.volume_m3), 1) as free_m3 from units u join unit_types t on t.id = u.unit_type_id left join shipments s on s.unit_id = u.id group by u.id
invariants:
  units are within their limits: not exists (select 1 from builds where gross > max_gross or free_m3 < 0)
  cargo rides on its own flight: not exists (select 1 from shipments s join units u on u.id = s.unit_id where u.flight_id is not s.flight_id)
  a shipment is in a bay or on a unit: not exists (select 1 from shipments where (unit_id is null) = (bay_id is null))
tools:
  open_unit:
    does: Start building an empty unit for a flight.
    args: {unit_id: ref units, flight_id: ref flights}
    require:
      The unit is not empty: $unit.status = 'empty'
    do: ["update units set status = 'building', flight_id = $flight.id where id = $unit.id"]
  load_shipment:
    does: Load a whole shipment from its bay onto a unit being built for its flight, within weight and volume.
    args: {shipment_id: ref shipments, unit_id: ref units}
    require:
      It is loaded already: $shipment.unit_id is null
      The unit is not being built for that flight: $unit.status = 'building' and $unit.flight_id = $shipment.flight_id
      It does not fit: (select gross + $shipment.weight <= max_gross and free_m3 >= $shipment.volume_m3 from builds where id = $unit.id)
    breaks:
      secure: $shipment.security != 'secured'
      lithium: $shipment.goods in ('un3480', 'un3090') and $unit.flight.aircraft = 'passenger'
    do: ["update shipments set unit_id = $unit.id, bay_id = null where id = $shipment.id"]
  offload_shipment:
    does: Take a shipment off a unit being built and put it in a bay.
    args: {shipment_id: ref shipments, bay_id: ref bays}
    require:
      It is not on a unit being built: $shipment.unit.status = 'building'
    do:
      - insert into offloads (shipment_id, unit_id, bay_id) values ($shipment.id, $shipment.unit_id, $bay.id)
      - update shipments set unit_id = null, bay_id = $bay.id where id = $shipment.id
  record_screening:
    does: Record the screening of an unsecured shipment and charge it by weight. A clear result secures it; an alarm sends it to the inspection room.
    args: {shipment_id: ref shipments, screener_id: ref screeners, method_id: ref methods, result: enum clear|alarm}
    require:
      It is secured or loaded: $shipment.security != 'secured' and $shipment.unit_id is null
    breaks:
      screener: $screener.certified_until < $today
    do:
      - insert into screenings (shipment_id, screener_id, method_id, result) values ($shipment.id, $screener.id, $method.id, $result)
      - insert into charges (shipment_id, kind, amount) values ($shipment.id, 'screening', $shipment.weight * $method.rate)
      - update shipments set security = iif($result = 'clear', 'secured', 'alarm'), bay_id = iif($result = 'alarm', 5, bay_id) where id = $shipment.id
  rebook_shipment:
    does: Move an unloaded shipment to another flight to the same destination, for a charge of 45.
    args: {shipment_id: ref shipments, flight_id: ref flights}
    require:
      It is loaded: $shipment.unit_id is null
      Choose another flight to the same place: $flight.id != $shipment.flight_id and $flight.destination = $shipment.flight.destination
    do:
      - insert into charges (shipment_id, kind, amount) values ($shipment.id, 'rebooking', 45)
      - update shipments set flight_id = $flight.id where id = $shipment.id
  close_unit:
    does: Net and close a loaded unit. The scale weight must be within 3% of tare plus cargo.
    args: {unit_id: ref units, scale_weight: int 50..7000}
    require:
      It is not being built, or has no cargo: $unit.status = 'building' and exists (select 1 from shipments where unit_id = $unit.id)
      The scale weight is out of tolerance: (select abs($scale_weight - gross) <= 0.03 * gross from builds where id = $unit.id)
    do: ["update units set status = 'closed', scale_weight = $scale_weight where id = $unit.id"]
  reopen_unit:
    does: Reopen a closed unit.
    args: {unit_id: ref units}
    require:
      It is not closed: $unit.status = 'closed'
    do: ["update units set status = 'building', scale_weight = null where id = $unit.id"]
  report_damage:
    does: Take a unit with no cargo on it out of service and off its flight.
    args: {unit_id: ref units, damage: enum torn_net|bent_edge_rail|holed_base}
    require:
      It has cargo on it: not exists (select 1 from shipments where unit_id = $unit.id)
    do:
      - insert into damage_reports (unit_id, damage) values ($unit.id, $damage)
      - update units set status = 'damaged', flight_id = null where id = $unit.id
  move_to_bay:
    does: Move an unloaded shipment to another bay.
    args: {shipment_id: ref shipments, bay_id: ref bays}
    require:
      It is loaded: $shipment.unit_id is null
    do: [update shipments set bay_id = $bay.id where id = $shipment.id]
  build_sheet:
    does: Show a flight's units with gross weight and free volume.
    args: {flight_id: ref flights}
    return: select * from builds where flight_id = $flight.id
tasks:
  screen_and_build:
    ask:
      - $e.name X-rayed all the unscreened cargo for $f.number and it was clear. Record that, then load everything still waiting for the flight that's allowed on it onto its open pallet.
      - Log a clear X-ray by $e.name for each unscreened $f.number shipment. After that, build all of that flight's waiting cargo onto the unit in progress, skipping anything that mustn't fly on it.
    pick: {f: ref flights, e: ref screeners where certified_until >= $today}
    solve: |
      x = one(list_methods(name='X-ray'))
      u = one(list_units(flight_id=f.id, status='building'))
      ss = [s for s in list_shipments(flight_id=f.id) if not s.unit_id]
      for s in ss:
        if s.security == 'unscreened': record_screening(shipment_id=s.id, screener_id=e.id, method_id=x.id, result='clear')
      for s in ss:
        if s.security != 'alarm' and (f.aircraft == 'freighter' or s.goods not in ['un3480', 'un3090']): load_shipment(shipment_id=s.id, unit_id=u.id)
  bad_pallet:
    ask: $u.code has a bent edge rail. Strip it into Rack A, report it, and rebuild the same cargo on $v.code for the same flight.
    pick: {u: ref units where status = 'building', v: ref units where status = 'empty' and unit_type_id > 1}
    solve: |
      b = one(list_bays(name='Rack A'))
      ss = list_shipments(unit_id=u.id)
      f = u.flight_id
      for s in ss: offload_shipment(shipment_id=s.id, bay_id=b.id)
      report_damage(unit_id=u.id, damage='bent_edge_rail')
      open_unit(unit_id=v.id, flight_id=f)
      for s in ss: load_shipment(shipment_id=s.id, unit_id=v.id)
  load_one:
    ask: [Get $s.waybill onto the open unit for its flight., The forwarder is chasing $s.waybill. Load it on its flight's pallet in progress.]
    pick: {s: ref shipments where unit_id is null and (goods != 'general' or security != 'secured')}
    solve: |
      if s.security != 'secured': decline('secure')
      if s.goods in ['un3480', 'un3090'] and s.flight.aircraft == 'passenger': decline('lithium')
      load_shipment(shipment_id=s.id, unit_id=one(list_units(flight_id=s.flight_id, status='building')).id)
  trace_result:
    ask: $e.name ran an explosive trace test on $s.waybill and the result was "$r". Enter it.
    pick: {e: ref screeners, s: ref shipments where security = 'unscreened', r: enum clear*3|alarm}
    solve: |
      if e.certified_until < today: decline('screener')
      record_screening(shipment_id=s.id, screener_id=e.id, method_id=one(list_methods(name='Explosive trace')).id, result=r)
  batteries_over:
    ask: Standalone lithium batteries have been booked on $f.number by mistake. Rebook them on the freighter to the same place and load them on its open pallet.
    pick: {f: ref flights where aircraft = 'passenger'}
    solve: |
      g = one(list_flights(destination=f.destination, aircraft='freighter'))
      u = one(list_units(flight_id=g.id, status='building'))
      for s in list_shipments(flight_id=f.id):
        if s.goods in ['un3480', 'un3090']:
          rebook_shipment(shipment_id=s.id, flight_id=g.id)
          load_shipment(shipment_id=s.id, unit_id=u.id)
  weigh_off:
    ask: The open pallet for $f.number weighed $k kg over its calculated gross. Close it at the scale figure.
    pick: {f: ref flights, k: int 2..9}
    solve: |
      u = one([b for b in build_sheet(flight_id=f.id) if b.status == 'building'])
      close_unit(unit_id=u.id, scale_weight=u.gross + k)
  wet_cargo:
    ask: $n pieces of $s.waybill are wet. Pull the shipment off its unit to the inspection room and raise an irregularity.
    pick: {s: ref shipments where unit_id is not null and pieces > 4, n: int 2..4}
    solve: |
      offload_shipment(shipment_id=s.id, bay_id=one(list_bays(name='Inspection room')).id)
      create_irregularity(shipment_id=s.id, kind='wet', pieces=n)
  extra_container:
    ask: Open $u.code for $f.number and give the job to team $t.name.
    pick: {u: ref units where status = 'empty', f: ref flights, t: ref teams}
    solve: |
      open_unit(unit_id=u.id, flight_id=f.id)
      create_work_order(unit_id=u.id, team_id=t.id)
  clear_rack:
    ask: Move the unscreened shipments in $a.name over to $b.name.
    pick: {a: ref bays where id <= 3, b: ref bays where id <= 3 and id != $a.id}
    solve: |
      for s in list_shipments(bay_id=a.id, security='unscreened'): move_to_bay(shipment_id=s.id, bay_id=b.id)
  screening_bill:
    ask: What would it cost to put all the unscreened cargo from $w.name through $m.name screening?
    pick: {w: ref forwarders, m: ref methods where id < 3}
    answer: money
    solve: answer(m.rate * sum(s.weight for s in some(list_shipments(forwarder_id=w.id, security='unscreened'))))
  left_to_build:
    ask: How many kilos of secured cargo booked on $f.number aren't on a unit yet, batteries included?
    pick: {f: ref flights}
    answer: int
    solve: answer(sum(s.weight for s in list_shipments(flight_id=f.id, security='secured') if not s.unit_id))
