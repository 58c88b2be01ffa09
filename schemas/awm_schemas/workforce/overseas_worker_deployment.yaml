name: OverseasWorkerDeployment
category: workforce
about: Bidesh Sathi, a Nepali labour migration portal, used by a jobseeker preparing for work in the Gulf or Malaysia. Amounts are in Nepali rupees.
me: workers
today: 02-01..11-15
policy:
  licensed_only: Never apply for a demand whose recruiting agency's licence is suspended or expired before today.
  fee_ceiling: Never pay an agency through the portal if that takes the total paid on the application above the destination's service fee ceiling.
  approved_clinic: Book medical examinations only at clinics approved for the application's destination.
tables:
  workers:
    rows: 3
    owner: id
    tools: get, update(mobile, district)
    columns:
      name: text Bikash Tamang|Suresh Yadav|Dil Bahadur Magar|Sunita Rai|Prakash Chaudhary unique
      mobile: "text 98########"
      district: text Dhanusha|Jhapa|Morang|Rupandehi|Sindhupalchok
  destinations:
    rows: [[Qatar, 10000], [Saudi Arabia, 10000], [Malaysia, 10000], [Kuwait, 10000]]
    tools: list, get
    columns: {name: text unique, fee_ceiling: money}
  agencies:
    rows: [[Himshikhar Overseas, active], [Trishuli Manpower, active], [Naulo Bato Recruitment, active], [Gandaki Setu Employment, active], [Kalika Dhara Overseas, active], [Seti Kinar Manpower, suspended], [Phewa Link International, active], [Arun Paari Services, suspended]]
    tools: list, get
    columns:
      name: text unique
      status: enum active|suspended
      licence_no: "text 1###/07#"
      licence_until: date = add_days($today, case when $n = 7 then -rand(5, 60) else rand(60, 330) end)
  trades:
    rows: [[Mason], [Scaffolder], [Security guard], [Kitchen helper], [Factory operator]]
    tools: list
    columns: {name: text unique}
  demands:
    rows: 30
    about: Pre-approved job demands, known by lot number.
    tools: list, get
    columns:
      lot: text = 'LT-' || (291000 + $n)
      agency_id: ref agencies
      destination_id: ref destinations
      trade_id: ref trades
      monthly_pay: money 36000..68000 step 500
      food_provided: bool 60%
      closes_on: date 2..25
  saved_demands:
    rows: 9..11 per worker_id
    owner: worker_id
    unique: worker_id, demand_id
    tools: list, create(demand_id), delete
    columns: {worker_id: ref workers, demand_id: ref demands}
  applications:
    rows: 4 per worker_id
    owner: worker_id
    unique: worker_id, demand_id
    tools: list, get
    columns:
      worker_id: ref workers
      demand_id: ref demands where agency_id <= 5 and agency_id not in (select d.agency_id from applications a join demands d on d.id = a.demand_id where a.worker_id = $worker_id)
      status: enum applied|selected|withdrawn = case when $n = 4 then 'applied' else 'selected' end
      applied_on: date -25..-18
  fee_payments:
    rows: 2 per application_id
    owner: application_id
    tools: list, get
    columns:
      application_id: ref applications
      paid_on: date -16..-1
      amount: money = case when $application_id % 2 = 0 then 5000 * rand(3, 12) else 500 * rand(2, 7) end
      method: enum cash*3|bank|portal*0
  complaints:
    rows: 0
    owner: application_id
    unique: application_id
    tools: list, get
    columns: {application_id: ref applications, amount_claimed: money, filed_on: date}
  complaint_evidence:
    rows: 0
    owner: complaint_id
    singular: evidence_item
    unique: fee_payment_id
    tools: list
    columns: {complaint_id: ref complaints, fee_payment_id: ref fee_payments}
  clinics:
    rows: [[Sinamangal Diagnostic, 6500], [Battisputali Medicare, 7200], [Basundhara Health Point, 8000], [Tilganga Lab Centre, 6800], [Gaushala Polyclinic, 7500]]
    tools: list, get
    columns: {name: text unique, exam_fee: money}
  clinic_approvals:
    rows: [[1, 1], [1, 3], [2, 2], [2, 4], [2, 1], [3, 1], [3, 2], [3, 3], [4, 3], [4, 4], [5, 2], [5, 4]]
    tools: list
    columns: {clinic_id: ref clinics, destination_id: ref destinations}
  medicals:
    rows: 1 per application_id
    owner: application_id
    unique: application_id where result != 'cancelled'
    tools: list, get
    columns:
      application_id: ref applications where id % 4 = 1
      clinic_id: ref clinics where id in (select clinic_id from clinic_approvals where destination_id = $application.demand.destination_id)
      exam_on: date -12..-3
      result: enum booked*0|fit|cancelled*0
  contracts:
    rows: 1 per application_id
    owner: application_id
    tools: list, get
    columns:
      application_id: ref applications where status = 'selected'
      monthly_pay: money = $application.demand.monthly_pay - (case when $application_id % 4 != 1 and rand(1, 2) = 1 then 1000 * rand(3, 9) else 0 end)
      months: int = 24
      status: enum offered|signed|disputed = 'offered'
  orientation_classes:
    rows: 12
    fixed: true
    singular: orientation_class
    tools: list
    columns:
      destination_id: ref destinations = 1 + $n % 4
      starts_on: date = date($today, '+1 day', 'weekday 0', '+' || (7 * (($n - 1) / 4) + rand(0, 3)) || ' days')
      town: text Kathmandu|Itahari|Butwal
      seats_left: int 0..5
  orientations:
    rows: 1 per worker_id
    owner: worker_id
    unique: worker_id, destination_id
    tools: list
    columns:
      worker_id: ref workers
      destination_id: ref destinations = (select d.destination_id from applications a join demands d on d.id = a.demand_id where a.worker_id = $worker_id order by a.id limit 1)
      orientation_class_id: ref orientation_classes = null
      status: enum enrolled*0|completed
  nominees:
    rows: 2..3 per worker_id
    owner: worker_id
    unique: worker_id, name
    tools: list, create(name, relation, mobile), update(mobile), delete
    columns:
      worker_id: ref workers
      name: text Maya Devi|Sita Kumari|Kamala|Phul Maya|Gita
      relation: enum mother|sister|spouse*0|father*0|brother*0 = case $n when 1 then 'mother' else 'sister' end
      mobile: "text 98########"
  insurance_policies:
    rows: 0
    owner: application_id
    unique: application_id
    singular: insurance_policy
    tools: list
    columns: {application_id: ref applications, nominee_id: ref nominees, premium: money}
  labour_permits:
    rows: 0
    owner: worker_id
    unique: worker_id
    tools: list
    columns: {worker_id: ref workers, application_id: ref applications, welfare_fund: money, requested_on: date}
  documents:
    rows: 8 per worker_id
    owner: worker_id
    tools: list, get
    columns:
      worker_id: ref workers
      title: text = case $n when 1 then 'Passport' when 2 then 'Citizenship certificate' when 3 then 'Police report' when 4 then 'Photograph' when 5 then 'Skill test certificate' when 6 then 'School certificate' when 7 then 'Experience letter' else 'Bank account proof' end
      verified: bool = $n <= 5 or rand(1, 3) > 1
  document_shares:
    rows: 0
    owner: document_id
    unique: document_id, application_id
    tools: list, delete
    columns: {document_id: ref documents, application_id: ref applications}
invariants:
  classes are not overfull: not exists (select 1 from orientation_classes where seats_left < 0)
  complaints claim a real excess: not exists (select 1 from complaints where amount_claimed <= 0)
  permits rest on signed contracts: not exists (select 1 from labour_permits p where not exists (select 1 from contracts where application_id = p.application_id and status = 'signed'))
tools:
  apply_for_demand:
    does: Apply for a job demand.
    args: {demand_id: ref demands}
    breaks:
      licensed_only: $demand.agency.status != 'active' or $demand.agency.licence_until < $today
    do: ["insert into applications (worker_id, demand_id, status, applied_on) values ($me.id, $demand.id, 'applied', $today)"]
  withdraw_application:
    does: Withdraw an application, cancel its booked medical and take back its shared documents.
    args: {application_id: ref applications}
    require:
      It is withdrawn or has a permit request: $application.status != 'withdrawn' and not exists (select 1 from labour_permits where application_id = $application.id)
    do:
      - update medicals set result = 'cancelled' where application_id = $application.id and result = 'booked'
      - delete from document_shares where application_id = $application.id
      - update applications set status = 'withdrawn' where id = $application.id
  pay_agency:
    does: Pay an agency's service fee through the portal.
    args: {application_id: ref applications, amount: money 100..300000}
    breaks:
      fee_ceiling: $amount + (select coalesce(sum(amount), 0) from fee_payments where application_id = $application.id) > $application.demand.destination.fee_ceiling
    do: ["insert into fee_payments (application_id, paid_on, amount, method) values ($application.id, $today, $amount, 'portal')"]
  file_fee_complaint:
    does: Report an illegal placement fee. The amount claimed must be everything paid on the application less the destination's ceiling.
    args: {application_id: ref applications, amount_claimed: money 1..1000000}
    require:
      That is not the excess over the ceiling: $amount_claimed = (select sum(amount) from fee_payments where application_id = $application.id) - $application.demand.destination.fee_ceiling
    do: ["insert into complaints (application_id, amount_claimed, filed_on) values ($application.id, $amount_claimed, $today)"]
  attach_evidence:
    does: Attach a payment's receipt to the complaint on the same application.
    args: {complaint_id: ref complaints, fee_payment_id: ref fee_payments}
    require:
      That payment is for another application: $complaint.application_id = $fee_payment.application_id
    do: ["insert into complaint_evidence (complaint_id, fee_payment_id) values ($complaint.id, $fee_payment.id)"]
  book_medical:
    does: Book the medical examination for an application on which the worker is selected.
    args: {application_id: ref applications, clinic_id: ref clinics, exam_on: date 1..45}
    require:
      The worker is not selected: $application.status = 'selected'
    breaks:
      approved_clinic: not exists (select 1 from clinic_approvals where clinic_id = $clinic.id and destination_id = $application.demand.destination_id)
    do: ["insert into medicals (application_id, clinic_id, exam_on, result) values ($application.id, $clinic.id, $exam_on, 'booked')"]
  answer_contract:
    does: Sign an offered contract, or dispute it.
    args: {contract_id: ref contracts, response: enum signed|disputed}
    require:
      That contract is not on offer: $contract.status = 'offered' and $contract.application.status = 'selected'
    do: [update contracts set status = $response where id = $contract.id]
  enrol_orientation:
    does: Take a seat in a pre-departure orientation class, once per destination.
    args: {orientation_class_id: ref orientation_classes}
    require:
      That class is full: $orientation_class.seats_left > 0
    do:
      - update orientation_classes set seats_left = seats_left - 1 where id = $orientation_class.id
      - insert into orientations (worker_id, destination_id, orientation_class_id, status) values ($me.id, $orientation_class.destination_id, $orientation_class.id, 'enrolled')
  buy_insurance:
    does: Buy the compulsory term life cover for an application with a signed contract, at Rs 3,708.
    args: {application_id: ref applications, nominee_id: ref nominees}
    require:
      Sign the contract first: exists (select 1 from contracts where application_id = $application.id and status = 'signed')
    do: ["insert into insurance_policies (application_id, nominee_id, premium) values ($application.id, $nominee.id, 3708)"]
  request_labour_permit:
    does: Request the labour permit and pay Rs 1,500 to the welfare fund. Needs a fit medical, completed orientation and insurance.
    args: {application_id: ref applications}
    require:
      A fit medical is missing: $application.status = 'selected' and exists (select 1 from medicals where application_id = $application.id and result = 'fit')
      Orientation is not completed: exists (select 1 from orientations where worker_id = $me.id and destination_id = $application.demand.destination_id and status = 'completed')
      Insurance is missing: exists (select 1 from insurance_policies where application_id = $application.id)
    do: ["insert into labour_permits (worker_id, application_id, welfare_fund, requested_on) values ($me.id, $application.id, 1500, $today)"]
  share_document:
    does: Give the agency handling an application a copy of a verified document.
    args: {document_id: ref documents, application_id: ref applications}
    require:
      $document.title is not verified: $document.verified
      That application is withdrawn: $application.status != 'withdrawn'
    do: ["insert into document_shares (document_id, application_id) values ($document.id, $application.id)"]
tasks:
  apply:
    ask: [Please apply for lot $d.lot for me., My cousin says lot $d.lot is a good job. Put my name in.]
    pick: {d: ref demands where id not in (select demand_id from applications where worker_id = $me.id)}
    solve: |
      if d.agency.status != 'active' or d.agency.licence_until < today: decline('licensed_only')
      apply_for_demand(demand_id=d.id)
  pay_fee:
    ask: The agent for lot $d.lot is asking for Rs $k more. Pay it.
    pick: {d: ref demands where id in (select demand_id from applications where worker_id = $me.id and id % 2 = 1), k: int 2000..8000 step 500}
    solve: |
      a = one(list_applications(demand_id=d.id))
      if k + sum(p.amount for p in list_fee_payments(application_id=a.id)) > d.destination.fee_ceiling: decline('fee_ceiling')
      pay_agency(application_id=a.id, amount=k)
  medical:
    ask: Book my medical for lot $d.lot at $c.name on $day.
    pick: {d: ref demands where id in (select demand_id from applications where worker_id = $me.id and id % 4 > 1), c: ref clinics, day: "date = date($today, '+1 day', 'weekday 0', '+' || rand(0, 5) || ' days')"}
    solve: |
      if not list_clinic_approvals(clinic_id=c.id, destination_id=d.destination_id): decline('approved_clinic')
      book_medical(application_id=one(list_applications(demand_id=d.id)).id, clinic_id=c.id, exam_on=day)
  report_fees:
    ask: [Report every application where I was charged more than the legal ceiling. Attach all its receipts to each complaint., "Wherever I have paid an agency above the ceiling, file a complaint with all of that application's payments as evidence."]
    solve: |
      pays = list_fee_payments()
      for a in list_applications():
        mine = [p for p in pays if p.application_id == a.id]
        over = sum(p.amount for p in mine) - a.demand.destination.fee_ceiling
        if over > 0:
          c = file_fee_complaint(application_id=a.id, amount_claimed=over)
          for p in mine: attach_evidence(complaint_id=c.id, fee_payment_id=p.id)
  send_papers:
    ask: [Share all my verified documents with the agency for lot $d.lot., The office handling lot $d.lot wants my papers. Give them every one that is verified.]
    pick: {d: ref demands where id in (select demand_id from applications where worker_id = $me.id)}
    solve: |
      a = one(list_applications(demand_id=d.id))
      for x in list_documents(verified=True): share_document(document_id=x.id, application_id=a.id)
  final_steps:
    ask: I'm taking the job I passed the medical for. Sign its contract, buy the insurance with $n.name as nominee and request my labour permit.
    pick: {n: ref nominees}
    solve: |
      m = one(list_medicals(result='fit'))
      answer_contract(contract_id=one(list_contracts(application_id=m.application_id)).id, response='signed')
      buy_insurance(application_id=m.application_id, nominee_id=n.id)
      request_labour_permit(application_id=m.application_id)
  check_contract:
    ask: Look at my contract for lot $d.lot. Dispute it if the pay is lower than advertised, otherwise sign.
    pick: {d: ref demands where id in (select demand_id from applications where worker_id = $me.id and status = 'selected')}
    solve: |
      c = one(list_contracts(application_id=one(list_applications(demand_id=d.id)).id))
      answer_contract(contract_id=c.id, response='disputed' if c.monthly_pay < d.monthly_pay else 'signed')
  orientation:
    ask: Get me into the first $x.name orientation class that still has a seat.
    pick: {x: ref destinations}
    solve: enrol_orientation(orientation_class_id=bottom([c for c in list_orientation_classes(destination_id=x.id) if c.seats_left > 0], 'starts_on').id)
  drop_unanswered:
    ask: Withdraw the application where I still haven't been selected.
    solve: withdraw_application(application_id=one(list_applications(status='applied')).id)
  best_pay:
    ask: What is the highest monthly pay on offer in $x.name among demands that provide food and whose agency holds a good licence today?
    pick: {x: ref destinations}
    answer: money
    solve: |
      good = [g.id for g in list_agencies(status='active') if g.licence_until >= today]
      answer(max(d.monthly_pay for d in some([d for d in list_demands(destination_id=x.id, food_provided=True) if d.agency_id in good])))
  cash_paid:
    ask: How much have I handed over in cash to agencies altogether?
    answer: money
    solve: answer(sum(p.amount for p in some(list_fee_payments(method='cash'))))
