name: TramDepotStabling
category: transport
about: The yard system of a British tram depot, used by a night controller who is planning tonight's stabling roads, wheel lathe visits and tomorrow's run-out.
me: controllers
today: 10-01..11-28
policy:
  safety_defect: Never allocate a duty to a tram with an open safety defect.
  exam_limit: Don't allocate a duty whose kilometres would take the tram past 20,000 km since its last exam.
  scrap_size: Don't book a lathe cut that would leave the wheel diameter below 530 mm. A cut reduces the diameter by twice its depth.
tables:
  controllers:
    rows: 2
    owner: id
    tools: get, update(radio)
    columns: {name: "text {name} unique", radio: text Yard 1|Yard 2}
  classes:
    rows: [[Heron, 32], [Kestrel, 40]]
    singular: class
    tools: list
    columns: {name: text unique, length_m: int}
  roads:
    rows: [[Road 1, 280], [Road 2, 280], [Road 3, 280], [Road 4, 280], [Road 5, 280], [Road 6, 300]]
    about: Dead-end stabling roads. Position 1 is at the buffer stop, and the highest position leaves first.
    tools: list, get
    columns: {name: text unique, length_m: int, isolated: bool = 0}
  trams:
    rows: 30
    fixed: true
    tools: list, get
    columns:
      number: text = '' || (300 + $n)
      class_id: ref classes
      road_id: ref roads = case when $n <= 20 then ($n - 1) / 5 + 1 end
      position: int = case when $n <= 20 then ($n - 1) % 5 + 1 end
      km_since_exam: int = case when rand(1, 4) = 1 then rand(19750, 19950) else rand(500, 19000) end
      wheel_mm: int = case when rand(1, 3) = 1 then rand(532, 538) else rand(545, 600) end
      sand_pct: int 15..100 step 5
      washed_on: date -7..-1
  routes:
    rows: [[Harbour line], [University line], [Airport line]]
    tools: list
    columns: {name: text unique}
  drivers:
    rows: 18
    tools: list, get, update(phone)
    columns: {name: "text {name} unique", phone: "text 07700 900###"}
  duties:
    rows: 16
    fixed: true
    about: Tomorrow morning's run-out.
    tools: list, get, update(driver_id)
    columns:
      code: text = 'D' || (10 + $n)
      route_id: ref routes
      leaves_at: datetime = datetime($today, '+1 day', '+' || (290 + 6 * $n) || ' minutes')
      km: int 180..340 step 10
      driver_id: ref drivers unique
      tram_id: ref trams where km_since_exam < 19500 and road_id is not null unique if $n % 2 = 1
  defects:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      tram_id: ref trams where id not in (select tram_id from duties where tram_id is not null)
      severity: enum safety|minor
      fault: text = case when $severity = 'safety' then case rand(1, 3) when 1 then 'Track brake weak' when 2 then 'Door edge not detecting' else 'Headlight out' end else case rand(1, 2) when 1 then 'Torn seat' else 'Saloon display blank' end end
      status: enum open*3|cleared
  fitters:
    rows: 4
    fixed: true
    tools: list, create(name)
    columns: {name: "text {name} unique"}
  lathe_slots:
    rows: 8
    fixed: true
    tools: list, update(fitter_id)
    columns:
      night: date = add_days($today, $n)
      fitter_id: ref fitters
      tram_id: ref trams where wheel_mm > 545 unique if rand(1, 2) = 1
      cut_mm: int 2..5 if $tram_id is not null
  exams:
    rows: 0
    tools: list
    columns: {tram_id: ref trams, fitter_id: ref fitters, done_on: date, at_km: int}
  stores:
    rows: [[Dry sand, kg, 2400], [Screenwash, litres, 300], [Flange lubricant, kg, 80]]
    tools: list, update(quantity)
    columns: {name: text unique, unit: text, quantity: int}
  log_entries:
    rows: 4
    tools: list, create(body, at=now)
    columns: {at: datetime -4..-1, body: note Points 12 slow to throw|Wash plant brush replaced|Gate left open by contractor}
invariants:
  a position holds one tram: not exists (select 1 from trams where road_id is not null group by road_id, position having count(*) > 1)
  roads are not overfilled: not exists (select 1 from roads r where length_m < (select sum(c.length_m) from trams t join classes c on c.id = t.class_id where t.road_id = r.id))
  a tram works one duty: not exists (select 1 from duties where tram_id is not null group by tram_id having count(*) > 1)
tools:
  stable_tram:
    does: Stable a tram at the exit end of a live road. It may be off the depot, or be shunted from the exit end of another live road.
    args: {tram_id: ref trams, road_id: ref roads}
    require:
      It is on that road already: $tram.road_id is not $road.id
      A road involved is isolated: not $road.isolated and not coalesce($tram.road.isolated, 0)
      Tram $tram.number is blocked in: not exists (select 1 from trams where road_id = $tram.road_id and position > $tram.position)
      $road.name is too full: $tram.class.length_m + (select coalesce(sum(c.length_m), 0) from trams t join classes c on c.id = t.class_id where t.road_id = $road.id) <= $road.length_m
    do:
      - update trams set position = 1 + (select count(*) from trams where road_id = $road.id), road_id = $road.id where id = $tram.id
  set_isolation:
    does: Isolate a road's overhead line, or make it live again.
    args: {road_id: ref roads, isolated: bool}
    do:
      - update roads set isolated = $isolated where id = $road.id
  allocate_duty:
    does: Give a duty a tram, replacing any it has.
    args: {duty_id: ref duties, tram_id: ref trams}
    require:
      Tram $tram.number has a duty already: not exists (select 1 from duties where tram_id = $tram.id)
    breaks:
      safety_defect: exists (select 1 from defects where tram_id = $tram.id and severity = 'safety' and status = 'open')
      exam_limit: $tram.km_since_exam + $duty.km > 20000
    do:
      - update duties set tram_id = $tram.id where id = $duty.id
  report_defect:
    does: Report a defect. A safety defect also takes the tram off its duty.
    args: {tram_id: ref trams, severity: enum safety|minor, fault: text}
    do:
      - update duties set tram_id = null where tram_id = $tram.id and $severity = 'safety'
      - insert into defects (tram_id, severity, fault, status) values ($tram.id, $severity, $fault, 'open')
  clear_defect:
    does: Clear a repaired defect.
    args: {defect_id: ref defects}
    require:
      Already cleared: $defect.status = 'open'
    do:
      - update defects set status = 'cleared' where id = $defect.id
  book_lathe:
    does: Book a tram into a free wheel lathe slot for a depth of cut.
    args: {lathe_slot_id: ref lathe_slots, tram_id: ref trams, cut_mm: int 1..10}
    require:
      That slot is taken: $lathe_slot.tram_id is null
      The tram is booked already: not exists (select 1 from lathe_slots where tram_id = $tram.id)
    breaks:
      scrap_size: $tram.wheel_mm - 2 * $cut_mm < 530
    do:
      - update lathe_slots set tram_id = $tram.id, cut_mm = $cut_mm where id = $lathe_slot.id
  free_lathe_slot:
    does: Cancel the booking in a lathe slot.
    args: {lathe_slot_id: ref lathe_slots}
    do:
      - update lathe_slots set tram_id = null, cut_mm = null where id = $lathe_slot.id
  sign_off_exam:
    does: Record an exam finished today, which resets the tram's kilometres since exam.
    args: {tram_id: ref trams, fitter_id: ref fitters}
    do:
      - update trams set km_since_exam = 0 where id = $tram.id
      - insert into exams (tram_id, fitter_id, done_on, at_km) values ($tram.id, $fitter.id, $today, $tram.km_since_exam)
  fill_sand:
    does: Fill a tram's sandboxes, using 1 kg of dry sand per percentage point.
    args: {tram_id: ref trams}
    require:
      Not enough dry sand: (select quantity from stores where id = 1) >= 100 - $tram.sand_pct
    do:
      - update stores set quantity = quantity - (100 - $tram.sand_pct) where id = 1
      - update trams set sand_pct = 100 where id = $tram.id
  wash_tram:
    does: Record a tram as washed today.
    args: {tram_id: ref trams}
    do:
      - update trams set washed_on = $today where id = $tram.id
tasks:
  cover_duty:
    ask: [Put tram $t.number on $d.code tomorrow., $d.code still has no tram. Give it $t.number.]
    pick: {d: ref duties where tram_id is null, t: ref trams where id not in (select tram_id from duties where tram_id is not null)}
    solve: |
      if list_defects(tram_id=t.id, severity='safety', status='open'): decline('safety_defect')
      if t.km_since_exam + d.km > 20000: decline('exam_limit')
      allocate_duty(duty_id=d.id, tram_id=t.id)
  clear_road:
    ask: The overhead gang want $a.name. Shunt all its trams straight across to $b.name, then isolate it.
    pick: {a: ref roads where id < 5, b: ref roads where id > 4}
    ordered: true
    solve: |
      for t in sorted(some(list_trams(road_id=a.id)), key='position', reverse=True): stable_tram(tram_id=t.id, road_id=b.id)
      set_isolation(road_id=a.id, isolated=True)
  run_in:
    ask: Trams $a.number and $b.number are running in. Stable both on $r.name so that the one with fewer kilometres since exam can leave first.
    pick: {a: ref trams where road_id is null, b: ref trams where road_id is null and id != $a.id and km_since_exam != $a.km_since_exam, r: ref roads}
    ordered: true
    solve: |
      for t in sorted([a, b], key=lambda t: -t.km_since_exam): stable_tram(tram_id=t.id, road_id=r.id)
  flats:
    ask: [Tram $t.number has wheel flats. Book the first free lathe night for a $c mm cut., Get $t.number onto the lathe at the earliest free slot. It needs a cut $c mm deep.]
    pick: {t: ref trams where wheel_mm < 560 and id not in (select tram_id from lathe_slots where tram_id is not null), c: int 2..5}
    solve: |
      if t.wheel_mm - 2 * c < 530: decline('scrap_size')
      book_lathe(lathe_slot_id=bottom([s for s in list_lathe_slots() if not s.tram_id], 'night').id, tram_id=t.id, cut_mm=c)
  postpone_lathe:
    ask: Move tram $t.number's lathe visit to the last free night on the sheet, same cut.
    pick: {t: ref trams where id in (select tram_id from lathe_slots)}
    solve: |
      slots = list_lathe_slots()
      old = one([s for s in slots if s.tram_id == t.id])
      new = top([s for s in slots if not s.tram_id], 'night')
      free_lathe_slot(lathe_slot_id=old.id)
      book_lathe(lathe_slot_id=new.id, tram_id=t.id, cut_mm=old.cut_mm)
  leaf_fall:
    ask: Heavy leaf fall is forecast. Fill the sand on every tram already stabled that's below $p%.
    pick: {p: int 45..60 step 5}
    solve: |
      for t in some([t for t in list_trams(max={'sand_pct': p - 1}) if t.road_id]): fill_sand(tram_id=t.id)
  failed_prep:
    ask: The tram on $d.code failed its check. Report a safety defect, "$f", and cover the duty with the stabled tram that has the fewest km since exam, no duty and no open defects.
    pick: {d: ref duties where tram_id is not null, f: text Gong not sounding|Cracked windscreen|Wiper seized}
    solve: |
      busy = [x.tram_id for x in list_duties()] + [x.tram_id for x in list_defects(status='open')]
      t = bottom([t for t in list_trams() if t.road_id and t.id not in busy], 'km_since_exam')
      report_defect(tram_id=d.tram_id, severity='safety', fault=f)
      allocate_duty(duty_id=d.id, tram_id=t.id)
  out_of_shed:
    ask: $f.name has finished the exam on $t.number and fixed all its open defects. Update the records.
    pick: {f: ref fitters, t: ref trams where road_id is not null and id in (select tram_id from defects where status = 'open')}
    solve: |
      sign_off_exam(tram_id=t.id, fitter_id=f.id)
      for d in list_defects(tram_id=t.id, status='open'): clear_defect(defect_id=d.id)
  spare_length:
    ask: How many metres are free on $r.name?
    pick: {r: ref roads where id < 5}
    answer: int
    solve: |
      cs = list_classes()
      answer(r.length_m - sum(one([c for c in cs if c.id == t.class_id]).length_m for t in list_trams(road_id=r.id)))
  first_uncovered:
    ask: Who is driving the earliest $r.name duty that still has no tram? Give the name.
    pick: {r: ref routes}
    answer: text
    solve: answer(bottom([d for d in list_duties(route_id=r.id) if not d.tram_id], 'leaves_at').driver.name)
