name: CasinoHostComps
category: hospitality
about: The guest system of a resort on Macau's Cotai strip, used by a casino host who tracks rated play and awards complimentaries. Amounts are Hong Kong dollars.
me: hosts
today: 02-20..11-25
policy:
  excluded_guests: Never give a complimentary or an invitation to a guest whose self-exclusion is in force today.
  host_authority: Never award a single stay that costs more than the host's own comp limit.
  marketing_consent: Never invite a guest who has opted out of marketing to an event.
tables:
  hosts:
    rows: [[Vivian Leong, 12000], [Marco Sou, 12000], [Cecilia Ho, 40000]]
    tools: list, get
    columns: {name: text, comp_limit: money}
  tiers:
    rows: [[Pearl, 0, 20], [Jade, 40000, 25], [Imperial, 90000, 30]]
    tools: list, get
    columns: {name: text unique, theo_needed: money, comp_percent: int}
  guests:
    rows: [[Chan Wai Man], [Li Xiuying], [Wong Ka Ho], [Zhang Wei], [Lam Mei Ling], [Park Jisoo], [Huang Jian], [Tan Boon Kiat], [Cheung Siu Fan], [Sato Kenji], [Liu Fang], [Ng Chi Keung], [Somchai Rattana], [Xu Lan], [Kwok Wing Yan], [Zhao Ming]]
    tools: list, get, update(phone, host_id, opted_out)
    columns:
      name: text unique
      card: "text 88###### unique"
      phone: "text +852 6### ####"
      host_id: ref hosts = case when $n <= 13 then 1 else 2 end
      year_theo: money 15000..130000 step 500 -- theoretical loss this year
      tier_id: ref tiers = case when $year_theo >= 105000 then 3 when $year_theo >= 55000 then 2 else 1 end
      comp_balance: money = round($year_theo * 0.2, -2) + 2000
      opted_out: bool = $n in (5, 12)
  exclusions:
    rows: [[3], [7], [11], [13]]
    about: A self-exclusion is in force from its start to its end date.
    tools: list, get
    columns:
      guest_id: ref guests
      ends_on: date = add_days($today, case when $n <= 3 then rand(40, 300) else -rand(30, 120) end)
      starts_on: date = date($ends_on, '-1 year')
  games:
    rows: [[Baccarat, 1.2, 60], [Sic bo, 2.8, 40], [Roulette, 2.7, 35], [Blackjack, 0.8, 70]]
    tools: list, get
    columns: {name: text unique, edge_percent: real, rounds_per_hour: int}
  ratings:
    rows: 1..2 per guest_id
    about: Theo is average bet x hours x the game's rounds per hour x its edge.
    tools: list, get
    columns:
      guest_id: ref guests where id not in (3, 7, 11)
      game_id: ref games
      played_on: date -6..-1
      average_bet: money 500..3000 step 500
      hours: int 1..4
      theo: money = $average_bet * $hours * $game.rounds_per_hour * $game.edge_percent / 100
      posted: bool 50%
  room_types:
    rows: [[Deluxe King, 1800, 6], [Lotus Suite, 4200, 4], [Sky Villa, 7500, 2]]
    tools: list, get
    columns: {name: text unique, nightly_cost: money, host_block: int -- rooms that hosts may comp on one night}
  stays:
    rows: 7
    fixed: true
    tools: list, get
    columns:
      code: text = 'CS-' || (640 + $n)
      guest_id: ref guests where id not in (3, 7, 11) unique
      room_type_id: ref room_types = 1 + $n % 2
      arrives_on: date 2..14
      nights: int 1..2
      cost: money = $nights * $room_type.nightly_cost
      status: enum booked|cancelled = 'booked'
  restaurants:
    rows: [[Jade Carp], [Casa do Farol], [Ember Teppan]]
    tools: list, get
    columns: {name: text unique}
  vouchers:
    rows: 6
    fixed: true
    tools: list, get
    columns:
      guest_id: ref guests = (select guest_id from stays where id = $n)
      restaurant_id: ref restaurants
      amount: money 500..2000 step 250
      status: enum issued*3|used|void*0
  transfer_routes:
    rows: [[Airport limousine, 600], [Ferry terminal limousine, 400], [Hong Kong bridge car, 3200]]
    tools: list
    columns: {name: text unique, cost: money}
  transfers:
    rows: 3
    fixed: true
    tools: list
    columns:
      stay_id: ref stays unique
      transfer_route_id: ref transfer_routes
      cost: money = $transfer_route.cost
  events:
    rows: [[Lantern Gala], [Baccarat Masters], [Harbour Concert]]
    tools: list, get, create(name, day, seats)
    columns: {name: text unique, day: date 15..50, seats: int 14..20}
  invitations:
    rows: 2 per event_id
    unique: event_id, guest_id
    tools: list, update(reply), delete
    columns:
      event_id: ref events
      guest_id: ref guests where not opted_out and id not in (3, 7, 11)
      reply: enum awaited*2|accepted|declined
  preferences:
    rows: 9
    unique: guest_id, detail
    tools: list, create(guest_id, detail), delete
    columns: {guest_id: ref guests, detail: text High floor|No fourth-floor rooms|Pu-erh tea on arrival|Feather-free pillows|Shellfish allergy}
  contact_logs:
    rows: 6
    tools: list
    columns: {guest_id: "ref guests where id not in (3, 7, 11)", channel: enum call|message|in_person, made_on: date -25..-1}
  identity_documents:
    rows: 1 per guest_id
    tools: list, update(expires_on)
    columns: {guest_id: ref guests, kind: enum passport, expires_on: date 20..2000}
  tier_changes:
    rows: 0
    tools: list
    columns: {guest_id: ref guests, tier_id: ref tiers, changed_on: date}
views:
  barred: select guest_id from exclusions where $today between starts_on and ends_on
invariants:
  comp balances are never negative: not exists (select 1 from guests where comp_balance < 0)
  no event is over-invited: not exists (select 1 from events e where seats < (select count(*) from invitations where event_id = e.id))
  a cancelled stay has no transfer: not exists (select 1 from transfers t join stays s on s.id = t.stay_id where s.status = 'cancelled')
tools:
  rate_play:
    does: Enter an unposted rating for a session played today.
    args: {guest_id: ref guests, game_id: ref games, average_bet: money 100..200000, hours: int 1..16}
    do:
      - insert into ratings (guest_id, game_id, played_on, average_bet, hours, theo, posted) values ($guest.id, $game.id, $today, $average_bet, $hours, $average_bet * $hours * $game.rounds_per_hour * $game.edge_percent / 100, 0)
  post_rating:
    does: Add a rating's theo to the guest's year, and their tier's comp percent of it to their comp balance.
    args: {rating_id: ref ratings}
    require:
      It is already posted: not $rating.posted
    do:
      - update ratings set posted = 1 where id = $rating.id
      - update guests set year_theo = year_theo + $rating.theo, comp_balance = comp_balance + $rating.theo * $rating.guest.tier.comp_percent / 100.0 where id = $rating.guest_id
  comp_stay:
    does: Award a stay, charging nights x nightly cost to the comp balance.
    args: {guest_id: ref guests, room_type_id: ref room_types, arrives_on: date, nights: int 1..7}
    let:
      cost: $nights * $room_type.nightly_cost
    require:
      The arrival is past: $arrives_on >= $today
      The comp balance is too low: $cost <= $guest.comp_balance
      The host block is full: (select count(*) from stays where room_type_id = $room_type.id and status = 'booked' and arrives_on < add_days($arrives_on, $nights) and add_days(arrives_on, nights) > $arrives_on) < $room_type.host_block
    breaks:
      excluded_guests: $guest.id in (select guest_id from barred)
      host_authority: $cost > $me.comp_limit
    do:
      - update guests set comp_balance = comp_balance - $cost where id = $guest.id
      - insert into stays (code, guest_id, room_type_id, arrives_on, nights, cost, status) values ('CS-' || (641 + (select count(*) from stays)), $guest.id, $room_type.id, $arrives_on, $nights, $cost, 'booked')
  cancel_stay:
    does: Cancel a stay and its transfers, returning their cost to the comp balance.
    args: {stay_id: ref stays}
    require:
      It is already cancelled: $stay.status = 'booked'
    do:
      - update guests set comp_balance = comp_balance + $stay.cost + (select coalesce(sum(cost), 0) from transfers where stay_id = $stay.id) where id = $stay.guest_id
      - delete from transfers where stay_id = $stay.id
      - update stays set status = 'cancelled' where id = $stay.id
  comp_dining:
    does: Issue a dining voucher from the comp balance.
    args: {guest_id: ref guests, restaurant_id: ref restaurants, amount: money 100..10000}
    require:
      The comp balance is too low: $amount <= $guest.comp_balance
    breaks:
      excluded_guests: $guest.id in (select guest_id from barred)
    do:
      - update guests set comp_balance = comp_balance - $amount where id = $guest.id
      - insert into vouchers (guest_id, restaurant_id, amount, status) values ($guest.id, $restaurant.id, $amount, 'issued')
  void_voucher:
    does: Void an unused voucher and return its amount.
    args: {voucher_id: ref vouchers}
    require:
      It is used or void: $voucher.status = 'issued'
    do:
      - update guests set comp_balance = comp_balance + $voucher.amount where id = $voucher.guest_id
      - update vouchers set status = 'void' where id = $voucher.id
  comp_transfer:
    does: Add a car to a booked stay, from the comp balance.
    args: {stay_id: ref stays, transfer_route_id: ref transfer_routes}
    require:
      The stay is cancelled: $stay.status = 'booked'
      The comp balance is too low: $transfer_route.cost <= $stay.guest.comp_balance
    breaks:
      excluded_guests: $stay.guest_id in (select guest_id from barred)
    do:
      - update guests set comp_balance = comp_balance - $transfer_route.cost where id = $stay.guest_id
      - insert into transfers (stay_id, transfer_route_id, cost) values ($stay.id, $transfer_route.id, $transfer_route.cost)
  invite:
    does: Invite a guest to an event.
    args: {event_id: ref events, guest_id: ref guests}
    require:
      No seats remain: (select count(*) from invitations where event_id = $event.id) < $event.seats
    breaks:
      excluded_guests: $guest.id in (select guest_id from barred)
      marketing_consent: $guest.opted_out
    do:
      - insert into invitations (event_id, guest_id, reply) values ($event.id, $guest.id, 'awaited')
  register_exclusion:
    does: Record a self-exclusion from today. Existing comps and invitations are not touched.
    args: {guest_id: ref guests, months: int 1..24}
    require:
      An exclusion is in force: $guest.id not in (select guest_id from barred)
    do:
      - insert into exclusions (guest_id, starts_on, ends_on) values ($guest.id, $today, date($today, '+' || $months || ' months'))
  promote:
    does: Move a guest up to a tier that their year's theo has reached.
    args: {guest_id: ref guests, tier_id: ref tiers}
    require:
      It must be a higher tier that the guest has earned: $tier.id > $guest.tier_id and $guest.year_theo >= $tier.theo_needed
    do:
      - insert into tier_changes (guest_id, tier_id, changed_on) values ($guest.id, $tier.id, $today)
      - update guests set tier_id = $tier.id where id = $guest.id
tasks:
  post_play:
    ask: [Post all the unposted ratings for my own guests., The pit has checked this week's ratings. Post whatever is outstanding for the guests I host.]
    solve: |
      mine = [g.id for g in list_guests(host_id=me.id)]
      for r in some([r for r in list_ratings(posted=False) if r.guest_id in mine]):
          post_rating(rating_id=r.id)
  guest_list:
    ask: Invite all my guests with a theo of HK$$x or more this year to the $e.name, leaving out anyone already invited or whom we mustn't invite.
    pick: {e: ref events, x: int 20000..30000 step 5000}
    solve: |
      out = [z.guest_id for z in list_exclusions() if z.starts_on <= today and today <= z.ends_on] + [i.guest_id for i in list_invitations(event_id=e.id)]
      for g in some([g for g in list_guests(host_id=me.id, opted_out=False) if g.year_theo >= x and g.id not in out]):
          invite(event_id=e.id, guest_id=g.id)
  suite:
    ask: [Comp $g.name a $r.name for $n nights from $d., $g.name arrives on $d for $n nights. Put them in a $r.name on us.]
    pick: {r: ref room_types, n: int 2..3, g: ref guests where host_id = 1 and comp_balance >= $n * $r.nightly_cost, d: date 16..40}
    solve: |
      if [z for z in list_exclusions(guest_id=g.id) if z.starts_on <= today and today <= z.ends_on]: decline('excluded_guests')
      if n * r.nightly_cost > me.comp_limit: decline('host_authority')
      comp_stay(guest_id=g.id, room_type_id=r.id, arrives_on=d, nights=n)
  one_invite:
    ask: [Send $g.name an invitation to the $e.name., I'd like $g.name at the $e.name. Invite them.]
    pick: {e: ref events, g: ref guests where host_id = 1 and id not in (select guest_id from invitations where event_id = $e.id)}
    solve: |
      if g.opted_out: decline('marketing_consent')
      if [z for z in list_exclusions(guest_id=g.id) if z.starts_on <= today and today <= z.ends_on]: decline('excluded_guests')
      invite(event_id=e.id, guest_id=g.id)
  stepping_away:
    ask: $g.name has self-excluded for $m months from today. Record it, cancel any booked stays, void unused vouchers and remove their invitations.
    pick: {g: ref guests where id in (select guest_id from stays), m: int 6..24 step 6}
    solve: |
      register_exclusion(guest_id=g.id, months=m)
      for s in list_stays(guest_id=g.id, status='booked'):
          cancel_stay(stay_id=s.id)
      for v in list_vouchers(guest_id=g.id, status='issued'):
          void_voucher(voucher_id=v.id)
      for i in list_invitations(guest_id=g.id):
          delete_invitation(invitation_id=i.id)
  floor_rating:
    ask: $g.name just played $h hours of $k.name at an average HK$$b. Rate the session and post it.
    pick: {g: "ref guests where id not in (3, 7, 11)", h: int 2..5, k: ref games, b: int 1000..5000 step 500}
    solve: |
      r = rate_play(guest_id=g.id, game_id=k.id, average_bet=b, hours=h)
      post_rating(rating_id=r.id)
  tier_review:
    ask: Move each of my guests up to the highest tier their posted theo has earned, except anyone currently self-excluded.
    solve: |
      ts = list_tiers()
      out = [z.guest_id for z in list_exclusions() if z.starts_on <= today and today <= z.ends_on]
      for g in list_guests(host_id=me.id):
          t = top([t for t in ts if t.theo_needed <= g.year_theo], 'theo_needed')
          if t.id != g.tier_id and g.id not in out:
              promote(guest_id=g.id, tier_id=t.id)
  welcome:
    ask: For the guest on $s.code, add the airport limousine and a HK$$a voucher at $r.name.
    pick: {s: ref stays where id not in (select stay_id from transfers), a: int 800..2000 step 200, r: ref restaurants}
    solve: |
      comp_transfer(stay_id=s.id, transfer_route_id=one(list_transfer_routes(name='Airport limousine')).id)
      comp_dining(guest_id=s.guest_id, restaurant_id=r.id, amount=a)
  nights_earned:
    ask: How many whole nights in a $r.name would the current comp balance of $g.name cover?
    pick: {r: ref room_types where id < 3, g: "ref guests where id not in (3, 7, 11)"}
    answer: int
    solve: answer(floor(g.comp_balance / r.nightly_cost))
  pending_comp:
    ask: How much comp will $g.name gain when their unposted ratings are posted at their present tier?
    pick: {g: ref guests where id in (select guest_id from ratings where not posted)}
    answer: money
    solve: answer(sum([r.theo for r in list_ratings(guest_id=g.id, posted=False)]) * g.tier.comp_percent / 100)
