name: NationalDigitalIdentity
category: it_operations
about: Estonia's digital identity self-service, used by a citizen who looks after her certificates, mandates, consents and the log of who read her data.
me: citizens
today: 02-01..11-15
policy:
  year_limit: Don't grant or extend a mandate for a high-assurance service to end more than 365 days from today.
  qualified_only: Never sign a contract with a device whose signature level is only advanced.
  lawful_query: Don't challenge a data query made under a consent of the citizen's; withdrawing the consent is the remedy.
tables:
  citizens:
    rows: [[Kadri Tammsalu], [Maarja Kuusik], [Liis Rebane]]
    owner: id
    tools: get, update(forwarding_email, phone)
    columns:
      name: text
      personal_code: text 4850312####|4911024####|4780707#### unique
      forwarding_email: text kodu###@postkast.example
      phone: text +372 555# 0###
  service_points:
    rows: [[Tallinn Tammsaare, Harju], [Tartu Riia, Tartu], [Narva Vahtra, Ida-Viru], [Kuressaare, Saare]]
    tools: list
    columns: {name: text unique, county: text}
  state_fees:
    rows: [[standard, 35, 30], [expedited, 250, 2]]
    tools: list
    columns: {speed: enum standard|expedited, fee: money -- euros, days_to_issue: int}
  devices:
    rows: 5 per citizen_id
    owner: citizen_id
    tools: list, get, update(label)
    columns:
      citizen_id: ref citizens
      label: text = case $n when 1 then 'ID card' when 2 then 'mobile SIM' when 3 then 'work phone' when 4 then 'home tablet' else 'spare phone' end
      kind: enum card|sim|app = case $n when 1 then 'card' when 2 then 'sim' else 'app' end
      signature_level: enum qualified|advanced = case when $n <= 3 then 'qualified' else 'advanced' end
      expires_on: date 10..200
  certificates:
    rows: 2 per device_id
    owner: device_id
    tools: list, get
    columns:
      device_id: ref devices
      purpose: enum authentication|signing = case $n when 1 then 'authentication' else 'signing' end
      serial: text 5A##C#F##E## unique
      status: enum valid|suspended*0|revoked*0
  card_applications:
    rows: 1 per citizen_id
    owner: citizen_id
    tools: list
    columns:
      citizen_id: ref citizens
      service_point_id: ref service_points
      fee: money = 25
      ready_on: date = date((select expires_on from devices where citizen_id = $citizen_id and kind = 'card'), '-5 years', '+20 days')
      status: enum collected|in_production*0
  agencies:
    rows: [[Tax Board], [Health Fund], [Transport Office], [Land Registry], [Social Insurance Office], [Lumivara Bank], [Rannaku Insurance]]
    tools: list
    columns: {name: text unique}
  services:
    rows: [[income tax returns, 1, high], [prescription pickup, 2, substantial], [health records, 2, high], [vehicle transactions, 3, high], [driving licence matters, 3, substantial], [property entries, 4, high], [family benefits, 5, substantial], [pension statements, 5, substantial]]
    tools: list, get
    columns: {name: text unique, agency_id: ref agencies, assurance: enum substantial|high}
  delegates:
    rows: 4 per citizen_id
    owner: citizen_id
    unique: citizen_id, name
    tools: list, create(name, personal_code), delete
    columns:
      citizen_id: ref citizens
      name: text Priit Oja|Toomas Lepik|Rein Vaher|Andres Kask|Margus Ilves|Siim Raudsepp|Jaan Koppel
      personal_code: text 3790415####|3860921####|3720130#### unique
  mandates:
    rows: 3..4 per delegate_id
    owner: delegate_id
    unique: delegate_id, service_id where status = 'active'
    tools: list, get
    columns:
      delegate_id: ref delegates
      service_id: ref services
      ends_on: date 5..240
      status: enum active*6|withdrawn
  registers:
    rows: [[Population register], [Prescription centre], [Traffic register], [Employment register], [Land register]]
    tools: list
    columns: {name: text unique}
  consents:
    rows: 4..5 per citizen_id
    owner: citizen_id
    unique: citizen_id, agency_id, register_id where status = 'active'
    tools: list, get
    columns:
      citizen_id: ref citizens
      agency_id: ref agencies where id >= 6
      register_id: ref registers
      given_on: date -300..-100
      status: enum active|withdrawn*0
  data_queries:
    rows: 18..22 per citizen_id
    owner: citizen_id
    tools: list, get
    about: The data tracker, one row for each time the citizen's records were read.
    columns:
      citizen_id: ref citizens
      reference: text XT-###### unique
      consent_id: ref consents where citizen_id = $citizen_id if rand(1, 3) = 1
      agency_id: ref agencies = coalesce($consent.agency_id, rand(1, 5))
      register_id: ref registers = coalesce($consent.register_id, case when rand(1, 2) = 1 then 1 else case $agency_id when 1 then 4 when 4 then 5 when 5 then 4 else $agency_id end end)
      queried_at: datetime -90..-1
  challenges:
    rows: 2
    fixed: true
    owner: data_query_id
    tools: list
    columns:
      data_query_id: ref data_queries where consent_id is null and citizen_id = 1 unique
      filed_on: date = date($data_query.queried_at, '+1 day')
      reply_due: date = add_days($filed_on, 30)
  documents:
    rows: 6 per citizen_id
    owner: citizen_id
    tools: list, get
    columns:
      citizen_id: ref citizens
      title: text = case $n when 1 then 'Flat lease' when 2 then 'Car purchase agreement' when 3 then 'Employment contract annex' when 4 then 'School trip permission' when 5 then 'Housing association minutes' else 'Choir membership form' end
      kind: enum contract|form = case when $n <= 3 then 'contract' else 'form' end
      sign_by: date 1..25
      status: enum awaiting|signed*0|refused*0
      certificate_id: ref certificates = null
  sessions:
    rows: 8..10 per citizen_id
    owner: citizen_id
    tools: list
    columns:
      citizen_id: ref citizens
      device_id: ref devices where citizen_id = $citizen_id
      service_id: ref services
      started_at: datetime -3..0
      status: enum open*4|ended
  notices:
    rows: 8..10 per citizen_id
    owner: citizen_id
    tools: list, get, update(archived)
    columns:
      citizen_id: ref citizens
      agency_id: ref agencies where id <= 5 and (select count(*) from notices x where x.citizen_id = $citizen_id and x.agency_id = agencies.id) < case when id in (2, 3) then 1 else 3 end
      subject: text = case $agency_id when 1 then 'Tax account statement' when 2 then 'Screening invitation' when 3 then 'Roadworthiness test reminder' when 4 then 'Register entry notice' else 'Benefit payment notice' end
      received_on: date -120..-1
      archived: bool 10%
  trusted_sites:
    rows: 2..3 per citizen_id
    owner: citizen_id
    unique: citizen_id, domain
    tools: list, create(domain), delete
    about: Sites allowed to send sign-in prompts without a control code.
    columns:
      citizen_id: ref citizens
      domain: text lumivara.example|rannaku.example|kooliaken.example|elektriarve.example
invariants:
  one live certificate per device and purpose: not exists (select 1 from certificates where status != 'revoked' group by device_id, purpose having count(*) > 1)
  a signed document names its certificate: not exists (select 1 from documents where status = 'signed' and certificate_id is null)
  one challenge per query: not exists (select 1 from challenges group by data_query_id having count(*) > 1)
tools:
  renew_certificates:
    does: Revoke an app device's two valid certificates and issue new ones, so that the device expires three years from today. Cards and SIMs can't be renewed online.
    args: {device_id: ref devices}
    require:
      Only app devices renew online: $device.kind = 'app'
      Both certificates must be valid: (select count(*) from certificates where device_id = $device.id and status = 'valid') = 2
    do:
      - update certificates set status = 'revoked' where device_id = $device.id
      - insert into certificates (device_id, purpose, serial, status) select $device.id, p, printf('6B%02dD%02dA%04d', $device.id, k, (select count(*) from certificates where device_id = $device.id)), 'valid' from (select 'authentication' as p, 1 as k union all select 'signing', 2)
      - update devices set expires_on = date($today, '+3 years') where id = $device.id
  suspend_device:
    does: Suspend a device's valid certificates. Its open sessions stay open.
    args: {device_id: ref devices}
    require:
      It has no valid certificates: exists (select 1 from certificates where device_id = $device.id and status = 'valid')
    do:
      - update certificates set status = 'suspended' where device_id = $device.id and status = 'valid'
  reinstate_device:
    does: Make a device's suspended certificates valid again.
    args: {device_id: ref devices}
    require:
      Nothing is suspended: exists (select 1 from certificates where device_id = $device.id and status = 'suspended')
    do:
      - update certificates set status = 'valid' where device_id = $device.id and status = 'suspended'
  end_session:
    does: Sign out of an open session.
    args: {session_id: ref sessions}
    require:
      It has ended already: $session.status = 'open'
    do:
      - update sessions set status = 'ended' where id = $session.id
  apply_for_card:
    does: Apply for a new ID card, paying the state fee for the chosen speed.
    args: {service_point_id: ref service_points, state_fee_id: ref state_fees}
    require:
      A card is in production already: not exists (select 1 from card_applications where citizen_id = $me.id and status = 'in_production')
    do:
      - insert into card_applications (citizen_id, service_point_id, fee, ready_on, status) values ($me.id, $service_point.id, $state_fee.fee, add_days($today, $state_fee.days_to_issue), 'in_production')
  grant_mandate:
    does: Let a delegate act in one service until a future date.
    args: {delegate_id: ref delegates, service_id: ref services, ends_on: date}
    require:
      The end must be in the future: $ends_on > $today
    breaks:
      year_limit: $service.assurance = 'high' and days($today, $ends_on) > 365
    do:
      - insert into mandates (delegate_id, service_id, ends_on, status) values ($delegate.id, $service.id, $ends_on, 'active')
  extend_mandate:
    does: Move an active mandate's end to a later date.
    args: {mandate_id: ref mandates, ends_on: date}
    require:
      The mandate is withdrawn: $mandate.status = 'active'
      The new end must be later: $ends_on > $mandate.ends_on
    breaks:
      year_limit: $mandate.service.assurance = 'high' and days($today, $ends_on) > 365
    do:
      - update mandates set ends_on = $ends_on where id = $mandate.id
  withdraw_mandate:
    does: Withdraw an active mandate.
    args: {mandate_id: ref mandates}
    require:
      It is withdrawn already: $mandate.status = 'active'
    do:
      - update mandates set status = 'withdrawn' where id = $mandate.id
  withdraw_consent:
    does: Stop a company reading a register under a consent.
    args: {consent_id: ref consents}
    require:
      It is withdrawn already: $consent.status = 'active'
    do:
      - update consents set status = 'withdrawn' where id = $consent.id
  challenge_query:
    does: Demand that the reader explain a data query, within 30 days.
    args: {data_query_id: ref data_queries}
    require:
      It has been challenged already: not exists (select 1 from challenges where data_query_id = $data_query.id)
    breaks:
      lawful_query: $data_query.consent_id is not null
    do:
      - insert into challenges (data_query_id, filed_on, reply_due) values ($data_query.id, $today, add_days($today, 30))
  sign_document:
    does: Sign an awaiting document with a device's valid signing certificate.
    args: {document_id: ref documents, device_id: ref devices}
    let:
      cert: (select id from certificates where device_id = $device.id and purpose = 'signing' and status = 'valid')
    require:
      The document is $document.status: $document.status = 'awaiting'
      That device has no valid signing certificate: $cert is not null
    breaks:
      qualified_only: $document.kind = 'contract' and $device.signature_level = 'advanced'
    do:
      - update documents set status = 'signed', certificate_id = $cert where id = $document.id
  refuse_document:
    does: Refuse to sign an awaiting document.
    args: {document_id: ref documents}
    require:
      The document is $document.status: $document.status = 'awaiting'
    do:
      - update documents set status = 'refused' where id = $document.id
  access_summary:
    does: How many times each organisation has read the citizen's records since a date, inclusive.
    args: {since: date}
    return: select a.name, count(*) as queries from data_queries q join agencies a on a.id = q.agency_id where q.citizen_id = $me.id and q.queried_at >= $since group by a.id
tasks:
  renew_apps:
    ask: [Renew the certificates on each of my app devices that expires in $n days or less., Any app device running out within $n days needs fresh certificates. Please see to it.]
    pick: {n: int 60..150 step 30}
    solve: |
      for d in some([d for d in list_devices(kind='app') if days(today, d.expires_on) <= n]): renew_certificates(device_id=d.id)
  lost_device:
    ask: I left my $d.label on the Tartu train! Suspend it and close any sessions still open from it.
    pick: {d: ref devices where id in (select device_id from sessions where status = 'open')}
    solve: |
      suspend_device(device_id=d.id)
      for s in list_sessions(device_id=d.id, status='open'): end_session(session_id=s.id)
  new_card:
    ask: Order me a new ID card to collect at $p.name. Standard if it would be ready by the day my current card expires, otherwise expedited.
    pick: {p: ref service_points}
    solve: |
      card = one(list_devices(kind='card'))
      fs = list_state_fees()
      f = one([f for f in fs if f.speed == 'standard'])
      if add_days(today, f.days_to_issue) > card.expires_on: f = one([f for f in fs if f.speed == 'expedited'])
      apply_for_card(service_point_id=p.id, state_fee_id=f.id)
  delegate_one:
    ask: [Let $d.name handle my $s.name until $end., "Give $d.name a mandate for $s.name, ending $end."]
    pick: {d: ref delegates, s: ref services where id not in (select service_id from mandates where delegate_id = $d.id and status = 'active'), end: date 200..650}
    solve: |
      if s.assurance == 'high' and days(today, end) > 365: decline('year_limit')
      grant_mandate(delegate_id=d.id, service_id=s.id, ends_on=end)
  hand_over:
    ask: $b.name takes over from $a.name. Withdraw all of $a.name's active mandates and grant the same ones, with the same end dates, to $b.name, except for services he already has an active mandate for.
    pick: {a: ref delegates, b: ref delegates where id != $a.id}
    solve: |
      have = [m.service_id for m in list_mandates(delegate_id=b.id, status='active')]
      for m in some(list_mandates(delegate_id=a.id, status='active')):
        withdraw_mandate(mandate_id=m.id)
        if m.service_id not in have: grant_mandate(delegate_id=b.id, service_id=m.service_id, ends_on=m.ends_on)
  away_abroad:
    ask: I'm working in Helsinki until $end. Extend every active mandate that would end before then to that date.
    pick: {end: date 190..260}
    solve: |
      for m in some([m for m in list_mandates(status='active') if m.ends_on < end]): extend_mandate(mandate_id=m.id, ends_on=end)
  why_read:
    ask: [I don't see why query $q.reference was made on my data. Challenge it., Demand an explanation for $q.reference in my data tracker.]
    pick: {q: ref data_queries where id not in (select data_query_id from challenges)}
    solve: |
      if q.consent_id: decline('lawful_query')
      challenge_query(data_query_id=q.id)
  leave_company:
    ask: I'm no longer a customer of $a.name. Take back every consent I've given them.
    pick: {a: ref agencies where id >= 6}
    solve: |
      for c in some(list_consents(agency_id=a.id, status='active')): withdraw_consent(consent_id=c.id)
  sign:
    ask: [Sign "$doc.title" with my $d.label., Use my $d.label to put my signature on "$doc.title".]
    pick: {doc: ref documents, d: ref devices where id > 1}
    solve: |
      if doc.kind == 'contract' and d.signature_level == 'advanced': decline('qualified_only')
      sign_document(document_id=doc.id, device_id=d.id)
  tidy_mailbox:
    ask: Archive the official notices that arrived more than $n days ago.
    pick: {n: int 10..30 step 10}
    solve: |
      for x in some([x for x in list_notices(archived=False) if days(x.received_on, today) > n]): update_notice(notice_id=x.id, archived=True)
  most_curious:
    ask: Which organisation has read my records most often from $d on? Give its name.
    pick: {d: date -80..-30}
    answer: text
    solve: answer(top(access_summary(since=d), 'queries').name)
  last_read:
    ask: On what date was my data in the $r.name last read?
    pick: {r: ref registers}
    answer: date
    solve: answer(top(list_data_queries(register_id=r.id), 'queried_at').queried_at[:10])
