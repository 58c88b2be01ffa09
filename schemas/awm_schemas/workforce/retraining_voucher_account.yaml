name: RetrainingVoucherAccount
category: workforce
about: SkillsLadder, a Singapore training account, where a mid-career worker spends training credits on approved courses, keeps up the required attendance and claims a study allowance. Amounts are in Singapore dollars.
me: workers
today: 02-10..11-10
policy:
  suspended_provider: Never enrol with, or transfer to, a provider whose accreditation ends before the intake starts.
  attendance_floor: Never claim the allowance for a week in which fewer than 75% of the sessions were attended or excused.
tables:
  workers:
    rows: [[Tan Mei Ling], [Faizal bin Osman], [Kavitha Rajendran]]
    owner: id
    tools: get, update(mobile, employment)
    columns:
      name: text unique
      mobile: "text 9### ####"
      age: int 41..56
      employment: enum employed|between_jobs
      past_monthly_pay: money 3200..7600 step 400
      base_credit: money 200..500 step 50
      midcareer_credit: money 900..2600 step 100
  providers:
    rows: [[Merbau Institute], [Kallang Basin Academy], [Tembusu Skills Centre], [Straits Digital Campus]]
    tools: list, get
    columns:
      name: text unique
      accredited_until: date = add_days($today, case when $n = 2 then rand(8, 25) else rand(250, 700) end)
  sectors:
    rows: [[Infocomm], [Community Care], [Logistics], [Food Services]]
    tools: list
    columns: {name: text unique}
  courses:
    rows: [[Cloud Support Conversion, 1, 4, 7200, true], [Therapy Assistant Certificate, 2, 3, 4800, true], [Data Analytics Basics, 1, 2, 1500, true], [Cyber Hygiene at Work, 1, 4, 600, false], [Dementia Care Essentials, 2, 3, 900, true], [Caregiver First Aid, 2, 2, 400, false], [Warehouse Automation, 3, 1, 2400, true], [Forklift Operation, 3, 2, 700, false], [Food Safety Level 3, 4, 1, 500, false], [Artisan Breadmaking, 4, 2, 1200, false]]
    tools: list, get
    columns: {title: text unique, sector_id: ref sectors, provider_id: ref providers, full_fee: money, midcareer_eligible: bool}
  intakes:
    rows: 3 per course_id
    tools: list, get
    columns:
      course_id: ref courses
      starts_on: date = date($today, 'weekday 1', (case when $n = 1 and $course_id <= 2 then -77 else 7 * (3 * $n - rand(0, 2)) end) || ' days')
      seats_left: int = case when $starts_on < $today then 0 else rand(0, 8) end
  enrolments:
    rows: 3 per worker_id
    owner: worker_id
    tools: list, get
    columns:
      worker_id: ref workers
      intake_id: ref intakes where case when $n = 1 then starts_on < $today when $n = 2 then course_id in (4, 5) and starts_on > add_days($today, 21) else course_id in (7, 9) end
      course_id: ref courses = $intake.course_id
      status: enum confirmed|in_training|withdrawn = case $n when 1 then 'in_training' else 'confirmed' end
      nett_fee: money = $course.full_fee * 0.3
      midcareer_used: money = case when $course.midcareer_eligible then $nett_fee else 0 end
      base_used: money = 0
      cash_paid: money = $nett_fee - $midcareer_used
  study_weeks:
    rows: 10 per enrolment_id
    owner: enrolment_id
    tools: list, get
    columns:
      enrolment_id: ref enrolments where status = 'in_training'
      number: int = $n
      monday: date = add_days($enrolment.intake.starts_on, 7 * ($n - 1))
      sessions: int = 5
      attended: int = case when $n in (3, 6) then rand(2, 3) else 5 - (rand(1, 5) = 1) end
      excused: int = 0
  absences:
    rows: 48
    fixed: true
    owner: study_week_id
    tools: list, get
    columns:
      study_week_id: ref study_weeks where attended < 5 and 5 - attended > (select count(*) from absences where study_week_id = study_weeks.id)
      day: date = add_days($study_week.monday, (select count(*) from absences where study_week_id = $study_week_id))
      reason: enum unexplained|medical*0|reservist*0|bereavement*0
      document: text
  bank_accounts:
    rows: 2 per worker_id
    owner: worker_id
    unique: worker_id, nickname
    tools: list, update(nickname)
    columns:
      worker_id: ref workers
      nickname: text savings|joint|salary
      last_four: "text ####"
  allowance_claims:
    rows: 1 per study_week_id
    owner: study_week_id
    unique: study_week_id
    tools: list
    columns:
      study_week_id: ref study_weeks where number = 1
      bank_account_id: ref bank_accounts where worker_id = $study_week.enrolment.worker_id
      amount: money = min(3000, $study_week.enrolment.worker.past_monthly_pay / 2.0) / 4.0
      claimed_on: date = add_days($study_week.monday, 7)
  shortlist_items:
    rows: 2..3 per worker_id
    owner: worker_id
    unique: worker_id, course_id
    tools: list, create(course_id), delete
    columns:
      worker_id: ref workers
      course_id: ref courses where id not in (select course_id from enrolments where worker_id = $worker_id)
  coaching_slots:
    rows: 10
    fixed: true
    tools: list
    columns:
      centre: text Paya Lebar|Jurong East|Woodlands
      starts_at: datetime = date($today, '+1 day', 'weekday ' || rand(1, 5), '+' || (7 * rand(0, 2)) || ' days') || ' ' || rand(10, 16) || ':00:00'
      taken: bool 25%
  coaching_bookings:
    rows: 0
    owner: worker_id
    tools: list
    columns:
      worker_id: ref workers
      coaching_slot_id: ref coaching_slots
      sector_id: ref sectors
invariants:
  credits are never negative: not exists (select 1 from workers where base_credit < 0 or midcareer_credit < 0)
  attendance fits the week: not exists (select 1 from study_weeks where attended + excused > sessions)
  fees are fully funded: not exists (select 1 from enrolments where abs(nett_fee - midcareer_used - base_used - cash_paid) > 0.011)
tools:
  enrol:
    does: Take a seat in a coming intake. After the 70% subsidy, the nett fee is 30% of the full fee. With use_credits, mid-career credit pays first on eligible courses, then base credit; the rest is cash.
    args: {intake_id: ref intakes, use_credits: bool}
    let:
      nett: round($intake.course.full_fee * 0.3, 2)
      mid: $use_credits * $intake.course.midcareer_eligible * min($nett, $me.midcareer_credit)
      base: $use_credits * min($nett - $mid, $me.base_credit)
    require:
      That intake is full or has begun: $intake.seats_left > 0 and $intake.starts_on > $today
      You are enrolled in that course: not exists (select 1 from enrolments where worker_id = $me.id and course_id = $intake.course_id and status != 'withdrawn')
    breaks:
      suspended_provider: $intake.course.provider.accredited_until < $intake.starts_on
    do:
      - update intakes set seats_left = seats_left - 1 where id = $intake.id
      - update workers set midcareer_credit = midcareer_credit - $mid, base_credit = base_credit - $base where id = $me.id
      - insert into enrolments (worker_id, intake_id, course_id, status, nett_fee, midcareer_used, base_used, cash_paid) values ($me.id, $intake.id, $intake.course_id, 'confirmed', $nett, $mid, $base, $nett - $mid - $base)
  withdraw:
    does: Leave a course before it starts. Credits used return to the account.
    args: {enrolment_id: ref enrolments}
    require:
      Only a course not yet started can be left: $enrolment.status = 'confirmed'
    do:
      - update intakes set seats_left = seats_left + 1 where id = $enrolment.intake_id
      - update workers set midcareer_credit = midcareer_credit + $enrolment.midcareer_used, base_credit = base_credit + $enrolment.base_used where id = $me.id
      - update enrolments set status = 'withdrawn' where id = $enrolment.id
  change_intake:
    does: Transfer a confirmed place to another coming intake of the same course, keeping its funding.
    args: {enrolment_id: ref enrolments, intake_id: ref intakes}
    require:
      Choose another intake of a confirmed course: $enrolment.status = 'confirmed' and $intake.course_id = $enrolment.course_id and $intake.id != $enrolment.intake_id
      That intake is full or has begun: $intake.seats_left > 0 and $intake.starts_on > $today
    breaks:
      suspended_provider: $intake.course.provider.accredited_until < $intake.starts_on
    do:
      - update intakes set seats_left = seats_left + (id = $enrolment.intake_id) - (id = $intake.id) where course_id = $intake.course_id
      - update enrolments set intake_id = $intake.id where id = $enrolment.id
  excuse_absence:
    does: Explain a missed session with a document number, so that it counts as excused.
    args: {absence_id: ref absences, reason: enum medical|reservist|bereavement, document: text}
    require:
      That absence is excused: $absence.reason = 'unexplained'
    do:
      - update study_weeks set excused = excused + 1 where id = $absence.study_week_id
      - update absences set reason = $reason, document = $document where id = $absence.id
  claim_allowance:
    does: Claim one study week's allowance, a quarter of the monthly rate. The monthly rate is half of past monthly pay, capped at 3,000.
    args: {study_week_id: ref study_weeks, bank_account_id: ref bank_accounts}
    require:
      That week has been claimed: not exists (select 1 from allowance_claims where study_week_id = $study_week.id)
    breaks:
      attendance_floor: ($study_week.attended + $study_week.excused) * 4 < 3 * $study_week.sessions
    do:
      - insert into allowance_claims (study_week_id, bank_account_id, amount, claimed_on) values ($study_week.id, $bank_account.id, min(3000, $me.past_monthly_pay / 2.0) / 4.0, $today)
  book_coaching:
    does: Book a free session with a career coach, about one sector.
    args: {coaching_slot_id: ref coaching_slots, sector_id: ref sectors}
    require:
      That slot is taken: not $coaching_slot.taken
    do:
      - update coaching_slots set taken = 1 where id = $coaching_slot.id
      - insert into coaching_bookings (worker_id, coaching_slot_id, sector_id) values ($me.id, $coaching_slot.id, $sector.id)
  cancel_coaching:
    does: Cancel a coaching session and free the slot.
    args: {coaching_booking_id: ref coaching_bookings}
    do:
      - update coaching_slots set taken = 0 where id = $coaching_booking.coaching_slot_id
      - delete from coaching_bookings where id = $coaching_booking.id
  unclaimed_weeks:
    does: Study weeks with no allowance claim, and the percentage of sessions attended or excused.
    return: select w.id as study_week_id, w.number, w.monday, 100 * (w.attended + w.excused) / w.sessions as percent from study_weeks w join enrolments e on e.id = w.enrolment_id where e.worker_id = $me.id and w.id not in (select study_week_id from allowance_claims)
tasks:
  enrol_dated:
    ask:
      - Enrol me in $c.title, the intake starting $i.starts_on, using my credits.
      - I'd like to use my credits for the $i.starts_on intake of $c.title.
    pick: {c: ref courses where id > 2 and id not in (select course_id from enrolments where worker_id = $me.id), i: ref intakes where course_id = $c.id and seats_left > 0}
    solve: |
      x = one(list_intakes(course_id=c.id, starts_on=i.starts_on))
      if c.provider.accredited_until < x.starts_on: decline('suspended_provider')
      enrol(intake_id=x.id, use_credits=True)
  claim_week:
    ask:
      - Claim my allowance for week $k into my $b.nickname account.
      - Week $k's study allowance hasn't been claimed. Put it in, to the $b.nickname account.
    pick: {k: int 2..7, b: ref bank_accounts}
    solve: |
      w = one([w for w in unclaimed_weeks() if w.number == k])
      if w.percent < 75: decline('attendance_floor')
      claim_allowance(study_week_id=w.study_week_id, bank_account_id=b.id)
  claim_all:
    ask: Claim the allowance for every unclaimed week where my attendance is good enough, into my $b.nickname account.
    pick: {b: ref bank_accounts}
    solve: |
      for w in some([w for w in unclaimed_weeks() if w.percent >= 75]): claim_allowance(study_week_id=w.study_week_id, bank_account_id=b.id)
  was_ill:
    ask: I was ill on all the days I missed in week $k, and the MC number is "$mc". Get them excused, then claim every unclaimed week that qualifies to my $b.nickname account.
    pick: {k: int 3..6 step 3, mc: "text MC######", b: ref bank_accounts}
    solve: |
      w = one(list_study_weeks(number=k))
      for a in some(list_absences(study_week_id=w.id, reason='unexplained')): excuse_absence(absence_id=a.id, reason='medical', document=mc)
      for u in unclaimed_weeks():
        if u.percent >= 75: claim_allowance(study_week_id=u.study_week_id, bank_account_id=b.id)
  defer:
    ask: Move my place in $c.title to the next later intake that has a seat.
    pick: {c: ref courses where id in (select course_id from enrolments where worker_id = $me.id and status = 'confirmed')}
    solve: |
      e = one(list_enrolments(course_id=c.id, status='confirmed'))
      xs = list_intakes(course_id=c.id)
      mine = one([x for x in xs if x.id == e.intake_id])
      change_intake(enrolment_id=e.id, intake_id=bottom([x for x in xs if x.starts_on > mine.starts_on and x.seats_left > 0], 'starts_on').id)
  got_job:
    ask: I've been offered a job! Withdraw me from all the courses that haven't started and clear my shortlist.
    solve: |
      for e in some(list_enrolments(status='confirmed')): withdraw(enrolment_id=e.id)
      for s in list_shortlist_items(): delete_shortlist_item(shortlist_item_id=s.id)
  coach:
    ask: Book me the earliest career coaching at $c, to talk about $s.name.
    pick: {c: text Paya Lebar|Jurong East|Woodlands, s: ref sectors}
    solve: book_coaching(coaching_slot_id=bottom(list_coaching_slots(centre=c, taken=False), 'starts_at').id, sector_id=s.id)
  shortlist:
    ask: Shortlist every course with a nett fee under $$k that's not already on my list and that I'm not enrolled in.
    pick: {k: int 200..500 step 100}
    solve: |
      skip = [s.course_id for s in list_shortlist_items()] + [e.course_id for e in list_enrolments() if e.status != 'withdrawn']
      for c in some([c for c in list_courses() if c.full_fee * 0.3 < k and c.id not in skip]): create_shortlist_item(course_id=c.id)
  allowance_waiting:
    ask: How much allowance could I claim right now, going by my attendance as it stands?
    answer: money
    solve: answer(len([w for w in unclaimed_weeks() if w.percent >= 75]) * min(3000, me.past_monthly_pay / 2) / 4)
  credit_after:
    ask: If I paid for $c.title with my credits, how much mid-career credit would I have left?
    pick: {c: ref courses where id > 2 and midcareer_eligible and id not in (select course_id from enrolments where worker_id = $me.id)}
    answer: money
    solve: answer(max(0, me.midcareer_credit - c.full_fee * 0.3))
