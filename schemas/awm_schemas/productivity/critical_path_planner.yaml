name: CriticalPathPlanner
category: productivity
about: A scheduling tool used by the project manager of an office fit-out in Melbourne. Time is counted in working days from project start; an activity occupies start_day up to, but not including, finish_day.
me: managers
today: 02-01..10-30
policy:
  contract_date: Never lengthen or delay an activity by more days than its total float.
  right_trade: Only assign a resource to an activity of the resource's own trade.
  contract_baseline: Never delete a baseline that the client has signed.
tables:
  managers:
    rows: 2
    tools: list
    columns: {name: "text {name} unique"}
  work_packages:
    rows: [[Enabling works], [Services], [Finishes], [Handover]]
    tools: list, create(name), update(name)
    columns: {name: text unique}
  activities:
    rows:
      - [Site setup, 1, general, 0, 3]
      - [Strip out, 1, general, 3, 5]
      - [Partition framing, 1, carpentry, 8, 8]
      - [Cable trays, 2, electrical, 8, 4]
      - [Ductwork, 2, mechanical, 8, 5]
      - [Power rough-in, 2, electrical, 16, 6]
      - [Data cabling, 2, electrical, 12, 5]
      - [Plasterboard, 3, carpentry, 22, 7]
      - [Ceiling grid, 3, carpentry, 13, 5]
      - [Painting, 3, general, 29, 6]
      - [Kitchen joinery, 3, carpentry, 29, 4]
      - [Light fittings, 2, electrical, 18, 4]
      - [Air balancing, 2, mechanical, 18, 3]
      - [Carpet, 3, general, 35, 4]
      - [Workstations, 4, carpentry, 39, 4]
      - [Final clean, 4, general, 43, 2]
    singular: activity
    tools: list, get, update(work_package_id)
    columns:
      name: text unique
      work_package_id: ref work_packages
      trade: enum general|carpentry|electrical|mechanical
      start_day: int
      duration: int
      finish_day: int = $start_day + $duration
      percent_complete: int = case when $n <= 2 then 100 when $n <= 5 then rand(1, 5) * 10 else 0 end
  dependencies:
    rows: [[1, 2], [2, 3], [2, 4], [2, 5], [3, 6], [4, 7], [6, 8], [7, 8], [5, 9], [8, 10], [8, 11], [9, 12], [9, 13], [10, 14], [12, 14], [14, 15], [11, 15], [13, 16], [15, 16]]
    singular: dependency
    unique: predecessor_id, successor_id
    tools: list, delete
    about: Finish-to-start links.
    columns: {predecessor_id: ref activities, successor_id: ref activities, lag: int = 0}
  resources:
    rows: 8
    fixed: true
    tools: list, get, create(name, trade, day_rate), update(day_rate)
    columns:
      name: text {name} unique
      trade: enum general|carpentry|electrical|mechanical = case ($n - 1) / 2 when 0 then 'general' when 1 then 'carpentry' when 2 then 'electrical' else 'mechanical' end
      day_rate: money 520..960 step 20
  assignments:
    rows: 1 per activity_id
    unique: activity_id, resource_id
    tools: list, create(activity_id, resource_id), delete
    create:
      breaks:
        right_trade: $activity.trade != $resource.trade
    columns:
      activity_id: ref activities
      resource_id: ref resources where trade = $activity.trade and id % 2 = 1
  baselines:
    rows: [[Tender, 0], [Contract, 1], [Pre-start draft, 0], [Revision A, 1]]
    tools: list
    columns: {name: text unique, client_signed: bool, saved_on: "date = add_days($today, 12 * $n - 70)"}
  baseline_dates:
    rows: 16 per baseline_id
    tools: list
    columns:
      baseline_id: ref baselines
      activity_id: ref activities = $n
      finish_day: int = $activity.finish_day - case when $n > 2 then (4 - $baseline_id) + rand(0, 2) else 0 end
  milestones:
    rows: [[Frame inspection, 3], [Walls closed, 8], [Practical completion, 16]]
    tools: list, create(name, activity_id), update(name, activity_id), delete
    about: Each falls on its activity's finish.
    columns: {name: text unique, activity_id: ref activities}
  risks:
    rows: 5
    fixed: true
    tools: list, create(activity_id, description, impact_days, status='open'), update(status, impact_days)
    columns:
      activity_id: ref activities where id > 5 unique
      description: text Materials arrive late|Goods lift unavailable|Client changes the design|Subcontractor double-booked
      impact_days: int 1..6
      status: enum open*4|closed
  schedule_changes:
    rows: 0
    tools: list
    columns: {activity_id: ref activities, kind: enum delay|lengthen, days: int}
views:
  floats: with recursive tail(id, len) as (select id, duration from activities union select d.predecessor_id, t.len + d.lag + a.duration from tail t join dependencies d on d.successor_id = t.id join activities a on a.id = d.predecessor_id) select a.id, (select max(finish_day) from activities) - a.start_day - max(t.len) as total_float from activities a join tail t on t.id = a.id group by a.id
  pushed: with recursive p(id, s) as (select id, start_day from activities union select d.successor_id, p.s + a.duration + d.lag from p join activities a on a.id = p.id join dependencies d on d.predecessor_id = p.id) select id, max(s) as s from p group by id
  downstream: with recursive r(a, b) as (select id, id from activities union select r.a, d.successor_id from r join dependencies d on d.predecessor_id = r.b) select a, b from r
invariants:
  finish follows from duration: not exists (select 1 from activities where finish_day != start_day + duration)
  links are respected: not exists (select 1 from dependencies d join activities p on p.id = d.predecessor_id join activities s on s.id = d.successor_id where s.start_day < p.finish_day + d.lag)
  progress is a percentage: not exists (select 1 from activities where percent_complete not between 0 and 100)
tools:
  add_activity:
    does: Add an unlinked activity at day 0.
    args: {name: text, work_package_id: ref work_packages, trade: enum general|carpentry|electrical|mechanical, duration: int 1..60}
    do:
      - insert into activities (name, work_package_id, trade, start_day, duration, finish_day, percent_complete) values ($name, $work_package.id, $trade, 0, $duration, $duration, 0)
  link_activities:
    does: Add a finish-to-start link with a lag in days. Later work is pushed back as needed.
    args: {predecessor_id: ref activities, successor_id: ref activities, lag: int 0..20}
    require:
      That would make a loop: not exists (select 1 from downstream where a = $successor.id and b = $predecessor.id)
      The successor has started: $successor.percent_complete = 0
    do:
      - insert into dependencies (predecessor_id, successor_id, lag) values ($predecessor.id, $successor.id, $lag)
      - update activities set start_day = p.s, finish_day = p.s + duration from pushed p where p.id = activities.id and p.s > start_day
    return: select * from activities where id = $successor.id
  delay_activity:
    does: Start an unstarted activity some days later, pushing its successors as needed.
    args: {activity_id: ref activities, days: int 1..40}
    require:
      It has started: $activity.percent_complete = 0
    breaks:
      contract_date: $days > (select total_float from floats where id = $activity.id)
    do:
      - update activities set start_day = start_day + $days, finish_day = finish_day + $days where id = $activity.id
      - update activities set start_day = p.s, finish_day = p.s + duration from pushed p where p.id = activities.id and p.s > start_day
      - insert into schedule_changes (activity_id, kind, days) values ($activity.id, 'delay', $days)
  lengthen_activity:
    does: Add days to an unfinished activity's duration, pushing its successors as needed.
    args: {activity_id: ref activities, days: int 1..40}
    require:
      It is finished: $activity.percent_complete < 100
    breaks:
      contract_date: $days > (select total_float from floats where id = $activity.id)
    do:
      - update activities set duration = duration + $days, finish_day = finish_day + $days where id = $activity.id
      - update activities set start_day = p.s, finish_day = p.s + duration from pushed p where p.id = activities.id and p.s > start_day
      - insert into schedule_changes (activity_id, kind, days) values ($activity.id, 'lengthen', $days)
  record_progress:
    does: Set an activity's percent complete.
    args: {activity_id: ref activities, percent: int 0..100}
    do:
      - update activities set percent_complete = $percent where id = $activity.id
  save_baseline:
    does: Snapshot every activity's finish as a new, unsigned baseline.
    args: {name: text}
    do:
      - insert into baselines (name, client_signed, saved_on) values ($name, 0, $today)
      - insert into baseline_dates (baseline_id, activity_id, finish_day) select (select max(id) from baselines), id, finish_day from activities order by id
    return: select * from baselines where name = $name
  discard_baseline:
    does: Delete a baseline and its dates.
    args: {baseline_id: ref baselines}
    breaks:
      contract_baseline: $baseline.client_signed
    do:
      - delete from baseline_dates where baseline_id = $baseline.id
      - delete from baselines where id = $baseline.id
  float_report:
    does: Every activity's total float in days. Zero is critical.
    return: select a.id, a.name, a.start_day, a.finish_day, a.percent_complete, f.total_float from activities a join floats f on f.id = a.id
  overallocations:
    does: Pairs of overlapping activities that share a resource, the earlier-starting one first.
    return: select x.resource_id, a.id as first_id, a.name as first_name, a.finish_day as first_finish, b.id as second_id, b.name as second_name, b.start_day as second_start, y.id as second_assignment_id from assignments x join assignments y on y.resource_id = x.resource_id join activities a on a.id = x.activity_id join activities b on b.id = y.activity_id where (a.start_day, a.id) < (b.start_day, b.id) and b.start_day < a.finish_day
tasks:
  slip:
    ask: [The subbie can't start $a.name until $n working days later than planned. Move it., Push the start of $a.name back $n days.]
    pick: {a: "ref activities where id in (7, 9, 11, 12, 13, 8)", n: int 2..12}
    solve: |
      r = one([r for r in float_report() if r.name == a.name])
      if n > r.total_float: decline('contract_date')
      delay_activity(activity_id=r.id, days=n)
  takes_longer:
    ask: $a.name is going to take $n days more than we allowed. Update the programme.
    pick: {a: ref activities where id between 3 and 13, n: int 2..6}
    solve: |
      r = one([r for r in float_report() if r.name == a.name])
      if n > r.total_float: decline('contract_date')
      lengthen_activity(activity_id=r.id, days=n)
  extra_hands:
    ask: [Add $r.name to $a.name as a second pair of hands., Assign $r.name to $a.name alongside whoever is on it.]
    pick: {a: ref activities where id > 2, r: "ref resources where id % 2 = 0 and (trade = $a.trade or id = 2 + 2 * ($a.id % 4))"}
    solve: |
      if r.trade != a.trade: decline('right_trade')
      create_assignment(activity_id=a.id, resource_id=r.id)
  level:
    ask: $r.name is double-booked. Wherever two of their activities overlap, hand the later-starting one over to our other $r.trade resource.
    pick: {r: "ref resources where id in (3, 5)"}
    solve: |
      other = one([x for x in list_resources(trade=r.trade) if x.id != r.id])
      for o in some([o for o in overallocations() if o.resource_id == r.id]):
        delete_assignment(assignment_id=o.second_assignment_id)
        create_assignment(activity_id=o.second_id, resource_id=other.id)
  resigned:
    ask: $a.name has resigned. Move all their activities that are still at 0% to $b.name.
    pick: {a: "ref resources where id in (1, 3, 5)", b: ref resources where trade = $a.trade and id != $a.id}
    solve: |
      ids = [x.id for x in list_activities(percent_complete=0)]
      for s in some([s for s in list_assignments(resource_id=a.id) if s.activity_id in ids]):
        delete_assignment(assignment_id=s.id)
        create_assignment(activity_id=s.activity_id, resource_id=b.id)
  variation:
    ask: The client has added "$name", $n days of electrical work in the Services package. It follows $p.name and must finish before Final clean, with no lags. Put our cheapest electrical resource on it, then save a baseline called "$bl".
    pick: {name: text Access control|AV cabling|Security cameras, n: int 2..5, p: "ref activities where id in (6, 8, 9, 10)", bl: text Revision B|Variation 1}
    ordered: true
    solve: |
      a = add_activity(name=name, work_package_id=one(list_work_packages(name='Services')).id, trade='electrical', duration=n)
      link_activities(predecessor_id=p.id, successor_id=a.id, lag=0)
      link_activities(predecessor_id=a.id, successor_id=one(list_activities(name='Final clean')).id, lag=0)
      create_assignment(activity_id=a.id, resource_id=bottom(list_resources(trade='electrical'), 'day_rate').id)
      save_baseline(name=bl)
  site_walk:
    ask: From today's site walk, everything that's started but unfinished has gained another $n percentage points. Record that.
    pick: {n: int 10..40 step 5}
    solve: |
      for a in some([a for a in list_activities() if a.percent_complete > 0 and a.percent_complete < 100]): record_progress(activity_id=a.id, percent=a.percent_complete + n)
  drop_baseline:
    ask: [Get rid of the $b.name baseline., "The $b.name baseline is cluttering my reports, so delete it."]
    pick: {b: ref baselines}
    solve: |
      if b.client_signed: decline('contract_baseline')
      discard_baseline(baseline_id=b.id)
  absorb_risks:
    ask: Close each open risk whose impact is no more than its activity's total float.
    solve: |
      fs = float_report()
      for r in some([r for r in list_risks(status='open') if r.impact_days <= one([f for f in fs if f.id == r.activity_id]).total_float]): update_risk(risk_id=r.id, status='closed')
  variance:
    ask: How many days later does $a.name finish now than in the $b.name baseline?
    pick: {a: ref activities where id > 2, b: ref baselines}
    answer: int
    solve: answer(a.finish_day - one(list_baseline_dates(baseline_id=b.id, activity_id=a.id)).finish_day)
  labour_cost:
    ask: At their day rate, what do all the activities assigned to $r.name cost over their full durations?
    pick: {r: ref resources where id % 2 = 1}
    answer: money
    solve: |
      ids = [s.activity_id for s in list_assignments(resource_id=r.id)]
      answer(r.day_rate * sum(a.duration for a in list_activities() if a.id in ids))
