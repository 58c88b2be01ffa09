name: HuntingTagDraw
category: environment
about: The licensing portal of a western US state wildlife agency, where a resident hunter applies for limited-entry tags, builds preference points and files harvest reports. Fall hunts are over and the next draw is open.
me: hunters
today: 02-01..03-15
policy:
  private_land: Never apply for a private-land hunt, as either choice, without a landowner permission on file for its unit that runs to the season's last day or later.
  bow_course: Never apply for an archery hunt, as either choice, unless the hunter holds a bowhunter education certificate.
tables:
  hunters:
    rows: 2
    owner: id
    tools: get, update(phone, address)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      address: text {street_address}
  species:
    rows: [[elk, 9, 62], [mule deer, 9, 44], [pronghorn, 9, 41], [black bear, 9, 38], [moose, 50, 340], [bighorn sheep, 50, 340], [mountain goat, 50, 340], [turkey, 5, 26], [bison, 50, 410], [whitetail, 9, 44]]
    singular: species
    tools: list, get
    columns: {name: text unique, point_fee: money, tag_fee: money}
  units:
    rows: [[Sawback, 12], [Cinder Basin, 27], [Teller Rim, 34], [Alkali Flats, 48]]
    tools: list, get
    columns: {name: text unique, number: int}
  hunts:
    rows: 6 per species_id
    tools: list, get
    columns:
      species_id: ref species where id <= 4
      unit_id: ref units = 1 + ($n + $species_id) % 4
      code: text = upper(substr($species.name, 1, 1)) || '-' || $unit.number || '-' || $n
      method: enum rifle|archery|muzzleloader = case when $n in (2, 5) then 'archery' when $n = 4 then 'muzzleloader' else 'rifle' end
      private_land: bool = $n in (3, 6)
      opens_on: date = strftime('%Y', $today) || case $method when 'archery' then '-09-02' when 'muzzleloader' then '-09-20' else '-10-1' || rand(0, 9) end
      closes_on: date = add_days($opens_on, case $method when 'archery' then 28 else 8 end)
      quota: int 20..200 step 10
      points_needed: int 0..7 -- fewest points that drew last year
      success_percent: int 12..68
  certificates:
    rows: 1..2 per hunter_id
    owner: hunter_id
    tools: list
    columns:
      hunter_id: ref hunters
      course: enum hunter_education|bowhunter_education = case $n when 1 then 'hunter_education' else 'bowhunter_education' end
      passed_on: date = add_days($today, -5000 + 1500 * $n + rand(0, 900))
  point_balances:
    rows: 10 per hunter_id
    owner: hunter_id
    tools: list
    columns:
      hunter_id: ref hunters
      species_id: ref species = $n
      points: int = case when $n in (1, 8) then 0 else rand(2, 7) end
      bought_this_year: bool = 0
  permissions:
    rows: 2 per hunter_id
    owner: hunter_id
    unique: hunter_id, unit_id
    about: Written landowner permissions.
    tools: list, create(unit_id, landowner, valid_until), update(valid_until), delete
    columns:
      hunter_id: ref hunters
      unit_id: ref units
      landowner: text {last_name} Ranch
      valid_until: date = strftime('%Y', $today) || case when rand(1, 4) = 1 then '-09-30' else '-12-31' end
  applications:
    rows: 1 per hunter_id
    owner: hunter_id
    unique: hunter_id, species_id where status = 'submitted'
    tools: list, get
    columns:
      hunter_id: ref hunters
      species_id: ref species where id in (1, 4)
      first_id: ref hunts where species_id = $species_id and method != 'archery' and not private_land
      second_id: ref hunts = null
      party_id: ref parties = null
      status: enum submitted|withdrawn*0
  parties:
    rows: [[Dutch Oven Camp, 1], [Ridge Runners, 2], [Sage Rats, 3], [Berry Patch Crew, 4]]
    singular: party
    about: Groups that draw together, on their lowest member's points.
    tools: list
    columns: {name: text unique, species_id: ref species, members: int 1..3}
  tags:
    rows: 7 per hunter_id
    owner: hunter_id
    about: Last fall's tags, drawn or bought over the counter, each of which needs a harvest report.
    tools: list, get
    columns:
      hunter_id: ref hunters
      number: "text T###### unique"
      species_id: ref species = case $n when 1 then 1 when 2 then 4 when 3 then 8 when 4 then 8 when 5 then 2 when 6 then 3 else 10 end
      unit_id: ref units
      season_start: date = (strftime('%Y', $today) - 1) || '-10-1' || rand(0, 9)
      season_end: date = add_days($season_start, 14)
      reported: bool = 0
  harvest_reports:
    rows: 0
    owner: tag_id
    tools: list
    columns: {tag_id: ref tags, days_hunted: int, harvested_on: date, sex: enum male|female}
  stamps:
    rows: [[habitat stamp, 12], [waterfowl stamp, 10], [search and rescue card, 5], [walk-in access pass, 20]]
    tools: list
    columns: {name: text unique, price: money}
  held_stamps:
    rows: 1 per hunter_id
    owner: hunter_id
    unique: hunter_id, stamp_id
    tools: list
    columns: {hunter_id: ref hunters, stamp_id: ref stamps}
  charges:
    rows: 1 per hunter_id
    owner: hunter_id
    about: Card charges for this license year.
    tools: list
    columns:
      hunter_id: ref hunters
      kind: enum application|point|stamp = 'application'
      amount: money = 8
  watched_hunts:
    rows: 3 per hunter_id
    owner: hunter_id
    unique: hunter_id, hunt_id
    tools: list, create(hunt_id), delete
    columns: {hunter_id: ref hunters, hunt_id: ref hunts}
views:
  barred: select h.id, h.private_land and not exists (select 1 from permissions p where p.hunter_id = $me.id and p.unit_id = h.unit_id and p.valid_until >= h.closes_on) as land, h.method = 'archery' and not exists (select 1 from certificates where hunter_id = $me.id and course = 'bowhunter_education') as bow from hunts h
setup:
  - insert into charges (hunter_id, kind, amount) select h.hunter_id, 'stamp', s.price from held_stamps h join stamps s on s.id = h.stamp_id
invariants:
  nobody both applies and buys a point: not exists (select 1 from applications a join point_balances p on p.hunter_id = a.hunter_id and p.species_id = a.species_id where a.status = 'submitted' and p.bought_this_year)
  a party has four hunters at most: not exists (select 1 from parties where members > 4)
  a reported tag has one report: not exists (select 1 from tags t where reported != (select count(*) from harvest_reports where tag_id = t.id))
tools:
  apply_for_draw:
    does: Apply for a first-choice hunt for $8. One application per species, and none if its point was bought this year. The tag fee is charged only if drawn.
    args: {hunt_id: ref hunts}
    require:
      You bought this year's point for that species: not exists (select 1 from point_balances where hunter_id = $me.id and species_id = $hunt.species_id and bought_this_year)
    breaks:
      private_land: (select land from barred where id = $hunt.id)
      bow_course: (select bow from barred where id = $hunt.id)
    do:
      - insert into charges (hunter_id, kind, amount) values ($me.id, 'application', 8)
      - insert into applications (hunter_id, species_id, first_id, status) values ($me.id, $hunt.species_id, $hunt.id, 'submitted')
  set_second_choice:
    does: Name a second-choice hunt of the same species, free.
    args: {application_id: ref applications, hunt_id: ref hunts}
    require:
      That application is withdrawn: $application.status = 'submitted'
      It must be another hunt of the same species: $hunt.species_id = $application.species_id and $hunt.id != $application.first_id
    breaks:
      private_land: (select land from barred where id = $hunt.id)
      bow_course: (select bow from barred where id = $hunt.id)
    do:
      - update applications set second_id = $hunt.id where id = $application.id
  withdraw_application:
    does: Withdraw an application and leave its party. The fee is kept.
    args: {application_id: ref applications}
    require:
      That application is withdrawn: $application.status = 'submitted'
    do:
      - update parties set members = members - 1 where id = $application.party_id
      - update applications set status = 'withdrawn', party_id = null where id = $application.id
  join_party:
    does: Attach an application to a party for its species, up to four hunters.
    args: {application_id: ref applications, party_id: ref parties}
    require:
      That application is withdrawn or in a party: $application.status = 'submitted' and $application.party_id is null
      The party is full or hunts something else: $party.members < 4 and $party.species_id = $application.species_id
    do:
      - update parties set members = members + 1 where id = $party.id
      - update applications set party_id = $party.id where id = $application.id
  buy_point:
    does: Buy this year's one preference point for a species with no submitted application, at its point fee.
    args: {species_id: ref species}
    require:
      You have bought that point: not exists (select 1 from point_balances where hunter_id = $me.id and species_id = $species.id and bought_this_year)
      You are in the draw for that species: not exists (select 1 from applications where hunter_id = $me.id and species_id = $species.id and status = 'submitted')
    do:
      - insert into charges (hunter_id, kind, amount) values ($me.id, 'point', $species.point_fee)
      - update point_balances set points = points + 1, bought_this_year = 1 where hunter_id = $me.id and species_id = $species.id
  report_harvest:
    does: Report an animal taken on a tag, within its season.
    args: {tag_id: ref tags, harvested_on: date, sex: enum male|female, days_hunted: int 1..15}
    require:
      That tag is reported: not $tag.reported
      That date is outside the season: $harvested_on between $tag.season_start and $tag.season_end
    do:
      - update tags set reported = 1 where id = $tag.id
      - insert into harvest_reports (tag_id, days_hunted, harvested_on, sex) values ($tag.id, $days_hunted, $harvested_on, $sex)
  report_unfilled:
    does: Report a tag on which nothing was taken; 0 days means it was not hunted.
    args: {tag_id: ref tags, days_hunted: int 0..15}
    require:
      That tag is reported: not $tag.reported
    do:
      - update tags set reported = 1 where id = $tag.id
      - insert into harvest_reports (tag_id, days_hunted) values ($tag.id, $days_hunted)
  buy_stamp:
    does: Buy a stamp for this license year.
    args: {stamp_id: ref stamps}
    do:
      - insert into charges (hunter_id, kind, amount) values ($me.id, 'stamp', $stamp.price)
      - insert into held_stamps (hunter_id, stamp_id) values ($me.id, $stamp.id)
tasks:
  season_reports:
    ask: File my outstanding reports. I spent $k days on the $s.name tag and got nothing. I never went out on any of the others.
    pick: {s: "ref species where id in (1, 4)", k: int 2..9}
    solve: |
      for t in some(list_tags(reported=False)):
        report_unfilled(tag_id=t.id, days_hunted=k if t.species_id == s.id else 0)
  build_points:
    ask:
      - Buy this year's point for every species where I hold $k or more already, except any I've applied for.
      - For each species I'm not in the draw for and have at least $k points in, get me another point.
    pick: {k: int 2..3}
    solve: |
      inn = [a.species_id for a in list_applications(status='submitted')]
      for p in some([p for p in list_point_balances(bought_this_year=False) if p.points >= k and p.species_id not in inn]):
        buy_point(species_id=p.species_id)
  put_in:
    ask: [Put me in for hunt $h.code., I want $h.code as my first choice this year. Send the application.]
    pick: {h: "ref hunts where species_id in (2, 3)"}
    solve: |
      if h.private_land and not [p for p in list_permissions(unit_id=h.unit_id) if p.valid_until >= h.closes_on]: decline('private_land')
      if h.method == 'archery' and not list_certificates(course='bowhunter_education'): decline('bow_course')
      apply_for_draw(hunt_id=h.id)
  backup:
    ask: Add $h.code as the second choice on my application for that species.
    pick: {a: ref applications where status = 'submitted', h: ref hunts where species_id = $a.species_id and id != $a.first_id and not private_land}
    solve: |
      if h.method == 'archery' and not list_certificates(course='bowhunter_education'): decline('bow_course')
      set_second_choice(application_id=one(list_applications(species_id=h.species_id, status='submitted')).id, hunt_id=h.id)
  best_odds:
    ask: Of the public-land $s.name hunts my points would have drawn last year, leaving out archery, apply for the one with the best success rate and join the $p.name.
    pick: {s: "ref species where id in (2, 3)", p: ref parties where species_id = $s.id}
    solve: |
      n = one(list_point_balances(species_id=s.id)).points
      h = top([h for h in list_hunts(species_id=s.id, private_land=False) if h.method != 'archery' and h.points_needed <= n], 'success_percent')
      a = apply_for_draw(hunt_id=h.id)
      join_party(application_id=a.id, party_id=p.id)
  sit_out:
    ask: [I can't hunt $s.name this fall after all. Pull that application and take the point instead., Withdraw from the $s.name draw and just buy the preference point.]
    pick: {s: "ref species where id in (select species_id from applications where hunter_id = $me.id and status = 'submitted')"}
    solve: |
      withdraw_application(application_id=one(list_applications(species_id=s.id, status='submitted')).id)
      buy_point(species_id=s.id)
  filled_tag:
    ask: I filled tag $t.number with a $x on day $k of the season, counting opening day as day 1, and hunted every day through then. Report it.
    pick: {t: ref tags where not reported, x: enum male|female, k: int 2..8}
    solve: report_harvest(tag_id=t.id, harvested_on=add_days(t.season_start, k - 1), sex=x, days_hunted=k)
  ranch_access:
    ask: I have permission from "$l" for the unit that hunt $h.code is in, good through its closing day. Put that on file and apply for the hunt.
    pick:
      h: ref hunts where private_land and species_id in (2, 3) and unit_id not in (select unit_id from permissions where hunter_id = $me.id)
      l: text {last_name} Ranch
    solve: |
      create_permission(unit_id=h.unit_id, landowner=l, valid_until=h.closes_on)
      apply_for_draw(hunt_id=h.id)
  stamps_up:
    ask: Get me whichever stamps, cards and passes I don't have yet, apart from the $s.name.
    pick: {s: ref stamps where id not in (select stamp_id from held_stamps where hunter_id = $me.id)}
    solve: |
      have = [h.stamp_id for h in list_held_stamps()]
      for x in list_stamps():
        if x.id not in have and x.name != s.name: buy_stamp(stamp_id=x.id)
  points_short:
    ask: How many points short am I of what it took to draw $h.code last year?
    pick: {h: ref hunts where points_needed > (select points from point_balances where hunter_id = $me.id and species_id = hunts.species_id)}
    answer: int
    solve: answer(h.points_needed - one(list_point_balances(species_id=h.species_id)).points)
  watch_cost:
    ask: If I drew one tag for each different species among my watched hunts, what would the tag fees total?
    answer: money
    solve: |
      ids = [w.hunt_id for w in list_watched_hunts()]
      sp = [h.species_id for h in list_hunts() if h.id in ids]
      answer(sum(s.tag_fee for s in list_species() if s.id in sp))
