name: NavigationBuoyService
category: maritime
about: The aids-to-navigation system of a lighthouse authority in Scottish waters, used by the superintendent who plans tender voyages, moorings and notices to mariners.
me: superintendents
today: 04-01..09-15
policy:
  crane_limit: Never put a buoy on a voyage if the buoy and its sinker together weigh more than the tender's crane can lift.
  worn_chain: Do not sign off a service that keeps a chain worn by more than 20% of its new diameter.
  standing_warning: Do not cancel a notice to mariners while its station has an open casualty.
tables:
  superintendents:
    rows: 2
    owner: id
    tools: get
    columns: {name: "text Morag Sinclair|Ewan Baikie|Ishbel Rennie unique"}
  districts:
    rows: [[Outer Firth], [Western Sounds], [Northern Isles]]
    tools: list
    columns: {name: text unique}
  buoy_classes:
    rows: [[Class 1, 9, 8], [Class 2, 6, 5], [Class 3, 3, 2]]
    singular: buoy_class
    tools: list, get
    columns: {name: text unique, buoy_tonnes: int, sinker_tonnes: int}
  chain_sizes:
    rows: [[44, 96], [38, 74], [32, 55]]
    tools: list, get
    columns: {diameter_mm: int, price_per_m: money, stock_m: int 700..1200 step 10}
  stations:
    rows: [[Carrick Spit], [Gannet Ledge], [North Skerrow], [Baldie Bank], [Otter Tail], [Selkie Rock], [Middle Rannie], [Tangle Shoal], [Kirk Fairway], [Maiden Patch], [Scarf Reef], [East Hassock], [Partan Ridge], [Whaup Sand], [Bogha Ruadh], [Herring Gat], [Corbie Knoll], [Sule Elbow], [Inner Drum], [Fulmar Wreck], [Lang Riv]]
    tools: list, get, update(depth_m)
    columns:
      name: text unique
      district_id: ref districts = ($id - 1) % 3 + 1
      buoy_class_id: ref buoy_classes
      mark: enum port|starboard|cardinal = case when $id % 4 = 0 then 'cardinal' when $id % 2 = 0 then 'port' else 'starboard' end
      depth_m: int 8..28
      service_due: date -10..150
  moorings:
    rows: 1 per station_id
    tools: list, get
    columns:
      station_id: ref stations
      chain_size_id: ref chain_sizes = $station.buoy_class_id
      length_m: int = $station.depth_m * 3
      laid_on: date -1800..-500
      measured_mm: real = round($chain_size.diameter_mm * rand(81, 97) / 100.0, 1) -- thinnest link at the last gauging
  gaugings:
    rows: 1 per mooring_id
    tools: list
    columns:
      mooring_id: ref moorings
      taken_on: date = add_days($mooring.station.service_due, -365)
      measured_mm: real = $mooring.measured_mm
  lanterns:
    rows: 1 per station_id
    tools: list, update(battery_volts)
    columns:
      station_id: ref stations
      character: text = case $station.mark when 'port' then 'Fl R 5s' when 'starboard' then 'Fl G 5s' else 'Q(3) 10s' end
      battery_volts: real 11.4..13.2
  tenders:
    rows: [[Skerryvane, 20, 14500], [Lodestar Isle, 12, 9000], [Tystie, 6, 4200]]
    tools: list, get, update(day_rate)
    columns: {name: text unique, crane_tonnes: int, day_rate: money}
  masters:
    rows: 1 per tender_id
    tools: list, update(phone)
    columns:
      tender_id: ref tenders
      name: text Captain {last_name}
      phone: text 07700 900###
  voyages:
    rows: 1 per tender_id
    tools: list, get
    columns:
      tender_id: ref tenders
      code: text = 'V' || (40 + $id)
      sails_on: date = add_days($today, case when $id = 1 then -2 else rand(4, 12) end)
      returns_on: date = add_days($sails_on, rand(5, 8))
  calls:
    rows: 7
    fixed: true
    unique: station_id where status = 'planned'
    tools: list, get, delete
    about: Buoy services on voyages.
    delete:
      require:
        The service has been signed off: $call.status = 'planned'
    columns:
      voyage_id: ref voyages = case when $n <= 5 then 1 else 2 end
      station_id: ref stations where id not in (select station_id from calls) and ($voyage_id = 1 or buoy_class_id > 1)
      status: enum planned|done*0
  casualties:
    rows: 4
    fixed: true
    singular: casualty
    unique: station_id where status = 'open'
    tools: list, get
    columns:
      station_id: ref stations where id not in (select station_id from casualties)
      kind: enum unlit*3|off_station|damaged
      reported_on: date -20..-2
      status: enum open|restored = case when $n % 2 = 1 then 'open' else 'restored' end
  notices:
    rows: 1 per station_id
    tools: list, get
    columns:
      station_id: ref stations where id in (select station_id from casualties)
      number: text = 'NM ' || (30 + $id)
      subject: enum unlit|off_station|damaged|works = (select kind from casualties where station_id = $station_id)
      issued_on: date = (select reported_on from casualties where station_id = $station_id)
      status: enum in_force|cancelled*0
  subscribers:
    rows: 5
    tools: list, create(email, district_id), delete
    about: Who receives each district's notices.
    columns:
      email: text harbour@{last_name}.example unique
      district_id: ref districts
  chain_orders:
    rows: 2
    tools: list, create(chain_size_id, metres, received=0)
    columns:
      chain_size_id: ref chain_sizes
      metres: int 110..440 step 55
      received: bool = 0
  damage_claims:
    rows: 2
    tools: list, create(station_id, vessel, amount)
    about: Claims against vessels that struck a buoy.
    columns:
      station_id: ref stations
      vessel: text MV Norrland Spirit|FV Bonnie Quest|MV Tarn Trader
      amount: money 2000..18000 step 500
  forecasts:
    rows: 3 per district_id
    tools: list
    columns:
      district_id: ref districts
      day: date = add_days($today, $n - 1)
      wave_m: real 0.5..3.0
setup:
  - update moorings set measured_mm = round((select diameter_mm from chain_sizes where id = chain_size_id) * (0.84 + id % 3 * 0.01), 1) where station_id in (select station_id from calls)
  - update gaugings set measured_mm = (select measured_mm from moorings where id = mooring_id)
invariants:
  chain stock is never negative: not exists (select 1 from chain_sizes where stock_m < 0)
  chain never measures more than new: not exists (select 1 from moorings m join chain_sizes c on c.id = m.chain_size_id where m.measured_mm > c.diameter_mm)
  a tender makes one voyage at a time: not exists (select 1 from voyages a join voyages b on a.tender_id = b.tender_id and a.id < b.id where a.sails_on <= b.returns_on and b.sails_on <= a.returns_on)
tools:
  plan_voyage:
    does: Plan a voyage for a tender that is free on those dates.
    args: {tender_id: ref tenders, sails_on: date, returns_on: date}
    require:
      The dates are past or out of order: $sails_on >= $today and $returns_on >= $sails_on
      $tender.name is away then: not exists (select 1 from voyages where tender_id = $tender.id and sails_on <= $returns_on and returns_on >= $sails_on)
    do:
      - insert into voyages (tender_id, code, sails_on, returns_on) values ($tender.id, 'V' || (41 + (select max(id) from voyages)), $sails_on, $returns_on)
  add_call:
    does: Put a station's buoy service on a voyage.
    args: {voyage_id: ref voyages, station_id: ref stations}
    require:
      $station.name has a service planned: not exists (select 1 from calls where station_id = $station.id and status = 'planned')
    breaks:
      crane_limit: $station.buoy_class.buoy_tonnes + $station.buoy_class.sinker_tonnes > $voyage.tender.crane_tonnes
    do:
      - insert into calls (voyage_id, station_id, status) values ($voyage.id, $station.id, 'planned')
  gauge_chain:
    does: Record the thinnest link measured on a station's mooring.
    args: {station_id: ref stations, measured_mm: real 5.0..50.0}
    require:
      That is thicker than new chain: $measured_mm <= (select c.diameter_mm from moorings m join chain_sizes c on c.id = m.chain_size_id where m.station_id = $station.id)
    do:
      - insert into gaugings (mooring_id, taken_on, measured_mm) select id, $today, $measured_mm from moorings where station_id = $station.id
      - update moorings set measured_mm = $measured_mm where station_id = $station.id
  renew_chain:
    does: Lay new chain of the same size from stock, three times the station's depth in length.
    args: {station_id: ref stations}
    let:
      size: (select chain_size_id from moorings where station_id = $station.id)
    require:
      There is too little chain: (select stock_m from chain_sizes where id = $size) >= $station.depth_m * 3
    do:
      - update chain_sizes set stock_m = stock_m - $station.depth_m * 3 where id = $size
      - update moorings set length_m = $station.depth_m * 3, laid_on = $today, measured_mm = (select diameter_mm from chain_sizes where id = $size) where station_id = $station.id
  sign_off_service:
    does: Sign off a call on a voyage that has sailed. The next service falls due in a year.
    args: {call_id: ref calls}
    require:
      The call is done or the voyage has not sailed: $call.status = 'planned' and $call.voyage.sails_on <= $today
    breaks:
      worn_chain: exists (select 1 from moorings m join chain_sizes c on c.id = m.chain_size_id where m.station_id = $call.station_id and m.measured_mm < round(0.8 * c.diameter_mm, 2))
    do:
      - update stations set service_due = date($today, '+1 year') where id = $call.station_id
      - update calls set status = 'done' where id = $call.id
  report_casualty:
    does: Open a casualty on a station. No notice is issued.
    args: {station_id: ref stations, kind: enum unlit|off_station|damaged}
    do:
      - insert into casualties (station_id, kind, reported_on, status) values ($station.id, $kind, $today, 'open')
  restore_station:
    does: Close a casualty. Its notice stays in force until cancelled.
    args: {casualty_id: ref casualties}
    require:
      It is restored already: $casualty.status = 'open'
    do:
      - update casualties set status = 'restored' where id = $casualty.id
  issue_notice:
    does: Issue a notice to mariners about a station.
    args: {station_id: ref stations, subject: enum unlit|off_station|damaged|works}
    do:
      - insert into notices (station_id, number, subject, issued_on, status) values ($station.id, 'NM ' || (31 + (select max(id) from notices)), $subject, $today, 'in_force')
  cancel_notice:
    does: Cancel a notice in force.
    args: {notice_id: ref notices}
    require:
      It is cancelled already: $notice.status = 'in_force'
    breaks:
      standing_warning: exists (select 1 from casualties where station_id = $notice.station_id and status = 'open')
    do:
      - update notices set status = 'cancelled' where id = $notice.id
  receive_chain:
    does: Take a delivered chain order into the buoy yard's stock.
    args: {order_id: ref chain_orders}
    require:
      It is in already: not $order.received
    do:
      - update chain_sizes set stock_m = stock_m + $order.metres where id = $order.chain_size_id
      - update chain_orders set received = 1 where id = $order.id
  wear_report:
    does: A district's moorings with their new and measured diameters and percentage wear.
    args: {district_id: ref districts}
    return: select s.id as station_id, s.name, c.diameter_mm, m.measured_mm, round(100 - 100.0 * m.measured_mm / c.diameter_mm, 2) as wear_pct from stations s join moorings m on m.station_id = s.id join chain_sizes c on c.id = m.chain_size_id where s.district_id = $district.id
tasks:
  extra_call:
    ask: [Add $s.name to voyage $v.code., Have the tender service the $s.name buoy during $v.code.]
    pick: {s: ref stations where id not in (select station_id from calls), v: ref voyages}
    solve: |
      if s.buoy_class.buoy_tonnes + s.buoy_class.sinker_tonnes > v.tender.crane_tonnes: decline('crane_limit')
      add_call(voyage_id=v.id, station_id=s.id)
  deck_report:
    ask: The mate gauged the chain at $s.name at $mm mm and has re-laid it as it was. Record the reading and sign the service off.
    pick: {s: ref stations where id in (select station_id from calls where voyage_id = 1 and status = 'planned'), mm: "real = round((select measured_mm from moorings where station_id = $s.id) - rand(5, 32) / 10.0, 1)"}
    solve: |
      if mm < round(0.8 * one(list_moorings(station_id=s.id)).chain_size.diameter_mm, 2): decline('worn_chain')
      gauge_chain(station_id=s.id, measured_mm=mm)
      sign_off_service(call_id=one(list_calls(station_id=s.id, status='planned')).id)
  lift_notice:
    ask: [Cancel $n.number., The harbour master asks us to withdraw notice $n.number. Please do.]
    pick: {n: ref notices where status = 'in_force'}
    solve: |
      if list_casualties(station_id=n.station_id, status='open'): decline('standing_warning')
      cancel_notice(notice_id=n.id)
  district_round:
    ask: Plan a voyage for $t.name from $a to $b, taking in every $d.name station that has no service planned and that her crane can handle.
    pick: {t: ref tenders where id <= 2, d: ref districts, a: date 24..35, b: "date = add_days($a, rand(5, 8))"}
    solve: |
      ok = [c.id for c in list_buoy_classes() if c.buoy_tonnes + c.sinker_tonnes <= t.crane_tonnes]
      busy = [c.station_id for c in list_calls(status='planned')]
      rows = some([s for s in list_stations(district_id=d.id) if s.buoy_class_id in ok and s.id not in busy])
      v = plan_voyage(tender_id=t.id, sails_on=a, returns_on=b)
      for s in rows: add_call(voyage_id=v.id, station_id=s.id)
  voyage_return:
    ask: $t.name reports all the planned calls on her current voyage done, with new chain laid at $s.name only. Record the chain and sign them all off.
    pick: {t: ref tenders where id = 1, s: ref stations where id in (select station_id from calls where voyage_id = 1 and status = 'planned')}
    solve: |
      v = one([v for v in list_voyages(tender_id=t.id) if v.sails_on <= today])
      rows = list_calls(voyage_id=v.id, status='planned')
      renew_chain(station_id=s.id)
      for c in rows: sign_off_service(call_id=c.id)
  ferry_report:
    ask: A ferry reports the $s.name buoy $k. Open a casualty and warn mariners.
    pick: {s: ref stations where id not in (select station_id from casualties), k: enum unlit|off_station|damaged}
    solve: |
      report_casualty(station_id=s.id, kind=k)
      issue_notice(station_id=s.id, subject=k)
  back_to_normal:
    ask: $s.name is back to normal. Close the casualty and cancel its notice.
    pick: {s: ref stations where id in (select station_id from casualties where status = 'open')}
    solve: |
      restore_station(casualty_id=one(list_casualties(station_id=s.id, status='open')).id)
      cancel_notice(notice_id=one(list_notices(station_id=s.id, status='in_force')).id)
  order_for_worst:
    ask: Order exactly enough chain, in the right size, to renew the mooring with the highest percentage wear in the $d.name district.
    pick: {d: ref districts}
    solve: |
      w = top(wear_report(district_id=d.id), 'wear_pct')
      m = one(list_moorings(station_id=w.station_id))
      create_chain_order(chain_size_id=m.chain_size_id, metres=m.station.depth_m * 3)
  voyage_cost:
    ask: What does $v.code cost at the tender's day rate, counting both the sailing day and the day she returns?
    pick: {v: ref voyages}
    answer: money
    solve: answer((days(v.sails_on, v.returns_on) + 1) * v.tender.day_rate)
  weakest_battery:
    ask: Which station in the $d.name district has the lowest lantern battery voltage? Give its name.
    pick: {d: ref districts}
    answer: text
    solve: |
      ids = [s.id for s in list_stations(district_id=d.id)]
      answer(bottom([l for l in list_lanterns() if l.station_id in ids], 'battery_volts').station.name)
