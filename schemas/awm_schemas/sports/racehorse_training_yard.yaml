name: RacehorseTrainingYard
category: sports
about: The office system of a British Flat racing yard, where the trainer makes entries and declarations, books jockeys, keeps the medicine book and bills owners.
me: trainers
today: 05-01..09-20
policy:
  withdrawal: Never declare a horse for a race run before the clear date of any of its treatments.
  overweight: Never book a jockey whose lowest riding weight is above the weight the horse is to carry.
  owner_arrears: Never enter a horse whose owner has an invoice unpaid more than 60 days after it was issued.
tables:
  trainers:
    rows: 2
    columns:
      name: text Henrietta Voyle|Marcus Teague|Con Delahunt unique
  owners:
    rows: [[Lady Anne Corvell], [The Thursday Syndicate], [Mr R. Dhillon], [Foxcote Bloodstock], [Mrs P. Garrity], [Downland Racing Club]]
    tools: list, get, create(name, colours), update(colours)
    columns:
      name: text unique
      colours: text Navy with gold stars|Scarlet with white hoops|Emerald and pink quartered|Grey with maroon sash|Purple with orange cap|Black with yellow chevron unique
  grooms:
    rows: 4
    fixed: true
    tools: list, get, create(name)
    columns:
      name: text Kayleigh Dunn|Imran Gul|Sean Brophy|Holly Marr|Davi Rocha unique
  horses:
    rows: 18
    fixed: true
    tools: list, get, update(groom_id, rating)
    columns:
      name: text Copper Psalm|Marram Dancer|Quiet Verdict|Salt Lantern|Bishops Folly|Tawny Rebel|Ninth Wicket|Velvet Gannet|Harbour Sprite|Dusk Ledger|Pippin Hill|Iron Sonnet|Mallow Fair|Cobweb Lane|Rook And Rye|Amber Tithe|Glass Meadow|Wily Parson|Lark Ashore unique
      owner_id: ref owners
      groom_id: ref grooms
      age: int 3..7
      rating: int 58..85
      status: enum in_training|resting = iif($n > 16, 'resting', 'in_training')
  courses:
    rows: [[Aldbury Heath, 42], [Wexcombe Park, 78], [Saltmarsh Downs, 115], [Kingsmere, 160]]
    tools: list, get
    columns: {name: text unique, miles: int -- one way from the yard}
  races:
    rows: 2 per course_id
    tools: list, get
    columns:
      course_id: ref courses
      name: text Tollgate Handicap|Maltings Handicap|Midsummer Handicap|Drovers Handicap|Abbey Handicap|Coronation Oak Handicap|Ferrymans Handicap|Wool Fair Handicap|Beacon Handicap unique
      runs_on: date = add_days($today, iif($course_id <= 2, 2, 4 + $course_id))
      furlongs: int 5..12
      max_rating: int 75..85 step 5
      entry_fee: money 30..90 step 5
  jockeys:
    rows: 7
    fixed: true
    tools: list, get, create(name, lowest_lb), update(lowest_lb)
    columns:
      name: text Tom Ferriby|Saffie Lorne|Kieran Moyle|Luca Denti|Rhona Gault|Billy Straker|Oisin Tully|Megan Royle unique
      lowest_lb: int 116..128
  entries:
    rows: 2..3 per race_id
    unique: ["race_id, horse_id", "race_id, jockey_id"]
    tools: list, get
    columns:
      race_id: ref races
      horse_id: ref horses where status = 'in_training' and rating <= $race.max_rating and id not in (select horse_id from entries)
      weight_lb: int = max(116, 135 - $race.max_rating + $horse.rating)
      jockey_id: ref jockeys = null
      status: enum entered|declared*0|scratched*0
  medicines:
    rows: [[Phenylbutazone, 8, 18], [Omeprazole, 3, 24], [Clenbuterol, 14, 32], [Detomidine, 4, 45], [Wormer, 0, 16]]
    tools: list, get
    columns: {name: text unique, withdrawal_days: int -- as advised by the yard's vet, cost: money}
  treatments:
    rows: 18
    fixed: true
    tools: list
    columns:
      horse_id: ref horses
      medicine_id: ref medicines where id < 5
      given_on: date -7..-1
      clear_on: date = add_days($given_on, $medicine.withdrawal_days)
  vaccinations:
    rows: 1 per horse_id
    tools: list, create(horse_id, given_on)
    columns: {horse_id: ref horses, given_on: date -170..-20}
  gallops:
    rows: [[Woodchip hill], [Round sand], [Summer turf]]
    tools: list
    columns: {name: text unique}
  workouts:
    rows: 16
    tools: list, create(horse_id, gallop_id, furlongs, worked_on=today), update(furlongs), delete
    columns: {horse_id: ref horses where status = 'in_training', gallop_id: ref gallops, furlongs: int 4..8, worked_on: date -12..-1}
  shoeings:
    rows: 0
    tools: list
    columns: {horse_id: ref horses, kind: enum steel|racing_plates, shod_on: date}
  results:
    rows: 1..3 per horse_id
    tools: list
    columns:
      horse_id: ref horses where id <= 12
      ran_on: date = add_days($today, -14 * $n - rand(0, 6))
      position: int 1..8
      prize: money = case $position when 1 then 4200 when 2 then 1950 when 3 then 980 when 4 then 490 else 0 end + iif($position <= 4, 10 * rand(0, 30), 0)
  horsebox_trips:
    rows: 0
    unique: entry_id
    tools: list
    columns: {entry_id: ref entries, groom_id: ref grooms}
  extras:
    about: Costs recharged to owners.
    rows: 1 per horse_id
    tools: list
    columns:
      horse_id: ref horses
      kind: enum farrier|vet*0|entry*0|transport*0
      amount: money = 95
      billed: bool 30%
  invoices:
    rows: 2 per owner_id
    tools: list, get
    columns:
      owner_id: ref owners
      number: text = 'INV-' || (1500 + $id)
      issued_on: date = add_days($today, iif($n = 1, -rand(64, 75), -rand(30, 44)))
      amount: money = max(1, (select count(*) from horses where owner_id = $owner_id)) * 1800 + rand(2, 40) * 10
      paid: bool = iif($n = 1, $owner_id % 3 != 0, rand(0, 1))
invariants:
  a declared runner has a jockey: not exists (select 1 from entries where status = 'declared' and jockey_id is null)
  a resting horse holds no live entry: not exists (select 1 from entries e join horses h on h.id = e.horse_id where h.status = 'resting' and e.status != 'scratched')
  no treatment clears before it is given: not exists (select 1 from treatments where clear_on < given_on)
tools:
  enter_horse:
    does: Enter a horse at least five days ahead and recharge the fee. It carries 135 lb, less 1 lb for each point below the race's top rating, down to 116.
    args: {horse_id: ref horses, race_id: ref races}
    require:
      Entries have closed: days($today, $race.runs_on) >= 5
      The horse is resting: $horse.status = 'in_training'
      The horse is rated too high: $horse.rating <= $race.max_rating
    breaks:
      owner_arrears: exists (select 1 from invoices where owner_id = $horse.owner_id and not paid and days(issued_on, $today) > 60)
    do:
      - insert into extras (horse_id, kind, amount, billed) values ($horse.id, 'entry', $race.entry_fee, 0)
      - insert into entries (race_id, horse_id, weight_lb, status) values ($race.id, $horse.id, max(116, 135 - $race.max_rating + $horse.rating), 'entered')
  book_jockey:
    does: Book a jockey for an entry. A jockey has one ride per race.
    args: {entry_id: ref entries, jockey_id: ref jockeys}
    require:
      The entry is scratched: $entry.status != 'scratched'
    breaks:
      overweight: $jockey.lowest_lb > $entry.weight_lb
    do:
      - update entries set jockey_id = $jockey.id where id = $entry.id
  declare_runner:
    does: Declare an entry that has a jockey, at the 48-hour stage.
    args: {entry_id: ref entries}
    require:
      The entry is not live and undeclared: $entry.status = 'entered'
      Declarations are not open: days($today, $entry.race.runs_on) <= 2
      No jockey is booked: $entry.jockey_id is not null
    breaks:
      withdrawal: exists (select 1 from treatments where horse_id = $entry.horse_id and clear_on > $entry.race.runs_on)
    do:
      - update entries set status = 'declared' where id = $entry.id
  scratch_entry:
    does: Take a horse out of a race and release its jockey. The fee is lost.
    args: {entry_id: ref entries}
    require:
      It is scratched already: $entry.status != 'scratched'
    do:
      - update entries set status = 'scratched', jockey_id = null where id = $entry.id
  treat_horse:
    does: Write today's dose in the medicine book and recharge it. The clear date is today plus the withdrawal days.
    args: {horse_id: ref horses, medicine_id: ref medicines}
    do:
      - insert into extras (horse_id, kind, amount, billed) values ($horse.id, 'vet', $medicine.cost, 0)
      - insert into treatments (horse_id, medicine_id, given_on, clear_on) values ($horse.id, $medicine.id, $today, add_days($today, $medicine.withdrawal_days))
  shoe_horse:
    does: Record today's shoeing and recharge £95 for steel or £120 for racing plates.
    args: {horse_id: ref horses, kind: enum steel|racing_plates}
    do:
      - insert into extras (horse_id, kind, amount, billed) values ($horse.id, 'farrier', iif($kind = 'steel', 95, 120), 0)
      - insert into shoeings (horse_id, kind, shod_on) values ($horse.id, $kind, $today)
  book_horsebox:
    does: Arrange transport for a declared runner, recharged at £1.50 a mile there and back.
    args: {entry_id: ref entries, groom_id: ref grooms}
    require:
      The horse is not declared: $entry.status = 'declared'
    do:
      - insert into extras (horse_id, kind, amount, billed) values ($entry.horse_id, 'transport', 3 * $entry.race.course.miles, 0)
      - insert into horsebox_trips (entry_id, groom_id) values ($entry.id, $groom.id)
  set_training_status:
    does: Rest a horse or bring it back. Live entries must be scratched before resting.
    args: {horse_id: ref horses, status: enum in_training|resting}
    require:
      The horse has live entries: $status = 'in_training' or not exists (select 1 from entries where horse_id = $horse.id and status != 'scratched')
    do:
      - update horses set status = $status where id = $horse.id
  invoice_owner:
    does: Bill an owner for a number of days' keep, at £60 a day for each horse in training and £30 for each resting, plus unbilled extras.
    args: {owner_id: ref owners, days_keep: int 1..31}
    let:
      total: (select sum(iif(status = 'resting', 30, 60)) from horses where owner_id = $owner.id) * $days_keep + (select coalesce(sum(x.amount), 0) from extras x join horses h on h.id = x.horse_id where h.owner_id = $owner.id and not x.billed)
    require:
      The owner has no horses here: $total > 0
    do:
      - update extras set billed = 1 where not billed and horse_id in (select id from horses where owner_id = $owner.id)
      - insert into invoices (owner_id, number, issued_on, amount, paid) values ($owner.id, 'INV-' || (1501 + (select max(id) from invoices)), $today, $total, 0)
  mark_invoice_paid:
    does: Record full payment of an invoice.
    args: {invoice_id: ref invoices}
    require:
      It is paid already: not $invoice.paid
    do:
      - update invoices set paid = 1 where id = $invoice.id
setup:
  - update entries set jockey_id = (select id from jockeys where lowest_lb <= entries.weight_lb order by (id * 3 + entries.race_id) % 7 limit 1) where id in (select min(id) from entries where race_id <= 4 group by race_id)
tasks:
  enter:
    ask:
      - Stick $h.name in the $r.name.
      - Please enter $h.name for the $r.name.
    pick: {r: ref races where id > 4, h: ref horses where status = 'in_training' and rating <= $r.max_rating}
    solve: |
      if any([days(i.issued_on, today) > 60 for i in list_invoices(owner_id=h.owner_id, paid=False)]): decline('owner_arrears')
      enter_horse(horse_id=h.id, race_id=r.id)
  jockey:
    ask: Book $j.name for $e.horse.name in the $e.race.name.
    pick: {e: ref entries where jockey_id is null, j: ref jockeys}
    solve: |
      if j.lowest_lb > e.weight_lb: decline('overweight')
      book_jockey(entry_id=e.id, jockey_id=j.id)
  declare:
    ask: Declare $e.horse.name for the $e.race.name and book the box, with the horse's own groom travelling.
    pick: {e: ref entries where jockey_id is not null and status = 'entered'}
    solve: |
      if any([t.clear_on > e.race.runs_on for t in list_treatments(horse_id=e.horse_id)]): decline('withdrawal')
      declare_runner(entry_id=e.id)
      book_horsebox(entry_id=e.id, groom_id=e.horse.groom_id)
  worming:
    ask: Every horse aged $a or younger had the wormer this morning, resting ones too. Write it in the medicine book.
    pick: {a: int 4..5}
    solve: |
      m = one([x for x in list_medicines() if x.name == 'Wormer'])
      rows = list_horses(max={'age': a})
      assume(len(rows) >= 6)
      for h in rows: treat_horse(horse_id=h.id, medicine_id=m.id)
  plates:
    ask: The farrier put racing plates on everything with a live entry at $c.name today. Record it.
    pick: {c: ref courses where id <= 2}
    solve: |
      for r in list_races(course_id=c.id):
        for e in list_entries(race_id=r.id):
          if e.status != 'scratched': shoe_horse(horse_id=e.horse_id, kind='racing_plates')
  vet_visit:
    ask: $h.name had $m.name today. Book it in, and scratch any entry that comes before that dose clears.
    pick: {h: ref horses where id in (select horse_id from entries), m: ref medicines where id < 5}
    solve: |
      t = treat_horse(horse_id=h.id, medicine_id=m.id)
      for e in list_entries(horse_id=h.id):
        if e.status != 'scratched' and e.race.runs_on < t.clear_on: scratch_entry(entry_id=e.id)
  lame:
    ask: $h.name pulled out lame. Scratch any entries and put the horse on rest.
    pick: {h: ref horses where id in (select horse_id from entries)}
    solve: |
      for e in list_entries(horse_id=h.id):
        if e.status != 'scratched': scratch_entry(entry_id=e.id)
      set_training_status(horse_id=h.id, status='resting')
  account:
    ask: $o.name has paid everything outstanding. Mark that, then invoice $k days' keep with the extras. What's the new bill?
    pick: {o: ref owners where id in (select owner_id from invoices where not paid), k: int 28..31}
    answer: money
    solve: |
      for i in list_invoices(owner_id=o.id, paid=False): mark_invoice_paid(invoice_id=i.id)
      answer(invoice_owner(owner_id=o.id, days_keep=k).amount)
  clear_date:
    ask: From what date is $h.name clear of all medication?
    pick: {h: ref horses where id in (select horse_id from treatments where clear_on > $today)}
    answer: date
    solve: answer(max([t.clear_on for t in list_treatments(horse_id=h.id)]))
  winnings:
    ask: How much prize money have the horses belonging to $o.name won on our records?
    pick: {o: ref owners}
    answer: money
    solve: |
      ids = [h.id for h in list_horses(owner_id=o.id)]
      answer(sum(r.prize for r in some([r for r in list_results() if r.horse_id in ids])))
