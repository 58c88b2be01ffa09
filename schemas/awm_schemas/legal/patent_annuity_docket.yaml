name: PatentAnnuityDocket
category: legal
about: The patent docket of Quillon & Verity, a London firm of patent attorneys, used by a paralegal who handles national phase entries and renewals. Fees are in pounds.
me: staff
today: 01-10..11-30
policy:
  instructions_first: Never pay a renewal unless the client's instruction on it is to pay.
  credit_stop: Never enter a national phase for a client who is on credit stop.
  licensed_case: Never abandon a case that has a licence recorded against it.
tables:
  staff:
    rows: [[Nadia Okonkwo, paralegal], [Gareth Pryce, attorney], [Helen Saxby, attorney], [Tom Adeyemi, paralegal]]
    singular: colleague
    tools: list, get
    columns: {name: text unique, role: enum paralegal|attorney}
  clients:
    rows: [[Brantwick Pumps], [Oriel Biologics], [Kestlemoor Optics], [Fenmarch Agritech], [Davenant Acoustics]]
    tools: list, get, update(billing_email)
    columns:
      name: text unique
      billing_email: text = 'accounts@' || lower(replace($name, ' ', '')) || '.example'
      credit_stop: bool 30%
  offices:
    rows: [[Europe, EP, 31, 3400, 50], [Japan, JP, 30, 1100, 100], [South Korea, KR, 31, 900, 18], [Australia, AU, 31, 650, 30], [Canada, CA, 30, 800, 25], [China, CN, 30, 950, 25]]
    tools: list, get
    columns:
      name: text unique
      code: text unique
      entry_months: int -- national phase deadline, from the priority date
      entry_fee: money
      grace_surcharge: int -- percent that the firm's tariff adds to a renewal paid late
  agents:
    rows: [[Voigtlander Reuss, 1, 900], [Marchetti Brevets, 1, 780], [Shiomi Patent Office, 2, 1400], [Akebono IP, 2, 1550], [Hanbit Law, 3, 1100], [Daeyang Patents, 3, 980], [Wattle Reid, 4, 600], [Corriveau Blake, 5, 700], [Mingde IP, 6, 850], [Lanting Partners, 6, 920]]
    tools: list, get
    columns: {name: text unique, office_id: ref offices, filing_charge: money}
  families:
    rows: 12
    singular: family
    about: Inventions, each with a PCT application.
    tools: list, get, update(attorney_id)
    columns:
      client_id: ref clients
      reference: text = 'P' || (7200 + $id)
      title: text Low-noise housing|Self-calibrating sensor|Sealing arrangement|Coating method|Fluid metering device|Control system
      priority_on: date = add_days($today, case when $n % 2 = 0 then -rand(780, 900) else -rand(2200, 3600) end)
      pct_filed_on: date = add_days($priority_on, rand(345, 363))
      attorney_id: ref staff where role = 'attorney'
  cases:
    rows: 4..5 per family_id
    unique: family_id, office_id
    tools: list, get
    columns:
      family_id: ref families where priority_on < add_days($today, -2000)
      office_id: ref offices
      agent_id: ref agents where office_id = $office_id
      reference: text = $family.reference || $office.code
      status: enum pending|granted|abandoned = case when $office_id = 1 then 'pending' else 'granted' end
  renewals:
    rows: 1 per case_id
    about: A renewal may be paid up to six months after its due date, with the surcharge.
    tools: list, get
    columns:
      case_id: ref cases
      year: int = days($case.family.pct_filed_on, $today) / 365 + 1
      due_on: date -90..120
      fee: money = 40 * $year + 10 * rand(5, 30)
      instruction: enum none*3|pay*6|drop
      status: enum open|paid*0|dropped*0
  licences:
    rows: 7
    tools: list, create(case_id, licensee, kind), delete
    columns:
      case_id: ref cases unique
      licensee: text Torvane Industrial|Meiwa Kogyo|Halcombe Devices|Rivelin Holdings
      kind: enum exclusive|non_exclusive
  reminders:
    rows: 6
    tools: list
    columns:
      renewal_id: ref renewals where instruction = 'none' unique
      sent_on: date -40..-3
  disbursements:
    rows: 8
    tools: list, get
    columns:
      case_id: ref cases
      client_id: ref clients = $case.family.client_id
      kind: enum renewal|national_entry*0
      amount: money 280..640 step 10
      paid_on: date -400..-280
      billed: bool 50%
  diary_items:
    rows: 8
    tools: list, get, create(family_id, action, due_on, assignee_id, done=0), update(due_on, assignee_id, done), delete
    columns:
      family_id: ref families
      action: enum chase_instructions|obtain_assignment|order_translation|report_to_client
      due_on: date 2..45
      assignee_id: ref staff
      done: bool 20%
invariants:
  an abandoned case has no open renewal: not exists (select 1 from renewals r join cases c on c.id = r.case_id where c.status = 'abandoned' and r.status = 'open')
  a case's agent acts before its office: not exists (select 1 from cases c join agents a on a.id = c.agent_id where a.office_id != c.office_id)
  disbursements are positive: not exists (select 1 from disbursements where amount <= 0)
tools:
  record_instruction:
    does: Record the client's instruction on an open renewal.
    args: {renewal_id: ref renewals, instruction: enum pay|drop}
    require:
      The renewal is closed: $renewal.status = 'open'
    do: update renewals set instruction = $instruction where id = $renewal.id
  pay_renewal:
    does: Pay an open renewal and post the disbursement. After the due date the office's grace surcharge is added.
    args: {renewal_id: ref renewals}
    require:
      The renewal is closed: $renewal.status = 'open'
      The grace period has ended: $today <= date($renewal.due_on, '+6 months')
    breaks:
      instructions_first: $renewal.instruction != 'pay'
    do:
      - update renewals set status = 'paid' where id = $renewal.id
      - insert into disbursements (case_id, client_id, kind, amount, paid_on, billed) values ($renewal.case_id, $renewal.case.family.client_id, 'renewal', $renewal.fee * (100 + case when $today > $renewal.due_on then $renewal.case.office.grace_surcharge else 0 end) / 100.0, $today, 0)
  send_reminder:
    does: Write to the client for instructions on an open renewal that has none.
    args: {renewal_id: ref renewals}
    require:
      No instruction is awaited: $renewal.status = 'open' and $renewal.instruction = 'none'
    do: insert into reminders (renewal_id, sent_on) values ($renewal.id, $today)
  enter_national_phase:
    does: Instruct an agent to enter a family's national phase at the agent's office. Opens a pending case and posts the entry fee plus the agent's charge.
    args: {family_id: ref families, agent_id: ref agents}
    require:
      The deadline has passed: $today <= date($family.priority_on, '+' || $agent.office.entry_months || ' months')
      The family has a case there: not exists (select 1 from cases where family_id = $family.id and office_id = $agent.office_id)
    breaks:
      credit_stop: $family.client.credit_stop
    do:
      - insert into cases (family_id, office_id, agent_id, reference, status) values ($family.id, $agent.office_id, $agent.id, $family.reference || $agent.office.code, 'pending')
      - insert into disbursements (case_id, client_id, kind, amount, paid_on, billed) values ($new, $family.client_id, 'national_entry', $agent.office.entry_fee + $agent.filing_charge, $today, 0)
    return: select * from cases where family_id = $family.id and office_id = $agent.office_id
  abandon_case:
    does: Let a case lapse. Its open renewals are marked dropped.
    args: {case_id: ref cases}
    require:
      It is abandoned already: $case.status != 'abandoned'
    breaks:
      licensed_case: exists (select 1 from licences where case_id = $case.id)
    do:
      - update renewals set status = 'dropped' where case_id = $case.id and status = 'open'
      - update cases set status = 'abandoned' where id = $case.id
  change_agent:
    does: Hand a live case to another agent at the same office.
    args: {case_id: ref cases, agent_id: ref agents}
    require:
      The case is abandoned: $case.status != 'abandoned'
      That agent acts before another office: $agent.office_id = $case.office_id
    do: update cases set agent_id = $agent.id where id = $case.id
  bill_client:
    does: Pass all of a client's unbilled disbursements to accounts.
    args: {client_id: ref clients}
    require:
      Nothing is unbilled: exists (select 1 from disbursements where client_id = $client.id and not billed)
    do: update disbursements set billed = 1 where client_id = $client.id and not billed
  entry_deadlines:
    does: A family's national phase deadline at each office.
    args: {family_id: ref families}
    return: select id as office_id, name, date($family.priority_on, '+' || entry_months || ' months') as deadline from offices
  renewal_schedule:
    does: A client's open renewals, with what each would cost if paid today and the end of its grace period.
    args: {client_id: ref clients}
    return: select r.id as renewal_id, c.id as case_id, c.reference, r.due_on, r.instruction, date(r.due_on, '+6 months') as grace_ends, round(r.fee * (100 + case when $today > r.due_on then o.grace_surcharge else 0 end) / 100.0, 2) as cost_today from renewals r join cases c on c.id = r.case_id join families f on f.id = c.family_id join offices o on o.id = c.office_id where f.client_id = $client.id and r.status = 'open'
tasks:
  pay_one:
    ask:
      - Pay the open renewal on $c.reference.
      - Can you get the annuity on $c.reference paid today?
    pick: {c: ref cases}
    solve: |
      r = one(list_renewals(case_id=c.id, status='open'))
      if r.instruction != 'pay': decline('instructions_first')
      pay_renewal(renewal_id=r.id)
  payment_run:
    ask:
      - Do the payment run. That's every open renewal with a pay instruction that falls due on or before $d, overdue ones included.
      - Pay all the open renewals that clients have told us to pay, where the due date is $d or earlier.
    pick: {d: date 5..30}
    solve: |
      for r in some([r for r in list_renewals(status='open', instruction='pay') if r.due_on <= d]): pay_renewal(renewal_id=r.id)
  blanket_instruction:
    ask: $c.name has written to say pay every open renewal that we had no instruction on. Record that, pay those, then bill all their unbilled disbursements.
    pick: {c: ref clients}
    ordered: true
    solve: |
      rs = [r for r in renewal_schedule(client_id=c.id) if r.instruction == 'none']
      assume(len(rs) >= 2)
      for r in rs:
        record_instruction(renewal_id=r.renewal_id, instruction='pay')
        pay_renewal(renewal_id=r.renewal_id)
      bill_client(client_id=c.id)
  go_national:
    ask:
      - Enter the national phase for $f.reference in $a.name and $b.name, using our cheapest agent in each.
      - $f.reference is going ahead in $a.name and $b.name. Instruct the agent with the lowest filing charge in each.
    pick:
      f: ref families where id not in (select family_id from cases)
      a: ref offices where id > 1
      b: ref offices where id > 1 and id != $a.id
    solve: |
      if f.client.credit_stop: decline('credit_stop')
      for o in [a, b]:
        enter_national_phase(family_id=f.id, agent_id=bottom(list_agents(office_id=o.id), 'filing_charge').id)
  let_lapse:
    ask:
      - The client no longer wants $c.reference. Abandon it.
      - Close $c.reference as abandoned, please; the client is pruning the portfolio.
    pick: {c: ref cases where id in (select case_id from renewals where instruction != 'pay')}
    solve: |
      if list_licences(case_id=c.id): decline('licensed_case')
      abandon_case(case_id=c.id)
  chase:
    ask: Send a reminder on each open renewal with no instruction that is due on or before $d, unless we've already sent one in the last $n days.
    pick: {d: date 45..110, n: int 14..21 step 7}
    solve: |
      ms = list_reminders()
      assume(all(days(m.sent_on, today) != n for m in ms))
      recent = [m.renewal_id for m in ms if days(m.sent_on, today) < n]
      for r in some([r for r in list_renewals(status='open', instruction='none') if r.due_on <= d and r.id not in recent]):
        send_reminder(renewal_id=r.id)
  diarise_translation:
    ask: Diarise ordering the translation for $f.reference, $n days before its national phase deadline in $o.name, for the family's attorney.
    pick:
      f: ref families where id not in (select family_id from cases)
      o: ref offices where code in ('JP', 'KR', 'CN')
      n: int 14..28 step 7
    solve: |
      d = add_days(one([e for e in entry_deadlines(family_id=f.id) if e.name == o.name]).deadline, -n)
      assume(d > today)
      create_diary_item(family_id=f.id, action='order_translation', due_on=d, assignee_id=f.attorney_id)
  drop_agent:
    ask: We've stopped using $a.name. Move their live cases to our other agent for that office.
    pick: {a: "ref agents where office_id in (1, 2, 3, 6)"}
    solve: |
      other = one([x for x in list_agents(office_id=a.office_id) if x.id != a.id])
      for c in some([c for c in list_cases(agent_id=a.id) if c.status != 'abandoned']): change_agent(case_id=c.id, agent_id=other.id)
  grace_cost:
    ask: What would it cost today, with surcharges, to pay all of the overdue open renewals for $c.name, whatever their instruction?
    pick: {c: ref clients}
    answer: money
    solve: answer(sum(r.cost_today for r in some([r for r in renewal_schedule(client_id=c.id) if r.due_on < today])))
  deadline:
    ask: When is the last day to enter $f.reference in $o.name, as docketed?
    pick: {f: ref families where id not in (select family_id from cases), o: ref offices}
    answer: date
    solve: answer(one([e for e in entry_deadlines(family_id=f.id) if e.name == o.name]).deadline)
