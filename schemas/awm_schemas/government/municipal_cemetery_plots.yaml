name: MunicipalCemeteryPlots
category: government
about: The burial register of an English borough cemetery, used by its registry clerk. Fees are in pounds.
me: clerks
today: 02-01..11-15
policy:
  soil_cover: Never book a coffin burial that would leave less than 90 cm of soil above the coffin. Each coffin takes 45 cm of a grave's remaining depth.
  memorial_height: Never approve a memorial taller than its section's height limit.
  insured_masons: Never approve a memorial whose mason's insurance ended before today.
tables:
  clerks:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  sections:
    rows: [[Yew Lawn, Y, 90, 18], [Chapel Rise, C, 120, 24], [Old Orchard, O, 105, 20]]
    tools: list, get, update(yearly_fee)
    columns: {name: text unique, prefix: text, height_limit_cm: int, yearly_fee: money -- per year of lease}
  holders:
    rows: 20
    tools: list, get, create(name, address, resident), update(address, resident)
    columns:
      name: text {name} unique
      address: text 1# Tanyard Lane|2# Glebe Road|4# Maltings Close|3# Ferry Street|5# Pound Hill
      resident: bool 75% -- lives in the borough
  graves:
    rows: 36
    tools: list, get
    columns:
      section_id: ref sections
      number: text = $section.prefix || '-' || (200 + $n)
      dug_depth_cm: int 145..235 step 45
      remaining_depth_cm: int = $dug_depth_cm - case when $n % 6 = 0 then 0 else 45 end -- from the surface to the top coffin, or to the floor if empty
      in_use: bool = $n % 6 != 0
  leases:
    rows: 1 per grave_id
    about: Exclusive rights of burial.
    tools: list, get
    columns:
      grave_id: ref graves where in_use
      holder_id: ref holders
      deed: text = 'D' || (8000 + $grave_id)
      expires_on: date = add_days($today, case when rand(1, 2) = 1 then rand(10, 360) else rand(900, 8000) end)
  directors:
    rows: [[Pellow and Daughters], [Ashgrove Funerals], [T. Harkaway and Son]]
    about: Funeral directors.
    tools: list, create(name)
    columns: {name: text unique}
  burials:
    rows: 1 per grave_id
    tools: list, get, update(director_id)
    columns:
      grave_id: ref graves where in_use
      deceased: text {name} unique
      kind: enum coffin|ashes*0
      burial_on: date = case when $grave_id % 7 = 0 then date($today, '+3 days', 'weekday ' || rand(1, 5)) else date($today, '-' || rand(400, 7000) || ' days', 'weekday 2') end
      director_id: ref directors
      status: enum booked|buried|cancelled = case when $burial_on > $today then 'booked' else 'buried' end
  masons:
    rows: [[Cradock Stonecraft, 200], [Limner Memorials, 90], [Vale Letter Cutters, -20], [Orrell Granite, 310]]
    tools: list, get, update(insured_until)
    columns: {name: text unique, insured_until: date}
  memorials:
    rows: 20
    tools: list, get
    columns:
      grave_id: ref graves where id in (select grave_id from burials where status = 'buried') unique
      permit: text = 'MP-' || (600 + $n)
      mason_id: ref masons
      height_cm: int 70..120 step 5
      status: enum applied|approved|refused = case when $height_cm <= $grave.section.height_limit_cm and rand(1, 2) = 1 then 'approved' else 'applied' end
  safety_tests:
    rows: 1 per memorial_id
    tools: list, create(memorial_id, result, tested_on=today)
    columns:
      memorial_id: ref memorials where status = 'approved'
      result: enum firm*2|loose
      tested_on: date -60..-3
  notices:
    rows: 0
    unique: lease_id, kind
    tools: list, delete
    columns:
      lease_id: ref leases
      kind: enum expiry|unsafe_memorial
      sent_on: date
  fees:
    rows: 0
    tools: list
    columns:
      lease_id: ref leases
      kind: enum grant|renewal|interment|memorial|transfer
      amount: money
  closures:
    rows: 2
    fixed: true
    about: Days with no burials.
    tools: list, create(day), delete
    columns:
      day: date = date($today, '+' || (14 * $n) || ' days', 'weekday 5')
invariants:
  depth stays within the dig: not exists (select 1 from graves where remaining_depth_cm < 0 or remaining_depth_cm > dug_depth_cm)
  one lease to a grave: not exists (select 1 from leases group by grave_id having count(*) > 1)
  burials are in leased graves: not exists (select 1 from burials where grave_id not in (select grave_id from leases))
tools:
  grant_lease:
    does: Lease a grave that is not in use, from today, at the section's yearly fee, doubled for non-residents.
    args: {grave_id: ref graves, holder_id: ref holders, years: int 25..75}
    require:
      The grave is taken: not $grave.in_use
    do:
      - update graves set in_use = 1 where id = $grave.id
      - insert into leases (grave_id, holder_id, deed, expires_on) values ($grave.id, $holder.id, 'D' || (8000 + $grave.id), date($today, '+' || $years || ' years'))
      - insert into fees (lease_id, kind, amount) values ($new, 'grant', $years * $grave.section.yearly_fee * (2 - $holder.resident))
  renew_lease:
    does: Extend a lease from its expiry, at the section's yearly fee, doubled for non-residents. It may not run over 100 years ahead.
    args: {lease_id: ref leases, years: int 5..50}
    require:
      That would run over 100 years: date($lease.expires_on, '+' || $years || ' years') <= date($today, '+100 years')
    do:
      - insert into fees (lease_id, kind, amount) values ($lease.id, 'renewal', $years * $lease.grave.section.yearly_fee * (2 - $lease.holder.resident))
      - update leases set expires_on = date(expires_on, '+' || $years || ' years') where id = $lease.id
  transfer_lease:
    does: Assign a lease to another holder, for 65 pounds.
    args: {lease_id: ref leases, holder_id: ref holders}
    require:
      They hold it already: $holder.id != $lease.holder_id
    do:
      - insert into fees (lease_id, kind, amount) values ($lease.id, 'transfer', 65)
      - update leases set holder_id = $holder.id where id = $lease.id
  book_burial:
    does: Book an interment in a leased grave. A coffin costs 890 pounds and takes 45 cm of depth at once; ashes cost 240 and take none.
    args: {grave_id: ref graves, deceased: text, kind: enum coffin|ashes, burial_on: date, director_id: ref directors}
    require:
      The grave has no lease covering that day: exists (select 1 from leases where grave_id = $grave.id and expires_on >= $burial_on)
      Choose a future day when the cemetery is open: $burial_on > $today and $burial_on not in (select day from closures)
      A coffin will not fit: $kind = 'ashes' or $grave.remaining_depth_cm >= 45
    breaks:
      soil_cover: $kind = 'coffin' and $grave.remaining_depth_cm < 135
    do:
      - update graves set remaining_depth_cm = remaining_depth_cm - 45 where id = $grave.id and $kind = 'coffin'
      - insert into fees (lease_id, kind, amount) select id, 'interment', case $kind when 'coffin' then 890 else 240 end from leases where grave_id = $grave.id
      - insert into burials (grave_id, deceased, kind, burial_on, director_id, status) values ($grave.id, $deceased, $kind, $burial_on, $director.id, 'booked')
  postpone_burial:
    does: Move a booked burial to another day.
    args: {burial_id: ref burials, burial_on: date}
    require:
      The burial is not booked: $burial.status = 'booked'
      Choose a future day when the cemetery is open: $burial_on > $today and $burial_on not in (select day from closures)
    do:
      - update burials set burial_on = $burial_on where id = $burial.id
  approve_memorial:
    does: Issue a memorial permit and charge the lease 185 pounds.
    args: {memorial_id: ref memorials}
    require:
      The application is already decided: $memorial.status = 'applied'
    breaks:
      memorial_height: $memorial.height_cm > $memorial.grave.section.height_limit_cm
      insured_masons: $memorial.mason.insured_until < $today
    do:
      - insert into fees (lease_id, kind, amount) select id, 'memorial', 185 from leases where grave_id = $memorial.grave_id
      - update memorials set status = 'approved' where id = $memorial.id
  refuse_memorial:
    does: Refuse a memorial application.
    args: {memorial_id: ref memorials}
    require:
      The application is already decided: $memorial.status = 'applied'
    do:
      - update memorials set status = 'refused' where id = $memorial.id
  send_notice:
    does: Write to a lease's holder.
    args: {lease_id: ref leases, kind: enum expiry|unsafe_memorial}
    do:
      - insert into notices (lease_id, kind, sent_on) values ($lease.id, $kind, $today)
  occupancy_report:
    does: Graves in use and vacant, by section.
    return: select s.name, sum(g.in_use) as in_use, sum(not g.in_use) as vacant from sections s join graves g on g.section_id = s.id group by s.id
tasks:
  reopen_grave:
    ask:
      - $f.name want to reopen $g.number on $d for the coffin of $who. Please book it.
      - Book a coffin burial for $who in grave $g.number, $d. The funeral director is $f.name.
    pick:
      g: ref graves where id in (select grave_id from burials where status = 'buried')
      f: ref directors
      who: text {name}
      d: date = date($today, '+3 days', 'weekday ' || rand(1, 4))
    solve: |
      if g.remaining_depth_cm < 135: decline('soil_cover')
      book_burial(grave_id=g.id, deceased=who, kind='coffin', burial_on=d, director_id=f.id)
  permit:
    ask:
      - The mason is chasing $m.permit. Approve it, please.
      - Issue the permit for memorial application $m.permit.
    pick: {m: ref memorials where status = 'applied'}
    solve: |
      if m.height_cm > m.grave.section.height_limit_cm: decline('memorial_height')
      if m.mason.insured_until < today: decline('insured_masons')
      approve_memorial(memorial_id=m.id)
  expiry_letters:
    ask: Send expiry notices for all leases that end on or before $d.
    pick: {d: date 130..260}
    solve: |
      for l in some(list_leases(max={'expires_on': d})):
        send_notice(lease_id=l.id, kind='expiry')
  clear_applications:
    ask: Clear the memorial applications in $s.name. Approve those that meet our rules and refuse the rest.
    pick: {s: ref sections}
    solve: |
      ids = [g.id for g in list_graves(section_id=s.id)]
      lapsed = [x.id for x in list_masons() if x.insured_until < today]
      for m in some([m for m in list_memorials(status='applied') if m.grave_id in ids]):
        if m.height_cm <= s.height_limit_cm and m.mason_id not in lapsed:
          approve_memorial(memorial_id=m.id)
        else:
          refuse_memorial(memorial_id=m.id)
  family_renewal:
    ask: $h.name called in. Of the leases they hold, renew the one that runs out first for $y years.
    pick: {h: ref holders where (select count(*) from leases where holder_id = holders.id) > 1, y: int 10..25 step 5}
    solve: renew_lease(lease_id=bottom(list_leases(holder_id=h.id), 'expires_on').id, years=y)
  inheritance:
    ask: All of the graves held by $h.name pass to $heir, a borough resident new to us, of "$addr". Register the heir and transfer the deeds.
    pick: {h: ref holders where id in (select holder_id from leases), heir: "text {name}", addr: text 1# Cooper Row|2# Saxon Way}
    solve: |
      n = create_holder(name=heir, address=addr, resident=True)
      for l in list_leases(holder_id=h.id):
        transfer_lease(lease_id=l.id, holder_id=n.id)
  new_grave:
    ask: Lease the deepest vacant grave in $s.name to $h.name for $y years.
    pick: {s: ref sections, h: ref holders, y: int 25..75 step 25}
    solve: grant_lease(grave_id=top(some(list_graves(section_id=s.id, in_use=False)), 'dug_depth_cm').id, holder_id=h.id, years=y)
  loose_stones:
    ask: Send an unsafe memorial notice on the lease of every grave whose stone tested loose.
    solve: |
      for t in some(list_safety_tests(result='loose')):
        send_notice(lease_id=one(list_leases(grave_id=t.memorial.grave_id)).id, kind='unsafe_memorial')
  week_later:
    ask: The family of $b.deceased need the funeral a week later than booked. Can you move it?
    pick: {b: ref burials where status = 'booked'}
    solve: postpone_burial(burial_id=b.id, burial_on=add_days(b.burial_on, 7))
  room_left:
    ask: How many more coffins can go in the grave where $b.deceased lies, keeping to our soil cover rule?
    pick: {b: ref burials where status = 'buried'}
    answer: int
    solve: answer(max(0, floor((b.grave.remaining_depth_cm - 90) / 45)))
  renewal_quote:
    ask: What would the holder pay to renew deed $l.deed for $y years?
    pick: {l: ref leases, y: int 10..30 step 5}
    answer: money
    solve: answer(y * l.grave.section.yearly_fee * (1 if l.holder.resident else 2))
