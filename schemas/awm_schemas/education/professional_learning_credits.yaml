name: ProfessionalLearningCredits
category: education
about: The member portal of a Canadian engineering institute, used by a professional engineer who logs development hours, carries surplus forward and answers audits.
me: engineers
today: 10-01..11-30
policy:
  daily_limit: Never log more than 10 hours in total for a single date.
  evidenced_audit: Only put an activity forward for an audit if it has evidence attached.
  approved_ethics: Log ethics hours only with an accredited provider.
tables:
  engineers:
    rows: 3
    owner: id
    tools: get, update(employer, discipline)
    columns:
      name: text {name} unique
      licence: text P##### unique
      employer: text Norquill Consulting|Athabend Pipelines|Tessier Marsh Structural
      discipline: enum civil|mechanical|electrical
  categories:
    rows: [[Formal, 30], [Informal, 20], [Participation, 10], [Presentations, 10], [Ethics, 6]]
    singular: category
    tools: list, get
    columns: {name: text unique, annual_cap: int -- most hours that count in a year}
  providers:
    rows: [[Prairie Technical College, 1], [Institute Learning, 1], [Boreal Standards Forum, 1], [Lunchbox Webinars, 0], [In-house, 0]]
    tools: list, get
    columns: {name: text unique, accredited: bool}
  reporting_years:
    rows: 2 per engineer_id
    owner: engineer_id
    tools: list, get
    columns:
      engineer_id: ref engineers
      year: int = cast(strftime('%Y', $today) as int) - 2 + $n
      required_hours: int = 30
      status: enum open|declared = case $n when 1 then 'declared' else 'open' end
      carried_in: int = 0
  activities:
    rows: 10..11 per reporting_year_id
    owner: reporting_year_id
    singular: activity
    unique: reporting_year_id, title
    tools: list, get
    columns:
      reporting_year_id: ref reporting_years
      title: text = case $n when 1 then 'Seismic design course' when 2 then 'Cold-climate concrete course' when 3 then 'Risk assessment course' when 4 then 'Code update reading' when 5 then 'Corrosion webinar' when 6 then 'Plant tour' when 7 then 'Mentoring a graduate' when 8 then 'Science fair judging' when 9 then 'Branch talk on culverts' when 10 then 'Conflicts of interest seminar' else 'Lunch talk on permafrost' end
      category_id: ref categories = case when $n <= 3 then 1 when $n <= 6 then 2 when $n <= 8 then 3 when $n = 10 then 5 else 4 end
      provider_id: ref providers where accredited or $category_id not in (1, 5)
      done_on: date = date($reporting_year.year || '-01-10', '+' || (22 * $n + rand(0, 12)) || ' days')
      hours: int = case $category_id when 1 then rand(5, 8) when 3 then rand(3, 7) else rand(2, 4) end
  evidence_files:
    rows: 1 per activity_id
    owner: activity_id
    tools: list, create(activity_id, kind, file_name), update(file_name)
    columns:
      activity_id: ref activities where id % 4 != 0
      kind: enum certificate|attendance_record|own_notes = case $activity.category_id when 1 then 'certificate' when 2 then 'own_notes' else 'attendance_record' end
      file_name: text scan_####.pdf
  audits:
    rows: 1 per reporting_year_id
    owner: reporting_year_id
    tools: list, get
    columns:
      reporting_year_id: ref reporting_years where status = 'declared'
      reference: text AUD-#### unique
      due_on: date 5..30
      extended: bool = 0
      status: enum open|answered*0
  audit_items:
    rows: 1 per audit_id
    owner: audit_id
    unique: audit_id, activity_id
    tools: list, delete
    delete:
      require:
        The audit has been answered: $audit_item.audit.status = 'open'
    columns:
      audit_id: ref audits
      activity_id: ref activities where reporting_year_id = $audit.reporting_year_id and id % 4 != 0
  events:
    rows: [[Bridge inspection refresher, 1, 1, 7, 420], [Duty to report, 5, 2, 2, 60], [Flood mapping workshop, 1, 3, 6, 310], [Sealing documents, 5, 2, 3, 85], [Battery storage primer, 2, 4, 2, 40], [Welding metallurgy, 1, 1, 8, 495], [Heat pump retrofits, 2, 4, 1, 25], [Expert witness basics, 1, 3, 4, 190]]
    tools: list, get
    columns:
      title: text unique
      category_id: ref categories
      provider_id: ref providers
      hours: int
      fee: money
      held_on: date = date($today, 'weekday 2', (case when $n <= 3 then -7 * $n - 7 else 7 * ($n % 3) + 7 + $n % 2 end) || ' days')
  enrolments:
    rows: 4 per engineer_id
    owner: engineer_id
    unique: engineer_id, event_id where status != 'cancelled'
    tools: list
    columns:
      engineer_id: ref engineers
      event_id: ref events = case when $n <= 3 then $n else rand(4, 8) end
      fee: money = $event.fee
      status: enum enrolled|attended|claimed|cancelled = case when $n <= 3 then 'attended' else 'enrolled' end
  goals:
    rows: 3 per engineer_id
    owner: engineer_id
    unique: engineer_id, topic
    tools: list, create(topic, target_on, achieved=0), update(target_on, achieved), delete
    columns:
      engineer_id: ref engineers
      topic: text Climate-resilient design|Contract administration|Finite element modelling|Leading a team|Asset management
      target_on: date -40..150
      achieved: bool 20%
views:
  by_category: select y.id as year_id, c.id as category_id, c.name, coalesce(sum(a.hours), 0) as logged, min(c.annual_cap, coalesce(sum(a.hours), 0)) as counted from reporting_years y cross join categories c left join activities a on a.reporting_year_id = y.id and a.category_id = c.id group by y.id, c.id
invariants:
  at most 15 hours are carried: not exists (select 1 from reporting_years where carried_in not between 0 and 15)
  activities fall in their year: not exists (select 1 from activities a join reporting_years y on y.id = a.reporting_year_id where cast(strftime('%Y', a.done_on) as int) != y.year)
  audit items belong to the audited year: not exists (select 1 from audit_items i join audits u on u.id = i.audit_id join activities a on a.id = i.activity_id where a.reporting_year_id != u.reporting_year_id)
tools:
  log_activity:
    does: Log a completed activity in the open reporting year. Attended institute events are claimed instead.
    args: {title: text, category_id: ref categories, provider_id: ref providers, done_on: date, hours: int 1..24}
    let:
      y: (select id from reporting_years where engineer_id = $me.id and status = 'open' and year = cast(strftime('%Y', $done_on) as int))
    require:
      The date must be past and in an open year: $y is not null and $done_on <= $today
    breaks:
      daily_limit: $hours + (select coalesce(sum(hours), 0) from activities where reporting_year_id = $y and done_on = $done_on) > 10
      approved_ethics: $category.name = 'Ethics' and not $provider.accredited
    do:
      - insert into activities (reporting_year_id, title, category_id, provider_id, done_on, hours) values ($y, $title, $category.id, $provider.id, $done_on, $hours)
  correct_hours:
    does: Correct the hours of an activity in the open year.
    args: {activity_id: ref activities, hours: int 1..24}
    require:
      That year has been declared: $activity.reporting_year.status = 'open'
    breaks:
      daily_limit: $hours + (select coalesce(sum(hours), 0) from activities where reporting_year_id = $activity.reporting_year_id and done_on = $activity.done_on and id != $activity.id) > 10
    do:
      - update activities set hours = $hours where id = $activity.id
  year_summary:
    does: A year's hours by category, as logged and as counted under the caps.
    args: {reporting_year_id: ref reporting_years}
    return: select category_id, name, logged, counted from by_category where year_id = $reporting_year.id
  carry_forward:
    does: Set the hours carried from last year into the open year. The most allowed is last year's counted hours above its requirement, up to 15.
    args: {hours: int 0..15}
    let:
      spare: (select sum(b.counted) - y.required_hours from reporting_years y join by_category b on b.year_id = y.id where y.engineer_id = $me.id and y.status = 'declared')
    require:
      Last year's surplus is smaller than that: $hours <= max(0, $spare)
    do:
      - update reporting_years set carried_in = $hours where engineer_id = $me.id and status = 'open'
  put_forward:
    does: Add an activity of the audited year to an open audit's response.
    args: {audit_id: ref audits, activity_id: ref activities}
    require:
      The audit has been answered: $audit.status = 'open'
      That activity is from another year: $activity.reporting_year_id = $audit.reporting_year_id
    breaks:
      evidenced_audit: not exists (select 1 from evidence_files where activity_id = $activity.id)
    do:
      - insert into audit_items (audit_id, activity_id) values ($audit.id, $activity.id)
  send_audit_response:
    does: Send an audit's response, after which it can't change.
    args: {audit_id: ref audits}
    require:
      The audit has been answered: $audit.status = 'open'
      The response is empty: exists (select 1 from audit_items where audit_id = $audit.id)
    do:
      - update audits set status = 'answered' where id = $audit.id
  extend_audit:
    does: Take the single extension allowed on an open audit.
    args: {audit_id: ref audits, days: int 1..30}
    require:
      No extension is available: $audit.status = 'open' and not $audit.extended
    do:
      - update audits set due_on = add_days(due_on, $days), extended = 1 where id = $audit.id
  enrol:
    does: Enrol in an upcoming event at its fee.
    args: {event_id: ref events}
    require:
      That event is over: $event.held_on > $today
    do:
      - insert into enrolments (engineer_id, event_id, fee, status) values ($me.id, $event.id, $event.fee, 'enrolled')
  cancel_enrolment:
    does: Cancel a place at an upcoming event.
    args: {enrolment_id: ref enrolments}
    require:
      The enrolment is $enrolment.status: $enrolment.status = 'enrolled'
    do:
      - update enrolments set status = 'cancelled' where id = $enrolment.id
  claim_event:
    does: Turn an attended event into a logged activity, with no evidence yet.
    args: {enrolment_id: ref enrolments}
    let:
      y: (select id from reporting_years where engineer_id = $me.id and status = 'open')
    require:
      The enrolment is $enrolment.status: $enrolment.status = 'attended'
    breaks:
      daily_limit: $enrolment.event.hours + (select coalesce(sum(hours), 0) from activities where reporting_year_id = $y and done_on = $enrolment.event.held_on) > 10
    do:
      - update enrolments set status = 'claimed' where id = $enrolment.id
      - insert into activities (reporting_year_id, title, category_id, provider_id, done_on, hours) values ($y, $enrolment.event.title, $enrolment.event.category_id, $enrolment.event.provider_id, $enrolment.event.held_on, $enrolment.event.hours)
tasks:
  log_study:
    ask: ["Log $h hours of Informal learning on $d, \"$t\", provider In-house.", "On $d I spent $h hours on \"$t\". It was In-house and counts as Informal, so please record it."]
    pick: {d: "date = (select done_on from activities where reporting_year_id = 2 order by rand(1, 1000) limit 1)", h: int 3..8, t: text Failure case review|Drone survey demonstration}
    solve: |
      if h + sum(a.hours for a in list_activities(done_on=d)) > 10: decline('daily_limit')
      log_activity(title=t, category_id=one(list_categories(name='Informal')).id, provider_id=one(list_providers(name='In-house')).id, done_on=d, hours=h)
  log_ethics:
    ask: Yesterday I did "$t" with the provider $p.name. Put it down as $h Ethics hours.
    pick: {t: text Whistleblowing and the public interest|Gifts and procurement, p: ref providers, h: int 2..3}
    solve: |
      if not p.accredited: decline('approved_ethics')
      log_activity(title=t, category_id=one(list_categories(name='Ethics')).id, provider_id=p.id, done_on=add_days(today, -1), hours=h)
  carry_max:
    ask: [Carry as many hours as I'm allowed from last year into this one., Bring forward the most surplus I can from last year.]
    solve: |
      y = one(list_reporting_years(status='declared'))
      n = min(15, sum(c.counted for c in year_summary(reporting_year_id=y.id)) - y.required_hours)
      assume(n > 0)
      carry_forward(hours=n)
  answer_audit:
    ask: ["I've been picked for audit. Put forward every activity from that year that has evidence and isn't in the response yet, then send it.", "Finish my audit response with all the audited year's evidenced activities, and send it off."]
    ordered: true
    solve: |
      u = one(list_audits(status='open'))
      ok = [e.activity_id for e in list_evidence_files()]
      have = [i.activity_id for i in list_audit_items(audit_id=u.id)]
      for a in list_activities(reporting_year_id=u.reporting_year_id):
        if a.id in ok and a.id not in have: put_forward(audit_id=u.id, activity_id=a.id)
      send_audit_response(audit_id=u.id)
  audit_one:
    ask: Include "$a.title" from $a.done_on in my audit response.
    pick: {a: "ref activities where reporting_year_id = 1 and id % 2 = 0 and id not in (select activity_id from audit_items)"}
    solve: |
      if not list_evidence_files(activity_id=a.id): decline('evidenced_audit')
      put_forward(audit_id=one(list_audits(status='open')).id, activity_id=a.id)
  claim_attended:
    ask: Claim the hours for all the institute events I've attended, attach "$f" to each as its certificate, and carry $n hours forward from last year.
    pick: {f: text autumn_certificates.pdf|transcript.pdf, n: int 2..4}
    solve: |
      for e in some(list_enrolments(status='attended')):
        a = claim_event(enrolment_id=e.id)
        create_evidence_file(activity_id=a.id, kind='certificate', file_name=f)
      carry_forward(hours=n)
  swap_event:
    ask: Cancel the upcoming event I'm enrolled in and enrol me in "$e.title" instead.
    pick: {e: ref events where id > 3 and id not in (select event_id from enrolments where engineer_id = 1)}
    solve: |
      cancel_enrolment(enrolment_id=one(list_enrolments(status='enrolled')).id)
      enrol(event_id=e.id)
  more_time:
    ask: I'm on site up north and need until $d for the audit. Get the deadline moved to that date.
    pick: {d: date 31..35}
    solve: |
      u = one(list_audits(status='open'))
      extend_audit(audit_id=u.id, days=days(u.due_on, d))
  short_changed:
    ask: I under-recorded "$a.title" on $a.done_on by an hour. Fix it.
    pick: {a: ref activities where reporting_year_id = 2}
    solve: correct_hours(activity_id=a.id, hours=a.hours + 1)
  counted_now:
    ask: After the category caps, and leaving aside carry-over, how many logged hours count for this year?
    answer: int
    solve: answer(sum(c.counted for c in year_summary(reporting_year_id=one(list_reporting_years(status='open')).id)))
  exposed:
    ask: How many of the hours I logged in the audited year have no evidence behind them?
    answer: int
    solve: |
      ok = [e.activity_id for e in list_evidence_files()]
      answer(sum(a.hours for a in list_activities(reporting_year_id=one(list_audits()).reporting_year_id) if a.id not in ok))
