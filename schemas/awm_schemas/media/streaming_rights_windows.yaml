name: StreamingRightsWindows
category: media
about: An independent film distributor's system for territories, licence windows and royalty recoupment, used by a rights manager in London. Amounts are in euros.
me: managers
today: 01-15..11-30
policy:
  rights_held: Never license a film in a territory where we hold no grant, or for a window ending after the grant does.
  holdback: Never let an SVOD or AVOD window open before the territory's holdback for that medium, in days, has run from the film's cinema release there.
  exclusivity: Never let two live licences for the same film, territory and medium overlap by even a day.
tables:
  managers:
    rows: 2
    fixed: true
    tools: list
    columns: {name: text Clara Whitlow|Idris Mensah|Maren Holt|Tom Ashdown unique}
  producers:
    rows: [[Moth & Ladder Films], [Studio Varenne Nord], [Kelpline Pictures], [Tramontane Cine]]
    tools: list, get, update(contact)
    columns: {name: text unique, contact: "text {name}"}
  territories:
    singular: territory
    rows: [[Germany, 180, 365], [Spain, 120, 300], [Italy, 105, 300], [Poland, 120, 270], [Sweden, 122, 365]]
    tools: list, get
    columns: {name: text unique, svod_holdback: int -- days, avod_holdback: int -- days}
  platforms:
    rows: [[Lumora Plus, svod], [Kinotide, svod], [Reelhaven, svod], [Freeveld, avod], [Popcrate, avod]]
    tools: list, get, create(name, medium)
    columns: {name: text unique, medium: enum svod|avod}
  films:
    rows: 12
    fixed: true
    tools: list, get, update(runtime)
    columns:
      title: text The Salt Orchard|Nine Winters Late|A Map of Small Fires|Harbour Arithmetic|The Quiet Tenant Upstairs|Glass Cattle|Low Tide Choir|Mother of Pylons|The Last Tram to Orlo|Paper Wolves at Noon|Borrowed Snow|Uncle Meridian unique
      producer_id: ref producers
      runtime: int 84..128
      minimum_guarantee: money 40000..120000 step 5000
      fee_pct: int 20..35 step 5 -- our distribution fee
  grants:
    about: Territories in which we hold a film's rights.
    rows: 3..4 per film_id
    unique: film_id, territory_id
    tools: list, create(film_id, territory_id, cinema_release, ends_on), update(ends_on)
    update:
      require:
        A grant can only be extended: $ends_on >= $grant.ends_on
    columns:
      film_id: ref films
      territory_id: ref territories
      cinema_release: date = date($today, '-' || (30 + 15 * ($film_id % 6) + rand(0, 30)) || ' days', 'weekday 5')
      ends_on: date = date($today, 'start of year', '+' || (4 + $film_id % 4) || ' years', '-1 day')
  licences:
    rows: 30
    tools: list, get
    unique: film_id, territory_id, platform_id, starts_on
    columns:
      number: text = 'LIC-' || (2200 + $id)
      film_id: ref films
      platform_id: ref platforms
      territory_id: ref territories where id in (select territory_id from grants where film_id = $film_id) and id not in (select territory_id from licences where film_id = $film_id)
      starts_on: date = add_days((select cinema_release from grants where film_id = $film_id and territory_id = $territory_id), case $platform.medium when 'svod' then $territory.svod_holdback else $territory.avod_holdback end + rand(5, 60))
      ends_on: date = date($starts_on, '+1 year', '-1 day')
      fee: money 12000..48000 step 2000
      status: enum live|terminated = 'live'
  instalments:
    rows: 2 per licence_id
    tools: list
    columns:
      licence_id: ref licences
      milestone: enum signature|window_start = case $n when 1 then 'signature' else 'window_start' end
      amount: money = $licence.fee / 2
      due_on: date = case $n when 1 then add_days(min($today, $licence.starts_on), -rand(5, 50)) else $licence.starts_on end
      status: enum due|received|void = case when $n = 1 and rand(1, 4) > 1 then 'received' else 'due' end
  expenses:
    about: Recoupable distribution costs.
    rows: 1..2 per film_id
    tools: list, create(film_id, kind, amount), update(amount), delete
    columns: {film_id: ref films, kind: enum dubbing|subtitles|artwork|marketing, amount: money 1000..6000 step 250}
  deliverables:
    rows: 1 per licence_id
    tools: list
    columns:
      licence_id: ref licences
      item: enum master|subtitle_file|key_art
      delivered_on: date = case when $licence.starts_on <= $today then add_days($licence.starts_on, -21) when rand(1, 3) = 1 then add_days($today, -rand(1, 5)) end
  overage_payments:
    rows: 0
    tools: list
    columns: {film_id: ref films, amount: money, paid_on: date}
views:
  recoupment: select f.id as film_id, f.title, round((select coalesce(sum(amount), 0) from instalments i join licences l on l.id = i.licence_id where l.film_id = f.id and i.status = 'received') * (100 - fee_pct) / 100.0 - (select coalesce(sum(amount), 0) from expenses where film_id = f.id) - minimum_guarantee - (select coalesce(sum(amount), 0) from overage_payments where film_id = f.id), 2) as position from films f
setup:
  - update films set minimum_guarantee = 5000 * rand(2, 3) where id % 2 = 0
invariants:
  windows end after they start: not exists (select 1 from licences where ends_on <= starts_on)
  instalments add up to the fee: not exists (select 1 from licences l where abs(fee - (select sum(amount) from instalments where licence_id = l.id)) > 0.02)
  terminated licences bill nothing more: not exists (select 1 from instalments i join licences l on l.id = i.licence_id where l.status = 'terminated' and i.status = 'due')
tools:
  issue_licence:
    does: License a film in the platform's medium. Half the fee falls due today and half when the window opens.
    args: {film_id: ref films, territory_id: ref territories, platform_id: ref platforms, starts_on: date, ends_on: date, fee: money 100..900000}
    let: {next: select max(id) + 1 from licences}
    require:
      The window must lie ahead and end after it starts: $starts_on >= $today and $ends_on > $starts_on
    breaks:
      rights_held: not exists (select 1 from grants where film_id = $film.id and territory_id = $territory.id and ends_on >= $ends_on)
      holdback: exists (select 1 from grants where film_id = $film.id and territory_id = $territory.id and days(cinema_release, $starts_on) < case $platform.medium when 'svod' then $territory.svod_holdback else $territory.avod_holdback end)
      exclusivity: exists (select 1 from licences l join platforms p on p.id = l.platform_id where film_id = $film.id and territory_id = $territory.id and p.medium = $platform.medium and status = 'live' and l.starts_on <= $ends_on and l.ends_on >= $starts_on)
    do:
      - insert into licences (number, film_id, platform_id, territory_id, starts_on, ends_on, fee, status) values ('LIC-' || (2200 + $next), $film.id, $platform.id, $territory.id, $starts_on, $ends_on, $fee, 'live')
      - insert into instalments (licence_id, milestone, amount, due_on, status) values ($next, 'signature', $fee / 2.0, $today, 'due'), ($next, 'window_start', $fee / 2.0, $starts_on, 'due')
    return: select * from licences where id = $next
  move_opening:
    does: Change the first day of a window that hasn't opened, keeping its end. An unpaid window-start instalment moves too.
    args: {licence_id: ref licences, starts_on: date}
    require:
      The window is open or terminated: $licence.status = 'live' and $licence.starts_on > $today
      That date is out of range: $starts_on >= $today and $starts_on < $licence.ends_on
    breaks:
      holdback: exists (select 1 from grants where film_id = $licence.film_id and territory_id = $licence.territory_id and days(cinema_release, $starts_on) < case $licence.platform.medium when 'svod' then $licence.territory.svod_holdback else $licence.territory.avod_holdback end)
      exclusivity: exists (select 1 from licences l join platforms p on p.id = l.platform_id where l.id != $licence.id and film_id = $licence.film_id and territory_id = $licence.territory_id and p.medium = $licence.platform.medium and status = 'live' and l.starts_on <= $licence.ends_on and l.ends_on >= $starts_on)
    do:
      - update instalments set due_on = $starts_on where licence_id = $licence.id and milestone = 'window_start' and status = 'due'
      - update licences set starts_on = $starts_on where id = $licence.id
  terminate_licence:
    does: End a licence and void its unpaid instalments.
    args: {licence_id: ref licences}
    require:
      Terminated already: $licence.status = 'live'
    do:
      - update instalments set status = 'void' where licence_id = $licence.id and status = 'due'
      - update licences set status = 'terminated' where id = $licence.id
  receive_instalment:
    does: Record an instalment as received in full.
    args: {instalment_id: ref instalments}
    require:
      It is $instalment.status: $instalment.status = 'due'
    do:
      - update instalments set status = 'received' where id = $instalment.id
  mark_delivered:
    does: Record that an outstanding deliverable went to the platform today.
    args: {deliverable_id: ref deliverables}
    require:
      Delivered already: $deliverable.delivered_on is null
    do:
      - update deliverables set delivered_on = $today where id = $deliverable.id
  order_deliverable:
    does: Add an item that we owe the platform under a live licence.
    args: {licence_id: ref licences, item: enum master|subtitle_file|key_art}
    require:
      The licence is terminated: $licence.status = 'live'
    do:
      - insert into deliverables (licence_id, item) values ($licence.id, $item)
  recoupment_report:
    does: Each film's receipts less our fee, expenses, minimum guarantee and overages paid. A negative position is unrecouped; a positive one is owed to the producer.
    return: select * from recoupment
  pay_overage:
    does: Pay the producer a film's whole positive position.
    args: {film_id: ref films}
    let: {owed: select position from recoupment where film_id = $film.id}
    require:
      Nothing is owed on that film: $owed > 0
    do:
      - insert into overage_payments (film_id, amount, paid_on) values ($film.id, $owed, $today)
  unsold_rights:
    does: Territories where a film has a grant but no live licence.
    args: {film_id: ref films}
    return: select t.id as territory_id, t.name from grants g join territories t on t.id = g.territory_id where g.film_id = $film.id and not exists (select 1 from licences where film_id = g.film_id and territory_id = t.id and status = 'live')
tasks:
  new_deal:
    ask: ["License $f.title to $p.name in $t.name from $a to $b for €$x.", "Deal closed with $p.name: $f.title, $t.name, €$x, window $a to $b. Please issue it."]
    pick: {f: ref films, t: ref territories, p: ref platforms, a: date 340..380, b: date 700..760, x: int 10000..40000 step 2000}
    solve: |
      g = list_grants(film_id=f.id, territory_id=t.id)
      if not g or g[0].ends_on < b: decline('rights_held')
      assume(not g or days(g[0].cinema_release, a) >= (t.svod_holdback if p.medium == 'svod' else t.avod_holdback))
      if any(l.platform.medium == p.medium and l.starts_on <= b and l.ends_on >= a for l in list_licences(film_id=f.id, territory_id=t.id, status='live')): decline('exclusivity')
      issue_licence(film_id=f.id, territory_id=t.id, platform_id=p.id, starts_on=a, ends_on=b, fee=x)
  go_early:
    ask: [The platform wants to launch early on $l.number. Open the window $k days sooner., "Bring the start of $l.number forward by $k days, same end date."]
    pick: {l: "ref licences where status = 'live' and days($today, starts_on) > 50", k: int 7..49 step 7}
    solve: |
      g = one(list_grants(film_id=l.film_id, territory_id=l.territory_id))
      d = add_days(l.starts_on, -k)
      if days(g.cinema_release, d) < (l.territory.svod_holdback if l.platform.medium == 'svod' else l.territory.avod_holdback): decline('holdback')
      move_opening(licence_id=l.id, starts_on=d)
  second_window:
    ask: When $l.number ends, $p.name takes the same film and territory from the very next day, for 180 days counting the first, at half the fee. Issue that.
    pick: {l: "ref licences where status = 'live' and platform_id <= 3", p: ref platforms where medium = 'svod' and id != $l.platform_id}
    solve: issue_licence(film_id=l.film_id, territory_id=l.territory_id, platform_id=p.id, starts_on=add_days(l.ends_on, 1), ends_on=add_days(l.ends_on, 180), fee=l.fee / 2)
  remittance:
    ask: [$p.name has paid every instalment of theirs that fell due before today. Book the receipts., A wire from $p.name clears everything they had overdue as of this morning. Mark it all received.]
    pick: {p: ref platforms}
    solve: |
      theirs = [l.id for l in list_licences(platform_id=p.id)]
      for i in list_instalments(status='due'):
        if i.licence_id in theirs and i.due_on < today: receive_instalment(instalment_id=i.id)
  platform_folds:
    ask: $p.name is pulling out. Terminate all their live licences whose windows open after today.
    pick: {p: ref platforms}
    solve: |
      gone = [l for l in list_licences(platform_id=p.id, status='live') if l.starts_on > today]
      assume(len(gone) > 4)
      for l in gone: terminate_licence(licence_id=l.id)
  royalty_run:
    ask: Charge €$x of dubbing to $f.title first, then pay overages on every film that is in credit.
    pick: {f: ref films, x: int 2000..7000 step 500}
    ordered: true
    solve: |
      create_expense(film_id=f.id, kind='dubbing', amount=x)
      for r in recoupment_report():
        if r.position > 0: pay_overage(film_id=r.film_id)
  materials_sent:
    ask: Everything outstanding for $p.name's live licences was uploaded today. Mark those materials delivered.
    pick: {p: ref platforms}
    solve: |
      ids = [l.id for l in list_licences(platform_id=p.id, status='live')]
      owed = [d for d in list_deliverables() if d.licence_id in ids and not d.delivered_on]
      assume(len(owed) > 3)
      for d in owed: mark_delivered(deliverable_id=d.id)
  extend_rights:
    ask: The producer extended our rights in $f.title to $d in every territory we already hold. Update the grants.
    pick: {f: ref films, d: "date = date($today, 'start of year', '+' || rand(9, 12) || ' years', '-1 day')"}
    solve: |
      for g in list_grants(film_id=f.id): update_grant(grant_id=g.id, ends_on=d)
  first_day:
    ask: What's the first date that an SVOD window for $f.title could open in $t.name, going only by the holdback?
    pick: {f: ref films, t: ref territories where id in (select territory_id from grants where film_id = $f.id)}
    answer: date
    solve: answer(add_days(one(list_grants(film_id=f.id, territory_id=t.id)).cinema_release, t.svod_holdback))
  exposure:
    ask: How much is unrecouped in total on the films from $p.name? Ignore any that are in credit, and give a positive figure.
    pick: {p: ref producers}
    answer: money
    solve: |
      ids = [f.id for f in list_films(producer_id=p.id)]
      answer(-sum(some([r.position for r in recoupment_report() if r.film_id in ids and r.position < 0])))
