format: 1
name: ParentalLeaveDays
category: government
about: A Swedish social insurance portal for parental benefit, used by a parent of three. Amounts are in kronor.
me: parents
today: 01-20..04-20
policy:
  reserved_days: Never transfer sickness-level days if that takes the total given away for that child above 105, as 90 of a parent's 195 are reserved.
  double_days: Never schedule leave for a child on a date when the other parent has leave for that child, if the date is after the child's double_days_until.
  sickness_level_first: Never schedule minimum-level days for a child until both parents together have taken 180 sickness-level days for that child. Days only planned don't count.

tables:
  parents:
    rows: 3
    owner: id
    tools: get, update(mobile, tax_percent)
    columns:
      name: text Elin Sjöqvist|Johan Bergvall|Amira Lindroth|Oskar Hedlund unique
      mobile: "text 070-174 06 ##"
      sgi: money 312000..660000 step 6000 -- yearly income on which benefit is based
      tax_percent: int 27..33
  relatives:
    rows: 3 per parent_id
    owner: parent_id
    tools: list, create(name, relation)
    create:
      require:
        The other parent is already on record: $relation != 'other_parent'
    columns:
      parent_id: ref parents
      name: text Kim Nyberg|Maria Ekdahl|Lars Wallin|Karin Forsell|Anders Holmgren|Eva Sandell|Mikael Åkerlund|Lena Dahlin|Samir Norén|Annika Rydell|Per Engdahl|Sara Malmros unique
      relation: enum other_parent|grandparent|friend = case $n when 1 then 'other_parent' when 2 then 'grandparent' else 'friend' end
  children:
    rows: 3 per parent_id
    owner: parent_id
    singular: child
    tools: list, get
    columns:
      parent_id: ref parents
      name: text Alva|Nils|Saga|Vidar|Tuva|Ebbe|Signe|Malte|Ines|Loke unique
      born_on: date = add_days($today, -case $n when 1 then rand(1750, 2100) when 2 then rand(850, 1150) else rand(240, 330) end)
      double_days_until: date = date($born_on, '+15 months')
      other_parent_taken: int = iif(days($born_on, $today) < 400, rand(70, 120), iif($n = 1, rand(150, 190), rand(105, 160))) -- sickness-level days the other parent has taken
  entitlements:
    rows: 2 per child_id
    owner: child_id
    columns:
      child_id: ref children
      level: enum sickness|minimum = iif($n = 1, 'sickness', 'minimum')
      granted: int = iif($n = 1, 195, 45)
      taken_earlier: int = iif($n = 1, rand(30, 62), 0)
  transfers:
    rows: 1..2 per child_id
    owner: child_id
    tools: list, get
    columns:
      child_id: ref children
      relative_id: ref relatives where parent_id = $child.parent_id and relation = iif($n = 1, 'other_parent', 'grandparent')
      level: enum sickness|minimum*0
      day_count: int = iif($n = 1, 5 * rand(12, 16), 5 * rand(2, 4))
      made_on: date -150..-20
  accounts:
    rows: 2 per parent_id
    owner: parent_id
    tools: list, create(label, number), update(label), delete
    columns:
      parent_id: ref parents
      label: text = iif($n = 1, 'Salary account', 'Joint account')
      number: "text 9###-### ### ### unique"
  payouts:
    rows: 1 per parent_id
    owner: parent_id
    tools: list, get
    columns:
      parent_id: ref parents
      account_id: ref accounts where parent_id = $parent_id
      claimed_on: date -17..-15
      gross: money = 0
      net: money = 0
  leave_days:
    rows: 7 per child_id
    owner: child_id
    unique: child_id, falls_on
    tools: list, get, update(extent), delete
    update:
      does: Change the extent of a planned day.
      require:
        That day has been claimed: $leave_day.status = 'planned'
        The extent is 1, 0.75, 0.5, 0.25 or 0.125: $extent in (1, 0.75, 0.5, 0.25, 0.125)
        Too few days are left: $extent - $leave_day.extent <= (select days_left from balances where child_id = $leave_day.child_id and level = $leave_day.level)
    delete:
      does: Cancel a planned day.
      require:
        That day has been claimed: $leave_day.status = 'planned'
    columns:
      child_id: ref children
      falls_on: date = date($today, 'weekday 1', (7 * ($n - 5)) || ' days', '+' || (($child_id - 1) % 3 + iif($child_id % 3 = 0, rand(0, 2), 0)) || ' days')
      extent: real = case rand(1, 6) when 1 then 0.25 when 2 then 0.5 when 3 then 0.75 else 1.0 end -- share of a day
      level: enum sickness|minimum = iif($n > 1 and days($child.born_on, $today) > 1500 and rand(0, 1), 'minimum', 'sickness')
      status: enum planned|claimed = iif($n = 1, 'claimed', 'planned')
      payout_id: ref payouts where parent_id = $child.parent_id if $status = 'claimed'
  partner_days:
    rows: 4..5 per child_id
    owner: child_id
    unique: child_id, falls_on
    about: Dates on which the other parent has leave for a child.
    tools: list
    columns:
      child_id: ref children
      falls_on: date = date($today, 'weekday 1', '+' || (7 * rand(3, 7) + rand(0, 4)) || ' days')
  sick_child_days:
    rows: 1..3 per child_id
    owner: child_id
    unique: child_id, falls_on
    about: Days at home with a sick child (vab). They use no parental leave days.
    tools: list
    columns:
      child_id: ref children where days(born_on, $today) > 400
      falls_on: date = date($today, 'weekday 1', '-' || (7 * rand(6, 12) - rand(0, 4)) || ' days')
      hours: int 2..8 step 2
  certificate_orders:
    rows: 1 per parent_id
    owner: parent_id
    tools: list, create(kind, sent_to, ordered_on=today)
    columns:
      parent_id: ref parents
      kind: enum days_taken|benefit_paid|income_decision
      sent_to: enum me|employer
      ordered_on: date -90..-10

views:
  balances: select *, granted - given_away - taken - planned as days_left from (select e.child_id, e.level, e.granted, (select total(day_count) from transfers t where t.child_id = e.child_id and t.level = e.level) as given_away, e.taken_earlier + (select total(extent) from leave_days d where d.child_id = e.child_id and d.level = e.level and d.status = 'claimed') as taken, (select total(extent) from leave_days d where d.child_id = e.child_id and d.level = e.level and d.status = 'planned') as planned from entitlements e)
  rates: select id as parent_id, max(250, round(min(sgi, 588000) * 0.776 / 365)) as daily from parents

setup:
  - update payouts set gross = (select total(extent) from leave_days where payout_id = payouts.id) * (select daily from rates where parent_id = payouts.parent_id)
  - update payouts set net = gross * (100 - (select tax_percent from parents where id = payouts.parent_id)) / 100.0

invariants:
  no balance is overdrawn: not exists (select 1 from balances where days_left < 0)
  a parent has one leave entry a date: not exists (select 1 from leave_days d join children c on c.id = d.child_id group by c.parent_id, d.falls_on having count(*) > 1)
  a claimed day has a payout: not exists (select 1 from leave_days where (status = 'claimed') != (payout_id is not null))
  leave falls on working days: not exists (select 1 from leave_days where strftime('%w', falls_on) in ('0', '6'))

tools:
  day_balances:
    does: Days per child and level. Taken means claimed; days_left is after transfers, taken days and planned days.
    return: select c.name as child, b.*, iif(b.level = 'sickness', c.other_parent_taken, 0) as other_parent_taken from balances b join children c on c.id = b.child_id where c.parent_id = $me.id
  benefit_rates:
    does: A whole day's benefit at each level before tax, and the tax withheld. Sickness level is 77.6% of SGI (capped at 588,000) / 365, to the krona and at least 250.
    return: select daily as sickness, 180 as minimum, $me.tax_percent as tax_percent from rates where parent_id = $me.id
  schedule_leave:
    does: Plan leave for every Monday to Friday from first_day to last_day, public holidays included. The extent is 1, 0.75, 0.5, 0.25 or 0.125 of a day. A date holds one entry, for one child.
    args: {child_id: ref children, first_day: date 0..365, last_day: date 0..365, extent: real, level: enum sickness|minimum}
    let:
      wanted: (with recursive d(x) as (select $first_day union all select add_days(x, 1) from d where x < $last_day) select count(*) from d where strftime('%w', x) not in ('0', '6'))
    require:
      The period must run forwards and hold a weekday: $last_day >= $first_day and $wanted > 0
      The extent is 1, 0.75, 0.5, 0.25 or 0.125: $extent in (1, 0.75, 0.5, 0.25, 0.125)
      You already have leave in that period: not exists (select 1 from leave_days d join children c on c.id = d.child_id where c.parent_id = $me.id and d.falls_on between $first_day and $last_day)
      Too few days are left for $child.name: $wanted * $extent <= (select days_left from balances where child_id = $child.id and level = $level)
    breaks:
      double_days: exists (select 1 from partner_days where child_id = $child.id and falls_on between $first_day and $last_day and falls_on > $child.double_days_until)
      sickness_level_first: $level = 'minimum' and $child.other_parent_taken + (select taken from balances where child_id = $child.id and level = 'sickness') < 180
    do:
      - insert into leave_days (child_id, falls_on, extent, level, status) select $child.id, x, $extent, $level, 'planned' from (with recursive d(x) as (select $first_day union all select add_days(x, 1) from d where x < $last_day) select x from d) where strftime('%w', x) not in ('0', '6')
  claim_benefit:
    does: Claim every planned day up to and including a date no later than today, in one payout to an account.
    args: {through: date -365..0, account_id: ref accounts}
    let:
      gross: (select total(d.extent * iif(d.level = 'sickness', r.daily, 180)) from leave_days d join children c on c.id = d.child_id join rates r on r.parent_id = c.parent_id where c.parent_id = $me.id and d.status = 'planned' and d.falls_on <= $through)
    require:
      There is nothing to claim up to that date: $gross > 0
    do:
      - insert into payouts (parent_id, account_id, claimed_on, gross, net) values ($me.id, $account.id, $today, $gross, $gross * (100 - $me.tax_percent) / 100.0)
      - update leave_days set status = 'claimed', payout_id = (select max(id) from payouts) where status = 'planned' and falls_on <= $through and child_id in (select id from children where parent_id = $me.id)
  transfer_days:
    does: Give whole days to someone else. People other than the other parent can get 45 per child between them.
    args: {child_id: ref children, relative_id: ref relatives, level: enum sickness|minimum, day_count: int 1..195}
    require:
      Too few days are left for $child.name: $day_count <= (select days_left from balances where child_id = $child.id and level = $level)
      That passes the 45 days allowed for people other than the other parent: $relative.relation = 'other_parent' or $day_count + (select total(day_count) from transfers t join relatives r on r.id = t.relative_id where t.child_id = $child.id and r.relation != 'other_parent') <= 45
    breaks:
      reserved_days: $level = 'sickness' and $day_count + (select given_away from balances where child_id = $child.id and level = 'sickness') > 105
    do:
      - insert into transfers (child_id, relative_id, level, day_count, made_on) values ($child.id, $relative.id, $level, $day_count, $today)
  recall_transfer:
    does: Take back a whole transfer to a grandparent or friend. Only the other parent can return days given to them.
    args: {transfer_id: ref transfers}
    require:
      Days given to the other parent can't be recalled: $transfer.relative.relation != 'other_parent'
    do:
      - delete from transfers where id = $transfer.id
  report_sick_child:
    does: Report hours at home with a sick child (vab) on a date in the past 90 days that has no parental leave entry.
    args: {child_id: ref children, falls_on: date -90..0, hours: int 1..8}
    require:
      You have parental leave on that date: not exists (select 1 from leave_days d join children c on c.id = d.child_id where c.parent_id = $me.id and d.falls_on = $falls_on)
    do:
      - insert into sick_child_days (child_id, falls_on, hours) values ($child.id, $falls_on, $hours)
  report_income:
    does: Report a new monthly salary. SGI becomes 12 times it, and applies to all days not yet claimed.
    args: {monthly_salary: money 1000..300000}
    do:
      - update parents set sgi = $monthly_salary * 12 where id = $me.id
  redirect_payout:
    does: Send a payout claimed today to another account.
    args: {payout_id: ref payouts, account_id: ref accounts}
    require:
      That payout has already gone to the bank: $payout.claimed_on = $today
    do:
      - update payouts set account_id = $account.id where id = $payout.id

tasks:
  a_week_at_home:
    ask:
      - I'm going to be home with $c.name the week starting Monday $monday. Plan $part days at sickness level, Monday to Friday.
      - Put in sickness-level leave for $c.name, $part days, on the five weekdays from $monday.
    pick:
      c: ref children
      monday: date = date($today, 'weekday 1', '+' || (7 * rand(3, 8)) || ' days')
      part: enum whole|half|quarter
    solve: |
      friday = add_days(monday, 4)
      if any(p.falls_on >= monday and p.falls_on <= friday and p.falls_on > c.double_days_until for p in list_partner_days(child_id=c.id)): decline('double_days')
      schedule_leave(child_id=c.id, first_day=monday, last_day=friday, extent={'whole': 1, 'half': 0.5, 'quarter': 0.25}[part], level='sickness')
  hand_over_days:
    ask:
      - Transfer $count of my sickness-level days for $c.name to the other parent.
      - We've agreed that $c.name's other parent gets $count more of my days, at sickness level. Please arrange it.
    pick: {c: ref children, count: int 10..45 step 5}
    solve: |
      b = one([b for b in day_balances() if b.child == c.name and b.level == 'sickness'])
      assume(count <= b.days_left)
      if b.given_away + count > 105: decline('reserved_days')
      transfer_days(child_id=b.child_id, relative_id=one(list_relatives(relation='other_parent')).id, level='sickness', day_count=count)
  cheap_day:
    ask:
      - I'd like $day off with $c.name, as one whole day at minimum level.
      - Use a minimum-level day for $c.name on $day, the full day.
    pick:
      c: ref children
      day: date = date($today, 'weekday 1', '+' || (7 * rand(9, 13) + rand(0, 4)) || ' days')
    solve: |
      b = one([b for b in day_balances() if b.child == c.name and b.level == 'sickness'])
      if b.taken + b.other_parent_taken < 180: decline('sickness_level_first')
      schedule_leave(child_id=b.child_id, first_day=day, last_day=day, extent=1, level='minimum')
  stretch_the_days:
    ask:
      - I want my days to last. Every whole day I've planned after today and up to and including $until should become a $part day, for all the children.
      - For all three kids, change the full days planned from tomorrow through $until into $part days. Leave part days as they are.
    pick: {until: date 12..24, part: enum half|quarter}
    solve: |
      for d in some([d for d in list_leave_days(status='planned') if d.extent == 1 and d.falls_on > today and d.falls_on <= until]):
        update_leave_day(leave_day_id=d.id, extent=0.5 if part == 'half' else 0.25)
  back_to_work:
    ask:
      - Work needs me back. Cancel the leave planned for $c.name after today, and have a certificate of days taken sent to my employer.
      - Remove all of $c.name's planned days from tomorrow on. My employer also wants a days-taken certificate sent straight to them.
    pick: {c: ref children}
    solve: |
      for d in some([d for d in list_leave_days(child_id=c.id, status='planned') if d.falls_on > today]):
        delete_leave_day(leave_day_id=d.id)
      create_certificate_order(kind='days_taken', sent_to='employer')
  raise_then_claim:
    ask:
      - My salary is now $salary kr a month. Report that first, then claim all my planned days through yesterday to the account my last payout didn't go to.
      - Register my new pay of $salary kr a month so it counts, and then claim the leave up to and including yesterday. Not to the same account as last time; use my other one.
    pick: {salary: "int = $me.sgi / 12 + 100 * rand(8, 30)"}
    ordered: true
    solve: |
      last = top(list_payouts(), 'claimed_on')
      account = one([a for a in list_accounts() if a.id != last.account_id])
      report_income(monthly_salary=salary)
      claim_benefit(through=add_days(today, -1), account_id=account.id)
  it_was_vab:
    ask:
      - The most recent leave day before today for $c.name should really have been vab. Cancel it and report $hours hours with a sick child for that date instead.
      - $c.name was ill on the last day of leave I had for them before today, so swap that entry for $hours hours of vab.
    pick: {c: "ref children where days(born_on, $today) > 400", hours: int 4..8}
    solve: |
      d = top([d for d in list_leave_days(child_id=c.id) if d.falls_on < today], 'falls_on')
      delete_leave_day(leave_day_id=d.id)
      report_sick_child(child_id=c.id, falls_on=d.falls_on, hours=hours)
  grandparent_moves_away:
    ask:
      - $g.name is moving abroad. Take back every transfer I made to them and give the same days, child by child and at the same level, to $f.name.
      - Recall all the days $g.name has from me and pass each lot on unchanged to $f.name.
    pick: {g: ref relatives where relation = 'grandparent', f: ref relatives where relation = 'friend'}
    solve: |
      for t in some(list_transfers(relative_id=g.id)):
        recall_transfer(transfer_id=t.id)
        transfer_days(child_id=t.child_id, relative_id=f.id, level=t.level, day_count=t.day_count)
  money_waiting:
    ask:
      - If I claimed all my planned days up to and including $until, how much would I get after tax? Don't claim yet.
      - Without claiming anything, what's the net value of my unclaimed leave dated $until or earlier?
    pick: {until: date -10..-1}
    answer: money
    solve: |
      rate = one(benefit_rates())
      gross = sum(d.extent * (rate.sickness if d.level == 'sickness' else rate.minimum) for d in some([d for d in list_leave_days(status='planned') if d.falls_on <= until]))
      answer(round(gross * (100 - rate.tax_percent) / 100, 2))
  weeks_i_can_cover:
    ask:
      - With the sickness-level days I have left for $a.name and $b.name together, after what's planned, how many full weeks could I cover at $pace days a week?
      - Pool my unplanned sickness-level days for $a.name and $b.name. Using $pace a week, how many whole weeks do they last?
    pick: {a: ref children, b: ref children where id != $a.id, pace: int 2..5}
    answer: int
    solve: answer(floor(sum(r.days_left for r in day_balances() if r.level == 'sickness' and r.child in [a.name, b.name]) / pace))
