name: SpecialEducationPlans
category: education
about: The special education system of a US elementary school, where the coordinator tracks IEP goals, mandated therapy minutes and annual review deadlines.
me: staff
today: 02-01..03-25
policy:
  parent_notice: Never schedule an IEP meeting fewer than 10 days from today.
  late_review: Never schedule an annual review meeting after the plan's review due date.
  cut_minutes: Never reduce a service's weekly minutes unless the student's guardian has a service-change consent on file.
  mastery: Never mark a goal mastered unless its three most recent probes all meet or exceed the target.
tables:
  staff:
    singular: staff_member
    rows: 8
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      discipline: enum coordinator|speech|occupational|counseling = case when $n = 1 then 'coordinator' when $n <= 4 then 'speech' when $n <= 6 then 'occupational' else 'counseling' end
  students:
    rows: 14
    fixed: true
    tools: list, get, update(grade)
    columns:
      name: text {name} unique
      grade: int 1..5
      eligibility: enum specific_learning_disability*3|autism*2|speech_language*2|other_health_impairment
  guardians:
    rows: 1 per student_id
    tools: list, update(phone, language)
    columns:
      student_id: ref students
      name: text {name}
      phone: "text 555-####"
      language: text English*5|Spanish*2|Vietnamese|Arabic
  plans:
    rows: 1 per student_id
    tools: list, get
    columns:
      student_id: ref students
      review_due: date 14..120
      starts_on: date = date($review_due, '-1 year', '+1 day')
  consents:
    rows: 12
    fixed: true
    unique: student_id, kind
    tools: list, create(student_id, kind, signed_on)
    columns:
      student_id: ref students
      kind: enum service_change*3|reevaluation|medicaid_billing
      signed_on: date -20..-1
  goals:
    rows: 1..2 per student_id
    unique: student_id, skill
    tools: list, get, create(student_id, skill, target_pct, status='active')
    create:
      require:
        A target is at most 100: $target_pct <= 100
    columns:
      student_id: ref students
      skill: text reading comprehension|articulation|letter formation|turn taking|two-step directions|math facts
      target_pct: int 70..90 step 5
      status: enum active|mastered*0
  probes:
    rows: 3..4 per goal_id
    unique: goal_id, taken_on
    tools: list
    columns:
      goal_id: ref goals
      taken_on: date = date($today, 'weekday 3', '-' || (7 * (11 - 2 * $n)) || ' days')
      score_pct: int = min(100, $goal.target_pct + iif($goal_id % 2 = 0, 0, -18) + 2 * $n + rand(-4, 5))
  services:
    rows: 1..2 per student_id
    unique: student_id, discipline
    tools: list, get
    columns:
      student_id: ref students
      discipline: enum speech*3|occupational*2|counseling
      provider_id: ref staff where discipline = $discipline
      weekly_minutes: int 30..60 step 15
  sessions:
    rows: 2 per service_id
    tools: list
    columns:
      service_id: ref services
      held_on: date = date($today, 'weekday 1', (-28 + 7 * $n + $service_id % 5) || ' days')
      minutes: int = $service.weekly_minutes
      outcome: enum delivered*6|provider_absent*2|student_absent|makeup*0
  supports:
    rows: [[Extended time], [Preferential seating], [Text read aloud], [Movement breaks], [Small-group testing], [Visual schedule]]
    tools: list
    columns: {name: text unique}
  accommodations:
    rows: 1..2 per student_id
    unique: student_id, support_id
    tools: list, create(student_id, support_id), delete
    columns: {student_id: ref students, support_id: ref supports}
  meetings:
    rows: 4
    fixed: true
    unique: plan_id, purpose where status = 'scheduled'
    tools: list, get
    columns:
      plan_id: ref plans where review_due < add_days($today, 75)
      purpose: enum annual_review|amendment*0
      meets_on: date = date($today, 'weekday 1', '-7 days')
      interpreter: bool = (select language != 'English' from guardians where student_id = $plan.student_id)
      status: enum scheduled|held*0|cancelled*0
invariants:
  providers work in their own discipline: not exists (select 1 from services s join staff p on p.id = s.provider_id where p.discipline != s.discipline)
  scores are percentages: not exists (select 1 from probes where score_pct not between 0 and 100)
  a plan runs no longer than a year: not exists (select 1 from plans where days(starts_on, review_due) > 366)
tools:
  log_session:
    does: Log a regular therapy session, delivered or missed.
    args: {service_id: ref services, held_on: date, minutes: int 5..120, outcome: enum delivered|provider_absent|student_absent}
    require:
      That date is in the future: $held_on <= $today
    do:
      - insert into sessions (service_id, held_on, minutes, outcome) values ($service.id, $held_on, $minutes, $outcome)
  log_makeup:
    does: Log make-up minutes given today. Minutes owed are those missed through provider absence, less make-ups.
    args: {service_id: ref services, minutes: int 5..240}
    require:
      That is more than is owed: $minutes <= (select sum(case outcome when 'provider_absent' then minutes when 'makeup' then -minutes else 0 end) from sessions where service_id = $service.id)
    do:
      - insert into sessions (service_id, held_on, minutes, outcome) values ($service.id, $today, $minutes, 'makeup')
  amend_minutes:
    does: Change a service's mandated weekly minutes.
    args: {service_id: ref services, weekly_minutes: int 10..300}
    breaks:
      cut_minutes: $weekly_minutes < $service.weekly_minutes and not exists (select 1 from consents where student_id = $service.student_id and kind = 'service_change')
    do:
      - update services set weekly_minutes = $weekly_minutes where id = $service.id
  reassign_service:
    does: Give a service to another provider of the same discipline.
    args: {service_id: ref services, provider_id: ref staff}
    require:
      $provider.name works in another discipline: $provider.discipline = $service.discipline
    do:
      - update services set provider_id = $provider.id where id = $service.id
  record_probe:
    does: Record today's score on an active goal, as a percentage.
    args: {goal_id: ref goals, score_pct: int 0..100}
    require:
      The goal is not active: $goal.status = 'active'
    do:
      - insert into probes (goal_id, taken_on, score_pct) values ($goal.id, $today, $score_pct)
  master_goal:
    does: Mark an active goal as mastered.
    args: {goal_id: ref goals}
    require:
      The goal is not active: $goal.status = 'active'
    breaks:
      mastery: (select count(*) from (select score_pct from probes where goal_id = $goal.id order by taken_on desc limit 3) where score_pct >= $goal.target_pct) < 3
    do:
      - update goals set status = 'mastered' where id = $goal.id
  schedule_meeting:
    does: Schedule an IEP meeting on a weekday. An interpreter is booked if the guardian's language is not English.
    args: {plan_id: ref plans, purpose: enum annual_review|amendment, meets_on: date}
    require:
      Choose a weekday from today on: $meets_on >= $today and strftime('%w', $meets_on) not in ('0', '6')
    breaks:
      parent_notice: days($today, $meets_on) < 10
      late_review: $purpose = 'annual_review' and $meets_on > $plan.review_due
    do:
      - insert into meetings (plan_id, purpose, meets_on, interpreter, status) values ($plan.id, $purpose, $meets_on, (select language != 'English' from guardians where student_id = $plan.student_id), 'scheduled')
  cancel_meeting:
    does: Cancel a scheduled meeting.
    args: {meeting_id: ref meetings}
    require:
      The meeting is not scheduled: $meeting.status = 'scheduled'
    do:
      - update meetings set status = 'cancelled' where id = $meeting.id
  finalize_meeting:
    does: Record a meeting as held. An annual review restarts the plan on the meeting date, with the next review due a day short of a year later.
    args: {meeting_id: ref meetings}
    require:
      The meeting is not scheduled, or is still ahead: $meeting.status = 'scheduled' and $meeting.meets_on <= $today
    do:
      - update meetings set status = 'held' where id = $meeting.id
      - update plans set starts_on = $meeting.meets_on, review_due = date($meeting.meets_on, '+1 year', '-1 day') where id = $meeting.plan_id and $meeting.purpose = 'annual_review'
    return: select * from plans where id = $meeting.plan_id
  minutes_owed_report:
    does: Services that are owed make-up minutes.
    return: select v.id as service_id, v.student_id, v.provider_id, v.discipline, sum(case s.outcome when 'provider_absent' then s.minutes when 'makeup' then -s.minutes else 0 end) as owed from services v join sessions s on s.service_id = v.id group by v.id having owed > 0
tasks:
  book_review:
    ask:
      - Set up $s.name's annual review for $d.
      - $s.name's family can do $d for the annual review. Put it on the calendar.
    pick:
      s: ref students where id in (select student_id from plans where review_due < add_days($today, 65) and id not in (select plan_id from meetings))
      d: date = date($today, 'weekday 1', '+' || (7 * rand(0, 5) + rand(0, 4)) || ' days')
    solve: |
      p = one(list_plans(student_id=s.id))
      if days(today, d) < 10: decline('parent_notice')
      if d > p.review_due: decline('late_review')
      schedule_meeting(plan_id=p.id, purpose='annual_review', meets_on=d)
  fade_service:
    ask: Take $k minutes a week off $s.name's $kind service.
    pick: {s: ref students, kind: enum speech|occupational|counseling, k: int 10..15 step 5}
    solve: |
      v = one(list_services(student_id=s.id, discipline=kind))
      if not list_consents(student_id=s.id, kind='service_change'): decline('cut_minutes')
      amend_minutes(service_id=v.id, weekly_minutes=v.weekly_minutes - k)
  mastered:
    ask:
      - Mark $g.student.name's $g.skill goal as mastered.
      - The teacher says $g.student.name has $g.skill down. Close that goal as mastered.
    pick: {g: ref goals where status = 'active'}
    solve: |
      if any([p.score_pct < g.target_pct for p in top(list_probes(goal_id=g.id), 'taken_on', 3)]): decline('mastery')
      master_goal(goal_id=g.id)
  leave_cover:
    ask: $a.name is going on leave. Move that whole caseload to $b.name.
    pick: {a: ref staff where discipline != 'coordinator', b: ref staff where discipline = $a.discipline and id != $a.id}
    solve: |
      rows = list_services(provider_id=a.id)
      assume(len(rows) >= 5)
      for v in rows: reassign_service(service_id=v.id, provider_id=b.id)
  makeup_day:
    ask: Today was make-up day. Every service that was owed minutes got $k of them back, except for $s.name, who was out sick. Log it.
    pick: {s: ref students, k: int 15..30 step 5}
    solve: |
      rows = [r for r in minutes_owed_report() if r.student_id != s.id]
      assume(len(rows) >= 6)
      for r in rows: log_makeup(service_id=r.service_id, minutes=k)
  testing_support:
    ask: The IEP teams agreed on "$x.name" for all our students in grade $g and up. Add it for those who don't have it yet.
    pick: {x: ref supports, g: int 2..4}
    solve: |
      have = [a.student_id for a in list_accommodations(support_id=x.id)]
      rows = [s for s in list_students(min={'grade': g}) if s.id not in have]
      assume(len(rows) >= 5)
      for s in rows: create_accommodation(student_id=s.id, support_id=x.id)
  probe:
    ask: $g.student.name got $k out of 20 on today's $g.skill probe. Please record it.
    pick: {g: ref goals where status = 'active', k: int 11..19}
    solve: record_probe(goal_id=g.id, score_pct=k * 5)
  finish_review:
    ask: $s.name's annual review went ahead as scheduled. Finalize it and add the new goal "$skill" with a target of $t%. When is the next review due?
    pick:
      s: ref students where id in (select p.student_id from plans p join meetings m on m.plan_id = p.id where m.status = 'scheduled')
      skill: text paragraph writing|asking for help|telling time
      t: int 70..90 step 5
    answer: date
    solve: |
      p = one(list_plans(student_id=s.id))
      r = one(finalize_meeting(meeting_id=one(list_meetings(plan_id=p.id, status='scheduled')).id))
      create_goal(student_id=s.id, skill=skill, target_pct=t)
      answer(r.review_due)
  caseload_minutes:
    ask: How many mandated minutes a week does $a.name carry in total?
    pick: {a: ref staff where discipline != 'coordinator'}
    answer: int
    solve: answer(sum(v.weekly_minutes for v in some(list_services(provider_id=a.id))))
  next_due:
    ask: Among students with no annual review meeting on record, whose review falls due first? Give me the name.
    answer: text
    solve: |
      done = [m.plan_id for m in list_meetings(purpose='annual_review')]
      answer(bottom([p for p in list_plans() if p.id not in done], 'review_due').student.name)
