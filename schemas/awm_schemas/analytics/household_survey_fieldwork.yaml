name: HouseholdSurveyFieldwork
category: analytics
about: The fieldwork system of a living standards survey in Nepal, used by a field supervisor to assign enumeration areas, review interviews and order back-checks.
me: field_staff
today: 10-25..12-20
policy:
  language: Never assign an enumeration area to someone who does not speak its main language. Everyone speaks Nepali.
  independent_check: Never have an interview back-checked by the enumerator who conducted it.
  three_visits: Never close a household as a non-contact with fewer than 3 logged visits.
tables:
  field_staff:
    singular: staff_member
    rows: [[Sarita Adhikari, supervisor, Newari], [Bikash Tamang, enumerator, Tamang], [Rekha Yadav, enumerator, Maithili], [Pemba Lama, enumerator, Tamang], [Sunil Jha, enumerator, Maithili], [Anju Shrestha, enumerator, Newari]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      role: enum supervisor|enumerator
      other_language: text
      phone: text 98########
  districts:
    rows: [[Rasuwa, mountain, 2200], [Dhanusha, terai, 1500], [Kavrepalanchok, hill, 1800]]
    tools: list, get, update(daily_allowance)
    columns: {name: text unique, belt: enum mountain|hill|terai, daily_allowance: money -- rupees}
  areas:
    rows:
      - [Kalika Ward 2, 1, Tamang, 2, in_field]
      - [Mithila Ward 6, 2, Maithili, 3, in_field]
      - [Panauti Ward 4, 3, Nepali, 6, in_field]
      - [Sabaila Ward 9, 2, Maithili, 5, in_field]
      - [Naukunda Ward 3, 1, Tamang, null, unassigned]
      - [Bideha Ward 1, 2, Maithili, null, unassigned]
      - [Namobuddha Ward 7, 3, Nepali, null, unassigned]
    tools: list, get
    about: Sampled enumeration areas.
    columns:
      name: text unique
      district_id: ref districts
      language: text
      enumerator_id: ref field_staff
      status: enum unassigned|in_field
      listed_households: int 110..260
  households:
    rows: 12 per area_id
    tools: list, get, update(head_name)
    columns:
      area_id: ref areas where status = 'in_field'
      code: text = 'HH-' || (100 * $area_id + $n)
      head_name: text = case rand(1, 6) when 1 then 'Ram' when 2 then 'Sita' when 3 then 'Hari' when 4 then 'Gita' when 5 then 'Dipak' else 'Kamala' end || ' ' || case $area_id when 1 then 'Ghale' when 2 then 'Mahato' when 3 then 'Thapa' else 'Mandal' end
      outcome: enum pending|completed|refused|non_contact|vacant|reserve = case when $n <= 7 then 'completed' when $n = 12 then 'reserve' when $n > 9 then 'pending' else case rand(1, 4) when 1 then 'vacant' when 2 then 'refused' when 3 then 'pending' else 'completed' end end
  visits:
    rows: 1..4 per household_id
    tools: list
    about: Unsuccessful calls at a dwelling.
    columns:
      household_id: ref households where outcome = 'pending'
      visited_on: date = add_days($today, -2 * $n)
      found: enum nobody_home|no_adult
  interviews:
    rows: 1 per household_id
    tools: list, get
    columns:
      household_id: ref households where outcome = 'completed'
      area_id: ref areas = $household.area_id
      enumerator_id: ref field_staff = $area.enumerator_id
      held_on: date -12..-2
      minutes: int 32..125
      gps_offset_m: int 3..90 -- distance from the listed dwelling
      status: enum submitted*9|approved|returned*0
  back_checks:
    rows: 4
    fixed: true
    unique: interview_id
    tools: list, get
    about: Verification interviews.
    columns:
      interview_id: ref interviews where status = 'submitted' and household_id % 12 in (8, 9, 1)
      checker_id: ref field_staff where id <> $interview.enumerator_id
      due_on: date 1..4
      mismatches: int
  allowance_claims:
    rows: 2 per enumerator_id
    tools: list, get
    columns:
      enumerator_id: ref field_staff where id in (select enumerator_id from areas)
      district_id: ref districts = (select district_id from areas where enumerator_id = $enumerator_id)
      days_claimed: int 3..7
      bus_fares: money 200..1400 step 50
      status: enum submitted|approved*0
      payable: money
  tablets:
    rows: 7
    fixed: true
    tools: list, update(holder_id)
    columns:
      tag: text = 'TAB-' || (40 + $n)
      holder_id: ref field_staff = case when $n <= 5 then $n + 1 end
      battery_health: int 60..99
  ward_contacts:
    rows: 1 per area_id
    tools: list, create(area_id, name, phone), update(phone), delete
    columns:
      area_id: ref areas
      name: text Krishna Poudel|Laxmi Karki|Dorje Tamang|Manju Sah|Gopal Rijal|Binod Thakur|Nirmala Giri unique
      phone: text 98########
  briefings:
    rows: 2
    tools: list, create(topic, held_on), delete
    columns:
      topic: text Converting ropani and bigha|Probing for remittances|Reading the consent form
      held_on: date 1..12
invariants:
  areas in the field have an enumerator: not exists (select 1 from areas where (status = 'in_field') <> (enumerator_id is not null))
  interviews belong to completed households: not exists (select 1 from interviews i join households h on h.id = i.household_id where h.outcome <> 'completed')
  approved claims have an amount: not exists (select 1 from allowance_claims where status = 'approved' and payable is null)
tools:
  assign_area:
    does: Give an enumeration area to an enumerator, who may hold two at most.
    args: {area_id: ref areas, enumerator_id: ref field_staff where role = 'enumerator'}
    require:
      $enumerator.name holds two areas already: (select count(*) from areas where enumerator_id = $enumerator.id) < 2
    breaks:
      language: $area.language not in ('Nepali', $enumerator.other_language)
    do:
      - update areas set enumerator_id = $enumerator.id, status = 'in_field' where id = $area.id
  log_visit:
    does: Log today's unsuccessful call at a pending household.
    args: {household_id: ref households, found: enum nobody_home|no_adult}
    require:
      The household is not pending: $household.outcome = 'pending'
    do:
      - insert into visits (household_id, visited_on, found) values ($household.id, $today, $found)
  close_household:
    does: Give a pending household a final outcome without an interview.
    args: {household_id: ref households, outcome: enum refused|non_contact|vacant}
    require:
      The household is not pending: $household.outcome = 'pending'
    breaks:
      three_visits: $outcome = 'non_contact' and (select count(*) from visits where household_id = $household.id) < 3
    do:
      - update households set outcome = $outcome where id = $household.id
  release_reserve:
    does: Bring a reserve household into the sample as pending. Its area must have a vacant dwelling.
    args: {household_id: ref households}
    require:
      Not a reserve: $household.outcome = 'reserve'
      The area has no vacant dwelling: exists (select 1 from households where area_id = $household.area_id and outcome = 'vacant')
    do:
      - update households set outcome = 'pending' where id = $household.id
  approve_interview:
    does: Approve a submitted interview. Refused while a back-check of it has no result.
    args: {interview_id: ref interviews}
    require:
      The interview is not awaiting review: $interview.status = 'submitted'
      A back-check is outstanding: not exists (select 1 from back_checks where interview_id = $interview.id and mismatches is null)
    do:
      - update interviews set status = 'approved' where id = $interview.id
  return_interview:
    does: Send a submitted interview back to its enumerator.
    args: {interview_id: ref interviews}
    require:
      The interview is not awaiting review: $interview.status = 'submitted'
    do:
      - update interviews set status = 'returned' where id = $interview.id
  order_back_check:
    does: Order a verification interview, due in 3 days. An interview can have only one.
    args: {interview_id: ref interviews, checker_id: ref field_staff}
    breaks:
      independent_check: $checker.id = $interview.enumerator_id
    do:
      - insert into back_checks (interview_id, checker_id, due_on) values ($interview.id, $checker.id, add_days($today, 3))
  record_back_check:
    does: Record how many of the 20 repeated questions got different answers.
    args: {back_check_id: ref back_checks, mismatches: int 0..20}
    require:
      The result is in already: $back_check.mismatches is null
    do:
      - update back_checks set mismatches = $mismatches where id = $back_check.id
  approve_claim:
    does: Approve up to the days claimed, at the district's daily allowance, plus bus fares.
    args: {claim_id: ref allowance_claims, days_allowed: int 0..31}
    require:
      Already approved: $claim.status = 'submitted'
      More days than were claimed: $days_allowed <= $claim.days_claimed
    do:
      - update allowance_claims set status = 'approved', payable = $days_allowed * $claim.district.daily_allowance + bus_fares where id = $claim.id
  outcome_tally:
    does: Count households by outcome for each area in the field.
    return: select a.id as area_id, a.name, a.district_id, sum(outcome = 'completed') as completed, sum(outcome = 'refused') as refused, sum(outcome = 'non_contact') as non_contact, sum(outcome = 'pending') as pending, sum(outcome = 'vacant') as vacant, sum(outcome = 'reserve') as reserve from areas a join households h on h.area_id = a.id group by a.id
tasks:
  send_enumerator:
    ask:
      - Send $e.name to $a.name.
      - $a.name still has nobody. Please assign it to $e.name.
    pick: {a: ref areas where status = 'unassigned', e: ref field_staff where role = 'enumerator'}
    solve: |
      if a.language != 'Nepali' and a.language != e.other_language: decline('language')
      assign_area(area_id=a.id, enumerator_id=e.id)
  review_area:
    ask: Review the submitted interviews from $a.name, leaving alone any with a back-check. Return those shorter than $m minutes and approve the rest.
    pick: {a: ref areas where status = 'in_field', m: int 45..60 step 5}
    solve: |
      checked = [b.interview_id for b in list_back_checks()]
      for i in list_interviews(area_id=a.id, status='submitted'):
        if i.id in checked: continue
        if i.minutes < m: return_interview(interview_id=i.id)
        else: approve_interview(interview_id=i.id)
  gps_checks:
    ask:
      - Order back-checks, to be done by me, on every submitted interview recorded more than $d metres from the dwelling, unless it has one already.
      - I'll re-interview in person wherever a submitted interview's GPS is over $d metres off. Put me down for those with no back-check yet.
    pick: {d: int 60..70 step 5}
    solve: |
      checked = [b.interview_id for b in list_back_checks()]
      for i in some([x for x in list_interviews(status='submitted') if x.gps_offset_m > d and x.id not in checked]):
        order_back_check(interview_id=i.id, checker_id=me.id)
  check_shortest:
    ask: Have $e.name back-check the shortest interview from $a.name.
    pick: {a: ref areas where status = 'in_field', e: ref field_staff where role = 'enumerator' and other_language = $a.enumerator.other_language}
    solve: |
      i = bottom(list_interviews(area_id=a.id), 'minutes')
      if i.enumerator_id == e.id: decline('independent_check')
      order_back_check(interview_id=i.id, checker_id=e.id)
  check_result:
    ask: The back-check at $h.code differed on $k of the questions. Record it, then return the interview if that's more than 3 and approve it otherwise.
    pick: {h: "ref households where id in (select household_id from interviews where id in (select interview_id from back_checks))", k: int 1..7}
    solve: |
      i = one(list_interviews(household_id=h.id))
      record_back_check(back_check_id=one(list_back_checks(interview_id=i.id)).id, mismatches=k)
      if k > 3: return_interview(interview_id=i.id)
      else: approve_interview(interview_id=i.id)
  give_up:
    ask:
      - Nobody was home at $h.code again today. Log the visit and close it as a non-contact.
      - Record today's call at $h.code, nobody home, then write the household off as a non-contact.
    pick: {h: ref households where outcome = 'pending'}
    solve: |
      if len(list_visits(household_id=h.id)) < 2: decline('three_visits')
      log_visit(household_id=h.id, found='nobody_home')
      close_household(household_id=h.id, outcome='non_contact')
  migrated:
    ask: The family at $h.code has moved to Kathmandu and the house is empty. Close it accordingly and bring in that area's reserve household.
    pick: {h: ref households where outcome = 'pending'}
    solve: |
      close_household(household_id=h.id, outcome='vacant')
      release_reserve(household_id=one(list_households(area_id=h.area_id, outcome='reserve')).id)
  response_rate:
    ask: What's the response rate so far in $d.name district, as a percentage to one decimal? Take completed households over all households except vacant dwellings and reserves.
    pick: {d: ref districts}
    answer: real 1
    solve: |
      rows = [r for r in outcome_tally() if r.district_id == d.id]
      answer(round(100 * sum(r.completed for r in rows) / sum(r.completed + r.refused + r.non_contact + r.pending for r in rows), 1))
  pay_allowances:
    ask: Approve $e.name's waiting allowance claims, allowing no more than $k days on each. How many rupees does that come to?
    pick: {e: ref field_staff where id in (select enumerator_id from allowance_claims), k: int 4..6}
    answer: money
    solve: |
      total = 0
      for c in some(list_allowance_claims(enumerator_id=e.id, status='submitted')):
        total = total + approve_claim(claim_id=c.id, days_allowed=min(k, c.days_claimed)).payable
      answer(total)
  broken_tablet:
    ask: $e.name's tablet won't charge. Put it in my name and issue them the spare with the best battery.
    pick: {e: ref field_staff where role = 'enumerator'}
    solve: |
      ts = list_tablets()
      update_tablet(tablet_id=one([t for t in ts if t.holder_id == e.id]).id, holder_id=me.id)
      update_tablet(tablet_id=top([t for t in ts if not t.holder_id], 'battery_health').id, holder_id=e.id)
