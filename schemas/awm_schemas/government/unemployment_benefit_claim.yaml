name: UnemploymentBenefitClaim
category: government
about: A US state workforce agency's claimant portal, used by a laid-off worker who certifies each week, reports casual earnings and appeals determinations.
me: claimants
today: 02-15..11-15
policy:
  work_search: Never certify a week with fewer than 3 work search activities unless that week's search is waived.
  timely_appeal: Never appeal a determination more than 20 days after it was mailed.
tables:
  claimants:
    rows: 2
    owner: id
    tools: get, update(phone, withhold_tax, paid_by)
    columns:
      name: text {name} unique
      phone: text 608-555-01##
      weekly_amount: money 280..440 step 10
      withhold_tax: bool 50%
      paid_by: enum direct_deposit|debit_card
      benefits_left: money = 26 * $weekly_amount
  employers:
    rows: [[Brindle Freight], [Oxbow Dairy Supply], [Kestrel Tooling], [Pinecrest Catering], [Halvard Plastics], [Northgate Print Works], [Tamarack Clinics], [Juniper Event Staff]]
    tools: list, get, create(name)
    columns: {name: text unique}
  weeks:
    rows: 9 per claimant_id
    owner: claimant_id
    tools: list, get
    columns:
      claimant_id: ref claimants
      starts_on: date = date($today, 'weekday 6', (7 * ($n - 9) - 6) || ' days')
      ends_on: date = add_days($starts_on, 6)
      search_waived: bool = $n = 7 and rand(1, 3) = 1
      status: enum open|certified|denied = case when $n in (2, 4) then 'denied' when $n <= 5 then 'certified' else 'open' end
      gross_benefit: money = 0
      tax_withheld: money = 0
  search_activities:
    singular: search_activity
    rows: 2..4 per week_id
    owner: week_id
    unique: week_id, employer_id, kind
    tools: list, update(result), delete
    delete:
      require:
        That week is closed: $search_activity.week.status = 'open'
    columns:
      week_id: ref weeks where starts_on <= add_days($today, -7)
      employer_id: ref employers
      kind: enum application*4|interview|job_fair
      done_on: date = add_days($week.starts_on, rand(1, 5))
      result: enum awaiting*4|not_hired|offer*0
  earnings:
    singular: earning
    rows: 0..1 per week_id
    owner: week_id
    tools: list, delete
    delete:
      require:
        That week is closed: $earning.week.status = 'open'
    columns:
      week_id: ref weeks where ends_on < $today
      employer_id: ref employers where id in (4, 8)
      worked_on: date = add_days($week.starts_on, rand(4, 6))
      hours: int 4..9
      gross_pay: money = $hours * rand(15, 20)
  determinations:
    rows: 1 per week_id
    owner: week_id
    tools: list, get
    columns:
      week_id: ref weeks where status = 'denied'
      number: text D-###### unique
      issue: enum missed_appointment|refused_work|not_available
      mailed_on: date = add_days($week.ends_on, rand(12, 18))
  hearing_slots:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      day: date = date($today, 'weekday 0', '+' || (15 + 7 * (($n - 1) / 4) + ($n - 1) % 4) || ' days')
      time: text 09:00|10:30|13:30
      mode: enum phone|in_person = case when $n % 3 = 0 then 'in_person' else 'phone' end
      taken: bool 30%
  appeals:
    rows: 0
    owner: determination_id
    unique: determination_id
    tools: list
    columns:
      determination_id: ref determinations
      slot_id: ref hearing_slots
      grounds: text
      filed_on: date
  exhibits:
    rows: 0
    owner: appeal_id
    tools: list, create(appeal_id, title), delete
    columns: {appeal_id: ref appeals, title: text}
  overpayments:
    rows: 1 per claimant_id
    owner: claimant_id
    tools: list
    columns:
      claimant_id: ref claimants
      reason: text Vacation pay reported late on an earlier claim
      amount: money 180..480 step 12
      repaid: money = 0
  repayments:
    rows: 1..2 per overpayment_id
    owner: overpayment_id
    tools: list
    columns: {overpayment_id: ref overpayments, amount: money 20..40 step 10, paid_on: date -40..-2}
  workshops:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      title: text Resume clinic|Interview practice|Online applications|Networking basics|Career change|Budgeting between jobs|Apprenticeship briefing|Spreadsheet basics unique
      held_on: date = date($today, 'weekday 0', '+' || (1 + 7 * (($n - 1) / 2) + 2 * (($n - 1) % 2)) || ' days')
      seats_left: int = case when rand(1, 12) = 1 then 0 else rand(2, 14) end
  enrollments:
    rows: 1 per claimant_id
    owner: claimant_id
    unique: claimant_id, workshop_id
    tools: list
    columns: {claimant_id: ref claimants, workshop_id: ref workshops}
views:
  week_pay: select w.id as week_id, max(0, c.weekly_amount - max(0, (select coalesce(sum(gross_pay), 0) from earnings where week_id = w.id) - c.weekly_amount / 4.0)) as gross from weeks w join claimants c on c.id = w.claimant_id
setup:
  - update weeks set search_waived = 1 where status = 'certified' and (select count(*) from search_activities where week_id = weeks.id) < 3
  - update weeks set gross_benefit = (select gross from week_pay where week_id = weeks.id) where status = 'certified'
  - update weeks set tax_withheld = gross_benefit * 0.1 * (select withhold_tax from claimants where id = claimant_id)
  - update claimants set benefits_left = benefits_left - (select sum(gross_benefit) from weeks where claimant_id = claimants.id)
  - update overpayments set repaid = (select sum(amount) from repayments where overpayment_id = overpayments.id)
invariants:
  the balance follows the weeks paid: not exists (select 1 from claimants c where abs(benefits_left + (select sum(gross_benefit) from weeks where claimant_id = c.id) - 26 * weekly_amount) > 0.01)
  activities fall inside their week: not exists (select 1 from search_activities a join weeks w on w.id = a.week_id where a.done_on not between w.starts_on and w.ends_on)
  no more is repaid than is owed: not exists (select 1 from overpayments where repaid > amount)
tools:
  log_activity:
    does: Log a work search activity, awaiting a result, in the open week that holds its date.
    args: {employer_id: ref employers, kind: enum application|interview|job_fair, done_on: date}
    let: {w: select id from weeks where claimant_id = $me.id and status = 'open' and $done_on between starts_on and ends_on}
    require:
      That date is not a past day of an open week: $w is not null and $done_on <= $today
    do: ["insert into search_activities (week_id, employer_id, kind, done_on, result) values ($w, $employer.id, $kind, $done_on, 'awaiting')"]
  report_earnings:
    does: Report a day's work and its gross pay, in the open week when it was worked.
    args: {employer_id: ref employers, worked_on: date, hours: int 1..16, gross_pay: money 1..2000}
    let: {w: select id from weeks where claimant_id = $me.id and status = 'open' and $worked_on between starts_on and ends_on}
    require:
      That date is not a past day of an open week: $w is not null and $worked_on <= $today
    do: ["insert into earnings (week_id, employer_id, worked_on, hours, gross_pay) values ($w, $employer.id, $worked_on, $hours, $gross_pay)"]
  certify_week:
    does: Certify an open week that has ended. It pays the weekly amount less any earnings above a quarter of that amount, with 10% withheld if the claimant chose so.
    args: {week_id: ref weeks}
    let: {gross: select gross from week_pay where week_id = $week.id}
    require:
      That week is $week.status: $week.status = 'open'
      That week has not ended: $week.ends_on < $today
    breaks:
      work_search: not $week.search_waived and (select count(*) from search_activities where week_id = $week.id) < 3
    do:
      - update claimants set benefits_left = benefits_left - $gross where id = $me.id
      - update weeks set status = 'certified', gross_benefit = $gross, tax_withheld = $gross * 0.1 * $me.withhold_tax where id = $week.id
  file_appeal:
    does: Appeal a determination and take a free hearing slot.
    args: {determination_id: ref determinations, slot_id: ref hearing_slots, grounds: text}
    require:
      That slot is taken: not $slot.taken
    breaks:
      timely_appeal: days($determination.mailed_on, $today) > 20
    do:
      - update hearing_slots set taken = 1 where id = $slot.id
      - insert into appeals (determination_id, slot_id, grounds, filed_on) values ($determination.id, $slot.id, $grounds, $today)
  move_hearing:
    does: Move an appeal's hearing to another free slot.
    args: {appeal_id: ref appeals, slot_id: ref hearing_slots}
    require:
      That slot is taken: not $slot.taken
    do:
      - update hearing_slots set taken = (id = $slot.id) where id in ($slot.id, $appeal.slot_id)
      - update appeals set slot_id = $slot.id where id = $appeal.id
  repay:
    does: Pay toward an overpayment from the bank account on file.
    args: {overpayment_id: ref overpayments, amount: money 1..2000}
    require:
      That is more than is owed: $amount <= $overpayment.amount - $overpayment.repaid
    do:
      - update overpayments set repaid = repaid + $amount where id = $overpayment.id
      - insert into repayments (overpayment_id, amount, paid_on) values ($overpayment.id, $amount, $today)
  enroll:
    does: Take a seat in a workshop.
    args: {workshop_id: ref workshops}
    require:
      It is full: $workshop.seats_left > 0
    do:
      - update workshops set seats_left = seats_left - 1 where id = $workshop.id
      - insert into enrollments (claimant_id, workshop_id) values ($me.id, $workshop.id)
  drop_workshop:
    does: Give up a workshop seat.
    args: {enrollment_id: ref enrollments}
    do:
      - update workshops set seats_left = seats_left + 1 where id = $enrollment.workshop_id
      - delete from enrollments where id = $enrollment.id
tasks:
  certify_one:
    ask: [Certify my week ending $w.ends_on., "Everything for the week ending $w.ends_on is entered, so file the certification."]
    pick: {w: ref weeks where status = 'open' and ends_on < $today}
    solve: |
      if not w.search_waived and len(list_search_activities(week_id=w.id)) < 3: decline('work_search')
      certify_week(week_id=w.id)
  catch_up:
    ask: I've fallen behind. Certify each finished week that meets the search requirement and leave the rest open.
    solve: |
      acts = list_search_activities()
      for w in list_weeks(status='open'):
        if w.ends_on < today and (w.search_waived or len([a for a in acts if a.week_id == w.id]) >= 3): certify_week(week_id=w.id)
  casual_shift:
    ask: I worked $h hours at $$r an hour for $e.name on $d. Report it and then certify that week.
    pick:
      w: ref weeks where status = 'open' and ends_on < $today and (select count(*) from search_activities where week_id = weeks.id) >= 3
      d: date = add_days($w.starts_on, rand(1, 3))
      e: "ref employers where id in (1, 4, 8)"
      h: int 6..9
      r: int 16..22
    ordered: true
    solve: |
      report_earnings(employer_id=e.id, worked_on=d, hours=h, gross_pay=h * r)
      certify_week(week_id=one([x for x in list_weeks() if x.starts_on <= d <= x.ends_on]).id)
  appeal:
    ask: Appeal $d.number on the grounds "$g". Take the earliest free $m hearing, and list "$x" as an exhibit.
    pick: {d: ref determinations, g: text I never received the notice|I had good cause, m: enum phone|in_person, x: text Phone records|Email from the job center}
    solve: |
      if days(d.mailed_on, today) > 20: decline('timely_appeal')
      a = file_appeal(determination_id=d.id, slot_id=bottom(list_hearing_slots(mode=m, taken=False), 'day').id, grounds=g)
      create_exhibit(appeal_id=a.id, title=x)
  give_up_waiting:
    ask: Mark as not hired every application I made before $d that's still awaiting a result. Leave interviews and job fairs as they are.
    pick: {d: date -22..-10}
    solve: |
      for a in list_search_activities(kind='application', result='awaiting'):
        if a.done_on < d: update_search_activity(search_activity_id=a.id, result='not_hired')
  all_workshops:
    ask: Sign me up for every workshop with a seat left that I'm not already in.
    solve: |
      mine = [e.workshop_id for e in list_enrollments()]
      for w in list_workshops():
        if w.seats_left > 0 and w.id not in mine: enroll(workshop_id=w.id)
  new_application:
    ask: I applied to "$n" on $d. They're not in the employer list yet. Log the application.
    pick: {n: text Dunmore Castings|Vesper Labs|Ridgeway Seed Company, d: date -6..-1}
    solve: log_activity(employer_id=create_employer(name=n).id, kind='application', done_on=d)
  pay_down:
    ask: Pay my overpayment down until just $$k is left owing.
    pick: {k: int 25..75 step 25}
    solve: |
      o = one(list_overpayments())
      repay(overpayment_id=o.id, amount=o.amount - o.repaid - k)
  what_would_i_get:
    ask: Before tax, what would the week ending $w.ends_on pay, given the earnings I've reported?
    pick: {w: ref weeks where status = 'open' and id in (select week_id from earnings)}
    answer: money
    solve: answer(max(0, me.weekly_amount - max(0, sum(e.gross_pay for e in list_earnings(week_id=w.id)) - me.weekly_amount / 4)))
  net_so_far:
    ask: How much have I been paid on this claim after withholding?
    answer: money
    solve: answer(sum(w.gross_benefit - w.tax_withheld for w in list_weeks(status='certified')))
