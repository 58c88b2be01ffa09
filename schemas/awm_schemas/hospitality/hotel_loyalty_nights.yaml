name: HotelLoyaltyNights
category: hospitality
about: The Wayfare Circle app of a US hotel group, used by a member who spends points, free night certificates and suite upgrades.
me: members
today: 08-15..10-20
policy:
  claim_window: Never claim a missing stay more than 90 days after its checkout.
  agency_rate: Never claim a missing stay that was booked through an online agency.
  gift_cap: Never take the points gifted in one calendar year above 50,000.
tables:
  members:
    rows: 2
    owner: id
    tools: get, update(bed_preference, email)
    columns:
      name: text {name} unique
      email: text {user_name}@post.example
      bed_preference: enum king|two_queens
      points: int 160000..260000 step 500
      elite_nights: int 22..44
  hotels:
    rows: [[The Gannet House, Savannah, 35000, 1], [Larkspur Lodge, Bozeman, 30000, 1], [Hotel Meridel, Chicago, 45000, 1], [Copperline Inn, Tucson, 20000, 0], [The Tidewrack, San Diego, 50000, 1], [Foundry Court, Pittsburgh, 25000, 0], [Palmetto Keys Resort, Key Largo, 60000, 1]]
    tools: list, get
    columns: {name: text unique, city: text, points_per_night: int, has_suites: bool}
  reservations:
    rows: 8 per member_id
    owner: member_id
    tools: list, get, update(arrival_time)
    columns:
      member_id: ref members
      confirmation: text = 'W' || (583000 + $id * 11)
      hotel_id: ref hotels
      check_in: date = add_days($today, $n * 9 - rand(1, 4))
      nights: int 1..3
      paid_with: enum cash*2|points|certificate*0
      points_spent: int = case when $paid_with = 'points' then $nights * $hotel.points_per_night else 0 end
      room: enum standard|suite*0
      arrival_time: text 15:00|18:00|21:00 optional
      status: enum booked|canceled*0
  certificates:
    about: Free night certificates.
    rows: 4 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      code: text FN-##### unique
      worth: int = case when $n % 2 = 0 then 50000 else 35000 end -- points
      expires_on: date 85..300
      extended: bool = 0
      reservation_id: ref reservations = null
  suite_awards:
    rows: 4 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      code: text SU-#### unique
      expires_on: date 40..260
      reservation_id: ref reservations = null
  folios:
    about: Bills from past stays, and whether each has earned its points.
    rows: 16 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      number: text F###### unique
      hotel_id: ref hotels
      checkout: date = add_days($today, -$n * 8 - rand(0, 4))
      nights: int 1..3
      room_spend: money = $nights * ($hotel.points_per_night / 200 + rand(0, 40))
      booked_via: enum direct|online_agency = case when $n in (3, 7) then 'online_agency' else 'direct' end
      credited: bool = $n in (12, 15)
  stay_claims:
    rows: 0
    owner: folio_id
    unique: folio_id
    tools: list
    columns: {folio_id: ref folios, points: int, claimed_on: date}
  friends:
    rows: 3 per member_id
    owner: member_id
    tools: list, get, create(name, member_number), update(member_number), delete
    columns:
      member_id: ref members
      name: text {name} unique
      member_number: text 7######## unique
  gifts:
    rows: 1 per friend_id
    owner: friend_id
    tools: list
    columns:
      friend_id: ref friends
      points: int 5000..15000 step 5000
      sent_on: date -330..-5
  airlines:
    singular: airline
    rows: [[Borealis Air, 3], [Condor Pacific, 4], [Skylark Airways, 5]]
    tools: list
    columns: {name: text unique, points_per_mile: int}
  mile_transfers:
    rows: 0..2 per member_id
    owner: member_id
    tools: list
    columns:
      member_id: ref members
      airline_id: ref airlines
      miles: int 2000..8000 step 1000
      points: int = $miles * $airline.points_per_mile
  stay_requests:
    rows: 0..1 per reservation_id
    owner: reservation_id
    unique: reservation_id, wish
    tools: list, create(reservation_id, wish), delete
    create:
      require:
        That reservation is canceled: $reservation.status = 'booked'
    columns:
      reservation_id: ref reservations
      wish: enum high_floor|late_checkout|feather_free_room|crib
invariants:
  points are never negative: not exists (select 1 from members where points < 0)
  a suite has an award behind it: not exists (select 1 from reservations where (room = 'suite') <> exists (select 1 from suite_awards where reservation_id = reservations.id))
  claimed stays are credited: not exists (select 1 from stay_claims c join folios f on f.id = c.folio_id where not f.credited)
tools:
  book_with_points:
    does: Book an award stay at the hotel's points a night. Every fifth night is free.
    args: {hotel_id: ref hotels, check_in: date, nights: int 1..14}
    let: {cost: ($nights - $nights / 5) * $hotel.points_per_night}
    require:
      That day has passed: $check_in >= $today
      It takes $cost points: $me.points >= $cost
    do:
      - update members set points = points - $cost where id = $me.id
      - insert into reservations (member_id, confirmation, hotel_id, check_in, nights, paid_with, points_spent, room, status) values ($me.id, 'W' || (583011 + 11 * (select max(id) from reservations)), $hotel.id, $check_in, $nights, 'points', $cost, 'standard', 'booked')
  redeem_certificate:
    does: Book one night with an unused certificate, by its expiry. Up to 15,000 points make up any shortfall in its worth.
    args: {certificate_id: ref certificates, hotel_id: ref hotels, check_in: date}
    let: {extra: "max(0, $hotel.points_per_night - $certificate.worth)"}
    require:
      $certificate.code is used: $certificate.reservation_id is null
      The night must fall from today to the expiry: $check_in between $today and $certificate.expires_on
      The shortfall is too large: $extra <= 15000 and $extra <= $me.points
    do:
      - update members set points = points - $extra where id = $me.id
      - insert into reservations (member_id, confirmation, hotel_id, check_in, nights, paid_with, points_spent, room, status) values ($me.id, 'W' || (583011 + 11 * (select max(id) from reservations)), $hotel.id, $check_in, 1, 'certificate', $extra, 'standard', 'booked')
      - update certificates set reservation_id = $new where id = $certificate.id
  extend_certificate:
    does: Add 90 days to an unused certificate, once, for 5,000 points.
    args: {certificate_id: ref certificates}
    require:
      It is used or was extended: $certificate.reservation_id is null and not $certificate.extended
      Too few points: $me.points >= 5000
    do:
      - update members set points = points - 5000 where id = $me.id
      - update certificates set extended = 1, expires_on = add_days(expires_on, 90) where id = $certificate.id
  apply_suite_award:
    does: Upgrade a whole stay at a hotel with suites. Check-in must be on or before the award's expiry.
    args: {award_id: ref suite_awards, reservation_id: ref reservations}
    require:
      $award.code is used: $award.reservation_id is null
      That stay cannot be upgraded: $reservation.status = 'booked' and $reservation.room = 'standard' and $reservation.hotel.has_suites
      The award expires first: $award.expires_on >= $reservation.check_in
    do:
      - update suite_awards set reservation_id = $reservation.id where id = $award.id
      - update reservations set room = 'suite' where id = $reservation.id
  cancel_reservation:
    does: Cancel a stay. Its points, certificate and suite award come back.
    args: {reservation_id: ref reservations}
    require:
      It is canceled already: $reservation.status = 'booked'
    do:
      - update members set points = points + $reservation.points_spent where id = $me.id
      - update certificates set reservation_id = null where reservation_id = $reservation.id
      - update suite_awards set reservation_id = null where reservation_id = $reservation.id
      - update reservations set status = 'canceled', room = 'standard' where id = $reservation.id
  claim_missing_stay:
    does: Credit a past stay with 10 points per dollar of room spend, and its nights as elite nights.
    args: {folio_id: ref folios}
    require:
      That stay is credited: not $folio.credited
    breaks:
      claim_window: days($folio.checkout, $today) > 90
      agency_rate: $folio.booked_via = 'online_agency'
    do:
      - update members set points = points + cast($folio.room_spend * 10 as integer), elite_nights = elite_nights + $folio.nights where id = $me.id
      - update folios set credited = 1 where id = $folio.id
      - insert into stay_claims (folio_id, points, claimed_on) values ($folio.id, cast($folio.room_spend * 10 as integer), $today)
  gift_points:
    does: Give points to a saved friend.
    args: {friend_id: ref friends, points: int 1000..100000 step 1000}
    require:
      Too few points: $me.points >= $points
    breaks:
      gift_cap: $points + (select coalesce(sum(g.points), 0) from gifts g join friends f on f.id = g.friend_id where f.member_id = $me.id and substr(g.sent_on, 1, 4) = substr($today, 1, 4)) > 50000
    do:
      - update members set points = points - $points where id = $me.id
      - insert into gifts (friend_id, points, sent_on) values ($friend.id, $points, $today)
  convert_to_miles:
    does: Buy airline miles with points, in thousands of miles, at the airline's rate.
    args: {airline_id: ref airlines, miles: int 1000..80000 step 1000}
    require:
      Too few points: $me.points >= $miles * $airline.points_per_mile
    do:
      - update members set points = points - $miles * $airline.points_per_mile where id = $me.id
      - insert into mile_transfers (member_id, airline_id, miles, points) values ($me.id, $airline.id, $miles, $miles * $airline.points_per_mile)
tasks:
  claim_one:
    ask: [I never got points for folio $f.number. Claim it., My stay that ended $f.checkout didn't post. Please put in for it.]
    pick: {agency: bool 30%, f: ref folios where not credited and (booked_via = 'online_agency') = $agency}
    solve: |
      if days(f.checkout, today) > 90: decline('claim_window')
      if f.booked_via == 'online_agency': decline('agency_rate')
      claim_missing_stay(folio_id=f.id)
  claim_all:
    ask: My member number was left off a lot of stays. Claim every uncredited one that's eligible and skip the others.
    solve: |
      for f in list_folios(credited=False, booked_via='direct'):
        if days(f.checkout, today) <= 90: claim_missing_stay(folio_id=f.id)
  wish_everywhere:
    ask: Request a $w on all my booked stays that don't have that request yet.
    pick: {w: enum high_floor|late_checkout|feather_free_room}
    solve: |
      has = [r.reservation_id for r in list_stay_requests(wish=w)]
      for r in list_reservations(status='booked'):
        if r.id not in has: create_stay_request(reservation_id=r.id, wish=w)
  use_certificate:
    ask: Book $h.name for the night of $d with the soonest-expiring unused certificate that covers it without any extra points.
    pick: {h: ref hotels where points_per_night <= 50000, d: date 76..84}
    solve: redeem_certificate(certificate_id=bottom([c for c in list_certificates() if not c.reservation_id and c.worth >= h.points_per_night and c.expires_on >= d], 'expires_on').id, hotel_id=h.id, check_in=d)
  upgrade:
    ask: Get me a suite for the stay starting $r.check_in, using whichever valid unused award expires first.
    pick: {r: ref reservations where hotel_id in (select id from hotels where has_suites)}
    solve: apply_suite_award(award_id=bottom([a for a in list_suite_awards() if not a.reservation_id and a.expires_on >= r.check_in], 'expires_on').id, reservation_id=r.id)
  cash_to_points:
    ask: I'd rather not pay cash for $r.confirmation. Cancel it and rebook the same hotel and dates on points, with the same requests and arrival time.
    pick: {r: ref reservations where paid_with = 'cash'}
    solve: |
      ws = list_stay_requests(reservation_id=r.id)
      at = r.arrival_time
      cancel_reservation(reservation_id=r.id)
      n = book_with_points(hotel_id=r.hotel_id, check_in=r.check_in, nights=r.nights)
      for w in ws: create_stay_request(reservation_id=n.id, wish=w.wish)
      if at: update_reservation(reservation_id=n.id, arrival_time=at)
  gift:
    ask: [Send $f.name $p points., $f.name is short for a honeymoon booking. Gift them $p of my points.]
    pick: {f: ref friends, p: int 15000..45000 step 5000}
    solve: |
      if p + sum(g.points for g in list_gifts() if g.sent_on[:4] == today[:4]) > 50000: decline('gift_cap')
      gift_points(friend_id=f.id, points=p)
  buy_time:
    ask: Extend each unused certificate that runs out before $d.
    pick: {d: date 140..220}
    solve: |
      for c in list_certificates():
        if not c.reservation_id and c.expires_on < d: extend_certificate(certificate_id=c.id)
  miles:
    ask: Turn points into as many $a.name miles as possible, but leave me at least $k points.
    pick: {a: ref airlines, k: int 100000..150000 step 10000}
    solve: convert_to_miles(airline_id=a.id, miles=1000 * floor((me.points - k) / a.points_per_mile / 1000))
  award_price:
    ask: How many points would $n nights at the $h.city hotel cost?
    pick: {h: ref hotels, n: int 3..11}
    answer: int
    solve: answer((n - floor(n / 5)) * h.points_per_night)
  night_forecast:
    ask: If I add the nights of all my booked stays to my elite nights so far, where do I end up?
    answer: int
    solve: answer(me.elite_nights + sum(r.nights for r in list_reservations(status='booked')))
