name: HotelRevenueRates
category: hospitality
about: The revenue system of a 120-room US city hotel, where the revenue manager moves nights along the rate ladder and sets stay controls, overbooking and channel availability.
me: managers
today: 04-01..10-20
policy:
  walk_risk: Never set a night's overbooking allowance above 6 rooms, or above 2 rooms on a night with a citywide event.
  group_floor: Never confirm a group whose rate is below 70% of the best available rate (BAR) for its night.
  direct_open: Never close the hotel's own direct channels on a night with fewer than 120 rooms committed (sold plus group rooms).
tables:
  managers:
    rows: 2
    columns: {name: "text {name} unique"}
  rungs:
    about: The BAR ladder. Level 1 is the cheapest.
    rows: [[1, 139], [2, 159], [3, 179], [4, 209], [5, 239], [6, 279], [7, 329]]
    tools: list, get
    columns: {level: int unique, rate: money}
  room_types:
    rows: [[Classic Queen, 54, 0], [Deluxe King, 42, 25], [Corner King, 16, 55], [Junior Suite, 8, 120]]
    tools: list, get, update(supplement)
    columns: {name: text unique, rooms: int, supplement: money -- added to BAR}
  rate_plans:
    rows: [[Flexible, 0, 0], [Advance Purchase, 15, 0], [Bed and Breakfast, 0, 32], [Members, 10, 0]]
    tools: list, get, create(name, discount_pct, add_on), update(discount_pct, add_on)
    columns: {name: text unique, discount_pct: int, add_on: money}
  channels:
    rows: [[Hotel website, 1, 0], [Reservations desk, 1, 0], [Roomlark, 0, 18], [Staywhistle, 0, 15], [Tripfennel, 0, 22], [Agent GDS, 0, 10]]
    tools: list, get, update(commission_pct)
    columns: {name: text unique, direct: bool, commission_pct: int}
  nights:
    rows: 24
    fixed: true
    tools: list, get
    columns:
      stay_date: date = add_days($today, $n)
      weekday: text = substr('SunMonTueWedThuFriSat', 1 + 3 * strftime('%w', $stay_date), 3)
      sold: int = iif($weekday = 'Sun', rand(35, 65), rand(62, 112)) -- transient rooms
      group_rooms: int = 0
      rung_id: ref rungs = max(1, min(6, ($sold - 40) / 14 + rand(0, 1)))
      min_stay: int = iif($sold > 104, 2, 1)
      overbook: int 0..2
  events:
    rows: 7
    fixed: true
    tools: list, create(name, night_id, citywide), delete
    columns:
      name: text Orthodontists Congress|Harbor Marathon|State Robotics Final|Lantern Jazz Festival|Grain Traders Expo|College Homecoming|Quilt Makers Fair|Boat Show unique
      night_id: ref nights unique
      citywide: bool 60%
  closeouts:
    rows: 10
    fixed: true
    unique: night_id, channel_id
    tools: list, delete
    delete:
      does: Reopen the channel for that night.
    columns:
      night_id: ref nights where sold > 92
      channel_id: ref channels where not direct
  competitors:
    rows: [[The Wrenfield], [Hotel Marlowe Quay], [Corbel House]]
    tools: list
    columns: {name: text unique}
  rate_shops:
    rows: 3 per night_id
    unique: night_id, competitor_id
    tools: list, update(rate)
    columns:
      night_id: ref nights where id <= 12
      competitor_id: ref competitors = $n
      rate: money = $night.rung.rate + rand(-30, 55)
  groups:
    rows: 9
    fixed: true
    tools: list, get
    columns:
      name: text Alvarez wedding|Pinecrest Rowing Club|Dunlevy sales kickoff|Okoro reunion|Tri-County Choir|Vantor board retreat|Maple Coach Tours|Civil Engineers chapter|Larkin film crew|Bexley alumni unique
      night_id: ref nights where sold < 100 unique
      rooms: int 8..20
      rate: money = round($night.rung.rate * rand(58, 88) / 100.0)
      status: enum tentative*2|definite|cancelled*0
      picked_up: int = iif($status = 'definite', rand(2, $rooms - 2), 0)
  rate_changes:
    rows: 0
    tools: list
    columns: {night_id: ref nights, old_rate: money, new_rate: money, changed_on: date}
  channel_results:
    about: Production by channel for recent months.
    rows: 3 per channel_id
    tools: list
    columns:
      channel_id: ref channels
      month: text = strftime('%Y-%m', $today, 'start of month', '-' || $n || ' months')
      room_nights: int 220..700
      revenue: money = $room_nights * rand(170, 225)
setup:
  - update nights set group_rooms = (select coalesce(sum(rooms), 0) from groups where night_id = nights.id and status = 'definite')
invariants:
  commitments stay within the house plus its allowance: not exists (select 1 from nights where sold + group_rooms > 120 + overbook)
  group rooms match the definite blocks: not exists (select 1 from nights n where group_rooms != (select coalesce(sum(rooms), 0) from groups where night_id = n.id and status = 'definite'))
  pickup stays within the block: not exists (select 1 from groups where picked_up > rooms)
tools:
  set_bar:
    does: Move a night to a level of the BAR ladder and log the change.
    args: {night_id: ref nights, level: int 1..7}
    require:
      The night is on that level: $night.rung.level != $level
    do:
      - insert into rate_changes (night_id, old_rate, new_rate, changed_on) values ($night.id, $night.rung.rate, (select rate from rungs where level = $level), $today)
      - update nights set rung_id = (select id from rungs where level = $level) where id = $night.id
  set_min_stay:
    does: Set the minimum length of stay for arrivals on a night; 1 means no restriction.
    args: {night_id: ref nights, min_stay: int 1..7}
    do:
      - update nights set min_stay = $min_stay where id = $night.id
  set_overbooking:
    does: Set how many rooms beyond the 120 may be committed on a night.
    args: {night_id: ref nights, rooms: int 0..20}
    require:
      More than that is committed already: $night.sold + $night.group_rooms <= 120 + $rooms
    breaks:
      walk_risk: $rooms > 6 or ($rooms > 2 and exists (select 1 from events where night_id = $night.id and citywide))
    do:
      - update nights set overbook = $rooms where id = $night.id
  close_channel:
    does: Stop selling a night on one channel.
    args: {night_id: ref nights, channel_id: ref channels}
    require:
      The channel is closed already: not exists (select 1 from closeouts where night_id = $night.id and channel_id = $channel.id)
    breaks:
      direct_open: $channel.direct and $night.sold + $night.group_rooms < 120
    do:
      - insert into closeouts (night_id, channel_id) values ($night.id, $channel.id)
  reprice_rung:
    does: Change a ladder level's rate, which must stay between its neighbors.
    args: {level: int 1..7, rate: money 50..1500}
    require:
      The ladder would be out of order: not exists (select 1 from rungs where (level < $level and rate >= $rate) or (level > $level and rate <= $rate))
    do:
      - update rungs set rate = $rate where level = $level
  confirm_group:
    does: Make a tentative group definite, taking its rooms from inventory.
    args: {group_id: ref groups}
    require:
      The group is not tentative: $group.status = 'tentative'
      The night lacks the rooms: $group.night.sold + $group.night.group_rooms + $group.rooms <= 120 + $group.night.overbook
    breaks:
      group_floor: $group.rate < 0.7 * $group.night.rung.rate
    do:
      - update nights set group_rooms = group_rooms + $group.rooms where id = $group.night_id
      - update groups set status = 'definite' where id = $group.id
  wash_group:
    does: Cut a definite block to a smaller number of rooms, returning the rest to inventory.
    args: {group_id: ref groups, rooms: int 1..120}
    require:
      The group is not definite: $group.status = 'definite'
      The block must shrink but still cover its pickup: $rooms < $group.rooms and $rooms >= $group.picked_up
    do:
      - update nights set group_rooms = group_rooms - $group.rooms + $rooms where id = $group.night_id
      - update groups set rooms = $rooms where id = $group.id
  cancel_group:
    does: Cancel a group and free any rooms it holds.
    args: {group_id: ref groups}
    require:
      The group is cancelled already: $group.status != 'cancelled'
    do:
      - update nights set group_rooms = group_rooms - iif($group.status = 'definite', $group.rooms, 0) where id = $group.night_id
      - update groups set status = 'cancelled' where id = $group.id
  quote_night:
    does: Price one night. The plan's discount comes off BAR plus the room supplement, then its add-on is added. Net is after channel commission.
    args: {night_id: ref nights, room_type_id: ref room_types, rate_plan_id: ref rate_plans, channel_id: ref channels}
    let:
      gross: round(($night.rung.rate + $room_type.supplement) * (100 - $rate_plan.discount_pct) / 100.0 + $rate_plan.add_on, 2)
    return: select $gross as guest_pays, round($gross * (100 - $channel.commission_pct) / 100.0, 2) as net
tasks:
  lift_busy:
    ask:
      - Move BAR up one level on every night with $k or more transient rooms sold.
      - Pace is strong. Any night where transient sold is at least $k goes up one rung.
    pick: {k: int 86..102}
    solve: |
      rows = list_nights(min={'sold': k})
      assume(len(rows) >= 6)
      levels = list_rungs()
      for n in rows: set_bar(night_id=n.id, level=one([r for r in levels if r.id == n.rung_id]).level + 1)
  weekend_minimum:
    ask: Put a $m-night minimum on all Friday and Saturday arrivals on the calendar, leaving alone any that already have that or longer.
    pick: {m: int 2..3}
    solve: |
      rows = [n for n in list_nights() if n.weekday in ['Fri', 'Sat'] and n.min_stay < m]
      assume(len(rows) >= 6)
      for n in rows: set_min_stay(night_id=n.id, min_stay=m)
  oversell:
    ask:
      - Set the overbooking allowance for $n.stay_date to $k rooms.
      - I expect no-shows on $n.stay_date. Let the house go $k over in total.
    pick: {n: ref nights where sold > 85, k: int 3..7}
    solve: |
      if k > 6 or len(list_events(night_id=n.id, citywide=True)) > 0: decline('walk_risk')
      set_overbooking(night_id=n.id, rooms=k)
  confirm:
    ask:
      - Sales has the signed contract for $g.name. Turn it definite.
      - Please confirm the $g.name block.
    pick: {g: ref groups where status = 'tentative'}
    solve: |
      if g.rate < 0.7 * g.night.rung.rate: decline('group_floor')
      confirm_group(group_id=g.id)
  close_one:
    ask: Stop sales through $c.name for the night of the $e.name.
    pick: {c: ref channels, e: ref events}
    solve: |
      if c.direct and e.night.sold + e.night.group_rooms < 120: decline('direct_open')
      close_channel(night_id=e.night_id, channel_id=c.id)
  event_night:
    ask: For the night of the $e.name, go to the top of the ladder, require $m nights and close any open channel charging $pct% commission or more.
    pick: {e: ref events, m: int 2..3, pct: int 10..18 step 4}
    solve: |
      set_bar(night_id=e.night_id, level=top(list_rungs(), 'level').level)
      set_min_stay(night_id=e.night_id, min_stay=m)
      shut = [x.channel_id for x in list_closeouts(night_id=e.night_id)]
      for c in list_channels(min={'commission_pct': pct}):
        if c.id not in shut: close_channel(night_id=e.night_id, channel_id=c.id)
  match_market:
    ask: On $n.stay_date, put us on the highest rung that is still strictly under the most expensive competitor's shopped rate.
    pick: {n: ref nights where id <= 12}
    solve: |
      high = max([s.rate for s in list_rate_shops(night_id=n.id)])
      r = top([r for r in list_rungs() if r.rate < high], 'rate')
      set_bar(night_id=n.id, level=r.level)
  cutoff:
    ask: It's cutoff for $g.name. Wash the block to its pickup plus one spare, and reopen any channels closed that night.
    pick: {g: ref groups where status = 'definite'}
    solve: |
      wash_group(group_id=g.id, rooms=g.picked_up + 1)
      for x in list_closeouts(night_id=g.night_id): delete_closeout(closeout_id=x.id)
  net_rate:
    ask: What do we net on a $t.name for $n.stay_date on the $p.name plan if it's booked through $c.name?
    pick: {t: ref room_types, n: ref nights, p: ref rate_plans, c: ref channels where not direct}
    answer: money
    solve: answer(one(quote_night(night_id=n.id, room_type_id=t.id, rate_plan_id=p.id, channel_id=c.id)).net)
  channel_adr:
    ask: Across all the months on file, what was our ADR through $c.name before commission?
    pick: {c: ref channels}
    answer: money
    solve: |
      rows = list_channel_results(channel_id=c.id)
      answer(round(sum(r.revenue for r in rows) / sum(r.room_nights for r in rows), 2))
