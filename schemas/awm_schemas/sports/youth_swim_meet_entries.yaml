name: YouthSwimMeetEntries
category: sports
about: A youth swimming club's family portal, used by a parent of several swimmers. Times are in seconds.
me: parents
today: 09-15..11-20
policy:
  qualifying: Never enter a swimmer in a championship event unless their best legal time for it is at or under the qualifying time for their age group.
  three_a_meet: Never give a swimmer more than 3 live entries in one meet.
  late_dropout: Never give up a volunteer duty when its meet is fewer than 14 days away.

tables:
  parents:
    rows: 3
    owner: id
    tools: get, update(phone)
    columns:
      name: text {name} unique
      phone: "text 555-01##"
      balance: money 70..160 step 5 -- prepaid fee account
      hours_required: int 14..20 step 2 -- volunteer hours this season
      hours_served: int 0..5
  squads:
    rows: [[Minnows, Coach Ibarra], [Barracudas, Coach Lindgren], [Junior Performance, Coach Osei]]
    tools: list
    columns: {name: text unique, coach: text}
  swimmers:
    rows: 3 per parent_id
    owner: parent_id
    tools: list, get, update(shirt_size, medical_note)
    columns:
      parent_id: ref parents
      name: text {first_name} unique
      age: int = 7 + 2 * $n + rand(0, 1)
      age_group: enum 10_and_under|11_12|13_14 = case $n when 1 then '10_and_under' when 2 then '11_12' else '13_14' end
      squad_id: ref squads = $n
      shirt_size: enum youth_m|youth_l|adult_s = case $n when 1 then 'youth_m' when 2 then 'youth_l' else 'adult_s' end
      medical_note: note Carries an inhaler|Wears ear plugs optional
  events:
    rows: [[50 Free, 34.99, 30.49, 28.29], [100 Free, 77.99, 66.99, 61.49], [100 Back, 89.49, 76.99, 68.99], [100 Breast, 101.99, 86.49, 78.49], [100 Fly, 94.99, 77.49, 68.49]]
    about: The events swum at every meet, with championship qualifying times by age group.
    tools: list, get
    columns:
      name: text unique
      cut_10_and_under: real
      cut_11_12: real
      cut_13_14: real
  pools:
    rows: [[Northside Natatorium, 6], [Lakeview Aquatic Center, 24], [State College Pool, 58]]
    tools: list, get
    columns: {name: text unique, miles_from_club: int}
  meets:
    rows: [[Harvest Splash, 1, open, 5], [Otter Invitational, 2, open, 6], [Frostbite Sprints, 1, open, 4.5], [District Championships, 3, championship, 9]]
    tools: list, get
    columns:
      name: text unique
      pool_id: ref pools
      level: enum open|championship
      event_fee: money
      held_on: date = date($today, '+' || (case $n when 1 then 6 when 2 then 20 when 3 then 34 else 48 end) || ' days', 'weekday 6')
      entries_close: date = add_days($held_on, -5)
  results:
    rows: 9 per swimmer_id
    owner: swimmer_id
    tools: list
    columns:
      swimmer_id: ref swimmers
      event_id: ref events = 1 + ($n - 1) % 5
      swum_on: date = date($today, '-' || (20 + 21 * (9 - $n)) || ' days', 'weekday 6')
      seconds: real = round((case $swimmer.age_group when '10_and_under' then $event.cut_10_and_under when '11_12' then $event.cut_11_12 else $event.cut_13_14 end) * rand(960, 1085) / 1000.0, 2)
      disqualified: bool = $n > 5 and rand(1, 5) = 1
  entries:
    rows: 3..5 per swimmer_id
    owner: swimmer_id
    unique: swimmer_id, meet_id, event_id where status = 'entered'
    tools: list, get
    columns:
      swimmer_id: ref swimmers
      meet_id: ref meets = case when $n <= 3 then 1 + $swimmer_id % 2 else 2 - $swimmer_id % 2 end
      event_id: ref events
      seed_time: real = (select min(seconds) from results where swimmer_id = $swimmer_id and event_id = $event_id and disqualified = 0)
      status: enum entered|scratched*0
  relay_offers:
    rows: 0..1 per swimmer_id
    owner: swimmer_id
    unique: swimmer_id, meet_id
    about: Meets at which a swimmer is available for relays.
    tools: list, create(swimmer_id, meet_id), delete
    columns:
      swimmer_id: ref swimmers
      meet_id: ref meets where id <= 2
  shifts:
    rows: 4 per meet_id
    tools: list, get
    columns:
      meet_id: ref meets
      job: enum timekeeper|marshal|concessions = case when $n <= 2 then 'timekeeper' when $n = 3 then 'marshal' else 'concessions' end
      period: enum morning|afternoon = case $n % 2 when 1 then 'morning' else 'afternoon' end
      hours: int 2..5
      places_left: int 0..5
  duties:
    singular: duty
    rows: 2 per parent_id
    owner: parent_id
    unique: parent_id, shift_id
    tools: list
    columns:
      parent_id: ref parents
      shift_id: ref shifts where meet_id = $n
  bus_seats:
    rows: 0..1 per swimmer_id
    owner: swimmer_id
    unique: swimmer_id, meet_id
    tools: list
    columns:
      swimmer_id: ref swimmers
      meet_id: ref meets where id = 2 and id in (select meet_id from entries where swimmer_id = $swimmer_id)
      fare: money = 12
  practice_absences:
    rows: 0..2 per swimmer_id
    owner: swimmer_id
    unique: swimmer_id, day
    tools: list, create(swimmer_id, day, reason), delete
    columns:
      swimmer_id: ref swimmers
      day: date -25..-1
      reason: enum illness|school|travel|injury
  top_ups:
    rows: 1..2 per parent_id
    owner: parent_id
    tools: list
    columns:
      parent_id: ref parents
      amount: money 100..200 step 25
      method: enum card|bank
      paid_on: date -70..-3

views:
  bests: select s.id as swimmer_id, e.id as event_id, e.name as event, (select min(seconds) from results r where r.swimmer_id = s.id and r.event_id = e.id and r.disqualified = 0) as best, case s.age_group when '10_and_under' then e.cut_10_and_under when '11_12' then e.cut_11_12 else e.cut_13_14 end as qualifying_time from swimmers s cross join events e

invariants:
  fee accounts are never overdrawn: not exists (select 1 from parents where balance < 0)
  shifts are never overfilled: not exists (select 1 from shifts where places_left < 0)
  no parent has two duties at once: not exists (select 1 from duties d join shifts s on s.id = d.shift_id group by d.parent_id, s.meet_id, s.period having count(*) > 1)

tools:
  best_times:
    does: A swimmer's best legal time in each event, beside their age group's qualifying time.
    args: {swimmer_id: ref swimmers}
    return: select event_id, event, best, qualifying_time from bests where swimmer_id = $swimmer.id
  enter_event:
    does: Enter a swimmer, seeded on their best time, by the closing date. The meet's event fee comes off the fee account.
    args: {swimmer_id: ref swimmers, meet_id: ref meets, event_id: ref events}
    require:
      Entries closed on $meet.entries_close: $today <= $meet.entries_close
      The fee account is short: $me.balance >= $meet.event_fee
    breaks:
      qualifying: $meet.level = 'championship' and not exists (select 1 from bests where swimmer_id = $swimmer.id and event_id = $event.id and best <= qualifying_time)
      three_a_meet: (select count(*) from entries where swimmer_id = $swimmer.id and meet_id = $meet.id and status = 'entered') >= 3
    do:
      - update parents set balance = balance - $meet.event_fee where id = $me.id
      - insert into entries (swimmer_id, meet_id, event_id, seed_time, status) values ($swimmer.id, $meet.id, $event.id, (select best from bests where swimmer_id = $swimmer.id and event_id = $event.id), 'entered')
  scratch_entry:
    does: Withdraw an entry. The fee is refunded unless entries have closed.
    args: {entry_id: ref entries}
    require:
      It is scratched already: $entry.status = 'entered'
    do:
      - update parents set balance = balance + $entry.meet.event_fee where id = $me.id and $today <= $entry.meet.entries_close
      - update entries set status = 'scratched' where id = $entry.id
  take_duty:
    does: Sign up for a volunteer shift with a place left. One duty per morning or afternoon.
    args: {shift_id: ref shifts}
    require:
      The shift is full: $shift.places_left > 0
      You have a duty then already: not exists (select 1 from duties d join shifts s on s.id = d.shift_id where d.parent_id = $me.id and s.meet_id = $shift.meet_id and s.period = $shift.period)
    do:
      - update shifts set places_left = places_left - 1 where id = $shift.id
      - insert into duties (parent_id, shift_id) values ($me.id, $shift.id)
  give_up_duty:
    does: Give a volunteer place back.
    args: {duty_id: ref duties}
    breaks:
      late_dropout: days($today, $duty.shift.meet.held_on) < 14
    do:
      - delete from duties where id = $duty.id
      - update shifts set places_left = places_left + 1 where id = $duty.shift_id
  buy_out_hours:
    does: Pay $15 an hour from the fee account to lower your required volunteer hours.
    args: {hours: int 1..20}
    require:
      That is more than you still owe: $hours <= $me.hours_required - $me.hours_served
      The fee account is short: $me.balance >= 15 * $hours
    do:
      - update parents set balance = balance - 15 * $hours, hours_required = hours_required - $hours where id = $me.id
  book_bus_seat:
    does: Book the team bus for a swimmer entered in a meet more than 20 miles away. The fare is 50 cents for each mile from the club, from the fee account.
    args: {swimmer_id: ref swimmers, meet_id: ref meets}
    let: {fare: $meet.pool.miles_from_club * 0.5}
    require:
      No bus runs to that meet: $meet.pool.miles_from_club > 20
      $swimmer.name is not entered: exists (select 1 from entries where swimmer_id = $swimmer.id and meet_id = $meet.id and status = 'entered')
      The fee account is short: $me.balance >= $fare
    do:
      - update parents set balance = balance - $fare where id = $me.id
      - insert into bus_seats (swimmer_id, meet_id, fare) values ($swimmer.id, $meet.id, $fare)
  cancel_bus_seat:
    does: Cancel a bus seat and refund the fare.
    args: {bus_seat_id: ref bus_seats}
    do:
      - delete from bus_seats where id = $bus_seat.id
      - update parents set balance = balance + $bus_seat.fare where id = $me.id
  add_funds:
    does: Pay money into the fee account.
    args: {amount: money 1..1000, method: enum card|bank}
    do:
      - update parents set balance = balance + $amount where id = $me.id
      - insert into top_ups (parent_id, amount, method, paid_on) values ($me.id, $amount, $method, $today)
  my_duty_roster:
    does: Your upcoming duties, with their meets and hours.
    return: select d.id as duty_id, m.name as meet, m.held_on, s.job, s.period, s.hours from duties d join shifts s on s.id = d.shift_id join meets m on m.id = s.meet_id where d.parent_id = $me.id

tasks:
  championship_entry:
    ask:
      - Enter $s.name in the $e.name at the District Championships.
      - $s.name really wants to swim the $e.name at District Championships. Please put the entry in.
    pick: {s: ref swimmers, e: ref events}
    solve: |
      m = one(list_meets(name='District Championships'))
      b = one([b for b in best_times(swimmer_id=s.id) if b.event == e.name])
      if b.best > b.qualifying_time: decline('qualifying')
      enter_event(swimmer_id=s.id, meet_id=m.id, event_id=b.event_id)
  one_more_event:
    ask:
      - Add the $e.name for $s.name at the $m.name.
      - Can $s.name do the $e.name at the $m.name? Sign them up.
    pick: {s: ref swimmers, m: ref meets where id <= 2, e: ref events}
    solve: |
      if len(list_entries(swimmer_id=s.id, meet_id=m.id, status='entered')) >= 3: decline('three_a_meet')
      enter_event(swimmer_id=s.id, meet_id=m.id, event_id=e.id)
  all_the_cuts:
    ask:
      - Enter $s.name in everything they've qualified for at the District Championships, book the team bus and say they're available for relays there.
      - For District Championships, $s.name should have a bus seat, a relay offer and an entry in each event where they have the qualifying time.
    pick: {s: ref swimmers}
    solve: |
      m = one(list_meets(name='District Championships'))
      made = some([b for b in best_times(swimmer_id=s.id) if b.best <= b.qualifying_time])
      for b in made: enter_event(swimmer_id=s.id, meet_id=m.id, event_id=b.event_id)
      book_bus_seat(swimmer_id=s.id, meet_id=m.id)
      create_relay_offer(swimmer_id=s.id, meet_id=m.id)
  chase_a_cut:
    ask: At the Frostbite Sprints, enter each of my kids in the one event where they miss the qualifying time by the fewest seconds. Events they've already qualified in don't count.
    solve: |
      m = one(list_meets(name='Frostbite Sprints'))
      for s in list_swimmers():
        b = bottom([b for b in best_times(swimmer_id=s.id) if b.best > b.qualifying_time], lambda b: round(b.best - b.qualifying_time, 2))
        enter_event(swimmer_id=s.id, meet_id=m.id, event_id=b.event_id)
  pull_out:
    ask:
      - $s.name has a sprained wrist. Pull them out of the $m.name altogether, including any bus seat or relay offer.
      - Scratch all of $s.name's swims at the $m.name, and remove their bus seat and relay availability for it if they have them.
    pick: {s: ref swimmers, m: ref meets where id <= 2}
    solve: |
      for x in some(list_entries(swimmer_id=s.id, meet_id=m.id, status='entered')): scratch_entry(entry_id=x.id)
      for x in list_bus_seats(swimmer_id=s.id, meet_id=m.id): cancel_bus_seat(bus_seat_id=x.id)
      for x in list_relay_offers(swimmer_id=s.id, meet_id=m.id): delete_relay_offer(relay_offer_id=x.id)
  timing_shift:
    ask:
      - Put me down for the longest timekeeping shift with a place left at the $m.name.
      - I need hours. At the $m.name, grab whichever open timekeeper shift gives the most.
    pick: {m: ref meets where id > 2}
    solve: take_duty(shift_id=top([x for x in list_shifts(meet_id=m.id, job='timekeeper') if x.places_left > 0], 'hours').id)
  cannot_volunteer:
    ask:
      - Something's come up at work. Take me off my duty at the $m.name.
      - Give up my volunteer shift for the $m.name, please.
    pick: {m: ref meets where id <= 2}
    solve: |
      d = one([d for d in my_duty_roster() if d.meet == m.name])
      if days(today, d.held_on) < 14: decline('late_dropout')
      give_up_duty(duty_id=d.duty_id)
  pay_off_hours:
    ask: Buy out the volunteer hours I'd still be short after my upcoming duties. Pay the exact cost into the account by $method, so my balance ends where it is now.
    pick: {method: enum card|bank}
    solve: |
      gap = me.hours_required - me.hours_served - sum(d.hours for d in my_duty_roster())
      assume(gap > 0)
      add_funds(amount=15 * gap, method=method)
      buy_out_hours(hours=gap)
  family_away:
    ask: We're out of town on $day. Tell the coaches that all my swimmers will miss practice that day because of travel.
    pick: {day: "date = date($today, '+' || rand(1, 20) || ' days', 'weekday 3')"}
    solve: |
      for s in list_swimmers(): create_practice_absence(swimmer_id=s.id, day=day, reason='travel')
  off_the_cut:
    ask:
      - How many seconds does $s.name need to drop to hit the $e.name qualifying time?
      - By how many seconds is $s.name's best legal $e.name slower than the championship standard?
    pick: {s: ref swimmers, e: ref events}
    answer: real 2
    solve: |
      b = one([b for b in best_times(swimmer_id=s.id) if b.event == e.name])
      assume(b.best > b.qualifying_time)
      answer(round(b.best - b.qualifying_time, 2))
  meet_cost:
    ask: What is the $m.name costing our family in fees for live entries plus any bus fares?
    pick: {m: ref meets where id <= 2}
    answer: money
    solve: answer(len(some(list_entries(meet_id=m.id, status='entered'))) * m.event_fee + sum(b.fare for b in list_bus_seats(meet_id=m.id)))
