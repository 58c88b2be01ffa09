name: WorkplaceStepChallenge
category: wellness
about: An Australian employer's spring step challenge app, used by an employee to join a team, convert activities into steps and redeem capped rewards.
me: employees
today: 09-18..10-20
policy:
  backdating: Never log an activity dated more than 7 days ago.
  voucher_cap: Never redeem a voucher if it would take the employee's vouchers for this challenge above 60 dollars in total.
tables:
  teams:
    rows: [[Sole Mates, Brisbane, 5], [Walkie Talkies, Brisbane, 4], [Blister Sisters, Geelong, 5], [Agony of De Feet, Geelong, 3]]
    tools: list, get
    columns: {name: text unique, office: enum Brisbane|Geelong, places: int}
  employees:
    rows: 13
    fixed: true
    owner: id
    public: true
    tools: list, update(daily_goal)
    columns:
      name: text {name} unique
      team_id: ref teams = 1 + ($n - 1) % 4
      daily_goal: int 7000..10000 step 500
      points: int 420..700 step 10
  activity_types:
    rows: [[swimming, 180], [cycling, 150], [yoga, 60], [netball, 165], [gardening, 80], [rowing, 190]]
    tools: list, get
    columns: {name: text unique, steps_per_minute: int}
  tracker_days:
    rows: 10 per employee_id
    owner: employee_id
    tools: list
    about: Steps from the wearable, which count once imported.
    columns:
      employee_id: ref employees
      on_date: date = add_days($today, -$n)
      steps: int 4200..14800
      imported: bool = $employee_id > 1 or $n > 7
  activities:
    singular: activity
    rows: 2..3 per employee_id
    owner: employee_id
    unique: employee_id, on_date, activity_type_id
    tools: list, delete
    columns:
      employee_id: ref employees
      activity_type_id: ref activity_types
      on_date: date -6..-1
      minutes: int 20..55 step 5
      steps: int = min(12000, $minutes * $activity_type.steps_per_minute)
  rewards:
    rows: [[cafe voucher, 100, 10, 3], [cinema voucher, 180, 20, 2], [sports shop voucher, 320, 40, 1], [drink bottle, 80, 0, 3], [pair of socks, 60, 0, 4]]
    tools: list, get
    columns: {name: text unique, points: int, voucher_dollars: int, limit_each: int -- most that one employee may redeem}
  redemptions:
    rows: 2 per employee_id
    owner: employee_id
    tools: list
    columns:
      employee_id: ref employees where id <= 3
      reward_id: ref rewards = case $n when 1 then rand(1, 2) else case rand(1, 3) when 1 then 2 else rand(4, 5) end end
      collected: bool = $n = 1
  charities:
    singular: charity
    rows: [[Wattlebank Food Relief], [Saltbush Wildlife Rescue]]
    tools: list
    columns: {name: text unique}
  donations:
    rows: 0
    owner: employee_id
    tools: list
    columns:
      employee_id: ref employees
      charity_id: ref charities
      dollars: int
  group_walks:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      office: enum Brisbane|Geelong = case $n % 2 when 1 then 'Brisbane' else 'Geelong' end
      on_date: date = date($today, '+1 day', 'weekday 3', '+' || (7 * (($n - 1) / 2)) || ' days')
      km: int 2..6
  walk_signups:
    rows: 1 per employee_id
    owner: employee_id
    unique: employee_id, group_walk_id
    tools: list, create(group_walk_id), delete
    columns:
      employee_id: ref employees where id <= 4
      group_walk_id: ref group_walks where office = $employee.team.office
views:
  totals: select e.id as employee_id, e.name, e.team_id, (select coalesce(sum(steps), 0) from tracker_days where employee_id = e.id and imported) + (select coalesce(sum(steps), 0) from activities where employee_id = e.id) as steps from employees e
invariants:
  points are never negative: not exists (select 1 from employees where points < 0)
  teams are never overfull: not exists (select 1 from teams t where places < (select count(*) from employees where team_id = t.id))
  reward limits hold: not exists (select 1 from redemptions d join rewards r on r.id = d.reward_id group by d.employee_id, r.id having count(*) > r.limit_each)
tools:
  import_day:
    does: Import a tracker day. It earns 10 points, or 30 if its steps reach your daily goal.
    args: {tracker_day_id: ref tracker_days}
    require:
      Already imported: not $tracker_day.imported
    do:
      - update employees set points = points + case when $tracker_day.steps >= daily_goal then 30 else 10 end where id = $me.id
      - update tracker_days set imported = 1 where id = $tracker_day.id
  log_activity:
    does: Convert an activity into steps at its rate, up to 12,000. One entry per activity and day.
    args: {activity_type_id: ref activity_types, on_date: date, minutes: int 1..600}
    require:
      That day has not happened yet: $on_date <= $today
    breaks:
      backdating: days($on_date, $today) > 7
    do:
      - insert into activities (employee_id, activity_type_id, on_date, minutes, steps) values ($me.id, $activity_type.id, $on_date, $minutes, min(12000, $minutes * $activity_type.steps_per_minute))
  correct_minutes:
    does: Change an activity's length and convert it again.
    args: {activity_id: ref activities, minutes: int 1..600}
    do:
      - update activities set minutes = $minutes, steps = min(12000, $minutes * $activity.activity_type.steps_per_minute) where id = $activity.id
  join_team:
    does: Move to a team with a free place.
    args: {team_id: ref teams}
    require:
      $team.name is full: (select count(*) from employees where team_id = $team.id) < $team.places
    do:
      - update employees set team_id = $team.id where id = $me.id
  redeem_reward:
    does: Spend points on one of a reward.
    args: {reward_id: ref rewards}
    require:
      Not enough points: $me.points >= $reward.points
      You have reached the limit: (select count(*) from redemptions where employee_id = $me.id and reward_id = $reward.id) < $reward.limit_each
    breaks:
      voucher_cap: $reward.voucher_dollars > 0 and $reward.voucher_dollars + (select coalesce(sum(r.voucher_dollars), 0) from redemptions d join rewards r on r.id = d.reward_id where d.employee_id = $me.id) > 60
    do:
      - update employees set points = points - $reward.points where id = $me.id
      - insert into redemptions (employee_id, reward_id, collected) values ($me.id, $reward.id, 0)
  cancel_redemption:
    does: Cancel an uncollected reward and get its points back.
    args: {redemption_id: ref redemptions}
    require:
      It has been collected: not $redemption.collected
    do:
      - update employees set points = points + $redemption.reward.points where id = $me.id
      - delete from redemptions where id = $redemption.id
  donate_points:
    does: Give whole dollars to a charity, at 20 points a dollar.
    args: {charity_id: ref charities, dollars: int 1..500}
    require:
      Not enough points: $me.points >= 20 * $dollars
    do:
      - update employees set points = points - 20 * $dollars where id = $me.id
      - insert into donations (employee_id, charity_id, dollars) values ($me.id, $charity.id, $dollars)
  team_ladder:
    does: Show each team's free places and average steps per member.
    return: select t.id as team_id, t.name, t.office, t.places - count(x.employee_id) as free_places, round(avg(x.steps)) as average_steps from teams t left join totals x on x.team_id = t.id group by t.id
  individual_ladder:
    does: Show everyone's counted steps.
    return: select * from totals order by steps desc
tasks:
  catch_up:
    ask:
      - My watch finally synced. Import all the days that are waiting.
      - Bring in every tracker day I haven't imported yet.
    solve: |
      for d in some(list_tracker_days(imported=False)): import_day(tracker_day_id=d.id)
  daily_habit:
    ask: I did $m minutes of $a.name every day for $k days running, today being the last. Log them all.
    pick: {a: ref activity_types where id not in (select activity_type_id from activities where employee_id = $me.id), m: int 15..40 step 5, k: int 7..8}
    solve: |
      for i in range(k): log_activity(activity_type_id=a.id, on_date=add_days(today, -i), minutes=m)
  forgot_one:
    ask:
      - I forgot to log $m minutes of $a.name on $d. Add it, thanks.
      - Can you put in my $a.name from $d? It was $m minutes.
    pick: {a: ref activity_types, m: int 30..90 step 10, d: date -13..-2}
    solve: |
      if days(d, today) > 7: decline('backdating')
      log_activity(activity_type_id=a.id, on_date=d, minutes=m)
  longer_session:
    ask: My $a.activity_type.name on $a.on_date actually went $k minutes longer than I logged. Correct the entry and tell me how many steps it's worth now.
    pick: {a: ref activities, k: int 10..40 step 5}
    answer: int
    solve: answer(correct_minutes(activity_id=a.id, minutes=a.minutes + k).steps)
  treat:
    ask:
      - Redeem a $r.name for me.
      - I've earned a $r.name, I reckon. Cash in the points.
    pick: {r: ref rewards where id between 2 and 3}
    solve: |
      rs = list_rewards()
      had = sum(one([x for x in rs if x.id == d.reward_id]).voucher_dollars for d in list_redemptions())
      if had + r.voucher_dollars > 60: decline('voucher_cap')
      redeem_reward(reward_id=r.id)
  change_of_heart:
    ask: Cancel the reward I haven't collected, then give as many whole dollars as my points allow to $c.name.
    pick: {c: ref charities}
    solve: |
      cancel_redemption(redemption_id=one(list_redemptions(collected=False)).id)
      donate_points(charity_id=c.id, dollars=floor(one(list_employees(name=me.name)).points / 20))
  jump_ship:
    ask: Move me to the team with the $w average steps among the other teams that have a place.
    pick: {w: text highest|lowest}
    solve: |
      ts = [t for t in team_ladder() if t.free_places > 0 and t.team_id != me.team_id]
      t = top(ts, 'average_steps') if w == 'highest' else bottom(ts, 'average_steps')
      join_team(team_id=t.team_id)
  lunchtime_walks:
    ask: Sign me up for every $o group walk of $k km or more that I'm not already on.
    pick: {o: enum Brisbane|Geelong, k: int 3..4}
    solve: |
      mine = [s.group_walk_id for s in list_walk_signups()]
      for w in some([x for x in list_group_walks(office=o) if x.km >= k and x.id not in mine]): create_walk_signup(group_walk_id=w.id)
  gap:
    ask: How many counted steps ahead of me is $e.name right now?
    pick: {e: ref employees where id > 1}
    answer: int
    solve: |
      rows = individual_ladder()
      answer(one([x for x in rows if x.name == e.name]).steps - one([x for x in rows if x.employee_id == me.id]).steps)
  goal_days:
    ask: On how many of the last $k days, not counting today, did my tracker alone reach my daily goal? Include days I haven't imported.
    pick: {k: int 5..10}
    answer: int
    solve: answer(len([d for d in list_tracker_days() if days(d.on_date, today) <= k and d.steps >= me.daily_goal]))
