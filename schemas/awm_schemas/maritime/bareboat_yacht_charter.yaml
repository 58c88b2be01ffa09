name: BareboatYachtCharter
category: maritime
about: A Greek bareboat charter firm's portal, where a holiday skipper proves qualifications, files crew lists for the port police, orders provisions and pays for the week.
me: skippers
today: 04-15..06-15
policy:
  passport: Never put someone on a crew list whose passport expires before the charter ends.
  ticket: Never present a certificate for a yacht longer than that certificate type allows.
  co_skipper: Never name a co-skipper who has fewer than 200 logged sea miles.
tables:
  skippers:
    rows: 2
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text +44 7700 900###"
  bases:
    rows: [[Lefkada], [Alimos], [Kos]]
    tools: list, get
    columns: {name: text unique}
  yachts:
    rows: [[Alkyoni, 1, 11.3, 7, 2300], [Meltemi, 3, 13.9, 10, 3700], [Thalia, 2, 12.4, 8, 2900], [Nefeli, 1, 14.6, 10, 4300], [Glaros, 2, 11.8, 8, 2500], [Ariadni, 3, 12.9, 8, 3100]]
    tools: list, get
    columns: {name: text unique, base_id: ref bases, length_m: real, berths: int, weekly_rate: money -- euros}
  certificate_types:
    rows: [[Inshore Skipper, 12], [Coastal Competence, 14], [Offshore Master, 24]]
    tools: list, get
    columns: {name: text unique, max_length_m: real}
  certificates:
    rows: 2 per skipper_id
    owner: skipper_id
    tools: list, get, create(certificate_type_id, number)
    columns:
      skipper_id: ref skippers
      certificate_type_id: ref certificate_types = $n
      number: "text SC-##### unique"
  charters:
    rows: 2 per skipper_id
    owner: skipper_id
    unique: yacht_id
    tools: list, get
    columns:
      skipper_id: ref skippers
      yacht_id: ref yachts
      starts_on: date = date($today, 'weekday 6', (case $n when 1 then 28 else 98 end) || ' days')
      ends_on: date = add_days($starts_on, 7)
      certificate_id: ref certificates = null
      crew_list: enum draft|filed*0
  companions:
    rows: 8 per skipper_id
    owner: skipper_id
    tools: list, get, create(name, passport_expires_on, sea_miles), update(passport_expires_on, sea_miles)
    columns:
      skipper_id: ref skippers
      name: text {name} unique
      passport_expires_on: date = add_days($today, case when $n > 6 then rand(10, 90) else rand(300, 3000) end)
      sea_miles: int 0..450 step 10
  crew_places:
    rows: 6 per charter_id
    owner: charter_id
    unique: charter_id, companion_id
    about: Crew lists, apart from the skipper.
    tools: list
    columns:
      charter_id: ref charters where id % 2 = 1
      companion_id: ref companions where skipper_id = $charter.skipper_id and passport_expires_on > add_days($today, 200)
      role: enum crew|co_skipper*0
  provisions:
    rows: [[water six-pack, 4], [breakfast box, 28], [meze platter, 22], [fruit crate, 16], [bag of ice, 3], [house white, 9], [Greek coffee, 6], [olive oil, 11], [galley basics, 19]]
    tools: list, get
    columns: {name: text unique, price: money}
  basket_lines:
    rows: 7 per charter_id
    owner: charter_id
    unique: charter_id, provision_id
    tools: list
    columns:
      charter_id: ref charters where id % 2 = 1
      provision_id: ref provisions
      quantity: int 1..6
  equipment:
    rows: [[outboard motor, 90], [paddleboard, 110], [gennaker, 180], [safety netting, 120]]
    singular: equipment
    tools: list, get
    columns: {name: text unique, weekly_price: money}
  hires:
    rows: 1 per charter_id
    owner: charter_id
    unique: charter_id, equipment_id
    tools: list, create(charter_id, equipment_id), delete
    columns: {charter_id: ref charters, equipment_id: ref equipment}
  waivers:
    rows: [[basic, 0, 2500], [reduced, 190, 800], [full, 320, 0]]
    about: Damage waiver levels.
    tools: list, get
    columns: {name: text unique, premium: money, security_deposit: money}
  covers:
    rows: 1 per charter_id
    owner: charter_id
    tools: list, update(waiver_id)
    columns: {charter_id: ref charters, waiver_id: ref waivers = 1}
  payments:
    rows: 1 per charter_id
    owner: charter_id
    tools: list
    columns: {charter_id: ref charters, amount: money = $charter.yacht.weekly_rate / 2, method: enum card|transfer}
  vehicles:
    rows: [[taxi, 4, 55], [minivan, 7, 85], [minibus, 12, 130]]
    tools: list
    columns: {name: text unique, seats: int, fare: money}
  pickups:
    rows: 0
    owner: charter_id
    unique: charter_id
    about: Airport transfers.
    tools: list, delete
    columns: {charter_id: ref charters, vehicle_id: ref vehicles, flight: text}
  harbours:
    rows: [[Fiskardo, 1, 24], [Kioni, 1, 27], [Spartochori, 1, 11], [Aegina, 2, 17], [Poros, 2, 29], [Hydra, 2, 37], [Pothia, 3, 16], [Nisyros, 3, 22], [Symi, 3, 42]]
    tools: list, get
    columns: {name: text unique, base_id: ref bases, miles_from_base: int}
  stops:
    rows: 0
    owner: charter_id
    unique: charter_id, night
    tools: list, delete
    columns: {charter_id: ref charters, harbour_id: ref harbours, night: int}
views:
  bills: select c.id, y.weekly_rate + (select coalesce(sum(quantity * price), 0) from basket_lines b join provisions p on p.id = b.provision_id where b.charter_id = c.id) + (select coalesce(sum(weekly_price), 0) from hires h join equipment e on e.id = h.equipment_id where h.charter_id = c.id) + (select sum(premium) from covers v join waivers w on w.id = v.waiver_id where v.charter_id = c.id) + (select coalesce(sum(fare), 0) from pickups k join vehicles v on v.id = k.vehicle_id where k.charter_id = c.id) as total, (select sum(amount) from payments where charter_id = c.id) as paid from charters c join yachts y on y.id = c.yacht_id
invariants:
  everyone has a berth: not exists (select 1 from charters c join yachts y on y.id = c.yacht_id where (select count(*) from crew_places where charter_id = c.id) >= y.berths)
  one co-skipper at most: not exists (select 1 from crew_places where role = 'co_skipper' group by charter_id having count(*) > 1)
  filed lists have a certificate: not exists (select 1 from charters where crew_list = 'filed' and certificate_id is null)
tools:
  present_certificate:
    does: Name the certificate under which a charter is skippered.
    args: {charter_id: ref charters, certificate_id: ref certificates}
    breaks:
      ticket: $charter.yacht.length_m > $certificate.certificate_type.max_length_m
    do:
      - update charters set certificate_id = $certificate.id where id = $charter.id
  add_crew:
    does: Add a companion to a draft crew list as ordinary crew. The skipper takes one berth.
    args: {charter_id: ref charters, companion_id: ref companions}
    require:
      The list is filed: $charter.crew_list = 'draft'
      No berth is left: (select count(*) from crew_places where charter_id = $charter.id) + 1 < $charter.yacht.berths
    breaks:
      passport: $companion.passport_expires_on < $charter.ends_on
    do:
      - insert into crew_places (charter_id, companion_id, role) values ($charter.id, $companion.id, 'crew')
  drop_crew:
    does: Take someone off a draft crew list.
    args: {crew_place_id: ref crew_places}
    require:
      The list is filed: $crew_place.charter.crew_list = 'draft'
    do:
      - delete from crew_places where id = $crew_place.id
  name_co_skipper:
    does: Make a crew member the charter's one co-skipper.
    args: {crew_place_id: ref crew_places}
    require:
      The list is filed: $crew_place.charter.crew_list = 'draft'
    breaks:
      co_skipper: $crew_place.companion.sea_miles < 200
    do:
      - update crew_places set role = case when id = $crew_place.id then 'co_skipper' else 'crew' end where charter_id = $crew_place.charter_id
  file_crew_list:
    does: Send the crew list to the port police and lock it. It needs a certificate and a co-skipper.
    args: {charter_id: ref charters}
    require:
      No certificate has been presented: $charter.certificate_id is not null
      No co-skipper is named: exists (select 1 from crew_places where charter_id = $charter.id and role = 'co_skipper')
    do:
      - update charters set crew_list = 'filed' where id = $charter.id
  set_provision:
    does: Set the quantity of a provision to be put aboard. 0 removes it.
    args: {charter_id: ref charters, provision_id: ref provisions, quantity: int 0..60}
    do:
      - update basket_lines set quantity = $quantity where charter_id = $charter.id and provision_id = $provision.id
      - insert into basket_lines (charter_id, provision_id, quantity) select $charter.id, $provision.id, $quantity where not exists (select 1 from basket_lines where charter_id = $charter.id and provision_id = $provision.id)
      - delete from basket_lines where quantity = 0
  book_pickup:
    does: Book the airport transfer for embarkation day.
    args: {charter_id: ref charters, vehicle_id: ref vehicles, flight: text}
    do:
      - insert into pickups (charter_id, vehicle_id, flight) values ($charter.id, $vehicle.id, $flight)
  plan_stop:
    does: Plan a night in a harbour within the cruising area of the yacht's base.
    args: {charter_id: ref charters, harbour_id: ref harbours, night: int 1..6}
    require:
      That harbour is outside the cruising area: $harbour.base_id = $charter.yacht.base_id
    do:
      - insert into stops (charter_id, harbour_id, night) values ($charter.id, $harbour.id, $night)
  pay_charter:
    does: Pay towards a charter, up to its balance.
    args: {charter_id: ref charters, amount: money 1..9000, method: enum card|transfer}
    require:
      That is more than the balance: $amount <= (select total - paid from bills where id = $charter.id)
    do:
      - insert into payments (charter_id, amount, method) values ($charter.id, $amount, $method)
  statement:
    does: Show a charter's total with provisions, hires, waiver and transfer, and its balance.
    args: {charter_id: ref charters}
    return: select total, paid, total - paid as balance from bills where id = $charter.id
tasks:
  same_crew:
    ask: ["The same gang is coming on $b.yacht.name as on $a.yacht.name. Copy the crew list across.", "Put everyone from $a.yacht.name's crew list on $b.yacht.name's too."]
    pick: {a: ref charters where id % 2 = 1, b: ref charters where id != $a.id}
    solve: |
      for p in list_crew_places(charter_id=a.id): add_crew(charter_id=b.id, companion_id=p.companion_id)
  same_shopping:
    ask: Provision $b.yacht.name with the same order as $a.yacht.name, plus one more of each item.
    pick: {a: ref charters where id % 2 = 1, b: ref charters where id != $a.id}
    solve: |
      for l in list_basket_lines(charter_id=a.id): set_provision(charter_id=b.id, provision_id=l.provision_id, quantity=l.quantity + 1)
  one_more:
    ask: ["$p.name is joining us on $c.yacht.name. Add them to the crew.", "Please put $p.name on the crew list for $c.yacht.name."]
    pick: {c: ref charters, p: ref companions where id not in (select companion_id from crew_places where charter_id = $c.id)}
    solve: |
      if p.passport_expires_on < c.ends_on: decline('passport')
      add_crew(charter_id=c.id, companion_id=p.id)
  qualify:
    ask: Use my $t.certificate_type.name certificate for the week on $c.yacht.name.
    pick: {t: ref certificates, c: ref charters}
    solve: |
      if c.yacht.length_m > t.certificate_type.max_length_m: decline('ticket')
      present_certificate(charter_id=c.id, certificate_id=t.id)
  mate:
    ask: Make $p.companion.name my co-skipper on $p.charter.yacht.name.
    pick: {p: ref crew_places}
    solve: |
      if p.companion.sea_miles < 200: decline('co_skipper')
      name_co_skipper(crew_place_id=p.id)
  paperwork:
    ask: I passed my Offshore Master, number $num. Record it and use it for $c.yacht.name, make the crew member with the most sea miles co-skipper, and file the list.
    pick: {c: ref charters where id % 2 = 1, num: "text OM-#####"}
    solve: |
      t = create_certificate(certificate_type_id=one(list_certificate_types(name='Offshore Master')).id, number=num)
      present_certificate(charter_id=c.id, certificate_id=t.id)
      people = list_companions()
      best = top(list_crew_places(charter_id=c.id), lambda p: one([x for x in people if x.id == p.companion_id]).sea_miles)
      name_co_skipper(crew_place_id=best.id)
      file_crew_list(charter_id=c.id)
  airport:
    ask: We land on flight $f for $c.yacht.name. Book the cheapest transfer that seats me and everyone on the crew list.
    pick: {c: ref charters, f: "text ZQ###"}
    solve: |
      heads = 1 + len(list_crew_places(charter_id=c.id))
      book_pickup(charter_id=c.id, vehicle_id=bottom([v for v in list_vehicles() if v.seats >= heads], 'fare').id, flight=f)
  settle:
    ask: Switch $c.yacht.name to the $w.name damage waiver, then pay the whole balance by $how.
    pick: {c: ref charters, w: ref waivers where id > 1, how: enum card|transfer}
    solve: |
      update_cover(cover_id=one(list_covers(charter_id=c.id)).id, waiver_id=w.id)
      pay_charter(charter_id=c.id, amount=statement(charter_id=c.id)[0].balance, method=how)
  last_night:
    ask: For night $k aboard $c.yacht.name, plan a stop in the harbour nearest her base.
    pick: {c: ref charters, k: int 1..6 step 5}
    solve: plan_stop(charter_id=c.id, harbour_id=bottom(list_harbours(base_id=c.yacht.base_id), 'miles_from_base').id, night=k)
  galley_bill:
    ask: What does the provisioning for $c.yacht.name come to?
    pick: {c: ref charters where id % 2 = 1}
    answer: money
    solve: |
      shop = list_provisions()
      answer(sum([l.quantity * one([p for p in shop if p.id == l.provision_id]).price for l in list_basket_lines(charter_id=c.id)]))
  owing:
    ask: How much do I still owe across my charters?
    answer: money
    solve: answer(sum([statement(charter_id=c.id)[0].balance for c in list_charters()]))
