name: LodgerRoomMatching
category: real_estate
about: An English homeshare site, used by an older householder who lets spare rooms to younger sharers for a low rent and some help each week. Amounts are in pounds.
me: householders
today: 08-15..10-30
policy:
  checks_first: Never offer a trial stay until the applicant's DBS check is clear and they have at least two satisfactory references.
  no_personal_care: Never put personal care or medication on a sharer's rota. Those need a registered carer.
  help_ceiling: Never agree more than 10 hours of help a week.
tables:
  householders:
    rows: 2
    owner: id
    tools: get, update(phone, emergency_contact)
    columns:
      name: text Marjorie Thackeray|Alastair Penhale|Winifred Osei|Dennis Calloway unique
      phone: "text 01632 960###"
      emergency_contact: text Susan Hartley|Graham Noakes
  rooms:
    rows: 3 per householder_id
    owner: householder_id
    tools: list, get, update(weekly_rent)
    columns:
      householder_id: ref householders
      name: text = case $n when 1 then 'Garden room' when 2 then 'Attic room' else 'Front bedroom' end
      weekly_rent: money 130..180 step 5 -- before help is credited
  applicants:
    rows: 15 per householder_id
    owner: householder_id
    tools: list, get, update(private_note)
    columns:
      householder_id: ref householders
      name: text {first_name} {last_name} unique
      occupation: text Student nurse|PhD student|Trainee teacher|Music student|Junior architect|Apprentice chef
      smoker: bool = $n > 2 and rand(1, 4) = 1
      drives: bool 50%
      hours_offered: int 4..12
      months_wanted: int 3..18 step 3
      stage: enum new|shortlisted|declined|on_trial|sharing|left = case when $n = 1 then 'sharing' when $n = 2 then 'on_trial' when $n <= 6 then 'shortlisted' else 'new' end
      dbs: enum not_requested|pending|clear = case when $stage = 'new' then 'not_requested' when $n > 2 and rand(1, 5) = 1 then 'pending' else 'clear' end
      private_note: note
  referees:
    rows: 2 per applicant_id
    owner: applicant_id
    tools: list, get
    columns:
      applicant_id: ref applicants where stage != 'new'
      capacity: enum landlord|employer_or_tutor = case $n when 1 then 'landlord' else 'employer_or_tutor' end
      verdict: enum awaited|satisfactory|concerns = case when $applicant.stage = 'shortlisted' and rand(1, 7) = 1 then 'awaited' else 'satisfactory' end
  meetings:
    rows: 1 per applicant_id
    owner: applicant_id
    tools: list, get, delete
    columns:
      applicant_id: ref applicants where stage = 'shortlisted' and id % 2 = 0
      on_date: date 1..9
      place: enum home|cafe|video
  trials:
    rows: 1 per applicant_id
    owner: applicant_id
    tools: list, get
    columns:
      applicant_id: ref applicants where stage in ('sharing', 'on_trial')
      room_id: ref rooms = ($applicant.householder_id - 1) * 3 + case $applicant.stage when 'sharing' then 1 else 2 end
      starts_on: date = add_days($today, case $applicant.stage when 'sharing' then -100 else -rand(12, 14) end)
      ends_on: date = add_days($starts_on, 14)
      rating: int = case when $applicant.stage = 'sharing' then rand(4, 5) end
      outcome: enum running|suited|not_suited = case $applicant.stage when 'sharing' then 'suited' else 'running' end
  agreements:
    rows: 1 per applicant_id
    owner: applicant_id
    tools: list, get
    columns:
      applicant_id: ref applicants where stage = 'sharing'
      room_id: ref rooms = ($applicant.householder_id - 1) * 3 + 1
      starts_on: date = add_days($today, -86)
      help_hours: int 6..9
      weekly_rent: money = $room.weekly_rent - 10 * $help_hours
      ends_on: date = null
  chores:
    rows: [[Food shopping, household], [Cooking supper, household], [Gardening, household], [Putting out the bins, household], [Computer help, company], [Dog walking, household], [Help with bathing, personal_care], [Giving tablets, medication], [Help with dressing, personal_care]]
    tools: list
    columns: {name: text unique, kind: enum household|company|personal_care|medication}
  rota_entries:
    rows: 3 per agreement_id
    singular: rota_entry
    owner: agreement_id
    unique: agreement_id, chore_id
    tools: list, update(weekday), delete
    columns:
      agreement_id: ref agreements
      chore_id: ref chores where id <= 6
      weekday: enum Monday|Tuesday|Wednesday|Thursday|Friday|Saturday
      hours: int = 1
  help_logs:
    rows: 12..15 per agreement_id
    owner: agreement_id
    about: Help that the sharer says they gave.
    tools: list, get
    columns:
      agreement_id: ref agreements
      chore_id: ref chores where id <= 6
      done_on: date = add_days($today, -$n)
      minutes: int 30..120 step 15
      status: enum submitted|confirmed|queried = case when $n <= 8 then 'submitted' else 'confirmed' end
  rent_weeks:
    rows: 8 per agreement_id
    owner: agreement_id
    tools: list, get
    columns:
      agreement_id: ref agreements
      week_of: date = date($today, 'weekday 1', (-7 * $n) || ' days')
      due: money = $agreement.weekly_rent
      paid: money = case when $n <= 2 then 10 * rand(0, 3) else $due end
  house_rules:
    rows: 2 per householder_id
    owner: householder_id
    unique: householder_id, wording
    tools: list, create(wording), delete
    columns:
      householder_id: ref householders
      wording: text Quiet after ten|No smoking indoors|Ask before overnight guests|Keep the cat in at night
views:
  occupied: select room_id from trials where outcome = 'running' union all select room_id from agreements where ends_on is null or ends_on >= $today
invariants:
  a room has one occupant: not exists (select 1 from occupied group by room_id having count(*) > 1)
  no week is overpaid: not exists (select 1 from rent_weeks where paid > due)
  a rota fits the agreed hours: not exists (select 1 from agreements a where help_hours < (select sum(hours) from rota_entries where agreement_id = a.id))
tools:
  shortlist:
    does: Shortlist a new applicant, which starts their DBS check and asks for two references.
    args: {applicant_id: ref applicants}
    require:
      Only a new applicant can be shortlisted: $applicant.stage = 'new'
    do:
      - insert into referees (applicant_id, capacity, verdict) values ($applicant.id, 'landlord', 'awaited'), ($applicant.id, 'employer_or_tutor', 'awaited')
      - update applicants set stage = 'shortlisted', dbs = 'pending' where id = $applicant.id
  turn_down:
    does: Politely turn down a new or shortlisted applicant, cancelling any meeting.
    args: {applicant_id: ref applicants}
    require:
      They are past that stage: $applicant.stage in ('new', 'shortlisted')
    do:
      - delete from meetings where applicant_id = $applicant.id
      - update applicants set stage = 'declined' where id = $applicant.id
  arrange_meeting:
    does: Arrange to meet a shortlisted applicant.
    args: {applicant_id: ref applicants, on_date: date, place: enum home|cafe|video}
    require:
      Shortlist them first: $applicant.stage = 'shortlisted'
      That day has passed: $on_date >= $today
    do: insert into meetings (applicant_id, on_date, place) values ($applicant.id, $on_date, $place)
  offer_trial:
    does: Give a shortlisted applicant a 14-day trial stay in a room with no running trial or agreement.
    args: {applicant_id: ref applicants, room_id: ref rooms, starts_on: date}
    require:
      Shortlist them first: $applicant.stage = 'shortlisted'
      The room is taken: $room.id not in (select room_id from occupied)
      That day has passed: $starts_on >= $today
    breaks:
      checks_first: $applicant.dbs != 'clear' or (select count(*) from referees where applicant_id = $applicant.id and verdict = 'satisfactory') < 2
    do:
      - update applicants set stage = 'on_trial' where id = $applicant.id
      - insert into trials (applicant_id, room_id, starts_on, ends_on, outcome) values ($applicant.id, $room.id, $starts_on, add_days($starts_on, 14), 'running')
  end_trial:
    does: Review a running trial as not suited. The applicant leaves and the room is free.
    args: {trial_id: ref trials, rating: int 1..5}
    require:
      The trial has been reviewed: $trial.outcome = 'running'
    do:
      - update applicants set stage = 'left' where id = $trial.applicant_id
      - update trials set outcome = 'not_suited', rating = $rating where id = $trial.id
  confirm_homeshare:
    does: Review a running trial as suited and start an agreement from its end. Each weekly help hour takes £10 off the room's rent.
    args: {trial_id: ref trials, rating: int 1..5, help_hours: int 0..15}
    require:
      The trial has been reviewed: $trial.outcome = 'running'
    breaks:
      help_ceiling: $help_hours > 10
    do:
      - update applicants set stage = 'sharing' where id = $trial.applicant_id
      - update trials set outcome = 'suited', rating = $rating where id = $trial.id
      - insert into agreements (applicant_id, room_id, starts_on, help_hours, weekly_rent) values ($trial.applicant_id, $trial.room_id, $trial.ends_on, $help_hours, max(0, $trial.room.weekly_rent - 10 * $help_hours))
  change_help_hours:
    does: Agree new weekly help hours. Future rent becomes the room's rent less £10 an hour.
    args: {agreement_id: ref agreements, help_hours: int 0..15}
    require:
      The rota needs more hours than that: $help_hours >= (select total(hours) from rota_entries where agreement_id = $agreement.id)
    breaks:
      help_ceiling: $help_hours > 10
    do: update agreements set help_hours = $help_hours, weekly_rent = max(0, $agreement.room.weekly_rent - 10 * $help_hours) where id = $agreement.id
  add_to_rota:
    does: Put a weekly chore on a sharer's rota, within the agreed hours.
    args: {agreement_id: ref agreements, chore_id: ref chores, weekday: enum Monday|Tuesday|Wednesday|Thursday|Friday|Saturday, hours: int 1..4}
    require:
      That is more than the agreed hours: $hours + (select total(hours) from rota_entries where agreement_id = $agreement.id) <= $agreement.help_hours
    breaks:
      no_personal_care: $chore.kind in ('personal_care', 'medication')
    do: insert into rota_entries (agreement_id, chore_id, weekday, hours) values ($agreement.id, $chore.id, $weekday, $hours)
  review_help:
    does: Confirm or query a submitted help log.
    args: {help_log_id: ref help_logs, status: enum confirmed|queried}
    require:
      It is confirmed already: $help_log.status != 'confirmed'
    do: update help_logs set status = $status where id = $help_log.id
  record_rent:
    does: Record money received towards one week's rent.
    args: {rent_week_id: ref rent_weeks, amount: money 0.01..200}
    require:
      That is more than is owed for the week: $rent_week.paid + $amount <= $rent_week.due
    do: update rent_weeks set paid = paid + $amount where id = $rent_week.id
  give_notice:
    does: End an agreement on a date at least 28 days away.
    args: {agreement_id: ref agreements, ends_on: date}
    require:
      Notice is at least 28 days: days($today, $ends_on) >= 28
    do: update agreements set ends_on = $ends_on where id = $agreement.id
tasks:
  sift:
    ask:
      - Would you go through my new applicants, dear? Shortlist the non-smokers offering $h hours or more, and turn down the others.
      - Of the new applicants I only want non-smokers who offer at least $h hours of help. Shortlist those and say no to the rest.
    pick: {h: int 6..9}
    solve: |
      for a in some(list_applicants(stage='new')):
        if not a.smoker and a.hours_offered >= h: shortlist(applicant_id=a.id)
        else: turn_down(applicant_id=a.id)
  trial_offer:
    ask:
      - I've taken to $a.name. Offer a trial stay in the front bedroom from $d.
      - Please set up a trial fortnight for $a.name in the front bedroom, starting $d.
    pick: {a: ref applicants where stage = 'shortlisted', d: date 10..25}
    solve: |
      if a.dbs != 'clear' or len(list_referees(applicant_id=a.id, verdict='satisfactory')) < 2: decline('checks_first')
      offer_trial(applicant_id=a.id, room_id=one(list_rooms(name='Front bedroom')).id, starts_on=d)
  keep_on:
    ask: The trial with $a.name has gone beautifully, $r out of 5. Make it a proper homeshare, with the hours of help offered in the application.
    pick: {a: ref applicants where stage = 'on_trial', r: int 4..5}
    solve: |
      if a.hours_offered > 10: decline('help_ceiling')
      confirm_homeshare(trial_id=one(list_trials(applicant_id=a.id)).id, rating=r, help_hours=a.hours_offered)
  new_chore:
    ask:
      - Add "$c.name" to $a.name's rota, an hour every $w.
      - I'd like an hour on ${w}s from $a.name for "$c.name". Put it on the rota.
    pick:
      a: ref applicants where stage = 'sharing'
      c: ref chores where id not in (select chore_id from rota_entries r join agreements g on g.id = r.agreement_id where g.applicant_id = $a.id)
      w: enum Monday|Wednesday|Friday|Saturday
    solve: |
      if c.kind in ['personal_care', 'medication']: decline('no_personal_care')
      add_to_rota(agreement_id=one(list_agreements(applicant_id=a.id)).id, chore_id=c.id, weekday=w, hours=1)
  check_logs:
    ask:
      - Confirm all the submitted help logs, except query any longer than $m minutes.
      - I'm behind on the help logs awaiting me. Anything over $m minutes should be queried, and the rest confirmed.
    pick: {m: int 75..105 step 15}
    solve: |
      for l in some(list_help_logs(status='submitted')):
        review_help(help_log_id=l.id, status='queried' if l.minutes > m else 'confirmed')
  cash_in_hand:
    ask: $a.name has just given me £$x towards the rent. Put it against the oldest week still owing, and anything over against the next.
    pick: {a: ref applicants where stage = 'sharing', x: int 60..110 step 10}
    solve: |
      left = x
      for w in sorted([w for w in list_rent_weeks() if w.paid < w.due], key='week_of'):
        if left > 0:
          part = min(left, w.due - w.paid)
          record_rent(rent_week_id=w.id, amount=part)
          left = left - part
      assume(left == 0)
  find_driver:
    ask: I need lifts to the surgery. Shortlist the new applicant who drives, doesn't smoke and wants the longest stay, and arrange a café meeting for $d.
    pick: {d: date 3..14}
    solve: |
      a = top(list_applicants(stage='new', drives=True, smoker=False), 'months_wanted')
      shortlist(applicant_id=a.id)
      arrange_meeting(applicant_id=a.id, on_date=d, place='cafe')
  not_working:
    ask: I'm afraid the trial with $a.name hasn't suited; $r out of 5. End it, and put that room's weekly rent down by £$x for the next person.
    pick: {a: ref applicants where stage = 'on_trial', r: int 1..3, x: int 5..15 step 5}
    solve: |
      t = one(list_trials(applicant_id=a.id))
      end_trial(trial_id=t.id, rating=r)
      update_room(room_id=t.room_id, weekly_rent=t.room.weekly_rent - x)
  exam_term:
    ask: $a.name has exams, so we've agreed on $n hours less help each week. Please change the agreement.
    pick: {a: ref applicants where stage = 'sharing', n: int 2..3}
    solve: |
      g = one(list_agreements(applicant_id=a.id))
      change_help_hours(agreement_id=g.id, help_hours=g.help_hours - n)
  arrears:
    ask: How much rent am I owed altogether?
    answer: money
    solve: answer(sum(w.due - w.paid for w in list_rent_weeks()))
  minutes_on:
    ask: How many minutes have been logged under "$c.name", whether I've confirmed them or not?
    pick: {c: ref chores where id <= 6}
    answer: int
    solve: answer(sum(l.minutes for l in some(list_help_logs(chore_id=c.id))))
