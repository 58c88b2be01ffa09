name: DoorCanvassTurfs
category: community
about: The field system of a campaign to put a library levy on the ballot in Marlow Falls, Ohio, used by a field organizer.
me: organizers
today: 04-15..07-15
policy:
  no_contact: Never schedule a follow-up with a voter whose household has asked for no contact.
  trained_walkers: Never assign a turf to a volunteer who has not been trained.
  sworn_sheets: Never file a petition sheet whose circulator statement is unsigned.
tables:
  organizers:
    rows: 2
    columns: {name: "text {name}"}
  wards:
    rows: [[Ward 1], [Ward 2], [Ward 3]]
    tools: list
    columns: {name: text unique, goal: int 150..300 step 25 -- valid signatures}
  volunteers:
    rows: 12
    tools: list, get, create(name, phone, ward_id, speaks_spanish, trained=0, hours=0), update(phone, trained)
    columns:
      name: text {name} unique
      phone: "text 740-555-01##"
      ward_id: ref wards
      speaks_spanish: bool 35%
      trained: bool = $n % 4 != 0
      hours: int = $trained * rand(2, 40) -- walked so far
  turfs:
    rows: [[Alder Street], [Canal Row], [Depot Avenue], [Foundry Lane], [Grange Road], [Kiln Court], [Orchard Way], [Tannery Street]]
    unique: volunteer_id
    tools: list, get
    columns:
      name: text unique
      ward_id: ref wards = 1 + $n % 3
      needs_spanish: bool = $n in (1, 5)
      volunteer_id: ref volunteers where trained and id not in (select volunteer_id from turfs where volunteer_id is not null) if $n % 2 = 0
      due_on: date -4..6 if $volunteer_id is not null
  households:
    rows: 6..8 per turf_id
    tools: list, get
    columns:
      turf_id: ref turfs
      address: text = (100 + 12 * $n + rand(0, 9)) || ' ' || $turf.name
      no_contact: bool = $n = 3
      last_result: enum not_knocked|not_home|talked|refused = case when $no_contact then 'refused' when $n <= 2 then 'talked' else 'not_knocked' end
  voters:
    rows: 1..2 per household_id
    tools: list, get, update(support)
    columns:
      household_id: ref households
      name: text {name} unique
      registered: bool 85%
      support: enum yes*2|undecided|no if $household.last_result = 'talked'
  follow_ups:
    rows: 1 per voter_id
    unique: voter_id
    tools: list, create(voter_id, due_on), update(due_on), delete
    create:
      breaks:
        no_contact: $voter.household.no_contact
    columns:
      voter_id: ref voters where support = 'undecided'
      due_on: date 1..10
  sheets:
    about: Petition sheets.
    rows: 5
    fixed: true
    tools: list, get, update(statement_signed)
    update:
      require:
        The sheet is filed: $sheet.status != 'filed'
    columns:
      number: text = 'PS-' || (40 + $n)
      volunteer_id: ref volunteers where trained
      statement_signed: bool = $n != 2 and $n != 4
      status: enum returned|filed*0
  signatures:
    rows: 6..8 per sheet_id
    unique: sheet_id, voter_id
    tools: list
    columns:
      sheet_id: ref sheets
      line: int = $n
      voter_id: ref voters where id not in (select voter_id from signatures) and household_id in (select id from households where not no_contact) and coalesce(support, '') != 'no'
      written_address: text = case when rand(1, 6) = 1 then rand(10, 99) || ' Mill Street' else $voter.household.address end
      status: enum unchecked|valid|not_registered|wrong_address = case when $sheet_id > 3 then (case when not $voter.registered then 'not_registered' when $written_address != $voter.household.address then 'wrong_address' else 'valid' end) else 'unchecked' end
  yard_signs:
    rows: 4
    unique: household_id
    tools: list, create(household_id, delivered=0), update(delivered)
    columns:
      household_id: ref households where id in (select household_id from voters where support = 'yes')
      delivered: bool 40%
  walks:
    about: Turf packets handed back.
    rows: 3
    tools: list
    columns:
      turf_id: ref turfs
      volunteer_id: ref volunteers where hours >= 6
      hours: int 1..2
      returned_on: date -25..-8
invariants:
  assigned turfs have a due date: not exists (select 1 from turfs where (volunteer_id is null) != (due_on is null))
  filed sheets are fully checked: not exists (select 1 from signatures g join sheets s on s.id = g.sheet_id where s.status = 'filed' and g.status = 'unchecked')
  valid signatures are from registered voters: not exists (select 1 from signatures g join voters v on v.id = g.voter_id where g.status = 'valid' and not v.registered)
tools:
  assign_turf:
    does: Give a free turf to a volunteer who holds none, due back in 7 days.
    args: {turf_id: ref turfs, volunteer_id: ref volunteers}
    require:
      The turf is already out: $turf.volunteer_id is null
    breaks:
      trained_walkers: not $volunteer.trained
    do:
      - update turfs set volunteer_id = $volunteer.id, due_on = add_days($today, 7) where id = $turf.id
  return_turf:
    does: Take a turf back today and credit its volunteer's hours.
    args: {turf_id: ref turfs where volunteer_id is not null, hours: int 0..20}
    do:
      - insert into walks (turf_id, volunteer_id, hours, returned_on) values ($turf.id, $turf.volunteer_id, $hours, $today)
      - update volunteers set hours = hours + $hours where id = $turf.volunteer_id
      - update turfs set volunteer_id = null, due_on = null where id = $turf.id
  extend_turf:
    does: Give a volunteer extra days with their turf.
    args: {turf_id: ref turfs where volunteer_id is not null, extra_days: int 1..14}
    do:
      - update turfs set due_on = add_days(due_on, $extra_days) where id = $turf.id
  record_knock:
    does: Record the result at a door. No-contact households are left off walk lists.
    args: {household_id: ref households, result: enum not_home|talked|refused}
    require:
      The household asked for no contact: not $household.no_contact
    do:
      - update households set last_result = $result where id = $household.id
  honor_no_contact:
    does: Mark a household no-contact and delete its voters' follow-ups and any undelivered yard sign.
    args: {household_id: ref households where not no_contact}
    do:
      - delete from follow_ups where voter_id in (select id from voters where household_id = $household.id)
      - delete from yard_signs where household_id = $household.id and not delivered
      - update households set no_contact = 1 where id = $household.id
  compare_sheet:
    does: A sheet's lines beside the voter file.
    args: {sheet_id: ref sheets}
    return: select g.id as signature_id, line, v.name, v.registered, written_address, h.address as address_on_file, g.status from signatures g join voters v on v.id = g.voter_id join households h on h.id = v.household_id where sheet_id = $sheet.id
  rule_on_signature:
    does: Rule on a signature. Use not_registered for any unregistered signer, else wrong_address if the written address differs from the file, else valid.
    args: {signature_id: ref signatures, ruling: enum valid|not_registered|wrong_address}
    require:
      The sheet is filed: $signature.sheet.status != 'filed'
      The signer is not registered: $ruling != 'valid' or $signature.voter.registered
    do:
      - update signatures set status = $ruling where id = $signature.id
  file_sheet:
    does: Put a fully checked sheet into the filing for the board of elections.
    args: {sheet_id: ref sheets where status = 'returned'}
    require:
      Some lines are unchecked: not exists (select 1 from signatures where sheet_id = $sheet.id and status = 'unchecked')
    breaks:
      sworn_sheets: not $sheet.statement_signed
    do:
      - update sheets set status = 'filed' where id = $sheet.id
  ward_progress:
    does: Valid signatures so far by the signer's ward.
    return: select w.name, w.goal, (select count(*) from signatures g join voters v on v.id = g.voter_id join households h on h.id = v.household_id join turfs t on t.id = h.turf_id where g.status = 'valid' and t.ward_id = w.id) as valid from wards w
tasks:
  validate_sheet:
    ask: [Check every line of $s.number against the voter file and rule on it., Sheet $s.number just came back. Validate all its signatures please.]
    pick: {s: ref sheets where id in (select sheet_id from signatures where status = 'unchecked')}
    solve: |
      for g in compare_sheet(sheet_id=s.id):
        rule_on_signature(signature_id=g.signature_id, ruling='not_registered' if not g.registered else ('valid' if g.written_address == g.address_on_file else 'wrong_address'))
  file_it:
    ask: Add $s.number to the filing.
    pick: {s: ref sheets where id > 3}
    solve: |
      if not s.statement_signed: decline('sworn_sheets')
      file_sheet(sheet_id=s.id)
  packet_back:
    ask: $v.name is back after $h hours. They talked to $a.address, and nobody was home at the other unknocked doors on their turf. Enter it all and take the turf back.
    pick:
      v: ref volunteers where id in (select volunteer_id from turfs)
      a: ref households where last_result = 'not_knocked' and turf_id in (select id from turfs where volunteer_id = $v.id)
      h: int 2..3
    solve: |
      t = one(list_turfs(volunteer_id=v.id))
      for x in list_households(turf_id=t.id, last_result='not_knocked'): record_knock(household_id=x.id, result='talked' if x.address == a.address else 'not_home')
      return_turf(turf_id=t.id, hours=h)
  give_turf:
    ask: [Give $t.name to $v.name., $v.name wants to walk $t.name this week. Assign it.]
    pick:
      t: ref turfs where volunteer_id is null
      v: ref volunteers where id not in (select volunteer_id from turfs where volunteer_id is not null)
    solve: |
      if not v.trained: decline('trained_walkers')
      assign_turf(turf_id=t.id, volunteer_id=v.id)
  best_walker:
    ask: Assign $t.name to the trained volunteer with the most hours who has no turf now. They must speak Spanish if the turf needs it.
    pick: {t: ref turfs where volunteer_id is null}
    solve: |
      busy = [x.volunteer_id for x in list_turfs()]
      assign_turf(turf_id=t.id, volunteer_id=top([v for v in list_volunteers(trained=True) if v.id not in busy and (v.speaks_spanish or not t.needs_spanish)], 'hours').id)
  go_back:
    ask: [Schedule a follow-up with $v.name for $d., Someone should go see $v.name on $d. Put in a follow-up.]
    pick:
      v: ref voters where id not in (select voter_id from follow_ups) and household_id in (select id from households where last_result != 'not_knocked')
      d: date 2..12
    solve: |
      if v.household.no_contact: decline('no_contact')
      create_follow_up(voter_id=v.id, due_on=d)
  angry_call:
    ask: $v.name phoned. They're a no, and they don't want anyone at the house contacted again. Record both.
    pick: {v: ref voters where support = 'undecided'}
    solve: |
      update_voter(voter_id=v.id, support='no')
      honor_no_contact(household_id=v.household_id)
  rained_out:
    ask: We got rained out. Add $d days to every turf that's out and due by $x, overdue ones too.
    pick: {d: int 3..7, x: date 1..5}
    solve: |
      for t in some(list_turfs(max={'due_on': x})): extend_turf(turf_id=t.id, extra_days=d)
  new_recruit:
    ask: Sign up "$n", $p, of $w.name, who speaks Spanish and finished training today. Then give them $t.name.
    pick: {n: "text {name}", p: "text 740-555-01##", w: ref wards, t: ref turfs where volunteer_id is null}
    solve: |
      v = create_volunteer(name=n, phone=p, ward_id=w.id, speaks_spanish=True)
      update_volunteer(volunteer_id=v.id, trained=True)
      assign_turf(turf_id=t.id, volunteer_id=v.id)
  still_needed:
    ask: How many more valid signatures does $w.name need to hit its goal?
    answer: int
    pick: {w: ref wards}
    solve: |
      r = one([r for r in ward_progress() if r.name == w.name])
      answer(r.goal - r.valid)
  doors_left:
    ask: How many doors in $w.name have never been knocked?
    answer: int
    pick: {w: ref wards}
    solve: answer(sum(len(list_households(turf_id=t.id, last_result='not_knocked')) for t in list_turfs(ward_id=w.id)))
