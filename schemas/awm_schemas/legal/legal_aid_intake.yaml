name: LegalAidIntake
category: legal
about: The case system of a US civil legal aid clinic, used by an intake lawyer who tests means, checks conflicts and refers cases to volunteer attorneys.
me: lawyers
today: 02-01..11-20
policy:
  means: Don't accept an intake if the household's annual income is more than 125% of the clinic's poverty guideline for its size.
  conflict: Never accept an intake whose opposing party is a current or former client of the clinic.
  active_license: Never refer a case to a volunteer whose bar status is not active.
tables:
  lawyers:
    rows: 3
    owner: id
    public: true
    tools: list, get
    columns: {name: "text {name} unique"}
  guidelines:
    rows: [[1, 15650], [2, 21150], [3, 26650], [4, 32150], [5, 37650], [6, 43150]]
    tools: list
    columns: {household_size: int, annual: money -- 100% of poverty}
  areas:
    rows: [[Housing], [Family], [Consumer]]
    tools: list
    columns: {name: text unique}
  applicants:
    rows: 36
    fixed: true
    tools: list, get, update(phone, household_size)
    update:
      require:
        The guidelines cover 1 to 6 people: $household_size between 1 and 6
    columns:
      name: text {name} unique
      phone: text 555-01##
      household_size: int 1..5
      language: enum english*4|spanish
  incomes:
    rows: 1..2 per applicant_id
    tools: list, create(applicant_id, source, monthly), update(monthly), delete
    columns:
      applicant_id: ref applicants
      source: enum wages|benefits|pension = case when $n = 1 then 'wages' else 'benefits' end
      monthly: money = case when $n = 1 then 500 + 350 * $applicant.household_size + 10 * rand(0, 130) else 10 * rand(20, 70) end
  former_clients:
    rows: 14
    tools: list
    columns: {name: "text {name} unique", closed_on: date -2500..-200}
  intakes:
    rows: 1 per applicant_id
    tools: list, get, update(lawyer_id)
    columns:
      applicant_id: ref applicants
      number: text = 'IN-' || (3300 + $id)
      area_id: ref areas
      lawyer_id: ref lawyers
      status: enum pending|accepted|rejected|closed = case when $id % 2 = 0 then 'pending' else 'accepted' end
      stranger: text {name} hidden
      opposing_party: text = case when $status = 'pending' and rand(1, 4) = 1 then (select name from former_clients where id = 1 + $applicant_id % 5) else $stranger end
      opened_on: date -40..-2
      reason: enum over_income|conflict|no_contact|advice_given|resolved = null
  volunteers:
    rows: 9
    fixed: true
    tools: list, get, update(bar_status, speaks_spanish)
    columns:
      name: text {name} unique
      area_id: ref areas = 1 + $n % 3
      bar_status: enum active|inactive = case when $n > 5 and rand(1, 4) > 1 then 'inactive' else 'active' end
      speaks_spanish: bool 35%
      max_cases: int 5..9
  referrals:
    rows: 1 per intake_id
    unique: intake_id where status = 'open'
    tools: list, get
    columns:
      intake_id: ref intakes where status = 'accepted' and id % 6 = 1
      volunteer_id: ref volunteers where bar_status = 'active' and area_id = $intake.area_id and max_cases > (select count(*) from referrals where volunteer_id = volunteers.id)
      status: enum open|returned*0|finished*0
      hours: real = rand(2, 24) / 2.0
  deadlines:
    rows: 14
    tools: list, create(intake_id, kind, due_on), update(due_on), delete
    columns: {intake_id: ref intakes unique, kind: enum answer|hearing, due_on: "date = date($today, 'weekday 1', '+' || (7 * rand(0, 5) + rand(1, 4)) || ' days')"}
  agencies:
    rows: [[Tenant Help Line, 1], [Family Court Self-Help Center, 2], [Fair Credit Project, 3]]
    tools: list
    columns: {name: text unique, area_id: ref areas}
  resource_letters:
    rows: 0
    tools: list
    columns: {intake_id: ref intakes, agency_id: ref agencies, sent_on: date}
  contacts:
    rows: 20
    about: Attempts to reach applicants.
    tools: list, create(intake_id, reached, tried_on=today)
    columns: {intake_id: ref intakes where status = 'pending', reached: bool 40%, tried_on: "date = add_days($intake.opened_on, rand(0, 2))"}
setup:
  - update incomes set monthly = round(monthly * 0.06) * 10 where applicant_id in (select applicant_id from intakes where status = 'accepted')
views:
  means: select i.id as intake_id, i.number, i.status, a.name, 12 * (select coalesce(sum(monthly), 0) from incomes where applicant_id = a.id) as annual_income, g.annual as guideline from intakes i join applicants a on a.id = i.applicant_id join guidelines g on g.household_size = a.household_size
  clients: select name from former_clients union select a.name from applicants a join intakes i on i.applicant_id = a.id where i.status in ('accepted', 'closed')
invariants:
  only accepted cases are with volunteers: not exists (select 1 from referrals r join intakes i on i.id = r.intake_id where r.status = 'open' and i.status != 'accepted')
  volunteers keep within their caseload: not exists (select 1 from volunteers v where max_cases < (select count(*) from referrals where volunteer_id = v.id and status = 'open'))
  finished intakes give a reason: not exists (select 1 from intakes where status in ('rejected', 'closed') and reason is null)
tools:
  accept_intake:
    does: Accept a pending intake as a clinic case.
    args: {intake_id: ref intakes}
    require:
      $intake.number is $intake.status: $intake.status = 'pending'
    breaks:
      means: (select annual_income > 1.25 * guideline from means where intake_id = $intake.id)
      conflict: exists (select 1 from clients where name = $intake.opposing_party)
    do:
      - update intakes set status = 'accepted' where id = $intake.id
  reject_intake:
    does: Turn down a pending intake.
    args: {intake_id: ref intakes, reason: enum over_income|conflict|no_contact}
    require:
      $intake.number is $intake.status: $intake.status = 'pending'
    do:
      - update intakes set status = 'rejected', reason = $reason where id = $intake.id
  send_resource_letter:
    does: Write to an applicant pointing them to an outside agency.
    args: {intake_id: ref intakes, agency_id: ref agencies}
    do:
      - insert into resource_letters (intake_id, agency_id, sent_on) values ($intake.id, $agency.id, $today)
  refer_case:
    does: Place an accepted case with a volunteer who has room.
    args: {intake_id: ref intakes, volunteer_id: ref volunteers}
    require:
      $intake.number is not an accepted case: $intake.status = 'accepted'
      $volunteer.name is full: (select count(*) from referrals where volunteer_id = $volunteer.id and status = 'open') < $volunteer.max_cases
    breaks:
      active_license: $volunteer.bar_status != 'active'
    do:
      - insert into referrals (intake_id, volunteer_id, status, hours) values ($intake.id, $volunteer.id, 'open', 0)
  take_back:
    does: Take an open referral back from its volunteer.
    args: {referral_id: ref referrals}
    require:
      The referral is $referral.status: $referral.status = 'open'
    do:
      - update referrals set status = 'returned' where id = $referral.id
  log_hours:
    does: Add pro bono hours to a referral.
    args: {referral_id: ref referrals, hours: real 0.1..100}
    do:
      - update referrals set hours = hours + $hours where id = $referral.id
  close_case:
    does: Close an accepted case, finishing any open referral.
    args: {intake_id: ref intakes, reason: enum advice_given|resolved}
    require:
      $intake.number is not an accepted case: $intake.status = 'accepted'
    do:
      - update referrals set status = 'finished' where intake_id = $intake.id and status = 'open'
      - update intakes set status = 'closed', reason = $reason where id = $intake.id
  conflict_check:
    does: Current and former clients with exactly this name.
    args: {name: text}
    return: select name from clients where name = $name
  means_report:
    does: Annual household income and the 100% poverty guideline for each pending intake.
    return: select intake_id, number, name, annual_income, guideline from means where status = 'pending'
tasks:
  take_on:
    ask: [Accept $a.name's intake., I've just spoken to $a.name and I'd like us to take the case. Mark it accepted.]
    pick: {a: ref applicants where id % 2 = 0}
    solve: |
      i = one(list_intakes(applicant_id=a.id))
      m = one([m for m in means_report() if m.intake_id == i.id])
      if m.annual_income > 1.25 * m.guideline: decline('means')
      if conflict_check(name=i.opposing_party): decline('conflict')
      accept_intake(intake_id=i.id)
  over_income:
    ask: Reject every pending intake, anyone's, that's over our income limit, and send each applicant a letter for the outside agency covering their area of law.
    solve: |
      ids = [m.intake_id for m in means_report() if m.annual_income > 1.25 * m.guideline]
      ags = list_agencies()
      for i in some([i for i in list_intakes(status='pending') if i.id in ids]):
        reject_intake(intake_id=i.id, reason='over_income')
        send_resource_letter(intake_id=i.id, agency_id=one([g for g in ags if g.area_id == i.area_id]).id)
  conflicts:
    ask: Run conflicts on all the pending $r.name intakes and reject the ones that hit.
    pick: {r: ref areas}
    solve: |
      for i in some([i for i in list_intakes(status='pending', area_id=r.id) if conflict_check(name=i.opposing_party)]): reject_intake(intake_id=i.id, reason='conflict')
  place:
    ask: [Refer $i.number to $v.name., $v.name has offered to take $i.number. Place it with them.]
    pick: {i: ref intakes where status = 'accepted' and id not in (select intake_id from referrals), v: ref volunteers where area_id = $i.area_id}
    solve: |
      if v.bar_status != 'active': decline('active_license')
      refer_case(intake_id=i.id, volunteer_id=v.id)
  place_backlog:
    ask: Refer each accepted $r.name case that isn't with a volunteer to the active volunteer in that area who has the most room right now. They all go to that one person.
    pick: {r: ref areas}
    solve: |
      rs = list_referrals(status='open')
      v = top(list_volunteers(area_id=r.id, bar_status='active'), lambda v: v.max_cases - len([x for x in rs if x.volunteer_id == v.id]))
      for i in some([i for i in list_intakes(status='accepted', area_id=r.id) if i.id not in [x.intake_id for x in rs]]): refer_case(intake_id=i.id, volunteer_id=v.id)
  retiring:
    ask: $v.name has gone inactive with the bar. Update that and take back their open referrals.
    pick: {v: ref volunteers where id in (select volunteer_id from referrals)}
    solve: |
      update_volunteer(volunteer_id=v.id, bar_status='inactive')
      for r in some(list_referrals(volunteer_id=v.id, status='open')): take_back(referral_id=r.id)
  wrap_up:
    ask: The volunteer on $i.number reports a final $h hours and says the matter is resolved. Log the time and close the case.
    pick: {i: ref intakes where id in (select intake_id from referrals), h: real 1.5..8.0}
    solve: |
      log_hours(referral_id=one(list_referrals(intake_id=i.id, status='open')).id, hours=h)
      close_case(intake_id=i.id, reason='resolved')
  hours_cut:
    ask: $a.name's wages have dropped by $$x a month. Update the income record.
    pick: {a: ref applicants where id % 2 = 0, x: int 100..500 step 50}
    solve: |
      w = one(list_incomes(applicant_id=a.id, source='wages'))
      update_income(income_id=w.id, monthly=w.monthly - x)
  poverty_pct:
    ask: What percentage of the poverty guideline is the household on $i.number at? Nearest whole number.
    pick: {i: ref intakes where status = 'pending'}
    answer: int
    solve: |
      m = one([m for m in means_report() if m.number == i.number])
      answer(round(100 * m.annual_income / m.guideline))
  most_urgent:
    ask: Among pending intakes, whose court deadline comes first? Give the applicant's name.
    answer: text
    solve: |
      ps = list_intakes(status='pending')
      d = bottom([d for d in list_deadlines() if d.intake_id in [p.id for p in ps]], 'due_on')
      answer(one([p for p in ps if p.id == d.intake_id]).applicant.name)
