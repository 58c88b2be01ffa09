name: DiseaseSurveillanceSignals
category: analytics
about: The weekly surveillance dashboard of a regional health office in Uganda, where an epidemiologist compares district incidence, tunes alert thresholds and chases facilities for missing reports.
me: epidemiologists
today: 03-01..11-30
policy:
  completeness: Never publish a district's bulletin for a week in which fewer than 75% of its facilities have reported.
  threshold_step: Never raise an alert threshold by more than half its present value in one change.
  positive_lab: Never discard a signal that has a positive specimen.
tables:
  epidemiologists:
    rows: 3
    fixed: true
    tools: list
    columns:
      name: text Harriet Akello|Moses Okwir|Sarah Nabirye|Denis Opio unique
  districts:
    rows: [[Gulu], [Amuru], [Nwoya], [Omoro]]
    tools: list, get, update(population)
    update:
      require:
        The population must be positive: $population > 0
    columns:
      name: text unique
      population: int 130000..260000 step 5000
  facilities:
    rows: [[Awach HC IV, 1], [Patiko HC III, 1], [Cwero HC III, 1], [Pabwo HC III, 1], [Atiak HC IV, 2], [Pabbo HC III, 2], [Kaladima HC III, 2], [Bibia HC III, 2], [Anaka Hospital, 3], [Alero HC III, 3], [Purongo HC III, 3], [Koch Goma HC III, 3], [Lalogi HC IV, 4], [Bobi HC III, 4], [Odek HC III, 4], [Ongako HC III, 4]]
    tools: list, get, update(phone)
    columns:
      name: text unique
      district_id: ref districts
      phone: "text 0772 555 ###"
  weeks:
    rows: 3
    fixed: true
    about: The last three complete epidemiological weeks.
    tools: list, get
    columns:
      starts_on: date = date($today, 'weekday 0', '-' || (6 + 7 * (4 - $n)) || ' days')
      number: int = (cast(strftime('%j', add_days($starts_on, 3)) as int) + 6) / 7
  diseases:
    rows: [[malaria], [dysentery], [typhoid]]
    tools: list, get
    columns: {name: text unique}
  thresholds:
    rows: 3 per district_id
    tools: list, get
    columns:
      district_id: ref districts
      disease_id: ref diseases = $n
      per_100k: int = case when $n = 1 then rand(20, 34) * 10 else rand(4, 8) * 2 end -- weekly cases per 100,000
  reports:
    rows: 3 per facility_id
    about: One weekly return for each facility and week; counts are null until it is received.
    tools: list, get
    columns:
      facility_id: ref facilities
      week_id: ref weeks = $n
      received: bool = rand(1, 100) > case $n when 3 then 40 when 2 then 18 else 8 end
      malaria: int 70..220 if $received
      dysentery: int 0..12 if $received
      typhoid: int 1..12 if $received
  signals:
    rows: 9
    fixed: true
    unique: district_id, disease_id, week_id
    tools: list, get
    columns:
      code: text = 'SG-' || (210 + $n)
      district_id: ref districts
      disease_id: ref diseases where id > 1
      week_id: ref weeks where id < 3
      status: enum open|confirmed|discarded = 'open'
  labs:
    rows: [[Regional Referral Laboratory], [Central Reference Laboratory]]
    tools: list
    columns: {name: text unique}
  specimens:
    rows: 1..2 per signal_id
    tools: list, get
    columns:
      signal_id: ref signals
      label: text = 'SPC-' || (5000 + $id)
      lab_id: ref labs
      result: enum pending*2|negative*3|positive*2
  response_teams:
    rows: [[Team Nile], [Team Aswa], [Team Kilak]]
    tools: list, get
    columns:
      name: text unique
      signal_id: ref signals = null
  reminders:
    rows: 0
    tools: list
    columns: {report_id: ref reports, channel: enum sms|phone_call, sent_on: date}
  bulletins:
    rows: 0
    unique: district_id, week_id
    tools: list, delete
    columns: {district_id: ref districts, week_id: ref weeks, published_on: date}
  supervision_visits:
    rows: 2
    tools: list, create(facility_id, visit_on), update(visit_on), delete
    columns:
      facility_id: ref facilities
      visit_on: date = date($today, '+7 days', 'weekday 3')
views:
  incidence: select d.id as district_id, d.name as district, r.week_id, t.disease_id, t.per_100k as threshold, 100 * sum(r.received) / count(*) as percent_reporting, coalesce(sum(case t.disease_id when 1 then r.malaria when 2 then r.dysentery else r.typhoid end), 0) as cases, round(coalesce(sum(case t.disease_id when 1 then r.malaria when 2 then r.dysentery else r.typhoid end), 0) * 100000.0 / d.population, 1) as rate from districts d join facilities f on f.district_id = d.id join reports r on r.facility_id = f.id join thresholds t on t.district_id = d.id group by d.id, r.week_id, t.disease_id
invariants:
  received reports have counts: not exists (select 1 from reports where received != (malaria is not null))
  teams are not left on discarded signals: not exists (select 1 from response_teams t join signals s on s.id = t.signal_id where s.status = 'discarded')
  confirmed signals have lab evidence: not exists (select 1 from signals s where status = 'confirmed' and not exists (select 1 from specimens where signal_id = s.id and result = 'positive'))
tools:
  incidence_table:
    does: For one week, each district's cases, rate per 100,000, threshold and reporting completeness, by disease.
    args: {week_id: ref weeks}
    return: select * from incidence where week_id = $week.id
  enter_report:
    does: Enter or replace a weekly return's counts.
    args: {report_id: ref reports, malaria: int 0..5000, dysentery: int 0..5000, typhoid: int 0..5000}
    do:
      - update reports set received = 1, malaria = $malaria, dysentery = $dysentery, typhoid = $typhoid where id = $report.id
  chase_report:
    does: Chase one missing return.
    args: {report_id: ref reports where not received, channel: enum sms|phone_call}
    do:
      - insert into reminders (report_id, channel, sent_on) values ($report.id, $channel, $today)
  set_threshold:
    does: Change a district's alert threshold for a disease.
    args: {threshold_id: ref thresholds, per_100k: int 1..5000}
    breaks:
      threshold_step: $per_100k > 1.5 * $threshold.per_100k
    do:
      - update thresholds set per_100k = $per_100k where id = $threshold.id
  raise_signal:
    does: Open a signal for a district, disease and week.
    args: {district_id: ref districts, disease_id: ref diseases, week_id: ref weeks}
    do:
      - insert into signals (code, district_id, disease_id, week_id, status) values ('SG-' || (211 + (select count(*) from signals)), $district.id, $disease.id, $week.id, 'open')
  record_result:
    does: Enter a pending specimen's result.
    args: {specimen_id: ref specimens where result = 'pending', result: enum negative|positive}
    do:
      - update specimens set result = $result where id = $specimen.id
  confirm_signal:
    does: Confirm an open signal that has a positive specimen.
    args: {signal_id: ref signals where status = 'open'}
    require:
      No specimen is positive: exists (select 1 from specimens where signal_id = $signal.id and result = 'positive')
    do:
      - update signals set status = 'confirmed' where id = $signal.id
  discard_signal:
    does: Discard an open signal, freeing any team on it.
    args: {signal_id: ref signals where status = 'open'}
    breaks:
      positive_lab: exists (select 1 from specimens where signal_id = $signal.id and result = 'positive')
    do:
      - update response_teams set signal_id = null where signal_id = $signal.id
      - update signals set status = 'discarded' where id = $signal.id
  deploy_team:
    does: Send a free rapid response team to a signal.
    args: {response_team_id: ref response_teams where signal_id is null, signal_id: ref signals where status != 'discarded'}
    do:
      - update response_teams set signal_id = $signal.id where id = $response_team.id
  publish_bulletin:
    does: Publish a district's weekly bulletin.
    args: {district_id: ref districts, week_id: ref weeks}
    breaks:
      completeness: (select min(percent_reporting) from incidence where district_id = $district.id and week_id = $week.id) < 75
    do:
      - insert into bulletins (district_id, week_id, published_on) values ($district.id, $week.id, $today)
tasks:
  bulletin:
    ask:
      - Publish the week $w.number bulletin for $d.name.
      - The district health officer in $d.name wants the week $w.number bulletin out today. Please publish it.
    pick: {w: ref weeks where id > 1, d: ref districts}
    solve: |
      if [r for r in incidence_table(week_id=w.id) if r.district_id == d.id][0].percent_reporting < 75: decline('completeness')
      publish_bulletin(district_id=d.id, week_id=w.id)
  noisy_alert:
    ask: The $s.name alert in $d.name fires too often. Raise its threshold by $x per 100,000.
    pick: {s: ref diseases where id > 1, d: ref districts, x: int 3..10}
    solve: |
      t = one(list_thresholds(district_id=d.id, disease_id=s.id))
      if x * 2 > t.per_100k: decline('threshold_step')
      set_threshold(threshold_id=t.id, per_100k=t.per_100k + x)
  false_alarm:
    ask: The district thinks $g.code is nothing. Discard it.
    pick: {g: ref signals}
    solve: |
      if list_specimens(signal_id=g.id, result='positive'): decline('positive_lab')
      discard_signal(signal_id=g.id)
  chase:
    ask: Chase each missing return for week $w.number. Phone the facilities that are also missing the week before, and SMS the rest.
    pick: {w: ref weeks where id = 3}
    solve: |
      prev = one([x for x in list_weeks() if x.number == w.number - 1])
      bad = [r.facility_id for r in list_reports(week_id=prev.id, received=False)]
      for r in some(list_reports(week_id=w.id, received=False)): chase_report(report_id=r.id, channel='phone_call' if r.facility_id in bad else 'sms')
  weekly_scan:
    ask: Open a signal for each district and disease whose week $w.number rate is above its threshold.
    pick: {w: ref weeks where id = 3}
    ignore: signals.code
    solve: |
      rows = incidence_table(week_id=w.id)
      assume(all(r.rate != r.threshold for r in rows))
      for r in some([r for r in rows if r.rate > r.threshold]): raise_signal(district_id=r.district_id, disease_id=r.disease_id, week_id=w.id)
  late_return:
    ask: $f.name has phoned in week $w.number with $a malaria, $b dysentery and $c typhoid. Enter it. What is its district's malaria rate per 100,000 for that week now?
    pick: {w: ref weeks where id = 3, f: ref facilities where id in (select facility_id from reports where week_id = 3 and not received), a: int 60..240, b: int 0..12, c: int 0..12}
    answer: real 1
    solve: |
      enter_report(report_id=one(list_reports(facility_id=f.id, week_id=w.id)).id, malaria=a, dysentery=b, typhoid=c)
      m = one(list_diseases(name='malaria'))
      answer(one([r for r in incidence_table(week_id=w.id) if r.district_id == f.district_id and r.disease_id == m.id]).rate)
  lab_positive:
    ask: $p.label has come back positive. Enter that, confirm its signal and send $t.name.
    pick: {p: ref specimens where result = 'pending', t: ref response_teams}
    solve: |
      record_result(specimen_id=p.id, result='positive')
      confirm_signal(signal_id=p.signal_id)
      deploy_team(response_team_id=t.id, signal_id=p.signal_id)
  review_signals:
    ask: Work through the open signals. Confirm those with a positive specimen, discard those whose specimens are all negative, and leave the rest.
    solve: |
      sp = list_specimens()
      for g in list_signals(status='open'):
        rs = [x.result for x in sp if x.signal_id == g.id]
        if 'positive' in rs: confirm_signal(signal_id=g.id)
        elif rs and all(x == 'negative' for x in rs): discard_signal(signal_id=g.id)
  rainy_season:
    ask: For the rains, raise every district's malaria threshold by $p%.
    pick: {p: int 10..40 step 10}
    solve: |
      for t in list_thresholds(disease_id=one(list_diseases(name='malaria')).id): set_threshold(threshold_id=t.id, per_100k=round(t.per_100k * (100 + p) / 100))
  hotspot:
    ask: Which district had the highest $s.name rate in week $w.number, going by the returns received?
    pick: {s: ref diseases, w: ref weeks}
    answer: text
    solve: answer(top([r for r in incidence_table(week_id=w.id) if r.disease_id == s.id], 'rate').district)
  facility_total:
    ask: How many malaria cases has $f.name reported over the three weeks on the dashboard?
    pick: {f: ref facilities}
    answer: int
    solve: answer(sum(r.malaria for r in some(list_reports(facility_id=f.id, received=True))))
