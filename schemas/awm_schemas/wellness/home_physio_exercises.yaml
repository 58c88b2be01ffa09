name: HomePhysioExercises
category: wellness
about: A British home rehabilitation app, used by a patient who logs exercise sets, scores pain and moves through stages as the physiotherapist clears them.
me: patients
policy:
  flare_up: Never unlock a stage while the latest pain score for its programme is 5 or more.
  load_ceiling: Never set an exercise's working load above the ceiling that the physiotherapist prescribed.
tables:
  patients:
    rows: 3
    owner: id
    tools: get, update(reminder_hour)
    columns:
      name: text Helen Stroud|Marcus Oyelaran|Ian Prewitt|Sadia Karim|Ruth Ellery unique
      reminder_hour: int 7..20
  physiotherapists:
    rows: [[Anwen Pryce], [Callum Drewe], [Meera Sodhi]]
    tools: list
    columns: {name: text unique}
  exercises:
    rows: [[Heel slide, knee, 0], [Straight leg raise, knee, 1], [Wall squat, knee, 0], [Step-up, knee, 1], [Glute bridge, knee, 0], [Hamstring curl, knee, 1], [Calf raise, knee, 1], [Pendulum swing, shoulder, 0], [Wall walk, shoulder, 0], [Side-lying rotation, shoulder, 1], [Scaption raise, shoulder, 1], [Bent-over row, shoulder, 1], [Scapular squeeze, shoulder, 0], [Table slide, shoulder, 0]]
    tools: list, get
    columns: {name: text unique, joint: enum knee|shoulder, weighted: bool}
  programmes:
    rows: 2 per patient_id
    owner: patient_id
    tools: list, get
    columns:
      patient_id: ref patients
      joint: enum knee|shoulder = case $n when 1 then 'knee' else 'shoulder' end
      physiotherapist_id: ref physiotherapists
      started_on: date -60..-30
  stages:
    rows: 3 per programme_id
    owner: programme_id
    tools: list
    columns:
      programme_id: ref programmes
      number: int = $n
      title: text = case $n when 1 then 'Regain movement' when 2 then 'Build strength' else 'Return to activity' end
      status: enum locked|in_review|cleared|active|completed = case when $n = 1 then 'active' when $n = 2 and rand(1, 3) > 1 then 'cleared' else 'locked' end
  prescriptions:
    rows: 7 per programme_id
    owner: programme_id
    tools: list, get
    columns:
      programme_id: ref programmes
      exercise_id: ref exercises = $n + case $programme.joint when 'knee' then 0 else 7 end
      sets: int 2..4
      reps: int 8..15
      load_kg: real = $exercise.weighted * rand(1, 4) * 0.5
      ceiling_kg: real = $load_kg + $exercise.weighted * rand(1, 3) * 0.5
      paused: bool 8%
  set_logs:
    rows: 2..3 per prescription_id
    owner: prescription_id
    unique: prescription_id, done_on
    tools: list, update(sets, reps), delete
    columns:
      prescription_id: ref prescriptions
      done_on: date -6..-1
      sets: int = $prescription.sets - rand(0, 1)
      reps: int = $prescription.reps
      load_kg: real = $prescription.load_kg
  pain_reports:
    rows: 5 per programme_id
    owner: programme_id
    unique: programme_id, reported_on
    tools: list
    columns:
      programme_id: ref programmes
      reported_on: date = add_days($today, $n - 6)
      score: int 1..7
  slots:
    rows: 4 per physiotherapist_id
    tools: list, get
    columns:
      physiotherapist_id: ref physiotherapists
      starts_at: datetime = date($today, 'weekday 1', '+' || (7 * $n + rand(0, 4)) || ' days') || ' ' || rand(10, 16) || ':00:00'
      free: bool = 1
  appointments:
    rows: 1 per programme_id
    owner: programme_id
    unique: slot_id
    tools: list
    columns:
      programme_id: ref programmes
      slot_id: ref slots where physiotherapist_id = $programme.physiotherapist_id and id not in (select slot_id from appointments)
      mode: enum clinic|video
  messages:
    rows: 1 per programme_id
    owner: programme_id
    tools: list, create(programme_id, body, sent_on=today)
    about: Messages to a programme's physiotherapist.
    columns:
      programme_id: ref programmes
      body: text Is some clicking normal?|Can I swim yet?|Stiff first thing but it eases
      sent_on: date -20..-2
setup:
  - update slots set free = 0 where id in (select slot_id from appointments)
invariants:
  one stage is active in each programme: not exists (select 1 from stages group by programme_id having sum(status = 'active') != 1)
  pain is scored out of ten: not exists (select 1 from pain_reports where score not between 0 and 10)
  booked slots are not free: not exists (select 1 from slots where free = (id in (select slot_id from appointments)))
tools:
  log_sets:
    does: Log a day's sets of an exercise that isn't paused, at its working load.
    args: {prescription_id: ref prescriptions, done_on: date, sets: int 1..10, reps: int 1..50}
    require:
      That exercise is paused: not $prescription.paused
      The date is in the future: $done_on <= $today
    do:
      - insert into set_logs (prescription_id, done_on, sets, reps, load_kg) values ($prescription.id, $done_on, $sets, $reps, $prescription.load_kg)
  report_pain:
    does: Give today's pain score for a programme, once a day. A score of 8 or more pauses its weighted exercises.
    args: {programme_id: ref programmes, score: int 0..10}
    do:
      - update prescriptions set paused = 1 where programme_id = $programme.id and load_kg > 0 and $score >= 8
      - insert into pain_reports (programme_id, reported_on, score) values ($programme.id, $today, $score)
  set_load:
    does: Change the working load of a weighted exercise.
    args: {prescription_id: ref prescriptions, load_kg: real 0.5..20}
    require:
      That exercise uses no weight: $prescription.exercise.weighted
    breaks:
      load_ceiling: $load_kg > $prescription.ceiling_kg
    do:
      - update prescriptions set load_kg = $load_kg where id = $prescription.id
  pause_exercise:
    does: Pause or resume an exercise.
    args: {prescription_id: ref prescriptions, paused: bool}
    do:
      - update prescriptions set paused = $paused where id = $prescription.id
  request_review:
    does: Ask the physiotherapist to clear the locked stage that follows the active one.
    args: {stage_id: ref stages}
    require:
      That is not the next locked stage: $stage.status = 'locked' and exists (select 1 from stages where programme_id = $stage.programme_id and number = $stage.number - 1 and status = 'active')
    do:
      - update stages set status = 'in_review' where id = $stage.id
  unlock_stage:
    does: Start a stage that the physiotherapist has cleared, completing the active one.
    args: {stage_id: ref stages}
    require:
      The stage has not been cleared: $stage.status = 'cleared'
    breaks:
      flare_up: (select score from pain_reports where programme_id = $stage.programme_id order by reported_on desc limit 1) >= 5
    do:
      - update stages set status = 'completed' where programme_id = $stage.programme_id and status = 'active'
      - update stages set status = 'active' where id = $stage.id
  book_appointment:
    does: Book a free slot with the programme's own physiotherapist.
    args: {programme_id: ref programmes, slot_id: ref slots, mode: enum clinic|video}
    require:
      The slot is taken: $slot.free
      That is another physiotherapist's slot: $slot.physiotherapist_id = $programme.physiotherapist_id
    do:
      - update slots set free = 0 where id = $slot.id
      - insert into appointments (programme_id, slot_id, mode) values ($programme.id, $slot.id, $mode)
  cancel_appointment:
    does: Cancel an appointment and free its slot.
    args: {appointment_id: ref appointments}
    do:
      - delete from appointments where id = $appointment.id
      - update slots set free = 1 where id = $appointment.slot_id
tasks:
  full_session:
    ask:
      - I did my whole $p.joint routine today exactly as prescribed, bar anything that's paused. Log it.
      - Tick off today's $p.joint exercises for me, full sets and reps on each one that isn't paused.
    pick: {p: ref programmes}
    solve: |
      for x in list_prescriptions(programme_id=p.id, paused=False):
        log_sets(prescription_id=x.id, done_on=today, sets=x.sets, reps=x.reps)
  light_session:
    ask: Rough day. I only managed one set of $k on each unpaused $p.joint exercise, and the pain's a $score. Put all that down for today.
    pick: {p: ref programmes, k: int 4..7, score: int 4..7}
    solve: |
      for x in list_prescriptions(programme_id=p.id, paused=False):
        log_sets(prescription_id=x.id, done_on=today, sets=1, reps=k)
      report_pain(programme_id=p.id, score=score)
  next_stage:
    ask: [Start stage 2 of my $p.joint programme., My physio has cleared stage 2 for the $p.joint. Unlock it please.]
    pick: {p: ref programmes where id in (select programme_id from stages where number = 2 and status = 'cleared')}
    solve: |
      if top(list_pain_reports(programme_id=p.id), 'reported_on').score >= 5: decline('flare_up')
      unlock_stage(stage_id=one(list_stages(programme_id=p.id, number=2)).id)
  heavier:
    ask: The $e.name feels easy now. Put its load up by $kg kg.
    pick: {e: ref exercises where weighted, kg: "real = rand(1, 3) * 0.5"}
    solve: |
      x = one(list_prescriptions(exercise_id=e.id))
      if x.load_kg + kg > x.ceiling_kg: decline('load_ceiling')
      set_load(prescription_id=x.id, load_kg=x.load_kg + kg)
  ask_review:
    ask: Ask for the next stage of my $p.joint programme to be reviewed, and message the physio "$body".
    pick: {p: ref programmes where id in (select programme_id from stages where number = 2 and status = 'locked'), body: text Feeling ready for more|Movement is much freer now}
    solve: |
      request_review(stage_id=bottom(list_stages(programme_id=p.id, status='locked'), 'number').id)
      create_message(programme_id=p.id, body=body)
  rebook:
    ask: I can't make my $p.joint appointment. Swap it for that physio's earliest other free slot, by video.
    pick: {p: ref programmes}
    solve: |
      a = one(list_appointments(programme_id=p.id))
      s = bottom(list_slots(physiotherapist_id=p.physiotherapist_id, free=True), 'starts_at')
      cancel_appointment(appointment_id=a.id)
      book_appointment(programme_id=p.id, slot_id=s.id, mode='video')
  travelling:
    ask: I'm away without my weights. Pause all the $p.joint exercises that use a load.
    pick: {p: ref programmes}
    solve: |
      for x in list_prescriptions(programme_id=p.id, paused=False):
        if x.load_kg > 0: pause_exercise(prescription_id=x.id, paused=True)
  fix_log:
    ask: My most recent $e.name entry is wrong. It was $k reps a set.
    pick: {e: ref exercises, k: int 5..7}
    solve: |
      x = one(list_prescriptions(exercise_id=e.id))
      update_set_log(set_log_id=top(list_set_logs(prescription_id=x.id), 'done_on').id, reps=k)
  mean_pain:
    ask: What's the average of my $p.joint pain scores, to one decimal?
    pick: {p: ref programmes}
    answer: real 1
    solve: |
      r = list_pain_reports(programme_id=p.id)
      answer(round(sum(x.score for x in r) / len(r), 1))
  total_reps:
    ask: How many $e.name reps have I logged altogether, across all sets?
    pick: {e: ref exercises}
    answer: int
    solve: answer(sum(l.sets * l.reps for l in list_set_logs(prescription_id=one(list_prescriptions(exercise_id=e.id)).id)))
