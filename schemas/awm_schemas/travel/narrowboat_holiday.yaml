name: NarrowboatHoliday
category: travel
about: The booking site of Teasel Wharf Cruisers, an English narrowboat hire firm, used by a regular hirer who organises trips for family and friends.
me: hirers
today: 03-01..04-10
policy:
  closed_ring: Never choose a ring for a hire if one of its locks is closed on any day of the hire, first and last days included.
  daily_hours: Never choose a ring that needs more than 7 cruising hours for each night of the hire.
  tunnel_adults: Do not book a tunnel passage for a hire whose crew list has fewer than 3 people aged 18 or over.
tables:
  hirers:
    rows: [[Gillian Ashworth], [Tom Penhale], [Priya Nandra]]
    owner: id
    tools: get, update(mobile)
    columns: {name: text, mobile: text 07700 900###}
  boats:
    rows: [[Dabchick, 57, 6, 165], [Meadowsweet, 58, 6, 180], [Water Vole, 62, 8, 205], [Lady Hester, 66, 8, 220], [Bulrush, 69, 10, 245], [Old Perseverance, 70, 10, 260]]
    tools: list, get
    columns: {name: text unique, length_ft: int, berths: int, nightly_rate: money}
  rings:
    rows: [[Saltmakers Ring, 52, 38, 31], [Potbank Ring, 68, 54, 42], [Three Shires Ring, 81, 59, 47], [Nailers Ring, 74, 92, 55], [Moorland Ring, 104, 98, 68], [Abbey Ring, 43, 26, 24]]
    tools: list, get
    columns: {name: text unique, miles: int, lock_count: int, cruising_hours: int}
  locks:
    rows: [[Brine Pit Lock, 1], [Wychford Top Lock, 1], [Kiln Bottom Lock, 2], [Saggar Staircase, 2], [Merestone Lock, 3], [Hob Lane Lock, 3], [Forge Flight, 4], [Chainshop Lock, 4], [Curlew Summit Lock, 5], [Priors Lock, 6]]
    tools: list, get
    about: Locks on this season's maintenance programme.
    columns: {name: text unique, ring_id: ref rings}
  closures:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      lock_id: ref locks unique
      starts_on: date 25..150
      ends_on: date = add_days($starts_on, rand(8, 24))
      works: text Gate replacement|Cill repair|Paddle gear renewal|Wall grouting
  tunnels:
    rows: [[Cinderhill Tunnel, 1, 1450, 8], [Marlpit Tunnel, 2, 2680, 12], [Cold Ashby Tunnel, 3, 1920, 10], [Black Delph Tunnel, 4, 3010, 15], [Ravens Edge Tunnel, 5, 4120, 25], [Monks Hollow Tunnel, 6, 980, 6]]
    tools: list, get
    columns: {name: text unique, ring_id: ref rings, yards: int, passage_fee: money}
  hires:
    rows: 4 per hirer_id
    owner: hirer_id
    tools: list, get
    columns:
      hirer_id: ref hirers
      reference: text TW#### unique
      boat_id: ref boats
      starts_on: date = date($today, 'weekday 6', '+' || (14 + 35 * ($n - 1) + 7 * $hirer_id) || ' days')
      nights: int = 7
      ends_on: date = add_days($starts_on, $nights)
      ring_id: ref rings where cruising_hours <= 49
      price: money = $nights * $boat.nightly_rate
      paid: money = round($price * 0.25, 2)
      status: enum confirmed|cancelled*0
  companions:
    rows: 8 per hirer_id
    owner: hirer_id
    unique: hirer_id, name
    tools: list, create(name, age), update(age)
    about: The hirer's saved party, who can be put on crew lists. The hirer is always aboard and is not listed.
    columns:
      hirer_id: ref hirers
      name: text {first_name} Ashby|{first_name} Holroyd|{first_name} Tranter|{first_name} Okoro
      age: int = case when $n in (3, 6, 8) then rand(6, 16) else rand(24, 71) end
  crew_places:
    rows: 3..5 per hire_id
    owner: hire_id
    unique: hire_id, companion_id
    tools: list, delete
    columns:
      hire_id: ref hires
      companion_id: ref companions where hirer_id = $hire.hirer_id
      lifejacket: enum none|child|adult = 'none'
  passages:
    rows: 0..1 per hire_id
    owner: hire_id
    unique: hire_id, tunnel_id where status = 'booked'
    tools: list, get
    columns:
      hire_id: ref hires
      tunnel_id: ref tunnels where ring_id = $hire.ring_id
      passage_on: date = add_days($hire.starts_on, rand(2, 5))
      convoy: enum morning|afternoon
      status: enum booked|cancelled*0
  extras:
    rows: [[Dog aboard, 35], [Towel pack, 18], [Welcome hamper, 42], [Bag of stove coal, 14], [Second parking space, 20], [Damage waiver, 65]]
    tools: list, get
    columns: {name: text unique, price: money}
  hire_extras:
    rows: 1..3 per hire_id
    owner: hire_id
    unique: hire_id, extra_id
    tools: list, create(hire_id, extra_id), delete
    about: Extras are paid for at the wharf, apart from the hire price.
    columns: {hire_id: ref hires, extra_id: ref extras}
  payments:
    rows: 1 per hire_id
    owner: hire_id
    tools: list, get
    columns:
      hire_id: ref hires
      amount: money = $hire.paid
      paid_on: date -90..-10
invariants:
  paid is the sum of payments: not exists (select 1 from hires h where abs(paid - (select coalesce(sum(amount), 0) from payments where hire_id = h.id)) > 0.005)
  a booked passage lies on the ring and within the hire: not exists (select 1 from passages p join hires h on h.id = p.hire_id join tunnels t on t.id = p.tunnel_id where p.status = 'booked' and (t.ring_id != h.ring_id or passage_on not between h.starts_on and h.ends_on))
  everyone has a berth: not exists (select 1 from hires h join boats b on b.id = h.boat_id where (select count(*) from crew_places where hire_id = h.id) + 1 > b.berths)
tools:
  choose_ring:
    does: Set the ring a hire will cruise. Its booked tunnel passages are cancelled.
    args: {hire_id: ref hires, ring_id: ref rings}
    require:
      The hire is cancelled: $hire.status = 'confirmed'
      That ring is chosen already: $hire.ring_id != $ring.id
    breaks:
      closed_ring: exists (select 1 from closures c join locks l on l.id = c.lock_id where l.ring_id = $ring.id and c.starts_on <= $hire.ends_on and c.ends_on >= $hire.starts_on)
      daily_hours: $ring.cruising_hours > 7 * $hire.nights
    do:
      - update passages set status = 'cancelled' where hire_id = $hire.id
      - update hires set ring_id = $ring.id where id = $hire.id
  stoppage_check:
    does: Lock closures on any ring that overlap a hire's dates.
    args: {hire_id: ref hires}
    return: select l.ring_id, l.name as lock_name, c.starts_on, c.ends_on from closures c join locks l on l.id = c.lock_id where c.starts_on <= $hire.ends_on and c.ends_on >= $hire.starts_on
  book_passage:
    does: Book a convoy through the tunnel on the hire's ring, on a day of the hire. The keeper collects the fee.
    args: {hire_id: ref hires, tunnel_id: ref tunnels, passage_on: date, convoy: enum morning|afternoon}
    require:
      The hire is cancelled: $hire.status = 'confirmed'
      That tunnel is not on the chosen ring: $tunnel.ring_id = $hire.ring_id
      That day is outside the hire: $passage_on between $hire.starts_on and $hire.ends_on
    breaks:
      tunnel_adults: (select count(*) from crew_places p join companions c on c.id = p.companion_id where p.hire_id = $hire.id and c.age >= 18) < 3
    do:
      - insert into passages (hire_id, tunnel_id, passage_on, convoy, status) values ($hire.id, $tunnel.id, $passage_on, $convoy, 'booked')
  move_passage:
    does: Move a booked passage to another day of the hire or another convoy.
    args: {passage_id: ref passages, passage_on: date, convoy: enum morning|afternoon}
    require:
      The passage is cancelled: $passage.status = 'booked'
      That day is outside the hire: $passage_on between $passage.hire.starts_on and $passage.hire.ends_on
    do:
      - update passages set passage_on = $passage_on, convoy = $convoy where id = $passage.id
  add_crew:
    does: Put a companion on a hire's crew list, with no lifejacket ordered. The hirer takes one berth too.
    args: {hire_id: ref hires, companion_id: ref companions}
    require:
      Every berth is taken: (select count(*) from crew_places where hire_id = $hire.id) + 1 < $hire.boat.berths
    do:
      - insert into crew_places (hire_id, companion_id, lifejacket) values ($hire.id, $companion.id, 'none')
  order_lifejacket:
    does: Set the free lifejacket that will be put aboard for a crew member.
    args: {crew_place_id: ref crew_places, size: enum none|child|adult}
    do: [update crew_places set lifejacket = $size where id = $crew_place.id]
  change_boat:
    does: Move a hire to another boat. The price becomes the nights times its nightly rate.
    args: {hire_id: ref hires, boat_id: ref boats}
    require:
      The hire is cancelled: $hire.status = 'confirmed'
      The boat is out on those dates: not exists (select 1 from hires where boat_id = $boat.id and status = 'confirmed' and starts_on < $hire.ends_on and ends_on > $hire.starts_on)
      Too few berths: (select count(*) from crew_places where hire_id = $hire.id) < $boat.berths
    do:
      - update hires set boat_id = $boat.id, price = nights * $boat.nightly_rate where id = $hire.id
  pay_hire:
    does: Pay towards a hire's price by the saved card.
    args: {hire_id: ref hires, amount: money 1..5000}
    require:
      The hire is cancelled: $hire.status = 'confirmed'
      That is more than is owed: $amount <= round($hire.price - $hire.paid, 2)
    do:
      - insert into payments (hire_id, amount, paid_on) values ($hire.id, $amount, $today)
      - update hires set paid = paid + $amount where id = $hire.id
  cancel_hire:
    does: Cancel a hire and its passages. With more than 56 days to go all that was paid is refunded, otherwise nothing.
    args: {hire_id: ref hires}
    let:
      refund: case when days($today, $hire.starts_on) > 56 then $hire.paid else 0 end
    require:
      The hire is cancelled already: $hire.status = 'confirmed'
    do:
      - update passages set status = 'cancelled' where hire_id = $hire.id
      - insert into payments (hire_id, amount, paid_on) select $hire.id, -$refund, $today where $refund > 0
      - update hires set status = 'cancelled', paid = paid - $refund where id = $hire.id
tasks:
  pick_ring:
    ask:
      - We fancy the $r.name for booking $h.reference. Can you switch us to it?
      - Change the route on $h.reference to the $r.name, please.
    pick: {h: ref hires, r: ref rings where id != $h.ring_id}
    solve: |
      if r.cruising_hours > 7 * h.nights: decline('daily_hours')
      if [c for c in stoppage_check(hire_id=h.id) if c.ring_id == r.id]: decline('closed_ring')
      choose_ring(hire_id=h.id, ring_id=r.id)
  reroute:
    ask: I hear a lock on our route will be shut during $h.reference. Put us on the longest ring by miles that's open throughout and needs no more than 7 hours' cruising per night.
    pick:
      h: ref hires where exists (select 1 from closures c join locks l on l.id = c.lock_id where l.ring_id = hires.ring_id and c.starts_on <= hires.ends_on and c.ends_on >= hires.starts_on)
    solve: |
      shut = [c.ring_id for c in stoppage_check(hire_id=h.id)]
      r = top([r for r in list_rings() if r.id not in shut and r.cruising_hours <= 7 * h.nights], 'miles')
      choose_ring(hire_id=h.id, ring_id=r.id)
  tunnel:
    ask:
      - Book us into the $c convoy through the tunnel on our ring for $h.reference, $n days after we pick up the boat.
      - For $h.reference we'll reach the tunnel $n days after the start date. Get us a place in the $c convoy.
    pick: {h: ref hires, n: int 2..5, c: enum morning|afternoon}
    solve: |
      adults = [p.id for p in list_companions() if p.age >= 18]
      if len([p for p in list_crew_places(hire_id=h.id) if p.companion_id in adults]) < 3: decline('tunnel_adults')
      book_passage(hire_id=h.id, tunnel_id=one(list_tunnels(ring_id=h.ring_id)).id, passage_on=add_days(h.starts_on, n), convoy=c)
  jackets:
    ask:
      - Order lifejackets for everyone on the crew lists of $h.reference and $g.reference. Child size for under-18s, adult for the rest.
      - Everybody listed as crew on $h.reference or $g.reference needs a lifejacket, adult size if they're 18 or over and child size otherwise.
    pick: {h: ref hires, g: ref hires where id != $h.id}
    solve: |
      kids = [p.id for p in list_companions() if p.age < 18]
      for p in list_crew_places(hire_id=h.id) + list_crew_places(hire_id=g.id):
        order_lifejacket(crew_place_id=p.id, size='child' if p.companion_id in kids else 'adult')
  whole_party:
    ask: The whole clan is coming on $h.reference. Move it to the cheapest boat that sleeps me and all my saved companions, and add those who aren't on the crew list yet.
    pick: {h: ref hires where boat_id < 5}
    solve: |
      party = list_companions()
      on = [p.companion_id for p in list_crew_places(hire_id=h.id)]
      change_boat(hire_id=h.id, boat_id=bottom([b for b in list_boats() if b.berths > len(party)], 'nightly_rate').id)
      for p in party:
        if p.id not in on: add_crew(hire_id=h.id, companion_id=p.id)
  balances:
    ask:
      - Pay off what's left on every confirmed hire of mine that starts on or before $d.
      - Settle the balance of each of my confirmed holidays starting by $d, that day included.
    pick: {d: date 60..130}
    solve: |
      for h in some([h for h in list_hires(status='confirmed') if h.starts_on <= d and h.price > h.paid]):
        pay_hire(hire_id=h.id, amount=round(h.price - h.paid, 2))
  later_passage:
    ask: We'll be slower than planned on $h.reference. Move the tunnel passage back to the following day, same convoy.
    pick: {h: ref hires}
    solve: |
      p = one(list_passages(hire_id=h.id, status='booked'))
      move_passage(passage_id=p.id, passage_on=add_days(p.passage_on, 1), convoy=p.convoy)
  cancel_if_free:
    ask: If I'd get my money back, cancel $h.reference. If not we'll go after all, so pay £$a towards it.
    pick: {h: ref hires, a: int 100..400 step 50}
    solve: |
      if days(today, h.starts_on) > 56: cancel_hire(hire_id=h.id)
      else: pay_hire(hire_id=h.id, amount=a)
  dog:
    ask: We've adopted a spaniel! Add the dog supplement to each of my confirmed hires that doesn't have it.
    solve: |
      e = one(list_extras(name='Dog aboard'))
      have = [x.hire_id for x in list_hire_extras(extra_id=e.id)]
      for h in list_hires(status='confirmed'):
        if h.id not in have: create_hire_extra(hire_id=h.id, extra_id=e.id)
  still_to_pay:
    ask: How much have I still to find for $h.reference, counting the rest of the hire price and the extras but not tunnel fees?
    pick: {h: ref hires}
    answer: money
    solve: |
      ids = [x.extra_id for x in list_hire_extras(hire_id=h.id)]
      answer(h.price - h.paid + sum(e.price for e in list_extras() if e.id in ids))
  reopens:
    ask: What's the first day boats can use $l.name again after its closure?
    pick: {l: ref locks}
    answer: date
    solve: answer(add_days(one(list_closures(lock_id=l.id)).ends_on, 1))
