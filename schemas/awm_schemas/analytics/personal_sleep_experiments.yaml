name: PersonalSleepExperiments
category: analytics
about: Drowsegraph, a self-tracking app, used by someone testing how caffeine affects her sleep. A night is dated by the evening on which it starts.
me: sleepers
today: 02-01..11-30
policy:
  enough_nights: Never conclude an experiment that has fewer than 7 included nights.
  safe_dose: Never plan an experiment with more than 400 mg of caffeine a day.
  worn_properly: Never choose a recording with less than 70% coverage as a night's source.
tables:
  sleepers:
    rows: 2
    owner: id
    tools: get, update(goal_minutes)
    columns: {name: "text {name} unique", goal_minutes: int 420..480 step 15}
  devices:
    rows: [[1, Ring], [1, Watch], [1, Mattress pad], [2, Watch]]
    owner: sleeper_id
    tools: list, update(name)
    columns: {sleeper_id: ref sleepers, name: text}
  experiments:
    rows: [[1, Usual habit, 300, -28, -20], [1, Mornings only, 200, -19, -12], [1, Decaf stretch, 10, -11, -6], [1, One espresso, 65, -5, -1]]
    owner: sleeper_id
    tools: list, get, update(name)
    columns: {sleeper_id: ref sleepers, name: text, daily_mg: int -- caffeine allowance, starts_on: date, ends_on: date, verdict: enum better|same|worse = null}
  nights:
    rows: 28 per sleeper_id
    owner: sleeper_id
    tools: list, get, update(restedness)
    columns:
      sleeper_id: ref sleepers where id = 1
      night_of: date = add_days($today, -$n)
      asleep_minutes: int = 380 + rand(0, 70) + case when $n < 12 then 25 else 0 end
      restedness: enum groggy|okay*2|fresh
      source_device_id: ref devices = case when $n % 3 = 0 then null else 1 end -- empty while overlapping recordings are unresolved
      excluded_for: enum travel|illness|noise = null
  recordings:
    rows: 2 per night_id
    owner: night_id
    about: The readings of nights on which two devices overlapped.
    tools: list
    columns:
      night_id: ref nights where source_device_id is null
      device_id: ref devices where sleeper_id = 1 and id not in (select device_id from recordings where night_id = $night_id)
      minutes: int = $night.asleep_minutes + case $n when 1 then 0 else rand(-45, 30) end
      coverage: int = case $n when 1 then 2 * rand(39, 49) else 2 * rand(22, 45) + 1 end -- percent of the night
  trips:
    rows: [[1, Denver, -27, -24], [1, Chicago, -15, -12], [1, Portland, -8, -6]]
    owner: sleeper_id
    about: The nights away run from leaves_on to the night before returns_on.
    tools: list, create(city, leaves_on, returns_on), delete
    columns: {sleeper_id: ref sleepers, city: text, leaves_on: date, returns_on: date}
  drinks:
    rows: [[Espresso, 65], [Drip coffee, 140], [Cold brew, 200], [Black tea, 45], [Decaf, 5]]
    tools: list, create(name, mg)
    columns: {name: text unique, mg: int 1..300}
  intakes:
    rows: 22 per sleeper_id
    owner: sleeper_id
    tools: list, delete
    columns:
      sleeper_id: ref sleepers where id = 1
      day: date -28..-1
      drink_id: ref drinks where mg <= (select daily_mg from experiments where $day between starts_on and ends_on)
      hour: int 7..11
      servings: int = 1
      mg: int = $drink.mg
  journal_entries:
    rows: 3
    fixed: true
    singular: journal_entry
    owner: night_id
    tools: list, create(night_id, body), delete
    columns: {night_id: ref nights, body: text Late dinner|Read before bed|Room too warm}
invariants:
  experiments never overlap: not exists (select 1 from experiments a join experiments b on a.id < b.id and a.sleeper_id = b.sleeper_id and a.starts_on <= b.ends_on and b.starts_on <= a.ends_on)
  sleep fits in a day: not exists (select 1 from nights where asleep_minutes not between 0 and 1440)
  only finished experiments have verdicts: not exists (select 1 from experiments where verdict is not null and ends_on >= $today)
tools:
  choose_recording:
    does: Make a recording its night's source. The night takes its minutes.
    args: {recording_id: ref recordings}
    breaks: {worn_properly: $recording.coverage < 70}
    do:
      - update nights set source_device_id = $recording.device_id, asleep_minutes = $recording.minutes where id = $recording.night_id
  exclude_night:
    does: Leave a night out of all results.
    args: {night_id: ref nights, reason: enum travel|illness|noise}
    require:
      It is excluded already: $night.excluded_for is null
    do:
      - update nights set excluded_for = $reason where id = $night.id
  include_night:
    does: Count an excluded night again.
    args: {night_id: ref nights}
    require:
      It is not excluded: $night.excluded_for is not null
    do:
      - update nights set excluded_for = null where id = $night.id
  log_caffeine:
    does: Log a drink at an hour of the 24-hour clock.
    args: {drink_id: ref drinks, day: date, hour: int 0..23, servings: int 1..5}
    require:
      That day is in the future: $day <= $today
    do:
      - insert into intakes (sleeper_id, day, drink_id, hour, servings, mg) values ($me.id, $day, $drink.id, $hour, $servings, $servings * $drink.mg)
  plan_experiment:
    does: Plan an experiment of a number of nights, the first being its start date.
    args: {name: text, daily_mg: int 0..1000, starts_on: date, nights: int 3..60}
    let: {last: "add_days($starts_on, $nights - 1)"}
    require:
      It can't start in the past: $starts_on >= $today
      It overlaps another: not exists (select 1 from experiments where sleeper_id = $me.id and starts_on <= $last and $starts_on <= ends_on)
    breaks: {safe_dose: $daily_mg > 400}
    do:
      - insert into experiments (sleeper_id, name, daily_mg, starts_on, ends_on) values ($me.id, $name, $daily_mg, $starts_on, $last)
  conclude_experiment:
    does: Record the verdict on a finished experiment.
    args: {experiment_id: ref experiments, verdict: enum better|same|worse}
    require:
      It is unfinished or has a verdict: $experiment.ends_on < $today and $experiment.verdict is null
    breaks:
      enough_nights: (select count(*) from nights where sleeper_id = $me.id and excluded_for is null and night_of between $experiment.starts_on and $experiment.ends_on) < 7
    do:
      - update experiments set verdict = $verdict where id = $experiment.id
  compare_experiments:
    does: Each experiment's included nights and their mean minutes asleep.
    return: select e.id as experiment_id, e.name, count(n.id) as nights, round(avg(n.asleep_minutes), 3) as mean_minutes from experiments e left join nights n on n.sleeper_id = e.sleeper_id and n.excluded_for is null and n.night_of between e.starts_on and e.ends_on where e.sleeper_id = $me.id group by e.id
  unresolved_overlaps:
    does: The recordings of every night that has no source yet.
    return: select r.id as recording_id, n.id as night_id, n.night_of, d.name as device, r.minutes, r.coverage from recordings r join nights n on n.id = r.night_id join devices d on d.id = r.device_id where n.sleeper_id = $me.id and n.source_device_id is null order by n.night_of
tasks:
  drop_travel:
    ask: ["Exclude as travel every night I spent in $a.city or $b.city.", "Hotel sleep skews everything. Mark my nights away on the $a.city and $b.city trips as excluded for travel."]
    pick: {a: ref trips, b: ref trips where id != $a.id}
    solve: |
      for n in list_nights():
        if not n.excluded_for and any(t.leaves_on <= n.night_of and n.night_of < t.returns_on for t in [a, b]): exclude_night(night_id=n.id, reason='travel')
  reconcile:
    ask: For each unresolved overlap from $d on, go with whichever device had the better coverage.
    pick: {d: date -28..-21}
    solve: |
      rs = [r for r in unresolved_overlaps() if r.night_of >= d]
      for n in set([r.night_id for r in rs]): choose_recording(recording_id=top([r for r in rs if r.night_id == n], 'coverage').recording_id)
  trust_device:
    ask: ["Use the $r.device.name's numbers for the night of $r.night.night_of.", "For the night of $r.night.night_of, I trust the $r.device.name. Make it the source."]
    pick: {r: ref recordings}
    solve: |
      if r.coverage < 70: decline('worn_properly')
      choose_recording(recording_id=r.id)
  verdict:
    ask: Wrap up "$e.name". Call it better if I averaged more than $m minutes asleep on its included nights, otherwise call it the same.
    pick: {e: ref experiments where id > 1, m: int 405..430 step 5}
    solve: |
      x = one([x for x in compare_experiments() if x.experiment_id == e.id])
      if x.nights < 7: decline('enough_nights')
      conclude_experiment(experiment_id=e.id, verdict='better' if x.mean_minutes > m else 'same')
  next_trial:
    ask: Plan a $k-night experiment called "$t" from $d, allowing the caffeine in $c servings of $x.name a day.
    pick: {k: int 12..16, t: text Deadline mode|Steady dose|Round five, d: date 1..10, c: int 2..4, x: ref drinks where mg > 50}
    solve: |
      if c * x.mg > 400: decline('safe_dose')
      plan_experiment(name=t, daily_mg=c * x.mg, starts_on=d, nights=k)
  sick_night:
    ask: My shortest night during "$e.name" was down to a cold. Exclude it as illness and give me that experiment's new average in minutes.
    pick: {e: ref experiments}
    answer: real 1
    solve: |
      exclude_night(night_id=bottom(list_nights(min={'night_of':e.starts_on}, max={'night_of':e.ends_on}), 'asleep_minutes').id, reason='illness')
      answer(round(one([x for x in compare_experiments() if x.experiment_id == e.id]).mean_minutes, 1))
  forgot_drink:
    ask: I forgot to log $k servings of $x.name at $h pm yesterday. Add that, and mark last night as groggy.
    pick: {k: int 2..3, x: ref drinks, h: int 1..6}
    solve: |
      y = add_days(today, -1)
      log_caffeine(drink_id=x.id, day=y, hour=h + 12, servings=k)
      n = one(list_nights(night_of=y))
      if n.restedness != 'groggy': update_night(night_id=n.id, restedness='groggy')
  gap:
    ask: How many more minutes did I sleep per included night in "$a.name" than in "$b.name"? Negative if fewer.
    pick: {a: ref experiments where id between 3 and 4, b: ref experiments where id < 3}
    answer: real 1
    solve: |
      xs = [x for x in compare_experiments() if x.nights > 0]
      answer(round(one([x for x in xs if x.name == a.name]).mean_minutes - one([x for x in xs if x.name == b.name]).mean_minutes, 1))
  goal_nights:
    ask: On how many nights from $d onwards did I sleep at least my goal? Count excluded ones too.
    pick: {d: date -24..-10}
    answer: int
    solve: answer(len(list_nights(min={'night_of':d, 'asleep_minutes':me.goal_minutes})))
  total_mg:
    ask: How many milligrams of caffeine did I log during "$e.name"?
    pick: {e: ref experiments}
    answer: int
    solve: answer(sum(i.mg for i in list_intakes(min={'day':e.starts_on}, max={'day':e.ends_on})))
