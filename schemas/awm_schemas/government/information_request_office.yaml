name: InformationRequestOffice
category: government
about: The freedom of information casework system of a UK ministry, the Department for Coasts and Waterways, used by a disclosure officer. Its working days are Monday to Friday.
me: officers
today: 06-15..07-10
policy:
  extension_ground: Never extend a deadline unless a qualified exemption has been applied to a record in that case.
  personal_data: Never mark a record that holds third-party personal data for release in full.
  fresh_reviewer: Never give an internal review to the officer who handled the request.
tables:
  officers:
    rows: [[Imogen Thackray], [Dafydd Prosser], [Nasreen Kapadia], [Callum Orde]]
    owner: id
    public: true
    tools: list
    columns: {name: text unique}
  units:
    rows: [[Flood Defence], [Ports Policy], [Private Office], [Commercial], [Inland Navigation]]
    tools: list
    columns: {name: text unique}
  exemptions:
    rows: [[s21, Accessible by other means, absolute], [s35, Formulation of government policy, qualified], [s40, Personal information, absolute], [s41, Provided in confidence, absolute], [s42, Legal professional privilege, qualified], [s43, Commercial interests, qualified]]
    tools: list
    columns: {section: text unique, title: text, kind: enum absolute|qualified}
  requesters:
    rows: 16
    tools: list, get, create(name, kind), update(kind)
    columns:
      name: text Alistair {last_name}|Gemma {last_name}|Rhys {last_name}|Fiona {last_name}|Priya {last_name}|Nigel {last_name} unique
      kind: enum public*3|journalist*2|campaigner|business
  requests:
    rows: 26
    tools: list, get, update(officer_id)
    update:
      require:
        A closed case keeps its officer: $request.status in ('open', 'paused')
    columns:
      reference: text = 'FOI-' || (3200 + $n)
      requester_id: ref requesters
      subject: text Dredging contracts|Sea wall inspections|Meetings with port operators|Lock closure costs|Consultancy spending|Beach replenishment|Canal towpath grants|Harbour dues review
      officer_id: ref officers
      status: enum open*7|paused*2|answered*3|refused_cost*0
      received_on: date = date($today, 'weekday 1', '-' || (7 * (case $status when 'answered' then rand(6, 8) else rand(3, 4) end) - rand(0, 4)) || ' days')
      due_on: date = add_days($received_on, 28)
      extended: bool 0%
      closed_on: date = case when $status = 'answered' then add_days($received_on, 21) end
  pauses:
    rows: 1 per request_id
    tools: list
    columns:
      request_id: ref requests where status = 'paused'
      reason: enum clarification*3|fees_notice
      started_on: date = add_days($request.received_on, 7)
      ended_on: date
  searches:
    rows: 1..3 per request_id
    singular: search
    unique: request_id, unit_id
    tools: list, update(hours)
    about: The scope of each request, as units asked to search and their estimated hours.
    columns:
      request_id: ref requests where status != 'answered'
      unit_id: ref units
      hours: int 2..14
      in_scope: bool 100%
  records:
    rows: 3..5 per request_id
    unique: request_id, title
    tools: list, get
    columns:
      request_id: ref requests where status = 'open'
      title: text Ministerial submission|Email chain|Meeting minutes|Cost schedule|Legal advice|Briefing note|Site report
      pages: int 2..40
      personal_data: bool 35% -- about third parties
      decision: enum undecided*7|release*0|redact*2|withhold
      exemption_id: ref exemptions = case when $decision = 'undecided' then null when $personal_data then 3 when $title = 'Legal advice' then 5 when $title = 'Cost schedule' then 6 else 2 end
  interest_tests:
    rows: 0
    unique: request_id, exemption_id
    tools: list
    columns:
      request_id: ref requests
      exemption_id: ref exemptions
      favours: enum disclosure|withholding
  reviews:
    rows: 0
    unique: request_id
    tools: list, get, update(outcome)
    columns:
      request_id: ref requests
      officer_id: ref officers
      due_on: date
      outcome: enum pending|upheld|overturned
  log_entries:
    rows: 0
    unique: request_id
    tools: list, create(request_id, headline), delete
    about: The public disclosure log.
    create:
      require:
        Only an answered request goes on the log: $request.status = 'answered'
    columns:
      request_id: ref requests
      headline: text
  case_notes:
    rows: 6
    tools: list, create(request_id, body)
    columns:
      request_id: ref requests
      body: text Press office told|Requester rang for an update|Similar request answered last year
invariants:
  a paused case has one running pause: not exists (select 1 from requests r where (status = 'paused') != (select count(*) from pauses where request_id = r.id and ended_on is null))
  nothing is held back without an exemption: not exists (select 1 from records where decision in ('redact', 'withhold') and exemption_id is null)
  deadlines follow receipt: not exists (select 1 from requests where due_on <= received_on)
tools:
  log_request:
    does: Open a case received today and give it to an officer. It is due in 20 working days.
    args: {requester_id: ref requesters, subject: text, officer_id: ref officers}
    do: insert into requests (reference, requester_id, subject, officer_id, status, received_on, due_on, extended) values ('FOI-' || (3201 + (select count(*) from requests)), $requester.id, $subject, $officer.id, 'open', $today, case strftime('%w', $today) when '6' then add_days($today, 27) when '0' then add_days($today, 26) else add_days($today, 28) end, 0)
  commission_search:
    does: Ask a unit to search for a live request, with the estimated hours.
    args: {request_id: ref requests, unit_id: ref units, hours: int 1..200}
    require:
      The case is closed: $request.status in ('open', 'paused')
    do: insert into searches (request_id, unit_id, hours, in_scope) values ($request.id, $unit.id, $hours, 1)
  descope_search:
    does: Take a unit's search out of a request's scope, so that its hours no longer count.
    args: {search_id: ref searches}
    require:
      It is out of scope already: $search.in_scope
    do: update searches set in_scope = 0 where id = $search.id
  pause_clock:
    does: Stop an open case's clock from today.
    args: {request_id: ref requests, reason: enum clarification|fees_notice}
    require:
      The case is $request.status: $request.status = 'open'
    do:
      - insert into pauses (request_id, reason, started_on) values ($request.id, $reason, $today)
      - update requests set status = 'paused' where id = $request.id
  resume_clock:
    does: Restart a paused case. Clarification gives a fresh 20 working days; after a fees notice the deadline moves by the time paused. A weekend deadline falls back to the Friday.
    args: {request_id: ref requests}
    let:
      due: (select case reason when 'clarification' then add_days($today, 28) else add_days($request.due_on, days(started_on, $today)) end from pauses where request_id = $request.id and ended_on is null)
    require:
      The case is not paused: $request.status = 'paused'
    do:
      - update pauses set ended_on = $today where request_id = $request.id and ended_on is null
      - update requests set status = 'open', due_on = case strftime('%w', $due) when '6' then add_days($due, -1) when '0' then add_days($due, -2) else $due end where id = $request.id
  decide_record:
    does: Mark a record for release in full, redaction or withholding. The last two need an exemption.
    args: {record_id: ref records, decision: enum release|redact|withhold, exemption_id: ref exemptions optional}
    require:
      The case is not open: $record.request.status = 'open'
      Give an exemption for redacting or withholding, and none for release: ($decision = 'release') = ($exemption_id is null)
    breaks:
      personal_data: $decision = 'release' and $record.personal_data
    do: update records set decision = $decision, exemption_id = $exemption_id where id = $record.id
  record_interest_test:
    does: Record which way the public interest falls for a qualified exemption in a case. Records are not changed.
    args: {request_id: ref requests, exemption_id: ref exemptions, favours: enum disclosure|withholding}
    require:
      An absolute exemption has no public interest test: $exemption.kind = 'qualified'
    do: insert into interest_tests (request_id, exemption_id, favours) values ($request.id, $exemption.id, $favours)
  extend_deadline:
    does: Extend an open case once, by whole weeks, to weigh the public interest.
    args: {request_id: ref requests, weeks: int 1..4}
    require:
      Only an open case that has not been extended qualifies: $request.status = 'open' and not $request.extended
    breaks:
      extension_ground: not exists (select 1 from records r join exemptions e on e.id = r.exemption_id where r.request_id = $request.id and e.kind = 'qualified')
    do: update requests set extended = 1, due_on = add_days(due_on, 7 * $weeks) where id = $request.id
  send_response:
    does: Answer an open case. Every record needs a decision, and every qualified exemption used needs a test that favours withholding.
    args: {request_id: ref requests}
    require:
      The case is not open: $request.status = 'open'
      Some records are undecided: not exists (select 1 from records where request_id = $request.id and decision = 'undecided')
      A qualified exemption lacks its test: not exists (select 1 from records r join exemptions e on e.id = r.exemption_id where r.request_id = $request.id and e.kind = 'qualified' and e.id not in (select exemption_id from interest_tests where request_id = $request.id and favours = 'withholding'))
    do: update requests set status = 'answered', closed_on = $today where id = $request.id
  refuse_on_cost:
    does: Refuse an open case under section 12. The searches in scope, at £25 an hour, must cost more than £600.
    args: {request_id: ref requests}
    require:
      The case is not open: $request.status = 'open'
      The cost limit is not exceeded: (select total(hours) from searches where request_id = $request.id and in_scope) > 24
    do: update requests set status = 'refused_cost', closed_on = $today where id = $request.id
  open_review:
    does: Start an internal review of a closed case, due in four weeks.
    args: {request_id: ref requests, officer_id: ref officers}
    require:
      The case is not closed: $request.closed_on is not null
    breaks:
      fresh_reviewer: $officer.id = $request.officer_id
    do: insert into reviews (request_id, officer_id, due_on, outcome) values ($request.id, $officer.id, add_days($today, 28), 'pending')
  caseload_report:
    does: Each officer's numbers of open and paused cases.
    return: select o.id officer_id, o.name, (select count(*) from requests where officer_id = o.id and status = 'open') open_cases, (select count(*) from requests where officer_id = o.id and status = 'paused') paused_cases from officers o
tasks:
  finish_case:
    ask:
      - Finish $r.reference. Of the undecided records, redact those with personal data under s40 and release the others. For any qualified exemption already applied, the public interest favours withholding, so record that. Then send the response.
      - $r.reference can go out today. Undecided records are released, or redacted under s40 if they hold personal data. Record a test in favour of withholding for each qualified exemption in use, and respond.
    pick:
      r: ref requests where status = 'open' and (select count(*) from records where request_id = requests.id and decision = 'undecided') >= 4
    solve: |
      es = list_exemptions()
      rs = list_records(request_id=r.id)
      for x in rs:
        if x.decision == 'undecided':
          if x.personal_data: decide_record(record_id=x.id, decision='redact', exemption_id=one([e for e in es if e.section == 's40']).id)
          else: decide_record(record_id=x.id, decision='release')
      for e in es:
        if e.kind == 'qualified' and any(x.exemption_id == e.id for x in rs): record_interest_test(request_id=r.id, exemption_id=e.id, favours='withholding')
      send_response(request_id=r.id)
  cover_leave:
    ask:
      - $a.name is off for a month. Move their open and paused cases to $b.name.
      - Please hand $b.name every live case of $a.name's, paused ones included.
    pick: {a: ref officers where id != $me.id, b: ref officers where id not in ($a.id) and id != $me.id}
    solve: |
      rs = [r for r in list_requests(officer_id=a.id) if r.status in ['open', 'paused']]
      assume(len(rs) >= 5)
      for r in rs: update_request(request_id=r.id, officer_id=b.id)
  more_time:
    ask: [Extend $r.reference by $n weeks., "The policy team wants longer on $r.reference. Push the deadline out $n weeks, please."]
    pick:
      r: ref requests where status = 'open' and id in (select request_id from records where exemption_id is not null)
      n: int 2..4
    solve: |
      q = [e.id for e in list_exemptions(kind='qualified')]
      if not any(x.exemption_id in q for x in list_records(request_id=r.id)): decline('extension_ground')
      extend_deadline(request_id=r.id, weeks=n)
  release_record:
    ask: Mark the "$t" in $r.reference for release in full.
    pick:
      r: ref requests where status = 'open'
      t: text = (select title from records where request_id = $r.id and decision = 'undecided' and title != 'Legal advice' limit 1)
    solve: |
      x = one(list_records(request_id=r.id, title=t))
      if x.personal_data: decline('personal_data')
      decide_record(record_id=x.id, decision='release')
  complaint:
    ask:
      - The requester is unhappy with our answer on $r.reference. Open an internal review with $o.name.
      - Have $o.name carry out an internal review of $r.reference.
    pick: {r: ref requests where status = 'answered', o: ref officers}
    solve: |
      if r.officer_id == o.id: decline('fresh_reviewer')
      open_review(request_id=r.id, officer_id=o.id)
  widen_search:
    ask: $u.name also holds papers for $r.reference and estimates $h hours. Add that search. If the case is then over the cost limit, refuse it on cost; otherwise stop the clock for clarification.
    pick:
      r: ref requests where status = 'open'
      u: ref units where id not in (select unit_id from searches where request_id = $r.id)
      h: int 4..16
    solve: |
      commission_search(request_id=r.id, unit_id=u.id, hours=h)
      if sum(s.hours for s in list_searches(request_id=r.id, in_scope=True)) > 24: refuse_on_cost(request_id=r.id)
      else: pause_clock(request_id=r.id, reason='clarification')
  narrowed:
    ask: We've heard back on $r.reference. Drop its longest search from the scope and restart the clock.
    pick:
      r: ref requests where status = 'paused' and (select count(*) from searches where request_id = requests.id) > 1
    solve: |
      descope_search(search_id=top(list_searches(request_id=r.id, in_scope=True), 'hours').id)
      resume_clock(request_id=r.id)
  new_request:
    ask: A journalist new to us, $who, has asked today about "$s". Log it to whichever officer has the fewest open cases, not counting paused ones.
    pick: {who: text Harriet Loxley|Owain Meredith|Farida Noorani|Tom Ashgrove, s: text Lighthouse disposals|Ferry subsidy bids|Weir safety audits}
    ignore: requests.reference
    solve: |
      o = bottom(caseload_report(), 'open_cases')
      p = create_requester(name=who, kind='journalist')
      log_request(requester_id=p.id, subject=s, officer_id=o.officer_id)
  cost_estimate:
    ask: ["What do the searches in scope for $r.reference cost at the statutory rate?", "In pounds, what's our section 12 cost estimate for $r.reference as it's now scoped?"]
    pick: {r: ref requests where status = 'open'}
    answer: money
    solve: answer(25 * sum(s.hours for s in list_searches(request_id=r.id, in_scope=True)))
  reading_pile:
    ask: How many pages are still undecided across $o.name's open cases?
    pick: {o: ref officers}
    answer: int
    solve: |
      ids = [r.id for r in some(list_requests(officer_id=o.id, status='open'))]
      answer(sum(x.pages for x in list_records(decision='undecided') if x.request_id in ids))
