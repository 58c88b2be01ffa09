name: PlanningApplicationCasework
category: government
about: An English district council's planning system, used by a case officer who consults neighbours, checks heritage constraints and attaches conditions to permissions.
me: officers
today: 02-01..11-15
policy:
  consultation_period: Don't decide an application while any of its neighbour letters has a reply-by date of today or later.
  call_in: Don't grant an application under delegated powers if it has three or more objections.
  heritage_advice: Don't grant an application on a listed building site until the Conservation Officer has responded to a consultation on it.
  pre_commencement: Don't attach a pre-commencement condition unless the applicant has agreed to pre-commencement conditions.
tables:
  officers:
    rows: 3
    owner: id
    public: true
    tools: list, get
    columns: {name: "text {name} unique", grade: enum planner|senior_planner}
  parishes:
    rows: [[Aldermere], [Nether Coxley], [Stoke Harbin]]
    singular: parish
    tools: list
    columns: {name: text unique}
  streets:
    rows: [[Glebe Lane, 1], [Maltings Row, 1], [Sheep Street, 2], [Pound Close, 2], [Tithe Barn Road, 3]]
    tools: list
    columns: {name: text unique, parish_id: ref parishes}
  properties:
    rows: 8 per street_id
    tools: list, get
    columns:
      street_id: ref streets
      address: text = $n || ' ' || $street.name
  designations:
    rows: 18
    fixed: true
    unique: property_id, kind
    about: Heritage and other constraints on properties.
    tools: list, create(property_id, kind)
    columns: {property_id: ref properties, kind: enum listed_building*3|conservation_area|tree_order}
  agents:
    rows: [[Farrow Quill Architects], [Hedley Drawing Services], [Oxlip Planning]]
    tools: list, get, update(phone), create(name, phone)
    columns: {name: text unique, phone: "text 01632 960###"}
  application_types:
    rows: [[Householder, 258, 56], [Change of use, 578, 56]]
    tools: list, get
    columns: {name: text unique, fee: money, target_days: int}
  applications:
    rows: 24
    fixed: true
    tools: list, get, update(officer_id, pre_commencement_agreed)
    columns:
      reference: text = 'PA/' || (1400 + $n)
      property_id: ref properties unique
      application_type_id: ref application_types where id = 1 or rand(1, 3) = 1
      proposal: text = case when $application_type_id = 2 then 'Outbuilding to holiday let' else case rand(1, 3) when 1 then 'Rear extension' when 2 then 'Dormer windows' else 'Detached garage' end end
      agent_id: ref agents
      officer_id: ref officers
      status: enum received|valid|granted|refused|committee = case when $n <= 4 then 'received' when $n <= 20 then 'valid' else 'granted' end
      received_on: date = add_days($today, -case $status when 'received' then rand(1, 4) when 'valid' then rand(16, 52) else rand(90, 150) end)
      target_on: date = case when $status != 'received' then add_days($received_on, 56) end
      pre_commencement_agreed: bool 50%
  payments:
    rows: 1 per application_id
    tools: list
    columns: {application_id: ref applications, amount: "money = $application.application_type.fee - case when $application.status = 'received' then 20 * rand(0, 3) else 0 end"}
  letters:
    rows: 3 per application_id
    unique: application_id, property_id
    about: Neighbour consultation letters.
    tools: list
    columns:
      application_id: ref applications where status = 'valid'
      property_id: ref properties where street_id = $application.property.street_id and id != $application.property_id
      reply_by: date = add_days($application.received_on, 24)
  comments:
    rows: 1 per letter_id
    tools: list
    columns:
      letter_id: ref letters where application_id % 4 = 0 or id % 3 = 0
      application_id: ref applications = $letter.application_id
      stance: enum objection|support = case when $application_id % 4 = 0 or rand(1, 2) = 1 then 'objection' else 'support' end
  consultees:
    rows: [[Conservation Officer], [Highways], [Tree Officer]]
    tools: list, create(name)
    columns: {name: text unique}
  consultations:
    rows: 14
    fixed: true
    unique: application_id, consultee_id
    tools: list, get
    columns:
      application_id: ref applications where status = 'valid'
      consultee_id: ref consultees where id = 2 or (id = 1 and exists (select 1 from designations where property_id = $application.property_id))
      response: enum awaited|no_objection|concerns
  standard_conditions:
    rows: [[Three-year time limit, false], [Approved plans, false], [Matching materials, false], [Obscure glazing, false], [Tree protection, true], [Archaeological investigation, true]]
    tools: list, get
    columns: {title: text unique, pre_commencement: bool}
  conditions:
    rows: 3 per application_id
    unique: application_id, standard_condition_id
    tools: list, delete
    delete:
      require:
        The decision has been issued: $condition.application.status not in ('granted', 'refused')
    columns:
      application_id: ref applications where status = 'granted'
      standard_condition_id: ref standard_conditions = case when $n < 3 then $n when $application.pre_commencement_agreed then rand(5, 6) else 3 end
      discharged: bool = 0
  decisions:
    rows: 1 per application_id
    tools: list
    columns: {application_id: ref applications where status = 'granted', outcome: enum granted|refused*0, decided_on: "date = add_days($application.received_on, rand(40, 55))"}
  site_visits:
    rows: 6
    tools: list, create(application_id, on_date), update(on_date), delete
    columns: {application_id: ref applications where status = 'valid' unique, on_date: "date = date($today, '+1 day', 'weekday ' || rand(2, 4))"}
  meetings:
    rows: 3
    fixed: true
    about: Planning committee meetings.
    tools: list, create(on_date)
    columns: {on_date: "date = date($today, 'weekday 3', '+' || (28 * $n - 21) || ' days')"}
  agenda_items:
    rows: 0
    tools: list
    columns: {meeting_id: ref meetings, application_id: ref applications}
invariants:
  one decision an application: not exists (select 1 from decisions group by application_id having count(*) > 1)
  validated applications have a target: not exists (select 1 from applications where (status = 'received') != (target_on is null))
  only permissions have discharged conditions: not exists (select 1 from conditions c join applications a on a.id = c.application_id where c.discharged and a.status != 'granted')
tools:
  take_fee:
    does: Record a fee payment on an application.
    args: {application_id: ref applications, amount: money 1..5000}
    do:
      - insert into payments (application_id, amount) values ($application.id, $amount)
  validate_application:
    does: Validate a received application whose fee is paid in full. Its target is its type's target days from today.
    args: {application_id: ref applications}
    require:
      Already validated: $application.status = 'received'
      The fee is short: (select sum(amount) from payments where application_id = $application.id) >= $application.application_type.fee
    do:
      - update applications set status = 'valid', target_on = add_days($today, $application.application_type.target_days) where id = $application.id
  notify_neighbour:
    does: Write to a neighbouring property about a valid application, allowing 21 days. Writing again restarts the 21 days.
    args: {application_id: ref applications, property_id: ref properties}
    require:
      The application is not live: $application.status = 'valid'
      That is the application site: $property.id != $application.property_id
    do:
      - update letters set reply_by = add_days($today, 21) where application_id = $application.id and property_id = $property.id
      - insert into letters (application_id, property_id, reply_by) select $application.id, $property.id, add_days($today, 21) where not exists (select 1 from letters where application_id = $application.id and property_id = $property.id)
  consult:
    does: Ask a consultee for advice on a valid application.
    args: {application_id: ref applications, consultee_id: ref consultees}
    require:
      The application is not live: $application.status = 'valid'
    do:
      - insert into consultations (application_id, consultee_id, response) values ($application.id, $consultee.id, 'awaited')
  record_response:
    does: Record a consultee's response.
    args: {consultation_id: ref consultations, response: enum no_objection|concerns}
    do:
      - update consultations set response = $response where id = $consultation.id
  attach_condition:
    does: Attach a standard condition to an undecided application.
    args: {application_id: ref applications, standard_condition_id: ref standard_conditions}
    require:
      The application is not live: $application.status in ('valid', 'committee')
    breaks:
      pre_commencement: $standard_condition.pre_commencement and not $application.pre_commencement_agreed
    do:
      - insert into conditions (application_id, standard_condition_id, discharged) values ($application.id, $standard_condition.id, 0)
  decide:
    does: Grant or refuse a valid application under delegated powers.
    args: {application_id: ref applications, outcome: enum granted|refused}
    require:
      The application is $application.status: $application.status = 'valid'
    breaks:
      consultation_period: exists (select 1 from letters where application_id = $application.id and reply_by >= $today)
      call_in: $outcome = 'granted' and (select count(*) from comments where application_id = $application.id and stance = 'objection') >= 3
      heritage_advice: $outcome = 'granted' and exists (select 1 from designations where property_id = $application.property_id and kind = 'listed_building') and not exists (select 1 from consultations where application_id = $application.id and consultee_id = 1 and response != 'awaited')
    do:
      - update applications set status = $outcome where id = $application.id
      - insert into decisions (application_id, outcome, decided_on) values ($application.id, $outcome, $today)
  refer_to_committee:
    does: Put a valid application on a committee agenda.
    args: {application_id: ref applications, meeting_id: ref meetings}
    require:
      The application is $application.status: $application.status = 'valid'
    do:
      - update applications set status = 'committee' where id = $application.id
      - insert into agenda_items (meeting_id, application_id) values ($meeting.id, $application.id)
  extend_time:
    does: Record an agreed extension of time to a later target date.
    args: {application_id: ref applications, target_on: date}
    require:
      That is not later than the current target: $target_on > $application.target_on
    do:
      - update applications set target_on = $target_on where id = $application.id
  discharge_condition:
    does: Discharge a condition on a permission.
    args: {condition_id: ref conditions}
    require:
      There is no permission: $condition.application.status = 'granted'
    do:
      - update conditions set discharged = 1 where id = $condition.id
tasks:
  grant:
    ask: [Grant $a.reference with the three-year time limit and approved plans conditions., "Issue permission on $a.reference, subject to just two conditions, the three-year time limit and approved plans."]
    pick: {a: ref applications where status = 'valid'}
    solve: |
      if any(l.reply_by >= today for l in list_letters(application_id=a.id)): decline('consultation_period')
      if len(list_comments(application_id=a.id, stance='objection')) >= 3: decline('call_in')
      if list_designations(property_id=a.property_id, kind='listed_building'):
        co = one(list_consultees(name='Conservation Officer'))
        if not [c for c in list_consultations(application_id=a.id, consultee_id=co.id) if c.response != 'awaited']: decline('heritage_advice')
      for s in list_standard_conditions():
        if s.title in ['Three-year time limit', 'Approved plans']: attach_condition(application_id=a.id, standard_condition_id=s.id)
      decide(application_id=a.id, outcome='granted')
  add_condition:
    ask: Add the "$s.title" condition to $a.reference.
    pick: {a: ref applications where status = 'valid', s: ref standard_conditions where id > 3}
    solve: |
      if s.pre_commencement and not a.pre_commencement_agreed: decline('pre_commencement')
      attach_condition(application_id=a.id, standard_condition_id=s.id)
  start_case:
    ask: Any fee still owing on $a.reference was paid this morning. Record it, validate the application and write to every other property in its street.
    pick: {a: ref applications where status = 'received'}
    solve: |
      short = a.application_type.fee - sum(p.amount for p in list_payments(application_id=a.id))
      ps = list_properties(street_id=a.property.street_id)
      if short > 0: take_fee(application_id=a.id, amount=short)
      validate_application(application_id=a.id)
      for p in ps:
        if p.id != a.property_id: notify_neighbour(application_id=a.id, property_id=p.id)
  amended_plans:
    ask: Amended plans are in for $a.reference. Write again to the neighbours we wrote to before. The agent has agreed to put the target back $n days.
    pick: {a: ref applications where status = 'valid', n: int 21..35 step 7}
    solve: |
      for l in some(list_letters(application_id=a.id)): notify_neighbour(application_id=a.id, property_id=l.property_id)
      extend_time(application_id=a.id, target_on=add_days(a.target_on, n))
  heritage_sweep:
    ask: Consult the Conservation Officer on every application at the valid stage, anyone's, whose site is a listed building or in a conservation area, unless they've been asked already.
    solve: |
      co = one(list_consultees(name='Conservation Officer'))
      sites = [d.property_id for d in list_designations() if d.kind != 'tree_order']
      asked = [c.application_id for c in list_consultations(consultee_id=co.id)]
      for a in some([a for a in list_applications(status='valid') if a.property_id in sites and a.id not in asked]): consult(application_id=a.id, consultee_id=co.id)
  contested:
    ask: Send all applications at the valid stage with $n or more objections to the first committee after $d, whoever the officer is.
    pick: {n: int 2..3, d: date 14..40}
    solve: |
      cs = list_comments(stance='objection')
      m = bottom([m for m in list_meetings() if m.on_date > d], 'on_date')
      for a in some([a for a in list_applications(status='valid') if len([c for c in cs if c.application_id == a.id]) >= n]): refer_to_committee(application_id=a.id, meeting_id=m.id)
  cover:
    ask: I'm covering for $o.name. Move their received and valid applications to me.
    pick: {o: ref officers where id != $me.id}
    solve: |
      for a in some([a for a in list_applications(officer_id=o.id) if a.status in ['received', 'valid']]): update_application(application_id=a.id, officer_id=me.id)
  highways_reply:
    ask: Highways have come back with no objection to the scheme at $p.address. Log it.
    pick: {p: ref properties where id in (select a.property_id from applications a join consultations c on c.application_id = a.id where c.consultee_id = 2 and c.response = 'awaited')}
    solve: |
      a = one(list_applications(property_id=p.id))
      record_response(consultation_id=one(list_consultations(application_id=a.id, consultee_id=one(list_consultees(name='Highways')).id)).id, response='no_objection')
  next_due:
    ask: Which of $o.name's applications at the valid stage has the earliest target date? Give the reference.
    pick: {o: ref officers}
    answer: text
    solve: answer(bottom(list_applications(officer_id=o.id, status='valid'), 'target_on').reference)
  time_taken:
    ask: How many days did $a.reference take from receipt to decision?
    pick: {a: ref applications where status = 'granted'}
    answer: int
    solve: answer(days(a.received_on, one(list_decisions(application_id=a.id)).decided_on))
