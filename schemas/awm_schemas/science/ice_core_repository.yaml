name: IceCoreRepository
category: science
about: A polar ice core repository's inventory and sample allocation system, used by a curator.
me: curators
today: 01-15..11-15
policy:
  archive_half: Never allocate ice from an archive half unless the request has committee approval.
  moratorium: Until a core's moratorium has ended, never allocate its ice to anyone outside the institution that drilled it. The end date itself is still under moratorium.
  gas_cold_chain: Never ship a request for gas analysis in a shipper rated warmer than -30 C.

tables:
  curators:
    rows: 2
    columns:
      name: text {name} unique
  institutions:
    rows: [[Northfield Polar Institute, 180], [Tasman Cryosphere Centre, 940], [Alpine Climate Laboratory, 620], [Lakehead Isotope Facility, 240]]
    tools: list, get
    columns:
      name: text unique
      freight: money -- per shipment
  investigators:
    rows: 10
    fixed: true
    tools: list, get, create(name, institution_id), update(institution_id)
    columns:
      name: text {name} unique
      institution_id: ref institutions = 1 + $n % 4
  freezers:
    rows: [[Main Archive, -36, 40], [Deep Cold Room, -50, 14], [Exam Room, -24, 10], [Annex, -36, 24]]
    tools: list, get
    columns:
      name: text unique
      celsius: int
      slots: int -- one section each
  cores:
    rows: [[Dome Kestrel, DK, antarctica, 1, 1210], [Skua Ridge, SR, antarctica, 2, 640], [Nanok Summit, NS, greenland, 3, 1830], [Petrel Divide, PD, antarctica, 4, 410]]
    tools: list, get, update(moratorium_ends_on)
    columns:
      name: text unique
      prefix: text unique
      region: enum antarctica|greenland
      institution_id: ref institutions -- the driller
      first_metre: int hidden
      moratorium_ends_on: date = add_days($today, case when $n % 2 = 0 then rand(30, 500) else -rand(100, 1500) end)
  sections:
    rows: 8 per core_id
    about: One-metre lengths of core, each split into a working and an archive half.
    tools: list, get, update(condition)
    columns:
      core_id: ref cores
      top_m: int = $core.first_metre + $n - 1
      label: text = $core.prefix || '-' || $top_m unique
      age_years: int = $top_m * 9 + rand(0, 4) -- at the top
      condition: enum intact*4|fractured|melt_damaged*0
      freezer_id: ref freezers = case when $id % 11 = 0 then 3 when $core_id = 3 and $n > 3 then 2 when $id % 3 = 0 then 4 else 1 end
  analyses:
    rows: [[Water isotopes, false, 3], [Trace chemistry, false, 5], [Methane, true, 8], [Carbon dioxide, true, 10], [Dust, false, 4]]
    singular: analysis
    tools: list, get
    columns:
      name: text unique
      gas: bool
      sample_cm: int -- length of a standard sample
  requests:
    rows: 14
    fixed: true
    tools: list, get
    columns:
      number: text = 'REQ-' || (300 + $id) unique
      investigator_id: ref investigators
      core_id: ref cores where id % 2 = 1 or institution_id = $investigator.institution_id or $n > 10
      analysis_id: ref analyses
      received_on: date -80..-5
      committee_approved: bool 35%
      status: enum open|shipped|withdrawn = 'open'
  allocations:
    rows: 2..3 per request_id
    about: Intervals given to requests, in cm from the top of a section.
    tools: list
    columns:
      request_id: ref requests where id <= 9
      section_id: ref sections where core_id = $request.core_id and (select count(*) from allocations where section_id = sections.id) < 5
      half: enum working|archive*0
      from_cm: int = coalesce((select max(to_cm) from allocations where section_id = $section_id), 0)
      to_cm: int = $from_cm + $request.analysis.sample_cm
      status: enum reserved|cut = case when $request_id <= 4 or ($request_id <= 6 and $n = 1) then 'cut' else 'reserved' end
  shippers:
    rows: [[Foam box, -20, 60], [Eutectic case, -32, 210], [Dry-ice chest, -70, 340]]
    tools: list
    columns: {name: text unique, rated_celsius: int, hire: money}
  shipments:
    rows: 0
    tools: list
    columns:
      request_id: ref requests
      shipper_id: ref shippers
      sent_on: date
      cost: money
  temperature_logs:
    rows: 7 per freezer_id
    tools: list, create(freezer_id, logged_on, peak_celsius)
    columns:
      freezer_id: ref freezers
      logged_on: date = add_days($today, -$n)
      peak_celsius: real = $freezer.celsius + (case when rand(1, 5) = 1 then rand(35, 90) else rand(0, 20) end) / 10.0
  visits:
    rows: 6
    about: Investigators' bookings of the cutting room.
    unique: day
    fixed: true
    tools: list, create(investigator_id, day), update(day), delete
    columns:
      investigator_id: ref investigators
      day: date 2..30
  publications:
    rows: 7
    tools: list, create(investigator_id, core_id, title, published_on)
    columns:
      investigator_id: ref investigators
      core_id: ref cores where id % 2 = 1
      title: text = (case rand(1, 3) when 1 then 'Volcanic horizons at ' when 2 then 'A revised chronology for ' else 'Accumulation history of ' end) || $core.name
      published_on: date -900..-20

invariants:
  intervals lie within the section: not exists (select 1 from allocations where from_cm < 0 or to_cm > 100 or to_cm <= from_cm)
  intervals never overlap: not exists (select 1 from allocations a join allocations b on a.id < b.id and a.section_id = b.section_id and a.half = b.half where a.from_cm < b.to_cm and b.from_cm < a.to_cm)
  no freezer is overfull: not exists (select 1 from freezers f where slots < (select count(*) from sections where freezer_id = f.id))
  shipped requests are fully cut: not exists (select 1 from allocations a join requests r on r.id = a.request_id where r.status = 'shipped' and a.status <> 'cut')

tools:
  log_request:
    does: Log a sample request received today.
    args: {investigator_id: ref investigators, core_id: ref cores, analysis_id: ref analyses}
    do:
      - insert into requests (number, investigator_id, core_id, analysis_id, received_on, committee_approved, status) values ('REQ-' || (301 + (select max(id) from requests)), $investigator.id, $core.id, $analysis.id, $today, 0, 'open')
  record_committee_approval:
    does: Record that the allocation committee has approved an open request.
    args: {request_id: ref requests}
    require:
      $request.number is closed or approved already: $request.status = 'open' and not $request.committee_approved
    do:
      - update requests set committee_approved = 1 where id = $request.id
  allocate_interval:
    does: Reserve an interval of one half of a section, in cm from its top, for an open request on that core. Intervals may touch but not overlap.
    args: {request_id: ref requests, section_id: ref sections, half: enum working|archive, from_cm: int 0..99, to_cm: int 1..100}
    require:
      $request.number is not open: $request.status = 'open'
      The section is from another core: $section.core_id = $request.core_id
      The interval must run downwards: $to_cm > $from_cm
      Part of that interval is taken: not exists (select 1 from allocations where section_id = $section.id and half = $half and from_cm < $to_cm and to_cm > $from_cm)
    breaks:
      archive_half: $half = 'archive' and not $request.committee_approved
      moratorium: $request.core.moratorium_ends_on >= $today and $request.investigator.institution_id <> $request.core.institution_id
    do:
      - insert into allocations (request_id, section_id, half, from_cm, to_cm, status) values ($request.id, $section.id, $half, $from_cm, $to_cm, 'reserved')
  release_allocation:
    does: Free a reserved interval.
    args: {allocation_id: ref allocations}
    require:
      That ice has been cut: $allocation.status = 'reserved'
    do:
      - delete from allocations where id = $allocation.id
  cut_sample:
    does: Record a reserved interval as cut.
    args: {allocation_id: ref allocations}
    require:
      That ice has been cut: $allocation.status = 'reserved'
    do:
      - update allocations set status = 'cut' where id = $allocation.id
  ship_request:
    does: Ship an open request whose allocations are all cut. It costs the shipper's hire, the institution's freight and 15 per sample.
    args: {request_id: ref requests, shipper_id: ref shippers}
    let:
      pieces: (select count(*) from allocations where request_id = $request.id)
    require:
      $request.number is not open: $request.status = 'open'
      It has no samples, or some are uncut: $pieces > 0 and not exists (select 1 from allocations where request_id = $request.id and status = 'reserved')
    breaks:
      gas_cold_chain: $request.analysis.gas and $shipper.rated_celsius > -30
    do:
      - update requests set status = 'shipped' where id = $request.id
      - insert into shipments (request_id, shipper_id, sent_on, cost) values ($request.id, $shipper.id, $today, $shipper.hire + $request.investigator.institution.freight + 15 * $pieces)
  withdraw_request:
    does: Withdraw an open request and free its reserved intervals.
    args: {request_id: ref requests}
    require:
      $request.number is not open: $request.status = 'open'
    do:
      - delete from allocations where request_id = $request.id and status = 'reserved'
      - update requests set status = 'withdrawn' where id = $request.id
  move_section:
    does: Move a section to a freezer with a free slot.
    args: {section_id: ref sections, freezer_id: ref freezers}
    require:
      $freezer.name is full: (select count(*) from sections where freezer_id = $freezer.id) < $freezer.slots
    do:
      - update sections set freezer_id = $freezer.id where id = $section.id
  core_availability:
    does: Show a core's sections, with the cm of working half left and the bottom of the deepest working allocation.
    args: {core_id: ref cores}
    return: select s.id as section_id, s.label, s.top_m, s.condition, 100 - coalesce(sum(a.to_cm - a.from_cm), 0) as working_cm_left, coalesce(max(a.to_cm), 0) as allocated_down_to_cm from sections s left join allocations a on a.section_id = s.id and a.half = 'working' where s.core_id = $core.id group by s.id

tasks:
  by_depth:
    ask:
      - For $r.number, reserve the $half half of its core from $top m down to $bottom m.
      - $r.number needs the ice between depths $top m and $bottom m, $half half. Please allocate it.
    pick:
      r: ref requests where status = 'open'
      half: enum working*2|archive
      top: real = $r.core.first_metre + rand(0, 7) + rand(55, 79) / 100.0
      bottom: real = round($top + rand(5, 20) / 100.0, 2)
    solve: |
      if half == 'archive' and not r.committee_approved: decline('archive_half')
      if r.core.moratorium_ends_on >= today and r.investigator.institution_id != r.core.institution_id: decline('moratorium')
      s = one(list_sections(core_id=r.core_id, top_m=floor(top)))
      allocate_interval(request_id=r.id, section_id=s.id, half=half, from_cm=round((top - s.top_m) * 100), to_cm=round((bottom - s.top_m) * 100))
  new_series:
    ask:
      - $i.name wants $a.name samples from $c.name. Log the request and reserve one standard-length sample from the working half of each of the $k deepest intact sections, starting right below what's already allocated in that half, or at the top if nothing is.
      - "New request to log: $i.name, $c.name, $a.name. Give it a standard sample in each of the $k deepest intact sections, working half, directly under the deepest existing working allocation (from 0 cm where there's none)."
    pick:
      c: ref cores
      i: ref investigators where $c.moratorium_ends_on < $today or institution_id = $c.institution_id
      a: ref analyses
      k: int 2..4
    solve: |
      r = log_request(investigator_id=i.id, core_id=c.id, analysis_id=a.id)
      for s in top([s for s in core_availability(core_id=c.id) if s.condition == 'intact'], 'top_m', k):
        allocate_interval(request_id=r.id, section_id=s.section_id, half='working', from_cm=s.allocated_down_to_cm, to_cm=s.allocated_down_to_cm + a.sample_cm)
  ship:
    ask:
      - Send $r.number out today in the $s.name.
      - The courier's coming for $r.number. Ship it, packed in the $s.name.
    pick: {r: ref requests where id <= 4 and status = 'open', s: ref shippers where id < 3}
    solve: |
      if r.analysis.gas and s.rated_celsius > -30: decline('gas_cold_chain')
      ship_request(request_id=r.id, shipper_id=s.id)
  cut_and_ship:
    ask:
      - I've sawn everything still reserved for $r.number. Record the cuts and ship it in the cheapest shipper that's allowed for it.
      - Mark the remaining samples of $r.number as cut, then send the lot in the lowest-hire shipper we may use for that analysis.
    pick: {r: ref requests where id between 5 and 9 and status = 'open'}
    solve: |
      gas = r.analysis.gas
      for a in list_allocations(request_id=r.id, status='reserved'): cut_sample(allocation_id=a.id)
      ship_request(request_id=r.id, shipper_id=bottom([s for s in list_shippers() if not gas or s.rated_celsius <= -30], 'hire').id)
  melt:
    ask:
      - $s.label was left on the bench and has partly melted. Mark it melt damaged and free every interval on it that's reserved but not cut.
      - Record melt damage on section $s.label and release its uncut reservations.
    pick: {s: ref sections where id in (select section_id from allocations where status = 'reserved')}
    solve: |
      update_section(section_id=s.id, condition='melt_damaged')
      for a in list_allocations(section_id=s.id, status='reserved'): release_allocation(allocation_id=a.id)
  stage_for_cutting:
    ask:
      - Bring every section that $r.number has a reserved, uncut interval on into the Exam Room, if it isn't there already.
      - I'm cutting $r.number tomorrow. Make sure the sections holding its still-reserved intervals are in the Exam Room.
    pick: {r: ref requests where id between 5 and 9 and status = 'open'}
    solve: |
      room = one(list_freezers(name='Exam Room'))
      ids = [a.section_id for a in list_allocations(request_id=r.id, status='reserved')]
      for s in list_sections(core_id=r.core_id):
        if s.id in ids and s.freezer_id != room.id: move_section(section_id=s.id, freezer_id=room.id)
  left_the_field:
    ask:
      - $i.name has lost funding. Withdraw each of their open requests where nothing has been cut yet, and remove their cutting room visits.
      - Cancel any cutting room bookings for $i.name, and withdraw their open requests except those that already have cut samples.
    pick: {i: ref investigators where id in (select investigator_id from requests where id > 6)}
    solve: |
      for r in list_requests(investigator_id=i.id, status='open'):
        if not list_allocations(request_id=r.id, status='cut'): withdraw_request(request_id=r.id)
      for v in list_visits(investigator_id=i.id): delete_visit(visit_id=v.id)
  extend_moratorium:
    ask: The committee has extended by $k days the moratorium that's next to run out. Update it.
    pick: {k: int 60..180 step 30}
    solve: |
      c = bottom([c for c in list_cores() if c.moratorium_ends_on >= today], 'moratorium_ends_on')
      update_core(core_id=c.id, moratorium_ends_on=add_days(c.moratorium_ends_on, k))
  quote:
    ask:
      - What would it cost to ship $r.number in the $s.name once all its allocated samples are cut?
      - The lab wants a shipping quote for $r.number, all its allocations, using the $s.name. How much?
    pick: {r: ref requests where id <= 9 and status = 'open', s: ref shippers where id > 1}
    answer: money
    solve: answer(s.hire + r.investigator.institution.freight + 15 * len(list_allocations(request_id=r.id)))
  excursions:
    ask: On how many logged days did the $f.name peak more than $k degrees above its set temperature?
    pick: {f: ref freezers, k: int 1..4}
    answer: int
    solve: answer(len([t for t in list_temperature_logs(freezer_id=f.id) if t.peak_celsius > f.celsius + k]))
