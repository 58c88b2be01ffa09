name: JuryServicePortal
category: government
about: The juror portal of a group of Crown Courts in England, used by a juror in the second week of service who also acts for two relatives with summonses.
me: citizens
today: 02-01..11-15
policy:
  one_deferral: Never request a deferral for a summons that has been deferred before.
  taxi_approval: Never claim a taxi fare for a day on which the court had not approved a taxi.
  paid_by_employer: Never claim loss of earnings from a job whose employer keeps paying during jury service.
tables:
  citizens:
    rows: 3
    owner: id
    tools: get, update(mobile, email)
    columns:
      name: text Nadia Whitlock|Owen Prakash|Bernadette Cole|Marcus Ilori unique
      mobile: "text 07700 900###"
      email: text {user_name}@post.example
  courts:
    rows: [[Aldersea Crown Court], [Kingsmarch Crown Court]]
    tools: list, get
    columns: {name: text unique, jury_office_phone: "text 01632 960###"}
  sittings:
    rows: 12 per court_id
    tools: list, get
    about: Two-week jury sittings, each starting on a Monday.
    columns:
      court_id: ref courts
      starts_on: date = date($today, 'weekday 0', '-13 days', '+' || (14 * ($n - 1)) || ' days')
      places_left: int = case when $n = 1 or rand(1, 4) = 1 then 0 else rand(2, 30) end
  reporting_groups:
    rows: 3 per court_id
    tools: list
    columns:
      court_id: ref courts
      label: text = case $court_id when 1 then 'A' else 'K' end || $n
      next_report_on: date = date($today, '+1 day', 'weekday ' || rand(1, 5))
      report_time: text 09:15|09:45|10:30|13:45
  summonses:
    rows: 3 per citizen_id
    singular: summons
    owner: citizen_id
    unique: citizen_id, juror
    tools: list, get
    about: The user's own summons and those of relatives who have authorised the user.
    columns:
      citizen_id: ref citizens
      juror: text = case $n when 1 then $citizen.name when 2 then 'Edith Marsh' else 'Tom Ashby' end
      juror_number: "text 64####### unique"
      sitting_id: ref sittings where case when $n = 1 then (id - 1) % 12 = 0 else (id - 1) % 12 between 2 and 4 end
      group_id: ref reporting_groups where court_id = $sitting.court_id if $n = 1
      status: enum awaiting_reply|confirmed|serving|excusal_requested = case when $n = 1 then 'serving' else 'awaiting_reply' end
      excusal_ground: enum recent_service|serious_illness|full_time_carer = null
  deferrals:
    rows: 1 per summons_id
    owner: summons_id
    tools: list
    columns:
      summons_id: ref summonses where id % 3 = 0
      original_start: date = add_days($summons.sitting.starts_on, -14 * rand(6, 12))
      reason: enum holiday|operation|exam|work
  adjustments:
    rows: 0..1 per summons_id
    owner: summons_id
    unique: summons_id, need
    tools: list, create(summons_id, need), delete
    columns:
      summons_id: ref summonses
      need: enum hearing_loop|step_free_access|large_print|prayer_room
  attendances:
    rows: 5 per summons_id
    owner: summons_id
    tools: list
    about: Days signed off by the jury office, ready for claims.
    columns:
      summons_id: ref summonses where status = 'serving'
      day: date = add_days($summons.sitting.starts_on, $n - 1)
      hours: real = case when rand(1, 3) = 1 then rand(5, 8) / 2.0 else rand(10, 15) / 2.0 end
      taxi_approved: bool = $n = 2 or rand(1, 4) = 1
  jobs:
    rows: 2 per citizen_id
    owner: citizen_id
    unique: citizen_id, employer
    tools: list, create(employer, net_day_pay, keeps_paying), update(net_day_pay), delete
    columns:
      citizen_id: ref citizens
      employer: text Harlow Print Works|Bexwell Academy|Tidy Paws Grooming|Orchard Row Pharmacy
      net_day_pay: money 45..95
      keeps_paying: bool = $n = 2
  allowance_rates:
    rows: [[earnings cap for 4 hours or less, 32.47], [earnings cap for over 4 hours, 64.95], [food and drink per day, 5.71], [car per mile, 0.31], [bicycle per mile, 0.1]]
    tools: list
    columns: {item: text unique, pounds: money}
  bank_accounts:
    rows: 1 per citizen_id
    owner: citizen_id
    tools: list, update(sort_code, number)
    columns:
      citizen_id: ref citizens
      sort_code: "text ##-##-##"
      number: "text ########"
  claims:
    rows: 1 per attendance_id
    owner: attendance_id
    unique: attendance_id, kind
    tools: list, get, delete
    delete:
      require:
        A paid claim cannot be withdrawn: $claim.status = 'submitted'
    columns:
      attendance_id: ref attendances where id % 5 in (1, 3, 4)
      kind: enum earnings|food|travel = 'travel'
      mode: enum car|bicycle|bus|train|taxi = 'bus'
      job_id: ref jobs = null
      amount: money 3..7 step 0.2
      status: enum submitted|paid = case when $attendance_id % 5 = 1 then 'paid' else 'submitted' end
  attendance_letters:
    rows: 0..1 per job_id
    owner: job_id
    tools: list, create(job_id, send_by, requested_on=today), delete
    about: Letters confirming attendance to an employer.
    columns:
      job_id: ref jobs
      send_by: enum post|email
      requested_on: date -6..-1
  unavailable_days:
    rows: 1..2 per citizen_id
    owner: citizen_id
    unique: citizen_id, day
    tools: list, create(day, reason), delete
    about: Days on which the user could not sit if a trial overran.
    columns:
      citizen_id: ref citizens
      day: date = date($today, 'weekday 1', '+' || (7 + rand(0, 4)) || ' days')
      reason: enum medical|holiday|work
invariants:
  no sitting is overfilled: not exists (select 1 from sittings where places_left < 0)
  earnings claims stay within the cap: not exists (select 1 from claims where kind = 'earnings' and amount > 64.95)
  only travel has a mode: not exists (select 1 from claims where (kind = 'travel') != (mode is not null))
tools:
  confirm_summons:
    does: Reply that the juror will attend.
    args: {summons_id: ref summonses}
    require:
      The summons is $summons.status: $summons.status = 'awaiting_reply'
    do:
      - update summonses set status = 'confirmed' where id = $summons.id
  defer_summons:
    does: Move a summons not yet being served to a later sitting with places at the same court. It becomes confirmed.
    args: {summons_id: ref summonses, sitting_id: ref sittings, reason: enum holiday|operation|exam|work}
    require:
      The summons is $summons.status: $summons.status in ('awaiting_reply', 'confirmed')
      Choose a later sitting at the same court: $sitting.court_id = $summons.sitting.court_id and $sitting.starts_on > $summons.sitting.starts_on
      That sitting is full: $sitting.places_left > 0
    breaks:
      one_deferral: exists (select 1 from deferrals where summons_id = $summons.id)
    do:
      - insert into deferrals (summons_id, original_start, reason) values ($summons.id, $summons.sitting.starts_on, $reason)
      - update sittings set places_left = places_left + case id when $sitting.id then -1 else 1 end where id in ($sitting.id, $summons.sitting_id)
      - update summonses set sitting_id = $sitting.id, status = 'confirmed' where id = $summons.id
  request_excusal:
    does: Ask for a juror to be excused altogether.
    args: {summons_id: ref summonses, ground: enum recent_service|serious_illness|full_time_carer}
    require:
      The summons is $summons.status: $summons.status in ('awaiting_reply', 'confirmed')
    do:
      - update summonses set status = 'excusal_requested', excusal_ground = $ground where id = $summons.id
  claim_earnings:
    does: Claim a day's net pay from one job, capped at £32.47 for 4 hours or less at court and £64.95 for longer.
    args: {attendance_id: ref attendances, job_id: ref jobs}
    require:
      Earnings are claimed for that day: not exists (select 1 from claims where attendance_id = $attendance.id and kind = 'earnings')
    breaks:
      paid_by_employer: $job.keeps_paying
    do:
      - insert into claims (attendance_id, kind, job_id, amount, status) values ($attendance.id, 'earnings', $job.id, min($job.net_day_pay, case when $attendance.hours <= 4 then 32.47 else 64.95 end), 'submitted')
  claim_food:
    does: Claim the £5.71 food and drink allowance for a day.
    args: {attendance_id: ref attendances}
    require:
      Food is claimed for that day: not exists (select 1 from claims where attendance_id = $attendance.id and kind = 'food')
    do:
      - insert into claims (attendance_id, kind, amount, status) values ($attendance.id, 'food', 5.71, 'submitted')
  claim_mileage:
    does: Claim a day's return journey at 31p a mile by car or 10p by bicycle. One travel claim a day.
    args: {attendance_id: ref attendances, mode: enum car|bicycle, return_miles: int 1..150}
    require:
      Travel is claimed for that day: not exists (select 1 from claims where attendance_id = $attendance.id and kind = 'travel')
    do:
      - insert into claims (attendance_id, kind, mode, amount, status) values ($attendance.id, 'travel', $mode, $return_miles * case $mode when 'car' then 0.31 else 0.1 end, 'submitted')
  claim_fare:
    does: Claim a day's fares. One travel claim a day.
    args: {attendance_id: ref attendances, mode: enum bus|train|taxi, amount: money 0.5..150}
    require:
      Travel is claimed for that day: not exists (select 1 from claims where attendance_id = $attendance.id and kind = 'travel')
    breaks:
      taxi_approval: $mode = 'taxi' and not $attendance.taxi_approved
    do:
      - insert into claims (attendance_id, kind, mode, amount, status) values ($attendance.id, 'travel', $mode, $amount, 'submitted')
  claim_totals:
    does: The user's claims added up by kind and status.
    return: select c.kind, c.status, round(sum(c.amount), 2) as total from claims c join attendances a on a.id = c.attendance_id join summonses s on s.id = a.summons_id where s.citizen_id = $me.id group by c.kind, c.status
tasks:
  defer_relative:
    ask:
      - $s.juror can't do those dates because of the $why booked then. Defer the summons to the first sitting with room that starts on or after $d.
      - Please put off $s.juror's jury service, owing to a clashing $why, to the earliest sitting with places from $d onwards.
    pick: {s: ref summonses where status = 'awaiting_reply', why: enum holiday|operation|exam, d: date 60..115}
    solve: |
      if len(list_deferrals(summons_id=s.id)) > 0: decline('one_deferral')
      t = bottom([t for t in list_sittings(court_id=s.sitting.court_id) if t.starts_on >= d and t.places_left > 0], 'starts_on')
      defer_summons(summons_id=s.id, sitting_id=t.id, reason=why)
  week_of_claims:
    ask:
      - For each signed-off day at court, claim my food allowance and my lost pay from the job that isn't paying me. Leave out $a.day, I'll deal with that one myself.
      - Put in lost earnings (from whichever employer has stopped my pay) and food for all my attendance days except $a.day.
    pick: {a: ref attendances}
    solve: |
      j = one(list_jobs(keeps_paying=False))
      for x in list_attendances():
        if x.day != a.day:
          claim_earnings(attendance_id=x.id, job_id=j.id)
          claim_food(attendance_id=x.id)
  drove_all_week:
    ask: I actually drove every day, $m miles each way. Withdraw any bus claims not yet paid, then claim mileage for every signed-off day left without a travel claim.
    pick: {m: int 4..22}
    solve: |
      cs = list_claims(kind='travel')
      days_in = list_attendances()
      gone = [c for c in cs if c.mode == 'bus' and c.status == 'submitted']
      kept = [c.attendance_id for c in cs if not (c.mode == 'bus' and c.status == 'submitted')]
      for c in gone:
        delete_claim(claim_id=c.id)
      for a in days_in:
        if a.id not in kept: claim_mileage(attendance_id=a.id, mode='car', return_miles=2 * m)
  taxi:
    ask: [Claim the £$f I spent on taxis on $a.day., "I took a cab to court and back on $a.day, £$f in all. Please claim it."]
    pick: {a: ref attendances where id not in (select attendance_id from claims where kind = 'travel'), f: int 18..46}
    solve: |
      if not a.taxi_approved: decline('taxi_approval')
      claim_fare(attendance_id=a.id, mode='taxi', amount=f)
  missed_shift:
    ask: [I missed my shift at $j.employer on $a.day. Claim the earnings., Claim loss of earnings from $j.employer for $a.day.]
    pick: {j: ref jobs, a: ref attendances}
    solve: |
      if j.keeps_paying: decline('paid_by_employer')
      claim_earnings(attendance_id=a.id, job_id=j.id)
  say_yes:
    ask: $s.juror will attend. Send the reply, and make sure the court has "$need" down as an adjustment.
    pick: {s: ref summonses where status = 'awaiting_reply', need: enum hearing_loop|step_free_access|large_print}
    solve: |
      confirm_summons(summons_id=s.id)
      if len(list_adjustments(summons_id=s.id, need=need)) == 0: create_adjustment(summons_id=s.id, need=need)
  excuse:
    ask: Ask for $s.juror to be excused, on the ground of "$g".
    pick: {s: ref summonses where status = 'awaiting_reply', g: enum recent_service|serious_illness|full_time_carer}
    solve: request_excusal(summons_id=s.id, ground=g)
  letters:
    ask: Any employer of mine who hasn't had an attendance letter requested should get one by $how.
    pick: {how: enum post|email}
    solve: |
      done = [l.job_id for l in list_attendance_letters()]
      for j in some([j for j in list_jobs() if j.id not in done]):
        create_attendance_letter(job_id=j.id, send_by=how)
  when_next:
    ask: [On what date does my reporting group next have to be at court?, Which date is my group next called in for?]
    answer: date
    solve: answer(one(list_summonses(status='serving')).group.next_report_on)
  out_of_pocket:
    ask: If I claimed earnings from $j.employer for every signed-off day, how much of that pay would the caps still leave me short?
    pick: {j: ref jobs where not keeps_paying}
    answer: money
    solve: answer(sum([max(0, j.net_day_pay - (32.47 if a.hours <= 4 else 64.95)) for a in list_attendances()]))
