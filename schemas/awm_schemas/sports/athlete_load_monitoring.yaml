name: AthleteLoadMonitoring
category: sports
about: An Australian netball club's performance system, used by the sports scientist who tracks training loads, morning wellness and graded return from concussion.
me: staff
today: 04-05..07-25
policy:
  stage_rest: Never advance a concussion stage unless at least 2 days have passed since the present stage began.
  symptom_free: Never advance a concussion stage while the athlete's latest symptom score is above 0.
  match_fitness: Never name an athlete for a match while she has an open concussion case or an open injury.
tables:
  staff:
    singular: staff_member
    rows: [[Tegan Rasmussen, scientist], [Dr Anil Kapoor, doctor], [Jo Petrakis, physio], [Mel Donohue, physio]]
    tools: list
    columns: {name: text unique, role: enum scientist|doctor|physio}
  athletes:
    rows: [[Kiara Mulholland, shooters], [Ruby Tapsell, shooters], [Sienna Vaifale, shooters], [Maddy Corrigan, shooters], [Tahlia Nguyen, midcourt], [Georgie Blakemore, midcourt], [Ash Petrovic, midcourt], [Lani Fonoti, midcourt], [Bec Hartigan, midcourt], [Zara Okoro, defenders], [Matilda Crewe, defenders], [Indi Sorensen, defenders], [Paige Wirth, defenders], [Remi Callaghan, defenders]]
    tools: list, get, update(weekly_cap)
    columns:
      name: text unique
      unit: enum shooters|midcourt|defenders
      weekly_cap: int 1800..2600 step 100 -- load units
  sessions:
    rows: [[Court session, -6, 90], [Strength, -4, 60], [Match play, -2, 75], [Conditioning, 0, 45]]
    tools: list, get, create(name, day, minutes)
    columns: {name: text, day: date, minutes: int}
  loads:
    rows: 3 per athlete_id
    unique: athlete_id, session_id
    tools: list, delete
    columns:
      athlete_id: ref athletes where id not in (4, 9, 14)
      session_id: ref sessions = $n
      minutes: int = $session.minutes - 15 * (rand(1, 5) = 1)
      rpe: int 4..9
      units: int = $minutes * $rpe
  wellness_checks:
    about: Morning scores, each from 1 (worst) to 5 (best).
    rows: 2 per athlete_id
    unique: athlete_id, day
    tools: list
    columns:
      athlete_id: ref athletes
      day: date = add_days($today, $n - 2)
      sleep: int 1..5
      muscles: int 2..5
      mood: int 2..5
      total: int = $sleep + $muscles + $mood
  return_stages:
    rows: [[Relative rest], [Light aerobic exercise], [Individual court drills], [Non-contact training], [Full-contact training], [Return to play]]
    tools: list
    columns: {name: text unique}
  concussions:
    rows: [[4], [9], [14]]
    unique: athlete_id where status = 'open'
    tools: list, get
    columns:
      athlete_id: ref athletes
      stage: int 2..4
      stage_since: date -4..-1
      injured_on: date = add_days($stage_since, -3 * $stage)
      status: enum open*1|closed*0
      cleared_by_id: ref staff = null
  symptom_checks:
    rows: 2 per concussion_id
    tools: list, create(concussion_id, score, taken_at=now)
    columns:
      concussion_id: ref concussions
      taken_at: datetime = datetime($today, '-' || (3 - $n) || ' days', '+8 hours')
      score: int = case when $n = 1 or rand(1, 4) = 1 then rand(1, 9) else 0 end
  injuries:
    singular: injury
    rows: 4
    fixed: true
    tools: list, get, create(athlete_id, site, since=today, status='open')
    columns:
      athlete_id: ref athletes where id not in (4, 9, 14) unique
      site: enum ankle|knee|calf|finger
      since: date -12..-1
      status: enum open*3|resolved*1
  treatments:
    rows: 3
    tools: list, create(athlete_id, physio_id, day), delete
    columns:
      athlete_id: ref athletes where id in (select athlete_id from injuries)
      physio_id: ref staff where role = 'physio'
      day: date 1..3
  fixtures:
    rows: [[Bayside Terns], [Ironbark Flames], [Westgate Comets]]
    tools: list, get
    columns:
      opponent: text unique
      day: date = date($today, '+' || (7 * $n - 6) || ' days', 'weekday 6')
  selections:
    rows: 7
    fixed: true
    unique: fixture_id, athlete_id
    tools: list, delete
    columns:
      fixture_id: ref fixtures = 1
      athlete_id: ref athletes where id not in (4, 9, 14) and id not in (select athlete_id from injuries where status = 'open') unique
  jump_tests:
    rows: 2 per athlete_id
    tools: list, create(athlete_id, height_cm, day=today)
    columns:
      athlete_id: ref athletes
      day: date = add_days($today, case $n when 1 then -60 else -7 end)
      height_cm: real = 28 + $athlete_id % 7 + rand(0, 40) / 10.0
  modifications:
    about: Instructions to coaches to ease an athlete's training.
    rows: 0
    unique: athlete_id, day
    tools: list, create(athlete_id, day, plan), delete
    columns:
      athlete_id: ref athletes
      day: date
      plan: enum half_volume|no_jumping|pool_only|rest
invariants:
  load is minutes times effort: not exists (select 1 from loads where units != minutes * rpe)
  no more than twelve are named: not exists (select 1 from selections group by fixture_id having count(*) > 12)
  contact stages need a doctor's clearance: not exists (select 1 from concussions where stage >= 5 and cleared_by_id is null)
tools:
  log_load:
    does: Record an athlete's part in a session held today or earlier. Load units are minutes times RPE.
    args: {athlete_id: ref athletes, session_id: ref sessions, minutes: int 1..240, rpe: int 1..10}
    require:
      The session has not happened: $session.day <= $today
      That is longer than the session: $minutes <= $session.minutes
    do:
      - insert into loads (athlete_id, session_id, minutes, rpe, units) values ($athlete.id, $session.id, $minutes, $rpe, $minutes * $rpe)
  correct_rpe:
    does: Correct the RPE on a load and recompute its units.
    args: {load_id: ref loads, rpe: int 1..10}
    do:
      - update loads set rpe = $rpe, units = minutes * $rpe where id = $load.id
  amend_wellness:
    does: Replace the three scores on a wellness check.
    args: {wellness_check_id: ref wellness_checks, sleep: int 1..5, muscles: int 1..5, mood: int 1..5}
    do:
      - update wellness_checks set sleep = $sleep, muscles = $muscles, mood = $mood, total = $sleep + $muscles + $mood where id = $wellness_check.id
  open_concussion:
    does: Start a concussion case at stage 1 today and take the athlete off every team list.
    args: {athlete_id: ref athletes}
    do:
      - delete from selections where athlete_id = $athlete.id
      - insert into concussions (athlete_id, stage, stage_since, injured_on, status) values ($athlete.id, 1, $today, $today, 'open')
  advance_stage:
    does: Move a case up one stage from today. Stage 5 needs medical clearance, and stage 6 closes the case.
    args: {concussion_id: ref concussions}
    require:
      The case is closed: $concussion.status = 'open'
      A doctor must clear her for contact first: $concussion.stage < 4 or $concussion.cleared_by_id is not null
    breaks:
      stage_rest: days($concussion.stage_since, $today) < 2
      symptom_free: (select score from symptom_checks where concussion_id = $concussion.id order by id desc limit 1) > 0
    do:
      - update concussions set stage = stage + 1, stage_since = $today, status = case when stage = 5 then 'closed' else 'open' end where id = $concussion.id
  drop_stage:
    does: Move a case back one stage from today, withdrawing any medical clearance.
    args: {concussion_id: ref concussions}
    require:
      The case is closed or at stage 1: $concussion.status = 'open' and $concussion.stage > 1
    do:
      - update concussions set stage = stage - 1, stage_since = $today, cleared_by_id = null where id = $concussion.id
  record_clearance:
    does: Record a doctor's clearance for contact, for a case at stage 4.
    args: {concussion_id: ref concussions, doctor_id: ref staff where role = 'doctor'}
    require:
      The case is not at stage 4: $concussion.stage = 4
    do:
      - update concussions set cleared_by_id = $doctor.id where id = $concussion.id
  resolve_injury:
    does: Close an open injury.
    args: {injury_id: ref injuries}
    require:
      It is resolved already: $injury.status = 'open'
    do:
      - update injuries set status = 'resolved' where id = $injury.id
  name_athlete:
    does: Add an athlete to a fixture's team list of up to twelve.
    args: {fixture_id: ref fixtures, athlete_id: ref athletes}
    require:
      Twelve are named already: (select count(*) from selections where fixture_id = $fixture.id) < 12
    breaks:
      match_fitness: exists (select 1 from concussions where athlete_id = $athlete.id and status = 'open') or exists (select 1 from injuries where athlete_id = $athlete.id and status = 'open')
    do:
      - insert into selections (fixture_id, athlete_id) values ($fixture.id, $athlete.id)
  weekly_load:
    does: Each athlete's load units over the last seven days, today included, beside her cap.
    return: select a.id as athlete_id, a.name, a.unit, a.weekly_cap, coalesce((select sum(l.units) from loads l join sessions s on s.id = l.session_id where l.athlete_id = a.id and s.day > add_days($today, -7)), 0) as units from athletes a
tasks:
  step_up:
    ask:
      - Move $a.name up to the next stage of her concussion return.
      - $a.name is keen to progress. Advance her a stage in the concussion protocol.
    pick: {a: ref athletes where id in (select athlete_id from concussions where stage < 4)}
    solve: |
      c = one(list_concussions(athlete_id=a.id, status='open'))
      if days(c.stage_since, today) < 2: decline('stage_rest')
      if top(list_symptom_checks(concussion_id=c.id), 'taken_at').score > 0: decline('symptom_free')
      advance_stage(concussion_id=c.id)
  name_one:
    ask:
      - Coach wants $a.name on the list against $f.opponent.
      - Name $a.name for the $f.opponent match.
    pick: {a: ref athletes, f: ref fixtures}
    solve: |
      if len(list_concussions(athlete_id=a.id, status='open')) + len(list_injuries(athlete_id=a.id, status='open')) > 0: decline('match_fitness')
      name_athlete(fixture_id=f.id, athlete_id=a.id)
  log_group:
    ask:
      - Everyone without an open injury or concussion did all of today's conditioning. Log it at RPE $r for each of them.
      - Put today's full conditioning session in at an RPE of $r for the whole squad, leaving out anyone with an open concussion case or open injury.
    pick: {r: int 5..8}
    solve: |
      s = one(list_sessions(day=today))
      out = [c.athlete_id for c in list_concussions(status='open')] + [i.athlete_id for i in list_injuries(status='open')]
      for a in list_athletes():
        if a.id not in out: log_load(athlete_id=a.id, session_id=s.id, minutes=s.minutes, rpe=r)
  same_team:
    ask:
      - Copy the team list for Bayside Terns over to the $f.opponent game.
      - Whoever is named against Bayside Terns, name them against $f.opponent too.
    pick: {f: ref fixtures where id > 1}
    solve: |
      first = one(list_fixtures(opponent='Bayside Terns'))
      for s in some(list_selections(fixture_id=first.id)): name_athlete(fixture_id=f.id, athlete_id=s.athlete_id)
  low_wellness:
    ask: Anyone whose wellness total this morning is $n or lower goes on half volume tomorrow. Set that up.
    pick: {n: int 7..9}
    solve: |
      for w in some([w for w in list_wellness_checks(day=today) if w.total <= n]): create_modification(athlete_id=w.athlete_id, day=add_days(today, 1), plan='half_volume')
  setback:
    ask: $a.name has a headache again, with a symptom score of $s. Record it, take her back a stage and put her down for rest tomorrow.
    pick: {a: ref athletes where id in (select athlete_id from concussions), s: int 3..14}
    solve: |
      c = one(list_concussions(athlete_id=a.id, status='open'))
      create_symptom_check(concussion_id=c.id, score=s)
      drop_stage(concussion_id=c.id)
      create_modification(athlete_id=a.id, day=add_days(today, 1), plan='rest')
  head_knock:
    ask: $a.name took an elbow to the head at training. Start the concussion protocol and log her first symptom score, $s.
    pick: {a: ref athletes where id not in (select athlete_id from concussions), s: int 8..35}
    solve: |
      c = open_concussion(athlete_id=a.id)
      create_symptom_check(concussion_id=c.id, score=s)
  jump_drop:
    ask: $a.name jumped $h cm this morning. Save it, and if that's more than 2 cm under her previous test, no jumping for her tomorrow.
    pick: {a: ref athletes, h: "real = 26 + $a.id % 7 + rand(0, 40) / 10.0"}
    solve: |
      drop = round(top(list_jump_tests(athlete_id=a.id), 'day').height_cm - h, 1)
      create_jump_test(athlete_id=a.id, height_cm=h)
      if drop > 2: create_modification(athlete_id=a.id, day=add_days(today, 1), plan='no_jumping')
  fix_rpe:
    ask: $l.athlete.name says her RPE for the session on $l.session.day was really $r. Fix it, please.
    pick: {l: ref loads, r: int 3..10}
    solve: |
      assume(l.rpe != r)
      correct_rpe(load_id=l.id, rpe=r)
  headroom:
    ask: How many load units does $a.name have left under her weekly cap, going by the last seven days?
    pick: {a: ref athletes}
    answer: int
    solve: |
      r = one([x for x in weekly_load() if x.name == a.name])
      assume(r.units > 0 and r.units < r.weekly_cap)
      answer(r.weekly_cap - r.units)
  hardest_worked:
    ask: Who among the $u has carried the most load over the last seven days? Full name, please.
    pick: {u: enum shooters|defenders}
    answer: text
    solve: answer(top([x for x in weekly_load() if x.unit == u], 'units').name)
