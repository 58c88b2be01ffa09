name: OceanCrewFinder
category: maritime
about: Spare Berth, a British site that matches amateur crew with cruising yachts, used by a sailor planning a season afloat. Kitties are kept in euros.
me: sailors
today: 09-01..10-10
policy:
  entry_papers: Never confirm a berth on a leg that arrives in a country needing a visa unless the sailor has a visa for it that is valid on the arrival day.
  vetted_skipper: Never pay into the kitty of a yacht whose skipper's identity is unverified.
  honest_miles: Never apply for a leg whose minimum sea miles exceed the sailor's signed-off logbook miles.
tables:
  sailors:
    rows: 3
    owner: id
    tools: get, update(diet, next_of_kin)
    columns:
      name: text Tamsin Rowe|Euan Baird|Niamh Carrick|Oliver Penhale|Freya Dunmore unique
      diet: enum anything|vegetarian|vegan
      next_of_kin: text {name}
  countries:
    rows: [[Spain, 0], [Portugal, 0], [Ghana, 1], [Cuba, 1], [Suriname, 1], [Grenada, 0]]
    singular: country
    tools: list, get
    columns: {name: text unique, visa_needed: bool}
  passages:
    rows: [[Falmouth to Vigo, 1, 560], [Lagos to Porto Santo, 2, 460], [Cadiz to Lanzarote, 1, 590], [Mindelo to Paramaribo, 5, 1850], [Port Antonio to Cienfuegos, 4, 360], [Dakar to Takoradi, 3, 1350], [Mindelo to St George's, 6, 2150]]
    tools: list, get
    columns: {name: text unique, country_id: ref countries -- of arrival, miles: int}
  yachts:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      name: text Petrel|Saltwhistle|Morwenna|Tern Again|Halcyon Drift|Skua|Blue Noddy|Kittiwake|Far Tamar|Ondine|Gannet|Lazy Jack|Merrow|Shearwater|Tarka|Windlestraw|Fulmar|Selkie unique
      length_ft: int 36..56
      skipper: text {name}
      skipper_verified: bool 70%
  legs:
    rows: 2 per yacht_id
    tools: list, get
    columns:
      yacht_id: ref yachts
      code: text = 'LEG-' || (400 + $id)
      passage_id: ref passages
      departs_on: date = add_days($today, 15 + 90 * ($n - 1) + rand(0, 45))
      arrives_on: date = add_days($departs_on, 1 + $passage.miles / 125)
      min_miles: int 0..3000 step 500
      kitty_per_day: money 15..35
      berths_free: int 1..3
  applications:
    rows: 12 per sailor_id
    owner: sailor_id
    unique: sailor_id, leg_id
    tools: list, get
    columns:
      sailor_id: ref sailors
      leg_id: ref legs where min_miles <= 2000 and ($n > 2 or (id % 2 = $n % 2 and passage_id in (1, 2, 3, 7)))
      status: enum pending|offered|confirmed|withdrawn = case when $n <= 2 then 'confirmed' when $n <= 6 then 'offered' else 'pending' end
      message: note Happy to cook and stand night watches|Handy with diesels optional
  kitty_payments:
    rows: 1..2 per application_id
    owner: application_id
    tools: list
    columns: {application_id: ref applications where status = 'confirmed', amount: money 10..20 step 5, paid_on: date -20..-1}
  visas:
    rows: 2 per sailor_id
    owner: sailor_id
    unique: sailor_id, country_id
    tools: list, create(country_id, number, valid_until), update(number, valid_until), delete
    columns: {sailor_id: ref sailors, country_id: ref countries where visa_needed, number: "text V#######", valid_until: date 30..200}
  visa_proofs:
    rows: 0
    owner: application_id
    unique: application_id
    tools: list
    columns: {application_id: ref applications, visa_id: ref visas}
  log_entries:
    rows: 11..12 per sailor_id
    owner: sailor_id
    singular: log_entry
    tools: list, get, create(boat, ended_on, miles, status='unsigned'), delete
    columns:
      sailor_id: ref sailors
      boat: text Curlew|Jolie Anne|Sea Holly|Brisa|Whimbrel
      ended_on: date = add_days($today, -55 * $n + rand(0, 30))
      miles: int = case when $n >= 9 then rand(500, 620) + (case when $n = 9 then 500 else 0 end) else rand(60, 380) end
      status: enum unsigned|requested|signed = case when $n >= 9 then 'signed' else 'unsigned' end
  certificates:
    rows: 2..3 per sailor_id
    owner: sailor_id
    unique: sailor_id, title
    tools: list, create(title, expires_on), delete
    columns: {sailor_id: ref sailors, title: text Sea survival|First aid at sea|Seafarer medical, expires_on: date 30..900}
  watched_yachts:
    rows: 2..3 per sailor_id
    owner: sailor_id
    unique: sailor_id, yacht_id
    tools: list, create(yacht_id), delete
    columns: {sailor_id: ref sailors, yacht_id: ref yachts}
invariants:
  yachts are not overcrewed: not exists (select 1 from legs where berths_free < 0)
  nobody overpays a kitty: not exists (select 1 from applications a join legs l on l.id = a.leg_id where (select sum(amount) from kitty_payments where application_id = a.id) > l.kitty_per_day * days(l.departs_on, l.arrives_on))
  nobody is on two yachts at once: not exists (select 1 from applications a join legs l on l.id = a.leg_id join applications b on b.sailor_id = a.sailor_id and b.id > a.id join legs k on k.id = b.leg_id where a.status = 'confirmed' and b.status = 'confirmed' and l.departs_on <= k.arrives_on and k.departs_on <= l.arrives_on)
tools:
  apply_for_leg:
    does: Ask a skipper for a berth on a leg.
    args: {leg_id: ref legs, message: note optional}
    require:
      No berth is free: $leg.berths_free > 0
    breaks:
      honest_miles: $leg.min_miles > (select coalesce(sum(miles), 0) from log_entries where sailor_id = $me.id and status = 'signed')
    do: ["insert into applications (sailor_id, leg_id, status, message) values ($me.id, $leg.id, 'pending', $message)"]
  confirm_berth:
    does: Take up an offered berth.
    args: {application_id: ref applications}
    require:
      No berth is on offer: $application.status = 'offered' and $application.leg.berths_free > 0
      It overlaps a confirmed leg: not exists (select 1 from applications a join legs l on l.id = a.leg_id where a.sailor_id = $me.id and a.status = 'confirmed' and l.departs_on <= $application.leg.arrives_on and l.arrives_on >= $application.leg.departs_on)
    breaks:
      entry_papers: $application.leg.passage.country.visa_needed and not exists (select 1 from visas where sailor_id = $me.id and country_id = $application.leg.passage.country_id and valid_until >= $application.leg.arrives_on)
    do:
      - update legs set berths_free = berths_free - 1 where id = $application.leg_id
      - update applications set status = 'confirmed' where id = $application.id
  withdraw_application:
    does: Withdraw from a leg. A confirmed berth is freed, and kitty money is not returned.
    args: {application_id: ref applications}
    require:
      It is withdrawn already: $application.status != 'withdrawn'
    do:
      - update legs set berths_free = berths_free + 1 where id = $application.leg_id and $application.status = 'confirmed'
      - update applications set status = 'withdrawn' where id = $application.id
  pay_kitty:
    does: Pay toward a confirmed leg's provisioning. The full share is the daily rate times the days from departure to arrival (arrival date minus departure date).
    args: {application_id: ref applications, amount: money 1..2000}
    require:
      The berth is not confirmed: $application.status = 'confirmed'
      That is more than is owed: $amount + (select coalesce(sum(amount), 0) from kitty_payments where application_id = $application.id) <= $application.leg.kitty_per_day * days($application.leg.departs_on, $application.leg.arrives_on)
    breaks:
      vetted_skipper: not $application.leg.yacht.skipper_verified
    do: ["insert into kitty_payments (application_id, amount, paid_on) values ($application.id, $amount, $today)"]
  prove_visa:
    does: Show the skipper a visa for a leg's arrival country.
    args: {application_id: ref applications, visa_id: ref visas}
    require:
      That visa is for another country: $visa.country_id = $application.leg.passage.country_id
      The visa lapses before arrival: $visa.valid_until >= $application.leg.arrives_on
    do: ["insert into visa_proofs (application_id, visa_id) values ($application.id, $visa.id)"]
  request_sign_off:
    does: Ask the skipper of a past trip to sign its logbook entry.
    args: {log_entry_id: ref log_entries}
    require:
      That entry is signed or requested: $log_entry.status = 'unsigned'
    do: ["update log_entries set status = 'requested' where id = $log_entry.id"]
  my_season:
    does: The sailor's live applications with leg, yacht, passage and dates.
    return: select a.id as application_id, a.status, l.code, y.name as yacht, p.name as passage, p.miles, l.departs_on, l.arrives_on, l.kitty_per_day from applications a join legs l on l.id = a.leg_id join yachts y on y.id = l.yacht_id join passages p on p.id = l.passage_id where a.sailor_id = $me.id and a.status != 'withdrawn'
  sea_miles:
    does: Logbook miles by sign-off status.
    return: select status, sum(miles) as miles from log_entries where sailor_id = $me.id group by status
tasks:
  apply:
    ask: [Put me forward for $l.code., I fancy $l.code. Apply for a berth.]
    pick: {l: ref legs where min_miles >= 1500}
    solve: |
      if l.min_miles > sum(e.miles for e in list_log_entries(status='signed')): decline('honest_miles')
      apply_for_leg(leg_id=l.id)
  confirm:
    ask: [I've been offered a place on $l.code. Confirm it., Say yes to the berth on $l.code.]
    pick: {l: ref legs where id in (select leg_id from applications where sailor_id = $me.id and status = 'offered')}
    solve: |
      c = l.passage.country
      if c.visa_needed and not [v for v in list_visas(country_id=c.id) if v.valid_until >= l.arrives_on]: decline('entry_papers')
      confirm_berth(application_id=one(list_applications(leg_id=l.id)).id)
  kitty:
    ask: [Pay the rest of my kitty share for $l.code., Settle whatever I still owe for provisions on $l.code.]
    pick: {l: ref legs where id in (select leg_id from applications where sailor_id = $me.id and status = 'confirmed')}
    solve: |
      if not l.yacht.skipper_verified: decline('vetted_skipper')
      a = one(list_applications(leg_id=l.id))
      pay_kitty(application_id=a.id, amount=l.kitty_per_day * days(l.departs_on, l.arrives_on) - sum(p.amount for p in list_kitty_payments(application_id=a.id)))
  chase_signatures:
    ask: [Ask for sign-off on every unsigned logbook entry of $k miles or more., Chase the skippers for all my unsigned trips of at least $k miles.]
    pick: {k: int 50..100 step 10}
    solve: |
      for e in list_log_entries(status='unsigned'):
        if e.miles >= k: request_sign_off(log_entry_id=e.id)
  back_to_work:
    ask: I have to be back at work. Withdraw all my pending and offered applications for legs arriving after $d, and keep the confirmed ones.
    pick: {d: date 30..55}
    solve: |
      for a in my_season():
        if a.status != 'confirmed' and a.arrives_on > d: withdraw_application(application_id=a.application_id)
  new_visa:
    ask: My visa for $c.name came through, number $no, good until $d. Save it and show it to the skipper on each live application of mine that arrives there.
    pick: {c: ref countries where visa_needed and id not in (select country_id from visas where sailor_id = $me.id), no: "text V#######", d: date 220..300}
    solve: |
      names = [p.name for p in list_passages(country_id=c.id)]
      apps = some([a for a in my_season() if a.passage in names])
      v = create_visa(country_id=c.id, number=no, valid_until=d)
      for a in apps: prove_visa(application_id=a.application_id, visa_id=v.id)
  log_trip:
    ask: Log $k miles aboard "$b", finishing yesterday, and ask for it to be signed off.
    pick: {k: int 70..320, b: text Puffin|Marguerite|Dulcibella}
    solve: request_sign_off(log_entry_id=create_log_entry(boat=b, ended_on=add_days(today, -1), miles=k).id)
  watch_biggest:
    ask: Add the longest yacht that has a $p.name leg to my watch list.
    pick: {p: ref passages}
    solve: |
      ids = [l.yacht_id for l in list_legs(passage_id=p.id)]
      create_watched_yacht(yacht_id=top([y for y in list_yachts() if y.id in ids], 'length_ft').id)
  miles_after:
    ask: Adding my confirmed legs to my signed-off miles, what total will I reach?
    answer: int
    solve: answer(sum(e.miles for e in list_log_entries(status='signed')) + sum(a.miles for a in my_season() if a.status == 'confirmed'))
  cheapest_share:
    ask: What's the lowest full kitty share on any $p.name leg?
    pick: {p: ref passages}
    answer: money
    solve: answer(min(l.kitty_per_day * days(l.departs_on, l.arrives_on) for l in some(list_legs(passage_id=p.id))))
