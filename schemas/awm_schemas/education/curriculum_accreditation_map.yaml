name: CurriculumAccreditationMap
category: education
about: The curriculum system of an English university's engineering school, used by the director of its degree programmes.
me: academics
today: 10-10..11-30
policy:
  sole_cover: Never remove the last mapping at assessed level for a learning outcome, whether by unmapping it, lowering it or withdrawing its module.
  consult_students: Never submit a major change proposal before the students have been consulted on it.
  independence: Never appoint an external examiner who left this university's staff fewer than 5 years ago, going by calendar year.
tables:
  academics:
    rows: 8
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique", title: enum lecturer*2|senior_lecturer|professor}
  accreditors:
    rows: [[Institute of Ground and Structures], [Society of Machine Engineers]]
    tools: list
    columns: {name: text unique}
  programmes:
    rows: [[BEng Civil Engineering, 1], [BEng Mechanical Engineering, 2]]
    tools: list, get
    columns: {title: text unique, accreditor_id: ref accreditors, accredited_until: date 200..700}
  outcomes:
    rows: [[LO1, Apply mathematics and science], [LO2, Analyse complex problems], [LO3, Use computational models], [LO4, Design integrated solutions], [LO5, Evaluate sustainability], [LO6, Reason ethically], [LO7, Manage risk], [LO8, Work in teams], [LO9, Communicate with lay audiences], [LO10, Use laboratory skills]]
    about: Learning outcomes, shared by the school's programmes.
    tools: list, get
    columns: {code: text unique, statement: text}
  modules:
    rows: [[EN401, Statics, 4], [EN402, Engineering Mathematics, 4], [EN403, Materials, 4], [EN404, Drawing and CAD, 4], [EN501, Fluid Mechanics, 5], [EN502, Stress Analysis, 5], [EN503, Numerical Methods, 5], [EN504, Group Design, 5], [EN601, Finite Elements, 6], [EN602, Project Management, 6], [EN603, Low Carbon Systems, 6], [EN604, Structural Dynamics, 6]]
    tools: list, get, update(leader_id)
    columns:
      code: text unique
      title: text
      level: int
      credits: int 15..30 step 15
      semester: int 1..2
      leader_id: ref academics
      status: enum running|teach_out*0|withdrawn*0
  diet_entries:
    rows: 1..2 per module_id
    singular: diet_entry
    unique: module_id, programme_id
    about: Which modules each programme offers.
    tools: list, create(module_id, programme_id, core), update(core), delete
    columns: {module_id: ref modules, programme_id: ref programmes, core: bool 65%}
  mappings:
    rows: 3..4 per module_id
    unique: module_id, outcome_id
    tools: list
    columns:
      module_id: ref modules
      outcome_id: ref outcomes
      depth: enum introduced|developed|assessed*2
  assessments:
    rows: 2 per module_id
    tools: list, get
    columns:
      module_id: ref modules
      kind: enum exam|coursework = case $n when 1 then 'exam' else 'coursework' end
      weight: int = case $n when 1 then 10 * rand(4, 8) else 100 - (select weight from assessments where module_id = $module_id) end -- percent
  prerequisites:
    rows: 1 per module_id
    unique: module_id, needed_id
    tools: list, create(module_id, needed_id), delete
    create:
      require:
        A prerequisite must be at a lower level: $needed.level < $module.level
    columns:
      module_id: ref modules where level > 4
      needed_id: ref modules where level = $module.level - 1
  students:
    rows: 30
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      programme_id: ref programmes
      level: int = 4 + $n % 3
  registrations:
    rows: 2..3 per student_id
    unique: student_id, module_id
    tools: list
    columns:
      student_id: ref students
      module_id: ref modules where level = $student.level and id not in (4, 12) and id in (select module_id from diet_entries where programme_id = $student.programme_id)
      state: enum studying*3|resit|passed
  panels:
    rows: 4
    fixed: true
    about: Meetings of the curriculum approval panel.
    tools: list
    columns:
      meets_on: date = date($today, 'weekday 3', '+' || (21 * $n - 14) || ' days')
      papers_due: date = add_days($meets_on, -14)
  proposals:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      reference: text = 'MC-' || (40 + $n)
      module_id: ref modules unique
      field: enum credits|semester
      new_value: int = case $field when 'credits' then 45 - $module.credits else 3 - $module.semester end
      scale: enum minor|major = case $field when 'credits' then 'major' else 'minor' end
      status: enum draft|submitted|approved|enacted = case when $n <= 5 then 'draft' else 'approved' end
      panel_id: ref panels = null
  consultations:
    rows: 1 per proposal_id
    tools: list, create(proposal_id, audience, held_on)
    create:
      require:
        A consultation is recorded after it happens: $held_on <= $today
    columns:
      proposal_id: ref proposals
      audience: enum students|employers = case when $proposal.status = 'approved' or rand(1, 3) = 1 then 'students' else 'employers' end
      held_on: date -60..-20
  teach_out_plans:
    rows: 0
    tools: list, get
    columns:
      module_id: ref modules
      replacement_id: ref modules
      final_sitting: date
  teach_out_places:
    rows: 0
    tools: list
    columns:
      plan_id: ref teach_out_plans
      registration_id: ref registrations
      route: enum finish|transfer
  examiners:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      institution: text University of Aldermoor|Kestrel Bay University|Northwold Institute
      left_our_staff: int = case when $n % 4 != 0 then cast(strftime('%Y', $today) as integer) - rand(1, 9) end -- year, null if never employed here
  appointments:
    rows: 0
    unique: examiner_id
    tools: list, delete
    columns: {examiner_id: ref examiners, programme_id: ref programmes, years: int}
  conditions:
    rows: 7
    fixed: true
    about: Conditions set at accreditation visits.
    tools: list, update(owner_id, due_on)
    columns:
      programme_id: ref programmes
      outcome_id: ref outcomes unique
      owner_id: ref academics
      due_on: date 20..150
      status: enum open|evidenced*0
      evidence_id: ref modules = null
invariants:
  assessment weights total 100: not exists (select 1 from assessments group by module_id having sum(weight) != 100)
  a module in teach-out has a plan: not exists (select 1 from modules where status = 'teach_out' and id not in (select module_id from teach_out_plans))
  submitted proposals have a panel: not exists (select 1 from proposals where status = 'submitted' and panel_id is null)
tools:
  map_outcome:
    does: Map an outcome to a module, or change the depth of an existing mapping.
    args: {module_id: ref modules, outcome_id: ref outcomes, depth: enum introduced|developed|assessed}
    require:
      The module is withdrawn: $module.status != 'withdrawn'
    breaks:
      sole_cover: $depth != 'assessed' and (select count(*) = 1 and max(module_id) = $module.id from mappings where outcome_id = $outcome.id and depth = 'assessed')
    do:
      - insert into mappings (module_id, outcome_id, depth) select $module.id, $outcome.id, $depth where not exists (select 1 from mappings where module_id = $module.id and outcome_id = $outcome.id)
      - update mappings set depth = $depth where module_id = $module.id and outcome_id = $outcome.id
  unmap_outcome:
    does: Remove a mapping.
    args: {mapping_id: ref mappings}
    breaks:
      sole_cover: $mapping.depth = 'assessed' and (select count(*) from mappings where outcome_id = $mapping.outcome_id and depth = 'assessed') = 1
    do:
      - delete from mappings where id = $mapping.id
  reweight_exam:
    does: Set a module's exam weight. Coursework takes the remainder.
    args: {module_id: ref modules, exam_weight: int 0..100}
    do:
      - update assessments set weight = case kind when 'exam' then $exam_weight else 100 - $exam_weight end where module_id = $module.id
  draft_proposal:
    does: Draft a module change. A change of credits is major and one of semester minor.
    args: {module_id: ref modules, field: enum credits|semester, new_value: int 1..60}
    require:
      Semesters are 1 or 2, and credits come in 15s: case $field when 'semester' then $new_value <= 2 else $new_value % 15 = 0 end
    do:
      - insert into proposals (reference, module_id, field, new_value, scale, status) values ('MC-' || (41 + (select max(id) from proposals)), $module.id, $field, $new_value, case $field when 'credits' then 'major' else 'minor' end, 'draft')
  submit_proposal:
    does: Send a draft to a panel whose papers deadline is today or later.
    args: {proposal_id: ref proposals, panel_id: ref panels}
    require:
      The proposal is not a draft: $proposal.status = 'draft'
      Papers for that panel have closed: $panel.papers_due >= $today
    breaks:
      consult_students: $proposal.scale = 'major' and not exists (select 1 from consultations where proposal_id = $proposal.id and audience = 'students')
    do:
      - update proposals set status = 'submitted', panel_id = $panel.id where id = $proposal.id
  enact_proposal:
    does: Write an approved change into the module catalogue.
    args: {proposal_id: ref proposals}
    require:
      The proposal is not approved: $proposal.status = 'approved'
    do:
      - update modules set credits = case $proposal.field when 'credits' then $proposal.new_value else credits end, semester = case $proposal.field when 'semester' then $proposal.new_value else semester end where id = $proposal.module_id
      - update proposals set status = 'enacted' where id = $proposal.id
  open_teach_out:
    does: Close a running module to new students and name a running replacement at the same level. Its mappings stay.
    args: {module_id: ref modules, replacement_id: ref modules, final_sitting: date}
    require:
      Both modules must be running: $module.status = 'running' and $replacement.status = 'running'
      The replacement must be another module at that level: $module.id != $replacement.id and $module.level = $replacement.level
      The final sitting must be ahead: $final_sitting > $today
    do:
      - update modules set status = 'teach_out' where id = $module.id
      - insert into teach_out_plans (module_id, replacement_id, final_sitting) values ($module.id, $replacement.id, $final_sitting)
  place_student:
    does: Record a student's route under a teach-out plan.
    args: {plan_id: ref teach_out_plans, registration_id: ref registrations, route: enum finish|transfer}
    require:
      That is not an unfinished registration on the plan's module: $registration.module_id = $plan.module_id and $registration.state != 'passed'
      The student is already placed: not exists (select 1 from teach_out_places where registration_id = $registration.id)
    do:
      - insert into teach_out_places (plan_id, registration_id, route) values ($plan.id, $registration.id, $route)
  withdraw_module:
    does: Withdraw a module and delete its mappings, once nobody is studying or resitting it other than those placed to transfer.
    args: {module_id: ref modules}
    require:
      The module is withdrawn: $module.status != 'withdrawn'
      Students still need this module: not exists (select 1 from registrations where module_id = $module.id and state != 'passed' and id not in (select registration_id from teach_out_places where route = 'transfer'))
    breaks:
      sole_cover: exists (select 1 from mappings where depth = 'assessed' group by outcome_id having count(*) = 1 and max(module_id) = $module.id)
    do:
      - delete from mappings where module_id = $module.id
      - update modules set status = 'withdrawn' where id = $module.id
  appoint_examiner:
    does: Appoint an external examiner to one programme.
    args: {examiner_id: ref examiners, programme_id: ref programmes, years: int 1..4}
    breaks:
      independence: cast(strftime('%Y', $today) as integer) - $examiner.left_our_staff < 5
    do:
      - insert into appointments (examiner_id, programme_id, years) values ($examiner.id, $programme.id, $years)
  evidence_condition:
    does: Answer an open condition by citing a module that assesses its outcome.
    args: {condition_id: ref conditions, module_id: ref modules}
    require:
      The condition is not open: $condition.status = 'open'
      That module does not assess the outcome: exists (select 1 from mappings where module_id = $module.id and outcome_id = $condition.outcome_id and depth = 'assessed')
    do:
      - update conditions set status = 'evidenced', evidence_id = $module.id where id = $condition.id
  coverage_report:
    does: For each outcome, how many of a programme's core modules assess it.
    args: {programme_id: ref programmes}
    return: select o.code, (select count(*) from mappings m join diet_entries d on d.module_id = m.module_id where m.outcome_id = o.id and m.depth = 'assessed' and d.core and d.programme_id = $programme.id) as core_modules from outcomes o
tasks:
  drop_mapping:
    ask:
      - $x.module.code no longer covers $x.outcome.code. Take it off the map.
      - Remove the link between $x.outcome.code and $x.module.code, please.
    pick: {x: ref mappings where depth = 'assessed'}
    solve: |
      if len(list_mappings(outcome_id=x.outcome_id, depth='assessed')) == 1: decline('sole_cover')
      unmap_outcome(mapping_id=x.id)
  to_panel:
    ask: Send $p.reference to the earliest panel still taking papers.
    pick: {p: ref proposals where status = 'draft'}
    solve: |
      if p.scale == 'major' and not list_consultations(proposal_id=p.id, audience='students'): decline('consult_students')
      submit_proposal(proposal_id=p.id, panel_id=bottom([x for x in list_panels() if x.papers_due >= today], 'meets_on').id)
  new_external:
    ask: Appoint $e.name as external examiner for $p.title, on a ${y}-year term.
    pick: {e: ref examiners, p: ref programmes, y: int 2..4}
    solve: |
      if e.left_our_staff and int(today[:4]) - e.left_our_staff < 5: decline('independence')
      appoint_examiner(examiner_id=e.id, programme_id=p.id, years=y)
  teach_out:
    ask:
      - Teach out $m.code, with $r.code replacing it and a final sitting on $d. Those studying it now finish it; resit students transfer.
      - We're retiring $m.code in favour of $r.code, last sitting $d. Set up the plan, placing resitters to transfer and current students to finish.
    pick: {m: ref modules, r: ref modules where level = $m.level and id != $m.id, w: int 27..32, d: "date = date($today, 'weekday 2', '+' || (7 * $w) || ' days')"}
    solve: |
      plan = open_teach_out(module_id=m.id, replacement_id=r.id, final_sitting=d)
      for g in some([g for g in list_registrations(module_id=m.id) if g.state != 'passed']):
        place_student(plan_id=plan.id, registration_id=g.id, route='finish' if g.state == 'studying' else 'transfer')
  lift_depth:
    ask: The visiting panel says our level $lv map is undersold. Raise every mapping on a level $lv module from introduced to developed, and leave the rest as they are.
    pick: {lv: int 5..6}
    solve: |
      ids = [m.id for m in list_modules(level=lv)]
      for x in some([x for x in list_mappings(depth='introduced') if x.module_id in ids]):
        map_outcome(module_id=x.module_id, outcome_id=x.outcome_id, depth='developed')
  cap_exams:
    ask:
      - Senate has capped exams at $cap% of a module's mark. Bring every module above that down to the cap.
      - Wherever an exam counts for more than $cap%, cut it to $cap%.
    pick: {cap: int 40..55 step 5}
    solve: |
      for a in some([a for a in list_assessments(kind='exam') if a.weight > cap]):
        reweight_exam(module_id=a.module_id, exam_weight=cap)
  move_semester:
    ask: Propose moving $m.title to the other semester and submit it to the last panel in the calendar.
    pick: {m: ref modules where id not in (select module_id from proposals)}
    solve: |
      p = draft_proposal(module_id=m.id, field='semester', new_value=3 - m.semester)
      submit_proposal(proposal_id=p.id, panel_id=top(list_panels(), 'meets_on').id)
  answer_condition:
    ask: Answer the accreditation condition on $c.outcome.code by citing the highest-level module that assesses it.
    pick: {c: ref conditions where status = 'open'}
    solve: |
      m = top([x.module for x in some(list_mappings(outcome_id=c.outcome_id, depth='assessed'))], 'level')
      assume(list_diet_entries(module_id=m.id, programme_id=c.programme_id))
      evidence_condition(condition_id=c.id, module_id=m.id)
  sabbatical:
    ask: $a.name is going on sabbatical. $b.name takes over their modules and their open accreditation conditions.
    pick: {a: ref academics where id != 1, b: ref academics where id != $a.id and id != 1}
    solve: |
      for m in some(list_modules(leader_id=a.id)):
        update_module(module_id=m.id, leader_id=b.id)
      for c in list_conditions(owner_id=a.id, status='open'):
        update_condition(condition_id=c.id, owner_id=b.id)
  gaps:
    ask: Which outcomes does no core module of $p.title assess? Give their codes.
    pick: {p: ref programmes}
    answer: list text
    solve: answer(some([r.code for r in coverage_report(programme_id=p.id) if r.core_modules == 0]))
  core_credits:
    ask: How many core credits are listed for $p.title at level $lv?
    pick: {p: ref programmes, lv: int 4..6}
    answer: int
    solve: |
      ids = [d.module_id for d in list_diet_entries(programme_id=p.id, core=True)]
      answer(sum([m.credits for m in some([m for m in list_modules(level=lv) if m.id in ids])]))
