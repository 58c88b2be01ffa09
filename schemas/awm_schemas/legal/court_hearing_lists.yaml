name: CourtHearingLists
category: legal
about: A district court's criminal listing system, used by a listing clerk who fills the sittings, allocates judges and books interpreters.
me: clerks
today: 01-12..10-20
policy:
  custody_limit: Never list or adjourn a hearing to a date after its case's custody_limit. The limit day itself is allowed.
  recusal: Never bring a case before a judge who is recused from it, whether by listing, adjourning or allocating the judge.
  trial_interpreter: Book only certified interpreters for a trial. Other kinds of hearing may have uncertified ones.

tables:
  clerks:
    rows: 2
    owner: id
    tools: get
    columns:
      name: text {name} unique
      extension: text 4###
  courtrooms:
    rows: [[Court 1, true], [Court 2, true], [Court 3, false]]
    tools: list
    columns: {name: text unique, secure_dock: bool}
  judges:
    rows: 6
    fixed: true
    tools: list
    columns:
      name: text Judge {last_name} unique
      appointed_on: date -7000..-300
  leaves:
    rows: 1 per judge_id
    singular: leave
    about: Judges' days away, first and last day included.
    tools: list
    columns:
      judge_id: ref judges
      first_day: date 2..22
      last_day: date = add_days($first_day, rand(1, 4))
      reason: enum annual_leave*3|training|circuit_duty
  languages:
    rows: [[Polish], [Arabic], [Romanian]]
    tools: list
    columns: {name: text unique}
  interpreters:
    rows: 3 per language_id
    tools: list, update(hourly_rate, phone)
    columns:
      language_id: ref languages
      name: text {name} unique
      certified: bool = $n = 1 or rand(1, 3) = 1
      hourly_rate: money 28..62
      minimum_hours: int 1..3
      phone: text 555-0###
  firms:
    rows: 5
    tools: list, create(name, phone), update(phone)
    columns:
      name: text {last_name} Defence|{last_name} Solicitors unique
      phone: text 555-0###
  offences:
    rows: [[Theft from a shop, 90], [Common assault, 120], [Burglary, 180], [Drink driving, 90], [Criminal damage, 60], [Fraud, 180], [Possession of a blade, 120]]
    tools: list
    columns:
      title: text unique
      trial_minutes: int -- standard time estimate for a trial
  cases:
    rows: 36
    tools: list, get, update(firm_id, language_id)
    columns:
      number: text = 'CR-' || (4100 + $n * 3)
      defendant: text {name} unique
      offence_id: ref offences
      firm_id: ref firms
      charged_on: date -45..-5
      remand: enum bail*3|custody*2
      custody_limit: date = add_days($charged_on, 56) if $remand = 'custody'
      language_id: ref languages if rand(1, 2) = 1 -- set when an interpreter is needed
      status: enum open|discontinued*0
  recusals:
    rows: 16
    unique: case_id, judge_id
    tools: list, create(case_id, judge_id, ground)
    columns:
      case_id: ref cases
      judge_id: ref judges
      ground: enum knows_a_party|former_counsel|financial_interest
  sittings:
    rows: 22
    fixed: true
    about: One courtroom's day, which holds 300 minutes of hearings.
    unique: ["sits_on, courtroom_id", "sits_on, judge_id"]
    tools: list, get
    columns:
      sits_on: date = add_days(date($today, '+1 day', 'weekday 1'), ($n - 1) / 10 * 7 + ($n - 1) / 2 % 5)
      courtroom_id: ref courtrooms = case when $n % 2 = 1 then 1 else rand(2, 3) end
      judge_id: ref judges where id not in (select judge_id from leaves where $sits_on between first_day and last_day) and id not in (select judge_id from sittings where sits_on = $sits_on and judge_id is not null) if $n % 5 != 3
      free_minutes: int = 300
  hearings:
    rows: 22
    fixed: true
    unique: case_id where status = 'listed'
    tools: list, get
    columns:
      case_id: ref cases where id not in (select case_id from hearings)
      kind: enum plea*2|case_management|trial*2|sentence
      minutes: int = case $kind when 'trial' then $case.offence.trial_minutes when 'sentence' then 45 else 30 end
      sitting_id: ref sittings where sits_on <= coalesce($case.custody_limit, sits_on) and ($case.remand = 'bail' or courtroom_id < 3) and coalesce(judge_id, 0) not in (select judge_id from recusals where case_id = $case_id) and $minutes + (select coalesce(sum(minutes), 0) from hearings where sitting_id = sittings.id) <= 300
      adjournments: int 0..2
      status: enum listed|vacated*0
  bookings:
    rows: 6
    fixed: true
    about: Interpreter bookings.
    unique: hearing_id
    tools: list, delete
    columns:
      hearing_id: ref hearings where case_id in (select id from cases where language_id is not null) and id % 3 != 0
      interpreter_id: ref interpreters where language_id = $hearing.case.language_id and (certified or $hearing.kind != 'trial') and id not in (select b.interpreter_id from bookings b join hearings h on h.id = b.hearing_id join sittings s on s.id = h.sitting_id where s.sits_on = $hearing.sitting.sits_on)
      fee: money = $interpreter.hourly_rate * max($interpreter.minimum_hours, ($hearing.minutes + 59) / 60)
  production_orders:
    rows: 4
    fixed: true
    about: Orders for a prison to produce a defendant at a hearing.
    unique: hearing_id
    tools: list, delete
    columns:
      hearing_id: ref hearings where case_id in (select id from cases where remand = 'custody')
      mode: enum in_person|video_link = 'in_person'

setup:
  - update sittings set free_minutes = 300 - (select coalesce(sum(minutes), 0) from hearings where sitting_id = sittings.id)

invariants:
  free minutes follow the list: not exists (select 1 from sittings s where free_minutes < 0 or free_minutes != 300 - (select coalesce(sum(minutes), 0) from hearings where sitting_id = s.id and status = 'listed'))
  only custody cases have a limit: not exists (select 1 from cases where (remand = 'custody') != (custody_limit is not null))
  interpreters are booked for live hearings only: not exists (select 1 from bookings b join hearings h on h.id = b.hearing_id where h.status != 'listed')
  no judge sits while away: not exists (select 1 from sittings s join leaves l on l.judge_id = s.judge_id where s.sits_on between l.first_day and l.last_day)

tools:
  fix_hearing:
    does: List a hearing for a case that has none listed. A trial takes its offence's trial_minutes, a sentence 45 minutes, others 30. Custody cases need a secure dock. The sitting need not have a judge yet.
    args: {case_id: ref cases, sitting_id: ref sittings, kind: enum plea|case_management|trial|sentence}
    let:
      needed: case $kind when 'trial' then $case.offence.trial_minutes when 'sentence' then 45 else 30 end
    require:
      $case.number is discontinued: $case.status = 'open'
      $case.number has a hearing listed already: not exists (select 1 from hearings where case_id = $case.id and status = 'listed')
      The sitting has only $sitting.free_minutes minutes free: $sitting.free_minutes >= $needed
      $sitting.courtroom.name has no secure dock: $case.remand = 'bail' or $sitting.courtroom.secure_dock
    breaks:
      custody_limit: $sitting.sits_on > $case.custody_limit
      recusal: exists (select 1 from recusals where case_id = $case.id and judge_id = $sitting.judge_id)
    do:
      - update sittings set free_minutes = free_minutes - $needed where id = $sitting.id
      - insert into hearings (case_id, kind, minutes, sitting_id, adjournments, status) values ($case.id, $kind, $needed, $sitting.id, 0, 'listed')
  adjourn_hearing:
    does: Move a listed hearing to another sitting, earlier or later. Counts one adjournment and drops its interpreter booking and production order. Custody cases need a secure dock.
    args: {hearing_id: ref hearings, sitting_id: ref sittings}
    require:
      The hearing was vacated: $hearing.status = 'listed'
      The hearing is in that sitting already: $hearing.sitting_id != $sitting.id
      The sitting has only $sitting.free_minutes minutes free: $sitting.free_minutes >= $hearing.minutes
      $sitting.courtroom.name has no secure dock: $hearing.case.remand = 'bail' or $sitting.courtroom.secure_dock
    breaks:
      custody_limit: $sitting.sits_on > $hearing.case.custody_limit
      recusal: exists (select 1 from recusals where case_id = $hearing.case_id and judge_id = $sitting.judge_id)
    do:
      - delete from bookings where hearing_id = $hearing.id
      - delete from production_orders where hearing_id = $hearing.id
      - update sittings set free_minutes = free_minutes + $hearing.minutes where id = $hearing.sitting_id
      - update sittings set free_minutes = free_minutes - $hearing.minutes where id = $sitting.id
      - update hearings set sitting_id = $sitting.id, adjournments = adjournments + 1 where id = $hearing.id
  vacate_hearing:
    does: Take a hearing out of the list with no new date, freeing its time and dropping its interpreter booking and production order.
    args: {hearing_id: ref hearings}
    require:
      The hearing was vacated already: $hearing.status = 'listed'
    do:
      - delete from bookings where hearing_id = $hearing.id
      - delete from production_orders where hearing_id = $hearing.id
      - update sittings set free_minutes = free_minutes + $hearing.minutes where id = $hearing.sitting_id
      - update hearings set status = 'vacated' where id = $hearing.id
  allocate_judge:
    does: Put a judge in a sitting, replacing any other. The judge must not be on leave or sitting elsewhere that day.
    args: {sitting_id: ref sittings, judge_id: ref judges}
    require:
      $judge.name is away that day: not exists (select 1 from leaves where judge_id = $judge.id and $sitting.sits_on between first_day and last_day)
      $judge.name already sits that day: not exists (select 1 from sittings where judge_id = $judge.id and sits_on = $sitting.sits_on)
    breaks:
      recusal: exists (select 1 from recusals r join hearings h on h.case_id = r.case_id where r.judge_id = $judge.id and h.sitting_id = $sitting.id and h.status = 'listed')
    do: update sittings set judge_id = $judge.id where id = $sitting.id
  record_leave:
    does: Record a judge's days away. Their sittings on those days are left without a judge.
    args: {judge_id: ref judges, first_day: date, last_day: date, reason: enum annual_leave|training|circuit_duty}
    require:
      The last day is before the first: $last_day >= $first_day
    do:
      - update sittings set judge_id = null where judge_id = $judge.id and sits_on between $first_day and $last_day
      - insert into leaves (judge_id, first_day, last_day, reason) values ($judge.id, $first_day, $last_day, $reason)
  book_interpreter:
    does: Book an interpreter of the case's language for a listed hearing that has none. An interpreter takes one hearing a day. The fee is the hourly rate times the hearing's hours rounded up, or times their minimum_hours if more.
    args: {hearing_id: ref hearings, interpreter_id: ref interpreters}
    require:
      The hearing was vacated: $hearing.status = 'listed'
      The case does not need $interpreter.language.name: $hearing.case.language_id = $interpreter.language_id
      The hearing has an interpreter: not exists (select 1 from bookings where hearing_id = $hearing.id)
      $interpreter.name is booked that day: not exists (select 1 from bookings b join hearings h on h.id = b.hearing_id join sittings s on s.id = h.sitting_id where b.interpreter_id = $interpreter.id and s.sits_on = $hearing.sitting.sits_on)
    breaks:
      trial_interpreter: $hearing.kind = 'trial' and not $interpreter.certified
    do: insert into bookings (hearing_id, interpreter_id, fee) values ($hearing.id, $interpreter.id, $interpreter.hourly_rate * max($interpreter.minimum_hours, ($hearing.minutes + 59) / 60))
  order_production:
    does: Order the prison to produce a defendant in custody for a listed hearing. Trials must be in person.
    args: {hearing_id: ref hearings, mode: enum in_person|video_link}
    require:
      The hearing was vacated: $hearing.status = 'listed'
      The defendant is on bail: $hearing.case.remand = 'custody'
      The hearing has an order already: not exists (select 1 from production_orders where hearing_id = $hearing.id)
      A trial needs the defendant in person: $hearing.kind != 'trial' or $mode = 'in_person'
    do: insert into production_orders (hearing_id, mode) values ($hearing.id, $mode)
  record_bail:
    does: Record a grant of bail. Clears the custody limit and drops the case's production order.
    args: {case_id: ref cases}
    require:
      The defendant is not in custody: $case.remand = 'custody'
    do:
      - delete from production_orders where hearing_id in (select id from hearings where case_id = $case.id)
      - update cases set remand = 'bail', custody_limit = null where id = $case.id
  discontinue_case:
    does: Close a bail case that the prosecution has dropped. Any listed hearing must be vacated first.
    args: {case_id: ref cases}
    require:
      $case.number is not an open bail case: $case.status = 'open' and $case.remand = 'bail'
      $case.number has a hearing listed: not exists (select 1 from hearings where case_id = $case.id and status = 'listed')
    do: update cases set status = 'discontinued' where id = $case.id
  cause_list:
    does: The hearings listed on one day, with case, room, judge and any interpreter's fee.
    args: {day: date}
    return: select h.id as hearing_id, c.number, c.defendant, c.remand, h.kind, h.minutes, r.name as courtroom, j.name as judge, b.fee as interpreter_fee from hearings h join cases c on c.id = h.case_id join sittings s on s.id = h.sitting_id join courtrooms r on r.id = s.courtroom_id left join judges j on j.id = s.judge_id left join bookings b on b.hearing_id = h.id where s.sits_on = $day and h.status = 'listed' order by r.name, h.id
  custody_report:
    does: Every defendant in custody, with the limit and the listed hearing, if any.
    return: select c.id as case_id, c.number, c.defendant, c.custody_limit, h.id as hearing_id, h.kind, s.sits_on from cases c left join hearings h on h.case_id = c.id and h.status = 'listed' left join sittings s on s.id = h.sitting_id where c.remand = 'custody' order by c.number

tasks:
  most_urgent_prisoner:
    ask:
      - Of the defendants in custody with no hearing listed, take the one whose limit runs out first. List the trial in the earliest Court 1 sitting that has the time for it, and order them produced in person.
      - Custody first, please. Whoever is unlisted and closest to their custody limit gets a trial in the first Court 1 sitting with enough minutes free, plus an in-person production order.
    solve: |
      r = bottom([r for r in custody_report() if not r.hearing_id], 'custody_limit')
      c = get_case(case_id=r.case_id)
      room = one(list_courtrooms(name='Court 1'))
      s = bottom([s for s in list_sittings(courtroom_id=room.id) if s.free_minutes >= c.offence.trial_minutes], 'sits_on')
      h = fix_hearing(case_id=c.id, sitting_id=s.id, kind='trial')
      order_production(hearing_id=h.id, mode='in_person')
  adjourn_on_request:
    ask:
      - The defence in $c.number have lost a witness. Adjourn the hearing to $s.courtroom.name on $s.sits_on; nothing needs rebooking yet.
      - Please move the hearing in $c.number to the $s.sits_on sitting in $s.courtroom.name. Just the move for now.
    pick:
      c: ref cases where id in (select case_id from hearings where status = 'listed') and custody_limit < add_days($today, 30)
      s: ref sittings where sits_on > (select max(x.sits_on) from sittings x join hearings h on h.sitting_id = x.id where h.case_id = $c.id) and courtroom_id < 3 and sits_on >= add_days($c.custody_limit, -7)
    solve: |
      h = one(list_hearings(case_id=c.id, status='listed'))
      assume(s.free_minutes >= h.minutes)
      if s.sits_on > c.custody_limit: decline('custody_limit')
      if any([r.judge_id == s.judge_id for r in list_recusals(case_id=c.id)]): decline('recusal')
      adjourn_hearing(hearing_id=h.id, sitting_id=s.id)
  named_interpreter:
    ask:
      - Book $i.name to interpret at the hearing listed for $c.defendant.
      - The solicitors for $c.defendant have asked for $i.name as interpreter at the coming hearing. Could you make the booking?
    pick:
      c: ref cases where language_id is not null and id in (select case_id from hearings where status = 'listed' and id not in (select hearing_id from bookings))
      i: ref interpreters where language_id = $c.language_id and (not certified or id % 3 = 2)
    solve: |
      h = one(list_hearings(case_id=c.id, status='listed'))
      if h.kind == 'trial' and not i.certified: decline('trial_interpreter')
      book_interpreter(hearing_id=h.id, interpreter_id=i.id)
  cheapest_interpreter:
    ask:
      - $c.number still has no interpreter. Book the certified one whose fee for its listed hearing would be lowest.
      - Budget's tight, so for the hearing in $c.number get whichever certified interpreter costs us least in total.
    pick:
      c: ref cases where language_id in (select language_id from interpreters where certified group by 1 having count(*) > 1) and id in (select case_id from hearings where status = 'listed' and id not in (select hearing_id from bookings))
    solve: |
      h = one(list_hearings(case_id=c.id, status='listed'))
      i = bottom(list_interpreters(language_id=c.language_id, certified=True), lambda i: i.hourly_rate * max(i.minimum_hours, ceil(h.minutes / 60)))
      book_interpreter(hearing_id=h.id, interpreter_id=i.id)
  cover_empty_bench:
    ask:
      - $s.courtroom.name has no judge on $s.sits_on. Allocate the longest-serving judge who is free that day and not recused from anything in that sitting's list.
      - Find a judge for $s.courtroom.name on $s.sits_on. Leave out anyone away, already sitting or recused from one of its cases, and take the earliest appointed of the rest.
    pick: {s: ref sittings where judge_id is null and free_minutes < 300}
    solve: |
      out = [x.judge_id for x in list_sittings(sits_on=s.sits_on)]
      out = out + [l.judge_id for l in list_leaves() if l.first_day <= s.sits_on and l.last_day >= s.sits_on]
      for h in list_hearings(sitting_id=s.id, status='listed'):
        out = out + [r.judge_id for r in list_recusals(case_id=h.case_id)]
      j = bottom([j for j in list_judges() if j.id not in out], 'appointed_on')
      allocate_judge(sitting_id=s.id, judge_id=j.id)
  produce_everyone:
    ask:
      - Issue the missing production orders for every custody hearing listed up to and including $day. Trials in person, the rest by video link.
      - The prison wants its orders through $day inclusive. Any listed custody hearing without one should get one, by video link unless it's a trial.
    pick: {day: date 10..22}
    solve: |
      done = [o.hearing_id for o in list_production_orders()]
      for r in some([r for r in custody_report() if r.hearing_id and r.sits_on <= day and r.hearing_id not in done]):
        order_production(hearing_id=r.hearing_id, mode='in_person' if r.kind == 'trial' else 'video_link')
  prosecution_drops:
    ask:
      - The prosecution has dropped the case against $c.defendant. Clear anything it has in the list and close it.
      - Notice of discontinuance just in for $c.defendant. Close the case, vacating the hearing if there is one.
    pick: {c: ref cases where remand = 'bail' and status = 'open'}
    solve: |
      for h in list_hearings(case_id=c.id, status='listed'):
        vacate_hearing(hearing_id=h.id)
      discontinue_case(case_id=c.id)
  move_with_interpreter:
    ask:
      - Put the hearing for $c.defendant back to the first later Court 1 sitting that has time for it, and rebook the same interpreter for the new date.
      - $c.defendant is in hospital. Adjourn to the earliest Court 1 sitting after the current hearing date that can fit it, keeping the interpreter we had.
    pick:
      c: ref cases where remand = 'bail' and id in (select case_id from hearings where id in (select hearing_id from bookings))
    solve: |
      h = one(list_hearings(case_id=c.id, status='listed'))
      b = one(list_bookings(hearing_id=h.id))
      room = one(list_courtrooms(name='Court 1'))
      s = bottom([s for s in list_sittings(courtroom_id=room.id) if s.sits_on > h.sitting.sits_on and s.free_minutes >= h.minutes], 'sits_on')
      adjourn_hearing(hearing_id=h.id, sitting_id=s.id)
      book_interpreter(hearing_id=h.id, interpreter_id=b.interpreter_id)
  judge_on_course:
    ask: $j.name is at training on the day of their first sitting in the diary, that one day only. Record it; I'll find cover myself.
    pick: {j: ref judges}
    solve: |
      s = bottom(list_sittings(judge_id=j.id), 'sits_on')
      assume(not [l for l in list_leaves(judge_id=j.id) if l.first_day == s.sits_on])
      record_leave(judge_id=j.id, first_day=s.sits_on, last_day=s.sits_on, reason='training')
  judge_workload:
    ask:
      - How many minutes of hearings are listed before $j.name, over all their sittings?
      - $j.name is asking about workload. What do the hearings listed in their sittings add up to, in minutes?
    pick: {j: ref judges}
    answer: int
    solve: answer(sum(300 - s.free_minutes for s in some(list_sittings(judge_id=j.id))))
  tightest_limit:
    ask:
      - Among custody cases with a hearing listed, which has the fewest days between that hearing and its custody limit? Give the case number.
      - Which listed custody hearing is cutting it finest against its own time limit? I just need the case number.
    answer: text
    solve: |
      answer(bottom([r for r in custody_report() if r.hearing_id], lambda r: days(r.sits_on, r.custody_limit)).number)
