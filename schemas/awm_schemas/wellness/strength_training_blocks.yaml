name: StrengthTrainingBlocks
category: wellness
about: Chalkline, a barbell training planner, used by a lifter who runs percentage-based blocks in pounds.
me: lifters
today: 01-20..11-15
policy:
  max_jump: Never raise a training max by more than 10 lb in one change.
  sore_joint: Never add or substitute in an exercise that stresses a joint with an active injury.
  light_deload: Never prescribe more than 65% in a deload week.
tables:
  lifters:
    rows: 2
    owner: id
    tools: get, update(rest_seconds)
    columns:
      name: text {name} unique
      rest_seconds: int 120..300 step 30
  exercises:
    rows:
      - [Back squat, squat, knee, 275]
      - [Box squat, squat, hip, 255]
      - [Front squat, squat, wrist, 215]
      - [Bench press, press, shoulder, 195]
      - [Floor press, press, elbow, 180]
      - [Close-grip bench, press, wrist, 170]
      - [Deadlift, hinge, back, 345]
      - [Romanian deadlift, hinge, hip, 245]
      - [Trap bar deadlift, hinge, knee, 365]
    tools: list, get
    columns: {name: text unique, pattern: enum squat|press|hinge, stresses: enum knee|hip|wrist|shoulder|elbow|back, typical: int hidden}
  training_maxes:
    singular: training_max
    rows: 9 per lifter_id
    owner: lifter_id
    unique: lifter_id, exercise_id
    tools: list
    columns:
      lifter_id: ref lifters
      exercise_id: ref exercises = $n
      pounds: int = $exercise.typical + 5 * rand(-4, 6)
  injuries:
    singular: injury
    rows: 2 per lifter_id
    owner: lifter_id
    unique: lifter_id, joint where active = 1
    tools: list, create(joint, noted_on=today, active=1), update(active)
    columns:
      lifter_id: ref lifters
      joint: enum knee*0|hip|wrist|shoulder*0|elbow|back*0
      noted_on: date -40..-3
      active: bool = $n = 1
  blocks:
    rows: 1 per lifter_id
    owner: lifter_id
    tools: list, update(name)
    columns:
      lifter_id: ref lifters
      name: text Base strength|Meet prep|Volume push
      starts_on: date = date($today, 'weekday 1', '-14 days')
  weeks:
    rows: 6 per block_id
    owner: block_id
    unique: block_id, number
    tools: list, get
    columns:
      block_id: ref blocks
      number: int = $n
      starts_on: date = add_days($block.starts_on, 7 * ($n - 1))
      deload: bool = $n = 6
  lifts:
    about: Prescribed work, one row for an exercise in a week.
    rows: 3 per week_id
    owner: week_id
    unique: week_id, exercise_id
    tools: list, get, delete
    delete:
      require:
        Logged work stays: $lift.status = 'planned'
    columns:
      week_id: ref weeks
      exercise_id: ref exercises = $n * 3 - 2
      day: enum monday|wednesday|friday = case $n when 1 then 'monday' when 2 then 'wednesday' else 'friday' end
      sets: int = case when $week.deload then 2 else rand(3, 5) end
      reps: int = case when $week.number <= 2 then 8 when $week.number = 5 then 3 else 5 end
      percent: int = case when $week.deload then 55 else 62 + 4 * $week.number + rand(0, 2) end
      pounds: int = 5 * round($percent * (select pounds from training_maxes where lifter_id = $week.block.lifter_id and exercise_id = $exercise_id) / 500.0)
      status: enum planned|done = case when add_days($week.starts_on, 2 * ($n - 1)) < $today then 'done' else 'planned' end
      last_set_reps: int = case when $status = 'done' then $reps + rand(-1, 4) end
  weigh_ins:
    rows: 5..7 per lifter_id
    owner: lifter_id
    unique: lifter_id, weighed_on
    tools: list, create(weighed_on, pounds), update(pounds), delete
    columns: {lifter_id: ref lifters, weighed_on: date -20..-1, pounds: real 178.0..183.0}
  goals:
    rows: 2..3 per lifter_id
    owner: lifter_id
    unique: lifter_id, exercise_id
    tools: list, create(exercise_id, pounds, by_date), update(pounds, by_date), delete
    columns:
      lifter_id: ref lifters
      exercise_id: ref exercises
      pounds: int = $exercise.typical + 5 * rand(10, 16)
      by_date: date 90..240
invariants:
  loads go up in fives: not exists (select 1 from lifts where pounds % 5 <> 0)
  only done lifts have a rep count: not exists (select 1 from lifts where (status = 'done') <> (last_set_reps is not null))
  planned loads follow the training max: not exists (select 1 from lifts l join weeks w on w.id = l.week_id join blocks b on b.id = w.block_id join training_maxes m on m.lifter_id = b.lifter_id and m.exercise_id = l.exercise_id where l.status = 'planned' and abs(l.pounds - l.percent * m.pounds / 100.0) > 2.51)
tools:
  set_training_max:
    does: Change a training max. Planned loads become their percent of it, to the nearest 5 lb.
    args: {exercise_id: ref exercises, pounds: int 45..900 step 5}
    breaks:
      max_jump: $pounds - (select pounds from training_maxes where lifter_id = $me.id and exercise_id = $exercise.id) > 10
    do:
      - update lifts set pounds = 5 * round(percent * $pounds / 500.0) where exercise_id = $exercise.id and status = 'planned' and week_id in (select w.id from weeks w join blocks b on b.id = w.block_id where b.lifter_id = $me.id)
      - update training_maxes set pounds = $pounds where lifter_id = $me.id and exercise_id = $exercise.id
  add_week:
    does: Add an empty, normal week to the end of a block.
    args: {block_id: ref blocks}
    let: {last: select max(number) from weeks where block_id = $block.id}
    do: ["insert into weeks (block_id, number, starts_on, deload) values ($block.id, $last + 1, add_days($block.starts_on, 7 * $last), 0)"]
  prescribe_lift:
    does: Add an exercise to a week that is not over, loaded at a percent of its training max.
    args: {week_id: ref weeks, exercise_id: ref exercises, day: enum monday|wednesday|friday, sets: int 1..10, reps: int 1..20, percent: int 30..100}
    require:
      That week is over: add_days($week.starts_on, 6) >= $today
    breaks:
      sore_joint: exists (select 1 from injuries where lifter_id = $me.id and active and joint = $exercise.stresses)
      light_deload: $week.deload and $percent > 65
    do: ["insert into lifts (week_id, exercise_id, day, sets, reps, percent, pounds, status) values ($week.id, $exercise.id, $day, $sets, $reps, $percent, 5 * round($percent * (select pounds from training_maxes where lifter_id = $me.id and exercise_id = $exercise.id) / 500.0), 'planned')"]
  set_intensity:
    does: Change a planned lift's percent, and so its load.
    args: {lift_id: ref lifts, percent: int 30..100}
    require:
      That lift is done: $lift.status = 'planned'
    breaks:
      light_deload: $lift.week.deload and $percent > 65
    do: ["update lifts set percent = $percent, pounds = 5 * round($percent * (select pounds from training_maxes where lifter_id = $me.id and exercise_id = $lift.exercise_id) / 500.0) where id = $lift.id"]
  set_volume:
    does: Change a planned lift's sets and reps.
    args: {lift_id: ref lifts, sets: int 1..10, reps: int 1..20}
    require:
      That lift is done: $lift.status = 'planned'
    do: ["update lifts set sets = $sets, reps = $reps where id = $lift.id"]
  substitute_exercise:
    does: Swap a planned lift for an exercise of the same pattern, at the same percent of that exercise's max.
    args: {lift_id: ref lifts, exercise_id: ref exercises}
    require:
      That lift is done: $lift.status = 'planned'
      The movement patterns differ: $exercise.pattern = $lift.exercise.pattern
    breaks:
      sore_joint: exists (select 1 from injuries where lifter_id = $me.id and active and joint = $exercise.stresses)
    do: ["update lifts set exercise_id = $exercise.id, pounds = 5 * round(percent * (select pounds from training_maxes where lifter_id = $me.id and exercise_id = $exercise.id) / 500.0) where id = $lift.id"]
  make_deload:
    does: Turn a week that has not begun into a deload. Its lifts drop to 2 sets at 55%.
    args: {week_id: ref weeks}
    require:
      That week has begun: $week.starts_on > $today
      It is a deload already: not $week.deload
    do:
      - update lifts set sets = 2, percent = 55, pounds = 5 * round(55 * (select m.pounds from training_maxes m where m.lifter_id = $me.id and m.exercise_id = lifts.exercise_id) / 500.0) where week_id = $week.id and status = 'planned'
      - update weeks set deload = 1 where id = $week.id
  log_lift:
    does: Mark a lift done, with the reps made on its last set.
    args: {lift_id: ref lifts, last_set_reps: int 0..30}
    require:
      That lift is done: $lift.status = 'planned'
      That week has not begun: $lift.week.starts_on <= $today
    do: ["update lifts set status = 'done', last_set_reps = $last_set_reps where id = $lift.id"]
tasks:
  bump_max:
    ask: [Set my $e.name training max to $p lb., $e.name feels easy. Make the training max $p.]
    pick:
      e: ref exercises
      p: int = (select pounds from training_maxes where lifter_id = $me.id and exercise_id = $e.id) + 5 * rand(1, 4)
    solve: |
      if p - one(list_training_maxes(exercise_id=e.id)).pounds > 10: decline('max_jump')
      set_training_max(exercise_id=e.id, pounds=p)
  swap_out:
    ask: Replace $a.name with $b.name in everything I still have planned.
    pick: {a: "ref exercises where id in (1, 4, 7)", b: ref exercises where pattern = $a.pattern and id <> $a.id}
    solve: |
      if list_injuries(joint=b.stresses, active=True): decline('sore_joint')
      for l in list_lifts(exercise_id=a.id, status='planned'): substitute_exercise(lift_id=l.id, exercise_id=b.id)
  ease_off:
    ask: I'm run down. Take $p percentage points off every lift still planned, leaving deload weeks alone.
    pick: {p: int 2..6}
    solve: |
      hard = [w.id for w in list_weeks(deload=False)]
      for l in list_lifts(status='planned'):
        if l.week_id in hard: set_intensity(lift_id=l.id, percent=l.percent - p)
  repeat_week:
    ask: Tack one more week onto my block as a copy of week $w.number, with the same lifts, days, sets, reps and percentages.
    pick: {w: ref weeks where not deload}
    solve: |
      work = list_lifts(week_id=w.id)
      n = add_week(block_id=w.block_id)
      for l in work: prescribe_lift(week_id=n.id, exercise_id=l.exercise_id, day=l.day, sets=l.sets, reps=l.reps, percent=l.percent)
  reset_all:
    ask: Coming back from the flu. Knock $p lb off each of my training maxes that is over $t lb.
    pick: {p: int 10..20 step 5, t: int 150..190 step 20}
    solve: |
      for m in list_training_maxes():
        if m.pounds > t: set_training_max(exercise_id=m.exercise_id, pounds=m.pounds - p)
  tweak_percent:
    ask: Make $e.name $p% in week $w.number.
    pick: {w: ref weeks where number >= 5, e: "ref exercises where id in (1, 4, 7)", p: int 60..80 step 5}
    solve: |
      if w.deload and p > 65: decline('light_deload')
      set_intensity(lift_id=one(list_lifts(week_id=w.id, exercise_id=e.id)).id, percent=p)
  travel_week:
    ask: I'm traveling on $d, so make that whole week a deload.
    pick: {d: "date = date($today, 'weekday 1', '+' || rand(7, 20) || ' days')"}
    solve: make_deload(week_id=one([w for w in list_weeks() if 0 <= days(w.starts_on, d) <= 6]).id)
  autoregulate:
    ask: Check my latest logged $e.name. If the last set beat the prescribed reps by 2 or more, add 5 lb to the training max; otherwise take 5 off.
    pick: {e: "ref exercises where id in (1, 4, 7)"}
    solve: |
      l = top(list_lifts(exercise_id=e.id, status='done'), lambda l: l.week.number)
      m = one(list_training_maxes(exercise_id=e.id))
      set_training_max(exercise_id=e.id, pounds=m.pounds + (5 if l.last_set_reps - l.reps >= 2 else -5))
  tonnage:
    ask: What's my prescribed tonnage for week $w.number, sets times reps times load, in pounds?
    pick: {w: ref weeks}
    answer: int
    solve: answer(sum(l.sets * l.reps * l.pounds for l in list_lifts(week_id=w.id)))
  goal_gap:
    ask: For the goal that's due soonest, how many pounds short is my training max?
    answer: int
    solve: |
      g = bottom(list_goals(), 'by_date')
      answer(g.pounds - one(list_training_maxes(exercise_id=g.exercise_id)).pounds)
