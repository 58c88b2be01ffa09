name: PersonalDocumentRenewals
category: productivity
about: A paperwork app used by an expatriate in Portugal to keep the household's documents in date. Fees are in euros.
me: users
today: 01-10..12-10
policy:
  passport_first: Never start a residence permit renewal for someone whose passport expires in fewer than 180 days.
  travel_clash: Never start a passport renewal if its holder has a trip leaving on or before the day the new passport would be ready.
  fresh_translation: Never put a translation in a dossier if it was certified more than 180 days before the dossier's appointment.
tables:
  users:
    rows: 2
    owner: id
    tools: get, update(address)
    columns:
      name: text {name} unique
      address: text Rua das Gaivotas 14, Lisboa|Rua do Almada 212, Porto|Travessa do Forno 7, Setúbal
  people:
    rows: 4 per user_id
    singular: person
    owner: user_id
    unique: user_id, first_name
    tools: list, get
    columns:
      user_id: ref users
      first_name: text = case $n when 1 then substr($user.name, 1, instr($user.name, ' ') - 1) when 2 then 'Rowan' when 3 then 'Tamsin' else 'Idris' end
      relation: enum self|spouse|child = case $n when 1 then 'self' when 2 then 'spouse' else 'child' end
      tax_number: text 29#######
  document_types:
    rows: [[passport, 5, 135, 42, null], [residence permit, 2, 170, 60, 1], [health card, 3, 0, 10, 2], [transit pass, 4, 7, 10, null], [consular card, 5, 25, 15, 1]]
    tools: list, get
    columns:
      name: text unique
      valid_years: int
      fee: money
      processing_days: int
      depends_on_id: ref document_types -- the document that this one is issued against
  folders:
    rows: 3 per user_id
    owner: user_id
    unique: user_id, name
    tools: list, create(name), update(name), delete
    columns:
      user_id: ref users
      name: text = case $n when 1 then 'Fire safe' when 2 then 'Desk drawer' else 'Travel wallet' end
  documents:
    rows: 5 per person_id
    owner: person_id
    unique: person_id, document_type_id
    tools: list, get, update(folder_id)
    columns:
      person_id: ref people
      document_type_id: ref document_types = $n
      number: text ^^######
      expires_on: date 20..400
      folder_id: ref folders where user_id = $person.user_id
  renewals:
    rows: 1 per person_id
    owner: person_id
    unique: document_id where status = 'pending'
    tools: list, get
    columns:
      person_id: ref people
      document_id: ref documents where person_id = $person_id and document_type_id >= 3 and expires_on < add_days($today, 200)
      fee: money = $document.document_type.fee
      ready_on: date -3..0
      status: enum pending|collected*0|withdrawn*0
  reminders:
    rows: 1 per document_id
    owner: document_id
    unique: document_id
    tools: list, create(document_id, remind_on), update(remind_on), delete
    columns:
      document_id: ref documents where document_type_id = 1
      remind_on: date = max(add_days($document.expires_on, -90), add_days($today, 2))
  trips:
    rows: 1 per person_id
    owner: person_id
    tools: list, create(person_id, destination, leaves_on), update(leaves_on), delete
    columns:
      person_id: ref people
      destination: text Toronto|Marrakesh|Edinburgh|Cape Town
      leaves_on: date 10..85
  certificates:
    rows: 2 per person_id
    owner: person_id
    tools: list, get
    columns:
      person_id: ref people
      kind: enum birth_certificate|police_record|school_record = case when $n = 1 then 'birth_certificate' when $person.relation = 'child' then 'school_record' else 'police_record' end
      pages: int 1..4
  translators:
    rows: [[Inês Carvalhal], [Duarte Mesquita], [Beatriz Sequeira], [Tomás Valadão]]
    tools: list, get
    columns: {name: text unique, per_page: money 18..34 step 1 unique, certification_fee: money 15..35 step 5, turnaround_days: int 2..12 unique}
  translations:
    rows: 1 per certificate_id
    owner: certificate_id
    tools: list, get
    columns:
      certificate_id: ref certificates
      translator_id: ref translators
      certified_on: date -270..-20
      cost: money = $certificate.pages * $translator.per_page + $translator.certification_fee
  dossiers:
    rows: 2 per user_id
    owner: user_id
    tools: list, get, update(appointment_on)
    columns:
      user_id: ref users
      title: text = case $n when 1 then 'Long-term residence' else 'Family benefits' end
      appointment_on: date = date($today, 'weekday 1', '+' || (7 * rand(2, 7) + rand(0, 4)) || ' days')
  dossier_items:
    rows: 0
    owner: dossier_id
    unique: dossier_id, translation_id
    tools: list, delete
    columns: {dossier_id: ref dossiers, translation_id: ref translations}
invariants:
  a renewal is for its holder's document: not exists (select 1 from renewals r join documents d on d.id = r.document_id where d.person_id != r.person_id)
  a document has one pending renewal at most: not exists (select 1 from renewals where status = 'pending' group by document_id having count(*) > 1)
  translations are paid for: not exists (select 1 from translations where cost <= 0)
tools:
  household_overview:
    does: Every household document with its holder, type, expiry and whether a renewal is pending.
    return: select d.id as document_id, p.first_name, p.relation, t.name as type, d.expires_on, t.fee, exists (select 1 from renewals r where r.document_id = d.id and r.status = 'pending') as pending from documents d join people p on p.id = d.person_id join document_types t on t.id = d.document_type_id where p.user_id = $me.id order by d.expires_on
  start_renewal:
    does: Lodge a renewal today at the type's fee. It is ready after the type's processing days.
    args: {document_id: ref documents}
    breaks:
      passport_first: $document.document_type_id = 2 and exists (select 1 from documents where person_id = $document.person_id and document_type_id = 1 and days($today, expires_on) < 180)
      travel_clash: $document.document_type_id = 1 and exists (select 1 from trips where person_id = $document.person_id and leaves_on between $today and add_days($today, $document.document_type.processing_days))
    do: insert into renewals (person_id, document_id, fee, ready_on, status) values ($document.person_id, $document.id, $document.document_type.fee, add_days($today, $document.document_type.processing_days), 'pending')
  collect_renewal:
    does: Record the new document's number. It runs for the type's years from today, and its old reminder is removed.
    args: {renewal_id: ref renewals, number: text}
    require:
      It is not ready to collect: $renewal.status = 'pending' and $renewal.ready_on <= $today
    do:
      - update renewals set status = 'collected' where id = $renewal.id
      - delete from reminders where document_id = $renewal.document_id
      - update documents set number = $number, expires_on = date($today, '+' || $renewal.document.document_type.valid_years || ' years') where id = $renewal.document_id
  withdraw_renewal:
    does: Withdraw a pending renewal. The fee is lost.
    args: {renewal_id: ref renewals}
    require:
      It is not pending: $renewal.status = 'pending'
    do: update renewals set status = 'withdrawn' where id = $renewal.id
  order_translation:
    does: Order a certified translation at pages times the page rate plus the certification fee. It is certified after the turnaround.
    args: {certificate_id: ref certificates, translator_id: ref translators}
    do: insert into translations (certificate_id, translator_id, certified_on, cost) values ($certificate.id, $translator.id, add_days($today, $translator.turnaround_days), $certificate.pages * $translator.per_page + $translator.certification_fee)
  add_to_dossier:
    does: Put a translation in a dossier. It must be certified by the appointment.
    args: {dossier_id: ref dossiers, translation_id: ref translations}
    require:
      It will not be ready in time: $translation.certified_on <= $dossier.appointment_on
    breaks:
      fresh_translation: days($translation.certified_on, $dossier.appointment_on) > 180
    do: insert into dossier_items (dossier_id, translation_id) values ($dossier.id, $translation.id)
  empty_folder:
    does: Move every document in one folder to another.
    args: {source_id: ref folders, target_id: ref folders}
    require:
      Choose two different folders: $source.id != $target.id
    do: update documents set folder_id = $target.id where folder_id = $source.id
  renewal_spending:
    does: Renewal fees paid for each person.
    return: select p.first_name, (select total(fee) from renewals where person_id = p.id) as fees from people p where p.user_id = $me.id
tasks:
  permit:
    ask: [Start the renewal of $p.first_name's residence permit., $p.first_name's residence permit needs renewing. Lodge it today.]
    pick:
      p: ref people where relation != 'self' and id in (select person_id from documents where document_type_id = 2 and days($today, expires_on) < 200)
    solve: |
      docs = [d for d in household_overview() if d.first_name == p.first_name]
      if days(today, one([d for d in docs if d.type == 'passport']).expires_on) < 180: decline('passport_first')
      start_renewal(document_id=one([d for d in docs if d.type == 'residence permit']).document_id)
  passport:
    ask: Send off $p.first_name's passport for renewal today.
    pick: {p: ref people where relation != 'self'}
    solve: |
      t = one(list_document_types(name='passport'))
      if any(x.leaves_on <= add_days(today, t.processing_days) for x in list_trips(person_id=p.id)): decline('travel_clash')
      start_renewal(document_id=one(list_documents(person_id=p.id, document_type_id=t.id)).id)
  file_one:
    ask: Put the translation we have of $c.person.first_name's $c.kind in the "$d.title" dossier.
    pick: {c: ref certificates where person_id in (select id from people where relation != 'self'), d: ref dossiers}
    solve: |
      t = one(list_translations(certificate_id=c.id))
      if days(t.certified_on, d.appointment_on) > 180: decline('fresh_translation')
      add_to_dossier(dossier_id=d.id, translation_id=t.id)
  build_dossier:
    ask: The "$d.title" dossier needs all four birth certificates in translation. Use the translations that will still be valid, and for the rest order new ones from $t.name and put those in.
    pick: {d: ref dossiers, t: ref translators}
    solve: |
      ts = list_translations()
      for c in list_certificates(kind='birth_certificate'):
        x = one([y for y in ts if y.certificate_id == c.id])
        if days(x.certified_on, d.appointment_on) > 180: x = order_translation(certificate_id=c.id, translator_id=t.id)
        add_to_dossier(dossier_id=d.id, translation_id=x.id)
  remind:
    ask: For each household document expiring on or before $cutoff that has no reminder and no renewal pending, remind me $n days before it expires.
    pick: {cutoff: date 220..330, n: int 7..14 step 7}
    solve: |
      have = [r.document_id for r in list_reminders()]
      for d in some([x for x in household_overview() if x.expires_on <= cutoff and not x.pending and x.document_id not in have]):
        create_reminder(document_id=d.document_id, remind_on=add_days(d.expires_on, -n))
  picked_up:
    ask: I collected $doc.person.first_name's new $doc.document_type.name today, number "$number". Record it and remind me 30 days before the new one expires.
    pick: {doc: ref documents where id in (select document_id from renewals) and person_id in (select id from people where relation != 'self'), number: "text ^^######"}
    ordered: true
    solve: |
      d = collect_renewal(renewal_id=one(list_renewals(document_id=doc.id, status='pending')).id, number=number)
      create_reminder(document_id=d.id, remind_on=add_days(d.expires_on, -30))
  kids_cards:
    ask: Renew the children's health cards, transit passes and consular cards that expire on or before $cutoff, unless they're already under way.
    pick: {cutoff: date 180..300}
    solve: |
      for d in some([x for x in household_overview() if x.relation == 'child' and x.type not in ['passport', 'residence permit'] and x.expires_on <= cutoff and not x.pending]):
        start_renewal(document_id=d.document_id)
  cheapest:
    ask: Order a fresh translation of $c.person.first_name's $c.kind from whoever is cheapest overall.
    pick: {c: ref certificates where person_id in (select id from people where relation != 'self')}
    solve: |
      order_translation(certificate_id=c.id, translator_id=bottom(list_translators(), lambda t: t.per_page * c.pages + t.certification_fee).id)
  budget:
    ask: What would it cost to renew everything that expires on or before $cutoff and isn't being renewed already?
    pick: {cutoff: date 90..300}
    answer: money
    solve: answer(sum(d.fee for d in some([x for x in household_overview() if x.expires_on <= cutoff and not x.pending])))
  last_day:
    ask: What's the last appointment date on which both of $p.first_name's existing translations would still be accepted?
    pick: {p: ref people where relation != 'self'}
    answer: date
    solve: |
      ids = [c.id for c in list_certificates(person_id=p.id)]
      answer(add_days(min(t.certified_on for t in list_translations() if t.certificate_id in ids), 180))
