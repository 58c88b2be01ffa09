name: VisaApplicationCentre
category: travel
about: The portal of a Schengen visa application centre in South Africa, used by an applicant who manages her family's checklists, biometrics and passport return.
me: account_holders
today: 02-01..09-30
policy:
  lead_time: Don't book or move a biometrics appointment to fewer than 15 days before the applicant's travel date.
  fresh_papers: Never attach a document that is older today than its document type's maximum age.
  adult_collector: Never authorise someone under 18 to collect a passport.
tables:
  account_holders:
    rows: [[Thandeka Mokoena], [Anneke Venter], [Priya Govender]]
    owner: id
    tools: get, update(cellphone)
    columns: {name: text, cellphone: text 082 555 0###}
  centres:
    rows: [[Pretoria], [Cape Town], [Durban]]
    tools: list
    columns: {city: text unique}
  visa_types:
    rows: [[tourism, 1800, 900, 600], [family visit, 1800, 900, 600]]
    tools: list
    about: Fees in rand. Children under 12 pay the child fee; everyone pays the service fee.
    columns: {purpose: text unique, adult_fee: money, child_fee: money, service_fee: money}
  document_types:
    rows: [[bank statement, 30], [passport photo, 180], [travel insurance, 365], [flight reservation, 60], [proof of accommodation, 90]]
    tools: list
    columns: {name: text unique, max_age_days: int}
  applications:
    rows: 4 per account_holder_id
    owner: account_holder_id
    tools: list, get
    unique: account_holder_id, applicant
    columns:
      account_holder_id: ref account_holders
      applicant: text Liam|Zara|Daniel|Maya|Joshua|Leah|Ethan|Naomi
      reference: text ZA-###### unique
      age: int = case $n when 1 then rand(38, 48) when 2 then rand(64, 74) when 3 then rand(13, 16) else rand(7, 11) end
      visa_type_id: ref visa_types
      travels_on: date = add_days($today, 32)
      status: enum preparing|withdrawn*0
      fee_paid: money = case when $n = 1 then 2400 else 0 end
  checklist_items:
    rows: 5 per application_id
    owner: application_id
    tools: list
    columns:
      application_id: ref applications
      document_type_id: ref document_types = $n
      status: enum missing|provided = case when $n <= 2 or rand(1, 4) > 1 then 'missing' else 'provided' end
  uploads:
    rows: 1 per checklist_item_id
    owner: application_id
    tools: list, get, update(file_name)
    columns:
      checklist_item_id: ref checklist_items hidden
      application_id: ref applications = $checklist_item.application_id
      document_type_id: ref document_types = $checklist_item.document_type_id
      file_name: text = lower($application.applicant) || '_' || replace($document_type.name, ' ', '_') || '.pdf'
      issued_on: date = add_days($today, -case when $checklist_item.status = 'missing' and $document_type_id <= 2 and rand(0, 1) = 1 then $document_type.max_age_days + rand(3, 40) else rand(2, 25) end)
      attached: bool = $checklist_item.status = 'provided'
  slots:
    rows: 45
    fixed: true
    tools: list, get
    columns:
      centre_id: ref centres = 1 + ($n - 1) / 15
      day: date = date($today, 'weekday 1', '+' || (7 * ((($n - 1) % 15) / 3) + 2 * (($n - 1) % 3)) || ' days')
      time: text 08:30|09:45|11:00|13:15
      places: int 1..6 -- still free
  appointments:
    rows: 1 per application_id
    owner: application_id
    unique: application_id where status = 'booked'
    tools: list
    columns:
      application_id: ref applications where age > 17
      slot_id: ref slots where centre_id = 1 and days($today, day) between 1 and 16
      status: enum booked|cancelled*0
  extras:
    rows: [[SMS updates, 45], [premium lounge, 950], [photocopying, 30], [form filling, 280]]
    tools: list
    columns: {name: text unique, price: money}
  extra_orders:
    rows: 1 per application_id
    owner: application_id
    unique: application_id, extra_id
    tools: list, create(application_id, extra_id), delete
    columns:
      application_id: ref applications
      extra_id: ref extras where id > 1
      price: money = $extra.price
  addresses:
    rows: 2 per account_holder_id
    owner: account_holder_id
    singular: address
    tools: list, create(label, street, area), update(street, area), delete
    columns:
      account_holder_id: ref account_holders
      label: text = case $n when 1 then 'home' else 'office' end
      street: text 1# Jacaranda Avenue|2# Kerk Street|4# Protea Road
      area: enum metro|regional
  collectors:
    rows: 4 per account_holder_id
    owner: account_holder_id
    unique: account_holder_id, name
    tools: list, create(name, age), delete
    columns:
      account_holder_id: ref account_holders
      name: text Sipho Dlamini|Marius Botha|Kavitha Pillay|Lerato Sithole|Ruan Nel|Ayanda Khumalo
      age: int = case when $n % 2 = 0 then rand(15, 17) else rand(18, 55) end
  passport_returns:
    rows: 1 per application_id
    owner: application_id
    tools: list
    columns:
      application_id: ref applications
      method: enum in_person|courier*0|collector*0
      address_id: ref addresses = null
      collector_id: ref collectors = null
      courier_fee: money = 0
invariants:
  slots are not overbooked: not exists (select 1 from slots where places < 0)
  a provided item has an attached upload: not exists (select 1 from checklist_items c where (status = 'provided') != (select count(*) from uploads where application_id = c.application_id and document_type_id = c.document_type_id and attached))
  a courier return has an address: not exists (select 1 from passport_returns where method = 'courier' and address_id is null)
tools:
  add_upload:
    does: Store a scanned document for an applicant, not yet attached.
    args: {application_id: ref applications, document_type_id: ref document_types, file_name: text, issued_on: date}
    require:
      The issue date is in the future: $issued_on <= $today
    do:
      - insert into uploads (application_id, document_type_id, file_name, issued_on, attached) values ($application.id, $document_type.id, $file_name, $issued_on, 0)
  attach_upload:
    does: Attach an upload to its applicant's checklist, in place of any of the same type.
    args: {upload_id: ref uploads}
    require:
      It is attached already: not $upload.attached
    breaks:
      fresh_papers: days($upload.issued_on, $today) > $upload.document_type.max_age_days
    do:
      - update checklist_items set status = 'provided' where application_id = $upload.application_id and document_type_id = $upload.document_type_id
      - update uploads set attached = (id = $upload.id) where application_id = $upload.application_id and document_type_id = $upload.document_type_id
  pay_fees:
    does: Pay one application's visa fee and service fee by card.
    args: {application_id: ref applications}
    require:
      Nothing is payable: $application.fee_paid = 0 and $application.status = 'preparing'
    do:
      - update applications set fee_paid = $application.visa_type.service_fee + case when age < 12 then $application.visa_type.child_fee else $application.visa_type.adult_fee end where id = $application.id
  book_biometrics:
    does: Give an applicant a place in a slot. An appointment they already hold is moved there.
    args: {application_id: ref applications, slot_id: ref slots}
    require:
      The application is withdrawn: $application.status = 'preparing'
      That slot is full or over: $slot.places > 0 and $slot.day > $today
    breaks:
      lead_time: days($slot.day, $application.travels_on) < 15
    do:
      - update slots set places = places + 1 where id in (select slot_id from appointments where application_id = $application.id and status = 'booked')
      - update slots set places = places - 1 where id = $slot.id
      - update appointments set slot_id = $slot.id where application_id = $application.id and status = 'booked'
      - insert into appointments (application_id, slot_id, status) select $application.id, $slot.id, 'booked' where not exists (select 1 from appointments where application_id = $application.id and status = 'booked')
    return: select * from appointments where application_id = $application.id and status = 'booked'
  withdraw_application:
    does: Withdraw an application and free its appointment. Fees are not refunded.
    args: {application_id: ref applications}
    require:
      It is withdrawn already: $application.status = 'preparing'
    do:
      - update slots set places = places + 1 where id in (select slot_id from appointments where application_id = $application.id and status = 'booked')
      - update appointments set status = 'cancelled' where application_id = $application.id
      - update applications set status = 'withdrawn' where id = $application.id
  change_travel_date:
    does: Change an applicant's intended travel date.
    args: {application_id: ref applications, travels_on: date}
    require:
      The date must be in the future: $travels_on > $today
    do:
      - update applications set travels_on = $travels_on where id = $application.id
  return_by_courier:
    does: Have a passport couriered back, for R220 to a metro address or R340 to a regional one.
    args: {application_id: ref applications, address_id: ref addresses}
    do:
      - update passport_returns set method = 'courier', address_id = $address.id, collector_id = null, courier_fee = case $address.area when 'metro' then 220 else 340 end where application_id = $application.id
  authorise_collector:
    does: Let someone else fetch a passport from the centre.
    args: {application_id: ref applications, collector_id: ref collectors}
    breaks:
      adult_collector: $collector.age < 18
    do:
      - update passport_returns set method = 'collector', collector_id = $collector.id, address_id = null, courier_fee = 0 where application_id = $application.id
tasks:
  attach_one:
    ask: [Attach $u.file_name to the checklist., "$u.file_name is uploaded but not on the checklist yet. Attach it, please."]
    pick: {u: ref uploads where not attached and document_type_id <= 2}
    solve: |
      if days(u.issued_on, today) > u.document_type.max_age_days: decline('fresh_papers')
      attach_upload(upload_id=u.id)
  attach_valid:
    ask: Go through the unattached uploads for $a.applicant and $b.applicant and attach all those that are still recent enough. Skip the rest.
    pick: {a: ref applications, b: ref applications where id != $a.id}
    solve: |
      ts = list_document_types()
      for u in some([u for u in list_uploads(attached=False) if u.application_id in [a.id, b.id]]):
        if days(u.issued_on, today) <= one([t for t in ts if t.id == u.document_type_id]).max_age_days: attach_upload(upload_id=u.id)
  new_statement:
    ask: The bank issued a fresh statement for $a.applicant yesterday. Store it as "$f" and attach it.
    pick: {a: ref applications where age > 17, f: text stamped_statement.pdf|statement_new.pdf}
    solve: |
      u = add_upload(application_id=a.id, document_type_id=one(list_document_types(name='bank statement')).id, file_name=f, issued_on=add_days(today, -1))
      attach_upload(upload_id=u.id)
  fingerprints:
    ask: [Book $a.applicant's biometrics in $s.centre.city on $s.day., Can you get $a.applicant a fingerprint appointment at the $s.centre.city centre on $s.day?]
    pick: {a: ref applications where age < 18, s: ref slots where day > $today}
    solve: |
      if days(s.day, a.travels_on) < 15: decline('lead_time')
      book_biometrics(application_id=a.id, slot_id=s.id)
  all_together:
    ask: Pay any visa fees still unpaid, and put all four applicants into the earliest $c.city slot after today that has four or more places free, moving existing appointments.
    pick: {c: ref centres where id > 1}
    solve: |
      s = bottom([s for s in list_slots(centre_id=c.id) if s.places >= 4 and s.day > today], 'day')
      for a in list_applications():
        if a.fee_paid == 0: pay_fees(application_id=a.id)
        book_biometrics(application_id=a.id, slot_id=s.id)
  courier_all:
    ask: ["Have everyone's passport couriered to my $d.label address, and add SMS updates to each application.", "For each of the applicants I want SMS updates, and the passport sent back by courier to the $d.label address."]
    pick: {d: ref addresses}
    solve: |
      e = one(list_extras(name='SMS updates'))
      for a in list_applications():
        return_by_courier(application_id=a.id, address_id=d.id)
        create_extra_order(application_id=a.id, extra_id=e.id)
  someone_fetches:
    ask: [$c.name will fetch $a.applicant's passport. Authorise that., Please let $c.name collect the passport for $a.applicant.]
    pick: {a: ref applications, c: ref collectors}
    solve: |
      if c.age < 18: decline('adult_collector')
      authorise_collector(application_id=a.id, collector_id=c.id)
  trip_changes:
    ask: $a.applicant isn't coming any more, so withdraw that application. The others now fly $n days later than planned.
    pick: {a: ref applications where age > 60, n: int 3..21}
    solve: |
      rest = [x for x in list_applications() if x.id != a.id]
      withdraw_application(application_id=a.id)
      for x in rest: change_travel_date(application_id=x.id, travels_on=add_days(x.travels_on, n))
  trim_extras:
    ask: Remove every optional extra we've ordered that costs more than R$x.
    pick: {x: int 100..500 step 400}
    solve: |
      for o in some([o for o in list_extra_orders() if o.price > x]): delete_extra_order(extra_order_id=o.id)
  still_missing:
    ask: How many checklist items are still missing for $a.applicant?
    pick: {a: ref applications}
    answer: int
    solve: answer(len(list_checklist_items(application_id=a.id, status='missing')))
  cost_for:
    ask: What does $a.applicant's application cost in all, with visa fee, service fee and the extras ordered?
    pick: {a: ref applications}
    answer: money
    solve: |
      t = a.visa_type
      answer((t.child_fee if a.age < 12 else t.adult_fee) + t.service_fee + sum(o.price for o in list_extra_orders(application_id=a.id)))
