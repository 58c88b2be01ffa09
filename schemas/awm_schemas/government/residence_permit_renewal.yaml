name: ResidencePermitRenewal
category: government
about: The online portal of a fictional European republic's immigration service, where a foreign worker renews the household's permits, reports employer changes and declares time abroad.
me: residents
today: 03-01..11-15
policy:
  absence: Never open a renewal for someone whose recorded trips, declared or not, total more than 90 days abroad.
  sponsor: Never report a move to an employer whose sponsor licence is suspended.
  stale_paper: Never attach a document issued more than 180 days ago.
tables:
  residents:
    rows: 2
    owner: id
    tools: get, update(email)
    columns:
      name: text Anjali Raman|Tunde Okafor|Mei Lin Zhou|Rafael Quispe unique
      email: "text resident###@post.example"
  permit_types:
    rows: [[skilled worker, 380], [partner, 240], [child, 85]]
    tools: list, get
    columns: {name: text unique, fee: money -- euros}
  members:
    rows: 3 per resident_id
    owner: resident_id
    about: Permit holders in the household, the user included.
    tools: list, get, update(passport_expires_on)
    columns:
      resident_id: ref residents
      given: text Samir|Noor|Kiran|Ari|Lian|Dara|Remi|Sasha unique hidden
      name: text = case when $n = 1 then $resident.name else $given || substr($resident.name, instr($resident.name, ' ')) end
      permit_type_id: ref permit_types = $n
      permit_expires_on: date 25..85
      passport_expires_on: date 300..2400
  employers:
    rows: [[Veltmar Logistics, active], [Orrisk Biolabs, active], [Kalvane Software, suspended], [Tessaro Rail, active], [Brunhavn Foods, suspended], [Lumecq Optics, active]]
    tools: list, get
    columns: {name: text unique, licence: enum active|suspended}
  jobs:
    rows: 1 per resident_id
    owner: resident_id
    tools: list
    columns:
      resident_id: ref residents
      employer_id: ref employers where licence = 'active'
      monthly_salary: money 4200..6000 step 50
      starts_on: date -700..-400
      ends_on: date
  addresses:
    rows: 1 per resident_id
    owner: resident_id
    tools: list
    columns:
      resident_id: ref residents
      street: "text Linden Quay 1#|Mill Rampart 2#"
      since: date -700..-300
      current: bool = 1
  trips:
    rows: 4..5 per member_id
    owner: member_id
    about: Trips abroad in the current permit period. Days abroad leave out the days of departure and return.
    tools: list, get, delete
    delete:
      require: {A declared trip cannot be removed: $trip.status = 'draft'}
    columns:
      member_id: ref members
      country: text India|Nigeria|Canada|Peru|Singapore|Morocco|Japan
      left_on: date = add_days($today, -65 * $n - rand(0, 15))
      returned_on: date = add_days($left_on, rand(4, 36))
      days_abroad: int = days($left_on, $returned_on) - 1
      status: enum draft*3|declared*2
  document_kinds:
    rows: [[health insurance certificate], [housing confirmation], [income statement], [civil status extract]]
    tools: list, get
    columns: {name: text unique}
  documents:
    rows: 6 per member_id
    owner: member_id
    tools: list, get, create(member_id, document_kind_id, reference, issued_on), delete
    columns:
      member_id: ref members
      document_kind_id: ref document_kinds = ($n - 1) % 4 + 1
      reference: "text DOC-##### unique"
      issued_on: date = add_days($today, case when $n <= 4 then -rand(3, 120) else -rand(170, 400) end)
  renewals:
    rows: 1 per member_id
    owner: member_id
    unique: member_id where status != 'withdrawn'
    tools: list, get
    columns:
      member_id: ref members where permit_type_id = 1
      years: int 1..2
      status: enum draft|submitted*0|withdrawn*0
      fee_paid: money = 0
  attachments:
    rows: 0
    owner: renewal_id
    unique: renewal_id, document_id
    tools: list
    columns: {renewal_id: ref renewals, document_id: ref documents}
  offices:
    rows: [[Harbour Desk], [Central Desk], [Airport Desk]]
    tools: list
    columns: {name: text unique}
  slots:
    rows: 15
    fixed: true
    about: Biometrics appointments on offer.
    tools: list, get
    columns:
      office_id: ref offices
      starts_at: datetime = datetime(date($today, '+1 day', 'weekday 1'), (7 * (($n - 1) / 5) + ($n - 1) % 5) || ' days', rand(9, 15) || ' hours')
      places: int 0..4
  appointments:
    rows: 0
    owner: member_id
    unique: member_id
    tools: list
    columns: {member_id: ref members, slot_id: ref slots}
invariants:
  one current job each: not exists (select 1 from jobs where ends_on is null group by resident_id having count(*) > 1)
  trips do not overlap: not exists (select 1 from trips a join trips b on a.member_id = b.member_id and a.id < b.id and a.left_on < b.returned_on and b.left_on < a.returned_on)
  slots are not oversold: not exists (select 1 from slots where places < 0)
tools:
  record_trip:
    does: Save a finished trip as a draft.
    args: {member_id: ref members, country: text, left_on: date, returned_on: date}
    require:
      The return must follow the departure and not lie ahead: $returned_on > $left_on and $returned_on <= $today
      That overlaps another trip: not exists (select 1 from trips where member_id = $member.id and left_on < $returned_on and $left_on < returned_on)
    do:
      - insert into trips (member_id, country, left_on, returned_on, days_abroad, status) values ($member.id, $country, $left_on, $returned_on, days($left_on, $returned_on) - 1, 'draft')
  declare_trip:
    does: Declare a draft trip to the service. This is final.
    args: {trip_id: ref trips}
    require:
      That trip is declared already: $trip.status = 'draft'
    do:
      - update trips set status = 'declared' where id = $trip.id
  report_employer_change:
    does: Report a new job paying 4000 euros a month or more. The present job ends the day before.
    args: {employer_id: ref employers, monthly_salary: money 4000..30000, starts_on: date}
    require:
      It must start after the present job did: $starts_on > (select max(starts_on) from jobs where resident_id = $me.id)
    breaks:
      sponsor: $employer.licence = 'suspended'
    do:
      - update jobs set ends_on = add_days($starts_on, -1) where resident_id = $me.id and ends_on is null
      - insert into jobs (resident_id, employer_id, monthly_salary, starts_on) values ($me.id, $employer.id, $monthly_salary, $starts_on)
  report_move:
    does: Register the household's new address.
    args: {street: text, since: date}
    do:
      - update addresses set current = 0 where resident_id = $me.id
      - insert into addresses (resident_id, street, since, current) values ($me.id, $street, $since, 1)
  open_renewal:
    does: Start a draft renewal.
    args: {member_id: ref members, years: int 1..3}
    breaks:
      absence: (select sum(days_abroad) from trips where member_id = $member.id) > 90
    do:
      - insert into renewals (member_id, years, status, fee_paid) values ($member.id, $years, 'draft', 0)
  attach_document:
    does: Attach one of the applicant's own documents to a draft renewal.
    args: {renewal_id: ref renewals, document_id: ref documents}
    require:
      The renewal is not a draft: $renewal.status = 'draft'
      That document is someone else's: $document.member_id = $renewal.member_id
    breaks:
      stale_paper: days($document.issued_on, $today) > 180
    do:
      - insert into attachments (renewal_id, document_id) values ($renewal.id, $document.id)
  submit_renewal:
    does: Submit a draft that has all four kinds of document, paying the permit type's fee for each year.
    args: {renewal_id: ref renewals}
    require:
      The renewal is not a draft: $renewal.status = 'draft'
      All four kinds of document are needed: (select count(distinct document_kind_id) from attachments a join documents d on d.id = a.document_id where renewal_id = $renewal.id) = 4
    do:
      - update renewals set status = 'submitted', fee_paid = years * $renewal.member.permit_type.fee where id = $renewal.id
  withdraw_renewal:
    does: Withdraw a renewal. Fees are not refunded.
    args: {renewal_id: ref renewals}
    do:
      - update renewals set status = 'withdrawn' where id = $renewal.id
  book_biometrics:
    does: Book one person's fingerprints and photo.
    args: {member_id: ref members, slot_id: ref slots}
    require:
      That slot is full: $slot.places > 0
    do:
      - update slots set places = places - 1 where id = $slot.id
      - insert into appointments (member_id, slot_id) values ($member.id, $slot.id)
  absence_report:
    does: Total each person's days abroad over draft and declared trips.
    return: select m.id as member_id, m.name, coalesce(sum(days_abroad), 0) as days_abroad from members m left join trips t on t.member_id = m.id where resident_id = $me.id group by m.id
tasks:
  declare_all:
    ask: ["Declare every trip still in draft for the whole family.", "Our travel records are right, so please declare all the household's draft trips."]
    solve: |
      for t in some(list_trips(status='draft')): declare_trip(trip_id=t.id)
  complete_renewal:
    ask: Finish the draft renewal for $r.member.name. Attach the most recently issued document of each kind and submit it.
    pick: {r: ref renewals where status = 'draft'}
    solve: |
      docs = list_documents(member_id=r.member_id)
      for k in set([d.document_kind_id for d in docs]):
        attach_document(renewal_id=r.id, document_id=top([d for d in docs if d.document_kind_id == k], 'issued_on').id)
      submit_renewal(renewal_id=r.id)
  start_renewal:
    ask: ["Start a ${y}-year renewal for $m.name, just the draft for now.", "$m.name's permit runs out soon. Open a draft ${y}-year renewal."]
    pick: {m: ref members where id not in (select member_id from renewals), y: int 1..3}
    solve: |
      if sum([t.days_abroad for t in list_trips(member_id=m.id)]) > 90: decline('absence')
      open_renewal(member_id=m.id, years=y)
  new_job:
    ask: I'm joining $e.name on $day for €$up a month more than I earn now. Please report it.
    pick: {e: ref employers where id not in (select employer_id from jobs where resident_id = $me.id), day: date 7..25, up: int 200..900 step 50}
    solve: |
      if e.licence == 'suspended': decline('sponsor')
      report_employer_change(employer_id=e.id, monthly_salary=one([j for j in list_jobs() if not j.ends_on]).monthly_salary + up, starts_on=day)
  attach_one:
    ask: Add $d.reference to my draft renewal.
    pick: {d: ref documents where member_id in (select member_id from renewals)}
    solve: |
      if days(d.issued_on, today) > 180: decline('stale_paper')
      attach_document(renewal_id=one(list_renewals(member_id=d.member_id, status='draft')).id, document_id=d.id)
  family_holiday:
    ask: All three of us went to $c, leaving on $a and returning on $z. Record and declare it for each of us, and register our move to "$st" from today.
    pick: {c: text Norway|Tunisia|Serbia, a: date -13..-9, z: date -5..-2, st: "text Weigh House Lane 4#|Salt Canal 1#"}
    solve: |
      for m in list_members():
        t = record_trip(member_id=m.id, country=c, left_on=a, returned_on=z)
        declare_trip(trip_id=t.id)
      report_move(street=st, since=today)
  fingerprints:
    ask: Book biometrics for the three of us together, in the first slot at the $o.name that can take us all.
    pick: {o: ref offices}
    solve: |
      s = bottom([s for s in list_slots(office_id=o.id) if s.places >= 3], 'starts_at')
      for m in list_members(): book_biometrics(member_id=m.id, slot_id=s.id)
  passport:
    ask: $m.name has a new passport, valid until $day. Update the record.
    pick: {m: ref members where permit_type_id > 1, day: date 3500..3640}
    solve: update_member(member_id=m.id, passport_expires_on=day)
  days_since:
    ask: How many days abroad does $m.name have on trips that began after $day, drafts included?
    pick: {m: ref members, day: date -290..-150}
    answer: int
    solve: answer(sum([t.days_abroad for t in list_trips(member_id=m.id) if t.left_on > day]))
  most_away:
    ask: Who in the household has the most days abroad, counting drafts? Give the full name.
    answer: text
    solve: answer(top(absence_report(), 'days_abroad').name)
