name: FlatshareChoreRota
category: household
about: The chore app of a shared flat in Glasgow, used by a flatmate who trades weighted duties, books overnight guests and votes on house rules. Amounts are in pounds.
me: flatmates
today: 01-10..12-05
policy:
  guest_nights: Never book a guest stay so that your booked guest nights total more than 7.
  fair_swap: Never propose a swap in which the duty you give is worth over 1 point more than the one you take.
  away: Never propose a swap that gives a flatmate a duty on a day when they are away.
tables:
  flatmates:
    rows: [[Eilidh], [Marek], [Tomi], [Saoirse]]
    owner: id
    public: true
    tools: list, get
    columns: {name: text unique, points: int 20..45}
  chores:
    rows: [[Bins, 1], [Bathroom, 4], [Hoovering, 3], [Kitchen floor, 2], [Oven, 5], [Recycling, 1], [Fridge clear-out, 2], [Stair cleaning, 3]]
    tools: list, get, create(name, points)
    columns: {name: text unique, points: int}
  absences:
    rows: 1 per flatmate_id
    owner: flatmate_id
    public: true
    tools: list, create(first_day, last_day), delete
    create:
      require:
        It ends before it starts: $last_day >= $first_day
    columns:
      flatmate_id: ref flatmates where id > 1
      first_day: date 2..12
      last_day: date = add_days($first_day, rand(2, 6))
  duties:
    rows: 18 per flatmate_id
    unique: chore_id, due_on
    tools: list, get
    columns:
      flatmate_id: ref flatmates
      due_on: date = add_days($today, iif($n <= 9, -rand(1, 21), rand(1, 21)))
      chore_id: ref chores where not exists (select 1 from duties where chore_id = chores.id and abs(days(due_on, $due_on)) < 3)
      points: int = $chore.points
      status: enum open|done = iif($n <= 2, 'done', iif($n <= 9 and $flatmate_id > 1 and rand(1, 4) > 1, 'done', 'open'))
  swaps:
    rows: 5
    fixed: true
    unique: ["give_id where status = 'pending'"]
    tools: list
    columns:
      give_id: ref duties where flatmate_id > 1 and due_on > $today and id not in (select give_id from swaps) -- the proposer's duty
      take_id: ref duties where flatmate_id = 1 and due_on > $today and id not in (select take_id from swaps) -- the duty the proposer wants
      proposer_id: ref flatmates = $give.flatmate_id
      recipient_id: ref flatmates = 1
      status: enum pending|accepted*0|declined*0
  spots:
    rows: [[Sofa bed, 3], [Box room, 5], [Air mattress, 2]]
    tools: list
    columns: {name: text unique, per_night: money -- towards the bills}
  guest_stays:
    rows: 1..2 per host_id
    owner: host_id
    public: true
    tools: list, get
    columns:
      host_id: ref flatmates
      guest: text {first_name} unique
      spot_id: ref spots
      arrives_on: date = add_days($today, 4 * $id - 2)
      nights: int 1..2
      status: enum booked|cancelled*0
  kitty_entries:
    rows: 6 per flatmate_id
    owner: flatmate_id
    public: true
    tools: list
    columns:
      flatmate_id: ref flatmates
      kind: enum paid_in|shopping|guest_charge = iif($n <= 2, 'paid_in', 'shopping')
      amount: money = iif($kind = 'paid_in', 5 * rand(2, 5), rand(150, 700) / 100.0) -- positive is in the flatmate's favour
      made_on: date -40..-1
  shopping_items:
    rows: 8
    fixed: true
    tools: list, create(name, bought=0), delete
    columns:
      name: text Bin bags|Washing-up liquid|Loo roll|Sponges|Light bulbs|Oven cleaner|Foil|Bleach|Hand soap|Tea bags unique
      bought: bool 20%
  motions:
    rows: [[No washing machine after 10pm], [Shoes off at the door], [Heating off overnight], [No bikes in the hall], [Sunday flat dinner], [Label food in the fridge]]
    tools: list, get, create(title, proposer_id=me, status='open')
    columns:
      title: text unique
      proposer_id: ref flatmates
      status: enum open|passed*0|failed*0
  votes:
    rows: 2..3 per motion_id
    unique: motion_id, flatmate_id
    tools: list
    columns:
      motion_id: ref motions
      flatmate_id: ref flatmates where id > 1
      in_favour: bool = $flatmate_id = $motion.proposer_id or rand(1, 10) <= 6
  notices:
    rows: 1 per flatmate_id
    owner: flatmate_id
    public: true
    tools: list, create(body), delete
    columns: {flatmate_id: ref flatmates, body: text Parcel for next door in the hall|Boiler pressure is low again|Spare key is with Marek|Meter reading sent}
invariants:
  pending swaps concern open duties: not exists (select 1 from swaps s join duties d on d.id in (s.give_id, s.take_id) where s.status = 'pending' and d.status != 'open')
  sleeping spots are never double booked: not exists (select 1 from guest_stays a join guest_stays b on a.id < b.id and a.spot_id = b.spot_id and a.arrives_on < add_days(b.arrives_on, b.nights) and b.arrives_on < add_days(a.arrives_on, a.nights) where a.status = 'booked' and b.status = 'booked')
  points are never negative: not exists (select 1 from flatmates where points < 0)
tools:
  complete_duty:
    does: Tick off your duty and earn its points, or 1 fewer if it is overdue. Pending swaps for it are declined.
    args: {duty_id: ref duties where flatmate_id = $me.id and status = 'open'}
    do:
      - update flatmates set points = points + max(0, $duty.points - ($duty.due_on < $today)) where id = $me.id
      - update swaps set status = 'declined' where status = 'pending' and $duty.id in (give_id, take_id)
      - update duties set status = 'done' where id = $duty.id
  propose_swap:
    does: Offer one of your open duties in exchange for a flatmate's.
    args: {give_id: ref duties where flatmate_id = $me.id and status = 'open', take_id: ref duties where flatmate_id != $me.id and status = 'open'}
    breaks:
      fair_swap: $give.points > $take.points + 1
      away: exists (select 1 from absences where flatmate_id = $take.flatmate_id and $give.due_on between first_day and last_day)
    do: insert into swaps (give_id, take_id, proposer_id, recipient_id, status) values ($give.id, $take.id, $me.id, $take.flatmate_id, 'pending')
  swap_inbox:
    does: Report the pending swaps offered to you, with the points you would take on and hand over.
    return: select s.id as swap_id, f.name as proposer, g.points as points_taken_on, t.points as points_handed_over from swaps s join duties g on g.id = s.give_id join duties t on t.id = s.take_id join flatmates f on f.id = s.proposer_id where s.recipient_id = $me.id and s.status = 'pending'
  answer_swap:
    does: Accept or decline a swap offered to you. Accepting exchanges the duties and declines other swaps for them.
    args: {swap_id: ref swaps where recipient_id = $me.id and status = 'pending', accept: bool}
    do:
      - update duties set flatmate_id = iif(id = $swap.give_id, $me.id, $swap.proposer_id) where $accept and id in ($swap.give_id, $swap.take_id)
      - update swaps set status = 'declined' where $accept and status = 'pending' and (give_id in ($swap.give_id, $swap.take_id) or take_id in ($swap.give_id, $swap.take_id))
      - update swaps set status = iif($accept, 'accepted', 'declined') where id = $swap.id
  book_guest:
    does: Book a free sleeping spot for a guest. Its nightly charge is settled after the visit.
    args: {guest: text, spot_id: ref spots, arrives_on: date, nights: int 1..14}
    require:
      The date has passed: $arrives_on >= $today
      The spot is taken: not exists (select 1 from guest_stays where spot_id = $spot.id and status = 'booked' and arrives_on < add_days($arrives_on, $nights) and $arrives_on < add_days(arrives_on, nights))
    breaks:
      guest_nights: $nights + (select total(nights) from guest_stays where host_id = $me.id and status = 'booked') > 7
    do: insert into guest_stays (host_id, guest, spot_id, arrives_on, nights, status) values ($me.id, $guest, $spot.id, $arrives_on, $nights, 'booked')
  cancel_guest:
    does: Cancel one of your guests' stays.
    args: {guest_stay_id: ref guest_stays where host_id = $me.id and status = 'booked'}
    do: update guest_stays set status = 'cancelled' where id = $guest_stay.id
  cast_vote:
    does: Vote once on an open motion. It passes on 3 votes in favour and fails on 2 against.
    args: {motion_id: ref motions where status = 'open', in_favour: bool}
    do:
      - insert into votes (motion_id, flatmate_id, in_favour) values ($motion.id, $me.id, $in_favour)
      - update motions set status = (select case when sum(in_favour) >= 3 then 'passed' when sum(not in_favour) >= 2 then 'failed' else 'open' end from votes where motion_id = $motion.id) where id = $motion.id
  buy_item:
    does: Tick an item off the shopping list and credit you its cost in the kitty.
    args: {shopping_item_id: ref shopping_items where not bought, cost: money 0.1..100}
    do:
      - update shopping_items set bought = 1 where id = $shopping_item.id
      - insert into kitty_entries (flatmate_id, kind, amount, made_on) values ($me.id, 'shopping', $cost, $today)
  pay_in:
    does: Put money in the kitty.
    args: {amount: money 0.01..500}
    do: insert into kitty_entries (flatmate_id, kind, amount, made_on) values ($me.id, 'paid_in', $amount, $today)
setup:
  - update motions set status = (select case when sum(in_favour) >= 3 then 'passed' when sum(not in_favour) >= 2 then 'failed' else 'open' end from votes where motion_id = motions.id)
tasks:
  blitz:
    ask: ["Had a massive blitz and did all my overdue chores. Tick them off.", "I've finally caught up on every duty of mine that was due before today. Mark them done."]
    solve: |
      for d in some([d for d in list_duties(flatmate_id=me.id, status='open') if d.due_on < today]):
        complete_duty(duty_id=d.id)
  inbox:
    ask: Answer the swaps offered to me. Yes if I'd end up with no more points of work than now, otherwise no. Then put "$thing" on the shopping list.
    pick: {thing: text Descaler|Rubber gloves|Mop head|Dishcloths}
    solve: |
      for s in some(swap_inbox()):
        answer_swap(swap_id=s.swap_id, accept=s.points_taken_on <= s.points_handed_over)
      create_shopping_item(name=thing)
  offer:
    ask: Offer $t.flatmate.name my $g.chore.name duty on $g.due_on in exchange for their $t.chore.name on $t.due_on.
    pick: {g: ref duties where flatmate_id = $me.id and status = 'open' and due_on > $today, t: ref duties where flatmate_id != $me.id and status = 'open' and due_on > $today and chore_id != $g.chore_id}
    solve: |
      if g.points > t.points + 1: decline('fair_swap')
      if [a for a in list_absences(flatmate_id=t.flatmate_id) if a.first_day <= g.due_on and g.due_on <= a.last_day]: decline('away')
      propose_swap(give_id=g.id, take_id=t.id)
  visitor:
    ask: ["My pal $who is coming on $d for $k nights. Book the $s.name.", "Can you put $who in the $s.name for $k nights, arriving $d?"]
    pick: {who: text Fergus|Niamh|Kasia|Ruaridh|Ifeoma, d: date 3..30, k: int 2..7, s: ref spots}
    solve: |
      if k + sum(x.nights for x in list_guest_stays(host_id=me.id, status='booked')) > 7: decline('guest_nights')
      book_guest(guest=who, spot_id=s.id, arrives_on=d, nights=k)
  next_guest:
    ask: My next guest has cried off. Cancel their stay.
    solve: cancel_guest(guest_stay_id=bottom(list_guest_stays(host_id=me.id, status='booked'), 'arrives_on').id)
  follow:
    ask: On the open motions I haven't voted on, vote the same way as $f.name. Skip any they haven't voted on.
    pick: {f: ref flatmates where id > 1}
    solve: |
      mine = [v.motion_id for v in list_votes(flatmate_id=me.id)]
      live = [m.id for m in list_motions(status='open')]
      for v in some([v for v in list_votes(flatmate_id=f.id) if v.motion_id in live and v.motion_id not in mine]):
        cast_vote(motion_id=v.motion_id, in_favour=v.in_favour)
  shop:
    ask: Picked up $a.name for £$x and $b.name for £$y on the way home. Tick them off and credit me.
    pick: {a: ref shopping_items where not bought, b: ref shopping_items where not bought and id != $a.id, x: money 1..4 step 0.05, y: money 1..4 step 0.05}
    solve: |
      ids = [a.id, b.id]
      buy_item(shopping_item_id=ids[0], cost=x)
      buy_item(shopping_item_id=ids[1], cost=y)
  level_up:
    ask: Pay enough into the kitty to bring my total, shopping included, level with $f.name's.
    pick: {f: ref flatmates where id > 1}
    solve: pay_in(amount=round(sum(e.amount for e in list_kitty_entries(flatmate_id=f.id)) - sum(e.amount for e in list_kitty_entries(flatmate_id=me.id)), 2))
  load:
    ask: How many points' worth of open duties does $f.name have, overdue ones included?
    pick: {f: ref flatmates where id > 1}
    answer: int
    solve: answer(sum(d.points for d in list_duties(flatmate_id=f.id, status='open')))
  whose_turn:
    ask: Who has the next $c.name duty after today? Just the name.
    pick: {c: ref chores}
    answer: text
    solve: answer(bottom([d for d in list_duties(chore_id=c.id) if d.due_on > today], 'due_on').flatmate.name)
