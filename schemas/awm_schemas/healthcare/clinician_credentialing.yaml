name: ClinicianCredentialing
category: healthcare
about: The medical staff office system of a community hospital in Oregon, used by a credentialing specialist who verifies credentials and records privileges.
me: specialists
today: 01-15..11-30
policy:
  primary_source: Never grant a privilege to a practitioner who has any credential not yet verified.
  proctor_standing: Never log a case under a proctor who does not hold that same privilege in full.
  dues_first: Never reappoint a practitioner who has unpaid dues.
tables:
  specialists:
    rows: 2
    tools: get
    columns: {name: "text {name} unique"}
  departments:
    rows: [[General Surgery], [Cardiology], [Obstetrics]]
    tools: list
    columns: {name: text unique}
  practitioners:
    rows: 21
    tools: list, get, update(phone, category)
    columns:
      name: text Dr. {last_name} unique
      department_id: ref departments = 1 + ($n % 3)
      category: enum active*3|courtesy
      phone: "text 541-555-####"
      appointed_until: date = date($today, 'start of month', '+' || case when $n % 2 then rand(1, 3) else rand(5, 22) end || ' months', '-1 day')
      status: enum appointed|resigned*0
  credentials:
    rows: 3 per practitioner_id
    unique: practitioner_id, kind
    tools: list, get
    columns:
      practitioner_id: ref practitioners
      kind: enum state_license|dea_registration|board_certificate = case $n when 1 then 'state_license' when 2 then 'dea_registration' else 'board_certificate' end
      number: text = case $n when 1 then 'MD' when 2 then 'FK' else 'BC' end || rand(100000, 999999)
      expires_on: date 20..700
      verified: bool = $practitioner_id <= 9 or rand(1, 4) > 1
  verifications:
    rows: 0
    tools: list
    columns: {credential_id: ref credentials, method: enum online|phone|letter, done_on: date}
  procedures:
    rows: [[Laparoscopic cholecystectomy, 1, 3], [Robotic hernia repair, 1, 5], [Colonoscopy, 1, 4], [Pacemaker insertion, 2, 4], [Coronary stenting, 2, 5], [Transesophageal echo, 2, 3], [Cesarean delivery, 3, 3], [Operative hysteroscopy, 3, 4], [Robotic hysterectomy, 3, 5]]
    tools: list, get
    columns: {name: text unique, department_id: ref departments, cases_needed: int -- satisfactory proctored cases}
  privileges:
    rows: 2 per practitioner_id
    unique: practitioner_id, procedure_id
    tools: list, get
    columns:
      practitioner_id: ref practitioners
      procedure_id: ref procedures where department_id = $practitioner.department_id
      status: enum provisional|full|suspended|relinquished = case when $practitioner_id <= 12 then 'full' else 'provisional' end
  cases:
    rows: 1..3 per privilege_id
    unique: privilege_id, chart
    tools: list
    columns:
      privilege_id: ref privileges where status = 'provisional'
      proctor_id: ref practitioners where id in (select practitioner_id from privileges where status = 'full' and procedure_id = $privilege.procedure_id)
      chart: text MRN-######
      done_on: date -90..-3
      rating: enum satisfactory*7|unsatisfactory
  suspensions:
    rows: 0
    tools: list
    columns: {privilege_id: ref privileges, ground: enum insurance_lapse|overdue_charts|quality_review, prior_status: text, started_on: date}
  policies:
    singular: policy
    rows: 1 per practitioner_id
    about: Malpractice cover.
    tools: list, get, update(carrier, expires_on)
    columns:
      practitioner_id: ref practitioners
      carrier: text Siskiyou Physicians Mutual|Alderpoint Indemnity|Tillicum Medical Assurance
      expires_on: date 10..360
  dues:
    singular: dues_bill
    rows: 1 per practitioner_id
    tools: list
    columns:
      practitioner_id: ref practitioners
      item: enum annual|reappointment = 'annual'
      amount: money = case $practitioner.category when 'active' then 400 else 250 end
      paid: bool 60%
  peer_references:
    rows: 8
    tools: list, create(practitioner_id, referee, received=0), update(received), delete
    columns: {practitioner_id: ref practitioners, referee: "text Dr. {last_name}", received: bool 50%}
  meetings:
    rows: 3
    fixed: true
    about: Credentials committee meetings.
    tools: list
    columns:
      held_on: date = date($today, '+' || (28 * $n - 20) || ' days', 'weekday 3')
  agenda_items:
    rows: 3
    unique: meeting_id, practitioner_id
    tools: list, create(meeting_id, practitioner_id, topic), delete
    columns: {meeting_id: ref meetings, practitioner_id: ref practitioners where id % 2 = 0, topic: enum reappointment*0|proctoring*0|conduct}
invariants:
  privileges stay within the department: not exists (select 1 from privileges v join practitioners p on p.id = v.practitioner_id join procedures c on c.id = v.procedure_id where c.department_id != p.department_id)
  nobody proctors themselves: not exists (select 1 from cases c join privileges v on v.id = c.privilege_id where c.proctor_id = v.practitioner_id)
  resigned staff hold no privileges: not exists (select 1 from privileges v join practitioners p on p.id = v.practitioner_id where p.status = 'resigned' and v.status != 'relinquished')
tools:
  verify_credential:
    does: Record primary source verification of a credential.
    args: {credential_id: ref credentials, method: enum online|phone|letter}
    require:
      It is verified: not $credential.verified
    do:
      - insert into verifications (credential_id, method, done_on) values ($credential_id, $method, $today)
      - update credentials set verified = 1 where id = $credential_id
  renew_credential:
    does: Enter a later expiry date. The credential then needs verifying again.
    args: {credential_id: ref credentials, expires_on: date}
    require:
      The new date must be later: $expires_on > $credential.expires_on
    do:
      - update credentials set expires_on = $expires_on, verified = 0 where id = $credential_id
  grant_privilege:
    does: Record a board-approved privilege of the practitioner's department. It starts as provisional.
    args: {practitioner_id: ref practitioners, procedure_id: ref procedures}
    require:
      They must be on staff in that department: $practitioner.status = 'appointed' and $practitioner.department_id = $procedure.department_id
    breaks:
      primary_source: exists (select 1 from credentials where practitioner_id = $practitioner_id and not verified)
    do:
      - insert into privileges (practitioner_id, procedure_id, status) values ($practitioner_id, $procedure_id, 'provisional')
  log_case:
    does: Log a case proctored today under a provisional privilege.
    args: {privilege_id: ref privileges, proctor_id: ref practitioners, chart: text, rating: enum satisfactory|unsatisfactory}
    require:
      The privilege is not provisional: $privilege.status = 'provisional'
      Nobody proctors themselves: $proctor_id != $privilege.practitioner_id
    breaks:
      proctor_standing: not exists (select 1 from privileges where practitioner_id = $proctor_id and procedure_id = $privilege.procedure_id and status = 'full')
    do:
      - insert into cases (privilege_id, proctor_id, chart, done_on, rating) values ($privilege_id, $proctor_id, $chart, $today, $rating)
  release_from_proctoring:
    does: Make a provisional privilege full once it has the procedure's number of satisfactory cases.
    args: {privilege_id: ref privileges}
    require:
      The privilege is not provisional: $privilege.status = 'provisional'
      More cases are needed: (select count(*) from cases where privilege_id = $privilege_id and rating = 'satisfactory') >= $privilege.procedure.cases_needed
    do:
      - update privileges set status = 'full' where id = $privilege_id
  suspend_privilege:
    does: Suspend a provisional or full privilege.
    args: {privilege_id: ref privileges, ground: enum insurance_lapse|overdue_charts|quality_review}
    require:
      It is not in force: $privilege.status in ('provisional', 'full')
    do:
      - insert into suspensions (privilege_id, ground, prior_status, started_on) values ($privilege_id, $ground, $privilege.status, $today)
      - update privileges set status = 'suspended' where id = $privilege_id
  reappoint:
    does: Add two years to an appointment that ends within 120 days, and bill a 150 dollar fee.
    args: {practitioner_id: ref practitioners}
    require:
      No reappointment is due: $practitioner.status = 'appointed' and days($today, $practitioner.appointed_until) <= 120
    breaks:
      dues_first: exists (select 1 from dues where practitioner_id = $practitioner_id and not paid)
    do:
      - insert into dues (practitioner_id, item, amount, paid) values ($practitioner_id, 'reappointment', 150, 0)
      - update practitioners set appointed_until = date(appointed_until, '+2 years') where id = $practitioner_id
  receive_dues:
    does: Mark a dues bill paid.
    args: {dues_bill_id: ref dues}
    require:
      It is paid: not $dues_bill.paid
    do:
      - update dues set paid = 1 where id = $dues_bill_id
  record_resignation:
    does: End an appointment today and relinquish all its privileges.
    args: {practitioner_id: ref practitioners}
    require:
      They have resigned: $practitioner.status = 'appointed'
    do:
      - update privileges set status = 'relinquished' where practitioner_id = $practitioner_id
      - update practitioners set status = 'resigned', appointed_until = $today where id = $practitioner_id
tasks:
  grant:
    ask: ["The board approved $c.name for $p.name. Enter the privilege.", "Add $c.name to the privileges of $p.name, per last night's board vote."]
    pick: {p: ref practitioners where id > 6, c: ref procedures where department_id = $p.department_id and id not in (select procedure_id from privileges where practitioner_id = $p.id)}
    solve: |
      if list_credentials(practitioner_id=p.id, verified=False): decline('primary_source')
      grant_privilege(practitioner_id=p.id, procedure_id=c.id)
  proctored:
    ask: $q.name proctored $v.practitioner.name today on $v.procedure.name, chart $chart, and rated it satisfactory. Log it, and release the privilege from proctoring if it now has enough cases.
    pick: {v: ref privileges where status = 'provisional', q: ref practitioners where id <= 12 and department_id = $v.practitioner.department_id, chart: text MRN-######}
    solve: |
      if not list_privileges(practitioner_id=q.id, procedure_id=v.procedure_id, status='full'): decline('proctor_standing')
      log_case(privilege_id=v.id, proctor_id=q.id, chart=chart, rating='satisfactory')
      if len(list_cases(privilege_id=v.id, rating='satisfactory')) >= v.procedure.cases_needed: release_from_proctoring(privilege_id=v.id)
  verify_sweep:
    ask: I checked every unverified credential this morning and all are good. Record them, state licenses and DEA registrations as online checks and board certificates by $m.
    pick: {m: enum phone|letter}
    solve: |
      rows = list_credentials(verified=False)
      assume(len(rows) >= 6)
      for c in rows: verify_credential(credential_id=c.id, method=m if c.kind == 'board_certificate' else 'online')
  agenda:
    ask: Put everyone in $d.name whose appointment ends within 120 days on the next committee agenda for reappointment, and request a peer reference for each from "$r".
    pick: {d: ref departments, r: "text Dr. {last_name}"}
    solve: |
      m = bottom(list_meetings(), 'held_on')
      for p in some([p for p in list_practitioners(department_id=d.id, status='appointed') if days(today, p.appointed_until) <= 120]):
        create_agenda_item(meeting_id=m.id, practitioner_id=p.id, topic='reappointment')
        create_peer_reference(practitioner_id=p.id, referee=r)
  reappointment:
    ask: ["Process the reappointment of $p.name.", "$p.name was approved for another term. Put it through."]
    pick: {p: "ref practitioners where days($today, appointed_until) <= 120"}
    solve: |
      if list_dues(practitioner_id=p.id, paid=False): decline('dues_first')
      reappoint(practitioner_id=p.id)
  license_renewal:
    ask: The medical board's website shows $p.name's state license renewed for two more years, to $d. Update it, then record my online verification.
    ordered: true
    pick: {p: ref practitioners, d: "date = (select date(expires_on, '+2 years') from credentials where practitioner_id = $p.id and kind = 'state_license')"}
    solve: |
      c = one(list_credentials(practitioner_id=p.id, kind='state_license'))
      renew_credential(credential_id=c.id, expires_on=d)
      verify_credential(credential_id=c.id, method='online')
  cover_cancelled:
    ask: The carrier canceled $p.name's malpractice policy effective today. Set its expiry to today and suspend all their privileges for the lapse.
    pick: {p: ref practitioners}
    solve: |
      update_policy(policy_id=one(list_policies(practitioner_id=p.id)).id, expires_on=today)
      for v in list_privileges(practitioner_id=p.id):
        if v.status in ['full', 'provisional']: suspend_privilege(privilege_id=v.id, ground='insurance_lapse')
  leaving:
    ask: $p.name resigned today and dropped off a check for any dues outstanding. Record both.
    pick: {p: ref practitioners where id in (select practitioner_id from dues where not paid)}
    solve: |
      for b in list_dues(practitioner_id=p.id, paid=False): receive_dues(dues_bill_id=b.id)
      record_resignation(practitioner_id=p.id)
  cases_left:
    ask: How many more satisfactory cases does $v.practitioner.name need for $v.procedure.name?
    pick: {v: ref privileges where status = 'provisional'}
    answer: int
    solve: answer(max(0, v.procedure.cases_needed - len(list_cases(privilege_id=v.id, rating='satisfactory'))))
  first_expiry:
    ask: When does the first of $p.name's credentials expire?
    pick: {p: ref practitioners}
    answer: date
    solve: answer(min([c.expires_on for c in list_credentials(practitioner_id=p.id)]))
