name: GolfHandicapMember
category: sports
about: The members' app of Harrowmere Golf Club in England, where a member books tee times, returns attested scorecards for a handicap index and enters club competitions.
me: members
today: 05-10..08-20
policy:
  family_marker: Never ask a member who is in the user's own household to attest a scorecard.
  weekend_guests: Never add a guest to a tee time that starts before 11:00 on a Saturday or Sunday.
  late_withdrawal: Never withdraw from a competition that is fewer than 5 days away; that goes through the competition secretary.
tables:
  members:
    rows: 3
    owner: id
    tools: get, update(mobile)
    columns:
      name: text Alistair Penrose|Graham Tulloch|Neil Farraday|Colin Ashworth|Martin Oakes unique
      mobile: "text 07700 900###"
      handicap_index: real 8.0..24.0
      purse: money 175..260 -- competition purse in pounds
  clubmates:
    rows: [[Ian Brackley], [Sheila Dunmore], [Raj Chandra], [Peter Loxley], [Fiona Garrick], [Owen Tranter], [Hilary Stokes], [Dennis Maybury]]
    tools: list, get
    about: Fellow members who can mark a card.
    columns:
      name: text unique
      handicap_index: real 4.0..30.0
      household_of_id: ref members = case when $n in (2, 5) then 1 when $n = 7 then 2 end -- the member whose household they belong to
  courses:
    rows: [[Heath, 10], [Lakes, 8]]
    tools: list, get
    columns: {name: text unique, interval_minutes: int}
  tees:
    rows: [[Heath White, 1, 72, 72.4, 133], [Heath Yellow, 1, 72, 70.6, 128], [Heath Red, 1, 71, 67.9, 119], [Lakes White, 2, 70, 69.8, 124], [Lakes Yellow, 2, 70, 68.1, 117]]
    tools: list, get
    columns: {name: text unique, course_id: ref courses, par: int, course_rating: real, slope: int}
  tee_times:
    rows: 30 per course_id
    tools: list, get
    columns:
      course_id: ref courses
      day: date = add_days($today, 1 + ($n - 1) / 3)
      time: text = case ($n - 1) % 3 when 0 then '08:00' when 1 then '10:40' else '14:00' end
      weekend: bool = strftime('%w', $day) in ('0', '6')
      free_places: int 0..3
      guest_fee: money = case $course_id when 1 then 35 else 25 end + 10 * (strftime('%w', $day) in ('0', '6'))
  bookings:
    rows: 9 per member_id
    owner: member_id
    unique: member_id, day where status = 'booked'
    tools: list, get
    columns:
      member_id: ref members
      day: date = add_days($today, 1 + $n)
      tee_time_id: ref tee_times where day = $day and not exists (select 1 from bookings b where b.tee_time_id = tee_times.id)
      buggy: bool 8%
      status: enum booked|cancelled*0
  guests:
    rows: [[1, Tom Hallam], [1, Priya Nair], [1, Stuart Venn], [1, Claire Bexley], [2, Hugh Marsden]]
    owner: member_id
    tools: list, create(name, home_club), delete
    columns:
      member_id: ref members
      name: text
      home_club: text Thornwick Park|Saltby Links|Elderfold
  guest_rounds:
    rows: 0
    owner: booking_id
    unique: booking_id, guest_id
    tools: list
    columns: {booking_id: ref bookings, guest_id: ref guests, fee: money}
  scorecards:
    rows: 24 per member_id
    owner: member_id
    unique: member_id, played_on
    tools: list, get, delete
    delete:
      require:
        Only a draft card can be deleted: $scorecard.status = 'draft'
    columns:
      member_id: ref members
      played_on: date = add_days($today, case when $n <= 3 then -$n - 1 else -6 * $n + rand(0, 4) end)
      tee_id: ref tees
      adjusted_gross: int = cast($tee.course_rating + $member.handicap_index * $tee.slope / 113 + rand(-2, 9) as integer)
      differential: real = round(113.0 / $tee.slope * ($adjusted_gross - $tee.course_rating), 1)
      status: enum draft|awaiting_marker|attested = case when $n <= 3 then 'draft' else 'attested' end
      marker_id: ref clubmates where household_of_id is null if $status = 'attested'
  marking_requests:
    rows: 8..9 per member_id
    owner: member_id
    tools: list
    about: Clubmates' cards that the user marked, with the score claimed and the score the user kept.
    columns:
      member_id: ref members
      clubmate_id: ref clubmates where household_of_id is null
      played_on: date = add_days($today, -1 - ($n - 1) / 2)
      claimed_gross: int = cast(74 + $clubmate.handicap_index + rand(0, 7) as integer)
      marked_gross: int = $claimed_gross + (rand(1, 4) = 1)
      status: enum open|attested*0|disputed*0
    unique: member_id, clubmate_id, played_on
  competitions:
    rows: [[Founders Salver, medal, 12, 8, 2], [Ashdown Cup, medal, 28, 6, 3], [Heron Trophy, stableford, 36, 5, 4], [Greenkeepers Shield, stableford, 28, 5, 9], [Presidents Putter, medal, 18, 10, 13], [Fernley Bowl, bogey, 24, 6, 17], [Lakes Quaich, stableford, 14, 7, 22], [Captains Prize, medal, 20, 12, 27], [Millbrook Vase, stableford, 30, 4, 33]]
    tools: list, get
    columns:
      name: text unique
      format: enum medal|stableford|bogey
      max_index: real -- highest handicap index that may enter
      fee: money
      held_on: date
      tee_id: ref tees
      allowance_percent: int = 95
  entries:
    rows: 3 per member_id
    owner: member_id
    singular: entry
    unique: member_id, competition_id where status = 'entered'
    tools: list
    columns:
      member_id: ref members
      competition_id: ref competitions where max_index >= $member.handicap_index + 3 and (id <= 3) = ($n = 1)
      twos_sweep: bool 40%
      paid: money = $competition.fee + 2 * $twos_sweep
      status: enum entered|withdrawn*0
  top_ups:
    rows: 2..3 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      amount: money 50..100 step 25
      paid_on: date -90..-2
views:
  best_eight: select member_id, round(avg(differential), 1) as hi from (select member_id, differential, row_number() over (partition by member_id order by differential) as k from (select member_id, differential, row_number() over (partition by member_id order by played_on desc) as r from scorecards where status = 'attested') where r <= 20) where k <= 8 group by member_id
setup:
  - update members set handicap_index = (select hi from best_eight where member_id = members.id)
invariants:
  the purse is never overdrawn: not exists (select 1 from members where purse < 0)
  a tee time holds a fourball at most: not exists (select 1 from tee_times where free_places not between 0 and 4)
  only a draft lacks a marker: not exists (select 1 from scorecards where (status = 'draft') != (marker_id is null))
tools:
  book_tee_time:
    does: Book the member's own place at a tee time, free of charge. One booking a day.
    args: {tee_time_id: ref tee_times}
    require:
      That tee time is full: $tee_time.free_places > 0
      You already have a booking that day: not exists (select 1 from bookings where member_id = $me.id and day = $tee_time.day and status = 'booked')
    do:
      - update tee_times set free_places = free_places - 1 where id = $tee_time.id
      - insert into bookings (member_id, day, tee_time_id, buggy, status) values ($me.id, $tee_time.day, $tee_time.id, 0, 'booked')
  cancel_booking:
    does: Cancel a booking. Its places are freed, and buggy and guest fees go back to the purse.
    args: {booking_id: ref bookings}
    require:
      That booking is already cancelled: $booking.status = 'booked'
    do:
      - update members set purse = purse + 18 * $booking.buggy + (select coalesce(sum(fee), 0) from guest_rounds where booking_id = $booking.id) where id = $me.id
      - update tee_times set free_places = free_places + 1 + (select count(*) from guest_rounds where booking_id = $booking.id) where id = $booking.tee_time_id
      - delete from guest_rounds where booking_id = $booking.id
      - update bookings set status = 'cancelled' where id = $booking.id
  hire_buggy:
    does: Add a buggy to a booking, for £18 from the purse.
    args: {booking_id: ref bookings}
    require:
      That booking is cancelled or has a buggy: $booking.status = 'booked' and not $booking.buggy
      The purse is short: $me.purse >= 18
    do:
      - update members set purse = purse - 18 where id = $me.id
      - update bookings set buggy = 1 where id = $booking.id
  add_guest_to_booking:
    does: Bring a saved guest. Takes a free place, and the tee time's guest fee from the purse.
    args: {booking_id: ref bookings, guest_id: ref guests}
    require:
      That booking is cancelled: $booking.status = 'booked'
      That tee time is full: $booking.tee_time.free_places > 0
      The purse is short: $me.purse >= $booking.tee_time.guest_fee
    breaks:
      weekend_guests: strftime('%w', $booking.day) in ('0', '6') and $booking.tee_time.time < '11:00'
    do:
      - update members set purse = purse - $booking.tee_time.guest_fee where id = $me.id
      - update tee_times set free_places = free_places - 1 where id = $booking.tee_time_id
      - insert into guest_rounds (booking_id, guest_id, fee) values ($booking.id, $guest.id, $booking.tee_time.guest_fee)
  record_score:
    does: Save a round of the last 7 days as a draft card. Differential = 113 / slope x (adjusted gross - course rating), to one decimal.
    args: {played_on: date, tee_id: ref tees, adjusted_gross: int 55..150}
    require:
      The round must be from the last 7 days: days($played_on, $today) between 0 and 7
    do:
      - insert into scorecards (member_id, played_on, tee_id, adjusted_gross, differential, status) values ($me.id, $played_on, $tee.id, $adjusted_gross, round(113.0 / $tee.slope * ($adjusted_gross - $tee.course_rating), 1), 'draft')
  submit_scorecard:
    does: Sign a draft card and send it to its marker to attest. It counts for handicap only once attested.
    args: {scorecard_id: ref scorecards, marker_id: ref clubmates}
    require:
      That card is not a draft: $scorecard.status = 'draft'
    breaks:
      family_marker: $marker.household_of_id is $me.id
    do:
      - update scorecards set status = 'awaiting_marker', marker_id = $marker.id where id = $scorecard.id
  answer_marking_request:
    does: Attest or dispute a clubmate's card.
    args: {marking_request_id: ref marking_requests, verdict: enum attested|disputed}
    require:
      That card is already answered: $marking_request.status = 'open'
    do:
      - update marking_requests set status = $verdict where id = $marking_request.id
  enter_competition:
    does: Enter a competition whose limit the handicap index meets. The fee, plus £2 for the optional twos sweep, comes from the purse. The committee draws start times.
    args: {competition_id: ref competitions, twos_sweep: bool}
    require:
      Your index is over the limit of $competition.max_index: $me.handicap_index <= $competition.max_index
      The purse is short: $me.purse >= $competition.fee + 2 * $twos_sweep
    do:
      - update members set purse = purse - $competition.fee - 2 * $twos_sweep where id = $me.id
      - insert into entries (member_id, competition_id, twos_sweep, paid, status) values ($me.id, $competition.id, $twos_sweep, $competition.fee + 2 * $twos_sweep, 'entered')
  withdraw_entry:
    does: Withdraw from a competition, with a full refund to the purse.
    args: {entry_id: ref entries}
    require:
      Already withdrawn: $entry.status = 'entered'
    breaks:
      late_withdrawal: days($today, $entry.competition.held_on) < 5
    do:
      - update members set purse = purse + $entry.paid where id = $me.id
      - update entries set status = 'withdrawn' where id = $entry.id
  top_up_purse:
    does: Add money to the purse from the saved card.
    args: {amount: money 1..500}
    do:
      - update members set purse = purse + $amount where id = $me.id
      - insert into top_ups (member_id, amount, paid_on) values ($me.id, $amount, $today)
  course_handicap:
    does: The member's course handicap from a set of tees, index x slope / 113 + course rating - par, rounded.
    args: {tee_id: ref tees}
    return: select $tee.name as tee, cast(round($me.handicap_index * $tee.slope / 113.0 + $tee.course_rating - $tee.par) as integer) as strokes
tasks:
  clear_marking:
    ask:
      - Deal with all the cards waiting on me as marker. Attest where their score matches mine and dispute the others.
      - People are chasing me to sign their cards. If the score I kept agrees with theirs, attest it; otherwise dispute it.
    solve: |
      for r in some(list_marking_requests(status='open')):
        answer_marking_request(marking_request_id=r.id, verdict='attested' if r.claimed_gross == r.marked_gross else 'disputed')
  bad_knee:
    ask:
      - My knee has gone again. Put a buggy on every tee time I have booked that hasn't got one.
      - I can't walk eighteen at the moment, so make sure all my booked tee times have a buggy.
    solve: |
      for b in some(list_bookings(status='booked', buggy=False)):
        hire_buggy(booking_id=b.id)
  return_card:
    ask:
      - I had an adjusted gross of $g off the $t.name tees yesterday. Put the card in and send it to $m.name to attest.
      - Yesterday's round was $g adjusted, $t.name tees, with $m.name marking. Please submit it.
    pick: {g: int 82..101, t: ref tees, m: ref clubmates}
    solve: |
      if m.household_of_id == me.id: decline('family_marker')
      c = record_score(played_on=add_days(today, -1), tee_id=t.id, adjusted_gross=g)
      submit_scorecard(scorecard_id=c.id, marker_id=m.id)
  bring_guest:
    ask:
      - $g.name is joining me as my guest on $b.day. Add them to my tee time.
      - Sign $g.name in as a guest for my round on $b.day, please.
    pick: {b: ref bookings where status = 'booked', g: ref guests}
    solve: |
      if b.tee_time.weekend and b.tee_time.time < '11:00': decline('weekend_guests')
      add_guest_to_booking(booking_id=b.id, guest_id=g.id)
  pull_out:
    ask: ["Take me out of the $c.name, something has come up.", I can't play in the $c.name after all. Withdraw my entry.]
    pick: {c: "ref competitions where id in (select competition_id from entries where member_id = $me.id and status = 'entered')"}
    solve: |
      e = one(list_entries(competition_id=c.id, status='entered'))
      if days(today, c.held_on) < 5: decline('late_withdrawal')
      withdraw_entry(entry_id=e.id)
  enter_all:
    ask: Enter me in every competition up to and including $d that my index qualifies me for and I'm not in yet. No twos sweep.
    pick: {d: date 12..34}
    solve: |
      mine = [e.competition_id for e in list_entries(status='entered')]
      for c in some([c for c in list_competitions() if c.held_on <= d and c.max_index >= me.handicap_index and c.id not in mine]):
        enter_competition(competition_id=c.id, twos_sweep=False)
  switch_course:
    ask: Cancel my round on $b.day and book me the earliest time with a space on the other course that day instead.
    pick: {b: ref bookings where status = 'booked' and buggy = 0}
    solve: |
      old = b.tee_time
      t = bottom([t for t in list_tee_times(day=b.day) if t.course_id != old.course_id and t.free_places > 0], 'time')
      cancel_booking(booking_id=b.id)
      book_tee_time(tee_time_id=t.id)
  round_up_purse:
    ask: ["Top my purse up to exactly £$v.", "I'd like £$v sitting in my purse. Add the difference from my card."]
    pick: {v: int 275..400 step 25}
    solve: top_up_purse(amount=round(v - me.purse, 2))
  shots:
    ask: What is my course handicap off the tees being used for the $c.name?
    pick: {c: ref competitions}
    answer: int
    solve: answer(course_handicap(tee_id=c.tee_id)[0].strokes)
  best_round:
    ask: On what date did I return my lowest attested differential on the $c.name course, from any of its tees?
    pick: {c: ref courses}
    answer: date
    solve: |
      ids = [t.id for t in list_tees(course_id=c.id)]
      answer(bottom([s for s in list_scorecards(status='attested') if s.tee_id in ids], 'differential').played_on)
