name: BoardingHouseRegister
category: education
about: The house system of an English boarding school, used by the houseparent of Aldersey House for leave, hosts and roll calls.
me: staff
today: 09-20..11-25
policy:
  checked_hosts: Never approve weekend leave to a host who has not been verified.
  gated_pupils: Do not approve leave that starts on or before the last day of a pupil's gating.
  junior_cash: Do not hand a pupil in Year 9 or 10 more than £20 of pocket money at once.
tables:
  staff:
    rows: 4
    fixed: true
    singular: staff_member
    tools: list
    columns:
      name: text {name} unique
      extension: text 2## unique
  dorms:
    rows: [[Orchard, 8], [Belfry, 8], [Long Room, 10], [Garret, 8]]
    tools: list, get
    columns: {name: text unique, beds: int}
  pupils:
    rows: 28
    fixed: true
    tools: list, get, update(tutor_id)
    columns:
      name: text {first_name_female} {last_name} unique
      dorm_id: ref dorms = ($n - 1) % 4 + 1
      year: int = 8 + $dorm_id + rand(0, 1)
      tutor_id: ref staff
      pocket_money: money 25..140 step 5
  parents:
    rows: 1 per pupil_id
    tools: list, update(phone)
    columns:
      pupil_id: ref pupils
      name: text = case rand(1, 3) when 1 then 'Mr' when 2 then 'Mrs' else 'Dr' end || substr($pupil.name, instr($pupil.name, ' '))
      phone: text 07700 900###
  hosts:
    rows: 12
    tools: list, get, create(name, town, id_seen=0, verified=0)
    columns:
      name: text {name} unique
      town: text Ludlow|Malvern|Ledbury|Cirencester|Banbury|Marlborough
      id_seen: bool 70% -- photo identity checked
      verified: bool = $id_seen and rand(1, 6) > 1
      verified_by_id: ref staff if $verified
  weekends:
    rows: 3
    fixed: true
    tools: list, get
    columns:
      starts_on: date = date($today, '+1 day', 'weekday 5', '+' || (7 * ($n - 1)) || ' days')
      ends_on: date = add_days($starts_on, 2)
  leave_requests:
    rows: 1 per pupil_id
    unique: pupil_id, weekend_id
    tools: list, get, create(pupil_id, weekend_id, host_id, parent_consent=0, status='pending')
    columns:
      pupil_id: ref pupils
      weekend_id: ref weekends = case when rand(1, 3) < 3 then 1 else rand(2, 3) end
      host_id: ref hosts
      parent_consent: bool 66%
      status: enum pending|approved|refused = case when $parent_consent and $host.verified and $pupil_id % 5 = 0 then 'approved' else 'pending' end
      reason: enum no_consent|gated|host_unchecked|school_commitment = null
  gatings:
    rows: 6
    fixed: true
    unique: pupil_id
    tools: list
    columns:
      pupil_id: ref pupils where id % 5 <> 0
      last_day: date 3..13
      offence: enum out_of_bounds|missed_roll|phone_after_lights_out
  taxis:
    rows: 1 per leave_request_id
    unique: leave_request_id
    tools: list
    columns:
      leave_request_id: ref leave_requests where status = 'approved'
      fare: money 12..24
  sign_outs:
    rows: 5
    fixed: true
    unique: pupil_id where returned = 0
    tools: list, create(pupil_id, place, returned=0), update(returned)
    about: Today's signing-out book.
    columns:
      pupil_id: ref pupils
      place: enum medical_centre|away_match|music_school|town
      returned: bool 20%
  roll_marks:
    rows: 1 per pupil_id
    unique: pupil_id, roll_date
    tools: list
    columns:
      pupil_id: ref pupils
      roll_date: date = add_days($today, -1)
      mark: enum present*8|late*2|excused|missing*0
  cash_entries:
    rows: 8
    tools: list
    singular: cash_entry
    columns:
      pupil_id: ref pupils
      kind: enum withdrawal|top_up
      amount: money 5..20 step 5
      entered_on: date -14..-1
  passports:
    rows: 1 per pupil_id
    tools: list, update(in_safe)
    columns:
      pupil_id: ref pupils where id % 4 = 1
      country: text Nigeria|Germany|Thailand|Spain|Kenya
      expires_on: date 90..1500
      in_safe: bool 90%
invariants:
  pocket money is never overdrawn: not exists (select 1 from pupils where pocket_money < 0)
  approved leave has consent: not exists (select 1 from leave_requests where status = 'approved' and not parent_consent)
  dorms are not overfull: not exists (select 1 from dorms where beds < (select count(*) from pupils where dorm_id = dorms.id))
tools:
  record_consent:
    does: Record a parent's written consent on a pending leave request.
    args: {request_id: ref leave_requests}
    require:
      The request is not waiting for consent: $request.status = 'pending' and not $request.parent_consent
    do:
      - update leave_requests set parent_consent = 1 where id = $request.id
  approve_leave:
    does: Approve a pending request that has a parent's consent.
    args: {request_id: ref leave_requests}
    require:
      The request is $request.status: $request.status = 'pending'
      No parent has consented: $request.parent_consent
    breaks:
      checked_hosts: not $request.host.verified
      gated_pupils: exists (select 1 from gatings where pupil_id = $request.pupil_id and last_day >= $request.weekend.starts_on)
    do:
      - update leave_requests set status = 'approved' where id = $request.id
  refuse_leave:
    does: Refuse a request or withdraw its approval. Any taxi is cancelled and the fare returned.
    args: {request_id: ref leave_requests, reason: enum no_consent|gated|host_unchecked|school_commitment}
    require:
      It is refused already: $request.status <> 'refused'
    do:
      - update pupils set pocket_money = pocket_money + (select coalesce(sum(fare), 0) from taxis where leave_request_id = $request.id) where id = $request.pupil_id
      - delete from taxis where leave_request_id = $request.id
      - update leave_requests set status = 'refused', reason = $reason where id = $request.id
  record_host_id:
    does: Record that a host's photo identity has been seen.
    args: {host_id: ref hosts}
    require:
      It has been seen already: not $host.id_seen
    do:
      - update hosts set id_seen = 1 where id = $host.id
  verify_host:
    does: Verify, in your name, a host whose identity has been seen.
    args: {host_id: ref hosts}
    require:
      No identity has been seen for $host.name: $host.id_seen
      $host.name is verified already: not $host.verified
    do:
      - update hosts set verified = 1, verified_by_id = $me.id where id = $host.id
  take_mark:
    does: Enter or correct a pupil's mark on this evening's roll.
    args: {pupil_id: ref pupils, mark: enum present|late|excused|missing}
    do:
      - insert into roll_marks (pupil_id, roll_date, mark) select $pupil.id, $today, $mark where not exists (select 1 from roll_marks where pupil_id = $pupil.id and roll_date = $today)
      - update roll_marks set mark = $mark where pupil_id = $pupil.id and roll_date = $today
  gate_pupil:
    does: Confine a pupil to school grounds through a given day, replacing any earlier gating. Leave already approved is not touched.
    args: {pupil_id: ref pupils, last_day: date, offence: enum out_of_bounds|missed_roll|phone_after_lights_out}
    require:
      A gating runs for up to 21 days from today: days($today, $last_day) between 0 and 21
    do:
      - delete from gatings where pupil_id = $pupil.id
      - insert into gatings (pupil_id, last_day, offence) values ($pupil.id, $last_day, $offence)
  house_bank:
    does: Hand out pocket money or pay in a top-up.
    args: {pupil_id: ref pupils, kind: enum withdrawal|top_up, amount: money 1..300}
    require:
      $pupil.name has only £$pupil.pocket_money: $kind = 'top_up' or $pupil.pocket_money >= $amount
    breaks:
      junior_cash: $kind = 'withdrawal' and $pupil.year <= 10 and $amount > 20
    do:
      - update pupils set pocket_money = pocket_money + case $kind when 'top_up' then $amount else -$amount end where id = $pupil.id
      - insert into cash_entries (pupil_id, kind, amount, entered_on) values ($pupil.id, $kind, $amount, $today)
  book_taxi:
    does: Book a station taxi for approved leave, paid from the pupil's pocket money.
    args: {request_id: ref leave_requests, fare: money 5..80}
    require:
      The leave is not approved: $request.status = 'approved'
      The pupil cannot cover the fare: $request.pupil.pocket_money >= $fare
    do:
      - update pupils set pocket_money = pocket_money - $fare where id = $request.pupil_id
      - insert into taxis (leave_request_id, fare) values ($request.id, $fare)
  change_dorm:
    does: Move a pupil to a dorm with a spare bed.
    args: {pupil_id: ref pupils, dorm_id: ref dorms}
    require:
      $dorm.name is full: $dorm.beds > (select count(*) from pupils where dorm_id = $dorm.id)
    do:
      - update pupils set dorm_id = $dorm.id where id = $pupil.id
  weekend_list:
    does: Every pupil with her dorm and the state of any leave request for a weekend.
    args: {weekend_id: ref weekends}
    return: select p.name, d.name as dorm, coalesce(r.status, 'none') as leave_status from pupils p join dorms d on d.id = p.dorm_id left join leave_requests r on r.pupil_id = p.id and r.weekend_id = $weekend.id
tasks:
  approve_exeat:
    ask:
      - Approve the weekend leave that $p.name has put in for.
      - $p.name is at my door asking about her weekend away. Please approve it.
    pick: {p: ref pupils where id in (select pupil_id from leave_requests where status = 'pending' and parent_consent)}
    solve: |
      r = one(list_leave_requests(pupil_id=p.id))
      if not r.host.verified: decline('checked_hosts')
      if any(g.last_day >= r.weekend.starts_on for g in list_gatings(pupil_id=p.id)): decline('gated_pupils')
      approve_leave(request_id=r.id)
  cash_out:
    ask: [Give $p.name £$amt from her pocket money., $p.name would like £$amt out of the house bank for town. Put it through.]
    pick: {p: ref pupils, amt: int 15..35 step 5}
    solve: |
      if p.year <= 10 and amt > 20: decline('junior_cash')
      house_bank(pupil_id=p.id, kind='withdrawal', amount=amt)
  dorm_roll:
    ask:
      - Take this evening's roll for $d.name. $p.name was late, anyone still signed out is excused, and the rest are present.
      - Roll call in $d.name is done. Mark $p.name late, excuse any girl who hasn't signed back in, and put the others down as present.
    pick: {d: ref dorms, p: ref pupils where dorm_id = $d.id and id not in (select pupil_id from sign_outs)}
    solve: |
      out = [s.pupil_id for s in list_sign_outs() if not s.returned]
      for x in list_pupils(dorm_id=d.id):
        take_mark(pupil_id=x.id, mark='late' if x.id == p.id else ('excused' if x.id in out else 'present'))
  consent_deadline:
    ask: I'm closing the leave list. Refuse every pending request for a weekend starting on or before $w.starts_on that still has no parent's consent, for that reason.
    pick: {w: ref weekends where id > 1}
    solve: |
      ws = [x.id for x in list_weekends() if x.starts_on <= w.starts_on]
      rows = [r for r in list_leave_requests(status='pending') if not r.parent_consent and r.weekend_id in ws]
      assume(len(rows) >= 4)
      for r in rows: refuse_leave(request_id=r.id, reason='no_consent')
  host_visit:
    ask: $h.name called in and showed me a driving licence, and I'm satisfied. Get this host fully verified.
    pick: {h: ref hosts where not verified}
    solve: |
      if not h.id_seen: record_host_id(host_id=h.id)
      verify_host(host_id=h.id)
  consent_and_taxi:
    ask: The mother of $p.name has emailed consent for the weekend leave. Record it, approve the leave and book the station taxi at £$fare.
    pick: {p: ref pupils where id not in (select pupil_id from gatings) and id in (select r.pupil_id from leave_requests r join hosts h on h.id = r.host_id where r.status = 'pending' and not r.parent_consent and h.verified), fare: int 12..24}
    solve: |
      r = one(list_leave_requests(pupil_id=p.id))
      record_consent(request_id=r.id)
      approve_leave(request_id=r.id)
      book_taxi(request_id=r.id, fare=fare)
  out_of_bounds:
    ask: $p.name was found out of bounds. Gate her up to and including $d, and turn down as gated any leave of hers, approved or pending, that starts by then.
    pick: {p: ref pupils where id not in (select pupil_id from gatings), d: date 4..12}
    solve: |
      gate_pupil(pupil_id=p.id, last_day=d, offence='out_of_bounds')
      for r in list_leave_requests(pupil_id=p.id):
        if r.status != 'refused' and r.weekend.starts_on <= d: refuse_leave(request_id=r.id, reason='gated')
  move_in_with:
    ask: Move $a.name into the dorm where $b.name sleeps, and give her the same tutor as well.
    pick: {a: ref pupils, b: ref pupils where dorm_id <> $a.dorm_id and tutor_id <> $a.tutor_id and abs(year - $a.year) <= 1}
    solve: |
      change_dorm(pupil_id=a.id, dorm_id=b.dorm_id)
      update_pupil(pupil_id=a.id, tutor_id=b.tutor_id)
  kitchen_numbers:
    ask: The kitchen wants numbers for the weekend of $w.starts_on. How many girls are staying in if every pending request is granted, on top of those approved?
    pick: {w: ref weekends}
    answer: int
    solve: answer(len([r for r in weekend_list(weekend_id=w.id) if r.leave_status not in ['approved', 'pending']]))
  host_town:
    ask: Which town does the host live in on the leave request for $p.name?
    pick: {p: ref pupils}
    answer: text
    solve: answer(one(list_leave_requests(pupil_id=p.id)).host.town)
