name: DogShowExhibitor
category: animals
about: An American conformation show entry portal, used by an owner-handler to enter classes, watch judge conflicts and count championship points.
me: exhibitors
today: 03-01..10-15
policy:
  judge_conflict: Never enter a dog at a show whose judge has a declared connection with that dog.
  rabies: Never enter a dog at a show held after its rabies vaccination expires.
tables:
  exhibitors:
    rows: 2
    owner: id
    tools: get, update(phone, kennel)
    columns:
      name: text {name} unique
      kennel: text Larchmere|Foxhollow Run|Wyndcrest unique
      phone: text 555-01##
  breeds:
    rows: [[Whippet], [Basenji], [Borzoi]]
    tools: list, get
    columns: {name: text unique}
  dogs:
    rows: 4 per exhibitor_id
    owner: exhibitor_id
    tools: list, get, update(call_name)
    columns:
      exhibitor_id: ref exhibitors
      call_name: text Juniper|Tango|Pilot|Marlo|Biscuit|Echo|Sable|Ripley|Fable|Indy unique
      registration: text HP######## unique
      breed_id: ref breeds = $exhibitor_id
      whelped_on: date = add_days($today, case $n when 1 then -rand(200, 300) when 2 then -rand(340, 500) else -rand(700, 1300) end)
      rabies_expires: date = add_days($today, case when $n = 4 then rand(15, 35) else rand(100, 700) end)
  judges:
    rows: 7
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique", state: "text {state}"}
  connections:
    rows: 1 per dog_id
    owner: dog_id
    unique: dog_id, judge_id
    about: Declared connections between a dog and a judge.
    tools: list, create(dog_id, judge_id, nature)
    columns:
      dog_id: ref dogs
      judge_id: ref judges
      nature: enum former_owner|handled_dog|boarded_dog
  clubs:
    rows: [[Cedar Fork Kennel Club], [Tamarack Valley Hound Club], [Blue Heron Kennel Club], [Prairie Wind Dog Fanciers]]
    tools: list, get
    columns: {name: text unique, town: "text {city}"}
  shows:
    rows: 16
    fixed: true
    tools: list, get
    columns:
      event_number: text = 'E' || (2500 + $n)
      club_id: ref clubs = 1 + (($n - 1) / 2) % 4
      day: date = date($today, 'weekday 6', (case when $n <= 6 then 14 * (($n - 1) / 2) - 49 else 7 * (($n - 1) / 2) - 7 end + ($n - 1) % 2) || ' days')
      closes_on: date = add_days($day, -10 - ($n - 1) % 2)
      judge_id: ref judges = 1 + ($n * 3) % 7 -- judges the exhibitor's breed
      entry_fee: money 32..40 step 1
  classes:
    rows: [[6-9 Puppy, 6, 9, 10], [9-12 Puppy, 9, 12, 10], [12-18 Month, 12, 18, 0], [Open, 6, 240, 0]]
    singular: show_class
    about: A dog must be at least from_months and under under_months old, in whole months, on the day of the show.
    tools: list, get
    columns: {name: text unique, from_months: int, under_months: int, discount: money}
  entries:
    rows: 5 per dog_id
    owner: dog_id
    unique: dog_id, show_id where status = 'entered'
    tools: list, get
    columns:
      dog_id: ref dogs
      show_id: ref shows where (case when $n <= 3 then id <= 6 else id > 6 end) and day >= date($dog.whelped_on, '+6 months') and day <= $dog.rabies_expires and judge_id not in (select judge_id from connections where dog_id = $dog_id)
      show_class_id: ref classes = 4
      fee: money = $show.entry_fee
      status: enum entered|withdrawn*0
      refund: money = null
      paid: bool = $show.day < $today
  wins:
    rows: 1 per entry_id
    owner: entry_id
    about: Championship points. A win of 3 or more points is a major.
    tools: list
    columns:
      entry_id: ref entries where paid = 1 and id % 3 != 0
      award: enum winners*2|best_of_winners
      points: int 1..4
  handlers:
    rows: 3
    fixed: true
    tools: list, get
    columns: {name: "text {name} unique", ring_fee: money 75..140 step 5 unique}
  handler_bookings:
    rows: 1 per entry_id
    owner: entry_id
    unique: entry_id
    tools: list, delete
    columns:
      entry_id: ref entries where paid = 0 and id % 4 = 0
      handler_id: ref handlers
  grooming_spaces:
    rows: 0..1 per exhibitor_id
    owner: exhibitor_id
    unique: exhibitor_id, show_id
    tools: list, create(show_id, electric), update(electric), delete
    columns: {exhibitor_id: ref exhibitors, show_id: ref shows where id > 6, electric: bool 50%}
invariants:
  wins come from shows already held: not exists (select 1 from wins w join entries e on e.id = w.entry_id join shows s on s.id = e.show_id where s.day >= $today)
  refunds never exceed fees: not exists (select 1 from entries where refund > fee)
  withdrawn entries have no handler: not exists (select 1 from handler_bookings h join entries e on e.id = h.entry_id where e.status = 'withdrawn')
views:
  fits: select d.id as dog_id, s.id as show_id, c.id as show_class_id from dogs d, shows s, classes c where s.day >= date(d.whelped_on, '+' || c.from_months || ' months') and s.day < date(d.whelped_on, '+' || c.under_months || ' months')
tools:
  eligible_classes:
    does: List the classes that a dog's age allows at a show.
    args: {dog_id: ref dogs, show_id: ref shows}
    return: select c.* from classes c join fits f on f.show_class_id = c.id where f.dog_id = $dog.id and f.show_id = $show.id
  enter_show:
    does: Enter a dog in one class, by the closing date. The fee, left unpaid, is the show's less the class discount.
    args: {dog_id: ref dogs, show_id: ref shows, show_class_id: ref classes}
    require:
      Entries have closed: $show.closes_on >= $today
      The dog's age does not fit that class: exists (select 1 from fits where dog_id = $dog.id and show_id = $show.id and show_class_id = $show_class.id)
    breaks:
      judge_conflict: exists (select 1 from connections where dog_id = $dog.id and judge_id = $show.judge_id)
      rabies: $show.day > $dog.rabies_expires
    do:
      - insert into entries (dog_id, show_id, show_class_id, fee, status, paid) values ($dog.id, $show.id, $show_class.id, $show.entry_fee - $show_class.discount, 'entered', 0)
  change_class:
    does: Move an unpaid entry to another class before closing, and reprice it.
    args: {entry_id: ref entries, show_class_id: ref classes}
    require:
      That entry can no longer be changed: $entry.status = 'entered' and not $entry.paid and $entry.show.closes_on >= $today
      The dog's age does not fit that class: exists (select 1 from fits where dog_id = $entry.dog_id and show_id = $entry.show_id and show_class_id = $show_class.id)
    do:
      - update entries set show_class_id = $show_class.id, fee = $entry.show.entry_fee - $show_class.discount where id = $entry.id
  withdraw_entry:
    does: Withdraw an entry before closing and drop its handler. A paid fee is refunded less 5 dollars.
    args: {entry_id: ref entries}
    require:
      That entry can no longer be withdrawn: $entry.status = 'entered' and $entry.show.closes_on >= $today
    do:
      - delete from handler_bookings where entry_id = $entry.id
      - update entries set status = 'withdrawn', refund = case when paid then fee - 5 end where id = $entry.id
  pay_entry:
    does: Pay an entry's fee with the card on file.
    args: {entry_id: ref entries}
    require:
      Nothing is owed on that entry: $entry.status = 'entered' and not $entry.paid
    do:
      - update entries set paid = 1 where id = $entry.id
  hire_handler:
    does: Book a professional handler for an upcoming entry.
    args: {entry_id: ref entries, handler_id: ref handlers}
    require:
      That entry is not upcoming: $entry.status = 'entered' and $entry.show.day >= $today
    do:
      - insert into handler_bookings (entry_id, handler_id) values ($entry.id, $handler.id)
  record_booster:
    does: Record a rabies booster, valid for 1 or 3 years from the day it was given.
    args: {dog_id: ref dogs, given_on: date, years: int 1..3 step 2}
    require:
      That date is in the future: $given_on <= $today
    do:
      - update dogs set rabies_expires = date($given_on, '+' || $years || ' years') where id = $dog.id
  points_standing:
    does: Show each of the exhibitor's dogs with its points and majors. A championship takes 15 points, including two majors under different judges.
    return: select d.call_name, coalesce(sum(w.points), 0) as points, count(case when w.points >= 3 then 1 end) as majors from dogs d left join entries e on e.dog_id = d.id left join wins w on w.entry_id = e.id where d.exhibitor_id = $me.id group by d.id
tasks:
  campaign:
    ask: We're campaigning $d.call_name. Enter Open at every show still taking entries, except where we're already entered or the judge has a connection with the dog. I'll pay later.
    pick: {d: ref dogs where id = 3 or id = 2}
    solve: |
      have = [e.show_id for e in list_entries(dog_id=d.id, status='entered')]
      bad = [c.judge_id for c in list_connections(dog_id=d.id)]
      k = one(list_classes(name='Open'))
      for s in list_shows():
        if s.closes_on >= today and s.id not in have and s.judge_id not in bad: enter_show(dog_id=d.id, show_id=s.id, show_class_id=k.id)
  pay_up:
    ask: [Pay all my outstanding entry fees., Settle up every live entry I haven't paid for yet.]
    solve: |
      for e in some(list_entries(status='entered', paid=False)): pay_entry(entry_id=e.id)
  enter_open:
    ask: [Enter $d.call_name in Open at the show on $s.day and pay for it., "$d.call_name, Open class, $s.day. Enter and pay, please."]
    pick: {d: ref dogs where id > 2, s: ref shows where id > 6}
    solve: |
      if len(list_connections(dog_id=d.id, judge_id=s.judge_id)) > 0: decline('judge_conflict')
      if s.day > d.rabies_expires: decline('rabies')
      e = enter_show(dog_id=d.id, show_id=s.id, show_class_id=one(list_classes(name='Open')).id)
      pay_entry(entry_id=e.id)
  age_class:
    ask: Enter $d.call_name at $s.event_number in the right age class, not Open. Leave it unpaid.
    pick: {d: ref dogs where id <= 2, s: "ref shows where id > 6 and (id % 2 = 0 or judge_id in (select judge_id from connections where dog_id = $d.id))"}
    solve: |
      if len(list_connections(dog_id=d.id, judge_id=s.judge_id)) > 0: decline('judge_conflict')
      enter_show(dog_id=d.id, show_id=s.id, show_class_id=one([c for c in eligible_classes(dog_id=d.id, show_id=s.id) if c.name != 'Open']).id)
  out_of_open:
    ask: $d.call_name isn't mature enough for Open. Move that dog's upcoming entries to the proper age class for each show.
    pick: {d: ref dogs where id <= 2}
    solve: |
      ahead = [s.id for s in list_shows() if s.day >= today]
      for e in list_entries(dog_id=d.id, status='entered'):
        if e.show_id in ahead: change_class(entry_id=e.id, show_class_id=one([c for c in eligible_classes(dog_id=d.id, show_id=e.show_id) if c.name != 'Open']).id)
  new_conflict:
    ask: It turns out $j.name once boarded $d.call_name. Declare that and withdraw the dog from any upcoming show under that judge.
    pick: {e: ref entries where paid = 0, d: ref dogs = $e.dog_id, j: ref judges = $e.show.judge_id}
    solve: |
      create_connection(dog_id=d.id, judge_id=j.id, nature='boarded_dog')
      ids = [s.id for s in list_shows(judge_id=j.id) if s.day >= today]
      for x in list_entries(dog_id=d.id, status='entered'):
        if x.show_id in ids: withdraw_entry(entry_id=x.id)
  stand_in:
    ask: I've sprained my ankle. Book the cheapest handler to show $d.call_name on $s.day.
    pick: {e: ref entries where paid = 0, d: ref dogs = $e.dog_id, s: ref shows = $e.show_id}
    solve: hire_handler(entry_id=one(list_entries(dog_id=d.id, show_id=s.id)).id, handler_id=bottom(list_handlers(), 'ring_fee').id)
  booster:
    ask: The dog whose rabies shot was due to run out first got a three-year booster on $g. Record it.
    pick: {g: date -6..-1}
    solve: record_booster(dog_id=bottom(list_dogs(), 'rabies_expires').id, given_on=g, years=3)
  to_finish:
    ask: How many points is $d.call_name short of the 15 needed to finish?
    pick: {d: ref dogs where id > 1}
    answer: int
    solve: answer(15 - one([r for r in points_standing() if r.call_name == d.call_name]).points)
  best_judge:
    ask: Which judge gave $d.call_name the most points in a single win? Give the name.
    pick: {d: ref dogs where id > 1}
    answer: text
    solve: |
      es = list_entries(dog_id=d.id)
      w = top([w for w in list_wins() if w.entry_id in [e.id for e in es]], 'points')
      answer(one([e for e in es if e.id == w.entry_id]).show.judge.name)
