name: CruisingYachtClearance
category: maritime
about: An Eastern Caribbean yacht clearance portal, used by an owner who files arrival notices, records crew changes and renews cruising permits. Fees are in EC dollars.
me: owners
today: 12-01..12-20
policy:
  passport_margin: Never put someone on an arrival notice if their passport has fewer days left on the arrival day than that country requires.
  onward_ticket: Never sign off a crew member who has no onward flight on file.
  pet_papers: Never declare a pet for an arrival later than the expiry of its rabies certificate.
tables:
  owners:
    rows: [[Helen Trewin], [Lars Nyquist]]
    owner: id
    tools: get, update(phone)
    columns: {name: text, phone: "text +1 784 555 ####"}
  countries:
    singular: country
    rows: [[Grenada, 180, 75], [St Vincent and the Grenadines, 90, 70], [Saint Lucia, 90, 60], [Dominica, 180, 40], [Antigua and Barbuda, 180, 80]]
    tools: list, get
    columns: {name: text unique, passport_days: int, permit_monthly: money}
  ports:
    rows: [[Prickly Bay, 1], [Tyrrel Bay, 1], [Bequia, 2], [Union Island, 2], [Rodney Bay, 3], [Marigot Bay, 3], [Portsmouth, 4], [Jolly Harbour, 5]]
    tools: list, get
    columns:
      name: text unique
      country_id: ref countries
      entry_fee: money 25..60 step 5
      head_tax: money 8..20 step 1
      weekend_overtime: money 40..100 step 10
  yachts:
    rows: [[1, Sea Holly, 14.2, Falmouth], [2, Vinga Lass, 13.1, Gothenburg]]
    owner: owner_id
    tools: list, get, update(home_port)
    columns: {owner_id: ref owners, name: text, length_m: real, home_port: text, berths: int = 8}
  crew:
    singular: crew_member
    rows: 9 per yacht_id
    owner: yacht_id
    tools: list, get, update(passport_no, passport_expires)
    columns:
      yacht_id: ref yachts
      name: text {name} unique
      passport_no: "text ######### unique"
      passport_expires: date = add_days($today, case when $n in (3, 8) then rand(130, 170) else rand(500, 3000) end)
      status: enum aboard|ashore = case when $n <= 6 then 'aboard' else 'ashore' end
  flights:
    rows: 1 per crew_member_id
    owner: crew_member_id
    unique: crew_member_id
    tools: list, create(crew_member_id, number, departs_on), delete
    columns:
      crew_member_id: ref crew where status = 'aboard' and id % 2 = 0
      number: text ^^###
      departs_on: date 1..6
  crew_changes:
    rows: 0
    owner: crew_member_id
    tools: list
    columns: {crew_member_id: ref crew, port_id: ref ports, direction: enum joined|left, on_day: date}
  notices:
    rows: 3 per yacht_id
    owner: yacht_id
    unique: yacht_id, arrives_on where status != 'cancelled'
    tools: list, get
    columns:
      yacht_id: ref yachts
      port_id: ref ports = case $n when 1 then rand(3, 4) when 2 then rand(5, 6) else rand(7, 8) end
      arrives_on: date = add_days($today, 8 * $n + rand(-2, 2))
      status: enum draft|submitted*0|cancelled*0
      fees: money = 0
  manifest_lines:
    rows: 2 per notice_id
    owner: notice_id
    unique: notice_id, crew_member_id
    tools: list, delete
    delete:
      require:
        The notice is no longer a draft: $manifest_line.notice.status = 'draft'
    columns:
      notice_id: ref notices
      crew_member_id: ref crew where yacht_id = $notice.yacht_id and status = 'aboard' and days($today, passport_expires) > 400
  pets:
    rows: 2 per yacht_id
    owner: yacht_id
    tools: list, update(rabies_expires)
    columns:
      yacht_id: ref yachts
      name: text Bosun|Pickle|Mizzen|Tiller|Biscuit|Scupper unique
      species: enum dog|cat
      rabies_expires: date = add_days($today, case $n when 1 then rand(3, 13) else rand(19, 300) end)
  pet_declarations:
    rows: 0
    owner: notice_id
    unique: notice_id, pet_id
    tools: list
    columns: {notice_id: ref notices, pet_id: ref pets}
  stores:
    about: Ship's stores declared to customs.
    rows: 3 per yacht_id
    owner: yacht_id
    unique: yacht_id, item
    tools: list, create(yacht_id, item, quantity), update(quantity), delete
    columns: {yacht_id: ref yachts, item: enum wine_bottles|spirit_bottles|flares|spearguns, quantity: int 2..14}
  permits:
    rows: 3 per yacht_id
    owner: yacht_id
    unique: yacht_id, country_id
    tools: list, get
    columns:
      yacht_id: ref yachts
      country_id: ref countries = $n
      expires_on: date 2..40
      paid: money = $country.permit_monthly
invariants:
  a yacht has enough berths: not exists (select 1 from yachts y where berths < (select count(*) from crew where yacht_id = y.id and status = 'aboard'))
  submitted notices name somebody: not exists (select 1 from notices n where status = 'submitted' and not exists (select 1 from manifest_lines where notice_id = n.id))
  drafts carry no fees: not exists (select 1 from notices where status = 'draft' and fees != 0)
tools:
  start_notice:
    does: Start a draft arrival notice for your yacht, with nobody on it.
    args: {port_id: ref ports, arrives_on: date}
    require:
      Notice must be given at least a day ahead: $arrives_on > $today
    do: ["insert into notices (yacht_id, port_id, arrives_on, status, fees) select id, $port.id, $arrives_on, 'draft', 0 from yachts where owner_id = $me.id"]
  add_to_notice:
    does: Put someone who is aboard on a draft notice.
    args: {notice_id: ref notices, crew_member_id: ref crew}
    require:
      The notice is not a draft: $notice.status = 'draft'
      $crew_member.name is not aboard: $crew_member.status = 'aboard'
    breaks:
      passport_margin: days($notice.arrives_on, $crew_member.passport_expires) < $notice.port.country.passport_days
    do: ["insert into manifest_lines (notice_id, crew_member_id) values ($notice.id, $crew_member.id)"]
  declare_pet:
    does: Declare a pet on a draft notice.
    args: {notice_id: ref notices, pet_id: ref pets}
    require:
      The notice is not a draft: $notice.status = 'draft'
    breaks:
      pet_papers: $notice.arrives_on > $pet.rabies_expires
    do: ["insert into pet_declarations (notice_id, pet_id) values ($notice.id, $pet.id)"]
  submit_notice:
    does: Submit a draft. The fees are the port's entry fee, its head tax for each person, and its overtime on a Saturday or Sunday.
    args: {notice_id: ref notices}
    let: {heads: select count(*) from manifest_lines where notice_id = $notice.id}
    require:
      It must be a draft with somebody on it: $notice.status = 'draft' and $heads > 0
    do: ["update notices set status = 'submitted', fees = $notice.port.entry_fee + $heads * $notice.port.head_tax + case when strftime('%w', arrives_on) in ('0', '6') then $notice.port.weekend_overtime else 0 end where id = $notice.id"]
  cancel_notice:
    does: Cancel a notice. No fees are due.
    args: {notice_id: ref notices}
    require:
      It is cancelled already: $notice.status != 'cancelled'
    do: ["update notices set status = 'cancelled', fees = 0 where id = $notice.id"]
  sign_on:
    does: Record that someone joins the yacht today.
    args: {crew_member_id: ref crew, port_id: ref ports}
    require:
      $crew_member.name is aboard: $crew_member.status = 'ashore'
      There is no free berth: (select count(*) from crew where yacht_id = $crew_member.yacht_id and status = 'aboard') < $crew_member.yacht.berths
    do:
      - insert into crew_changes (crew_member_id, port_id, direction, on_day) values ($crew_member.id, $port.id, 'joined', $today)
      - update crew set status = 'aboard' where id = $crew_member.id
  sign_off:
    does: Record that someone leaves the yacht today. They come off all draft notices.
    args: {crew_member_id: ref crew, port_id: ref ports}
    require:
      $crew_member.name is not aboard: $crew_member.status = 'aboard'
    breaks:
      onward_ticket: not exists (select 1 from flights where crew_member_id = $crew_member.id)
    do:
      - delete from manifest_lines where crew_member_id = $crew_member.id and notice_id in (select id from notices where status = 'draft')
      - insert into crew_changes (crew_member_id, port_id, direction, on_day) values ($crew_member.id, $port.id, 'left', $today)
      - update crew set status = 'ashore' where id = $crew_member.id
  renew_permit:
    does: Extend a cruising permit from its expiry by months of 30 days, at the country's monthly fee.
    args: {permit_id: ref permits, months: int 1..6}
    do: ["update permits set expires_on = add_days(expires_on, 30 * $months), paid = paid + $months * $permit.country.permit_monthly where id = $permit.id"]
tasks:
  full_notice:
    ask: [We'll make $p.name on $d. File and submit a notice with everyone aboard and no pets., "Submit a new arrival notice for $p.name, $d. All the people now aboard, no animals."]
    pick: {p: ref ports where country_id < 4, d: date 2..5}
    solve: |
      people = list_crew(status='aboard')
      if any(days(d, c.passport_expires) < p.country.passport_days for c in people): decline('passport_margin')
      n = start_notice(port_id=p.id, arrives_on=d)
      for c in people: add_to_notice(notice_id=n.id, crew_member_id=c.id)
      submit_notice(notice_id=n.id)
  finish_draft:
    ask: Finish the $n.port.name draft by adding everyone aboard who's missing from it, then submit it.
    pick: {n: ref notices where status = 'draft' and port_id < 7}
    solve: |
      had = [m.crew_member_id for m in list_manifest_lines(notice_id=n.id)]
      for c in list_crew(status='aboard'):
        if c.id not in had: add_to_notice(notice_id=n.id, crew_member_id=c.id)
      submit_notice(notice_id=n.id)
  leaving:
    ask: [$c.name is leaving us here in $p.name today. Sign them off., Sign $c.name off the boat at $p.name.]
    pick: {c: ref crew where status = 'aboard', p: ref ports where country_id = 1}
    solve: |
      if not list_flights(crew_member_id=c.id): decline('onward_ticket')
      sign_off(crew_member_id=c.id, port_id=p.id)
  changeover:
    ask: Crew change at $p.name today. $a.name is leaving and flies out on $d, flight $f. $b.name joins and needs adding to all the draft notices.
    pick:
      p: ref ports where country_id = 1
      a: ref crew where status = 'aboard' and id not in (select crew_member_id from flights)
      b: ref crew where status = 'ashore' and days($today, passport_expires) > 400
      d: date 1..2
      f: text ^^###
    solve: |
      create_flight(crew_member_id=a.id, number=f, departs_on=d)
      sign_off(crew_member_id=a.id, port_id=p.id)
      sign_on(crew_member_id=b.id, port_id=p.id)
      for n in list_notices(status='draft'): add_to_notice(notice_id=n.id, crew_member_id=b.id)
  pet:
    ask: [Declare $a.name the $a.species on our $n.port.name notice., Add our $a.species $a.name to the paperwork for $n.port.name.]
    pick: {a: ref pets, n: ref notices where status = 'draft'}
    solve: |
      if n.arrives_on > a.rabies_expires: decline('pet_papers')
      declare_pet(notice_id=n.id, pet_id=a.id)
  cover_season:
    ask: [Renew all my cruising permits by as few months as will keep each valid on $d., We're staying south until $d. Extend each permit just enough to cover that day.]
    pick: {d: date 50..120}
    solve: |
      for p in list_permits():
        if p.expires_on < d: renew_permit(permit_id=p.id, months=ceil(days(p.expires_on, d) / 30))
  new_passport:
    ask: $c.name has a new passport, number $no, valid until $e. Update it and put them on the $n.port.name notice.
    pick: {c: "ref crew where status = 'aboard' and days($today, passport_expires) < 400", no: "text 5########", e: date 3600..3640, n: ref notices where status = 'draft'}
    ordered: true
    solve: |
      update_crew_member(crew_member_id=c.id, passport_no=no, passport_expires=e)
      add_to_notice(notice_id=n.id, crew_member_id=c.id)
  cut_short:
    ask: The forecast is awful. Cancel all our notices for arrivals after $d.
    pick: {d: date 4..20}
    solve: |
      for n in some([n for n in list_notices() if n.arrives_on > d and n.status != 'cancelled']): cancel_notice(notice_id=n.id)
  weekday_cost:
    ask: What would it cost to clear everyone now aboard into $p.name on a weekday?
    pick: {p: ref ports}
    answer: money
    solve: answer(p.entry_fee + p.head_tax * len(list_crew(status='aboard')))
  first_permit:
    ask: Which country's cruising permit runs out first? Just its name.
    answer: text
    solve: answer(bottom(list_permits(), 'expires_on').country.name)
