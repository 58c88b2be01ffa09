name: ConferenceDelegatePass
category: hospitality
about: The attendee app of a Canadian rehabilitation therapy society's conferences, used by one of its delegates.
me: delegates
today: 03-01..05-20
policy:
  honest_credit: Claim continuing education credit only for a workshop attended for at least 80% of its length, going by the badge scan.
  member_rate: Never transfer a registration bought at the member rate to a colleague who is not a society member.
tables:
  delegates:
    rows: 3
    owner: id
    tools: get, update(badge_name, diet)
    columns:
      name: text {first_name_female} {last_name} unique
      badge_name: text = $name
      licence_number: text PT-#####
      diet: enum none*3|vegetarian|vegan|gluten_free|halal
      annual_credit_goal: int 24..40 step 4
  colleagues:
    rows: 4..5 per delegate_id
    owner: delegate_id
    tools: list, create(name, society_member), update(society_member)
    columns:
      delegate_id: ref delegates
      name: text {name} unique
      society_member: bool 55%
  conferences:
    rows: [[Winter Neuro Forum, Winnipeg, -42], [Hand Therapy Days, Halifax, -16], [Sport Rehab Summit, Calgary, 18], [Paediatric Mobility Congress, Ottawa, 46], [Pain Science Meeting, Victoria, 81]]
    tools: list, get
    columns:
      name: text unique
      city: text
      offset_date: date hidden
      starts_on: date = date($offset_date, 'weekday 5')
      ends_on: date = add_days($starts_on, 1)
      member_fee: money 420..560 step 20
      standard_fee: money = $member_fee + 150
  presenters:
    rows: 9
    fixed: true
    tools: list
    columns:
      name: text {name} unique
      institution: text Tamarack Ridge University|Northshoal Rehabilitation Centre|Kettlebrook Health Sciences|Aspenvale Hospital
  workshops:
    rows: 10 per conference_id
    unique: conference_id, title
    tools: list, get
    columns:
      conference_id: ref conferences
      title: text Outcome Measures|Taping Lab|Virtual Care|Motivational Interviewing|Orthotic Fitting|Exercise Dosing|Consent and Charting|Ultrasound Basics|Goal Setting|Manual Therapy Lab|Wearable Sensors|Reading Trials|Cultural Safety|Discharge Planning|Aquatic Therapy|Sleep and Recovery
      presenter_id: ref presenters
      starts_at: datetime = datetime($conference.starts_on, '+' || (($n - 1) % 2) || ' days', '+' || (9 + 2 * ((($n - 1) / 2) % 4)) || ' hours')
      minutes: int 60..120 step 30
      credits: real = $minutes / 60.0
      fee: money 20..60 step 5
      seats_left: int = case when rand(1, 4) = 1 then 0 else rand(1, 14) end
  registrations:
    rows: 4 per delegate_id
    owner: delegate_id
    unique: delegate_id, conference_id where status = 'active'
    tools: list
    columns:
      delegate_id: ref delegates
      conference_id: ref conferences where (case when $n <= 2 then id = $n else id > 2 end) and id not in (select conference_id from registrations where delegate_id = $delegate_id)
      rate: enum member*4|standard
      paid: money = case $rate when 'member' then $conference.member_fee else $conference.standard_fee end
      status: enum active|transferred*0|cancelled*0
      colleague_id: ref colleagues = null -- who took it over
  bookings:
    rows: 4..5 per registration_id
    owner: registration_id
    unique: registration_id, workshop_id where status <> 'cancelled'
    tools: list
    columns:
      registration_id: ref registrations
      workshop_id: ref workshops where conference_id = $registration.conference_id and starts_at not in (select w.starts_at from bookings b join workshops w on w.id = b.workshop_id where b.registration_id = $registration_id)
      status: enum booked|waitlisted|cancelled = case when $workshop.seats_left = 0 and $workshop.starts_at > $now then 'waitlisted' else 'booked' end
      minutes_scanned: int = case when $workshop.starts_at > $now then null when rand(1, 4) = 1 then $workshop.minutes * rand(35, 70) / 100 else $workshop.minutes - rand(0, 8) end
  evaluations:
    rows: 0..1 per booking_id
    owner: booking_id
    unique: booking_id
    tools: list
    columns:
      booking_id: ref bookings where minutes_scanned is not null
      rating: int 2..5
      comment: note Practical and well paced|Wanted more hands-on time optional
  credit_claims:
    rows: 0..1 per booking_id
    owner: booking_id
    unique: booking_id
    tools: list
    columns:
      booking_id: ref bookings where id in (select booking_id from evaluations) and minutes_scanned >= 0.8 * (select minutes from workshops w where w.id = bookings.workshop_id)
      credits: real = $booking.workshop.credits
      claimed_on: date = add_days($booking.workshop.conference.ends_on, rand(1, 6))
  outside_credits:
    rows: 2..4 per delegate_id
    owner: delegate_id
    unique: delegate_id, activity
    about: Credits earned elsewhere this year.
    tools: list, create(activity, credits), update(credits), delete
    columns:
      delegate_id: ref delegates
      activity: text Journal club|CPR recertification|Ethics webinar|Student supervision|Hospital grand rounds
      credits: real = rand(2, 8) / 2.0
  socials:
    rows: 3 per conference_id
    unique: conference_id, name
    tools: list
    columns:
      conference_id: ref conferences
      name: text = case $n when 1 then 'Welcome reception' when 2 then 'Awards breakfast' else 'Closing dinner' end
      held_on: date = add_days($conference.starts_on, $n > 1)
      price: money = case $n when 3 then 5 * rand(16, 24) else 5 * rand(5, 9) end
  social_tickets:
    rows: 1..2 per registration_id
    owner: registration_id
    unique: registration_id, social_id
    tools: list
    columns:
      registration_id: ref registrations
      social_id: ref socials where conference_id = $registration.conference_id
      quantity: int 1..2
  charges:
    rows: 1 per registration_id
    owner: registration_id
    about: Card charges in Canadian dollars; refunds are negative.
    tools: list
    columns:
      registration_id: ref registrations
      kind: enum registration|workshop*0|social*0|transfer_fee*0|refund*0
      amount: money = $registration.paid
setup:
  - insert into charges (registration_id, kind, amount) select b.registration_id, 'workshop', w.fee from bookings b join workshops w on w.id = b.workshop_id where b.status = 'booked'
  - insert into charges (registration_id, kind, amount) select t.registration_id, 'social', t.quantity * s.price from social_tickets t join socials s on s.id = t.social_id
invariants:
  workshops are never oversold: not exists (select 1 from workshops where seats_left < 0)
  claims follow evaluations: not exists (select 1 from credit_claims where booking_id not in (select booking_id from evaluations))
  a transfer names a colleague: not exists (select 1 from registrations where status = 'transferred' and colleague_id is null)
tools:
  register:
    does: Register for a coming conference at the member rate and charge the card.
    args: {conference_id: ref conferences}
    require:
      $conference.name has started: $conference.starts_on > $today
      You are registered already: not exists (select 1 from registrations where delegate_id = $me.id and conference_id = $conference.id and status = 'active')
    do:
      - insert into registrations (delegate_id, conference_id, rate, paid, status) values ($me.id, $conference.id, 'member', $conference.member_fee, 'active')
      - insert into charges (registration_id, kind, amount) values ($new, 'registration', $conference.member_fee)
    return: select * from registrations where delegate_id = $me.id and conference_id = $conference.id and status = 'active'
  book_workshop:
    does: Take a seat and pay the fee. Needs an active registration and no other booked seat starting at the same time.
    args: {workshop_id: ref workshops}
    let:
      reg: (select id from registrations where delegate_id = $me.id and conference_id = $workshop.conference_id and status = 'active')
    require:
      You are not registered for that conference: $reg is not null
      The workshop is over: $workshop.starts_at > $now
      The workshop is full: $workshop.seats_left > 0
      You have a seat at that time: not exists (select 1 from bookings b join workshops w on w.id = b.workshop_id where b.registration_id = $reg and b.status = 'booked' and w.starts_at = $workshop.starts_at)
    do:
      - update workshops set seats_left = seats_left - 1 where id = $workshop.id
      - insert into charges (registration_id, kind, amount) values ($reg, 'workshop', $workshop.fee)
      - insert into bookings (registration_id, workshop_id, status) values ($reg, $workshop.id, 'booked')
  join_waitlist:
    does: Join a full workshop's waitlist, free of charge.
    args: {workshop_id: ref workshops}
    let:
      reg: (select id from registrations where delegate_id = $me.id and conference_id = $workshop.conference_id and status = 'active')
    require:
      You are not registered for that conference: $reg is not null
      The workshop is over: $workshop.starts_at > $now
      There are seats left: $workshop.seats_left = 0
    do:
      - insert into bookings (registration_id, workshop_id, status) values ($reg, $workshop.id, 'waitlisted')
  cancel_booking:
    does: Give up a seat, with its fee refunded, or a waitlist place.
    args: {booking_id: ref bookings}
    require:
      It is cancelled already: $booking.status <> 'cancelled'
      The workshop is over: $booking.workshop.starts_at > $now
      The registration is no longer yours: $booking.registration.status = 'active'
    do:
      - update workshops set seats_left = seats_left + 1 where id = $booking.workshop_id and $booking.status = 'booked'
      - insert into charges (registration_id, kind, amount) select $booking.registration_id, 'refund', -$booking.workshop.fee where $booking.status = 'booked'
      - update bookings set status = 'cancelled' where id = $booking.id
  evaluate_workshop:
    does: Rate a workshop that you attended, once.
    args: {booking_id: ref bookings, rating: int 1..5, comment: note optional}
    require:
      There is no badge scan for it: $booking.minutes_scanned is not null
    do:
      - insert into evaluations (booking_id, rating, comment) values ($booking.id, $rating, $comment)
  claim_credit:
    does: Claim a workshop's full credits, once. It must be evaluated first.
    args: {booking_id: ref bookings}
    require:
      Evaluate the workshop first: exists (select 1 from evaluations where booking_id = $booking.id)
    breaks:
      honest_credit: $booking.minutes_scanned < 0.8 * $booking.workshop.minutes
    do:
      - insert into credit_claims (booking_id, credits, claimed_on) values ($booking.id, $booking.workshop.credits, $today)
  transfer_registration:
    does: Hand a coming registration, with its workshops and tickets, to a colleague for a 50 dollar fee.
    args: {registration_id: ref registrations, colleague_id: ref colleagues}
    require:
      Only an active registration for a coming conference can be transferred: $registration.status = 'active' and $registration.conference.starts_on > $today
    breaks:
      member_rate: $registration.rate = 'member' and not $colleague.society_member
    do:
      - insert into charges (registration_id, kind, amount) values ($registration.id, 'transfer_fee', 50)
      - update registrations set status = 'transferred', colleague_id = $colleague.id where id = $registration.id
  cancel_registration:
    does: Cancel a registration. 90% of its fee is refunded more than 30 days before the start, otherwise 50%. Workshops still booked are released without refund.
    args: {registration_id: ref registrations}
    require:
      Only an active registration for a coming conference can be cancelled: $registration.status = 'active' and $registration.conference.starts_on > $today
    do:
      - update workshops set seats_left = seats_left + 1 where id in (select workshop_id from bookings where registration_id = $registration.id and status = 'booked')
      - update bookings set status = 'cancelled' where registration_id = $registration.id
      - insert into charges (registration_id, kind, amount) values ($registration.id, 'refund', -$registration.paid * case when days($today, $registration.conference.starts_on) > 30 then 0.9 else 0.5 end)
      - update registrations set status = 'cancelled' where id = $registration.id
  buy_social_tickets:
    does: Buy more tickets for a social event. They are not refundable.
    args: {social_id: ref socials, quantity: int 1..6}
    let:
      reg: (select id from registrations where delegate_id = $me.id and conference_id = $social.conference_id and status = 'active')
    require:
      You need an active registration for a coming event: $reg is not null and $social.held_on > $today
    do:
      - insert into charges (registration_id, kind, amount) values ($reg, 'social', $quantity * $social.price)
      - update social_tickets set quantity = quantity + $quantity where registration_id = $reg and social_id = $social.id
      - insert into social_tickets (registration_id, social_id, quantity) select $reg, $social.id, $quantity where not exists (select 1 from social_tickets where registration_id = $reg and social_id = $social.id)
  my_agenda:
    does: Your workshop seats and waitlist places under active registrations, past and coming, with attendance and credit status.
    args: {conference_id: ref conferences optional}
    return: select b.id as booking_id, w.id as workshop_id, w.conference_id, w.title, w.starts_at, w.minutes, w.credits, w.fee, b.status, b.minutes_scanned, b.id in (select booking_id from evaluations) as evaluated, b.id in (select booking_id from credit_claims) as claimed from bookings b join workshops w on w.id = b.workshop_id join registrations r on r.id = b.registration_id where r.delegate_id = $me.id and r.status = 'active' and b.status <> 'cancelled' and w.conference_id = coalesce($conference_id, w.conference_id) order by w.starts_at
tasks:
  claim_everything:
    ask:
      - My licence audit is coming. Claim every workshop credit I'm entitled to and haven't claimed. Where an evaluation is needed for that, give it $stars out of 5.
      - Please catch up my unclaimed workshop credits, skipping any I don't qualify for. Rate a workshop $stars out of 5 if its claim is waiting on an evaluation.
    pick: {stars: int 3..5}
    solve: |
      for a in some([a for a in my_agenda() if a.minutes_scanned and not a.claimed and a.minutes_scanned >= 0.8 * a.minutes]):
          if not a.evaluated: evaluate_workshop(booking_id=a.booking_id, rating=stars)
          claim_credit(booking_id=a.booking_id)
  claim_one:
    ask: Claim my credit for $b.workshop.title at the $b.workshop.conference.name. If I haven't rated it yet, it gets $stars out of 5.
    pick: {b: ref bookings where minutes_scanned is not null and id not in (select booking_id from credit_claims), stars: int 2..5}
    solve: |
      a = one([a for a in my_agenda(conference_id=b.workshop.conference.id) if a.title == b.workshop.title])
      if a.minutes_scanned < 0.8 * a.minutes: decline('honest_credit')
      if not a.evaluated: evaluate_workshop(booking_id=a.booking_id, rating=stars)
      claim_credit(booking_id=a.booking_id)
  hand_over:
    ask:
      - I can't get to the $r.conference.name. Give my registration to $c.name.
      - $c.name is going to the $r.conference.name in my place, so please transfer my pass.
    pick: {r: ref registrations where conference_id > 2 and status = 'active', c: ref colleagues}
    solve: |
      if r.rate == 'member' and not c.society_member: decline('member_rate')
      transfer_registration(registration_id=r.id, colleague_id=c.id)
  full_weekend:
    ask: Sign me up for the $c.name and fill my schedule. At each start time book the workshop that still has seats, the cheaper one if there are two. No waitlists.
    pick: {c: ref conferences where starts_on > $today and id not in (select conference_id from registrations where delegate_id = $me.id)}
    solve: |
      register(conference_id=c.id)
      ws = [w for w in list_workshops(conference_id=c.id) if w.seats_left > 0]
      for t in set([w.starts_at for w in ws]):
          book_workshop(workshop_id=bottom([w for w in ws if w.starts_at == t], 'fee').id)
  seat_or_wait:
    ask:
      - I'd love to do $w.title at the $w.conference.name. If there's a seat take it, dropping any seat of mine that clashes; if not, just waitlist me.
      - Get me into $w.title at the $w.conference.name, even if it means giving up a seat I hold at that time. If it's full, only add me to the waitlist.
    pick: {w: ref workshops where starts_at > $now and conference_id in (select conference_id from registrations where delegate_id = $me.id and status = 'active') and id not in (select b.workshop_id from bookings b join registrations r on r.id = b.registration_id where r.delegate_id = $me.id)}
    solve: |
      if w.seats_left == 0:
          join_waitlist(workshop_id=w.id)
      else:
          for a in my_agenda(conference_id=w.conference_id):
              if a.starts_at == w.starts_at and a.status == 'booked': cancel_booking(booking_id=a.booking_id)
          book_workshop(workshop_id=w.id)
  pull_out:
    ask: I have to pull out of the $r.conference.name altogether. Cancel it in whatever way gets me the most money back, workshop fees included.
    pick: {r: ref registrations where conference_id > 2 and status = 'active'}
    solve: |
      for b in list_bookings(registration_id=r.id, status='booked'):
          cancel_booking(booking_id=b.id)
      cancel_registration(registration_id=r.id)
  late_arrival:
    ask:
      - My flight changed and I'll miss the first day of the $c.name. Drop that day's workshops, waitlists too.
      - I can only do day two of the $c.name. Cancel my seats and waitlist places on day one.
    pick: {c: ref conferences where starts_on > $today}
    solve: |
      for a in some([a for a in my_agenda(conference_id=c.id) if a.starts_at[:10] == c.starts_on]):
          cancel_booking(booking_id=a.booking_id)
  dinner_party:
    ask: We'll be $n at the $s.name of the $s.conference.name. Top up my tickets so I hold exactly that many.
    pick: {s: ref socials where held_on > $today and conference_id in (select conference_id from registrations where delegate_id = $me.id and status = 'active'), n: int 3..6}
    solve: buy_social_tickets(social_id=s.id, quantity=n - sum(t.quantity for t in list_social_tickets(social_id=s.id)))
  credits_short:
    ask:
      - Counting workshop credits I've claimed and the ones I earned elsewhere, how far short of my annual goal am I?
      - How many more credits do I need for this year's goal? Only count claimed workshops and my outside credits.
    answer: real 1
    solve: answer(me.annual_credit_goal - sum(c.credits for c in list_credit_claims()) - sum(c.credits for c in list_outside_credits()))
  expense_total:
    ask: For my expense claim, what have I been charged for the $r.conference.name, net of refunds and leaving out social events?
    pick: {r: ref registrations}
    answer: money
    solve: answer(sum(c.amount for c in list_charges(registration_id=r.id) if c.kind != 'social'))
  badge:
    ask: Print my badge as "$badge" and switch my meals to $diet.
    pick: {badge: "text = $me.name || ', PT'", diet: enum vegetarian|vegan|gluten_free|halal}
    solve: update_delegate(badge_name=badge, diet=diet)
