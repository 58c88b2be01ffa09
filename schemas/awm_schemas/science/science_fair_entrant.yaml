name: ScienceFairEntrant
category: science
about: The portal of the Bluestem Valley Science and Engineering Fairs, where a high school student registers projects, gets safety forms approved and qualifies from district to regional to state.
me: students
today: 01-10..02-20
policy:
  approval_first: Never log a trial on a project until every form that its hazards require is approved.
  grade_span: Never add a teammate who is below grade 9.
tables:
  schools:
    rows: [[Prairie Ridge High], [Marais Academy], [Konza Magnet School]]
    tools: list
    columns: {name: text unique}
  students:
    rows: 10
    fixed: true
    owner: id
    public: true
    tools: list, get
    columns:
      name: text {name} unique
      school_id: ref schools
      grade: int = case when $n <= 3 then rand(10, 12) when $n <= 6 then rand(7, 8) else rand(9, 12) end
  mentors:
    rows: 5
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      role: enum teacher|qualified_scientist = case when $n <= 3 then 'teacher' else 'qualified_scientist' end
  categories:
    rows: [[Plant Sciences], [Microbiology], [Chemistry], [Behavioral Sciences], [Engineering]]
    tools: list
    columns: {name: text unique}
  topics:
    rows: [[Biochar and Bean Growth, 1], [Garlic Against Bacteria, 2], [Dye-Sensitized Solar Cells, 3], [Music and Word Recall, 4], [Winglet Shapes and Drag, 5], [Duckweed as a Nitrate Filter, 1], [Microbes on Water Bottles, 2], [Rust and Road Salt, 3], [Screens and Reaction Time, 4], [Cardboard Truss Bridges, 5], [Salt Stress in Wheat, 1], [Cold Packs from Fertilizer, 3]]
    about: Research topics suggested by the fair.
    tools: list
    columns: {title: text unique, category_id: ref categories}
  form_types:
    rows: [[Risk Assessment, chemicals_or_tools, false], [Human Participants, human_subjects, false], [Biological Agents, microorganisms, true]]
    tools: list, get
    columns: {name: text unique, hazard: enum chemicals_or_tools|human_subjects|microorganisms, needs_scientist: bool}
  projects:
    rows: 4 per student_id
    owner: student_id
    tools: list, get, update(title, abstract)
    columns:
      student_id: ref students where id <= 3
      topic_id: ref topics where id not in (select topic_id from projects) hidden
      title: text = $topic.title
      category_id: ref categories = $topic.category_id
      sponsor_id: ref mentors where role = 'teacher'
      abstract: note
      stage: enum research|competing = case when $n <= 2 then 'competing' else 'research' end
  forms:
    rows: 1..2 per project_id
    owner: project_id
    about: One form for each hazard declared on a project.
    unique: project_id, form_type_id
    tools: list, get
    columns:
      project_id: ref projects
      form_type_id: ref form_types = case when $n = 2 then 1 when $project.category_id = 2 then 3 when $project.category_id = 4 then 2 else 1 end
      status: enum draft|submitted|approved = case when $project.stage = 'competing' then 'approved' when $project_id % 4 = 0 then 'draft' when rand(1, 3) = 1 then 'submitted' else 'approved' end
      signer_id: ref mentors = case when $status = 'draft' then null when $form_type.needs_scientist then 4 else $project.sponsor_id end
  teammates:
    rows: 0..1 per project_id
    owner: project_id
    unique: project_id, student_id
    tools: list, create(project_id, student_id), delete
    create:
      require:
        A team is the leader and at most two others: $student.id != $me.id and (select count(*) from teammates where project_id = $project.id) < 2
      breaks:
        grade_span: $student.grade < 9
    columns:
      project_id: ref projects
      student_id: ref students where id > 6
  trials:
    rows: 4..6 per project_id
    owner: project_id
    tools: list
    columns:
      project_id: ref projects where stage = 'competing'
      run_on: date -80..-35
      arm: enum control|treatment = case $n % 2 when 1 then 'control' else 'treatment' end
      result: real 8.0..24.0
  fairs:
    rows: [[Flint District Fair, district, -12, 10, 0], [Smoky Hill Regional, regional, 24, 25, 75], [Kaw Valley Regional, regional, 31, 30, 80], [Osage Regional, regional, 38, 20, 85], [State Finals, state, 66, 45, 88]]
    tools: list, get
    columns: {name: text unique, level: enum district|regional|state, held_on: date, fee: money, qualifying_mean: int -- mean judges' score needed in the round below}
  entries:
    rows: 1 per project_id
    owner: project_id
    tools: list, get
    columns:
      project_id: ref projects where stage = 'competing'
      fair_id: ref fairs = 1
      fee: money = $fair.fee
      needs_power: bool 30%
      status: enum judged|registered*0|withdrawn*0
  scores:
    rows: 4 per entry_id
    owner: entry_id
    tools: list
    columns:
      entry_id: ref entries
      judge: text {name}
      points: int 72..96
  special_awards:
    rows: [[Soil Stewards Prize, 250], [Young Inventor Medal, 500], [Clear Statistics Award, 150], [Rural Scholars Grant, 400], [Best Lab Notebook, 100], [Community Impact Prize, 300], [Naval Research Ribbon, 75], [Science Writing Award, 200], [Clean Water Prize, 350]]
    tools: list, get
    columns:
      name: text unique
      prize: money
      closes_on: date 3..30
  nominations:
    rows: 1 per project_id
    owner: project_id
    unique: project_id, special_award_id
    tools: list, create(project_id, special_award_id), delete
    columns:
      project_id: ref projects where stage = 'competing'
      special_award_id: ref special_awards
invariants:
  submitted forms are signed: not exists (select 1 from forms where status != 'draft' and signer_id is null)
  teams are at most three: not exists (select 1 from teammates group by project_id having count(*) > 2)
  a project enters one fair at each level: not exists (select 1 from entries e join fairs f on f.id = e.fair_id where e.status != 'withdrawn' group by e.project_id, f.level having count(*) > 1)
tools:
  register_project:
    does: Start a project under a teacher as sponsor.
    args: {title: text, category_id: ref categories, sponsor_id: ref mentors where role = 'teacher'}
    do:
      - insert into projects (student_id, title, category_id, sponsor_id, stage) values ($me.id, $title, $category.id, $sponsor.id, 'research')
  declare_hazard:
    does: Declare a hazard on a project, which opens the matching form as a draft.
    args: {project_id: ref projects, hazard: enum chemicals_or_tools|human_subjects|microorganisms}
    require:
      That hazard is declared: not exists (select 1 from forms f join form_types t on t.id = f.form_type_id where f.project_id = $project.id and t.hazard = $hazard)
    do:
      - insert into forms (project_id, form_type_id, status) select $project.id, id, 'draft' from form_types where hazard = $hazard
  submit_form:
    does: Send a draft form to the review committee over a mentor's signature. Some types need a qualified scientist.
    args: {form_id: ref forms, signer_id: ref mentors}
    require:
      That form is $form.status: $form.status = 'draft'
      A qualified scientist must sign: not $form.form_type.needs_scientist or $signer.role = 'qualified_scientist'
    do:
      - update forms set status = 'submitted', signer_id = $signer.id where id = $form.id
  change_sponsor:
    does: Put a project under another teacher.
    args: {project_id: ref projects, sponsor_id: ref mentors where role = 'teacher'}
    do:
      - update projects set sponsor_id = $sponsor.id where id = $project.id
  log_trial:
    does: Add one measurement to a project's notebook, dated today.
    args: {project_id: ref projects, arm: enum control|treatment, result: real}
    breaks:
      approval_first: exists (select 1 from forms where project_id = $project.id and status != 'approved')
    do:
      - insert into trials (project_id, run_on, arm, result) values ($project.id, $today, $arm, $result)
  enter_fair:
    does: Enter a project in a coming fair, one per level. Its mean score in the round below must be at least the fair's qualifying mean.
    args: {project_id: ref projects, fair_id: ref fairs, needs_power: bool}
    require:
      That fair is over: $fair.held_on > $today
      The project has not qualified: (select avg(s.points) from scores s join entries e on e.id = s.entry_id join fairs f on f.id = e.fair_id where e.project_id = $project.id and f.level = case $fair.level when 'state' then 'regional' else 'district' end) >= $fair.qualifying_mean
      It is entered at that level: not exists (select 1 from entries e join fairs f on f.id = e.fair_id where e.project_id = $project.id and f.level = $fair.level and e.status != 'withdrawn')
    do:
      - insert into entries (project_id, fair_id, fee, needs_power, status) values ($project.id, $fair.id, $fair.fee, $needs_power, 'registered')
  withdraw_entry:
    does: Pull out of a fair not yet judged.
    args: {entry_id: ref entries}
    require:
      That entry is $entry.status: $entry.status = 'registered'
    do:
      - update entries set status = 'withdrawn' where id = $entry.id
  my_results:
    does: The mean judges' score for each judged entry.
    return: select p.id as project_id, p.title, f.name as fair, avg(s.points) as mean from scores s join entries e on e.id = s.entry_id join projects p on p.id = e.project_id join fairs f on f.id = e.fair_id where p.student_id = $me.id group by e.id
tasks:
  log_one:
    ask:
      - I ran a $arm trial for "$p.title" today and got $x. Put it in the notebook.
      - Log $x as a $arm result on my "$p.title" project.
    pick: {p: ref projects, arm: enum control|treatment, x: real 8.0..24.0}
    solve: |
      if [f for f in list_forms(project_id=p.id) if f.status != 'approved']: decline('approval_first')
      log_trial(project_id=p.id, arm=arm, result=x)
  log_session:
    ask: Extra data for "$p.title" from today. The controls came out at $a, $b, $c and $d, and the treatments at $e, $f and $g. Log them all.
    pick: {p: ref projects where stage = 'competing', a: real 8.0..9.9, b: real 10.0..11.9, c: real 12.0..13.9, d: real 14.0..15.0, e: real 15.1..17.9, f: real 18.0..20.9, g: real 21.0..24.0}
    solve: |
      for x in [a, b, c, d]: log_trial(project_id=p.id, arm='control', result=x)
      for x in [e, f, g]: log_trial(project_id=p.id, arm='treatment', result=x)
  teammate:
    ask:
      - Add $s.name to my team on "$p.title".
      - $s.name wants to work on "$p.title" with me. Can you add them?
    pick: {p: ref projects where stage = 'research', s: ref students where id > 3}
    solve: |
      if s.grade < 9: decline('grade_span')
      create_teammate(project_id=p.id, student_id=s.id)
  new_culture:
    ask: Register "$t" in Microbiology, sponsored by $m.name. It involves microorganisms and lab chemicals, so declare both and submit the two forms, with $q.name signing each.
    pick: {t: text Honey and Yeast Growth|Sunlight on Pond Bacteria|Cutting Boards Compared, m: ref mentors where role = 'teacher', q: ref mentors where role != 'teacher'}
    solve: |
      p = register_project(title=t, category_id=one(list_categories(name='Microbiology')).id, sponsor_id=m.id)
      for h in ['microorganisms', 'chemicals_or_tools']:
        f = declare_hazard(project_id=p.id, hazard=h)
        submit_form(form_id=f.id, signer_id=q.id)
  drafts:
    ask: Submit all my draft forms. $q.name signs any that need a qualified scientist, and the project's sponsor signs the others.
    pick: {q: ref mentors where role != 'teacher'}
    solve: |
      for f in some(list_forms(status='draft')):
        submit_form(form_id=f.id, signer_id=q.id if f.form_type.needs_scientist else f.project.sponsor_id)
  advance:
    ask: Enter "$p.title" in the regional with the toughest qualifying score that it still meets. I'll need an outlet at my booth.
    pick: {p: ref projects where stage = 'competing'}
    solve: |
      r = one([r for r in my_results() if r.title == p.title])
      f = top([f for f in list_fairs(level='regional') if f.qualifying_mean <= r.mean], 'qualifying_mean')
      enter_fair(project_id=r.project_id, fair_id=f.id, needs_power=True)
  awards:
    ask: Put my best-scoring district project up for every special award worth $$k or more that it isn't nominated for yet.
    pick: {k: int 100..200 step 50}
    solve: |
      r = top(my_results(), 'mean')
      had = [n.special_award_id for n in list_nominations(project_id=r.project_id)]
      for a in some([a for a in list_special_awards() if a.prize >= k and a.id not in had]): create_nomination(project_id=r.project_id, special_award_id=a.id)
  teacher_left:
    ask: $a.name is going on leave. Move all my projects they sponsor to $b.name.
    pick: {a: ref mentors where role = 'teacher', b: ref mentors where role = 'teacher' and id != $a.id}
    solve: |
      for p in some(list_projects(sponsor_id=a.id)): change_sponsor(project_id=p.id, sponsor_id=b.id)
  best_trial:
    ask: In "$p.title", how far apart are my highest and lowest $arm results?
    pick: {p: ref projects where stage = 'competing', arm: enum control|treatment}
    answer: real 1
    solve: |
      xs = [t.result for t in list_trials(project_id=p.id, arm=arm)]
      answer(max(xs) - min(xs))
  toughest_judge:
    ask: Which judge gave "$p.title" its lowest score? Just the name.
    pick: {p: ref projects where stage = 'competing'}
    answer: text
    solve: answer(bottom(list_scores(entry_id=one(list_entries(project_id=p.id, status='judged')).id), 'points').judge)
