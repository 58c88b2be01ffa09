name: StreetFaultReports
category: government
about: The street reporting app of Harrowmere Borough Council in England, where a resident reports faults, backs neighbours' cases and accepts or reopens repairs.
me: residents
today: 01-15..03-30
policy:
  duplicate: Never report a fault when a case of the same category on the same street is still open (reported, inspected or scheduled).
  early_escalation: Never escalate a case to a councillor unless its target date is before today.
  private_road: Never report a fault on a street that the council has not adopted.
tables:
  residents:
    rows: [[Maureen Ogilvie], [Tariq Bashir], [Colin Threlfall], [Anneka Doyle]]
    owner: id
    tools: get, update(phone, updates_by)
    columns:
      name: text unique
      phone: "text 07700 900###"
      updates_by: enum email|text
  wards:
    rows: [[Abbey Fields, Cllr Priya Nandra], [Millbrook, Cllr Owen Tasker], [St Wilfrid's, Cllr Jean Arkwright]]
    tools: list, get
    columns: {name: text unique, councillor: text}
  streets:
    rows: [[Tanyard Lane, 1, true], [Priory Road, 1, true], [Cloister Mews, 1, false], [Orchard Way, 1, true], [Weir Street, 2, true], [Fullers Close, 2, true], [Station Approach, 2, true], [Maltings Yard, 2, false], [Church Hill, 3, true], [Glebe Avenue, 3, true], [Sexton Row, 3, true]]
    tools: list, get
    columns: {name: text unique, ward_id: ref wards, adopted: bool}
  contractors:
    rows: [[Brindlow Surfacing], [Lumenhurst Lighting], [Borough Street Care]]
    tools: list, get
    columns: {name: text unique}
  categories:
    rows: [[pothole, 28, 1], [broken paving slab, 28, 1], [faulty street light, 10, 2], [blocked gully, 21, 3], [damaged road sign, 35, 3]]
    tools: list, get
    columns: {name: text unique, target_days: int, contractor_id: ref contractors}
  cases:
    rows: 13 per resident_id
    owner: resident_id
    public: true
    tools: list, get
    columns:
      resident_id: ref residents
      reference: text = 'HB-' || (20400 + $id)
      category_id: ref categories
      status: enum reported|inspected|scheduled|repaired|closed|withdrawn = case when $n = 1 then 'reported' when $n = 2 then 'inspected' when $n <= 4 then 'scheduled' when $n <= 12 then 'repaired' else 'closed' end
      street_id: ref streets where adopted and ($n > 4 or id not in (select street_id from cases where category_id = $category_id and status in ('reported', 'inspected', 'scheduled')))
      location: "text outside number 1#|opposite number 2#|by the bus stop|next to the post box|at the junction"
      reported_on: date = add_days($today, -(case when $n = 1 then rand(1, 6) when $n <= 4 then rand(8, 45) else rand(50, 75) end))
      target_on: date = add_days($reported_on, $category.target_days)
      reopened: int = 0 -- times reopened
  repairs:
    rows: 1 per case_id
    tools: list, get
    columns:
      case_id: ref cases where status in ('repaired', 'closed')
      contractor_id: ref contractors = $case.category.contractor_id
      completed_on: date = date($case.reported_on, '+' || rand(5, 35) || ' days', 'weekday ' || rand(1, 5))
      kind: enum temporary|permanent*4
  supports:
    rows: 2..4 per resident_id
    owner: resident_id
    public: true
    unique: resident_id, case_id
    tools: list
    columns:
      resident_id: ref residents
      case_id: ref cases where resident_id != $resident_id and status in ('reported', 'inspected', 'scheduled')
  comments:
    rows: 2 per resident_id
    owner: resident_id
    public: true
    tools: list, create(case_id, body, posted_on=today), delete
    columns:
      resident_id: ref residents
      case_id: ref cases where status = 'scheduled'
      body: text Getting worse by the week|Any date for this yet?|Someone has sprayed a mark beside it
      posted_on: date -6..0
  verdicts:
    rows: 1 per case_id
    owner: case_id
    tools: list
    columns:
      case_id: ref cases where status = 'closed'
      outcome: enum accepted|failed_again*0|incomplete*0|wrong_place*0
      stars: int 3..5
  escalations:
    rows: 0
    owner: case_id
    tools: list
    columns:
      case_id: ref cases
      ward_id: ref wards
      sent_on: date
  watches:
    rows: 2..3 per resident_id
    owner: resident_id
    singular: watch
    unique: resident_id, street_id
    tools: list, create(street_id, frequency), update(frequency), delete
    columns:
      resident_id: ref residents
      street_id: ref streets where adopted
      frequency: enum instant|weekly
  damage_claims:
    rows: 0
    owner: resident_id
    tools: list, get
    columns:
      resident_id: ref residents
      case_id: ref cases
      incident_on: date
      amount: money
      status: enum submitted|withdrawn
invariants:
  nobody supports their own case: not exists (select 1 from supports s join cases c on c.id = s.case_id where c.resident_id = s.resident_id)
  repaired cases have a repair: not exists (select 1 from cases where status in ('repaired', 'closed') and id not in (select case_id from repairs))
  a case is escalated once: not exists (select 1 from escalations group by case_id having count(*) > 1)
tools:
  report_fault:
    does: Open a case. Its target date is today plus the category's target days.
    args: {category_id: ref categories, street_id: ref streets, location: text}
    breaks:
      duplicate: exists (select 1 from cases where street_id = $street.id and category_id = $category.id and status in ('reported', 'inspected', 'scheduled'))
      private_road: not $street.adopted
    do:
      - insert into cases (resident_id, reference, category_id, status, street_id, location, reported_on, target_on, reopened) values ($me.id, 'HB-' || (20401 + (select max(id) from cases)), $category.id, 'reported', $street.id, $location, $today, add_days($today, $category.target_days), 0)
  support_case:
    does: Add your backing to another resident's open case (reported, inspected or scheduled).
    args: {case_id: ref cases}
    require:
      Only another resident's open case can be supported: $case.resident_id != $me.id and $case.status in ('reported', 'inspected', 'scheduled')
      You support it already: not exists (select 1 from supports where case_id = $case.id and resident_id = $me.id)
    do:
      - insert into supports (resident_id, case_id) values ($me.id, $case.id)
  withdraw_case:
    does: Withdraw your own case before work is scheduled.
    args: {case_id: ref cases}
    require:
      Only your own unscheduled case can be withdrawn: $case.resident_id = $me.id and $case.status in ('reported', 'inspected')
    do:
      - update cases set status = 'withdrawn' where id = $case.id
  correct_location:
    does: Reword where the fault is on your own case, before inspection.
    args: {case_id: ref cases, location: text}
    require:
      Only your own uninspected case can be corrected: $case.resident_id = $me.id and $case.status = 'reported'
    do:
      - update cases set location = $location where id = $case.id
  accept_repair:
    does: Rate the repair on your own repaired case and close it.
    args: {case_id: ref cases, stars: int 1..5}
    require:
      That is not a repaired case of yours: $case.resident_id = $me.id and $case.status = 'repaired'
    do:
      - insert into verdicts (case_id, outcome, stars) values ($case.id, 'accepted', $stars)
      - update cases set status = 'closed' where id = $case.id
  reopen_case:
    does: Reject the repair on your own repaired case. It returns to reported with a target 7 days from today.
    args: {case_id: ref cases, reason: enum failed_again|incomplete|wrong_place}
    require:
      That is not a repaired case of yours: $case.resident_id = $me.id and $case.status = 'repaired'
    do:
      - insert into verdicts (case_id, outcome) values ($case.id, $reason)
      - update cases set status = 'reported', reopened = reopened + 1, target_on = add_days($today, 7) where id = $case.id
  escalate_case:
    does: Send your own open case to the councillor for its ward.
    args: {case_id: ref cases}
    require:
      That is not an open case of yours: $case.resident_id = $me.id and $case.status in ('reported', 'inspected', 'scheduled')
      It is escalated already: not exists (select 1 from escalations where case_id = $case.id)
    breaks:
      early_escalation: $case.target_on >= $today
    do:
      - insert into escalations (case_id, ward_id, sent_on) values ($case.id, $case.street.ward_id, $today)
  claim_damage:
    does: Claim in pounds for damage caused by the fault in anyone's case.
    args: {case_id: ref cases, incident_on: date, amount: money 1..5000}
    require:
      The incident can't be in the future: $incident_on <= $today
    do:
      - insert into damage_claims (resident_id, case_id, incident_on, amount, status) values ($me.id, $case.id, $incident_on, $amount, 'submitted')
  open_cases_in_ward:
    does: Everyone's open cases in a ward, with their numbers of supporters.
    args: {ward_id: ref wards}
    return: select c.id, c.reference, s.name as street, k.name as category, c.reported_on, c.target_on, c.resident_id = $me.id as mine, (select count(*) from supports where case_id = c.id) as supporters, exists (select 1 from supports where case_id = c.id and resident_id = $me.id) as supported_by_me from cases c join streets s on s.id = c.street_id join categories k on k.id = c.category_id where s.ward_id = $ward.id and c.status in ('reported', 'inspected', 'scheduled')
tasks:
  report:
    ask:
      - There's a $k.name on $s.name. Report it, with the location "$loc".
      - Please log a new $k.name report for $s.name. Put "$loc" for where it is.
    pick: {k: ref categories, s: ref streets, loc: text by the corner shop|outside number 7|near the grit bin}
    solve: |
      if not s.adopted: decline('private_road')
      if [c for c in list_cases(street_id=s.id, category_id=k.id) if c.status in ['reported', 'inspected', 'scheduled']]: decline('duplicate')
      report_fault(category_id=k.id, street_id=s.id, location=loc)
  report_or_back:
    ask: I've spotted a pothole on $s.name. If someone has a case open for one there, add my support. Otherwise report it as "in the middle of the carriageway".
    pick: {s: ref streets where adopted}
    solve: |
      k = one(list_categories(name='pothole'))
      cs = [c for c in list_cases(street_id=s.id, category_id=k.id) if c.status in ['reported', 'inspected', 'scheduled']]
      if cs:
        support_case(case_id=one(cs).id)
      else:
        report_fault(category_id=k.id, street_id=s.id, location='in the middle of the carriageway')
  escalate:
    ask:
      - I'm fed up with $c.reference. Send it to the councillor.
      - Please raise $c.reference with the ward councillor.
    pick: {c: "ref cases where resident_id = $me.id and status in ('inspected', 'scheduled')"}
    solve: |
      if c.target_on >= today: decline('early_escalation')
      escalate_case(case_id=c.id)
  walkabout:
    ask: I walked round all my cases marked repaired. The job on $c.reference was left incomplete, so reopen it. Accept the others with $k stars.
    pick: {c: ref cases where resident_id = $me.id and status = 'repaired', k: int 3..5}
    solve: |
      for x in list_cases(resident_id=me.id, status='repaired'):
        if x.reference == c.reference:
          reopen_case(case_id=x.id, reason='incomplete')
        else:
          accept_repair(case_id=x.id, stars=k)
  sign_off_permanent:
    ask: Of my cases waiting for me to sign off a repair, accept each one that got a permanent fix, $k stars. Leave the temporary patches.
    pick: {k: int 4..5}
    solve: |
      cs = list_cases(resident_id=me.id, status='repaired')
      temp = [r.case_id for r in list_repairs(kind='temporary')]
      for c in some([c for c in cs if c.id not in temp]): accept_repair(case_id=c.id, stars=k)
  back_ward:
    ask:
      - Add my support to every open case that other people have in $w.name ward, where I haven't already.
      - The residents' association wants numbers. Back all the neighbours' open cases in $w.name that I'm not backing yet.
    pick: {w: ref wards}
    solve: |
      for c in some([c for c in open_cases_in_ward(ward_id=w.id) if not c.mine and not c.supported_by_me]): support_case(case_id=c.id)
  watch_mine:
    ask: Set up a $f watch on each street where I have a case open or awaiting my sign-off. Leave the watches I already have as they are.
    pick: {f: enum weekly}
    solve: |
      have = [w.street_id for w in list_watches()]
      for i in some(set([c.street_id for c in list_cases(resident_id=me.id) if c.status not in ['closed', 'withdrawn'] and c.street_id not in have])):
        create_watch(street_id=i, frequency=f)
  tyre:
    ask: The pothole with an open case on $s.name burst my tyre yesterday. Claim £$a for the tyre plus £$b for tracking, as one claim.
    pick: {s: "ref streets where id in (select street_id from cases where category_id = 1 and status in ('inspected', 'scheduled'))", a: int 70..160 step 5, b: int 35..60 step 5}
    solve: |
      k = one(list_categories(name='pothole'))
      c = one([c for c in list_cases(street_id=s.id, category_id=k.id) if c.status in ['reported', 'inspected', 'scheduled']])
      claim_damage(case_id=c.id, incident_on=add_days(today, -1), amount=a + b)
  fix_location:
    ask: I got the spot wrong on the last fault I reported. It should say "$loc".
    pick: {loc: text opposite the school gates|outside number 42|beside the substation}
    solve: correct_location(case_id=top(list_cases(resident_id=me.id), 'reported_on').id, location=loc)
  turnaround:
    ask: How many days did it take from report to repair on $c.reference?
    pick: {c: ref cases where status = 'repaired'}
    answer: int
    solve: answer(days(c.reported_on, one(list_repairs(case_id=c.id)).completed_on))
  overdue:
    ask: How many open cases in $w.name ward, anyone's, have a target date before today?
    pick: {w: ref wards}
    answer: int
    solve: answer(len([c for c in open_cases_in_ward(ward_id=w.id) if c.target_on < today]))
