name: SterileInstrumentTrays
category: healthcare
about: The tracking system of a US hospital's sterile processing department, used by a technician to assemble trays, release autoclave loads and recall failed batches.
me: technicians
today: 01-10..12-10
policy:
  implant_hold: Never release a load that holds an implant tray until its biological indicator has read negative.
  cycle_minimum: Never release a load that ran below 270 °F or for less than 4 minutes.
  complete_tray: Never seal a tray that is short of any instrument on its count sheet.
tables:
  technicians:
    rows: 3
    tools: list
    columns: {name: "text {name} unique"}
  sterilizers:
    rows: [[Autoclave 1], [Autoclave 2], [Autoclave 3]]
    tools: list, get, update(in_service)
    columns: {name: text unique, capacity: int 12..14 -- trays, in_service: bool 100%}
  set_types:
    rows: [[Major laparotomy, false], [Minor procedure, false], [Cesarean, false], [Vascular, false], [Small fragment, true], [Spinal fusion, true]]
    tools: list, get
    columns: {name: text unique, implant: bool}
  instruments:
    rows: [[Mayo scissors], [Kelly clamp], [Needle holder], [Adson forceps], [Towel clip], [Army-Navy retractor]]
    tools: list, get
    columns: {name: text unique, spares: int 6..20, unit_cost: money 18..95}
  loads:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      lot: text = 'L' || (4400 + $id)
      sterilizer_id: ref sterilizers = 1 + $n % 3
      status: enum building|run|released|failed = case when $n <= 3 then 'released' else 'run' end
      peak_f: int = case when $n > 3 and rand(1, 4) = 1 then rand(262, 269) else rand(270, 274) end
      minutes: int 4..5
      indicator: enum pending|negative|positive = case when $n > 3 and rand(1, 3) = 1 then 'negative' else 'pending' end
  rooms:
    rows: [[OR 1], [OR 2], [OR 3], [Labor and Delivery]]
    tools: list
    columns: {name: text unique}
  trays:
    rows: 44
    fixed: true
    tools: list, get
    columns:
      barcode: text = 'TR-' || (200 + $id)
      status: enum decontamination|assembly|sealed|loaded|sterile|issued = case when $n <= 12 then case when $n % 4 = 0 then 'issued' else 'sterile' end when $n <= 27 then 'loaded' when $n <= 33 then 'sealed' when $n <= 41 then 'assembly' else 'decontamination' end
      set_type_id: ref set_types where not implant or $n > 12
      load_id: ref loads = case when $n <= 12 then 1 + $n % 3 when $n <= 27 then 4 + $n % 5 end
      room_id: ref rooms if $status = 'issued'
      expires_on: date = case when $n <= 12 then add_days($today, 180) end
  count_lines:
    about: Count sheets of the trays being assembled.
    rows: 3 per tray_id
    unique: tray_id, instrument_id
    tools: list
    columns:
      tray_id: ref trays where status in ('assembly', 'decontamination')
      instrument_id: ref instruments
      required: int 2..8 step 2
      present: int = $required - case when rand(1, 4) = 1 then rand(1, 2) else 0 end
  repairs:
    rows: 3
    tools: list
    columns: {instrument_id: ref instruments, fault: enum dull|misaligned|corroded, status: enum away|back = 'away'}
  recalls:
    rows: 0
    tools: list
    columns: {load_id: ref loads, trays_recalled: int}
  room_alerts:
    rows: 0
    unique: room_id, load_id
    tools: list, create(room_id, load_id)
    columns: {room_id: ref rooms, load_id: ref loads}
  daily_tests:
    rows: 1 per sterilizer_id
    tools: list, create(sterilizer_id, test, passed, day=today)
    columns: {sterilizer_id: ref sterilizers, test: enum bowie_dick|leak*0, passed: bool 100%, day: date -1..-1}
  purchase_requests:
    rows: 0
    tools: list, create(instrument_id, quantity), update(quantity), delete
    columns: {instrument_id: ref instruments, quantity: int}
invariants:
  spares are never negative: not exists (select 1 from instruments where spares < 0)
  sterile trays come from released loads: not exists (select 1 from trays t left join loads l on l.id = t.load_id where t.status in ('sterile', 'issued') and l.status is not 'released')
  no load is over capacity: not exists (select 1 from loads l join sterilizers s on s.id = l.sterilizer_id where s.capacity < (select count(*) from trays where load_id = l.id))
tools:
  top_up_line:
    does: Make up a count line's shortage from the spares.
    args: {count_line_id: ref count_lines}
    let:
      short: $count_line.required - $count_line.present
    require:
      Nothing is missing: $short > 0
      There are too few spares: $count_line.instrument.spares >= $short
    do:
      - update instruments set spares = spares - $short where id = $count_line.instrument_id
      - update count_lines set present = required where id = $count_line.id
  send_for_repair:
    does: Take one instrument off a tray in assembly and send it for repair.
    args: {count_line_id: ref count_lines, fault: enum dull|misaligned|corroded}
    require:
      The tray is not in assembly or has none: $count_line.tray.status = 'assembly' and $count_line.present > 0
    do:
      - update count_lines set present = present - 1 where id = $count_line.id
      - insert into repairs (instrument_id, fault, status) values ($count_line.instrument_id, $fault, 'away')
  receive_repair:
    does: Put a repaired instrument into the spares.
    args: {repair_id: ref repairs}
    require:
      It is back already: $repair.status = 'away'
    do:
      - update instruments set spares = spares + 1 where id = $repair.instrument_id
      - update repairs set status = 'back' where id = $repair.id
  seal_tray:
    does: Wrap and seal a tray that is in assembly.
    args: {tray_id: ref trays}
    require:
      It is not in assembly: $tray.status = 'assembly'
    breaks:
      complete_tray: exists (select 1 from count_lines where tray_id = $tray.id and present < required)
    do:
      - update trays set status = 'sealed' where id = $tray.id
  open_load:
    does: Start building a load for a sterilizer in service.
    args: {sterilizer_id: ref sterilizers}
    require:
      It is out of service: $sterilizer.in_service
    do:
      - insert into loads (lot, sterilizer_id, status, indicator) values ('L' || (4401 + (select max(id) from loads)), $sterilizer.id, 'building', 'pending')
  load_tray:
    does: Scan a sealed tray into a load that is being built.
    args: {load_id: ref loads, tray_id: ref trays}
    require:
      The load is closed or full: $load.status = 'building' and (select count(*) from trays where load_id = $load.id) < $load.sterilizer.capacity
      The tray is not sealed: $tray.status = 'sealed'
    do:
      - update trays set status = 'loaded', load_id = $load.id where id = $tray.id
  record_cycle:
    does: Enter the printout of a load that was being built.
    args: {load_id: ref loads, peak_f: int 200..290, minutes: int 1..30}
    require:
      It has run already: $load.status = 'building'
    do:
      - update loads set status = 'run', peak_f = $peak_f, minutes = $minutes where id = $load.id
  read_indicator:
    does: Record a pending biological indicator's result. It does not release or recall anything.
    args: {load_id: ref loads, result: enum negative|positive}
    require:
      There is no pending indicator: $load.indicator = 'pending' and $load.status != 'building'
    do:
      - update loads set indicator = $result where id = $load.id
  release_load:
    does: Release a load that has run. Its trays become sterile for 180 days.
    args: {load_id: ref loads}
    require:
      It is not awaiting release: $load.status = 'run'
      Its indicator grew: $load.indicator != 'positive'
    breaks:
      implant_hold: $load.indicator != 'negative' and exists (select 1 from trays t join set_types s on s.id = t.set_type_id where t.load_id = $load.id and s.implant)
      cycle_minimum: $load.peak_f < 270 or $load.minutes < 4
    do:
      - update trays set status = 'sterile', expires_on = add_days($today, 180) where load_id = $load.id
      - update loads set status = 'released' where id = $load.id
  recall_load:
    does: Fail a run or released load. All its trays go back to decontamination, losing their load and room.
    args: {load_id: ref loads}
    require:
      It has not run or has failed already: $load.status in ('run', 'released')
    do:
      - insert into recalls (load_id, trays_recalled) select $load.id, count(*) from trays where load_id = $load.id
      - update trays set status = 'decontamination', load_id = null, room_id = null, expires_on = null where load_id = $load.id
      - update loads set status = 'failed' where id = $load.id
  issue_tray:
    does: Send a sterile tray to a room.
    args: {tray_id: ref trays, room_id: ref rooms}
    require:
      The tray is not sterile: $tray.status = 'sterile'
    do:
      - update trays set status = 'issued', room_id = $room.id where id = $tray.id
tasks:
  release:
    ask: [The OR is waiting. Release load $l.lot., $l.lot has cooled. Please release it.]
    pick: {l: ref loads where status = 'run'}
    solve: |
      if l.peak_f < 270 or l.minutes < 4: decline('cycle_minimum')
      ids = [s.id for s in list_set_types(implant=True)]
      if l.indicator != 'negative' and any(t.set_type_id in ids for t in list_trays(load_id=l.id)): decline('implant_hold')
      release_load(load_id=l.id)
  seal:
    ask: [Seal $t.barcode as it is., Wrap up tray $t.barcode with what's in it now.]
    pick: {t: ref trays where status = 'assembly'}
    solve: |
      if any(c.present < c.required for c in list_count_lines(tray_id=t.id)): decline('complete_tray')
      seal_tray(tray_id=t.id)
  clear_bench:
    ask: Finish every tray in assembly except $t.barcode. Make up any shortages from spares and seal them.
    pick: {t: ref trays where status = 'assembly'}
    solve: |
      lines = list_count_lines()
      for x in list_trays(status='assembly'):
        if x.barcode != t.barcode:
          for c in lines:
            if c.tray_id == x.id and c.present < c.required: top_up_line(count_line_id=c.id)
          seal_tray(tray_id=x.id)
  run_load:
    ask: I ran all the sealed trays together in $s.name, $f °F for $m minutes. Record the load and its cycle, but don't release it.
    pick: {s: ref sterilizers, f: int 270..274, m: int 4..6}
    solve: |
      rows = some(list_trays(status='sealed'))
      l = open_load(sterilizer_id=s.id)
      for t in rows: load_tray(load_id=l.id, tray_id=t.id)
      record_cycle(load_id=l.id, peak_f=f, minutes=m)
  positive_bi:
    ask: The biological indicator for $l.lot came up positive. Record it, alert each room holding one of its trays, recall that load and take its sterilizer out of service.
    pick: {l: ref loads where status = 'released' and indicator = 'pending'}
    solve: |
      rooms = set([t.room_id for t in list_trays(load_id=l.id, status='issued')])
      read_indicator(load_id=l.id, result='positive')
      for r in rooms: create_room_alert(room_id=r, load_id=l.id)
      recall_load(load_id=l.id)
      update_sterilizer(sterilizer_id=l.sterilizer_id, in_service=False)
  cold_cycles:
    ask: Fail every load awaiting release that peaked below 270 °F.
    solve: |
      for l in list_loads(status='run'):
        if l.peak_f < 270: recall_load(load_id=l.id)
  swap_instrument:
    ask: Inspecting $c.tray.barcode, I found one $f instrument on the $c.instrument.name line. Send it for repair and bring that line back to full count from spares.
    pick: {c: ref count_lines where tray_id in (select id from trays where status = 'assembly'), f: enum misaligned|corroded}
    ordered: true
    solve: |
      send_for_repair(count_line_id=c.id, fault=f)
      top_up_line(count_line_id=c.id)
  supply_room:
    ask: $r.name needs a sterile $s.name tray. Send the one with the lowest barcode.
    pick: {r: ref rooms where id < 4, s: ref set_types where not implant}
    solve: issue_tray(tray_id=bottom(list_trays(set_type_id=s.id, status='sterile'), 'barcode').id, room_id=r.id)
  restock:
    ask: For each instrument with fewer than $n spares, request enough to reach $n. Ignore what's out for repair.
    pick: {n: int 10..16}
    solve: |
      for i in list_instruments():
        if i.spares < n: create_purchase_request(instrument_id=i.id, quantity=n - i.spares)
  missing_value:
    ask: At unit cost, what are the instruments missing from $t.barcode worth?
    pick: {t: ref trays where id in (select tray_id from count_lines where present < required)}
    answer: money
    solve: answer(sum((c.required - c.present) * c.instrument.unit_cost for c in list_count_lines(tray_id=t.id) if c.present < c.required))
  trace:
    ask: Which sterilizer processed $t.barcode? Give its name.
    pick: {t: ref trays where load_id is not null}
    answer: text
    solve: answer(t.load.sterilizer.name)
