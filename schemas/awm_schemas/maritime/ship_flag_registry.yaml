name: ShipFlagRegistry
category: maritime
about: The ship register of a small Caribbean flag state, used by a registration officer who reserves vessel names, issues provisional certificates and records and ranks mortgages. Fees are in US dollars.
me: officers
today: 01-20..11-30
policy:
  age_limit: Never provisionally register a ship more than 20 years old, counted as this year less her year of build.
  clean_closure: Never close a ship's registry while she has an undischarged mortgage.
  extension_cap: A provisional certificate may be extended only once.
tables:
  officers:
    rows: [[Verlyn Joseph], [Anselm Baptiste], [Camille Prosper]]
    tools: list
    columns: {name: text unique}
  agents:
    rows: [[Leeward Corporate Services], [Frigate Bay Nominees], [Tamarind Maritime Law]]
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 555-01##"}
  owners:
    rows: [[Halcyon Bulk Ltd], [Meltemi Tankers SA], [Orsk Feeder Lines], [Palmyra Reefers Inc], [Kittiwake Shipholding], [Sable Point Marine]]
    tools: list, get, create(name, agent_id), update(agent_id)
    columns: {name: text unique, agent_id: ref agents}
  class_societies:
    rows: [[Boreal Register], [Meridian Bureau], [Austral Classification]]
    singular: class_society
    tools: list
    columns: {name: text unique}
  ship_types:
    rows: [[bulk carrier, 0.20], [tanker, 0.25], [container ship, 0.22], [general cargo, 0.18]]
    tools: list, update(tax_per_ton)
    columns: {name: text unique, tax_per_ton: money -- yearly tax per net ton}
  ships:
    rows: [[Aster Bay], [Coral Envoy], [Dunlin Star], [Eastern Lark], [Fulmar Trader], [Golden Sedge], [Harbinger Tide], [Iris Meridian], [Jade Petrel], [Kestrel Sound], [Lyra Crest], [Mistral Dawn], [Noble Tern], [Opal Strait], [Pelican Reach], [Quill Island], [Rowan Spirit], [Saffron Wave]]
    tools: list, get, update(class_society_id)
    columns:
      name: text unique
      imo: "text 9###### unique"
      owner_id: ref owners
      ship_type_id: ref ship_types
      class_society_id: ref class_societies
      status: enum applicant|provisional|permanent|closed = case when $n <= 8 then 'permanent' when $n <= 14 then 'provisional' else 'applicant' end
      year_built: int = strftime('%Y', $today) - case when $status = 'applicant' then rand(10, 27) else rand(2, 19) end
      net_tons: int 3000..32000 step 50
  name_reservations:
    rows: [[Velvet Horizon], [Amber Solstice], [Cobalt Heron], [Windward Grace], [Tern Valiant], [Silver Mangrove], [Ocean Tamarind], [Pilot Star]]
    tools: list, get, delete
    columns: {name: text unique, owner_id: ref owners, expires_on: date -20..70}
  certificates:
    rows: 1 per ship_id
    unique: ship_id
    tools: list, get
    columns:
      ship_id: ref ships where status <> 'applicant'
      kind: enum provisional|permanent = $ship.status
      extended: bool = $kind = 'provisional' and $ship_id % 3 = 0
      expires_on: date = case $kind when 'provisional' then add_days($today, rand(4, 60)) end
  documents:
    about: Originals lodged for permanent registration.
    rows: 3 per ship_id
    unique: ship_id, kind
    tools: list, create(ship_id, kind)
    columns:
      ship_id: ref ships where status = 'provisional'
      kind: enum bill_of_sale|tonnage_certificate|deletion_certificate = case $n when 1 then 'bill_of_sale' when 2 then 'tonnage_certificate' else 'deletion_certificate' end
      checked_by_id: ref officers where $n < 3 or $ship_id % 2 = 0
  lenders:
    rows: [[Nordkapp Ship Finance], [Banque Littorale], [Straits Maritime Credit], [Hanse Keel Capital]]
    tools: list, create(name)
    columns: {name: text unique}
  mortgages:
    rows: 2..3 per ship_id
    tools: list, get
    columns:
      ship_id: ref ships where id <= 5
      lender_id: ref lenders where id not in (select lender_id from mortgages where ship_id = $ship_id)
      amount: money = 100000 * rand(30, 90) / $n
      priority: int = $n -- 1 ranks first; empty once discharged
      discharged: bool = 0
  fee_items:
    rows: [[name reservation, 100], [provisional registration, 1500], [extension, 400], [mortgage, 750], [transcript, 120], [change of name, 500]]
    tools: list
    columns: {name: text unique, amount: money}
  charges:
    rows: 10
    tools: list, get, update(paid)
    columns:
      owner_id: ref owners
      fee_item_id: ref fee_items
      amount: money = $fee_item.amount
      paid: bool 40%
  tax_assessments:
    rows: 1 per ship_id
    unique: ship_id, year
    tools: list, update(paid)
    columns:
      ship_id: ref ships where status = 'permanent'
      year: int = strftime('%Y', $today)
      amount: money = $ship.net_tons * $ship.ship_type.tax_per_ton
      paid: bool 75%
  former_names:
    rows: [[2, Pacific Envoy], [6, Sedge Maru]]
    tools: list
    columns: {ship_id: ref ships, name: text}
  transcripts:
    rows: 2
    tools: list
    columns: {ship_id: ref ships where id <= 8, lender_id: ref lenders, issued_on: date -60..-3}
  detentions:
    rows: 3
    tools: list, create(ship_id, port, detained_on)
    columns: {ship_id: ref ships where id <= 8, port: text Antwerp|Santos|Busan|Durban, detained_on: date -500..-20}
  radio_licences:
    rows: 1 per ship_id
    tools: list, update(expires_on)
    columns: {ship_id: ref ships where status = 'permanent', call_sign: "text V9^^# unique", expires_on: date 20..900}
invariants:
  live mortgages rank 1 upwards without gaps: not exists (select 1 from mortgages where not discharged group by ship_id having max(priority) <> count(*) or count(distinct priority) <> count(*))
  registered ships hold a certificate: not exists (select 1 from ships where (status in ('provisional', 'permanent')) <> (id in (select ship_id from certificates)))
  discharged mortgages have no rank: not exists (select 1 from mortgages where discharged and priority is not null)
tools:
  reserve_name:
    does: Reserve an unused name for an owner for 180 days, charging the fee.
    args: {name: text, owner_id: ref owners}
    require:
      A ship already bears that name: not exists (select 1 from ships where name = $name)
    do:
      - insert into charges (owner_id, fee_item_id, amount, paid) select $owner.id, id, amount, 0 from fee_items where id = 1
      - insert into name_reservations (name, owner_id, expires_on) values ($name, $owner.id, add_days($today, 180))
  rename_ship:
    does: Give a ship a name reserved by her owner, using up the reservation and charging the fee.
    args: {ship_id: ref ships, name_reservation_id: ref name_reservations}
    require:
      The reservation is another owner's or has lapsed: $name_reservation.owner_id = $ship.owner_id and $name_reservation.expires_on >= $today
    do:
      - insert into former_names (ship_id, name) values ($ship.id, $ship.name)
      - insert into charges (owner_id, fee_item_id, amount, paid) select $ship.owner_id, id, amount, 0 from fee_items where id = 6
      - delete from name_reservations where id = $name_reservation.id
      - update ships set name = $name_reservation.name where id = $ship.id
  register_provisionally:
    does: Issue an applicant a 180-day provisional certificate, charging the fee.
    args: {ship_id: ref ships}
    require:
      She is not an applicant: $ship.status = 'applicant'
    breaks:
      age_limit: strftime('%Y', $today) - $ship.year_built > 20
    do:
      - update ships set status = 'provisional' where id = $ship.id
      - insert into charges (owner_id, fee_item_id, amount, paid) select $ship.owner_id, id, amount, 0 from fee_items where id = 2
      - insert into certificates (ship_id, kind, extended, expires_on) values ($ship.id, 'provisional', 0, add_days($today, 180))
  extend_certificate:
    does: Extend a provisional certificate by 90 days, charging the fee.
    args: {certificate_id: ref certificates}
    require:
      It is not provisional: $certificate.kind = 'provisional'
    breaks:
      extension_cap: $certificate.extended
    do:
      - insert into charges (owner_id, fee_item_id, amount, paid) select $certificate.ship.owner_id, id, amount, 0 from fee_items where id = 3
      - update certificates set extended = 1, expires_on = add_days(expires_on, 90) where id = $certificate.id
  register_permanently:
    does: Make a provisional registration permanent. The bill of sale, tonnage certificate and deletion certificate must all be lodged.
    args: {ship_id: ref ships}
    require:
      She is not provisionally registered: $ship.status = 'provisional'
      Documents are missing: (select count(*) from documents where ship_id = $ship.id) = 3
    do:
      - update certificates set kind = 'permanent', expires_on = null where ship_id = $ship.id
      - update ships set status = 'permanent' where id = $ship.id
  record_mortgage:
    does: Record a mortgage on a registered ship, ranking last, and charge the fee.
    args: {ship_id: ref ships, lender_id: ref lenders, amount: money 1000..500000000}
    require:
      She is not on the register: $ship.status in ('provisional', 'permanent')
    do:
      - insert into charges (owner_id, fee_item_id, amount, paid) select $ship.owner_id, id, amount, 0 from fee_items where id = 4
      - insert into mortgages (ship_id, lender_id, amount, priority, discharged) values ($ship.id, $lender.id, $amount, 1 + (select count(*) from mortgages where ship_id = $ship.id and not discharged), 0)
  discharge_mortgage:
    does: Discharge a mortgage. Those behind it move up.
    args: {mortgage_id: ref mortgages}
    require:
      Already discharged: not $mortgage.discharged
    do:
      - update mortgages set priority = priority - 1 where ship_id = $mortgage.ship_id and priority > $mortgage.priority
      - update mortgages set discharged = 1, priority = null where id = $mortgage.id
  postpone_mortgage:
    does: Register a deed of postponement, swapping a mortgage with the one ranked just behind it.
    args: {mortgage_id: ref mortgages}
    require:
      No mortgage ranks behind it: exists (select 1 from mortgages where ship_id = $mortgage.ship_id and priority > $mortgage.priority)
    do:
      - update mortgages set priority = priority - 1 where ship_id = $mortgage.ship_id and priority = $mortgage.priority + 1
      - update mortgages set priority = priority + 1 where id = $mortgage.id
  issue_transcript:
    does: Issue a transcript of register to a lender, charging the owner.
    args: {ship_id: ref ships, lender_id: ref lenders}
    do:
      - insert into charges (owner_id, fee_item_id, amount, paid) select $ship.owner_id, id, amount, 0 from fee_items where id = 5
      - insert into transcripts (ship_id, lender_id, issued_on) values ($ship.id, $lender.id, $today)
  assess_tonnage_tax:
    does: Assess this year's tax on a ship's net tons at her type's rate.
    args: {ship_id: ref ships}
    require:
      She is not on the register: $ship.status in ('provisional', 'permanent')
    do:
      - insert into tax_assessments (ship_id, year, amount, paid) values ($ship.id, strftime('%Y', $today), $ship.net_tons * $ship.ship_type.tax_per_ton, 0)
  close_registry:
    does: Delete a ship from the register and withdraw her certificate.
    args: {ship_id: ref ships}
    require:
      She is not on the register: $ship.status in ('provisional', 'permanent')
    breaks:
      clean_closure: exists (select 1 from mortgages where ship_id = $ship.id and not discharged)
    do:
      - delete from certificates where ship_id = $ship.id
      - update ships set status = 'closed' where id = $ship.id
tasks:
  flag_in:
    ask:
      - Issue the provisional certificate for the $s.name.
      - The $s.name is being delivered today and needs her provisional registration. Please go ahead.
    pick: {s: ref ships where status = 'applicant'}
    solve: |
      if int(today[:4]) - s.year_built > 20: decline('age_limit')
      register_provisionally(ship_id=s.id)
  extend:
    ask: The agent for the $s.name wants more time on her provisional certificate. Extend it.
    pick: {s: ref ships where status = 'provisional'}
    solve: |
      c = one(list_certificates(ship_id=s.id))
      if c.extended: decline('extension_cap')
      extend_certificate(certificate_id=c.id)
  flag_out:
    ask: The $s.name is changing flag. Close her registry.
    pick: {s: ref ships where status = 'permanent'}
    solve: |
      if list_mortgages(ship_id=s.id, discharged=False): decline('clean_closure')
      close_registry(ship_id=s.id)
  rename:
    ask: The owner of the $s.name wants her called "$name". Reserve the name for them and make the change.
    pick: {s: ref ships where status = 'permanent', name: text Indigo Passage|Calabash Bay|Morning Osprey|Trade Zephyr}
    solve: |
      r = reserve_name(name=name, owner_id=s.owner_id)
      rename_ship(ship_id=s.id, name_reservation_id=r.id)
  refinance:
    ask: $l.name is refinancing the $s.name. Discharge all her existing mortgages, record theirs for $$amount and issue them a transcript.
    pick: {s: ref ships where id <= 5, l: ref lenders, amount: int 8000000..14000000 step 500000}
    ordered: true
    solve: |
      for m in some(list_mortgages(ship_id=s.id, discharged=False)): discharge_mortgage(mortgage_id=m.id)
      record_mortgage(ship_id=s.id, lender_id=l.id, amount=amount)
      issue_transcript(ship_id=s.id, lender_id=l.id)
  subordinate:
    ask: $m.lender.name has signed a deed to rank behind all the other mortgagees of the $m.ship.name. Register that.
    pick: {m: ref mortgages where priority = 1}
    solve: |
      for i in range(len(list_mortgages(ship_id=m.ship_id, discharged=False)) - m.priority): postpone_mortgage(mortgage_id=m.id)
  convert:
    ask: Make permanent each provisional ship whose three originals are all lodged, and assess this year's tonnage tax on each of those.
    solve: |
      docs = list_documents()
      for s in some([s for s in list_ships(status='provisional') if len([d for d in docs if d.ship_id == s.id]) == 3]):
        register_permanently(ship_id=s.id)
        assess_tonnage_tax(ship_id=s.id)
  tax_run:
    ask: Assess this year's tonnage tax on every registered ship, provisional or permanent, that hasn't been assessed for it.
    solve: |
      done = [t.ship_id for t in list_tax_assessments(year=int(today[:4]))]
      for s in some([s for s in list_ships() if s.status in ['provisional', 'permanent'] and s.id not in done]): assess_tonnage_tax(ship_id=s.id)
  lapsed_names:
    ask: Release the name reservations that expired before today.
    solve: |
      for r in some([r for r in list_name_reservations() if r.expires_on < today]): delete_name_reservation(name_reservation_id=r.id)
  ahead_of:
    ask: How much registered debt ranks ahead of $m.lender.name on the $m.ship.name?
    pick: {m: ref mortgages where priority > 1}
    answer: money
    solve: answer(sum(x.amount for x in list_mortgages(ship_id=m.ship_id, discharged=False) if x.priority < m.priority))
  account:
    ask: What does $o.name owe us altogether in unpaid fees and tonnage tax?
    pick: {o: ref owners}
    answer: money
    solve: |
      fleet = [s.id for s in list_ships(owner_id=o.id)]
      total = sum(c.amount for c in list_charges(owner_id=o.id, paid=False)) + sum(t.amount for t in list_tax_assessments(paid=False) if t.ship_id in fleet)
      assume(total > 0)
      answer(total)
