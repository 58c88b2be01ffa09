name: ForensicLabCasework
category: public_safety
about: The casework system of a US county crime laboratory, used by the casework manager who sequences examinations, preserves portions for retesting and assigns independent technical reviews.
me: managers
today: 01-15..12-05
policy:
  sequence: Never start an examination while the same item has an unfinished one (queued or in progress) in a discipline with a lower sequence number.
  retest_half: Never let total sampling take more than half of an item's original quantity unless its case has a consumption order.
  independent_review: A technical reviewer must be authorized in the discipline and must not be the examination's own analyst.
tables:
  managers:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  agencies:
    rows: [[Alder Falls Police], [Tamsin County Sheriff], [Port Ellery Police]]
    singular: agency
    tools: list, get, update(phone)
    columns: {name: text unique, phone: "text 555-01##"}
  disciplines:
    rows: [[Trace, 1], [DNA, 2], [Latent Prints, 3], [Firearms, 4], [Drug Chemistry, 5]]
    tools: list, get
    columns: {name: text unique, sequence: int}
  analysts:
    rows: 8
    fixed: true
    tools: list, get, create(name)
    columns: {name: "text {name} unique"}
  authorizations:
    rows: 2 per analyst_id
    unique: analyst_id, discipline_id
    tools: list, create(analyst_id, discipline_id), delete
    columns:
      analyst_id: ref analysts
      discipline_id: ref disciplines = 1 + ($analyst_id + 2 * $n) % 5
  cases:
    rows: 8
    fixed: true
    singular: lab_case
    tools: list, get, update(trial_on)
    columns:
      number: text = 'L' || substr(strftime('%Y', $today), 3) || '-0' || (110 + $id)
      agency_id: ref agencies
      offense: enum assault|robbery|drug_possession = case when $n > 5 then 'drug_possession' when $n % 2 = 0 then 'robbery' else 'assault' end
      trial_on: date = date($today, 'weekday 1', '+' || (7 * rand(3, 18)) || ' days')
  locations:
    rows: [[Main vault], [Drug vault], [Cold room], [Returns cage]]
    tools: list, create(name)
    columns: {name: text unique}
  items:
    rows: 2..3 per lab_case_id
    tools: list, get
    columns:
      lab_case_id: ref cases
      tag: text = $lab_case.number || '-' || char(64 + $n)
      description: text = case when $lab_case_id > 5 then 'Bag of powder' when $n = 1 then 'Pistol' when $n = 2 then 'Roll of tape' else 'Drink can' end
      original_mg: int 100..600 step 20 if $lab_case_id > 5
      location_id: ref locations = case when $lab_case_id > 5 then 2 else 1 end
  examinations:
    rows: 2 per item_id
    unique: item_id, discipline_id
    tools: list, get, update(rush)
    columns:
      item_id: ref items
      code: text = 'EX-' || (5000 + $id)
      discipline_id: ref disciplines where id = case when $item.original_mg is not null then 1 + 2 * $n when $item.description = 'Pistol' then 2 * $n when $item.description = 'Roll of tape' then 2 * $n - 1 else $n + 1 end
      status: enum queued|in_progress|awaiting_review|reported = case when $n = 2 then 'queued' when $item_id % 4 = 0 then 'queued' when $item_id % 4 = 1 then 'in_progress' when $item_id % 4 = 2 then 'awaiting_review' else 'reported' end
      analyst_id: ref analysts where id in (select analyst_id from authorizations where discipline_id = $discipline_id) if $status <> 'queued'
      rush: bool = 0
  samplings:
    rows: 1 per item_id
    tools: list
    columns:
      item_id: ref items where original_mg is not null
      mg: int = $item.original_mg * rand(1, 4) / 20
  consumption_orders:
    rows: [[7]]
    unique: lab_case_id
    tools: list, create(lab_case_id, docket)
    columns: {lab_case_id: ref cases, docket: "text CR-####"}
  reviews:
    rows: 1 per examination_id
    unique: examination_id
    tools: list, get
    columns:
      examination_id: ref examinations where status = 'reported' or (status = 'awaiting_review' and item_id % 8 = 6)
      reviewer_id: ref analysts where id <> $examination.analyst_id and id in (select analyst_id from authorizations where discipline_id = $examination.discipline_id)
      passed: bool = $examination.status = 'reported'
  reports:
    rows: 1 per examination_id
    tools: list
    columns: {examination_id: ref examinations where status = 'reported', issued_on: date -6..-1}
  custody_entries:
    rows: 1 per item_id
    singular: custody_entry
    tools: list
    columns:
      item_id: ref items
      location_id: ref locations = $item.location_id
      moved_on: date = add_days($today, $item.lab_case_id - 16)
  instruments:
    rows: [[GC-MS 1, 5], [Genetic analyzer, 2], [Comparison microscope, 4], [Fuming chamber, 3]]
    tools: list, update(service_due)
    columns: {name: text unique, discipline_id: ref disciplines, service_due: date 5..200}
  subpoenas:
    rows: 3
    unique: lab_case_id, analyst_id
    tools: list, create(lab_case_id, analyst_id, appear_on), update(appear_on), delete
    columns: {lab_case_id: ref cases, analyst_id: ref analysts, appear_on: date = $lab_case.trial_on}
  proficiency_tests:
    rows: 1 per analyst_id
    tools: list, create(analyst_id, due_on), update(due_on)
    columns: {analyst_id: ref analysts, due_on: date 10..300}
  case_notes:
    rows: 4
    tools: list, create(lab_case_id, body)
    columns: {lab_case_id: ref cases, body: text Prosecutor asked for status|Defense requested discovery|Detective confirmed priorities}
invariants:
  no more is sampled than exists: not exists (select 1 from items i where original_mg < (select sum(mg) from samplings where item_id = i.id))
  started examinations have an analyst: not exists (select 1 from examinations where status <> 'queued' and analyst_id is null)
  every report passed review: not exists (select 1 from reports where examination_id not in (select examination_id from reviews where passed))
tools:
  request_examination:
    does: Queue an examination of an item in a discipline.
    args: {item_id: ref items, discipline_id: ref disciplines}
    do:
      - insert into examinations (item_id, code, discipline_id, status, rush) values ($item.id, 'EX-' || (5001 + (select max(id) from examinations)), $discipline.id, 'queued', 0)
  start_examination:
    does: Start a queued examination with an authorized analyst.
    args: {examination_id: ref examinations, analyst_id: ref analysts}
    require:
      It is not queued: $examination.status = 'queued'
      $analyst.name is not authorized in that discipline: exists (select 1 from authorizations where analyst_id = $analyst.id and discipline_id = $examination.discipline_id)
    breaks:
      sequence: exists (select 1 from examinations where item_id = $examination.item_id and discipline_id < $examination.discipline_id and status in ('queued', 'in_progress'))
    do:
      - update examinations set status = 'in_progress', analyst_id = $analyst.id where id = $examination.id
  finish_examination:
    does: Mark bench work finished, so the examination awaits review.
    args: {examination_id: ref examinations}
    require:
      It is not in progress: $examination.status = 'in_progress'
    do:
      - update examinations set status = 'awaiting_review' where id = $examination.id
  take_sample:
    does: Consume part of a weighed item for testing.
    args: {item_id: ref items, mg: int 1..5000}
    let:
      total: $mg + (select coalesce(sum(mg), 0) from samplings where item_id = $item.id)
    require:
      The item does not hold that much: $total <= $item.original_mg
    breaks:
      retest_half: 2 * $total > $item.original_mg and not exists (select 1 from consumption_orders where lab_case_id = $item.lab_case_id)
    do:
      - insert into samplings (item_id, mg) values ($item.id, $mg)
  assign_review:
    does: Name the technical reviewer of an examination awaiting review, replacing any named before.
    args: {examination_id: ref examinations, reviewer_id: ref analysts}
    require:
      It is not awaiting review: $examination.status = 'awaiting_review'
    breaks:
      independent_review: $reviewer.id = $examination.analyst_id or not exists (select 1 from authorizations where analyst_id = $reviewer.id and discipline_id = $examination.discipline_id)
    do:
      - delete from reviews where examination_id = $examination.id
      - insert into reviews (examination_id, reviewer_id, passed) values ($examination.id, $reviewer.id, 0)
  pass_review:
    does: Record a review as passed and issue the report.
    args: {review_id: ref reviews}
    require:
      Already passed: not $review.passed
    do:
      - update reviews set passed = 1 where id = $review.id
      - update examinations set status = 'reported' where id = $review.examination_id
      - insert into reports (examination_id, issued_on) values ($review.examination_id, $today)
  move_item:
    does: Move an item, adding to its chain of custody.
    args: {item_id: ref items, location_id: ref locations}
    require:
      It is already there: $item.location_id <> $location.id
    do:
      - update items set location_id = $location.id where id = $item.id
      - insert into custody_entries (item_id, location_id, moved_on) values ($item.id, $location.id, $today)
  case_worklist:
    does: All the examinations in a case.
    args: {lab_case_id: ref cases}
    return: select e.id as examination_id, e.code, i.tag, d.name as discipline, e.status, e.rush from examinations e join items i on i.id = e.item_id join disciplines d on d.id = e.discipline_id where i.lab_case_id = $lab_case.id
tasks:
  start:
    ask:
      - Have $a.name start on $e.code today.
      - $a.name has bench time. Get $e.code under way with them.
    pick: {e: ref examinations where status = 'queued', a: ref analysts where id in (select analyst_id from authorizations where discipline_id = $e.discipline_id)}
    solve: |
      seq = {d.id: d.sequence for d in list_disciplines()}
      if any(x.status in ['queued', 'in_progress'] and seq[x.discipline_id] < seq[e.discipline_id] for x in list_examinations(item_id=e.item_id)): decline('sequence')
      start_examination(examination_id=e.id, analyst_id=a.id)
  sample:
    ask: Chemistry needs another $mg mg from item $i.tag. Log the sampling.
    pick: {i: ref items where original_mg is not null, mg: "int = $i.original_mg * rand(4, 12) / 20"}
    solve: |
      if 2 * (mg + sum(s.mg for s in list_samplings(item_id=i.id))) > i.original_mg and not list_consumption_orders(lab_case_id=i.lab_case_id): decline('retest_half')
      take_sample(item_id=i.id, mg=mg)
  reviewer:
    ask: Give the technical review of $e.code to $a.name.
    pick: {e: ref examinations where status = 'awaiting_review', a: ref analysts where id not in (select reviewer_id from reviews where examination_id = $e.id) and (id = 1 or id in (select analyst_id from authorizations where discipline_id = $e.discipline_id))}
    solve: |
      if a.id == e.analyst_id or not list_authorizations(analyst_id=a.id, discipline_id=e.discipline_id): decline('independent_review')
      assign_review(examination_id=e.id, reviewer_id=a.id)
  pass_along:
    ask: Bench work on $e.code is done. Mark it finished, give the review to $r.name and start the item's other examination with $a.name.
    pick:
      e: ref examinations where status = 'in_progress'
      r: ref analysts where id <> $e.analyst_id and id in (select analyst_id from authorizations where discipline_id = $e.discipline_id)
      a: ref analysts where id in (select analyst_id from authorizations where discipline_id in (select discipline_id from examinations where item_id = $e.item_id and status = 'queued'))
    solve: |
      nxt = one(list_examinations(item_id=e.item_id, status='queued'))
      finish_examination(examination_id=e.id)
      assign_review(examination_id=e.id, reviewer_id=r.id)
      start_examination(examination_id=nxt.id, analyst_id=a.id)
  trial_rush:
    ask: Flag as rush every queued examination in cases going to trial on or before $day.
    pick: {day: date 55..80}
    solve: |
      soon = [c.id for c in list_cases(max={'trial_on': day})]
      ids = [i.id for i in list_items() if i.lab_case_id in soon]
      for e in some([e for e in list_examinations(status='queued') if e.item_id in ids and not e.rush]): update_examination(examination_id=e.id, rush=True)
  vault_repair:
    ask: The lock on the Drug vault is being replaced. Move everything in it to the $l.name.
    pick: {l: ref locations where id = 1 or id = 3}
    solve: |
      v = one(list_locations(name='Drug vault'))
      for i in some(list_items(location_id=v.id)): move_item(item_id=i.id, location_id=l.id)
  review_done:
    ask: The reviewer has signed off on $r.examination.code. Record it so the report goes out.
    pick: {r: ref reviews where not passed}
    solve: pass_review(review_id=r.id)
  add_prints:
    ask: The detective on $c.number wants $d.name on every item in the case. Queue it wherever it hasn't been requested yet.
    pick: {c: ref cases where id <= 5, d: ref disciplines where id = 3}
    ignore: examinations.code
    solve: |
      have = [e.item_id for e in list_examinations(discipline_id=d.id)]
      for i in some([i for i in list_items(lab_case_id=c.id) if i.id not in have]): request_examination(item_id=i.id, discipline_id=d.id)
  continuance:
    ask: The trial in $c.number has been continued by $n days. Move the trial date and any subpoenas for it by the same amount.
    pick: {c: ref cases where id in (select lab_case_id from subpoenas), n: int 14..56 step 7}
    solve: |
      update_lab_case(lab_case_id=c.id, trial_on=add_days(c.trial_on, n))
      for s in list_subpoenas(lab_case_id=c.id): update_subpoena(subpoena_id=s.id, appear_on=add_days(s.appear_on, n))
  headroom:
    ask: How many more milligrams can be taken from $i.tag while still leaving half the original for the defense?
    pick: {i: ref items where original_mg is not null}
    answer: int
    solve: answer(int(i.original_mg / 2) - sum(s.mg for s in list_samplings(item_id=i.id)))
  outstanding:
    ask: The prosecutor is asking how many examinations in $c.number haven't been reported yet.
    pick: {c: ref cases}
    answer: int
    solve: answer(len([e for e in case_worklist(lab_case_id=c.id) if e.status != 'reported']))
