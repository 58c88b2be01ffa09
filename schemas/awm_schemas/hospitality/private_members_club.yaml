name: PrivateMembersClub
category: hospitality
about: The members' portal of the Halcyon and Lantern Club, St James's, London, used by one of its members.
me: members
today: 09-10..11-10
policy:
  guest_limit: No guest may be signed in for more than 4 visits in a calendar year, whoever the host. Cancelled visits do not count.
  know_candidate: Never second a candidate whom the member has known for less than 3 years.
  reciprocal_stay: Never request an introduction that covers more days than the reciprocal club's limit.
tables:
  members:
    rows: [[Cordelia Vane], [Hugh Tresillian], [Anand Raghavan], [Beatrice Orme]]
    owner: id
    public: true
    tools: list, get, update(post_town)
    columns:
      name: text
      elected_year: int 1998..2019
      post_town: text London|Lewes|Marlborough|Saffron Walden
  guests:
    rows: 14
    fixed: true
    tools: list, get, create(name)
    columns:
      name: text {first_name} Fairlie|{first_name} Carbery|{first_name} Denholm|{first_name} Asante|{first_name} Lisle unique
  visits:
    rows: 1..4 per guest_id
    unique: guest_id, visit_on where status != 'cancelled'
    owner: host_id
    public: true
    tools: list, get
    columns:
      guest_id: ref guests
      host_id: ref members = case when rand(1, 5) <= 3 then 1 else rand(2, 4) end
      visit_on: date = date($today, (case when $n = 1 then rand(1, 25) else -rand(10, 220) end) || ' days', 'weekday ' || rand(1, 5))
      status: enum expected|attended|cancelled = case when $visit_on > $today then 'expected' else 'attended' end
  candidates:
    rows: 8
    fixed: true
    tools: list, get
    columns:
      name: text {name} unique
      profession: text Barrister|Publisher|Surgeon|Architect|Diplomat|Picture restorer
      proposer_id: ref members where id > 1
      seconder_id: ref members = case when $n > 5 then 2 + ($proposer_id - 1) % 3 end
      known_years: int = case when $seconder_id then rand(4, 20) end -- by the seconder
      ballot_on: date = date($today, '+' || (21 + 28 * ($n % 2)) || ' days', 'weekday 2')
  signatures:
    rows: 0..1 per candidate_id
    unique: candidate_id, member_id
    owner: member_id
    public: true
    tools: list
    about: Supporters' signatures in the candidates' book.
    columns:
      candidate_id: ref candidates
      member_id: ref members where id != $candidate.proposer_id and id is not $candidate.seconder_id
  reciprocal_clubs:
    rows: [[The Thistledown, Edinburgh, 14, 1], [New Calton Club, Edinburgh, 7, 0], [Cercle des Arpenteurs, Paris, 10, 0], [Cercle Vaugirard, Paris, 7, 1], [The Gramercy Lyceum, New York, 14, 1], [The Bowline Club, New York, 10, 0], [Harbour Godown Club, Singapore, 21, 1], [Tanglin Verandah, Singapore, 7, 0]]
    tools: list, get
    columns: {name: text unique, city: text, max_days: int, has_bedrooms: bool}
  introductions:
    rows: 2 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      reciprocal_club_id: ref reciprocal_clubs
      from_on: date 70..120
      length_days: int 2..7
      status: enum requested|withdrawn*0
  events:
    rows: [[Game Dinner, 85], [Library Talk, 15], [Burgundy Tasting, 60], [Founders' Night, 110], [Backgammon Evening, 20]]
    tools: list, get
    columns:
      title: text unique
      ticket: money
      held_on: date = date($today, '+' || (7 * $n) || ' days', 'weekday 4')
      seats_left: int 2..14
  event_bookings:
    rows: 1..2 per member_id
    owner: member_id
    unique: member_id, event_id
    tools: list
    columns: {member_id: ref members, event_id: ref events, seats: int 1..3}
  bedrooms:
    rows: [[Garret, 1, 115], [Nelson, 1, 135], [Garden, 2, 175], [Chinese, 2, 195], [Secretary's, 2, 230]]
    tools: list, get
    columns: {name: text unique, sleeps: int, nightly: money}
  stays:
    rows: 2 per bedroom_id
    owner: member_id
    public: true
    tools: list
    columns:
      bedroom_id: ref bedrooms
      member_id: ref members
      arrive_on: date = add_days($today, 10 * $n - rand(1, 7))
      nights: int 1..3
  chits:
    rows: 8..10 per member_id
    owner: member_id
    tools: list, get
    columns:
      member_id: ref members
      number: text C-##### unique
      outlet: enum coffee_room*3|bar*3|cellar|events*0|bedrooms*0
      signed_on: date -50..-1
      amount: money 12..140 step 0.5
      status: enum open*5|settled|queried*0
  dietary_notes:
    rows: 4
    unique: guest_id, need
    tools: list, create(guest_id, need), delete
    columns: {guest_id: ref guests, need: enum vegetarian|no_shellfish|gluten_free|no_nuts}
invariants:
  proposer and seconder differ: not exists (select 1 from candidates where proposer_id = seconder_id)
  events are never oversold: not exists (select 1 from events where seats_left < 0)
  bedrooms are never double-booked: not exists (select 1 from stays a join stays b on a.id < b.id and a.bedroom_id = b.bedroom_id where a.arrive_on < add_days(b.arrive_on, b.nights) and b.arrive_on < add_days(a.arrive_on, a.nights))
tools:
  sign_in_guest:
    does: Enter a guest in the porter's book for a weekday, today or later.
    args: {guest_id: ref guests, visit_on: date}
    require:
      The club receives guests on weekdays, today or later: $visit_on >= $today and strftime('%w', $visit_on) not in ('0', '6')
    breaks:
      guest_limit: (select count(*) from visits where guest_id = $guest.id and status != 'cancelled' and substr(visit_on, 1, 4) = substr($visit_on, 1, 4)) >= 4
    do:
      - insert into visits (guest_id, host_id, visit_on, status) values ($guest.id, $me.id, $visit_on, 'expected')
  cancel_visit:
    does: Strike out an expected guest of one's own.
    args: {visit_id: ref visits}
    require:
      That is not an expected guest of yours: $visit.host_id = $me.id and $visit.status = 'expected'
    do: [update visits set status = 'cancelled' where id = $visit.id]
  second_candidate:
    does: Become a candidate's seconder, stating the whole years of acquaintance. Any supporting signature of one's own is removed.
    args: {candidate_id: ref candidates, known_years: int 0..80}
    require:
      The candidate has a seconder: $candidate.seconder_id is null
      A proposer cannot second: $candidate.proposer_id != $me.id
    breaks:
      know_candidate: $known_years < 3
    do:
      - delete from signatures where candidate_id = $candidate.id and member_id = $me.id
      - update candidates set seconder_id = $me.id, known_years = $known_years where id = $candidate.id
  sign_book:
    does: Add a supporting signature to a candidate's page.
    args: {candidate_id: ref candidates}
    require:
      Sponsors do not sign as supporters: $candidate.proposer_id != $me.id and $candidate.seconder_id is not $me.id
    do: ["insert into signatures (candidate_id, member_id) values ($candidate.id, $me.id)"]
  request_introduction:
    does: Ask the Secretary for a letter of introduction, at least 5 days ahead.
    args: {reciprocal_club_id: ref reciprocal_clubs, from_on: date, length_days: int 1..60}
    require:
      The Secretary needs 5 days: days($today, $from_on) >= 5
    breaks:
      reciprocal_stay: $length_days > $reciprocal_club.max_days
    do:
      - insert into introductions (member_id, reciprocal_club_id, from_on, length_days, status) values ($me.id, $reciprocal_club.id, $from_on, $length_days, 'requested')
  withdraw_introduction:
    does: Withdraw a requested letter.
    args: {introduction_id: ref introductions}
    require:
      It is withdrawn already: $introduction.status = 'requested'
    do: [update introductions set status = 'withdrawn' where id = $introduction.id]
  book_event:
    does: Take up to 4 seats at an event, once. The tickets go on a chit. Event guests need no signing in.
    args: {event_id: ref events, seats: int 1..4}
    require:
      Only $event.seats_left seats are left: $seats <= $event.seats_left
    do:
      - update events set seats_left = seats_left - $seats where id = $event.id
      - insert into chits (member_id, outlet, signed_on, amount, status) values ($me.id, 'events', $today, $seats * $event.ticket, 'open')
      - insert into event_bookings (member_id, event_id, seats) values ($me.id, $event.id, $seats)
  vacant_bedrooms:
    does: Bedrooms free for a stay.
    args: {arrive_on: date, nights: int 1..7}
    return: select id as bedroom_id, name, sleeps, nightly from bedrooms b where not exists (select 1 from stays where bedroom_id = b.id and arrive_on < add_days($arrive_on, $nights) and add_days(arrive_on, nights) > $arrive_on)
  book_bedroom:
    does: Take a bedroom. The nights go on a chit.
    args: {bedroom_id: ref bedrooms, arrive_on: date, nights: int 1..7}
    require:
      The date has passed: $arrive_on >= $today
      The room is taken: not exists (select 1 from stays where bedroom_id = $bedroom.id and arrive_on < add_days($arrive_on, $nights) and add_days(arrive_on, nights) > $arrive_on)
    do:
      - insert into chits (member_id, outlet, signed_on, amount, status) values ($me.id, 'bedrooms', $today, $nights * $bedroom.nightly, 'open')
      - insert into stays (bedroom_id, member_id, arrive_on, nights) values ($bedroom.id, $me.id, $arrive_on, $nights)
  settle_chit:
    does: Pay an open chit by the member's direct debit.
    args: {chit_id: ref chits}
    require:
      The chit is $chit.status: $chit.status = 'open'
    do: [update chits set status = 'settled' where id = $chit.id]
  query_chit:
    does: Refer an open chit to the accounts office, within 60 days of signing.
    args: {chit_id: ref chits}
    require:
      It is too late to query it: $chit.status = 'open' and days($chit.signed_on, $today) <= 60
    do: [update chits set status = 'queried' where id = $chit.id]
tasks:
  lunch_guest:
    ask:
      - I'm giving $g.name lunch on $d. Do let the porter know.
      - Please put $g.name in the book as my guest for $d.
    pick: {g: ref guests, d: "date = date($today, '+' || rand(1, 20) || ' days', 'weekday ' || rand(1, 5))"}
    solve: |
      if len([v for v in list_visits(guest_id=g.id) if v.status != 'cancelled' and v.visit_on[:4] == d[:4]]) >= 4: decline('guest_limit')
      sign_in_guest(guest_id=g.id, visit_on=d)
  second:
    ask:
      - I should be glad to second $c.name. We met $y years ago.
      - Put me down as seconder for $c.name, a friend of $y years.
    pick: {c: ref candidates where seconder_id is null, y: "int = case when rand(1, 5) <= 2 then 2 else rand(3, 15) end"}
    solve: |
      if y < 3: decline('know_candidate')
      second_candidate(candidate_id=c.id, known_years=y)
  letter:
    ask: I shall be in $c.city for $n days from $d. Would you ask for an introduction to $c.name for the whole visit?
    pick: {c: ref reciprocal_clubs, n: int 4..16, d: date 10..60}
    solve: |
      if n > c.max_days: decline('reciprocal_stay')
      request_introduction(reciprocal_club_id=c.id, from_on=d, length_days=n)
  trip_moved:
    ask: My next trip with a letter requested has been switched to $city. Withdraw that letter and ask for the same dates at the club there that has bedrooms.
    pick: {city: text Edinburgh|Paris|New York|Singapore}
    solve: |
      i = bottom(list_introductions(status='requested'), 'from_on')
      assume(i.reciprocal_club.city != city)
      withdraw_introduction(introduction_id=i.id)
      request_introduction(reciprocal_club_id=one(list_reciprocal_clubs(city=city, has_bedrooms=True)).id, from_on=i.from_on, length_days=i.length_days)
  laid_up:
    ask:
      - I've broken my ankle. Cancel all the guests I'm expecting up to and including $d.
      - I'm called abroad until the end of $d. Strike out every guest of mine expected by then.
    pick: {d: date 22..32}
    solve: |
      for v in some([v for v in list_visits(host_id=me.id, status='expected') if v.visit_on <= d]): cancel_visit(visit_id=v.id)
  account:
    ask: I don't recognise chit $c.number, so query it. Settle all my other open chits.
    pick: {c: ref chits where status = 'open'}
    solve: |
      query_chit(chit_id=c.id)
      for x in list_chits(status='open'): settle_chit(chit_id=x.id)
  support:
    ask: I trust $m.name's judgement. Sign the book for each of that member's proposed candidates, unless I've signed or seconded already.
    pick: {m: ref members where id > 1}
    solve: |
      mine = [s.candidate_id for s in list_signatures(member_id=me.id)]
      for c in list_candidates(proposer_id=m.id):
        if c.id not in mine and c.seconder_id != me.id: sign_book(candidate_id=c.id)
  dine_and_sleep:
    ask: Two seats for the $e.title, please, and the cheapest free bedroom that sleeps two for that night.
    pick: {e: ref events}
    solve: |
      b = bottom([b for b in vacant_bedrooms(arrive_on=e.held_on, nights=1) if b.sleeps >= 2], 'nightly')
      book_bedroom(bedroom_id=b.bedroom_id, arrive_on=e.held_on, nights=1)
      book_event(event_id=e.id, seats=2)
  new_guest:
    ask: $who has never been to the club and is joining me on $d. Sign them in, and tell the kitchen they're vegetarian.
    pick: {who: text Imogen Strake|Piers Hallam|Noor Siddiqui|Jocelyn Amory, d: "date = date($today, '+2 days', 'weekday ' || rand(1, 5))"}
    solve: |
      g = create_guest(name=who)
      sign_in_guest(guest_id=g.id, visit_on=d)
      create_dietary_note(guest_id=g.id, need='vegetarian')
  visits_left:
    ask: How many more times may $g.name be signed in this year, allowing for visits already in the book?
    pick: {g: ref guests}
    answer: int
    solve: answer(4 - len([v for v in list_visits(guest_id=g.id) if v.status != 'cancelled' and v.visit_on[:4] == today[:4]]))
  owing:
    ask: What do my open $o chits add up to?
    pick: {o: enum coffee_room|bar}
    answer: money
    solve: answer(sum(c.amount for c in some(list_chits(outlet=o, status='open'))))
