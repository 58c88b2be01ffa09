name: StaffSuggestionScheme
category: productivity
about: The staff suggestion scheme of an Irish bottling plant, where the coordinator merges duplicate ideas, funds trials and pays awards from verified savings.
me: employees
today: 02-01..11-30
policy:
  own_idea: A manager may not sponsor the trial of a suggestion that they are credited on.
  safety_review: Never start a trial that alters machinery before its risk assessment is done.
tables:
  employees:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      name: text Aoife Brennan|Declan Moran|Niamh Costello|Padraig Healy|Marta Kowalska|Eoin Tierney|Sinead Walsh|Tomas Jankauskas|Ciara Devane|Fergal Quinn|Orla Madden|Rui Ferreira|Grainne Lacey|Colm Hanley|Bisi Okafor|Donal Keane|Maeve Furey|Shane Dolan|Roisin Gill|Cathal Burke|Una Prendergast|Liam Cusack unique
      manager: bool = $n between 2 and 5
  departments:
    rows: [[Filling], [Warehouse], [Quality], [Maintenance]]
    tools: list, get
    columns:
      name: text unique
      trial_fund: money 2000..5000 step 250 -- euro left this year
  suggestions:
    rows: [[Recover rinser water, 1], [Colour-coded change parts, 1], [Thinner stretch wrap, 2], [Pre-stretch the pallet film, 2], [Tablet fill-height checks, 3], [Weekly air leak walk, 4], [Sensor lights in the racking, 2], [Quick clamps on guide rails, 1], [Reuse layer pads, 2], [Smaller retained samples, 3], [Shadow boards for tools, 4], [Idle stop on conveyors, 1], [Lag the steam valves, 4], [Label reel splicing table, 1], [Night charging of forklifts, 2], [Keep fewer retained bottles, 3], [Central greasing points, 4], [Shorter caustic rinse, 1], [Cap hopper low alarm, 1], [Charge the forklifts off-peak, 2], [Paperless fill-height log, 3], [Marked wall racks for tools, 4], [Lower the glue temperature, 1], [Bale and sell cardboard, 2]]
    tools: list, get, update(risk_assessed, department_id)
    columns:
      title: text unique
      department_id: ref departments
      code: text = 'S-' || (300 + $n)
      status: enum submitted|merged|declined|on_trial|verified|awarded = case when $n % 6 = 0 then 'on_trial' when $n % 6 = 1 then 'verified' else 'submitted' end
      submitted_on: date = add_days($today, -case when $status = 'submitted' then rand(2, 80) else rand(120, 200) end)
      alters_machinery: bool = $n in (1, 4, 8, 12, 13, 14, 17, 19, 23)
      risk_assessed: bool = $alters_machinery and ($status != 'submitted' or rand(1, 4) = 1)
      merged_into_id: ref suggestions = null
  credits:
    rows: 1..2 per suggestion_id
    about: Who is credited with each suggestion.
    unique: suggestion_id, employee_id
    tools: list, create(suggestion_id, employee_id)
    columns:
      suggestion_id: ref suggestions
      employee_id: ref employees where id > 1 and ($suggestion.status = 'submitted' or not manager)
  trials:
    rows: 1 per suggestion_id
    tools: list, get, update(ends_on)
    columns:
      suggestion_id: ref suggestions where status != 'submitted'
      sponsor_id: ref employees where manager
      budget: money 300..1200 step 50
      ends_on: date = add_days($today, case when $suggestion.status = 'verified' then -rand(10, 40) else rand(-5, 20) end)
      spent: money = case when $suggestion.status = 'verified' then $budget - rand(0, 4) * 50 end
      annual_saving: money 3000..30000 step 500 if $suggestion.status = 'verified'
  awards:
    rows: 0
    tools: list
    columns: {suggestion_id: ref suggestions, employee_id: ref employees, amount: money}
  votes:
    rows: 0..5 per suggestion_id
    unique: suggestion_id, employee_id
    tools: list
    columns:
      suggestion_id: ref suggestions
      employee_id: ref employees
  updates:
    rows: 0
    about: Messages shown to a suggestion's authors.
    tools: list, create(suggestion_id, body, posted_on=today)
    columns: {suggestion_id: ref suggestions, body: text, posted_on: date}
  panel_items:
    rows: 0
    about: Suggestions tabled for a review panel meeting.
    unique: suggestion_id, meets_on
    tools: list, create(suggestion_id, meets_on), delete
    columns: {suggestion_id: ref suggestions, meets_on: date}
invariants:
  funds are not overdrawn: not exists (select 1 from departments where trial_fund < 0)
  merged suggestions point somewhere: not exists (select 1 from suggestions where (status = 'merged') != (merged_into_id is not null))
  awards stay under the cap: not exists (select 1 from awards group by suggestion_id having sum(amount) > 2001)
tools:
  submit_suggestion:
    does: Enter a suggestion card for an employee.
    args: {employee_id: ref employees, department_id: ref departments, title: text, alters_machinery: bool}
    do:
      - insert into suggestions (title, department_id, code, status, submitted_on, alters_machinery, risk_assessed) values ($title, $department.id, 'S-' || (301 + (select count(*) from suggestions)), 'submitted', $today, $alters_machinery, 0)
      - insert into credits (suggestion_id, employee_id) values ($new, $employee.id)
    return: select * from suggestions order by id desc limit 1
  merge_suggestions:
    does: Merge a submitted duplicate into another submitted suggestion, which gains its authors and votes.
    args: {duplicate_id: ref suggestions, keeper_id: ref suggestions}
    require:
      Two different submitted suggestions are needed: $duplicate.id != $keeper.id and $duplicate.status = 'submitted' and $keeper.status = 'submitted'
    do:
      - insert into credits (suggestion_id, employee_id) select $keeper.id, employee_id from credits where suggestion_id = $duplicate.id and employee_id not in (select employee_id from credits where suggestion_id = $keeper.id)
      - insert into votes (suggestion_id, employee_id) select $keeper.id, employee_id from votes where suggestion_id = $duplicate.id and employee_id not in (select employee_id from votes where suggestion_id = $keeper.id)
      - update suggestions set status = 'merged', merged_into_id = $keeper.id where id = $duplicate.id
  turn_down:
    does: Turn down a submitted suggestion.
    args: {suggestion_id: ref suggestions}
    require:
      It is $suggestion.status: $suggestion.status = 'submitted'
    do:
      - update suggestions set status = 'declined' where id = $suggestion.id
  start_trial:
    does: Start a trial today with a manager as sponsor. The budget comes out of the suggestion's department's fund.
    args: {suggestion_id: ref suggestions, sponsor_id: ref employees where manager, budget: money 0..10000, weeks: int 1..26}
    require:
      It is $suggestion.status: $suggestion.status = 'submitted'
      The fund is too low: $suggestion.department.trial_fund >= $budget
    breaks:
      own_idea: exists (select 1 from credits where suggestion_id = $suggestion.id and employee_id = $sponsor.id)
      safety_review: $suggestion.alters_machinery and not $suggestion.risk_assessed
    do:
      - update departments set trial_fund = trial_fund - $budget where id = $suggestion.department_id
      - update suggestions set status = 'on_trial' where id = $suggestion.id
      - insert into trials (suggestion_id, sponsor_id, budget, ends_on) values ($suggestion.id, $sponsor.id, $budget, add_days($today, 7 * $weeks))
  verify_savings:
    does: Close a trial with Finance's figures. Unspent budget goes back to the department's fund.
    args: {trial_id: ref trials, spent: money 0..10000, annual_saving: money 0..1000000}
    require:
      The trial is closed: $trial.suggestion.status = 'on_trial'
      Spending cannot exceed the budget: $spent <= $trial.budget
    do:
      - update departments set trial_fund = trial_fund + $trial.budget - $spent where id = $trial.suggestion.department_id
      - update suggestions set status = 'verified' where id = $trial.suggestion_id
      - update trials set spent = $spent, annual_saving = $annual_saving where id = $trial.id
  pay_award:
    does: Pay a verified suggestion's award, a tenth of the annual saving net of trial spending, at least 50 and at most 2000 euro, split equally among those credited.
    args: {suggestion_id: ref suggestions}
    let:
      pot: (select max(50, min(2000, (annual_saving - spent) / 10.0)) from trials where suggestion_id = $suggestion.id)
    require:
      It is $suggestion.status: $suggestion.status = 'verified'
    do:
      - update suggestions set status = 'awarded' where id = $suggestion.id
      - insert into awards (suggestion_id, employee_id, amount) select suggestion_id, employee_id, 1.0 * $pot / (select count(*) from credits where suggestion_id = $suggestion.id) from credits where suggestion_id = $suggestion.id
    return: select * from awards where suggestion_id = $suggestion.id
  move_funds:
    does: Move trial money between two departments.
    args: {source_id: ref departments, target_id: ref departments, amount: money 1..10000}
    require:
      Another department with enough money is needed: $source.id != $target.id and $source.trial_fund >= $amount
    do:
      - update departments set trial_fund = trial_fund - $amount where id = $source.id
      - update departments set trial_fund = trial_fund + $amount where id = $target.id
  vote_tally:
    does: The submitted suggestions with their vote counts.
    return: select id as suggestion_id, code, title, department_id, (select count(*) from votes where suggestion_id = s.id) as votes from suggestions s where status = 'submitted'
tasks:
  sponsor:
    ask:
      - $m.name will sponsor "$s.title". Start a trial of $w weeks with €$b.
      - Get $s.code on trial for $w weeks, budget €$b, with $m.name sponsoring.
    pick: {s: ref suggestions where status = 'submitted', m: "ref employees where manager and (id in (select employee_id from credits where suggestion_id = $s.id) or rand(1, 2) = 1)", w: int 4..8, b: int 200..900 step 50}
    solve: |
      if list_credits(suggestion_id=s.id, employee_id=m.id): decline('own_idea')
      if s.alters_machinery and not s.risk_assessed: decline('safety_review')
      start_trial(suggestion_id=s.id, sponsor_id=m.id, budget=b, weeks=w)
  assessed_then_trial:
    ask: The risk assessment for $s.code is done. Tick that off and start its six-week trial under $m.name with €$b.
    pick: {s: ref suggestions where status = 'submitted' and alters_machinery and not risk_assessed, m: ref employees where manager, b: int 400..1200 step 100}
    solve: |
      if list_credits(suggestion_id=s.id, employee_id=m.id): decline('own_idea')
      update_suggestion(suggestion_id=s.id, risk_assessed=True)
      start_trial(suggestion_id=s.id, sponsor_id=m.id, budget=b, weeks=6)
  combine:
    ask: The panel wants $a.code and $b.code handled as one. Merge them, keeping whichever was submitted first.
    pick: {a: "ref suggestions where status = 'submitted' and id in (3, 4, 5, 21, 10, 16, 11, 22, 15, 20)", b: "ref suggestions where status = 'submitted' and (min(id, $a.id) || '-' || max(id, $a.id)) in ('3-4', '5-21', '10-16', '11-22', '15-20')"}
    solve: merge_suggestions(duplicate_id=top([a, b], 'submitted_on').id, keeper_id=bottom([a, b], 'submitted_on').id)
  close_and_pay:
    ask: Finance has verified "$s.title" at €$v a year, with €$x spent on the trial. Close it and pay the award. What does each author get?
    pick: {s: ref suggestions where status = 'on_trial', v: int 2000..26000 step 500, x: int 100..300 step 20}
    answer: money
    solve: |
      verify_savings(trial_id=one(list_trials(suggestion_id=s.id)).id, spent=x, annual_saving=v)
      answer(pay_award(suggestion_id=s.id)[0].amount)
  awards_night:
    ask: Pay every verified suggestion that is still waiting for its award, and post "$t" on each.
    pick: {t: text Your award is in this month's pay|Well done and thank you from the panel}
    solve: |
      for s in list_suggestions(status='verified'):
        pay_award(suggestion_id=s.id)
        create_update(suggestion_id=s.id, body=t)
  agenda:
    ask: Table every suggestion still at the submitted stage with $k or more votes for the panel on $d.
    pick: {k: int 2..3, d: "date = date($today, '+3 days', 'weekday 3')"}
    solve: |
      for s in some([s for s in vote_tally() if s.votes >= k]): create_panel_item(suggestion_id=s.suggestion_id, meets_on=d)
  clear_stale:
    ask: Turn down the suggestions that have sat at submitted for more than $d days with fewer than two votes.
    pick: {d: int 20..45 step 5}
    solve: |
      low = [s.suggestion_id for s in vote_tally() if s.votes < 2]
      for s in some([s for s in list_suggestions(status='submitted') if s.id in low and days(s.submitted_on, today) > d]): turn_down(suggestion_id=s.id)
  card_from_box:
    ask: There's a card in the box from $a.name and $b.name for $d.name, "$t". No machinery is involved. Enter it and credit them both.
    pick: {a: ref employees where id > 5, b: ref employees where id > 5 and id != $a.id, d: ref departments, t: text Standard handover sheet|Washable hairnets|Stagger the tea breaks}
    solve: |
      s = submit_suggestion(employee_id=a.id, department_id=d.id, title=t, alters_machinery=False)[0]
      create_credit(suggestion_id=s.id, employee_id=b.id)
  top_up:
    ask: Bring the $d.name trial fund up to €$x, out of whichever other department has the most left.
    pick: {d: ref departments where trial_fund < 4000, x: int 4000..5000 step 500}
    solve: move_funds(source_id=top([o for o in list_departments() if o.id != d.id], 'trial_fund').id, target_id=d.id, amount=x - d.trial_fund)
  award_forecast:
    ask: Don't pay it yet, but what will the whole award for "$s.title" come to?
    pick: {s: ref suggestions where status = 'verified'}
    answer: money
    solve: |
      t = one(list_trials(suggestion_id=s.id))
      answer(max(50, min(2000, (t.annual_saving - t.spent) / 10)))
  favourite:
    ask: Of the $d.name suggestions still at the submitted stage, which has the most votes? Give its code.
    pick: {d: ref departments}
    answer: text
    solve: answer(top([s for s in vote_tally() if s.department_id == d.id], 'votes').code)
