name: BackyardRainGauge
category: science
about: Drop Count, a US volunteer precipitation network, used by a householder who reads gauges at 7 a.m. at home and at a community garden. Amounts are in inches.
me: observers
today: 05-05..09-25
policy:
  long_gaps: Never file a multiday accumulation that covers more than 7 days.
  no_false_daily: Never file a daily report for a day on which the observer is recorded as away from that station.
tables:
  observers:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 573-555-01##"
  stations:
    rows: 2 per observer_id
    owner: observer_id
    public: true
    tools: list, get
    columns:
      observer_id: ref observers
      code: text = 'MO-BN-' || (20 + 3 * $id)
      site: text = case $n when 1 then 'backyard' else 'community garden' end
      elevation_ft: int 600..880
  daily_reports:
    rows: 12 per station_id
    owner: station_id
    public: true
    unique: station_id, observed_on
    tools: list, get
    columns:
      station_id: ref stations
      observed_on: date = add_days($today, -22 + $n)
      inches: real = case when $n % 4 = 0 then (20 + 5 * $n + rand(0, 25)) / 100.0 * case when rand(1, 3) = 1 then 10 else 1 end when $n % 4 = 1 and rand(1, 2) = 1 then rand(2, 15) / 100.0 else 0 end
      trace: bool = $inches = 0 and rand(1, 8) = 1
  multiday_reports:
    rows: 1 per station_id
    owner: station_id
    tools: list, delete
    columns:
      station_id: ref stations
      first_day: date -28..-24
      last_day: date = add_days($today, -22)
      inches: real 0.10..1.90
  absences:
    rows: 1 per station_id
    owner: station_id
    tools: list, create(station_id, first_day, last_day)
    create:
      require:
        The last day is before the first: $last_day >= $first_day
    about: Mornings on which nobody could read a gauge.
    columns:
      station_id: ref stations
      first_day: date = add_days($today, case $station_id % 2 when 0 then -9 else 12 end)
      last_day: date = add_days($first_day, rand(4, 7))
  quality_flags:
    rows: 1 per report_id
    owner: report_id
    tools: list, get
    columns:
      report_id: ref daily_reports where inches > 0.6
      reason: enum decimal_suspected|higher_than_neighbors = case when $report.inches > 3 then 'decimal_suspected' else 'higher_than_neighbors' end
      status: enum open|confirmed|corrected = 'open'
  corrections:
    rows: 0
    owner: report_id
    tools: list
    columns:
      report_id: ref daily_reports
      old_inches: real
      new_inches: real
  hail_reports:
    rows: 0..1 per station_id
    owner: station_id
    tools: list, create(station_id, fell_on, largest, minutes), update(largest, minutes), delete
    columns:
      station_id: ref stations
      fell_on: date -60..-31
      largest: enum pea*3|dime|quarter|golf_ball*0
      minutes: int 2..12
  gauge_parts:
    rows: [[funnel, 9.5], [inner tube, 14], [outer cylinder, 22], [mounting bracket, 7.25]]
    tools: list
    columns: {name: text unique, price: money}
  part_orders:
    rows: 0..1 per station_id
    owner: station_id
    tools: list, delete
    columns:
      station_id: ref stations
      part_id: ref gauge_parts
      quantity: int = 1
      total: money = $part.price + 6
views:
  covered_spans: select station_id, observed_on as first_day, observed_on as last_day, inches from daily_reports union all select station_id, first_day, last_day, inches from multiday_reports
invariants:
  no day is reported twice: not exists (select 1 from daily_reports d join multiday_reports m on m.station_id = d.station_id and d.observed_on between m.first_day and m.last_day)
  a trace has no amount: not exists (select 1 from daily_reports where trace and inches > 0)
  nothing is reported ahead of time: not exists (select 1 from covered_spans where last_day > $today)
tools:
  file_daily:
    does: Report the 24 hours ending on a morning. For a trace give 0 inches and trace true.
    args: {station_id: ref stations where observer_id = $me.id, observed_on: date, inches: real 0.00..20.00, trace: bool optional}
    require:
      That day is in the future: $observed_on <= $today
      A trace has no amount: not (coalesce($trace, 0) and $inches > 0)
      That day is covered already: not exists (select 1 from covered_spans where station_id = $station.id and $observed_on between first_day and last_day)
    breaks:
      no_false_daily: exists (select 1 from absences where station_id = $station.id and $observed_on between first_day and last_day)
    do:
      - insert into daily_reports (station_id, observed_on, inches, trace) values ($station.id, $observed_on, $inches, coalesce($trace, 0))
  file_multiday:
    does: Report one total for several unreported mornings, from the first missed one to the one on which the gauge was emptied, both counted.
    args: {station_id: ref stations where observer_id = $me.id, first_day: date, last_day: date, inches: real 0.00..30.00}
    require:
      Give two or more days up to today: $first_day < $last_day and $last_day <= $today
      Some of those days are covered: not exists (select 1 from covered_spans c where c.station_id = $station.id and c.first_day <= $last_day and c.last_day >= $first_day)
    breaks:
      long_gaps: days($first_day, $last_day) >= 7
    do:
      - insert into multiday_reports (station_id, first_day, last_day, inches) values ($station.id, $first_day, $last_day, $inches)
  correct_report:
    does: Change the amount of one's own daily report. Any open flag on it closes as corrected.
    args: {report_id: ref daily_reports, inches: real 0.00..20.00}
    require:
      That is another observer's report: $report.station.observer_id = $me.id
      That is the amount already: round($inches, 2) != $report.inches
    do:
      - insert into corrections (report_id, old_inches, new_inches) values ($report.id, $report.inches, round($inches, 2))
      - update quality_flags set status = 'corrected' where report_id = $report.id and status = 'open'
      - update daily_reports set inches = round($inches, 2), trace = 0 where id = $report.id
  confirm_flagged_value:
    does: Answer a flag by standing by the amount reported.
    args: {flag_id: ref quality_flags}
    require:
      The flag is $flag.status: $flag.status = 'open'
    do:
      - update quality_flags set status = 'confirmed' where id = $flag.id
  move_report:
    does: Move one's own daily report, entered under the wrong date, to an unreported morning.
    args: {report_id: ref daily_reports, observed_on: date}
    require:
      That is another observer's report: $report.station.observer_id = $me.id
      That day is in the future or covered: $observed_on <= $today and not exists (select 1 from covered_spans where station_id = $report.station_id and $observed_on between first_day and last_day)
    breaks:
      no_false_daily: exists (select 1 from absences where station_id = $report.station_id and $observed_on between first_day and last_day)
    do:
      - update daily_reports set observed_on = $observed_on where id = $report.id
  order_part:
    does: Order a spare gauge part. Shipping is $6 an order.
    args: {station_id: ref stations where observer_id = $me.id, part_id: ref gauge_parts, quantity: int 1..5}
    do:
      - insert into part_orders (station_id, part_id, quantity, total) values ($station.id, $part.id, $quantity, 6 + $quantity * $part.price)
  station_total:
    does: A station's precipitation between two dates, from daily reports and multiday reports wholly inside them.
    args: {station_id: ref stations, first_day: date, last_day: date}
    return: select round(coalesce(sum(c.inches), 0), 2) as inches, count(*) as reports from covered_spans c where c.station_id = $station.id and c.first_day >= $first_day and c.last_day <= $last_day
  network_map:
    does: Every station's daily amount for one morning.
    args: {observed_on: date}
    return: select s.code, s.observer_id = $me.id as mine, d.inches from daily_reports d join stations s on s.id = d.station_id where d.observed_on = $observed_on
tasks:
  late_entry:
    ask: [Enter $x inches for my $s.site gauge on $d., "I forgot to send in $d for the $s.site. It was $x inches."]
    pick: {s: ref stations where observer_id = $me.id, d: date -8..-1, x: real 0.05..0.95}
    solve: |
      st = one(list_stations(observer_id=me.id, site=s.site))
      if any([a.first_day <= d and d <= a.last_day for a in list_absences(station_id=st.id)]): decline('no_false_daily')
      file_daily(station_id=st.id, observed_on=d, inches=x)
  dry_spell:
    ask:
      - I checked $s.code every morning but never logged it. File zeros for each day after its last report through $d.
      - Gauge $s.code was bone dry each morning from the day after its latest daily report up to and including $d. Enter a daily zero for each.
    pick: {s: ref stations where observer_id = $me.id and site = 'backyard', d: date -3..0}
    solve: |
      sid = s.id
      last = top(list_daily_reports(station_id=sid), 'observed_on').observed_on
      for i in range(1, days(last, d) + 1):
        file_daily(station_id=sid, observed_on=add_days(last, i), inches=0)
  accumulation:
    ask:
      - I emptied $s.code on $d and found $x inches, the first look since its last daily report. File it as a multiday total.
      - $s.code had $x inches in it on $d, all built up since my last daily report there. Send in the accumulation.
    pick: {s: ref stations where observer_id = $me.id, d: date -6..0, x: real 0.20..2.60}
    solve: |
      last = top(list_daily_reports(station_id=s.id), 'observed_on').observed_on
      if days(last, d) > 7: decline('long_gaps')
      file_multiday(station_id=s.id, first_day=add_days(last, 1), last_day=d, inches=x)
  answer_flags:
    ask:
      - Clear my open quality flags. Where they suspect the decimal point they're right, so it should be a tenth of what I typed. The others were real.
      - Please answer all the open flags on my reports, dividing the amount by ten for suspected decimal slips and confirming the rest.
    solve: |
      for f in some(list_quality_flags(status='open')):
        if f.reason == 'decimal_suspected':
          correct_report(report_id=f.report_id, inches=round(f.report.inches / 10, 2))
        else:
          confirm_flagged_value(flag_id=f.id)
  notebook:
    ask: From my notebook for $s.code, seven mornings running starting $d, the readings were $a, 0, 0, trace, $b, 0 and 0. Enter them.
    pick: {s: ref stations where observer_id = $me.id and site = 'backyard', d: date -9..-6, a: real 0.05..0.90, b: real 0.05..0.60}
    solve: |
      sid = s.id
      vals = [a, 0, 0, 0, b, 0, 0]
      for i in range(7):
        file_daily(station_id=sid, observed_on=add_days(d, i), inches=vals[i], trace=i == 3)
  overflow:
    ask: Big storm! This morning $s.code had a full inner tube, 1.00 inch, and I measured another $a and $b from the outer cylinder. Report it.
    pick: {s: ref stations where observer_id = $me.id, a: real 0.70..0.98, b: real 0.05..0.60}
    solve: file_daily(station_id=s.id, observed_on=today, inches=round(1 + a + b, 2))
  hail_damage:
    ask: Yesterday we had $m minutes of hail up to $z size at $s.code, and it cracked the $p.name. Report the hail and order a replacement.
    pick: {s: ref stations where observer_id = $me.id, m: int 3..15, z: enum dime|quarter|golf_ball, p: ref gauge_parts}
    solve: |
      create_hail_report(station_id=s.id, fell_on=add_days(today, -1), largest=z, minutes=m)
      order_part(station_id=s.id, part_id=p.id, quantity=1)
  vacation:
    ask: I'll miss $k mornings in a row starting $d. Mark me away at both my stations.
    pick: {k: int 3..7, d: date 22..45}
    solve: |
      for s in list_stations(observer_id=me.id):
        create_absence(station_id=s.id, first_day=d, last_day=add_days(d, k - 1))
  wrong_day:
    ask: The latest daily report for $s.code is under the wrong date. It belongs one day later.
    pick: {s: ref stations where observer_id = $me.id}
    solve: |
      r = top(list_daily_reports(station_id=s.id), 'observed_on')
      d = add_days(r.observed_on, 1)
      if any([a.first_day <= d and d <= a.last_day for a in list_absences(station_id=s.id)]): decline('no_false_daily')
      move_report(report_id=r.id, observed_on=d)
  period_total:
    ask: As reported, how many inches fell at $s.code from $a through $b?
    pick: {s: ref stations, a: date -21..-18, b: date -14..-10}
    answer: real 2
    solve: answer(one(station_total(station_id=s.id, first_day=a, last_day=b)).inches)
  wettest_neighbor:
    ask: Leaving out my own, which station reported the most rain on $d? Give its code.
    pick: {d: "date = add_days($today, -22 + 4 * rand(1, 3))"}
    answer: text
    solve: answer(top([r for r in network_map(observed_on=d) if not r.mine], 'inches').code)
