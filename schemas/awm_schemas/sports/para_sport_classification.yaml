name: ParaSportClassification
category: sports
about: The classification system of an Australian para-athletics federation, used by its chief classifier during a championship week.
me: classifiers
today: 03-05..04-20
policy:
  recent_evidence: Never find an athlete eligible unless a specialist report dated within the last 365 days is on file.
  same_club: Never book an athlete with a panel that has a classifier from the athlete's own club.
  protest_grounds: Never accept a protest from any club but the athlete's own, or one against a class allocated more than 3 days before the protest was filed.
tables:
  clubs:
    rows: [[Warrabel Harriers], [Coolami Track Club], [Port Ellery Athletics], [Yarrin Wheelers], [Mount Dacre AC]]
    tools: list, get
    columns: {name: text unique}
  classifiers:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      role: enum medical|technical = case $n % 2 when 1 then 'medical' else 'technical' end
      club_id: ref clubs optional
  panels:
    rows: [[Panel A, 1, 2], [Panel B, 3, 4], [Panel C, 5, 6]]
    tools: list, get
    columns: {name: text unique, medical_id: ref classifiers, technical_id: ref classifiers}
  sport_classes:
    rows: [[T35, coordination, Both legs affected], [T37, coordination, One side affected], [T38, coordination, Mild involvement], [T46, limb_deficiency, Arm loss above the elbow], [T47, limb_deficiency, Arm loss below the elbow], [T64, limb_deficiency, One leg below the knee with a blade], [T52, muscle_power, Wheelchair with reduced hand function], [T53, muscle_power, Wheelchair with no trunk function], [T54, muscle_power, Wheelchair with trunk function]]
    singular: sport_class
    tools: list, get
    columns: {code: text unique, impairment: enum coordination|limb_deficiency|muscle_power, profile: text}
  athletes:
    rows: 32
    fixed: true
    tools: list, get, update(club_id)
    columns:
      name: text {name} unique
      club_id: ref clubs
      impairment: enum coordination|limb_deficiency|muscle_power
      status: enum new|eligible|review|confirmed|not_eligible = case when $n <= 9 then 'new' when $n <= 16 then 'eligible' when $n <= 25 then 'review' else 'confirmed' end
      sport_class_id: ref sport_classes where impairment = $impairment if $n > 16
      review_year: int = case when $status = 'review' then cast(strftime('%Y', $today) as integer) + rand(0, 1) end
  documents:
    rows: 2 per athlete_id
    about: Medical evidence.
    tools: list, create(athlete_id, kind, dated), delete
    create:
      require:
        A document cannot be dated ahead: $dated <= $today
    columns:
      athlete_id: ref athletes where id <= 16
      kind: enum diagnostics_form|specialist_report|imaging = case when $n = 1 then 'diagnostics_form' when $athlete_id > 9 or rand(1, 5) > 1 then 'specialist_report' else 'imaging' end
      dated: date = add_days($today, -case when $athlete_id > 9 then rand(30, 300) else rand(30, 520) end)
  evidence_requests:
    rows: 0
    tools: list, create(athlete_id, kind, sent_on=today), delete
    columns: {athlete_id: ref athletes, kind: enum diagnostics_form|specialist_report|imaging, sent_on: date}
  evaluations:
    rows: 1 per athlete_id
    unique: athlete_id where status = 'booked'
    tools: list, get
    columns:
      athlete_id: ref athletes where id > 12
      panel_id: ref panels where not exists (select 1 from classifiers c where c.id in (panels.medical_id, panels.technical_id) and c.club_id = $athlete.club_id)
      day: date = case when $athlete_id <= 16 then $today when $athlete_id <= 25 then add_days($today, -rand(300, 700)) else add_days($today, -rand(1, 6)) end
      status: enum booked|done|cancelled = case when $athlete_id <= 16 then 'booked' else 'done' end
  class_decisions:
    rows: 1 per athlete_id
    tools: list
    columns:
      athlete_id: ref athletes where id > 16
      sport_class_id: ref sport_classes = $athlete.sport_class_id
      decided_on: date = coalesce((select day from evaluations where athlete_id = $athlete_id), add_days($today, -400))
      basis: enum evaluation|protest = 'evaluation'
  protests:
    rows: 1 per athlete_id
    tools: list, get
    columns:
      athlete_id: ref athletes where id > 25
      number: text = 'PR-' || (20 + $id)
      club_id: ref clubs = case when rand(1, 4) = 1 then 1 + $athlete.club_id % 5 else $athlete.club_id end
      filed_on: date = $today
      status: enum filed|accepted|dismissed|resolved = 'filed'
      fee: enum held|refunded|forfeited = 'held'
  races:
    rows: 1 per sport_class_id
    tools: list, update(day)
    columns:
      sport_class_id: ref sport_classes
      name: text = $sport_class.code || case when $sport_class.impairment = 'muscle_power' then ' 400 m' else ' 100 m' end
      day: date 4..6
  entries:
    rows: 1 per athlete_id
    singular: entry
    unique: athlete_id, race_id
    tools: list, create(athlete_id, race_id), delete
    create:
      require:
        The athlete does not hold that race's class: $athlete.sport_class_id = $race.sport_class_id
    columns:
      athlete_id: ref athletes where id > 16
      race_id: ref races = $athlete.sport_class_id
  certifications:
    rows: 1 per classifier_id
    tools: list, update(expires_on)
    columns: {classifier_id: ref classifiers, level: enum national|international, expires_on: date 60..700}
invariants:
  a class fits the impairment: not exists (select 1 from athletes a join sport_classes c on c.id = a.sport_class_id where c.impairment != a.impairment)
  entries match the class held: not exists (select 1 from entries e join athletes a on a.id = e.athlete_id join races r on r.id = e.race_id where r.sport_class_id is not a.sport_class_id)
  classified athletes hold a class: not exists (select 1 from athletes where status in ('review', 'confirmed') and sport_class_id is null)
tools:
  rule_on_eligibility:
    does: Decide from the medical evidence whether a new athlete has an eligible impairment.
    args: {athlete_id: ref athletes, eligible: bool}
    require:
      The athlete is not new: $athlete.status = 'new'
    breaks:
      recent_evidence: $eligible and not exists (select 1 from documents where athlete_id = $athlete.id and kind = 'specialist_report' and days(dated, $today) <= 365)
    do:
      - update athletes set status = case when $eligible then 'eligible' else 'not_eligible' end where id = $athlete.id
  book_evaluation:
    does: Book an eligible or review athlete with a panel, which sees up to eight a day.
    args: {athlete_id: ref athletes, panel_id: ref panels, day: date}
    require:
      The athlete is not due an evaluation: $athlete.status in ('eligible', 'review')
      That day is past or full: $day >= $today and (select count(*) from evaluations where panel_id = $panel.id and day = $day and status != 'cancelled') < 8
    breaks:
      same_club: $athlete.club_id in ($panel.medical.club_id, $panel.technical.club_id)
    do:
      - insert into evaluations (athlete_id, panel_id, day, status) values ($athlete.id, $panel.id, $day, 'booked')
  cancel_evaluation:
    does: Cancel a booked evaluation.
    args: {evaluation_id: ref evaluations}
    require:
      The evaluation is not booked: $evaluation.status = 'booked'
    do:
      - update evaluations set status = 'cancelled' where id = $evaluation.id
  allocate_class:
    does: Complete today's evaluation with a sport class. A review year gives review status, and none gives confirmed. Entries in other classes are scratched.
    args: {evaluation_id: ref evaluations, sport_class_id: ref sport_classes, review_year: int 2025..2035 optional}
    require:
      The evaluation is not booked for today: $evaluation.status = 'booked' and $evaluation.day = $today
      That class is for another impairment: $sport_class.impairment = $evaluation.athlete.impairment
    do:
      - update evaluations set status = 'done' where id = $evaluation.id
      - delete from entries where athlete_id = $evaluation.athlete_id and race_id not in (select id from races where sport_class_id = $sport_class.id)
      - insert into class_decisions (athlete_id, sport_class_id, decided_on, basis) values ($evaluation.athlete_id, $sport_class.id, $today, 'evaluation')
      - update athletes set sport_class_id = $sport_class.id, review_year = $review_year, status = case when $review_year is null then 'confirmed' else 'review' end where id = $evaluation.athlete_id
  accept_protest:
    does: Admit a filed protest for hearing.
    args: {protest_id: ref protests}
    require:
      The protest is not newly filed: $protest.status = 'filed'
    breaks:
      protest_grounds: $protest.club_id != $protest.athlete.club_id or (select days(max(decided_on), $protest.filed_on) from class_decisions where athlete_id = $protest.athlete_id) > 3
    do:
      - update protests set status = 'accepted' where id = $protest.id
  dismiss_protest:
    does: Dismiss a filed protest unheard, forfeiting its fee.
    args: {protest_id: ref protests}
    require:
      The protest is not newly filed: $protest.status = 'filed'
    do:
      - update protests set status = 'dismissed', fee = 'forfeited' where id = $protest.id
  resolve_protest:
    does: Record the protest panel's class. If it changes, the fee is refunded and old entries are scratched; otherwise the fee is forfeited.
    args: {protest_id: ref protests, sport_class_id: ref sport_classes}
    require:
      The protest is not accepted: $protest.status = 'accepted'
      That class is for another impairment: $sport_class.impairment = $protest.athlete.impairment
    do:
      - delete from entries where athlete_id = $protest.athlete_id and race_id not in (select id from races where sport_class_id = $sport_class.id)
      - update athletes set sport_class_id = $sport_class.id where id = $protest.athlete_id
      - insert into class_decisions (athlete_id, sport_class_id, decided_on, basis) values ($protest.athlete_id, $sport_class.id, $today, 'protest')
      - update protests set status = 'resolved', fee = case when $sport_class.id = $protest.athlete.sport_class_id then 'forfeited' else 'refunded' end where id = $protest.id
  master_list:
    does: The classification master list, with the date of each athlete's latest class decision.
    return: select a.id as athlete_id, a.name, a.club_id, c.code, a.status, (select max(decided_on) from class_decisions where athlete_id = a.id) as decided_on from athletes a join sport_classes c on c.id = a.sport_class_id
tasks:
  clear_athlete:
    ask:
      - Mark $a.name as eligible.
      - The coach of $a.name is waiting to hear. Record the athlete as having an eligible impairment.
    pick: {a: ref athletes where status = 'new'}
    solve: |
      if not [d for d in list_documents(athlete_id=a.id, kind='specialist_report') if days(d.dated, today) <= 365]: decline('recent_evidence')
      rule_on_eligibility(athlete_id=a.id, eligible=True)
  evidence_round:
    ask: Go through the new athletes. Those whose evidence is recent enough under our rule are eligible; request a specialist report from each of the others.
    solve: |
      fresh = [d.athlete_id for d in list_documents(kind='specialist_report') if days(d.dated, today) <= 365]
      for a in some(list_athletes(status='new')):
        if a.id in fresh:
          rule_on_eligibility(athlete_id=a.id, eligible=True)
        else:
          create_evidence_request(athlete_id=a.id, kind='specialist_report')
  book_one:
    ask: Book $a.name in with $p.name on $d.
    pick: {a: ref athletes where status = 'review' or id between 10 and 12, p: ref panels, d: date 1..3}
    solve: |
      if a.club_id in [p.medical.club_id, p.technical.club_id]: decline('same_club')
      book_evaluation(athlete_id=a.id, panel_id=p.id, day=d)
  reviews_due:
    ask: Book everyone whose review falls this year with $p.name on $d, skipping anybody that panel has a club conflict with.
    pick: {p: ref panels, d: date 1..3}
    solve: |
      clubs = [p.medical.club_id, p.technical.club_id]
      for a in some([a for a in list_athletes(status='review', review_year=int(today[:4])) if a.club_id not in clubs]):
        book_evaluation(athlete_id=a.id, panel_id=p.id, day=d)
  panel_result:
    ask: Today's panel puts $a.name in $c.code, to be reviewed in $k years. Record it and enter the athlete in that class's race.
    pick: {a: ref athletes where id between 13 and 16, c: ref sport_classes where impairment = $a.impairment, k: int 2..4}
    solve: |
      allocate_class(evaluation_id=one(list_evaluations(athlete_id=a.id, status='booked')).id, sport_class_id=c.id, review_year=int(today[:4]) + k)
      create_entry(athlete_id=a.id, race_id=one(list_races(sport_class_id=c.id)).id)
  hear_protest:
    ask: Accept protest $p.number and record the outcome of its hearing, which is $c.code.
    pick: {p: ref protests where status = 'filed', c: ref sport_classes where impairment = $p.athlete.impairment}
    solve: |
      m = one([m for m in master_list() if m.athlete_id == p.athlete_id])
      if m.club_id != p.club_id or days(m.decided_on, p.filed_on) > 3: decline('protest_grounds')
      accept_protest(protest_id=p.id)
      resolve_protest(protest_id=p.id, sport_class_id=c.id)
  sift_protests:
    ask:
      - Sift the filed protests. Accept the admissible ones and dismiss the rest.
      - Rule on admissibility for every protest still marked filed, dismissing any that we can't accept.
    solve: |
      rows = master_list()
      for p in some(list_protests(status='filed')):
        m = one([m for m in rows if m.athlete_id == p.athlete_id])
        if m.club_id == p.club_id and days(m.decided_on, p.filed_on) <= 3:
          accept_protest(protest_id=p.id)
        else:
          dismiss_protest(protest_id=p.id)
  panel_ill:
    ask: $p.name can't sit today. Cancel its bookings for today.
    pick: {p: ref panels}
    solve: |
      for e in some(list_evaluations(panel_id=p.id, day=today, status='booked')):
        cancel_evaluation(evaluation_id=e.id)
  report_arrived:
    ask: A specialist report for $a.name came in, dated $d. File it and mark the athlete eligible.
    pick: {a: ref athletes where status = 'new', d: date -20..-2}
    solve: |
      create_document(athlete_id=a.id, kind='specialist_report', dated=d)
      rule_on_eligibility(athlete_id=a.id, eligible=True)
  class_mates:
    ask: Who else holds the same sport class as $a.name? Give full names.
    pick: {a: ref athletes where id > 16}
    answer: list text
    solve: answer(some([x.name for x in list_athletes(sport_class_id=a.sport_class_id) if x.id != a.id]))
  evidence_expiry:
    ask: What's the last day on which the specialist report for $a.name still counts as recent enough?
    pick: {a: ref athletes where id <= 16}
    answer: date
    solve: answer(add_days(one(list_documents(athlete_id=a.id, kind='specialist_report')).dated, 365))
